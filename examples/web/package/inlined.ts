/** The module as a string in the code, so that no bundler or server needs to be told of a file. */

import { wasm } from "./generated/wasm.js";
import { setInlined } from "./module.js";

setInlined(() => Uint8Array.from(atob(wasm), (byte) => byte.charCodeAt(0)));
