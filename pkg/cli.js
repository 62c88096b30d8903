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

// node_modules/papaparse/papaparse.min.js
var require_papaparse_min = __commonJS({
  "node_modules/papaparse/papaparse.min.js"(exports, module) {
    ((e, t) => {
      "function" == typeof define && define.amd ? define([], t) : "object" == typeof module && "undefined" != typeof exports ? module.exports = t() : e.Papa = t();
    })(exports, function r() {
      var n = "undefined" != typeof self ? self : "undefined" != typeof window ? window : void 0 !== n ? n : {};
      var s = !n.document && !!n.postMessage, a = n.IS_PAPA_WORKER || false, o = {}, h = 0, w = {};
      function q(e) {
        return 65279 === e.charCodeAt(0) ? e.slice(1) : e;
      }
      function u(e) {
        this._handle = null, this._finished = false, this._completed = false, this._halted = false, this._input = null, this._baseIndex = 0, this._partialLine = "", this._rowCount = 0, this._start = 0, this._nextChunk = null, this.isFirstChunk = true, this._completeResults = { data: [], errors: [], meta: {} }, function(e2) {
          var t = E(e2);
          t.chunkSize = parseInt(t.chunkSize), e2.step || e2.chunk || (t.chunkSize = null);
          this._handle = new i(t), (this._handle.streamer = this)._config = t;
        }.call(this, e), this.parseChunk = function(t, e2) {
          var i2 = parseInt(this._config.skipFirstNLines) || 0;
          if (this.isFirstChunk && 0 < i2) {
            let e3 = this._config.newline;
            e3 || (r2 = this._config.quoteChar || '"', e3 = this._handle.guessLineEndings(t, r2)), t = [...t.split(e3).slice(i2)].join(e3);
          }
          this.isFirstChunk && U(this._config.beforeFirstChunk) && void 0 !== (r2 = this._config.beforeFirstChunk(t)) && (t = r2), this.isFirstChunk = false, this._halted = false;
          var i2 = this._partialLine + t, r2 = (this._partialLine = "", this._handle.parse(i2, this._baseIndex, !this._finished));
          if (!this._handle.paused() && !this._handle.aborted()) {
            t = r2.meta.cursor, i2 = (this._finished || (this._partialLine = i2.substring(t - this._baseIndex), this._baseIndex = t), r2 && r2.data && (this._rowCount += r2.data.length), this._finished || this._config.preview && this._rowCount >= this._config.preview);
            if (a) n.postMessage({ results: r2, workerId: w.WORKER_ID, finished: i2 });
            else if (U(this._config.chunk) && !e2) {
              if (this._config.chunk(r2, this._handle), this._handle.paused() || this._handle.aborted()) return void (this._halted = true);
              this._completeResults = r2 = void 0;
            }
            return this._config.step || this._config.chunk || (this._completeResults.data = this._completeResults.data.concat(r2.data), this._completeResults.errors = this._completeResults.errors.concat(r2.errors), this._completeResults.meta = r2.meta), this._completed || !i2 || !U(this._config.complete) || r2 && r2.meta.aborted || (this._config.complete(this._completeResults, this._input), this._completed = true), i2 || r2 && r2.meta.paused || this._nextChunk(), r2;
          }
          this._halted = true;
        }, this._sendError = function(e2) {
          U(this._config.error) ? this._config.error(e2) : a && this._config.error && n.postMessage({ workerId: w.WORKER_ID, error: e2, finished: false });
        };
      }
      function d(e) {
        var r2;
        (e = e || {}).chunkSize || (e.chunkSize = w.RemoteChunkSize), u.call(this, e), this._nextChunk = s ? function() {
          this._readChunk(), this._chunkLoaded();
        } : function() {
          this._readChunk();
        }, this.stream = function(e2) {
          this._input = e2, this._nextChunk();
        }, this._readChunk = function() {
          if (this._finished) this._chunkLoaded();
          else {
            if (r2 = new XMLHttpRequest(), this._config.withCredentials && (r2.withCredentials = this._config.withCredentials), s || (r2.onload = m(this._chunkLoaded, this), r2.onerror = m(this._chunkError, this)), r2.ontimeout = m(this._chunkTimeout, this), r2.open(this._config.downloadRequestBody ? "POST" : "GET", this._input, !s), this._config.downloadTimeout && !s && (r2.timeout = this._config.downloadTimeout), this._config.downloadRequestHeaders) {
              var e2, t = this._config.downloadRequestHeaders;
              for (e2 in t) r2.setRequestHeader(e2, t[e2]);
            }
            var i2;
            this._config.chunkSize && (i2 = this._start + this._config.chunkSize - 1, r2.setRequestHeader("Range", "bytes=" + this._start + "-" + i2));
            try {
              r2.send(this._config.downloadRequestBody);
            } catch (e3) {
              this._chunkError(e3.message);
            }
            s && 0 === r2.status && this._chunkError();
          }
        }, this._chunkLoaded = function() {
          4 === r2.readyState && (r2.status < 200 || 400 <= r2.status ? this._chunkError() : (this._start += this._config.chunkSize || r2.responseText.length, this._finished = !this._config.chunkSize || this._start >= ((e2) => null !== (e2 = e2.getResponseHeader("Content-Range")) ? parseInt(e2.substring(e2.lastIndexOf("/") + 1)) : -1)(r2), this.parseChunk(r2.responseText)));
        }, this._chunkError = function(e2) {
          e2 = r2.statusText || e2;
          this._sendError(new Error(e2));
        }, this._chunkTimeout = function() {
          this._chunkError("Request timed out after " + this._config.downloadTimeout + "ms");
        };
      }
      function l(e) {
        (e = e || {}).chunkSize || (e.chunkSize = w.LocalChunkSize), u.call(this, e);
        var i2, r2, n2 = "undefined" != typeof FileReader;
        this.stream = function(e2) {
          this._input = e2, r2 = e2.slice || e2.webkitSlice || e2.mozSlice, n2 ? ((i2 = new FileReader()).onload = m(this._chunkLoaded, this), i2.onerror = m(this._chunkError, this)) : i2 = new FileReaderSync(), this._nextChunk();
        }, this._nextChunk = function() {
          this._finished || this._config.preview && !(this._rowCount < this._config.preview) || this._readChunk();
        }, this._readChunk = function() {
          var e2 = this._input, t = (this._config.chunkSize && (t = Math.min(this._start + this._config.chunkSize, this._input.size), e2 = r2.call(e2, this._start, t)), i2.readAsText(e2, this._config.encoding));
          n2 || this._chunkLoaded({ target: { result: t } });
        }, this._chunkLoaded = function(e2) {
          this._start += this._config.chunkSize, this._finished = !this._config.chunkSize || this._start >= this._input.size, this.parseChunk(e2.target.result);
        }, this._chunkError = function() {
          this._sendError(i2.error);
        };
      }
      function f(e) {
        var i2;
        u.call(this, e = e || {}), this.stream = function(e2) {
          return i2 = e2, this._nextChunk();
        }, this._nextChunk = function() {
          var e2, t;
          if (!this._finished) return e2 = this._config.chunkSize, i2 = e2 ? (t = i2.substring(0, e2), i2.substring(e2)) : (t = i2, ""), this._finished = !i2, this.parseChunk(t);
        };
      }
      function c(e) {
        u.call(this, e = e || {});
        var t = [], i2 = true, r2 = false;
        this.pause = function() {
          u.prototype.pause.apply(this, arguments), this._input.pause();
        }, this.resume = function() {
          u.prototype.resume.apply(this, arguments), this._input.resume();
        }, this.stream = function(e2) {
          this._input = e2, this._input.on("data", this._streamData), this._input.on("end", this._streamEnd), this._input.on("error", this._streamError);
        }, this._checkIsFinished = function() {
          r2 && 1 === t.length && (this._finished = true);
        }, this._nextChunk = function() {
          this._checkIsFinished(), t.length ? this.parseChunk(t.shift()) : i2 = true;
        }, this._streamData = m(function(e2) {
          try {
            t.push("string" == typeof e2 ? e2 : e2.toString(this._config.encoding)), i2 && (i2 = false, this._checkIsFinished(), this.parseChunk(t.shift()));
          } catch (e3) {
            this._streamError(e3);
          }
        }, this), this._streamError = m(function(e2) {
          this._streamCleanUp(), this._sendError(e2);
        }, this), this._streamEnd = m(function() {
          this._streamCleanUp(), r2 = true, this._streamData("");
        }, this), this._streamCleanUp = m(function() {
          this._input.removeListener("data", this._streamData), this._input.removeListener("end", this._streamEnd), this._input.removeListener("error", this._streamError);
        }, this);
      }
      function i(m2) {
        var n2, s2, a2, t, o2 = Math.pow(2, 53), h2 = -o2, u2 = /^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/, d2 = /^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/, i2 = this, r2 = 0, l2 = 0, f2 = false, e = false, c2 = [], p2 = { data: [], errors: [], meta: {} };
        function y(e2) {
          return "greedy" === m2.skipEmptyLines ? "" === e2.join("").trim() : 1 === e2.length && 0 === e2[0].length;
        }
        function _2() {
          if (p2 && a2 && (k("Delimiter", "UndetectableDelimiter", "Unable to auto-detect delimiting character; defaulted to '" + w.DefaultDelimiter + "'"), a2 = false), m2.skipEmptyLines && (p2.data = p2.data.filter(function(e3) {
            return !y(e3);
          })), g2()) {
            let t3 = function(e3) {
              c2.push(e3);
            };
            var t2 = t3;
            if (p2) if (Array.isArray(p2.data[0])) {
              for (var e2 = 0; g2() && e2 < p2.data.length; e2++) p2.data[e2].forEach(t3);
              p2.data.splice(0, 1);
            } else p2.data.forEach(t3);
          }
          function i3(e3, t3) {
            for (var i4 = m2.header ? {} : [], r4 = 0; r4 < e3.length; r4++) {
              var n3 = r4, s3 = e3[r4], s3 = ((e4, t4) => ((e5) => (m2.dynamicTypingFunction && void 0 === m2.dynamicTyping[e5] && (m2.dynamicTyping[e5] = m2.dynamicTypingFunction(e5)), true === (m2.dynamicTyping[e5] || m2.dynamicTyping)))(e4) ? "true" === t4 || "TRUE" === t4 || "false" !== t4 && "FALSE" !== t4 && (((e5) => {
                if (u2.test(e5)) {
                  e5 = parseFloat(e5);
                  if (h2 < e5 && e5 < o2) return 1;
                }
              })(t4) ? parseFloat(t4) : d2.test(t4) ? new Date(t4) : "" === t4 ? null : t4) : t4)(n3 = m2.header ? r4 >= c2.length ? "__parsed_extra" : c2[r4] : n3, s3 = m2.transform ? m2.transform(s3, n3) : s3);
              "__parsed_extra" === n3 ? (i4[n3] = i4[n3] || [], i4[n3].push(s3)) : i4[n3] = s3;
            }
            return m2.header && (r4 > c2.length ? k("FieldMismatch", "TooManyFields", "Too many fields: expected " + c2.length + " fields but parsed " + r4, l2 + t3) : r4 < c2.length && k("FieldMismatch", "TooFewFields", "Too few fields: expected " + c2.length + " fields but parsed " + r4, l2 + t3)), i4;
          }
          var r3;
          p2 && (m2.header || m2.dynamicTyping || m2.transform) && (r3 = 1, !p2.data.length || Array.isArray(p2.data[0]) ? (p2.data = p2.data.map(i3), r3 = p2.data.length) : p2.data = i3(p2.data, 0), m2.header && p2.meta && (p2.meta.fields = c2), l2 += r3);
        }
        function g2() {
          return m2.header && 0 === c2.length;
        }
        function k(e2, t2, i3, r3) {
          e2 = { type: e2, code: t2, message: i3 };
          void 0 !== r3 && (e2.row = r3), p2.errors.push(e2);
        }
        U(m2.step) && (t = m2.step, m2.step = function(e2) {
          p2 = e2, g2() ? _2() : (_2(), 0 !== p2.data.length && (r2 += e2.data.length, m2.preview && r2 > m2.preview ? s2.abort() : (p2.data = p2.data[0], t(p2, i2))));
        }), this.parse = function(e2, t2, i3) {
          var r3 = m2.quoteChar || '"', r3 = (m2.newline || (m2.newline = this.guessLineEndings(e2, r3)), a2 = false, m2.delimiter ? U(m2.delimiter) && (m2.delimiter = m2.delimiter(e2), p2.meta.delimiter = m2.delimiter) : ((r3 = ((e3, t3, i4, r4, n3) => {
            var s3, a3, o3, h3;
            n3 = n3 || [",", "	", "|", ";", w.RECORD_SEP, w.UNIT_SEP];
            for (var u3 = 0; u3 < n3.length; u3++) {
              for (var d3, l3 = n3[u3], f3 = 0, c3 = 0, p3 = 0, _3 = (o3 = void 0, new b({ comments: r4, delimiter: l3, newline: t3, preview: 10 }).parse(e3)), g3 = 0; g3 < _3.data.length; g3++) i4 && y(_3.data[g3]) ? p3++ : (d3 = _3.data[g3].length, c3 += d3, void 0 === o3 ? o3 = d3 : 0 < d3 && (f3 += Math.abs(d3 - o3), o3 = d3));
              0 < _3.data.length && (c3 /= _3.data.length - p3), 1.99 < c3 && (void 0 === a3 || f3 < a3 || f3 === a3 && h3 < c3) && (a3 = f3, s3 = l3, h3 = c3);
            }
            return { successful: !!(m2.delimiter = s3), bestDelimiter: s3 };
          })(e2, m2.newline, m2.skipEmptyLines, m2.comments, m2.delimitersToGuess)).successful ? m2.delimiter = r3.bestDelimiter : (a2 = true, m2.delimiter = w.DefaultDelimiter), p2.meta.delimiter = m2.delimiter), E(m2));
          return r3.header = g2(), m2.preview && m2.header && r3.preview++, n2 = e2, s2 = new b(r3), p2 = s2.parse(n2, t2, i3), _2(), f2 ? { meta: { paused: true } } : p2 || { meta: { paused: false } };
        }, this.paused = function() {
          return f2;
        }, this.pause = function() {
          f2 = true, s2.abort(), n2 = U(m2.chunk) ? "" : n2.substring(s2.getCharIndex());
        }, this.resume = function() {
          i2.streamer._halted ? (f2 = false, i2.streamer.parseChunk(n2, true)) : setTimeout(i2.resume, 3);
        }, this.aborted = function() {
          return e;
        }, this.abort = function() {
          e = true, s2.abort(), p2.meta.aborted = true, U(m2.complete) && m2.complete(p2), n2 = "";
        }, this.guessLineEndings = function(e2, t2) {
          e2 = e2.substring(0, 1048576);
          var t2 = new RegExp(P(t2) + "([^]*?)" + P(t2), "gm"), i3 = (e2 = e2.replace(t2, "")).split("\r"), t2 = e2.split("\n"), e2 = 1 < t2.length && t2[0].length < i3[0].length;
          if (1 === i3.length || e2) return "\n";
          for (var r3 = 0, n3 = 0; n3 < i3.length; n3++) "\n" === i3[n3][0] && r3++;
          return r3 >= i3.length / 2 ? "\r\n" : "\r";
        };
      }
      function P(e) {
        return e.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
      }
      function b(C) {
        var S = (C = C || {}).delimiter, O = C.newline, x = C.comments, T = C.step, I = C.preview, A = C.fastMode, D = null, L = false, F = null == C.quoteChar ? '"' : C.quoteChar, z = F;
        if (void 0 !== C.escapeChar && (z = C.escapeChar), ("string" != typeof S || "" === S || -1 < w.BAD_DELIMITERS.indexOf(S)) && (S = ","), x === S) throw new Error("Comment character same as delimiter");
        true === x ? x = "#" : ("string" != typeof x || -1 < w.BAD_DELIMITERS.indexOf(x)) && (x = false), "\n" !== O && "\r" !== O && "\r\n" !== O && (O = "\n");
        var M = 0, j = false;
        this.parse = function(i2, t, r2) {
          if ("string" != typeof i2) throw new Error("Input must be a string");
          var n2 = i2.length, e = S.length, s2 = O.length, a2 = x.length, o2 = U(T), h2 = [], u2 = [], d2 = [], l2 = M = 0;
          if (!i2) return v();
          if (A || false !== A && -1 === i2.indexOf(F)) {
            for (var f2 = i2.split(O), c2 = 0; c2 < f2.length; c2++) {
              if (d2 = f2[c2], M += d2.length, c2 !== f2.length - 1) M += O.length;
              else if (r2) return v();
              if (!x || d2.substring(0, a2) !== x) {
                if (o2) {
                  if (h2 = [], k(d2.split(S)), R(), j) return v();
                } else k(d2.split(S));
                if (I && I <= c2) return h2 = h2.slice(0, I), v(true);
              }
            }
            return v();
          }
          for (var p2 = i2.indexOf(S, M), _2 = i2.indexOf(O, M), g2 = new RegExp(P(z) + P(F), "g"), m2 = i2.indexOf(F, M); ; ) if (i2[M] === F) for (m2 = M, M++; ; ) {
            if (-1 === (m2 = i2.indexOf(F, m2 + 1))) return r2 || u2.push({ type: "Quotes", code: "MissingQuotes", message: "Quoted field unterminated", row: h2.length, index: M }), b2();
            if (m2 === n2 - 1) return b2(i2.substring(M, m2).replace(g2, F));
            if (F === z && i2[m2 + 1] === z) m2++;
            else if (F === z || 0 === m2 || i2[m2 - 1] !== z) {
              -1 !== p2 && p2 < m2 + 1 && (p2 = i2.indexOf(S, m2 + 1));
              var y = w2(-1 === (_2 = -1 !== _2 && _2 < m2 + 1 ? i2.indexOf(O, m2 + 1) : _2) ? p2 : Math.min(p2, _2));
              if (i2.substr(m2 + 1 + y, e) === S) {
                d2.push(i2.substring(M, m2).replace(g2, F)), i2[M = m2 + 1 + y + e] !== F && (m2 = i2.indexOf(F, M)), -1 !== p2 && p2 < M && (p2 = i2.indexOf(S, M)), -1 !== _2 && _2 < M && (_2 = i2.indexOf(O, M));
                break;
              }
              y = w2(_2);
              if (i2.substring(m2 + 1 + y, m2 + 1 + y + s2) === O) {
                if (d2.push(i2.substring(M, m2).replace(g2, F)), E2(m2 + 1 + y + s2), -1 !== p2 && p2 < M && (p2 = i2.indexOf(S, M)), m2 = i2.indexOf(F, M), o2 && (R(), j)) return v();
                if (I && h2.length >= I) return v(true);
                break;
              }
              u2.push({ type: "Quotes", code: "InvalidQuotes", message: "Trailing quote on quoted field is malformed", row: h2.length, index: M }), m2++;
            }
          }
          else if (x && 0 === d2.length && i2.substring(M, M + a2) === x) {
            if (-1 === _2) return v();
            M = _2 + s2, _2 = i2.indexOf(O, M), -1 !== p2 && p2 < M && (p2 = i2.indexOf(S, M));
          } else if (-1 !== p2 && (p2 < _2 || -1 === _2)) d2.push(i2.substring(M, p2)), M = p2 + e, p2 = i2.indexOf(S, M);
          else {
            if (-1 === _2) break;
            if (d2.push(i2.substring(M, _2)), E2(_2 + s2), o2 && (R(), j)) return v();
            if (I && h2.length >= I) return v(true);
          }
          return b2();
          function k(e2) {
            h2.push(e2), l2 = M;
          }
          function w2(e2) {
            var t2 = 0;
            return t2 = -1 !== e2 && (e2 = i2.substring(m2 + 1, e2)) && "" === e2.trimStart() ? e2.length : t2;
          }
          function b2(e2) {
            return r2 || (void 0 === e2 && (e2 = i2.substring(M)), d2.push(e2), M = n2, k(d2), o2 && R()), v();
          }
          function E2(e2) {
            M = e2, k(d2), d2 = [], _2 = i2.indexOf(O, M);
          }
          function v(e2) {
            if (C.header && !t && h2.length && !L) {
              var s3 = h2[0], a3 = /* @__PURE__ */ Object.create(null), o3 = new Set(s3);
              let n3 = false;
              for (let r3 = 0; r3 < s3.length; r3++) {
                let i3 = q(s3[r3]);
                if (a3[i3 = U(C.transformHeader) ? C.transformHeader(i3, r3) : i3]) {
                  let e3, t2 = a3[i3];
                  for (; e3 = i3 + "_" + t2, t2++, o3.has(e3); ) ;
                  o3.add(e3), s3[r3] = e3, a3[i3] = t2, n3 = true, (D = null === D ? {} : D)[e3] = i3;
                } else a3[i3] = 1, s3[r3] = i3;
                o3.add(i3);
              }
              n3 && console.warn("Duplicate headers found and renamed."), L = true;
            }
            return { data: h2, errors: u2, meta: { delimiter: S, linebreak: O, aborted: j, truncated: !!e2, cursor: l2 + (t || 0), renamedHeaders: D } };
          }
          function R() {
            T(v()), h2 = [], u2 = [];
          }
        }, this.abort = function() {
          j = true;
        }, this.getCharIndex = function() {
          return M;
        };
      }
      function p(e) {
        var t = e.data, i2 = o[t.workerId], r2 = false;
        if (t.error) i2.userError(t.error, t.file);
        else if (t.results && t.results.data) {
          var n2 = { abort: function() {
            r2 = true, _(t.workerId, { data: [], errors: [], meta: { aborted: true } });
          }, pause: g, resume: g };
          if (U(i2.userStep)) {
            for (var s2 = 0; s2 < t.results.data.length && (i2.userStep({ data: t.results.data[s2], errors: t.results.errors, meta: t.results.meta }, n2), !r2); s2++) ;
            delete t.results;
          } else U(i2.userChunk) && (i2.userChunk(t.results, n2, t.file), delete t.results);
        }
        t.finished && !r2 && _(t.workerId, t.results);
      }
      function _(e, t) {
        var i2 = o[e];
        U(i2.userComplete) && i2.userComplete(t), i2.terminate(), delete o[e];
      }
      function g() {
        throw new Error("Not implemented.");
      }
      function E(e) {
        if ("object" != typeof e || null === e) return e;
        var t, i2 = Array.isArray(e) ? [] : {};
        for (t in e) i2[t] = E(e[t]);
        return i2;
      }
      function m(e, t) {
        return function() {
          e.apply(t, arguments);
        };
      }
      function U(e) {
        return "function" == typeof e;
      }
      return w.parse = function(e, t) {
        var i2 = (t = t || {}).dynamicTyping || false;
        U(i2) && (t.dynamicTypingFunction = i2, i2 = {});
        if (t.dynamicTyping = i2, t.transform = !!U(t.transform) && t.transform, void 0 !== t.downloadTimeout) {
          var i2 = parseInt(t.downloadTimeout);
          if (isNaN(i2)) throw new Error("Config downloadTimeout value (" + t.downloadTimeout + ") not parsable by parseInt(val).");
          t.downloadTimeout = i2;
        }
        if (!t.worker || !w.WORKERS_SUPPORTED) return i2 = null, w.NODE_STREAM_INPUT, "string" == typeof e ? (e = q(e), i2 = new (t.download ? d : f)(t)) : true === e.readable && U(e.read) && U(e.on) ? i2 = new c(t) : (n.File && e instanceof File || e instanceof Object) && (i2 = new l(t)), i2.stream(e);
        (i2 = (() => {
          var e2;
          return !!w.WORKERS_SUPPORTED && (e2 = (() => {
            var e3 = n.URL || n.webkitURL || null, t2 = r.toString();
            return w.BLOB_URL || (w.BLOB_URL = e3.createObjectURL(new Blob(["var global = (function() { if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=true; ", "(", t2, ")();"], { type: "text/javascript" })));
          })(), (e2 = new n.Worker(e2)).onmessage = p, e2.id = h++, o[e2.id] = e2);
        })()).userStep = t.step, i2.userChunk = t.chunk, i2.userComplete = t.complete, i2.userError = t.error, t.step = U(t.step), t.chunk = U(t.chunk), t.complete = U(t.complete), t.error = U(t.error), delete t.worker, i2.postMessage({ input: e, config: t, workerId: i2.id });
      }, w.unparse = function(e, t) {
        var s2 = false, g2 = true, m2 = ",", y = "\r\n", a2 = '"', o2 = a2 + a2, i2 = false, r2 = null, h2 = false, u2 = ((() => {
          if ("object" == typeof t) {
            if ("string" != typeof t.delimiter || w.BAD_DELIMITERS.filter(function(e2) {
              return -1 !== t.delimiter.indexOf(e2);
            }).length || (m2 = t.delimiter), "boolean" != typeof t.quotes && "function" != typeof t.quotes && !Array.isArray(t.quotes) || (s2 = t.quotes), "boolean" != typeof t.skipEmptyLines && "string" != typeof t.skipEmptyLines || (i2 = t.skipEmptyLines), "string" == typeof t.newline && (y = t.newline), "string" == typeof t.quoteChar && (a2 = t.quoteChar, o2 = a2 + a2), "boolean" == typeof t.header && (g2 = t.header), Array.isArray(t.columns)) {
              if (0 === t.columns.length) throw new Error("Option columns is empty");
              r2 = t.columns;
            }
            void 0 !== t.escapeChar && (o2 = t.escapeChar + a2), t.escapeFormulae instanceof RegExp ? h2 = t.escapeFormulae : "boolean" == typeof t.escapeFormulae && t.escapeFormulae && (h2 = /^[=+\-@\t\r].*$/);
          }
        })(), new RegExp(P(a2), "g"));
        "string" == typeof e && (e = JSON.parse(e));
        if (Array.isArray(e)) {
          if (!e.length) return n2(r2, e, i2);
          if (Array.isArray(e[0])) return n2(null, e, i2);
          if ("object" == typeof e[0]) return n2(r2 || Object.keys(e[0]), e, i2);
        } else if ("object" == typeof e) return "string" == typeof e.data && (e.data = JSON.parse(e.data)), Array.isArray(e.data) && (e.fields || (e.fields = e.meta && e.meta.fields || r2), e.fields || (e.fields = Array.isArray(e.data[0]) ? e.fields : "object" == typeof e.data[0] ? Object.keys(e.data[0]) : []), Array.isArray(e.data[0]) || "object" == typeof e.data[0] || (e.data = [e.data])), n2(e.fields || [], e.data || [], i2);
        throw new Error("Unable to serialize unrecognized input");
        function n2(e2, t2, i3) {
          var r3 = "", n3 = ("string" == typeof e2 && (e2 = JSON.parse(e2)), "string" == typeof t2 && (t2 = JSON.parse(t2)), Array.isArray(e2) && 0 < e2.length), s3 = !Array.isArray(t2[0]);
          if (n3 && g2) {
            for (var a3 = 0; a3 < e2.length; a3++) 0 < a3 && (r3 += m2), r3 += k(e2[a3], a3);
            0 < t2.length && (r3 += y);
          }
          for (var o3 = 0; o3 < t2.length; o3++) {
            var h3 = (n3 ? e2 : t2[o3]).length, u3 = false, d2 = n3 ? 0 === Object.keys(t2[o3]).length : 0 === t2[o3].length;
            if (i3 && !n3 && (u3 = "greedy" === i3 ? "" === t2[o3].join("").trim() : 1 === t2[o3].length && (null == t2[o3][0] || 0 === t2[o3][0].length)), "greedy" === i3 && n3) {
              for (var l2 = [], f2 = 0; f2 < h3; f2++) {
                var c2 = s3 ? e2[f2] : f2;
                l2.push(t2[o3][c2]);
              }
              u3 = "" === l2.join("").trim();
            }
            if (!u3) {
              for (var p2 = 0; p2 < h3; p2++) {
                0 < p2 && !d2 && (r3 += m2);
                var _2 = n3 && s3 ? e2[p2] : p2;
                r3 += k(t2[o3][_2], p2);
              }
              o3 < t2.length - 1 && (!i3 || 0 < h3 && !d2) && (r3 += y);
            }
          }
          return r3;
        }
        function k(e2, t2) {
          var i3, r3, n3;
          return null == e2 ? "" : e2.constructor === Date ? isNaN(e2.getTime()) ? "" : e2.toISOString() : (n3 = false, i3 = e2.toString(), h2 && "number" != typeof e2 && "bigint" != typeof e2 && "boolean" != typeof e2 && h2.test(i3) && (e2 = i3 = "'" + i3, n3 = true), r3 = i3.replace(u2, o2), (n3 = n3 || true === s2 || "function" == typeof s2 && s2(e2, t2) || Array.isArray(s2) && s2[t2] || ((e3, t3) => {
            for (var i4 = 0; i4 < t3.length; i4++) if (-1 < e3.indexOf(t3[i4])) return true;
            return false;
          })(r3, w.BAD_DELIMITERS) || -1 < r3.indexOf(m2) || -1 < i3.indexOf(a2) || " " === r3.charAt(0) || " " === r3.charAt(r3.length - 1)) ? a2 + r3 + a2 : r3);
        }
      }, w.RECORD_SEP = String.fromCharCode(30), w.UNIT_SEP = String.fromCharCode(31), w.BYTE_ORDER_MARK = "\uFEFF", w.BAD_DELIMITERS = ["\r", "\n", '"', w.BYTE_ORDER_MARK], w.WORKERS_SUPPORTED = !s && !!n.Worker, w.NODE_STREAM_INPUT = 1, w.LocalChunkSize = 10485760, w.RemoteChunkSize = 5242880, w.DefaultDelimiter = ",", w.Parser = b, w.ParserHandle = i, w.NetworkStreamer = d, w.FileStreamer = l, w.StringStreamer = f, w.ReadableStreamStreamer = c, a && (n.onmessage = function(e) {
        e = e.data;
        void 0 === w.WORKER_ID && e && (w.WORKER_ID = e.workerId);
        "string" == typeof e.input ? n.postMessage({ workerId: w.WORKER_ID, results: w.parse(e.input, e.config), finished: true }) : (n.File && e.input instanceof File || e.input instanceof Object) && (e = w.parse(e.input, e.config)) && n.postMessage({ workerId: w.WORKER_ID, results: e, finished: true });
      }), (d.prototype = Object.create(u.prototype)).constructor = d, (l.prototype = Object.create(u.prototype)).constructor = l, (f.prototype = Object.create(f.prototype)).constructor = f, (c.prototype = Object.create(u.prototype)).constructor = c, w;
    });
  }
});

// www/cli/main.ts
import { parseArgs } from "node:util";
import { init } from "./index.js";

// www/cli/command.ts
var EXIT = { yes: 0, no: 1, badInput: 2, stopped: 3 };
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
function optionsOf(flags, given) {
  const entries = Object.entries(flags).flatMap(([flag, [kind]]) => {
    const value = given[flag];
    const number = kind === "N" && value !== "" && !Number.isNaN(Number(value)) ? Number(value) : void 0;
    return value === void 0 ? [] : [[flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), number ?? value]];
  });
  return Object.fromEntries(entries);
}
var count = (number) => number.toLocaleString("en");

// www/cli/input.ts
import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";

// www/formats/encoding.ts
function decode(bytes) {
  const [first, second] = bytes;
  const as = (encoding, fatal = false) => new TextDecoder(encoding, { fatal }).decode(bytes);
  if (first === 255 && second === 254 || first && second === 0) return as("utf-16le");
  if (first === 254 && second === 255 || first === 0 && second) return as("utf-16be");
  try {
    return as("utf-8", true);
  } catch {
    const western = as("windows-1252");
    try {
      return as(/(?<![A-Z])CA\s*\[([\w-]+)\]/.exec(western)?.[1] ?? "windows-1252");
    } catch {
      return western;
    }
  }
}

// www/cli/progress.ts
var shown = false;
function progress(text) {
  if (!process.stderr.isTTY || !text && !shown) return;
  process.stderr.write(`\r${text}\x1B[K`);
  shown = text !== "";
}

// www/cli/table.ts
var import_papaparse = __toESM(require_papaparse_min(), 1);
var HEADS = {
  id: ["id", "student", "etudiant", "eleve", "name", "nom"],
  board: ["board", "plateau", "taquin", "puzzle", "start", "depart", "grille", "instance"],
  goal: ["goal", "but"],
  answer: ["answer", "reponse", "response", "moves", "coups", "solution"],
  notation: ["notation"],
  position: ["position"],
  sgf: ["sgf"],
  target: ["target", "cible"]
};
var TITLE_ROWS = 10;
var plain = (head) => head.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
function columnsOf(heads) {
  return Object.entries(HEADS).flatMap(([field, names]) => {
    const column = names.map((name) => heads.map(plain).indexOf(name)).find((index) => index >= 0);
    return column === void 0 ? [] : [[field, column]];
  });
}
function readTable(file, wanted) {
  const text = file.replace(/\r\n?/g, "\n").replace(/^sep=.\n/, "");
  for (const delimiter of [";", "	", ","]) {
    const top = import_papaparse.default.parse(text, { delimiter, preview: TITLE_ROWS }).data;
    const at = top.findIndex((row) => columnsOf(row).some(([field]) => field === wanted));
    const heads = top[at];
    if (!heads || heads.length === 1 && delimiter !== ",") continue;
    const columns2 = columnsOf(heads);
    const items = records(text, delimiter).flatMap((cells, i) => {
      if (i <= at || cells.every((cell) => !cell.trim())) return [];
      const fields = Object.fromEntries(columns2.map(([field, column]) => [field, cells[column] ?? ""]));
      const name = `row ${i + 1}${fields.id ? ` (${fields.id})` : ""}`;
      const spare = cells.slice(heads.length).filter((cell) => cell.trim());
      const source = heads.map((head, column) => [
        head,
        [cells[column] ?? "", ...column === heads.length - 1 ? spare : []].join(delimiter)
      ]);
      const problem = "The row has more cells than the table has columns. Is a quotation mark missing?";
      return [{ name, source, fields, ...spare.length > 0 && { problem } }];
    });
    return { items, delimiter };
  }
  return void 0;
}
function records(text, delimiter) {
  const all = [];
  for (let rest = text; rest; ) {
    let read = 0;
    const step = ({ data, errors, meta }, parser) => {
      if (errors.length > 0) return parser.abort();
      all.push(data);
      read = meta.cursor;
    };
    import_papaparse.default.parse(rest, { delimiter, newline: "\n", step });
    const [line = ""] = rest.slice(read).split("\n", 1);
    if (line) all.push(import_papaparse.default.parse(line, { delimiter }).data[0] ?? []);
    rest = rest.slice(read + line.length + 1);
  }
  return all;
}

// www/cli/input.ts
var MAX_MEGABYTES = 32;
function isFile(name) {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}
async function textOf(argument = "-") {
  if (argument === "-") {
    if (process.stdin.isTTY) throw new Refusal("Give an input, or pipe one in. See --help.");
    return decode(await buffer(process.stdin));
  }
  if (!isFile(argument)) {
    if (/^[^\s(]*[^\s(.]\.[a-z]{2,4}$/i.test(argument)) throw new Refusal(`There is no file ${argument}.`);
    return argument;
  }
  if (statSync(argument).size > MAX_MEGABYTES << 20)
    throw new Refusal(`${argument} is too large: the limit is ${MAX_MEGABYTES} MB.`);
  const bytes = readFileSync(argument);
  if (bytes.toString("latin1", 0, 4) === "PK")
    throw new Refusal(`${argument} is a workbook or an archive. Save it as CSV.`);
  return decode(bytes);
}
async function batchOf(inputs, subject, read) {
  const batch = { items: [], isBatch: inputs.length > 1 };
  const reads = (text) => attempt(() => read(text)).problem === void 0;
  const item = (name, text) => ({ name, source: [], fields: { [subject]: text } });
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    const text = await textOf(input);
    const isOne = reads(text);
    const table = isOne ? void 0 : readTable(text, subject);
    const lines = text.split(/\r\n?|\n/).map((line, i) => item(`line ${i + 1}`, line)).filter(({ fields }) => /^\s*[^\s#]/.test(fields[subject] ?? ""));
    const isList = !isOne && lines.length > 1 && 2 * lines.filter(({ fields }) => reads(fields[subject] ?? "")).length >= lines.length;
    batch.items = batch.items.concat(table?.items ?? (isList ? lines : item(input.slice(0, 60), text)));
    batch.isBatch ||= !!table || isList;
    batch.delimiter ??= table?.delimiter;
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
function each({ items, ...batch }, work) {
  const rows = items.map(({ fields, ...item }, i) => {
    const place = items.length > 1 ? `${i + 1} of ${items.length}` : "";
    progress(place);
    const onProgress = (nodes) => progress(`${place} ${count(nodes)} nodes`.trim());
    return item.problem ? item : { ...item, ...attempt(() => work(fields, onProgress)) };
  });
  progress("");
  return { ...batch, rows };
}

// www/cli/figure.ts
var figure = {
  summary: "Draws a figure as SVG, given its tag or a link to it",
  usage: "[TAG | LINK]",
  flags: { picture: ["KIND", "board, tree, proof or chart. With --json, every picture is listed"] },
  async run([input, extra], { picture, json, csv: csv2, lang }) {
    if (extra || csv2) throw new Refusal("figure takes one tag or link, in quotes, and writes SVG or JSON.");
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

// www/cli/marking.ts
import { taquin as taquin2 } from "./index.js";

// www/cli/taquin.ts
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { taquin } from "./index.js";

// www/formats/csv.ts
var delimiterFor = (locale) => 1.5.toLocaleString(locale).includes(",") ? ";" : ",";
function csv(rows, delimiter = ",") {
  const written = (cell) => {
    if (typeof cell === "string")
      return `"${cell.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
    return String(cell ?? "").replace(".", delimiter === ";" ? "," : ".");
  };
  const text = rows.map((row) => `${row.map(written).join(delimiter)}\r
`).join("");
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

// www/cli/output.ts
var printable = (text) => text.replace(/[^\P{Cc}\n]/gu, " ");
var localeOf = ({ lang }) => String(lang).toLowerCase().startsWith("fr") ? "fr" : "en";
function emit(results, given) {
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
function asCsv({ rows, delimiter }, given) {
  const own = rows.find(({ source }) => source.length > 0)?.source.map(([head]) => head) ?? [];
  const keys = [...new Set(rows.flatMap(({ outcome }) => Object.keys(outcome?.cells ?? {})))];
  const errors = rows.some(({ problem }) => problem) ? ["error"] : [];
  const records2 = rows.map(({ source, outcome, problem }) => [
    ...own.map((_, i) => source[i]?.[1]),
    ...keys.map((key) => outcome?.cells[key]),
    ...errors.map(() => problem)
  ]);
  const heads = [
    ...own,
    ...[...keys, ...errors].map((key) => own.includes(key) ? `${key} (minorant)` : key)
  ];
  return csv(
    [heads, ...records2],
    given.lang || delimiter !== ";" ? delimiterFor(localeOf(given)) : delimiter
  );
}

// www/cli/taquin.ts
var GOAL = { goal: ["GOAL", "blank-last (default), blank-first, snail, or a board"] };
var NOTATION = {
  notation: ["NAME", "blank (default) or tile directions, tile number, or cell"]
};
var SEARCH = {
  ...GOAL,
  algorithm: ["NAME", "ida-star, a-star, breadth-first, depth-first or greedy"],
  heuristic: ["NAME", "none, misplaced, manhattan, linear-conflict or pattern-database"],
  weight: ["N", "The w of f = g + w x h"],
  "move-order": ["ULRD", "The blank's directions, in order"],
  ties: ["NAME", "least-h (default), oldest or newest"],
  reverse: ["", "Also generate the move straight back"],
  duplicates: ["NAME", "drop (default: graph search) or keep (tree search)"],
  "goal-test": ["NAME", "expansion (default) or generation"]
};
var rejoined = (inputs) => inputs.length > 2 && inputs.every((word) => /^\w\w?(\/\w\w?)?$/.test(word) && !isFile(word)) ? [inputs.join(" ")] : inputs;
function problemOf(fields, flagged) {
  const { board, goal } = taquin.read(fields.board ?? "");
  return { board, goal: goal ?? (fields.goal?.trim() || flagged || "blank-last") };
}
var solve = {
  summary: "Solves Taquin boards: optimally, unless an algorithm is named",
  usage: "[BOARD...]",
  flags: { ...SEARCH, ...BUDGET, ...NOTATION },
  async run(inputs, given) {
    const options = optionsOf({ ...SEARCH, ...BUDGET }, given);
    return each(await batchOf(rejoined(inputs), "board", taquin.read), (fields, onProgress) => {
      const { board, goal } = problemOf(fields, options.goal);
      const json = taquin.solve(board, { ...options, goal, onProgress });
      const { status, length, lowerBound, generated, expanded, maxDepth } = json;
      const solution = taquin.write(board, json.moves, optionsOf(NOTATION, given));
      const found = `${length} ${length === 1 ? "move" : "moves"}, ${status === "optimal" ? status : "not proved shortest"}: ${solution}`;
      return {
        json,
        exit: status === "stopped" ? EXIT.stopped : EXIT.yes,
        text: `${status === "stopped" ? `Stopped: at least ${lowerBound} moves` : found} (${count(generated)} generated, ${count(expanded)} expanded)`,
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
var DRAW = {
  ...GOAL,
  size: ["CxR", "Columns x rows, 4x4 by default"],
  distance: ["N", "The exact length of a shortest solution"],
  moves: ["N", "Or so many random moves from the goal"],
  seed: ["N", "The same seed gives the same boards"]
};
var shuffle = {
  summary: "Makes different Taquin boards, and their key",
  usage: "",
  flags: {
    ...DRAW,
    count: ["N", "How many"],
    key: ["", "Add each board's length and a shortest solution"],
    ...NOTATION
  },
  async run(inputs, given) {
    if (inputs.length > 0) throw new Refusal("shuffle takes only options, such as --size 3x3.");
    const options = optionsOf(DRAW, given);
    const { goal = "blank-last" } = options;
    const { count: wanted = 1 } = optionsOf({ count: ["N", ""] }, given);
    const items = taquin.shuffles(wanted, options).map((board, i) => ({ name: "", source: [], fields: { board, id: `${i + 1}` } }));
    return each({ items, isBatch: "count" in given }, ({ board = "", id }, onProgress) => {
      const found = given.key ? taquin.solve(board, { goal, onProgress }) : void 0;
      const key = found && {
        length: found.length,
        solution: taquin.write(board, found.moves, optionsOf(NOTATION, given))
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
var only = (outcome) => ({ isBatch: false, rows: [{ name: "", source: [], outcome }] });
var TRACE = { ...SEARCH, "max-nodes": ["N", "Trace only so many nodes, at most 10,000"] };
var trace = {
  summary: "Writes a search, A* by default, as a Markdown table, or checks a student's",
  usage: "[BOARD]",
  flags: {
    ...TRACE,
    against: ["FILE", "The boards that a student expanded, in order"],
    markdown: ["", "Write Markdown, as by default"]
  },
  async run(inputs, given) {
    const [input, extra] = rejoined(inputs);
    if (extra) throw new Refusal("trace takes one board.");
    const flagged = optionsOf(TRACE, given);
    const { board, goal } = problemOf({ board: await textOf(input) }, flagged.goal);
    if (typeof given.against === "string") {
      const json = taquin.checkTrace(board, await textOf(given.against), { ...flagged, goal });
      const text = json.expected ? `${json.message}
The search takes ${json.expected}.` : json.message;
      return only({ json, cells: { ...json }, text, exit: json.step ? EXIT.no : EXIT.yes });
    }
    const rows = taquin.trace(board, { ...flagged, goal });
    return given.json ? `${JSON.stringify(rows)}
` : taquin.writeTrace(rows, { format: given.csv ? "csv" : "markdown", locale: localeOf(given) });
  }
};
var AUDIT = { ...GOAL, size: ["CxR", "3x3 by default. A larger size is only sampled"] };
var audit = {
  summary: "Judges a heuristic: a built-in's name, a file of board,h rows, or a .js file, which is run",
  usage: "[HEURISTIC]",
  flags: AUDIT,
  async run([input, extra], given) {
    if (extra) throw new Refusal("audit takes one heuristic.");
    const json = taquin.audit(await heuristicIn(input), optionsOf(AUDIT, given));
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
    const said = (property) => property === null ? "not refuted" : property ? "yes" : "no";
    const lines = [
      `Admissible: ${said(admissible)}. It overestimates on ${count(overestimates)} of ${count(boards)} boards.`,
      counterexample && `  ${counterexample.board}: h = ${counterexample.h}, distance ${counterexample.distance}`,
      `Consistent: ${said(consistent)}`,
      ...inconsistency?.map(({ board, h }) => `  ${board}: h = ${h}`) ?? [],
      `Zero at the goal: ${said(zeroAtGoal)}`,
      score && `Dominates: ${json.dominates.join(", ") || "none"}. Dominated by: ${json.dominatedBy.join(", ") || "none"}.`,
      score && `Mean h: ${score.mean.toFixed(2)}. A* nodes: ${score.nodes ?? "too many"}, against Manhattan's ${score.manhattanNodes}.`
    ];
    return only({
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

// www/cli/marking.ts
var FLAGS = { ...GOAL, ...NOTATION, ...BUDGET };
var check = {
  summary: "Marks an answer, or a spreadsheet with the columns board and answer",
  usage: "BOARD ANSWER | [TABLE]",
  flags: { ...FLAGS, key: ["FILE", "A table that gives the board of each id"] },
  async run(inputs, given) {
    const options = optionsOf(FLAGS, given);
    const key = typeof given.key === "string" ? readTable(await textOf(given.key), "board")?.items : void 0;
    if (given.key && !key) throw new Refusal(`${given.key} has no column named board.`);
    return each(await answersIn(inputs), (fields, onProgress) => {
      const keyed = key?.find((item) => item.fields.id?.trim() === fields.id?.trim() && fields.id);
      if (key && !keyed) throw new Refusal(`The key has no id "${fields.id ?? ""}".`);
      const { board, goal } = problemOf(keyed?.fields ?? fields, options.goal);
      const notation = fields.notation?.trim().toLowerCase() || options.notation || "blank";
      const json = taquin2.check(board, fields.answer ?? "", { ...options, goal, notation, onProgress });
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
  const table = rest.length === 0 && readTable(text, "answer");
  if (table) return { ...table, isBatch: true };
  if (rest.length === 0 && (text !== first || process.stdin.isTTY))
    throw new Refusal("Give a board and an answer, or a table that has the columns board and answer.");
  const answer = rest.length > 1 ? rest.join(" ") : await textOf(rest[0]);
  return { isBatch: false, items: [{ name: "", source: [], fields: { board: text, answer } }] };
}

// www/cli/threats.ts
import { go, phutball } from "./index.js";
var THREATS = {
  limits: ["LIMITS", "The moves allowed of each order, such as 1,2,1 or inf,inf"],
  widening: ["NAME", "gradual (default) or orders"],
  ...BUDGET,
  check: ["", "Have the checker replay the proof"]
};
function outcomeOf(json) {
  const { verdict, move, order, nodes, caveat } = json;
  const said = {
    win: `Win with ${move}, at order ${order}${caveat ? `, but with a ${caveat}` : ""}`,
    "no-win": "No win within these limits, among the moves searched",
    stopped: "Stopped: nothing is known"
  };
  return {
    json,
    exit: { win: EXIT.yes, "no-win": EXIT.no, stopped: EXIT.stopped }[verdict],
    text: `${said[verdict]} (${count(nodes)} nodes)`,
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
    return each(
      await batchOf(positions, "position", phutball.ball),
      ({ position = "" }, onProgress) => outcomeOf(phutball.search(position, { ...options, onProgress }))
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
    const isSgf = (text) => {
      if (!/^\s*\(/.test(text)) throw new Refusal("It may be a table.");
    };
    return each(
      await batchOf(inputs, "sgf", isSgf),
      ({ sgf = "", target }, onProgress) => outcomeOf(go.capture(sgf, { ...options, ...target && { target }, onProgress }))
    );
  }
};

// www/cli/main.ts
var COMMANDS = { solve, shuffle, check, trace, audit, search, capture, figure };
var COMMON = {
  json: ["", "Write JSON: the API's result, or a list of them"],
  csv: ["", "Write CSV"],
  lang: ["LANGUAGE", "With fr, CSV has semicolons for French Excel, and a figure is in French"],
  help: ["", "Show this"]
};
var FOOT = `An input is text, a file, or standard input (none, or -). A file may hold many, one a line or in a table.
Exit codes: 0 yes, 1 no (a wrong answer, no win, not admissible), 2 bad input, 3 the budget ended first.`;
var columns = (rows) => rows.map(([name = "", text]) => `  ${name.padEnd(24)}${text}`).join("\n");
function help(name, command) {
  if (!command) {
    const commands = columns(Object.entries(COMMANDS).map(([name2, { summary }]) => [name2, summary]));
    return `Usage: minorant COMMAND [OPTIONS] [INPUT...]

${commands}

minorant COMMAND --help lists its options.
${FOOT}
`;
  }
  const flags = Object.entries({ ...command.flags, ...COMMON }).map(([flag, [value, text]]) => [
    `--${flag} ${value}`,
    text
  ]);
  return `Usage: minorant ${name} [OPTIONS] ${command.usage}

${command.summary}.

${columns(flags)}

${FOOT}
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
  return emit(await command.run(positionals, given), given);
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
/*! Bundled license information:

papaparse/papaparse.min.js:
  (* @license
  Papa Parse
  v5.7.2
  https://github.com/mholt/PapaParse
  License: MIT
  *)
*/
