import { createService } from "./service.js";

const { balancer } = createService("web", { servers: ["10.0.0.11", "10.0.0.12"], probe: { delay: 10, timeout: 5 } });

export const address = balancer.vipAddress;
