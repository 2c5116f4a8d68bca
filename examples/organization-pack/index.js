const { startPack } = require("pulumi-lbguard");
const { rules } = require("./rules");

startPack("acme", rules);
