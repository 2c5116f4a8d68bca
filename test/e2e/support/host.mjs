// Serves one program to the CLI as the Automation API serves an inline program: `host.mjs FILE`, with the port on
// standard output. It has a process of its own because a blocked program leaves rejected promises behind.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const require = createRequire(import.meta.resolve("@pulumi/pulumi"));
const grpc = require("@grpc/grpc-js");
const { LanguageServer } = require("./automation/server");
const { LanguageRuntimeService } = require("./proto/language_grpc_pb");

const file = process.argv[2];

async function program() {
  if (!file.endsWith(".ts")) return { ...(await import(pathToFileURL(file))) };
  require("./vendor/ts-node@7.0.1").register({ transpileOnly: true, compiler: require.resolve("typescript") });
  return require(file);
}

const server = new grpc.Server();
server.addService(LanguageRuntimeService, new LanguageServer(program));
server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  console.log(port);
});
