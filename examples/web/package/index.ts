import "./inlined.js";

export * from "./bare.js";
