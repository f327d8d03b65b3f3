// In the npm package, the protocol's types stand here themselves.
export * from "../../../docs/protocol/protocol.js";
