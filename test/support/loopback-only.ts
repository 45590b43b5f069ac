import { Socket } from "node:net";

// Whatever a library's defaults are, no test can reach beyond this machine.
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = (typeof first === "object" ? first.host : second) ?? "localhost";
  if (typeof host === "string" && !/^(localhost|127\.0\.0\.1|::1)$/.test(host))
    throw new Error(`A test tried to reach ${host}.`);
  return connect.apply(this, args);
};
