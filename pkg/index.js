/*! Minorant | MIT OR Apache-2.0 | Other licences: THIRD-PARTY.txt in the package */
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// node/api/go.ts
var go_exports = {};
__export(go_exports, {
  capture: () => capture,
  exercise: () => exercise
});

// build/wasm/minorant.js
var GoExercise = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GoExerciseFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_goexercise_free(ptr, 0);
  }
  /**
   * Starts the job that finds the exercise of a seed.
   * @param {number} seed
   * @param {{ limits?: string | undefined } | null} [options]
   */
  constructor(seed, options) {
    const ret = wasm.goexercise_new(seed, isLikeNone(options) ? 0 : addToExternrefTable0(options));
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GoExerciseFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {ThreatExercise}
   */
  report() {
    const ret = wasm.goexercise_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.goexercise_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GoExercise.prototype[Symbol.dispose] = GoExercise.prototype.free;
var GoSearch = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GoSearchFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_gosearch_free(ptr, 0);
  }
  /**
   * Starts the job that searches for a capture. The attacker moves first, whoever is to move.
   * @param {string} position
   * @param {ThreatOptions | null} [options]
   */
  constructor(position, options) {
    const ptr0 = passStringToWasm0(position, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.gosearch_new(ptr0, len0, isLikeNone(options) ? 0 : addToExternrefTable0(options));
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GoSearchFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {ThreatReport}
   */
  report() {
    const ret = wasm.gosearch_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.gosearch_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GoSearch.prototype[Symbol.dispose] = GoSearch.prototype.free;
var GraphCause = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GraphCauseFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_graphcause_free(ptr, 0);
  }
  /**
   * Starts the job that finds why the search returns a dearer path, if it is one that should not.
   * @param {string} graph
   * @param {GraphOptions} options
   */
  constructor(graph, options) {
    const ret = wasm.graphcause_new(graph, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GraphCauseFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Cause | null}
   */
  report() {
    const ret = wasm.graphcause_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.graphcause_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GraphCause.prototype[Symbol.dispose] = GraphCause.prototype.free;
var GraphJudge = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GraphJudgeFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_graphjudge_free(ptr, 0);
  }
  /**
   * Starts the job that judges a student's search.
   * @param {JudgeOptions & SearchHooks} options
   */
  constructor(options) {
    const ret = wasm.graphjudge_new(options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GraphJudgeFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Judgement | null}
   */
  report() {
    const ret = wasm.graphjudge_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.graphjudge_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GraphJudge.prototype[Symbol.dispose] = GraphJudge.prototype.free;
var GraphOwnSearch = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GraphOwnSearchFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_graphownsearch_free(ptr, 0);
  }
  /**
   * Starts the job that follows a student's search on a graph.
   * @param {string} graph
   * @param {GraphOptions} options
   */
  constructor(graph, options) {
    const ret = wasm.graphownsearch_new(graph, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GraphOwnSearchFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Followed | null}
   */
  report() {
    const ret = wasm.graphownsearch_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.graphownsearch_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GraphOwnSearch.prototype[Symbol.dispose] = GraphOwnSearch.prototype.free;
var GraphReplay = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GraphReplayFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_graphreplay_free(ptr, 0);
  }
  /**
   * Starts the job that follows a run of a student's search which was made elsewhere.
   * @param {string} graph
   * @param {GraphOptions} options
   * @param {any} run
   */
  constructor(graph, options, run) {
    const ret = wasm.graphreplay_new(graph, options, run);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GraphReplayFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Followed | null}
   */
  report() {
    const ret = wasm.graphreplay_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.graphreplay_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GraphReplay.prototype[Symbol.dispose] = GraphReplay.prototype.free;
var GraphSearch = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GraphSearchFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_graphsearch_free(ptr, 0);
  }
  /**
   * @param {string} graph
   * @param {GraphOptions} options
   * @param {Detail} detail
   */
  constructor(graph, options, detail) {
    const ret = wasm.graphsearch_new(graph, options, detail);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GraphSearchFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {WatchedRoute<string> | null}
   */
  report() {
    const ret = wasm.graphsearch_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.graphsearch_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GraphSearch.prototype[Symbol.dispose] = GraphSearch.prototype.free;
var GridMap = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GridMapFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_gridmap_free(ptr, 0);
  }
  /**
   * @param {string} trace
   * @param {WithAnyTies<GridOptions>} options
   * @returns {TraceCheck<string>}
   */
  checkTrace(trace4, options) {
    const ret = wasm.gridmap_checkTrace(this.__wbg_ptr, trace4, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {string} path
   * @param {MoveOptions} options
   * @returns {RouteMark}
   */
  check(path2, options) {
    const ret = wasm.gridmap_check(this.__wbg_ptr, path2, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @param {string} map
   */
  constructor(map) {
    const ret = wasm.gridmap_new(map);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GridMapFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @param {GridOptions} options
   * @returns {RouteRecording}
   */
  record(options) {
    const ret = wasm.gridmap_record(this.__wbg_ptr, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return RouteRecording.__wrap(ret[0]);
  }
  /**
   * @param {GridOptions} options
   * @param {Detail} detail
   * @returns {GridSearch}
   */
  search(options, detail) {
    const ret = wasm.gridmap_search(this.__wbg_ptr, options, detail);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return GridSearch.__wrap(ret[0]);
  }
  /**
   * The result that the API gives.
   * @param {GridOptions} options
   * @returns {RouteSolution<GridCell>}
   */
  solve(options) {
    const ret = wasm.gridmap_solve(this.__wbg_ptr, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * The map in our own form.
   * @returns {string}
   */
  text() {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.gridmap_text(this.__wbg_ptr);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  /**
   * @returns {MapView}
   */
  view() {
    const ret = wasm.gridmap_view(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
};
if (Symbol.dispose) GridMap.prototype[Symbol.dispose] = GridMap.prototype.free;
var GridOwnSearch = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GridOwnSearchFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_gridownsearch_free(ptr, 0);
  }
  /**
   * Starts the job that follows a student's search on a map.
   * @param {string} map
   * @param {GridOptions} options
   */
  constructor(map, options) {
    const ret = wasm.gridownsearch_new(map, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GridOwnSearchFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Followed | null}
   */
  report() {
    const ret = wasm.gridownsearch_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.gridownsearch_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GridOwnSearch.prototype[Symbol.dispose] = GridOwnSearch.prototype.free;
var GridSearch = class _GridSearch {
  static __wrap(ptr) {
    const obj = Object.create(_GridSearch.prototype);
    obj.__wbg_ptr = ptr;
    GridSearchFinalization.register(obj, obj.__wbg_ptr, obj);
    return obj;
  }
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    GridSearchFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_gridsearch_free(ptr, 0);
  }
  /**
   * @param {string} map
   * @param {GridOptions} options
   * @param {Detail} detail
   */
  constructor(map, options, detail) {
    const ret = wasm.gridsearch_new(map, options, detail);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    GridSearchFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {WatchedRoute<GridCell> | null}
   */
  report() {
    const ret = wasm.gridsearch_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.gridsearch_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) GridSearch.prototype[Symbol.dispose] = GridSearch.prototype.free;
var PhutballCheck = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    PhutballCheckFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_phutballcheck_free(ptr, 0);
  }
  /**
   * Starts the job that marks a student's move.
   * @param {string} position
   * @param {string} answer
   * @param {ThreatOptions} options
   */
  constructor(position, answer, options) {
    const ret = wasm.phutballcheck_new(position, answer, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    PhutballCheckFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {MoveCheck | null}
   */
  report() {
    const ret = wasm.phutballcheck_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.phutballcheck_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) PhutballCheck.prototype[Symbol.dispose] = PhutballCheck.prototype.free;
var PhutballExercise = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    PhutballExerciseFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_phutballexercise_free(ptr, 0);
  }
  /**
   * Starts the job that finds the exercise of a seed.
   * @param {number} seed
   * @param {{ limits?: string | undefined } | null} [options]
   */
  constructor(seed, options) {
    const ret = wasm.phutballexercise_new(seed, isLikeNone(options) ? 0 : addToExternrefTable0(options));
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    PhutballExerciseFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {ThreatExercise}
   */
  report() {
    const ret = wasm.phutballexercise_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.phutballexercise_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) PhutballExercise.prototype[Symbol.dispose] = PhutballExercise.prototype.free;
var PhutballReply = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    PhutballReplyFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_phutballreply_free(ptr, 0);
  }
  /**
   * Starts the job that chooses the computer's move, within `maxNodes` (600,000 by default).
   * @param {string} position
   * @param {{ maxNodes?: number | undefined }} [options]
   */
  constructor(position, options) {
    const ret = wasm.phutballreply_new(position, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    PhutballReplyFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {PhutballChoice}
   */
  report() {
    const ret = wasm.phutballreply_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.phutballreply_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) PhutballReply.prototype[Symbol.dispose] = PhutballReply.prototype.free;
var PhutballSearch = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    PhutballSearchFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_phutballsearch_free(ptr, 0);
  }
  /**
   * Starts the job that searches for a win by the side to move.
   * @param {string} position
   * @param {ThreatOptions | null} [options]
   */
  constructor(position, options) {
    const ret = wasm.phutballsearch_new(position, isLikeNone(options) ? 0 : addToExternrefTable0(options));
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    PhutballSearchFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {ThreatReport}
   */
  report() {
    const ret = wasm.phutballsearch_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.phutballsearch_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) PhutballSearch.prototype[Symbol.dispose] = PhutballSearch.prototype.free;
var PhutballWidening = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    PhutballWideningFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_phutballwidening_free(ptr, 0);
  }
  /**
   * Starts the job that runs a student's `widen(search)`, and lists the searches that it asks for.
   * @param {string} position
   * @param {{ maxNodes: number }} options
   */
  constructor(position, options) {
    const ret = wasm.phutballwidening_new(position, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    PhutballWideningFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {LimitedSearch[] | null}
   */
  report() {
    const ret = wasm.phutballwidening_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.phutballwidening_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) PhutballWidening.prototype[Symbol.dispose] = PhutballWidening.prototype.free;
var RouteRecording = class _RouteRecording {
  static __wrap(ptr) {
    const obj = Object.create(_RouteRecording.prototype);
    obj.__wbg_ptr = ptr;
    RouteRecordingFinalization.register(obj, obj.__wbg_ptr, obj);
    return obj;
  }
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    RouteRecordingFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_routerecording_free(ptr, 0);
  }
  /**
   * Its nodes, and its expansions, which refer to them by index.
   * @returns {[TreeNode<string>[], Expansion[]]}
   */
  expansions() {
    const ret = wasm.routerecording_expansions(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * The search as the cells of a table.
   * @returns {Row[]}
   */
  table() {
    const ret = wasm.routerecording_table(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
};
if (Symbol.dispose) RouteRecording.prototype[Symbol.dispose] = RouteRecording.prototype.free;
var TaquinAudit = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinAuditFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquinaudit_free(ptr, 0);
  }
  /**
   * Starts the job that judges h on every board of a `size`, 3x3 by default, or on a sample of a larger one.
   * @param {EstimateOptions & { size?: string | undefined }} options
   */
  constructor(options) {
    const ret = wasm.taquinaudit_new(options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinAuditFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Audit | null}
   */
  report() {
    const ret = wasm.taquinaudit_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquinaudit_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinAudit.prototype[Symbol.dispose] = TaquinAudit.prototype.free;
var TaquinCensus = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinCensusFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquincensus_free(ptr, 0);
  }
  /**
   * Starts the job that sets h against the true distance on every 3x3 board.
   * @param {SolveOptions} options
   */
  constructor(options) {
    const ret = wasm.taquincensus_new(options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinCensusFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {CensusPoint[] | null}
   */
  report() {
    const ret = wasm.taquincensus_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquincensus_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinCensus.prototype[Symbol.dispose] = TaquinCensus.prototype.free;
var TaquinCheck = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinCheckFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquincheck_free(ptr, 0);
  }
  /**
   * Starts the job that marks an answer.
   * @param {string} board
   * @param {string} answer
   * @param {CheckOptions} options
   */
  constructor(board, answer, options) {
    const ret = wasm.taquincheck_new(board, answer, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinCheckFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Check}
   */
  report() {
    const ret = wasm.taquincheck_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquincheck_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinCheck.prototype[Symbol.dispose] = TaquinCheck.prototype.free;
var TaquinEstimates = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinEstimatesFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquinestimates_free(ptr, 0);
  }
  /**
   * Starts the job that gives h on some boards of one size.
   * @param {readonly string[]} boards
   * @param {EstimateOptions} options
   */
  constructor(boards, options) {
    const ptr0 = passArrayJsValueToWasm0(boards, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.taquinestimates_new(ptr0, len0, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinEstimatesFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {number[] | null}
   */
  report() {
    const ret = wasm.taquinestimates_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquinestimates_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinEstimates.prototype[Symbol.dispose] = TaquinEstimates.prototype.free;
var TaquinFileAudit = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinFileAuditFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquinfileaudit_free(ptr, 0);
  }
  /**
   * Starts the job that judges a file of `board,h` rows, in UTF-8.
   * @param {ArrayBuffer} file
   * @param {string} goal
   */
  constructor(file, goal) {
    const ptr0 = passStringToWasm0(goal, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.taquinfileaudit_new(file, ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinFileAuditFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Audit | null}
   */
  report() {
    const ret = wasm.taquinfileaudit_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquinfileaudit_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinFileAudit.prototype[Symbol.dispose] = TaquinFileAudit.prototype.free;
var TaquinHelper = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinHelperFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquinhelper_free(ptr, 0);
  }
  /**
   * @param {any} part
   * @param {any} board
   * @param {any} options
   */
  constructor(part, board, options) {
    const ret = wasm.taquinhelper_new(part, board, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinHelperFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Finding | undefined}
   */
  report() {
    const ret = wasm.taquinhelper_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquinhelper_run(this.__wbg_ptr);
    return ret !== 0;
  }
};
if (Symbol.dispose) TaquinHelper.prototype[Symbol.dispose] = TaquinHelper.prototype.free;
var TaquinOwnSearch = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinOwnSearchFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquinownsearch_free(ptr, 0);
  }
  /**
   * Starts the job that follows a student's search on a board.
   * @param {string} board
   * @param {SolveOptions} options
   */
  constructor(board, options) {
    const ret = wasm.taquinownsearch_new(board, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinOwnSearchFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Followed | null}
   */
  report() {
    const ret = wasm.taquinownsearch_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquinownsearch_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinOwnSearch.prototype[Symbol.dispose] = TaquinOwnSearch.prototype.free;
var TaquinSolve = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinSolveFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquinsolve_free(ptr, 0);
  }
  /**
   * Takes the last report of a `TaquinHelper`, if there is one, and gives the part for the next.
   * @param {any} finding
   * @returns {Part | undefined}
   */
  exchange(finding) {
    const ret = wasm.taquinsolve_exchange(this.__wbg_ptr, finding);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {number | undefined}
   */
  helperBytes() {
    const ret = wasm.taquinsolve_helperBytes(this.__wbg_ptr);
    return ret[0] === 0 ? void 0 : ret[1];
  }
  /**
   * Starts the job that solves a board.
   * @param {string} board
   * @param {SolveOptions | null} [options]
   */
  constructor(board, options) {
    const ret = wasm.taquinsolve_new(board, isLikeNone(options) ? 0 : addToExternrefTable0(options));
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinSolveFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {SolveReport}
   */
  report() {
    const ret = wasm.taquinsolve_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquinsolve_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinSolve.prototype[Symbol.dispose] = TaquinSolve.prototype.free;
var TaquinTable = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinTableFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquintable_free(ptr, 0);
  }
  /**
   * Starts the job that writes a search as the cells of a table.
   * @param {string} board
   * @param {SolveOptions} options
   */
  constructor(board, options) {
    const ret = wasm.taquintable_new(board, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinTableFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {Row[] | null}
   */
  report() {
    const ret = wasm.taquintable_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquintable_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinTable.prototype[Symbol.dispose] = TaquinTable.prototype.free;
var TaquinTrace = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinTraceFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquintrace_free(ptr, 0);
  }
  /**
   * Starts the job that records the steps of a named algorithm or, with `counted`, only counts its nodes by depth.
   * @param {string} board
   * @param {SolveOptions & { counted?: boolean }} options
   */
  constructor(board, options) {
    const ret = wasm.taquintrace_new(board, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinTraceFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {TraceReport}
   */
  report() {
    const ret = wasm.taquintrace_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquintrace_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinTrace.prototype[Symbol.dispose] = TaquinTrace.prototype.free;
var TaquinTraceCheck = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    TaquinTraceCheckFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_taquintracecheck_free(ptr, 0);
  }
  /**
   * Starts the job that marks the boards that a student expanded.
   * @param {string} trace
   * @param {string} board
   * @param {WithAnyTies<SolveOptions>} options
   */
  constructor(trace4, board, options) {
    const ret = wasm.taquintracecheck_new(trace4, board, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    TaquinTraceCheckFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @returns {TraceCheck<Board> | null}
   */
  report() {
    const ret = wasm.taquintracecheck_report(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * @returns {boolean}
   */
  run() {
    const ret = wasm.taquintracecheck_run(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
  }
};
if (Symbol.dispose) TaquinTraceCheck.prototype[Symbol.dispose] = TaquinTraceCheck.prototype.free;
function answerIsBlank(answer) {
  const ptr0 = passStringToWasm0(answer, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.answerIsBlank(ptr0, len0);
  return ret !== 0;
}
function goEncoding(bytes) {
  const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.goEncoding(ptr0, len0);
  if (ret[3]) {
    throw takeFromExternrefTable0(ret[2]);
  }
  let v2;
  if (ret[0] !== 0) {
    v2 = getStringFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
  }
  return v2;
}
function goOutline(sgf) {
  const ret = wasm.goOutline(sgf);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function goRead(sgf, options) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.goRead(sgf, options);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function graphAudit(graph, options) {
  const ret = wasm.graphAudit(graph, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function graphCheck(graph, path2, options) {
  const ret = wasm.graphCheck(graph, path2, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function graphCheckTrace(graph, trace4, options) {
  const ret = wasm.graphCheckTrace(graph, trace4, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function graphExercise(kind, seed) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.graphExercise(kind, seed);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function graphRead(graph, options) {
  const ret = wasm.graphRead(graph, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function graphRecord(graph, options) {
  const ret = wasm.graphRecord(graph, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return RouteRecording.__wrap(ret[0]);
}
function graphSolve(graph, options) {
  const ret = wasm.graphSolve(graph, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function gridAudit(options) {
  const ret = wasm.gridAudit(options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function gridScenarios(text) {
  const ret = wasm.gridScenarios(text);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function gridShuffle(size, seed) {
  let deferred3_0;
  let deferred3_1;
  try {
    const ptr0 = passStringToWasm0(size, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.gridShuffle(ptr0, len0, seed);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function phutballBound(position) {
  const ret = wasm.phutballBound(position);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return ret[0] >>> 0;
}
function phutballMoves(position) {
  const ret = wasm.phutballMoves(position);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function phutballParts(position) {
  const ret = wasm.phutballParts(position);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function phutballPass(position) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.phutballPass(position);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function phutballPath(position) {
  const ret = wasm.phutballPath(position);
  if (ret[3]) {
    throw takeFromExternrefTable0(ret[2]);
  }
  var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
  wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
  return v1;
}
function phutballPlay(position, played) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.phutballPlay(position, played);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function randomSeed() {
  const ret = wasm.randomSeed();
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return ret[0] >>> 0;
}
function tableCsv(rows, separator) {
  let deferred3_0;
  let deferred3_1;
  try {
    const char0 = separator.codePointAt(0);
    _assertChar(char0);
    const ret = wasm.tableCsv(rows, char0);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function tableMarkdown(rows) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.tableMarkdown(rows);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function tableRows(text, separator, limit) {
  const char1 = separator.codePointAt(0);
  _assertChar(char1);
  const val3 = +limit;
  const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.tableRows(ptr0, len0, char1, val3);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function taquinEstimate(board, options) {
  const ret = wasm.taquinEstimate(board, isLikeNone(options) ? 0 : addToExternrefTable0(options));
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return ret[0];
}
function taquinExercise(options) {
  const ret = wasm.taquinExercise(options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function taquinExpansions(board, options) {
  const ret = wasm.taquinExpansions(board, options);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function taquinPlay(board, cell) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.taquinPlay(board, cell);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function taquinProblem(text) {
  const ret = wasm.taquinProblem(text);
  if (ret[3]) {
    throw takeFromExternrefTable0(ret[2]);
  }
  var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
  wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
  return v1;
}
function taquinShuffle(options) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.taquinShuffle(options);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function taquinShuffles(count, options) {
  const ret = wasm.taquinShuffles(count, options);
  if (ret[3]) {
    throw takeFromExternrefTable0(ret[2]);
  }
  var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
  wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
  return v1;
}
function taquinWrite(board, moves2, notation) {
  let deferred3_0;
  let deferred3_1;
  try {
    const ptr0 = passArrayJsValueToWasm0(moves2, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.taquinWrite(board, ptr0, len0, notation);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function threatLimits(limits) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.threatLimits(limits);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function traceTable(rows, noun) {
  const ptr0 = passStringToWasm0(noun, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.traceTable(rows, ptr0, len0);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
      const ret = Number(arg0);
      return ret;
    },
    __wbg_String_ee90bde28885ae80: function() {
      return handleError(function(arg0, arg1) {
        const ret = String(arg1);
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
      const v = arg1;
      const ret = typeof v === "bigint" ? v : void 0;
      getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
      const v = arg0;
      const ret = typeof v === "boolean" ? v : void 0;
      return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
    },
    __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
      const ret = debugString(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
      const ret = arg0 in arg1;
      return ret;
    },
    __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
      const ret = typeof arg0 === "bigint";
      return ret;
    },
    __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
      const ret = arg0 === null;
      return ret;
    },
    __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
      const val = arg0;
      const ret = typeof val === "object" && val !== null;
      return ret;
    },
    __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
      const ret = typeof arg0 === "string";
      return ret;
    },
    __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
      const ret = arg0 === void 0;
      return ret;
    },
    __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
      const ret = arg0 === arg1;
      return ret;
    },
    __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
      const ret = arg0 == arg1;
      return ret;
    },
    __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg___wbindgen_typeof_ee4990276e02f607: function(arg0) {
      const ret = typeof arg0;
      return ret;
    },
    __wbg__wbg_cb_unref_09736879a3f67559: function(arg0) {
      arg0._wbg_cb_unref();
    },
    __wbg_call_275b78b3b6520b92: function() {
      return handleError(function(arg0, arg1, arg2, arg3, arg4) {
        const ret = arg0.call(arg1, arg2, arg3, arg4);
        return ret;
      }, arguments);
    },
    __wbg_call_40b008ba32f73991: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.call(arg1);
        return ret;
      }, arguments);
    },
    __wbg_call_a410eb4b59ed5965: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.call(arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_done_57e08d0be6e30c02: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_error_757e9472f8410341: function(arg0, arg1) {
      let deferred0_0;
      let deferred0_1;
      try {
        deferred0_0 = arg0;
        deferred0_1 = arg1;
        console.error(getStringFromWasm0(arg0, arg1));
      } finally {
        wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
      }
    },
    __wbg_fromCodePoint_84793ae8d520c4b9: function() {
      return handleError(function(arg0) {
        const ret = String.fromCodePoint(arg0 >>> 0);
        return ret;
      }, arguments);
    },
    __wbg_from_cb599b584a9be382: function(arg0, arg1) {
      const ret = Array.from(getArrayU8FromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_from_eac91875c8a5ffa4: function(arg0) {
      const ret = Array.from(arg0);
      return ret;
    },
    __wbg_getRandomValues_2dd18d196cda08aa: function() {
      return handleError(function(arg0, arg1) {
        globalThis.crypto.getRandomValues(getArrayU8FromWasm0(arg0, arg1));
      }, arguments);
    },
    __wbg_get_2080c49015e35254: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_635eea311fa1a291: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
      const ret = arg0[arg1];
      return ret;
    },
    __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
      let result;
      try {
        result = arg0 instanceof ArrayBuffer;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Map;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Uint8Array;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_isArray_181eee9e42397260: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isArray_bcf1376d0d732d08: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
      const ret = Number.isSafeInteger(arg0);
      return ret;
    },
    __wbg_iterator_e4c5e8f68ada7b58: function() {
      const ret = Symbol.iterator;
      return ret;
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_b03a0fabb109b1e9: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_e83e819f48c774e4: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_new_13de428334042d26: function(arg0) {
      const ret = new Uint8Array(arg0);
      return ret;
    },
    __wbg_new_37eb45aaf5eeb820: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_bb74001155cb8ca8: function() {
      const ret = new Error();
      return ret;
    },
    __wbg_new_cd4348290afae586: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_next_178c1651c11432b3: function(arg0) {
      const ret = arg0.next;
      return ret;
    },
    __wbg_next_af5ac6a08bb0a717: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_now_043d245551b22f9c: function(arg0) {
      const ret = arg0.now();
      return ret;
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_push_c9f4893fc209f768: function(arg0, arg1) {
      const ret = arg0.push(arg1);
      return ret;
    },
    __wbg_set_2793479888329cb6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = Reflect.set(arg0, arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
      const ret = arg0.set(arg1, arg2);
      return ret;
    },
    __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbg_slice_8c7f01d7eb703b4e: function(arg0, arg1, arg2) {
      const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
      return ret;
    },
    __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
      const ret = arg1.stack;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_static_accessor_PERFORMANCE_14f927c68001a4a2: function() {
      const ret = performance;
      return ret;
    },
    __wbg_value_e0f328965e184931: function(arg0) {
      const ret = arg0.value;
      return ret;
    },
    __wbindgen_generic_0000000000000001: function(arg0, arg1) {
      var state0 = { a: arg0, b: arg1 };
      var cb0 = (arg02, arg12) => {
        const a = state0.a;
        state0.a = 0;
        try {
          return wasm_bindgen__convert__closures_____invoke__hb85ec6c42aff8f26(a, state0.b, arg02, arg12);
        } finally {
          state0.a = a;
        }
      };
      cb0._wbg_cb_unref = () => state0.a = 0;
      const ret = cb0;
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0, arg1) {
      var state0 = { a: arg0, b: arg1 };
      var cb0 = (arg02) => wasm_bindgen__convert__closures_____invoke__hb4d6434ffdba9e17(state0.a, state0.b, arg02);
      cb0._wbg_cb_unref = () => state0.a = 0;
      const ret = cb0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000005: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000006: function(arg0) {
      const ret = BigInt.asUintN(64, arg0);
      return ret;
    },
    __wbindgen_generic_0000000000000007: function(arg0, arg1) {
      var v0 = getArrayJsValueFromWasm0(arg0, arg1);
      wasm.__wbindgen_free(arg0, arg1 * 4, 4);
      const ret = v0;
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./minorant_bg.js": import0
  };
}
function wasm_bindgen__convert__closures_____invoke__hb4d6434ffdba9e17(arg0, arg1, arg2) {
  const ret = wasm.wasm_bindgen__convert__closures_____invoke__hb4d6434ffdba9e17(arg0, arg1, arg2);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
function wasm_bindgen__convert__closures_____invoke__hb85ec6c42aff8f26(arg0, arg1, arg2, arg3) {
  const ret = wasm.wasm_bindgen__convert__closures_____invoke__hb85ec6c42aff8f26(arg0, arg1, arg2, arg3);
  if (ret[2]) {
    throw takeFromExternrefTable0(ret[1]);
  }
  return takeFromExternrefTable0(ret[0]);
}
var GoExerciseFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_goexercise_free(ptr, 1));
var GoSearchFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_gosearch_free(ptr, 1));
var GraphCauseFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_graphcause_free(ptr, 1));
var GraphJudgeFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_graphjudge_free(ptr, 1));
var GraphOwnSearchFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_graphownsearch_free(ptr, 1));
var GraphReplayFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_graphreplay_free(ptr, 1));
var GraphSearchFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_graphsearch_free(ptr, 1));
var GridMapFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_gridmap_free(ptr, 1));
var GridOwnSearchFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_gridownsearch_free(ptr, 1));
var GridSearchFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_gridsearch_free(ptr, 1));
var PhutballCheckFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_phutballcheck_free(ptr, 1));
var PhutballExerciseFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_phutballexercise_free(ptr, 1));
var PhutballReplyFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_phutballreply_free(ptr, 1));
var PhutballSearchFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_phutballsearch_free(ptr, 1));
var PhutballWideningFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_phutballwidening_free(ptr, 1));
var RouteRecordingFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_routerecording_free(ptr, 1));
var TaquinAuditFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquinaudit_free(ptr, 1));
var TaquinCensusFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquincensus_free(ptr, 1));
var TaquinCheckFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquincheck_free(ptr, 1));
var TaquinEstimatesFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquinestimates_free(ptr, 1));
var TaquinFileAuditFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquinfileaudit_free(ptr, 1));
var TaquinHelperFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquinhelper_free(ptr, 1));
var TaquinOwnSearchFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquinownsearch_free(ptr, 1));
var TaquinSolveFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquinsolve_free(ptr, 1));
var TaquinTableFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquintable_free(ptr, 1));
var TaquinTraceFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquintrace_free(ptr, 1));
var TaquinTraceCheckFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_taquintracecheck_free(ptr, 1));
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function _assertChar(c) {
  if (typeof c === "number" && (c >= 1114112 || c >= 55296 && c < 57344)) throw new Error(`expected a valid Unicode scalar value, found ${c}`);
}
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function getArrayJsValueFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  const mem = getDataViewMemory0();
  const result = [];
  for (let i = ptr; i < ptr + 4 * len; i += 4) {
    result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
  }
  wasm.__externref_drop_slice(ptr, len);
  return result;
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  for (let i = 0; i < array.length; i++) {
    const add = addToExternrefTable0(array[i]);
    getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
  }
  WASM_VECTOR_LEN = array.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (typeof Response === "function" && module instanceof Response) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module };
    } else {
      return instance;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || typeof Request === "function" && module_or_path instanceof Request || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module);
}

// www/engine/job.ts
var PROGRESS_MS = 100;
function finish(job, onProgress) {
  try {
    for (let due = performance.now() + PROGRESS_MS; !job.run(); ) {
      if (!onProgress || performance.now() < due) continue;
      onProgress(job.report());
      due = performance.now() + PROGRESS_MS;
    }
    return job.report();
  } finally {
    job.free();
  }
}
function using(owned, use) {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}

// www/engine/errors.ts
function unpackError({ message, code, detail }) {
  return Object.assign(new Error(message), { code, detail });
}
function refusal(message, detail) {
  return unpackError({ message, code: "malformed", detail });
}

// node/api/options.ts
function checkOptions(options, known) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const message2 = `The options must be an object with any of: ${known.join(", ")}.`;
    throw refusal(message2, { reason: "options-not-object" });
  }
  const option = Object.keys(options).find((name) => !known.includes(name));
  if (option === void 0) return;
  const message = `Unknown option "${option.slice(0, 40)}". The options are: ${known.join(", ")}.`;
  throw refusal(message, { reason: "unknown-option", option });
}
function progressCallback({ onProgress }, nodes) {
  if (onProgress == null) return void 0;
  if (typeof onProgress !== "function")
    throw refusal("onProgress must be a function.", { reason: "not-a-function" });
  return (report) => onProgress(nodes(report));
}
function pick(report, fields) {
  return Object.fromEntries(fields.map((field) => [field, report[field]]));
}

// node/api/ready.ts
var ready = false;
function markReady() {
  ready = true;
}
function requireInit() {
  if (ready) return;
  const message = "Minorant is not ready: call `await init()` first.";
  throw unpackError({ message, code: "not-ready", detail: { reason: "not-ready" } });
}

// node/api/threat-exercise.ts
function readSeed(text) {
  if (Number.isSafeInteger(Number(text)) && Number(text) >= 0) return Number(text);
  const got = text.slice(0, 40);
  const message = `seed must be a whole number, 0 or more, not ${got}.`;
  throw refusal(message, { reason: "not-a-count", name: "seed", got });
}
function exerciseIn(GameJob, options) {
  requireInit();
  checkOptions(options, ["seed", "limits"]);
  const limits = options.limits === void 0 ? void 0 : threatLimits(options.limits);
  const { position, search: search2 } = finish(new GameJob(readSeed(String(options.seed ?? 1)), { limits }));
  return { position, move: search2.move, order: search2.order, length: search2.length };
}

// node/api/threats.ts
var SEARCH_OPTIONS = [
  "limits",
  "widening",
  "maxNodes",
  "maxSeconds",
  "selection",
  "bound",
  "zones",
  "table",
  "alphaBeta",
  "check"
];
var RESULT_FIELDS = ["verdict", "order", "move", "proof", "nodes"];
var ORDER_FIELDS = ["order", "verdict", "nodes"];
var searchOptions = [...SEARCH_OPTIONS, "onProgress"];
function toResult(report) {
  if (report.checked === false)
    throw new Error("The checker rejected the proof. This is a fault in Minorant.");
  return {
    ...pick(report, RESULT_FIELDS),
    orders: report.orders.map((order) => pick(order, ORDER_FIELDS)),
    trials: report.trials.map((trial) => pick(trial, ["limits", "method", "verdict", "nodes"]))
  };
}

// node/api/go.ts
function capture(sgf, options = {}) {
  requireInit();
  checkOptions(options, ["target", "move", ...searchOptions]);
  const position = goRead(sgf, { target: options.target ?? "", move: options.move });
  const report = finish(
    new GoSearch(position, options),
    progressCallback(options, ({ nodes }) => nodes)
  );
  return {
    ...toResult(report),
    caveat: report.caveat,
    alive: report.hopeless,
    warning: goOutline(sgf).warning
  };
}
function exercise(options = {}) {
  return exerciseIn(GoExercise, options);
}

// node/api/graph.ts
var graph_exports = {};
__export(graph_exports, {
  audit: () => audit,
  check: () => check,
  checkTrace: () => checkTrace,
  judge: () => judge,
  shuffle: () => shuffle,
  solve: () => solve,
  trace: () => trace
});

// www/formats/separator.ts
var separatorFor = (locale) => 1.5.toLocaleString(locale).includes(",") ? ";" : ",";

// node/api/trace.ts
var LISTED_NODES = 100;
function rowsOf([nodes, expansions], describe) {
  const entries = nodes.map(({ number, state, g, h, f }) => ({ node: number, ...describe(state), g, h, f }));
  const entry = (index) => entries[index];
  return expansions.map(({ node, bound: bound2, open }, i) => {
    const { move, parent } = nodes[node];
    return {
      step: i + 1,
      ...entry(node),
      move,
      parent: parent === null ? null : entry(parent).node,
      bound: bound2,
      open: open.map(entry)
    };
  });
}
function traceCells(rows, noun, nameOf) {
  const listed = (entry) => [entry.node, nameOf(entry), entry.f];
  const written = (row) => ({
    move: null,
    ...row,
    state: nameOf(row),
    open: row.open.slice(0, LISTED_NODES).map(listed),
    openLength: row.open.length
  });
  let cells;
  try {
    cells = traceTable(rows.map(written), noun);
  } catch {
    throw refusal("The rows must be those that `trace` gives.", { reason: "not-a-trace" });
  }
  const unnamed = rows.some((row) => !("move" in row)) ? cells[0]?.indexOf("move") : void 0;
  return cells.map((row) => row.filter((_, column) => column !== unnamed));
}
var writeCells = (cells, { format, locale }) => format === "csv" ? tableCsv(cells, separatorFor(locale)) : tableMarkdown(cells);
function toTraceCheck({ difference, headline, why }, placeOf) {
  const { step = null, expected = null, given = null } = difference ?? {};
  return {
    verdict: difference ? "differs" : "same",
    step,
    expected: expected === null ? null : placeOf(expected),
    given: given === null ? null : placeOf(given),
    message: `${headline} ${why}`.trim()
  };
}

// node/api/route-results.ts
var routeOptions = [
  "start",
  "goal",
  "algorithm",
  "weight",
  "ties",
  "duplicates",
  "goalTest",
  "depthLimit",
  "maxNodes"
];
function toTrace(recording, placeOf) {
  const expansions = using(recording, (held2) => held2.expansions());
  return rowsOf(expansions, (name) => ({ state: placeOf(name) })).map(({ move: _, ...row }) => row);
}

// node/api/graph-judge.ts
function placesIn(error) {
  const frames = String(error?.stack).matchAll(
    /^(?:\s+at |.*@)(?:.*\()?(\S+):(\d+):\d+\)?$/gm
  );
  return Array.from(frames, ([, file = "", line]) => ({ file, line: Number(line) }));
}
function lineOf(error) {
  const ours = placesIn(new Error())[0]?.file;
  const places = placesIn(error).filter(({ file }) => !file.startsWith("node:"));
  const place = places.find(({ file }) => file !== ours);
  return place?.file.includes("<anonymous>") ? void 0 : place?.line;
}
function withLongStacks(work) {
  const { stackTraceLimit } = Error;
  Reflect.set(Error, "stackTraceLimit", 50);
  try {
    return work();
  } finally {
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  }
}
function withoutSteps(found) {
  if (!found) return null;
  const { steps: _, ...counterexample } = found;
  return counterexample;
}
function judge(search2, options = {}) {
  requireInit();
  checkOptions(options, ["algorithm", "consistent"]);
  const judgement = withLongStacks(
    () => finish(new GraphJudge({ ...options, search: search2, lineOf }))
  );
  return {
    ...judgement,
    counterexample: withoutSteps(judgement.counterexample),
    limit: withoutSteps(judgement.limit)
  };
}

// node/api/graph.ts
var OVERRIDES = ["start", "goal", "directed"];
var TRACE_OPTIONS = [...routeOptions, "directed", "successors", "preset"];
function textOf(graph, options, known) {
  requireInit();
  checkOptions(options, known);
  if (typeof graph === "string") return graph;
  const refuse = (why) => refusal(`The graph must be text, or plain data such as { edges: [["S", "G", 3]] }, but ${why}.`, {
    reason: "not-a-graph"
  });
  if (typeof graph !== "object" || graph === null)
    throw refuse(`it is ${graph === null ? graph : typeof graph}`);
  const keepPlain = (key, value) => {
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    const isPlain = kind === "Number" ? Number.isFinite(value) : /^(Object|Array|String|Boolean|Null|Undefined)$/.test(kind);
    if (isPlain) return value;
    throw refuse(`it ${key ? "holds" : "is"} ${kind === "Number" ? value : `a ${kind}`}`);
  };
  try {
    return JSON.stringify(graph, keepPlain);
  } catch (error) {
    if (error instanceof TypeError) throw refuse("it is circular");
    throw error instanceof RangeError ? refuse("it is too deep or too long") : error;
  }
}
var linesOf = (names) => Array.isArray(names) ? names.join("\n") : names;
function solve(graph, options = {}) {
  const text = textOf(graph, options, [...TRACE_OPTIONS, "maxSeconds"]);
  const [solution, cause] = graphSolve(text, options);
  return { ...solution, cause };
}
function audit(graph, options = {}) {
  const { inconsistencies, nodes, ...verdicts } = graphAudit(textOf(graph, options, OVERRIDES), options);
  return { ...verdicts, inconsistency: inconsistencies[0] ?? null, nodes };
}
function check(graph, path2, options = {}) {
  return graphCheck(textOf(graph, options, OVERRIDES), linesOf(path2), options);
}
function trace(graph, options = {}) {
  return toTrace(graphRecord(textOf(graph, options, TRACE_OPTIONS), options), String);
}
function checkTrace(graph, expanded, options = {}) {
  return toTraceCheck(
    graphCheckTrace(textOf(graph, options, TRACE_OPTIONS), linesOf(expanded), options),
    String
  );
}
function shuffle(options = {}) {
  requireInit();
  checkOptions(options, ["seed", "exercise"]);
  return graphExercise(options.exercise ?? "order", options.seed ?? randomSeed());
}

// node/api/grid.ts
var grid_exports = {};
__export(grid_exports, {
  audit: () => audit2,
  check: () => check2,
  checkTrace: () => checkTrace2,
  read: () => read,
  scenarios: () => scenarios,
  shuffle: () => shuffle2,
  solve: () => solve2,
  trace: () => trace2
});
var MOVES = ["neighbours", "cutCorners"];
var TRACE_OPTIONS2 = [...routeOptions, ...MOVES, "heuristic"];
var held = /* @__PURE__ */ new WeakMap();
function textOf2(map) {
  if (typeof map === "string") return map;
  if (!Array.isArray(map))
    throw refusal("The map must be text, an array of rows, or the very value that grid.read returned.", {
      reason: "not-a-map"
    });
  const rows = Array.from(map, (row, y) => {
    if (typeof row === "string") return row;
    const cells = Array.isArray(row) ? Array.from(row, String) : void 0;
    if (cells?.every((cell) => cell.length === 1)) return cells.join("").replaceAll(" ", ".");
    throw refusal(
      `Row ${y + 1} of the map must be text, or an array of cells that are one character or digit each.`,
      { reason: "not-a-map" }
    );
  });
  return rows.join("\n");
}
function withMap(map, options, known, work) {
  requireInit();
  checkOptions(options, known);
  const ready2 = held.get(map);
  return ready2 ? work(ready2) : using(new GridMap(textOf2(map)), work);
}
var cellsText = (cells) => Array.isArray(cells) ? cells.join(" ") : cells;
var cellOf = (name) => name.slice(1, -1).split(",").map(Number);
function read(map) {
  requireInit();
  if (held.has(map)) return map;
  const cells = new GridMap(textOf2(map));
  const { width, height, start, goal } = cells.view();
  const value = Object.freeze({ width, height, start: Object.freeze(start), goal: Object.freeze(goal) });
  held.set(value, cells);
  return value;
}
function solve2(map, options = {}) {
  const known = [...TRACE_OPTIONS2, "maxSeconds", "order"];
  const { order, ...solution } = withMap(map, options, known, (cells) => cells.solve(options));
  return options.order ? { ...solution, order } : solution;
}
function audit2(options = {}) {
  requireInit();
  checkOptions(options, ["heuristic", ...MOVES]);
  const verdict = gridAudit(options);
  return { ...verdict, consistent: verdict.admissible };
}
function check2(map, path2, options = {}) {
  return withMap(map, options, ["start", "goal", ...MOVES], (cells) => cells.check(cellsText(path2), options));
}
function trace2(map, options = {}) {
  return toTrace(
    withMap(map, options, TRACE_OPTIONS2, (cells) => cells.record(options)),
    cellOf
  );
}
function checkTrace2(map, expanded, options = {}) {
  const report = withMap(
    map,
    options,
    TRACE_OPTIONS2,
    (cells) => cells.checkTrace(cellsText(expanded), options)
  );
  return toTraceCheck(report, cellOf);
}
function shuffle2(options = {}) {
  requireInit();
  checkOptions(options, ["size", "seed"]);
  return gridShuffle(String(options.size ?? "32x20"), options.seed ?? randomSeed());
}
function scenarios(text) {
  requireInit();
  return gridScenarios(text);
}

// inline:wasm
var wasm_default = "KLUv/aAgbxUAvEcAemMEEz7wdtMGzMAz8Aw8A4/DwjPwWlw8A7VRznxTxohAdKLNld3rVrDW2qUfM3d3d3cf1nqSSevqHv/xz7awlogkKSwBCQETASshPDo3Kd55Ukd1laC9iv/lvldG/BQK8Nr0g1Q3PSl0O+NKyPV4Rnw6DRZ4vHvLW/P96uXybAX31nZ1ntbp6rR+1edhXK6Nl0tbVwaIwom/C76gar/H8jwoyFegjtVx4O4ibC7W/Wi0TyWtPJfH8w08W+yqrM62j1lSWfHIF/RZEMHrzRVnKV2kGFdA3qpaEtApoccWDl8Cd63KHc9X1rdoq4OBVJWEzw4OLbgCWddzWZ2XDhxQUDBIwtwzmhhRzBWSRgzAaBQK+eQhH10XxUYjJhqNXAqFpNE1iUQAWDwmI8pkrg1LjBQTEwpNI2piIpFICk0jkYdGU4lIJJJCoUsaXcwljeiiLpHIr+u6AFws5H5JGpaQZ0bSiBpNEouPRoxFKrIxIrm79PK5Hj0qSEyvvnXu+jLHB10H2SfO9sFa63vX3e0cvHBG+SR86Zqt7c0q/+7b7KsRRp0XvCyx1djKSDsekPUNoHb0HdTxYgmvqzzf8iArxe87Y2VC6PR+9VXsHzFsVLu2q88dl0+k2dWH9a9bHLOuf6GlsXYuGK+vEisO2ljd1wd3++qHgNzgz8dN11a9denb8J35LnCIH8xOTpcrdZXF4s/i9uTEEFeKJX0iXE4r9VuJ7wR31kK6H7y4toZbrFxcbk7glWopdYMQb4tppZXfWO1XGZ/EEOr3WfE66bbt5Q1tjdvmSscHpocAt++wbQ7ju9uFDVc6QC3WuzBws+79kUJ95YPzK/088uvIFkwuLdaMN6a6wsrHV58dGFzeEWL52OpYMK+pk/97ypil/YovzHVanH8Hvi78mh1+L8NYF+SebmL89naRVtbVAW0BsL2Ls8lPhjYftf+uuhV/+p9eiKG2t8oNqxVHYzQh5bX35nltfBsGv+ZAc2vX7ovdjtZ9l+vasF//bVc7V8XZqT63pYOhCtdz6/vofdbtjV9gXAzxayXV92N7FLfZaHyuzbwrIc+jA6RCk+81bvatGRU+tjmCvxtvnZk+u6OrTJRwMaKFjBcnZJiA8fl8zhf07u/aHMRZN/y31tCwIf03cc074lb1uC0m4PnwRTcfDIlqX58ta8N8+sUWIawvvobZ7uecdngv/e30mw667yEEdIEuTwQcsAFuoMBEgOWYAngAl8BwMAcMhGaAZ2AfMNzwYD1YtyFRBzQaip1omMRYDRp+waQySVJRcRUVFQ5Hw+H4hGKCgmJiYjK5u0RNKZmJlaRkphJGUSUlJZKXTM4cwZQIJgJ54hIlbU6kGQwuMFfhuCRxOJxp4kwX/MRk4yYyYsCwYCFG6YBboF5QLiRq4jAIHI2GBeO4hvMm10wcFZ8mpvEVzjQapjJRHDZpKDahUCmMw6ZNZpomijEqw6jNAUZtXHLXIGAZlAfURE0bP2FMYhn3iUmSJDEvKclknPkm4ww27s6ok5QjKUgmFZ7tfg87KTWMTSLiVko6N7yW1gmpbZi2uV/7SV+zNv5biNXqHefbuOpac6yAXB4doAoR6k3rZ9pgX1tbnNjSMOE3+D66tx/+z3UFggKoclqlY0zNyEySJmkOwjCKA3Gg6JJ7YpoSiKAxhhBCBIiYiYREAhFJQUlBYaEx3xStVg3kRtPJj2CdDQyuB8yqxc2QXze/ap18As6UORZyfR0U2T+ubWr/0PsteVvareT6QrBaWnG6NaxPRK0HNLwOz73AAINwglguQASBxr2avT5Nf225g93wgXtEoxYZ5gV+dF4Oi5oxiR47Kii0LZsGWSIk9t2TD35uLL4xGQA/O/mIsssikmVNYZL8gaLQULwABynm7qct+anKk2hgO2Cb4e8SL4KU3yrKLf8sj4ROcNH3o5waZFBBJiC909UxLczQ19r4KG7L/EMLiIa0Qa1oV3ueMT/mFTeYnWNMvFLmIF0UQ3wcHBw0FKOuxjVLPUpEizlNENJnUR0ZC77Diw4yW29cRm892SM82534AV/NlEekFIyVGiJNNMKwVWwFLQqDWyZj+IFn4E4tsujjz46Y+IB5pZ8oC2Yb+BqmXphEtNprW/gx77FOgcLUj4WuvBFqfsgD8DaTUFGvAoQoBuJVpCrnc3bzvkXEZi5NWFWnsZye4p/IOkG4kkfupVkoYEKg/2VCFkcDeQdNp+Euyyw+8IOSKU9vFeLOMIIodgn95WLA4QF0cI9Eznh8WiGy2JzJW6F1iTUcLjKveTLg8JwY8LHVEYw1NTUZd9tai0TmuLXe0z3F/isJ+RzzB70l1B1CfItfRCWVoGNKeIW4KImYNsvsi+PTIgwZOk/IYctJsbA6/nZbzS6i5OlmmzDCb+Phr9KBYpHi/G9YPZkfDjzwC4LBTHMOtZw5W2XYpv6nWCGuO3SaMgVOBTucvcDeCkIX9xJqNvtTkGIk0LR/K6+dOm4a65QOOZF7DmE/AWHYgr/CUjvxpGp/KIx2eFaW5WEOoPuSSdvxZPqwFAhmxv1LBxejWZViEmPyon5VwMeQDSrDS8K+KxAm2vGbGhjs2ZCjViYfTGNNJ6JEjheq4heXfqigMadplj7TJ3rRApBFjjo7WmQSTCXj87z8Lwpzh0nlnRs//DyJVIZo7GzWHj75YwA/f6MIfyN5+Nd7dllFLQ7EPT425z4RcyxKfgu97U4uiejcbZSl99YQ7StHLeXd1jRfY/RWKuMTmBwa9oUGGUauiusjAxyfFCam8SJVmWBo9p4s8mpX4KuGHHgZP3pf5PtU6IMi34DVe9UtYxAZWbzbiBThYYcpA48M5o60KCBJGZMYAbGCLVOdZ662jNDwH5bE/JoLQXMJSq4DrtC2LXAMqP8KlgoOdSXSRQRQOa6QCjAgKMTEGjYnXnHiVjyQiZ8Xa6M0mBGBsp1xCpXSpyX+hn+us+0d6EQSA0VZBMsmp37K/AmLIpQVBJbz4q6lm93GDDA8op82sdhHToQa9PKGbRwAKLVI+8sx1nb0LkYPwhuiMiNNrYgXKsDJKxwB5DkAlrrSRoBqbQ7z/68LY2iv9i9w4D7uf61k/Y/972EOxwa1jZJvIdff9qW9z6akvSOm+jsxVf/Zf2uBRuDb8n1/W01/bbdfbimlTAGtAMMAxQANGtwLqkmglFTOe3+fk9OHwccp0ucRXw/3f/x00s1Y313u947oN+oShP8XBJvw5x6rA/6wfhE/ePHS0lJU1BKYddZKUEpKSlDiM/in0f7Ppybcp29G+fu/9whccHO+j/X3YwEQ35LBf3jER/ou+KwvB463rLz6tf7v4i+D98VRj+DfL98xXzDnIvCRLtbwRpYkf++7f1u7sb2fQeOL4bvwBy4TPsCEmbAFHPvZByi3nVlHWMxsw8rD7YyIjHCYnamznbEtM7fjKQA0qx/dbLwOYHhmDbczU/wFV0tNrg5hL885V89ayrV4J/q7lXYd12mrBOkKEAzM42WFjoun54K9lK6uJ8uVBVj8gV7f8Rf+srsLsys0tio0AoxHm+LpbixaFJ89Yb+sCackbL0yCTJT2RFDF6SyXVyagAiMAM8+xDVwQVwHevYfLqlJkiTBK241aWUBWQJ3FnsHWkGB2Jc0WlyUv8/au78eD2nVesDUVDKxRCmO6P35dQz7/J7P83fqzPk4OFj45tV+pmZVGzbhGjUkUZgmhuZMmTFVXx4WduHyKteZELa8VFCo5VWU99C+wyxvheWhrvxTFSpkOGUMozzKS5/8mvYydIIKhU0+i58UmLzN5BOUvIR+0yGSz628CP0Whka+11CpfhNDIm/LnTxavwHlM4+FmjmaSpXyLBU1g2b4TM1MzfBerqtlUr7LcRzPnRz4aurOVeUBMBmVp6K8VrSeNp6JnjwP5jrGlvYa5/U0S5IcKTIkyG/Rikogz2812Q8fZY8dOYYAlDdqlDNiDJUwdqx8QZYuzrRCC7FkcVrBShVCJYqvsPR6tKtjSeJ1PQ0qu/x8zuxT4uaztx48LyW07bx6RpEX266uiCxOeQ53tcG8uiI3nVetyi3n1aw+IdxwHis1HwRtN99TocCNRv027nbyCuOWIttQdlr8aDv5qlRsIiPaTGJbyUZipCzaRGRbSLmB/Pi1ygePx606XlXHnePVNTUl4Oj1BzYePU0cFI0t4zst6CuCA6jC61IrIpKkknYD8kAGIvMwDGOPB/K5mMmwQY7MkRgyjQEWgP9jnF4vmyyBzL0t7N/szn6KGrutY97Ecj3rGoMlSijqM5+rYG5Na+yiMV7Q2SmUUnGFtkqFSsCRs464SxZVDORQ7ppempZxkWGVxB+IoeYIx2vUwCxAqKp1GMIuq5mZnwvh8RFqg65ssLtHAhi+LnjTZFFLlzcQ+VOPibiEZMAIv4V+JUoRyuklxDyU47WLoqf+3Q8IQCmQcHoFfkB5NKPv3FyrYVZB8O5oQ/PKI2xTJyOUS2NIWzu8ZZoRQflu7RHXY/qIrkssanzhSzbOfXOz94mm0N8FSKwzT95F0dh+nTpMKd4Loh02tKPBVlS1ChfBncFFrSSXpRCSuVaxE+uHfjxYC1EtHEq6RYYmLCkvetxOWFAFb5XXfZKSGFDmGZAHENjwBhbJRzQDEJQlaoKo4i9gm/IysnLFtyIV4TM0m9SAx6kA356ruJAPARAMnzQoAtIS6tjw3ZLPn9rxNEnwNQQdaSOMqqHDELBCNw6UBbItfITGfteenb65HDRu9ixHpTYpTx1grhJkp4BDL88c5tml5rN+NALC/Y1YFkLDjiUXkMPAREbKCwQnMg4gO4e9gK8IF6/P2Rl0fo6cermjrPB9bv4Q6s+sKSrIWtIeguBCJ0GVP6YSPg5NvybEfDAsYp+vzBE2yjkKRH1EgvmovJVuVPHnUaGFF/X6q+oNcrCsWEZMAJ3iDvSoFi6cjo1JGfmqDjMM74YNYftWa21RYD8dX4phcBotrEF27OVj5kdc9w6e+3xYJYICHOFAPslU/t5itK0WaYiHVQLF4hs98oLwf9isQ38ThTbY4SsrrSv3Ulu028jpHouAWkltSn0Z3GlA5qqqsNnDkTVNu0fO9ruxrVVaLtoBFx0vx6p9fd/PwmgDnkH44439BIHfPEHbf90KfadQ5mvA2WZ4SZGeZVtnEG3/tRPoQOlP8+W75u2StawySu/YqmnhlC8G5N3xL+fEmTejGhFpDCJmKxsAsQIWU7wSEogS2I+k2QzpI2dHmaADU7S0L5fyHnb5EMs/bvCWLQ7CiP3y/+kiaLAKyjpw4whh1wcEMXYjKuyDVvGsLuALvAnJYmQmNvXKcbTJjFCKQ2a6W951m7z+10wjh/hdFseFgXDfHfFbnMwQDghlZ/9oPKnXrCgReNA6cRjwPW+LpA1wQZxFKFYQ+5HtN85OYVMC+77099+0Q+nJSn/nMXJ410oUDtIi7ZeYi9j5ygRr8VmYByEBsab7qkndE1QsxAdWq1ClEYSajEa6SBxpdGlotIOsgi2pN9aio9lhaz8qyew5AvR+AOqVSCAwIDKlA5RcihVaXIu+yfIXZpnDyjUBoP/dd2dSqUcAce3yZC74lpuQLTfZe0spk5QBKwLpAd4BpkQ8L+gLvaJPFL5q4iSTyW9+UUQtPy6iF5+tMO8hUQp9faSX9JO+UvjrNYlTfL6ekxjl1yd3Ed385nKcKJfL5DI/MDmMOPf7kuXEuPJOPvODntAv+kPXkOlqjDNljVvMWyMXU9doxYQ1djFbjWFMXqMXc9Z4xdw1YjFtjVnMXGMVk9YIxjxlvhrnzFijnIlr/GL2ymBGNWatUcsHekNf94hCV2YfEc/2wr7wLpuHW9k41k5PS5E1JUtMYjmNCSxnMYNlMWZenjuChEiSi+hMhXeyujtBlfp0ojpNrQoVS9VJ6vR0njplnbNGnaLuTrxTlv3zcKStt8twZaMspXRT2slW9B8cLE8h8/IbyYv8RbYi5/zY/Nb84Oy4W8j6It+Qckg4ZBySTsnrwzwY3IvU9QIT03n6ly5WvmlgWpgOhnOVU0q4UooepolhXXgYBoaL4V+5So6CeWFhrypTwXklSFy/V79W5C3NR4fSonQhHejd/Ah+nlJQGagcVNK93Ipcz1ehPVulcKEiBowWJOyvEY/rxVxF1s/fOnEZXRY/941u3d/ht3BQyLB0+hMKEzfRpaJtrzbj9UTsS4lHgSupFiHCxmOAtUYE3Ek37moPNiJjN5V58XqwAbiq6g4iQs7TVUWj0ANDDh08fPgA8jiDVYEVfFzw4SNHhbMdwB09LFzQ8ePGjR5qRJAMAcJ2xAiRIG1sO27cSLLhXFQVAREC5ERbjh4lorGz0DkoZWVlZhdtChW3Ds/NbgNrrfybq+jl6MZ0gLZ+bt2BivuBSqfXRXR2ugRtge1TB8uOCejP8482HtM30bal1sHde5xNxxrl9aK4Yn5xelGfCZxTtZH/ONbfDVSf7bms/AAJ/Ib77b+/fNQGeyTv2Si1J2ZXuy+Xi/n8tORqT/LK9ZdVW98JN0U9KL5PxOVYxeU+EM9J/IewOFXLaRmmvhqhZwFt/BalxysaxLzqIL5r9VYbgNtWdkyiCFvm/2yZt4V9RHFjRNcSZHSNQ7chtyhOUSGE3O0xGswcc119ImoarKVCpN1y6yNh2/Q1W6yr1WLdprVGCNP6Q4MjzzztjqjIM3q5tmW9aO1pGMRN++qr+PSl+8vKFKedTC1Pe43aLqL1ovjLKq8Leqna7lWBm8+GjPROtcldxbNOCl9fyEf05WVl3di4dBfQ/dPbcgXdQZfQDWTrXD63z/Vz9+BVOXRgVmQj0o50RDK6gQPj2TkWj82zdKwce6enxfYqRYWLTD4iK1NQxmIGEl+ZgERXvzxR04/Xz5e46bdLvPT7JWb69RIxmV7EUWacKMqcy17EUqZcRiOS0nF5TTgmyJhHe8ljdJe8JRRj5ouWrCar+Uzi22MKi/2mkNhbCof9JRHuO4lSMpfM5VdKtPMLZGwx/Hc5wrX4cT3wUxvQx3/rSJ6vMUFArderzYTtpdOPef6LhmHOGN/7by2X4xI6fvwb1wxsISTgBr0eFD9FgnvYS/RvrStdOapBzM3Z0grbZ/+5uN6idvj0Cq6oBzd0aoQ1s8/5HrwVPW+DNT4+FPsWV62PbGXq9T7ajnahr99r19nF6RbuM10ae826/UW71jLRp61NoRafmgG90uuWziC9k7ZFEezKn4S1+KJb0g5OIKsZRE1S2mfP1Y7MKozqS1YdIei0c8bcrZpda1HpeouMrDTFMc9DhuCBj0eMluKHJcZXf1uYM3rH1GxjHDdta8A47ELd4d1n1NCQ9mHEvXUjrF2wRjq7YGZWBkHcIjo21muvpDbGosV4pzbu2tw1FLSDe9LWw7pFg8uDeQ/4Y3p8YMaXZxRfToYK+YtQ0m+nHQTznFq5XdZDde2AUdzPHq3WvXWoVXiHPLfMaBBBz7c3cpGHmI6okx7apjF6oc1GYPsZPgtxe5FaKljx0u7NKIJeA8fZhQdqqK+HDduPtuIbkD1whg8ETr/LrrdE3H4CyltHOwhBLQ0CN3tgsOyBlT/QLqgZbDiGqKQdoIu9BguOHT/w3pT0tO2CT9WqAvFznK61juO49yYjI+OcB/cGSbTNjr52mF60nMJxBLaDD4TFabXBtHe7/554HROk4ZKjhWxCjfxJl10Jzq09aGBwp8wLrmM+aGPd2IdPfqJmEDbf6IgP1s6ekVNL18sWQHhOcA+wXZjqKNPhTDsAnL1yuclN1MLx0gbOrAqTVKgViZH0cVJzMtU9tBz5qMWeqCLOgnlgj4947PXM+iiiX9o4S0aHGNs3m0zMmYv2Zps6WWQX9/bA3B1YNZxWlIB2g7wJrq+A8GKsf8ViXpDLPow4IYqi7XCqbDC9Yp2qkXXthKxDgDD9Hol2wedLgyXPC6hszGtdHKP+fIWI4wZ7fORjMy6agB+39z4VeDwgcrryKE7/fsOM4i4AhTPLmY+hNyXTaBCyfi95dlGNtTDML0li3uuVPV9Aa0Anhz/0BYgwxaV20MYt8uKmBy0bG3fRAmBI+9POBs4DSzoiqisprCzR0JZlGGrNURJvh/htZ0Sb5OOIqtMZtYaBvqKss8PLRTWcdnuZRNlwD4DC2bdcO8l9bg+AA0B15nm83DeiOKOlG0ZRPdnxZCdIucdH25vPdTv/TKOtnnMlT+U77s6AhBAvh4aRniIdCYBe//6VHcSPZeNeGeXRdcv2967jmuEWu0hKNtttnTXdLookfJTN7a1XA+97+z0EqoQGqCM19VkNIRpJQVJSKHUTQyA8KJGJxhNS9wYjJdyIKZliRkZEZBSUFKQgdYYDvHABaq5XjUoU7r2kN83oKQ6XFWDNNk6KtfOrI65KenST2M5oyPOdHe3gxn8Q/BlbcxZAdAnnI7QeJPT7fvA8hfKKcmeYVnHXi4+vJyvMDfXZxWdxMiNLADx5QoS+ZLyphFZqoruIX42B46ZatbJNAANe/gT63itETEDVsOfFBCJHXLJhXu0goH1CG5z/YOZYH1IUWnBYAu6aSGyTYcUCXgQcdouygal4NpSUoTHqIFa1kIOX1apN+DJ9tNWRK4P/Pah892g1yjZxjzjahDscNvKcf0hHqlgaP9S5BYXTs9zAGWFR/6XIyy6HC4/IspKrH0K/mEaek/VHfgV4s+rkQqDkOiSuI0KX3tBD12FFErz9otWYmAeUV8XBXRm7vTu5Moy35/g0ucn+l1smPdsXlUxskZDrBXJ627sHlvbpoLU0R6+88NDHfhmZKvjKOUg7QClKqaMZFhZpfMSVf7m/fOVVrCoCBYvPUFw2ERWirEYSrFoKIDsvcUf2xSq73oRLvHRDcaAjYCNPv0NMTNE89tjvSgBjXYov5TrQ9kd9Si5IMWHNJPkBIsg2CjsO2QsIbFEUHOqDJVuu3hpR0IF1gwz4NIo35yin/3f1qdTNkyK9gTbMQYXVymOTxQ5GcdRGVLr1CPR7pFiZXoZUXNaWL2AE9w0ZyxDMquUWyHjVrEu1mCtbcwr9WtDtn5OghE4M0Pqjyo7QehBvC0c4y9+YX15ZWJTKomWBigRHf3LFTYNmmZk9+ut6iqBqwjgcDuOSBwdir0WntggEf/7T6FlfhPkNBbgI1GmcwyA6yXTBlZpIKYR9iuXFCPHEEmUJBEZjMiHa6TRT+QUGIMNwek3CkaKUs5pe4H/AEVzKB9uAu/9vBjCjEpeXYDa65ikfcLKLoUoR4pF2YvePxUxgcUAlgXDPyloJi5RpU4jgudlHDajOGJ4E96qktNMv+5DiEQWhb/0irzpVf3TG6KORyL9uS9IGwZ5lhN2MAzRsdJRoCnER2O7HG8eA2HY3lZfj7gT1e+hXrM7ATklfAWJoCQaUTsaSfHUL9qvp1cioDBY7sU5NHJt/+HMN1dInracpf0goOznc35odmA6sDi5nvaRGsgpXjyz+GmQKx+LWz4ID0Nvt+16gQEdAkGvf5aOjGXymeQ3PYzUuFWkc7VQOf0MOay4W26pSTgbGDeY0DONshICIB9KG+LchcO+8wmDVgi+n1eRXgqD6CFFFfBVUbMuOO3laqymWL4e/Q8TGQPEe1TQX4g2N+VrocmzlBidji+VyQvm9IzOiJqVecKthn6vdd0ZAxSH8VuJmIuY6Ps8rSllTYp1hbtDjaqAVnK4dmzqSWbGPK8PT7oW6GJ0dDd/TBfPfGZvh3j2oqAi56RGESwy2WTAUxVT2XCzCATotYVJzNjF3BJSiEODLoHJLpgFTshCng+P7MzVddE4HT3OemnIxebi0FCIp6QcVXTG5+sUepSmOx1veoea93WjoMSXo+9WW9wHAsm6KZYJ7ZFAbgkkxdcYFkyhYGVQNxYoYGnRlehD++4ieIl3hIiOcYRFEZ5Vd9xpZcqeOiIlsBgkfvNIYDCrey5FAQAbrB38cxTBFxlbgWyQ3oPP/9RbxZoDiwJwznJwxHGZG/f4jSCL6h6egVj+/2GOG8c/H7XVlTIrNX5hRRu2/FF5EQ9DMcR5LA72duDY3LwPR2xkH0n0WrR3BgJi0xuI2QCkAocfpTdyG6f+h9qAUbviaxMXMg0rPkdAyL4+SeJAMRYJP0uLzdPiWHvUerD4MUqNgYsVCb+IbIGE0SKPeDvsi2NtuMoAjMHEdJQ5OmYXQYYUz2oTOrhSASpRVxPx9VEU2GozARxqBpXg9U/Pg/GWRRSTIt0hj5oq0mauBJl32kEbyDJoQMduQD/F3zarIcQbIQDmRodPxIw8yypWhqjsINzhNEqL99JVGFeQ7kZyqR1eqMfrL+sFCgbDhe1NSipmNDbIyWgPDFog9XIRqMKo1fmXExqRULhZvLW1lHJqYSqinKZczmhGrHvHaEa8d8drhM3IixBgrvAWSSoYMInHzxboCDPGhd+yGRMcuBMAtA+7mTG3DzVVO+URjiIREBSnTxBpjWtUJsJIbZ/WifZTDEKxdoA3anGOZkeufwbbnuD/5nEnBQ2R9KT5/UiYdbiIlLpL+NcGHkeFyowPAKDcMoWDCnT4fUIwyzqxRljmGNjEClK0+g8JVIX/dcYuEGSFR9D5unZpYvWcbPgRCa4VcZc9SdcQhsI2Px1sA6mDGMVEdlXu1md9NimRjqXg0pdm7ypOemuNng8CQsAavtJcmvS+SIsEzzXYO/nb7DAz+LCJjaGaSz7+2/FbyFnrJKIc6mqvgcbuyIU9zsgBu7uWPod37pvkqoymGjV+XP/qXG7jzQAShyAVctGmxHbA2VDh6dVd1XXxEltp5aSODSpw5lVUU2+mhVL8uZd8cHXEdLSkm4Bg6B8SBpq39kKOW7ck/IvtRfAL/vKBNgj4yyKVdoB45isO2tejukTsK5js2GR7RCihPgskB0pxheXOx6lIHDHsFATM+NnsXOK2vcLazQpxFVfMvpGQ54wKjdutFEPStAGp23BZMgJ5NOpUg8Afl6pS0kdrjtqSrTTiMNq9RwRmS1PcYZcTgjSn95DZ4qwItII4XGmoapESOiWWU42Hd/N40PcGftFlJyJZybyllSiklGYIBSQFOAdd/q+96kd8Ls3UoaefctNRdGbzaTBBm9RIRRNHmbYzBBkFZDSlriGUzTjEbN/J/wp4c9xrUjxMoxAC1jQuFLBp07IJuEqODDu9lBhEPRlRRwFBfplQARiP57uZ077JntE5i4yjaWrLgabMatfyS30qc2YQrPbin2uXbK50NgGH6u2C2zjXW4293S+xlprHpL+8yPZ18kYjibnniBsvGAoqW3mUIl+/lpVOhCZ9OPi1RnoRfQEmJEYaS1RhM+M9WMnLZAcwKo5IcSWmRcUUKDrRk6EsOISm6skITIjnXiILT2MSZMoYNOGKkjBxByMgdcFjZIUc0XIwkjySc8JA9LAiQ0KKH9PGGCpJkuUFDG6FDow8eox0yMVMUsmSsKPjce/O2Hj5C2QbhPS1bTKiQo1bHEyuOiNA5j24YL+pysEB6K7g/jmhktNLU6RhEuwVV0Dmt/pGl3rNHWkCDpPOw38IDasUWLR809gCpSRokB4A4bOXox7nryIJE0Fx7GWhYptQEflM7K5UmLJUWCEVrmtQfO0di7aqW7o/p0KEDkKVLEj03kBkKHY3kzBlRF/RXIEqWLiPHG4aIu9nK3KW7++Vk3SeCIIn93ty9mSubEOkyiQQn55AerqPQ3anVA5pqWT85kxJi474o57qZTZBnSc1YyFPOXM3ZWlBXmI8Iffkzpag/qlMwSenYyXsI11O3t3dT5uUgfhlKnpLwS+IDzWW5ph6+IPNjSPZJO0yefk+t36NmT3jJZwqZ2TG7H6ofXKASVEhkzZw6VhnQ9KtKujCax0b+U5tptxQRQsrcVFP8+rHrftpEnmaNefyLeS3f93fXJvHv4NnaqdpneIa0SgJvhVHrRMRoWm6g+rjIvnVMn0+M/cf95tiQpRxFGBPLTxUv1SRCgNs5JhLsw3yWVFOsDlOy7z1H7ZPbpTKpmNF/o5I+NGH+/zyZ++ZV1BYR6dCpP34iKKlZnVsrREHP9A5ZM0RehUHIoe0xmK/IGHtjLmlzk0F/idyx9XVeM2LDxahYxbfjEavWh459sqn87aXPcvmGJkCcQcHXDbOep26r3sdb2034nFOZz+sPPq5S32HfcLeLmxqSpFw6524kqWavpeBmoS4ppZQ5VFHihehOc2YJcYDvRFv0LXeJFogSWRfldijqKMoRSnkrGYX5PFeZGIy60MZdi7nvcSPPz6u/Xua9mK8ZI0zX6Tp5yYb0vRdmu1LDGbWA6kRlhsxMhBnLqpkijSFhoJo9rb7aF9qnBIVU5u4C8bHYXERFsps7yaLWlFTW0Ehjq1i6J/OGalC8xQ75ZK/REQiobW9ePyfaxrLtYqx1Wx7qF4lE0xyIk4LuNBW1D9/9R0Ax3wChjo5OvWmwAdgITEh6JQpST8aHK6DoNNcAYRwtrdXWLOByRQYh6oSONWokgWriKcs7QWzJdJefmeVfjkQCAn+oURnrmm1vG7GsPHKOogdgs/3Mwuz2JfwCU7fGNOtdDX6Whpm+UmYTd3fnYoC+KzMAurrVFruLuQxC73Z382z37gvb28PcENgGx/Fj7gba2LCMez2kEOPpLlkb79rc4HB7z9FMG2ac2bEcxTKuP6SqQuqJm8IvzP0FfO9RirIcSgqrCvYriZWjoSwIvSHRyZF2yL26fNr6lxjsLqJpqVHPMpfSmpIphjO6wxgW4RVdhgqw31GI0yqaVJG7TKiBqoxxSX26ewtgP+P4/JzIgukiW8Z7zlacJ1NsZ9K3KhmOmfHy+dUlgOhK0qErCVtXkq0NKGYdk+Zcpls3xOV7U95r1+yQcgghBd3dnbOErGXkBXXlpvvYurf394nZ+RuzWXnxXcKfYooPAYgMqMStWbU1mqDoA6NjACAUjMiEspmwjR+0xk6NF2bDNNExChlkDAICAAAEACCAAICAYQAg1yPP/o06y4Lz66L4aZ9PgYwXCAGOMBc4XeiTFXgfYhY8sl5q9Mcmli/Y7LUj2RwPYjoPJUFmoX4sunLh06cDdHs8A2rfgYjPvZLJ4dLZmfJNZyHLcDkByrkQg8bTJGLTAD2D4PP4ZdUbAj/sp7NjZmsb+x6iZzVxNze1b5R5pSZELVcPxp8KPlckmvCas0cvP9T48unir+vd/RklKiDXnxE98pD6kW8JJkwmEYveUaZBzSsU1S63aIlJZIUxxBAOusrIHuLGz8Ju4qBevt2sBA30aJ5xFjGMzCey4+wuCZ4BKXwBzVaL8eO+cfQivTqCIReix8YBwOl9xrwx2Tq5v8QET66EHOVmqXf3Ts7OSNqfZ8EUCp/SlfaDXxskhbwfCrrOSJpVftfeHTgsO5Ggno6elmQb3JD+KX7Qp3yGjmCKVFIdioc4RSMGLEleIYxdEU4elUOfz7EJfXXClj90prqf+xu53vTMDgbtaS0YmLl1SHXoW0m4UycSOpCTA9wocqPjDDtuIjoQGBndKQGTxjlAlm6z+LVyPVxZxZmHTLWwmfN0yXlukV2DE9oF8zUYrcYnVlB4fxUazCSn3nIboIjxkHmGodchE1xExVWogYIOF03fc37fxut6dnm0GMws7LCzGTM1n/ZuuG98NjqRWG92zK3q/js9T0fnZ8gflzkf8u7HJRwIOA0bkyAVbT8+6ULm/FxstRTwAxqs6VpG6yfZVUgH7JmHyrlSW0+ijJLziHLoklPV6w9OVL212uPnCV3BEZktuLw5ITB5+Q//2gTYLhWOPU9zq/QvJ9WRYQ3n8J+fQJC3xALM5NQZwaXmOJlzCQ0tFTzw7T8fXSRqyUz/J3a0a2nSY28ftHkF9oEdNdkRqfYn5bs5C/orX6oYE59wwxpS9aG30PBTuyFcZI5CecXZAyYZaCJSIrlTEMJrmj65lXUcjaPEHnsEj2s6UJ8k0BVcHnas4z+1JXxFsovgWCYeK0MYU5DwCkCFqqvs1r3uhOM/WtXokrca6eCGq1JJin6yWLMQ6ytUBZfwtkxQ61mM7Cu7c2jRR7XXIlgCYwmrA80hD9kH/p3PGIQyUlsRkH+r7Ci+U8ePHdIHtE4vlOWgavTwkDPGBS5MeYvUXbYSyCFJJzi5PQMY+KbK4JbWBSQ0T//J5lXz7uDuF7KWgdTk3Jm4RjW6llgED6O0x810mQ1H2CIydv6Tdz/fKSuM9EnP/nl68hXyrAaDlgRNhb1M9yxwbD8PdB8hDXg8gQcrDqR5NTkN3ORYpPjmsT0lZ+vKvijdUtM2sm0rdSS1xYCK7rFPsBYhMMO7sTLZ0ciJ+wRCm2/JhVoEcK9/X/blmO6ldCykU5wEbW2EjdSdkiXXXWkqplxedOKcJkV+nrF/x6dl5k/CjeikqkizN3ZyJR+OoqgYjxI34KqPmomWFk/DwE7HFTtGJqAUg9UVBhy4nLVRyAxvwanhHc6QZ7GsKEWhEGj8E0mvjdIvKaEDTXC+flvQ9YmueKWG2MB5vmWEBVC7h94Rn52cAX2WJH/pKOjx9jzH0aW6XgpwDPSnU3PSAmUigXC8bqqdpIK7dG0TjEGY1+rp2E4ly/4DToLSbAshUwiir3m1SNrXypEoXNUdAREO/EikzkgAlyrI9cyTX6GdfUrtF1EfoI3anEykeVQryNZ5j4seh56ikUbNfHzOt/Q+FawcaxNQYbQYkVdtKMnsJdPl7hnQegZEIAc1HOcB1k+RNUmb6a+A/0MaML4i4Z1O97rcf8ZsJMmVgutmMoYWQAC3yHxGlq/B1+fnXUqhn7fML8rsCpR9UqDkeCw9FGYcLwEYYXecHbpqWYkE8/I3EddBauDVZnlTaQaYKJCtevsM5RrEsspgYmhcqDCfMXAbMQpgDvJIKLF2SnSoK2wkTaLFkP7XiAYKoEJ7EpVYYeTKAAOqhLkig4CLhXsFVQQhXmQ4Kh/+X/z6t6njaczhVvR4VKn3mRLP/05hOJDsHxlOAQbDxRxCWN+yr0v6F2thn7GyDTaecdJ/vKqxZpLVqdfe4O+U9QEWEziMsYpQtpJUEsofLRpemzNNpPuzlBQgIkNcNvXcQ3eJxavlxk8DmYBgImH5HBfQtxmauEXLjf5URkKbMhSkZtT0f34iMqJlPXlJUa+ypVx7SbXTjIOQDf7NdvCjO1XzalpzF0MVFGk4pGOm63zOBh6j0e0KzBeRRNLuX1uw6LbF/eJttx/u0evcxjnUmZvS0vDnP1lJvg9Fs/KucckwgUCQDpZEFhy/l158u2banv7lJ/56fE7IAcWLE8MzQpSbV7A2vPk6/G+VKY7/IhQx782tZwnWmrZ9nX5y6NeZB/sLGwuHFayfoBTww0s10eIpoyUyArjQcc4uw/MEnmYG3voi8Ea5LiTDplb8JAHERffKCzW8kwiSJpDsvltxUlnnoNKSKXFrLDftguSdyT97rJBSkLQI9hH7vRz9ka4q6ETM0tjMntvYCwxO3iFa+HyEHR3tm44Of1TMpUaTcCvlagoMxyAiLi/oNKNK18j+JhY8S7QJvqqqn85qIDru7IwYCzONFgSdtywYS4jR+cNUMbryabsn+ZtzFvuhtW86bBlqHmw9uZSthqodI6Ibn6SEu0v8SMbtuBygqv6dZrpmSnsK84ffFK9EBJifCP3cEAWKA3YrLCVqdQsaKVqeBIZyi4Gq5D1ciR1wAXkRnIZ6F0lNo9xBUrJlA8fgGyo8NgCShMRRnU6OjmRbVMH5YEWMAAj6+W7KuqD24wSxHJupYz1SipcNdFuO1LN74wGfkfUqdAgvlrpPZMstPDzopZaFgvx8kQd1JyWIfASFpysWo6JiwI9hEVt3NVZYI411fmknOjfRCznw88Ra3eNWN2BAXW7fxmEYsrGgPAuaF4mYYA2GRNOX+o7SIh3qFQna/wzt7j7vtcisct5KVzUGULf9SnTwtmkVZaqJsr7w8vHGeAusEqMXHHDE5WtD1EgWhzTXV+32MjpdDG+Zc81LOeFuAJo4oOJ/wGPoymni9KjSqb4zBCXiphgvETdf7mNBBgsaoytA7iKaTEv5McScMM4p4sy+ngxK7IEWvVvSwlvlZ1bScsRnspgglWxkPqlXqyc72vn6Eg8VmVvzqPHfWJ+nA/wCF8b5BZ7yg+IUi+Ian7J6bkPQuLKZ9KA4P5SgypmKLcU5QLvq0el1MiyvGqTh9eoMt1QH37smEQq/N2EVTBGInIxBtsPugg3IgU2UFd9YLEe5NM5vemGVuVwNORDXsxLHV+/Ktd89u+T7BJvxjNqonsvOMvIRckpwyYnBpWwSQZmnLLdG0JSWKmP8odWa+oGCqUM1yRB5CRyLk3k0nWCVFxduhdBefYs1SnACi05dXEuysQQAYj5OPKVNjSofbIfqZ22zcKzVdJHgMCwbXOCteRHXIL0dkqbY3LSNNXd8k67O2iHl0QoHoFGcdnGS4WIw4JeVBYLi1Cx4dKtdtdRuIfB1R4m7qjx2pgDZmpY+N+uPJFYL9c6oQWc0nqyGLXMoXpgLnEk+lk7WLyq3CZeeGfs1rMlZYHok+2W2Ccbwd8w+RAMOhU4EtpTmzV0BukDFXTj6z9o1Yg4qlJ941BpNhLCX0agcfiBWom2MiwS51S/31DIV7EWOcOPjgqWxoLEYE18Rn7pOBTx+AaivAtE/OxCvZBhTZ4GU8pPmYO4JhHWn4/WkoE+mIZx4g31I2XtBzlX4exy53DNSukBDkDjXPj+q7cSnyRW+a5J+SyqbmbkBT4txRjgaevSZUY95M5STA+yriO+zN53BwNmZVUcyV6/RN7V5w3CFbT6W3VdGS3r/ANcRqBtK3EkQE54CteNTBwQ2o6msiFvQvLouYmB65eQcdfjmqxfPIEyQlTJO4xH95SqnohgmAx7rf6JIgJz9vvzc18tG7jwoam0Uo001ws/xYr+WJfYPNP5ON86cJSNfzjbI3u3gm6Jyk8KCwi0r2t7KZCFaCy21goFW0hKVfs82uVSsjmjV49vy5goiFJGFVAsByoaNFp8VhSZ4tjyJKvSb39OB63U2HKHmRbbj1JanabxKtE5iNFpoDk+HVotktNHCBPT0y8UcFN28YAbiLs1cWgTGevahtBss6Dj3v33fl/j2zi87miYjExTVoartn4w/GLomJTidNpng4vmYXtyOoNdCDuUSX4iL12H1W51E/1Om5ebAv4TnXu6nwVrrZ7sDHrSMF3O9rEGbkPBQ6A/A0V+k3DQcCSi4uuepKnqe+9nH3mCdlW5I6Ky6hii5uzggsGiWDCE/+R6xhN56rAQZtUuUKnaVl6fmToXvttvRtvha8SewKXBdSj2DpgNdjkiavBkj9k2OWudz/OiTofaSgyt7Et8TTA4q73SzgJvMLuJUc6cWOEEp3VfTLQMA+Tm3w/8XCKtwTW4Kj1bDO1pK69iZLb/oWgjurvn9SP5sOCe2rCREBO/5xBLI/M63dbbNFjkdcSO21TCqIgs9rB3R2ilO73pxFMZ/YvKT0saHaTyY8OnhfW0wwMGS71ynW90cM5DRDK7nw6Q0xmL9Qvs8tKcKzcKQzbqpHCftCx6uIg0ss9aYBQJRhEbCoQ57ZLw8D0ajMq8zzh0w23C6km8ss8sJKBxpDapb7wvKDRqEKkJRMGeD2yRmdrmOwr+gFXiqs6kk0hTlO4DCsKsqR/cF9Tq2cIkQnJAxe2WxPmRIeqrCoqIXOUqpwmEAkTSJ1SkioTxr4u67Gt6gaoMJV2LaFjJSV9TzXOF+QeTeK4fKvCa0WW6mGJ9KbCMT/0U63xwHPcGXAKdYce8k6hgu+wrSEcEq7J0fWOU65AxxTVY8xFOHpKGH3+W94Mp0GiSKvDGDJMdPDaCMES9yUqR5r7SIUJ2k+VLvg4DEeH4f4h9eV/qBkiFgyKzQObUwJISkA1prGK1PMTuTMaDDh/6ieqdM5jvrD+4JyhHEqlPpIhCrUy5n2eOPy+aff5MujDowA73DtRwFmVz2ShL1d1qMrn6rPIumsTEnIChWZWaOB66BrC6bAWqfTaISRpQWkkjrsWx4cdWAPIhpp1ZRIrYZYf7nLeA3XO5CAXqOJ2ciJ876CgH56ocnbCANRuCNd66D6fF/LhjVoflW1GJte1/ONeQFgO8iRGheD+andNN9vPX0XOzwe0Oyu2OVwKR4OaClgE0J+gqntsMhJAfhUkgAn8T2OCpmRWvJ6Ze0xzPttqOsz7UcxNT+sG2e+Zaav5f//qWJ8abffvBWCMDAyGJNhw1ELxS/l7Zj35qeytZ/lySfQOOZERCSZTyWau2TXwarUnKZOLA6gLJmO0zU9v4lswh4zLipKM1GRRjdxPPmMc9FfO4T9Ourd6LsQBKl5dPecwXpYSXjzpw3C1jGd/J2LoQk7otxPyNhEAEsWwF69UwvSWCoTTokLiKu+5qmivr//pO7L45z22oXDgCxhOIUSk/qxlPsKF92+xsnSkghnFADQESJBpMStI2oNXVrhBCyyd5S7i2llCmlJAPuAvMC2wL9pGpj0y4pnSSJpFTKePuKIkkkKSRK+nfT1TAmM9l1QqmFEk2BL+k1ViklKtRl6LYonCg++2is2FD2LvgedR707Bm1HJ1vG4wNQ+ov3kS4D8mKGUPmZVHGfR4a/cywUeaBeUdgbGSuoqNRJuaKLJVKqukL9F+IKMJ04mg9L0EH6/UVSxrfS9eodfL3QllPLzG+18ptkUGZap8m27tKYyo11GUajzLeZ1LUNREXXtWX22SqyHpOcLq3YDeHDp/rEtvzkBKIq+Yand2dmYlTFpti9z+J7HVuyyGyK+92xpC16+d2BA63gH9jptYT2cycTGzSjDOILAhypG4tLFECHBPR96D+ttry7res7m/pHlYv9ZDqkVEmikUqAZHETsgZUFx5oSCEL/zm9pq7t+bveWtT6vD733fUvWn7O9f9sP3cLuTTquSsC6Wy7u2uIIwN5SDriI1VweL2qt0KyO0PN3YsqIBLohZb1pxuohU2LGqQ///CfEbfi66rXz/vdvmb7d0ulBUs7UbBqaBT9/zfo+1XHscBX18yTl3anxF16NVJaploqbYm1TmaDspaMxH2X+pIBXdxrjU1jQk3BFw6GJmWZ2uQTIsYR2xhLk27wCH7Nr3eOM1QUBP3dn/ikCtFTYy3lZMRAMLyE3mYTVpX8vAQubm50UGldnJuTitYkTyGjwYzZg9KwgpfbrwuCRk8zYXQ2QeS4NKMsBU+AgpGwwybMeKNhtdP8y5PdLlYMFHm/msfXAsDOupXa3n2ASZc+I5/PVHSAhoM7iDkBilh4YQhymD54QbNISpvoBmCUuUGyTXQWGiAuG2JceaekT8kYaXFvln0NWNjYmIETDZrfCa3IIbcBiHLRpMUSyW8qATTrHrI2hg/5FC8GVfHYzzgbMyknTHDPs2B9qTJ6wl9lxUozgo72WDFzrl7MCr9kDwbJnKMuWffyVezcrqyD5Hv7JTN373C7fYjdgNcf+Ya5MNQSOaulgjaFVeouU2GNAFvcZGxdU3gTqJYsGFBX8WfTOkqztOLplAl3YQsn4ZKlfywIHupVIHNAf131RtQ0hSCJtiF10iTX3NG5thdbZLCIb2V++hkvuSUgrVn0tOF00Uip0forF4nFWlOhTTntIPCuWnZkyLLRtksUZ/XfTQnjT3ZZ88YghfgVKc+Oqe0DZmJ2sh+r9/zi77rr3/vIjk76Ru7Wkp/LuU/95yU7RqT3fC597Zc03/3Fu2mznrf3+8cu3evsf6H8D3n/t27q8pZT12lQy3MolCn+uptEEYrqwJhlvWPn/WwsSqEKbF+AEfUJpqelF3znaTJ0U59z43Rn8SRqMYIK9HUAA04Yzsz7xQkVSBwDDTgAD602aNxJEpgpEAKCQ8QKswAhATYgxdfDFIBhCUY6ZCwmhROWMEool49S6vQQic3UdmxWZAwTFbRGCrK0ZrT2xW3/tPbDq6D8+BBCAkETfOhx/fhcvQe77GgbnNY1BMdeuVz/8P55jsIm8Oku7tbCN9z7t+9m9s55x7Lv+j+kg5uULPiPqTvaDtquee3rXljlqwxUgyNzKqcRMkyhyJNQBtAPIZ/CjOS9pFKNNCEKWimGGjweh77q6hX9rVHbjEOhyRWZqCdOJ+BTZbgYmI2c+TVOL0orPaUo1NqSVApHk6y09MY4CGgJSFCG5ACt9EEmgEtiQDMxHISVGOC05LMLtkNzXSxVMligmehxckM3cCFR4etG04iS03UrMZAkhcf4lCrynMdxVwaNVp82PKFL+pqsKfhYPgXNqbLTrbTy2BCZG8SqTiUp97QnSppCqVTT+6woKmyR5Y0JgSiZWiLFi5bIhXtwQVNFw7kBk7jZYjVdCGCCxgvYgCw/YWZQFuzDKe2Gze12yBjjFc7i9ZYtJgjRlCMIbWe3sJMviFQoj0FNoF6ivuiyE0sqyzkaKeTsSHD5EaJClKfAUet4zal1i3LO5rbfUoYl+7SN7QPjdvLfVYIKGt6hya1ohj+y4pWjNJJIClrf+EmAWjuFUiUuaOmXaFYOD/YFQXGCeGF1vnbtJu+orRlFpoBKRyvIEZJELpYRSXSyooQnTNRnoqaRCrqopZGWWMt6lEitFpeYg07QcS6e3dzao0IzKM1IuzQhlrDQ3kopSYeK39VKz1ryelOpLSO1mTtpr6NiHopQ2WW49/YOTqiHD5ZFJ4QqqEUmahxBqlr4pQgOWKkpwhNnUzZjPz/kGskocp1Fo3lId6SCUX2Hb4n8xQk13Pd7702GnPLmnZCpa0IV5ZBOxcGtcE7iRz4uSMD+syKLz1ci4mMn2cF8ek3u9HKcJXxo1PTdXc3whRkDSCZPf9+25n3cG7WkL33CCyG58foH90rkznn4HxX4leqTZw/M+YSEs0oyZeMLMqtzeqUKe4jgYuqFA0yGiK4cniO+YUMiMG833aFIE28tm9ZKCgVhZHB+KMQfOBfQ6Aiz8AvUsdKi8PygYnKS8ZFNHcIHb67U1ldUbz08B4ZOxMB1ABneaHLIxPNfd6r7ED0JfCA6AWw/ZiF31kGRys6G0JYRQZPl6vN18r+nG7XG0bA0blG5pr61x75NkWLBBDk1LL+xegvxpddVn1CjZkaDODiz6Flm9EjEpeZyUh1BIt9o72qWC/6vPrPqL8RdX9/+Pz/OYTPp/0h/Vd3jDTKrufVFBmxLEcmaQOWM2LVJk4HyS1cds7vn+nYW0YyldHd7nbbc+WIB1Bcrubf5K82L+BTpu/5LQsLuWY2/P73tKUzsilr/sZNubv/Y7KWFqog4a35m+GdnS/FI3/162yDmRcD8f5zJiWzoguaA6KvYUT2g8Z2ShlmeMJ5fRBC9aj/22aXmWCMDotQtOzvlHqmRSwz6GUjPTn3r7MolSoWtegY65LA7gDGg15t8v+UJTax2G5vlx29ihVf0SuWV91atIrtzZfd031uSHuyrP7jx4///19ZU1bWiOkg08YWLs6MrmhajOni8nXF6U8jw+UGzrKcs0jR9C76b3PZ6IzcUSc5JxrkIEcI3cXYzgDpN4/SqUXclFPbqb5NpTiyZpdjOV39IeFs0X1OtEoguWfs8ZP7UCWpbxKCa2UgaBKCkubsNt7mkr4jVz4zzVOPL5GWY3Qf2l6zWKpACN/IvnoTThaN74gFLFT5w04tm2yymu46Sgp196UAYOlzfh0AANhv66y0oLmUrJnj8+atF3j2LVN4uQ4KFRENomJ6K4LJ/bNyeFCTa3Zs67lTENHu9XNlqFndPE+l/L3/Wdns7Nw4FI7j4dnh2WGeHbrz1aZyODfXmxmqMgs8z6I2Fc10LOnRo8gSVRFMUbrHKIZy9sH7nHP/7+6Xr+5mR0vNQ1blFXLa2lEO6WRHmMtCpIQyuovVq9Pl+xOL7+Mi3vv7u79b1P+yZq3a+R0yyotWraur3D+FIyzDGoMN2+nrf93fz71337K65rRsd5wuRh9looydERLDbKwoY4xRyshdMWtdb62qqs8yUQOqIiKakehzJz/Z2J/Sv2WqRq5STbU5a8/XIgYImfjVVGrCkPPrwyKQVx0pZpGF5bO6nNjQiUPbDY0Nx1qVk+rCPtpEMV3MdJVEWOAom6OZid4L3bBb4Z6klbPPsSOk3A3bPvdMmsbIVl/Y/K7KshVWga6fsrrYg6iOwL8SgXNKG+rtRyucxrUdU9zMNfjjriuSRvAiJDKLUiy7KGo29S6yR4UcEHIggn/rFQpfU6kRACSjZJmLFYqz7ZZby3Y43lUa0Uu+icL33HvvyU/RR3IUtals+lYVfdUDgq5fqFuCkokUTZHey4MiqTqLtduhsp2bI0khVILkiJGeIjR1MmUzNv+gz7Gs9IftopiJdmqRb5dC6TycTrG1w3RS0ITVS++ZYM97hPuMOhdR51xj1Ln2d9A959x7Dj6vsBThe0rIkUXbSQdFpSQDp5iLfXHa5S4RkBioxMxbqbGiARAEADOEACQajUbjAYkkq+IHBIfN5qyTcRToDDNEAQYAAAAAAhAACMAgCArWB8d2EzgSxNnUcEX1+1qmT83oH0/KXC7IGu+rQRnIEySh/MAOs8Alw4euJELTymZY2lwUK9SquIG7lMAsIXiGtapYXVUjTRBI9b+WIW/rnGJUcyUodAZRNWquvVh5gu+QGwQ1ZlIm54/DeeyR8CqlWivGetsAyrAm4dM31PjZM7I4IoADj6f6VOoInA50hMl1olJ6HcWl6EdoXny4L4ifjFkreJ6WkWFgfjXLxLYjPnRsmwBDT5cp0Ntiexm1w189q7PsreoYH38vQA+NiwlgAX7Pg2wSREucmwaSw9yeZuo56Ygr97sG+rnQmxKBH9GJ1SmlHIDxdG2VvzkSZKd0DWu+ItLwlIWmGEYmOFnFbitp9LWJCeVLYNU3Gn061cu267eH0xg06vrT0T1I59q3gljADIZJuGq7u6TnnKrmtft+rzNoptsxme121kScY5xCtrw6gGWmDvh9zwKYXzxKBGag0xxZ6EYcKCVyWqXvb1A+o/44VoVHJHpEzU9PyRtyf9oFirZ5meHcDI4W/CaMlKNF6KB9r9C9Kcamq5WG6Oh2fFGlbvlDi6WBfkI0u0kC74rMZTZNCxSJK9YxYk1pbnzEkBt/j1ydNMIrUvFtomhLBtzv8cpPFYqvjiaLVD+ET4TeucCk73U+yYoaNQOfAfGEglSwCjkn1/ssFaqEE0haufEhzjjjGu71Uvr5tzQo30ntmwVeE/zNWEv1zP4V/g9HblhIjC84n8KbAvsLjfm6vHd9R35NyxDFXzcHcAGPY4GF730K9tBh2pec16ZJ5tWv9dXSH9YVCC4PLCwSg1KsH5t78p5uEBcp/2TVZ6Qc7xFrahYIJ142wAdmevi9EnQateck5xPtsKOpyrl57pz2E0itkcRzQNJ6vpVnI4G06ZZnoIM28xUiOo/nRiaKNARWlRUc7LHph9sbpjnItreiyZCK/R41ghgIQ+BdtLUVzXmpXF0hGhSWcoQDCUnauOcFLwJsS16me1nkQwFFBZJWzPu/yt16sfUzalerV4gUF+FvLFb6Eto0Fqe0rpe+MPnKrjupZA1NxErAI16RHC4i7v2ex3P1toImBDdzBt5Ax+ZVVFo/OuaPdcyoRr0Dhk2u64VLh7XIY53FhP/WtTwBAoF4HqK6+cZPsHL/u/RZxxPfX1KwmqXyBN/YAnZAttTixlrdQyU5tdHf9gu0Zmgq0yXDwe+n/7162p8DhUi0QJUysQrqhlZozxOTIZEej3OfjBcHQAgMXNSei9HAUPnTN88+WCYCCi28GzRzb/v829fZntdP63e2cRVyebgtCW5l8ShK0bAW77YL168eEsl3O9tOwUWnj6TnoAihvssWlWojLcO7Zz7DELPLke8KhGj0SMod3LHPyj8W09Zu36jieuH1lBAiOWewS4XebadgG4AmJl8bcSkQoLwQ02v41BjXbHtrf5aa5e26gkzJlB7W8T+HwZpXhsM2CjdSvRqsHlGShJWl8CX8mNp0b4eOT1S+uRaNo+8v4tBX121kv2rOLyE+/v/ARaAXwWXFH6/UDjJs6fU4k8ecgKfmzdxT/12e2XuCwSAlK12p+0PosJ7i6/Fr3twv7qHYjxCEhKc8Z/CsCyt8anAp3bM8HO3KAi8trvlCxcSaStug5fTG5e0V2XGgybY6/LW7viqC2J5BBA68lWuMF9i7FYjfKIGtWk5B+Vy9GovNi541ez3yPNrjy+TvOYWd5eJT4FyrPkECL9w9LmMf9fKqM7pVuZrgC78U33t+r4IhNRNUOZs66AYoONt5lx0jhTNkUd6365ych4Am3cZOg5SyrSItNSUq4SwR3AW11WTZvxk8PUbk/b1BxJP6ptAAsgC4AQpAoTPxF5NZp2RENZDVrDt6rzCiMLX37uxVjiSm/qpmsrEFYtkvhLckqW9dk+Mt4kOo1vbfY24X0hucPIudPWXPgMMsMYWHICxlDjDASjopUqS0iBaV+LXPJ4VELobgZX9jk59VATmQ8TfLAnRotgGWjjinj2CfwEIriF85HplDOpAyyZpckQ9dqizs+tjcnVJjPIZBb835SfafSCSXTJ+Dd8TjWR8eeR0Es2JxdbHuoxs/SlATQRuVM6pytAl4E0CVQStDK4eXWuXdYdFaYda0IUy5LHuBtAVnaV5+NtSUpkmyPRtw0+4YeMJ/c0peDcgxGHHi9p81GVuI6e3eXxtEojtTejDCae7LpAMfIeyi8R0HFbiswGTcy2cqQtEZdQAfmXChG6ikuUfVMztniIRve+JscENBepI7NKMkOdih0+hxKxcYonQ2PD8fkdNd/VM/iZKOODWGb3zgigBHaDgyZdYggzo3JGu8YP5Y/qWjJsK6AJwiPcWURKwoUzUBgj8kU0fLHoVsgAbu8LLNrMu+Yzm6D4g9G+86HwJjjAHbq8ak3M7yNyvMOE24DjAA+vqPVw6wqzD2abJqltOkMwZim8D3JW7zXW1Z1ZpIUrP5EtHOnuuAlxNbEPn5wo7XZJ5pOB7DQz7UTGXGb6nIldvOOBzFOjJryVajjLVlqVHG2shAA6n535srP+13oZjopWh7szLXL+yJqy2m7cXRaQywH72ESyafoITSFc8XuatdgP1+9eWPv2JwF7Yf3sMa5Qn4+EfFVCvnILXy4O4Ki2ElepUF+bwGCQWmQOhOuFkQa9jRJbHLrh0cy3nZP+McMNH19NpSnIwqbnryaTa0JoElljhLkKZ+m+DrJNkKIwoqyC9IUY8kkkQx+PN2cUihHuaqJ671qh82MMijrN5BX64IR0luxomDrS0z2as55n0gf/25fNSBo8QeOQrkvEZg76WI/3Dg8XTl9UqW0e3WupzdCme1jiJzP1eBLFOiPlotHEi9fpDSH6PQOZYLaBjfU7GT0ZWoPscWUjGKD6/G4GdCPjS44dP2Yry5dM7YxKqaonZAkMiERMaHdszuYDdzJ7ybR1rvj6CmK53G+mG6KgoN0eOzuD6t8ahlbBXF2fgyXBE3xLSVZhADowjcZRdtYTCpU/qCn5mnggaP9roaoZMD3CpG6aDZRwACffNKXnEvLTnCrvfnRfpFnht5CPueFdjVM+pB7fQ+ygyb6KIRJgtmTgaxmdkKhvT83IHnHtBk561RaXX5WwnQhGSX8ZJGQ8QLa0Bcx+UOOXEo6yJzA8auAIeIlBg5E7VvDwUiOm9BEUEQmfTzK4VhkPDMIkiX6NGVTpxQAwG4G279aADfQHVDzABVp/JbAohZ303ussjC/UEnM9jktOuujDA3wIUqCCu+IZvAPrrkMj7MENWZpWU6upGD6ooQdiEKmv9rZ6YDyKTiSibSkKQsyEZsK2ku6QZvYYZWMU9em9eDdXiUXciG43rZQ8J1Xq54ouG4yi76w9RQLUFct21MkfKWl03BVsR6OpapOWxy9CIG8Q/KjoQ2dy9i/3Qn4bNbtbqhabfDMI71XK7lW3qRRdjCFawfuDE0f3UQ5AXMVK+AaOtnyQcaKaBpcUXA4j0bXkPWk7n82jiUeo1HXi5R3aiW2lPsNWDYktT0GBpSd67mszxaiWcF+lgQOq4IkCRWJaepbqzLwiAgpIMI34WR/F72XIlDN9wGFny9IGyGsEb/Cla4T2W5a1YMp78WifGPI9Po9B3kl2PAZ+GY1v+evPMjK41DOjpNhwg94hoIk0szxtADY3eHVGj0VzpmFv7Z/znP4OuiEQhtDp1inmn5pMLWfRclvMLWBgDKO1Z7k6mUTk/pPabbpPStB3PUy6JVehg3LaaM050jXlzgXXZ3KeRG4K+UIkZAvQoLDSUT+jFLMQyk8QUSdKB0FaT5vlQ9SFZVBXSY1twTRPByTozErmzgx0e+caPU8i2ab5nKCPSN5jNa6uyo9VoR5AakajlP1u5cTED2nEZ1ApF3A0drYy6J10rDECcWIyPOmo2cfXxyPzSIQ+oyBk7ojpRFb+wEsN2Fce4mtM1Q0DA0eIiSTcK9JwZgw4droBIArkpOXA9Li9gx+G3REW/kFb6sHTIxx5URHN8k3vtv7afosOqfIzUsnDXrdCdzfHMbFP+hNQHy8omXjS3pstvy9YQga+Jo6Cs+HP2xPUGO3B4rTYfpEWrCMNds3dMF8/RFFeZxeVfGNzf+PDnzAai0gpCw6gy/owEFNgc6VQ3tnGM8Q+FK6m5etT4cw7EJPTBiCuPq97CbRCL7EhWgfhOJh/RmpOykBPYk1EkAOsLnyiGo24K4l0WCFR9/S34/DXURe7wB6LuUobGnecrZAnvlGkY/QL/vavPFnTZbquHHqYueSC8ncPysUaaSEP9gti2HqEcG1iVXSqG80JuLg5Eqjhi9hnCZ7sGdHyA0LnFY2OWmZjiqmuE4qEk7SspIu1dtCAabE0A4B4oX9BDQ38SYLtRxqJFegViXg9Fd6ROGo2EIDw/54lxuQlZdVOBHr3g+DlKhuSvkbwO1q3Gjc4jZu+DIcfP4GzFpyuUdq4Sx4AAqKgL9hpTEjH095/QgngDrl65pWxanjXIac+zJCNQvolAkwh+rBDGlP9594/IwuhiAewjCv0vCm6r8g87INjaa0FzbxsOHxGYNMgjqJWA2ac96rXnslyNfU0YnbzzZCGI/DDqmF73MUamcooK3uRT7KCJ543QcYe0iXONd449LNyB/IF4uUChIWoF3D1w8VPW9fTAc1P3+Oq0HJ6OdQnu/C6r7nIPZslYfYiNe6F5BERldVjlNktN58kyl5HJSSQFrDbZWytAFFR1Ey07KyPeKi8d2ph/ypcjbZGK0KRK7Tap9wlMSpJTCjZbO0FHalrFXa18wi3yTiDDL71ytQWDEYCDk9rDNZ9UGIYYwzoVnJrlcHz2GaZpaIjzKqvXNlP4ME2h8Pgo400WWILW5cT0okC0M1SK7Z79ybTT6UpgB1KSNcve74gX3Jiw6XNVs9mm6HywfNIWziTPANyPloKddbhpHY5/BPUNHf53m4IKcpODHkMHHNvmoTGVqHoGjYvYg+usR7XW1Rm882H7cZgZPhMLKKZCuuXc+WSuKw3cX1LV7ikKMoQSX8WlQ7v2ZPQqPJEUpsJs6a8xWXpFDytu1ng+X8vF+MlJTRTJstuO/3cUt4HbYv+7sTjM4CPZFmbeX8hgW/1i38RscpRpzMkAp+6HDgp1ySgCVDEFlKra+E8Q+PyEznZGCx8/WWDU4Agz7rj6FXZhO/6QmQAdPg7Od3wflnYQPjsIp1GVO14GgQYUa9D7bO8rcbESLemJXW0q6EnrjcedKV+1Dy64PPbXhUpCulHkxytnHgSn7VLJChlbIdrtiDhkcJ2f76Mx7+xKHDjuRWRQoZlCLvDTkTXBvbTFv5HLSsj99+Uo5LjAHkhs/xMWGTc7Pa1omHV1ZkZFyl1eOs8tc7rh9SNoKJvdhuNDbMuxVw4cBer1XS0dFiKU/rZesM8Bc4e3rJiOyVxj4CDNcx4/hvZdqmcV8lKJnQp7c2srsuuL6/BCrzuc+Sm2NCoW/0aCUEkiMWC32bOHMPWFY5TaDCk1QDmvV9GOk8Eh2j+8CsyLzojdRpyGDvLyhYez7fLGLwJjGF6ToGQsZgGrOb8WhRSmQT7MNq8RCAIgerSBbyN8u55Mi/ymF3bA9lo79glmA2Ac6t7U13QNhHgkKhmbQ/HePSl+ptFQS/Nb9kJi/FSeN+2b4JOcIaX4dSo034jOA/dz/sp4gkESOvxMGneeT9AtwkQg74ppie6AOdvoEA0p6ERfugMQgwLTMNqaJqvsf1F2BVBBkDQhzBJnCOvVleNoHbdqPCnYO5tg2mRy6QxDY6AXcpRbE6zH84O7043yUZNMtTLjxaQ1y4jR0LENwMGNrIgzQXhyDvOlOiU73QKUOdzg37xaN6GEia7Lzxpu4bH94zWp6BJSILQ3PdNv4m2gR1omjE7yQ7E/vsDy8jkUPYIo+pnC+xs42x/HHCQVymLGqLH0h4gXxlTcE7lm1gj6XAMOgnnioiN+OLxyiAHQIc/NFswwOX3HKLMvrTZ0dmZzTxcuB3OOP61/Msi6pMSCDllsp1awxzHt+B/eGb4tBFelmBeXhao6XVS+XkF+gdOkmGU2XK77onTyNgPT0MIiNFFORMYU26W/a/gmAFzbaWvz7ctmjPotFPaCYXJ1GcHpZQtFp7CM2cgGoVOQcXlh2++Z94uH0f8BoS2UdViU4/hcQBXFFDx6CNsXHYCHeBH6DsWAyQOJa62Vwsh5llorKJ5DyRLLtsTBdUADEcws9I8G6eE9T7cjDwlx+g+vi6R6xLmpTRberwK4KbquYvTS+1r9bwPZ0/kVeG/IOvZJ9tojk49ZchpV/S+uWlYaJvbfKS17Mr9Haf8HPJb4iSifhYbcHId6fEGrEdJKtNM6JxnzbC3lqp9Az3sG2j1SNcN6Ecc5l7z57fNUJngkPbnqtYacJtGfw/tVMGryqZFKYiUt3RbRbSZzKKU5txHFPuiujxg4gfNXEnuLEmIb8dbYPDZRsSxabTa4+WXtmotsgWI4ndI6PHbwJjtE1m2ljw3wsO8rUOwvxgaCTgWN/St7iJP6mA+pGVDzjn9K5XI/i2zvqiVt+gSst+eMxpe4QCFB2VOUJgsFd3TBvHgAeR34pZongeXuHKha/Gwo+A8f/0uplxrjMRq6xT3Sz7Otw8L4f9AQkPnpFnYHFKzWpjr2F1c5Ib+vLfNmrnUKq3aWNyh3RZhBlw9bbwUTs4xaog6oVUtVY0sDQldW5Yu9pxJ0fgwwFQs6GcjGk1pekoZwCJ4bqCjF12rdO9DLEgvzLTvDN6nywIvyjNWVFrcr/YBuBnSZNvryEa1wSVvfP8dkAuLNGbtHS116+UMrtWUecPIyzpEzVHYC+PuLa17KAg0ymcpsb5MWabVC7jTXbqbWNqu4HAHN+gXndE2/HbjkGAedJ3DTJMlS0uPTODRnYYDyLBrIX2CfxUNiw/82NPah5gUQvpY/UEHBQTPoRyA9eYA6xayvQb5hw8jsdEZcTMJV8CehpXi9qKgHMbaOPlOnL1nHTqo53PR8RYwIvCwhloVbkRUIPBPHQegLLrbRvH4SiV90g1sZ39KVSHR7sQf6e/pn4R/5hyEujDG7eZAPOwVwDafju3gJT36WwzmW6pMeED2rRQAybcFlDPwxjQqsPvAi5WiH5bqLsCKkovWpI2xphayyKD1jj7in7q0VUrAiVAnP4al9PpyY2Wrk8nDUnoCBFAAdEUcli0n696I9MLxPu47CJ1CCHRkmAAeybj5fHJTReQHQUWFXDu9FHjKZKiT4MGa/Ge/CNNAyrmX/bo6PJe70Uvve2npFPRsthotUW0im7Ug3flk4zuws7o6yypLGi9myRa9Ud/Erbc/xmv9oNyC1MYBBKrAObdO25DfPCfasy5liyNJ/oqn0Bb4pO6fSyK0Xeu4bu0AJiqBzThWM+uSNAlZbHowW6T+1QcM8VJCXxCD5mu4fvuxx+ygwLXL3JL0MkBRIfRSEmL+c6zcz7+7I2o7eGhuBR1CqWdnCfS5CLlKEHW/k0C30psVR9b57dh90plbsP1RubsL21eRsr7MziBIAm1MhKHEc8atli+el1kgpJx4iEGEWNxZSVFhX/OuHn6qfojczjp7xZLuX9LzYDR8q37b4DX64yvCyHtdRW0fjSCB8zurTZrGZLSncNUnGLPQDtQT2oHIj8EF/2eLANeAh6hybIRGFjwv4flXL+08IepjTFsLM+jYKbIW9CX0hpllcDCYlvl0ZUUPCum91x371EvuElRAFiYCraM3fQva3TS5zY0Kp4EHrn9e+pG3XMrAZmS19pgu9p1C+AowoiRvR6OBE1ss90I1OCO5BUw2DZb6BxQlRrAhrMWL2w0WgL0Tj9UrnnHaG8+DfYwT+EN6ANQbgcbXtA6rHAZwSlthoFE7fb3SA+JCG0tGgf3rMM5JA2J74yjj7FaELeYRFWaXrmxkiahIrYXvsflKyyiV4zgabTc9xzdtHaANG2YFdSx6QRoM91omzy9s3+KOlM8mgMtit4rcg3MkRTYn87q9Z6Gijy3NSUwGmO6a+LyTzrpsZEGkzkQgvziOyXnEoPsYNyCzB6Lf2cbtNw0UqhVVAsC9yhQvSmumos4p3To/nKfqx7ypRlnRnHkRl9im4cFGzCqhYfaja9UPAOoqneTSZftPVap05kJ8U3dIPC9YQGmsJCuFZ1Kct1RD2R+QYnn7uWm3wbP50jhCjM02+//hdZEWqK5jPQsDkNiRA8sPSrw+Mmw1c6eH6aOOXFyh84PZgkYlcXry5IiBpEMRSxuhdRSmHPITJBaFRrsV6sbidHVOt+GgoLpzKZsabFR8g2EYLpwgi7DcSfivlvJh984aOnYnCkx4qdzaVmLfpB66qgClXfwygcP8OOs94BUVCyIRo3Ce0q6XBqUQdKEeYLP5ywMzM0PSJBsDhgInbniT+oj+YTgUfq0SnexUkXccoHcJ/U2oPqgALHxoa2tJN4Km1xs7IiRkWp6v4hN8JSSIwtHQn6VzOqBrFAQq5TzhaYKSDYrUHNMmxrs9kCfcdCtiDrtAFG7ujcaM6FbwdVa64mFxITc8NPWYvU66dt5CMQZsZvJNxw9NyPNAgKiEH9RPD1gSUpJfV+v+NoMTxV4qN8sbiL84oRe75HYpvcaCh2C3rWcHkB9OzlF3IDmsKdbro5gF0nst29DjU7gUDqz6SXaXI5ZsYKTfSwnLhx7V0naF5j8V7y23jOxahOgb6u30MZABlHocpcVXE/v6xG950tubd4gkPerRDxP9kGWhuvjjU5NoF2oFoFTINgc3l1XVKbvVlAbCw3u6D68iZjq/5a/q8vWoNBjmglm4h017UnGBlYQiNxk1F2rKjOaN8H7ET7lgWHBkEaGCcOYFwVKXczCu7CEifMBb6CUmVkcnRoPu3tzzpJOqbTX7E/8pf+hlh352zrsPn/dYWLErlBv/LKSrz1FMcaxq2yZGQKX9g0/FRvLHnQcEndKMOLhyhp+SqXwYZNj6WKi5nhMBIc+wPIMwY3Fve5VGMMxcxYtJMMa+RiEQEyeqsz3Ui2WdY1eIun0qXtgAfLamt2lxhQS1qi0eQ1xz6GdYAC/HKPnz5UwbqnEq5wCmnZvbgmL05fJZVxCWPh5GRLUyksm8cHfeHd3RfSBT7gujugE9o1p4JMd7C56N8BCNWfO9jp0WAK9wjK/VjqFALF5EUEIalf/3lskQeQf4iB5wNX1lPtCZnhl69v8l0uDz6qbJRM34xmJ2aBds65O6129K7QOMgavrFI6gMxzagrA/oe+M10NESixpFKuxr5ZfVCyZE3q6Pr9iFxOSMIkdCTBl+DmzqB7H7Wsj6Ha7S5peWPe424qYl9ISuUXC9btj0Amtt7+eufgGTxfUcp2RIRF/4LXIfF91lpZMRDUIyU38FMmSo92OBni1x5acIklEQhYnz1dEm3FZB/9KXyMu2qV65GII1f9+paGKmceC51VvfoBS/7lqdqXaYKi64x7Q9Da/MsyEmpnPHEuQnejMCOnc7PAKhqvzkA21ybmmfb47jz1sxhVpHGlS/OuQC2vcG0YH5EpB0DmUAF4JQ/c5Sh2TwgLrcJ3F7NaikMPHT0FRIZWrkE/HzjSI2dDgZxzRiU02RcQWbEMDKVF23MePNcODyj9sp010cbjZjcsTtqIBoryt4xjXnJzJQZhr0a4+PTtW7MmYDDVIF51KsS2YrQm6UgBZ2uc5wq2c59ClvOMRv1Zk5N/RWMFe6v02BL3uG/VolOYebjkaXEDADdxl9T+0PHsArmsb47nZ3rzOi+xwZ8eSaKcJa63TVYkZe5pKFz6TnqoP7x8z9KSTQFYOdY2hxls2kKTeNm4nvV/3c4KZnZqArQy5TrE12JAIy1kJtnyf4U++Hz0z27T0tXXOIp59istHs20NAGF+6eJWw+jR2rMNPML3kg60phYEe4//XVZ3LfZTYcytSxcR4fY+u2ShcSFUdOYpor4uPM/psco3iQkINEnrGevFt2KIi2y/i8PUrcMLRGZdP++lJycjPZnSohd006aBvX8/xJzct7wGs/ZvOpluNccoBX4omwDBtpTgr6birL/VJKLHEDDbSf7Mw4RFxt1CZUWJBxkqRgFsnam63/Af1WUPVWn6MkaK1dcoRmosrTGajU5zOgLIHHAVOjMpTJFmIMVDA7b50Ic12JJ2B1/IWtNatFY3S7k2I9tfW5i96iB4yhRItb1p47vNMYjji6WWPkHt15X7zgOhvxghqX5plElizwBaT7ZKFXR9JluQGMU5oxSDQKmqqRDZgqgm0OedztxP/T9d3CpIAoiJRaALkbfWDlmi8dCADUiz+1t7kiQp9YNvyhlPvRgob/7PAezJm9sNZ2C3KBk3B+P4FIcZap8oMTkzHe0rzGus5plE0jbe+hdY86aQt6ed5simlimj+ePflZBRooNrMEG6vWsl0qcYo4nZRoXhrCqDo6kZDuotYGm5dN5fkXQFSB2Eflm3geT/FnWfXftQjZEe5BWXl5yW8adsh4kRHksdCaZBteC3Ag0L/AYyXvxdySMA7fc7GrqAeTvKdz0c294M8B5Vvn9xo0Sp6jAfU8jjuQqr4CspM4QwuLIjliA05DYICMi3bsj61gfXQ+6p4JDSlDy8vyWIex1dADV1uVATNHO0zRyKvGC1XisNkN7Z/7thMbFePs5vInztlmlZZxsCbpCaDlDH01ZpkP01taVsEsQqktnrhJkM4y/p7EBgXkyAK6w7laWCAWXqUDMifL9/FqyQ4N3NYFZODhYic4lxZbVXo5ZpeothYZqYN3JC4/njzNBcr00gHixAmOvrVPzpfsya2tVDCg/V5+3pP484Pq+RGRhGwp95ZSypRSkgGCBX4FRQVyajEMsQK4GpT7bsvRkXG71wW5dp9W6dx4Yuxgrh/Yd9S/OahiN95EDeiGPttMG20LUjFsyebYWFGIcXdyQrihKpAt5/Jhg2ZWrp+buksuG1w0LiOGa6tCw+HQA241rIZYFmKzpbYcQWqk5lfH3Xl6DUE68l3fcfmcOtaRRyH+qBKKTo44KXmiGF7jqbnmIB2I3s/r3QBhlvJ08Oi+fZmIN5YiWPpL2IYMucwHO7k7ARtFhvdg6KjFC3dpdtIrsEFdgrk1FAPBOd710hm7DqIMJqtzuvu27FRBIkDxVetKQIlhC7AxLhJJot2g41ObtJAp5L2jBMu62cWy/zu/wMHJQR93pyhfKOTcGrLhWjYtIo7ibFeEas/f8MLwwujRAIcxHi4I5kByE4JdkqUWk9ZtcRGJ+oIKA8vTUzr2/w8hG1kpJAdPbZ5KHWFnEeFpuRc6NejHeOec2Nfn7elD65xlbT2Gt1YZb3y1cjcLwsusz1+oImFCuOg0/gQaf8ImtY8Sckw0M+MuIeVtSOsy8/9fm0O2Od8MZyviSpAPIjU84AvGbYfXzHDyFuyMDwEy1LnL5rZuXDatG3uz7FJ4Of4wJ/Wn96/Lh+u56szZDWOtQo0+T1q5mD/9OiVb45ezRrshNDHE6iYUO/YbMu7cgS+QZImJ69oMta6S54UpikkXMDoAo8rNhiSDa0NywWZDcvnIaG1TxjZv7PQwxEjI6ShJERQTpC9PTJMbrITEork0quatd2hIVPM2MViiSyc7Sf2oifUxwoKtwM7Q5MkT1w/s6QEURMgQISead2sRLBIMrLqn5z0dQHZme7Ki2ahrBhpmUGECE6ChiqHCvlzOBb0ks8gitZIuFB2lpR2YnIUZhhiCCBqolQ3w0N0CG3kaAPA3oIlhWUZprW+kupYzcq6Jj3NEdOiQQK5Tr57KWTu9FPPgLqHQt6HwQkf5Pe4HgNSL69762/2/tXjAegxGvCKuxO4HCa4o6nJsYYMc2WWysB2Jk4DSTQznL7xEUjpAZsxuxrUoE0g8ddudHdZ3ygmCbrjWVdgDr4IuOrfVeqDZ+0qXhHLpx0ew8EK+otRcqCYtZRd80VHvxiiN3Bq2cd2Y64WQpfzeqFfaDOHfyRiVXb3NGsaDb4SC+3WtGTkCu7dXdVP3CP3sQk6K7k7+uV/c7e+ziZqD/GY7Ije5Hj2ro3cbQ/xGDRxWD3eenfdb3XItFZdqm+a+72uyTDnw7JEyQ50ar8NT3gcziDnR//gCm/8da0HEcn8Qwoy/yhWmpCdQVM38DJttNNHLtZ/nYM1x1nGuxovcS3+76/p2iX+9gySNKZWnIDvUWgNiY7wVRg5GGOOMHSERZC/zluhw4Wtt6rpp79QrdWtq69Eu1SbznCe8nPE4V/LRa09rTbuaK7suHhfepx/jxeT2d9K4kifyQE4HIztW2MFhEYtYjFjEpr2w1cqZEoU5OSkjlFBKKTP6YqUThsvMl0amN+aAwVd0g1nMOafODshJQEpCmoSQptvuOd6SZGcISEYpJIch7jzdw/8Nk5F+vbkx44RwAZ1OhB7DC/d2L2wMxVtQQBJzsezkhmc3vsdvhSua1aW1RSFPjdZvV+ajFb6JCs4kBT6aU/JRT7/iRxn/Y3wpP0buOda0JuqqQZqeFUajXZpFHQfK3DmJAuBhAVjwGkOFOt3xUEghz22ZwQxmEGYQJsDeVM18olQK42bNqhVDhrNyOl7W0xozMPss8wzCm33DV7mgmqnRrBlWjK22AAAWdFZQIYUcFLjt0uA5wUizN7fgGxExVrK+VLtuSsbPSsOaeTfHx/t9qT6oXhtnJCCKaxSrIIp/iFohKkvFYUatQlibBbGuCotfY/xYa3wMexr6/gUzmMERm1kmZ7a9PqObC0E8J9fv4XXxrXHJFrrYLwPKlz22NzfLj3M+fh5fTeFTJKtOBxeIuVGmSBCNMKLICIPMfI5dUteP7qauiAbCYO59ckssPAfDZf8V9Ed7b+/9yPveRILxayQzJPaqy365y8cFuv8R0h1Rcy87yP83+t5F6rtLLsUwPKcp+aOAI8iiBXWbulQTPTyM0juf/7P/1P/V/ufvrXcGxRl//gdJcdddoGtG8BkjxmdMmOszBkzrYF/l9tnmKfYxWU1tT2GUV3WhlKoYNQjpYy5nywgvRyhXV0a5gg+bOz7k6mev7MGvz5armdYwBhTe56T03Ynh5o7jovdEZhf0Vy1WSuj/Hh1nzp+/sVrslN9PO2F25V9ngs2ceAxygXNznP1/WkiGvjvFCmujq6JrtSjlrDF/GCO7hA6rlcJy6RIDV1lfDVHrSPGYiKLCxr8QVpbMvzw9HsOc2xS+WWYQo8QSjEQ7Ez8DJ5hElPPKk7GJnVsWjIfHb2RcD09z7SS0X/baY2C1WqRMQV91XR3+1nS+LUEM44yEYLuFp6NjM6DMzNzTUUTOWeTve/JWKY1Qp58DCCmkEYom85yeSEGXg43N5nopXG7HY0CBx2PIkZUVRKvJYQiOHDJGIA3oBKB5W+KoKLfzlWbZckUJqJg5wKo7d+nJQXFQj9efnZnZuT5l99TmrRnQxG0CMQm0RC0DQkfb2bmhJXQ1QzOzmqvUxhkO1l3Xg3Th2oSEUHgDi3G8xXWPfAQCyRrjbXY2xOz/0nwPYs2Np8CCOmC1ZFQarRyVtkTj0hoZrXqCDBRW2tIJMWbE4MoxFUJotKUZranVSG22XoolrRvNxmZjzf6gbeLTAurGl0WjSpbcFDf2CQubwGGfuzFvQ0m+pS3hVDvD2ihuNNWlM+oJTx9N8eWNhnHteELosPvfZd0RE4bqQgBMnhYzGEIFW3xgxToeI8SXLWIFM0YHQMBCVsjjaTHr8wAIR+ggh4EhHmGDGojJaneuGdFBB2kEkyOCAAISbqiREGGmnHM2vzk/e8gd1Fk92dUU9rmMVVDhZpxzsSpsO5ZT8MspwC/Wiaa8sdnaJ27sZMPBY6MJ8GoAAjCzfaysosi5AA+9EoxIxs94amamzpEhCY5a3cOlWbF3I/ucnOZ+L2f9SN35ecr6xrqyencN37ItlmJQs0+2KwZ/drQ+IGIGHZKuqLDe247/T8HY1tN3WCibweCzFtigniaSPrVIcffHuvpz9n/WL7ZyD6zo+zCD7kC8g6D+QU4X1M3SJqtjZS/BEmLiFaIL+D8oyRKJ0Hzp/LnpW0ZTKruaoWGxOCEazqjeJNaIrjijDGMVZzRTnJF81t4d93+OYf9zzyQGSE4so1XjeOjWA9uCTLkN2dG5LTtfigg2dOJE/epcmWGIOqEXBgbWI+wU4RXGwlr4KW7QymOBrv8oVp6V2gF9eaWWcoOF/3Z1rxtvpmcsmqmDgqILe4E3296dfoQhKMMBjJunp15zwBLgshUUWCkWq83ETltxwLIhRIRednVkAW9Ojb63C9KxsaNBJXFG/X8yCLUf2Y2QZ8rZk2NOLGwWHf79S4NNoc5CoIS+tDa2osEMchN3mJLNuN+cNuU6ncJas9RMSpVhcyZVrQpKeaGUUsqoaZrb6iewmgFqaCk09HaKrEOok8MdsBDKAtCoVNK9/ec/V+lfrbIqfRjN6M+8/IjNrDU1oFaP+DdOmvkrXjkrvHSoyrt80P+g+bNqTfpcDZFz1oy0kYNtrZI4l3G21lajADyQoVJfUlaGq7ODg3s0AZSMuF6FlZIBS8GNJUVMnLqbTkoHFZOKmLLiuIk/WCSLGfE2fMVv0JsLm9ipRskrwLfnMzUF2HBVYn2Z2av3QJv27efuDtjr17szUsTv6zFfvy+I2m6HMKIggtxEoKxx7zO+mDnoUMy3Hz8Kn///efvv5/j/31zveOfH8CdkuEN2twm6ujtft6OTucdNuf3Wn646/tKB4oo3YWGyokQFipSkpChISE+KipyUORIT5osXqCcvtFzB0mSFiYqSFChRkp4gOSkq48WRFTFfhOniixG8gIHywVMXJyctzhTJUAEDpoNgP/ZBFznXDi+dfD1IiloA5Gnt7g67m9293b35u93dvdu9vbuB/HhPKQvehtyPDwj9eZF5ZRtpFw+H0aPfyEFp48ztfGGED0YIobxRwvi43d/1/wthEpgkXhjhb83XIzeEjyM3pIiRV3eE+b1IBuC9PriymrZstyzFKks2hyNf93ucy5/LWazXQ7T8+Obm45AwR71MZzsPOkD3eu8vy95o52OHMFgJKDSBvrfaudtHdLz7dsTFgwYSm/dr5K+WzpXA1OHocIDOyEXyao4CKkzbG42ukyDqINEzv/fee4+6fjB9zEGPqWOheyh0+JfHXmmE8cg0dVFj1n7ee/xemO4xv5gC+gT1oOges9PG3NtC5krHRpA4VTUQ1lVckSSaxnWSdTbST/5vSxl/EKDgS/QdG5Hmsmjk5vBjvJGLkotcEqEaocmtmu6+7JpT56KX9DXIyJvswc+Ucs1uJqu/1MyrK1WmstisccWqFEvtxsSBW9gwUugnkTi3mETGKGOMErsydnczMzN093jdeaP0JnGUV2r1jd3fzUo6GLpsISgxkIC46JPI6BEkRo17jbMOq5gnNrs51dzwwuZMyhoNqCbImxNKcuSzHjEZy24CBMm8ueZ64JBNIOgqZr9azWy16q2p7s/pc+6xEieicZulMJiXKWWWkKZltXBujs7Tp3DGeKWUcYPzzpQq9SOmoCoVXVjEuEhTWcQwTH5KcvFmlWgj6jTKRzO3CZzZgKLsjLKXT4hqwjNRTd6MqBXHNkhA1Aw1ykZJ7uVr96fGuSDno96MviqttE55gq64wyfmI2OsLtmxwYOjiajTJ8qPShefkWBz/OMGm0bf+ib+ZAihpEJSCDYlUX+E3Pv2W538T0Tw5FHvjbqmw97v1LmnoKkG+TeuogoIxHTQzGwtDIP/Gcd4ezEt9TMrvFq9Pe9dQrJprzF0alicywfN9prhWiur4nhSrNfFH5d3qONByUy9BistIruXKumUck4YUXPSe0cHLdUZ95hIRs/ql/mdY67ezf0HeOeJga36GuOVGg8LdEWU1CAanTxBrFOpKyLE4UMx3s6pLxnVEuB6THxAiY7W7o4GpqjnwuScJOfQC8ou5/wyQ4B2t3sn+dDtHTusc2fXgvK3C79j7oDtG33sh/iEHTzTkCgq4e4X9Ovchw5KOSxIGtVtlumc4cv+aZIJ/avhEq8/aAAp88EiEm9gqwJf97I/Ccr81MkuKLKLI7+0BzwNR/USkYDqkBIkRZkPHdJuk1QA4pJmLrVViX67MPH186+JJoSQ7QCGMR3PQRMDGxKa0XCFSxEVR8OVp8g9rB8FdHI/T98IEnkE+nygKD6Cq0RlrM6wrcOAcExmdEyd7B8rPBJ5txU673/NRPCft28/LGzvtjv8n8xKkpLSQ9gY9vEZYpiEN3rMYpbqbiIFULrU/aG0XmfniF6+H0DFDSmx9+/Q6wH4VelkdqsCYSrz/3inZEFyrNTNWRt6gDZ9DkqR9C/DuFtA6L44C7Tkursv7fnmjmu1ffTFnKYgde/nfU5/D50LHdzxUPke18mzW86702GROcreiS3Vf3K+74skKK0hVhKN5SoS1BwogYFAq4IGQGA1g0JKSYElC/366oxCCFEqJppIwZAwJik0CbQ+4UTnU2jhKw0HRjhsz3Kmi8oA8YxQxMREwy/1RI78TQp2L/iprqlmjGtC+N7Sm5aFnULl7/+6z3chnth2XARbmaEY4w+3KQAk3ovcT1DO8syQGYdewqsLvrlQ8cUUuAQm2hDxC5n6wmjaAMUE2wP7xcYlQKkhC8uTCFTYoDs7OHh4cvQYIasY19rKufMStQ69gtaMNWtTOdDqEyksqhYLg4GdR6yo0owqCBqtCUesqJoqycTQQkYNVF6YRtGqMmyamYCF6ZMRQ0ZqSKwA/cEhv8iaFmzF5C9JzHm9m/G+O7tnUXwUVvwTE1CGKp7ApCQYRB4cwfpIUyySSoqswgmnGSuUXMRFKRFMG3xRwoDAwBDBrDITM5SkzFOTbAqsThuAshuhnCiSTIgM4aejMDKKOknxBJPTk2WilYvKAigaGO05VamV1pDqQcqKElAtg1I5fWGSqpoNu7ODg4enarFWqGpqhWVp5dw5g1tDRyershKjhYpTpbLCpMzMUGWIlAhWvtEqk2U9CO2Joyi/sZIU1pMoTV3oFS9e0yXKs1I4yvySdasGNCBV/WWB3/fBxjslN6+w7/bWaiOsbT0swiMGj7/MBW12YoLwNmdxVQ8eDSoxeClYiyPMiX5btojVildRBKwRhxnkveQg5L+wrLb0RwAjiek5adI8gU5klJB11pD1eE82ADHBJCqBy6wYDspzAp4cPRLKq0dFRjp1wQOsZlQmgXmHqHeEMDtQKye5Gr9gNY5oAqsic3KDVL0B5SJWgAKtpmy9/8TNaFCZKFp6ojSf2PpI1CoaFmGa5JQUCyoos8KZabVoQqCCUlrVGRaNtU4+0FTWJAI69UBmpXXJMgOFCCiAwvoZipGkTC8BhoZemoQjMoTEyCWwspsZocvPb0RaQ5KUhOgaKgx0skwMAW4eazgKQ+EmLrDwUdMLghgKP2c1H7GTuVHvbl4Z60PnNyx2oo3DhWN8Yt/HzTqx7EJyKJEKIlZYILETVBCUOKqD6NQW7gMeeJ2fZfFOY5z+n4BGO4AUSzz6IdYmKmudk2lqPZQxQoKny8GqvLKoa8yVLBA8iiedCSxOy5dcQUUXs4jJlLCsTHMd763utHi4KKfnPpfbercffJ6xqzy5LoG++VgdEfMKl+WAIvICxSpLsW/AbvCZ/+BzSzwoKfKJ8VWXYXwix8O8TCbnwww+8kpW50TfzZR1SGjAyzvA+PBcePyC/LGgAubJsANMkweDc98PRIZ5V4fHYWDLup5Cj1ABB6wsZgCxhMev/Z8TQhx1vq3wnDzQgW7SpO+6u6g6eZaj1W1i4/l12TBXm5EMY9qtjSzbYC2V/9nY/0YfDOvCfGtr2Ocmu33IDUAFBo5P0oMnWcK8xEKO0uDwrh2TCBAq6h4shBsNUrD8D03nnSOgY8ADli7HSeY02aX9gtF7EMl+9n+UcF65IrXsQgr9OX+08pJRozcNeVCVBlU09YNytFK+wiTfu7Hy1Wr12nMQ4+grZhv2FNas1jhjk8xeVbH30F8QfOj0SvzhtStxxcWm2LSSkWv1LGNX16ZeSV3NpdZjqLfmElHDUaIyry2gkehBCgV07BcAAfCFPFgBCFQAhssQUWzgYxSBLbxoQhQYYWSx4kWOqRftWkSOIjFTxB86AEGOJGZmuCevQ9kTlOmeLKLm6khK8haOOANezZbEkm1ADDdyg7Uhhw8PKvjYjAp9BcEyzfHGIX3FFyS6wQWDaGKq7CAJJT6w4nzmrmANzwUEg+GFDjbT3LC6mG06sCF7Z1zoMh5oLkZz7wwDZi6Lc2e6dXdvGccTM3LdbpTKK85/Dm/kIOwMyzYeLyhpjD4fI4Yrn+zlahsaUiKhnsBgWBQZ0RAThg+SHUKamRIYqqhBkRFRkZNSEtJRD0uKfI4sx8MOFCdNjJY4fWnysXfobTEiiCcwLxjCyRYf60qGmrtXibo6QSLNZyTRqQQyCKBzjE11YXm87+bxqIplVf/P9u/jx9ycK6AwqKSN+qwSkQAAAAQNs2MAIBSMB0QSiaJHuvgBpEXOTdlnEzVOMk4ZBIwBAgYAAAAABAgAAABEGweSJ1tKNnekFGR3bGE5LjGUNg/VZYU34L+cJCYELnIiwMdaGLpMMnphXLnWS4BoxqfbHyXGWru3EiV9oWhBBttP97bcrpnGwyhPUunLet4BGQ6v52irAmUN/1GzSXIuYDLTYTFwsDcxBuCdgGmJ5x5n7fch9IDP5BeMrgiZueJFivTOhGVH7Mk6GAaF4rUr339gA8eez+dPr+Bjzw8f2lq6pDFC7vhA2tJO2MSigNLmgEztM7vEr5A7V0OOJAKUsigC8spoKjmhU7cu3w4SUjCAqEOF0sMbCPXBDKhXv8Y8Qs7UFuStVGgtSCoYFZFofP3tzxk/pbUqVDkTGrl50xJoqrZjK6bU8yiyQgKnpJXamAV3D9cMzK6YftmZVLHAO2KMjOb2SzwGhUqBEUIY1kAzUXsmh13hjBz6gIX88KPHig2hEGgyZXdLa6VTcsmElJQMXCVpGUyNuSc3Qm7Jr8euYRTyp74LMZtLzYHJnm7T84gLHcMg9bTetL2fXL2hzDobuyM1rlIUEDVLFOrgFvh/FFKAyuzz73B2pVPmd0dwgZ4AL1JKFgpDUNoiz/Nsbzu4RMBOMbgIi6P8iQMhpgGiMhSe4lw9YUUwR0gcMa5rTWU8UonLg1RLPdkJMRH2Jn7nEGxTmImf5WF2Uk7razFnmxNcguDXuevSq3iNYh/4AkCZb6cmiBYEdhD2o7+WBgYCoGYQ3OA2cGS6bQRiNAgIoft4YwCojtjhOsdBlDAoW85EVxB5HzRSsCKsNQgc6TGLgiRGis9zG8Ws1XtkqZkEOVU3qT63kN7NFFmZW34t9dehcjC1H0xg9kCp+1Y3TZR2q7bfkAlZq+6qid6aX9595unK+3kI95mneMOFCdVyV7hw1eeBaDO5ps1Vozo+BnJvR6mugouWdAwjx0G8JkVHLjKDLwt+9A6UmKPf5WH/2eUQ44sYLtGYjzutZ6Ka/5XySkCFzL6TMCUMFaeCHdCdqPDfgVzu5enozR70jZSnBB680BGBN7qpGlVp+ilTZyMHTDdRI4/srNM96ChCOGEyXSFwH7Gf0WCLaVzCZMmktsQ1VKSDOk/HG9zEbCg/JQCyHBhdg7sWVNhaB6uboBZqPIKXoy120WROU4gNjg1GLRslfpGLkDI+IdUv4Aaa0JPPPjCtfUzbnAAKZeI5k06T0zsMAhMdqcYCxr5xMjstrL/7HAUENO60DxdYZxsTqLgILCSFkxKYkBvlyAbF5KeOO16hKtVnBnnjASiCMCITFxyYCQ0W0I8ogPbPWkJ+0zmbVk1iPJj0GJ6gSBZeEEUBeadEYEYXLuMXV8a39ut/rqqh86csGqa8nkiLAw6WcMxWjd1WZkcwyDfYhuFvNOxvCFeUnCA5OCJ+YZxB8KjmBVrkM0HifpizaP7W6Q2hL0segOzJlMAkw5M6uQcwvC2ap+xYpVvMwWgPV9ENhYSMuV68wwb7zoo4kqcm50uFlmrrUZVtR5E6xqs7hp1/l4hCXCCcL3WX8fgk05Upk3AfRP5EbIbsBilMBFITHMbxrinBPwkWWKRiAaliH+6AiU+2SBtRYOSXSv5cQkVHawByqBeUjsBZAkhVHgta3LGxoqZhTn3Q4EY0kQjaUWkm8/P2sgjiYYV5SSG6z4HdmedsLgbOEQRhuCkNp3wDESqCYK3bUemG/Qgg0C9XOUARlxZAZeyIqzgLrhuY+4rQ5HnA2AmCHEfSR6lsuBiZBwy33rxToP4H4Fj300apKvqtg5aeMbDfy3ivrplyHMzgDbk8ssmgK+/AsAe/lCgiFEBFlCxJdw49DCRTkytKUZuTW0IAkSTuwKwOgSARknhDJFWc6S64vGVccSj0h5Lw39h/5fd2Q7e8pY9rngC06FmNc+STg98J3TGqguDXxtiLAwyp5Inox4Nx4Lz6/NnmPxoR0F/YueJnJ+BdnQWiPwkp62f4XbYYGTy+cub/0cXxPwxCa+gjoShoxFfYb7RD3nKEtUAfCRB0RpfKfXzPm4Lx1HHjKQVGFVvLvfaw2qabmv+bOprPWMl5QegCP8RA4MAZG8351KZjcvmeioxOjVDVs2yTh1V98QjmhBMV6ILBvZdvebl4+/VBuwJdbHdxrWmlViaOid6sutiusAfI9/HmCXGJ9u8IyiqAzoRG8Xnf61uOpZoT15sCehX0olvStIxHle2xRGjxCqwaUSucggGHUae4d5LewIc5JxNYGCPiJx1uR+2xGybomB3jG/Ql4lwnGgBgMOgB7xbFYPIc+KCHiAkK9pjpEdqIuOxhz/L0YGsW+MIzgwcnGoqmXe9TJpzfD9H4BTaJHhTwms+4Npx9xkjzLLbsNStMGelY6xz4UGUv2ynX/WYR0FsRvyl10lCxVHKG9qQWdgaBD9Wwq8cIrPSRGFPQZ7idJUsLOCcGm+aiK9Ome6sNXv4gsN844OU29vMmLYgW+XfLXpL6i4vNOLKrs4CvnAXqu2a3+1t0qmiG+ffvW4kqU8DcGKJ9NDQS9H9AvhccEiSoDcK7VOcViT3hJJQv6an3oqpLFGzIWp6U0cCMl/z4ovfM8bu5KjI6yns+7+4uoGs6kBsxnAq56XS5MQRoQaO1oVieX32gvoWGUJxSwMln2i5aa3jTE11GIcn+cA/PwoqVDqC+IgEK8Qvx68O+Jn63R16TCXi979oDimvgnXGUnA2sXfoeZae7PT+WEztkhfnOP41lpdOHO3E7TwrQqSaeFv2jrkYgVpMSSGzq1vrQQDhE45p4ylo/3AxA2kt/e1c1F1Se9LY3Rt5MxTugC9yB2BZTvxQtNcDQ6paD0K6IvfBfKGT043PsbTBMfDS0aQQ7Od4h5fEuFZy51LkzcxgG8yLY2+lvU9bV2x04bza6mlQgyveEBHQPSgKNJhE78jlbVjq/fOgqCKLJy3Q8qjbd75wFWAnygeCgohOjjer+m2ylYw/iJsbI2Q2WF42HIXPtxqh/8zms9LT81ntBxFeIJoBRANKaA6ZoKCOFAuKR+DbYQIk1lFk+p3v9oHCioNo2WmwRsm5j9G3Uxo2AgoRoJNaC2TEGxqs53HtFtvRJy+6287NwH9kq1AyQpuDT89yq86djlLYVfvawV7i28YEjamq8FuQEWfhPneFDjo3qFJrHT8Hbf6D+sNht4kcDcGz8hW2f7RI3lbdWwHitsCL1ialcdweGjfUnGEe6gUMVL2PSCVIxSPWk1wuQ7VBgZqcGR6cpFE96fUqoRdL0EIFaFveuCM6+x4TonrxJKjzpnhdOSZU8iYZ6cMKmqnoOKMVMGU8ENFRYjdT5lEoqZbZubW+wZWb9CHxQON14A0uACgl95Ct8mzITHWArmFgMe/a+NvxCjlBdX5ta09tbVP5tZG/uUI6b+mccrLAPTGIbxXcgd/UO/dwJgzWqnljJXJnVBFYCyOS8pa9EkgGfprFZiD6ZvhMmSQKX+5x41U86acD1O6ul+YI4eDTgLfQkIGExtPegTMzxWhA4sqp7I/cz+qnQgA1nq6HzR1uZ1hZNebWHLQ2CIO4tn2DQlfM9Ie1HFgGKsv7VVgEGx69bxif32DbAfIBbTN/dep36MkbgOapYPPYk4z7+MdmooSOTZaD/ztdpfmqvo/zSA8milIDe+4Aow4elp1+EJsFoOtFsaF6gclfRdzPWi6k+c+gTm1s8/I/iLDuk4Uo3aiFKOkufqiRskRE/SgNbXblnob371NLRdm7zdGYGZ8HkmVHTIdUpHeaOllL53RROA4Yc2wvQXyBb3tfLUq/IHJUwsKY54Ll0O2drLVKm5IjdzcGgtYk5TIuobLrutre+lcSysialOtInJTdKvid6LUL47LZhUEq7mJXzmGqcxlL+jGrVmzl66pmFwQ8xhmIF4BsYztXCXAhyPsTEeOIJw+B0qtD96z8mpA11vg1Wz/5cMTk48AOi/QzH6Kltx+SxHSFYk9dGOZO/1kiUxU3MWMkyTWgNFO5kz3k0eFcFyuwLi6r8PuITSWIKoOvoLcrLxyI8MGiajncJPzGsD9cg4GmowiaVZJXvsJxnOpDGExPE6E1R/JhY6APcbcb6mhXi8Yik81okhjrAUqlZBzlJrZ0mtVIrnCpYazA08bJVd38GQCyIJk242CvXYYwDZPNDA03C4Qjwj1lPf6VqH1QkAbF34nYAGPRpnpIzI1l+IKbhk5M0s8zq7H53rzAtM2JY4AYLokMPOLwNAtteQjEc0vhbeYRbWlbYdGHKnpZ84DR6S1DQc1/Eiwil11mchslXjSsHSk0PTgvHlGHBhRKKP1O0T+Q0ENP32KW4zg1d8qcE/J02CAeY9uY+miFbkV035Cw7CSmAH1DXvVkqKkpkr2yWqWc8wOAYWXfbCgnVrLXTQwqP+TsSWEIGAK5IYCdCj8J4NaxalQ8ZFy65lhIN/WJ7O/MP0BSHz9QhhjPGk7UVJXLpHUvjxPVpMdUurlAJTEiP2JV9lOgGL58Gi37BDk8Jq7Iy1S8Z4woC2ZRW/+wznVXNgWu2Wtd6FUTxpBsGuxvhiGq6laC+TcUEo5WaYPfT5aYEaEkPeyoVilmvfwuRvZWpy9/7HrJwzJQkhTKQ5E2gSXPMF6MbO0ro6jwkA3ZRZRD6Sxyr6PbxakQWRMg+CjZUrm745ypic+6limDaGNXwHBhjm5CJo8CclOh81SDIJhLsAsTghpJmyF5Ea6m3CcZ4+pb6l3Xk6LaW16dHNZuVaQX83XOVxmndKjasBkULSdGwZ2OB9OLJ20K/USKoCs/5LjQaZ91AJuIZRrbo95tPEDGMPfgmwny0CwF20iFR6+ik5upg2g1+YrdMmjF83NlXKvJLxQPOFFldRgjlbY/M22zi18wvjOwflgEOQdw5BluuO56n3kp9s8+M0qBYsSTNb05qWCEYrlrdHdLScsoSg7IA4JKG/rNw6Fvd/2oCIfx+neJJKZ9uTUlWjOPFfSdIUq4f+AFyxK2YT9XE/icUGVi4tiK41pSIiaXbYfgPL61l2943ytQ/y+u5fT/xWu9TwMSxz8pQQykl+LhDnrysBMdXYQckZDPsPOYgX4btDGNPJtJH1Nt5kM0qSjzfHVXgP9NeUkjGnS5VaWzW+BeDIz4MYlCUh15YlX0tyQoMAIRU9TrRfsg6/6l7J+QWdfovViqpz6Id3OngtgDPxRieGQX62k9s5CCAzBLduSQddlFiER5nApZPO0uwacJ9mlhhA5IN1KrDubAqkNZSa04QFVnMCJcSot6uIj8KAHbM0ldIfXYJ9vL6I3YlZetFIKrIU2ZS3rPsB3gk8xYHzQLAnI6z8JhPrIHk/BJ4Bcft2xkvBlpUnsgSmnwniKekshrGigy4AvONXF3cXzGhPDv4PaWbp4t6Wzh8zcEQu7hXc9izMplhzKsAb/Y3M92zo56/GQFGgxIYEwgRBrDGZCMKStYyi0eKGvUHo9GYBl2X6yP3dUCSCUSYUBgAnMdgVoZDCGRU2OorBIa1M4XjaUX8yjiYkGACwYCBCAkmEAwYQJFgAsGAMaoSjtSBTptsWAtT7YOFYJUuiCmDhONCMpLiJDhFUWVvtGPTDqYFH5FP7tDJ0fceQfDLVHmy1vulCQfwotCRYUJe0RAeP6l1LKrWrlASRXADvEkkp8ThLA6FFeXqm8b48BQGrdwjZIvoAE0ZMFqU7A++auVacHTfk3eMPDiwbbDP7ef8db9y38EAWBuoPxgs/YZo90UG9fn397RoritBbPhv0JeYfbWoQXefK40iq6B98P9Y4y/BgAgRYTsTwM3pfWnIlgzzFQtRDjf9LARAonDlhBh3/4+HijfYESwYOBkxbHoQd9+nw3wCuzwQoXjgpzf7ibBRyYH/jOHc8Mu8QK7SKwOvEREXNbhC6WWOzPHJ7bXcZYtMvQnvUkGa3zawXTf9LGt9oiWKfc1WngbZrtI68xAUhCzuPbLBQV/fohBwF98j+QudhiRgejFGWjfIxIhrI6ivALBTszXAw89WL/9CkHM9Hy1SDpiKP0GACt3L/eKKkgvnaCEVSpAwcnMc8UohUAgggjdVkec7THKLCIhMHHosoZ5r8pGOeCibcbRKOrUyEoRUeCEuKfzfF/n6j060JvDETOQy/ASivWa/hTcNSPyUEG22Cm9yyEH8plaA8kDaFa3+QhGQ7mZuHALLtwEFec/ujpWU5OcWLpRYhp/IOIr2fMvQdfYHCiu8KmNxJod8ROHdoiz8/CJRx0jNoa0rM8QB5shIAdSdETOgjLMIPFswFnJsEzACVz6TpbS5u854JFGFsvJvqq3nGt3GvcMOqfVP0ZwG9fAE/GCuB7W/He7HhHCZd022Svwrm3ykfOkgsF+yUHN91S1Q0WfONXt6CvJbsl1AG46xL0L6z2hvzAH8ctne/SUSFzLCEBXV7GTskkNv3bRMtmSTBse5EZC8rgP9eM3dQqj9QVdOifr1wxD99Mqy6YMApldB5jp/3xgZLj/4ppz396PX8MEjP0VaG9i+mEEEOG22L4+pgRuzmA6Cans9Q3+YRDcJjPPwXLXGFvxwTuAmADfiDQVh2iTKosnqh2uukOS3hXHlYGi/hDt5LqRPlrjeJ4ofFhSNQamDOQc5SXpqSiFp7inuzMzhEobuK676SREaQ73b8GlZlSA5l/eMHPuok55mRjOTP9G7Twp4/uK79Pg4lk05ITbX5n65bCZf+n/+acR7xXlJDXG8AwoVlySPNZ1aw6WdP/r1/o9rN5ONWRtEW0DH6pkDpddgV9Oo+JEqQ2Cv4xMTyAnOluKuEjKZmDA++MEWVySu8L8OwmypEgjwpSNoIIGth8RgOKnPG4Y30xAlD8kILKqFbmeZQiuRR1HMC0SZSVBPUafHrLVm5zEE/CbgdQXm0JVRj35qCgCl9sSQdfM+wo1QrgoS3vRaO+DPQ0kr3sADojH9hNt1M87AWpkKa8Q3YXdwbo2YxnapWaoEuOel4BznpBh6pWVU2ZzrhjmO0b/BRPQsUJpDF7PSSRE5P4EM0z2y4wOrEf1rNeDALYWJMVRdkKU5SXzLZ34pIAH4UMfLn3luQMRnU0AsCquy9FmiWcVtuMfmjZpvgCKB2ObHHoizhPfwcaxBMA9wCsBeKBCxMBN8QF/qiun3+EBLguXHIk72YEQ6RAlK4XExwUgTqNgJG4c1ffGcL6wsd+LolbkLrbYeUY6LZ+XJRWykR2xiRQgio3FLkGPFxbN3kWyYn5etx0I2n1I+PydimYdTTRlRgikO+HxriejBrUWN0C8K6lVRIduDh0pGURQGOsiM8QEgxjTfQmeL2LlNFI2aapRTRzRGxUAnuq5jqSp4cszM0af1DL4npyCghpOAjCjLnt1w2/mcwJ2mz26MnxGNT8+ycaibxuYH3twH7WTnM4NHOoY4PqNPqelXJfwEtA17JYvOZYtsA/TUAsyN9vLSauyKjK0KAVkgpB92ctXSlu88JrAcQSW9FA6cSZI7ZqX/YeDROm34zbuS2AHF4g3uBVIlooM+IEn7+IjlmC5twVK0xXXW4GlTmZy3Y6M/58MzXzBjIi1EPvOntOuUi8ZECzUMAzKd8H35svaF+9u8X4wuKePleaFlUFVnm6GY74kWqrkZgFanzjwG3d2niP9XrWDlEhRVzAFC3C2aDleWPluYmL4qpA5WK3Si9QOG46GV/gAnZJk3ZAMSMMYsQxs63heQvCmLjB8VOz9H2DyevaMij2QdjWgIu2dYQcgu2qgK3SSi4qX8qiFnQC1xgxprFmB7Cxz5Yw4GbFA8RltQQM0woHxVzcXz6AGVxSkI7XUXTdwNWXlwhvw8YT90unOuH5T2e3Rz7Ozver4Lptv8UrE/w7At3D723MYxrXGNIALv+DYVIMCHM0SMK1UVcwt06HDCCdJ0Fx1SGT4oiu2Jgm693zvP3tdP+KCqEM8u3opSR1x8vpSa5Z6tTO4IwT+n4+Xa9aMYaHFM0Q4l5z9nrYhuxzbuECnUpy/fU7eT/mzpFD5hVQiCTrBqtSWRD+qZCSmqloWAucR5f6GAgLs0HrZ4x+MlNSy+SBT6sDIakAm2o/8zdl8dtB1bGFVeC+CkH6HjNPVw1ylEfT5l5DS/puiLmrqibofecuyEaIH2b+ZAYEpi4dxO95ZModFRrwJUkYkhuC7RVYKx+I7oKgsZZRsxN9J+WVa4nYz8+WQt5pF/FbrRu4zErQDq4uYnjd/XC/NCZFZLBDBPPek2pdMyUmr62MWpR3i8xgTQyXaxc8iRt6vI74eNfkcMoCkBCpxXQKWQjSz8dL1EzmuydwFOCNi+GmnRLK5Ur7wXpDXUx+vjp/IG0/71NxU/lRyDT9rqQR902frpEsFBcp/xb81VLNexe1ABsIQi4FyR9TUC7cMCPdy1621HncjOjkWe+k7U1JY4xZvOurloXFM2RZCGEUOnwwL7RuzUq3REl5Dfdv8yH9fEErlb07G4jeJFopAw2nBIMW9CxJxe9KcGHnhKeIQEzZi2jgsKXh+34PnixK4CF4BeBqE/+9oimrShjrbELgkd0WNRAYAeP/WOWuULDBTtK4ngw3HyTaV4iObp/Y0D6HIyzZ2JpLA5tV2s6104p49XT9mhinL1dehXAfUjJTqjYeMEJsTtlCIOhLnJv4qISt2Ftg1Whq5z85v/N9FXYGnYI/f1brsy+UNngF8hnF0akfZHhLfMVYy6k0YzLcP+j7aoyL58i61N0MtDabGzqud9rVRKJbmT/ShBye0yCyodWoILpjxSLUR6P0jhKp9RRAWcwKurMwbpTEVFHR9jFt8Tq84kSkE9aTuIzxS3yf72htAkIHCIYJAZx1A+AgWdbepSxOuBIC9Fm4sySAf2asHaxRTf5pJ9m1n1AFkIOBVALOCBSaqrRUGeOAsoZ6PZGDAWLE5Uuhneow+1ho+VP46KzOodcqRBXHiqcGz1b0rHBURDmO/pc/1VZaICVBiP8MaKcc9z3OlWjILWwYxXEnUndzX5hEjn/Sur8vbTqTM3b2LR9eOFjhPVNzwZs/zGXRmwQv0BIBpysv4L9rgVnz/xCfWNK4eNNRfMqVp0/EiVRj3jG/zC+ArnkdtzKVqBlQ+IdxR1apUuC/6ejotRD1BzXSclMme/xaKUyp0k8xgTl+87AP4tEuUb8n0eieatUrEzqfiAiEgnXMdwtb193txsYNzD84JpYo5Ir/wfjbeVDhV58INOxF8r7gopBWSeKQDFzwnw2T9PrCD8dbYdY+SLEsvYiMpiDUFy0FTjfk6eoaV/mauHePUECeIUHglqgTb6fzBgdpSzbaQxwaoZMEWVdWYYu6jJPsTSZEFASERzn+UHeBb8AcA58rL95spkTkup/vaW4dyq6Dv3R0dYawk52meB6s6a571DTWNm3dMTrdrKwZo6cIPxjh3W/XKO6szY/q4jJqLODNoqGd5v9W6BOQYTGfJccv2g1FOYXlY8B/nQAu2bx+0fvmX/kA8gbEr88K2Pz5tkWht5TRUv84yWLHm7aRnysy5DSRpQJgxNPyETLUhpagADuRAlO6anPsW2Pi4FbfjPF9lZa27ZeyDUg62daliRkOvtm/N/FDwqIUBpqsnavLtFtr7Evzpmy3ShahOl1+FevnczQ7bqV9z14p8S6parFJhxyS6xOmFE3SL4uNxtmo5VEzLEfx+aWPkefXgB+xylfv7zSJgfEqOHAF0XYoaGHm4BsKNRRA32a3qtdvTKSmeHzfNdCjAY6bNT6nQAy+gAJ25Yqbe6q76E8wZnrjX7bnstQBC8StccojDTNaMw/FeKHsiEnVY5+o+6j4emcRijd90Eu+gDWZBmuo5kGe0ObUAWFVk5tHbHSAwd2fFvEpEcQw74rcBP2bBPtoyUtgEtSCm1EmmS9XNT+gWNv6C2IFrNjHpTBHryMrsEZnvIWwUGts36sma+zqgWVfoc3p7WRG9ctGCEGHGrzK7vRg8jkMseV354e5bk/IMWx9kipAwX//tjAKlnmVYoo7YvpNJQVwpVqhRKigSwzXSnjewlT3VfNl7VvQoVk5ewA/NvDVBLPXzNGtOXRm9ksbD14iSjaMFmO4jEIXsMYue+9XG5+PD5a7FtL4icdnw8VX4XhDBX99O4+Uo4SehxCeWujIxsCpk+bmhc1ulpf2YokSNv8Kpa2cvyk6XYrrDLnMprYIWStdvE8rhHPZjDAVtKAgd/xAK0XftPtVUZolw/Y379Y0IRcklEaCFmT4FNqOnSW7+QRNzhhTn9Lc5V+piq2qAXhneu0E4amwBSkIwNfGaXgjf3S+9NzZiutBeJDEqutAxg7N95IADZSfF7XbuIEm654VYGegP50SZkFClZleXmdWjFu1CMq1JN9gDGJfbUYM5i6Etke3CHmEdKyuQu/ZzcadYZfvaafPQFBMikPQnu2fs6xumqtwOwbrQBeN4oHz5fEA63SB4LC7ERqMh9TCUs1mWte4rJNqD/qQ9740nyjgWJ9HGymCkfQEG2Sxsb2o88W2tF74sdt0CVY6L/kZF0uEQV6LcvyzstXM0BWRKeYYjfA14yz0WTs6srAZaxf13L/vTmcApgqKr08a2WgXJMYfxqpXvOgmu2nZ5YXEBycohHgaOyRXTLABMdJjCjVV3q9TGWparGhc6c7tmQA+WYX6LEPPz7mtiThr1y3vVYxNHExAm9o2cXanxsdxqgy2fMCXftbN1Hpj+1sWf4ZQ8hfspWkP5peBwKma7sdMHb2CzqcXZyOHVzhHcoZfxaPk2gz1f9JSHZkWqrW3FqPD4278FHGf4MF1kOJOEYtWsLtazKWle+c6znpHyOk/wATnDGu8LGa98OChtgPf4W6ooVkzkJOtPGxBUissH5UAwfg7sOjyK/BHCmM2g09OZJzrjMZ+YbL0RPhx/AG89HdDNywHFEDcQXugwKorDW1EdODvKsZRJ0dwFn0G3Q2Ctd65pADQJomfsTiEjNwn3HIZTFW2FdEY9IWWuuv5vsTI9jZMCxlm1Qsxyrlo6bbYDU2eGHkwPaQvv83uF26loL/rodVLb2YiLVfqjOuJcBTl70T3PHrfkgK+jW4vDWIZA/EJF5FxAocXJDvFVB7p1gyA6dql0+y5CcxGppQfS0AcX9uC0SI7n8gTcm3SLtfUw+3/31nb1MRnzWLesZB6bqdfdhEsHoAIwo9sMo621GkJXaM59GjXSJXZBXPz3gdX+5z8oZGB0tRgsTLwMM09gBuf+drslb2QDTggoYko7j4YdZbGyN7xrQ3xFSTS6JJqd0hJ1komkeN8KXF7R1x2KYG/tOfQb2tzzuQSUpHENjMCC9ZQ8wI9spxTgbhXrLv6+3ToPbufiBvC6bOGy/OYkJSNotpCCvlbc05BkYcN0Gx/XIlfKnDukExNJF4z+C0YTEVB2xt8GTFKgQYKFsCKLXArAoRWqaVbrD5xPPo5MmPc0yn2ZkOz0RQzDZCuXiHYYuV+LDBBCPerCt2gBDeJIE1n1S3Hh4o1gXa3Y/69qMrUAMzcto5eY48paINNGQ1vNhNTE3zwUvCMUUT/NriEouYbjyEj89o79F1UEl6xPmDstcmDg+hThJPUi8KIFyk82h9IS3m+uVzIM+EKqP0V922+izk1hJJYF2AlYWcylyQpTiRPq44a2CNY+s3V9NdMHSFgs4fhywEttRaTCArcP8FrWrT7nju9GgHlcvZuie2nXkgbhl1tOgN5DF8htgDCA4+MO7KtKGaxOOcM+6oC1voxEcPdxzHO1wQwM/p2VwMLS7vFAD9QajvXhzYA3RzpVVhJsaaXQiiBUUUuaCAZSBoqkHSAJ2886mGnRhNkUBnD8UtkoKNLEh6UoK+KMXYh2fnplQymqVofmDfDwkxQAws5Jusco2esNuCdMukeESgTP1MayW5T7pTeoClS7C0Q3QPHhl4PnPhOh1FzXtFXC4IkMJqC3jMRwdrBpL/KHG/YwlTryfq1mfm2x99SnqwffXF+zcBMLUglPeaZdmW2ESfp5tbt48JlfzKpTZzT6CjlaAf28Zwx4maCXBzk6csBZFaVg1blcaSUNRe7My6Y1pV35kOA4fPQic9TjG9VZcfUTvy1+0HxoCZJgN/16dBuq7BHrmV4XOQM5Lkt5OE2UTR+nRsDMGqgthIifZj4suUoirUX/C7OwW+FowIhV0Ly9le3Z5k61bzn4tbT1S+GZVQ+U57w2spTx7riq8CYrSCMjyUuRrtlXqrYMS3e+OEBQSqwcDZSqm9+6ndjClf2eX6cEkl+KT617QBj/dwiIwHOyT+/F1AR2TKW1nq15SMlYbEW7bTZ+nE/0IQpnurAiucBCEa9aZm+o/XEQzDcIw7WmdBjGmTOKsZ9T2oc1zTjD2vgYQ57PenM3q/BpsiEU/28zfjzyW1p/Y6BZf1zfBg7v4sGgpzBkrlDWaNL0K06i9z+UK3Lv9pMnFBfh3Dw1kAeFqQ6OIJAlNtVnQRw8L/MQVl4uRqxx4JHv7nOHrGf2p+76ar7sQWYe6N/CTHEU9iAShQoXobBldylVJ1uXMFuAybltDWHrse09gTa0JVwKlA0BPABodVvYBMxZv+V9NK1bhhQpfFLSfaWwaLbb6Ekd1WJrULM+R0+zWwDqPpq6QTA79OgNqAmCkh6sBfh/m6EEVfW6bjZwhPqK/ZMpQ97YnmDVKlBl+j4qcwIRl4JYT0R2ydVs3DgLeE2e0ZxgMfcydXDeIzdNIZX5E6/4uat4IL0NNBDevi0jYE7Cub8dwmPog5SZF21L8UB01kuXB0BYUWfI/FCaD7cgL36TyLwd993ZfPnEV6rlAPDTtiALQrsXIZ2o4Pfzyd8Ud+hsrd6JX8zO2xYSv9ZSPu1beUQfTWOigpEwTojQJH7lEYIOh3PJxvWHkrppyNKtX2gSIpw3rAHID8R88P4N/LNqsFitW4kqX/wsxGlLTfAHrRDHhDon+FyyNdhT1Iu33lw2oW/V9drL4WusVL+NpkFyHaAEymPRhZ2hl88GJf3b2cEwGxHMitN/B/mq73cJ7umlDZ18YhPJiaO84WCoaXjcB81U2ZRVNdFHvHJWkMjkZAIlP6wRNSNM2PwtwAVfR8wZDZNqgqne+7StiVL/NojlduNyoLrbWfHhW+xu8j0qcpNJ746bM9ShBy7qM/gaGlz5W0E0ViKND315aHOaV7eMB0LdcPNJNBuDGVYo6ricbizMhv3vsk4b1yRD08RbjAseflgUZ+nVSohZU0jQLRXvgLvi0WpUBI9n6Q2sZJuvHGts1wPdhpbsTVHOrB+1zn1qPNHPCtHY8xwlxFV146+uoYAfFI6PhLmtgtwlTh/yrTE7rLMMFJGjEUuCbMhrIbGmFY/qCdRPB1jAg5Z4yBiwQBVj2XcgvPXPN3+VKapZFFNxEK4wytGQ0BRc9njhuoeL9kjMXc6N1bHFLkYZB2jjX8irOvWeyk8J9P/OBfxyBSvFX4l/rWtTeIuldEYSSbSxodn0CdYQcmww3+5pzZ9DhK6XvxkgFT9azO4B9v2dXjm/wMrEgtQJCSrCyCoeRm+WCPKw61377cFgoDwPGHZnBDAgBSITUS/AfhGCfx+ZN0YgtdKWkIJdBw28yqQ8xXe0mSGNw7nzustQ6llAKGEaRdNKjto/msBfECICOxsxACORfrO/C/S4GmiF/bQG+CjqJgjBdQ2vEXg0yipeXTOE1iU4+MoXRMmfFRhnFXNiyHSr2RnQ5hl5IT7q481IgiMRpCUIyHLwwYIQ/J+A+9F73p2Z6+nNfj6FAaU7NAiNNWUaoOPqXnphR+qPK9cjrV3cVVPZjX8O6K30UFyqb83SisnYtFi+W5GHMTkPrB810ejB75P5VRVW2g9ta+v3i7bqidGj+quvh2hik8FX/Cc1NFFwL+HThkcupfASMslqD0SI5lpphpMk2Krs71uGO4x8pYIsgMbRdAtLR2VqwBqhYj5clTj8yj3QWrfj/f+F9SBuRkjy3rhUh+bVhRVh2sYVthGaFjzVYy4S2X2VgxFiB2EIA6YtZWImxOfAIWkpg+Th5JNzfJ6yPoJzac2TRTDPhONITAxVv7ftJUxTvC9qy17gWfATmQfA+oX3iLmF8AUC/AGYBGBKI9IHYEXqNsPZUfn1jWoqt80VCnvu3/wk6QBC3ppwgEVI4hv7Crsj7b130CI6+TiRntrp12IXatm+C7hF0hMAyTajBPZKSN+Xw0vruZrf+kYAeAbqHqSqAXqMT5LpDecH1uhe+PYz28BiUNAVHnkEX7n155ReLMXyRM72kMiBGmru/Ets9nu3plM54yDLYsIglIa+7dkd+aLSX8sXWtlvEb1FH0CymdJ2gUygk7Dkp8w/O1og5WSrBOu6fFLvkzxuhmF1YwFwAUDE/pMGyLikuLJ3fMX2GQ5fPBsQ+OYj5zuDl81hjxY+u42H8I6ScxVi1qjsBTdOh3FcQ9ZsgQg9DWis4mL/o/548OGz2ZfTjiHUEzuyd+99R0EELVVKU1nZQWC0HGWwVeorJQONr08d/WC8z5vDjWA24xTOkmijICA4+MeHpYFZO7Nva03IoQtkFfBq7JNpfoQqQwdivKYWRVW4li6Ccp945MYV8zlPEwp3ZVZ82ZA43PGd0IbfBXzonPrxj/hl9GHE9iHyfIQpms0bTA/oeac+xMd8+hWM9wKdSMlBOh4fJi9IWN5L4agAXXgZdDBQKw6Pbtpo3jFpTqf3XFMw1YVtSRgwKgPHiuqkqVlwoBCNMiYmLgmuGj2kg4X+MPlXaLq8SSysdqkkVXVtrkcuuMA8xpuyjIiXQatwWpRQH0uBibiMO6pFygOXa6kuj4fV15wooNeYNzPCUI4Fmb8bwUGOqwcoi1r/b9PR8DN98lBRSmz8yhLXqg2j1VJ6HmY5V6eSiCJ5zBWqaDQNaaLyZmFFwDBnRyzGpNYe8tuH1qusvaCqFwAfUFE7LTSNasb1wmi47Twgl8kdC0pudkj5ohHvJss9A2gHQeSDdDfgzL9miEZ4oT9vivgMQIFXRVEmAufYegBTBfArkO1IywyC3TEQhtZuoMyeprJDmhkuFgQOGqGxqnKS673BNrzOcq1GFd3j6oVwrBLH1aT62pD4plyhIGQeg3Z0zG35pg7y9UGI055qfzYLG/16qPqODAILrNqsA0DS3U/M9XDsBc2LXHGKFjdiK3FMT/XdUT0eqGZLR3bklzqFMDnbLkmWsnOO5x/dIAI4mSu5IoGYPR/KEJQBxFDhufeePo7PBBpm//zkcTsCGgDQ4oaATPhJPNbyJTstLOggTZBMy4BTKbN8iNyVlJDARzUihv3T4bLA3Iazj41uCkMWdHwgku0ndcJNgvvPhqQTUoiqFJTc/Z34uZd1szaGIZCMOaOctQpFEP3eKBvduQPkoeTT0fDnfxgAWJUaBsFrbDYWsIOdUDSs8MPo8PLEYpVrcEbVHN4FIhrpv4ejedgRQ9HiodABkuVRsOJ6g9cQOChoH7TwzEAU/u9TP9I+PbjOaERBcj6aUciR67ksIH5KDsAIPKLboG8R796e2qGP/8taDbwwrPb0xPfvIwPIWkqgX84mMv85+f22JUePov+HGkcaGhmO7wWgX0f0CYBahgKxJVCS8FngxjtcmyBkx9PlswJMZwAMgVPqSosH76oSnm1oPSmVk3bnSAKU7SD3GQne2jrJj3JCutPwcmXPvBTgkp0VcjZalCS/Jn3J/oQIpltDUJT2zqjKBwcARqUXCVFeT3+KJj88MAV+NCMiqMGA/2IbRfDO6uRjvuI6yX+Qg8m6EkMBuhywlz0LyHYJwCpRawiJVyH+y+Y1Xk2BHrn++MFEvJg0Dbn7JOHqVXsq/k6ZJDNLPrDTNCh6rAM3wPihAEhOLIxOMFhFd0gyY/Ljrn5qiehJ2/lCHNAGd9B7aoWHsAIHqYHZj+H10+HTSO922f10SyS0p2hr+6CKiL6Tp0M/9KhEFA6hSPK2N1K9jfnLS01sN+Z6T1FQ2cBI81jp8FnmbykD0gwkUylY9ZpEQLQdd8NdTQY057W2jEvrUsVV0dD4zgAFWIlqEYdtN3/XXkFMyHmMFjFV1pw/hxxugcw40XohgiXu9n4QJVYK+f2vGLwCgtK6JsLkiD0sArktYXphEqtCk+dTz+Qjl/CB9nryY65ht9S0jF4/i7bsUgI4yvurIzpAirLbEhnGwyU3K7EfeAis/o3pBC9I2StMH7Xm+O19pqfab6fsxn2BK/ugnRXzhlIAsjzi0y9xUGD8AyLn5+dpwI7S04TzB+qXxfRgkSz0rBcFSDtTmoP0egLIexNgBwDx3gc6trJdSH/LiRgFpLAIWD6HMzPMekb5oanOpL32eKUGGzCLny4mhEhoLgQECUScpzUaoYWy0Km1k1PzARA1DE5qaopcVqZiJiupsVAW3bscy+9fSN37uuAHmV/3VUFzhKT8OUtVD6bTOhKkOjyJ0ATnPhZx0dFMdbpomwdIwEyVB8BJ4L2eRg40RidFjBzajNQ0Zw0yYwf/B4nraaR10oQgpWzpxIriERB2w40Z5m0mqLPjQkjn5gFTVwm668kaeklxI0+HS1JlFTdNrMuPmJ3ys9KVfHskzd8k8ta9BSWTaV2ROgiCvmoOFscLoDwAU/6L+i89q05+7XB1+/5OEaNiyEIlHWZoZGdEfWOaghvKcxjdWBAmFmTlk4C5/9+6FWUxfJWpGl1tBhW1EaZpUdcgmIibU3fxjeOGF0goRq+L3stZlpR00eKlrS7E0VVARoP8LZTol3iuYfTQOcd8gfoZ5Z0Zi5DfKRoQ8qhulUElZMyqhiqsfKwIKfpH8AC00q7n5C5edvQWUW9Y8MopF036DS7YOxO2DyCjvlAjF8+HJQOFJKSgl4M8CbLMU+X3vflO0RehTjmezaT/4cAZCu6ZL2gPi0Xr7Yz6E49zLUgx6ssgPECgwa25CGSiN0fpboDhl9+1AimCthB0rSQLOnrmUARh54HwEg/CjnhF883poEY29i0fApp073hqHB9IpSzcMU4a32xKcBLKmKsjIOnjmeRyjcfAaz6XpRJxOVs7h4oDNkXkn11nx39lgM9qQ/jJH3aYnx+NC9aJ3QVvwzceSEfveZ39D4NQ/A3j3Ob6jw7zvLj8uQ5TQLaDMxLkNTavLdofKpAppinUh3xH0oNmFEK9tW3iBgIIX0fhHeNn8gSsHyw2AsC+jUKxKDjV6VwDduIPHAoSsxYuMIEuYltlQDiVqf2UwD8XckzU+QYV/3wnCk+UbdreyyejtQCUMVCzBDut/pH5AmjOSCmQ/VcPyl6bdmpQR/X4Ke21gppnuViBtKTo/B31QqCiqEGqErINxiHVB1LVAnmvbAyMqRK4Zo7yrktEiHKK71hiE3VT0P5qQbUM0MCwl1WhM2iBtXGudcn9+3q5HYHgL3OHNXQQOItWDAGcL9jzKV/RlCkxxX1CMhaXCkjH1GgZJkXh+vbRvkMFGCI7RVVYkL+2+WMib0wTNWISEqCyL7mRIggv80toYxYbagiCwFxjVKMJBlOXEXd5wUUOhIWtM6v7DzEQt/W37zAmdXdP7Yy1vVkODzrwCq2r3hyakfbsiJJM19LI3Y4I9kfbCxubUZMaUArszK6bTSW26Pex+uTCJohYkJjGTMDBNdHaijlH7X2iGZ1xZBNpG30+RSVIyBeIkcMiG+9rbhxpeUmtqXdW7bdBai2ISUrA76PEdIRYWgJ+OtjIUlVjTP15Zdw8JHXx/5hmE0D+WXuPQssd0jgwj8GT/koVCR8OtElxO710I6LBL0bKbe7BoN9dOrf0jN6O08blEP6YAIZbylzONQT+IN+zy87Pg/TafYx01nF7BM9RTd5yqBVqGZbRH1jFE+6WjyCID/z10DjA5Jm93DqUsrKRJAubQXZNnt/OY4eSGvO4KwMjtL2oV7rn9K4KOoHtRUHd36ZQd/PpGpBp97ZQ3LNr7JdSyj34PFEdPG7hzW06ngMswQjoDANWezVxlKHmzNrIMKs2buN0Vas4b/x5BDrPrsW/kFkBFz6FnNw9iywPTA2sEU93QIhczgpkeWPHgi3IZUSKpX/gWNxBAVcZuFSUoQ4Zu7wBNGtK3fKjVPT56GeWHV00zlMRDIKUsddxZnsbX52MxREM5+dZ2D3HZAjsIQRURxegnIFvtIDMtVHqUQjoK8QLGkaO1lFuH5BbOg0HqEV8B1nJtgyfZpi6PM9pSuwXIfyE3EGECk0N8g+hd0rxqZsX4geD4LhNxXo5ir4f2FR/k80pkZTVivX7vKKHcf+OKMUYxoAGUAJkVs4ATYWqkxcJf4H/cWikMFD01MCosWQ9xJkEO0IyxpOHE1yTXH2/xVuxQdDojV7mRmpUmHAyO3bQCBLVm5wc/aJjicRHVBlrGQWnfmweh5Llc+exF7H4WS+fsuFF3Z0kmo7n4A/9KAcyOuZC7P72gTqcqQcKNiOYiRKAayf9oF7mSr7PJ8dSxAtuuGTqguzKuJO6Qz4UcbAadw6c2llkpLY8OkhPFQE/uDaBzzP35lEfwYk/IRiN5RmBp6i1XwYIkt2VQOcmxcSw1vAkpca8CWsqI7frwJtpOWvCzGrRP2YPAOtdRa4LhIYsrfZx/4qbOaMshwKc+UhUHoNfQocdJojOVA6awMugbOVM3oQ5BM9ARuQQyelGVvtY+oXCWlt8MKReCz3ryp0XA/siNpJ5R/lozmgu/Th/z3jliryGygTesozxlaRebPSNKOhoPmA+w+1MwDV8NTDloRArbuIj5mmo/3q+cpI0MHLr5ediKlHIbfcapjhKEEDLwHtSW5l7E/N9VKclI1x32IqPSlPNtTeO7eqqDwSm3RqrAlxXb4FxEy3zFpqiS1f0R618M9jqapuNkDAuh9Ca8a+CbvzgVOyUXGaPvHyRMCjN9e3ZEOYnyC+r1dV3eCB9G+2e0sntcG9xWRR9MAGctOFKuVbMYY2tBKAACnYrOZDc8u7wHarrqtSKthdcnTUp7/fDmhLF9tG9lcGbBI7QoaKtxga2jSBPyA5oh3OpKNUa+VXEONorF0dngVZ5zYo8MgPCNAWDleOWSRY/8SGLlbijMHYVE574eAOItw9XnqtluSmZYrx0CMIECpBd74S3sFcnnKGT7v4kLJlZd0PNvS4sL4/L8DNz7S4ceCZT1M2Q5MqN6jw6ESRRmanPmQsck+XRPsaeI2477epQpKBJNr1Lo3XForj/qdSxYnilq9tSIObF+tWHfATfscIdulJ0afZ8Cd4rRPsIxKUiTApU/7J0T/jW+sbz8fKE+HL5GDMctUmig8zezKc/JV3i6tDvoaCRlCBBWDiRsaZ6w9IaVtxJVlU1PWn9yd+6HFKLiWkRCrwI6xPIK5TrWZrbrhYnHp0dtUhaC85IELaiLDK5YerjAHNwmidWhSeSUJKyVJMe57jPqOOKi+RlRriOrN78fSL5a2tBlyEcCy1TS4vuMje6lzBZWsVL8Tj2NS20RvYqwe5cwfqEkbG/DZyEd4EWGgB+I+Xm3JCMinVwqJgmjHY4W+zEPRwGzIoktGrRP55JUKB8wQAOp2BRPviOpG6lw3auGZ1nsXtSUh7yR4PDNrBw2f/M6FpPSKwYNnP3iiKhzseymQjgZPpmm97yFQiKsoBIuNyig7HJlAGjmLtutyxiz95vHR1VSFF5lAgG+MzswJ4zRJbZT1XdWUnUiylFUlbr6mImg6r5V6DQIZkYEYQiI5CyA34UBLRgqHWNa6+LoUFpvv7SWqnzh7iqSfw4bksTYyUcYC51yWrdqPktIFGmvfaZ5L5D2OV8KmAqzB6ihZjZ2LpOqhzH3ikQIbc15LHPa14AVr+qmuaJBzYVyvtci0vZtU+aUrvvgOACgGvMQ0kqh/9ivFOpcF5xKGlAn4rLLl6QVYHRzEo6OQ2LUN2hajEzzuBfifsr+Vqk9awbHtqKupauysp4Z9vzu0jAeOQo0x3wPNN3g0GV6OF0UvaG6W9rKugDeQcKVLPSDn4BtEspKXyBtlgwwWnPWy2SuN2KNCsOfQamK/W+6XOaTRWzlZSSjd7YLIqY8jhgnj5oldRuEdQ7stjJubxbKpqzTTlVCUkbagq3Dh92IULBWAhjdbC1nt05JBzvhuKyuQoUTrMjlkNXogdb/QBGvQcWJ/8ojDvcr1GSjAvJ6W4IehGOwqnT9qhZif6iw38gwOTAyUZX05UtYM3+1MA6pBXiUSv4AJQ0dAX+EjtkCa8kFApv2Ih/1KW62+AYMdqXER6ejeRFmu+yG7mSDYVTPXz5zMrt37H6QWGlpo4UkT2cs6/hT8zGHrSMFgxV/1LPztb7IMbFc+WFQWkkekPg/FFui2qzfmKthYAkE8tgDOICzz9c+eMCF56Rb0C/nMknDUgmFm3NR2Bu4bLxjaSLSlCRbXiVdWjeHde5kclKHhUNFS983HaiEuOA2P7WM8yNDly3uUTYSLZSDkH8rCbnzl0ugX8jqAv9ypJhwaqdbDSpzrj7iyHi414mGZSMcExN6fWmwWiJyZcVTuSSxA21m9KZA+MTcQqVXwQFc+sCTgAbOD27oSKcdGtIrL8Y7UWTFMwyLDLh3fwYBukPpeM/EWtkSiz3rkFyrw0waNMvyWHnp4WcuQeEFNqFZjiCTSMYhmtGJynkBaVDhHYbAPBAOpTALynHmUjx0mpUQb4C2PitFOU8YGkoRZJrGSu/mEOw1LGSg1iHWzNFhuSZnNoN/NrVJ+ManY0ZvQRqUU2bM9ny0LGbGirwxlGuYfR/DWzhxpHxAUr5GenrvS9PR4BtSm3UuuDQ3TtRpzQwF5BD4nuGDBVAvY5YHiUhGFcHO/QbfqxFK49WOM2WWyrP28+4s0OrJvNfRZvOKyMV19UxLMEzP9cV1Um6WYPyukwXRqqAbkQ6UilXvXQgztoDCyVgUIDydJIqILb4NUTzxkKMBBZ1huoCKs1yfrYiNJfSCct4I3tQ7QQji7BxhZqqEKcn6W1PdpFRnnVEMvKm3Bmtz9Fu7alBUE6CEnCeuExLzEdokJR5hrBgIDFud8rcowbxMxxhV7bPT66qzzWm6XqMT+jHJaJU8K4JuBChw8jQpSClekv0i9rZsG3cRWrEP9qxPuBUqKCguTraBm6Sw23Od8BFDSGN8UIlYNZODRzTsWg7pNagbi0HJN6HoqbhQIqJsk/Hc89RBNcHUV2s3dyFUZiCPlMfhwwD9ETM1bHJyGzXkwZL/dbqIcpNReMR3byCSk/3T5IhruFwRHe2v+6zGUDY6HATpVaAO1/FrxbV3y6Xq4Wm+aU06dfocV7C/4EpC7Avfp18FYLCmQ7Grb+04H4RLfqHDhgBxjqg3u3E/NXe3j7sNRZ0xIGyI57IpidOBppEAp7svWzrO4U7MTC6d5AB41S8/FntZ+YVuGxqMgJAff2ia/SjYhFokg/4h00VTuL2DFKEH8t2ENiW/K+TW72uPKg4uniohCiXwilS3DhtSFogHdNPboA6ACl3nkYHA6lHWTpIGs3tAMJnB5/pWn8x61QhRbGIMiUv0jNq57m4aPFkaGKtxfMarCWy2waDtR/25KIJJ7ly+7A+4k3yx9EK9DUyJGnWjNnZbe7mFzJs9sO+JWlQbSXdkhDC3aJ6C9NRITXJiTWqPpdWdZ4obmiUD71B2NaLe35yYMSeGmfotVSXTgUxjMYypt7HyaSoGtt38VwMNX3O04QEMORJl1q15O8//Ry2yWR4GUIR0k1uvEq7jbqSJEOFu/MMs8n3iKLPc+ehKRhYJAorjXoIZ8SwUXUAS13Xce9nhz2Nb0UcBJu1p3KCUwXI///+bls+DfHgpaVThVglVIBFpqX4fIrjrg18mAFMx4l/YzTLh9kMMt6Rtx5FVK+o1eeeQcQEErviA0m3Tx4YeuE/Qd4J8CuFb5G2DBjWY1+ncgLNbQx8EwXCXoTH6ZBZcr2yYf+lRk6BR+7cp+MPogI2wAIYQ6QeGITxCmM0XbEgITyII+glGLA5ibGqry12qHAlcPXp9wzRkjQvNi5ioI/FqUFGP/93lCnAw0juRVrwBJEFAkho6ujaCIkvjRTbSvc6husGagaZ23cPkMMCpGm5eXS5keEKnghYdj0H4iOIWSRBS+gdzPUoL6IkuDp/MSzmCLDgMy3FKCnn2HJNaEEjal3p0Xg64E4DEGXbL/D7ssVtnUXWtLkJTp8Sn3/z93LcPpjeUr86JWG5/8l3pF+e268MvFAyEl+mHaYSohe1dQwH2JrUrN/nK3pPWYtmDomKWg1nLAmxWKfIcGnSccHYYrp9AlbsUhEXuTjbcE3kKx1sjA0GTn8Gke2P5xlWAw48eNww43NbWoZTPNdU675Pn3lndfGFAAqyeYw4YeKMshNRm8IW8X6Tu7JI7mSvcz36JIfYFAcwgwkJc7jq42enovjODmh6qVijbYmlUEuobX7aqfBcxxLZoq295hm5UJNWQw2kXbiYs3kV8krhiy1e1j3R2X+K4rAwwDs41EE1LrbIG61Uc89hVm3l3Knln4wk1wmooKSJjCriFKxV8Lej3A8qelPJPFVQI+csSLpsxf9xJWJWk4YGELmr+Z0A8LE1Zp0YLd13PN/05vUqkh2C7EgHBiFdvA40hiBMZbYJ+fUGHENgIdFbhTLIUfZRXJbZi8T2rAwH+mAQp9MVBNRGTiAoPLQIsiz+2vM5fhFutHR8MaQpqo/+0p467IjAkPrlBhRnsGgJabwVNTjBa1rQBVWBrpDYCkyB0ZROYik1Uk9b3wE1YbrY3CKLdBlUuCrAP/VDrBYACMHJ+xfqvQdi2jmP975ml7toTTknuVayttxltoS20srt7B5wE0QTMBL3/bWm3pZQ55957rVb7f5vUSSmbjjMERw5mI5aqf8WKJtQpR3y7Nvu1Rnt+mnRi2c+99virfUutlPoezC0fJioeE9WscJIIw4vRScpRo2X8YL4IMHkRyDXbCdTMrGbq7FL+0zxhUiovR1udkHXOHq7G2fcus3KnYw9iqEiz/Zn3xysrrvdKm2V2oj/jr+mv7zx6nreE3nu9K1qZXIn3ONR5b/vCPPL5NdyfFEPnhbqaN+7GNOowia62ilbuV3nGuMUnHSZNISpqqp5XyNJ7Kys801crVKytgq1ohYpWdEthDXX5cY8lmTympqVPpEJnvlQwxXjoEm3sppsEy5eW6NOnT0lImkpyEnllF3uHif8SLRp9R6E5bIJDBG7oxIsuv99+aVaa7xXtfzxXqquINab3MRUDlF7cBcXXvbpaJnDIFWiauqkJzBiEKu0J9YlTHAenMulU4ooczpKxy6RaXvrexFZ7cnsJkmwW3KwgmDKCpY/SqQSyRiCTMEAfgqlEASmUFIVaQDu3os+qKYaWMSAB+oPV0tSDzKdX0/HX+VCrwsxd8fCKrWcJglwmmZ6Gdu+/UrZ9ikObw+Gk5PeR9Nu56ur0NWH6lAp90rS+gWmd0cICb3KadHbwsVgeJ62HrQ7rD6PJ/Xq951FJq4zKJJ+X5/v3o/0npVc77Kdj2k+FbR32Wqv+PTULWSMSD1g6dwWkAU72JcbeH/nem2lolM2Y42cv7z2RA/uFFpQ5QptpocVWWvzif9aSBBSOV3FOokq3EZWW7qmG0ilUEORH4Ykq1Sm6/pqnlro+o505+THtCuqYAMYpyNPL7sO6vz8SZm4T0U+y+qemR/nuyDoto8f4fspDyzJvTk8GHahMn/hR0fXYNGS9juXgHPNkHDa2TjlpeKfoe85JaZTqUerlWuvP2rRVtE0SwKCksyUCQkx36J+QKrqM22xzvjCjZOCtat1GKpO+cebgtX5jrS8n7NUkw7BT9CkDK8ByXlutrbZSCurPGc6oKk4uepz1CdfY1S3ck9arbNuQcdGQg6VWEC94QmDkoSDUePFBscG4gaMBfnHEqw0rGButbkbNFssjRjaniaqfPhMDix0trIrKAQVUzxVvqnRw+mNqaTq3Osv5Dl5t6LZazSoy1iLZVnfUdtRJN5q9bbZaLUuZe+1tUkr9imN4YV5xZW11VaS65Vcp6R2o6kWGJNTQBJ9aJcuW/YQWeWM+8owVHFbgxIECFXmlAhmueQXH/mCL6TXDPjfpr5/E/pNA9tuC2XMNaA9GyfEvGYUWajALLYiFTzosXEpKelXdbuCUzcZ3/9tLrfZF9a6hchal+q1MAdbHinTMlTVhCgpUPjwyF7WjkoniMIQaguCFUmwYZQq5sQDridXS1M3LU6g+79QdpjrLADZ/biJVGK0Br65Kh/JJs81yqLWy1kDHDa39/BtRVGyLw4XtlpTEZ5XU2p9fwy3dKrat8mTAf/FbT1qfGUpQ1m0v5y/cLWDwIMhPsnYVV7CcOWHCdCqz49niJPA1kVhyctdHwF6SsdFY2yipN/FdmXHFf2pYiZpVh8GHfWaFLTU9+2jjh4I/hHKlQyihk8yidof378ZP7ZxP4VWQHiB1qbb1/H2AwSMOGQDCHVk+YW6WM+57GqjFS2tDM1LvuG411nZAVTQb/+kixXQKv35QAe+Guc9e0viMxicSXcCMs+eh0+1WnOD1UX9wsXcBULAulJyOnzSkV3QoOrrVZINjgHQ6mTIhFCsoZGQcNXLWjFygdA1yVkwszKBxaOjiymNTyLpwJIG7eGg+oCe0/pPxuFGlBfjs7HbyE6eaK5SKagUPVgsorg5zNl48/dpT4Ye2xduTmgSh0FXWB5mzRH4Zk2wUS5ghJNKAbNnHPhpXb2u0jOWGrLdUbX1kHLFX0OJnoL4AwTZATXjmL7AAeqNwasjgHJhWF1ATIN7baCNWxZz8LX05yzCJDagkKfPorIfbrHzapz5R5qXz6WdRZ7toSNOjP7GVmNItd7jcYGEl2Wy1Ws5dWzKraen2OiszhVxuvqRb2H0n/i3tW8orn7fGuTJi+5WOdLRHtndkrB7O/m2UcoF+pmc+NYiAtD7WyBWlyMHdcPlxjiY9MgI9RwqnenOspGLLxVpwwAHozHhZKIszumrRieEL2o1Js6mdJt6s4T207MAFB5DqoEsjCjOvni6CqMIFm3DGjMEDDd8jiH3RBQ9xVNkfs49roP7FvVQEPBSfbATPu5Ohpy/gw55/j/NEpfjU93myPWgAfAm++Obi1uFSBbfU60HQMnES4cVfghf/DZt3h1P2U1Uq2L9eDEBQRIZKAjRM8eR0wiiVu01S+590FGoPGN4keELCTda6DdZhb2MaWNC0JLdm7gmTMMLgOTW9zN2MktOqKkpizau5myhM/NeA+2DUGFfidkg4ZBQ8rGmSTqpsdLJcZ+ocLdWeWZSCU+COixQrt3f0anLNrXlnZs2tKWJmlxQ/0D+FKgKYFayKuoniVTq6ecinUDGRk0VtIvCfMoVy0TtUEIBT6BbFgsptUdFFWJY6V56+4mgXB18ikzC6qpCmr0b9JzrxAK+4sKqQj4eowyYRZqOTDyK0eHJ6AIwcIRPRd3iFMnGRv45LOYDuHuiUTHKLyqpTs0uMmK+vtxgnsFP7Cf8CpBHTlmA/31J6dFr7ZL0nTWt4bJ4N4DCu8c5z/U8DfXXj0OOXy6P1w1urjcrbFKplTgImFLV3aYmcULU2UnqURIBs0u3XGUa3Rj30Wus06wTeE+pqUQrWRuqmhtvgMnlOEVtRmq3u1HxN6aaZxsmhtfVLHXuDF1IuukXHS4+kpUgd/Pv0FWIsKoQHRvOxgLu2VhGjGeAOfVprFSzq5atn50inVUO1uo5PKPuU6Rd2im7hfAV906kW+TQn06ZT3cemPPQmk8dmgnOy9ukTHZ1Y2JiTRZo0RiBJBemiI48ZXsg1OjMDjBHSWZk4CIFJIXbLE51bqgxJeJFSft/gDszi2rz2T7C0tun3Lw1vzgVwtFMLFXo1tYyTRtmw8672Mh2HHRgw+gt3YHIAc7t2YlWtKJu8A5q8i0EzE9cnW6kRH1Baq1HwAiIF0K/VKowJrUqbM6cVY7lflZLB3Z4eIQHNZi/A5C6oDp4eEmmFfEWnS6aVA72arjXWp0FVpPX796qRW6P7ZMzfzZvJ2ei1SkRiWqd928RHpgPRcQtMJb2GX1VCyhyRBLWqSEL9Qx+nmAIDUcbuCyeGFIlNwydGOyNqRASLSuGGvuGidO7QN6BqFi/Vhqn6w6SU0lpr3VJKKy6bgp9uVEZGT9DiC7swWY6ovS/1Xvbxe/iC+am3BdZ4Zej3Qaufd61/Ju29Pa6U5JVCKJsAAwjwA2C8v56kjqmQ3s4s1RgxR89hsL8vpCR/f4IhExqS/z5Jz08j72/R4/YzubT3bAFQln4AcQfGCklsOkp6LiIx6pFSGp9p9klCHVS2IVMIxur28JWVkrzcpRXFYWNuCYoWzkL7SRa0MlrL6DHP+0Iv1VHbwcPnpwcAPj4UfwAZQSYISBCbkCFEihg5InQbIkphTFUfs6cKQewptL4tp+GnK04xpbh5q8XhX7JECaUfgJJKIfDknJRWJaL0gWOJuAAcT6+EhkoCeKoyNk1Lqei0xXRxpkCVAhAy+1aAmYOqSgLIwpmbEiDqEpUZMnNTI7TmiJYRL4rUIWLGEDxC8thaCLIFyJcgHIDQ/Egjtgmz+Dg+5gBgpwcbPzofLDy47OhSSyGMClKfmDG30/eEamR1bNlWiDrj7jHZ1nWSM//hXDZJ2w335NJxF83VaNTc78459wV9nPDHU4dLV/S+K1J+C32gDN1+CArRD4k7KwzGChTFa4XFW6aIYtG9Pa/lc2s/5SNMt/adPfj97PN+u6FaM7/sv6b7hbyHRWGNKPwkEfbZe5o16m279NstxPoqbwvScvToqO3g4fPTAwAfH0rRRCf+AAoCEuRtQoYQ+SJGjgg1sSSFoDnTxLyiTlzP7snEVuDO8VIwTddhaYJbnqp0g4W30FaJCGUdYWNkqwgcIkPSEJKzVQkSBSSGoB2QDj+qxCFCN/+Ga9IZf97wgeKRZYeXmg06pnp+yGFFS2LfKfapCIWB6Rkjb6633jvnnKPk0Xjm8uicc9ZSQEChpdN/1DnnrHXO38e1/vT3HE/OH4UEKvqJ+5hCQqbCwydt7QNd++Uva5313lpvH1pnrbXWWusHmuLlz4feeefyzOWcc9ZZ+8g538k54/LMObla57yz1pKLLFXsXI/Iw7ZTfZJxMt/a/l2Hjjl5yA1k2xgArcJnaQGYNkvnwcODCsQ9oFAy2TCDKmyhDwP/Iw5qyjg78V1jY9uTVYXZuqoRVsTVyEU3NmkoXmBUh7Ap+yj8P7A/QhPdosWYqhHnVMINXEjBxfhBH6WAHijoqQSJVoBw2KIKKKoWXmCTH0i0MmsBDCe2bDgTBhqmzPXSkiSjWxEb0P/UaJ1nqn96XBtunH9LzkD9Qii7LyIUMS9rq3hkLR7Bjibe3r+yeGd/qeU+3uOvz/p4V7wPeiAR9gIyyceATPJKYCpJYAo1CXP+oPDKoZx0s+lfwAsZALqZa9mZGezcT8NCKFH4e+R8P42TQiWnOR0/EMF+L25xNc+n9vl9fILEKkxBP+VKEBMVTMqhnzWg/5GJDxNld9ob9u1r+14fxASU+2vcFXdgz1p78ex4K+b8XaDvB/jsJ5MksF+W79Z4tEU2r733yrKXgObeXNSu6irrhyj7DF0cDlzuAknIjTI+wh73+h+LaTiMBYl9ECD7gXyNhRlrQHDhHq9eptnO7P197GlrbexzfBiKh7vuaq/VP5dqU88He35EtpJPnFdTCc5JmSMuaCIxp+TUbXmmiK06YswyZh4zEW0+NMQIo++xyzNksOzoNLKHjVw6toz6Ba0zwah1fDjzBJ6L02ai0c+/RuXwcogV6uVCf42r3AmkdezoaCKtDRfNTc2J/Q6dtcrqFKoYhDtk25kD9Xcf77P9SmsUjFpdGC5DoHRdyIx5xEHd5Pyeghzor3iLcggYR6df7RfqkINss+R9mdUGCzdaXWzFCYOrThlddtagR3emEnpRqBppVgXD+37cWoMgSLTx5997w35voiKiL/o+fUPsvai+2bafxT/74zxR9xf3rte/R9K/UEsheRZJI+Uco9mjIyTvvQ8/195/nub6NfMeKTzyXhlEsqPNynhH17v5+2w/E8WIrPbWqEmDlQZKh1fXEz9+iYjyHWpzy0IoDpY5dtjQYeHSJYwUGSO0vKhjBp48Zvg+UmefvQmBnjf1ffi/79P/fXNOJ/L9KRM9/VMmJF5Kt+jeHxlZfeQd/b04Jn1LIUEiHgnJHrfgBr3rXYvE/pM28lK0s0hE/EdZ3LUM70oZO6O9FFgTyxU0Z7BMKEsnlis7i69YzStTR7KMsCmyRQTOkC4hadhyQaoAiQqKAWj3QwexKhzi3fh4AwBXDzo/d3ze4AG1I0vNiw4beqZy/EDDYgV1Na9UjR+trzdg9wAv58+vIXu/e+/kQ0RDT7T3TPcL++ttC8UT/PX6wi1m2O4iiD2MNd5FT+Rxzu/dtPww8F59vfvFvJv/Wq6T5P1832ut5/XfNK379zl09mZGRd7PyvPkO9v/7n9DsSGb51yTwCRACsFygqaZUPB9r7IWl4DziaGhz7PWNqtsM7OQceYcaWeyocMyudAuMwyVmmSoEVJreiHrTDMkntnClvkFhylmzCxjJnaN0BmbLTmsCOZDmE35lyJsqYher1dMaXtievhhqoJI3kgpidInYfLiSJ6DIH8ln4RIVjSzntGSDwBJURHsadHTXQ9gY5hR0VdYuF9LlHhFexcmpkTtU7rrX7xw3YfijyGqdLehH6bEyH6YcUqttZRaSqmlj4R0lHR0hHSEdIR0hJR0ZEN6lEStnU3JeuA+xJSUYmGUhqxuSQhhHZHCiJsib4hwDaEj5I7tjSBQQLIEeQGy4ceV2ESY9Wx8bAEAp0fXTxo+OR5VdkTVYtCx69Fhqn8RsrIutvfiG+TegxjLZDIefvbvvfjii7UOv3/lfO99fF/49bisL84Yw145f487rPf7+jIsw/R3LYp4PDp6Xetdrz+SUMnqolcXZbL3cM55VmS/V+x+ncZ0r3df9+ki/ZGSvR9L8j7t3VDfz5kuoXXs73z+8h7kWUZLQuqhtda7dmatqPfRNGjMlLkyU+aMtjG7hJo1Wl7UMQNPnha2fMFBzJg2WcSZY4cNHRYuXcJIkTEC5DtWZrZjhZ33w2LdgPz7XktE2+1YDzHuvOcH7/1t9+O8pv37N769/c+n8stxXI77Yh7SaF8RktEjMcmeZ0ERFDVYlPRIRyJ107Wer/Q5XyRv7eZ/qdVv7eclwV/G4ouPYH4k4ZEFuVI4k450eC0XiSTGeMumtCVjZITkr4VJXSg2caXTWaFJTCsZmAyoVIueSzuagAAQABOFECAUiUbD4TCM4yzpAeRFTouYSAMx0VJKGWQQIQgQAAAAAJgBAEDIgLz0Lq0FX2SJlcA22n6pCWWmTxE75dsjsbHGX+XL9VzRDP5YDql6pH0tm89rapF3H0lTgK/gBPznOkFJjJ975RvrRf8m+ZFEzqnH/WYpFb2xEdubej2GbkIy0tzA4BDtsWYunRnGYjOR4VS/nPzn/J0Dvxzxxz87h/fJlcPn44FqX5lo8C1lXZnNU7JqCybk1i2GjF4I/KJ9R5ifT/2RsE1hLIB+qfAxt/rZVXYAet53iinVviqI8ilQ/oOyNGn5BGoLqU65NAkCFIP5ieXCyCYSOcST1aGpUJI8ofP8NsWEOlFXw7lI+3ovuObBtD4HIr3m6kBBC6kQ5B9sp7xiJ/JLxGJmxb1ukqOAoJ28h+qzE6uBQggeXO7ZQFnBldIYEJOLWBTx9eh2i+Zb72kMHpo3os+sISLQt4ChhBhbWDIiIFgDv3acD9cXYUlp9IA0QudYov3Dlz8FlIEVHJVlCr2DyF63nMNNvCAtyem1LFbxhB/iT3xaSh9o9g4poOWe5YjegPPrXelENnG4nDNLbvEsBW5qENuojPan0UQeV/Rg4CI5C5nuIFKL/gnvpZVCTwF2+/Fv9N1NILrBRy6VKodea6LKatTmdP1++cbq1sLdxbv1+1+JgZt48q0uw23oYuyYvRejCdlf2BipEZWHExpVbKI9Pw/qdLfxJvZ1ZXlZi0NU7CjtHKAuSftAAfogKs7fieev3EhB2kC90SKL4nltMXViePZJ7p1041ungNrtBS3XeLDGj+dAbDypic9YlHQR1Mrbm+sLPWKK5rl5PyH0DDmWKLG9K5nP1+3dh5zvZJ84uEyKosN/i1AowAxnZCPgD7mW0GKmWDSrm+Be4y38Egfb33ghDerzoeO4naer3QfIIO3wLtSkNQPvb+F4Ow4uqAu/3C2ABmiw2ATVSHdmGvqCGjbx9ly48ONsi6N7oHW26r4+XMDQo8FFfCGluQKFX+wl0JgmLkIHtiTwR68Rlzz1TRPRccJpvDBIG1NThLtwLhcKMgTa+DE/jLjR8O0Nhk64uwSGoQk3euHvACjgvhC4T/HcLyQ/FVq+IP4/DLSoB/gx8g38Dp0uCP8wg5JdwZddBwtO4yvKN6+InroiO+KK/Hgr4pNWdGMAYIWuCw5wE3bwW+sROJ73OBtwAZDaor06eIAuP2bTW9BOGlzXzarRi1jUfzUnSgerMQPEvaSO6dNDGGiWgmsRF6pdmmbOwUEKnl8uv3PfCu5gBwTpMIxv2eces/vkOqObMZFpcOEpI+yFOlUDx2igwHEN51DcIc6U6oWLQ+VJAysXjlM7t7hKnF4dvSjFRXUuW1bn4WzW1HIx6PMGYxRuABLYhOC1VxPX6AlNVJFQpBiZfuWwEJCGZ/kL4nMPujiQ3COmf7gjKmoA4moovmY3Y43yafElqlmcVUFzr5Hav2EDEM0grjKJPRfkv6h5TaV3t3iUFSezr5vwomT8jcaT4oiSVNCyIwCpyVFi/R+gw21mJBuc9wtbnCn1oAtLAXTacPINTooyJQ2gw4OFxDFzQYbUMcaInnybShZ/YymBYAbu2WiWEJz8VXygpdZsXjjjG8VrQD9vhM0owcQy3y1sa3LAwLUOqoW0ou8/xZ4sY/WhBGMXxfF4MoXXuMkIaoNaAcIfMcMf4GqJ4ZLcQgN67HxwCk9kLUzdZuilktY2OJ8olLLn+dz3mZMWT49HaxGE1nt2B5fdVUcEEO+lRGobjwEestEqw8ZaZdk81V02RxzytHyjymoC9FUvgpHTXBT6s5Ay4sdb3LEwwdDG34otz0TJILEquthj5GNrIIWHuXO3bmtsyYSrjbJlp9ceNjL0BNRpD+s7oQXyzlGz0MVLumEeTxnWBaSxZGg+nu/WygHl9tVrNqZTg2hqkcV97NTzwtGGmi6oX55y4UwPjp+8bqIxDF+gBRGnV1EVbS1WcWkz8dwa11ojwZlQsDLphT6nsmVQ2G7hMlvCoqxc7Qh15g5yWZ3hFUDSQMlazj0oiszMwFtpXGb/udB3VSw4HA0a/c3gCjC71iZBsyWDuLiJpG8JL+9f/KeDzBvwbXe73KYold8TAbf1Gzz37OGNoIkIhHFEqtkFE3eJ9GYtuhMp/e6TwrRUntl1bZFbHielbgHJnP36cWti2UuYN35Uc4slkTupnEZuZw9y30qiw1J1Q0E5Kxg55Lv/zkyzHpqIGvT6MVwhFUQIr2z28GG6qNmumBvYLEEhZUn8CsnTPD4iAbNgNHrjhCydT+qAPQljRxYPntWoYQXVEQzZ1JuHDHFCv6R7+nQMffGwKfVtXNTQl2qVtGJyR8ymdokPaoS1h5SZ0o2v7EMVTlTURJX0WRKKnH6h8ajgg87Jhze3ui+bqpJIQd7YdsAUXqzldGJg0lvcgzOg3cIthBC0N0yWNxC7SJume1v8xkEVtJRSrQdycTiA6as6FpHFKrIrCIqr9G8W/J3RXp8LhBfY6+w9zkCSpYzqh3k/ER/0/oI7OKjTNbi/wCIEBhah1jpnHtixc7icnINIj/poc0ulJMZ9c6BOaHDOFAtn2s3pr/E7ewE+OBxsAjXM2Ka7kzYZmabaoWzRtF74kYVNb+9XbvPqb4tN2jFOa0FSj9MQzyzVxzURi12poUYCFXQaY4Nt0y44b5UTYK7GDddzTcHH+q0MtP/AkeJ4IRmd5jsfMJEso8vqhdaunMNn1I5EBN3ns9WkoKEj+Lp3kVHg2KvC0e7Jr4ky01x38tnwENrrhoR/P2gsUtf5ylGUTf4fBwJ7JWYLUikQIYJf/zOxMEVd7lWWtlcPkAg3i5oNbUxcAaF5iHgxB3mwpO7s0achzw+ncDXh6hWJbem30MwZyVg/Oa7HAUelAceQVIcwYfxEoOuNJYxQbtXh2XpMPQh95YujWOi+t/fIIikMN4zW+AOQ7nO45ND9m067Nh0uJPMDnspSXF+fQyDzkr6wzez/KChdUI6PeXmwTqYcCZTBogC9AyV/dHaXzEwYXyRQ9Xn2mvjTibNUqTClZVN+GFm++pledPiLXJdF+JhmHVI5y/FX0PNeafowEA6vhxcQBQ2n7EMWO92CEHX8/in8+I1Wyn3+e9NVPfggjRgC/t3luA6BJTMeacYatQpC8PMhZUzBKAG6EwU59VVKjvTnFvKL/cOfIrzKHFbqD6hYZJqQpMdcHlz2y9Nnmy1Jhcl8CZ3Im+LkumFAznTr0St7C8/sqjN8OTFFBn+mVZk5qa88niKKwfqmZ/g4mf5RGGj2QFYcZ93DjX12e6k0mV65RswE17209IFeNUJ73pM8hryNsXe1QyvFVeC1gM4tvUHibRAW4B+M449eCnbZF0UcV3aBz+OJtFu21a5tvqIhWCrIhst6X/Y7Ipt3tp1fTogz08MO2jN9TrZn+H7BlZvtv0b4o+VIq6LRrDBWZs52oqMYmKfbJKu3cG1t52E64RDvxDy6AGjx143I4E6tSUEQGCBj4T3d2YlmcAoiq1thMqRDYbA9xgfFf3ukmDWhRCjDsaf6yPHFm6bBvoy5FKFoVFJ2z8L/EASBO+3grzBlgMX+CPqvrBTJZ11rGSeqrROClqHqbFa+Ui1PSEsovu6Z9X23KkV7tbyhpCYF4kZNcB9EsPz8TJUue8GEDKfAvHJiW5gi84cp2Cp5Mr3MJeY95KlnueK4RzS3Bv2rqnRYfal8RCcMaRCaJjVIaxkynjy78HCLyPT8HHw6WV1uHptHEYGUVJH6MZy3Sf3ZCH4mSPwEW+Ib+Y6T+/bF36W4GC1i2LgL9OI/8yXGFEVaSXo2sn1FLPEivVD8qLxZKtJGYcRHaBecAnF3h3gzKQqM91PkqT1tGfKU35rHxMhBuPDOP8sb2/FqMRCXPNddyWubRlvtArSIEUjwsux2mmS/Xtc+QpAD0Qiy/KUgLPCQYcTp52ZfD68NBWCV9EunjeUtIAuO/9NT5qdT0jn3AT8eS7mKN0nrfjUWACWaMVB/UeqDrmkZ3G5L7u3FhneLmvts65/NfyViYH1cOtJax+yPS8LB2A9iyE+iAitpMFxdMBZBAOEUGQTpYKSJd1MznL5X8zAd1/c3zRaSrUso9Vzz6RuTvGhsCiqxjTabeD6athPlXc1+B1ngeIzvBbfVdx9Kyrvcz/TvBkZAzVlMPEMsJp7Wjk0wNwAZqdWvKJuaz/4QelO6f4mmIVNz5RYGRIsCBEkKNyvBIzWelkaY5MWbIVk5/lGt7AOknbgR27S9R3dmN89DLrYZsQRLORLK7UdIbYUsl1pcoGUEZPX05DcPkg0VgtawBRo7dz0YpX4cag4L2wcE7HY4klVC3aFCNI9xExY3AZ+ZMtHBLqwhVv833IaMo2k5pIhQl7gE8lWlnvecABi+FCD0pZV7sok0GUUDxw0LjZWuC8ioqkIZ1vFr6ANeMabS97J1HUlXauZA82RpEz06iyqlRVSUPHA08AFifDk5EyXPCWph/kxODmXVujrvUW7e0+TErtThHF81wgHR+QUU1t641Riqs+UFU3XijOsuUbNfrYk1jhIxpVFo4hujlkoPa3UYCmxgJesBdYCOO6QiXZkhv6EJDkSE8iMt00dNOwSfgZQoO1WIdB5jwAOje+lxo2vKpSAY5sYp4b5lw5GTPKV/oghjIjDIGATI/El+mKq7A8tDzzQD41MjCO5xyCguxiDNT4pqHReeF9y6jBVJEKoLNVCW/XYRodeR3/t7WZQ6JhdDtfT3eLAoCrpi7TQBmG3rnKj60MPhRmXuYrUbqG1IgGH46EVNL8i/O5hLNLfl93uOmEpuPJeJyibrma10rIHX+w4e2wslpCOIlEfTj3HDgwvmQFO74geS45oiHyTLOPv2orVhS+JxVK8lgdGRpukL9qvYWrmsJDnAEw/lma87Bh8Ir+uJe8MX+eh3zLEUqv4SvmiMANn30lQhvWX4ZR35OKzIKD3HS4OVUCj8wM0CzicWBjbHWMwmK+MslFy3kTBEz0ItZwQCqcbhABhG3IYVkHV5lyO4kX/s/TOC/iUvWw+ACRGQl6alP4dRbFxjYyn1MVX6oZylxYWEcuTZzhokcbNQG/f2xw4PoI0YRwQ9GC2XOAZ6s0lmfFyYX7VwT+9+ifL1kccIYubbFqg/OcpauvN1NgHZeS0/AfSTYXvsyQQyU/mmV3F1iJPzF++xCK06aCEuSOTw6TdiKQB4xMufaUj/bFd1mpHi7UvbTKPW5VXgPwt82HpOFrKyB0Hu8HrnKp/YBhkWKaGKjxtsSIXSeioPLJEZG4tjxBEUWJgUemSrOnVY21sETAYJ4hI1hk20zIzGHaMQ2kUQHaev2vFi547PVDNxutauOyKJbKLxiHx6GKcB+5R+sKT8xOyvUEsJ1cgJsfKFO7HK1u6zhrdgS0ERpC9YCcMou258CP7ks3fFwCxKy6p4NQp4xYNONcrMH4ZWVN2TAPZkoQdaBM/k3mJpmuEs+EFVeqa56qqYC/HBeUBUemTKGe1NEy1XIqmmW8bz3vbMnRWubgCHMcktcHHQD85Af1oSzHTxfRm4F8jcsDal49c2UTh6LkovNjPn4hPYjnB6MAfLDkzvUPYKqzl5Y5KNgM+O84UHfDDRUHUQejDJLFyvC+TGTGc/WO11KHwl8IVKU5lTeSuOUQdODRQ+hwIOL1Itvkyn94BnyTIobP9v54ht3Sh2DRKcoFB+7rH0XCFEaCL7X1TQKzy7jmOczh5Z+KmxfZDv/REgid52jGiw6IkIW27ZQIghWKXFqjqzX1sljh9EHB1kqSD++MTUs8rYjO5acRLXYU+Qr07O8oQ4fU2+ModG2/Thpyb9alpmGbtgsrKBXsAtuPYoSKtA6ta7UF5EsZ3n9Tr08vReMshQSO+rsIyisNqu5m6QbqAhNTJCcwGWeybqZ8qr+c6PsWjNCt8DdBxtZB9u/iXR/4MXztY9mXDYvK+2AVipTBJzCkPTtiYgSTPVolp0ri41rrgNb1hVKC/5xpJ0tgb8FlW6emM4+7FugP6VBK48va18I38l4NHGDQJRV9z73FkCJmV+kYBagj1nZuAMzSbl3vL9AM4eQIYe22VmXxLug3ivJon8sesOoqrRMpG5P72YdNM3Ms7mNjvXZ2+i6zZvXn6srWoke7g+3uuGHh2BCAG4MLBtkwuAUYUilBO49+j1dr4MUBrKNr1a8k1C7mxE6Ozj6uM/hC8lvfAXDGUixye4xQ7wzlMCIA6w/+ReMntwYBA3XAshQrwvTuIv248470Ehtfwpyd7lf/PsiP7okXQpC9COVDxMsuejcrYj+39vm0aSJkob6A70cyVWAGHHd8S5CCnN+sxrxxjIHcnVw+1Ol76fBocilk2Lsnu9FWwEYVHkyOiyW1KAAm+AO8cqTTyYz7wTzg74bGPIHRxtZq7bpeF4ynbljswo1JUdiZsD2x74y8eO3ZHW/8wIF+PS44YyEnXPg7tjcS1DCeZiSmPbOZJ1tti9Zh08EI4rDB7yjPnJu/rLrJwYyzFRq07zvIt8gfhIjkgBrm1QFJGTyL4yi0YTr9zmAcmjlstYnvEjcboMTs6zJR5xdTHx4kCjwR/KiyRgiN3+U70kWlSA0NNbNKkyZLZjt5Td6uzHXqZlGEjCEAnPltSCDT90/8mn7FVF2cOdLpZAH9ExY//ZsRLvZ8oWDEqEBb+kC7Z1KmTo4VUkXI5wexp+RcUeJJOkwuQjwklS8eQ8tjLCVevAG3FPNVu1IB1Ut8IcgJA2P6lkR3g6Xz8/ONLq/8D9vYbIGrHqVU+roPA7rMnJHuZx0uL7cJhecgz8DPWUrLxaMkstiMuVkC4sIF5eRLygFCSMd7rQw45x8ZsyD5YwaPO11prfxLNeeF8FJgEHsRLjAwlYj88uPanMS1Bw8FFyCnYEV7IO0vK2w8bhOQP+LsVdGicE2YYzV/+R/0RuxKoGmMkV8oK7Ir3dEiy8VL+d34/kNu+Tg30+/flM+CbyBOLoyLUmdAlYq8F580rSf3nmNoK2ecdQaiTXzToYzb5umKlenyfrEvmCxO/g6nSaHS7NQEl32kiHwdsB2C5+TCwmtuwmfIIJBStwvQ3Sx5R4dusfXxGGdECOWlvxrs2FZuad5W1r0qFttLET8sn685YvDld/7M9TOqNl2UVZDQ5PZggh6onGvqwBmpasG+ziq4Tx8+EcYmNgLNimBjcCjXAi/Z2fKfnGtZXkpTBYmme+7Pva89cGrTBQ4Z6Wg15WfR2Iix8veX1CWO2qX9U1vHTxkIw2CHzkNnbBUm0bu4VoZsSRnsLMOkBx5RD6tIqbyVZPasS+Y3DPCXI3iNS7dhIawZDLBfaNAfAY+7JGOeKXiZhYveaGjnSj7tfDHiTSxVEMmvcw4HVGtNx3gPCb90VmZaM6ZT1qQrFN5CSa5XCtgjtOmu71IrvKWrwXKs+NTk0PPQHgFwV5M4grKJ5tCQi780Y15m2pGtGmsK37FUDEDPkwA6u/04cGCDUixzW24x6R51mrhDakCXPYNtvjhSpfHHg18zg01lOTko0Pd6vCHfRJn+VcyWlPXDftuEE0r1lzLp6gb03Edgyuk6KfiTyMOIFzAqcjNqHkacVv2AYp5JqpmuvZMa0Mxi8zwNA+a+1Tw4EuF7fc6rfNA1yL2LLHas0ZkuF9had9TjAuVhwId4mJfUlc10FONoXXSFCNjDwXXR4QCrzYYlBfK9Wf6IBXUykqtPrqkDhUF9g/80E5uG6ibWTghCuYgdTG/CiLJuwany0gYRjfzJ8O3/0A3fdbSs9gTNCW+gQXeOPFb2ns6dYXDsMdqQXuBL74HMkRpCSmyaV/qxt0Hg9sgLz/lqgRZNcEBh3s9LtoYUI+iIZ+nu/FJiAcNvINfgMfiMD675NWK6ZCj9KcLpNGrztHnWoVjnN6WzziXj60gd3gBUuyxkZ6rKycNsRkPBZyyY7Ss0UdgBkcm45ZpbSP5ycUClWhnTkgtQj1RqqkowjptGNHroIRa08aqJrAYi+g6lrkxLxBivKA0RIW4iIQxAE6Au6n4U8DJoDL2ZBLbPDS30GDTMkU+i/b75fz2VFuQQ0qFd7WMB4o0Prlhc+kN42jt9aQLTWkg5CQXlIGRCWCqqC5FCmgIrvWJHQfoLiuSeZivMeITZ8nWq+3BwK80O7TV0fjCoJBPDKviX1GuielCEppGKuHI2ct3HRRbMnb5Anyc11uXxDPN+z1rq2Vglo+Ds8FkJk84XgfSIxW9G6AVhu0pLC+VQ7HgWJ8YFJvxsY4hz2UhFgEqRdLao4lbSlSQ5M5Ahx5o6sVR8rFTn/AhCCCL8AS42jxxUm7WeBcHtYoIZe9lHuBUwJ9Fgw/yN/ZKoQDBree4l1V5IbpMn9eUTxUttS9IUsUU1FY66Cw49hINIgh1V88vEYrLj2nbon/6XK/H8krF11OHMtvcg0gr89N5A4SnfUEYb/BI2P8QHfJTE0b6J34wx41AXx2ks7y+MCHq1oP+UUkX0aRt2zr8K1BVRZh68V5nqXlbBa9GGUW0ie9rgCckmbVOJWSt7GDyqybwjX2YmYUNL7E5A+EdOpnOBURTYRFJtOCQlFruMgbtB3qVq7GZgpdz6ik9Ms3RpYs1PFp+uB/2m0ioY7EEk3LnbC4q4N1qnStQ2l6McqMNb00aVwsdEUdnk+9AQmks/S1FUpCn1n7+4F7AxOxO2lCey/7WDeBnBUB8XY3vEDPeWyIMp5ssboaAAxTacxCLEKfyqh6xO4nENSds3CWVmh9QJRtZrnGnTW0WMM5aelFhOLCkpBDSYX16cBeNeDCjqBz1n08wuHZQS2ZN23iSuSMJLmkAQjiHUraEj5PwYYLXGi2jUZwHbexyesKepHBJeE9nJn9DaUi6NtakJkBfnADBWyE+lJ42Tjl8KftDuLajQloadVHZYGhAJ6X7L0I25ZlAh9aBJQE0LtoKj77ZJ0oXkoHZO9E1a6oNenzV1HLLZUg2nqkatIXBgcMs2BiZRqR/44+I0aTwcKpLxVN4QunMo6QqsBVOyeWfmdvD8bVlkLfWE+EBJDyTGGeyyjFwW64UwI1T43wOxZLcnP3jI0ztjnFUdfb2PtXfEmLTqL5mgFbvgDx/WikWdHfZriJNzWsq/0Ed6+aSathn0z6Wr0YXimx+pI6MUSU0dpTewUL4N9eAa9/SafoOXtfpYDNLsvEQQqQ9R7Q+6kohGuEmkgBNlcBvTN/stYabOmU7NpxIuNuA2FxLFl1Wu5YizvSCsBHGjwW/AIhXCXxF5n15haArkUxvGvn79zziw8j2PDmx2Z/aR2/kX8aexV/uJwWgXd7tD/nBR6dpnE/bN0iYCLI/+Pt25+2CYKJNrooWxMyLgkhPcRosMQRgI1YuDcHzmRndIok4HqIsTl7tWbQe39cTF8NWB/EPKOTNcNfc9ogoe8A7saBu7vy70UgcRYA/i+yUkQIuRq+km/635Pi/AhXk3J4YfB8/ABr3PlhV6lMSWQ30OuOBE7CZgYF5A2ydL/LOFEaY5I4ETmirYRtSp5uhi8Ds5C2rpkaNiZMkEt06YxlCYyAH3pID1F4/oyCDwl9TQQyRYzjFok7ZtLoENeFpDTiQwOQ1AOBLQ9uPUVKgSVd42zadpGvStPgtuCQoYMP2Fvp52ywW++tcWp4/EYWGVttOxg5GqTZwCG0ht5vCaRK3dfdodBbltmjs3F+X2Mln6dC4ufIT/pVEU2LyeTkCYppbia45tYcTFXEaaG8c6xqF2pSrHMzIIsM7rZcpVvGXVe1Jt1mR9mio8624wFKj+th7ifhnVI6X5y6djNHpRv1sIB9HBq+j+pzUxXdQJAsBenMeQMPfz6BeK1MJfcJWbyLW9h/sYhhiUcscC4B7r8x0NjNX8ycUiscG/t0wXBfctZ4bcHE4sy6EWpx6DI/1vHJKHgTnyJWf8tu7xEjSt0MovPepC66W9lyBQFLaR1lNQDtMFoid+VMc2EOCR7AHZmKmDY5ZqrrZ2+m3DWRwO2vQU2LELHiDDOUntolrSGo8fVlJFLFH7CmYjFykVq9aquWuFq8QxexzGckSvgkRurYcWIy/QBWFZ0ZJ5hdVQy45PnH17fEkW7fgDA4ODKu1EjIylPHlH/bZdigdp0Y5l5bZZZ1mOSPCRBf42qmblsF29oxVuohVI7KrlkA6yL+vwb32xU+Oc88lOr/F+gO3mNPLJVL9AqgJVnutmn0HkWmEEAGEbUxyrsFt3vCFZW6kKUn+aPJphaDh72ivVWejQzT3uMKAF18fpPOVbcOSpAo2ZHQ6uW+r0r3ub/2RLq1gAgKratfHdZiR3KEzRNYNQIIwQ3YrdJGr9WgTrhSvZTAw1XMioP6oIKNpeOAoiXwExhXAB42sy31zB++mxrLq0aSrHi8LAqztn1w/E8wyQGfqVu4ZY+tbQq/Bbc1e6lO6z5kh2oilJ+XUTQFHaArXPL7basaNCz84ipvhh0o0lzbMNeBQ19XBvc10X/326l5JpyWeuqpz6o+IQ344fugulyFpOfUv95XzvLpZ07SQQq4hUHsnYUR2BuC/iK2ePJoxrQ2+mZ6pZr148ydCoxlHtmP3dZ4vmxHhS4tdiOJZ67avDGrQAduw/xZqfTXVQOddJ6KC2JKGe+gsyfTS/3NYGH3UjKM/sD+j4DmeKsQXn5rCuTfz8nocRcZtbs9Brnhwf+fVAP/7hCyg3C8rqiPCaohmcsmHPQ4ccyF0oYOYZyNm/beju299JItvBmPObnu1dxKCFTN1p/6ZJUcXwJzWV0Lww3Ktu+Mt44ce1l2KSQn4ISWI+UIjg4NupwygfVl4JpOLNyvJHg4mEcnRKQSvlZmF76PEAXdMU04rG8q+oDif15FmrLoHOayG+kPb/Xx3nrC6+poG8jUbIuFKq50inqI9oYi6hJv2QAZuEQwqha6048mpUXAB83RXUXaOwzVZ8DtAVUD3mxgMyROeqDFQUEUzBKuKthm6dVhyEY0djX8zqldMUCC6Jr3ZT0nfJBhfuP+Mt9BiknD9vuHNbpdOc84WZHq1qzW+1zcGLS9xeRpO4+Ni9vCq+pzkMFPq4+1ymtQ6KWPCCavZLbhVO3lj8BwCG0H3eoX9uQiuBqbBO0i0YtI97vQbRi2D70+3gHPfv2igZthw/fe5JuRrOgJu4k2LZjRGS2MTl9IDmjEc1iNWDUO1njIip4Yvpbsji8FKkuwmweEyeEUhtCbUXQ02o3Wq8nMOXtQzUJRKUPgszXag8w18qOH6Yvc1cBHdWUN1V5AzBPYogNNpbycA0Kqe1z+3uoB6nmgeguC7CXOpkYWHCWrARPm6p4GrqXq687HDLHsBvJea0xRAFhfnP3D7IPKNe4Nawwtd569tUH05BuU5++cnMYXqWFBJC+CD15YGyqVcoeSnMNDuzNTNXu2YPZp8TFovxNcwvrOtSmHRNHpzLdvqnyF3Muf3PgFtEjQeyOsOW7WomjdY6I/w50iXntqrKpRTPtW/CSGeoiPvU9RZi7cH/C8pax3G3doypMLmo8A7g+TBaXSi5YUEFkjYFeFRfJT1loeVWB/mZMbKBXqXDmFvdaMAEpDEw56i+kMnEneBHJb00+TCvQVPvZKhY1unCb5k4vDL+trL8nI1TYoGfOYK94UoNOGDkJUWgbtI0cQ4UNoh1r7qQzBufW1JEPV87S14Ucwvfl54RAYglot5j/KzHbZczmgIu8/E6ahhwJifp8A5L0xlG2Q3mDFBZcjQ/2Suc5F02kYDdj5+ftEW5c3vkC8F3QjYfZJKIcwdsBNvvsOiA6Grp6ib6wBRRU4gHWVXvxHbqjCDpFog/WLccc7WeiQkkjXU0FKskKcJq08NiqUHBPtXyQP5ZqgjQJjBemoJ90ZjaAe/7hSlht7bow9W4JIpQwFS6wvtCSJYHbxuCtZQQEIoxobqFUQNQdRde8o/AWN95m6AWL1TnU96jYbtYF6HcpR6OiqXpPtgKlstfYIdelmE+1eAU9GyoLhwxK4fTFcvCo7gFy2bczpAsgSACOwCrgTsYO8hiTXjsONYzO/YRqFezORJSJlsypZt683oD9V8sYBACxp2ywmgvuI6k1IAZd7lXtE3plLuFLMkH58qajZaPuQygW+JZT8SkiiYOUpcfWR0Hz4Q2qwh2HkVkxEhaBlsyeXm4aKqB6iNGioC7AmtuBsF9iMOVa3qkU9zoRyZKy/hcF2Boqy26T/DFrasIMRIQFlHrptdPOXD6BkVUCjJhE3axhi8kYJDBWHQ7KiQotD4f8K4vcFemTmYHDVJMOfzLTtNgo+etEzXpZR2HyIpxgCN2C48fS/nFFjQXPZjLTq7dqEGqFFy6jj4KynblpZt8aMir3ayFg431YLXAghg4cfL78dzlUoY0pmhbJ0i8ha8t68JEUYN8iCP1L6Dv7Q0fwF2HjpCk0w4Dy0GZuW6BbPCVOtZ2aNI8kQFfpsc/VZ/z+BUxTpFuiQ1m3fJaZDB3ttlUhlgbnrbgnEI7smSmeOLhMeMuPogMwouk4UlJ1ZlLrhsk9EjCh79uvBHhvaRq2BkULxU6Dz4CgPz72wMMTt00FzjJMCRigSx8vTbSBQfBQwtJIp8o9BZgbmA2KOALbXr+64LQXmP6Hb0iXRM++3wjsfHVWA/ZqML4JhxdVYp0qzGgFDpJ0txAcvbEWsNtsNtv+VzPsmfN3CbQSiMLwvu58XPY/78ctQKxd0dlPQmkI+zP2amceNBlxIuqCYbLHfB6vkyv2MklbF6/Z3okB6W7SJBh2TklbvieLF+G0yfOKlcyaKqTLE/oVAI8qsLbee3CexiHvQNJUH22biNEgqAA0ID9S1jXi+gdxdWssossjKBomMXxeI9wm6tZyYDQLwqqds0x+KcLgrUszE5VDYIC8z4HuQ8l3cISzghp0Uy+wypoM1LhAlELJpIxcbRKvHXa+v4bwipDlnbZPNPHM9cxfgWYvzWAFcsIIktqF1QTIXJlIKDDZD4G4qswWonJaLoPWe2xaZwnWu13SdwOS6LqqmFCKoD9Ph/TtQKIP3dokgpp2zD3wYxbKSVv4W1nLicJW564YvW5NNaWvwL31YNzwPOPjw8ERrxoezzTQDPVizJiixkMOCTLjx5bIjEF7h2Sp7pdMCidCbqEfL2uA3RK/R6qvdZHU9VLCRWkWBx3RVuzIi4lanrm5lZMvqVoKWkdOrUItkciG58CdRin4+vwuzSQ9dmzRcJWMVwC2+nNyDyVrhw1DU1+mxY1A0uaGdGg30WZxgGJ56wKWDmWaIrmXhPFl3Q18J3lBEhaICxgXZrnkKZyDiYVo1bbrFwaY+zf3Fysezj7qPSTrCJXdu5wFXOWXHBDMs7wRpFFNq9w/6yEBFoDbz7PMPiwAGLrJxXeWtydMdOJkiToX7YSfGzqXl0yLgUfq68Y0oQxOq1ulEsu3tJboN9q570YyaNJM3RBRnhE/oyaTprXChIGbeahbsR1joWfHekmuhEriAPZj9dAIdKGBBKSbx5XVnimCqscJK/KHgtDOstaLwqiIwHD2j672qa3Pl+VARIRecVzeSEKukdOJchUm9usUvuXPITB8FULi+1/dbgp4X+pppbdVhPL1rtco1jZKavaR6VYt++pQEUYWsHwM6t9dNZHTcWFt5uXhic/kQrz3acZsUgRduKqhMPECyYsg881e11dQalFWybqm1RWTaNJbUUrLQrnh2dI2nhurxEskUX8001IPVWiLiYtj4t9XpIa6goSSHhbYg5IsHFDw/rjYZQ8lkNfiwzgCu/Gjh0CfAuDXhndY7NjfEDYEDhFPXVklq/RHJfKu/SbqYcNf2PhL2OUkVKOFR5z+bGiQM/gxeQKZGxaOkhOVtJm/2x7fieqrOdxUQfHmu0+F1PhVK6Fmc1Zj3QT/916iB48Q3Rm/z9qMvfJBeRH94zVB/BqEuwzogIOp/lza+nEUwZAs4dUxN3XV7Clt1LdIFnr467ry9fZvNk0h6rcrHlei6hxI9OeWy1tZntg6SDERk/5loXJYabG9qYTlvejiRv6TQp/sbeSHbJuVYIk1DbtCf3lQhdLpTe+iYDllAq52ddBW5bVsOiXMpylK5Hg0odyzgtgEkRBMm5FJILZGyNZJoN0PEnXT20Pd9URoHnWfekhVY+pNL077OKxj1Md8LyhOqx8a9/idd43CtMZ+so2PP2j33ZCk9SglOaTrdX1Ts61ognxlX4hiZtevvQVDntP74EMhWJ4EL5jYAyVS2+dXKnxxtOisToF+Z2Z+vbYfCvUF+c79L6vjw6rOXk0l6suyVRCSZO+3xoCfmqmBvpcW2LNltgjL5Rhlacb4fCQf1fCP/Y/ChD4sIwiy3JpSno51PlVgvYh0ND6ki5E3lEMIgMHUN1yhnVojITlWyJlSxY72RskwDvB/cDZUrNrP9d7IJdUpEnlqhldYkClKVAEp8TvQDJ9Er2G8+Z6ZTmvuwfYfGCK1r7jLERnYjUm8LXp4npncWu9bDjK3pG0aYyq7KVq8XYGaNEnCf/qyZHXGv+yhu4ryQyh5lks6micLKm0Z+N/itXQkf0lyKP9NkJjrxORLNaKezWk5T3WIr1PErSRaTcvI/eLA8zlttuJAqQGwoQGyV+Cri0SklGxp0Pdv+cwXcZm5YmHQRq+i5dSoldcbrrQNXi0dejfwqoRmw2oCGmEsffYFBT1bzQOshCz+4sc9jftLbFWy2+vAqEs2hqMFMfsf4BMFARIqG54VgLd6uyPprulDZ8De7IojPmpFYJ8JyDqZdjsnaJh1TGf/H0WIrDxOnWCVbNE3Wk+ryBJn3avsXVvD4DvbX2sZ9LreKKFEtmPp/gl4kqGxFWdNAXGy7BZ40N2quK25uka2ARR3itTJSrgoSINwIe3FCep2axKp4r8ZfX/aZxXuogx3oXwFuoPfmXDOsXAcPgG5WuoTGcCeoLEnVWkEn+LTIlMOMUXVZo6o62/bZZs6jJc1EsTuEDMMBF1Y3u2vikytONicDQFcp0gGGtCckS+Q57l7lwnemGgjULT2u4d00A540Xy9qrJ8uiKXKRrpze9+hijBHkaOPasQ8hqgXTfhsHTQZ/YiP1S1YUpF2RpFWVjeU/cH9oC7Pgy2LC0SMINYAJSFkux1qrxloun8xSbdYzRALtN/cUm66qRfhHoP8fJOhjKXTaeTOZDsPpUQoFEZf49kfVgYFsYk0fY/4xPSebsx4Dsyd6/ll8qyBE0hNt4hCa9PdC2qS5aKDpmILaEpclh7s+IIzsO8RbuOrllOHlri9pkVoWp1btZiAc0u3122GiJn3vhbPgHLERkKoQ1Eq6vAGDT6QIIo7m/S5hZfNFbkuurdwFNspxSwjNdVD/dWjUVj1TqFZ6Uj2DycucRFPE7NGWJ/MEwmqqg2WM9BnlyQbzCzeJcrzRwajKIpqNRx8d6HvxhUYopjilwQJNGemdVU5qluXXwTJeEd+Wq0IkTYN2qP0NplFkhsZdI9H1ZR9kNVOehNVGi5zwEoXD9v1si/4xfWwynKKVjRZYbpoe3iwHGh+d2c6laKHO1MXs9YxF6/7gpmnRsmkbE8Ssu1OjjqTpIQj7E8WY3vyZKP2OsrhFv78wcSJSpwj+NmEZYCn9b30hcYd68mr6S3Ww9/WOFnQV8H8j7tAuVj0wxd9IEDICCk//A9CawiBOF7498h+av1R5VfcStxsgeZrwwECN1SLACqnLagYR7nbAlM1Q4N/w2Fa64QXbNxfvOJy9K8B3ZqC5nC7RbawvDYv6WNStWPnxMMlqrcpLKMtGXYLsp3X6g0qTe1NCgwuCDIhP1b2cctHcTOFFW9dPyrj0sLyuvAmCh7S65CKLHkuSGUZr8Tm92o76qgxvCN4KNCcDdOKUgkxavMP9q0jdOQWA7GLI0p3U2Gn56rf6IIVxslJGuGgqNicO9FzRiXt1wwqagSbm3bdMsLHD2FkEorjxOL3fzpjFoXmQ6JT1HKt1E8RpTtGU3sxUNSeZcSzOXzOlT01ISHJOJJWEEhbe1mOwadgZnYQ0X+UBQKCLP9IKO2Z2tONC53Iv6bYqvYL+Wd7Zbr7nO340tipU0ud32m/Z7/fGftblFaMeWLCtYXpSJMWi3yeMIEF1c37G06JUf3BljaY6xajmlxPwKDIuokKQ5CcGhxCm5mnxaH5eCufZ+38d+UlYF+tENQfNWtDzbgwncKa/IZBrjsylAU3wDf6supUti6dl9ciQmCRBJNK1HWXv7l98uFuWCZ9uICyOZSUhAqlgCuUD4vDTi/l/3Xx1Jkt9Xq5c/JFNo8HJ9/yFVOOTHfULcL2qBXf3hbIPxAb9e05GvrX+AXj+D4i9e0AjQm+aPSPCY8b2S3GIe/len9KtkouzhCIOEIe3BusqPaYHWC2W29yVRqYIcE5s3x+sBuuK4SPvawBrBwCmkYRPz4g6E06ocrphMrZIFJjhKTIFBlTJkNYJp8q64OvEfUE5okyhAJoU/HVQK4yrewyXIbmGJFIQvaWe0spU0opydoD7QPHAyu6gWwhLYo3rGBCckV8iPqAglY49D1pIjyP3sKHarOh3T2HbvKLIMWkH/m+VtHR+QDnfw83EbvaYI93Dzdu4JpubkoMumlDSUPY/dfLf9hE88Fn1NEfLpLouUAo6YrCjb5lPdd1D8BqY9u2WByCmIXJY+kPQ84B4wzrFzdgUmgInbpLK1YeczcpgNFw2CSXK7j7V/i9Wr7DAa3bahPIZsy0tGz2/Alv4dhAnEXSKUIc2+MdD9h2RPmGRI1hYXQuKiZ2tZmYmi6TBXocAWoORZ5STlTNHhUdb5iXVbuvh4W0FW/1ypzvSrzJN3f3xs3u/v2VBvJkPBdUMmCusohOEtFFp73kD0P0YHZ2rzxX9BqD+mWHUmmmg3TgVufJ7O71vW7zG/F/57BSP2h990i+gHXkmKlJBdl3ndHM21FD2MhUedDmreOgd7D25O0gQyuJEWkwsVd3hSKoQim0cLSBEWOZEgUKUZU3v2g1vAmQBBB6KfQDkBO2ZQUghfJZVSlgqnxvBAAATLSCsgXpF3SKIYVNgm7AZdnQLJKoSpgpW9TqF9RWQ8ZAv9KKXxIuWMBwCQOm8dx5Kgz13ttIB05doj9wF2/WRyv0/8VitO8dz1SpoIThbAjTITWUDQlJ68J0QahUG5oPVJw390WFSQweibkuLminobA5JMkT25wxGsNi4KzxswcTDIriDLHRfNs5//scbRkthzDelCVXOZfolhvlD9VEbKnL0nTXxDJUCqPd2kxdjk3MsiN5xoql4twDjTfdnJz56Q7CLdURMeFuEJujSTfBspbmys7sk7dIxQPuiOtUcs7rJyntpGIDRUzge+/yMiLcez5meXP4gczsfe2+2WpZe6TKG2HApcoXEcCk0I70WxLY4lbKagh537rqIrEOW4i2vEGWlyHvMi+Ey8xV6apl/Mxf1hJhBsxxJdlHJYRBskIZZNWlMoTRBUBYFQhZqYsxyXJWtys32rRRnr1OufGb2LVdqxhjhPDfvZvZY4zxZ/SPMTrnXieEMUL4797NLOatlnDW7+ezYbcFLehcF16G9CYXECi5KD1K6bF6rDLG+NXfsqSMmid7uYM/APGDEKpEP95uNiZMr+5YMLl7Zmf3+ONpN6CwAy827ptsCR/6e/vHZ9nNCf/h1/gVvvfG2gv9s1ijN/a4XtMhfeS2YVe24v4WV7R5Qw4fRl1vazaO6jbXY5bFg6xjXKnHZO6VvevKVnJuVlT2ZvTokaZUqppamqpNU4+qUioIJzOTcWxkPoS/7x1d7rxEN5mVY0o7Gl9C5Ry2w9yPUtkNOzaEsBvGCLvb6gUCWzuJ2QaZIYpYsuC7LpfmChkqX86ksUKHI++C55Zmb49hk3PcFYghyNSJ3BAXJDmvGu9tl92Xw9H2HiCunHkcyl1di7fXx21KEHfZFkwep2T0y4jM9ySow6SNB4C4QNlTtwfgsId3t01LkMbPLNVBwpO0ywF8Z2Ypk3HY3ZJw4mlXqpn5/Pfr1v7Nvd2d246Sbud93SqxXZzt+g1/txw63R/5gaMMlQ9V6VVTV/dsDuOulZB6a1mhERNyM8NoWfArhG85ZkGMLYu9vrXWY3GTy0Q7edV2r+yVCpXmujw4nsp0PLSdR5rbhlNKA28QDN5I4kEFkwzSdUFxXbRY////UGoT0amm3Z1ZVhRa/Cuko6JDNWOmGxOjIDAZg4KDbbq+VarGCMDa37I2mmUZF684QnlntWXkPiuUjnO75oQQzm2RqGVd16JQnEo1hjmlr1LBLItQoMgoUazV6gIAgBlAAJgUKZmmoXaYMsUhnZLSUFKyADAA5uqKYkGRWVRB+pinGmX5sA7nU0djjFJWS2SOpzsoiWJHSzeaUR42iyjWJbDaUK0yNFSlKJE+ErjkmKsA3b11m3jYenlbd/P65c1hSRcDPCtV30NAifoG+2KrdkUh97Ad9u+H80EIi4io1khGXmhZrCzYDD0Tlq4vh2STR8gx08l8km8Z0k0IA+lmdBnz6KY1Lzh/ujnlHN3E1uhmVkbWb21xPxOsi//w4Qzdv1yd63vL0bW7uxtFxqRwUmosLCwryrgc+4YtTbrvms3BSnHjbuS/A6MW9mKZmPLp13h0ATcxy9S7VDjD50COxAgz92jEcIP//M8fYTv0ukKUUVrwoS8Z9jhjCL1//BpjrO9uWf5mphuBPmnihKld+AghhLENlSvKS/yaIECaRqMdTlIq8VzQfYrEGamKOL0R9SxSJQvDf/ssnA5K7zHgVwhLcO8pWgQwC5kJxSwyIkGC/v6c9vAhhBBCWCMsg7Izms45I4OC6XbgrySYayr9cEvPo0f4A7sPH2Jwk3Vg/Jg0Yx8pPALM7jjGtJ9wRRsI9LbnqXM/hNLwneb/Vf4/C6K/+v8KfxCuGAmTkEP4Dk7W0JWWGEHh5UiWhrIfRbIl+s78jUyh7l4Hdkfw2PErFC3rJXJFNQ+EiQppVP7Rhqp8RBF374fPcrwXB/2iudabuZO9ISderA/150yfmKQoQqqg0pX4i6qApMv2+BzINTMVb7H3LJg+paUdk4ZhZ4ythbhSrtxYVbjysa58Q9GLxd57WAQq0Dr8cGgp63bx/RPqgqChfkD3vvqIX9qZzVwVoO7PXqdlDWBE+PLiMJOl8zIxVrjTX4QCk5iswkkG3jBWd49aeIA45tuP3AGvZfbBZUrcDyvBMAGYD1A237sBOyPhykXaIVZZny0dklaDlr2//+GvwZUr6yEGW669zB2DL7fuvV84pZwayYPephfBQqxeBCvVi0D1aLfWlHnZUVieoSVopXUvzjWFMHuuL5huNNu7cJXet8zXEijVWs7CpGrnxgm9eVk2Syh5mZeV+q2E86EI+XunKVQRU04JW6aUmJQVyzIUKrVlukvpL6uZdLn5FxQGudZhSw2tTX66KIkw71d3r16XuV7OE+tubizb9wzFkiMq1ZNTVLrHiuJe1tHs37L1l4RrWZa1cRe8ymDRXYmku2KEK+YGrINuWVpAhrA+hBBraWGbdW3RI5hILTXxOT0Brdra6+Zu3ra+eoxfY5e/IkRVq2Kb0LVZVYuzItXtOaXFBN2uVIX/7+7d3TFnNcosskxl2w6zUnjUEsLuZnXqyF1vcz6sqiIWt7kY3MFLqgtjcKCUIo1oNZfysI2EzGXm1/HustCkhvdunNkOQEt2TQI8vQu6WskAhw0bNMyMYX5ADfinKYbCnjx5iFY0Bzx37pAhy0QQy0BjaamNMqtdLntn7XDxPhEhx7CEQTEirSvX5igM3If3PDICA4qRvEAZWBmqK6c1D+gBg1qx8poc2ulo0OV1aoiePv2W48JiVllsIIJYjUYUPTxYsEwXgxYV0R50eFn3WxVLMbQOxTANhDo3g268A8JuS65y27zDfyrW/+E8fP+HgUfhcyWE1aWg4s2waQopO0C9S+/+3v5GZNDdm6Tkkuq4F9M3hu2jsdMUWN6T0DK9Plvm4YlDbRCSWlERGNOR9DkRreBQNkt3SXbSqaCduw6ydjSPxgXbt6+KLZBjXy/tJ0SGsJmJS0a64tXeC6xULIujFXMRtMsvuUmMwm2lLSbzY33drQFkf9xr2d815u9OZu4uvbmvXOtaDsDMes3LK1vu8iPzJLP/PPfm+Ik9mN3cw+dP5YNYI5iF3rMH0d6C14Lu7mNr7xqgmm++uuulhtUyH6q+ANIo4ww1tGjKAosvVJS8iUMFB50px0OZQrLMbxlIeWlmbl5Dd3/ojn/oyHTdD/LRs/CpD505KoHTNfAEu70f5wW+N8z8oXuF8qfEFsKKwSglZdNlqw6+7vI9iLGzFC9hZVS6IEBFdhJS4qbbPK5NCnOvaDmPk9NdeeCt+2IgQ4YMmTMiJNUh4arx4sikIZNkVVhljVwSfDUJ7g1opJTMzbebrG4kAkeGS5Ff0X8rJ/Hz8+bVhHdbYt6W/G1zz9X591UgAnW6Gy/8OkF5h9rQuFVnA80BC5ahPM/Z4Pb23WGMUyKiXg6KilaYrP168/aLAuYIG4n00vZT7+NKHiqPjH2H33Jb8cXtaOPrdH/4H24Gm6+Dj7cQJoZHhM63WPTj1f41dX53G4ezY3Zv/LLM6W/QqIe59uNe3kVDbuW22Orf9/fqXOzuWAVksxKLJe7ufrjoiSFBu9OchVoNvzPvdO3u9/9f+9X2+t41RthdpaxwI6wvwihhe5XuQvSf6XJ9e5ZqmbEs0UlHI5r3gimrSGmyy3XZD3YyCnRnjzoQoflzHld3bkbhvaHI9Du0Vn4rr4C6bm+qUQ7tBZxzwsgsi4GToXQz1ylOKGYFDfqk0iNqYPD2aN7t9Qlt/rJ9CHbnQemQJlSlOcYNw6Hp4P49z/R09DT0jl34w2GnfabfMDx5Oj17+Pjxot/6mbJdhDIfNujbeZpMTFMmDExsqBqYjhzwhxsMnhT5JOgob3fjOHSzPAlSV94GU1JPgvo0bA9tz7hzccIHX4vQPh0FE4YXhTVl9er8XiAe1s8hnSC6Zqx4d+Rkyoy4jPGBdF0MjLwPlZU1iMUsK7dLuHDXh10toU3lNh4z3unmJpGNVyecLdZjTbV0ycX/2k9aDZvmlU0kDlY4rdZ2OWvM+f1+/1vd3d3dzC25x6wZvdmZeF0FmKRbhX7z0brSKlG/S7pz5SxcBKdnTjSr/bVpxbxS/xfDWqjUd2pDcS2EWcYC8takYjm/+bwsFffhVYRRiFPtmnZZ490tnj6pcRf0/f25xmZs1QTpDbKjkzJbBsx2Y/mSQxguRi384Gbm1sdWDPJj6YL36tsNzZl55qrPsXmlsXhYWsyyrAvbnLeLbppHvqITVTpfbnuB5C6rqdykJaUlHwfO7SCAn2lZi/7f558x2q5wq19zkC4tqyZdX1qQ/Q4Rk+R+yOOCeA9YVdZ9Fmf0xxFlCLqjEisIke8NG30ogcgZgai54MkeHgSAnp6tMF50I4o38Dw8Ta01LeJdIl65XMWS1MtTzDo8vMc5Y5IrOjFvECA36uiOmpoazUSivA+cSSMfQFq+cgXJHzdjcSaPM3L0CEpkT+zoteHmmG9HvHXmJdIkrrO1uS+R400kFM0cOh1Rme49KapXubvkqaOd7Oi+RWZvKX07816MMSY97x81dqvV7Ryvjugmd7zd623oOYXyuSfpVvlmaCNyJnp1SDEmMOtynm7eLIRBQ4M2ueLpAzN1fgiBTxzByggpyAGg8nun5DAMKmDQGUhQ0aGEOd0PMPz5UuWPO1SwARtU1xAs6nsiKmqtX7ZdUAzDcFjYvxttQ526ocv5aiVUU3oelEeIoDYPjg+YDaiUzB1KjQCAIkgCY2QAGBKLxsPhYJRlaaDtAeRDTQxailNpIgU5DGIGGYMMAgACIAAzAAAwCgBnPID6xIcRAVBIVf9qIOyrKe0j+pkka1y5dUu48t6kxI4iR5eZ54bg1OfOasIK5MZWrr+4I2SubC/Rh5VgiKJnVKBdx9/MHfvXOtHfvTHJxcvgqmHJUD0i4UEMlMJ248ik3Sfn/IqP5fj8elRcyStTcr1fzJo/YPHvF4cUgF1KrUeQ5lsCCIYXDbsIAkHLz1Vj3ojyPUMKVQE66tBZ03dlfzBkECiBU9XACYPRomoC8QjbocFgu4jpSSfUEKF4J1kT7niQHjbJ06++nDS0rtgvUJ+K+dFn3mX5Y5VQ8KMp8nBmubPOajedyx6XtQa3GgLOpGGtq1imd8TCmLm6puMsHc7Rx4H3tHkcixgfg8KUV/PS1eE0DsSS9x8ThqN/JD65Rg/7NBPbh8LSBc2TVMnjlwQ31ygnmrwrcxC+SNOLFe11EJ9DMU2OmZVbzLoeEifel24+Dz5FxPUJ+T4ZfmnR0JpS7N3NjRc0SN2NLJD3jOm4Y83kmL7hrOry3zQgZfHbRAwofuhcu5C+YvV8IayVXSp+q0OPbQHJs80Lgv4eOvcX5AES213Jf8Wfa138uP6yI8lZN8SWR8pozfytLIUZhAVaTQL7cuOZMqbMACps0FiMNbJfi99W+Qjj68VDMCLjoUUBtfxxpGk7txS0x5VbqGMaYiWSR27LFpQZxEwf5y4jXcIYd29nfKx8i1G3SIoWi7z4BIg/1kZfYwAGCeyKLdTOoU2R1wNSWSGnUs2Lxn8B/WurzFON8E77m9zgiAXAJHDaAKrPfYLBp0Lo+K2Vr9UGwg6hrRy7/AJYLQnjW19CWwI3qNkqjAK91p5kLANJo669HE+fDJ4IuOhgnv0icdxWGBSKhZ1c+Ufzgoa1V+iT2StUhSqN0xi5OgWmcGTGCJcywBeAHPzbVWkjmbC2AQ6oibYGgZy6qdQqyGgOPToe1MXBzNsUwWHHW0IRn3ziZIZDYvSi8WwbeUXdybkq6Y7uBa3qRG7t8LGBKvLLXPnXJt37oTXGeAWBZwaIt0uGrtF0PDoV3aG44tNmyU74e7T4UhfcFR82Ian2Mg7Lyr1B3HQUcmXbctlxPAL5wqf5eL0i0969AllI0K/G9wqiRcGPHVLxU7cw9geNGVZRPFopWeOZO7tdor7N0F9ZV5JnPepmhl9DMPplNwPVhbKAm+WCMJv5SqlcbyKTAAAAA6pXvVTjXIOuZWmnEtHx11B4Ahc372VkRPqEQaVNWiN3qj5VfYx3OVafGqZndbx2AEWOYyR0Di3eG6bGGzVFVnjVnOqOVwBr26c6jVVtEV+KMS8h+kVs0I93GY6jA+ghI+3rpk+WD9j0vTgjt30ja21p+ZvA0tcGUnc9+kPj+EvV77WrVeC+LhuW+0MM2voIkaaMMpmTN04J+sBskQo5jCcjFpIpJ3yH41JMqsomnSzOvj4QbmVrY5wTBiHUWKmRy1kLM4Hkmn0h0GTsNoVePYLamgAT5ZrkLuweuO8+si/3ITsuwF7oNVQLz3oKj5Zw3G3MBqHm2YLeBav5CbRw98gz3htMnGexZMMun8Hmbnhow+/h40pJXaIWQDUOSCcAVuU7Dm2ry4feQTiKWyxOTJt0PmoCTdWafz0pO/Z34fslZ3DTulvi+9sl+tm5Gm0Lb4Fhr7eF/JeewkoDk/Sc60vEAmMO/sQvBB44B2ijGu5Jd9CD5wb3dfTLaFJBrAVt90cwL4CanvW75i5olU6t+MWixjD7V6eLoKDXsbKozAcFNk+mziAFse7sMeToH55PM5WnP67riNYJMqDnOBZJ6r8Tk4RCiX2COGdSlAfBObpcJ6vJtbuWJ9SZR/9DrsfGyNzMZVPD789x5D5LB0bcFCBtRR3LN7RlCcdUTOe3veBchOytpwneuUZmnStQBTEKmrkm+YD6rf9ySNlg8NGjS3s/YkgO0Sl97KIxV30USFgfw4WNJItPX0f/VFj0JZa5WbzsKqWkOC5Iu2BQqso+Gv6538goDYY0iNqkeOUDksl6VMhmPbXCTPuW3jyb5vE0i9ScYtD2EJkA5CTe0JtoSwp1PRv8X40CHbzrRbJFjmqudgs/WLFopanf6rYOL8z86m8yaHXQQaLn4b817RDqkKL+i3TlTkxYBl1TARuC24XNJJyuqpFceWPM2EUAAhfG/1ux6Rw3ow4HuWwTtIpZt6+OJ+kAIKrYotBLryh/zBU0WXE5gBhcKxjDQm3UJZ32Bl5S8b4aPDGlxVObBpRZXMEyO0xGa8HCUnnM+xutC6rggjxxtCyXb0LJM2tAPqpJCxLUlR83TKKj2T8DPXjc1r+0OrnoyaUNl22POk87ohxhfLFiZIGEs1lwJooasw7hgL2W9LNtvWaD9xxd2Xh0dXTOtGnw07y0VEbknkXOAt4SMPWWMCqrI3u8ajxjxZ4bB9WrdT942ayHIfTqn/+pcl22oIPIcQSQr2i43eFtzaUfmaOVciXoDxajSi1Em6y5kpEoZ/IPDxjPsH8Boh0e+UJQZNijkbzpfwPgSnLyYaxEEMQeJp6gl/ALNh0GSN1lOpMT+etKsDZDNDVEJoX/FXtSkiYg8fIxZXmOuA9DxcPUpWMiqHA7Fqn3MQAzVM1vnlaPpGPkfBZe+vkvhljZioDoJH9mY6584HesA5YgPClj1j4wMoaRxLYDJUGyX+pNvi6x91095e2iVOqHxormuM5hVA728Cc6mnfBj+3Y/ZMP4I1ZB8FJuem7zUICd9LKjUWCWEqWgB0USbaZRaditDJ2LCF9gnjZOcFXTD2aoK7a54f9c78O0jWUshzJgjg/7s13AI9EmZN1zk1XdEuDnwqKJvIXfDYh8NPXJIwRB0VA6k4XqucwWpFUYO5tUX6RwAB1ebFNiVxsdN7jlTG2Tqnfl1LUNCqg6waqE5Nh+ARRQm9QS0UhMhVKr5QEzkHpqfYo8PnpC1ESLIknCO+IEbqwZO9e0FfEtvyiBfQigEJsxuVoVnJSqaAkaodC93pCGBkFqpGKrdg7Buba1p5zTDroZerdk4HTWNFUzwLwdcCS1oCw9jQcAS8LrWyZjQ92ucCB4pj6wTGlqB0+VRc3CjALjmpe3dDFfyaytEM49iThCBHmCf4VujWA0af9acKJ0b6j/JbqQkig7fyQrPkM2rBSA8R7LTJWWRKHys1QZEAYZNhRqvejpYjSiMzFIAHjxyWXz7Zk8+ehXAEp/bnSMeaEWxijPxCxZVjcdJ0TAAhCcVEbSSHJp4La1Y4JHiGHKAqwrpG0wiEHUSDRPqNjSDivB7EyXY18C6yGtFvRf1eAJuPPe+Oqe0B5Ige2BNUls5tRFjmyingcN0Z3Mj7eq8GFlmNRcMJzQuVsDi/I5P8WTTOGM+FhrvQTuH+oVVxPxIk8iQ7YQE/2iWbaIvYimaMR9nAvvmwh4RY46fRrZRRhQ0bOGNjmDHbunSEniHGQKCd6IiQIGXK8gGzMrbN0mM8mwc1yNAmwDAfFJqrLpYjr3MUCvJTgNd7Rv9lidAOyNvAYfNmdXtD3BPgy8ZLmFFgtiD0hk7H5ZPISEuSivA6jZPWXhEV6Tk2Ugxp5XD5xax/wFIWHPEc4YkOjQ5YgpIRIpnKGm4scH5Yknd7nl7w2vtmxhpmjY9nB2hpfM7bzTF7CwJZ1hr0YlacRyDprayikECEr5rFsvS1BKQK6yDC3Wcaznp5lZNNon/LicFGJQl/182RB2yQLKMJerGhhgOJ4HdioGlzNme/ph72VhHY4Earo6U8G1a0oC8DeFjVhRBGscnRmhnd2ha3Fl+gJAZ8Ka+d32QYwpBGezVM9nuEeQVWNczVifk69hP9ANKAOZOWqcgTfDBq0nZfxw7BJ2sK0Nnvxl3+hR5f9SL8qlOS8oDFPnjGlYsNEchRBLvvDJ2HwoaDpjGPQtgYa0Axw0axXgWHsVl/8ssv0BLfnaUpuILjq6+8OSWKjBtgQqWHQNKlt8B8oY9G+kMqUeRFhTxJHeYyDtxW/3eMS73J8gaG5uVi1+CPP5H0owp7pqugT/BIZwxq7NwGC7tMAQ9M2WDsE5ILv14QQNlHrTGL5SVry7Io2R2QsfsJ9ZvQWK+5YIVJRhQtVkEecXrfcDoIRPFAFRBTMxREoFiOanjiCdb/eYFTL2cL1yd/fvqxFTF+VxL9HM3m/VseF8AQbmLOkE+o+HUudmJqhc+nwNm8r15Dq4srjKVuBqZ39hUgVtB2MxyJPBeKgUWVBbAKhAJoAVkn79q3COj0IKQ/STaMmx6n6TzdjvrS3sn6wyl3z0frAI9SVj46mHu5nfIW2IS6ahjzNgC07SSDzFzoiMh0E34r5sBJTrrKSt747IpU56vhe2Pbd2vv2qJ6QM+MkKzcHHlBH6jJORZA0JfMtBlSpi0BHcO+SMJ0TFZSbeIek+tW3iyLMGnqyzKLvHJn5VcUsEBw0luSiO5resc14/cfnUlrUtswnIQqrOerHrsKhIQtoS7gtyDqzAyiCAro+D7hQieTiVxWZ2X+lts25kmxXdahQQ689uP+18bpt0kuk/RL1gbtyYMbjUfxtIEcSYNOMVWgJ1lTjcoSbA1PY1H3VY9dsKC8JLKMm0QAmja+G/YGPtIsghFhMknIHb0k/rPJSfpHZXxGMMUwfvbcQ4FaODjErLscSgBK9qmMCjx4z4jHLU4uOe2fUFJFzsXHTpG3wibMd96NZKfFtSKJZ9lV22qqIqoPT4t19KUxWoVgLaaFXV3NNs1cu/6/iZ5umBTNGA3k4Y+wW2zBwHdvojl2iR3iYBWuGVEXhQTEfylrVpm6jwgOyjkGWnjmMfh4u9m4id74ncBR6pMTbi75tn+ZrdzitfxBWypYRI6zyT/lXSBoiS5Gc4QIoTgLl8uXRvyHhhn9ExmMLcWlhP/VWPRVbgFX1akkzfdeDXmc+yO83lgKFp3wmuHf42Cqf2INj/XVzB2Ro2FoTA8wCF0IF2I273dcnhhO8PrkwkhhrDeTCvpAv6z+2p0pa5dezIOerYxjqCyCoOtiftIn62aES2iMkyHxXJ/nQBJfUd4mJLNgSMlOdNwx/KmlId6wj3+G/gjtj1WTjTUZnWbmlSQNUtybr50s94e3Wmly8IUc0VgyiYmOrGTjl92iuyKuZhXjDkRddazMWZxV4Rn5ACOicBEdmQRvx6Y3MF9GzdYRi8DfeHsgU/EhS7JlEutiox8EviFFrJsHz8FemmKwsUsbYoDv6iR31FZQ1bPx6IMZlpS5NRTDIN2eXw5BFrgNz+YpBviUwfo15ZMZYE9FlkGoxF433ZnqbMUpC7A9X5Q+V0bgrONFU7oojKB2uQ0pY6oe/jWAt/x2A8KbNFR1ZFkhRZFp59lbMoqRjLYmDvHZvG26l/VIBw2zlREbZ48d/mhV8rE8MaXHfm8Qs+MchJ+6QuM71wvunnOUGdkNIJHL/C9WoN6Ns6Ec4DRAlreYeKYZ0uTH38DIrH7h6wdP9msu7ZFL4hnIzc2ZKjNk7D8AWGpVSpl9HSHRWKZHbx13gv1XMG10jDD0e2z3ej1UG6f0vGLy3aPlfY8ayuRZZ60aikUC+waDkULIxqcMXiLV8gfEl1je5OXL856TxV/hmh5nULFNUfg5PPH0EaSKmpyBBmVmPfvd5xY2DBpwEKg4wRybasCl2UReIZO8+JMWM6HY1GsEhrxFbXoUQNEYGRW3GvEK4nieq43pOoto0CuHQBWvq1JVZM0xVB1PuBs/IOr/4DnfL8H67KVq6u0sd0nik7FW8NeAzXNr6wYW8ViLoihS7MVedHv3OaSWU88MLjODfRYFDQkM8yb5EYZEQb4ButQVuJp8CLvYUbIq5xjBkCqWiVowxUw5EprpAzvBl3S7DGEIhj+iwcUO8Qu+xTQlM73WOgin5xn2twDcW4pP92SXX+KB05XIUg1rOx90UDkD1u2mqMExFnmD5LRxg6WeukcA3EHYRMiW8rj/vSP1ECFWR6MAS1c9A1pfc82jV+Yl3rCt+QXxlFkpeI/FLsofuAXigXPeUyTAZA5vxiwDA3pulfz4gXkMQEQgKqPVQTQYsdOTE/D1QO3/nTKgYVKgqjCnWQmvTer/XJ/JQplM0f2ipJZWPpAu+IFcoL1vdKEoBZHavA7c8cMNA9cku4YY7AgK2sGfZWFESgNxAr4Vwl+Q0X4udX1clUyramiA/IpFX8YaCH9on3JmCglvXNMGGQBx0omzz1/Jio7pqvRDk2bDu++sJ9dOEnlAivNepsqt8pnVBF3sMDVyQQYf8U+XvZsjXa/9qTmXUqR1mJRIhAYhRAoMOs0nyvFoYy16g5m2SCPxgbJvIlJiK83x/1Ah+PUFb4zxXLfxD2TB6P5gQb15EoGkqf/1v/nVa6P5X0HIcvgjMTfYBIyAVeIUDW76QUjJ70BQbCNohKs1KfCwx6D0GmFoUQeK9UwPz9UX+RxR2FEDBMBBo+m+flhO6leRXwnAfiWKIUiBiRd8vizD9wdjZDyyVmN7jGuBow9Nnn1jLtBTvU31N/bzP5KPw+M6jCPIaD7XmRLERumULPSyx7Em/QCV7PVQMt0DScH6q068km7b72R+KcgjiuUmCv4nh5p5kNTLgYxtRaE3gA3iQWB51Nkdimm00xhQmGpNQ9YoxTXmaiSTv0NX+J4Z6RcNhcdEF1m1TTPVFNBaoYWj5E9Kw1LsSUWC/pCI1BBokgxdu5QQpxynVA6ZeV+OcrhXDlYQiW8IT9Cd1y+J/cqYpy1yROQUNYfrxGCYzsmnb9wA9Tj32xNBnaCcmsseFRKkOrgOEduOr8Ba52HweioJJ6ApQxqjLg1Fr5DgwDNDtVKo1ZPnNRCribpFWXe/zA0WQ96HcaauHtItps4vN76Ch2FmalIRsdlQtVRhzhVuNsp4MhgB3IOLBBCwHFRbD2uXXgWoJhHinx8r+rvU6y3+ioFULXjJSWacNx2KeIj8ZDfyAwboo03CctW5LxVjv1r+UENpVMfmKdJDG7xTpLxCkmxRIB/Ws6h2CwRnXDfAY1Aqg5mPVgBuxJC4L7fyKd3sua3XNdiwmH1PecCqyUUieq3tkvOvH17LuQZSc5cz/PZ0vh/oRdBshY+ptXIw72EpAL2d7sw5lx9bK/MP4lX9oXg40vWEWWeKMipe7T2TzWccMuRiZmviNqtrwQ1DKqJ82IGHh6r0Aed5LzFFgcAov50uLe0Gwc7DbmzwUZC95mCvPSCzpgfUYshN32YQ0OMmTfsQjNYrxATurmQNagaxwDCHJtsT9TPO53DPvDAC9ChoqpOrH8/pu1UMpWMtPopa3B3RoD+SN2haJ1JBA+yq9gPcgk5sAeNSTQ8+FQ70YuHpEVi/V3XsxXqIntF4pbkeMoWe5uF6ct/b69SP7eovBxY5O10uXtZ7ijyy2HfYidlPvXpFHi+kBcb2loifbrqficGNEN13RS0zdVjhLN0KweqAkRvGxY8HrMbcatO+B3nIPGqcVywMP2ROYOM3uR+qfcDtKT9wmnMxZFntm4zZFOjIRXvcH7V/8E71k0AWtzLqFExRMxjII0U7jnrN87WqsTwlpS5UP73dSd9dzOqMXEGCTulQ5FqxSQF7KIS/HcTvLJIvrpnMrgyS08UYC0GELCrY2TK00a05c9crCVcx632QTs019DYcS4wHySbRK3r8wTsVxrmcbVJs5UPrBMGcAoRRPOU1DOBXZ2q/U/saHRC5vdd0A3pBHmmmt+cxYYusHrgnLYSkd5qBI0aZiAH4FfGpyQjNqkRtnWUDiAfJus9ZYiE+fGToHWr9gWDuYkShEwZGRWmTXuvYnd56VHZ0hdOOI73MId0h/0LY3drGiI98R26l43XSfYnMStx3hu4HR+bAeu35NiDoQXql6IVqbnIqXtA33vtccf7jHVbpMiLnBwsPiuKnkJPbns9NSrns8mVgJ2BYasf4s9wqlpD1TOcilL7pqBGqLnvDhYnWjtTxD8K0T/g7ALBJntKkVtjEQcA2Cevqeq9cHjCXMtnIZylrAsqeRG4eerTn0LuYTonSeUsrfpfCidwuviZIidZcfHbtLOJzU2fLm5209ACxXM10N4vGL3QOTIcb8SjMy27k8p9PfBMb987CijzX6MR92pySt66dHiIO9fcY92J/PGmFm+GgXWKSA2jHoomN/Yx7MkVNwQY7vd5+04LRSsHt+BAn0SIIw1lcnEQwk0JU9LZBaepYnCoT+JraPxcUysU0sE8tjm8bmBY7HvJId+bi/ZQCjMsOT6mnJnZ0cMe5gG2C/8Kvm16h902pQrtY5zkxIran2cxMex2Kc1cApCyFrBGZC2VkLU+MS5G409S+vny87LSnfHIfhd6X7HpAWZk9bRg7WYKGB31HlxEs1B1TQCUsFuGcLDMo1388R9OEgNVCOxZthA7vPNdtiQHigEp2vTTyFfTx8UhCGo/nYM/gIefkUvdcNZawRObVIay992naBzQ42ewngMG4P2PdIRCMoxH7RS0yLS5KDqqNbja2lhh4ShFDsDZoWNQnisdhxI1bru7t2MawV2kGDsT/PLsFA6B3vVggTqUec0z+xcSedhlAXIh7HcWx/uJARPkjKSrD1nrFRKjHLaV/OOnJ6Cd1FJmziwfYGCjm7XQTD7oOIuu2c3pYp/4yzzPMTLcW7xMuNJREyv41Dszc8AMVWEYiqPbJY800bLXgIz5lGCOYPQVPnY+QAQA+nW4ZBifn33SMdWmRdWoECiG5okiBhp86rzpivP4TJBn5u3uesPFg5f26kZ7X8GCM0M9C1xW1Fc8vnP/z70XpE2SljuEa2+Qw+cXeYgVt78xiTfCDvn1WQzjcYdkISpU2C5npwiIOtA8osmsZ3fuPcEeUSm0UdrfTAuUiGFY9coZR6ZARJIG+XGq0YSRKzJfjha77BzPzDXotN9tcjXuOAW894wNiJsJ3KHp9a8hLNkaia7cht+QTnz2+JBx0sSsCtBEIUKA0gGk8g4lTKMKKqZIulVKr3lNIi2FxE/dYolQh1YTy6bcSg2oSyGJwnTtqRZmb8qIwgu1clrC4wnGdmWCAFhF/05Y/NWi4oSnBvInIfmMYy2D3UXShdFdkN2AdUAdQaXYYkcHgTRPov854unMvjvZ3OLcdCCDF3LEJH2mjXsEHqVe/Mh2eCEpkhuV/KeuFSkGkvjaC50c06ADQ0QHzSgBLWlipJHcWw/fsToL9WaiqysTKjhM6SywMwe2XV9gtCKUxRS1twi7UN3oeZ6DI9dV0MYHVVTulSV+O0F9RxP1RCQldKqx2BDMFRiRkcT4Z9b4IGK7VrFU4QX7eFGnQV3j8hoIllv1gp/EIKv04fOmFi9Nw8pBXB+aM6oaaLh4KTnzrgpRxnvBtOUze+foQujZ1T4WKCXtFshJhXdXjOUMYKWLHUPaSb5Qnqi/D6ciBkYVu/hcYgU7Tdc86ghNsyWKzxwgH9J42Df/A4VcZVOR4qIFG7BXfXav2KVYao5xFHrUHsbmZ8ijyxf5TDeM9Rs97QdnX+/gEHN2opVOceCADA6y4ZLcwEYFm5sBbH1j0pjySJMk0r/OEWAdHPdFFHNslfdI2/H7xyyrHkmy2ECBRLb3Z0X/wxbA/ebJuQ05Ngn4DX0Tym3i26Cv24CG3Rj3ah7SR5QI37J4q29eNV/BptZHJi2kbaGoBiUtKhGDBvU4Fu/54j6Q6xzt4Or5Ui43HoPfltYO72iZR81rBRzMeq8AEMgJeBjpRD8aPB3TAOp4UDJrdDQgTgUYoLb2TDG9Ye5Z0GQBI5maN45hmZeJQo6ZuzfhnT0nl7bNiq2kcX9+WyL/MZxp/xgOQsfNrALCfmUOoqllA2DlP9mm2mfLN9TultWoGfUcZ7Xs78kEucnlC5xd61//NoJxhU/m21X2wOCPkCkcFBlR8x78CAJJj+vtPxbsBr+df7Gjo8KVsx18kOODoBHwntr2GJA3f8DaaIFVNqU4bImG/3G4s1Vg6BERIZD83Em1ig4tUxMXMb/goPX0FACpJUDrQNUwK77ZGs6Tyuh/TWGSjm8fclrPc4hAil4VAnhlCyf+/6ucMAyn6b07oJwVWuaD2JDKVSxkia1kyAd9B7xT3UIG5Hpi6Uj1X1IkloBK6Go0cpmwcZ7LZfft1+2Qfpx51D0SCzEyBwgM3u+SI1HsY/A4ShryMGSrAeBd4AP4Dux4hIJPxeGFY5uWK7TrdGjvDPYwYaDHeiAd15SOUywJqwxihMwgDPGJR0qsdjKKaCiFBlXMlhaomqxVAZsjr9Hn4YqmCkGieqzkl3WcxfJ2B1cVuKCZTSNtLS+A2Z/YPz/wYCRqJUdgheoJ1TJJkXpf7HS/PBpMbuPXNIpq7+VBcIWRv7P+pTMFcbpW5OIqFBH6n1kgkaB3eStBG9yykM33yXX4aZP7wbOtSRscCaIrby3ToCKLDGCpmQJN28+gGdjH5RnUN++c0F6uji4kfCcAecgx/orlMA8QTcnRLgAWn6xRAGAVsojR4QRLsI7BExCqXkG5INoBRDjaxFIbNRvEEYY06pDnwzn2Ez1mS4oRhfXMfLAz4TelKAKUb18oaXCLEoBsanA047Cas5QIYy+C7bZ+BIZox17Kc5e4acK8bJpKzrEBH1AAJ4Gv9gsTMdrXhm1W+TMrSHyJMMGT7M6q8jaDFXpZRL093ipbb1CQ88Xtam8CGv+OIOCDP2px14rc7+hVeXKoPJOVqbUmWll8R6hqxurRB1paykgeiAN3E5zrAiIBZC98Phw9oFv9pUMiYPU2c48Y9Tqv+cx2zcPS1Pm/DL3BX+YKqB/QxXLXX+7XapxrxR16DCUD3esqvjb8tiR01Frc52eQu2qr9+gluDp1x78l/xgtfblrPG26LRWy6UIjUvXoh3CPHd940QCoOT/tHTmNBGRavoVILS5iaO14fFCsaziXx65cdaHAtZ/tmBxCvPIHvsNbuohD0GMoBKsmVDgDNtQB/yEWERtQteQ+FCpGQ5uQ6TxoxObyGG2TFwJ+SFtscAKQqedI7xi3LUJd4c/RYtR85mKzs566HWxlGCHIEQNfMhxAsaycg6gSRj3b/hTCNf/ImDDEindefiUHSebsZvk3XlAQi/nJ/mViyTRfs5oS3bvR4zNDdujjlU2qp+39ZkvHjd32pRY/QF9snBIhcFkLkLeAo2P6WtQ7kocY/BAhGsXwzdYn3pKGMSK8MMYIzZBaIjsSA6qivALJN99O52hTTty9Acw25B3LHW/9qaVJkmFNQeeh7mX7wDimvUIUH4scqpCRDHE5eLwoVqMcHJ3Cfw0zgjBdHjoVFOd8400bkwMiQQExDVb5JIep6yuKTccHVLAmjDMVlIYg2eA2yygEQrLRrulwrgZuaoRrMB/jqT2PH3ivzR2C32wpS+KU0B8IYz/4u50UrJD4qkG11srXsqgiZ3ggXTRnahemXhZ9PQAsWnEQujIzSdoi2JvXzWmcvsk1hNhHiGxsSPmCLBvmTn3wqVxt7ewNMrHPejWWC/bSiD/4nAG5gbpW32V3NKxX4keYK9L8HvindnKXl7K5w26lVPIcfwebPeBwIpe0PPJhGfFH1y1l9EoE1xFBAl8dNC51FfPihHuW6TFuaGtIk+HS1u9ntqsmg1nBFjlNndnBRJASkzTi63AMpILUc+bUxAQcQDLQzJNEgIohxC1tgJeAJqrAUdM0GmHIHiwECTOtC13xarCzHDwTfP8frIvJpXAQIKQBSWVZs8BuAD/Fdtz3/y6Kq1pIBtEDdX7aDNxnvMvXwLDaoh2+cOYYNuG4AtZzLztFWZIK0gZJyLiQRLWOB4K+yLj7UuTK+9ojFRIFql+OkCSglVF06kU2r6OLCJXtEhs6yhKO1DFDhpCwWAJTIJdFiRCK9ETGbE5JgHcw2cmVW9ODEd1H9o8aBJClZGE44C3i4WJ+AYtpYdL7VQWTBsRqcojhiBu5bc4EMbqVrv9js0qeBGQ+Onw0RdZKGzj2TzV82I/7QHwbFJZphpGs7psGAgh2sc0tM5U9mgcODCdBfYRjhAMBt+AgLOs44eAgqYVDxa/JXQU/E9PV6tVnGDKHVyWyHeM3rgxAwTC4ctri2cf0uVgoQZs0AFKlTkkxj2PJLQ7kDoSshFa7IuFb/wcldpXUQ2xy21M1glamKmPMakWz28JPu7mlFreNzKJyXXCGSnbdOk5hsWrqj6F7APh/KPVH6nbSy66cj6RNYoHx1m77ERnxYEQQ5L9jupRBZtCD457DIk+z42fP9yNohuOVkOPXYZsoS37cA+gLWlgEW/xR3AW1ktNL0W2znwkZIoBfhJqJQnw4RlZKKvsPgNzHll7EA1drWTUOMUsBWVJYjiqCSCFQeZXTOYZomFWvEXTRB3Ft97uedeEEOHUPX95W3j3MMKOREtKEAnDir8NAbzfegVm+jNv17ST1YZn0+dFDL5UR81cqukLTYOcVuTq72hgkGw4KRPVxDGjP0zC5+qbJB2NTMsHcwWNFTMtW4jgHwS5UfZeMzbCbHM/oB5fCm9tC0NemA3rM3ZOWQl5XCvb152YfxmEk2n96HiFEQw2L+Ch+IfdNh//5suNucToTO15rr2q6jMayNQH8e7uBS9jHpFti9LUV4g5wO+RzCnLyEBPyhjSwzQy4kjZ9CpwytyANdt1pXABkMhNfPGwXVxptuQMzqidxYP0LaweLc4j5VpR1vnVL9tKnZB0JcrmBI4qnaAZDFGiKOfHEpJDV6lbwnQwcMBCXZUnakFFlf4uvuOxBjBMMgQflj5ehKsKhucQksyJWR16qcvPIDFlnoXnTyx0fWgVdnUXhfaTcKutNVydAmU00uz4km49IFamlr3unrzKpDsdnlRecbRW9kMgQCmwnULHHtrhmmgLBMc6219crklAS13JdWVvQGWtOjFsWLhvDQJlDkF/SP38IZi6X3FDdzVBvhNA5BLGaTgX+sWHX7Z9iPYLPGjTqsf5nRssAUGVdmhlcW7hPww4fAUGf42vuaSlukcT50BBhQsADhLU0ZV+lQKfJH2f0/ArXCjD/Fn0yykELauUOs4+dTZky9+PnASNBPhfB51Meb7+lQyYZSOcoAdJWbb/kpu0mEOht+Q4ouXVg+hunhismSEMBMmOFIc70hABylX01PpJy3tD/a3yYgn56sEAcFj0XGt1b3RMYBtq+VRpdtu06Hf05d7cWVyrxSEdsI/wBQhp0DDQsxsXW+L+LhOHNJnYVC9Ubb4RikW/kE3v4fKdNMX82CPUcndDn/mT2jiz3p/bizQGgS4MQLO3ab4al2VD3wQ0YnFI1oD1omk7wORNG8HOTglKRqnnVx526TqiI2ezKHa5yXNdn3e0xEd5kCcgviY3LKNgwQr9ZAz9VgpK9yEBIv4yNlLqvFciNS7Wz5X/4IGXz4b76Rv/QADgl9MBakR5ko968ztE/XPm/Fj5TjDLE2NV2AyJHzLqJkHHk6oHKwdnPeBeI/yLGwDL+dj+CBD3gQxJ0kZRurSc6XxBzJVD5hdwK+xf/fEMA2RhCQIUVZ31k9dD8bZviV7ao3mXU45Y94+N85I/05MT81c6D9q9GSJpHaZYy9zz4MbQuoKJfW1bjUHnQLfj3Cel7jgBRSODwVS5rn8A+KDW7arAHmnBT29TD/zPIHsVPFQ8SxuOIqAkO+amI//2puU5LKpcfOlzeYcDPtJjxVOdYQ8tJNF551HAIF4SClN9MvcXqF6aN4mvSjSpQdztrvb605+ubBlKGfMy+i6/dz50QRjHiBsY1MqJWZfRPcPznoiC5W7cMW2uWUUee32UK8zqF3jugXzFT0VF1vuMEw0w2O+mw/AyfQHofXkXg+Yme7lzVVtPuMUBGPwd4e2ykxMmcNs21+wM5NMImnSCl7KbWveHdAYhAGf7CxPN0ncPiz0okEpXGyd82Ys/Sk4KHEtbNNagU71MUGOQsVmGN2U/4jwI7MTBGM6KhsE9iizqY6+7NJdbANB9/JzZPJb0wS9s1Fk8rcKg9rWIUME80ZSnBBoahOrZ+a0vjwOMKfkNButUvnTB0e2EpbpjvZZ/RKuOVp2ZIsq0lkMRIcKaBYliFlpmz/I99HJTv0Q1bAt/ckI30K4cYpDJyVFLtvjTVtDw34sfWEfwvkvydq3SBym1K9X565V6EkmtXFNvahfn/Um2nk05hg4k9a3PovK3efoSfJu5TklAg6qQse1IBqsYYcrEuTY7IdyhapqdSE3hR90ZTtQYQCbAXT74acpvjhNBDQ0BXgg5yd4winZ3FTlMphZgTHtQicNxlW5uPt4EbyiIvFXazhYG7Mh42EUD7KP3Hjc9kmcUF7a2kHFoTNrxwcSls4oUxquT62I5qG7ULR/arsswUqzmGh+evuY4IuplwPQ1S7qCYwSfZDxYL4SR5P3qrYKcK1tSgAgxH9CLreMyOq+iDUsJ41icH7DlLQgFt7y2iHIo0nz8eNDn8t4yUG1dkKn0ONW5U9z6LKBnLANsFnmkhPuP7ccErG4qFZaNzge/wrGyRUA3iktVARAuhS8PvX8vJxFoNi2Zcax4sHM7Bw/VJIBWrCifYoGxRtewCO4+KwuABV/iaV9xtoQdPCHj+M50V49qPnbyl7Tpjzf/EpMnHjBUFhh7t1z6+r6VIrcKr0gffUzYcrboXsjhj32lQV8vVSoXFUugeolVcnMmpW2U/pUwaAQrL6e57j2B8qPO54bVm3lX5RgOsukMVLfMEgie539TFP+cwmBPoXH1wVoMGmNcAHPY8dH/2AvUkzAW/BI3dxwbzAVBHS31V7gwsIQJCDgVDQDqx4/7dJWbUxXhOkyeMb4OFQ1EaA2DVw7qcSWfVlnAFpKBxy0tD57FbmYFf4FxMOs3uCWCwRdUpPTQwOvCXTkS7zBzZRAU7IZeLaXxNUyT36G8lwBK9fHkIrCAo3QvmQ5ektoAV8GV5tRsPPcANRoH8KP/QOVNegZRnfpxsNl4HvC73RywztG0kM97vI2KlxpLDmiCbDIqiancM2uaCHscXNIzIdPTlMBltw/GqjcCpmT1xk9Wp4v7KuvDMVnYp90iGbGidwz1Lcw6mwA8kOCU9GVhIWhM/ceTENcbmVRdBzPvt6gg4up3sP5yp5mSGY2oe1xEL5Y6qO8sua4i1anAOUQJxcgJOQDsxCN2MGNiLdj/RlmHgvLq0C5AWdDPkz3cFdq/FtCRsDgsmW9zxGuKuEnmpNMn0cKzMw9X+LtMpVCHGSCP8epSqe0gjjy06+A7TCXq5dbJnqkYgWMojyZ1ownPnTXJmUS3Cqa6ZiljBVKK6y1t/MivrncqngYXtgObhf4jQbmq4H8yFbHf18GWEmyoVRMCcsdttJzqnYKjEf/CRG6PirhuIkbF6FhBtLQ7a9Pnltobix0/0Pb2CVpHrj52Yf/Qbpqbmo1SiE8fHN1279sste7w1jRd2cIeR3W0TbnGhf9hc/XPoIgbUIsCzJEyZuANqFJD4Wo3ux5F3+F21obNFgdURq5132LS60RbKZry9w0xTW7etpzukNcfpBrcVKXGUcj1N0qi5ek9fjkRzgfeyTPObjnyg+fX9YoBsTzELMZzdrrFhw1sRR8KfARxU3KjkOVDKlH2NxQw4RJgLVFW+KSlFVnpShNaSwds0Uhj0ZV7MwgW3JiE/2SUhGhZ7sqUvArCIavg+IaN7Baif7949XCKxv/KwBeopMnC0KtE0RoF8rcLkiSBDLjO7Ifr0pII+CN8U/ubNyVnCQ8H2OP/HC86SSZV9xn0AA1PKzP2Xd7kAlHEkqOnIQc3wTKoDb+FSXxupKUH9oycSt89iKPDZN1DAf7yNzrtqoak99HXiCj3XUTLBggSkGkkT+0Wu8A2PBWdFHzBRpy+msNUiKCHQUHQbPR2ggB3rdBUphYfkEekaMDuw1tOX7mWnMtKShedHZjtjav4EH/Fjy3CaRvEjAq1aSrEcKDVIkF9BSd16OH8uejIhkf4dm1aYkExajHv6La2AjnTif8LRnSjRurA5PbKrdeosTX8zcBE9TZoD1+lGFJ0fLVDJV6s7drwudFloC59pUT6PaQE1GNLZA4eujAh4RqosScMYbHsqlRpRTVXK+wIQg+gh6NfKybXyRWz3iy86zKydBVTglSaD/o/FfP429mKLc7V9cj5KS508sydHWjDVlJwrq/uh7iiehiVgRuGG0wYkCFfn3sXPK+r1P/krY610wf+UPpNInOP3+dsMD/BVkMcz6Hk1sDaJiHHfKs4ZXXii2fZ++ihehhtxTrbpvAd9daIvZhmZTCkIqxMx5atChGUPZArCsGSmPBJmDNfPbI7D3pARU/3rMI2O9YFKpouGm3RU0V9haVFaherd701rRaOKo5jSCiKF6GYuufJVx7l/Vh2AaWPlzjQ+Udf3XD3qgfWcZXVAirk28CkU2x0XJMvsUgBeLiK2RIeskKoWjrp1N8tiQmC6iXtgI6BxQOsUUQRUTv9pYt5lTMncvK9fslD6OKjxe4V1Dwi5jc6BDBPSTAcTt56B9lIh8tLv3dvO2GpQA0CGgwrCGQBgjGyl5raQoE/PrZXvrUVFosSl7QQbLYytjVIbfh1xvAkNUxlioR/0DLgO3YCqAX8F5ANAJgGyuuWlg11QhAeK5PbClv8A/DBFq+c8DUcUFqUnF6tA1r3g8ud+XXzLrGBHJPtpkDZk+9qe7PxHQyDxtz5/pQOW+plGfnRMDPpCLadKMaaquoCgcDcO51D71P2Q1mVAVa5GXZI7e32Axu0yNcyzg6b1Enk2RYtU2MBGF/3wm7NHkUOqHUmBV5tcoRxofilhqGXd69luwINwqQhsxv9WrR685QaMcXSGnvxh7IP+dEa1x813cSxlKfz99TTgIHCzlv4elD3udlt4uwGLbVzSWdyNgCCCQtFFQOnY6QNViThjik+HmhLE7QYCEfNp0F4+szby/dfMJ4hwiKXiTZZczHbA7Km2vjxsHwfGmIkSJaVsq32RqEgQeC1x/a4sfUALNfpo8uxJRcyPvXFTd3w/JpM4AE+3OD0a/bxLSdJfJvYZOG6H1+QqqJptfNsan6A5d+flVLAP6GKI2jsTVLfpyo6q4YujPvoBXZmT+mn6h2VMwrBC2RxxMHXaZSVWDWgJIUZMjsIYvyd8fC9EsIXLGV76X5P/qEm/lOKVXJW9uUvEGzNOFP82PnKMkiJZBqXY5gYPbTMvr+pDvlB5Yi3tYGstSwhFxACvKD7w2rUw21fjG1VGK+b/1duJv/5gQrXwCNT3REjmrXaS5rhXXBIRx7CcI46GyuHOj6GM5amYxaAlwxORLLdt4uNrmQB05fiqAxZpHvJzIAvcE0eJMBF0GMOFz0ytXLo8CZie9JdgxiGGIes36mTO9VnRT2El/njeNoQisazlgYgQo1dwGTIE1k0yzokjaDL4s7Vn/ZXIcUbXva5XfYA4UowUwbrOq5T+AhFy+MVSYi1Ja6Vq18hcJQA9fVfGUh/H2Iw+8Uqx40Dc5EtPPqLmvmPAy/XVybZu6ADY/E2i/2xtnWcKvtg0AvwcUpk0XtxtYAQ20agDis6BkT4G2zPLBDmINOuMkaDKVUWVJA1EK0abn9MZsDaP1vAqdAOXM5P9cYwyK0ZNJfFJX+Ubi81cqoXMTiXHyjYOCKpmuy9H07S5gPCbTcaZqDXNmqNUxCQiX96nLDt4EaFaoVrEoByse8KUog4tV0qQ54XoKIqqqq7HaVXeqKfuvYh9FrWdC2DhqJwzt/qCqDTlhlwD5Zh8BAjIdcvIrJ+75XofEJnaLkqgsLNbLSmpRSJpmSDHQCmAKiAhm8+b7yBUELi+EwxjIg0oEAaSJDem6JYoe1peVET1L+T5AqzVeV33DUsMki2ljLsnfoNxHqkXIn/Cc/ssfdd3QfPF0dz31B0EEbo8fv+ADEpmTZEePVFLhjQvntorZ1GTO6qTBCEJhkC8GhsDmcvvFJp8DSyVtKZmGg5olsEtO/zPgWLgg8VV4MTbXCagGAxYrbQ83LnlvK+LFM97h3yFQ0AIqmqkY4CgrJQ9GZ9izs8OeD8d+LGzHo8uelk1Ibq9IGzX6IRPfg7R+8FkQOggLh3S5nb7vj6LzyK4er0Wo413B4tUuBactAw6ADnqXnrhSK4Gyfe4VkHmrM5CZZAkG3lJbHo+72tHb2044OA9xXNKBY4KYoe5vO9hqsRgogshcg5lzvC5q+J+hhiUjLqXZHOhCV2fHm3O0Qewij7Du0FiQviiJ6aSGcixv9ipy8aMll0RdXh9shBZSOeK8apHDa5XOQYrklonXUpftgdeLWr9TGeNrWTvRoUnt0edQ2C8EV6uk50r3rXefaA/YlyL7LumqrKspGT7WkYmQ7HttdxnJEEHIZfjCR+M+9D3YjMPPuCORT0c5za5h19PzCKUiaLJbg7DtM4ky+1HNkhwMdtlnHFVwi4RX79RsrnKFzd3/2/3G/PZ04WDtm7rYkPRG8yffvE2yYU7YJUrLQPBdotCq5FnISqHsKti/ldw9DIAhGqNfpvLOOyu1o32m3X0F27Y0xurvQvL2DkbZnsWBa0ED2B7M5hmYz0CpaNXWve+8CkAnuq0SP5xZYCNNqsUqImWcn8HhRpKR1d0yjn8vRJ6gZJU0pXKFBz6eUhpn/XutLEPS/hbw0X+JWJF/vy8/pUUca8yQmnguPCIuUWjZjcKiv5HBeXDwcfJLStPV/VfbgFY1sVoEnDC4pnS+pdywWJEZxOjUnSioY3I04Jvl8PLhcR65fk8k1PLNb2mzJh/5JolkU1MyJaTZrPG8tYuLhLAYwNKXu4PLhyq5Da1+O5EdrnMi9iIQ6sVjzSnGGpB7SrrdDisBJotHyixl8t6/RGE3Q4/IjuDWd6kNVVN1CrbrPiOHSLOpEl3K439J6+vuz19V3aqQ8OUnpuZIPjU8KFipqc/qSrNIXRrkWqZqP2y5DnQ3ujVtRqOhkT0FamYjVWuvWNt0SWtEnyggjjd7sQsYUGo8FFRhnOFk8xvhipgbF+bQRQ0a9kDgioaL6P/JhpKPg0tsoHJq5ibrohixrBdKwHne6eV0bRgWdLm65mSEtLvCyXbbrewWQZkrjwXVwr7bgKFCOnvx4cJdcagbGLcnhaj9ctInqoNbEAw1wEt+AAUdyKfeiDRMWnKiiduo18nkPBO3iyDsOocBHKJyONomOXCtGKOdstHvp07/3tpPfe8tJnc1WYhv4mlxCM09d1ETeuxqsUJESBUmJrSlJ0CO6Bpr0HHkrVHi9CbjYYuaBc1A/x3L6RDSRrLi1ZfRaaY3JHNroTNMq8MSaWFlTXitrYtlNXtFEmkcN5jdXs8m2u5yTWlotOAtdr9e9IAiDxWQYS4xxALKIqiaxKZManvQc7q8HZT1QozU0hWYA2ohVyD3BxntvBlu79eQpFFL2lUWfNlcvJXKe3Mk5wAraj5isgz8JPhQZ2VfZsb4YsX/38tyQh+oEMfDEzpQCZmXQMtPbPWqCp6JExCF5SGwhWYjP8ixIDiIByAA8kAxk4oypLMtqLMcszAUGTAlwGQJ7oPUlNfF4M3yEJCVze5FspDntz2+3XODgqCVHKJYteoWPj2NqYcIJarwJW+5MWXFBmyoaeMIuiltUKh5IWKsa54hXbQcJKytC1Tp0LnEYNH2B8gOH+4PqNMliQrXVGn0QMQGZQMI7JBlWbtvtIjAN+oJIFSGDtEdKJ421D83mzjezTdXkgufJz4zyNiDabCP4T3K0UmWDhXJU/6SXWd9MgZeMtFaRqSJTRajunKNIkZ0TtwngQgAXAo5ssG1hi9IC34qC1Kdbr9qJV91UKzWcanXJ6JxO1PsprVf4DvfaJbuj1GWfQvtDCrdiwUS9AkwBRjx3Z1eALlXQiqEtvZgvAI2tqTNKmFZS+oxB6ZGCgTJT/qtYckEAmZ5fegicSS9cQLf22O1mbyJFqW+iam6ZTlA+CooPuYfS6/GDF+iqpvJp8UxwpEoH6DWPKP4u/d+GYFCkilPmCZQ+mllSoujkLmr6jv02D3eAWuBRLZpVidpaVVmsf/puKyyKhe6gQCpVq8DU6dtpFNL65s8u1TXYtkubREtxKZc2j/nnp5d67FDSTB1GTPKGpHqiOG/7qw8/juoG/v5xqgNub+92KP9vIy53tw1pfFRqfMmZO/fQmnrgLWMmpdQWT9hh2e12vXNaQMuRFi1Uzesjo5aioEbTQQSndEQYVd8j11qSD1YyzbMxDxNb6d4gn0wh05xTU4oSQY24svmTvzN4Qo2hzaBooocYcnWVBrsZYkXEjtYS03MoEZ50DX9HRweHLtswWkInexCM8jrdF7F7WiqJdjOjdHIuJ72bGF0wr/oqaFbNKi0l96IJfa43cnM+DrOkRLljxuH7OGNDjkXvsC7ttHJxuJ1HwiGmYHxa/O/ZEIGXkHqrt/osmdP/0vT+OQP2qyuGEMswamsGwzkvECx2mznndQPKAoN9CDqJP7VcnSvj2pZ6zs1C90WdSpfMLqcFbRaydN5yDnXvP3NHcDw6O7rQVpvzn/azV8s4blZqLM0Fi9C7KFRmdj1JQtuxuZpjtC5crvP1cuVMx838subzj2My48ye+xxqpXu9U5riX1uCA33kzd8NazvTO2n01k6TVrbNnqUbf+0UoLaUSnK/nRjTIIznEkqzzLf4LuWt/oO454HqDcQ3dPnu+TZTmae90Zb97qrZv409ewdJm/SpBeF+3qheuH7ZcM5IB3Q+ldLLhcHy7eCV/4KgLOYkym7s5gO+XrDbxLU1b/DagHp0kuOalILgCK9I/wYkk8Vg89pCkOUY7HVvQDEru2WJxep1G++ktukh+HIJ3eBTsncSqbSTTlqlc+QtvisLuWqNnz/PV6S2oBxH6QgkCfR6uYBc0giI06RJc4Psdcw1u6T0Jf3PQu8z7V/3iQZLLErbvzyJVmfOnKlXluVTGkS9Nr1OM5XtO2ttmTJl2pdT5UWpzffW6pLZ5dWZ3Pzy8bHWn/5+P0cz1D9Xe9HNqcJk5pwqPu4j291tlgweqgW9vMndVhu9aVgoJBuZMUhoQSvRKiu+wsQIPiZi5W/f6cUEZ8932lRIFV0orH2PwGyiTvN1NQbXwJProeEPXvQMfnU5AAlZr4hTjQ1gj2Y5XKchu6Tn2V41goI1Sb6pVEhFoCwoYoAKkJiwBmHuZkpRkETviehKlOreF5hWDpbXLAtIU+Il5EfEbAmHNcQQIgZ4R9aHpbyAVER+SzjZLrVKtjSmKRUX3IE7MEsMdCkLheOOuQGOh6iEDNxv2oCgAFNkABwUiwfEEYmmJ2rqHmTDiYnYCCnT2DwUpCmUojDCDAQGMAACUCIiMtsAwJ0GNmqNLQcJ2jG4ZrgOrGR2j7l+c6QCG+TLt8jfAqQfWwZaGbq077wgASWZkKzOAj/kkKHA2f+Fp4kF8Td4JqfZOTAFBF1wmoLsRfQZ5IaEbB00g0oKQbxLLqEMPlvz+UTkh1RG+MTzHLpKKtNeFITwRAUCfxj4WusIwi1zvwdtdpXrNybYowYeU44AZOBt3jBT99gbPvY5gWivSYd65RDvemfuz8jF62IZeAN/FxVNkADLQ2xD2pXBftkgE5IgCmiq4He6xqnHH8TUM7YVkpS7MO857K6YGcsGhjsAILCuDcxSo/BL2YBylJIye76fCMBzkFY1DMnyvLfCDKmcRoc2tIYiNkpMdIHNWLm2F0kIOfO79MD1obVYaiQEshBzTv7q8Av4e1ABci+r5gHF5ZNuTRh3U1OjsiXtcdvcbrxoPkgJtBdxCh3rLQDM5zc8rJXKFagvTTTnNCtLsLmVnllfWV8B+YJlPrf/YwTCj4AhP9k00Im8Q+lSGU+bbuyjZ5cJ/FTux4+vpHkwceiOi5SCzGM96oXETZnCWKR/BDQTVooKP9oNA3MhlRkVLjLBd/lXvjMwXzaUl5ysn21ORQJvFrX5ZqLX25IQ+VZMpF1Ywwp99j6mWTK4//gxy+L6E+tklOi7kWP7ZLz0PRkEddJyowzGF/ov6mBCBUZTJ9PsERPHEdsb28y3Oth9aNeQyOpq86XZFzEOjhmj9Mf7BnM4NsQVx+voQPKQlgVGEEesclEchXcrByMAoimGN5dskwTtBi5oWU/je1kg5m/uDKxWdSoY1svRxxa/S/zZIxTDkmlzzPAV3qsiEBSgu9BQxeL5cjT9CSqF7dgc5uKpSu/EvguABDa81/vC5fXhy8YtLKIFD7DUn4G00yJyBwLPcqd84CfAxcOF8aTtuWOBADfbTCTqykTHrYrsHt77pmTMRCej/+azJqzkImeYAa+ZQjWoaapYysLkB054ZrdyCRLaC7kcCuy3HvZx0ImMQ36n4LBiqUucDK0A13qYHioOBYZgxYjZS1SdixxCATrOUmYr5AwE11c0UW/v4EHPHHTJgAeRV3a8pitMwOKkHqmnd+tE5TYTS9fgJzpTjGUyq7wERrR4TinIInnfEuTyBfs9v3l3aqy17ieB/fpuR0qBF4B6Bo/ESlFojQHwE5hlWYta9pu9ukHaEyi5uIJ5CtGwM8CSHfQ0w1tZRX8BeUaYAslrgUgisCWre05d6NfcpCAXd+OIP7Wots6fRFSSeF88+kGNnZAgRvtVBRxNYVuxlO/ggYoTIf42jGGi3GQOTqyVPTzsmBCfQcFH9ZLFkgax2lbpbzaWdErS1xvpk+6G/sCsBO0KKqULRulw4O87ilsQOc0cYf9qqK8LnnFpLJ75nDpaw73Eb0ukYq7uJyp1o/Hwv4AzqagDbZ5OChnbfnP4e7DFLldecad3tO7BkDCTU16DIBMqWJeEo2qqjOCEGwpK01SnKbEirxvsWK5B+yJ8W4//Z6TWMngiO7Z6NdXb7JbCqrgTVWA4a51DUX3xhwS/tSoYQ3oQewwEZposYEgcc1lYxmKZSSj5n+FL+NlLtCrAmON5y0BmH81YljLSJwRR7FBoK7n9ds5nuE/V1WUiqtqGB32g71M+mILsL/DNKWiLo1vhmHB9A4y/UYg85FbqpasTOGDDzAsZV40KhvRwyZGJij21gQLECbFh1clSWzxdPraN15rCxDS1LX3WPUfX0IvnIvrD/RAUPuei7QkON9kHwgWGAUZoD3TEEaKP9J/Z55mpOED08ZtRAiHHklnbWhGLxO8z0XdNsMLeb6XLVg1hLyupaD5cVXVKx76yD5kvQMtdwMfOtoWgXYmbC1/a9DzHbWQriqixiEaP4v3NgmvqI+tscMufzIsxL9XawthAYcXp5sgBWsasz7shirFz9kSAEa7UArYas9pSthtZs0RfCkhAsyte3iX04R4MvGYVW8T3XdAZYfJRKTg1VGyuyAIbInxkKXYroMEThyasG6dpVRnvt/qrkI3HQrh1iRX+w/xB87Q0bHAzkW3DKa+B9NLtOz3EROr+RxKKLXJKOIbS1E6JoAyvs4nMUQ60q2GtAwVJP/jrGEvCOl2STKOhcRq3KHkgabZctOfDOCHxzS6l1ZWy9I3556E/TEVK5CGel8OXmMkZJTLB1bovJFM4FBojzK979f6pE0qcp6dkoRYmToOedz00k3KbTvVD5tepQW78mxovDxCMj/muYynrdBcVvXM3yHtfR2Hd4W8pO9F2CsU6JrgGwUFzOSZ8vt+DGXIpwGerombiqb8eIQM9j2nqR06arv0zgDqAh0L+/NzwEls3lAfNnHzXIrMbjNHXHd0m0BcohdItZfdQfBfWRhBqKoXDy6JJw41nCdGgjtfL3l6bUlwaubguVi7whUWp8/2LoGwDfWtINVio5fQsATLSX2studM/ytwWaOimXkVD6iVXMM/Jufh7Ex4d/q++1FOpwGLtwWIvyP2TTVmesTgvDZalftn/j7Or12aEKlxle5G3WeRYMtJPQTzNb/wF60+EbOA5iuPaFEDqkirtzdEkEIjSSiAIJdhPeeDIDeFrVORr3NxveAe75aG2JXo6mL4MWDXJr0tIXtS/goKgKmrj2IG3eF9P2pybPLEvnBrQCYvehj5hA8Fpq32Zg4SWXG+8mVVDxrAy0XekFRcAsEvASa2wNP52qPiDyDVvsVgizjViTxz3QlEk6rQpNZR/ICZYm24WZCjLiUyhk+UYiBQGE0Qv+JUyscl2aT/Tv3K6W0pRBTPhO6841NShZnU/sPdLC63HBHDHsDKzKzaSWygs8fdnkMfIZC4jxmdYq4/Er5tYdHAniv4YF/R+72os/PFsSmiGjkuTFIe+Z+kC2Aw9ZNL63/CVcP0S6+HArCfRi1Fs3fKfrYbZ7k//jEacfdgzlLJzgoTh2O3ht2ntIyAo5co/nv+zHYHBpV0XMs1bFYxYet20jSNI2jo634b0YqW//sxZ100Y1xThkW5OIszA9uU4UUY2bdSD25tynD9SkWYrG4HIRMYD5eoVd1W4zzTPWFOBobBIiBBJzfHYQ/SWtxfovMoLIvViR83BI0gdZhtAg00COf/y6q5LWrFTAhSMkKHQEiapz+nVSg0bqoKJgBLXxVZHqUiDaPB2hiTJiNHaNrXJjpPEURdyNt3KbnMdfUFXzWzEYFMr9C5I3QKmm+KCRJAYSEz8yc3oOoTKSom6xfIFXBEvPS+pPeXBzANM6HAw0D0oEC6rsvLevLcGKi/fSSAJPDtlRVuHGwOgDA4QE4ByrKnhkktMGr066eeqR/iY1LCU2SCEO/aF8BIPURoJUpomwSjQLMuKxVgXlBdDAfi7afR8WFDZeE3Q78kMir1CNHb3aRpcAJfHOf4k3qu6U3eMRVLVIRHl1TZRb7eSpay04CU/Tz2I72jBiQHm0NvbEvCXYb8qLrRXxsgldIFAXaaaRRVa/RlmntsQqiXEh8CeKGa8HPLg9xlnA/UkZOW/09K/RaUj2UXI5JJpoL1BoVxrP8JHglJhySHR9kI3jf+WoWAlFnpqgbiLkGwd1ZW+xxNHEJ1opEnaadHxV0takFhWWIQ0TPOJK7ZIb90jkklPvHjPE15RrhIaqFo9kMwVvAutZGzpTBqahwWdJFHlaQCzKxyY5fWMxCuJGLE0R+FWnxcZUG0QGjfamPCYl0A8JjiZUKtQqzelzlc3Ih1bPf1rCYG8/PmyK1OJ4prorI+VKJnTES0iSEaowa/e3+4rNIY8gxCs2EoygzVO6kKCTE4CAHXLrWNabJ+7ZOLJJtskU7GRvYXhed1Ck9wzaQAppd8BX6932yZ9nmXgugjX8kyr2JYrFR4I0bGvd+0kK1QjtJuovzIpxEX6DKBI9La8utiJrofKrjvBv7uwSpZ8SIG4hzh7xJM8JRvaUAw3hzwvRj/f4YhYnNRCdefnGpajeuMJ7oxjrvAOrrEV24hbWrxZBdu260kLLYfmQIyIfrFTYWuTt1jjhwJDK+9v4K2c2Xj/fPYPyD6hfv796eq65McnarpWcuVHlQCHKASp1KLfA3fSmXx1TOLumrjm6d9tnaXB6LfaKgeV4ekvw91OOXRLihPj6ZRsB1NlnUCVgEQxKeTa0hiY5AdcpfRncdc2AN0qo07yb7aUgotT8vbPSThUKU3S404w2XXnHQzfpLkgBtFpGv+SLKWpccQyPEWEz6kJs/HPXtI4zVTpXdTpyktKGpLueaausHGXBCwjr45oJ+kpAbxS1Kn381eCmtUo1hX5HT8FlHYbj/9VDVdzSYxHepHmQYK1oE0MT+CMXna4S5/GUHDBJkma/v5XDiITcCGSGMYiz5d6FIqewXU3U5D3usLAwYQDhqmLB4wdnBaChbbAjBKdR3f2t36R18Vo50v2SydXpyd8JMyF9O3YWyukciIYIG8zLjcuxq3XgH4oxabR5pa7SRs6CQGxFaFsJ4G7UPAyNlp5xDTShV196n77jHvXwg1JDM0WBni1um1B8HPWQlTFRdTVXntVaaGT8t8YRr+NSS94FoA0iQxadiGg8kYOD+kjZwr6pmq7hoKUulvZTd5XSiT/0p/AsioijtQQ3mpWni/50KDfw/diDlsWRwgvqkxU2tlYQCDSx2GEej5xZtdg9cyQWgTyL++du/Y2OULBImb5PJi+k993QOyy0gsiacZISJAcDc5p+9ZmQEvIkEDu1BqOCi9lShqO82f5dpL9JCciQaIOx1dzwve7VxyC/KiMGbU93cmQrvy6YL3u8jatUHAKEQQvCHcnZ9uXMGesdLruvJCiMh3pE9ez2AHYuUe/gbpN1GXpu55zxg1roUcdtA4S/PCWjHDozCcx1iAlAR3CQZaTh1CeynROmYUuNxjmFgKa+ewTpLiBM7+RHJr4HjXreYdwBTo60xM8nCqoFv2wvPtRUJeJ/roUwstIHBIyTF1BGPMD+2oYe7d1baXS51q15FIAegXtJxjtUE2t+iIA+7D21kdhyBferAtbzm/xiE9rnxbfN1XbXcJUx2JcUk56kOn1KQHIzcd+PIuWmOHzS9+0xUR9Th/apDMR+8Q69MsS8Mr4+oWWFETUY51FMiBVYNHhHSRp3xhQreDO/sU43nS3oxXIT4vef5pqUOwrgNMFqdkb5HKMspvSYGyHGgUiRP3lKR4F8tyzbNNPyFVI7GIvjfQLqo/WXB2QLpwFMD7rYbImO377PQyi881v9zXs0yUFxxNQ7Hesi+5AnEq47EgsecUCk9OqtYJCLXLAmhCZ/5Fg9qlkg9QxPKUGl98mMb8Y087f6ZFTamW7CjyRxNbFjK0ssZuWs7fnXAzAFlvjQLHBHMP6fWvDDsUURf6qTKI0XoBhVcaEJzlDdsoeIA+jkSpvUoTgwWa0ofqcgo4Ih6dJHXtowNeRC+jpPz4qncODo3kdnaYx0LVIzncUrKUO56BNzOyP0t7be84O78tbNHXX8m1YUxde+aFxDTbbE/8jkI5PGVs8lx5m9a4sUG9Pixz8dNUJvtYk4Lk26sG9b1m3qHR+41Lpi+66Ntvfnum/n+Q0f5+TFPyi56SC8TWG12t1r2ya1fNOkggSv6c6REkH3OdiIaJsbvtHQr28UmjO9MAcyrCLAxaFTp3P3tNbvQ69o49YeLRlCWaGloZFkmpit0H8QMwy7N1ZDrpjAf1AXKg6EsD4CKJBU9Dh/0rd+AlGrS9CYAKr90dNxVkWJXMarmQREbIsZVFHPtzdj+0ACKmCa1Z+Br/+N586oXSYPEExAchgkMUiNTwR63DbfGmRqt68lBw0n5KOAW/5/6wuZE/+yhHnECz54ew8Z+Y8251DvHpwuIRbWrwUcMaZyCEtMveKDrVRfKzhvkgGJLLwO9U+tetKqZOqyoGOUGjs4MG5Qudgwb9EexFclMPg6fwBpdxcREIqhxyQBFWhPuSjn/V1C84TH40ExIQRJvSouigMI3VP7ZVABssfhn8nLB1P3ykYk7rQcVvLiOjuv9KWRpjrRZ9YPLSKxQ38JwXClkZj5X8XIy+ndpIO/ICzTugwRm+ayv8RWSUW7wsTjDu1UZ+HIPE+09dA5NozyR9ZM9vnWC4rBUT4KP/lccfUmC03ueqeX/6eVCxagc+iiNt/Ntsh1pcoUmUrgTG6WnX0c0nsCSsQZcXUDniDQzBE2LrBC65hY0TCtvw0lDO8P2wTpNcPpOFsvxcPypfkKlvl341oBcfRkwmm77DBuVVC/2vYZ7FrqUx5gI8NoWPiRCMWPDCLwOOdD/VkgeKFRpJ+CxQmRfmyroYnR0HZVJL4+o2cTJcfIXHyp9rJX3Qob5YPZmcvFh3Qc58/2nOrgmQBZajYCmrsq0VZf6/8hu4P/TE4ulcUZ8mgKwjO3NLLykRyFT1AW4OnOW7LM25LUwA2AcYp3fhb8hGyuIHc61F9eFIe1ATdiAt6nYMYj0qucEV3yCvRFB7EbAsKcVmkPyStCQ5UpHDJRcAPT1+nl4OzkiMVFhHnL69bwt+VIzGimwFFAKE+8ljQ8SjwIA8RgHPoyQIPwRA7tbqVYJGbNMnYGp1eqf7ztbL+x8+6VToCO97/Wg+wZubKNnpOS1r29wQX0cwXdwraE6MHYNriKyIMlCnzG1FfypZywPSGa/IlVw/r1squvC04rTIvw+RHn35zCv8wimTNXWrjf4VClYMBf7fvXHh24RIYPgqII3zWFwa52zd1dskpNwA/EFTIbgwbR8SwTnDzKQVcAfbxDyNW7vfhkTwsGqkg8sD9ShO1Nuf54OkGoMKrE1vI9S3OdqdmtRlKPsMBvrkOwcC31Lua7jeBBR0EY2NIBcupcdAwN/NbtqHZQrQ4ELTKbHQlQoXc2iXAkwSGW22gUxEBX8Rr8e0lBDLMA7sHKP5EEgzexwLcBXHG8wEch/9RqZCxz4cZqGMJcpqW30IXCobgBdt5JxmnNXReb8k5TN20BYjNK/XvLT4Qtws2G5fXgYtpYGZH6K8TSigJ29gDbJMQwuIM2ZtZ6ASuwmDed5sLfOldKvXG9F86/R4CLboB0EKIO+xV8Cwx0wwMpAEf15ftsfX75mOqOn3w0Sp4MVrwxXcZxF9DGxt14TiIN+q2pXrYvBj0Fzf2/yJNxP75YHAnKMknMc79b+vSAc8PfY00V+jqT/IxqgXJsscobiSH34bMG3D0iuKETJMWASgDlKnGmXfN513Pbe9vKs6sBTydmzK2+jW+tVcOD/+41/3gb26uFcfU2/LaEK05137sgZwBePQeIH8l5P300B3Y6dzxi/Pr04NYjBAUnEbrHhWD5scQW9jGbPb3rKTP3+tDgOol3SYe/COnIP41shtngTMsvSdpPAoNPv704+sLlNh6W3fUiQAG4hMkMUBQpVC6rt/0D/lnMQm0qBNoaSMa/DTiFbtOnatVqMkkmy5SheVn5nQ04gC1dR5CUtAwicK8k7SjN8ZwzJ6Gnj8uMqsBCXdbYQk3OoU7vKn1ft4XeIrdpv8sQGiqAI/sw5+LO5Y8bjNyyyz9uv6YYx9O9RlyPk5ggYMXpKhzCJQCiHZ+L7OgDNbBktgcgLgDSAe/7gkUIM6jpET8psKPbYMggvCy8NfoU+ForAscpRP25eQS0jPyb4HLlKmDQ92YXHNk0sWp4G8QLugTYKcNEL6c2H2U3dFTuztckei15bNy7ebm+dYYmErBoqKFZ+k/e3+RDLIpsPAIOO5QNlDz64WNC3vg9VVajyPkSdZGlZjMU9bnsDyZY4Ck2FyY+xSp2VWr3jxJ4wv9voohb63UtahfeG7yPPlr0XtJ/fGFBi5qCWJ81k9/7i72/dy2Smkbmf76C3v0S+fQDtQODAS73jOWEoLT23RoCioEzxp8of46rT1WFFwYOKRqSG1SXPcpOKTh3/WJPv0Qbrj0IOZcYr04ColAHTIJaUfwzf1uInfmUnpOO3rj25NjFYkO58rl/iUaacZEqu//6/7sRQer33wyZg6BYZtoujQ92BBn55WbB+Y+hUla+p5J8DlUF/CnXwVtbPsvz2Ew0HlJY7jQ0bBGfQWKp7uRMfJkIY6zMiBYMO+qe+ESXLZvXanM0Jy8XpUEKSsHu21dRIigdpjflZkgJr141VOZdn0jC0Ciej6Hg1fzzP1Oqc8fXeAhVhlAEPDYeUIw9aqaC24I7En/VsmU+3fXlUX1ERZzqN5JPul8r8RzwMsfrmVPOFLuVUvXYacPNNH0NEENeqyor3U3YMZfgFm76vvzJr00s7dan/Fie5XqYuGXM9WcNU5OKkR1sWKWaSRoWINYdWukDeATzMsqppUy0k6EzcO+pNJghmu+YAM71Z6BckrEawQrqAdQ8BxuhbCRZzyYy4m5kyc6kFb7zIJhI2tIttiN+foPMDkNsf9QlsqBAnXK5UGj2kIwbCHemak0kvmMF0WByto+OhadoowTIv9mUSjCE2uhEwY7GhvBiPAIQbKGWyXH5YVM23IBHYxF1lehicubF5tvx3E8rC20ARNYBu5LwcVaHR1LimL8izaYiB1Qf1teyqLUW1kESApAeZJ4FjxrDdI/8MNe2I02Qxm3drqmEp1EsnsRivX2v0rrMiL/H+8eCejtcSI/GJ816lP0R58sKH+kMOEhqvwgQxWJwWwxgLxI5A/4/Zr6SpQIH0IIBRKf6fEKCulFIqAGbYxHFKmlbYsOzQ/26RdlIH0vI2IOpy1ICOUjrYib2a7EXG63iteNGYyUDD4k7GHyp+yLJToT5J2iG73LUdOJcU5B7KkPj49tlNvdnyA2JbYqsMq3Jasw2E1bYKNsxJY5h4txPdRIad+S4+0+VePv6Tg94zahnrW4WTrYk4cwqiiUUKoVot43TTV+2OEopBEtrOyalYJ0ccVMQK4U8r/0hkN7bcS2U54b2o5ATAE2jZ3LULtsPHbyvnoKqNVv81M/8JxY97nY+C3rwHh7nJxRhwxo7OJ0wcoosUOANFz2RLdLMXUf1LuOARCeZWczWPmWAU/BrTInGiJNNqYQL1RA+icS56Exw0Fq0SZFPBAYii6x5sbDiL7TcCVsUntaYGIB+X0Ombl6hnlueAAy6piDozmtL4jNx0ezaPJv+7pzrKs4MMd39VHCHYnIKvGmHwy5koB8P3Xqnz7ILqUeQlXTLbHUQd7HgYv++HuaNPioQhJaUFqQ4mwbWjSotBBXgCob51/coYu5jU8ep2aTLJ9HqAq9Q+5QMww0bG4MHzQgzh9KioDuK6Qeh3pD/bxP3pH5c2IDtw0wklWiGKpg7GEwt+PH1yvNp06QJ7676TmNDyr7G7pKYx4l8S1aTQ597Bjs/LHndANXJXlrguDIPkJSdAWaOekmwWWv4u5Kz34hBlUugwRstyM3Pjza0zch/M5WqxVlYK9+ZtfhddiW7RH7u494DSJzij8/3xA+xeJuj+MafeZqTYIQSF4mHuw26F1EI5E+yHLLM4LiBWmDTu7VGoWYCZggr2PrNPXuEDeK0dR/H+g1lg0aqyckIRkNXaUd1/aVaaBDJVLtq4CYkl0XbDU6Zj3ZJHIfWJiX04Qs/dW4fQpYDZnftR7L/Gy/IIXH5xhpqO9uyIsUN/RZE2C5zPVI+JxfuLMDd5SIdICQUbFhEz31IBZzOYhWIHRjIzKsj13/ABNxzbWzy05SMwHGX/EJLFwVslCNy2EwzNOxuOMnlgTWaAy16FoPZURzrCU6HbNX5u5dyHxD/AiMQHxaaDeBVPmtRZQAq+wnb4UIyEpjgw8oKJz/Go0GHl4BrhA81VKUU5YxIU/Sazs8BaRYECAY3c+uxj72LH+d4gYFM4CQw0teroMJ5X7gOhi9A1A85qAy9ix5kxrehi3FRFyQ++/xOFOfSnclXHENqIckEyjYWDU6rBxpRWPzzm6NZuJXrDJemz4Oc7qAqB0YqJLm+FnkzHQDUIv7+9FcC1c42WerxttY4UAf1g+24zQ780MsjHz6115zV9j4EP+6sbNZh8AgsoEMdODpKVG3ydvNNsSpxh4cspQLi8AKvMnhG9JCLivjV8IFFqiPix6POAB5EQV9DQattEJ9dZqGt0knDvTq9drva7YAtod1to8RUnbZDswyFHFRo5SABLLV3UvEU2OyqMg6BfmawrxnNHxeMK2YLOBWHYjB/H8jbs1X1XZfsZIfBUZHpsdkQIIhnHQKuohPjNtCWIcVGJs/6LQ5cy31q5b9owVX9QGUzJ887qddYEyBErmw+kZDNMsWONMRDaI9CFmUOcSqbPVBm0RnBlE0sVtUQafPsJiAxEhPSW54vwFjpCzLmoJjiRr5yrvlMH0WIOeoA8HMIxLF/SHz46ooVDYY9HtN1FG8dGCPxsEPRxU03/f7uJnHRlapbf/22OjtWArlf8V7867Hkxaei1tsoAJihBinRcckq9Dc+N3pztTd8Sz1BveAsp8ynVd0AgnDMgPi/tFsD+v+1lBmfTCze9UCU6DWDZGlnkh6kmI3RhBvIdgW8LNXUHQC9JMCGpdFTFhA2tWmA3/wLjpL+sqMzi153JZu14fYNmZig2netoEBhTyQ9Bb49KfOcS3qjof7E7QfIDdM2jtoOE7c3FK4ALC0wCbYarl5fGoyaiIiQuTeW0opk5QyJSl3jwRpBPEE06nTGSudIKqqpvW+Y+VU9G9W6ykb07ImB2uO405DDqIc0Jz2M2f9eObHzu/YW6/NfM6mct9cFojz7pz5QKCKYe6hHiO9yhgZolOOvtIXfaTevDffrqZvqtXaa1b2okwfWp9USat69Vq524/xejqRrmuiVQX6p3SCOvE/JBybjDedlBuKL2WU0znUR4+FwcRKP86qK9OKyoGV8UXVRaHm6ThPD16iS6SUeqQuTzseQgihu7Qslz/jfIqqrrqfjqWL0d3lCToPrJRSeq3t6xIKI60sJWWlnHPOOeVXsVLq0t3FaYlS55U3h9GK0qefGGN0cak1tiFakCYEShHKiRcfpdFIF9G7ZJ8h1orSqqJV5eKQmkot0aOktZIu1EVXiqYInwtl+Vm+taxKOddV0a/gBZ9DTbb6pFos5kcshbRd6EsKFBtqun+SkjFHzABWPXW39l6WZd1q+k/ruqyts9Kq6stWbmy2WiENPW0RVVjvkJDHWFn/TFlzCuucp6NaAALlckptVb07pZPSOad/7VRWXjJSEcL47sohZazR1a6utN9ojO4iIKI7xQQK1cSfhigvWfU9NI7nOz1A7mPbx0pD1lrdmwl+dN8cPZVf1BTNS2klcWApJZuIwdeyTsM2G9ep4vEX4Tm3t2tMZI6dpwgSjwkssHh8hXUdksGTG3Az/cED1631gAhP/fvfW3cYRtA8TQs2SfBUz3toYzful0LoEOK4/lkyXtYTOZHIcr+u5Q7nE80kiDwJPt9FdU66sS76uE2p1ZOE9696T16XiFactxZWJIYUo3hSenHeUXdJkQnU7yWn+vdetWrowlSPpeGTkpLyo0uTsvGwDMPJ5zPyVNfagKxPWi9A7Vd7K6ByL62kOKcTJ5vNxvJYIJLI83HS6cQ556STzpVfWZk0ZVJQx1UXmNKi9C0ZKQ2BVFTo2yeiVJpv6eyMPh5PEal86Tul0qtcmhJbVGihhRZadGx9+kTxdV6H0ljF5+J78WGE0OXj245/yXepl0otLfX983+Pvt/HD8Knr/KnMdXbHDD+c6szO8+cB6JzZOPb+t6VYN/8fKg7bGlhYbmueevDlOf5lE3J8656S9BLknoHWZuqTa3VqnLpyuSp73KX1in0nN+4V5rX+q1hhzXhf6zlXCu6MLbOGALJkD4xxjgaPenSjDofrq7AaaDrvyLBD4UT68gYJ6mryFhRp++0SveVPgcvDls3v7kmy1qhhyyrdFoKnUiOXo7uT3twQIwdGNP5GzIeMkfnxlPz5+RQwCp/fYqjH2xICIiQMdLDCOjSJWTwws/qk97zbs0IK6X1Y3wIY2Iifcq5z1q/ivK3PqSnDfTOS6dTOmjJ+W7ZKXrqnUlpo7U9PjQZm4t0YS7QRzT6FErGg1H5w+kHH17eHlY+CBmYEQr0oJFxjVAsHBFXT6jvwAbBg2BXqD8RRRRQUEGFI7GcOZciAA/qoG5QL44G9/5E17/dN51E3edM/8I53DW9ZM/UwqhPwsjwvVMKXa31nT4Y/eWQDquJwtjRHbYQWqU/CDtWyrvZIqL/WbTSrlIGHsW+u4S/x+nzJhYjbVBwStS4JrDbgj1IEq5yIP1uCIVaZM8JUSKTYYknWRQlGnhPWuIDFrw6ubxoDIAMPzCE7Gp1AvW/xsN0WE1knTWTJlBlTkdlkaIQlxg1aHV94NFFJtDWssfZey5LUmmer9YEEJt0oUQeebWfR9nxp+c/lvUf6z21q5wP0s1X/8rG+jAO5QOBrqqzaZftcjwGz1gD496hVcVxHRrrCNrGp9eyUsRRRUzO33zkbLCv0O+zX896toKZmZn7ve7uZmZe8mSzPyCfYnT2nyU/xtlSBbaa3puQwsjr3NMCDTcNEzdXbWhcsJSLrc3gXl2j15WAX0zsWbA3TI4Ldsf/T0TJ7ysyu+veW4YFlpaN59fWZO3mLHrJd+5Nnw9Gf/hgM4zs/158+NpvdJd8KK1bq55WaxwxiBJZRrlW5x8zq69qk+9kS9dcN9fNdXPdXDfn+ltzPJ+d+hopU5RMaNjci/G99957715B0ocRQggdY/bmiojRhnx39xvjdVxAGA/0w/u8TYFS3v4dI4wRQvjNnavvVQ8ybM+599i957qvuxAI2B4MHtOGMcIYYTdsTVD3rapdtAAoN0c1M78shpmZbzcHBP/I7u98H3x+r5t5/mPYGDJ3hI6e3Nu6y/qi7ItuWqWUTKPdi2zdBO9+DU+xxqf+g/oqpRTz7HRqt8K++tlzNdbGujnqRmdz2WtTPYyEkdXDyM7msi8H6TfWXc7SG+uc3tZPL7EG95jpTsMMPbT+OalLFaNsjtV/rcVEl3xYre2g++rRb9j//EEoXfp7x5qSUkI4+90J2w0puAW0bTMEiXSdtmwazuOpT3HkMEEq+k+Wj/QrMt6BYGmVVftONGf0Wt2c1np0fwhZYJUQckwcv66X9UVf4YSQsqRJygvmL5cR7HRSQiIR6D/Xxgq5tdX9RUWlVBqNqigEAn1a9NVvKugeF+ola3+es5revsevnujP/SvMd35WVamC+c1Xb6X8iv2y1rP9v+nUrx3OZdkr2rivZFW75Pyn9Gtfe6tZt2flSTKuieNp1D05pWA8HhMMjCeGNkdh97tDICBG+57id783b9/4HqUNoXNqeredPoRNm6szwTLFQio1UBWc0LqZ26ljeGgfr3sHJXvnnHuOf1DqT7CUc/7MHmMbbSb+rtYyN0faKlebYywYerzvtum59yDzc+yYmbmocLajjp18l9b3XjvK391xMMWjUSqz3FMY9Sy1Om4CiiRJmDChggotmiDC5wkp55yymrWqc/pASquqYs4qoqiicEt6Eau+9GvOSkpZ60lOz1e1/pwqs5oeWUkp33WkdJfV3XbkR0opLyCp202nI63HyafOOWV1mrOqpJxTZc5a1WptJa/f2ArHJetlbSq7sSalb1Gvlbv1XisAol+nlFf1bOxLaS3W8cwLTDk7HM5/OBiVFakCpEsEiTS6RIxG9Wc1q9TBnFh8QCXwIHFSxlQXqfdgRsyyvtKWOfqZFIK7zk6RNq/sATh0gTqZK2oh66t6zl9DfNi/Lgo7rUbHcjGsfRrKBxeZc8Ax03Tt3J8d48ASy91dskRazAiFJ6h5WZfACEmK9IWRM3sdBSOwkuBLU1emBgyhZIgMXleIWyPKEdc14jZEoWgRlw1RLnV3AxaLIUeyJUOuG4KabvQBIR1sguqggMZNJ43mSUEpYSQ/hj3BkRopJVZdXhn5PUJZgEKNDvTrht3v1fYa7APQq197fs6x6u38ynhXZ+QH9+5hc3w173UgShfMjROLRDaPkBL5kcQPH5tss+nATodH/JvXNpt3MPBjhCmfT9b8AfBWybLecnWSar3UR+4Qwukeb/yDYkxv5UNSSilDEuNgH2lZb4JpRzaeVmt9Uac5dpt8dv985J0x8lfjbqUsea0zWEhQCuoqKu4sMjx+MlhyGDLHX3p8z695U4pTgHYl1JI5lHEtbZa9rHWtc2JprOKc7cisRjU2vP0VXo6R+d567/t3r8xl7r+R4YSgp8zMo5OMMJ/PI4DSSCFzjJHh9fBVEMIK/ptXFKL02TuL2PYf/O5pD0NxTtqDLWEZHkNpmsx1wWDMcDMaEhaW7759v0HYiHJh4WrHjJfhysz4y3LnkRXn0gRJo65WHK76fw17KUABiCSRvfdOUAFcK3SjWFkRxgTn9NZAIBCo0wFh/d577UinMxqDE8/LisoiWi6SkC4yL7IEGOEEjAwBR9T4uAKMKXwoMcURXmRTNAY0TwxVK1M1AVspX//T6sfz3KQopVEqpZQSq0LyO7LTqVJGI+qyqKqqwmhXz6me/uczIpFwXDQ2MmT8hz4lleCDJa/k89ck/YrS0RXRt3Rl5elrSKVcKSull0F6ldGXOOMnHYuQXMZgYJnLQlRrFcO/JKb/3ugllpWWfPq8bXXsymBQWuUpiTgnMa+/XJMk16xsNDhDV8TD5BweJmvjzTER1gEHhK7rgmnJLhmxv/BiM37GpcH+XvgQwvfe36XhMMxI+xtOQEkHPAyb6XHfAffSBLnYg/MH7NRiuzCJFSTHFHJ6SrT3DsVaS5ccGTma2OyVcU7UECEG7UWNmRDMtCKtKdGcyBoJE7UB7LiPYT/jnW2VjkvVwKCSkpMBCSWGaOFqjZXYel6z8Dt77TFHuQfvkvaFU4rDJf8DUThJhsHHi3HCYUWmfbukHaUaMr3DtRqkCbgv4qHEMSQISPCA7BQz5L0HbKaBSggWhkDGfMQrI/tdBwoJNWRINWRY5ospBIt68i3i3d+CBZwTVKWjAjM2qEFxDSwduaplLqn/8+eX0r7n7r0pArz30r3MNerR5n7nbrthfleqN+3NSm6/iVWu7Y3HqPkdMBC/hxjb22N3+8staNcZXGhgaXmp4fUn0QbA0inDx7GWvl/UDUgGdohfHNEuH69r3EUjJJAmPrLgglqNAT0wy78iIwJfSb1Gk2QrUDIiRTIsG0ITaDIVKWTxQf8iSF6RGGcFhS8IBPIw6YPWWSWN7ELSSJom0oeTJh7FqyWyyBqABPwBJIiQFRD5sYSPfjXGWOFbIoeHUXlhwZC2qip7ScuqMV4d1rtkrVaVQNzJJbSbeo520Vpv0Z/DDh3w+RioJizsnv2919/CP4aF7S0Clhnggd+/V5+Ulf7rntMhvDpmU+k+nR8P/IsxWEoKvqLd4GKwUriSeJ1JG8D0MGwTZ5JEA3nYkvcBVwyELKBdf9jYhdWJxSIPk1w919Q0an6AOBqnwnNlOEnk812NOHUSwyjPn2yFR8dIJJBnzDDU+dqoquLWtGP22J/CV214KAkCFO3MnVb/irVq2mtzg71GXVXV1k1tDu1QHmfF1G9VcPVp37Sqp2A8RMQ0CGFcA9BlIRbGMuAZMBGPDZiJ2u0HmQ/zp2OyxjQreIkgmHBGIsF4BVM9be48GQIehzl1qHWvSnbmnPeRjTmipqjecm4JTgkj56RTN1u4rjByTbtP5/wmuUZiTosilJkzMcLABWviOAvIq89p27fd11/d9aWMqR5S6KZzbjrnnHvsprtK5mPnHt/n2svXFVYPRvbKSZbuNQi/tdYgbO1WXFmxo5MNq3DI+Lp2fVfbn276vZ8+1//6dbt1/sSKGmat7Pa1GWKiriG6Z/7YbbNGKWABDKihATbciIB7rsI7wkr6/6U1G5drLzOwa9cUxdRTLVTTCm00TAaxp/buJd7MFbv23Lg6yKZv7a0/tiyQ+Lefz/LM8+UL7Pe3Bl0LspBk12Zwzx3m0bU2afRsU8aXVY+m5JXf3FzjWF2LUYQPL/zbhbY8yB8h5kL9e/86BzeE8feP/BgNL93fDeOPhV34idYqyobjFhgBAG6JJ0z4PWFCiTT5IHGElTfGF6T4ghTuAiasC554HBRgeNLA8OT0UkBDmUBBD25kgRecaI5He8EJHrJ98AVOI8EVp8evAJQL2cchcW00x6d2KRuQQFLleFlAkaVkU3AQVHCKmR035sbMrjUVRJDrWV+UaNygkU08+BApfobvHIXwSyhop2EFb+mX+s+DtUYhjnbviRgdkkS8MC+L2XszGcPmjlHcY0d5wIL4tERd2tp1d+pLUf5DnyKUIBy/PbXz+CFS3OrX2hZm1focztuXQKswqzIcpFGKqHqx91dkqJSua6vDaL9kkr9wUo5W4iJ1rt0TbB3jRhCBmM6fAFOpxhwByrUuGitx7bphe1/cYMjPxmuOeth7D1bX8U1c8bj8Fb9zI0X3r8gRSXRoEiaugPCNOjr5MTLC5vhekzHdMY8dawJ9EQcIeEDII34MTaYB6re/oXsY4zn4LpqPIY57CDF06+aGBOEJmqzG37H76hSwVsp4qcucjadukN3s8+FPeBk+eB/L52amHuWBh9IOO+wg0qFDhw4PDRo0aNiXl5eX+v9vrbU2aqAnGOpP7n9w7t4TVmiJUsyiUrU1fKEKAzxxRAhIrBIiolTvE8QgE/1r6YKJJ3sPiCmQDNEkq0xcexo+AC7InDsHmR45tA49PK5WUX1YafSUDi6Hma4he8eMBWV0sB4awcQ1nGHIpBYfXp7p/IznZf49R8bVmJGhzzKcr3Bo8DZsR8t+2DFNpINMJVPt8EhNbCa+EUhEpf+IPq7KgerwXqbHzNsRZzgHvvwQvtDtZ37bXrYUHPipkZDo5ZdIosuBz4deRQh/KTN/ZtQwI6K/qhAhEOgFAAYQJ14k8fFjpoRCNFTrJwUjfUIyFOKfnCvj+c5t2WAi0eebV8wxvkY+7T81ZAR9A71sn/4WKwpA+QwrCsgbPkIAgpdpXBFIh3/9ryGDZA+OqzVEmDiTjED3bJNfNokVgOWkL6XEshTgcKEOcMcMzMF/Jp7xqNQMnlhxAEABg4QAJBYMx8MBQYyioAP5AXTEDs3YCERZpOMwZpQxBBiCgAAAAIAAABggABBYsQgOdGWqEQCWthYugqa7LcVeRrl0kAMphzPFlRXXa9zGONT5FSHE3ofTY9wQ6QhmePQOW2Ih7fuWURD72nJDLxCDTtJdPD4TV5g+9mvBivNFRahBthjyid4cNOmYgwEB/E1v+z9YghG1BcVIUI73UyIHI31dC9p94TOhgDtYTAcv50nBZubKA+4Izm7cj7Rzi9Mtwg8ktgvabZ2urqpJtPW5ZpVBFIwbXesBZFOwyDqGSXy6rr/vbH/lIG46b+nos99Ga821S48iXx6SgkAABv7T3nbdNGo7apeUiuFayq+cHpaL7vtHx2frwmu+NYfNosCAOeoIHeI3bQbmr/+oF29pR5/4wXU/rYk50r99Mf22K9MKrQnfs35a4aBIRGfzjOGgFu3z98Q5buI84HDXYRCjH3a0b8hUc5zvI3MQckX/ZC5MBrTSanbLsrxqNo6ix0tUZmxOObyu/sOlE3KA/LureZ28RejHA7JYekaAla0wtJ/qCzyUqthoxkES4IZQ97qj+mO+Q7YUlnhw54dg2GXvMXhSF13KY29N7+1vbYPc31j1W54Eevcv0O7KFDfOEEBc9tZfQjQI48NQXE4B1RdTweKAroDOVIkJSZqQeZhDvQttwnauvAtcaXX4hjK/A5/XhIXknqQXeMdCaK+CFXp/QE8eWwQJB14DClHAlI+aPOws/z7Vp1k233Ckf+YVpuPKR/dcEs0i+es1YEbKPhfBdljuq/npblKY7OmQMywq456ERZhfI5oqoj0mr2/mpYkAd4cXrnzb9nB+es8q8BntXNDvzsHi246umdTQ3KYEenBMhO2XNaY2QiizdL16FQtfHS6V+FjJqNUJlA1TGTWLXR2pbctYR4UJ36HNU1xeeIMw9P0qUuSnSkXdOUgcDc8oDpkyahg7wNX9i3/Wu9qpjUXUEEf68SLFUY9iz57t+clDgn9Tt6xwx6HCmk/ejQVZbT1p2N5MvrXrrPpOCEQ3VHCebQ0jtAn2FtmV6DcDn5a6BjkoilmY9ue7gsi+WSmZhVqwFhiSRRlKyv2Jdv7YBj6wgr8ZXf0EHmOvcJqaBSHY76JTPZFRyz7ZMSGzsILP8BmqNpc5eTBA15P0LUxlytDj0qhWKbfLKEIPvS8n60SWYIEokjF/Kv0sU32dG5GaNzCaEn6FTdtyyDh4njqQ3Onot56pWHuEyMABNJScN+03p+TbIElRDy8VvyfPvR9cDpP+Xe0p6lHlMsPbf5yzrrpKgjIrCt1+NwC29/vmWeqEZYe8wLm8nf9N7f7NFy3fmPmXy5vuSD5oIJCwOdXgED5ng3r1OgRUL5diwue8kTJIL/5zjszZGE7gB0ODQ+QN5dHJvcBUVMMUcHDxSRWoNAghRob7/q+0U8PAiwg1lAyU6TmQBSIJs9at5U3A0cfR8UqrL4Dc4rGqvh/HYBCRy7RkMAN/cvOhnK2KFY+IRqrfNw1JT3FZM8yge5yeMtvEwhtABkyijnw3E81ri6wyEh7AHeY+KSO4Da3M3H2mTiBSwN2bqGNu3LY+xLONFTOeGJ19DnAYn0XTvcX4dnTnrl2EvYRDNZ7z3guYfSBK4FleGSOrOCYdqGO9Grr1sVnXvb3KoM3izbFi2SSGkwTQYmB/c7bP/810NE76GpI0jRWIVHva9GJp+GQKPaElvljTMxr+e0Ga0SSZ98I3o0iA3YDiwJBDnGw9fKrhzihMDIstH3+fVAwbo3rtvFNeDwsmZFj4c3wjVrRXXoN7yBqwF5YOAEJBHTZ6ZFHu/fPnowrrJoHyaUfekkMr9hlGXIO/UD1OJuf2ltH9aZ+tXzmA3TETzeYIjfesHd6PKpP1gjscDdr/VhkPrtg9gW5w2LyHAWDxFGEy7t9PxNpJES4ysnbLqicSUQgwOpfKH9UxlOwFJToNLC6JBPF64VswINSLF54xr5rhUn8i4qGAxf5455+N9oVH3QO5SWoLZ4Jsr35w+LayUdDLO99gE+jHxXkrFQiOq0htvHFnCsmLrrjOP7s/EXYc/QwEQtAmpn2Lp8xKor2hDs1k7BO0srOt7dNXYY2aAW46bPF9XkJOLoMSWkfsEaPvVBu2pO0T0ERQ3yKsS5cWdMlcStd4TSQOjr5RYKmJyh/MEYZj7UaR4SNXuJTq+Qd1RpON4bYAS/0YeSwDVdNpcwTh/RVZ/Hu0NH8dPMKThkengP79VAhi2+oOzFFjxEiWfRoIoDI4blXsuUDVpEbhnnPE809z+p8rHcuP+1q0MBAhEaDoeCMFYEbKWY4ujRGgpS1wmaPc736uHSMXEDnFRbqecLUV6QMIAgpu+ajHNRJ2+CAt0qFvNiwEPXf3Y6Wa1MJK5CQJ1K+Z/tsuhKmMTykIQdeoBH2nxw1RWONC3CUJ4gOA/cIszA3zQWBwh9N39L5SpeUqjLh0BOruuQVW32Eb8y8sv40peo8WC6S26YW5myTYu9kqgFDhdS4B2Tf+pVIN3GOoLcMCwgx9NJbuH+B7yfgkInk1Dj5u1gFNqDOHmL3rS/KFOUukeJJrKybuEhm9XOuz2igllOlM5+jj847u+OKCjVUjGOAhjxMb/6+nb4lhlbYRi5meCj5Jdw4945a4dBQMX33UXxRieEbbhledJftRsGTsALLi0oRSyzoq0V6HknDMzfYLMWIEqphK8Z8zqUOYCovqP+97Q+AwO3KrWXoR8Zj863SHciDDSxwt9iQYdjXykABotThtOS9NgjEE69aTORB6pl/KPcSlbgeiq7gHQvuLr6TlNU1ma9/HQUHKQN0AF+hivUc1AeBUREIUVcNT+VA8VQzPLjBkS4XQh8hYXikdmfIk73SK81Dqal4U2D8lEqYR+PlYnqyibeQoDU2UEWRf9tFrbVhHzVdj9h42mjzMJPAdJ4m7HhhLLULr5eVU9jIWA3nx6sMJdpoFTaWKVbrm5tbA0KyHRwM4rXI/84EXuQBzkS7IR2WGpi1mfDjxfzCEqzAHc5vqijZBYnnzvdtX50SrsVWK2yTqFH+zNrm/xF+xldkYiBrQb6hAc3JCWJMwsL1OVQ+Cit5l39+xe0c5IsNjaUvUJSnTxMZP00ffrtI58lrLiQp5f/egU90flyAjiF2VRnoYw8ESaYqiYXRsKX67PzZEvUud05je57hg3VjsUL+i8lKpB9Hgb2d7OeDG22rzkdtMSfSdHGGYbtYfBYAHz+0sTveDalMA9STNDECLmtXQ3seeZzmkhXj+Qv2WbRfMiPrJYXSUhiPd46Fmgk3L1mFFiAcW3pBAaaGMLg6dcAVWfZn4UG62LX/g8I7J5d/dt35mwnKWWD3re4knyj65pbMGj0ok5bE1fklkRDHs5gDLrlEptMtREw2QvBr7o/ZqWchVaPl19nRPc5lGcICZh9aGP54s9CKM2aVCNJJ30eN5mDauIlq/P5rH24/gDIWJ9MQ0mxtzn2jmS37ZDtnnsvFKVQjItKrkAucZPdtk8m6yHJd6HFJidUbVGymGznm7vHYsgl0lvtiexuWgV0c44nEeFxiLX0faGBuKY4Yhw9tPYGHyyrdOYoMddPLGoUcwFte5Jaw4DdB1yShRVzz8P3K63+VmgVUWLFY7wkgkn0Ky7LPYgnsuoypOJOeNlg9eccjv9gCtsCENOOj35kFTLGeXzJaxs2wsP43vporbKCWKYqua5WVBpdHMzVtXwg31VgtEeJ6Uf+0Pu1OGPoJCUtq0FLlsqAnVygO0gyHd+j5rMUYTQO8yuD4N5V8SFAqck3qTnvgqs8KKnASVoXYQKUtnw7flmVzYvcWtAcopa9laIP6R79cHRN6xvy1jbzpn8ObvCooWw4vJIhH0ZRO84fv/cUaOPDU2Byo5Az4lqKkmSykqa6jkRMZPeiGjuQ79+tdhOX0HIejuJR6C2YhFqfNnUwdMTu7+dgGkBaFloiUyBwNOzKy28UJrBVnqzUxeIq1Hu97gueQGUQWCdSIqPHwdmSKKnTRHffcKQVTzYfbklHgFPS7FsMbFlL5G6YEWqXqT3k9O9mfG8vV8lBG/2i0NkDZA+W3VMCLaKSynrdyysj91App9s+jk89tpzm3Hw5KyRcbzeP1985+/yHmUTnyYSbLk35zGwpLxqCGTAr85LsgCOOxEZN16FhuywLiB1WyuGLvsXgdsDd0EPCNbXAPxUQxUFwKyBwlL8S7QUaEwmmr9Fcz4XwE6xWHktY/6hhZ1A6450P/jxIEcyFDxXtmu7AFxwZRp5DO8Up5dinWa174ZGjIz06N6jFO3UKeCRUKLWGpvgYQ2g8pwgx8yO0MyW0/gAszoy5NKkRezQXj8EYWxmeX5S5QCETccsWIMeo8Ul9Xts6qWVGmXWnADUaa0AFD4AbiL4hR4sgA4RgtzPCuWDTs30bHXbvbn/R5nzdUhjqbwdn0ujSC/xu3g057OWqmZ3WGsM43ecDn9a0W/4OvDVaGQvanOpa+9cyzUHc8/y/6KvOwpT6Vta3ElNut6+TIYWu/DGED5k8zWdJjcTQbsjqxgfo8kLiiZg/yog7nMsggP70De2n26e/1g8a4fJwrK3ujS34XnopU0gwd7Er0ZXkFjH6oY8VPTtPV0xEVQlG+KnDMSJcv80gKoed9bxnigR8Vbs/maxTnNFO3W3FsBF8Gy01DzA7XcfmjNxPyiuUh6sXcG+c7bwTPwxqgGEKBt8iG7lhyXHhzPDCWcK+fyotDwy7Z+0JBxC3EYVvPyn/yZSNZi0YY9Y/PzzJX8WxSy4CYrXpjXjWKiQ6krh/xlXFhqYJQ2+sWO+adIvbKEG2hjQ6Oi+1eegtoyMvcM561Cj3LVlEqmoOwpiw6DQeAILiE1hlDSm2KGbNxOZNem7baGT5kFpcH7a88rYwh1xslmnZLcltSSnqc31s5xuIYgfR8yRgn1id3gHXCKXlV1WzjXoiGl35Lv2QnZg3k62zuD0O6/niIWzIxpqb7xkYD8dnlP7Ecj4yx9gDmX1gnG2z2bGFajOIRrXqZLhR3nL80QbI0AE4goALc0AWdpxg8YVACnGkSjK7UL4I5yyB46XSTjhmMTAviTTygCjrxkG/EmNcTK4QzceZr0B/FuxYWxP+xluClYZu7w+dWK9zUfN2f63xX6AtW6dEvRuB8oDhQaAUgzwoiSazd+Olaxld/+G20IMDLFRKZpjRouI7m6Wymg21hFcGw1CPdLEfNxCI7VMhl3Y/xcCiZt0TIk8E9SgnsWCHanX0hBa0lUb66mJcbGqxosQQWhSDSFkw5fSA1VOLQAjqolj0rzcGJijC7D/l1UI+zA9OGJOg6SohPSGKiaDMU7OBTcKct8FxOfr6xSNrti/BuqZX+q8tCQj5Kwx+3/iR68RUZInsdwEC735k4lC0kDKmpIpjG6J7OiAfSy0rDfxm2W1WzQnraXjf1hqXdTtNbZy4Cbg3IYPJw8H4AT5UxVL9+I8wtU10acKbK3WJnZAhULknospX7yLT8VnEH/FQaPuPIdJTWRklTtlikmhYh5uVmY44fSRzNGbyNRvJksSweqUq/Gr3zXrTjYey0rdkrQlXLCmqgUqUuUym0Sk+kwfqfBTgxIazSjVf1XpiaPuuEahnMbOkepemz62s5ET/D2CrWSYOAh8kBWyBiwF7KyVCZxQ3VsOjInFPd324l40Sxm7bGAl8ZapBvg8yW6l7x0qfymXDwAclH02wc1z+KA9XA+jCvhkN7gIhgMyJOR22nOhyWA2b9/EQuVk7A4E3h3E1Z+GRwLt2EeJXHEdjMhROBP5/hObyBAbrhDWm2mE62z8YZHapf/OgWFAXlGg8yGZ8KOKY12Bs/uCqHqAV05GEpNhIDl02w8ysGLprJ9TbCle9h+UBfYo2ZHZ7wN7Wi7QpM/7DNC2/6MKq9abe9+OQOwNw8torLW2cH4d2R2G0HjposlkKxT8I3TQIvSlk1upMdn7r9zeXqQ8PEJCNGYeT74KI9ThQ1x8LC2BK2VZ+Dyhcpzd1HIS40jHth9Na2jxxxySJ1X3Q0P0SvTbBmDiddwIgzTBpjeXdH8OiPH5C29zo5chqRJ0HIFDTuBk6L9xRESFKu2BnvWuWG6jztai2M2AJbL3FXRyYeqq6OTuDInBniVxBqrcwLHfhjtfCTwzKcfPAMD1bKjFv07mEUbOjqLSlTpWAipRKe5aP1zbjd39KW2lUQqrLdaVNAmfRGhQrKXg0NxFQU2HN5T0JXb+xhoWgXLsVKop3tYEKtOWiEEtYfqTFvAxmwIYZjQQb7NnI/sNmx370aWekYl5j6bxuzR6EyQgeFdYrDMLtl2yXvuqZJIJw1OMcrUajR4PTcXsZG+B7ihBFQ3u+yzMKaL5reZQ0xiDHbI8f6xrcBEyu9h5jDcHN8MsoARn81tIg9I/4qsFduLYBEFEflVexcNPoKI+3TBIlc8HObQRyU4ii8HZClBrYI+qRN1FbslbSKI4/vTSDRSiGAiJ5F/YiQBZBSaO0wmXkUApb3ieDFyMFYfusjyAf1SQ+KYDRg9leGWp0Df58s5GgK+MZ9/9jH7y5lyD1YLyD0x9ezjo7EUsZxDcKM96Hs9v1ryFDRU1Wn6o8bVf8XnrnoTDC6Q0/5oa+/IvfqpAPqYw0COpmJ9COvw/QcT3oUSzbDa04S0/wdYICk6q3d5NODqMeJjAvG12jCXrLWCOPeBUugDGCEOyJMNbED5KKwL9gdLZYkJ9/QrKJ+2dCxiLzb6RYHhSiEHTXXc41SwvmDLkYmX04uthVck6WAY4TdstorG2md6t9Un0HHTr9xn/16cn82w2AkyQMs1feHeA/YLe0kwILwouF8V0q6upq4pdAKwaFUt8ZsUG0YLc9RPixKfKKQlGePaPeZPpmGGTcJmeXIygcCiBN3qvCMUJ4Mi27tkK6uH0X2TOKgkJhOkp+AA3ziSFR35mdh8GXWN+uVYSO6vrMJ2dHB4mF9q0121w1jYLKsnWFzBU00iIaBXfEpWs5+NPnnDSHuJfuh4D5zvWjnADAeGJ94cXyoH3NAUBuw/71tDS0gn5pl42eUDMlrRTKGHiIW3qVxd5dVQ4QGnEGtsfnWXhMVXTs0dM2GYKTjoqGEEEKLoSNgXRQQIHag8NL2xhEKufKgg1RnD3IO2461Zh+bJFlANd/xSaLgVc8kLhsnWFaiUaFSIF4SSHmV8C7IQBMvVlRoYzc9NEkoNRn+nxjLQQsZobLsyfQ2jURGfExmV262s/Gkryxd6cuJOR2iXNaZV2KN/6zgWewQsPFpwWEFGspeg4w3yNoxXQZs9qfHqcKMgIk17jwBmorwn9zQgZITrzMGDOfCIW7zQXGIcP4zlTDqXxZkso9uV+DVxLcAMinTaPy8F1tOdRc53kGOKGYgUWbYQOismLBBv5bEvkTF94a6z3975AMAQFCzKsJgTuGnhdq8WMLLqcF4UvzizkWpmEiIAGBvcNYo9RYiRQnK3yqimwrLuDZbckEoqN44GIHjh5EPfFOvX05syFdT57S0u4iSc57PYKbk7LN6bmPgfsvqH/671AYw6ng7wy7Tt9FZhTpXMYudBak7sUShBG8/737NACArsnEffRYGONYugQkMJqnD4jzk6pALi8hzhwX+MLQtJyuETERe58z4xREi8B9J7BFpN4yojEjqaFp4VMtwnmXAu5ZZyuHgZHcEgwgSYi7DCkUN7CcOjpVlYNeqH8PdgsnIEgbSNXhCw3ACwhzSgc91UnLw6To1qvchKMytFh8bGPnPCaIXD5uNbQVo3HQJJoXWu+mehm3vxHv9PsHeKgLsRBc2D7vb68q0rT26cuJy5gPEeY7LhwFioCbNb1tb49FtzODtk/E2P6BxlsYL8NpEicmNZ53ijqZBSiJ/8lehvP7QglpU3qRCibasz6zXWgfl/mY6EflXuXrMJtXDryS9mejDVpuYi0Ws+c4mJ5/739+02N/Qstp+9PvQqoHORQayPWD5X1cZ+u8PdV4ESNCXuqvnXLlITzWexQD9jqlXAj8tBqoquROewCQ3reqLjoJ7ZNemUusyBB80poA6SUG8CqY/WwLwHFneqcNFL8HRVMYAL0pmR02yEgryhcJOLT2bnKypXB6hUJ/4nRLhOyO4rx/ZHLUKNQkqeelQF57i9prFUg8SN/RkuttCPI4VqzHEue2v5BwFzdkSQJonAzTcPoWdzAnGSNqiA3C5VYxQ3NsGY7UTYFyRgcJx2hQzvEapvuQeTmK3Vg/QVxK3WRPerFtEldF6Oi2tUuvdMmM26T+0tuX8orH+VIhVyIUpgwlBlJi8YeF4Key2HSGiVjqDYSPIcZyo2ApJjA97TDm4hkMB1WCqxCXek31KX1XWKO+4J06cZyxpJwJUQq5l9OtaIFEdKs9OYs+ei0+ZLgqXQ6aG0ojtjfJGWWOcQLqRKpJDZtkfP5eVVD1nLcShw3huCq90/3hxH+dC8mOSbSJg8U0AJZQQfr202zsd2sO0oUjPhPf3wzU9pR3GGHmZqVRoGvaLDHlO+eo+ohirXUB5mG8wpXMeb/fTH/rt+hWbTnAY8sCq4L82I4njJNqWh7hLh6xUTZnzrGz91uUGSylEgXHnB1b/ao0cREa4IqJo3g4FWICcddDhwa/S4Er3nweZZ+/HUBzaLIz53qOkZn60gJw8CixWB9lNa1uVottYzorarx9Bu86VfmVdjLKwqeNefG3VOIZkeeVcPPejBKoPhDUxoUzdz4R75OJ9wX5HPsGw9mfQS3bXwIHLeWMV3XgyuJiHrOI3gMgmihi3k45pqxrgSU0O2HIs0wLpccbVyziQb+Jfo6WKOXYpyoNVszqBAdm1WxtY3aEub0JOlQq+70ctyTkYA1nltW4978F+T35nrt6QQTPKOhiJXRFaMQhSuCpHbwPhUCNwnYmPBeRq0EqESldWcut49czRcXr+4iskDHVmb4KaxKmXbKlB/48UUggWPI0amV7MtQfn+9HovkGS+Xzgln58cUFeLg+TNV6LYmxFT5+VmnsFtcgW7hqlEgy3MEu0WRtWvaVO9985mmsfLE7Dtqos+1EleT1OyB70BlIC8zC8bEmM94Jcy+ybmnsldAnAXkzVkpRkcP/Ho45neNaCX5ns71QPcLfOcLb0NiTxLa/azN6S/2GVJ1zLJdRz6KInk+S1duuN9moHfklMcZ7ieF8B3nGEMHPQy8JzUAo8/hao615LOypYSKJmJA5aOYXmTpSGzvAd5X15Zr4dHg6q/3J2FZ5pXC4RvkWS2/cphPXC7EMw2eVpOAWcx47PP2fGGhrv890qNUn9DJ7SkbxgSVIxog+gyWnHA8dg1aRA8e3NTTHCsrRJQ6yGu8K4zWAf/TtgnE49NoBOLEiaEtIxeyTeCAJ9T+oiYrEut4PeYa3yFNMo09MWtgsDhuccMQUXWWqUuI7yiNXzKDfI7i0WfFUteiDLrrO+aPztLvPKELfhPiUVnK+Fc+6Hbl/cHYaPxWNccg0CRUr7eyKHrkAjue3RVw7XRCzyduRC4ajPA0KN16eC8X5BsrB54ejhN2yF3pytKySLZKXmcaEpt6A3ubfmWyDIMHrhJAjx0CFDTemWkqRPg1LE610O8aNclGkMQBVGFmFWjT4UaT0Ez/ycHsm4VjBDSKSf+cR42FXmJsMW+J9MJlhlHMc2DL+JrzxAnA+vB8UIdFxJcvoMYltzOP6a2MzoNf26mxlgwOzY8qYNCGGf0Qs+TmhYYENOtUHQxX8A/8pO9qOIocdgl88BjXf+IrCeQ8mhLeQezOd+rF+sWtMX2yK6e5oGtl4uzXCBA4SR3ItwFJvVh6Lw4bkMkpulN/j0bV38tiFMEVCt4wfMWiSLtUIAd2ZJ2U43Ze3UHjPXuUNSoq6TL0gwyBaJIbw7QA37hvheIlVTU4gbqBo0cYGbUeGrCJJP+Q69WSGPFA6ujBvm7G5fA2m3PoSpcOhRc9tn/WaCy+x2kVEmkd5EebfxjYRPiKzTQmqoxq1vIzgTwcglmLeFD8TPfLmbd27uEEMZSVxONKT9jRFHA4fxG6UZ1J/EmEHuCc0bEnGXdfTS1FAQP95IMATKaCFEF5etcbqFjHxPuBJmh6Es9h8vf8gdVU9X0KtcAsA/yyYWmDtn5G2loK5jkFCeMUHt7u1CKmu3MhP+nmqxl68y2m69ZEtEHxU2Op2uGijESUWhc9ur7RkOt9YtnWCsOqIqzpLjgCpguN/EuGlQbbOGqx0SqqAGUE2v0Yq5svqTnxjTg00AgDbVlowQ/WkHer1i6PT1vr5vmL+fte0BHgB/RKIdrhvZZKgBTIxri5kKm/Nqi32SbggRwfxT8dimY0+PH0qheyWp1A+wI8UXXABi26zLCKePxXzTEnwkG4TRMpICi3HaeYGf3eCuETVPk7GxBU+D8PXE7yiW2ZMfUYDbMl5BjWd0Fl7dlIybXOMBfkcYuNPLBHU13c80GAkty48C40x14E4m7bTdVPuFJolGYqQmGIcJHkriXHEqNI5TFCwCGKsHHpZPWwV9REAyuyR6eYo5YQPNKp83C68rDBUmgGKVFdwqli9Zk31JnAEJNVES2lbIVoDQk83OsD5N0m10UNjOvdrAbodHQUmxgmIy8kAr5E9DbnGHBmA0iIWdUsXnrhreyNxycvdqPxRIOkfKMI2mw37/ZQJ/qBHIdP1Jog1VD0PYbDr3vz4Tdt833oHD0IJPLzvFkb5kJyPi6fMNBQYy/gF3c64KQqQJyjFUDOKORhjHO68QwoU7Q3wG1kbZW75k7PWj8tTRrFVRLZKBC1leOZ3WMz/pYJdl8MvIaaEUa046kTMHP8NaxHqdXtaaPVmCk9HvLfihTKhCHDDVxOuK7eMWi/p2/DhHHgnF4lqCLkIPcfEFmIQM9S6SZnvUXTL4G2697uaV1I9jthm/LBUOyyDhn73Bqq6wvBcTJT7AbIh98T8rkyp2u2F2MoLWQ7qrL42FTZvmUghZipOYEBoIxjjePOvJGMQoQtVIMCEdMUxR1/ODojg4fHHqSRy1mrXFRTBwH21ZZ4fN8+BoGJUlYhbJVJt6bm94nAJi93Zrw9JlOVRXIgwjIrcV7lFyxAXOFpZj/hXKMNcgLI87fuved3cCYdRmZ1s7bFWMGP85ex3wvfnZsor+ZvSnTnheC8ra2IP5FC3syMdzjqAudeex0otF4VUD5Q/kTLuGEZZ1a+EEybrMfo7e3oHM3q5o2Be89NSpyRiXu7QrWKYLW/ZYRaoaJsGErW+R3tYKqu/pk+zdxnrGaKwPqCWX15AX+okvlJJ9s4Avow1DvO64n6Gf5DNgwO0RVKjmSiMXR3iIgkjRllP4XNfJ7NENSf4Ag7aHAcPYA5+N/RswW4e12Grq0ROJ0Ti5fHUTKQyqhzuZHq+/oE1tTCEWJpHtxIANDd41Kkx37RrmclR9g2Jq3RqqocSqOvwbLNFzrjPFxiE91tTNrt6ZFldosFgclsv/jVlU5mcomi3DGuaQyccYvOYKmrqwwYRHB/8wHpn75+JlQ7cC92gfZBExVibPwRHZvHwc3Ao4f2cTe8dPaLLrjx6JGGc1pYqU+jzXubRI8gvrbo79FStQhCT8L8aU8AiPVqYQwZKDKsx8yKFlz1ojHdOuhmoJxcpRH26duGA4srrYF+KCz91DoY+va5rYJQAiXautMH/BqUkqtz0jzU+fDMCBdwYTM1Pi7Yj1hFkTmlp2ij+F4LFAwaC79GuV2jCBOFTMgo6KYDps4x+8a5z/svvnKoeEgbRpAFVd7A4r5wcvno/WC2hLCXhHsMmwnvw3OEVA1HyAVz4lLiM7ti8qD9oSJkPz0XuaaF0BWkjsy7jmGU1Jl9s02vmkPM0imMYjxauAH2MGbKc10eDASlwL24UnV21/hVfQjRJcNjSIN9JQ4wGL/g716ypdzrC7Nea1dCTU0JFQy46vdxlCi8PKhc66Vw5YerVkfXo/TI4yiAeb9N7fhlYhurzoaAIvoHyHp9DuvLgN2zLJw5HYSAJ7Xo8CdNfgb5OZi7k+u+KQbkHD/nvHist8KhSDm0LdByeCwE7b3A444fmIaO5OJj5FU+rlTwDPOG5KNGftkIqyPETyasdV6zouH2ggo6pXMWDoG2r5HpJCRvzv1U9XGwbwlpHR3jpNW6Vmv1AUuySKCgO/gbGRkhwYlWiXunOxQMmo/Jb/oJpcuQj0ahoqsAq2S1zFAx56xuqeFh7SQe/AQ6TOEAKFxSgOYu0cgMAf4wlsZL5hniWB/0f/sM6YyoptweXBWgWmqQqoSwwT3klWOoxD6ASy0plNV+dsDtnNOY0kj4j5Ogg96OoAmcBjiKCPx77qp9v7TVlkc5PNmpvlfwdxsDYWtiJkLnNgPWKgo65OJxoVsKwN0RDbM8jTY7bOBugLOOpuweQMXbBaUspkH/MuXb0Y79vlUC6gtNw+aG34jx7PZS+Ja+OJeAzgFHxMoiYcnLexxKMBj3525AI7cvSYXKSYTadcfZsXq19TS3/TTgKYJ14Z2P+4ZtE8Riz9Z3UODa/UzLZ7QdtwhSFwBaM5AxKSALiy1tDcBFDn+R4hSWhdutV4LDlBihk4V9PkGql7CYJes9CYNg9UvhLggtBARll5oBz/CHCRjwr81RG2kgzI56qBNoQmU5fxs4QCUEYbJ9qKtYBOsIZP3UW4kUCYxJVjrefdsC/nwNo7SKYWepRXYvjxxmmkNE1GvHVVa8MyBXuhqA49D8R0Hahygzm0F7xUYz0rCpIXQKK9qnlTqns/pjo159QriDlPLcHiUebTp1ik+T5QyKksQDsbGZoTCfHVOw3Un3D+fzlc7AEVbJSfiHX2Oquu3Rm5r5DqwMo0qnZbXUcGrJdQ4iHqRPrUN66R6cZELiRQSakm+rBuQoFrqsOtA+AsF0TnMq3aenxrnvV5+KDaXpnrOord8a3DPZOdyrHjmBga1Z63ZzMqkXGcXbTuocXtUz1Ubw/jH1dHyrU7n/fLlj0Gj1hB44o+ZolFXfDOYLzUyiQvk1ohHRPcVZ22XFS48Lf3BEmdD3qMw+Vun5SfTTyfC25NNhKiUwoJ1EykRZfeAoDYmmo+sBwdetkhu2KlvlkmWYvSRpLSJ3B5BqHOAZ9Wc1XHyT0OKVtL14QEMapePD7BiAmhOOtm/72aJM4FNg20WTsN6Dpb3GIra3TSdKOzPp3X1GS4bjbEzT/fTeweZAFYybfDegldIFNl7DTDMhjsYIqqFR6vxhqDc5/dUlbX07xeXMzBjI43kbYkdFB7SrqSWY3x/VSnJmMgHd84PGfNWGdVLNDdhh9KS3sQBybLyZt2iUo8y2mUO/MDMGXk5dfQWoGn9mK+sXSEgRDiinZgA9EpgpH+i8EYI/bSs5V4OQJdQB/nsa3xONejgngWYMVolxi8YIftEX9wpwZY4dJm/WSCMKBJZ0EmmQHcJnPIcCnLAdkG4ToUqVVhRgdayFjahk1oI3ac8qHjrMvFdcQP6rASsYoO4eJf1oBBZEzY8IGHv31BJfzc6rJsp/bp5xDnqGlsEYFLqLGjPCkeNrcs1gHQSw5tGsnjinL4xlBQ/GdWK4tuftAupRfSra+wyAGLyNnhrYhX87Z8HoA+YecuiJpKfGmFtXLnCBvLYmpUJ/i5zyw/UI+JIlfg5FSuuwy7RYrImEkwG2xkisvI4sy9Z2dQhbu+MshKdPQ6DGTbtEpsRyBOW2bzZVkhAPfwXLY2wLuKgrTgR15bjOTeFN3y9clRPFEEm2Dq1G54gkDDSUNpNF0RgGkRuD0mf+OBy+28VZAqqLBYxajYG9c9gBgMiICh36m8U/3ltA2iDDlTyCkeLMSo89u/0CLCWDAbkQLkD8pIFWNolzKcGKKuAPzy3oi1ABm59ztDLShzKGbMDoCWBKJIwFfvRIFWySb7GtyoU98MJNxwBw/EdoglDzrTplaWZ+LY0QFvEObyhd2wSyj/ELLNVdnDWZ+JCdtpIazqN0JQWTorXpCJ3ag/gMk/Eh/5nLdi3m7m9mg0RGp7bjI2Gg2aEydfAP0CtcQNA1uy6axauEnu6ZFAetfhE/cnsxZMHybQb6qI7yAwLNI84hjGUmgEcF7jUP2V6MM+c+T1IK4BH+QSEkanZp0OQ3QsduBs8kNtA4vIvEtExqmdy6pxk7MkfOnrtzT3+5XZW1xLQHPZkQbCXinv4i7itSoWD8Pn4ly5o9rx+4tv0LxhD5ARF/LwygIP+0doqZpas+o9IqHL6yEMYeM5yp28lMfGLP/YVMs5HATEwTioc7BxyIcSQgi3zgTQse+u0v2mZ8h71d/yOWrkPCMKtK8LL6pMMnCb4nUeOXRPacwEMHlkueBRUclFsSslYHNvxcPZ10lSijq4a7/oXg3kw7dNljSmcy9whl2h5dBaqrf1XGjitMEiinYmP1BqLku0jM/FbuHUbXp8PZoin2mLKpv7rBUEdvLxuqfRDrTf3b73xC0CxRb+nE6YeI+46wok54W7jbBUHw2bVaycYrwlg7iq3Q3dzaz8f/kvG591AKo0F5ypR1hcVUz4xNJVdu0BRBi/BjNg3qrA3sYkhM/YkcrD4JMrCDh2tmYkppvB0iOlNk0IkcRU8l+i8dzxGDuyKnbPunKRwnOunQicYKUxcJlm49lCAgrCmfIheb59mL17o7GwVS4CBFRQPVRufKlAE9zmGHulMUD/2PfcnGvinOwVX7vsI3e++2cNYQGyLMsTH8vnliEkOFPbktXD1odp+BImxdGtkye/CCw4VP0YzwKZrzuK5pqg95FZnNnUw3sP4dssAN31Fq8+shelwSxa8Mu11o1hbeiEjTBlIvQHYZxjC+5ZxNqTjoQwhu/N3vvjDaGAAnnW/wLL1/tuJtZyl/iSCR/m7kDVq/CKv312hKD9Y4GpXDU9RUSQfB+JTPKHuJ3nBrYwsObUG/M9PAcw1sB+jMnEZOHUA5d34coX8V/75tSDZ6YBybAkiTathYhChy8GDRomOvTNoQ+VffYb0sPnY7i86TfaDQvdgJyuirCPqRM0JjSjB2BSRyw8fgEww5rRi0O3YINh2FErO1C0Q66cBd0Ro8hFJ+XNt1/mMIRkhwwDfylT5XRMQ22OoOhoYgKDuK/7Q7yysnO2zFLclP2SHoXkRLipTU8sYFDDVcRo6f7ujhFTQ+Y8Wc56MPNSPFGrqW4P+uPaTsO7pkr61cyL1WGEVi7LXG0w7h0Bh8QeRgz7K85ps9GL4VPvGpjL2w6emgayC/ntzOVa1Xh+oVSYN5E5OEcY4TU+B+S+zSwXJy00eSM8KabIyv0uzFUuvbgVXW0zPrp7qORdaSo5np+tDikMQblEYqlzLItLA1kOyX2m71MkVbL41YC1u18IIW1nNESjGgd+KYjKecWhhKQ6jlDl2UcQSkXRbo4W6EbDklGC0GcqSVGQvFPzFMTcmBlqUH0paILOBRvXbu4qQPDWuswjMPejiIaQVrJ8rQDdHTAkX39xY3wCA1GMGzMsGJAmndf35+/Z76o/Y9j9VWf+AEZxhDbdTPqaQU7jbDK4zuOJrbnVoD45k38sSlGE1zuT0KGe1z00G8aUA/Z/AH5z/YNAyWHya69mQtebqQyn22t04JpVuNWBP3VKDTcU/3nj48GGvOE3pgTKMG25yX1jMzTRVwu9QbEdmpDCBjcYkxzATJPZRr35IuuChnAwrJwfZFCAEPBb0lYXYhWi1F2SJ28Je1fc+qY2UeFO01LLsSFAZOzo9fGOL5vIsTI21VuAAw/Kr2IDGzkWnnkkrxaoqyNDUShK9dsSplo+J0npE98A2nWIneuuGz6ATCh6EmwQoGPYEyCSK68QBfTG7ccJWIT+s0Ag+iLpDh/lndedcq2QwerkvF4NJrzU3PkaZzDlw1MLmqM0jHjFx3PCJcw2CNGvYnggoHJw7L4vz3CrCCvSqXhNB6+VgjByWzVNgtwT//T4jViw7UVUYqvsZwwHJ0GT1QzRiUHnwv8wYfU7/k0LAWTrjlUFV0gcUXYEGftGDgXDV32zkQ7j0xUENCVdDlB0MwBj/mWnZu4ZgkTBkABK1wOA/9yt+06n8pSsemgSveAL1fpj8mYwxZwATB2cc2edGoY1WbB0GgNh1SXGjo9UpAtq1tysumYvCAgMYokIy8zKDvyCkN5Z4Lb3FZkL3nzvrL1u5riVZcSvPCed0HwjwhIfNSHBkGBa1w7S8jorsKzwTlEcBlGqpG1CTeboZlT41X8CPtyIJ1JlyyHgaaT3P4JGhCtzKxKF/4OPQh9I+rugOrKNKhWG8o6a/PWihrluNmFvdRMjdgpxZyDE+CdEW1VsGp0wOiOwvtcGaKMMmAOQvrxQiBg1mlB4fgpc9etgSBeoC8/GK0X2baUB7aSnEoBRK8eZ48y7WgxG7rlcL+EJ9PVaSGAYhMpKfrqVjL2YC1fbYYm+kVdpkeExbiE3yKf/jZMLJiF+mZlytX2bo4zEXXlsuFGEBd+u+6gNsGOIXcPS/nQjyY0WqXSCzj58gD8YErCagZionOKzItAEPmLbtq4tbSzlmWb32dJEGA5DoHN5AVa7RCCDveSWkfgbXPjXyyNDc+NY+xDo6zhR21lpSB2/ZIQNwQGpIxge8PH7ir24cVsZbkVwkPrKjEtoJjQbZIvXjMaoipDDDAD0RcvYg+o0sPJ3LHvcDRCFOrp8a+oMFXZIXXYwR5rHF64pQMkf+ueerd+RdRzMBnP3tvAJ2+ZNUPD6fvSVMl2DPCU7+BQ6VH/NyhaVi9FSJh6/c836R71DwOmbvZCOFGg8HCnSAzGUye9HspP2AOkwy01XMqgE/M32pxKEg7YHr/r3T9L0VfnLL4xl4DivarUMVfiRm9iVawIGsC8IZZfWPpN6wNiQL94JPk7zI4WAt0tQ/koUaxGzM0whG8dD5IGlAiH3Bv6UKhebrS5lEuoIMdNi83V9Pf7umISQFsbKW7oy/JBicxaahGVtw+3GWjZQFBoLArPKq3d6uYyhaWL0Zp87xqFIstcgn2A5fqGfWaTzimSdnI30me5mRdfRlW6RKTMeEL0zhCA4pWvOZPHM+KiVizr6M+5mCLnB6w3VNoDIKNkGCB07vhektajORVZjsgJeuuHMopwNg9qC82+bliw75wv4G+KELtEh9XVE1HLIjDBbKeeZPmb8iNDirF5U1NFVl41vFv58nFoTI3Z5PK3eoQcyXlTAqp80hiFx0V0qswn3oGH8WQUl4GSD6Gm0DGrBZYzTTFu7pe+CgCZriRhieAiXYASybHYZChLIFYg+7rXP44CVNCnjnEYoH/SsUxyRSAOzUT0WhXw68pUZ3pcDT3SFG69zRAswxKFAJl6PSnUebvCiCdyZixC6ISPJD7hZGnQiUP2ISzTK+BAaco4Dv5jQlk3a6WjiRzXGjZjog6Fq2TYhpySQtoFgkqLYhsOJzvA6Re765HizsHPR75BekHxLeCaEZlZOErx8vY4foRtmxkceIMh/8SKC/pCiSl6CAMpleZpGwEu2fpqterAgc7VbkFeoz6w+KvZniXtCurw+oQCrAqgKtEKdg6I0ly76oVA/Ycj9o/H+rEgXDDobYLMrL5fRqTvIw/cl/pb6TIcTV87eqjeq+W78+ojo1LOQ0naXojL0gUYSRFMVdy9BMlGtIv/SQIh7IG4aOblIxIrQ2nxfSClXb3BCvgPpjwiXY5cY4MMt7AGZ7DiCYaDAZOuglm0FNgm7VwSi0QWei6GhQMVLHu0ObdbafRkuYCkHYpSc+omlk2GXS4zg1esh4NTbvIfBwGSUtzG3yv438Anm3BqsnPONK/JCvLxgq/mEtAct2Rp8ENCoZyrl5SCHgGMVuhOCCuF3+4Am6FVVS7lTShotuCcihqSYp/lyJoJP9DmX4OHdUq9S4RVo5HqgVmVNirwJQIY1OoLujo02Y59u/LzCIY/3LNy614efoS7DLKKUzPjLw+TDvW4xqIbty4IOJ4tRaxGEq2Ti9yY1dyhA19CNa5DZMzegjOKzgoaMIBNjdDxdPl8AjlwRXX1n1DpP7jX19cmEC/SuvMZ5zhLFLDJd8Rgw9uwXofzkP83Z5xFyer+zbTl2ylRhQ3e/llxGr2PfNzJzDnMuhZX5A3LpDLl/TR+rJ+Mb88CPXk3zLEiKMqf5N+iVaPpZuzFmRrEUtizVA8GT+fRzQ8fTHdDqeRv8R7uQ2JRpFy7OJPJGnD9UOayauW57B/2Rzztiq+t/cbKCOzq89lTRHj3GC7AT5Qn/4AfAe38MC37KrptDpVMNfnnajczSdoPQlQbEbwI/qeVsjl0Y9iJ+/Op6H142lkKKDIU1dLnuIBMA6aitx1mjvehMAyxN/aypaoYpsLN4hjji66d4V3FyzpqMmqyNQtaoFsMLa+5wbiIw5NxChVeBFBfvjohXfcH0m/kxn/QmKTaSRpxIbXSqwnLynAVJoyrZcFFAYWfA+JVRppo00lycC7K36JaVWJyQ/1DXqL1lmKTO9s32mLy5GNwT6e+jsawwwv2Jvx0Z30z7Lv4A7FgNkggCoLyXKVBaxipKmPg7X8AkKKtgdRm5W+5dt8NkLdet3JdZJHB8hxZivR5fWwwINme9lmBl2QXI+cMhhomV3MS/GPO7Pk7PG0iRFR3VtlgJpTzy7bgczzcPX+gv9vR8fGFbxE6h4qMt+c6QqlGRdoCPQ620h5NZZDAJD0jzfRavtz0hVQDqi+WTVCpouKnFatr7O54D/cQ/aGCZCeOa8n4g2CSB6cA6ZWHT5i51UUZ/uZchmOB/MXHm3KdKccD0tbT9Cl9f+gt0IMM8OHm35izjJk7p0za2GQthUTBDmcNgBMGNhldG9Sz9LELbZAPDXrDaba8leHWSNSXXhdms3pn7TXwthQMcuuV2eEi+fPHRY+DwzyKFdrSXdTkKkkiy28YqysO+UDrftbI3DMkTIpj7XFcwDzbT+wsD5oW0XpjKnX54i0lK0f4pqpwEh37D+NeiQ/PGTJvg5rWpagFyRUkFUI7NkMxfkMH1R+olaXRFe2A+lh4GSoyvTUIRRkSus48DJ8qQ3DPf2cIq/40ONdUJt3jqqCrdroZcKQtnpWoEiEgLt7exwuUfXl9at4gEGSHqHEjulUBC7nhIuTwvaEfBw9Wo9Ca9k0WfPtKymKiDio0V/WvEXZIXdtVh5Di89yPZ5hXca2ppgiey3HysOu0MAcowSb+3GMWp7YbuZxaHJm/ac94yotB6gcEDee/bqDBDyUDUXlndI7BpgJvi/Q9w6X02CAQF+5KfHTGh6vPl5lUyJez2w07jD4ZSSljiB8Ey/k+459zaTokQu0KcGmW2YlZo2wYHImvbrk+7I9HjjmtVoSawS0AszIE+eAuilIxrVTJ/7adhmBAq5t2TxCIax4a7wFlgOeYP8XBONs4K7pOfAX3VDXnVcd4Bj2pY7oY1oRjuBHw38cnIGGK7UvXLRmiadHj333UctQTw3Sw2fz/5qxiCHiBWpx3UZbl06tMYNv9oclmLxmDzwXsTjDypNB8tRyWVBdFllZEfUZ6gWFuOQ80sWffNVzNVjNXMDDmBNqwQP1I9ppH2U7abL+rYR+wLLL37H7vnKR+YzW3I7scVQiop4uOMvVMrU+BeZkUj8n5wUNlAmdRe62LeVD/74O+/G/3dKzAnZHYA/fzgK6wcXQ2n+RoHlNuw4LNW1YpO8gs3uEX4EgTaMAZmhstSmfvdwtKby0gs0oOIFFk7t/3afUa9+X7JZJvRkQ53zBaeoKHJYH2DWq9MXkCic8W1+DVCR9jh/8vbVGnszNxF6q7aSQBXI0HASjpA3k7s//1TL8B71h+bkhSmm5sa5Nnp+nEpEclrhBag9Y5TlBV9OhCAs53dWd4zxDbJzO7to3i885jIS/PLCnZZTj79A74T6xtiDeNFKZY0f55AZM/xW4A8vBpMHjgeL+5LNBxedMCiIFu+AOEyKsbPOlN8QmxVC1OCb3TxGwR3a8umMYcqcutFnQVuryRIBb/+LXOWnzNk3ICHMxV8NukavlVSHw8zYClUsUIiF7oV2wpNpAzlK+kX8Ygsl/Cn5Ile9Ou26tsnTuBaNoz8cXZIIVwCl7WZN+MduE3Kpd74HoiGokrSwGFA8Qq+wm90s/ZfKXdXmiweHoygEiXyI3dVdC828JGJnQ6LlqpLzB0sczK8xZfKDZQgQlOUxFCWniLLOE74Uruj3wPOznI1Q6gh0HMu/4ZJBfd9qU9b5UjphP8srxbJM03Tm+aHs2YNCO1ZMPqM5hrA1c9fSRHIa44axd6m0Ki0JN8VWH+UKJGKBq8+3rxqnUztXmbE8KRIvGJ5+2/hhoJ/nsEVS+GfSFEAWduihNSP67ocLxnsehrClu6kRTZexld2ETI9caJwIOUD6il9eIOgzut/OM+2Hm/c1d6h+JLGjzqZQOC/gxXyeL2CSgrBu+VDEA6+ZF+b0xr5ByB5izNdfBqbS2SOZdgJgryDSl5egZGcvheI3TQ2zdDozSUOZwpoSIQBOPA0SzVCgVrAgdbSAN8duGtfq9zVu3hzt6UiRhB4nDBIjN7fED07xw/QrLRN915pgvQEGC/SSY1Da0Tx4P0AyEhYpn1m4f8RXAMT6iLd/0EseVOaAZ0slaemrZkVVYwVBDRYkWKMVTYSfg+34WJQYLPNNgKklMRJblK8gmDLCJbz7Vy+8Q2JSRujREyVRBDCXs/RGYiJOxLeNliHyz2QQJUMK5QfHIBy198z1+JVWjAkCKUCnJD+z2OJqiDP4MG3LRlQZCo4670g42jMDw5gGkJuoZ7y7QTKvfqHUFfgT/YZWn/9PZjGrRW9n0UujpptVfGMRPjecBw0CEKuwD45+3XZT2r0Zb5y1zqy0bQsw/WRVBPk6PprqnoSF0jt7nYmeyQS4ykrJXc633WwniyCfgy4WgRIZzq4GwchqayRJeqWNXABkrk154AjRj8OG5p0gn8egqWWaoZDum42tmdDTiZbAaao3dznLOyWlVLvDwawpQIeGYnboswkdWb5g+RZLeFCPS8CZs8b74M9V1DWf28JiMHV1svLQtB04DFX3CZEkxoCVrvGFdBtTsuFDGxb5j6E+wq891ftzCwS9V7OLYrqbf4pT6oV9ISNHOn6YxRWy3RvWdW/+jGnB2BUQ273Ja9IB3IbRkvkEImvnf7OZnviz5m5IHNvpnKealDtct0h27ynup/wX67j3GKpijhtgx5LAteLrhuvqZMjn66TrE4szMQTo9uy5VpjcJVk9uYwCUEHHiqx7OuFFqupHMspEmdwNUb1xJO5Za1AfKVUKC21LwYG6LFcTXEw3oCaT9RlmKx2f/qLHwJDIJQev+u0IQ0vyV+8z5HsNkRQcjAywlQBJAs1WF295lelX58lF3h5OukjwSlTnfpbV9EdjxIOj0O2C2qJGRG0HbXPWwfm+qOdNxBJAQWF2JkNtfOzeJrR91+VJw2MvZ51me17gXz8UUdP+iF8+gx/JTtE4LQXP5f9VYkfWxFQrhubD7MgwMjXHd7oSBUlNiUAV/RQ3ImruUHeFQ5TzkMp5YXAUaUSnJVr7IiowoqgOJNUHU7AczZPp4qZ2oou+I0H8NHG44AoFRH3OXe4Te9DtP6kIW+/Trnht2mYrDItu5Ow4GTahr5OF0PYBIS3c5YE2kyraHyoFBoZ1D35RPYH+hxAm6ko8ARTIArquoVdLMKRxOg1gGenJUKqYHlzi60VrfC08sSnGUlAdpYgwtwSBk8//Af68H8CwMz7nOKYAdjE6GTIcxLZE7g3+0KgJkXvvLfeWUkqZktwBXQVvBYwFX1g/UEni9j3kHv1tYFl5yK8v/Y2npmLlinOXSwtSs4JW77pb3lC3zMHbTCvvE1jKJzb3Oef0VUumVKMXjoErQhzlgYPSgQ4cA1hWfYzjS2M/1MwrVvLoc3URroPXcZ4cr810J1SkOJaAm0Ux24WV7ag+ulPNEKfsjr4rXV1ILFw2COmQ8eRsMLpEd+f45dTy0+1EIQ/CpxfHctRepU36UIplndWAkqhcWfnccq6sVQFaq1pfRUWyp1GMxcBjZB+7WoFT+QBRubJqWbtTNQQYhren9/H5oV5hPhBBXdLJCEaOwHvYgyG9nT9B5HJIKuFbItFteYQRdL8kQrrmq+jl68s+2mfJjw0fs4H/r8gvX/v7Vyqvu3vepvTF/3/6VZnKqVfN9UC9pJtWcmA3j6TobqPRwP1/tONJCvTyu+3undN/pOwMYLytSKmypWoo2mlmyvJLkzEd8ehxU/wUcbQ4l4jovMrRplMRfULpaFRqR6fo62/26+wvsj9nP85+DCYXyZsUas/aaU+aTNwzRoVsMqmQV1zxS9Jj//rneMBTbTXuphX3P9jNI/l5q1ynqBrTGPIT1X8dXY6uxV92X/Yxoxuy/4PgHHOGeUKG0p4+5dHvLu/VeCVDkPRZsVySAUuEZMDzYsQRSLykEj5LDPgBwtPbDogSuF2QcLsacfsgDsYd/885556/J56i6ul29JsTuc4YDSZzFbVg80ZXJhWHYbmbu7p7o634ifAH9Jly+lNXm81iMfk12M0la2h9Xp32IYdQ/YXIJl6I9KHZZLQimc0lb7Bu9CVfbQ/y7TXk7SyT1uLfvnd/dz6mdLX6oGfRsHtYdFRkzolfa28VK1ck+BrjL6fvvgw2jytb+c5xzaiud7GG6p5MmmJTUI4OwtFBNzrIjHz65hkfcpZ7kP0mva9/7D7vq90Y0HPuxLHDL4O8qG1EwI3B8+q3/++vfdbQdfp/dvPntNJS7nr4X/NMjZg2Rkj1FdmyKIcIzs1OobDYUkbmfjE5MUW51rTxGVJjL0Sl8lYHhLsuyu4LzIvxD71AnAxvFO9/Un2lCrXx5La3b6Z1lfS4M2AYOvGyQxM/yBtkaazQ8gn2J0lN3P8GSH1DBz3soLTJHfNjQLLFvADD2t9D4knz0aZCMwUKP8QYR3jUHz2sIEADV0cWZviYoXYUCiPSoGOqOloeqqpGFmP28CygKk4POqrQCXgocHdkMbsR/0tgi2CiDAkTUy+OLuACCWPmjDCqYIIWyHfdPWtsdxS3o+cX6wPflmIxx0ntXdd13IhFLdlHVRSPSumZzY3+2ADARudjU8LN6NTpaVNtuk61TGw1vZdiOsqw1f8FCV7fjqk7xxsc2L0BTp+XD68bq7yPW6g8HBl8lufQRGlzyLNpA4bgR3nXLKBq+7uziyLre1W4++YaTICi1NfeU02lmD6E7Gjm2OvooCeRZTOpuypgTDJwtZBNXAvJheQk8JiUW8qZRJK0P8pansEGFxKz8TBkkdeepvIjIy5kRzMpMxZF/vbIcfietokGFIDDRH5GHnCT4Judvk8xxVjTWcNQFFDArM0584wZyY4m0mvaLGPFFR0HiCxMxt6UHMpuzPPtnJxrr6a7R1dava77WOz/ZV3nDYKrlFJ+C3d6p6u2V9s5p/VxXf0FK/0LFg52PtgBQTobso2vcVC2WCjOeaqslVQRyButJTUBEQcpCuvMj+7wqEz0iP6/SJ6CRez3facP7Ythpx9Tx9FI9BHPk/oEI3uHRzbxO1dHo0Z7wpeEaQRPiGAnAnAngtFziIxbsMYZIRBKGh8/TpF556tcBYMGYVA6KDSEYpuA8gVD2C6J8vb+IqLBmmnO2TI5MVlpt5hGB7tQs1itRaIQGYfhK/yBg9JDGArlnDVnAjWuzdqnsZHtnxEjS0j5gnVES+eu7xpYsy6J2CIWPAPawKSuM4W3MDIYglUPoZgoC7VvkdUmT6ligDIRFB+UIVMMFoF1jPx6fmiykSObgFVeOumUSANpyDNQjNXWBAk6G7ILFCPBQ1TSjuDPKSnn/zUpBLsg05pUmRsXCAuNUGJMpMHABnQa0AkCjYZgXnP2nHM2ZSepozplHXJRDDJ3nK1N01VqKbyhtm6IUHjazqBMnTfOYNPKLwKeHO2FOn6zrwr8Jj1zJtfAI3AGIkkZZs21uDTpKoP8nxwxspFoaTcbr2eOq/4HaEmPTrkoRTHnqKb76HkJ3+daaWaapqLpMSNKJtPv93ZTCDOF2D8pzjXeNnUxsX70CYW6MRxDTA/JKFgrFMMiCXTC1kdUPbR6ZyS1fqYXuE0uU6bD5JpTpwnExDK1sFPqUkouNcGalM+osJWyoUnyJAeCa+QI5tGUGvMa8LRzzQZEzrLZxWfREuzmettNrvHvleXk+Z29VHSDUbqiOpvH1eIZ6WtnpK6vedLUoWeGkITcKCjMmqnzAgDhWyzCGUWYSKRFbKJEZM8/pJGMzRvOIUstNETD3EulaNM9c8kFmPNNLEwCsMBzjtHN3n1cv6vCHJ0zcw05zLUcDkP9oO7OSCWuCQXyD27avqS3QgHXBANQg9oa+WJkFLPE3UVGGPwLZC6hM3ZhxFEhKCHHPMCTgRgeHJSKDc/7VUTv/K5Xf/3B9DfQjw+2Osdq18k6P2W63hRxeqs+WX2yN/eJZM7/i5ginccT9BOwxm+90WdR9E9qFhlNUpqbXJKEyDW17lPKP/TTCeF8jZElDsqZJ0XG2YTIiBpx3La7LWeam1QqsglYYcA18RLDI8E18SBZ+4ry/O3hKOfV4jPpRvR8WawI9nJhKbNFomlBSa5xNzL6zWcwwpjy1tr6BJ77XimlrtyUNUluT1NFG1ReDYy5Q4/e4mc8JOSxGRjotn4D6VDTRk0Q98Zwd8V+9GvGpbZyWa8gwpUD89hL+cmiqbyRJX4561dLt6TakBcnciP5eHSXKMdft2qOcvfdn2IWc77+POZnnVWK/H36w1aPer90n7PJV9baaa/rPM/D3fbMfJ7+vK6bOIfxmkcZ0ShJ9uhOg11o0qIoalA/ODf+GjSNMvF5NE46Dyx/ahsf5D8mP9ePefGwNvpVMzUNG+UrEhXjfnd+4WXRfUKBeFNg+8T3X0AkwiuE+D0rt1Tz3nn3h9o0wbz91Um8PTK3KEB6AD0gJU0BJEipQoWPWQZW8vinYbmyR5YSpfaNLjH4SZB6CBxklEX9loxGTvKpSaTA5fvbnFcyoN4H90gkcAVMnM1Qei/98HQ6gq2zP0TLG8mOkNyKMWmttU/jeeJ2Cfx7TpLPvuZxuFJ6cWef0iH66mzXjRYJawcZhFxIuiMs1RGL5FUlkWTdlGBFsTx72vsZNFVOsdFkr6qr6/qSSjzKcgrWWE5Np/Vi7Xhdttottlj9k1uXrMWCa3Kx4OwNE8biS3S93C53NUVKwxQNvb6LO3m6ovdoVxbtsoJcQnfI/4YxImGM7WX3XSGR/bD1o1R+qLIem6zl3ntlIb6DdMI6jROUL1c/ZZBNaCGzhkPoarImi8480umiLTqnpfd2AZFNLCDyqlEz55SmujTaVW1Z1tPR3mQV4H9c86+9PaddsmtW+HMSXIgOfhN3qVaLfMI00ZZQGU4/cOoJg1PpRpkzgE5ZttbeQTGHOTKuGXZgX0YZFa2vH6hATOoPDtQKbrqRRor7rbFFhMlGzoLlm8g/A5fFufRe6O6nGlP63aArWTve1dy8IyCqMPhBK3PEciDyYQ804rBVSRAsyiAKAwor0rifX1FElyCGsAKQPrRUQrBwgUnDUm8KFeIHqWPQlN69ur/g8X5lph5H3s2QJqXyNanuKKV0lFTOMGNuxMJWZrH/gnjkEBMi//7f58pm/dOBDhmlE1NKfX7UHYloOpVSJaUwcWl/OBWydvnILt7kbd0VWKlyPQP3sYoVFVq4XVx6cZ2TKdLKVQCiyioEFTRQFFvdpYINrzWmMSaZbELKE89NwZwyG4SNUjriL2P6TKk8IWmBkMDWIFJFPrcWy1fe0s8DXXEQK0FsQ26iqtsID2blHqp5/NfEoelLKefkciqncuCck2r6mosz/z+UfT6dFnAwuHZ3OMzMOc94qSiPENmAFpGVURgHooKBbD60+wa4VFR8ZJGUSZp8/Y1SBUsIIgDduKih2qTo7TuZa16YT5NkJU8OALYHAT3aH53Ezv+s5E6USCmlvK3RItkw+dfDvuhjLwvtAEPlRUjGoj2XQFZAM/nhtNWoogVGsfZiMoozBUZUAkm6jTRK1UbVymitNwqNFwMIkIRCzRkPShAgc4KDwGCtZE754QnmVks1ZiNnC6zZ95slyWyn01KnRIB6pNbxTH5DDGqJ/p866zulIQnXC0PIQJGfkqXco2uSxyglJQt0IAI+eEWk+ALXMIZPAAf8k7/5vg8EA5UNyAVkn5opddJHUon+okQ/6oZaUrI5KibZYcgKW6ErfIWzkO66Qzc+yQYunW6hEW1k4k6nCQmvMx2/AKDrOHNW1SDHUY+7Z9QuSB169dSdvjskUD3O4MI4jjQk0T05i1/GJPsFOQWAkVUEX2+IPO5JO5354VGoVMFkKYvRZjaxluecdQqOg76IqBMfnVLDIeLZxyzCkvyMCPSIAOj/kmyfUmM5SVXkZ+fZuDMCO28Adk7C9PtXJRnzh79vPuzz/yEf/4vcclZEhHIIfrWbFOqRTB++mLw+IIk2oIAj7bODZj0BeEs2AEEAZNkAO6injBZgByUZwWhBjVNGICq0LMKrkMSSDX3+/EhyHN/3v/6VWs0QBiTTCA5s+MvxyNI1p85cFtpk0i3HLJM6aenZT02KlSUhH1qFYRnp0FG2Wq8vpIy0+ZS1QvIPp3LsbbJctXDDnVjAaGWVGtda26EBx/z+r6R2bGlV13VS/yzB2noJ821My9TOeCFkLUtCLEBbwrGFIJesK1xN2hy/haXxdPqb+GAjX6/Sqj2thpLKx+er01dLmp3oum+n6escGfs6fd9DCt7Pk1JC0O3r/4dq+uPQ7ZSvoXdxiUtSlq/9kqEoYeTRy9eN4VVkY6Dd1odGkCtndCnmRp77uxWsVuZ6RQiZZ8mM8oAEkgb5ir2kcHP61LknrhI8+cmDrX9SuYLPa3Jjsft0xWP+aOC2M0tEGWvLKNGqnay1SWBYLlhR7GjOJqhfkDhBMt6lrLH8LqBS5SAOY+6JNG34+6pNsjbNlyPaHrG3e69HEURFBC4qEK1Yntzz38D43n/SOZG3TiK2x6rppN3uMB08QDlMkT0+S1hMrPP8mqWdI5lOl2d5GZp7cZdEY/u/0TfvMzUs55VdT95kGrVMFJAct50/1XreeLfqqxdqbuDnq1oWk6QM6ca4dCpp89SUBUtUiyZlgUKfSx4Zc5C4VWpYGCupBHFB6y80pGSIww8/tjhCBjIayREj3iwyueb9FnSCthjjYiIPM1RMqd5Pt3aysKeU/fZJVZgBI8MeYuJQ4mYPaGZr/tNmV+qr80hyOMP//3sbsoM1cCBL2q2qewrdDlCZOjsG4r4UIYuU/kIqw3SvuxNB9dJKyz1ijOvX5YzfvFKBS5ZJRUoKP0yAcHCcOmtKeZM1d3llXgRdVDrSRquuc85petEbNwqRHL0jU0pF13VSOalUs+T+ZM7pTxtzpmoivZd9ruY+J8fHHQTv/7+/3ktYFL5m1YM7o4cp2PN+9sXb3fhGP8d3uZG/HOaTEy5JWPghmsrFf/h5EdaMaIzSozlDpHCGtNUP0P+RrBt9Uk3ly//6HQ1q/j+7OIcSFW8g6ClKHfRacxvmQhWun8/9fLiIsHTFqUihbfFZ8oPk5saDWrSXzd3CXrEiUfTBSLTaDa4BRZhoo+XI/rEZruS37/XBvqJviS+Jb/Z1RDRO0kl6i1tM+qzFafANL51OJhCkYNAKjBZOAmlpQBcFV1njWmeYBsbwDInGkC/GsqNZNdZ7gzOxxfJE19MRtIExT3rl70WxGWzwrHqS1+alX2ehy3QS8tBgGJHYhxSCeCa9TANn3DaRglhVCxfFIwLkmFQ4OgdHjPlLFE/uQtXqtqttEROqiJs26hs/2OykezQtgx/4fS8xubvfqQj27MZpqMZKFCfhIXcip9e3pk29xyT0VKumlNIPRjv7HfmMsPeJMdGIikfU+72dgp0IE4s8zYeVbm1ephTVL/zhJJp0SnL1eO/1MK2MFix2GaNGkAgTi2qllFI68uTkiCaclONn3OZoPMnTuCuJr5xR9IKzxZa7tIiuG5I1Xh3Jke22Vm1p9/+OBEFvwBE0chroZUaZAwWd5jSlU5RSKt5cSR2APCD1dP0a9ahnIt903cy7o2KYmMsoCuv7FX17+9VbTBKt9SimR4Rl1aZSkoxLJNHiuMH0fNkSyEuEZQLpjzwvJTqJxkpMSpSIvZL3XtvfctLhp2z4YN7RHe10LgKpV0NNRFMlYrnDLxys97XYlE01m/SWI/qU9ZFRi5F6yikitaNPZLuR7bFqR2+nApUOzocjjnYnsknj7EwM+0TTuH/c80uyjXqeAPx1sSLC/6Rndt3/v39Vi89BHtUt/FpLSrkw9STBr3t8pCmVEsHUCQQxiMXOdMXTBT2FMcaTe3e5kBmv5bgLj267JxmeR2fJI7IHwYiKHPQjDJ7JYw8gaHVUieYAO9otzDgzxxdoVMfYyLuchKKqtFKR1lopraJYKaU5zCC+KS39zzCfTh0YrL+T6G2NN62402K9p3u6n1EWyuAY1vtpk9/tn97+jcmmbpch4jZsBzH1p7nBdPCLjngI16/iL85fPr1DadSNvrnRHJlDdlRz/+9U8d3+pTj97pWvoaxFjF+J1pLdNvg6/RLrNBjq5IOFkc3kUcu+XzIqkBS414r1Fqtlh4LOQQu416C+SeHcpPC+ON8GuYuSqsrFqhyFGh2VQqV4eEy46yrdApJQ5dU+epc6zk0LKI1zc7KVsGStk5OTLbd4eqXSHhqbLDNV7zaV9CjoOq/mnFxr/akayOdHo0611lplftmxgtrR4OQolJUrKE2T8nJHA51BSqNSNzcjF+kZZDmNKpxuqCn9Xr/uNYu6ipRSSivVklLqWZwTJolkkYd+A0cfFmP/cHVQ6nuttNb+998FYsrXlsel/D79Q7nI2McfMHXhnEWdLs0kXMoyoIVgkzefLl0ZpqX8ImdwBUuWEETY0oIMMqUylsvJpKzL7HWt+NJEmfLnS/e5s7p8LyLbLW3dP/QTk3N8suTRPdU9Dz1so7fGGEh453oFo6rCqHLS/Wsoxyu+N+A4Lb70oiQ85q/ckzS0VF5QyqUCsl1vxYpBenxkliD1dZU3G03WxQtRGKmqo4yxWLjFxg407n8l7ernZGRS7AOSiqwiK/hxvxzLvUgOqX5eOk/Xv+XS52F3nvGotEzcjOYAANNzACQUCofj0YA0jfMohR8kZc2LmwokMU9SSBlEDIABAwADAAAAAAAQAFGOVNJcYxrvfh9gJQwTFlk9+vTs/jlkY/zDFQFWph93dY27Vb0xV7EKyYtntA2dvUIATXu6w+J/FiF3kyxvGCCgAqoeFSv+l18z6a5koJZx2C8PqZxvtnTM1WuaJQn3+clqDssOIkuvSEXfbBOa+Y/TmM2R+M3tLND2mXjtG+jp+3gpbyP21rE/NV8qJcAESASros3ITnk0XSCbmjxWfuVsltZk+U8x4lJFY43CaJnyRVZerICCVtBRBn004a7McAzUyRdvwGwgu9au8VzrP2XKUfnBWiGbp1g4xD4Xr/35unJc87uxigUO/a/Ujea3GZpvFLNBxJweM8hb7OzecEBZLMrcJivJlRxEpKM/IbcMi5XPexhcVYkCkRbx2q0IKziEU0aBSdmCLnx7zEFLFhdXTToLAETQ3SAT2nxwKpGEHcgq0XAbTxsw9kiup0QqfNvk8CnZhRGDDKCvkYw32VQYoGXeepZjilkU8Yd+1D2Uq7+YAfF16W5+DIRB01qhwbnS2kvvWFPr1nN8Sn1lZ2+r/Lbcy4SXd2mA1csVpgHKu5IGrU9TRIArC8RunureN+gJt4C9/oNwAWHBPH7sKzuWNbT3QrNeLR16rEnE4+AgCXRZasAWEW2ibMmUBQnuJFdpRyDE45umMgYL0r7Xru+P4kS5iCk0AZjBGzHnlgmNx3POSlt8o+MQA8acYBh1mNNSaSeOmoGi59miULbUs3XMispKzAI0gFEvZkCM2Wy23TAMiAAItNj3I8UtcPSfMiCoy5oyBFgiIJEoMtEQGrODhYnWuuFZDPgp94DVGLV6oCRu/I0qQ3lBr3wN4HacVzTkr2epjLhL1MB0ItOxRgdyFOw0mJxoXaS9595vQrocYxtp3a7X4NWQxktzLD4msME2gC7LxwK4j7QW++PtBslWisnAMhekDQKEeh+bEDKJ22Ud1/RUmc6qedYS+fpwskF6so4DHtJRdmsiwUe3jjXHBWkujEYVW/4GRMGvtJEcYUUlrBiGiHKh0sz9r6ykgM4h9QrT9xsFkQsxMtSQR1abO/rcgTVBkNJ1amMiavpQxFvyL7eAPnxeloj0RX6ML5DdFDRyyolPm6UvYLyq6LupwCoDgYvaGLje0lUtpNWPMLba+PnuZ6l5G4/pw3a8vaWbKsj/wvn9s4cb73Ubs1IfbOI5Wwxum5VS/AlStYE55rGJsS1dYp70X82vhE1zSt6Yb9MxhUw+fNNr9IGXhhXyj9ovurAx02HszxZjyMdVn0jHEN/XWqBb/eKOZ0lnjU4qSi/Vjmt0vD3Qa0UbbxmVE7tvZGFAK6N04rinWD+kDFabT7Iv3fFzndJp/T6O+4wfwU2f05c2pN5z1Bbi5/4qqyh9ahd6LI8+jlC/2TvzLIqsJx1z9ECBdSXAXIY0wnHoY3I1UCQvh/AArxz2eWauc8EfdeljJdN91JMC0jiZk/pyhYaNKK4j23hoDKafRB83WNlb2PqaezUwNn3YcRgeIEvUrDA50fwylWOplZyTtsgjVsWEkzo8Csut9h2AFDNBAxHgDwNgszPUG3E1cKLEFu6oZhq5JIXxxrIEZAyhB2S67ypO5GnrEDKQGinE6gocFwUqQ8Hf+irK2dSrpLqSovkag21kd4QJsFVxyM0plAAwk/OD2JNE7vRgAiIgWBiveKi+QoFEBQcBK8NvrmpxZRQwwX9QNUA3dTpLpqaFZiTFs8k05zf3fX1lYb1vdX4IIaV/i0oIA9FDRPyGTYtFpObn8gpWL2pMLzrkJzN1Y3hQKJOa+BdT7zZwkH2NOL7nkBfqR6aUtjuHUFJ8YEk2Nn5GL5k4t5EZvAm2XuoKpOfpNRThDTm+h3n5SdQ6d864Umo5p8wCAG2bl2wXGpBkT7pcftYUcEu8uWk/5IXYbl1mZhlWW/biXmsLxqQjOUFUxzWVi26tdtsqoBetVHmabS1mYbtxq6724RclnQCL8JD5TvadFPN3RaxzY8CV5GWdowaeeHWInRga1U1GYkqvQBonYTIIrqne19mVVHo+UDycMR27MnDvVfGK0AM2Vaasu4oTG9OOjY7CLHYBJjMzBjmZFC3Mc6PcG4CnP+BrXIXp5IDJukkxcZk7GCSgCKiOh3YrerCt4KRVC3k4eYKLfb/RqWaalpOFnE7cnhCYRbwm7v4RsnwARXV5VwuWNHpSJ34UQ2hzmBg1WI/icGHFD+N3FnGU5FU6xSq3rn88fhF5ktVXajMdJkh/7WKedJYwOAw9zvSZYo40piuk0V3GEbc3LZm+vfCSZq2m8n5oM9+hlrzUegOZPvmo6/S3zP+fwYHk6lwZyOsVBpo+vz6l7ZUGoUGLKLACu2atDi4SKYSKB62PrQEpw5Agk+TxxSgHpmdzSVjg86lY4Zd41q9QFpflfWPJuZUjNjGaFFnEn2bFHccAi21XCpxVxtX8RucRWeBD8z7PtZxCjpM8Lv14l9FtjwBYGzYIVHXwOfYGiOTpz6MfHeB5YiZuNKdUB3nIIaQ3XsgBZUNY7RcnW0fJ8mwBDH/ZgH8yVomCDSTQk1rYILF3YEESR3kFfSZYiZYNIq6EbyCacqfHd1o52t++jlzSNDo5BRoZjknneLAob2M/z3mQgwXq1WiXuTkJvGQ0jRWMAEAEKTWhMQtGZO+yl2G0LUim28IjjKtOOkJFh0wOPvK18cSYVsm+oIwkdcOvrGuyXBLQ+EQbzgSsR/CsOjVURuZtinJaC4hX6zPMbikmW0nbLYb/lWlbZMoAFHBWfeTbx28MwIfn9I+/K4Ij6SZcn/7WK9cXgZnoo03az/rSegc6jXw+8cvHQqgBImRKIW8cCZW8ePOFwOGIsbN5/oHBfBF47XWQdSK8BBEdQMROcBvwydmG3gWdf0ktZJRTDmVG4QGG5QyaZR3eHyvFQ8x0LLndUGJ0KolmAW1Lgt/6tc1EGFecIIYBFATesJtT1YK4JRNUQmi+ZIWHV719YsLW4S8aLb8G7aILSvkBumTsGtWtgSqRA2Vik0OHFcq1q/GXbHOBzjCe3XEW2zzwBM/n0dpahRRoJMjgzRYsrfEyW2qAqkaqspbpQRNZ8BgTo8RpA/Sc3u99cd5IfdZGWC8+tkpQcy0JJuBbuLPHZWS5roV/CrMET83kmsA+Vvk9KsRN+frMqSX1EH0JeIQI0GzfmQxxxs5gvIEQtGuRaiTt0fYc9IF0wBpwWWM/fd1/rodFCe8Y3ROFshA2nv6Czq36wioSsy0Ptt/P82V/gzhDyUQ2pATBZ9bdJjnhbtoPtRxcHHY3g49MIkVJNagEaWGlVO7WKSfuhlT6D9dpVS4cPdYVmi28muutINCM+1plT0B0/NBZswhU73a2c0WKkcwc0mOXBHMYvEXwIRaWqjh7SmiTeusVshGcpeq+j0CjWJZRFxBH7cmpe+aw3JbSxA0EkM2upK5AEe+SFW6axJvbnmpCJRKdXAh3Ry7zQl+EXKZJufz+foDexgK6k0QR0iqfnC6jAUt/OVsltqAYdzMOSrvrZj+eFABgwHX9XiORzslkqVxmqKtSRCK2IwowwjYup9RSEvHx3MCgOmkGEsuaaoRKRUWO3WWLtOaQe6I0LDO1SThuqBaD0oRy+61pEJ+anEF/5fWRxIxT+nlt87J2bwfSCbCnU2wQb6jF7nzEyiI2jdslmJv7NBXlE+Z8DsXVtMn47MBdoT7/chFNCIiAe1MxLAyTNntRF6aiCDGuKAhe4IPZcjWaPYR1r5tRL71DHmcBCCixHJBwzpGWbsYRuAJH+5S3GJZzMLFEsTpfFjYb2sS+OQz+XqU/MsvJqjiZ2/Q1md6nbt7dpAyQLEOLSjgqnjiQxPca8UaXy+2PZ9a5Sw28APGM5wHIw4ybsfp0AjNRURRWZOzLPpjoJ96HGnVTEzIvF9dYti/qHnSWEYpE8w8y8+6mW5w1HKE4xVLhNgAkJYvws/goVTmwTwPJ1FAHhyVD7wJBhtgNWuDTpbX6oFvN15fTvP8r3YEq4lAtIBr9GdoTe5Q0pnGj5zRL7k7UC7lKOx4/ZBIQKQsvpzyTgFUqvteYO1HcR6WxewE0hrIjFES76XrAafPNrpRGiM+Bc2LSEQRJa7TSrLfN8CWDusl676u54dx9oCJ5J/U0DZhGwH7zLUJl53AKS5ltN0eaYqzBwEk9MwJpCeIDimVAs4KdPbSInr0+qHuXcShdHNuFDYRvv8dmukdVRmcacWU60ZyXkIdEJa9dkpevzFhVxAHi9L0D0J4NWMEdru+bDUeRXTiWndBP8cuqlkLkMZbQGmogkh5nQPUVC37Ut/1Su/s4Ehz6AN0xkamEH+7dTsH7qxQ4Uc7k41YhyPrXrPLyQkWD5SuhKR36oJi+sasZnPtYHx4EwZNMZQJ7QQfocp4JgSXSC0ebs4qFw91nY1IikAV6ORtiOiIwNG1X0ORlE/+5QkC1xXbQH/muDCxdDOqa50J9vjedL26yaNNcBwJt5PjhMUJh/wW6wrKNVVs0boD/L7IlxSxOxfZnx5Ks0YYgLU405pGS07phPOKo0EFexDiaQU9gzGG9PaIV6jdjCSQDL97JMsczwi8KdikTf5L0H8YWenbZC2e3ZFO3oNHVc+BCZUKh4vdq6f7wk/5mY+TufLrXa/ybCHkon+45K8PXnSGna0WLjtDsf21glLS/kaAsFQQwn9Cm/6iO3WsovBbPZ66JeJ3fBk+5NIV1aKZn85vtVaTmc8Di4w4W0H295XJ5y+/kTyTAvCQ9llpLw5i14/NRju92ysnzZpLqxZDZfvXuigzWthcNuQP8n0DVKm++F0Lvzhl3EKVjSfDgkDtoJ3FDp5w6FzwMo+pcPf0YyOvUTCB8Z/X+kkoqLJtYf82wA0Q+WBWqvBdzU/felbK8K3thmPiqBfmwWPEKHa3Um7aKaOu868hSVCnC5sFu249THVnJYY+o47M3trFXdyBChgM8lJEVC3NWPMvEByE4315LaagPN+Fk0rtO/2F3x+IFm5ZPjtgoVO+DTuWyDztGBJ9M9gVjencvnY7vx9LBRQJkOE69KL2R8lN42qR2y3bIYC0FwDBDslNqHawcDd9xORkwipMaIIViV519GGVuZm41lv9Qn2NfB0f+ZbiyPU6xeB11a/O5TFqT4iALJkBA+2vMx3BGPbM+zYInFokbF+dwPDlXwCpg4INnOjK53AG5i+XrE+bghjYsuL4bmB2oS8POQUNpCBZfNjqr9N90z5vErHe5cnhMMY94GvRH8oHk35QxL6zv4EKirdYebo9az9IYM0dRuacBZFt1iiZnJd3HvtYkyw2WFz73Db4Knlvn76Zowr3zUHXvbg1tEB2XdwmwYInNiiXxZWAIu1KCEUyb/JKoIeowClkWPRYVer9dHX9Fcp2aQNGl5mnTY7MSR0mEvPbUEMv+1SwZt6bpwmYJstsvIYYf9ngp7vWrD/sSB/z+0tAwpVYAG2B5ZfmRAsgRNdBHaSFh9xFwNriBJEhX3EjZb7KAFoAMgAV34EhWBzNd4azKnMw6cZpFdLhC02j4c4FGLSA5V0z9WI5hnEkkTrbR/v8qAf1Jsc+9/cZejgJGIZ4jtlcAuT5ADwUwyHJi0k+rap+TAyx6jAFT+g0MvV4CvKMwOb3ehCCE+AErToUwLqj+Pas0vbYQOSslXjl6SGI1TLhnVykV5Cx9FuweYnSeUoshq1u3rjp10b2SQEtKSy2F81tfDyBFNytrEK6pt98YvR7wQjCktSrq+qgz1c6FwVBujfptf1gJPfCzsWnXYenbUZxLINEduUsEb5b7QHQIY3ihJ/sT0bBm1caj20tiePIDdu3yKlfxi8AGw0o6e51ZNGSmXnBAacIAInEDEvCmVuOO02djjmGZXdbAviXxwGTq33eK/oPD7NlBAeQhcFIbUdL/khxFXW0ak4hOdy3Knxt9kUICPTjsf9d3DiRLmpLMxsdPi2f3bHvTXjOPrRXL70DoUysifhNPOiJdr6z5cvdcpvGWW66NrCtEB7rTRw95cDBZdQylmVsLhdWwpq3NgcrbJUvXJyeLa6rZKxddhH2egz0XHplqPpTLmbLF40buGIQ0QBFlnNraRl1D/MMtQ+uzuKLm2nbm+hiktD3RFAYR8CXBuKl/OqPztKPIEGzeEcNaCVj4Ysm/2XCAb00fjJMiIXCMt6siXoUMutAzFXjDrXghp91Y+w1CJrpNWa0DDG+/bCBZJBQkz01nvICSZsryOZXTXH/IqoHV/dLXUYbVUGdIxdV72Kl/rU071Gj5vUiMIPt9ETL4zY151+2RLt9wAVYcQqJHyFwuEgWHCCIlmUdF9Ezk7toBDU0l03E6Q29EtydXDneJlzUr4HFS2WEAxSUJY+Y1byTKs5IL8F4y1JjV5n/q52QkQuNJYXy2AqmVKlvVrMTLLeNcWWcBXnXPYOazTik51vcIHoXEr3awMLEx14pPd3YSHvFvB8fzTJG46oI0G3FdYF6Y5uO9fcGkV7MBhltbQydRBfYcJR4I4mApYk/+eqGe0l1cYH1hba0hq1TlTEHk7s22Av+qc+wqThl8JQrzlOcsjDRjzLIYpktadsK8aR5y1KGA4EsBllr6NLUOkaEu+dkn3rLXMHK4e/qGFjym+QzB9o0AO1NAOuWlYntyEVJzvx9Gv+lkKpY2jqcUnNyG4lbACYJ621gyqWJrImaQOm4XdELqKsvWXcFB8Gs0jxY9NcTud2IGq7fegnrJsReqZ6DhN7jICTKlnvLznUxaaSSaZlC5WpFUaFK+K8/pe90oCmS9eVj+3l6wM0V4mtNceQxZPVUb7tzb2dOYYL6uvmVEvy4fk3OViHOwcD5H8enQhplPa+NbZ8YfLRsYf43VvUagugZFozCWQCrMglRNLInxtaH92CUb54FoSiMQGawNneuKb5PtYucMUZrja3K8F+e+8cDmAr5+xlpU03OR25Rk0ED2ZkGIqDkR+uqMfW9pvDr/JT2WnNiKuJ/WorpjNOwmgWq9ZpAPqlKbVNFNikHRC/5Hj5gRGh67RfYheUWHGjc7BMeYRycNZybwDvpoAq+mZrmL8cTpg7yLmidoHMc+luJdQn/wqHppYMOM96LR9x0lpALc4WXh+T0SZltYkABXKW+BSTgOPc/l7WPNGIUlR5bM4xyu1EctnOKiZTRcAd6gMCjtdPcLh/V7TdbEA1Zirp1Sj8lQwQOuCS9YkGnFiu+Iu6yGE6bWjVnhcrsBtjVpDaJYnJiG971KMyVJ84dlraGpbHNvtkv5aRLBecSvXkkbcR6obVYBxSVkcGrPIlBrPyvk6nm+5YCGXeE0SrYafWih2wDfZLtAw/i/kS4RFerkaopMkwMUnf0d6c+coTSL/Zp894IhDHZmZPPD4wisn0U40xmw9Vsab3l7q9GKU6C5HvFa8EKabRrNyagBXkwUEuwNj3E/zZ2BGswzEPI9BKp5LyAcoCzIBATqanjGUIX7uOHFgk9ETO/yzjvgtdwC8DiLFiJ3prveXfmF/ja/EWACnKhICND1+2fksZkJp2c7+BsdkllMo8Pvj01R/Dq8gOcUgz45dOG0G/o6r3Yh9efIWJq18YQFBPHBqB1/aaWfdaeXdCZK2r5ff40J3EX6S82GE0mIEq6ci7sSJAv/iXMdeV8JaAZhif9hBOTmrfg4Wo2ifPVPqQlGFk7vL303Tl4lBCRrMO+/sM7OdYP3rWR51WV7wBoW49nLGOtNIDlqhABrDSudfDwyKSnBmvx0gFo7KOWKMS+Z8gg66ALPUTvxi/h8FB7bdtF0i3noOzeyjm+F1Z0iMvGYmwQLOdoHSZDuF11HtSorJQFzVLZeHTwUqJDb2C7xqJKVf1STIhb/GKR42kqxCf6dVbXtW5Ou9Wj1Jx4wwFUuvyugz1fM8yhY8uwlyDTagB2DOZrDgQ8zOmWuDTbCi0YO/kSBC0BVw3U8lsgsxuMSRPTDQuEMITTynX9hunpFv3Qn+ij0M6o2gkBZnWnIatYVllPxf5RrscFlcf24C8Y4eQfblAiss6YKwzDV0MrSNUTQGB+v1GEIleuqvX1jFnyh4TLsuewYdC2o8kuG7VTGfbMos4VtmP3Jw8YKOvwIeMr6uP0uS88V+SM9N0oQMFp9xlV5MOnCP3lKO62KgQJD5dvEfgQtglWS7EDFtXmQNtWjJ0i5AzC3QYJLz3QSGYZN5LzfApOXHt+wed6Tuw050HA5GlA1rJ0jlHjteltRW5QSPcYSc9l4T3V6WQ0LtmKROmWlYBmhLWbM4bFOsVfU2PD4oGAipxRRyDSL4yWlfuXFtiT0LM8hXq8paNAsNpFelpiRoWGaNOpDqVE0/R5UAmbQQhBMah5LcrG8aeh/cUFhTeOHl5rvtCl8KyIfr0IMd6HGP4EIx4fjKbhYkfR08Anahi16F+H4Zdf8nEaWys8EHQuIyo88MV9DuR9pwx4jiX19gcODdKVH49ha8ibgny5MBb8QCPKntKAc8NGcbBPSFV17WbEq+kfsU8GrgL8SCQHrJNNoRrsJvlauYhc3zzDa75E/QPggYhYJNYgjn9TH9hh0jzMCpb9YZqoNE8EoRFTGOdRaASfukqIAAAVgnLRHjChlx3P8JOVVC5NNHWCG1bG6aH92o44jtVcIOEl5rX+/7/DMKV6f2fuxeTKO7GdVk+o4BOfqjEK/QoycRuBrs5ctBPR15cSD/gWFMLqBQRVEKwyK/sgeOSI4s+bdqnerFWGmjU2EHUWTwnnnhrbiuJoQ1mfNSfyzDAptqh/M3+saXjuQi8w181iGu/v9KYARforDoy7V55YoAOCWd0nHqydQ5RXeGeWYIgDLN9eYdjAuddgut4N35GKSkUzNFR9c8uz2ZgFzi9jXGV3wVTfXjji1z0vabNn8CZpTjjaBVjqy3XZh+IMeygd4yEsYnwkN2XoIb2N9Pz9nZ1QYIzqC5zz37LVCHv7kbtRAaVYXDHuA/C0YdGMAR95ArU1ifhgPRLRJ52SbfpEdJ72hnxkSgf3EVAgwjgXGSBA5oJIRHX2DeKpYImCGaG21sS/JCnd3SLZK/WUTNRtdz574dgTnqoS3DX7Q1piehv1yFp1PHEQF866uMx3POSGcHkDS2bO9K5n3aLdbqBmXEF0UCfdWuQ9J3J0yFGpOfa8GLkP0gkpBxzN1O7RLqBKxNuFx1ALiM+rADCIZIBt0qDo/N1xWRi5Y4enIFGDtHPLufVe+YCAdYOnlVMosb4miGP/nom4jIT6TwdYa1/rDEhq11dhVe1frsoMEyAJsj7hlj/yWuUHLrn5UVAvcDHWBi2P46Hc990CqOguq4dEq4Q2LvLzlorES/3aIGZ6yTINUYszsSJV7aXy566uOoCPipTmh2RZrW2P+bJx63rwuPr0jcvNsDoz7JtXquWiXAaHbGURrpxCFf1D1Z450VhXIro9GaSLrRy2B/swoPgSY2h1akZSCRwrcFLhAltsc1UMd7d/5Ar0i8cQeHJQGAWGWenjsPtuu3jvseSg04/0eiL+NR/7qQegLiNWvcin1d95o1wcoWqgpmQXDR/d0S7glLYzzCIsogJP3hVIyAf6P9kVzAqpzzZgJfq1jKCMXlBJ9+1oJk+myLfEW61PnWrZWrrRz857WAAnuhKtZ3Z5/9M7Ib3ZeYfB+18Wxmfc8KGzpGRiQTvr+WSh9boYKpFE/CaW1uiwgha900xVpm8LZB/GSNN3VKDNWKCVzUndmiNhki5pRQUKtSbcPzmXaTxwtoqL1f5VoVxLyY2BHdfkQr3k4OkqkHMw3t5qKsdkFgeKCggv5czpw6+E0DV7pB1CuZupjKG6T9xJqEkkcGKrYqcBJY3CAO1RJHZjx4UaFISAoLa6I2uoSRWOKRWEkiNStMeNhI1O7dhaCnwBMKK8VViQyLlzsrKrPMNrgqNJlXEWNDjeI8fpEFE6K9opQpzQllo19RBQzx08Rb3s2eTSHKOkGaXz3kb+nl45sFygqyKSsNF6a1qAYxmN/2SHTjTUNurcOH7iE2O2wQttmFCIm8YKFEyf10y4NxD/nbqCxSFJUJisgFo6nPh247Uwx3vYCNFpFgHygtV4cjcu5/Ar3GYHUwqxQjBvrRFiiyM+zzxTvBsYnNSprRp43Gl2VlU1BjT9HRR5x8zDEaJYqsX9bXKFHr6a1rTgmk6i7nBKz+2M/t17XorSiX/aP0D5oEetVGqxSfcpszi3VPij3vp79NOkNVzC/XxyVwMe8UHDXG3zSYz1tkyKUE4gEreugiF7AnmrmDshuAkpLnM8IPl+uMEcfGqP0I9bsAYza+wMKz6m+QKZFwGrD2NpF4uv70oln1MID5buHWYLppD074xJGS4hpbe8me55V2Fdr0RZJt8Yupmm5ynoZccTYtq9Zy8/pNH2HiZnRa5NQ6yvBCjL+gDX9X8rZt0Ysr/Tmq79mTimLRmsP05TWRv5h9rpZhkTWbmBF+9NHey19WMbV1rziPkaoTXoGgtOKwPcGhhHwmVeGjTuXY+Q//lpCmIlhXRMLptp6A15GJ0X8ykOhV0Cd0SXII5d1w8n14N5GAdAYUp+TgUXGNzZ1op8Q1YxZUzQtvlaVW30MTR9oWRPPyAidVU5Vvp59jEZxIm/fA8vUEC+5PTLuGrlJRHJYdkpG6JEj72wEahvuLiP4rUNt15BRlqGOHc2LqppPeYSh4wJGO5ooIHArb303MK1cA94TQPVaTDxV1SAF4R6o/ZwAgyJXx2eWVo71vUtPS14Lnx+PNFix2RIN43FKydJh/ThnsGnGzLsBPkQ0DkHi+KsnSsxA7wrHFu32SVR52NJU+5kTkuYmab8fsmFVTmhcz5di+NY1xrII/jy0lNX3QmLID6HrXxIJ/5YiRTU1niY4y8Inson7VAR6ajbx6nhpvwaQXaUErKPdavEJQBo2KoAS4G5H2edFjBsMxi7o6g9TOSXmg0TW1TsehISHDG95Lq7q5R3rZTWkLskZZGl9yvx1UfwUrxXZhtNP8zkj2oKPhf0xqok1lSQ8Ap7l/VVshI/+LXqD5nRJI7lSa9g35NJDvpMiFzdQursynEGiawHdHmoTAQTDyqH+1/uKx0aA5CKKpnTCuFydAe+OmE9W6Gx4rbDWxeUefH389tcMad0wNaWnx9+o6mSwLz4RcNEdUnvJHMAO+z7d/d+dZoT3gYT3iKCK44wXAC0JF4oGPQK/QZEAhru4qKPE8C41YyYoXH6k6pbd24wJj6qdBImcGB4Q9o+aEw02tIEkN49G4hSpU6K/fSZDYogQDeFCDIYQ7mkTlDtaXeY1E89ZU3VLLJj8JYWNXvItvYsemhXRiIpJcvL6Iynq0u5DQfk7jNUm5naR2p8SqRc/kBKMxwnPZRxFE3xykB9XPDJFDvJ0RuzEeR6X/xMVPE7OoVzYkmjUNKsC+bWL450IV3ZBp505SJiI+CwSP6x/H/TixsGTVhUY1nImcJA60j3MUAjpZ8dSQeW7GOoHblvA7PtkhSQvYCp2ImnU7n0yDRfrkPTG7+eCKFL63ZEdhQLf0HefTMG0Rl8nVkq8Pw450WNU94KpDxjft5SNCO2KjGUMCccAala3pCHtyPmsSLi/jRR50AY+lkD/1X/AuAsQf30uwGpcMZlpaAvKMlDvLrVVlJTRZIfyE2TTX9kX8ikk9tNcp6R1H0lcNXuKxDcL3iL6XCPOowPLQt/J6UucDxuywv5yjHqGeG2ttcEoB6PCRsTyLKAOM7W9B2cIdBfxWFRnO1Z7QQp4SJ0PhndiPPU8th08vgGLE3wTvaWi2Rkta39khp0x2EuyjD0PyC7n+gw5kDLv2ifZ+q9+rP2S3Td/WNmPbVVlj1EcJArsrPwwKBnwwPg/iA8NMdPhompm+RQFsnGajTBgEKLWlTduUceDa+GkX/Ar7wnwQlrVIFgPyg4pyh3TYUZPnh6wEeaJuj+EGveslEJQ0S4lGZzdi7GXg5Qnx6OiUPLtHfTtJbtMRFXBxc2ei2z/rvmjmFB2XHcCMCcaDANFV57MvKTFqG7fwI17hplIbajMHkcBkuazFrD4GjCcHhvfOWsDipcEAAjLO4vxK1ZnfwLnUTQ2TDhPh4CMtLZOR2mXiE2yhfAePX0VxZpoSn2s53Zdu+ckA4ouSfT6ahxBloKPSTg5y2N6BcYv4Qz82CuQgvWbDXWPzRjmBSifPZKXi4Rn4/hwIPm1gxzJCG9iKnUCOTaXxfgFBdoFD5G/4IH2cTZwUSiZwe+8WqOoUxBsbgJh3BWiJBYDWH1pkjZ24x7qFMoHmD91TddxGPazNlYpukjaGvVZkK1vqI58Uae8YbLusgzPcv4v4HpDKpVDJM2DxOGSGtaF79EMfWDPtmR/99dKKXBBMuaBmI9Se0GJkcdaYsYCA62v7kID92sX0HmrQoiE5DGZqpddp+EFWxiljVWGnX4Y2ZwB9xpbODr1am2ODw4RWyzMulejcN9mwU8nAkru5pUxfg/M6HLB4eJY2y+ds2Hp2ok6iwWa12J3I1/CUj9lki6YkZTjVL7o9IZUxdBgUdqRYYgTdPkLuYvrkM1DcXgtuFUPFyaX84n4SxdUpc0bjqa8EYvavBqAQiKdCEx5umAvfxbcU8Zm0VilyLOm9ZjnsQMCo1FFVYSoBJpq1Ap8MOL+9AfKw9CsAZYpQZoM+oSpKC3Z44RaDC/MKzwjoqG+QCE0RWDOJ/2cDTlNKPDDVCNeCyDDGs44cC2GsCFzEVTSlMCQWZVa3C2dcT/e/5yqD8AskZawIscp4jH+eVCGoBgJNzjnwEpzwS8SRHggzFjT4ALo3WUQDDCJJSRETgkRKlkaGfjt6U21O5M9uJnooGZqq18Ny6l2Ed0f6QYCNO4yjxYZtJoQBhXPCsEDHgtEb59F5DS+raxTLpe9gB2i0ICzfD3sY+RsWDUijCPNCZzpplmmAIHgjfcGyZW0WDvzqo+yorFmAR94hJx8lcP+vogkQ4ML+2CWfKoCl2KDk+jmOpjurh2mpnra8kAnT88U03LOAgZOpXZmKtSbxQNokO1d38q9+sFgvc9yVQYBTkxU0XXWpGjsRkhsa+pVoxzwEODz+e1uvoyAvAfNztmQ+4YRarr0XaeMlgAegbz2pV9ji6TDyoFv29Ma2ZIW29FEaAk/YcpFVI36hJbYseXcNLm4oeQw7iG0rZlrxQqglVdh82IrrqLVpchPM6Jpsc55ybm+0VTKh4YqoWhk/i00fCSPdXfljgBhmGMYVWyGRKQO03y94uWWy/5SwJV+zZlX2VnrI+hYRvqcERiJGeP46IiaQck20flyZrcctYSIamGizmN/FJoRswYGniDY3qJktew8JfPzFjoOn44xVNCcBqOd6F1y5HVllbzKn0yT82F8R5CorNKc07iUqtY+tWRl1cAhgpx4AmiZwNRixiwlQqQG6WeJ9wRCvMSsAyKOal4AGab+39jD1yjgglhU5996auc9MEGnLed461iuEoz1hWknhZmgQc+EevAJhw5ZyCLWqdXD1DoYzlIeykmF67bozHJrx5MMvDyum59lgvnCbPFYGMQ9BaVyCgyIABU0bpjZpF8MQWABJXkoU9EbVjJ922UxYLHdbzw2uBPgo8UgiDBYxGN8rtUYBIcdfkNzy4H0o1l+ys1y5M8u36/Kmtv52ynK/l+K+6v5I9Gy7MF+lTpdfi69arwRSm7eXUQw3An7iVEIUP5xZRbskmnvzTw1+j7g/qTFEawyDRR2ov6g+TRkfFxKdhEGgnStXy45KUTwNgE5YhNIxzF5wgEtNJmh2MFI5iktv5AIYfq0vVikndHhR29bsP4NDZm+bV0BKgxR66q4TzO3Nkz2CX2Ol1wnYhCzCEW2bhbdEerAta828oCGVkvZ5IQN0nNk1IZqnIdPFkifPprVXPXtJiZKHGfjpiEBgFtBvoWEf0PQF04oOgSN4aNKz4rhUe5huoWbyvglU9s/Xy3ISE6E2Y+LvFuAvhGcoWwMcdODKWjr5rD23J7cAhmiP73w9kPNKN5QaT6fdzjDOlM2rgDFXfHZVe6osTVWGvSgJpEphfu5gXLEoIf3jIpe1Ct0pvhYU2a7DNXiVbLnY1yMJSqQP0skm1UBJb/TQIoNd6eibkPQQwhq4cxUTp025jpHHd9qKYCDdFFqphR3TDjgkFdELou2FtY86ycj+rMKbN5S15HoKnNIj5nUXp+uRN9wH8FGb9Y6Cg34wa8CF/RsT1IfIvGr8ta1a8nXIMJuequal2HOOilCSTmM9SCOBMxPR/oyfm4wr3OUIdL/jZADreNRNpkVv4XLTL7/QlkONlo099g/r/wVGVk0E3yyuDjOSyOxbXLLm1D1X4WJDLDnW9BFUSTLXX5dMhGH/emqTAnXsofyeXKzB8JVWRPvQhsBO5xK3pXj+d792XfdoHnIPKuYWAHxSmI4c4giUlRjj1WeEzRK5yWS98KXECy7QL0KtHC1jcAWeFiwWvWIvt8KxWTPF5jbxymz01y5R6qBSu8mDbabRDoAuk03DKn9KzBL3BPv5MiN4LQ3B+8MzkUdd0LGjI6ZnshTmaME9yUcuhgPN8MArYhiiMnQv51HfxWrq4AUw7WTpHCQ+nSEk2Svu+pEnBX8Xl3wF4Y1IuTr9IsXMZ/WzQSyAGVzzANBcZ8lcHwroUlm72s11MMDHJxHhcJUsNzGhKK+kFXu2a2xqErsW4ax4d7HoVP/y14OV/vvhw9MmxYaqzV9Hz2brzvkHnAcA+rZUE1dJTwK1XIWIElnI0MqEFB6ZilbAq5QKjnf429JyrSZGSe1pFu/RoSkXaaUfSJ6LNUbh7Nq0YGWQoyuE5rFprQvG1qGh89zyPk7nJnwKeWfkhg1fsscEZtOByKoTHHx7lAPrvozlX3UKpqP3YnmZQSbRY7IeZBi4wy/jwMr53kIaLe1cxhAgMvzur3T6k+JAtKJYwPVKu3tJ41YnBDUAfDmXav0kQ6KPPNiekYCrEYvNnrs+jJzlCY8xIEFnGPLyCVm4ebFm8DqmkgE9vcrWcdG2qBiyiQtcaUXtnsdV6GqmXzLptig8FHVABix6GpzITqJgfeTqFcB2KQEtRcEFXt1xFJp1pCQxPh6ecIa7+Xga9sha9ymAGXRXwsoYqlsFigRBA/QOadXiBzFymFzgaZhvSU6zwpnkZ8P446eVNxlS9ReSeUl4WP3JUzkAaUUCqnR0h7UR6+6Xk6umUE8Xbdh+vjweoZHTwjDSVDS2PHzaEUT5N5yCJf/a49RG72I8Lz4Axk0AwSERrM+X/bP/sHAAdtL/KUHNrKu8c3ALzf3W7zA8g7g0WCX/lA8/AZ7RfrXpKNullcAWqgcJqhzhScMJnoScxxKQIb108M8Q1KwpOH4z0eeIqIPA0UaoIkSeyT4HD1eKfufc+X9AINLEGOg+f2UleWFOwdTBsAg7EUuJVpcHW5liJpvX3khLy4JH/CTTq9csJFWbcQUdYeEUFguGXfeHSNH4CDYOY0OLmAMfACmfDUdmmxLQSyD/Vgi3lJxMYEJvtDOcpIg1qIqBaSpEIKGfbAttytfp14liVVA4O6oAshA0o9pRi4ZmcYwuFi1dd58Z5Hj3u9cK/7sdNqb1OFqGI5zoin4IgLm3JJBIMA+1OTdy5e5fChTRFGEnLYznNKi/lr13oTFfv/U304zRqUSS1gDzbTuek0AImhBPHJ6crao/yKGK9Wcm0KzI7R6cZ8zQLcSY4/QDa5hCMw7FDma3xVAe/n5dYhKC+i8S+/HAJUmdu2qvJ84Qf1ploRiNfPdZkaLtHwIGq9RPg6YkZaVpnjVQRIN6TFMZabaOjquJ4CGXN9QUnc1DXaHA6ebV2Yx2R16hUHxGiJwxsRLzYwSvfhA0htWsA8L3TAGS9PLQ1ZNCekkaidG0owHD9suRfU6JJ9qpMg5A+uqiGH2UAb0wSFoVW+/GUXwAORHO+snVnVlaCNWZU6fbtzR2D6urj15MUhBGfSGAkcAY6peSWsD0SOhRHk5SbAtA2Sl3kdP7RVwpigoTxsHjBl22Olh7DjziEOgdF387TTli0uYM57LKsZNd026px4QjEtdWcIsr9Q4cXO5qPulqSPoej/tFenk9ztzs5c74YR6D7W25yoMZYBte1e3SrV0qcMZrlN6GsF1LmNm04IApqyxCHStgzJSUuFW8OtNSfIAvXSQItFARPXrOyVpckou2MwCr7JReHzYWVaUGSx3QksvqysM9m+g5cpkV6zAQcn8OWO/+3fQVx4EWxNoB90+zf5o1C3OcKYMiuXaH+8+wKhGs54g0kR8GdXt2niiTvjFjId6zyYBQGJj/grPE+f1hq2vPKEfh6mhVgm1n7c6ZTocQqn4RDHC+gOXKgUJGHHGA/xBHwjGPTw8y8dPnMU07zTOkanYKI3tHHb6VRYvw/YJCq0/QSpQc7OiWCA5y82cGyr2ldfEHN+4tBa5430mXEh3ZN8TmtleRosV4IZC8bcWxPUqkx1nJ4Y3AP4QoN8ycMdfXIaaNy/PQ5MpbtoJyFYpEsXkhIgC4/OMXix4ikNaFqKuhdNCNkp3/iTYtMHfQ7lo0RJLm5ui4rtNB19vJJefUS0uSXgI6cm0Mg9TyQb02misCs8CcSgTDvDueQ3/CEV1bX+ctXqFHQwVYesMla/CSy2oyD3dwFfSXoq5GWqjWzAcegSo6HkibhjQnapL/QovuHtwjUbfazCcJIhVnC72o+DGLowZz7R5baK00Jlg12lGcZ8zrkbtmSRZLMcXDpcI0u6jhYeNwYPFQ6I3q5w8fLEyHqnzz+TxYbi1Mz2j7NWKTkcAjf8gUu2N49gMsRLnZtBWcSZO2mbKZ03YMZcW84Yvn7pavN6eAATjOv65mS2JhVQ5f5+dcNLoAp17Hzj+uz8kfDbbcAEmdlbjVWGHy0Z0gXSE7iFYSZIY3ItOdiiafU8d9tz47AtXr9eQWT2BKC0ypatbtGmMT5Jyz+LkTDJSWwwTPM3ESAacMBlzNDTQOmW04zlmOT6nH8VoD0GTLtsvwhEZ/cSlgC9vrrZABwk6ogpqvbIMDiKze1HyeFuM6RL5atPMG8AQKClAdrn3ZFlJBTaEh0AsArTXqyeMix7kOzXHNecki2QFbQKkgz+87R4ZuY/4+ILnchvlRToy+lh5RndgdLV1gbw6GT+Ja1se6z4wnK3rARPbXGat61eoD5wTFuA5s50oSLE5KClIxd76WIeMVwuWMrzYanEW0o1mXJ5P5do6auEb0FuWRzE8kv1o/2CBTBuyvDI+mb6NGBRQ69YcyjMbUe+Jj9qEI5SknJfhs4YO8OgP0vwkxb+/7NKxatOsTAlOY4o17jRiPQcC/EODnnelbs8hzYeijVc8rI6ZUbj5lmClbH3NCEvWkP1i6yxHAEPQHMuJ2437qk2GaSM2clw9qshNEUL92RfYXVWCRSMBWQ1A94TVbDbMmSh5h/qIr1KMTzmdOj2GVntZv7MKhn1X9QFUdkZgEzfDfcNQMjWZCKbufZvvyCvIoOyFgBIoH/qkpvLMTxIRMf3N8ZMKvyGT4CWtik9VN/vABQ/7rsB5BrnikBRU7KIs2wIRNw9Sj4yIskpBkRvD+gVxUMxS9GDiEBJoN/otbLFc9WqPUizrH69HVofwrVwxWG5FBxrwAFeVfnxRYC/m+2sSuZv0D+LtQxAIjKdH3dNAXXHI/iV8o/jGpmg3ROIDtxudSvdy5mCn4c2GIjF04pBhG48NEuHD+5EE2J7qbg85U+g4xyToRy8WHIZkvaCWPPGgdeaK0g1VzQ4xhqG1PJO8DtozDEYwK+N+Z5L04CJDWAHLyEP1r0o0yTvz/ammYixWNWyYHN3Dd1ms6BHTruDOTAtiYMcNdw8wCvGBoG+eJ669VuiRWHcUFj+1jEpSlsFkQRfdL1zH3wYs+5eo8ZtjlzYkWFsYtbQfU0CBgdVo988UT/JXQOg5hgOHlD0d+SURfUhEFnkpq7DCL8UKo9bvI+I+HAaKuFR0n3lTFnOm6iPS2q6uZuhEwhaOs/L7EIj8MqoGek8+U7Fwrgc/88FOaVLys/1hc+mhRANW79NHs9XxE3t4/mVUB2plqjdt8uezMWR4w/+zR/OSzsfzhvboiRf8kQSfGNHbCAktEeA7G3p8g4DnChHivRonmY/z65GfUvgsabRfrKtUuA3xFHl+9rbkl8ThiVUTi3aA2YDlpMcg/xJ2jhmHynvJoGgy5fKjMRFBwtEmWdHvf1d03NdQKZ4fwK4aWlK/6wbmXZEcqOOGQAhMRurUQxtKZlcaOsUol5C+L+1/OzxnQTLKgHSyoZzaGnriGIkYJJnyKrNqZUyCrmUWRYOKRVbIiK13GsFqzrXNe8LTbNCcpAUJ4Pu6rPiq1UrIJqZzGdd9LufZ0olOM3zSWjiqbhEHA+vjrUmomrZEJyRq6pO+RLXrPkVeiYPDcYL5c8t7t7sKq6WivbP3dJJyuzOVFnxItBR+iF/2RvpXfNJMXi6bQS0lvnpZth5z3OYhmifrf6M5Fq3oCxbunFnnfoMX1G4DX5c+AdEdWcdHTm2uWiTIqG9i5/l8xTSf1CmeEUzflxm7Unnulk8u/YvrmybYiAPy7IqA/R/gAzfL1wLtHkn8uwckZi2MSrSey+4R3rhzbFS8GWbTWoRbOrok9r5uhQOiTVP3Hu2Bc99aPlFkMdzNNX+2Gd3Jci4ktzDp9H22kIXmHQjABPKuMzNTTwZJ7bGjuZU+70Z9+//1ELFFcWgy7lFl1C5Qb3nXbGUz5U10TAXHgsvyg2Cl7cpMN65m4mRKRA6baU6gNN5WTtsXMI/iN2MjU3Y5KlyJ0d1m9uBnGdGWojmXdnrXHApf94L0KXgnpPUqK7uMrAIXXMi6QzzE9VehpTrTUlkuKyMwIS0HCf5CgLn8m2vBblK5M8KnnGvmBlNrMgGBcmKQN1sPTvKVB2K+dcA9roOzOB9xO1oq5oinl4KbIR+EqnG9I0P8SrnRXgdxN+QqATfcJSO/kYkHRz9YYG4w5vLrl9gc9wchVBbQQnVrWkao6OdxCMeKLcRQzZW0SMGOPYuJMFEAjKRdURFx7kPOpQA6WCi0s5GZ0dsZp0JbVRgvSM+6vgs59whe1p8182gCFmwt2uwiuQnbdFo8NVgHGzO8ecEbwGdoHE/SBlN/c2PIhiUJ/dNAbbxoGRWYAH5qYVIs53DCpseiMNfmribKRgZp4FepLRdAlxWl8qgKbR7yBcvPmmgpWp8FeOIrms8MJrfNltXP1rDSJED1ydsqDWCyM4wnZ2rHdL0KrkSlmjVVUQpPYx3EGc2RvxHBqY/3l0oNBOKxilANEEzhbB2GF7FqVDugS17mH2A+LqvER6mEU6MxdggnudSyeiB7ILvmeJdYcrE2W4/sW5vul9bJQ8bN/tXY5En/rlsgpK7YB/96Tbu1dRQOUknbhr2rVRugO5rncJwXnnjC0SUtg0wF/XPvqTA7SMQB7miEs0zpwhhxI4GL5vyVqhjacjHlz/Pk845Vxs0GJcUU9nVUCS/p5TBeYgQ5wroiFN4iXOnfFObu2KE2dcLF3xGto4PeAgrO2E4ldiOXCY5upy9QM7LPAKJ2ToyMAPStShUKry2mfOQdk1C4/QYSYLrhQEf6mmRIzoSMXvuey3KrKj5IwQ0etxunqlQlq7iHWB64i3GJLZgajQRZAhk40Fi83kBsHWGiK1zq/OPKyBo+w39zSTT9bWmttM6YkxbMneL+WsVmFGHsApNm6Bvw4JaFdvGzzWudV90qQfug1ymLV+tnjhncR8xr+viKHXkctjx60+Y2WdjPvB5W+JJx1cloDYT2aGvxP8UgmmZkWBFkpijEDcb1RDfF721OvfBmfrvweZZxlhhPnAwc31C43ylleDobXGbVPHzmo1K+dkWP8jGTP69FE6X8SD2GZH/xKknSxhrWhne2jjW8fx1iibbjrKdiRBO87V3L92BKzDeFZoAZSogug26bZfoIUJo5zf1N4w4qHkHnvSnHwC6DmZmG8OF6Xit8E8XneueBuE5EzCKhmXbu/MgxVLEDalaSumXbnE57nvlkZM4w11CU/O3M/6SNhJ/mZg0a+rB01zXYB8VM0lgWh26B5q+tZUQsec0IMJZMm66QM91d1LOE8Bud8QKEjddL1+RsfjDVLMrLnCQdstS3vDyYG7XlmOFHa5tpsYZSf/BpXK6ez8md8V9KFWABSU0f0JYdtYIW7gXMsF/+4l5eM50W5U76w4McXqHZumGd7PO2rU2N2y8gUM/2XeUXyEoOgUWi3HD2OxrD2PsIbRX9YxyEoHaxwXnBBthmAzNx8xfJkIGEO6R5fSPpN8/qEwmIHiZce3S9QtrPNRCzzx1nyW0tbmbhsLWHbjMLSAlV4uCIJPQrGGkqeRtRIlS2kU2kPBvbBzEHwMoDPZuJ2w20oh4FZKFzp131upO9fsinStD4xk8MZQ+WMhTK7E2olChoMZH+fB+XwXlcp7rQZr2Kkkr/cRsbz5BJFPT6MhXiORHYD2C0OzLXiK7fHp7tM+DYhKPSp1B7ehxXiw3Y/mHJKk3zrlAVZmDlY/TPwZPp5FOpWCoChiqpzGVULCfHY0yFmhPCPUCiDkMYN1SBYVF6iyXdU27rCTHWIInBl8FODAFnr8MfPjTGTnL7BLHwO6/MHjn2K3R4BWKar4DCQu71VyC1zyywts2iSrI80eMpiuQL0Q6XjBA5eWHB79zCfqvUlccF7HUAey5/4GTt7EZKs0NmG/+g3w+jlh2i4VRwL44dSigHA4fEY8bB09ekwvMjwCa/nyFc8zmqiWsVHl75mkmHP4R9Akibp2SFAS7DpMwkQgHuVXtVS72hs7IG7FVex1I35aHYuwEtbzU8iBuvq0FfiHRNg/Z9Ksef1XI1AsnPBT0gcksKrZAiK3NUEK4XuTDxHJAycY4Un5eDGEJKTuuH3OmiejP/wAvcpLWt7DwEjCrfIGOvIpCDrDsXYL2IDlLfvOBztuf8wEOo6gThrPSJxFqvFmxARayQs5a2Jfcji3lG4FktCZHb4qbOlzm/uQ/YaPzNI6UwP2IMOw2pYFBIzaLwUxrpt5IvuDugfRfxwbXRbNr2unTrsyQg5e7/4eHG3WTEnHitK1Gg7vfq2IkNCuI31wIr7gDYKNVW3xTEZNfuAplw+RJiijRGt0saG/wYK059fP1fboO4Ljfsb9noPdFq+H2aW/eEfjAReLCn/RhQsv6WY6l6IsXnN9lXUKAthnDefhUizyMD6pGg38uJPwOROU9opfwhkXLe+ZOeh48DWkmYpysk7mfynLZYwVk01lRLPMS+rYqPXZMv/sKgPT90pwE54OkPLM0JXjJrkFVEpXl04BjynI/IP6+MBhJwOrLByTMvkvBDhaImDPmB1q2aMpi1cLLAW3Y3PnZyb8Stjl1z/b6zMhZLEjvLZa54wTV2On60rkIjIg7x5GmR+/QaEIgzJyQ98qIL/5T8GTaYO0kaZTkfO02OPC5pUexn1NWZ280uaSKBNq8arklusSTlV4hYzscJuJ+G6zufPgNmQ3xa4/1WKyt8CjpxlBRBifdOOznuwB0vO0XqMeHeAyxslBXO1J8GeNf4VYZ7/6LR4C5+in87gFHCZ5sQjFHeovijn27QzfYt1E2aftKfk1VAZ+1Yn1cY3G7wvVggM2JmwjQ5mAOsqmwnsmN3Tc0J0b5ATw3srGAUjvkz872Z9tKVGnl9vtO6v4Rsrrd9XAy1bEsRj7Wqf748Fuap3zak+pEDfWKuNZNGPKLkjnPD8eCGSsXse/TzLSR+H/4FoBE2kAic3ka9Zw+7AMrytKfkbI+wOoJfBHQSGCRe3db19vfa/Y3pXbwLB5JonfHWHfqcoOtYDlzOMCuPf15/WerYyGhoyAdFhVghHBZRApvum6D4gdfFbs2008EQNTwDh0ueBg6LWgFGWoRRqsWcsrhzoiPQ7mcwbA8l3HwOsk43pW5YVwp7bSB3DxSX7DIudHBY2g7L9c4HYIUm07Q0cZKa+ga9ArO7j9IsoxOR9pdrazDcJH5NYD8DjmZKxtk40mydAPs+KbIIzON0KxSz/GPODjrUfxKxlK0KEwy+zZM6hpi7OSYhJkZLPDK9PsmpMKyzvC/gSwnfGIA0/i4cbmxXUs9k6icxoOeoZabtKHxu3VXc2Y2EKBqROeanGKyavh/lmdIP/x2mx5MxPUoU7z5wdE5QpHV8myUHxfI4+VrBzXQW9ekReR+1CeD74XGNBTXHnKziVrUi5+ssOuFbsJKf81dmnCSw6yetLtI3EIi+BREXte0gb0oCDMj/zDV3qlonEYjevxsgAJ4eMG5OsRQSovROJ6JsnF13ZS6Q3WHoncQtt1YSp9Zp2lf1KqmfWo3iIcFt+fQ6PEpI3Lb/SdZZo0jUXGhI/hfaJ894febm50ReB4AcAIg+REri3RXkAseG439RGZ/LN8B/6fLoBKZdX4FNDDHVyq9RXseL7HyTZmaIgx3GwJGGfEdKTcv4KLM9nYsDGwFrfQWbOm5MxlDXmE91XTfRHF3tViMq1dHk5FY1EsupbpVFU+OO2j1SRHhNMFHqQNFmdghjntGaKWXjJaJcHMH8l30TNAVAc+PN9D0Sml0EqQXl7eqL5RBnEmSi8diWaW6FvAERjv6hKjwTIDD+kGbPqSGE5WuIzudIKgxsrTXBz06UlN+dRkWmtrY5ej/ooPWiRE+482oV0lYUyvOj5u4MZljXFpD7hxyb2AAA+Bl/iQG9j6wROrsPd+Bsm2iYebWIKz9ZtTqOwtutsKddVcw2EppdWQeLiQ+FxX7ntm0UcHpXVRDZdCnVlYAPUeLJ7Ea1wwRn/ppDAIaosmCarX0AqgN7JB4Lnm8PIBIZUAdLBWR9MN74lsrSJflvLx0arVQEwTXPrtYGcdFQ2Io8q+vkzwSKzHaJUyDWskkHcftnWXPK+WcenlhUi3hkWKaag/TQk36wOV0QmjjdIZyPUi/bAaRnrRW+GOeDI36IIfhE92UajDxpNtg+VI8Bv61ZIsneUu4tpUwppSQD0wfGCNoIf1k6BqiEMEk/nJEa4PZu73bvdvdu7/a2dYpVjKcoq1O0qCVJkmvX/c917OhidE/1a9cvcy5SjUSaGxskdbUkx66kp8NlNd+ARHoZd0iybYtDpe2+YUP4rNLKvJe7XVff1cpYvQNNt/u2itDS390Vwjx3W+Uqaxu6GjdYFxZEs+BJ/VKcNGJlBAjhT9OuwAbdq6+3TD0OgIWSsiKKlKNTnBUJu17l77zdnbt73mNdNTTVzts11UC4jq7bvdjtXDvHqHaUVu761WtOqg6/IYSuChuantpqyuS5wueM6nvuH+2e3b5z7XVDx0vFP9cjhJPjG/mgA3EVawgaUJg4dpyEdIta0SwmJZqsYqwNKqRlp5iqxZpXg7r9pJxuq4YavoZnJiRStrN9YaQKWNkKrvRQypySINiM5SC1lVetXbllNSnC6v4eSG+RSkdcqb7kvPL3i+dy10+rUk5BiAER3x8zd7+oQ9U0rlVV3it51nnXocfIUR8Oz8PzxIkICGQAb8ZHwcohRUGqKqKgw/dghE+6IZIX3U4LRGT37s7unDO31u/dErcbb+NtrSkUraKohw8fQ/73HsNn+A9C6NxT1G611W5V7bryF/7u7u7zxk9mQNUW0iyHQ1dN7kAayyoNFWOaThXRY2KIhlB0ZQgLISmklFqX5saQU1Mfokfd1cbPJsXZ0ra64Bw2ZDHPqh7M3iVDInHT1iRcwpT8LqmYPgnqObUkYADcQefYMlc+mC6AHBeAtNBKLATJnhlbYa6gQpAY96QaBEj/bw43tu7Yj1kCMLoxH5vTA360mcyYtrBfmqQSKHZNnGh9g91E4Fm5IJImL4T7z+E3hHFjlV0RojMTMLcL+J0Zh9iOnXP81buqsedc9uQ/+dwp51JizVTSZX/uj1lKbWaG7z0jPA//uK2rg2dKxW3Ud+7u3l3MvfPdxlnvts9B5O/m1kMwc/fyWolXksSd2JruqSKiZ4xVRf1FxShlxCiK+plV9RWFhjfVhim/CJVbxK5A5fgaW9+LCpmr1l4ViHm/e3s1xqatWRZs3V6PH1vr5uVd+Q+TS4rPrYGCTu7sKGV13yhnf+ettdbUv6njdVNan7FyOlPl5JGtJ6ToTpvjhwzby7Bu/pzBRzFsDcL2lXq7zXZ317U2Z3Pue331wfaWT/O815pJ626tBZGnxt8Pk/zMmLa2rt+bLpVLrmVB+LBHMgGKFa+SSv261u5uJkKy+5bd7HYd/zrXpF4L2612d9c5Zsbc7nvVPwdfwn/xGcp2JuztzBx9d6GD0D0oNrz35L/9x879+14+f99vd+Xbyrv6CsJHhFKpVFNTCiJHDEMfOSlrQkiqqkpjjPGSTE3qobwmRVkQhnlf8LSYHxLPZ4ZvTdJzV9P+Su9zlp5zpZqslTD7fdZZEKRqzqn6u1P3gtaye2Z/fvvM7fx7dyPHEdT7bpe0mkGW+7LQXRZAUShKdEXELhG7PV2FrKrqvUrKGKsKQjhvKizGKMUk5csoo0AJ5cniOAU6jLSxxZQSUhS8rov0umVflwW/KWqSrotEUaSdfYLXdV3X9WNZUwLVPzuRLFtg1IiQ4O/u7d3ezaS7u0mkbvfubnd3d+/3bqeIcG93b2/vnesL5O3tPU/vbVFxD0Qq9cQ0rVxefu4lPROoc7OzO4lJJCkx1efJdqM797Qp+MCNJB6phwjeIOSRpKRplDLlUz8g7cQ03UxX/dWqpmagdiFsJtuYlZlgN5szo943q3L1pNjg+p27msilQN67U1VtCwKq2etzbI9S52K55VsnOihOeie1y5WY9HwlOe3ZmRBUSlkHoe/ilTFhEolEypb0VLRI1I2pxwbnPrklXNV/QkDHjAIRkOA54aElQAo60VBFlBOQyg1HQbb7O58M9P03iA4wiHf6bWXFwAvmEaI8uSpz8P1z8J+zeOUyFam/qv3nz+/dc/uV98ZgqVhGZHfqOXfu8aou0nXhMOFbfn1f15U96fmjYzXFbOy/Wo5ClN8sKWlJKlZfUfErikT6yz3mlzv3udLyr9zdVZS/BZ9T4dhLI67yxIf6ujIBGxdST0EKepPau31wuL7nVBJC9lPdDfu5vuLaWDVQIzUp4aui/6Pgw0c9fNf1VrOFtYRExGfy4Dv4YubZxwqLKZHo5TVikBPvBH7w/V32zL9bX0HBDxM4l1FpJ8z1N1OUEG+Zu/E/zjoJjQSvKqF6UvX8xoHd8NTuMaoW6Gmx2Fv2XfcfsQLolDKp2FuH+JciOQFilM9OINIde1dixeyEhLh46T09M0HokapqFoH8Pnel4nHO7U1TAX94Bu6ETu+suzIYUhBAkTZ3mr5fJ480XYrP9Q8xiJIWxA+tbyYAWkibVvgfrcIDaS1mpoGHT4QPQ0EQTc7RMbIjBACW1dcl5GWf3EQz0/yAk+hnyMcCmlJKPj2lKKWfS+gHVrKCrCrXNdH0/IiN/VjhSz09Qf6HDTY3m2Z+tLf39rYlg/TVpZ/SjwrRmfrtH9FJlw+BrHvBZkymmSpmmF+MWFWles4kTIWWqIwfRVcMl3XqGE5CbQwvR/ghfIj+peH58NvUP/WoLF5AF9AlJcoF5fIRwhZmXZgFJXb9pPE5s0BHlpFVxQqytFhCTCwo3XbRjxUskgrYNbQCNgAg2SUkVCaNPFNkxGaYDjbkkUs0FgNpNRN3TGCNGnSBzT/kmJV7J5/GAQc8E0RERxVkxpgDduVkxcStqohFeXxq3sYZdUhBZIdca4wwjPxJjvM2ke7uCR8WVIA54zJ+aER/PQXZGt6bjvPvjRN3Ie6+ViYTrPqDbqf3rLfvnTjb2eiCGGWFgyg/dpPQBCHMTBL7qBsf3kwhpvkoKpMwVlhkIMwhT+S1Ed4PKCcmd/dz60dRPG5O7GhtCQ2vPd0fTP3BB+W9QDtagfshenhJXOYZD17WWhEicDIRnTVyw1rK38tdhD161aUouLvY2rFD3r2pvP4qKlrSjnKobvdNZrwE+DAP7JLHg7kvQ1O0xIcf3lNCOVc5tnrmSP3hkqKH0UxOm3FPEikb3ZXcXuwH6EMRtZZGK47QCEkI4a9a0NdVczy27NYCVumomI7NJfZURBJHEPE8ZmwNzFAl0e6iXqIxg2jtcaEM+rBEKwzz4Yceuh2zFJMAp9k1IMB9d78I5rpuIab4hKlaWCburtQUkOHGkpTJ8FSo8pRRkpeYjY6TEbzLzBlHuLxENyuLff2wN6Xdqamqqro6q57apap77P2ePmdiOB8z8+OmvvwkocNIB1d80UUUtCAak1EeFC3pnHNO3Ts9oaFBB+ocMiSHyBSWhzQMlqzNjlEnSG6W47IXcoDBox1tFHaopQ83EbWjbqGFWqFZbCsQa5BK2SPMKVtlv9tbk3kipoFYJGi76xPi1NZK7m6i2rYjQlQFNU0WsAiDXz2yu2fCAJPjThudU29ujQf9vXtuCFW9xqyi5MskSlw1dreOa24WUhLCq04f5ZdwnYstLabLl1xB4wEG7PDgJ2zYnSELCOriBKAw6HjiBiu24GxumVsxYR4RBK6+mJUWZb7p9plNwCS0Kwm1sh7EGHV0diKzdlzJEGgH3z+W/LvQQWVYdHIsV9VysksVAYKxYS9MakC5cPHYEgyXBsZ9+fKlcRFyMPm0gMcEPaZ1TiCPUgwk4MxPcr26YHWZiaIiNY2gGsJg6v6lAyg1qEvshru92o0xm4S0BjlK48E5OJv7zmQPTgMYEXnqnJweWJ52blzHa2gdA+j+ENfdN+x0McObiJE1jqnPgbhSXqnL3JUyPQJN9pcGBB2C9sAWWuwvKw6u+NKELFnYUcUUCsYaT1RBZvkMM2gMoUtkVWeH5QooeHiL40xTZx3j3kBxvCmeiFkyWM5g2QqHmyKMOepoxQLmTOPxhOiNbequawVnIbRlwAhTRxderHHGHWGQsXhQYXSGixmUcUJv6y7C8q4X1TB2yCCHDrwQ44wk8D5pdmQJQ0ccToxxxBTvLhE6Bmb4pFsECx4QkdkkqDhDCTwoc+Ju9i2qgMAEHfBAB4jogA8wENGBJvK0WNi40uUGYjwyVYT5UoUXYoAxs3WM0YEWUKooQwwygGwMcGAhugKEJNIAQ8epxeBtFj9365bRfUYLI72jDBULk5CDK67E4cUYZ8AR6wAjDBQjePHDBhw2wDJVrPFFHGgMgYw7mpClDSgvmIIKo30nflykIYbMAZhAHIRJowk3mEEYJrA7NTc5buDElSW4GOOMMu0OixnMsQR3YoRJowosYQydeQJDFi2gdHGCijJvuC1TxO0XNt4dQW1AAYYSnniRIwcXhSHM8ZxX222uu/YVqz40gAE3tA/0vkLZtl1v8+b2VLx9m2SeTJqcLmV6vMoLL+zu7j/zrhpSXeCRium5H5hJklhO02UNmQFIO1KKTWImOGwH2yFJD0A8Xv9i7L+hTluZYtFlkWTESkUsN0qywqzLemLQkPG5uTnZ/LOQ4IE23dlz0dFlMi0xbTGxWKVS1do2U1Upupxs3bK7MdyTWkKdZqB2wIA6oE6lJdXotJEm7EfJgrzrQ3LbgQtJ6/Qwy/lkbqmtG4kN0C7T0TGis9S75YzamtKk5JaocDi33RTmG1Es37jnnp8quzLPaSLJxoUZYrpZ/aFjosFKK64+/nLGDNXFEZvnvMuX7v0+J+d//PhhhhSF1WLjwwanNG+2mRo08t4NGDbGy5ghLyqwIHWM7HDDG1N/dks10TkSZm2IjVFjjinjwwMAnfJu6IXv9gT9nVMrxU8UUDwBxYkmmPDp4cNEAlL64e9K7Ow0knbqJ51r2qgzDZym37YPV4ns+voaQMcH1chNiiiiiZiN7p17jSnq9dUSkIO8oSgp5idhXsJGlozhHTadKkp2BjMHTR3XReFl3WxbNtQmWIr+8SjcgxQlJz8TPkso8aQnidLDJgWfmmJy4aMGfLQCXOEUP7IT3QuGDuKqrBryy9pOb7XGNPHe9OD6skXdY/bYSt9SVZTRukizVLO7F87s4RxUVu7mZjVglzfCqFDsuF21MTXO6D9RnOKLkIpVjFH6dLyU6Dh7Tu02paaY3FmDLycf02hOOeGQgXJSZa7aNrW5tikWayH06ykpZdXeVHfH+LsKRnVZGITdc/RuBt9BlozFddDfMmmlfJL8JykqPkxIN/Vi1d7yJtsw7fL4vBfG21g0uyVObqRFyhdd7ICJOZ4SJ0emiEPDDCM84JPTc2WMQcYdU2gBpgzVc4JaeIEjCbmYZdQviSdlejkC4fcwxliHddTu/1jYnFF749CYq+6rMO7hjJUL9p+AAsPyfsXj3LrhJiwprh9SFBOKEhM1TtjI1k5yo3TZkmWEkpKtNVkhcfUvc3MRltXPl8Ovv8xfiM2n9xbhxWTH6tJS1G4n/SO+3aRM165dt7t/6eLGCYs46O/29m737mK96pabaGNe1baCl9802zRBIYXTvLmYuUsRHcjManJAkSiIhMz9n6taRmykpi7GlsNG/lXuZYUN2SF0fVD6C7quSKNDFeh7hyZERVtjVlb95qbctDWtxHCy3O65595zjpu502DnXDMvS8FRb+ZcIyx7mczVEWabtrEHLBLFgRcjjwM7981o8BVSTtpae590iPxdni64rThymfVjy+7Mv+KPT01CNusmfwiY+SsklSxhAcjgREQT/iU5RHKcbIliA1em9iBJolsYy0RiSvJKcpbo/GCkSRGqJDhNVc3b5PTc5Lxpwpwlr8SUBInz1q+JQdtmBImSH5iZ1XJ/00V7BCDgmZsxJip8auG+957ShoGq2iPS7p3jNNrpEdmaO04/47Fj3pFzL2sNmXV7V3980LSd7TEN8TyRT07Rj46RFCZGglzfY338nup7KMWiaHh8fqQALaSqKK2nYsR1FET6NdIyf4+ESr9ovNQ88wzZPPsQ/WwRzkslMFmjy8jK1Cjn1IqkTfZERDWZyXRqQ1Upm16oTKhBUrZGbDA32yC9u3rEBOoYiP+ptg+RESMkaJR4YS1chYdost8/1ZRNkkSvE862A3okjVQxogOkkyMl53/e5GOayjOLKLlvw+L+0Ho3TZ+jY8SbzX7Nfml/7pMua19iOf8c5hebsWBOQzdsmlS6s54m00nDRC52orgBh9hvzDjfQOPThJVWRg3ywOOMlLarXURtllKIztKmUML2UtmXrX5mIlcwYGpOX+ze3TFcEZd5TbmmXECXlefz49C4M2Q4oDockJPihNwZVzkznI/ygAI/LQzVuzTuzOt5PO6ohsfdg2eqKK0sFxeSGrPMT2zt2Sg8pbPE+OOcmR9XpsJckTNyRu7o+VxA1wyuoPdzXVWuLK4I6itjxkZGHUGlM6XSEczB3ArB/LlNJA370Ra9MSZ8f9kxN5NCVcLA9oyc6EVYJowZ+P5AeB4VpdE1SzZVbtD08GKS8sPIv3JC7NNElfv2qdu9p/FfDWKJKnZBgnQGvzg5YTwE+UEifY4TEIRZS0do/KhrJSZIoQZNGjT79KGQxe/j2L9PPoGiDarDZIRQxm4odWnN1HKGtN0lYg8fJRnk5hdLFUI24DwM7chVpL2fC2AAhDsUdaoqG2IDanTb2cjQjrQjs6mqrvtdXzM+sHEuDBQ1QT4G0ANH5ybLkSVJA5Uog0oLClJR5otznCCUEwkTwAvW1CNGdKop5DA02myBkMhwZa3Spe7ARJXaJ6VmQqobnSo6/Ebc0hkyBAo1J7hMwl4I1sfLd7Rd1aEB7bBIlswi2aFXaJfXI0WS1jWkwsH5jYG71YYSob6QD+0PSVpX5WK1VdbKatktMbsaz3BlCAi4H7pJF9FV+IiT8ACCHEoQ9xeVJdrHtyvjMiIY5llGKp8VM+73bsQ5vSG+YFx2Kj5KcAVFda8rJtfBYlwbs/5jYYqVUw+fyEzcYAh2QxPSYAF7EkSIliZzckMT0NzQhC9CAIIGKDQACAWVM0IRTkCMcQjf3R1Cp3RYdR/XC/j2F751ypJkQxSmDTHQjZaAUhFLks0VJ9ZPKqyVKGG9hBVUlKgYLBoDg+mFzzAaTsN5sBRWUssV0RpQw8AyFPeQrnclmDx5/szyLyk8CTKZYdjpUZF9hkXq3YvSRBEvuCcn6xYO8fWgMB9cpru7u7u7u7sncS3/FitZQEljJsz7slmmRIE9Z8qsGo/Lwoc/0Idclh92WaklS5AVba21aEl13yn7qLCgwsn7I8/6GBF50VJFig9EUzQkpAP0bgn6SpFImZRZKAaxi6gSAw0NjKwgYsLLE4zIkbOGyQyI5WiLoidFG3osAGKnZwk6Y94N4fTEjXEpzyuD2/jRpZZQpyhqS+VZjIwtX13MK6syKwoFRQo8kwWUn8cFXhUFKaqX3bWOOHyON8rsDbCI2d1tk2uQEXy4eEJFCc/WDJgic/gyDxHC9wxVebUhoBTFzs7uv8z+aJgsEkQPPnSXAkwTsHhShMcTuBiDDThe1otlDteZ4u+ndv9hj+lSVPz/jtlj1yzG5lhSSzknxTnXvU9R7mgipYaP5e39Yj7AyO9AMOZsvasGkfnx82Nu1sbPFWIZfFXYTlHj2I3SBl5grgWOXTQgonJaLhqzEo/NnLfPOHICDBHKUCa8f21m/apupGKMFBXZJN9yrw7mn+fBP3UzA8dp27MnibAZYxFIO11WJk+JTgVRORV867GfLioLO2FSmIxsyX/yUU5VlBCvqYLUeI3XYEDcPccpd8rd3Smn3Cl/yt3d+rZPpYTUQ8pZ7Pitt/jxo4De9wosA1aB2qIpy8IA0EwBsQ6/HNy695whVq0+dBmJZLOCCgAQEgQIUEUFUVoUcypEXJ9lYlYfSf3AkIzlXY8Kqh4K4DMygH7uXsPHDOEzM0PInPEQvFTQcmypu7u7u7uuDCnyKOOH4/4+1X/vPdXn3Afpkc0oZiYVN0aPDBP20GgBCS5891OCCy1gbwkPCA0BfKY5rHl6msK6+ydzY5zi3uDcjPGEKNxudCn2pzIz+Yy7e/eT8aVMqyMHbHzRxQkqLDg7KdPLz89KUSOLV8zHhKkVeIgutnu5udeLS132bV8nG62Yqzz3reTyA/WiRAw4oiQabOYMpRqm4Say7C+qhu7lrXrdL3St1JR0WlFieppitilZTozFCFsHRFgZxZgTIKQgZQTvgAOMLMxowrPRIscpVmoEZGY38eNiz1CM11qSELRZVovqWjHrKq4VPbI46N23GkvfwE/cgvleTss9u7UcnTntNDtv5n5jzKCluwymVRoiwcWETAMesEYSNzAg6AIjmGMOMrIbFdI7iXTkmNEJyMUw26AsebybFrKYFIUN3K1FV1OgZum/fqJQ7y9QKloMYru9qzGkXxy26gXILYdBVfGH5Ghj0YpGYiqK3+cEpM0YZXPiFGzaKEynPDTERkbthH5Ycy+hPySuXpSwByXuF3AYyEASXsJNWHk0iRAiNSyp6RPtqYPaJSOHDrKg4wVTFOEMIz+5agfqKC+UB3a+AzvzykxddTusG0sTpaHEDmZwRmcVW1DCpiK+6klh6o/k9wS5I4UIIUKkhhpkFmNcZswClRJmZdpphnuHHWKEMWMELJ6oWKEsBn28uU09mHdsDIszpy5yuDNgEH2poowxVuEgwwMx3M4oGDoeBdoTwEACFCMgwYwznAgDjDe3rUxu9qAB5iaCzaipKNOZ0y/tjD6zqNpXxFR6yHr7yWxJOFVUTrtNWylXOccdULUp1jAY9U7xQ94aKafUKiWp2ZKwqMslvvXRsoXLEUWjaXh2AT2Q/DrXgy0cYNwoMlYvUyKgKUl2fljiTSopVcXVlCkXk7jkOgoCHx7woRNniWuWlYZSK7Gv8cUGN+ZWVqoqiw0LNrtFRGWGfGi/Tb/EMjlrHImDI3Ewt8F9MY2a89a3bwlH2LDNFi9HYBraPX/TKWQLdz1iyha2olDShFljyiskH4AUIMQLrGABDHOUbiiZZM4FSVzoGJFA3MwNX17YFtRf+6Uqbnf2NVCcswZw7oTiXgLRl2enAbcBB0RWCd2qnhIja+PjhgYcGkw9Pq4N3kzYO+hybnAcEs2kS1sCAohS9Z56HbhaO14Si1HnM4TYugexbch34S5cuHBVzC7PYvwBIHinFZB5ZBLfvyY0h75IJ4aZEVaxiljzQJo2u00MYARNEUrU2C9bZk05PdRkO1TKtsiGlYVILaOYZs0NckhaKODJhPyIqsDUyBjt+7uC8MSt1czp7kGqkqu/CkRN31bJyn/PcdN1Xs07I/D926F6PERS+fgnSfiougfO37S3MdW0L3Xrd6v7xtlAkkTJkh+YWVvLqlayYPBslallX3UNcHKAVjFiraLFC3MRcNB37uTE3VBWQt7U/SN41mYMTV6lErfZ4XtYVa2Z63dURWX94NN2nbG6uj7zK/s+Z0EA8a77Y9TJDaAPwZAwfeiU80NEOsd9AE7e2u3uFhRmSX8WySPVTnYvkndGyZNbuJU/rLnhf22CUQ0iTCY2u5650o0sbSG1E2neNMU03phgGMALAsgJgGJzXu1kUlIOGmEYwAsCyAkAhvVgrrr+urj6q8r6jJO/NTU1jsbHSZmkGlehZroRTKMMGRBhihrr8HnlDRaB6OnGBqseC0COAF4YAAzvNaFPKBQ/nOr76KTmNJwHS+EHxlMA0qIapK+frQZFLNPm0QAR4IlUKfIuBOl8C1pi+CFCBXgWvMjwGfb/GOaGZMCcFyfktLggV8UZGRGRcnTkApCjaaEKD8+QIB8fFrT8/GRCSXxmgynEkyId0bzWBk4IDsEieNSjR48e7NMkL+NFz+HwONDsGOkQ/TP58OHDhwd5IE7SIj5Z8vRPA3UQDg6OnkhOsokuf0RRKSQF+vFILjMp11Xwq4ldmAoZEDazhXZncKGFIT6ZFCIyNhkwF7IeFwqAtZD1tBADNiTTwVjIeniKYBkBsM96/t0PESuX0yM8temLYCY/RoDPsCI6MRRAhiVCfdyN0Pg4KTk5JlMJctn3Gfy5H/kQpsMh5tCcsE63ABcQMZzec02of4HyZVPKkH87dE6GAsSgU4QALrQwhIXsiTBpA7hH5ybnNdh+8Zv5tHl2R4ARZiswAKAQ0sUx8Tqq8OHTYwU1aROKAMeGE+PciXHtyD/zWGl01wGzYeJG10eKetCb1zlIOegoB+GDjnIUdNBRWTcI4bs+dYcP4VfVqx7C5xWs4MtidD0tPb6L86ZKQJCYweqdezdvAmCsnqISEClXPdhXJp1IHsdsTtTNCzXwnitkURe2FtigEKchwJEKIogOmem08EqLRFCvIEf395xz72ZWfV610s2vKjwv77sK+q3+u7ru2Wyngdwh7tDOvV/FovPFgmhSSRUwJZ4DbR4e1iisfW55sX0qlzkazMrSsmV9YJXDojTBGHZvObUYU4GSzy3n/l8TNy0hPl6ID8x6y+KoXEkcKMppFV1VVbFyzq2eLLUuqJ5lt7XRQECKSUuG0r+SD+H1OP1kQkbCMSAfBCs9EEy5VLrJeLnHzu/BUyfJIsn3GJ+USSw2EL5LfoA4WL9y+WISYmVMTPHJd9YLAR1CCLi79vMNkI2Njco+7eAqgFgEaXF7K7tXuXPP/7k/6vkGA1JXZckP4W3WpjdXVUVZyY8VrKSsYPU/1mkOr9N5/Rz13Lt5lfqX89rFVR52Znc8+LtyWR8uywQP+0G4BSZixWyiFnsfYn/5nSwF3XLFKlAkvoExyVgwum8gQGdYI82aN9sgIUwnJy2sbngO4pcpt1s2ljOFbBB0omCo+rNa1EfKq7Le3KuX6Z4zRuMj1LtojvZ3dZUC6mQ1AhGIHLLldveMPOfNi0FohG9/A0EISnSGnsu6TyjwrDGpup+Zu3dJpZVE6BEUNBvRXnmaLEmyo/Olhfvc6rpd/Eztlw0B6tOmqf+mVZck2el2wOrFnGWqJ+V+pzGPHupCDjg3XkwlNX/DYMg9SFXxe3zJD02KiFhPXLW8rG7BKoqf8zmJbtRQ8oMsQnvQ59PgNafJ9J+T0+O+pr80+8KsI0AfHkxiMpwcsOs/q0FWqtBgu7uP6C2SMuSz02MERMT9xIgZ686uR5tgB5Q2jLhvd9nvn8R/Lutx5h5tcmX6HAW92Yy5rxafEVfSQQnBUAh+HNwVp9afcgizZixy8ze/lw3hzRnRjhjRGhF8gnakeUmSHZ2fjdlfxx005qDn+7M8R0VDL7SeQ2dM6X4RE9Cv36y4AiSctKoFSfScaZa6FQbViLikKMnQjpDOTwOaGqSYCrAjHLaChyEhMSfK451Ej0LRvTh4Ji+cWIP5suwG4sweJh9v6vnR8wNTgnPDzd9E7CRZ0sRIDTMz8+7u7g1v0ZKcJKadZW7m7zZ5y0kHI0iUFOC02aobaScJtNZaa14kBHdM2jH1M+1BjPI2px0GM5mUfpL+sl7Gr967Njra3d1nQBchCEEDYhhzi9Ag0oWpFktiKhQrTL1Q8BF5L29rK1hmKnuB6DFkaS3u3uI3gdUXMSkT/Pfu/ZvGrFUZRMJDZTOJD8xMSn5e9kukuCznByBvLnphqkxXQRFH4Jx2lQ6fXR/Y0JjRI1cd3jxkuEfjXNFrbwjR+nm5LJd17h0/YUqTjnQg1JyUv126C7n83f/d3b+LuLu7uxbo7m4q8wB9REP/7hnohWSTbLZsqFTNnFltAEADg3QAGBCJBIPhcDCLwiQQ/XSDDArdSWWJIiUxCjFkjCHEAIABAAAAACAAAABpyzuqRca1kjwmTYzLQXCS3uBJN+NajoRiSh3EhMpM/LNDZUVzc4NK/udNXSI6xDi1faDn79F+Ob5XciUzAqP+yTSDI+uQ4EC9ewUyqbciCm58P38EFuzNOvvveFmNyUXYh6nf3qtaAbPGAk7PPj5VoZs0JNbQI/ILY+4w3/LUmHKcc+r/p8CWxdqiRVjA/N+HXTKEL1mrPcR/yJn2WaQjpRQWxk+4zg9aWeviYMqW+IJLHKrYWirglGQRXc2an1FEWNo4+O37QJ8rtZTTanBZ2J4ZcCOHdSazS4mgNy9bX0B4tYJCHgnUGZrWP9CrdU+LRkKpVB4P8np4qsU0yU0dirM10Jzm4EFx9BT5DOPoB8W2fhzKEH7vmiYFVxj3fU+2dJds+BbzVtzUHHkfa69tRAbvosjJZNFWIIFPMYemC8EKy6kP/Ks4I7q8pE5GQQ07I2Hw4iD0DYgrb1EQx8H6Ua8U0Mnywp0LzM06zKhmGHuiPZK74/axJbe1KmInNajRkNydSOrZdwFvhRUzub66WW7QTDB+RZtbrpiKry+wOeDA1JfRegVl3mYqwVspVTBtCd6xJHOn7xFKZFmqsefJEDxvmbgA1DW3DeGINL61U/07I9hV4nYMKEgA2aRCYQobQSjEQ0BBZBizRKJMhBnKxvRz2FL4EB8+OIeXor2WBq+i2ZT/pRO7gJehAUUvOgT+5n8PMfN93jSdUjHAEmGLHjp1KUqSR8Jb2jytsDIvmZVDEh/gdJzon1lijCIFaOzxVCiU2NyDOUmR8AOl4OI7jv/kkGpZNfWGaEZXC1DqSFs9Jfa/4rn2VfMkK2DQg1nx70uy5pD04UHZe2Fj5pURms7rt5Ccr1J9guaprXhFvHYYo0YLcQQVGJH23KJkiUrXC7uN063PSmITbW5HyyhZe4089CyuvQQCFcHm/PgQ87iheRbkBCqWV8GzW+cBmfzdo0URjt5AtsIOLRCo+yLIDh6BcnT01t+6I4bMIVrVlxThFc5RpkmrRau5vvQEi9gQpgex4gpykbpzHU2Ds0+EBIe2bx6VL7TtADigNNO/aaJwbs1P9j36cF3wlR3yFRwBrSxeLL+bxFo+UKvKyNZLLzdlvJKH81/d0YbPPyv5M++TkztXUfpnOniP4Q/O56JOfPRW0E/mWkHFrR0uviTCRVh6aLAazkF8Yn48YsIxqgBpjrfWM30rhhHtLzHeakUqNm5viICJLznKO1fATpQvDh5YlF+RyjSSGMIZydurE584T4Hqt0Q5Kx6aqK8x9YbNaBH0s58c5ESS/ouhQt2G+DQr3r1fZgSq/VLOykgxZMwb1naYu9HWw5zWDs0AtnySyLm9eV4odjwG8d8hZxi40EJOQ7e+nWSvCCxkrzVilQB3GY7MnpAqS/ORhohaI/yb+aj8tn1u0/doeFIrZUizoNzhtZavk74E0Ry3E7kfS8ZBAVVRt1KGhh4xNPYSpiWc4SZ1kDWa5EEUgQBlRRHNzzDsZZycrqgSX7Dh1s5vEk0okhS1xKG3nO57dO0Eyi7H4WhwZpAeFVxtcDWaXbtFQbT6ImTcI4P7ohJUPvJhhqcYttNl/VpchsRAs5n84bAKUIVMrCZtcjC0uOatNWWlw+/aNNUP6hW5hpIUhe7UEEnKk+6+hodjBO5pXUGpycOEdjgoZIe4RWnukSTNMLPEEC1EG2SQZr5ShqZ4NCwnFDsaCugTvQmoYiDx+UeLqa6KWYDUs/VjgP3CB4tFyCfLjleR1nSHrMx/d3T59RCMZkhyGf2W8Bzyfrdn6llNq9lYOIFtSJEtDerBQevutJhg/Vrxgj73920G69f6qXSa7keIByAOh9BTKtdGEWB7i5eYnONdHkYNUA4YHtoLc75K/Zj+uQ7Joj/U/fIUeggfOAD3+UYD7UEW/PNyqT/fB7mGuuIZYMgv5uj/aoPZRfgYHfHDKgTDQhDL5Ncy02/WLbW5RNZgqo42vJLFitDXFyQ7Mo+P83p8ZzX7gA8/YFQq1aGpc9PbRXZRoo4Zn0VNCxfIK6T9u4MdfHVP2C4xos7s5rbmmms9sznDE4FSqs0HeMskNqktcgCr7TMK2SVeAm6puYwDVkDakJsRVajObKtMRrSLY25zKzxKhgqh2F0vtWE7UsVVmEBwDNeFrADERpOLVtAGrxftc2gRadqVSi7ggGhuSDL/hFeCccVMxiHCciactTHAioMIK25Hw3lUWcg/YubmKrLgDSpAQMIi/qqai9P0IORGR9OhsJHL67LHZVJTBVu4B+tQj9kKLrAvkI3t1CdrgA0fAP4VzuOAjeTnz99YtQqyVKkh8j5YrXnOIOUOMND3F2ptT7ckFbKqIJ3Qjq7pv462dbRk9EqXE7GLxltGEUovugRrLxS6MOxIIJzG8YpvRbE/vIRFo9+pGEPwCcSH+0lmXc12fdV/4SL2Y/jTvKTpv2NyKMkGRku55k3vyiMX1X7wC+I3OYoaUCtx+XVMg7+drA7ql87QpNd54o7KT9gqZ3j7BlrsmCyfIxLCwRJwiYBId1op5KMrx7JoEYQjF169r2AAxGwpXInqxQvVzH+3PtIubpFQZNIALNdn3S8dsfiLkoKNQ+sY0vj+fVKuPRY4blfZLtD9439s2eofk6V9WMvFsbLfGkfFkje6BPlUX8gtmgKB0fg2kDxNKNwJG/AdVVFVokQD8jqtSZWt/Bmh7HpWFdRD7pQjeUGbHzPdxx3F5LPiqmq9cNzAs6SWPhI/QsFZJcmZ0T1EdYPFL0/0GB5UWs4O/TAiK0U3IU09IS4+m9OXg//WERSaamD7QdolhHh51kCrI4/araYWvPUKJZWOKIowFmSIO7R8JmpvWj2prr7SlvqwBaRSOaxvgrR1HqZo0kY59dEk2q6RTUo9XxGNEu3KKbt+4kX5vcnquxn1+wRCTWsTm1Jr8QuETDdJK9iHRpRVrKiwPAlg3j5ofcN6QwVU46uF9J8BRdiwE0IfZc8AcQWtn1VHzogEviQKfD4JZy90427BxpcVUabRBKG1c4pJeccmWiZ482LrpOLumUJnbwpvaIgPCRdYLmAJTGwVM4+59ig98N48n3t54KlkHGMhc6dALB8OCRLdHLQZNQGhgL70yljVJPX6+nCkFRK7jx1XYt99yHjFLu/DCSxkTx/biiXK1IfEYpEFqBxJ6dLktDxjosPRCe+3vfhIsJr9P+w5q152BAYeENXQRwkHD8jSyB1Llt3MqoyfsnhtLsxhlxLTsI8VB8a6W3+nnHNrPQukwP7+j+Yte5yDkkQqPSNS5Jf3I0r7Wo411KBXzzh3nI2mJXeAN/w7xAohfeauVLGtCPVJtWlHNWZNomTFJjPlG3EtOuJ7VYuf679ZKWpYGRj/oKGLmcSJAZ8zGAJpr7aC56n6kcmS+D4e30Rq6UZ9CrpMZhXD1lPjlWyseg7F0PnZN+/ZOKPlLaDsRtU0qODodtRukqyiQk3h+LLyaey/IDVG29OKZ39if04eaDp6Jbyc8B48bSieb5bTPZEq0cvOQ/z9YloMvED/CcseNyJXYKyaujVwXQuu2AbUl5UEq3qY6oydR0ZgnChEXXsAA3ywNO3MesinIRQRhq3AlolprwYREsOhX1oP/aVja9ELDX7TnJLsDLi2qEvPtQoZU8xtBRbeU3sBiNk1Be8glOAT0q8sd8CDamgTXvyWhypRpCe/2d2MiPd3aPxciN7NAVq/GOa7FLg3ZRhF9AQgmYCMynKXXnRMgOpJMRgLw0ETLoOq1QHbx8poOwSBsjOv1G3bUQaEQuqcJdRfrfWpiEf2pIkUvULt+RfqLIsiQuCfQzjxszptDFIzTURGtqjUQZLTgnsS0ABEElVS4JLg/dsYrJ9B7GxshluiFVHm08h7DCqMV2IdPhIrTd71UMVTADwYqQACIltcz7yRGtJc6UOaxZqlGcOwaPIG/PlcNKZRIGeukJs6n1GQLsvPLVE46V0j66ZioKCV59AUwx4rvf3ImPFMebDZV9YUr5vXV9mo7n9tJgoZwv1SzvcZ0WasPgrBBCC2Gu6ckIhfkHTdS8DScAYqX+DHF6QaWB0khkdrGg2HUjANotfQf2hISMRSs0sAEP6KSF5QNR30oUvV7DcxpW29dz9DRzbO5rCnCVWI9L48oQFcI9NUflTGi0M7RvfDl+e2lzd2TQfOQgcrRZZS3BE+9rBNSuYBD7mlxmACFijgrzjxAS3k6Xio5sgnrh3vThN2perBTh0LJJVCufGVXvGxJu0MV0M+n2tvIPP3Mi+wJJX11USEAy9yyHF6fJtXp7Y/QyASeXGfO00rSGZHqRbE+UrNEuPKbLn/sDX43McYgwWVk6IEUw2bLBL8aAEtWeA3/CqSRalWsw9zK6VBwDzD8FlxAAD8jSD+DOmJhAvT8ml3XjS2xp3YPctb2yxAdSNHwCdGUIsRwnDTgcogT1D/YO+auizhmuSx7Xq6HKB93Rj+edxax+nUT6/uPPL39M9WoiNRN5OaKuabjAro9EFksOFEFZC6n0sD/wEEFYSm60WPHl0Zkf76VskB0yQbVQ/XdCbEAICOC8BqgwzYq6exucmZDTgR/1UFULMFRxINWVzALfcXau2FYvj8ZqgQNqrXhja8teowqBMqdABR6qYnRjO3v9bNlplYNekWfeegSmr1UtNRgKlTpNGuETZMmNxHo+8Q2ztfsKgRhP6k5YLSFjTuFPV5P37gT7MbVCQmmGXAytAx7GD06azndQ6ZiFPiF4Mjir/Do2UxrV5m5PU+/io/9X+pXCSkX7Nhqu685/exMXvgsQJhqaXn5l7yYAWELfu6kIiwYnUIhInV8RqBLoP7ImdpbubyDj0QUYWIVxwDwyEb8lNdHDG0pBU4sS2b0BfrBynu1jQHNxkg4quan6i2SBrEb4c0CdqXSYxaG1NxiAEjgho798YiSxtJswBVl4b+lajWLpQ43AlvWnKbGDmej/8i8cEab7SCJcaOUQbube0yGRDQF8gjCyyAErL6xpECfdFvDOA6K8ix5qp7ddOvuMYq8W1n6Tx+f6wGGNzGo/R0xy9T+eG3WaZDS7r3o1pf8rBUj8xJK2BtyH0DAMqhdSPxWpwpNoNpM5t+Fx7lXCxbw7VU91vfM8ENLYbW86f3aZ1OcDMh03b0GE8aqbf76VWEJJrvPsag0PpA33gJR0kVgWUMjcx5CyZCAmorQvwgyhIPTVtqXEPzoBHRK9iufNomYjhZQg0qBRhl9nFndLo87ECaT74bleKJH3drya9vFknbLkUkQyrQ/p80w4/gfgR2IpgDIQQeWqx6L0uoEvy5+Uq88SsGPplVenVCyC4GIHdShs3Y0GW+ajTYzVlF0jHISWdUmYopUQumYzVB+FhshU/kcPIePbpyiqPgqt3qJ01PvA4hjJjF3CjaPoBNYb/gEdLFr4wRh/3FyfPpQL3AEXK6V+2rPfqPZTucPfeMh2zQBqJFxrL03lOMO6jqTxxZQk6tsg6XRoId6Zc/mKT53T7WTsyzpi82N6RWWOw1ejb0hQGNHz+95GieK2OUz8UbAzQZa6WQ7ZeYjgnQyzEfpSRsAeGzRma8hzQiDXEKTI9M0cTnsdK0/0UWz5PaPWEBqM1tux3yUe1tbzXuNZfTj1Ettk7TGQ/b/W0SwYspFTHpp3AMbAx18MysOJ8SAMl148gvFdokq01n9jQvNQGbk4lzZn6HLdoZ0Ws1ncInaMHaEFrAfHQXHLD/e176zQlSQu2i57tkstu5VSHOuARYJkAyaN1NRWrYaI4C0oHiKKGari3vECX+9VY/3A/QOWspOHTEmtoJlvfk/Zy0UvEFQJF+H/x/HpirVuTp1oX7lqAW5XpuAKw+eZOKN7pdyzqFzFuVgCyCNPtAnhsm1CHz3BOE3SyKbzCi57zrrAVnSvl4vbPN6oX0xOEtvUTES+VjLDB9xC9CFkcsgH5mK3iFmx1a5jWsbXzSTFvxsMfksjoYT354eVpsV4CWJrsS3UcqYxvElYlbW0oZwDlK9C7U+VfYoSEUxOvsBIsKVpSEvarkTU+1eOyZ0fc/gZavFUgPJLsIEn8ItWTKCwlriSGgNp0eyFkaVgUM6CMjga6Xp9InMZeAiH6UqJljBUpOSp5Bx54zveZDi7puA5KFEz0iycZN9sk7pDbFyBWSDdrZkQ1q7VCV+AUCqM9ALvThTluXePP8mhNPMpPeyT173F7/MUrkQQ+9TX7Cy8EvZFwi94WKtXdKf/HEgduFMvdsMNgH8CH+Q1S/APnqFCjxsV4KvinW2EQsnO6D3XJL5EXLaM2V8oKI/LNlGsSKVv4t728x7NTgunadWAThLL2Wj+hFuEmpZ7O7b1qDN6MElVyzrKUWSX/jzbA3wpGoziX7tGXw+C4k/A7GSs4SJQV+u1wBeAeqGMrv12nnDu2WkAP2brD6bqVF7Ie2S0kU/ptbmVZoGnsv6pFtq0hRITxBwRtJC1gmYHWZsOZRPPn+gtilz9UCXoL9UpzFPkrqcmgxGVfhxzQT0Qge6+qUFmiAVy3lqPGIoWb7my20O3klUydJ68v+OKTh3LTclPAV/bQenpz3UcPX9pcySc+2jGfKxZe7QLCE9FLE6GY+JMCxfTcqwgBvaCMhsLUU+HdvepJwxIK+pTM1aWZc7N+fnHNWqTtkOvG1c6GXcr3cZEfM522oQKb6o/osDBDPgRAG1WZDcZ362mcnDnYTh90sy2OeXGANiKZ3eIZwhfVrpi0YKScAdtnK+cFJCIsNZHQn8ZTCDKmEDEAGUgciAPNZbaBHk06sTJg8K1cbwzdOPDqF88qxsK+Y/3XHqTcbU1hcW/+RWM3DsU3XRMsnq2tq3hisFdeOoi+DFRD5ur23fxwXPkvkSsaQ1ltIFhy4V9uK7pbUMFrxspBHfXDwxoPYjUNxX+pcg6hjvqdCYtHSQEcbXQwq/aV36fX9wHOQ/OXzV4PUwdkQaz3wCCtD8nE1UpVL6xpFtQTR3zLqATJ6RnNma/MBIszH8fY+o54xCfOnqrAqeAhG8kNC0QkUMmNFK6guql2Uf1EaHLpC+K4jDWBwaXru5amSgWflEwHnVJT55F3sQI6MDxmDmEwkjvPEQ80OAm2Zn1cCMiEAr0UPMN/+/Usk5fRPFEIrCYaxEHjlwApFaSMgiOoK04tevvsjMub/ajjSnn0TiOZhlphA7p7HJOSPWCeEt/DZve21ALf3qMy6ee4M6rHMcMOO/i8mhCrMnAbAO6uGBjSzzKgEjNw8rPglnLMnrwo1DzLM9tkMi5yggU6LU+vaRgCMoySIESIZ8rlINlqmBZfhDKuHhdoelyaQVRhSgous3DKp6eP3lb8S1ymmQehUzU75zZeFe/ZtUWHUEBm2P3va0nx+3RFSly3yhfrlNhKvrI4RKdBkAIAladBoIUiHSXw1rm7cgrHI0JFVYYjryXYRXehsejPrPTIERrc7ilNPLcnxqzm4P4aFHG1irAS/q3F5GfMVsfIVJ/O/kGsaoEWKO+K9raIj7nFqrEYnytUHxH60eDJW8jWjxN5z1dJp4+tpTeRTXsw44K+VW8G8UsYNEKvvJD2z96dI72KoS29Vp519jIX6oqA9x6nn71dU/sKtnyGMgeF9l55VeBQq5mPG3zFcHZq0TGhIc5P8OpJJVwO491Ml0tLpvXAlG83ACyq851Am62MxqNOskAJMEtkc7z33DDj6nf8g6Vr1dHTQLDU01xkd3fSSllIktTEBbecyoJxiWlSRSwgMBIx8zJvgk0lLsjmRDuKRyupoDvolQlZxexifDutm3eTpvuvJVV6jsi3ooTZl5KiptIJb4vi5lB094ed30/jCaUPWhX8h+kvE4sB94ttIXKoUR9Xibp1x1xKrRcWL7Zpo8Ci4UvT0c4gV6gInwLPvhAzye7UoZkt/T4w6nN+eGyr1t0jWaVNSA9fFrNLcNggubnzrCXJovqtXUECYtia1B1086cnQX9Rmozn+Gyac8Lw31qtUM5HoG0jcfJl1XfvBd3H8MeglQ3nqN+sDRS+KS6kfZs/3MGPYHHtfHS8mscFdlYde3TIbaFOxsNRZ0twhzjX3Ze6scYGB+qmPABs2nAHSMTB0+4Ow/3Sd/VMuLJLO1Z8rV78AWIb86giPv5MYqkC8wAvoEEgxVddk4yQX4BKlQJOzmRXGtXZiK7+mQDl9NRaDjnuC7uRAUB4UJTCXc0dTDAXqDO9zN9rTFJCzGzvafAHboNZNrgNfYVu9pLUGyh6aOdRbetpBzcsItSvWSaeM2VrCYGsQTyC1SbTgFNfy9IlFvNlFNlTMgfTwmPK+u0C4psjDZ1qO7gutzQTCseeh69+g4fdLUAhsN2LMbkuMFus7jpA1WGFyfYCftN/NwCMsz8GJILNI1Ml94Gu5xCpv3lEqz5r6sSyicLP2DlWfn7MLR7EZBJm4uleJ482RewioQ++P/bzZA57vvTcgxMvk2enQy8F4SQi3OSjNnisaCIC43VzhwLAiXoKYIdkKxnbqcHEQHPdx6ZFi4BBijxniPf0qPxHkxjUSsWxvQDAyZkTolMrTQgJ7TKsREjld/K2SOqJkQpPvdQWb5z1lgUbtkY8NePMQG13oJGea8gGC3KCXIA0cHZr21H+MBa1wRdoNuq4lWQfcj0RakoBADtGMQq6LZ4S4xRMhXog4IYERFmz+vUXukgC6r/X8i5sqwPVMHWe8L0efD8Y512HCbLxEXpNhZy2NKrDjRSBgi38WvUcCDoDoAAEdRdAoebJDHybkyt7dnaOIMZgsKz34bOPFfOspaG/AZeMEFUFbUPoCURhLy/i0xtIbn29AX6bs+Wavng3HPHEKmeUDoNGWj1r7qDzudO5Ogw2Zv6Pk5kFfcNJN7jfZwuo/7jzaOeN5wALgU9gSBB2+obt+sbAjllia0tTRj3C78OUdLXIEfXpy36nH7wReKxShTNgpok9BOgheLA5ktVgPE3vRt91FAu9e2hCs63TNsqzB78LuZBdS6Zsewylz80RRJ8TFrqS+JsM+WeT916nOcXlXJ5ya/3uUF3EUsAJEF1iQ1QSl1v+1SZpagJE/I3x9jsUqDnKQxSgE1iHaHzfzb6774wUfcd+47nZtseJhI+NvubSEbbPJ6e2y2cmDAxakB1nt1T4QxzZc2Z7jrshdNbQpOt8pz3OldjGj6PBr5TsLUgqFW1FyjkQoeZLTT5q54Z0npS1uk5MrIvXYJLkZVE0S1Rfj7OFbUpSySZafThC+p6T5WhzrwIFSdl3MG23FznuT7eUCJBBAmjbVVR5kggensg0A5Aq8vyhHk/5X0jliRWhwigWUWHSZquFVSnS5yrS3NLHB4mfjNKfl9YHawGM8jkXnIRw+WFyjpkU56QoJwS4vsAOejPdDFdkHfmpCLuVO74yf7DNLin2wbTR9g7ln7zeQP438gAt0j2HgC75+9IhGTaEvbRf6vxqdAVbxgqtGe0cuThVVpMhZv8gZ0w2kUDrro/m57ZHebvvWwVHBOfxLEzH0gJnsTur9tqRKZ1NBg5hFtP3KPXnR/hc++/NohAiPjGNr5CtaERrdiiMhV+7tXYE64pU2lLwzfEUHGjKQ1wLx8SCAhvPgk3Uoq3NAETw+3xbdn5M5C874XNnue5nsCSJxJDTFtXIgIvM+2Nt36zI5go2yAgFcgnWAD6lXpzHetOqscqE6pkV326jU0Y5v/WCJOgYXmqd4n/mbyCz4hDwS2S/vMOhlbqES0Zxe37+wBOoGdP8CMzl2l9LwL4ex4mmFJ1i5DzkiYX3me4Sb8zBMUv6DwC4GtR5Vve62CZFgj1n38ckDjSTwgkjcBWSKCQNnWKgGwMU3v2oQRi/PYB8l90MYGraMMNdhEWTSvZAkARqoEAybkxUDC/RE2Fozey67FE0oEAJWhEM9RlW84QMgHnr3q9eDEngUxDjG+iNBbTyP6EE6WKO+zhREUGMDwchinA2dwIJlWQ2UyCKUmKUioYqmRHaMO7+apBXbaknMOgJcEoAS/NEIvd1JhahZyMnC1SzfEmVzDKPeFvINnY1AHUDpoUHCQtwC0WuoimFbmbs9LfZVi2LwWyP+3uwO2QCfkkBMU1vXhUZWZNWqtC7kQxqEQVocpLqIyyUZHxDG2HjOQVsnTTnHlqZr+W0JAz8IakSotW4ImGRiAMDx3jwt/TgszgRrBQ/nLCJN8/+gTiWgE+7FZz41TKYHiVIW5fRgt6UpvgacQErhMCwU/BFDf2P+s5y1y8HoDDd0DrvV0bHrwPScFN6TTwNBBv8g7dfVanlBvYoesrTTN8GduzpuLFmwdQgWJxJ2q76U5ceCq7nVLO/1fNXOr3zHhTCX2UVwQ1k+rtEOE8zGVuozQmbUNtoLbUBCFczl4GSoDHlPdpQ3MhzwKpXOx/AG+qj1Qx75fzXU2aHhZMWAd2n47M/40wfz070OuCz99O3XRK4nxBeAB7iT0IBrnVrFUls3alWTGsK3Tqub3LR5uThcwScJtSEgmeilmM4b48Kz4AOealD2RAP/AcApKWXWd368aBKswJPXOADO2g9oxtzDKKUd46E5Q502oeRqbQzfJ+SAQdTsTCdGL9EUY84b1s2mqtNK0Mu+IHL2pkr9ALBcog+ja8FMJCz3mQF/h2FGXNddMILNePxiP9KRovxaxE7bAbnOr/HEZYSeUtyg+2FLN6Sp/B4JQiQkQY1XwxTQ+BK6nA7nmkRMa0RVcGW2sdrXFP3AuXOjcwzh8bNXa45PLZGsemoHSXsGzF1/n2of4YBYelTPSxI+Gd5jz2AOrEUUU5bVYUd8niYkJQVNxFPcb6/yBrHrLoQzfiZOHrNErgj75EUBVfzNB8O2vPBq2fM2x9HWlU3SVpV9lX0PZlPmTx8hlCIoLJiijOmSB7+dO+gjRciHoMjzON2oLgvTMKQC2z2+3uKHzW09/G0UJjeJTZ7+D+yJUrU7rQWAg6QM+Gjl85Wdfco6hg73BkORijWVCnRIK0E9Z1GsKEaORRWgB8CUHC2Wk4SkOlKgIWi+MHmpU1ZWfhH2/xBDvhd/m/6ibkRSqvTdAp7S7/LbRk8p4rv3dpopTBrnD2XvYfLGh+q3UO/MHYfBmXVNlic3ci26P4dY0Fuv83OmVHFTCsI20kyABudZRhTBjeK8pkozoXsaOCGdmLw2PDtglPkrFu1dRAoTqPt/zSB+nbyKpOULh0faOkvRyr2yGlSZVZwDZ7cOAhMOfcBSg/MwEEFjfY5mkq3yEDVNIpHfJqKh8qUWpXHTWmCy30ejMKe9coDiKl3Tk014QAsU4GIYLOb7e3Kb314xYVRWgOmhQDkbnuFxwjyIwN0vQaIuk5VzYaO/cnXRNLm5gY2oSfPkg/fFLa1m3F4nL6VhzYwgLllx55M0b7pZ/yFnXkN5Cpt5sGEsdsLu2yQ/249DxhIrrU6eM/QHQ2VubnpOEVHxbDj/fKVEX8vyiz7KpX2oR1cYB9v/GO83EDCfONjpA9r3tFt+jiK7YYGTdJlcQWD+AmfUknGd6YLhNTXsr3cahWzgE48i3g1k1+12j4DJ5+glRnf8DdYrzyI6FfjxvGIaWfIwE9DMGKZmITO5P1kg0011GXtKVzxsqG5/b45SqeIz32l6AFq7KpTn2puUeAfllH+2K23mrRgZRqICWUqiC4qZT+d4uGaBpTP51ODFjOJh0mkvYFN6pRertkM5vGGsz33hV0ycVNgPZUJv9bSAOK2ay8t7lyr3aOvMTOZXspI9IYD2qxpUE7WbArxbQTvcZKyTmsZuDxWmS1F61myQr7NjsFd5fmClNO91Kq3/1PtXfenn1D3zifXZKitcKJrK9zKHqQZBJzkETwEW9H1TfvtkfjxoX/ZX5XLZZUks6rEZ28ItWpJLQdCBLS9+ogE6Iv7favDXAeLF+/aTj2li6LjADKPEn+RKmXoaPyLFdgRf0H/u2Zwyz2fe/BwdchiZ370Va/GoapjalHJ/d/Pk0gQXsXGC8bFnqa6KCz4PzZ2qh8/n728QFRVQzsD1kLru5T+P0WVG+9fFH24Dhyp5k1j4ERPCQOYhRIo7ycx1sBT17OGV47qhuAt5NO1MH6SSmDfEDpAFeWfhvakW1FaiG49+r+XNyvmvyP5mO8zhUJTpH+3NIASgbsIIJjpHwOy+JNyKqkuQ0CND30GY5m3Up/tTnawnGZk+Y2OMyVGiZqSCY5a3GwAC94iJQhC1Dzyumb7xWYezyS/HbnTq7QSDtfQSzfuaOFHYTduLce0cYQfJSh51ouj8dhsEAN+pAnhKc/grgJmlZlaIUSl50RlErJifXhGAbCdRBi4DiTksRFqp+K9+huHi/DNBESEhuJFKFSGPQszAgtZ0JiWBZCA9T68K38Cr+/HdInprpBuq3ozKMxdDZn94oTV7IlikZLelxrOSAG/3J46kESA/GRMeMLRgf74nJ0MIQ/HpQ0bAH+ZqEwJzc/dfvN2GYWnDjGTrxZcGHK+IxupvZOsAMUd7GgwniNtwoglMEjCzr/hpDnBZDMKY+FHxW2jmtqJgAcGK7CzAoiO5DXsDu53sEmFeST61bOpIsYH8es9YUmbZ97Sv156WvIJQJgZuHQOMkr1IXmtcN8KpSkiMofC1egd98L+5CpxAV3WwyneVWlg3j2ihBSAJFrpyhkhgX1l43XCDyZcKUb8ph0jwN04yD8iCZLH/5/dA8CnltUmSFnSHDAnJTKZn970O3e+HErEuM7uHnETYCVAibTBtXVTZgSbtlochSZzzqJdAknRfIqs8Jx5Ur1Gdky9djkDw8zdaYCgK/R9qy6zlkxDE1XqtunkrgkwKg97WrPPmMsij+5CMSjMQvBtJNZsHkDaH8URWMELIp863MNYAsoM4tidoehj5NKduSc6HOGaup24KhObhntzDyHHJOX19v53xOjwx6tmcqS+eweQBgOq53gekpoNQuDyDsv/zN+5zJZ0NSsnpAAqQIAconrStH6bu+fGsTzUUZFmduB9reje4MB9KIEUFgJag/oyFBeRbYMI5Ty4BvthO0L8TBLFUwjgnzAUZfMXkdTrb25MNTamGhs4OHZ9Mk7vZEa6Tb23q2LeX37K+fr3B5DWGAI4w7SpltqLRAGe8OjqSNw1Hpo8LPE/ljlFD3jvftugIrm9YTW7tS/wqmF4X4rFVYPWCApBgR2CZlcsMfAUnVWXpmGPBuMr9vE3XtDM40N2g4vlPpW8QjLdkPXPQhBkV7Bijv+N78ENlRB8K1ijaGFJNMwPwYCy29R1PW4NW40Cu1TOdW2caf0Mp+lkVDY+JSjG/t7ZG8/pBV9uRr+GyCK2vYWFwatuTHNMKbgw0Mnb+0zxvTI6tSZbeHFhsbImd6y3EypJVmjpAbRkpXVM5jaRCPdBtiAMgpN1TLbfMgNIKbOTz7EzkrpBk8n7kdTl1wjZymeEJtvDS5jjqYnI7fk/NzICpIM2nB3a/Mo/FQaTI+Kt7cNVREl895qIycgF5ETce6gHqqrsJiJ8H3KFtOvKTFngX60saQb3MRVPKtJZeLWxrhQ58GT22hQoJa6EUf+SQXSTjupj8mONcGeBCq96PxFmII8ue94px5U/9whVCFnwKsCm6RLs9FRtuvqORDW/Cp5DjNfW2gmbmSooj3vz6+XbvQPkCdPGmUOfmPoy1D9BM5mZDA8Zqvxg0FGsafCrgEomUMsxT0wt31IwVLzO1SRQiAl4IfMPF0Pxyo69QJbzCspBTxcExaz1bZkRquFxLlLs9XDWA2/Q7TiOS5wbvV7ZGvZs5f9CAf5LAqmZtKx5einBOOL1zwv8FXsy/qRBbzPu/SDCoM3hXtPDIoA9KqPy9F4J/IlZUzhw1NOkfek05Wv++xj4BTXBRWRqHiQta2aK746BGLZ+Ud5lcm5E5QM4PdQp/UiCxzdBKicZVjSIiLgawklAAq/TbDhQLolX/EgfxAsltJh1smdgU1RBfFEa2EcKpuI5iClBzjQZ2o99Q9949SID/w8a2U77lpWOgt+sACJotMgVrvlFMefUtrxUrhoIJrZy4kAG8D5wtiSarU3Rol9ftZuvquib1q66BUwNoV8VjNVXBNACUfqoi7ikXMBegzAF1vRWK6M04KQGcymACqAuHI226cHtx/UVHjYSZelzysqqDOIkAQ4WguIB75GoqWEx3mzswIe81sXvHIPHjMXBBJP5f1j00lD5aS4wDpH0iDf7pRg/B+QnzXmB/4W2fQXA9j/gTvQvpG43nFATwZv4abByURBWWtpNwUenJaKG+T0fdlyxt9/F3WY2hd4FrY9qWZJwMj2teUCj7y7NGjuE+YOiVts2FXp0fKnXTV6vtbptkV57EYgKJVKRu1OEnr39ilBbU3SUKzANCIXs+9nRdgTE3Xsfy53vJJ1/opjcPT/Whbe01U0XUAyZrKh4MLDR9mVqRO+oswBHVL1JGqdw1HzJ3G/WwfnUriO1+gP59aaZH11j/M5HUfv1vEAWiWQxd8oXzzDGYhjxxhVJtED2sZ091J4Ci5pcJbT77a9qYSinY7cHIcu2SBlOscWFG7K3VwSZ+7beYbig/GMMBOiSme0I13G1fuXA3leTuaMUR9U9a79of2VmgKL3GBKZz2Gl1maBwPYhZZMohH1CCbINPxo9MaAUwQA1lB8csxDo1P6uXFpSSo1JNk7sHJ9DIKpu7Z5rsApfZz70sKeYQ30+ZxbCotIGL5fdwT6gyvpQ5bTqK+q+1XYtY55VJuNL22FY1A2vF041epNfHRA6KkqwnUCnMg12Ocn6dDjCrMT33PMf093585Hk67SdpisZdVBV+xOy6puqT482lXb4FyOj2XuCUt4rPJMkMpmLzf/juK2OGl/UIIR3mrz93eGRjoNjPtZ1H2VyLGo4hkB1gnTSPuzoccRfQlIphSpD7n7JgdWwIwD5r8VYRVRr1wF1nsVjBDWhnQjTU2OhsVe4OwuUATJ9EQeJW3ZUEHIkeFOnRYORiKWGx516pLNWmZxTytfrLSmUqTXvZFZaiyiJN5OyvJdEZ6M0KYhPgTHjDageIfWvU2n9ASOJQZfYtVbhQ4xZ5+5z9gqjA2ewJ+sSZiSm9D6Gx70ZYtlY+J2sors+7rbBmDBPN+9WaqQBDEmscXrFfMF4R5/0DbjQ/YZEeNJgqfX7Pva5PsYLjyRfG5OvJAbsKXTR1W8sNnN/92A2GzptHmjMKU2d17YMNctCMYpc18Z/DbQ3Ot9TL3qM4CBVwwD57B556y9e6xy6J5KHVhmazh7hIUxPKi9J5v6i1cGLfLh56++iDith03PN8CZJNriCMwiG4CGEoEwARTOg99cE5T8ovNL0HpLJ1xV6BxwdrDGuDtFc9XR1MxmBPI6tDm2BMO8cje8s36uFjfpv0lx2lzwDKmB4qQ+TUCBqVSaXBhZkG7EM+gyIlCC4EJWXfLOCoOVDtnoCd/E63KNG+KewgCIkKcQXUYX5i4W5AMAFafdjjHPFo9H6cLcz9mcZIBbWiOPJq/v/HEmRqPLAKpfGI1br01tUvtfrnhU/vf14fAuPKbO639nMid/TCN09Rk0GJICOpeqr/xa79nlPmSetpt8WW5vbe5UpGfjjyRhqms/qRdSKfqwZ15d+Mtz+joRH4IRQkxngK4XWX7m0/x7/Wky2skoOUZbNLSBXlf8GM/LpLx9X8r5SPb+2XrgXJhOSN1wKfWcpbQILU1XnXXISJ6FOeTpqKfVQaxJu4qkm0Gm7YgivyuACc4EmLSPjxjkVVzMdOyrt7DgNYdHZaKTRNmM+Qp6dRFgJZhOvgAr5B7UC9dE1x33SIJNOiEihlLu0JLaUR3rwb8ADJwk4msGWrdiJlJ0xl1TxOwThDxfxhOfEeWSNIrJ0hSm3MlckbiwIcY773WukwtBxcArQxuRmSjM0urXddSD3uCRw19I80yYoZ6N/U0OJzXTH2t5//IuPvSQ+R8d31VrW20HM3z6jsY0Jyj7+syJStq2if1TVL9/WTDcAsSpOkDWIls039gihEFmiyeEntaKRIwBzy3kgjy7FOxwwtssaTg4JezZ3CXmnmreavcZnAx6YC/6kF6aBBPAjDbHiiDoc30Upk+Y2VSm69yNjoJ0e2k/snBMe+R1t+sdBeOEVX1oztqniLyV6S3B9EuaW4qcvWBDmGGAkQmJzopR0sbQg9pS63yJZf+h87hX4BRYOnbJEujcK6dUu+7mC6d2Q/mvJUcIbDtgnPg63GR8eu0Zv7RkYhc9QKIwgII4k6TH74CjZhrfD67f4kS2I3XUJUrsyW5swDGWn1OWQDjV/g5S7KEVCO6lBPw30Lz9MEE1TbzTV6lI/BeuME4/RL///wJC+NWuCI2wQV1KHl7+nEuwjkYLR0mQsjd1jrvg9+7Qh3MIK45NY2YZBDibjYXyEOB/jnljh0p0uF5Gtw6STZ1MguXXF/8Mnh2RyG2TaI1k9JJfsP4XiCpVAG0fnTdpi9D7FlqJone0fdSeC+h6OVCJ84QNLbEomTO4fcAOOydMPhAc/T5AwLYHHu2U1wBg0+nXRlKXlomxe+ySvS7HvPaWLG7PYS1MBcRNu3i71RocMi9sE3D4Zy3Ux0Xe8SPf5dBwRFELqPqqFJCokg4gB4Sg6cbvPS9MLWIL4qsQ9/BuVvUwVKW/KgA5rN8bX+sWZj5H8vOth7eL2OHeluOBRMTr7HtDS50Xij7vINSw6q7TmM4aGjcBcwKBv0rfis+bQhkn+jzCOmfoO8JYI6ArQNLVUvp+XAXZ+xAw+GrfN87I6x3w9hR7cXsRmcnVG/tUM9rSxdtUMK3p9zuJHR915dImUT8T1Cd8JTQpN51FfxyDiyHvhCi4zFKSw1qBpNoexHsWWHpB1OR9qDpys4tCwI8qEasfvFHVQq6GYoHhQEe0EEvncQMKV5Val4l8QNcNYZuq0O/zR95PL1nLhyS/9PAi5/39QC7yneYHW/HjD+/kwAYQqAEynO3jUFRQM97owe26EG8OLrLr0hMrpdX5bQhKH2L8oUq6QcpPhcs7oqyw1tdtldFq9vOYFq9cfG6uRRiq4VmlZAjVYVb74NIXRvClo0LuK48uIrgTmpUmKZTBHf8se1d6/GuU45tBNKw2WOGpoPokmP62Klvbro663MmvHH/SNmGqvU35d6DAGiIR4ldoIXNmtrxq1v8HyjLUzlx1dUUTYf8MXK1i6ms4+ii6KS5dVmvaJvU6LIOMsE55HuOWvcTFRKbfZyfuoG44XN0kpHWzoU0IfgJUnefksCEOrjQ8HgyFzXf2h2axArYtgVFA/g9tcL6Vz5CwLSkvKzHGYRo3w4abVCbqQxxiON7eTUqWV384XwV+f9/DudieQyMMG17MKMdr+KGw4wJ0CJT78jneoRC3sSPVqWzjjRZfymfCsy87Zsz7DspiQnyDQDVUPGPxz3jXWmCBnngBQNd4TwOCMxZ2+sko9t5WsPIEvyg83p4OZJ+QWzDy/cj6DxgevReSwAgiufG+DUrge8eyc38h2bmVod2/ndYQsi1A0vCrUr9cDBY207AYTWs1XvP2e9wqfb8wssTwTW2AV5rMCYbV5iW6MGKSupDhx5zJcqH9H8Zm8nOG9r/wLMiC/FCMZZ2mT5cAVSmeOZPlNn4SUJQQYGuFS3N2FkQ4iBCB8rMMQAzVRo9vET+ImVh30yR2clwi4vYDkJiDueicJjnT0lUNWECgAnA72qiN1/4QgAHiDZ78oPU4C9QGxVyJfAZwbFoamkpVw3BYQqd+C61hBcuAacygdurEPyTCZYXVIXHfX/Q9c8nLzonfp+Mdoi2FnKDlxwhvBiPz09QGzIE0dEcBrClQzxMC6gJg6ybnVGjVqTYlBhZWbWmbbZjPnueAaSDDPBZFUNTJXKAo71YfibQIGZA1Sjq4wxoWn2Mh1yfBD6pQcqAAE9CjohZXJYRZRbtF7OFtvM7f5uYjpYSd73p/mtPJMt5j8pag+CZmmS0wSGfsv5D14/7xRA9aQHCkdcoHI1AGwHkfktv+79pgPCGRFHR0ubRjxVGI2b59o4p1s5sMFwMIF0X4TSRHNs3P09u3BP6t0K1/ZfkUzSgp7hjPZls5AVqe1PEtDZAqxqn0B4UaYpgDedg+jJsPLrOTht9KLsWKqkKU/eCn18txuxH29BC4u5K1GmP2tFfb6hOP513WCC1jdsyebdC1t7RjRUacWVZnuYoVQJDKuEfnO5fzUSiHvyVYBPBFPyNy6/MjDQXefOuUcNI4M3nyDSiBODbOdsRGkhSpzBDwBT0we1Cf/x+Gp/L38TszMBOBSHd2PlWyMhSJu0lEKaYRBSA/8bPPo/M+G5gHyNiSw69jxLwLCbn/EPYmnUw338jCVbkp0CgP1ZHeZFY2SvY3BTifVjRs5aNVI8iG31I6H5fBWAmwJmnDHQTAlLnmv61LKq8DaRjvrHzdEdYZX7E9oVC/pwpsuHgcw8QzGSVOF8ztMFShJUekPInGUboJpWHO6vgPB73FUivSrDSZF9GvylfxceGeF4lSEPaZNfK4Ftdm9fpOHzzHzXCk5Mt8lxODZk+XiuqNVr4Pl8zbkBfzNStoamFUZLEpx2E6gBUxOeGU5NCFawyfloDp9Vbhu1DOSsVaLRfYN5A3bXFInw/rmbiss6Wg+G8pC7mBKjIwlGTWNQRhec2ZXxs/Sg7QWmv1sIopdm6K8EkgIXehhruFzbVkhFS6kWFPnwCl8OySwocT4LxlmqpYIM05I9cBX/BlQgnlZ1E6QiVV6mjQVqG/WJNzHO6Lcw/z8LrgT5TnJXPfjnoYNhx3OnNX+wJZ1ZGm5cUtJvxpKISLUgKWpIeWBK6kuajaNVVopsO/3ksE4l/O+2ec+iPMIcogOl0oNBfXikIYvQJDNFQssv5dfMysuTWej/y6PCxklxDgmUW6r7xQYQdqeEliG52wka9E414i2UIWp4L8pM54uNShTKBNcJy2FCLVz2hDQsFHIe5ILc3Hty3I/smtHqHaHqK0gtKODC+ryu12oWy5noOOoxZ7bIDM/4Pp+But+jSUWCmC92gQBQC0EDFzI/lf0F/PmTqQYcWH+J6jSdRj61we7VvVCXLKMsxy51807c8xJsrd+iqFbQYWy63BGFkkW4DiigXivy24YjiQVuYI36nqJXz5+0Qa3dmE1GNx2UISLUaDQasiVKQw1rZxxb1SRveJuyE2DtLwhu1nH7gScrLdy4HuYUJwIC3WH4iHyU0lf/rC1SN05mACLZFmXhLYCFUbq3jfVwp/tJryCOW6+noSuo4SbKiEnNsOYdVR/S6w7snBu54ZIWbR+xt5DLuTXKaTcbdJeuonf0VcufOrpzUIXw4RwWiyUGFEfL4855YuCbIztr6fkqU65WcrI6Db1i8OZjYJyuPLfbK92WjYaGwHio8VGLXSbs9XwhnPYG9mDETsDhVxbj2pHT6tLZdkhql2ZRM6VcOeTHQf4wvd/9/8ClLYKQPCqHsayFUKQ9qo5cQ0VZx1k+yXOrmNCaSmSS5KU4uOm5xqFZp0tZNWLqYIcwBM6TRy5FSk7eomX+IpyIAQpquAPusxl9YPeXb76JU+xCbFhjFS/SalmTQ9Q8ooe/xi657PRVb9JMkqkjQcwNWJScyAD6XOGmU2auOrptMjrIuV/a6ACAMjBRw4KC81ggaSuCBkJiMLJGOjnOerQ2WIKOQPi8k8WesUpjTJwzqJzk6fLj4xDKPvskl+HDLAG1rgYH2Zs5//waDf8JtItJGpo7AQmI4gWRlMYJCnRHEbBwOsXzsLtfD6S5fImOwl/ZjobtMUFyKkTzRUBJEZetQ18mXtpRnWCoQKqBMIJp6guPOnfowTZqqNtVDGJJFs6pt0CdBEVzgCT0QhL4tMZi+sGY3RWzrqCEvh17BnfGZxDifCfRQjp7mZ5DmvODq4PjK0/Y0y/iVFht7nuaW7qZbadbbyJIxjpnGCRD16K0rB++g6QWYhnnBnJ/8OFF5ItVADj98NN+m9VHt/EQ8d+E//736hwf6QMajPrg02oahdL+YArBvM29H0nW+clnVYuzHRo6EPJuUHp99+/64RC9xbVyJWT+5+FyH5q3U4zqwXGlX6UbqCZGcJ7l8GIIpow7iTdu2Mp2yeQn8GH3D7HyJ8xNwhosqHOwc1OcpkQXkRyoYtqZkUoc7HVgmtSPAif63tLgNms9pJCVxCceRP2RcHcBjl8v2O05tBHRNcC8aLjsnxriTvOFo/DsP3HyhZTKwEwtQA+BUzzDX973XhUtIaFd8QboTDyiJrrRo9BWOm4R2/yGHeDayAGnkMjFL4+zaa7+9LmT/KuaUb6jD4yaxCbCl/VhhzYRr2hdowA1PXZB5lvIN2cqgqbtgkWftJSkTYvYRnk7fu7lbedNq/HMk6jcw14NcRy9mkqmHS6Atcv+JvHgadhNL+/cOSd5iEhbxSL8dA7712Q464eZ6jzfoysqC4AEnq6t1Yv5YS7RpkWVvR3iL8hqB30bjJz/UwwXj5VNkPWwUopXTbIbnXmnFqD8B+ItPdH65/KCTYaVuodiYyNuGeSKPl+eTXyI0IVGXw5oQ68OFdRnp1l1ix5WC6PzRIwhaAF98PFLtNFnJqvWp4WzDttwI2sf/FdZ+srB0QvFZA+ue34bLuaDYU/r0AUR3uMrO7xxsuso4OwYCb4eNVz9hUkpRNokBeFE+J303FUuvFj/+z/1DAGS+1jiolQvDl0pcdkcLXprmhkXYpWd7woi/sgMNMWoMUtLzg9EI6cGMFx7QcUccRMvQgEgNt91tH76WUicU512dVneoVucm6TWzsLP3tpu9lGWqqzoeMGETbPQf3rps3JpdxgH0DNnutAiXqmoaXoHZ7jmIKhSUWfl0U9B3zdpKRQm6b1h5wC4Op+u/TPQ/46W0ETlxmzqqG/kGC5E4YWUhpeNxEinjJpE3fOK7i9pONSsZRDgBh2/844aICp/VNrnOpAOoAsx+i5sgjVo0FbCcAaRYOncERfGwRmiiJPqg+rrRIgiImM337OYBOFeq7fA40puG6gvbOf6BKwjBvTlbhkUUwI5FKC0pM1ChXbfRvEz04ZatW/iWa2WfLBodpSgRjgh2QczihBA7jzO4+Op578RBFUGlKGrmVvAI8ZGMI1mQHyYTIgCzIuo7XrjhtaJQUAooOEMb5mgaHRGD4dLxpX4J8cFoZuhRgsm1gyyXg3kPyU4/s1xqnmjtZC5LRHIci61IaQQSm2jJXvPXY1lqQG6G5qgAOtAnrhLhab2iA0SpfNmYn6PjH8oTnL7rF2IoPKGo5TBaaykzQJDWhgyQkmbZk8iHKNMRMJSnVcd9mbwEVGVnbmlNGLaBB2OtJb9e0T65fyTbIdQQhlf1ZDuR5+UTXLJWR+gomxQeoHryym2ATATpzZPoDfs4VfaJIuoAdI50LfG7G+iden9lDrL3l3Qya8C632PIx88L+uyDPgjpvo6KgsWgvYeAPrD8Vo35ISb6PboSHiTrAr61c7f4bazmBYYIPn+kjdZ8iuSl+GvfPnp91dGuCQbVWxaHjn0NmjYqNwkyVcW5usTDaQzvtDUPSHXwiyGeZOeZQpIt5W9la4eWaARujfjgXEfaGA+g7FTiwnJ+UZBFmuUmNRBq9RPzwH4gjHKH4jqxqByOpoWm4xjd5U6aYELCQ2oSun8JOU14KMuLkFPUgiEi58NA51Vi8JbiJRUieV9yEL0USiDwYUyxj9od4MZmfAkK9wahphYPWXA5aOWYOFMUDaERWZyI5ROmS5qBs9keoxxxXcqT6WpKQtshIKd/ddnqkqIm05KmwGlirsbYkYI1Exc6tpf25R6mjnGIvBCSeZrKlErlIUkRhdaxTgWcjD0ZwWShfDz1kXjh78LuP9KSB+ydOL41l4Rfotz3vir/K0Brglg9ZtVYL3WdO83Ipe6w9CXUrLlbcDVAvERuALfE5KQYtiqIrr6ePnPQAZLGQlOQ/ISTvXDPZ6jZ30QIEh6OXtSO9j5StR2DjEgkQABBsHSSVPQ7lax1A035FGOyZXfVbI+zoamHNmw7SwQWOFNqTT0HGOWXplXNbT3cbV87lk2tahV+llLYSzAluAVSyeL5AnVlCLOlq91XGuBRF4rL5hTe1D3eQHMunnlTHk4iVIN1Bw37d9eCyeMpoVnbE9P7I1Zrm2EyWlNJju1RXb1uTlZ4uNQS5iyRb0KbS0yj8As0ECusWtD5stTr3/gqUCz7XzwfSCcgENhIPY6VaaKmQ7rdWpLdGk1MzxOz6oeoR0bvUZt12uDWCQyjxSbQmM9hoHa2ZF5l89Kbzcc5SwAwwkOU886WmgFpYWsPzCxs4kELT4qIYHQ9JVsaAxGXOL4GIEN3uasaCAkx+aGMYqbzQe23Tt8HeWk2EIfkVdemwfqmRF923rX4I/CIvdH9c2mF2lpK1uz7BuIBQUt0AivfaJbuJGUoSG0zavFzEVk19lZ77LlVCkNA9DI5FmgKcku+j2Xh3/dE/pOwIFRvSiQu/bPNIHhY0TmDCwZXV5CJQo9DB97a695p/QDzZkguK1IX/A8wcYdaXkI1moyVGyKFpMGLRkp0TnTWhcrFPSiXhmimhuw+VWT4Hr60WdAzhk3ThVu1zxDYnKG7wTU1MaiDIqpTJLhRjKiK33I7isG1uc/x6KRrfMMgvgcggcmBvNHYV4nwzx0uS5stBQcLVHBhFnDaz7rtczsGs5Ouy5jpB0sxPQp+ATX7TaV7PYjCkYv8iX9uBabgeUNIapxggrWnYG5cyu/3u4tZ4MbZLGKrZDzoBnpmwLMSgqZRVykYp5qFQ7KBArf+bsQccURLsuo7r3wA41WHCuplFFSlrlYYGLGhjrMB3gv0taPAJfgZFwGzYYgE7tHu7V9wKqDBElFjMgAR3KQGPzalBEGOlSARfVpAkCwmnNyXEefAIjB/PTjy40ZjIaajO6+oFRZU3s4KZyIpNjKJkBE1KqfFqQrKLkj/eyNthI7gCd6yKINlh+EC1GL7fgJ/reCUeCAiHzvREa4IIk+YlDCehN7j6F0waR+m9KxGYzbNfNKjcs1fLyHhghJM4mlhhUoEAHB+dsNZn9uPljIYhY5iUmOeeo6y6JnTO3M04E8KkWiHGUaG84PVyBsULuP54GhPnZQ4W5aRqX6+YY1wppNFIBaroRDrZ+sLTeGU5iEhsoCLm/EchLtfn3otIkZzVRtv//nG3v9eSWZDxrNxNa/npSK+y/vl2hvkseJmi63PRGYqS6fsDDDZJksyexbAsUO5Rib25qqicZGXZBP8PHvjXmVdVBUJ6tJTi37VnV4CMCHkDAzS4Cfn74rMCCZTbkbJ9PE8xsHnVf+ij3uK7/HR1z2cOVkwMbsz7PS8MeUhcHA9q/gYQCU2K4V07sfu8w0+7QeFGWbEA0yiLfihTCIWnY7hSZzVr8J8R8CQL1c5CibBjtAI3vkYc44W5m8etQ4rIAoFQOVP3ZgHFdoRhMgC+L3wgvUjtez4OKofsPFubdsoEFFe6nZewqHWxTMclRiMnb3AgwZ23pp6YQgELEjCYrM3uUz08iWl5zAVyx/zuqNYOYDJIdzcgorjPFdlmGPFse1ovNgXMsFBwE5Q2jLdCiFPt9kxBuFWL/GLCOjZ9N4uf2VCigjDfUmh1SzZ/eRT5xevJLNmf2CW1K3RvvJ+xdl7ojJx7r8hRi8Epwvzp8fv0Fe8etkC5dOfb2c3crEzaOBo4kHSjDK+a+18IcYUnWHt+5yD/gLeCAsJNDB4Vs3/ZGJyI+BwqKUrXvykKpF7zNmAnoGFnmQbFKnPSFxqKOdmUgDzcTBlLATznnI99pFpKCFhP7OBgxR0ImAOsBmi3kqgHIBrD3ruql05kLXWoSYuxASkLzGbiUEYZ5KukuXvM9N5thH3NPJKow3rNJR5sDBgP8rNiPCNkQK9DjMsaEK3SqAPc1y/6svQQwVv21NjWAQ0lmV5ZRts5IIyWr11E1bWR56g0GROI3e+Qbo/ht4XUNCFEEEjx0aVTtxb9O8fAXkRWC5M7FQdK0Q2t1QOHYrgQBPFXSQo6Zxhr6s9SW01LwSJvvYL6nnANi/yB0FgklTKXAao0H2ruzqCwoFPngMIc8KC8WTXyCUdeTJ+usGAGvgwSVc1WvNVfgNOOCfCXlkJaWRG/fAfg5G//YynOr994N4mCTWq4bUpwH8IiRtfLH1QuUZBykJD62ye4MtnmrIYo+ye06ID5n5qGmg2M/VAdyvFvFELE9l0alW8FX/fV1Oh8c4FCV6OrVoQPyqJOgih9siR+OVunooP41XLDTk1oHOyYc5t4rbzz64FOwI81tDUnXcnEiUztUmVgtowpwEVMas/vWV0Om37TCsKHUd8ZKoTgJCdkzT1epxmycBulIDM03wpBZW3yEgsH7tsUqcmXHkwNca0VJ2VY7hidP78mUBoUZx9B//1QUl7qBJdzXsiQkiW48mRSzWGk5/HWGCERmIHQanEjWGOoRyIiF8XAdnkHR+QFl1sePqjpzmiNosYKrfZwuEVIyHoTzlHsX89ZAY4tbBzo4p2pSIVMWGE8ZjsMRg9EylAO2+H37iyK5MWzaqvvDTNuMwS+eBhxw/W/EOj6xRFxD0uv7ez/IpGXNOVocLGTnbBfj7loR0XVHkxQ9ojd6tFoB5S2KrSzifAmkhwnIvaDa1klhr0oCPpvJjGY0ny6jismgbyF4G7BIp1ZtJD6Tv6+uN26BiXiQELqNGFf562ouxin/fVBDeBpyIRJkuedl32ucOKzk5J17vVVZtLQUJclk4/2OUr6WXNmU6gRoxsCTts1AQ0WSGtb/4jMr+eVVSi6MMsed2K1noqUUtSxr8UFggK8CHOMyjt823Ytrq/kJUCRfy85P7cWUAIgVoi+WbRJpCWVmswDmGqszDtbp7pFvDOOpx4KaGqkBRu0sjYWSaovbLxBpoVuw6puLVUIfvjArASpx7HV+yDpCbkxFwMlLjpqqkoirCoxECSYj9QUjne8x7aqRmcW1uqCDD/SM0xfqsiVhffBx8gghSOSDPaTytiGBr2l9kILZ21LTdyrYakz+wGTdWGV+n1hSO0dSn2ttCeKRkOkYxWEI9B+/7LHFg8bawtUp0hNkA/m5ffRfB94SIl22Qalb/CfVgZRB8BeptFuguuyPjWxyb0i30DLFfW86bFVECZ8ZqptmNSrdeK3GVkOmPLJlGiNlmaXZXGsz2UGGSo3eINbV5bA1ksKc05eHX9XbLDRme+YQnkaPCIs8p1SjMp+HA2egoX59ydCg1+WVhkgM5UxMXPknSkH7upQ8531CgVffAp4Mypn6GaQvvDHnsgTz1THMM0/QOgoUVNGHo54n7muWp9+CuPOFjwlOSbgxj3HNBeoVBrYnxad8Y6fHsuL99gpe0hE699ImGiHfKIorSX5tm7xiPk3NCXzsmPNQIgwfXua/eBq7t/0RGPuU88GjRDXy2Ps8BATJjO2M1eCX92krtUJifTQuuQ35mvZ30QLRgpl9+eqzXILmtAu6UD0i3ynjR/EE5sazz/IpCBG4nM7o+CsSpiYIMhPSMIrh4ZFITBVeTzSV+qKq+afJpAwlQ3ff3e46UggN5XCip1WbtsBf8yJxybyaNkvXbv82VlFYuq3aPIgaAMdjJhN2BiC/kf18LDj/jzp2ylOKSWF452OoWyH4zljiXeE3c94+GofmweEHOEcSXI0oLQaVkfVKokWCxl1dsrBUo7jizj7ecQsKaik0nGPHSrJQ5hEPlGNy4III0UY90730Az/gXIhcoJbNE8gmX3WsatpUjtCG/DduEr1yuz7pm4paYAaKiAcyFhLB/+8SjLM6g1dDHXRJS7a4X7qCoEWo+4P9pnzUa5MpD9QZxq3RE9j/pUMsX7BIbgpabDjsLWmcLb8FotKCjVf1iLl+yhMUAcoeiyY3pmX+Y7C7vKvNZ3U8MYV8l14hmBC505ZglBSA8lcxSILy4znaooFyx5TyCMiNoYwimQZhPJST+ijJfGdKxtBrYCR3beuEX5Zop6yvo4tAUxFQZ8c2+wotLyWqGSETt1c/iwztWzqzFBaWJ54CYzEDuOGdijGnxkEw0xIMqnu5vAGvVV6ntzFo4mwTcAlHfhj6m48o4+25Y3wzJrxljDVM4s2K6WB3NyLod345Zp4J7Zi3JtQS0PiwfChVtov2hP8YEMszqsO0WqhgZYMC1pfLk1mQV10M1yyFP/8L2zrnpG6SmIGPtnRLEnHNLOCX3x4NdQI7r2QzT6TZD9fz3Vtr7kqDXfgFjaAA9OtbyUGGGKRgLGbHd4s9zlC3wA838UkZjsk8Rm6LpWmIiS2Mpe3EIGqvZ449nfYrPQg6CQeRUeYEvXHTkzRdzwTojaXSvXhGDiHcTb8u3rZ5EG0anZKgOHwfcE/uAuSkHlR2ppjTPGgMWq+vR+E1B9noXdafRvud3r0lQBhbsGHjAakiCmDLhDHQ5xfGvtnTV3s5DVkliWjOABezFszgejFdJG30mJT3r8mQJuoV+L+0YAwRPNLz8lUK1/jy3sWBDf1ZwQMbQq27C4WHSJU3tZ7GSiGAtUf7LLM/PrXgxRunzuTUF0xNp8Mu6XOqwCdimyq88LuE8sLUR8Rb1s5+MlxgnisUFa7QC7WeCA5EHs0FMXbmKU7iFT9KYHWJCrRlx+4sD7h2iyV4eD1fhoyAcQhFFVMPsEW9i63oa0pS173/427yl8dYa3C+mP2t6fZaFmM5Tkg5MdymqvUTCvMtGmDDCn7eULFnBxa9d2TPL4eNIHaiJQwYGIgNav7RyAWW63j7bTJ0Bk+QaEVXmpLMmWr+x4vwvrGbAGW6AAgIGqKcueGY+zYFl4GyX0JwAb3LpeardciiMPQcp8Cf0R+3g6lTb0xX8LSB/zNcH918ulrKof+0sXJKcf4KXt8LeqTPzYR+WnGFmbKo7N/FugFvOdTUBDxw8fVyuBoqC2CKtaZa9v1aw1a+qVrKpMzNlWbBy71sk2E4IlcEMeRoqLxv5NKgUXyPQS0DHcaa4P9+sOoGvEsuGNZZJFL/6TNlwzTLg5wpwg4a9KjdzNR4oKmSfuhYzOyDo6NQNEfxK5khArmnMfj0iS5dl5/Xa2FV3Cmiy8wInwy63o7iVfdazkT4gccWBNFVisd8lM+BoICmurZCeMqqGeiSa7eOJzO6dXbjuHaHErAP0cxJKZR2TrZqca+e+/fkkBmV+KwnauwdqqikYMd4gVibyJUACG1Y1E5CiMRjSH3UFz6zgJK4CwH7liofj/d8oqoRAcgP8jnqWZFUeQZWBv8RIaral8VsmwxPa7x4XeM6PE1/iCSiI8PNrowxvISlWHfijZzN3iL/uAauUolT+fdT2540evwaYQy4E7dUi7fJ6CqeyTfpWH1KRwlbDiLQmVrDpux+2oFwfMQmjHDptlzaf+VWDEXz/LvFQ383cj2/mUiIY8PKY0zBIy+be4+i7cU+dxtGcSjgiGEJpjHcbkBaB8a5rKIxXZPs7J4hBX9JanaDqdFbXjvBTQ1c/zkiQqTeQZkfG492wX+1DXSQWvWX0XqFaSDr9InY8wUqQGs08TD2IPotqYXqtToSl4c5rVyJEajZttz1n7S5W5or2dJ4dBdLxi44MuJ01lg2310qSBTeCgX3LEXFFi3kimJ1tyzZHvDBdt6np/+fPbxvAY2eup6X8Bhb5xkdmspKtqtVcmj4gShi50yecTwypQxEWEBcKiwsUUvoHrL3M9c9s1RtGh4vCiKkC+sroJqFWv7xSNeKg5YlN4KXP2hz8pJ2ewX2iScRXm2dQheiFx9OU/XNO6f+I8Y0JzkLNDcgBexcTkeGJ3d8UA5IRoeob7d8/hhI5TTlePXOWRLQp7Kk87CtAyvN6xsFV8yKr4LmAJx6n2sMzwymIQCcrrGcytYKsk1EBUg1R6HoUkyhAl010ghE6BFYWL8SCOPxytdxdVcypVmJHRvy2qhSiSvIdYnFcJ/gVvA0NnsyJpi+kEcmlJr9QiOe0sAT9XJAKYywzXOJQdbGOef4nFMpA9VsCTsgZLMoT8Tb/H8z4peyGuIgkG5fG5UUUOqBut7qmWXrCbJ1bwDFd7XZ+kXblVTG6XO8vFCbd5fcKArew39SIT6RnaN3A/RHW0OG+68UYXFzM+9hZyUfIqkbLwJa05fcklQm1VfhsQqga7GrJC0HAxG7YXlpjMftja6Obuv2vWyulwBhu9CPdRWfra5rtz7TAjWmJtV7Im5ZXSpQ0oXeRjnjwPG0GSuq7BxTyOEx+CtcMFLOJzUw/oV6/350JSWFhQSGBpZoJl6vvIEXK4fZUpZvFylom0ON37E4x9e546XbypMNxY6YTyJTAC8hE+LHSLTWvT+nRNg4BfTIlkAk6otdvopSQiQOFHYeZw22yYDieSsT7Cv805pXxXb6BDmiGZ+toZHtVk0xivTOxqIAOkBiSHkfslfnAcuY3iZpFyK8zy0tcVO1IVnXqEzL4CvfjcZ0RK4EFjFM4lEBgc9g3iHIKnCLLAC+XkxXsmMhfNlyumwKWZ9A2dhojtYW4ZhDtowWEFRC77cFl6WNOzXNo8cTI1NlfC1368z4TOhtunCb40fOqJ9eCW3EpqhQgfZtYU+n976o+X9/FA0sqCqAHu4hcKOuiNOtSym5qAQEccTvGeR+NYuW57io3HbNyYWbhBnpIMRnkUSP3ITeSBP37eWo1T1zYbObmBu6Ay7cmoWamFiS86LuolvNTa/pLrYFgsoJmSoiaLJk3hXUL6mb42XpPyB4Y2C05Mkshsmyvu7DHtuNwlYSdZGxje9RW7Q5vt4NFWMXIQqQcEy/dnKNa0BYK/2tgGrnn9pIgAfvxfmDhXahC5Lv4m1JWOvhbqBjdqBHBlA49C5MG3Hebvq/+YP2JrCxB4Rx1EamhYa8IAfCswMqKtAsE7VGs9eGkUNq/dI8u2f3XYPBmA1cTYiKobNaoFyfwmcZqyVvkmM9U8P6/jmDvaB8C5dlBSA8MaQfn3G9jhrUvNC68FNso0L8a4GKHv3XFIQNNIJhmadRqZk0nOjaYEwDU8y7pD6yFMQgEgFtwzNpUF/xfoQDcndw2vEfDHzrnu8K3903Wu7y1E0QOd7LMgm4jnwnW6W00YSNFJT+oI3DxJuNkSArNI6C6wygQPb2ofPD/vBj0i+IKJjP08jFKVzyrAkPwxV2SkJGdhbP9CJDf86rmG9Cn/H61QbJMTFjDvDFYa3o7KZ6D/CySS8W9RUi2kvCP92kTY1qMel6GcxoJ1XL67b6i1c9/aTqI58gdI43+hcVApxu5qPj6WhaW95B1hgRiXyR1TdNQU5AFyl3oUUIYN/c6T5Ydc35y66pftRdNzs7wN9EUfifHq8n1Jpsvu7wx9cqmxPQg93SNLZ3K/ZYuXYuaPpyuI/JZWTFC5OBimmbz+YYm3VOY26+nWWXwpGBwdMtLmclPYXESxrjgfP9EV4Q58Fpqm7TKm60vND2pokZRjYCsUTct4FtDUJ+EUNg6nI99K7ssAMcqsSQEvm6fmM+MCk0UWINI2Etxb776+DFeTf20qKSgYZSU8a/+0tCk725yiWo9fqD0ImpzS9TmuW4z4ndsD/SloNf5M7h2pSoyrbdVUcgdld1PQeuR+0ybw//OYAnEzDBO3xjilPuCkLP4BSqLzhO3VWutpm3Or60epe1VGVpnC6D4/9d5U/OmvHhC1rhsETbB5Vt8bJ3yaqciaU4wFHSfnGjbAdxshY7z71VbFc4/MyR/67ghBZBsnpmQ6UBgak3VKwfQft33ypG9EHQr4uSzRbUNX3tLfdsoSsrVl244ShSO0HLubTHro3zOBPuJDJfH5yTeXNGRbGVOgbrfEa2p9EvVDX4VyvP48HL5VyzgpJBg99DEg8QcpS+tp0iYTM6JuR9ZXRp5p92FKDFTDCdm/e+bU9xegOZmiei6fRBpD9XUcMw++P95aKvxt4J88S3TXGEKFEV/luk2s6lYj8CttRGqVjZPuAk2zJgj1JLuNthUAe1xel46ziJWi+UhsQzoqUDoMezD6f9wRvF4ABS/dqv442fs3DXxGUXbbdPo6Q2sDNDVGVE0z47wFHPoZx6WXs8Uzw9nykyRlBc+5GRv8gnrVN1FgwzyQlBsMm1+ddhtvR05LdE7wnNdlqDp6P0UOcgsdQ4wQRqd8ytYBuNIe7H6hgBWWvpBhKdbu935rD/UyUTH9ZpYFfgGlL9n0Jo1GUIBunnEE4Zim5fr1jxtw2MHKw7nvYDvW/rSnTnBbP3BB0yLYCl7hXyC9pC6XHyNxJkIxtbTxymzsYUL72olrjeloQ/yRo13pui8+nSxiP2uRPBzJuTGk/yQM51aeqo0IVOItgGMhluCUAeAaQefmJOhd3defjlhnVAHmw6DcIWjB4ymwgN73nrvq0XTklOBI7yBvAFKtxsAPTLKNZFtNYDCJBzGFVvOiKkwMu4qKSw/KJ8Zq20N+zZ55IJB2V+Cqzap7VhU/Y08Fkdvfgcm0+YaGh31S8mpvrmHKTwU5YegjyAVDhB09uxCxjTXAqeXaiPoMyMHMbIR3FlWuouPXKs5gF8qQ1ez7WePMZoMgnp8rh0HNb3PlSjPJ8ZX1gGY9QXjB9x/dirLLThvwOlN6am14JlGEsiu44G7j6SVQB8vQMzzVJPmnCIrv8ad6fa9NmUkDddvNYKLESAz/4Yq99tHy5ExyJ8kQhsTMvMZ8TpgZO/gLCg1eW60N0Qh6mmvo4uliawscIYJdBycBpggYLeysfzOrNBmfqi71b6Mf+3oxHH4WhwWhE4ytNCxD+4MFazOVpPssTtmMgjIjjdLIflJA5rNkB4syeFmAPSW0E5qkSyTfYdswRcJEi3QYXVST5Gc2tB4MmbGrBZ/W5oER/VYXKufjVixMKfacp9Vmprhm3TXLj3TDFKFcpWA1X+NOZRe7UkoXOCEmEST60Nl71oVmrxAIN+KnyPBt2yB/wSLFEOrNw8abzGNATacyLDbkuDBRBEPFk/ydF3Z6mw022D4+Zy7xz9REVpsvMZ6cR230aXQbnFiYZQGAK8nB0tWEO+JWJN0jVgmensHG5UHpplaPVIyjk2PwTdA5Pd5tG+V9kq0CaSrQKLib3dEljiDPMlGOyCP6XPtG3v8GAZrvVN+Z7Rn1IJ2HDTgE+HyID9KNyNBvkePe26vjqoQOOBevzelwqAbLJrh2ZkOTl3d8wUeUEvUJHaVC7vt9U+mneO/4S0tjLZTsCggPMrRa7iVnDqo5nVBjzbR0tCR5LFbxwS2ERR/YkYY5BOWdtFW49VFFkM56gqetBUjlgB3d/e/M2n8noms42GNiG+eX5NEFP7xX4yFDKeqP84C8ua4qhemSwUq7/37LnechyfhBcWoh2YdsAaP6ubTqUEqaLKlm0crmdSmsrrDMFcIJJp7UWd4m1JIh2cWq/gnUeWCZADNDkQp3176qrB9OeAP0ZOSjp51ssu4Ns41HQ4UyTAcE6w3dNFCJIXlF9IfjmPF4iE/yGOxNo7KOmAeVbMEvk8meY2o7Guqid8NFlMukBD0oHUl9bSAncEW3WfHM/VQOEj1xhGYxwQ64CHevicRGDRYfN2RIVUYl1ZdoMogRBtsm7TbImqHAvT7SkDoT/NajaFr8+vu5TEr+bAFrrM+0I9qdOPKYNGDGglgCeGUJW5njlS2T5f+iXIBVOkjlMwoBfl+bEIucw2FsNs5OG05CbnOGywAj/mMouuTmTFUmf7d4hk3r4L3fpRN93ZHm1wHdwODrUMPV3/Pzu+ejJXw8Pcr0ulzVXpmYpf9WUIkRfNSqEYAQQQrbltTcKcqKUJiTbY14OwSVmnZfEBk1N2h1CcKHoodEyYFoKk8+nyBXw5nxIoniIbexKlJNdAkE5UlBwrCMgEZMga8jrLBCWXsVgJlbGPdJ0zqx/vjIyAh5Hf+WJlFvbGdoVhjxheCoZ0OjpPuqFaCvmwYXSu4YIbQqJSk5kNdHA9vlks+aJzKNmK/iqUjiHaWT6tcRCCcSp95t2rL1ycC+czMpzn10kzj8twKQdJRizOxWugM7Kj1ZXWAIymYs69RiACnUjyAQOVfoTDF0UhlvcRyMsIFm1hwtAQcaPAUIeN8/o9S9+CBb6ltEElepAACCJPOjTAJQ9FMWReiKwjGIk1hXPvY8CW45Bwi4VtlTcb1jT9uOmybtEwKZN0ZjYXgLc6grvknp0+1PanzjZXixgKV0LhXO497aYxYUM6/0fAh77nvfo8ZXbTSMkBFQwEGDLu20i0TgqK+/BzAp31J1oingiRrM9vurAryFx9DrfcJHoCSNsoCAo2vmJeXSlf75/VNejmNDz8gRnEEqu9bYMKHjQu6EmpRo/5+DQInDiU1VQ9dA7gQe5l5mEX3wPgIlXmIgIMZ6SE5KiEAjmaUeA89VJXBQLxZc2uAhlB9KlXRC85PfU081uPxN6Fw7pt4S3wObsg93tcxB4GruQBIz4HoV5C+y8HyXY3ZQhV2DQijSsydm04tvRD+tpoAEgVeiUvayq+RZ45egw7X8JWG7K/qEJiueEBqdfKSbb8lBQK35gIYtrmZPVu7CvHhqQcIjI7BaB3t5FmxMWTHote9zgUZSYwiMjJ5xA5hAuwnwZSjcuK1ieAi0eptGcxs9xq5t6MQg0sVEAMqPdI5FqecUnIQm7dGCjpmgXKztZJs+Di1QffBIMgEsD5lSz3gUYrxfe3Jw20Mn+MuPyqCG/vu5AVsLt/EWkQxWoFbZmwpqH5NvdaGwq9U3TIa5BHedXi+6rePC3TzyoLWk5P7fn2b7Ow3I/HfUE2lB0KATWGY8QOUm2KxwxjmQ9SNoJEP4vUhnrM/Ej/Nu/lwvksjEcoAUzb3BSXdRwMGQfB8eN13KKNKFdCIR1Xvln7s0cTAkt6oiZEDKg7sAgWifH7/uUXa8sh4O615VBSB2hu5dZk1ubunDA0d06Ee69QRWD6x9MqGKAoxudXWqY/Z0nWI5hjjACR0As+v6abbDBPBzAcKjE/e4aKf6O6E/PRoFiQBHiMVGMdGXCwf7InnMKqLHI5IzpX/M+USuOpk2QNSS10FN9TLx4oemU1XgqZTDn4TNR9Dx6R8cTsFLxldXPBX+Hmj5E5GjTDX6igGWOPcSPM+FyXqhkF+2FKGx91PGEdSXEsaHsRJnH4lsAzc1tTgoEMPW5N3ohQYAf/daTw4EVlJOBsVbunQ5r/b/PuQB/wA86Avuk++6zf0JNjRhrNneuoTpT6sQJ965hMhTSIAhcxTRY9gIaNz02+6kIbN+1/AtGTBu8KZ/wiVOyT8N6wnBsAD26pZG6j74fHcmTXljDvlCRSds9k2/OnngcEw73AUN7/LOlaXDEHPNpFoxWQYTP7MKg5CUVMyZR+xHTj2cyQRowElYxu0qwvn9Yq2W3118cK9SOd0Td9KKvF3ucLJRWNxTimMhhDzGTAYDIJ1XkvsofVOv3z3MXlYlf+f7Cy/azRypcMZvfxsINR/F2Eay1IWCUoSd21DmfgHJPFvBJIVfXbk90j0LhOfIKSpDbiZ0sk14LqrsgtgMoDRs5CkCS5DN0KhrhbR6SCPA7MOZQEp6k3tLFenPuQA+7n6oYCgxTMunMh1KSRDH3HaFXsQ4E3QlxUhVSN3H6irLFXgMaIbEnAFRwxbIi7m1V0rwqf4QUTlQvGKokmArZrSrJGDxNoBm6LHffVjEYZQ8sU/XGhF/57Yly0zGTWrqYrQwwirsWLPd1FmMuc92eqmCKVbNbiaW+/W5I9h+Efm/filNWAgJqAARAsz6n5Zb6wqYh2TaR7tD0wjRzT21RB9fLYQwKKi4dB9FU5+Ni4DTLBllx1eB+J7rchYFOMP+DrWs9HKldSsM9kJJVVNYCkr6VgvAJ4jrJZqrMAe1RGRIOFHJ3U2f6Xl/X0mki3dTtaQQHI1D1zinThAl6ijRXqz9Ls2blsHutM/U1JtcCFLggPMr6MgFSHuDc2VVFfHV/2LxthnI7pQH1onqSSrz9QXfItsIEl5kA19QmctMdqvtvGrE2Y9Dspr50ppzgTb4mcUN5+Ol0jZm27Y6KdPdZ925PoYo2L4PjW4fFsYww1qB1LJ89E7EbCjSqmsKEB9d5Nof6ce8w+xrvpXbh271IjFXLiB7V5FKVFYWYrcCC5MFS4+qMJKTZJZZ7FellZMSdCGvgtQxw4ykacQj8uQOmsWN49it0SlI1BVXXStgc4fKim9kTk215PHEjUOG1uo8Hho9b2hilr8YWPuGb8BRDzjNgT9cAKOGQ7vXWj8ySPkeOeZVQmgDYgnhmuJloEYLce2dcTVSJJdAxWkcIJ6ASIA+6euLWSH79bVQJZV6rgGxKvX/0XLFe7DJ6z4l5sw6ma3mtT9e9T9j1W11MN1YeU4tYaTsYyt5TwPDizH0faDQxq8TIzX+VuMYObdX6cjBzpAGNrGlsJgQvKBCfezUbA6piUoUoYRORFe8bFd98MHVshZdbGuuVeOKKgSY+uXeoqAuuf6KTk3rU2OOOERajFtiobrZnyYOmg3mB0vB5ZGWC5lZ9PPOu7h0DnsvDcalidpjD8B6/GPBGAvyl4YnH0OwTP0ZGQpIuuFdPnjwhju5tTMf7ZVVqIY9LkhGHcMdXb4EyRDMfzS/HobemHUiigl0JP49EdemMBAJJaMdjFCnnf7dPa8/CtjmKluBDZKRc7ftakg42d8kgjn4hnbGrzZGkS2lnUILbjXpWHrNWR0+V2LNVhufRKjLc2lNyaIGIMt1I4Kq1D33Gv4v1LsEIM7VYRfq3Yr5UXfzbEDBosSMMkWyIWI0lxm1kHe4W0GftCkoZ91wgYUDmihJ67PCGQnoXBHJT3tQPhS5NMHQTHSEXmAGtaI1EyW4pQmp+YX1WJ6DSsaKwwgdr2LA3YzcICNpYzqZJmkfkcUuwaXi4822Tn3BE7eHK7S1plhPB7q1npdpcUDh2ZmJUTIZiRhVG18DYYXQFoevVn1zZ4VXWPe4N+e0gCUCgwbI3R/bUlJvxeIFbbgDUq/FxAHBzaB9y8JCyN6senUzuyiFwnupjRQSQ3NJDmB72oMtCKxIo/4psjlWXXK5Bws61bUqDBM1egQNYFiCkCFK3hFR3beNhax6BvptmzEoU4N6bfGZdDUDCiDRMUmdO/GqqaNRN2vyvM1ZAoSkjs9d1UdiOuvrpx7Owo4FCXtwBcb68643wBRVzn+yfckZQqIrTiLTAv+Uw+WEpY5lEYma63cVPb1Cn8cjSghU71UVrz0kx7SGcPsN+ERq2g6JRRMO8nhHqoX4AYtrTcIf/84ouTyUMMHWDUSnIZQc+CeVAG9aLUyDkX63iPbYldInkxDxm7Ct20AWVF3a55v0lnFWOFGr2NGDo9oyYVOCvpIxHMkblB1v2OlP97ZJIAWRIGRZwhANKZrMJkEcHu2lC4fLe2RHKpizo4ZWn8ew0a82vWofmpxVGzfNG8i4JNgufj+ui/du4q1l9b+FCNHbkotP6xDZZBruLrx+ia/bg/BZVEMNOl3aSIL0ZtBo8wYkoFw/UrEAQxdWekl/Waw9h3ioND5fEiIwhWfQ/ivII4e6XwsaUGJsxbBEuGnQwmuMmu0jb+VMjOuhFJoHDSAi+t+l0WDCw2ZENFk9rn7QAKBuOaNJd+K7sRWiP1zBwQBngCCKAorqiesAU11f35itK0+Q6KVITq2kvfa6+HGnWp/dWDco+C26Q7FnF2DjWvXDheFrSidxUmlDrS7FepuMR9Yu2JfDtLKUACE215IVFCZBJTxn3fPHAS/nv2Bky6WC3W+NpmuxeyJHHA69lqGTde+k2dmAW7D5aUh54hRp3QuJAwrG5xqRULzNr4Cr05UQvC99jhUonfX25/usMOXXy0Wyp/p+SOrfnhwh55MNXrA8FtUI6EfjGk+M7Q04V0cduht3NVrkfuYl0tfwYUbTPcB3nckYYKoRn2cEIVc+denCmTXJcy1wMtxF2iQlzGTF35Z4ocDDJEEKzyH8EcFN36GFPmYq1W5KKSZLTilkjrteahX+CYEbj5sEthBGvtkWcl91JggwsxGchrauOFEaike+7CO/IcYK19RXbw0AOuNt1iTRCAaSuTXopSYORihHPsTyq7XymGv/+sR65kd4pS2JM408BUns56xwFjZyNc4MFCNRcHvLJf5FL+8MOJBBjNOYKz/rObPy71HZ79XLuAILyv3yPu876H4fsxe8leyC8nOYtdw8NMQtCmEnaRjyb55U9QzUZ060MzAdoQ5iUspWGaGGhUuuBe0vh6Zg1UQWySc6bfnJUOFxOFxkGHNvhp4QOWWwoqgnoKO4zYAnB+z0BmUjOpFCchkWdzLZYiQYEn/kFq+VAv25gSlCBXcnRsU+XPmc/7jV199cGunBj6ekDviE4lQbJx6PY4wJUAw5WDPRvyO54llE+Rv2tKexwb2A5IB+lcFQHdpdVqILrAH3yLexDQOULagKaNKH21SY6UFWboelOk1PPBeP0f8BxAJ4ggO8VYG5QiOAkzEeuFhp2qIDVWgTOQ3uOtWXb2RugX722FpWGKD1ffIZVgoa0MD2nmgtiIhnBlh9i1xeNgvMoJdIb1hPwVOGhplZZ3unEFbeg8kYXyoGA57VsdyPcg2Rcj6YE2Ix9UNEAIxdR8WptuQ9piPZR8xaEf2SsG+Zbh7QPyzDxNyAPBdRQDmrX3wsGd9E7x9JLL0eo1LCKulvqwDVwLMYAd75+KA1azVfZca/FeCncVKZ4pMArWvlK2ZM1FgZr7TMBT6ap/K3KoBCQCgflpN7Yl8QBJUMHyILILOG3OzMC8gf+5n4Os9BpCzoTryQyW95gbQYluw9dVuVuQx+8vB6TMcOHZsSQECAcoRieCy/NDrf7B5nqB8CX0l8qpdN/WY4Hy1f/V+N32V+kIpxl32pN3HL5brU6O9OxJSEu2Kf5V3IxmAVY85wu2XV3yHm2S1tagy/9Kc1dT0O2xuzFwjcMWihnjENkKm6g1x17tc8smpX8MTz6zdFAQch06miHpYOqhALsFQ7mR999IayMeBIKNO/qyjfIg6MwCWk5kvF+NRf0KQP+eJLsEEQv/w4mCe9UUeWwiWAjgaqwfpNDmM0xB+DfK8/xcjdpCcEMKavW5vrvLkUuYjB/K41QtJMGgd1X6o3HVVR68ywgl2JoQZD9T+H1GEkG6cw6THC1y86lvLFdWSW1xNRLyM7oT0Oscuk9TVdDicv2uS4ZO7npTPVPZoJjy5xjC6HmsVQ/mT8fYaCGABixY4mlSA/PDKlsAFt+EOAdOUDbqfewKjJVljUeF0q5XX6wGb7vjhfugFo2ccpZfPfds9dMBw8XFi+hxlScFpbxpNKfsUFoDT3x2UHobwmNe2irOUMYnRP1hCWDEdGf749+PU6e2K0Br6BhT9LJu1Ft+xOsLLF02yvYBjjMvGRq5qiFI85lMz/PZzlnSaJk9f+HhK2+L6Q5oFlDjwOtiBh255Kg4WIzz1L7/ka6RIKSjS/Tu8E/LPMEUJlBu7OoKEO9LgBzCcC0Qb/4WI6WcbZ9+e0vZ9B6OfLLsynTmALsjV3nFsIQgwoRux04GfRDVgiAJW8jYa4ldWzdMMjk/DsetHoOUBq88bvxsDD9utArxWqffrT27ge336Rkaez32lCKGCoE3BvUSj5Tb4HRpiz9e8lLsdEHJ4iEjNgxAw08niH79Sn7FfkYjv4frOz0pZo6W6jsUmk4SAOAujXL9jESahEdoieRC1/+L5QB7Jb5/fmJ0BuEs4F2jOlZp+VYRPQLKxLbj0eq8aaiVf/P2ki7lpD70vxGgApd/eLSXSIOEd1uxoA6w3roabVA+M15TPATn8aCfEBYV25pOpp1+QbsOKAguBDnO9M6YOCdIyPUZIMwb9j9Tq0GgvhP0FQGTBSOqe/ei7hlsGRN+bSYhB0WV60F7eRIJFNT2cedMjdX+zJt9zzNE39sL90R09iMOdHE0NXCn5IZTxGvNrKlyaNbN0aG8Bzsb583crBQ5Bm0XcjhoThUCiN97AAzT5WPaV76YN0fVUM10AnlAtBrbey3AniuOHAx3LLAbHaJP6yjiImCJR8vys1TnRAX0g2J2+B8czu2HQeo+9Kzs+8IGTaNYzSAxOo3Ompjaay3NnMRMVGK2e9FGHZIS2A+gWGtio5mDN+eRdLfynl1P+LxwUpVlwooDKQ4TPMi/bjS6e11hQ5k6M3TNe/X7rLx4pTS2kt5OTieDqGLC+kV+eb2jzMdUFG8RFi2EsSUHiou0of2/Nh3deR7qqH8JhRDBOYB/T64tMNha2WzkCX/xvNlfDh86X44BaffcXyZRjGmNWfCClZBsfMGJHu9M5zE6MAs8gT6M13Z5dltPxnbjRWnhgOI5SS4RKhOd08aTHvCw6n+zgEnhCM3mrDbOHo2weEmgXVgPav6MYvHC5lxCV0oPzlQW5Chtz87MdejUYeXuAeg1ik/2WkGpVhwG5h3pR2HTX3T+4uXsXPLPRJTIzRhieuVYO+Q/itUb5UrWmsCpX8Aw9sMtKArTvy58CiIMPFBL2m4Ib8gU3Ydm/DR2euLeVuXjoodHPfyu09p5JVRtmAfiLDxuQ3Qz4JYIAAcp0B3bszsXOgLHcCS5FpQyw+0diMD0IAaQuOSSltoWnch+B7nmDCs6MS9Y2eEQ8LHhkmP5hJ/ITMarsBwrdZQaAsh5ml5Lfl3mDWjIxxdV/LGjcoUXBSKYXlV2j5YycWOvgk2idj8m5QSgT0MAYAIVcp2s1OG5/+XuO6quny++L+STU1qh5FrgJ16XLc6q1lCw2GQ6Esj5ZF80Yr20VHDrcSCfQg3RDCfZjzq5EJPRgeuqPOlOiKSHo4IoMZ76nhNcP6egBMc3+PWstr9PbNx9h9Co7Ag2PSJwqrxZBwsLm8J0t8B82L8wm2UHCsgXzNUux3YIs1fLNhjPJcg7cEQy4FEVloCscICDNYwea7SmGOXlI9r38aPZOilNl+094Sx7x5jVbj/u+q7w85nd9++7k4/XfhLAdsH+ndUE+sQNm4nUvuIXHC3ADGO+M4QBgNMhUPG/FDHbs2ckBBDz1oLeYg5aAfEZ+D9vVvm+Qcmy++wEStP7fqDe/qENafIyQ+513G4Wgaun2wSlFrk/X3aDwVFh93RvQRC+NKbRU6Fn1nrawJ1fhJehz6O/rIXFSWuKUKVGmZWvhfaDqfUclxZv/sywkeo+rCiDsI9jsKkgyHPW3q/1V7yqKvbQY0qA1T//cbrx8wGjuiYUEjgp0Yxby4c0TlnBnUy9UNLmTQ34pOrxyoU2QqchrHBjHyp3KQP00D2FhcFWjzIId9o8gPHrp6W7fH9DID9AJfK/CckrQI/jONQVdvRo0/XJNm+gK7hGK3kyV0Yxweiz+/mHu9bw38HAjFH3OiMBcg3XV7g/3zsfL1uzM99Mh5/ZBwhnNI6+jVSAgTSsB1MGuno0fOvN4DeiHKJZ35LafC4qSawcIIqiJTOn5Mip7W8LkC2B43zFBlGLhkWzxVGG2CuBhb7E/s0K+jAbQVTmC8o2irMMk6zitKhgfGAze+J6si2UKuBO8rbr2CA5cQtG8qrc/3ES8Kkj5yZKrHMf1UcnYupdWxg7M6Vj7MEXiIiBb+6Pg1cvvg5mxlLsENXAhvNNvllGK3i+H+kShtoWUdV/q6aJz4bcmFpnydOtKYH6L1xMslOah0+gFbLldbIbuB4HQmx2/0Y5zWe6Hn70B1ewo7v4vwQYWHkLkSBW6SCxI8lnl1CBp5aHbvWRVtolVV6f3WgejudPnNJ5vIzhV2oryRW9Z+uZSRb7P5rgncOiH1G6njfMKn/Xmpndj3PBdH9kUN4a7igMqs65e2z30uT6w8xATklDQ0REnp19AfQ9ctnegMIsrS+ZRCoDuCBvd51oGEc+c1hTRENC+bwnUk5A82SNIoaq0RghpTcFAOU2PH+dgchBtTLDhir5OgHLfItwUBkagw0jHSuMwjAOgUtRvqGSxMhh0d6ijHdMJsrjrONnfUuzsnBl/iBTGuS7hxeEzry+2gWf2JTnQysqVWiwPZ0nk3EE8E8ren3WBhPqbO3xQhCU0IUNnvjwLwZHmm7ModAef30nh1gJCTsBDsPHBaXosHUojdaFxILpIXPP74Rkgi/AzILnFF8nQDBbm3sufty+XRf2l2iD0+jKLzno68VdEVKuTGGSI1cT9k+a1NtZiIBAPWqeUWdmYFKTvwdswC47Eoq1xckC4p5hxOFDZFT1clefKo7qPKkzmPGmdAUBY3NGDPtumk0JT99oj1PaTrgWc817nAHT2jIGFyeDr3ZFIxGPeKXxS6FLGjy8bP/9yUTM4grVbcQAG6Ekvl8y3bIVw1rjhnruqSxxzMFuwH8NN07CHk9I3PO6wyNr+vdJjyb+PF+kwLCASFkWvI2WbqLf3vncPx8jKTyLgwKspJ3wA0NsOPkeKGSsuIMFTdtok1W1DVEMoYhTbW1hbvMqKQITtUcIJVRYmSlRNmwtonaDePZOb8rS+Zvmilsk1kIQytDg6Y20j9uv85p8Td1nBZFIKbaSUyg2H3aGLpI5QbWkxYeiuC6O7wqR98Nu+u3qwmEAeT3LFjyQZA5EUFzRiat6tOag0PKGcJJBct1kL/eh1rrgWRs4OMQOBuLT8WCbFysv9Ns0WtOf/DBXT0Ttwbg3qGaOnSTjVy899vqAdJQVCSL+GsPgtDBkGUcqry5y/sv0DNy38g8wk/WdqQXajo1hvuXa8+iOv6LpAiNY9Kzwt71+hMjH8eAezD8qSul1T8Dy0gN5kLSV3AzEKRcjABRS3qEK/9yrg+KBdWupp0Dk5kU55mgO00yPh5e+OHSmywdVl94cttFEfl+zSVFTV4HoLm6mfknm9M680tQ9PFahMkeLjXAEEwAVaAc+TUCCeGaUD7T4yzqKfor2NJrl5+NnoU9P00pvvW84GnM1Qz5Ij2u/xSdJU8vUp3l6W84AD7s43lRrKVn80Nr0XbuYGvi2/JZKQLeXeUsqUUko7Twn8CP4Img65fXJktb5+xsP4KGJX0+wHEj5c2BHSHS3SEC7HtaL1EHtoYRgR+N672L4ivVNEm52qU9fV69XfMZhSDOr0MuMq4ogdD8BBTKLiokKBGtlnZl2fAgswtB0SvKClW53TnZblut9Hb47KzKxEG0H7Ia+NayKKbt1Kf2ggSt7ISuZgAm3txWsIeJSApokQeODdvlxxdeMKs6Jyg21vtp+cHg1wAN/YraJihtAKwl9WY/MBdvdoICorrrODf4Awm7CK63dK8Bui+sMqR0dHywBHv8phu/v07pYNobtnCN91PZQT7rsv9nFNQZiwCR5wbtDfsixr31WG7bm7W8xWDizrW0bn98tPvkspMShAlCQXARk2cU+9jpM+k517mnvdonlj40P+2+DmXGpyL49a0eJfmen8ZcM02EuhUNdfa9FY1kurAuIvSKGBBRBmqSVvMB0WOJtliRGhUDQ5kUJnZf+2Evn2LQfLFWZ1EVCPCGtj3nQI7JcLPtuU/WSrpBP6mCPH7MKXoQ0+HMmBCjlY51vi3LxpDU8c0WGbcVj0x72OHoU359/93HNP/bqc/gC55795ToTKg3S1Z3lGdNZZGm/X3JxnmUDn3Op4GRA9rNic+yyIPoILJiBbvtCIMFHEPRIpS6zMiHGGGZz6KEdK2D6Jjcp0SEGtUkquG0YeXTIedNB0DDNcwX1kVT3Om/NzosZUu+tlbQRkuMvFWauoOUeWbBMneuMGzh4Jo0K60ZvimPv9OFI2HKkUtPkXkWr0lUThgzDG0BIDKUzhBQ8lUTBxwxamqAIXQtDB/mOkmPoB8GDNZio1ZZRQBmt8nXoPVpXp5YvqKsfAtMx8mRgUjBFpem5RYAA8pn7pNHVz998ucL5W+jk4OBiHjo6KU7+PswukNVetQ8LA+b2pMhDd0cCZ+1ouLwnpaIuRlqIsWK5YqULUW73eMRRdU7Mbyocvn1StcpvxttXw2udjR+8N1a1SjTtYZ7eWNn1pydmeXUn39ZtmDMqS+JcHPpWKi30AOt7Psdq7Om1Xl41Lt4YiBsTq+531tTMlLYim9TdM94BMX5LVe2YsEwKpFFM9nK4ZS76xy1zunkGlFOVURD3oJTHCIRijVcXDUOtUshpELJKiOsw6OjpDQeqTVFQR5XzQ5ppmgtTWWtbLcQBSHlXKhrUbFeTpfolZxe7u7u5quaqqqg4VjzFGf/QdnungyLmBc/M2KdSUULvKLK66cDUYm4yXWvo095iI3Tq6SPdSnZMSMlc5qP4eopfYqhunUilXVrpehmwtW8/fs/uDna3sfX+6rMxv489KR8gELH5S8LHe9O0uHc42g74alJo8tlqorbVmMjnL4TL/Pve+0nXVLC9XmMxcwugqLKpGPup+Ql9FeVdU26SH9qXQjUlgcDHGlitm+DnAGbbYWNDiZBvKcoAyIGGrMoYBkMEJWxaMevhiCVuMRGjYyFC0QxdbLJlMWXXFGJysq4q0OCdscK6lMLv5iLepDLWVKr3FaK+YARym5NBcQYMtgoB8rvST7SeacKD4A2XDLqHChQyAgGpm2NBkzaWTeHjyAKiiifOwVeHKjgiFHsbN3evuap7MyGwyLE8uKnCoEmNgpbFUKXIJBeYGD3of7cdKUCkIQyYnxNDDVCYNmjjNAAskmnh1lqEmqNich4M2rI+25xVqWLJdVLODd4/kaUeFT01QP78tSHziaKXIELORT5N+hv4LtWjZ3PWaTA+D7S3UjZWmy5Kbsgid2/du30Purbfrr+e5OUxzpuEtUwjU9xr+8c1pek7w31ufhhrlfm+xH80VNVh1sTUXI0fCqJjbhC6A9pUHCHeRfd72GaahIl4/6KrGbq0rKDtIXJc0mPDp+PeuFzqu4Vnde5CtyCY+6aiIcYuOe911v5I3lPfPRxxjxufaB3d3rxJlhmJdd7cIif366lk0GDmLt1TSJv/bmcU435PE6ZoEMvGbdL0E3+QaSumcc7fgc2+3SagQjYZIA2ccWeskuiqlR7f8QAi13dXtDArZxYIN/FXmOZnzLMj2ExEzQolUemWVTtHFhy7xK6Kc6i/Yf8Xs1OUrk1a9lQ0x+Rk+JZYLK0l4oBpSobhhTDDinsnWzSHwrre4O8dztscFaP/nF8ycEshCoJW2QXSVw2eFB7W6AjuMPqKDH/cUkXcdGBkEtBqSikmY2BNml22rmI0hOYIJTRxXxdT9lSLGzu/u/thBskJaJv8EqS5/CLqBEG0SiJYgSBSR0qGVVjy84hBUO1S0iqJULfjcTyXyV+fD8wEJVAUz+LLpspRnn+Xc7O4ub1slpWz6NQ5zF4y5NzQsL1GqVdx7XBU425NKgvyj2sE5mnCxKyZrlR8nXQVJoZLkGfFYAgE8luj2TDYxl/8IiigcKUlLZ2l3lbZadMQ96+NP/MeSnnbZy5LUW5qLzxJX2dM71jHmAfIDCc9u2x7xLBZH4i6+21LB6sMAgJB8VpPcMPW1yECiWbLM5GmyKSOrIMRpXiGgoO6OXfDBdYXh024U+XFhT+6v+2WILbTmqSSIgMlwLo87uvv656yXkxUpmncWExOzQWQeJQMU81ELUYKgnAjBAUWoHqB8G2ZhiyqOBadFFlQQebx6HCSSV+DfdyHoMu6NLgZmjQt3makiSHaIqFERm+M/W4+c/R2pnyCWcrRGQDvgUCWUqjKpWMHy00FUsJQpLrvUpWzLr6NibRe3PgqKTl2ivj/FjGq5a+MzxFbBnAPM4IbycBF67gTSERWtgZGb1EXhJcxVZY2tOCH8M5PA4KYDZpL9joIo+QxbYu7CXTA0CG08cM+ScmvPnPZc8x7nwU8PvIlH4ZuElbz0y0F5jlDnfqR2VCJxBBd3wmQkfuhvj15b7BXcQPSOdh2u41c4S+jNIPiCYEEeXA4HpSw8USJJkxmw6YWSVcUkh+blhJMTKnyKFyPA3HwKtVpwYQhzgorBETOUMyVsEnNxMQOZWIcZVdNRKppBRqyRm5JiKIKu4Zi2ICGNuhi08G39EhiiabfC2Vc4Zcu2UMh7N9V3zqsVdFJBIPgapALoiUdhGixgc35+aMJWzrK9pM3N55gL6lFHlcqcoZcCs2yUb8nL2u2KF7DeYxATo1mhOdT057Li2+vjhWXRBPMwSTxUSIn4ZYgegmkz9/Xn66NzaS0I36Xe2k/tOoSlIPhdG20o0o1bynZDTeKWsgPkow6zh5xiuivM5Q2LRnCL8uvjuEmhFrNUMcZZpGp7CcyjrQuof5blRhuo7T4NIh3BLrBbCccOB9dulOpJpS1QlYKVv2s4qR5QJ2cIh0hz7BCVy0o8qqYapWQilTglCl1YcnZoQuKV7UHF4rSoRavEK0p0Jb3RVeRiz4QlousiuuIRH+GC1seGc7ei0lfW3a9TzhqU7f05RDfcUgicnMtFzakBx4j7z7KnjrnHAPAByLDo767ZZlF322/+hldCccfiwp15abHMS2s3y4LR17oW7io8NUGzMnZTu9vvvUeHHfC6soNtRvdgwwroGhwQPhwvMMu97dUVS+8xvt5vB7Xsa9Cw0S8wFuCTCQJTtvvjAKJHEc8HLGJU5oBsrrkd7pKae6c44pQo23ppSD/RZX5Q5vWeandXwAJctL0KqLYPpYBuYzJoaq9qf8+wqaGRkZrJjLBMDI6Lb9TnRmekCKLyQgkVTW82IDzDFEH1V3DwAqImU3yk3MD3CTI8YSl+mFjhBZ4NiY02xaSg2QZsdcWVLLzVAH5bmfE3+luWu/JwuIRcTDoYW950P46+nBv9/JyDDZMztdBh82UWu7dUUr5ulXKWstVSoVs2mBN4sB3K6XB4+Xu/zk33TsYJ22KHMvYGHYV6T6eUyoS3iVCFHz2bJjlR3hh2UplyX1hZqlmSPfa7Yqz+eiltUlfq3b8Hn/P1LGsdGPHkVuwzEvYlJNGozt3H99d7TPSxthimcJHC9QxowDMw4r3X44R7z8836nsabxaT6JIY+cnYkrEvjeCHV/zV5BE8MYV4sWaM2MPAaDJa2Xx5allWW06r5pL7yCIwgSXphDiYSm3So8MyhdrD+BWM0EGXSTkEnyMxOCqxy6dUODFS+KBaVxjVXZcRIXK4TF/5hSzL2nj1szdPqocR7tL8ht3MkdF03rluc2G8EHetzeiLZWbfdVtAAxlcLxuu0AK+h8SumbW91aJG7vUHKyvqdu+Q7deq+l3nqqz93eQyCJPGxz50zDGaYlIz7uyJcfZjCB8fu11XRBISQSxX1qWzZnYVwb+yQDX60aSgHu4sRVqYmxUKc8iHVyRFAbYnQVGo2Ck7uKQusdT0Mjm7ef9nZc6ZlvQwmfs0RjL6wesDRw7OShlP2EKWDJ/ULfLV1919100us2gYu763PpLw4+uNIdF9130d03YXi3GHfuawzjlnghIIEwidhe+gwzAYJIDsEClyBEkSHz9OK9OEqeqgMzP75dC5WzfkPjtrNarE6v6epwk1KDB/evwsxDF8557TIDZLpdPpWRa7h6cT6l8iCkY7pd7Urhw2ZVtxKyk9IZREjcodlyF/hLy78L3ffPjHaKl7t7R2zeuW4G0sGK7cIbqZdivxhvUmfYtuu95mwQ1a27s2FzeXW2Mbl7Z9GSJDurwt5vsVZjUcFwvSJebCTv+CMmlTdkFJoFQqlWrkm0qYnOnC10yXtWa66MOZLtWLTQo1JewK6wLzOl3moxoF85y/xMuCmamEyS4zfgnOnMyvbFUGwUlc1783BCJ4caSEF084MaRhoRCGJHwhClV4sYUxCnBRxQlhBcmr0GKLa9K94EUZHDv1yvXCh0Ho3NUMV47UAAYWstDyhUoErOQquNBcbLGDIFo6EhhaXBZYvCuooF4gOdgQOqjOW10vu6QGnzpeLbwHaMbKoKUN7VqUoQ2eBiu0OFcnO5tyKVECKok70WBzo/Km2qr4ejmozilZK5rcg+5GBzWtZfc8tPPgnHs3+zoPbt15cMd6wd1luPFCCF/f23AxxJndu8/B6X85ODc2qbm82s12NUup2TvHM7eyII0RbvaS7nKouXGzVjQVk0ENuKAsCLHX7u+wIIODg4xCFl7I7ZJDAcsaaMGJKoObV8om9dkNHBzYOTk6rguMK14ZEJfm44cPB6tYKRCQPtGHYfDy9Cy54dPESdbu6UNV0vBpQq7vIdxqebhYrpopK1CTtmd/oJPJKgNLshXYUIUxRRiksAIOvODFpYYjmkkfTXJJ4k6BGdpg7nY5j1uO1gZJSVuWh0sU20D9Qsh3Q75z72beveHkDedUwh4mkAwz2zgN71AoaeeY9fr6o1Z0SC1L9qALYDjNWTwzayhmKDoH1/ndj5ZVVrqSq/mTVdVlvYXcfmz3/6ZbdI/e3qu6rZnG39Ad+7elSTHMBqYitBRCuGEqIbSuWNkslqV/7BmTS7Y08Qs6UmfZfi9d6uZwXbc/aXIp3+l0gvKJaf0sRQuWoiVxMGFUWu7BkpZiZs4OGK/Lcq/0YCnbHNWhHi1lqCiidGOmKZNq5BXmUKvFvixpiAsPF6g4JyVWWZlR3RhDk1THqHqoUeEUzZekfQezueck/Nkb+0VLCTuWXY1aqZqkSeuzquRFYY7UkpmZefFVsO+99957zs2ZbAptlRbrCVFEAQMJNrA2zYL1vZln8b3lt/Ef/Bch1Cju7Rdgh211gwRZEYzgF9NyCtIfgg3yngepdhu+fw/he1HXfcadcafHjWtpGuW9c99qq7YNI0qWMfhzVR7H/HPe1RgKsAMP75x7dM43QplValVcSHctVpFf5AJIbY4AUj9UOViQQ4XmSXqOzdqi0xjEVuGEHLrYgo6AhJ79AtGyERo6DYLr3l3YywK2hpH+HGpz6MJFF5V8rN+dvHoL8318UIsRwrcedA+dU/mUrLt1bt8795x7bqXrwWLMILSZmIrSJDmqrsqV/ru8u0MAcU7jHoy/wFiwelo1jHXE38Wd0lmuq3IJRZYq7dyQmbqqnZ0ibnSpqhYhgNJQl/SV6vRybpkiL3Gussm0LIeFLbw4ctq1ObdPxh2nWXzHpEeLPWaWyiimvwV1Zz4WBPaXSaJgXIyNRRohJK0v8CXGQTF5NUt8PJUzsZNEUjBJ6UjJua2yWde25MW0+ODGaPWl2CIRWTnSKnggxg6GMAUaxJDdBRMnICELLrh65d7rm+qYlxKVk3zShWIqMKyWEQFD1YMyIXJBVYJKB1NXjarXG2z40058kzu4LhtNpenfzpg6OThejlucbR3G0ehCuydM58OMq/me4C67c2gDX6scp8oAMK5NL3AVdmPPnNQS+Z3dttISRIvwHOHsL51FpyAMpOjgLeKI7k91N4lvWUoc6zg2jebQwIv6UIFLfYjAqg889GkR2oO6DxfXbwuBLo0mY4jty7sriLmX7/yDdinf9UzRoAYIY1MRuuaete5BstMyZLTKbiy77lhwyWLBtVbTfrhNBHdI5RKb7tASbbe3d2NRMG9td4QMYRXi/rrbjrfvVA2hAmElywJs8cIWQ3Xs08dTz8R2uMhGrLS9QPhJnKJ680q5joHSEBtP5bK7W+dWCWem1+XoQUSFc3KpBKG2/bRSXdlxWzqNrsr6CqFCaGWxlMXSW90dO3Z7jN5tlSw1aRA+B+UOku/hh1GB1o1wd+tJ2CapXZcl5W/+Q6uF7d2dwGZPrVW3mG+7jLuMjS47ZJI8my7+2w2VJRyjDVUPKkWNKk1D5YM+Loyi6NGQCqGxlyFDCO2ZSe0PFChEqHIsEVIz2/NTBNRdyZDRVNsnWOZS4fy9QrtTaBjCv2TIqHEZMxnGlEZTNatLpiI7ltuBd9icc+9m3lW28oIZr43R/Q0GF1sWm1uuWuXci7Yvc+7ubNy15QhJky6eXZ/9QSLIE3SH996ztsvhew57eYNSVYIhr0uT0ohVooc3xCJHkFT/Oxby7y6/193d3d1dfrea8qvjXQh1mYo5U2GPbUuX8mVKMnfvvwgmkZ1uyBlnz3nzaqUX6FIp7MKjRD6LpZO2612bJmQBQ3CSCSzN+QI9J/vzBImfOZMbtEE71jphh3aKvMwZlEMUFEWKK2W774KCVkijrNAO7WgOms3JyTHEPNEIlc6OHj5+ANn9RcLc591l/60UyGb91YMjwDXcPSsstWqF26XbxqiEVqFvxMjjj+7u8ZW0ykxVLcuy+r0XIYSw+/pujVoSQ1yvLvuNJ3C5hqkTgRnG7yk/xY/Dr8PMSTPTI1OmRqVMi5h5oVAglEnO0U9IRKULWqYUoHhcOXFydLroVH+hyxB5U4JZ/wH88xVuPX7sIJmfs4Nnl9BdwWfep7ELFF2MqGrUoUiqZjrdLG1XW10FfoKZWYi2mirE0amEGNFaW8C6KlJsUr0DfiBUgQfU6DZEyW4HXPXPOmQXJFi9/koawo4kzJdO8sX3eMpKUs6Tu/UsZMhVivx24UaZb/LjTiT2RTLzmbj0bP2enmWslgQcrPDP+c+UhI3pnc2b5su3qXnr576RJJ7pa94n4bZEmZefhKWtwB1NjYwIpzaZI7pN42FkZCuowdMz4wXj/2pjXjEU7B/BYmJ4fGRsQElSNhk0skZdH2SDGCnicGv2h7j23bMvwlSMPoQMl1kSyjUCDgGNzPw7GTyzUQ1zZ7IjW1zPpgXuo6GlJOCkVmcBmuNFBgyDzUgSv6mAZoNvtfvdXb9/b9PpYf3YYc5yWdh3fBvKt+pU4hiZRdrcrpSl0vXtMCi8+yUjb8cPK8vAM2H6XGWZCCVZ4RyhDsJ4VKe4l+2gVtpNIV6xZ7tofNgUU1O/6j4//d3PW7go7Hc9OwsWPEQ9T/BWjkk3OyZ4IAN63nX05Lx+rlUD1N3f1fS9Q2ylqxMz93fWskUgQ8Z+32AuUGYWwsgVa1GRVheFOWGUKeoc9phjc3uad829ewsrXd2yr5V/SYmY5b/19l6VLFZofUbWeymeFmX+iMzLvAWTxKo5YkaT0aqwJbYSlNNefu61I/OXDA2oSOslo+l1xe+Y2Dv0+hv2EB1ZUZ4rRli2pGYWrcj6oM7WCK/i4YIZbUeNEmhBq0gPIr1jZUIqIv1PuyzNaR+I2murJaaE6W9lSWz0LGF3oxp3vGmRFkmbWzNoYbQZaa+RaxZ9XHEXXcgqppTmkeSIRlQFLhyxaNBulidB9PsAQvNMZYaWmjYaztdoOjyTRmswzP8eOTqPM1OrQ655q1tXK/FakvomcmRmzGQ1ZBRwk0VRX+zOUZ1btml5uERXxYoWcQ837CVLtg26da/nMfmhyvVaiaK6pgow6bnHPVoL3qAcilawdOGdOjp2tUAkDRZxkpLVK9b03ws+y39S1eKV281bhHja+kWbhTeuBlyaSpwM8vay7nW+Tj5eCTWeNo832P+5L6vAnXQOyPJWRrvTY4O8D9tE69StEPX1NY1jm+6v5WSLf+kLW6flyb9R1btVq/atfbgdA/3/6Ha3dinmG5QXsRpNN1mSOd+GjdK7HUCYNXTE7LUMduYasgHIVru+keVLUayheRnPGMTymsYJhme8vMxGPqYRIWFetFOG5bxXHK+fcV5/AARctPEHup8hEA9493OtNAClIXuDIRKwqdZHcCILV9g6C8JhEAMwurBB+LTWKmCBd8UHx3C7X+mtCOOZd5n3wXB92MhupimI1McaNGbYMI2MVFbETY6OHe6XTElaYcoGnVt+qDR2CqEKrepHVVXDzl9NcUJkoxLfwFkN0iPGQIlcYgUIriuLQbDixiEACSEH4xijjNdfLwT5Ml5SaKFW7fs2AXyoLWs6IKTy5CcMrDBhRQU3NIGCPnzsnj/rZVYjLUgQOEG3lSmdc851FjZE7GXJy6p0XxWHzrtTxWFEpQKJyrYJkmqcJuoFyqCgTAyEiVB79GaVro9ankUkToDIkBFYX2PryfMtnSVl6aKRAf0HXPM39aZpPx+LHFxZ2TyYTETkLbPf0mRNVnr32C/E9e+96UcFbt6b3utMc26+lmVvZfPJUhjynUnq5ECcT2Gm5+D10uq+Yrvt33YOZyoswmTwX2DiVkcdk7h+iS+8Pxt8gRsMPL1jF5ZF+CdIc/qTwtS/VO6afDI+iMo1GwAPgMxqIZYHfaNA/pU6XRiN0+mKs1/G8xcVaNfM8v5Ny7IwKfOG9TAb3/X1cmnPo1OUNjF3H6O7+0f/64rR/ZSZ06IUAnP58id5esuSnnnEHrUQ+zb9Z/Lnk3Fm7ahTps6lTBaT1YgRxk7NZFCUOpuzMpleVpgHanyNjTUyxXoIWwGW8DyNGhmN9m4P0Pgh1PjmLUSYF8tU6iSshKZrbCHCCNX949VtQ5frK0d1sZ4F9/GiwdSaInGSTJg4jARy+VVm2NQEFdnx+QFCwtPzN6kfGyc9THyaxCEqRFtMGaJCVOJnbbFFSsasQdkAwE0AZMTExGjL7ziWDBlWjTVE0wQpNU0YsjLFLZUTFSpCSIoA0RqYwtHRGT9segC951bGOx2clCOq1Aemc5zBcVE9xUc5pK2qp0HDiTHj0qihW5glnp5KxmlxWlzR0tAsb+/jMz1QEOfgQOmS6tM/4/xa5F/wf5/O6LYK0wCi0YQgZPkSfYwo6RtWg9ld8t2cliUt00uUtGLpnV2LKAyH4+e36u58KWc0sErSknebmjej+0v3damtxZu6KzuFb9W8F3o0NjNqLOuy/rKY5i2QGjkfTNibFtYB0mYxgQIUN3c8jTSzRpiR+VacW3/F0kPInMmAibGymLL4I1s4qCpsbVXAh3oTbkRYInaEuVRMDwmIHTUxxfH1W2f+dS1iTcLexIQauTa5wLiyZrNffDFNW5SEaWInL6YstUyDAWEKFp6l4kexmPgxDKucFEfsSOIk/9gfG13Ss0N7dpBsjKs/mE8Nyxk2LuqmU/M6QlKYn7+D5NQ8SyRaAwtohvYj2tjY2MhQId6P7ngVun9aEp39HSD7Y/ND6DjTNcrTIzQF0k4QENBwjDEyEMdqZBrUV7Ab7A8HTFJaSDiH/1364+TINoCnp0hFkx3BYR0ctdqga0AwkLgyOgx7Yt6kkJBy8OEfhK7rh8W4rGTm9wAsR556x1K/skmMFdstOGpaMVYMm4zGhmszamhqfEaN82f37O/YaUzYGkUkv5NpNoy2FNnIKi2bWfafEanPCvEQcxJBtI4OHR1TgqJIoSJmWSu+6y35wS9mvijJBAEyY4WASzW8w5+j04MDWOBAi0whEfk5H0f8cC9c6g54kcpsTKdJPqkVnrkVMzkazZElSrYmNDQ0NTQvBBqbr7HhGptMyKshRJzm+P0V2QdCAGR8oY2G0BQaRFYKkCA70f3y7+47fVI9J4NlWqeYojSt+aalMzIu5I5SzgzL+1wkQ9uZgaVL2k5GW6ICKeIDiA9VXuXh9Zx/zSU5o36MhHSqnuOipFP9gDFK7tzf3d3dTSbnHAbltIz/xoY7984555zl3+6u63J31+XcOVcquWMyzrmXSu6lkrt8DHMM8yx7U/pPOX9qREiJ+SVzycRgORBq/v9XDAwMzOXcjQ1XciVNd4CUvb87oUwoExQ2oU5uS0dYMHfvUdEe9y9JnJtzxxEiTkaMTArm7bwOHchvQwPAjQ47EqwKM8gRRWgPqWmT3ta6Kb1zL4MfLVcqJXETi4E5Z+Kp+mnM3tN4W1ST6a0Zkyl7p+vh6fSw5qQR4X5GgxaXYIb6Ekqj0qQ6a2jJvJXBmEwGRjRvUprasH95+ZdMbWjPI8s4i+4IDY9M/r/qYHqSt3YKsRtM/xtxEybjDQo71zAmhyIA0YMLKSo0RQoF0h9+CYJpJEUqeFHxUSY9PlA7tArSDarWwPskPJpYHgyoDLAOyNExyZKFxRhhXnq7JHxX4k7TTTkua/cG9j/zd4zC+guTX8KKIC84Bd4oYxyA7OFWlZ77N7wNVBpTuZGvhv6c27YBT+7YBlgRYW8+wGhZDy+ZgwMJ+MMPP1wTCtSsiNfVLacA37J4wCFsUjZwASiA7YhvlVoNr/hSgGDF2UcXwlVckuiSbKs4BMn2AStebIj+IQQCO0g4iUR/wCHsCqxaQYfN7Zyk2ToCM8dsM5sQXgJs+14IwBqUh7J4KOk5UOmfvwSSn30aj+++uwIGUMj1l6jUHHiobFio+RcienImwcmBipe17hewBuJgztZklyhokX5PVWnzg+C0KJB2y0pdm1RVVfAVtcOHRn6cqNP0PPdNvTi7KThj+xSgxuCPq5N37u8200x/4P47RIocQZJEHe6/uE6dqqqQu1sP3Vnucpe7LnXqXvJRyjBNpUg/9YOegySvY5aZskF/d3d7EKAG8PMgCPxuWXPO33zkCSxsYILQeRLed/ve8BXZlvBNgdbDAx2KHPADGy7hJepQhzGW9DThgCVMuKAOY2jil/TANMEDTDkcJcwrFJ/zJVJ0E5OHFEaY6QCXy1SBqsoIVHqFuEFZskSL5fFoDs7/p2ZVKZScS3Mf1+vA7/Heh/sf/kD6d7iCc6ZSz8Q/Dk5rTLwXxKrHCPoczZ+epBQQzwf14PgwwYNH9Xk4YaQLo1SqatkbRxiUuz8MlbpuF/7e9Zxr7u7+15tCjDUSDH7WuMvb/LtcBGHEK+VVI3GJdrQBnFjix8yxACRYdKEiSAsbq5ESOIzGoF9DgQM2KCxomF0Kd3Kqf7W9ck03JV+/vuplgzMI1rp1lwa769N8eeHjiFvbe6tl7V8L7gp5EoGw8qRzWTl9WTpFetRIwdio4X4fRzA/lK20TIdQwwHCyi+zrLfmSnA3Icps1U97wSidTTe2XEGRKqZSYvqkfrIUQSJF5cVWHRVJTZzXydHnZ36oMAJwrSPs/mXKotkDwndtSAQi4M8xRELbds1HqxCVpnB0nFpf6G+oNZi/xRFuqC6Z/VI8IuSx5N/mcIBOidyTydZuFibcU+2S3X6lEjcPh3JJOvDwkNp1KVFJDpPX17eKvZUTLveKplY27hHxCJlEXlHjstGByha5f+DzMA8XxIc+jvjRAWagLWYpyEPd36gclvFQeYajTmFDJPXhEU3GVPlHFePvIaz7L1BoE5xroTr07tc5S1YINe4TwWQefgG20jlhJvwe1hjhsCS2wkL2NH1m6UycifcwBnRJ5iGRx7i+h7jkbPksVVoC/FBfD/e8mj/hH/J8yTvCcRbPY2IzSWUqCxGi5Hl5dTzUnInLOc2tpCQjIyxYiBzRUFOxgvK+zzIPN9kkKBwVpE1ylvzjTr6YDruHMwiZQCi4MCPsIcKCxcjIJT0YO0ppiwP1rve4Qn+iSo/PD9DTN6SxvYnztUFbNIdo1jxovWZ7YW3590jiMFPZLMpEKSGIxC7rggLTCfUsOMHw8BCL4JRNVAYdFWa/HFiKYRaRwjPks1aisBYZBkVFVqwMDbmUUhumOyJnVD0aOCxITwZVD1Gj853sGAabVqeIBH1otFidEuz2C8jx3gQ8Nj+Ty3q3e21QMoxmdiIKQB20Ue1QXe4Xvsltpt39ttvb+61eIS7HqsUZMwp2lXefS6Vdfs/dPRFqhiyIqIp2bOXY7Tp+daiUn9vlvo2oFE7brCUAAIIOY1MAGBKJBaPBWCiUpnkoix+UIgwL4StliZ4EQYUQMQaADAAACAAAAAAAAI6ibcZsz6OBZKQBArHrjZcGzG2QvEIPjalpyAptP5qMne1d7YIyAWiRA8U7+RrTGiKtVNlQVF7XRO3fVf0J6Sk+K1v5r0RjYiNu/IbqMsPQfdrguMlKUOjXBMFKic13OKF5s6Za7pZa3KetwwpD80Xw4FdFTvi4EFu3PoEOI/S9qgpFznST5/k4ppaJ1VkLKEF9rkBgrOirptDjqPDqI0Hezo3lJsI+GoFMKqJU6+j1a0gDT8LgfanCmmysfM3arTwgDH7EjHbpkA5DjSVORLK2WR0jRZskSUp2+1JmG62KwWOz62CsEyLZOE2HVJkQACmXwwj84GXPeYprGII+tPyQSeFNanoofSNRFo//ZfyTBlSWx9cAjGwc4QVgFAYDYTGJrNby4fvi9ogEBSy/ebJ04bxvhXyMTdWuAAxGBpzHpMdvHAkFyowFKrYQX7EN1XSu8LYriz8v0cM2VMxx6kE2i1UaOMvPWZuySiZZ7IEPb8XfnZqA31lSHmghXs8HjzCCRMPujNYWFlJIGqINv195tviLIsEnGu4Xucg/U5nh6U/evfw8hiqEps6zTpXsv34gAyFS8zUxFM3Okere/TeAZjy16y8ORQLsriEuU9/4Qkn3rDIljk+dWqO9FoBWPfQX0HMPAADCDOvEXRCRx4jlQu3YKJxiHPMTybTwpE730/cCAiawoAiJ4WuuJHfr6aa9sTV9f80bmIeaaQhPoTJs9LxdytD2z2pDtY4gOeZhgh5U9FAvVCffFQ5paZzhrn3vPDFoMFsPAuMpjhzBtC3PToHNqwpg4TxaPknqHW1ZtjY76e5hI7Qp6d2iAlEm5pIpWmTBR6EIVUAbEYc7OYVZBUPHOxW7xbmBd5fpPhapVqHTo94501iQqBdAoASqGDMQwMrXtRZ7bW75wVtsEtY8wSGFKeeJozjs9WK+O/PcBdAQeE86oHHVuuCQ/JDFZqea1FOMu9wW0qIAARtYQd10mIFfZtbzoIKZZZY8iAOoblC5vSTxF3ugOqyua6y8VogADwXl1cKCP9faRX96yvgAajTlHB9wwJLzRywvMyv0HB1ysDBimTIM6rIYnQCopkfi2hIVqMMl/MHZ3H/MHV46RGiTNW0i1GweptBLd0eGCz/Y4CbUV+l7csxyjU7zsRrb8tiy6ujpRbFwJlzCE6PZUrGYuYkxhw8Kynu74nSH+Rd5FGPUWQliwOT0qFItVWpRsL6/PgTTIZH7UgrxGGU28tdO0pRl7VQa/kFOe9YykA0GiOMiJ1ivNIIWIbY9WCTWBfLDXq6bg2JJH2xbUBD4paKcHADLxzXCIDW57fkrU0diBzpX90Ghjx0ef9shoaxxt7Z3LPo35ZkgpZp+oE16geYixjAXfEhFJo4wOWn/c945JNa1VnX7Md0ED+S3alF1GWFOKzSMyECzRtdvNtq+k6ZisnfhEh8OzoA5o16W4ZDKUaAanDT2637LYQPCpyiufRmchKIhFJ89Xu7HzVmcGuXlAJ/Zgor2w8vMZYHlZclR+iBfnOBAi6LmCPiM+VEE/keRbcTTYZzZeBBaOe7dww1aGe3iKGf4sL5pjfEMpGCztLGyyg/0spM8G8GgVOost5qgelGF1YeYV67SRqNa1nm2iSvXfYDsG2B8csarzEES+N5zDlU7QgMpdo1MiPpdc4KTNKvUU51dfN50hFfp7Qa0zO2rDHut8QtUafEILz3BMXx3BxhxmJdYT3ngyTAufthgJXv4qTyhO7q14beDOzVePXA2zBz+iHB9i1W/oXSgKg7ouBZmyABTqoo0QED93jQnIuesOhyIk7nI8xEnVx8XFNlFTp+Z52kP6d4JFCGp9gtpHBnNbQplKEzmT7kFPPepRPgRlm+Xp9imwKvWtYJ/XnGqlsYsb6E8eDv1IGQ8hlCY653htsEz8lo08S4w5JP/SiPaE2T38FHVI7mIA/ZsuseLU3spvPlppeTPuGf8AnZ0d6xsvlX66PTrjUx6QpHwMe/rId8YJ//pK8cSfaVGfPoA0oGj4lj3SwWhqLHe3dM5SgdQ6hN7sdkeM+60UOrbp7OGb6Yo72R1Hnv0b/T6XcNVQpE8hWdVrM160hsMLCtsLoM6WUCs6jxU0WReBRrRWzowTP8kKU29tijv2yPoSk4VU9YgCegB1YxFfgQQXDI5OEvZL+3/iCzp4g6QHJHvo9+U6wnxhLM3JOcSAfZYNAM66TrFAsQQ7hlMk9woQMcKVjwJKmRld8d7zNQ1v6wcqT9yh+HEzJ9GsZY06q68K9dpjSQQr74twILfDt2LPbjiavJ/sQxkMj3k0rHhwBjtoIUhGDGBfTjPWhwJoeCjtkgVgMIh7/LeMmlsoPIyu6imFpv8N3EUcnYu2poaJ5Jx6Jzd87P7AlrLv73V96NZDBMEZD4AvJhPLc8XmIEyaDdRpyOTysIKNxbYoN3TocVRX07gtuYGt26AxYIHfGCKlu2P7j7GpEr0eSuWAEdhYjfv/HDyhkMR6e5TDH0/u4/DxSsF5kBmI0S1P5inkyat3SZKaWKaO8W8EGrINMR9uZHCMRTrFFvAkNgGY8ekyEiuR5ARNPcnrSpyX7hmWLr+zAzNBP8it8M4BVTFf/KNNXQhPthLK4sBvbhryl0UidhNxFyXVeP64wHlkw7AgZ+K8LUbTcUnYSFgVbhi3X0/W2401fDBbIICUzxvFX0qwiXff4eSo6TDXOCDyI6gPFFvaVhDJ6sm9H5vHT48ebLjQgVrTwQ3OpZoyGZhUhOWLk9uXqrq9iZHvtRrOBTAf2yyb/XN+4Q8OKIdOIHBFFKzePBgCZ/eym2/aqSVo66rHTOFEIQn2Qc6sSWmAPcQFuBrwsG158w8D6t9swQtzl54otZ24Lps7FiwGS8obLFZq4wy8/UUASzPSv9qZw59lr+MZM0MRTLCst1ljwxT1V5TcNJvuL6kfg6YvPc+2fbqVylEg7cmtZpCeoTsGnjQtiW7fd81H8l9/evKkwY2UUargvaCDjtQf0eFw63KsaJpu2dgiuCgVbjoMuNSjLkws8Iw+FFWsMkOB4W+HZGd0Au56XepowLPZ5IXGvplxExKj0+7jffLWucNMwG887eU5cy2ZaQrowQEPLlOQIlI3wZCqzrFkbapcJEkoQPZxi6mSUS21KZWz0UnAkSNoCpukVFjCA797hF30TZAQUpTgcBJ7j2L7ohEIsjQA0YH4vQkIS1Ox+LIHCjiq8cxwsRSau8W/HpoFX5Pt7xM3KVkcgq5LPrqRQmYDNf0exSQ4t6JAodblqd1JM2U2Pfzx1yVjLxvxt4tINc8Lra4PBzILvmWh/OCZbHgx0IxWADcbi56c/ySuxC7xpUFVtTwMgMuNfwcIgWhDnEUFfiOWM/f4qICkcPMi+6DcnhKhc7dfeYIC9pbM48+3eOJogBwwdM8Qgw0fEEa0Jvfpq5VFGdfhgu2pEwp9H2nA1v8pxrFGzCftCLIUJiM931Q9sjN2QE/y3PLc/EgBqVs+GJO8kSNLSgVEWiCXvH/qwJqCI4AozxPlC4ND+kBAQfMtZdR6icXbK62ET1aKTs6uh6XVVUSCqIu8/lKTN5QSKko77kRBQKWefArDpLGQWaQOEKu/YkpF7wJeVCRBlfGXUaAaDGIDYhgDUJh2r3wHl5x4pRo0Z1W4Fg3hTpzI1j8wSAXsTEWL7DBWzUGIzwBFe7L8ArVNNJSaCxwADcWgdDsoCm4F8CgYNY9GD2lRAso2+LLCRRz9oiSm4crcpHY84YCnzKbzetwtAW3D7vxYfOZKoYPqQ08G1ieJ3ci5/l16qURXlufIDS90PSFnxXUUbIzns3AkG8Fbaz7Q7bp6YfT0mfMC8k23uDW7Z5FiJdjiiY6o/emoj7yrcs8cNsdQgSAHSMajJmIAv0WVEnNIpuVBXxuLKWq3KXzY2VF/rAMmFahwRvc2Zb/vti5llI9a9RnTn6A5dkYX2/ajqY36ahvLK+C/uWWEmAQPUpWbIsoDXY8L+SPpnO7xwxVcKF3wzyz2AxvyDAcIF654/6a53I6/+WnHmjF+9ewBwe2m0p5uYM+6d5AwDvBD0dxn5I4r5nkFtYh8IRv8CQC2gEjto4+QtEGNTsrn2pVHGtGv9wZ7tn5dxl4FAaGL2Le0VIe1mymtz/FrhEUZGJX9uGo5mEMOVXHQBNlt5geB3eKhXIa8FDcKivDReiUQ5645eri0EoUINpCUALkNFXRXrjevNKhTDfYM3MkgiUXNQ6hZ2pFnIVa8ZB2sjU9cSuGH+EMozVkzDygos+U76Ezu4pqJgWs+EaCnnU1fAGXqTO84bOzQvTn6ldMN56xwtTUiYL7k49av9OVFoxJfDft4HUK/3I5xzafBkxpbdFG+oWKP1iwcL37TENnbUvhN/jFFAuoQJsS34xfzLUaZsVgkRAlUx6e5zFhrfxDW9NzntqSK2TG/bWr6e2DmfE8GyIkAMybuosGwCJGx6/ClKdO4SCukD6UL46jdGDnPCxkK+6Se3o6nO8y5GR8MhmDIkU3wywSzXICScXufNZZjXrjESsNc/rEdS6Fw33J9tYqOkbuDcg7GNx8bwUNkCLwOxLgo6a5GbA0X26OgNUjeamo5UeP4ed4lsAL2HsEYeZwPu3J/Ms32TzlSnUPA8dEjy1iGDO/GGwwyyd6mgGKl4KdTA5o72l4BSUqVac+upUsi73TzaXtCUG+CxP/aJ2cPVZoWsvnDbUL1Oa5nXPuIN/7csl1JyVGCLfc3uvMkzDBiM60SBopYZDJ6xdYEVZH70jHROV6w1WB8ZmwtP2P/iSF23fY//UEt2Fg2PEme8xY/EAAVncb0/21bu21LqJgeJzWy+1rulG9X4J5J5inSmtauKy6CAZISHl/C1UbvwLdOmds3sf4UWaWXAqZCuZNMmePKojPQgoPVPi/zvqJcsmQSFsZpO/2CsBDW8lJWQ37SsX77E3FQNRTjS57Wsod+BoqMvcRAfEV2az3uAQQfsFE9DgRc7w5eB9wMXRsbU6AxOHo3IekBVML5cbMHnOw6rvfkxpC+3xGYVxziLrUaK09avlmzFFJZFmx3XNL6xWZZ/THMbyYR0QfY7secOPdqccVFYRQ0zAhi0SEEUYxm3cxLGlab9ZhkstDmFnr0WjtPr78yUx5berC2sUXAclxm31GzOZARdVVa77By1LvD0Tfp/CfnTYP+LvSDLiNiZpobsommikzhgY70oTnLcQ9c6GKZi2HqpWBjxZ6n2meUu0vfmiiI/MZ3xs+oiWOUjFKnE0x5mImcQPOUXV9NOPlP9VvFn/BgShl5iUaraZ4oJshoOh2QF9+RTpL5aQAGakM+b8OcNzrKvuGZtK8vWOcSRkN4ko/87wc0WIIK2AEpdbdH58R4vk3J08SQtQo0S2/FGeLldqbwQbhhtRbazzkeaMpxPQPmMIU/3c30xzojhbB407LeNa7AZv3tV1fpB+5RLIMDtBaukI9XmeHsWywQzki54+wniz6Ic+HRbGmh/UdeX3ylxnGvYfEeYhEJcTwhgck+sCDcf27CsdsAAoH374DegB4BH4sI/R+SLHYRRz+QXf9ZgFnIBFdGzAThVKh9rsWEQaUByPCM1Y6pZLprjpBjuyfZ9hj67ltu+GQ1k1NlXQg2egbYMJXTwBVjDw2Yk9G4OLa7zap0NQ4vjNZz7YAwdMVF0vB5kfGU1snD0PVwBIoF98VJRwu4UbSRxXyqrizZoZ0IAtaCmSFnMtxvfYYwMQSn9PLR5nYEiTDJqN71fzWUSAoyIIwoxj8TK7x5ks+7h0xFJZQsMgYiWEPB/oueFQVhFCpQAR1H2LcSNJCaGGAN6/M2j0ljShV9cLLrvwIyPPWDDkO6nKQ/u0tMYdhUrjgf9sJm2iH1UxqNfLWszd0hc4lOk3YOFWPeUK3zaCtiYsWs8zzjy5EHHFWBaJo9PgZUUhgfY5146Il4+yxtXKLAMWM85nSIYymN7RvK5oS3E83U0MQ4QMXeRvSICrnwEDF97VLQrmAerlZCrKl5ouL4XWi/1QaCcRWHAMMnECNfDLAF/SiYw51K7roJUDgP1O39I7iv2Q2rzeUx22vxEhtCBc7AqHHkgmNZUDrohYb050JotrEEMOFK2QYfoQ0XDEFz+78EwW6L6Mo7hqTxlj/GnUFKSFfzWWTyFgb+e5Kw3JOIU+cgI7yeX389iQpcUozrMXQ5Ys+nSzC3KznYy1oof7zZkyGczHHqE75B1uD6U6v1hwZOqo1zbgcbI2UlsDrvsEmnaQlKi3TMng1SD9fcF2SAT/qksYG45mvJ2pWdi+TJszRGRnYx6UOPBBbdmF3CyTOGeEPAroUKebFGd9aaKsUc3DyM3D9gRuueCVEbhP9lDGE+ACputvcIUxpC5yoLGShvMA+aXeivJPCj+lU/nTDU2sDAouXo0y7SVLBK5L2Bxyf/XKrxvtbAgNjPzoLQDTFPQC4031Cxr/tPpZNcxUu5g4a7c9+Ucq2C52QcrqAOpjbukxzWVxYDhNbhE/nreIrTGsPg8Lz4FsxqVlCrbidx75j0A1RxWoe5hUjAVoYGHrM8faGoOllFwZVLOhZwMuK4XrBlwDFjwJ1TDEZ9RKZzEd7wb52eLhkqzOqHpDJNExGfVWukqBHehVgSzd18q1hg7kfQ9CjXzgWN575V0TY3J1tXM6vd0ynijTdtaZN0U92jzVJyFq09lgR22UbtdFjTxpDcjRlhw8b9VZY8GnpID0Qa1GGuxRf9hBN3HY7/NdMUH+R/5DBIB0c062ock8epA3MZwbG1OFZNEHyucDzOalHqcvdVI8gmojYAy/JnP+klTYto1zfWF8PwgSpuuh9PQQ+05Mdtp7jzAXxFgMdL9uCxZaQ8sfRR46ouEcNvJ30o9vxvfkzLvoJn5XQWOBRLxu+UoZFnr6fILPA1TCwzCFGJBWkUcyRCztKiG5n/0ZLkjIFbQijTOqbYqHKJd+/BVh5k5tdReVjD7CMPbJ7A2cdkkWBnHnRRj+haX7lulPHCf+TvN6nF6UW8Wjrvl/BkMKcEN6xiS1A7D/v6ZWuUVg6p5qOn3F6dgrhnFsrSBzhxPE3+RGZFwoJ6V5TdlluA9OfdVDhMYAJVx5ThlxEA/FVp5NO6rTfqUSo+0c9c3U2LnM8qoB94LJlk3ha4y5kj5eFZwLkm2hiquDKjlmyXDLJRjIi+PXSE1If2IVEBs/ELwclIPhD2QuBQ0EARaQHWpdMtEfOGA7rSHvqOzSlKot2AJSSTiCdjYohObs9mvSYEsoaV5whPp39LiNCq2GRY6XOPX7eF62rzqOZDPeVT+jgTh3+VG715xnRx27IoB3a2luo/T6ki9udBWAxAwgr5qdzNL1O0nexDo+AWhGHtpnMUpZrxY1AgxjOs4nohM5eTTdIcTAhoWszgIqWFhQE2ndyHM87qxY/CmmH7ZC6IM9OzKde6tWDWI+2HmyUs3/bqnqsgMKSHD+OCJsh3CR4VqGsE68f60pFD80nD31Dlbne6SWlrfyftrPAZi538+2y+twG/hMm1mUmhKFGTFds+xcUKwtkQ3x1NKuIWCZow+eM/ItB2+JQ2qMoqvSAvcpHci+hQdzqZYHoJ8Yj6rCaQsISQ59k7bxkmxbykPgn0bHomfNNoJh70ncs5hEQ4AY634dtUJklYgjwQg81EHr0x1rKw/aM5OTbr5hN0hILtfx/LjKAGKLHnegdDuusMf01gHEhh4X4OZXLtE/oPnm5mHWNStXUp5iO/mgQTNP9PqIidbEHZNAjYejiuLfaMvxAeaJ7saOI5J+Lw41JsKtHw6ksuysblK3EpkxpzxIoxxvYwbeRSADVO5S2QB7z+ZcJ4l/e6qwogQvkEdQ5pkvH3l1hcn2jtQP9E8ov3vdUE3jfNDLcIqSFeFiJ8f2GHJG4ICmCCHvcnhJ40KLxrLChYZi7dhx/Jwi0Un5SokqvnF8glRuAr2FcH1KdetIw3kVWR72A+3vqXsJHdsW2yN92pL2c3qr1l237qUoK7E8oXlxem02W4QNGrrcfpaKzSIzL9OwikbkPWjB9e5V8zJC/yA9rmQWW2BK5BjA3F20yOQ2E8liMCdoUoSTqSVvPoNd3DAmQApGx+UmNzcJpQAUZ4i1xhLcyP6p/sgPRzrNDwiZhnK07xlrLDLA4E0C9ZrRREvDBFQprUY1JO3J42sBnAN5uI8vBgGfOZmPyJRQ91xPsARK9AsWEAcuVt006NHh+7YVOIJ9vtbts/D/cUlCARKJkKkleYS8lLLuXxEFKoG5zCRYzVLjM2LF1wUnedewOd6hiYSbuASqxyT30per02XpYaLCBJFh6uT2tqfOvutbDsDr5lgyGcHH8/KSpMCbactHoeYP8+dYSXAym4suHJ4RgZnOFh8kMw/3DAODzBUh49YjskiPGITj07M1kH5qIvtRUa4944hlhj/zP0aa15UC2XedAfhSzl9B9Vi3wmnUkNUaMSouj2FEnw2PnTaketUFenh7y5JAablTf+aN+Qw3mEu2LisXh5haMKz8728mLNRQz8lCl7YayCMdbk4nB7nOspJUrbgID7danJUvD3qFvEPMAN5gyIcT1JwkkjpBHw7MIwQSNXbmN68Vs5wdzknmoyGIxHh7krSfevweYy6ALuJUPMrRwUYz3yNCeNjb2UQoJ2+Rpjrs6jbGJovyse19JsiqRvARLV5uQ/i+gGScGcKEYyrIlTvYLMhoyLx81RYzXQpMAxhih6qP0fUTs7GinBrlk7dRPNgY7UR93PeIsaaLXOVXgJZBM6Sb2iqml2f835inKhc+md8GxTZTpKuzb8MiVhyJEDKgxceOCRHTIrCMUDbJgGxpa9ZTPG2J2l5pqpQnIwpUfHy2wNaNJUtHA/k/3G/cBP4RLbf9ecr3OPPef+nHJxrkObZcON/Eu3+xWwBgIUe9PUgMkr73TsWTWMoGsxSGz0xrrAwd9Ypr6cSs/weFnHKtcOY2DgjrK9SYtbU6U2yH7ht+9YYHgPd49Ew/OZqjX/eoLHoAgKfLlCIUdHqUqpaWUATOC+IUMTDE7yFWitSW4c7LGv3ecQjr9qExcCC5D4/fKLcqx0kZQcCTP3z0YtHAuJrxeCHwQtzxDBTivtCW9wCqlP49AORBIcylBTQBQbgEpUSiYbM/csUZHMcOzy5dzSmPEpf4KmCO9jJLrLFrEty9XWjuQLi3pXYyfJt7Mm4vP7mNpiWr9U1OqVv79t87LgqvPeOPnkml/towhUo9mDyHoQfqMz+q6x+hNVdtHMxkq1daQKtZjiz4SToYmTvg3YiFUgTXWj5LUjeRczxdBdwVYnCIMpiVdmoWZXMgqb29k+mT/rOBSioOabanbLSDar9a1rujJW6xeIwNfgW81sQt0Rm4l29kE/q/YyzdRjSLupk0RxK4vmxpMN5NxI2qZBk+1w9OXGUnWd5gDgpX65CpwWakbHfF0jPBA4X9ribTBfe/1cSsxe4WAU0dhw6Ye1m05Udh0wERLdT/6Ak6rVZfj6VpYS7vE5FCJq67XgwRN5mlBW9B146jBBVbkD4JvNImixwpjI4UAAgo5Z3FEzv4fbyYsXu0YezQNETTZzGZBYEeEbHgHykF0WlDoMNaQ9hWWC13OSlWQneiw2u4Sh1IKhDo0CqukfI0V9GCMbEcVG50jMGAum1Gi5ys8nB5PN3XpYR6YuYGJnUXC0q8MXZtPVmryc3mj2cT7aqDiFcBmVI/AMuJMJPTZEUyipeDap3SezHh3yKfS7KKHLoJBNRyKBu6xXwT0YXoaXIFUkajvTJPMpz8x8zoDhiVsaVrsJxQmm8d0iFRmUETzv6vOgnznydmsSYOfzeAnkx5G/Fi/8YOnXiGaXdSwcmd6alios0PsPF9BliEROBTf+jkDS15EYEM6mz7ZiXy93pnUfCraGfz022OJ/faRXI11EyftFAo4GJp7FM+ug/EbNsy2mPCGXgr5hwu1mnSXdWOI0GTURNdMVR/ghUL9uGm8sFMQAmvM4JedhSACCr9FYYyLfVaoMkDC7/0kgetGQn5WmVl3o4MbXEO/S0O3bc1YSXBaDx5AWfFLQmcaWXgzv9ywU+KwcYEA562B/UaRJDB3CLNpy3/IaGuVRku4R7HVU9g/1Y1oCTXcHeDb4qSOYZRzZj189YSkJ68mb/Rx7Z89CNPnzTo37hHhQggpkhFDFqy4lKa9nRE2GIo/l+ZmKzKmVbAZGykKQyXArSA4PEygcORybXisgg5BFA6t2YRZz0egfxdIcN2U0/YQ9BD4qlFxVSHBrlFGMO4AzxSzhxsTlCUcPjzIHW31YvQKSuTh5yd6PizYIlAVt0LnVd+vWXdqaWJcHzneVPSlw+DqxAzRpioFqYBmgf/KKULjcoUbG0CSGPLB+K42Ab3zidshKbnRjTmbOhX8KY9V6N23sv57Joj34II6KwcnxVqqY+L+l06hbe84pVmA3pdzk0894Re17r58qNDKilR8CrVs1d3O7/ZLnizV2WjaF1UEL9K1az6XD60NBLXMXh4A+3Bkgpt2EwRv87mft9pTYU36ckajKUcNvL6ZCkn+p+1Zjj86Ue9CrfGhipvFqKKEDcgTjAGeTP7lgavUbL0O6US0GSrZOJGCeEyWfbT3KAaXqi5i7J4aqZLTlDIH67w7K6ZNIOxpa5Sg/WJ2GxowlZa0id+1CS6IXrMYjdSYapo42b0MQC9pZzi8ogtopa+xDUiVLLNKFmpTCO9apiPcdWFo9aAORSMJvDjR35Bh8lpfDVmkPCLGoWHTK+mPrqOff/XE5vcrKm5okxjPmwQD+HgWKf8zEoeqHaCKPJHCktuLsjWMbAzmzREzEipcq5JAt0f0U+Vqj8iNyMMi9LjHfzA0hoZn/jjkWlrj6j9OJa/bJoC82xzMw560W4CwHYFlrbpkfxKK6MqBKPpOD7NQCQx4zap4oz8HHKsAud/9JMnSM/P6r5AM7AvWMD+rQzeFeGjCUrlzjefnCBRnqBAinqyu1UItv2SCOnAASCZuZL9KGj1G0/8k9GeSBFdFkDpenbfEx2rjNaUj5EsaAZvJBH7RTW5KFziQr6pR/RC5YXFjkApXojitSLlRPMDQVcwwmzXR7xecLUylChN2TChfCfwHebskL+dHbEQ+07iFRKoEqkEBgx1/LxeJwQKeT9d72wt8oJwPYL6+hzB5OTg9JPjLhlKy80SPA/xAZ6hLxTWuHIkygyC8FlaY3/0Xmk+0QkL+jRoEakAcAWdllHyz9O4bXamZOJbmQi61gEZm0kEXluf2OFXVVGKDwb9ZoId7NqtGNTqcLnWbyxHeuNcHvw06v5vu2RH3+qKI0jkl2YWXCPiNRg2efXbEF/+dM2Z+wWoACDvDI5jxkLk8YOkoXdvqYkEYBcDeeFXT5Z362SWTXDNKuZiN4g+2v2yyYIq7MnoMUJzhwRHSL2PJzlWnkXbAqRB+CDBvOyAMGNitF1KOtbvs1AQY8ZbpTxgGcJ1M1P1/bizh9UujfNWwReDoLZ4rhRSnz6DAQorR6iBi70UhiBjSYk6byoScGh8Ve6lqbp2nzCt2EhYfW/3K7JJ4C4veiCtaq8ZVOyFUqMvQ2EwcdCWt8I/1MCp8bEKz25mJH75JZaB+bCSDGW0a6vPU/JM+CuALVNtEoS5PALMjzA7EcHLvmnOXnQDixbO+qxFILC2XW1qqVj1vb8EYu1VXoogEir8vxpXQrfMeA4cf0G3fb0P5eovSD+bz7HqUhAMjG5dfBhklopEe3Tcb0jl+5+Xvy90fx+hioTEBu+cbThXX1JO+jbeVOcetNLRwuHn3JwzDGzcrtoBBWihz/1YWlZNRh8vXuYyq1xk32a4OzbSce5BhVDSd1uZtFvrTuiOu6tuLvca8MrrjYKxfQIX3ZUCLiA5Y3X7BdalLL2iaOJa+it1bGSDMztnZPUsYPEHzYAaVOE0nlylND5PNE+Op0QWeD00mRdsayBKRB35fgVlzpdlN8wtdzmF3efChoOY1Nxa8K9kJLQCfTTawwYSZ37IGpG9c9qx7iPd/T/MUK54h1ml0QGPhOCx5fB06neR+/dm7hIUJlpXk6BExY4jWnFZaSW8bY7cEOgKafzJEoQm51g8A/dswFLdC/SEB8sSUoA6YHKxrhXmZY2BVLbfqMDiO7BGkR4y/l4Gjde5FPyrdu2UY4O2S40nKj8+6xvO/DbF0hjxKHsFPTGQL5ze3b9sGobdijfNrsDiofML/7rngmlEZw/1OqpFNDv6+3WEBQXx59NT/W9cUJ0Yx3gt36JZRErPGaFoatG9TRw7gxtJ8I/YRuwRdGO5DHe4RvdJ9n7vcRAWqizIwMyoHTNlXkGNTzB/9i0kXg+JhaIoI49TCAnaWbZyx5+eNnhzYZl9gu8Og/HNhoBaWqg4sjy+js4YZVZsiGnyRshz2F4NcwdAzQdf3X5KD7e7Pf/AFmj6N6JUFuGTxNjQpnLbfN/5KuefG+zhOF5iNS7OSXigqAtaV+h1TZLGrZZXx7Y7DG9a1RU4YvztDq3hCsqXg/Etz7Znv2XcGbxBlhBrr9pxADovXJfOQhg2bs5cQXfVP9SLAZJiRR0Scb14L0M5IHTYaP7SxEl0BMrRruyHFVB/pNjGMAuf6KPPEIdueqv9pUFz7gxM0s3mYuH9h3ul3OJSrBo9ij7wx1heroQsmMNj+Xq7mqSWidmIpMt8Yw/9hOHx/wAHp7VMDqlOpUuS/K3Q2qQ+3H/bGoNwLqu6fNBtVnpa4kBxyGIO9XEZbra6Xa+x8ZVXgxwFEsVO3SK0fwp+d3hmybMaCtoxnFRX4vv0RlhDFn+0jPYjiIgob8ZEJyEIsd4yQqKsCB3BQ6cKFnOJ45TbUVGAsbYh9xt5MuamfpA3MbooP+uLaDH0yY4BWGaCgh1NwLYFhT8MW5nhJdXJ0FCegbgc+rt02PmrlJNv+xsVD60nHXzyl5HvcZp7NHuUEafOAC9BeRuBEUw8j8A5H5ViXUs1aHKmA+7qVcu/8m426dJA8/gOBytBQ11lbSEQ02NQrRCc5/FA4w27FMema2TNyZ9R9UG8XP6T7Uj+Sf6rwy0PJJc+RHlKA8nUjWrLQUw+FY1639fJGojBEeIPF2hhHtGLRJclgynuHs/rWiDusBiyorKpQ5o6e2qEWXU9X4ruUgL13ky2CxwhypER6hJQYsZIS5jbJ9LI4ifm/SpQ47FMcu3G+Vi22c7gXscGSX8my+M5oJQK9TCp1BSoPjkpVVjOaoF2lpu4Guo+coJ8VogNwtJNX9PdxsapJn1pZumw2oy8kWyLAHBh2Lml7GBjoFka7VtxsSu8bjE/OiCA4qjbMthK10sc/M6pr43eNllemrvRiCUJEj3rdiXfln0intCXvnXMUE12pdboqPk2BKCY2K5TgcQrHCAqDRfhkVCNb9E5bO8ebF5pO8gNCb+ykN936Fe9prgZMEtIMkvsUaied43l+4LIRw3fHMhWDCLlWndFLPoi1Nsguj9WLTLiEB3gamOvhAHGOM9gre9VBBXEV7ATnxNBBiEaPt9e0ny4wL2UJEUBJ/GBdN00dcEXVLO2nOn/OtjmehDwKKaOuxRLqW4GsGVc62RnemawtHLNvOgG+VXet4VeD/vvTwU4AtmwuA2V/9hZHhYrIyTROJfKmksFG3UmNd8tUTWsuBhdqaaBSIgxA7jzneQDvhjTiDbZff3czfu48daAD/8023H0iPtUwCvh1gYow+zaimFRYHK74wWBlOo3XNTcjoZNfJXR7o2+DFJ1ZZQMpxC2mcFcSJaDun8PhtNDqdVeIsZ4vSTIOqL38uz4xbjbT3xKFhW/HFWTxxFBSdQue+5zYPcYqsVvnLOv+Tn+F8Y4bYR8zugy/6FH/adRPsa2vLFjtDtKq7zRBWBiJnD+fqosuEzMSaZqQ94C2eYGTbnCmHDXjDPWPnwfp6y7LiQhDcFoyIne3wwfZC84jt3wZOagdPsH9qboEiAbSjzwhILLNbptiXXkiQMDg6e+8IWtTNVC0iRA1W7VRvdaBr1NKKjdX+JwZWVv5yT4eJegYj22rCLn7sbN23czDK1oUCtH8qv9y+Vhdvj2ZcyZ84GsJ84xsB7EyJ3gVogMtS907wuu4r5BFPQs3Lz/QIsOO+0ZgUoro82icLoLN0yhcY2IfRQc/E2TQIlvAFHXFThc3NvTwuudhJ6qDEXXLk06tPtDdyXEYbzEXHA30t+QZ5a4t9QkDY+oOcb0/CNFsSBfQXmi7WWvCn58eAHxRo+qq+sAMv/VHJQZlmIpOWkcfVj6xtTiVCcef63i0+PmEaDuF5WlqwU0IhvLUlW9lBLxSCqfdwqlPp7GHV3kkZb7idMGQdxV3CMbNUMnYndaZCFI4FZLicjh29TLj9NepVjeaVQZ75w3YpinbTFWv82Z+HlXWLeoij/liF/YGd6KDbaAj0INstsbPLJ4Bk8rKzvHUuT/cyV1rM2KwnEi7X0HjJlVl4H5jtqKt1LDnFFAwchXqk7/2cwj6bf2pum1yAcfVz7F2REioKGUtNFE+YDMcpG2ahKuB+Q18wKnFFSlzBoTfuEISjFWGKQFm9txKZ1iPVlw/pB7kBxAswebGFopKbZrx0xR5nWBJ22TapvIG9MUjVDFaQvmQLZQ6DOfIRLxikfO89t6CnCByXB7BdY05Krtznsh39HCIIts2ISOoLT5CqFHMYOgFZYTrY/GCCqVkTgU8hroGMoF2K6+FNJJO1SYcnwFszXnQycFzG8Cb4j8T6U5WFklGaemEh5eZUgNTZhMpVSdKsF0U1pBRLUybvESIIjCFS7P3r1Jq/GIko1j2J6mPVmsBXAdkd66ghd7OPjDqzMMGFmH1O+0Dmw0XxaDk8QHgQwjwp/bongVOqO0XUIfLZtknXJ3LXH2qzcAHSudhH6KyLt/zCfKjUpvNGPC42fTjEE4dPXCdlvcUfrkKtyb0NrTstpBPLrp6af8JGv+1plMPAMBksTvMA8q2Z4QUZHqjc9/BrB1ByNY8Mc+1CX6OOp8TQ0Kh46A1mRJu4YL3t031BblopadTPI0rrC9XrKafXF1UrOtDUunA5Rznclc3QYLiDOB3wO3zIu4oPxt9iTBCkveZ0cdyqgM/dCH/syfEEaDRwKkjQFVN1FNwrYG0PfRVTFU74HCFQDEST28WT37pcg7qsJEGQUFX29nTesrcQjFGZ9Y2mv0QEmOtbn/cxwkI1MNlZNAyuDSsRMAAyBm4eadA1LgJ0a0VTHpZGaapKD8vilM5uYlXjvgyjo9eyGZLFgtc6EnMUurRxJZWE/4Y6VSj2uM/XM8J/BqpOxCKs1SDnnCTgV7PRodcDxtjg5pzAoYQXAzFSohEMZBImAA/beem8TFFJNld0rMFCvJ+l0VsKtxJVfxhIKNXDsoW6F0tB55zI+qc5n/4M8adFYOZDZasCij+cQ8pqauMza/UcCM2PkbS1g56tTBYBTZL8A/J8f4Wz/kgykMXxJfnO5bFP0B+9Okg4yFC6Qrwf6j4dM7IxEruYPB939Aq52Vah5hWIvMSUh95/QWUI1xm46f5g5eKLGvjAwk3l88Dw7+t3RPzzx9XPN5NKhxwRJtLBhoG4cV448BMq2W/3bwsOgt2IAD2z8/Hz0R/4TY7mq61hz2IbQ6dtwZiFw/xAmAg+2vab4i3+14HN/ufNOnuT1+WuB83KWOHv9eQ6NTO11j80J75ga1ICnCoruhAyQbRWScIP7mZEzXs7Ru2y4n5NU9Xdrwg1JhIaDw1LZyh4N0Qhiv2mucmJF+oFDyKml2CV7kCQmVw0WPzHs2zhvjHYxheAuoU9A2o4apToT6nJd0bwh4xng1iVqmclWXBfzVbK8rg5MMAMX6yDgSbMMcZ/4+H5l0hiet/TI0W+ihylqh6Mq6Ac8R4gLsFFjevOYyYjwHmqxlpIgByYSvUpY7D7DWgcEMSFKgvJFzZqAMf8oQAKdWRdcFts5nEpDz9Mnzxl9aWm0/PGGPTIYr5bgUIO3RsGmKC1J5c6ZCcKCBmUvEpvYvHM7FbqmVvnGahE2QuBS1h+lHIxDxqHM4pD//f/bzVJXwrNx2cM196gRC2TULIjCogG1SlH2PRLWORnbG1SWPkqzGbbO77ap3FYVniVECoWwsbGGD/i+ACGMYMfKCQSgaXXBz0S3S4ft0VgmOdhr2D6qkHsJ1zhSpUAHztInSJFtcU43dXz65VmiyQ+Re0Gg28HnpHaOytnDLetgJ0pwzjT+tuTmJBZj3EXfJxtLtSGFdrC5RCTVOKjsYdebLpl8bJcJ9peB7hQMeXJmdNME58jQtxpFEf3KxXtp7WEkxXljZMW4CKM71BSKGTyBKoUvPrCDx7zvFugvgwvXSZ76zLbCyZwCmFIuObHnHawNMvv7CCSDrsKadK8ig5zWTLqZkeEfVkT00mqHaPtcugq7EzPOIRCgsavurM+90n1ZnRKRA16h8ZFjpOcs/K76vvyNQS+bGQglNuMQiKRS7nDk5VXAR1l5B9JtWLFLI0YWJeQ37ETkmbsQtXlAwbxMFp9RCwOkeQ59gI+1wXm9LB5VlGYf6MV1HU7DckO2g6KeMxMAqMLOhON9IestCRSmqEFV8bY6SzW0n1ABqKkOHMILm/8clrtLdjE1F6lg6TK1yR59W+KbIN9F8L4H4iSKVV8GM77lDMFrHLKW1ny7TU8LuZ4ZDZ6/8XGOnNwabjTA0J2yQwM7Vrz61oWAC9jV7/lmHYlTFG/pfsPU0txEFmCpIYuH68B5aGY3PfCE8c7ElIeHa0J3ca+TB8oTXT0tQrVJyNWLidaDtcuuZyD4GDA2875StY2MRaUBv31Q8QywUcXujotJHh4YjcVdoboL53MJmCy7wrKunPaQxvvSlw8LzJPOG3wja3OHV/Bn/EAWSEpzSQkL94K2XIDpgXeP9LyxA47kfNjeyLffaubRwKNu/B1z06R0BChIapvVHpDpiSIqRAHjGiNaVC+gMZMaIebr0JFvinfk2Ny76yAHZkI3ZDn2N5S2Y+/Ke24VR9gmgBkGjhvDIVcUBZqo9DfmGQkSGEJKhbFVVa8thIbcFdPQZyl+mWhKvZiOw9SqGgDfYYOWEgyEbcxguZMA9AkQ+SiKe99mPRFJ5ejWzaPISSgi4ISo4UsVB+w4u9Zhv652TocIzDxUUNJgwJI5pdcUfrWwNPcR0JfcooB9BjLlomJL/W4yQe4fbK/n+Onjeah88jA2iikL0Jf+ch66zcIrGEAXvJFuQwkz6k+YIUjaU8O6R1XLWpWE6QyutHy9/qPta2sjcaKWN0QWAggUPtaq2Ooq007twq2CsoEjV7Mx7ULnuTTrxkqo8ikV6xCn5nPpn4M5Vs87ZR9OTXmJYx/wvhH+14AfkQPcqEsnt/3AASE7rSTpTfeh3kSG0ASYFlctYhBfrutL43jiH1GrqlrkD+9HCAQn0yQY/Gmlcb1O08NQhTaUzbD7qhTTh88aPJWz0daONaw4vSS3HMqp7Gu2BMt5CFwRxWN2+i6A89pBOiC/+3B8ttwHhRkaa8QmyaNZtVzU5aQNg/h8FhEpJ9GGovafKoQbQfGt8Hec9Y2K72XyGFtmyJm0UnNX7iQot34cwe+Hmtm949h+MAH7RB17cT9bbAiffOM+9C+GbfRmyQ2gKsCUiAL4t5FTEyofwjq2+JHYj3bKqC7rAbm9/4s9gWXYR+fKlOjonDn5RGMpUdj/+HZDZQMNLfO8feRicqflAr1MgBUoUDYHFao8kTHITumC2pF+lulj/otrGinnRLwoJ2Kfi7WXoUE7WEQS39qZYCnu+J4TbAojqCbkIikoldyFIMkJXoU8VS4CZGTuILQDPXrhahuSKtok8Y914T0VhYaOcMFSgqUnrDl0fayzMpnoptwGVIONwryKTKpXdJNr6yleKDIRTLbTVfR7PJYyQ44JvMS3ZlLxMrffycyieS5VP0BbbrhvEaEWz/PSLTVrY/u85u7EiICS3NuUnNTEsn+SJNgQbU/3xgB3PoJtJIECb94a0w7m/LGj1gZ08knok34bOYtGzUrhbFVzbqnRaDrpmzbh0sw0MFwiMzb8+4qGYESw8bCxRFIIYWxsbHuK5VtbaM9TmkHIfQHJchAD4ZhLkQstbH2sz/AorEMnQJ5CO6dl1TE+NA5UUKJg1PbRhZolTtuTD7ZTmpf8JJPkG4E04chDpXskYnaQB4MsMLrsE8V4+AHNTXy6OCL96mHPUZMslc05dp52LivI9l3vJsIVGfL+IK3tDRQ3heIvYa3VUajz5neG/MwuWL4EmjkRoWhZImhPmYyuLt204d7WFoXWESIhXjgLRnAg8HSKhKjHCsFnvxXAgPultQU+cLFGzCJzlQlIIlbKgkMVvGiyX1TOjI1xviFVsXhS3IrXRZlfQ6uWR5vQhvQkxbeZHLQ3/llTxAVwCDgPMwkCQawUQzSi3nN78tQfHA0wiQD9WSar2146O2KrEQBn1SUiWIjJII5RQVO0KltyQjH0chIbb48ItdVoePESI90XCgD6jf5FGhUsuo6YwP5FGxgNJS1qeKK5TlBwA70NeovwPXhpNlJeTmPnBEHTOwMeVJ96VuVy/wsmYAY77tP2yPQLBencnIKrE4XgfaE1Fsa44UMj04Fxk8flgBOIUGf7mAHanNsjfOjTSKRDl5HqmcEqvnlNAeLORH0YZCG1Dw6TWKqetW1UnXZPFAL+HmMyz+vonFDXeG7DXp9A0Bsi8bXgrY7uDmiyOPkgTzfMmZgEq7HSK6WbuQLYXBkaNw9DhkG08IIO6grc9ePRQZdYAIeZbgzkJrqzCgkbPRqkzWdK5JU7gmib6Sav++zA/hPmoR/Fxc0LudQtprkPZYMXE78lNRWHcq9uMuw+DdKAUV3sF+OC3vUgz3yDgI4cC2r+oEw1uEi4ah2L8y6haA1FW3U4sWTb2BLtqvnVA3tq2rxZTTVpCyQThkmsLNUkN/TgDzSuJPGU0alF5VjbsRNUL7PotZ6wb8eTPSUZHjk+zt2dGYU/VM6k5DxfqoqpYCYwwclRe3KGeXzNwupnbugA0DgCGzr8dFqUM5yKGtVGRjS6YwWTqRh/ChLYzEOTsdWiBF1VnaWOi/rOMvQBpeParCT0YCEMQXbGa8sbUhe4gVX386UIWrw40KEwXPiqhYwHVr6GvQcjJEIea5wZwLwM+MWCV78i4+y1PdT4LUIc667jrsb8QnGlOSzlgPIYcoHToW/vf/YAAK3dSxvmeKXB1Ccj/lKPJahDWlu8eUvDXdw90DneAKElI/8czFOwBbhYVBthu7i3qgST1W/1S5C2eMRtXyRIpz0YppWLwAM/Ios12PYM3GMpneefRnDs/A43pqNlMFNCjDIroct3PFizMilae3oYQ3B2l2J6CHU2ilKdwrZTZTUy+jEpBlCu0HPzlnszGuB1FFS8ZCkQgfvTYgpOxgk8M6OPEXlS5yS3uwb+21e/XHDYKhInDToKOj+dpBBxtSscJoen0fi/ouScNJtPKTS7n5BlaKekr+tz9aUW7xlbbgujvO+91zPDzTz7siQ5Ub7o3Ieevtkqm3R73k1DTgGZUJEUBfD9agGD+m/sSRsHlOlLw+Qx1+6QLspwl4Fo+7LmplQqDClRG0a7Nz4wktlRdxgrnEkvFELUy8sEC2HQGImUID5WZ3J0XShWaJVGB+HKWEriTueR7OoSwqyz4gkv6PGi10L1tR+Yu2dAKQPORtuZNmyJD3M4pZiA117S7SsANvhpQo65Ew0QvrvakN7TfHhwMve4nxddAGYlkLtkj88oMcU7Dxk3giy1mGGXcrVp6qmPdwpZdZBBf855lxCoyN6Ud2H9TqM/tUR6AT/9Zqqx9tBdD9m/JPGDA1uLfwEn20gac/10UFmeJ5PSiqXmz/lRTDo/GF2Y27wo6ZS//+vMyDpZNBG/N0SqHdZR2I170jelCBVjKlVd3ihyEXGlfENPgXE0lB6hufSIVll1CZG7HnZRvYYJb6ZEBT/aF8aenHfOl/jJ2tsOLlpmWPBv0jtgyARc/jUJ4Hz0sTuLT8gEH7nbEFiX1u6FrqOwoDahMu0+CHAvUXvkYp4VVcdXd1Y3g5c8NOjCqleLDkTcXYbrGESQQGoSkTb6DK7BUtuTuG/XUys88GQ+uZYiJWMAdDd1IL2iqs+sKaYL/zza3c6Q8uWzHk+FXXvO9aX8FYa+sUBEa6zixOMDiEl1nTEZzrl3VdgBgFJN0WEvyNBFPHSASh98qjB4P20En4f8eah/nww/v1bViZdocSTUMJUItPpyIuyQk0ZaUnYCjtNZmphSgnx/eYX7Cem6Bs880Lf8wriiOsVM9NjxMk3QmkG2uVhcGO4I6wjS2IGHrsR4DxFPgp3HwiGZA69ZyVeeylkbi2oKBGxMuHFY2rMd25/7CE2ZkIfvXo0gWYxuCsvJXZiqIp321drXAfubxApCToMvNPkzdt74xIchuOqvgDNwhgn34+oaMzsBDZj3WnOBOSzTWo+cx2CXaeHqhmVNk6iNnqk9c+hIYaN4QAK7QpBaLvNCAALfI0JFSh4XLV8CWnA+nm0zrbe4wl9oy8xu96tQ3YavIP7tJPUSS58ANKePFEtR1ZCHUm4lObmaCY4/TMNViCZX17FeatLQltLIbhVjcb8Cxe2XnCDMccftDxNTIsFjPfkDG+HjYMFn+ugxrWL4+V0VBo8SvJA10m73+w9EuHjDt1MJj1Hng0bBvSMBaTLHJCI9gmz/Prx0Q+ZDo/+28LMBM4pZTciPVVTyYNrqxrqHFBeEwl/z/e/nYy1uXEMNRjJRH9gWWuilVaB7OyjQNBLj7Kye6I0Ibz+kRx5WOIfh/dh0hOgMu6I9PAneOhDVchnK32XckGYgQ2dSR325fsHo0oaqILvegITICOpA8dzHef4r2MZc67t0heFsgNJcor0pmxZGj/dbpXJK8gYt0CACxqycGJqnbogxTFJsjuYeX8+WjojIfgPDCeKN700WlSJcGemyqdUqmVZYEYrMViq6NQ24D58W1ycSO8q1EX2xe4u+DGQ2ffKCzHMz+TB9lXaUbaE8oJ5nQPhRJc400+rUyafo6mWhGArFBSpQ+FaNCxtDMJiukQX42q/wZxdERjRtAnxzKFLyxFAkKeEOPwpymOmYHFQs4XTP23COcktaROOMQyCNjcOoMGmGddtXjO/KWszLslAVcaZXvadCu2rm30G0t4CvYJYNvULfGHqqk4/hCDONjWqvhcZaFp9NandiZgWBjKeKcGD9FvCi4Zv+GoKjlTzFdAYQRGcwgusggi1NO0T37mVTSPrB7l6jBKZK6u58nJzatyj0i4GVMsQwulu9BAOP7hUYiisQVCCHL2P0xeVrJJO3WN/4Wk7KKNWaMxTD092w4j+eFXLkPkJL7f0dewaVZ+kZ/ekT4BA0HmoNNFwKfCsCQW9BVUdDGQaYrycfO+HUzSF81NuAJbiaYLldDiGn7byng4azZxNwllqEtTqXaCjvDGNyJZmXNwdBOh1v94vDnKnd97bKirY/gUdoQYhjh4IkrkAsyOIeL6Ndz8gQj2AVHJYtAfaNpF9LOXtEEU4NSuhi5EAzSXoDrMTHOyS4xsaWMQ0V6rxs3zGLZXguZOE8Zx2ceJzi4v5z+ZAyd5vmYwElF8ddC0TnIZGBBH4+1/ryxvbUyKdU8i0gdY1EU6XARsuue+qo22Of3Ewv6RoSn1H9bBLrncuRU3Tx1NWQyDFywUmsodvocGp1t8+bd/pNcHvKCYIQUhmgL0aX/YArBiowmtFEFCCxOIFcnjiZclCnOvm2UErpM+pSzK0WnJcWcpXFAqQdF8pXa5KzaYK7eurq4y0CP++g3c45sexmOMxvVO7lP9+zmHcNYvQDqytdb6WCnTGGOC9nqjNWol7SfLJ3J6VXyG+TM/jTDDCG24GkBykBU8B/Kp5b38SogizYpvQOfZe9+1vI2hV2SeW/SDCH+0AqdhloHQeAvncgLr86HJTU6TH30EoDJGLiHQ9IFOxWVt3Z5PLsLlbFQkzpDhpTNiOuD2U01lrZGlftIsdWBIYM9oO6ZQqnUUJp2jR8oI98dPbiQuuU4mR5KhAenEQ/VZJ+ho8Rg7mlMg0jvsDFwnKmoCXQvaErusEJ71qmyyOGQYgjbpUi1CO7pmYGr7xuUL47tIhtvH5+7I7eOPims2LKa5BXZAwvjC6xNIP5lOr29Qu8GarV8Q5mU56YsW39KH5Zf1hyFICEp64u2pdEqFQ3B6bj6KiOYgMWPVAnFuYVh0M3fYuaNB2ud5GO00h3Cv/bSZOXhyLQyxFTuIDZToOV/iy1097c8m8LLz67J1vhtDhe6Qjujezi8BJO6YkcaXtDrqWYatsjMGEwEgb6SMRz3LN9CCOVd4Echm/WJI0CJ7mopZy7gjOSPkZjy4wlvXWmwx5ylNVPDxN42CHCQsq8tyX5qoWz65YHG+VEHjA4wL7BsmU/3GVKLlgKyqCqJG6H5zKJxL7RLC6L52cgueFuRRhZUshd5MLTNSVqFZWS95N/iCLzBjOtH+Dsd4dqoko9eRra82N/YLKklCIWLfcuggqFBq5xxBZHoE4Zrr+IhTL4xfC3rv79Csnk/P68fgD3UAbNxVZESc0C7jxVidrI0J7z+gUIErAe3zsC4FS6lGGgoTYxlfYNJLA23ax2mB5kKdjMWC+2Mn2TRYCxvy7ufGicsjr0paZ6STNl2+nGCLBSFIdPwM3AL8AmDGEyjnnMnAXm1/iKTz3rhDwmtw8XIWChJLAKgPlq57miaV8dFMI8FaWPq0gmEDjN9gxrKomp85rf+FDbR1DiqvKIrAugQOIuA1CyRkTOwpvxYUm0NKcxGuz34rhkN/dTBRB+QH17RCVu/E40usUm9nGZUXdjFDKt/ojtS5xO32XUDKKFAS3Tx56JPecEutTKmQqzL3cWMptBGKgVxMheBzGcrB9wVjMMZwRE62sWPrTY06SqtgHkyexRKZc6qFfzwWZdIC/odgHWbMwTguslEGXapdGufmbAVyHNpYAQhTlsfWoMuTei2CoAiZtJXwXyFARXi2XSPeKaBpsnUGtzR4tYjbVrpkstKBl/iPLt0RrRDwANZINFwzYRsiAcKL2XFLhuzkynnfLbQVEZyV2SJJwx7DcrPUI3rAXTBBmZlLTgjioJBWUJ371i1+blQvwffSGVlGUGseAqVK+9TjtmPA3RM51Ys2V45Q6uWQI8xrBqirT/eBQG1ZOi5GKH7tOXpxbHgps1D9K8V8gq6ymacNc2kaHe9XulkQi/j6XXBr3Lx5xIw64EvBdifIE23rcVJDXDZy8AL5O1rB1daGByI7rZ3LFD9+lwYQqaFo6kEhNTDsiKSvffcJSE0HBhyjiVoQBz9NS6mEs/DhKqt7ukQ4TrCvMpkLSIA1Ob9wpNtVc3OHCbTo7mSPHtkLuOewNuZ8269vNKh1Nc5rSWHYAOuXGk/BSCtmqEfr2bBUvhMaSSAUkduP1zrpG70Pg80yeLVyjvEG7XuW9Rjqq9EcDJr7C071/e5sA5OSsbS7gBuP87SRwbMdmBSBZnaGBQ4bE7Jo18aRajcC6CH3ZTUoH+Sn0oKcrAHWYiwMz2uQUi9M1V8DAVvEGNEhbC+IflozFAuS+iiXhJPpMVL579ZvklkPEnoCLR9gE1uljLDDE7Tywe6QYJoV1nRwGGyQHnaxoQywQa02FdIOra/8KPfP+essa8E7c8/CzuNdYfXAmCnjKIGALIIqv6qNgZIudaIUKSnN9OhI/M5hoQsqDop7ONm66bfdt5AZbGqOcrgCbUQ65uIWVHfxnrpw8DV2LGLPJpJ9KmWAxaDBWsY7E6zHY1pMwpzGo3m3xR1ZgJJx0rwK4PoMglNihozvoT3GQ33aWWrfUibVRPFOJy7MbSYfBJ8wDUdyAvXg3UMLs72q79Z5UrKCRj37zy1ZhGsZ+0yHCqE9Zy5mrMqKoLv2JH+VWzmxWSQEn1A9Gmy6e7iSYpdsd1GvOGDnDoMvBfMdPvCG3AlZ4Wi6B3mmSs48GSleb8j6kW/qMir+S1du4sVSj+YB9/cHuBCdiO/pMzSltTH2DQuHE8bBhSCYcbgLlspPnIn/7kBdFHmXjmzjY0BUNyinzQ/xAlurZ0WTqYrlQQKJgfXFg/ifFkiYtst1qvAOF6CtUOvtXBl67SjSBJAUT/ZXZwm2U8Xy9AQc5LF68h3/kTT3N+hoCK9UfikBDu27WGvZwfoFNyrGl5hKnW/RAz3axDE4XZNnZE2i7oJM7va17xXuMuwZWB/QgwwEK5FJ0pvy/OnUoQPFRVYSp6Rs8fIvh3YM8xmfJqefCpWXq4ALR0X9Q6Tfi2XZMgDfBaH9hIUcP9F5/AWC/EYQOknkGhHQRzWr94IGkyzzvCtGGBQziL2dImo9VNpYlhvZh03oAQM5nSO5+SvfMO9i+KOuALPJnTWWwXLoaw1Y9ECEQXzj/dEVLGKTCVEWGSsJZgI9v6CWQAVx5goPR0O+X+aBtQwjR1sSrdH1fMMq9Hhp0HSSXDXUTxRmKBsk022eeofedwKFgZhwAnfF5XwYN/vDxodSSLQNZA7i5IM35JkoDNWL4xkPQ2plJXtuiDi37ktQieEOIIBNy6MxxDOjVs9yAKAGMIB73NHbgonEQ4qOZw+pNylVRWlwRFuqEx2QuRPVBYSsAYrx8PEK1EuSQGIwFEZQDT1zgTN6alWpN7geIY6sPEAL/zXp6cjLYyjz2ZQMFmf7JzV/+rcpdRa1N8FAnVhetSthTHq7XdSBCXcw7Gdz6qzaNUG4IPbNdYLlY2wI2BPDuF4uRDFIVlETdSz+zk87Xcv4xzpRw8VhzIYykvua5gS2/BcSOM7B/URP2iS4SMle57im4mqZ3rGJztRZIeAU1OIOrlrfYBkvkdOEpaB2h00Pbj/IA60LPsvkHWqd+2AOWuBvRq/j4Lkf+FT+L1WicNZEks7k4hHbav4C18cHQL4FwgVE/KtRFWpSr7j+qwDQHpt6BV3fOQD3KH1LHhtgo2sRCKSmmWaf+KzruSuZT4yORUKcdoN2PkmBAPbR6gsLnDWwnVgPmh8gpDCNXH0+880s52n7KVhrJsgHQ0KomdAkjoQCQx9B2abu/08jGqJ2br6rtUe3qfcSpr17v+ii68Y0EGPClQ/qmlCiaJPghye8movUGphgLdEneRaRTYL/gos7l/eS8SF0gFyyVyJAbonp3DigE63Ig45RwJOyFQztbke+FIDOs+HegMqGZmUlR7HdGp65bYpzFixB62YKQiLHkE3gkE/wqXvj72KfBi5bmnqwGSpgsZrWE9PFfiEMFvfRVzJsRz8amJgWSqAmJT3DEt2Ndz2KozDSedDmUmGtqBbU9yGSnIDm+BSI7efLOg1wjPUb0FsbXobjduA2udI0vjX74IubGZhdb5jm1BxNq0keOTU2GCjYAbddnh+JfTiJl9PYT8kDYNwioWFOsPur7NNKiYeWaGjwhFbOn1EnChorghORxsCreW3vxMOAocXdstr/aYDz2XN5BKxWVbEmhrtS6mkhij8RhkrwHhRpXGk8nlhouKTC92GxN1owV9fHH/abdiMGa4DEfVbTbn7tWot+1opZKcRC7SeEy6reiyLANEQJ9EaGK1JPUBC1NmGZJeE4jJPRejV1ZD1z+6wtdKU4L5DnwhTJ84zKuJho/F6BW4j9HBfvj014Cj0N7SXC94Bp7lEW22BJNiL7gSPEEnZ1if0Hq0uTzXT4oCkXIZTB0PCWDkWkS5LNNfk5U9YM3rhyVQiVKSG/zoPHxrOd/2TEBxypDA2LWNJu9OUxidjqMBOt9ooTdYRDiXgUJZBTowNLwCrac2ekwmkJvPu7h4TLOnyIRhl66xOzzDB36OrtWelY1zVqpt2XT8Ef37L+uFW0x68i41k0cYSIdCHdEfqa5RKZnLzMvq1u7/n3eARnp1j+gtxuaxJNeJ53lRyoGcadOuxiMnQmf1wOJ707McbJLsMUDKhksyEKsEM4EGH4NjBXcj0Ayp/iC1Mf0rcmJhZ7oIMuik6F1Sj/9ggPygxzoBYGkGu18izGgOUKF23n3wd6dELyC+q5nTfDHfQOX22hje/SOl+Kj1NeSJXqT2yjKgZdj3lKytMKb0D8u720z4MMJOfHg1dnqej4UMKX6zADK9yQ2Kx6NcJ+ULOI1PpUyfZ5W1N5NUO3Bj6uIZKM21pAQhzg0rNkUi9soIcDTUQdSkF7HzMUVFwu3W938MhYeQD9umuIrbkgtnLDEu2WstnusSPjLlyOWq0s3swFNVTxZVkmbXWPivbRLL+chsG+9GbZAtEqcX8+Vu3KnkhNThJKCfeu5MtJUVpUdkI/cndffDNYM2B83ILwxRDUF7RHQSHyIDSCn5qoxA/64QkzimH8AykkAaHD3s7C1ONHM9DCFvW6Ymk90vlwJm5+Vb63YV68iWEYeGTLVP36GqC4ldQbz1OIXfhB6WTAj+4qzpLIP2INQwYZSBQNrRIoHbNp+xlWp2bGDXGIImPJDH3plasw4uQxmAYWF5MgspdCQYDK6rOid+udiBlmcVRphKB8lBOK6+Aedg80tY81U47XEVDX4p9o2pBAeb1YL1WU3XYsCUr8Rjd2UFsRDRxR3STSfrFZ5GawiHlvk4qya8EGB485T10vft9mZN50RMVAC86niqsn5AjSEHlBbjnEGXt9tzEA6CJ1Qeq44EDKKT7MtDUFMKqgDfgI38YZF1QJFTnDLISVRe1Q12ghq3q1Mv3BlEsIYnsTibe8J31k/QTrDd36fh+dVeMiWCSRxv9sgO9c8onT/C4ftTBJsI+v0cqa6H7rQalQFqP1hDTiJ2iVscm501IoglZzo9d1tyGsOPpxX6Nhvt9WaFqCncEsazPwHfExY9zrA8glKYBECSvHT0HOnDLFzLn2ZpcWw50Awx8yhi2SLCqwEC3kWGQ47IerhNE0ZvQifuzQO6gDH/E7nqjzG4ooQNaGWKUocE+6Hby0Iqfpxj42xGAkxqNWY8L/CEipwOTS/FylytUf/9iBjgxiCBfCGs+7jb+G9PKSPXeQv702mV+fP5veiyPawNetXbUXttxcBztb5uqt3jl5SdysMVPHXq7sUM0f49VvRWuBWpZzPyJtbR9BCkDdepMK9qUhxukOWiZTV8mjGm+7oQBsBS6Z6wGjo7IVejnWyH20r3Gl/PUTtVSIpWuVeWNDzdGWbBg2CumJIe7LRf1NSsEn8ZtZmsDqBZe3G+XCGfzf4yySdOGLgVQWdCtUtGy5xDV9CgQUIZF6ab5ymRq0sDRn2bT6kCuJ5klS5DFixcj64lNoKDAFClurfPOaWpPsb1jomKg48a1O1SxnUAzqOnJp4ahdcTYsrD6or0IbJfmRij9JGMBpAtc7iiP/o5Sb4Pudev6eX+SvEFnyQq9RHGK2rnQ11hz7abVFyqdOirFgXEr5UEq9G4kTBkqkQaICAWK54y+QL8Vc1ONBEUSsVpDGT4lCbDJfdVHg6eKZ3RlW9cWIj8NfzvS8gDDJCV98j7HJLfgfimccFDw50qCA1qO9XU8AeugAmhgpSAmob/8zDjZLgErkUmeTU1Za+q+Jc75RTaEQOLgW6205cxh81ipNUzYTXX4dXh9jj6CKXkiVC8W+NiiMaVfsDC32YFI4/yi6E/2YkFwWW5YBmG4FClf+2xNoGmaZTd4KpJ+XqdS3RGv/niLfLBNkHffMPDFTGnioPrJIMyMNDSiDj7yv8JzOw0FElrxKzSBYxTPKxxn07aT2wySopde9Ms3lkGxntmsWHRXVuM7FpiZRaimbYUMQ1h4D5OIBBp0ouV15FBXjeb1kPTb/SX7nx3RdFnRnyF3Fk9lhLIhf/0FjZ1Q1wn157BePZVqTeUG7Eo5jxCOyBHKuIit7ii4fIc6mlMRCQX0EMsMClGExR03NyrD/KW3gfXhT4gSbpZ15SgDte1fdWVHlmNKoNdEDeqnZGATa5blXG2oMJNeSihq2f8C5Z8X1BD6EhqN1sVPs2mBi/oKXSyzk4/CXToIs28C3lFVwdn66X224a4O1/olU9HlEcuHGMm00YIsDEJn+MrawmGSWA83O8VarkKASDXItDKvF6w8z9cpP9t1g2pxdiphys9/SR4l/kTWUj3xqbd8u8YNxzGkyzrwUjObGeXoQXeKt4/1YNOqvjunNH5I35VPZMA1zb1oPCZ1YEfz4hiwG1jWiU5dx9OIfV9uGJxbXXxAW8aHbBxlpMmc3aJlZ9/8f6RKxp4nqks7yPvgq+K39m0PaE5AmlV1S7DgworpHFAg13oSKkjMP7S/eDnABRHZkzBc5BJ220Zyh+qVq4ZpT/48hWLoloufXFoDNObQIkw/vIJYf/ghsR3MuYdFpfKahwWn5C7sz/a1iZ/37MJ1iYY0rZjbJbO/TDO6VW30gu+4lA0oTcuA3iDWaRHbfaE/QzIKw0xWqGK2zQtFn63UP9sM/jcPz6rbg8lmKKGaeofzIUI5/r7T0wLFAaTYLzPo1JcCCi7l5hnjlurBy8E/ih7/GGnymMC2BgIZCMNaYDtzcigl95ftvCKZoovzaKGqK+9kZJQYAShbR56sJqftOZ0vLLkmmE4wFJ23ktB1DaPABiyTdyilVIl/b/QRjAjGnehTy88ZYCM6+G36aChUQ0Ry+D+AHfVnD0uyj0TBCGvAFFhfONnjmefos5pP6H7L/faYiZdqGY8erJxaNqEnMKVyQJ/m7NyebmS1GFHh6gigy62wbI0J4KDBXN5fGoEx3UTYaeNj3HJ9uw+SGowWNQg4/H3ioXo6u4G1dLE+Q6gVj53N6ezf2Xwhz/3Q5hdgASQq/TvSEhAdKBQbyjD7kowpFz7/VYpbmmbsvP4/Qyh3KWeD5SkpeLyEtn4HyicSjydKK+n/FOfQ9F5SA9lhHj+OhFHs+VVHq+Ik2l2XWRa1TGatLbWgKxn4Mdgs2WoE3E3WB4mQiJIsaNB1VPpptYckMVO0qGIazAkdt3eYMfmtoPWl3qGZe/fyRRJQ3uzRvrZMu88pqvj6JiIs+KROWDHOZevLOqGhiE1ZDizqxO5duPU1aaVmtwEc3VPvov2/pPTV/rFSbjF5ARp0GDtYBOFG1RMfuXcOJaguO5vS9Jv4PvC66jgrutf+I0QaMNexBPUL68LNewx8HdJe3Bw1FnYzXsUAuAe5phAYjODNyxbDOGzhqk0yx81H2iwuOtTJ+P/s7QVELMA6INxIWi3lmjCprmy3FqTX1TxvSfXVI0Q6hy8pphfLa8BwoiK5U06h3iZKzmJi06rhSKAEpx8VLwA2YuRYi4lCBOyWaYBYGDEXHMWW9Ly5iz4XtsXVhb7mi6myerGY5sW0H+IEXapWUTa3nU6Ktm2UmDCnEHSQpV4E9OHCOaxPeVY2FrJxHTA1BkR1pGXuinoMxXcgGt6YBN9pr+BAXqSSosBPzWrEzvd8slqvUb/WVkvw3TDFiY5d5OeDOiYS/3IAjfKDwdezpCBBM5zcrxBsw9MvYn7X+pyFALLoC5R3wHy0YrXSy8ybjpT4v5fO5vfEzxDqtfShWrOQjA3y4kpXRDD7owBwoWZtV2tCHDC81323/o7a9Lae/hWxMw4ZD04IScT5Csq1VLHEeORa07Gjpx57qmBd74FcduOBnc688kLDvVFX2L/uyvm8nf83rna5tf65XWpHU7awjWYeMuFmU6Gl3Xu3B1+wtlgz9T8cZ7Pj5dg7FNYOHiyo7AEuCIq58byQTLmIAx0UKfeYbHsc15GrtCUos0ysOUjidINmY/oJeSKnnPf06kkStHMoYlZTyWRgwKzHe5Ho17Nw94VMm64tzxjXAijMyH64IvhaWJI+z2vXA02jVvIdYi7+pyFGQ3b4myBHJ0jKxD0pyN7n7qLA9L9Uqs/8a6YDdlvTl7upNiHrmXtZ4BDafc3OqqzazHGBMgrXOSAmC1NMAM+Jua/tcLpA/gtIHShLeL8+yEDYDI9H1EOjU4OCNl9jipS9CFcdrPwEnQZnFmqfwjFeJOyMWUS+lEssjQxr7dZG2sR7TMaY+Y4um0a8dd1Zmqt/mURV9ush+R+eqwdv2nZNjqlHIXPwcVycxMDD9B++WDlkQxlUuMAPIMHfeI5bwhnpzp2BUc5dj/DImp42T8NMPelGYPFNCSAMOWyF2w2p4w4RM1eTM4mVPAnsmUKEa3K3uBrCbvTEY8hhUHH1KThmYLp0kTFkdGLJ35iQ9yEkc8CCZeo+EpE612LmW1Zy+gZyoZiEw7EcvFzjTwDBZAWM9Uv3nYRgxKTNL4jqaArQmVS7LzD1L8Oe8/LbCi6RlxBeoFx7nZAk+LNpqSw7E8rUqogVzvf6r87uJz1VYMsMH0C//1jMba5BSFRsnjO5xWNyLORx14YxQFc2p/aBXqSrZXy+mqwxXtF85JFb/2boKjOP80lm83doNEF0jfHINkBmZG0GcHHQcCvmz61u4h7fmyaBu61QAz+ofncgMsUBLcVDJfFBNDLwAQs52iJj0s0qY7TkThVc1WmYKSvZppSIY6niTWvnFhEHgatiJAsNkx99sJ+yoYFUbJ14Cr5jX3oT6yipBh0hzjPxLS6IbKXEECuY/56mFxMcXgA78Df/mV+dr9YAuvXgaZLcuI2hu6LZ2R5Rpgyc0HI2rp9aZb9B/LcyL7li53EeMF1j86BDBiQmyisFvpZeatRlkfQEqNdIpJYSsRdlsMApr0N/zj9//sZ0MLY62qCr43+DKwzSGQhY3r1cMfLEw0kuikoFpfSELDqPwvnuBBDvjYEC5XDu/Qww0CA1vI9AgNJxGaIPQcBqBBmnDcZVF7wqW9jyBjZlDBoL7wi91Jsx/1sUrH51XUliwvQyPwjsZqUlBT17cmA8hIbtK1q8Apn5/FqZTqrNieS9kyjUSCMwNv3uxUaCDugCza/Hik75igH5PCN//tj9uPOgbDm0kgD7NFyHOgptrx1sKzRGQCtmmjVvfNt3Yca1JsmVM2sOX25/l9xyZAWSRnKG3oLqtQdzcCrmcAPg/F/ZImQjzR9Jcx46H0Be+55AisrbeyovTzF0VXQ3bEofCMfU5m02FeoOhK+CwU3p00gEz0QCypxwnBMJTTrjRNgyt/Y4vJ0D+a79X2pS+UkBzwAWuhpqz7G7Qg3B9PF0Sei85ub89mDDBG/teOoVgym+SErZJjkKD9QAf4YF7s3w+0r307yI9eLMG+bEwcL/CT11LIO8rhogt3ORqHeyIjA683XeVLXh5NVZCsZt7BPa4MUpMEAYn2dClJTqKPSEpKaqDICnlaswxxnzCHNnNjXT/x5iIU1kBZry72rBoje99EHjsu5bNK9reFzaqAenw3qBtxcE/YB+UkonnFnI4AUWi4mR9GKYzgjrkcBoXYLxhLOa2Ae7VpAnhmMh9FEGdAiPcXCSay2YI5uXpSRehBHbx8QGzTQQfB+T4cgGvAmXHhnUkzjqWTUPhoMAu9zQcGkY/IhYw8ZATSaFXFF2BaB2JCmEnlFVRMg4e1u1OHu/nb5Dqja92SKVYCFHfMV/eFBYgRaJJLeNiZcotQpFlW5b2+Uk44F2W7/9Epbo3LpbSiSdD/Q3+FPtdL5Qd7x4OnUdhtsmG3iTqpQdibh9ep5yDMi9mkwuAbPleTStEsQ+6JAmm7zNiG5SJWIAY2CwyVAPBIok57/w3KAA3cJt3L/kbxBTEzL89wnvVobV/E1HnAYnLoGDCulGOrrDlVdpEQMI4cSlxyzGupK0hHTo9mJigJVB8bafEIDLIX8EwGyZP7avi35WeSqbfqfbDRy46nJX4uARYERxkocT02tL+n51WEFvJvS7slaegyPsf7pjhFRdc+/mERTOICBnSQEN5xEYDbmg8dtmrde2tj4QxKUpcfMzMRaafHQH4n+pl+UqOhQLFAGEygv1jZf2xovU7qF2gMoq0kWBpq+G6/TwmEfiCkofLRb9kjxki6+ndK95jnqvYxbQZilpAa3+jO3YR2ZNqP9xmMCkThPpk06PHpNUAfl+lBemnq2q2dBj2bxekgj/3t+AZ0KRXZ3jaslGegAJC4xmRtEJBHTg8nTgNiGeoVpg8VV6pLrxXjrebLL+akS0+Yi8Sjr1WNHU4XCegWkCvtz8ZsRIdGUoQUTXOm+RGNs0pPVDj3WT2S2cRVB8OoRDA6zgeRyj9eM8iroj/shkyKSlHWb4qSwz83JgI49xWk7LkIcTPQ9jqolbISEQau6GB0jxW+9i5BRgHRGTi1SAu439hXz6ejF37j84jc+t+aic5IkHzvA+XGwyzfG1gGv1vONxZ1ik/x7mZuu7JgGENyB8yqTWpVxDvzrGAsGT/aUlPR53dquQcTJAE+wqw08xfsuuAyDKPY79pnzgvF/LW7BXYWT6xmQ7WmPcJQh81Bc6/eZYZ/V2dPThsQc9xopOzkbi9poOnxd2+FOl5TJR8Lncd5GV1vHHvQZMkqyVco7ES3wf+nOMi7P5BhDZRiGWUHl1SZBMiZD48hDifJv5luVzBJ2oPAkDHVWNhuuvKcHtb8SjvfuI+RI1zZyTF+s0nUUd0AZq5ixawCghsYjTjjThph27qMd5wBxCYs58vfzBmJIuzZnL8GGohSuxsAtYkOXCjOP27+YH8lFnwqoMzglKLZ4s0gfQixfn32LXUTsUGQhmh4wn6PY75a4u3K/OmJI3zlbdvHyWFLWRc9TZatQafuuVgKlYGWJRJbtLLUVZpOK8Kr1tp6XuXKJsTVPUIsvwHmhHWkOAku4xyQaGNhnENHIQ+w9Lo1LHIL1yDj6aocf6W9Rq60Jwz2B0I92lI2dPZbKmyfJxbSNSGxjEM5bq4bweYnFKIwx9SNNeyvvP1TIjpn3/4qb3vBEjjgV/YJVLayV7unR9SO8AAYYdC9tWkiwN623RB4epbaGDBJDcLaYg0SyuvWb1FM1x6Ay5mvyUl0omU6oGMEty30tbJGcnB9McgK0x7ar9S4kTjyUCTQ2UcLczBGfzfL36BZy+g3BywxhZEA7gBHFg93WH4GGmeEJD5k4vi5JdE3iLBekUa/ETXRGGJ/s3uYFFWzVc8AJdXQKL2Ix7sBAsg5YAPpGHyFKySi0KCA4CztsDQ1w5Wl8zM5jyTCHxd3B53dtY/1LR8VkKZnfgmuc0I1j1Gay+f46pz6I7pIgf47Ari2QPlvAI+aNes7oRn7xWY8oxphluCbIpNDoTg0uXooWrWFEWDP8yvPA96SOKuylgj8bXNBdYs3j8fpZU0JSe2dnbDlFK0j9jUZyC9kSw+zG7oOiNNrP/IEmKvHQMJB9P3/6DAjKtEdso4zP2q+wle+5yaG2CoB1XcEgCs2Z/0d3V0pmJY70pSkD6hUdqmRvs0RdVS/v4vS3GK/ZOPcLyS+TniqzdfwZPNqnqT7bGZZk8m6VIPxZwCezuT6yfHbOIz6wln0+wAPYElnifyO+fYjreejMgDfRS3roeXpMILomEw2TQ1W27kFGJQ9aKFynfrMPiQHvZdZulSxX4lZN7qOT6q91qUDeyL/cYf7Tv9qTjjX5si2QURGWYeyDSm1usHW0okoNd+jgtCPZiST6hCE5mZb3P9VhpfkDVU4O374o6/CndGgjr/3yWrqRBap0NCz25MEkT42vAjLfGBn/DPZ05EHerMpRwHcB8FTsOhOZI+X6Rgx/aa97kRwn35NAexMLj1eCoBGoDNwXT21htnzkWgqh98xC+c7FdgWrWbSQTtnuKrCohltk7mw8nO/cRb9wJyCS0mNup0dsAOWYsjxwArAFER3fs6ALFfKq8hqMj0XiYxFBjHihYg8BrBeWJ8z11aMYJgECtVPebzLoOK9oHzjLFmaxORNurfrHsGyOo3C1rG0FG7XZNvgOid/PmXeiqaaih3G4aHdwfOSl8tRGjYyL/FlPOlsjTaIhAhtPEobE0676QgJUFC0KO+1LFTbEoC2W8YS/ha5EFFC4iUfqEhdY8upK7kZAh4jXp+LgwiYNb/H+ZOPgNZ5s819cdqIFQDXkFqwTlb4Je+Qbq8ifRGjMFWknWdKvYSGAJ2y41MK0NNH3sNsgl3klMos/0nU1OAax7huo/7cOAu4TaIgZslTdpsMipngGkLL6UeNsCtqXNQiBDMyCijY7/7HnOiVGkjjEDfZHkzVcGwf82DEdxuF5t0Q72pIRsCehHhYIUgTYClYC+pliu1iqbwbL60gctN6mWhXbuX7rKSHi2YaxmThaMGcEhAcL1PBWPOmVx+q3Gwa8PsAG7g3hsPHYzn/N9HWQOwhDRSnRrkJFxqhvK8ckTFGGiang4WSL6RshEr5VrFXf72GDEAoARlC9A+ht8+RCfVCYPutKELP2jK3hrQZmMmVTzbCV05aeGB/LxGhcwZQn06KNyC/z1kFZmZyKrk5Clq5AALNMFH1berghzgzrfzMeS02M8uP7EiNuw1WRhra8ZCzHl0KXY7TucbEZNPgxwjykj0sUpQPPJ1tHoIJCTFpFsfGyxLrP0MAJiGKbBA+bXEjJeqbBgKKywZ6ANI8FsQpQrcwfxVegLM4JHUkFT/DzpST+YsL/q4qiaTclxDd8HaCJEQSGR5wYU1qZ5xQ0UhHqCFRjssykt8SDo4Ub8ZYogThmE/onpe40RPE1dxNLZhxizCrJrM5Ar0k1eAFoSRYtaxKJvtVQBVZQkHyLmiq+JOmkzoSZpFGHwICoMejteGIQeWYmIwssfaxEf+o34d3W5/0Flo4AJwdjeEyUW/66kt+T6R+/E/HRQ7lqUEyZeNEXlZDuRM6n8R0ybsP+TGBWP73QroedBMgWwZFq6KtuEDZkWs8vicpHJOfv6SFTGiKUo/gcKYETn//nu3ZzGig4RhgVsRqcXvpDbDiijyckMUlRCgnx/S35IZYuAqlv3Sst8sv50+R00z17JUUj2CcZBljrfUxrY8/qCmgb8gFnSQM/IrybIw4bVSORTkvPjH3MepoyOW11WncK4SXtPxH2wrv7I+hHxUajk7JHHOQ6s9LbGmmBtggRUgl8D9ZbvvUaSLK+QmLsTgaFqfDnibiiLG6lWKCfQgDhmY1m7nJWsOXvttlrVsSsmiCc3iP8lmvOnOS8b642UqSIv1vFhzXUHwVNhpnvctUJJtXnopwRHbzHSIKCeWXa/TSQ0XY7AzfDhZ0Cb4+SAf9SEEOA/PfPgbLV3ZLREmkosAexSlUCK8Lc2l0whgmSlBDjnuJdGFuMWEk7Spxw3YP/Qf8Y8TVBoyyJ6V1R29DTi0H7Qgt8UY/Wm4i5lVddTPSo5E2cRTDf68asjhnJtgHUafdIUeNBcm2N2m9tJoIbFOIdhMkaawS2qqSxiL5KToIw8ZlPLdFAyaDqFSBblhdfaFNBESmuhurW0AnnDkCCZ3khK7VIitBkwIK9SixRqnSjqeBsbhnc489f8ZtP0a/yHQFcwhkKZoVq1HbXn5DVdMrmbaNlOB6cY3KQcErnat9D56rPL3ae9VUPl8QnnkrX6ag7arLlHkm9gwlb3/FKYxrpLEfwWJcusMG8gBrsGh/joiSelVP7zaXdFiicCKQZVOJILkqJdIc/fm0K8CsxOzyhEBt4LdJt9Tiny73QPNIhThKHUUfNqq/W4gROirGhr6UjHnUCgRalEWtB8YgVCAiJgReiiSUSUyAQ8b5KOXrQhI1LabX/MPhxFmyLxALpp31i/Gay3ggm2QtHz5xfyPMx3wJ1XwbCJK8jzC6sLluOe6aI9a6keJZ54AT2E/0+m59C9vHk0dsKTnuTh86AqF98jAffORvJSICb+m4FwPHbEm4uioPhBwFh4zi5c4QIHp991OONqMvcRyviXUHUkYf9Do07w945qGKks5L6/X4M+2zwdSxD8/3wO1tSWFrn4zPRFBB0QDVj5y/ldRKcGM64q2pPVJcUniXMoCSiR+iWhlRfqLWvYS9HqmUcfgm7smtVYRZCad1+J68VKGPo6Y0IIpfcZ6+VMy9+6DzF3VNINrSv6zHdgMNJWdiiZJ9H0xTuvJrKLJex2TC4WIuT5jmfscmviwpt+bIR4fQ8BtnlgWhiZ9I8z1AIEGYYcx3mmublR11C1jTLn/PzON1R5EePW1qAnVD+NKiSpKkfVwxOuP84NrVgI/Bp8OKY9g7//161kXZwzwdQChLrIxQ7qB1Su2W7ns0zg345RsTIupimzK8Hg/dANiGG6toAmpkhyaz4z+8iaC3De4+1RxmR3PhQmr2G786DIiJEzTm7YCh9mfigYHn98XUzjxahl4UykaAnyRQxg2WPMqX5h2oTk0L4hQHeCQaRx5fRp6cHNazrDd+S9WuWSmfdl+vvW2dOpChNtfm3eGNcXkSiGms8NhALCU4fxQSs/ukoHqU/eWKHCm3WrfFJcUR+gVJ1DYpvhOO9lJxEqCPRtEj5ZKVoOvoToQ4k8txncGWTv7ArmCZqWS4FyHcqr6WXMsklypHAbI9sVsoapXLHygVraE/SgcGSUmMrgyYWDo51vzvKNNU7sBbMEddXY8OLSTgn72v4nwyuz7tl0oAc7PJprFR/eKfmfFmNJukwEWCqU8PgNExsSiMHYHHzN3TBokJglzRaJ8kSE7+70NrcZ1QxR3eKMmw9SOCaip46BvXx/KFPi/PI+dcxlnvUc6OWgZWyAR6yteGzg78mHTxhE2x9lqKr3hEhNrpkGsWi3aIalKz05tuCuYUf+f7jJH56yVOGNlHrfu03a+5u0vzeltxvR1H6eEVmr07mb5NhGTN85zFn73eAG6HmCVfj0pnIoDTNSPG6jpFAkqhoR0dCDLgrLsZXA9Rc3Fqy5NPAXOlYa+V/QGXHAJC9zNCc4UqqB4J6JxcCL+bI+DQhklHgqmeWLYwyJXv544/8mWCgtgHxb4aCRM85FiIPV5lxhL/oOjIG3J6Ot/OoelSISu/m+nhb0Cp0D4cjBjiphU2SI0ENFVw+OsblX6ZuQPPB2YhXU/pyULZZd7SI/ZXqERfiImxhwXdUt/lNRgGuwMxcN7sJZ0grkkJSx69Zun/vBtzT6wfVHxKZ9M+R5tMIs0jDDFwDalWpAuZDclP6dQEug9NtNeSJMO7RH5ARYelJxMe+viWqXL1cDAkT2/+vdx5ZI+GJtwXne0haOzJR3FJOn9dQw1Twa43fa4vA1APHYvwSiiaSV/BU1xIDVSYGU2L2Mey10CVk3kR39CrIf6+FTRMyJhKCOZKc3qk8T8vebJUbByXAlfhDbVZ0Nlp7hXslYzsipnsbrEQJdQs6smgUr6AnK+RaTqA8B/7VvOhD8YtJXSe7F2JfJ6WF+rX6W25eapeXJj0edAZtBkiafC8mb1Y41qytSd87Cn9+M856BctQ175I2yUqaErsKWpNxoJwro8mwJEecbZZGGPvAW6Qc4YXycKAGAMQVkmRDP7NnDH5u3GUAqkPVisk91fVN45MjWbLBiHlMeUBX0+POJ6QTYGzXhVAPRcLlrBb8CeOLidwN4ZmOl3yvEjAuFb5OOjRRc0h5gWpra987+7L8OK5qItpV4seujnxAR6/kLTkNMbodALGEhs9N2KfdqBbGqsDRapdW9guyXN/HM6DaCwOt0ly6tIUFO1jBdqNZ80JMg0C8goM3ojo/78DMrFKXW2xbA4ahQhJfviuZwRzUAk8r0B0kzCBymUnUVsk0aAktbBuHo5WQm3L4s/C/N3or3JpANkhcI3bI6d5qm/cz17Gpkyui7yBQZKyP+X4r88K8awFpbzbTVRGi6n+JhoN/qGzowySoo4Y9Fh6N4S9GdgXuCNwXXwpeTMq0xKnHfvNArgkPtap5vewWVZglGykc73GOPzppmyOt9kC6SHlRiu7DOxawnHaiL0hFJKDvTP/oaAWKjoad048mRPCcYqQolS43vU3m83YH72hmriqht4D3gMB2uFlMkIBSY0UdQRFMFy7AEauB/7xRFWDn8gmBETjbJbW623sWxpCKgtkdN9i0+EBpHDz06seIk6TIK6CASvZxaa+NGXpLrdA/Tg/Nlsims3QamdjXFgxSVXDGoDu+5gRyNzvPuJ7G4SiNr2iNwoNupT7ezjxJaikvMaB0f+IVbgIARrsYAsAXE8zsFb43f/+mX1lEWY2XJ8AqACI9LXlmWpR0Wkf9EbBKSSwXrBEGM9z2evAkovgwXThfiGbde2X3Ko0IPbgL0bKY4cdg+UMGwiX3hzs0+aZ7nzST7OexPp89yVnM24Gbvp3DkS5o/O96DZB5gdmpnqQq94U4Bd62p+tKWUBbuWyOIAL102GaatBH3xFin+ec2Y9SEm02sMvg076u59QUPRR24227o9m6JT6tQJ9hKnBxtwwdpngI0y6JWwXjixD54fifWqD6L+Cf7HoU1njoGiGcwm/Prtco+VSp7r+u7ndqD/HpzQRT2n6cVW3tAILK6mqvhU2p8O/XfpSQ6+CBULchWeJdg4RrtjpgRkwiAzBc5js/y4cybiqlLP0CahtP7SO9+PCQEIgMCxH7lAZv5hg4ayz6TQk8HRjV9xJlm5Lm7eKLEuwbUpQ3fujBLvh8nyBK5yp+lmvfuqnQiPDqc80mwe0Mz0r3H+LRwMH7bGSie/cU7IqsO9m73I0Ffln+F+I/aXrjAEsk9NQsqtsEzEvBP8XJfCVO5fogF9oRwLIZ6VIJlpl76xAQwzHUtBnOOrohm1TDaewTBSocya5BAFbDWyBPCL8ks8zaUDs3NDULOQm4Xrpf6HlDCaamIDwdJFWjNYersE+UqtKUgX8Z6gw7LHvAUxEomzQ8EDRxCdwNf3tcm5vA7e3nyHCTIPG/6hTzRh2BJb+AbSLZi7yCIJRILCmqxQPY/HXCXuMzuND/4NIiy0L9Zn2cemrIGXYEHRVlUhp6ITgDFFhcGU99FRITW/GZB/KdvBSz1hT+erm2L3vsR6YI65353A4cTiOKAT5eFFjZoswuegCwb+M34W2RAZ8PYpRxwfOju2i27SGfpBH3BI1c6esiM2HVRi9hTP2cYU1SP6WEEaR4vDHpDC+NZ5Ee3tPgOygC2XWRdazDlFFo6URr+BrfuCBwgEyMAaf4TUNXW2WpDx9Eg1AAMn0H5ixms6kFSddjj+3YkpYqsb+CYAlOYTW+G5TbbXmo29TAmx0+35hdSXtFF+KQUkS/5NEWpExHOQtJALW7CITr2hkp697auEv0quLPOgrpw4vGaKVe0Ck5IR3+PXzz4wuygvCV5Vlhd0+PPlDjT5eYig+cwNuRxqnz0A4Gw4ZCofcNCpj8v1GbjPoUdVcVMcgXePiXBtgvhaf//MeE9L+GCJuYO8084vAgPjdxpXfmiGY6OjSAz/C+YcZ8vmSUOOqSbKPkpWv2uH/H8GmJhwpMyGpaya/Z52VGV0cDIhYAD9SFBT3Fiyty+NkOgaAb0gdLUmw/WObsAAMsz6on9CZy2FbNLH7R72/AygCKzGv/oeMErSuy1t7Ya8DZoG4VXSqv4BUmMRBLoCC1/rVCx3WnY/Tsj4JdVGQmybEsjMdJHCp9rFyfHEUbFQenKiFWyhUHxIP3pb6LnYxf34dVmdjmgL2Z6B5oy9cIaCBpDPUmxRF/40ICXLUEeRVwOxSMHtq3ipTdWCYHPhv0ZFsYvZmNeIkilCwjwhLlS5giA1uqrNJupxG8TueMYDB/tPN1GU5wA1vjyEbWY+xV3im/CqVbJ+4Jmt9orh7fzv5CNOjHrB36Y64MNIizGpfqeM1aRMbTSbEkIzVHZyII/NeBhFtiTKCRF7JwVLLR+dU++2kCeWrq8Y95+N9h+6fPZ8kGDP/dw8rlISOt3/O3K0iEqRwUKYW62H0ZE7au48U8vp4cNoiYCQCLILFLYk+63IKuSrGc1TwZj0ogXQ2pcH5umN7Ycw87MkPEIIQs4QUXSJcWWh2o/g/rS/VenDu1t04x3A+2xewCgHfsvmqdnmBkeWHjFe40ABBF+tOBOzcKKM1mva+QvmB1TFmLKAb9Ge+Y9HWHiuzPCJhpsjGeZXarPA3tVjPtP+9dHlqR+Muh33Dwp53M/qKFV7yx2BH3YOgNOkqEOPpnIJwQt6gpwjfM/feoa7GPghxxQ2Nwxwde1DGxegaOMwXQh59T3OYitEuSz7PCzW+NOwu0tJ5lIsY+JaQPUegfOqJqyjJsytaTWW8lvN6mKVXoK/AHLtc1hwqCobL0+oHTjp80MqBodh1lV805s61hC0Mbpw9c+4StbmM69c2DooO7K3qnKBbzF7el6K9AzmURXtOhIi0Utlm5BmDbObzETCryAMWQiywcQOGGTq3mn2d7gMMGP4sM+Ba1z3LPyauOfnXX+D35gErl+X5oHf2uFvOQss0rjjY5F8GoaGRw4zpGkTCzpAqVIQy6SQUnvIE6GkoF+JK9VT7rjkhPeNRnwrBW3hxbzXsWJgtdArx2jM0AAzriObLwN7iH+sCNKYoxRiJ+PeUfGWdkdyJPg9puObsBM+tIqWQSuQg8gjvA9brSV8gYbuF+PAJY4OgzzrJMWyeVc++YV7HbuXdRSFPZdlECQMQZzzDKiWYhVTw1hl+XqN94s55xObPZYAK+UtzT1IbpY/QD9N4aWlorDOUzDNAYg4huGiYgPVtoRgthlqen5MvN4ssMG+K7J1tWsH5xFykCkFv9gtAmotEwqiCdOwc1NgkXQD34z509l9ajxKZTSgzvW/ZwJo8RTGcuAyw+AVyMSdwCcNM8Qd0QT1AyQBGqBNuYCJWj5S0x0wl5/E91wdlSIIRk/pyVN8I5+/ILqVwRm7OQ5gNFdZhhzBpKhPHSMOX6An695j56N9lyrJjwVfs6kl4guepZVoeovQaCYqVX3lpR0W0hL0QtPuzYRA2yMcWLo6h7VyGYBMjbXBb9acrtRg5Tva7a65H7c8D9P7XiPelPrq/xgMpxiT1aV8e0dXjQKqtnYO4VfQBvRBucYQ9ql/4ymv1RuMwzAtF5QnJrjnzgD19YFbkvpuq/dvzqhkAcwCRJD7b05K0AOsYxn/2zT19VHyUWGysOVSTRuvCgBtGIxTtczP1mYvIF8hoSf2pEKkVFrNC5Xf+vAlh23iL4k+msAk9nyhy0ZGQ6N4uyKwXf5lo0LBlLMp/eMr5wucUcxJlAPgsRfyPo7t1HjPPenfT1iAvfdFgcLvHuWU2Yy4DF7dLBS46tzGiXCrl1PviWUtDzoqEOYsKNwSYNJcIWIUZkxYMGQIJ0hK4iW+MJJjk0svrKJASTa1aMdBj0Nsa4sFbBOK3VgEfIak+r1TXQZN4UrzHQ6wmkY3PiilBdTFegbJFAjASWyzzgAD+eiUAb2mscfKXQOujmtDtrAPZrjVjlHTMcAcCZKy1LiiY/7L6N+Yrme88SVijcU8M1JkqfKkbQjAclAWAL4UqyPGp56AqKL+iK9UZ0BYpcXDadKxmKz0gDEqn0paCywMayVn0dfXOItU8BWgKGmSDdYm5s3psppkokgHX264Gf8q6ydRLEWeeokuDcmi/s8ThMO7msfsNJitgcUTfsVdzW/S8IWMmtlwY3+c+G5S+4DrItPtAha1mLTk5s9ObXIn0u5nevYtgqfHv9v3gH37tWqs48Cl1nNAKMABSIQKEYGkFyvlfT++tGckBk6hTWHCELncLjdC+FnFjsB23w1mM1QQW8yomcVyL7yo+WwvRYSJH3msYc+C6MHayxBm7bGazA54csFphUs/Wp2Ui715YLWfVJAtJa7OpWoBI7qJRc2stCoD9HSRTf0AIlo+GDhpa6BlFTAxIe84oBqvAj9GG/zL5pvApLtaGxM151qiD+EYrLmcFu+6QVRK3CUOnx87MUGTXZsScensO8mOBRk2qjizTSUhIO6VvFN5IiVAZdOKKnLSPLw6aqiqi4gqrQno52n3oJTEi5u1E/ScXLjXx6dpNBMw467AIpVhuYwk6KN5oG2w8nzFw6UNOAPRr2LBd1jHWxyISbyxlSQPfdDflnv5WTqK38mouAFsw3ONyhcPjHcXrDIrbW6QsDz6Fb7pVwnsbOYRm0JxsJ1wtXHQmkPm5gxAXCh7cbdbcmSZTHap8PJc0aRh28nS8Rn6N2qSpOf1gW44TZy/soeYrMbQLGymXy/37oFByNTHZXqqZ5i9EqOO8854R5yX0B8pMTOda1hWlTVG7nOEZlOW1yoMAej6N/0NKU7fQAcWkTblUgBUTKSckNEqHJ8phCLRZ24QXvIFkBTA6BFDsaE0cZySVnCWX6uYdMCDNk+9iwLtNxG/T6JpNDYtpebKL1uthuipWP5WhKnX5V8kFWfzBwEMWRNmqRwXO9KCW+QHhozOvIYb5oKQBYCpGa/B+f2Pc/CZBxLUta2rayd73CYIScFocvdUbJvFRcQroWQPsKp7PmL+EG8wOxzU5iOXx8F7svq5l9NKSqsmzLVbRgq1YEq+e+UPNjg0h3ResBHPfCM45wuzjZovRwLfv0syGwLreBzpoGXbkmp096FB1BYvQU7aWyj4rYuoz6u62UaieuRwvupHCe2sK6DwIOqTSCO+QXUEA7uUFaxkfN8zXvghCYrRM6vEaRWCmgEz1BlHOhGBj6UAj3u7jc8KrAGFXd3x2YJ7SjU1WZerFrmK0SYAKEKFyJEqEIECJkAmpJwVnrW6Zuh8pK8UCVungfDG1jU3O1040xsq04asCopC2sy8t/7soCAUsXOWTZ8xlcGuJhSPYZJsdVXKCMvUPMMDjAiM9eFJVJIOkWhDxc2iIOC5ZL2m0u/GybQ1B3Dv+wb59vFdVYc9FS6iDWux+gF9NwI9opoRJ1aPIfmDYE23Esfl6A0CscsKGWS3xkK/keHqu6jgy5KOpcMEehTniuvIq+Ixg9Fv5Ld9H8czD3vvakQ+0pbd1LBmj40nOGYvqgYmchosIe6Ok0o8CckJ0/gHkaJcx6STMUCCipEuOae8Son0/KOE3MEiVJ7+Lxa5nEf66KBvwFSmueqBLVBqzMMCuL+wb7EDP6c/Qv8fATVDCM1Hw2Vi5u6/4Y7tDbJKsHJkwRappYyVgEQto1MxiMzGIyyZ4d1GKyqD8KJeBGPA+q0Dv0DqNNDda1VKHf5FDeShla1c2BVmOkXTLi9wego0IaP/IV0V4u9re+01B7du4hfZ2dbmiY81sFKFL5QqNjOImi83TbHNAYYOi+H81l7+BSnKYpclPfAEO2NgwMF/heF7NHh5FXIReZu8rTQVTqfV+qS7M8FtdjaDvaojOWOQKxu0ZchKMzhAQrnuMsSZqBKq3kN5aH8d7U3BCSdCwuPUMoIQ/9GEjnDg8OeQPzPa20V1InQ28/acuRjNUrrH+46yPEi1EYTWF3mRed0vDDNFzOVI+RCsscIgOkkViwWR7bt3o2K/3iKi8PpmPwFQOw/F2KT8EiC6QqCDzMqJZCHsn4nXPvQPi8XE6i3omzvLYa1giz4bntKl26w7Eb0+i5MMGU0M0jfHilzHPz65KUllkRj3a0BptwxnJJpSjdxY4w0EkRBIvB3b/vww8sAprFthG6oCWj1+yc7Riu3h6ZE2AgZ0RbZk+8b++0ONZijScsbhMq6usjd5TcfgEt2DWS1vmYazyzyETzUMTdA09jerAa+7EUy7CW0X2GR15naWSA5ZKFl5hiRWQTNDiqCcxcxrHiaC1negSnxqj7dUCJOcNFxDdkUXjkEmZEH/bKPTKFV9tFx8dvuzAYifhYru10YMyE1sCjMvRsTiR21F0emmBcsXmnU5IPpzsRUgBfFEClqYCPVhQp2pHbxbP/KQNOxkWb/eGHim3n5mKpfaQNdmCJtshXmQfJmcv5UlzZ3Ssu75BnZCKy1MjFKjyUY7bvF5YIjHfsGwSZE/QciOJbi45SeFv7sMh8yyPZUp5ktjgupTv7xYRMjzUTOlsmkDQNiTJRxzxRLaXeNIYzgHdXI/cTE4mA7VWoEd+ppbe9XPhd0VtdNFlmlHLtx+vw7hS0njYijrAYQwkr5fdDz8ScudDM7smdKV42OhUQ+6z9lGI+WJcprwn2oCbrJfy9lq5MgwooYZ1r92Ak+jlQCCSCnhwfGDgU4ZjajRS4wFCZwgV75a8nbMxrrc8SM4XNd8O2Z2hNCt4lELtDEv1cDOYE1gUGAjkf250SXTTWR886eJmGV5F6RFhE+SjXq3iPjxtqYdHnYW3Nemoiv3zVIEwSYnAup5jdTnagSw0hw6PJmSbQE1gUZH4Da4HumREgawYTkh4s8wC6O4bH5UwrnIuJ49ELUzorUnI2NApvKIJrNjxIhcDf363uou/kZtRsWYClecQtm47X2r1mzDHtTrOlPzGNgLtJpMjGJYMEhXq7wNLLjbiAoLqDdssckZvkfvlBb/5tm7qI1IJS6wCSemtoe9IW9F5YWF7pLrApbl1UbL6drWBCByGbl2Hc6AjAqphOS9GKdMX3brjE+ZzhiGaQmi39fVWEZ8AKXQx7tG6eUJM7/pKb7ZSYpT4oYK0Sr1zjnBSw+aAneCnEOCEEcS5aWVtqiRo+1J4dFSGWbBB5dosCwOMOJ8QfPPNRhpViUhSEY2FoPKBSfNDjJ84bvZMikliiftz0ELMjYkvNbUn2kQGw97ecqzhvZivjuihcft4eU1dW4Pieh7PtymADrnMFO1klgPV0l8KnbURLou96G6X7u+X/u2ZFpsglVMctNyyfxDKqvo/2YN6+Z8/9V1D3nb3zwxiTHppBHYfI7vus4xwxvCLANL0uvxA2WNn9pOq96YzeRweIYRaEEz9JoJBiJIUAVDRDeBXT0+oBDlLOQoMzY7z35GfJt2Y21ubxaOy2bTp9sViK1AzACiuMLFxjWWMzP/GuSdG+6XPBebQOXwJWnyfBbLXueRBl3Bscga+OhUvKPvOoeUXi+SnSiIuP8wgP+qCa2AdvDQFcdyB5kzOnXALf646ZT3/s2Tnpfs1FXzetp2CvUiwROfN0gRbNCmy1QySaiGRXerWZ7itEmj7TH5+XK6wzitvlJMVWVk1XmfFswABl9OrQjIJMunIZXmXvCTa50I0VECmQR+taqKCRWqlfodaJDrHNSs+OWFEY2zBJNZoveyxS1RTlr07YfEHUCHsV+AxEhSjlp2ccYNk+gjQU35Zhm9Mpyy4B6gWlV18+kKiszfTRZ46HNcYJyY3dngRWuj/FBzXPo4V9sjd5PAhSVwDzj8zDEr4aq0AlM5dDcR3whEXGHoUQUEyZfSnJvWBXb4ObLBFd6YC0RTs0Whkuxf0CIjpzJ7CL8mlMQWocOM/tLinmJuPKEeHnND4ESSCJX9yl3AiOZ3Fxb2YP+VL77PBP3xnKPIgZn+VGlmTXbo6hhTIXeyY+ni2/ZbOrHhej6i9dUiaNT+N5o5qIrUA/QBPxo3y1mWM95jD6TnmyfrkHRhCrZng24Hj3RHJ8RAGW+hsKArAKmmYEcDOQG0bs4TIYitsyeI5KRXgBV8mJLyhVglB7FpAn7oLK0t30FXEF25HquZPoy/DEIYclNZNoZLculnpFAkFVesTZv11XxngWPWUYJHVN6drMZ0MpKOuiroUadN0PBMyC51erptGFr+aXt6wAGN8fS9dkUQ28JyZOiB9RPuPpDfpNW1mgb9h2pYkLTcHidv5AMw1cdQUwmkP+h/xjVfNbuCbsR3OFJWL+ZcRhintD7lfqs1nb5LmHXr9MKP5OXcQYHSRL97lQyLu48AeOTtwjA55VlZpnfIOfMaNRhhKS5xSBib4Bv1NiLRAsiTvChOGiegmLMQDHV1k4Mq1elagoQCPtZWc/aDjKXLzdRJQUlXJHEwYh1lRwcuajuU+3aj4JqBli65owGUX1x8CJaS0LJZvmmzZ3SESCeydc3lMdqYDwnpw2Z3ovQh4FCqBSoJd8wkrDp6iXOcbv3a+tyQL9HbnzretFauLc3Ox6i2hrDhlK9VQS4FjiFS4/wgCZjJODgf4S28mKF2rbYQSgNLUfgDaX7N10NXKIFndIahPjLYYa+x7mFHM1t3lFUO2mFywnYsrz9KNlI0gbXl2HI0riW1HPu8MT/nlP5PqSLYSrrAchXzv85g/x0tDQg75MhzBWrQHKyP6tJK5X3BXA/PTQH7oiu09CLzYtgh3uEH0CE55eYpwT8dv5izW6+q+bOuAsxcvYz5BcaIds77SfCLPpCaqBhQXySnbOdj8u6JJox7IwXTjOQjJuZWJNXI8CZ0N56/GDfuY0mT601M2szMiTwp5Ab3XnjgG/cYJBpyc86ZdvwplqvMYK7jTDsJXwNYFxLopf9ynYG46UErln5vC3mD2yipQBx5DaW5Xt/dSHTwwIXnIwI+w9kGYhX+CelO0Y+4VdBYBLJNK8nxadPs962VjHYC6zt+lM/NUdNVXrKFwu5JXkTQ5TJ4tXC3JM8C8/GVNkHeCZEjfd5my6jlSm7d/WyyeaSNpFWvdRxko5JEkq2UTL8SwVEspIARwJ5+zrsr3QfZ5ATjyRjw1Nib3j2fsVdEI3X6DkjuataszSrRL6QSWXtUIjG3bOH7oseh71Gz7ToSDv91WyvbQZdv1Rklh9QEBlwdhnIHzzyiBlWCo9Y5xkUR5NlqE1urnsIKwzfTSsNYFqfGPKLK2kjrZWYUuAh4IWcsegHL8o67v2qwqnWfPbrWadaKv8wMFZLTK2ZLb9CqBskoMResxaQKzq3hJ3xlY0Uw6zRTSxg3FJKPFlcGtHyWluUasblB35pcbgbF85PSR6gVyLMOJ8RCyCGcZZULYmZbDCOTcoCY2mkfdBL9FPZqtOobIosLYEkLqBrylmoE4i8zuej1/JpenZ/hzOyTsGuuTk4tmuLCefJYHGGFvB55ilQXxqRbzvNBJvSFKZTaatIXv7vySaUKtFhUF5GEDXhPL/U/fwSREyXuMjN9IzoL5ocn3oG+HattEAYlfknAtFkpOunZH2OGfujtdpNVzXrqw7UmMs+gdgd7+AQcMxw3FE7XmsvjWHtG5Vlbqb/22RqiYMb1wsMsRIEPeXCYISAgX3Deh+MPEnXNb/hJRAAyjF2PPS66QnvtuGEhp9MKUfbeCFMHoy4V2vntqJp7gS+/dhuZbncwIb/eYV2UBDNXcRZwzaxxknoViNjJLOBKU/BRGlRDsDVMFYoIO9qdbpu/brbDU5VbWHJ6bKBbcSOz9AsHFyDyGWix79B1/CYy4uJ5jAMCBoUlBNLNGE4qs6m5V50fenWAGXo8mqxU4SC2fc//wBZP7sTItLp4HIslB74nDQ/WAc8kUIinp10MsDFk/d6IDJ8beLddeBQf5erc8wA0hczOHGwWtH7R2/ZMAGQuaShKlFzDtX3I5nzKavP79Nq8y65SiXulgvnIyMvk31s1PtxHFeUrl/6ZKKMEQ5rE/j6NGPoAgrJjxOe+Z2djM6grva0VQN0lRV/HwQKYAB1/ehI65oqIKWS5Qx02g5Q8IDZQCMTygajvTdmtbXIYpWOimgevqU8EygvsGycgbjBno1yu1i9z87NA4dNfKPn6DH9uok+Ds+v2RItC2V6Ci27X6p44jWvCLH2KHnv9r/4E88E2wXU4O8N/nuz5sFXRKL4jC6ny+0vwS4PNVj1kg1hTJZXSVYZGEpmJSnlLOoRQYhys9LbiRLyawu+sZEFFMLChlfQj8AZS69/Yd77LhHlRWUQk+mQCGuISM1y6UMWWTjqEgG0TFahI88nfzLZWbR/Q7OBDcjVtn1P2Rzs55pn4q3b+ZaPZ+GDcE7oXDmVozFCEMqnaB08FVR0Js9/qP8VB3a+lpUz0kkDVPw7aqIADqfGCRT16Ml3p4VtJdDRlGPOXUXCxpVeSPz9DoRCoUUgeU4Ns+MVnPQ2FUHVZV6b0oYP+OXa3TIaEHr9R7dD6X+G/sl+1TrIxts0TWKgCYjViM9A5I+/fuZUX6JOgCnzUyu6O0zYPrDkn+PB7QkAgaVkzcPqSrDoZwl65cZ1VeM6Re/RN8tJ8vhCT1gDpj5OvmX4JCFrzHLQnBcJ9JcvPiHFbZv8s5mSupkRl+JlSYp0ptGA/avagXVKuGXJFyIS/YW89dJ3CHptlK8z3Dlypr9Bm4gVdiHQD8goKYfs0D8RgQORrD5sI2VI+FQfxFOV51E/+S+ZeBQbBRRSBgwN0TdhtkeGZmarFLo001jruLvTRuT6NmVQNBnm6xMF8eGtp/AiYedZvmURy6FS/k19487pwOI6ByJsj4wo1NpfBffwm0Gh27Fyw2mrwsximPpSdTeHZoYCVSMEXoBtohckH/Afhi8007UYj6RKQqq3fDxsP8RbdB5b+KMTBbCG7jaU34Tq217tbfl5YSbAefno6jToGCf1KCzXuDWAQcrYMGzKiJJYYileNG8xiqidev0aA7DBdHTx8ovOiohZ5RAcrEiOpQuRgeAxTNqDIX4Wi5v7Uyo5fKPsFAa1XfAEUIpQeh+jVSqAVoq2D4tGgL3uUZr9gjnB+Fc5I57VG6hjbt1ItCV39eIqn97rckeXRZf3XxdmzAQ3/KcdWsPPlxaTPleM4YGAzqrQeiEMCyGdGVykS1AqzfZ8Zzm/poDWLsWCOHSgRmJT0WOSRG/VcX/DtV0omCB2pvTXY7xmcLR9UhahQDV7T/tgMHWnoaAq8klUFvZo8XKjYoY6jDb6gtt2hYNFghtxhXveN15OoQkzUAxz2+FMxeMYYJt4KAJWGashCUpt6GhY89RCzkLjSaB4nevKFriU+2TuRYxUrBSdNM4UqWm4OmVw+kGTrVMf4266EffWZ/hXJiptGFKyWTzcQwxHo4rDtZc54tjRT+eDVaF3EEboINZa9LBC85Krb8DTe9xMzeSG8F3Sky8N97ugWfPpc4A66d6SQSJZNfnxi+8RXal0slAL0oTNW66s0ZRKxuX2v7rTBJeBapLmzb2U/uF1GFXtapBKxqleNJNUfKv5ddCa1blByu1egl4+R+PREYPBGrKRIj1pwuu1wMwbG06wfKZBypAVahhyMefC0dwVDRTh/09YMHh2I2Z2vsdnD605mgBpNI1VFAsKx5G4dXyJ6vpwxWJn+LWrUdz8es8/4RdlqphFWLbmJifbmMrGqWPnGaAOw0sfxW8RB6v+JgacyBcZ3q5yy9kECw8EsQSOQTTn6g+WKAetwSSRjpwTpoWmiuN+4xFjZhmIz00te5YqQmP0TaZVf2QrDC1zrZZHmdPwLMKFBk8SE1APXYWN+FgnD0YWRswf09Y4IDt9snc0f+FKGQWDlCXgWslGsNqMx/Y7NyM3ltsRY0Vw4firSlTMrIGb6xLcUsqvrDOcer7wkN1w4/CqelbNEcs9djmfhtZtQ4OB9nWorlbQrEhjqNhbgqPzBm78qqReykQ+h9iOGXBrqMAHtBX4SKhQHygV+LihEtkms6NIEQnCiI6EUwKBmQgAJA2sTqkWK/6oyZlGhYQBMmFXPeQuMBFtFhBV8DzKvbJ6JYGYtp+wOJzg1UFbedsubUSjYyawBVwY1GnIE4f10Nh6Def4zp3XG033FQZCuoKt2Oafm1KhuE+pW1/j21MqzCMy8KBPNCl8uw3UjVosZni8QB3qDwaoxI39MQ2fdviIwhTgAp8M3yLOsKW7cRRduVCeb46+lOB4tTlATMo6P5ZHn3CTYlM/5D3sD5OBRmasqtz1L2MbinRQbX4BJ/Wo4bSgKXrRphtqUF+Qll4UJYCZADgL243Rp4gYWWzfapFdW8bum2N5hTwIGsyWWyVAKnspzubVkJo418OkOXWFleCeCaONbLalNiFiVoN4+wuOu5YVjVbtryzfpelfpRQontjKV7YcbV6/cIwBU7HS/lTaDRjL2R+C5HF1C+UfMikcmnYijWzMjANMpQFSEIUp3zfzTNRcmB/JxwhKrUoZgH0PPWgY3/+yHwEaglVJ55QTGg8FdPRgcQDhQEJhmpXWQ1N5ECtUy7ifUVNoowPF8a/Nu0ig+9D4NOqziD12whG1qxAE7Ckvg09RT3D9M1NOKnv3FgixqOfkSMNPo7NuKf02MjJ26ejg0d8MP5ZIUUGTw6UDAGBogMLHN+z26AOnJg8KlsCvUM7yWnW8NmWAF1dJEOHybDeRXkFw3GhFwZmhppfQGKYeXDLM2Xz9gw86T18Vj0urIhx+aBmgcHI4WhSWFnK1y94qg35YQF+wKW83uveHRSKePYEgAhHKfqHoKLKwXYoFR6AUvOB8s3exdwimB1mwsLqJck47jPBgKfiJDatAf/rPPeueGTKq0Wzx9hCMEiyTWHU+eR5sSI8EyhdEupAvj85YysLgx8nEpC/YzWmX6obZeaEcoNGhg0DMSho6K836nueQRyZH9Nci675+jEcFauDej1UgoBWlA1ldNQJh37oL7L6swFwGnX65Xqrf5vZVHx4S2uX5AE+NG0aRynCO804EJhXEM52o8wevB3udtSbxQzOjRXvRbx+V33JbQuTeW8otpZQypSR31QhYCHYJH6eML15eyBjjezbQCaGUUjKUU3JRAxzEfzJKGL2D4pRA7Q7hfAijlHMHL/oAkYRfSLgASTwk0ADlCAhlReV7MYGklHEK/Tg/3p1YpCfG+KKck24Vcg2eFYNbdUYoYN7u+ujqElFAxS54PGBwGDhD+JGDkP4c23rK3S4tjsxVPAFaQ1XpCFLFOaEzGEwgfW/FrqzNiO6uGAwPvodzUzEOHFR0suCxyeIIjpomUKSUitCv5t24IQQnfBa6wKwGNQxh4mrQYFUELaAAddXHkAP4pCdyQZ68YASa5hPWQMtAhbWEKvUHBzaIGB5Hx00UcjxolS4dIECTDfyBDRgRrpiCzYQ+ZLYJGrSwy2Lfb1oOBbrgBpa4q5LHVdzdo9Nq7mkREeGWdT9ODiWLqAaHaEtCiZYtbkPsuMJ7R0Ske1dwNNeeJXUZaW4MqKICKV2oSpatCNE74plbcojpA2ffe/41axOzbqO/pvPKSBMNwTt+OFH69iMuhoEA/s2QE1A7hI+uoQ/58M4y6z6c8CESoGOH3GoLjawQBsHl43OZT7p+dZbltGtZlmW9EUtUlsVotyTuIIG1k12MMBbseOCIN2rVElHtW8u6nAutFik+y2bxOcvC+5CrL4ISykIKVn1F2tysXDkc5/ppr1pD9FqZ6GURAqoo3GrbIYg0FbVWBDqs3xvdng4cGyT+Sko5KIXqU8rn1LNjSgWhUjYf5TuN3wewoJBqZc9peXO8/NItI5TcUG7u/m5jtLhnUP3cCLs7KIXyk3d3+46bglLM3Kf26Z5mE+9wD/sEpVCnHt7hzCd7PZnJBxI64rRMUkqakhRFT9RHSkl3JDXNoJmKMc5TnD6zZ+7EGKNMSZQ8QQhlD5Q70hSDIIQxnqJP7HH3aHIYBFPu7rAH7kBTtzvKT+7T3b7Tbuog5vbpHuagFIpPJ1RPEO+8nR6fd3o9WGbCUNhn349t7lOh4q1QvVKCqzdJ5RXdoCxLYRjquk7W+tTaY1k7lJqmDJIxFSEK+smbWwbJ6+08uRS+TUfntpcKSqFOKB/u6fFhU5Dp7aBOSPh4PW8HR4cPJN4Gh4ueQvnAHmgKakf1yXt8Jyh18uHe4TalUkGokw+Ke3rY5BP0TKjT6wl6O1Xq6ugMbSBtOG8nf9S2lFBFHSTKKrXX1b7i0ZSfKC4KPTaC73ezj4lWQljwxv4rFBm8EDc456QVkxw5bm5w4LCxqakplSq15gqtK9Oyvlrz6ST9nKQYN+zthWEYdtkWmyf/U/3Y2ql+0j+dZfPz1D611mIt9WJhgVjwwnVdVnRTmnxZDAfXEGy6oMxFTqihaSFsWS19C9oaopYlM6ehFRGE9CWUUMYOYVsOnOtbrZ5s2HDOvy7a0PqmlvW36aWyrXnZl/MzKKfV0/KtcaGkPqvWSusI0nox+N47Rhv4nu0hsmgi0rM8ybMUpVzJJBdEzkPdtrjgKx8KxVCBAXqRcTPMg65UtZbNv50Wlq9iOBjuhZPBXS7jMI6duzjLWRzlmC8X/mElfIR5dB6VB/Se8Il9uId3+INe6qFIWuhHLqSWzdK0Fe6GODu9zioWbvTGGcQzxfeT64cbZ2l9+kwW/Ulrp4ECPUn9oG5KNqSf90lTZD+z3lqWRbeaCkI3ZAaGhcyRNnFIwIECslRgahiblFLreiYqQUCpJ6ifG5vSky5TCQLiJ8w2pZezqrKlNTDqdboe3q+Yr2oyTa/Xz/qWW6qFqwuX5ATsKV2AmX0Mi29jpk1twkqnZf2Ed85pLfb1bw2F7lyxUCSaWujCnPXirFN1+oK60qiVDnuV5PPg+yliVTlmyDFfoufkMYkfeh/fux2iQVgc9C/dyzZehZzvYdgVykShe2XXY1fFEuErdXOzT6v9VycdXSU9StRNF8NIp+nTSjo5aVrJbeuzJ+Fz0ltzHcSIluJpkxBWIJ84EFORjzEudJ2VVpyOIJI0p0yB3GK22x/Uq/ak/zpoxwmFtav8VgTiZtZ6ueLT6voarUjGCOc/0Xv2iabd3svQR3hjD7xzWhFOz1AZ7Uv1GdfZKlbL0gonqGILkwRoEisIYsQUlC2eVEPEJdz4qh4mUN2SlI62DI1z/5CYqEk3ubd+CKWl3Wz5Ldu6kXBE44W6vuCGceXkcxKH2771o2MpqzVtdykGVSqpSvto0/eWFierczJcQjCMH7NKJWULycWqRO3LqmI0uXfnr7LyNa3c5ruMjP3aVuYvGZkp/me0jM3L1JvXBeA27PIVrdPPrO5hSoM05X+mt05wRz9mvr4eIfyEqTMRtycgq9Yz5IqJQDJZWo0jx1hptO8WzhvrvTabibYbIpLG5oO7wASqHpKoguiWznI2YX+luqrdhMgiCPhi0bgnmnRXriCs1fSxOa+nNavWZkM29DJcnHJGrISuIDeKSJcUt4stzDk+blyMseFHHyY5DAqEeBA8DGbbLiF06bJaD+GU0LIYwG/9cBm3S99kRyJlC40EU11+kTTIEhK1fAi+zUO/EMbKZcbtrZ0Bf4ZbVq3gNlMlt8yihU0SRjN4g6OK+Sjhwxg17Vfk9rLyAvPyot0ue3l5eeGmkHmYmpefMjEvLhYPjhcYEhTBGa91FIa0vzPofXqJthykrQAtP1O6z9J1ip0mJyVMXFxcpKBkvIuMIz6hJEl8loxGS5ZQJU9OKTbpiKR8F0hUtydeUyVsABeUE5fRDJqVjNL6vA7GCDlpmjyjb1FiemJeb+c2TTMJFgzY2TIasURu5ITF9OOlCzXnM9X4Mv54IymgdprIPtOs6RY2qWOgsyKX1fq5iF9OZl7bGl7xipHyyNj8nlQM/DyBgnKC0dOjUiRIRhNqE6AKhFWJ0nPZ55neYyweC/366oiFhcWKOln6IrW8N1kg6ueJ99oyy8jOi99kIbXEhqnQisfyRo+FRGGO/PiglHjXaEQpDQJKVXkypQJ674kpR6ORFUM88d6zgl5v33v131WtrRedLKPHsswJKiQFKbCM/pJCfOpok6QhdEKoF5iPKcmgnASXvaO7fVsrtJoVZ63Vuter9hBMWJD+773u2c97WprSFSvXquKfmQ9Hd3Hh8gsCNOVJlB8nN0xwzEytihQoOWoejfdDwaUFG6VLpboezj0HshqEuWaYyEazBgf25F1Rd4K6joOQyprd4c+e/h0h+EjaVc/quoJpPi5Bxh/4wHv4vKr+qnaqaK/N+cgv5z2NS3SP5uR3/2DUm2VZhmEYdl3XZa21tdZqWZZFKaVzzimllDHGCCGE7u7d3czM772ufArVqToJecz1R+GNpGomXPwrbv+aWTtX3/t7ZcgduW20LkvCCwp080hr+3cLUb33BgB5zjnnnHPODcMyjPQwVvvLVEl1gq9gF2GSZ9+L7zIzOtVNGQXECCMfynftu3eM9vHYaDhq3nZBaAQYmxqYmdBLgRZQW8G+vrddAUQO1ekGGSw6LWs+nW/NSWmds77589X6WGZ9haSJWaJ5FRMXxjnnnJTOTmYvZ51SSvlU/pNSvk5G7r0VsahpDsTezUORsS6EeFNcVT+uqup9US/ukRzC2UHoED4olgBv0h1HIKGEj8cloJNNXWSuyJEeOIqnAg7SOCxfZ1GtbBmb+S0z1wqxxtpSaFlhIMISen4/lx8ltGS04EcIobt3M/OLzWM+6V2tciTC5EuDsK7pW5GRmRsaL63Ehx90djkdJSRsdA1TyxtocCUbXgkAwn8dlDHSsjufhLzMz+x4RouPJOD6yBz5ymF5eRYnJFbsmIoSXSR/4iXM1l7sdS/IMznhAwkjdCAAx2bmtbvDlpnrnQ5+NDkJCiP1ooByJ5x8et4OF6HCqCNuQEhmCsSlMyI7qtSUCWNZCf09C6Cd0+r4Fb7Z3IOvYbzPXkDUdvqVx++WlcZT51zKoxl+Q2s9qAQgoJj7VhopCywIeSX7uiXcDbu7+8HgdiEfKfs6gvtu1izDpbMYnJCz3KPcPGIXu1OeKf2zXwq0eyOBz90byZmKFntzKqp85MJ7r3/aVKX27B1a20BW9pcPrD2DYViXtvlYg7HdVkjLRNi9t1SytWai7FcQoMMI+hjLaKVKXbaGZbRSS49hpZsfVkRVCsOiwKq3VkQhLaRlIuzatsKoF5PVZA7iNc0y2xoUmG9yNX7rG+1pyS6Evcji182m/u+969/T/on+vddypFnXtYSR+JCYQyHPbZJCz/wD99Uh8FUUuiu1Xhdz7fryr2Ch66eN0aUwv8RsM8WtqQ+IAiSHA0gp4tiba63fkkvA/v/wrotU8fC0azPbi6jutOGB+TWvdjyOEf58ULPZlkprLeulJemcPZDSmi+DpZy11s1a3CVRKn28sOwcaB/424kgAhdASMNOf9GclcCR97p7Zn5mZn6Mg7Ubkb4a43d3/O6W38yWFY+3q1Ya+svZ21BmYfE7H2xENa+LDT+uiCpJkjO+KFbK9RLqq4IQH3KRe691PP6qqmy46j33y4Jf7R2He+dFtKh8/MzF4TaLasms2frHFow/A7WYef7KZsdV4qNO/AsItyd7yx9HhxNtQ2MOh/KbzpdI8OxsdG6O3CfZ5828Bs5Yc0MHj/OZpHw4Z3z4IzIWHay6jIrrGAIHQhwI//mhCQ2vn2+w2mHna47dwXi1i/tMvXWtUvAbfmsNLqXYks+8v015P1dBAUFqBJ2GfaWYYxQDhw8CuIgfHSWbH7ZmB+aSnohPShWl5IPFT4yTd07cXU/O2jbrScCW0p9SUkpf2v+f1U5LHdsyblKZLOH4qFQpf2use8xF2MZzblB7bU2pndfFNr6GWzVG5xpF6JHSgspWc5e/923Y0F6r1Y2oPpwiGX9R64YTlDgtRuLmJqkE4nKlimTMNnkrwxzZYZuDkp8Yfchtm6Ntm3kerkr4iLA+004Uq2eoDhWllwyNt9LamIixqVh6ub2keSklDjVuJFZpfNIQVv2oQ91qqfrZcnBobrjvatAZcaApvR90WPL9cDdYnJCC7kaLSeSL7sgEo+QlypDvcknZNi8m0n9s9BwIKCImcSmZPjl+YMORKbcCdOwTf0CWqnaTo2XTg8NqMMqnnqPi+G3OoQZX/QohfBqy3TD2w78u62+GVRu3hj4zJ3N1K2W/exfthNdfE3yE3tHrk7HqyMGugWQ8jUBa0vF18hcOnkUDjls0Fl6tgJZlCeIUaZlg0iioZVsFF46BLSCvCSGYCW9/r97z4XGP7iLMQMhrJXdmh+7ODF/zBR8O29uCKXo/vDygGmUj7L246s/J7s2bs31PAZpWRCjUvYMFvkufmdrnSZrareystunPH79MrtimT3vWeo/zf2nADtGv7NC+vcrwjh5fGrCDhZtV72DJNNozizTRNt8/rqCIvQw9CSSEdKugvb29vb29vcFwO5YBQtGVgXWllJLWGvpQhNmHZHZFGIZlGWZRyCRGFzh0h/7u0CGcc84YobsYrJAfYyh7GwP51OFHOf0jhP4OITsG3y/Zm2V9378eLxf9dRwryrzoSmVlj4LFnG9ZN7jXiIXF/Qcfjzfl9AbSnMVWd7eFBbGdZe83pRKJNGd7e7dPiXEye5hlmfVyJcTd5vcX5XaQAPqtVEL73JSD09sv9Ekp5X6r2r+68yx9aXLP6sHOn7ND6jxq7K7eTJm+OuekPemD0Gf8Oa/1JI0EeeTV1otVqEwJkgIUJQXliRNUk5+KCYTRPcLo/tBjjFF2rfKZWsbaj6ellJfXvmS1+c7BuqKcctJqMWttrY9V+RelUr5NfCnhnFNe0foY342NzfMp4HQOmDXFoVWre0vpr6Pfv15Lvzr6v9C7z8vrfZRNnd1LFxKt2Lxou6GtrWhRID7fvf+W63PbR3gv5ZM2kFLKFEgBBV1AKSVkAaQCGC/aGrQ0tAaESRUKB+LSNxDhgkfNePCAXBApguhQ0f/8+TalOMAPlwWwkcBfBW48oWaqs6S1qmXNrUpxgBV37HtWsPn0iY4yQTkLS3BzrI/VEZJQeVqRnpC7PveI5gST4mocY0FufZHFxMOeh+Syj+3dW1bvVvHA+nAYh2fnPXvlV757XkZGIvjhMa23S2obs2zPCWOwtCjhAEyBMfySOdOy12Mi7nkq6U7L11aMMsytulJuZd+gDizPCQNDgvw67zxe56413PdP/NSJAaWD3F6ol75lNd16iHAxX/PzG+HOQdHjBz0AlabvY3uRq7/vV7HiqmLewppaqnQs1r1Pqk64NOESui8iGZGxg+ppmpK7KUVyU4UFbSVylWmR9HHFW650kzS5m+SSJDo7LrJPKQkTMuMmLK7qvZlNqVPPM6Wqk7+bWFhqUZ9JZ+f6IUWeiaN4SmSUklIZY5Tzqaz1LfsWfdX6rhatNs6306e3W6E+rDVNlnRIwBjCfwNK56+q7Y+t5KpmMyWuKb2+caMkLyJsFies+jYf6V0MjbxAwJJAHcGbVnT4ogWjPx8kqa63KTPQ2WDmwJ+687+t6nREjI4EcQOgjv8HqHPJ3LWfVGbCTPjE814moaqqnhnPqC7zrSaxOgkoL6D6CKimASoIvQMUnfL1VCgSjMzP1Oiy+iwPI6ECDaoBVEuY6AhJohqSBEdhrsRIhVENgOYKVQ9dqE5R8BYuE6GqgqmDwmYKQoWOCXawcAFPFj1FanDkBj5JePBK/gdVQGINVMwQFAagLqSu8CQM1A8TTkZQAgQd+HRxhEiPFjws2LlCh01XCh+m+NYVBGNZfuT/GVWpRgcbHD3c5DAAEyT8NHECyskUnkDJQiqKGGNwJk1CXRRAWL4OPu9vhwLlyWSHGBUXctKj+FdPOZBPx6/jyEW5vUuzP8DJDFljITKjOQNWMfBZzO68vRiOwhsUKDyjekmQ39wjw8OWdURsmhvkGVQ54v7+3ovwX+dDgM/BzvcRHq42z45HSRLkzD3u+QQxmZin5GBaKmGdWztpKXST9tuxLHUVbsek+2EvNDl1lJvzBAxUK6Fr/Ti3JM3Qt+znBh86G5GJgcABYsCoCtBTiGi41rtcTkGBHUthoBgaKRIKy5+QTo4/NllCkWBDHAqklt4YGTN0kKc9pfRdKKWcm4BRGsaYEBVaF7eEyEzSFFnorxmcFDN+6Jwb4qwT7jU/po+4T5UcCOnmT2/fXDo3Tl9bj2wlCIrhi+FQqSoEdVvBZAUrBEF1FZ54TjcnZdvn/L6ZyguqkooC9O5mdUHl4ofQn1w7MDmQI9EBQ0hfXYSPwM4n7kU+gs8S6s4O/7c5c35asLuLuzKVBTvGGYJ7wA46lNl0IOHjhxdGyHwM9yPmZX7oPKFEGxrFBk7xsHJe5kUCcNheN96jNEYYv97nhFLEEAUKQ8EJDxwcAripmWmXedFYYSjXo8kXOKhIvOCfngxGg8EQiRdNpkAFJ1LgGowk7kzCcImCks7ejkkUwkC1JbufOKphw2dM51UXahduF2aC29Pfz3vWq9TfdxpeGogiwPfC8LyyYtg5m7AFZncnEbEWWrWJKCsZUVZRVlFWUVYk8GfBZ68zjM/4rFA+7dVID+ZnSmyD4ybS6u6cTORc+usqRLoFdN38olYk3Qth0QuJrkOOa4TwOnXLq1uX17w2i95s48jUWtP+7NH5hRWNjIMa//779+/9o82FOLYi1/O+FwU+UXlTHnZ/lddNocJhHAEaEgVVxCdIirFg7iPcI8JiSItWmuHmXcWmH8jO51WcyhO3gB4VRzmqmqH7Vdf4LHlh6iST9x70F2oqpif0/etmrjMExUjFT2Nc6FWOTOmRwjOEfpQdKDoshN2Jn1D+1dZLe0n6BzxwDzq6jY+8Elpz1gpFurlfmYhs5U+G/KwHmb7uovb3VicRLmxwJxc4JBncDyU9f64zgIOuxtJCgokke2Eu2Q3JEK1oLyOWFhicIYpYAANgRi/aikhG6GYu2GVJm40aMz9DBob0XtNwDPTee016HPc0aPzMz9wQc0NMTExM6W18jRkzZsyQmVHibND47WVkZGS+xsxv//8fEzPjht9umKHBbRwE0xcXL2vYKNW8HSoCzNjgeNgNWY4X+ldDtBLEszFiWcAruciIQEUAGpgYC1QEwEFmxr//l8PWY4mKADQ88D/eeyDunoSp46y0qtlCQIPbctg88NsSMjhsG4jZNPCyIUGzWUDGVgGX7QhSaYtAywYBls2IkY2NAdq2AFGNTYjQFsTdEJDdsB0A2wxwbTnsdjOzDSBuPcwNR91srG0HHWb7dX5YSR+M+MDlOBOzJ+RKcPMN/ouMF8VUI40PgAA8jschgBsC4DHGGDdu3Lhx8wP4Hn6HHXZ4X7ThNTDGDQAGEAAqxngddNBBh+8BxwLaYMfoZn4wNtbmxj8fjHGD20EAz8PNrBcAjgAAgAc4uSSqJH6gsEBqOiuCBH4FGn2Jv2cZhNT3A/ZcYBwRrP7KE7nPReh7RNnPSLoT225sSk+6PRYEbDET2IpohqCPOGbXGGqEFwRejGB5WQXbMQKOnQBNaKD7MeTmBziXGC7UpPWKPjVCIjUzzpDK/Rg9x5bHiCv/9g4iWasvg8h4l2rN4B7p7Gsa9ayL0WqsaRo3hY3PMlw2ySy1OecoOxBDrhfui6TN8mgWwUiVi8qtcuDcDCF/RCC2MSlHlnTv5/vbmXxA8F7G7aqCWaFFxz/dATK47woxTOYCPF3X9a7gJJVPfD7PTiu0I+EjR1iY9E3CY90gylcE9sTXcxoip7/s0cFiJ4spdobwxJ3HAwX59FQFtSq9xLizDdSaoVonqg8oJOjHE1RuF+yVhEUi1UMJLYAsFS6siGsI+2OEDlSFOmJHaAhYlgO7uUEAjveoIAfZrclKJRw2Ntr1gsgNwdxvQUhkQ9OHUEVICGOIsC9WrgxecESIih/sDN3SMiUoqAoVKhyETWxiIazDOhcQiSSFBARkZcHFJYpLak5BRn1MXk7aqcnP/XGCglCAcIfBPbGUIAMIL0mIiXndpDd4Sq4YdD+RP5IY6uPO2mHtyttjiGIg5VgI8vdOL0gJCQt5Qt4S0pD3ShBFvxy8kpRvrxzOYguPgQyw1zF4/ahM1omhCLmng8o9MCyuNX/P4YGeYhUmbcFh2q3mGPsW2tvivfccwqf1rSFVRWdmvrKsnw8diLVte5Ro4JUKOA5v6Bc/lqZzf1FOiMgCFTiB67rL3rN8OWlt+zeJL/zsWudxHzMTxpidX5iTURmUm8DnnxlLsHU2uI11Mb2TWdCiBWNYwVAZx/wDo42Uft3s+mHUClZn/giWd2FptjSC+LFDCO6IG2ZoxMBsW0uLkx1JGFGiRxdd9z8hxCTjepef6KfTV+ducrwuutT69DuKHZGZIXNx9zUZOPBNf6VJ5gxCiGcr7Pk0ehrK8IUtVAEKSqiI4AMPNJtLiPZDjwILIkHilCjWp8qhRZyHTumjsegdh8/jSodBW/G3uLw+bO8l5KzskkfkiR1taX3MULsu6KxALF7gAp4+QX+cP+4gz6OMHDvkWIe5VTDz5Cmx6qyB8qogdVgVV8h9TKjg6bAXXGZLZEoHedr9FaGIEJ7di+xVNA2yy8Kux3wLhSaE16t8W47L6noTet1SfPEAiOfFHUCpbttuHn17G7ZEEpSNVqjC5SfF667oecUK11pUWAou5WL7joyBPwyCDrR6SF89xLJ2Hhe8Xy/CICIH9JZQgfdKuN35bnDY1JRmKoww50HuaUMiJAw/54C4lHeJMa61cZMxVr/ZMWDw6pSiilI+Gd9HH/DfQ8jBgHk4C388FXvbMWLGT4LNMYzbHhJyTKokGJiqpMeMjZLSV86pefw6dIy+9UZNsMRqgrELsTrTKzifhm8u/xG6TE4EIcc899ikxB0fU0+30gnpUh32lJvALNPk2pMEdRr394veDqeNPqHoMZZ5ruLXDSMeCghV7mMkiTq7YUuAzDGjXRouXMxWYZ6zvlqfUwh97v3cODRyhLDqMKLSMp7wOTBnM5yew4N9RDnQ1zs36eOAQw455PDdjAMHcOAADjhwDKiBvtkcVp6I+TmjyU+3+tXeH13MRPTVA6ui0NbDcm9O+NiUSKK3I3ZIK1iHjeq80CA3ZnAkq94ZLFp0aAs604EQym8xvfNjY5ahtRKq9z1oQcty6NCxjd26tc6PWXfe+iN7/+Sux6zmldeC8IKRr0u7XbTvlg1ATHijYIM/O6GEc9ZjpHmlqqttWEvSfMuZPmu7SLS8UiJxO+nyhGNRQV5Tfk1TlklQPLBsDAmL0QESmqexLoytENZG7C1W60qo9nZvSUiRHXrkKRI6hDJHqZCnO5C6gLpgwkl9ZOrZaBtNqDCGMv/3iijdSHd3W29agIOP2BfjtQSPaA3hmzHP46z3INeilHIZF+GbiY5Efu/a5vsBSr6khEi480XOlKgN/fdKkE9PCEXkvExGXWOEHtWxtqr4eggjbJbpb7k1h3Cpuz+03q1SdkJBW+5gp2M6Z09StA9OyMloptszp0M4o3Tvjz6tl+nNtxtmvPb/My0jGi8zehLpbb5Zvq3vLJK+5UYJzIp/DUm/Qjfi1jWhakQE1bdqw4YNGzVs1Hg2XmpwjaHtBnev36Gvl6eXlAGEd3B5HXB4eC88495npS91iYbmfY1XyloHEmnU0rLNGNiNRhyNbxs8bC9v05YokeE2TWbb7gxNg7k73HvvDl93wP5VjkZKn9JQKPSh0A0cvkFrttbhxrX5B6K793cN9sw1NTVfE2P1+F9cSSt8Izrwjg5LMM7IDdGNTQQ3pLhx4wYDjEDRPt37ciImFrIJx0n0XUL1WcwBNqUnXZYaeL0XoRsbrRTzLaTRJc0gZldT20ouCJuY7YMgkbYg7k0n4p6oGtuwKT7EstXr26/q4qIAl6dUyvmSY2WPJWLlYGzYeBF9qUTzL9jnkEPpaUo1bNSw8V5sPA4wb6Mduy9qGbK7NXDIHkaGk+DKZdNNfPo/akQvRTU1atSwYUNUY3KF0PsmB85PX5Rabx9LYF+nRxfrouiYv42iju4SLRdlTEzLaCS5uvKv8u+c239DUkaNtlH6rrHR2BB9V5ifDJBQegKAME0IxoZe14LZx0jdCwuJI7FsJSsme34n7Va33RyOGgiVnKJDC+GN7W5c0kxoQwULr8gDoWRtGYxQRCBc75CE63UcLfgTWv2qSwRXHL81iR4lV5WqTeYsZfn93AnLCa0DtV7M2t5Vn/VrjOvKnuwe6fJlP6f6NXfKpx9N6F9Fu7hEricKhapWVVqFhURccEPrFo6+7cuAV2uYjkZ7ch2KqJV3JfR4VM5MVVVV1V5YE0nrFBRFaTyU9lBJlUhrSk1GWUmG08m1VU5x2eF3pClCg4SGxueJTxJ/mnfdjOeoYihVbcNlcjuNShp4dKTTpo3MPawmI2v7sd4lAeeKg0KL9plzfEWrvKCJ8QpQOSz2V9h1ADJ8oYlgC0J8gYDq9APbPoTpYDQdOsKSrjgpqur7Vc8keNyA9/MlykfEN9+b4/4N0XcejWHWRV/lePMto1y0UDQVNRXU+b9KOzFpIppRz8I8knZtTv/kenOog9OAciWpS6qi/YxGQbogVqt6bKhKOzMT1M3/FwfU+M3Ixt0wL8x0jWz/koqN60HfSA0OCilobByNzgeRguap4J5/oKJEBceJYAaHmY0Gze0pHcFhk+JpzHfIUzK/jLKNnIuRY+63kBWimxEoaFx2u9GgcQMNGjbgo/EvboMGcxWRHtu2TXtx/8+xuJHbrjZcIyJ4qcnt/fbXtZ8flMaN3nObFztGnI4IttfhH6aY2X6Gk2IE278aP/reCfLRRoUAeEY9P6iZeq+9eXOeGni70XJPTO5937G8EPUjx2/CbPGH9Dkkjtt+I0nuQj4V6fr7LiS1tLS0tLS0tLCwsLCwsLCwoFI+p56RKSiF0k4+OxWp51o46Hk+Oym4DC+6Unvgwy9C5PBz1/NkINSyInx3h5b1MTT/ZhZnMHr2VfORXJISTg4IOeI0zaeIpiG5gpnjrz2m9ffILXKti1vCYXaLkLgeorf0Pl8G8ujkv/wk/qwKKWZwenJkBTo/5MyWK6bgggg8P1zszEhBFUSI8AQIDJ4fBiCliKLnxKNTAhP2fjd+GAulPaqUok2+xNoDvsNwvoOW027w3cvjsUJrZKqvR1MoOXWXzJl1k09JB6Sz3rxeV7kLs9aMzjomHfjyn/wf/z3mfwwMzMfEzJgBw9uUUJuiqUGjErotqBTNXVkJAABzVAAYEghFQqFgJIiiNFNmH5QCjUkeqrTBSEmCGGLGGCBgBARAAAAAAAQAAHLwjxyYUcD9Of2x5kJ7praOjo+ITgoEZ8PRP3LGY5PkXjTTbd8Wv0DqBwRfUYcxG++aumk2uWjjOlsryuqsnhUaF57sNrv77h29+LItywao78+j+PlNGxIqAVXXdKI8wsSjHP/QxDhN1BKznJqQNGpW+dswGOgMOIGKREzy3uN6LIzDm6/mSkczEtepWD9c1K8oLp7DRi0iB7AtOjSpwq6juZBPKMh8ItgGc6qgyVqlTVYnN9ysZykG6H0FnSfDZT4csgcqzBFrRcd9lc+d+EDOiVdfONLz4rzAwZ4mNYG1qYloSBOyRsTs/luSyKSmIj4uinsq9g+BPd9EGRHeDpDLGEjCaEdB+RT/Zvmzn0yftk7hRyHcrM3BDkF+ZsN/Sx7aJSNtLiXSHU5MnF4JbGPmymVPEQECKc/YiDjU9u2Qw8hgAHSk9SYqUQQWiIgUapWiXSSUtEOEf1hnI5LoGg/Zx9gFTbzU9O6guOQuG9aCicJgT5r6c+EHqDNitd2gDShwqfnUf51AjUWV7KwzpTpOu52MPdSQqUfULIF0TGpmSi5rjA4KQM/UiqiOCrxFEdp6NuII3Kv0AUS/HODx6B1U6rmeLMrpcaTNBfrINuhTneKSCTxSOg/zZB5DdCyE7iwxwSwBsOrwBfK/H6MZnsCjl0QsIUWshOEiVoIvJQZE4/85bxZwzzc2gY+a7/TyeNSRrUCyuQcTFM9tTkWhHzGblNm+eXDk9ga7oeW8WZkGnGL8LFZDWZEXYbRiu0u3+0d4N/NKauQ1b8n7Q/X6KSjAesCzmk5+ygQAuicxqxuwQFcXck5KBFGPKu0Mm9GSBn5+RLqZ2XCPkQ/5p8E8aP7dHfOUqL07xMrDQsuMY74T5QUV0SXIYQXOmgaiEk9udIlFbRF0vkaW5u6o6ZCFyrinQTGd0nGlvTydS3jm386f0RCNAxVssdYPw/0RDR1D+HVJmEwjxysRgfW1BRETLJ0vH4smccFHq8Afx84pmpvhqbGQnmT9XJ2RWtOAbO4dyIWFixUouFAhNP6B4ktHWKv7yc/w0AjKuCfOZ9PY22QFBxAYX5VJwVhlBsmmqB9yNEhZxf90ELQv5dNJBbu9HSa/iDT+D8hw/WKZYPut8OJ8MUB0Id/qzO6AgvAP0QLUOprpbRSdiQ1FBTjg/EwOHOl9DTTEriIwZ6g+a+axRqaZyongfHRJBI8TiBkyja/U6nOCl+J9NxnMz/SuYS4WYh+aX+hu+dngcS1K9D6eNyopmquWADIuAyktBCjq5GX89a9jPsOqLT9loYjVd8BCzAJuqi91b3B5AbWO8z+h19lxggZqZtGa9sJCJ5n6Ez7zMHUmFD1CGWDOn6pVvAS3JnX9jcVE8Ru2UJheGEWp5RXRhu7Q4KMKa4+pOs0Wih2SFC2DTrwxE0lQIb6BShXvLii0KBrKqg2fAhgPPVLrS48PgV4ayXuRm6IuGxHJyc1Nkx3gCjFCIHoXyD0K/WeR37sYZ4ntnI2y3EtTd0+8J1f7EiuxsS3BbJR5T+jdYl6jjp/YH+lLodDjCrQ4GJaMD4qwY4CyqO5JL9AlNe3XyGi5Pn6wNgrDyFd8MsWOrnHiFcCEEy7UKLK215clW5UDcJCvdB+HoEbDSc5KBl+q8C61hGvCbf8b7KfpJx8Z/rg5/dORRXxmCTHOOC5XYREnc0F64A7HTu/jWDAzQYWGf5pU/Lplc6vM3euaBQPK3XHvJWFxMJ/J7W/IfAOdzvX327buwHf766JubE/sTNkFlwjSKp1+pFpwwKEggU6Q7P7up4rvb2WzlUH82XKd8Kl3Wq15ECFbC5iVyFfu+Y/h+igSjCerPAyYRJNsKgsHODErWdcXEPztndeYrKDss3WRjSjRz67MI04u7XZd6bUacOQx9dcHnXw4cgZ0Kkm538AsjJK/Fa9fQQiTbFSLhxfk5XCRkGFNhzgOpPmuw60w5I2z+qWvcfiVH73nh1ATbaUB3X4IQyN6Zn5H3cd/joYWr9RRn5dPC2druH+AUboN2Sl67Pfkcvww53UE7OcIWkytvSiX4YLNYToYXh/ZfNitezmwnaNopq2PXBlXsRyWZPtCiC1OG0CTTpr+pSP8x6Zzb4p1ktJBIoOxmTZ3E3dj+mMITWieW8ueRnb+OoEsnrRuZyNi50c5IOFxKuvPLCU12QsS19N5a52ONlYZr1LKjlQE+LHnJ58roGATf3aUdQjjqSSlExltJmxuM6NFOklW1Z9cr820zZI40Gwmt9nq4Is1GiYlYlxE4djkFD/wIat2+KkatIFglpNpYey1BAW9X5w6ZzGHaMjpQ3bwC/MR4UmoZzhH5lB5Ix2SVhWnX4fz9DmrLmoS6CBglBMyUrsuaKbjinRhoDK7e2ZVmAKqA0Fa4QR8tokwZ8fpbl3+mDPOsves9X0ED6ahk2m7b1XHVu+EF1WoUf91zWlQSRJSmZ03Otu/zGL6YhRw09CYVVBFiIh6Xno81eUs3vtkT/79tNwe9X3TlfRNEKwAUOz8YUHWVCra2erkKZuNJWsKHwG2ecx4rqe0+xWJUedJdEcG5rRCiPdx3NvKHmOBduyQic9VKTLU4crUPZo7P9s6Ibeq2XRMl3UVrWHaBtChOmb+yJZtXmCkc7W1DCvyUdXyYZxniv3a2YwXS37Z9mcleeh98cZuZMq104eNt7eiI20nvdUytZsYstjXizkz/HWm4GUdh5rj2GAxvzu7nFvH392JnZ5AgpiwS/umNRSdAlEzx3GpK6xIaEL6+wWzTPkotI8WmuOwE0O5Bb/QOn7wAOoNCQ5ExsQcQKJwKbt/O83EyxsDbpNvvWvhn4glR7BRBKnvUkY2g20xhFC9TVFe/p7iXC1AOPItqfMKUkhSIhTYURZ+635AtJGbmTSX+GCgSUC1DX3I78rdZm6CbilkRfshMorF/jK/1/yHp5VvMwyOWImvH950r2o24YeGyEhuAVzBK85p8UfB8w/vtvPQUo5eEPGDU9kyzfb/crKuUb6rfNutBUiYzhhQYi8zAdWcqhFydudSSMW6/cXL/8/2nVe6z6y5WPJRtqM1yiXRilgpl7L6XsuXGP1KnOr3nfUhIdOisnlLoqizgHAkjuq6ge8aUrObQhKoS7pa5+rCwebFfjH9grxuCgzBBFSxdmC+BJCUbGyLCHPuzsbR8IJIZmDAKPU6P8MHt6BPVO3BpX10o/8v9a57XAHrtDVYzzQpuYFhxJwsxJ7M849Zrxkysq/ynhVnh5SIqLg1i6iMo+uvfKdlx2rsoI7FCAhypLBucoyaFJmiLaY5TLiYe729KxjWJXPkjOguASY4hVc9cUTrZZL1IgcnMFlHFjcGM4EyhxBUuFm3NHbuQko5jKcEmxk9Vkn6crc//Rse+xIUc3XREQyDnOHVuSwaDyDHclrkKUhvMUK9sV+g6EAdjjP9ojRO3pq1xPDGVn6bXu4kFv98/v1DTUwPURB28IlgsL2Xms3w5l19OhVdcHAV0c++5ozjILGzPNf1TcZwACIQAhXUE86ihQqxUQrK0mST0yrC7yKtS/8a0PJKy86IsFvhHgXHNvGIm69A9yOmKErEXWlNhVVXZL9t1E4NZY4Kda3FAp1bylt4vWgQV2W/MbIT0hE9YbIJ79ZkgfjwxARHF6Lab+mMkl1iKUx3TJQVvJF8sXf5v7jngmQKTtCmWo5F3BbnUwgZx2ma4bi+y12eBJp2MdV178nLK46mlU2oF70y1rVpDRUxjaCNVgUTcnl2/wdfjthRoEFPrHBsbxfPuTtb6zwmDnwKsm8mdrVuUGiSWMDAf8qbWnJ5ntcmJoDDcOp0JUNCinMoi7AyKxfoKu+XYYR53aEYzAKzjTqfTY5M1AhYKIpkdO6fxRoNOGyKWLcoMh0vie7/HBCTHv4OmS3skYavDqwe1hS5fQ2gCLykzzPXv+M/ONLImzyadyWDFj4ZiZrl3CkqZxzN5Y93oAIQ7QTCCWGlWJnKIVWow36U0sC4XEdmoMt38Mx7y6/IxnZFMkuSZ2VRWtHIG1ftVAR1kIem7U7dhvBD6UStXiDnBJ/dDg3pGC9ZFCvZZ42YBF3XYKye03CjWbA272rPBmnIf/QKBr9r5M0HOTs0yg4f1Xni2tIKIhbmKA1RPS0MCOR8XhCsofOMceAn2vE4TuZSeE4TFA5F/G9Eqq4GTTc67O5Nh0ykb7F4tdA5f4VuWktBGq6DE/VR5Ot4EJz2KuclcR5hmgOpKngtvD1aeV34hIBChw9JgR4vfhBVcNlXeBbmv5w4pXfWLrzZzCBRUWJGBzzGo+FIptsnInGkJgdZDJCPVh5DzFXv3ir1us2JpzsxuGXCSmzUIpFP5GV4NYhHGnKcSocCG3QWy9zUEIgKJftC0cNSuq921U5YhBdqhy1hcPed4yV2MOlfQAB9Se+OC8VVgQSz0eqirNkGNZ5CUkLugcDW6L3ZSU8WMeZsZ0rIerFD9IOX5AKtvCbDgRLVdDNSMtLZujd9C2++z0acNjpkoZYujlI31KobLkUU4D209DxrZ4vQErd55T+6yPHjXLabkWyC9L5P7PjivGJ55a1tlTYJURmmzC9qdXnpJu1bk467qahFoPYKylQ/RXoEMVYUBgg/IrT/6CczW1HdnpJ2q1yQLxOFu2O3U6/Q1mP9sh/41e4li7R8iRnYcoTuQ4LAhK698hoA0kltrW5lSrfi4sut+pAg3Bd8Tp0HZ0gBfqGPGpzgcerWn5EEsCYWBDrEdbBxkV6ibxiZwZ3ugOzlaji705qbomkS8IKUkJCjtg85Sp70MxF2kKbanfyBPMEDnvuvfgW9NOLDG2pT6z5n94o8l7MZhCqU1Vz6ChMPPuuz7h1B+44HbXBAYvl3tYuSPgYb4GRJSW24i6LOyBttmTFU1acrrA9nSgpVtCd6IAgZcEir9cKGqARvaA3CzR1usMKBp7b6kbv4brpsyYIk7GawxBitjQVMw8Y4a7bxtXa+gPg5ZxmdwsE8bBRVjYyK4e9OcDqNgI4XziFihnbnVXgATMKiAH33UyAi1Y5I4LWl4Q54Y/7dlkundrtPfw5bBVJZup4Qv93F7P6eqcvcHs65ZliGk7g2XkzCOBBzDQcPDivIf74Hy5TRPil6sxZbCIN13hDctca1VMWTj4YPzuBU1Xt2hA43jU7hl2zOI5E5nohm+JkV5Vmuh1md47P0KD3+s0gmGcvqDQiLdYYEe5X+7AeHGJhU4PQfVDzKZjXNrGyH07B7HyUaY8AT77Qt50gfxKSA1iaJ7aE865V3WWsWZzK3D48gggmUuAcWIYNC6k8LZsc4ez88/fpCxsiiIecO+BjmuwLRvxi0WYW+zw8YXiaAemq13/J0GVc7gi2FwDAWQdQvI+Z6uRgyAGI+I7ZLal6Pos7HubdoxKhy2l1ZJ4yV8G8bklF2PT6RjMCtJWcH88XZhRbKiciQWFcTeqDisAE3hcZJ3+Ta3bcZQWbAtdvS72apQaDafCPluxAGjWjJ9KAVw7FgvG2Oj7YwraQYB+nIcS+AGsHXBGNXtYU0TO+wGH+MmqkVDkIb/Bx3as3Kg8Um8zTPXboYKozs106mRBxpb1wBg9NUflwlhQHuAqD2PhIgZe0ZIK68fMc/sJDxA/+DOH4tAonixDoeG7p916OACM/4fNUdUTcnBARbqRlCksIceYDOrP8Z97oEWmNWjEZb24r930YZQ8YwuwUiVgdrCKf02MIF/S2VXk6VIT/p2abAkJBqDwLFm/i5dnUHu4tUh/JFVOceNkWiust0GzIptXQLp5/haTnRJoLqxsD0Xp88AkaPNnhZeTwL6+rjyGE1G8vn6voqEVALttS675oBotk9P5LtH7eqIqNlxZ03364/cGuaIApxl+SGUdbPbBVho+zDUiIqANO/zUAydWDenJPyqiUWgAuU3dzxGGEPGXTbwr851akeODpyo/5Zio2mYQqew14EmMKs8vBD1PH6yXMTTRA3IbuThaPbIz8g2qqQ4xlWMWjFw0sXVGCB91d0/QBV5xOynkt3VsD9hE2CEhNi/4huwEN+6zqAbrtRooy5rMpNogLXMJ16Aeni6VLYlo8YozBA/AX0nobZ8kAZqiFFFgKappmK0vWXoAwwfvg7R3k5XVvSAfw/EH9yCoakNSiklJ6W1IUrrG3IRo57SETYWd7K/RSEg1E5WMV3kiBJlhiZC1JqrCVg60iN/sZaiHdNgSFinGQeySEn0mET6RC41fVlB8bhVu3PVs34AiRp4DKqmg/Etm64rDGNboPYra0pgdlTqhbFOgT2inkbxwPeico2xTU/cYIozhhLb91JV9BlBNKleA1XUTjxCKbN8KxHSjUOCP80usNj+N7BQyqhmrqUsBSedysxtXmMDiUxg+FlKnRmXK5j2BlYJbkjvGpJUvSL64/aOUIgOatRbW64OLQWqQaRbzA+ATuTlAroJIxGLA8c0g/sYW1MNouWYDzienPskQDB7TpvdxALU1VYNihTSx5s8ORMypFdZ2TRSgqK7CbKQzG9kJII1Tq8yQMil0LbMrx/OSqsnhidXS+G1Cr356OT/aHJJHm77o+Zjno+ArZd0PUk7fmLl5aFktLL9mc6YgBNryHYqykEvl6nI35BWqB6yVT8QYIYWEGSQjUkwPJZpVPbtIJdacbgWwXwOaexqrpzgsD0C9fHkkvbmItgBk9ULdbGWK4qyHvpXc99V/3Nbtg09iM4eXYeGeDJs32aDGn5uhaeHH7AuazL7KN/72F8whaqKsP+kWS9rHq1Q1BKLqLJ0xIEQPalFQfpD8f7bgTBBoOtsPlYAo08KcFOttpV1sF4GBSG1q0aAACOxPkSgJDc9miqgr9QvOYPb/h4Egpl4nY5P92wmwOFT3n4YCoTrankxdJAhse9xVQiOkBFwRIjc7QnSoAwU4LIHAUKquJ067hriH+rUtAm4BlqAYFbhxCsnIUIs/5Rq2chx1zadp5RjW16phk8nE0BDSXVz98p2WXWYDuTpbbtCoZ+T5/KEQT12ooF5t+osrIEqubWsM/VPeraY0ZtzpeMA1ZeyVmpPcPgLYUlHpPYuNeEx3lHPDviBgN6r8QEt0fu8kYSj9cgvXVHPhfjdpmpb+AIx2fBqrkciRq/bvMq/FtRJoulS/f80GywhJMKJSpyA90Bplt4QvAJSipN9VzTZsU0JcNa4vssZ6tbGAXpUjYkx2rPRtRMkruhToczUQHnYEGFgYEog9i0yk5AAd/LNgYYE6HEQQ7CXAO3VwOszOarcD55NLCsWnO6eHcAYdsDpbQtbLDNAHoJSafCtmjYsBCfkF6jbYm8TFFBNhOQjNl0ravmp1QlDTVUspDzss8D0xbJ7cQBQ5kEecMeW182DoZ0JzZ3nyOwpojDHjMnIOuXCBVS7K3fWcgAoUhuoXHp7cwqCWKCHukVfPasYI912rl4Z/H9XGH6qytnKnXzYUkffBss30lLdk4Ar/IhwoNb1Hjjv2zN04A/wxd4OmFI2rLOQKU16KLPdBtOaGeaL51GngwcZ2HrrS8IgZlRv3UHG7ORIFlhlH01rFEWX6b+qIzwS03Pdnu/V50x2eW4BUzLp6b3y8Lpa1ulhoTd7Y5dNMs+cYcv9va+eZDRIHmPqAMo1myvbiCRtiqfLrTPCjMdKhpS1Ax42lSVrXOvgKsfyIpsMc15E3rF/yEI3g0zuSHoag8W/pzVAhIj+6FPrG4IwrG0LpxZVDe9wVXXpeGoTqeov0QEQRaMK1AvFU+w+RMAXFTnglwq46V6um5gMmnAj5cEZqvJzhS26PABjKVtyPbZ6BBFnbQVfiG2PMMLcyE7QDJNPR0yq3M+a/ZAaUHD+ipBluA+PEvU8ZJ9sv0O6ggtQGESzyZHVVKahqu2HefXcdOcpKPiOS88ZHwBNuWO9syuVzFj7yL5gE9FNE2Odgesnno605+C0k844BJrjbF1gRdULC+rMKnDskdt7mud99301Z5FvmVV9rVJUEO1t7+8NfXL2G9hUt9JpBL0F2/VYF7UKULxyaPx1zseNiC38IqmWmWt0PuzrF/oUFkOABHeeKBaWBAEPpE7RjM80+Vy6b9t96YhBKaKz1d4BQqiQ8Mssyi8gFAbKl1/6crl8yBHVBW7rLXEDxt2Qwc51LPuHhL+J875ogw0b70yFto+tpiRQcQqD8Xqd2hobkzXDgoUzKt58zCw85akAYCFKgXCIarfNioX+aEtPdSRvrwBekvijW6gnj3bR5QdKtxpz1e6aquQ5R8jMIeHTNHLrgH1edX0qm+mnpOhncs9NoeTOiSCUw7+IqxALuYEcT8QW+gVACJZfui69a+93/A9tJQ/y+Fh+ZZqN4K7ethtexFI2yxwDUvWrYat2BmqzopKP/raxROOhdEI4AOGsn99BK/P0QrCcMdZIfiT8TmMJAZjQ7+WIg42ZjuHo+6ZnGjagZ8rZeip2vHM0hFB7Hs+xVfjUNDuuAYvnRTZvKGD794XJYiR+2Oze7r7qEP6UsjFpjFN2pDehMmgxFA6ribOdQomdlUfn6UMDWGRnRRRAnsfH9RvXxPd9RVehL16xrqXpdGzORF+YkIse7sS/uFSwdJWNI2K/nrLfcB28WddyEnxMRs0oWhYbt5/01+Q/XeaM5wLxrFBqpHVl+aj1+ftLPA/dm2G+F4DWh3+gg7qQ6PEwAOc7+Ui/gTv5uUL8H/b8WfhN3edUKtQAnJ6oZRZZDaQAhxpsFYSwUxv6yPu/ycVyz2Vi2Fm6LX9fHWF0/Su26vc4zak8HxvqRA705CVXDAFSBP7aOziH4lhAjQuZ8TwehoOxSsesIUxiTwEqKmbuKUqNSbAG+tV70aHWidUhsNf0WsD64/aVLEQV9TXjhGiaCv6rv9+6yvCUNjgjdU6J6EwSSGCNSL78qb5jGz0tYnz01LCKO6xihkjXySEyAaHsBJVRAasppLa3RVPOvUUz3BT0X9ye9CDXPSElOJSoOXI+vBDNh7MWpoCGLz2cqPScKhsKEwFiyhNc4zpmv3yTqV9Rf/SUP9eGNrohdQAUvtBkfV6IaYzRpxEsH65Xo+rBp0q2lQdZMprD5nkX7yG71Xs3LKjsO8te7CTAYi8caINF+v7Nt2g7yBr00tVUlOrIn/tNsrMGyszDTMoZYNfuxWFsS56uuGACPvsEcyW+cy2wCiDPa2hlAQGXuG8wMGm/jjwWAzmi4lXZPegk4nPvdDBZUm+EseVlinvDHy1hheex10nz2GM2Og0dtcRsWRQY5o6WP44oEigIWeZkx1hu6fQkCZLKswB363ESbOhwiKigee9Drb7TGxdDQZMy/zVsSS8vMd31YuueSaECdI+IkS4ew+HeYI3jwRHtFNPkgMF6/ptlhN8bLr1qwEKjbOXYIcWenF1Iqp84vcXwaE4IYTpxZf1Ne201VhuwnPTfEnakep4HSdvDXe+E3nO0Z7lA/Nr/dc7t1qQCU1q+JFiJbd+f23YQ8xhVzmXyeml1XzxuSnCkF1fyyrwgbwWTCl3HH7o6ENMVbbHoNwAbFOD2pEdSXXFX1mW1zNiZHXbL+eNzc4ILEHIpAmkmliLmmoT5AHyRmqL4oUwwCLaBLsejmvSs9/WIet81CL1UoodDE19pR4D3xtPpFomkIGlemef+OVHyE1fvZFaKvFGWUcM1mY8f0lN7RlapvFShTjPrdC0Se32ni35RPmtWaAQZ4H8sFKi44qkmB6njaq7mmNMKDUGPFcSJvLSlMJgKgm/xhcD9w4WXpUjdJtoCkPQSyUU6XGX1ieJGpzArjSpTsgI+kMMSn0yen0wcQd9ZLnt7Kfquj5aCsWyFijwTbQC1M0i6+nJlgdrisTe0zmcP2UGmKYiOtvOpCWFF+jQDNiqBIaD/xkHeYv67JcZA/mBw93UokxiecQFiK3e6B3rzYh7f2ufuZbG5v4A9HBz7tw1mDwIpzX7P4O24UhtmwySWS2hRA45OA0gonAwnjz9sjV3ATshSEYlCa+Kh/ZKlPZ7G8D3JfaKAjGS2vSDKSNCXPZpbboNOYVA3lmMJaFOIFe06NgBTQqticBZ42iSrEowyMoNeSjzNy/LXeGPf9IL9mtNY91JcAq9Kp6kodutjfxio39037/2R/KGGH7h/+812OBTq4SBNhsTAjyvM/4bPUQFmQQMnp6nwZHQ/yIb/tL2uQ/nQOWPPcolMJ8MnmmpZPA110Ujrv11IhoEUYNgp05M1bElUXmp43Xz/IQdJtnqLMtLHVbWaASqU/gyXLShIx0uXHD0ba01T73a6Abke3NaMbQb7y2DP/YaKOnjlD94aifuNCp0IqbmHE/T6fdYsIt6ulsDj3BpYR7dyaVQCsjt95OJwxQGB+m0i6pMDNG7TTtA/rAEm7Sgsccru2TLFUNA1+ywOsOUIFC1PtDhLlHqgDjf27haaXWjYMQuCRt3dII7/M0BE6VfE2+B1w1m79S77tETgEMSKiuRh+8AcoKpJ+6rjVPWwAu/we4ndhTx6y/P3Mi8SQS3StYx83m99CQNUEzxRjFdegaBuQ23Vvoyzw3I7++1gKef9Pf8S6X1zi1vQak0+WR8jJoBhE3xolL0bgP6RGHbPAgq8SagfQ6z8L79bUGTI1kCCED5bvvBjG7y3cig7sad/MSnTU412YfXUfKlpBrpYW8TeuK26Rkc/txOAnnLxNpj+xjcFX8lLgBANZ9OudDTDLOTT2HuFC4hOTJYINeafO+jkUoWXgDTQMHc3BMDlJWZqYWBl3I+l1+GpRxuWrJfTNqYV4rFoBX3wNphGyc67wFnuvZ8zuY/RIyZdbjA6fkLrmYaLH9rGVYYCYM0z2j0/mpi/Itg5H5gex5QRzpGKwjr0hYRynEclv+JRplNDA5ip8wW5UYg36We4KUngE/kMmXnrt2VitZ08ytxCJnk+OhRr7s0roWXsA88w1dMAII7288Ia7GFL7dbOHXrsfwwDRdtycZOAHBmUjsHWCwiuI999CEF9i5QVEBR//LXCTkzJHTWF3JVDM/AMAbfJAH+Jv1QK4C91aAxYWRwcb6Nq6q3dDV2t/bLruHwI3iTW3rG5Vmkh3Q21BqKmkMxzhXefJxdP7IywuSu6qPYBL/qRcCs65/8GARmFojeYhCaxRhlRCDJTR1M98nUMi2mi2Ok2lRqD34x37rUkVnyA88HOLVB+F28e4bRNvz1hx01CZCILA7i8YH+ooaLgvsN59USvk5WdXzackAoHV+NrowsBkaSEgdqt2CggIDwBjVIVVQ4cBLj3oclXNKKK8prkA7SbJt2c7ICkdfdmzx0QylLCwYwmieMb0MBTLDCQGunlXzvACr8WWRsuTr7bCZYM1n9sKC3R5gIF9xWk78vaGynBzqEsP93l6tJHiSpO/gECH//8SnlP+vZfhQbUMJJdZ0MYNSuv+W2X2tVvJR+oImAZpBVo806f6+LbN4sv/4tgykIfhLeGPXJt9/z/EIyuRgWIrcxN6uKMoHvLy4YLm6Oj50TMtXtxp0zqThwXov1IjF/W2vLOTR6LaJA+0oNvwoVIYrzhjnlDgqC3zRfgj6cgqsfIqfRIDna845Fi6GmU7IncO7KvoPEbSKwE1ikF4QhDxtxrjgGfReQf/bs1ojIIoZa8rBQB9ghAeaJXKFlkcSkEFjV7p15xxm5k1kTHLCodc7QRZtQD0Z9u7CKXYdB1LAXsZg7VRJ6h97aNsaY+rB7dxs6y58I3tD5Qibi3EwMDI05FoAHAWjK4cQyObs9yQuCgElY1DPQnkHGdzAXL05Pbxi8RhfGTHO8x9wUB8fQRaLv5V0/4s6oh5bZrZPwJo18PC1CRrFbj7rPq2tfSXvitoSPu4L1hLRk8hRFb8ZcSLWnvl1LlgzBDVYMUvhqKt3vg9aS1TwW4pQsjRVvH/FD09eaMA6POiUKFExVTAJIgtiyfY7rN1vtA8+Rixu9r4R4gHNpxiyACffghcoMAn9/o6uMqCK/HWrwDR70P4Ga7HpWFaHqfXReqyniGKh4EMm2LtX3EfEroVf4IXKhQYBeELOtYo7qlsT8iWEFp1O3X5Hy+KgLChurFdwt4EnvZvrN68Tuey5CvO1wsuM06HdNAIhiALFf3SjIrXloqpDjNclxQ/drOHX7tQVd/9DH+L4QnykPfPjevryu5Cdbo1fS4AkhxYZFnxrRnvzhIWYJeVHKTH6Uoyyibf550YsyX3ZAjX1ZT1xIgDiBzV12+qtoCp3suMYe/ubNSQQqSXqHJXjppaV70Vk7UdBgYX71CkjjSReAJlzGYoJtxJ9pWNwLAMiBc2pbHJSxi+8G+dtoBo0cjRxxa+vIidy6cmHULithyBL4u19ckbzOupnhAZUXSIz3vMalFGoHWrjMZYDWmN9dVkcJOignB0mwtpz+CQ4EauIFP6cGErUQDQdPrkdGlCJodbBpnGDfmpP8hJ6RWD4SnkeN7v0Vz+8rklP9uIpGFo8zFo2AkuiSuponofg4Qpgitb+uKdRKIjx8cn0m78eB6NYMaWSUHc1oWyVswvLptAjDFavKaU0+E+FphsJSaW2E8eyKnMlPYvtSi3hNezsDu/bBqWIBx+biXnGT3P1SLxQW5jgtVe4hKa95x9xgFqUGMQUdU/UKiy4s2PStZT8n65uaebcpa/VhUTjqNF6JrgZ0p5Aa/KOf0s0YRg4CmgR69aEaVfdYrldZcWaLHuYDdc/4c7ETOOPQzuUl6oAfmObyGBrFMUKu7L3ycwNAzB1uCejWAwnGFo02IXnJMADqlh2OULeXZrYXr+taDcLr8JI6aUfOKfLoGDCixVdFtOVAMvuMAKR9tThKWsMPK1ZT+Vca3fVr8FNRojXPRkTenrHJ2hWNYXkAxto7nMQGhUMrxdFdtGkV06S4NOZ5pMKi4Zn1AL86UFxF3rdjSqSQb+D6ns/4IK750R/nrJTTkVSgaC/33dlV7VJwAsp13f3BuX7BRuTTENXSt5Eh2GnG6cF5uOKd/uQbk6NBkFl3FnxfCvC5GSbKw3+FZ6SR8j0u05MPGNVNVw2SyDwpvEqyRuQ1lzgEMAb9LNAHJLIV5hi4+JGJq7QlAKE8bvbDdZmf3rFPnL4ZTW+mNEAGcoMvuNwfgfyYuiPBCTMzUuG/iEs2oju3w8AvOwsB9zlG383vuZbyxuh25x3LvZFieYFLm5Fc0cjSsKJ8Vrb95Yp7atcJXtd/0nfiTKdutr68lJA8le9T17l+fPNk4nnuBITHLXcBQBDCY9QcSMvU7w6zITHMlEvEJItJMqnm4tTme3HvCcFYDkq9QxA0PH4WTmh8h7DAk53PRTR6jzzkiNYMMcp6XJva6ncfDDn43ccV6Jxtr4Yw1s0jPqBKwUeRk6yizNSWdXuC/SWGBA7+mH6GdkTbqNLP+Pe0c6z9NT3gaT5IrYyLMqBNTsc9mQ1WsUhLHmZES5l81F8pFqIud9VuKM2uS9IbmtCy1xHGQDU/FVIVd/A88P5zNQQdu6JMZZ7UYChh+MWwdfCqaOS+246YQdPSbaqmbZuhxD7skRx45jI50HehMFrw/Jnr34RcXIxLE7mmzZhXgYgMx1A1P32Y1o2H/hy0ARNqc+o65pUjY72DEEDw5CWrpN8TNbxXe0PZN44AhJdikcJwzEakqvLwUdLREoVPI+RNnVXR2J6wPWtsVA6YCcd9Q9w/Fng2THetFjyRXkRIb6IbgplrWIYRpn7T1JpiXJYNdoWeMGHEyqjjR4GYrndYX8axhhIVPZtYwfR37kKgXmWlIFJsf+l5Rl5L+19KUEy7vFBYE0EjK0fu+CukdmD3mw85V3PY6MpLY/ZPZlzQ2gAJhyjKsxpa4HZoDwm8A+aCB2byCn8qCGFlzvXf92ZDVhh5OdVJbFX4No8rSoksdliU3PqTE5DF4ph72Hpd7vAMwft3KGpNxPW03ZXyyRJ8uhX8smRwFsdnCKVDP6+Z7yRAC2uJX3+dMen4/mG3dzF0fFUyxIlOQKdS1LU69aBuSwdwDA+5PnAlrlvie+0YRhQ2Rw3M335Jiymu8fZCKGVB9GKza5Dg9yY4QYUOMc6xrMWvQbNw4fqTg5dm+x94Q/7HtZhUmGPvKNHJ+m/Ir/wuEioZqoMTPl6im4rwZmo2gBawn8bpXjONTItc3eo7y2LujdC9J4yqIadToq5jzonpCXqAb5ZZCOrJjfFHITLv9W8Lt56B/97mOwmsGjPv0I0Aanm3dxW+KTx2iQk/LZ4r256TnC1f5EFGX3KRIsDjznHMELapkTTdbJjTly/VG4p5+rM0uPHq053qHQ6HxMTG0BWBYISuKfUmIFuhI7Npdr+noU0ji64dnckoL7t72Eypw3IzX4Oo6GS3uPPgvaFGiGqcew0GJ4rpSKOkvGJvCIdW0MZIHFQKUWTD9TtZcFMlWjEoSPUy3Zo84BrkE7Hdplnd6COHzRIFKDhRuW9ava2WoeyjR9bC2pE7yJFOFbxxOWpDVsCy+rxy3ndRBudzSwrjX/rUZfafHfHZxte58lqklik2sMsrgSoQrJfDAoEim2SNG+htKM7GBgSNfEiONupD4zd98Xbrfb34oEuGBB34LDCLZnJUikoXE25fmS4gobJg2rUTTBSWZDe9OZYZes4HWVJc5YEFVYnHuTo7LLOlTnT/rFXP56Q1V2H/aAQqQ9KlkUMkK6kBfLLkAkgNWLNzw713FTySxIh5Lgq8XK7lzqZ+7YkgL4drL9hceizIhmrOSh7rs/l5F0jH/KyFSIQqtEz8yV94QyHd6LX7wynazD3/6LtK998dGC/bD3Xy7g/mXrzJDY+RKU856L3Wc87svfJ+71ZmynssD/Ug8y4+r3052TsVmSOL2Y5RCEG1hRIQwJkav+qrG5IHwUTudP1F6DhbQBUmE5GaBqKSB1OtrMuau4aB6P3sQ/5opf+H8fVK/5hMaPJgLmAixEggM64ngfA1flvAs/LynBu93ze5Jy5MNtX8MfYLTYrtXeNX/XnVmzU+u95wi/EWrCpHMXOgBEYj1IdYQk2nHmYcs9QPtM3JAz8kMXs1gG+2TLY9yG7DiCMQx6kXJyQfeeqsdSUpwMmaQ1cFRGnxlEKMZtBFKfElvsxoGL4N4o9Yc8G6V2HeqSqLlL+AmBLMcCLhtNIRf7wxW4VUFHF5X4NjvJLEEaU4aR7ZARumu9V6Cyz/V9hDEbrdQk1hj45VSj4iSCivZMo3KlJWKbtFEvQk5IJ6xBi8uP7R2yQQ9f//lGhy4TyY+vf8vSA8J3sUZHlBkbQOzQF/fPOBo5TrKKPD7deqGYOpGXPLjOONIirraxB7EcDqSrqrfnWdSoMJslf5O2edlbjyaETfh70wV08sbeFKyOtqRBo5aDf6MhQojaDDugYotT2nzfykyBVdidhWdeGtI9FIs9b9GsYufXUhkl1aZ9NW4kVaSXbKEUn11ZFVrqFHG7HRM0sa0I96V0WPXISIr+IFfRuz2MKixqZfdTeNY+r4pm75pY5yT6NMQnKpdEEKDNCE3QA9jIZDG2ox1b6AjwItsQh4lwQ3pLZ4tyNcYhAzeqcdyCq2Y6lAZPf2sDKpvTYKqCNInUZ66VPSNdAuK9w4wgryRojDtP0sozDiayi9j3rIbhKGoY65oZdS26cB/DvwjLPYhFmBBJsEh5S41uAt8uBZJBmJQzyw5SrSNj5pyik630LM0R9Eg8ohshSpSJOsxU4O8kw8+8avR5s96Mb/Cpz5uYqJkeeN6NuD+4gtnG4bkBjyMmm57++S55T79qw+44rikxccCOvA8euM0uh+pNo27KzG5h/Z0xcqN7T4IO2q5t0k3CWNrmiIUeZSUnww5W5lLcXK6/qql1rUpOfnAkza0JExhRrqoJTqV3xY7RHGHaga7c0Uv8mPsYVq2NFNxdJiZfxOtw3GEgXAv/Eh8jGgQ1lNpWGq2t9Qdkve1FyUJgQ+3Z7P1GPca4hzlAZO4GTJ7/0am+/ZHE+J7gYs7zBEmgTzY4JrwN/0CA/gf8lpV4tQheBspOnlHu6gqgY6TrzAEVEQ9p8bddC0RMSfJg4lzRINluNhU5biIxlL2BuPSKj7j3wQS3kMyZF88lccCJEISOIwXjv9vziAKXaE447+hiC7nzaXCCUji701XhK+0GskzvLzj0h1EZ3IJz/0K9UUQXFawcV2R5ei/32Dpv1HWfFsDLQxzxnJZ4U5UCa3fQFR0BKlCTg3v5SHynVFheaX3D4b+COE58AVlx3RPQ9mLEhpC0huixt+bqnCJuEnSfgq396TVRd7UMlqvk6jKkhUEoQnKR1gb+keDJgJlm9vWkoa3EjuUc6nGReC8E3a3NSj+sN7W1bV3GQAeR9NCo/kEHRpADxiTGvCK+KHzih4DK3zPCgonLbqYq5CrgkoAR50RqrVDUFICXwBR5ApKq126/hKWFsZ2cPPoMhzIcDO+ueO/dp0HK+KX4DkWxOUTNFBVO90clty26hDwvTqedp0sA6N7QLSCD27teOkDsTdB/uEwZyo6gVzj1PK4U+WI24h6eEjNVYjH8CpaKw06aYpAXdPhOfGVYYkbfcU05p1oxOoieJLS4TtsDosOdySeOaQPMymnSDnCeTn0kJDilmKLWFGOiU+7RdACPB63lQdfUTbzeEhaanD509j/hNtp9RjAxzCaCCsGpd7o7IcYjWGmIKqLtJH1edqAkN8jxHyI3nex6eZpdfBaD1IHN53lAFKuB41yRKmo1yOeZeDaJhppJ2FL9JIpoQnPpuw5IKpuT2aA2+WQYaFydJ6kuMjEVAGJqRlukCeGJ0q2zcOd68BFeX7WkCkQeE9kfs8Fz2KRrsZgF0IdOI1e3qOgWbrljNjoPSTFYfwE5VXYOP7wsquPS+0lzCgt1goRwbR0cv2jSDboOxwBRDe3nOgQnvCzdASEjTxIDAwgB9xwh/l/qNxIq09WMU2AVWbbFGdW5cAEJaSGC81NTvQwVBe7fH6u9JEAYs0qLZtIVi4bNjtvN+6oWXDdEE+IAS6QrzvmpzPjHd98bMJhY4UmB9VE9o2L2aBzmLZQjt7B18NRG20XgsTegiLZHHfB4/ak09BU5RBojIPEgAUxXYHSotT83WNBDpIxsmkeGjm+zaWZmR7JYaV47rZiBs06xPJUS18ZQNlEMn/qJn/jtenjCrRMWi5PCkdyVpqqrD1LQ0rfdVZz2b3klBcikxP4bUwqZiCURheveQk7VuLDEZWRfbknkkAZVQMBJ6TA70+WOBiIdBVztvBpYEmcr835dle5fgMKlH18VRryLEy4pzsirPChsJPIAc109hMZarIWg4OR13c7/I74XLcO0qWOHIaSt0CbmxRBIL5pb9P5th336AggzsFcT4Pm7M1McdQbOOeLVvOH/0hKhG9Gd6j78/OYB8WafoKZ1zCyonT2QO7MHTp0zf6bZBPkcLE5KFA+uqRKEx3TCfhMh8PdVgLAPE08YZbMwAFI6BJfAjMdY8ijVm1N+TTbQF7bzwC7kzzAERlkqowTy4E7/vti1ehOTWI2636A/j6D4vuV23pep2eWHB6R90cwnqVMBRo4qHCqif5lZdlZgw0v2BDOUQBwJqNyMzLFF9/0ZXdaOkxvkTRPNapvJMpkITDF/sBTLL+ONafwG2iZpC/TXU71YWzGm41Jfz8hlhkzdrzl/ITobdKa7HJvLNdTQl5iXdoSZEldkTg7KljlTrBBLnwOWWEzy2bpqvbfdoeCnxKNAdXt0vEDOk9sSqep/6yq8pEJjmqAGpdMkd7UQ0RnLKe5SNB5Om0VLkQ9jWl4vsZKuRXJj8RWx0yOM/JVlBNLKtOd8rc0MNqGGmAd+2bJGoxjXm1uvshvYXOHnYSKDeZ0uKIkuVcDBoAeXI9FIofQ/yv57cHkEhD2h4AgReRWHmMVXVFNxM11HqpxYAKq/mbwh/Ztsmn9cJR8foGvMoAbdwFepzWIFLVvZFIviSsWcZrZ34K3piNxUluhqSuSOcZKWI0GRRn02hPLDlUVsJlmykT0uvLN4K/D59dfyf6WQc0ya0Zb27yP6hQWlbbJpMsof3RJZhIbwKdaY6lqlbgsIFMz2bu/fwPCUA6mvPN8Izev6CS32YFbrlxAu5bQw4zHtq0hsTcaedHq5G6S32lVwCwsDfQe0vqBpeKrubdNE/Nx3O3TJeDt81/VH0F2jculi0jOuCApPkWRoXBmF/OexVNlutDpktvAPpJdDUjHJp8kZjORE3deirFRhTkx/WwzTgezSrzhkHrqHOG7etzm/u3pyY5ESBeqHUzYuq6arHfEJqpm/nWXbeWQ0X2HnHRfZOvE6dkcGOp5xhRk04u8WIIzDTvqSN2FK8L0B57Xueosw2iU0vpOuqxxM10SbQlDCrQjD+WogPWi83RKAVLOxqu5OoC0XsFgYI6M819uovj9SlbOnKfYjrsRbdO4vKOmh9m68SCCXFwAyBt0CE5FEmufnpZCQjUWlWvfOI1o213rrpAYHFKL/el0bIDX3nun9vreuxR1YmsDdadoMSqddci7epNztOsLVF8MUVvNVSZ8kvnVVJ7kn5wrk/8mnStltFefu6xOnbbE5gGjpbvP/d8f4P36M3I+NQT2T0Suprzgp1QjIBAb3PAdbErvFWaWUDCkfxN/qn6djETM6fT0VhzEYNTK8FLkM8ri815f/mpdvBQs/Jf0GQcnP1Cln9QVzecWmSeOvJcDyFmyw1uq7KgDT9WzR+Lu4zMEhYkZtn8bAeAR4XUIdEbDTz8a0iH7ZSMHwYC5vlo0HYG8BHsWwvHCrSCeLd2ClRjeZ0zOkbByUUiLO5gPKLoyKnoGsFR142Kxden68MKAUrjhXYNi9nTAGKDQGTdH0kXn7QhQZm7jY9O/68RnRZ5aGwCOkv8QyH0hmnoePgvZl7gdvQjhsa6WNQxcZIPIwrGgkuHgTw/p9AR7KX1QtwlIjj9ARDr+uax000jJdINMdcIYNI/sA+YltZnXi4iL/KHEpJdyM26XPnAuH5/ff2JGTNv2JtUvQOX3eD3Js1C/XMJc4DiE/M3BkWUXjnL1Fbg3jomSfbvuXI2KxTlOENEvAHHQPzS4lDAFGNqr23CF4qIQaAbkVAHkp5vW4WdLkph84IvxIinb7ll9b/WR1G6rCml4ZDgruW2M3afaTBzC/P/fO1OhG2pYYDrhiE59CAO/nuwJ+GvNT45UNCmOslMaxcqpOxCBckLGyoFwQ+CVeV7YqCrVGMnZ8bQf0J6CIME7JqnNGXwHLvtZaSEopOTi4kJF0EPLNbHnMTbhvD9m23lhv8tCFs/TvkzbRQiUA/tFwQ2/T4BLU71HuCp0FsTmtJPTV6JHdBIg2+G9RZt4OKtSyMb+FqWAOlW6OY8M/tLroDt1YOCtwWU5FamzleZ2RYgQx9POszchi9I5s5fhDzZGa0blh/O2QfBDyx2JXZGvBoQA1DyeGSYhsact5yB8Nmj0EeHmHTZKT38C+WVlrihuXId9PJa+w1JHmIXm5hioecvUxeKyhvMLubbd2npRTo5EWXRVq3vWuKwOeT3pv7MZ4NGoWTyGkhenI2ElupuK3kZ/QQ/MjDJKl3Kl8lz3YzgKS/xsq2Bu+i/dvCfvjNx53qBUrXMmTAwooCYphYX+3XE3AULcH9++GzcPD15RLQeZowim21QI6fFM783JxYDk9naW6zT0XgKQ1QN8fGcCnn+xlTU5tlckE3saudpViguS4uAFHnoY7D4kokdarjT07UpaNmuhUanxQIdiZP5ERcEGaXf0GlbGvIMISsahl8MiX/sv6JTNdNEmsTzJ3on6v/gwYp7gcKahS2/wtc2jlXjHxzOqVsAPrwffniNz/ApMmvpfrE4KsOPf8LrwE2jlAR3fl+cTQmH6UYWYdh09NtFzyMRRIXRmPyceXiQlsea+hUUBUuXQyAnWUN5PudUT1yvzpPnJXrrx4JkA9j3toBouHWKl3iAZYDzQ+VDB3wlFWDnSeHxuYqdRMWjeX+iuRf2UbI5yMQQLcaPMP642BQWFC1unN0pJGyZYK0iBshyGXTVgTc2ubQBmeHQDPlkQUCgc+BvHH2sg6Z1QtClG9STR6Z6R9zCqbPhesAZiSFcQ8cArL8PoRUWrT2ygMzxuzBF+yjAUZPJGTFN6sKnCD8lxGX44jJTjQBW4f9vvXYocO1jq+e6cap+5nv7u3CT9q89vmzAzkpwyl1KGWkUQdo8u/aI6zorZv0S3/nIR3wsgXP/FThLKB+hQYXMV7LCKcQDL2zWRvSThLYz9qlyIm628iJoO/2+3/R3CcPeVmiLe108dxUTZbGESZZpJVB/9ERytrCLCpRQ9J3y46PWjIeTMwC1Jujrko6Pu+D78vrzmcbdXJmIub0lEJ5uQr7Q0lb7/44TwW3iNQDgSLBQINLc+qK5n+LFWfswuO+LPEVJDdvPto4K2Qrs6PZScaMme+mMUfFH9eQuBhrTak7msVBsxoWxnh79ak5mYMPF8Cm9GLIac+/dvwSdpLYwxHItgUV0HXi+dvzoVLqLSwDJ3xiNpK4+OZNNjqlycdparjmXXh0TSelpDnnx7yDcAb8tDb4jrGPV99enU0DMhQ2IPb69qwelSomQKurjuJVEGUhjHMaVbiPUGCGlYmpxnkcCg89BMMkCXC53BWhHbqFfB/nVI0mRTByr+bQu29Lb3lpwJ8n3uAnDb1lU0t97V8m5WoYSa3L947zQQCjVLr6el04CNBaGyiVS7znZZYEi0jgzi3ocjD93PknSJ9QhZQ9xsbASKm/ORAWZCiAYwIZ8qSRZ+S+BcBOlS89N4xYx1S3HUIsRWZoKGx+236hClq/IR/ofCyLWVEvKGBfuwY9fn69SCbB+N1VkRPwoUxWLsYWMoN0EcEzYl/YRVEiq29N/UVax27NX5VVBAKCnZsZI1Kd+rITirjy1PskGomcBrhFnFqnLWHyhTe3oKbZ20c1fZsGsBoCnIJTgWgS4AcnCCNH3H9jwl+tBsJ76iD58B/mpCUUUZHXUbh10cmhZZzsL89e1CqvdsgumrnAj8golZZSwBiaBIU5zcZNJkk3Yi9HTn/ENDW6zClMA7VSs9BQt0eZDEfX7hWzaNUGPEllataCW/y6G4tWKiiYIbELJR0uCJraTezwftZTgBrn8n7su/8vpiPFd+RQDdWOUCSm8m8furKF7wlj/bMDe/Tle94Q6j638Xh0WmXgO35GwGcO3nYYc26TcGRh4/BLB03I8Eo2ugwsh0q0kyWW/dvNvBq0wJ2dGWHCN+cm7zMfKivP+U2mUCvs7yTW8tYW12UBGicCUV+dWh9jWuXltsQ5xgeQpJRXVRepU553hO1B6DDAYpCI8dn9DeKwfpjargMfOLlAJtaTaN46NVe1xfo4Aistw3GkN8aS1R/dPmh/I35vBqQaqg1qMJq3MpLgkAwuhwdlDyw+8L40nZt2D2mQNAibCoIgJidIbZ3+p6u5vFypXhtgD2DlspsylIcyPCqlgRr2h38ZzzzFjtUyWP7VtvOcIYOEFwDMxjUscxkFytuQEKh03hd/yyYd0iIVfdYbytq/FH8cePCJrHYC0gOUG4xtZVcYaFiLlXB+Q0gq9NALxpv2ked8yDyabTCqPhdEtBYxV4wShuwOZtbABEnD1qVfzf4Wk5EKG6IjRgD4rfhwrBbEmPWyw8nwjiPUg8fMtS2tzWThxA43noTCZkQZ49sgRTuHjZ594V9RjElNbPPc2FZMlLaGxQ+OwZix0KQ3aUYyvMh65oobb0X3GDkSIgGzf4oR09pj+B/hfmZIMtzBfmt/poLodYO+7dOzeDSzHYjavysCe5bDYhF+r/SPX4yoMrmjEJp4/I9HUJQIiMum2wEfav08uyhtlXjevl20MK83UYdhBZ5zQbmDh3HoAQ6kKY6YiGLxrrvPUrQl1SRldaG3gbJ/otq5YcRbWLY4jKhhb9cE5gWJrbJVI067QfhdspHr0OXNkHIvqm832lTBLGHuCCetfpRLGuciqIhoipmM9Sblx3xJzCxGMP2KORkrvjP9ppjMT59L6LeXyFzk9way0ei5UFdVGVSXAtDsCXbP6PWaeSjUCyUQQb9Lm/D2FhQz5euzcuwlL2SXzaKKHa2Njf2lgT4w0bDNlTqGzvhoXVU+LegQXyL9dDA/dLYOIgsPMUL2lhh82p2EIn1QRiep6QAk+3rrGpZM6wrOLsAjRAZucyYOkrvNa5xDRWugE0qdjPXJ3hW89GXOH1NPC0YkGTHztcwheOQIbUqsFILHUynsAt/3IiONQdbbJSSPxoiZINfThcO0eJuukFq7X/aqaM8oB64ZgYKFN/G4/ILrBl15J4Di01eZA7UJfsHAzHR8mOZgWkDfVHlET5FfHv8tSTishFyy/YIAZDZq4Oht/N3C/+OF54QqOKVxAUwfSzxgbPjrhhUamBvbj84NVc7Ghv51t0u/L0HWFdZxxsekykB1Ld6O1dObnmmTCidWf7E+rtR5pWMbSjTB5gXkSt0js5w/DFEQ130GSXNpsDG66g329Qwh1v70GyYqVVuKbZZY1yXFFMGuWZC4SPKC0/GX9vtImMxKkDd5NFN2MMQJ2qc4Tf6pjRWwJu7TzJ9EsLZY1JqRWUcY6fFAUXVW49xHoOTZUjueVNSjyeiKmEM1liL2ShJiCbYEW3M6AVPotubbVPLwU0BJNY3PwdqUrwOZ9kHovIf70xpCsLRzsE05vs4tSK7DYF2MibYrHItO6ZB6GozClAt9klKDamAv9UGk4TPOHlL6Y6queaMdlxgVCA2oXowLClbNOAf/JNUJ78dzusOQjWEXSmvYe83+O9b+opSevh/swAa3kal0ir57pMsdYDArAv1DgdIyQD8Yhe5btzI6H7n+oRPj/0xJRjHxocCOg3tsgtRteHOszKI7L+WwFb0BU5ysqbBCvG+8UyFHvnAxYciQf8zMPCMI1k8dcGP8xJm28eCAqZhLuEWaKx8ezt2iyuQZMYFqeKhYML1fDgvw1j5YBp8Q3F/PH6vtNbPiVEfD7TTeoA9lZTAqMStDh1+EP/xjt7vvvOzqOIKCDN5Xt9iZSH8234InP8B3NK+CZcJ0vBtCBLwKNAH6lS1W4GWmqQQ6BlDfDb+yJDYFaKwj97i4EFWA1YOBwiKSyJRD4O1UzYPHxQZJaRw2vx1GOrvXwjKxkbi1uICMHhcnp8YwxzT3bSLtE4d/CxA/HiQsVE2yUiLy6wcSF3KC/E0EnUzkVoWLaicwvkaGZ6ZBIEfxF5U686LX9609mN3d9Wm6WGpJQo7MrcOnkayHwi1U2DqESoVl5cgpcP8J1NDpT7ztgAM70LCKcNSFUTApm3YwgVsIEULF3OAbr7q8vHVhZc7kLnGzpzosF70G9ouR2YiK5DPeNmMX1lL3qGMk1Zfh7ZOuZr6H893HUSa0AhGBgp3Mb0fYIsLd8/mU6t8cJSC1jZnZfho0N4a68YR9PfGjQhCrpQJgt9Lrn2lYnjlWuMBbunhCftcIyqhva4PCagSBWOXbQmcURGHH7QA59dnRWqN8Gbvd8gPyVBrwGrs7y7biNTIh426clIkhLdOPCtxnM1PONsJ38LWPQnVvWatqpLI8ud8T0u46YR3snhb5q85Ewv50wz+FfMp8mXGtqTU0wuvezAX3MfvsbWBsudXFdQrx0GXD7odOPB1S0+2E6cdvmpf5WFlktvKEOSp+n0EKB0xWxGuGqhPVwuY1Ta3ECXmrG8YetpcEbw/kubYltlqzSmNV6WxHUvjocD4eVsyfU4/GUQ7v6PWCtDjfaDhnGS5/pwAmwF1Cf3E8f9J1wZeMzfnbiAEeOses6rhDyB9jtGgdFLCKITPKykON8VBNpuZhgDtNUaOSq9oLnl2u9m+W84sGyrEUV5qnzXbMXprrKoVl9VaLLLeyQDgiKKBAk/wPQZAzzpucGMvZgWjNiHKDODRAutzQb549gfudhsqmUqEUX8LkBS1bgsnOTgwsO4P7DlMPVI7OfTjvRof66DPmYr42cIBfxWvQ6MRW4yhKnz1aOjQxfMAF2+6EtAkOsItFnPqr6C6fUlxH2/zrk738/kVTnmJjbb35UJfWDc1PCmWdOwTIDBVOk0FuIEImJ10jycU7oJwpnmMukXdyVbifZ8wOt0vHQ/Wmq2OgajmTFZ70gVLM1UxRdkoGKu3+DTVLEtFFKF01SMfe5AalUwT34BtT3hfvVsZd9QEvZ30BA9E5RWQmS7AZgBMe+eb7/5lhurrbGgEF3VhuPuv3VP6K/keIy59rzRkRFUX9Vf4okFQl03mWxLjMhYPGKv8wrvWYrmrS3i8scnoGdSZ0gb/5J0b4qULIKkyV4OA5O01FalI1AbEBVAB5AxKgUgKJZLfELE/113AgposiP4CZWpoBpjGkC9SpyjkDNakSaoTwOUGJO+EBciVz4vJCv9H71ypUetxC3O+JJpmAIOFXSAmAhcWjCIGMCGnsw02OcDv2XaWux6Qpy7jYDlz3LHzxsphzWAoGpkUJ6sRmE3T8NgSRbXLjWBsdASCJTIY1+4imqtQ3qoKqheqhXUYChdsssvRmTvYuDMQwPQetBSbZ08QpKuOdUTbT5MvS4nXuI8KRefFNS8ooSFVRoYYA0c2dpkgL9MABiHh8f3HeIFAd+LVu/Y39aA2OneTCoW1HtnCTtb/3/kEWaprMZN+EwSBPkUdLMkGYB1OamZFYaAPYIph51yN7mMxLTWPG9ujDAqFneNLPtKwHOp+r8wnVh0PWoJg5wdxOwYcfsTDd6ZsQX/6+W4/l+IlIhYNvYVEMmWksm+/dE/YescVGcMyQYPAHQ7sncp8BHeoMNVo6ccgjuzKfhQ/d0UbMtBPIGIJRNUlLOQiSvhUNa8TR1kSXuDwChimfLhjtWp9oV6Ofzgk2HYPqUD++prbkj5hOQqOifS2THFj/daxZcAw3gyjgldfhYWNjcVfO/W0cu76AbJvOMzkSEfLDGdMhZ43OBEllUKUIGNADysVm5rV6u7+97F7dAPHMrGnQiHz1WifvE7M9oTvMtaoPbMIUlm8k+hLLuUirS1yeMDtXIPMCT4jDsswm/tdfwdkRyJmnclAgvfKKnzSqcUBbp8LCZvNnjJKcG0R1hT1kIX64PNM31KWrGsCRd36dBGCFmPBZr5jzPlL05V9F27jBUUM7edAGSGj6sCwBK8vz/XId/AgZ2OzxLLgOrb/KN/MjtSVZ/ynbt+bTH9KQGbUIbMCGh5GFmceKUcdlQC0lYHvLsZGlvLZp/TZE7wFwm9jljvShsqkjtZVzWV+g6SeRCRUPvEZmtRekMjQvx4pTKvEde3mbqkfKk2loXlp5M5yoAcsVQUig5qjEkDSV/ugqHpW4PPbBVsHakzNSg4WeVr8NvalhsFSEfzzYZsUiHfkN4vbVpqUEkP+e4zJgQZe9T+qy+j+pwPw8r3aRDFijw44YCtXyJ3gjO8kwr8w0yalYVT/LtdlPm3uLvyG0aVUgEVJ0WUjFE5FakrhNRvS3YAuwQM/pIJbMPk+c3FprCTO7gc3PtpqQQZY9ofKUA6IERBKKuY6PHfJxVUW5RwegN1Yr5KUm86m+RlOJXLqvJKJPyMswkdHgeAzwS1C04T4buXC/720iV/SGhTo74bWtgX7MSoyGtHbRwoi52zAOX3oJH8hElXI2pcbiC92YA2c1Wo3YxRsf44db++sMFEbrGU25/R6EBpt38hwfvBzYRb7WJmHKUd+hom+QPS4eoWpBN4AI78yTHPuASNSVbyKg09ZvccoZJrfzSEGhV/IjDuWO5TyiMGPvNAOZRNSzsfH7IGRWhDdCBXuU0ZO+yeU/3tA3QaUrZtHjUr0DizwBcUijhoNrRs1CnV2UVxqCOvnUrpkHQ5OfrMiLIuNtsKBGa58slLeBnHJcYQopzhTMdofxZ8yUBAopljq+mEWi90Sq8ni4CueDtaoNMfWnQiNCMSF9X4TZwsu6KyTjHrGBdo42jHACXrA4QFGnp3plHNfBGMe+8RIIcweHG0BvIkpeyMkBlSoFc4nTKzKRUkSBVT0LrwnfrWTJ4/Dlv63wImughsfiIqGGxmpihQX68cahpseXiAiuvrulrJTYn1hDTH1pj8D8wW++kvb8lPweCHXGiJgjNP0rSFhsQBSJktgzzVsyF4tgAzU1BqCXCLKAkRnQWsnAoXSAUZcLhVaKBWZ/vZoBN2hEUtc10LJ/emc8gwbVhEzheGFA8gSqJBDnUq/cNSQ2KpMBjuDykEItKMPBbc4vmBdk3YwBzLB8/Ff7LD6801AVDRVrlLU94gRnNzC0qXcKp0iPQaI4z2G1CuyQ7lZ363e9efVwgW141zw/9StxzoDZytRXmCY1aWHV2XPEo+4ZpdmF558CuaconHmP+gffgsfXqU7/Qe2gv5gSMAoEa+uS46EQxkydFauv+Eiig875UR0c5cSC+8zcq4nAP8OaNrIbXAwI0UvjIgbShdhUKeY+0qQM1xQ0AKpv9Rhi2qTe94yIBPrNy3vhw/phK0H0RQw9n9KSB/VXDIbVAvLBnAowDuZCGVQMFp0kLniocdaI94ipdTYHQ60EbrJyh0XjzQyp8TIFOSWYHSL/CocXydcYFHhtz8PxbvSUHIsDZB79xfrcEH7tdZ0gWFdcGhP5P+8nlktOW/apXwDSrB99Qtm6PjZo9BiM7/66bt8k8RVqPmkdhwK+G4AW+XijLbBXIbHSRhM88IWnKqIaMC+V9TtE0B/p9McKiSS2BNzYQyq4zZ6Q1ouplWOrtEuFqXuipPvtpOtSAxlnwX0KrCnpTYrC3BO1LaCC5jaF4XVi/iK+tR/rXmlPo2JPNnU0ictRA39eJS/jFlMe223TOUF7VfMZv/Nk8zNlDRZ33YWj1dOZW/52yiI9gfy0C0KQSkT3YzIV6SKfUXwCuAkrbXg164R7SnJg46Vzy/IMmYNp4SO+ENj9t+d5rfdWjTXoVtLs7P607ZxYZYGGsmwCvlsdz9AVD+vWOQUAxZigj2pMChzIZU3MkI8+jvdqcrD8ut7AR31E1JgIwE73yLzDGiy2T5m/6q3IjPB+l7d/C1JVl2tVTtWGSq2nm3CbJyTVDh5LBVmgyZ7f/F7xBPwcIxyboUIAR1+/p2D1vvsW0JYDjBJsez9mohW/hgtCOKEeh41vw86qtYgamSTOzoBfGQv+Tzotgwe3zAmlLSaDW2ndMS9s/6G65Hwh80raH3daeMLD7n4y1tfytCowBeY9gufCvNSP3qzb2An7L34lkwFdkkdrCi1u7QwFh33b6c6cF3q4mHtTaZ+f5rKMkUZlSEOK/W09P5rvPWxju6eNimqpx5xVXON+MiuqCvkZrtQWfYmtIxrujoZ0s9I7OOyv1OKyNT/0v1UpAOcAC1QIoqzk7sLr+v6nYaxaaGJBfGEy7Ov6LKmx6PjDFmxmLjpZjlfbqBoZVnnAo5t46xU9Vb+XKjzlO4lnbpJIs2UvQTO0ow3fK7XsKgyNZEdyhzDK02uQpwmbHpJXM1SODPGlHgQjPZi3eYzU05V5H89UeRc7IYN4zYjGSTAmttJN6mtKdSDkx8sWOCKulUjRjq11EoQpXeLr85lGeQ+eailNfLIBIDTmTCi0+D7uCPTlTaWq/rCLLyIvK0cXmBymjmiYIPTsiRMqT+k+xrwRUlwTPokvTmndn56O7esuFQFcZxc2C1D3uaW13zx4hXagRZ+qcJmMsmneCyQrhDVpAG1GmlVgtltuSFPbxSKH7Jdf4s9arFfbahmI5G+retBROABgIVTtV1Psr4Zb8a23/fP0g1bXMgBGeeY+h/T4J4yZZ1GuW6NeXWq1RDghNeddpwf6Ns1oFEofQdBQDAh1ZjOfgEk2vA9e24juHTW70JhCej4gIDu+9i4WlRw/e5T2ZJWgwom4hdkNIL//W130ZLbNgLmpirbFvaHgyZNza3mO7oLty4M5bAcm8W6N2r/+Pz8Chmg3fr+rwBvrzKpIdxPy4HdFeGHfIdDebG5i/DbDmSR8ruDZBIuD8aNkcNrJx113HDiSqjfxCVQlWasymY7c6KmdqsCAtDmyYz1CoV3qjY3JUpLML7U/rSN3y5bPMJ2bk0IHVM+iDYdExXyEr6p2rHDBQXFXNykdg6HWXILw7+ziCda98Wp14vN3Ta3EjRn4+5hjTiHPM0D2yskyO+UsI1Ny2sEZcc/8gzVugIUDlRRHX6/XIWnR5XqP9C4nlUoJVG3spcoJwbYHRR37S2po38jqx4k4Y2nuSSQnu2hHPKMu+xzn0DUlkyPEBzedVGYjB2lbPmV8yLLAnG0z+IsH485U6JLQLNe/2Ui4ODqMHQPvhZAHAqiWPKFlB6L4O0TejZ4nv7gECxCRTgbRAC8SwqlmyMdbmbDe8O91nIiMzV+mDqMopH09FJBxKWNJtY8R6UGBfZCzpRsA6qrg8vb64KkhjLMhh+sex1i1OXP6X+a61srVU60YrKraTm9AOLAdJ9j7PyMXqSXdH2JkiYC1TFScHhvwAoD0Uc/0V6YvDKO4ZKLgZWPzLl/afHOy3MXlD7SQq82wDeJ/wiSMqM9ANnuMC7rZAADMzgO4PbTo9PqwNaG/kBxr/ktNU29sBaL+agLiQLEL+IRLnGtfpqdxmVl7aA2AvR4JZOZ3LQgR+FQpAR71yAH0ueR8WM9SCrTyUP06ryoWph9p7nNtk0Wpo8pEBvht8boKFLgYGwP4aSxvtbtl1G8THxindYLBKHepXyXxU3PKmD4wKtVSD/uIQE5J4CQfB7l01pPKNiAfEaqAdKvZtkMVbYLB4pgwlKyMakpXULbUeiyTVTT+N0Aw0ZGlcaPoQIxEQ3j0g5WKnUq2r34YaLRiP0zLSoCtxAdWceJlCNcPznB4Tlm2SxYMk/dgWoqFe30qc+BRjxFbCAqEldF+q8va9RkW0sKQzWufijxL8k+kwET3aItitKqobJhrmP0ZOP9bPyPOnnGj9y74SpwMiBoWV8rzx4ntlSP/3QNKBjH7kUB9NpEvq/AwYx2Aa2qT0vjL7un9IlirJftDo8Q8v62AQiwDC6nih0EY30a/7YgF5rIDuX3OPSu3HeqAV2b2H+zKk1bAgxX9AZl4iilJqw8ZRY/VEATNNcIPqIN+h4pNbw8/0GT9VC3e/QXKybaxv2Nry7Aei2Hn4slySjoGv++/NhGKcGBF3fFCdUCdgYDDz7rQRbjtccpIJJ5yNQjk0n39fO+oWAFkmsCtStgcwwXjscaXha3pstU6ZMlFyFQdiPrOmNd3M+RIdQAPzT8kpHxA3omxSmq80Hfkzq/ZclqpZztiSdYcGnhUQ5ycGwDutak0/WdMABbnX76H5pzFM9VaXjXRaLsuj7xQZIbeLM9Wl3aXzwndYXf8V8qyVzTwr3S5jC6FoG0KNgnbc1nIsTU9u3kUyrKLLtcNfKrKIBD8OrpRdKuyLL+s2sxQe47aPsFecYqz6MqyHIe933QGDaIBVqyO77nodL7wCVZpzX/RCMGkRtiGnfqvTHJ7fIs+mpJZVkhyiSNJZ7O4w+Z5Lv1KcHWShjTJpsdYuxE4coWK6ZinBwVVNV3ZNILHI+W1KEDakDpvrIepwz5hdPiYlOM4aKRivPhAQW14MnoZlFlfmWIFlYjOpYl6dt0rGh+vYhoTcd3jOhH6E9g2L1dZR0bxQUoHoaX+DuTgPOuQWseFnlV2POCH0f0cZOBn13vz63Hi0gl8r/Zv3XvmTMc0QN4+8tJJG0U+5AoNeXHE2aNk8pcsyIRBRQKcCd9Ia4GCFk1cqEw4Z3rnId6Xq5FksGSVcTfaLERotFjv+xBvoRYLFT4/kZIF+5j5/3JcVGOGNWv8qLFwq8swSKYV1CnKegpesDrrqQ0OZyMJL3IZC5QJyd6S/APW2gHsiaQMJErhEJT5znPW/CQHtFoTS/pJmY/+TMC3T5KgthD0XYI0rAl0cm8WG7/GrlymyWedqJEV93tZGayJ82nIZo4DYL842+PobvVHx9eMxlaHN2bOk8H8BFMaMAadWSiPQpFY0QNRSRZDb0dA2dKStHK36TZHsSYkGsO0KQuckZJZucg9PwCNRDTmIGYYCg/c//yf3MBP2bvAhFy4vJxAo3Cd8PSNuQU65qU20flctLsSleDzAEwCHAbHAuPd59WGzSIY67nsIIBOeV27duNJ5SMfVg5jrDi7Im1ha4KkdnFMzEpYdXNeCdg8nfArPfBOXwAR4O8JgBBbOozzFasNlh6cGdR0bBUlRF+4n0M+VstPyqy4SMDjXKvLSibRKQB5nTCexuYkAoxTtkxShMJcXXN87Io8X9NBv+ecfa61w3sXQXKUu2EUtJC6JJqZwgsBauiNsQJ26h0x6wMoFqkyoUpYaf7rYNmJziyGT6yyzKN5EMPKlGF+J4cNY0keV45zRdF68zEAiyoIHrgd5m5ZCS3P5aQZFMDOWzkiQeXmpwjzy9d5RKkoqcoQhFM4F3jdNd5rr1giWmlxrHVhVHGrP7NhYftXy+5IkHON9OhhKL92OqRoYbZW0p8hoMC9siBKf0QFf54dGk1hgpGT4JcjKYG9ZeltFPW3cJsq1pADBbs3SC0FzTcX4SSFjEcI5o8WdqGSiDN+MVDNajO5q3LYgQp/uEQkMZP1L5rqs951SqCZI9yBUl2yJauxrnqxsTLqhiIgg9u7IfI6pxAIfrZBH9jTbeu0adTaituNq+tr5c/spZKPOULtbFUxFGvMbmZCDFpETEOM8OrACVykQwYbBzVEc5rs2q8XTYrNkxxue7x+bx8eaG43tZu2CFjIdpQ3Lgn3oGUPEd7DZxaLTrNAWnOdVp0O6rtbSjnb1VSO0dsd0qLpDm+FATZ6w+grKpsWu24BgJlTBwel+CFYUy898LTVqzsr/aLh7RL19Oj2VC600gOtnD+uY3M/0mdsXGoM4K2OlKu42LSb/OqCtmpzxcN7agwLn7Ki3mmF9iyCSWAEOzDVPOFNQVI2fglypQyDZTwZhqzpm/EPBC8T/Ln6Qvjk1v6+ft5ISSMvuwl4xaQkX9mTSYgyBunNi8OPTvz2+40EiA3zd4gCMwMTtz3eTTx6UVqdTaD7EXA0NkKKza7P6+SumVANsUKi0gpLaGMXDRgBf8lSvSdbVAZv8cWfIGKkDBZPwxTpGlI7hRz6cLCtK8yaXFe5a/qE8UwmYBwd3WJz/bQDrCOyYyTbYiUIOdnqnuA0tzQzoAZc1RFaVH7Dybh3XLOKMCHa5NDaRZMvl7lNseBqGhbp4TP64iUAj9CHwSS8rJecrwupBsYrC9N1jViEGLWkUNMx6gnr2B+5R0ajTmX9PEb7cwsvsyNAD7ty8Mq50Hi046u/E9Z6q71Ri6hh4EY4FisCFWLts4B50fehRdKTh73CKzmOKcRgyOskK2yeju+xkCog4UnlJ7wOGta/A09E8PTqVpQFq8cdYd+0BoZP41YV+bgfIOSFklFDasMI9EAynU5Zm+uzXbfsGRi5FIEBOX+amB/h4D7QiXc+oHKy7LxjlDsNLjjsnG+C2hpmnpS0HPzhGWLUxkoOmtYM2VWOhK4fY/WvBYW/t8nqH7CXRKloCvObK6WT0affAoX08z5hHX6ZeTkIGQLQCeeor6rFRCvGVbFO7mlHWsk6tH61YuF7kggjFATkiCu74wayGmWjzBUkO/MuPrvuhQBfrH92zJ0+Ja3OUvDne8i8XF1G9zryxaDZmDabiDi3OgI0px2u2K35VKCQJEHjNL1oQ8BqXIM4PMQrFanlOLW6Iw629sMCopZitg62nFRt0IEOKcVAzVQdSbHXw1sbzFiYrK5VEvVwDaGfWiPYVGl6FoYjLSvDlI8m5nmTNtIqKmowKVAFd6pnBlu0WOcVJ5fwrPPGNHLQyH674jipSdJjijD0EFe0ATqdnKZJ+RWRGqup0pDeWGDD0ADOhyO1rIaDPaZ5e4Fp9Va5JRMYVe7uG7V3VZKIBH8u0hhGMGTFuUrXo/tl3G35nS8nvN0AHjytQW8IJh6imK/9q3X7iZU2oQK/zG8Wfi+HcxkxQsE5KgprpJFwUKoCHRlcwt2QnYIwaE310wBAkusuSoo9K+tqOHLeWMvNR4pQRWhB59ScAlIOE1C+PBFnA8lQqVjEawT3DrgCwxvTxECwidr1SsKtUlrTnqkqOSLP7zVqUJYMfaHL/5C/3QEYzQOaa8UaKtLvB7yvDV7bVfPShnh+n0l72sFlfMer2JEcQSdxE3bcVQEd/VEgRLDzPL3+iNL3csp/6aR9VcFoAQYBLOrBkxhWXMm67hsaKJ22d35GRfZwp/+/mye9hN9na5lB0qnq9/6ps+aDNxb4BwscJ4mZV4lWrbsg0zglnVFxgffYhhQ87+3Xpc711BIEdprHIwav6fLZZ0ZQ5+XqBfBn9N3bzCkwGGuIgNU3BmsOMh5s8Rlu05tu81aHop/PwTc7hCo5kVW1W2d9zgffkcksWpdz7wTk3vIikjnRyf5lAw02g2j4IMECjMOM7HW14NnLoUWRe1BN8ajhrEAHg6zigoADcY02EMME4K4Stw6LBTAtReBZRO1Wn86hfFueq9MrCaCXAfFCvgjiQUDU9/8nGz6uX6JzFRsxeTWI28+SleEezJCfE81wWd2+3IDsNXlSw00P/ipGo9WrYl+vvExciZWH79idLMJgf//Q59iqUmFZCarvYltPz/8scl/ub6aVed9IL32FVr1KKdEfT8xkyzkeQS9q/tyqI2VCsBqme9Pc6jJiwza4JaOoB/PM0WVy04O3B+1WuY9Qx9IfHVa3rQo+B+fLE381Gfdx+T0CJ7P1UrR7OIXXfDcz2vPQbVqquyyPaU3ZNEDV2Be3G1w0J0WHN6e/+0TTK1sCCBhROFNDJhiYtUB74g+pr3DlQAFCBYlKbj/K3IWb+MPSck29hBA6rqHFkyeul5vr0CAxkduiKIxoaCxS/cC/6k+2ZX1TLXgomIhn+yaCV0ro1TJAZTOBfv1Yae/9IqRpe4VGZ8QixsGBz/EdgumS3zVTXq24MngW20pYMVtVrOlmcTCyqRklz1yV2V/K9M5X8wvXQeB5MCRQv1TJKS3DnjDLnGVEwIfVB9FO7g7cv/UA3UgoFef5uxFJCAAHsY878Fj33pscIyNp5Ym6C6ga7hKbPxgi1WdnTztOgFaxPT1oaxVZGCL6j6E3MUiw4WYGjwsFyyWt1jCtNAxc3I7jUCxK23GaQKoTpIC4sTn0X6HqgaW5FOCI8cDSvq5DQB9OFqPI6DBWo2xF5E91VFr8y3NjrtNOpYoj98ffDtqtdIDbGQuQD0aA9FMCmdZHw3B+EMc4laUSUQLc0cZM78xU4Khhup6fTIpGg0Su7HtYfFtwT7e7CPDsilt+V+UKGA8Izuya1nwN8Gvs39asMyUZIC6ESfd4EtNsWjIDjYQh8iUWnRtzVJoLFnIm6iEtsNsDMQj/ROUKcWD9acBHWUYsSiUQV2nfgL8dVHtHhbGJZo87+8skpGLiXKK/peoqSekUkv3gSPEjsQqacrPbIlN214Qbaj8WjGgsKMLf3JmAB9ALYFzpkfmcCt9+pkezv3XY4CpVjX0SwGZmFOJJhpuoCoSdFZ49YeJVeehCWJd/PC3/QMWrWXRImM09VcOuSo9ZqREmp1bw7ROj+3IWYmhirnC2P17AxqeBWBZg1IKeyhj2B6SYVt4+lmI3NB9x5qpO2IE4iUa6SDSwVuCKY9fcXo2zHA08VfOACVtnYGhcwoDGSs0KcrUU3UmukHlvY7zdtR+16zWje34oOvJVqP3El6OgnK1thepu9+v7zL7dAZdj39dZSxEWRE9oDMX/Jh5+uNvJ64kZ3AsDB1ekuEPqNhnKLzFUyKFtd3Mz2w63lAM9Xv8bjNHOnBneztncF8rMoMayq1Rjljn1YQBi9aDyD669jft3qXVsXhoEfPEVGDVYyltZvNYettjdZYht8vh914aU0kCaMOW6buMeCeyFPyIws6M0092xp6ZnS1pnSyZnSzpnSybOl7dnS0rOlzTOl0bOl2TMl7cQWmBWyIEycCwmc3VO6IQiqXVeQbqD6lUgdynhBgv7V7XnAVtiVhu+jq/jfhL/Wz0mD7gDnZ2FsoLrEN2lBF4wjHs0PzGwSNNUIfKPD1GYUJCpf+P95SYDpTRz+MaR0yDzHMOJ6x5d7/Cx7CR5SioGKuCpc1l6OtlsUQ7FEOabZHcQlwIX4kwb/YjS3z21z/5oE87N+nGl7LDkKBicG+zsU3XUbyTC2p3kf99tovG3xc44BYCMA1zFcLoQ6cbFEoe6yH8vrBmd0PBqJXC9i+juSvKEk5dBeIRfr1yt8XY3lysRC1xU8JPjxEpWdQ4yxFwVMbwKqvLWY3klmc5+mJCfb48jADHn52xyU6KAx/4yFOXXWN4o83Jg742PiRbsEj2HpXvh3GrlUGwefOYiMDKNTmxmhTncFKLcQvkfCIbgDXsMBYsNo3Qvc9NGNBb6jHCPShCBIOdDmb9KyWS+W51DoOn+aGSegga8uvPxcJ/+SLEZT9GgjMlMBnhcPUg6d0Teaw8sjSFWorFJw9w1zoL7d48F/fQ5LunppRzhURPLFfXFARkXoyRksbPgBNLn4zCG0dqp7OvtEQmnBhVt6omspiqabHGnRTSRdsCuLlRbvb51TvuyCKK7OCZbC6bFS5CUyQB+nTJGdsFgxgcywu41hIQAXszo/UfFFrkWx927UvgDt9dDmBfzriwaV4HREziewD+6x926+pQTKw/sd9k/cMwWWWnjusMH9FJBMnFh/BNlvOsPksz9gvicP1KwCKS1CsYiTwcX2xiSzzyw+tmmxsKC2uqZB2CAkU55R5aVYgFMApNMxP+V1pTRj1XM5EpKa2AP/GkjhLECpZQlGAJu5dz67ftCMdnc5r7N3tWIZm/e67gET3GNRhdIrka87lBJrThTbsFFpID0euvR/DGAWddq4SDqD1SIp+N35lxf18wcrcRBT2FwTYV+/edkcywSiYOcrZxPLOmDKQDHx+aP3EwsiXcqLU9laLex/yPjCPmHfzR4bJPrb/vQ+sKnq9GbmHiSTaHjNrbGMTRzk17/rAHqQ1kh1ApYsfegWpjrafmoBnEvvk7LuVjOTn291rop5BrXWDADdnGa8UikRvJpFiVSaEeyfAicsXaQhEyzD2H3J9FRWu6XvTrCnjgNLD7K8EPcw5lc8gjLPkLQEZmrp6H3d60C6khuGuKpw9iEmTapoBYRVyetYT98Sc3hLoQAuFG82WNy7SgjGCMcksJiwFP+LCtYOLdKXcvSToMXo5YOdBO5d6Eyi9RZIjDtRpxjaupXJbWgNE6RDhX/lQW+h8GPkkvSqhuFpb2ZRjOyDv7EhpO0Klq0nhuJ3rOCnMCfs05ELYRagde9mkOjwjxYSDotIm5IMIRKOG0xbFHiLP1iN1EvDI7re/h7hhbcYWQkCtHlqsILvqeGDVVoD/EuRYzW1ocfkuhNBRa6BCO7NPteUU9LJkPbNr0fjE8g0GJIa4ZuY5yBlH5QpEKlqXlNDmUxyLhg47b2YE4OEE7zYz5n0jqqTdfCbqv9S1WGbpYGepy8odP7Oss2csH2m96T/xlW/j2gxFJUleqkEZ7qHY5NGEBHGWYgvHzD84OqSQMkyHmKhGFtGpE9nLZh8Y5k57TkRIN/HggQETdwq+CPhBUqJUUyquI0uQo6lnjao7quowntgjqcskeWdkXgvHzhik8seRYGktI6Q1x1PR/3DdYB3XPxF9E5hcUWbUIEi9tqM+Mkk07GKiUzENxesC9BqOugCaBNVh5XiQ8DeLT/kX054h0Z01EUqWFcF1aFrJFSglgWDekYauiodvgFAPURyxQEtcF6TwRHTw4KwFJS5h5J+ZHIpwFq/SLtI5d+AVHeAKBRFy8Gwi897Cqac9mpN+gcmdnO8mxIfljNTlZ3Deor2Cx/QcG8UVxAEvHI6goNK//7+2TFtUHnnUeEAjwDqTWdMW5u2pvJLVKs47wC+D4RyzkyJxp2dnMYuCPq2IuJ3P3UZeRE4zjRaciuuq1OCwo6G0DvLlmkYG89PhZikYTBqnnlULpPrP7MiPSUd6wp6BEISVqaU+Lrl1ak0LHExXvJ59mOD96PseFaxLecTRJKaAPHPpg2mHwF/FGbd4K0kZHBLQ9TOuN9aLQzJuklgO5kMPU5P2Om7DfwRF7Dpm3HzN5NnnSnm5Hs1yHukRBRdNMVE+g/KgJNUkPOBQ2FzoaCKlOWZlOnasPu01iJJ1vkV419UNbWUBNTCyeYTPCvixnjr9jQNX7Xg9eqKkPMdy1t7fAwyFM7dLTDDoC5VUokmyyvNDTW5nNRv0Dx9wA2DBNIcScXVaXCb0LxSIg6gVqSLircEL2NZWXxMLogBHL1L2qrbKoeTSAnevvjt8Khll4FTeuGqQgF87D5ooUkPiYpjL+AIJ6pVqg5+6tXBFlkRJQLMPEan+CqBKE7CVVDDL2akIhYzFcv9M2FDdK6X/gGzDpUN8asXBQcqaL5UZJILvNTTWMdue0i3GLyYq79n3uqr07DEoaI/IHzlnmevdefyN5ugR9O3JTjqUrIcwd1oCkoREzMAmN8Ea+yQFN+0Q9LSyZ83ZIW9Dmowl9XoWRjxKn+rgLLeF0GGAuct1asjQUxFtFa0w4UWEi8++MuUq7EFZLN3aHUgC5cJTaFUfbJlKss81B99dYOLw9iWML3PsXu30EBWj4k6KrjTHwYvudZxINa6WnmOa9ykjLVFrdw+1bTrLI6i4P9ebYpBmhU1Kzsgi1qaBrWR8sd/xX8E7lHj9AP8sxt8iTrJbs7czjBFW8t0/GsECa2+RVbFqvgn7mLSi+pe+Km2wBg9t4XMgXtEJgNW6Wa1okfdArQVPBG5e6qw0wwUaJ/nDqOH3ST54strZKlIuiZKWHZ/Vy0cuDObQtRTJohaFBRXYiYb2Ohr4/GILp0B9kmXZZjripKNwmKQCxjQu5F468soUU3oNQwCMuByboico7j7ZForwjl1nKynemXmm+mbazure4OQN80+jF4Khhfl/wupI5R4YT+0H/rgEvOCKDzdiMQiymOD5HcnlKIt1JaLJdW65NUQLbaFta1jFnDEB4iUjpYj3N3w3DBgTeAQlah3Pbcrjwr407YUUCNDFMSkvMj1LcvXe/4h8uOun5yLUiJXT45jSE3xTTeZlGPuAp8gvy070RyBys8Yz6KBP9vug9vRJsBbKgSywcVpPFqTmzxerg+Qyx6o50RJk5kzBgSLRP7UysT+q+CO4RTmCb+K8cI7cR62TLY8HL4yyrXWXpAkzYg2Toshvls50cKHXJRtZz5rgiwxNH6ZR/VVzFF/ib56nykTML1eyzhsiJlO+ygOAr158fIOYt3PDX+PqcrVL2yshRrukCkFeuOOcdYnxBCXLVWdnVAZ/6MyogfupYDLSXXOMghsQmJ+72aEmTVUWBpV8FCVowkqxm4cUnN8PvT8iWGkhIzklC4586nSID+BOgYisMO1xKB9aDc3cXVv7mrNxikihm4QNYLyPpzVSICc4uddZJJy+Kp+rMPtsjRHJb22ULzDz64l2rAvWNpMYiRoAQ8xvh89QJ8UuSeiMUtyKX04DFxpnMyoycILwqfLE5rcpurYj/1jrg/vlIcKyRciYx07ZsMj4FBF+8k5qJ69tWX7nPSHFpsYRZK6SwTF0fHMgqTJcnUDzVrOmU9hdr9jN0JeW0QVKMGfPwjUFChBa9f/vA8P3fguatgHzLLrPuJF6viZx/UrumLur0J2v1BT34N6ZlEahn6DhPHPS0N4N1o40/7Gzbd4kvQw+UeQ4XpDgSAOBDWYy1fhUxsCBNLxMaXuFlhMWtCO+CeaTkpaRH8hrdQ8D7qtYHZd+Fcwcx6HKRXneE15aMxMvvJgip6Y8zv4cdcu6JLtG7WIlw94wyw3lYGtv4+uQnFSbpByP2gWbrdSbX1HfN0A0oPEnbi4/So8vJkwHf9uo+xlN8fUIMLO2iTPlmdSuKC6CiG9fXji2AgJN12CsNJUGi6WVEIa1+EnTIzbhLmjJNwgv76klDGKpB1eahvvFB5ZiuJ5VxhJrgxi+8v8IcDclSLeA7CxefN8ILADsDs1YNsmLBtcus7GsPglnLuw80lHw5bxGo7zMST/haLO8sDv6YnRNGxsQ/Lu65DIv5iUCuW9QsVRqOdlaMee262l3iUv6o10FKZNdBXfqBb29DREkfZrgyIeVABpE/bnyU2uemVL8tb1t2qHRKaus1RtTFUxFaWJA/nqnTnW5Jb+uJ7+Z+v+iQKIOq1zJxoi4m3tO/EAF9sdMorYlBwB64/H/xNpYHOzN/f2lOfh6QpoMBy5tE3NoEz9SRQrdfrqtPA3l+FTAez4SjB+4ecuXnUIrg/3/Xt/UZ/w3lLwiTA7JuBKN50ECXtvOFFrWRDk3ppMfoN2cYLA/hDqTwg1RKGuttwl4V+hfdMdOKyDq5g1jw7hSqR1APrdq5vPU4krhvIC4tZrrfmM9SnobJtVsPDXy6w3QYU1eU7zPHMgwCribILmszZbyO3ylHu5SIvyPxDCfQK7qiBms0yE2BpwzZtR87qLpUjfGT1PuET7YtZg2m261sN3JBpCeaHHvoJzbo5ld1KhGR1rMYlqbcQgxYMLB0dgGOholIyU0I7hM/FwPkskfz2g9/lsZaZra93HhRtzBs14KFVsGj2LkCGKLp7AFtzW5/jEk15QzRwai3GWXbSIypCoUhKcBEqQSCFjOpLnY2Kf7joW0yJQE9+qhDTSJtYnbVT8359ya3Utd9y7dWHW3U4cMOCFkegRJNvmpCEKJXqyAgVE/qTkCXIDuNoZR5Xnt5hGeeTbYZTu81z3TeKZ1adPfFwWufu1n2DOYmvIOgHcRu8GbFGbK3h8wv8lcrdRB010rc15CAtiovfWEnVl7lNyHHdzaaqUzHkZIdfefvdaL6gm3nEviWfSxri0xnrw3ZUI4driokRMFKKjJiLK4qLNlBXiQjaoXnaavdiMypvIh/dhG45H8IOtrggMEykk1yLXP2TZUAdk0ZNDyCcjaz2fDEGJe1MQVOnP2h63sBeC2meF7xUUq+9oyhQnsvZ96PE4lOUgMXLvzbaXegECR1zDCXxvYqcHW7u/UHwJ7DC9H+i6pnqwOSt/EQXBFepNfsh431S5a/eDElm1AeAtei9AoPqjVCejuRqz/oRcO9ThNDNAJA0VdaTGxZaG5gfy5GX6cTeS+aYrw3CaNpHrpkb2MgMPpzJ0Z0hMQ+stHVy4QGzhkYVEbd0Iwk9GQot6uqfGWqqcfIA8cfeQ51qqparE2lYtfQSootDbBNDaTyWjgm0iQrbIyhahoNkLmPTohAYttdI/gIBOvMRfLU8xXagcF/Ud+t9TOPjswjQKAumVzglep8NlN37ZNuMFti+H4zn/T23c3TGX29RuaYYVN6oHrSEPLkigN98JR+o6Bf7CBIpKh2KVlojm+4JEhzoyoY5+tO1ipzN1uyGWPQlVQfkpVX0UhKeclpWF4+pg7l33ZElIjI6ERYel6i7cThaUybnHQVyxCQemIrB8TDJL9NfLWOmzMoK9XeP3u0syvIhQeLPOw/tOX7N3ZMxm40Y34/6MPvTYtRde4u3Mm07TZMskH6bxpxaOSRbNzFvVI8YMkxtbG6mq07Kz39+XJ49vwnCalUbY3cqNBhWhbS9svohbA+/ExYQoixcK9pd/MdeXCEPdjzEgCFLOMwEQStyP1d9FaEy0RQ11AT6mCtzFsqq8TrDGYSv8o3YUzmpRf0L+eoJXtndT9tAGlkSblp8k4LOLI3GgNReJ+zG9oENCQXsPEnHa9I/AQyWEHtHTtuyI8CwlR1xo/UYUI4o0IzUkJvzcBJ1xT6+mVobJqb5HpUbKqFtw/MOEmDnm4GnAk6Fm3NClYw9pfXH0IiLJHM2L/VQBcfTR8C+EyBlwgOG8XP4Rjncz4GPm+TuCaQWFRN6f2NQ3zAgMOVKI/ziq1WODCBA8lrDTtPT1R4EDus/kAZ17ix1vaL/k1Y+RuWuVwHXMVFurL0Meb0BaaTTlipXNI+LCJP69mh9SHnKV3NCc5iO+oePoU3etaoCd/jQGgVneW31vaS8y1bESkgpuxyiKWb/3KQL2OapDOiAq2i3oomyCs8P6g3V8nioQc1rdDlj4JJS9QWbrJvio1myqXVVnR/1VLDtPi1b3bKtavgaKLLZg8X6K0QkxfSEmDDEPLE3lLqQqCpv0eiPzGF5u+4SYX/rvZs/5CGx1RODHJkdOsOrBxVihDhw5A+rhuity6vgA0IeGdZManI5p4gqmrHZTOznZP9xGAazdtHGwU8s1M51dEJFxFSTlbGALDq1vELzk5wHQ3IQXiSOmRrlev3eFRRcahNxcRWhXJqldAu8AwapHdhFQoclS/YSp0TFELK9w6a2U33fsxJu72pJiTpYlg+jXBVTnePxr2XHNN6a1+Nt1AtzZQFhp2BcId1MRnljTBteRHLL0mY0Q/qV35mgNXk2sQC6KJxY+mNJBbSXkB4aZCUR81TJMEF2XR5QXCy67LYRFEFslS2sEG9lioaa3w4aPKhiEqZi7sSc2Q379Fmw9A/uCXFJG0E7ydveRfj6hpmExK/OFgOvQl1aeh8EzaVEh3qhfCjcM/5V0kYVSxlns8/IC2qyNbEkEzjtKjSQITlQTQFqLuvZS6D+yBXSsVu7AIFSC/sKrKitqfEhMrPtI0I6Md2oDYkG9UY+qHx3a6olG5H4HYMTr7ZnktElMp8gTqzzdyzv5pHDbdXaUhCnIBAOABEACMyVetnDPzuvbS2cUOWXp+BjYNILMw1nSXkUAAQMF5PWsftOk8QHIl5mHQnrluqygl/m1SQe1ZY9we3rgEREMn4DvDr/ZQeSo8wcW+IuxF2CKQsjwJGge76O6IISmLKqfhFZx8YbmmiEx0rELCxOiyHQ7tYvI1nMaVk+BYgK2RGl/GOeCgyWMow5WjB/vJ9ZX0y6ijPgInY1aNftXutZ2aLMwP1+2gh0Oktdz0KwvllH1wRrm24eIwzGc6EXMgVJehKSWFwCwUw0ar6EPzunrvCZ+2+fkztxnhnVRLkJOMMs3B75634wFaSs6SVYDPKPynOD4a8u7tScjDvmdf7155k7X+kS/gNwa1dHanA7d5QETkswrQ3UQJ2exDJ2Hou2VB5BuKZ1uyPz8RW6KozhmmmCoKHR8mGHekzy42PT2FLon8LjreaGfrYwPHtBE1EF6S4JYrRWIcRA1Kr9nprj3pAS5mZ5IC6LjovxqEZZAMnmZhMOBwDGN+LagA/dEGOriyGVAdZY734mrRUWj+rhYu8eCTCyxpVRFxK9vYQZbtJzjeA+kqSz2xtkrOvtkzKp3dJwEYz68i6BvcMEr+bMLnz+IugcNf36PpHJN8P93YPAnTM+1mA5Ay3v5Sz3cNmNLuAHVAl2RXl4whG66+hZoEwWLzLBG83xlco1ixyb4ocWMVMIZ4k2yL+x1OV9As9JiSYQByhB52dbP4GG4ywTz26FAXoqf5x4b2aEUmf3vdpb/HMMZjMNSR7RVh+Xjjngzutp3oif1A2dwvUAqwUZrvx3SZnQopGIs67P55XBkApRIEYLq5d0zGNdFZuuH0fL2cYW3veZUse6+OE0yG8wgRnLkUrBCz6E/F9JDKIcq0d5u8jxOcVkG3ckPFNzR5ZX+mV1cBxpfQRK4Al8G8/OtGilyWojkNqeJP+FRpvVzMWefwqyXZdYiNLZ/0JAxOjKkF2NbdKNShVsnUORCKk2/XRbE6qltp6jnmVrYRXMYza3EutdrL6zEX/T276jc//4j+yfMd7zYJrxo6YvTlZNtr8mhxvVZXxPcSUrke/tW8mvI8V3bvbC9JQBvj2U62Q5xksTGVe2RwvUBXqFIugBBTQ7M2eLFQDAR8RQKS1MqrrcnXQqYql4qhxl2YLD8HXUYRd2mNYwNla6Z6VhI5YDjAfKud5EnoAUtDtRKk921Sasp1tjaDIcYeE69zkev/l3o7axQW0s2v5d5TBQnseKg+OoOMYXM4Ou3tZyLrkxSCYBFI5EeOPrDZvqcd/ykTzzVwJw1IiZQzW8f0oB9dLBlV6i/3NVjNkTgECqE5LAVN3UXuYJTY75l5JvrUlRHXlvWIepqZbYdVN647xo2MiIUGy54GJ9dNlkBSEBjmTtfGhpi8IuPreER5jsXyBwUNCF34oBLjCPB6FRPXXAZlwENWRc5sM+Y+vnh2g94yjlxdz6C9poL8tq647BJRDakz1xBj10GBu7gNKigUtihb4LNvjIgkC8VaU9CF+7kHzw9PVjmAiormew90pevvXoJfYeoaBFmfV1WgDDD5R/x1x2eByZh1Rl2MzCYR/8+vwgp98ITVIXxzMSWNmjRMmdB4mBKi9myqMo+c+y2hMw1269yH5yLAQwgFykOFCCHaNMCsGoeKSPfZRRqi0MnICqI8CzloG1ytBRdsPeI0UCw7EQg0sYKOmaEOsyHrQbHF3RzEKiodGp3LlByOWqaOuNRei0W/twrur+NrrgJ3OZCUjhl2M/fXorbuXfo07fWbun76YyeChf/ddabXsYwBnkjLgKIziVBihoIlR6BM06uNpaxgCi8pebqgVro8aJxVWdW3WBSDdzJzS2jZEhQHmFyXXuvPY4LDxqH6u42sEJ63R6loyl2qRzL8bvOmHxJcNI6Os0FVxGB9r8+50U4hRo8yoh/pqjY0Ei3XfVgSJJl4ruA/MvC9NMtcyFD64nodTd45vPwA+++1PpGG1R0SrgROoGsvafWdEW6NoPwH+muNpYhjQ7/6OR1qip6joIxyJAXUIqklCc4JRhLVaCplfqXFxqCZOMwBzCS/8ZJ3aeMywUbrpYiIK8cPXNQR0oW3cDtIADQbTvtBJ/hlF9qjALSfU+YoJy3pzFrAC8m4hrJo2BYhkWzQX5snUplo1nCxiWydIsu32bqjtLDWA9jIIGOqaFvxL2t/7grLgCZx2OSq+NG6UD8KbHQQmSPcLWndpgaxRyn/YmV6GjIs1YDIKiRazUCxw11Hg8E6AeWXVq3+LSXEEFrzzjbpVEPVzZ847VNspF4AI2giTs6F5RDbJd3reGgnJ/W9qnvAJCu5VI0f4lg7VtzpVcuoygP5aVdcPG5BOjh3R+AwmryQItaz2gK/yH2d4jhs+vtqPeaf12N0hkO3dKz80GPfO0fz8m8PqRltdJ4sh1UzhCyvyaWVKqilZNTirDVVBqVmuewLWHahH/k8oxMZkTHpPPatxZi3H4PtHSTcyMkpRLdvt7D6V8Wv3KpfReqBOMWfJAt1b3f13fL9GA0fCuOVFWN4y6jhLnu+MVN3xQhv05oAlbzMgMnAEA0YTVoI3guhPBAuw5Wkte0u57u4wA90+V3ZISQDKOweRveNU7dqVmgghs/R3EV/bWwt1SCU5D28zcF4u2xW5+iOIz0hmO0ReRMmxw3ulzicbiPm2Z89LS7v9k3f2kYliBm5ENR5xhsvS7a8fAuMZ1z62EJcLum7HIB26huzuAqkj00FWky4HXbpetMOYU911mh/lieZ9VkFGoFetm1Xa9iTo1dIN4TKFL8X6ClGGiOBcaiOHEclmIs2uJZmvNfMpMPxkxzEjfEMyLNJucyVJdJbqGHlGYu2vDHnFA8218wnaRr45M1HLNzSsgd4hcRZcKPYAJlKynmRuNUiSWVnjzfYb9J4/pFQb9fyJdhyvNHi37hV1zqzHibLogRYVUKg2SaJElAoF8SaLEGTQv+zDir0IFzZnKg5XR7JVULQNzss/vQJQWwPQVtFUtuC8rB3Cux6IMU4SG++vhpsgRK7a/XBQLkuKVbtYLwAr6QBY7W44zuqrciIvyzwKYYbcEB9Ln/kHyFGCIOseJV091Bzt2Qvz3/TAvqi4AgjMbJMnd2eIT30VarwVZ+NAwV660XmXKjOZdj3sl7taE8E0mWExHNO9/YbwtmXW1+ZhBtQ2TjCIj4j4AXZChct9hALEBkNKxh9zj7ywYDErJb55MNWF/sT3U/Iqfxlx2fs8M/jtMFk639XEDiP6k3eLbQMwlT4lRuZp/apBK71VSUvSuVoK6bg7mfi+LodXhfjJjYPwtB5o9YPGbjubQ01vcQz4iWMmGn1J8FovY/B6DEM//KJP1CVJthEynXaA4VXf7bHjTX4DxWoY3uT+L/cuqcmTw+IOhMBendbideiDn8kHupOhBmDhrYWxZBwQkyiCnRBPNZ50XGeIRee3S/Pqv0g1S4oNBumB2izWA/mY+7CwIMSboDiPCm44Cbhv8jOezSEz/BGFvc4mbBPOkZsiMR+nU6vxqSrej+/62y+Gx9x2K0q5icuFdis7czOSF/Pno3YhbcSagkJ48e0CMQQQFhOZNQ9crbUHjS2QqeEff8m+T93ph4YrmAnORduwMRApdjcNUEODL+Ffhk5VirBlIiMXIZLKLh0saU71YTO7ZnQYtEDi4RJl5pFoz8hD3uJbX+Iycn5iFg1jZAoFyLzdgF1gvHBdnyRta/PRNU3LWeUI65OQZ+ovJxSpl2lMNwIuveNVW/teVs0Oq0ANbAkLhiefmocTGk7LOt7yutz87wWr/rrtbpGVe2/j7EYAWSohVG7PiIYhmLeet7oQnEwzDtzwp+ikKGBcD1fdlGHqk0Nb//sv5PNQv4CIfSHqiiiQ5anCo4OnpepkN2kF65gBI0vrwgoIx3HiahwuGAjysJfQmHwBdAc8YBVAu++J8zrUZ+KCyESZzpyWpSB8CYsUpsO9lrixdeOfqmFhLfuVrYQRb6jONO8ZmVt9cPLkSGg7RKKjBWgSkD1Ev7v8B4GqBtzWBn5BECpUAU9o4L1IEAAwAV7N8AD14pk2MrC9Dk4rSdzsv5pkAr1CmNnfO5Ti6lRwYw2N85pS4b2bKkwPdX/BAy2yLhAs+P11BSfram/6t2AU0DxD34By70Wbutk+VJoQV2ghN3A4AY21ynKxEBfQkSHIARyJlBuGPTexpZAGKwA2hoDAEDPSh8pdIrc7OEpgcXm5+uy9wDOuXbYSIAjEkV9+4eLLxWRZGx4+U2HQGXHkBS9AmFWBGNoELqEa3ATbAkqUjAndHV7x/CdyO7/ZIjH01AxxKAQgYaZk+mDWSBMLfEE6Aracc4siCh0oRapdIzzTNMA1AZ0h/0RM30JudHVP5JY90W/YuuVqodVhrTKfsdmK0GRqTnwHkP6Jn7Vvu+IUW4KeNBrERyh+O6zwcuHvKgWInuTrycgv8eQCZxPKjXCAffSLGiPAC9iL2D4UM01HvnqpDHzs6Dq256kPSKqjpG6wHt+Rj/5lmPMX0EtK+J2oN+v2g+3RhLfMsBi8OuuBHj1O9BA/MiGiu8P3oLfTByz/BA+J/yPx/EmxX0OogXSX/HCuk/nkxsgz4pw4LKmFIwWLR6FmQ3IJfVOWRk8IMG+T9a9zk2WYSdF4g1CewSUs6GC6ETH3GOKJZuCGRbBdqwAoZXMNwVpQM/EFk5m6xoSDotPWkMNI7PUfk+NOcrcSqHs9pWYUG0BL12Myi5YKMEBgIwBICulCPaEgM89OpyyUYYVtha70XQb/uktYQQIsneUsotpUxJprQDSggICAwIu1U0MqZuQ73mwQYS2t4wnHrTPO1DidAooUZS3Vdn1+VEnhU3zI9XnNfMhOh/TGSSC8nVwm57M/6nt+TdnC7LOp0ui7nfaU6ueU2KNyNEhvylXgymeBKXlsIZjr3ZwWw4axskNjU2NdKK/E0zpJtnWsHcLzNtt0nEoGzbPEBxg/pn4bO7IgoTrzbunjdCBNPpRrLcpIV3CY0U9m5KtJT0FV1qLCaN5nkgKsDN7D2JuECNHZpqvZJE7Upy1dCZSWTSSBEMCrW5p0g2SlNDbYBqO8lxzovAaSZZWzveE+N2SEBigGzNJjuQq4bStHQ7i7t8l95QrCGMclZRmRKPWse+pDS9Y88JIIOSsWXw+8tG2Ls8Z9/tGrEKu3yZyfoJArJKszQ1S0iUSSTW9wRO0MXF5X9oLq7B5hQwvGA2I10oQxSwArK1w5aUnihUEpGWNWPp7FhTonAO85TdMHv6N1AKq0Kkn6v/aWvVuVO7UK3XaSA3gynbI0NJX3RuuyeBVwRtKju0Jomc2KsppLSmyAaCNDqctejF+bIHwuN+s3I5PX0AEE4XEFAtIpSWc516MmvvrR8LyAqyfBrJtHgap8bq4Z1+slEzQpVDN6mxeKweiQISCh6toHsfYQiTuHk8oTOXRVfRK7QEn46nHTp07l0MqNotO6Tcset77t3OMa9rDuWWOcLY7/uAQPu1jp35plYJ2yTZGiTuvAlGhnTn8I3IheB+PnbwgSN27Ldi1DpmYUpHO7Y/H3i29XPw34M9dniue3syMtHF3gLm9CjXrmI1EGM6M4TvuXc7x7xxV3M7Mu8Q9wtnZ91QW4fwUWsCLDjmu7VnLDQPMtVsJEb6O5tPyElxVHNCTgrlmshvuiEXWciJGgkSKTDSQOjH7H2k+9Z7CN27a6ikqQO53Z5tpJH42B9243uxtR9MM35f1n9p2tfMxp/e5YRCNY+JhwZO43S1+8y/y1XGNU5z4+dUUSl9rZRpWjDLYovbshyzsyzreksUI9YkGheStPhxg1gkzdniNPjvvQfhk5JiNVzY2N3l66sLG8UYP3LWQkIOihuK1dufuFVAQUIMxYrS8+v80pzTYvkbLC0Zi00nYRquqUGDCHYfxA9ElHpHRqS6TlW7uaVymz5YJHolVPZhoLkt71u8uljyjeuYyqOjJbKsQElfK6m0Tyh5zuNqHIwPb2gZMmaciw6LHB8zHTmULA5X+ZIKSYpO4fCIkd7ZJunotOhJrDazydm3pk1vbxHBmO2SUapvaAyPLr1oayReCUilZKO+thvm1dSmla68i1rR1Ippfnqe9Oq4zAndcA5NDzfjQLP5zRL3nJNFIHfX9ewo1NUpI3AqwETPuOE/EDFjoVCjFlRYZQxBCRXAAPP0zHs9X2wa/zzhnR4v3A29aKjM5ZRZluWgOCHLmTKOx8k3fOP9RHwITRB3L21aFn5TypRKCh+It++dlE5Kx625zjpq0DkHc3h3qnG2Cd8wjhNyQ69GjiWVktpXuPsPrfWAAhkccvCuoX1wphcHs2lg/ljaD56ettKas4OBs/Ix8xlIC9ZnUCjMBysnWjm1gxkZiwH8qWlMswNXAANHZDvEU/Dm7wPSn9mbPoSxmQ9huA8BnxBw8705gjUbnXdFJ49ujJYW43QL98GUE3ZyQ5OzUMnUsKhaCDaKLQlLg6SagghoRLAtIYlblpC1kHA4lbZL+OYFvncENw6/lP96nusjKkCvyAXcKPr3eSGMUQwgMYgl2gxKOWWLHCY1HQxO+UOk06ohPHFlG1dKGKWMu9ZFYa7/F9MjC5UHmZgfIhYeTBkAiztEGGGMMD6MMUJmGgQRRvCsgAH+b1yNpuXCgAf0e3dxoW7jmE0g+IAIXdggix1o4QIWXBEDJsFSgYIjZIzBRRYKLmxBDGCQQkNhu8JWBQdGJ6DIWyZoD4OiiVGIUD5EAeNDFK4MKWQaUOFAwhEYjP3C6WM08hcvuq2RVnMXDJkeoLwBZwiaXZCwvPlL6lal2aJgi4jhChUTKiIQgIYlARlckEIFhgF0zKhwPPGCGRcszObNS3l8EfYijDkVtysjYnVHZxysDSrMijoDBjBoQcoIELeePaRBjQwd1qB2b+6CXJADwqBQoXBzXaFf/2vNAbkrzEd1UpoDApHww2Yh53R0XJQhy0lxWNVslVkSoyRH6sYUYZVeo9mOhVohge/+MZIyLLTnKVft4Nj0AUxsWiYTurfzvInjbCovBxNceaCFsqIDZIbr+TK5l+WYS8Bi/ss2JEgxVTKeoZkB8qGM1qJKiQEjxdjrQGGMkc0mSbHTigsjK8A2KkTh98oCe/HuBiwmIMJuSqmYi2MdtmH64Num6C7AIMFmUqEZaTR9MLEBIJ4fW0eGWdpejycDTW+DuNYOftzqZZW6tsXuozhAOYSWVYP/n3NhTD/3rMA+qx5HgTk0C/Yw0Nwp8iGaPuDPEmFoSzmI+lvOLygXxTKNp0ThIQZyrvpR9SRHn5TAdG66Wf3UmJOn9XPOv7CJyeqRwIot2+h7a9L4LtRktKScLs7d5Y5ydOxbyk6CDB6ZbUCI67r2otHUjGlI8I8Vlul8CkY4WX+ZMSO+vYa0i/WijtivI/pz3dgJfVchERBuPD1mzbX68MrsM3vv9sKnibOLi7v7+sh0lZ6SdumTYiSRSP2khiRKov3rXq2oJ/qxlz7TIkaWZkf0o/YUexIJ0/qXrJTtVfK0ISdl48NojPHtB3mx9C38YMmHbLHd/uB1dmkVFZVWGalkUFsXOLQ8Q84vKBTdgagm7Y1CZYtauK22PDcWCD06ELEOlCxZerl/rJsvd4OxOlw4WeJF9M07AXU30U6t9BYJe3Faz71HK6XYx4lRLJtUi9hFmv6keHraj1NVoVnc6LFLv1JSiZFSWrIeSJNmNuPrgZ8/UoatiHi+kj9oVf94sXbNGGeML746689Ja610ViqaUfSXCDv9hFhPSbsuyyJ9KYvXK5WyjhmJnjCREvgSh4uCINDPkwrfO5MmODk6O09elgMmagHmQeshEaZhI/2zQY1JaFm7u7vWWjlyyOTI4d7tHHMBCtBDAQrg77l3O8f84rsNYvT+ORBpMv2TcHGEhqAQFoSqtY9MWY51QQiL4GliaWxgDnx/XRIYMaE24YSjaPghZmOaQBvKf6TyK5lk+e81YUHaLVo4FtLDE31IHQd6jO5xxZfHaPZW/bGM/nxm2ItGmYprVfQtD6Vm61AZbyccxkG5H7jg3GSKWpST7FbOLnZklu37ddnQxczWr9B7xg9lk+l+cjafqyeF/F7D+CyFsDjIBnx8fNgQ+gUJ0ivdTSmCNTOgqP34sK+UKEWGJgJAkH9zLgpymSUKRjI9QewL52Zv1iXHRq0cmSN1vN97rtp4th2qMxO3pnojkLLphMY50Il2TXTmxFZRmMBZclME9qIIQL02PF70xCc3O1RTlmtleZZa26FeCO+9954DrQ5QnGLVPJGT40WY2XxVNotLAS1vst5Z7mWl56wvdLz3HkwOIj9itkcMDTzErJNQd3ZWhRzsIItGQGexAyiQsO+OCL+EZ5EDKJrgg6lYARVKeF3gLI/xhCOPi2oKSNh2z5yDb2NtwPfPvduxDejvd21sP7+G8F1g7+/GIngqZypJyiyrDUI4IZw79zc6eUbDwgU+nNndjPL+TjEi01QiUOyZcOKHXNlyV8rtXrmL+Xt/306bFrXo+8mjx0QQ9SjM3+WghJJSKd8PeTLGffTpHbc7My5zV6xmiNAYqUGi5JqhOaRs9GDzzu3etaJ8nier6ZgbLReQARTElaFTc8RNeWubkL8IY9svOkLI7PEBI/iC9rVF3LNefC9yDYyKKNm7nb7k2SY6RCjDpQWKczwxN5Yhxii1PoFC/bsvwMA4lJiY/kLtrfrHuneu2zEwut+tHTbMeSUFh3uZ6o7scmfP6CuxieGAMNUJoRRJKUUiGYe4qGOUlUW/Aa2YGx8zS90ayWVy9M9lzjnnnIsQM2k+nPvpSjwirRTDNFG+fgjST7+0IECqFSNKnqRcIVFaN5si0v6s1aWFBWuRk7cehYJWOxo0zqCRvnRbEEIIXVudwevlJdpKX3oJJYUqKq9J+dqriF4THSGi/+B7q59Tl737v+hdVOPdX7dlvffe9WtSfPUfqdbeAQZmhxgD+HTUANtz73aOeacB5hxp87nLbG5Z13VlX2Nb+BfgogALCItKKZ96dI+SfnR3z6KU9F1KrXtqDkII3UrNRRp9vPfee+9VUeCKdVjx426McdHDLasHhpjXQIakLrPi1xivuklqFHW/7Hf13f0Ym5hQiXFhH7Mxc8E0IEN+VBWE2m4tQbBZtVudects1FTKrFLZtKVs2R8bWm211ZZlPT+lzmF7P49Ocpj7kVf/6qDD56/3K3aJ1jqigFK/iw/XLsOWUKMSzjV3YTSKLsYb70aPEQ8QGSEdII14Rrzo7u4xw2h8tUL2jF6P+cCw59xJ6VPK6azMpUhCf45mkP4cTeualkWyLPreG8I1xiqCUlEkHkbXDZgcMbLin0EzVrtbDVkhTLlDlH7Q3+o1wI0Y8N5jroj3XLt163ZNFy1prZFGtaGMsZuaagV0BIxMd/8Law8Dk6PbdY8WTqlmtwnG5UppdL2hqo/hwVSjBIkj4oTJEI6naAggvMXq3cKgLbfty6iOOK5T0fzW73vLvnXlKdMjJgfMjX9BmSqN66j7DQKjEiGAUjr61ZqY5SikIm4OBFwNzm3X1EUG0puDuylSogxBEQoC+vHp4Xmyw8zSaa4HeTlMCJw68kvT7rGdqtW4XyowjZGaZZ8otp2tix/sT9kEAvMuNLwLSSQikUjYjzglItGgUWfMQL28vIoKjIsLkZYWKWRYWJ5dVm4QbfgYxfsYhUdMq8GHfpSWs51oxBn1BeUC0xLDIgNjww0Nixv+HZSYHopIYhPUW7TxNQA5xVhzmNQXKYHWHGUmJtB6yMXNVi2s0mGq/HDCCWevz/JwoUHz4QJE9DDIFC0hpaS/BJXXAoE/2Q3Z4raRLWsfwkkifet4md3wN+i44Ya4ieYNb91www1akR2vw9LZsU6mjEHcnSUsa0VTyTGFHFr1MbIFIzNqajh6C5vwZoe0LMPCCRC8B4H/7y5h0gTLqTH+LomWfCrlb3G6WKP0Er/G2ENucAkKXUCh+3PGCgTVMYhz7KNd9MLGfbaYXU1bs+O3FR/CdzT+hWGit8LBZ3V8kbcFZAm/lmgtyOYkPwhaBW0Cwot/ozy2tljYx7z7UOMeMY9vZHSQL/MKkAQQ63UiEo+115LG2JnMdpixeh7bMXwQund/uwadYHZCcEP7RRjx6MNiTs3lcJnZdDopMi9C4EYgvAUTTBIdm+bvLsZaBI7Isf1sbAQRkCcD4A/UiF5ZccFxwXHhWc793N09H2cth664gEuZT/xJnFv5EIecR9shU+z6cWNuMjvzy4cyd8yXZ4Gc2IE3dadnotvBgIywrgdY2vpE6Di6dzCc27HAYOdxnoay7fCsT/0YGZ3tIutccx+hH+51hxNRUC0Qy/veew1FpCMQkTSSxlW/u8v7fJyO43E+Tr64ZB2YI41Eouui22g6GCmFNMYYhUAaKRUixOOM72zmfDOjFMbp9Y8KJj6hfBWdMdKcXaRZj2FIpkiyUvQwqXGicWMEPzaCtCxnJ0PC6aDIs7SV4r2OkyJPwFgpkOAuReqT8p98L98LYAA9BiCrXWYBDEAKYADvB5D1cI+dM5m+vozJZDL5bPUjIIH6QcjUh6m1dg4ZLVcOqnfzuI6Q+5Sh9zLEMcxwORggFE9UkbGCZ3xo+X8XFyFc3gQI8EAoQUMKBzszPmwXdvDFjA9WNoF41xY63qTC4XKuVr/XECocnF9+ZZ7jTIjgKefmXjtMXVsnLYaqAE2GMqJoPmXImwCaD/HQWofnXUcZZ+gpWwAnw7cGQsXRobmOw6Hjg+mAtdgcp/5XPRiA5jtLhReV+7iOR1iCIZgewgST/T1bHtHdFxyBSBDMh5WIgWWJHsCq74iqSEjAiJKoiSs6iu7UiMpgVqo7IOzYmZzJSSffiw+FiDBmzrns9g8DXZapONE7lRbxF6UMpkmOuiktaK3pXJpFAOtMAqYeYuIYRt0f+0IooN9dNDojR2DLiovaR2qYedCPji9FQkGr2QRNKKWP+3Jr/9gwjRDnSBlKGWGhawSl4mQ0s1DR1bowC0/iRS3qXhbhT0nBsCuYkuUy0ExNQWXCSoIiUj1wpAKOBWMUgenhZWRsKhJHXI0EiAiCz1CLIKK5iXYy1z3Xbl0zfA9m1dRa/8xsRfR454Eyfe7qF8mDu8cd3M5BmBw7dljebe2wdlg7nOPpHuSLeyiju50XYUoPQQj53ZyQfQQBwBD43kcIkWyWD0WwqaEvmG4yQ/iee7dzvOuyyf3ufbt212Pn3Pa6LSbWE0YtwHQR2wALMz8VbG19A4C73zuDvPy6u79T/a56Hzp6qyDAthoDsczXMrNW3Y/B3TYAYM/yqLw6rKqsqtx9X49Lx5hedrOFYO8nIWXLhKIoaf20qInd5F/ZD9sS8wwPa9M51xALosQQlqWFwAbuk3BakBg3OLQhASvcTABFid42E3Bh68CptQvsb49hF9yfFF018cteD3pM1xh37/vLDIWKhmt9Hzc2qkvYT9PvFQMQs+1Gj96O+7d7Y2fVFOuLL7744osvvhdfnAvApGxdVDH6K9TLot6+ffvvrdPYnaRLG397yjEijEbue8TwUMlgjj7nYBgY17swNhbEQxhHjAVMM6IIniHgFSKwhOo51ilPxR89bJNUR+PeJYGvZewoO8qOsqPsKDtG2R151+2F/eAJ/goAz9rNjA/XOOwIPibSI1nnDLMqmVm8F8/32L333rO85l+2MY52vpFH43TJeLr5s4aJymr4FR80/HyXJFvM1mSz8Rrmd/Eln63m4rvV7hrGggcPzWtYc6YW2IJU7K7kpRJKxat+DjudTqc+nXiFVEM9MDdRSaEx48XKWP50qbxTabgzr5qes8nkNEvjy+Jxl8DO9gbuSzYo1dhdEjdu3Bh5t4tltryo5SFXoq8qQKCDz9+NMZwNoO26nuXKtEuKgyZ4UlHCv+IShO69UslvYsY6foeOrW/TVNRSa8RCSZv051KIxdTWBydT3uPHsbEZqnZf94U3bGjZ16Ax42UJJnmg3gYr7zfuowzjlZW3stI+Vj6lJOXUPUXaUYZpl/df9Pu6HrXLO/nmpv0t0fZW6uZ3E9v395+z84myflL7kZHzKuq317DXPObvdWd61OYxij+Yzbjter17BuH4njeStnGuSO0kW9N0En4n0OAJZidBGxc3PdtuvEGV8dkn9+PAwQ3lV9ARaRrnUrjxHScuBxfxRMr6WfH814SPudiDzjhG4DFzwt/HjHVoZ/qb2wWvm1QHchZbMJs0tpOZHiEoTDhxssPkiQ7PyzYMmFtUAW91cnKaQM+QWBp/WKu5QGi9xb8v7q4jjHMLCLdw8UkyPLgmskRL2z3DfpRhzoNqxAeoa4ZZ1vUUwh/rVygIStCN6i06RLMM5M/vmeN77w++p23TtKR0yRGNfVH9Szcmpf2SQgv6e5T+ozOTUYMza+KFSC1GHx/oWNjw1AYb3mREvz90qK1N0BT//6B+h56ZbExnSk2v9PGJmmjzjCTBwTkxss257Wjc5pxdf7m+/NLqy0x6+9AOvbQr4eI2wNi7EGYh0qWUUsLK2mqr1CQytURhEj2OH9W/drQjTWfZx/X10q53q16XNURnNWuk0Xhagdm1gfHK7A1KSWLRNBKq1PLigknhB44YYYzwdKLej92IR28tEWZZ7/CHPN6wfZnL9VOHP4cxOoQePWo7JKUxnro6nB/8KQN16HCow6EOhzoc6nAIdbhDjlxV73mMDk5Le4+IObSShpk1h8MTWNpIpbor/j4Eu7I5bAkWRwrgqsRvQmhpsFe5BkuwtEVIfyT9TZjKtVzaNkYMe+yKTzaLl+XzEbGmbuRPmnaabJMhO4c5k2nji+hFf3S95ZekIzmiMeNFRCOOaK3YI21OwDkjirrGUBpROa7reifkNvUoXxTlY/IGyiWWYxO9EEBMFrsLI20yTr5Mb2XO9M6kCaklObRRXCtppKxrjVn9+mAXtTecHyAY4XYRJY4QXALjYFu5mbZWOf3mA1UIErPyHcDSQxKWLe19lZWVJ4pWjFetmigTes/fS/lbC5SaSCTyCWRWUmyZi4OzSXlvfs+VFRIWRn1PVtfVjQElQuBva+9hWHwY9txd9A8TQrWu67qu67oq00yrsNrWV+VfIKpVpNR4K2nzA1X+XBqpaIn8QDYMs0/DzQjJLdatOr6pl5NhZtaa4xQpYTIFka4r4OYcxf1pFhyqon/xF1ChYm3RHKytPK2IDZeR1wxtzhVgNFFK3Sxn4ZA3Nu6FUXx6wYLFVjuZDnOshGWt3K33691bWFI8Jd6pcJTmprivKNcKnLBChYmSI4aHYDIbWBtplRKdff7+WjIWoNGFOmUNy+AYVOabHZis2gAZh5mrZVmv+Y/YoEeZdWhoZpoQggGuOSKIIiLQww4NLRDPyaxjeRb7iBrZf88aP3txusQteYHIUCPTVudZy+FmTaZGDW1vgqAxV5qFqwCjhgaNn3NO2S+k35LxMkEQjjMAm+DvH94BNB0nVUaHG2jAubFBwseG0Go3bGRVoyH7Inr4AYa+aE7wwEEkYTeF8C8V//NlKkyFhFufQ2nVYd05yczs71EIUG6pTWw/N2vsNHy2alJs+emoV/h2RQ0aT/kft7YbN9usqyFR9pSPDTswOTgAkFLSAOjH0Q/Tb8OQzw42KeeqlBJOkiTlahwSZ+NonJEe6igtpYc6SktxNM6IyMV+L3gBigkhLJIDFTdxg4cfiDAiAhLIwH7v0N8QwkRMDxmPSVQAA6viRElcXRi9JDWQll3Q7AIaH+VngxbKSplCQ/P+hRwpbLZJJdHWJ6YGSc3ybM9kj1wFERqv4Htxp+Yqsu3p9MWZOJA3hIqHNcchTdfy4i8vopYZDg5x/tJCaOE70Ssc3Me/kEAFhEuxoMJ+b7vqB2tqoBG23mVZ1rbWg4yMZUUr+wtlvck9w7y4LNYeT6UEk6O3txyJdXDtHpd0KK2Jefgb01dAgylWUIYpyvAELRjhCVsYgQZbcBVW8BNVfCGKJ8T4ApEwxOAijM0BDi7WCoYiBxWOGGhhRQ5+sAw4Ch1stdh6lKVZFtUuRnXk0roeZvuUt6MzXcqMu3ldA380fIDXBP4EadPFVZsToSdEIYp7jzOhOoDLPn0uqKKFWtR2yTB6pOcIj6NQrp9zHMnKAKe4cSkyvowx3eGLcOP6sHq9lNk1g2RmibxmmrRF50O4qQpICBNHVGDfRSnEuejHmDm3ucdQMNmcOzL0ogAFnYCIezg6KycUyodlxoblNEVqBDksUgDRSHEpouPzIt2lmR51/ZIncEBTw/I2K0lSstqklDlbdeaXMUJ+COFLrHaZZ7zEGTT+Bcqn4UTLFc10YU9meDCtxkzNDJIfHiJDIqCBMy4zNDTQMGuowbLBhghTwcAarAkDLfgAiPAnDspwalNnCDs9mxcPg4IfA+HzUB/CCp8GmM3sVW0hqgaxOuzo4QeH0NXw4l4HAuDwhnKQcQRwVEABjwqEcmggRsFNNXXwKQwhoXHxJw5HfBzV5hB06A6l2UTgReomB/sYm9AYI89WqQbDL04ks0arDBCNOJHCTRWpE7j4mDDhALwXtS0wipLZVMwc2nYZPs0xgVnycPzvMQ16Y8eMz9OhPZc9JEHt90TOD9hQQBHjnDPueJrUpgIotEGNP4mQTH3S54QclOqkVKf1DCTivpEwMxAuCkmkoLP1mNnJQMVqBECEhx1kemwSM1NQG5LYpTSgeOi4wYbVgExscSeooRqI7rLR2dxKoT2NlhXCRiTpev1capulLpCwGdMXSlMHviGTTKmo/AjBramAzaDe5kDWzdRp8e1NIdLI354TclPoBzk61xWFKc4mxcLyNTPVE1dyOxs/ccOSurRWsgTKwGRzpn5qvKmWEKx09002a0jWMDFqT9fFjxSYY/E0z4bhdnZ4UIkvh8eC7PYJCjmMaEPpChuoW+J6iziczOG4GzfjMCNVx5uaw+DIShiKmo1x3Fsq+tLCglpfKVZg9s9JhEZMVRUq6yASJFK2fmY+wrNSMYGPAHXND8p5etyh+Bd8jgSJslrdiYtEWLQkcW/COEZgn7cs3r7joMBR6QecdE5OTk5qfnaewBmfOZehLPl5sj0fOONlnc3Q+E2R4gv1J8crifqkAvjF+GBfXIA0L3PtRc3hy+2ULQkNjGw3/fNk281qOUAWdXf3jVFbWPakM93Ly57qs2YQIB5wGgucLCyiDcINNAuzsLyLNttBqVnao9eMGCqJZ6VYxqYXxPRFqSKRyLeX2geU8svH83k7UIdngwJnu8pQ4/dvTbYegs6WetHeBidHiiYjmp0NPhXE7BqjVhu8/roeLjmBIebxFIc20Ke6tFBbfLQqwlxQRtrPa3lDzlvUQbkX31C3dgnVt+Mcwnppr+cKg8+b4pzrwbD3ZLo8vIESvoe5L71z7m1GtiwmpPAGrnMQp+KIblbnReiCSkGkLCR9+bzSAp6wBCNYn9ub5IEOlPjxdqDFj9cDZxOt7/VjvKLiO+iX42SedOiJCCeeCfRkvpzT/j6ngJQE8XYSOu2cek49+ywFzmotoHElPJVqYcJE5XRd7SjHt95PybPdpM8KiE8fXtuUf9oc1BNl+U4yS8Fzyba0Ii6WJfn9pXzx4ZOWZOul9eRzrorspOwh5msQMjC0xmf5XKQsYKiYoLxwgrIBnYJOQi0b83wVFEq2WnHQ5rMEFQQYIAceBJg8cA3PVHxEaIse3dYjIBnCunS4sMGoNTdnZmZmZmZmZscjTNLRgzArlURu9O9EGw410Gs0epLoSxdLKRtifimKolgZlEKa/zKYJdlovI1/P1cPEOndjGlFp2EEPjd2dgRPgILWiPbzRTQiUETFcwQGKiBLSBPVEMvibGprZjZnb9aGZmZrNrU4LCwlElbDEmypSPlEwm0PviWsGD9CzS0NL0ZEPK+Ha4hqiLIdO3TETB5OJOZXp2MyHs7Tg4ptUU/vePyVYREALHgs0A4dOp5TNTyzI9vxfGNDdyjOMBSid/AIAIwLzAKQNa9MQaSIDo2RKaIszbsTqju5NC6hnoT9ioOPYmF5SC0BvLdoxgI1K0Oh3qH+vTgn6qFIkbc5R9kKClvRuV5kiTKXWQ6brieEL745NcfTwjDnZHrE5IC58S8oU6WRqxL2AbquqKROWqUEAADDUwAYEIrFQrFgLJJEYSTsPkTiS0niCypDQYmBmGHGGANkAABgAAAAAAAQAC7wRddcSYM7CVB9x2SzAo/ELEYhEHx6NDlG3iRRd0OVE84gu/OstwrmPXQWKJJvL+psD+jqZLCCgczkHV5CixySb1M0wrpLavwsgE/nk0zi3kxWTo2EJez6KUgeFEaloUj7/UtNpsmX8CDfcJcpf3d/X0hvHLEVsYlvBLq4FT7dmYGArkXebZ0xMn08ynt43m8dnvhM5wCd9A4mxfGp9GkudmPvps6kpwC4mPFeMSbtEhI310J0CyNs8bPonGGpmKROEYwuyBc8fpdfp+EqBxuX4w/eqgnzxUJWVg01hWBQ3OdvPA2sRMQyA2LatGaQSd2v8MvL8+16jDNjV9o6T++mWACHj3/V/FLsiev/vpj2gfNwHiwyoKfXI07QncYVqd1BxM1TpTvfQuiuXPzOuCMW3GTMfvLnDsFidy010gEmouu8umnv1R1j9a+IBuOzTEkrPWDJUywqjTHMC6oFNw7KstpWJR2BOPocQJvo9idxLSWJ+LvgBc+4oePbhlygWspGuV/x75usxK2d1N2UHfgnf3uMQCArtpAB6n81Px1dF72nRst1YZKaOGN+kamXZG20BoS6vao/czzeKcnEkwRDD9suwwJcAIF4zTDImUYf27H/EiNH4rUVk5bBLTaK4d4y4eMSqRI6EqYG69s10UGAAPyeo1EGrjsFHl0qCEseZet491h5oLKBKGUR+M8MZZj1KNageoNtxfAe59PSHe502ewbG49vTVmWPkoVYNHGJPghMFltELPK0ryQQxD1lH7aYqUsdiRZdcvYRL0z2+Y6zk1YVwb5AOS4zbur8ozHH4A/uMxBJjObznRo+55D8wgz7W+dMcu/ugKpPZTP2aDWKUHLjmAYAPh10BFelUmCKomuaGk4ZVLw+khR/ywvE08NHJLHv8ElWYJNN2fwqDe1whmndu5XZ4v2Py/OVdLEnCxXyxf7CozTo9t/yAVp3dQhVlD7+EEAmKgO9gA/fVkO0508pg87MoXwq0rHIKc6n46L02MTOyJH3fzqMoCSPOoUMKgx2EPqB9MBZE4EEmos0oj28fryCI7m4hH4HQfQDYeTQsTI1wHz9x6wxpR26RF5K/ZrFoaQwH05GAy82intfgLI74yLQyp1CR5/Nn1T9nHySC9J5T8vis1kXvf9sZuBAvhWp0dhZ2qP5UlZs0n8AxWI+Nx5CmEdVvZYZQQgMXrD5fW0SvZwZY+BgFRRhXWGaXS8JkV6NPoxppiiPaNIN12JhLDuUS4RwvwQyAJc+gWlTT0u2uk/ayZo0xNz1WPQb9kMiCyjufWO0kwnXwBPHu/CEOqv+u0+PihB/cKY+Sr4AfL2ttPAqf3oTtjWhG/+6dVxafJra2iu103oy/iLj+kP30pjKYcyYq98ezEpLX5jAIIycizBA3zyKCvZpGbBeEYdfHeEAdjms+BbiWefxwKeXBFa81mL2K4MFYwCasnNaeb6mGwIXcpFZpJww2VpGOs4lmoKFMwEYjTBD67x4jQUqPVR0+ado9XQ/GWUMkAEVnqJgZZRsCX8/6dYIcnelOuPKy60JTE9sTy/7zQPBBUQ7DA/8sQS6CEiSC/crnVzTJIYdruCqO7pa67wAgIPeHyCY8yEHOP4n680kxTHcpCqHTN6TAFLhKPm82QEFRwmMtsapLrvh2EKzW1m0/BejvEqZID4HOGgKY0tKGEpgsvpuEI8n7637/mBPr4+6GyKzrMmj/3dDFtSZX+3x4fJMqfJqSu9KzSIL0B8L3p6xjHpNeMmqEniJz3kkcREG0kSvW1WsHqJcHWl2uMtZNYFGB40+m+vRVS7DQV0qxXQWDM3FDoQZP60d1Dnnes5+HCt//4/Cg6Ufz8YXY2LIOpLt+5A0fXj2b+lb21TwAc9OcbprUf87KN/yT662EKdmHdkY653pSzOK9QDAG6tjyhUgircfaKCKtRdp7/xt4PGLBiTUcp3EstxPXggh8S9uMa+GaAY41e6Ety3QoBNb+T8dnHPLSG5+hmph+RMuDREqtwlhkwHazdroRultGSbB9LFRbl8tbOo9cq7SkM4pL+ijdBoVCH303qz5QDaV7sJgXDL0Go6THjT+mQ1JV12rTR5B8bJy55TUB1sJcc3f/rrRBrkK2UvaSdV/vFuQTu2GF8GuyIHfKxej1vT574cRq3l26ap+NdFnCcusQH7epzRZBNf99P8GKAJFL6kPFYGfAgOF9YaJnRLvXgp0jujfEYECXjuZL0KviGJ/Sl58HF/uBrfQnP5hs1CrxJouAgwYrwXuW7W4t2hTtFnMa5T9ndbvA6KLjpGmMbwaxRB0igBOGWsD0WuttZ0gVl4+y43Z7PXUVDyGOp8OF2XCzV3UaUc6iJTVyeJR9VYUea4uhFKlWQZdDum+dIWvl6hd5NEW72nSdNyk9aqJVNcidUJzHjTo/WljfNBk5bbrv6YpWfhQaPhcqf69y5jqC74jZPXFXBSHYdjxcWXTsTEkoVQhV2Bva2F4ISOIRGwJGU91HIb6ldw/ESlzXPohmL30Wmes3OgDzFawhN9zV+/rT5T3S764fUkVbMetpMvv85cd+e3NUKAVzWrqvB4GqE/EcRVMBFUuvPUZoMy1RbvVm7I6SUVbQSA+r31IKX01ax7aJhPOWIDczUTY1clWrJLpfh8d0RuuJsV/k1XLYdgoL8dPW+0LETFMgHjAD5ArK7hd8p0Trd9t8kTLTPUozPz67sHOnpsvS19iZp7TZzgYiJQpHU2jqrLXv14c9TljPG256jBIOD0WmkdWbpuj//2lzcwmc/t3+ZeVjB4+es+j/1YPN4cJOe6nNGVQN/6kc8hCstELj0BrO7mCuFbuefKoVGYWYC4KAkGt3cd/LpUTrMLtKXAvOmgt09fwBK8fJGVY6KYETE0fT6sXvoAfZSW0aNME2928SY6tCwtQmLracXmPh0d6xjltV2yFbQsRpTPSa1PNZkYWfkrcTPkncHjaV7nDFO0nZSFKZoa726T+vTgNe7Hrg00BhQf6+YvaEyUysJ1mjXxI+x3HQgGX8ZlPAmoHsTVbD9t4T2fQMMFgt/6jet30ehkmo4yiZVlOKV4tOyCgVm8pY3bdr3D5BDZxPejZH7PNjYskOFosyiclJBti44/gpUaEwtJVlVGQhDe5sR3dwLv34sOx/S1CCoKPWdvI2naQ+DpgZQMSeNOqVk+cdroUByHbmY9Y6kLqb6crbPMGNMkSts+U4u6bjFKwGLEcG8n01mcroCbH0rn+Sy/787YmGoksDp2vD3Cgm+JWzqL2AUhSg/h1JZnhUHLYGzwtoq2p1r4m/xOEAxPUr9MSmsUISasHnsJSbGCAjMpdr3O7QGt2O+vPs2JKKgCc8/1lrbbY7ydtV+C1FfRBKeay6upUCh+J1VAOIqS2sQKu8Tu1VvMKjXw9K39yBpQfOumKAbLhMqDy6LmDRqXdm0JCQNY0q8jUs3Lr7ssn3T08IDFCfhKHTZ4RYFwm6+V1AxNnCwlTGUnkWZEYGrrzjh2q3jCOJfR733jp054ClppzOS87UPE9xcwx4Dnz0Ok3YMUnE0+t0bintoB2XBGz4Xjc4jfJbfH6MJsr4YY+G5mhFnfo3eI+Yk+5fCrFV9+UuuAN/AWx9C0B4Twf6yof126S5J5WLkolMJ3nwlsyHwAIFGgwc0wEEokxUTDdNQ5RjcdcO4TAZd1A8XI/K3LSDzTR+qzL8nd7hculJAK/ScmoCqFCxI1hwzKbOoDMiowNJBGLtEzXVnTDlBAgImQHFn5XMj8Haa+1WT/PticwMJTz0b+o7BONa72UMxG/E2u1r7VttSmUFTRQu5uxDU9K9rB3YROj7r5tyu8x9wIlxjj5je0/KmnDITedBv16O/ENuUSkEIqn2SHiuCnTaGAPUWbD1POwxNOMSlsUjOtxn+flTRXvHH80ynHJkQ9OBE0SM8GyLO/uuy0T58EvFj2xGKPMbG+OdHaBjxmFWAUJPHvYyRQG3WmZtKkT9E9a81KfzrVx9xlJXIpTia7qJuKPLrFVZOv+nXBN2IfecwQJ7zNdwjuPi/CrkPkOIqxUHWFk86PJI7rMvMVtyrRF/HV0BIbJTKenSFB2cd4zlJ0JyAL6XPfylO7cwuI0nMtH5UhrqhaDVw6C3uVooNb6U1fHSMPq9dv4ALFgjyGw4fcXg/6W0X7On5LXa7QVM2+BTsqckmVK1Dy3eNg+pLmkRJd8qMzHl3MSigi3SQj4kNvydx7CNA5OndUcryg7aAMTNYS3bqaj8RE3dAaZd6YjqMcDG93L++YZsrjoKH8+R4usRw99LEiEPex/bEjdCBzmgik09fKCJFl0kI6/alYMmEqkee4z3G5EfV3aypK0gu8EsYrEvVqTmEN9xOxGegJySVbe2D9Jb9oSPd0/UPNVIcNfuzYUyJwkgvxFbhuMpjQbmpZwkNZUy3yZoi1tsBv47YDBYs15exLiDCPO+Ft5JYSVWHeQs6pY54wHbWI8OuAtGpynGVD0ArHw0XJyKc+rMwoqTa4G7QF2a2w5IPX6GYj9ZCwPjVCCWSNIjkYKdwct6JOSRuZJs19dPiUpZoWDbKRzHHR4Q1QRfufNJk7KJ+DYu8omJ1ZwJuSayB3ovBJBB36pES1DVFllOVpvOL4AMAQSlSvR+lGA1tKC8emVcEKbhGq1B+wSCppfW39TwFI5Zgz+EktBpq8FJu/ReSl18lLc4cVrvmcBc6gpjgapKNt5S6wDW4ThK1Y5ouKjmoDvJN13oTYLgvG6tDEjdoHQJXEnl9ZjrNMETMx/biKsLgIkMD/Sw8aB3y6anAIG4hlkggdSTopzXTTxlIMJyBSxtKjw056jDF+Sl/3+Xxvae9W6v93m3gnYcRiFIGiRtFxzkhk/+9g3V/IzE7Q7fuIPUBqjqI/m9XPZ7RfaiJokfRPUefkKG0Q6u65OcbIoo4U6v8qnM/GmFpCOAWfCzhMvyg2YIOciTFZRrZnrqUGiKTgkvQHx9jUP3gktM4kNM5nY4H7az8bsKbCewyMvPDHvfI0GoHTMa9Mfvn7fJeSozUrU7mRHy9RyTyPl3KWkK3loRwy6T29/x1+2hwcDLZA2R8kWLs+UfIpcFTXoTr+Ho69HDj7jYB90pYhreKJhl4PHHvUTBBUC5aqEI/BYahkNuQsC62JxTWHwAno3G0LK5cB1p6GLkkvIeDcAqHVZCLjni+B5hQ+dsdcAdVuT79MDohyF1Lg/7JByQEt+b6yy+cWplupKqJmvoPEWnJlJ4FIhrIiinSPg3hw5Kj24a5aDVgvoWMFM0/l8AO0ipDnGeflUfhgRwkoOeX1lHSAC9d3IDueorj5JJWYhLOStFi0ZePS5hEzl0LdkfCpj3MXQ5bL7sn6XOciTmt0Hy9XA+t1ZTiaykKZeKb2Y/ilQvYS+BoYzK01fATRFtwGlS+3BP+wVrHmKS3n/c1wsn4tfu+cmnZ1/ICPUEcGZ+SmzDgCtjRCvQ5AjTm8+NiBDBUDnSLDFkNpY4pTSkMOqwsNj3EwaApxeCPO8IzcbUzinMIQQODNYv21lc7ISgdrIHBinI9CJ1EeGBEED0L1IoOHvVRQxhNMd0yPdhNKZqlUyScT8pPPae5REL4IlMt/sDCZx1gf7quZWYExvmGxu2MplK1uZfWjFd1LWK/QEkx5ynMpOx3MH54xzSrVx/99RJUAvuBW+r44N0Xu8nQXI7dvYA4A+Nill+czGYIA4/d1rd8Nie3Q1ZixZYFO4/yEs9yRMCIVlIyzyOm+ZX6MOKli8FYXCjLJqu3zX19OQDUvrViBXfm9TQS9Tn22bK+ECZwQysQweNAif1F/UJb0ez3MbW5J+FnfhDgNfDW+WFWvSh/SR3UW3ePtR5GgnKkcsakSCPmRHw4hEPL8uLSrMOn+hocHWZOlbf7cIHP2k4zjGbZlp72y/jRzlVSOHDVv6y/vqK7QKUAhxQLsfwHK5TChNFMKgviR12E23zx6h7vfHE4tH2my6LQyYGdMIUhQXquUC1W2ZJbGIRQ790lfXoS/5Jp8FhND30VWzB7EmLgEERNjowaL9oZyKfQ/B87FkjRZPmUPFG1LFsHINOIqzv8xbTJpHQST+OJJUCtJQLgP35OTjgNaCGJy01wlVD1n9HFsYfOokkJwjuC7gBtbSTVwzbZ4HiGE2wJ3YEO8UZc3fZD7NL6aZ4sOvzPK/UVUKiziVNIJDOyAXqxk0NZd/zAvZd2CvCGQnGGGP2Qng1RHtoVNJmYiOxmXgZJh+Cs5+aJVE3U6yWAUxUauO5F6uqYkKZFLrsafebDFTOCrqeJchERlhFW89YDA76uTeksuAxD4AZ8g4eVQ6hyiZw+Tx5GoUo33VqzDS8AobIEP0d0Z1H7nr+eWIKxbIYCiwubSV4DV7744u1/2v4fy0lENZicYlE78iyB6F8OzQmfNBy6c/YQ1kw/6DOhbo0hwadXJJeaBXrsUY0dEpl8n0GjjwFkHZiAfwDfrK8GGYq1DY8VPXHJTVeYXQNWZaGvglWz3VpxjBSp00Xf+KEvpM7QEShO5iSM1u9n6G1s8q3oAFOHrDexzhWv9jKcuR/5g7AVBjZVl/Z3qTcuyOciZvHy5DBJLeNUPsKZ19qhXJjV9EVwxZ2hsBchNOHdU7gzy1R3d5EOFAJw9qX78bPSkzWUAWfXm3YQR4siRSdAk+IZ3VQDO/2HoWTZ2wIqAt0xdXFus8lJKt7kholtTdG9ErI12OChSvU7Qcz2FKdoipxcuzmuwqhKU2vlBzgwtKTSeNLXzwrLpqGs/WYjVy9tI7Yc+bDl2ouLNQDkL4clZn3aMlBgepspArr4JglknjDkQWIF2ScvjDue1zX9w7ZyGa6MY+TgWh0A+brodBPMaftaHuCsSKIJuhucQbeTPZ9X/x7bLjt4kvyXnasInA6BlN9k9OuUbnshjfxTia2kvCLpLQkVVktCJssCUjzOhWuAsE7nuAS84uRNyZrL9dAlF4uO1KKGsBs/ykSZU05u8iQi3Y7EBBlkh1aAh6rF1m3j0mk52POXc304hOBdCmKQXUaZXG0AlEqXA2wA+c1m2QDxybPKVn1y0YeQBnVJh0SwQM7Wm2yhVrcoR8v3As19X2JUpWSPxhKhzQyyyVGiozaPBgmSAqVBhU2t1kgcaGLrEtmUL1emxsoND5g1QlGtZgVWY9VA+HKAnxzMOdlFjEMkCFjjnTPT2nQd60l0leMMxhP0hO5hzgL44ARkdZZ1qBK6EJutRGcLnyF+L30fxWVIpmdNZGg5iLA2VLfbJnxqigxJoAeanZhnx1EqT2DwmVAINUlW02ry/bX3hxJTVQmZepB2bemPc4ee8pcHGjQwcaMW4Kr86fZlwldwpKqlG3uKrjqmlniTdCA7qKuhJdU99HIoC+qlL1JQKQP03L8lbJw7TN3KjxuoinKrabGob5j/3zF7prBtxFjeJIDaKd4Bs/5+cqOyJcGnH0CtYS4Um7Azhbtri+zcXqIqnfLNNP7TPOG0PO8UCkk73qJD2b81lU/nlMhUiJSVoRLNmwixIi2WotRSZDOV00xoGDXfqGakVNY89kqb3EYoo64GB8C63QZ/Mr6++MBM2IVNItsiKDKoT7gEv2HifRAbaSv2g5Bo/IrkKTS554cLgnvHbPeXW7bdI0NwqEqpE5XysFMglAAHeCcRT+O/XgL6KF8hWVXHd/B0/THtW8bvVwg37PY6JUvpNfdBAmpNDPHRSb0SnMC6+gpakRehAOuNzr1mHpaJIdrfd3TZKCWMDtluerffDpDERjqF4UhShaHAQZJdHzy/0OmTcBQROJPrWuH7yZqJNMaxytc01hcdq7D7fzCoetCfMZqC0FaukWUS83hE8qnCsFsr1SnYfh0jZef4tGj/9k2LS6+mVKeapQHr42VfNFI+nqPFDaF+u07T6IfbP63p4tvhyFq6iIXenR6aaqBt79hkIlSqgMvgzSQYaDYxSanVOSob3B+423jon1WgJO67oPzNu6u5Qg1lT1rW+jEXPCphA1vncgDqAdn13kcBM7wSSCEDb4RhV/oQmyQq+02p5Fwms75qjVdx1roAsgGeXa6AGu7IyxLj2myBWX+UzI4XMPjzaZhRpK8gGHmibiKKKf7PyX7NIvNIgm0Jpjh7S2796dfRREezhsNFfl+KU5Z5dYxsUE0DD0o8lIGG4ch+OIbd77Zu5GopgGKEzTiHq9wWz7KxNn+kxJ14SSHo4mGwWgIroEcYWngq8rkmvcPuv8Pa16cHuQQOIHW+fjuRNkTPbbgtez4Z/6wS4FtN9GsB2N447i+ZlFfVjmoi/XnysL0wyTvqusLc/PWotdKshguXYZNMzlJVEzrViQkB2+vJQuaR8DKkCkrT2GXarEnasqJpivYEDjRxToEXtPuwGRb3eEeOWA4oHIbKPUoz9o5Ul9KFKrFAHLcMHqnFL6gg8Bc3cTqCR20soI2jNiCG2U7fLKxAkRij5RcB+RJ8XITrMKvQGEn64wpUqBkVpQsX6yVXcWPNkkRz6BwsDzxZlDImCR7YXYr1rVGiVcjQfvLEZPYaxYw+h+MEHXPp5VdvISTR6AlopeoCHsL55OyCyBRQhN4TO1EQjEdlLooH4yav8ZlMxAFVpP6t6NKl8VE1BjHA1Dd69nDvChu9ekoWrVDS2dpFxlvkjlz0Wc4b0koLDSoX5/ZbeEOYsZl1Fkg6gi7zliRDFvkGGTe6S1Feyin/6vJ8iajISNCpZoqMiPI48tbV6SRcnGMu8l6rGc+hg61s9DUgPI6AD37RDImIaZafFFspxGN/eXClRtEpqtoWdts1xmh5V2h/cYGOQvIGCjm2R9rUuT7/odokiGn4n/gG+ncIwvo1NZt9e45MjidZB3LOO1eQygz/Iv1AVUAwuZXqg0fMoTbeQ3ehUTgNGSfnFTlwugds/1+jff9tTqz4d4IQI/MrMyodCk1TNCubxkPAUAiMVMXukiofHmy53M8I6UD3kvXpjCUDVcZc2C6Hnleq4DCCwsECLR0B2utw4IpUhbn6CYeeSFy+8efLlkSdPXnnyzJcnDg7fEAOsQkrUmuurO7EhjIkU6MWJTiXjtOmeVe/T9OArVY7SEYYv8Cwc6woAdBUz4s7CRq6o5InXy1tTqeUrYRp1ppTt9uR0cSVh8iEYqBnpuEsj2oNyRSKDSkuGFCGc6KOlBGZ4mk9IaLhnJ2Iuqu+KxMB5qsCI4M8Ppna+OaPAqZOraFCO5Q19uDC2XmZnAjjSBMQp7tufeomuz1+9CZtkaDaoDo5gmZrjWFCOnvOKOIjjifPwhd784/7uMgDJZ6JDSOy9SrpSTU5hhvSf78fINW45ACcqRD3lSpT48v91q7A0b8JI6GK4YK0jpZ+C/sd04MfoTJ096tvoxSJqN8J9lpub7gc4tTTqyOJhx7BGXLA3Kv0tRoeNG7m/Sg5ZNIIlKao/OqaSt0udF+bZSMr152/QIl6shNDTGhDwjCwHrnPyegT0ThUM/1fvaKaeHkkRv9vN6NbKSP+Vweby3f4GuNhdc19TgQa0mRrjPQWw3tIo5inZtcIRv/l6dydE8wfK0y0Kr8GIpNn69tuxC+g+uygMzMAu/Uw3fT5lL0ISsOFco3nwbLMNty98VYQUOokk1zkHG5yYIjIEF6Su+K40Z7wNO+Wu8nz4ga1sT2bYLAW2EYikBs33gRYLGugVtHoLZR8PzKcy//xt58p2psiN3pK4gFOZG4OgMCIG8CRJYVSdPf7KzwCaPT4qkQhvBqT+wdBUXPVsED1gb428m2SDGcADmRB/pbEtaj78+ZxFM7tbRxdxvRMTs/U6uYqqKH/Zk9jH+n2kSaHZSgFkGMwgvqyOWI4CMNeX1XDx4JK804oXA/vZG176D3yMgunvz+xRuqS33derPR/J/HV5rKtNkJCXM30atESWRbaKbh277H4yocljVYhVB2iDvAKFRWYvhPz/OSS0FVCtt7dVicppsjt3FRnfcJqjVNYSvOkmPh4qoEls2sYk0krwNl0TGIGx2QeZ6baW9c3E02BmAY7rLpgwYBYCrw6gjtlJOu8zUy/5exXPoZdl+x/KDMQXd5dTXiQgaQLF/AxkncPXzz8USbQ6azunQZv/GTxua/OTDmX/G6EnQDu6cCVMX2qwN+vwBQF+xq6hi/vWgV65nh5KMPi8YEfCm0WNvsxg+BnpUYj1sznqIqABDv6Ys/WgRQVhWiYjPntF970lldiz59DjfmZajAmhm8KVAu0RbXa5k3BHrt5PFurOU3zc6VOM4Ykd1Qt+VH5krSazhJ19jNa2BrPhi94Ai2xZUNMXyoVylRYusLXvS8yIXE3pLVvUKqnF+/7kEX9aSm1/8F3qaAe7RpE9ODBruO35DO50U9vIT0x0O2jrjHPPnTXH7Lmzzp07M1N4erHAP/JNaIpHnZbfchJu9txgwIOeXEVjgrqi13DRxanTqPf27D2feFkJx/rEqd47ywGhGJJawlCRJVaFj2HLN6hyiWAqqAvn8mwck7j33dUj2Z0wWasck5K3ku9iwLQ/rIXo1H5qTCBO264RWQ37qJcrNsd6fARS8ErKjyFZdRDd6gYognybItSxXojHzC9hO/RTxX1FhZlqkVbCbz+CJQHu60YXHVAo6oPaknhprZE2rbZSG6IChrro6E3ceG+vKZQBJi02scupErZjju5fl/RODj5X147KSZ4/kDsro8Bfcnwlr238gIitLsCiN2o9wP5hvLjr8VDxiDyrofXf4taGq9dhKquNZQq8GW/wOfO7l3R4p/nsiA1vajY+49JGn6LnQXMJmJOdXSY3B8IPSjn0eQ/RxOTso4sTZ2WpNQmc3fVf2Pi1ZKXBp/7drGKCHz5PSeqYJJ7ksroMKLzqz3gp5VdVJA2ivXeTkKYhJJx3nwbxh3YrElDqxNjiAbmhwhTWJAm81KNVvx4WRDWboNoyYlC/UyiWWimwM/AgN1sCSIWTaxqMVF2y9E0e61G6bRQQTrZEvxx6ul0grtXHOg+Bv+q17LkTGgrJZSbX0rVsgtWmiPXBdfK8MuoUSh6iobadNCcbwHUkBmjcRM61NjIZGTXsqHoodTpkphpMzm7x5iWtv/cVL2JKbx6o/Tr0itKM1U5yH8Jc+T2LoD+a8Eb3+InQUmyicaUi7efERGBGfwTy68Wz2x+1NOO0mkX62Mr4TtYBvkWf4XqweGuIOKia76wrSfWYuKq0FIVdUJE/dmb3ZC5mwV5/ghUmxsEXgIJxwGdCvnXneyflKCzturWp8yYAjkkeHpLj2ruVZU1zYu9Cbn+iRQMg9OZ48ndA+PrzfHGxu7TDAioUguGpVdnJ+XKWjkBy4sHLuPtA00dJC/UuKjYe1PAuExJNMIxrue2evQbuUWT7vKYOS7oOWyh/dvXLTuBG/TEg7CDPsPu2oLgheAUdUtts4A1x+/0fF8d2+8jlh1CIfvOnqVMBgJt3D7LKeCZYy2hb3obHvJ5GduXUE++Xat281vbmxzKzFSJdL/aWsNbWpWwyYf684ujJEFBjaNjanRp2FlTw/fXoa2W9BA+QwlVZfxLm8Q0ryf6lMq5AgGAqhHAOx7O457jyMW1qW8eeF+nw3e2Apjdjm63v6rX+M2SBiPgMl4oP6aQXIQSo/nholMYNuCcf4DHgg40ZhJuWabnKqdGTY06PnbXrGc9rNPpbjzYHqb6OtK8hM0JM+Cckojl2REn5DxYRIpwMPxTfwrBpcKI7om/lbYKZa70JulIcFOPKD3ikOZJFi019NJQj2FDNG2j3kNM/xKJwjolDxzEvqT35iN1xC6V7uJIMkqv8nAQ0S5nZ4zD9Az3BPX518nrggDSt5FxeZ+dzSYatI7kto90nT4tnnmPxpHDJCIupPkHk0iiAeKC3bJVnr8Pwam4Jw3orD/rOrUsRGLMC/h1zC1jmTkPHtK9cmdcFyQq4Ba1WuQx810X9NBQT0/XKGmr8/jRXyGHNzXVvMy9IaKSk7tX+Sc3Q8IfpV8N4sQN5nUnCae/uk44HhMT6pvPjLCMRr60DlBZAdevocsFNaevRMxO2vwHe6bSAfQdsJd/u8PPCtU6QxZ+fS1ammKPEbgZg2T5/+8MUzkFV3N7gHo4GFSfUWqopCTC8op5iZ9VXN2yZAyDNDcZ+RElM/+7Q4Q84N0l4s6zK+hjtSZH8cAIaSLhmk87xYPYQ5CFKqDa5UnpqpuQ7GYRaj8fvnfSotZRSDCu4Veq9AzYeLczcu0RTJ0D0RfSNMCbJI5+EICr/EoHWre1kC37D9SmF8syo7ypl+4uProhtnF8PyXpq9vZG9Mu+iLnfpZAlJaK1/9z+5ftc+49cbRW4t17MV8Vw2zDSuoL6EhwYV3q05gFMoO9yutciKciusY6+tGqezIh7zupaA0a9K8XogmghvVCisjlph7Qu+39ge2XRlfc+8p0cyzTbBX7jA9pLkqV9ZMXLG9MRi+lkQiSyWUpkvs0X5IeuJG5g4bkcSH5o9NYgD+QQjgQTz1Gvv0/29A1hhdsgWddpP99gwT5kKl/azh25A2Rq/Y4HeG14SlnQE+vnJewb7g8eTzWF3UtJEUw4o6XZM9L2AQ3en/Yc0tm0swZI96bV33Wz87nJmUJkK9ebvDwIHgBd5gwswRFBu36I0NRcVm9RzKS3WM2zqc+aUgcHzGHIFwbS0BIS1YQkiNg/RlIoYctf5rmhKw73r/BLZimTZtjWAO/5lMea6x0HmEgODZyl/vbwS8iMMPoSicHtvS51K11JzJHBNf+2WpfhgvrvwWQy6R7h20M/tQk1yQYUWID437RXoiWaLL0+sS8MWaOdvsNgZzJ0woc90ITlsGgdBtUh66rjGiLsIF7IQa5rZ6PiY7IYEn3TCoP7gmsMXrily9oWggl5tzluGEE85UyQNvWmS9MC3/am6wDG68HGvt/iOxtbRqPWbgw0uX7fv7FvHJpopqP03OsN6YKDtVVdws4doBvuC2s3h4gPdld6p5P56oWrAQ2WxAKf8WThqnGzxTZl4MyWRTyZBmx/whYrUGyB8Bzw2UHq/yTtI7niq2iHISEDIzEhUTXCZfgfLTBQVg6jWhINaV8rT00HbPU5XBAoMbb9BxxhWKUPfdSbVkkInFpZkZzxu6mBoTnyAho/jZWjhp/SksZscRirkqTbwXGJ0xKtFW3l6a3+7QafCBeFAljFhGz6RMrIoWLBSqZuVjbGPic+9cIAwCj29Bujsyj8hjV62vGm6/EyNgWQnWj4XI7sUZ0Ye1AgbmjqUyMvfJv8+YW3WdeY+WJPJ+qVQePrD1TNNfj4CrheBDENE3YztJyDHejYU00p/VwFbwmdDOETQ1am86N5pTeYL6spLemL/4TwDbKkszhDFAcmdA1XsTDtpHbvYLu7BOag++ZdNdfY8HwBpbZJRj4463BnY3RKeDU2ZaCsaJy3IAQGEgsGqlSSQtwCzTIJkhmfAe59IoSbIybgwmrdGoVOBhHTCZbWIvC5rAx5+O1aWQjKZUEFy2+yY/6AxOzztpuktMVn7Mcj9CriFi+OB30m3R3s48Iq9acQwIYxQHymRsAGzJHp6tpu1NQpqauWHnhKUCFYCmQlniKWlpOFqLC3kNtk/hRaidZz5ezv/z5o/hVX9ZgLUxQOtZcviaoP11PMkcDn0sv/IEXX8cg/eJpOAoq0sgQFf56kUrBtBz6dha+v0vhSaUpNUyqNUlsNHaomcHw7PRNSVkhX7Pza+qQWg9S2YxMop3xL6NwU7bKZLP8+7uEEs9j4DKqHOGfnuVkt8CsIhir3bk4oBa3HaRQqPPPjwo7N9yUITlfYgw3lPisKd1i05Ru+pnllQybH+wHvJEB5mBfyE0U4rfaiqUBecxGMakkOA7LYeS1zxRUtj6z714ytrYG0BWryMkqghJ/BSUVla3CVbkT/FDl5QxxUzKSL9CAOQss8+aXe/K4W+4Pb5Llvpbe5NplaKNFK+t2gypXBiggNvioPA1LoI5H1MdeXV/rNax4QBR3RDwKKNZ/m1HLEcFEAw83OywIcTeyyPChBrIWE6QKN5lXKhvI0BihJwUalyawEovBzPeJlArIze8wIPRxNgahxpiYqSH9W7JG8iUK/Y31zmx6HOKhBIr+E9MwHC0tSMG0DPvICo9RelB5i9YD8bP6V84RYpJwZR20tUR0txIcgivSTmJ7EIoNt+MU1Ujam3H35SMz80EJvzmuW0JUOpjAq1LeNF599SrVnAtGPvFidQ/JxwkRn/8NCPy7gIYV0Rl5ERL+g1VYTPFQ44QzALAJHrN08SDiY1EUOHJX5c6w2Kx02R01aQmtYC74pWOxsx/oWGe3BlA6MHBCIIDMWIMsBDfsE9nIq392/uxd5lZaIeuDuh9rL9eZQ4CP9GBt/DKUCyquwLFiOXkiLn/B/Gtn4tmGtekQ9dQRgPshMGSsfYNn1ObWWuAil1FFLnlIf6MbFV3qVKh1CglrqrLvfF4hGy4G9BkM8jH7AH3xRwCRyXhRvxb/mi/fAWcFN7s2XXpxopR0kTqiLkAdJzNVcS9AhdmpM0YT5RQUAVDjMQh2QjLBpFk3RzDww+3BgO10togQF6f+lYB1Np090ZYWCu6AA1unGZWnJwDl58WbzJ1hSxYEL3rxEsT4LeL2TkV0UoNlfCpuXswvca286CPvEmrcPq+YW04FSU4sIi1WYmshIJI8IcyBxwEUVTPCjUfpveKUhQ8t1QqeTyPgSsSO6TwTbpMxH0Oxmo8zf2lxga+RQFSAqsVyhxfdreqsbM8Z8UVUlWnxrAaRrDWW23BYq9PffREagF8Gf7TxYlrhSVtWiXxdp+X5x6L1T3/pDoduEilEKYehPqnhUGMlLsJSYWwCBV1gdjkdoDi092J9XF4OALkGzn3WisbNLB5GEWh+yS+6SVACkpCTyMvKZ4KACtTHNe5FQLUeJI25S2qrpnMXN9cAZNcc77xMGEtraVTz43lW14zI6qg8C7mNhaxai68ieYVmIjggmCvVlsYHrwkLaeXgrFlwSbEz/IZ3CpwKD1PY7zTVT/a1BD1bI9fKV4+yEC28TKT1T2Wk4EC4VlUevvn9llAAJE4sFD1iPNpx9+6waX9NX7sKYjGaWDWdFigRZZ82hEstyXkPWSKNJjxhJJtp6o4NHOncXcBEy99x4rLQrhhq7N8Hag3pigLOJUjZpDibArU1ekYJdsQFg6o8AR4Nhm8LYXPT5j/cxzfHDH6DjZcZM+yW9029aDOSPV7jbQ9a/6+AWH4Ie0LVoG2+9HzT84WPopb+7shDBCI5gfPYQMrUgg1cpGY0rVoWXVAVxnoS8f68O1dyB/G6tkiPA6wySb4m23pqxtozD7TJvmvFJWloT0FJIyRo88xz9ZawOVF4lgjKNspAtHAmsLKSrOraTlwEcZ3Fli1+CToLhJf4SfCkwXjS6ZtoQPjW7A9Kf8YKnkka1K8yIBhL5Ntav9X1E5AYteYiGmwrHkhNHOxjGSRI8BtgLXawH7p2vCBXwsK1E8VgvghbFxchk0ZOqe8SZjT7d//FJByMEs6NUpl2eWZ6jowBZiMFLxj3hXH6eE3CTIh5lWDxdJmScoYBJHF7tSsR/DYO9LlgDApFI1yof08EkS3+RoH8Pd+0I7OXaP2lYB+MYMxA2sCXdIBGUfV+UVG0PoYeRc/KS+2SZ/VhM2zPTiQZRjud/u2QxAEcSpsIcaH0pTP1O/gPHqf/3vI9mzbRJOY1KICK2po6uX3ovjm1k707p0V68JM4+GKjvkjEy9YpBtH2ZQJLJIUVzFf/tcXPAuYYMN417/+Nxt06A78qXnXCLwvz4z7IQOy/JMVx7ayjuKIOxi1FAUTWfn5BOJA8Go3EGbdbsuCqBj7XskhN1MfH9IlfDwaUmnjTQbLagCKxhXcH9r1ZEGfSr9O6nbFBNknKl8w7BE+BOQdYrac9NXfdYdzBTGMisAM/ODA84l7iLL0mflLfnikC84FFHjTLCY6W882BD6jL0kZoalPsIYhlC4KWiGguqOJnSX5QvutuDHFDLE+GRHBxfq3vefZEahUY/LTUWX6jFF6YvPfz60YkH6nbv4ah4MQmIXEIUR+iwIvqj6vfPpwqof+MlFvrWc6x+tzeu6S4PAAB04QprpXkUS4t9LWn/Uj+/fSs9AT6asE6M4xq7oY+i+6zaESYBp9/uT6wHekM5KiwBuomQzMmlls8Qj5ihl9gSQjPKn6j+gxnt6yYptPE/aeqJKNW9xuAbDBF3F15tR3d8oJMJKgV23YCVSQcNZ99ZG2K2pqzPAqrPZEmL6KgERqSjSvsuWMYTiNcSKoKA8gIMnAITb72YMSABFiwjrttnPCxqiafPiUBev6KabBeDiU9uhhTSZFz63EtxuAlvI1R7afwKp+yGMGIl6DpdTDmkaUH0LkoGaSmsI/YqxY3xLHaffq/l487sycG86CxcwBP+ifgb4oQMM20Rmsj01UwRuCdUf4ESZYQEizAtHlXMouU3+WLNpWqMm+jmb2TFCMk8y5K1pDGtzil9YrEiDuyR6fXiOMA8trarrFhJoZKV1VZVlryc72pucOCbPY2P9n3lV3/UAj5qoKakl9iHnocAuakzUXCuJie8uGTaA4c5PsUS2iSBVCkqoIgJ6CJHTXTBpFJSkrQ2IRirlVYGkLMe6sdeh1oG0g6clXjwV4O4ixuWcYic4EA57j6pIDcnGUMB9BtFikei900EgHF/5x1PmQJW58kllG9Z/pmYHNgwQgBpLZ7Y0TNaZY2emxKFAg7JRXPcPSBw4f3qtloIFT1bzE/v3ixq38kXloky5IDzWGfTYX0svbaVdG20iRPJgMvF7gA5Eb0PHu0W7cO6G1LoaVKvWC0Xs/bPr2Z0Wuyx23qUiVWAA9Eitel/Bx+Bg2xwhXZ2XepYyEwBTpFPXzh6rhAQRkQVLYKQm4bbLSoXDNv6pqGeuXzgwSrk1m7kb72SsmovP8IhmZnEDtu0n/Thg9zTgp4wAaR0+DCWuIDNtikIDbSZeh3ntbAPcigsTDZQPNDvxcxHNqX2EMmxuV3kSriqfZnJ7HlSmvqckEH8bk/kJaREDjjo4Yq4EA1elUpG6JfKHl3ad/SiA692SADaW6xfKyiToFGJVBsCea9FoLf+i/u3LyZ6b6o5eBi+wWxFXdQdIIuaEyLZpBIQt34Ht0+rYyKtG4/y5Tcypx4jaPhiiXn7RSgtJvHWGhPJlQv5dcJOh3ojQKebKGBsiHrxYeZPquAtRzM1C6LEGruPZ5vDpq2D0l4x7qNbMxAEuNRvnIambGy3nrcWuNP+IAZyzDP3YnGvUiK+4Hqk7B6x+BOVJ48sJ2wwmEb1zLjCMvWmVBWGLzT3FlvKN2i/c3rWf/Da9N/W+N5XONuf3HzeUDKyQ3fsRA132+inC/O+XxT8kVPMEJXE4zTg8FaUH9geWNFfa094XwUjCWL4mvxPQYZwuc994thO6G32tJ3nmqdJv1dGCkwZHJocFRFxZ/A58mtPki2+V2WTuIeg9TRFdTqy58ZJsafcx4hpUQRYjqG/xIx92AoQ1aesaIR6+WBwp6kZu2hDYomzRQLTtqDUBu6yo4K9Xx5C4tUwIPa7YEiBJyg2q7gomyoak1Q8LIVWH9AkQ+RnMiMEIH16O2jeQmh+G9Gm8kEArgy52u+qyfw7ZKFmIcjaKKpH0kWPyDMfHxNY5RwrH5OCGhjyts0lJnhM+/SqTWLw9mHtLnFVZosQ/+oHRClebhJO6RcpudzsUWxGXtAoo09dDgMUhv2xcnDh58k/KwtiqGQoww/RT1J4MZ4o+n1BSDz6bo4SA5FRv7UCeqi503kWa4SBj+Exm+8ehNznpvY7DrYSsm+QWBAU9o8/4LDvkyzP7bdWele25MKusFPuC+ZOER5NLEkwoFSk0h8yBCRaFjYpRfeno9xxAoo9HZbkJl/RpHtecbbvCkSFRMzW7g38rW7km6XEdy+fSCH7++rujNJyGD5RrAnY4NH8sYlRfuNvL8y/PgkwMUep4gh0I2gyLhhjdTsbCpMOlTtOz7IxU24a/naOb/rWPMiwdeVjrEbM+wV6lrUYYufQDlUHcEcZMstP1wnDSAUMxJvIsokCaVfYGwVSGl3g6glE2eg7otgHApcKyKt6o8yT0SxDE1doCXJFveDTqjVf/owA6UCSF47e0kM+uXpQdSQ+BC4YFGDkvvo8EFj0w77PnEZnP8rc+x9nPema2edVeRt8B9r3sDQCiiauUXIM5MNb3R/EBN9qf4213aFPJ/277l+2ckAldfsAzE6zVjdPWm7CTOmjiSzxhdT8HxmgDLvaAfdj+bdiSJXHU7nM92BL2VQvt6fTIXVU2AgJ0r07fjDZBNRUWD5wZKMib0XwA7Drl7QGBeIuTbK0RojlTdh3MhgMwJw8gQwiY+KFFTBZf0Ri7drRFBLw/y+90On+ZtutoLSOqo2K7IjT/hXJfw511VZ5smRxKUmvKgvpoIpmXG7rVd+54Z5gx06D+LKE3yyxhrW8UGG5uJKe9Iys2HLe0mAN4qomNIdCmkEfZItpX3KeAJnKkuR2Ww3p4YIi8LZb/HyqAYFVGbsxFGFdIJt9ftCOk1HS1Z+N82twNqbyjnZJhgY+9AvJkx6T6bIH6Gnfd8vBMhcAAvSgoC1AmO5SYdZEiXyJNxMjK3VEcf2BIYIviUTuOhmP2z1mJ82TQwQD64id3Lt3lTtMpCZjKfUcdhv50yrjCWqck7MeKtBw8GImKjAo9cnwSPKo5eUK9Z9zsYwPN7yJ6xqaOuEmGJrwNyKDqAqYo/pGsnqvKEX42iZL5ZQEmbgrStCBSKZFOZe5uUIjwDs3p7zwlEB/qolmN9DtToCRY/D7ItbFpd7eHeQpmoXkbYb1FQm4j+DIi9224yyYnHjY13uRqwR3LFVRrauH6M9OfG0Jo2L9fHZuhVe0z9AuXdQwkyjizYXaxMMwa/z/uTbeSK/FgKyskVUCQoCNT+heGLkq3VGW3cMLSCMeM/FwXbOIxNsyLhrZCT20MPeDEns7yeVyo9DpSeuEU4BEIjLtxVDK1sRrLQ3aAeMBcbxDJVfqvpy4YXSS+K6DQ9+ZjsVfZyF8bToegTa3F8m9jw9dbDi9bvia9Ouzk3L4b4IVueW6SsXuqHoD9AEQ4TrIuUbX+zYRoQcaGRuPG3WIEAjQmEvCCnT0SOeZTNvUBB86bhAUnaDIv5ZeD5VkGzwmCADQ5A+Pn8PEk0GVH7PB7IjFWwZz5KRv8Uv9DCvxvrtGIqKPgaywP4xwCbTzy1gVIX14bXl5k6VRQa4f6YGD/GoggTLRUqC+69moy65XAkCIarV9wyXJF3dYPh4aJRHk1BjJzqhhbalkwJaE8mT/zs2LIP8IkW74G56NBtDAzEbcetaCa0XMJiK5Db/0yJogKr0O+4OSTnOCt75p+VlRF5QkNFfBYQGx3S8gqefD5ne2gyAsfogh1MB3Y4YxWfuSqPGrSry9VSuyJflYxz7imO8Ynq/T/MewFtxMlu6lWXysUHCiJwynLv9Ftp0B9dZj6w0+L1g4YX4JZJ1yR8yITZVYB6SwAMb9YRd4MvctRLkWkv1wsQ/a2NwhZazcFZwjZR9FHELuq1Z+sgoyl/Et4hVhqjKmRFAUa0ZktrPAPLpe15Xj1Qu50PwJBgxHfxoKYKaMKq744KvNXn/8Q0U+v9zIbezpwQaY/crr5rMCYdMm8u56EAhRIhPJTQCUowcKZdb3KklUViQS0QqPVBuexE+iq+SmsDdPD+jAvPNgY4u2/3HjF1L/XCydHeUCiX68+6sumaR1yl1FANJLTtjel5u+cZO77+6fXNSdtrgJf9Nwzs2UpJGq1DIBdKG3XDZWq+Z7HWROriLbvRsLmbJKL78AIiF/Q6r+i52kratspMEBPwr68fmX/TQq10ygo3JoZkRwuC4XjzWThELKeoNuu/zcOmdyDRqdcCQJwa3ITQ7POCmey0caoPq1iBa6Bj1vlf62m9s0YVxq0oHbRnybfk9gHXakVZkEv3++IIfE145xj7Tv/nCSQLjKkiVeiCIeRN7rOdFJmvd0DY5Mn408+iRRsyODW3nT3d0O1Fvn8ofDN/s55ePhr0lJSof+mB1bMW6r4vp/A6mJydXeGwj1FzgM+AEa+EoCEkjpo/aM5dHWa38TBF3PpD6mvt+PfuMu5MTV7zYDBsTd33YVbs8I2kyJYm+enra/yx3Gb/cNehk/B8eoo3DtjD//K9cmHmdhvMtv9ZokWZZVXDCtK6SlAotxHWKPjpYWFId1SMgwOIB6DrMfKsaiMQwRL0KP7cNOOXE5GactdhWM0+UymX48IQAsgcGhscTC1t4KWpQ43RuCbNOvN4RgBgrpdjclPU64w5sRrY4G1ghmEB3zP4QOmIvJMntPIIWQQS1qoOCI8bWB1LaZOECpOCTCUN0inT0JgzxK2LVRBCyPGRKKRfSnOUjo2Q1Lw+qwTOD0uUur0oDKx+J5xg9QeY+FrQ5M2W+uQsB9UFr5/jrIqNgDdGL6EhBI1sBHjYQyvNPCTXnG+59VMNzyUIdWnZxWWWJdiPPYVno1AqmhpvSWdusoPcI8TgIw6IzNJLDlmrVoR0rkNifV3Pua2d4UJ1XDXs5fCSHLj8PYvBInm0rF/rpMpV/cBCbKFAwr0an+qYDfag1XpbbDZqIwUWmlAorAbuboAYi7EGp0HUV6N9fqgQ1FFtj2PAgzwAyRPkOoz5F+hth59y6g4jT4wjIvsb8ox4CPmyglIJnbzqiFRxrgp6j+oShQzuJEPZPSwdyxPF9hYCbyP1uUUg8jmsSBluC+d6OJdu2C0QaGm0hR8hP8aTBQS1ruqcBCIutSARMIyw8hFhsMBgFknHIhZWV7RZZGfOh+nDnPU/lyaimLaU9L3LvBalRWlR85tV0NmlwNa7h66mSo+7nZhHcavViWh7gOiEorKQ4mWM3zgRQPVDJbT2nOpWaZtP66TsDegQJrLjZapriQ6ownQxSjCHurIrA6no3xqK6jbXpdNo+E0OyPY5KjXq+Mx8Y61Tw13zpvACEKKgJ3lmzO28FSVwQXP2Uo6J301t4N4LaBZoFehQ16Ytq3dWf7OZoy9V0LqGDeBpcNudMs981SDuTbj+z+hGztou/rJe2GgpemCbfViu2QYREzpCDcv1hEKf6730EuEjjxAVuo7cmhjyTzAJUP+FAuX8ERcgKvQQoLKSfTVXZ5V1hDM6VG5Og27kEEL+DP8DsWuiBzQNx0VWLewGjkZvv8m0GU6FM0x/i2ywKSi5YNreEAYpiGI4a5viWNbLsML0cLAbu2MLPoJUO3PoPiNdw3jNHLczz2tqkjpn44CwXnzxLl/UNjQ0lGfpfnnZHqvtepQzNs47+Wk1KOiZvnWZ1962xcityiuM4wV9ogAyR2NoBPozc++lkqq4vAG1ryih/WPNHft4b+FKh0gC8YPiOJRulYtiKmKr6gyiE6d91oV/lJsg2o0TyNGrvCGtIqukPLUaZ7gr6SSpoL+jAGAnJzfAUE8kQ1UNDvcuY2UIWwpVt3WMp6LksQYXegH/G+gcFFbSiy4h3DdsDn2gCSAWAKIVJD4vRcpZ6Jor2PA/pdoYCG5xPJQDvuhbc1hQ3v+9/j9FJUWewUyAKahaH8l/02/PHmwyCFkB1ROxhC2s6InCHnu8L9UrQr/6XRdQOugQnKL4MF4vbzcJ4vcWUfeqOEQBYZp2mhIexISBlX6QD+LEfg6+poQO7R56nbpIvlKdaKjXRy647yITq6HwPSgxf682rQ+JZzYdWwoia0nqEptVTl76JLu/m2MNQJXAx0zN1OJcagPvWYlP65vk6VIoHYQtWi3e0nhZ4qCEG4DChHaqDICjZlQGULjCGlcB8QJmFm3CI4D6vKfMAoI2s12M7ypIQSueOV4c47Kr/qKMZFOs03BcScTEtbQfrwl80Ih3Rd4OvlAjbIZsl8bdsUQPtsIIBQUAU0pf5nx/KVjgO7G//y8tXFPm2xSo8e9s9Snqh6Rjxw/TJAMlrsatpFgp4Nf4UJfwMUMlO9Pc64Co2Mp99hx7Dp7kSM3FjIOkMb+xwh7n6SCNYbTMwQsKb8gcAm18dW43ttSqwUeZv+W6RyRgUmJPcH5hADE6SAYSj1zdUI9GvKqaALal+TcFb2UNR6y1emcKF8yZ20ZUvKuTbxwU8lQEZUk5jQCw66Js72o/8PFz2cD5GkK5RWHptcGgkpFihu88AXdFzXbFV63lQgaDSQnHS9cl2/8Ok29dywHDyV/mL8TXUA9nuxx+QFzD70Fm8RE7LYPzPjUWp1LiFMWhrMED6TGOkXhMcQJjSP7PyU1BkA4/ftv7cdwB9trp6MnptlFTjbF33HO9jW5GqY8sQ4JhFF5ZCELaILZq1VxuscC8Vq9vLoV5tLaEJdY11vzLaIBN7E2g5whq6E+dFQxjk1GWwxmnmoix7ZqaAJy1RUWkAV/fcPUuEriQzhfDvEBIjc+wDUKXMf9RnTKrVj18ELAs2wjAKY+CYD5FuldXUz7Q26bDaTlzAcyNvELulIaAu+0mjGE8sCSre62/Lu4gxlYfu4XzBt4RcEB/7BAqGKDD43etD0AYBQ1UKnQWiAfOfQ51blxgphXk9NEXxOk1YQuTqz5tpAj4yo4Fb/Jjtt2tlp60DOX19V4C76IKZw4gFxjV4QRK3ABoc3zilYmbNfqynBKaAHV/lDOIsC3+3ahLOIo9SJCRnJPvsnPnlQUjY54Dbp8UBDlJccT2WtT3Jz/1KhelLbZsr5CpTDAQgs2EjbGE0+yioEjfRuKt01oq6+fZo2TgGHvQPY3pkq4sqLr2CNG12OkOE0Wx659rBLaiwS7v4Vgs54FOihsySeDxGsEQS82qo/F8yrnXv8OsnKHgiRamcsrkxMwRmhRGITAliT6gs5HWWMB767/LCcZzk9qvJk/xac6DyhALUKsZ2MQt3mGhRoL6eiY0wkJZJF4IAcxSrfoswBOoLks2OZVcQPcXn4u2O+8Sbube+lWrVn7DZ226QcfIKo+5dpJc3qrBHxwsMv6D0DUY9EJN9bIfdAixKE2ziGoZqDTCiuvDNbkp00RcN7+HYEYNhH/Ss0zfVhkjsKJ2YpJqZYY69Xqnbd9IwAoeC6RMD5r1pZ4HfrSvTHZTxXTIRgpkBk9ow5nbGXnWjqDewVK8YiOPsVTVxIBo/pGdkdwHYVpdmJow70WU/QKN3IFWusJ3i03MKDybSRc11Z+kCrgudQCI2KBV0bc0GMKaYJfEnwUZjabFbfdFoYrNRrxVxsCrKNUuTQACR6L4AlE2K0OoDA6YKRQzTbROUNfqvtN2gqbUTLQ3bNusk8CNnqBMv/ljk6GeU/Js9QLTncxNi6H7/uWrX3kJS3npjAehFEitLPjL9ZJsTxzS66cJkLZXnetT0fx6Mu5Pv9pntblKFNyAf5mgGoEGHDhadB+vllD/6BUka9ogNhX6XSskGAPJnG5t/oXj5NvpltOCPA/PVbG1GkxsuTxdA8A40BxwsfIsC5LQKL7XW8hY62P78UUqhmv9tDzayrkycQMsDaRxYQEnoRvGOACHjTHMd5qUvvjoEYgvJZBUPFdaO8O7iKcICXfFqLgbCzE4rgAP/nct4EmbGt16t+bTm/j0V0c5E+qKK+/kk+hMmysGxANyzqvBGzceTqRHr5QPJq86YHfGbAGRESv11+S82gmkZUrwQtOc9qKE/691bUC2Kt8qLzqfmi/ExPgC3cZkgpddTEG/aRgWCyw7DKGe8SER3ztJ3M+QowEVbP+F3pUQ62NUtIG2t537RYUMCPYC9pa0+rppz+CaEm0FlvrO9pnhFTzuZOiyBJbXsXNc67kOVeXeA+mqEXgprv7wBHFQdXiuRLfSr9kiSxBwLfSDDZG8hRj7lNFkNwe2AccWn9mZMRAROYJ1b8dAj2AivmS9IjTAvAs6XCkceNG4gIrrMlWBCB46s90EG1aZzZheuQ5aJ9E2sxNA+zgm1iT2JASFcq3Sy+ieMhQ7flwlmDRIAt1uwHwsWKi+yhotrSs/7fNAFtIn66rABsLdHTnwev5EF5ji/oE6+d2y7a86EAT5Sttmhzso1nS1yE4G+VnqTL9nWh2NzyVMhaiJsq9XPF9hcmYbQV1SNQRYWLnvUp4n/UAiqf6JMakB7MU7gfRzHIwD8NdLA6NDCYrnzuC1cQD94nltjzx65CJ8LGfnUE1+QCm2kIljMlc4qsdwPu0Sk5LMd5R7DYoMNgmF+Dk8zBoPc7x9nEKjkBrCIpC9rQCgfmEidDt9R6ZPFKA77u7TCVSQQOjy/6gnr7AY6j7edZDyQln+q5MSLqZ1youy6KuGAuV4NGq8Qen+dtWBdESJFnZCoozyV4i0lhakU4xRt8elA7dj+6gBNGhzw/E8CGqxQ2R4Tu78aHdv94Mk0zqc8qQd2qxiTayI5MBwC6Zg6CQlD2hjTlG5jdEvhYT9EFTkk6II+tOwktpKBvZfo9Fsmvde6rSpHZk2vibTlZTSiDcrUvQpviHNIvH3AY0H7IlbZWFkg9F+xT8o+uEfADq/iK8+XFqwgn4ArwkUli6gAVL0EJTs6/IH1j0uiXj1S2FSqkYLJEEUfAx+8Av2XsAvwQc6tZzW0+CkBOvqlfJH42RgEuvOPHYwjpb9wxnGDPBsTTgbciDx1ICz0Q+K8FzDJEYlvUuNCumG4fWcaR67pK9bMA/FATxsEbPrijykHqA8YvHCFi0K6PMsHznayRa4eeWWeby1uozuQpkS06yVndeF5HcZuwAV6RkyDRJRKS3bXYtavU+pfeWkIySowOePuBOvF89PgPgVQt4z/SsLZqxLvD8V3s3JGKwGLqD+XrBiL1NclVqf4Ix+tL1hKFsTpfPYQjLq7rWc91nEdGpIsOyGC+wbwz/tnQYdy+CTMjf2n2GYk3Yx0xy98pLvpQWLuiqgHbfjcDKDfil2JNooGpxmoQqSVJvkfSbqqe3ApaAuiAiDgDRxmECvMcVu2WZhJRlF6IXFg+Dsn1J0X+MI/9RudwbEY7/OO0Tf8ILjQxn7qjL5ANzc0KA+RWG8srePnOQoPjgirKpg6DM5pAy+VSvRfdga0Fl06f3Ua8T/FAeHFex5ORd5HhefsvrF/JfAWLmv5yN5833YiMWXHz9ewMAwI9hpvXH3O9RdOd1VS5y/cPKGcC2szujTLdDebXQr4kbo5yN4f4y6l9WdObAhPV792yZxVusBVIst6mB/vj3/2gG3wWmNd/fo7DGHlE8nC9D3js3IIY/N4cNUmQRxR9PKwleSZqk9XQRLoC0dAxZT/qp7M1FR8h/NdyM0IekcMSI6sI7FIkvhIfZ5InBYy4Yq82V38pUoFFTnSmK/MGthhTxX/RHSq/khLknLpYq8urgOo5GQX8excIQZMnGssOZObQISm5XdGZORGmq1VbNXw2gY+JfV6HkRD95wgRSS+7Ni3M/pxbSmdqWd3Ko7mzXdIP2i+v4YVgIjUmTviMAZdgOFzkq2qevwHMOQKQahVNrTW3t09kXymbbFrJXhSwhLig/CEe24S/Y4O/UZYe1w+Iv7vO+Bs4B30c0+dcwLLyFBN8ywlQB0MuRrIEKKf9emu6QQlbMqRicdNWkIuU0TRAsDlTZLuHJZb0XxrRxmWILoXJ2i6j7rfrfgTwybgQuiDlsfZhSEdNW9BZ/I09qwuKl50hMz+nkkiJVwU+GTYdSvPS4UOnAm2w7Y7WX4mDIo0ZLkftkCmTexLghdp2yejf5RccSWYvNd4upXPoKDWJ7sVLyOnU6K5w+kuxNU33f1HJ+3V8yeUKl8oeVDMlHAL8O4akwowJlZf4/hZ42L4qP/G/Fi41LKKnKUDzfe+XV6wCklfYeIDX4AqW6bDugIdvVFt7q8g3Ggkb9OxTmRiv1a+CJfN8nBpMgSaY+awYMb9xur8AbSz+lnBxQ6SI87s7lzWA2ZB8zrCD8ebmislmTOVedyamlxT0QEmMCCT624B4rPep8DYRzuatf4peqpZbVkR9HIkxXTjtEVwWOHa85C+k2juGyRHVnXD3uvZdrPMa8esSKvbAXAEO/NuKihgOB3dbkx7SoCTgQZxu6FPvfMQBwwex9NSsMFayy+6YqCZ7BTIDBRPQz6rQaSCzBSqoJMoAiMw9Bd4VRP/wFZDegma1ZvDNPWt/alN/JkR1oZfMLKuSmdUwWhuxBz8mfLTfkxiSVaJVZ1Xhza+4c7UmqIDTVXFj2EhSsZVQtxC04d/JGvmRzb8IwqT0+HvAX+0Iw27cWlX8w1sucMiutQay+FG5QsRr0S1j4UAOMhScNtTOropDKDv4ue4fJTEq6b0W+bnVdc14uN7qQlDsU66ip9FjdW/YaqxqIGGncsyt1HxqFauQAIlojQJvkXpgfbpxJHSdz32XcBOMb9Y5KizqgbxDL2aRuHgHMbC7gXGiz96bQPGRaUSK+r1gkjm/wZWoTtSFii5J4bhgIyG15ugYmifuLA7nBnM8yZf+OVxsRsXyXkpmE5vsLDcNu/LWjA0IANzYD78mcE/vqRsYF+ciCLB+dbLQZZAyJ/cqwX08uOuwozOuC2yaqnCzUE0WcJux8R2znNFJeHQXJT6I54GOdKHNs21mUmL5vkDe08p1xD7facnPVQAWnrub3pTGHEDTv66Bj4fuk/BYu4fVngZkKoLkVL9BaWMS15wGJF8DqJBgFW888VSQaBkH0IxS1ANWrINmgEXC6SZ+FFwjCrF3YIdFwBf5Rqr1ZIbAnCCHVWL+m1Y84XcXJbKhSKmk7VOwnb2sY2ZKnCOqa1ow/K78+zJUWIEKASgUGX1WsKHNGlyleUCTRndEaPTa+uFfgW45BjWLTWgW7UIM9uqQyKYxdxOAk4XdzqSmIhbd6uYr7Br+8Fqkmli266qn1tk32ji+bJqCKvQiaUiM5EqSX6q4RfOOvJJj88n6C1gWCXffJ4Xy24dXPSx6t/Pd5iUwN9TKvga56+hG0zZAdPPgeJFwtTJMBJJDSxK/Ws4t++z0oDa7xvhdcwphj7xpGJ2dFoaB7uiUNXX5IhbQ5zLQdPzGw8nXPSZ5EJak+i5oyqOlEV2UaK7pIbpHL4VJuUiafpLndCLNdwQcJDEpsUskDoOVpNl0ucXixeK4WESQ16uIY2J5qn0kCPMpdP/F6EV6O0FCSXgyDObZgoy2tfeaOshhfD78IfHiaN/FkusQG7DpjEesD0DugfA7kKSsE3fzrm50KWeNJABR7U/81NKJ4U2rO23XwhCj6Ack/f38je44++0HlgIs/AI+XI0Ndxq6EppJrdXAQ3XY4104EqlaM79Jh8GwkQGvqv1OHQICQAOMSuKslQPyI9CZOclQYLOBzNwR6IUqaR2t0PN6YoaV6B3v+ppxmAYyscA33Fx5jO+QuhtL7cR0pJtndr/lt9aAIkOwBWvOa/FM5v1y4qgeJUfitls+Xql3fQAur1VsEALggXqP2pVryLE0DJUfTyAYloSB5uFRAVZWzYPiABHqKOFkhTMw5YHe8JFN2NIQFaa5I8rpu3pVCAi+kY3yTL4VLZm397r+dA1E8bsGnrsSxQKg625UkzSEXQDLpLWEQmjP8HOwgZ5ub7ebjMFoywL8YbuVzYlxCx6PR56kpI0AwRqY6BgK8XFuBA3H7+49CMp5WkLgqfXuPtTib9ss2etuF6iCAYUOsx/0i4L5u5mkrG9UYk8CHrE2CbmX8vjIe6gcCKEnZBwLN7+7N4fSnkSTNECGe9JhkBGvUDD6DkkJlQ26uxWidSELj0QHChL2yBsjPGWiv7RU8IUK3Q0o1d+O2H2XHkpDpyU4dx9pO0GK05+oi0sCjQQNkBICQyAAV7u5Bz8Q/sqIouiWcuk03sBF9EinyMsi4O1oLi/UT9a+Daj+PBrlgaeT4TunLMYBCH331MYA85rhyEtYspotXGU0ZAw5aDTCm2QObOZE+sp6t3oIm9FkEP0anX6J14iGtw9w1m8vdgG1BeTvBKyvwTqRHzUaAbtZ9AwLUEPCRo+D49jaRBcYCNPBAG0cSrx7j+++ZW6WyeDRAOWFh/lrp7CkLHtg3H+SN+WOXoi9sTwE1J2oPd9m8QbbP0DHLaDjzwLQIKKAakaT3HW/cpC9yiff83S90TtAMAQJO73QI3p0Zd3pENC3obHrJ4u2Dh30w7oltgpRLFfQnoUUj8TUdZZauKaLDChyejqsxgXxKhANL3x2d+/aV+Q/+iqfeCRcXVtgW1X1dduiUV/d1ryxLzlzo+yQoXpDu/gXoct+iSfpV/1966c0flmJtrY4lSn9y9eKPwI0ny7yV29apDAgypkh0/v+ISK4mYNuqsKHOsUklE43t2Ks0UOazlBCA5oqGiDbqGAPzp0EeXNDzA2c9pkh6KBzA/97kO9c82rlhLlpoKd6M8kxNhNDdR9r9dDI/+WFVSKYXynIB9+TlCcXHN/PKulpGF14mlB3cQj4bHwiMMX8P9vEv7FtMCc2ROke+RO9RH8BcEmxJQvZ7adIIn1fGOaGWUZjaOcWZgAU5rJviXpIA8EzCcBNOTCUn+1VFRfemgvzbMxJXEf/OGzhXFj7NwXs0Uhv3ggubPotkEF6KRJM7wfLrzTV7AoDWrtmx0m1MmYExCZaTNT9K9EdyHsx4M0RTMKqrycyEzOI+MIJjL+ah6jk4y5WWgMgaNkBviE1APpQ7zq7oV20z8U3xHbyeU0kNDUmx3RMGCBOSeRGnapF67HR3qyaaK/VmQR6JZUS/+Oe4fcHuNLh0scoRrEVrWKuSTaaipX3zKpZKalBX3wBrYRl8SVUqh1d1EUdPYl3UuWjOmY03b7WEN+Fd/kBB8OVXIW+r/sGTTpkI6WEnrm/N9H5F9O033olpE9Bdg3Lp31j9JWc3d40+xIKv8ucq/+z9AmhE4IYA7/StB8PDFRtqf7Wsx467cpFct8mqYTqqRn3rgmYisW73NzjEHXJ/p3k+u23XucrTA75BcUkWAiddkrDKV0XJ0fE2xMAqeBLn0h/5uGcciM35gobiDSgtXh6o18Aw2FjFvzoVXB+12Ekmfh4XYEe7h4CxbYm4pVDFpDO1xagIHzjqPWg2ru5OoHJ8tGtA5h1eIUsZJodBbRgN76l9fFH74yVVjNzwG37E2nR2UrnSDN72EHQ6g4jyeAouccDUkIkXVx4M1/mS1mLIlvmib3qxkpqX4KFoAoJy7FFHEWD6FRVQPEKxigeFXQLZ8/EML5J8yRLhPTNqIMhntRMaBahOuiuV5fGMnYgr/rdBbz9o2BDrf+DPz2D9ZrqAW+DjVfl8umYtZdM5Z5r+FVRs8kRzdXAlf1cj/zoKqV4DAy2tnfASEyy7DL5RzHzgLtY6ySHOd0JX8jyY66Qq0fYjh3fohyaobvzqp0v9xo1CmltIk2uv7osGbzYCnJwK5asPzot9QxWqaFnpxjxk2JW20nTsgSw44oaXLTeF/vqtubWCjM62FP8FV5ezA9dY1ZHCHNHekceYnHrXeMQhzFkmP3hb4uOc41+u5VCsYqea1ybMfSMehNeqwutDK5lV24ATrN9h7jUlSDucHEbP9vuSjDejePPeU6sSs2o8MFXgnO84LfjavCHYlwFQnRthrTmp9CmW7P4siJavENf12b63vjlxgyqPMtyZ51+IkARwkplx1dMYla2cBkOkJZMbTCi9fgRKR7wig+gfrxE/2Ol5WKSvrlFxM+GB2mZMg1PDYog1xvw7I6AFh6ymT8jIGgVD1YUiS9ybw6cv+PgB0wChBqfdAkvvR4w03PhyWyTBMPZEZVl5kSnWXoVIgNXiJ5mjx8lRGXF9B/+ohdB75nRcT+7N+d3/nLBJVYi9+9TqT/6MPdM2eYM3Fy7jxEIgflGb5Ba2KbjRBGSdtCUplqmwpYSv8yC+2GWT9BvlAu/96+0/fqnwORB2wNT80tpfji5YA/rxBmFZnGn+xUhmMl3linSQa9Kgqu7iTc4N8ucPbLpcbWvJXHFvTjJabBc+6p1hL7VpPHGdJ+0hGKqz7UkgEDKK1jJJIO+a+0nhoYkijwKnHcyV2yozNAeJTVf0VJLMttLCymhBNB5BtH9VrjM/bFOt/AEWSZhtUo6TghcIv4Bl+8+0EdypiALgReLvj+f+YRWVgsh4sC7jY+l8onEmtg0GiI6J+1oMSvgtigWXQqexEyUdSj/0TCHX8FAFrav82eeAUc17Wy5RdgkJB0gFd876PMuG4hYpoAS9yH9rwWh2ra04Nr3PHo2uEPa2iY3LhqqMJZukzBp4gZbqQaGGQTzvnPDvYod4M6WzCFcDexcAecYUJqgRj3G8QpbZIUnzQUqYtLpzeHRY5ussF+wUpjLTdN5Uhe0x9SlrdbG7reimsieZWdFxnnvM+VYnluuu9Q6g9pYcb/wSPOeaZ2O2lldtyFii8ZVPmmshiLxDlZJq2+miKzQLn50acFatAYQyLoKS++6SgqqAtluaKH8U4p4yh0ljzFGq2UyokW3JqbwNE1+5R/68o7FbU5rZIrVeAAJ78k7FrtFTsVMg8G8l+dl04suwd5ZAiNJj97WzMxqhsSMspr+jEWUEtN4nNvc+yL1jQSQw5gnfucEK4lCO36pwFQA9CMtmwcUyokCBn4Q+Qrcb7UUHEuemwIwcFON6LNySfqOzgwn5ILbCH1iqlHJshsR6PUz0gvfLnos4RH3pqjAStndgGN3PEXACMm0F2n3ESRamPB+Ys0seRzUxDi3car+xbY1r7gJkyFf6G/23yHshUR8vnbUeFpnDEk+yGgZd6pnNA5HNxtyKz4RX8EwSQCTKBgJSZ+ncHoMPPxomoduLh9/9VkOk2dQv8i2WdR+R6kJrPIEiSgbBYn4NKFfEQXk8CMAHT5klGPKCJ6FUFEm4v7EZNqgE2mNSllFkxOpfCPxattr1DrvmbnJziIXj7H3nRlRVsxxanKaIuZobBOdCGyHloIz6nlUNngtykF6k+x0zQSbNljrmYCBj6POifp6msOy7d85ss2qxC63i0d/BGuS/1+zHCaNgiQjuh6JfIQKv1K0kPLkzptn3pz55s2Zd57IoaJBTUQl9GOhL2Y/xlfm2L7u0/dGQEQkUYxvHG7V8WxB3hTXfEpS4H2C9jfJZIO+FGG3G7Hmj+fJS++ovBKaAlD7MGOWTw1PMVMOtGmv78HkVujqTBs/QyVbQFPZYniW9kMc5DwzAoBAwztNvPzvwgDZcZRFTc7It9zmpUP/MvtLpTQGWwLdLB2UdEl922jQwcCQlCSxBZAsgCLFqSbW7bP4U/yqR+9VFvDnYyb8UQAi65rtjaOBX5FgDl8E1SS7pZe5xy4j5VM52kTfTxfMvAuiSYftbG/u3N3durtZ+4o8aTOMDmyIOXML3lInTvDrBAutgUVdeI+6UlQ76j3d+eccs2o0cgYddnJZot+MaEmcVWCmKan8hKDVrbT6KTePCQXs4oT3ulI18jI9SHfRwvpS3WSKOjDIhxJ0dPzuVGCUMkHrksSKqGL3VMqmnQQfVEqoBvp8DWKJ1ETqqo3Wx04Dc5i4Do1/PzX7zBQ5NRbrcGyFWSjM2rgoZVLZyufFT6Iv11TBl3PDSJSoRZJo+7SYyjiSfyKSrYgGLNysTJO2a/LYbtTB7LXkD4nQyiJ7sSUQVn0AMass1glLAtvLpgUj4SqqoscV1bYy1wLj5yVcnUzizh07GuJ7gO5pYBwxeibCq/puq4y8Wg2mRBJSLLW1wB5Qwv9bNyK6PxFvi5+wdo5h/YiU9QPJ2Yv7/4LGwkK4DE4qKYlK5E2yfDbxUE4BOT5kJVL5EWzuk6/JS9hO6bHCetH/lS51eKX5RxChe/5z2M9Ll0XLYxhYe4PIDKCodOZwfMOlJ+ORNW7ZZiORJ0ZQdmJUUGBGzT1nh8A12HZUlLDt5AbJMX9InT0mHGHJwEkGQp1e8Z3/CZY5V1fnKMexNxTnkYT4Lo3bejXUuplUg6LWrDPjrzeUkUexKJTtSpF2itNtqohb4ipkQCDft+DCnw2kr+s0PAxme9+CfzmvjsRRNpcUDZAcGLs+UPV1nqhChBh2YbDYPUfeemhr/aZdqM2z4NLWYLc8le3sxFMKXIDmXtGAq5+8YsoEyWHdFlMI4pYg+WTwo62P08LUGrZnyYpg87X1RhKNnclRv36Rh1oACBqt5G5P1f8kImoCUDgV0ZemlVsGDdsQbh3lEMSVaKRYhzT4CsSIkxEYXiqX/UKcOJfiN0bANKRpM7ZoSbb+D2yLTvaW2TuCicuGtPYU9QB0kEsL7VaQmwpFN8TdMXZQ1bc+PeqCP+hq/6SyKFipcNkeNHRkSmjxDhpnXvnzOEZB4qxT4ibLCqTiQl+nX/716oWSLUYiE6rN41XGXXIJ7VSji1WNlS0gkH440AHTeBnG5axscvr3Q5awfuCXx7gjXG+tA0rEdB916PMzbjxElKk+pvpGw6huJ9PMzPUvRrVhEW6LejXilLZ6J3wM6+QSL4Twd7fglHLLQsWsWggWvM/MSVCKjd19qhSs6BKpxRBnuAYGTZHd9ycEq28BLdtNCI0+7cZpBd+xdnhNiXfJKHUCgkjJVFdZMJpZ8AtX7c4OQgdlZGQ+b2jUkVFEGQ1Fn2Vjivcy56GU5gmlG8RGiG5aYqfE4L52G0K56ocvFQVFvU8JaVh2wHl6Plvq3THbEW0yNiQ8+ThKzAf0DXXTB1V8YNuRn5ulOr7ITMMmRIs9j8U6bYWbsmtQ8N1kvNp9jGB1bOccV8hPYCVW6HguDTzEjKpF9lDMEnMvXgsvF3RR8G7SZOlRY1S4sGSfBBmcMK70oieRtQ/4wWHBxVpLsCi/RB8QHIXLwQN4nkugTS1qm79YuzcknA9IPkKrcint1YLJXYlFBKWmlPxTv2Ess3TmBjqkOjcfMpuheICcB11j3PoCrKMuZ0rYHiRpw+x6PHzByaEn210G2nt+KLmR1cUQ5TCDYlPqZ3w3wepJiec9Z7IyeC3Y3cFnV3IQ2M4D+oQFK4vPnhUo9A8GGnfFpCqxkHclKm+v5DJSjezg5xwVpYxxGUFfmq72CpcGkWFrU7bzIe0m+qmgwKviZJp/Iyvd3/DG9R+yOmtmPq596T8ZodlFuehcWmyKUsAvjl4DJ85vAynAea42QBo73xXpGBsHPBzCS+Uagwms1U9Tiv9zi+4GeWIH9Al+uqALIM9FaOsGBq+0rZ8MrSaPJuYSPaliEgbFNyz+k4mkdUakLjzDLDELSEk8GSa7zAldW3Og8FROU7n8YI51fow+4RP+7/z0OPy5AM7lHcL4tB50Gajigu3BBU2Ge1YPr7WmEN7SSBphIAna0vHE3Anqm+YV9V9p1Kp4pR4/FFLMPDp3QY/kYXtjTz/+3nwZvrEBs+57iyVjUHr/vmIaIo4XhPsMEGXXomI5QQXAtAg2qIdBua892x56JxpBBbuKtgTjeGshrfaIGc2tBj70zWReTa4/lKnInP4DDj83/KWfwZwPCHMK0PahOB0ft3hJKWGPW6RBK9umVtYMVKhWdk4wRfL1sv7k5QBKWJi7Nn4rIZC77cY7DeeWx3RurJ7fLieBqb4iqz0MxXZigjHjnOuErdIfBZ5pZcvc3mG51hYFGUKsGra8r/bw2VNUwgN1LwmUdCp9v6GGZ+QCS52PzHLRljZxfm6/oFt2ZSXJaRREhpsmvJpFZ+OZmBm6RjXSoNEr/auQDmgYIioYMTslt7oQYUgywRT3kFv5Jyq1+gRs1fzcsiRIv4kUs6FltkXR81rOPUyAV64tQdhZ+xgB6fDo4bRpl4HfNkRFxAATuKJZ/Ykgc5pYLvbIP04M3GfY+RMnV3TaxFGA+e4H2n5v2I0QEfvlMrOb6zINFVL0sHaPM73Ho4Naij7yZHXUNOYkTLl/MtBzaMVxg88esOUxACaVC9J1e/56rmUEM4XKpM8Pa6vcINAzVjXwDxjOrsXCGNHZqdxFUAT8saXTRBQvwoBOHmEVfxlCp1JRrEPHu2jil1J89F7fXUn6Mb1EUGkD6hMTAUXoUUbs5+FrleMs4ivGZWNwwaDpnWM5fVMsM4QQ58u3EMkFurl+qlorRPQKAuk5dsUAkvmIvDDKgH3bbqa3dhRs9m48AoEJlSeBOvQCHbMvDlZPKLSHMp3CJCRwzzE1bo0tt5CG7vjw2c/uf2kdKEf4Z8HsMD0XxLEnHBtP9kRaTMk9kaU6kZw4gpcUaB2W6gVSs3k5q8nPSLOU6I4KsUBU9OcnRlBT71YrKaSxeaZ9/awfCDLoTdRwLNUql+ddXbHKHj+tgDdcRkKxhWpKhy3SuY7Uc2Wrwe6sXJtMrPhZiwce+WA5rrgTwRXoq8Wo3DNr7pFEAQDKom1EKpYYyGdER2TiJ/GxJdFOqOdjtNGMyJTzAFFySQIpLYybHEYMkkgKrJvCtVH1XqidVo9BpTImlau8A0He6Qy7W7yPZ/pKbYToNJ0xsyrO3DFrpBbgCn5quoTh+IxJfW3VauXBgneRUAGdG0jSM/eeBuhR+AAhh/KoTCNgDRKjuxZOcgSUTTBWcvz2gtxQmQZORrDGimia3tuAnRe4oIMS1G/4uReloEh207Cz+QiWcgwKSYF+SAigdd/1lujcDgI+jQNFl/s7Wmc5CGFe/YVHjUdzWF29DUOnwA3m9hk7mE8/I7uT3WMArIuUviIgRAnanhq96a/IZIdRkpwd5AdRNZe1xGVSw87+lfUPEjqBd2iG+6OzGGWy3mjlN9/yy7eOqHS86Z9Td/9w2YE09cTRWtwjUwL2o0UOaOhpRehl1s8ahTgAASCVbHEMZZ+IDK6oUEmfUEjaxfGJJF647LhSPI0E2Jz5Oa+ne3d8gedCxW3ZK14fPxocdVUJXjRkzfCy5ODJQFKlpwEXnthmRnlRURnbJ6xriRcc9/5Iim/LzTmW1MBQ0S+WHDCKzv2NQUmDyo1+7jvoruMTA/m511VcHH/jmzZLU8wFtKW6SQy6mAXVowlrAw1moOXs/JdbsEIxxZ0h/Yga6HNMQewE2jKHsbllRHJuJOg6n0McX7n39Oszm3yVDV1yOKfEEPkLHipP2bMIuk+oXt3o5rEjvc5DMWYOxh10k83XBM8ueVZOB7T5XhsR/NXuRIgK+38OS7NKOAKufA8yP3tKv9M8UjBuviKtuYTqAEt5nBYUTztzQObmCdosOBxOQk8jnMvOtX5VzLD2lWy8F4Og8P7OAoGkTSRedngqh/okgXJP35aLbJ2D7wLxbLFJTUFVQbHF7wrcp9hqmN5vfeMEhKGguqQL6Znfkwn7cYdhjvcprjNsvstWKKeD5hM10abc1c8a3B5SYj49YU/8QtAGvGq1aX8ULrVCOHbshpAT6A4ecCtCQeqyiTQ2h/rk3WUmZgOv33nEJZ55cl3Fbo1qZ3jylIR6/fWkf4WBsjLEQPiC/3isOD08l1r4njsM0dslFWRdjiWeUiykdtGz9WPQpLtzA8jneAurT9fAjn8BFKXeJxKZVj8U2BzYDhCalTruA5GBspzkcwWRsRnH18ylN7d27zjQYHiqsjhhRtftCbz7Qls8PQ0AXKwNuHyx5lohavVXVskKSkLcjUty2qLeaLnlSbIywd4SRXsUJGNSxBjYoEyS9FwmRZEBj7nZsHVCTzLyodfnVHptx6Lmv659cD6GGeyW0cvBADtSNFv2r3wjlCcK+nZyKEJyK5N8oeN9nSiKJ2zJfQ6mO36OERNGj5hJCbYwsxt0jEnDjmFF0uocSvyd0xQ00rATCvj5W3DnPb2M57PG5PDzwGQpEUtR2fgr4fvhP5YFtvAUsDfdBVQxI/qOf3JHDx1CsFiMYFgEPG8EMXSqK+eaA5/wAbz3vOMHZM48ovdKpCC/Vs/4bBCNh2TH66ZtbiND3K5gaVRiwONDWVesEoCilqck8fNSwArwJIGyW94uyEAVVZxtTXevCzxxhpYKDjmsdgNibZn7D2yQlVOLtpO2vcmA4CrwyZk6JbCoZ9bj755gl9AmBXkrWe20Y9/Ftbor6RLoyoiHCh7s4AQFPFIMhmW0qk7mKhUJwMVr3vniEmihe6GH3kDwN7pcDCCBU+UfFmNEH8rcv0yk+P2j1fXCRFgQkzUnYwjoR+TqXDQt4Z8TxqiHDNzlIMR8bWkDj9JH4SZSyXKT2HUwoi9gIPbs4pqb57sVWUC682roEKuDHt/boORjq7J8/lPjBt9j2CsOO5BJRuZKFGjXWH/iLYo2kHWtaQn+r7mruLc/KqzpXzqZbjbYdvQ8j1EJfeCP2viKv2XvKOg9sWJR6/FjsbxFuzvde+7ei0suOXCFTg91J48CuqO7uHVDk31+0xe+tIIp8+cA4SY1b/ZWzH6FrK2oete86rfFk9ogXudkUpNQfsBg0TGhTD0RBfIasAIQtlXev2VFq8a5v/avAmVrrFVXDtAvEi3nuN/ZPVTo3zIEnTmVTZXPAqIHOXIIQlVEk3VxYAqNV6Umfm4e46kvK+deTjerHx+ubip7gYJEcHJK47kTaprTdhorT0pTvK4vK/2fAs5rP3K79dhdNLSIjaPrnzQDd8Cx0XEANYkitYcwUB2vStkX9Z+L5wOjYe4LM6iV+kPPIrZRh3DMPtA/xBEoSWgqrRDvkKTqsC/K8an1ZLItE2f2ExLwGqLFYk0qDrpw6EmECuhGEnrgMRsJNKN14jBGf43w7f6thU9q+gzClYRcNWRaDHUHmhmWbclgby3lLymBOWqEXIxCkC45ubclImcP6rHQ8RqbdsUAeUm1AMDvTl+SdjMatQDCuIh9SF2BUH5v+kOFO8mhtnIk2zH5pbbLYZoDmLgSLZ9aGif5mqr8O2evdnFBCwQVyvYpmuaIPuiRP/px6zMhkCUVvJfp/uuCj4oWET0TNqtuAAyUNp6jHNQC8Q34bN6zRv01RhRoa6x9GdUq4ZfJbATu41M0uelEyRSk6ehZhqk3cmoYExfjk2Y7UVDmV8CJ0SgzZIUzAmzI5hCvcIvRAqGLKi+5riFvvRsj4ooVu6MirNGd2DUhc5eJOueNXjBX93SHTrO9CHmarpJq3YrETbmQO375yAW9ysRmvrBgTVt7Nt8LDgS0p7vEjZOCqquYXz5HdW0IT8tM8y9iBHaDEcGgEPx34c1hWTf913oKsN69Qt5kJosZrONKXGx80XAt/Avp5mtB0S370Z5RM4A7DS0IKIMZ0iqa0gRSAgSWum2Hkd3oLlvaZRrbEb77F9Px4zQTlE/iQdFHn551Y5/bqQr/e0yJyGDf+aK8icohax1y6w/kES/S6DSsZFFwiPz6kAw+5Fl/Nqli9kEa/2bIQiKeehFZ9ZCtBiGSEYW94MLs3MWfB6ixI4it2DKYR0Ufb7aPXK7206KUWP2LvESKdYRyiYXDQ4IQh2tWjovQFnmpnlDVd4NXoudGpFf+slvFOLqARndcFaaSx2j3GZH7cM09vGP0ET3hBeuggvI3JOwRRRvFAoSMht8ub6scgAIYWy7BiTKZDv5Wpy7r08uFHlTqQnca2vWdyPqPe7RyMucgoRUwZz9vou6wVtwJJp7HIZqN//6IN1SzNXLBgzmCwa65RVdC4HbJbrIFggPpmxSKzorN8AwVKAoV5h5MXqVRum6XBl5lIUzI2rQXMmh65y2wMWLD4gYxfK+Q1YnelHi1qgu3AxaewK7pD2NfTPMoir+I+yqEzQ/AdsBvqRG/i5N8QbtMyZffvRtCNcGSoAPwS2yugvTodtxS8uG/YLNGPqFzVEJp16Jxzmy3sQ+6NE5ULjSuGcqmATf6Rf+p6jJSyU4Lu7ONnFr21qoimRiSVuKBlSukkcORkBvdnQy36ziVCauMR1KI3NQHFN+Zhh6h5qZbVx7yp0sDoWV/GFjpl9dqzKqa66Kl0A5tKrZFpgo0mCO4aHzUFtn2vxWUHMZOrLqedjtE/OdbbfviJ7879pNdMEiVCJJAnVy4fbbchzJWpE0GmhJEp1TWOSu+/0RZn6SBK6ZVpPPFne2/NAYCBbCUdw456EwJSsghJpn9b+eUUc7oLlxPS9rG1m7YX3pd2M/qTRXJN4wk+oWOLQspTmIF0GonjQCqMf/ZkM4mGFllo65pIy/hM5nl+8LZQWGOn9OgxZ0tlSZVzJG9pzxppfPEvQ43lfvtLW/KDnUc3WRVl6zWJat2yapyk8qMkWlzHWjCCYTcBXQC8RW/ymKb4A7kpMUNJOSj82ICCua+bqIiFhXqzQQLVYaBjOa+m24L3NpTlprA7Fno1V0QpMifWbmExkuFVNHWJWb9yS7R6ne7RL67bSdRYJEcEN0NerWLivnucFCr56gF9Y/+YgEoD4wFKgeymY//BuPO19Sh/xdBhOhzYM2JlKPO/8bsWnpWmATB7WcXOR7Q8/KrjuJHtElDF1Hf/XyzA0YRmGl9/40lszGTA/jbVuG5HtjZ4LotWz1MnmmS1gCPcY+vpKtSfKI3XTrQnduun9AZ0EdNYIhdpyZTzHdCiGTLnyYkL0JPGyIYORUXKqX/UEyEMbzyAG5Jt+SiimUkH4rawKCE42rt9eL8hvkLHMFJbbglbYK7tWWFjdFSMC2zqRPje6/dYwSMMg0U9WHTS47lK76BMW9Qp7voP2m1yT+075R9oCWAMl1Dz/CMxiGPcSj9MWZQ+g9yZNMJBf/hZrzQNSmYL1GKC1zhlU5KjmaK461Ap9AH86EF9OADS6Pvo8ov4XFWmE6r31B9Fju8mvBd3IBi4S/98RpXEFcczlxcOxd+E0b6CJzuVedaOh2M4q6U2aeBpUmDq4zNiXWxL/oDXmfrFDh1uua1ZYncrdJIcp8YhLKSoByhGENj6UEi7a5Vs8VvU073ftKFVRPkKrlcGJuJI8FjLTBpb0cjU9YoLIfse5AS8Wf2KxnjgWQ49xqdKoIPdqc/SOKNW4aTKwzJm5meNJTXwubU/FDkX2vlKpb7FYaIl5mej6qrJQnXWTvk44nyThV3odYnrsxWt5+PozrJRR4FN/cCxYwi24rmtSsHNgg6VEwyD4jmUN1wbAKjLSMvqbMr5aH5+rLvVp25mUZP9V6PwLPVyXjU70EmT0hWvVyd5Ik2J7GXkjkFp/1KUW9fEaEn/2yl1aJge4t2HN0HiWoRaj7HR+NuwVspwtyxUdV6YS8G1J5RAxvhrgo+3vYi6lWO9LCHCIAl69zdZe5R/tdHDO1a8r1RtnTowNVEWXzHEL2kceYuZO0zXvXdLtG0czlzliW5B2bpFSYbw5doTdqxZIYFHYJXNgokGjIjFStJC4q/3BNzUE/DdcfORlp5UK3NXDZBHh/pc78EGAvHJROehg3stO58Rk2jF7MUVf47HafeF8TeQvi9ZfpQvQWK7dEjZSq8+fATe/qhIhAfU4KwrJ/7gqQxyhGq/XCIjCh1oftVGXDz7TClcl7wPgc3a06UXIykiXBXesnNYe3iAhwAI8EkdXA9wuPTE9a9DA+Rjfa1kgQ41B/fCDsji8OW0DoihlnzfCBL/qXxfyN4d4v6dsGBf2Tx8pES2aaxJmODqrFjol3Qs2IYTthsaItiZVDVQ2jKuSvCV2EJJiUTx9WNgKedsoRHqsdRLO1ezwoJEo8l6fVHkMTmUM9AnSayDgLvjxC+mcPMNk5APqwec0VUliKnNaNDS3jFHf+8HVyniHJjBSpBrzMihfS64pLpuHOdCwZm1AlCxGu9PAr83S6XNkw8fH7hGNfYN/G3Cs630pCyV2T2kZuWj3FLCwKhQYiwo16pnm4cYL3wiXiGVyQQ9bVjU0f5kOYUWYXgtbW3rjkvHd5Ay+SdzuPhW+fSfMiMBlo42LvopoolxBjKzUONuIqmZc5i9yBzD5cBcKp2WDPoRlV8Jg1aEGOcTnckoDQ5ZbhoRLA5ZsmUBjKQ2pLwAq8wIDjSg2JDokzQqwiml+xhcQ8IX8syxfG1IPoElAKlcNstVwFrAHAH0521j2Ze6Wpryt2OQHWKmtsUc5MUiDM3xVLmRr+b6CJ0V+KxjvT9hxOXtoMnfMACtEVY+uPDWY3OXfQ+s0za/Nz4ICKg+kqtnJp6SR/nma4wx9h4eoZDbNq8kOtc9rTJ5BzpkPjQjlUtUNuV+sh8GofXXr9pSzh31S7Mq+uVsKdY2kbi0Zudqqev5hQL0ZgZ1Y6nc2EaiI+KugGDxQouXe0DzRQ2j/uzubENZvHOtUN2etkW5qqAYAR2Bnpt8/457ARTc0BDcU6Ttlf20Pi4j/m6BHLQnEkeA0Aqynrgg6NMpYR6Vsj9cox3MFDk2KkYitaiSACxFIOuH0mGccgNGBjOrKuIG288XD25bBsFi4w8vre2ucU95t11ksEfWxwAd1YR7nw1QgsgCpdTGwiQuRV7/pV2Z7i3qfTdE1vToWOc3MDABYPd0cQchnTEsc7CuIHrN5gzuqVA4OXaKITHOGrJB9qfxtzjq1OIzlIKcgaRzm9mMoRGqKsJOekdJYnPODqarneY0N1eWYV4VdIAin7qIYNfR2NRUROYXukkshj7hX2L3qLt/Z/VG3ZmL0EStfvQcL0uYV9BYYniTejChFAyeNzAEunis/gzCVP+E7hvDP9PFgV0cgnRlhW469J4FYswx4Cltw2M13SqY4KBYWDjmG1ARW/CoIyxRc6Ga92XTkYXwV6Zf+JTbi5yACEnViSaJx2AICEn0tarqOGdvq22h3sPd7m2MmU+JI8h8e322ovEfdaA2wIQmE6PE4baGATdY93gvagk7sFIpXdeizXe/d0XSjTE7rCCoY2KU1HQH+k8HWvJ6dZ5FNcATL4LnFJoCWa7MESLJ8wCdrkgmKg77B4xtauNlrrshl63wS2pq/HXHGltJeD3d6TZl5G6LJE6JL9gXdjuBk44DmbsYl/gXVjVj3ORYpYWRx06CnlqGfnzpucg8uwZVzXvXikJ/NKxcxlaVgGmE0YBnV6dYEhXIbK+z3E7FpEou85TsBFifipWYFD6I1ZIwrcqTXFpm+8G9IfVTjapLhkAJgzgkfh9DGJkIW7jPG4njBgOkv+R+TBtku59aHj/kMO/BckNk4Jd8WVLkU15OpGnlBdv8zxsCEyWuBBkHT/vtHDuctjmjeMTwJT9y8rbnTp6CNE+nvpmsuWgGGHeo+HxsP5YXnAP8afhErCJiAa989OnwNDsJv4CEUQ/r17kJFef1A9/OHVjibp7FX6fHGFAvE2BhUq/QwlxO4f3gHm+aTtomphjGGd3M4mvtd2DX8syaQ3z2d2HaqavCdWIH7tcbXhDu1X3afGbrXNHtfApQhnp/c1hz8x1iPzJ70zJAbccjMu0UffwR4nnFm2LHO4Y5AOJdrK/lGt+jk/JOXMdDRgzN7lfEVz/OusjfBDNtnbr8J0nxs1aPYBWZ0zWNcWulp6u4l5o6/4gJXW2y9noBuuFOvRWBrmgiFRVlnYfOLkYj/ahtPamwiCJA8AsT701FUiZUJ4dFQe2bZpxAWy/QLPn72cYid8eb7G0+AOW31zRvxHxP/2SJ+pAJQ4N1nilf4wzgTW4nq5nnhbGA0BWMkzG2U7np5+X1MQ7I97uTfnzZ+qWcM/TCRhYA/12R4Sjb9m6tkCjbT/m+aZ61LuiikeSArhCeWg/fWGQtGwUuvHvHTzaq9GkUI6uVUlr3//CA8NnDg35npkjpe3smt9nBEnPrSMnu3DyNWCwv0Twds6uNsfh6uqs8nRRSKS6Hoy750cE7y8Ad+KFBdimpvagwP6jA4JJYBvN1hvQU2F1t7jJYWjH1g+mlbn2w2YFDfjqYY1sVFRJuMOQug28JjecWk0hlFvnOjv2rhLiGcOe5/X99oAzDJzPO/lEjQQ+1yfCpwkF/MYpWmX8NrE3QSLOAsoU6J0BqWTl6Nnt+t/S4EMcvGrYZWvMwLAeZqY352h0K1AUpRizbtw8da91Bgkj6gl75OEQuHRnxFaVQFMmf8mBK+vndP6fh0PQAvodsr412tq5zeHYpgUvE7ylWGhT0/m+mQ5BioqE4XH5X3unik3QycUhBQboyusLUS7DTWowSb+N3ptTU5HbkTlLWEX6+rZTbQzJcnOMAe2nhCNRYCeszlb1g7itBw4cQ0Z3X4uK4DQ4UnhMvsh6/xCHESgYkpRsrLmllmO5f5AMCApyIFAThBp505G05mktdhI6dbD4oR/+LmNsz78uxI+oHlsnAeSdAF1iTH8zKhhrF/WVZOlxLTZDZOAVgFwTnJVqDg235xwnTC7iJ4tASMBzulx+JulIlcMz9xB/UfA9x97UneHb9YlXwufl4BHVybsk68j6wzbXC4JDUeK8kRDXfZ25qWs0OWBxqTYUOfKXILfp5T87LYF28NFjI7cHFL8QdzRS5LXovLUMOn7pQDCj4ji+Aop0I1x7sRa/D3E1bY9+vCCcz19YP2ueV9rWYdUBHfV8j/nw4ScSei9SL7shbHqxSFeFZFrXxgSvvfwnGpYHNHRmFMPjrMQWrJHc2Q4/22Gonq1ijfrnKTkhehkDe0fq9atMDYI9Bo7HHR2bR8g/Juqj0DhXX8r2NRuptE1csYqGj0M2o9ReL1R99bP5MvhRU7e1ZOw7oTKdGEjXtKDwkquWSyX4rMZLzdMXVQ8tp0u+ys5jN8kWT5k6tx1AfOXwqv2Nu62L31KofUjvjKl9UcqgYRJamvAFvpVA1hj3uZp4rEuEufCZsZDchnlG1Eu4H9djGv0Lwm421bKG4HS/vk1OZTekxSzd1cFq3BpNjXufBhf+FDVb1+Ig2CCGg0fqFU6Dvk2jGZdryyR2B8qeqdYPZylh87SWUqpz+jK00SczxOiSXXmw6OJKiRMgif/t2/sHAVz57+l/D1JxeftsxPzB3YVdcCI7zm0YqzE76IfiO3DMlBamZb5gDqjH+QO+rAmTzy6KfzMVAFVgYKVvbHt4fWL2MlNq2+lON0ICcLnbLb8Gi32IJ1UheSFIcsfJVPFEXhgPd2Mz4HlkkQ7hS0cuy1nLsdCUoOKSq6eQsYwKcnbGdjNyLiTfD+pE/34VV9Td21yR4uCE60G9Xn7MzRfZdc6P1qKjWROr2wg6ufU7v3aa/uYFq+Atou10elX3YqUXPaSuD9zcvV6qvay9qr0KsqfuZe1V61UA9pr3uvai9iLIvtpraq9Pew2yX93r2qtWLztIawsSMCDrpfhO87JoA+Vpg+k68YX5RcRvyQ19mRZu/xXTDO+bbpOoZ58jjNDBv9IXjMubJapn4oMjuQmj6Cj/5fcEckjsKb16G2hILCW48NFJgIjDrC+RmSo3nl9Yx/0PhN2S6qHLLTRP0u/gF6+IBesXiHHxaqRal/OAiSdxvx2X2K2o8wBB3cExde5bC9SP99K5zAmIFVZ9DmjsOExwTaaYxN3t+5/pEOt5+qndOaGbPO5GhGZ1ckeFVSKLwnQp+iA+px/bP7PGmx7Q9LNzpwSdQoWG2ETJByqVW7diLx5bIS8exBynsivKBLldvKirWNbFy8pEdycX73rsMjcFYchgAenMcFNC9TDMWuSXwcqxV7raoExRMEc9bl+7mm/My7TQH+H1lEKglbg4e5t0ga4DQ2YVjYNGcZDbDqqIDhauczm1ob0wkm9LLIPxFoBidxJEBUUBRGtyJYu4h9eZZBlkuy0wan8HlzdnpiScrlBjMa5Zd0omIi6biKhrZcTcDU1ket5v2U4Mc/er6zgFvLLMcbEA2kg1P4fztrxTf/EQydRHfUfpVB+FK9Gl/GT7fKRTD20pqra79xrzermt6wYc1hXDXDlLNycVC0XXYT3rfbHCkQx3sl/kqtAvCVYMCowMSEtV9N907G23/KJb8Fhc8KjLTIDNeJJAB/X22NMjed5AUjSK0aSXBGDz9YvpLTHuUQivyAzC4AGnUWi6QecqStCta8NvtF+3z7h3mAzdoEgTdAtR4bqGbllMKBWVOcQe6ooDM3CKVIXBhfUy6IioGbLs8B0xsG00jbHb/uH52snym9yPd542jRpN92JVkzeu5VkxTWEs6uytwGK6NkrQxrzDBdHX/5NfL8JmxOCEmzj8on+yCwDFqP6J5HzZKyo0Gp3Dqor66NiexrkpUUfgx5ZWKtowAKI/GFw5nQv9KnUAgTQqBR4V7tjNzcR3fAE5zHG7H35awAnFbMUjpHSkn8owohCSyKCjwbyXTiQDctUCmlEJt9iXPnEonL5i50O5OXSzv5easRgnFwBgQ8NBXywjQsFgcidIuqV8OAoWNqXQbNKwpdUkJFbbBiA+OV2wNYmpLY7DSRY9YJ0O50DyYCLEavx7JghuQbfz2CHD3uFpCYeatDM/zz/pcpF+cccs2jr+rPuR6B8dqvlPpOPaa7rusei0qHI1lGKzmE1rO2DHB3KWdg0ZX38j8gUYHFrp+uhrQPsdxi4KwJxIdd2TYOEN5yG6Efhq1YFojOeTGYEC9XZRAQZi59x7keL01MEvliX5w2XQydaMpOavNw69bn8uxDUPeGEUnIPg13Jc4nWuVth0VgohSO5aCm0kTrCPH88qvV1RCEpYygSAsDFlmbYe1p1ImTWuWSME++s25RYAUhWRTCHgHg6T+eAyI2tWNM/SDJfVmOLIvbyre3VksrDk/bWJQ07dOOHziwnTJRqRw7soT+V8Z0/eWYQ5yxeKXEJpOjuLpPkTwpSMntzNI+cRGNS/6NTVrXjYA0WZiBwaQMpw7k6yNwl/46BCtBaqAt+4+9wc5O3hadotLLhjKiPKQ1jciuo1qxlFlQNnwz+U0iEm3NaWJgBukhubAi3biryK7l1MTF0E+Jyhwi1mWyMgjHJXh+4L7SZa2CNN0uvoih1CiNhta+h6LOrFvHFd9kSfw6vl00yGMAFLYJIILShAY51TwUAu+Wvelhgv+IeXlEk39n5zHinhTeULFL8TdxWKeucerxZJrkiwE80ptCDFDuv47FMlhDyUEQpm6ftFf2L4BcVXvpvWWCYmGPVbqYu1hJeJDzTVXUdVYE4BojGpKYyYlFT/dkpVtaGTh8Bjs4e5nta2Aiww32Ctx8vtiH2uj2fujD3TVEeREw1dyTel/NHh11e43cVTPNcL3keejlzWVwMzt6AJQC9xCeFqy+vfwyHVt/U6bOaTdU3MDTRmN//sZbnLrDo6KFjAuH27I6qAUM65as7SngNOi/n2mRPWA4OvK/A8nASE6sy3SeyPDwD2o8RwgiwbevqGP2hdX6jPkPe3JSJgSfGtb5UsseYsb9sscphrygo06vwq6H7jXVRHaCyjZm257fe1ExdgFvzyPccPdy7EyN5O6/phQK7sFI0ygmJcq+L3zw7VcRw9Bhh1maXD2XqsddHqzTeikXf0BS1NtEvYhZUNJXaT/2DBWBNRLLpN1+2KViRBwj87bC1OtFCOAPFskDV7OjDf/1CYdA44s/VegUWCyWDcLfhfv/5AIu5G4ZbSqAPDsYzGTJRASpdpsQQyE4ZFssVK9B0E2lhd2jraAI1naGQb7UUgze5A/RUql3DEpX6twfsbJ2W//ndFUW4qmntEY9WSCUpY/4FGkNtq0ZHHGrKjRQktfsllCmSp0ep7lgRFoPP+o0UqV856ebwBssjqhKdR4VPGWIpy3OsW5enLHed76Ryong6ynwn739woK7Xj8K8OAzzRWbnVabH8HI6yIOs4j/E3o4xpEP3G/K6G2PNdqSLRAu6ojjaX7WIZJvrg4Bu2W/HfsBJS6I2fZwC+ws0uFU0Mvi7ZSoWvTJEHJ6a4Gjyd/BMVok9ip9z+H3oOpIo2VBl37D/Bns7sdymlQ4l2KbWFFX2CdpGw5KNT0Vi1/vGS9nYN33FGRGcyuhNr1Z7c3rUOI9Mjb0nVYA6wVTw3q0WjQlIWllipPW3LdOOYMvH6U9ZdN0th00IiRel7PkUBgmgV9G1LpsCGIfB19n5LvdulvL/EYo3BSENrGIxGZAzcFajuDBnc2vLtemNDCOTEz8HXr1DXmibPK7QqGXgxOQldRW4BEr6PWoi5TVOllrrk6oQwgB3LVQtmF3U2ifxB93UFLM8t5NQF5iKcLEqXZNXbmMNisodOCmMYjNRGkv4RuHJT8IkD1oZKy0TxJWvJaQUFqDetuMQ4Q4gbmG1SmvteRvJWmyQdx8ss7l3YrrfPduk7VW9bJC9XVJvsnUkMBYGYlUG6aLUgmhGbcZbxDjUzxLP9sE/xKyOKfH8t0U4/PRQmbvqCb34MzobTs9VaTVU/PErGEJ+1BLkqdsf5VsadErqHMSIlL7KlpZMKdaTstEBzg8OQT5ydusUJxvPh4ZWAWIQRQKVfwV3g2A08HznWtQkO7w4Fbni/xdZJPnaS7wtx3s+6oP4m1mF0ROL6JJ374kz9JpiBkjOVKesCzqVpd4Qfy1/YkJBP8XcM9NfS9yPfPHeMSrhcb4r5G9Bx455Gi4ApmicX3Cg5JfHUj5sK31qohlUhQ0VLT8EO9QPieAdUi4MV8Ao75+hg8Py+rs+rhEqHGJOEjbsmNeqfZiyRPlXDf6p83pxdpBLEtXWairGXh7uSl7S/dUBpuKf4Nzko6vgQZVp9iEnyIuYakvVjqqwxu1UsyPBb1fIullZ9DNdi/xnyMbk2KTRSdmT+G+wFtQlxvJSkXgWItuKYP7H+KCZ/ywTYX5khb4fVZKLnvnR/Xphkhq6IJ2Oz9gAn8TLyOwPccoJ3uIgc/n0/RINliN+S7ipPME/S9M+WBK0dXmZqE3MJm/Y4EuVwsckZ78Uu3SDjYf5A97e6GJnMUHRducY0Z3w4y0ya7C1mbrkKSMGSygHk8CdA+oP9Icx2d5SSvemdcr94RWpA47Csxiic6FvMW7IHKHnNkVvNeCG+AcJCCD8ME1qnzwyqRF3tNSGrxgdNgX8Fd0O6NV9o/LveiAHlvdzyOg1OQQlIPR7Fte0Qtb3USDPo189mnCEFAMoL81O6yOhbZkRZQk8lWJfJpbuSnrO8J55GB4iAfpcFa+rudYfArWk3O0B1VuieOKt2+EKbME2FPVJwciZ5aAvw3pjDc72I63jOAL/LyyLmB+HjiUZpA72vG8ITNz4PPeCXlTYNLBfXBdzeaznX/+5EMSP/fWHUKo2kErqQz1o9Dl6CTWKr3kyc4bZs+qXlEQ67nrbZGaGv0dOMNqXkmjmGL9Ok8qXGUNww4IeS8XzAgWmQVTqu2fDHs+6igqMt1aNUwiHcFwNK08VvPLT7BGrqapVXINrZqANOe7QUx5Vq/dI0qke2h4qEWH58UlO5O+PfD3/VlEkjdPmlVWFaiGRFkGaodImmqeiBbB3HS3ykV71e9YE61r06Bz7enl/aJpvsLfeWUqYkk9wBTgk5CQQJbaekUlybZXLnDCm8/KjHZlS6oFTk3G+LrgXoNH8SDODGMJ21Jou5a3Fb5EF97D7vwnrAqJzkUad/VKLAphXe02X3CuxZSjBeTkWvwU5CwE5zKi7FY97FUxXMllNOc87GOfst1JZNlnt2sL90mpyzC+6pGaR7zluNJpZfuMXNOV/mlBXNk0qvbn1lzlf9t2wm7V7ctMyfFDzFaNucc9KonX2tdceRLg+5jK7+CnXy5PShLNqMrv7W3Zwjnj/9qdNozXGkrPa/zzw13N6je319yVvU9VjYPNnRV6fq1Wc7a7sIm+rEbgWyXdV5LuemIL/bzeibPD2ZkHK2J5y0k+eh9KMg9Y9mefLTJ3LRZxP8h2nFrnn+y1mX5Wx63P165vdSMFCTACM1Llr3hGH4Ha3dN60SUqK405dSyClMMpdoANCduycUtzNPUJyovv3cEYvp1myUy2KvHSrfzZEzKuCZSzQunyh/uU6UCfNe9qb3DusXAib59FhBQsHdeeaX9dhZyLyzkPI9k3MHUmbfxuygIVGBaR1rJh2NmPwTNdY59ZwnyOJIESRIpsiVTEmWZOlAixKJhqZGo3AjgoPy6zu9u0M0eSLt7tv6UVKXPk8bbMm9Ey8HSi5jf8Jdzu8Ea7ga2eWO5v+hhggRGlPnmX26JBPq9AkVvXm2yuAZMmJgXlxILSMWUQj0wdbzvJrDcIa9KsVx5/SsYUZoSr3jXu9zXr6061K225vAse3UOrtL8b4uGUbVr/mV1XK1TgyYS1KshIJfVh2Mi8tLt0s3rFsuo4EU+ZIwWZM0eZNU5JSSjEmZxJGszmWuAwKJPp+WrJ3GOBZcYNB1QiGRjIxYIn1yiXQ/dgXiRqVaUiMWUUsq1LUcDAKhhOIpUCEf26byq7FzonLJ36oVKH3AVQwlJrfr2q6iSqUkFdrZEctN0nrlQqBBqrXqVEq1YlVJw8kSChL6ydqOzERTouUjRiQM5oJCayQyVfc1Xo28xMDktrVfJKplDae2bemSR6gvMSMMdRl9yQICihKZI1NISvMlzyUuLrILmoPExWVlq9iqFqTqF55XXfmLGOzlMhLzgHj3lJMj2r9oz4jXtOd+6ypWffns4jKf4ll4Fi8u7lNSWqQyIJMuI7MUR5f5FNcZxSwjbxImX12btjlnSoBI0lQyQGtZT+mZ6+VYuAvKq2MtxbFwLLxaa/VkTe5IMCQYqCQuUVo5UHRiUlxkrvkkS14lsiZ3ZMhWEklj4ciVvJlJKlWUU+RMUpEreSO76MLzqif0Kl5FxnPBbU6TUUMPvala/NSaMFujHBE4KzBQw8GklLJGJowsooCF946vHGVzWJQYTie9u7u7u/v13y93d7fRZLTa19tYHen4VJrmM3mH/VdsVruhbHPVME6Gadmmg5qqeeODe1O5HaVGRwx8x8yMjp+ZPp9Q6VjLbraZ2qnCzXpGayjt6hSF/bu4wLCw4NDaBwrzMKgQaP/yAtOiedXlOwPryyowB48cPMDvztDRUvaMlEIsoBh4y1pr28WqqWaxF46XjBgYHK8XF8cB9tk2jbJbPA1NzvYtyKfMDDHTGGGuGtkG6cZrtl6kHbRU4SORDmwm/2TNGNDk2sPHrJk+GJm27u4QyCcrBnu9dujLRo0ZDdkIE2lZJjODFGuZjWqiEBUQTUZMp9pW3waqOavdfIg0PcQMABorr5eOlk0dbWN1FCu2bpqsSdUMpQQJyyYTQ9awvreb1qyubS5ROjwZsg07sl8drdLRt4bSsCj9BB0yjM3aUcqiXW3jNap1epWErV1Wbjp0jJ2auXlh6FgRwzYz832flVgU2ApenhVOZoU2Q5UZYqpXo1o2mTlZEjuCWIm9dJIoHaEpkq1IlOcpuZ65GCeTNknTMUNhNAotAi2CjhmfM96vK05hLQCsenTKB4xGeR89AEAzUy3rmO02UT2j1RrVNje/4u7u/v//706FIAQxiOF2RQxiaNVtpl+t01FaSs+aykwWeQdNkHbdGtW3KzP062YTw9auhlKlthNGldpOtzonjDDoFDplhvoFpVHZDLY2YSU3ABGt+k2kCfrzT3qTaYJulHvYbb2znqt33nVuL3+a8Pme4CXBu7Sz6VB1h6Kaev72axadtablvl5vdUopnagaJ2+cdamQTKTWbJ0Sv9pujvJpc3d3d3d3p3G/LVff6DfXbYb06JSIkM5ChvR7C3n6voIbT7mKqzmOs/IVdtYUY9pmrEPVKoo0cm4CU2d1h6JdFjC2Y2xRx5EGlbk/gJhsuGEAE4cZZAZgCmDmMGvmaYfTDjU5CCAAQXAQbxiADSYg4g/xdmvIUlWDKIdubK519wNHLaRMc3mBiclZRq3RYKMGDRq4kFbGsVQji5lCgSnpZxSYWsVwv4boh/ZGh+OWvhzgzEhHyw6bjSSDywwvPGBoYgDQY4aPGue1Hll2bEPyO+1vMMhp7WVAWeZFIaIQdVrfbLWa58wZoo+bjFSPVMwKACuYFk3r5cXj5RKbIUaayTBrQe1AjVQ6VCBrhvW5clyxJHYiDiveoLGIbpxlg8qOGXOX1+oS1H3eZq1rNdttooZ4X6apcRv6uY6/nGXDbDXLnfiLrnJU33bWpHVv/6QDkdeQ7HeWaWqmbIi/phjXUW7jLxiiwzhpRDp7oye6zYTNK3NWaYYMGWesRkg2+ctzHlyZUKYrCxHy5S+3eG2qGprsZanK3e05lXKpctLZm4ZbjZqpJu84yV9+yVaW1/O8MtXd3d3d3d35dL2vXc0aIqRDdTZdEV0RQ4RQF+JdmzqTdrciNR5mBMiyB1RnU3sgAA9FPOYqT7nLXw7zlbO8NWEzynzRqUMppZTWWmutlNoxxvCX6zgVTsWUzZeQ27ziNu7EV34zheQp2eavCfOX6wxg3uZruiYUd03bFGPW5o7jeMtzHMdbnjNrc8d5wAMr3v90T7on3QCyZ4OO1anyAOz3wbflNY4AJCqMzCkLYEYAZASJwQHmhhcbXEwkIC0/RjWw0CDyEeoBAsCHBvMIZ/DIAO74dNwZL0dXsjjqDWrjaziNOfYPYm7PXtfuTKfgiudThwKuNogGujt/Ozr7y8fXv97piTKypEZmmVIS+v7Ecr3ab+ZQd3ebvdpVr3nerzmruGbObHVT+uNo3cUZOWfrszVzsVmc6yssJrtjlSyTZ8jQb3caHUrGJw5hW7qvcbA9HnfCBtOnwjeN7+Sd9O7/78795y1xCrtODxUO/bP8yaN6zNSmKIe1pm3dnz6b+lJUEH3KQy8kdqzuStYNkWilXi4V7LWKwViyWGsmc9H+RWs1Z3aQIJN2/naopNEfaH7p/p7/3aUMHgePPh0Wga2kvay9f+EFdwOtZ+5tMSWteg1rV7Na1Shpk7Scu3/TZxv+P3n0PWr4/9T7p/IPIDX0iJEl3DJLVKf8c3mBcbema3JKHXPfwiL+CCYmJt9wxIGm59/Jw4QySJ9LHP7GgeN9cXl5GcEH0PBBgw8fog/rtWb3TEMPIDTkHiSH8cYI/Mg98o8Rxo4SqCH7yEBGH7kG6z1E+GZ3H5cG6+O//8f8w/x/fuTu/uLinQeA8EKwpMHQM78k3FNhg1937ioI7NeQzIzEal6tVX+qfdb8kZhY4H686vPvZAyTDSYbchCmjEP2T92Aw+gmG24IuVcXjd8QBQhoyx7DGODcBZE6N26chJA23ZxQrOScrg5/L3eaYRN4CJoQBwc5NSkJlbJWCTb16y5j9NGTy5h1vqO04+oSLCbotJFfghDoVY0iixDFJ1hRLCIuDMsxp5gVCAT6/FdgmRnhfIKkd7goCoVGY7eqG3FersqTKGz7Vh+ZwqANJBPji4g/1mbQk3Oeo0cUiS7KMjM8FHovcHOd7air4AOewFAbufRi+49VRh7ZZKBSS3oqma2C9at1Wsr1PM9zm4PgWWy+Jo1GNl03vMUiEiSn7j7xs4/bSyUSyVqOJmccxOtMpBNfdDvkG2uu3TGmpOz2jCqQpNu5byjtQnLBafLR/7EghryfBaX1CZgKOacZ3lHHxq25dibCaRR8wBN5m8HJoedNV0W5Ki0hJUEyPzpwPPprMErXXWn/2C85g+4C/lg4rTFalGESOH+7eLgHOQLjPfPyqf/pv8MT1EZxU1KJlUhzug1RCBWo9Ax4Gkf/dOwI0qaYnnG7o+tpiUmJJ1ilJzlAAQYxGDKTc8ibr/2r6oRziERmRAiUxCMvI62alNQhZ2SAP3DeNWSOBtdkIyFUX6GbjLJnHetXx1rGFuDX4eX6+UDcN+NjvhjQlfEkF5cQkDjRdHfSY/hhqsYnBMzXNpaOjYWu7RQBI7kiTG7J3WLlSg7wATZQQn7IjsgNE44jbbqdxYyjxwjc+GzPWByiDTxjQ+yewBQm34hAjhwSKI03cumzNsYnM/LeaNGzTPyORix99zSTrk2l8E4KFx2SU0HndL3lX+5vQmeRn40QVm5AIlpgJNjSyg5N58bN9YcdiZbldxmxAVcArn2IQtqA4xqKGDDNOnbo2JGD0JFnyC4ZZsCfdewYsQxX9NUrQYi0ydQzUsn0GlkCH4IyoeFArHBnPsB/7J0YSVerCisTDf/WjgaoPVQeOjtNbSG1BNEiS9nS8P80o9HFAS3nqI1IU7cQzynrkt/K3C3ZR+J8JBWYnH+TLpMSNMm7nqCFtIxagJCBCvnkaU7JpInM1D+9t4fOXkudvBc8uue+4zYx/OZfcNjJ5okhTY23k26NJ5qCUI+3ZDaqUyAQAtndPVJMg16lXaai5wPlrKhCjWRk1JKDGLncGcVm1Qd71cdODhp58UQt+YiPRBeSC/6M/djWDNPJsIRcb4ceSS45CNJociHSPohXWlElyqkTcqq5N3c/OMCVbJgmUkZRgPs4F78j4C/T+NuQ7KAhiKwhPX8Az9XSBXpF1oTaXJE97FlI+JTv3/XnUaBcWJ0sbOGfovlPLo0MiIAYeow+aNBQowYbP24AwWEq2ZDjhhkcdATZEQAZBDADD5nvTAFtgj8nPN3IiCc1sw7vZIa55yrmNy7HeT0BShdDTtaiCyd91NDVY1vMwPiuJ4X//I94Izrat2MuehR0YE6l8jgilYIZhuE4cn3z9pFKmxUSrs951d/gXEG9DRKPRH1Y7g8Whsp2ctrqzgqFl6mN3FGqYAhDveEUDI52xFLqpDPXiQObg9OUUo7c132iN4T1iBa3ZJXirSlOeZrOfd4s7WjJ0oLNJaXrZaVNxoMVvWmk7QdC0JODoCpKqliUDsopMxk2IazCiIrrMIu+WUp5uz0pw3BF2fVsVO/4F+SUMj1HnmjLGtani18jy9k5XAK+Lt1TEwwGcBzUWqcwaL5yKLgWFSgbT+VgvP6Ei+J7jn0duO2Ji+FOnnAuW79RmTL6Dg1WpSabUtSdbmOn/iZAPTYpOSqNuJ8svyiYStmBHj7g8c9BePaxA3E65HBi0rOH8R4Bt20JsNbgrMFYgzjH5oRgrTQjxSw4+5tCR1IhYZII89XZE36y0+ptLdSLqr7UBJV43SRBxS4TrIjsSJLwllrhEBABa6Edv6vW6s68sUvUWtuXVXW0tzlyTuuEkx2GSUexxWibjfW3v7VQKFcq9VKpYKtVjLIoS+YgdXtpbs89smKqEOVpXGuWy2He4MiDSdvW/z/Gn+dTjDEG0af4PzhE/e2KdYF94i3H8dxClH8tIxZRCPSxOTi7vPWCtfi43s+2Zp601k+sC+4UeViaP5tp0yqURr3oHzyeWre/eH+YTemcc0465zur80+LolJK+REyZav1esViPrv047nzMf6atTdLTAsSP+Jj8X+8VViVz/9/OisoWddmU/IHa4SLzsRTYVn/06Km+CAUtlWt61qYjGbrmW+9TSmb2dpU25wzO3Et6md4pe78V3tTbXY1x1pzabvaJaRnzsDCpVnlm8Iex13WyaPM6bC7Kl3Szdq6q7XH7hZLzVZe82qey4N5spll+K/8pZTKy3HulxNlzoayxaCMSZ9MyjjnUphLNp5YSASJHxGLoegRq8dqbVppShbqAF9ZX5oprbVSnfYsg+Bjx2I0maw2m9lotHmr1VA2m/uNgtFCyCXyJe+jepwwdxEEu+wOgiAYXho47swqF6DWWzQKC8cgVTIWzfW2R12a43if59yd1r9Q1lu2KToi0/zzPSVqvCeNJqB7gB91RJWE9SkwVyvwkVqSJTI1wZHWg7xSwjgwxgP2PO1Mo2BFj+hLSCCTlI6QWi7/C+CjBV/fEnwcSVEQU2kEwlxkxGtcNRodxTJOGzhO60nwto2qlMa8LKhAG4fCKlaY8+1ZvksVtTgd8M5OfFiwaHaQN5WyJ3SkLrr6QDiZo7PWdbI2RovFYDGZmiIMwxxaa2PW4kkTgezHCp8K9tfErZbmroipVLu7uUtv8rSk695WHG74utG6icopNHgeV+dLaIPxhwIb+421s/UDxc+TVEDdl8AbcFNe51VPoj4f1M21et4RWkG5u0JSkocYSUPoBMac7+BQHEJ2t4Wams8IROxIkZzO2J8c50izS3D+55K3JLkVsM0ezJykK+Iuhw/xc648P/0czuCa4GeuPz1/rf8hysv1e++zL0oppfYOgSZB5QtuYiE2Ukh4g7+QiIk/jt29Kld2PIcw/iLBztRB4WwkoknK/zj/eynJzT+BtJmiQmHoSpfNPKWdTGjfzCmybbPoWhsCQ1Pkucxnpr6Rt5NShkRRjb6R2V00SmnDE1+GOLwbNsAMZhwtuIWzXw3Q93d00lvzP6VPae4tOo/dWmUyz/vLTV5ymTuN5ysx9nz5+zrm+/5rl/8/FAqJRCIXeYiFxUOiUMhF7p7qarzz+5fSz132bnQUvRZmG5yvf5MUw0hLjYOjN4ZEIdHMQYQoyseg+EFP3p5Np/ynzYT67Xw9NXs+2SAB6ugE2H2g25MCR+d2Tl2/Ts3Jw/Q8HWnIQBfBmeaIzyl+pt2yhh/pPwVCazi5542eJ/4iU/Ev9Uqty4ZUMA1d9m6+WhnmqkWQOMkEB1ZvOobPqWKMWyH+fOYLhxjP1VS5JulbcD/r5FmgchZIHFLXpjqKOnX6xE8rKU5ec2A3MRU3hoknAAE7LeVnKaWUM0sp5c8pJQy2CIMTrjzJ1y1QubhNvx0jkdHIDbNKBOacN0mLZkUJ918CuCAn6YSUjieXOUxTfeUuKPCXwe7+dmBiurVChjxI9I846RZk4KFSOWqibN41Hq61/zXdVWRToZvuxRXnF1zfcGrOiYNnt4fus0o/gd1aiSkB++cuGuWf4vkFKVy31ad7lmDglrMgYNHTouDV3WvryBEXEiSvJElgSpQsWSKb40QbaoHndRT+GratKU7arfPZXbVlGAVssy15wy4U6ZXKMFUptqKRtanLsrtum9t617s5CM+SSKWS6dYedPeVVmjOWd5KJRQNTcpkUtXUFKFGaJe/8AnYYRxMXinlg951tpOfKEpDKTQsFJN9ZpgW1jzS1rfKTVNqbaYxeUDOclLWEVeLI21z5jknB363sz9B6eKW1Iq8Yj3r1iola6Dc2058y0kjSJTISiqZ5JVSTp/u/kRKsCntcu7vLu2Nh3M7CiWKlOsIKolqCasIzSQrwTjrFZEvHMuzmrRVkZugcxwIes9xmXZOv46TLitr/MtfzMX/mzl2ddKtRXd3V9FTwtDd3d3d3Q0DGHRr4YLu7u7u7u7u7i4CgSN9hKN1yxeSChyZ3azG6ZWUkqNxVbhZd/fKZ60mCoHtz9J1pU7YCXGRkTaFWEpSbJSfY1YktpDuKprfFXyCG0+eOp5x5oQmbArDD7HIYg/OHpoPI/CRACjMICwaSzv8wwnFYtJ8zelycpNBiEyXPBFpSwpyCtL6+n8D/dlJEIkrEaGkato8J25rV/RzVLF7dK9VxwyMERaWnGMcdaljWgfng+uRmMHwBZ2IJee7271HnGmPaqEzq1gtJkuJUAs8mQWfsZNN0UK6h8RZiwAoez6PBPiAtXWUJ533DdBq8ozdr2b5fb9N2qwyZw3rKP1iwRBPbTvEfdLaBBqnvD53hmBhmWhKmWSL1P8qzR/9p69Erf8F8br8N5jsV/Fp7blqk6c4agp9oZmvwyeyC4GufMCAbza07RGDRpPJaj6buBymnz//50/QC104fRg80AeHHvC7Hh7im0ilvvBhgfquuDKHoVpbvYIYSPJ17s69hnZg1x/4gTmIL3tQ4DsE7vsXltldCFMYgWFRooSoWBMyC/kPU4ClHAP3MCZ+a4Q5meNyEE5+3fRS+59tE49sKUwRH2jex+//qRWvrJY8mr2y+zPxCY9M859YWZ3iYk46mz/BYq2ukt7Z2gTTQw5BwAAGQ2J/m6VqdBYBMwLmSMzXS8kFk6M1w9KxmrFDJSPDtMkzlCSWPUanQirRioU1atnILa4bmWSDI7u0CWYng9ildoidqlt1rK7zWt7Mk3kxD+a9PJfXuqvLuq3ruq8Lu7EiqSOrJF9L1r789JZCUVVqpaKsuqKtLDNDRgzMy/f6XF/rY32rT/VRV24KYqk+qxRWXVSYunlGGw9lA2816rLpvHnyLIpmk1Va9VR9ZagfOlsUmOrg0U6wMHtin4xloQyasWQRbfT/NyeJLaLTUohSSj2gWIOCAtPqlVW7z3mIFwgfbIJwsIOr+XrBNXH9mQ9cbVpTaXbAyJm04Q1wN2s1eU21X62YdjqdxbLWOn655tQfQCFYlvHhw0ceocg5hublJzn44IMUKUr45G5GjOiNngfEB+7NN4cirFDBEJnb4O3QyRtD3eiF9gvcoBAHJM3UbFVr0Wxt7mzuLLU95UzW5M2KMxuzkXaDRqOGo1bDVrLNyE1yyKBscm6iI+uYrtmarLmaqlm71lrlBa2dIGg/dXyhsxvyaSZpsiZt8oaaO0a1PS2j1WyZ5lUTG1kcm9zIY6sJjkxjbFLKNcYZsCYzWSYvoUpkxEbloLcSteEQj9CgRkZaRKR9vaUHZIoZbyjmoMOM1xAXa29Xb/Ze8u26WmuttdZa833xPHX0rKfeEMjzEVn6hTIpX6uedA6wF1ikCYPHllGGCANTgHryHCOn9Ei0g34N8wzRI1t1ufR2t54McK0u+hDhtx+YlzXt7vkj4Z9mHj9+Jn21MB/z7+753Jkhz/A/BfY8O63g1mfNBp/695chy/DfY2Y/u/c/QdtEaO5UnIuuo9RSSin9F8X//z/ZjARcI1s7hk6QeO4d3jdY8Pd9H+k6cGaaiRwsGqWOAY1e4bhp6dSMW5GaDJVMo7KthgbKPDDsCmeiWOglW5cG3QzaBjpmcpRqlsnQZNRZSCSGHrDmrlYa9cs2WD9++GIWZ7EhJqmB8bs/Kb9ne+QafNXDPbc//o9OSEvyf4q2KHvCcIIRZs9GxgQzQBkZDKeWxldqtdmsSNd1NTSkbHHGztlvjOszi9JGJqXKzar4mtrZdgE4IjjLTwEL0IGjlHbXIMKAGjTEPIrfBWwt12WupXz3/2fqYVCW+drd1UEw2wp+rZRWsH7t75fpKns6V78PrC7zWcYJHOOSXa6MaZN5FCqlWrFanWU+Q973tXL+/YuQ50m5VcZaJ7qKNlb9YixUYfa5seu6t4rTDjcnn3LQApKDCaHLuvaHNC1wQDi8BDyr+ROlrVjHbwUrYHFAjnzsi4Dg+FWBQfI2y/ehZCnaynZbsPvq+/79uVIrFTnQ22nSzHIM2EGRD8t0c/tjmP+diDB/7q2WZ9jDA8kBtHYiKQx7ysfrwefrHyUs5A3Lw/FwffJD2LYXFlE68QS5mjHJyToKIDT1QTurRoW6SduHiQ+LNCvV8O1DmrI55QYcOk8pN9Ds7i9x4IFVMGftXefz3ixlTr2fuC8TEoUuFRt7m8+zkTjQRE5IEdjaZrSYbHpVOi93OPt/Ff7K54Pzqc363MgrOAp/D8MwG7vAtLEXPx+RSGYHz8sUxpJCsev5sE6NBSrv4vd9n0sFjM8SvcU3bxh+vDe/8kOBXs3b+VY34veB4Afl8+qaHMHa77MxKeBZq2KwlSzGmnWW9uls7dNZ26ezoudld199neq0cv8jnLzXLlK/BUuWEZKCA3xvtEAF3I/S59ae97GzzxKm8Mmfl43ZmZ3Ci097CiOoFwZuFk8KiwTOc8IywXo7gIIHhFgT1ps2kTbKWsY2cStcxo7iR7ouHw/ZZc5JBK/jhHlRcD+8LbwmPCy80cPhRDzSoPG+zjaKHU0UO6/Wea3yntiO5lkpXjfOnRmbV8wkfKYSPnMJH9TL1qLhlsEdEp0KPE/HGd8rTilTNltGd9s+uKWAOwtR0EIeGwlUkM0EnSgvWEshtoV+AhEtk0AaDDmGCO5Hb8HGonQYn32Cjbm7u63128a+9reniO7ifAJSf9rb29vb29vbNm3Sh37XXY+MF7r4UcLn5fk8rTbnwwL6fNVDt7oM6AOp6okXkiwYVgiKn/jlhL7X9/JC78ZjdW1D8j0lhJTwea44abMKBf20iWw45WkZ6jBcYrzvP11nY1KIbDEqgAurBB2CeIlEsnbSSTMOOOzgNF/6uZ8xVIJMlsnjRwqZzxDof1c/L2/8XBF6xA8SPq/PEbwDgVBMZMwCtNBwD82NsUN1nmvaZXjErhpJBawV2csdQYITuWT5SSVaiuBqtbZ69RvK7mW/2b/sbkfZ3XOTQjjHjI6SadqZHEmYCCFEe998vbu729Q+3tGt8JDYkYdJyILtRI0owEW8QMsCbogSkFTI51sB6fHYW4RMQf6cRO3vVUDB0Gl++5nJEjlpdupVcEBcoiu6R4hdFs4diWZTNAUOSK3FyBBhJgr6RpM06QVu+vngpBNpgZA3xiOawC8g2vYbDNE4d/fP4yLBwu9D4a8Via96gV1E3Q7trFKtVixWq+VyvV4VVmHdJx+AOwBZKxB84t8VEDzi+seFr6Od764kECNuqr2Ut+SP6kMDCeTDImPhQgLxjGRUrCcEC0VpmbVY0eM9IU0gX1J6rR49ntEjW7TAQj+fe756mwBKgTvAkt/LAXbxVkpBri6nK4XdXasv7VMT1VETRrAZFlmpdGnXJqVeGygHhEFSYpydnugIm6dwiSewjz1e0tiZqqKdIB1Br5aZhwS23RzJRjPPQSAfPFvkPypwqYZHofK1zPhO9HR81Yx68qQ8Tr7PpvOPHr3263uvmKAF3I8Wb5m5Y4Dmj9r8cwzM8oWip/Wi54nLg1P3/8jweZ6Xb8ssihU8KHBF8Fqu4IlhbpmdpBPo6MHp9jQBPe1JeTgYC+d+ntWNJycEPS+PTnedrRND5jWZwg0CzSEV+AogQGF6l+tIFmvNZC7arEaz1UY3W0vXifd2wXBtl1Qy3T9R8Y5Oj6BeabhrXRdRF7bwlUvjq8EnA+5H6QnNSd+4Vz7UKEcVqphNbvRqIFXQywVnBB09W6Bb4AAngQecz3ydwEmhdUV3qUwfr44ODQJ1QYniq/hReCnWTfUoWstKMFLXggQmNghOp4AC9+MSgbtQJBLyj68rI/f3w2jK1xkCclOSRo0UDMALwWCh2I0uxKRDOZ4Y6q44kVAn0Et0xSiKTYd520zRN+TiFWDLLkfkouMYgtnIDoIn6u02fHTnLije7N6hUO32zm20oU1a4L7eNDAiCQkEx9hfmC6Qkwgux44YXZtHeN+YmCjgfqAkkPmE/MGETYy5hMc7IHA/Qmmf5QtBH6+rtnoSoA/L53W2eqnu1tW6WRej/j++G58K+7ru1cHm1zcUQTnslh9RCA0fXXSZ7DL+4u/v7+/v7+/v7+/v7+/vLO65rTTGz2L+/MLifbYv8/V3QwzFIxeKDox4kLZab52cWBZERGhaUE3SiNOhi8BSxIeWrm/kkCN5BOh5nbyQQlc3d1RzZuSEPKKHJHpkC6wFNrrNy7o4MU92o/97hHsEF5DLfIodUac57YWF1umCWrYsscTL9zUL6HatHGlDhVTCBTN3UBQhhBAjGMGSJdcD3tADHgj9P9NoMlkNV1OrzWZv4kzz58+fH4IQgAAEO3wmAahkFWKBb+C4gWMcMeHGCArVHplHPjqOZCMvmIy6kI2mIHF/nBzVtEwmNeYDuoaOqxzHcZz3D0emy+z+79azu8cCDHZZZu8eVEH33iYfl73OGzVAelwp9e/dADGfnT+43cma++n4gVrlGC7XHNdcZ46bIxQfEIJrQgMr4I7Lc87ZoBC42h+f/lP6XxEuJwChBBNKElwwIeTfWlu75wlo8CRLGYIL+PrVDxeiuFYRFu5sNTnrfuQIMNfsgskoyOOpHonqui9/f0XCQK442tnchTn0hbZ3mF12ltmxiELXhpjDI0oImiRVc10l4X6IwALcjxmIQK7kzZeAb4RAA46wQiQto1GLXOFWrpFNkE6QU3ygHgF6MMATCpAFzjQ1HfWcYEdJSS0jlQtoYBfczHWGJcvkujwzxbBVtz+9l9pmteeBUtyWwrvqvGyrXphq+7vZMcjDapwPaFuNAfuiMLG7ivd0OtldlQiXwJ+xzDBORHPIB0dwPXDJU46FgqOzX5RlU9EcJbvVXrNWbMqmMgZ0RT8WUUimqrvuFSu4c7lJ2yYyw1DvAHebJw5cW+0MrOWkLITESA2NLdOwlNVQvpSmJtPgKuVx6HUekAgySv1mq2+mVJG5OtJdiMHPimzMWvsSNgHV7JEBuAyoZCydzpkAgB4ThQAcEAcEIrFgOEmTJEpEH2RDS8ofjScDOctxFFIGAQOMITAAAAAAAAgCAAD2IDUtxwexYmbKeKdmB26r5DHTcdCgIpZVJt8KiqhrJEdDbJNnMxoxgd4aEaHqDjd+nTiO7jC8V9it+uyiI1Ts5q/hF6DbKsf2y+xFzFQyQD+djPRTfkKwTSj9lew845DrlHeTefOaDmcOyCVgwtMe2qu82QL/TQe92jwNlDrQvMmrPeRPRq1dQsfEVQqS5czDXBG6J8lML6/JN7LyNDWfKP/+934+rI0kSPLlY+6l6OnBiqKTE//tgZKczP8neIKg92zI9k2Ejg7RnD6zrpHYDSYEW+zHxbQIHQ9vvwkdMiApoQL9oCb55ldR/S/ZcLfJIQd3rNOxLKwzKNV/ymNqbCNVMXEMqlWVm0nUPZjdQZKdalKH+XmhNlr3LYEBbbFIL2xucci/WeQg0J92+An/hx2+wvlnb3fxTeHhdkr92jBl9QfafkaC1aQA7+aqCnyQFab6W5yA6Mtsel+0+JI7bX9wQ0cfzBif+UAj9HNtA69MoTf0I/lPz0MooP9DY59SEaRseBZxCqgOYU96NYtaNwvm6xKFOWF2E7wSarbJM2qXXj5QhwDeirMoME4PPpYAawNjQtYy5WRItXOHIUVsvGcfAWQDOlK4qBH2DJFVwmF5KsWnAYEEtgUkAdirB1iS3DvvMADlATZtRQCMkoJR5pxmYB+aGjabkKiL8RmWIk+8C/xuOgKfz5BjNRJan0UDpUFSPCcCrnLow9hx9hMtbohwaQD6/3+S88UWGJfdzdBGD56CYqInsKCVlz7I0lOuIE7/emIqWBtli40J8a6AlEtcuJaihqsgTQIrkh9cpU1P9LXjWC96rIg8ZnZJHAUSZG+qalYZxr/UntdO+2lXzk2fKO+Fb/+vVzCRFdjPG63h5MtMo/MDIgTyRiPCtskt5wChUX2Sx46lTyLoABWChq9n/FR+hbXxqEsU/QspnbUULpMwf493lAR+O1hMDySWYmdP3VtEsiKIcHqIfw0b6V0GhCxwPN4eAVbrIX04gNi14RIwN12VIKShlIxoNf+9AKPiTHYvP4zGERWAELQa6C+cj1R+XA+e9zcCxOct5BqQEoj/vCR+Uems7K0A2xF1bmNtCPyD9i2eiHmm1spb1rvl1gR/8Rxxe2jo4a/z7lyDL7C+Jsx+Kn9TJYQDyw1I8VUvQDVYFysCXg0u2cqsKSmhStvQsgwfEz0IAyG8RU9cdQq5uEMcK6noEtTqu46owIno2XQqot1Voi0yWYbiFElvmnuuV/33jKUwvKBYqVtRrRJ5URtZ8bbwDWX3ttA/su+CZrq6RRGrRPYJJHivdlKq6vI483AQNqnsw0ml+dROZWiPF27sXQOAPTw5YUzw6p/M1XLllSIOK0+WJlyFXeJoh7q6xhI+XuyIJL+3vHF+QE+Gjet717ww1dugvrO/6sjBR9+0IVMqFSSFonwnO4HOeviPKMfVdRcWR855t1r8AkQ2r6PRsYA9XNM8N9x6dnReqxeS+yCYd71IWugyezYjpEjcA7Iq8xuZlAVT0d7JM38CkLhBnFGlibbdXEs3E2khTPTIlqjOhjdrBV9cmqbfKA8vQujcsXk0CJFSqEJ+BQdyeChlEuk12oibWYYHscRj/gouA90DaPTszCn7KgyVFIDsdRL7lf+StJ6jKlugnedxrruU5foKrhkE4eVL7TZ+rSi4EmPaWzp3o8FVm/gK8Z9SjQHZMJ9PBGbReKhzosLX3IWlENLwUitvIy+7Vh/NKJCoE0E3pKfSxLCS5lMEX1yIwYX45y0BbfgXSlxSStANeX1ZVT6GlR4OzTwB6fYXvzGUA5QC2bYBH1PqHf6kHS/uvwJ+5wRTYnBa+Sd9SDSWJiJ1UsrFHBTGLPw6cHhvuJapurUF8keTX69jbMFIsDq6c2lHu62XjWEU4SgoLXJ8DZRrkgfFvNaECnNe0m3bVoaE4mm1mspYURyl8OW1bjx4y6a60kkrA5Ct/v0Lr2dA8q9NmeP8JBawURQEbZmqkjZdi5wkaJkNzH8RJ+cBy25nkHoIacFmKgsQ0lIIO+Cdct32GyvpSGmEPAdwLpMcUYq0lYwQKMsDsQ36REqvFAnx6Ry/U3YcJOpzZNfP4DPCRZOE1sOERJ8wjpprizCFMYi1rTKw9sIQJ8iOI1Ky52/B83VRnYJGzRxPNbZ0/mimBIP9EDz6z2BC/VVFh9RUs3POXqSGYWD5jRZ6SQqYKMgY6Pt4IBexzvfaqLGSUakbU5JxVN7RBJlEEateeAJBsbcbs+yoNa7V0orPPuEo3JVVxwFy//aNaZl6juScOI0//Ax3ferYKlPkW2hXZ52aORdd3DkuvojvPBoRQM6u/y9ffbAl0IaA6aV2Dt2CWdT3PxQ3rT3sF2eL4Dh1+K53f1Ef0gdP3tqx7oxmi5N1cNDEFzX/QkyULB95uGvXxSpfnHRR8ZJF7aDAgfzzycp/7QRy6QNw0XlymE1qSzO0qGXMn4YvBTpoxJIZY/kH8kykD5afPzFcv9FyeEtt39lOm0Xkf23nNYPjFSD8yihsfVN7JfJQT1lVq8ZllOMxcAAkug7BWfYTQfqG8XmIMuXLwccBItG7wddoXrMiRJoHrmcZFs6dMKIh78cLE+ALCjclmhI5eolsUiP1Rhn7pPUKptglyGzCOJY/WspASNeIpY/bhuQRCsRRNqY2rnpLxzynlcP76dBLB5Am+DqdB4OFLBOnD53/+WAazgr6woNFofM0OfMtHZ1LRUEsQ/QNcjIvGoNHxrSCBYA/NEysoOErvNYe9Z+p1hsq2+H/CPoydgD7BoGHS53c98tkEfI3j3yWN0VAq+41qqzvSFlHmM9adSBBEbbpQiNiuSWlRqto+SoXcnEV0LBZMCop+9xF3uBTmdXPf4s4UAatUop+CtH3mqsCvcIcAb+EBCa4A153I+RcJlynRs+q/TCgas9fUH/rEYN/PzKr6jG8DvkHvhS5q1twqieVQ4WrAinamqrIQiFaBtxnS0YZz+/YqpvbwHsCfXNHvbNl4HeNjMGOf/qulXbHeReqT36ZrZbTU2gzaLel4kDoFf0sVcaODiCEtHtSnuluZJcktdAvcnlBNytlYTjuE0jtQyeHM972gQLZ/PvJ4g+K5jaVn+L9MPK4m6g+iD3czA8ICywGsWOeHfZi3c2FytDKu+qlcO41F0r5F8qiQrZmLhb56oW51RT5n0wwlBZ+t6PO+qq/OolmnGfbyjBho/pkCFCX+cubDS9i3Ak0i5SLp7yu7wYkchL8LeAHr/XlMLhteHWivCdWbUWS0Ce+GC1edfw1UM+OWR42pW4kvupza7MT3wp3sMZBBI+nzCm/BLFHwfGEN5ObQQSYrhdCjD4ShgsDGwEgKmV7XxwpBTBwCzdeTa+5QzBRJ127558I9IBGFzJvjseq6lsmTr4AQFC3pLhHHorPfxsqj2uf+5QMRGb2aQXB1PZVuTfddpC1T3Jhy9Lx5XDQQdgm/xduU13qS2i82lsA1tO3k3Qo2aXBPseMY2xppR9FzaUL7HdEQYgw+nl2XgUAyhbtRhLB5WeKL7B+9V9dxH4TDFGhoFxBhtX9Xtw1h1Wcc104ykhyMOmnEb5ZKXS9HUQb29Ilyz2XOQZXtaQvgNO8sn5zfOhrYjF6ROjlvx35spXSM75De+VXvrrlfIskxvWCN8k5RHz20CJ8Kb+y398UY4YU8Ne1el2vCn6PmhyZH4Hp+6Uy+XYcM1AUd4e0lxCDr/fGTxCjLKxd+rE0PHa8i6ZtwpJDr+ErBzn0K+NY/G6Ras31Ps9TtXRGIKgRQJL0uxoCc5nPJF1AJUkfyoBD0G71hVMNAFXjpGpGmhqSDKiRdNpno4Za2Yq8e1a1RdwH9vdI4lk1w9JAFzhRch8U7Qnmna2nZTM/7y1TK6+IHrAO6OPO4omB51x0GiwkaxJ2vwDl+XGKz0183hpk49GcU2hkqRP80QIsrgcYbF0M7u1t8n/nsxvdXfHOB1sjqEzMN4F90yb2owcaHHhEdchmrkO3hEqr57B1bR0y10Bh2wS7h60uQ3JnUSLr3VJnARMLybetUOgRh3CQAF7VbbZrb2iSOf2YpR6/rlPbR7JdI81RObk1IbzFdXFISBLRgNVgZ9U6Ml6rrHBWej8v7PmuyhcbNTpQUxJXEj80wVnQ8mATxU4evDqTT8tNmhQ0ihJ/uYuCTVQfLiPRr2AVrePuTDsF3Bk6jkMd6RvPd2L4XdghalN7QK+2UAFpscYkOmp0mjAsisrH0Yil/rEPbrqgnfHQouY0f+WJgdBiR2O9z2WvsG8SaoKtI/XiGy9m4iT+gg3Qj3d4lIDFDe2zCgMLai7182wnMNSxo6Exq4u3+JdcMKtBXwhKmy2afF9Mywi2mQ0xdZuYrTRpC8v1e+0hNeGg+GHMZiPv73Sno8U2Nht4gSMcYysx2xlXrZgcyrdNlLvSU/F1kezYdvuv1zg8exGAIw4CVSwDJevSKZ9v11N0zyayhOvEDfxfXQ2O8dqaqbl9TF51uZkNwtL/2Cag6q47l/7EtuFatyKsdRsN5GqPtkBLmsppwb2VbO4p+WcAsAIQxn7t3cgNkyD5WtTwvJLa6Cw8GYsP1N42JaTSG7RIkFqghSvCyrK+dbjqYPmJjiz6Bte3m88ffD1PYdUBm8TZOflGVIfdC7DPTbDQRDEmKGBgSezoxn7qgQJgvwHPJ65TJGXd6dGIavsQKW+QHTLu/m9vKq3jg6OoMb9fZmTT0o6VTB4wtBZiG0jZveuivOmhorCis0kX9YUqse+Sup23p9RlmVf1LjmnaQnisX3bd8DKsI9/IW4U3X3Om1YDPJpvOr1KbxQfEej2vFc+Eju8d4pU95GLuK5R8m7ra/2xDlDZ1BaT+DBEeyHGr9RYXqdUa7gFq3cLRhtAoRGMbYpv8E2LMdK8d1uQw2KpSwhvIRHovYT7VQ23gO2QX4AAMYJUPulhnavkxgWH/jPmOLsl8/v3TiYBI+zulAVzSHB82XVrP8v1EwceyqszgYu7SKgl4LETwjt1dVeMfm2ZDRXsK2Fxh/g3TdgSc6VZG0uIGwBnwoO2hfDzJ43xEyFzd+5CLsynS4YTDhEBRvLoIlTUVMWlYECJjoCZ9hnZFf8dynYbs+l94i0dIiD6p9xp4NBsXjz1ANXGE5MZGtVj3fnwz1372EtaFfOz3T22GJttPwjo5+ki89pT5IvsoGGX0b5WbGZnmIzI6XFETdvCO9p42q4Fe4z+mvSbvVAVryGGsEvXS9+XLg6okomLUanpKKvmQkmhtFoJSCgSCTQP7ZAZM+ia1YZcjhWAsQiHI5Q50rfBnjDgQrumVePTBCnxNIcgMyCIFmkTzbEmQSpINC1+o4+aFS81wXAvIXHFSgDJLjoEehsSfn2HK9rbHq9+IjPyO+Qj44doCwuvY5gYFeg/vM8hO5hmDnhIJNed9pE75DPKbdADGPvWW6lijhlvRDTj6jfvJHkMwmIDC17bA2rGXQayRr6kuEYYemuQag+Rqwbue1iqnWokp/E43hrtuze+0zBvz6seXKhXjXAniZOZnQuA9L5tZhbSQIToYOx3U0siLTW8xFsKEyVuVIHMmS5fl7aYlIVe/gzfENU3g3Y7sxYvQeQLD765yTdEjVTXMiA2yHwwdc6UlwoYgJAEl1maRvBLtpFISWvAnV3kXPz/vxRfMNXGJ8qMylEjcAZK3cDzx3UMBnzqIm9ZwfZOetbnCB0TfNw8lZrkydopNcxDSF2zQiyO4zWwz/1COU02Uooh9l9LDGXWpT8dp3fpWj7YME/aD/4e0Q+x3aopo+66Y66prAUriHzPDf0IljE7Jf1WYzHKxmsdM5v0frFYyHCmks/cN94vuccGLhEX94prFXWtSnMMRXiJx7nl3XpnwGIV26PxJ8zxOOV4B+h6Wc2fcxh9+TpqhCTTK2jadAzmpQJabhLTIzbDPda7zVmlZMY3oEPlnJRk84z3lC0z2zsjOuwPNcbOPXeh8w5QvfSrpQ2HDV5vdGnGnLPnOOxbAr5TJcEUynitgLiIdcMjNBjjTh9tJJv2x9XVKq27My29bHKXepOUIs/huUQ+p0YnDk4FrGhKeDqUbnecgAsT1rhkRQss/6wJbMHzg7+GWaoXS7daCwEwso4bDysZsYSLC+esNI24LvDDoE2cnGtZDITHUgDTKy+1Rf4TEjZ8PWH+tgU9+OuRnloWkzlsPjeG+QUyPJKPQeCzQXuldmWuQLrlrhZg/jPyBGiBnFS6P0IBfGWPs7pceT9yNcK5JgQRrWoac4FIDVdx+w3T6tN0+KdPBUcO64JbNuPsZIt0dDoCd36/mLhQCjtKFQO+PCIu8Qmrq8qMbxGLXlkYXPEm0kh0Zc/69y/Wt8HX1umSGc8DWYqDKc0G48clCICFR5+r5uxCFMFIKDRxDQN8KShv7MEPXV1Prie28qLCq1o/yvO7KWf6cObj8L8igcUaEYGkX8Kcyy+J7/UZHqGYdvn8d23WPRskbhzC44Y6e7c04TKhyGLHmBV/vom5d11LylM1oTKVbNxbDZf+jkmIU09Zz2x4Fq113UXUvqD4E/V6p8QdZN/5DLNBs2owAl8qL5dLhuwANPsdBB0lgRGdyp8lPzByF2u/vE0FpK3uLjqBWcBcpXlHY/7LxI6XCEG/CKB/ixyeow4dAhjgDGXHvGITJPE6ccMD8QMZjT3BvxA9FMktx/FW8DUv8+l5fcCpQiTrv4cJANAj4kigBeoRAfA515V9ZlF4cOv0gfij13eCnObhbSAMUYN2YoqO+LmutfcW95yLwHlIqI622eMOE440A4NMh/Smxv6hdrOE3JuXhcytLgF438tEp7itKFNIPU1rZTVLT/dsEyFjJiqqWbPMHkjNrD2D7ro9ULGTxjzEMw3n+h1AFJPhKaBnPUz6lpH7ElqaapH5bQecavmJOimqx4l2egIw62oIxtOdz6w4ii4ZI1QqJUNHXSSwYVngxwkM9IhKgSZ0DUzOUXvog0CjPskSMlFOJ25qGDqB1bDaCxl/lkVOMn/t4+I3UgjcoExNqNe/bSBVsw9w9pDOtPtbAk5mABzHkYhBUU3+PagJt/IZP7Cvkl380OlQmRpt9iN86vdECJHQKViC8nVPTRJ1OEaEnz7oOs9K1TExlTAtA6ODJYqbyUPiSM222fhg+Bys0/RlGMromSgLpmutK19t96sD9mKM0EFsZCH5UnWv5W8m042QqFnYbo9ctJGPUcVFw85eqL1y4/3u5rt6gKLxnpjvQhDQDlrPxo+3nMiKQyLd4PfDjLUUHDIgeKThjQ4JkvnVZIyq4AvQb1KuboaaAb8G4JGL+3Mc/UeInjeK7coZlF0An5MTomkDczDn2wDBgtEHcSKoqYvTPOBtaW5VcdNY0z3BzXn23tn6YAl2WDOrCC5VFg5WRSsDSmMiicP9A/Mo9ZTKzBcF5LCAjbF37bE+juYEcsinYboZzR0n7CY6FljF3w2cNbwBvnDHLNWFHP8HIzK/0a+mOJilo8aynawSYBVQC1ZP1hmqR8DxOpSmkPD6KTGyReXZMwCS/IIpseAGnNkOCCcxL+OHzVbblO33V8hGbrdtmELNIyXt4b+MBK1PJNrV48IxzkEVnn7yd1hxSVnORoVwvOcQ1Q9Njg68u/3DgjbbUcnnrM6Ay52JizauQrEx1ihhv+H6VDQWJdtCo3uVS7wVSh1GHVB0+W+PITvGAf+t1EYlJlJ9UgEtauwss1ZJAH3t+MRQQgIxj2+9kJ3/rH13Ou7h6eCVp0N8Re23YLsUgyZf1nA1bTuBWtlOk2BwZDqoJ1q6RujNM1ZVhzxS6j9k/sGQD/9CNuwRfSpxMRo+oI1WHBOTqRAHyQa4tJ4v/Kp8/9BN8TtwxkmZuRaOnHY+BV1pEpl4cDUrcQQ8Q3xx8mW3DLjdyr61Y/164NN5/LEFUqnluJTDA/M7RnLdmAjvHLDlwfQGuJeXjvpc270jRZ8r8Yzcqogb/njEBPnQjEpiceK7eSDzOVJMhbAlnCgqSlONAXdwMdDZj9RwAVRpOKbHtdHsnSxhqWaAIXTOsK/Nm4GCgQdVLdXbBboQRoBBPsj4ZE+GIVziM2VscFUAxVy/P6igzSu+HHZw3s8xUgfbXKeWScfm4wPTfFn4vx8mnOgJ5EjpHaaJLVF3VTVbJBqGEPCp3XdZ0oBXRm9sHHac6mtXUm1pZqNh5ceS++tdmhnWCLB0fA5XVIvj6oD/6ggAe76++3zsEOslJbfGGprzrONqParW4WT2zpDJhdCk28WNTOXJ1k04lIZUZwlTNmiuVMowKz0KFCu4MgX3j6jyHenx+0QKoaLM1+1p0qWi12U5XYhXzKin98driYIBzXnxVygOKBXyMfCRn/jMB7obf+8fXvjyv5YT3NUcJ7nAga6W5Fryb/S8B0F43xh3bwRjs7JcF53EgLGW4NKSnNP+bud4d59tOFFgxSW5MGNdCchpNGvrlRfGLCJEya+npa4tsmir/zqM1OZyExly/TctYWfEKSlOsk5dkDjwCXWZXOA47XvgTBZQEmD7mCj4Pb/+5Shs0oX0LsXZhKkOfaMoj6nV+NmnfJdM+cTsB0LQrHTb9Ph9XLBrdU3PFBkjFZ3+bOk3dltEglqQgvQDomBKW0WsNolmDl9gCZpzwbIStJ3lheKx00U7CaOq1C4U0SL+7dYnbsb7QrEw8NTCiku5mShthhgXipSryCYkGxiC8E36hwgpGs1XV//s5b1xfbaKGBr0W+mFm9NOtrYpk2X2k3Ex+zIZArOJkP3LZoLGTrSC4toVrpb7kEXv5Usy6FU7VfI+2jVlStFH/u2M8CaHPY2j6iWcSP5Fjc5uYioFLPWgpHENi9mD9ewtxq/Ekaop1B/SFKX91PjEvaKLUJmmg+Ts8Q0pEr+W4P132big5aKitSi4bRMgmWWrsd9YCV0FIauKHMZAZS5Z9AO+rzaDT7VtM7qVWL1P57EL9t5kPvHWkYpJrRPLfUnE1hl1zrC07ZHYLkmaG+SpQqDPL041D5SFKGjWSkeCwe8dDPbhs4rLJUTtR3LIDCzRLy83onVDmBgx/05lVdaz5airOEbCVG/bR61Uxnc6EoOmDuqae4CD0Hf5IJfMhayQHY1EspxPQnHley8x4XeASNPhdja05hgO7SWZB4U8+Crdg9j3nvDCAKvOuuparYBI8PqmaOgkVxfJy2t4oWcCR1UsY5Tl1WGRUP+q9IxWeSdI2bcf7jjGaDrN8/+hyotcvQgdA6+EHDWgHwC0KqXWVHZuwZaV6v01K65M1SOMNyZVy68VCnxAzegReNmXhngZ/FZI4oJw3drjEyQEgIxFCDAQ5RPV+Q8edAIuDc53I3JYMMgGsRImSYXNzRVKSukCHN/ozKbBERkjGIVI2dbTswQA+klqicU8LeKKwDzeqSRMr5W79HJzdpP9LI0Fo4LiODg80i+0FTDCS5fyJkJbT1e4jUr76KANYF3kNxO/55fp12nBEEdaio20bNmBLSIjoUMrg2qXyawKa5Mhb5DliazD8PjooV8WOGb7D8wn2Vpqh1YUQXmbtULHaIpRU6AFHsXxPaB/Eoq7moRs4x9Pv2h1Lik+s57w9Xr1H1299F70mpXQQfXRJlEPdj1H3MBe88w9bU26CQe+7U1cXlcmSE751M9p657I7f4CM1eL6cm1pczwMLOqLEwUs6Hj8Pq2nesYW0ZodxtApYoZx7mUlMNuAwww82hqDiaLC8dSR939M7HcOOrIwksBkQhXvkK5+n9vgRfOhvVy2QR8VeogbjfAkMHOfGUaRYKZFxv3M8hBy72CzsuKG4YOnDSWDdfDsLgomaqnkts9Wu/mojSF9vTvVEEaojV7SYx2m8YmaHoc5SEKfkhRuv0ldqn0YEx5EvYKBfuEzxNzJSSgKTT3RB0MAd9jS0s3jqdSCg/M2tCbgaisJmcrvBK481NVI05QMY2sYaKZiwFcZBO5KMX5N9QQ6lhjV9rurPYYUBAIKZn8A1JmKVVDtST4t1bNrQxefxhCuFR48jYoR/22rrJ4GiStqLKdVCg1bNdBTpYmAeKlIVMkYpy8FA50App4EjML8wqaZWDSZHskg0bbBeM2M5B0aQySgkWrJOba5qKoqXy1Tv10IAL+TZCWtRiCkRAXrZVSK2U33Lg2RfldlNuKSte32fPCHQ2cSKL0qnV4vWu2C2ruJ/tbgV+6VToCODI7BDp2R27ZHg3MM2C641k2Ao1s2mPDpEqusugH3RyKYjisyEMr+4BVskuOHmyTcBzsDkplBam3POIAsoBLhOeZFr3hio5jgpEPHiQjAldDEeBI274OlgvW+j6dskHxW/kwLlvaXuoZQXmPz5sRzmctcnw6YiBC12AqBwbL4TJ4lpNH2mjJfUkt7vPPIVRo/LD1A4vREbWlMe5UIk21GnnqKuKROZnwn6JWAzr/EFILKxNGB2XaRWe41nx7iUIsgDMq9sfLP+4cMN1b8mg+2Fosc0R+38nikNatEPIeTd7PXIZ6ONktrwMzNGZ5FkWN5mAsMC0T4rwsp+X8pe7FDLMEvZi9/tkFlrGSc6flMIv+QCrxGQYk95birUgAcAoY5H2gOh4oE2xgK4wfiBna7m7magcAGL04S6dbuJkFgk8OEnX8YunrWlqIEC3xaVbrK1spxGrlf2wWYqs8cAifcwrsYgGjJBpNXiPA34DT3saySujHLKmoAB6+UB7LG42rdBM78QrD5qM8CBYdpmAdcW9VSRcvnnELlmpq5W9gGDglXpYSIKVE1CAFIVLispQaGRI+vmAjqnNdNlkTZhExVpJomawhj7nnsL6A/lEfynh32Fd76dxGNLsIA2y87Xl2AD1mYx9H39ZSu05W7Mh7r1cQlq3fxnv+qYUP+53lCXCNxQgXWoALqb71lm3uByajG3voI7Irdtb4Fe/Jen4YnhA3pf/+OYYZfWz/ISqotYry9fjXxn96IkH20Ez3EUwYTOKYTd2CCtxHgQbDU3k4070c81AmvmpKJodDt4k3wWdYiFFPwk1/SnQnp9OqO6aS7sv8uxMAYQxHGt/1IGYiZT7sfXBDG6SXuZE+7f6InUxJj6bSkw6QDbipx5/4mYRnSfkcM2kcA7nTlJAxwHs5NzTMRZN6FJ6HKJJENox9AbEQLGaYIF6sMBT/MWq5riUbRUqkI3LXzT0uwyxCcxZdbOmVBgXUzS3p28r1JdG36Hi8DmMAHFXO3TWbfD1MxEYIaAfcNL/nLIo545goNcL0zDVZyt18/3ArvJ/Oot/8YHjPWitN2iR2XBSO3QEFqgtBmSXvndBzGj3laLRMQ2GhMmO/1GSj4oKMrhaA0JGtbX+WLN7t3RGHZHmPQ4mK/PoOlnvZXRp03/WTijKKTZ1Vgtx/iKzZbEI1aQ5x+HnqIUelfuvmF002OwVgSb06phtFwj/pK8WYFE4Tf4B+817lTVy8Ug0kUNpLXFkv9swMkRyOmRjhrfQD3TDroZB9pXXGIyL5ixzwz0F75Yovylk3FtpZSKVdzsXbimQKnt0evAlGxTIhh5HmatsP9BH/qvcpnZQQbuMhgjUCOo+A+ijNUCoZYQrn/SQFBCb+COPSne1+//K2QZYr1VGFbqoi5EMstcYyCbSlHtP0O4hbzG8Dv0JL3QUumWLfG9NAnEkJLX36eeo5fBNKYmV5TqOWXLC+0CJkp9bbR0xme0E7Uakb/iV3Wrva3huKCl18akMMakmE6DIXYHEsFCmTH5w2tj4pdXz5/kZnZoVz37CTmmF9inqF5zzVbLNbP1CcxIAMoKPDNkoc4FzQgXQ0wENE8w7VwosVHxkneHPNbwgo9ugpTspKVLPEidxD+iXfMw5KfsCUCOsXPVyo9DMXCC2DLdQTmxWr4XQ+1tToXMa9g86jRKzFNM2M3cHAkl18n0JMu8FFKxfdPTsdEy9h4YmuXvnZ573sRTDObtrdppPjhRpcDGtQiYy4AfKNmi6LBZW2BYqwo37YVPd9lVa7GfoCcUdLbvYAqDNu3MXYCaAIEEbJQqINti+8kpYeuCAQL5CgAs1hwqIH6G905IVgAM/SxkN7rptpZHdeCHVyt3eH28nCLT9447s1o3U+Qe4RTygXZXu7l3cXN9eWzqJ2jf16QRWLctBryXtLjb8VMXqFQHqMBbmH80QTsuKmBn3QUqbUEtLfjxLd/PkGZiBr22bqI6pn7rUeCDW65fF1oW1PQBIq0i+M2QgADcGReyCLruYIsDG0cBcL7eP+rBUo78I/8LrwJ7M9IvCoVEHoLgCHWrkCYRgIDj8X4btMkHQm1WIwQ3Z4AQxB7o1gaDt2izk2ZZ8pxJoKHLdxp9Pj1WVgFov25ZKC519Ubw7yXWbnB1jkGEQWBs7TyUCxgTh2OYGgI7dQvJBBkvINqJVF5HSZLHprlXQY2c8IQWwND9Jb/6FAKuIB+yD/6UyXlgDCj5dt61C8A1E6jDnMc27a8zpuxqO7Y+gueLARtRZJ3oPdChFSRykQnOy/YERqfWm/PS0hQWBhn4XFQS9Oi9sK9MXdl0+LdltoiyBDg0UCBXhNybibETlf7IE4k7W+PX0sJv5RPNRyEcHnZCv0Lf8z2D28e09WBpFJJ4roCF+CX+OqKGRUV5sfOF0sIOGvDmjPpRolHRhrRJAVlA/IVW4u9KHcM9az/kBtvI/sMFNKi9AeJ4rMjl6xvQNCAVylOkiAor3CvffG7i4wKuFDrb2wTryraDL9/Tzn6ALxgqXYJZApuIEVvL5ah7d62Oq7KpQAn+nBmZYheRZ0yPh2oI7s/I02QGYKMo1G6Zrl/WLVflEN9YXt2gSqDZlScWlRnOCJX+WpVjswyKsWFkuvWTB6ukXO3SEYCgH9FU95DkNMK6iSr05er41NETt88zj6gJqIkurk9bAsFwyY+fPz/Bb+rnUvJd8nFIPW2S75NuRQBM6gAV58BY7X7GiPyQZKCIWM6i+qWWTrkLGlpL1QADexUCNE8fB/w1bLudbtpcsdyTlt1iZrh/GTEXX85YhqvHiVgQ2HOeZNoQ/d3qFHXUSYDm3FK/gP0upcDg3f2NoNfZBfn9ssu0Hkht5R6VPSiw3unpjT9CwVDuxYVYzvWiuDwsJoNALjhY4YOei8oLF1bJI6YAX8s6LH68s8qivmOxhw+r0qupF8qrshVpR/R78poL42xpq/VeKDiT6eaHr+iPsWMIEIHE8Fk1UIbIjko84D2ZSRAYMuEoDhn2SEQfYUJwb4hMV2qFqEY3INcZRPBkCY5NN7HAsz1ndc7pEq0Mqm55efVUCTqW5vsl4g2jL0wfGvX3nCbMkrYrJGH8H0Q/do5FPAVdgMgjOwjWiQ0Y/hbasFrDfGqDlfgnS6wCkQco/EYlYoV7HYtm71Ye5IlVe88mZX6N2qrhuER+Z5MaWhZrfhfGDPmozhV1K7+yRbOLENukW4l7JZVYMibbYrVWTT5MkORMIKFIV9bReujxHQvpRxor8VUAZV0HEx2Rk1+XuHpsqWxJswGqShnx8MQ3SKQxcBnSTjs/JgoJc7kiOXvZQhudYtutXAu9wxcW5NNzc7rDTFXw5YC4awZPpdYHCwdb52JbHiRacGPjyv7jZdMptxkfLPZPEcVjJ0E2lbWEOyxpADRnjn6fDADUQaHg2bGz6pY4WEvltkSFGz7v8XO/4I9I+WU2kT9lLC9xRuLVEoQN4HW88aipHx2NMBfFUHpOnIVGHN6VfPElYq8wu6SA/2mWDnOce61bSlZEOl4NR3coq1+ngFQltFNCZaitpGEha4EXft6xg2HsSrjosukJ5/lvQlkMdwI2HI+VBxeyeKCl0yWltVMAOonKRHPpdeV4dsSk8p7yUa8zQkn9O53dNKo7XdcuTjukh+AtynO+4/lprg/I/tfj3FglvKYJmWcyFgpsZY6H4IB1oGvc9w74BdPrmhVXscHYB9QinCFaP3NZYZ0IbZgmI+H8kj4EcxHmH+QAE2fYtFAXZuVwIYxZ79yfC7/TkxJNnhR591N/s2gV/aG5mjhPy5EcC/25acEkdxKrtlxPytV/+xOuR4YrgBjjKdu9v+Gitl2vCqdoLDlN2tikmj3MRQxJF23uyucqCD7ZvhljBUvhhO5q55LYlAm6/Y2JOcSSYrFWuW5QUOnEFOu6mZlb5WTyf19ShCRUAjs3KMepjGYKT7Oz2lPeGjH10Zm5FlBlL/9EHBLgfU+uIfms7MToqiZgh/2ZtBQVR1gTDghBIhF0EEmEF/lVEyWln1KLp1fieBa9z7mjq1ClSXaCVNpPMPfjaJwS2qZ630ycj0GL7x5y9WcE6UicH2747whp5v/b2oydEISIJQm9d0/cDvUdKmm+X1nEctR+iiKvl32KC20Sjz89n2OYYih2TkwhR3Sh86dvviY1MNjvJAuYrphDeIXWJJmzwVRS9bN24C4nzI4JzyOw7EERFaFyLZiwBK3Wf7Og1tRH5gaL74+3X++W+3JZOG3KwSKVdrN+wmGyshaNEf90UGh4PYfLgaYZwWclbnEsR0SnuxXsbPqkqYbC9AzCGkhmDz+ko198vt9n+A7lv1hJyd9BCK6aws4qThrjTOsD7mw7JU+tM7dyRklN9W+U7jWCrXPZvVOV3W1sFLR/6L0jtIYWF4SY3UXaHrk0oJ5bRyxCwbQiH8a/oIorFRK0RYgfLexj0IddHPwpYn9KXUT5eRkr9u1aSiF7j+H+zdSveNwLDLC7ylUraEIXdCmQ7EFHv4XGlM4wIsoCvZIXM2QmGoxy3SHPZQzaXdWLZWQ5huYG5IlrtEvtzqa80kNxr+DK1N0NJxUNQH5hkEuj6tWd0iH660yWHS/zTdgqk3DhnoB0Cw7EEm0mvdw5IGAqSsPhUwfzy5AwQAyt92JIO/+z41ZyBpWO149KheoYiwdIR4lcthc8yUTdFerqnl6N8CIXoR/TIXqSRHnREc+HVWYtS9zELva8+pSzQCYz5rXHpo3CwVB98PXDwdteAq+OEFrak2uwUdbUN3v4bAZUlxCJhbspXBUYUFStidMP/Etfw/2a9xT+TuGPATQ5cpszPYowYFcK7UCAHfkjDc77zfjBQTBCXcfpYJQfAhsx1O0Tg/mkfqCE8tAo3JoOZyD6UmKwyxRUJxfxC3fRZlDzTBySNw7IopLlA7nSqTlC4rE7/wypQtm+vcMZtmzMfW4VIhc8HJ9JZo+G1ajPDld0TPKTHTacguI16eG049m18oXHC8VupOfHkAlaWORJLxI8BB7AcnJJ9Lua3vjI8jo0t9Bft1Ba+V7MrExzZt5+suJsdPUcHmsnARSV1kJFpX5zEfKV2tZ9MmLEPYAYVir7qJM1XZo1bgfrQrYwKOtT6ImPLeSMQlj92tFvGtJDLlq6CVot6xRD+Q/1CXSlfpx9x6YIknFIQ61EKN1i5eUoeKOBesRmWLysDiLinQLy1KHo0pJB8IOGDRnL0PizILbSYnwymKzBaAtz9StlfTmD1jNu/uNbyuEBuDdoMzyudlX8tX2sgevsgDTb7+npKIsiDcauXhsfxwMF9kD0UdeSo/7cO+xp2em5q/uzNfD2Sfou0DBhLaooMPin7+S+q2MvLpGrW+EpQvvnjT3BFOGO9cjBwMaYeDHCq/KvEtL2JQkzAWJqjtYOg5CWm7lNwkt+AMQ2EkerNxEsvkVrkYLDVrHOSZvqMW+htHjrJ4yk+3+H3fhE4BN6jqCQzWopbInui6Nn231iIWLvc3pKVM4C5Wik6Pz+3x84Lq8N16tjZKynlPkJv2fH1g8zFR5FxQ+zOkb8lT6yjpr6WMHEuLOzgtjzI7m0EF0xIis71HkcOLAN3T0vMU+zwT5zh0Prk68qdFxk9NZhbkxkn74kc0d5suJMznrEs42xLpktXC3QAEC0LA4GlQYv6BE4BjoYxJoc8Oqna3v2CHA6fcwDWfsoXCo24tQ0PUO8kagqPIP7YcHUMBksoMN5El29GdRuqAWowkWwQhczxwkpjPwJWqfgW3r1P5mYxIo/xyssU30v0r1mlhoSttNxz7I0WqKqcJn1b1TD0amYuJor6YVl06+JjrFhIsrS9+1TheJSiSimt/g2S1EuwYTmcqyYuchxmYy8v1WzV9+0I/Yg/fcaXbUe4umnkyIyVJqBVi0PIPgAin0fBhdEyWwu7cMAIslOnlFkECkx5Ml/V2gtKpJHbI+kLQI84tjVZAVUzix1X7KNDHovZ5LwQp5Uk5VFGcSOB4DNUCAFvr+pDt/a3/LEhWfuwFUM0fCT7SYzS76xf1VYUVIxxrAzz0/tTeSVWflt5L+H1WLNRebTB3b1tLRwSP4rIs/CCCsTNmYffFDIUBrXKDigyaMqQ2RuJxg1qu11PftRT4CAjmATVS+d7qF6IdcC4uQCDnjwuLLHYHHazWZGK/mx3QR/pUPuoL2Md/p+RGoPWp71o+1Pvo9nheLzz/nQN1kAKaJGfcEi3xtX0bRFZqex/qlAueoto+1YPNaELWGMjRAoOq1y+uTN0QD2wCm99QRT0fcuOi2qVR86RiAsXxsyCGWvMITgqPubA9WDt+24lwfGJRKgdQp48Mc6tsG85HqYW0Rp8pqGk1EFa2LmHddkY5KsTDHspcxL7j2c0jUcnmVrGSuG85qrl5Bcxo5P1Ccpdbjwwd6NBhonjvLBvb2msF270gf9jYdCN2kLxPiS5Izlp+PQGs5nWqPppI6reGy07RsMvWTWFKOCLD8Y3K9rFJwq4qa5tzdAH0qxrGTbFw5RLE6aD8+PbJnF6O30QzrdS2yJDHuK0zb5VLj6DTvHdcinbRNeHv5IKVcYgKmP0PCGX9QM2Gyv69OrDZLDKJkrNFHDfYO/PEQH/tM1//D+QH4j6rYfG78CkQPTw3gCLv71R54sIKOa3/ieYiav9UL5aa7V2PqXh+FlojzECyF+RfkOXdnAZro03H5Kzbiqp582H6QSPTy8ihoJ7+Cc0e0U8fMY90vR7rLCBik4Ohq08jcfnvCZS2sRcMWOwYuaxqdCrbQ1OYVrbjHXtBV0kVc3uvLOlwkSWq3TEFJ3KSUSO1VxlyTqaWSdKHBnCKQWrvF9dJy4snXpppV/TKosuj+i9vQLj5SzCOnB3htkgLxQN9OV6/CVaD7bTgPGPELbPfWIxa42GHsQAlf5nzR2b0lK2MiI/PEfavGRRARt6zzqEUrcfG5pjezm/Xuk20reSnWyMv/0LUZMkwYWK1bW7JbUpOy/XjnD/AbeU7xH7iW5J6bcXXQb2GK9Rpt8xwEHma5a9vF2H4jw2XrTDAIhdyT6w85BvL3hdsS4WMYtwiZ0T57VKa2xNEgM4FGKPLEul6Qg4cuGta4PWEJws+QgbXZm/Aspzng75WM+NLQcal7Mxu7T7Ckadwxf/aOPlim8m2RSK4J3Coo3fa9O+0Od1TNT35u5Da68ILUzq9wfocnJOudyktEz21egzSaEXgQUhSgyZCafonuZ4u6WgjxhvhM/akfWkgRThSYhwg93P3FrYxNFZP3wG1Tpii7UrGXD8fpqcWk3cpkOyDXdJxl6xB3C0YHQO4c6LqfLH+b/weS+TAdiG+K8XCNi0bNsblP/monwBakmX5gXIAxFO0imMsPgNLCqynX3XHeB0A1soaTG0RQQI8nBE5qtwrs0rVtKOv6Ozyvq0uk0K25Gh701kJu12x/1wascEoHG4JPNYDiikm/SBqS9d3M02sPMSWV6SK4ASSf8tFEDbDPbv5IvyoVP/Y+hlXWg4YQIJ/35llXgGy1WgBBWxN1xf0rwKkHfVaNS6soOCCnggeNK/Rh9ubYz+AixPQukqoozfkX63VQ19stEoaCaTC+QwR63mcfUITXWsPsvNqfjfUc+N8WB6ja5pOGx2y1K38/QYXxgbNFEbRpB4x+oEBEwbJSnJ0EnAl1XP//TxX/KrFKDqmetqG5eJryW/3CBfaUYOFoT6vkGYqJZwt3vPjpYc4kUu40YE75oYdINpSn6QaHDxbtEC4vtGiwptycyFtTmcYWy2kBSMXQPXTF/LK1mGPQCpVaujSBMZACc5nc31x+pGM8wBfBL/v3HsRD30zy5tsMkMjtGwL4Pz7maap5PH1nS6oOrr6sxhEHnXpZxDR14Scv89cn5Yr0kKybEvNo6E4C4lVJ9gTrLKfRGOlS2IV0N5wj1yUbOWJa33yp459yOCTzu5I1ARlVes/eWs4FohJcJa4ep8g9uoRV5mThDhuKtAIpNeuheZ3IySwWTfyDw4VaeUS9r5yQBWTPe1/FxabjGY4x56mMBHEovlkRl1ujH2xGEnxL/lFGNW8TJClhGvozYPTTxZE/6p5oKI9fTRmVm3G6JpfKUiXIWlnwjqZZoEE1rPrB/W9AK2RC2E3j6ky0ki6T1C9+uHfijuboWgJn8rJfyhRP1+Bqr/69v1O23qUsCFIV/w0KmujisrmckHQMJ+vq3M1+/JHLGTsR5Qt+WfahNcGUmvh/oaPEU0QuV0ByayBvazjWi7FOf7txHR14Onk9hx7GAOakODi1pyqsMnFqqTwPaNfaE4cdu8FIFMNwhRrkMHy/dkriWjTJXsybeM5YxG2sXjUKRj5DMJK2gbmUvn8jfJyv1VNwG1tky1VjC4nlQMs4CYnCIGB8qlr0LOYQ7f/fn7ZCL+m7hmXVW/jBqD8o4jFxrLW4NRTSj+MMBw00AW0sKqBuU8L8FhHHbWsFPK+NKb44NZgCxU/VKHH1Ppw3EySJaEraeRUiJI9mF13OMN9HxuJJOmSQHYc/ltWU60Zsc9GlrizZBtXspqbI0zPB9ky4oFkLgHLFp/F8CKy1cnacy3qCWb5heuIQSHC+IojNXjAcbYtXWcczXlwHoTwQgwdNrc5dT3ZxGwVd95zwasskUcR3JA2URZhQEoNRF0Mvn2s9/6BM6nR/H5ISuZMjYbLie+D1IXC9PTMiOFaVkhiOLC/uM0NhhR7kJgoT4R1Zs471cOR/6aOcKdqGpGARuOQATeiG4yKJpgYLcRxa9jxFj47yyXUaCNkeUhpDmA3mmQgMhKm/bM8CVyGyzdqzAhRvf6EvkV0i3Sc5CaBFf75mitL11IcL4EaZgvniaY1r5tjDtTyFcprzX1sKUNigTr9zrmeHSwHiAKkB2+oSgp2lZkAzTvtAb8Y1T0wRcPx+DyjysVi9WixL7+v1yufh8f3l8d7fdOPx07dTZDH5zKykMg04YxJLGZ0AMapiOxijrHOeG9XQg/XfkH86G+qiCrdwIRPhLFYyGOm/+gJwa6r6JSUcrz0513gza5mOYhWLuJEcvT5SAehv0sT5y6ZpNDbXBKYDH3C3LwMMsGcI/7Nhlv8mjNMV2A7mvOe6uFkSe33ltvcaHLlaWeskXzUO6rn8TZxr7qXSFq70Occr0DB/Mke463aWdXB11i3tPFwZJVdnA9vBHb1Ebwk/5VLuQRl3ZP8+QjMY1hFFhE2axmlnUn9XfYZnAYv5bCHvI76R0A74UaNQBryap0iQxv8ucE0Fw+B/yYspEjHRtPw1dNQxCDqdh66jIaKAhwq+XOyJsCdtAX+HToi8ZjZqNcVgi6OuJBQxRE5sQBp4JtviBdQANDBI2iLw22dVSN2LHa1joHsnWS05BOtKDqmHVZslxa+aRCdj/dYdcpal/oDo4gT5P6843D1u39sgGeeFs4sZXyGeMMLoSdHIagduTHSYEFpa4FTIom7SSDjxlaoAn2ss2792WCCAGadkHB9o46wRuv2M6D4VjDHBf0/0YMGxX4SHUVHYogfYZQL6qHtYrY9Gg9EUFfWIITx6QCyBnzruMG7nUArtFF10J+FyoSOr5M/A+i7ye2KLpD+lFoxn5/DbtozTJDr//ydryKDT2lFMxZNDDxI9314tFVKwlHtuDSoVNWYm+J7pL42QsQSP8TIxx0c+afhDJ5hsexlDh/xjpoEhdFUpodaQqOupzkb6l4ek+mlMeBHHmDyuTnJLARgW4XiodfkrsQLQJKFAShlCwShIZppyQKtKOLQpCYESV1lvzGgS030rM3VLm45xve6DQRNgZCDqiPLidlTKgeHpQoj2fx87VV3u2bp+jXLPytaWVV7V3m0mi/WHYRCXRcwJkQeeUzjwUqMau1B0hfoxZZnVuM0ILXtw1XECHTGj3SgXPbnO6l6scsHKFD7YsTUefqwB3tTCYW5Bw2es9dW98juaBhPwZ0tbVuGzmcCeRkrA4O2bkDYm+QdStUFRvb3YJ55TLXDkpFpCOTmINjMwQfQzi7P3oUzebQesyKl0Wl5Lmi8lXTpE8DZs2WIKKwQPpGzjLnVK50GWTvb74n6zPts9qDRdyyrq/Je9Vch9Ey99rkq6rWVlR/PAHKmSLpOiIdFMO75b4k0+/sB3YmdmuQXzXl5L795OQ+XhgALhNXwrtG52DdMNcUlMIZ9T+swJK26FOXdwWtreh2AAzIjCLnl6oyq47isGCLplKRIsCszhGA2Q2wXKyxSqy8C6lTq4pT8FMVTjJ4yO5z81cgbgXVjLaRCTsZlBe51qfg74mwGwQroCV6+vtDOvg7txJBlM8TJwUipF3/vxfaJN4FfjPG5jEg93rI7OuU6FiuXhdAlUWYEh+cXYFxwWQ+Lx1l8A4ljHnhYmKoZZhi3yIbv6W7KG2hzlzfEX+25mG3qYNHExE37f0z7nS5h6DQRtddxQq9NQtu5hqt/DzTUjOW3/91EQVDjRELTHWGoeCjKwWLSW8QGZTPdFy3aOYTs3+ahHf0m+QjsXSNb2Aq/8Kchvk/1QHQXY+gnTf9uFUqg+fTZqpuYetSqexlGIPV4ZX0XJggRhbXMCZfcDmyD9XSQGVttu50Q8EsqqM+Koz/hXZShy7HH6O+yvHsWeIunTEfxOh1eswdmDFKrjNGb550ovQYU+pqfGu+jV+fwESABleliyo80TeDXEzyskcBCd+3wSNEfaEyxg09NdgND6l0+fjktTZRrEi0/OFdLfEsXfavfA1ktrZEtf47MFTxkCiRYBiy7FvfN/ktIe8dZAb1lkq/R3IHjpAwXKWOwcJb3/GivXEWLIQg+VaRqQqmUxe0fW7mu9YNH4j5Nqyl+qxRry6RluYm4UqUvJNgVxpe9DNvHUHvCtQz2Uw00nXC2s0v/5EvFbtaDPekB9lMNFG1pf5KvUAwJlt2EeeInUbvddEGKcaya7YqoRqjX1+aJRJNnenEozv//2uJNZr2V8S2X3mRK+vODTxdKeTbeciv39XsowGWhobCt6PaqkxdrkZUa1e0sDfbv5cILJh3VXPO50/6Jn+WgceHDqVRgGvVtvUbDYced0wisjg79W0s+9DAaaiwSRKRMxcHMm17GGIjSzfAMkKff5RxHgvNon/xi7mxWWADerGLKqxt/UAPxcurPwilEaDPg7DPS9yTpBsxYMYiEoMwJHEtypgaIXKk4FF4BWHHCnuchNr7IH99CXAOFRp/fRUqgroV1V/S2ou4+WOHQ30MtXlSqExtIzo8Shf3QViBQmp42V80b3w4CsesyLbLkMGvf7UPUNCqk9k8uPNXhYH8rCyvqtoszjqbohGGyJvZ9gprXhH8DoRkONi1FfDlBqF1zy1bpIsGimmwZYoyDoN7Df9PdYomInAHvpj+aCjg3YJTekp54ieJB0avaugxJ8Kxtyl350v4Q+uDIAAOsdupta+IzpNb2VdsKVAWB7eucqs+Gk0kAGwmsYFDTCKrX0997cdfN/5spxRoVibnBvB/OEfbrZatAs/bP3hjVvH9P3Sc7PN0XmNIDpgr7f/tobWVBFaLIUHh4+u1r/w1b8DsYKGVdpTPV27I9keeK4+ExyU/w0UdfCzvJVldhuyqfpbYtwvZcWBK6EeuR3S51V0WoSAQwBfeSfknUkgKR0MfANzsQ350c8oew6ndUSFabczH9u/EvNGRODyoCcnAcr9de9lh7x+6WajiOd3yPBTrKXAIf7IteT4QmHPy3VQ/SXd7tcMw5e9a5zLD3RJnM6kmYidatK69aXIvwEgVQiDzhtqV7/wEYg2t+mV1FG3NZwz9rRJQRWNAv7e7NZYjNuZpEq8YbObd6GrYv4k1XoRZhfVCTffM1tOWn8uCfTB7srFvNg4GuDNaF0mst8lEDMqrxx0ViEMh9CDG81uDYDiPPI6oqEtWn3fXggpFIituJYZWYGHXhOmZsn2JUV7lT178/iKEfWwsP5eH5kLMTnzYKWoj0Vo1JWUDzYiE6NZ+NN+04b3ld5v2MNBh060UOZONDOm/e0A+WcmBTIM1E9liUeHGazJWVadXRxGCi3X5nFChr1/FusIipkC3D+KpBPpKP35QGvvzgJmd5H8JknovQOdO5aqIbiCaGeE1uLw0jC0nl077igDjkeTJtTkF96QdCXHPuaLqGkAsOHPI9wNiKKeAbolJ0dj8QKhLUL4XcS5BqzH+mBRgs31GWuQ9umBT7ABpaVrXu6v/yZMUe5RRk6SIEVQ+ZGdICrPWyCwNSAUam7Hk6sO+kfI6SlcR45CUqA/bKH8QBHNgdPhSkSXbGr+nAr61OfMpGZrVfXJ/xrFU16IGk/7nWD6tIsRKeaCyYfLzrnZTu2iS3Btp+FoPZW1oXoxxNLArP0FP5c5kDfo7UXoYubU0R88rZ3tUQq9NErbUyW5YhW+57c6BZijdpsaqdostAdxbIBkgWEPBSCjZDYnp8/WLNWvisN40r96OBgZ2oAFTT5nG1xb1MT2vctcoJFkrQkUv/C4ojPLkojRfoUMsNbsxuv0XXmJ6zpGeQoeLDjN9ekhjVltf/ZGPAtcs78A2c5a+PTgjFz9AkOfB5nMIiMpERACVeBdIQRnaB5MmUoQ+RQhsSAjupSnzjVePfBfX8APlRUpDMbq+bGjV02samIrjG8brB00PqFRd+7S8SUVhGRVqu/LADpaFXZnhx0HaS/X3IxgLP8P2xmb11+i+hhhwiX3WM8RvlMHN7nO4HQy1lchsiMu9FXDUg1q3s2ypOPW8cZQNlXEhHRaWPKjvhUg1/MENAGiFBoa0Sp/CSucBE5hALPYFiHE7JT/Mtl3otwVKx+UUxwEhvAQaPw8JqLD4OeY3D7xTw4F3kVksOYb72+FnDtscc3Z6t1hu9lH2FYbHsvlVJ6j9bVvyRdir6CKnu6u6JHhJ+ukZgbqY7QVZbmeJ80Lrr8BIyWIm+rpYwLr/CIDaw5/1MknvbIH7aQ+MvocjwdGtlF18UkfVRJtHJ+pWefxlt61jgFHlSUnxsmiQ5TZHqYgw5DdLbqw5xqW4ymVWSf0h1a3dykyV2W/xDIWyIx0fKL5XOomlfiFZAzE/BAMD0xGpWKatFM8aShq6CaEyyzYUbe/g0nUNNT/yUVo7xwlg68DJqgG6yDGMK7b7Ytrgf8dqp5G/O48qJzXRUwmt5VY3D10ynVVGMzvH4gGEaI9KsWGuepW3IZlKEmm50MhJtKEe5OKhhASA3nMYLCdKerD0jKvJOT2lffJWKDI9/Aidlnoqf31KtQMJY6s+tWgMKBAi8xYYdcI8POG6hSU+83StS1aJdlru3Krq4kPMvnvp4VLfmoWCXnEG+3dArVc4GgygelBAdCgY1YYHyVyAAspqINWQPDBaENEzWlCS0CaDIh/OcLUo1mJix8UPv/JS65rtXoMaAEDW5B4BCht6CWxTyrLOGbguKUuNpHVbLNs+mMjVTupe+HcH6WHofUQ6FemMigIiXM4LYEdbYv39du3Jt+nbLR5DS0uiE/LrzR+osjvYzT8XhjCQdWkb8wSAKlRLMqtIKPCz+esATiLJiba0ewYHBDugY0uMWtNt3Jddumu9gdqgNrMhrRzpbAz2ZWxBIA6FfIUUjmqdxzQWP6Z8mMk7qcxCr1qcZVnx2gL86XTbTaRjnZVOIeE3vPPnB05JnZElUJ3CXs14JURel5Mu8i1dAOVIuKVu/3J5pqAHx4RarKgpFEYTAT/MnnVRUOR1oUWCixh2U+z/ATwiFPZhbBWB5RQHSz6HvyRFJ80zmBGFx+W5OpULxehe3OhAJX7sw9jzSTwPyPQ3wvb4Fo4URWOG4of/SIrEIIdnhUDiR9plsSNoAa7qt90G3ijegLNOnqdDsCZnA09C2SKQu9PEERuxEnkzoCok5k12gTP+kxTFzTiFHAf4w+hFV0fF+KeLr8z2Jl/kX/l0WTgengFAIPeSUe/fuNHNgKIbLbmJiYKKliiXj147FdcIpP5Y4dasAbAoYClFKdj8O3ULUrtM3esb5SOgDvraaJYOOlNTMxGs4ki4TSmDjpkYxEQ3R5Gavf0dQN2bWIEpRtSlsuKy/kC/K7RWKcTek22E8g3yZ60X5nnte9ZHYEE3kBx1dtPYu+OlRG2ItFKOz9NRPSvpf4UDW5YqaSf9gBHR9n1e7IcJ0KCV/MCH3vRC1jLw3Sgouw4hla4jiQFe21TF4ewwzzApqDYtKb5FfcoBdF9qcIKpG1m8bjytUbVBX3fLHzSR4Q5ZyBlCg7ItFhBMmlae0laaKE7hlHxYEmz7pjJW7UR8rAwiGWWpIK62NWeV+x37cQPmd8kq6AyEksIoE4A8ODqN9wK4XMMUvFPCpGJrc7UfKhArKci+WIpf9tiGn68EcLjbwoxwBRqImzZiLLvi8qRDlrLgLK+OH+4DnkpEAUSUvdudD8fq7hc1H2VbxQbMabkJ3DsYppga7wq70zHQ8n6pyufIrqBnEGGSwvGcdJC3RsIiFqDxfLFHeffESuzp9PHXL1yyhD8mStKlkQCocQ+95GQFiKUmpH4/wah8HyDGpzZdQo4Kv7HrG2h9F6noUJj+KNAu/j1/44Apw8NwlnTVJiCQnx5BtqUKvJqGR4Kt1k3q2VQJJQRbX1Vxon9B7ueu67CVULIRv+MQnQa7CrdXkurK3iwiskAnDWBMf4Vy0hZ17tMUMcybI99w4gcAxUB2iMvBOkCAo5pt4iiBpK3e9N9CcuYVDKZDAK806R142/F0Wjjr+EqRWzeW7wJ+FUUn8uLv15T9ZCvfDwMFw5GDl0kx2Q8qLFaxAn5zPzxap9o8Rc+nryhg1v9DtLddFJN6/mkXbtQRwY+yzyaQY9Jt72deao9YhGWnhh88OSYDieJ+sHQHbewUvlXAaYp0fj6ebj5HFNM+CMSkONMjbDWs8q1/c9Nb1/i/p4BeWvuLbyZnAxxGyxhGCTTmsgJgTimMcqGd+CmW30J9nQQHWF5kkalljXX5cqWlmZQUCZwgMNk6hceSCl+dQqr6TFSXSAABXNZkXC6PHTvQP0YqmvsLrVOpHO6ym0V1Lewlmqaoiry/e8NQWlUkgbUolL3oyeBzbzsj+9RMCkef5ffSa8Fj3kEOCa2fea7gc3G2wTCjyK7t+afqbRuw2wx0VUse4Y94ydcc2LyWUZoth9kBhSvKktclfLGrJBDPKTkOPm34Iu1COz/rGlCyBUfhYOyDvYHlQn4lP6zCJPCw3sEme2Jl9lSjxA1LEJh32gi8KTmd8NDw6cHgOfsseeX68pvCmIP1T2qEbAIhzfJWZDobCjuFmAbhKt6J9oDv3IL8paRqNlw+XIaZEI5DaDdcYSZlP7xCq5nO4wzTD4PkXdrW/5PoGu/+MMXt15YISlW0ia7zwC0Wu036RD3ZZ4kSwzhL09uCKXA/o/otUuQRefaMJvuvR3g8KcoQC/bosoDHnUtaoiHdUn4Rl8u9tF3H0aCrzsBrNmn1jV445chs67l7t7ABSuZ3E2heWys6xg00/T6Cg2C/YJX+GQg8X+g6XHT37By1xsoDIx3Gaq3BdoIQu0oike1/kaZ9lFqNvdrNJoIhEURKL6EHpzDMAKPdCI5W54Uj7/iiE9XufRc1UUpDrp0rIJ3A/1NOzJR51D2ob+kCJTzd7PxWJFpvZ/P/0qpv1Y/jUdAXZgZmSwNaok/r2LPvFjMWyYqVHnCNejprv3nzJrSytP8bnw1lJSWJl5uE2UJBA+McAILEI1G8BdHMRQ6pQa0QBl/gTuQbdq7WATQxeh9mqLtk6pjFNrtLQR5tvbcC9VWFawx+7zU0W8Rey7YbB/PY4vTQzF67RM9jW/5OKsZCb8rcuk+VAGVIkSypxobb5uAjPGig1Ysl6/0DVgOG4k3jZP2knORMn0QBQ/mA9bci5JVDn7GG9Wre54WtICws0Gb27kFeXVbvZKdIUQOnR2KClVSc6Ti6d+H6qkO3OOZOtpCHajP0nL996OJuMeLOaLy4/j62BYL2mutFzUUhseZ6g5Y8w5yTsWOGBgrErZDZkBbGpNRfUmhIK1SO3jNxMin2CRR2rPaxU6t98kFCpbse5Ya4fZqgC5SQk/JsC6v0On+TFcVmE0Jsd/KOJkvQLb46YOB+/SXFa2hJLgfvHbbVbQqzjCAU8vk2UjjiNjBqCqRkwYAV4DEzXbs0ikWJr1MuI0QZssSJv4lXUDLtK1eAi2+m13FOh5c3WNtyefBVlux5T2gz2/yOoiFxOucMNl2ja0K0fhBWPVQMMbPKV2P/AnzDFb8f0dZM2bF16KJRwildOpSWJOlqyzvmr06yY9DsnqkMEfDa/bMMKHB5Dj88y60I7nQhxECHf6U2vrrE2+PzMaAYbgfFYY9jEgng2N7iL9aW6thmCT74wl4FAxa9w2WqM5wJwwLuCsYodCjtmpvhqcheoXw73EpCRqdtt77Daj0z0s9luldFKckw6aw5rThFTGLrZ511uPbg699ngGEoywOfSLE6HvGwEppIaDoJyO/caORZcgh2hDD5KTiXRSRHWO+xcoQ57fwnEmN0U5AWnbmZnwAyZfMOMEq3h11aFxSA2oJ3sU822JRVblHeX82ZX2AkfMp8tgo5VpBG/MKCwi1mE9PrqbJ5Qsb/O40ovInk8omQTcOefY+fXCu+dVxwh90Kz/Ao92inCPHTqRCvOzbgqBlIzhk8dzkzOJQ1nGSBGmmZNNu3EDxrhPNwiCOCgeOsiRMq3aNtQA6PTY2u+Z7RpJjVAw217r6RsUVGDI7XpG+lFQTQcaFlFzp/bjejRjArRgkcuT/qtzprs3KzyBD/IF/8YW1OxLcT0MvXADiMYF19/COcHHziVLU8LiH9UTIlaK8iVUdiJSFZBNg/FDWw1hxZxEqIoFePAkOfampfGJ55An7pNkoHX2TAGxX1h75U+zDyuf31Cy4sO5NANvkmjI7iV539XdMP1g0+toCYZN83PsqfqAOJZb91Om2jCuSuT0jb01v8kUQDJMRaNpORMp5Mi/Tt7PfY60VXKbPDLajq8DPeq7fVAzyHInwzuaIcGC6MUV7i7nU2TrOMAPZmpPuw+3adIga8UqVS6fd5YWawwaTiSfFOuz1tuJMOFiTPA+ERQVskFg71FacW+HAemgHFE8i8UGYTLSlqFB4QyQ4OKKLVfGytgmMabfh7lHsQEHjrvxkOkl1MxvsSdD0Wje0uC1ZVkDIDwn5Uq29voYIfPI7gAYb+xvgEMGIRi1zyJztw5X8lotHpzoBeM0AbfMQBzQOHMItfNbeh3ZpTFPZfFnORGnKuzzzRAjN022Fa/YoF7NzcpZF9zxKDccTHK4A4aIBf0ydH/V6tykp0FcMw+o3d/8x4hE5D8vv2RnnXqc31gySFrG9hbek8IXTCI24d0RWAk/c2lmRFcIShoSJ/bRQTCpeXY5RIYFw6p10jSzJaF4b/Vv0isKvPv2+eA70MZq94HYy+7eildKxCpfhD7pODnVKRKd9hwxj7+6NakewnG+KfICNkyiPx8tTE9s4fZcqhKz8bJt4Rr6vL6Ztmp+6+RI3U2bY19ioiLJiUvAkSGw4GuxkPtHZwTemlWsMz0FYZpAkXdoLHl4Uf3ppGasNv1Pv/scrRV05MUd8paDbEUWlcKu7rM0OPd9EL9j/d1Z86gv6uB26IpK8H1pu01xNXRjBXu+nfGpSpUh152z7CXEljejqSC7sV4NsH32HYuQvZZKLrqHKxICvdXwxFGLwaHE3CA4RrnLXV3VQXYAaZqcSJqkM6qo6pQ/7BmOMGgkJwp5Jcc4EAg1aYnlNMCtZduhYNYzWs/eLRuT1TZ40Jt0S/27fP6xHCQWjPEmNB29y5avfegj88WfhWNTFTY1ZXmHnoZFeo4ooz+ETOJbnSaEr27GYsUNLolcue2Rg4PxowToQ2hUXmeEC4QGjjPXzbskfk48OCOmIViC/BZOkwIZ9FMM0Looj7TfjpHC5xHPwtxbu9YSmxgOr4FUMzAimGYu8A10W1GRUi3WDJJCU7sx2f7AcCK3Bnj8UCMeFEYaXcX6WfxqNTSwV9M0OliYilHSzN9FzpD4Q3eZPA/kyu3xInL8CxBtOcoCE7fIJoF1R7ia7Cy13q1pxjYaZmhuPePwtWVuhsR7N3yc+bfbbNjNvwd9AYFDeGEoamGLhURVVUsSSrGrj0lBQ3lWXdDI4T0Y3O2lEZIhhmlMvyOVkLnXuryOekcD43umKUhPk2ezdIFsIBYUlacrSmVi04gW9cK2QXNuxMXGZ+Dw11MYXTX1+FI9XvGq7NgCDwc4FH1zDRQ7831sZzug69fQXHh5ZX30LxVOKTdINKQg+nDQJjT/6ddaMwl5QAy7w8+KVl/P3A6JpuTPC+q4iFDb5m7t8vc0rCXzphQ/33a6qU6s2a4YXL1wKl3UTACoHpR0JCCT4OkacKMXECnSzbJJwSit+leFt76LMkEJxJ/vvBg0471HYPX4ieAKBASLVyRU0ScmXdK58i9GH+ITFduJyaNF4PqKh5KarJjStTHmTk94zO1jpnJ0Dui53drqIwTyjSWFpeypqUiy4o5SvVl5ySskzU32/iGRCQVG+lzjU5ZkdasLWHsBhjkWiWmUvll4P/N1XvLGcyjY9gjhCKRLi+yCjpHC9z8feDOJoqQcZ7n6ndY2nRJLKa/uu8MoDEx3g4SJAK+0NCZ8o10+4+wQlUuUlwuYfJHPgAuXRVAseZ2dqIdF+Yub30lBM6eCOvVdsX2DEj7qCtz+1t8nq8Nub+IxhOwzaHmZY22izpC5vgd8czxgpLjcIBGN7JV6NcYAXQYZsFGEgc8GZn01xnl3a2n/iFJmTHGEj9gYpZRFXO8iIEINOcvqHR2xU4Qxe2jWqFEofZT9GIhva+y4qa4l0lVVYBjZEdAEHX0sgxD2mQREI83Sdu5JJPtCj0XrB4pwua5XYFF1W4GRh71Fij7QVnEEfJnmtdmEG9VyyCxTh6ArXq1xraVfx9dsxG+xJLtgskjezWH1Er03OGJ00AnPoQiO6f8aeiZq4me0pIqNhd1qeIOcZiYyRV7qaFkYk2Ir78w78H920GsyRQBmGmYGPyBPMHgsnWBPBRruQOzYfcTdbpXz41lZCHcTzGnKOh8h4V5VVmKTK2/yP7ThofQnULuixV/HGACQRxnopu12BXD0SZ+hnq/kUb6D+a10Htoz+tzajIBiPG+bIbaIbU7O9ohb5z3PZhvqtINFmV23WRpdXce4L+vsMd/YPObO7Twn1c0GJOiQsu3uDlFB/l9C4IXJLNDHyfFtTdH1rRHhx5iRNDqyKn7Z6dO1jv7J6ql/bMkK7F6wEo+6JsIMDsZIG5i0jSWW/xfrPBKBhwgCCt+PkeT9EMzwXlvUsZmLzf03CyQw07rA/mFQ9ZPjJ2ugvsu7Ae6OG9sHtosjlSKfYGukqjRdRsWjwCCQtPjJltxwXK2munYWiymOXoRb0KZsOg4isUoWnex+ZxF8MCpXLNt/g0NcthNKoA490vLOVME+oRiqNxOXeUZrlOeMByxQjMZVZ+DBeTOWxDdoLAwHK0gFv0a9PgbnZrIURZ5EMBi6Po2PQzudjJtsllSbVDkdKyHld7JWqowj3D1RwON7NHs+7bVhskIJdqKghKUHbRffE/M9jhuVRczvfuxgHpwCDL74qzhwygkPDe3BLHpBlFUKDl6WuhC7lokEsAN3mGgYznLGdBpMNVcC38cnAbh6JF53cC2WGRmebbBAmy2b5ExG4dxSI1sbGlIv39+IKrNdQ25L0eZFJyF1nWEygDOI1mlKtNocxLdo/T3CJb9JkywlQkFukthKbFOYZktie7k7L9XI7BpPnURh47hVJRN4RPxXWbHZsIcC3KAx9kgdxn/Jw4quEnzvrWaCeSB+330CVya3kjU62bwk2tLv1I0FGJNlMXGOOpEdSJCLT67G8A+Znbs1xGJirSQYMNgY20oINY3gHEehD5Az3Uk9pcdBZ55CWRhgPg3SMFypRaaEuLmO58A0O1FGeIweQ3m81WWXNRQubXuSa25shOF/tZPAA3dKH7moBKGGp4k6HeSL+Qk3LlJHJNhEoROhtMH0mqjNhioVEwGOa87dgb3ORdZOMLCA4av0MfrswqyN8ZLDpeSyviUv5JpqX5m60ZzakAMFsm1UNvIivLdG7G+iHtLBmLFzWi0Naw8B6a7urwEut2IbgeLe95GwjPBAa+NH8DFyRITSeLgyBCeNFlp8hP77lxy0sKPBeBMYZK+HyV1ctsRqOy0a0kfEYWgGvKPqFquk5b0bF1Cww5+3axWCWYX6FJPnrHA4L2c4ZxjO0jT7sqNjAZzxmg+PBQHkt+dXn5yEFmAirbqTlMX5tTKgYSU0SWK4l6m77WKPsI94aULCWtKXFhfTXVifKg6gXcbv5lYNWzPeg2I7pgOJHqt/+I1tx0gcFMG46YhwaeHLOMySv2yk5Bue3VWtPFOfN+RKzIyTVyMHr+T3sqCYN8dYVQI0BVk67cz3XrigjBKve8DvhjOHSD/ce4IhYHxguOkt9QLvSVdiZMaSFNAanH7iLS9yJYoXxRFmG/J1OgUkhYl0CQBt9qgrS9m+SGe7dw7XyXAhdKKGXPYaKDHraq6804Ews/HYMy9/kZBTpaChCxbNauw25jvdVqFUoxU+nKpoGANXr8rf97VYoR4ry8zZXEcUPwjzFxVaKwLCyhN8q5avUHMacIuvKHQG8ITWDBskwfpI5kfgE1COZqtjBGNxngWPwqdnMpR55D0WMHSWr83I/cQtgvYmeaPom/FSTNEOIJmrKI/Qt4A77veED6m7FSx38OX6VR6kwTebCzGrWApBpKxaRVO5Yp4Kwdet+oAAIMSfXabgAk0t2xEuueYZKdEXO+IGiuRMz4T2h6HF+CdspDeSDN1OD51Wov3WTWNed09OANTOzezEjEK+xMGbCufk3rNfAQA57OpoLwXyL1ZcVmKNWzvxGWvKUtCvfiXzgiNEMvXhg2gPo1Ca/numS3qZ+s4N8EHR4/ZYdQn9PPv68ecTsCWDAp1puOTfXZ7f+E7m+/Evm/8Hvd7bvI5/PercKr9jKU0dH9rM41QP/jEam2Dh+eMTYEgAypLNqhBc2rr5+hDuIbOGXIFTh1q3FDkL6tuSvSwK5oBn8jei6meluR1X3ki9u9TxJSgPR4IBqNmvBYkGFUZtbfh1z1kxFUWHo/vb+6Dbh4+8rbI+XvZdX0/nO5AQeBNf81QJVq7DWP+eTXaiNmPWaDPOCPekbw/WId469uL0XEhWs6dxrMMc0LMV6oRNIJ+NGRFxDWQViS5dYpETc+Lx+7oK/AFmAu/xDuhaZBIh+fyJwQIeL82MqSOHvMIKwTacgIERseA6XNxA5xU/3ddnPFUuQjFYva6kRMh8NfqZcLs6E/x4hrsVNlNpMeL/UVyX3G9YtLzg7p6Pziynz0nZhIq0BQi1hF/QZhgS76xoOBkdGxgEBEFRX2EXkkl/ExCAuxcy+qMDqJ5tPfWlJBZiemupk+gz4wd2ImDOX3ceRIzhzdQVPi+6lQr7tYZPDDgpdQldKCHVBCVYfh9WRdb6LZeQNJwaqPBmkPNS2f5spdZyAFk3SgHgy/93Z3sNEXaLmVl1DW1+iD9jz5Sw1T2PEG2J/ppyj/obToJQxG9Z9PI7bd8gzxTDbe17s7WKmQxuB9VXrgfe2pIJEooPloOdYfQ9yu++GXv0EJ2+14zQqjr29RPvQyNjamaUafIDn8i4RG5T9oMhzIf8h8M298MuKbdep6do1yXW/Kh1Z33TTMEmzsbEcBrZC1tCZNSqsiCqiMwIubCaNgUwzpR9z1dAHU0v8I79dEzD5SU21Xqwtjw5fOA/18irwiYoYUqxSTGxOXPIXNRfFw/N2687E2lklc7qtZ5zs6PfD1jARhAIeqw4cF6LURRiu5+X9Tau89BalcByH9IWuSmUCrCKYtfL5ygLUVRn10RLXI1voxSMvHrzCiVVnlBUO7i4FSXpOwHp5hFToRBJ3JiJmTYhmLd4CNOc9s/cvkDG+IoBq+PNHgJcMwDIZ2wQTTNcJjekm+wlkS6X2xPx5uukBIzwowBQ2OWit6spjUOf6hmGjZK8Q95K368cJMb1PRDbgJjoPZBAd+xPHgP858Ziy5e8yRXOIBE7ixdvQ3vQAWl3Lk2W2+0EGP7AJhFBA2xfOTkVUnzutuULIOgkVppkKFv9a1hIb5klLe4wBSIGwc8PeraCU8wMMDa1Wrr55V63BMAzQZOvQHVh74a9jsAJR5PzaQ34O+N1E1v/mELf7OCbkPxuKiLh1rzrZL+nkCk0PgU5+X4dC4CfTAp5SY9ywFkCqWqfrA+KrmsGHgMGLvik9/oA/qZIfTnpAv5KI0eczhpXx3b5i3dh0sd1Z9F1ysoudluYeDCuxD6/XHS36MrCsB0fSDoUPC0F7LPRn5RrYAw/lW3mN+DBXLMR1htInOtJZ1rRQUc9ZVCOgdiZtBaFAnU47H5ILDwwthhf7KlcLInNda+/Eb4AsgRRo/GHT31GDISYTw8uzor16cJLB8ZFt0qAF8t39zYwzYM8paS+mxyeHhVklqRUq+Yqsy6DARTVfnJjbKoCNiEkHZl0is2H2pCWC24M6KGK+0M70/pPH0eiGn8V0Oh5Ubiz5yWpTCEq6yhLL+BeEZq/FAULlNrnXGtJYJL6pwFr4J8j11Vp9S6frn8TGeFekLEF4dIER/Djsj7mjRNUks0UxUWJXmQOd9nabKrD3OfRgRyFer0cDMCf9ZAW5DCANSe/oyuwOrE91ZN7njytYuLoZv5OeIe37CTaV1n6LOKS0ftQC8wcvxMaEsJDo4fRoghuSANMksoD/eE95IRN7JE5Z+m9hWUP0OXJGsHRRM634Cfff4K/EOgJUMtp9jQwRN89/EI2MO0s24ZNtRXFbdiBDlX8zu1ImG9A6z+N3DjBMpyDvLNi1vozR/GpUOza7+hwc1A1YbUL72MT0e8ckT0ZJhJDljhj67yMVh5K8vvH2rg1LEXEaZi2KzRIyoYlEt+3714vgujSXvMrTlrjZNzZz+yHItpdGITGnPx032nnMoUgMdnXKmKsh5Hok+Pn7F3z17TywKKqIGxVXHlAiIGrjOMjZlUSoJ3iY+gdomMuw5wtdO1UzoV4JICTvkr69oSe1ov5y8kcpfKmk53S8s5maykT3w3ab7asZaJ/ycbLT0iSBAu6Pel6oDujukBXJOB4+7OoN55rRr8NhJ0KEBWiK4DJIspHsd0/psZP+DakbadUjcBErjnfKESblnchgYgzltbbh6+15UzWAoXjHHkaYeFoVG7jBPnjR2uhH6jcdmJJ50jd9KpLSseEGZgLfbT8ieCeQZl7Ulm9e5nHBXj/ZD9iNPMiMKB+bGLazCvgPf2qbfW2XODhQ4lt5DG2hKgQxJwgrGcRNDcCJKgEVjdXqJiJGn8HT1vYtTcxVMaergjySHQGpPqKRyaBJeVBr5pyUTZNuxuaTlq691jW/YiIEskG3UKz5GQwCB0f+dwiIg0MW4XzuEMPBqwe4J0O6HIV9NgHieBRDtX2RJWXYAW2f8KSlEm5n6aVP9VnXUmabcPy6xSW19LnWpyfHvhtzMdjOogcMols4kFjbBDXT+N3GanOMq5JUOD0zRWr0ZCDBgKcYYwTAv/5tEjRpPmHgeufKR/ku6cBSYoEAFDRHhX65Xihjo1pPp/YcB4BQEdXetTs6/o66BdnHudhfovVeirqoF6YwqvLnjOw7+DwRtK1GdUyVCz2v/LnBzhRF7BChia0rs9PPHWPcRmqKeVaDOulVQA9jHQUGelB28EoV6MNukibw+MUUKk6VJEeF+BYB8EQg22yOOmuu3wPI/DoxqDWuPBPALEAPQXVa4UgBJrTBmf6Tu1MBfUjBgPwkaRY1P3cVTgMjwRKulG00bukgFjf2qsE0hQ4WmInPb0gNouXI2u6r5kisd4gsLf2rFaK15oTWlQc1o2xVAqCOAEg+WMiAKT5XwYq6/4+Tk3BIKinW0xygWWWCNpM45DyIoNmY8TJBQgp3Ga8uadENATi8hl3mdcB3LY5ANJuOqJBlZxLrQceA0ErCoyWFEmiPrU6rRcjeGdOab66j19v33GPT1cWYNpyFgJ9m58rZN4Mw3FwLE/AuLjd11q8uxOt5PcQrq+jA0RRedKG1yPQipTn6QnLWigRlgWQW9EEEUMhDJiIGW1eAoFITyEShkvBUSrexUaTfVpMfC2RhDeZeiawnACsyDGg85R0V2FF1/fbA8xhhII+CVNzvollw/ct2DXJWnNVsZjc8b23xMvcjqkqx7Tl5kKpwhFZAfGCu1/LWHaAliSJltxIr0daRYeYb2N+Ynrsnw6zjBJc6neHLun4VC1R3B635JySBq8lIsQ4jtG6qTEU5sliWWx8dvy7eO4CcP+ktH1FQVuQ9KzrDpTEYaXjTh9FGvB47E1bo8IoENTu/DJogJNnE4uNu79uoKUmbetGP6TYFqXol9cz8QGk3wXfvAEVfkaQAO1BpbiQpPlJz7oB3AeTtvKHgGZLBngfUlZq8TpmkQFZApjj0eTrZixidifWHRprtZz+FKt55lTZRpWY6YuNId5vUDsJ2CfwHIX5rce4SXGDvP4CB5Bpw1ZnBinAb7KoVJK9ZO3Ki4k540vwjGKe5DpjccgycC+TGnfHXHvBLAsfV2F2snVK8x5Lqepuap9qiR69SbtPf/u0tZA5OXABNIj8ODrv3l9CajBKK88FAfFwBFKlzG22zmhpGVzL/EyTscUhl0uQqjRl7/H/ptOTMqE6oeTxNTN+adpOo2gzRoPOO7shctEQsdYtvCfVoJ+ESkgByI/AdgJjwPolrleI2t3pAi6Re0jUtkvprKXLgu9MLeQVCY19jDFcQEiA7QWojcXNtgpLteSARrLSGueIA7DelTUEc49N7IcAEn9KPNvWvM8NeKvukvCeMFYTimBDjToayHL/skKPmuP+xfuyuU4F3gMriwGNfzSocZCaksdaVtJDf7GlIfKjC0uu0IpolQIU0ZIGQEqCFFSlk8ZazULkxl+qX8OMX3yZ4HIb4IY+xBDw6tBzFNW0fwQaHXepyWs2cDWxBHfqOEmUpP2cZsz6TLlyp7kj2qgVY32xhQiHHjQrSXZxqVFlbZg1MWlXI0/WqigxoBgK7oyFQH2WxtiOoBOqra6nKFiRdnjKhLmSiIKJ6ldZaougAoQngg/wW+ReJng2gU6XtDYws5cl31kq89s3fUnGPg3hAdZWICsP0Z96vlQtx50Y2hxoKnRBp4FMsB1LxTrgEbavx7pKFlKdwgZMdiP9ydBwd01jkhwYdTmO2g0qoIha2igLxB/wKDgfIDIlYMcEVjfE3AiZAnaIhF7WvcylY5P7CDEKuhyakgp/iaxvehIqNm5+8WPLNAyLoPIs2orzmBq+FePAxfjoPksGhpHrwOdX24/MTaODeyrvKBzUo2s1m9YQj9wqv0T7141fgLYjytBiKwyJT1AwcdTEpURDp6DFSjIZg51YDGirkO0SVGQKygUSH9uTuRUdQV3GsQ8uuPI1kHRGAepsDpohQ0I568L7x3qxvA855ySY+SJdAh+SSLhjmHodkJN42pogMeQOL5MHV2ooiqf6MikH917GWh1KTzyp6tUEjP0z5KYRdaAGR6NHsjnWEOJB7HJb7h4WBmdKBvowxxrMCj1kdzsiKk1oX10d3HYMOMKIuScgVyNR60q4859ld7Ic2rWQal2SNVUeqJKOSPv7TlekF3SFF10KcvkyFXr5XeynDWEVpMS9vOJ0vjTatfsmDctTMbHJPBRrojKaeGa/nA/df4/QnDat1bl+J3dJPiEy9+M2yt4t7lrT4sXaARofDrZeDXmD2VGGnfrknD9n69GzYcgKGoe9xNgsUhrab0WgqBhJ5LGB1NI0mWQTCwA84V1NZm7qlDKrRon6LV5UyDGIsDurM1fZpUW6hjhIZ5m/MpcGyRD8zJLCtFw8GrTSMc0XakBp5e1/aEyLetunwwkBFuMx6qBeVjh9KKUU92gjLtU28EDCxNT3CUgAMP1G9mhvU5lcb25B3B5/1cFJXbJp7CbDbop/obuvsAdTI5jCt34A3tT4sf0nljxB1Ov2gmivoYwWnShc4RJX8Zg31JNS0kwrs+LyOq2zyhz6I35MZwGH348zLjNMRbXivU31w/Sq2DqW5tJVLBidya0sJcL98N1z/tukVpap/At7oOS4Og4TMFEHTOJE19WDrRjJm0AUdk/FKb/g+0nrtOEeBagT+3xfAfy4QddIl4C8H53IMSDJmfPFf2fjzFhueNk1FCGbBLz58n08boBugiTruiP93Qnq1Ns0hedXg5X8zSb1/hwMoO4+fZ0wkDYNKky4nBVMlGmhIIpxWWEeW5in5WN2LNI0tLEIQNB4aCp9/TGY//6yvjeWANy3oyh8YJYTNqJqglDoWpdlBPk76HYjOaGL3iNYPC9FJcZVCwEcEBYZ5bVBB818go7CknVqRVL3M9AMyqjcaqIrPPbIwxHqw/rD8V47bVzLY9hpHUg0NYJ0Uau00yQkxnKM/ZRlY1+9ycJIsi72FQn6BuN5R0UoTXxMj/OSbLAvnv/4kWvhK+Vm/0OgYiTeC7tXNatqVUEuF1QwRXHtcbarSke5hQjju83BjstgdTShUwRVILHqgfdpVld89MYPPwJDwT/VAi96rDdbnfRE3wFIBGviMwY8Kgv9DxOo//uRVAiu2X0clRv9NHG+iv1lQNa+2nC2zrtw6QF4YUkV/kZnt8dgjkVk1zMp4dHYqVThghKGPGQd5d3C4EIPle22kTk6DaJJzlLiq8rAmuLOf650jHjxhfNYvelGNSj30X8m1JwAnfDKcQIkexY2vGASU3d98aFeUIbBVJMOQnzOz3CAO/QVXzT+MWQrPexLLczTQzO7Hi7ICU7XeQhLgFAdEhEkiyNSuae4E4z3XQyYGAScCBASEs9+Jv6y40twp9C4NtduJ7Y+F4UL7EDtAdMLhr5o5qWMrwCf/UqnAI82EVxYRDpOwlRIeSj22RL1j+g/Fura/aLINqP83NFYoeC4LNcDCp6orOXKHNyTkUwmNuIdeInEC22dLlcA+HqxWUCrePc/DE3hVHWbZM5ToxihiCJyCHJZA3edbvpKDsXfRlYFMiIaGwSS2CkCDPUSfj+QUQfpZb4FMEDyJqj/BNOnuMyEjVvnKIv1beWtE4EK7lB+iRafMORPjA3Lv9wid54EBEgmBMqMmWKA3gCJhYeovli1hc3f1wDBg19PZMPeCSl8z2k87i81QiQRQyPW8IkghGs505wKPvFk4WuDpOsONUpMs5mHVuIxlxXKkIVauxAf3arAD6xGERcD3depvyAEDEk9CGcxTvm/KtpWtbsItU//D469opupejGUliNd/AR0I/r00BhJQihcgleTCueyXIZqEaFkqJO+s9Sijd69M6IS+vsJehhlA4ZpfLo6nTWBkCNADIj9BiuwwIOrRzfGsbP558/F7MSipXE6yjmLy+z4D9eP3BPdM3KqNIAS19wYupPblEz9VotEzZaKODF/UGNn0mhEr0GT1D5E3UX7HNUj0O40XCi2k0KLXDSDhDbhs0CBiZagwwjnWv4ONcB/48CL9N30DxxeSi8jYrBTumD6LevEZDIexhYoh/VTr5D+e4uuqe8IsIJHpSPEUr20AoCxtHqUq0oZudaoaPqf74318Sm07sbod6SPTSeE8HYpBBD+IE2+NapKkiIEdIUp7VfhYEv9hSkKQ9ygEtyK9JiX24gjoldlX8qqVCFhVQ5hHI82Fa6YHOrhhp0yOCDIPILJGvvWAOp3XaFAJ9q+xoal9Lk40ZXCcdqiX6IK1gRBIG6SJz0UQ9GeyNHxwyvChsp5EPTLVmSP83/p8cdTb9l5ejwK6XjtoZcWOhIRHQV+XtbT8m2KJAziLg0YsuCnmC7IHHS0kDEzPRUNiY6TQ484nXoKrooetdCaHAnbLXOLFxhsWRSFVmynromNN9rl3qqD6L43+dxujDb/BeRimGuO8LDPoiLc7K7i6o77kiKAKK/zlkBhs57V09cIrymKV9meg3vZqL3cYMZnttcWTNxV9fveGWS3lF/7t2NL6V3LvsF0bgdp+cJR3F724kTx4+H9ewxs1U27OyqY7AyAZOS0OmkVtNEuOu5IvziffsJfMhmxAHmHr2tp+LnuyqAHH2ZN6YwFvl/D4odpm7s1MY9qMY0q6ONmNDRTfQInsQyfkyCeJ4GcdexgjIfr+WAXkvE7/wFu3puNOPEUWHiPnefjYhzcZTYh2fPn6Ayqzn4kkiYK7HQ2QmaLB35OlBhlH0SuNedbRZe2AQY0d7NRAEBM2u/whCH5MzFy3F9BxvhDd5HLOMieQS/tX9nlPDs2FmSXFB+tJhYVcDzj6WXNsi03lN7JJiOAxkhYCk56iO9kUOvu2FytD7j0okISqbJI9jDNj5ZYvLEwFhBZSfoCJPuHomyD8vKre5LN7CJmL/SehiVsdJ4TD44GByll8iSHp/RTHeQny0TICv6G1oL9RYkaPXDk8Hc8X3JgKTSN/HoandpW+eE7C9ivPRyvamB0RrKsRViMMGDQWu3A/rZg3927O8zQHbleEW59AAnosOlGPBQDHontoMh52KAqNBknJwdvPp8f6+Mj6jpTDwlFRXrWStfrLdGdwvH7a4DyO2dGUhun01vJaxmjkYx8GVvHFm/gK7bJesFRBdt34mCiVmVtJ0yfZdmzDErnaXHmE4ANkmQpEpisSN5/MGVIayKRYa9YfHvHVRNJfauXKgnSfb5ZkktVyYZAzWu+BjTCVf9YsyAmXzD2wDwt2cBOfsABF6HGMy2qoPZl1VMh+Nl4aHDrcs6O7cD6iPxFPwTGuK+VNzIDRkIWtSxEcoIR3DLObRaAxNd0rHgioYT29kpNGHVwo1hKQU8ih7OR+WFWh/JpicmaMOeLfXRRgeAtFosD9aSFwxWDRtvVcLIeLCLxpJDILbCLqclyWCLZwQ4xKgyC7A1w+Zyz98Td7kXo9Bs83Gld6pVlaR3YHRfqXJYNzxDb42Ub0PWtwAbjWCradkQxC7navKU1fLbtDYsO9NL0afJCbwFn/2qnI8zEnA3K5LZASXWkLURgWht/O8N6GTaVUP/H2uujDjaEFy+dSwvGrMMtauDrKUImRkGEqh+dnw0NmsTVTsYo6ih+vmAhRkmmY+A+2wo+g89QwXOBGdaoDNq7Sfaj08I+C5/wOPuc8QB9QjGrCH00E0T/K+eBUqC8YFYIPKBeQaRKtk2f12AoiGCZCA/fhoaXIAWPyMxhAaMik4+1VsJsciwPbOdDNKUFO9bqXs99ZcKSLcgcsuJdLLB4SFJCwxwNDztWQzR88ZjsItHF7PCEy5OlbBwsd4/o+NyiuXw5wzMMKdTFDesMygDZ6c4MDZAb/XNcJe345AA4Mk6HoqweB6kk4N6qBhOtoBtK/d/XS5QeZuWSFdI6LURvFfQFLe2nbAiAZXeCNB7vgm0bal8Gse4T+3ny1WkDu9s9JSLVHIuts0kdHG6dmcgo6U3AVCyr+dJzi6VqtLLAmYhE/F2RzZQsacbCzimq9V4/rAPaCJpSZz7zbDxOZ7R3P7O3NUuJQYHZMA0mvKUS/BRsOGJW87GKNAXPBJm9P1Uoq7yFBq+8FRPFlC6EzBbcd+30wiw4QiwmXqkLe4t6Eem2xKa7rAFAeuID94GN2byoQoWnWB8jNm5H0/HmC2z888s0CMyle/v8NGNEthOMbqPA1QNWbSN8+OYpurbyne0opyT8s31CFLk5Lt8d8TJz1SvDe1iEVMhBbQJDZy2CoLJ1a+vebRAeXD7Fgdnurs46c0sAi65cZra0qrYmlmgG7S/yTUZDGYhuJuQv0GJ6eHnOIXoTUVuqvoVvAT0/G3LAeObuJxP2GwsqFCO+E/pkm3okQ3jYrvz5Xks7981023NT/2aGDtZn2ctNpqUkXKH6BkNG3Rx8MKDnQWsJSQF5BNWAFdp8j+4wH9P4wGVy0qbkoz12dx3jAI2RFoZJ5RpAqrdHRiEVYXMtWfVYSaJxAtL/z0355gfwcwDcqjlJZDCI6alb6Fh+iihkqOBaB8zQgU+rvjwZ+p/kYHpp7BoThekZzU1mUfJExWYaQqhSnnZXmqvgkNi8fEDWMZcMlCMhvt3fb2LK9W6sXh9nw6VDQNFcz/4D/aXZug1pr1wv5gZY1y+rgSlzIO71MYSiCElrEIvWzQN0vy9qk2gEaAUep9zMDRxUmBZgYcb8OWiWNtSFFeKc+bAVVvcanODqIR+iDrA9hXFDYCKTVBX9IZ8A0bQFWjWkbIH/O/F1M2FuSMGNr3SNGfsda9AfcE6ax+6GwtL8sF03pCX/HnuRqKjyMEIu1k+lcPg9rLZpXfA5T1TT5FsTLG0i81jzLEJWz1hK/ZrhkiJ0LV28E94fFJRekhQntSbWUSJvR66gfknQl5ZjtxLr9ZT/vHOOiCHbgyNFcXa/LQnLMVJSyixYxM0UZo1/PyOMvgoGcuNEGnyNKWugUCdNG7eu7fjs19bm0XFAtzxtN0bJsUguDlgPrvs0TNqHE0JOeLsjQEq5h/Df4WO2iUCMo+3yMqxdbrwTwPdgGIQSBwfXC9DBcISE5iBJjRnMhoUMeRoeaek39dKrq/CXnuJXAYFnOPCcmLVij2u27Rq565mm1BNY0AgIMda5dE/LS0UHiis0alozmBMb9gMtN8dRF0OeI0DgOazYMXV8X2Qt0Tb2TwECpIuKLIi7BJIKDR9KJfrPFNm+e5NrmAUDUN8jAn0onpw/YJykQc5YqqUBM7CupiBPoGwlMFvsVyEwY6gWKChr7hQoKCroCrnwVuAKCPQ1+LRupCJBCVwGsHCwBIfBmurSNMzGocPDt6RyissjOUMIwaI/40i7sy1A0lqPMnlWOKF5u16kToaF0OlZDQAszekkWqWFaC+vKySGCwz4VQpFHBzfMuWJG9rR6LOs3zXm30gHIgtYM3xUxt6fH2V1Sk6qxCTDE9EO93H53otxRSGb2GRogYL8F/G57CgNn/msRrCOWu613hBGvo3RIjiWoud7fkHqGKqYLb8K/Yd+5zAAVcjjqmeeUrGo5UEUlFyIns6ZmlPsmbHjtpoc/P6t0DQTc3a/A65PDJixcfZ3Y84cfmBUowKKBY1LEajr2SwvvIltQ9sLyt6W0NUKSvxROzDSx12eLZ8MoLXmYJNKTN6kepp42uxytBleuGQN3MDXwzDUyCqpBJKNwxDK7h9hSoq98AUDehpbaP7UiXcXKLw2EHSoNY7yvtmjLxqXn5q6Fg0c4315Al0oAIWuYS/HOJm8LH+uSJRsnMLQmLSJKuXUzsE0kefS2N2/X3uRTa+iwJ8Lk89ug4YIuTY7kB/Bn7YW5qg/SvGfWzzMKKngarWOyBHyOA3hB6+EPyhFRmtpAZCKFR7vgNDRwx59pL8csIrXhH8OTcBzUuC0xK2yfMLQnrjhwI/GAiMhAW6Cl+dVSAaTlEH4cWQOmzCnQCuhBTiMMzxuBuPSOXgFtctFvp0NCLty5VQJbxplQqAnNlqCxtz7Ka+7wyfsv2fd+Oi5+kNxT1d//980EpMCNlb7i2lTCmJJAGjCYsJ4wnzZ/pMJnhia1qLbxhjjHq5SJVEg5F0dEg7pOkD3HTEI1gdZ3xWtJqYmHg1m1QP8j3Dd++zv8rx4HIjVTdCggBBYKGZjXRbr94QULDjAkLSixG0VYdh0osdkEjXlE2SRHr5urndHuqn4oZtqlzGkXalUpCSqyTDjCPlwtIL52oxnDeb+pECQfCmSy4YyXbL2ZF0pVaJZY+QcLWS1EiCyqmUOMEowUHHBCIM00VWx+pY2aUUBzxb4PnZ7kzRj65iKUdhyNkNz1pPegXGuJYCUnFU7gdI2pWcKjPyBPqoNRdirCLOuHZk9pCqEJpenp7nyf7f2ej3qEvdiXtcSRKUB6RKRiQilgrt7m7bGawf3RmOU1klAwPEx0yQtrRrZVqIQNtu7ax98vCsqGvmM7B9q1kjdlKRDfNLS1kDoYPQQmgdV04L5/WaMFhbscpsuncTN0cmFV3JU1HpmhGLJJP8Sjjq4JDk7CS0WssIh3Ek7IWTg8MwTCPShMuGjj7kEZllTRqhHyLxBks/xhgzRIHw5QH26M60DA8+fghChBFCjkCi7XeztOBt+eHwxqgHRfdanG3rJxPNJpoiobwkw0ELqhPhREdEthvP7oDm6E91iWSiHSoyIqphUU+oJjoSqoloIpvoJsJRnRCsTVYqwf5HGmJ+dWCntbsSq8bWljCWxpIdEmudzB9cyb3k6pKXYiWZlenOwLGe8E7ITPgEhyjhKiSyDyBBZpRIyYwACg4kESJCpAU2rpZ0ESHCYsKcQ4w4YogfZHyEgswkOCBpoZDL4gxeH3jI8ACvDzecZOQI9fhu6KOjT+ye+ZKsMY6gZ49gje48S0btiSOR1WPPzva7YR/utkqnQeKhBlq6pbv7cz9qzg8MPyNgsMP6rVKbSvpq6gICE8sv3N399r1JX9RdSvFfX93t/zPv/d8PMnO/a6nLXvqiNnfOOa2d1mbP+3/v8+x37/x8vNffX2fP1tf89OZn+zRX+vm7UjDs7hHYKuEK3cFVScOueHHbVUJn/eCZ3Z09293ddqSeXGFZsZ5Hs/d9HlXJsdlTBVdTUclZep1nr2SqIjpl0azQbuuprGAW2t73raioVFTarlgbfp7td7vHUBaxUM4sHlxRWcOr2FOhVMWuqKioWJHKisoKda2cQaQuyZIsyWLJKivjOI4qKyoq1I50FNmorIyjKKus0FetuYhIjuSJ0kbZ/4yEpayDvUumh8aHR+Mpd3e3zU0aS5k2dVHXDUExDBKCVqQ1CvbYUbZgttZaa0tIRmRKaZPAfBGghKXZzlayispKHoGKtd6HX5RSuoQHEVFGIU7A1ApMVpEhkp32aJL7dOrubluzeMVuljEfoYQo8hw5J9/3ffm2vbflCwTgubu7u1sW8SDuKiL6kiwcra9ENpu3nrCEkqLSZaDK+PDIG49EYSnHf7N9dCk0giTKoZkLMAoNcIDpTdZKnjOrVMAVqVuyWroki0ay8CkE78ey0uJRFfd+fp7/gSFYMpnaRNLdTWJy4sO9EyjuwxUurcRsUHpzhEFJ8If6SAgB4gMmzzmbBx5+sEQgIQT7EkA8CwoqMRsIkNwtpNMwE/KgMJTe8NJ7s6Xd0mbwghS0uakNbRkOIed84v5IQ232jLFz4rg0COpkhrSK75KE4YZhmKvhPKFhk4yyhhIfVb/a/ekkkAQKX0RJH/RA5mBbjqOfPAp1o3/eDD9euXMxfpxB5Zb/uKCveHJgkVKaWklWNERdL1qDphnsiOohEwROjLNVmqwZzjRBkvsH9YJSQYtQF/R1HkXSPWIKm5NVXzfXJEal7Ce1Qs8eRWJC5YvkxkQ5yr9nV+WK+hAU7fzPGfKH0mAvgXPm0nRYd0mKwUZjNIfKnlIr6NIAbXMEhh45a0aqlelcifPJoTF9chKGYxuN76IEMUVm6Ckj/GhqjtEUhOQIPZ2iMNT+gYh+95wlYEtIGAKisIgqplJy7gH74GP1A5c0AYjI+dnWXRE9oMTogZvVVHlMfJ54xgx3qTBnIj88w8FwR+cYAnmoO8FwwimGujAolDRk30/AcjkC3aKNYFPEjFM+fJYh5ZyiBzoUCskc6hvKf4O97wEJyZD0LDwf7j16XsiHG0KyRweBRCqFZOfZ8gkcqpyighMG12hhMhDhOez2Ob37tvVobm8PVS/01ffcfYZOkK4hIDhTKmUvyMkRkqIjrkl1DjJEjU39wocObcHMnNOdyM2PC/ehI+Ahmpj5nvK1d7RvPTe5CfSX/TeZvmzxfyaTCfWeB8AQyWiyojEUyrQPCbu5wTF5SBuXS8bHBLPjFktVBh6CayTLxlVBIqxQDHvL0kzppD8vzTL4Rxo+A9j2TCCv19QXwVXOvkMbvfeDKhUFU6nq9KUMdSjyEZtIYTxr6sx0QDvxWSMmWCklAu7If+y+WLGt3GCvUFb5ALOMgsAiu/CaWeLWimtlWSunlBWWZ4FNMb78ZRyq0FyROdlZtlZwqxALu7KE7eTMp/n//////x/M//8WpDTPnMBrtjWqhhECC2xTQQBhxQ84PO4P8Ow6J6s2hWLKvLNX9x+6r/tc+0yfWpDN2Wo0w0XAVZbLTZ2cUCrUL8XbTSNhqVms5p6CdtZYc7MEEXzN4K2BBlbTmlsTNSVoMiJgP7g6N2G+5GUiBERYuZ+fWk62ZE0tR4bZmi2ncZa33OU2frPL8dDOyJ3BMwcgqs3Xbh5htqZrajGJ0GNURWjijMIQp8joKoQ020hFGGMLxpFlZGzZjOhstrGG5TlB3ICMVnP9kU3Dtiz775xzUpRVEEqcYI4+4tmrUc3WR7rQI57cDSaziNUsJk3tdoYb2A9JhjNCPb4eVs7OMW1wpyiC4Y0iTY5ircarT5fLRSM/KxlwSFEL4HsYwOqHKHvuYRWCjucTZsj8fm/ffjqpS39XW+0YGsH3bIICRiORKAxB8N7v8zxra6X03717TillFe7n3jenyPukDUeTzSYs3AX9YJyXQc+CoJcttXO27Dv2YP455+wGb23psjfmzYkF7ilYEOq5gn652mYGIVgUNLYO0CiQACD8FeMtGzspElG6xYSJRtjGJgzXtqb1LLSiUYhrW9N6hifsoxX8HCTjghn8atx/CJdfBrMEm/XStaTIduR5VtnHr6c4duDOOV5ZRg/o0+dYPU/eYNte6K802Ehch+79/+cdJ/ScLj9xBJNxsXayKVciCcogQkyiJGwx52mckyRtWxKdpxFmwTQr67Bt0fsTT2eMcMrSTdy8lWR+sEVXlFgso8wi82T2RrO4mifT6QlWJmCWELwN3joDPlP2yCOSJl+gOKX4l8v7brakyyhluzvm0X+Xs5ly/pGLk6+QWkvnZwEA5JCVTWTJszPXyK06NyjdvSXGrSCtFAtRZ9OIrukUcDhJImX5/tIlVxcXG9mGmiVJuthwAYBKlq7TevPVUGbxZS9LuBrm1Mm3PBjC6cYnp2lO/HGofgtsQSnSyOyUUh6z1qwbOgFt13wP8LTCXjlbgC39smfptIq++9a/fCdTUqMtySThHElKUFf0Kk0BDkTbTP1G9hsN7pLIN5q4IUHxinGzI5X0R6c3JK0P/xy6979WSv/du706a/jvrmFWa2uttL8DN6eu9H/VWj3qjf7TRwdBv1abV39T6/Sz35LsJDksSZGMoowSiahK61ut1P27b0c+yMtNbRRHV3HVVqulKnpjVTYXDqaTyWCuWWeVRoFoaigQBbI7leeGwiiO6jRzSmOzSmuo3mq4uty5Kqy6fqT0B8P8II3nzdq8zVw3DkeKnn/WXWsQ17ru3My3+3611trV0q9SCtZajdRa5ak7dfbdG/rOpaF1s3FNRqhHpfkZQj3qCjDs1T6rm7ulFddgwgRtLh1hrnzO6vUNdQlB4zu8a66s5wWXG/1TQw7ypF0HO3gDDFIh5Y8UPeoKoYDtuFqDuvcEDOamCcVOAlS1l7/vVf5l+9c/mfPDgmh6qBWmfTrXP61roN51kLOcRvruW/+a/urP8oXTuX0KAww2q7YM2jYD2V3crMQHwgybXX6mnUNV3ux6Oyut7lR5sgJVPlEqI7NGbTyo/v/fZmv/NpAzar7zIBZNq8Zl87oB4pseCGbP8zwQ9OTN9tYadeomEUr9roBns4VbK2/KHfylS/qrIN1APricrjtoznwBh26z952QI2ifgcr/vy5HeTKNRJrIq13rb3IvGyaWCOmmtdZ6VcJqU/r+zgKv+9Ps9G2HYVWaOdYVk+nMdmhv5IFwue/CcnRmk9X6YUd21KNds6roFwiSMDIpOHj4gQcihjjCiFaiZ/DSJQiPH+TLEQ4MEoLxEcgQtViOtmnBOsYKIuSXcPlomM6dapojXXCtEywJZIYi8Y9t6CWlkLEhEwb/L2UTQWImyP/X2i1bv4Sq1tioB9eKg3GMBzzggRk5Mwin3BKVfZLk75JMPdc3yZaeZK/e+1kQ9MJwVMngJxKNKzm8LFkEYjzmPApJpFEUlUYGGPM4jrAoBK83s525zkxn/pm9R9kmcVQSRaIYZhFkEe+K+KmIXopoUcR6IlIT8VOil4hNIk6UKE8hUTqQEiBOjMrbnH7zejm1OJVVMCGZUDcScG7kzagKVDIR3s+r4WhTKXDEOd8xpVJ9Y/ZGlYyMHWFklFCVgAND044+Zb5P8whA2XOawYaGlz0cM8tuK2sPEZu4L95vfl9DINsPnKBP0EPk6bupE/4+ZqcB1u2hUF+n7ywnUg9TzZ9iatI+pVQxJYSr+lNIxaqz8SVl0b2c+jx8sbtCN0Rh/2lM2Sp2TxAZNKFb6BbiCd3I4EEaXqhnEMHsLIP66aWgaPSfKX231T2xu7tbdoeh+KI8Gom3aaJV6zSlRaRPkUikButfL5JW3T+PoLXbm2JnMeccEqsoB+reSK/3wMElhWav4TKAXZB0yvbuHRd1p6Ebzdpfne/l936URf59zV5Foxwaqernb1rTeHr0XI7OKEy+O2HM2tZG+ptSGIKl8PXrtnlFoamvC13wBjCGJInUt54prxdoKQkoYxLPhCicgTPHIECE+JCZQYIIGlBoEUUIRMAEERK8FNcDQzyKM6xABiv39v/2du+sww5lTFfoFrqFbmDgCvxgUyoZHyUhlQ3lKsWAb7MZwlmmJHTEdjF6F6GbFEPodlk3DeRGcD6IHqk5NLbH06n5fCaOB5sfntBtusT4svUXzW29Vmj2xDjXFWnpA2E5Y6ERQ7Hic9bz1T14aU2st9GcZXmvT3ZrYLgbuXCMRCvdWqyOC+lmq2EzT0oprec5cBYKAuRn1hfqmgIU7QhXENit4MtitBn9TGw1z4pmgtCWkFLW5E22pEvGpEzS5EzC5EsM2JQnbL6mbMYmbc6mbdYmy1VBkOrqTu32Gqf5qAnMM/Eoy/ZBs8fvXue22c+89rTf8ZrbHvevK+ms0/xba2NiYujnGEvf5mqrNwUJ6wB7shLO826lH11Jp/Nqtjr6faHmcrgvmBGKITSwGaGYZ8WU5JJ/1heh4m3Zcl+NUEkggafcCXfanVAt1xIoWY/C2A5GcZ8OeHH95apTJwqGkp1wpxxPC8VCvVCfzul1pzcCxb2O5qjP6373s3fPTmuv+r+6g71+Np/N5+rRo92/mxadcWKdTjAQ9NdRXLUCg0/7mRpg+L14RVlrQQtSSn0o/aG6p0BpYIEp3VHqQ3P0hwJ93/fRKU4wa+KZeOHPlPCzkxOU3MRLPvk+k4/ivhL/7C4wMj6AzARBQgiRJVLhBxu5fy7SN4MS+MF2q//Xd/O9PpyKk6tB32v3T3w4J9+n882+L+eTeR/tBYfabVGqq2JtAp11Z1ZX1VrToj8eKNYvqhMmLWeGM22w2qvOqiyIyUkegYmMSc45Zg6p76XkC8HUe36Uu7iJDROTKU4u3A2P4rww6XxMQDhTmkEGyTUkGiZrQjGLtLZg39IrwiQoQRNI8JkzMSD1JVOjusqqrpK7XxdCCyLzAYNxZfy6k2v1bd37tm5i/RvFO0x5NQAmVQ1MfXSgOCXget9J2EUealhLiFAczVEd3VVWbVXXLSLmIi2jWGSsQVQp4mJDZHnRJ4hxzjAydlZXq7J2utW3NcknJxkFJaeorLCwrKikoJyYuKeorLD4TBd7uc3HeTJ+VkdZ1EUzi13BKqmUjKIqYpKbBZdDXsnxyCo6HHIK3e3IKCwd+aSVTcQbdD+ruW6wHDlw4AhAAAAAgBs3VCobRhuedZJ61rummHGIuUV0sSHmlrEGFxu1W0xul4PIQ5w4iDt0wIg3TPormmf1u/rbWzI0bgOtZrvh3iSGe9laz3r/2Zizu7voape/+uUN8465rGU+a2+ah2r4lifNJa4ayst2ArupxHApshzLbMVNHAC6mSkO56I6GKury8TGCLOrYcy5mcuo0sFaRnxLGccUTqz1yWhv166PH0yj+07C952Ed3iTTkYm8KN9X9lHQ72TMFgqQdFUgtySbYVEL0Fk5r/rki3pwchwFGJVloEB4iOIEDAmZ0gsIVvSJWHyJVlEUh8Ix4BFebpma8Lma8pmbNLmTOqmCDqDUMxcw27/D26c7jfnwBA/soLJZqQXfeWeQ9MQkhYllF6hAeyvklDCxJCghLlaGikD+/xure4YwP6j79CGI81SJ7x68/+/fs1fa/WmCI6oEeUi2aYXE4VioVqlDighWT/zCx1H8sEzwCdSCpoUxRI+R1hR9YWeKMNDxaqZMfCNQkiqmgyQmVMOhSNi1ZjohpokPlfWLlvetWv4Xbaq+2XJm6z96OYPrvYE+nxsnc8K2k0g3cz5jLOnjlPWsq5iB02a22xg/7oBuezHa08zd7ru0T2WVZOGh6f1PmkZ+v3kkjsUnFfYE6aVQYKvA+wv3paypVDxgCFipwDDg8wSMj5cSAiZ6aa5wR5kRtZ0O6xdRoOn/AmaNfe9RROiM/y2GZ13lDmTdSMmaU24VY0OpiMmm8l0u322FsgJs/Orwsj7ZFlWqMGeLOtZvFizH7Q5wBUHeP7o3G17eN2t7teOdc8NATusJoY7Lmun5cy+4agD1dxHjh4G/aQ2CdNCqAUeklJEWmqjAsudDJqi7C7zl8t/eE6H48yJ8svH523mpk5Ea1qv1/RyyAUFbWKuUAlPc5s/wfwmLfezY9kcueF6fNqSL/lJAKWLvmgMZ95MeZO2WtNXDoXp+Myh4xxbwqjX36kHl7Sup1QKvIORNdIlcaQNOJsGwPEqFTiEF2PmYLvQnLOgNDSgQemkVEzhVNoLjFRY29gpLG29WrASdZlKttp4VbDAiiTSBwUi/MyOEPrpermsV/P3tuIAm3AOuSLOH7ena7eKF2NZTCcH5qeH1hT76tCho0FVj/2X1svLq/YO/F6wimUnc2W0PsBzPOHgZ/LQHHBucsAivEDOL84HYW7oYO2O5HaMO2BYKB07dmjWZHqZdLAo5jxfXkYe8HUBmHz1JpMVsBBnV3U2q8urzMbstNaFg1APD0by4gYRZFeEYCQbS4JByGEvK+vPxbvCspKDsKyMW+SxBHvhEcsXhp1ugGMyedlPOHRwkR3zZ3qZbFCCgYulGJRkUCJZEgtT6uKLZ5IO04sQlQsvMxgfEwwMzMSNTFA3tDd2TpcTrUOHjpBUAUnUoQM1wkzXYcPJENsdOTukDhcVXoa81FaT9vJiAfzfx9VoMiYaXxnfCORXQ9T+k2CtZlAwPBkO1GGYXZAhn7e2/D/mZvJN/H5H83Ct6mSSi4R3czQapVI04x0m2YQcgXOIm65Eu2lmwqOJx2TqoffSWO1Vo2Hcg3s8qkMq3ZBscDaUTy84sz3PH83VvwhmsFbs2RsXKK5cG9vBWeZKFiIvdnsJJmorAXODcZ83v+gH+I7UhraGUE/8Vl4MDLGNhb3IHPKFBuaF9bIrhP4yhRtuqxwwXjvJX46YxBEsR+5bJVH2cELxHMy4c7pWoTl9IJGMIjCKwDhyYffRsWtEwdHXAY8WnkyV58sXtC82D+3VPUDN6b5Iae52e13ug37nPZACXvfveQ9kIxIDk1o3l43tm9fH+kxfVxM6aDMEMgRoTbd45BDTQ0bKECVFZUUArxsaH1iUpmcAPHKI6SFzxQ9COggA3MGpipEVIR1wyH3zEoAoMyPTIyYHHj04mE4heD9Jkze8SDcAALegWlgdIR9kgXMwFrgHPIjByJS85B6AmKEvj4ERyCICOaz5JIIuQyHPt0jUYY7mf7J4QH6AU2qkNkGZTg5sx7/ssp2ZlFn55TuE7Jt9ItWxUgaDedzAGN9IWQ4eMCTpWQWzKlwBxUyWd6ZHGRVi50YAo1586YDsAGnFE3knFV01l0OHkNCSlNJRgBOQb5ucpKissMAgi2OLSw02RirwnqCsKjFWAS5ibcijF9wahEah52Ccaw1wAKQPawVQtGJc0UZBPkGupIqUU4qAZ0uT4yUiExH6EaVEqUyKgVMJJO+nG3P9lTwH4Lt9uK+HJNNB0uF5JBnJ63RRhyuKwEXAaDIscW0mI7mUUuYdpM7MbJSh+bDhckcYAeM14Qvvh1kBwlkQYU3Wl5CnaWENAFhEBVxEEUXkLGZmssiIXMTYxMxoxEhzA76S7vPPY0BmgPh9PxILIHA/RO4r2VKOlgArxzc4BXpIhARkbmqjIZ8flEZrNAPs6qvCcjbWDyRXaWc4mfWccCUwisYRiyR3q5YWtEpglMBvC5/FqpB7iZZHJFoZThS6SPecMAIlINKZSBQkXeaIheqWLUwuWAx189Xg+HCw6CuIvijrs0FWBZUatR255e8GGJnCZLOWCNAcSi+toTFXyxvHpDTVAvICRNWuuviiShyNWrIIjJLWGrmmLLSjLBQMTI0rBqoRhFEYhe/1e7F173+sJzPG108u899U6cf/HMPYklwHUuKg1c/nEyXV3WjbG0T+Oh4gDBWypWwr4PCiMIoTi5k7qIgBX0dZtLUK8lvv2PXscDGuHsAZ6vKADQFOZELdAius/qbrHQFScj+Do7j36XcemiWqM0geiarsoYfvacMGNfDApQgtX4xVELuQy8CSgxUgqHCREgYKGSdpPBGki1FNATpbAGgJgCHgZgiZEDsHqHkDAKmiVPNsQeiAmBXA9YOOGwF2P16rMXyAwQfWDwBuKBnAi9hDjtiNGVaBCgejH/jQHRrfeDpFzAHM5JnM01282gspPNmeSIuQ4ofGGFySZL/d/vMlxaXgqPWKSXED3E2BsWcTGFv0GQa/QlgGPcAwCO2Am4pAoLkkKSupgdBy7J6RoBPYhbHN6uXuuL1Ik+QePUlGnZaR3gkHtAOIQAMaDAQnmHoZ9swtGPK5noXPOcFAOwvB004gTczImxGJVNK5IaQRck7ZY5FDLS8wSbxoK5UFuBZmBePv992pj5535ecKevecKDAZe9e3tS9KtsyW0iuHlN4LTSYv/xBKw7CpHFv09sq5ArMIFGEq8oABwIxxZ9GLRLJDMktvRBm95Rdw+/QH0g7z97VceQ6G9/+/MH/44M2nL/xqDXm3+/f/HwbrFXO97t3eskWV5hX2r/ha2dffP3nzy7dSDFt68zSKJO1+uX4fip6/7ODnuRDe580wzN7+SUuz/ZR/SXcJTC5p0UnUQxE8gh1lDc2cWbpqKfF5vo1027A0sgqDCyNBkobBRefkz5ztNT3nzazZoLkgfR/K/TSVf0MPzmpNHwt8iUhvgUZ4K4Ewnq+TT2vmA+EaM2gNzu1ardcB7fyDch90g4PcbVeTMyvSO/t73qRMpSilLqHc16VOCWfI+zjcVNmuXqvnSc+AmdF4arYj34MLodQg6Jyd6Uj/3917SnqFfs/SdsaCCzVGHuQL59AaH5k/GsoWZR65jjRhqIbB0aRN4miqJHzcQroWTM7skNT/21H8njufHPWhrqa52mo/9++37tRZnTWuzuoOjdIdS7vxncvlB0GFlc/ghvw/XL3N0o7Zg8RYzSwDdOwuZr1zrnjgcH+dd0khwlPAglXnkO15JGHD8IJdRyNJCh8RRLl9JbIrHnzg4NG9GgXhrzPfTknN/znd3s/dvQy0sv9b4BlkvDag+X48sZfwOnLCoin6wcwujyWVnxf83Yfa4JndCr5G/tGuVvrv4BHuI5RLe+Zj1gyQnUxOdcs2IXfaKlB+ZmuVBjgvYZM4qWO1lsCxqs5lrbVyXpKd1Q7JDOWeoPhYGW4Xe+Fsy7azFmVOsEEbLeq5WFtDu4hguANzIlYYBOZAnWdb5x0LN6tkFMfZRm7J9Ely9aHYnGK3UPXMYC48ySYmCPBuqLINUHRteFZ5viE6HYWucGz3TCLEi04llOkEzCYjz0+/MEOVFJKP4c+PNXr880T5qLuIW9j4wPzahpdtoCOvJJXKJ1xrrbXWr5pqqdZa66miKqme1FptrSck1Klk+myJvIkhib0lISmllFJKKaWUUij+xQqGP/rvTf+nRz3p/71/SkKdSqZvFHqWUkqNUOqxj1JKKXWKoiR6QktoGKFtRUtOSKhRJIa5jsbP2kypDV/Lzb7Yy9Qq7U65GSlDwUiuE8kq0aWCjLIof3+q5EQkocRTyfSJIxEdWZpT6MUrNDfOYTxhY41z1jBPPLKZpEeh+Bn5akyEQCkj1s/XGrFqRi6T7EVQnuY1vdMqmDkTBW5iQSpRVEQQxUT0lnxFC/jZvv8q7S1PBX2O96SmW5XhOqufL13jTNa04VrEO0Pz3pr5Wdau6nDf7vbp5tcKo8Cerc7HY2V2NsRLgt0hkfHg1ayIHcl05P1w8j/7aMTFyHnojyQ64xTdf8dnn25mXSifkcxQzHgs4NHmmRI95vGtlfXJGDQFgm5lGfzAGV6f6/Pdn5v7vp7v9oSOJ3Y8QfEMhpEjHZ70zNH+uGhMxLph0bBnzNmthlZmZy+ytdCiZAFljDJQ6gkW6O6kexYx3FGUEcyJ3D3Epo7j2GaiYyrgK57ANZeUEAycQuUQzEzcC45GJVOJNGILxMeKyOIiABts1DDKJSUtY6kTU8t4kwGPVPFMkt+UKvnYVemSRnHKkESnckoJw8VwZM4GMduoQZaQ0JZh7fzzxwmoWFlLzLQE46bfirLl8kUMrlDiZ5ZAImyCDK7ZLFlVp7EIz6Tnie4CsbX2sa46cdKhjU6a/SRU7i5Br3my7A4wnXPHw+gkzLnqMDaAqROhIakfcnuu5n5WGMnfip8NzxNDNys5d2ASNmlNJ/XonTHwBoSBMNDOLKVXhPjL9YkRTgx3cfcH6O6KgKwWWAMGifLuXqArurr7IA2JfrACwVoreFPBHFgRfOH8CNqANrxAN4hFA4JFQK96IA/CHJt47xEVGOufW6s6n9gzmuGv7cW9z1SqM80NvJ4jPaqP3nijjv1G/v+/5jav/q/j7wDTHL6eda6LIRKwt4Sbjwru0XA3+LFOo3V0pFrYLRz8Gc6zvciFffRk7I3M3MV1jSJF2+mCCirAIYCAvsNxWBQpn8J/ZNCu5TQUCUFffKkUyIUoJ/oR6URAIjGAMalWqiSoZJd6IsVKscBcCgTBlDe/L6TrdY1vFg/BQxM4lDCC2l79Qn/QcYwW13XZ5bjV8EJzx9pLq8WS1osrhaVKw9099LNSQU/Z9xRWKML1QRX+U6zuj2q8MBRZ3fqVYXWtTcMLNRTDi9UNMRHUiK3cPvHenz9Px2HhiyesskoKbCJOp4IKAatyqi2gSN/ZwTGJOXfB+YWrMNQplTwgUqM1SfLMQMY4KP1UJamEVinilSuSmCIRTWIJBIekcF610wXjufKUp/iYcfZEIizCMK5CAp/AME/h6HOHcfAbefhLSqYLRZOV9JSkekp0cocVVipX81XjRxCljrFqLsawvUlGxRKTddHFxeXSKKS1+UoJhnx0k9CPJikflESlTyR+Yw3XkmtJoww1WsLQEqL5NtEsFo3VcrFoirSrxuUD2C8Xcj8pnenbpaiEhtjq3h9reCMOEgGuXdDyMmpipst1sdVcbtVFJsuJ4WBQrkRYcPHQmkPwvouNKwiXlo8uNC42LtjFBU+XLYKigNu5yBwuLj4ts1WLywwZS4+RHR1ZssbKiu2uqLDIwoCp6acnZcTmlhaf4pAUSpPmnbNEotm2vqVlFFU/IL1Y7M2crNfsYZMrqYZUIyeLTOUJlVA4RR6WWnut0rjQ7XZooPiRw+xOPcSEKsoufJ5n5mFVAFJJhl2EaLsdZHQ8MLklqHBKyDcuUrYQDdd8sGkMYJX7fqqEvgLeTM1IA/uLo+mFlxn5N78RSpyPQ6G0FKMlWY+XYF1TPvSeqKYoozBR5gkKy0UVSzWxwehfhgcMDpVLTkmdMGhrnZb6zDmaZHC0Clc5XzEMVyS+miixjrJT6u7u7u7u7u40O02d3mbQ5N384dTpkoim0SQMw7BE6cxhqVSKuenOOU1sc0rRpMXkp+eFWz2wCcUsHhPsg01+bpi2GaoWFY+qCTJsMz6QFkZAPVI53U7QJYmwnBvCgkvlRC1uQkvBSrJSbfYQUecimrXIwhbZyQ6l1YLyaoG19LS4vMAo8JAT2sKpQnWFykeHOaq0IBvHXcsVLZ/o5LVY0WKFiLSFEvF7rdhozkRU6VJYqfaBCqFLB9v3DSomJkZWKR5M2Sl0qE2BR37D8+15no9XmNRwfLbvyI311Oiz/9FnO3Lg+MKOHd7FxfzF+csQHC8uXTukC8zzlnuFeS3rvax38sXscjE5G4PrmHCMqYVG7xNfXh4sQ8Y+GSZRjzmKRDRXWqkIgjUpUARBEQRTpZxyv2DMzMfasBxiaDtuo+/wuV0T8TYYY9uBG0PWDXXApBdkMpprh23HEB1gGAlT817ckFtrqWy/moklybVamsvVylcvNSP+4iXZA8UX3H1Rx6viS08JCfXsVhhZ/X/MLIzZwqOVaDh8YkwtJsYWc8W9IeblZfbjBeiGFkxNGVjexPTE3GRe8NKj9QJR6I/DJkcNVjU4aKbA8u+/3IxEkS0Au6+dRB1C1ERl4XWCJv/0H3z6GMwBP+VFaaXiqb5I/GqQ7+e/eNL8qfAJts/lSqSyp/wWKEVLpVKpIylbilbrEYedQxQ6dpAOfAjZAWvEgA5M4PjUVFuup9VsN1xOV3esVTtt9XWnwGkSTyiSkpTJCe4Ta4JTqZJMokKJ3bXO/NVUTSXzpma5uh5oyjG1qeSmO38rtQOT6eVW0JjJgqBnkrKYhbuyJPcV3VsGFNRdGiwYT6RY+t7YWYJWB1g0byzN7vUoCSkN3ztlMRROCGRzaFE1MNQLdSNvKIwxwGkz52u6WuBH/NbTxWrG2JR6mKE5EgKeJ9zJ5+Rzws1xV/tUhnCOSDmj8QQ0BIXnJ4bvdenmo+/7XF044ZJIWoS2CIVoEo4Eu+6o5EzczhZAAVN0ABwQiMRisWgkSpIojWN5ZIPLiJyPCHN5GOMUMgYBYsAAEAAAAAAAAAAAAGzTU0Gjdl1mx4PeOYfb8SSsXEXLAFRl23K4RQGgZ7bQ3RbMTDkNF1jSbdh8bC90snORSNI/pRYmdA+y5I8DW2ST3t8IxcPcHip7Cg3oiRYiDxKxi0mXZXY9BVQp3csRBqCO+K8bG+jhIZIlm162SGQrdImo46rMXSG2o2uli67RrybC/NDqOiqHtRogCuLlVkP2Dxri4+D9Bz3VTcTLcwwRN6YLJEO+FLIqKSPcejU8cVl0PNKsrPwWRFwqT8Ju8/UHDxDVRLlPHjws6C26QaxPP/DZorEVD6rMOB+IvzmjJncMQOkUomip+pz407xgO8CX4XVQ5CRFiZmEUBK0oY1T95lg9CiEDkZWVrl/XMtL8q1x8hcqXnTYtoF6ZeJQndyxl+TMilWS1D64t61GLQrHPee1aiFmr5z1SgK88SsU2AxifshBZRMBqRPzwta9Sg3wUyEx9jnVrZb9RSAqTXab6mH0cVzklkxXig+BeqLiig82t0f62rWuc11YN+U2sZust+QMW1HtZF1anyzXxu8KaUD3ri5UJEGgKEoyW0eNWH0fCGkRJYnedPvp1IvorUDCb36MrhD0X630K3szIUkfHzaGX6zuW4GEgyHeaY6ORPhmf+tL+KjN2Ge15BGwk+yUlR7hIfIdD0x8w7BtRaQjY1NsHJVJU4oRh/Z8NV2zNHaIF6D4smOfguuD+sHXhIggDtwZN1wZGP7AvivJHqgLtRGRDkSgM3e62JD66guqioStR79b4hoWdJvdQ5XLZKwc1vYrgKc+mcctYYdhq7r6CCxEi+26pJybwDDDGBUKO+oPla8GKsRJ+Xn+DomQh1vdiTSxy4Z5W+sSCdkANqPfXJ3x16tVkTMP+3/nE3NM6Bi5X56GF71wajEIDIEa4m6dh4YUlQi6tnEiL5ahzn3IaYLaiga51mbEOmX0sU3pF2DETVAfcsNlDmVOszUqG7Jo3LAxcr5+BrBnWxMpuVJKz5G/1bynjOXxqa9BteojfBKWGsSPhjfPltRkQqPCdzvUf3/V39nZwe5YoClQg1OEdWprEh9aS9C1B9TIwPQz4sDlT58hjyEDQkeWnmA6faL4Ua27UMB4i1kOLwBkiz1j++hqF1moI1F8pElLQ5iYvc3VLVsehGDViPN/gTT42NX8kDtCyWpYl2/K7TqB7uV7YAEjK8KhdHJaaQ1HS0OZo4tVXAbS6HSrfKZsl6oj6Z9+wQD3O5d69Do1maWbGNXot5NeRDHZyM98zdO9R/g5noVvB0PWQuipViob29QpoVVKFoSr4rhzJZnmRFzFbJMEUsTmNxET/4EwAG13OXY9t3xWjbARC0vLMayGPajOeyWPp5OPzklFA3HeWyafN77n8YvAQQtEFkAEBlb92Z4mVG3MzLipg4z6QT4GhwhF/tIScr+DV6g5uvPAufYULp93Sa0+WqqoPJVFPX5hPB8FhvUjRUSk9Q+c1B/Y0N9RURP2JTITBuIeq/mSAfo7fq0UsBANPIu6V+Vf6M+NgYf3/Yte/eLAEbckaOGe4GV3ae99uqJ9yPATLtG+uunnG+4mfbVoFrYMhHJzpwF9cji+5JN18nBNOzfz1P9HLHvYX2QjOS8MNo8DGWyR0SR4t0o93fdb0z/NKPzkInZu+mhiuYro5p+44jw4jfjUiTvcX5av1kosVky2eZ6HY8Z9YRfoDMe3ikGqTMDgiCXfjw3AIUQn/n3fF3eydlXuRvgL7s33zS2Mo5OBfWsztPvrER6y7Euu5EkF523HJtbMSP+sIQzmMgTK3iE8hsOad0n+agb/y6MRpxms0Z/YR+8BnRoQI3Y7QIsB2ui3iXMA/7Zb/qcAAaFQoixUrMIWPz8Oq7ZF2PDqspWS9odnDYwSd25aAzEYT9MHHyUj2nZIjvm9eX/NPOiZ/znDZI037xQD8QkX70Brp6HZyEEOVZxsopGTDTW/sAwOB5hMZkmY8ZZciDVjpElj2atigQ6qpGr4AxUMXobCU7Dx6GZi/6hLojo0FBPUmNEqXE+S85qZtfqWk52nj/7l2j5h5f8PEVM+l9CPFcJR6iTC1WKM6NNUAZ1fFt5L2sTX4MEKl+ehhM9oeNt535a0Th862kLkGLvSfeWI2zbE23ztyH3yd//g4APsKJ0URFc5aBk1LYHd8QyikDQkMp29UpFAkAMQzbJVZ/Jjvjv4J8vcncSkj+wQ6T607DiOhHc0grtrgRSdTwnHfpYCeNou6cSG8ASYtf5lLnrGNunsZSfcol38bpcvSdxOp54jzRE8QsENFLHwMH1HBAjd2309mM7RA+xlcsW2UGYpVogZAXJz9e/YNFF+AanM3LXP7suFfZHjaLdbQ8x6tomSgaLo8vgMyZgH1X4getjqnVl2g84TnsaraSCBgKftj1owAUw0qmzedNCUwXjzkFpJByrsPzCXUHWuhX2AJ9yTEgI85eYQs1cWRzJcJXbaHfCScIOvYq2oHu5rZL6O4vqibTpizWIK607k8w6XvQqBbWFciW/y7VCP0FefBzSPY4NX3eG854xGhvwtNv9EDfw7YENAwui4iiPOfrZGoRMJlKfLSyHZWkutY94qZKNqax0+wn414IkgGQ0nHboaekAW/c/ORjSNk2O5oQlKaEZaIkQOzrqedaNU/zrSvC2pOXwNVmSgK0uOC0OWS8CaH4kNb+dQs8z3fdJzrY43x6uVjC8mKyywzr9r4BuA3MOi4K6zVs3GMWbhvWFS6i+beyxtVDcAK7l9takrWosbpr8MoKTYH5JFKgulfX8Wg+mnYjszo9zQPBqF9kvZcARsEG7gq1ORZQNcDmBTVWhQI/Wkb8BVHB4uWSNWErTXA/mMhSq04r45qdtMbLf0oB5Q9s9ReqLqozrZ4jtgRNjCEOMDNGqmYIc1tylb0mwEa0hXA7pIyrxtKlqdkuT+HKYsvottkq6H7BV2nQXq2911KryNUZbQQZR79nrg5dyZdj5gkNvPphO6/nOdkxM4jY8vW+6CXBAdZrePTmzd4NoU4Bvco5Lo9A45bCyJ8WdPLg1jZMXu//jDSSddqSazQvtD5QS6Af39JVCr2NDi2IJc38olZBxccRSUmqISeHSmdz+nTpWXFcmuqXAciI/yFuKcEueDBMyC8EYtiLTA453Dc07lm1ZcXW4GG/eAdllPYnp4h+p4O0l3MzTj65KHCIY8yqzCwIAnmGav1cQMML3/JwSaZCb/cUk/uSATrKctwiaJyhbiakbcxflszVPVzU18wlvWrZurokotE1wUXcRkeC5aXdn5B7SzctiwwaoikctdwAcFF6bkLkIQESh38HBniQa/rQPaABCbl/FhuHrlbXwvEPBi9jZ3qDY2xP9yoxwu1OEKVnzSBlJZmRa3f1Un/TeatsZAXthX2DJd08Lcp9tXQOda95CckT1QKT58qj73qSEc94Lk0dkYb9yQOW6BBi2otz0+rMMsNJGjXLzg49E1e85e/Q6nKm7kSJ++BYzFPgJ7q0/BK3J3fKwAKbxA5Ac5H/jjAR5+dMyGOgEU57O0FALlBUJtjMZjHiZLaiqT8jo0arK1gIJS36N0cPU5EJ3gSfnMCdKdDiCtfkV8qlLCwZmAo7HlUoTFm+2bjdSAutGKF7BtyW+6O8eCq/z7wO8sS5GUTEEhzFkHFi0LpMeuXbJTDT4Ueqa9bD9ZepBX3AjUzVnVCE4ALiXvxWI+wsAcd7jhS5P8ityajpihyfPovlHoh2PoF7rvfVZZs1FlrUV0jxgJvmD+jnSO48DJ/Fqsq19U4p1DiMfSHjaiCL56JD1UynJumCGehOI+bqPQGTxy0MsFHSBv5qPgeLifrCN+elfl9R2aGfWtNZxZ0vsWeyohBJG0T1+xGj9eq57o2kbCaRQICpLLyYGdTp721DggD6xTOZ8FowupPoV2HMDsOc7nD7I28wWtnX9DkNABLlc1mHGRAf8Hp+PFa9DtASqPIHy1OQKkvNizo0BGtYOOemrNR2lc8taWsPyvQ+m2BWVe9CtYV2w7X1Vwu0yg9gV+UieWVWrPXAjcM0CCdvit1cjz4Y4EqCbowj6fdsokByA1A+zOU2zrrM3aoxRMEJhdlkjRRXfSIWJyXG/powzckdt062XfBEXm8edmCarMWy8LPer7BV4BXEXiOfGhPX3poXQnMD3LQvALaYmQCrzeRE1ZYMTGA94Tgqn3XgcQmpd6vDN886Lh/61ylBfmKkhuuAVI6gb18iC8ySXT7oX6j+QMv8X4OspWf3VXSkAbBGM10NWhVRh0W3xxWXgA59RXL3UVfJfiPE9qrkK30ArAmDoM4XXy09rd9DLOYMLRcRzEgfDthtAbaeZK0fVe7TJIFJXY4hDHDo7LOckvgGCn9lCfoaPouodkPITxnntFRup/G8Nj7Y+DDmjpfcU75pzQyl25sSgG/DiGI7CjCnaNloqUsXOKoJ/krSNBr8G2WyHep7o1BlTZdH1o5PFojOceO96PH0PWcYElErRon2gncf4N7ZOiOlARLfMyd9l5VqvSJxrtYF1fACZDXNGylUQJWed+CpvsQLGmWpVLn7j0RdOo1QfWjRblvoSgj5yliu3JmBsHjB2jiVWa1X0CeiwHc/vOg9mHnN5YzVxkFS2j5Jc76XM43ZBdsET0n/ML3QxOGy68yKf9xGxMPG5dWSrDRS6nlHJ/ISk9mRTl6QM1f//CaMTES9Y66hS77OOUZp2qZ8aw0NMXu/IJL8QjHW+9oWLLPqT/yD1SwWaQxyGteAWmXVsuHbp38XB4Ob4jGIa69LsMrsV5rZ1f/fhUCeJaE51r8M4YcYaqOSk4F4d4P6cy8oOMedEeNVqAhQo2CNk2quBcTi76vvH0of13SEgCpZlyN8ihWD/LFsXEVBC495ASyfmOyn+gacjzvA+K3hLkAOQIIurxhYeDGOEnahwwlBG8a/hFC88/I47oAZfBqmIVjX9KeXi5kl6gClBoWtaliBGI5DdFunLF5zLsAYK6kFDI4QkN1OoiOCu1CLAk8THJkk+VQ8+klvn0BlxbkOJqsddvH8aTU1bVCtiJviCJ8nRhoTtY0JsdXOS5HZo5QA4PAbTGdx4CyedsYz+mBPs/KDHyddQA5n/bkLT/dfLt4ytpJybaq0cpX/sCO30DznWek6l5R1o/5Pq8M6laswsJ4A5u5Rjy/5H45zbqchiDQhNMnfnpJTj6SUt1avdC2JofGVKmvmwlSgA0cx7zR+uhjP6ldlDIbgsG+tw8VbPlHe/c2RqbkOZPuoi8HoxOu5AMAigIoBmcLmcO9qOfStrZtod7PVDIcgGaFaQYnBISyFRvDz1+LAc56Bwht8DowQ3mYJZEg6KHgSq0xPpulpBz8IL/HUZ1we8+tS0QAuSChtgOvLw6Hs7uNlgTsq+LhDjFnQ1LQEh9B46xbFfLP2wdUXJYPYmXfN4OTxaZk6bs3MY3wR8c+/PP7FEJODy4e9BGrJr+jWpEJwagDTE/TNF8WjEIsG3kXpgqackrhgYq7U4lKpVbT8E1UkYFHISNloJgfN4T+IuGAN4kAWMOzgjCC4lVjaX1xZKxa5Rk5a+Gd33sYm1nNl5C/L15SgehZ0n2/cNB4mFwvV23WHCjft5AQpmfh9Pur8Estl8WshNbpog+Ys00JfnjKWAjYYeBOmKCKh7HCfo4XkGIP6KBxFdPZ1NfpRTkUh/xsj8hOmIPyuJpRFg6XtlqZsBMnoGjE8BKoQj5kb5+L2G81ZHJ4va9xBkF7DOkxW0BNmxRRAlt4KnLoKbvyYAv40EYbSS3SWZQQV7xqNnDuHF4BJIbt3X1NoXF6V+ObHlCzE9YLppoZcviT2DQxD4i9BGt4FJ1bpWtuRa3f4XWCmidKLv8ek8rHfJkvGYp5jz2QCe7+oBXSJm+iJAYKNpx+yFxC2DpS+RboDJH3X5sorcLNeStAjPhW2tLpSiP7x4h/cGxld7sy3E0QOoAnWFYB1cXImxp0mT/X3WjqlaXsi5pqVLWFxkqtiO+9xy1RC1q3tSOdds4SWtdj0CSjF4GMqC2jlzAstTWPXv4RaCdJz5QSNCXKQJG1rK/avjlcLYTV5oeflt1BpDBVyQtY8WacjlDjbPfRhUR9Ht25uvDxm9t8S2ZijKKQMeTNFgmFPySOuwHsPRTLboLbEkw8TX+8EYt5dGx+3UKg7V8H00g7QMkB0/HrWTlgMdsdXhlYIpgk8KQzhKX7rLRdjN/NPO1ovPAOUK4n+qYWA4LBupjVL6Iiq7iqLA9b+MXPts2Mfs3Za15oSzGujE9ClVGJ68vdHf+5Pu0RL1g+C4Iqopehos/uvyAd2gpJX+YOR4UNDpbxsT9IJs9KiXaoDx7JmBadATloPcwMQuqZAYGD163yLF7GR3V7SS6PmFykd8eMkZzchdx/NY8dRkDMNBZRyYfTauTayZR41VbVAM4+OUVw3Tt2dkli32UuaDdRbtuxr0Dt/fc3Il9p+Mv/4eRRiZCGxwEeSbqWTP2g13DyceBj9O5hkn9Yx5jTP6J+gF04DRH2wfLUSmrZOAEprFTNTZOSw+2jpqXkkXfN6YNplWoZL0Pd0SBIrIm+d5KizCo8iJMpSJN9KLbURLlgWSj3wmlXFawADbd/wFI9wzbhQQWd+SisSScinhEpBSLickP6UVxrrbCLD9kNLKSELMN7HXLmF7TdNU3nHqKZ7/xRZgt2XpR2JLAIMBLvaDQYCmKcygO50DCzLw8eXvdbLpC7L3krB89bNggh7X+H9tikxtNs3To7C/Gj2LSZG6nmAR0BoQECxx1fPsBFAUcyCRMFHh+A91BTG2y0759bi7+UQX4qMuO8tJ2CvtxXtT5C0e6/2kLugnohOgotOBJnnIlejaZMQKrWA78s0dCbQxnX9GRJ2YBo0X8Z5HJ8gc/zuC8IMRk9mMjHKHm5UqLLrQhMrccqkuntbMhHvXE1cs5TJkNLaxluOC9aiECWWqpUF/YRC7enRBPzcWl4XIAMZGfcak87tJMjh8qkjDad7VPEIRTFWliDamA0Mafg9w85KkCXODjgCgFCm2xmljH9w/x62Tnx6j/0ymkYZf3jx1+y/Mu3LKyElRkQCEBmmvcxHENGRBynBwe2SOdKZPDVW43LdhqSAjWqdaSlAYB2E+Yrl0oUXImifrpRDMlnKQs5ZFqEPLl90zomUBoRhx8FxhZ1w9dlF2ZlnsIJ6yLdLFtvKVR3kgooWf2mfKqaU37soneVgkdfS9tlS88cIGUI49kOXikvpFJ67i1SLQD9NnV5/n9h1qwPwvFD1mmzprKRM0MgjIbB2SMDY5ss7WJx/VdZ1drRewqeJ4i3ZLh5NUKwRfQOpL/kZoM8XsD/D942XdNgGCoxeAguUzS/cfPlIfmazIyAsoFNe3jaGS0+QwZhEYZZ8+ecAt+tI5Gcg+tsQwvROBF7TF3xlhnlQI7GYXko6OnMIJhjtbPXqG7eioe4I5oQkXKAGEOZvdRBktvtmtpL8eKw4u3Viob/heZqD6xa6ix4FaZ1AKvLBnJG3xJHXuIpvyVTlB53YJSBNitOV2telVspWoXpnADcNadSXLJCmYp1OOJYaHKMsKaHL7YdTLRphJjp09XQZLrIZo3be+181JQerK9XfF0sKfjcM3ekDfstGvL7LEmv0jSYYRW1RX9R7Tijny1tA3IJJAsaaw16tDyd5QpzVfo0Nmtf+YZX1Dm1KvrERY57g7NLgWHL5uFzrrNg2YhRZ6PZgZOy+YpwXp0qCOAs1F5toANoBtuqVEpOVBhp9CadrPW0jTZMxRbpZ/mN41kKqG6tft18yNgrLpW9OghIrOoPmppjy1cvPPtgSWAOJPGzvK8Ky7a6Eny9zqR6+59eb5pwSv0JyTvFROml62Ma/7g3/xTcBoLbMXcY/6kwm0vBj2TPA+7cImGm5M9n5HXfMlzch8LZyqKe8am4/kQ+KRzjQAaqsiZuhTGYjevKMAk10TlLdOigJG1MfS8WDoDcY/iQ6qgIkiyzNSUrGqBSNR+gp12sB7I4iBKcYSQ6BEIu1HUjlEA2mXNES7f7JBAR/YiQjH1zHW0TE+5k0Ht+mZqSYAPToXdgDrmKKxy0sZgj8Ra30SWX2jOFqBoVB7YJ7Xd9NFNO+oI9f78UEQDyOw4bGKA4MdCFBDFSHXBRD8bCyEyxsOVS8wYlS35GR9VpojiAclOftYD13PwVPvyR5ltw82X5bPtfKNeY3l/rQld5o7eodASJaak+/DIDVG5uElbEAPImHaIJpXwinfS0kSW+wQxMKsxdi4WosmQRp/L6wmXvE3Nd6gbUm3lvn0KxTUCmLCqTb3C56nfzZjOAEQHuWcCCtZH+i/hR08uILhB0qMUveKCe0swOMwZzcSBvROhnGfcWV3VoSDYwsg1k8FYDZ5PbqPwUtQLpdidhtmtFy7vJ7UQIfVjd5hTEmPRBXG6CyhEzYWM7ifF3xQ/1L+k+eTVPCUJH7GTHI9nfNTyRlekTmy5yWx6Fw+5CDJAbwKKQURWiq+Sw6VD2ncz90eYjEnsj7gbeZ6AAKoAJ0m7GJ9WEw+DIEYxKakqwoZ6p66wi8uzpEG33Q2ghzX0DSFIz8pslI3L7y8I2siZksot3BU2ufBjrtwY+CjAwFjRxKNj9Gw09phtBDxh3JrFBsasBTtVEX68aZkql1w4T0z1EQL2HRAgq0P8R8TcsbiMSG4K9bJEs4daabgUKGsT1qkTxL2LgB8XTCmi3ixgcHvJX2mhZKc0kIwBrlk8NaK+yn94wAnFTN86LLMeBeQjbdyjs6MOVRiqrV50IowoqU6Wj1J6YHAbvxGIJiETQk/gmAio1iZlfsOVF3B7yAnR8MPeIm/i6oAYFlqhbYHEJLX0OlUDj8RYBa6mIBAkVVp8eWsUi3kVGYxhQrQRIz4ZmILyCuEBgANM9bEtRAyMC9B9eadGzBVP5jzs2EuE51sHNkn+M8izLwAdmAtToHG8RFdmrX+ZRPkcxPj88YC8i26qGKCUCjsO7RlCUKiPHMyNhPNCum5K8BhDHC4UsFaJNaDfiBajeRMAwdGVH0AOdI3x+Hc5eOtdPaEa+deKL3klRlQHwomhHu62K5TROJJL3q+TCTQah2s/QlYWS1ZTeV2I0mSmXsLU+wTXerWiqM35DsrfNKpK3HPTh6uGyk7TEICcApISuGnxGk470GGutyt1TBc1octjvlimVPIm0FuxNLgJxN1PQnj4URBUjAR/bm90sa2neQfJEgM4Jh42LwrMoFdlhyBSfiIe1GBXM55dbIZhRL6RMOkN80Y9/nJCG1s7pqtxpkcm45ha50hSxxBfrob7k1oUzTQuZ0OTtVFGMzXvkWPt/WPoEelAmFE8Odf5jyW21CGoevDI+HrhlC+oWo76mN8ewautzlxadDTat5P5XtelBrp/6uYhmsoY0owwa2bzqHxJDorAleXIQt8aRzw8W1pYGU1n4WjPhzlbeBmv0n9g0Rw/AddkwerowX+w9xessA4B7Y9556pBee+vTwkXHzxD5itjcmKW4Ey1I9kQ48XpWPwWDsvSOWuAEEOocIRGq0WfJVkrpy54djqcHEj4N3uN90Im85SdP8KD4vwhIGhzhE5I7Ax6BEZUo0/DJpu7FC536P2e/xK2CgvQjnY8X5MoUfgaDOlWq8ZVR278/kXFsil/YLA1Kd3LLyFs+NOJ4ik3NxtEpRPAclyLKI1iVpVEYSY424RcGpF2X0Covjzm7fXDXzS915e2NWK+lbJ0qdiBuna2S6Jv2S+Ri9JREnAnqPdWqh1sVYiU06qpjHm5MC7QIlWYLD1CZAKLscte4e59xJbEsRCI/sDgbegJoV402gQcREyHxIboILoOD5CsZ62hW3WWBXAhtBOI+kRLiUqjBVAJzmeA5uUbg0qJWKbjI9jSLvyh2kPSbzDYCjXoyCMcSGhR5YovBWpKDqRNXruLcoPVdyPC14vcvPbVRXD6zAGC141QX1SmP7UVy4elJ/DWkfRc+c5r69VEIEuxGIZALzvA1JJatZ0I0YlYHZxkxiLAdEwzolN4WDYA0ZFMAReIuBkIZFPV1BxU2XCAgCypxRDw59oYGRlyies3Mx2bSMdTvkF2BGaj6erxYVz0Z8uiaMs0KIfPWIt9hcT1NJrk3nALVe2/5Wdy4DJU3tsr8aLqLkWZKkdKkg1KbJlCbdBih+9pjG1XE2X+JvzcX5I2Xx2DKRu6+KspbqAr5WCUGA8AQ0xigOewmsEoJAtoQ7O6aWU4jg1RtJE3LPe0yVl9dPLlL86ilbRvg//V6fhVZa1WJ61XgyxKYw7iOdnMCxAxHcj+Dl/swMMakVablXhbRzRMK4jnambeKwxZVC7eW/WWsOpHZbLZQWKIpbc1coUvvFhAVjFsfRPp8X5akT9xic8G3e7A2N2rhMA6aX+c2w/1NX4KDR75uv8O6HswqcnjT6JdGLZPEws9i+wyCVQDvnH4c5YzQsbvpHuqdyuzDZFvLALKupCVrhcuN0IWS0Ky6UIF+UKyIOAEiG1z+kGqD7PWPwftD7gfAjqEFMAmMYqJW5uBKcEHlfxS3GiaJcuC5ebwZeBdrJDaNCkCRyPzE/iq3OdUPcQRl1RNDLxGvtBo5zA52wg5yCy6tNv8u1jzQiWlAS/Kk2xbzFACQjJ/l7VKOIIGpkHI7abPeMQOjf/+lZwO82yARpQ+tGQuaW4cLqE0+bc10ilvzodN9JNzATyvLOLRyCJoCkH3R5YXebA6VEFB5LpSzB7/XBRA0IcyvfKpJng8WdnoGzV90EwNN24h4FSgsPDRvs/2KPUBkZH3GoTMgjUTjBlSj7Y7sDjoZREpP1TjEljCQb1DIjoMMDoK/iHK5R+2kO2H3QicCySqih52FXsSqtvJWakGyfvz2t3ziAwQZKqdikJwLJUOe2k9PnlqZHKgD6XqpfFYgLqJmikLk7dSOZTP2r/wwyLy+2pttiCu0L9ueUk5KWuR9FrPhqTNrLPakECZmMZ3NRUK5gdu5RfSjytfI8wQuPulHgIZTAOkKk5PLYOACIi1DSZYGztsRfoXITdHNnpsj7i3M7IpovqukyUzXyFOlMiPHDU5OBtbQOZ9QK9YQ7IXa9IkgjrnnmTvxQTgz5J34ez9uEcQI8kPqh05RqTFZXWBl+R1fig6W8629olJQ5rBtA08aSgOCwCm7LUSUSuE+mJhZ4JKQ+Ik4RTDFVnHpub1u70Fwm50TJRpGQqx/SF5nhTT8UL1knQ34mSXNWPDw7mWWztI9R8D4gYyfP9mDtqtzwCr9UTAFhCfxTCtOJEJrGt3g8eUBHW7h833q+hBzZZK/7OXTkK9n1z7oJW+Iip74p+nEDpZOGrHYR3yuFMYbAAcEnW3mkHulpfv2Col3xkX8WCRTOKH5A6tU3bzWY+lcoydnDZwyzPpqNg3phcZK2vcQd6ZVnZ/LbCN4Q9Dk8BVqU+Rqd7Nfb/EfWj8TQXaIokDmEYZW6nvytMoXWVayhg0NoD5pzUHWQAKqXwZmOP+cjVWSveY7hD6UU46sKuOr98FS//ZQCgFmhsevuOudn9HFhhMxZTZZ++pfgtbEFGS4rYMMtcOSBumxFr6Rej9WD3JBIi1LR//WUYZvooLdagbNWKcbhGv3gDvaV30xwkb1+vSgrqXgantmDLmvO619Lt+HPN4iyQqHdvPHXmIYyL5gu7Zuai6J1zt3/EqmqXWlo/qrzQDxaZWBmozdojzlUEPp1N1Hsl0MkQBRHUDSTQ5eS52MD2ACa/OX8SG6EBHbNIswQwUaX+VuAM9g+kA3Gz2mOHLUsS5m+kAH/qvtccrQkUH5chx3cQiijW9zZ1bjx3nvkJuQlDTRiFkRuAhhsLgEKZuyfWf00NyT8O3UEKQRlBrshCCvlsM1AC/ofCBYO/+YjNlECeHsdqw3QWBd2nJxKJlpqo3lZGMl/JOofP0ButWDXQWtXknW3JBBxRKLLu1Yhp6QBpvbQshS8zkxximEHWTDtZwIN66b7eX7RTh9PDjw7+xWAyxm0GNjyuJctNJG8HDqBpOgw3raYRhPv61H//DAS0LDrqTQ5SszLQqvz//oKQ9SFzm0nrSDu8KlOCJQy0j0PgwUvtpw++kLyjp/+Q3M4lYQQjRCWfQO9wrq5TM4KbEdRagz0EQ6lm5pVm7DIZuBuUIQBAQGhQ8Y9bCYS9U98dNkaMUMzScUSSl0D5weCvfjVTy0+PaV+BLdML19Dw3Q55UkrfkG0Ne3QeKug9HrUp0XwcGrUTGb0CY6XDKD/n8pBpuIVESjNh3P9vJmm4zj6ahlWLt6Ktb7vSn9ByPFnEVoIwSUahB/he5YJP4F8sNmgwi00QqEu/RsgcbWuzupLuUo+CYItFjgsgNTWcrWPG3BmSI/dbe30x93wcPuf0zPGyXts/7qQ5WDwbZZCFZPT/35ONJpmd9wizxJWNb1sBbT6td32cCxYV3ouj6VN8ofKXvjhAYEncYmVfJyDvae4rMc5QLwZgKeJFqaPt1kb3EswDruf4QGDK30iSwiBEc3PAeUymiK34WjGohPFEtbrDIZRmbiYv8a9EIdFXw+AKS9wMc4zj21+X694H368QPAmC5ZL4Ou+R2nquAc1c3uUaqFW9sHecX/+bGYDktUCC68isp+SAvf0LaYLeeI88jfjxAfO82Pl/N3u51bhagJBo5ojhxRA87Qg7MQsG1dTzukSEY8CmlQ6TapHCWkHvu5NoLRX3k2knfLppzNU7INtezkk9XdXHPgk86GHGV5E8NDvSzqscdcB50fK1g0zoVNmRgI8Hj5rDz9MWj+vW51TkzXO9SZ+zL+O4zRsk0ABrQFtXfxmP0ctJqxPKcCypKhStFe5oadEZNg0/MEbehckcRjYdMXvqnzh+IwnFu0frGtrEf4uyrZW+rHuediL+U0uBe3dJHBpr3y8SSwaK7AHnK6YUXwehKcS69iPVN4KbajXAh2G/q9hKV0OQltNSbaV1NRUNS3gH8vx0Htes6/PrLZnAy2gFTYxOu8SWiLQ4/xFB2gM7Tp5eaf2ujieoW5TMTWt328zuASpmcrdtX9Mg3arrpp3wStgv3xrZm6mYG4e4Vpm5/M9kB/QY0XGKtOkKkH2DqdgRm1GWLg1PhvF2fuL2FwmGnev6/IiNTmANCE6PQqQ0/fXiBnNKImCTsDJWmJKWVWQDQYG8SF6GrFNYfXCQpCBiseohgFVWB1ZsFGQiO9ZLBAdTvY793Lx4EHko/MO/HhlfqpkaqoCSsT8B0FfY0qqKu4kOMkFCnfdZWvNbzzFkAuKgaOWo7xDDqrBPaGCh+L+S3txUDKaCqyHGnYl/x0mkJHYAlknpPEBbn+lcXflg2sb6YKrTb/61l6CDTuuyyWcpmOL0QmJJPI8nX0OnH6TbCKa8lUC0rvYEFzok6Xn+jGqq/w00Ntu0mKPJDW/aeAJVfzin6jOYcBaLMUcBRgSdfRzeYUN/90FkdwPzq8yVdUn/93iy7PaS3GtH8dQPIGd0aB+N/MXtiKRDzMuSGtH8MRrwjoXmSuFhYt44oOyzEKZTQaIXHnv896R2q2Nm+CWMC5yUsaNaEQCPWd2c+uBxw8wCye/N/1+IcFe/8VxtOHy7GjTaGG3htDnA1FbdkWFjNVoB+x+Jiw/ZKbiEVLvjuYcznLeEs+qx92ApSECOlDiglOsm+CQ15APbUlvgljyd4BXnPU1q4anmpno2FK37Uxw23m801UAQ7Dx99g66D3ZylCJ62pR5Fz8hQlco60lA56O8wvFT8qh9o2PTRoZiBxrPl5Jl/tbJqsNe0wkl2scGYK/F7NsG0qupsSEoQRMq8LaLz2uLIby5Ra0bXn3HFN+tw9fdOhzGhzcjhaw4DHbo6NiD5Cg3B9WGyWFE72cplhs5zhZxh7lD/jzRrnU7BcPqFgyZxwHDkk+hyw77BRm0+SMdFhXtKXFomMbwdsi6excHViSVA2S9kORmfU8xWiv9awsLxnhlKRBVnuEuDSaHFWRPIh/ZgIxz7VnUlC39e6xpdclTVtcNZFAvGhLklV3OrHmdqN3fmFazOgBJ8tE6Ny83JwiJPOnNCY/DhDyRxtdngX3CXHp9k53q8U4WVrtg7vTY2Ltx7hlkU+lSksOsfVcLdA2X59NyRehKpMv7kFkEbVAm7YTXb8wTsCtuu5r7gk4kktP+pFFsew2Hd3z//yGb3mOCBgV73zJZJtzt5apNWkGM85kFnHMP9czQUQ8VPYnZxYifmMHPLU6SIFZhC3lJ/29VrW7oHJ8tVyA8a+LYBAE4SjrLgwphthtk6fy1bqQq0K6LMd2cqtWpOjSIWVhfMVfoHoekFBu2nYm7jc0ExAw7hBerDOTIZ+BWXpQOqpchVEPmYXmkhiNghT0oJtvXicpRMJv5a9nfxl8jCMmFPPomdhS76HYafGtf18CXOxqnsz3dKCGx56iQ7hR4RGBW1VivSLE9+trNveaIA/gIqEvlKFMnO1FGxjDwjLdt0nSXjZ/jRu0XNrLVIu/EybkdeuMJQnPwDzKGUP9hko/ox2mzz/XoTzy0tXua7dg73fSofABrFQ1ST8HUdv6v9hs9W9f2N3wOdFiPRTmrqni0PFpXiB9zUiLLgZ8nuQIfjzjBv8JOqLIp1XeRBegp98bfwCC8MoC8neP7Wak4TrSG/aN1XCCBPpa3y7Dr68B7LYLZGv76FZq6bTZqzyh/rTwI0voawyWbz0Jukgg24GI5x8LutObrycwRHl6GM4xQHTSvLZO9By2OuvBma4ecHzGJYIfEsDPvIi9ZCR9aK2Ke/eDvotwpB91I6WUXUWaE9xfiKfvJTb80OITA9YZvyjX8fTJWcPZNHdy8m0jkD92Ri6ueN8cd4TIqFLs5c5pfhIw3Q5INM1fYmR8J5bVB/PSQbWP1Sc9R7rm6mMute0RYof+GvQduFb3UL05z/zvioqTHMubqqgiqsd+09tBWgGu6PcRzMWcRJcDkpLjKDtEINC69Gu1C15GP/+jAMgkMu4SM2fO9/kehnsm22IkDQyukIuR2bY4GujlZlRO6aV4yMV/fP1F8t7mdiMlepnHFHKqu7Y/gbWhOT0FLqJA4AaJ811Lt5u9yeSPJk+0LsqBIAP531Kj07Sc02djB84Fkx/hHzSbP7LnnYGk2Rr6ylOO6klDq62vsr18OqZ0cKI+POOR2TGG5TAETliBEXDdcYjoGA9QOWXmCu+l07c2WMRAjmKrZEF2Zc126SUCTPreuzX97JowrkXkLaMSoiDxEG/YswNRNje2CbCwiCcXMj4EekhQxLze7gDypj9mdraQ81e0jymHPQNwYWJ2D8W2Ea6qlPoyFU2buQSLXzWGMzJVdQcYXqZnILiGcvZOCrEGHgHYRqo3AXZGfJXBZgo+KfeZrFF4yd4bI43NxVxa+oTJ6vlu75qSCkJvGWSWDuRfUkcEa6HiSKysGpp/huIbKBlTCLSSHabcDpPzJ/5gO9vI9U1lLxtpCOGQH0GhVnls7BLIZPQnhGc/CIGpglXzXC/wk05/AbLM6j5LtkqM3Z2cjc7jpUT3QN/JOQLXqWzGrtslBEurPCCx3t4fcEWZVO615faqjTRGkSi2UTUIY6JMzP/LBPZzA0K5QfuOJRHhV/qVhOVEwRC4ytOgbBECfkTVUrjPoHBMplIPUFhO6UiCxe87a/4z/xvJqSllWkG0hz347+ABi1x0bJ7j07qHkNE4lvapeFJ/xWodneeiKRmEcQX+t3+SPq5j/k/Ul2ppyVyIpLlSiWoLr9XCLD8etTk+zeDu93r3JI/oQuKwS8yUvQIOlu0Wxxr+mgduJKSY6sB8mMnUsitIkH9WdURri3ovYnxjM63SAYnW9JsL2AP+t/nje8GE85IEvTmFWMuF1xRdbcBEvwDg7jNarpasgaAexgoDbWN4ecKmlD281RGXlIY0U9WcwXzDxeaBHQsRYp9YvfVBkRSVOvZD0DKLzqmE19/lgGVLud7/jlSkOYjLaD6ThEdzl4eL2xHdx+n1kLgv/lBfLtheWvpjfh7tu2NkCoOZegUJZli0lJmg6mwyH6DqPncHQdGDqFxijfbTvEEDc/ORRFXdB95LvDPxsQEUEyaI7bk9emwbM0F88GDCiitMEevMsJRn5vHnn/A54PEhL4YZj8waRJShBzLKJH5awDvlBwHSSE+M6AS2y/zsvvIaMHMPQwANka83t6UU2vges6wuygtZ5H9+zJYqYwaAjpo4oeUOOCYhY68eTNNTUGkRIGL3VUJQulzKJJshTcLTXgPeX3cq5u2wR2VqB9Jv+bFKuS8SIAuHzJCiXwWskMHKovdJREKPqgxDokWDDGeYPfvmGpsY1WuGLatwFW/oBz1F95Quken+y0bV6InHxudc8Ao33dmMJq2u5HCAl8xTTS/jcXtd4BtEbvJAeckgs+7R3NUtqoJzZXirkQ3QfwckaVqiNG5CnCMvOy/K2vqRcnc5O0h5Oz9A2btN8Z7L+Ml3R8i4IfR8H6NcmVNl0eZ+RsSfy/zY8vjNThAX+okCCpoiytDDjSKwbeV7jjwCmzPyCtfMLEGAoyT6lepC+t7J83vjtfPSshion6KwMCLUPYBGJfVY/CGbcxDbRuH+UKUiSNiHzqGzU7LE6PR55yQ1DxW4LJ/tI1Rst7u9U9QmDyf34tCyrslcaN1anVuy8b3v102FW/LOFFi1bwVuEqOC+1rTMRFxY7ZotChUpTeG/7gKhCty1My9Y/pl4OOO2WwUkNbh8TwsyO6AHoklhoqskBaxQ4wozJIveaxTSiqOv2GCsGYbQa2U7+Qhb4H/S1ObBUDb8KDCD603sJ5FCm57MY6PpKU3Fv7JMehwcNOg8gOM+4MnAFlFtBCiQKGQyJgjTlsdfC/Mtq/+fQfP7qMLs0F0cPZqNWXr8WVCdglyOlyaTwMcF6eJ1vQALEp0WnSgeV2usmJZjybxqBhLKrFfcQ7tDkW4Lz3ZQUblOFkcOCb5uwlB7aLK8UkyAU4ZKO1t2N0bNLKxlJSPKABTSEFrVNchwAevIB5xSXPauT7+GGpEImtkdYERgC8oTDKDiXiXsCD2nx5hxkF17/volv5wgf2Ih4MwS4JE6v4jzQasMjvqC3/BMy5BdFqzHTAs2UfY4kcTgBLk5oXBrlw9A3JlcQq/eMPeWNq47CbQqcdAoMYqQsZK62Q++T2LXZMa2NCRxzyfrhvOWMMmqvlsJjg+/HrJhr/1hcZObyIaroKfeN/h7jsCjfgGgHKR3jzu3IpR1WBEDoWW4bsweSOIz+GT4r36SHlsJE1oERxRN2PnGapBbEsSLUNjl4wJZ6VpA6YUskWMqJ6acRX6l8rUoheCIwUOcSU1YsmAPPozK8qzHQAv8KLruuSoygzLBVB00E4/GXM5hLXXisnofD1DMrhG4liYsrO5guI0hwBp1NwGe4eLCIjRqJN3STGj457KDs2ZV0MQ2LiWiQSyQgb5WkqDCwmCn8ERTs8liMCMbMLEVtBiVhEqeafqy+AFPuZbh1FtpPFkKGvtAczxi+dkQOd6gptGj2ChiLNX0GvuoMWNoHQ2GbtuEytHYDz1SRYe2CRC8OiILgZMZOrU+2W5WMEISXlaDtuA+uv0Whrtlzh2LTFZTXE5On5hvRddxdKMyAAkO0XcOFyk0MRLqqvN6gLbwJNMZv9NQ8pojh4U84LmC1WU5nzqTJ5d3l9eYrLXRYWNCEa0veBUmopdCaeEenskJ26ai+oYu4DatvYA2dYqJoSv/ZU2DA3/tU9InH2DVRMSsVtCKvI6Far+a2h7ru8QaKwh0jQIsq1FOQ/lbADSJbxtXfZXsvuCY5xHgABKrFLrRKzXfgp9b7gi9nh8srnhc6os56Qc0wdfrI3zE3EzM7bxm5iqtSk7e11UtU4vP6gBXZL7wozcqJPxJFXU0j25iNCJ7k9GWQBIkOV9ipZvHATuh9Qs9W/R+hOs0KZB4lb48EESy+VNOYFSsGZRWy/zu/DhioghEYeioG2QIRUC6fHlLXxJqla5qoaLxqKQzqRdokeAG+Ja9E+01wMmdemkJ6UOQLbrGsilCEhwoFSo7r7LAgrzyMUjTIK/WgrS7wG2T1CIV6OOexK7YTmRLk5GiDZiGkiy7maf2/AEcXe3SfLHxGwQe2PpZax18Ar4OC4JA6UUVl2jGXt0AuPR405V9u/jmQvuQHXNzYgCoFwuVD9BrjGsnRpuPW/d+0A6PIoV2QWEDbGaabbrqZsd1J+id4/lfrztXA1Ot8KA58VXT1IV8tcvfyWLNQne4YoeimxfJtbtBOPQ2e34gv/l4F3wKgAceHkF1v/QdYFj+gI4wDVMkcb20f6M+DTXyoNft9gUN8YOJif9IxE5KCbAWmFSWcCxzu+m+K4o4DlzQXqwKuWagcve7ZfcAkjewtCgucFIWc2qQfADxfrNnMireUvtVrhDmJ7Arv7lUqyX7N27d7gRN6d95MOPQNEdm9GDkNGi9Tvw8lhiZHQZmyjBZ+5ciDpbzhlPTr2aGdGpJk6MfUCh2spCrldna+P3KIxH0cr2bvLzkq4cVVXLcU/eKPfcq+plJlFgznajFm8HlUu4hzUko8DQOaiwRKA+QdGrSw0fddYZCoG7eThsKLXXDrXqbMmAHHRH27Z31KOAd05er4LxpY1+HaTEWzYr3Iszf2ylZGaFqow/B0dGmETjxAiTQuKilXIoe4BZFVnyQQolgOH393zv3TKUHJzcqpkQq4kqmdqRhfQmJ57S2OsmiK8TOQbM1ijigJ+XeWbneNUyo5rrMUeopg48bnDSL18cYnmYvLUmLWg1zFKSRaVFczNGsONv3ySfAS4ckB8cLpXs0FuVoOu+ukkCe9Mkoy/EG7Gu/YVsOyiDcdHeSbMA/69mr2scgRxXeiiI6pJAM/VPOOzBpPsCnlRiOcIqFOibVXIHFGN43LNjcEAS8822KSAMQqE2baiEuml8SXCIZVTzAkqlpANK/nZqCYvBsHhEQArvjClpaz8Qvq0Og1pODl4S9ythaJyOZWGkwe7MfSvihcQDBJo52grnpwO2eih9K5boUhB+KL39itIo4tV5oThkKTWN0EfBPIF9vKcHW6KVXeAgzN0zmlmZpTVvX+cayXkgim68MVrsfgxKUOEcBBWC2g2VXJXU0pbvgxvSNI/W3FIV0yiNVS3nUQ/jrvnC2GqilzSYkcQbNL8UICwRXTvIRgPtx6mV0/1kU8j9lScdQd3ApoA7kyNiIl4GEHVunBoCMPAhJkNLSjQMZ9rDrWWrG0qYsNo31dcjoqMCJMMrxhQ6DEprtFSf/JUFwnfVfqbbrD7CVJXWoVRdWf4TmwaUfko9f/++QBpsuo0jYYa1hDdHghd1csGh9WB5SwzlVjgkImgnmjnZdgKVkiCqPkB+O9kKLFpBd68DeXRQsBdZgbFrG7tg/TXIYQKocmQAtIFcqv4EjppFTxfyWUT2DfC1Dye2+5pnbdG3aMtRQNasWPt7A87ScGyLgTh1/c7M+qSjpu+l6aeHnEvENXlr4M0qjsA0ngBmAh6cpDRVtIjnnfER47CYm2+DclZUB3D1tjXlVLbK+v6Usbwtyyg86/g4M12P4dbv4uMqj36W6ufWCyDrk/RUvTmQL+pbFpCfNMLEnSVuAX1vXwmWLq/3j8cJ/pgkk4q0PKMT5TlnOQpko/zXGYTmEC1UAE1SWrX+GO4jjsW0O/Dfyl1hfaGOfJz4Ictd+q5dxEbuX2zylnPB17dS1aoXQyVGfr/q7NRaR0gKYFaL4qtCIAh9CPjXuDFBKYhagmj6BGOU05SltXz0N67MOFXVZYrK9wXK7/rvKFPo8dWcOxIEI/3NFNtGO5SXWz4TfuB7S/fI0N+ki0Pz0x0GSqJh6bMnPAOZEiXnuA/dq2Z4ZqbuIxmBjLh0qQkcfhrsQPvW/C2Bhm1pRSG23st10wIhGxgGydzJ4Nv1rZZ0+Peacu+VvOFV7lkldU52kpvhU3nPlora4o1PBsMKLR7/sOVJp04XooihaTeU+6b0EX/xNLlaLRMw94vZvqiRvlq5Ykt9SgEyodNFMXEEIhtgl7IWXiAqFZ2b7YpXijqnsvIpaGYoY6SpWVghXiZ11EXmyjvH//nNT6oXhS19+AuzXK0HI4APUoA7XWJAkAuHbc1bOhMMNiBxyvDIrGcpRnKL63G9yv9vzii+GRTt+sie5F8TeUpmeOe5YlYELY3riJl3JnMoAa2SsDEdXLZtrSawmODekfH3ApTjwKem1/gjZfRmqTEQ0q4rgt9S1Oa3CCNA0wcAnbr10iuczu4jqxidXECWseW3Mw4AmDAxvi2ahaI/p5VVcY50hakRt1y3vUuC9mJjwkoP+mYpXKnYZxulAvctdujgbdHb/AD4G8DMBjuzmfeHNBxlXhRD4iSs99ObCZdbyjfpQUhhc+pAngvV/f3DaziQyx+xIoTd35KBWnvvaTA9W9gDn9K7o0MgMZMirbHJQtsy/TsFyYzCUYiLJQO0OCurnfxNjzmrN/35lLyCyVLUdDr6ggXbEtIWM3I+SMei+BAAwtaxdy4WKFMIhMKRehHuwszix2e8T6AWMBsOGiLW/eFAPMJzArfFddyx8RJQvo0ADDenvayvVbyKMiOnc+SpL/WIeIkFQRyaSyu6CJMSxxRlMeGF/3CZ8PEOJmrXhAeozQSO0kwJozrTesKV3e56wdai6g3+79sItxD4AsKxIOZpcWBA9rlwFmMaLlSgU4680O2d/KcyI4VK1abwnihJq/A8nNH8k14YZDpSRSpA1EeNnHjG5KyD0cfRCW5985e9Bs2PylJ1CTmbd/wsGH63KeeNEVkHhJPK9dyIm3gQ5bmvdP2fPEgDasK8eaxKZvXG6pQ9lka1Azangf5YlJgtcEHim/A8/oC65KMHEiPwOx5kxv8vkEC9pOhUlJ809qgKEp7eyxmBVP4Zhs1ihcgZk/m3HoO8l1rAyNPLbETySjOByYW8i8s8Kj0X7Vh0sIIP1ooGXywFwwzumvhtClAgD1wO//l39Qr4qOAXxtBDGimEXpO3d2kaxFM45prUcnhf5Zfs34oZKuQXi6V1kAtfaD2FPKj9TQYX8/gL0MvGqO5cYXztRcRkg7k6cDe2H59QT8MhIHOvhrxBL4R8wjlwzVdL++UoHpUKR5cZio7Iyp8vACxXBRUIRXBXDjE6oynVSQ7/TbtCbyLV2ANuxHeTAQvLrBnykqrchTaqMII/K/AOLEBHjVU2SNsVNSLiB3TA3t3xFchVoM8QpgAkSHH0X/sMPmr6YEoThtnRR8pnSVGmYKC7HhedWX0f3D/38sjeyXRTBGJXKAJOcgYuEqgjFbRHfFG0MiMLK0VM3mBHRMFz8S+oO5ACZCnOIAXD/sOpxQVxxEbOh2UjCQx+shT8zbtSGgMSwrUa0fOfrXh9bWERnSGlteJojLCIb0J4x5QJsUZ5l+82QHvBYekNKqWDDVjniin7PGsXqYcu272VF3ifcqwMSyqSWs7UUa2L/OvP7aJIJlIQdjngfw1ScweyZyLabd//917Bpzv2ZeoALg178FKthQRvrUidaBJ+dz2k+0JBNiX1OB+muWEoPmADSgNb6OFlvNPip9Z90NGylsfvjapz2upIrAE+GeoOrOpod/b4iDhlNAzpByqYWceqxq3pHdOtaFEZsWFTqn8E25Scg/vP4B7uq6cuvG4Wd7uMTIDz+CdtLNeCH81RUgm1OuxxhHSEOchL21kQ/Q6n0UapJfPZsSnb3TmAhxkyJtSFZyNgKdYby89O6M0pLXcgwNoOEScuIoI+Ng6HxaM6EcBwPXkOrLb6WnlAq+eWProp1wu17lSYZmtgVdoo4l5AmE6Q5145SuqgjBkTuP2vssc48IHPhXhKfmtD28kHCRDgQo0P+dq9V8zaFUxNrH6X/EocnOfKk0DExhYPyj+zDAENhOfd3q9c6AuHlnYaSMSEs6u2WlCy10TANlkRXhEL1FG9pGsOfDon8BVN3w9N6knrWRJmHkqvFI34JrYC/Uy2sVZ1OZYXLAvU3+LrRsufha4tiTik8EG3PopeTkfTFH/FjlpL4kmKwma0sExzy4BjwCgLPE019jET8GltLnsrP6fpm0oD3uIGDgher31s7PUuF+ryXQ6dbvtUlX1INZiwoB7veOrHdACzmE/PwabL9bKxW7ulcw5SaCxV7HHC1c6wW6KfgB9LHfksRRVfI98BibYoZG3pD9Y3Uz4WK1FWl40LSJEaTUPspKDBhO59fIFvGLY4M+Mzi++5qAccO7RM2AyZzO/yl3cEwOmGsM7aSTpyaR0amZ2NNKIoF9srY3RNiYA0+EjzYtKtONFNov2PMM8h/5Fte/l1KVx5CPIuEqAL2l9ZRdwwgrisamN9/jWO4i1Vh5vG90qRGisj0Qg5sQR4kjyUetFkT5qNGYujdHmnT0KoQR7sXRtqf/4hGMp6RLJIzC1kLX9lu4/c/aEueOSSs4ahsKVqrFuHaZFM77io84puOBjbgDU1xblHDyQkx+Vxl/6BSvEjNgK0UG/biwaszP+3A6Y7EJFl4vFy/2hh27rpfs7p2eqHySWhvVRIS47UcwoUqrUSG5dZKVHAx43b0Z1gdjzG4RiiOxqs7xZU/8h4vKyrSgKiYh3ijfh6qybeRWGGGqIpxUM8LibUYMoLtCAjhWcTeGPiSXwwhi08hRfETMxY9mWJqwGwctUUrBaLvRt7uZ7z+0asP7/kqN0HLHoOql3R1fVnqi+ja1dnJ/NZyPpfigAw37uUta1lstWzyTt1siSIKKdyWZoFzKR2Em0ZArWhZny3ZWQEC52b8pzIDuXCjXLYfiR7MOAdoFJEIBaDYGNUykaxGKEYXUuDYNB2hqhwEUlnbYLvimuPTyuZx+OHM7/RmGmXTJUW+haC9Y7UIqK5TtvGoKStt95wUTQGQUFOfkc+Uy7mBUOqiw3+qFDI4ywXtkRdzlahbthWnKBPkLODXy/wiOSKDT4OFz460/SBDrAq6ZlQYtgl93UTWSivSl1AMm1aMMEYxXrGCrBII2UzHP33w8lUT16nhSq7kG75OGAVpFb2vrIxF5XSqJsh/vAEd8xwp8V6yj9cuP13rx6PWg/vp3+A/Jnkvu/ViVC3hEYAJ/pqOCTyzcf5hf3ynhh8QqAXC0E8zRKxhi2NQBRR1pT9LzcnYcyyMazFqAVwzs14TJnTxG1NSsDJb1P/QJYwPL5ss+zq84UUZi1B1c2m5tk0nG6or+dxBK5vPv1Urzq76m4mws5CTiXETXmi0+xeh71yHgZO6ZYvkeBfiwXCF9Xk51FfTWVXJA2cX+4UrqbWZGJrNe1kj7T4TUZbgEYseogM9MJH5JxFEHRGRj12tusHxfkfQjHZb1FdkjPa0Mna9I2oAtodXn8h+Pxc2Bl0SM67U3z/0SJ1oMwd59IHuECXF6gKZiPAjPNMAudjNDu9PkbFH4G+2aDPFBlk0p1z3FPwqjxl7ulOUMJVu7zQgLDCRDTVPkrYltr6m004NCleM0Dot0AcWJL/r8weoHnFN7tYjk/YsmAy4k8m8U+mDpHk1RO8qDRqF+offCf8QCajO4fvE529sHvIRdH09ZAtP6nRT4HQPj6wLGB//Fny6DK+yaUUH2tLPQ4sPMnZkbSCyDZF/NyCC9wJCkG0pyskDy+AZksAoM2lNz3F+IxGSpk9WXCFPwzQJxD67BCuHYwMKN2/8kG9roID+ZHWUk+qzTZ2LETFU0bzgG+x+jEmGYUZLpR8/ztBWC57hznQwobEHk8/EBTQW97D16bi+H5SoHs/R3kieHRmkcjUENH/nFLdirV05I0sBh1hNivFTOwCIHtloE30wUFfdZO4ejlxvm+hnzr0rF8XUZxZ36dN1c9vE9QMpdlZSxfq5uQy6OHl0lSOnFGMmby7dKKzvutw9ovpG1hTM7b1xmm7BmY2LTy2PXJwDlH09nKBF+H0owptBQo+Cxr6WqN6CdeYluLuF69xcIbInA+pWOp5A3CB+15iLL54KMb/tBN1ITbgUZNAuy0OyfoT2ALRZM01bJcAlr1g23U6CdkBoSfAl4YM6A9Hb9MptxGwHg3WANaD29MZjOAHNPwlJM/lFyVhmmZ356uMskbPn1dIelOBehLLUa+QNetFGxYFQnK+0stXxh0GafVhTSPANFggxJbBuuAMXyTr/jX63FWiVy5zntqK1U0ptPmu0AnmgdZG5ky3ffNdjYZVsl3BPG8axrJF+GR55YDmV0Hzp8c8hMsBcRp9oAuIDg1WT1YI3pZYYRMXt6nJNT8lQJTBD6KTTk2hn0KPNEVrAWnGiEbYgjiDY3S5GssRM/2diSB7lzihqitekWtO9GCYWwvJfMAHpCX+tvDpYmqz0U+Im5ifmikcLp+gOJswV4eBiito2c5rk4DmZFZvK6MiZxWLgw4iJH+SsLT7TtcJRKzny53g8T/Lf+eMjK6RYfGX0sUOuLWibDCJg5WkJVzxc7uZsmlGyWt3vkagdGfpcXCOWudUmq69IGGnN8gNdjMH4lwlF/M+cNoWNgbfK1RSTiSd4fUaSNzP/1QYk6hI88JXVN2hxYUeUDEC7N60ZH5kO0VfyvLzrhykymEV7Ey8gK9thBFGKRlUCCH1S2j88ML3NzPXrlGwL8vONowN2onXCif3pbYXE28BndfAUpV7BNGzfLaH+KG8XkEPtIYOYestHxRPuMhu4cJ8HtDF89OYAmIXQ134iTrYFTJfpVwhkZ+L2htdr2On+YPgn/wgE9LajaTEaxs5DgTRFk2atzwfe15JMQBz+YwKHmxiGz4UDJA20uOkz66mGGH110sSL+QN0hp/scR4fRW0bmAc1FXqLae4emeCk4dngWzdUvuJbl4OdHzIS+uHBCy8b5DEA+KfyhFkeU+ry8vAlPeeoQguuC/Rv751SZ4CX06AoRCCEqnZ1sAMDI/tiq10IMSNiJGNnnhcTq/w65Pr/mewGdF800tTMMp0wMrMwuHJCyTuLws3FLov1dxktzY00sLGQ9AfgDerLbRJGRNZDj4e5dc3QpX4rEQLwO6oGDOAXshPHcTKQggjaL/MyosI782V1VFKreOtMbwXknKEd/Uz4CLRNW5z1SfXnAr6pFKguyu6w4iF+SSzAe80zn55040iEJU+wUJeviFKnd8phywUELYMRFD5RNGNKR35oRVDNSMEh5i3dvooQVFnUEB/ElvjWfdwTIC5lm0baZ5ZU8X9v79z3OpGr6UQ4v2iChmwozHdsoruW92SHpEuIOn90RGbofOh3+D04ueIiaYrRPC335vEnjIMHYZYK8d8jYgQ2YpqpUCxd9fgBo4zVv094/4OuVOvp3Ry4ZBnCo5PODP+UryRxbIKfBDkg/JUtBix7O+bpaICn2Go2qodSQt6E7pc9TOcupAthTq/k9oPOBPQ/wfmztx93YPC11KN4+/sEH7LzMK0shwGPMlrL5JlF6SdBUWsLYM00YZ5LSjn+dj8rGLKmtxynOBH3ZT6+UIrpMQMAtyz4TnHMMQJ2OW0Yq2MpjFqNwfZxeWvPcIQkVhEpxuLOzZIxFKnIlGGGx1Sl7jvLHHvIjwgYB+VmNl8HkYGUnOdLUAJnwdcsfaP6s3UAElSS082wOSODgs/75AD+iizRUGkuhApKDWYOptwCj9mt/XQ/t/HPDsUigSzEGg+7BuTZf3MdEKRRMSMmuHTTDlbAeBhfIC4d4Vk4VsuhD+3a9PpIaEHdVzCXHaszSuT1B0s1rplX7JQayuf9+DxC+j86wpBYJ3Jgt5mB2qwLWWYWQITSsFhwK0E+4Uxqg7zOgASrK313vLjKu/5RxRUf6s+RHvnhyjV4Wxa/lcvzutcc4Xv061AP+KKN5NWAGfkssc4fowQZ52Fklts5QlHyZr9rOaisNn88ItkpBs1Kr8ZqT/hJk4LZSSVTVMTwo9ZqA8dkaPOtavuaPyag9Jduq2IWfb1poCiz1DXrbMBNq+zF50MvHOQ/6ryJhVPAg/zt/4mm+lx/kCxJUPKPXwYdOMzYeW9T603CLdQexUNvZSe2xIN/Gbb1iOvASqaG9gC8sJYvekh6PGQBweTYDvMHtkiOBf4XB8iInqVZmvSpwRYw2NZrdRCFwiKfCIvq2g1mOVxuIT5QPznns8ARUeZy1n7ORZ1WdAUFk6i74XQNVFik+pbJtLetE350KAVmkNjc0hz7h+zkh571yXGzjVSm3dURpSSxb+rXyc/lDIs5l/cl0orKG5PWYaD6L0RZXCFDdD7Or5xtEdaavsh61Ne5sKME/Ln2QRlqBbDwpGxI6ORwNWWoQe/QeBUMbtiPpPmXy4c8nqYBhPNX+PNULgPSbJT35lZHeiVV1JYl+Kd1bg/HEgcEG/Vkzm1XFrfpJIHbXuBp8oiNgtSmhKRX1cmfv7bypGzWDAD2ew5qTC+OzFwPgLxtz2gSEO2KBuXzEg7IHFyRzdEyr8NJhGC7/Sk7ztweP4F828jQ8Lcq7Mw+htGkAtddgmnUJZG6E1Ql6r+qt3hCngfrVVaoFjDzHyO0a8g2+DcMUWOn6HtjKUzOhXQExbBcRQV6GMdBTIgp6VpgYI1GgisrlTV4+bvfcdFbSaObocVeiuKoH/GcmEZFz3tvVPhOXP+B/PGLXls8Yh0x8Oe/DoXFWjv7WADt+GY2FI0F1ds9GTLK2xcNaZL4vmuJx0ym+91RUiUk0GrzT4NDZlh/rD0CqtLG34iPq4Utm/nSOQqEXHOwckNHXSwJHNqGn2/2ybbVRL41AZ1gLIHH5bO03ATpM0DkZiIqa9b//Gfjt2Zp9kHKFmgx2QJrScV0goVtWFEezzm0A5RpXHAMvZwyBBVCxYzol/lv/b8KlImDRTy7tFOmT8kERmSRWOZrHB0d0lPoXdFygDkdx6RBPAjggaPDv3Gz1fGBZWno8PwSDxeWU7bAeKHDhy9h4H8XWLF0HIGYpuJFp3RAxMR1fwLlGkMc4QzmB6jmh0In29NGztV5IYNeIpwaj9A7piVqXlCXDdNpt+8USS2y8zKVlmHeHctQVvDtEC90M5F3bCfe3n/pBcvwQHsg8VfXdGcVDTUN221pin/1Wwd2rGq8hYFwwW6azIwcaJGIGq2J21ql9zCbMG/fuxz34fsN9enxGhbfGqXc4/jmfergxK2EPva7580xARoysgLRJvfMNtLMLYFYcIdyvkEAON9Q8yJg23Q8ULIfeBPDx0Sw1ENSxTch5MBJBm9TWv41oBgrYtq5+HNvGtUkWoZEoAeFaMKzN0j+r1ig9hiyXxz2MQ3vlRc/TYahBe9jYwhjOLZq8M8grqOiEWcZImIZw33FHAl8fQzg59sgJZWCyCU0GnG85W/JqmKvjDVDrWNdTxqUg/7OQkm8G4v/TA+qF/CKBPcrIOLc/d6Y2l+G2R7zVWXnZ7oWC206Enb6oV3Xli0vdU4wbqcVMTJLO6aNP7ltG7h9C9Ssq75SNt3Cmu1kiszFLQa6Zd16vV+dl9/knHMt9U+MNAxKHAf6WmO/ETC7A0aAoS2b7MLqZMZO50PnLRF7XQLxzbIW4hc+US95dNqixBe7GAxB9XS38R3ydRNQnxyFO7pt9dkkwv+z2KAzz1imNIepqYkVZ8wNa2sW5hRnGRGFBYqYTx0QZS6OoYvaFkrYdL0n8N4FMW25etp+2EhcO8zm/1SC+WOKsoHPxbXKKyL6nFhz+mqLx++2v1dVbTkzbnGgSpP4Bh7LcH/HJIDMMFA/7QEhRKSi+OC2WQKJ49qO5Sx8EiPOyhawVxtXDDb1h0sgiTimad3LU82q7HzYlxVQ9Zf1ptzDrEMc8gGfN8WAbIhNkNjj4wBxaFjDK08MsI9XeVc+ir6quogSgIeDXcOV8+wNr+MNtYC+rQM7krB0rx7CMr837zQxIoqNtCfs5/POogpkhV5j9maVzxKMqUQ9k8lv5vJ66HPhfhzL4aOXmjsWUhPeh9iGn9/MGsxb4k/2lxiXOJsB9ggtxrL3YYTUvatWG2mOOl0dlLWWnE+YBvjCGOaBmm7E+vDvyg4bZYUFMMQNb5nKeTBM4ev0apVaYbBa5ludYTYoQWDRdRRibttNISkvAq9dlpQaws40rEgveXu6RuNiW6nK9J51/ZsKO+N85M3lFSWn04Mo1svvyr0n04IXQbLziS8okDnIUjNjJHiiZuA1ROx8qkz2Mbwt43NBWieJjBayRPKDi/Mmp3ZQMpNTloGnjkjg80wMJDnfXUy3c1I/7GxWFqmWvXhq30qaMUr12D5gGkFZC5Qcy6E1Uo8xFULO+AtlC5NqKGBnRjz8NJesb23bSqkvQufjuEzr1AKRvoWcAhYtL4LzFj85PJ1GEb1jCWXIOhadk6JVle64ubrBggKfkyYQC4sNdj25dXITaRHm/Ty/P6/bf+9zuLgDhoiSBbt7oN6xenkthlY8T48SMqDyJE8HnrRsZc8WoFDMpf7ck/TLA1a4BJ4kRxdTbLZOzHdas+wDWtDj+OVBImuZ8nYXt9sOJkbE0EEgm28nyuFWeuPjuF9dQCbiWau+iGbJQtNpLwcc/lm19ZUCdsnZ4CJBO+uAa5DaCLR+gtwa1lZJ6sCe27nbI6Atca+YPTGHKBD8joYjY7hvGflYqhEBR1lqtPy6J9S3/lrUAuFPp5vTXNOvArDpV+fz8aW/7kWZ5uQrTfAMNPa/K9rM6T57DQSxHkFOgcySRthyOaC2h1tkk6soGiVtG7lgeGfvDfB1WX9aoa5rXGXFI08fV2GG66TskRRKzt3y/BElaDIMfwPEkdDTtVVxSI94bNvigI4nHJWavN/beLPB/+34yWUAYC0l7WzLmOX3dJFteI/r+BOxWpfMd3rYpPOVj+M2gOtdRhbJ/zoTiiaH5oyZ/A4ejU81Hg6DqrJlaMayeHT4TqcwK+TOff/396/dfX3xDqdsKGOzhPPkwphSLPwukBFgXeRIfrUosZEeBn9N/zQxkq3CvInRKchY2PlbK/Ri7Dxuz/E23r/Te8iHk80johSOExp+1GDuw4jFA2nmVaDGRr9P/6G5OMJo3Zo/yhtFsd4y481nST6U1U9Aso9Zr7fCgPt1RLC/hcLHd82mn3gTDIf3x8VBf3Tdt+uAwgBdrcY9NGjl0GNOFAqUMiZbjZYERfFgGLDb2X6TdbEYsghPzT80lIpQOHN3rWQuyTWg1yxQdtwW93FQBjqyiMRPDBypnfD7lfoquu3VFGmpk/CY8e6wmk5XBlqPxlVtmCgEN8oQrz1hx/CrJz0E0bP6FcMi6qPR6ArBWSmkpHNrtssfA7roXM34gHjF7lxOysxKAspUjoTJuUUxyQTh5wrhPu1e/lpZQ7ccyAP9jC2gWprgoIQIhlft2raVq1Sw1iMtbhLEajr5W5hFElpAkwkimbQp71BUTPebEvB5LwFqifjyFW7e4iyp7e3ZTbqAz0oeyRGe59++x2T5EnCaqqYkMBABVtmmAYPbzDej+e5zZzk1yePFA/pNka8TYUP0nFDlRmOhSj+4KywBWCCnEnCcdeulp15kfq/EyERHOHpBg9nvtTZH6SDvOcABQl0XYVSstKH4kCd/w6Mp6mb5tQ7rvVvRoFSmzw6Ch6jBUnHnGxIj5Up0Q8IIFZBZCdivebUBvNhdhKx+X5KxRuz+SDnTCe5YWww2ZBafKZRQTHkBXfQBotynxoddLKdyg710JZmCHBNC/hwM/gDErUwWSJPTApl86Iij9ozjqoACQS6SUDwNfP0cBAmcpvYnOWQwl6Mz2uf+ZaC+4xzCqhrzJW+WV9x2vWBuwaeqmdGftuxDqs4IFf4H1t8mYk4WULH8qnMjbFTfMHgwvfTFvLUFdIzOd8SWNbhPJ4aRZ//basLmaJbbMWB8aQqUjw7ultPhRJkgfyQ5yCa7HIM0kUTJRjJ3v2tNjGw2NTAd66vOS+lIp32htq84YxqqGoTECRUkSJ5w2Rq/O+KYkokDOxKg1aGXazhYHEz4KdfLPnswOvmjO24vP5dwqp6ZXfAboK8iqd/oDsxcQohTDH6EQFK6+H5lPHdFtWQtINx1wRlxRGBvP3DY9l2VEZ3O6g8e8LtArHUASv1odIj3R/yb9VmioBM0FCTNXmJbWBwwVuJyzEOZqdtP6zdiMHrYq/MVkBy4XhButO7qAtB1usP9mS3KuMtS+m/4QIWmDE4q03gvaDSK6OTClri/WMfzaezz+P6/Ulo6boIyUrm9fB2Gz+wby2/wZaSBO2AGkMk2hRorawZcjy3soWE50KNQrlMZJhJNChAw+KPw36Kwi8+PxsYy0e27q5c7duyzGh8VlTFDWZ4qyZ9ivskhX2gE0CPNUozSWb12aBEv4deVVKL1HTiIjxb7AVOfxHCx+owJEPS8xRjIG3Dxm7/m7cDDAJLoggcV4Uda89Qq/NKtk7fFr5Conhb+3Ikc0Lqlxww//Om3U9IOxSuLNGazhRzZ4iccqXIMjXlXxOUB0TUoAL7VVoqafHbVRhoTGLaspZ8pCcWMc4ARg39Ei9YM09KTDzi8xErHRZQZUHmEpwaPfw86Z6p+UswM4UYYe5YOK7rj9lPuYzhfOJkcrJ/lWy/Fd76Q4X6a6KUS9bZqygfwdW/Q8dNip156nkRVua3xDoG9SUcCWhpQ39ySHm+TwqPL3Gjxn6P2PH6u5CZyc+7hBq0ai/3zNWBnhaMxFTOBMf42V6R10DWV6upAaMUgJiKjXwwLQiL1xL9NZniJgjQcg9hUg8hasazwXcs8Bj5OgMTaws+m0ZuXe0E/Vutim9AUStC2Pl1hOizoFXFEwWtOoms0KrXyqdAcrZ+G8xjKnwmYVGXtNRRJUP6kImUVx7Ul8UgFSWFw5qmj696BnZdybRctLxNBM2+OFs90W7HOA8Yn0LN2zycgxoPselVkejwvpzbO8rWfpjRqD4l321E47Bpund3Xzpea9woFtcO0c/H9eh0/JVad1BevpqtU8JL/ek4RNSCfA6tIruY/dJbX6CenpBn++mT6ng42mQG1qXdOcnj3dcFLIBdR6u8dRLDWJYpjugReEb8drL0SqVfioHPNr0O6qnDcAebtgEnZH03cUm1cu3DrSclhHWifCeMAHVmCZaJlPCvTEISDxRyEGNBLWw+wk365RjTtvsJJsEt5FX5bsAIaNvJ32cb+Tw/ANQ2xvMq/MAkfbe9e8PJycJ83a9Qwpb9ga9GUbFjXaEaaf8mkF8BJihOTePNfMm/jn6botUzdytwkst/eIbE40dTjjJpgUhk0tsSA3FhYn7kxJnbnpWipTSoonP1uHvwtZKbPAal6TX9LhcGotaQEuBqIe6WwUY1e2kuOASLb/7SN/MU52jKTUYhznTH9BCLWuzg5WD3QEaoN1CRYI8ZFcxJIJqori0l7fYcS0U0YJo5DuZT8LEJsb6e4eHdE9fllcMHrPAML/fcLzLEoOrAouwkLGVXYTdcoCiBiUKujiLgSRGqr5HyO6AZwPx6FuJl8XIGejt/iV+hZnEssh8YRVa0hng7wrhkEGMogNXxR2zdCn25q/rGj6XWslzfONZnL4nw4piPXzxH/K1sSXS1xdlIEJlVBVXlq58lh72k48Q5hOF/UnobQt8aCuDmDIksXyZHi6GcJodQDfPRkluE6xYdAowaHqtRlFRwPRqkaRy+GBV//HF6CINXGamz3hkadoUcAhHUlVz29ss1mh7+YOCpM2elmTe8Gh7/B9eozcW+D7GjNkJzD7NTGqUBcvYBsyxGCJDLNnq/BUirsUSloQJXtA60fmAhoRCs4TuQmNJCJpVXDZNN1Zl4Yoc6DET+tcN/BdTdQoNUP09rIqpGLxnNuG51TssSUWZZk4lKF/bRawzAri8FdiXwWexJI8FcDmWvQ/ZbnnrdCXUwW+mAy02vOGMQxVMpTKStrGXbag2TQ0g4I7O4QW2KQLe8g4+OeegiMAVT6tMIRRUSB6mw/1oj1oCrscCGrsXnAymKt4YeRGdoTmQrb4ys5ScS9jeOT/u4ahBMyzc/owOmYtRsyb7rqxMIZeDpagad8AZr2vvVPDfUWlHigqgDXwXSYKXLvMc6VYRSZAIW5OrmeHiea0eaBb8n/i1qNtewe0SzKHocTuXEjI/ozx0kSElS6J6wBP8IMoP0WgwSh/PWXpmsG21y9DxrrQFXioJT+go95CPPIAWj92swWaGGYeE3djlpoSAbC0AIQ6BEgwvqzovdzlXCq2VW+DKrEVNeVed7k0F+RARDwfB5xQSXF9GzM2pn78uCllyCB+9X+zQfIdrmNynRi5JSsGjexAY5OiSPTzepPR+xZnVE8lOobQuMBWYblLpek/ZEHsPgoyrvhyRldI6vmHluab5oZ4sJ9LYOaGXS57jymNJ/c7iluXwUQeeh94tgxS0RZ0yG8a9v4yfaPiOr80ZzaDSnsQ9OTwk5+EvopifnVsPrdK6U8AFLo32nSXxxwHOwmi3hqHnaVUUQL/pS08JlOiKhxRjeoiEd2QeahiWZvkYG6Lhnykks01mP2vNLRT9yHyZ0y3bCq0Oyhj3c/Q6TPojKlZdwCp8K/KOduvBb03Id/5vnPg4RaA/gD4l5woHfMrs0z0Xvskawj2t88f6ar7yR6qTR1bhrgTIntSxnQwKODCYZEDNq2IX4+eqnzs8Vkv4XM65Sebof2e6J/9v59e/ffok03oVrZueLdkwYugKcykvK3wmnZwdVjqrlA3UnvmvF+NUWL8ea447oP9M8Lvx2h/5lKs+m3BNRuzuJt/On0GjhM5zGCUngQBKEbkvMx2pF9UwKwSXZcZWaRvDVBQJa5WZrrSPyxgZYk3LfMIZIurtsZoqt76BS5g+dmeNHVuuMwwUy3Y3QSujc6yXzjFBp0bH2oqGOxP61MvFjFIKHv/lacTRRkBWOOT7HTiEYsl7d0PFMregpnDJ5bIPukkARdnsEEsLtCW2CNkdCX0bl9H7KFENWsXc2Xxal00pJYS/1KI7B3H8tE3WWxrTM+17m3y6fdZ+B6HSTOyKct9E+G2OjZ5Q0FtOMTR7+aJE7TWboA/rJJyQOPm2b2ZCv4jQHY4DzzmMh16pgDBZrZCysQ/T0SFV+u6RbfsMH8PUP7u65cCNqhM/vTU43Y0ih4cKBp+fFs+n2xb2100qme1g/cRDQhjHVGjD7WnZgHV/Lwz1RI6isE9nKziyAvflknyS+ulPpyWWxCaGYv1ExDu4jWXa25rHmvcaj7VXGptSR3VnluuCdFW6EAkODBS8oPj0P0Cxrt/ggX2HXynxf50rvcc9Mwv6EyChBHi2xJzNSRN8p56fUiPDQEEVbS+KEK2g8MPr0uCTGa4j/6+BHQmbFl93OR3yx8TD9Zl+FGYpG06aB5wjEy4vYrtocIjLggVVQUiN4SOehzQoERqpPd4bcNikBP63/tfZUpp+Hnc22mzlUpvSHMt9ODs3v6+JDgSSXI3sySbhXiv8zN63PwENGAgjAKxvgdepbu6zeS8JDlGepAtVGnjD2xjY9op4a/aIFH359dAjz1cH7Bald4Zw5RzEG6GL0Yp64KBD27MOw4N9ObLZNE+S/qMDiTQk/6YQng9F/i3zl1sXE/ged4Tobbs1tmYaESl4G7DKSg+38LKbT0G93AS3QKpI/IcpXZ43QkNS06KO+ApPdaGJovaRy7nc/CMZYPdxMuvmXdrW3xFxb5uqNM+EQfbA7Dn+q9awQa3/NqC3rjHsB4P/krZ07/HHHJgWiFe/As2GZ+PB87a6ZiLsl9MhL6dSlz8cYv+7JDOiHBigSqX2h8WpJtL/7I6AXE99bKugzc8VUQ1NaRL5wQ6IPlM9ntXlYPL7j5gh9m+QBWo0wEcCOSlHBDnSFX69kgp0xCvoarHkTyFjeQ/HgsVXMwfrBeWac8/MMmcY4m8M+az0N6WqVDNeaVdMYb+KBkT2uU2n9H5Mc3SkfsMELJ7NMTjbNnrbLv06dqsUpLVkdwU71A7Jz9QJyhnJyj6TlAmT1CknlAzGNSyByL2+wjhGe4S+3PF1bA82l/dBPbOiwYoZAPDFmadzLsSqEMif12yG/j9T7d/VFXE/SQM5QA7iQ755KYQves4GXB4um/XNwnlLrEO5EDMJ9vw/dDxzJ5hj5kNpxmf38FYWTF+UuXz69MfSQSO91IJD8bdMeTD3NXxUgH8sZ43mstIFaD8R5jlPAqT5jOzpNRavm1N3VzgecUSmI7nZSZ361Wq4cRTZk9Z3v9mW8tTf7xE1nMbSShhW7hU3WBdvAHc9cG1apVLpXBS20F3+yiPizJTnyi+uyyYpte8UTyClKFeDQCHH1oNvDkjQifR1mrv7Vke1gVOXHtaOaw+gfQYZsdo/2gtm9aKlH3HI81/ES2RrPgKx5TnVZPUKetcbyc67SVP5O6fTRr/sQYUnERUfBV5aqj8CjvDkm4OPJYNvW60WSH5lHwOuqpzLbbaYMeP/e9/Exam68CfdI+62COfaZtUjRGcvvbufUE4YLOHQmwUchE511EkpRNteHgI9kDKwbPARxUJJH4+fW52aJz9/+RN681R3UQjl8XEkOQMpokgKR+Ywu504oBRiZfGA1DwpBnIZuriiLJidyfjAQ+d+K3CxylYR9y6BPTSwFMie8ESOONhdNRXesobokdwGe/XbttuW6lHZLsCXhRPIzbhRWaqqnW9IeOuwrkLqmJmwA10jI7kYlsPCITwJGvN7YdPKhOpppxYm/IfuiKRKRYlbqYpDJBbj0iDlDwPyw0XFUIh8jBG8tMy3ZgPADtTQM0MKUKd5k4DRC1eH08t2W7twil65grtimsz++zorR98gBCwgBMf8eEYzi0Lh+NFwOeuPK8HG/MTCJxEJDWBi8MazFCv4n1sI7lzikWUnpstcKOQj0Da9le2Bv++HAEyQuYj3Y5Xtl2qj7WEeB1zAlKKtKJHj/6cXl6IZTZY72XVP95Ib9cNNoyHall2YREWktMGvfEKbyMQjOWkmVolhXw/zX4VeLsxoVoQcCiMq3xkJXov67DQC28zSNker3yOt4EvczNfhcUwK7UqU0iHdIaMWvHlt//q65b6OLld1jGjYWMVbt8gM4S/wn97Chg/0vT6zoy9FB3QkuxDLM1eSOCn6fjdiWBfXHenXfXVSjlYegWAWXZNjA96miyrf9GmszSLzXdb46yj5o6ycdRm2fAjBpzSC+N6aGFiDhO6agqIm7cqrTbkYkzhAopVXFhEdo35+TahNTqdhPZebofvrYgwWSPIsoiA85xYqM1ugkxuogUevVrMPQwSW/MFirC7VEEx2qED5daH5HrOdggBLG+wPh67Su+/Zvs/dhjTOJYpXYZfK/JnoVA7zDSqlpMiUUUQlo57RCWYiMFvhuJ9atY5Rt2vzRIgcZNYAqKNsUbCLGzg9x1Cg2/eWkrLhRg23TClQzIHyDXw8OB8TaSt83pwtLFtsKmjJfirktp/7jn4geYZ5IV1d+CLCZg/6Pb4S1pPM/2JVTX05QajKlXQrQ+6epaniKq+Fh6blnEp7/TTz0sG2s4SkLBBldfEsbYIoHqYsIWqWDhtBlpb4I2WFmo9gwKJpRj55l/RS3FO7s1BBoPpKX4q0TsBdBjDPBDd3YXlk2fLq1IPGvKczC/Kz5ZnTARLKu5vORUxTj+Ek/43wxuaJeMXFLzmpef0GLGiBgTvrGZyXl2kBw8FgYIRagIWaT0sjoci7ZCdo+/CYqnJaB55eVFHHjwQmgEFItuVGCr8+kCZNqeBNRDBaFq8kZr3CQZINhQuGsxa7udnoKAJXfPJpNeOnCq3dr+hms/fY6IoAgzWHmHqT02nj8cE+0/oK2OkhIOzZOqJkVLQ2eXt3OEjMGTVSv7bRDsaC8yhhFTWnJmbN4CKCNYeDFvdIJQyNIPkWjjkPq++uuB4vyk0rpXoZ97YYKFyKirUyJGQVCnaaZmweB8LLdZQ5NOXH204y1dGsvkpyaLNcEA8+y8vXY1tFvToqwR+7ux//b+GdX7Iw44IRDshoone1oaAkOWJjQwofWkOFJoywYUxxqKLSjSgd00NY+kfcYnxAP4sKO39s7GEzoei1BAwOjUab+YNOAj/TpiaBtSeXBSp3WmEZz2HpZT1mDzULqhMR82ScXZZisb6bW3MpnEPEdVixv6RebBPaXAS5sNqB4TSQNo9JM6cVqYLg2eRMCpLsbSxMK95QiY41Z4ZI65I94dhPFAXmZ5MMswYa/2dLJx3NSzS5JD2/0oQuKhFoTXw0Qwp0KEnnM+CONTbsYHw51HFxOsCHhfrGcT3DMXL2ReUgVuav9HUowZTDlYYsqEagDWKgRZ7GQPJ9FIBTiSCNMYj0WMUYNYR1ZEpkPRsWMDBEYFiJJB0MQmYlURnyQgmvdkELDmJRpQRTLi5KfhoKwPc9VPCaGVUvA0NoWwRuq5reuIFlaebAzHJnF2YenAFsS00O9yTXyiJ1N3eHBIFmfLTBpk0W/pp9Ca+LAc3Y9ALzpGe/K65Zs5/vi8rndyTs6pX4vU31IKa3cAUW/t/ELp7IsI1+YN+OJPxlmzVrPZYbcZ6RnDzpI7UbJOqqpdxOYdJB/LbvLoJYB0jg0rFE/br9OBVUx91vyLm7HiNE3hk2n/ANwMhq2eDHBP+BXgyK3sU7fhWY6ijLMEtkfaYLSjJaVvYoc541PMvqvogAmkv4vfSzMMcuYe9mXQoeK4OODtmXRevwddHOPzQLu8qE5g6ohF2Gr8L0Fsv9mr3uarxhbF1oz0B+vYIu7heiakEI+Uml3QQieiuN7kixhfnGsfGbOToGLEcj70tQHtE1m8HRemRmXBEoSPzUZYX6PBdMWKuHq0F7OES+jjv8BRCLLDUgXKyMQmOPAZ0xnx3/anVdaBltYNQGEforcKM5iff7MlnYyE/PEEanSgzhFdtZs8gJgZM8cpGklqUb9eroQ+bW/KpqlgfMEOwllBt+Wl9pNqpcDQY3UkPBNCLN+LFYdF5khiTjnxkouT4g3nSTQ2EJjUQOLZw0e3MEnYLaatDP8+TcGgOxJ4ERvWfmaJSBjXeBCiU6xXu0LMdNlSQTSEH5XzPLMoD2BCrSL1G3YfvFGf0SolKEJYM4j/eQFRvRAZAFrHpLoFcRJAJqizXgIKgT1sadPGtealicR4uWRKk6FHTpnHn7vzpffJGcBrf7XO28dsv6uhRbXUJm4mD36oIvNdi7FCZCMENjnHptXbtduzj5fwIoo743lgyycQrxeNZSvXvKvRaNGDqXqWdDGjWROwbE+NDVWBPUl2mWd7IbhZldNMBvScCzMM3JThAhA6+DIAiLTb8PYvq1UvV38Fs6QU2NCCW0v/VeCMdKmr1LcxDJFy181hT3C4A9Gj6alvRgMy32vTt44XY8lfbcRIkcOIC3N8Y771AMV6ihP6jFwldSZqB255DXSFuSfwy1aYGFWEoZroc7wT3GT/FxRHV07VhLhLzwsUmslF3ukyFLqJISCSM83qx2J80fgIgGLwypKqOf6wWe4d9/+MRhCnJA7eb77qtfATXR9bNC8XttQ8yKTjx4kTxn1j5Tufcb9qC9DtngJwmuUvlNUfOzMuaDIeIz2u5Kh5V0Z8e6LsPkQDrW0JpGFwYuAzpwq0myjTLAmZHvx7xOwmEkbC0sIhpskus3+MgC0yz/2bP9YcupVfXc1P6DOm65hsB6zXNg2geE8lExOeLZ75LnAVhzIs5hieZ0R+cn2YC9ZSnMpITtkG7UKj2J2UIKTrNT4WcnyM1h43UU8q2lCKYzysMB8WdIgG5LfHY2QZw6sjVUxcPZAw29krOpqg36dPoomydK92lASQ4HXAJFfT26eZoh3a7fbdiZSd7fadNIhJ6Czcmq4CBrmn4WSmpb+uHEJ4t6NJc01kl3BvP6LXh7XcXxyjjKDipYy5xuVgHVWMCrJO2My1UJ0q3vIGbsNpAENrxmxZ0bavJuoHObTJsjuAbtP5BAswZO+GIIEcToxH77u61wZnu07cW9sJ4go5t+VjdHvAa3jJp5ngbOqpnhpqDHJb1oU5MK//b8pv5rVXtnKvjkchA/TDQbj3bly2HgIQyvWDtRx4wzV6ywgLVJ6Ot8qbwkJXF/KgUqHf6BOqGNyNm9dr8QesJ1s1UgHHJGd9f+Q1+Z5EzA6a3GIlAZvEcJ9YejfzS15xEBs60GjsLLEkAHhMf1z2o8emWdytJR99VdKWDndKREZl+T4gJZIsZ2Wv7si8ii6wYbFbIT4G7j7HjN6VyPx3EAEaBQzJPQuQkFl5QcmGRRu1TcaewUn1eZlH4bg6Gx0BubKrKjeXCAtQKZ5pcZ9Z6z2yem5mhtJF5DnFbY88eWXyO+csiswE1vlTASfWRiEcG4dTikPCHztJG/+7dJbOJ+whV6D70fADfzHYHU3BvZ1OIeR7EKPxuLm2amt1A7s1fJ0gd/2qoAaskwbRoP+G3GfYMTy0WjUDB3VulUsXABsyxU4E2OjUyTYfbvZL9Ze7VJTdqxZ3vE3SVflsAifsaniypJbHm7ntzA3+778ptmTOagAV7prTL5cRm91SCS2SfkW1gLN67+Wpd9nh9XiFpLFWq1aGrnw2rd1/Tf1z1aeXbQZXhGoaROuRdpDmAXgZe+lIez6yzyalQG8nhJmDWhSe2+T8oirekOoerdt0ReaMQi4gXGUPvwJmadRjQkLk6s+7Yug8DUf2ajrI8JifLkjkrYNYFnJgVMobdJYNa1hlOyLE763JZ1EAlojBHDW4MQWRdqmHz34ZVZx2yDuz9gdeEHYD5vG2OdZrsIFxWpvivnJuAedTWgvJKqJOx7pk4a9cfo81NUOrjeHRqUzGZUHkQJgfjtIkBmWIVsY4pQSyfhy6HgfyF6W2ICN71/6dNJDK/lL/wCOl7KDYZQzLYYV2sNGdilPFb28Z+iCQfs+qqhiNsMGEdNII3LurStUN7r+qBnTbkeniV/eYT0KK9FG+xXA1dFQpUl59WRL+ZUCjR8dPfWtarG53jUcYhO1vE49PQOdja7cgV4JsDMo9JRw8fu3uoVGP1fgv1P4F5ZTSs0esmYC9/rtEKliBAsr4fovXSUvP9J3ieNCUzzbNUB6SMF2mWeeAlyHQ9TOsvUZVRnU8MobWkAxpIYckxOLhDr/4u6vgBIEldliBEhaj4WDorXmLqAStyZ5LH7KdpWIASwbC8vaJhb/5KNLG8MkJcwI8oYCiChtZTu5WHppLgfl3nzqRG4//6fmNSnyrBwkb011wle5Db7B1IWCYrgdPVbHRlDJ/LjzlKz88PPFeA6XVWmx80RCFycorH8cAkroQvUudW7GWM3tDPQLmLNcD1FboOvmiQgGNKl1aCuSccCLV7qNzBsmXr4t3fjEjge/rZ4ReLRrN/FKkc5nNKX0D2JsnvbesxNRh8BSmrjb4my9tqa4/MjnN19rVQ1TGHDgFqV1Wf4n89qLc2fJI29GsnmwOFY2frCq9MLz5pncsP2IiqNf42hs9aG7qZBlYH7bF3cet/4PngbEYpxHuOh9yJNt4WoExTrjWsBMij5nK1QdikX9MbdpSTuTcz7Mua1ZZ92wGikpayfzMujtpcEEQrJxi9NFxwhO4DaRXz4lXXqJDWN77Z9P+Nz2qj7QHD2KKx2iIfL3GLT2HoTjbQUlLRBv2empjhNNEbdggX3CmfYqBqAz+O8odOr+h+cG+xQ1P221LiamOnkW/FuFEQaYZaVVZbhvFk8UoiO7VLmZattquv0aqUwJM+wAlkwSpIHd2orDZUkI/Gaouf2YI8bIPPW50E10BOwhK+O2eG5gmW3Gaf1QsAmTgQ/gd/cG228JmAp+cAQqCv5+5xwERAFrsU0zHOTctjDeDw3zLIwZ57wT+02EyikGNlseuA56SKV4CuOPkGCzOWKC8qIEdHYTF5VNZhGmSnAhgGGj1rucGHAFsjPoJ0GQX1INGjaEhikjuWPJHWZkD+jvtGcKbSOSOKY+o0Q1VBFckBi0M9Kb4INP+5ymcxhTAtpUfV2LVYaHzdQqRdLo7h7fA8e4CsBwq2SaK4iM+2liTQorirlvVre+jnQlMSgNXxx+CK/Sl+2tk+0eWkzN+mekPTpBvmYKRpU4rv3QeHe1NDqpvKzPo9GnkwEgHw2Qh5zeYEEgVnU+Hd/QjSfOKZ9KAbjFPOJXCfw41S1oOoaFXUfeQJ80/YYFt42khhTehnr9J2JimushZtcm9ZfZo3OQvD1dy6fX0k7Am1Y2RFL1Y1Oi44ke2/Cjx14Ou58K0mAgXeefMY3A0kC0OSZEC/oHPAGSTsNAs6pT13W0jS9rfPq25Dv0hFWv036uPp1VpdF2iGckfqA84AbTpKewvyCuno53jUJYJCsOxkyfAiqv6n1qqs0kor38xwAYBeQsjfjfQIPEB1mpU3pud6kTHMYmykovITqI7jccVtSquUaiGIqGPM2k+Rieo4QQ+aChxdnjcA9SuF9G8e1jnbhDXDnzxWm7R0ws+/UmOChamhKw4A0Q5sXiwiT+Uctd+AH6my7lWIVxWADQvLLTLgcAplWnK4ZEwPGhVP5gZU+GKcZBEn4zG7WChzFb1K1EGV65qnfMEBvOOcJI6M+5JLAE1TYe9mFoNQPO3mZvD2OXdmKidHNyIte4onYh2mGLUx1R10iDgsE3mrMwRgx0pkyOGQrvO3geexqMuh8GNy/iSSJTwqDFiTGC39BC5fLpCFtudm7lU1kRM+gm1SyzN3LZSY/1Cggk4JogbejAEfXOj7dyyOkiJil4PR6cGy5JlDiDMFHo2iSkyEBEm02STarj9vFGHPj6KaU+Vyl3Zhu7jMZFLZTo6gA8uZoOGkQqs3HQ86V7+298XcVjW6it8zAfDdi3ZCixzU4/uAqox9Dph8jVJnoWQf173pxOLDXmhNl6KS+G4UlPIjAvKeMTsFZotxvxJ/rfKarCU30XMHTvSrMdQJe6PAmWMUEIfBARe+jMyT8BMC3CddrkEZ5dtWkjP2OzUoMpl6HBFT1bPvsP5kmqp/eG+jrjEwQgIRzoIEB46BnSjs6kVWIq8CevsEJ8DzxHKFDdy8QuGR4Np1BKPyAZMdZ5EdraG2gFxpRWivkK+WWFrlaMRJXrFBuPc/QU/+ycPQpOvJKHH7EroaHXiS0Q69K17790Th3DzX0vYFZFiDwuwl7yz6ayneyWagS8g/uaJqBZ0YYgYZWMjxXb5ToP9wMKOY2EYf7ApXBancPwhtQJqVOSFOaDh5Ti8ug+VfUwikJ41zndBuW5VpuarQi/gL1UQGVaWUIG5dg7T/q/Qnv6nWCLDbcCS92z2cn9T0SBesmfFFEDM4/NEo2FvGW4x0cI3l+5NKGqgN1F0XbCFyBwJj3/+gEuFDgUBpA3S4TKyftLkAa25KkegjJHZS5pDCB09XRRRwaVrBQFV9KG5zb3kquKtEbgFtlEBwn6bBdDG4/vRlRKal1g6lEhm1MAkdbh0gU/J5pXURh2qLUyvDkO+6pfZeB84N8/VCCoWn30jkvc9cXV6DtWL5SVACkCrBhYqdvqP1kxT6++lgpWiYf6zUtNFVaZQr17aXRi6g8jCe7YGRmwk/0EG3lFvjxWkbnb5i072TsYMh+dlGUHfsGXKagAfwDV4zpSTevjXAujowH2fBOIw8FAvRwEIhLutHX/5Wi5NjCEnqB8kl5Xqh6ghDXjJjrM7NLWKUCoDoU2uzrZW26mg9BkxaNDBkK/LJLMSANoCIbPDpOaT7dPA1LyTlSnDYcQ0vBpaykuYCTDtcwDUvEI5WGNPeByskxC4MVJH8B454kKAwtoZ8vQujAC+9wPE9H5Fcpbx2ROIEZO2Oc7QzZACQrqhsl0F+RAo3WXJYGidn+zNowJAEQJTJxHEnvmQPuwUnnW9j6ijbOXsFEecSZkxm7UqLvJbmClEiYiBBA3z508uPXkdDBDHkN2uVgPDGJG77dCh5jWyYetVRHRJDgaVGEz00NY11Q1lIlJAn1ITKBkgmSIOvNoQvpJ8FcYuCpwnALJM8DL9lnyh9UtlfGBwadS60Q4IXVbIzcrgO0BBkdTkXIXXG5dLSPbb0AyJQWYv1pBewn9AxhUfJq4DjgxcoCtY9kw0OF0EzR3Ass9I8ycWxV11eg+JSLidzGA1PpuoyROrVuCMNoCFexeKGijW85218jzPVC1LcoCpQilrhhSVo+3tUo5z7UR2AvBhypB4jKn5FLTolK0CSBSGf/ABxqnhLocib+eYA/vlJOLddBOME7pvB9eW4qrJEwWxi7XYBkQz7s9lPYARJ+tbRUXQUccarOvUHtvyvdS5ShAc0JL5E20qJcPOoV/kipeO60qxKS3tordUK+W+t4NRgZtLWJEflnYq/JmtaskNOqWBJvQtSVI5rO6mngwg+K6Ac3N137A/K5nQSpJaNijb7gfgI8JbQeA7sDQjhwC4hDYESME2lni6DpEtNhVzecpqVNhvjjkmBvkzaYaAg//MmQQ2Dp4yOV+wQPCFLk5GhentzwQ2EuiI8yzc9C7RW3iplhsIEDTnAev3BZTmuEF3Yydvg4FC9Hvk0WovWqMBu1Wr1U0eCSb7OjapnaTva2gXIe5zrj+nUgXPMnVGmbXMYL2QsE5ppZAqDLxsGP2u9laJin8626Zxwl6iyhmz2/rBZnileP/DpOkF1Fhm2AoWQHv7NCmJnZVdzJsL2HMTfkeRB7Wm2IKRxG2zs36MqObj2vqX+yLU8rkgXbHpG8rgTngXyBrxcE3cDqo51GMkNwK4TnkIYcrWSW8Erq0tx0XqwVOT6hbyA66NokE0eSvvXeiGZl0vFFsZnf0wwpPDn4M9Uu9OhTU71UZ171ZjiIbZQvF6ZgSk3ljnN/Kjvm4KMmXBPWN2SMRj3BMdXyVs1dyJkm1xZZJ1loU7hbgCUyGAlRCRuiLCg4bLHlkoSsJ/9Bzkq/cLvHZ7e/EC7jrbcxG8WpkvPyNTwwclYQSnODuKDqHfq0v+5QOS9mB0Aiox3wWYX9ROPvpcDm2weSvnB8y9si6YjRz+f8a7DHWcDaw3G4CnI1XSvL4zCg5U5dYWxZ2s5m63ujOLfENztON4n6q6pIk0uWAcx+bsWDSB+lQl+9wXWHC5kgJ9SzdwYVdh6Bf/NpdFME+12NRgcpgjmdEH8Ft6iTNReANw28wrqowGbUYF81sNjGDAFyvdhArFX+SjSkWbbrQNy11HFVi2M8o+iH/mD5ChsJpy7zsd3rSq4liPwxHOAN1ca57nCq4/ZqpVbeb5Zzl8a39U1ri5vdZWJt0fKGGzixx12ZpQpCNS896d3rDcRrc+kBW4ppida7NhPCJg4rKhsttLc34jQiObU4EFgjvs4+roR0hkLmm8ILTPXeAdfpQ6XBDW0ZDiq9EpL0ShPcUJh+8eydk8ubTxEfLtgxuWD3t4Uh+vfFD+OI65j5MLWddqepcqlJ/3SdpZjhZQWuKPUHd7dtceXJbaPj5x0oxlqevJHIDVrPjNB84jvUvK9m1H3cgBhwHjvvqJlkcCEpMDWi05UfIEI/aLp+HJdGSxZjgz5Cfts2UseKEVvB4ddmkxnS6DlF3iYgXk0+0YkGeS+1rQqscM0I4rEYKdplp1tkLaC839sNmNF87NP1A0Z2/+gHzF0mVbKVqYMxrGU/FrqHXfyUmuAEyLRALXjR3UslJ5ioaADNNMaifWr+j4mKSajb9hFWVfHzTvw4p5QoaztkLNn174oONC2D91LaF31AKQI6wfU5FMoP8tccZjFE1y+Bz4B7M2qHs4B1ObpjdRFFHQeC0TaLKFqYjMM1Sz1+UiophsPDBnVNNG+KchvaXN1rnxFswGmMNwDpU66gh11Sm9l04qJdV8FWDp5Bg08f+Ju7BMsu5xjeV4DMgh/Th/mowteDnByghb7Jv7YeRg4/Cm9B3zDMLfC0fSZVKyZ5ZNpR4bNSuCrH779YqBjO6tGJba41AOhpN7VfQ6iB4YhSXNqzjZFyifikW6enPUCEOmruLbJQEPq4NPgCmHAKgJQV4C4w/pJI7ZQNIfn8KMvZinXvlfouSx2Y32n8zUHswrt+VQNlD+4AbPy+wYxnrQjjA68DDiVO6LXNDqnR2CXfsDIJJalA7YPFHskaUKZfXEyjNDxao/oy/L3VAXOOsIX5ohOkx+7bkWxYN3jNNB74pkSn6ojtnxZCEOiNWBy8RSVHVDBN/TJOuUfcRUzKLWRAiOfm0dFSm9U9KL2OEfBwtdO9E2varPumYJVc+wOphPnA/d4vgyy2PgjB5ZV/t8jfB4H5d14P48m/AKkh2xBLRGXR0cgpqxs4uPkwmhql6rd2OC3qg6NJqAZJ4g1QRmbCml5vWebP/L6XhHlkaFBbDHnTgT8IfwuqOwKq8RZHZnw12Ne6Kpb7Y8fWct/uTkgxecMppCg+xgrVFBMnvJDNH9QV4lgyyPoVR7bZg4YhCDKRrphCInmLYctGSbPLwQQh0OoBFxFw4G4EjQPar6KOC2MI4KdK5d/yX/uxcqJ4Q64cZm+U7yhZqmvM8pChJ4eFKwnm0dFle/SeSC4K0oGnMq+jDUqND3TVE9dzVI4NTCkXj2OoO0g11VO/iaEw5cS/nVA1EDTfJ09t4UqcJYrKYmVggv/afw2yyYJr7+aH2DvWflpc0rGNgNmFT18d6jcvcuJjfj5Q9kyrz8AVxxgKSVJTGBGUtAGnAkTT/va5YqWiIA7c8lz/TLE6aPZqHzXNVUC7CDgBOKrGAdIo7Kc0AUEJoAhygM+uf5I35PqwxzVlQmoQgeob8AfHwW/muQsjCJgpwJthQSoz9pr7TJleLYCFavDn5glgHQErZdUgQkpAMm8z+Q5AG1rHO5CsJU8UZSqL8k7FXvABUV91lFKnp5PXvQ/BZplnkDvP9HOlVFptSQxUoC1Q9/dhB0sXuY6ZF0hYugGUNZCF2lazwaijs1IAB6t6aSb+e1h0FLbDwtPhAhzDgAh+bdkbPD5fuqUy8lVQdVkQLGEv4SvrEjdtLloD7ly8FsM4ZRxyYHAaWC8KpIHH6mVAtuc7LVNvEqLjtbZsQOrq01v7urUu1bakZBjI4+0gZG/+0rcoaMxq5EnWhCAU0W2mwTkokuApN2KHqulTxaV/8x73i8g75q2ibLEmTMtLAT/GipuI/Av5oKc3ktBugGO6gMXwX4in0NKPMD7QNdFxQL+zb0oUpUPLx6O8sVJKZireNo19MrGtalbGgkWMukUqx8ZqyPb+GTsaD6NS3Cy0J5m5s9Er0T2BQfWZXEEF+nXrJIHDI20UAMzkTxJ72xq0+HaEmoITs2+cJXryDUobo62dyXfwvELjnq7D93i8H9Sy1e1jz5Pq94Ow4T1Q+LA3Cv2YYJuOTtL56iDl6Lgt9zf7/xF0OWa+Ip4lYSrk6mj07/K7RkU1q8D23+xLKs7M/8aHwrUSZJ5xZrENuqsgjwF3cKrZk7o+2W1Vp9P+4zAe5KKlFfWfUWtQCxQz46cViH1u9+usPEUcLFmmw4HaIF6xZbq1aUUMAWb7vf1wKnHjeNxjSGlGLjZxSuzdXSGVTj8UeusNzS2bPJgwE0qz58gYfErvi1kFNTeK1qqspfyTm4vLsYflLC04TsGnWHuHVJqTJPxRyvBGP7E+YUznroAjPjWaNjVAbdCFAhXojNGOZxnqZkfVYsHAShmJpo2EBXJ0oUe8X+TNKnUdKCnNrgsnzBXDyS2/5D0ZWVr+SuNVyiuBvkvZ1RVbEXTlSlx0Uz+Lcm7Hp01x+MmJ2EHGrRe9MR7NUCTUwCf/uGR9p5WXKiNYQvbyXV8ioCgod3pswb2hz0qqfGkNr98XrurJBPUb9ZeofvRCBhMp4urKv/Y6mbZg7uqiFtq7Kv8hoEEHFZ0HBV4mCPrImRdJwIzDGdNYM6TMZr23GrtRffQyVtVOJToUIFLPZCmdfQelLd7gK9D5SD+UbBsrxpfuVsf4D8v05DNfPY/xCTtsn6214PDk0ZXnlP30kodsk2DOU7Z/HMwIizv//u4xQZf1f4hk4B0W0Xfipa3sBhtYHoM90auuMllfSaSOVh/8NTVEN25jahkmuth+8uNlcWePyZ0+XuJlZjcj7IqJhzfB4M13hdjrvndJQEOQesKpp4bh93XzCnYRMbQG3VWYwrxeJV4cEn7MWimavnEviMtGJlp1pFkStfJ/ihdJRNMRgkUyV8JHTnsaQb3ynBmdsGduBS6uIC0Sn4U4A3zg21UwoGaaIEb4vZ713cv+vI64rY9lVHzrnZtE2n8j3vo9ZUYor2E++Y5JZrC0kWgBLYDbUprigChueqfl9ggheBPQX20O/RHnjhRseG0dM4U9IR71CT4d7z/Y8H8bg/EJXu6UpZ8Jg0y7z2eUvQwwDYVrRHgX9CdsdzJSwha31MnDTA87Ou8Vs2YP1CG9gSRziEYbMp4oGvU7GL1pxZitR4ZMNJ4DDR3uryn9VSQ/QF6m9p01PPw78HN/FdRV8Rm7kKjxBfIUti6wCGBBXgbpFvBtaKdoJOH/lQIXFEjUDUQ24Etq/JvhwErHA+JdTqjwvkFusboQkPVVeam5SlyfgNe5vjPjQgzRma0m1ZrAMsDlDD5fl38ZY21lUGBExHyyNvs8UjjOaT8ht6jRiK0svwrXRgdWqHJtGxkya48Y0APfZCpRYgj708Lf8iHCw9FWq5Fagx4Km+O7KPSAy4vxjOBGrB7ScZabcbSjCMzmybO2cI8LqRsdayuN778bgDuRrsB4pv9vYeClfxThit+1TYE9/jaGrrfhH6CU3Uf9ZE2cU5xSxlmbbW6/vxVbsVUfPOKxe2ronLMAMncESdGOGAum7LISV7+qzFaepe9AaMFq/VSdRTjj8jz9sk92L2/R9cfFPNSMSnYZdLaavJpaWARsH/neUvhpv1x3M2ll7P5HbJhpvsRmRqv4wimryYOD0bbskZwF49bM+5FNCzz9volwq5GDU5bedxemgekAQRa8L1hWTCUKk4HoX5GADHAGsGKhBDpzaEyuwlrkMR/Bc89mSiNSn8XbgwcIcdmy4Y1ivDBh4PznHF82AA+HtuMP4EQ+ZE/PLfn4bV173AW69gM20valnJvKWVKKaUd8wUOBgQGMdvLp8iMDpePxrUENgNPYc0cIzSTehtXJ61FZvYLVEbTLdGYheJaKnuxKnC809SIMJbnh384iOeWaFhGVJrWxOqsihaVtCyaFjUZUarmJnWTQ6sn0JgEZVNrszdd18koTyf4LySvVm/XeLViHI1hW2tadDHYmvVmZGBOkn2d3508WQGSJC80MCkO5kK2u8Plhu4+mzinoLGsKcK5F0qoJ+ymf9Y8K6OLVb4NjkjZQl2/u9YNIfPC6K89fboxp32tE07bajlMEkdHE2erk0Sq20aNcTpnpJ23Mf6iCligEd+I20UTIR4BBRhljAHZiFV+f+bSey+q2JjyROWCPvGDsHqPHg+9a6nxVE8xemUulUolhpLKTgWtiLbMPFhjixR5WeRlkZdFXhZ5WeRlkZevySjpOdrmaM7R9vlAGaGoOuGYZ6SodtVCrNGTKmJDxYHBw1vjpLlJiqQvPjNrU9MqdP7/nzJGIl3VCkhYkJlhYYXOinawqYi5VYzdj1XY3eq2zWlT0+j3P0uoaRLKSTfm6Hxt/oz/cJmE0/xwPwgh3O+jWqS7PZG9ZK0bLFDZFrf+9vvP2/Enxei0T75sHOoU12OwQjFFtU7zdO9m4Zp+Ve8ww3TqUydUTut08/S3rxWrGM4Oq+tmVOjSnnR3SEIYn1+Qxu1XUOyf8/iGfUq53XZ84lPXrg7jMB/zMVAGykQjsYkRifJhGu1zbSheASpoZkdY2L74tUtgzCAY6p4h5n6CjOi/pgbCVIw3N1KqVK2hOh+6FZYu1q9veVhV9KB4P64iCg+Ya1hjHj1oSuGsJx4T7Egb2yzBE3cxkboERFIRF1OOFo8BzkJou5hg0xzfyojTDq/lWxnRQhpuYMGFjihCkLQWnQ9UC1AEIQSSFh6dOKZLdXIZb9vutpvJMmhWKqCm9CiVUkrKfdqQ2JNn3Vl5xhm5jx6sHWOMzLJK8Vw5MjNzZ0VAze9fZ/dOR0q1dnEUhuSqnB1Hta3GOKUVlyrlV+Vo5ShHlStXNpVfdHMALUHeuSjjRinnjHPGr+P2w2vHw9RBH+B/G1dO9b8cO+pzk9NRf1ZOats2X+M4bdu0mHF1xN8nY4xSZkyakGRmEMpTwh5iKKWkEiWRSCVaS7SSKKVUalXzZhCUCw1NU6En8F1HO3dO6bZ/rb9+jDHGqGlV20WdduhwMeXYGic5euivtb+N0FDTEiVdu5gSEMiMoac65inT/JXOENFgZJwut1Se6swkvxe7m7mzfCIzemgwx9npIazUdMLi9QVC2AN6RdOCxXVOzwQHAX4B8MSDZL0qdAvE5M7bHFivs9lhh6ZYTQwoDAQv+GT6Smqjh2qQiYnp5BmmDhYBJoPuo/ccFJP/OEEvowxvKdf/5WQ4mm53QZBd231/uHvNAALYYfYHsP/au3OofWsDpoGqPxbVQyQS5scm3fnx3r98cH7nCY6H+1j1P8x6zYvejNkuAOLwsOb5/eEpRMcwbi5w8OK1IaHr12+FMDLhKZuWNryC/mOy4w68S78rcWbEWAaEV4jxP6/4wjOH2z8st2lXNX3ny3qdvj0byl/qs7szl7RT4aX2DyglGp3mO2vUji9jyGAKbehaJWWyuiI4KbvMlXM4CTAcR+dFScT0zGgJuSIClf/3PAnHmcJP9NtN1CBpcARNEHWqnHBn5qToERO+UfkSDHgIAocYh8atsU1KNzE4LjoH0CtGtGPQbf+AsuTB6AeqG7KRxWbWdbXGZD6lqzAMAxBLcRNHc7+7M5Hf3hQ5ecHu1a5taWKE/eq2e8iIkhVsGmugAzPEkLmM5gAaGtmsRUp2/aS32pGtDy0/+HqtV8ReYDoGw8iYvJOKutlrWiYhJwiLJFxQQ5AYR7QfIU1DyWdeCMdQomcfojp25oqC/qwTXClRTTs3mYYQKe1ayI/TkJOfqGhJtk2L7Unq6ceJ22ay6QePrHsbBkisscp4Ek2T0uGETFMByCQ4hvR3C805t23TtC4qSSWLRMY1A8Pu5wKNEiP8gEzIr2cnWHJ1Tn+epwu+sfcquf+bq/bNP2rgZs1dMPmdYau4h67+UGc1Y3KTIQ+eAxMPVt+0NaL7P3M7c69D+EWo6MtV/v/ri52Z3ZmZacD7xc6scTrzBQIQOFD4KeVGJMqNKBeL8Xzc2GnF6ZfKBwH7YFGpx7u5CyR8wF25u+tSDxrqcjIgehaH2tnQANWdeAWFA4wEKFAyO3JlgQhAG1A4NJxCIZzFp41w80A7L5ib0CUtSsHaru6aihy2lz9YH8H67zAnatMiCjq/y07AFecUmIgBOEZ2EEbAHsCzApB8mkwuLrJ5uh90VMDwVtnbG7Cna7KVFMPabjbGC6hF8T9hYitD79p14Qz9UXHCApKLFcVXkzUPUvS05lpXNZiXK061+2UUMyq5eACoJpP3vQgASApBYExwQccOHT5OcDHVFibVH5TjKgSFuoNWblLIoQAZ0rjjh45Yo44TvGbpSW+S5pyZQKBMIYgAevCIRrjGrTYNVyLeLluOkjYjE9NyahmNZLt3tXPP4JMA9IYDHdQo0cmfoov/b3TZ7Cby/981hogMDc40QCcxdlfuJ8aRuAA1J5qEC5tQzn/KKulCHqSIsoQTj0E2ger9dJB9qySy2kIYWe1Al4NuSNYLQ7cD++6mTyEZXRwLx9C+1oeoaFvb09qkkDqQ3w6rvKHw8IubGWb7au8K9XIDH4bhizZ51hevMmyogQwQWSmxVoZFjk5YmTF4git3vOumdmZZNMnEfftNqC0aqF2tWA5stbyCQ+E73TbEr7tvWuvt8PS3u9Hexg9P0A8W5yy+4zuxWINOJ4NRiZHc/UHRcQxNEiVEXRPQoVPR4HRZp5gnmI6HfBKi2Naa+2W+dKbTSbILdTmw5b67+3WTEMQyWev/P4YiQvlLFq0jUragYxnUcvd8w13LsHS7XW7GghKaJC7Y+jI6G8C8IA/Ic3lZeFd4Lc+HDe/Hg3VVuhrkfE43B7Vwo/gNj7O5XHJqlFVzwjAYwQCNCJYgIQLD1GVHBkbnhCOl2ARJSfeVbfLbm7Xp6t79Lld/d3cPzkaAaIQ4y7KNuyRHK5T47fdkDV23u+1wq/uPUw6i2Oml7qq6O6XuXjSEK3UxMzLedQGhpkkYlhJCLEg6Igi9JUZDqlXiWNyLulNCuGaJYgWoMUOwm8gbL8mZocVDeJXKQFBYmK28gtc7TdTyGh9PMQEGMERICjxlBomxmChHADU7KKRaQG58XlQuG16ej421UurfpKXsyoTkLmsz0f7lx8RpD+5YzQ1vVXJzSosSYpbe3SY0bPN7hJqcG0dJo2y1ue5tEOjRth5p9WXF6u51o3sOSaL+PWvNn+/Rt3fntlhh3ExbNcVQR69pOjyHPcejR+W4rzvW49smD7jce90eUkmqL/7yJ7h/dZKPjtRSdbRUr2cW9vX6/ztJG6MEonulTpruOdwyy7xsvThdO4JLx5qnw1xoaBfgOZYFY8BQawZz7MmOUpcGn8E63MNALNSdERcV7JPaKMSgo7KwJzxPpt1d3s6iQyImu7vbiKw0GWhN1rTgu0OP3+4sJULHHw+x0MpR7MxCOJuFWQpz9a+5edXfwxHt01sInXe3t944jfPOVVY8xEIrVo/VaXXaXsHkyLRc6BUOa+tru4KxcPirMDAxHJ2bVmWVpBVsxBricmJ0p1Wz+aRs6JsdzBy0PWXFMBSsAUPRIOyUJRvGEvGFDDg6UHpWClDQrlqjooiZlv4fMPm2GTNgWbvrpmTATnWxO4YXVocIrAtrgkLjWoOIlRBkoD1aFkhHKqT8dsnDrb+9RAQnYNMGsgV8dKqFo5iIFyJJ2luyKy66IYj8UnGJHeOMyZuIE1kuVmilSpbsaNYMNTfd8tGDh3d6HV41hrFIjlKEDGupZHq1Wlpy8NB0kWGu/dM/VgDUPVubMIa+kYFQwkphz3H8dx2+EpQgjIea5tBD78BYWAYRbFRKS3B1qXWy5EaQMA2a3+YEW9mBLUF+Wsha8BbUArLfWGcUw7LhG3utz05shxRggn8TXFApYYFgBpkWmv2+5Zkfxtu5fRmZGSM9n9AmOdEFobmcFGpLxGMydo8fCDpebeINe80enAHsXu37ColqblTRY857zv0FGIxi4mt8G18EbUY3Haxr3ClqKnE0EnCcIlB/pzmll2gTdALQMuHbKK4nlXZ4orSIcMEnplINMbaU0nMYRdvjE8/kjmcI+QUhv2DPNmRx8BvZCqwEr3vk4R7W4SqRq/tRWDUWil1MMCDIta2c6NGHJ7ZcCfYqmY9eWdaNendjNtrbGLe739/7TW1eIbd5Woz/jTRvkqO7u+vWNXZ3jmxXOg8rx33H3b/lU0uLeZu+1Fpq0vZPlY8HsLRJTd6BIfLKslukElHHvVI/RDZQbnqk+MCFYhR3/3v36dSeQ/gDxDoWTg+OJ6iYHk8gK8fh10zE0uMiIlZcl+6BRRwQtnz33Vv8sTsSH2uRcN5ZHmbu1TFrK2M1hHNfecK3vZ3Hd55861uwxTZ0cKQRo1yr62wO9JxsZff4UDeQE3Wd68RWsVUsCy6ExQIM2EMFi9GaTAbAhHMQZRUdBCs9hTOqdQBr77vzPjns5DAX8qEY/OKNhmZ8P1BnEvU5yya+2fRv9TfeLfp07UZ6W0mNtWlyV25zP6iyfZXP0XaY6N/1sBreTWXyGxJ4Drnvowm1xjAfO0xBYPj8lI0r+rnetf0+6Lfif97nfbaciUQSWmpm0x251PXinfB5y33c5UFOtfaGVK35X/RllzIQKTwJBlNNO6KD1WkLwT7ltd1XuYLLeU81Fyd7KC9ABajquhjrN9Zpgq3o9Ng5gybP3Jk/s2e25hPTiZ1OeN5EwNbdv22wdveO2nW7tx28bRsUAApAvgYFIYRz6RHt1abOmQWbN1tLu1ipI2qX2m/EK1zBnFJOqcQylTwElErdqGhExD8iGsHx3T0qStEa6nUPLd0MZTnB21IbEQ/5FN2AkkP88MEPfgtSKCC9Al/T5pRUvHnC99KTUZ+fjLqAeLI3QpQnVjVHfI54Xs1u5aIG9R4QLaZ1v6bV719vWyolccwBZwYj7N0kJa83O2esMQAkGFpcGMXKPjs7LJZKlUoREQ0NKXm1NmdFk2kRY49GMTEwMBUJBYxwDlPttM8BvuPT8Skm/g6A303ozVaTcQ/p9XYnxNpMZnQdzAUEdzoTqtTKkNqQ5HTIZA+ZhPk6l8p1MM3HRru5ytjbaufD6+H5uPxgQg2otKChDxyK7cAWUYSjVHlsPkKb5FYOlP1k7jOlaGJnS+4IiEctdR0MofsqDFzuLFoseDQMD7ZccMeHQtFXshUoz/f1SJaKljyuQPZjGnRCe/t51EMCSmY5yXGzV7AMLmRIc6BaQghWaFEGGXDbW5AmiRLuUt08AgogUPGylidDW5N6lIf3BZfO66T9AGW48RLFL31f7gfFamJDFas6X6CiKSiiIXLsqsGG83Jsq6wToQ2HMXvt95Xe6qk93AmX+/JDGbmm92i5RyRwikgoIECG7My2WI1qFBTWkcHmc8WK7idf13XL16CSjeiRByBXDji0D5OWBUIGmpyibZVsVaMcqFZMBDVeypqNTO8PK2nWjlLnur2v77fq37CSotbFKPm7nk4xUQ/+eOhPqPf5eegtv67//ne5biKUNDLY+/q7d3X/6/byD8NUaK0weJSVYzbSLFNeGKUn4TIPfFDTu7/GtBZPHiPTIwheN2Zml+TijCK/7xzjLxVmSq6h4Yzpuje7MzODYEkr4SSZi4abwEcCAxIOCDMz3C3ohlTg8IADms1TpprQYd0JABms+0mR0oYKBcnQQWVaGqrtTgi1nRFaSNHWbPb/z/zt/35t83plLT+yNLyr4tABvVA9KFO8odufoKBdnJwcINCAY7dO12EeuTPLFq6XGkZg7QrVP0UKTo1ie0tVDZQQOzhCCLXGF2pgadL9pVY1xhKhdh9QxRlZ1ts2NvEje7f8/uBuq85ppsv/oiK0cYNyWM16Y2JmtWFuMijTefFZF+O1vaRFF7v7tlYKvA3hrgAVQob9H2V1OWeltE3bdhE+TMEYUPLPedLh3HajuQsfGn71rt79NRGFNw9DYOoPFKfRwXRh81SIroskXiB0CnxM+4/uUbFtHgMo+b1ACLVN74lRlA9eIFEQ7pRd8RRR+Pd6r6R3ZsZlRAVY9zMyc0UMZrAsPFdMMPYyhj3nI/ZoPJY/Yzn2QRTj0P+galhmtLmu26E3mlCQl8nVQ9NHCLYzoxNS1aSUFBtOootkRCHuxf3EuJ1mYSR3OCnUkzBJJHN85BzBJGvEBbkZgiSSRoIeN6c2sQxFoliUmyeLiGRK2tQsVsuRQjLFNSwIT+NCe8U4FLFELdNeWhATaAaqCCQVCZJIJO1FunlpQRrMBOO2gOJKzn5ZPHFlq8TIguvvcZUOwhX6b6Ed9cNY34iO33/UdUmt+asmmWrfcMZ1rU+deW6TNUL3YqL/kN4djqbsqDFkK7WMKo+eiXVH56JJU+dDiLeUvGU0r6vPTTgdjCEkYC+LVuri1AgndHiayu4GbqKEA3blQE/JlXcv1E7RQckbmGNQYsLKskZd3OA/skZcdEVYAra7Pzi1w6yOxdWkJh8WF/LH/ol4OjPDhVAJLaQGQoBQkgp0uLHf10pJic1hZyu7LCS5LNwaQE+zsXtgB8pQoTVm1hgn3BxXCIEMkGoeNyKNVuCBiI0McxydGvxUB3mLXxask5saVapRUQVWvIAFksDQQZndzCk/Mr/3qLCzu2/OHKJE5WuY/6e4r7MQGVHjSrNA+fzAiv9XppHciN5ydwom5EO77ed1m0EA+UOYC/FSuanNYY1wzNnaQ04drXQQxmOWyAACKrPPsi3hNPN+83Qo3nNG7TNDGthZdpm8wofL8sIQZrlug5IRpSIiV4kFrRdWZMwChBHxE29cWSkKwEMp66+fyrrYakh+MD10GyqIBb2HQxAGH34DZrbov/lvOijdbmt9oIpnf96mu4Us9TXY8DW96lWs6d3SDPqlVLSoEbi869o5zAxrx1ia0GLATXbGdjNA1aznaLO6Oq0B93UO9crSWHDrtvHhquDmtPRYLM+R/EVTmPk9fr5BsXt8kXbqRtaWkHhcg6qp6kyrwX/nXLIltxg2vCrQtkvKhgGCRnCbfaLz2kEwoWZvaAhLzGFMlIRwrWc8WzsC/+1Ko6Ry59mNUrr52wWeQQRRCTK4MbG8hE4QsVD5qDgigpUkubnpZmSe0PBdv/29OQWjITpYYVx4gxIMSkDEfPok1zWJ2B5Mkfn0DnqKbXEP9/j8eKyh/MCtnx+fJKiLR85HQVH5WJvHThZYhEWoOWayodBnIlnT3TIo+eCw7pofQC4cAKwU8ANKrgJeGyRV3cK6m2WlEY7Q3UNQYo7FHQZ3Sz103/7eTn2LQ7py9yRVDwdFahL3xkOzwlKlQn4DLPtmDx1jLOwoquGB+XiqJ+S4SKGLy2i5UTdHpu4ijfRhDUw9Y4E1HIMwxdUcHMftYHM00mg0IJxYfn8Zi7ev52N7PY6UYTw0RhjZWum8KFFeH6jTFvZixLgd539QZK/IOxE3Y1GDNd409prteyLa3+7x67/WsVgzbOGWMXaAxWKWSCRNX46P26UsxyGraEe4S26qIuk7l9LuWx1pXSRt4aocmM7CNfwaGqrJaW2KiIO8ylRlldooRVM4NUq93lugV9BmxNmZfjs9KJmso/7jcHZxmdkus0nHNLnwM4EQeHmiA3W6qU1xkyQ0Bcimp0gHC06QlJ8IZSbLkA2S8rNQeLJUEYIyBSjaQCJBzoBYHI3u2yR0bnRiPKR02FQOCbb4ISrakME3MshGJlU5aqAaMI0smcdPemx0I4SEL2t7DahiD/7ALOAVOrHopeT4YoxxO3aMMRVjKZubTcF0xEo6cMckduREp8OqpaNmrpR2pr5ZN0ouqF2K8v7e0VNGKzeJS+4OBDtW/99dNRxZ6dqlV8X6sdJU71uovmSD/5d4WlL0jw+Pu2PZthDKwuGk20IKGXr+4h8n10/kQUtrJDr/dMihB6raJgeOFNgrq5SWmwixqFr85M5T9VFVcKo+oBjh0ePzjh2P0Nmet5j6L0LhUXnU/17oUVXAo1JxooIfVQX1x7dMPpfWhlu3qUdDufW1b86O8Oy6HVzdJ7koRK2UK2q90YsSBbeE+B7bizgsJbLY4ZQYqxSoJG5bVgQAoADjYwAYEAkFY5E4JI4kaR7G4g+UAouH3k7IY3kcgyGHECIKCAGYARgAAABAAAC2kpN1NNLmnhSNVRFNgnSvdR/mVtvlGmlEG0/yEK+X7kt/azBOKWyMrDH9UglEbIabZ8FubY6zlU0C7ddJmBNNyTe3MH7ZU3HV1XepWxPRwQIiA68TVegK11aOpRQEFidCpOGPwvnPKS4dn51Zr79P5oeIqGgICzmOcdXJmcVhXe45aY0RplAbmPxGAqbV3FmB2yxL1YRfi+hhi6iG8QHXAG/lwjOzaC8TXEdfd8J5oCjA8e8f1iWC660hmcs58qI5zmw99dgd9Sc4SG8IuZGji2auWdn1Sd1albfV1rGL/hP9uKHYea/D3Z8SCUNjd3GYfDOtRZYMyMAv4JG69XrXjgcu+SxG8G28NwMxmiqekKPpSaO4yjvdzBzBt82+OJGhcczKmxTU1vXdMcIsz8QaAUWW/yLjlCoTXLb7jZqnuyDZVT0vozpYj48zMGhCMQ+zQ1TwYvQf1014GAdBh3FP1u8Xux0Bi5RVP1wXurh8XIJcd0rmRhhxx+cgLsjmenhBhGWKpU+gXd4cmpoGc4qld8kaTpfct6sWH204EldepSkCuIR0xGaScZr30bj/wIyEQ/3PPfnA+o1AuGrww6b3NX5TsVK1rh0Ba8kDWYfqZckLgJTZdvq2o60g1JIWkKKkChX8JdB/ZR/00osEpBXrMwdGpGjV9qmZ5xz7Ie1qx2H3cKH47FheaRw+XGotN0PoFUlKtVNey5Pxp8Wb5QLizsSxeu/ndf2N212oGPiGOPLxtB/fhuCL8+7Jykm01DAfmlg9iaHJQm6YABaELWJgWGW2jKBJ9FzRQh4iI7l3MPauvtlZI7fPoj/weaw2qZwOaaCas7BZ95cdqDmfFEC2p7qJyQkJ9wWhHrVcoW7AfoiKkxsz8VNedcQQSFMHyIm4jxVKk5E4Aoun6BcUaU6KMEUU5hwdbC0Emk1bueizgEOcB3avghDr3QP6cHQXcy4F05+/gDoIsCYRxu+Aj8882R9nFns80/bbY2NZOjBpMg8F4PCCRIzNf++mpwbjfMCD0tSSN5rGH2Klgq21ar+BB1zlpyvC1JXLri8Uekzph9N2+TtneilcUTrxGc8EUrILqZOhM3KKgS4sarsrpIRM24sIIEph4WkvgqD/TgIFCpjzViuys2MvAkTmcHI7spaCVCegxHcqrAjkqHouSRUcaGFlfGibVv6F3smdiXa1g6+eXaUBnXSaFgJWjLjdymD/4NwbBG3d8agNJoH9bRUGBNxlwej61lJJ9VsGRGxbuQzgwBbJ0FLGPRQ4LvYuw8kbE8eaWZ97cGo5Zhyxejl1l2y+82k7Z6icTay9Is4d//qrQ1VzjgaSxk/q3GRv5cJNZZEj+JgLCRxGTR/YMEg62MVCYYNBYbox17Ybk1oULn6G4ak1EIxQ+Q4sVG0Vb8ghv4FcJr1ERa3XN3so6kPgJQdfrkY2yG7uzmlgmBRpx/65j61KNb4U6U9hWd6hLKL3Pmrq+C+Vn/R0N3ln2uyw+EociXmeTY5QFFM0KU8Q7Yai6aDF9J8ApQo/lgnHvmM5jRs+cd+9z2qrcQBEDVf+hWyjaNmhCzrgn75FzMTuJiPFJbdXfd2zxe/dwAo1Z5blqC7WIibKCw1/0DOU+GMvqcTetQBipVJUTDkQDiMTqe9Xjadh943BihIp5QZXYwl3ukPYnB61vOTl0KdBnx4dCZQmIYwHkoXZFrIBXWvQpoeaIeoKHIaXSmTNa84yg3VvbtjktxTdhvVE47TZPgv9PPPhrj6kpDH9LyRDnyQxuMqabucTrDxvqBGu9jUXB5SMvBDLKDl2XYPvyiF5BUvRlXnvS5qikeEe+AMQXvueoizfcOZpOw8U/mq6zHxKFxfxvtqeStNDYMpf9ccj/cvLNT0J2YE8tx1ldb5hZTsNtDzpK5zU6wVYgN8NBQd7boKImDqLHWXfj00cJP1ee7gL8iiaYM7a+SeahLCPN0kN3B/P9a2HiIhbkEWasumG7wGa3g8dkhLohwrRcOdETYrLGFL2GTfZ5PPtsuLEYEkbJ4YdYJPVYGSpmemaZtgZfNLKqJsZrPL2DdWKG4UXkbEKGSkTW5l6BesxrHCZrjQ9blS4Ms11ogXfnEcLKWDAaBJs044gmoLPezj6lAjNQABCvnYnE8JesVFy6/W2KDTXziaKzb0WiNiyFGlKVmXZ6qT//9eM3Tx41micoKwG1L7vO7Jq1TFMQcKye43heDTc/f+iW+Rd1ZyJSl5oduKmIg6P2Hw4Fln7f8E1dyIVHfiAwCUKxLkG9JquCO2r9kp1rf0y0yNMuj+uKUg3EcK2D7OpWzYb+dFQiR/959sDCHa9xu16NIq3g+HvJW4cSJQXIMUfyLp3sCg6JECw6btTJwXViDrKfHeJTWsg6Rb6DXwi+p5+BwOhzdLTQipsp3OgLuPCroDr0TBIPSgi2a7SzNs/mNIStheXL1EUj5zhaGAb5XKscVRgNk9t81avXWptcH0Oi/9ULorcdjz7fc17OR1nAYIrcagE9dPA9cIG8we40ml22ksuibCxWetN/6gmxLNO91bq7gEV52/5sELkscC7kzTR7OEheECe5pPe6SJA0DJkPVzr90qlcJ+bVChg0vmxJT7rm6BOIMQa65CCBXM6F55O4HYCJn+Esw4EXqJAVizqn5UhTNugMxIJtzs09g0vqQEYyVJVfgAMj78w2kpl3k46/wJIM1wdIBkivWIlUD4TkPoGdd4m0XagLchxRl+b7nhm9OHaP/u5Of0dWcrQ0gHZzP7CQ+YbHMS6ktfMem28Mk+XK6+in3tc4xduXef0cF+o3gF7ATJFBa6lKlfdTp3LAjyoIVdn7ut35UkBNq/hzcKu1gjQM9P+C01OxXoVC+htTG5CHjTqkEf1hC7kQKOj6DCeRLsSX6O5HMctsKC7y+iyj72mvP1SK2HBYrVqckQuUFlIqEH4GztDKMntVcGhDzTnwTZNrC7aCw+SoRE6jhOPlivnKqch99kfB16Fg5Xt0InKEtnG7x+NFj8kHvUBjL+PSl8FIvZMu+91kSuUvlrJGuHMerNCC9LeAV/jnZCDtNRz6jHqjTiMaUYPm9Z02FSdvdj0/2JsSuojcbTKjCCTkq7Ys4ry6Ta/dkRJgLS3dWFe9SRnBEC4QQgFMrWznxGul/af8gDyd5SdBkVlic/K4RS7RjuzLvKxQ3VGA589YVPsas9GFzdcgAc28tss+2dksszrXAHLMaJQ+crwI60NBrY31wmiw51Gp57HmfzIa2freP0nWugFe9Je8v9pGNssvsXHd/WiJp66fNcNp54pnUK/3bpRVn73Yr5d8XUXKtIf/ztJPukjcqEjQxWANzOBxFokzO0GYQQSZOsxIu5sxlqBxHNvAdiWrOgr7E9qaLccHapY8VGhCZdNo1kvtVlKWlwVpQ385uZlKf+Fzjv7RsVRoy2pPwcFufav4ZJOAeOY4kGYglXaVMNuAzu5J1Y+ce2uwZjTgDpAkF6I48vFPqGDa5q8QI2Mc4C07CMNefIGdDX2fS8WEBNIoW+4bz7LvRinUTB27dgDW0Wn1K3zmA6fYNa+g0AZW6xqO+SuBR4npVtLjUiS2bjuDj2x0wFszkf1hKv/pREvQY4VpuZrb1klry6FoXcVpbh3GV4GXU971y3Icr3TU+GNh988spQPwapYHGoxJuZjOeOWmGY/x48PorW+ImJRXZCE99Oe6+GFEPEO44q/PtRKMTmNtUzM5fpo7ROGNFWvzZipoiJnky3vTNcvKEA0MNf4IyFlfd4O6R8griVhohrnXi98XFqEWz2fCIrgu177dyPpMeJgOjMYWFLbpmC7waZyGVJLNxY95wArVoL2L/XeFpWk5yw8vis9s3e/uNNVPwZb5mF18xgVbmMRtfqh7MYMtAuIyNwGHtuAnOJ4ohIiahaNWcfsUijoAcjTjUoJBIAUY5+783c8y1pk6Nb4Dl5qXC6TZ8mxkHPFKITqZ81SpVz4hxV7AbzaGzfAIVcqu74MdMUqwV8Hga7mjffH8M7uCuDyMmb4ro9l6yBArgLRiFa9x7fLEK9lCJyUAEI6RSD8QdQ/1xALMCED3bOn6VgZ9bPBkJfWFb0iuwzXh+zN+Pr4m8Qc0g+JpUeGfwl9Ni59b/R8hq5XshlF0V7izdkdW0aC0LAeg9bbuZQUmT5E/JJatKKGkl8L/IziM73gJWVznFDeSdIMwoyBsy9RFUR75pXDswI6L+uOGCuGg59Axq23KkLE7ZWyBfI5JsJezNhVr6ebj5VTp/JKJ2Y1dGEXrsbuJG8Sl8EfZcwfHxPuSiXtMUTY5oWplXg6Bobv/KPip/fxT6eA/yI8FViDloX+iPvatD0iJm553vejw43CSp08WdI04+ddLy9HfK/yOe+gHBSQTMmSMIE4FraiCXiD8TQS53v2GOtTt4lqBGXm62Bcwp2KiXnKgoNB4vsxKcMndvtl4r6UVAtBII9wRWoiU0qoFok4bLARL1Lvcy98Nij0nrYfdSOScV6aQIWcIh3a2HMYZ13c/1XBpN4VCL4mDSpl6zZa+UqqZMSlJM+tUNES/mElsytogCUyrSVjtjYi70KDKPMxTiQNlisoIeFjxMqLBdG15tY/DNUsGvcEddGJTuRK5HPs6FH9JhngiLkTxoKnsqMTxPSgYIB0suY2eJKFFNWoGnjnK+9J5Y0uh6R4kIRFQjnU8uw7YTj3C5Nb9oFKNxkv5jOUiGCBaivwZYY0EE/pXodn0gVoL6Q6GlGnOx/bekqk57+KY3iK60wtuqQLAAbchHZfa8ZEZaiSbqW1/SeNAKzSxo19qJa7dUHPrzwdWrer5iucm2WXLs60djTn0kZ4XLrLiW3U/CqzBEiQvbqbZqlJZqnOXBVosek1EzQui8KVUCgvjdD5QPhmnvxA7/fLI79eN0Xu3HtEUiZgsKzt0ngsdBJfJGuwvz6FpKGWHpx5dHQljK3UKGZywQl0LkE6fjYQXQVb1pSOJOdjaOzsmalxLuc8AsCMl2HQCiQR32FN/t8Re9vQLipJwGLcf4NqenJsY45WbbfZ34KOoBlApuioK1OWMigCmx0iewcClsqfeskghnpsi48eycTRYwOiLYu9JzjeSoW2KBGxMOWCHaCKR5RWUrBSswaDAa/AMBCs/7E+ypb15lBRS7p75agsNfsqmSWd7PlcLsqY+Vw4MXKILM9kj+nvLGtQTSTZgvCtUuhCrFMNJNr2PHPwK0U+OEE+M4gKjUs32K5QZMAeau9anyM0PlqwHI0q0RCPaN6J9f6t4xqDVMY626SyJYyhIp+xMazl+FOeYLSncmN+wablcbLp17QKW/i75eTS6yplv3G0/x1GIPKqDQ2dpmIHeRnWjSCcXMSWd5s4t5Zo/sM/bMDY0uBeDNj5aJldOgvdhJFJHGLIzEzg6uzlGOSmX3sIqtDy5rQnGjPVbLgCK39aqUuC3QMxoU4i0jcYJUIoR/a+hkGKCznDdWM9Xo5KUxmvz3YcPp8hWglkHMl1viYkK+fcBly3NFIK0otnI9nIivRNyOXyYfZkvwaOXjfFGqp+sj4ujmteuQaaUbYJ5GeIJJSKa+i6pVU2QpHsNH0PJ/rvNiC/VD6BoZrJGi/izVAdF/5Fq1YERcZC5NAe8mjqlD4rQnoPdniMl3VMiFk4aOC0A5vHdb/gXplesB38Yaw4Sm3InGXDqeGh5s3bSFyiW7KMU7uV6ZtT0TSCZ9B7AFJEdFBoxbplTozcRhQEm/VYCy4zyCsNegvnhzKmFYLAcaNNfryUXvLynwqh0uxd+ExMb1A65vXpjGEuNCCu+Ai5hg/ETtm1iAPbJ1qw0vvANbVJEg6BywMMa0Hne5bof3O34E2VH80Y6Fm/PsJNUx37+ldYIahwjD5ONvj1ZGPCamBeztmRzldD+YOED0hYse7tx8YGgB5hRZoNhXavNvfnNQMRVtBvQRJixdIoH4NYEZsOSyvHTle8Gn2VKx9JF8TbQrra6KtItXtHLe6wJqPVRYLGazqs+9sE4/M6F7pLUcU5gCSJ/CD4QC6a/b8znOc0p7LG2CNPnAmT5RfziUbAAK3uwp3iviOEDoFWEs3V04NOwYzdp25TOLe4ItDtOIWTNC8NHFsSg/YnqiPLLPQHK4atRu1WqX3Tke5gDYdDppIHXOoSV82DOp/7NTE84Qu2Ki4Sk2b1jALB5vfx/SYFDSERQ1mGYTGg1vQ3EPSGEfhWH1CkhYAegnsZHxtzZRh2zX43qOACWvzlhws8/lkY17hkiVrLZ3ttZcnL4U87VjzEmC/wVaEWnO2BrsfBdM3ddSnqMvAGq/Yt638JBU4UC4pn7bfNAzwX1JPY8lOoXWvLytogPNt6P7RS1cHfvAyBFHxYx/AKtmz6UHclqINJt5ErZLsdbATv9eDaW+B4/WQoQYRig84h2Kh/aDmlSewPvc5oGZP6V89Mni1/4MNELkXZXKeANbxEZP8sSsAKOgAVNKWgybqI4+dj/0H6f3dTlVUaeQgyVJ+2kig7eseGzO5+FXizrSkOTlf0XtjmaDW8zY/xaWOcOZeVyzxGq2W+LU/cisA314tOMFCQISvYw2yl9y2uW7x/21EH3Bj8TcfIKSe7lIoE4LpJoDwrXwvWgvM1IJt0l95Ynkid4Z1AhvXGZQJqWztCKq49cIrw18vyhL3UOHY0n0kAAtp2uwK5oeLZUewclIK9rn5XGx28MaNV/JDoW8qiY7HLfb8WtB+hprMp1+RpEHrshkLm4BARmp9oGFj/68P+VPIMPeWh4KYugFLiTOy0mMr9J7fMdUJgT5L1oD0Ifo63sZEFeTO8w/3QMrzTF2HyGU+38x8eZczA3cfTo81y0hhFAPrsuqMXHXoZP+RJ0S7mIoS5+0LwEs/DTMuBFs8qKCShRXhj2O9Tjx+8GVWWI1gS0D1aSEJcpWT+rRycDf/UQm1Tczk+uwoEdjatO5SjWE68PUJ01B9q5irJvjtC9P2QpsCJ7ep/V6wOjdWu5iXGLjdjoneWXRyOrl0hTcsVI7UrJar9r4VIiHpOVbozalc6GyN/MblSJacapj86UrNcg1gLGkfzsv3BRTND7EDVFindVpDKbWdL6FI4/zPBhxMIU9hjLLwRX7hH2HZsO4FkCKtrom/O+u8/Ftjttj7ahWXH/DK/OBp9HO/3Ny/LQTQTtYBi8Kxgcph880GHrUfjEaIJd/Tnt57Gs0FlTcSPaVnPPyalPf+zVdOMmpkibiLaWK1Sa846RaDoPA3SrearX7DGwbyXI3eSoujCN61ZZcpoNWh9dtk1odtmjEc5/OsQtkS/w46PwCRTP1MP/KhnmJc4cuiu/UkPY/mMoon8m1xvRUbmrrsHJZy7JPuNkQEFcJowXrp9UBsVDlYeIWSeRH6SDPFprDSWcwV8twFqq1ZzKnGRqXLKUzP6T7SIHSKCnSlUnl/KgWhXHQRP6J2rU6kQM9Hr6MBcy9y52wp4D+3kpkjjotRtLwZFqhWgPjESkcUP0PBk75GNWO/t4jNTclXK2KD+QqGnTK6PW3/NkettqJiuG4w2hW7jlfa3vg3ze4IiVFvJUf2VRoouC3tU8dNkZKbcKJXcG5XDBAqt+uYICtNGZJE+JX7h0seKJfAwx62r4N23KFJcZN9M6bfoQSYf0GRStslhZfrr0v/sC9P/ZqvySDu22tRX+h3Z8hWx/5kWxdj5/559M9OL4yd1NkqxyhloeTAE8oS6/bXV3vYMg/wW1reo7uPjqzUBwX7uL+WDJUH2Afm19auEEX+QujEZ0NFXzOVPxlGPbfIQXrE9qrxBXRQqNXQ1n5dnqd7VMM/uMKxFpDtSDX9nHwtmneX0r9OuqN8KQWCMnbjlLFlRBCPf3+3WxCTejrs9+JzPQqy7Hv+9bF7VsMvPI+eejVElVsjEsEnos0JYUMOWanBsvFb+Lz+8qU2UoM+NZagCB179oK44f/oPSu1WBargWyIL7bATvYwBDW/G7bJy9tKr3UYV+QUDgvVkUIo1DFGyeODNcuD3l9agUAZmQkFh4w+GHFy//oEFCCoXw7312CS8/HvVOwS25jJvmczQWAq7tPBzI1kXoU8CGBBoI7V4kDoJAAeJ3tto+UkqbV1aVXjgxZJhgI/TaYAeqSe7YfmDMzFL/4ZBT2kz+sQ0xcP5QOVARHLa1kRcmaCuI1Z9CgKvLDBRq02SRtdPKcGcMgDi6awUie8s1ENKzoH7P4E6FmuLg1Ei1neLadNJzhQigCvJWNsXrX1/I65t5jRzG8O/+XCKt83ybBg5m69p9TpRUMqVlSVXwTMQSWlyZ3YwRoxxWS7LkAqUxXZfKLFi1Ty+4iUK3bX+dqOUuAnNSMQBXpJGVDiGwCT9OvCJdHn5ZkyVozjlwlM7i5WLJAFrohlbWDm4igH75vleV3RIT2RHedN57utuf5GciBME16+Gu2ETNrQDW98Viv6eFcDqAIgmsniuONZSaB5+MElbUfWnsKT4xj48Ca6z+TQzjWopDjczUC/3MlPXnyk7RAikgD8EIkyJuWzEcvfD0iXsDCiIjQObvHkYVPqKTqA7Dwg4MbIvAyk31pYP+DQ2mcbDN0BHD1rQU9glJxQ9W1pM7xSGCdOT2GYZ1FNkUKRsuh1If8D4pNDcJBo1LxnsFOhQMevvf+xiXJE/BSgP2FrR8zRrr+n4TLgFAfkiMSP7UNiTI6mmZEVDly0rCZS53MzkgthzzYGwoYFO2ZL4IllK0DGwogVei29Jfq8gu99wwoAtjgKPEUWD/aV4oOKQ0wVuljfkNvh7s9W0aKtFvZILiZ9CZQTj2iJmkg8+ZWRH67n06HtNJiFTyjba6coo3YUlhrg1pDShSRwFJMmur+v4A4Z2D5kN1o6AFEnZQQ79VL0yMvguN8yjJ9A+D6gzHnrk8h+kVKldg9kD/3/mvW85LOI+Wudzy7w2BQPNpWWxYhu9Z4IiKoM3TGKTsrxHgxqNSwjrble955XqspW6neo3Sc5bABZFNfY4iJ48/gSLg4K3EYaHdInFAXl/6A+PzyAep0VbkVso9lqNgdBmnmFY0KYrLuqO9hu7op6samT1zK7yu3n8Zh4xeNPNGqYkzC3f8r8uqY/BOusEEGl4ERo/X7eggBakbzTEVKf6mkwf/FsRkL4A3HXoI18XRqLOs6TN70JdEU2w6IxFz+xHj6rGTyzLcIfFfKdVL6NFOYo5IvLLJSbKLmR5DvEYXKzqI5xUeE8AUaaBSsAZW2ezvEcsUP6ZSDd/muf+1DHfBee6MLx6fwPjQ/qPudH6BkUKjlgttj87m1fWXtKifNwHVbXGuc/4geNCccOb0UDOWWeovNsewaW/6HuybuDKJnLjgMFoE3svvTHDjvTmZEIjEmBZGaXgEeEst+SpmnTc0Azg3QJIAbhg7Zk33F497GaRnRYL2XViKAZvZIiN6pTFmOmr8h19E1UuiHAn+fqhjAyaoz768cbdmstrzS+Nsv3axhiynC2oe5bvIXZ5QSFHTtDGAvUtZETX2UfsX5xuBWRkUUyKvLMuBGn16f/6dkzg3+dqF/dUjt4J2QaVUHRAxcxFs69XGa2dgbLqnUwVr6aHozhfKwGj2c2g5yZHg2sdgSttOt8A7aKPq6IVEe4jwDTMIEpQRr6VNM9kS0hhJjTEEoQwL3qvUEQ4FbwQl35CNV7so1n9pPuU862Nu8v/1kiNm185UN+l668S5T0X1I5MtmIBil4Lrd0y0A48pM/M6gzKl432VjJHvVSdjEPRHoc+PRdJqjlSjXuozQPAmR7PKyqtOSyZ3v9DQ3Zc/tEpkNtkMrzkvVlg1GjWYu5W1bbnOwjk3zsT9X3dfPZaAyhaknq7o66EkNHajc9U3I0OmBnHo2Ermgj/VYiesryWJgNnHe0UiYhUnGdjL0pv6RMA32ZhmWVX9PI4oVeYJdbED5TwYvhs2k3/bYO7YOkaC/fcaPJ3mV18qC4+1kyANv/HTn7YtPBn0drExMy8S6iW2MnjOY9jsKOeuo5+cB1ZA3WddxhoZqniEPhodP9kyMg93k1bsJZP+Obo7JCkc8v81uDw+FJeXTXggnL0yHj6xxCHuuMMjsUjNMw/PDvj4RJAE0gsnlhc4uCRszVXBvI1mYk0xp8TInUxGjIwT531FweK9goGSCEbHqKhh7oLD/0568k4+fzVneEbzw4u6wG/xxmb2Zt/t+Q7VSyV5dePDIzl8Ap6mD2xCucEEEKFmo0l29DIHWufbiUvlko8a5PQGUPWH3HFtCJ2/ZtoY3RensFtthZ3NRW4jI+EwksX6BYILGEBkSfDzTmOS+ye0lVpE8gI+G5GdWZUuuBCRpkQFkNAKUZTvo6TIF7BvV9qicAP9Y9Fg3fedY3F+237x2XiEnBNUwoNuOe4wi616lIKD20rkTTE3T4VdQ7EIifsr+cSiuJV12j8YabhR2IQh6isiqcIt8Z6KTDQJRSrDUNbtCSGeF41iuMs3YbRFzz5vZhQ++IsdAs3xCB9ycsdFuN3Agt7OHqw9E7D7TMYqD92ixjeFlEk8hj+COi8jppIh+48tX4lAXevEmSP3jDAOOa2g97h7sWOxZGv2bxFfitxTl5O30jZSrkwTpeyW/IfIQPE4GnoTDjtcph/tRV+vdc8JV02MlzyyonFmdfYyPTZZPYMOL361YUmeEfur86mUF1GDGkilUeFvN4lIxN/cfoR/SF1c7/4Dgik7k5Rh2pPYNSqw2RS3zIpPTVzkQQ5pxS2t05F4cBoKbpYI1ndnBXyDIvpkXJTgj6yyuaiX5rL37LthBmiCSmcErNtVJhGb5CCSB0dIZECr22oRPNWembMqHZLIXvEVsYndeypldImv+eaeOgz4PoiJi5cN9+H3W3+sJfFVL2RSOYvUQ4nfIea74GkB2+29rH7tj1eZntMXCkoXZDt7FEsvjfAHCDA49B1656duiAxQuNH8An7cIzziDDgqv2VOK/yCwFwdK84O85JKD8d29KE+c54eXEpTE8JlqIZtEA/xTWTD25sAWtK7s0OxgyzbktjGJ+RoZdeGGsEAF6PDQyilY2kfU1EIsfdWfHqHA2oTPXq+c/42aj8y2zSu7ruNr9GvNPDJiy4Bd+HuKlqTgMR+wfLFYlrHKMNttSMSt7YI9jd0wjH6+bafBXBBkyf/4hFUchc4gELePIp2DzFZ8u9w1aYlupuQe0d4iiGccvaFVi6xg60q10OSFC9JguGNqR0wdq/tmsJohy6XlXiClFHOTabFR58TxvfA1ZFS52tg8mvsHg0b0Vo/m01/MAv+EN60h5jTrMg3IAmY9YoXlLHDE+IDyLGS4fCgxKcddA+7TIem87uLnnfkPTjgZS1gCyhPiP9hIFBPfmu3s/YbGKu6Ax4+zcnKe430uIhyk2IDJVooWlsnI4P8EUko/PTAo7s1B1WX5t1EhKiYz+KWCNoHmSAATZ1JMCMnU9s5Bs5KBb6tKzpJdLvGIs2If6BGGgZ4CjJEzPKcDkDEBwH3h/b0w2KB0VpJE6sUICi1WFyEU/cy9uy6SKZgfYWHy0tbEygzFQu02daSMx/jthtzdHEodm+AqLC7ek29K1nqLcDVEzPitG8vW5Z/IDoCvDtjnL4fDTWT0tNbmrfZW8Qc3Mj6/I3RJXRL1MyQe+zoJBYJSD4BlLqhg72Y/tR9sYK9NaLcEb3btayu8jd9dpypUYqWNwh/nZyRYvNNETlcXJOUBY2z7yvy2jPMbS2oIqyzUCGYmNqoP6CbvAGSn3JirlyAy527Y9R3QnSoShRZxGL36TK2rCUJ2bBfpbIhW7w3tvbpJqTc7wzeYu+NtoqosI0S1qWoJfvnRJ2cNqsBF5RiB2Ilf2XkBr1iFRy/K6pTlGOJZDwmrIGEXt7xqekYRLIqMFB7OTpkgv0worBA0/FkO6NiK00hl1qBA4j71M4ehh1XSSDGj8zkNoSigcPIfyUaPWOIGfLxwnun0U8ZUZFqzox1Wlvo152zkUKII96CHgotaOpAzn0JhZm8CC1WIewhOkkdB1JAvd0hAvexNqdau4Y8G2th21a7oyfnHACVXA46sXnnbnxMpjNrlBwU7z9WfGsUOGcJK1HStKZsEDE+iQB2DkQndw80Gh5+5Fi296PbEEFXlxse54Q+aDElJT94MQgPdhuC2x0VymXE/a4/094hJGcsLnZYxIAhKQdHhvDjrB+QOSyTidvzrdg+97SAghPZgbQwOiwzPBO376NXI0CnmIWjiEGs0oKFh0cJ+P9hMLbqqQAszPe/8Syg3MKFvJVPIjaAHwyjeD1BNwLuBvgDZDofVXEaARTmQNMoktFIAzywkFcQkxcgP/S71GFt+azED76Fu9GDkyT8OX5pUa7tjA1P3Rkb5pDQR/ko+s4np6Wfzq0wJG8GICv/vNV3PNxUWh/EJVw7Q2DJ448cdCMRlbaVsnMq1QkNPORmV9HqGdkOPsCb9zo5bYt6aJJUJSpGrL9nHSg7jqVXUgV9PrgomXU5dWh4Px5wEbizXMRhIf1Bj1lKFdV8c+Js+D8YLsoYuDFF2hCxerdFvBMWXg9KvRBYYvgBUN1V0D5oNhQRta1BU4MX6dpJHrdL75hZGXfH9B4DrC6qO+tLrnCE8hDKX78wmYrZw719kPN9r3QNJsUrZjczwcYTJ5ZI5vTjGw2i53tIzkdqbKRHo+s3fancWKOvwz6isR12iSXCBF8wqMu3R2dj3RzSDhD0NF4PRVWAocBsoK5rj/Ck00iJ5LFJs0hQmZSkxnVFB4sKOQHoglFSVpCI0QFQS4xb/DtjQNXlNwDNPMlbHA9pSvLxuMyR2GOjN4e7Vx6JiFlxNSDqeydahGhWtoEGpC74psuKSP6xUF2czoSVpX8rFQze5Q8LR4TMEnXYSJQzWI4NnLAGRLZbc362oL+T4YK4RtqD0X2HUtVR15iP57rQTLq69IJ1HD6x59GCqn42Ue6Hv89GxnWLzvdex7kFm1gY6stjlVDUulqqU3lm+3JReTLCdYiB+4npZcmCeqV/LTuyJRdk/lc+JCBiG12pAaR7NE1YvKg2uvpoEWdTvJLXER2anh/sApey/k7oL5Jjiw0AEgYlTXuBArI5CCkGYpGknyspLrO/kQfeHKnZ0wqmBLWV9unoKG/AloJh8RY1qNp88jsCvUnvZ5kF6KtaiFl9ljnlhPuNZwn3u2+3e6itsueCsxXcKBOnspYOEV5PBPxk1VVWaqZjsVDgc+4+8iBV9TYUvEODOFV9ZGb9T7oWCpz57msW3tqamyQwzVQmPCbhrXbaCpq1mqtuY06z+4sr/B2/UwlNwdp/TARsUdjC9WamJmTevyHlxYn24PBMPO6/sEmh0pBeJgj56cBMc2Af2DwUrrb/T4qojuh6/gAUe/gAhnyODM8KCl2fZf8anSZv4GeMfm1TdmxtY5rXtqzQEzX1MGy3fxoE7IW3BnCZdrOsRv4ftjMrsMgQpUWZ2bzs5FGeO5mjkSomE95ZMAs6ltPZp8SbR41gAaOgqGmTI9EZOhwoUC/Kyh1MoyLvEye6v7sVIZAdD/l0OGTHmz5ndi8Hrz0psKf7rockfSOc5IVngp4vb59Pnc6pGRSwZxrpbliKV+YUE4zYrXgPq6LLk1WpVaO/0R5eFqeOu4jC5egBa4/9rIgW+xN8ngS1HUshHgVxlBN382gunyMKkUHoFhu+rRrefLLY+Ak3K6lFfNGA2H1DYfaNGBs4wDv+uhWrO1Wivtfujj3PxT/8BTZB4ehGjPUpZTtcIZN3CGa56cL2bYzcPYJsiV+phYxaNDzKZQQEe0a58XndrgrS5CHR1blKsh9BWiXK5u4yQ5jGH0Jv+TBLQPAIThIlJJyR1cBD1I86MLi57Vd8Qgc800fhUmCyBQFN6uB4keKHacnLUZGCrbi5NFwpk+FClFfSRmqq12dlWMNA73Oe5njcNFDZYrS7ms8sYeM/mnliLC+3OprRyUfwdqQmGoK1N8jQl65uZUdsYM1ezjFRN4bAJOzPa0v+YUtHpvmkhMMNj9GZFkLDTYpNtgNUIs29HmcT3VO/WhD7VuGenHuhF5FoJMYY8qujUrXBH9yh6afQ1cE9ikvFkKFwjDtJc4RiUsfgJqQuuXRPyiXdgTDprcud2ijq5GDj0IN06d+EdBCB0Q1Jj7GF3g+ECtr4+CbMnqsssIaAMFdTk/kBmY4rW5/5/ynhw+tfsEeoEwrAZtuYEe9opewYWCldXwlXoeOp3qAdrkST7Kp1t28pB1MHMCTY2pcQOHIqvFDe2zZ/g02tNfLp0N7JJIUCfFEB/hFv+dgT/zR1Yc53Fji0YgHSvpHhTi74a59TcXny62vWOyuTMHVsCsO91WLj/t7oBuBiXzqkKr4xMP2UkEQxwEmCbH8fjjT4lZBw9qGu9AISjOO7M8o8zKJerr6GnWqBwdpTP6D+nvVqz3tVv2G5F+tuL6zstxgpVb0VFDPK+9td1pAttZPWDJMm3DNQhl3AZZrSfwgA3XMatbLCYh5XuoIXVdLZ3rbNI9H4Sxoi3u8RTVx20R7c7Jt96MxmDi0jOBHUxKiqcvYG0/9QZvjlx195nqLhnLU4VECEgi8FCSE2WKAPQczWJs9c6lzMvfy3xncYzl+bPtJNmbN4NXJsp2KOdRqcmyZVmjiAVqDjCHzfMp1XMz+TFmG8sJr1W5Ze684NnAB1am4i5e8BFM2LjK2HKh6lDad0E4xcF7eyPHD9wxu3oXeJyQzYYEINdF68ksAjej16HNCvMpKXyPxlCvbe+cJ/Iz6MH4cWi9MMZJLylCbTf88RYY9+xCKPjCVo3miA3rl7kdE/+cE+FosH80EOMilSintoZ4o6afP7p4JFMQ0ymByalRJcNE72RQsY3ZVYUvd96iUzLvSHTYNMoTf8QvFJGyJ6jOc1U48OK3iwrKcwTRSOPE3uCtINqChytDZ1jkdtYATbeN3psbL1mZDCd+rAAMvr6xP5B+G9Ayg5nxxoVVJoMjEGxKR0bUf8cdfV9uqamMieptBY0BFNGilPUMrXXCzTilm/mTZylBON2wwA6LNWS61/ZyihrOVjjOgd/ZJLYms+W/4O3oGkXy2SjUYyCHyWZvhlD9FJ34ZFmU+MrieNYOqgoqOMnaM/p1j4WDltVm8klV1hjsIOPAbG6WgQUDyXjlN4693Q9wT8RaZl/QHxDdyVDhENaHrKJWL1sTNMhm4byS98qM0z+g4HE7efcqfx6KyqdqJDUKOKDiLoXGVz5o6NDNd0ekiDH0jPDMbb4qIbKhY4Xy4iVCdZunCTm2O6vb/pFuBW/kloc/0LJCLft+vRVkILGC37FHPnmnKrxE0OIHge5OHqBD3JXeAzjkc8slEHoxKlHqr1g9WsJw3MedOXj5vUJ+hiT2gm0Z+2wHa0NqnLGYMCAD+mAdPWhtXUYeiCLbwO4PkF2NzYyUEZULK6++dA0PW6bL0cjbL9gdFETEBG4pa0cgcfxTAFzt3ak5Oug8xlYH4ZdGq5ylIpS6h2nesFCHng2XZSAoWp9N4wI4jfe/wlTllZFKZh3aIz6U//JK6XIpzs+PEiCbbDyLngwoQxxExp5FsEK+aBmCCtpCP8DyZ2gKbDZv9jYULU5Vwfv1m1B/7UNO6KAuLFkZjSDG/fhRn97gGaZ6+HT/2JYo+9YrzO7N8tkIjGhndQVegytKQZuzyxHQrAx+kdUwbBcSrD2TTYlObpKhkd7+dnhzqGk8GAZUN23VNRYfMFtyiRofi0nC07iD101pLFt+MuRK/eeCPFcN34HsBuuMdYESxTSVbkMvCvc/YcELnj8/7uvHPfZ8Aw+WApmZsCMl82ufSK0wcacWDsdzzyfWy0c/1Cbnzv+CQmRXk8khh3W+YJS5Gs8xSxCIVASBPbinpsLqWh+l31SAmVFZyZ9m6jlP5fYeKdhLBwK5IUeehfi+jTRGOum87jo3Q//3k5/zcch1P26mV4adibG/cuABOqJmKRL1aBZNxURdrFhTYkOPb1BGmgDiD7sN1DeVYV1To8JfnsVCq1mS/PQQX43Fem65hetaGbZFdF8IJ6lmbEe3iyTeRXyGsS8kZHP48EfRmM0+ZEk/il1sbRiDqE/kUaIVG68V/+BXsJPn3/hFeQ5lq6+PbWitpKfA6f3411PdD+dztC3Advvgie6RIRejBD9lCiIZF6aZecwc0VyjwXmTXVAvzi8V6bqG/EOePa5fPAcVpBpZ6YfF+6+O/IYjTw+AY503DDrKO/tcSft8CRKSbfHE3oOfoGhl0GM6Tzn1+uYR3EcBf/DgxNmPWpguLE/3EI6zs2kEOVZoZGBbCZJY2vUH47n0/npLKgdVqJMfh5JRMTu4vyS91N279KHb+xgo3QHWQqCLWEhWxfhzY7Ikj690xwJoQHXJWDPXUHAMuFkSeX4P4IUNUAS1sKnjIjfSk7qGq6Y9bml489SB7cs+E3WkV6NrjhUa/U+zTiSwJnxr/O/9JcQ57F4bbJuV5wNSogn5Bve84tLT911iq0DZudY09vh9jEf2RKZFNP3OHqNspz2A6JuQiS9dsYSVlUL/Y22nTaJQGh1Fi08CHw/Zx/PeTH6sd4+IbRA4nDzH4r6GgHedMkPTz3TFUgnF6t9XA2MP35jKMwUe0O9YbYF9qO37hxdHqfAu0YUGOTUec8WhfWSDFUbv1TDEuPgSiBo91Cyn9LSEEI12JqLHY/Py0taB+U8fauSSEJ3Zi4VkojBcAB+blscIuPSZnFKAj9p8RF7ABJ2pcGQrAsXmg/ZxtGrEN2vGdLOQ/dFWE3/POIn86e9IMnGo15lbasXgpthAkn971z1UjP9kXs+2pCY2rYfgBEwm6hMDu/4qgRlC7dq+1RpA7lxWfr8NDC8SI3qX/FRoJDMR9njfnP/A2eMz4Xo/yM2Es+NlzrHTkVXPvOz09GxuXG53sIeIBSKfPox1we+E0eVyBZANNA/mvHpn/9HjTCV4aqTBEL7Ez2VZuzEXYkHJFaouJ216bGzf74Rl9n07QgyrOEnEzO13cMtlVKo/hYlKYL6pwr8FtNmf8g4jLtDV094R48jOuoT6ZTsqJ8NAeWx23wahORSyatvA7oUFKjg/D5uxMPhVN7239eVU1zw5Tz3y6SXw9n83keyGzOmDAu+nHE5sZJz2IhO+sga+tyDtjjJ1xzPuUgtDKku3MzLL8wiQTl12ZMGExuprWm2QBwnmau1rKJbCEQnRyAE0+jrNWdLhU/0M4pJcBCSlX6vi5KkdhgZ2jnGkkp3W1cp/8XKeqv36fEWbiFbOHzJT4E5mCXx/g+NwHualKj24CsWjHGJjINcSuCfsTryHK5k9T0t+4RbtjMcHhJ6PvkcmeViyByeSl5VmLzlyWQDDFIj+QT8zlIL4u9s4325YsrntkwueJUckIS4jKmoO6jeu2NtAqcUatcAMIclEoopT3YmH7CAqtQMjmhU86n3Fh4DUvnXyoET22PWpdenURW7+4/Z2z/CQVmj41NQQqxFCMLdkSMX7c8rys9/6SZDUamN9FS/gA3Zd0LsI17nF6gFTMzNccDguKUheh54SkGthWW7EyO+y/nLFK5e4PQbQes1GI2Wq+IZHy17+P5QX/X26CwHdOAfkU9spWSOpzGnwLcmiccib2w4MgelfO5+CMIhszFXd3lb/2cv+HetG0zRdQ6ghcNKYJbdh9yAeEKuV62N1P/4zG3W48fiU56lL/Qr6iAKOluaxuo02UxvadbTU4xzW9OeALtd96SN2XaJHhMWnZ/zdHPwm4CMhy1z1yXbouvnYQ8kCv7yDLd/twkTtSSBUvsL3SScQFMhZ0nv6lu4DPcq0Crv9Xohv+zXNqOW1MMOdsLuBgViig8hkqcm3oUnqrhxeh0Vc3plM5M7D4puRu1UEZZWBrGZbrOrzhUyBaORVgWPOWaph/00Y+uxBi/ysy9SDiYG7gRGB9ywYD7OaYhqVWHMTp0Rjkea+YpVZddq4c7S3sjTuXWsIQEs/3yD/ygiQvuV2di2lLfGGg3D4TYVc3XCuBYiSGEbX/iB9BIa5sEh8sF/uUNi4+dzOhtf8TzosHAutWHBv2C2/Rg/CmGg0qZY4v0ijIojjpeLxzI4QMa5Unogpf41+PqqEhqAtAB5BsthTbDM8A9/EBFoBD+esdAafnI52CLK0U9BBEEZ59QaeqvWqlJu1Ee55Kil8WCgv/mMbT2CGYlPYLOv3cERc7CEmv83vWralqfBh8dvsyDjM2zOOsanIiINtClF6+qgxkCxUS08OYKUP6bnsCvYsE3upGjgThuXz/Rs2wJkYL/0Rpn6HF6F+aDFl9avYLrNnw8Q3gAq0U4M1zP2pK+LqxZtR02RSClgEK0F2UuOM5OzpLuMv9vN6rgKdfy2LI2mOA5eBcGVlGFKlb0cCn2axhZ3Wa7khpiz0pJf+KptVZ1Rzzv4AVjuiNBRH0bQpA3yQvOiX6VD1kDwLVEwSuKho9AiFEqJLejlxHgvqfKHluHZj8Y+YNgpnG9zLe8n8aGUDauE5VHWbMfE4nMDBHb4g5vkSGQPfmEDxAIhTYvp2Zeif3ttPuDm4HK7Tdur0hcDR3/1TbYvwwt+Euv5Q0Mjo7JnBN+WaoELln83MI9HMIh0bleiJc8EFqrIy7pNzYFEn0Xs1tD2rg4OW19BetZs16cRPRumvd6bqVncy2OI8navUqwuwiTVVmeF6J8/oblEeYWTbEfzcQd4y3hovp+SY09C4zxtTZO023h+94Epc+YC1a70ebD1hIv8SGGEglHrcRCHvstjxY/jOotyQIqU1Uit/xFON57ErA5t36F5hL0//5NuCTWvWr3fcjkv3+cFhkq0t5eD3ShgB13ioozZkvye8YIyA8GLl51ntGIqYxMDkugnJ5enmWfGqpfTc//78aMcmIsQWbE/HwlNQ2gYvo5ggAf/IAyMDy5bJbDyV7H+c6D4Xej5K9oxOA2dWD7vd5ct60v9mnwZiIrL24N6ha1lA5FsT/KOua4JDMGvuugxgFxCdgwDVYrB5Hn7Lq4C6ODTqKBUesN38sQwm2wI/0Tul1bXOvm0W/TZ8McA2Vw4i13TMRqO/ImBM7p+vdyjzll2aZByef0P7YsB6ORJZAMVz1h2gcQRfSrEPhVjBkogfiQBhCE89jPdXzFiv0H7Ib2H5K7uAvFtYCVlomECCJ6qCYo9oDg7rgEJuQZp0TRiTtRC5TiYFgbpZ2FMTRav0UOrPIPgpk5rVmWn6axWJWTIG1tu5MEcHzspdnqUHwFNcPN+7km0yjeJi7Wu+ZiR9bM79de36gECKkIs2j5sO8E4rrgL5p8f1i21rL1y0ZBXDk4O34cB3IEB++r/WSg3gYu3LrlnizW98a3HGqnuNY6OSHp99aPC2f7TiwfUHNcg74cQob2yyZz2/mF6JdD+ncqT3othtoV7oHDQqn6+imjBLKstsFAHHaD+K3fniyok6H0wY/MgtTUFC2xbQnJof3NlEeiyNkfXgYkvVPcIKk+P1cdE0UxnA/JNXHeu1np/BsTykIyy0pNRro3RT2L1ZdhX6KF8CXAIM6shDUBVNCwNhYFTlKLqaPTiktfWKAXSj9Ter20tdkJ36kiyL/NAGHF5p/TCXERThwd2px7M+iA8xLHtl2x7Cy/psKj/2mKDK1HwQVSFAF4SBXvNTnK7D1qgywHobuAWaNywiLGr9d6ctW9rc+oJG+obF0bakyQBlsxcbRrGIWIf7/6KuVyUU6MtqmcwV44g43rPCXtiwiL80KKTk7JRzn6jTZnQ9Sk8o2xFYPDS6pOUPx68dJ6gzfe0vwk/1+9OkJNvbFa+y7JyyyK0qgdbAmsw+jPlPBQXYadswJqO6xD3dopDVZ6wgTu1PHeiuWZhp4KuS+sQ7ouFCumSDjAJav93vZfN5+BsJOvuhmmgD0HcVi1x82TDVjVeDKKQh88R0TD8fwNM/wUvVxUz13GG2VjKFqz1zttKgKZocqY5QF0FSUrkFeFqUmR3GofgoeF1iPteZKzX+FvvLf44oH+aewCuE0XuqLAFtQFZqusbXXU6QU+tqT0EKG5CSYfGqp944QN3IvOLHfIttj6zNoAIU3IVuxQeXMNgH9rkZIspSa00UvWRqdbqOIkcii4R0E0lEhjeArJ156D2Djb1e/r3b4U6A44qmphWbjHYSv8tpiiYS6xT2iqwtWkY1ItDoDFbV7splBR/MNiNlB1zL4NhRA/Hd/8JyA53QMlte2KergB75yYRDKPb2fKqOETmfQsPOzbqdDJcIFDGkg1N4TvA9pUfvSzO2eIvIDh74V1QUF5Xzjh/JgH9KwfFADyFnh9jUE6OdZJVeKDivmIgrxbj9Ve1W5zX/YQ8I3O5Gj8zhINn6eRH1Gp4go976PikOoXPKFnXefSTWyEFiO+r8fYNBFJnW5csDIqXTKuU+SpcWWNKTtP9ko5Q7nGK/9gkRWe+HefdSx29hWlvzNYHtbY2E2eLydxIX06R9Y4Cm5DhcJ9PpI74BdUOGYqfdWbVcenE54DadHJQ02XfA+rKmCAZg3pCScniK8m6AQVJxfwPSGmJK01gCRH1BXss/mRwyetuJzmG3mL0Ny7i6s5dBKXVS0luDcWcA/1lTR9bdLdfYRzTuiw+RLWgr5BcgAzyCQcKRvTb+YMbnEe/NdMdjgeUZulJ7OxVpQHcnHBQLWGjs5v73BtOvvU3qocvQHPMHh61UBasO/yKHGcqIXL5qJ5RO+qQ1lJlsup/kWqDIw9XmySsJIApNPNdioSlG/g/H1UikR0W8ztYZQV+mXo0/lUf6RDqfNs8KHAQvRUPj+hdaZ0wl1m4dunetSuJdMuestTU+d8q8tvAfJn5bAxvO3URi8GRQVKLqx9jTyEvf+kUDxbH5zVrwv4GVxBUSXdfGCIlr1gKQSodONzjH4/3MNDZNQ+scxi8dBr6k9ugZXwSI3wSXf17hJER1Cg3cKVHEDKecRnqht8+PYVCVDkvScLxSRL/NyP9a4fhnBar5ls7C7bF72kvhRnIAQyzMcfEN5n+hYwxuAwgEufAs7/b+6UIB2RdUK8LYK5R6+DXlXVFHfgcCnhtgsnSR5ssq65ASUjPseZGIsjBrs6o/6ED+oLWgYMBTVwSIbIAT3w1r1hflZ6W3iRLQlfbgrUlSs21vGoNymdDZe+KT7u84Bio4y1U/2PV83QL4xsKQWRbGvb352E6crdQ22ueYNWq2I2hR6xsWaDwvMxz3kduwF34LY81MNygjfpfV2yZHJhl3cYRnbRpeCDUhpFAMFfRB6ENYi6FHeiME7P9Jiml8PUpAqcT0JznGudMO25L3/LOOum0ny4x6dkt+CVKNgM0jVjfcturtIdSYt6DIZflSLeAh1WRqCeKQk//C4pFh0Iu5RXW9NZBhzo6pPi878W/JR5Ut2j1QcbhD6kXLdgaJMXBA7quhr2Ek6k4yfUswg0H6v0aDNlk5kb/PLizuUylS1I9UwtWUSweZUKRH3HTTPMaEl+9QUlFSi+d9dJKRrwGKcX8ddhNZar1cscHSShglugIpVwf15ECW9bYIqJG9fWxmwZU3mE2Gc84c2Z+qNofwcfi5ITO6IOctpEDe8immgWZd+P3yJNQaiUHGMGt/vuHaqsZ+cH3P9rNzNOZsfa2ZwzXH8NOo+AmJB+vJ28LEPd1WeYVPIMVk4c7XyBo2t6tyl3xuPJ2q0KNgdRyD6DvMP7L+W/SIcrysN/tf49MME0zG2niIBq6G1yl4rbVJlTZMRh8H7D22wotD5G/gMbzsisDeRC2R8pT72BDEkZ8LcFtXIUAWM9OtvQpVMq8NdkImLnmH5MWNEfLx78jgq3k9YB0KE1Q8QEdia+ZQYRwPhRNJosrioqo05OdOPuIHONpy51ZFnnfiEe+BvRGK7q0QUrdSFA0EdtdJSEqYd9Af8Wkgt89MI1dj5SlCpnEoz85MYpDij/nEoIl860R7+ctPSjPFfn/nAfkNIMBsVXJHQTZvctwew4dI8Eiu6EEYtOibyc1dc3oKCwpN0ZW9OBI6u3l+Nu/s5JZ6SS2JF5fgYuX8IjJXtGVJ+yNlshNOSXcRRn5a74JBYyDj3lrV19L6OUZJS6NrvON/nFbXIykD4OqL0pYVcGugfbi7vtcfULy0mU6jU+Xtp5TZ9ROI7wm1MisWK/kB5sd/vy5jRKEodjFeDMNahG6zus7obBt+u1KjZ78+SVpn5ka2j2rFUAK89ZoMAucbMuppQ+soPa5lbOZNUqHg6ts/DtqnJFfLQWqO/OOhgKCIA6ZXnVSMPRAG5MmlxWntPeOFgMnriVuTpT13lhXCTiE4GaSqEngnnhTR8dbvkGtjVTid0+iC+Toh2ddRSV9sLv2foPqb2rpoIm4wvBEP+CWGUyzz+qFOgSs++ft8kmQkuGL1LjcRngDgXxTIw3B+YQcr1DAM8Nc/cwcJV/7gpVaXIB9IUray/OCwZmm1Xp+BIP3qp5pfXtcF7UlZlSiH3pk/zXjftqlgQCmSbjmm2FD+gvYr7NoPS1eTqtwpMUMp2pOEy5AKCq4A3ikkw2QnJB/iPwrxrAPkUOSDStDlqzmzsVNQa/bDXOfSQrvxuPRqpw6jFCTc8HmZh/ZOP9Cw+BBk8cbc6g9qtMtlE1sJOh3P7uhtAGyjhk/St2jT5S51wQ+IUuXfUzPPda/S6+TO84uqexs3BxM3vt3YqVxrcavulFLXdDLMgX4bYtICrTtc9GknDg4Oq4teh6w/Oj9KDMf5xsQzrVOEHDwP5vVFpA+OiBrn5wLFLhiBfEUr6HX4Yo66K9yTSHbFAgoeN6E7hcsOmFqS71nkvWCdncmPSJ+xSWC/v5zNOL/VETKZR12bAnFdZrQnY78l9Fezb0ISt/YdQGUWqnGmcSByK4oAJhPxIaiyRFQIl4j80xDfj4S/WD1+Vh/XvAcFhb/VvyH1m9bNCBZG0WmjV2GUBh3Fw26rZDP8wLjFeJSnpfcjld4iiimFBs4J1zB9aQFKEgy049SMxcRdGWry5Np7mDcwIiEwn2syxu1qJu4IJXBbhWCGKUgWY2HuInoktYkmVPBMXCZ2JwAunL+UWa3DdQ+roITtoJbkorlxRAo8lUX5mnL8Oe9RGI7u2wFoi+Zn2ZpEnJIPeu8t3vODJfQ9EQE1MCDF2VFAT+sUDFX6vz5GfeiLD5Cd6WRdNjZqaYLbl8OjEYrzIMMslw2xJm+esGriwgSByJO5hswFqGXiMbrthcdLxbbGQoOX5vnnjm0LBqECNqnI1JcWX4c/OqmX0m+uAlREEqe1HI/WoRY6xHRNstBxj7Gbj8kT+7edYb1hqzpCLAN54xQ7WqQ3nHRR8fLuzzqzyj69GKXaZjOW8AWmd3kt3E45XwgEkt8zbUfn6SzdNWNLyC1ftmH6AXv2sFsdZ01JxotKFhOcSCcJ1shCR99VzUt/YogZ3wuibwu1d6PZWU+x2INZsbENJyirKZXYBgxwCjVEP20kyhhAFl7IeJFebQdRB1f6THZSBw45hZqzAkDNhHgCa8nuAvTNViZWITGJm9HBcrHCaPIFVhK60Y0oW5J2etVuZrjpfWT49fNzJVFLs+7Sa2aVwe2vWly6TrNparAkaj8uwcvlttsLxRC16oSsFHxZw8E45B08z13uEE1GTedCm5hBJ8vWd/UsHXoWR8eDsndAu+KZ15GhFsIRSxkY3NW9+udvaG1KmiYwCjotv3oXulj5rjN4AjvXNI2ZLbzPRFZWT6rO5oIP1K7Wfu1HF0EOVEBII4F1sPoR94dEzUamfLlygEQcGO4uxT5TToKkENpsTHgfQGQHAswQ8mImuXplXCcM1qsnTMrxWKcwnKPalzwFWA1Ar6D+hXC7Pf+EY/bwTOFNXML7fHcV2TgzRS7CyeCPvIM4BSw6nX8rlwrjLnLKZQHw5/HFTbZZtLh4WvTyMWc8TP533Ow/9Mu75k9PkIjiWanqQsMD9Wi41ozau2kOeCj7E2OBRoTC9yCTSQCVbB63ivErJvqe69oi4Q+pgiZma1Oq6uc/6RfUTmnkQjx6Hkha4kX7UirhZ5o2xmePvrZRdpHxV8Ogim7+TzmChVkN5IDbcSmLlX43OzlygCBLmGmIiic5sHpoNEOkGd1zBJK8upGAFg6HCIY5WmN5QKl1yVThSUaJdsu7ugMikMCKiJ0uy7KxYtiUwtuWOxSRhOyLFmNfEUOktcsUYCI0LgMDRz0SpFr3ZhJM1HIS7N1HIff8Hfyh+h7LJocAd5S0KPZTFQbH/8WxwQC45PJ+unBiudEgNuofw/QwC5g+I9AbERU7g9vRvKl7jwJn8N26aJPVHxzc1n3D8KyD6OCbzNHbCVk81yl/7mUbzlLXpKEvw1I7u2OO6BHiMGuvjZ0ypliop7Mx14iywdKF4MMRYl4VKqYjpwnoscAFp+dsY2sxSemBf0NzUx3S0C8R36B7/pSPxgEE9wVKC98LdN9hohyL+5w1Od0HXwqs4USfa6Q5i9FNHwwKSdf+boIqEAbfK5DVUkHgZNiakLfzAbDpxrdhKLw9SEYM1vg6Gl0fAO+SpJ11uQeqAb2TPlCG7sgZNbbySioSGHPrKcnECQCud7yAgEeNz/HrSMLUADlrVY5eTqlR+2LBk1fJ9SqDRY5jAsoJ8WKt3B5HjTkEWa2D1tkbilRCPA7vq95JMgX0CBCudkQtG6s6Q+48qN/n9q4qNGIFjw/CDdZt+GnEywrLaE/IPiRRFi1si7JdiwUr9b2MfeuyKL8x//H6ek5vNeLr1E7tFTCb6fwYbsC4HoQp4ENjKAirb+EYkfNVhEfZ0anekW1bA+ZIC2eyOuAepvu7IXT9j3hWlE9g8CJ46cPSfPEMssEdYImn/UQ5zC41iwaZVXY7iCTxyED4OF+xnfCDG06LrjYScVuas8sQ6zZnYMdSTdP/v7OmG66URRMMjWYLn4luo+NgJXnfa61I/n5G6WG2M1YCAqdPyxN/fnWwFHU3VyJfejiYhLyoPio5P54SGOnjop6IN9ZJO67boU4XG7JHoA7dGO0D8kqMhByhyF5809ypTiKoetZCxvcpags1XcZzyB69DTe8an6uLaIM81wPkq7H2wsXH0OCrVPsB4pF756K/ZuMtlobwAF/m4AQcY782nQZbv+ZYjlGhXT0ADQtR3xMIyY1VgAuX4ejjikm8zSYEVBhWWURdakyH1zjOwFNFbSvbHUHr7qAjQEdfza0FbK/jiACvuiY4hIotvSOiOSS0nWBkCgILj3xzc9HN0sD9J4rcqG5wQoJ5k+5GipUr6yRTlmUAxKawKxFsgTSxX/z6Ke8ICrdQvEVj37+iNoT9PqwH/poYg8wWnrV8AMENqwsuLaGqdjlAFCUxTF1mXU6HpqKuvE5Z1hyQvtbgs/vsfPl75FqSLaJm0z5VGSrcQuJoTJzz739g50DjJZgrTvOVlGo1yuREnD6+jcLIW8PqjB7miBu3EHrP8VJ2BPVq/Pa8jkgRPZGv95106Z09jb+jtPxCdRreTZ1TVNcqRPVu2uPRhb+byhLbaHT5+qLK05ypgB6YJnt9T/LkXFCP1WJibQ/lV9ogUFfSWeom7paFrKq2MJeU2EjsVteLkas0mklOwR6uXJWvR2WCY3MdoTB7OfMyjX2hV7402LydoSA43ZZaTeBUJE2AJQ3Ob/Rl05nRWN6qAFI/81HQSenfFgpq8TK1t3hT0vvxF45TGeQmVcIA4IlxyGoc3UFdsE/TGVqTjTininhrZJP9/re3yJjFqfrd8u0hUYnKvT48bfY0paEhWA6H85iyXY1puKr2aIX4RIIVsMR4cSm2r3cBQi8ZKiPJk0Rug2g+AppVk1963IVCKlgNLymQGG/EXDPUHkaFs8kXa+KbyIPUAMV8i3QR4BfwvaHRDgP3RpT+LAIqSzGxwk1JhEsomBZCLNRCMCVnHXoKbyBA8jK6j/JgCIdMumZUqBXFuE4UpUGURffXC7Em3BDl9RKFsQ7v11Gi5EZ1yPXBSYc4YRti7cERHe50VeU/Yr7cT4uqeTd0RZ1VDLUE1A8HwiIAKNm2rIYG3BOfDIMHofWE+0nEwDnXV5lZjrdr81/Qj8/x9QAXLAfS/iR0izaCdoiR/nr4QLwpVUMa9HVY1bhZ0tqjpMb/IZbK6VeFjCBneH17NDYTKK6rDYr/RMnMXNEycP7tKTzaN1BmnLwbuBomEX0x24r64dXRsfOOYMCFh/W/7XGoHAaHc+b9YQEojyOE3rJOCswdCMHYjiGy6AAMyuD9vjO32ZI8Z/hYrQqPFMjE6zqS9GzdlraMJaqFyxWBqxrI+nxrGiBcVkxKfgNAYQrKj6XWjgSMtTaV00y+YyructZazyYOV33lwJJ7penQY2C0qUaLKBPobNKa6wPhOULF08wLVIFjENSs2OiLdgh2PPDjoD9HcuRWw2IkuRz/BYtLoKVWEPb5t+/e/Fe+/v9qbmKNxyXQjFKiDBMFxec7MCICT7/gRT0PMVKZPggORaWLmIGoAuqd0hR6l9of7WdVtpkhHpU4fk7lYeSfg30tc9HeEJ66SzuyGq17824fjsbpP1c/5cuVSP8HCSxNCmuptpJBVgcvGSfckZwFLhL2BGb4KqHFtvgcFZIURQBKrn5BSO3VYRgjnxtIhNsRoFM+vYjtFeKhWJqjmxf5lyN/J0LuyZ1szTu1Lk6GvgDM+gVwYLirGGmal7MbSfME8E4vC/xiJkcXxjFu4BWYxOhLd40M6aIAOCN25zPaIMxb6bu47iUZtZpYGDEJkLqAuwAFPk3pGLhaPuKDSpC8RulVzK55HLVTT6993RCOezoIYYpq1/TEhbVNdsaPwPw2hd0Qk4pifR9+7vEC2B68pyNtqpARwTVhACL1Il3JEOdGED25BoWb/fabr4YSMswXu/Hc2jZfKqVdZ/9gGnsS1MdAuioiemjgonUIu+LEjcxCWXtY2FDXFN3WT1raMrJNRKPG/hkc19Nef2MjGvXFWBjMAbpbc2PssbmrVTW0ANY4DoxKBphtLF33TDRa6v17xo1LMvHIxAiQZg5OqDnUhG55TJgs4CSpc32QetJTKAgXfXWQttZyWb0hcVyjYbPVdHHiBGn6WiGaiHq1Bk0kplPMTbOhIdHcBGf++NRD77aWFkTxB4Xzn8mDr1iVkEjN84g+9svdqVb02s6jPbuXpVf2HRfgwaRw5GapBtR32XDgfQ9KCdjUPR9ATEjjZiGX2i2tHsNvP5XM5y76AZHd7dH+1FcZlkf5L30ZvTYLP4vXc9Lm1fDM7taUYlkSxHpRmzQ5fh73wvXz3VFhkaXUqstagqEU/4Ukk4UGLqgUBZTuJU/B3MNjU8kpm+AAnMN4P1Kp9sgpfqajbnn8Ceg8geAax+8JS2BsZxfYSvqAZ6BzuIuVpa47rVB2yeq4koj2R1xYaiUXJEOFdQEnWF9Km14AWV20zMtZSuNh9M5a5xx4FyF2y30z93Sw0E0RWm8JKu2kr69T8yh5k2j4jpFTw8aROrVCsww69AuK8oSCzg+Sz1vigboP3iQTXjuAfPEnxSUkq4HXagL+VryjbYCGQtZY5Fp2soI4pkn45prbA2FanacZe+394tHb3RIAitPq4nvycKRQcVBr4Sqts5lNy2GNepQST1ig4qh3MGFkl78U+5ZZ/e39Vo/TyJjXL7tbB7OxSxvlk0Vmuc/2jOxl/Pj4jcYq4e+VZYhzDcuBsZifyFgQxRRL5H2pDO9xbs/oX71WXszcV4vCDtjxmuig0E48f3HciHaPFeFj5WV3D62Z/ZF4na+v5GeJSgBdkKz3AQL3HCj0IURJbbYT05mDm75oh+gfne9Ai+lnOCLhyAsMeBr9MfNs128ooZ16TfmDxeKja4odhadadYoIRVisA1hNQQHJA6P/YOmNfao6F7B7TJAScEr65nFKkh4K7cGmB1pt3G9EBeiYR2XuTG02HXG5aIATCagDwUx6cial7hPDBuq4J1SzqC7OERg225oY9wSkuMe5N2hFTY0BDsUptS2VSXIpbDXaVtcNRRu45ib35/NZ/QotTTAaS+DmY6GNum8fW45WgGhlo8smvDdHMTsat4lDA645OmKi5f6PYbq1FMKr6HmQhRtyLApI7PrXgeKc430yfpQIQOAKVxo+gX4bhPOB6El09NXx5agolTIHt8vDk17wesBSf95rRR1bVl5s4U6oFLKRZTimkgjBwT8x5x48QUjG1HAxdt0RZPXqsgyhlLqNhYDZ9c1tzQBXScmEkjUgjbvjSS/2V1szGRO79oNo6BNamtHzNz9sws5WGeTQtbTQhWt9qIdnMoElbIXGgiddZKg9vYuzbeAdCF5fEnEFdKRNm8ijxZBuiW/3pxIfBKd80KYJyfP4av83955EQx6JKY+WssPVwNWCaP2ClxdaEek436gWFfyRmS3D35lyXiLw0V+Ej9LKVWn/GUQtFvERC4Y+xQ8O+gxazEphfuZu4fdhlmKFna5I6hGcc6Iq9ukQikP1eWN3x9msvEjCEYYP09sBSoWqelXwM2gmTFRzyhCv64cVt6ODKsoT25ZVxvN8e17h/z4otvfkjobqmq6NKghlMsiEYhtXP+Ys9+FCEWzXjd9ooFIycUIP/sHDp4JlivhlJMv+7ecNeAds2D0Van5PJcR6QA0MSoIWmP67PHl6+6/KIBro/74ynYaA/eQdW2FneDLcstZ7cLYm6p1BhEO2JDV0+HsmMD3s4LagGzwmPv15MhryULa9oj6SWUjHMBm0AIEcuqnYYiASUi2zUr2aqgKRbCKAzbnlob52dEJbIOJX2+SB41aOkAO0hE1ZoEC3rKU22AMQaZ13ueTMqzotaIXEjYQMYdAK0NlI5XPc2CEaMaCzYQg6JR2TKgZ3U5R0ljIZlXE37dORLOfCX8zfETkjgOUq2OWp7Gwbu7Q1Q9cwzG4QN8jl7VlP/InUWGRJfiwTQWkZjUQRIRCjQ20fMQhIQFO/IOSmch26d2Fn0qC599I59ONdWOhJNbSkCRr1LguDVU2u06b2gmgG8EV9rxwBo5hrxd/40Z267RDUiSrp5gtU3f51jpeqkGZ8XiDqUJROOUS9lLZ2psG7agyiG2GAQN+fgilC/dqm/0IGf5hNKS1ZXbzHums9RqvW8W86p+szOGeQYaQOMMNk9FyWqMB6qnG3FcoDGcOPua4UcSVFiNbe8TtJOfmc9ReromlQJoVad40KbVRjAC6b0TGX6iSHs0fO+gUBzKFFym1KktUbtMbtcHGEhLS2UhthEUE6AXLRWKFEUXGMxzQIulGjRp5plbW5EMhGXOePAzXNX4k0ouRKQRRK0EjNNfCNGye2KZVREPsHhBY2X0wbxFZ/5MdYTLFREs4993/s4ha7nDD3ub0RC/HFjkBiKa64ayOmKazJBxVNIevorp5NGMrqi71VLE8G+U2ob1CguQ1cwaBOIQck0BIXeDHgbLHdbAbbKTrCJlqci0sfBuMj7GtgO6SzDO+/BFnwbcaD0cRIItyiAGeAArX9vrB09M15h7ifS/jgoJNEdrVj3QfXqe2kzmkHDPYcjWOt+UfEtdbcI2L6qc1m8QvXAxZXFPfz2clHxP2AhRXFNKgN5SyyjeU2WWehHxLGbsUWPEi30x1iZofe0pbpLiIO5Fz9U2aZTZdSU68Hb5vUQrgd00tl1ut1PceKru2zxOJbOjVvcbmPj/DCMenc4d6/K82g1LpHeeULIFVxZWVCgPS09lydryJu+pkZQP04oEdzxYNU59xZcKxUJ4AYnAj1KP0fI3nRFJNfStiUMkkKVxwViQu5xWB7n0NHRi7lVpj5X3mJCHV4xxfbT+AvBkKQtsXHs7LHi0s0HS/8kx61Hkf7d+0qGmXzl42+Tf6RiI1RcYwJoOBsTpQRXNviJrCgsJFjBauFgjzwTFGGKKF19H6IfviSKD0qKpWLhWM2JryZ/7uWJPbmN9TxeRUnTvVWAYoAp41mLrD3dmx5pOFYjprIxlbpNssjAoWjLKeXlvXWS9wSTvKP1y5ONxoUwKRQLDk6Wo+EV9QfV83YscWoGu6faURQdsX6I2pA87/sf/aUM7MYXC2n/YfXiVcfzuEGlANgYNJ1mLamRhL8gVORW/rYXgwqY0gWQ8lZmM5M6aHhLiYaYcrQ2Z4+/Oo5Gbaku8+5+GDjUdRAXxDvwuMfnip0ZWnWQA+QH3u7V87jkSCbKTe8sH4GNsjHBAbTS7WtE0ShxTMOwKpzf+Bl/aUUoCFyUkxmnV8JWjxUV91oswHWXkFfYnpQvXBytbi1seMYCnv4atfQ+abgBTr5kNWrLd4YxTxSysUkmmZt8QRWc+jMUTxGc6XKXm7AcvXELebUh15mJlJDYz11xpgXMwdu4xmc1WMjaNI78UmSVONiQZ9roQlt/8hUNBTke3VRovQNHtFd2KZdnHjNVaqQwRQKCZ0zxqyisv6xiEg0/HzT/C9GkBM3CeXt/J9cZiiJfViyKWljb+AOoUm1mtGzHK7V0lIzfNMtd1oscwaDd0g3kFvujpIuxaGGWVh/UpK9KbTeJSTV1t8dtjbS9luSkLXv+ZQ0C8QtYsNJmTCcPCmSl1ujRAhSGXPg4D4/OY7W12vF9VIKzF6ITEbkEaXdXBPnNyMTncr2yC31Zl+Z3EtnZdOLEUvfD5tqu2BTOkhJt7upNJ9IrEV/clKpCRtSaIGXkzSXPDYPxpEISjH8HWc3MPVtxc4lFLn3WjfPk0Z2B+r20Shd3iyhl3lsRwaa8OIuP9Q/dsMe55Hdm+WcFAz3QOC8B2KYLg5hLbA5N8pamgvPR/W+MJX/5yg+7v3a9gcJ3w2ZZycugqhQ9NsaXbrMdCPrCE7uSEjpUYcbiO6ZbvxvUxi9C209lJuaAbOmV0TmToAScruh9dRI1FvFCm6K4aAIjGcKHfixNEf86/cZVrIrOdh0eFv0VXV3mJMOenS/Gxuw9i4RU+kVbaMSzbda8xmN3HJN3p9rCk4eha9qn1+TM78QyaK+OSO5WjAmJHhE9b9o/Ar6C2qev6AmAupZ/uLM0ag2bPy/FwGEvvztW3MmtYr+/3u6wCbGmjzvIxw9ORHKcws/7Sy/HWg4kuhM49W+6zgErGmvGHYr2Fwp3v8SHjg4uwdd4at/xmS/rkjwehc/bsGpgY57G7x3/LwFbJk96bc6r/zvY2xCNQr4G4hPoeumO1B7wqjVgM7sTcGErxx4ENuWU9AoFP+jjsHHSs1bIhzr8sjPnnrAIW251Tldi7CjwrZ7yt5UR78cRZIHbLsshVWCOYPZ4q2Rska6OfuoOm4cST0Rp4+tJUJCfSLMciaTjoosrdzUWJ/ByNndZVWDxrsgsv+wFKM/GLBNrQ11s3owo7Ed14bBPUFuFq7/luEL+ElXvO1hm91NCPaqFZgnAymwoZDGAKHCa0tGsdSNxAD+lSV3xjN8JwBbIdC8k8oHIv9f4Q+3u/d8SJ9lrVHL//fw+RE8929C5tk37OJYOqeq+wAHm7XZ1u8zmACI/6Z6G4AKCd84CZpSpTcAbdwSBUgqk42m/xkv3NUra9b1/NgtkYEluCe1SHeHSKnd+e4H1URHCbniUwumhMSgvEUlfsQZheWQ3otO4ODhHZJ8PaLVCLqCXHIPsGAuOXUtT/KQHjZgfAppJP6KOBFU89+c+mT+5yALR0g9vOJWSAA+6LjC7AJNkZRSIz7F8G4P93pgXZp09RiCU3zHXSJRb7ZAWhSSg7dOQZJ8Bulf5neJHxy6gA9woHGlu0BzMDpVFrtoSN23c99qcplzRa4x97K6dq87pEmHUZv4yLCH0f+RkWkTPadaPS4ndctHfqSFvZSgv6uLW1r/ZKdhUAJeEDlIAo2Kiuc8y7Yqs9uff7j4aYZ1Y0ogwKXb7wmwWh7sbcW4Ys4ccMpBuzyJc0le3nb5yBM4PWUHlKY1FDobNRW+9JtRzX/2jyQ2UhYqvJieiNB+bESl7SFicj46yhVaeKSmL4kWFaR6N4UsYCLvmHPA3P9ndxvFtT2vGaof/NorPtUPhgfA3yCXXHil/0G6BYNBCzksqlet/tQ2ogSRo3dKcLbhmUNwz8ez7KnOKbKm6TAYl0CDbmKlktVH+KOZvwJUejsyA6E06bvSCKMy7typ/eY/0CLmSUqsBau6FTzBYX5VcZoW4rOjLtYRPiVRuCUTzgTi55014hLMvGq8+v5roNanklHgtWp3VRpPIurFOKYRhl/LJnkchwZojX/SbXAbrl3SgFus47hIq/aAXrIKA6myAqKoQ3w9jRvZfDrTYbhsgAwwPfub/zpCove06jK6B8+1HZftAB5b93VrnWh5Z2fBuTS677CVbGbkQy5NSIA6bOEptPRl0ybT1VWUhJeEVgZGdAf5RUo4sMM7WDapoUKY6tCRHEK1I2WJypq4zshXafCzJ+eZ0iX+A6r+S+3TUEWlmk9+Kr4oQZCx+IqsGu6l1tnLiIICHGpaMRzzEMTCztWQ+I1mkfFeiHsNtXoIyCVlaJiZB02gmKeqiL+4Grxd9I7H3iWfLMDMEGWnAZnA1weWopDLsgEO4Q7DOtBhwpiXQ0IgB8sB+V5MovyZC3xesiT05AnuU5+gVgkGszHw7GOStMYRwpCavpoq80Vb6YZDr9brovV4wJ/K6OZOYKNMI84H/HeobtixksuwlCRus0vqk7U7fH5SqEhNO8TiYjW+W1z65Imeyr/TdZ8mBuhrzNmoxEGylu4lh41JAQDFvNVlc0XLGkTJazsZosGfR3Uptc0mrtBBCJwLLJGjW+c6XCXtryBRoHkk7VPEaDBQvySQHbSO4zVokZAtH8DkTuAWCVPo1Lf4Mau8/Xf19XHr8Z/r/peN+XHeUOmWy0aSl+uvBtAA0LgCuwg4hN2SapA3JHNycjDN11qNFAACg8RIEAdKiJEQayolvxYUK2Hb5nLlpJDJKYXRyjR8u2ybStAWZDLEmY6cvIhjG6J4KO4yw9JA44unGvLqTX6CMSnBw10gqbr2nQSPpq6lFPyRuoi9KRmGzb2PQP6oqSIdWNckq9ffGDYX0Hz4CLczFQr0TwslgSmJzSAukdXgm/ZRLo41AkXetLVcpNcvPmwmtwy0wNgn9bm8gpEFx8VHOmZbyuRqpDIIRNFy1NMyKXRcuaOS4+i5cqXDvuBTl5P18py3R7715857hJ+sKrZyquaR0fYOXtxwa/3wm5dN7UMfk4ZjFsF8AQNr/Ivq/j2141yjawctW6h3Emwf782xIzN3rn2Ub6+ZyHC+xz6O5NMfIV23qbfVGIyIc4L6mOAvhaxsnRGxC4C/UELphtdaAgbSeddu3rrVrAUdpwDBalrmaSD1a1WJNRngAXsDea3RBf15BVM7XrxL5dd5GbHqcQwrcmoE6jGwJCi299MQahO7uNBREmxCQ8oZphPwV6vCS4geBUnkP1IiwUfH04btByYD/tIJ+zXhCkzPTQ9xFdZ14TC7wlYYxT8ds+28o/Gw2ZtF1Ta1pqw2KcEso9t3qhLV/GXFZ6OG7U7oIDgNfGyG0ma8FT35vMd/XjBuxlCnH2IlpHdlsEd5/MOsVHI6a4XCBIPtFEU3nYgDyU230P07TmcKzRu9IRfxnQYsv/tzvxYK7Jn85lJrYwI1ejrpVzpa3f7wTFGIcs0FwIxsLpkI82QG+ykmIW+f24U241108WjHZDsDlrG9blUmUeqRLqqZs55JJPEIHquk46vVPaRLQwCOkZ9NykeLup4bDOrjupY3WAar7Fco/UowLdsNIDMCRcJh9Qx+Caappl42YfHDIQer7J+nIQg5NXiGeVU2RQ3qAdPReeGYIc9VKdpUdw/qixEZgmZBxXA/6M0dhlBNRCRGrj7XCsjper1gV4+HudZWDdS1p/PTVLgCyovL9/xzFEzLd+LCFnAPAS1O+3GHCEqXovOkBlUB0Hmmyr3yRJWiWZRGCAQSUQJ5pr08dKz787r+78TARPzw9qwREMXRgNY2sD2xFTxKvk51dMKZ1Cs+X50vJBr95tLX14MjMRFr5DllLOEQ1Sblo9wftzNwdk37aowz9KSdA4Br68bBWOijPNVeTY2AyjF36UlEbka5yZ3l9Rc3zLrEdPmHbiO5A1Vgjxf65w3zqtHYGG74vVxyCkxb7uUMM4z1aLZYUpByAlmg2JYV6abirlVBUAQozb49NWAwg0WECQL267UrYfMN2xi/iHT/03joUJbCmdgA2JgWs6zAxyojBekG1h+lVOlh0qzeQp9f4aEEgwl7uGp3EdCnWVE7+bZMX/QCyxTt1QBI19agL2e23BgCbOmJdy60eN/Ww5NbzebGfOIfLuufc9RdAczQszFHVJmGMyxRISd0akdsj6nrgxfSSl7uUIYOdZ1yyON95DEslIfGtbk2G6+9iYZZrHshk4nQQS/CudHfOXPzP+S7jtjJXMqFF6e1KhVdLGkIjRmAeWyJJwl+S+nA+31k9PgmlAFMeox2uOUK3gzJ3Fv/31SqsRD7ZUGFBGfcV8sqVpVGxFZIe5P1fAgx2/XIP7Wfm+bRy+npURBFnO/QruQjYlR8F2hryWXFun0MANHfAI6IoBW5Bx6Z6ff+hVCNZnz+mqSpA4IRmwuXQYTpZD8izZBjdGce2VwIFj+ox8+6rlnkeGgXCwGvZBK2//sBR+Ib4SMp+vOa8t7bjP/ACLimkTuNr4U2yGzzN4uZuiclOxee4fDm4+2LZZeHXElFMqukriTR3clmhv0OZ4etlhkaBdH/7aplBAMZA6B4YAA7GqRkcEUoo7tY4HSrjc+hntrQhYgjAwE5lrjaKVADfQPDISBkN0WghchEzBQ9HW5wQ+qbSmWmrNEHFzSoxtr5vPADoy2hvfUKqxxtuu4Nr/VvxYVBBJmbSuSa/ej6yEF1pUMgY8ac89x+ca1LAC/hgNfgN42bJzDnW7AFSMRM6EFbEM9pwcuksAxyPJFLygBPt8n8HfI32udlLHvThqAsALRxnvcgUUiRV7G/Bin5mGFmR6W1XH35t81gj4XLWYoCnTh6zSZ5Tomn354mtLJXX/d6uSp0CdGZO/pkxf2BD9mnvNPBZ/qM+tOK1YgR98s4LsTk9AUCsxzOJd/EUBqJkdbeC+XcKnDJ2P6Bk0R0fROjSDoGrvFa68wWhcOgX6SS661bR7wSdAEDiqRRXW2MC1XGNwXBcHzuhM5izY4IRFir0Fp5RtAlLLVCzh2E09mnXOweMw5Cn/J4qPmfctFo15k2tmFsYOhq9eZGjfqgXO5emx3se6JiGbxntGwUfXp1H/OlmT6N4BMeVihVtx0beCjwTGxAo2/Z1qHLtLcXGnU5FJGp0uG3Y/bi+EyBPRNbzGwdwFzJL1uDUSfT5qM9jbqIc0MpTkJ9Sp9AMS2QMWl5KlVMgL9EcCpAZR4TQuu5Hey5Rae1FTRloIAB9IwmL9MPcRWrlLJsR9mtyujqe6QWbSzq6W6/nqaxeFPMLgFqzYAsU2Ba1TweOPn4QKOhJnAYGBjs4dFc7BP7xMYFFigALAIshHB4CLsp23ZN6e9Ie2ohvzHKpFV91/di1dc/XdN5+++3yq5L3zENQRQEQV3X9TxNqy8DlQKQAqcCX9Xbr6pp+XeZinVhKlX87e/SM1VtVnu2Vb8yVUvlwVJXKTrW/t6q6NVIfl9ZplKpVPJs+7Rak9Jf1fv6VbXSX+VpeVXRMfdVrXR2bjqO5+HB4rDWHpPFcFo8Vjg5rS5jeR2WDo/VDk+Oaq2/Tau2BUi3AiMn8VrLA1BRhWJYIJfkq/vM/rTb59iWWWtZt1nuZ52W66BVTsLZLhT31Uhs1OnX/lxeIiPoZ+S0uAn6PUvbMo1R5Hxkn8DI/PvErWn/f3fV3v/9y3ofc1Oca/Xp8ravVz8feY4i314UyzX3brbPWB/zuvUXm0aTeJtCz1mXVbF+nuXfjWj5ldWxN3p9z+bo7I4wnXFalpno7mkeM3sW3WD+3Zxz3s5s2c+0r9y+LPc2XcvcNG9ZOM37yrbyusJ7dVGnj2m79nT9/dz9zN1nIXSLcfPFyNPh/dOJ281rbyx/eeXlDd4t38FnO0iqj+W25r5IhnmN9kW+5/Cw3PqaBmXD8nZ5xn1bc/7nbvQ5v3ncXbV65iibpft3WyF1c7lc3M3ruLt0L4rtH0MHBBHhDBUpQsQaUuLT42QD3vyfeOnmnnV/7fIeNbrTvV1557Uc50B/jMtkXtsy/y5/ufmRZ2OX+7oW4yrb/YR0P+Gz2OWxb424TXp394mzsedAeOzOfMzc7iPSvd1B9LBFt903aYMZSO4HsAIbhKRiWjJ1RKQfKQg3pTN1Xfd6pejxDyRxPuRQycLzinye53mf93kfjUULzfO8qes6luu6HdyNrZtp3S8iIj2vIAEA+eGjh4tnh0epg3PT2kwPyI3zuJiAS0stXpxM/MbWlZwr4lrwuh4c52PnCJyPcx0Ift8HkkqP4xzHw1LY2Sg5x13wdSbus8GVAqj4iIuPAcWmG1Zs09wl9NGdu4aYt8llY0TNuIXIrfU0y6vzCaq9PK0ajqJnHkTRuK/Xjdv00SAddsJRKve/CVdNPm6TCwzljf2X6bV93Z87RWK5PtxdGl/eZKzlbr8bv4g+hfretyeZNeIjzCbjNGqmg1rjIUw4KglHNeFD2B86fuHunA4ktnKbX5XZ133p3obzv2G/E9mOMhPd/PBGQ/zFgaR4UB9A6GdITMi9TIaKdbRi/HoJOX/J6DUcpRJyIAB4i3OXzouLQR0fZfPZZjIkSZMmNk3ARz9NEZ+gGl+j8bSX/9sTWHHU6hTD9hFXWzIb81T32MV6d7bXdce9Uv9a/zdaH5txj//X6iNcXX0yva6XHHXYh6s6bt/+vsbcrpG8BFV7u4/tfBjFa9zwp+H9cyGVx7JR7c4+p2VPMwXdJtJaf3qWa9oKdBvwbSh5lzr3M7q/XNZBRLrvIdI926wK+3pX9tGZF9dObunmZzn2rP/yiyOGkaFa0+Zdlo3Xs0uvQb2oI+F91oEC7+17GefpDbIxuL+wXvsYrLfz2/ubo+qkUv63MP/KOyl2tWMyFJbagl92jfm+0vI825/1sO/CvB1l9UWq71dWhlUsVWeGqd65hckrK9vflc1wf6VIsWe4z+bvjbwUd3VpdIdnX+TWM9hae9jqzjaPFUu9qf0UbaWtMa39NFmO0b7qfbvNwu/rymZurL9sd2N5Nnd4juI/zG2tHrZScVipor/GZJ516a6CyWS6aPbplD3Dnm5X2MOeR71RWamcWP5QPuyFsb/G1v+zNFo2msFqMQ32cI/761VQaJn2cm332YVdD/v6z//XX9XlVwaruWwtg8Xu6ls7FoNlfYa9feZf2uraUVR158wpc8acMk6Y8+V0OVtOlnPlVDnTEz3P0zzLkzzHUzxP8PxO7+xO7iSd2yljxpgyTBjzxXQxW0wWc8VUMVMTNU/TNEuTNEdTNEtmaILmZ3pmZ3ImydxMGSVM+VK6lC0lS7lSqpRpiZZnaZLlWIplqexKriSVW/lCupAtJAu5QqqQKYmSJ2mSJUmSIymSJTIkQfIjPbIjOZJEbmTLyDKujCpjOqLjOZpjOZLjOIpjaQzH0Ru7kRtJ4zauiCpiKqLiKZpiKZLiKIpiSQxFUPxET+xETiSJm5iW0NJZMktliSyNJREslboSVyKVttIZmmEZkuEYimEpDEMw/EIv7EIuJIVbWIIkOIIiWAJDEORAEriB4yd+pS/8wO/7vK/7uJIXemDngd1H6jiSzQkG+64qe/02buMU3t18CreZTLIT92pILyux2/LDhw3M6Undn7j02IVtdtyn2iyvOU4EfCQ36usmzKQFhgbJ7TB83h+OHpJeH0K+7uK46xbXyy2kotJzMil5MmRYWiGVu9C0M2WPa9Kb5fbAGX7ZnFIw9yyz3HHN9+wY7/Dmv7Nufznpvl1thz0tAPdB/IwWy7N0mLjbhEr9sE5fSPXZF7ejFHmp+DAaYuKhWKgWCs5Ro19ARoqsWEcr1onFWz9WfPUjqKfudFNZK3XFspqxqa3uZaEaV78/cuGbTb1hIeGsFctIDgvnCOcmh8gRoZfJCA/riIeVc5TD6hGAe6xNPeK6Gfo4REQ3r6GhBRa4eblMQSYFYPa7nEi9h15Gap4al/ZT5zdD0bslLsky9pOLYGQeh7wSlvFHvakgqUzjnsbx3U/aP3b9j3uWZyVfh2depV6bbFAxLtMOmyP+T9xlqlGta3aeM+xXtRyzvAjV2FQXZQIAld494A8uE2XeJrGdSqVks093I7l+Y6Ug2lmmiUQIDBF1Awiw2mhKVFQ3+jrUmv1VdcmROj7CO44O7YW4PIlpUVYGAio6OGqH81DpqP6RIis8pDKJHaxwbV5KCnj1vAroQVRATw+inqEkQETqzdGNvEQlwtWXpAW5cZ8QkdwRyQPUIXMTHaaIQQsoORjgQCUG7QQSMlHkkASLRMGDKG5wQYOXJZqgoAbGTAAQLHHDDT4izO2CTQ5FTAGCYoQJqECpPYjJxMo1Cm7lGcdJYab4qLgGtOQnCEnnLh81ZtV99l8+REdDQZ1zH1VVVapao6pqVDWIddQymVato9aNiVVlH6KcmdtDFHQECayWuW3Q0EuIqYdpJ1VEqElRD+Lqn9FGOlRTj5NpFqLaBlhBoiMUxGQAoJ8lSpIIgMSITxEiQ4T0vDppRTIFjYGGCCA4eSlxuWxXhjLDeUJJjJSfAISZwhCvzogZS9icfHAXxge2pWMR1ktJ0WK7XX3QQokTHtvex+7ZgREnK9BHEza+K3rghDCBhx28VC0+AjOTowuTEqQoWloksJxIsqUzqm2rvbSXkmJ/7f227M4/3KUBRTxacSBFXAsBGluqkgBXQxqjZktpHkg9QCkQHSCSAgKqMQPkAqQCVGIhxRM/tPEH0YbNAlCC0IEt9dOmksjaWRfinxROnmDBoISArJmvLAHQyZZKtXWsxrJuqrTj4YRbuiRF39RlFlV0UpSYUOKda/71tI6DWMINNtRAQwgzgOAR8QGmxBtFtVjcV9uvctx+35YqSZN88evVjkKi4IMsXi0NxDBw2lKSgBhgeMGFFlhYQQWP7q6X9frbn7ZZT8uxl8nstp/2fIZpaCaUl3Y0srGlMhYAYMvUONKYHD9kAKID6q6xpTwC1tzSsrXCk8CW1vgghRQFL4MTPtKEbVPVH264pCM4ceV74c22dWFs2/azpaUcaKAzUBp0BpVBY1AZKAz6grqgLSgLuoKqoCmKoidqoiVKoiMqoiU0REH0Qz20QzmUhG4oTYvnqARRk1WpNDQAAEBAAAEAQ0EAGByTSuWC2YjWoxEZHqRGzUdXKHN5nGVQSiJkiAJAYGQAAAIBEADIALxVWDppk3T167SZNrgo3PlfUwoNrBNeRbrx7zkNxN0RXSYK5fgP6DgPGHJP8soA9SoaqQDFP3KrAro6ySUDeOTqQAl7+bELI9rjn7x071iGPVz/Bn9IDK1W2vmQ463fvw6ak7fxws5oWIinAqrP1R21XoQwNmmODMY7LfiQ1Tvsrfb+iVcSfYWkEmK/TONQyLFtTRdor2CjDs7J1B9w4skMupdTytXHNP0tcwHKUGt3i+bKUyvLfpJ87cu4YKeHlIJErJ1nWO6nhIU3rQLXm30/BEyZY0mky++Tr+OE82BhgNEU4zYLMonAjg5SHTec7aDuPVleNloYAoXIOO1f+NTzLN5/ssbdf/+uo8vJUgiJwfukLCHbF6sj0gn9wTDl1R8L5eyqR2L/kC7bsd8UewlngDmqLr88FS4RF/lyfIiA1VNoC3PiV/u9A2ARjDSXBWYC+QvJyPke7CQVJUro3sIr5pEH4FN8P407nf0ZIAWNLg4NUm1qkpmoLDrDXyl7cjw3ww41wI2flGMvU6m0N3VMpsjs1bcK+ZofwMYizmVmEqYdKIdgh4LDLWOuzj/WI07jaaU+cGNVk1Zy3X+aRC4OBxlj5NELdfDFwBjWwIYCtCxTCJrWegoAvkKlIiF0Ckej6UptMlYTANKeALwnWM4z8r6TJibAk1QoybVYrTWJHEGw191iZRIEsqUUOVaaQzID5/kT5izHxHzCY7E4fEIha5Ss1cwsWN3xukPb2HgrvqxW3kj/7V+LKhPEwwEFvGVC8U7tSBC1xJFJSJyyQoaRa8FBq7+TRiIwpsyrDhGt2KDoELewJ5ABdRRwfZaGDTHsVA+RCXRe/558V5uRj4Y3VW9ayBFfLoyJLSDBf6UCDaEE3uItg1ECpDKpBuJC8+qVCaVZFpS89O4JODeMeSILdUAGiB0T/6PNBjI7aMJMFmn/PXjhOxbwrKyt/3WnbX5YyzGp2Ad5Ebex8FoLYqe4NUAA0N10ivsz4xRTrffQF+/Rv5weGIcXR9a4sX84moIkU2vSsNNvtSYOXWKJL6SB2tAn8bGh9Uc/TgyxLgtL7wVewwA2Obo+1WStLFBHpUAKESK0B39rLJoTryOUTbfNrrZ4BC/3bvmk2YZ3pAuSBasnfTW8Ba8g9WxgkqAQWJQyV0HbcE+I/mxVEY5caDYME5YebamHeezxpWUcFhoUp5OZtOcVaD4Hn4G4NXd0VuSb2S19taDHsZVMauFgFxjnKn9DeASrQTmkCkJEcSgtdHqWch155F14Zz/6uHWIEk0KgoQFLzFtUloX20e0A/WSW92sggMoGbmfLOcXIRgioiaWY6DTNdcg5hoUryw0iIURwAE1cDJNL2yLMJUUJPkkcjg2BOgs/BIYsg1zj5r+greoUuI2awihI9Sr2y31Fh300s6ygkMoNBE34EXvidZg8p77g/WB/c06U1VBE+R3+BzuCt9lG7OuLXnH1HTf5dBc2by/0oE9zwurXsgGimZJOpCj/jxYdXbb0mbyOm06U8lrcLgivnSWlFs08dPqZSqza3HTScB5NPaYCgPhf7mSEmXTbLE+O/JxkM8sDLH1U+GAVI/rYEsLl69pHsxHiNcfiL1lHFOxzUqI7IA+kRHyBRq/bJ/S6dYaO+Jx0IMRwOqtML13Q6XPb6SVsutW+0XEXk0Xzxu6eEgeuiWbcKyqZ3w93RuwcuPbPPJ6UHwczmH4tOW5PsQkCp9lLyA2qrBZikiXjDkrQHtjwiscXlRG8as6qzoZFLAakuY7gRFegNoe8JAOE05GAN1qXE26etwnNHsXtUFUi4CHDlG18d1Ml5x4VQlKxJ6F7/4MDtaifqPfywCF+g1WNlEdZHENyjP+fLX+BBWPMMQvwCkue4Krgf1rgDM44eZivuzUgfE1N6xotESNISxdtcVMSQopFE822TuLEfp/EPzxBCBi7EFvK+t2zxheFB1+y//u9s0irGNaqKZAUyEAUNB7BeylG2rZo+4A8DxWp8ZVh+R1/zQFRY2K58ZkMjHMrb4XPMXAv9gcMTM5h2ZWKoqvYcjqJBCTZBgWbDJhDj5KZeiwoVGeZtNwodVYGNsUZyI5hjCsPHXoqEPQDUPqlUeGavh5vnyOI1TeB/r1TymYokv5AOSq5K8AGW8474H837SGLmtzKA2tQEOwWNLLFBe96hDdXcZD3kDCpZByirarKqtpgBLqhtjGVYmW8IcyDYGiYEfQIMPS1gP9QqJq253cbbN0/mSBmO0LFmulmRW3bQQum1wYC5JR0pVxYPgynELDBADYcAyhcu7283rMi7Th0WhvsVmQ9KKXu8KrDVRsQGHS72tN+OQPIN+ZcY0cpVz8mhqS25utUsIFoP81jCeEMsOsiyRH669LT0YGYKOqn0kNq5bxzus6IKPBe/6L4sYMeg5mrYE6A0g6VLK1DH7HefOLEBv/yURCfTXgb8dP/Ii8PXbVwdWhVlzsFEu8EZZQPDqlheHlnHPZ09r1q/FJGwjtooqXykwwveEAEtPKsaMyF4duS4EreQcdViUKzD7JFb/L9SVNfksnEytW3CyWyL+MUhn0bjLEsTmc8R6NlbbIQHX9hbPxB8KRfVYuhIuMQO+Rd4ysM9CCq2DDS9gwj4Dvk+UwYSEA8WDtIhQ3xUdOjaisMbyPpXmPkBF7mNOWJ3ReW+IqSpCUex3Et2gwhqlobBHg4YCR8xylLWqJp7ZXwAx4v5zcYbMFZn3wD/hun3DkafG5mtxU13Bn39tfvWbdd2iAvH9XFh6YbwVaw4QblXryUORb8zdAQiTp/UycF8iahiOtv9006AAqbzLfJVCuzoc37ct3BIX5t/SyaN4hMiMeMDqEgoa/R8eWpEjP/fLWA4qz+hy3gEcfEHRAjuhk8qCzE9QT0ZvuST7yuaMKvieBYBl0UV6GbM3WqjZZ4p3czkEdZxtFzWWh+bVnObSuZ9OhRkwubOQ303AUr+1jgyfMUGKTtjADsTEGKFmI3qQ0l32ZDPJJbCxqje3mCefVBeSukgY8jHxn8HgVVeFhR7FSkGxCtZgofNR1IKym1tasBg3wZ05bpDce3OS+h1L7sGDY0YAp564RIbwpmaIyB9m4Xw3d4hAc3enLr41y8vHQUV5rVNKm5aV1MaRzI2yzJX7haLrZAU/PIeD/kNuWwieBozj8xpNcWkLg5WIZoG0b5W5zzG8NsNY9Vv8pbafhxTr5zSAtojQ/rhBnQQZBXvLTdo3uSqp0MoZC+Uhuyd+YZTwYHlQqPBu82bIlrRVKbwh07NwlaJfx0D39y/zmAQZ83mJvUqYn4G3ML3iCXcuqsZPExEZ0utArkhURTnhmTJWb++CsIIPAKsM9tVbJT1OW0NvJ2WPfIr6KSDBh4M+Gt/psIUWYqmrHsMH1MQGV4LuGUjjUYPBmKCmyWQYu9M/80hr6DoyGbT1+q8xFiLvRRPRXF9bpwECpji43yPj8BOTN5yHtVlbfvFqQsRpt5FH3+jT9mumBiBqptlAHlQKjq2rH0L7lK5ll2iFkhErnQ3ERJYjCDF9iVTnkQucxWWucBdHiNIHGrJr2Ok7BEKIBS7X1K8Ay09HwotvrOiZIIYe/pnnD4ir2ANTkgqb8w9PYoQ0NIyReRCsGLwgYsUDoclCgLaE1A1HXFo7JIipTpkYsPNNjlANoi/SuuDFkIf1ZYSEBVSFFq3QC52Y1y/4sthYjQ/lFv8h1NyAefmpoiXgRIJMY/1D8km4WpaIWM9g7gdX9AfeuogeYEEAQEcXYtworj//s4R944SUrkDIDa5B3OKobDbeIov6ieGI4/nwsc4EOc9Tu2MiI5AYjCL81J7zT4E2KSWRTwGXX5e8tcWhiXPkD7+7wshBmjj3tkM6vHrMrnUhQyeLC/5gXkeD1YZXPZNlAQPlzVJyY2KliIS6l0d/nx/pVQQnV+/5zF8EFYQw5Mvbaqa4uaabp+MO4JlB40P0WsNb1xgxsUWKEKoi8JyeTDk7doaQADUrDQrIzjFlIkov22fFiuNn8ANt4UrOg1zP+K5qvof8BApwPvUHsna3htmV+8ygtq0+8cZE7fl3z8al9eiKm+1L5jsI9TJTpV5w6G4o9sc3yJSNMKi70B6/BgqBpY41792kAIA/BLhG6JkQzJ2TsztUQerKiEhRearKg3gZiHC3GZxmGjDEq6F0DkPepraidni8PLojIqk0L3G8ktBD0Q75BayPJPDhLwzY9pkOgcgX7y7n3V9wRs/5XWRZha+61kUVYrXcdxhcvZRHkNamy0EabdeHBIA8TF2+6X4q16m+ezvc0gzJ12um5AKRx+aLJuA+tnMVbexUdFvRIWGdP7hHFJLTv0I3igEKRV19pu7c25OH2Lm4fh+rY4IhkGZqLw1QEhuNnUVcF3vL/hfGPWrHTvUYkrS9Q172Xg9FIeCQP1CjkW76TtDJM5CAim/F6m8Uq2uec/Jrr1N+E7YuBUMrMjrC8BNws4/5vTgVYO85u9Q6PUoLeHhjah0OeKkAldyeH4B5DO/LlGhdIk82lbUJrp+r7akZgT0il281k5iBSfpENBnHqTqMcez6BiwiQdcOr7F93jB1ibWN9/VetB8184tIcFiIEh8FZ3n1riuzmdCiNKNikQRoUsUPAv54gIUjRoVW0AihIHTcSHTLNH4vE2owBQdpcFkfMqRkwLK5j4XtFVCLAmr61K3bS+um2IJRRKSHFv9A5osoo6DxlIUcF9UtVRnyvqdyGUv1SU8eIPXmpeaLAlSBlSJ3rUX4zMT1KAW2nm91z8JiEUfBT8dH3TDVSMZwRiNFEQvvTcKY1TEKLn3lP+pWTJBh3JdedIXFp2m0FQhDwZtkaSiV+3DhRpEGVPDRLG05oRtU5EaXXm1B6nN/SzAb2p1+afGtRFWmSNPRiq/unyPRD39z3sV55pCyaBoJj15olRJcKh936sFGyGS9ku+ymbSamWWCfg6bS/qMDmjZFt+Wtc9e9ani8TLuEV5SoEfAh1ZJPB/yFJXNLPsEHCPkY4f1TNRLLbISJ3UAQq26ZI05diAZyrJsvUFs8xoTYVI3eI9opvAD3kCHsnyxsymGKuZlShpi1CLoNaTt98XvvNHV7mXfvPIwpYWG5cfNwzU0Ue/j/kb9BSz6LE9XbJ0arR9kTBiqBLyb0FIAkNomUSAP0zEMSrXNX6ElOL5YGePHNpHgbYwny3xtTtV8i65TXA1BZ86FwOpGQYchfs3sG7Ce60B+G5ZP9x76YCC8SuhlZJWEUb3wmFlT2PQaXkl5+Vsce2cqAygkUJmqUpLBEXR9C05bpalv/vgBUDDEbBtyavFDNEm2kAbErsporRJBw1Rzihug42sOSHAyWnA2V3+l/BNknoZL8o+sC5LKa+kHgVlVOzMAXZAuiYgbSnMPiquhvi1zBzhupKXurIwNvT/glceIUBla9aAk3/qTfNyhjHDD13LAThw8TMGxNO1akZYSjUh1RrnGscPp6fsedX/LPYJjvOBKBrYXbJqxtPxdQTpH/o38m1IbVAloymguEtrkUEICbp0Uk2lsxVe9xyKNxFE/VVWsGobPghfdZlLhWthdX48P1peqI4Eu69jcMz7bntsOnn8dg/okIlsG5ah/PmNERR1P4MUHhefagVO5awoKPv8D3MaLnqhcB8DlxuHnlSKLYGtljRtBpZe9/0BbIqJbp0q7RE5Z3g6UUHQrrPMSaaJPMPld5gCO19ukkiukWhUU9LNOK+WLuZn7W5icCf+tlCfD2To2+xGHC4LLg3CJ/qYwmFbAo0WMDp9HS4JRakruh9zJQE17gY3u63HMsJ2fA+K3MxVdMPQBs6+GOlaehnQPwp3MHXJus4El+SEz+qRxYMgDd4Grw2rU2Xh3/uXzk9tOUnjkcn4CTJHrcufMC7wH0GjbzW25h6z9I17onjoASEchw7ERJN6XfejHogQdLCJVq/JZ+PONbXvFoefi7eX35P5pkvub3Nto8W0/ZGfkDHCMQCRVZG5NVM5TCT7BR1RdiOb8kCznuJZVtKSZvnw6vOgC9+ciTviLsfJIGPueTtNKgP1PSKtuGpd6ZyTQT0CUwv0diYmoY4hAFKoBKanReGKidmKaW25LDSSEHZZcN7CIM5wZZpi688QqdExZkGEFVYNXZQw7etut+vamS8ao24hHEJ/7FotL74zXLtoUAv60JtFj88sDLYPrhEQtouNgFJjYdX4jAR1XE8dtHp9y3jlUiPvK8lvf1IagrDy6aPWCW/qVq60zEPl2l3lzy8TwlE7EH+L+pH0qCDkZmBhA/cZKPwFmZhrdUMlkInXKHu51RYZyfhCbHdBWALnyrnO8ppUSUf2EHY+IkXnl46t3ckEsq/qseRUzbgSmMwEhQG6wwRWaEqOu1SVdshR8gGv0WS18ga09EtUTBa4/um6FH7yK42DsgtwqU7umfqpFJnrLQRTGZtKnJCQ+TJrpsRpmrGl+63+nsT3LpWs69N7ZmqJb/uGpYuFzMex422JbMmIFyOpVK6LwXRaJQ+Pi4AaI1Jtx+qUJd5YwcECLAzRfyWQY17+rdbYI+NhG7e15lUlkOb7mzG95XG3969fQ5cVB1b/KV0UBhrFH5mNduBk0X0+QmqNHmPjLaIATLhhqXfXUETzkG24IgMsvrcAA8WOZLd2jv4INMFzKUYAO9oJW7LOiroY/0aDZ1pkkar4kHVVvfwB20LkPEJOIqQ9UJwesoqkVxj47loqm17eWnEyG+m48vsqu2IRhgcqmkgYm6sediBnZy/e9yva6g85YxfpkoWctAQTnDWobOtoyMfc4IYLKByCSMhwJpXjy8KIQxzAdcoRfSW5EzZ3Wq7D+hcgbYPyHZC8nyB4feI8B0TyYje2h8sq+IdoirMazN5RkIqJTJIdL51viBFauoOQJLUtXzMmxgXrvv7X4vplWPC3VclAX8d4/2FoC1cSNeIGhGa1o1+dFiurgxeiIfHnQ52mg5QIuFYIK8eG0HqEpG+k7GbH2Tt8XNHy8wST23YgrfecbSHwFikQjQWMkwdZaOvQXAZfhs/DdsmUZza/XUBH3cmGf2JK1ijCQEGAlHWS14O74vKkCQWVHKSYjKoKEsvQ51kM8AxkaHDE40oj4YRAhw0ENf4+AQjb8XBuqQSvyki0utr4uy7D5FSMbvZrFkuRM2VkXZIilCvYyeEBcLmPc4PdjbfJ+NNptU7jG8o/nWxXigA3YeRQtIr08DDpUb5nhY2C3g6SmCTEXlIg0ss3w956FKnSQTsx9+ciMyp0hFz8JArAG8TcsiEuoKQQUo0Rcew9HAmcfRn2rvM4maPCrGaf24D5IkHTdynz4eJAOWyUOo05omyfwSUfXls6kG72uDC0tfo+ZDD6FV1po8Wn6eMrrvI0a3H0IeOwrE+XGhuxzQVUG2u8AP5yd1WfLXjh5k8cxM2KHnRpzifcK1+AdQfX52pGgt+Q57ryqpLfChSx5nqreHsvjcZ4vIPlpVI74jnmqu4/jozwB63gN5kcE0C4MAy5kDb4maBTI7rYTTDRSGSC7LwOYrcxgbdDk1KPLozwNVf95E158qDvod0LnbVLbKKLA3OLl57Oo4tPEhwFdd4JoxWUAe+rsyCj1016hYwqf7ICGPKsHPDHrCK6FNJKus1em/9P68yy5SXXSArcKCdfimIT0iyF+K6R0iwmIC1HyJsMkKJ6hJX0XtwFUhygcHwvs+inAwHpJSdzTWjqmgL/PAc6Dy0phDnSi5xPIDu3o6FRxLbrlqBAgripwClW3GBF95THwBrPy2QQzxkuN6mIP73USaNrH5zD9udxyVTga0fQOVZSCcPPALJKmJem+PA6xmT/sDwltDDiPxa8Abw4MC6XsVtOLn49/s0ES+CrEA3j5oOU7bH+M4nVoO3EQeX2P9dQ24tZn/E9SrYGDvAfnyaYHi3wUKEWq6xsWOJ7akPJ9TNwEFw0SQV2nFE0cqYDTftXluss7jaZ+5k1eHRZ866XmEhqOiX8Bt4OhFfXjimrxuIQfmwwY9OU7fi8/8qxaKDLzDlpCW4AxrnYKRIb0+5Y8pS5k6I7qI00DzZwmJplmvrx3saVCqs9rDsuQGanQdpPAqw9NqmBwHVmhvoKtPUmGe7wLTzCh9qv1fdk8bP95/ZE+/A767TZvJM8Bzuyfhadd4EVXJ9tuNEw6c2lRAaU3pejrQZdZ6tdX15IZdTtinSod6KEv6t8g3EhyPDvarfefW/953Ov+rQur58uwovrPOw4bKiNy9Z1mZyba5pr18rkhJT6GJjgVRD/lKFiP2dP5euBpacyJPcfK+37nY9s14UzrRCWnQotmpWr6fq4yRBbDiSojddLXFloWsIpiTQdTkRjeTOT/Ur1XnR5wnBx5Ha1J1FJ2p5eh+om+1Biu5eUxy9PyXn8FkU68B+SaIS2vVFDJQov2GOymfNRkGtwWGxEYC5hNppfGXNh+9OrvqPaS/Yh99qYIOadJLeJCgFDWIPDsJDMH87OuqPXPJsKdUZjlZA5TlwoCZUfqjlDah36pS/dYJFyyKL5t0lnrzNA1Z9z9eiMVCTZEgnm/HQTKdQihCyj3De0z9tHvLy3cvA9AFGS9sHYiykisn7SWc0y2APWM5xjVhSK3P/Dy1gk65myCmj74yHIeSBmksMneZfkktmPso50JUfQJJzLJINkFj6xWxT6jSLAtPYokUDg7AneIHS7DeV699osij2twK/CUncXZRAae0CnY5pUyDLvIZKFMJF/d6Brk90E+v/eqda3XrAFHwQkCgT4b4Ws8Af5/kgKYb6KciZb4p8qLZ9UGzxYXOL1WPwjO+rlCVRKS6eBxKHPoQQU0m20+p6MpxsRRKGAqisOGPFM4nCLgMEFna75wD9uQ1y2A/jrVhm6t5aw4UXUkQRB4//Alhx/jgzS7G1Us0SdIVhNVCS5oLmyBhqbMZxwNFN+ERiRr5a+hz+OppzLjgteJA4BDXutsI7maSTHcmFgjgBX7T9zXXfFpEFU/mmsVYYAl3Cdi5L9f8PuGWzACUU+l4Ym793IlWCCek0BgmxErDsaVKvYUs8zKtW4sZAxQQAZq6UC04EJDqAUuwCAgDQAJQFQByACSg2sCTpcQbL8PCPlW3Zyd/7wzOXxX8v2KN7zJC7js1GFsVAHxrJCm/ArYC2QJ44nTynf3ez7v/TrPN+9nf9/b9z2tL0wLREJO5VCaFgoSO1FnqOrn3dV+tFftutHWb991ot7uNJjCVlW7BvqC8WVrRr+5kmmGAS2ysBWtaw4nKCyHEefLNoDh36gnqEo4j3TTphpVdnYm/BFiv1qZqaeANR2dmR31SW1sup9HpvD8yWsH27ZvLZKyX/d5Sic/mc5tXi9frtpi81bdo2zIa2czz6V8iPmQMef8p60DRmxxuThw47nXvn/c3+bz3/Hjf1es2tBttbMvbhrUUFlctj/kt3Q4MN3aWx/u5xVc2EZMr69vlTtWaViDuVVs8bJWBnReaJemmixDkFcJcyUJn08C1IKXGFSBwbFMDonBED+oJyLPmZnpkOdgX2L6D7WDpkj7FVrNTX17t1wNc8cOgIuGgYodBxR1sZfV8Ntu5FZVb58/e+76D32NyPwMROw07vgHF1240Exop6YY28tVfhLSgzz3Z34sBV1QAZWEEgvsgzwVAEcBQ8sWoFPI0+ioKdtOGzdAaNUVp0BzPFM8MJZp5GlGGTHNxDBeUmCIhYcAsv3iJLnXhotyixSkL+duTl5yY3ek3X25CceW4tFIFA5UpQHC+mY8eK7cRPpUAo0CBPnECbeKE9tYl1uaW1JbzvZGoSVNQRFVSPHPjpx7N1/NhS01MliAeLpXwa357n16P+f72nWmvClwRQpFCCMU2uL4DfnHWsCg8fVsmZjZzE/tvzitXxHpQEyRDTWw1O8UA0I6O+dWC7SxCKAY57HLxtm5LAaT6NC06ty84acvkckb36eOgNELgdmOlMdLYOR7y6na5W1peWV7tvfbenqi8ksTy2hubr8ZmLha3qzs2/2DaKORqefl5/t55LOT3RraD1DxaT83v6XWxrrC8fLSeT8ZArguOWjMTCxOfbS3n3vZ999Nqfrw27/vaj3cHzfDUSIqjasASlqwVS8qVr/HB+ev+z1/f9UTcBPtaPYTlpiV10viHUYDREwCRnz58FvfoyZPjuWMnH1uqg8Z2nTabrF1QUUYWIkTfzj65XS63kd17ueHgAmwek90VjMxLKetZxulIRYgCHcxxaTcF1EC5qN+FuavuGlm2TS3sbcbQ0bZltE8lJkNTy3XBb2x+tLzl4/vWf1utTwKuuO/+7uZ39tpd3tvnPrgE5QrPIyBKEwjU/AReD+ICm2Pmxs5PcidKECEY8GZ7IsIxze23j979Nrnvye5otUzpW4CrzU6AV7XLy2UaupsrAHckwHYmNHakA0V4e2AKFAQgG7UEzYrpcNBmCVtgpTbwqOqHThosNB2lGZSUUAxHVGfzguBQlKWFYzL8LyIrOCko/fy/4E/n//P/Sf49fyOSz/+HfzY/4/+r+O/8jYK/leP/U380P6Pgv+Gv8zeGfyf/4naC4O/8z/yM4X/CH/8bqT9iFnEe/pV/4s9I/SH8ccFG569ksIQ4p/7IP1GQ0fk7+OPhRuVv+Dv/458YZlT+8D9ObUT+hoISaIhz5Z//iVRG5A8XjDsbj79hGPnngolOxuMPD8eVjflvSCUizhnzH06NIxtzQUNnhPzPqYlIxlwQ7owfG/OwoXJxjyJ2Jh4Z8zBcGc8bc6ohEoIyMWfMqXBk3Gl4DCNGJuaBuRN+jCsN88UHLcTHRCU8jyMNc7834kQk3CjvcsBDnCOL8iM8udRHrCXKD+GHavqQOvf/DmIdDrR8w6O6yRUgwup9mR6of5lsJjp67etoRDe/NpPbbjE3msx/+1GkVM70LiidtVP1m0lLBw3Hl5JhFnG0wxIgscPCa9ZhS2cVdRg/pYcvHOfao0H8BEyL35RJoSCkUBIJdHxykxjX7qjXKpYTlJke9pQG3atd56q1Kt993/3Ifl/v62jfD0DWVb/FvrQpEfx2nerrp2pSGbMb62PzaXme7kWxeKuABU8qlEZ5Onnke2KAyiRZ8kk5aMl4+edGOyD0g0zwAm9HGZ2HfjK/wtI2X/1+8/F96zR6jyrOb7vjMQDMTtnReQOtvtohps5FNKwqqyIbEanlIZculH2QlihPLHFPF0LPFjbUvDqNVlPh4TF1b2BV1Jftj9XXLRUeldV3aMvrpKq3WUA6ctuIqc9Ord3b6FRKyimqqetbpLkmJukyqnSEBgFYkpLQk5C2QgH8sZfp6zk1z3HtTn2/znKn9n33d7e/r/d9y/fHftP/pn4A+qzQrLIpjNz32T7aGZkYNA556E7sC8YUTrOqieBkFnKLel2VAJIo8r4n933P9zq/Het5/DhPH495Xud5fjugq8yq+z0asyYAQGVB7A1sioB3C9wEQWqM6M3Z0oC2KttaXFOrWugg2sDA3lUGOqShwqNn0NEpJfNlvfHQAIZkEFN4wJXeIaiTU2ubqot+JelHVq7nNI2KfYqqNulSPbCqEDEdIZJGfCBD0wD2AtoCC8N6wd/4h9FPHz6Le/TkwXPHTp04nTly4sB546YNmzVq0qBRPJNopgyZMWLCgPnipQuXLVqyYLlipQqVKVKiQHnipAmTJYiHSgyTIDlipAiRIUKCAPnhowePHTpy4LhhowaNGYUyYsB44aIFixUqUqA4YaIEiREiQoD44KEDB8INGjJguGChAoUJgxIiQBBswCAQcMGfX5+CBOy1mi+9p4c+m/PGPAK8uzm5uAMGCqCFhcG+wF+vVxfXllYW1lWXa7XdtVVU2Sns1SoVVYXS8zQkRELpYfMI0lqR88jIaE73mSf0bFaBFRENMZfKpBAWgiAvkpOFZdBTBPiRgV8zifQwQS2tSLlAqIkUc4GOy7+AAfiDENAPaCCUPDyR0E9oCStseGaoUj2BKrKV44qjj+HEDOi4JtgdkB0Gt//HXvNVsVBbsjapTe7NY3XPRLq6CNbm/qVy8orVceEGHFG/8px6xCDMzctSC5EqRJz0bw9M1O4ZiG+eTUdXR1WHVxdIN/XVBtplv9qsuoq1Cm/xEsV8yaI2pQnikSCCRDxsPAtlBLkYgiLJ53v10Lev6ev3zfXCirp+3ekr2Ndtvn65W92oa3sMtgJXZbFWPUeLpylTFAiJNETrnHXGOrfdfz06vW6PFaB7tlMSF5lWWiQlqrvdwVnXnMqgks6kptpdyjXagkZdnUpEqEtLCEF0QP912clgtrAiqdFfU88Hb90xMj8q35GakogrCK6QLR7oJ3JOMpvf0+l32e/5fr3z3ujTWuXDUQJMcOSeTO7JZz/9l2a70+bM4hAcMOBcUcAqGp1aQ997cG8EBri1wdnWlmppQAK4qKBA0taxWMeO7UhYeaCiceCo55OEgi8DTCcoKy/tWQK2A5qf2WKAMrIxMXEYlFQqUFfwBPyrumLZKrID8EUVrdpqGooB13UntDfjmFDv9dkXioDW9/bDYF/goK/Xi+u4JX6Ck/jksKJE/kineTH1ekF53fbmDpCjLO/KUrfXY29e0G5PFcBKKwvrqstl21ptuaSeCOxPtFWGVNkp7PFqFXdJpUUdq2G3MziJDlvki+1utDaXK6vPio3xTTXjfjpwaUze72U3G2pqtRhng9wDh0HFcW8+9+30uwVcMYoKQZHDGoco4Ion4Ioj4Ipg4D3Q6su7/Wr34Pbc1tLMxMLAyS0YzD1bAytACglVw6nGEh6XNDmNfrvdbza/NqvJdBDggH1ttZ4QGTmuSxogwKaGEiSARv9+r/uzz4/JvNnNfpvAltBjJMHQenF1DYSwwyhbxSKZNkHp2gpaMIhnCM04+snDnDKHTaHiij8ThWMC56jXCvwZiHzut5pczuXksIivUJGisMoMDIvnqDQt3blqBgAACIAUBAUjxCAgJhDGYuFAUlW9AQB0x8jjKyjCWVpHEDUAAAABYIAEBAABg2NnSnTYvHVQ2b7okyDe4703Pri7suWc2mvOXah9WjnzMMWh6euGmvu83VpeYRxLmvBNR1wqreQFBf9e8njzc7G+HWo21a+BOVNxVGjVneqpZORR4X3+/dnYbwxxYzy2xgM/MFiMFBrcDpX2W0YhYG9CmwI11NsxAXLrQrO8QHm9RDPwuxjo5PgO76/3VvYM2o37bu+q9RmbO1IHDUyP8ecmqsOonjGS6AKJcHIjAMmOGcVFbrKgBPqmIT83bhkhJFvVm3FEFnJ8guFnzi5rnQ3cMMd8MpCaJTIEbmufwsrjaGlZyeawmOa1OuPx/IqdBfRXpLidio+aXb8ZGP9EK2y/A/RLio6G9IC7rUHF0Jn3wVERdTUe3ZRer6AX0auIF5LtD0HX1E8rkBwIfk7pkilT4tkGW1YKH7yd2hd+JQrU2mc2Y2FM/gRhCvQuMTctp6d26YBtAXatIeTV3Ukc6ZuOQb+Z5H6T1E/+KicZPTELZhqHQtE+yBM6oJd3vKoj0QGJ3t0lrESgcLg0kLWs6nqA2Nyf0iPCrNlv6n+zq0uTqJROLzqd15kDNQxWT3f2HC1Hym0SMYDQP0bb2EY0S0r7cZbv9SqT+7YoqWwGcRiLwU9F4WjF5NwKiuDHmdS686dznk2IcWq680Jgi7Bddp40kewYc0sl+tNZACd3VXveO4HulRtKby5+Okl34+OLTfwP6ymezfBaPROaGXrknfP71VA9+Q37nNPlmc1k3qD/xhkPQ6pPPmVehJBTStAf59zbUvjvQMbRq4jLMALIP7YdCsa0mvSbDzSlthje9iQVGcWztEqaDUWXY7ol2Q154H8Ax6g6VSLhZU/45L8v67GaGHMTG4PXA1vTRnUEIgnYgw0AqFKNvmswaMwb8HcGU3u/JluMXgw8+rIBGDAAYFiFo10YX7DwulDSMcrJGGXpy7i2tNQIGJfOBAQOvCdE/Vw3HLemno6dZ4110yISP5ISBDrkA9R2CCsdYMUzz9LnogRsdV5gbsHiuyv34Zq+n5YxVsf2nC+2HoWbBny8TO88uopamtdtFNq621TqhScqeN348ZNXDZoTsj1aoSTHJ8p4G0KXMOZywXoPJDms/mmtEaLvOM917m7R7MmOQ8OITN/lr4ZiMd76pN/3+DDcb2CDTg4CbuVwceaVTVvKPOYKdYU+2WnqDNlAzmgOxUAX/lmF5tY9CuVOjsSnx+H6PW0QsjHyjRIz58o3Icj7nhCySHj3WtGZaAjpOs19Ajb9Ie5zcJniOTHoUKStgWl8ryBkQcTLVYg/EoPVL5S6qGywHKsXoqc4E0Qlb7B/EVSIzB8jCyo22aHIXxvM8T/biyBcrJMHrK7cf2xjqQFmZv7HRVgBpsGIhGk2CQbb0CIcXFUgbcTBDGnjLbYr2SVCC94KDhlqHlojkVGKT3DE6MotqrIr3DOqcMrwjHbiYHEpclxCiJotsmGRSdFFlx1EcW4t7CvYKIKVs+6cY8sbFK/jj2/PNvLTAZUFTzLHk7r+A9FY8jVmlZD8D/pW7ZdJqtsLf+rMQ0NMqmtFUnf2B8JgrfDsA6OsrmvPcCjbAcE7dlGIKCCz94lKzjFj1J2miLuvDG5C7HpSF2cRZS5Jl8IwwFE0n9PXeQMmBNMnw+G1xr3Vbuov46+8mYWPxqn/RNlJ+qPcOSacvsv1d7Fng2PeXpvBdD2+skx5TeQVc1jXwUH4Kmn3wkuuGK0ufc8oDzS7Q9af8Z2lunS9AGNstMw/Nrcu79WT8kR3z/d09VqxWW6gIoI/1SOSpN6FT1x+vL9h8rTjdydYcUeOZq314SDdB7dq7oQUv1HRt+DK9IeW+aCv6aVeXSCSd3cLw8Q2B5mI6uJL2vs6qD9Jva/IP/eKiacciFDKpG8YjF11oq359ZbAD4uePJXe/6o3c81QWBKzDV2l1mZHs1N6u9jlgaW49U/LXXS2vpj+BRuCcedWJ0zgMs4Gk3sS3dJCE/Vwx5ohXoTANnR+AYW1/IR99XSNu1WnaZ4P1shmK0Q1Fp3eSByThcMVLaXRiZE8ajEycMfNqvPoOEt/clzaHBvUXhwiQQfLZpntdhtZWsE8RVNBn9+LRav225qMXC0N6YVmLn2NnodB85B7atrDzFOrX7y5Z+LXDM2oy9+YG2a3mruCah/ti2MG8F+iKrbcOSfjEivYmGxXYGxlQtZVJ5PgDMUVDtvlGslhzo2kvCpdJuDphVXU17eIp5Rhb46C/C28pyM8gutqE/0vm7grjB5z/uQ//jse2iVoUPngALo2RgDNjvwPsqtpeOLK3iSuWwMlG/YvQDyHvKgbBgz1AJyjbkdKPffWs7OjE893Np3lxWaf1zzrfnabV/EYw/RdbTR0OQf1arFKDrXzw5Ny4H4IiUum9XVlnF5cbnrq/4C7iVEG1L8N2mpv65Ey/XmLmxDU6dBIYcIR08mwExh3dKXN3KMhowzvggjctFe1OrtsxmXw5m0CWrHJoMV3Mt9omm7MqCec1L8eJ7fUOu6EdJtRn5+bfVgkOnBIesTrgpFGS/DthGzgTHnGal/ggIc04P8JWbXXWxYmBFRrGp9UvFrEKTupR94qJ4Ib1zuvOXOffUYvhXr+tEPv0NoOj3urV8igTN9cTyq6KA/bkzHuwSPSEXbZi1WD03SouGElUxSRkyfjm2VSNFNlrKJTFUbbrFuOSdem/b+hefwMPk4aew5dN8Z/i585YaNAa55hF4rv+AiG+28fxbG9n1MLzkPP9XawyUi/Fyo4xsAGK/j2KKoIjxUqd3wxENSnM34Cz30HCGvgcv00cBC3wbSzXOAE65T2pEwwgc9Ufs+lY8oNcGHxh8dhHWeLxY9v2o/sJIPJMvnMp6jN1mgsheseuvS2wgwOQQ3V7Jgn7a25bajWVWcxKw6dNAvrt+1UQ9EtkYOYvgE9oc+MM9nz3AH6fq4NJ24GfaVDDZ2c7vRuX9LhKTU5Z3RuyTpKXahb0SY2BY+ejjKOnwdTX2HFk+R5U5+aMWHkejXLhXgduAxy8xYsDrejweJyw/HKHqic1HyinBOb23r5qWW8jWQzwFEXVT3wIjo6ZG3fONiHg1rSyortyP7ouRvMekykKPqgRd/8oYm/P8g1/Vjdmuer3wTP36JZlfObElNBHqssNI/rzT8JK2SvFMq8HbZXu53fD/s7h8ofktBv3t5TNKcy/Go2PovoN4qnc5eTJHj/90mf3r67tiH6L7pBWBF2zMTUjD5VRY9TlHkq5AZIf3CYw0QZOVYGkGH3n5hcbsujjfpYmdedW4gygfohfGLwM6jKcFn9n0Xku+zxzYwOlw/5J0nxXqtpZjIOo3Qjs2+Fc2LvO5z4RHfzlI0/NAlOcla/t5aN4IP5sj8WdWXuJuQ27hcUKFPDAjkcarEOQC7jPWjrxXPJOnp2IHGyFleKtveKqKUBD2AgaUg87juqfrbfLXiKS6L+posSznjxmcOnT5zEOmH9YAvcITsWXPRWzcNx1gjbxzxTH2925ocxEO5CM6FU2k3sqdqhtm0kqoI/RQF4I5LD+vvwqmqqcc/lgFz/FyE8BLm/AYp5ut0XLABQe4KSnK3cpr88dM4fCG2R0SSiLXRcHXGDwsGzkzBYRsksRINMj0KLcJKAJERd3FsUc8Ux0SaSomy4YGQznzigbxA47L61ibIBb4fwliXxjtDIeazNM1TVPEqWKExUFvEqmXR1glMeZEvPwxGqAgGmZuH1+wtnL6cy5r2/q3pJrtg5WYf5muzjvI04cR/cTMfSAcRcKvbSv0R5kz/XDetyqEuSoDE5pe7pWL/KesVjw7weZFl6l+yqwdwH3XivYw63kDwZL9esikMgMCnCqTfoBg1DcLopC/cFSrhPZuSG5pJITcRP36b0s68jARF82lUIzIM/0IyR5W4oZ0OpyfirJUDCl3Y/J0p+q+DbiM/OGQNsEQ4oRBbOuzliCsUCoLjNlbs872h4ES2T6DSrVY5GPi4S0/2oQS0qxKvJZ5caxeMNhkSa+eASaiaSUA8hUQb6155UJ/AY0ijZO322OtjN/0dYWkheK7TNwd/3egbpuS/F/zvlxnB/g9XsZ2Gz1mEYgW2Rj3iVoolz7xxeNV4HLxYJMsFmhS4A57l45poUT9iSH7+ChEASQNHCw2amwhkNfmRZgP84P0sjktkac7UDLR50/51ROnOitTOaCkx0gh4Gt++iG7VO5KwEHbrGG0J2U2CUtICrpcAdULXJ2GRAWK+kFMAhlQy8/pCBoY+XazgnQo1VXu4C2/zrtBU/Mmnq7WNuMLeFt4QmGlE3+pmLHKcUOCbJzQ1T6gUvd8Dg7Z98fYzgpNjghAJyJ7zJyv5ghgVpQP5PeoKgKjeDkPct6cHWd03jxAhUCLMSda2Em6OJ15i4KUEKbCr8kKN16s7cmP1X51d3PtVCd5+rVV/YKUZpYwmSSsRi8TSxQytgIiGKs4PPYoKEoHUgCvLjsAfgPg5Ug7scirrY6JoTYPkSV5OncRVLC+bMpmIjit6SYaz6IJ8bupkat7burAy9Oxmc7vWvM2Koni2LdUsGBaj9k4yYdOyv7V3viLcNGSAWiUhpv4SK0e7CNv1KlNHcH1sqy4CaTND6NKnztQ9mLPdK7FMAQS+msjgmU6phOFhh+Sk3ohoWRVBjMEoWlZHtur5HffMiek/Cq8sTcJfLTzlIC/zknCOYhjf0GXa/5Sb06G060GyLaEkKANI4/7gAEDiYRZZSgRl4+zzDKUWOXvmUQ1PJXSN2ckNKgtI9K4HpMGwRyv8Vc8IR/5N/p+HUAGefyBG6C7zYPCobXIpuZvPTL65NX+ksOEA5lic5nfHbUNIjMWIv6W3RDttxvLeZSNrGri98Zs9yuqjLLp4bss4F9VJUmGx9/V56SIlT9O21Zs7+4pwPpJ4lYZnDEBr1bRClH9X9hmtRoI+nJd48MdHTRAouLC5Bv3TnunOpo6vhP/qgyDZ86CBlnFtUxjWSqNnj1EPtIPz08SJwPqYWvRAwtyPqOg3JlmYjJ5txysP4bJuaS5RgNMdGrhF0FUwWqe3N0fld2iWEYR2I07ZbznYsTEmsI9GstKAu9TEn15pM7c2G9d9JGCNbibkPOUzX+QOB16jzfnbw3OqegFZocaYf2iuM1+f4NHyvWADnMT94oMU9FZCtdp2B+btJc5vrqpjViLE+Hz/NkfuJVukAg4B3mJweQ5Vz9vGZfr195zF0M5nXvhl6mBz2/BsyUSrDp3PNJqxD1L25AGhSqDIFOeXGMZRdD//3Ega//jQJPTuq9YGH0mU1g06m7khgQET8NuyRNx9wdsGcEjqxsY0uOFa8dMCDybLktAG1ndznkx8yU+gnS6li5oRz9QDlw8F1JTFIQjoXCKrMY4ZpU9UUhDvsWOKxPtr3BjKzJulTpfu44C2Y5a+U/v4/znAUBDdYqB2DQDboOpwrzE8smtT9gV5sWu7Z7A9FgW4coChewgalcgfYK7cYPJ5k2NJOt/nhVGqf4EvZrRAL9bia7yMWdEw+tBLC6DmkAAUy2B5POJ8s+393BoKNL5DK7iA6BwckkvA9Fvzcse9EVfG6qybDrPJ8Hpj2euY3UWV4gjmx6Ro+e/R2SnUgAp8LO0DRX3z3LVoaKjCZJrr/jn9+gtJ2wXesO8K5qoU/sIpF2gBgj3jVKP4imp3A2dFCMhEckg2A6AROUjeApRgDnoq7IkZjyqkLhuNSsLzGywlk4s5HomjbmSk2jWxCY5gQfQzvnRkzWMWVjTD9WatSPL0epU654EQz/OC8tJLV4OlKBtdGFQiEj7WaDvbkwSdFiTzF81yYeXPeBK+SmpEP7busWc2SyRzRG4wqRaWDjIQYiE4MgBl3vj7TXuNphTMdGw7UBo8PEUMlvJxlyQ9QL83akoIcYQAqn9xvdX/1KnbB9xtTIehOhMtGymZN5Q5jIKisE+2aMpbEFpwEnrYG1mw3hDqNErayl15k3VAs9FhRmrRs+g8o/3HItVHcKJqDnhr1fSmrg3xgIrkvXFxpQMWsCS52izMTTRHS4axibFjbI32Em8Sw4le+ZW9osWOjQzRJn0WP+a9weJHErUKGgze3HII8BKW5papVglgmsZm52987SuJjDH0YoMg/lYJitWF6IkkdiZIJ0vOc1aaqdXXEzAojCPOweK2jc77EHtNUnKjZ14QM0QkM5wruRSllelQNXLHGl5WD/woQEUoliqYfw0PpyWxZDPn4UbcFpDb8BFTS+zZ/6Qgv1Q09CguKdZvKOAjF9aQTEXLjW92hq1AoJBeWzRvR9K+VnCnhonXd8u6EA8IF5Eg0LEVSLZJAkoMKldsg+ZBeehC9a+gBeV1V4nlwKZksYlO5auP0UensMM4o6mtgvSMwwmAZOc9GdabKprnMtdqO1aS1MWQVpC0kPcdGsF2zD1tJsHYYsshDLCAihpD0S+iPQZIKzKeOyR2ZJdGerffmtXwDfQ7kq2nFmznjHbJUHmtVlNjKUFMK6wdKD98oDWkPWaIZrB10Q4Kb+gfN7O3Wwrz4+XaWztGucroPg4Hil9VrVWadtnOcCZsTs23fDqNm0gFesusKVNwncWg0BgXyIeT3W+DwrNNy4pZpGUCiJyXHyqPCH+iEvoS9qVaKi+e+0MYAHGHlIDUD9ict9b+MgGN4ff9LYxV62Qfw8Z07lqKz2bwmfBENoLJHh9IvDTeYYwbeFkUG69tbjikehbPW3dpoHlji1h+N07CsQe6yITDExyK2T3sFC+Ts+4F0pnw3fixl/Gat1D8TBEJLVl/CYvTFA1uT/DtIb/XTH+RS1vKeRlgzQAEFeymMooPEmJYJwM22maah9NPo1a3/JRbSQB9ZpCPQPFg35XODAWj2AIhb0dqQ/o8RMq7+Ght7uFl4883PbtcWIQ2hENkgVxKMwfwFDp5nafzbPCpnMIqGYGkXdSELjDNr4v8G/smiIM1D/APi/MXwTRfXcNsZM0yU+LEoU3C3BdTRIg9x3WvKFw2TN+9nOWoJJmx8ZqEDJmVy6vA3KUjsA8Rucazx31DmgfdDm5aKvTMiELKmSOHMOKPP8uPC18PNs28nNwrYIqBhs6z027//1KC3g3rCITzrKudzmC752NxbLFAge9KWCWi286DY3aToQSg4gzs+2/FgNdzIAPxY0sphBaF6Z/wzUNZMZaadHTRc+ZbbuCKca/RcPnxYx2slmuOkzsd2dgh02HpuyBWD9462rL99wJ3K7pNnJMCX+bkXmB7vh0wSHU78ElaW7qX1pJjE8GUFOUT3eHKGUsHLp31lH33AdIIeB7FVEo6o3tRu3h5XBzq++FTte5sfi1lYYMaFJNQ5UAV8lJ6YaGDZk1wbqNN6QPF/0/9rLuyC6zN/F056PmiRZYFefJofobeJCGSou97zOLqPvE6qzLLSmnAO9ni0eab617y+dvVla+bSpaCkKbiLi4/U68y3l5sAK+kDLncPsmv0Uh7UF+4B/6j7pI+VNIRDEAzmUQwU+XhV9fz76aG8YQipZs4m4Gkw/EFhyUyZv5IFRLm/vNfkVB9ZbdJKmk3s5tmY1p7Ku9gQ6fcGqsQ8IEU+oF6JXgSkZWAXOcn+X3CmrFGSlqPw2mURrc0N7h5IyviZ0DpVr+fwbiVjiQQ0QvUtU5vDNZB9m4Wzn02XBN/2VUAD5DWLMDQUJjXI2ryMACrHyCtNIBoedXMCGdCkEIstWWwFDv2gREGCZbX2AHZjD0JMFMH3B0IMJJfgPwJ/hkS/Qa3/SXuiRT+uRd8cPlSDZqQ4kT3ZmiV7b7m3lFLKlGR7AmMC2gI+Zbr1KW8uyfdL3XTauMjK9O3gGHVEvdJ30FoaGUckhgX2CKVJaRITVpku3S3tAL30CdogURBPfW4C2r1tY2j6tu/9c5XpRJ5zyt0zK6pkb36iSqXQ/bk/OixE2Mv780JchIUp8QjJBisAVVF6bH/buY6jPvZtkFMn6/xI4PgJKrT0U7rKcwBGMUY1UJK/PrTiRMk2L/p83se9zamyPp3NZHK8cTi/oZ5kg6kP5tk2G7njQJVyeByHx+OPvBmEgC3xEe83ztY3UuGOxFwRL8LXhbjNXRc/1ubPVj8iujZ9ONdNaGYzlPOLT78Z7x9L/QlOb/5rtVsAfugl0OevZ88ODM5+h+wX4fN/tu0x2U432veJkkq/uRKSPd/nNHgvdYFLOtfoxC/0mRf14bbCRToIlW33SujzUJyTp0+rA+t47qvN34XDzaBy8hvP0AP93VM4zET147i7uz9eSjnx2vBb3+U4TvKsMTJ9XZlLbXqO1eUe1hf7D6E2xfsCS4tzXyrkGV/0rcV5au/FuTe3b7Hp9sw5je/f7PZR7H/duvbe/5e+S2/XOs6zsrboJipda8/Bp/7tdp8zlh5x/nbbW97SyWzam/AZvHen9LcFDWV/IFehrOI9nJfd77/rgt7l7hrb0Os+7Ne3awl6MSXMEbKxvZE99l4gLOvTtpKwsCZhYj6ciUCAkTCwJBKwYC6yigTWpEkVGNiQEJOwJgmUmSGRTw4wczLGA+wLSxc2qg5fsrDWNGP9jZqNHA9ND1s+qLgVpPzswEWt4qw0IPUUNeWDtGqAzQ1cAiSgtvppfEx6ttBqErYrEqsko0A+GTkpIikWy8yKSLaIP8MCAvjrjuv2bveifL9ix1PZ/EK5FuArtvG42oboiMp//OtzPXEjydWKrTw+eJ1aA6EJZyB799Gs6CbwniW6w8sXQp+23U70HCLzyRbhm+OTXx/Pq6q1SIIJvVSiufgycL1QXm1q9ea45zYvaVymajm4Qv0401bfG+v99KW8vpCt19RPuFqL1ptSvXoGvsfDyawZzc8Xg/pu1jH3JDv5tvkBSh9ptsJWz3CLM4L98r/bVHrUo0rHP5aGI9k9dFvyKBfptMpKnuNAt34Kfq3QtbXiDjwKHKf6oh/55Cw9ONQtruY2WMCaWMzmj/+TfNB843E850drPH8lkKc6nf/g59deMutzLa4LvEa85urVemUvx9iCOWAR+MqThJHw/hKjn9qzjvV4KkXjrbY88hTSepO9xEdNIT9eHvrG0oP8dy6R/r+EzW7+tVC85214Ei6eWvhBW21OL87e//2TufnjJ7Yx7TyWab4bMU/9fvVOD3zeBy0NKBf++fgUunUnneddR6a/b8mEHDLxazeyRTk5J/IcsiPkKccch7P93LmIVEa7MS+Y+izcPuvUnMW5a/MOjicx+okvez4s4y9cA6xGOmF1nN5FJs4ThT/n+kzOw1oO/ee/r66BpQ131HP43dq0KTbgbfBWJ2HEoWpq1P2nctrp6jD6/Y84ZUSx7jDO8OKOOmFuKzfUuP5yrt7CapjcErK65UusHfKc6atGvhn+b42wbEKkoptDHiDlESyd46vc/qQdz2/80uu6sHz/cjh1xAkHjWP7nRz+S08u1ZN/+pduuCG0vHvjOhBQ4+tz0jvq9rjOx80bSLtkojeIOKVNve8R1nGbgHbwjuXBvaNZEmCdqp6YzrTOrCVJZLs4zJ8LvE1JGo/cktnitThKT5ENnGhizJIyLlvMgIGBixYUKpDigAJODCAbIwCsCBEhQLp89ODKCuAK2ZQkBDTDh3jXxLzJAgsq1EhFzejR+Wm1IYRYQYUdVVLIIA565jBeurzAwgoonFCC2gg+hIKOjCFcGaDHmzG66IKDESFZtPnytSSnQRoSsqinrVnIAAMmMwkksrCAdFry8c5dauCODTUQQRPEWhgfeKghzYoFFYyJbWkFgGVVhVRCGtLlbOnFcgEFEuieAEAHLlu0SPnRxbSUw7tFmOGiKwpqydQ5BipdZDDBgw2qRCEBC5a0La2opyDU3WAxPoyrBbHNV3Gp8CkeCvyEK/FpHo15Bj3ii/gy7+VjsFy+7A24SYZlEAPT3/t4wB3Wfc5x1/Yn3m+W5WuN/1Yhmql2Kz6pWVRcXPtJWnwMSlhxbEx7viHoGGTE6zgEDwnxQEFpgRG3vHT4iQcd4Bw5jiHCsJsgaMhRiVjD0XZLTCPulFKfmgBAMhYF/fAEdXy7bCsRkJKBGkopUq0NNAAVRTQzMnZ8tIcVR4zHI1kZEq0wraIikgKqtfIACmtCuMAxYOZoNaniiBR8V1B+gHPN0xUgsBdQgOBB8nZjiopaEM5WIbarztZduQT2Es6bqYZm29IciiNnnu/e7nnVJ2BctXJVngB+LRmaUGesb4l5CsxUrbcOmX+JHAwLX/u8GR/SYtZT3UmzbjB+B/BQnnacJSmCXV67imbx8iZzw9Mbg11jJ4VUNJNLtLEMj7nqoTKnLADrsMJXMqeMr6bDDNK/sm4gMJXg/dmpn3NCi7UHtK/kur3segvaxJuXwl2Bzfz1tGpU/ElrO+edu3YNKZzJ3s47C7utduVZgW0lO60L2Ed0uZ2kZfmh7APy3VB23Wubyq72Zaj6ajUXK8tsAy4kkew1yjpJzByzp4NYMqZkHQvDFPxDckaSq4T4NSN4keh1W7RUlwvNwa9/6B2thXFObUtrbuC12ofW3bh2TmftVl+le3S9/FngmSbiFpI2F85y+e6UOKZcNVN6voj1TRlUJIFEEWbI/GB2pEfVDSkopiVlWbQ5CsLdSj1EyJbWGyKGaUcQPpiqV9SkKTPmiw1cVjgyApk9SXPSxIsttGDizBFiaJDywJZWDquh0NfzkoMAapzgsuUBB76CwCVlQ5saJxBQknxTBhhfEBni6+XSjFnj4YsNNcSQdgEFX0WC/NjSwipDxNoQOoBwtYQSZcaI+bKDCihUiQCCLbRIc+bLDl5kQEuOiWFV5VIt2KxRQ0ZMlgysjIl9FRnyA2sol5YhgswIIWSANiZW5KmyWVOGCCDWcugywwVoXgFgQT0hmW59w2aNE0CQWROTQ5cYsmiQwQVW0KL48iIidWQcw02WjputCSAGFlQB8uNogpUqCyjwgvnGloHdvBhlC1fLZ3Eaj3SPbjyLX2SJveEDfcfUsT/PuT7vmTudzuLuDbXh0h/6O4E7Z+oy688ZV4zmJim8T/a0wRLIWZBp+2tUCjVd9OYXzUokbWpzNgkIriSz7bV5jdJg05bk7kLFrpHt7JV2sI/ruUYPSagsHDkI/u6bNQRG8oklMEm/RWiSRGbOHCNzw6mzvzq26Ewy5yEXGs7tRgQ2x5kEyZ/5A2XACodJ6WR/kazxxMxxy918eYYzS0YSLA13KbDgLCedkVECGhFMfWIlPGQtiYThbIeFgDKRS6SdpqxRQeJwJccUHELa7uGOaCkBWRWESZ5mZCFAkNK4uY+gfdK/L5L7GjnZLBNWDhvcVnnbeoCUXVtjpT3Kq50qq21eoT3EauCQ9F0jYEbu0rzPqp4iKiR3eSU0EvwyyIktDnvekTd+ykRRN04zM6i8ylv/Uhxapo8HBNLpEZVGHrPMOB5mkl8GLVDepVFzafRqHRyC+agiMjmMlDFCIyIiMpIkaQzyIAojQRQloVBalZPGEtOShQoREhEREZGSohQUpTCtAV4l4gGlE8Twi+muLAUXO4YD+0FzRybY0+/VhjibVtnV9muqGZqeAqLXtvjqkHCWavMGALoWTD86V4SKKjF2E+vizu5CBfeCKOGLrx/6ML+uPu+EwxTwEHxyKD382B8q8gezUJAvbpAxRizIaTFhvYlx/lRGyF1GG08+aXETVNpejP75ESxO1RHWOfkSBCkRGGKFsu4MRFoXURNwsrcbofxyRnvWXc1xjmGE5eFV4ln7YsXUnt4BOhX3AQ+gLrqAi6WsZHrqvHGXYQf39rCvOT4dpQ0+z1iiV7PB0eDJJ82/sFu5BjSEDd11GPWefonpcCadguYQ3ocB7DswnWZYk0yEobqAPgniTlkhtCLWA85zY/CLJAizyxdqYAtjJCvbyMxCgzC4gGXDG0NlHovDNgCmPU7t5XsFEdEKrvcirAQuRyeq6c3Dn/JhiXUnn3D1amKJGcpTa2BuQSQiMe6vDF2wYbZlbswwyPgh6EpueIJ/Ki12ilIYaltjvlURop8gOHTWsCEV1xzm6YvcHDZ6AKCAt63jIFBWBy2IZcZBFKsuoI/mIMF3KNZlKhu47aVgwCTsuhHnT7uctUf55WJHL9vnAWv4WPNMuV6TFLaAJPbP1dqWshe4Wk6eQurDU3M3vgEptDyG2KeSr0SAbrqQRbfNHem2pWi/Yv9tBCzaO3r8wCVtEZ5J2JDo0gDYeXvrDmBbf6aV6JxIHs3ZDGQE4g2KcxVGUlMYZITbWViJ7PYx1ms8tU60cMyVHhVimLiAwug3yQTQRSVK3gg07+0wldO1DEfgEMnRIh1HgKMCz2aLtzDDS5SAbvgpOPJpyFdTWhsAv8UpOBGENSHWsmKvafKBA8bYsY79TyFfysCCMY5LuYjJv4OgQJi/Z6n5Onn9RcAN8XyBdMnq9NvEfCDomAzMEMh8mUKYIReMVrnirnytyrd59cF/nMcJhohnA+4RwD0wj6ojXF9xj8JVYdFTyH/aHZWh6tMyrX6BnalvhNsBTGIx/N4eLfT2pAVmkCiwIp63ZLuOvAXc1X2cenl5DORq5gm9doxouwfezJ8hH3t0RWYTvv13ldjtO6rZp6U17rMu20LGHfhhmZA2ldi19mSY2yeCa6ABreTCEoGoEbKBEzmmYuAGpgz1IIBnCrGAmVGHDaLIqiGRSiPF3bSbVmlGQOpKH+2wlIKfPWM21YWUJzqF2bRBNA909oMujo/KQUjHyEomzbBnX6eljU/aB5dioRhLOxkW4A/N1XPuvv1iToQJPoHjSsN/g8sD8gLCXLs4tSbcdjN5jxOTrCJU+tGTFW1cmPEXcQkyBlih3uYPVcIlWmiOiBOZpcAEjgc8aTlNuqMerjl9Ehoq8GKTRBAhfcHzUFk2M+JbY2S907RP49yA6OZn6AZqdNcEykMqwuQ3NktZ4UbFjsehnRKd5QwZtl1JsaWShMhR6E5tu6jVaMocVcW2WJI/9vBrE3Arw/E6Zd21QaAdNsU8Uxk+lQvB2zpP4CyLCdL+S5HpRWJ28Z3hgXGMXdnLKQZHvzUfYUP7bL8yDzqj+UW63kPHWjdVnmUe3b2SGwfW7mg8ne/IWeJknOTD8WVZ5l9mgt7ufql/IpS1EP0InPxxSBNGUJcQI6TVguTYMzwnfcyr8aXr1MVn76BQ/N/HZzkdqLc+fkPgv07ILF+j4lx80vDmwqoic0G0TGWeuiMIOd0MVYOSy43S3sGlRTqV8qpCPn2SH82pjJIglLhgSgtQIsktNkuF/iEFPPYSJtSK6fSYAs3nJj/8y+AEGgHCMemlVypnQN604VjJcg0IyMvxA6l0IykVnYrh3iwNoP8nivws5wEQL0QqnppkaRrfCIvdx77QZ0BIaEZAmcnzu/8MEGOP4PnD5AU4YCzWiNBjurTevDdDMU5MHlEUItHisj3bdKCldYEEZsC+oWLXapA77NWdwC0OQH+a9gewN2lugLf6gBk5zEKeDAYgzFG81NTHtJ4Wb8Xs8hBg5m9RuwfMDdNQ1Po6KinxKp40tXtOv4pZ7E519pwL15tz7SowY+K72C2jAnSaVKoRYYsJHWXaAGexyMqNE9IJb3x8U/dx+nP7VQdIgK66jr/NU3VWk6Cx44otqkKXpdbFxBF4LPAM7RNrCXZKUcW1w5e+ygq/C4lDjdQVGofCx9PtF0iYkoQ1pt4NQfqtaeSaI5xxcau/5aJsAWwaAHbfajcQeToKpK0ipe9/wwj2S+qj+Uh7/hYi9LSEil8HbPg30E+ci7bWLuISbGPCyLCqqzaZkkwpSSkDaQB0AEoAtNtIjNFeALYI6xRyD4WoKeVM4XCRERLdCdmjGrwSwF5YdUyyCwA0NOA5HkdfmyGrCp8plJng1Isd0qpWYcdwaFJhAE2DU1hBjJbon84MwCAoh30hjGGgYSMIJB4k6Mrpm8bCNuO3QplHNj4Qn803e1S9pd5PL+bm4+Z285LBkoGSOeLx8F54IbwKFHDHtbvSQemSdEC5MNeSE8lpdDx0zDrmRtZG1UYUrgmHhBPC+UyEEzMTLLYSW4iNg6J2qzmACuABWBATiNUY/X0Jds22VGZOYFZqu5OWnUtNikWV0rizrntcp/y+tSt/lZSj784av2Oz10h97oxfpzsz5Uhrx+76s0YZZfV+yb+TnS79SJf6+0uXG50nU69VxrrvtLsThLR+Tz+iX7KrL5Uvufv9o+T3yLPWZ/lR8vLTpv7Uv2dPb0n/Y/Oc7jI6V66xtjPtb+6vsmv9X7q7kffbp9P4lDZLSXd3To/sLL/lpAGAvvgAcZxlDdDDor4z1j6alEijPxlMoNOyM+YHljfQkRYCUvVqjOo11CGKy3UZ6JjQCpXEOVNx3QqEps0+JkvtlbwAqaMkvS25CdEz/xpBMMF7v0lfrw7cGIyhk8ihhmV9eVj7EVkxgZPJPDZXEl+YbKcKMgg5UIMK1hSTAyQgZ1NqMAC7saZtkw/UvXKVSZzjpZOfJmqlAYesKt61QXXWpzXhANrAM2vAqWfOFgd9EUoXAJ93lCGDvMziDArisr1zHAlO4rhZfjCrQo7Aa1oM2jFXIe9IoHaPnv0pce2jD4TbBHefC8vxACG09RCBNu4BoMycguSl+DCkouPjwom7rqEQDnnOk9mLaFwXguVnHfdmW1vMGwbUYe26KMVB20eoN8uv+4fT5KCC+1EALfJPpSgkrPP86boHZz/oOSOTwtA62p31hJ6cgPHaaFFydXGYhjLaPc7Pr6QRSUS5RxQeR1eG1Z0jLyuHkNeuKi4j81HlkdO5jaKL/N8CAwNlK9WGW95eDBGj2F7gvmq49fhV1/J85kB+aj405nAGDfSqJE4BvIMCBwcGAwMAAgUGBwAICAADAwUICAIGBgcCAwIEBAkDAwgFAQEHAAUEAgUGCAUJAAEHCAQJAQkDBAgICAcIBAMJAQcIBgcGAAMGcQFTGK1a1juS1lP07j87oQYpqj8R+GVlG2a0WJUHxSSkWcrHSna/PqJ/4a66SfYtDfC8eV1Tb86K35la6dxzeRAsLNj0lAXBtiug2JFp6EuKmxsHeflGcaQ2yE62hOLebILiSJe3mI1NRHri4yWbFggjGxv9cn94sGqMbY73IA7l9fAw/k+fllyF7wiyNalRXjMtvb0jR7yzZiuL3oIT5jWAeCytdqxVMCD7FosxzK8hUMs7TJMXazzoudytPb8bKiS+St943YVLYuhT2Q2vojStbR3Xa6ozbz1x1IdoreVAjGRyhgaVAMuMjcmpwhgfUa/9DmhIusD97/A71PLeZiUbvRICbXSY/pV2pYRXS2D3MLZLAYiRPn471M6lLV44Nb2jnkHqNc5dSolCz7l1hoKsTAZSsuGges6ViYGTCZTR6+9Dcx8aSRlC++uh+Av5xebrFBCmYJufEvpmyvZOd3fgJhrU0DiCR5e4AP20IlWVmLAgiYJjsYxecyCesDVVXV9utFVivN0vNpCoxR2DqjT3iSHreyvVu0O0EvfkI9UBdezppS07ZVWqsGuabjYlIckzskf4ib7q1JwGwQqEbmm7wJ6ZdixuJQpESPENJcpD6nAGwMrbZFeGKs2WKFdeapIGBDi8Ej7tJ3WAvPLs9QQ3CAXGa5eN6HGSoOsuaDPGREqG96N+WDGHW0STHSHg+2rus3pMnq79aHIVuGQp2LoF6mBZ30UaPQPPGua9M44phyS5b6trMAZiwdCPVuD4edS206WWhryHuvHEs2wYd5iJpEiPPKirKSkutuCH3pT+q80aMyVJC7rZ3HGMFAsdf4vA8J9vG44oEFSOr9lN5F6u8OwHSqKxMhTpcdtQYZ322SzoyW4Fr5+sMSeJ0lwiOggcMb7KxprHF/5wqwb0qkgKY71tfXiBuZ09TdYIsdXazLssCU7r8JOCRvCFpY7FCGD1uyUhJu04I1hsp07y9gq48iqvqm8oByxuR9HhrrQNZq/1GspFeYTbpMyCTe2QyJ+N2VA8l5dlEs5/o6AotboH8Q/lDH39/pbBX8zIcmKpSe1THk/cvL78sXf/eg+7E5zo6CWxCTb3Pc+qn6zpVIxhkbF3HYwDdQ2DlccXJGrvufWd1SVvRNLQ43r5Ha1EayhzBUt3xWqDYs7smzLsCkP5Z+NO1XZFJPsB6MI/p82T90GcIorUVu15AqLzDxHBeHVSQ2vWRFY0jEFFmKmqeGuJEwqDDNZrQe+RVr5T1VbGa5jMI4/LxhFrNuztqIrst4a+vyw5PxzrAqKzlKnW8zIU1/d7B0/jpYOK4LlTzLA/2cz12skiXI8krVjoaP+cjw9As9G+lZnZNmw3kaEfwrkJCBAjLfv/j0RHhbWKpzIoDArUq/n5/7MVmebibFE/Mo8MyRY7/H+QrR/QjeOSZ3/Zpz2uSvuf9JgnRLGcd0HfzxHNmR36xzF/MZXdg9UR10NWQEBS/Bx/7z59inIla2bqNShIZjvkXquOHK3P7gUAZUMy2kBKnTZWsmPYgmoHQD7UvpBoTiLidU8+h5GiBOimRHdaAuKqWlPjDak2ywWi0BUVcYOaVTEoXFHTAz6HykRbWg2RgNUemdkShMKGlP4KeVjotuCKZv+PF6VyqDm+TZduYuOYLUD/c13OjxLILSE9CvuOfxyIf2j6gJkLnbw0ZuZ8cp8jap8COaGATsTrwf8fHE6HrERHQ4fJIGK1ZrL/J6MiqdcVGRTp+6i6YgCf//FLtcmmrY+scZ2ptD1gwz93byJ8EJmzF87E0yFNOLQPVcsrm1R/oJ0B9khqYEahUyp+++CUT4QCwZltQvzLRHTaLjkZemMlQzHACFP7/lURkfqIn1i87pM98Monun6rVTV5tWO3NXV8JpbeWDQvi1XBS6I8JYOSG7C7Fm8B++2qsZ7Li+4jdyKc6tzKwXmpFV5GXxd1doqVoZLJHhnsic36CzZdEhTt+km3e2YfZ+yA+c6E9BZZqHkc5RpA54An4beC0liuNwnMMY8QiJCwuOyy0QfvmYULP/6yFaq03OanH4bJagBnzs6935rU4ZPgkadnvUJgAEGh1ovgJG1cLLvI4G1TeECRScyuGG6Ic/fp+lhIaJaQ9Vt/2p6JalB1pDmvLQFeenmZj4gDlkJSyQaEbXiB9djXf7OqgzvTpnsI5cjW4TLPzV9g1WQKiJCaSh77Js1/oeA7XIV/BlWaoO7yXG/A38nYSrOmHkjqwEiqL/SLsFf8jh1g0CbaJPHalDvxV862XXkSPIJYCLfWCD3Fdu2BJLUXF8uibspkDEuMdlRoom2i3dx9ywn9fc9dL5SpAgsJCxVUXf5MfF1DNTv50+Gm5SaNVPqer20aSgHFe8SaEJ9wsOm4xhsJoZxBtpo1wNTGjBwkZ/hiS8kD0mMBw/hE/NeRdkCbHc9dQmPe4Hk2VvtNNpQQwuRC9RL8FVmYxCt64UO5lPKdk7IXe1tvPlpb7GzK85yXQpzP7iyZBacxcicIvTCEvVODgyp4/8ZQvU4xSuw85ewoZCQ1Vr/4pDbRXq4TRg+Umb424ZV3G4eEhfaZmBcTuT9uhFl7VeIo5SZ0wH7dV+fPieUv2uoaM0+YSDhv6paQIXbvXcjS8D9jvloGC6W8tKlTa3V6B+0P+23xx03O6+GUKMYSWUno073k9pzwYDONXNm7q9ctcWTsnTTELDmAsLPPqpZNeY29Z8VB9XdHoNygg1X8oNfw7GAbSfmqLOSJRHK1ncSGFvQ5Ypu31TddrNXOIsV1KBwxxzqCJcuFdNeLgms2kzJjfbxkcfee06iGlzEDApz/Xa7rvU21hghTqPz9gwKDf/XZZi2hYqjKZ9J7/STDY99y0GC8pD2p3oCDbR73WZ7LR0J46w2NUxZhpAjmdPCFvtlSVmZRcOhbec2LH5JsJy6QZ/bfMkZx2WuAtlPbo9gcugDzl7+Xzc+GoKQo0swOpOiA8H2v/cCDqMjNsgaAEs0iYWxdGz2xpNL6gV8IIFeAa3ljGjHG7qbDnLA7BXQ2MOPL/GC9d6qQ9MOcigYRRPzbvju5rBXVtPH0RC1IFVX7ku7F84stBREXmUocTS0V3Rt1tvDueEbVXL9dY6B4WtRi0uSsKheYCjTvNHzIFnGJ+4YOrHoOn4aAlaBNPa7mNV3UElcZ0kao4LoJocxZYIN0idesn4ZY0pjpS8k/cDik0SsGzCNUd4P/kc/dJ0ajBmN7CL8sKVVkf7ZC1bEXTMg7Gsrud3NqPR/kk0qeHV+6yiA+9SqIYoaTjpzugnJ7tH5UjbI1KvtnOLJDqiNPmmGe6TEfw/T5gcbe1JTs4gD6BWR+8/k4PBE8iwTd041AvIPeXnA4R4sVC65F1EixUKsklnaMBhnu2o3ZVwmb3STWrTvJF6TP1Kj4h9blgArXpUzlvB2NAwrT9qlMHyHNTM+fXitlcITMh3TUH2dpACDDR3Y7P8bS39TIhHPgQQD02ewpCc93xxcK+6WQWFIAcRBoVbmdzHnPtO5mQI0UgnG/mdWT4h+sgTBVQEjYTPHGLwDLONsnF6J8alBaDqCtuDvA/QbS8ZzKHIXk8BEI2aZKML2IRi5E/WOmHW0WSo+QLj52FeycSp7+hzIETo5ZmrrN0xonRN3F/Sk/heHx70AowYjhMJVU93z0juZZ7ivRuXj1jD7dlJrOWBkw+HS7gufWMjCOFDrBAa8fPDZSauOhjD+8sZmI8cGaJ8vD5kTc5benFQ9g9Za5wPheOhCrKd6lEdsSuLK85/C29kjUFXRWD9aRF2bf6yGtZDRbSRsRlcklu86fa5M07L4A2Q2xyvs772nCh0a4QqfuQE9RXT36CmsEsylY5hJRKhGjpbQM3ObC4g8a94+rcrrqhefwR5Ogc9uT4PSzVg9pZWch7Vm4iFDSuBjy4CxTwz7BaWgwc1Vyg3NPl4z7EzrHGEJBHs/qTmRQI72v+pgI+Z6S0eWDpWJ9JGys2zm/SrdG90XfcqddzpbDS4mDt44yjLqLa08R9YF8tJ6rZGUyPy+pbgaiVXKim2GG1r3+/g57UwrIhXWHRQH9E4Y2X1/pLHQGvedS6ZZB/JinBDe3IzgRSCygp6P8UTt/0cUEpSyGFVr3xEjmPROF74L7Iufbc02YmvXaXw1YZqujuuvg0tBgPsGz0bcQ7j+WzKgmmQcF+Y0xH8bllOnPu/9ScH9JRnfx/dObD/3xYdWfM6bv7Yvqtv7IglN8brrKx8CPa+kupWT+e2NoGwppvfmwc8ajes79PS0+IVGmYRacTghcpgyhvga4jWnlD/obw2IK889PSW5IJvHD3pP44vP6zO/Do9uJWrd2Omtc222YHOB1WkYplvhlFAmGM1KJviNYE/GXs7v2f1mLZ8CmK+4sLljtfaBqdO8Xt0A4SNuU3BxXtE6kwqjr3eRQRhoSuhPkbGFiTfOSZhUe5deglugXHcj5uiCwd2DNMu+GJF6RLhId3HQUzgq4gP+qqK21tbpWJBOSmYEN5mC/1RIZI+NpbO2X9v/hEI+cl8Wr7/WNwWP0Hvo/jcqzg/22lmtzsbJ8sab4jzC9oOS8ZHxG0N3e213Q9rN8rOQO9r4NLKKKa6k6QnrwzWudkrMuEbdKrcZTydKYbMGGRHdgetVkndi3qHsHv8dx6ItKfGwFX2KHckmtZNccRxEtXZvHxvY6qc+b2D0N5JjVeTSCeXi0idPDwk6NEB3/Sstg8UvLEDaEujlRWCpy387+uO0e/pRDpSiIZe60TpfCPieppj16lM4y6v4pYiI9c4e4KYhmzByBX1I/Wn01BgioJjQqgP9jofcmz7DcwgfKUjDBNGD/vMm18ALdk7OJ/Gd88UE4Pyz84qxD1HggrLvA7TYpg6ebnQ1MqoRLlEvVMamE82ORAsUR39RlXnmeCn3TZfC8NUP21RZK/7UXRk0upD8WlgHqmUVOjr/RzktQOY3Pm/uBZMDW4XEvhsJe5Ihww4J6on3wTFpOuydzdl1VJrqRjIVOlm/4ENX4B2o66q8otu8m4ruLNlUK94kEieXbsqOrsNrqLoTqzHSsRStvyU9Ga67Ikp2SEgDJiws7y7vjFwbaerdENxdAu27OCb2q3J2HkFnlFQUdEGoKQsy26qnCVPpXjy0jEkqCRqmfZGVU8+n4LbP5q5bcIpiTR71+KXAkd/nf91a8kyt+eFk27xnGdur7i1q2VTzbTutXA2ugdxTl+q7xI2sLkiLm7cSFiJVZnrna7exFjjarX+mbU3X99wK0iBS06xgCy9sRgajS/LUD4aoZoSafwr1S1qJSB3yjRJnVX0nwRjNt50ulk4Qt5sp/hdstVgxApHBvjrjluJ+936ZSuWsPUM1My7ImH6cHrZfQp6dGE6QAIH4veHPIJMxegsgoDIxmANSOO1aQ+i1/9qL6Mg8vgACJcsprNHn5HrTLuf/SOqBAK0+8hoHXtyah/qi/h0nIEPbiNvSw5jK4JJ/J1/QtfcrZDUMxXaA/5u3Guw1yeRw9UJGUfXSIz1+p+CqRzpdjTKR1fM5IteHbaZu6GuE+vq+GyRsCmyLaUkTCaGGZzq1b6PuiwkGrkGfV8sO5P0KZcuL6pRkJa7pgxZca1GfJn4fN3A9gywXpuLa9IMnBu4fpAFQTOD5HI2ck7Wg7sqrpIwEpC+OGDHbANpQhZa8Kcrag+c6bqI+TcES5aT5bjQ7kCPjCwpJzuIyV5wQOsjASHQu2ubk7SPN3vZDCSG9eK/LGsSioShrw1ey08xoLNrauOB4yUt0gbAso4rDhjcNj2sYlX1OKlCMHWY0OrThafkicVzforHnsSK+wUdjG8J1agy1EIhiYJxvb3GWO+GxFMeT4axUPv/jwCIr/WBtky56OG8Xa0u42LYusPy8iPX5GcuJ3kYeqhPit1w+7aswd2A5b6rqU6lK7zIbptMKfEkfpmKXpOaUn6n+oJGKzR9eYIz8OZIiOseSf0q06oBkNf+yOiT4V+e7uo4OsJAQwaM9TGSuOWreq6oyk1y0FPELDqF+2MTFlVSWwzU15BssS9JI3Eb8+X1UXjoDQC+S+i9i74tZuDrcqnbGgxA6drq7OaluLCtJkdQTeyHVSRFpagkXyLo0GvpKFFfsSZ9Xw8OLW7j0YxLZ7c+2ca2CFltZNRlVMHnWkWtAoxIa4JjxM4Zeq32WSTXEEM/WoZjBLn9k91at/e9DG4j+ZKUD+jgOoRuWWX5qEeNuPvzPQvXIEUpjefPfApVbSc+9ARG2PhWY+lq2amCd2Y6iVqEqkeRMA591ZwX6xU3wSu1JdDVgYwGBVr3HenWgb1+mmtBBuHvC4qg0Hq2IhcSaS6HDKBBOWs8rRyFW7aQ2wtiIN/cWXe2A9BTsrKsQQXORqUHy3fZq4jOMEW5p6irmOQrKtko5g83ccxvFAGe1nstMeWTeyOPBVozcukV/oAd+IZi/F3kZsa8bivLo7MWGLFaA9O0usIyN3G2ypin05rhoIDQpel+yrVSLHU+3cx9khSpCMNb3nlnV1XFQU6hyIVC7ad0HWUH7SknNpmSQkqum50NXRC+Xdh3fQw78trdRk6ERLxk5elbRKYtqXPOyEPhEL7zvxWr1h3frQvUsnpo7VzeqKrbHsupQ5Ra0esc/ySoGl7RjeZ/T8Q0sss86B185wh5TP6oAx/BRe919Coo0CTal5gyWhPjuaNfX30sowQ6ATWORuCQ3KAIPytYf9/FOIGG6dyotIfuCRt9F0nn40Vc9kol532p1YdiUGEsaegSoD/ko2lVHF7tOuh5b3BSL1g73dgzpSO3VEzRS+mkM1eXKWapLEJ4qSlQCabcGUghcPPAW3dbEs97qAAMnxOWPdEovGJFPue9p0UKAdlwReyusW/PbT6hoRkmQI5byF9bymHLv0iKVhlbZ9Sh7s5jJs0OPpMSsHXR2Sju6Sk9CfQ2IuMv86SbSkNjKqd7jDh9T6uf6+CVvhTcS+lJXmtKmJeWi+LkzZrLA693wdkBEK9ksBN50PD9hcCTXcJLSVjPOewYSEUxMOtEtCEy7hum+wBvKlZSjLiFBvCcy8jNRFLkS3hz/5/qokywv/669J1zkVpWmP977V7b3O/ubbHE2IWg5Ec7WXpbQ2QV9wiTEwlfiICmgx/M5hhBF3zKs+fLo2Kw3C/bxCeuXVlL/WTRtpBHaQMj21aWyvBb03hhCxwcJJmj+mI4RHG0esxadUHXIz3IDPDytlGeJYF7fRqaROQBNhw9M730+Nl24Sg+omMQisHFpkCtejcD2kzM0AgO6gAEGP7wHIAEGf+gJAnFDDJPQDQe0gvL4oa+4AQY3w+QKVBEC3Q7oAQaxBvCrnhJEAQcsFgPQg5tugMalf4wS/yRuOAEH7xS68orHxBkB2OmsL3uiJBCPHimKsxet4rQBBuQeAehe3JtfYAEHJkKxuMniGhwBB2bRXCj8WaKkAQenXiAGh7czOG8LTAKCEFEBhUVmEAMilGZC5pW+lADoPIPQnj8vOAIQJlPh4OT+BQOULuTbXB4+hAFDeTmcEzcnyyQCkliKBRUB8b/wATZ21cCuorcWdIPAF40w2Ehk3xShsxhvgw1bfhPYyx1wRbDqWCxOafzyzFQfJe86XwBCfSyDbSLsawr3w1IYe9IgNtVCZdpaARBQTMetQ4qQ/FLygVdkX/SXlGo5PGesIq89dvjfP0LjR75LlyqFarQUDBSfGq7eePUrxGcdDxrC3luXQBc2cbW9c6nvOMn6PoiMAguSL8+Qagr9ds4osgKLdbjCeoWIvNeCtNyAL1UXeAqWdPSE0zCL0JkXWlUMOBY0prwAAQX8rsXCWTHvUUUbw89oAQBFfdt0MPA/NJPMrdtiIAMhq+2kKiKVTAO7vtpMOqwB6RXoEDeqOaIDpq6Q40tWA2NaYRZCkckHwcetmY6OFUEeGfyvapkdRbE6mQDwMpyTZZ1+2kJCZZQfiz1BLz9Btz0H347T0/59E7YESj4GCpCGJeg7x+L/HlWgi1/Ihow1qKxlSLfevObsC64xv6suQRHafpvj0mwhqwyVwC+X+tNVTR9A28gJFIpoXJidPn5BllCxCYtcB1qqAne/wIsf1frm30jpNQovV4IQrrev4st6nZYeJ4NJ3hQwzmy/riJ/0Vcxj1abP/0kfeML7JWvHcWu/PIqQw38cJxbzeu9FOU5G74tWOtrPcdjtl6y1y+Pwi3WX7MjQQ45O6b0Xo74c7e5SPSf7xNQxomPt3UvuY6iqp0z4HPskX0VelGrvdD6pyuiPNuQ57rbWdblEKxKOU/3is0RdyKlkTNPnFraWcai822BKOh3qvg/kkM0x/kbpVYm83YikpK4THbVBvr2YY6uraxSrzU2aWGTi0S3tfjyWlsbsiqBwYLd+jaI8VM/lHR78qK3IjDhl3rDLSylDX6UlOxLZ+q+G/hXdvp7zE7cO70mrx/wtFL8tijdDeGwyaTVulvl7OdkuuawEVJYHf8PCSfv32oePeufXBul7yV50M9z92ui0mazwhqNx7T27KKBpvBEjIsDXrKgMzmgN6jIIxCvWqyqwDdjSkAHDkKQ/CvXbZasajgjHg/rgedrGZyZ5Uj9WobHKuKQ4WRiRuAFwVybPqwle/ebNhm9etSYCTO14YQvGWl6wgLQFWzFYgU9U1jmOd/F13KAhx7E9rkzIcdVtkxPJ6TgezRk6vANfOs5KSXhY+yPHZUCgSKsEe+TAzi1LF512nD8oZA3rYpodcUL5HV3ElINPMr3QpTsAZQ2Td2V09Xlk437sRI/KIF/ou2q/aJnLHk7PE4uZfuh24mpF78K/fqYhw9jtP56iFJvFFquz7x4Q6vNO6c/F5eyAO+5K0JUSSnJY0fGhux8oYcqpXUS7l9yOrkVuiiomcvk8FHUV6r2TMhrXCS31WOcbpixpTZJWnF9wJiY8WS7hos93w+C2bIN3DLAvi296mYvDVfSY5EdklQ+c+20L7D83mrWY346sXr2JQb0kR+cPxQDjfpeyV7Ys7JHs7VjhU/bAm1493+3jN2e2ZykvbPSZWCFbhot07oIA0uB5vYdxwK7p8WeuEaqjgAZZ2OzpjXAaZO4B2pWUzCBIbw7osliGkP40QYjd3H8UjQUJMd7upzQ+glGqFdSfWfBGS72W6tHBzeLl1BrJB3CsGJ5snjIjmcCtD4Ww3QTGa8/iA0X/a78wmVOmHBWGt0aD24QW/0bvfH/oz2OaZ2UYZBLmbl+MFa5P8YF+wGA/j37LT0l375qZo22infA4DzNevuMcVasBgAwJy8UsB9O/9a1cYyoWAqBPy/3298jHL3PZc37aTQHEEZ+e+prd3P3nZygdUaEBNdZGxrgBFVT94YGyZaUJQsKL2PcmQhqpfFoiH18HRmlZV+eaWGmw6Y14dTM3iZfDLy2hwa6DHGSx1lIAhGt9tHt4CfKapCO9XYxnwDJjzlBN60WX4EY2lrq3QPj/+wGlIGYXvZjYwzup5VC2/3pCzqg/Xey+zrSKEx/lo9+M6YDJR7qTNwGxNmwzb8YX8CPhu9mouIRBXURHAAu4Hexs2SoQ0+blkXQVWcANppIT5Mca6kOQL9torTeYyId3GN15oeRUtPsRw5hFvroplF5U2MkdauF61vP+1m0p9B27NCeeUuKMDGZYX6bkmRjk6QGxRecasI9/LvfPXcBeXWRCHRehIdxzH/r0Q3Vwdrp+SXKuBJWJqFMceUpJBmpp3tsO2kX6q5JoYxed24cEA9aSklDX+Na2QjxdhNKpRcLFm1uShluGsqlFupIjigsyt4LyNmjypx4U12h3rGyO/2Qjr0QC79Em2QxDldcHMh8fdu1qYTWDuAfoSb3mRH/nptOoxbkCpKYJYpxsIBZfoZAIEzdoA80PjHrDh6jbNmRa5WsiISKAiZcs2lRJScL9sN4Ga6kqoGy9txCqm9vyPV2WyMVTNcjHrOWUlIKSb4z0uzq3qEL6+Rcfujkjd8vXeLWEcqlpnPtuUxQEdir/DdfiJc8ThMO6SmgZhRP1/tGMW+/CGGX0aV3CX2ZYsn4COJnVeS+/mGF62fs/dy/vA4b/Slj77r762M/6D1X7qoRnv10uuqruOM+D+VMqupWyoJf6XLQqlYNh8nt0WpTd34g9OXRhdbrk+e6aEXH5lBfrjEfRuRLpXbiqAVbNN3ruErjMIrSrkTqzCsFV4GKsqhfmfyuhFrYJYE0xa5h7V5Sd3192SZzjC7ig/YV+Wu19wuv76a1BjgdzhL4Tj1gUHLPmemQZ0rHIjyWu2LJuWeNfoJm9n0beu/Ou2Y5fym/uOwSA1iPsilRYDUi5e94l6UoFIMwsp61qrhCapxpWr6SdBij/9xDZBNqUgFGhKxuGIgR5/5qqh0IIXfDSRPuQKCtFV79BlalTSnSsBxY6NfJ1Fi0vkvrT6FyRl4mbiEK3CS58XZt8hBHauv41YZVpJYw52zTCm6WVkGl+g7n6Qy7vBxLCsgLPu/QDXuRn+ZR99URLua9hgfV4wrru4Bsd3DIWnqcbuqEyF3NpKtliZJO/m4WRoijK/tzPA3WPe314rwLnNcuy/D7Uw0RSc9pcq61hsAG/752nZPpqE4gIOhYZehzCrmvF0P24RRiqighbn5ijcprG9kU9J1eeVK2KmWM/pocgPJpLhnj24lSsNn88z4+pKMvA3acWtBtqV4SfC8Pz0/L98NVRHKGiRG1lQ+dZeMS3npYls7Gk5UpknxRhcJa1ZUa87h/eDZ9dPYdZeQz8Iv9X6+qnVdEGtQyp2MuH3XX/FpPyiNVCJPGnCc6+6VRTv9y3L+uKU23tEQyBLiQqKO/T5fqlbajIaBaPEJ1WGnl1pI+8h0RpfQFu+VVE7GDXko2zrKmVw9yByTdqVSc5jfdw4BcUe/RT4ruFYpW4Q7iaRoyO7Mx4dG2Vk7u6plRmQVivsicAl9HIejhqadDpv1Eu254xwPwFe5kG4kEi8hfz/IgDH/i94+wfRFrSqu7dLzyrwyZ2rRzoJ9XxhlVq1TsL1nSw09gj4nGKVnR1YmUFx4VJToRnVi2H9mzREru+xjin22FlAaz4KLTHhddpbvgG0VK6vgHXNjPhnLMmAkVbpIJzNBdhRgLA7IRgsEIWck2jkAFd+dcC8CeleFzTm84gzPRBtPeNA+wxzpYzyEICKf9xUqF1cQRnfkE+IL1poXmfhtOE6cZiAA/RTWgsxAlYx2gI5qN4e8BSRWGCNzUMLvmCit/MVppwp8t8sUKhx7ybkbYLQHZgpoj+212TifmrwjWkDtCT+M9q/lI1+Ov3VvNDTRLEuPaDBd5TIXvzWhaYSnCLejN6csPWqOlZsPEbvlxMLlnAGE90DBNkcBzuou1z33lv8N5iEeeLPsbR1IWUqCusRVbL3YrhLs43BkqnuZI2F9crPpVtmbrBxYccEeg3BN3Mto36yKAUmdvUsQqRoiIKQJKYnB3IWX8SSl5NtUurDNC2vgMlOjAfl9y1oOId1g+EZK5ELiR+c96pcaSN0uWJ0v7s6lytXRBWFI4NsUdfLIc+qCV0GHWUa5nxUN0Zd/coThIv0S/JPOP/llKKb6qa2XBrvYJ7+wvcvzznrAtVARBNxmxjWvoO0+8LIdhOqgFU4PdHPHhc6eN1pxSHcQqBNOz6rGWWs+NcU9HZqA1NoUGnORh/fKAcNKhFENNQoAkSEUjeHk3kkSCJK+qDMgRGqwrtSpNgXbZoa7bkpD+FF1ZNqB34ufTjQgbkHc6OZp2rYBIlNvN4zumDrtKAGWBCa3wr18EwF0LkJFoHoR/4EoZb9kyy/JxSHa4wSckntpdn8jPg3jxEp6TZfJv7saN9Ae9AmBaliugGCC5BnU6G7mCVKB+OTq2iCIp5kcTiJyq5uvKm8aJYy4rs17X127F0Z2mvEK5lF7/W86aRmSnvqOChbcqsP91uzLAQ9r/zKtNYCgn9F46Uiv/clPPvsPUH70xL/N3ZnLYfCj34lY75ZBUQr71KD0Skp0xMdrvxN74a1BptnRNVjdFf31Pq7cVtIYlhyIQsVfjim2t0krSb5LT1PP0yd2q224KGEbehwh0iM4y8PxUFpJIj6NXkSjOl6j+vqw8tg6Y7FrEFjw5Ap/KHTcsp+COQylsdx7ISEFHv6SA+dPYsNL2y5HjfFlQlaySpTZEanEC2746ri45U98K2idAaIMPQo6tylq6xKbVzJKyEoejzxIxWDzzaHnSikC3X5clxGPsXlolliJKIZXp8pi9+jd75nfvrfqq36v6YG5C73TFWeIX6ph7VZaU+fyJ0KlXeNWuTXCgzhV8nh4+ViDrVVgNGuHPyf6Y38WjzuiqJiiyEV6YQ7x/QhS1DsGl1Ky2bsvZnavUTgnP8KQ5iKTucQl/0AcXymKKPe7SRuvNJgxN3cUJ2Lz/Lc5ohNqlwHCTX1A3TU/sO/hABqoPTjCPtBqXoYxRdyZ6qQEoyBDg29EjO4nxZtHvG1dDcPgXGQ7HagRvcb6Ea+AoFlI6Gt5TdKDGR6eWkEJsmgxwZtPJ8ynJ99WMfztTB8KNjH2EvHP3P3PI8pwFK8uyMPGc5O2O8AcoXhghBbpcT2IXgAwW+1YK8nadK0Um9GE6n2ESGLUuiK4VRnUWc7J4h0Q7W5/jdRTvzUoKr4ZMDtULJ5ZC7yhcKsOdiFtq4Q2KTOx91aj2dDJyh+5sQ59Q6eApnEsUM4ocBRX1hapDFJItmgCv7J9rpQZbc+YS09u0tgGD2+bFRZNK7Uzim4XNpOaD4c3hesn5jVTTjB43o4SNke0gL219evGoB3EmwYtosPZoazpH3dWvFAVNc3PsQeMxAoUF2uiljG+GzuYmdCst/yATpqSn0O2LZICisRM29n/pFY1Qz8cq6Dyky15VArUd5F3ypwNa+1KlZf4ZdSMzMq47tSXCM7kkUMB+odFr/v1byaFyML2pcGfwm0hEx/2/sLoNzt13C2Y9dWIOrfv/FU/0xyCX1MtDzdC6kVV5/t6h8Prpvsj/EMBI6zes1X+XSG84ohc+nel5LRICzgVvPY9GAeWbDURk2XlWgH2Iyw7wF4ddANKafw7VqyKf6/vMrR9mNUMGPhzRjhfpRuf7w9phPsdLYudQAXpOc0zOfVpq/0W4HT+gJgTW4w8gAR+yAL4YKyGJiTOFCpvT6wFgnYbsnzb19vc/M6eeYnHiXuBzVOIAs3awDQOQhv8NWveZjCkfgeBSYBFBd6u50rGzg/MxYGMsM3wJSelKVyOtDDB6ANw/9z5aD5hinurrmVI8lYAXT/YN8JCDfUOlpICrzLrjGR37SzRZ0i9KRQR0z3EwdR4EcUS5HtlLp+K3kPxPg5ZihY+X52OOmI3fZ3Q8YWI//RF4vnGeOSHbqp+oJD1fCAgAASRKAAW0WwDMWH4A4tiQARQAs4E0FMCBOADTgUsBN4FWNpABWDaZAVqTXwFYA+UBhbvrgYT79AGKAAsFkNwfhaeAewW+aIyGYkC+BmTA0IZr7Q4GaR0YBmwBhQZsAaGGbOWqhm0BtwZvWjKGd8K9BoCOx4aD8ssGhALwBowDUIaOm1mGkAN8BqZDi4avQ5OGuAO5hrzDx4bIAACK74Kbiux64AryuzkK84euCvF7uwrwA+AK9HvoivQAAQ71LE2O9ejSD1L3AweHCw+PExeXGx8jJgL+4UU1nZERkSFO/WgPgsFZjFIP5FcgxAAMKwJlTDsCAArQFcj/7909sR36VJfqGqt4JFR+VQ/9rFFMLRQn774nf+NCEzU2PjXLYRyjDLijBbsBrY/ak3JQnTdspklwTGS3W4c2hs1E4IaVHwQT0xYKtYwJcKa4UQ8AG6qmBgi/lAWYLH4FxcRKD99aYZuK79VZexnQc3SIJQiQYdIezAEuJd2pGFoxECx1MNKm9kWoZGJCqH92Y0I06QFsK+toTPVuhfay1NXQgY7QhbnKBLY29Ab8QfvOkFwnCtaX2HSUVgT8ObfJbNB0k2nIBo2KnInDE+tezAzGIs7dkkM2g4ntvnE18/TX0jnFdIHHzCAMA4RCiUiXx+nM7NAznWrNsf0wmkIkb/eaH9SBcPYmTJ5N0nLOsQWEmbjHRKvOXXfJa3BxKZ5mVObGqjaU0lI9CbwBnISOqqiB5o18aYUkHYRAMHjVa9dZ7F4BFdnSlAqgzHDZ9mbTQdwMkUAb4QoMk3gHIir70RBMA1BbK6svrzM3tzs/Q0dLT1NXW2Nn52tvc3f3eAwEBDA0ODxITHAEfASIjJCUmJygpKissLTA2NzlAQURKUQFUVVgBW1wBXgFgAWlqa2xtbm9wcXJzdHV2d3h5ent8fX6BU4KDhIWGVIeIiVaKi4yO3Y9ZkFuRkpNglGOWaZdomJmcb51yn3WgoaKjpKWmp6ipg6ytroivsLGKsouztLW2t5K4uby9xMbFx8nIyszLzc7P0NHS09TV1tfY2drb3N7f4OHi4+Tl5ufo6err7O3u7/Hz8vT19pX3v/j5+vv8/f7/AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyCeAgICAgICAgICAgICAgIxMjM6ZSwCAppmQUJDgIlFjEZHSElKS0xNTk9wAwMDdnd/84asiK2JroqvjMyOzY/OkbGSspOzlLSVtZa2l7eYuJm5mrqbu5y8nb2evp+/oMChwaPDpMSlxabGp8eoyIF9qFH0A/GWiCQFKUgeQUuQkiTTZl735+vvt321CTdrol0W1HD5WBQ/8MyMBVbBriPZoJXu/juEIJIdwElAwRSRzumFYH4skBEZxKYcTbmUyE9ghWuez9F0aHuOmBUelrvhLi9qCTduAnuzCBo+vP0vlMYiQzywZOivHg3xNQQia/k5WKbVhTWwx2aM0grHyI90jHyIx8iCQZpOSVpSVVqbGsN5Gjmc8kFcOgW0tfOM3k4FKsMOtncGmumgA0VP1ZSpqb6oqdqNmrE9cQ83hau7+v2/WkFd9cj2p93kDiOfygs7gCJxLHc8y+GBrh0V6mdcXD7zArjyCuQzABRfqcmqyqvLz9fY2drb3N3e3+Dh4uPk5ebn6Onq6+zt7u/09/j58vr7/Xv+fP99UAFRAlIDUwRUBVUGVgdXCFgJWQpaC1sMXA1dDl4PXxAwETESMhMzFDQVNRY2FzcYOBk5GjobOxw8HT0ePh8/IEAhQSJCI0MkRCVFJkYnRyhIKUkqSitLLEwtTS5OL09gYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXp7fH1+f4CBiouMjY6PkJGSk5SVlpeYmZqbnJ2en6ChoqOkpaanqKmqq6ytrq+wsbKztLW2t7i5uru8vb6/wM/BwsPExcbHyMnKy8zNztDR0tPU1dbX2Nna29zd3t/g4eLj5OXm5+jp6uvs7e7v8PHy8/T19vf4+fr7/P3+/wECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4vMWEyYjNjNGQ1ZTZmN2c4aDlpOmo7azxsPW0+bj9vQHBBcUJyQ3NEdEV1RnZHd0h4SXlKekt7THxNfU5+T39QgFGBUoJTg1SEVYVWhqAQoQGiAqMDpASlBaYGpweoCKkJqgqrC6wMrQ2uDq8PsBCxEbISsxO0FLUVtha3F7gYuRm6GrsbvBy9Hb4evx/AIMEhwiLDI8QkxSXHJ80toBOrE6tyo3OkdKV1pnand6h4qXmqeqt7rHytfa5+r3+wgLGBsoKzg7SEtYW2hreHuIi5ibqKu4u8jL2Nvo6/j8CQwZHCksOTxJTFlcaWx5fImMmZyprLm8yczZ3Ons+f0KDRodKi06PUpNWl1qbXp9io2anaqtur3Kzdrd6u36/gsOGx4rLjs+S05bXmtue36Ljpueq667vsvO297r7vv/D48fny+vP79Pz1/RyQ0BDRktKT05TUldWW1pfXmNiZ2Zram9uc3J3dnt6f36DgoeGi4qPjpOSl5abmp+eo6Knpquqr66zsre2u7q/vsPCx8bLys/O09LX1tva397j4ufm6+r39vv6//wECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4vMDEyMzQ1Njc4OTo7PD0+P0BBQkNERUZHSElKS0xNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AgYKDhIWGh4iJiouMjY6PkJGSk5SVnt+hoqOkpaanqKmqq6ytrq+wsbKztLW2t7i5uru8vb6/wMHCw8TFxsfIycrLzM3Oz9DR0tPU1dbX2Nna29zd3t/g4eLj5OXm5+jp6uvs7e7v8PHy8/T19vf4+fr7/P3+/wgJAQoCCwMMBA0FDgYPBxgQGREaEhsTHBQdFSggKSEqIisjLCQtJS4mLyc4MDkxOjI7Mzw0PTU+Nj83SEBJQUpCS0NMRE1FWVFbU11VX1doYGlhamJrY2xkbWVuZm9niICJgYqCi4OMhI2FjoaPh5iQmZGakpuTnJSdlZ6Wn5eooKmhqqKro6ykraWupq+nuLC5sbpwu3G8s8hyyXPKdMt1zMPY0NnR2nbbd+jg6eHqeut77OX4ePl5+nz7ffzzJiEqISvlMk5gcGFxYnJjc2R0ZXVmdmd3aHhpeWp6a3tsfG19bn5vf4OEtiS30bjSudO61LvVvNa9177Yv9nA2sHbwtzD3cTexd/G4MfhyOLJ48rky+XM5s3nzujP6TABMQIyAzMENAU1BjYHNwg4CTkKOgs7DDwNPQ4+Dz8QQBFBEkITQxREFUUWRhdHGEgZSRpKG0scTB1NHk4fTyBQIVEiUiNTJFQlVSZWJ1coWClZKlorWyxcLV0uXi9fYGFiawJ9HWdoaWprbG1RbnFvUHBScnN1dn4/f0CAgYKDhIWGh4iJiouMjY6PkJGSk5SVlpeYmZqbnJ2en6ChoqOkpaanqKmqq6ytrq+wsbKztLW2t7i5uru8vb6/wMHCw8TFxsfIycrLzM3Oz9DR0tPU1dbX2Nna29zd3t/g4eLj6+zt7vLzhfSoM+A/Uz+SlKSSDuPPcGoah5McNKpBv212BAEAALi6KwKYpn8TV33QMdVwltEN1L28ItqR+FVXt2taytVjwyrG0NReyaVc0fXQ8a2DLAo9qETs5lZXBHDLE+Mad1k+b165KWuFi4tryIVhH5y1osp0KY78IOAaoMdsxx7P/zfHqDShHNACqaTUGgBEL0CmQkNERUZHSElKS0xNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG2AgYKDhIWGh4iJiouMjY6PkJGSk5SVlpeYmZqbIqckJSYnKCkqKywtLi8yMzQ1Njc4OTo7PD0+P0BBQkNERUZHSElKS0xNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3l6e3x9HX+AgYKDhIWGh4uMjWWRkpOWl5iZmpucnZ6foKGio6Slpqeoqapmq1ysYa1srmqwnrGHsp2zU7W2t7i5uru8vb6/wMHCw8SUxYLGjh2np6enZMzNzs/Q0dLT1NXW19jZ2tvcm6ch/yJCI0MkRCVFJkYnRyhIKUkqSitLLEwtTS5OL08wUDFRMlIzUzRUNVU2VjdXOFg5WTpaKAEpAioDKwQsBS0GLgcvCDAJMQoyCzMMNA01DjYPNxA4ETkSOhM7FDwVPRY+Fz8YQBlBGkIbQxxEHUUeRh9HIEghSSJKI0skTCVNJk4nT7DYsdmy2rPbtNy13bbet9+44LnhuuK747zkveW+5r/nwOjB6cLqw+vE7MXtxu7H78jwyfHK8svzzPTN9c72z/fQ+NH50vrT+3CXcZhymXOadJt1nHadd554n3mgeqF8o32kfqV/poCngaiCqYOqhKuFrIath66Ir4mwirGMs420jrWPtpC3kbiSuZS7lbyADIHBgsKDw4TEhcWGxofHiMiJyYrKi8uMzI3Njs6Pz5DQkdGS0pPTlNSV1ZbWl9eY2JnZmtqb25zcnd2e3p/foOCh4aLio+Ok5KXlpuan56joqemq6qvrrOyt7a7ur++w8LHxsvJQDVFxUnJTc1R0VXVWdld3WHhZeVp6W3tcfF19Xn5ff2CAYYFigmODZIRlhaAYocGiwqPDpMSlxabGp8eoyKnJqsqry6zMrc2uzq/PsNCx0bLSs9O01LXVtta317jYudm62rvbvNy93b7ev99AbkFhQmJDY0RkRWVGZkdnSIL57FIfSVKQDAfmJAA3TW74R5cczbIAt07akqQA/DaZ5I1XatrUBcSpqHCM2lXLwtE9dBdr4s3ZHQxoDcQNFoTzyEH8tNDc0irklPbOXnX2NNkKh6ejTecngNtPrcgY3YhO6wpUYwBKbfgaPSDe2gHw8GXG67WmHD0kaYW0AYPILxohFkq7t/UnbeFoXkeSpYVW5iJaKWt1RQPgtFTfpNljFLrdEiKlTAGiAZABnQEammTteEnW45RkIgLKcVVO8hy0dv9zUzk+u7vTE+R8XQLfxosZmrExwgMHe+JvUP6S1oABL4ijrIxnS5OheexY2Qv+2rF1sK7K0T+rHaqt4p131X6zqch9Dqpx+3N1NRZK98O35D64p3PX6Wm8dcyO9WdWt04/eawj8y+3daczZODrqOHKbbzA7Yxw3HY0QjCUz5+NT/xr6C8W1njDf6EsiMMCPySthoZLoLa7gdPKbOm0nceilb3dCDy2DgQ0UdbXPhTltUf/DJSh2gJo511gX+KJ+ZvNdW5/qrMaS0Xue1KNe+TxnsnUqXE3GaVvP+x69ol+tk7vcRAeKN659HAWjN06GmCkdf0WZRFhDV1ZrapVVCohAUHe6RRQAKnUTzcaBeU+oXy2zqemE7NpyaRcSiohk3ItDuBGOlwCRsmXJF6QGB7pYoRLkUIiWwK1DMkiBEuQK4BW/qqYCYFQ8ZvyQ0rfoI8oPaDweLJDsOyEfHcWYgIICR/MPEToAMHuAQcHGxpoYFBXRkc2Nya3IIOCODG4BG9hbgjawDB8sXmtHbgQz6P/pF12AwABSFqPCP8DdcJGycXwFzoM/ywpFaQpKQFQIOE/IIiZ2wh/KHXTOvyvotJ8i3APnPUaBVBOYVqpJsS/MvOf2Y88wmxuImY2N5nNSMoWgGX0MPYkffDcYWXzxcHzXRSmWJHhV/z9bdj3SH3pNPtwLtlMiKLS3PVXda8OIGUS/m8KfWsrkUphawu8aA5Dlq97PPFg3+eDace/1vvBw9m92Q9XOkkqkU+kXg4jl5CP4S3wF3jefeLeu1vcL+7y7XcD3kaWKMnNSaG0z+kmod38pP3cRQov/qOymD4jNOIb+FoeIheVn3hW9BLPyiN/9dzvVV39hcZ/3em5Dzwlb38TrE3C1LPVJdkITzmWkrUB1HsAoNVppPKcj7Q3ZtjLba7sPGN639GkdTQarO9jumTRYAaz5cJ0lod7zO5veNjdLe4IzTY+KvPdo137r+is2JW/pov4oTMRuipm5YXEquXoeIp+7gHimQ6kZRwt5e+lVO+lUfJfOqr7dZ/kPt3nLPXCh9xd+oy3bOd5KUvSCrddBxyqbk7hsOFriCZ/kMCgatO8qA1aOejT54wAYJAmpiYm7g2+nUOapKj071f/Pv0/81zd21oSSFuTCogK4oxiU0zHBUP+wJkR5a3J4oYyXbmdHERmXhxJcwXyzRMRp6w4+PaWhL354Db3AaXNVRjlcUJ52TPPatJz5SMOR9qIe2HEkyjiNxBxEYuFuBohDiaISx3Bq2aA97rHjea7r8S4AffuF3n3hg+3mR7dzeXVdi+9qXBDzT4dsk8G7D/Z8f0nvN9t+8fitN8KK/TzZ98mqjciL9yFD1xFhJHtY2+jsLEPAYexR4sq9gcOEXuusrAXAiRs6xFsLx5pExoCtoH0aLNgwdemi9GGsNfeGstrJ31oO+nYjm3sMHcqsJvkmbHJM8jYemBsDF1ssRVftgA1Xvb1ccv+2vUao/WWKqE1ked6BnLtYb3mH9cEGtfbL+MaSFF9B1GtWKiWwkWCfVHDuG7oNNzlY+UkRq7T4e8lxc/h/2USqOJe6ZJpyXqV/l35tZzUwPBH8IP9BpJfiagoyVrAav1XV1d6VyWU4K9jpXh7bwupv6Pa64CBfR+wY+1XVnvVTiXAO7XvO5IPU/9p0uCLoaVDx6B0T3jZQ5O0l3nuwOiNOjMpJGdoEMqyU3GXLTZaUErX6eeQdkFfW0Ob49HC+LdohS8xdl06j6+osac72WKpAmXp0ZF03YATEw38AbFwnJ2cWKeQ1qBO53UsrCaKJnN5fycJoCukqtwbhOTQ+li1q3NTS1tQZMInhFGa2tx4zKH7v4oYxaBxFOuiDjnigGQPLEY7YBy70PriPyluFsKwfLEGbwM9MuQvDlOxqzrjffETgx0lrxhBQmyLHV0+NVVcOPlMpzEmD23qJQ8blRMswA/A2vRdpAWXq8/JyRWmcczNmmva7Nrk5Hioup8cw3Om6Njl8S2OIp7iFTxlgkx00vQ4WgvL5gbRerLol+sQwhGVShvEilqgUpEMb2FkkPkx9HqLw3BGzMqUGmWCTBkdclAOTUSowf2Ah7nJKuV9U3dEglwCEwmRisxDQzuNAOgYo36oVux80UaTK2PA/YcS5G629Dwm/qAR580qToUobFmkHCi3cAQ9QMcSdOCkBIL6qCKyKTgjIpIyUpBCoQPScobhKIoyxhDiQEfpEmMiRSkiJiIjUpAUlKTOxp4BfjN0LEBxb7RpqDGI7cggHSklFuMk2iBl0DCkAsyRdsuEOe8UKlhuqCVNbmrklsatVtBNvCMqtfTFoFb5IUAkQRdQI0yxM2XL1Gn86bTwEJ3W11wku44wduz0UCkfOW0DahI7iA+qIHIR2sQkh/6PwXhGIiQ5FG+iYA1YNTqy/if3cDdoJzw/ciCtz+H4brfbAPKmaQQA1ZJLHNwBW0/Rc+ZIL3MbSu03uLJeVXiWTvyF62J/Ijd0vQug4Q979qdH9VdiRS0BP/F2GYvnqEZdt1kje6odEmpJlrZ5wIAL7WDO8xMFRVVOhdL1IpXh40XEcxVgJ6iWEk9QzXkyKD2jLyH+5xBkcyjRkhr1T/J4Hfp0DzIOJB0KL4s7dYvg6y8WL2x017sTqbNkp58lEeZVteEUJHHudW403cr8Utvog7HNUibutt8DcizxD4uv6oo58lYM5M/HbAa8irdyDaMYcKo3HJeT8gKJkWT9/fWlmFbQtqUJzVWAPJpC7Ckwp3CqB6ABWmBH3vjXxSXBtpSelQHm//FzD5OmUBYgTgWmFromRLnuTlCO+1gonfPI5Hsr1YF1VH3ttS3Ud/4/PloJWOlo08GMIaEC6A1FLZXvs7219lR4okCysJ/wRDePHPDR6CO1PYiYA8/z/VJ7nTh1ycyKNOiNDpVxNC+IWlFGu0UfSwlg3jA7At0nR71/sqsZO8GkBc7EJimIgpP6YsomXOUQB0qqXyek8H8nIpBxYW32h5+/pqlf07Tump66Tcff9BvG6Sjr9CjLc1GLGFbiSMs5v7sNOz+eyudzUddwS0dxsQO7I8Q4j1sIuDiV0tdErj3F090E51LR11zdgSMs1cMmfQ4TUg30OMsYfO9wlCROXnfzzw/Mmq4JKf+7bujo5QnPHw0kCjwiPnh7cRihjkQebeMno3eq/QWoxokE1yqErvt/8dEVqrAKNCvcUNXGOImrNrmLSpnmEK630O3V21CHDXDmRZj2GgFKlLvZ3iRR1tsJ0ox4FkfY8vJqb9JTuWPZ61AXAx/AxXa+mBqb+2AuWv0CKjH+0d23AUBpawoYzjyURVCAxIZBcI7tg+MYmwkMCVsLEdgYDecxsx34kMCECM6BJfH4NDAodJir28CuiMSueXEWWyuDWznGRlrz3eYocFo0YqbHAAok0zOz2Q2BCYZ/EkIFNG6QYnbOdEMyHWxfAgZTe8IPoS4lCttm5SymPQvfwq1LBDY6mPd4NzJ8Sepn8mDS1lxA390wIUiTE5/hXucXppaHH0I6nwjsN0DnsO+DuJPbDsXg1RUdR9YcsShmj5SWz1bpL6aOiS/hxikK2/3TOczaKD4l6qYCcmyqjiDtrZgy8lqsk6DlvtNCr3fD5d/yvmt+iNsvQMq7MGvmN2OTG/U92XXLkbfQmpW/K5VdtAUootUHljQH0qBg3CFt+xnOzBjI44KD/fRXsa7Z/cU2YGqlXn3ERluyzpFsq91Larw7OpKxXQZSYf9T/F/g6hMyBj6ODfg8jUMMeiym+o3Zdl7teFXjSCRer/wP4YPYCEWFY0Tov/PqsaJWPe0v/qupJUEolnLhtgVHAZBlGXYBSAjntDQfMnBvMLzt/YD2iyQB6nkbvTpD11GAKhjj/EhSSR8ZVbTnBLVPijF1/RGKRJUGpdIf4M2OMuFnn4wmU+uZFqAQhDHAVxtmB28IwlTVYofRF0AKI78L95C38f4uyNAPBW2X+CaKtk1HLPIpOciJt+d4esrluJoSnQ8yRcXXCBlzpOHUHlj4GAsXrnSE1CkZvGXihgWRFQCZlWRY4R9fdHyDFQzeQcAkcxFoeA4lCyirwRbCwMmBeDKiNB4GCekrAQN2OIHRHRi8ICsGKcw+va4A2pVkJDsgpNYBfNm7s0padcoRfKSBs1eKkumISbi3f7E1zFTg5JPWceQi8pZbbnXHTT/IIxAgyRW4b8ghpZQpBSwCKwIkAoUOEfPaAOrzQ9cnkcdN7LXpWaBY6F/3yZPv7HTC4GwyiepaNelxtS8a84x5jzccLsUcJucg5wAhNBsikWMk33KcfNvIiKZqlOU4/8c5I8vzv/Hmz43sxkYqe3w2tlzPSmxoWe9MjUQz81guU+XxEGaAZYBZHifT0EGOg1wZ1VDcLRNARgOAa5IAZHAkMWKXg3AOrhoszHvTC4s/rNcI1gsusQvxsLvViO005vr3almNNSYpppCeSzk1LQH42TDzbzq8ekrTTNoCI+O7tzfvrweaUEAg3fZC+SPfcSn3ofsHuzrfHhH/JI+TwJQp+ZZShVeoj3yKkZTnI79gXVkZVVF5A1O+ABfwz7LnnQSTsxKZrHMsFTye4RDffi1+wevxCrrHwXRvc/VuhO7VttM4Ho/FYB0cdSOCP5I4TCYrgdw+43GM2nbiqqLkVxkMbAsPcpWqfOAuYfh9zhZPVRGCNeoyeBW16AQQ9gNuGRlivbIOPBd6GNeC9TX/NngvQOUOC2enjSAVd7knrrwVpgDo9HWzu1eKdCPEr6+vKUSwEyREgPCgmq2asV1cy7+tP+thfZUq+03vYL1UitfyVlXee490RI9Fmb2clGUCehNMESbSp8HQoWW6uvvcRHqBE3cnRjuffGYSeByz+SpZsEUHuLsG+cD5H25ySX+7siy3+NoF6JO8H0yTHmc+TNqj917Mx149XPGRJjg+5+72Idp7cJqbVy4wbfBfpocJfAkwbkYXfsz3VQszcgHveLeL+Or1cO12Jvfn8XbB3pw75zXfZ2T6L+bjcnG5rvN4TzfE1j7z0OLNdeV4ynjMaOiVCbhjb3i3+sIp7vHjRz3eMRknQy4ygbzslX0hx8G5zc7LBJwa08g3ZeduU235lIg8hFlZnjfzvOspFmahAtiU19cUVoTcQd4gz/MprHwqt2VvAnFXbNsd7U1p/jdIWZCe//TwH2E+erThoSPHPvVD7l1vikjgm4KUfRA//FeUSSVGUvDsujAK/cnIdl8dlERadrom+aONYJtKJ3ZwSIpIvcnEZvy7qPia+NiPxvLMRGayh5k/DfhSUT+5pATg48z7L5VI+xv9mrYDlaUpkqXIEKacB+vnMZJI4ezxHE9slKlRhsmsDqHio4nOI/e43REa+gCP1zVjhO1hj1w9jF2KYbC/5RtcBkjJeHQ6mDp0BMkxwwgOdsYBSF/1xEdYd9pdd3AQ+E3K7wYRKOZsV2inBMDGmbVnmiGPC2X86g2vGBOQfOEe5fH/ouvCyeMu5FbodDcP/zBZi1wPImCeszbf21TGj3jXZcTMx6Ok/KglnMSIdqzpbzu2kTksbslebLfZqy0Jr91qu1SDiiD17s0VxsCqSnf7WzbEBtvnr0yIsgJwAEbcXgxS30vaULJmOrTmK95iRdF+QHlRt+NYPOe6ZxV1YP2WBVv9Zrud0LckD/97I4eKnTWGWdq+vi33mWjTiU9oj6toc0L/2th+ltOSIgjqUUKOXyINVpCPQBint8wxQUwWtMQj9Z1aXMkkqWzixVNdi4lpcTE0rw3LeoVhr17Y65VeYtJMT9fbrFabrcWuO7Bi2uw1ux3bov3woq/Z7TbMKyx79dqKZa9bLRPLVNNj2y3TdsPaBr2rjOeP1Wq1Wq3VapVanVal1WgVWn1WndVm1UqtUqnUKVVKjVKh1CfVSW1SrdPqlDqdTqXT6BQ6fTanVmlVSpVOpVDpU+qUNqXWaDVKjU6j0mg0Co0+o85oM2qFVqFU6BQqhUahUCe0CbU+q0/qc/qUPqNP6PP5dD6bT6uz6qQ6p06pM+qEOp9Op7VZbVKb06a0GX02EWz1KQQPLGRFpDmw6mA1B8elm1kdWDtzcWXVwirbNuf2VmKLdkZj2bOXxVvkMyL1dAfUuZX4lD/dD5fyhcKEo+VPl4dPxjPbiF3ZCp16zh0cwMU3KjzOpIkfgeODO+HxId49DyTxBsHI+KPvxyC6I0bxD0Xu+I2bdwl+n9P//tK77e2CcSdS/sGrI/c/fv1L/z9TubO/HeLuR2tu7gecdwrfC3d3XLIh5FVx9zt+nrv82c7F3Xn21B2P3K758XcJpkCRFHciaQLuza2NrQSJNWwHtRFpaGeyiBBmZTK9RAbiQwUP1glJswZrBiR6LAC9pbUYaJrG0vS1i2bAZd1aQNNLBJY0TdPyTS+Vtc28bbtGqqPC4W7YDhn3cXzkHjMQEyPc3ti03Na0mrLurLW2o6w4LbQTd5YWMqsEW4oQSFnVp/OsbS3OzkIBl6Z1wk0p685KmqGlkd103SA3iWpEfrQY3MjQqNrYrnTYIwUzaiYc/iuZ9+VCT2tTCsqZbdFUdDUyPQtOmeHNTUaMncmV88sHcWtaOhq2biyEYymzlBKw4nWzJoIU0WnanJtZlDSRFRmLA36ADpRiRFFw1QFYsFSrONSr4Ol94kxIeLEMkLdc8uiEMMNeF4mR14gXvgEorha4+ursAFMjUWGKU4ECSn/SHYuBdKZ+iYhgNhvLj6c3LkMCwQLBmJ51hLQoDiZhwgmQYxUIBAcyQmMcGgZ91jAxqGN2NaFE8A5Oo6AgS6YGCUiRgw5PihawRaAvgQwFZQiEf/GyKFcF0Y5GMSdjB3lwzDUpdrgShlfMmVnVzFGTAQmSWoLDjxoiGRlNN/BCOgbBTckqrKHO/bbo4okcb0JPGSMnwquYPzRKXC40MUPWRQuLDvpMW6Z4LbowggGbKpc4EF1TKUw2hKQKgNQ5THJRkTMXxAYS1PzIZ+nMt66OiZvfFIkGuKQT8iJSowGgJglG0MARks05FRgaTb5fV4GJShPoDDEU5vSExuRsRMT73ijkQIWMOI4AmIzd8V1I1NShyl0FPBhfzag6IeoOWkVmBILJglTgj8dW0wXFO2VOSMKEpLzw4Kr7cQbPCvKpG9xbbCv0qwLDQ6ZBbYGwpPeiqVxqeSCtQNlhLvklEnzOUS2fMBBd4MzdkV9C5bE41HiEeoU8Um7EjKpBZvyn8gfmhmDR+7EuKfgYOgOF9Kiz5XUyYyIiBQVJUSGNAQOzODgeEYhD8kxO8yDKhgOTlHqUsmcxaYgxRkREJBARkUAkSgoKkqQDDfyM91bTtTkiSyHXl4ycs6lRQA9u7gu2LUdLY5VKbwNiWUzTqbuPAtez//qXo+58DBoW9NAY3v7aAxjh7VqnAZBHqSpmIgBWiT6IsHxAd70B8CUU50e1UvRpx/UPHqVRnljhjxshY2HNRf49k0u3Oew8JGr/zj98WDE7w7hc0wnODVRbrHnYnFWHM4lVtmnPJOHZ3mETo8hEIJ5OYiXuVeg2ShZCAyz3A8Bnnxk+R9V+eKAtnBjvyAmC26Yz2MRUhEfSWmLPU9pp1LXCkXWayce+CGrULsONz4WKQF9o+h1dFcPf0T2RySmyf7mbZ8Wl+TV3jYaocSec5inddlxsI2SHfGZJG61y2rgcBNCebzmqj2xkYYqczRkaYconTDaQQQYJOZBXpv+XL2QUSQmz40XbtnFIxUURBayASvhTOeO/dGKujQaQaP04p+tjeYY0AqZkIlXxJxB4q/Pt7TDRXQDgPsy1oj6sBRpWwFJwx9TAjrPrXiq3krXCRQ9nEmctF5IXCSxuAzqc6iqYcb/YceGxjWewcTunCv3FCkbeZN3wNyYrC46sxL0+P2MrbdinI49AOYkEv/SrNtZT7+p0gE0VB/1kbTfyqDVVA8kPHmd0tmV5dMrgCSmBxlZXM9EYDyhwnKBppSu75eJ/OVBVd4HVDsrFNseyEB2ivyRWXe0oQhlQsTpWRnwl9jeHLjEYXp2d1hK4C3A9zKvGppW5JpbOLzDLv1fxfk1k0Iz4M9nyPY2CJFBs/LM8kcheysBsbTyh7AmPMnaqB+C0zlOmWwQxe+CBtcs9nJYfGSs4N9AZctYvEfc/aOO+T0EHdeg0tbqXUz0f0LRI0y1naEA0T0ByCno+ntOvbgdIbGz8Hj0fNtUAZVDDXZZFamwV5rzsrZtUep1AWmCIjs3wKO5gvDONUbwSckB5NucaCu9GTtMR8fAKdmhSAtRezi6YhvqNPdGwBPlMHlA0bGpodhainnSCkouKYqHUguO4XB+2B3614eRKxL+eV7Pqkn1Ih8vWnj4CdsUgMmh0/wTFnUjtEjmxqj2jn9MOChsUiVWmQJAqcKg4xW3P6Pr1DusuJuwjSsB/JQbI+VxgKZw19F4ivsraVqc/+BbwDslOxi9wZgQhyjaGuizVX+T3jR3oW6ag/9QanB6aBtI1zf4M0qy50hdXjzdA1iDXUTooh12oNSrOFFMViNORo5UYU3XciBjQ/yTbYMeoohZxaTunlrgn6P4Vua3A+PeNnNAO0IOHUvCrvz/QOmZK31LfaalUgJyYRdJ1GNfXO3gJt9DQ8gHGt5RNrjGMagd9dq13LbvWjt0aCKmzqj44s1MkAkTUz+mHGPTh3dFDZ45UrhOPqI0lfxEbDd1gdENVCWZ3s3ataID07HzEdjD6BPK/SxRHC5SHfrc+fuM7TqBJqePcov33gsMKXIdWDHrU3BarhvqxPK94PO+Ae47VeQe2w9Ji8z7y1MKm4NADsjw4udStwyny/wvhYBkyUC/Fhpb2kOaNI8G6/Am1rF0zRdAMaSbIkga7BJt5gKIZOc168+/QG6fO/j2nglZNGI5X8u6FDMrbQoZSq6r+AWHiPWdmdYBgfL5+cSR3IquyAUJtx4b9UdYQYaueK/Ozqs3LfrS/NK5RFcAU3/6Nv2FPAb6v4v4oWRF2Bgqh3hQ54moF3rGUPI6PeSfkcRTvhViblGR2JfYp0jh/H4ZZMAGxsD8nHNk0GdSYXHj9FIFBW/3HpWm79tMxOA8FQIkCC/563KsoXUYExyH+FY75j3srgh0oYqTqi/5Zrom/aqxVsKEhO76L5ntuSVSq/cSn0l30NdNIiNXv+JsUx2bVJ0duOpW4tR/eP2qeSFVCcmHXBHyzMGBeMnbA0gVZMHX7bfEzopV9cJU9YTWVZXaKHADSTaswaBlYfRMDqyghAu6hrFXEHMS1EVZkffmNJ/4HHGgbP/4qZtavZtzk46sy4kuxV48+QMIsSY6yS15oYfBUXgY+wgatcPnY5blqMsJNFyabEb4uGpkv0LY9HFB9DfCHx8jrLr9Y341AcxSLCtmLYfUr40W89zrPMK0oA02DV9NuFTjVsqNlMFqhILIos38D4qc8fBDWHdu/+lK5kNF89Hm3zePaqxZjU2E0UW2YCCtJGjgNn8G+S+LxtDB9x50A9oaj6EHUhs54XSxsgi/89ea+q17izRz6BmXtuBFjcAI7P2Fbh9cLZtPervb69wQENY9MgNFcGM1b/gTVCdkP45a2rBQeSKaVMVn04pfMJnD1pdZyrh6wyg2DHfzPfq1SJDY7MBS/0aQhsM9YTlNFBG0V8ODwdrvtXY4Di9RYXAt6TTpcTkGvC0Z9YT4g+smOWgxod2aea4ZC0nw8Eg2c8bL+Cbhpqh4e6T5BrxxU9FDEN5x9PHPfkmljnU9xLKpnBYVJVfd1SxYhQSumfbHMpBPJw8IuRfgoGNTJULWJWBxmJAsoHteJD/jwgY1GjDyPAVCZwR16qIA6tnjwdTBlBPQkxT9YQg858dF9QBaf0Pcdk+7DW/Oh+AV8gMaN1Ms/kgReQ9od7QZ/jU8jsKHtcO1NFgADCIoAwzBbKdYrwhTa6gx4jM7gHlZpQKTsQODRk+ALHC8nlMHothQzRcSOQ8baI+reyodbq4Haio5VFT2y8teZBKsOlgJzV3vhZL2FpFIjpNrE+QbQoLHnTf9ReKgBIHLd8D4DZL0OJwbqTKaBJ094lUGuqQhtVN0wSSPUIBsiRjlPzpYVhhbcS5/T4YsVDHuVwM4WExD3cxbVxd9vhEM6THo5YxeKIgL/4Ez1QdsfqWHGN2oqOUBFYxKeVd+TZslsA/cMQPEKhC0cUghdemcfSvhqFXfPGYU+JGXQKAi0LWiitecM6CEjv4hCQIl1GPWZUszFJd37Wmi8MILIO22puD7OM+US6Sba5VgfvrUqjVq5M3aTfAp594qQaxM9XESh780sa5ufmKx0b2GlHaPXJ55TlZVhHT5cICIOaImn5yX3xFrlxQHaxbEIJOiqWG3ANMUWmg0HEu492xyao0tlirdh495aDMlgQJ2/sxvdFF5yBjRD4g8ouDd0Rqof+DcB57fUUegXuSZ3un+fvrQG+En1G30wUIkiewcMgeoECd73m84xZe7cZXAXyMCLQ2ui7MTX8nXoe8xWsHVIymqDlUKNamDWrMzhDhDtPEIFEx1qc8IJ/InxXh7Z29KvyUzc/lXh7uLVUtzrfDBzprGgTmCNc1JsAQLwTomHTQOz22Ry0TOOvfcTJMsknJdN8Iw0A+Zr39K20QCHt+9mjxpGdhtyyV9CzuNsLUlTUhcYfytJxZ7yRnjtQwCHm7qucIY/aGmfwgzQD2JpitAjb4mMD1ARyy2BDhzAeIDWH5qmMUiM+xFunN1n372nJ1M7THySeUG5wqzg/mMi/JwyF0NLATf3hUZ/zwlUiwp6HlEeTVVtx9VnyX8+zRhWPvihsmtxQATNqBs1dByk18RnWXQ8G5vQ7FfmUki2pj1xtFfoqZfJHrGVjFQ639bg2C0NAPzJFoabJPsyoyJqE74TFGHdtAD8mPS14Bg8k9h7ynWgLXkGnGTTLomNA7rWXprAWrdqdbU+lHp0CGmHsbhO2NU1Al3QGq1Tcfz2GKfMrT4ro0GrQlKGU1F+Kd1Naiqzz5QhgQVZPVchLSB3L2e3Eg8dvLZyUo9ryXPFZGJODKDV5wzD2cTwZ0bE4wEeOsrQbB645+N0/hRbxYU4hQ87UyWcRDKmYfBSZZv4140KLLGTxfNmwHkIF60DWLU20S/vYjhwMu33OEsa9XBdC+hxB+m3WIcWkBXq+y/mJIvFSZ9Gkz21mgy7jj2oTw2KDnpR5WIoOAAJCHj5QdqoqYkD1Ry2RyMqole1PSvNAB15dWCSRyk6zzHHznvdlwI5db3154CV4xEh4pYqrBRvRZ5ru1iMb4bUeY0/9kanGjVRY7z8tFpQjZ7XBSOT9g8T511Alc3zITHQ1lrcn8OTt7VtJjG8gZGu6V14bDR14iaOGqk4B9vSzy0HkTI5otcj3GKbwu+ozhM9P6RBG+AsyJxPf4fpuVZ9eiaf7+YqRjk820wX+IRr0U/jhCzlQIpWXOjt+1vVM70gBMqGTbOLn4nRDvt0ur7oiuR72HqCMIiojNHu6Emxzxycqnn4/iRGKItrkRq0GQMFX05LAHW4HlTjA7hk8UAcFZANVFoHrZZlvrkquICOsoFRCDkf2SMh9jllhNV4oKojNTh7gyRi4HUKIbeGarkPUAI=";

// node_modules/fzstd/esm/index.mjs
var ab = ArrayBuffer;
var u8 = Uint8Array;
var u16 = Uint16Array;
var i16 = Int16Array;
var i32 = Int32Array;
var slc = function(v, s, e) {
  if (u8.prototype.slice)
    return u8.prototype.slice.call(v, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  var n = new u8(e - s);
  n.set(v.subarray(s, e));
  return n;
};
var fill = function(v, n, s, e) {
  if (u8.prototype.fill)
    return u8.prototype.fill.call(v, n, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  for (; s < e; ++s)
    v[s] = n;
  return v;
};
var cpw = function(v, t, s, e) {
  if (u8.prototype.copyWithin)
    return u8.prototype.copyWithin.call(v, t, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  while (s < e) {
    v[t++] = v[s++];
  }
};
var ec = [
  "invalid zstd data",
  "window size too large (>2046MB)",
  "invalid block type",
  "FSE accuracy too high",
  "match distance too far back",
  "unexpected EOF"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var rb = function(d, b, n) {
  var i = 0, o = 0;
  for (; i < n; ++i)
    o |= d[b++] << (i << 3);
  return o;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var rzfh = function(dat, w) {
  var n3 = dat[0] | dat[1] << 8 | dat[2] << 16;
  if (n3 == 3126568 && dat[3] == 253) {
    var flg = dat[4];
    var ss = flg >> 5 & 1, cc = flg >> 2 & 1, df = flg & 3, fcf = flg >> 6;
    if (flg & 8)
      err(0);
    var bt = 6 - ss;
    var db = df == 3 ? 4 : df;
    var di = rb(dat, bt, db);
    bt += db;
    var fsb = fcf ? 1 << fcf : ss;
    var fss = rb(dat, bt, fsb) + (fcf == 1 && 256);
    var ws = fss;
    if (!ss) {
      var wb = 1 << 10 + (dat[5] >> 3);
      ws = wb + (wb >> 3) * (dat[5] & 7);
    }
    if (ws > 2145386496)
      err(1);
    var buf = new u8((w == 1 ? fss || ws : w ? 0 : ws) + 12);
    buf[0] = 1, buf[4] = 4, buf[8] = 8;
    return {
      b: bt + fsb,
      y: 0,
      l: 0,
      d: di,
      w: w && w != 1 ? w : buf.subarray(12),
      e: ws,
      o: new i32(buf.buffer, 0, 3),
      u: fss,
      c: cc,
      m: Math.min(131072, ws)
    };
  } else if ((n3 >> 4 | dat[3] << 20) == 25481893) {
    return b4(dat, 4) + 8;
  }
  err(0);
};
var msb = function(val) {
  var bits = 0;
  for (; 1 << bits <= val; ++bits)
    ;
  return bits - 1;
};
var rfse = function(dat, bt, mal) {
  var tpos = (bt << 3) + 4;
  var al = (dat[bt] & 15) + 5;
  if (al > mal)
    err(3);
  var sz = 1 << al;
  var probs = sz, sym = -1, re = -1, i = -1, ht = sz;
  var buf = new ab(512 + (sz << 2));
  var freq = new i16(buf, 0, 256);
  var dstate = new u16(buf, 0, 256);
  var nstate = new u16(buf, 512, sz);
  var bb1 = 512 + (sz << 1);
  var syms = new u8(buf, bb1, sz);
  var nbits = new u8(buf, bb1 + sz);
  while (sym < 255 && probs > 0) {
    var bits = msb(probs + 1);
    var cbt = tpos >> 3;
    var msk = (1 << bits + 1) - 1;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (tpos & 7) & msk;
    var msk1fb = (1 << bits) - 1;
    var msv = msk - probs - 1;
    var sval = val & msk1fb;
    if (sval < msv)
      tpos += bits, val = sval;
    else {
      tpos += bits + 1;
      if (val > msk1fb)
        val -= msv;
    }
    freq[++sym] = --val;
    if (val == -1) {
      probs += val;
      syms[--ht] = sym;
    } else
      probs -= val;
    if (!val) {
      do {
        var rbt = tpos >> 3;
        re = (dat[rbt] | dat[rbt + 1] << 8) >> (tpos & 7) & 3;
        tpos += 2;
        sym += re;
      } while (re == 3);
    }
  }
  if (sym > 255 || probs)
    err(0);
  var sympos = 0;
  var sstep = (sz >> 1) + (sz >> 3) + 3;
  var smask = sz - 1;
  for (var s = 0; s <= sym; ++s) {
    var sf = freq[s];
    if (sf < 1) {
      dstate[s] = -sf;
      continue;
    }
    for (i = 0; i < sf; ++i) {
      syms[sympos] = s;
      do {
        sympos = sympos + sstep & smask;
      } while (sympos >= ht);
    }
  }
  if (sympos)
    err(0);
  for (i = 0; i < sz; ++i) {
    var ns = dstate[syms[i]]++;
    var nb = nbits[i] = al - msb(ns);
    nstate[i] = (ns << nb) - sz;
  }
  return [tpos + 7 >> 3, {
    b: al,
    s: syms,
    n: nbits,
    t: nstate
  }];
};
var rhu = function(dat, bt) {
  var i = 0, wc = -1;
  var buf = new u8(292), hb = dat[bt];
  var hw = buf.subarray(0, 256);
  var rc = buf.subarray(256, 268);
  var ri = new u16(buf.buffer, 268);
  if (hb < 128) {
    var _a = rfse(dat, bt + 1, 6), ebt = _a[0], fdt = _a[1];
    bt += hb;
    var epos = ebt << 3;
    var lb = dat[bt];
    if (!lb)
      err(0);
    var st1 = 0, st2 = 0, btr1 = fdt.b, btr2 = btr1;
    var fpos = (++bt << 3) - 8 + msb(lb);
    for (; ; ) {
      fpos -= btr1;
      if (fpos < epos)
        break;
      var cbt = fpos >> 3;
      st1 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr1) - 1;
      hw[++wc] = fdt.s[st1];
      fpos -= btr2;
      if (fpos < epos)
        break;
      cbt = fpos >> 3;
      st2 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr2) - 1;
      hw[++wc] = fdt.s[st2];
      btr1 = fdt.n[st1];
      st1 = fdt.t[st1];
      btr2 = fdt.n[st2];
      st2 = fdt.t[st2];
    }
    if (++wc > 255)
      err(0);
  } else {
    wc = hb - 127;
    for (; i < wc; i += 2) {
      var byte = dat[++bt];
      hw[i] = byte >> 4;
      hw[i + 1] = byte & 15;
    }
    ++bt;
  }
  var wes = 0;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    if (wt > 11)
      err(0);
    wes += wt && 1 << wt - 1;
  }
  var mb = msb(wes) + 1;
  var ts = 1 << mb;
  var rem = ts - wes;
  if (rem & rem - 1)
    err(0);
  hw[wc++] = msb(rem) + 1;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    ++rc[hw[i] = wt && mb + 1 - wt];
  }
  var hbuf = new u8(ts << 1);
  var syms = hbuf.subarray(0, ts), nb = hbuf.subarray(ts);
  ri[mb] = 0;
  for (i = mb; i > 0; --i) {
    var pv = ri[i];
    fill(nb, i, pv, ri[i - 1] = pv + rc[i] * (1 << mb - i));
  }
  if (ri[0] != ts)
    err(0);
  for (i = 0; i < wc; ++i) {
    var bits = hw[i];
    if (bits) {
      var code = ri[bits];
      fill(syms, i, code, ri[bits] = code + (1 << mb - bits));
    }
  }
  return [bt, {
    n: nb,
    b: mb,
    s: syms
  }];
};
var dllt = rfse(/* @__PURE__ */ new u8([
  81,
  16,
  99,
  140,
  49,
  198,
  24,
  99,
  12,
  33,
  196,
  24,
  99,
  102,
  102,
  134,
  70,
  146,
  4
]), 0, 6)[1];
var dmlt = rfse(/* @__PURE__ */ new u8([
  33,
  20,
  196,
  24,
  99,
  140,
  33,
  132,
  16,
  66,
  8,
  33,
  132,
  16,
  66,
  8,
  33,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  36,
  9
]), 0, 6)[1];
var doct = rfse(/* @__PURE__ */ new u8([
  32,
  132,
  16,
  66,
  102,
  70,
  68,
  68,
  68,
  68,
  36,
  73,
  2
]), 0, 5)[1];
var b2bl = function(b, s) {
  var len = b.length, bl = new i32(len);
  for (var i = 0; i < len; ++i) {
    bl[i] = s;
    s += 1 << b[i];
  }
  return bl;
};
var llb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  134678020,
  202050057,
  269422093
])).buffer, 0, 36);
var llbl = /* @__PURE__ */ b2bl(llb, 0);
var mlb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  117769220,
  185207048,
  252579084,
  16
])).buffer, 0, 53);
var mlbl = /* @__PURE__ */ b2bl(mlb, 3);
var dhu = function(dat, out, hu) {
  var len = dat.length, ss = out.length, lb = dat[len - 1], msk = (1 << hu.b) - 1, eb = -hu.b;
  if (!lb)
    err(0);
  var st = 0, btr = hu.b, pos = (len << 3) - 8 + msb(lb) - btr, i = -1;
  for (; pos > eb && i < ss; ) {
    var cbt = pos >> 3;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (pos & 7);
    st = (st << btr | val) & msk;
    out[++i] = hu.s[st];
    pos -= btr = hu.n[st];
  }
  if (pos != eb || i + 1 != ss)
    err(0);
};
var dhu4 = function(dat, out, hu) {
  var bt = 6;
  var ss = out.length, sz1 = ss + 3 >> 2, sz2 = sz1 << 1, sz3 = sz1 + sz2;
  dhu(dat.subarray(bt, bt += dat[0] | dat[1] << 8), out.subarray(0, sz1), hu);
  dhu(dat.subarray(bt, bt += dat[2] | dat[3] << 8), out.subarray(sz1, sz2), hu);
  dhu(dat.subarray(bt, bt += dat[4] | dat[5] << 8), out.subarray(sz2, sz3), hu);
  dhu(dat.subarray(bt), out.subarray(sz3), hu);
};
var rzb = function(dat, st, out) {
  var _a;
  var bt = st.b;
  var b0 = dat[bt], btype = b0 >> 1 & 3;
  st.l = b0 & 1;
  var sz = b0 >> 3 | dat[bt + 1] << 5 | dat[bt + 2] << 13;
  var ebt = (bt += 3) + sz;
  if (btype == 1) {
    if (bt >= dat.length)
      return;
    st.b = bt + 1;
    if (out) {
      fill(out, dat[bt], st.y, st.y += sz);
      return out;
    }
    return fill(new u8(sz), dat[bt]);
  }
  if (ebt > dat.length)
    return;
  if (btype == 0) {
    st.b = ebt;
    if (out) {
      out.set(dat.subarray(bt, ebt), st.y);
      st.y += sz;
      return out;
    }
    return slc(dat, bt, ebt);
  }
  if (btype == 2) {
    var b3 = dat[bt], lbt = b3 & 3, sf = b3 >> 2 & 3;
    var lss = b3 >> 4, lcs = 0, s4 = 0;
    if (lbt < 2) {
      if (sf & 1)
        lss |= dat[++bt] << 4 | (sf & 2 && dat[++bt] << 12);
      else
        lss = b3 >> 3;
    } else {
      s4 = sf;
      if (sf < 2)
        lss |= (dat[++bt] & 63) << 4, lcs = dat[bt] >> 6 | dat[++bt] << 2;
      else if (sf == 2)
        lss |= dat[++bt] << 4 | (dat[++bt] & 3) << 12, lcs = dat[bt] >> 2 | dat[++bt] << 6;
      else
        lss |= dat[++bt] << 4 | (dat[++bt] & 63) << 12, lcs = dat[bt] >> 6 | dat[++bt] << 2 | dat[++bt] << 10;
    }
    ++bt;
    var buf = out ? out.subarray(st.y, st.y + st.m) : new u8(st.m);
    var spl = buf.length - lss;
    if (lbt == 0)
      buf.set(dat.subarray(bt, bt += lss), spl);
    else if (lbt == 1)
      fill(buf, dat[bt++], spl);
    else {
      var hu = st.h;
      if (lbt == 2) {
        var hud = rhu(dat, bt);
        lcs += bt - (bt = hud[0]);
        st.h = hu = hud[1];
      } else if (!hu)
        err(0);
      (s4 ? dhu4 : dhu)(dat.subarray(bt, bt += lcs), buf.subarray(spl), hu);
    }
    var ns = dat[bt++];
    if (ns) {
      if (ns == 255)
        ns = (dat[bt++] | dat[bt++] << 8) + 32512;
      else if (ns > 127)
        ns = ns - 128 << 8 | dat[bt++];
      var scm = dat[bt++];
      if (scm & 3)
        err(0);
      var dts = [dmlt, doct, dllt];
      for (var i = 2; i > -1; --i) {
        var md = scm >> (i << 1) + 2 & 3;
        if (md == 1) {
          var rbuf = new u8([0, 0, dat[bt++]]);
          dts[i] = {
            s: rbuf.subarray(2, 3),
            n: rbuf.subarray(0, 1),
            t: new u16(rbuf.buffer, 0, 1),
            b: 0
          };
        } else if (md == 2) {
          _a = rfse(dat, bt, 9 - (i & 1)), bt = _a[0], dts[i] = _a[1];
        } else if (md == 3) {
          if (!st.t)
            err(0);
          dts[i] = st.t[i];
        }
      }
      var _b = st.t = dts, mlt = _b[0], oct = _b[1], llt = _b[2];
      var lb = dat[ebt - 1];
      if (!lb)
        err(0);
      var spos = (ebt << 3) - 8 + msb(lb) - llt.b, cbt = spos >> 3, oubt = 0;
      var lst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << llt.b) - 1;
      cbt = (spos -= oct.b) >> 3;
      var ost = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << oct.b) - 1;
      cbt = (spos -= mlt.b) >> 3;
      var mst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mlt.b) - 1;
      for (++ns; --ns; ) {
        var llc = llt.s[lst];
        var lbtr = llt.n[lst];
        var mlc = mlt.s[mst];
        var mbtr = mlt.n[mst];
        var ofc = oct.s[ost];
        var obtr = oct.n[ost];
        cbt = (spos -= ofc) >> 3;
        var ofp = 1 << ofc;
        var off = ofp + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16 | dat[cbt + 3] << 24) >>> (spos & 7) & ofp - 1);
        cbt = (spos -= mlb[mlc]) >> 3;
        var ml = mlbl[mlc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << mlb[mlc]) - 1);
        cbt = (spos -= llb[llc]) >> 3;
        var ll = llbl[llc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << llb[llc]) - 1);
        cbt = (spos -= lbtr) >> 3;
        lst = llt.t[lst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << lbtr) - 1);
        cbt = (spos -= mbtr) >> 3;
        mst = mlt.t[mst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mbtr) - 1);
        cbt = (spos -= obtr) >> 3;
        ost = oct.t[ost] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << obtr) - 1);
        if (off > 3) {
          st.o[2] = st.o[1];
          st.o[1] = st.o[0];
          st.o[0] = off -= 3;
        } else {
          var idx = off - (ll != 0);
          if (idx) {
            off = idx == 3 ? st.o[0] - 1 : st.o[idx];
            if (idx > 1)
              st.o[2] = st.o[1];
            st.o[1] = st.o[0];
            st.o[0] = off;
          } else
            off = st.o[0];
        }
        for (var i = 0; i < ll; ++i) {
          buf[oubt + i] = buf[spl + i];
        }
        oubt += ll, spl += ll;
        var stin = oubt - off;
        if (stin < 0) {
          var len = -stin;
          var bs = st.e + stin;
          if (len > ml)
            len = ml;
          for (var i = 0; i < len; ++i) {
            buf[oubt + i] = st.w[bs + i];
          }
          oubt += len, ml -= len, stin = 0;
        }
        for (var i = 0; i < ml; ++i) {
          buf[oubt + i] = buf[stin + i];
        }
        oubt += ml;
      }
      if (oubt != spl) {
        while (spl < buf.length) {
          buf[oubt++] = buf[spl++];
        }
      } else
        oubt = buf.length;
      if (out)
        st.y += oubt;
      else
        buf = slc(buf, 0, oubt);
    } else if (out) {
      st.y += lss;
      if (spl) {
        for (var i = 0; i < lss; ++i) {
          buf[i] = buf[spl + i];
        }
      }
    } else if (spl)
      buf = slc(buf, spl);
    st.b = ebt;
    return buf;
  }
  err(2);
};
var cct = function(bufs, ol) {
  if (bufs.length == 1)
    return bufs[0];
  var buf = new u8(ol);
  for (var i = 0, b = 0; i < bufs.length; ++i) {
    var chk = bufs[i];
    buf.set(chk, b);
    b += chk.length;
  }
  return buf;
};
function decompress(dat, buf) {
  var bufs = [], nb = +!buf;
  var bt = 0, ol = 0;
  for (; dat.length; ) {
    var st = rzfh(dat, nb || buf);
    if (typeof st == "object") {
      if (nb) {
        buf = null;
        if (st.w.length == st.u) {
          bufs.push(buf = st.w);
          ol += st.u;
        }
      } else {
        bufs.push(buf);
        st.e = 0;
      }
      for (; !st.l; ) {
        var blk = rzb(dat, st, buf);
        if (!blk)
          err(5);
        if (buf)
          st.e = st.y;
        else {
          bufs.push(blk);
          ol += blk.length;
          cpw(st.w, 0, blk.length);
          st.w.set(blk, st.w.length - blk.length);
        }
      }
      bt = st.b + st.c * 4;
    } else
      bt = st;
    dat = dat.subarray(bt);
  }
  return cct(bufs, ol);
}

// www/engine/memory.ts
var DEFAULT_BYTES = 256e6;
var memory = {
  allowed: DEFAULT_BYTES,
  onThisThread: () => 0
};

// www/engine/core.ts
var loading;
function loadCore() {
  loading ??= load().catch((error) => {
    loading = void 0;
    throw error;
  });
  return loading;
}
function unpackCore() {
  return decompress(fromBase64(wasm_default)).slice().buffer;
}
async function load() {
  const module = await WebAssembly.compile(unpackCore());
  const core = await __wbg_init({ module_or_path: module });
  memory.onThisThread = () => core.memory.buffer.byteLength;
  return module;
}
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

// node/api/init.ts
async function init() {
  await loadCore();
  markReady();
}

// node/api/internal.ts
var internal_exports = {};
__export(internal_exports, {
  answerIsBlank: () => answerIsBlank,
  goEncoding: () => goEncoding,
  graphRead: () => graphRead,
  tableCsv: () => tableCsv,
  tableRows: () => tableRows,
  traceCells: () => traceCells,
  writeCells: () => writeCells
});

// node/api/phutball.ts
var phutball_exports = {};
__export(phutball_exports, {
  ball: () => ball,
  bound: () => bound,
  check: () => check3,
  exercise: () => exercise2,
  jumps: () => jumps,
  men: () => men,
  moves: () => moves,
  pass: () => pass,
  path: () => path,
  play: () => play,
  search: () => search,
  side: () => side,
  winner: () => winner
});

// node/api/phutball-rules.ts
function partsOf(position) {
  requireInit();
  return phutballParts(position);
}
function moves(position) {
  requireInit();
  return phutballMoves(position);
}
function jumps(position) {
  return moves(position).filter((move) => move.includes("-"));
}
function path(position) {
  requireInit();
  return phutballPath(position);
}
function play(position, move) {
  requireInit();
  return phutballPlay(position, move);
}
function pass(position) {
  requireInit();
  return phutballPass(position);
}
function bound(position) {
  requireInit();
  return phutballBound(position);
}
function ball(position) {
  return partsOf(position).ball;
}
function men(position) {
  return partsOf(position).men;
}
function side(position) {
  return partsOf(position).side;
}
function winner(position) {
  return partsOf(position).winner;
}

// node/api/phutball.ts
function search(position, options = {}) {
  requireInit();
  checkOptions(options, ["moves", ...searchOptions]);
  const among = typeof options.moves === "function" ? "function" : options.moves ?? "all";
  const report = finish(
    new PhutballSearch(position, options),
    progressCallback(options, ({ nodes }) => nodes)
  );
  return { ...toResult(report), among };
}
function check3(position, move, options = {}) {
  requireInit();
  checkOptions(options, ["limits", "maxNodes", "maxSeconds"]);
  return finish(new PhutballCheck(position, move, options));
}
function exercise2(options = {}) {
  return exerciseIn(PhutballExercise, options);
}

// node/api/taquin.ts
var taquin_exports = {};
__export(taquin_exports, {
  audit: () => audit3,
  check: () => check4,
  checkTrace: () => checkTrace3,
  estimate: () => estimate,
  exercise: () => exercise3,
  manhattan: () => manhattan,
  play: () => play2,
  read: () => read2,
  shuffle: () => shuffle3,
  shuffles: () => shuffles,
  solve: () => solve3,
  trace: () => trace3,
  write: () => write,
  writeTrace: () => writeTrace
});

// node/api/taquin-audit.ts
var AUDIT_FIELDS = [
  "boards",
  "admissible",
  "consistent",
  "zeroAtGoal",
  "overestimates",
  "counterexample",
  "inconsistency",
  "dominates",
  "dominatedBy",
  "score"
];
function audit3(heuristic, options = {}) {
  requireInit();
  checkOptions(options, ["goal", "size"]);
  const job = typeof heuristic === "object" && typeof heuristic?.csv === "string" ? new TaquinFileAudit(
    new TextEncoder().encode(heuristic.csv).buffer,
    String(options.goal ?? "blank-last")
  ) : (
    // A missing heuristic is passed as text, so that the core refuses it rather than audit its default.
    new TaquinAudit({ ...options, heuristic: heuristic ?? String(heuristic) })
  );
  return pick(finish(job), AUDIT_FIELDS);
}

// node/api/taquin-exercise.ts
var BY_HAND = ["misplaced", "manhattan", "linear-conflict"];
function exercise3(options = {}) {
  requireInit();
  checkOptions(options, ["kind", "seed", "goal", "heuristic", "weight"]);
  if (!BY_HAND.includes(options.heuristic ?? "manhattan"))
    throw refusal(`The heuristic of an exercise must be one of ${BY_HAND.join(", ")}.`, {
      reason: "not-by-hand"
    });
  const found = taquinExercise({ ...options, seed: Number(options.seed ?? 1) });
  return found.kind === "ida-star" ? { kind: found.kind, board: found.board, answer: found.answer } : found;
}

// node/api/taquin-search.ts
var SOLUTION_FIELDS = [
  "status",
  "moves",
  "directions",
  "length",
  "lowerBound",
  "generated",
  "expanded",
  "maxDepth",
  "iterations"
];
var shuffleOptions = ["size", "moves", "distance", "seed", "goal"];
var searchOptions2 = [
  "goal",
  "algorithm",
  "heuristic",
  "weight",
  "moveOrder",
  "ties",
  "reverse",
  "duplicates",
  "goalTest",
  "depthLimit"
];
function shuffle3(options = {}) {
  requireInit();
  checkOptions(options, shuffleOptions);
  return taquinShuffle(options);
}
function play2(board, cell) {
  requireInit();
  return taquinPlay(board, cell);
}
function manhattan(board, options = {}) {
  requireInit();
  checkOptions(options, ["goal"]);
  return taquinEstimate(board, { ...options, heuristic: "manhattan" });
}
function estimate(board, options = {}) {
  requireInit();
  checkOptions(options, ["goal", "heuristic"]);
  return taquinEstimate(board, options);
}
function solve3(board, options = {}) {
  requireInit();
  checkOptions(options, [...searchOptions2, "maxNodes", "maxSeconds", "onProgress"]);
  const report = finish(
    new TaquinSolve(board, options),
    progressCallback(options, ({ generated }) => generated)
  );
  return pick(report, SOLUTION_FIELDS);
}

// node/api/taquin-homework.ts
function shuffles(count, options = {}) {
  requireInit();
  checkOptions(options, shuffleOptions);
  return taquinShuffles(count, options);
}
function read2(text) {
  requireInit();
  const [board = "", goal = null] = taquinProblem(text);
  return { board, goal };
}
function write(board, moves2, options = {}) {
  requireInit();
  checkOptions(options, ["notation"]);
  if (!Array.isArray(moves2)) throw refusal("The moves must be an array of cells.", { reason: "not-moves" });
  return taquinWrite(board, moves2, options.notation ?? "blank");
}
var CHECK_FIELDS = ["verdict", "length", "optimum", "step", "notation", "solvesAs"];
function check4(board, answer, options = {}) {
  requireInit();
  checkOptions(options, ["goal", "notation", "maxNodes", "maxSeconds", "onProgress"]);
  const job = new TaquinCheck(board, Array.isArray(answer) ? answer.join(" ") : answer, options);
  const report = finish(
    job,
    progressCallback(options, ({ nodes }) => nodes)
  );
  return { ...pick(report, CHECK_FIELDS), message: `${report.headline} ${report.reading}`.trim() };
}

// node/api/taquin-trace.ts
function checked(options) {
  requireInit();
  checkOptions(options, [...searchOptions2, "maxNodes"]);
  return { ...options, algorithm: options.algorithm ?? "a-star" };
}
function trace3(board, options = {}) {
  return rowsOf(taquinExpansions(board, checked(options)), (state) => ({ board: state }));
}
function writeTrace(rows, options = {}) {
  requireInit();
  checkOptions(options, ["format", "locale"]);
  const format = options.format ?? "markdown";
  if (format !== "csv" && format !== "markdown")
    throw refusal("The format must be csv or markdown.", { reason: "not-a-format" });
  return writeCells(
    traceCells(rows, "board", ({ board }) => board),
    { format, locale: options.locale ?? "en" }
  );
}
function checkTrace3(board, expanded, options = {}) {
  const settings = checked(options);
  const report = finish(new TaquinTraceCheck([expanded].flat().join("\n"), board, settings));
  return toTraceCheck(report, String);
}
export {
  go_exports as go,
  graph_exports as graph,
  grid_exports as grid,
  init,
  internal_exports as internal,
  phutball_exports as phutball,
  taquin_exports as taquin
};
