import { catalogue } from "../../policies";
import { startPack } from "./pack";

startPack("lbguard", catalogue);
