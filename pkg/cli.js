#!/usr/bin/env node
/*! Minorant | MIT OR Apache-2.0 | Other licences: THIRD-PARTY.txt in the package */
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/isutf8/dist/index.js
var require_dist = __commonJS({
  "node_modules/isutf8/dist/index.js"(exports, module) {
    "use strict";
    function isUtf82(buf) {
      if (!buf) {
        return false;
      }
      var i = 0;
      var len = buf.length;
      while (i < len) {
        if (buf[i] <= 127) {
          i++;
          continue;
        }
        if (buf[i] >= 194 && buf[i] <= 223) {
          if (buf[i + 1] >> 6 === 2) {
            i += 2;
            continue;
          } else {
            return false;
          }
        }
        if ((buf[i] === 224 && buf[i + 1] >= 160 && buf[i + 1] <= 191 || buf[i] === 237 && buf[i + 1] >= 128 && buf[i + 1] <= 159) && buf[i + 2] >> 6 === 2) {
          i += 3;
          continue;
        }
        if ((buf[i] >= 225 && buf[i] <= 236 || buf[i] >= 238 && buf[i] <= 239) && buf[i + 1] >> 6 === 2 && buf[i + 2] >> 6 === 2) {
          i += 3;
          continue;
        }
        if ((buf[i] === 240 && buf[i + 1] >= 144 && buf[i + 1] <= 191 || buf[i] >= 241 && buf[i] <= 243 && buf[i + 1] >> 6 === 2 || buf[i] === 244 && buf[i + 1] >= 128 && buf[i + 1] <= 143) && buf[i + 2] >> 6 === 2 && buf[i + 3] >> 6 === 2) {
          i += 4;
          continue;
        }
        return false;
      }
      return true;
    }
    module.exports = isUtf82;
  }
});

// node/cli/main.ts
import { parseArgs } from "node:util";
import { init } from "./index.js";

// node/cli/command.ts
var EXIT = { yes: 0, no: 1, badInput: 2, stopped: 3 };
var singleResult = (outcome) => ({
  isBatch: false,
  rows: [{ name: "", source: [], outcome }]
});
var Refusal = class extends Error {
  constructor() {
    super(...arguments);
    this.code = "malformed";
  }
};
var BUDGET = {
  "max-nodes": ["N", "Give up after so many nodes"],
  "max-seconds": ["N", "Give up after so long"]
};
var TRACE_BUDGET = { "max-nodes": ["N", "Trace only so many nodes, at most 10,000"] };
var ALGORITHMS = "a-star, ida-star, uniform-cost, greedy, breadth-first, depth-first or iterative-deepening";
var CONVENTIONS = {
  ties: ["NAME", "least-h (default), oldest, newest or name"],
  duplicates: ["NAME", "drop (default) or closed for graph search, path or keep for tree search"],
  "goal-test": ["NAME", "expansion (default) or generation"],
  "depth-limit": ["N", "The most moves in a path of depth-first search or iterative deepening"]
};
function optionsOf(flags, given) {
  const entries = Object.entries(flags).flatMap(([flag, [kind]]) => {
    const value = given[flag];
    const number = kind === "N" && value !== "" && !Number.isNaN(Number(value)) ? Number(value) : void 0;
    return value === void 0 ? [] : [[flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), number ?? value]];
  });
  return Object.fromEntries(entries);
}
var formatCount = (number) => number.toLocaleString("en");

// node/cli/figure.ts
import { internal as internal4 } from "./index.js";

// node/cli/graph.ts
import { graph } from "./index.js";

// node/cli/route.ts
import { internal as internal3 } from "./index.js";

// node/cli/input.ts
import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
import { isAscii } from "node:buffer";
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && isAscii(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
import { isAscii as isAscii2 } from "node:buffer";

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if (isAscii2(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || isAscii2(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// www/formats/encoding.ts
var import_isutf8 = __toESM(require_dist(), 1);
function decode3(bytes, declared) {
  try {
    if (declared) return new TextDecoder(declared).decode(bytes);
  } catch {
  }
  const text = legacyHookDecode(bytes, (0, import_isutf8.default)(bytes) ? "utf-8" : "windows-1252");
  return text.replaceAll("\0", "");
}

// node/cli/input.ts
import { internal } from "./index.js";

// node/cli/progress.ts
var shown = false;
function progress(text) {
  if (!process.stderr.isTTY || !text && !shown) return;
  process.stderr.write(`\r${text}\x1B[K`);
  shown = text !== "";
}

// node/cli/input.ts
var MAX_MEGABYTES = 32;
var piped;
function isFile(name) {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}
async function textOf(argument = "-", decodeFile = decode3) {
  if (argument === "-") {
    if (process.stdin.isTTY) throw new Refusal("Give an input, or pipe one in. See --help.");
    piped ??= buffer(process.stdin);
    return decodeFile(await piped);
  }
  if (!isFile(argument)) {
    if (/^[^\s(]*[^\s(.]\.[a-z]{2,4}$/i.test(argument) && !/^[.#/\dSG]+$/.test(argument))
      throw new Refusal(`There is no file ${argument}.`);
    return argument;
  }
  if (statSync(argument).size > MAX_MEGABYTES << 20)
    throw new Refusal(`${argument} is too large: the limit is ${MAX_MEGABYTES} MB.`);
  const bytes = readFileSync(argument);
  if (bytes.toString("latin1", 0, 4) === "PK")
    throw new Refusal(`${argument} is a workbook or an archive. Save it as CSV.`);
  return decodeFile(bytes);
}
async function batchOf(inputs, field, read, decodeFile = decode3) {
  const batch = { rows: [], isBatch: inputs.length > 1 };
  const isReadable = (text = "") => attempt(() => read(text)).problem === void 0;
  const item = (name, text) => ({ name, source: [], fields: { [field]: text } });
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    const text = await textOf(input, decodeFile);
    const isSingle = isReadable(text);
    const table = isSingle ? void 0 : internal.tableRead(text, field);
    const lines = text.split(/\r\n?|\n/).map((line, i) => item(`line ${i + 1}`, line)).filter(({ fields }) => /^\s*[^\s#]/.test(fields[field] ?? ""));
    const isList = !isSingle && lines.length > 1 && 2 * lines.filter(({ fields }) => isReadable(fields[field])).length >= lines.length;
    batch.rows = batch.rows.concat(table?.rows ?? (isList ? lines : item(input.slice(0, 60), text)));
    batch.isBatch ||= !!table || isList;
    batch.separator ??= table?.separator;
  }
  return batch;
}
function attempt(work) {
  try {
    return { outcome: work() };
  } catch (error) {
    if (error instanceof Error && "code" in error) return { problem: error.message };
    throw error;
  }
}
function runBatch({ rows: items, ...batch }, work) {
  const rows = items.map(({ fields, ...item }, i) => {
    const place = items.length > 1 ? `${i + 1} of ${items.length}` : "";
    progress(place);
    const onProgress = (nodes) => progress(`${place} ${formatCount(nodes)} nodes`.trim());
    return item.problem ? item : { ...item, ...attempt(() => work(fields, onProgress)) };
  });
  progress("");
  return { ...batch, rows };
}

// www/formats/separator.ts
var separatorFor = (locale) => 1.5.toLocaleString(locale).includes(",") ? ";" : ",";

// node/cli/output.ts
import { internal as internal2 } from "./index.js";
var printable = (text) => text.replace(/[^\P{Cc}\n]/gu, " ");
var localeOf = ({ lang }) => String(lang).toLowerCase().startsWith("fr") ? "fr" : "en";
function print(results, given) {
  if (typeof results === "string") {
    process.stdout.write(results);
    return EXIT.yes;
  }
  const { rows, isBatch } = results;
  if (!isBatch && rows[0]?.problem) throw new Refusal(printable(rows[0].problem));
  process.stdout.write(given.json ? asJson(results) : given.csv ? asCsv(results, given) : asText(results));
  for (const { name, problem } of rows)
    if (problem) process.stderr.write(printable(`minorant: ${name}: ${problem}
`));
  const exits = rows.map(({ outcome }) => outcome?.exit ?? EXIT.badInput);
  return [EXIT.badInput, EXIT.stopped, EXIT.no].find((exit) => exits.includes(exit)) ?? EXIT.yes;
}
function asText({ rows, isBatch }) {
  const line = ({ name, outcome }) => outcome ? `${isBatch && name ? `${name}: ` : ""}${outcome.text}
` : "";
  return printable(rows.map(line).join(""));
}
function asJson({ rows, isBatch }) {
  const all = rows.map(({ source, outcome, problem }) => ({
    ...source.length > 0 && { row: Object.fromEntries(source) },
    ...outcome?.json ?? { error: problem }
  }));
  return `${JSON.stringify(isBatch ? all : all[0])}
`;
}
function asCsv({ rows, separator }, given) {
  const inputHeaders = rows.find(({ source }) => source.length > 0)?.source.map(([header]) => header) ?? [];
  const keys = [...new Set(rows.flatMap(({ outcome }) => Object.keys(outcome?.cells ?? {})))];
  const errors = rows.some(({ problem }) => problem) ? ["error"] : [];
  const records = rows.map(({ source, outcome, problem }) => [
    ...inputHeaders.map((_, i) => source[i]?.[1]),
    ...keys.map((key) => outcome?.cells[key]),
    ...errors.map(() => problem)
  ]);
  const headers = [
    ...inputHeaders,
    ...[...keys, ...errors].map((key) => inputHeaders.includes(key) ? `${key} (minorant)` : key)
  ];
  return internal2.tableCsv(
    [headers, ...records],
    given.lang || separator !== ";" ? separatorFor(localeOf(given)) : separator
  );
}

// node/cli/route.ts
var ROUTE_SEARCH = {
  algorithm: ["NAME", ALGORITHMS],
  weight: ["N", "The w of f = g + w x h"],
  ...CONVENTIONS
};
function onlyText([input, extra], noun) {
  if (extra !== void 0) throw new Refusal(`Give one ${noun}, in a file or in quotes.`);
  return textOf(input);
}
function shuffled(inputs, noun, text) {
  if (inputs.length > 0) throw new Refusal("shuffle takes only options, such as --seed 1.");
  return singleResult({ exit: EXIT.yes, json: { [noun]: text }, cells: { [noun]: text }, text });
}
function outcomeOf(json, nameOf2) {
  const { status, cost, optimum, generated, expanded, message } = json;
  const [path, order] = [json.path, json.order].map((places) => places?.map(nameOf2).join(" "));
  const found = `Cost ${Number(cost?.toPrecision(10))}, ${status === "optimal" ? status : "not optimal"}: ${path}`;
  const lines = [
    `${status === "stopped" ? "Stopped" : status === "no-path" ? "No path" : found} (${formatCount(generated)} generated, ${formatCount(expanded)} expanded)`,
    // A search that was stopped may have gone round a cycle a million times.
    status !== "stopped" && order && `Expanded: ${order}`,
    message
  ];
  return {
    json,
    exit: status === "stopped" ? EXIT.stopped : status === "no-path" ? EXIT.no : EXIT.yes,
    text: lines.filter(Boolean).join("\n"),
    cells: {
      status,
      cost,
      optimum,
      path,
      ...order !== void 0 && { order },
      generated,
      expanded,
      message
    }
  };
}
function routeCommands(game) {
  const { noun, problem, search: search2, optionsOf: optionsOf2, nameOf: nameOf2, api, round = Number } = game;
  const INPUT = noun.toUpperCase();
  const traceFlags = { ...problem, ...search2, ...TRACE_BUDGET };
  return {
    solve: {
      summary: `Searches ${noun}s, by A* unless another algorithm is named`,
      usage: `[${INPUT}...]`,
      flags: { ...problem, ...search2, ...BUDGET },
      async run(inputs, given) {
        const options = optionsOf2(this.flags, given);
        const rows = [];
        for (const input of inputs.length > 0 ? inputs : ["-"])
          rows.push({ name: input.slice(0, 60), source: [], fields: { text: await textOf(input) } });
        return runBatch(
          { rows, isBatch: rows.length > 1 },
          ({ text = "" }) => outcomeOf(api.solve(text, options), nameOf2)
        );
      }
    },
    check: {
      summary: `Marks a path on a ${noun}, or a spreadsheet of them with the column answer`,
      usage: `${INPUT} [PATH | TABLE]`,
      flags: problem,
      async run([input = "-", ...rest], given) {
        if (input === "-" && (rest[0] ?? "-") === "-") throw new Refusal(`Give a ${noun} and a path.`);
        const text = await textOf(input);
        const answer = rest.length > 1 ? rest.join(" ") : await textOf(rest[0]);
        const table = internal3.tableRead(answer, "answer");
        const batch = table ? { ...table, isBatch: true } : { isBatch: false, rows: [{ name: "", source: [], fields: { answer } }] };
        return runBatch(batch, (fields) => {
          const json = api.check(text, fields.answer ?? "", optionsOf2(problem, given));
          const exit = json.verdict === "optimal" ? EXIT.yes : EXIT.no;
          return { json, exit, text: `${json.verdict}. ${json.message}`, cells: { ...json } };
        });
      }
    },
    trace: {
      summary: `Writes the search of a ${noun} as a Markdown table, or checks a student's`,
      usage: `[${INPUT}]`,
      flags: {
        ...traceFlags,
        against: ["FILE", "What a student expanded, in order"],
        markdown: ["", "Write Markdown, as by default"]
      },
      async run(inputs, given) {
        const [text, options] = [await onlyText(inputs, noun), optionsOf2(traceFlags, given)];
        if (typeof given.against === "string") {
          const json = api.checkTrace(text, await textOf(given.against), options);
          const [expected, wrong] = [json.expected, json.given].map(
            (place) => place === null ? null : nameOf2(place)
          );
          return singleResult({
            json,
            cells: { ...json, expected, given: wrong },
            text: expected ? `${json.message}
The search takes ${expected}.` : json.message,
            exit: json.step ? EXIT.no : EXIT.yes
          });
        }
        const rows = api.trace(text, options);
        if (given.json) return `${JSON.stringify(rows)}
`;
        const style = { format: given.csv ? "csv" : "markdown", locale: localeOf(given) };
        const rounded = ({ g, h, f }) => ({ g: round(g), h: round(h), f: round(f) });
        const shown2 = rows.map((row) => ({
          ...row,
          ...rounded(row),
          bound: row.bound && round(row.bound),
          open: row.open.map((node) => ({ ...node, ...rounded(node) }))
        }));
        return internal3.writeRows(shown2, "state", ({ state }) => nameOf2(state), style);
      }
    }
  };
}

// node/cli/graph.ts
var OVERRIDES = {
  start: ["NODE", "In place of the graph's own"],
  goal: ["NODES", "One goal, or several with commas between them"],
  directed: ["", "Every edge goes one way, as it is written"],
  undirected: ["", "Every edge goes both ways"]
};
var GRAPH_SEARCH = {
  preset: ["NAME", "A course's conventions: aima, berkeley, mit, poole or alphabetical"],
  ...ROUTE_SEARCH,
  successors: ["NAME", "written (default), name or reversed"]
};
function graphOptionsOf(flags, given) {
  const { undirected, goal, ...options } = optionsOf(flags, given);
  if (undirected && options.directed) throw new Refusal("Choose one of --directed and --undirected.");
  return {
    ...options,
    goal: goal?.split(",").map((name) => name.trim()),
    ...undirected && { directed: false }
  };
}
var audit = {
  summary: "Judges a graph's table of h",
  usage: "[GRAPH]",
  flags: OVERRIDES,
  async run(inputs, given) {
    const json = graph.audit(await onlyText(inputs, "graph"), graphOptionsOf(OVERRIDES, given));
    const { admissible, consistent, zeroAtGoal, overestimates, counterexample, inconsistency, nodes } = json;
    const yesOrNo = (property) => property ? "yes" : "no";
    const missing = nodes.filter((node) => node.missing).length;
    const lines = [
      `Admissible: ${yesOrNo(admissible)}. It overestimates at ${overestimates} of ${nodes.length} nodes.`,
      counterexample && `  ${counterexample.node}: h = ${counterexample.h}, distance ${counterexample.distance}`,
      `Consistent: ${yesOrNo(consistent)}`,
      inconsistency && `  ${inconsistency.from} -> ${inconsistency.to}: h falls by ${inconsistency.fall}, cost ${inconsistency.cost}`,
      `Zero at every goal: ${yesOrNo(zeroAtGoal)}`,
      missing > 0 && `No h is given for ${missing} of the nodes, where it counts as 0.`
    ];
    return singleResult({
      json,
      exit: admissible ? EXIT.yes : EXIT.no,
      text: lines.filter(Boolean).join("\n"),
      cells: {
        admissible,
        consistent,
        zero_at_goal: zeroAtGoal,
        overestimates,
        counterexample: counterexample?.node,
        inconsistency: inconsistency && `${inconsistency.from} -> ${inconsistency.to}`
      }
    });
  }
};
var shuffle = {
  summary: "Makes the graph of an exercise",
  usage: "--game graph",
  flags: {
    seed: ["N", "The same seed gives the same graph"],
    exercise: ["NAME", "order (default), or too-high for one h that overestimates"]
  },
  async run(inputs, given) {
    return shuffled(inputs, "graph", graph.shuffle(optionsOf(this.flags, given)));
  }
};
var graphCommands = {
  ...routeCommands({
    noun: "graph",
    problem: OVERRIDES,
    search: GRAPH_SEARCH,
    optionsOf: graphOptionsOf,
    nameOf: String,
    api: graph
  }),
  audit,
  shuffle
};

// node/cli/grid.ts
import { grid } from "./index.js";
var NEIGHBOURS = {
  neighbours: ["N", "4, or 8 (default)"],
  "cut-corners": ["", "A diagonal move may pass a wall"]
};
var HEURISTIC = { heuristic: ["NAME", "manhattan, octile, euclidean, chebyshev or none"] };
var MOVES = {
  start: ["X,Y", "In place of the map's own. 0,0 is the top left"],
  goal: ["X,Y", "In place of the map's own"],
  ...NEIGHBOURS
};
var GRID_SEARCH = { ...HEURISTIC, ...ROUTE_SEARCH };
var nameOf = ([x, y]) => `(${x},${y})`;
function gridOptionsOf(flags, given) {
  const cellOf = (flag) => {
    if (given[flag] === void 0) return void 0;
    const [, x, y] = /^[\s([]*(\d+)[\s,]+(\d+)[\s)\]]*$/.exec(String(given[flag])) ?? [];
    if (!x) throw new Refusal(`--${flag} must be a column and a row, such as 3,0.`);
    return [Number(x), Number(y)];
  };
  return { ...optionsOf(flags, given), start: cellOf("start"), goal: cellOf("goal") };
}
var shared = routeCommands({
  noun: "map",
  problem: MOVES,
  search: GRID_SEARCH,
  optionsOf: gridOptionsOf,
  nameOf,
  round: (value) => Number(value.toFixed(3)),
  api: grid
});
var SOLVE = { ...shared.solve.flags, order: ["", "Also list the cells as they were expanded"] };
var solve = {
  ...shared.solve,
  flags: { ...SOLVE, scenarios: ["FILE", "Takes each start and goal of a .scen file in turn"] },
  async run(inputs, given) {
    if (typeof given.scenarios !== "string") return shared.solve.run.call(this, inputs, given);
    if (given.start || given.goal)
      throw new Refusal("The scenarios give each start and goal, so leave out --start and --goal.");
    const [map, options] = [grid.read(await onlyText(inputs, "map")), gridOptionsOf(SOLVE, given)];
    const scenarios = grid.scenarios(await textOf(given.scenarios));
    if (scenarios.length === 0) throw new Refusal(`${given.scenarios} has no scenario.`);
    const rows = scenarios.map(({ start, goal }, i) => ({
      name: `${nameOf(start)} to ${nameOf(goal)}`,
      source: [],
      fields: { index: `${i}` }
    }));
    return runBatch({ rows, isBatch: true }, ({ index }) => {
      const { start, goal, optimum: published } = scenarios[Number(index)];
      const result = grid.solve(map, { ...options, start, goal });
      const { exit, cells } = outcomeOf(result, nameOf);
      const cost = result.cost === null ? "" : `, cost ${Number(result.cost.toPrecision(10))}`;
      return {
        exit,
        json: { start, goal, published, ...result },
        cells: { start: nameOf(start), goal: nameOf(goal), published, ...cells },
        text: `${result.status}${cost}; published ${published}`
      };
    });
  }
};
var audit2 = {
  summary: "Judges a heuristic against the moves on a grid. The verdict is about every map",
  usage: "--game grid [HEURISTIC | MAP]",
  flags: { ...HEURISTIC, ...NEIGHBOURS },
  async run(inputs, given) {
    const isName = inputs.length === 1 && /^[a-z]+$/.test(inputs[0] ?? "");
    if (!isName && inputs.length > 0) grid.read(await onlyText(inputs, "map"));
    const json = grid.audit(optionsOf(this.flags, isName ? { ...given, heuristic: inputs[0] } : given));
    const text = json.admissible ? `Admissible and consistent: ${json.heuristic} never overestimates with these moves.` : `Not admissible: ${json.heuristic} overestimates the cost of a diagonal move.`;
    return singleResult({ json, text, cells: { ...json }, exit: json.admissible ? EXIT.yes : EXIT.no });
  }
};
var shuffle2 = {
  summary: "Makes a map",
  usage: "--game grid",
  flags: {
    size: ["CxR", "Columns x rows, 32x20 by default"],
    seed: ["N", "The same seed gives the same map"]
  },
  async run(inputs, given) {
    return shuffled(inputs, "map", grid.shuffle(optionsOf(this.flags, given)));
  }
};
var gridCommands = { ...shared, solve, audit: audit2, shuffle: shuffle2 };

// node/cli/figure.ts
var figure = {
  summary: "Draws a figure as SVG, given its tag or a link to it",
  usage: "[TAG | LINK]",
  flags: { picture: ["KIND", "board, tree, proof or chart. With --json, every picture is listed"] },
  async run([input, extra], { picture, json, csv, lang }) {
    if (extra || csv) throw new Refusal("figure takes one tag or link, in quotes, and writes SVG or JSON.");
    const { draw } = await import("./drawing.js");
    const all = await draw(await textOf(input), lang);
    const pictures = all.filter(({ kind }) => kind === (picture ?? kind));
    if (json) return `${JSON.stringify(pictures)}
`;
    if (pictures[0]) return pictures[0].svg;
    throw new Refusal(
      `That figure shows no ${picture ?? "picture"}. It has: ${all.map(({ kind }) => kind).join(", ") || "none"}.`
    );
  }
};
var VIEW = {
  panels: ["NAMES", "The figure's panels, such as search"],
  show: ["NAME", "The search on the map (default), or as its tree"],
  step: ["N", "The step of the search to show"]
};
function figureOf(element, attribute, flags, read) {
  return {
    summary: `Draws a ${attribute} as SVG`,
    usage: `[${attribute.toUpperCase()}]`,
    flags: { ...flags, ...figure.flags },
    async run(inputs, given) {
      const named = Object.entries(given).filter(([flag]) => flag in flags);
      const attributes = [[attribute, read(await onlyText(inputs, attribute), given)], ...named].map(
        ([name, value]) => `${name}="${String(value).replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`
      );
      const picture = given.picture ?? (given.show === "tree" ? "tree" : void 0);
      return figure.run([`<minorant-${element} ${attributes.join(" ")}>`], { ...given, picture });
    }
  };
}
var graphTag = figureOf(
  "graph",
  "graph",
  { ...GRAPH_SEARCH, ...VIEW },
  (text, given) => internal4.graphRead(text, graphOptionsOf(OVERRIDES, given))[1]
);
var graphFigure = { ...graphTag, flags: { ...OVERRIDES, ...graphTag.flags } };
var gridFigure = figureOf("grid", "map", { ...MOVES, ...GRID_SEARCH, ...VIEW }, (text) => text);

// node/cli/games.ts
import { internal as internal5, taquin } from "./index.js";
var GAME = { game: ["NAME", "taquin, graph or grid, where the input does not show which"] };
var NOUNS = { taquin: "this input", graph: "a graph", grid: "a map" };
var SAMPLE = 1 << 16;
var GRAPH_SIGNS = [
  // An edge between names, as in S -> A.
  /(^|;) *(\p{L}[\p{L}\d_']*|"[^"\n]+") *(->|--|<->?|\u2192) *["\p{L}]/mu,
  // A start that is one node.
  /(^|;) *start *: *(["\p{L}][^;\n]*|\d{1,3} *)(;|\r?$)/imu,
  // DOT, or a dictionary that is named graph.
  /^\s*(strict +)?(di)?graph\b[^{\n]*\s*\{/im,
  // An object with edges, or a dictionary of dictionaries.
  /[{,]\s*["']?edges["']?\s*:|\{\s*["']?\w+["']?\s*:\s*\{/,
  // The header of an edge list.
  /^"?(from|source)"?\s*[,;\t ]\s*"?(to|target)\b/im
];
function isMap(text) {
  if (/^\s*type \w+\s+(height|width) /.test(text)) return true;
  if (!/^[\s\d.#@%XW\u2588\u25a0|+_\u00b7\u25a1SGABEP,;/[\]"'-]+$/.test(text)) return false;
  return text.includes("S") && text.includes("G") || !/\d/.test(text) && /[#@%\u2588\u25a0]/.test(text) && /[\n/]/.test(text.trim());
}
function isBoardOrFigure(text) {
  const isBoard = (part) => attempt(() => taquin.read(part)).problem === void 0;
  const isTable = (field) => attempt(() => internal5.tableRead(text, field)).outcome;
  const lines = text.split(/[\r\n]/).filter((line) => /^\s*[^\s#]/.test(line));
  const isList = 2 * lines.filter(isBoard).length >= Math.max(lines.length, 1);
  return /<minorant-|minorant=/i.test(text) || isBoard(text) || isList || ["board", "answer"].some(isTable);
}
async function gameOf(games, [input], given) {
  if (given.game !== void 0) {
    if (Object.hasOwn(games, String(given.game))) return given.game;
    throw new Refusal("--game must be taquin, graph or grid.");
  }
  const hasOwnFlag = (game2, other) => Object.keys(given).some(
    (flag) => flag in games[game2].flags && !(flag in games[other].flags || flag in games.taquin.flags)
  );
  if (hasOwnFlag("graph", "grid")) return "graph";
  if (hasOwnFlag("grid", "graph")) return "grid";
  if (!games.taquin.usage || /\.[cm]?js$/.test(input ?? "")) return "taquin";
  const text = (await textOf(input).catch(() => "")).slice(0, SAMPLE);
  let game;
  if (/\.map$/i.test(input ?? "") || isMap(text)) game = "grid";
  else if (/\.(dot|gv)$/i.test(input ?? "") || GRAPH_SIGNS.some((sign) => sign.test(text))) game = "graph";
  if (given.start !== void 0)
    return game ?? (/^\W*\d+\W+\d+\W*$/.test(String(given.start)) ? "grid" : "graph");
  return game && !isBoardOrFigure(text) ? game : "taquin";
}
function byGame(summary, taquin4, graph2, grid2) {
  const games = { taquin: taquin4, graph: graph2, grid: grid2 };
  const flags = { ...grid2.flags, ...graph2.flags, ...taquin4.flags };
  return {
    summary,
    usage: taquin4.usage,
    flags: { ...flags, ...GAME },
    games,
    async run(inputs, given) {
      const game = await gameOf(games, inputs, given);
      const stray = Object.keys(given).find((flag) => flag in flags && !(flag in games[game].flags));
      if (stray) throw new Refusal(`--${stray} is not an option for ${NOUNS[game]}. See --help, and --game.`);
      return games[game].run(inputs, given);
    }
  };
}

// node/cli/marking.ts
import { internal as internal6, taquin as taquin3 } from "./index.js";

// node/cli/taquin.ts
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { taquin as taquin2 } from "./index.js";
var GOAL = { goal: ["GOAL", "blank-last (default), blank-first, snail, or a board"] };
var NOTATION = {
  notation: ["NAME", "blank (default) or tile directions, tile number, or cell"]
};
var SEARCH = {
  ...GOAL,
  algorithm: ["NAME", ALGORITHMS],
  heuristic: ["NAME", "none, misplaced, manhattan, linear-conflict or pattern-database"],
  weight: ["N", "The w of f = g + w x h"],
  "move-order": ["ULRD", "The blank's directions, in order"],
  reverse: ["", "Also generate the move straight back"],
  ...CONVENTIONS
};
var joinTiles = (inputs) => inputs.length > 2 && inputs.every((word) => /^\w\w?(\/\w\w?)?$/.test(word) && !isFile(word)) ? [inputs.join(" ")] : inputs;
function problemOf(fields, goalFlag) {
  const { board, goal } = taquin2.read(fields.board ?? "");
  return { board, goal: goal ?? (fields.goal?.trim() || goalFlag || "blank-last") };
}
var solve2 = {
  summary: "Solves Taquin boards: optimally, unless an algorithm is named",
  usage: "[BOARD...]",
  flags: { ...SEARCH, ...BUDGET, ...NOTATION },
  async run(inputs, given) {
    const options = optionsOf({ ...SEARCH, ...BUDGET }, given);
    return runBatch(await batchOf(joinTiles(inputs), "board", taquin2.read), (fields, onProgress) => {
      const { board, goal } = problemOf(fields, options.goal);
      const json = taquin2.solve(board, { ...options, goal, onProgress });
      const { status, length, lowerBound, generated, expanded, maxDepth } = json;
      const solution = taquin2.write(board, json.moves, optionsOf(NOTATION, given));
      const found = `${length} ${length === 1 ? "move" : "moves"}, ${status === "optimal" ? status : "not proved shortest"}: ${solution}`;
      return {
        json,
        exit: status === "stopped" ? EXIT.stopped : EXIT.yes,
        text: `${status === "stopped" ? `Stopped: at least ${lowerBound} moves` : found} (${formatCount(generated)} generated, ${formatCount(expanded)} expanded)`,
        cells: {
          board,
          status,
          length,
          solution,
          lower_bound: lowerBound,
          generated,
          expanded,
          max_depth: maxDepth
        }
      };
    });
  }
};
var SHUFFLE = {
  ...GOAL,
  size: ["CxR", "Columns x rows, 4x4 by default"],
  distance: ["N", "The exact length of a shortest solution"],
  moves: ["N", "Or so many random moves from the goal"],
  seed: ["N", "The same seed gives the same boards"]
};
var shuffle3 = {
  summary: "Makes different Taquin boards, and their key",
  usage: "",
  flags: {
    ...SHUFFLE,
    count: ["N", "How many"],
    key: ["", "Add each board's length and a shortest solution"],
    ...NOTATION
  },
  async run(inputs, given) {
    if (inputs.length > 0) throw new Refusal("shuffle takes only options, such as --size 3x3.");
    const options = optionsOf(SHUFFLE, given);
    const { goal = "blank-last" } = options;
    const { count: wanted = 1 } = optionsOf({ count: ["N", ""] }, given);
    const rows = taquin2.shuffles(wanted, options).map((board, i) => ({ name: "", source: [], fields: { board, id: `${i + 1}` } }));
    return runBatch({ rows, isBatch: "count" in given }, ({ board = "", id }, onProgress) => {
      const found = given.key ? taquin2.solve(board, { goal, onProgress }) : void 0;
      const key = found && {
        length: found.length,
        solution: taquin2.write(board, found.moves, optionsOf(NOTATION, given))
      };
      const cells = { id: Number(id), board, goal, ...key };
      return {
        json: cells,
        cells,
        exit: found?.status === "stopped" ? EXIT.stopped : EXIT.yes,
        text: key ? `${board}  # ${key.length} ${key.solution}` : board
      };
    });
  }
};
var TRACE = { ...SEARCH, ...TRACE_BUDGET };
var trace = {
  summary: "Writes a search, A* by default, as a Markdown table, or checks a student's",
  usage: "[BOARD]",
  flags: {
    ...TRACE,
    against: ["FILE", "The boards that a student expanded, in order"],
    markdown: ["", "Write Markdown, as by default"]
  },
  async run(inputs, given) {
    const [input, extra] = joinTiles(inputs);
    if (extra) throw new Refusal("trace takes one board.");
    const options = optionsOf(TRACE, given);
    const { board, goal } = problemOf({ board: await textOf(input) }, options.goal);
    if (typeof given.against === "string") {
      const json = taquin2.checkTrace(board, await textOf(given.against), { ...options, goal });
      const text = json.expected ? `${json.message}
The search takes ${json.expected}.` : json.message;
      return singleResult({ json, cells: { ...json }, text, exit: json.step ? EXIT.no : EXIT.yes });
    }
    const rows = taquin2.trace(board, { ...options, goal });
    return given.json ? `${JSON.stringify(rows)}
` : taquin2.writeTrace(rows, { format: given.csv ? "csv" : "markdown", locale: localeOf(given) });
  }
};
var AUDIT = { ...GOAL, size: ["CxR", "3x3 by default. A larger size is only sampled"] };
var audit3 = {
  summary: "Judges a heuristic: a built-in's name, a file of board,h rows, or a .js file, which is run",
  usage: "[HEURISTIC]",
  flags: AUDIT,
  async run([input, extra], given) {
    if (extra) throw new Refusal("audit takes one heuristic.");
    const json = taquin2.audit(await heuristicIn(input), optionsOf(AUDIT, given));
    const {
      admissible,
      consistent,
      zeroAtGoal,
      boards,
      overestimates,
      counterexample,
      inconsistency,
      score
    } = json;
    const yesOrNo = (property) => property === null ? "not refuted" : property ? "yes" : "no";
    const lines = [
      `Admissible: ${yesOrNo(admissible)}. It overestimates on ${formatCount(overestimates)} of ${formatCount(boards)} boards.`,
      counterexample && `  ${counterexample.board}: h = ${counterexample.h}, distance ${counterexample.distance}`,
      `Consistent: ${yesOrNo(consistent)}`,
      ...inconsistency?.map(({ board, h }) => `  ${board}: h = ${h}`) ?? [],
      `Zero at the goal: ${yesOrNo(zeroAtGoal)}`,
      score && `Dominates: ${json.dominates.join(", ") || "none"}. Dominated by: ${json.dominatedBy.join(", ") || "none"}.`,
      score && `Mean h: ${score.mean.toFixed(2)}. A* nodes: ${score.nodes ?? "too many"}, against Manhattan's ${score.manhattanNodes}.`
    ];
    return singleResult({
      json,
      exit: admissible === null ? EXIT.stopped : admissible ? EXIT.yes : EXIT.no,
      text: lines.filter(Boolean).join("\n"),
      cells: {
        admissible,
        consistent,
        zero_at_goal: zeroAtGoal,
        boards,
        overestimates,
        counterexample: counterexample?.board,
        mean: score?.mean,
        nodes: score?.nodes
      }
    });
  }
};
async function heuristicIn(input = "-") {
  const text = await textOf(input);
  if (text === input) return input;
  if (!/\.[cm]?js$/.test(input)) return { csv: text };
  let h;
  try {
    const exported = /^\s*(export\b|(module\.)?exports\b)/m.test(text) && await import(pathToFileURL(resolve(input)).href);
    h = exported ? exported.h ?? exported.default?.h ?? exported.default : new Function(`${text}
;return h`)();
  } catch (error) {
    throw new Refusal(`${input} cannot be run: ${error}`);
  }
  if (typeof h !== "function") throw new Refusal(`${input} defines no function named h.`);
  return h;
}

// node/cli/marking.ts
var FLAGS = { ...GOAL, ...NOTATION, ...BUDGET };
var check = {
  summary: "Marks an answer, or a spreadsheet with the columns board and answer",
  usage: "BOARD ANSWER | [TABLE]",
  flags: { ...FLAGS, key: ["FILE", "A table that gives the board of each id"] },
  async run(inputs, given) {
    const options = optionsOf(FLAGS, given);
    const key = typeof given.key === "string" ? internal6.tableRead(await textOf(given.key), "board")?.rows : void 0;
    if (given.key && !key) throw new Refusal(`${given.key} has no column named board.`);
    return runBatch(await answersIn(inputs), (fields, onProgress) => {
      const keyRow = key?.find((item) => item.fields.id?.trim() === fields.id?.trim() && fields.id);
      if (key && !keyRow) throw new Refusal(`The key has no id "${fields.id ?? ""}".`);
      const { board, goal } = problemOf(keyRow?.fields ?? fields, options.goal);
      const notation = fields.notation?.trim().toLowerCase() || options.notation || "blank";
      const json = taquin3.check(board, fields.answer ?? "", { ...options, goal, notation, onProgress });
      const { verdict, length, optimum, step, message } = json;
      const exit = verdict === "optimal" ? EXIT.yes : verdict === "unproved" ? EXIT.stopped : EXIT.no;
      return {
        json,
        exit,
        text: `${verdict}. ${message}`,
        cells: { verdict, length, optimum, step, message }
      };
    });
  }
};
async function answersIn([first, ...rest]) {
  const text = await textOf(first);
  const table = rest.length === 0 && internal6.tableRead(text, "answer");
  if (table) return { ...table, isBatch: true };
  if (rest.length === 0 && (text !== first || process.stdin.isTTY))
    throw new Refusal("Give a board and an answer, or a table that has the columns board and answer.");
  const answer = rest.length > 1 ? rest.join(" ") : await textOf(rest[0]);
  return { isBatch: false, rows: [{ name: "", source: [], fields: { board: text, answer } }] };
}

// node/cli/threats.ts
import { go, internal as internal7, phutball } from "./index.js";
var THREATS = {
  limits: ["LIMITS", "The moves allowed of each order, such as 1,2,1 or inf,inf"],
  widening: ["NAME", "gradual (default) or orders"],
  ...BUDGET,
  check: ["", "Have the checker replay the proof"]
};
function outcomeOf2(json) {
  const { verdict, move, order, nodes, caveat } = json;
  const sentences = {
    win: `Win with ${move}, at order ${order}${caveat ? `, but with a ${caveat}` : ""}`,
    "no-win": "No win within these limits, among the moves searched",
    stopped: "Stopped: nothing is known"
  };
  return {
    json,
    exit: { win: EXIT.yes, "no-win": EXIT.no, stopped: EXIT.stopped }[verdict],
    text: `${sentences[verdict]} (${formatCount(nodes)} nodes)`,
    cells: { verdict, move, order, nodes, ...caveat !== void 0 && { caveat } }
  };
}
var search = {
  summary: "Looks for a win at Phutball",
  usage: "[POSITION...]",
  flags: { ...THREATS, moves: ["NAME", "all (default) or path"] },
  async run(inputs, given) {
    const options = optionsOf(this.flags, given);
    const positions = inputs.includes("ball") ? [inputs.join(" ")] : inputs;
    return runBatch(
      await batchOf(positions, "position", phutball.ball),
      ({ position = "" }, onProgress) => outcomeOf2(phutball.search(position, { ...options, onProgress }))
    );
  }
};
var capture = {
  summary: "Looks for a capture at Go",
  usage: "--target POINT [SGF...]",
  flags: {
    target: ["POINT", "A stone of the chain, such as E5"],
    move: ["N", "After so many moves of the main line"],
    ...THREATS
  },
  async run(inputs, given) {
    const options = optionsOf(this.flags, given);
    const decodeSgf = (bytes) => decode3(bytes, internal7.goEncoding(bytes));
    const requireSgf = (text) => {
      if (!/^\s*\(/.test(text)) throw new Refusal("This is not one game of SGF.");
    };
    return runBatch(
      await batchOf(inputs, "sgf", requireSgf, decodeSgf),
      ({ sgf = "", target }, onProgress) => outcomeOf2(go.capture(sgf, { ...options, ...target && { target }, onProgress }))
    );
  }
};

// node/cli/main.ts
var COMMANDS = {
  solve: byGame("Solves Taquin boards, graphs or maps", solve2, graphCommands.solve, gridCommands.solve),
  shuffle: byGame(
    "Makes Taquin boards, a graph or a map from a seed",
    shuffle3,
    graphCommands.shuffle,
    gridCommands.shuffle
  ),
  check: byGame("Marks an answer, or a spreadsheet of them", check, graphCommands.check, gridCommands.check),
  trace: byGame("Writes a search as a table, or checks a student's", trace, graphCommands.trace, gridCommands.trace),
  audit: byGame("Judges a heuristic", audit3, graphCommands.audit, gridCommands.audit),
  search,
  capture,
  figure: byGame("Draws a figure as SVG", figure, graphFigure, gridFigure)
};
var COMMON = {
  json: ["", "Write JSON: the API's result, or a list of them"],
  csv: ["", "Write CSV"],
  lang: ["LANGUAGE", "With fr, CSV has semicolons for French Excel, and a figure is in French"],
  help: ["", "Show this"]
};
var HELP_FOOTER = `An input is text, a file, or standard input (none, or -). A file may hold many, one a line or in a table.
Exit codes: 0 yes, 1 no (a wrong answer, no path, no win, not admissible), 2 bad input, 3 the budget ended first.`;
var columns = (rows) => rows.map(([name = "", text]) => `  ${name.padEnd(24)}${text}`).join("\n");
function help(name, command) {
  if (!command) {
    const commands = columns(Object.entries(COMMANDS).map(([name2, { summary }]) => [name2, summary]));
    return `Usage: minorant COMMAND [OPTIONS] [INPUT...]

${commands}

minorant COMMAND --help lists its options.
${HELP_FOOTER}
`;
  }
  const list = (flags) => columns(Object.entries(flags).map(([flag, [value, text]]) => [`--${flag} ${value}`, text]));
  const parts = Object.values(command.games ?? { command }).map(
    ({ usage, summary, flags }) => `Usage: minorant ${name} [OPTIONS] ${usage}

${summary}.

${list(flags)}

`
  );
  return `${parts.join("")}With any input:

${list({ ...command.games && GAME, ...COMMON })}

${HELP_FOOTER}
`;
}
async function main([name = "", ...args]) {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
  if (["--help", "-h", "help"].includes(name) || command && args.some((arg) => arg === "--help" || arg === "-h")) {
    process.stdout.write(help(name, command));
    return EXIT.yes;
  }
  if (!command)
    throw new Refusal(
      name ? `There is no command "${name.slice(0, 40)}". Try minorant --help.` : `Name a command.

${help("")}`
    );
  const options = Object.entries({ ...command.flags, ...COMMON }).map(([flag, [value]]) => [
    flag,
    { type: value ? "string" : "boolean" }
  ]);
  const { values, positionals } = parseArgs({
    args,
    options: Object.fromEntries(options),
    allowPositionals: true
  });
  const given = values;
  if (given.json && given.csv) throw new Refusal("Choose one of --json and --csv.");
  await init();
  return print(await command.run(positionals, given), given);
}
process.stdout.on("error", () => process.exit());
try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Error && "code" in error)) throw error;
  progress("");
  process.stderr.write(`minorant: ${error.message}
`);
  process.exitCode = EXIT.badInput;
}
