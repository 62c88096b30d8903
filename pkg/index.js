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
var wasm_default = "KLUv/aB0ZRUAdEgA6mWAEzzwmKYNzMAz8Aw8Aw5DQjPgMPiMbNSi0HzbEUgfTb7kyhvTUBQF3DadkN3d3X0UhRySdQ3tyI9pZxsRSVI2AQ8BGQHzK/1E8gvJ1gtLCY/OTYp3ntRRXTFor+J/ue+VET+FArw2/SDVTU8K3c64WnI9nhOfDgQHHu/e8tZ8vypyeXaDe2u7Ok/rdHVav+rzLy4XR5FLW5cG6MKKvwu+oGq/x/I8SMlXoI7VieDuImwu1v1otE8lrTyXx/MQPFvsqqzOto9ZUlkRyRf0cUDB680VZyldpBhXSd6qWhjQKaHHGA4fA3etyh3PV9a3aKuDk1RVhc+QDy24AlnXc1mdIiA+DGDxYAoLeaiJqMkVkhgAAKLRFAqxyUM+ui6KjZhoNHIpFJJG1ySSRCIAQbwJBoPBXJogTaQmTUIhFgpRExOJRFJoEnloIxKJQqHQJY0u5pLooi6RSALg13Vd0sX8kjJBQo4ZSSNqNElBfDRiQaQnGiiSu0tFPtcD8F762+k3HXRvZAnoAl0eIxgkplffOnd9meODboT3ibN9sNb63nV3OwcvnBY8yifhS9dsbW9W+XffZl+NMOrs4GWJrcZWRtrxgKyH2tF3UMeLJbyu8nzLg6wWv28Nlgmha+3rq9o/Ytiodm1Xnzsun0izqw/rZ7c4Zl3/Qktj7VwyXl8pWBy0sbqvD+72FRIBucGfj5uu7d+69G34znwdOMQPZieny5W6ysL+LG5PTgxxpVjSZ8LltFK/lfhacGctpPvBi2truMXKxeVmBl6pllI3CPG2mFZ6/cZqv8r4JIZQvw+L10m3bS9vaGvcNldCPi9GBLh9h21zGN/dLmy4EgJqsd7lgZt1748U6isfDPva2uLEVocJv8H30b398H+uy6XFmvHGVFdYHfnqM2SDyztCLB9bHevlNXUQavm/p4xZ2q/4wlynxfmH4OvCr9nh9/KLpUHu6SbGb28XaWVdHdAWANu7OJv8cGjzUfvvqmPxp//phRhqe6vcsGJxNEYVUl57b57Xxrdf8OsPNLd27b7Y7Wjdd7kuD/v133a1c1WcnepzWzoYunA9t76P3mfd3rjICwwmfq2k+n5sj+I2G43PtZl3teSJdJJgaPK9xs2+VaPCxzZT8HfjrTPTZ3d0lYoUME68oBFjBQ0VMj6fz/mC3v1dm4M464b/1hsdNqT/Jq55R9wqI/eFBTwfvujme0FR7euzZXU8zKdfbBHC+uJrmO1+zm0PBtyAJBmYJOZVZmJAMD/cA+sweegwdZh8TAS8gReIwAg4ggNTAdZjCuABvALjwSIwEhkCzoGN2LBDRAgRIVyH5JOGSpDJUGwlwyTGcuBwDSq22sokSYECRpmKyuTu0qRCTQMmzDRtJsyGDZimDbXZbCTfOLXB+LRgygVzgVxxiZI0K9IN5g80MFfAcY1LEofDmSbOpMFXVDSuYqMGjQwZYpQSeAZqBiVDoiYOm8CBwTie4bzJMxNHQcZfOMtkmIKJ4rApg6HYZIAawDhs0mgw0zRRFGMUhlGaBIzSuOSeWcAwBiRQEzVNTOMrjEkM4z4xSZKkzQaDceYYjD/QuDujVghEISBlcuHZ7vewk1LG2CQnbqWkc8NraZ2Q2oYzbXO/9pO+Zm38zxCr1TvOt3HVteZYJbk8QkAyQr1p/UwrDYIBqIIyJWSKoZkZCdIkzQHSMIojeSArTj5ympaHmDGGECIgiBiJhESCEUlBSUFhoTGwnfX7cbb4m2W3PYxaSpuaJ66AamlHYkJ7hDfzbOO8zC0w3WoPTuTgSGxJneE5OadACw7aWV4Qnf5h4wanC1Wj4vA0nwk5nhdwRwB8rzSvitM6UQ4LhN3ECFoP9oYjArqkRWZktj4A8hpyr2O50yBKWPHSLZaRaZ+vG6tOMVAdY3+WGIufsai89iZGOIKGPlaAildPyvV5ooKqeowTgvavXbBM3zbvGOWGXPoUYzhWNHcU10PUCrcXicMTJiPn+yoYH4a47lF7QEN6USvt6hpfUoZ5KhuaqoAID6/cGTRqPNQvw2luUEVdtzVhHjuIJsuYSIzPyj3CNTgNf3UQfHqrM3oDbXzCqt3QhwhrRgKisj3K1HAkdnlfuDth6MEkABAID8pvUfk+nNVRCH+Yv/YTL0JeTF8N0c+TUFOzuNZ+W/GoucAoUsdCq7yRF5vIQODVS0JV/QUQSsVLrchfp+xZE/uOBBpfmpZWnXARHQU/kFuCLZP38pW4sBqHQH9kRdgj0XmVWkfh3pZtPpBCl+lPb7rEgWGkUexV9NPHyME70SUb2Zjj8WoFldV0JlKDVuHXcPZIL83rQeYkY5jHpk1grjlxTA6kNWyIapbw+g/3uP3wJPI6Vvyg/jYoxLJ4myqJLJVSslkIdaEIObJAuJhDy2kwJuc5OeyZlPCChdZup7NTlCxutrJHEHaPiqGYcjnvN1Yo8PUDD/bCYueZn/Mnlv3edqaS2t/aXCEWOWRU2YADhx1KLkwtQZS9v33H6A8Ri3Ohpf79IlXg5vLanin/u28LwQlK0J7y1SmFziar9qdC1w66kDI8zLFrX3K3SjBJFZaCZuy50XunYjO3iEzuSiTULw03PdmkTlk++nuzsGjfNrtrWGQh4RCApZlWKmpMttzAh8RdTPpQo1uWxoA+0jg60hBOWXODNlzxsMfKZElTJ1fw7MNckG4mf0w4KtfQlO4w2p7LlOt/nf1CvGRLoENHW/CCojA6JL14LcP6Hzy9/BnLcP0ZbCKlImYj2+JrHfxlQw9NyXpIPYre3SZkhhgFK/usaJHIUADFyONVjuWKR4JjMZh34D9U6UHGgxiK7QjneIWLL+V9qCzfln/L5ETzpIKgEC1wbHL/UbedspOkoJ9Wwn0MN/mhm4XBvdNmq7QPdYq4QjrlzIfpWQs0hdC8sjDIaj3O0J8VhAtP+TXBlUy9Xps7hEPMC5k1KHUG9jZDHLQ5Cv8l4uPy9AxTqNTxoFc3ZUNPe90oKidcuyPCe81qcvGeu4lOGVMwFOvxJWLtfNIa+e48tHh7ks6IMtkOtdTIPEp044DWaNKARhpAV3EcWcuemoGC0KgoYFAJmpJenTv1myNkOQB2Oc9IkF5tDlAhMlEAIkfVA6zKA3skkiwvW2T6JIkP7xtF66VJtJDpbkvCHAMAD/iAfz5ugQEGAKnr8Ef8z///m11Nf822X24ppUwBqwC+AL8ABMaHgjLKob1AGVsre91apGotgAGDp6d7v9Toy/8LFuQsk3mektJ7WH+PERR9DvFF7//VOGttdLO+GXKue+F5APy/35f0uDepsIf1v/B/FyMhITk5IX1ZZ33UdHR01PT6pX8mJo1hllS+p4Wyd+8dup+Cm7O+18P4eh9eAvfDdy+9h0M8pK+Cz/rebFcWpF/r9yz28nftK9Th99fLN8z3yxno+6IrZEXxZbIbGUhVTA3tNL529OS1cjeEwxBZUNdbTuhHCIPJkbhaGbMizRxHgc5dH7LVVgxfVpJ2y5Eo9nKjoSRPZbjLc87TkobyKt5//lqhHcdx2nIVXdmBfXViWJGztfRXsI+ChbVkr3IAHXuLvS/rO9bCWjZ3YdaExraENoBxaEnMrgy/7AjPirAhLAglI2yz8gcxO7AeYvdzYLGu9IAO2AAmeg63wN1wG2ii13BFLYqi+Hmv/Pk9q6Sq3Y4dcInGb6ATBPvF9xkPGx9wjRpdmldDEM2feTPfRUbMmzcY6OXTXqJkFJctoJYs4g+IJXalChUpUD7qycNAJ0w+5TgSgpJ34gG5Pj257uwbPPJSRJ4pyC/96CGCPEJQx58riuNVtI+gjbMHpPE7XlKQ8TWST4DxErpNgy7eVNcI3QaCLb7TTqdue4FaXzPLddZtO7nrqU7SnKVQKN+lJ8lDhLtoJFqG68yekkF5zuQ3bpYXuEriSjXlAPCYdE1PTgtSy9pKnuUaY5MlSZAYISLkrWZBI5DnNpqPj62Rh44bMqCRhowRhgvZyGLHxhXiqKJEK6RAUUrBxhM9Y4kR4Bjiz56GY9bjOsozfhix3iT702vX2ZvOnHfq2XE+LZvEi2tTUz8Wo9y8TVkgp6bEDedTqXG/+XTXJ4DbzVOh5AOe3eZ1KdO30aTervLqzVbyCuGe4rOj5Kr40OY8Cn058fnZTGJbyeY6MgbtIj57yLiB+Hg1amvH39Qcn6bhvvGpipISauj6gxl/luSNKUaCAajC21YrmpqkMuwG8kCEonoaprXMA5LBNNNhpBwZnRYyjQFMK5boxucwfsUITsQCgQAq8cfs5mRShVGT2haJoS7s5MBIJKj2TtzFbA6S1hNEY3/2Nz11pJjStj27xFzef6/lGlMlzB2mvshU+QvfoF4qCT1sTdshiNbQoD1ACKo9SGA4/czL10qYHYNaMwcQ+OmJAB2sC1+3+a8liixFHrVgggqhYYDFr0I8Qewrulw9vc+DPwJd5G6e77aJ3JQ0R9cr3QpbLkp09wVZbW11HO9NMTefCgIxNZehlDZ8M/DwEpP6CFb3Zw9MjBkh4i4x43g4y6jp/PMTKYd+BYBYZy55Saex2kkg1opfIDZjSzqUu2a1VO4OXERc8EgNWRrMMGu/NG0f6uegeAi3PJX0kYyWtaF5wZbwsBgRtiSXFJLMKFJmBcg0CAS9dgoCEukAyXALMokEYjSqzZ9Vvo7ispJbD41vk1o4Ss8+q9oqCG8AuEKpDJrCPsJ6tqxY3/16bnrH/gnAly262QYLa66DVmyFKDmcNGYgPCW9dIM9m31DjwPPbPcodY6WqdmsVFrYaYPaq30OlnYR2a0YyAGXfQygQjPLZbwF+zBYyI+SwwkgeQuszmHRig+ZwCHyyQwsPUes7imW9cO9Ob9x1BJUzja9e4IAFT0nAH/sEzMdU+yaw/lUN/I+qjEQZJVxC5L6QoKoUbYFmeniMoahext1UkHlG1wxWMxWzHIHy473qFlZyOGNWY8sROGDQ0oQilB2j3xWYbC/xh2YZZZuD5i6IT3TMs/jJt+31BH3CFNN0LUEUSODlvvG89ao6CFqWgZG2ut+5MXk/91Zp5YTPRrZwb8xVdhvJRH+6z7UvIwDN6kNkAmbz5W+kxR1tJnKTmuKjkmOrPDJLg1tgeZ09p3uqQ1/L1Dv+fdQcN7mWuDikFdq1ddVBd+zRw9kcc/vD+HT5s4y8mJe3d5n90VgFMNed9boZXmaXCSn6u1EMgLjLrQ1f1WL+HvrdsE0vMuiCFlVko3LgvQpb+XB5dBmTUsYB746KWdCKi8tb7x1yvZillcLVysQJ/IXt0S1khdNy4M2d4ejWqJSeAB1ebZDr3Vjeiw2LSPPoiwSll1lilaAeTDKs8IuMmmsHVaMtH5eX/X+tQw5SdobkXI2L7XTkiQkMovwHHNAOJ+L2ySN/QbzjOpdXMVCMVCUOpjUkUQsT61e3G9zKWJ407srdW2wZ/gwoHeN/toxVZWmlcpaIwXUD0jtYsFX6HiX49bX+0R4tjZBTAp6BUE3Coq6BG2UgeJow6TEE/qPY8Nz993BB+Ua+P/hBIQ8b5pS6yMEz130ewCqkHgfNCCuSQdgWPukVDyFFEqeAipwNUJhDWg4BwBxu+lpt3eN6xsYvV2u9deRvQnZcpO9t5QySRkZAtsB1QFP6Au9oZHWLyKdCP++EclkqEbTkWeEtnQVMosOo8MM43QXUovwlsZCYrlCRm/RW84t2u7rvJ3383kwHtSvvIL+lXToqLIONVVGQT2VVlBOZRW0r+SCfiqloKfKKaiokgpaqoSCgiq3oJPQTWUWtFOJBSVVakFRaS4lGTRUOfdzHs/3eT1jKVQNGeqyyq9y4HWVPV0zF68E7OFDyBC3H22oK20GXaWloKy0FxRQZ3kDwiMI1kP8A0UMReyz1FeJyIno9+mSKU9ETURKxE3EU0RUmYiYOhFBEU9dOJ/ElPSBtNzpRis5qZxZ9JPNJc/SS0w/HWdiMvvMRCaVId1wLuUy7JIBh1nwnRtoQjGnmFFMKebc6fdWvkp2ZVrKtlLsvq1pe9qftt/mtDdlVVvUHrVD7U77L9fKsvKtDEs70Ulyq8wq08qrNJP3001yLBAmpeGmYZ85aWfZfHafPWZ/+TE4dHzeWeYkc5o5x/xcmrZEUuMliiKBosSKj6PiBNptdfap/grmc/UelQj8B5t4ugeE+7ym/LfMCBE3ztYzIgTeg7Hs2+0dlQQ/pNhQjQK4kPXRw63GgHt/CMB8an3WhlsPLuyH4k423ADgTZZGjx1E4ig7JsGGBRkzaty4IVaDQikrNuEG2Y0bMiZQoCFGw0YFshk51NRsrPUIwkOHG5AfPdje3GioqQnJQBRkAenYoUPEmwwbpx8u4p55LyjNXBvvSe+5dzHtQX6n661yi1VtNcd6xVcYQud1reRDrvd3A1Z4uz4tP4CW43LH/dM/X71c82LQ5MGbxJa0UjuIC+akJv568rU3ueX7T7uvUAScn14kX/gB81wCc6HZc7R/D1eva3k9x1VoHwSvnDTHJQlya3cx4zar6g0Afjt7RvPhlvm/W+ZvYy9HqJVqW4Kstmnod+RXzSQs2MjhXqtFva3wg12LNpOHtV9+hWiXTG+7t/qavdXvau2DcbVDtVjyzMtwqZI8q5jve1qs2l6WzXDZW6HNROGa/te55rWb6+Vlv9XbSdViNf+X5dYruK6l3SqAE94x0E7/UjO1JHENib4v5on/rt0LHAfLwXDKVZgOroPt4Dk3DXaD32A93CZziiEj/5lqzDVmnokHQy13umdu3nV10dy7q6YEvKzOvXEQikeKQt/oKKgbshTahiQ1BCQjDU8NU5GShqZIR0NVJKQhKvIR6oTUhD4hM6FRdB3ph0LRZcg+05U+M35ZK+GYrfQXM1BTGb2I0TJF3+m7V0TKfSJyyTMilfwhMskjIp+8I7KJtqKtDKPoMUMoem4YiWwzlES+eTp/5/n8ntEUkSIajF4jPEXSCWORV4SYxlq/xzfO+kEBHELPn99Jmu0FNw8QMoNgL5K/Bsl9DO75v5fTtlzdZlvy7nljpcT+W/D6Cbvh1yfZqhzS/LEP2tCe5nsRW5WIGbTxtHwk9y+gtYQCRXWL99JAaZ63H5j+2XPUr9w3aoNbpG0X7vEYvpfIJgKmEljx2QuqXbd3fcGK+dKrIkgtf7R7M1bTCF32ArlNOCmx6z4ozKysdnXZPQR5Ut2lM4ezYfhevx2HAAzBqanf715fj3GZ1ROXP5454/1sXH0ctVYxuZJtnTMbPuPKe2yFPJnKWuXqNXJ0OBORhmNgnHYLFW0jDGVkYRTKlIur224xpTnHkVc7yZTmvlEuK+ZlRz1pkUsv3bW4OgKed5lvNusz8qx+GNLzo/RNa47XS5fmNQzDj9k/cRus3fbMahGXnPRBrvnGba2W5TEp7x0DfqGH3I1YUaowzirvOdgwiHWwZ+nvWize1sJCM72+lLQsf8g9RdlrNfeLKC1SKFo+Cl9kL1YMezH79WIXzF64Yzmqb9IAnex2VrHs+cVeLOPV1JNer1/Xbl2RCze+VrKttWVZpmna1cU5//oaW8IEbsPzMMzgXif77TCfn4tTrgP21cN9COwDNvcDNq5bQHKUdAj7vkqJ2+b8AV4YF82rvt1SUzquPAyP6VWO/90gNLt5tbdY9nD4XxK3ZYKyfPKx0a7kRwJTT3d4b8bY5ED96q5nvbHSplmYw8DOLl7KQq+Xr395PfhIsMByITW6T1aUDuWG6n2C6drIhVlahPR4QSvNk5ubm+sOqmfJy00GyRJ1F8uLBXlpg2UwGNZLlVT/vHWXy5gvmbSL1JqTF+u7GgFU6C6uO7hipFxulzbQkGD1NLAUXJvUXlp9+68OZyJIkrx9z1Q6p5NYmM+9rnX1PVSNdG0YjusHzTGy81yLQqHqtSTN3P6pW9TTyBhtikGUBR5LcfCFJfIBMhItPjydxKNWc09VuTBdpzmqpl1bZevqGMykgNWdaeU2/GbmweDZNdkYAzydwmxc86XUApq71IvX7tbhsWF2pdfXbvdi5N2LCfFIdVuTlvAKhePeXDUPpblJqgmlJi/PbN8rC+ui68SSjpiTa7kMB9WSm32oyt04rGrbTf51lggyh/si35rrEvNTLdWs7wgrKU9S3mOV7Ux/LE31kGC484lye8xyQ4bkyMGCxdkZGdnXV1dXWfrwESNGWtpaWZdjEhbGuRyTNGViGSSJw1eJffBrMWuV7S6By/fR7M9cP1bHUeucMf6/96qvAoQCqDOVtU0NHRqRgqSkoFDog1MYPCSSyWUTXvgG8zT0jCiZUkZIREQKCkpSkDrDActz6Jeeq0SlZalADVahWrg9Umyd6BBu9e08yNNgow7J6z9qrfiiig96edpu9f2JtvdULbtI6so6EQEFB1lWqnDjBdSClG7NRGSpEHa0B/IC9zlO4qUJixnYa1lPLITgUcm9ZV2diT584RYw08eaw005ggDuFV4LxoWKkHBR8ta53eMaJ9R1oSPfkOe01eDcc4K1YTqqLBqzjXKjTaFumgoqFvyObwz/NolQ6QaBCgp1if+kZpp6uEl7COD0Rs8MGOW4svn/SOWTRrxTntXiXqPRReFD8zvuMzXuxcL4vE4TLJ3q5RzPeOVvldovFRnqefDIhes0SNAFJkJOtjvFK1sNV+mLLUvqpv891Lx0CV1en3Yc2Ncd3WO/PKCcIAw7P0OE55KXg9T7VZPY7RlY0TKjySbJCFIW1V+km3OwAhdYjMZOqAPVRNoN8xid0SmRUzYvFoaQg0iBgiHa8sQl/XYzkSilGZt4w3/jy2CWdWk3OOLxXti42pp53Lnxe/JG27m1Uwq2+hYMqxzGDHOgI2Wrn5ZgK5lyGY4A599K+DquxIP/dAr8L3YQluwouiQCTRQsaOheIBCBf1KntZAjt9iwdRA6voSpxTNKndmmMBTSQs2ReuzqjEZ9ar3iAIXEiM+PpcQv2YnTBfagkg56tqX9shjDFEIse7TvwlbyGS6JFDh5PlG80OzbP1TOYuLqJlK9PSSSBCf10z+jK7EWU4aZYYVibe8PM7q7KAsk0JYV+6K+PxsjDAzfAzawYB2HpLHZYSURAJpXmwbwy8mbpcBWDe9BazIz4dFgnIoNFxKL0SgAS0kzA6l4JDL0vOWqn03aGWk3HJBgQV+GYdBNkR0e8CXcLQJlSbhWk/SS2CFRVLuayaZ+HllPeMopf7HlanynRt6vhMN8A4FqBwJmygGLMn5b/N+mtVYJ9Ira3KMbPTzmP3QLkqY5IAs30padmPE06von3RfhC7hGMKYWBPeMYbD+jF9Ui/WgAycPYQuWRi6PNLD4Ds5hQ7h6jkerXFZhXUKBkylVrBik65egTVu+38xlzxRfnHHkhT98m2Pzk3X1dBkgZUv/nnE5BgCY/r0tlQgPwR1UkOjvl3rfNsoRywCzyfeVh7HT6p9IECNyLkHYLpERmMNpvVYhorStqMpGIxl7243Wmat5ku0YNvtXyL2uzkqQJlT3it96qvLt5giILDUaqu8X86FkR4viRNLMv+XShDBiNO2Vl5iKpQnPJ4VzQK6D4hM/Z7q5MGgFS9eOqYLkt+jjocM79yNADsvSLWJgBepDtMeDsz+oeCIT0z+EGHF9k3QlxuawkTyda80nRDYQ/yHg4IQo3yX0YkkF4CZOYrqNnefMugsA1Wk0WsTmSHtCc9OepEOvonQVmwGmGCcalSAHLGiCnECuQ4PVUMc5o/m1/5e8nf1EuCAb+OhMqjDEryZE4UBpr8gMJSTOZSrKS6YtI7JKe4IuV/2bGDUlTvkpfV8Tn0wgzQzHo9w29BQjpEoxyvF5aQ6HUtUJjXZRAnYM23VDeJ6wnhxAcQ3Dn8ifsDa6ioIbjtj7ejU4gDb0dXlUxOumZ2XEqKt6mrmNf5XcsmeQ0hJLW8xNEIEQ02GJiT55K9Z+oH5lVkrKThoAJY0mmQYLAe/Aqf1/MKm5bTG8H7v+STVdO52CVAgJFJ+yL2Qk95657wMSquPcCxEyoj0zqAlzqDdzeNBvIc/DHjq7/oL/TfN7IR23JTTl5RAu2umh2FUCYPHVwUVaV0LkQ12Je+KmpeYOmT3Hu1FrGsqG7xSwXeMCWQNDAmV9ATgqR21KRhBzm60JD1WOFYJ6ZUEZNYAUE0ltGlnIB3DB63w3cqrV3oueVfh++QBgvz5de5SP4uffalFS3zxtzbYP2XGNCFDHXkSwemPhi61JXfFTEu8F6KqQ9/WHqtAfVw1XMijbAC8rsK6yS82+JC0VibMqny+FyHKff3PF3lxlqmVUZChidFQLc5zQbn2HoxJXb5n5YmAbnvjkO6dKn9oWJYiKfbcGkRmhoyBQTNDrAjkwQYfYMCxn7PKKRHQsL1dh8gmOjAcda7NhdY1sgYzVXpM90YdDfjwy9bfg/Jwy7XFEKbHq9J8DyhjVLjs4QEYJYGAzTLrxiA4IBDk0cVxGzVv7VGHblo5J9Z6Q88Kp1cBcSHBpIKdOboLT4BJ8rI3kdBuPmokhG4uXjzqhnHMX94mKC9nb/e1nchANWVnC/LH91wO9cbz3AH8GqzV0uj0TkfNib3IUkUxZnbWz340KGXc46LF0s8+TWrODsHhbukaXLRuec3gEuscgTvM6APY8LcClNW4HHvdHeac0YP7jJXdNW4R4kaEAQ3RaOi6x6Majt3OKIeRHqTv1o5eYaPta3HsLinduWKSvQSeO91zJ9A7hcRFXr8JhgD+gKLo50EGxSHwaFicRCQJ/9CqB9mKQkvBGmbOlde5Q+afDdy3EZ6O7S+07hakcAS2ISPKQY0jTLHpbhMZLZRi6iwxzctmEJbis/eiQYyVwLlVNUSGxbkN8tQekrgDad3AXToDcTTqHylbFsCiAfgricKYdWeMU03vzPqtZ6/Px+4TIYvb9UYr1GrYVhMVuHGlsnXmz+hSlY6tOCqhqR46XGhBF2JokZMu9t5QypZSSDIkBUwFTAf//g3LvnP23+rJ38XtnYD+bBneGpJ3zCbTTZSjYbIooVlT1rLLVUlTN5m1MwQVFqBsTqiFF2fikOEP++4qKyhUIRoDawDAZypgIUVuDsNIJ2grNCkg8F1hILVRhqZCl6oKHCkCpFKGU7j0GlXboanyRtkrws01sRsyz+N0mZ0icWciLlSfS/WyZb290NgCKfBlErXNB7naJuHp5uZd3OcXbAenaMVzKoIFjh7Gio0shhcdn4spHF8IZly6+IYB4EWphAoxVDlW0ymjhUdaKl5kkzvRQOsVSjBgTZFThAbE4wuKIUSR5EeEMKcosjODRVPKQkcaLGmhiDRlQ1MQaYYxRI5Z03EBDKdqowka8gTVgwww3Ig4wuEQT9oUQvQWHjVKNGhpJGmHxsir43Hvzths4RqgFwptaxpZ8iaWWRhQkiBjRoIFZ8kRdDNZHr4XB3aGlNVFN7SR3+iqa3YoiaJ0WRGQnkRGkMHkjOu08fSIN5hcyTjYwQammHj7oxtIQc4uBAvKjt4HBErB6NVfCSNnp1FueAuEYzXNOp/oneTqtj2parWNqv1on0pZZO3eHdBOEAIiZAodTDmSW4qXoldQpVRn89n8FVBAzxTveJUjczdiuB90xVu/4XGBtFEjQ1e/NvRmEZTc1lqzzcJ23ekBQ48q55p3wR0lFcZCvnNmSL1srsqiQkc78q+mvYi6AYnSa8u7pmur29m5eDK6vIqjIRkldT4Vcjvs8K2R+muSjktb6vUr2z0rCLD5PyMyO2WGxsDyZDlhFYkX5pNZb1ZRRHU9LHsQWM7V59uP+4YJwMnfVFb9+7Lp/ts9PVFO/PmNejOn+8/v+ZPDMGI/VbvPT02oSrhat1rVcu0Zqkpq63ET1sZDuJLFtl9rberjOkrh6JDVUhX7wfE4x/b/2m9Me9kEJ2UWECkRCoAkK3M4tcWCFlFSgqzqKZN/bjNqp370iK5rSf5txPgSiHv9H3r9TzO6thyFbl3e9R/hfrnxRSY35RIf++JE4VrI6N2O22AiCINkjzMZnPotCyKNtM8zZxXS9qcfZ3GLRZyT39XXeMtc35Gtaj8ddFhVCA2ZCvu65b7aWoZzJckY3RAW9k7mWlc1r2WW9tV9WDzI7DPI5ez2wsXucpb6jD6k33B2Tc2OKlTvnciLQTd1sK7hiqizGGOMTLGLeaPI0Z44QCFKpvwMZbD7mMtISVSQMyyqupqsmX7DKd0FVVOg5C4jJ+CzEcdnSFuRDnp9Xr693XpsxZzZDeK7PdTEbOX9wvreFbF6msFAJKKIyQ+ZmH2aKsmyENC3CRBX103rrjfbFIIPcXeDa5hFuu5qMN7NxdFNkbLNFaVePhFCvzQ8GqG1zXj/3tk+4tvFk2rotBHPOajLpaD0uWUEdLQFTtbD/R8WcAoQ7Ozs1p0EGYCMgoemdqnWdeUnl5jRbQG3flXK5FTHkVxaCtC9AiKltS2u1NQlKmMLNCwlRVAmdtjmEq+wDV0eeu/zMHD9zJpMPuGOoPiaVrxXCFbV0t8X6E2XpYs+Bs/TmOQTZneM6+ATdeKLaAipOUJC+Lsjq7u4cCdC3gjGybrVdbYRc5qB3u7ttfra3yXbLEfcFiWR7iTAOD+eeuhyIg+NZvDZ7OCFlGesOR5DDg99zJlmCvGx4MDcpiuv3WPWD1BT3nHAM89uO4oLvWRiMsB/JVY1MrJMjr9kjF2rsP1LYqbjdQs9Tmx5G7pw3JyAaRk0eSi+YXTUzgHUdhJtIdhJmiXqR3GtGTVQjjUeuksTecuyQCV6On/vsFs+1kHXiUUe5i/NTHpk5tmqYRl6fSWdlAZCyIz3KjjCWHdnaiGj2zWheRrp1Pe9elffaNTusHEJYQXf/N53Dgiw25BV15Z779NcDiASoFM4Y1TEjQD8Ak1MQJBIMyeSCsS6OH/QGDo1ZJrM0jjGOGGSMMQAAAAAAACIAwgwDAGcBq1oEgMb7GH1kY2z+Zr1/xbs2OLPGunYhnKyXq1IhkHrKQFtf/Y/j9aXUCA9XAr6sHDUaDtd1hvW/K2ywwNhiNHWL2ycgsSMVua6SD2/3C2CH3koUpZD0Ld/+qcXRi7ORkRKujkRzXqNnbMkP2lXkco+2MxMNaAMYiSu27ItdfD4CyNNMLemcCz6sGIEuKRDl9rROxyBlz7U+ZHy1ckZZHBLmcTAs5lb7H6uefmI/M+ffuPCKnsD87YOzWgFDhRwhBHIgBO9rMj0HPekZE8fP2KCVyWqMfOaAk80Sy4gXsMqRapuy2keeDDk6ns6kVPapSImiTFO90dqS2zlJBf5smmJydPQuUEIiBvOx7Mi6aZT3su0F9K12zC/N7fhFH+bIEcypvCSS3meoN6xW5/bfTPHHA2M2KX8KdHd73dBI8ud6lmQi11o0kw5KytrzRJn86bymJaSN6e/t8cCh2YmEZPTa9CVOPzekn2ML/Yxf0MuUNvslzwi9ridjTZN5H/XKbPW2BXXYb62vx40whD12U7hrLiw+d6ObD0ce+H73MZytmvkCSsJx/c0DcYqsgF4MoHuZbE9S8uj9kEDuHGkX9DuJAbkxo5DqUVyKgoQssGwAaEB9ZbJM2TRD+4xCWdZBqPnKLMKxSqRzjbRNmk8nFhuZUvFRq9kvdhL2ZB81N8xJeB9LuPs+zDr+xrjhjAdS1Rf5RGy0meBRhnEpDHrhgUZQKAOpoikFWn9qcVVURjA6FasztXe7H8hz+mMGuGnfmk0qZGwkXPKeJEthycga+k+qmNwqEmvjtbPU2/nxpLxmNgas0lWjCYX3ZtP0qhDiGZMINWdmZdl4nFh+YQBwwwL6JSuIKCUAaLezAva5QIHizjlkUGUdNx6id++5BvMnkD83ZvKnWZZdv3zVQd9BQ0DrW+Gd2fM7vE6auQoTkX1azskydJZBjzS4f1eKz3pTXehw4WZiaCdxD5lj8zbFHr1Zzag8oEdMV4ap1RLrIibzltmT0UoxLjEZUjtXDzuOAESxLZ1JEoAy3eHLSN/imKC18EsZY4vKiXwL3rABzKBFCGoCDAiQ3VCUeup0hgSre0w0zL4rwCdoEnIlurRdwO1ul8V/kOTOaqR/8GyfFtBpIgILwtbUOexOXEXsbFXPkSltT/yHHwbCcnW3p+XPP0o64qOCiX3VI6RHctiLUrahCWsf+yITavtWqmPQ/jPr3Hnjrn0l5+Ce+Wep27xv2KcPHoO2/0ZOKSmtwnYfl+MXvitQO0VmoNkpezYiLYZo1gnIiKvaLf8VK/dLY89vvW3UWjvvzLCh2UUI+UhvyzpxBY88AY4HF5qrxwuZI5OmT/PDJYES6SNuzArE803WtFqQUCOSngd45GCxsuoCCXYr72qz8oJWK8ld/Fl1T+3Ayot/L8iNv2IdESkiQIIIFUXVDoRGPimgOlJuI5Kl1FjIf5yFmg6xHMlyKhD21CxEqOvmft6i7ZM41ur/yYNOQAV1HdnPcWj0gDf0V2nVUTGHyFLAFjwaCxYE20QAj64gFrGWBESI/iazLBDssDJdDs5mGkdjcowCBEx6HBBuTlvsdrTfN6DHnyYWQ+P1NFIyMwc3/Pznrq9raVxFS9GDXhjeAlPBFOxpQppt8dsJIB8NSwWIvl18oaWfPS8V1fsOOg1n5FEU7ASMB799kO8j+noYIG4bZ/P+uoRYtAJKXvV6KKT4yF45869h3l94Ed6v5hzFsBa7OR38GX+OWEuQoHNX0jxejMmTEY9kQUGfgqxEOe1ehfvDk5e/2BvtN4IqtpOvtZLRv5yOJTSy8gHW3cgNVZ7NG0iO0r4OHA93QPsyeBitUhY7Y39waM/CPFVaN20yCJ3N6HYWTHmqetd0w0QYg0V6p48aFyUTqyluv25ks7DU9wKlJrVah1foCqQSfXeLOKxF+735omr4L6nZNTcCVeutWQFSxKa0OzHtJ9KI42G3kn/HfpUIBJSF+G6Ry3hY73WoxwRVwL8EwD8XMSB4mAJcQqEjolBoZebywIXtrooEXKF81wtQ7helyz6oTn0NGi+PjN34S0G1+Hnj5+ckjN//H7ZR1zK4+sfszORlKx4JaIG565kT+YX0EoS63GqPZ5OHdSFKfjCoX0BLubLjDUEwHNOW56Z/Ua41RrMrfAVfNvCiWer2gcoHtvi81kqRv8C1EZ+i6Zyl8Zjj/QIhCR5MlmeOzhFlFYBPZlXk5BScmr2UUp43OboCt+dzUCdrOtDu0eMf6ec7CvzaWWPda2Fq8ossnpzS8izIJf0Z4a2o2ZpwocyVtmg6hdhP170i6my31KVv1XnE9tfMW0DS9m+rO6hjQvYxaeygV1804uGJBQMrzQBBAIeMt7kBIYzdT4/vTsUpECVdeT0Wjoj5ZJyPUakeiFXPyDIeeZuQFEuUEroapLbcCSS3hyKSwSzten2Z7rgoqTYWvlQig+61gDbHDTAuehqqHNfMQsWexe5ezNpBbnuFCEVUv1lQlQ6wnduprsCPzVQyXU+pAAloahxC+oiUdsEIoH1y67TNgReoKTRJ5PaHayLH/wi++BbHC6Iep1hMdHVjR55IZP0UgfIqzlxIIrV8i7QPk/JXUm9aGGhuxCtPRPgUyHC/Gaffd6+HH9KNN/lTp5doScpcCDNe0IaVxVGSpMwKzKXAB8Od76DM8xzcjJEaKkQEheBe6ilzujgkvX2DSRxNAhN1bxyaFERrjd4xMzPNz4IlZH3Q9ut9gY0J0PyomShKQ71Ki1Frgd0N00jIb8WxBYksLOdpJw0AjRXEYdTtSyVrMV57J+mu6R7AD05FmNH/ubLMEgHqiFKS9+N2FYaBCBy55FBTktAvvpus4PCZ+MFvnkL+QXJNySxd5IWQscxkAaZSYUnYufhdQ005cKZVt1uOfj219MWY8SufFAPyWIiOlzi6SBFfLn+rztXiBMqZQRPXIWkjGn452ugH1/APzHt+29vi1MPSDkWV5tb2sj2OCu7rgAZ3Yqs0k1w0XIXLxzRGMlYdtIKxMS8UeGmEB6FBzSHduLpTPwHB08RwG8n7HQBQ9GJZS67rclFS+1tbkretKDk99LNl7ltXuRM3AD+7vziRYncvmm4QPRN+sprhnhcaEnoH++7q4QKwM5uNnkTg3igNGGXJTe0P3iqx8zYutp1FDCfakmxzr4pxT7E/BFpUNFThf68pmGzuF8EawW0BrcZ6UAUNcd5rIuui6CIytRovISslBEsVmgeQVkXGbWhIdNROUYBcwTsvHpXcuyS8ddI92BuPx69a4pXe7OHyJZvkAj08t0PqqntcBw9hbaA4zzLoWhCFGUZ+zDCZPsCQrTMpuCT0Akq0m2Gm3OWPfEdpYpgZ5hIobv0DDGPMC4hyBaWHHN3zWwP1UG3Rp5h8MoeiHaUhB8EhmsMgebS9XTGI5Ic6Sq6PQ/U2p9WtGVnYGwicAQKKrIpmsjhvkQLQiFJkPltTbcejMZc2qySyYSxwmZYhg4HxtTUaka6fmL5eIGLn1j0YvSwmtrxIFih3pIIYq9CuzawKZny9YFfDr7oZKUt2yak6uaD0qe1dXGbTaUg+PXI+RkASaqUGYRxqzfxeDRiKDxHtVeqbEwF8gd7cNtSfdxejAH2povAnYUsh65Y4kXt4P8pxT3saCRDerl/Z09xULH38H0EZdz4nG+dvDL4INmMI3DoofxpJQXBQJBTw/dcA8EfOWXSDmNdC6qdQVmmyGp1v/gk9jsHHXQyvhx3xfbHWLb5rJ8zyyq67IOVrFh4mw+Ou44Dcyede7qR2m1peIJmGJ3ydxTzO55G/ETLUJi//dwHvI2Cd+UDaudDVZQmuolYo3fdlEIa47uVX1y3pgecgRvxYlKhEyPZRCsDOohxoCpjB3NU0ufndvNfxWiiZ3dOPWp6DnVfelUKKIM4ygQabvgtGbArKkGbJouDC79U9mNOTGoG4ZfAv7waYOeULcHYJole91Muz61rnmt2HWCq+xjoW3C7Vkl4mxTzwC7xrJqnDor5e1PWKpIpoyXX5HXv3NsE7HVCpjyplbtdpQE3AsbcZwjTbQ+WTqNbE6Uqe7q0/9RlEXMgP1dlK3bhn+gTOTJV0Rl/tVMZYBoM17MJyiaNfcBvQisGj+zi1AyxNoQetQ1M43jw1lvspAD2RRPTy6tEW+p5tOATLigeoeQ1NNM1tDrjMbgQeCFSI362y5zobVlRi/3N/3k3aFaGAZzW9a2mIz2uBnuXFuE7XDn5Dt/o11x3hxafsFm7Jdqleezp3Cl+0MjOkjAKDvsmxGHD0gwA4d6AOXbfG37NWPiKzDrAaeTj5DT4SgwgSLCDdfq5RFGdsbipd1yrQQ3EbcspqLednYXLhTA5GzEQCq3lYnDB4TAJKvhC9lmx/eDzVyaPp21z/qsgfAH0EHnzOAukGp7Skzwqgxnz70L+Npur7fbfowvlx5JdY77ivdK/SOqsHn1encb161GkpbgLIlnTI9mXS19nnc6HrDAGrh3nEGR4DS2TVqE6SjfvESU3+iLledNUx6LjccMC4tGcC8zJRFEesB+3MThdeRI5L2ed2KsQkqA8foSjlIY/CvaKak9EtH/RivjF+Fns9YVHDZku2eU2y854HBBFYKpqtKUruYy1Z5juPna8nZd7ekTuXQuXRRpphKEAejjF06baBeZpGMYBPHynovIzTm0dA/f2WRzTGmZKhdp509pIxSaN4x9b1WBJJgCUmL+S/CtwIlF1Y3qKby+lQdb/dAVexhflaoXQfDJhVzXnUzKVxnYCO809MQoTZEMWnttPX63XgyJwB3p6OHCEoz4ZeIB09tbRT+QPXw8LMAdAbEZbQe/DgLgctV2hRBbpamBevI8JXg5KA40RQz+763icOz7SAmDb3q8iMVdmPvaHQks+MJA+HKUbBsotlbMfU4IkTUmpKfU7vuN+5DsNvLpZfAvH05sKhwX3QeR5CnYyGihLM3OtualX7TV77S9CcOflA966FgMuitMHxTRSoUvXGnEJrsIpm0dvPJKS5Yf+HzEBraA3uOlYJj9blr7UCCdM+kPUUB7qMZ0okn6FFukh+GaeU5ZCcag7bEUYfhpXhHap/LvhvZtdWbHlXS7Fs01tmPVoRfFWcFVSPEb/ueO0tj+7UpIySyesGib4ASQ14KH8f//qsFCQbIBeKTgFWKgWaWyH9wdMkseyHLVaSCmQNx0zsehaMWuEAmXk6UnBp+/v1DbkGbV7ru4/bIT5JCFmtMUXSTiX1PcqZSP45k8gIzs8x0wBQ4sUiaE2tGjNC0tzVqkdHKyKZxk6SIFKE/bTxsq4BpYikVW5sb7BgBvdma/FRhwReEoms1mi5rFfqHzSs/2C7SUNjS9nVGJrXuygkS9MVNM9dAjRTAVrmFCxJYGpNOsyjgM6AdvWnZx0cFkOgkQMBg4nqxniuPXvo0F5fayOxEs7iUq5OMOQiKC2VxOJLhLtKW2IDRbOEECLJ3lJuKaWUKaUkA7sCqQKvAjSLjyhGbWzKTptGKwKRTWEiuBK3NpgWGOyE9FmUSm+pJksz+z2r33PLPuutf88iOTvp+7J6Tn8+5z/33Jzdz9/P9TW73XtXru2/+8p29b6/3zl2715f/Q/he879u3dLdtLGVpeNtC0vW2E+V2X/8asa7Es+CkWgEjEQ4MjSRNOTqkXfaZqc7dTjyJg5iaMYoRSJsp+yBqSxkYn0UmFyBQINpnQA27+/Hz4Bkx0HeDxWIAULCQ+QLdIA5DoJ0AcyyhgkCrwQpxTHOEFJLaQSiirGJIU+uakQNvi4817RRJSH39xea83f89Z86LTh97/vup1rrjZ3jEibkmjkS2OoP5Cj9ewxWLJJ/PKffm/Z7t0vvfvbsfcSDgnLGVVRRPJJIom9kPm2mlXJVU9kdW93FDaCxvJPlUOTrVBxe9Wu9PGshxv79aPkkjxSlxiNbrIYjOC59oUN8/9fFl9FltWvn3ezvG8PHV6YzDOAv7+hrp+abhYKSIib5bYLpYiU/o7lwb5f3PrMekbQp40mW8Jak0bUwYlhVXT9lzpuMV1rh7QGuCHQP52M6lHLfa7GVC1ocImBZ2grZvZte72xGaEfHiH3dq8ikTtFzYt3Nikj4JOlJ/ZA26zuPHIEgJqaGhtU6sZIzYkFoMlYvNBdsNBiSbjDitvxfhREuJkL4QNRdGlLGIifGOI1xnAgXgRpaPU0H0SLI+4XVeBh9Q+3hYHWrf4huuyBKoB4fd9ysuNCGQ3sKOT+7LRwQhFDWYC4P1SoyhtlhJ5cuT+zjTJVmSBuV2aQuWQmEE0AtdgXTFs0tgZMjICJ5owO5RbkNkNuh4CFax1RUiyV8KISTLRZqO2MbyG34sc4Oh7jAWnjBhqZMazTmjQnbVpO7LOAnjggdrNByc65ca75x2TaLpH/9a0vZau1C3S6szmR+e8yGv8QflEhYzSPnUyN1TACzlIvqrOsP4YzP7OPRICfVPXTuvwXo78YX6UyqGl7iC0RwFn8OXSVxIelYDeeCjeT1plDTjjAA8EEFTT7lA7edLfP5cuoc+TYcNRoXWSgnd+oFQF+YgYTN4/J+UNcz0ajRyZMZjXVJTLn4tg3Zpa05H+1/kbWPT5/+Pz/OYRu//mjWQ/pOb1Io2o9l1TUnOU46rQOVEt4pnU6xNgtXCmTkEHajhWl3lzmnrpvroPp4Dx4kEICKdN97PF+uBzNx/vrp+fIsDixacv9T99B2NzlnHMug/A95/7duxv+/797K7oLVBfIg/vTurjuXPXeVzU52itMrbKP1E6eOQxNIy5P/mK0qdPJYfOne+99GGfJe0wYjKP31AWHwYwRBloY/XZkKay4Jfhtd6gLL+E+ey9cpGAtqo9npqHI7o1mIdcpXTP0lsahf3h2h8tv+tS2V0hWUgshfquSlZRwuukzsebinnk6kjAammZJaQUUmHZODMokkaSQLOnfUekwI0xjVOuEkgslqwI3KVlrusSklMgM3ZZFmetE0q0oL3tWYhYf9VnwPevPWLWVhWXdJTOC1Fy8j3AdUuZFii8PzJDrvDX6jREz9Lq8Ja6hakduVL1kVeI8pLkcgQSF2Ikve1UvlqCDmFWK1srHk529lb8Pqk1riO5jkw6NyqnWYSEk7zAbUymhHmo8hpxMv3N9xIWSS3/5UnFOkDqdCr7MIbstsT2P6dOH5TMW292Zoeivse11//+dxfJ3urbPPC5munB9LOeXDdXkz26H3vZEYqLZ94Oi+umervsvpLal3Lc176AxreMSYP/Gz10BUWmLXxzaK13HJnWKOKeb5Yjc5vSwUINJWwR7i8Js7A2WsicjRk43qCI1rdp/XNQqqrRkPe+9956cn7KP5Cj7JE1fKe2TTwi6/qDuCUij6CZ7S1kkYT/RRatvaruK1mkh3GGSswQHiU2dTJXGb83h/7yRPlXZ/0P4V6zXDfbtUiibdyrSbWs6oymWesxrXqWf1z2llFjknLIbuzIro/a9KiXCqnt/55y7GN3X0ruHVUCjKqKYfZci8YeZqcq2GmvEzrkFUit0LyfIXC9hrhdeuFCaim0be1LR9EgLCowUwguz977UTG1B6Qxlp7uU8LIkBN1LVrESnSPZIxiKAoChLJtZKGeyDPUsABbL+IkzPAUAmbt3N6fOWGEenbFyY4/YI9Za0pH2FgbUFLM2bm+itdjoTLUorJlKIus2nlWpFtVTM44j+zfeqm2RE4+PMFGRmgyFF4RqiIUXa3hxp3az6jnz4efkXbSVW6hWW3wgpqjNCq0Dd4dJzhIcJDZ1MlUan/8fMhZJuFImYyGO4XpW+4/59CkzFSbPdb93bA0a/ahc7hS1BFU6s2LVDShrceEKE169Uec64MfYZVO+WRdeBq57FkkRZTHYDFqTyxpxZVQaZx1UUcUwhdSiAoJ89u1PF2mEMbqYsb9q+lNlxekyEmvk/nVTYpWtcqWylQ1TWRNkQWhx38N4/t/yvGiWrNvbZ8fpMkq2YpaHeVZZyY2+ek8Xxkz+x48f//9fVnTKasR4iIGDSxgzIzANjCssLG572pcZ7ldMVK4sClwC+NfPX3EnVFpGd3oRDZLTTUjhzVSZ/K6f7Fa5AnvKlHcWk3ZgB+48BDzuKW2TD3NG292eNSw59wMr2A/5N/nDmiv51Df95tpevowZgeLgWRc14SpMfSHUuLfaofIzjRLffvMazjUz9YO8R/i/4XuI6u++r9vukp72xjVdYfEf0lynSfQF3gHOlTRn3+IKnAIHvTMNzl6WBi667/Afk/BhT2103IvOYRCvFNfBec4XOMDaewDGO7iSC7ZwGJVn0PFK53ncUldJtdp5mm6Hvilyy1oIeBgG8BcEYC0xQtbC0z8QPoT/XlZlbHVQU8xZbofEU31IJMvC6uE4l1K585ZZwDsGkjhdgDqcvjvTTbdju3Kvcu+9V1XPAtHJXjQxC6IWdsks2kdTTzVFHEm/JSZX/VeVV65q9yMDRqUlbSphX6OkgCQ4BAwgAJIAMswCsHPkJsXNShzjAdIJJjeNOH5yHbuTeh4RXBuCgEeEneaexRy3Pu3LwfLVxH/C8QVmxjFj257MslyBkKEX9eWzxEw4VfHlDEl/bJxsjdKzzTYldddRUqy7LyWAzD7XF7oAAsi+M5fNk5TazPF589YJPLsYPK57UkVkf6qYqlgxOZv7Mjn8p80zN1nDuVyYadfqsUoo+jXPUyl/759KmpubGocq4o74DR+5sTeP0VB7I12RGlqSFgrjFo68ytJIW7KppnsUVSLMiilO95e9UC578D7n3P+7e3dfttjZ6yCpW6jCRka6Zlk1csrq5ZOQGadlZWtMun8LRxfE6tUXhN8uX3/3t3vuXfWyniktSqvMfnekTGP0URVVdkrIK6bfCwMMKYqBQ+VUWhLQWFrENrY+rUhWSWldNTRQon3TvUxWKWv9lO+I1uwF1bBT8V7CfKaMDmG/Ft0wTmSp88tS52hf59rfnZ5z7r3qXdZzwprWjz+csoX6ThiKiEi1AWoVN/aMhD937t7j+6va/2kl2zkZ9/S149iNcfdz8RuIseoLGz6ryuQ1pcXOQ2ytuQico9pHIDbjOg8tt7rr5LRPRES0vaplUbSth1GfDWoS1CSCzxx7wtdUcgubLUms1Vn3+8RlzbM9jRIpglpyk4UBkAmoVA3ceCUbABpDdAAkGo6GgxGBJMviB6QmTg2aJwMpzRkJCAIMAABAAAAgAACEQRAUvZSaJRBngZSWNbdUgK18sj3nvgEN+Dj97Y9GpV8At0PlzFgM1i36nQfZfF3D+FdHphtME4KUm0208om8s382O+IYwd3wA4nKq8Z9rlyou2NhRbcaPU2jJRQtRCEqGDTCinFgQokARa9eIRDrOfp8+X1vvSKSbgP/GRon/GVmL4fACtS2ytDIiJCLih5LfyMaRBZEfNSXFhXDpw9gQIs3tfPamlCyq8lPBeYikFA5gmCTanEcFoGBUP4P+m7FMObw0Hu4fQOYFG3sLetgEAv+4LsHV4KpIReEhJEZ5v8x08Jzj0DBcaa8jXvtFHtkHm6ljyYMY4CvhSiMQNU4Aqh08uRaemniR8gaa4+c89Bnoy28U8rd7jww82H/CRzPv75HFaPP6/MBoWJ4ICMqUKitgjX47cPBJmvPshlLG8I6bAkslcDZG8Y1Twt8ekmhVMUyvB1VYUujkUyQUnhTe8sO6ioJRtmm4CVhKSO/MXRgiiErDVnj0zJU1LBApKpHGn7HzGx12VW0XPbYBrbUhK7KvPi9pQPAyyeEG7CSO6LAJ6Rj2ym134W2wYMUqVstB0cTE1E7gWSB/M8tXJb4rwWSbxJu+zyaiiCE7sah/1LDL28FykGnZVYTEhrOlkryqVr67XMboaDrdW65TFJg4gIh/lQcE5DPXkoV1gZLa8Ooh8ryLrwdUscEg3c2iRUUkg+Xhl9frdARQQfu/dm8VIFNyNKL4YZEkdKDB5ZsBQspRcFT+08QCJ9QYXg4neeWrVu/aHG7pqKaIGpdpcFClgBCQtLXk5RJfBnOBrZ5l4/MvP9LSIQ21KAwSjvVJmQbbFo4KO5fb+oUDv/vS+DGZmknvdP7a+TzZFp6NvjVde7vBzhezjDcVC/NRdvMtYgeu4VAYKf9mqEt13mimrVzN5klVwoZaD6l/Ec/Kcg/U6aY2XbvU4BJHR31MZmYXYS9htIo0okh61oHTVZUoU1ZGxWd+CkHJCvcMZnpnlwKNRgYX7P9ZYr3lSGGbXVspsS+XHxRab96LVl5PE3qdsOC4Iv0VdJHxn6PO05vkvYBaXH60G+UCWJ3mOjyXyrvk5BRlRaliil3wdDv43ltSKha38v548iqCLJp9y0UaOKKGdoNRQg5RTQ4FtnQtnZYFM9Q286RvbtsmHVkdErtQJslF4rp1Bd+HOTme8huYZ60AkygGLpuXZF41z0sJs8KsGfMTGS++ACba4xZB6u+rxXDx3Wa/nQfYgpm2qCUmzRXX3q+reYR4TGBb/5mgT4e8xDsWWlg4x6Tu+Nrhyy8qXM7t7NQnk4dn4cJbnT0ZwH4qeSlSvYyglmrMWm9pm0v8SxdtHMKPsAdYuEb+rkTvtchU+SLEbMCb9XG+snaDlA7zYYkNphUCAYPpjR3qunrgIr4fvAakFRU9ZZzoj5aUqHPpwDaHMGrtNX8jaT+4lGCev0hFFg7wj4kAP1V+H9ES8Qai7fx4T867ajAAIJ88OUZOY2H7pGOJz4BVHfXb8FP3ixWdBYRhUz0eEemot7EL0HiyRgrqke/SsVicX5DA903BaXSxuiomi22O2wOKgk+S8sX97By32b9+8V8f66vlZpuU26e2IOOzlvMy81eFH3LOrn+jqNnZB0OmxI/dPnDxLhS8GZfXeeeG3zLsCvEXeFq2pYe0xsVCjJ/eg77vJnYyHnZSuyIlakchylqukCGLlaQRGeBWuBQz8EzZoSjECmddGFLchztdA2P5LnMKWgZvnb63hmWp2nLcmgeku152kKPu76O4acQkacmDDw6PxasCWY18rqN3172rFuQ1jtYKs4Spk0qNxBdG4UeXDchj8EsBCq5wAuGb4aumvtZ/1jAWyhQARZP2ecPUF9asGxX2bZDZlQE8rHbiwuGfptkQA8Jmf7p1jex6SRlAp3RgdjpdMqvzcj08bCul4dPAF9zpzxBw1XgLc4cu+enZ9qhIpM6Z2rIzre/FFl/0mOJFkdoox9qY/io97G9hXY84bO2OVGWud3Ne4dVQR8i21c2sGbNU5Md188hM98XfO+l5GbTeXHFcw2Grsq06mMk8yAoZjOyjLCfstiFB+6okQOjks7T7xKtX7Bmt8UsIi1LvRC5z/amvJ/X0sVdzfRDbJp7TyE4n3ZeJljaQ5x6mlKtWR06kEf+Xf9VTtvZHKiOhqr7Zk+CEM2BhynSrxTWWdGuEFQtcliHV0trT82zd1khK1sqkrWpjRwfwp/91+pg+ECvL/uwzRBpH/LouVJFxdaK82TdSrbcA+QTGCKsACAICe4XI+KniVYhRxAQjmSHMVe59wHkToI58321wdrjSacvTVY5NIol/0Lh6GTbbDedhj61kSwsWWL64wJOYKSJEeErHCpEojc0WUVhmpOOOtmIs3gCGIuvX/jvyFVt/MwP/0nBg3YeTy3BKYpHOR4kc985ONxwhRTjJwjFRPwLB5GAOMIR7g2LBvCPl6ohP8+InrufsoySiY5qjleknFhbit8l7Ro+317Fpx6iQkmn6/oyCRaFIBxATxOoataD1lQN1ALh39e8Cy1UV1/otC6TagsloKq4Vdi3GKqEqNARjG+ntCxOklvvQZE0+oveCwwXuq4Lgi0GcPyKss5AUwmldcSiqWEM/1xXX1H8GjskM4Hq0uBhwfb09jRFq8UCujzT5aFHlHxrG6YnUFgR6E7BVs7piwTEjxOblChDRABjS7IBEQJ9houXAks8isOXCxIvcCJ4nAe/T/yLCGA+wPz35beFoYsAIU+p80yUTMf1bMA05YcmDsWuiziYZ4s5rq7m6tn6LF2r7kl2/8o7T2zcNX8eCaBDO6L9tjr0QtthwGNcUvvMu1FznupOAtN2r6s7dG+YRJDER9R6qMSvIfRYqVGppJRr5FNNX1Q1n6fqb9Rl016NwV4bqYqYjafKRMQCJyo5vLSEbMlt5CEG1gH1xsmRhsi3zhHuuC3gsk7RyaZxveBfuUWz2YqVNIE32BMHWIgwJiP0kNqB/eytTA7lcdsyP+m8lYDeDOVwo1BycJNhhi73Vx8yCbnwrzatJZgaZv1eQens+ANFRaYvOeyRyVIveKP4UmvIv4sbLs8ctnw/T2u++oOLAsv/A0iOn8um0RiRUljcIc7EoLf1MaabiRaZaJSa7kRUu4toTeGWJyPrjKP60ikAr9+NsOrUqFfxxXo8VT39igc10zJ6a/xtKthiIjoYX+sLV13lyawClPbsimrwhTROBYsJbVs4T/CZR79YRfODtRXUQJTqQUqg7FslQ2S4wfM5oKjFJXEMYVTbCINoUxalaUQPfGwj0ASdepcceyhW/Ai1fc79KNVF8DM8/my8xM+QZXCp4wP6cPtvJXiGZtZOmXgKK3MYngZD3hQ3tWYZJjp14NfStT7uxnNXGcd545MtL2yWe3TxaGDnD8jS7OE3rLh11JVxLZXPCzi3TPx+I6Xye8PtUJ+pHLKP5RocqlYOBJj4PUKU04fztTZIfpVFXw7zwBP7qc6CvLqk60H8vqGVoU/UfQUwhx2LLkSB+FApofsvhfgfozhpE5zzhT5UinfGqNmhPS5t2Bq5DEWvZNmXl0j57oFEdbvoDh6wPijXtvTMz03NKg0cS2Sw/X2HRDMDoYDV6ZbEmu0AiJHj7LBLbx7cTPx0gII14JiqFy7UFqPGd7QcvwyB6zJbNC3xn6XEJL+XDmMvx2eBGdjg5j2SIOCzqNq6gt9lPpikw0ywMV/2sdvrPr+QQouAYneVZJ5GzucImKkVIgazu7AbdIgSTXdxyunyxI3vT6k9Uz7pIzNyhrBG6O8sfE4DCt36g7CkXzneOitrxU3kyLq2dmqyWN9iE37b+WlAYXtrykoBOUzEZQUnPmnqzFFy3VVRFr3WodWGyH4SXiP3oqBGUWF7nN0NM0k9w5s0Hpk8iPslIQKU/CFEP8Gbc8jQEuiVVeAUMI51gIbrWZ6b4UAxir6QrLjtJoIfkECYVgpbydYiukvjCr7mOsnko65G0bcnV95thRYGFgHxQ0Rc4dD/ZKL1JekT9zinhPSZ4HU6vdPe99x52m80lOl5kmkBVvaaZdMLhr+gyO1NinhXDiMvvdQPeRjxV3LN1xjAQ6cykW1YpnlWEI/8sfaJF5R6EMtbKLsOhxakYDXlowyKa8sOK9xpKG4jYTq9sfCmKGSnMIufk88Sfj1/E2ROXkcNOgZM0n8awLCt2mya2Iile690krierxg2U4CN6IDfdHQ3GgdH/Wd0+Bvn5SdE7soJNdTLVRWzdDB5oK3aLL2La76CQUtLSPknRA7nxRwKM/Wwkk/7VOcr0wgHjE5P25WM6ztXkkfetKgfFOkyn4a87py2ob2lFZEvIn3hSFxAVhnlJKlpxBgaRaVrmEM6eItHPDH+O9u6HybiSpEnsI1iirAxogEI++g0AtYW2PSu7Bsf05XRO6+E235blPSTsE5VlK4qDFt3uTEkjC94C2E+DS+i2NqKbRDZrR0a9i0Aj7l3mOoY+b481f3TKV6FikVTKOLZjKgTiiA0xbubRoGAo8GOW+OoTyOpnY6fENq1jIjHrD31odXIgS5kgEAvg72jzD09FBnutAm6o3W7g8Wak+zaEl0Sk2lvANDydXmskkcS4anUmvJIFnSzfzRJojdEyRiSzVWi3QcSfYwsUfiYU3SfjBDRwWWURO4VhRKI84ABbzpHgU6d2OdCihUL02CTv8oQfqHKrAmXexyHGZosn6uQYxVOQp9BQAreRm1aXYsDtfEBs8MFkp8SlmpNOxFblk3roa3eYXW6ckkhgKD6oVrU+S8zKlUVcANiayxzR0aKWF4irC6XG39+aOlH+jhUSODsTpxIwtkJPmBKUygjeH6Pezi2Vi6dGAp7mQFfVKgNQ5g4kDDppFBx+Rhi1vqY1vGJ2KHM5wLcZ4faJkAI1exvXen7bELWjk4aRr1+wapo4nat/J14rnQ4T6LcB6xtnRv6Ys7GfnXKBVr7Mp9ygU49mgUEZ7SJu8GbrcaM3aKf0pRMi29npyom0SdMSgNRKK0MZM7Vsft8WiNMIgHBsBol2Bz5BD49QoLCQOxKFrmxE6c+wMxb6HkKYjNj3FHNxgsQV5FXrSnuwyziZNVNmWkqwPHsSqtUM/Tf6HfDERhNBmdu4INgLeuTXaXsZZ6UPiffKdQLP7pYLRz5HxaJ7D2QFOslH/r/cQUCscUdRURyk+SLst89PWAivN2BuFWvHe9aDs0zCEj8q2MQ+lxYP6v9E4CCYNM4qbo0wGs0X3o6+V4/reUayXXZt5GLRrFH+I+8UICCWsPqaRaL4ECqWsOBAT+yw/Otk6Iq6fcCI4dhdbZ4IKKmg+qgTKM/M8myBgKR1yG1TLl3ZXtMWrnspnsBgrjgkXR0e+Kv9ee5gCOlNCY7amW3rXGuPh8UfrAbxxO/upZN1utbgd0wDTdel2Do59U2KcAltA3NfTQ2DImPznhxUCugvBecJe5X5Fpn1O+tXhK3QaE5qRxa5Qna9JCVW2vZHoM4W5QdWEHl2JP8nwC451egf/D7a/DXR41lg6kNeLdJClXaLXkkqVv3huRA3TsP73VQqK30NmUx7AoCtOxWAbzQysfGccSsqulZOB1gReP5hUCi2IdCg8ASEwpXb1zDEg+ggEAtzfMPgWR2/nlsvPByr2u49MQAqTJNATmzhSU9KR6BSpD7cx3sKUi/wiXOi0n1N8YJUcXu1n7CVF+BJa6Sk7AQvPvMsWF8qbVQa6SUFhsAI3/UpWzj3hPJbSZl6XVZZj7pvbpK0wvKsKXIjN2pMYHxcECNJ36DThPz8UEwe2V4aTdukFXpgswR+fTeqBUWoGpeKCpPNpFFQLp0QV8ky6fDlraAELAJ9twRhqmCCJ4ghreE1FFc/ba77oXAAi99CSkpbojFJvq1Q+OiB6nrgRIPO+Hy62xjXLwsenWGl3XBPQg/Psn4GsxBQlasonmEafJ8flCTQdE5KSjW6nMwrF9ZKjAxcVML4g6zpYfpojjlaxNrviSuBmJJurob+gMomvCB6qIoH6XjfGcWAf8H7qOkxD+8UNfgswMIleOCBIXygON6ti8kxQ6QyeE5ntCfJphITiiJP68i0qfKby/o92zVep93R02UivAyVh4p4mcsMnN1Nib3hQD6cVhlzI4IGK8NBeABdJgEP/HDyBH6qsYzVrfpgrAAdYmKay/sylx5AlksbHPDSGFCLPhI5JfXcraCW0dPaS2/iuWw/l7scIWBRO8M4gmVVltML36mI6hH2TPR1ARSuQxHqiFu7TY7a0Sn2LszetCNWW3oIlCJjFATVa9Qrc2TR7XIack625ihkP1X6B9ULLp+vOEerLYvq2c/6Mm2bZL6J/BBGJjEUpCJcDUhYGioZOE5V1hH+/Baorfh9SULfMJ0cxDMsKgOLT/X0i6hyyaZ+Le64GJhFrSj939FFVTzZh3eqPNGJS+sB90Af/1fLXl/ZZeyTjVNOUODidrJBwXA4OvCL/0mdyh5GlpEaEpJdAGxnlpY3qtAYM4yK58GaAPAiqfKf/rjz7tHmEKxOn9UZZKG7IloUmDKGbYKcDi3eDQpghsbkQ8zmFej0Iq1b72uk1g5VJWwcCb5+6hKKEjxWUXU2YK8wisK07jVwwXSKeS4mlc+IjxoJtEPGoB1UP5OwFKH07BxgCFbp/H9mqWAevkVU/eM7vmyuR73EOSj9Wb0tciQ87uja0j4dpXV0aXJogz023XRZw8nmrhtQEPYZTDx9dkCeAXKtp4GeMCJtGbPVrGpZBRSF6/EAEGGH5iGHBg8B1AFI4K6fvVLzWyMdF0oj2MHWnWTaZE5dhW893HmE1MZg8U3GkH3Fg1rj3mgIbICy0GyBx2kCM+CJcIGoBGwXqJMQeAF/J/gx63qvfduWQieEKL6FRFAjXjkfwQUHoeHFlRXJXy/jAaQOQewIkT7HvKe5aQINu/YrmMMDJCVxfM7TQJSptOI9ImXj+Uds0TGusqFmXTdaV5+yZKuzBVJe4GJK8Xq2mBWQT2R1Nobq3GeVu06oSZn2QTJMzMkwBqLBTB1P6L0y5PsIYzJG1JE/sPPY27VjtX8Xi5T06OCwfzKVM02w01UtQoIbI894wGXlXpej8k63lowXpnDvCkz6s33TAWjeG+uWe8uOKmjHRNHQg4MpzwB6jCM3TgmdIzyvYyMaHwC4Ys6O9Vd8L9P4/wzxhkz7Cvawh7EdTZZ7vycY5PXZtANrNFcjvphIcZZKDDMSsaMK4xnQsEbegDkEYgTQlMObIR57GsqxfDJ4YSXR4fsBIRCTcuIskoPkVHqgyIchStSTLV0J9vEdvx/Ba0Jw9/wUZc3HzWJOPYkLq9rokMOOsIrZwURIzFRr5hQ/3TN7N43zjIePWirh/PkAfZY6+KhK/ZNNTLuYqGwRWaoPYb3ACljpJK6Yghtn9uIOxt/Swpgz0eZnxRNIsjlH47/YGmD6JZYzdkiQbxyYIvF8kYAY1x6SC4Gq5jESAoYaZBbi62K/LOIk6VekI5AQB4AQiInmjcIS7W8jcoWMGxjD4Fthabu/uXVlyruZaU2/Mc3VwVdA+8OanB8MvlEGSai07aaHdnvi1T6mculC8BuWNpylgBuRmf0Wig+FaFKLdJEfEKQ206N1drBd6SqVZC/2eeYq6/o1syZtJV5wQgMvBZ4OxZyJcArzY8HngC0/rB9Td1h5HMblZnF8FzLgibDFVxTBNBx1bSfRpm+v9kmrlw07935U0wPoW04rT11Fvz67Ip1V0AzQnflP6yNTVOGZhQ0cWo8ofhWHajlDP3lBk1CppALhC6pjGGSLg5lQ9dyjc5dmE1b6OUJvnwSEnCnNLK1FD+Dh26G/OTtiAFZA3JrwLU10MkAlwHMGNDt3nz0ENh+BWwEX29YH+iAYsaxtiFexJtYGXAHog094hGVCLXx4x3dmF43LjeDRaymWJ2CljjLFnryE/jsAt+OBiJj3j93FjJvm9itKfbWt4MoFRfltkEpa/TFRSkbfxwS9LQme/PDDJBp1YOdG5y3+N4GAVefp5lZLNtW5iMg7NhDm6L8ZL6+qxtZHtgvSh+W+l8hF5rfm9j6tyKmBgbNYKeHXpsmCKxrtyzdd70q03yit+QPnumh2i1GuDjmXKF04G92kH7ydAEH2pnPbFmEK7TpcMhiSDUDT1c1zXxENwMeFcAe7huRqaZnS01BgPMrVW2JXu/KP4J6eczBSdFmzQg0Ytp0V1YzIFaOHDXTy4H/dnfVgN9nEVoz+GBXZ+3X5AYh5JhwI7dC9C2DFBeYUEotzziM6vBd3QemQtuXuX8pPVSvH7aAWjxbgpxxaLMDCAT3T+2diSnGMN9TFJLir8KX75RxVIa5gaHzGKhY9Zz94r2g8euznv8DjpP79Uvdpy/8iJeuQwYOi4mC9TZUWA5XQZ/JRZuFq8mG/2P487pEv1hEp9uWUUB31WFcZhysypJUuFwa01yz6m/7B9hxLE19jlGkOSjPKf5JrJY20W7ajM1wRU4MaIXIK7BHzGmu2bbvxZAcgAbjqVsd37ebK1ggklRK1FuXhirWqijms7lZ7kD9j0arNTKObZjW/tJ4a+nsGZSxeLCcD51Y9IOUlAQFYxDkJ3uwgsgzGmslpoWJ/oeRWZxgfnf7tUdEd4R1j4juiKMP3IOW9R4uzMUJkhKOwu1vW38NHz1EEYkHES+8shxjZyAZAF7Zqowv8qyhU4PmmsutdvbTxzGvHrXz0uN521awX0zVmZPR2HgkcO0ZN5oCqIln+Vq7RglE8Ad8QFu4tWml5aTaz8Ta/Ye6/vqTGnt1hwv67Rm0Yzyb4Q/Mfj1FS0glrKZZKeO6H9o5J20Zf17Zcb3+cXlIkyJgBhjLMQ6XDbDBaWHIdgA0ynWLOz21+cIJRsIAz4GF2Gqc9KfFsYndrOMYoulR7v8zlGRr3dV/ui/m5NTW2EwzRAa5QgFE9r2PJdY3EAJi1fuv9AjFYpX1V1ST/2JM5wztJXpMTvcRg4SmNTSRqWUDno3q18WWymb+4wt88BwQmIgv2YkzUO5OH17pH29W4ddUzEVKFlSbxasI+SD+Xh3tW5DFP8sqsBZ6LiL43doI8f0M9KJzWu/JZnaOWAl9sAm392VPZ7XAfIQNLIg41iPxWrukGi1nEtvkrwAo4dBri80JniWjLeo2YkPAzLJHaZrnWQit2Tcqv4ncY7WCI4fgALXaHpbde/ynopjfGgI0otRuyNun1i30rprlAq3Q3RDaujrmiBhHno/QM3aiAchjSo6y64cGB50Hqw/a1Nnx6vnEKgf5V2PkvWWXH9jvFgaHDIYdVGVU+DldwrihDrYa6ink7q2pwPaCbUP7IUXAPg3hqCDx70E2GAVZHpfMqNLj+6NKC8c7Ewk5xn0quPThxiQrxFRlpAnrE1UTuIWAJGcSYDqrB1tgUVpOgf6AM/6xJ+jcIM+BE6HzqE20V8v73FzlZaC28mEZbYOplh6RTYnLna7Kj8JTEBQJw3EP4zLzR0Wt1UrDTqaIjzK7AlxNdSEV2p7VwItLU0nBzcWKzHrA0HMsh9PZUKYBV9x+55JqoLquhN1ru55lHK5L6BQkMUb2dC3n6FHcQHJpLjl3krm5zOUnQ8WNuqQOGmFH7km7dmSi0e07jQ7/uYWMvMz0exdKsYJp5KyKXe04B77jTYQSuMn3QfeftCo4xWvy+b/85Jkq1Uif22M62rSPvAgIThHxuThT1Kw2J/bT3Zy2UkGVYMi4pB+8r+mrCZgq8uJqeQ4dySR+/Tka/JBawFn8WT4rSj3cpv5unrSPvnT/P5KcZmqai405Atk3ZzQ+bd4ZRi1g/Oz7OepElnTyGlZiRuLXLliBx6jMaqOvpLI35OhIH6aTrj68M97+4vvv+fkeYqepUluygSbPrqbV5g6H7QpHDwrm78UYS+DabJdOLwCloOf52P/xKozcB5vNxPcsxLSLD5s6V9ngCPbjbGySO2Lp0GGUdRMgdBuHt6yP5cGbK4OZu3Tm44jvhv8aeHP7Nwubk9UFdk9g+DgJx8Ym+7MchS8fUjtoiLF9qajvaAW6dH+EE7qaPfeJuXlw6WLzaWmVG3j/pDVjnTjvqI+gIkwonkBR4EgvNmD+ARuD/ep5fOQJmWJS4HBoP9yYkFKlaWcgoJ4vNfAMO5nvGQJjS7Y7kqtxBMSzkLqAf8o4q/Cwu2slym/2VwSt1nIyA6TCCi57Lxp2LsgFd1zagTi9CNESspeODfYUA5v0Ql7iHToXEu4A2milObKqO1x4hyTF2JUntvRDWe9vTyPHsitk+/Z7p/sChcNDJMGUFMGUQ/RG1lnntEw31KSSefe/S1oelYrcMDNSWo3F5O9oICGYgg1jLcaWksl9Z9F7GURG6BKTF652cuZmz1NW3V7GZJqe0TtEcRg6ax3dGWS90oEufXc2p4olG580taJdljKOWwhR8bxSyOylLqbXHieGdKatdaD5xhaef9MBXXDxieIVdlhXFJTm+HcHUXH5Mmsu1Ss5kUY6fLhm8E/kbU1SWl5C0o/777GyU+HDsPswvl3delERbCb7X0MxQb5hxSk5eMavqj8aWtChJOt1hWCC+grSnWESOsMSkh0b7Enpm3n2JcDBDAfcr0e1HoQ3sh2noZKiXVTQFWtfnQHISiFwr8HYrcYDkt5nIDzKAjrKbVxYIFS6SgfSEQ39mOl0F/p1y7K5GJWXGhfM/itVTL8TVJ3l6Fd6EpVLZr/jP09mKLIwO0DEAMdtMmjTyUf4cRAqesxdN6PdPYE3LWhtJIhIQraUe0spZUopyZwFfQWIBRbeYChWJ4cHygSwrJXu7T//uUr/arVVMZrRn3n58UZs0sw1NR8XkPg3Tpo5ULxyVo4OafmXEPr/YzOJ/Oq5Jn2Ohch5a0biyNHB2sopZepGAnjgUwpMyqZwdXZ0MJAlIK5rAbK3lUoB40GTF3ZMd9Nl0SFFLj8oTVl13MSIg8VseBtu8hz05kImdqJp8nqm5gAbTkuUU0NhiHtcDuB2blCd77YcnZrbabf+uHZfV7VK58ZDYwd7DfnvqH/zT8VuvImazw19tpk2l0jFMBws0M3BsaIQ4+7kinBDWiCruJcQFZxZvYJcebnwuq7L8hoar00Li4MBCNxYWBlRcRGbjQcRGqn55evu7tNZ0OF513dcPqeudeQxiL+rDYpRlDg1eSIafkOI5pp/ZCB6BVnyuL9pIef1+NF9+/KRLXAMS3+LbehsxWvcw8CwE5vXArZKCu+d0LEJK/hLc5S+YuVP99BPjAPzeLcxdipePGK2Oqdz6PB1WZ+uNcEvsHQq17XAEsMBwI4YFyFXjwhpL+j0UC96unR2sLAzN7tYxkPm5oYHfdydonxhkDONoRqORg0NIo7ebE1Bdce/8MqUYfSQuMF4OCKY+wTBTugK9gTpRYOLSNQebC2BfR1PT+nY/z87sRK6zJSw9NYRHpfPkIXzzt8b75wTu/PrPYVonbOsrse1PhlvfLVyN+a4lKZZn3+QTguJXgOnxuNs8qN0dZBjImvdJaS8GXFdvnnriiHbHMoWudl+aPoRcuSHdVs/IBCMLRbXedHUebHFhzv5AGgHySJGWhjq3Kbm0nDZ1NBwpW6WXQovxxqm9Kf0/n0J6a46cxhnFWb0/5/Wm+bbr1OyPcOaOaOdF1kYYl23oPg8B82dM2CaEA10zAldcd0rT2xuzRCN2+RZgSXqyZcwVZyhxbUhpWCzIZlQsyG9emho5i3SOXacGDEKcjoSKnp6ggTmQUHJwUg9WlfeeoYe6iaQiPU2S05iOsl0BMX2GG3BkqwKUKRIeQWBO4D4ECliJMiJ9W6tgV2ygVXv2PFeDx87s0lZsTb6UmEFFUa4wAVWqDewTxbo5dzPE5pFFsmVdJV0lq7MgMVLUIEKFR5WoFQ8wKQ7i40z2+NpATxPn4lhWUZprddIdS1nJDkoPe8U7xEZuiWQ6xTQjspZO/14UYqJay6V6NsAQICO8nvcTwApIK5762/3/24iB+soAPF+aIrdEBLkoKjjIYYTPDAybhDtW/gIKLopMZy/8B5J6dz6M9LPuMrFCDKd3O7ssL49+JDDtUYB58BY7AsRpXNbLUfhHDiF9yYhqoL2x15YeCE3LfUTzGRX01ImwruxpzRya9jGdWOuF8KNtTm/N+qVNkP4V2J0dvU2Y/T5RigaSPYqiRLYqbSrhHbZ5e+SonsUIO+Yt25/l0zEffzxq8Srjwhkhz36IM+Bw4jnuOEtIO48O++3uopzpTitbd59TJbpEXvljVJmqMMSuxBrybnemeMuiN79ebEQwslv5aljQIWp++aHzTiaCMi1IM/BmqPj3I333D787a676b4z8OdoTKk8BdnfxgojJ2eEMcaORJB9DN9a60v166ZqflZWa+bdHE4hxnf4g3OBVP/zY2ONBkRxjWIhotiGKBKilKgwRD3lkFRqhrXZT+tiFKMYRjEMw1hRtUX6PoMZzCDMMgjhzMxaHOvtS66utnqzwvnhgvcvELvkKeWcfBuyxty/biaNrfVc29Nst0bbbPWUTWNAeKKhM+Ertbl5vW7aOwWUujW17dAu1SbznCK8rPE4V/LRa09rTbvaK7uvH/fpx3gxuf2dNq7kiTycDEl8kOCDwyIWsSixiM0LXa6cCYA5OSmjlFJKmdEXK50nXGa+NDK9kccJdINgzPlHkJN8loowuSNNt91z/ITQzpCPjLJIDEY8Pvl9ongI1hKVtTrjkAx1C+1Fjc6pk/0zhIRfAu/1JqHz/tfcayaC7x2khO3dds6IMn4ihLC09BA2hn18iMEbPWYxS3UzgQKmjlZ2jujlu2oBKm6oib1/h14fwHUyrcduWiBMZR7jnRhfrcoSJMdL3ZxLMAfadNaGUiT9SzHuGQi68gFxGchact3dl8Y639xxrbaQvpjTEEH+fbY/Iuhd0B7c9eOh8z2ukl3K7nip73RYzFzjIdgrsSv1p4yYzLIpP6ObCVJyjeThffGleQ2gi/0voHzZYUPv2Bzlz/n4OVBf+XTVybACqBxjlJD82ChTpaaMEOZrdt5mnBt9DWnIJWmmDkkHyjD3Pq+U8NyMdtk/Azqke2PtwSDxvjeXMF1SI/p9NTaQv4RooPvumKi5jw3kTt+bLyOp797XRi7FJzx2mpKfC6wS5RJzvXQpWkNGK29PYbxQylSMGoT0MWc5W0aOLVdXRrmSt7njZxlQ9uDX5ypXM62hCyi8z2nphC7c/BwXnYkicwr66z8yVkro/x4dB9aZI1sudsrvp53Zldx1MWwmxWNQDJyb8xZC0dc5sDg6GHQuF6WcNeYPY2S/Ejqs9slCEaXjQYGrrI+GqJsF3Vui6AUd/Kdh/uXZ4SjMuZ2ArxIqQMEgCTaincsX4cRHRDmbnowfsHNTAuPh8RwZt4OnuTZU+2Wv/QNYbRcpWUxB36ck92rAk+EvTefbFexWiGGc0ZTurReejo4VQZmZudcDiZwTyd/35K1S+tWSUKf/AQgppFGKfk5dqOhisLHZXi8Al9txFADA4yjkyNoiotHEYEQHD3mj5mPjvuYjgk+N6/O2xFFRDsfOV/pldNmBC26YH8CqO0fZwUNHF6nH68/OzOxcn7J7anMXbzh8WXGbPkwmapkIOtrOzg3RQFczrLlybZXaOIMhqMjLiZDx2oKK0NuwCotxDMZ1F1gJbCFrjLfZuRCz/8sCQaS58QC0IA4tV0214cpRaVdsXEpT46oi1ABgpV0RgUYNGlm4cvylCEu7UsM1NRqpTddDocF1o9nYbKzZLdomluABdePbslElS46KG2tGh9NzN+ZtSOhd2hWcamtYO8WNVqOK8PTRFF/eqJiXj7eDDrv/XdYdPeEnMnrmMwC8Tx4PiqAiRJee90qAFet4jClgxIg1zBhVaMGFrPDH48Gsf4UWYHSQxYTR/TshDuHEElBZ7c61JDK8LjoZJBBPhthBizBuqNEUMWNMOedsfnN+BrmDOjurJ+yKCvtcxiOMcDPOvdgRth3LAfDLAYBcEE15Y7N1T9xYyhebDh4cjYC3xJQmZvd8sZoiRwM89E0wopqvoUQzM3WODLe4uodXZsVejuw/J6e538tZP1J3fp6yvrX8Xlm9+0aWxdonbHeUVgxW23IeWS14yNIj0tUX673t+D8VjG093SrZjMpnU+wdYumziStH7u6PdfXn7P+EwlbGYou+DzPo7sM1+Gkc5HQ/3S1tCitnq53LUbxTssDmFN6GJkrEIywwnT83U0BTKruaYbVaXBCLM6pXyBrRFWeUYazijGaKM5LP2rvj/xzD/uceC5SPnFhGq8bx0A0IthGZcjOyo3Nddr4UEWwYxYn61WmaURB1QdiFSTxhsQsrFpuqzG7cIBG/Bb7+qzwi4FY7n15qKzlK+O+X3xtvLM9gGkv3BMUXeO/LLdve/X6ESTpg3Dw99boGi9Vgb7BYbSe2ZScNKgyYkcZ6aveJHL/R93aUK44dbYu2cRJnMMrOP2Zwg9qQ7EbI43Lu4DEn5ejw718WFoV6Dxd5CgLj2pgIDWaQmbjDoNiM+43Cplyd3lqz1ExKlWFzJlWthVJeKKWUMmqa5rb6E6spgAUZ9DtFAT/Q3B5TsPgAlDgEHs12xBUbARqe5AXrAo8eJiP02CwLBfqBSf3xxuGjQBEIEr3wgkQ0KC01OAIGOqw4n7kryMJ7tYCdQIAONrNuWl3Mth7YkL0zJnQZE9bFMNZlzUBgxp3p1t1Nt4zjiSW50G40C1Dk5j+HN3IQdoZl2w8CNGmMvh4jhitspyd7udqGhprIJy9hMC6KjGxAlelBskNIM2tygg2WKDIiKnJaSkI6ckJDUc+R5ZjsKEWBYkSDEximHnuHXhcgdvAShgVUonTpsd5kqLl7lairEyTSvEYNdHKXBQPovMKmsLA/3nf/eFTVsqr/Z/v38WNu7tWXmb26E9q0bz93I9nr17tLgsQv0OP7fqjtZigTBRHk9gFl7X1GIGYOuhgwzLcfhc///7z993P8/2+ufbzzY/gTMvQhux+c6wW+ujuBbkcnc4+bsr+uOt2PO5BOmCf38sUJiqYmmLZgIWIpi5KVpCpIUoqiiqJEHUGREUMGmC+sCPOUxZOXL16coHBqaqKJaQsTFiKwLGVZUrKilFQFCiQpRUVRxpA5giIjhgwwX1iRhTtFM5ogQ6Z/YD8mo4vcyweQHXo7lhSpoIWntbs77G5293b35u92d/du9/bubmHIe0pb8AYRAqE/RzKv7CSvHx7dH0qb58ztfGGEL0II5Y0Sxgfb/V3/h0JQKF4Y4W/N1yPXvhA+jpwRJEmAOiXM70g4AO8VwrXV1GVdsiWbw5Gv+z3uZf29/L02ksWQb24+bglz1Md0tvOfBXRA7/1l2RvthMxQBoqOgwAAM6i72rnbSnq8+6bk9cPGEpv3m+RvFp0PwanDkWEBXZK7BKg5DIwwbW82ui6CqINEz/zee+89+hrC9PHP0z5MDx/z2KuNMs8ML13UmN97j9/rckZR95hfDIKCEcNsxcbc62LGU8dJnFOyxK3oVH2DdRWHREj7opuTNBjvEiWme/4gUIrvOzgibw4/xhs5GSX3hIJYQZNdrGbXnHoPF72kZ0FG3iQQfqaUa3YzWf2lZl5dqTKVxWZcWVWKpZYjhi5h4sAybBQT9EYes1sUkjHKGKPErozd3cyMcdDd43XnjTq9SVzll/rG7u92hi47SGkJyeeFaIAQ0Vosd5azjop5YrObU80NL2zOpGRpPqwfby5IaG5KPrs7MpbdRDK/zTUHBIZs+kBXMfvVXJMGjXpZ1f05fc49buJEK3eZEZOyLE3bcuHcnKdP4YzxSinjBuedKVVqSExBVeqFRYyLNJVFDMPkxxszjagSdS8ht1I+mrlQ4MzmE2Wn3Xyi7GURoqDwTBSUVyNqxbETKtQoG/W4R3Ivv95ZuRfkhGg3o0Aa1agGwUyZQSERTolVGnZw8OhoIurUC+UXpovPX6x/3GDT6FvfxJ8MIZR0yqDaYbIIxk1OEvVH6L/VHMiEgAzqvVHXdNg7CKUxnbsVMSzI2B1VLUCsB2vm1lzX5sIw+J/9eHsxLRVkVni1eu8VJJuuNDSaFvcSAjTDuVZWxfGkWq+LQXxyd6hj0mSmXoOVIpHdS5V0SjknjKg56b2jvQTIoKUy7tX0NAF91S/zO8dcvZt7HXjnQcFWfY3xSu1HBjokTeqPjU76EOtc6pAUcfgQyts5tWWVag149Rgdrd3dCimY8kyYnNPDIFB+OeeXmQLUL+1u957iQ7c35s5+A8qaCU/Idz6mj8fXvSMGh6aLwDOdBuS9J4pNuPt1LqQHpRyG/RjVbSZ1zvBlB4GSBT1QD+HVhg4gZQVoDxRpga972b8Cygymk5FfHBlIkxPop6NCRSSfOtRkSVHWQ4e0CyVVgEhDM9daot/OiQgU5B8TXs6o0kHIM4RhrMfP3MC2hGYrIMEFEhW3AhJgsP4S0MkFefpJlkglMJfBOI2C8hxO3/X3egySK71NyDcPvLypc2qCDmGXeC8WHKGDM7pm0sQJEWL4DfkO1qfqTiD2Yj6rmxGZubQI61YjrasF0dwUzRbU2oywtiKrzceqth08PCmmnR0Ni45OXbqXKrlcWZK1GJLRnFwUW4AtPf71XGex8raQBzgFOcSkSVHSUr+ejtsGfFMityS/BfEJVhTx4tO0A8uO0m0ky2N8KTb2ARUeyHPiXXeqyblAAaIr1/lTiz+k0qSJseTCuWY48agTZorODg9PTvXX/5ev62EU9JkkleciMYBh4l0XfJ4oELALH6xYsfLLDlFnTDf2xYnE4s4j2zEDNYv+ecBgTmGMgXBiUYX9IoOMC5IMHpkkJddQSyjGluaqJqppQ9QfKFFDypJAEyMJJRUGgpQNkOBiMxogqaTYMgal/16dU2AR1VYwJAyLFSBQls9gRntSAUtWGe+Lopbqjyj5G9gByVd1TK0wynBtBt9M9KZRYadQ+fu/7vOVsFgfBIGvrR2npODBw20awAgnOn4PcjNBOTLBzRe++2UY+gmvSHwn8YUIygJ4Bg5aEHH2IFM6TBeeaIBi4xlLLDxZDoMHrE4cdGdHBw8Pjx1jsopRHFd1dXN3Nxi0Zpq1qS20SoMU9aJytTAl7CxiRbPMqHpgaUktG2iYKHJCY4yaJbhEqcIwvcJVa2y4jBemr4ZGTcpINEKhDV7TUBoPeIsJJol4YbxTXuj91+f1blJupw9fFIlkxSKptsgaRDlN5o2LuCiVgulEFMeCwKKkcFcSBDUkNKYEmRRO/y5gPtmNVJ5kIMV7OGKEq4iRU6hTFGNgcfJisdD6hA1VC1PVyGhOUFKykAJCSosq5uy7IxOjctoCiccwHDs7Onh4ahaWy5MRZBmOhtkg584p7g0dnSwGKzHIZHHCuCzYlhkVsqxgpqZS4FqdzmW2LBRCc6JKS/MCiipfaJMV78tvnCTFIv2twktd9BdVml/KCleZYLKuMcIGpKq/LPD7UWy8k2cX+25vrl6ylpH8oOF/OQza7JQFwtushKvCeDaieC54B1uwK/p1GaKGWL14DbCANcIwibwVMRR5MC2rweDBeEESluekycICx5B1spABeV5c8KESg+BkVkwH5WkBD48dkksWoB2qG6QTGTtgNaOSCSjMO70zhHkDhnGSq5EM7AYKboB5kXGJYpSqW1D+wQitpmy9f4ObUVHLbCFlaUqxX7loXCwxySNSJQhh6wpnxuViXVFNAcWqzrRY1pKAVVtzBFAE3Q0rjQZezPTgCqVWkCEaQmPaaQwLBUpqgqBkEzi0vogS5LcjLiM4+BBF1zOAXywTUXDzSMNVWImZoMjgI6YR/LASP2+ljjjK3Kh33c0bY2vo/KbFTjhJcIxK9tkjyy8knxK/5LB6YqcnHZY4Bu1Ep4rwLHbwOj/T8k5AGPOvA8wB0qNoxCXWMVTWOmcYqKkxOfkBT5eDVXllUdeY92BP4FMgkcDiuLqMrV3w0MUljrrmMhPYb2Wajvf2uBzVHRfPfRlc17v94POMHV/JNQj0zdfqiJhJuC0JIJHXJ2q5EvsF7IWe+Q8+d4VJk6KeGF91KaYnckzmfTK5GlTokVe2Oif6bixZt8QGvOyjBz48Ex6/H38usoR5KfjoQQneCc75T+y+BSnmXRket4Et6yT3CSgTI/SgFVXjyePX/i8GPFTpfCMBB9YphxF0kzp9191FUomj1YWC4/l9uTBXm5EsM+3WRZZdsDbL/+yH/W/0z7DbkAnz7Q37nN0mu33IHeCd4TpeyIkL0cB8hoUcZenwrh2TDAgq4jIWwm0FIb58EFbnnTOgXcBkS5cTJXNWdmlDrg7E5z2S/fwo4Xxqklp2IYX+nPsjEUAyavSmf1LwB1VpHFTR1BBaKSPhJN/LsXLOV6vVa89BjKNAMduwp7Bm1UdkktmrKvbgO3zotCnasGlNccVFpsi0kpyrpxZ2dW0KCEtHc6l1FOqluTzQcJRozGsPaCOcSOGAjv0KYAC+8AoUgECIME9QqeJEj1EFxCjDjKgzyiixxYu06w88iqCmiEOqAAGPI2ZmuCevS2GDSOqeDKASqETN2slSRQIAAAAa81MAIBSMByQiiSIIqn2k5Y0NGWgjMU5C0hgEkAEEEAAQAAAYIAAAAAkFsGO1rEwrkJ1FeRntcy6Zpqxzbtu+BQIjx4OdjgE/JSZbativT0yEgfDwx/4QniXNwi58q8ScbJGymFcY4g+YUbDv1Y8HouKUKuBvZAVeohQK59oDOC0WehDvl+5f2U63xcWEYrBG2dy0lC3oANZeGS1M3bYYfeiISYxVhboyOWVf0RuxZHyrk1A+HnLeefgkbMnyQCsXq9am5VuXdnxXCZRi+VYkHaWOxgyqBYuWGHY7djMQrQoWSv4WemW6Tfo2jb/glLsD3bMbmm6aHGKYUskgBM9egq1G81s55+A65SfFk6S1bODPNCzPYe3dtHPoWVOhBeNxKIPAfe6NZXsGONvQ08gkp4tl4gmlKW2jJdPhwfEM0MZMdSkCF0gP61kzgIoJi/XCUucJXxHLzJQShSQ++DYDxO24hOIAPTrMeHyQBILGPNjZcvfikZfSWtSJoLRrwwfAMsYbTaihxjNJL3PnQpMi5VwjDORlYf5sJVXT8FoCoQsQhKhjBwihT8QRGo+aX+2omz1w9zJ1WRFgJao8k8b4pEjrJd/3cUbpSNH6Pfgx91Y4QA16sm2HKOxRasIECAOYyddCwFBKYjT65WiCjxyR7OKAS/BBmhzFTcRXgD58JfgbyYKemRlONlCxKU8lM7/7tj9tPaYp4oSa7eqIjPQC0QELcD6inqoo4+HLeoPsHUs2SAj0CDtPicPjsvtezsmO7h5XDJCM1eCOMORL9VIpItrpVdnHjl20u8Xq3XaDaPlQewoE44BAbJoM6ssaYUvGrT3h08fpDqv5KpBylS939YaXEZv0WPOtzbQfwBOZiY5Lu+MpAD6fZ8LaeMTzSaEkEpemOcrb69VqEOWLj+ibqa9/kygzjDy8rRzcqNHSpA5WxHQcuQyD/b3wl078Dvg7BYZP1AyyPQo3oqT5nuaRBgosEaujj6X5Tbohn3DvzRXO8E5rmEh6n8JHHzNPKqy7J7W1pFSIwXfpYBYma5YU5prSjKWWQMgEFOaKW19DRKDdzXU1nVsG7fqaFUbCA8Wf7CTS5BVMA1Fypobdu21eUTAy14uu5beIFXdNrWsQ9RQ5jlATmdr3nLt9/Atq4fjEeHmip7zrSqb9GirUbGLtgwImfR83RWCwT7r4A8R9CfsE212whctyhiycYwGniPTt0XogX4d5SWJnQ5khlRkJqLirwQM0FxgjZwzE57ycNDBHq/sv9Wgr9Ls9pmxZHJEKxEjBwhZ4O2njXk7/qWu/kesdFlcvVHKqA03Uxr/P5mmiKWmf8Px9aSY2wqPxugnBCIgy1dZk9frfjZIqSOMCi1RlHVM26KyOX9q1RWiEkAhSWgnrXCfU5CfZxnBpHdX3F48C85isKYURW29DYXOm5PIdQiStatLL+2G09PI1iaJJmz09ST/SUaEkng1UpLLolKZ6I1Moph5yh75GmjxLF/FfxSU7sLq5qnW4GSpHkj3I+8B8pOvS/s243FdWWpU6bjdUjeTeTQIcIw5O7sbhXdy1rdySTOymE5B6DQ/IgniegrifEYmLPyb3mV6Dv4WnG6ZL31ZHm+rdE7kY93GbzFUle+en/5Mci3iBsevonQVUr7S5BL0V3ebj+pS6mide5IAuveCt/KO7YvlbP35UkdSgazNZ5AFL78B2Bxum5i1rS0y6Sus0VFli7RP/Klih1xUUYIHuR5G7U2/DE93XlNx/Muw3jab7u4j8HMMIpD5AHavcemjUIqw4CJbRJ5jtL3ljKNdd5azOlHVvylKk7FcAv3RN0TPBp96G0iX7HvELpR+oF9S0UxcqDya8NLtM9hCVuyAmOt3bvSBNjYNXUsJuwuJcvYxRcZ9b1zg2kwiI3ziTWNmaHPHx8FhOeZGDVyRO03HAhqSe7uOQGYNS+m5C96LiShLlv7kI4luGCm5ZdamFppCisrCA3M9hrVPrYHTzwgeoFHdaQb4KQESPUeGIFyF9w90qKfsRvsf+hBVJ/TM1ZXouiVRxyT/LgSLfLBorUJXPVFu51ALbxLdvWjgXztH37PA+hZk1Yeton8SD1UyWVjMG1jLTV3UUxEZgiUlZ5Zk/IlT6UCRJwM4X2becMuCtRRpf0tyOqQlJkYqv7rLmJfij0MJprRW7wCRqeiS0/jSmyl6PTLF+IJq40eMGrSQVc7mH/we2CUhSiOKHAWpCoxB1QoHrFnzlpXpUvIASKQeucDOn+qyVEHnm9zpHCZ1B6etJc/rlgxrPpBVn0onBggXpUNizD65VwqG206dTfPrtKlO4HbF4vD4Ug6VWOHH+OiVXjE/KBehDcJDbQljt1UyiVUrp312qXCK6r8lufdn3Z2DWi4ayuMUZ9RWYHbin/roTWu6QDr5fvc+7xMGTS2hHnEDiS/b2XaJ7zdY06dBPlITFciyyQezIUUZyGJVp9ohYi7qTDiaCflQy6wC+veRD8P+gbovgqZrofSLodfHxO2QkwelAovwNhKeWF+JmDuDWylHRHA9Dp7rNqxGg5RUKulise93R3Os0MCRoiT4huJSD8VEM2ygKqMMw3AWT4pR51AGRsb40UKpK/esi0yUWfH85vytKXZ6vuEpBXvOfVNSv1e5jrDz3J50sav/voNCPOP7g7ylLbHlB5ClBYPbqlBxSgbooIQgvSM7wKvCGI4QduxDue0ruv/H8KWtmerlvxSJsQQDEUnTWYxArKx0Z1UEAlFPtt4b3Sp1oPREd78384HZ111ys9a/YAcR7EajbYgXRkB6Q/aoztCWQFQkch3Gi+cetsVaLsFnrp5It3sD5LF+fl0WIPOtXkw1vV3rlemHPgN2DoKYcsVrK2si1RMWNwQ8bULIDwF0p3y6bFl4ua8eRnV5xLTa1TE271Uwl7c0zzpyOqplYAmbHSe3oahveV+yxAmyuu0rw+7RgHqcVvwwVXZ1qkpVB2qTR+kEfXgsgFj19rfcUCT793Vevr1zSCnMnIznznKxetVWnTKq1p5JxMFG3+xBIE/cqI8I7XxnyfRdHgyedgUJz2hWrYSzCgbKxDT/SLqhnBXHgl65KJ6d9/W7SVq3GRQZZZPSt3fjGCuKCytunpUdORjenkf3tQcapWtMUjpwZF8+wteh4IpMy6/o4xCo8oPZC40BvYK+JmzIPymBua7Q55P6ST5yt+pbakPGLmh8lq2/ZmStBiAiUqNcSyq3IA9suWuUXiVjmRKy5BVhDItqytzUezfSi6seCepcxJU9meNqzLuyVeTsoNvg6Map2+ZCKTv/eEjnpACrQaIgKkO1JGhBbECLLYPwFusaXxvl7lCZke9HF0jSNCtdH+Hpb0IqykiEuYGnTWQ+jaOrAxVENK011pLG64uyRbOlSPgwTQ+LHCzh2o3Rz/YKJovDxE9X2YYzpfM4Xx87wBuGSJ4i8SkakTkEEzez5by3KwmRnaOM8tKyhKUxlXqcrsTLsF++oNBwf5/BIV2Smg8lQ/H+d0YQse2KWpLdL+q3gmxoHqWzDl9dEyDWXo1mo+6zDY8zxoqHwICUOqIbZVNNgk0idZ6KFWBiO0YzrWV7KIxN97tJy9+Nlm2VT9+1jQvwjIbMgCyJbtTn9Tm2n2WQLESYUuKQinqWJMmBhRKYClVmiS0I0/JsJmPVy83Xh6uR6f8Eyxflc9tmO12dKW5/j5nDgwOUPvbkJ4U0AS6scIEbPv0SlodeYbqAfSDQdRTJJZ8LSsEi5yY+u8h9vc6ms4kyFeKinsJTqHBytRgtq6L9oT08PZqthWsH8QSlMYacRsKem9kXnZ/RhFEw8+1KyeiqPj1sUXmr2REe63gpQqyHMIc3QBYwh3b4LDWnMohBpydofhN4iiNcTsTEaGxZorKORB2kMKA3iUDQ7JPTi6LcLxOtre+uxKe6uXPVWxvTvWtaeYohdBIY+wj2XnzWuWRtrwAaDU3DpK5io0/k76xB3YR917d8tBTkSGrB8gvrrcPwVa33alw2YJqGgBfa1COCNMmTlrNHyGEkwXPWz6oDRpT6wZxNlZuTF23WUeBQjqWQSXgHIAQCUtI/g2GkvitNTn3u1qH0UlhStr7s/gmD3/EXES6f7CVd0pgXTZJ48B/J/8jihiuIUz+GRg6+ePplqA/IErfEdrK1LYretl4H2Cic/Lm0JPC9BXy80s7RZdaIzW5GMG2H/6+vFv9hx0/XnApO3LYzKAY3U5imVt9JEsFEB4IFIlKJAF1Yuy6H0PbydpKSrKskvcy8mugGZGrfCGqvVPJrvFlKj9zuFYEZych8x3v2cZl23vmL1a/YSRwDtbpDfti5hekjIRL6sBW98qlxsJAagLaFhXk0cQ+uBo+2SLZ1qqyK2RMJJ/CQoUU8H47uRljxD6tEAiyy7BBRgsPp9i/nyHtsA8Apo9p4rw64bXwYTwCSfiH6AOMTrX8lKQUf43cL6O/9Oi1N7K+WXnEiLmoR1jwdgjo8sFf0gNJFEE4nWQK+mabbKuTaynkF1PE4gCp3iWf0IyKJC2q/wQGyiHEnCO1o/mVLzo87x/yUYFYTc9YvsrEkWhwimF1YLqZqUA9HW0jlzQbry/10WZ4jaJdfLfmhnwTUGbWC/nKxoj/F4TF9b5M45Lev5MvlyhG8GgtaYzN2riMmmH7apyx0uRjg1dtVP/nwLOP+V/2ocYmBGRxYFqUOtvxgDpYkiOcTIswRTlJ4qFsAgLBBDgwK4HtANlbzWAzSf36Lv4wcfejpVlv71PRbnBjfnqS3z/graGQm/ANq7/Fc0K2db0di8IFNO1gY6P+9yjJgo885NOox6MyspD8tDntPtXRhRb0X1/9XVuD7iYQqKwoBrRodAlosbr3ya7vEAcSL3+ZAOgTUESlAlZGTjPSwPH090pBQtGC0Oha0aLD4HrETGzwUVMOiBpHU1GQbHmqrWrB5OXk9dYlTE0yZVQUMZ6vWbz/FfsgdhUNUEtXovcJj6+dMc4aCToODB+Wfm1B+Nhu8JSYjb7xbtHkz58OrJqUiWHxhrQK0OuRzjozrkJxUWZJYEFoCopHc4W6TFMYpJOq3LcjWa55H/UYlEVCgsfyjNqF94jFEoK1HbfSxPINQWXpSNlq8Cwc7xkf5OM9ya2cNBJcw4TuLZ+gXYg0MFnZqSRBvghdU78I+mkcII8aL67HnrHPO8+QgCkJsDXEDIvSZWPDW1fdmMI77xoDDGa9Dt2iaD5+hOGyZ4+B8/GAkZHqQSap2eEMoY0yCAndyZseBLexVjlcrUzYJrtcmDsIvxKfdEs6IUDvLZp8ByxS2YB9RV3iMIMGLsvo8laR+Yuq0kKxjhRcMK3eSp3cP8bQDQ+uLyzEEfzsbYmomc+r6woKjE/dqgFlCduauCS02pR72yxqmUs1wcKbV5QrYUdZb9qO11Wqo4dIKLhM8+7oCIlEoKIwtS8/CyDHKfgYalgYJLJVKr57OFQfB18UqRzkfis9bRWdkENu9bsetPGQSb0Jeegb0x6PdyN8Y6L+NqATRpH/FqCRGrGZoFCJhQVTpD8AD6Uh0mEpTpuW7X6jbno7WkT45qyKw8Kyihfl0UTptBbGg66M7JCc2e1gJ5FE/HFuymHqHqBOfTlGJE/0UWSkseKazPNz19FBgL8lGp8TlYhLeTDrMaDzOqrO7QbvLPruXZTPJFtncNnkIaGUh1x+oNwi1P9pC9ERy/JnOBj3+cDy04R8cxzPIH5AT3rdY3DmaYhvoVM3F7U1KVFpiGpftZ7baex+QGagXB7IcljU5D4fT1zCPXBIUQQRUF1ilvsZraXrEQi2tPkP2cHKZR4hyRKKYAM4HMc/ABQ7TtaQM1TBgxWykMbfIlGXkISgbk9GfveqVnLB7q/ewwW9i91VPbiCp94MLivOyUY6bQeeYEOk//k+9yOKPvJBNc2Xl3cMj2GcrGl50nMplpb1Pon03NKhk28/53IEFOfB8UtitNvPih+ggKgrA0mGSuNV2Ur+cfDtlQavE5ReiG94qyaIxPaoItU3MRh5P+AYAbp/JaMMBkqaAtKocJKtFOu8ECdmuJXxNpsVv/qHTtMg2Yu0OEsCWQLlY7SiCQ3sIIlnVRGaxxP+EAFpqljiEx/fFf74JdpLzyBreVOsoSNfvudYrf47ClxyxMmLJzdsJm1TXAm0SC+LqCfS3jmUyLFKfU0sXyBLsp4dYemg45V4jES3IYXAmJNx0vrwQ/y5TlrL0cDt4h7hmS7+cZGc5z1HfUfoP2p7/ljMjNb2B3Gf2Ov2o8/6Oxv3fnXguc9w9Yx/rL9DP2FUqNNIdvtBgP7HwK7GIati9RSqj2LoMUCldB1n/1VKoSLaRriWNQYc01CC0eikSrJNcw+RLQQaDuZsYokU0RGwGAk4N08ssG1Fv9s4YFTUUpsL2ngEIPfaTebwUFVoNMf3cPcbxn7gVKS0EZ67pfzXC7XuG0GObNUhqStKcFMUUN7QJlQvxtwpvg43RzALTQQFFDvSMWL9PBQiuACqsRRQEZoImhc9m8JsMob/Iun0yK4YED6CV4vP5/r23KMAjGr69L+COd6a9HG1zurYy/zacIHT2wgZf/AwWLyV2KGr/y+WPENQsUAvNv7YQimPt/EzblL24UNYlbr9CIVwxAPM/5ulBUUoN3TuO5/O7E183///V4XK+EIQ5aHPEErKkg2wcEps63d29aEyt6Opr/eijYVsm1oemzIr1+kjoecV+zRminm2gbh67d/rv4zIwk8I4KkWo13aCPptRiM5FzOrSvDcR74wtxNdxM/9BFWqWeu/yZe9SxTL5M/scEpUenfQcon8qGxjAgClbCgIc4gNaUJSt4DtR+yGfyZ7fq2aLnEazVE/WoxH7pqsooSdZ4mSvHxDOqhdyWywp9mpec8LwrPOBdKXP39OGymQ4t0HeXKKc7HiTMJi3JSldwgMoXUOiYKtPfT41rEGivCYrKJrb2JnROvNJrlCYs62y8TRGaxOqeS6qkxM9IIkija9/3r8Ac66NxwYFSlhvIxRvwiVUD1ftX0YUqYmwtZif0grJsUxdwIIUIa93VMnO9FywsLprhrCzq71ol2NuIb24/VlrGxtOneiNwUT8YcMQFAqkUahUcnhAtOA0GGRVmSy+IS0UNcjtiE/Lkq4hvTivMlIAfFfmpVM0eMIjB0dnaYwkTLJEjpqapupV3SSZQ01JKNDVCak1KXq/TogUdGuUemgzioSdfPpvywVy/Re8BiPjKg/WZwn6bJU0LApITcspbwzzNQj5dQ4Nir5EymKlq8LBw/WDUkBGEGPG79Q3JenWkg3DhW9Loyb5Eq9rBLQR6qi0kdudHmePsvS9nFBbmirPq4EHBs+kU70EYP+Y60USIOyIn2B8zma0U8OLOiSYTaMqSb0IvH5Yq3Is2ogh9JvmVTHC/ZpluGJ1tR1eaobDLyQnuQmWnPPqaqAgn4S8GpplHfBCb5G1R/LH+zGFlCAiX6xdgaClNh//uEJcM4JurVMplGhL4m12wr5kNbbJEtAghx0Z8CdhmJVWz6Kag50pG91ZpikPPzs8dgVBuMrLTOHqZoEax4rE70x68hZ6N8/V+Ge1Ssihswf6iFHLL5J8fEsB5od3zUiKbVDPEaoxzM4tjc4oQB2Jou6mjceYNF6KIF8KqDY9nSorrVB/X0qM+qBJ1mz5RQaIZC4P+bSyQI+r1K/YxWwYahZCWwky4kU+C3BQOevTOXIDJQkY+3z4K9C8gQ0Dn6WmKuF5TSdYI9SGU2MNFKYq0vl0mKZr0j4ehDk/KodJTzjQcz1PO84pAygkks3ZEAeyJvCJy9DOLtLmjQqlZGLHKG2MYHoTW96s8CWSqc0iZH6qhFdVFm/4ZMn1n1UU7bCjdlcrggP1JPsv4n0cjdqeF8FRXksLIxpx2gtuojxwsALOHIU7v+4LEu1Un8UOoPccSMApoAmWd/j0vDMC4re731HQKN7wHcKufSO2pKxVmeD8afHqXfKxwHwKYJj6U2vRcUGACmIoMHnvsRH9XY9nGBRmttHPzWqgjF5QC7LO5RBuDgTSSIsekSN6qtghHE1kmwzS/vHJEReRrF7JJoP/kTBUTo06v0YjvmDjgoBsi4il3jhp6YVHCb2EulBZ0eDBxacWXZqZpmRP2RpiDS7XyZ1fY2Sall23yrfMaI3OT0wOVV20VRTlCiSLydh2BkOPwzr/WpyNKwl2+vDT76nNv8a6n8l3R09ITl45ZDjOrA208Rh567y6NBxFWqf3Kzq+sC2dCDC8acoZFcquwKwJxdgG/jbZr8jUbTQqWSZYsLdaVzE1V0CXhDAq5bKej3voZPjMS/EEMIApOImK5dF+4lpTQEgAk4iTipZB/4sG90qaF2fk0xRRy39brX0wbqHW90ngUC9V0CaXFD8743EFQot4kW7nWIZHiEzyAn0lEvhrQlU2Xr+eN2GC05cJerC9Sse4Sfc7JP0rCB9a02IMk9sdXO2jNDyoS3t5pZPNR7lRzl9pc39I2SwUoEOhPZ4KHD8y0o58k4wKeaZ3UaS2SkieUskdcFjbgroAbgHeMYyKuQ0utWzaOpQ9iSzfC1lrB3EuQYVqGsRjGESEZaIj710C6RrEbAU1ZAvChE9TyoDcKZiRxjzDhu2mN4rhGepWI3k/3Gulw8ldztpnmo05LnORBkE6ADjm2EehxRPbgdJPzNohwAvIE2+y1bzf+PN3hnbtxG8flGntyjXdlD3CBhzR2qqINUAWIoaHl0hROho9tSyO1P4682jAocVaJvfiZdC3VcfQeJ89dkg/+keeIkMo0ocBZWyBsTriVltfjZ58wDAh+VvIf1ZhSaWNYbYaez/Dlxo3OMinm8zc/PJlhMRSMGVUJvGuVnesN+llmEVskdOeOoNrJK1VH+4qZuNUwRMNHhEa3DCDf7Qkw9wowO5zkrwkSBRAwbt15EgOdB3Yo6c7120oSak4Sb/rXrtc4XWuCrC/xPmv3579EHIyftZgbHQ+S34nQpUMFi/YjHjBORMiqAHI9nKdCF+76AJtdYcP1zDyl2AnP675Rr0I8TFJo1ijJiunuLc7cfaaRNDxqXoVnnZrgYvbRn5cOjkwL7uOZ+Rk3uLcW1G8xmQfDj3bYiD+o3PRV5i2Pm8vjwGkgOYb/pJ+tE2M6mDEuaBOa4e4TxZGBYKo2N04p5OoB+4CpcHMqoj4G29aWjdvp8meIBsNw2/2eyTkJa2q/5yQO/ifEDjbymzMailVzI9tyBow1ftOLOv7ZFr/39x4m81TXUBm1DCtobZEeWXt5xBR889QYqT2uPRAMUatsRKVodQ5In2diuad9rtnNa8r8KACelHQWE9xg4b2NXzqBhZ0RspFsMk+jchRJKyFou53tE8ryzre3yK5/JbXDTVNNwW0yWmJm+LeUVpG7f/4NJTJAtoFInh+AHJ0HrtbHbNc3BtBUjEHb8kk9l+gRKYIuXmbqoKeQpfn6qGon4ggu8d3nzIJMlGYDlBwX+elgD5uB+xH9aXU5WEy1Zswb06H+f6Kfra6ok/CYJV5F8c5fuIviPxy0//Oq41nLfMmACDGYA8Prx7ekGH57FfJKEMs97jHgycPfV3FHTdbyWt7fBiQamwlf/DCXuEXq4mtBgjaoq5S6pQOjS99VrF3sNQyulAzsHlMaJiHNdUnY+//oLkhRPNevn2d7wUGAsqxAFXC2xcOossawluIbRDcOzsrZSj2mfw6cAj3Vb0u0NGA7hC6bXQq49zejdKTQZhCX9t/zUkNiACJnN9MpC1R5CUY3DiXbtO1RvBGmkrsGGegJXMj2uxGSdjcauLyiWepLqnHVVF2nIOgA8PeR+EQNSKao5jMCnNe3e2TlEwr0ZZMz1Zg9ZV+Z4AuC8CIHQtGWiH4XMz1KgsUBDCKC+wEyZVH2j3U+OfjZ+h3ivc1d11aTmTmtWl5mqzFeWiZwz7z59eDguv9AQDbgxWYBGfPrejpLRjBAN+ralzueQglEpmUy+0TmyyDnH773L8OP941PPY40yoaE0+4sEe3PCdd7rrFqD2XIdYBVt8EW6M5PAWKhB1RcUsNnyng+O5dHAoQgs9RwrWWrQROYGyj4R7sAwv/dbAPCX2ztcDYwtFcN+8CDgSFTB12I8Uc69PqzLQv0jK+CycMUwQjK94G/zoVRstHv9mB0AmD84dPBVS8CGxlkMVOY21FZHpGes4DS8biHBQTnMB/yr/PoOoIRMvJiQj9UmjymeZqrCBSQOL5YWaGi/HWkYaeChSrdABONsdQY0y9gQEqu8nFt9WJbry/0LAaTYsP0fxa/W+Q8mfAoNMaGPHsFCRIJ10zlrwlQkx3FOIhYmQgG15/P4hdbrD4oskZR3qw5mDIRmrI9PW4H05dRbYV/RPkwmuNQ9KscZnfh8g8vCAMkD6YSyQGFO/zgNc9MJ1V4Ig0cdW45wFTG18yUFuba/bwnNh2AMo/j0iU98U1DHT+PxM6WRii3OGQI6Zmt0WylOzNGdvUpHOtG9xFgzTfVQKZWH7quHGCtX0PI6mMUoc+oVj5t4vjp9AV8KGjqf17jvn/gWan+La3AxmOeRu4PDcER2b2DS1fDCUDy04cxh3FeoVg/4rRPT6d5ue8/Ch0/jbuLz3EwUSndDOjeqTuLWfx0aYQQlMaWp1D3DEUXaF2tMWNlhAiaLyAcUBdPs0jjj0uX1kBxF+CzOFLEGeppW16Y2Ca4vg2mBBWkO/HlCv/59PjD61FIFSC99IlIBQyz22kMfe/PriRwFyZQSend8j9VF2JD7madTCtB0FWGzDdwVEmaIdUtvirgn2yFTmeFooVdWtzwG5q7A9pgY7CVs77MCSf3lAu08kWioCWNzS4hS9jxDwcnHN+YUOru6cvXXePrHS/4Ou6rYfXN6lXCtVO+Ofxy71DHXqWmIHCZ0mng4Nq4LXKsYNwfMzK6ZHESlcf9zFkqmNQjTnBAjhx0Ar7vESt/2Smt2A9z1bXYkixWFBN3Gm1/AyEu9FHWGaEsjTjII+W///wymbsi03mTuFGre+gTFBJXinEX1hsDSaAguDKzOl32HPD10PG3dch/tdQVBCb6N9njDgvVjkT1q2BP3+wjiMUfutvHGuj4qpzv0qY6ETPijDJh9M7m2w0VCS4tyFzv5gqJbpB/4RHqjilK2xYiGPCpKgqa3LYXKc9lLALe+BcPJfdYydNaqBtcZLco/Mu5ifthkJq8AqcWSbQ2A8eXhAo2JHPRiWR9sMXw3Cn/Lx3iuFJK16xZ/imo/N/wSGm9Fmr6Q6x15dvwAs3EVw0TuKoEMY9qMblvwfrBxhWLLQPrsIp6fLC5xdQbfkt4F2KGJUTNbipoqbBAkPSIjXhvr+cqZ9GMGK5Xqd5Mi+pmz9iAEzu4vUVa5tPiIwBDSEHjPfyQpaxkVptOmpWm3KnxVhean2ez+YMbBGtx7nWVuy5CznO6koPHgGuTnVSaxfIC1WfxmgV9wFu0Qk8+xHVSy0K8FKcmkK3gKRpxONkcmS4kdQRR0B63eDENOJQrMXHzNBJTobtRabfVmNRRLjEAmaWTwtVb887N167tDQkiVjVLoiO1nGK+6OkQ6hnzdMdG1AYwie0hdqc5S2IakfQaQSLg58syz4TnHH3VKGiBDQRwumpZbuJDOYvBarMAjZGsKvOp0ys/qwuHNBwO4LZFyCavMpBN6Nux3NiMZvkhlXxeRwxvAHDZKLnIxITsvKbCMEC7A6bop/vVRsYzxJZ5fGHI9YOTHVerVSn2QQVYGCWaiN3Y9uf44xJdyuoyKuk+QS18OEW55VYtyer7p7+DTbL3IuiXEfheCdEchyT+S2Ulay6QgUIz6HluEnTIiZ0m89AqRyiTJSkC9fxYRAWFfPkzAEL9auN6JavbcJus64s0N5ezKL60ujxszrfYrzw279JRllzT7N2WaH48D3peMcAYGneIHhDI51NBGCofBpSpwz0upXtkbvDsLlDabZDzJGHtes49ytX4bMNr6rz27bdponMAzQQOHbnnOmbY6ENQwn71BsiQ8BewNShWAqmoR+cVZOgTdZOQvQtX/43Z9x2c8NVYt11xoFf9+YD7KJEcDySBpI95aaNtFtqa9RiyRFXZ+6w7ScBqAiRtQhU5CYbzI/DiOtNsRgh68C2xDgf+hLQUezAUS7v356qQ90kT3YU/blR1o9O6dawr0VySs9o5BHO6AmJhiA0cGuD5aK6FZreVX2w86p/nE/Bok8sfNOKLadN7JbT6L+Vd0KmGRTpqB1GfHZGw3HTSrEEcoRFfw7ZNFcURxuCW+QcIVLCd0IV/FlY/E7epAGqPC3+7PXwjlm2BSRpKD24O8U+C0eu0nFdwbilIayIvPDeJkdjlCnR1TA6JdGmTXiK9UQRK9pkIW8W+jKhd2Vsfu2iWVc/RkoUdqThu3TvLj3W1z7oM8uDDCV/HtGamkVunLZvxZsUKeIJvUTR/8YAR7wmPW3Gk5Dy9ItagyJAPc/Q3tHElDXlSS7Mepiwc0s3dvuprhrbpg/R1PV6oJmcsiZtV9pcZPtbL7iQx4Azkg29Xp2nBsqHjC53gXRS9KM/ViCihr2a8ruUZ+Rp/Blw6+9RTXg9AGyzNYAehATIBxjSEllG0T0F4UBIGfuNLfwAu/MPKnWC9Z0xpYLvAjIr5kIT+xqa3ti0q9IXbtqgtBrDSvu2FZ5wWfgYN3j765bCXSY/UJcsT0ZWAWkT7hl2Kc3YWmJyQTD/CXsng8MEF/MdYQhztLGbQo7LdXxwyn73ZpPxFMd4uJdOGcwceBvAmtVCjRY1fiMVhn9s49wvQazT/3QfxtjRulPoxv7+KE9P3g9aBhQ++Dpcn6pXM8qAWEcJW8IsfR/joTR9frEphkOFcSVPV4855iyi49HUtE4a6f2eZoBF98VeDVB+zx7Mmb9cY4LjJxdZLTqbTIvLDujz0dAofviijvc2l+xGgvTp0DhH+75Ei3oIBZ5NDTBsJo+Rkfn63v5PPIjljM86cfTi6fN7PvcyoHVSdMTPDqGNpgGLtd6eLua87+1GuzvV1MmtGzt21pGL+A/RhqWzQb20XpMo2jvkVwcYL4PnToYQMKIkElqauXjZz7QlUlAqpCyCpfAOytD4JV52PhbdqekYXuo5uT25UZBAgPSA+DBblOmHOZrYlOaC9vaYITZONiZ3S8gLTEiNV0z2pUINFbduVyRDFhuiksj5ACztgjKoRrgoR3DuEqm/Mm9VKjbeyEk6EdOM5VJux70O1FWYV1EgYxAKNnUU/I6aIWI3fvQlzAKj1j3JmLTSciwCDtbLJt3WLsqMW+tbuluAl80SHCuQMsO9CgHc7g+cLJamO9Z+Sy5HN0EvTarwNtbl0sYjNxYijVkzB8nSAA3Fl0v2Z9w2kDLXRHhGR4i+3ovNA8ugGQan2nOnD0WNwGUH1sDHOsiqs95LFIVb2gItoQzWDSGERIwz5cjfkcTWndHZYbsjc4badHvZgwNzjXfApgH6ERUiaLrqPZVIXpgkmJ+SHwV5hHjLZDVO7SpmjiF4sKicG7itwyF/FPrv1Z/8r0WBoZRoJsS//S9nWhSQaHZyfshOIg0j9ntJ5tu+5FMNqe2nSeD8bp/gU9XZu8PFYrvSvDCOdc+JfcQXBaPZu6aJYEG0myOT0DQp+FkRTCaWQXW665zMLBekqDIlyHOUVtXJEILdqGLI0Mxm6OPETY0E4fLSGZ/1udGigjSiAS0XO+7wtGMOOVhUp22hvRhWbLVJRYcnplRQnmtO3glsD7zhZRE5u/NwYc5UlqCeOcdjwfVrehdJUiigEev6CxcQ83r53M/GtxXjEcSLqIn+yIbRByEYaOFT/R4jIKIKjHGXmDGl5QqjRS2EOhhKN4AIab3fXEajQSMe4kJ+RdljsAr7rTi5LUOFHkEhWq6y+og4LO6r7HcfOfdzhtvapAl9Pp+fmWZZk/jcxVCUTWia3VMfisjYCbRMMicyuyh7TwQpL9LGKgqIhgOGmgF1gyYogJewZH8FuiqWZZ2x8yOQL4esuN4im4LgnqD6z0GfPO0qyFm1mJzJWZD9I7+Kem0RTnoxMRVr7ZDrZH2pWSVMl+M86odTb+EJXJCAZpWsDEU9LjuA9UwQku3Kua8e9f2ORLfdTfW9DdBxD6srUgoMpIOyETq0yibjKgA+/zvmiPYDShavYYKzJZpfCyKVRbS/jvySCch4+FUVXrMuVosOu/gYNlplOl5svdkGp3xbukAn6BXwVTAqCoyIt3sh+jbhxFmQEOJ/5YbC6NaJ5HOR+EUPRkL++oH4Hf0tB9a5cFqH1CkKAl7A7cSUQVjZQSc4xQYqkXhAWDsj2+r0QS29TJ3WgeEtx1jhd8kAqDub9I+DlcXMfS9P9qtnPR7nq+ZVBm/Omkn1Rk9Dk6l/GWgpNUNtYJOXXVbGdMm4iX41tNk5wbT08Qztgxd62yFz5n92EIzA+uqCfR65G3YUqVKIFpqm9HOl7rDEdgTXTV2fN/qBmUP/y5mzylh18zuvYSNI2drAEwC+yVmFFT0a2sfoMQiOy1qz5AmScngTZ/gH4msGO3rzm2GbgH4BYFPyJV21s4GJ1FfH/saiva4qKetcyKQ1NsyqvUMtmWa7HEA1lhhm1KCj/w3ttQbGWeompC6qrGCnlg5toONHL7XmasHxliz4o24mkos2QONC7kO7qVbdSpeHhTq22tys4y0GBRFCqbuhf/kw4RJD4Xz+hSIDdlgq0QICFTkaALKr3NRytqtTX3uCdm1nhIcAa0dCjdfaTPcK+ofALqyW6s6FXoryZdS1SJIOLMHJN2ibUJb4uli19r3JhOs1AojtWjkzUzyV7640qXPQOh7D03GswYy46GDoKXNL0EvSLKnr6ajuZiaYZ3iHoCmk/v18ClYGDaKOEuboDgbztH6lmDdUVPZzFZs/hEyzQkCCkbUc8x8Xto6kD+Xz8Hkb/DIk+2/xRGHQrmdWSqJBBenOt3Efh9DoxAjyLlRBny5pNZBrpRMQL45URRBMg9ePQDDVfV6aNg2Sm5mSARYUNKO9bjD7l49Tf4Dz6fNzAg57kpoLqWCmaLdYFj8y+iHCUIg4QOPBp/jPK1YEXxOU71jZixzx3NlUZGh7zwBRvI99/IZU7svDlWPW2nSqig1lwPA6tZsKh4KpmAJgh4KUJkZDrvPQXmHAfCvUqk8le8yGG0/pqkmrO7O88MMUR4hkT2107C+EwpC8jfInoW/vXVNFB8c1fCcofqt9kyYTwuzRzahcg2pUmDTbzG2+ZGoeJpQXlAXgsvBfZuObCVvNAOAnGYp7fC73SkwbEnsuo9q/NL8AoDZFWFjQ0s5DUvcmxjHbUDwGslVKvu7IC0IEvbjbhfRg3XB4mxc6wSTAxxbamUj83WjgrBqsQzo9cTrZy179bTwcOX62Wo2G8hly+i5h9wX6r7WanyKDuNsT0TByfUM2NFyfAbBjXWbj4s408UACOzZyTwhWDaNMDlYLYBwNHR6XS1l+aNCGE0l5MDdjirX8gIdp4A9qzyNCXIqKHTi6bzGCosYb1vAXikcGTgOlDHOPVTWn2PZ1yGl0TugKChxXkR3g6nmCGjvB9DwNRAXqmnNrtT5q9hThj2FDKRCnpHTtAfUI14mTyinysU3fyeZVu7i0ZZOpjbYG0dVFHJEVvRPT3JxEBTizTwqJvJzpdTSO0mk3pd7jCfw7vDsFeGMW2dQXehtLKFqgNi39t8gkTNZuNqHGFYq2dvsssQjbCtqjvY671DxK1UqkqTFo7UaHVgsaHa0LWxfgG6Gy4bSImUGYr80F1iWSintKk0Y6JxadxyAyTQzJEYh2mUNHrkWMzJ+NURCr/SFwVBY0HX5qryGRwPKQvH3zAKSYgIW0BZiQc2AfCqVcQhqNdniKIssBU/tu1LOurJUcy04CrxgysHaVSvdr0H4SoecgIH5movaw4dufXGW2+C1MVLB1TpYuoFVFihQmpYZuQTAjpRUP8F1NbeqLD/L7rMQ7cEgtJaWiI6dpdGS/0yQxVt2pWG3Jg2TMnkSvLWOgAvmTISvXAwe/LHNKq+qzIVp4Zd5ApCbRMFmgmEzYPL4zeWqYzxowjUAD6hEx41vkocZUU2S50R2chDEbtILugNTRy5lUMANSE4z8u2D9rQQf6NMzKu5if+Eg32IZHol7IIbDU4shBNlvn9qc5oQbMQlxju2qaXRFY8+UkQtQSUQK0MosMR8Yl4vlpdRDZNofP6Lv1t526hWe7AkKHh6SkzGQyPL2iRkNAeTE9r0BvggTBRtf2O/mgzBVugCu3w+FQpyoM69O7uGO1SZSICUK899ewjTubr9bFxwgZJhGM3kDq36neq2VoYEKS8nNNuKIWZE0Zgg/wn/UzRdd5ogFXIXsiBagajQWoAwZaujgL/lcEZQsvHUFeqh5rR9TlqW5Hpdbgb/B2LTTWgjJ8ecloIFGnl8/lu5NuxKfDtQFigcMKyK73nVpqiPFoxbsm3Cmu9h+5oFTLGiYJT9lt6oT1g9Zvicy2bnYrY105GGFYtaTIQbdegretEuUZXQsFfRB3/db1m+Uax4a+aPkwpBP5DKNnuXrAh1GpNwz7MxLKhs939rqyAntXImQrTWdWuIGO+0uqgnCj0XqJXKbEdGgYy55ndF39ajg1ztbf3YU9Yq5qbN8HY927dZAST8Jm3K63I1uulZS8FofP0QTqvs4J9W9MDBnKP66f6uBmxhyh02WnVrw04ufmd+jY35CJ6HAJ/I0qAaD2VBsmMhZBsWvhTx2B+KWo4eZYBzEVKbDFzUmOR2qkb6EiPEaLqkaJ0rUk8vBbTqWlC0qTWYg5ofvjqcba+JdXPZkjo+OvLGpLOmAk4fAgD4Y1N4wz6NYKL4lcSgCy14C1w1/N8G4NLL/Ry8rc8kKRbbQFSKTCfnp9z/eNBKuOT1g2ST75xzeCTXG8uw61ODcQ6uj5w7aUEbONusXISAB5oLi55cWS2p58eQM9StKvCtDE+rmtVtIlPaZxoReAOLEMNonsD9Wwh4dubjfP0QtONiu6YZm5jJlEfRyKaqCXqswJoZWLWbt8ju4gCY2ODj5CixdzwW48vlpqYjmlubwZL6bBl8TC7EfeGo7QVkUHY41n3MbGyVz2IkNg0Pf+CrNHFTqyOBkTHsC3qt3tVzKccyIROG3oLFAo9EKSyefbebgeHg6D5KXCknm3z0B5yHhBZEVigXyXW4XhhbGMWF3KzfkF+vxweBaY6ozo7NpjebLQLS61xD0wOZe4g1l+oYx0HzLFwBam3CE1d+L7XS989G0dUDNaOFTnGkngBSJX3kT53Hv18D7NzT0bkNEQ53cdbmfnD5PaQpCmMnpIkOGHwtjUd7SL6oIksW8sLbbZxVA4yMsuBACDh+IowUqEE5l59/f04kH6cw+lwt7z7g2Nlr9wwdmqCdmwv9IDrM+EUeGy7QZ6+yIywW9KoND3UGTg8LAULAd+cOC/Grp7kVN69sma5Q3t4CAxszbP6QRweauN1d3f9uTOIZ3n5F95ljp+i91a0gGp6hRg15gbMRFVlRHMhs0WYdDYyfzYnkGCj3VWG5SGw9tFr6tcLH+sbAPPuBxeUGNulRFOisQTdys8izpSXNu+kTCv1UBT0vQce7hLjmy1fDuMhzHSd14jT2RUpveUORp5FIOhgPv4MGrVOG3cvPlSJm7HxqSAT2XLtzq88qP1fUoV6KEQCxX7vnbbL5r12fLukS/b4aRKHzbptUpq0BAhMUKg0OwJV0dfHzdXfqt3nNwzFoSogiN3rJF7Y2QOyXlzXyVrruhFLJg7I9ZMIIteGzsDsMU7kZCmpQxiwyR8zfZjIRuJaFkG5QLIJDvKpkrovqEZFmPHHoXKvoOiGEP+/5UUGshbIp1uAbF6oW3oEDiC1NSzD73AL+5LSgkHEIglLTsS3CkHQlKA6GpfOxsGcLLdl1UGhzgn1XO1Lc8mFs0KwVTaMUnpWuIGRhmdqNsTLOV6M7ANCkhHqPI7Ydw2gZZU3/OubnGWB24VnBcQrB+OD9y7SJDiwQT3etQtflANkvXwXU8kuselEudpSCZbDFsOzg/jt2VTiTh0Lyax1QAlGoQz5o55TRJrRz+NMOzeQkE+O5+toKEEdJ2wgg14F8QlnXj7fXG2KJ0liAVJiGYCGdfla5MvZKjkcyazs/J9rCmF9JtsbF9do83vgzt0iYs1zxUQN1c0Ub0OBPN2lgjJYOqmTOZWUFYZE1rQqIPXdTUG+lLjMAcL2Utga8HtOc7MlnwmnWcVyHzRRwvTujovzCBT7RSXRHPKA8/QfXvWin/DdS0IiUiuf73C7ibN7vDvjGgHf7F9iNdzinQBJqFgIKKDsWFeUStK6EuOEkxUiwZKNck+qsluOrT3So0zl8VaAjF4tz1PViRmtEdT5eYfD4StfEWXPhPVlLj1qaOtgB+fInxGbF95yUzlXPOTJ7tIzAdB70dBeLpvRUh4EeySfuBkRnZxnm1E0XPlvDxUbQXQk/Gj478g3a45gzthNBIU0DTYuDkxgG+KwmGmeWOa5NumFfjUWZWm/xz7l87S9TejAP59Np1KpN1xRxylkdkgEzfCtQuT5u2T1qPkGNk/t4+wRD3qBjALLgO7KBdMTUGI+MWpW1kQr+kNBA+AKO8GOjtpfxa5oE9AQpJEVH4ThcL947KVdKARt2IyVi0FBocSkK9dbpMRKdIaTnhgUvjflVWs3dK2EdxpIDVr1QxqizzO+2+4t5piZiDb4z4w+KFzo+aJ9MpvOf68x/VDmCioAHWxrhPRoVI7QSyEfMRQHYktmUOBOGaoFQzI8o/QidA6WrlpSEnPouuK2EZzUzwsrX6EPTPaDF3IAS0qFD5F6o955E2TCVFNTTCzWfgLVpzbKcxp7iw407CE+HaY8JbwXWWZM7otnRLUHhhOMmpJhiL/fGciQg3qGQGjA/t6wiqhlRK+9cYTtq9hP1GTteh8YFTnOopvZTTxaPjcKaRtcV7bbauFEG5KLGZhvWW/PhFlViwHG+xKOKX78K3+px7pWTlz2dF0kttk8lGNnGRfgB/TP6DAgiGKNOom8UegN2sS9xcePapt+ImOQJ67H2LctxzKxXV5ISJ8k5KMDVmtMr1sfvdo+MTUBu7fnFdm9tB8xA729xPxcGyFpnLs40bvAsCBla5vfbe2VKrkjBnbfU738HIGlQnRfK3qk/cb9yHdLXmCv2rA1GDbzb8O0hGfBpWbbuOsM5ECLpSTd52knDT7B++pwaop/CfGkkVqSr7QiWQnDt/7ZQj2iF6+alzeyMvCR+jxlMd4RmiNSKiDxvAodNEavfuc5ky+vJjoYAkHN7HsNEHbToXsMnxh/dYxUP1sKUajUR7lWphCeapvnhBLO/OFjxfGrQoCVuQiVcH6ZDJGnvPcERCzXOni6d7X0ZY+XGTGoLU5aGEvqOcvY2Z6neZISoJ4EHlWWd1DQ4t/iwnXUALp4Dv7LPv2GKmFlGOZxcX3p1VAUafan3oVten+y/p3tDmJZhdAF4Q24dCFQq6q5LQTIIZDAYeExPUK5skTq0KqlVjY4ncRWgIYiGsCr3AfbOPMvqwLWUCuMTKkKJw0RO8z5S7Fyw1evtmWwr3fzF5DnPyNUlj0Hv0SIUFt/HRyKqJwa+0Z47gpuYEPusun451nP6ixheQWtJZ1xyvW4ro4k08lIT5LRUx6hTLzO9XH45fJLTQMSwx/HHQW8DmEr0nvjNKmpfq4qxVeLoiYobGTWHOcrt8Zn/5EEaSR/NKRPgcMrfazWK8AhvM7VjOWwBDbVp/HByorw8294YSo4fbxj9N2Cp7d6wgqRVE2sBcktKdB08L5Mw2l9341xQ5/Slf2HejeBLdzhScW2+C/dr07/9/cg0bVqHeTtjqAFK6rr+EfxraezqVS75NaN9RRPtfroGgud3QISqawCKVBwAUmlK6WWgaLNrh8MC7MbMGs7Ex73yXLPyKfTfOxbwWPCzqO1ny4vtCOXvoeDM/Jo1JTCOvvRbFCydAJHiCzTrhN5QPu0A1eQy5fHYmmy8R7+33tcxuDxB5cFOs9IsPj8BnIbfkvWoBILsQh/rX5ucq5OdbRZblleY/HWCC4Ilm5sAAmm6o6hadYQNSdDBBST3fHawYrJMFaZtilNOJcAurtwiw9VfMUiMoyVGzZACmO7hEyhR94cgDG3IyWw2fwZn6VuYyM9JmWNslaMfmPZImgxpxnnPlAcxAa2BSUjq6t0tKjYGFXJVAIjlAWXCFeeOP21UyiXNHG6DOarm76xsoO6bwmXsvuSlvryZ8N5Vzl6t25IFeMq3XLk1PndDIw7o9SQ8uRoGxyxVvbTDNHMvOTZ2ssjeZ0a41d7MWgNhrPqovd0ayg2nBk6KTWNb2lqE0EU9QW5d/sShF2CA/D/ZglMIYe6zoK+9aCaOoTQmyFbfctraKI96iR9vtXl06abdZAhiYd9Qwm3twwwWO2dWBR/VUTKejFU8qCHo8p9ATdOPfxhv59wqe3zHACdjhOLTRnHg9qEf9b7rhorNVgnCdcrEID+InA5rzUgjO1ZsuAlHVnPZAYfkshTYY6A4b6d014ShlAJAsv/uumlFk4/VjmnZQ91YhUh8EAwAG2jcllZ39tPndb0I4k11m7YEsv3W0nCkTlh7Alnf1xn4rarU8TvHBEbvMspXJRyfA8GquTZUnlk04IQN2PG66wWj7Kv8g5AXd9RttDjlVXvquTjNK38ZOe/AkHBT04cCZBLA5xHzCUVa616or6ifEfsnNvqJrzTGezubDE38/Z5EIYQVAf2hoA9Kf2/r9I2bQv7MAXKiDJU8b+bjRfIPnz952cAHc4wY4idNeJnTozH8mNibcR2+1XzEiLzpdIvR5AlMYwIWdqdj64CEOH/dn8WjQBkotgiXSAWPPaDdGzhpWA8/s8kNfnm5zgic8m9NGZySjgp4scy5/pgB+bTIzbhMXgK1nVdFUmGzjCwnB7plCSkjaMS9DlV4Cs2EDH4ARhLfIR9OAyPKBwydqsqYQtr/J8XHeLODT1c95NjhSIMsryhtITMHJ0Moxgys2TGKJMrtUnp8lbnpi+wIn+zl+jFE4bHEDilIVxDL34VAYSkjdA5JvUyEZmUoua99hJw+56lmhF+MHpFnxYucwD9MRlJujXHXqjv1aZKk0pL5ke4hhBIgqobEV5XnTGK0ggvAjeWaOW6sawBudmxdIyPtpMVtOVCO7orocFshH6hF0TC6oLIrlzT7TwQEhLCirM3JqdYmtLbi7EFvvVLhPnRGNk1TtnzCKOguMO1dLZ2jf+kJAwsznszO1Bk2a0+rl7X74nCDHu9TpQAhLmGc/8cLgy0IbiozQYVPXM1ame3682hy2j80t92S62+74ndfGs3Ugek3POlMBS66wx1VaBaviwXnHaFVCrSvC7QaE3EOFZC0uFG9AcY0A5RBaJBg7ZDoMTrg+I+G4pC2egScTdNRs4gJjN+hqWd+jJLZyPB4J2+BekH3002C+hKYfsLhObOjBEapOYzRubiXd9cwHHaXkwtwTXHcIi3y42nIbVBXMU0OoC/5dI6QSMmgSLTYr9G4jqOG2Lvmm8TZ3zkWoNaRm/MYwci+Ok+LYXNVbtatEWpovULSCSEF6xzC5fTMp5EzzU06p2kHqU/YEQ4amq6FgxzcMNsHyMVdFUKAQtrFy9heBAaHkN3fuMDQegEHlO1T/8YxSXZTFf7Kbx+JraHPo+DSTwmX2N7gJ/rpCAPNS1WUnxRE0Yzc6SbHmdH1DeWABIIYuysG0/v18alvn1fb2F5TXdNgpMUFWCdKEGSHFqiI46yf/LUH52SMDup/EpuPPH/AhHsZ+iSpbKrQIIMuIxXHQek2vrFBKR/z/MG+sBqS0dStOHFCL9EaJrwiQztyPpmEnR595XwD3LxX3iGFI1TwEezJTz7fsJ1aLRM6ZftCgftzbXXvKqM64K1XwGbJnsAqJ4V8y+v/QcQNwFczE4ugTifShzjOBUjNhSBAH8F1031gfWiwmibjOALKn2LsaBgthAyojQPUq6ln/+AUqG7RUt7tBmBraZwdVEgotkdkXbjZ0EOQ+PgpXiNVkLWm0b2nFFohJfnv24D9f+/QTGAlVMlEoKpHutCR2RTRyAhBbhITY4GER11CKvrAHeEAxg/oSMzeJCjIglSMZxR/0FilUR7iHy0VGl0gX/2iXIx5X9EXODC+TLDdU6UpIVHHrlMWtsoxPhlgK7QaB/zY54hAutAqP5ZRdWv2BUL7p2roTdUdh30rsKNjeCrx3llBMOpCaeNTs2etaVRiEy0elEIihgHA/u3Zo0x/UWT3VMGsyXEZPKXvUyd2e74/BS1Bk8ef4s6esGrCrD0UGRQLpbyXyPgxcehhFQ/qE3ljdu3gpEk6c4t1rEmut4ZofY2PPvbqhElvAwJimoj7N9LHOrUA269Tu/lKTKwCHoe2iZXERRtew51l2zsNZ/48Yy2lErX135wh2R4gwYNko8+lqoM3tAKzBB33KCRvN7PDXpOAflLl7nIZ6hmb/lXO1qXK1CAgZuB7jRrwKDvJ+F/2UQHHyWFtjHcJp6OPGce3kDtZfWrvaKLgbaBZnbK1yThXW0patT1SLtjD5S/CnJTo0naGSpNA50KwM6Eb5rQyAkUjpJwjoHIx9dkawWx+nc6HzR52IcAbuk3/qzCLApohhIeMFZwfrSZublZW6W2t3bUW9m4LdEErKl3FJKKZNMUga3BvwGpQaRxqPuvQjynFwxtJoDz4e8gO7p0XTUVH8i8ZLkYWBh13lEyoc/NYCQ04cl5gFScWidEoccG/X8MUTmhKoKMm4DmpPHDgbAhyfQLKF1E1KFnBGnlaQOK3Do44J5VOEHFEZ8xuB1Rx1QOILD/Zd/EwsTxJdN3wYDvHFQjsHj/GUM1Brt87bhx5/5QDULQ/GHwNwVJtD+aS18MXftxhTxhdpt03pN8wXGvNDCH6blevduT/etopXrWy0JLEB6Q+YBI9KAGkND1yZKOrW5K8QHk2uISbTtKAyYGI5eLBtl1/urhA+cmGAUmPkL/AFnwiqoBlLBMw9iXZ2x/2AWpII1wPmSAflalSDyNS15jbwzoLDj9L7EoG6M95ETYedWF97p1qo0Ksx1GVGXqrNgH7gHJgLvwD1PbuCfx7Vg/8kKAxeW66rxnMFXUn3xhp+sFvDjBfxPT92nE7GyQHvMPfWe/jPGVNSeOplz8eDHDNTHpv6DNT9OWTzzGTeGiYYHkIxzwZlwdnN6Qagb0yQLOax4BqBegHVjKmBT5sFQJ4t8NzPNBXP4pTALDfSNoqtelqMzemIV/OPGzce3hHQaSDXRFKsuGPxdnhUuN8x9fN+jDd2hnELZjgXyCie4TXXOGI59ZouyS7H8NXWjHT++o4ai3Y1AqACcapdMWx6cirGuO2lJgecl+0fIJ7sVKHKMZVjcqCKdeeGUnHq6tVjXeGC7MeFUCLk/3RVLVsG33bdr86mbe1zjx5WgW/fpPd3ped5KWXv53dpmGQ2FyaRj/zTJNx4jN+kkkEh/nxEjLKPVfKQOu4Zep+XIUhiq9h1e1XtmNaPx5Ia423LrkuuFW6BpjPuDkWqYAyIw8EFCHBmQwcAWSm2epFHyCJQgKdjhgR0J4iRQxZQlmpRxPSju6iAQUA2BaC7qvPc+m+DG5TMGpT8N3jEry5dSRv2gddAHMu0G9hkkbqWKGYy8BBUbNjbbqNgwwUZm+wUrOvecqJzaFFNGKI/xbwvdsVhrIUTp0h+LRdcCsPi84o5zvtuK/QYPnEjVDTQdvdEVEjLD9ZLeM8LjxIk3ADwlOdVO7YiLXiqj6eK3k8hBaRV1Rx6qE+P4eIaAGI8ci1He7Aj9j9yL7IgcAdSS5ayInP+Iieq+92qtOedYLPb/Rk/qsXC7g5vWoSDUzTZeJr4Z52aI8HXzSBr5x1hnKNhQDP+aYz/f31mIv0IbMpSLFYx5eLGHHd2Yp0cdH7oW4L/getKBGpPdcVwwDszxvaeBzL/O45wXIazC0wl9zu9Ozd1V0Wluh1udCMrv5IszSvm8vvrl1fkxm+VbO0rplpZSUsmVgVgL/blJ0TfKttph+HG72etDim5Ssd6mIy6d3bLY6JErIz9eDspuS3BKc3aIbHWoj34ZHZ7LxzJk3HGYzpVprowU0xY3qfpN/7hQLk5MGUemYZVkZk9FOquP374xOGZi6u/v7xiWoJaa5cmXuZxd3Lc4JyRfFbpuXhyQ25f8Ph89E4xdpeT8M2wGjf04Tjtb/qxvJUG3bJIa15LSZmGEEWiqmxuGwAlazkmr04V4n9MwHXFchwxs+IXksBo5v6VYZfrsxSgG5ujDLBl9cIRlAXwYvFchd8TgZZGg3wKoBYJeUqE/6Iy/yPAKumk4DDzQVQ5Hr1C/QhqTwi811H4DjMrCmxmjF+rTNBz0uHxvfu9LFq5/z7t5VFMTC/aHXmc/r4VxTOY0+5tMQ9mOeVxzhIGdxsCGKfzrVTsIq0oku/K7YO+2Wk9pv45BjYMehhLXDPbv0ZhdRHk6DEYUXdduOcZo/0L7p0+nBEWUrf4YGOP/5qRvAGwKyYB1Gx2Sb9GnHAquPSSbV9imvbTn87nvV1cfvIDTVXKEEIRrpZ/3hWd0P1lZUL8GqMYS0cjZxwqzNlYOdQ6jnuVyo6YkjAtrUKEaqowK+THAqBslA6NFzq7IMKpws0SCcithJr/whXoEVoPoI0mqRkHkYrnszXzbOVFxmqces74oTAw+XHjsTWKRL4SwW4VIu2mN9WEMeuTcywNTi/2YFPBuNps8oWyRg4yiUcMg4Jkg7SgCOur6LWUdRKSLMeti/IdvD49YZBikbZDjfFB6dI8ee4P4EEYOorEdjFAzvtA42i7Mqu2GEZGQJPzpCUROiTOpVPFDHR4qHjZYOLI7pLh7BsGJ/NFaj8SMXI7wyXswckWUX338QBW0ASJUxhvYG0NcIcH9VqjggowdsEs5xkpwbJONYnGPlC5KqUbxI+wsjnuNjGKx+l7NsTd6LMSPVA/HgFl97gTwcYtaDd8tCKaUlDdHckei0oUcCwnJyjfNmgw6ceBkxYEjxyL5y8FAQkKqY0ePHX4ECfRID0CsWcJNFW7EwYcPQIhI5YAmjRNt3myh4fuCIzSlY4Xcej8zUP9K6VVgVPdV58Q1+2tS/vX7TZc63b9/59E7zTkUscRN+HVd5Kx4y5CUrLzSV0pd4zTOakhLr5TE9RvZWvhYvlZ5xS9+2W7fPaNZZlYn19LqX9mSXMNYNriUZDfpmKsC/805b1CVv7Fi5cpLdz2pjZuTJSVVpr2AWA8KHC68aKx4ZbNB5C6NNETgXpatJm7rLm5vYKxYaStRymg08HSePv1HIs3IVORBTUSiKk4Bu7tjjPG+cgsHPU2oow5qwkLNp3RJVxCSM77de2XTlv98OqXm9ZvWcaaTeIgsX3P7OM+ley/FWLI8lm3KCIEEEPgE5rxZkqU8rZTehdyqCjdJj7+llOW1bYErn30WK/Ql0jfdX0DCqHcRw/QJcFRssJQ4p6Slf8xdsZKkDZbuuQh9lk1qqvrGZWODJfPWeiQsSxQOO/BgVxfFNAXbhDb/Jdc8qCMg+UXpmpatJLaEyRARAAE0+Y0ToGiLN04GeGIEhYAoUgowYMoRlSo2VHGV4Q1VXHiDFfcJ5hgqC/fsboIyetP8LVu0dP8BWmJbQB+E3VELN9TIFi6CRqBeS29aDoDCoXOC3s2NuW4yB22wsoGKIH9HAEZNRSwIBG0wqgqBM7IKHCpxjupMsWOAngLskOIniiAEBILyiFEPT4AYYI2TJYroCEAG58YWx/NpwkcAgABAhEhqKAcmaJakidngxA1tMjddFJWVNEQrroSH61nA6W5+Be2RX2rFRBg/p2cktwuFyE2SjrR06shMQgi7bBMySY5mkmt8tA2JoXL0VMRUeSocFdZkg6VxnMSanISD1G1keqF0DPdcqNp7rhR6LXuhDE/TKWH9oM+cZLbhvCFtsSrbL3Gur/TtdSLy0TbtFvm1XikYkiRKYkuYDBEBEECT39DwIsUJUORkgCdvBIWAKC+lAAOgTPkycA7Tg0JHzhyY1WJI6heGcSGQsJOtYZGbYNLg6JGI5UgebUYxypQ7BrRRwB4peUQhoBAoUUY4PDkzwBBOqIqaEOCKw2LD83n6wD86IkaGppjwsERNDAklVUmmQIIF8+LKJ4eS0q41SeCoF9tr7621VhUesRNGPWJrrdW2KSravI/8na21VmtrzTJsbWazx4FqfRVisGQsFG7yBLU8xVDJ4A3KuvSsZtXaau+19jaxtlprrbXWftETrVkTe+uNqjCq1lqrrbZJrbXWW2HUF2ltrbda++jgYY0blWRT4zoUGfr5At89f47FIGRS3y0yugHYG7T6PADb5DpkJpbJCrEI0yLfRljDaBuS4L+bTpyqwynt+OvSG3QFID3XjajOxcWZLqgOnM7JilHjartlNcs+6FXA34I/DE4NhBxVXHVNY2RQgg406OhayF2boi9y8mSccGWKlphjjSmrHoJog8sr4soI9YCHGHuQkLMHHS71QcGWaUu3ZOVIilHRE8VgGVd/RAD4dmf9+7AEMdvEUK3hxLhpuV8xqZYTAyfJlQTn1aXfqpwUetmOmzzFrcyHqBn6Tr7ohRvBy5JJ8LLUbz0AtTwAp3jZan0nm3xU6tKRkf0I6CZBkazYBhXhpqPTzbauTcyZ+QDUKl9oMlkgE2Vxdy284FkLuzcpoUNKfmjICYcDFyf/ZMYJFyvXe1SKYKzoiYK4d3Evj7nXlV1plLXeCZeimt82LZnU/bkHWvJdOK7WTBYlkHn2sjxwP6hmUnYu5WJOifbyDHxk1Bmqq6w7AnAvq2HCjTTVP1oMUV0Q7lzf1Hoin7DXk9c/GeD+AB9fgDolf/lgiiOtXR1W+m82UXd/PRIu67I5hbcbb5T2oVOST3LvfDF5eycxWXYTs415Tu13ky/v/HYIobasJ0kGiExK9jz+Jngw4fMmgG3JnaEtSqjWpuxhmuWkG52xuiIqoysY/sn19DFd5a5BQOVWs9A/GP7YJgTDsIs0bDqhMULZOajJJlGAG+7tIqYMKSZKyW+9NRtZjFTv8XI1OLQ48hsxD74YLDFvHp86etjp0IjJIUTtAOFo03ms4VF9tnAbpmQhkxE7NJAsAgPLRDXQlUWgi6wQPFQv4yAaV7xNDTrYcDlskInAmWzQoaL0Bj6IYJM7AhMLM4Xqr55s8dzolpwMOXGmwIqMKtGHMSfOO6yagaNaIOD8yfwMcnVAg43QjrQ8eijygituafGo8WADVq0Nl56qIi9FOCtixWuNIapkkrUGLR2StfSCuoWIuHSD8XtIBdiwi99fOSkZBVOCU774ZjcQfiWcf5+/Rwxl7EOJbvrH7rpzAy41oAvTSow1rpv1wJctYZTvyLrTWwwjY8UY6ME8fGzRBUyDhz5EixvlOOMq9t+JHh2qBSmCVWzkwMXvISRKeqIOPmh6gKmXhIKMpLwLJmbCy+LEhEgqyTJJvTNau8cmUbJDtgD2SsIYHcW+PsmEBMkeI9isH1TP5h4xHUAeshf4Q95SjaSUsGSjsQdDTdA2pyihYC318LIUxksJYWIWnGdfuPXeg7VKzU/lGLrdvPsvv3woo1xigg9m3dcrqATuhBI6J6dYV0I3w+u1lZngxXnkXhU3jcmyIHIXa+ExCNnjFY0Ukws9Rk0Peu4AUuBoTdGZmG/w3odRMRVK8PhoP7UORAc7LrVcTh0o1sx02cVay4VzjLHrypzDWLNXtG997Kp3jS7SdPe2did2c26u7oY74Taxw0O6LLDJPfe3d1/Ymx2SgGs6uvAllHNblVDwKgEVoYCm9Ahhw8aDe9GFD8SUMEaFGJ5uhC+6Qw3DqMbSFiYFvEgBY0GYDmLc6GQ6uDhJ+EYMvDwO53wIIZwT1qf1P+qWcSfsLlQu0E2hGfANVdBI/aBG7MOhGpi4yGBfhvrZrzgDStlB2NUHpQ0Uku1/O69bv4uzLYNRSumcUrrH2O2UUiovdUkpdc7975yUzimle4zdY6SNdd6X0d44Y7TTTu+HM7MjbhXGMStHq1P/WqvTd/qVUurSChKlQ+QiCGOOHCB+eDGe0eD6u8M1TlC5u3YFjZhyOT+RKEdNn5llNtop5wrSo0sqe947rbTyqfwpPUL6EU6p0acecQcfF3vonCgH44zfZ6Tg84QTnUt7WzzjVotorGzVWlugvwLlogvY/dvjQ9pSw+9m7p9lnmXX6/UumF0fs+vll+ulRoNRWlM+rpxTwge5psy9gYjxqV7FGpFcYV91x5dz9Y9xRhrnnDFOSmeM0cYoF2ZRrpaMg1lQy4xiAXZNTuAVsOpBqfvkZOEH9gEhrLi+cZMR0sce+Xb5ycGCCpAtpNJZgPzDA4l3tB+IR4zdlxGjAUet6XqAgezjnxUJ5bK2SH7bFPEYQFIwDuYG5mB4YhSXJ4wxKMIpccLvS0CtLWiD/aYh+tU/znnG1S6lpw4BgcDp/HS1e1NHD2bfGgr247zcI0DzI7d0FKjfefJf33EDDj117OGzRx8/gfwBdEgindSBoJZ2pEnWcNV3ohuafXet1TStyp1f/97r+nurIFV5pCyzcpu0ZZUJXc98PszfRDmbW5hKmrO/krPNtlGirmSVan3BPClJiT7N5mNLP6MW25YQfaUtibbqa1eohODQJEllzb761yqvKm6pnTpklEHGlN2yJOUyLKtUqZKKG0dxTOGTAx+AEJHKAU0aJ9q82UKPHX4ECfRIHHwNiEJvMj+aolFalWVZZj/LIIRVPgziqH0YNIWT3XFk+klW3CbRpJdygXzbXLnCJUGpFLt2NSqp9Cv+UBZ304oaJCq/ws1PqpK7ERBqBo4LwR6NMmAOZujIyQFOiSG3hiNfmIMZKp9msKCZKgPuFNCGlD1R8iDgD5RCjKKe4DDAGSdDFFEJ0AR3tWHxeJrkCaAPAH8QJTLECJOpJTzE1ChBIkkVkilgOWBNZUEzV13WscWISzZAa/3aouIyk1JCTKUKla9yr5DN0vWSXjdjDNxqZdvlqutmTpt0Tjsv0lehGGMpL6y+S5PSSiqzF5X1pWObpd7HV0p3pzT/hVmbs0diKxWygkQfRlwhvtU/k59ReVHxCqGdB6ACZYjRZEA6ZuBLt6xquS0aHIMKlYy6G8H43IBxPD6QjwcIIiKVA0TTaaAT3Qa+6S2eHmjH8wMFeYFgD0DANUtAN1VAOHEenZcsoIXIuA+7kFxSOHEbr0GablWl1Wq9sFzqJoopqqJ25a0gPZYsWD7LAi185bGm4dfyWaoEIQk5tbLlD7iChOT6Rvqmygfc6bKC9NG13dYWLRTpUr2wtH83VV6jBkv9xgmAxZXUEZUpqtwETSGEu92927vb+5WUkpaSkpSSlJKUkpSWknzrpKV2F6oKigJL8cKC5eUEFipYR15MKcMANArAIyVPlD4E/AElESNGnkwNwIMTNUVICJDFzdnufBtN9gSQBwB/iAoZimKCw5IzsSGUUCVpoiqvmeJBdVzawlfD9LU5g4KCLt4yfzmt3WqVUv6UufVN1p2stLbWOV2tWrOf2ZVdWbayWqHmyhzXXUH6Ky3pVNLcS/7W1cpcUNDTWWsVcnnWesksw7hISWVLQsmkv7Lk8l9KNLNuhcrNyq+1wbD29TLvM8/qVnGeGywGAV1J/8UYHZjtj5NdoIRfXAnh7e7YQNzcYYU2gxCEuZ/dzL+tO6ySdgdyYx8vxv7TENwYufl8Dk1An4aB0rkbGclRim4ItcQY14AfIXTyuu++h/CLCbDLfa1/Sbh4s0UXbZ5ogo3Va5AiXmLk63Iwcmc/sPvBAlxfYnfHbh0yhEMdQ/fUxfimHz5w/jEk66oz4JAZo8fHfZnS49RcTvefVd6K4ZyPJ+Vq9dkA/BUcSq9SAkqj5uq22lADT4ZqV6cgREQ0j0PTwYVNRDaPYxPjt9BPzNPT05OUtICM/fpWGGRPM+5J2p9fn3Jk5nsyE6JQptbacKvvTBZwT16OPKMu4TeZlv08Njyk4TbVvU35g5GT/d4SvpcBfvThxnmqAYepBGR8yJm58jQERsr/kdHncZHc1OUye7ZxruPLUMOTFeVq4ELGG8J5DzYA4XsqNMF/Z/pb8/jexaP/46ArEOw0BqCYJGw87uvQdIq4keAMp2aqgwOkcKchhGiikhmXmrJyyiIDIQRTencruZ0ChBsaL3blbbjPJZQPP8rNPbo7BztBYnSt4evgD7BbA7uYpmWMWVbXsgygOWY+T871tT5n78qgnS7GeCPnFLdYf+ZwZ8emPye1dk75c0rr187b1ra/tNBOiulWoRK5q5LLPrb/0FDkGnhz/kR1LcSrPtasiRyM8yox4OWBW3xZA4gEB2izxTXQxUoppZRBH2+IrphjjJqNikLKB7WhFd4GGzoXqNCT2/gRCGCbm71cr0ijS2u3rGkaR5twiu+djd1FqLbu+INirTXD+M2pRbxBp/yshVnWrVZ0ufxemfN8vaim1aAgKySUwWAXCRKcJImmREkrFnMtWbLNvIRzxbiWEk5LwmEk3IVxmRBng7iqcfTFzczJy7mLiy2um+wLHHxSNiw5SqkSGMsBDUOmOjxidaYrhO87yriDAmNFL6WoSMpRHn+UvHLdzyTGCB8K8TD88uDDzR/MGwMROgA86/r3ngD6ftsIruJjWa19+qpdRjk5+vXnnEdGMcqYxpHYFmuID/llE38yr2ObYw00blaVtoruzhlFd6k/0d1KleiuvRkSaHT3VuxDdzVqRlOASrtRKOHAXZOcco4Qo4T93i89hhE/xhhjbFndfMclx+qxVFjeCEzTc3QyvnZFQ1FIIaQtsSbt0lNISOU51viiHSqq6D1lB6pD6dRmB02Zem5v+HTu7U7CnH2VXcqWdPr054BWWm2dcjp8uo0EkXRJpXxKqZTe1rpD6MjNgwcqdSNlZCqCIOmcc9IgcoXlnmoZC5RILJZpHTf860v5MYoM//hxJZ7PnjOoGnJI0ZRwCfHAq25Wj2+m/DkzcI9LYoCSpiFVjIwtFhyn6dIlF5NTzjnnnPPp1KK9XX7ReWthYpwis0G4mKsZXm3Wy1JOBUI55cRzq1aTSkrDpXlcWEwujPFF3yD+Fk9k18Vcyq9Syl4EJqX8KfP0YwyuHX10GoEMkmFdpJA8sz+E5K7DDwaUZbfk4xLF2BBe4DRS+UbE+l40LMdczx6ZKJYrFrGir4C4cfcop+ww3gsjy6MLbSBGLrztamYjjl946bKMX1xzy2pNrg7V8iiOOjqNyqOYXOxWwh/E1d9L4PqSWOvc7E7cgMX2AYW1wgrpd3BF0ofV33tJOKmDbNVvTKT0uxrdvxvJMSFwyPGnO1HMouwknU7c2P0EZHfZ/kR+sZoQxgIwj86WQSj9Ca8/2geuuC6hpsLyA3pEolia7MWb6KMejHgoIj8RWf6JcjOxyos++pCViNGJ7L9VGPnIuHqTwxdfZnQvNIRqpMxDBMUZGsevYR4iiJhmbozcrXgSUUeQOGeMMpNVyhmN7puyW01/eKlG0sucNcPytEVWcvHhAPgj3jaIIy2aGJBcihJOlSKM93wwRHSc0/Oe7F6tWJHYieggTCwFSMbrBu4OI2zrNKbEJtHjRTBcA2qNRQU3eHAObAXRGiFS0WWI4z6k6zEjHrTOUVt1LM7KtLg4c3OxDmlilPbEa53549qTs7jzwmPM6Yb9almniWKw3FfulQ7ViMjYMcatY7u7jPJzHtmInGJoqOLQ1Rs6WgULwZNHmm5v9+8Ly56rDd2smvC9b7e7v3QMY0spO5+f48gv3SciAaRiqLTr3mpvBkBBAAN1ABwSigbD4TCMwyiSH2QlDkuYKVNZpOQ4ZRAyBCCDAAAACIAMAAADBmwMWvw5Laz0GsKjiLplGm4Vm0MvIqVP5sxCBwYw6E1ujhECMGOIEMojgg+r706jCMtLf2AD1fphiOQ2KEvGCs/L0qF+PSmLzbCLlwvRi9TsqOe1xD3vjfO05NDMjJ6JniFBHEPac7qBjXLMjNBqYbLT76pGKdvIcZVN0SWMLM6nevXyXa7cQH89xWwoqSdUYrLVWxpSd5DYDbtxeZBTo12Hs7w2eEMiJmUReam6v4ahACBZcwZLBznXOcrsG/GHqK7ntKsqo5xlRc1cjNwZ8GT4x1phvnCiOrjrRwUj2TzbJg0WBEa2LWvBc69Vori9sH2Z2zAlWk2vvBJPpUOxBSmEfUknWYTwIorgqnD3pcnd73Ekv0x/fVTOY1XWisoxdGDYLx1Yg2rp/kHDZtKjwaIl1h3ztuiPw1BrEn7v8YQcDMfK+NQhhdMOZb9Hv32iEWqPQXnHEo6VzgmaXG09mNY/ae9pcUF+bo30vyZoyDEoDwkDlB8o/MtA2nVoF7io+Du9rsfq6fS4HqvX6XXq/eJrP1ZnpRtRsB8oQPJoQT9AKXn4OooJXawNehT4UPtzVR+pBpMAIz+V2KZwkP3SwnVs7GchDWUlSQHGowfUrQTbOpWFo9WA/BpctIvyGA/g0LPDReb6AhCo15lUCo5VYNrAp6qqMyuNSS1A12GkeEG4ew7oVWMp+EMEsSlH+ojtrRkvgviexfYGZBa0Nsn0R9wNzz5ZK5jXF3y/MTZat/QUFBXmTKmEkWQh2o7/A7Z0nQHahiZgXqeFdpcj78Z3qDMsp8R1XA4cEo2aIUIiO7aygPSwVo5lGEtkFYOkEcngMQA2FLIGBpLSB71KFClRyl5bVwmYmIxYPuxhEJmLVnDK5lBsL0NqQ/t2XLuXqrzQ9V8cLBVWCe73jWyNN5zF2A8Kbd89BkS6hA3P67cPV4QxWyFfRrlLhRYouwbM7TeWLOkXGStvKPaGmYGWrFvx33YxfOZbxQRrqJwzeQWFHS5C7L9IojVbONpCAVpapl+LOG2Z4RLrCYx1C0gC4EJdX5g+EO/IKRsQbXQSEWZWBPGd940MUkP3VNE7BqQ3FwKS0kU995yoUgIyw+slFKb+Xl6Y78GiZC/n4eDiwARmJdE21wbMuZYA7Skq/09pKIDql7HImf0ZN/iMGMXp+cQ1hbjuwlkxDQMuaDt5xqRRKqBpZRs2JGkGwwsi8g68A575ifeKiKz2o1fJYat7Dl26Gm5PxR9xllXAcXuoPKc0IT4H+nVsZNZB+gQqSnBJAaYB/OsEtlJhAMvZS4JfkhM6x4hbPH1V6F+fYe6QCmZk4eKRyT/YxOBPCMdHJxTw7CRR3msGvSf65tYnVlybJCfYKpmTpiruIUMgXksocbTXC+LdtvnkomVnM2pWfKiNusoR3LkNt+ODesJXipxlfacDvcu//2KjGGJVvkW2RWh1pbhEHGeyYFJUTjkqqKlkjR43tG8DJ1gH1hvzO07CU4Ldfk8Inuwr/MPhCusw7fmpyY7RWhiTN8/NFVPhhqpqFS6loMt6VrkSOw51wCjhue0hKTHoGeDUf0sxrsC6khuHh1BkH4pufWFPM4odofaypRn7EP2WBIGhm6USpFDL17hv06oe/UhJhtx6GS4TGTgGPBP2It4xF25qKWdrAn1HVUS155GVVQQ2s7sS+UhtbwOBKl/ggprUoMyu0iZhrGhQPpigld6EEb+CAGCI2tydwff2WzKQy0Iwosit/jPWimBlPQVSXz2NjSxH03IZxi5HDZ/EK4VaALKIov8koBOTf6ST4OObg9wpxPlbhPvRkGWBGC9vWLH6avEih7HOQBb/WkQl6gH0MT8kV2mVOIAl5b5oAfAvcj2+lNelo8DJrWjEF+hCZme4CeXRyKX+tnWOfdmUgxiJ9Rjd0F6cYbRlr8lNF0WT+EA+gWfua7dKuL6ESw40wb/2A63CG6wY/RkFDfx51qsLWnVtMPENmkKkdg4v7DXU4kIhWLrTVRshcUh/aLSuSLo7aZ4WJYUmD19xMIcZZaWtaencxOWwbNhyyYAXISA0b/rI9wMXxguN47guR4OiyIQq1SYCgNb0pCtKodEfEuicHyamrdOMcawWop6afff4+uo7PZsEcNaBiiZs6iEmswgpyY5IIW5XP4+dsTUBXlPzmDrKz0o4M0Xk/tDEM468Y59t4Afv+QeV/ZUcEMRpsuKZ8FkuEZRiSkwX+19HyqkhbrGOC/OigdcQFbL09kRoMjSEA1tSoMik4DWtnGdNGG4PlhT/r4jrCpCSYtlTHCONY0Q2LJjDU99oJig8Jo+PVdgzktA+mU16tmVRalSDHkpDJFBnhrkrXOu3cmJWeYKyshO13ubYeZwtIbi9COJSdx4PqN9RlSsDWB9nQpaEkCdSVBGO1vAOiIkpPDBCpUQZ4ZpQDZXjoKIa7KmVsl0LdBp0Or4aM4iqnn5D4Hg8fvPCCkWnqDNIc4aKQ8xohFBYrxpmf/W59nnI0Qil30Zyo2OscHTBTocW2wODYQnj6EzA+/S6eWJqQwbPQBS+AuMRnq1WIF1bH4ceFSE9Lixq7d7ivMhKYW86n4p3kI4aTUvHHyT9US7HZBaygVpXVigTTOBiphszDoB2HEYvAi66yg8zGyoQjI6o1IyrOmpIi2kMZ2ESi3xoFAvhZNhBMTfFzBFejBnPV7mo6mFu5mUyCXCKQAMumVlvEY+jIJFNEA2Pd1h/h6j6G47+f2Gh5tR/WEsX2hnxPeIq0P+24qCh8aFizBH3gnxzCVRTjbrCCj5hvBcon8L3mvmfApevsLVm+udAxS98LzJ9c+DyFb6WTN8cuPyFjW7IFUMwNRXwlyqCKSqPPviucZi4yZKwDCvAYrEOa8OyWBLLYIVYDOsYKxIoXscxHo9BCMjau07+/hGSfMJYpTfNOmUXxneTJ1Clu3iWmNbiVptAKTu42aXjfYVDR2QMigw3+szRmIw9V/vH6PZa3iee9QFuIKr9csW7HEzSzI8DusX0jDBVdRPLIlRC39IXO+kj6c/T7porpt4+O2mwr8hGfNQWvItAwgvcwOV5/KK/w1g6QaaDO1Dsj68i+UmH2+RzomYIgvmAS3TgpSbdTji5jHu846Xq9+F43ziX7kepLHDTB7F50okypVcN/o2fauJ+Hp5QZh+EqlfJ0+9FTemWxygzXb+TvxoWUjwmBjhjpzsFW1+MXgDCjFPYvwrrxIKSHbW93xcRs+PtSzrOf4HVIDq48FEBxbZigXfcfbowI9rmEBlUuqBwEiwGUEbPcwvwBJNyzol/3naJk6Sn7vqmUTSx79UK9jVwkccO0Bi3jPw4yQUCm1RQq3ATgeoaXubp1QHIguR3PmLnx7htUccQ3eRH702rU5I5hVvxjxBn3WipFq21kgESc1qsUlIdpQCaVzcMiHWMyh3B/iFtUTERL5eoz7TZ0LEg3e+B5Nj3ZMRGMr0E+wMLsctJFZ+foesqzCCHqHc66gHQnJX0p2CmSMQCouwnNtv9aiiRJDrOD+bXPMkVDbPSH3T84jHHjiFIRtUgLp2EVWzlMtriZ85NlfG2VdTB0iQUyGMYkYj5DfqkTQOlyCrWbQ9zE1uRwYFN69cJQY4e/1LqnJQHjVahM4L+VGaDE9GnJoabLVgUBg0HIXTA1Inl7gNQ8Fvs4Emtu40sFLXYDIzvvS1nFtiRC9+fbTy9SZG0AKBzLnN3G3Oia46SCAR+WiQZ/kk9qRaEcqrGN1z32mh6oktnK+tws20CYx8UMWmnPpY6rkTuJLfj3DBr/foQXhYOVU3sVgJdJxx5woTD6uSMpg1JVHYBqq7Xn60twn3ZU1zClbHsW5FCn3sDQZiDipVXSNcD0Tm1byFOwH4AtJQz/EBPx8r2DBOVqSqCHIwaQAUXmxqnaVZJvvQF7jhquygG8uINahsDNe0jUqHoap2gTBIgStvprN1E4hgm3sQHxO90rcOKGpfAySLIOrCsPKc0fkgSpmSvljGmEUoF4qc21qklOqIV+663AlwvgQC+Pmulg88qod6tPg4eHM9WxZCU/bk+Jx2eA8CoI6UM/E0gqrnagkGTGt1n3BPwYwKmF8GlLQqZ2UzTB2yd2/zdmS+w8z6WuHqRlXxjmezeqSPZBNcL3OCBQtAakNWtEGylwUy8pZp3XWW5ghZsKDxZutcu6mCWFe9Eg8TgTQ0yBSdCtHeOEH6m1EJCl+Qw3a9i64p3fTcdO5N5k0IGRjBXSFK50FVFarnQYsJYPwYmp1ysGtItcrRG/AeR0ivc8iapHj6e+fnmfTS6sUjO1PVRFlGllHI2RcaCH5JhD4wpyvN9AyewcTw2dz7YZ3ZVvD1ZZw3Vcn0wRqEAvjNTQ9zHTkEXbe/d1sPmcxeVekWi+slHxATjv7auS+Zkd5ymJNxodt1CiR9L26jpii6ZuEHbvgsm06onzhAc8GdmtdHEuVFud0D+/8776HM/j6DB2AayvVhAOgT4m/o7V0KqmhcDa66Ob43+j/gAQu7Uk60EjleqdMtO0uVkpBugddl1/MloDuiuvKQ5Htgi/q4JMnzOHEEtgusvlzWEGjcd9s5lwjPV1CEY31GhUkn/HsFriYXFFEmFkN6WpAMG+YcBtdytbOXC2eMZMYRTPiAFJGs34vNb32AVTItzCyPqjybLNmu901ELYxPQ5Ra2ClgyQi06btT93wFEU0yKADKGJBiFLw6S65K0ZMpYoOR+Edmv79iUq/AsfhN1Ino/Tdgm6Hi7SRaN5wjNtANmQ6YlFWXV1nlR+wLbpav/Kk0mQfwsV9sxe3sR5E34pggMxi8XpTLWYNp6cOC4hZOo6ziiKfXx54VzejmGvoZERbrHDzie1E6HeFJu/fO32Kt1Y3ieNShj2Opj4h6s/5PeXDA9Dizv+SaIjSFj+M6fuVPM4wuqWxHgK8dirKQTBdOVqFjz8VaExBqDQZU1yqxqPgxrmtJJV8Z64di6ZzsQcRJtbaWt9k/cKocqh7C+CLIJMZalCRzQNW2CtqVjYNK9s6KgjT/VnMuaQCVImtpUlzAqQHDoPD9WenXm2kRpfhTksbE3DdUYk+TKtJ1yFCUCbFizp5GVys8alu2iUs3KOBHsIg8p8SoPAQIr0jVElbAuwVuVfDY9KxsvrIiwsQvLjo+DqjFDYXWh+VWJB1auyR6IikP7ARuCRvYnph7XvNfOJZe5WFMgdK6+gaQu9HiXGboOlNAClXP7EE94K08IMPm9b0OV7IWeYytrd1b80DtvYxdzOr8SN7Okyi3lgc0DfLVcwOJ+DskJetfeKuR9Gv53GWde+o3n7L2FSUoHfE/F4MmTeia0xvO7eh44hrLNTAkQOS7KDxRMnp8UvHhawHsUtBFej/pNRlniy6F9oem5h4jTsqe3GO4228CyVYhxVxYryzKW4jbKMXnp9kAyOcF7ND8D8bZWbPlyS0B5X4unKb8T8ZpImvodxoi8sTuDc/HptlNwm/UiFFK8pxNpu5BcovXU+l5Akgi3TND2xFcrhR2VkyWwjLs8/RcyHzZeFuhwkBjRcNlL5/MJnvbkV59k7uBTjpHcZFVLwf56LzmQAGdzj0goumEAQ7bI0p1Y620c7rtvvw8opztTpSaHBDDAikfaTW4qKNuFm0oip+dY+XFPVq5m5jtfdAcHnR19uzNhiVpLIGfl8z9OMUQ7N549eDqcIdz8JlFYvtwqVC9qgMn7sHAgnZL3crAU459p72X6pyDS4g3YzLprTOwIggAsXXpkKg/YuWLZyDgKz4DZ07CdQuW6wLUITazIaopQEW1tG3SOQrWU5qrzO8oy1WnESpWnnoN507C3q5w4+6WiJ+QrCr9clOZ67sZQqTfj/QnbDgk9FYT5PdGUb3tMfLmaL5w9Gknu5e4N9gpEOOMBsSe1vgyPYWHoT6unbYSKOqwxSQRUMi6v+AjT3l8nRMrp8TVAUrrWW22aVcuc51DFBr6+tmJ8lYdAMmTuYKTwrqvDgwPNQMENXsjF7fq9I/+rENSN8s+OLOPYX+FPDUTjITQcW5dXKVmyTJ2/YlZgK4+TMKexWkPtFF23SsuSxV3lOVR9rAhqm0PGUZstQsukxirpx+u9cCwcqJC2cLhYtWtbXrIQvVLoo/M8nsA/Vnp9A++S06SK6KYTkXvJ0Ik4MbKLVHFbxN5KYIQD1PrD8Gwmx4VtVKdkbPDYhvY5gucmmbWDdu00xq0pqzreQUKJhd3YjFXWmyfZ2rpYflo3qRxRbFKuRLaj9drzkC3+7CQLQwPTvUC5SdYtB+JSSb5gAz1LY6wKWLVB3e9YgGmt8TTeiossiwBtuE+o0/SMztlR2fSP82Q7ErSk36t4tmJaH5mGJE42yCXJeuGC+JyEN4dyiTEmUxBYPNpqH61eML8I7aPbfcT3xA6WI7jblL64sZuJDsU0aFj3+Sg1u7q7xngJEz/L0Uo9ewnQt3j3+eRpYDi+voPLc1B5B9dncH0GlXdQfQdJ6+2hPWpTM13I9I4G1/gSnPfWNH16hsbYpc7awAktqgRQv35PKxd2NYC8pnp5FRKTlQl9eGotZNh+yhrqqFP2F0tyQ1V4ztmNtlHmCPAghA77dgFugndH1rAza+oBUizPkKS0zDSaC8yj96lo/lA0LEFi4XLSXfgtGFHmJ15B24yq1S2y7pfmqhqpRNyMemkuAQfMQkQBpPVPSNqPEalnkeuE8NvUJ0gusIhTJc6GZYKS7gWYmrW5Xljl59IudMTGSnGS/vAn6jRODgBlpAl4j6d4cB4JGHuVjJisWNhFkAXFfGoUhfUF2Rm5GnNDbol5Q15KgV3vzuyppRUf2CHDRWD8JGASP1VaPLao/xYZD9JDfN+Dw2KQN04yKlJfJM5ydcs/fFZE6jyRW+I6aDfyg0Fym4XsuJ6TLH4pdJi/O4zHnlWooxI24eAQutJjloDBw9rlo+OVZAR+qah9agyRNKsYawiw0A0W4M/R7gzJA9MIRk9tKg4d7Gyy/mhBqyFPKl/xH8dR2NuGlbTGQav67tq01y0ROjN41w1lWFhuz5tB8QK34Sf8LZ4IO85X/Pl9dArLvmTTc56juKFjRqMjm2iZ98YSAmrus+yYdgvIxC/sGDTD4vWm4hHiGStubSOQ9sye00BRU78F1g1cIflZq9AYHk28+b05Kum9Nsv7hQvRTncbm5E2tawVCWO9eo0nNUxqvyqXvCNJ1yhyYN35Ap6wnM6tFRsQZd3BXd7n4ZGyycQ3EN1hhomE0WjuutAJ2erC2aa+Tz199iRmZP5HF6bQrp0UUsOD0ocwEBkP3Ov12+9W+fRIBx/ON3vXUoyf/vQUcobd482eb5D3w/BeCWRCHR3ObYDpsBtmQOQMGvFKmDsBthSucT6rXERa2YEmm/c+UE5WpWlkFwIYA3iCDiXRRKhQddYSOo5YCK1/mqSnAKfVJ21oXog+z6ZJ0/Wfft4qjYGNWRWK+dyqLJEUcs9TYRmlDYnyqoxYQEAuEFaNn9gPEh/6eli4DMywbHX7vZ5mHvLrJKpDMcrc6KnyXd7jux29zcnP3gvRiupM0j0+geecAbH8uSXtwVT6R18kgKWoPn4vpa6ocVWxJ1ykKxSdMbSGgmkwlCBGGn/SW0j9bSRuHlUMZjCN+npa5uIseV2hG+pS71nvagAGJ+5tisVOI0XTt4k/3NT2hRlVPIG8lgtRSdPPsN6WN7Yyzy8nCMZ9x5tWAnvvQ20EbtWDEqPxFyc+IRTGEbBb9peLjwW/4QBw89EI0pIRfdgp0Y0s1acM+Re4tj2jfV8K6TJMTmZHqo9I7AzLyHc0AU2ZlqkB4m0uGlkudakS9zgVAl1Y/ii3Sv1A6TbZdV0z/1PCIlLJH1TCrHBV1zeAC/0vmK36jUinj0D+SAUmOk6Za0FSdeJjz/9ZtsSUfMUx/necBrvBY4DUpiQscyi9cjDbDbW7I1j4BlcfLRcT909viTx1SoIpQ4C9JGU/RCcOW9zkJm42N2LuXs5BpgdVinWuBqUhk5IUxdpMOamhRRXfmbeI60ELdlsrlwv0uU41pLTw77FZT7T7GR5GLzv9BdKhVvPMF4LIhChqY5L/pbXOaUPmbRAypVDV+RTaofMumuh2FJGw5Wp5+jueAipGhO8LFi1LwQ8n8AdNc6JQFEV6mRR9qiiBkNHnLe4XOBouVnFgTJmr1kxFVE/Q0NIULRySJI0GKJiqhwEUtHy5FS3fY9X9uhdt0bk1GJN+i8Rt04N9ZtVpX678nJUWnFerpe3nGhW0Rz4qOefjJPQM1z3ZsCuC/c4CvXMBxWUysaFsjWxOsBwbxPa2+HiXe1Qgw698MSqziYTazMGxkoSoYNMiR6pKk7rLEJqxUBAkLRW2mR97f1R+mUURZC4E/w5dkaaBEgDnnIJ4EgnA1sYDbwqSNUSO/7wGwkhck51NiC+dPzULyJKSdzhUpIKFF8WdJEcUgzuyzEZq6DBcfN/ULKolD2SIJH3qtK3lWG1cc4vslwm7LsJe2VAs6XkWcZNRvyqBUBXGDS410mMxJ5yfbZ4Bk1oT0oeVWq4Anx9P7IZrJv79/NlOKIJJ92mHJgz5RBTuHWumH5vbZQo4K77nkU3PAOZZoID4X5pY9nyWwm8Lm9Fm7/VMr50GQSWGtGIOxswCiLqsU8dUX94jQniqrSVCSgJ2ZshoQYrp8wtjq5Xl/HSKhUu+lbb3OOYjW8UKfYLKMMUSEuTZYcKRCAFk1A90klYJMSwAuhiL2L3evoenFiTcJGqzalmCqregolierxYU4T+aXUzFDAzyGsUklRzIrlEcDQTDyQ667ErVvCFhU7RfTbFv/DTlvhF+oOoyIV0gtIFG5yikMoMXM/oq/X5R4DYZVwHzmppxgtDtQJp68j+OG3ff1zTf27/m+LfjhtdVobmTpmJbnI27Sh8SqP8k6zjebI3kEtYwRWA01Cws2wRgU0koJixY0qSGd8CE6oSQwMIXQ/tMhZvNMot7SsVuzRYM3IeKeIxGJa/9Wxw8q92J8CV7j1k0oKmq9aW+Xw1zcwDyNzltykNY+fIrw/zEZGohwvD/joU4iZRr495Nao+2EzTMJDDt0UM24HGEfskflQfdARPH337f2Ps7NehAXgDSshQckx/pDrt2R6A0AjWcpKKiMHSTqlTIpOCbSK3l2qE9JwaqZmVJgy4izLOIkp9csGmg/lpGNVDmZa7Fro+Y2blxfIpsa4E4ForOJ9sFcbmIhqQrVDGHhcq0RSrUuBa/PLBURFQIQrCrljazdRLP68UrfRgbXP137eNw1aQFRcV1W35eE/edESbfb/Y5xUvetJzzid4yHWZmVkyJB8xH5cF5oVQ4moZTTbfz5zl6ammqdeitobR7Y6kuHfqo6m6lqpp9UNFeMfsG9YkMR8nQikAKAZX8o+EqmIXGGtD4wUje20iwO2ikn61mYlSIRRL/gFm1b1D23Cv53ibZDUxJs9wwBeVANNYngVdHYRBPuL7AsOeaZ6u/YXShuAG1GjVn8ztk1gkbOarnkj78KZUkWA2P1n18vV84/SsbjeRYaN0r/O05NWJ6+RoctHcsL0F8wQL9VT6Db7gucxbOSd7qyY+kN5hQhjhpT8/9z48xuZHli+ODF+AqbJE/GXAa/lrCVUDjhBoGD/TuijqdMCGLuCKf0Ii+Xhbo0YOW/lDHEdosp5iPEjEsASUAmlxIRb3ZK1GwG0g0FpKnr08tflA8mtxWQKYVcNEYoKQoxlPhdjZS/YMl8gZo4zeK9q/te1HD8UZj/j0o0oNI/HLBZoz7zpjW1LyLKouCRm/36znl+a63GHPK0LVS57UN2NaRrdFalRaBU1sGRndUrG1ODl8bRPHMZUdr8mDwGfkkcD1+uKaol16LzSJtMm5uEjjQ79AOh71oZjA/qH9AXqsG2r/LOX0ll/JXAkFMYwCy1KJpuVGoJqe9TuKZK9a77pt20VXb3+8wSpKrrgzppSmC0iuGVMNwkidlEhBG2m9UaVRIirolMH1sLwpBC35Wp7SXeU2lhkddbpvIjmc95y3Rh4kizTitYIYVwJhGPDTnUuxwYhl59bSj47Ez5vefVQI6xzb29+h+5M0EjavpSO8Y5geykvwEIzabjs27WiQ/Xa1MOFsjm3X2WCKFAd8DFZOB4zSWyoKwPDKWwYzETwyKeNa1zql5CNFtC6VGPxCxZirlBcqpD83Nyi5S2UoCAOWXX0X7VLkUvZDQfS6eOW8RhzxlE4MtRob1WZIbEWIjjMUSxflagm4gciv70w+ZzuWcc/sqCXXWOeDkCFGpnuGQsmoTyur9cq3RvF/oFcb4C/v5tSIPgFWyWuvNGRM3DEh2F1ksuqzSSr/QyAQgkvSDLMxTUsp+4bhsAS47nFYtzJ2QDbmamrVYVCUBsivodmHb1HjG4e8RxEdaF4nfi1NL41JvZDNmgIhS0lGwAr1BssO30tM+/x8skrFaGq82uxFbfNpMtQrZd9X7FkEec/aJqa+iRJUICo5m/PMQcJGWAJAh+KQJxzmNUs8iY/umFJWl6hUh2rQSczcOAIbt68KieNAqRb58v+ikd0UslzzgFJYvn64JWGUGAynCMZkRofeMWUad4xQopSuwudHt6NDJ+XLBRPHCFVjdxxcJyOZVATVFhE28Xgid2zx33MSOUlkSCzU3P3qmdnary9peIIayu30Y7sT0CnpLmRqAe7STRJFc+690AoM+6/G9uNHSKbjJ9kzINR6y9aM3UExbPtJaVSgvjmmx9YYGT88fR+tMZZ7YBsNZXnfJewGYL8WueSLTz7sTfRdT13RoRouAiV78za6T8Ie5S3BnUvA/O9nfDf5AenTs8bEOYBIdzevYpfw+HPemtPkPtrpo2c0we7PIkLsKFwIOnynsYDScndGaej/irEPuF2DZ/7ev8cW3EFl0Mp/uBAZsJmABhfD6B0GEFB31QHWBYvAuzJkv7dcP4T/FIT5YogfNUeFEhbIFHW16QBvWgnOjXRApCYyefC/4DYZb/y4Kxv23LjAmXA7+BgZIpuPCQMdlk9PS+HVtB0sxhCRqoUmEQ7tqnHVmn7WMBA7rVZyysi1UUZZMBYcrFSVCVCRYUBGgPUWB5xQp3PGZIqmIB7w9KegT/eg95J1Bz5thpCbgVh2eYEilRmdXq2V8bxpndSZhHTU8xRo5LY3lMzqRSK91WG2a2W497t6gvN+vS3MgHMzWwTf1MjBT/NbttYL4nm0ajQ3ddOE+1s5+ZZCRxne2najyU4Y7kSbykDYUIhrj62iBkgpEbvSFMSAZlkOjjF4eVxWjB5UvnBeR4STh0XDamF1KV4TxeIbYdDb8BATL3smVS1IEhjY0Mjp0VdLuIwvkpmbNqhBwmwRFjFLZFI5NgHs0wFMTPBq46djgu4qq9KWoJoWot37scWMdAGUJeKUGBkOh1xO/rnSbie9lcEb7CvMt0+SsCHYVfExpFL/nIu50GiJGyCe5xWJ+tubpvAzuMpgqsXfJJDdASx7NEvnBTd09WORY4F7HpVFit1nn4LK7+NlvqN915oSAucHg+3cUx37LMhwoeILcM2NRmSr23O0oFj0jIrXCBs5ayay5sw0h2KEWNOpnuWuwaOBngpliQKeu2Xo3/n4X+53CIhb95nVXF8Blju9TGgVA8DaVWe1Kut9YYlB2ZSnINs0ChJR4Wl/k0if/J2Fr2bBZyOgBVA2pBK0pM9QrZatPwGP6rb+mt5PYMIa5um+luDAwljm0JQrIFQrjFCHRSnSFUaeWEhUjtazQqWG78A2lUDQG0SaNR6vYwsmOWxtbN+u2eefShLPHXw19LGhCJO3OfQEuOZpiuWCJKmzbSas4Ji5+A50tgHT4G34LXoKZxxOqEJOZxuMiTZk9gFTd0U51pV9anWIs78ZJ/mwBWP/UXuS56tiP0mUFLapqFhQPeg4lmMBxmMJ4rtGZ+FDxfFxfAqdL3tqjlTGYMuEqeMa1abRsYFin2wmo/0uUA8jYE/MHA1dQXeI37aII8n9HyYSAcKY6jXIbnpM8rsoht+fGP0Ijl93PJeHKzZx8e56F4qavAY4rEHWIIoFE2EPccwWatNwwhDqCgPfS/yddYrI/rQXXD1hIgaYTWr8/dKayixK0ZjJV9TyRYKOp4RvueY+eWCLBYSlo5UGx6nmP/fYIn/rLZWHsafS3JV3xa29n1IVL9ZTeOqtLH3rce1Gkr7HfdV4UeSPWEYxN0WEQdp8CFI0fUNUgHrUDUA7V24k3GezPj6L+q5t8W4x6wbApdbradCSNYk1aMHFCEaSADvrewtqDdLU059bTiXofb+j9MMsPcdP/NgsVo1A4r+Gd5ddLtTqZoepxVwgwgF/LGskdD8bjbbVNddeHywbrUJde9SyQwkj0UZviwXDBJkOAhVsFJgCnrIVKX0Tk7KE4CNhsJoURwRBfpr/AAJEF6icZ+SgAsMhIpESk7gxgAaCLZAZSwwoYF61wh7RagOHDSXpzhzjPjsPBN/M/wpSyJxvvGc6e0HHDGUWzMxvDYVma9E+zmrUFoyoZe2L2mWILykwdReEmc1Am0rNoLoHA7Zty/3ipukkDZxZYDUvCOOpZ7fPvHR+eUmekUBKW7hQN3UAXGp6WQ2Brxxs3G0XCm+g/YfOhto5m2GS2pAGWBdoIGx2VzBQDG5PJ0BaZJHCrTDRUEFstbEwkm7YVbd5NKmFN7vJnkJczviAN8h8iewE4K6gDJbe81+Bc2v6p64Cy8CBAMWsBBglqRo7y8r1sLN94HbulJ4zld1ZHJbOpEOjIwSDILI8Ga0cL9NHOQZYL43ew6tbiQjg1FFCWLSotZH3rOF9jkNCA4Plp1vbcMsf6ZMQ42TB60uApVCxs3+Fb1maLZISe6HQkOKfawCxkhju/nnxJchf7yYMSa3V3Ms37MxGTkLDP57bTpF97zBrE67/mz2cQ48UhHDKhKT5jwbXT63J7eqHSOD3FeXcWuIJdbHu7KAFTqfYkGpvP69KlKmXxW20ZyAlIr89cAiDNoo7NT0zuB7XHAWlofCA33Mjfjz26KPR+I09Fhu/y7G5RKF5jUqd+SJyvYUQgbkHqA6v/qzvqhHVinM78UfDuKE/qZ7UdJLUPqMAmHroJO7DlxiYW5RKOK/9Pmeq8J2BhyWvSxk8YPN9TBMrEVZfvcme5hGAx8UhTAT9k8oHImlPrADbRLEK4CAW8AgzrmuDt1zO5EzlrDN0Vf+hhOlRsuUUn1iabxltGDBclBbyUHO/MJu27qtH+0L2+QOI9LnAaVAYU02kMUgqYQmHJz7H8YwBKKTqgO89EDTVugFgnViHiQpPZrb0R2RWHUyLUDsms89wCpXYEo85xS4TSKQ0Qv7ZqULKr2etAyTD1iWkzT9UAk+XYte/F/IIOpFfQkxJtSkc2DdrX5+1Uy8CO4r9dFgnyQYNgAts8vwaUUDy6U7ZYXkUqssKNX4cCg1QqnPlReisYAIF5YH9yEtCwYT1+aInTQ63sdvMfhT1BpnnVrhfGk1FpBzIxy+JxPCS4dmE/j6AFt0PrATT/KxZpjlaFadLO4REqIj9tDUeJvqbpQUMt/HyIQVFeBevImlmef+78xjlJI+nigrnDC102GAWMOs2MPMPq8JDA0VWIaHmv8QzW1sXEI75nXlWB2WjdV5YyXc5D592JaKj9MmokwdhrSOjE0z1ve4d633PYlzQOXtNI7kAW6BZAdICEcj10lYyLkyksRxkl287a4CFV2EcnqCvyk6lqruYdmblz1Sr5i/CIhBFYYZ4eMu0SvDU+oztAGAd4VSKbEBdKae/OxW4k9GpKbQprNRgiZt5Vb9nUcch3XPLDo9Vz7bySaHLCFvuseMtGdcb4CVkOAk9TCbuOJtmvH0+HWUhVbAcsdq7GWDyygqiV8WVQwEDBrVLujKAtiQPgNa9IbkQ8qATVZR7kv8y1rARugKzz1FTw84BdBwRB6WpMDZrgthpuh883usMf38Mj7fLeqyz6etexIIEpdvttMRLM2Cg5+JTU10X/Yqz59ThgWEGJ/Tz6S3c0NvXNoXYV3k3TW//sa73ZsizHt/EyVEPafn4NtkowspU8CH1I2RoI6qRIGniGsu9mE/Y+WtI0kmFysM7NZfrbp5httTK7RAYCYU0RNAP2lpZTaVnnBLg50QeUlhqdAejQEtLiAAItOi/YzY4p2qiq9chf8Flowk3kfEkLpv9uKsRhvCW+CwjqCy1PJ7ldBnha6B52vTsCmaq8nrb2r4gdAmrJ9jW4+CHEM8ROCKi/9W1ogPcgig4SyP7eVWRkss00iL4WB3rVXkRqnew4Lko8wye4JeJRBQ1nmwUQ6k02kEhV/LwnPWD8rAekhrSmhDZ1k6INvr6hVaW/fYE1q0qe1Q184zzEL4bF927WHmP7Sr82uFs5Lllxvxg3RiSJkqeMhh1AvaOTs1lpdhIZsz1luHAsEvPcwFgnhk5PEKCOF18ZK6NE9pk5joKh5JakcBnKQSt1EzBnph/nWy4Xsv9l7jGO3dCQtTTJi5lhjg+zxwytgDRZ00E0jTl1GC9xIZiNv1/yAxmAJIOSIK6BQ0st8MzF3BXa0GP6zcAYL3lb1yUkRySZKzzIOHGv96GcPA3+J+o66hFk5ASIYybJkKDZiQtUzrsMxa0CH2mnxwzFxZFIMepGR/DB8As0LYrpJcHWVgwIv1yxGdLAod/vm8ULYsg1UIwCKAxGoexM8EKUsoRbORW6pgOORlSy0XqpR607IUeHQinqef3gq//5oSuYtLjbbKEoyoVMjjTZtWbEHV0/mGea294ghT9i9PK43uvCl2aA7MaCH5WTP2mRNhqzNunAo0RpSVZ49jE1tTg6PbspjJspK+uFMZ+XPgchVd/ZGydMfNAd0JMxhq/vziFYZZVgAiWomETT2QcMlJV/FhxlNQgeUWTInvvlwD0UhE6gx4JgxBoYsukvetFkXL+PKe9yum1FL7Rk5UnEwBEV3fI2niYeuuuuDpxDx17sDQ3/VSMj1L1CtCQaSIRTPPHJYAyMbKp1qjj5jLyeuIABrSSHzMXnlbhl4yAhkcL9IebE8jyvWZEuvWy7eCKU6QLjZ1n41BWKSbylwssJ7RGe0CcCEH+cBnk9mDx5lo2sGHGho5KZYlhqTCpp6E3smCL0vU2+NEa1rQtbiLGBbNpS1LeuFoyc6pNCzZJJT2p7s6WNEyfejryGQu9jEvoq6qDtvgDw87v6+kyMGLlCHlFNcRRSpHy0ygSWY5mMebe1con57oUnJkODCboHppnGDQvJQQVlBTkFWc8+IAnmmVqLs4ey/rLCE2t8jsKNGVN26bQ2Do1C8vHtDcq09N/025DOwrcq0P22KAjO/uI2h2NX4nmBy7Z62b8MMHujFPUM0SX0td5+46h4yg3x738cC3HYFKUX9QPo6awayVbZ+kiQzL8Ic2lBdy26MlVuDfbpGqzOougv4/Rz8pqlBFbb6DMPsiwMK60UZScaim41vAZjCX4dt2t1jQMgqJZMUpKox2Mqwa5kgRwO58+ZXl3dscbINgiBlBnnuVaiIRJEO5XHUfopTdFytdGkpuQeoyt9tRWgeGAc4//yzTcJDj2XHadPDZaRA5zGHrJTEOIAA/fk4aEJKuGUlhUhFIJyBDp5ogYBwpANU+eyZ6CdKIXqOllYDrVcMbdx6+9VKTRU5RJ6Q1IVN3AJva2AbMjK1G98UXpgrK8M0VQn9SRVx0+Pj49c4ukNdnNamXoJJFy3FnfXDGaOwlc00EwHl6UhZWWKcSJIxOKSFW9fi+0AWTdk+4e8D+6NRCHx9ZaDdyyk8L7VKajLhb/4vwjegc4nwBRgEOmnAuoQXd+3V0upf4Snzuycto9aA3KRaRHsW5GY3yMDQVcDyKlfFcldk+PoUIwXjCrAQka0YqCO8jwD7jv7fdH74/zmZXdYOMtYJHQW4Ep77s1QsHHvEoB0PamSQpI3wbSJelfg/SgKDZNvtKS/J8bHEk5cK/o4dJ4T+lOuYsI1m+BzNdPQCx0eFnJQUa/ihhrW0qVpL1QNRzyfAOjFOSD7cWgqsAChJijaMjLTRHaf5BRhrWZJVHmUl45mkJtuWNxQoKDZJrI2rbnuYR4LwDqyVkSGpkVcHc2zQuAeKuKXO0rx1evwL8UxtnSA42f3HvSF0DbGyKb11A8SuEsp8fe0rn0/V4Bk+OQ/jzQtkr/07osYTkdDAoHbf2IvMnsUd5i7F7EGEHg8wa2g+oA21wHdBfm/nsZd7IYYD/uF8A8gVZZg9F8U4c+SshU/BxgF/vpuh0kr4qJDMJbfWwjyL/QmDGU8nzkrIyf/IjMFxttj8DGSOe9V12RJmu1g2f/HCd1EbBdmxXS3HQKl4mEkkTjNOAzuc2qy2Z248USYbs1irHnjPQME7F2zPXGSZAPYPNqmgRt/qRBdEwz07cepT1jI6YqXYvC4nYSJo2Wh5MkfbPVV5khWaur4b7f5Sftt2rXYPTibqltT+Duq6JnkjK2XlFRzpBoV9xK3dPjSanJ3gtoXjNXXbU3tTXmhIEPVqHBAhWja6VE5Zl1imAKUX7FzjVwBETvx8GsNwvGCbEDvtmD51roca2T4Rqv9kTXKsvp+AIsuyXhoItkirqo0LcwLA4J78yc2CmsbqMJ55vTxG3T9ORtWufXMpcsu6Z1ewcsBUdeKDwOYxijFVWAcsx+ZxqyoFi1vOrisHvRRHqkaDmVUgEIXCKlHWgsr2rCjj1CqlUl2kQbJjfbfkSh0f+0j/+/TLr31vUxgQb7ezAq7qsvmuUBvSSEAih82iJ1mQNd7gdsO7vvA+ra7mOmtTtLp1nHDN2hJ+HltwsKiR+TIM8LfElH4h0rTqU85anQF2QvVbHtRJcV6qHD462xM6AhA1wKon08Lw5F76No2N9dyzBPggMVF69bmdBZkSpsXrl2M8+v44o0E6uLYV2LsdnPJ4yqcFuDn1yQLfznn1i3/C1nN856STtOGEEcnMhuNOiKfKlH2D1371H+ycmWb5y8Wl7zbqyukkbgMIgx5KiokZVrgZbOyspA7Z1j6sScMGheftkJP1KgZ8VhhOJXBaXAQpWO1ZphTVpJApZ1iYzl2WZGjJiiG57FKGYpNG95aXSu4tBWlGhD0ytWFWAdxdHbxYZBECTbE7gKEwMFr3DTq9/WNi2wL3hteQhot2KQi06mkalVQrYakG+L1ChhEq5aYr9Ho0rK/ppxQ9JvGnmJHfWOpGEO28dH0bOBo0kiBCqzER0RzQg7MVaKsnErpDRYrCjtY8o/IOzCWH/fQAGM0CKBld7JFGIbtGtUuAOg3PtqBArI+D7VJ+HV/KqJYe0R9Pinx/RmQ5s/AkySQwPXvl1nlxWaD+6luKufyZhnb25NTfVomtg2jvdcq3ms/O+rP3ruJgFhWJk/5UbX+U7RIGMniBx47BbtMOU6M0SRysp0MOKKJib18ia/S86YzdBuHyrRYD+999i5dEiSq5arPunpwCkP5fweAF9Jflwbmasa5PQmmAQpxGAO8XEaw5uMqfiv3rAmUOeoOJhQ/NMTs31CvCU/dQnRWEEnJf5D8VvDylhJrICUzfWvEe2tOyD5d+mv+cMjtfa5F7QW27NqVVaq6jHs1GGPA/f/zl86eqRc7n9s21qzRmzFV8+ByyNMPzrm9QTOQ3Px3IYi5epMB0cuRAR2sHEKTkVLQL8qe8mBk00eyfYj/F09HicIv/2IM/4l7pbBTlOdVB7Ab9m2vkaMFAmhCNDudWSyXUK+oT2XDVLh6ZU+FzXUr+qXQzbIUogaVld6TXB8WiPuFWs06POflsP+0AiDEvtGqhUr5GZzbRH4O1ECDX4pJenUEcgpstfUbO+LFENKfgBYN/fEji6PQ86qJ1JM/QHfEe6hBB71RDXjuxU0l05A5RMsGlkr7QB2eQDXDJEo3K1mQ+BEFWXM6QllROTlQgqCR8BoRyoPqpCH91aeK1Ein9MEc1MgoscdLFSuKQu1BYDfe0knR/YGC5197wqWUkS+PJt/2EeePnIlmwc0KUbgD0/I3lxdupek0h8BiNHRvI4xvcLC+PP0oGpYGhKtEJ3vLi44rvAYbscCXFB1waUQ5A0+vAOSWD9jgTeJZIqZrEEFry5Go2yOAbUD01YiUPwVNsLQa3YiEzdedAnmnEIeV8T1/iGB1hsnLjTHYVVMkzbvfG2zwqEseyw5EcJnHlqbU6UNb2/tyNjGM0fGruwDkTSHpzqS61OCzPwvsqFWU7yNIS5INytdb+TZ6RiJlQ3IvmdkI6CV4QZfppDRdukYMoRExa5B7IDWcAOu10qrvRIGQVgxT7Yf+qKdbRlINB5l11PNJJ2xV4d0CLbZTwPLET8/yOrQM6af2Ayg7wqsR5IXJmxiiL9bG2x3q+kHyMSbTldkErUIKVSikOPw0RcBhKUN/ul64JVZ0Ux2gdWcO8azpCunBBUYUpyoyzQBcA7ZMlmBehtA94/5QZW3ei0Se8tY0VcdCN/9ioZheltoAtsQsAVoh0XcOqutuXkrsNODf+BsTf8oMGceoQnE5I2Mchv2Lx7iWvL5e9JBvV/3z7PmjAX2IYE/79vjoOPrgYK5penBNgOuyED4VuETGauNqjaTFwkX5iu7zix2LJbNcgpI2TV78I5l7RxrfC9raWkzAT4SAtHxTEzaGhCFMXNKCytVDDbrFrIcX2iXwFlQORkKCdPO5uBhTkuS8u9mDBUcawgt0CEFiOpdOWA7oWbIaRVn4UOwEyEc0IogqpiwWgM/jEs9agG4jlqrRQJRt1ieKTEu5/f1xQEUu/zI2vWIQqFg8kJllRcOLBG1a+UvQWofgUMaRLXtSAqkTHsYOIXx1P2zpPrMUnRTqDHRMoQBK45Xbrw2jaINYwV/SxIB6h0ygWWcWfaDzKHfuGmONxVHRgWIXRe8dBzU6gqVF9LYxCBo1NsivA0csBu1GguN09PEuufrQgVYEkrquxPAo+MXbilx/eQ+1ifpuUBEf3OMJTGsbIYvDGrJVbiPpKD36ExAYPSxTiZruXWbMT79qT+0NIMWlAQRz2cN4qz+PA6fj4etsAVZJMQEb7UQIN4RpUzonZAx0T3KrGtOP145R5orSAoR9DbYOuIHQkmX8X7V7tzrArFsWCnH5UOzlleYKJojl2zHTCJsO+WNU2myIf42cu8idun0fs5BlJ6quN8QIBpA7yA9tS3mmbfIyW9oSbjftWEtivhcEqhALhCoLy37qQEfFiwhFPOUV4pq8/qkZ9TodhdPlAvwHhc/Y4bBfxUiaiWk4xZz5AKiu4IDYlfPLFWz9N1nj6P3AaVuC3Azee3ASYhYfZvCq8FwVfxNz+UxeRZ4lAeqcqx7pycqo6gnV3iW17bVySt8Y8BKCEH4+tWqQ3PTFV2lbTLRt5DJksCSAW9ktmSMKMawW1C+LLDWdbDwI1KmYEIG9Mw11kGc5jO/lzDyHrBIs6gLygisDHz2seSpOuwrYNV9wtCahpKNO6wBBAvBe+1U/loWduN2KqEaNG0gMMsf/GrPMbDUnwoE/ZOUndPTOq2O7rhRdHnMjkP64GPm5yAO5RN5Kq0Q1lXlnEhkU8fKX8s1Es00rZadj5+K23EbEZHUFvFEg+lJN+ZAp07CWJbzNLb7h09l+cwCYI3EA/9Eio6a7hwWt4cuBfHzmFeAZVwntjWFnvhJCbaMAI4oJFvenXF8VAT2hQTlpFieW9G6w8MULHEOfnhRRyg1cMXHN2AZtllg21XaZ/cwFNfeTLK5lCjt0o5x/YCp8FXRnVaI9W+W6v+GNonaeTiz3mGLJNCQXplaoXIHA4kzn5GmOfZ4Waa5+rU+YfaLIgOWkhiwmWY+x1SUdNTWGCws69SfozaLwxX3X/W7m8z+5bja0jrpYTvdeolSxGCpc5A73rZbCF1jiT0gvE02i7PfFjKTevU2G7UBizhVMidyeiqHVlV0t9rkJsFuTPIveRQY2s4bNU8perAdjBGOSWRWKNw5+GbUlEnIaOfjRFTXZ2wswtRx+7oxnT8RnYJbGe58xL6AffP6ChxiG/LnxT7TT3BEQa0oWORxlYBn3TPYyQ0p8yXwW2JrBlLEFMPZknDXmbEjg8kG05TIAo+dAsE87EzqVwUzMzq8A3c7I8hqAIskrb/UoxVywYgx987GJWxtPiQiG2n3vVp25CKCQggBJYz9t+Ijm7Kgh09hmZhRRuLtiPLWgJy+KYG1HACoPNi/DLymHLN6v1PUmzIHQ3MLcItHodwNxzlbsZFnA/pmpZ1yD7VrHmj5l+aO6ib1VWvEOvsazwCWDDyiDsZqi+ww3jrSftX+HewGF0d+AIvVbOb/NK9/Kb9ooEZUXcyWLdy47mn6znXZEEhWQhInXS5pasWHZvIccEsR+OI1kUfcC0TU3EQAPGkP7ZPT4fYhWdUbBw0wkIPRb5TgS25GIF8xM4PcGyoaBwFDnwgpRbLME26Bki+vuNkTx/LwW2G10YfU7Iht7g+sm6qMSEtxCo6muKo4eN9CNCYX6HZXI8Ndz6u85BQ1PiXea74WQUuraYlFLbG3HHBtdOc/DyBgD6+LS1vUbaSgvJcLMx77gFoUtmFWmFXhHO03CsjYa3ed/LTSWTY1YIQKNX6G8PViepuf4VOzH417Ki/IYo7A4e+jJxSgKZFT5xHgxz2zHfDIMHx9r9/OiO1ko4rk0y9xxCnk+n0rDp+r2BFWMQ1hFWi/MRXL5TZk927lw/3+lbbcvq+d2NgIoqnM6yrs9vFzEUcfXtfn6WYbiNb0FPhdFS6FAnYU0XAyhGQnjnmD1rJ+CaSrINh766yiB1FBZiC5MgvFs+VQ49Y8i/lcMfejUD/1Yp5yXHK44AcJZx2eH/eQVEcd3f5TKsg15SSjFNcLg1v9L1ICijRrwYT/c5jZMYDllnFDR/zptgdwNBa3hHqqdn0hVA1FGtQoe+6AvKHaYlCJVdQvJAhY7z0UZHtIr9+A7qVeh/CJiMxwMjmVPNgl6oZbSd9Tbohf08IOpdFTC2CcCzButMIITORZ2rxqi7qWkel9ybRHKZCWE2xpyqfHo34gRicfE3SRsVEDIN1rtRyGX6FKoHTK4IVpeHEgHBU58aDWduT52ZI3pE/CCMtGVp7+8bZsYsFU7UK7/awAk7EHi1mNyDEWdTTUPHQ1zsDX/bVTOM6fzfQyGlJeLdpaDF4bOU7YV+7ZeoykF6oWUyy43DtjSIDScMDxNGC5BP0jogiAspGCXMKRsz0JgJyTIjGvW+8apJA7ZAPOb4U8f927RevAbeR+SSmUEa877cPrygexz8swoK1xFQsYHG+mCae1QJFFOU/vltVYtEZGXTMg6ibcv5E4EFKWWIGZrgFChv8IursVvV3s4rxj93SKkGIfZf0I0EbNNe9yo01BXHhEOjsXM+UyrpR2w5tzCDHXSE3ouzF/DAmogTohNNzYNvjh1GDlunw1aA3sewmea84/yQ8hWTBIcW9GwsHNxLjxjL2g0RG6y9qq+n45eFP2TCaQqXK8/wVvsWfANMKOo5ycZxV7NzvegIWqu0GMoy6aB3rWLUJn1QWAbv431Yb5i7/Llh24tvVrb6jmgZQmQz9x4nGpH0JbOOzg4eGitvv4X98UBafFV0eINTbwV6K83B/9md6bLO0eM6ghQ+2OQslOeTyqbGV81zonSEwnk4ZWACuvgIThEsxaGn3RpbjZFYO7/PAmVg6wZwtXt4OwVbl/sIMZcvc+2JPJnE7LIyWAO8qutsraBReZOvrP4BVBzJY0mMCs84PSGG/7YqOXaMC0fqlEYRrVrTi/2cnoJzdLEOOAHFnQSHtvOouWJ4fpqYHJoJYYKGhRpngWevCtcoPDvb+RsYB1AbmlOPDTOgF3aFZgXoG2ce+uB2kfuOsAxcgANDYohiZFTJj/ELkTtwLV2LVlvg4neVCf35peBwfJPVpPnmRPAREVZk0ibzovEbBbAMB1hjKMPekUUzkAi80lDpr8CxCBTC3do8A/3rhhU+xemBh+UFgy4U6wOYu/5l3hByR12ija/Y3isGwK6cWj13+/AzaPsNjzGDOs8jvFB8wbhAoe84q2nufNhxDDt/UUBZHSmGhAWC87ssMJJ7ZECc0wXGXcjxP/T0FoEDE0NAdwtQMh5NVoXKIx1LxR2aVnKpjGmqIzidFtXzSlxouJg4pl0ujQdFd5IANn1jpe90pV2zDQsbhEaOK67ddDSRhcNCSooNOwiD4yGilbEGsUzvd3CE0jUhb9XUTHME9qVMmmRDxQCxH6nwh8E/aT2ZpHE97mWtluZyYcm6eEpLWh5hSf+8LFL1F04wiSa0Rm7f41zi3S1+RHNpQKUraG1o2Zf/f4pzwoxXeu7wsg/p4k8N2nIH7ktizL8/WEIk6S57CgMoLqw4XzO4MCCrNQ2o8nclYhA+bk9oAcjA3+coIY2oMg2IQcOsBEWJmOJqPYPoXyY29JzW+cCG4BRDl5611Y5E+/0X20ficoRyYgH4jVsgRh0TMuBHbhuPEyPzG49ycuuwAuamwi8l9eaqC1EXoBMqUOBVTd/QQm0cHisMZ2x889Fx436SA9+yVKtC/bYMcnN3GZSQqF+pbjjjJEphWXcfOUljYZk+OJttmzKhCniEwWpE3Yqlcym751Uu7NQ0awd5NO74ZYkWThAhA+MUt+NgKB1vGusjqKwTfFcb2QZ8BJU1txtHBPU+85HOzykRMPoHkIKw4bKvqVsfvrTGlZEn3eZdoi8YMVPhrEvK/LR4kAwtxxh/EPLp3uJMmxD7A4Btw2vESCVBbP+qHV2zZIORPQG1TCoChbgMz4Lv+30gHlrfBJJKmv8kzAw5+1H34rrElmul5VFG6OkgwAHejVaY7QCmZ6xjYtEftDGn5ut9YprQZxYPMGcCovKwd3qlveYxl5oRD5/S7edgME6N732cBZz49AQGvdvyZISxrhRivKidXPlqrGPqENlVWXQuWCLT86jOZ4a0gCBq3Fn+to4usKBWR6xckCSuypBksvQTnUhX8+hb1YgwRpSGKA3D9rk9PIBHOJ5fMLC6zATD/WfUrGc2o6hFYyxptaE/u9lDVWiy3OnW94johsNGVSOgYmyLdfwxHEusLfkl3juLhyuzlMRUIE2WVN5wxPSlBr0W+wos+uAxIk7bn6BTpfyLktLMNydFmn9Zwu5yPIu5hjmAU6c3unrRIB4P8350Azf09xiAE6hEPnZlbqcpNqrBZ+uUbFM0E3EtxFyYFTwyJw1y5EqDoR5aI4p6fuclWFqXK20H4YMfm+hdfW0L6JrIBzOpypDrIhNzNPkxNXvulmoCQbsUR0tsk4IGfSp7BDpxbSmlAAQiYKC/6hd80w9epiMtXB4VN9el8no5T2q2O6tDMKO9/w8SgEJzRZpiTMdY+pRIYtGFUEmvMYHB/W7mEEiTCQyNhRnAy2uZWw0rT331MFVH2XiiVpP1aZs3mVZA+o0RrbiPTbjlv6s8bG3zHwWu1dE/SmK/dM9JT7zyzR167WjtMdKp3fe3hwqNhjykt9HES0ORz86xGQO0sz1RuCUrF2mzQJO26oXq2MAdQxP9vMUACHjX3WCNyg0p1OTcSsg4YYT5U68scnKZU6xDY4oLPlZac+jt7JrHetinLw0g9NhDC8OjG5gU/U+SuYQdEvklAHnZe/Rxdi9pRAlMND8dvq0fM9gNFzUMZ5S7RegbZyZr6SpDk8C/OzChreXtVJe3gRGRfYMcnlz7uPy3yHqk6dPte9ynW0qDkN3qdrTRiEnbbNXAEdYfcPtZVgyzWndd/Wm90TMXL+Brpr5WiJeda4ZWDds0hy1gYdsr918oFUSZ3sX3Xuio9BGUVH8/1HiupiDU+NQENaMUS5V3WazhNonvXOz4V1G/2z0b+tkWb+EsMrlzaJjyhDigvLF6mrETcLaREOkSmzajzCOuUhiZ2+qj7m3PJZCXEQLP0VO7NEDvOPGFjnYnrhHKbfSI3GGPYUZdipi6O1UeGulh5hWEfusDqFjfef/jCeWEP6k50ZLOsjNSSHMjRpIoqlzR30sBRLIyi9AkVgs9F2EPamv3imdlEi20hZMIG6xGaPyNCmS9YeS6FqQpRswAd7pY9cUrKKwsb2p7EuB+B7xNeaRgQq6y5UTERq7zZS1J+SbsPDCXouQeenIUmK9dAOdd3dnmJtHvDxtOR8d86eHh+B0JOJS6oYauZyodZN69INCRyit034TT939FEhC/5EH2dskpA95knin+PGPg7mZS7hILRxUIm3muErKpn+ofTQcBMDMvwEjhBCCO+EK7Vsow4lX8axq5vUITaK2mgW2tQnYb+i2Hi1cAcuQ25g3+2IH0FM/NOX7S7x04sQv2dzLpUSekWW7qK6jgKqknqyOOsuqzo29FwXJctJT2EEaBzi+YeYCa0WEGNJszgWPHQzsfLF+OdL3xTcUPvyXTDTBZOvzw4CW3Zxw/a1CK+k7nVzUihnUYdpK8LTp/UEY/lufSHBlc3NglEReg2H/LVfyGSlj1347I1IwMSmWfbCaYQtfk+v/6wy9hk2vpQM8vFgjLVzn5CuztSF3mDuk+ittYPU1sc/YenL8R7rWpD1md0GAcUp+tiuZ4p2ZFwDgZJeu4It4AcOWK32CBlHHtVA3z8mnjc4P8hPeEHSBdsHH249NrO0OoJ+7/svWPHuq5vTzDIOBWZmfGL4gkWku/lLAtvBINieQJ1mQteFNo6kPA0iZIX2rcmfuyUMjNYrpdehqhuiXLHwB24uWlYyBOsCXdHdzY9147kTRGJDjBjB9OO9djX8WBTh114gUTznkx8tNYYyFdKqh3qQ9E8UlKXtaeC3IDpzniribEK8FMpmYHOejdSHDRx7SYvQGy9KjQygb3fskVvSZbODS93eaLTQxewKZuYdGHr+aYMS6RAlbYvEfGdceigPDao+JGG6kjzaw1UPG+LXR5zcQaL9jWPmpf67aPq9+qFhsvUGj0q9cDcdqRhWy6hYxjqXSfFYU4GeUMwtAdw0Peq7gZyNuX6K7ckcttFlv/DRTntN0b5DXvg82yA/YcBdMY5wQ7CTtjPw0Jm3lGCoMsFwY2JGIZrCK8m4e34Lreos3JyNALx6SOFApwoFeLi/06G36pj5XmhRAmYDvka6tAG0t6yca0L5nID7SNTGu0SPwXbwVCcGrY/ipIeQcUk5B1psqujevKJpZoEkatJEmOlQ6mjJSRmKDU53iT67qDu7ALR6bFJOnXPuUw+CjcmMuYeeDZ0qaZjLRTHJ4JyFqbLitjKgvkPTCGQVcv/W3mGJ1wLz1B9zV/qeZg1vJFKJpabihvBXNs9HBmDeH/w0nTwFZvCe89POHLTvlgZ7o1YPOPar9zk2M46soghUX4uWiG3KWds1niCq5SYmJtfkZY0F+xP04ik310LH2uBYg08H84XSwq4vq7VgyfIN6aq5EfKhB2SxpXNEECgPjl1QglLJKB04kgC/CptfuP2u9TH3ZP1jjaVYEh1kZg3xQOvqPTdjrKE+ISHNAcmKppS+apSHKcBm5vtnv7eW0udyxIbGXNrRN5fvbTciWcm8ppUwpJRlRCXUJYwlJvqTNqWlmb57f0KDO3SKKsKbPVlTER91qJASpBlhGmlpq9AqlkZQ1VrHC5OWw574rlrFblFojUApEOyAk8GQBBSQHE7YYE61gMO0eqby3HKXPmwt7WuvMVD1anU7QNNPQLA+/0qUlZWaKi750u8MalyAm23eNqAMv3sTyduj7RI9hKKgbSOdKknQQM28vAPmhwR/Vuq1ba8fzPX6+z2tUzwJwuKE62inAG7BZaI122ymo+Anzg64GLr1DZWK2BkcphrEGWjfxPnWZBTR50bRSA8es4CGmCCAH8kilReJgTtUQeaHbZI+ef7ufqz7SQXmEeQCwYqHkgunAOA1xK/aFbrqtnUOvz33LW26HNMIYp6oH5+Kn0p3CO0g8jC7gXbm7Bo9Pzw5rR6v8R1oOLK2ewG3VWIibaEXoC0YKsL+1JxC/H7rQHS4WQbQgutiF9qZzPhAHOrSLB1kBU9EUQ7WQUFCk5QjCVgrevuCI5xQodVyFjbY8JLYFPIWPqMKoiY2YuI18QLdjIbLxKJmt0Y29lLjGMjyLomSiXuUUVLqMUwW020aRFJWWHzfSAehQUJCQbW0L6HeSoD0Upq9wBrfKkIkSE83YMCvFivctc6t0lgxxdzTAIRsDpV4FcMP7doH4a4G+XyDqBMKx1OXQZWpdb3rb0JgLBwnZb8D70ebrHhyEdOkr1Zlgf3f92ZMwa4vGDb8QlID3qgTYeY8+AGF3Bnx8stA+4NMz4KBN73Z23yXCQK31OZng54d5/yeHycyqFljRSd97zDzkDyHnXB+cT2iAhhupGvWiumySd70QWMJK0sg1+ANtSGPtPDFDPN8cHU0ghunJGmuBcAvQeEWRLkzaBnYAQxEJPcaYxaX0rtUH9hpkAK4R2u7f3NQKdGFxN53mASAgHqfnXDJubxBIoKenVwYfXPv5eTZQZrlPV1LJeCmji7aleh+v8VROUzYTv+VWwsN0gVcAwYHgVRzBL5hywAGi8XaVJNT7hkZPYXf71gY5yy8Ipd60OyUP4kL3jx5/d30/LlxOOkGjQwilT6i9GZFg/n6Ue1PIYu5zX3w1XOjQf52T3S2jf4SBhr2xE4gN9zd8BStO9BCe6G8s5+0slKAqFVCm/u5+EH77Q++XMnb/nB9Xxn8yyhnbf7p777XLQdxoo2XzDqFziVUS6hruxYspOXSXOSpoDaYVajB2aM8qa+0J0Mrjd+dmCjwbkNHiV2j//LT2n+q63QkxXUvaHJjqZFmVAncfGrEy/2q6mVuxoVUgVGhvRkEC0Qss7/Z/O5sQIAcCpHLhHY93Qrq54NnxaZZyqyDoHHDDJ5gElcA4dXMevSUWh0gctTAJbrXJqQPzFEaM/zBMypbDMAGX1KBJST2oBpK0oEGBkgkAGC144fGgVFTzBWmbt7vxCzQhL8gKAS+GHqsX5B+rcmHtlhYWBYYxL7SkzgWqgUflovP5vTh6WDFjNBkam2BficeUlAUZgUXo3xeCHAzWfGbFKqeQnRsQpBGGsVkPpbU2t3NApVRHZVINiYvSJ5vCXNekY59w+auePjnp8M2r45U6FLn4Eetn7XLW1fnBhQ3h1d3d3c3ck4P0wqQ3uxH9OWl0BfrRp/0N63v6YdOd37OQn0g9A6Nl3/Bb++qvOXw47KVa0V5tHJMclq1E3q7wEnBzil00/IXLgIohRH13ZZdZvPsE1N5ksRMadOjPWYzF/htD70wXc7S2tWS7gZLokIORICYk8B/o/mMlzvygaMh7/zYhiCgR9s8rxaRcPRRtva4Lq5vzhmkbyyVj0mnPaxRuP2Ry2NXa3OY15zWfDM7xkONEPR/CCJ1CoqDtj9vD12H6vK6HgiVhMvuN0QSKOxEeZ4KnwvXz911cEBgquMKMF2soIYT5kNDiCyLI2AKEFAx5MwTvAE9SkC8qnvRCxQZNr+lKs1r74d0e3rncA0HpLD1Ar7IlCUx0Td6ZKS9cdEJXrrQQdEjjVYFIylRhaBkBCBjyx81RrBDtgGgJMGaK8CRb+nfcvPomxFtnSKQGhbPsN3cbRNoMoroZMHXv7aB5z90WdbOl+yaZvef0jeg9KaWEAnnJhNn9q5tvVNBR7ni71xvPcy1OyL2p7U8spODZejwGGtYNSTkA+stRzZtB4AzPGTiYkKLhhywkgEAYGQEgEbhhCZxn6F0U18AZE85sWYHODhJooiOBBo6QxAcMLyrggXrmlwgdl39SPT/9sn1Cq2Fiwy7o203TjLTl/OZm51djXs0TAwVTsDwwOi4dpO4d5bu7hIF34K6EjocdfIDtQp6Cf2sfZDU8CBxFA5SIvtdEM+5kYYd4kD8fskvu5syyN2wII+zCz888aFKXe5kbB99153qzLK3eVNfZDL15i09QJDR9j/aHFH66IJLjbKfj+e6hXXcPwplXsOwUWK6dc6CDdJR1JM5dgQDt9V3SLcQS7cKHMQr0LSPyVaPmr5VclZOGrqTRm5dn84yTl3mXo/TbyRuFNTc7/lxbqWIQNEkCReicdc6vWaZSrYpM9zn9TZ+bJ8lq5M8y29CkynQ2MGBe+O7+/isxZ1q7H3fNFu7zTMWTpWrVlFfadJeu4p7MOi2Db/mC2Ix7XReHRezNMjQuHQKuEHWYlHGbfMCv64j4YnwYYzwSv/b1Wx3bpMvrq5STpfiLakGzurmbV1tT+C4lfCmfroTm6uu2Q4dWj/3Qb2N0/rVdqo8Qunt39tdmUvVzZn+9lLNV/NmmRQxoxtgd9lEtNwx79avkMLo18oBkdYSrCyKPH1bPspwHXRlmTJjewanQpa5TABLfWKMBMPUntJsbDCAdHXUhYlaBS1SD1RJ4cnLquWnSxMTENINYQW75UlTUpXWzy7RLUTx4hJ26AKAlrfawcvr5m9MywFD8lEYEeEqq8cwQAbLP80Juoo5UACOFBgQIvIE2eZY6r/emkfHAQMWwnBHeF7KBnpiEl/PnNQEBUZ9C+/nRQrDDy7rf0vBsokGh1dqAnc6t0FY+YLcn/9wp0B3CKusQHgEdOnwMcCSnO3mL8f0FOt4cryQxZzfVWwTdobdDFGTR/cqcHJQsHgV974vDQrE4ymEANHeSHtS2XhMVLYedyfoJou4RK03tRfUgabtFs5teRevcm/x3mhNLK1Jv9r0kdonQ2JBj/6ftNkiOsdkIbErthpcZIomvo311JaxzMgZ3rDIbSONziNV1qJgkFBI6bWiW1bANlTUnalTCpzvywp7mpZxfrytOzr9vtje1bWgFp+q7i+7u7uduh9Dd3bu7tYDX7pfYzaw9VF0vJYb5nNJqhtGLGfqg1R50BLpWX9gfaI/lLpA3Ky993D/tsweakSPMYuDjG3d3ys3czN2s5qYs4Qn+zk4JcG7P0ZP7H7Le9b6S3TwUJ9bxQOPxaxsF2O5VnVUrhtjEYJTzI4TQ3buj7PkQyo/QJ0efV9fHa1+VbY6p1pvCdB3tWnn+EEa5ly+/GC47dPduhxufGS43nO/rEXn5YDlGCGGE0GN0CCEXl8u46MsYY5wfu3suS5HS55yTk5JjMRFJCPwjB5/njqFv+nSXMkoZY/ydzBXCjHshM4TNELI7N7mPcaEMmsbATPRFitZT3bsWgE09ShmljO5xq+DfrEb5CbSXn3c/7Iaau5u7mRPypXLyqiNzkD2n53al+fcG86W8vOeEP5uL8BtC6O7d2MeG2xDrdslUaE5/bc6LVh9YnVR37rT2dfnPtQ5VrYhRxkpllUyV0r8ol3pxqV/pli1arRe9bIBEM2JDs9JoqryQXNkjuWxoVhozV/gz6PwKNFp11v5SyTenz5qfP08KmXMIm0BAYpQY5j7ZhPCqUb0dh9lWuTJzNfL4PUb5qocxXvOam7/rihGrQosxdqlRtNW0iHPdhyImsZ8TCyl9DnVCkgYalG87yFVKOTeP/DbK2/TVQFcTSKNfg7YaWh0abJAB1jAd0q4Z/5o1Hsn851MB/fQAp/aXZ9W5DWosTb5Lzt6QTg8Y9JqHsEb7Gog5zWs0/tr12/GavXUbW9kUNtj63q573aBv7fb2uMNc6PSi9aCAR9mfdNMvjLm7h1cHjJGjD6OMdOPl2rX2o76k4y2rlFtQepzzUgCmgOvnzGzodveXEkJv2g0hhPAEfIQasdnO1K/sIcdRfgihZ8/nzznhMn2diuOrtrfPUyt3FXRasWXLnPwzC43/B8bHNPr7sAvTmRcXZZRv+mT3CAOU3gP0P3BjtRZlQmHmMPTnek3+ThhZh/4QxSLH9uvinvOHZoTfMfsI6QHiAfLTbTsQtveUtDtGZu6u0EiMstu52zmXkG4tspTh9gcxz2DD/g7aYR/xdp8TSo/uLxt2Q+71+6vbe8qmQRwaXfkML3ZPGOHrYVunuefXD11SPvfXsBc3dqN/H8LI0T9yc/TIVALhPkstUzKU5u3ioU4P+6Jwx+iz6ZHq/kN+BO6MlJm3iicV+33XM9CyR1jZrMP5AcBn083qw4tK42FFaG95F/Beda2HD04XigErNKJj5LgRB+eKfU1FtlSr5AKATvELxMhAoTnxCWLRICsWWm0iAEusknw0SVUJlTWFoE08Wlf8aCbJpFjllU5DQsnAh1MCYlBCC0tACCbjMfCJBStMfCmS8p42SUm1gwLspqiyZoDhJMFSoQqPIhSOYDCVtCcqFarHUhNN8wVSzIoJio02oLVVW1UIEkQumBAIQMKjU1AuBJjSpCbVqWSly9HRjYZU5al/3bm3CoTToW/LcwqEEAwjQDEFdcQiSYejAbu4QAXGpNFtAwlzAwU8PTEnAOrW6JnRQcbBxIySU0tgO0CS2oDjOUk2frh7FtDFCS9+cKbpc4W3C+iDjSJjtoqQVCiStFbSSkoHdH/JbnTX6ImtSjZPaxOXX4wwqra1BYVloBgIBaQEgrH5e/4lCYtFgtGGHkw3CqgSNbTQsDANYOfwEcZHGB9QFLrhw0cLy0o5fkz5MeUH0pMSdrCB0YHGGdl8kV+oJDP3BkdyjIwa0yTltYpfIGyKvB6j3KLFNIOI8frSzSIwQCUXUkinKEzg330uQLxCOsG6wp1wE8YgCiPqpwJBRD2pboaqG4KYYBZh8Bap9Q5+MC3MUiGWELQQ6zjTasEkWOU9+RNi4BCwaQmVYJzoaDmweBwxaD4rZqGU5jiiAFeRa1SWcjzd4NzsPrvaZeBBnZFCyQ2LBM3gwPNFXXzf+sYdEAh84ChOxTKyaGeUmCkF5IvvRkWi2HJy4hqfOrmFFpt8OW65AZ1YNAiXliZTJ79oc7mnEhLgJ+6NR0CTJBEiR5Hlsg+q0Q3lRZ1s0tzwqc7JeOfPBCTIMzQk3G2ATl5mGB7g7vP1/C4QPD4wKUHRgI1M8QIQrfiDEUswxrg9DLSIWq3WtpqkIEmRAkVk92iRkNinFVagLeHIxsugliLxFFN7lVTs0VSxE2+xQC4dFwjDwKcYg6gEEvAKDTrBusmCtwFKmwQPMmSq0MbwiOrBxlQUSey0REnLjgPUh4dH61isNgIFkIDiZ+WvViYpoPTnxwc9AAKyQftkBYLheR+f5o2BW4BklowQFAPFwKmnpVO6zPDRyuDApA3IhpI/qGoSFeGoE+ZAe3qAeBWt02ITPFCq1EUvORdJaE08eZRHeRlvcmeCvA6he3GGspgJKmWgxITSUoSv90UVW7lCpxwVOVH3lE8PDC4gIo4FTollqVdwAUolFkiSSYoGXsA4dgWUMvSONqsk2sOzU0Ra6aFPe1aUlIjYrMqFdC2tFL+jwTlZN0ss2KUuAuPUTVxubpZWk0dIuLsxs6NJDnKIR0QPre3mnLtQUK7CSDXgImYjljz4GvgTrwRWkqq0klpVmqQsPRd8V2m1IJFCUBOOciE7PJIFYsBII6IcUbtCiFNxNEUmH58eM1P+xalD/jGB5JYTX5qONqnVYVGioqgJHIie2IEQKlmZS+uDbf3Og9o66DIPlS0mOpwQq3xCzjl5zj2DstCKVwwBCJsEXSAEKDIcB2LCGKNpviEGGDdjxCM6CMIq/qC1NwQKyt2FLBBOSdTp3NnQvUd0TeBv0RpBKTOjKktbg8I0MDqzZODn55khAztWC/sGsNx7VRbvwHpQQD0wUDIs0JjcoCQJEWqERiJoPj2/Y8QHPXiSYScGB8CgvcBEUOAq/MQ96AEXqTWMtmm98MCP3IgoBon3vaAAKfjgrOf0noD0/LBgERA6pRh6n40lpUeXUm4Ts5ScT3dz8xAonENb+mK0LSc+4MBkjZowk8MMogtCfroYgoQc8UGHoySoH8A6NB8vlliKpZyKuEyVHMjtx1JGqWogjphiIw40KAWlyuTgU2WIWkdGsApEkmkkfRpkoJW9MpcbwjijnPWmuzCM0lqzTLXStNY0bUcHsbHJy1EzCeiSFTDTAV6mmuRQhgvt3qzawaepBg7dL30oKArXun1XCy4IScBrYT4Y5b8k73sMhL3UXUR0k///7BLxbsX8z7M/QJqd/e3r9957TUNWcKscmpA7e1FCqZPenTXv93bl2Ed+Xa5/3DDyd/866r77ItJ24TMMeFs+S8kL9wryveJPKP6u5e2Isb+R1JrvPrQHxn4Z5caz+byH8KHP0B5ZtnzZvwH9uP97h2RCnvZpLJa7x4/Ia94TJJ0xAGYijqhtGEcUVXrCoYLGD1jHlJgpMTMJKDQmjG54yxxGO4eRECyiRaE44gtOIgEHmGUeHA4wPFzepY2aRcGYBxl6y6ACVaPD4XcqRJZbaLn3ApWnbAYYZkvXo9uizTDCfN3Nvd3b/brN8P8w5Yln1bQTZITKF/ulfB1fxmdmGuOR3yHCf2aQGbOnxdR5B3/qwxtu24387vw3cqNYlrqIBHayg/BJF5d6c3xnfmDYTM88uvM4ustCO9+TInAhaeYH7n/bPp88iEB2069V9a7aVLV+Tc1r74Ctscs6Gc5knE5OD1b2o3H/w0cJO9mZyvG2w1LvfrqrpXRm8KaWlHk5ofgstO99iE8gJ2/H8HijtpuCnIOge1wotUaCOjYkAp8+uEEIY2WX/n+kMx647p+9Oh1DJ7aYsjTGN8xSR5jjkq8fumT0bwnhNeRDsKcQKJwvZSABD9F5kD8kuR6gtzo6OX+P2+3Q5OCyFB+1RVe4nSgOX1++8tRBzefmr/MBWhFZOu26JEe5YyL/YLgu7+6e2EOHXEPI9bXN7+vbe7xf1EEHHXTYYcKECRNWkiRJktwEBQUFaT8/Pz/1/1/TNI2IEPq77505so/kvRC/CHgyJILrUBZ93aydqrUxxgG4OOWgC5XuaU1CnKmTh63xIbJ0rIc9UVE3HYTLUbaoYvT0hAaZrvICYbGi45/9TZ1AWeI2QLnhWlm9k/PPBl7yxHdQ8kQVl9ig+hiJiGKPTzq2zsqPXD+5eScPv8YJD3nihH47qfmsho3cbkr8oq/dP/qybHCSOVEy5cO2J/KJeNp5HBZOtoTaAN8JlCdQiXzSS5rrj5EH59/9WoezPWrop1l4sP76HR0W94EvIYj5lxPsn+TsZ2E52YLgQWbHjm/qTjhSKkKKiFaYIaxgPXjwoDxqxcHhcfHg0Y/VcE5u3obrodlYrLplW3NZcPZxhlxyx+/i+G+8vmP2gMtIkb/kpDhXAvgxch3EsXbY8NAfeuzHs+OCUsM1iaYovmJwxxbrv/baVOjron9x1xZTauCiDVHJk7hk/hOvYf4alJ2s5BDUd5V9za+uFGm/WtFos0NsVHOMpn3rJaFMNz8wtyMY+5zfc/uAF9VkzouXS9uy0DhEEuzcKIzRF69ILqwbA52MLLEe8exIAoiaZJUuBsEN4Q0GIJZYcVkmDEAkPSplBQMQHGXOA9oOrix1Xq6suBIkLYVRLo5VPJsjkBiT2hYU85r66c1o3O2QdF28XVud10PhcYQxhrwhOzh0j+4Q1v1duNERQFcO9/vx3Op0npyT6V//2rKIgJ8/ekuYBOEO8koCq5F62hPNtVNGyoKmJSOSjIjqaLoajjY2ndNfAx/C5mpqnpHElzL2WJxu5w/gVTuqV3HVqTWIOTpz5owxYnN2ZuT3yI/ncV3XdfG4NpoN51Kp/giSXaq52VptMiI0nc3OjdtrBvg9Jw7OxZmQM2HSnNp1zZ+1msCjE7/MLdJZQglz8gAAdvQxLxpfxaaZf00Jv6F3jU6OHNOk/eDR080ePXxwkoxO/KLRVWkrTcVpDKVRmUkM2yUs43Leq9Ij518j11J2cxzHwYcc54Tr9udkRyzueNrdnXNJJDg4vwKlksaGEbaUsuPqI8xi/FV/zOJDjGPxoBRqHIZF82nUP2/8ps0wlN9sXhoAsM14q+OonjKBTVgmfuLheXfOufcdW87z4elMiQkPAM6JCc/xcNjSD/bR4mkVd5lrXRk4+4dwtx8VOpUKTa9b6iCEQpGFrjV2jsxU8giGzd0dO3bssFmb3wEhhLtkY5PTHVH/5q+MXmn0rHSmulYXhAgpI466FYpgShpztMUQWlrdFkZK3bqwN0OvHrXqx9fHwbn53ovVY+ku0eu6rmvLeFw2WY+cHpTDZFmWbdSzr8me4nQ4OTo5PSXDKoimhBIehz7V2YkwCunM7PKaCfein1Gaw4rC9DXqw4fH92N1/fCh8yXk/E53XcYllhzuemwdh2HVWof6vQz5c0bci0pTXU/hdK3OjXOymdnaPBvJxobLCsaHCzEeHOvIrOEBCc0R1dyOte2gAB6ruVoh6elW3CW352bkNhPeBK61PcfFjzFCyAXxtmXZjzCw4FIA3LYnULhXAMe1pnAbjHSoflcEm9ByLJeLEk6ZAbMiBKss/EmGpmnUy1LOnlmNc8JaknSgRGsIFCcz5EkJniyW3SqrpZM628vfjbUo7HumhPttexOeNW7fkK1phwEgRQvRan3bae0Gxu7V4nsH9/01w8h5WSlaw2p+j+AGmM6Eo6jpEKrhh5P95XSU7Axx4kp4h+jQwC/lzcg6JgmAEFpAJzR0BX4ItK5JZgWNK7G3Isk5uaJ0XwxxojPEiZMiGoJoll/NSYHcl7myVwRYy8uSQODJE0NeOxHpo9vFi86H8/uvS4NwUn7oL4V/3T5Ivf2ZubfYO/zn09shttX+GutIeiY4yO9BSp8+pbvPv9gAsjw9P0L8d5AWhb4m7Qhb1p33Z/ke5cBESqlgV0XQPWmyTMF19FQURgxVrQs9dP+YeT24NEz3o5vSZfnSbV0R3EDqSpijkxRGLEwQy/w4xGTQOCUewe0qohWrV+siirpaV+vpKoJ6mkWYmVIaXQK6LNHoaIoVKJSMlJSOihxWKWWNUMnMEQhnmEGOjIw2dWlZlmmrS6WqMokKrrJaVfU6mnx5of4g06ldZ8NftyTCOcZ74mn+hhD69/TqRUX36SboKwcdGj6EFV5X9S0JfeiOYTNGLgnm9JoTmw2zmFJT2vzSYBaGSgTty2yS3HRaFLBrRmlP0wnJj+DmBf4sggY5L/1QhHAgtslro3Tj4CpJ7EYzGz2nIHE2j1w+X6FxjStSrKUDwJkm+DpefFg0ZoVakVkXOo7Ai261lYb6PwRuSVRVdE69dWjIOk6SqXRkECs6htCM6zIlSzGWG8LlUpfmttAJkk5dZGB1KC+Xj6lUj6OSlb7XvWCEgdrMzzRZH0nvjL+/k2UiNtrh2PvJncgoNE4zB5YhLWWMgvo25+5+fM6RzG6cRlwV0WFB0IEDAZuwGFYFAdIa8AY3yVJZmc7ReAMIUW4w5gUXjMRMP5/kpAMvk4lZIIHEUmKmDvph8kaatKVJXNStKSkyUFaqMJYgzGWbcoy0CqMnSzOe0K4629e31RTuXCi1R49ZtFq/xgnFVXkObW6M12PXhWEYvTZsiYp9xa7LqaaFIxKqrLSQWZ6/PrtUnGq1+uw78432J4HML+hO6JBA9yfmgGcNGsgPFj6lkEqwxiWiFAIUp8AiZp0+NywJP1wViS+wOKhko7YamRmqn0mEVW0pms/pcxPSXvU0nmkbJ11LN6wHY4QAkQHiE4aCYjByBCclSczofrphyRlakBCoyvFy2QwyDprNs7TpJtoXGpmeeIYPOki5L1ECmV8PvROcamIgnBNW6rADMjq1GaHm0vQFDEuiJSnrVymbhnXK6P6rCQN0MysNJyiMNxohnJvsDsKk6+LkjyIiFogpSD+ulz6KOh/yR1JcLFsktWWUlpic+qlZzJi4Q6KempLiR6TZ8VS34qLVje4Q+nT9off4RJKxiGlAg1azMOOUlFi8FSYWT04tWiSdWGaVaTSJZN1WEGpZspLURhykYQvOL1sseootpy4iQpoyrXBPLVyGoBtkaJBymy1KpNH5ynQRTu5kETShOedcOZiIDcKtlXKqiNWTbW/Li9qB2BWgHC6FDtjyIi+CLT+CRY4Ej6C7hFNqsrErSDZ2vvGG+2arasWpjJOtWDlZ1JCTUhs1DtLN9XQ/trnLKWlmXkeztRZYWXFWXQhjQ3bRePBO6KaPpoCB/h4FLhOBvodCP5RSngHpo48HSNBAZ6pbB04djP0vBEUgIPGnP6oAnnkuhhpwzBpGkxymQ2lMbmgrWrsaXRf1kZEzpJoIjedbDLrRqPsn7M3/tZhMHZzsFxG1Gml63HYFPOXLrcPlzifobhILUczu7u5lytHedFyV58KSKS8ILOK1YIEhngs3tNrguKRf+gM0fL+XJNG4nvk9ngU6h3dYmBGcgxgJYqzI86UY/MgayH2drkKdOMbK94Kqc5G+WC+QhJiiAo36i+ICsbimc1dqrHDNvFZT2AWMxC3pcs9xo7YHQrrRCQqIjJElrR4pVhSEauogAzhqxSiTkpaWmvoJUoqFRqH1yBbceoCMLGkdSdkPA43SZGRN9/T8QI5YWEAFIm0Q7gmNCNZKnangvPgJLLxWdgneVgbXtjFIAm69VBbJk5Z6k6rW8z0+P7IpGLS7itbbz81FGi5j2AZhr7q7YZWr3bDipGNi2ftcHvd12eVOzBz19JRt3U7oYAuBevvamPli2D2Fxi5Q2lQk2e2ibqBsnmqcaLStYWgUcpTDZhTtqx2/8iker7VYT1PU42tscoLc6PwNTGqcrXO2Zm29Y2vKAq19cW5sNoeq2fypabU5ExW7glOxfcUVPbVOHYSZur+dS6Gp8Mu37uzyL/6r2rpiZUQvWyyFZmgtdN3LcRQW4u56J3dTM3FRQ+PubAx3KizwAD41bLjzzHQ+bQFBtD2tIqR1QVKpkkQMZJC0S/T4oPAD1I4k1WEbs1Em29gN1cZvwMHMOO7um/fmLtDgv7MU9drDdkxPUKkJIi3BIyWXgi2a7lE5Lt8iM8bJSItQ/WQ9Q2q65oJycmJqpm0oJSmkbSIpR621ajaWajrogN9y7Aosx/Y8RTU9LTVFIa2U0sXxFLc2JuKNpWwKsIhmSVuu25xbnd4UwlaribroiTKGxYW0jzcITympEU6yhP6VmtoteWYl83Rj3iShm9oOy8sZ3fThIEBoHlIaItYT7XginCeiQqupXLSGGC5iIiJZHW7FsIezs2/uqliNK9a0FXfRXiIvMQwizwbUZ8vu5n72NLBc13f75e0uV8I3WdUdNb951IovSl1dYvHYgbPd2HjZtkmLdoUmCI2QKavYpxwnJAnd8tGFgssFGgJ6UvoDJ9BblWoKwfYfwp/b+duwDUdy12FPzG6mUgWpQkQTR2wKmtKwgjILZFbgHBB1bEQxhkDDCBCuUIb3D2CimLr2soWUfYSlPuaHy3RjptjvoV/AxRczYvxBIwmREK+NIfOpEF+IV4QtQUBCEBcUSfiADO+uMWd0Hr/YYoMjwO6hQUYVbwCsh1fGFr842l1EwmAGYYacQi84CPPa0BKEHeCgihk8tVGfmbWnchPCkmPthXYaXwjyj89v/7qu63ErIY05IRhc3n80X88E4ExOPfMBGo4hw8kwSnUqH84JKeSaqPwoUgJxgyGOLbmbLcR4Gc8pTQyuiLNzP7+xK4ZmromRFgKTheKNEVIHHWdSyJ4qE9Ix/wlssmx1+jVF+zk7elV/HZAOCJCQKNyPNZTC2QWzqb84MeXIccYx0Jqc9q8YMqZ1YWaxK3AWq8W+Isy0u+06LZh9aid2B2BosfQM42CXGKqfOv7iG3PRoumLU5AzHaFVMLS5+RB48ygfk21OhtJ91AhtO8aiuZhNQar69bMhhZQ+dCh6dMIJDuWuOROXJjD9vlZccT02mrRcGsWejdzoTt1YrCnnX9vDjecjjH9dzdQxdXfTBZ0xNmjc3W0n0/nn+vjSfb50d9nDr0WWyzC4oQI6GdDRwDIYG0ZDvRaayBa4056KUUeEW1zEeSI3+w9tqOd4hTo7HQ308d3zh0OYUVlrrXnZtUr2Ksuubwp5x/94Hxjv81DCprOzTfTMeRtO8lCVoOF0iOgQyXSIcByLPB5cE/o7OBiotLimvaOH7+9AvbvJXZTPlJxoAapakE1cWSlhpYXl5kffVlvFNokFbldn30lJRgzGPgzniFsTBzdc++BLCeev2lkm5WvLmDb2WG8XU85NR2fH7LojD5vfV2uvyw72fDTCykRuqE6R5z0mrRSr8+m2Ttmm0axyvGqUy2iqVx6V2rwbVg39ctF1YhrEVPS7r7C6CR5bO7GDaytL9Axa6eaJhqL6atH5wNjcrjq0XWwzYUZUdzo6SCaS+nTOfl3kpoj2E0mW2WQqblUxlXc1ND9ziGA5b4v6qpuNw2AwchjKhtIcMV8fZSct97OTro2BgIV2d0cHHGpofaSGVUNACiXm7u70ax3KVDHyxcwXMzPD5mbYzLA5OJ/368Ysyp4ZX30x3I3xd3djXC7rTBV91t3gTujU6TN1+djKX/pjkP2hQ3ep4pmGxtpNmx378nvHjeXNQuQ3f7YUqFQsHK26EQAAEIAgACNkACAUDMfj4YAWZlkW9AAE5EwM28mTYZ7kQAwpgwxRBBEBARgAGAA0YQAA3pUxj4HEIH5aijFEsDZ6+txq6W4oldJxJuBUpQPPoBWQmEB4ORyVcSFUPSHlr/eejujce2cqUpdGURdVQFvyFPF4xphSzK2kjKlZTSUZyvbmdrh/Bq2diRvJ7QwL8WqAYszxMQa6I8sH1wS2qBlhV/mkQ6by0nvIKHkSu7pDmqNT0muxAk+Up5W8YNek9rDugUX4Y2kmFd3UPQVysIc0J9udCBXj7QnDdIPjiSVwqy1QStOuFpKKzGQkR2rVMbRhrpv8Vxg5Dx/OOJScV0tkczEusjWefHVUYzwg2kbuFZU/fk1c3Qbz8/sDZ3VNLxZPe0cZ1XcQmq7idGUorbX/20NQ2QMoEhDxrRvY9K2huSITvAudx/KtU2EA6r/MuVITBgDIb5jqdTQyOXlLAFGLFWgyozAgOuZwOdR0dx64ek7HQB2CHp3age2oQ/oO7n7RxG90ue/bN5t+pw8mKnHJPkxBP+p1UthBH4dd3pO9y32d6EpQQv5acl90OSDoUvob5jR/zifN5T180B8s4UUBJFaLBW4eiii45u8noLlClV18mVKKTS+GJa5efqC5+vVqq3AMiig41ChwPqjUKqHlJEyq1C+cFjgaZWmYQJgY+qiWSE4J7sGScdafYfkm9bhgxXgXCGJfR6Ul5xRc/8bhEojzULcOim6S8j3PBRoLPg+60NUscC/NlAEX7qPoFMY3nHiD566JNqdwBgfyQD8KP5ynmBo91l60PQwZoBJyqoRojIAPXCIwTrSfOdX4QBh2OIvzTIhDPdSvzHNeIsPyAbbc0CH8pmR3wz1TkJDDzuwn6gcmqwnwGVEPCNSC3+t+AMXEpYK4FtnLkVEvAFNVe3dJrVIinLtzVPlNFW7SjSyJwrQVk6/reFxAJUrg83AIasOYBngERSnYYPOLtrM2l8YzrB5KYRaNOoTzooZetOPg9g2w4Jd68DGqwLKD9G5p1Yo7dCiua8yrYlgI5I78fkGHBT0EIGEt+q8TdfI17hVTdQa8WlBPOVazT5NjmOZS+FZz3E0WkLnq6KukCUmHz26GesrqBk+KJLBuxL+B8zsqM/OLA7yAku1lduf3DfTK0SfoeRrm6PMCSWNZoGEDVa0Hq/mXIpOGkSkndoCa6VMvkeCifsMSwKK7urC/TSWw+h2hxn91YsDEdcIm6ov8k5vh9/iqznngsH7si3HW1QSmFQ4dyuY3W/mLI1wDjOBM5lQZUrP2Mg5Dl+9Xi29eu4lpb1Ir+I9OC0hUA3FuZT4MZhJCSQ1whrkgNzmbTMs62XQj/88pbK1NGMbQpJUp4QOcgMkj4XiQS/jn4f7IEsb/zluDqlINvW727g8aVPXQ7HiBBNpwe8D6auiEWBnQ/+4xqU4nVnbzkEfYXVUr4WlShamGVZsmRgcvn8VG6vZ2nsS6dzfx0XjEQ1BooIqoE9lrBD70aaKQKU1NuFzABiGQTOeBHL9A3ZSJFZN8009FAwIWmXjMDl3djlIP8XEnnL9hLrMgNO4G7skbCEDyvcP0l7dS9qz7CuR72lvStVWspokV/+MzfacV6GWBBs1Cs7E6nEdhKsguM7XRovRnwRyDqJz3+X1LTNp8Z2B+QV4DH6ec20tBAgpW639hUIIcoRlNG2V924PusNPqHo1brDOYwTLNYwhbRBu0Ai2YEmVjEDbSNFb7Rkb3JT5RRlBpPNYGTPCFnmHH5E6sxgUThtKlkvXz7Pg+6kmbOlH6CeRGEjyoKluOttILXyUcijOqMeUuzTcjuSIeQhMPpvvrExfFctH3DA0Gvkdkek6+aHg6TEsq6G8ejd2dTp66SJaDT4KSqNLS+dbpNo2pmcy+nwbJ+IxugU/iVEjw35w8CUdqs0P4yvdQ4AL44Dq9KxcxqF5QqK3LyiJI4bRvy916c9wl9mIDdPC93NSzMTzg2diJIziu/G8RbMBlQDtUoXylqMtd2BwK8z47w9HWWDWHeZTZwxJp8TC5KE3E3vW1xJdb5r131v5XovG1ppeCQC23k+eBHvQrthCw++aXd4WfKXP8cd5c3m5jLDpzMEpwW4mJCaBfOESCzKtD3uDcH/R1EOKYoWqSaybTgqGhJLRQij+PFPxY5cb+my8k8Y8qnr8vKo7b1kAYnXOZHyQ9NBZSSG7wL6/m4ie6tjqS/yGH5G341ws1nBPVrFVrPlcl+9aqUWvIhJ7IpppNmeT17Z8nX07HYfu98xtunP+4/yP4Hfl/UxEgb9tL67Cs3sCRJIfXnI0bTLRMi9tMfPcTfYnrhQuLrtzXycQqjiBJ0/ZMSp3IfLROOOd3YGt1m9cIEKYkzT9LHyZV5gryDe8B4QYYXu/HUwx65nfiezKn2KNtJqV5TJ+aFbughwIgVdBc5wVe+Uc2BwWPNXWIxL9Vx064tPUsl6Gvbn00+tajjF7TzGKxR/mDmPCSzwlDbDqxjvJiISmO6ueplgEJoRZU5qru/yvpuLTQdZ9FRK1HgcJrc86DEH7RvsL7bfS3QNGOgGec3UH5A6wpLp0Im/sp/Xb4cwEuYdoFpGTOZQ5n/idogHShS+bZf31sHCbDUROupHAUcBqvzwUB3qFV8mucsV9GeYLnh9iIZQYkzR29h1a31clL3Gge2mGPPwaHRG+5jb42HMFKhVmj685VGN0mIUv4W0++Br6ZZ/xa6kW7ur1t+rTNNHC+tdkIWTyi/W4SNOi0gnYQXsHpsvl1g7+IoDTjNqCU4JcUwYN7kza1UIUZsIUZbehfUNlQJEfNhpDTSjDBzIbLVCz1VmjsXGOxmRVcqchdjYvfK4MQMXPFPItuygEVf/hrngDimDQgtVCj2Qp58CiDGap+/3KAN+ixnz4rtgtORVQTfDQ6leUDjY4FsT/Qb+WaFUFO3b3BSUIeojgHKD2mL76ITfy9QQAp8bZWwAmIOUDP0N+wjU0pGMJnQThjHm5/EXPE03zOBjrem4JNM34Xw3HUt7c62XoDRpKbKcSKC+DPjyomfdNkxZp8GH/XZ5GiqDNmgVjIgbdEIVkKVMzcGDlJgHsfIw2sr+EcxHCIwgZxXlCUEdTH1YBbKocSygAR3S9PnTDEHBfFzKwgTZs977zHnkLqI54CvOmLRUzooXzJ+C/G9SfsQtnrkw0iriNIHRc2rYpbGvabiSedk9DUkTGpQ0w9sQvqU346wztw4PKU4779kbcLf93aep1RCD9rWcJFCZf+TtYyhcGpmEmEe3qJWGpvO8tK1SUyza40TtQXLn7ibPJjCKZEv0C4DMgUFbCjBFSa4w8OoekM2ynIxecwUVih6RYmVuyftKz/l1wxqvVUTWGZRsNO/+1TrFMt0Cs1GX2rqoV4XmBSElHEuNoGLgB6DB0UBjjXM3QDf0H31ThcfLhCLZiUQu5IYxiE2Go7/EHNZormmfKts5NI2Xi9fWSyCtnmXaZ0s8T99gryDCWfXo1Qwvz2utGwRxjO0pCt6Hq/m2IKuqoori1Y32vaN7+JBBi4Yxa6UM62Gs52JF/W3qP4BTRXOfUYRz7oHsdHWbqTVhEpo6EzjxFIg4OhUGVgKxM2RlqG7lO+wYKNqV8ft2FS5m2gbOChisuDbtAhjTET1MYCj0lG+wGmLMkJF2UAHuTPfDljkU/8ptqjcUWyHraGEV+CJrZLortP90tiA1576I442znSg29mQDjenZNaNrohi+xD5tpdQImgxUgzha6kQXoTwWQDhkrQbLh5kBRppbLg/lhxBSQ2yBbG5pWoZNEXKdwVYlH5GryMbKR2agHeqLu5HhtyNrwkk2BC8aU7Tz74w0ahbvsMDn1MzegDxwt+bG+r6j7gGUk991dadh61l26J2JiIDStSJEmD+kORBEvU+W+vBhxPG9vpFar4HAWpoPEl3vRZjY9o+ZvtYnqA6dv4pw9ioSt1ejdtAtauuEzpRE1K7wONq607qDTfAQUmzJPscjJXalwVDfPzeVP04cXkXdwyqAHFTKfAoQoP2uFeQ53NnXlDg8fBfHDQvGPui4y/VWTySUz4RdjhOU1eL9VnpXZBANs5P/JozFVXG3iUMuYH2h6WLIPakoe+gJ38hYbM6qbW4wraCemwUi7MGyHH5pJdtxWHmKsT29S9tMzhAn9EA0sGxul5OljxBp+sVrPcsaEb0I5YOIEzDUO0FBrxn3kHtOJFAVnk+f0v3mEilcfdc/d0L+IZQWzN5jtRxrDqjVTgnPDm0ysoUMCmkjcLSmaE4j6wbJQslZq5Hp83tFfXYnm483zoKGnX2MrT6uATsgVdDogBEkkE+hCTyhoCcT9lrSCYJgLj2lsUvR1brxC9ND1s+WvPPy7MzXZ35oQW5ik4svrVxeGdn+1eo3VIsP6ZzbZz7UajSC4N4o+52JvBAGEoHuiRl6fNLcIYh2ssmx/QR0Zqo82WFkwCSVAmJpLEaxfUqDJ5vmIkgeSC/7iwds6BalaNHyPH4F6mulmFwwirWUdOJdPS/hR5lxqK9hbq8TMy/Br19ScRKpL0EcZAvpljTHC4P4G3Jjt9UuZnhDfuW9ao0GsVB7PSrfNqd5ZDH0DpBcdpBvzcsJssoI1Oge3+WDNLxzTigzbuqdMnZ5oUZr9hdAfGCboDYiGKvW3N5sLBxk5Wi9J2WHI1JshfDlijkpLm4v7T4YOfrIGq034K6enohWG3YyaM/0bmbS9d55aLzIu/KBbGAGFiSNXzP49gmNPSc1B1SLkxrzRuzP8mwgFy/yt5sJO4w4Vi5qYJpwGSBxsG3OhoTWsw2dgFckHx9KHJlUcRh+CcmhKjqJCH7Xn20YTGXwGs20/vu8PZMCmYd6EFTFbidjIZZWb+BkftdeZlr3DF3EOZtUwi14QiT8o4H520AefN/+hH/ilkfZC2Q4fu2N0FNF8xsJjGQdq9yrJVyiirYjiixfI/nYEiOtpasVOb3Jp4nAHZyUFngc8SRzNLb254EP/+SwO9mQc9pRaYA0HcJ6ZoJ0tJi+Aw5sitl9VGsmLJJcTnVX0CmOuust2wJx3v1Djgh/vg4wXEuo3fM3NJSmtWJwJ6g8hgWJFziBsOXS16FiIG79SIfbqgOCy5aOxJsL2v+ajW/EhOwW3ZNkhR6IPP+XL9hzFlmGOGncbe/Y+fOZ7hhv+ouK+szz7lbbvp+xsSYdoVq+amr1me8fGjJ//U9C8LHIZcq+thA8qyx1a7aS97duWiJT1wixZGrycUCJ9q1uXZvjfH8fN4esoXb28Vt+I44fFCU2DM1qWarTPR6H7d4rrAmuBl93rp+4K1fEVErb5ndNeTe4+XkSk5nTv4zY7ODfmZgxMHi7ztruyjj10IHg8OX70pAWFCUaOQTRQ7BBDY8dojJr91jIwmTWDlSJiq9moaBqs2ZyVd4zQpSrtE43nYPXeyr7oDdkykCl1uYz3x2HRaO24a5gJwiBDqZ79sZAnja/z/VOTvfRe/pGQVNBzNyzJzbxl58vlwgALly/7AWtQuAp2lMDwYhu30fW/4PdKwiY4Z/HwsSgtETF3ydwc+M9fkvwWLG0pVcd6vNb1S0ik/ikpfdO3sik6Q4irVdoV7GX0B8XCqaYuWFKpZ7Pih2R9RGrJ3AnP4lgpBoFShenBeOgvfYvRKiGpmVmAkmvU9Do8TQo+503z658wjIo6s1vdox/YfKVCRBqLSYQZhU/bLqH7g8x1ouvZXGrIndtgYNf18QuHv555ZJ0ti2eMj2cO8MLuChTKKBcweP7j5HaQW0Jdn+CaJgrHn0zE4vL5ByEauPdeMGXl4XT9FDgrXdsfTccd2TreySwYRwgS5SXBD9myA9+IbDbV52lpOuxgb07R4cI3P1DoaWe0XrHTrAQdtYuFo0oNd2wSKamHzqTtgFXwl0C2W1M2ByagA/eHyCVKslaUjPEnEYwNnYyD1iAqDrgs1X5vA4MZ6up10PvUUXOgi4Vio7TGUVn+5GDXo5SmlIosiHfAKmuN5hAgfNZVxgDgpjKCDTHZzrQIdUFQ1eLL8OVg+CAUCB0tQtRuPL1HP0y+QZVm0r4n/ANOb+jgEgebPs50S/AxMPPhiTENh0Uv5BJRcVZAiCQ6E6CdMad8AoMKUWRJU9fBmfgoP3I8JFVa+nmmP5WgfMERRz2+IFklSSDKTsXuysFB/9sJgasm0a4QH5+To4/R9VCaPlMerCvnrDVAO13WC2KReCVd5OQRqAuEScgdXzDgM+Tlv2wIekKcZZggRklXp2bh8Bv0TSoI6uLgwrjzlXedBDzy873vL/ZVDynrdD8JlDP/iHLpokCMFRx9aFAigbqmSbykZdAR2rDM/8hR/Ytbuw69dGzPOcT5sAAy/OaSa3I9kgoCsZw2lG9iVLMlIHjKSS5zk/ZGmI3AL2VIAoJvB2z639uZ7JS3miCokPXHamWDXipO1vcwFhZGVqIHxMsDkNt2YKZaW0+liSnHgN2N4kIngkypI5fZliuI7oDfndlg4zUsvZvCarb9EKdYJovCNXFwmoYtAKelzR5o/lqg/Q8McwbeEai09roNLj4ZBBPm5TUK0KwxUcduoLK582KxCsgD0Xep5h9vgTxHyecUMqdnxvTrdMNvEbikSwcPkNmdYiuXL4uReaXGXD3NGgBVqNo3HbLa3fO4u0WN2QLbbayz6Ke98xjkctEaSde35Qskr9F5ctuBX5TFGvopPtZjvwBVhg6MxPBZ071JUg7hJOFH6dBSU7/UiqKOz+JU9IfWoRQ1rJN5OSIJy6QAe2g9+j3DIFNHI8W6vTT5xCIs3rYxwJJ5rUbgITnYc2aTfedIVEeFI1Hp4WDToCVB6PWyvVfLa0E/+AtuQHuGU/BSRaqn+UXlBUmj9MhbIb/d8x9GlrRT6r5wS9Cm8NBFWeJ2iqMu7zpm8RGtL4ZE8ahVcCHTKtHoTjDrnoMv8fRkSTxD3TulqsflQqVBiov7qsKndpHFQ2roAv0zncOY0iyQAvKrQoFRKd+l8MCZ3I9IFp5j1IP6cavmpbKz+qTozBvx6FcDwGIjPitdjY849Jglsk989dUjPN1RQ+iuqE/4nmarbarZyjw/OyZwrX/hwE19NnjmPz36zdYvBJ7TAlXfN1F4w9Yy00hTigqJl64N9cV0i05S05A1eLW2zQm0fgaFrC0ZiZGaeDUNloQw0kRvJ+0tTMPwj1K7V1YDK6jhgx4fOVIaoXcLgHRhpBVCZFCLgs0qQ0blDhMVkDfeL9DAzcVDdF7dMKtpEiPL/LKLSSeTVGQ7qKk/zBo5+cLkH2auTIy3EzUeJrRObA8Mz9vkTxA/RD4brW/lqSi4O8Y1VI9VZLrOlH3PFM9g/secsE9BYlYFpRY0b+eEStG75iW6BFvrB0+Rvwo5z0oMLsvtcR/77jC8PNJ8shKbPyIKaLrDI8AKcLqXr/0loGWN2kHg31y90B0uzv4nrKD6POZmvpiZ4Qan6L6STiYR94SQpBD06E5f10NnMbBkhs0Jn0thdPI8dkMtliMGaLTOznf7hUsppul1DXD0bU+in3pbEtLwLqaPNOVyQa6b1kmBjt2w0tE2Gy9KyQWsWJmU5HJqjOUjOmwA6rF4S2j1aCFFyjFUTP+k/IFxAiEq2h7YYOzgntAeHupD4Rp4lzsWke+bCrcPBe6sZx00nxeKd17h4LzapfQxLia8X5SL2yiAS0tpQsuA1FAMrHdU7jtU0JElpTdu1yEg+moT9Ty8NG2sICY+pdUyH6TS/zRBmEqjewEj6quOqca5pt9B0U+gBO7Vng3vMM48URtnA3h25GEpKvzI/hc72pYBwi6aBEjfcTCfyhup3UxtQL65GfjnYRBCFQ9R0RbrVZqORnN2FDPau1pMNMNJenLR9zfIjRP+pX0gGBsxaReAcQJX82qOGyWRSy23AMcWx4SjyEK6Hsz7ZbkFF/LiqSe8Vv7SWheyJCU6yGasfzRj6m2hyZqIoBmXmtLCLxASHRyLKeJDlVC+8uYpC15/MIfmq62rcYp7Qv9jTHI99op38Vf2j1oYViAkAUQB4kjt/dWJnYRftLZbGOpcHjIPMBK0+cY3AAJi1MK6nKMJfRVNdlUhDH8f61wbhnt4qPkKqVl5Sb2JcNDvZF+0fWibQNFytRq7yV9EHw+1X8YtSXDrKn0E+SfnnFC8rXmt8HeNN5iURksYHUMdwJ9IJZhnH6TZbIVGGUS0IvEASAZh7km1CeptwUvIZVAdSnE4VH+0y6mp/v2KXgIxj6v++Ui1wyAE84ZWnCI/E+HgwpRn0jP9ym+1IvgkKzGQFGZyFtxS8FlA+OI1A4n7+CLIH0dgJbv1ez3VNO0nVZtBWo6b2NlFTL7rnAzzjreY19kjAzk9+Z6V+Z8HZOxulq90zNRZ9lzPNU3krQhIGQqEd4PaPu00X9sAMxwdQbDdSGnmKWrxu7yY6epvAMRjeFG0JqsEMPjxih08yA/CHeCibJ3rbvJmD79vug02KcY8p2Bf+W6dLuIGAUMJDGbig1+ZOQcG4ScNu4fUm3ljfENcy4IHwA+5l9RayKRygAdS7iJhQiAQ4/AnoXtwrS56wTQ5Z0Gr/LhWHnNs+2J/eAIM0qVw35OmyjGZDM8bY47VkaMdTkJ3rfvs9pFrL2YKEp/QniQxawJn0ZNIkTyqRB8/TrSiwiniygPrVxV/tGdVGfdJ/QfHCnj5u0YG2HRW8uwaerXvAyOdeWY2uQWZrGFh8iRtwkTG3YwuAVSqaRipv6DyMlHiiLYAtJ2u3vI06jYYU853vXBP236fpxXJsEjL3Yo30FuPP77j8tcA+OINRal+tgKJGj+kgp5wwNb76+YyfyM5itfsOsDAk2L33JuGz74Hvg7ZvjdwHtU8eGkFhQMv85qgekzqIgDmNb52C000SsQL4Go7WEwX0EC8NFx5sxytQ+4tlcYOEAsuce4ooWkc/35BaWYr5yWy23DuPVIn8jctUVrv9ytpTFNDvV7Ir5CDaijdDzb5m0md+9sRfoGc1EXby9E/iVJhABcJVBOqvwZuIaUlqHNAcL+aH7z0sF5XSc7DBQUaEjcdh7JvgXlc0hjOHHMeAYhhu6w/57T6qeB1CpISpz8gjQlTpA0lfz2hDRJC6ucl8qL4Cu+Ql2KPeoXPmeuhlxRvFZEmmdckfK+uo2B9BsMpA/LBrtXWtR53KndWnKqWTupRLH0PYSQ67WbEPXMiQGONzc+EeOSAn5/NjztLUOjJloAQFGK8l4FGcPlTVhSw8huGwtH0rO7XLcIFDB+SjvhYt4qh6q0nNnngbXamMpUPuahc1SlI4sgcTX4rIpSgfAtgbcTiXrMPh9A8wjQAxCaf7GGmN32NGQBYiCLY5h9bBvFff3v8bgzQMRaVugdkbiQqZJomaLz2QzYdM0zMS6NcErERdk+PqwAidyKnEdBt2zLM2+xZ6UNVQTyzJTfTqjJpKafgHgEbd/PE9NLTsMNG83xfUx2ISdp5DO/9dIVODLQxRTFPAyxtXGnhVhNRybci/Zo7AWixGY5F2AGWA6BCEPaXvHPs0wtlCydQlgz6xwaocBE0cJz6Me07k5P3d0/82jC41jplHsEHt6HTF4VBFBoCHkct/tyLbkxUSzguLMaljwrLDoOnY8pv7cjOpjUpjP9DCqJe8skTk5Azf2G0Hc6aKKvHamolqxl+SUWN7axRsKvIg479qvFxtzY1H7ZpRCjVSMxooWzvsstTaA82WDa/KUxFU0R2YGa10sSjC/8+7N8siKuC2auhGckkmV+jwwzCiiXN3OhRr09yUe/5X/VSE/mFoyohhjwJ2W+Jd7QRhAqeTK7pxZx0XWCS8nP6omvkuJqFZrUpAC1pQRFYgQ328VuZrQzD1HjW9cFLdTTa3exczdRhWX3OUk7COh7u5300+iY7cJuDNQKxi89yIKvge4c3ObuAyGZ3j6VQztB0HYmUjlT/pbjLEqOWuqefK5VJ5WmsqDvivPabBV56wlaXG9jIjVg+oUSKVRQZDDe9BliHDWEehGuze6ZqdLyFlfoOYRjvMKpMP5/q38FhlES2ikKbNXfX3Ab6+eaoUEVG79Zj0s0vg0qnJ1AhodhldDNhZ0yuKBEEmGMPCB+F8Upd1oCC6SWsfR86fElpeKWVlb8YvHVXuUQnFoBTr7Tgt4TMGmJA5IUu2Yu4T0S2DcPK4Lp/ZP8mfXtYUSsYxWlwWDwOv+wfjzDYoY0bTqmY8IBwlXEYPhCkHSLPkD6Q1Tn3eUnPeQorjylB8WtDR5UkBS6PbLqsUBPADzyFngk+IpqknmGmIGhlD5FsAS05hBj3SgYLvC6ZB9ZU4k9NF4IF+tAAyXxmIAQyzsoqcczsBD0cgM/WIW/3XvkZa18Ziphf+CpJn8dRspr/eU4S7Sc+/r23c90nPIsNS/L+5vkuBm6lqPUzpztSCDD37DJyAQ4We4hBsfFNp/Jc2BleV7HBsohaw/uENwUKA/f/hboTw8blVgRlFMYdLM+ILa8lTsah3QlCjyA2yq1//pQG0KeohjDQRC7J07Z3KFOzpzLRkVYsqAaYKSCf7YzMCH5l7vaCOCmV0LPE7JgZpUP9RggL/ACV/B15WlJQ7V1pLrZm41vVim3WeJ0TqSscMhe5mAO9vAMfPVQBe4SISeKWSOaaGoqKYBCEGzfoeh9fEdIdJLBfR2CEQflIaIYfY8WG7jcZzOKG0pGhIhI04R5TEe0RRUBwk491qc5oX8aURxb0RkBcjJQiog50SqhAImNf8KDS/AimYsSRi9JHSYXBOmmbm2wqnbVJsM/+1EYS4N7a41N/g55ZR8ikcFMClezeKgXZAZCrELlwlIlhVW/LivfxyQEhy5Uy0gY+qctUImN5UPZhJUSeZGbvwO2h5ojlncdBTreAOL1dUzYlWm5Rw+CY5G300UVZo9bjxDRQ4FF/wEqOPPTGh5QHDin2uvXO+5RBypWmhOefmOYGGH0BlfZCAFGLpuCgL00EVuAcsRt8Pk0PHqsoaCvmGY5QFsSru7MiMC8p2Udq7FFKTqfY/KQj1TNnUOD1RFK+UWAXUFYqoKRkbbxZFuMiSA99xupBGLvXUn6eseydZVlxibfK3ZTbNmoLO31FLrG3bHTjxEk+Z9JDgFXAS3sY0Z/MWQ/VLOnW5QwMjcQBmDhjvEnOLdZpTPAT28m5jJULnyoPXHnWhtubeoRlb2iVisszQl4lP+S2gRcE8rbxlVUBatuCWHhKfd1A0ZZlssxG5U4uxV8M/Pf9QjMCBA9DeUMbwSx+jfYx0eKH/YNI7Rn9hucbeMfcTKLpUmaZXHYkIbx/cOpSv8Hb2c4ZKwGpK1XV71mX+WJ2bZo+d+2n7V2Mf/HMwMTqE+udVYTiBImjWtEC4acxm51RPU5VZVGZVc/++Wm5o5bkJDvjrKmSy9B4QxQwiTj4CTllFvmjv0Fvc9313m7y4NzKRM2EPqeRa3SHwPEVpisbtWJ5f/w7B9BU/sN6viJMOvii47iFjlmkhaUNVtJ0Jg5kdbvDX35Y/bUohXKQOKwMBu5AXaqorWKXYnTc4EWaLpoqStAIBJWfu4RlHeJpigpwCrvnZKjloYyiGddIqIH5qy/aw6MhiEoMHSOMZTFmkSoEwzqsiDSeBL0pZrgtY5pWsPMwFhjkOAYvYceMZmESkeutSXdiKFM/cGKY8nTvM1wRFuEzQt4ldg4NnxEQHCYggIr36m/9rZFdYFGmFyrZfBgLnuWiiOzTYEkjfXsAL2gIC4mMh+Sb6iJdbltUG1IgJvQc9/312t8xRsVCeGufRyVqZIwn9Z0rMRNem6tgsEC9xYvfa8xs4Aqp9Nwk12D8ymVam7a9HzznI8cDsHxOLhWK1rBtLqx2t8kUvac5F5TsWW8Q9RhSZrj2DCC7RUMlRR0TUx3tXsZmcqj6q6aRDsOp9VzPxAv1bKLL17B++aTxdwsCj+byseGW7g5FkzgQ+rmWWSXeSeIyxo95QPlDufc4FVbXHH9GwVBgrEBHhppXWMcOpY4eOJNlVTYuToN7r426/QZZYvaQsSYHKNphvV4MFVs0cUXwjje77i9MgALyp6HXz58M4rmd71JVLj6JIBDhQy6nRZ+GBUmQdsLC5WvBdhb+/2MXNN4E4ZqY1jmfqgoTS6QGxjAHHb5knwm8w+1d+slj7QEr756LfoldXzno4OqV78iH5gLEL/8LL1Vh3ICrXcNiHBiFBYQ/jNXrBfYLBkgaD1UPqFcqK5gsqdPzzJRPoZqRonfNBEveLSU991AOYPEX8H7k215Nl0MIMe4+cMUcVpNig7ZDidF+69uk1NaAGeAxPY9wiQMsUOTmQpALFigF/H5DtdFtlZJlVISa3YS38krQIvzkaCsyy0tvaI5+JQoBxqs/Zv3vpjBLqZO6W4Sz7Ko1GI7NH6e+ZgA50Q4mxMf3gnOsyTtsbt/AXxY2VkpN9S3Nv5a9uD+jNZHhGjONrt1tz7j6ZjIAsy+CugPFB+yGod+qBDqFY2TPyIgZURt0ziR+NxQrUnRpkOGNsPzzofniXfLO1QaZEiz8MjgniHzuUR89Fb9yz9efGDrL2dgZPFr0olx7U6lTOFtQedl04ltXUQhMOHw0o8JtENdtWllN2NK9ioOFeQprWpW39zxCNtvnhXMtcV70IM1e7hGWKPCLNGKWOebAQuPV2CyBzQlITnO+zKwMR6evM1ZCCicwEzpHcAizP4sga66DI++6I5RF1K82QwG2LNRFl16qj4fKlRHZ5cQ6DrLau9ZuLm0Lps81wmZWtCntjsoCfKnBWo/q7JdXag/KrO4McFfpVJQjokbHQHtq5Htij+KGk9FXggaktQ5NgYZiWYDCWigK6RuKgGjin/iedPrZ93a836zUDxZJlTqXBvbM54vFo4PnxOPcsQMMEztT1JqzTjGcAVW7ojpgT/Up9Kij9b1TMP7kYcXDFdGV9qhC7tmM3DVdjoIJa1yyT78mhonstdd8NIBJEt5LBW8WzjGbfhh6z+0WiNbhTF+ejWDyJswfREKAt0jSVoYcGjYJHItLs6x31MlVqkER4KzCKIzN8Z+KGQRJa+IkTmIoD3iNyP4MURUa26xg1cG9w4CpcWoMbun/L0lGC9MjAGkZB94x5bnMrOL4RpY9ULZjukwA3xor7sifzEYPwt0Kdw44xxDKjf9k3cTWtveBiReLJLQt0Rq79R7aMpH1aef+fNQ61UJgzTEXj+wDgZXqAlnU5/3BixKfsvKYYc1XTK1G/khWeK031/u2wGezB7erJyydQb64xcqjx0HKnVKHigasD1EbVeOLXdEVZwmCZu/WhxsfQADPEMgh0A6r3ULWzwXqOpBuQCmfYsYu1KCrLcTeHo6wrlq463v2k4MCZGgZ+HhO4zYKY6FS3vAdO24GsSmOIPfCHeK/sV1lN2mHZb/vywbZcjNQc+aqZ0lypDAKLpr0OmjqQkzfklK7vBFXxnaDVRpyUclXjJ4EsaxQJju0n31pUQRcBAPU/Yq8PR/BVfKD4aKgeBu9mL3ci1FOZpjBxnXFbRP4IpsS9QqfF3bgWW2Ci504LW0LQe+O+Q4tJIGxAQZTKV+NkHyze6WMTbprAUSFNfxLM5bLGM/Rv0OCkPNMTSsm5YXmcnt9uFS15hjRPvJ+ewUzdylbm7nRwAHhwKETCsXjjcCupZpy9AMAWP1FMQNt5CFiCUCRxWu4+SU08xny8yzcP0oi91ukS0HhpgRqWgnk9VLBC+FZY+sYo42LD7RECI6Hi6sEbH0O60bnvKKkVCIaG1aN1iptvxIYwyLUzo2MHM92iH/QdxR/4T+z0NkMjCmO0uxfCTAVLB0RyMwjjVgkxChUT4u8K3jQxHvaIYGVFk7rnrmhUDmYWhaM98W04iZ+bexKns9y/QQptEUxxx1s2oZWTRMD1zS1ZuNkX43dCLXSTPfMr+MriKPQ6qYihRI9X/PkM6F9msb4h3NX6ggnk4aNP7WA1mvE2d/E4gbjdcXapE4G7PmgMrUdToK2syh08M0t41jKaH+EBZUrkKgOqG2sdBWnCW/bck3MVu3RBSfjRctFhNtDSDpqLgUguJHrJHoStuTzEJhb/W/DjxW+FpXKOyyVPuQr0dX3LTvY47YmXdM+YB0Rwbg9nd478IwCEBQ32U/njVjcpKjHoOtV1nRJAiEEJk3Px9o/izVNx5JwlRABRbkDo1VIGtnGCxLxCJ3FhQzEYlqNoYnsRHcr6rBXgAJ20CRa96z9/F73F7LmkbAH19mW+wkTSvvKCPch3NgOJPyux6tcGl5xsU2AeGIXvuBxdKvuI97z1cEb3iQc0icRzGpzajUDYV980Nd/qVDH4nc7OieXEtrEzdXPfEHa7BeLogRkiZP5oXYCJ4/LhYtJDULXlVKDGrdFCQ7+KPJD/hP7nobSmwJnsbDTTHCWRIxCypKquIj1QmkDVF4F3AtuGItPf/GfO31aEXRw/kTwRj9MvcFfdIlNcGzAwek1Z+eF8j+OxTBZF8MPod+PbkUk7hU1VwQdDX/bnUIxnEDzlt8/ROb9zKEW5aUCYJ1bNEmmY5tDGc73M8fyyp9CBFeF4OZq3vppa3wdiZpWhRdf2nNjnfMAMx1X93+HNwGK5pY7ImXRCqli2Y0GqQkpnbNRKj6Hs0U+ix6Srn4j/dFePDcLpL4LLB7O8diJP/h5617b8HCX+cA+5UyJJfNGfPDLpVCuFA/2aKpv5VwqCU4P7FQdxbQsMGq7uL108oqYYkDJObuWr+W4W6GeNSiB1kYYJ41Y76tUOHIi6X/5JpZ+ALjzvD551Vvjum8QoBDv3235KcB60zkPzVDWRX8n/emocxZWcDg/FuvtYPrFQJpMpA3XPZ/pFCMz6v8kPz8tgnATE+tHtJS+KvUQyfqs10Y2TzEInSTpLVs7AgkZGtSD2ZyKUBd1p6iHnul/0gdMRA+04AJMZmbC8ldKL4AkgqPCgkVnWcqOY2bN4ZovVhufaSGTCLVsMp4A12UOB4K3hOGimgrX+LzJgShJREONLfFYngpNWMqrrSceW2jBkLnJemCq+baoaG7ibt2F5B6Km70pqYZK9HZkPAZwnXgloRemL7+3NQ5W3biHEQcXSoOtEbl2Ii21oVWUZuk3HAKD5MRwS5QeDsmBFGk68pQ7nYHvXqidHQN9IFdn81PySMIerQGGsWGBrZNRXniyGcD3m9AR1KDdnAoZyE5UaIuM3KvxAAvuiTxWbBmmDxQ0I6WrKd9QNPCXeopx1NbULvuCCuAYSL4722uBfKASfJaQM09CNO0l461K3SKRU6VzuR1g5RqvgnXSYPQ+hoYObAZpESf7KIRLOcD1aEHfcUpXPTMpHZF4okuFC3C4xdoMArS96l8IsSbsThH/zhpjZKAWxmI0U20VSG03Jy999bZmJpZiJ9Q0rYR2GoAaZRFVJDVpl9RTxl+JI6Pbz0xy0UuCe++c4CfUaHFlhhPq0XNnWDoFJkJGXT8kLgPBO4be/VZekCHK1rl+B7IS18bfzaQ8DQ0PGjvrJ2T2a93noXNafRw5b6LUAWJBGmXKL8CuFDDDRiLwOeUJUPQfgYB51Wxuj/SWX5c99jR1KJ3rer2OJswuC02SG42Iy3Ly46BoCOGQybqEkW2YKRdVG/golF5BGeyskSgFJyJaSScwvzt8NoBErowUJ5OgjPOAQAyB80rqpuss+GS1nvP4jKwAV4jBPJJx7OzxEUYww4I8dhNh3cy5IN5kVChq39jgeb9sD1saLkbiF3AA1inwiIXkJRka1fw5Ir5pG/Iv4WUArQ7HuFtYIE46PdH9NpVG649MiixH8NrP54wMks/tVTfAz+b3zpKlY0vAlg0L4joomKN4j2hwLYRfYIEvM4P+BdjC+cs+dAvPHnyWLtAgjUH2uPph5H8SjV8T++CeVXg00YZvCKY/hg92fBTjBFoY2qCMseXK29ksi87VQjKunzmvH29173xrqQuNllhtEav0VGxteRnA6vjaDlCoUIJIojBlsWaAJ0IBASUciLgCpZEeTrkyhRfCk+u3qKaCb3aJpVyfp2Kzr8/tUdoaIovU1pFRnbjVOWO7cZ9/O2zOSzz1KCV+vd2BZ23URs5hf16ec+bfPhkeQW8CHmSn5yZ0myUCmTbKIiCT5Zr6flzdxrOnHb0NVjCx3h78k+uN/3TUvmUJH2EhXc6hsqKPHRdPykiQxXjvqKNJeO7QZ7MNbbn8cXu0h27ssuo8wo5tHNi1i/HDwXpFIIQ8RZpHgwUNEkGE0PxL7s2ZVyID2+JNMHmPngzbvwJ9DpZzpHFJBIT/TXglcc1JHuaBapnTs836kUcpCSUwGk5fX8VR2m54CMCiHmS8zN4ysjFCWFjlmHADGksGMovVGpeB3rN6W7EHpCWcFeWT2TPg7e5f5wIPCRczMfycaZZnsfNw98Ao6/lvxXJhAyrIntJgGQzKmRPhXMualiq5FjiEBDiNBsTbira5OQwmaoAjNAEHY1cKkDip9cTS58ZIJM8b+QNrhZZB52ustusIDvBTy1aaErVq4g3hql6pfW/DlnZgV+biLuv/t4ZSB6k20PzpkWOerWlJg6/MmaKjwDnHj4rCH3ZkljHhebKDSAcQDWJ3n2h/0cajpjG6soBQJFkUNxwy9cDHSfp7o/oibHo8YDNu89LMMWU2r4nIftKpq3A/RtagktdufdgIKdZCRO0378c+9WiK8wiVANofRtR9h5ka/0xSpCGBzqxcDeNpQj05YcDYoNbFTKjfV08diULRRLetDka59UZrYjpn6t0rkyB2A8aAkdr2qzHSa2TmufrNt0LVaeIDUyLt2GjUrhJQR4KYZ5OwTAhjoL/ciLS+FN6U33uNkIcJGZL+AM0LfhcL2TGyc0yqTvOnPyrAgKSdY+zF6dTNmXgdXebejUbFdR0zdObDipq7ZJqf4D/B6tidp2n6uSmn/4sWQ3E0h5N/B4Y0SFCEjklkYnS0C6p2qUXCEGWC7+VtAqCEtSHynCo0QhLM3llDQfjk4JRVrS3YBpbueIaRnZ2nk0lxOwSmoClYA1xnmwmWwc+KMTXfI2oA1zW9yiilfJnnNqW3ym98uTfWrZKC/hEJSMMNR/A7YwJmhjxDgbuqrBMAv60k2zK/uAuNbHQbYvk4+zMkwYO+Fo4Z5U1q3unwCLZJ2NG+Mzhv8ZrRvUMqOQH0+u1a4L1KFsTBc4RyIl4dIxhfEOMczzOJPbkZ27ZtLDnGQEep59X5VIvzf9/IvhbvVNrQDE1S6ydPtseWT0TjqW7Q5DjbSYw838VQWRAVk5PVBg3UponOyNgGL219LMZcjK3r1jjqpH4n32YajPIZz0QpfPtaOd3OdM2F1enIVwI539RqsRR0964cHPx74hBTK9+Th2sQjuQ1T1TvcTBsd3KV1OlftdjKkubXG525kg9L6S52D2qk1824OA2iPKtXw9WSXnJEAsJnQuZ/+GtgXar5Vy4T0t6FBnGUYTj7aS8AKi4BK9Sv4/LFMeHhKBqMwcD+MMiY8/GEgBDK+5WOyDDJGijGeZATKB5p0+hfQoCwqxMteR/Bw13ckUcARwqYjqexo3jsNBzWl1d3oQvNap+gEZnQOMKV4CFsXcfLBblnKVI7owUv4clD8zQKHLq88ng/UnCgzePJcEUpKzkei1k9YZX/fTcAwlY/GBi+1MQgMyZvo5HECoxN3KxiEzJdNVbbpfoyqUgnbVA8EiHvXGjvZ5oy2ItCZzbvZqj2XQnM4iexxiR1YoLW4y9Ku4ZJ8jnBVmJYf9gLlRkheGxn6CArqLPA1W5IYszLBbyeaFIetQ3d2rFHafROZ7d4dhM6IPj7KtoK80QUTHIdlSA4LAgqDd+jKP2/XvoRyTW+XG3jkdJtRmiPeVapcQgxhaaVSEP7YOybLW9lAYTB1Ee+dywWkX5jtqVkoNuhzIpu9k5QVEsmQ60KCYS8z53+g7ZVX1ouQmdHQy/KYOzVAqd98MycZc49XiJO1NZqmTekYo4nGFmdvlKkZb4nRAGEWnCyR9Crl/bS38q/ey1sEGquEhuumq1zeXQt8z3cqlWEchOcJg8ggECuoCFVL0wnGoQ54n95r+pdx+UY3npTlTUXomN4mRqSa7a5LQTm6LcvYMlvzMZeubtj/89eGGm7Z3ty4BjkPQFetmIFhhqzMpqpmkB/ouP4Ui/A6jBKqDAzxGnw+MiDDIkes4wF6SHxqIWknCc35lRDzaDZqKp4nDW28uEZGOmmOKxkm3/3S3UymBrl1byr7hmX0vWYHtDYCvTgaEHTitvaL+aLQNzjJFfsIbt34giS0MpuN5Ya0CQH/Xn7Mhut9usXVwsAGY6ERMGJ742YtAIkcsXf9nM+kNXzFEHMq3AwXxKwLed3l0mbtNG8g+C3RC7Q/ZWUrqUtGHY2SV3SwB8oQHEQTRdZ7MmDP+xKNK11OR8EBkJZ7j4B7Eph9bHTNdjSNfwALlPmkGGosP/Nn4NNSj0squzq8ituy1R6wH0GID740MPwtb+aQFWwrUSunMVFUiP3AO7spF3HlpxaWQaJWJXvUFOWjvId47Mq0VevPjaclnmVJAUmpejLIG8COCEhWNqPnCicLD8rbwKFVgcPdMfhcm3tsFSc8eGetD0LoIAWrYcgb8Wcwfga3xSEHWxsCcfCNQfIJlCnIT5ITiwXBJgZEzJIBd7j27y9shmG0LSAvUz9b4qdddz8U47AqbOBAN8O9R0+lFmt+JdNmS9OMjVQHV+xFwjTpr+OZQDeSbbfgZZ9cZeNN1o1IgexARkQeXQeso9dMv0Bvm2NECPJcHYtiydIHcnDRcZQgF7MK46pmTuCsenM/muRY9vLQY5iIazoCzuSA3IxKvcOa/ns7UMEGWg34Mxvmg5TJSL/roYVnLXcOVZ84IJdfifjy8QLUXYbt4dNavz66HG769SAA/WLEccBdjkWQbqB80jXcEGOSDJcuNCRRnxqowvGkWomoL8Hb4y1PQNTjX7+nqnYYVlpjecBFouOemHG5p8LE8/jJg0GLZrWKQLdsvciWczL90l1gtFs3yQGw3zOs39soFl9MnrHZHMR99NAJHza615PnUf91wkWJJI/ALalI6dCIrkfG+GFT6AqmBW32veuY1Vq+LLayAM5P5rU3JZuPToBL6wErB7yz9fs03x5LgNWN9IX4sBUVwpd7GSgQb70Bbwa1Ce/Yq1qcHyWpU9o2h1kyOQvALkW2TmV++6NGVzFF4f9feVGo7+YXxPwcu/0atfcexSQLJ7ZYngsaEEJus014eo+DcpcJpuuvrQv9WUURvHcIhksYMzEKtpXvP3TbwfWrxqnxnn47vUnyijMpptu0+8z67P8AdE7HY7xaOpW4WVyDbAe0x42mbm0+dLh8lCbMBGnPTghuaNFZNMPRkBKXq3bW+5aHKxi7il1YH1xYhBs/txa6upMW/brT4S5DPxT6xVoLcY8yNhlfSFsy6x18gvakVuXI1QuOBT7IiJL7I/M1jwalIspY88dH1Dfa+sI2DAuEWhdtM6NjJpRo56J5qxlyuF5Uqyg/xAXOBUgVeVw982MCnNCbMAo6hEnnrba7wn4ZV0lg7klfjOLRll0gUPT38cs3ndDnKPw2THDGFl8BEFMFro/eNg7pIvxa9Pdsuz6aC4D7NVLcGmRDt77POQn0g0TJJAIV1jfDJbZGJAf1R2evB40sFcVR0jFz/ky+MAsbK6p5AG8qa1FgJogW7pTReKVSL0WFcZ73ykb6FCTR8gZA5oHaqvCMZuHWxDIgp3jAAo+dkG7IIpLx5d7607XNRGhahCVYE7ItnL/P2bHCAOBI0y0WBhmqeVf7GH27xyfbV56Quxz1jyp9u3IpL+ZOo9kXfUDveRgPJQ0iCa9sYwCTOfXpT01e3N3q/pwT8rUd8B7OIizxKmoWpEnyxZDskM9TgXFTQ4ySJzcx+8LEDruljmC2sE8EabrpcRWJbctvzbO4GET68LQ75Dp3IcQbZIPp9atrTFHp8CGznch5a7bVlvazBUV3CdoRQrTwct5b2uVYQvcxtp6m+3jJP7RDlQ1R2nXufrEl0ROLLwJ7Xs5bBNAiCvIO7utpS33047LrikGzo29lvvhHmn85tlNZdNGYrIUVMZFqybFBavEr77Sj2yOXgPsJ/OIytejeLgbLwggvJ3wGwmZRfLXtJdXQmlYT+NitzOPtfH/ATVl7tdWCIxxiI7SuSPvMFdidVEKnD/6A+kZ/KNfZCY4UdM1F9k9zATq8tM5p03K8ip6MlQQhDe4mNS2fZ4VBnsowT2e+pxlUyX4wHLtRIR+7j9ng8hiCf8M/m3on2v6LC/8fczFTHa2ogUbzbdwnQ288W8G8XweiA9qa/mbcPK+g2PadKgIqJYIQT6pYApTGEFxke0SdZYCYy8zvGg0bUc9KA6MRwemvob6pINX8YB9jmjbYl2quvSzRuyUz9JO+OZpQcuV91JsYLVGFg2sY/XSlRfoatY4hnCjBzJ04Frw7zY91Kz/vrNlLK94tW9AQQfiUtXqv5STz4gpF/OaY1V5qPrz5+toYjvm6cdKOC0uCITpmfLYM60QfbfvnbeNrGbkbI1Rgye2Ox5EbfWpJOIZY6zFtcnoboHm8PDL8gKaQUOVpaUcLPLjS9HkR/hVsgy7cltV2jzVIibtOdmSA/W9u/RZqKWR+v9pLt0egjOnPKTNwe/2PHxqd9cwbM/Dbgx6mFLBqMsEPQ3iLUgOVv3mxwsut38g/gYL4QAJB1ET9e4fKYpWpHIk4tezcZC044ni+dEJE2G2U92Z0B4LDSzoG7ctLDlH4JUwvczbQCBnOAxHxV4Z2BwpjJUYeQ0kZpJOUlxBHfgKsOG72LuT/ghSmgOMtSk9zq9c4YrHmyfvXUihuw3AFoj/RAo4+7Osg25PXViQ2vGqiTCvDdh0I7XKQSch7EssxGCUXVIIMcYUuUZRKA5fiXvPgzzLXxcmCIphAhD9tgPFsD2r2a2WcDLTuyz44Kqn65uAN7tWGQJvk5hbbSa2NNkEgssKA6aFRJDjbL1/ATIuQxxqNtaktvKT78Q4mSED95qs0E5mBDk5co1vHSKzqb4Fwl5qCSsHU2LVIiFVG3QdvMIiM0WcfYtkHF5Vwy1xHF8ObMDhae/4cjR7PgNCvenSPZbfC4XGQf+fsJjEzNI1HIMXG+iTeF2LPKGRU8A5uFGlXgKgU9f4SCnnwh51u3V1cmbU5JmBDvxfPy47tX17MtZQz+HlbO3CcDB0NExdeHyvXNlJFvR7AJ6MsE1yLKTGypZhI80kYBG++9BoFFSYpXXVwBBtBK8bIHoRl2axb5qxUFiFuM03p49Sgjdfv/Fa2HuHmrky11/PzOUeZ5R8o+wy8tFx/bma6UP5vwlqcfsJU3g2Bz64LG89yVyYf7GGyx9WjaVP5/6m3Rd8jzNrolFRaqo9+s3Xorl4mJ6INp2oSKxjLxQgRYCTjjqK1io2T+QHDX3GvhCjKJtjnmmR6jTj3ET5SuANLCQK4UEhjCjD11fOLIanBLKjEQvpDLiiGxe/6+mPZrMcXvuIq9si///AEBY1ErjkuEA1oTVYcSQe8C0uGt9XTIaIWXc/jEQbrOj48adMDLqTShscAtVZincWF0eIo0QOuKIt8El1j9ObKsbcIiV+kzwF6iuPTR6/ngbLlu0UwX4qwcCFbObiKFjcvm5CnHLPV7S2mEDl5xE4kxGvbJ4KtIxJ2MufU6/is23wQHtAYejvhClCvJRaP8N/t83HeZw2kxS0EQuGyQKNs+NrFifoGl5Yam9bG+DCzN6U1fsxYd/jqGkiGRJeqVRkxRsMvis5YZrm4g+GISLfp8Kha7nwpgoO+nuvb9o7NnxqCWf048xd8EU/5Nb/sJ4Dm4Nntj3L5Im5xweMh8iGOQPdPYKwYYh9I2k/trMQBkn4MyFSCwdcwwiBspo6wlp/jxEBX03IPSOUtSrQa0YPUCFacsbjcD+z5Ij8huFhhoX4OBz071o9du8tWfeCx67z+UEgSQUR8HdDAiJ2EHCcadHKjEuMvflKoS3k5zFvE6bSJ57JIq+EQtl+12T1Ycs0HKyEuuFw05GmC3GTWpMBFR9484cGdj9mMunpOCOnQPzfstLrBzLdGze5SlLqx6m+/uOO664e7bV5monagP3VNvE0vnbCffBtRgPDxQaQO2euTEabjdAfN/YhgYYqJXx5RdnvFQrkWcHfwAaUgs7h5mP7BI6jfRd9moh6uuJXvSt7A24mQh9iggEkpBFS1SCErTDagSV7bxmlWaKWS4q8k+bK/CC8s6rHljBPWJ1LsUQNHeV6/In786Q/IgfPhEn5BghrYAQGmBuUVqzvu343/miZuc8dJw2PIlEyKKLV4dPGFHMDbaHm1gfFOHAGgtY2q2LbiZ6/VEKyVsBih0VTTlzdvRWzsSDNd4owMuZ9y1Rj6yHhxJR9d4x15sJKMpQgCwKEQayHjS1/u+5+egQ9tl+GFi+moS2ezF0U+F/2YOJ1OhiNSOhhKbnFATi6pBUhMc/X6k+IA+1pVsGRiIHR2gb6m0QCeQpWgc10ALku0tiAUQZkNsDdPIyDADhUMsfcGxO7hMdKWxZtr1oEr3ylK+UQdGcOxRLswyL1bVEhkl2pTKylNUAimgTVNVC7x+tKSNNoy3hl9NAnuAEKQ9Ml8vSPHbok5B4m5gAw9DIaznUtaSD8iFhsdshRMX217AApTC/rEMX2ofN49d60X89DYwqRL1iO7d18aoCtHTkskKWacZlPsZPQYEuqaMgcqwTLSCudx4vQyjPyuGpC7Yk/Pux/Qfwhc83myWtAN+8o6mAEYjoJ0ACeJf2nBUBd3bM72hFA69sMJPfIvl2mxipc+ku2h/6zhsfIMTd1W2eHCU4j+TvCthTKNoPOI9BKevRJ68SWRQzJiAMOlBorhSIGloqhqrXOaiFMuEaFIJEyvirYBcm0/4T5KTeVinXFIfIl1sW5VjqWumoksDM+hNRtg5E+8W+JXhyBWhvvFsaWEHGPpJFLUV/mVg3EVfUoVMWTNzOllqQzB3WDkgsF0EXzHOVYEjfjJB2G7Xw2yTDIhrVub2kxp2jY9A+/X/Q7PtCaCr5OPygFwBX53JaRtCbxkyEwmYn386Bd4XPuZfm42Vl07laemsNuS5HR0KhgQqBNvDLMJoLhHXqfBhTuoElbpmEKsjgynoxek3Xck7Xy7OrBHZYzXKaTdVsOpF0CT4a/lR/D8b3kH4Em16WKoEVaI1qCMmKvl5lLAg9I1bLJZ7b9urcB0Dp63h+Z1y1TKYDUSicxF1on68C4WuGQsfBtQupVovUIS47kpiEiOtcrbZ4lhJnGsPmmZceW5A7AfVsEvbbAD9PEf4p0QFZrhiDXLWwy2A8grkvoD7gJzKVjDZTx5XxkU5+IpYOo5r1inlWpjUUXCkrUBiW5OZ3nhICk6OovEBlP/002ba3s9DK6HsiUK1/yEbHzvjB7BEe1gaPnLLeWnPqWyPXtZuk4q33urn2Qg0R6VxOZhx5vy6V6Thxp7P8HFKBoZtqRN3iJ+AA0QGwCVrPgRYhNjH2MdyIxcskGDHoGXBu1nJMFMz4xU949Az0sMZidbpwwQlQzVs/7XoZyLnXGqD+ET1HwFzW316bcgnCzEbWWyt6XP2VrX69CgJ10pg44tNoVxatilmh/1ZCi1wgSjQ0PuMVmpucMLhTtCnLsOYgSuyJaqrn9Q5as70VtzSaF+P8RAWZSS5L6Z7SZM53njkPoiOYAhTqpfZQW9pQOoI89t8FXfInnRosdC7om+Hoil7eCXz+ppDRv6xLP9SmylhraS0+lP9Sjg9vhQNvCF/X55HhCwwMLtq4WCETgDHrr2tefyh8P9OMosxc+tf501Oz2AEy+VMNMQTOS7pGFO0JselmsO7CMZiTJkGovvrTvcPzgiHiNPOx7QhbOw6Hu2A3zsT+/2SVjvQD2Yazb1xhk7hMkUOed3tAWmgo0TaCB8Y7qIw0MGKKOHeK4ZJRf1jgFQB+SF3r7AhuNX7CVxVG+AASdgMggB9l06n4e115YBYu9f1sD6Q+BqYGUi0bSwxm60urpnRQSzUJOzCLbTJhRIFYGe4tt6Gz/Dj8UAI+4+Q6D1tLcb3uEUU6Iu0hslQZTpOxnfkwPK5a9ZX7rPIgdkKquPTAOfxb2Y4CxR5mvC59kF0YUQC9SBkmllY1I8CeV6p39hKp1xFhzn3axuKX84jf9TXrNnPEmz1IY7XUpOYafZkFT8iccMV5a5lSTPqt4ATouHqXpVqWDJdN3eQOhM6rlg/RZl0IpTGqAfKDuxuqoC0Y5TDsS0M1fmmgYT1HVllKgoykhe0jEskz02+u6k8BIyRqTybxrljKOdroLt9SSguaD1iL3O0rV352vJ+gvoYqcEykjLoIDzl2KFwK4q12Lobm0WmgbY66iv5mrysShyKliwxP6rediwfpNuNCfwifvPVuKclbPYkRF6IvtUoxCABNp1oq3XyNBYEj6Ec8gBtcVgEax6rJz5IfbMq6QdQK1K9AwNlP8RoBVbQd7a+JEFOfqV3q5CIVpBcGBlN8OErsE8etJolsLUfXvWwWD6LhiZa6vXAcPqbDEVcwMZsqFhOMSPgSlDbmIKhNXRhuQ2ce/mWXkEU8XG/c07qEkIuk99BN76RVbhRBGH48YYwSuOX5w9xdZrQZ50blubjSMZOM34q86WYHwxficbWIbbeOc3JGjmnQw70+3MNMsRVrMEKYyo9AoiXTXL55v6L+wNQvLp7VHlH/ezVNcCcwnv5gzFF9UAQDSVoOwGIuy4yGevMraE+u41LRTj4oEHT4/2v5/9MX5ynFbvXSyS50+yfYk7VL6p2Y3Ibh/rACp7rvnsJfL4OCFc1Yf9i0iYS0ELg2q6HbdUNVeeCitGVpwfviG/L0BYJkI5/dKlI8ueWPUxWU8KEjg36KITaZ2xgLLhrve4rFOQ+TurBjMFXyHY8X7gqXjjYkuZCNtqIkc8B3DSjMF7C6j3pCAQ1CLHyY3O7lrS2OUwk5qlndp43zINVh6MvWc9djipKFV4v9OvcvuV9Rt+vw90cQapWkehXI48WKjUBHZN7WrNHZTx3JhlWZ/yCiSbxG8tasx4PRhSnqFV7mj2mZKiyaHYXzqbVQWqxLD8dDg91CEmWR39SlBJnr8+B6eiA1xagZUryIjQjeXX4VQ3cpjlOIIA/JCQvXWrYSg1HL2bNS+fdDwVUENzHkKKSjOUEhQYidgihE4xdYPnk8mG/Mb9nwYRN7fEegVbkjq8BMeXkdakQyVegJU/BoZD+gbRkxJgFTOSWoirdvb2E5g6vGrdeu5irFT8NnoEI/0fh4ZJ9yMDQMyGzCVvoR+Ed8xNgOg265oF1HjYe+xID7s02JT76ag6fGL9/umUSdoB/d3ZntNff7g7ZDCFS/UkEF46dHR2tswUw62lBlTrIC1fv53J6Ia7clbPcYKG1u/iA5h65lKVW92/W0qA1he6jTMJw7/QyT6wUbH8asofXnj/xgVbKns3xgjegQs/9eKWafX2FOhn0RJTKWHsCK2Qy5TMTXVd1QlKVLq9GmAsvVbo1lrDA+TEfmZVe6Dx97skjfolb8WsaSoRn96m0Y+CB+C+F1soBFkNBaN30QalMpIpNee8N/pW792ctqkyX6P5OcMyneXNYbrBa0LXq2/YMbo0gGAyb5cHe0eJsB9PdgQaqXfJ3cw4ajXS7ip97Eka0C9fiVZAVll4w0ZdSJRsZHicggtPX9FtcMlV2BveqZBpzQaVVUdHmT1Zjxgo3OxEXxBysppfhSwqAaurAZSLGdAZ5a2X7c64QFFGhhJ0HQSNhLCpxO0kiYxBU2qO4CbCXftm7x0XQil2mXF8gboS3KI1BQS0+cZnI/lfFTFtfHfgymV6YIHLcYVht/2OqoBYCRciAz6HzUgu6oDEeGTOeI4MjImieNWyTqzbRnWkfewYRJ1tBUYYaJ2H9XcVdTbGvTZKUujaTIlypKWzEGejLOlimGFqI0Cjq2DusV7rs1sq+VyiHP+46K6scOCD4qohJP3QItJ4tvoHLxM3gcsfbt6wxh94mipQTfZ3OtPqWB7NQj8hggVJpXv/H6FgRlQdYKrNVW0Wgad76HRy7FFDON54rKXLEMjbwtmCipv0bw72hOa+W4bFmjYOMLeWv+QRClWYfaqorGScoDbK7nJmFE+zRTNhDsMrIgPU334hl7I6605rvismpkupI9fDamu5Z4+ENhuc9y+0pXR0icoHj00YCzEGjrr1lJpOyE4MeuO5KWCoHN9GaJ7veB8vbeNPlpAgn1Z3LzI+4bu7PKJwnkfvogSSuXRQKjAR5cj6qrFxhFrOyyhKakjPoxkfeJc82JHZuQ5grinbJQzbE9a65VIFObsyW6SsnXzFDfGD9VEFVGgRG1uqMsU3EuSQ+98bgAnm4nQbQybYv1uLKv5Y5Ej8aOUCA0ewZGFE4xFGzKLUoNLtEGLQYIhP3DnTEjiUQDxXaSUBRGM/I79ifJaXQZ0Rdd7+BCOYILplIAEMJFIukO63cpO6khVxB0o955GmLHPNftlUZTeionj9+H6JURlZjJu3mcKwadV3XR2lv/oBHLTzT/bVONJjRyzo19Cy3yLrDtlQ2svNRLxx7Qy21LJtSiaJt6MbXOjLEr6kse15gaKIYAlvP8xr2m4neEBsl5btcr0BO9i6SDA5SzNuKBLIGDob4DwYRAU1bNld8cLXONXPgR5Vl+Ubt9n0I2UxFhh3xMNgouWl9Z9l2sIV6GK+7QYnO0nyu19fTFZpnnRPgKYLQB+lrHGFeIAnWNdxfbyCDmakrYge3Sz1jCnMoDbIXWAEc4l84egLBtDcmGkwPxgdFRP7qKr+A6KluQjX3yEs5zkEgHhUcPnRzMYmyZ9uJ6ZdbQYMRSTaKZHG2Yta9n4CCwMW+2k6lKPQW1nqAbcT8Hg1ML6WbiNe1Tzj0eOm80H+4Xr1abSS2qV/1mB8Jlv9DANmyjyqlshwnz5kv+dUjr7mOWL8pkgvyCSt2kW0ntMmGXFPL33Lb7uO09wnHcnaF0z+2e6MukEixkWdf4ZlvaUDwzdJ3z+OJLYz0yfDNPtFrGL8IijG/YLAOn4cGAsKzLEME1kMIDM7yBfwwHy4EOEqHyyqdgGKAfwKmXSQgTHC9dDJzNCrHASvai0JTk9sFJFoYub3m3SwPNil7j9LURyk8m4JPRDbmT5/yMPqgrgwYD70Qb7xsW9eMY2PBF1r8diyvuVynYQy3Uah+dtRuN5HKtD1UgvKP94OUAydMKG6zdcuDBEm+uOU1GzT0hlv8ulqeA+bZrEhld6vZ1Yn166qVhbdediOOn3hyGZ9hq10t/G0e2Igk9/v3e7A9ocY0aqJ+QR//gPZ4X2QLdveye2t4DNk6lLATxSkRT0ijipqD+GA4jSLxX0GbuBQsIMBj0O6qBqNUtU9oLGDrmSg9s1/FyMR7gCLQYKm3kpf47E1WPkBvv4gXRjOYzZD2I5VifCf4LY3DOZPSmepI7+PkEYkcyo3h0zyqYUd6xM7sDIJ0mTCPTvXfEZst2c4VB0npZlzI/WmibGH1RSF+QO8KUhYHFH0oax1OupRhSX2e3ZSHY5gobfEpnNXCEHqhHWRnyy9cOog1sOM8KXe6HDEaxCNgK+VF9ZYauGfXGEC31+I/YLUmWFNtr0A9gid0SGNSKlnoy4HjMqsD6o2Dbf+LULHrWfaZ7aQRnxHZ9X4Ggkcpna95CxcKzucUxiVl1o3yOujRifjDNus7KVoGIsWC82p7cCEXCuRSC2v7Q5MQgl6bIIPUxybMwEhDvG95l5c6UN2w8epsyDvknYEhLP5u07rHry0Q3wdSrXQPq6Hx4gHymhpD/MLQA0JFoA5gJ2WFIMZjH26oKftYLhJmBOheIxrhMhtGY8ZvCU0cCPPGTrTKnpZvUN6n8EVst4ufbxAKyTRPSvUhw/cO/6XPHB6LE1db6lhpeuEVYbpQhGZ8sGXSrzc0X8IMmJAsncswWLmo2H4VuoCuUT+p8Le6IkrvS9cNc3vcN/9xbt56D0cW3AFjV2D2ElvC18eCDd4fRkxE4XIEDWZIKN/RL60EzA0BxLjZFUNnVSkO0k4O0UBYizXTXRtKpl/qnhg3I3ZEhWndt1px5CEF373C0CXOfMyKzYF9awoYcaWJPREOYhlfqZxZXYXZO3Pw5BhPFix/Qhv05mxaNb9rI3+uL41oVVWFjQe9KJtjZnxd6zNLthx892UZHsdpnFZgszZVmxkriFdpSk+CcOdOin2xEZ3A/rgVMATvpZrH+x0g6jfmb171nHMb6p2iKRCM6t4Of9QasgewLX+ewmcQeJV80C2fxuIJp97mmkkrVYusWVGF0Bh94Zp/zTR7DMX7rSINzBHuAViy0b8WveRYynpFo2Nvt+gw7RfYnWv18l4Nbm345fy3zHQBOYms6EfP6+KRCnHkQE/MlCjO7IA1UApZ7mndVaB5HTCBD+gB5t71HUyiQDK463fk29QmEAOkE54xZK/lxY6rGWjRSyEc14Lel4e7eNRL2RgQZ5iw4iNpTztMzHuqyNKtvuKwOhsivPbRWlVSv5q+8buu9DiWPiFCBPEF6YifJekUawTXwyIu/wPcTkCnKSWSdsXrbexyA7D8auNpmxw0/AUHYDSTuIk2RGPiHixpSxJVzQjjy2TttNwhlxFe1COgbMtld0/zV0fix0wOecEQLoOYKQP0wgtuzorl3+qwGQaY4mkVyB1tPva6u/0cKzaImqXND5CVhgE+sj71ZFsB+t277rlO/sudByFZT5otFPxUiVrIxeZoLRi5iHq/0T5cYFzVVZZiQxQqc2Sg/YDtlYuVtQha3qYYKh9TK7GAfZeuIIEjOYnagY9A/RIVh55TM1ofO7rropunqfozK0RZ9VJcwiL+lsmiNoSkri3WCnuX4YusA6Mie/1/WKbyJUEOck3wiCiPZrcyOB09dMKvSWUG9t3Wi5NharbHRtjJ2Qrn2N9i3MUVijCnPEO4U7VxFWYYcLokTuHz7z8T+kG5GEDcO32NsxB/LdLTOhp5YWWwzyo/An/iObbbWnjOgWHiLz0ZNG2pyWAFkMgp6y4YXepXKwPxMTUkiB97cGs6ma7uqjOiUo7oHDofs3D9Rn4O4fr0ExJCnIDvS6sonUU/I4zewGep3NnV5It2REkbA70cDqVAXUiEirB1zMPzTn24GOXhEH2Cg59VPomPhZosJ/62tKQl0iH7a/T+ZuSgu0StjDh5ud20iPQNMuP90k/1+wfIOschqxpxVwTHT6OT4xPXNFAx+WnWpmvrwbApoHOX38gkGELnsyU66EcT+YTgJLLfDhZK7bU9TwuJpCate5aD5A5Ly6ntS55GB4PrWPkOwIstybEP3D6brHbQbY/sCjclUR4nzutOlJIdGOURhr86RMuXIKO6JJ/b5HWJse9hA3jgI+Or+Vr9kYc0CFPFiM+xQKT5WktziMKRZgWnMrdFaYvMDqymQHkytrO4oujmmygA6d6WKEBY5ddhRAUGPtKj6GJ1AskdE5ZMtU0wS39O2OvcigrWHCcL2Rr9VeY5ImHc68eWVkpXl2JWXy5ldMrCCHtHbmhhngMamv7xcs94ufTS6NLTevarZ+BBE9kp6rW1FrvwNynoiqi0ClAiUOPb7bRV1h3AN4bJNnVq9kb6sd2z74V902FAFVwWsOhiNUS019NxGeFuoVt40Fecsq56/WfnW9Q5QmPA8RbEvSKMCnilJtV/k3q/dUpuSS6hnddik36dOgglKkMdIpCMfCSZmf+FwfUfe9y0Aw7oEsgF9HKygynJ6kz0DNbE9Mr7QFq/42Eb2MgpQ0R4cRmJk3L4NQLVtKOi5N7soApR25fl6clJuUjWsKc5LzB1nqoxdfCOspXUM1GjNttJjwzB3KBiyXauRLrJjYLRbRhaf1c0xX/XVdk9bGhXYxwg2iKonNTuPXX6Mz3nS8+ROY+pt2P5oz2gUTcfmc4/6pV+Yz22TCZ80EaqyK1HnY7rwqJxUibaPwofAf0SHy1ze8FVxFyssWWyCaLH6O4y+wFEEFcc3GnE2dbYHuIFofP3jhEzkxE3DACVgIE5INYLcEt+Uttt/Od/J91vHcD3iIk5iInorKsh7EKXeEVAhZXnasLA9cMLWTO24G1EfSetE+AAtA6+N4YWlfZ+3s+25FjN2p+NCnMXAwJLPNmnDGECwa7lq04ww+lQNCk4x/OB8zbkCzq6sIa2CQuEbsbo8NBL/9y5anEwuTFRC4XUmS6Jb3NoA9N/g0zeiPdfKFu+EvUKZUxPQ2SJaPnXnLU+89Jqtcg1O3Kja0JV2y2hhTDg+yq3UQTVDA/V67U7H43D7IAjM5AO0MI4JnQYgYEgIU/ycmJhStmcQLPv3GRPFq1uwAgTR32NOQfawQowBFYW+UFtRozJfYjMaxQzCPFQH4q0+Cz5K7uocszWYOFlW6j4IRR1CI+Occ2+310WPFGaw8kiQNDvNIFcEB68FuKGW2KJRo/KPMix7c3QBgoOzJBo7ZldZxoMHaQsX5MWVOQ1mhf/qRlVWI7Y15nH2nDIN6viByIg6Y1fq1tP+ugdF2WLm/XI0yDq0gRdRkzl4h7rBncIXpwlcvcKZ79dxBXOeew9TAG60UG2hoKrDCzE/zaFjSzHeLvq4WdnTl+l7WFDNe33EjegPkfTc/nwAk+7BEIYh6ODjqRlqKJ8+TGlawmLNUZxqex9R3joBEOhu4krKyZvpYBPlDpku+AA7pgExy0DLqJvHY06XuX0nwJLOIl41CrFs7wE3xG03jq3MANlFIBWUuUYJjUMpRwsVQOzL0yv7LY4Jm6n28YxGgEoeZdos/twwaulKSnAih7naZ7NVfxgUXO1m6etitVE4pEHFQY/2xLPvWG7a96UEsermGRIqaNo6xbwzIMnAdTR0PYd6EFSdAwNVEBlLDXzxMcaiipNSPcpazY8mpi7A1qpVXdVueJtz0BwIk057bqal5q/S/fMs4YzDup5FVjgo6FrK10WbHzztZWCx11/Ol8icRQuQKdpIz09rKkZB5FKAntwZ7KmYrgzuKRZUKftect2n3YNou3FVWPQpmtzFnsktajAtkGJpV4SgGUi0kwjpHAmJdFuubGw2cOwYdmmXwr9tb5qiTCUN4008eOp5Ow33SwskWi6UNCUYK+bxZX9Gw+vHECC+cKMrWBwkbRzS8DdWS6252qFEx5yz5qBKytb2xjEys/2zjGhE2RiHqSMSxhQ5zIBlQOqX5wYfuZ54DlkDgQwsTDmpeCKzWiZvzN3UuxZ/h73wqx2vXZarjQKomasltMefgzP6dwWBEw60jJJS326iyZYFCUZE4Ms9qXg7WfInK3ihbuoJrWjnBRLVEvyrZRAZDEGSUQ2A7TtDs4UPn5YaYUSwIrps0C0Z6NomahnEctERGloqhWbtjwkB/FFHvEQGxu8NhOKdZX4+vtzBxPiWn/A5nrZb/zgJOYxykxh8fRu+c3fS6VlOKy+o/f5mYuLQLw0B43L8ym91VB82JQ8ibjKHpFSN/ngn6PN7Yk+zSO2FM8fz/ZAdO+N56V4wPzFBZgT48yf4+qlQ9Fr9/RST//XT5A7AHFZD4h7sk8yYlrz0OFcV8oU/gmRPIwPuonS4VJRK2Ng05oQS7vRtLmZAQZwRT0k6uExwP3+tHjAMgbvGvgJD9PSyu2C+GYIxTOEQt5k+WarfAD7n6nZf83LPrvzzdl9jsfM/pww89VGgqGnFSsJYNg2uE/aAKoZe8VvwQSw39y0l++23k3vt3iwwuOXX3wyvDG8mUJjEw7vhZiS3sBXTJ4OMz2gpKr/WHUhR/PCpUDfX+Jwj0WxpFlZURcjiV0ZI8DL+rYzIrJNMt/c6pa2IdbSg5i7cf9n3M6L5DmBvIUsTWzHnp8UYXg6aTjQ5fKGMLtVZhCeGgx8JnmlhH+iBvFTMM+dWAm/VI+cib7219Qj9BmoA0RcCyuYzFiECCuRry91qlP1P2AvuJUlEYZ1fsPufMRKRpVEQNQA18xPdEMAdIggNopUI9QYObUkVBFIuEwMEJ2whz9nrjpMirGno85IYuAfE9yxKVq1n2wLYM4d8Z55Meevdaap5IjK9e2it6NwUZ3tKdJBEI59Y1Et7SgPgbNsLoUmjgzNYgxv0SNTCJGt3XKZegHbjMel7rIz+1YVWrstFvFMTamcvMQUHCqdeTXANxKMPxc18wwPstXu09Met078gYYBSO2YyI1JB/pDi52c9Q9OAw4PAnVvcA9XowNmRpRohBVSDchqZyZejLP2QXm89v+kGuMb2tXUTg9QUvmNSlBDZlZnmPdvyOsIQt2WQyQByLmhOVFIZeiEDYmOqZ87e63ycP6mG51+9niYPnUYxlNxxjKMxE5UM7TFAypZzDdtbqhD/IvrDl/agwL/r/7bGyXwnRf3AwLewAkO97pdPGnJr+WpaZqTVpybbIU9s+kdJmYJabxDv8sYNC3q2DqOKMYJgstZ5hnhaJ5TnxtNFoj7O/Xyf41JySE/ZjQOiPXWxFoe9EJbsFpfLG4PHPYGHhIY7O03KBUQcC0+P3cG7Gzo6NXZcdUNaBZ/L03v+Z24qcI5IhsaxgtX1OqXeeDN70XaSU66ezEEPodLkbZM3k371z0CTgu60A6j7ZQXiKjJTAqvsxMojgM7opLn0pEMFICiZttkMyDeoq0aNXqhHMoMvrWEwyn1Ghmeo5AjHGtDCk1cStLhkp+0kDUbr4dnFpotURK0PHkxvtSizRTm1YyRT5jOnUnZHVvSPe0lPUz3JoDKG9TYRLpwPXVRY3OkmqPPtBAGfd95/gb7NTyrqdfCso3G80QtK9x+neyBJiLJSh2qoLM41XZuRAwsPL7PYVqKkuVwQ7se6P4yyTF2avE5Cm35AES9rIKrIax3uZKInUWaRr8JR5lmCRHuMsd3pGuVWBp1yCMAQuUKGRCJovwIByry+3L/i4Ayrs8JttviK9haY3hoopItH5DNqa+U4vXtpDn+2sB2gMLlI2X/A8pmlbEHgkcrSICSerfQOiRxLdBcFO7iFA7VOLJkmvoP1+zCY5ZUCeZS6m4Hq5FR9K9NyW2QWbme4ZcU6a55TpYmOgBGuaKylQEeTOkcncf09zfa89sh+JCFlDLTEFuG2vVJNvLGJlE1hM2M/7FWFKpehY8UIg4iINQIERmuP3Xynxz+EoPAT0jVWsu4695x2M716JHJOeXCOnjtavtWxNB7UmRGp7eRpnTcXKG7KiCOk5Zcb+OUX8oAVsn08AETFRkOjsTrx0QDyuHdIGb+RDCi5xyUxtbOaS6Ab/HQoZ+zCX8SgaKllGoQk5m//qco+Lj3M5o4ZekAi9pj96d6yeVe4PQVDQwMbki+GAqYVHvEw3CBMpMZjvGf6yGGxGx1khiHdjarhzQGYwVJGy8WV/GWflb5JVjd0MonySz8GyOlARcrNYEblsEXtcXWoN5o17iQ2akX9FqW+xUpUcnnAqaEeYJwWYdvO81Vub5Fb4UuLhEV+i0dlRjTF63UI8Uh0m3KmiBp9xckA2kM/B0Vi2bLIOA3urIqB5sNtpzUplB1akBRpqbU9wCihXFgjlqLgC6KkvztXGuaY2MeshiCSMmrnRbTf8C5HRCmfat3mv4riX1xcpbtguHe3dol1N2s2Fs2+AJJVQltOBD4SRs097I/VueHk0Qk4yveRso8La8mPr3T9LP3OQh2A7GPlcDAkYy7Hvj2TUBPzFY3w9mgnzLfsNAqtx2mHFk7mPVnle1PrmtwbWk2I4IEPbloqIPN33OQyD7RoboY65JzkE+y1oSfVaZsHbd/EDp1EiAsLfxATLsUpHrwaesVg2fhviOlfEsR8kwnUks/icnza3jY3+jWajKPk5Y1b+duJ0yQkNTSKl6R1dtEWV8MTKQrr48jEwn6SfmgR1jCDAQ66FoA3WVJAMJD8ELo4M7pYk30MtbsGebSZwEiIhwSZUiwUTkijavi6s7eBuHcb2QKnVh63oj7zKBYKmRxfZKluD7JDO+GJtooe2Bex0VyGk8AymWZeFvtEIPrNMEWfQ8CJYq6+4xG5P2WKxjX2xfmpsHK4FbIjS/H7onC4JNJwLCOxpwTxPckqkSjmeo/4Rg8tEQwpbI39Q3H/+rN39BuveQhmqPLgYhz4RkYXcpUyu5/oqzsrXCdmc7EKZVAFrbB3IkfFDsVfvfXCaWqHo5fmguqgtXCTQAKED681Sd8leEAWhVquEYBD3sHs1ia82peDAfehSqYv1gyFeR4rk3e0AV1U+bnNyqgapDbIg1hgMVfeQDW9L/gspQ0li5DB3D0p0Qzc1ygEHZ5SktVOKeftTF/FFWx0citMXvL7Qxr9xC82ltl65/rWMtKDyp8pjxmo2bMqjgltRCEKcyW5dFo59u9UJRnl10uUs/xsNUJyEO1UMaiKf5RNcXpXFVZEWXxTeB4pltot4MZ33pVEmUILcrW+KXqzmTyJrjB0qgMUoh0HU5jpDfKSCIc4+EdMnDD1qadxH2q2aG0zk5FSDzaoP8oVxcM15M5uk1UoT4s11W57wycV3f8Yi4WVuwYwK/PoF1IFYCFRMNmT94mkey2pNF7rmaVN72zcHnVN8pe7lAn/PNoaMYs6C63nL/7CBGFeaf6cxs/zuI1dCX83TSsyaj0g48uXUZ7YJBmaf18VRvZsRVKUZp0+Kt3vQnAbpgNpaYC9aGsmbR7lsElXZy2PR+nFPzLH6EVN3K+XBFZcEacPnHkYlZNJ+TNHFjcXFlwK6rz7WQBt7otBJWxw7m0Y9Nl52TTIJgoct1JR/Qx8+1Ii+miVLS4LBRb4yLNxzAe9zJtc69+4wQbOEZoGjrBoCRCTUqfYGTGL0KAUTdWSdpFjadYirGAzWUSe1gG3SJgc0CF5cd8/bF93lOiPwtC2o2KlHihg+Sz8D1xF2iCZSAou8yCMl9y/73gsTpfVRP+4ELCOkriX8I5xgTglP6nJRA2BdN63XanovwsovmnMPd+PzbjsSmUyTo1Z49AA1FS2FXrGuB0SKOyzliO7zP1LGRsdtZFQpyAQClgXemgW0d0UkCoDOFjrw0LNiRlE0WrtudzUVFKMoK1a149U87H5xdO0No/3CRkw7xQx0pW8JsRviTqp+prGfbmTncU2YYWY8ePJgEAp6flxVnJYsDbIH2VxsYk0ZSVsaIYU94BsidXcUfu8QkhY1ccgm0uFjyWpLYIJ8OiW8gPa1PHcUm2s0yCqbQnR5Fm/E1m09RUzy5kVAeIRLEXneud7xOSCiAlYSkTQ6dk9RIEWY47KnZkMGqSNwQOb6qWaEWeu0qp2xxXEHihEWgDJFd86XoCtjPTgQvSNHwFid+NyH/vyrmD0dbOhnBmubLteS9kg3+z+s0Pb5l71vo6CFGXcYnWFtIJuG5Hjk3Ph2TOwJjb0qsBbKgCPZojw6p8AvTs+pYtWTw4wwWmzUm43OwrpF2SzLjbRlazaOWQSTIUg+GgUB1cJvqtJJhlBypS/2Nr5LZop+oGp3P0FFKWi9Of92aJroH8mmf8BLqa1CuZAKf+/CAZQlQWID0uUlifzpJ4jJH+7bGO/mwIAx+3JkMTguXHJcRGFJbdt5b9vnFbBSRYtK2LhsEYpKllORUGQitYHHYlwTJf0ZpEgmBDpqvnCMbAK/OQ/5Z5SE/WqWIEZRyXyU2KfnNzwZFkkgVKhJYDBx2u8GugaIFGIVYhFa/EKt0ICi2LgaplVz4BpllXsKRmKCg7tmKc+GJY4W4ZgwZ4zQDZFEfdkvS7pFFQG05I7R5ozqPwgTE2GIRBmO5Sj1jRrJOV3B0kROpFwSscCOsftccYrSxDO4Aief8w0CQ4uDe4G0CPM9/QTXxAQ5m/5yvKTPYBRMbhNGt3nLRvPNCLidtngMVVHJ9LbV5+YxhPtNJo8ZTSe70AHZBH6gmiJEKpsoYBItrBiQb1IT1UTLUUOqBGnWBI6lPOGHdHkPrUg/PEWRFk5llSEtJBtjY8VauzJFvdQnwXZr700oS3bx7fxQr53WoMWbbOh0EN2z+h/I2Z059vJWiY6exgf9sK6kYxmoQ8Pk/eJEXO3YABwoDJtxtsvYOLdlP38lgPvt/CQxR3D2hIIbvkcTUpJLG0jjcYr/h7A6dixOYVCEY9kxBAdpJQ3LfFlNKorRN6rIL5p9sz28xBT9bhTV/z2hX/CU6SJeDqTYXTyeXow1SFFGDkJJmGZJq92lBgCmthxsKnQT5HRbXq+FOW4FlywuVom37P7kG0xJ4tZJz1wdFB7rzrEVeyffYzRb55KyD4te/cpJI6N9f1CGJ3EEeHjsCT3Nt5zDqlXi0Ehg37b584DX0DIFXrMJwl2UofErEuu1KuLDysxxU/mufylbYNVi4+mOiQp6YWbTIKTEbddf0nGcalLps3cvGt/1Y5W+IN1blqCSbByH1aja/LisNsPMxfJrTvaCIr72uLP9kJFjnCfIQFADNq2YgzU9gKHztug/itU0kdvaXuH4RZlOHx8MS/XF5grlPCZNCQ+Tqy0wBMGNlVyFfhaGf07QVJeJ9XdZohtxtuMQgkPto8rJ18b+9GunR8dONFYWHuBw1NBDuyFsJRBqsLdf1nndjQAZy1AN/EWL/ZajccqeYCPVOr05mjnLZa0IuTEArQOCjtXuNAR+CISwHvsv/5B2jLXp65N6r+B2cujJcl6xFXjrNQ6YNmBsQyhT4R4tNK41veFKWoCs+iBXkCBJs0FNHpQUcDFgyF2lUxNNGXZgeh+CpbuDz6lJAWxDohuh/R85eX6gfAgo6vofem0s2hUVgfE7qbhrEZbFRbIfMj6YcjQQV9yQdj0NztNlGKt6s+HudaPuCVK0WGJ4TdFh15fmZU2eS/YInr/ejia47oiGFh5u514umxbjZmd1QOLXNFkYUmI4uP41OpP1mvO5ppdoPRRTrazMUEdTKLtblbshQK+UllpHoPcpNJF3ftkY1LACxcZDEEiFCfyCntC2IHSBwb5zs3oUOVAYY5x4Gq8S5mha5TJzJMaAkVC/rDdASlntEda7Go3ctllxd8yv/YsfJaZjSLYTnIPRUuj6AYGfbSuKYoIecuOwrkOIP5hpFZ/4QikncHYRPVt7WYA1lS375btX5OeP9H1ist3F5Ex/AppIn42+LsDu6FdRDzIdTx3ePJrlnfEb+d2FmQj9/obDvsz889mNUDrJtzhu2euS7+smuScwTc8NfxekFrXhiVuoWx9OzYrZQGiyb3ljwosQawrX1rwq3UMef8UfLcJYWXuzxi71N+hp68wOwXgcd/Y7pcuUtHmne6YL+d/oB8dFNg/QSFCruvyI9mRmkU0SulTa0FMuRQjR0FX3RpMkEDFdc7+a9WhMi5QWrPDzgo5B/tjUfglm/AsGuo7unLdCPcdSCXh0XxczdUirMwtTDnMPCPJibBHljI3KVt4BRIouz3UET57WxV8zAN34IbNAxQaRyQHSaqGlmr5xxJXBE9DiPMYPFr8A2NK05md4cdSw9uG/zoxLo9DhPyO41NN+ITtvqmQ7thWroOnFYGUwlu4Y9ZWzCZiNobexRxcbbBaw+Tv62gjpSeWIuAEtpVzdtA9pAcb+BF9HO5gejk8ztRzK7iL/pLQoTbw+uCZBjgs+O9g8z2dbLsF/sHTcJJXuawmDSfaEL7Ux27v+PLW8Nhf8sH/vcjjDZJDIwMKmaYd9Bw6osMgXeQyuvMZIjkKFmYcmsiFiVqaW8aPP4DWQBNOTx8aacQyyBCbMVTt0EYqhhYwIQIrqBXtHGQIKTmJlIKhfGqbN27VuC0BOJFRS/9xpUYdVJ8ChFT0rTVLHzzFW127oqaxL/0Zvi/kmuY0B4TR74WWtwdjK5eCcPHncHIriULEG9FjA2tIcAtrYwVkgEFZnlVf2E/2plbtDq3ZSIHQAYq451rwuZyXRL4M9TdXbb5FbquUY6I8W/PA9EIyRQZ14UY2ALqs7nh9DDXQLdhby5RP0YGvvsvewj2IdtKVy3FbYmlWWiXkzHXX68KoSkNVx/G2UOVo6rAG70OHc84zGajhpi7kC7jSIVsIb1k8umCbHO341g72GaF3VjmXJBw8YfmD0KbsayyCz+UlN3xrRSXrU5mFVbdTjS2TLXDTNdUQM0AtAs6OyLjL3Iy4zlthK3FKwL4E/HjZQ6D+1VHCMqost5qKofltH+RMkPVKsAoEPc2E4oAnZ8esv8IaRoshx1LUXmRIC2buA0hRZnCD4XBRogpOz+DyR3+9+SBPUuMGooz8dZBZIyVXKVbZRQwtD2OGyQ2HEsT8faqLvT0IohWJSy2Hzyp90APRrhcCqFkLTr+sMt7V6Yj9q5h3LP6LGGz61mFILEAo2uJwQVHLKlNHRKuuVDYxbXZh+8WzLg/ps6I9+DMwNLpCLLiWMw83fRJWuvpT16/SCGfAj4dSLh+UASqEv/N+HXkpBLkVRQKZKr/SUoCQrkID7qr98JiFDQkFZKJSs//dWgO+yTYpBorUgVwOLrVA9qM0bF8mkQPhYi2CQfHCjPxX70QRpCYgsINsANM2rS6FY2/yWmC5jbGgHb8NqcLWUbfrNe7rPn1K1f17cb5ZXeMZGTd92jg24DALb0/+xqeQcE/ieyrMc/RqNzZPBivpa0P/IWEVnIgp8llgLUAN72EY86ndYxDXuHcLxFWv3q28VJfayUWtuZHIqPi8GzkgkueSxNkSkTFmcPgzcTyBfAWOOCQCTTVLp6x9xJYeL9mUaCPIDHNPtmQl+iEfVDU4SYFRIMBgrvPP06uwkCtxUAmK3syQgvJCBaIRYoyS/kY6FxIqG9hG8oC2AKzjhRWOC/U6b7fYwS0onZcAmBrGtp0fKgYl+cRmTKHwIYsKIApUiakDorT+Cw+mhuAEjtGgbtTgimbpts5PrSFxD6pR28K8WyifhfXpoh9jvSrnTPWEckOySkSpIgUs0NeNLPy6IVDwpa014XT2Zq6ZpntzwO5wNdl9P69qJVztNY/qdUBPuEwFWcgRaidZN2CgJUUHzFRNgEQZVPzwOCqxTArgWDP+Ww5PNGEBPz0aNwdvsQAooNgIJjEwBR9iJVp98YBtO60kYru/3l0o3UgY4VyXz+TQZFexZLQ0TwF3+zG7qGMVIRZwPOLI/84We+/5E3G6845JB+RmE/SYHUsaDsqLV74zBO6WsjVIeQPudjV/RKUYCYAXV0yhrgZxmYkgTt3IUvuVB5rK+9/yB+1VihOO5sLI5LiOUK15TpNkJqmlxYlXfkSXOJihr3SVwtBHjvKZFX0EKgOv3rdnJMcrDsNtbmTyFdLyPKKOwJapL+G1OGDFxfmKjMU3AOWBWiJelL7QovntEuViX4LEKAZwd7kYFW2Qy/qj6e+tL0N3+BgEwvIszWV8+uP1xDKvoyWT8qrx6jXkb1fBbSU58AvREVrf/c6PDdFttxwzPS+mOdeqnMyi0+z+4ld8PXb5bXM1nUO8rQwylD9IwnCxYw2BtJeuf0QolSryCKRasbnn/rS7wp6b/oNv3JopgK+QAv9SiJYvRf/DvrEdJzQFJN3De43lFSLv/iJegOI+65/45vSI/i5Z47B2oEEqbl3vxLoKW1PK9R0XvuIlLd+l05ytRNXq+rDC+q+Y9sb1OqGJvkUXb45aSURXqepSVvdJW4gxcRVnbPALhIS41eN1MpmpWjryqxEN8l9lTki4j9Mg7sZFwNsKdVzUKnR5hHEHSJoQFZm5INAyti6uY4YOW8J5n5VwFMbgKaeRFMXEDYEakDEcQQ3aobw4g5FEii4qmkVEScajHRCyE1FihwkAzxzEBuaBqyIDef0CJ64gH0mA4HNbMewOa3Co8JsGx+ovXbX6W/dN0iQxjwBrwRtOVKsvfeUkqZUqQNzgTYBIwEWtCEUdZxXXrZWGTl1BWMFsZ6H0sN1JzpemnqinCrEtCrsSlumwlnQZzgIUBMcIlIiCiuuCKJFgjxxIlJiYhiEtXNrjkWZR8pMkkAgSYGU0CBxMvP71rfxG1Q3E557AZQEBGCih5E0fN5EvD8D6fP736Em7DGenqWI4q0u3NWuFi43V3h0/VcmsOZX3IIb29bVI86cOAYG4XEEaFurlEwL9CV4sicFWVJUgvFgwlrb9Y3sYvIRdNetZCe6dulDhLjEbmF6yUSkokvjZ/cwUrkOmuWZCsJo6/p04PgP3CW43RpolY0nZAQ15FseF6UKNe85ZlTSijqBAKx7MoOcansri7r3qsDHHxqqK/LffgTQnnh4zRWMktoZaWIGkEwseDYnxpqOQ0WGiuY+2zTignriSbfzImJO2cxOmGUis+LK5RNTNbnnRW3T3eGxfPwCBfhynuygZ/sa3Erswki1O+JrwiXBDvxMciIDW8qHjjMr2ILFtzbSXHpjlZrFcArc2SVxg57fIV4ZhpNmQgZwbyekxVK6+6QnCwPSOauHEqvEHqDDw1H0FZPH3m5k5JjyCc4IRQLyVV3zC0yiRsm5AsFLy5VbYQlEjUghpdGkOLEnr6CWWKpyA3F1M65I2FScjedZ6s1WSzaVaqiLdWL9bk+lCXfFVCeqBuruTXyprCIhVRNaUdQdCsSbEc3U5DTDI0QGmtoinYmjW6I4/qa4L6k7MraLV+NQzYhFItnlYAUlY+rfq9b80kYOZAQt4tD3BHcy7oriudVXSC3giBugWGJK4NLy+1tgq3hWMr5XJ25ObuJYycjHxYx4ZbUIDNI3KsahT9suCJQmViU5tLUqDsByE0doiYEErFjN44zYhqjf4MzT5w5vepME2zpRyOScRM2YyUXZko8S93PISkYNWumDdU4Dn8S4exw1g53GUhLzHXH2UVMVR8aaqghpCkVhEMNWihV8jfzV/OnQ7kcWtFGdPWNfjkOh72Oj8kdUjZ7zM+Mlmip1tDUJy2CEzxtQYRaEcp9rvChNHGlck7S0MSI6k6l3FWq/9VKShZrzlaLUper1pdrsdPuB24OrcKt4YOSuFQlL4gH90rwhlIuJ8IIXlVrCTlhgy+EG5fQAgyFwFBoFcZuepbTL+lC5ZhumkaeVFBfY0Pk8zboPnApKatkmWWKomIboCmZ4ky6BBXCxwBR1WLxqIB0R4L0WxH88afXylOevgxPjw4Pju/cpGxbdP5cJODX+nJgvtbKy/QIl/GSarPCe4ziuLMyQltNafRe0ogMuooqz7QIVYVc/sPEGQDj/m3QWg28W97B0Mr2tnD7iEvETWT0DRzWoiDKNEzDJIcbHOkkpFGSg5MgUo33l/sTkpTbbVp8IOMvBxDBdRbMUzEeT7nKWTlQCVDBKXiBCU7BHAWV/A0+Zg8gdsToyIHDhxs92NghhxukzJQVZo7GISajIk4wCo8cMIhAuAHFO+ZdiOo8Z7twEucZLi0bHlHsJtekZB4JOSX51Oyybh2qlORF+F7N67A3pAclWLTSLYCUifTwAuwBCugzLDlF5ST7gIQdVTK58R3u6XLusEj5q2Ek9xKwH7/sdgxGIyYlpLyCQ+YkMMZYt4L7nuPXGXhijOSuFmulSkVUDE8HuG6T5hplTJ+OmptqdomzrPhjwhJ/voIgG1BYEWFTAiqMEIUVdPZgoYMmbIZAAxwcoXadgxUEOUEKcHAFK14mkI8WOqAhcgQqtRf5BBGexSSCq8d7m3kIB8b4KHDC3lo5T2mMpX+JNymlBKOMU/yqb0wy3I4YjpeN1so7GVLbdOfu/Q+jLZaUz0kp+zvZ7QTqW8Yw1pChY+xxMU3ELTFIz+B0Zh5s7FC7h47R4A42evioQVpI49GVOaXusW2xQykHEI57+HhdPMMGOtsEPTwAJIZNgN4I93OC+6zDP4uWYAhSSpDzInyMLwq7mkhjgAOdMhi5YlB1KJquMzGsXHxG9a64FG9VXBnhzCukrS8MiUl+BAdLjzH+f65o9P8SS1cCCO4Og9sPhfs8HPD50bi7ncD6f9dMKEkztwCnk9JNkZ6RAzcD1uIasaoXgCasN6IqsqIrorzasIMPOXTMkCmhRKgLkZw5j4a1eEvVjcRoJI0wZXkBk3yIFfoeqdOelvEixhhjlB2BiVx4lMFRnnKVr5wVhBDGSiEEd5PLY/iB4RIAF8Dlg6kBQFQBwBMBwBAM24qWSTF86YR4QrDLGqIFw4VYKBSS/bdGUAMAsGRwMkQ4/CJ+7F7AROqkEnNQSEAXNgeoQgEcro9JWjEWjERGQjLTXsSYeE4QigsFFqEAROEOYP70lnILN6Ahdi+kcD+GP5wL9bw4gAaKgcgVG0oNUFwHiADmGE7DU5V0H5YQWhBqEQB48ydqhXDcX7zAHpKFPi/yR3or2VqTPVkai7ItK/PMlgkxWM9k/pzUUmb4wfGtFRyC8QT/3hh2IG6ZhH+wkHAQMUVW/FjDVeUHiUmkIYIgkUAg93pDSCt5A/EFpWpd3Eu6VWqd4hbHZmEecSNr5Wpd73X/f75wQZAoG2lEJ1/cvkzuyfVS2FtROY0BrLwXWDyXdyvz5sZClAHk2yLl+0K+Gecb42Tn7rfjuu491bV7gx69P+8oslHpZOairAp0071KWiJViEWSA+OtLEoGj7GCWwSAg8Es02LJmywAGcvgy4KRZVh0sAtZZgUkAhOCkVIvM1jXdXW8POaRhlXj8iLXca7nRBKIcpSo9PYHypOuuGlU89xI84/vx3HIGfplxvFyBocMl1eNmI2Z45iJNbGIv0gwnk4o1wIPIuz/FeNr9gmb4+LGkg8u6vtQc8MlQkqpEe53/tF2yIhrrRG7wMBhugIjXeakzmtno8CFgSGmsYwWH2bEyHT8fCPCNl81K35XW35X3Ktz7zZVn4SdsHPpT2m44rhqmblqWMYWkctxofykGktQnZbbYowL0HJUxSKrLLy7dG4camC6JjVD9GhOsUs9ZDpksLnhJkfHA2OqciDV5aCe6uxIs89Cm8VYKLVQP3d1zskDCphIMLwNfQMOEQSoFarG579lPsh138eACYyw6HZVhxFM3CyV08a4Mm1RqkO99foopTEQiOZNNJ9SrXC+1YA5xESGCVhnF3Oxw+FDCMgYNg4SxDHx+XMexnXUyBAqq1XrFMjkoGNHD5tYMm0xv7Nov9PQRnBH+AWrEa51YvkjSbdMORJpBhEvEUYLDCpJ+8gMh+VB3KTjaiFNwwNz95bHqRHq3/9P9V4Q5klm3JHTQMFOo+Kn+GelFCXHHHz+ICt7Y1m2O5Sd7YO525Zl2RUMLXblLjPL4DLDf6ZWOxP2dIlnOfc0KV26xC49zb01KU84DUuvvdY0/CeavCKwtsZaq/JbgmkgrukMGGDgbvTt3VkA/KF7ZAkIBM7c3qWmdFnd3d3d292p4+nu4GdkyzV/pun7HgbzEtsZK6T7H4LyM2CMt02ppmX6Mkr9j7xMliSVKZ9vyUPJMkQmZ8MVb8RX42iY6/DY73iZ7CE/s1maJWqipno60ThIs/X8zK7ctjz2wfyDoVAxlepWqdxXq38Wq9VyuV6vCoNpsRjzeuY0+YR9sY/H5T/rwMcJXXvjT3DCpwY3EnNY+870qMxS5nv8s3gsPFnyZO4tZ6U/4jI/Q/EYR7I3SxmBnszreZn3su95kvwtazuDjJ9tNn/Py17aHz+sCItEIpJTifOggtcNEX9jjsRJvIgbuqHGp/OPjhiFMhxzGiAGddi4Jm+CYe0KAIjjYhvGOAvNHMvNnGt2qnU4F/dKPQBADOPTmcMpMVEndljvTYc1TDWcZ5YUzzk57nYelnN6nb0gKQXlAm7OBc4FGKzcBa8i3DkWyc4/FeztHww0PQ9f3JiHi+GsdTkXAc6ZAiJRzJXgr2UFvwM+kGib3aBvK6LZptp5mHJyPdBPWgaxTzLFV4WTNtIU++Fk5W4GqshF7bsx191zfmIXvfOaJqZUKRgA4BzDaBB9kTWcQZx2B3E6I64UTSVgACC/cIEY8eI/zBIsW3BAwLTWt226zxI8QRLnHuQSp5FfgJ39BS58FhXXLLCb4tzGm1dzzXLSXu9U27Sqi6w4rgTk3T9aiBNqvPdc8y/RHdhRyO0g9wVz1w5PrI08lS+4Dz8e2lrWiDg+AOzqcEDEtMeCOxb/gGQ3fdNo3rohl4hrwU9GHhkv4gtHjpiX1y9yczvdEbmiueNdJ79YwN7albJp1Stlci6Q0+GkCRDtatckIQnhUAh/ntiCSvjZh0z5nIROCe41Wna1RlTNxZbzHpwsFKmxi9pZ1sQUbNUbJiKjSxWJrFZ0RRyZmQZzakLKQ+w5ORxDYVR0aAd8PAThEpFJiYgz6TLoU0MxnDto2KEQ2CFRSEQifdjjOBxlCLNNGQPielYcG0aruWsTHyFsUkJCYoEZpTI+f4zRcCmUWPJEnZdHmMZDh7hp847unNNl4hktLjhEMuecO3BDVGyEVCLQHQrZuBFqlQjgHkQlJeCO2D3gIAF7kMhCYK1du+e1eFqYOWWcM3bPttd+6m2XvHQox3XHzVr/H9NIKcVRdmMjulqC6xhHSuoYJEZWdznducglLtfSN3hBPm2STSNnkmuJfWL14MoBi7L+jjS32+MObjT14D7gyKEjxkeU8TxfH+qHxSppLVQtojuCDe9RB6b+7Og0t+ZIp+xSN5IwjNk9hQsGRtwEF3GdUoRU9MxP7PZpGxDBG50l4DXBY6ucKMI7T28yGxDRaZMJRTThDFjdSiYOlDISrmmK6XhGGczFCiLEpkgMJxhXJhN34qIJJrq9RrnNro1Qg94Qc4g7RB5c4qx+TN2qWBOqUPj0AZ+284P5i6MXv94HeQz5wI8B4clZEMY9z/PA9rDGgbxNE41kXvCU8vp3tWPEk/Ko0z0DFbAA/cHDO8DDrZDGCmzClCjIDIDduC/N1AVR4o6hIe6PHiOgcXF1uC6cGzgrxXRWTKe1GOQNaq8a7rbGVGKneNIpv4G0xrFcSo1OOaUE2c561jLgVsxJi99aCwK52MN/UZ7TtLifsW/tM67D753WgTqN2/CmcXjTJs5STik7dgeSeJNSzk2TGFSptoXMlAkO1J9YClIjjt3R0FzXTcNa3bBWvw9fifPfl/8mkMUyocejPtb+vz6dX7ox4rfNbf8BfbqObtwGDpGYahVXquFKPQ/bd5u/A4JWPCvlpuTA7Tbw7UrgVMLq/YBR+NEhG3f7fCIZQMHAnOCQz8waOL3yoO7+Hx5DXDr4UjwVVFQBe8f/H8Ri+KrGM/oIokotwmwuP7oct+ZdUbNmRd+UTspMacBtYJ6RxcJp5e+QGomJshhjBLkU3D+aTiOmMLluGvGBx14EDBe4fI12KaPb8MQwgMvn9q25j124iMJ/HJ2fQ8p64xOj4/OiK/rQj0zw/VfBxeEDrhiIHT5ydMzreovLjBohEOitjbj7fGf3yK33dXKZQCgQjUnmm/lOliVjWzd/IBUoZe2d3dm13OebTfB3b4PXyP2X398P6kj+O32nEk66hvsvNzvZ4fr1JAKEuUZSRpxyXN5SG5UuPXexdFBgMdhWGEPIUmncBL7ABUAeNGiOk34Nn2hUA7tG0czYB7VAoAyyGVS7bE9HTD3tpUAq0ArEggG1Zn/JlflnWzdb1wuWFWEsniNdDyzmRrwKKDqZ7GYgjx+NeIRFmJx4/v9/KC9BAiZxlFK4UkoPivn4X8aXUWYhim4a7sn+f3XjLh/9VMLGwqbxHK+3pWLOW7pBoPAUxGW81CgXorIvR/204uMECV60unlrSNUyBf3G/6ZtulGdYrWM7CymIhBquN8buZIS59/m2BZoXSWK3R2HRcF+iaV06Z7svXKx497d9pgABcnJtm1R23/6U1aw+9XfTZidybKIWKxahZKm08tk2M5E1tM53RphO3Js+2VDpU/996up6ClK/zrBvif5Dms2iCdpZxL6V4lpNvIYJLKIVJXshNlYEywTrN28zu58rY917epVVDIJvwpphjKJhkqndXbV82rheB4RrnWxqq1GPi80x6I8mSpIFSWZEgtEQrvp9ag4FqyweVl4WBQJKSh1u9c2pw2BSyntjERJIXZmm3OKCcoODCJ/Jl8mNY3Gq5G0ukBCTqxMpsTU1ndITlY20+JTwxYfGjwlO+hg12N5qCBFpqCVyWKx0I1j/yMwEby8fZmVJfefyZJLmf8WzHpzeH6X5oV8q5jgLpZ4YN9Ku7fKq9Vaa/xulaJbr8bCaX2yq9Wq8Xyx735aZ6+yMyGpUElLtodx+fPv/EclFPlc32vO6e7uIGk0kvXM/ogsSRlpkkHkSc7gDn/ruc9amMx+LPvpfK6XfV74Cfk4GE+bA6hUTJzOngDQABNkACASCUbj0Yg4DEM5lQ+UJA0LG2yTgZLkKGUQIUYZMABgAAYAABhAAABaoV2MvlT3yEqfzO2QVblK3yfB0EaQyApy3OoAfF3mRbRd4iQ9AbCSGivZtFEs35d6z2H+slYZbLfAy6EmzB3S7fcKIVwUlgninnmRNum6z9sZZ24EQXH1duBgb08UrZOz0gujuwlcf/WTULq9hCJxp5+asVrQmdSsggEAzM2lVx+xjGeCwTSZzmEzJUwmybUcEuBjTusQRmqt9GRSvGAN5A6wT06ti9kvx+YwwAK69Pj9k/inG+ta9jlmVtN+q57XsdEYHcIVOmd5TnwCDpk0LaL99cenaHelV7YjZTLm3CDDZGE2Ba6Yysai1HQtI1f53HIfGIiXPdM6Hsmki2awXAmJJY87eABjuNCZ7uSoVN7Q1bktyT7/2s03yYvbQHMcAFj1jSHivIF6IE0DMlPWrwL1lCUcyAMfslWvkGTdmqW4hnplXG+NThgR4avwJE+BI6XNKG0vAs97fXXd6KdLJNZeZQKyAmbZIxhs26q/32hHyMcavpEVwQiXu3n1cphXfGFwwCdN5YGMycZXztzEZgYmxPPHuMmYEPjl3cPcoazZYEsLniOylHLGjvgVfXmOTODdb2CZHGdb0KkLwVRMQSBrAdogoAUsprS2Rtxhk0jlwco31/J5w7sU99j8EQ20FYRw+gW+SDmHahmWgEZDMlEHuqNxFVAakJuZ95m9azUgUwUDo4B9PLcvhnfRVOf04LfHOt1U3SfY+lMWgRzkuYmQCd0+FLH3IUmzi4TNG86KYlxb0sEdD2OJCiz9YDco+ehXyLHNQW/ITC0wAArnJhS113nJbgDwGCQtK0/k8Xga8wDyQspyoIoMK961LIyGl8S6pUZChaQG+I0RRAZG219NBRRSM90BHxXlgkf9PKlDbeM4FB1gwijH8uTZE5/3zNyCG15GZ3QKB/YTHLETAg7CLg32eLoUBViFmaLmgqtDMKYrYXOidBcv3dzFcuaO1nOXsowhfc30tpPpJqfQHSIFeEAv1OQT3H2eRayZiPKDD19zLuOYZOYvLwc2a93d9Sz6HHsaRCAzHt/5sdx18qpbxedBFberEUJAcrINMnoEEp+JMNU36rH+cqvbOnDTgH8+HHRimh1n4DDoxn+cYdgYUJsA6xRsFAA4DwBdBPASmQFJeNZEJVwG9F2wFi9nv2e/DJDIsB2yOw964veuKksTDqBi0n7v/09+PsuDJcNh8b0Dcga4i/8gvh1T7fMhYTfdLZU9e4adOZwRGoDD/RxZaW755WIjfsbz9FTpP7SPG6D5tyQ7EvtgEDMQ91hQ8IX9wwrBgHlVLr407RJ3FvsHJNtMRCB3lxn5kCkUn7uGcNWGSKkekEIZFa5ei6YiAjdxgu8yViiwlDhQSBLMK50+XMcJ/7ToxAobbxC+AQQhmMfxmMcShd8WFIiFhwslkgWhOHkpEPg0BYpsBMCyvE/dpipuqVQQ872VdvQed4W1g0LYAeB2NVuh1yQ32JJQoR0nK0KXVVmUBp6WCUrBnU/f0yZlO4TNNP8DcyecvFExuXFug8iP8/uxQ7PdGOkTSsPv2j0Xl/YgyqHWYcdYr9tnZDZoxdPLFm02WmcvxdANh7nz75hzPWGO8r/p38tclGsrFmsEJm41VL4PaGd8ZGcumS93CAyfqtjTtAhUQIbkzjYMj5XkHcYJ91G5bq4+AVrYEVfx0UkFrVFf70xbDRH+0o4IfVuADS7SArWrNB+eqySMYOvNivhopIga4wfQUD1kxPPtggbTa2UffJXAC3jNSv1JMpmZr3OzD6Q4Q/p1nZKnNvMrpOUV+vo6iruIqpHUdupPohRLJ3sybbifKgI3s9+i2CNkMA3hKt9lK/TqMj0G4/ak7kOAa+Qy85af8uLOVr6Q2e1/YiKaaQPbJeP9l0eCfjkDv/4xU48rN5VwiazeQbNTL09fqYTe3EZT3oG34zKp+8h+Dyr5qeQAsGDCgzXHkEfYfdqu2OUSILA+1jDFdLGFqrcmKxCPlllaAcOfpIgqeP2UEK/N/T3OdUHISZK9Sq/mVUlZhlVk53J89Bi5mS4Xtg9McWlGviCy84P8gu6tf4RjDa5Vxhf5c0ntIpyPq4NhKqKsQOPLp44iKBFhS/xsSEOKj9HMEOo9gKe9ioJIJ0rR5AU6zoeHxG1gGKJ5IAyNPWrTyG2nKnRLnOZubK+G3t1YXgBJMDD+F21kVjzwhHvxPUzfTcGAtI5UyY8dh31UjonsEH4b+Mdv/OuhGQc0ktRIt5FGVOCWc3jeAcItbl+wCZC5YCSMAjvVhchI/ZjD7wG4l4sFlU0FUCdPplw1uLvoaCslbDqPpIT38UvA94a+6eI7V/qR+iXLOQgLKv+V2jHLWjPXhvVFokFu/NhoT1pCGOF/9eOqcHN7nMHfR1zIHQpHM+s+wVuLavgUmXv9YqPhyNDYCNBGht++G8KQcLfzot+hs5y7TiOI9WxFaSKUTXoedOh2GT5WgLDBlOnuG3fu+2grTce56MNVErADWCe/2Ia3B4L6DIj/g7h/gyWj+i9gmlU3ydFuE6BGpgOsUh4hGJ3IX3uoCkB9iCJz4uvbnDPp9b7uHYqK8E+N5Mx7p1BpbWjeqyXaHwK5+gkBCsG2Nnx86bS9uOUZnmiZW5u9p0zsLrUc8Cv6LDVDahpGF3b4XSMmbd0lhCjvJt8XtWlt//MHMNyUGfbYopuMol/VH9gEpdPMDIxwVvcvZq6QfSzJTbP6ot6s78tdTf7uZH+LvjNpu9B1F7zFDPTLWpPk/tThVZOuTEUPtdL4MWp4QGexgmv+DlwUemxxTLjF+AIwRkJZ24m/ZaGkygPdYrs0BEE8UizbJ9KdcohNVDspqXNDXjd+KqdvHONCaPghu6wUiLz+FmCHeJdxZslQTXfqkHtznUWldcsvOhbihMtJt0bQWTYunpUHgH8fer+qy/wsgwsNp8XmVVwqD/LMezLzP2o8nHS0vdUjSskVI3EGm2VwH2bGbbIOrReOB8CgTx5Dfx9C9LCzlvzcGgEGfvF4HKLGsrplDNmPXEz/fH1F3NV7lyvkppF7p6efdqqvTWF/wgQHkDnCgJsNuHl4mTmMYlqwFTO/OjzKXdhCDPgrIr+2xTEkkvZKp817NiHuPl3QZq03LT58YV+vP/sappxZOwoY+ZirkI/x/wjijcO7S3cMv8VTeF8+Ru2+8tr2+ouJmkVlV0Ziy9LjYzLkM46zYYF2SWD3HHuwCTgcNAOXS66IoBNaKNLBGOxqYfH6+EjHY2suP8PDq5CRliSpN5GAEHpKFSKnD2g5Db8vdpCexY4LPrH1nB4Q2MOmtzkiWeTFLHMcVLhMFHFraZNKkf3klYmprd9om9bdB/sOuqY2GC8WtFnh0SpcQJybcfQk0wxRKdq0m3wNivocLnZLKDrVVnS5qBvcSS3Mfe2PObCje/413IPnnUaLfkRk7nhJoHEDMCxhr2RaJgVutw+jWoqtEvprBdkmysTsElEGEknICHQM3X3+noj7fNHJynzQpdl70KiuJ0+gl/s6hY1tXKcRsKR2sOYoW5oGcB876MFUANDvURuQDMDjXtTos0fLKz94rVC91aEK5B72ZZJppHmYRGlhD/dVBN14l2Yi8kI9Y9Uu8cHL/wpUy02UKxRZ5hj1oJOIKDCh27yVv4f/3aI2SbkoElUJ6YT8GFZUh9zwJRvXtsacuwfF/HpvZwvcTJO6f+iVQm5Kab1mMZlAEPdSFgAOsi7wxv03Shy6y56sxLPQDudOdkLPp6RuHCA3bLALkBslvWk6QARDVPH2hf7qAxOlwjWcuL0TVUmLBbFSS2Rh+wUhzGrtZ1SxBiXQDkCWQVMHuyqCx93Vjf4tI0MA524HXmf7KC8r1YPJwY7IE2DiNuXRkoPlaEtNG4jjnLz8IkGtB+nr9OVKtajRBdCFNiIqK1crY6FauIuJ4sFT29UFfc6Mnv5xAmcmtijh01jKBw108RZaCFZwBUBUnjFggyGpy07xpnqtIco25hOc3kG9hP3T+iJ0/N3JDGNLIGkEsufxg1jAeIFw4ORnU2wJPP+9xAGuYeDKh5wZquB/yzEp9VdKS35EtB42G7rcnnIwTy21d/Gjb4fno7dzkeoTg9S2A6y8uP8uoPEDAWzBZqkORup7WTMibEeMmKJV8annQ8idd+XPyJQGAm2wsrIEVdiK+uhrRdrsA95gcgfQa44JAh0FgMfIckAnZu6KmODOopVbz4Y8kezG3nVVQEyQASuDnw/K8Yg7XmMvATgwG+J8KUOzFj89hp6QWIGwG6ZVhHRprbXYfD/fIkEOQAD+q1UlEu6jzKZjNKY3o84zvhl/EmlaVm2ZZ+bu9jimb4yMJ+oDiWIU85o5yQ+adgPv+yUHxkTOHmQtcSbPQ4vEfMjlRRz9bum/yr/fWnDcMXCV6sIGlOgsAEJ93UmbPuafdv6UHiz/PrfGCWhhvMSb7YsX00sqOk6H6G3+m6FpvHrFqLURBx44Y1UsGgBABnFQxwTIUzT53MGA7u0CeGeJO5bnjAO/BjKBdzh/Fe3y82GRECITa40xX2aMf+bwzRYWwMgk8IAjXkGjd/q+nsJx+iAVip7DrVRBDCQeJplT1QeOKGmDrQ/EAGPy3gAKtI9MjuanfqoPgjtqtbvVvkuXzbZC2RrT7tuh2AhCDKpmgRU7nnvT4WO65Y3TSGq6upuZUR2ioHkCqHp6AZFbxi21OjVCeZIpkkRu+qcEkFENJ6V962iyOPSCSYMzyB/gxG6wMJdpwTYYvgnbQ12oyCjwsoFApTHciOAkwIyDQhSYv/nc6woyA5xdsBzv9ECHxEalz3cYQGT5qHCZZGkR/B7pXccwB6hoKZPnI0c2PSUdgjA7Ju6hTymFk9kXTJnAq9mG0ABADAHdYJQ/jmhYPXXYitwjUDYGDybhxew0OhM0TRDNyJzqxotMdyts5iK5NbNQE9F3ws56HT2wwe++nRGx8l+tmXsIBfZtP5JdaInhFguFrJkrFI5iQqPi+Iy0t9jIa6U5lL2UEgq5P5EqXgcJb3GKDa8+mx/8wbUi9piBJA/OKQZ1RLtHH4M9r5HGHibIeyCKmmtbZ+02YW2mCAuvirXREEL5cLDyVUVqVK+lJ2rlFkbIhBlh2SkzUuIkccXzd6xBEskcKQL2sQF+Yyin0MtRob8LFgUnxFa3LbWLGqRhVR6UREdQGseZ80JfZpr48Af+Qcg8Vtv2H0cm8oL/QnmcyOEhAIYJAi6v03CeNJ58UVniQQZNq8de1Aj1u2DzNSVQMBfofqofkDaQRZCsseWuPgnXmMFV1kAy9aAUvDM6kKRPbDJVWeYQhBRRrQHjxDdHN/YjZEb4ksQMlnumYDJrt3CqfINx43jDJ4rNcoRZsqkDck/oWWTnkAXAjeN2fRVs+1mnIje9leYwwu0fcfmZZKxZuUMNOyLJtYNkY9Mbq39Vou8s3WMb1zH5YcdypgX5uvTaeujXXleEQ7icUamAC56OTsX3BmixtAbhAl+j8Mi/dDYEmMDtCDA9yA4AjxIwkZbFy7pMBsJfto4g3LRir5zyI/Vb/2eV0ZRkO7qeQAJcX520416795Z6Ek+eUKrCpNNAAqGQdUhgssOqg31sjmab8adL6I/OZt1xwJG8Rk5fe3BjUKtgUzf5Q0YXqSca7pIxGnmy91QPBpBPrgwW95pIXK6BYvQOBhC5BLJ9+Iy3Xtaz0b/GJjMn4Va6CRRsIA9q7F1RNhfqDCZrIaQZX+um/pSZFEaNlmF1iQUYg7PlrgOe4thNIGxfK0ydXr1TAnAygGuiMCppoanrJOA92KSG0hONLrFRbkLMhTKT4VIb5VaIWSiZaTq/BCgx0RGdGsINCR0akNsUBZWgi6Gp/AAbacSSznwChDXdY8PTnZsSq2nmKZoFMum3sdObaI0DJyLw5W2UwkfEAIGyT7WnGowx81RwcI8jgIT4MAGaVWS4DooVMlwPilUyHDIzEAwmAFsRFH0sjnYZBDMzQ2kQScdNkjL6nGR1030OpT00zU+wWK39VSutZU8107UX+MPxkmppGymZ0b2anhAKXKyXpqFO7csZaQWzydNE6Kg2J8ICuQuEgt+HjsTEWlY2CGRZd5Nbo0MoyDTprH3lVLidG8Hl8/M6lm/WVkg4yhMbBx3+1wn/Xk7pOOjrWsQrMcSV8TOuiimi16XfghwTpLePZT6KHEGlZuFaUCsrcTTZFKib5zz0GTSkQ7Nrcd6ECm0Qa1Fqrlp9XEnWnBHoJbuudg+GHH+d344V9sjTBhw+gFoj9q4D4gbu3IzZR5Q3ehfU7UHkocJezIXgQmqfxC2FGKsa3YhBAXuvESxK+h/Q2AXLADGiVwzaPrhU/u8ImAdemTpMKui61Ty+dCMUD5m8MkSzzjc4go34eW29T9cgOdvsoIIsgFpkkixUVdClUL1rtpjRtp9iij14g/BmwVYc/yBrlqsPDa0So5GAUoJQb7g8N3hqZGfUwuH8mD9EZ9ZeL44Lc7kpMHU0mF3zXyZYPxm6PFBcGdTl8Gj6fN1BqaYVuS3Nt8JFN5x4eNhtZUBL09DUMCtC+W6aTfZTRdjaqLAiFHt20E5hyd7jcHt8FHAVgfrXZXLRfFTskAGUkxrXX2FRZUCFghSrlOHHswI3VMrOHpmFNdEqCJ57/xZF//H7dcSF5Wib1Xl8mBgaQhggO8gIDK+3F9zaovGJLWIip3QgFntz7+1yUNKYTpXTK775bRzjiNpWxGUB6ENSBwJ64apLgErqk9RakdoVcIEAgZsyyFWuQiHIoBZLeajKfiw6++qgZAutP3/QblYV4gv6ZLCt5N0Uw8JdL4Tm3vLFatfwuJWW75HZRQVLf5YlVX/1HF+eQLIc2ncAeiighnnPkDzPZ7cxKjRvyDiGOmA/aA6RlndNeI6511CpE0+2nWwd1fi6op/9mOfxKlqP0+DRwmJsAvdA3GfIDn2+7cD6DzdAdafh5c3dAt+rt+I0ovSrLxFbd9Lws/+XuW6FlomiQTbwOmDX+dcACjYsHA8a6mQMJ5E+NKYkVXGr3GFIRuQcZ6MH2+NNPBGHCSdgtRUoBK8oDYkl7fvwEEvObwU9EUFo9xliLWCeaDMZsybCLhsnnwi9mWEHk/Mn3Rqof8b4CkDPUQFpcJDhTJgAYxiMHn+C6g0FlQZ1hqxewmE1//J/TMtX5K+bILhvWy/lH3Pg9cDoDn9HGiPFKqLqNdbwoxEok7IHBuq1al7TCjo2yg2HaoscKE0IWuZccjgDuaG96gDgpu1tuylYNXC5hUyhTMK43kLVdp93m5N2wXdyhZOLCDx26RUNAgKk2VyoZKyc2pPUF9pITk+UhR1ZUgbYJWrVUxBlJnTAbJy8/8EYg80UCznSEZQSOAbZQAeQgbOUhvMi63gQAbRwndF+CO2KpWCPJDfC58hVULw1lmLECKUB5wqk8AbuIGWZmgVwj8r6KG6mttMQifOR5qTK47YshnEA3fV9aG9stcMHl5ZPGtBMfQvI0BPVD/a8+hN0P1aL3gWLFNnm/CGWfPNDj2bap50BylinIJljbyPuhLsOm+YYygVVZh7FiUyFMc1GWAEGU5CLb93pbPgwpxP2vdBbHjPwo5s2w91zHUPdXkrXBjhlykQimwbV1EvUlvrmYcO1juV3KzlwYfKZsTCNwZA3y9hcW//D6pdaEv3IQHt72DJudru5FLsg8sX7PTE8Q/Ax5XOMIQXj4BLaH2d0L6JziLHx1/upBzzKns+UPqhhoS+VDzN0VYFH8dMdcp0TYr9q28Sbig9kDfJew+MGE9/9QeAAjyk7eg2OPzDFMqu4iEbIiZ27dZNK0SKRPwRj5loFCIob9UnftnKqGa62D1cONCaom7Sbb9yyJcWcHSpBGvf+TmYziKdaPZL8rfBqMH0fHTbSl8u20cyylyKCwMA6bEGVDAopoiXZCBS2VYbHaABQzhXuQ2YmaYHiBmH3iZbQjZmoTSXs+k16S1xy3LC5T4IbmHwOz8oQdPIwmTXNxmYHG5U8prYtF0l0ckjyyzpXLJpQJLCtIvFa1oLucvHcnZzv7pJNEUH/vWG8pZBQgQc11sZqHDXpi8C/MlzXL2bE/HFfwnFwHQc5QWuQFTwieQFMYaoNb62UqLBTaH9DGeheHlzjQwNyIUQ5PKsM/jkSzFVVjM43JDuMweHmr9DuWwLndmrDCU3WJtFaql9kXJjqIcnY9Q9130u6JpGYIxLpyHTD8AwgddmqLWiy49+cm4qJwtgzZcCK0h86j/quzmD6f9JjSbUhrogeizMkpyMpZyeGibbi5CKL7HSHdtYe9uR+JTksubGSUovVnm6IYyxMLWfUKAENMofEETcPve9xiRJttqfT2dm+jMb7r1Me4oEPKE5KFtmlVFnjd3sZhfwXiYv8GSgZpR2oH72+hwantx4ULGHKWbin6EntaZ7wh1NU91dmnVJTKL1opDcCMlHZjqQ4MiwuBKLTKTXWWryknWq29c2DP/+nVeb/agebyN4onghUemlfOgSsIM8S5nZ43mJtlwPkxYkYyu9eru0VPs0hZb2VYZhdfMY6wMhpLLn0zRDIgKrAgDWgzQAHLiUSSebq4JxSP+hschsSVbXW//ruRQgI0oQRvxUXDaV6QvTMseEvKBBd26HQI6WjLRTtXtqd0Mx5MO7EJe1pmcDFpYn6dCJYu4B5jbr6SWjAmTjq8FuwXU6w0Pvroac2HWy+TSEZHmDdSs7uxe5uZj3qjp6LGxmirf5GiEDVdNNBfo7RmhifFgWkWwk35ReIQu0I87PRTd+GgVEO8gUWDUPFrackaCYU8xK3Fag9HHrCV260gp27bxHApJpmKjHcbVOJefL1QkRKEhMQMINtoFF/n+Oc/zgSe5wpLhqmaZf/b+6KI+z2EeiacQhwjyVIYRRBvAv8FrdjzgfacID56zA7278Yy9y5W+dT4EsAdTSvIL0BIDJ1BGFPeTdaIwsBOZPTX0RsKrvY1TKwa9QW3V0GBoPEOcmt5gxk9N9UqL8I0V+zu4w/aIq4dXCiLcafwe0dzHK2I6QmiXfKqObH2WtykDlSxd8KIzUygfiRahnlsgU+B32eF3KR29JMhbrwSacWboGXXAIHhrsqgX1Qo20kAVFwSOWrp6GbF6tn+EbjHwWzW8p/7eCqpYMXHJGqst5AGJ+8mjyXYclQ4FQF7NPPchvBps6MZFDDXcylJ8/PM5E0V4TDm4m+yOWM9uHQVBJF8eWSZjao4Ayw6CE3tlTh7HKykF2eh4JXNAOwpkeAI3el5RRv9lvxRwabN4FvuvAEboaGcaE6B5llSF8erxgY3tf6iRM7fStTK64SwXxYsXTXbYMTEoEUrtIBig5BmuNvOdqDcuWhW2adMxsyxL5xX/K/CiWFmrM6CizDJvRTCrLbDZOTMRQ9xQkttif9Y+rVjCIte0TlrdTNOMGdb8KVzvcWYQ7rPrbShDINviUpC2yT8mgggjymSlFqs/xN7Hph8N3laaNSJQ6AyiJnfqFfsbrnczsvRrkpE0z9ggL2IqLVqp0tu2ULEL3FQJBe8wnHxdGtymXlALlrXVq2Cs+sCfs9fNlpdEUj07eY7jrC81pRD4FxVyO7nYuwbXg1aPEuSfkFGwy6nbOIsOHSjgB5Wx9sgEjNh8UljKprOGNkeLZgPFSB2N9uI1/9i5KC2+51/r0vWxIm/8SOvAd8l1Ky0FZV1FehW1bRBXwHeEdElvXhwo9mcLu79eKb3eYwvQ3avU4WYE0csQM+V5MrY1XQC++NKywxIdQqOnhUMQ6hs9W4A0CK9p5P1lqx9W278V3bFL09MhcwwohFkv0UNE2okUrNrA4iN3/55yd5YJQ61Mqn2jhKVtq4z8gThkrUUK2pYAxNegJl1K2lGYLwD8xiKUmyKNyhmqZkRgI9ZcXTkbeRiOkbbAUmYRpefOYMlD5+DUaKsWVE9bBExwWSePxgHXgmp02YdnCNlQD9XjAB68yf3zGLjfB3kUs0lURTz9tEfw7u1NsYbUUc+ys/PjT5cCUS5KbX0Azr8bkxwIVNVOKekTbzvJ3YSm2OZIW4xDylFIv0EG/6n+/ozi+SIiptsJM/V748uQQQnWeyV3+0AdNZW4FPnJe9vEOpcmNLQaVj5RBizOkAXOsqhgB+QASbHZl7pkc7ZDbhobeZFyz/rG6v2OZ1kD+BXBMaoMuRIG4I67zajyFh2Bi/kegdNYU65Anp0bByWENzvoVBfwLy53jJ8OmjhsKulxnUQk7g5HBWYfXjl2Ao+WDtPMwFJZ5/bAlp2n1ABQOxks+9417oNADHbHDIHCZyZsmeCRcAoAedtH1XR4fBrYU18p0Ouz9gBwUOLg9db1522WRyIrGv7xW54OSQHMiQFVKcoTcgifWFjhpXOKcpZn15jCsSL0uSit8XNjASk/fujSpsHg+pWrtqigzxUxLKljzcXBFCa4QCkpz7KQdx6flIvk4EFvIODDtJfAoBFvGQNq7q5LnfLoUCqQQUaOgyBsYdDElr6UTu0i/xSf8cZ2CVC9JNQcHVqdw1uwQrqXjd5tKOnmdQDnsYRlWV3uKqmlo1qh4krU1UhmzVbNwLS2mxT3lILZJbzVeBm7jBU61MaVBBGQh5RQo035NIHSxufP8Gt50mTyePislGqUttv4XJMEz0chhR/csqlMnnpmUycFMDrC9chXbvsC6ncyTqWwoY/jas4tarEO7c9RpTbAw+VJaYpFQ3GFynRCwyiQVp4szjqL8tg+AFqQe5QS9ataSMV1T5YPhG1aJ9JM4uJAL6dG/bByjgR2lgGWFyTBwpOHBNjQz6utTzLrRGblHC4ykIIz9yuLWx2TkLecJ5L568p8Nc+UeOvDn0QzmI6QEx8zQXy0FAQ1iRjpq4hmMYkF4OiAf3elCbI9296VlL1LiYieY7IXGYTMp/IFaYqXDwDjxGzd+vBsrc3W2WJx+fZe754V68HlyPTH/eWd4nBXUJiyEuqkW5Yk/DzyZw29tOq0JoadmzOR1MLdFl8jouPpnkNaK0vEjTuAvAtdfDPjy2NbWYcV+miL+oyiVDaxH3QhFLF1pd/X1bgXpv387aEwCud07vvNU4k4KHcIC7lXHUMHhuRHZQe9jpqEcj8435vFOnMFCG67cnfNqKglOT4oiCJlnfRQEkOPOhJt7g6awyLzNAZP1lM0NopvffpFULd7LTkmaBzKGh++DiXYkaprrt7safDzL3K9WdyHR7hEHhKFNFbETLm/w7jkp8emewK5wa2hIRO6Ioc4ns5c7/vbAtZL2NQW/UTQMiJKu3x3pbbGJoLHUllV8qsKGLX7fw8qkYkFx9nX4HpAoWPCva1EtFGG15zUuP8aP2XquwcsGPtKpPW6QBpHrPND0nu+ZDKhwCG1XbXFDWDUI3Ddy9oYVAECw0CyBsV1YPKJt6LC7Bomv20LjfdMn1pbaaVrxGUCAxVzfrgyEdQeoaYO0m2txsYInZVayxUeBeAqXTYTeMjnSz0cOcYbj0e4i0e4HVLPLhivGn/xF7mJVJYssfyCUMlFmFZzQFZ18yU/6PGSZ3W3SmT/kz+gfJKR2ftHjxUd03neDAZvtgy0SYKWw9c3xDhxrml24D42RangMDllnXA8FMc3xMmrZWZe0ctsj6EWGiwYpoCHQlt4YeS3/Sj1HuLjOFTBZH4fDMaXoh3a+c7UL2U/eZ3XHFBwPZdkQkeu57NWtUtewYoXZt0XCIC35IAnTA6y5fsQcm9LTryVWTpYlXIs3lCxQOTHs9ZX02ZJGd0JFiu7ZHtdUo7gQ0Ed0exBQaKtpwthAM2QyPV+haFghTwLnItUS+bJQVAJAgm1jU/gthfOr+4R+hJ+lHkwbu3GWwMUUYJlN+Cg5lNB+ca6X/pzBqRgiv893khSgTE+mIOJtNuie6gaCzmnFpHG3fQ+gEpBOCpRhj7OCgQoWhqs9AkCYcJoOJo8WekekAbJwaYLmUrUgE0tUa91nQiMt0N2A+OLM+kR67nRvnwrE0OkiJLAT8swS8h+/dpxXag9ONTnzLUUVbFZGLoqGzm3LeodjNVfs5OvowbaJ6mavNCNlcB5qH5pSc3xIoxPsgqLMYldE9QoozYmRevsBxosDNTyAARQEZNDpBFXVsQw99KOGuWkqqwaN+hzRj2yBcB1TavlKPI1UGOmy3biiiHZKJLAzRM0EoKyATKPVrqJePNaTzPc1cvPABnCsZSnpv45kKMQ0ZsN38hD2p6qIdYvTwYuUoPCWyPauJeq+WqTVMt9w+fuPZh8MzWTxC+MgIi49WA5kyPHdkf6AHfij4E3eU9nmQvT4Zbk2QGJBievEKRBS3yQJnQSQNwlHIqu0PC0Ie8Jq/fg2r3v3X+bAgyH7DRsgtK8ing70W2hltISh+oGg7Yq30yV5nWQdIHx5bhIrWUv+VRTCvlP9Kvl/FTieh4QCaViJ+4smdBywbHTTHGG+5uHtPt1UqhT/CIOKV/oi4C+bqOcbf+Fc4lneLAOYxmklpM+BJoa1HzOKNTuVo+OSxRXK0v5qizNX0ymlBZI7hEleqMZDeVdim6fmHlAepdH3fV4GcnO5s8KN08RNEoROly9UkRcWcYninOQHmTmZOnFqn1OhZNOJNJLFn9NzFAbZeXPRQEaSY8vuiUiQteTt7G/t2QWNS+C2dRIsDPAQFzoWJlFGQilwiGJ5SnJmHPfyUXoYcfZTfOaD5xbhzDcDOwa8fnoMuqRFJNWYx006av6KHuMnS1R+P0xyucXGv8/ThRuiaXOVut5mWMMD4oWg95xWpHlW+ZSGWZDa5mj+gfdlPuswShL/05wv98e52H/cosVTz0DOWipM3z8xZuGlqAGgW+hiXsUSEpkVmRq8VyqhHsFFBMGaEbnV27cMgJRByxd3LH2smogkkdpdo6OZd6QdlskQymfm8Ue5gMP9xBrf1x0D8AqOYaKcND8uRs0j57eDFVHU4JL4KOVlFPpymMwRC61fdTIpI7F+jMKko1l/73/BMwIvdhXh9MPfkmMbjm/bE5XT/Xme0VVOQUArSfNMX8s1eCWZmHiiYixz9oYaZdXK2l/tAMUkDuo+bjmVGfRb5UvjhNjUoPkcJmgdulQy/1qJJLuE9ewd45yDVlCNW6GGF1NWPtsLXCq8uwcDAZ461InCzuvaJrNZ51Xa0xq0HCvoHCKH8ThZUiijuuMF/vM0nfnmyg+IyRwd9J0DS3EsdEpE526H8KjOwmwDOYU+3oqPrWhiqENvsCKqfMUk/lFLCWGVV59SF+0lbfy4o8FAAlpDjwiu937utkN0QpJQ+0yNahX/RbtyCetcSQMcV0UJOELjDkApL2u0CC3SVvAZTvRICbKUgyiI2SWimEtQZlq4QaAPY7WMkRxSkiUbM91AVlHhoTAWp5LNhsx54aHVUqMJALAUk8ZdCh0zloeBngfG7kRGFnVEwIf1N5y5+usJzdKajSU7ZCyeaHzX7n7tszevwnE1Oeuth0nihKxSyULtdXvqWV/FYPLgUWHpWOS15PgMJcPSK+EiG3hyPI8C64BmNH4vgbljTrr0MXTWwMkI98PqhmXK/I6rQKEPw0EzWWES7Ze0aP7oEKYfu6Ne/P3/qQl9BNTI1xk8Fb5p5ktm5qyKJSdRQYCkFaHimd+QVSwG3Lg4PMAtVzy+bvTXKKGgqE7C4HFFfPhZ+pLrCCOK5at5tvYYfkIlKw8WjhAJmBGXfg9DQGqfbGlcpbyWQqoScXd346vU6/hEqBDXUpe0mHspI0EAhNaCPDv4rJOt8iCNq5AgR7KzKUhT8xETOEqbKN1Q1iUREkSwFiJIYcxyoFjzwqt1NtcCl8UGT2exw7uJ45plJPRMRfVON314o2bSME76IGWWi/mBesF0BlnXtYzKW1PXN4IBAPWOaJZBuxkUZb1ubF7aVNLsFhJi0guyDtWhHCpIjNzkPrsLIOsw+HOoLwRgmfsEEAiplA/6EwEr84TMK0NL3WSsaWJQ46L3YtvXCl2jd5ey9neupeHFYQHEo8G3BU82kXSh61BnJyDR+bONtR3Jjd/nXeHM1v38MIgxM3m8Z+kQHCnYCjHemCbk4Y3HbAMU8t3wCNCvUqObogNPRNfgo9VYe8JEwI5xjvRHpeUEXFVl5u4QDNOycHisiuYxjUevk1/WSJaoY6Og7lk+J2dk+e9A2yJTlfjwxZSFbyE3r12HFnQw9ZokpqzsyKNzuH7loi1CIQwuPA8qtCMxs3Ps94ZpJZ5+RQ4jPEb1V17Psjf0Bcml+W59Ls47sZ4XF70fh9cOG4L+UxofJyod0wAFdYUvUwOt5VWOKba1PoFvUF83vIDGwAoFRvKqZqJYEqKW2/4ycuCbuhcqx/XyhksejkzKBb37FB5BP61wsoO8ByTgAYjUMHvvo2KJ7oHwqoXJgPhS6xCgy5EZg7RSx7RImdTRPpKuGbHjebjMrocbZKNjL0asJ4gS9ksrFPI8riZZjrBltn1IwuuyCKJUwHO1Zt4aZH/crWjICePQWM29HSPLhQcGbkQfi0D7cX4Z36G82i4OxbS0LIAGkxH/iC9xLQatMfR1xEp3/I164iaipdRjUMKd6kOhE0itNZOIumHO5t1O+FLOc1AgVziKMu4SKds0xN5BllhLgH8jXEEc0jOjk5nR14RepoY9UAt4Vbc0Y59bTfQGFVjSoxB9nDsmIAQx1h7MhEqqiS1De2/I2isWYNeDGHq0az9v2e8Uw2hdigbCfvIMpmYqhk5ULKbdBJvFijy+ZgH7fSFGh6z7RaisY50L2fi9t8VhDrDf00r2/zRrFkep4xsWQu1Ora1kjgQC90ZppL5aXdugfExgE4HJDASXfypl2LZAH6DN9aWWhNQ1ADy8h6djlF+Z/YU/eKPnvxRomNw2zOWglvoRGT4953Zhb/UBiyd9QZ9JmaFKC4MZz6rjDhGO0Y0xDj0TVVBHPAQ+EvM9WoYPKPIcOwYQWmuHWMdkYUN1ado9BXni3y/9fkfC2s5v4NLxTPQk5xb3ZomPLXuhgCeOHrlq/K5KZJXgVYd9iJ+gZ5ksDimKZcigPg7SoJ5MYDA4s5QsThe/5b0BZ6dK0y8L/n/5Imz+U7wKMcQcRDagwOs22viLrv2qvuNpB3dWMX7qhO+TdUAfJN62HiHvE1ctqghFjiWrpbAzOLcmb7wEMLD/16aIKi3T4GHOpi58y+f5yxT3P3mOX3/+xqB/5jqV7EPUp8XAqwHS8tbhfVs5xbwIgVjvf/w9yLipCRwxwEukjE0a5rmTnuQNGv3exD29GTWWYkA3Hcv6DLlA9Gm7gN6PG1M/yghDl/0njByMB3UF46VIsPd4knvwQinZ3x7esJl5DtZfpc4ROVnTEWYmDyzDNECHwASDDfMO8Ag7GSLH1iXAPkS64eSPYf734EqpJDziXxOtG3N+otQQLnzyGfFt3q5hbcylKEHOMuEHNE9MZzJ9f9ZvofjYajKTjgEVOJPkT4CDkWkG91d7pAO+TPA3fytfrkJFNeB4XosHPB63yxuwre2oNy1bYQVzFiAtx5EXWumqZgUBVAxBiZBICCOX+RmdUtizPcOxfe4hBeNeA6PQ6ULeh5epGKTCI/EZ0ZT4J+WI+pkg0CcbyrXd8F4hUjPqIkr3KE5ZQJi383UKZhrPb0Wz7g0n0BOY1ktEMgkPUfUFSiEFHKxRjlx7Y0No5ci3UKvQm1QT1kyhnJFzLxnWceJDqf2h+/e8dKyXYd/zhMFFfIfqkl+CxxE4co6aZDSU7/Kv28mFITeWn9rYnAvxWfyzkoqJE4rWnJ9FwSN8bky8iYU0Tc16Q5ew9JDosavmJBI6SG8vjj9sh1jlWO2dtKG8ustq4hIP1h1NkHNyTagKXAjTtenBnVE/+zQMR45B+CAq5rXhQ08InQ1MKkYmAnr/oRuAWSEoRH4eGWKdCVZvsgfsdOl5e/dQ9FrxSxBpg50yKN2TWtSsiBIz9tKkSPDB3urYhIcH+nG0Byilat7V3wELT0FSPhagDquBfeiGsnnCR9/FGR2bEcUVPcXyksNbIXHc2ptIeaWY4vy+5kcJIdlgJYIQ2UII8oehr9s/sljuNAjq6WQt37e7OUGLLSaan9JrY7NmfiPFDss8YKkNvjAu/d/BXyO4GI2IiClZcq/E73Nb2+a5LYjpQ+kT78OzCmLSRM0orSd2gQZa9z40qWG+HjN/TnzfJIUkCMBf8Fw9QgL6WINCRoEbyHiGej9VPPom8C8kEecKU0KMm2+cc07Nqn5x0Pz04iJ9P+zGEbcWpevRFDy/01jpevUifEfvto1QXWxufkQ3paamxgtVlzgRJTYNwgiYKakIBduWDDgCLB0YEeRC+kNxwPGX4ADHkDg7Er8z+G/+NxsDggGQ8Kgyfezx4pFW5gTAwYiS08y+KM31+PotPkMezfxDW0VNiyUnMqL9f1/GXPgwfIgwAWLLdu6PU3oIbj0dqVrW8YFHJaSnnf4G1I9nw8C6CHqziKGS2sDxq93o2NKQZwfegHNJe0Qny4ODi4Cgupd6sTc8zeoMxCLvy6SKUJ6BEGZUhpoelIXur1cbPk7clXUcvWWOJplGnJdwfLiIH/WiTThSsQJPSjo532hP/gpVCbURBDHhCO01HJ6U4uSGzX+fKf2puMimoLy+jrd6TfikKeFc+0svHTlLzMPnZT3+MajCbsVjUILnWw46jQzwnre/ZQPTIZDR7YrY/AEIUvLAg26SyFfMb+GCxkgyLATQF8EvqZNo1zGSK7GT9XhuZ0GwHI/jPzJpxmi6y56DodtDY/BvO1cSMUKg1VA2dxNZl5WI/0FTNYEbvyuCYCX+acmWyBFB7JGqSoOdiBiGqC2fMwn43yHMF/JxoQ5R2jHPLwqJ3ChUMsiZZCxhJS4KBKjrlAWJoA8HgT66VmaWAUkP/3bYzPd7rwgBL1KryPDsOudEFbJtiwm/Bujc4OeKIajnihps4iQoWfknKJtAgCpIEiDOxn3iHBBknTcjFvpR2I5DF5iOR/9m/N5xR48owZSaVBMgxLYP+5nUSwgdHVZ2o8m2gnIFxdIzpq7pgN6QJwSlkiKh+KZMoLRX1Y0rALg2v0VBdWhXzHbAflJWxrGDjcMPSsqC/FYp9MSt4NAH0E/MzOZk/wgH2vm6BJUftDOdS2vOLzs8mz2nct3w1Kzt6czPzQBPg5XJSZZUKW3+P+TVKvw2C/9B3iSN5uBPoGd5Fw1HAEcziT4DwL4g6eQWx9DE7cWKZoRFbHNmF0iH8al5IIhxRDMGYKT8976hpiQX2wGR0DfHGOTezpOZVoJ2InabK6VQmoeTUMP1zcQO3mmioQgW1LQ+O9EVEYwBDZ6Q/E9iUglaf3tkwxdxc2AnmwM6dim6x1LW8c80dGbRkARnO0pMGh3UaV7jQgnP0wjBQ8jnkTBi7Bd9tiQSxnd/Lc4gTzE1CAY9OK4OiK5u1YN9MXAR0cDSGEEaMefYhM2NTJHve9LE8eFg5rj0heL75AgthGgk0zINuD5N2PQONjcBLl99hLBiJvvavAConm7EsrSEtGnk3Yy8HpvoCBSrpNnERH1aoID3vU8Y5ys55WSYWLPb3kqpY/Kng+fh8hDzjjBzS7eepArk4SZXKPwac0Y4Ey2LDkUPEKjFPMTGNI7HkQSv7xLWyEAsADBLMzg29aZaIq+tHriHRRORjyvl/V7QCo5fcU79hvaQHmzGGDd3AcKsfPDU+bqAg2LnN2jwZdrwHLx2SDD+UqIilSm9krXsk4lJ/DD2567fH03+0m6JWtPFfj/slNvLdhoWpwBOdOvWgXFw1fj15F2ncFwcc73ldMSZGUDiEgdgALFqU2kLjZjlPPBXJuOldY7n/y6kOVz1BarrfSJsvqhezxgecnl3ahUOy0ddtfcb36a1oFnKfYazyjjA0Y7PKJocDt42LLUVIvbvfrlTuYjUsa2MS42qwcR/3UKQfZKggNP4BDnUBic315nEkjxsYo9rMDwWpvAUhmtOyrBOdeQU8WUjYlUqESefL3ckW8/fVOrWtbqMxfSlRnCtWrsKOKg5DoMlhngc5nb9fEFk6H1zKefQ+0YsBK1ZFo1DUYnYB6LV5Lthx0BdI6tRt195KdEgGDm3AX46qFx9SZ7ihOEW2hHr3SNwPJfBCQxA/f9RRm1BM1LRFUHFEe7+xvPOhXxyTpsnje2Bz44YbAHPEmUCylE9YBWBGjAlklvKBVQhmiOOEinRprLESCV0+mRUsyO1Y+cA8R1HiCWSyILvHCWAF9A8I3wSvBmgcFz/1J0BhGsPigpb/f+6fNh2Yxboo2zcbT70a2UA6muIq8a1r7LQj8t+6UcsjIbl2ebd0jhqY2vYTLuDQFRIsdeed0l1IHAfdMjHxTl7iyeuBNRT/714o9z1AEC/crZTjOuiskOEaaFbI4TooVslxPShWyHAdFKvIcQ3YIK36ZFeS9LEllkLTIIOHysB4pQBkaxbn6f2B3OG2rqtYYstYc/PQcUzud6t3NWfXVJmPg/hnscQRQQsNU0il0m8ZaTY9v4kCaqkph+mJTKhIssi69xth6E6bOXTtrHHRROLUyrYnWhLC5MqQaBkL1YjUUoZkXTSZzl5Rt0VLXghHugJEqH7WtTCqwAzkhdFz9JVFitvJVueHT4AI35BjRZstVeaqAUk8nAWOXd55OXNgzZ45hqGZ1k3jrAEuLvtCCXD0pqsYm1Hb1UszOy6+3T8g0J+cggn4MlgYQuEVBzHWatExy8mhlYanddWISmdvsQs1bPYmMiVm8FS6QE/xvG+yYwHwiu+UiN86UVqzAQMnSmivzHasAVLNnJKR8aI+zFeq3lOs73c6ZJWRiOO5ccSQBv696YCLqLyJCd9exYFA3TgQm3RNzQpm23fxs/0Y/Gf3Gwj+5c1kHHRGkGcQmowXr0VPYjCr9iP4kA3JQ8kHvTH0OtgKSrtdtw6ES68dQu9INvJ5ogGRMnSCQhNlQXQkoxJy6zX+PkP4QjXo6TAsKKAqo7RQBOSI/GG0vYWa+tv2Kg0oQqAg8nYizu4iNrE8EEaoO084rWxvYnXlUMIRC0Im89NZOuBQP+QzpgNVvjGEpTk5Eo5LS98GjITkT8KkyGKBmTkNjzaAb76ydgaCGAEl/Oxi3cd/vujF8k0GxPXORO/rEXmAoXDuKBKSAcbrB0xDkF0//+f12xrn1W9U8N8PMDTmfLALyGYXNgafPRH3/AfQklKoExR5dZMmueRwwB7Il21lba/Ffvv3brAKJFKeiCcniqQ/LRVHslXlt7v458hYOxd27EVjV/srugAhpcGgQ+J+k7Zh8wV51puMEMU5oCv3CmqlptXQPSKBshUoNNA3nOLlx2Ll2aZTQBFp/gwyNYITk0yN4MAjqGt0ysCn6xxw7Sv7jW3Fg25YQZzBvZxrM1j9F8ZYHLRkTaJ4Zh9yGZcJ8dRGWtKlQfmp7Zp1qQK4FRtG0ommmMljSHhvKyFxCYTujg11Y/gZsEAlWt8+wyMIx0kWz7hKaPS+e0B844vB7WlMNx2hAaRGga/bkBEVpjE0Uy9fKqWzOXRP5JQuG6wUZ3y5E1v7h7RHmJh3gnInLiHmtx9Z+0ufDVpUVNFNtU5ztkafPodb+o6hZn/ZHjzb6QEz/aB4DOIgyeop0yHqV64wsxyTGwGy/Db9pB9O6Eo9arr46xCuEL2VVp45H+8FiGIAYh51CXIaWJg4NBywuBzjYNJSVI/Xo8Cvwr+i4QiN9mVAMoojlTpOr1MU/43E6MWK0KT/a2TnGuYM4XF44/RtMTkkpoLj6NPZ8ml1rZFIh08dVcGQGrQhjHazrBdLgZ9hZJlZVziaZ5yTj6CZcmddMKFGC/bWt5kTml/IjXh3Ej1DBUU/bn/FAFr9a8UMblM8DzKOXE2QneTkNh5vzVu6KuvsPlHJ1jOm6DWnOqjWqyLu9xmC9/ftyt0IeJAzfzluBdjOmRjSrIdSMds5aUH1159mzAWyMl5foUUsFScUjqQKXz1Swn7omgnXzMBTEuFj9syMcQlE3pNRMsF0HYZPrz+rao9hk06htxmJiEwcO6cGgJvWBLxfAspiHURFMGJOOt9t/e/MZlOQRIKvkvRHvv/Xl7X18MxkBkiGwxOdoR7iRUjBbv2tPXyBcnbYC4FYvovQMn7bRuQmW8q9pZQypZRkygP7A5kE7/l6Qfuf9/N+77V4iOth13VldL9Sdg3S5/V5ZYx3zhnjvfhiWMSw2A3Zr4AXQgghtEaww2JyUscQ68Ly4WaG0DGIX7Es+I1tddhGRQjPoTVVY6S+pGHNsU1uukfHUTMVCil38/PrLRbSrDv22YAYt6PeIIeRsd9NpWn+mN/j6m7Y6hrIVeWNm64I0z0/8wAYY4TbtzsmRYNh3hBAMsBIAY9FAADcdd8GsAMIAACl3TEDYOTvbST/rSHcilgZ1vxvRBppyGTqLi2y7hsX0JdlNRl4W1khNLNv/rPasNh1iGo29px9I5xzck0U49DQ8JwN7m+EX+h+wWNAP3qM0SP2m4yRcyjrlVVe8UpYX4vF7VBCKN1r5Xf3KaXMARqCl/ZzP+QyEYr6/39v6Q3WzmH3c+77uTkL6vffvwZ3/2/vMxRNFLpE3+MOu/KWUgy77uqitFa6Xdf1ZK8w4LMd8+W3sXxJJ/uj7PQyfZaS8nTH3uO8739/M6Vve/xels3n/ob00ve8vbtSKmXL2hq9lL5H37uB6iD02GLneN8FHd4I33vvMbyPo3f04s3p+oDTQeq1D41C8PhFv9Pnk9z2D17n5JSXz/fmfNilG8fwY3Pd3R3fs/bF2MXWuFnOd7Mxr4SUr8p77wHwavf8vtyqX/dNiS7b+L2Of+HjLrOqnWUzTPWDTBf5vf11+/nf47tvV6rH+/XfY3f02zG+9p1tzLS7u2N09y12S4ndOG+dV2YZhWDWh1UcPnR3Crt7m3HOKLk0kVLWK/tKh/635a0Syvuyu6tsDD52sTllJYPFYhERsRxJj8+maq/MzqlhGMaUUhpX1S973VlX9rqyOemQZqBej5Tb6z5vZjUYJYxEDyXrQmtZEt4YY2QRce/Hvrzcc1Y0zFrLfLst19XM2uN1h9dlX/eHEd7vbup3QH3f2K01c7O2XIKtMBenrnvgwlz8eAzrvtKt5akgFcMwKbFaKcWwOac1wjZKqRKtWm+l1WnWWbvMaaE7lEw1YWud1zVXq5Um5Va31Sqb96/LaquVdl1a2+/marVarVZPWWav0z36PKk54IUQPvyH/1X+/1/T/iH8/4cQQgjhX/gPrysQPoTw4cPvKg17DHz48G134Wdg4jVSeRay7e3c79u3tAH6O3QINZeaVuvGzEzMNYXQtbxBwqAji9Q4zBXnPiOQKHyHxXHdSzfyT7ZlZCN2Vw/7r/VKcl231XN+lf5s88yGbmu5S953ZpdKNIl/Y1w9EhuRF0Zm5s84YOYuX6cPaV15TcMEEq9EYxFQuxJqAVOwS4YveavDrvrc5OJs+TPTIN7ezv50shBexD9BIqKc11Wt3yCcgPihSUsWltys/2XGdkFEjhMaYA7Q+Zbv7zpRtJnpp0vuNRaGbcU2wrPa01M/xA5pjKVT1xdGK81WmmURtREVQldCLJEhMU529n+n0QFNOnYYYjj0aT/2nKXwicp5UYxSWp2ern54arV0z0Wsx5DrS7ZB2D/Wi05IFZmO2R2L8+9x0aofo+m+E2a3wvuU0uvhY/+/Wt1ubl6z1Fnd5vz3893cvNOrb7TjbCjbV11X9cp6XZjcjvxfktKvRlzn0XqDW2PXW3N/MO8RiA5WuVHiiim6COKP/KGLXEUVzSijqtBs6mQUI46cPI4QE7Xn0tJNMVB8sniVDTJL055vp0Zcys0316DjNSb2LdLznbvaKEYoe6T5jMXkxDutEX27cFmgvS/GFGHmQmRFrJ40IuwQrCCIthTV19WmFdavTudV33sV4wELbfd3JF7ptbKh5GAC9DlnG4n3Vh+jK2ZJUf5n7xLY/77Y+PHjP4TQDp09r6MAYMC3v7/7v7s3+M1Ptf4Z+t+fczP/Et5+W/bZlhCdFbJydzpIlKa7c+sCJEgQ6rpvd7MY9GmPI6Uvg6Z+m/2d50+Hc0LubdaHCXBHJK9QBjzmPpQHpwy/58/OfN8f++P3GHuDxT/KKKOUMfq7/x2HEUYI3duLgJSNrG0v2q+w/hv2hf1W/7ZBP2E2UEouBh7jfTW2SKfp+L2H37VLwQtrl9XvZyHtF/qq3fnS/+fgxfxSya0jzf2r98iNvZkHDYeKEaY4Alx0V2bwOwUpCQmLF0T0XWVKDmBtrFYkKmGipL/7u/+7/7/7u78/6yhGaWdXb1OLH/+vjE+fRkrjvV5+fMnFSK+naba1x1qLDlmTGqyydydPKgSkPuH6NZQIe+v5c17fnmQc/Pbv+Nh9rCu83bIxOvN0dx9ht90Pi1jWPyEXTrLVZuVls2OYsZAyKObFnPPaVu/QhHv1q5u1wsAAetariTNNOHXUYtq2klj8CCMGI4RRQi3Zisk30T7Cj399fBr/o6T/MX6E2/XxYgzGvwyJOmY47885ITPPn62rMTJ2TOcEl5f+RT5ej31jlP8zenuJYdyIiiQSjnEqsqMkqIQA0fEZOGeYTYud38x43fSTjUky1urNyH41JPeMCZPL5FbRNG6pvbI2brIKIeN2QCPFcnEEmFlxQGlYifNqDGLOjn2WzYBDdh+hzK8U7WaaFKsDGn76FdMqrp7ideYLXnNuL9ALpfu/pBpgj2lnGAa/Bb0bMnXKEoPLxNSluzKNKCAtldfE/rr8mromnFLWOyncpqwxDS2Kf12/QD1eCKHDGKF7Lv2vM7RECVTFBRNXTPGHGCk93AWboFmNMcbI8UbuDkWgNNkeHSElDdJ+VMCDmdJFPQdjeWLUTtvN+Ikq9Ah1p/HVyYXgS/kJMbwEh+nnMc5pWIk+02Sain/4nqppjn+h4+CHkPuglt9jQdhLwNb1+i05wgJwyxKw0Sy3eUl3G2oTBSh2zS2IxtjkgBKGL1LJCeWNMh4xU67eGmWEhxEpift/JfcjLDWY7depMb1x+6ru0AEYj3x4lya9dERBGjp8jGkTqIuTJZ5wzjrXcVgdzsCaYKZ7ZPRvfZh2vFUWzjgwKKVKV2nJP6NdnYOPU17p1e/HyT6nuui1OcPSfbXRZEY1weoJPGcOZUi/Rs15UdGOHTveRgYtJx+YbHg9bz8IRHOiBqK5M6+22OgcudZ1Uc5em5Gdyvqy8xOM5b6rNbNyGjqUe+hv/t+w0DzpqHXkTUfidRCjffE+V6XEE2BS7R4JSYrXbskISQkqcWEd6HsUmf7fydIZM6AQlDoKtOXskSwo2+3FwnYoAWHhW3gVnhDTt521YEKL78EmzKAvR3hJg4rXvNHlC1V7HUBmqEGHOjP0aGaJOYVeH0OPofMcEL4TfeQRTXM0lZo6Xp/5xCPa/BH0rCbK0BdqkqqjH0PI/cXBHOo9a/IImsLMG3XyaCOnC3mJQoo9fHxUezcT5xnUgB8uzLypY0cL8kFs8gTqsyUOIT5+eXffeSfIeBRDDTmEumsoPg3mCymqzuKlzh1f7OmcGQ7/dzhmigUbUlAhhSspUFngSgoz1K7VwIGGThZvJNWXPHa+mHkTBagF6eFCDJcvYryRY6QZ4KNGCg0ZWe5EBer+jffL/PrDoRfnscdLTzu2YAJNHzNx6vBpQgWtycMFj5knOPjs+fLGFX3MUENOHnuwkYNLEkd4qWrZuYzizhxUD2iR584eWUiRRw+P3fvzk8UWNEBEEafOHtjBOyIYKf7gAeObPHe+qGkDmxZgI4YLnS1e9tQRew+S2Hbg8O1nHmnkGGLNHU1QfjKIf6jxB5MeIWYbQn4njIoFFTh5Kzzty7O+/tjvnXttwbtl/rlf6+cigUTHTxhIBVMCCXScku6+7kBSd6fxsIwQGamQoq1oejTK7hNZUkSxIpbrEbeGEkXKCA9pJin9a/S3MSEbXWVapUjGwLYsq3JO1dMYI6OO6MpoNCfRb//c9UNVTqtWa0p8Y8vIWCzsvX6/MNZciu0wkuGvXVOouPCbFairS3It1ZlRV8dqjYht0RCMlc2+3k2k+lsDStUsi9C6f+X3T/OPnNI1lfq6sZ27WFa7alHbKjjt3JrrJ2HLtBtFGa9LZofsbm1Lqy+KMvjfGd4Zg3gT40tvu3PukmMdFCJdCOHLi4R0ixQpokWz44h2U0SkSAjLGvVrvalEOtm2qT5VUEwCEFCVlEBxAmX5qZtFRCN84s4/N0C2DyBOTAEwGfk9b+xuwhvh1UU8ETFEFy5bhAjCaQiRlmaEVQReyC0t/ZOPDG232lZN27r9ZnNSN2zYDvCmRIWZ+gw44DDDnKbxxiifX5d8mMGU8rqIsJciEMV9irugJFi4sSi5HhrYNycsqPdaD+noyQAEHUKEVcsY3VbzBU4TITdpgbcEyZvAUlDBnEvX1WFYE0otIOJ+WNTAW/KW2EeZOW7wdsfGowjO8YXo0BAhSkYcUmVVCQbRPxifa155rMTsmGx02oZAApnlJUqUkpD4IM0qvt5AxkGGVJahxHjBxmStFzK8Ho44Q0wpXQ0eHckh6iqHQXTu/hPpjEk9idIQ0kA0eGKg9JOe6idQvqnLJ7rde07ldnfvbmdGAxvENrt92XXOGAzFUhUsYS2CIpuEReQRGGFO3w6zMbfV476C+wwRCwG2GbYhMXd92BcFoM43+lxckZdvcsx5pZl58FkTpow9ZJEbQR29+AwjljPCsAyuzzfy3dxJ02zaDXNnGcY9vWif4SWtxXff+mo+C9h5lb1P/vafyYlLt/Qe4eb+EuKhooPQCpuxomJYVaGyYIM3sjipIA0JMPz5Q1UD6TT/ymgXahoCTnDTwtQZWfnkOg0bKtkPJ3NtjyRENPEXc12KkaHcZDYv4yckkoDshVrpyDF8HG+Q7TRDjYnt9LKepOUR3COkCPg3mtFAU/jldwLSGXkW86ORMNl6bGSPmuNVVc/Hy82vv78WftL8khiUOUK8JMASTIjiU3wGZyaOciSJSWuPm1gLG6zlogoTKIkj2qhTBbssMKvjKVNh6aawZFdc67F/uP338VJ3fuhCijrPYR7rnF8FJq3cY/mpuixUl+qRI0lJTJi0pbRdBCmYGravkS+9z9t5DHqTBxAeMF0wZy7tBN+/pWWDT397On4eiIbWSNn5IkYcyYfqC3+GbOCoQBKE18eaOLjgiaOMOlvaROmB76+xlpGVcoL7y6ljzHxV72XPc5EvixsTZKewlmp4GSll+rE7LDao65ayeUKu1DlLw4/Jj7effnzwhhV05vwjRdCwWLywXtyHjzSURirQF6o4f+RjWFpPVce06YVh9O1cE8pRR9D8IqQG1RinjTfVgd6fhHTk9r99CcZLlKHIuQyDwssdAEgXKkG/zYN1oEII+4ztwcgl9q+TMpNS6bE655YaOxQvU0dpxcLQeum/OltzTq5163YpN73TyB5p2SpVXhdXJ92oj2GPbtKzIcW4slh/LP8yNiTEREiXG5ZB702JQD7JPcUFKuwNCe0Qbw1SZJTIQe4Lyb2nlDStJym1Eied+f32b6MJXea+rtndW3ffowsh16mpKY8Q0sWAPt56X+Ucjyk3FXoKFLaZAJmKHB+amkLFBSlHuGJkQti2NRvqGN45ZepOCgjpAkBR4pFiOP6x2le+NxcmlamrL6ZB4GE4dc55m7MJuyEzEqRf//ngXOMSFm7a6w6HZ6ekJkv/hCQY08e/9apaWCusBZbBTSp0CmObC1K+deDNfXP7TCB4EqUF2/9HWlih1sxDuyvfIIcqTeetuetxy5Nrx1d9Hsjm4N3uzjmd7UB8FqZfRqZShonPzMz87AwfwsqQo3T4UrKMLa9WunubA6hEzZxZbQCAIgGzdAAUDghFowGBNMySINB8NIPMCJxKyDNpluRAChqDECEGABgAAAACADMDAAMwhBWrsoGeANx2ahAuV89EIwV13ZrBuZEAK43rfp13UlNCg29kn1IARwXnaFHaisC4Jxvef7tEWQT0PMhjHkW6YZrzj6Jw3CNiHIWBPDeIov08GIwteeFVvnAsEYOqNEmueFCc/vpIY2gB/o2Ny3EP9+3PNx4cqdOvhGCsaVpd3K7wNGalHKQDVFzH8szh7lzTr5PBtKHB5B47lIfhGiXmFEpB4YVhEfgEGBO1HLaE1gSKwzmZv6ei0F3SiwIxTSnn/MQK9bCk3PCwEM3WiDG9syTzk4QqAlMsxSSq16JYnb9OqCMtdB5dOjegKrdzn+7rvDqu3W4C+GOGIKBu3+akDA+4SP7vk122dKlCJZOByZHisfVlrb1pSTQWzvVRRPOQyj0xu1mnf8G8OSqbhSFQ+Wiohk3o1RmKHIFXxG/GcodIubrZazhsVTmsxkgw+xBseTBj4NayjLdPIuGtFs2SbEvF0ENKdNrlBRn789OOSnQg7bev/pdZbU3USAvZmI3YC6vl6eaKE6NTBRQ9/ng41Ev41tNeVSUnXJrvQFLWs9HHkeARDrf7oKgy5QeJ8rjvrHLwz4Cem6fjl7C54lzqhX7vkjrUy815oSU1ey1zzBe7pvVyac8z41ppwiE1DoBw4KnsWzYKWuyH6zjOngqB+OhIF4OD8W38COP85nRMLS05t8AXs391tg85exC0mXHuDKjwoshlSAWAVLZsnEl3IOKf91UcdHvqW2Y83/YRg0+3Iaj9U00BmGnyHYIIYMxhdXQtIE49gjmI3YFRraeoHu6uoo5AbKExFruCieKpsdSF2r2Uc6DUxKGpM7F27QpgmiS3U9ODNaEbYCpIM4VLAB2foAKf/w+t9ChQAGfEwgLK1LAdEmm2GykMqsjJQiUeRYfW8Nyi4qjSSsGPw4f0Zx3kHbSwc6PO21Lv1krTlFEZA+6FIVZx5TEBBP6zXgkOsiphFcaG7sMpFJRRCjRaq7zXAorCjUsFbk6UllDxvYtH51Zl+URlOmhMZblJzPo2lZfPGQ6p3dt81RiJR8xmc4Nn5NYuMPFSZJHjK+4i6j6soV0aTsOU44ORuyKddzZoBH/629p14ANTB0hnl077vVh8vLwlA28RPhYgCdlnd0iFN73ZnoVjOIX8n5y8K0FwuDkSd6YKbsYKwB0ERZKaSDpQbVfPkuxWsaYiw9NYIcbXjHnUh91gndFY8teXSAntkdMUkE2O5+rnxyHkz1BnR3zdtK987o5XM4FKVemJ4UpWwLYTcWTO++wEkT7VmEusfh2asMH9xUixqmuGw3z97MrYgI/th78Yx/A1FGJRkd135j9Isw7zWqSGajdE0xTTLQDZEdqZP378Y0ZYZXS/jOy6UYp1BI4eAESHn/8S9o+GIEeW5BQGOWhgYaztVrOmDwiaAeya8qBypWSAlsWMsIKW0Iolz4Vt+DKw0aXCTTHguqOH/m6aCA0irMAFkhPvfg0ByCV/v59I9RkpoRRUAxXdF+zufRICnYKcon+atFwsu+6VGzy5ZJTKySQwI0e0T7d3fjhiKQj8D9kMiUyPteMjNw10XL1WBlMOg8t++zVo/GeDHjB/xGcCySHUVNuAiGZVMLO1GzTAf+qX3i/b0tTdRjk4Fd8p2QXFb0nrCB57loxIfIUSvJi3/OmoaPVK9GtUuT4aizkojOiG1+wEtCsZJgyr8dc4DhqMGsFePcKNOMV+MOigZlmm8UOyviWcPswfT90XbifZWxl337wyPqj7TT80Y0X6xy3qOcA66f+2qHm3F/aqUir6RaxuoePZj6WnxygtEnxTvGuCUN6wyw2U9ROfqBDyKnRmmWtwcYwWRb7gqFem2L7Jjmx27/r/4rmdPF8IIy2XLEiTzQrVe/qUh2vzm+W06hVStByFxDBCCpgZ78gSeHHLhqE0a1HMo8vXooGhPDlrpsbOQphPxiG6eQG2RgmaQbfU8qfRWRI/UIbHUgwZ9xs7zT0GWgNDa8k6Vi+H+3slh5qe5e0sX79yd9lyYs3sKsrkHQQ5sOBi9fKvBqrPupq+Cgun8dpQcdgaoaR8ia9mNJE+BRaTpBKkSNWBGCoPYyIZz+LYqsdzxFaf4BCPslgdZEEqmJYWsOh7vMuymsi4SwBhPuM/pUTrD9ioScGvtqYyiaDJGxGjQujkx61FaSwPQc351JrxfxWX36mz3WFV3Zq6ZRbTCWKD6sKsDAZE8tfkjfl1BPM5/1DoyTLPQnVKMbAvU3FVVFlTb4zzU+L3y1JXL6YjaTv1ldro9DUc4eB0HznN+elL0fXrZSNimNd/kRCQj03l5sJqQd1folci9uyZyy6Im0EFtuzWL5BeqJ3xeQqtpBINlOGe5s/A2CAJyyI3Askrwplkk/ROiyMAHw0DTiAoXFBfMqHh5rrAKwWz302QC3IwILjSB0TA1/8kahcj+PhqjWkmndiYbyPpucXQHckgdpkXTLxpBo26Cd8vuJhMzmew0g6mv0Tmy4cfKe2XZU4wgqG/WXo/UiFRMjOVLmIkiTfsa/Y3v64M+1BvBNJVFvKPO3KL2H7tzZ6ZGNWmnYNsxHzg9MKdmYj+1xEMghcFWpH3xLLaD8sfUuT7DThXd9hEIOXp7Nriy1ol0QQnD1vkW7LqDvrILFnhuRiDQtmxaufqpVpsrEUyr456SWHX/MZ7dG9JkXyaNKfJFxctdcdUIoD36cKBVVgOVrqUuyTqAFS4qTx67TQcfRgmAgpyAFZU8kfCXbJcHhn38kBH//lPwGjQM4R//TBwLczn1XvQmbmR6JxyXbIKXzScIumVcPb4dWiUvu7yywgRpP+gyk3p6ZrJCkWQ1prgZgRa3f3ygpGXeu+LzhCEe1PHVrNqZJ20mElMWGkE37PRzOt9Zyy4Dc3WFwA9ETPzrk0nRjTjcHl3OtEP4Ym5GMxlIUL/CQ2SLVFIoRS4kUig11hO0smElPyXFtU55XyTE9bBdxiwuVRqCpUnmnOcTWWmTXODrj/LS/DdIStU1RN4ZonRokWNPM6LkE2LkaPd8/QZe8mpuM5n/eGyP6g1qxs8XStTDL1LAdFTdh0xDHoOORHQHIfbRahNgi6ic3K2llypZZIpvjnu0Cm0Vr9GNv0aFovNiXNxVBY8B7ZGYw6PDx6OK7pj7hwI1w1n2UGkLDs6QGcp0SZBWgFwjR83uljjqGu60peirvOrs0C0+A5cA5x1RJEXdON1utSb6LwNHVdbT1A1iz4dy5toiXpcvc/y4qqFtmUcp1ECQJ6rkIL6REUVgCm5ACoIfb5cSdLs2pmR9QonBTBy2jilTuBUHUs2aJZrnM+thIE+7lnCl9m8zW/8fFv0MnOLFHopV9hnj3xBL6EdTNzxsIJ3HsVFEPGbJnRnqMCMg8c/S4P5kYq0OjBwuUAcN/f9NrVTbYoSlZOfXvAHpHpUx4BrxZnJCRyjlSHKf1LshgWT/tgXid36AJbZS4PRcRFSfHmMJJJL4QLN/Nx75mOYwClVpONWX9rC+kEo9MowJqIJDu2OmYEhAaTEC3TMPpKBzLGnhz2/FwSsA4/IYKBpOWq4f6o1l1gGPIUlZOB0ra2GAs52KPnwyEBqeAOv5Rr/NXFn+dWkIMspGbm9hzUqt1/iMvyte1M+BHCEGg3B2tzzmXq4ZcIspG6kcvemL5Skugj8xjzIgljZNceqTq/5E7EHnygtCqAnNDU6NU/RnRNz0cJcX2xlsClukInCIPDB7aeYsqhqcsVEvPI30htETYb6jp+ZRP2292oPIjTE286nK3eRn3SEI4heB5B1TKrLGG7WycmqHlJfPKn5cEDMUS/ykzTKjQXAUbhr3t+VbspsEvvlyyL5DsLpaddKHL4TM48ZIwmQFSubftZMpwJPJ2Dec5eqCMKnI2Qvgwtqkez+XTcnfRBJtdc7rziR9oo9rtzBiKFw7EQSbHaufMSLcE2b0M15IcmEL9kXLKmQoQHA65fMLudmeIpCwqroPBe/2I4RJ4qCti1ypcGQX+wF7QY0G8ZAMnvsc2fGIblyEh2hj4FMTQXCqY5QLob1gf0SF8fKHhHjZpN0hTBZTLRNphtSr6QtgJkAyzqcHVkm2W+cvrAfnMJGjLiURKycuPm3QoayO0xTji/atGJ2jgErpSVYpu6GElX1fnjTqroKRGVQch9UGp+SqDFmvqRRr4q6hq3FRCrE300U5zUP2ReqXKUbMcseRulQlHn5onjLhG21mOgk0FwUfbwyoCKM3EPbVOAALKDWR6yqdy0PIB2eqCSZsSSWGEbyxfWuaBxvIO4x7BSLbG/6P6lCSfM/9scMCKWDuEjB9nxj0YIZ+df6O2cqV+JDsQi5jqrlf0G34phIEEbAeyU4I/iaGDeGwaoe/eHmOKlJztWOepzeshNi8XT3tWdf+Q/f7ipNhmotZwHaiyBC1ABrtlFrrAyCWoLpK4JhxmVcTIwyyFpmUgyRWkyQxgph6ly/omCygdBoP1mP5Xp4azwsMGYCKFJur7QtcXVbTYQPO0LAmfLOom+8qCTOfpv2IT5bZ3KbkNv8peMkcKym3iwlq8evs2apNdxQxYb8qA27WJAenqKKhDsKwi4CScEbxTu0Mck+BqfHRGAuBvGpKVePyCaWhapCwwyDIJwJBeH2dInKBzbR8BKDK7BnpRSvFGJxf76zw5rqvqp88IlPCpXMTpvRUYIhj2rqRpVnfvAyoExseSNbu4uPA8sdM3BArynMuGXPKAR1M8AWKFpy6YkZFSHDrH/pnCA58En9y1yTmSVzLzKu/aLlQZn7IjPsZnOXwhvCQxvec3BIuJwCnfubGvLWeqRRbxtXgp0hf2ZMxLBgA633Mgb+zBSqUDveaynd9gASIQMcS6YST7Q6H0HpYu7JSGj9UV0tqIT1kzQeBRLk2+aEuiH3TNcCfv/nmZMWaacaxouAzHNA9/OoAGVEyzVwirOC8iCao965NWT4JJdCuzxQZE7Y3LTNxZK8mJgxg8SoE7KVzr0ogIX8b+z3Fw5Y4pzbMFhFVuYjYckYa6FD1wrpoYZ+EWz37s62pm4uiQOa8AaX2pfJD30VVFx75xly1U+7DaDpgKTSeUT9qOpUPMcVRLUKy4tjUD0e1txUpa+ZJSBY8BwOE0xbY7WlGwhxKOfLDRQbXfgTYKbc23tAdTxBqdKra3v5DgzoEFpEaeQ6bRWkIA6dJI5SGEEY3jlv0kOgVGxxM1MGcF7gpkQZcelUXpRkjfAqWWdMLAOUA0WNIyORzCe599HjGIjA9UAQvw+ZuPIoqYhTAhBiTujFe0xBxDAcIi+Y73UTBAUWZ+QQmFQAbS4/Nb57mIF0PZMp6wvG91mvgzGKJUZuVjaBhPibS/pdgyufgvg4Pv5M7EpPJD+O/wIwEe4mTXfvGn6KrS3iD5EW9ZKlJpef+wSmEDxM9AKn41NKptRK073Ly1dQFeYgXycjGVnC3I6bd6soQpCAsK8/PPq3OORPFuPnDtVXFxetJC3aYN63/AvkHukHcwTZ+Fj+QIENO5Xt4IIT05hLIUVjKU+ICiCeHxCbnp4PxeSrCbzQvnw4hTK4mLiopQDcDxHEPWutH1jbbDUIwinxb+rGsL/JyQwcncuGnFiQ0hYmwfcUYV5rhD6/PFfBBnkIUr4kegh6e51/BlgEIAH61wyzfL0drdIz0v1m7n9qomhzSaPrLG3VbVlw+ZYDfLFcyr4syFk+VXgPcbCb93q5XMZza/o/hZLyBrMtT/JeCkgOVSnYKzhQMfQfWU35I2e5JeW+5fseOwk5VYFYh+RQS0wZ9bjDcz/FGR9QFdwUpJlaayUaW4LwPhbdoGiSn0qWt8YXDLPWQVhnx4quJQNHBzzQupVgFh/9GEBDwLiyORyA91Z0x0wLzhoqsmnNocNaUEM2S2ttOIVmWGnGcTjK8C7b80jqjiVuNvj4IN4APueIWtmS6CKClxlCW67POm5b+y7cKUHoe/MLuvVadpUZFyKL2+0QIyaCKc64N1hUEkR1GxyLcZUlL7JrmuET6zdfIIrvQ+OqyMb8uj5La9Y9dkeGmefW4To4AzlW3f24zsQjqSlt++jvUzUhXnYzuG9nJG3cir/VyrUoRYz3XOzjn2BE9Tw0XpgJR5NNdks23dYw6bQ8GM/BVnQpEuR0SZdh6i/MDwV1LkCro1EI9MwG0o+c/yAPkF9WOhOSlfqv/s5NOHmDBbAXTjwYQZeEVt/YJHP0vCVizd9EpLO1hRpC0Txs5GOUHc0Z90tsWGC8220tCie/g8IgW6QS22fJJXm8bqd52pYTNNQdVeUhG2RtBTxVIQBRYXDL2F7hBxFFQ2gTp6ynGIirOFIAMgKufUHyOgHo8TDJGPayJZN4EutQpLFWU6y3PktGw6gy2/xfaKcONaCEK5Gr3lgBqOLZzHzRZfzLd/ICUHf8OrUiaKCBtcsbnUMR088wLC3TyryxqJsghKFZIMzRWGwzD8yJ3ITc/q1b4wmhv3OTFOfzQW1GABzKlrO6wCR9n7c9piSIU9ovj0uXpzoAxXiojiSn+2Pzc9/XUfNf9KvA2LP4CvX6dY5ojrbbt3KWoqxVf05b0PRZQGb6YV+eyboeJVvsPLUbEs+JLiGTO/2QBHgkE486k9i4HNMBva1m7WxRJ9JuPiVpvbFr+95jenSRvg1iNPowSchQ81EzruITC4tu/mX4ykX/Orak1/etjjxOOlfguRYwg8AUFmtyS0lmG9PKbuOorztaTJWaK2JKdayuXL6CHJOC7izKVrpWPETsJ6+YUjBk88WViooT9t5QkUe3DUVJhdVUUgqfjWEINYBIFXDPKyMstByzKpZXOx57W6R9FNSSk+wt3GtnljVOntafK6fezjjD6eLg32D3/PyFBF9TnroAkhJM8vrCmvs4qx2ECfYY4z7AxYiM48YhUDy3MI7fREffe7nW5tGj7CU2UpRX1HzBBnSSyDluIJ7apBDMY8CWqh8WNRY3D7dBtQ1afAQK6y6eDxhGqGwsA+uDj8Pwt9UxWoKnhbzoDjL8QYTQwNEcTNIwFahWQP2CteNaAQDAirqQqNR6NCO7MFeBqGXNBz+/aHDh9ORvzoySi/40tuMKj0E4cpvdb1fRyFRcKEG6j2N/pTuVVeOFvw/8L0DTCsj/HNGwEdqo5ev4eZ2ysiRT06IRc+Q+s8sbTRqFrtzCTCs1GmKtjGW25U7ocDVCGB/oGYxDYy1E8seXrVlZgq3lGzOUO3xdobd6DY7G4bONN+eDwdVZcEGrwQ2egmKYaashrckV38gZ+oPItgoq84+uJKqp9tx/2q8UF6id2u8qyfrVpklYBGuKzGk7VqBPkFTfsVTJv9vbvUp6FixWwRL63X+3Sn6M3snYH8nUf4/FRv47/+LRj1VIH7DD0dRe9QCyvy+iP64SiJsxufI15jwaRHpwxnesEQGAhBrw+4UXhNIIk8ugg9+lFfwOzi0p9LtFm+WIMS8l1XQe48Rp7lqOoz/EIqTPBNVmiXMaKLkr5F3tKBCuNCS4l8jZWqwd5ogs+TwjMkRMflPUolk8pN9kiLNCWxV+TaPzKxnkMBWBGnbSJnx+rqG1mernHyJn5JdVADa5FvH8OvtUVmmh/IHymtGuYiUmEjKzlAPUcIUKCVVE9bL/o+IICtRBkl95n6dvwwUP8OYbO9ARjpG1V4y85jXt5badda/30MiOdCCtFA8FkaP0cZm+i8ObHzr84o061pPRhAOdPezdc8EpfUgJwYRLAA4+VOCBXSUvy9V/ZQ8xJhGVXXOFpf37yyxEpZ1GsiFfo/QDZdES7NWWV/TVuNYA9pwG+9BOsAFVoHMdi7saEND+z9e19e21ufGm8/RM3kLs06dtrOebA52ttv2VI8TnYhDELjBzD58YG0BQ9VyePZy5X294EUr93Ew7iRd9hRGzKQmx2jFZzB+xaJvC41Sx0JuiLdcgXyeWTN/+dkqMLE0m1USom3ap7jgg9OoeyGuiIBvhowe8kldfypPOXbPjqI284tfmhS+72Krpz1ffa7XaFqIGXFlIWiKIWdLUgauQbMh113WxTkgnU08ZRkQUrdBOVQ6XVWyS0dJk3MEPB378hjNTr+6iLuZ06Ua47wIJ4T963h6BTSazFcW3+dXRueEwVKG2wwAxSxRcxRZhaqWRJ93U9vzLXbkxsvGgzgl/J0fiDnTOnNP4NgnAzF4fQBDnEoyeE62t7MaD+pQzOzIq+lJ1acByUhIU1QLyzmzjKhuQ0ePsTJ2aOCdC9Gy0p0/VKdQzdX8vj/vgebye4EmxHOCm+LwKNrwcQncq1N0qu59BSTWKfuPC71xOOX38t7/WYWuZjN4+kI37XzHpFyg2BCLcUIZxMxwupTJSy2qBvQI//7GuQIP/gNY7huPGI9Zbr0y8EDyKYBnaLAG+v0llCAHZQb5n+ZTuiZzKGYJC/m16dh1V9UWRM2jMRJb/qjp0OJ9lK5tpf9WotFgs7AI1mD8Z4A7q10exmIhIzeBxg5m/9okT74a7Cz0yr6k3S3epzIVZzm9KBd1M9s5mP13J9FvkzVKblfYLtbRPD77coPLZa/UlWJufKcN3Y00B9MA0QzQcvDshzeWUL3b6h56Jggw0EsyzPjPxZcie8zp5WoOqW2FeTMcgjtQ/ZeOGzwz8RJmbbL4BnpDtOcEjGRf8mt7Yy11tPIh1SMpXAmA4xPS5fxdbRlQdjt+U0+WDSu2lNaem56ANGzOOg2Yl2B9m+cYj3tUu0q9z5E1FSbiR9V2isaZ8JcCA1WQ+RxCz8E3M6Z9j04iX+kQ5cBSbmpRDfU5vWpUEaBtV8yauN0KomP+pVlbx7aMKkQoVkORgnx7Ntjhb/b18kBFaYowkOSP4e7IRrzg1+51JH1pAaeKpd+6fZyDKfomvuThsuO1afy9L/iSh7F4+Es/OzREVXGr/gvCfOOZdTEKkCbpMQ3JopFPAf28L9PmGR3sJjOtfxhTMtneK7Vi1b1N9852rSufMzVZFHW/sHMuYvzbriFJv/pzSrO61ODuMu+P2ELcrr6ii0vKXHoLcdRj9YHtDhKd+BhQccgH7hLGZ57KaqyeeiVpEdh16XwY96PoiHuAQ5bzujVe7hl6mr1aSfZB109IFbzSzuC60CkMSU9cG/97Xdw2aFVVfZQ2jGsa8xTUHSkRwjBi4Sszv+ier3c7Yin/ffONchT01uI1Z9qgjcmdPM+pBv0T0LmveTKmAzgF6BYWxIzuXtoYA+/Xer0wC9vsGlm6ZaOY1f6aaresXx1sCuGiFNwVO/GPTpHszILC1CJtA1uEICFBr1axlULT9HW1vVa3B013nP7NjuaEFCPWb7rwL44mVup4Xu/FKY527P081BA1eSCROxs0tjSQ+ht1SKqA3yUWyqTAodn4rlKviBmAlLyezYcKHgG/thUZmDD2yJsQmEU59eSgpyXAXe+gfmeKT6UADthJ2h1IyJXLSb5raFfPzL3EA9wW8Mr0NPRpLTMkLy2R+jpnmKnDTN7lWlqwBgzgbd3yAwpNQy1dbi/gAmAzZPpagnwo750M3qUanB1plgR+AzDKuzzZOprViCONNSujMZnnM7VU5MkxpDXCfA+FRYC6uIVDmAt0QEnKHlFoO4FBy5jW8kkJVtqQp8fchiDaiOb/nz498WQdP6dDEy6EyoDruKUU+EueN/vw8RxJXzg/e9grkB3Bz8MdF7ObkRUmwjrC3zgs3uexT9acEv6Pef5opZN1j2/yS4Rcb6VOEBAsvlOJxWRDnETCLhmol/HyzmSVTl4hG0c+Bnmct1jIK6vYYWQWGtKR8e+zPvcrNuf9u0KcAADCvMaX0nVwjuuNj7GfxbBnCLEbXOhAYhJKxiCcuMva+vmoftc/BfSn+lZ6JAPKh0zRBB8cIAJ6B0UtjEpp83/ahstfc7TLfhgbcNbB1cdUHrPyH/LlprTUyY92Jmw2WHAru5ReWg5rj7KZJjnhEL1VjynWD2TXY58o1qCpqqOMbuWJMU1AeU6EvY1FBgBgHU39NxLCA8DQ319mMl5bhjQKbvcz5eh79KC/MbYGMd/WBB0yf5RMCUnf2b+IqP5idOmEAy/yWZwz9mq4fYyRqUHpeBszpPF/JVsl9SRNTPEztKIXBxio5qOUQiUFWx52mfGOHKey+cGR7dU1JgTsiDo6kmek7V3/UKT5t6+WWpi/M1lhwokbr9h+nsrNI4K+A04rCSrBAD7+IUALfrfOlDwWkhjITjR/2FBDzDHDruY7KP0Mm8Bg5vTHuigO7rGBnxJy/MVfQCYSmoyLv3F2EoZ7weiJOehoAZMUJCRCJovE+TgroRFZJahlB+SrEm0nPVwLd+xtyr1sAagz57iU9DQG1hQEgHUZOmhCmXB1GDKxmN6VN4PIRLfTywksFicP5WeGJmldDFR0Tek2CtxephYg4dJMF+XKHwwPLVVDR3W7xLKEXN4F1oBlrpwt77talHuhibQCBk8c7dy0ZCdR0DVvVf2wCUGC/VdSYAPqMfODXep0WCDWgI5DE2LRM7Bj6o9BYac9KOskHzHguzhzx83aAjshMYiyEDBt9VHMI53gXourGZQ/LBOCtMQjxYZuw0DH3FpjDyRULe7dsIF7eS1FfYySFYQlCl8/JxVBd3zYMlk+oGHxbZh77X6FuzsbnVY1ozMQEGpxVVWyHaKbaTI4aPEyTGsqLHB8AT1Dtn8aE6UtNZKfONVSC/VIqUPTfQ3Lj4afPiMnMlvOE5nFUecQhhMs1XClEqt3E6ybXo3eazvXYh6OARmG9aJRIylxXC6J8y62udZyv+A6hTw/w+USpNDmgvU/bH+k9MS71Gzhn+Hb+en6kA4djTBl/oY0Tq5cOuYUgRg6MpCH7GVJLWb2MprfgfNBFBzC0sSJh/X8nwUlG0seUkmQn9Dp6UlM5D2Z0v9edbZc4oKJoJc41GsO3dqVbFAQIe0Ql03F/jwJ9dCZLSkDf+Cb36grrnfCb5HTJSKSZQBA6XBA37zDRtlya+x3CojJvZrU+HWL1WFCjF8vW6cwwQg/2Or4YZWpNJfBebG+xBefI3f01eG0bfQdX5HI2Wpz1DzRU/2jGrcFAlzCLmsaRjTJy2u9FJT3SiSlw1KayQCoJO/KwRBOc48ZdIrMOtLYE20cafsor/stnoCaUBaqfIQTJfi2D2WkcGJksGY80d5jgMXZwS26Xu0YOkcuqkRdLjm8BRRjXCwvBOAbKOqPz0YlLvT9rP0XLnJErj4RxyENRFeiRhzfLLLYs0FP9MZZfjgGjTeg4WgxgrxBG7jWurW/WVeZsiu5E9wtHeSYRlnoK7Lpl4RC7JVc8jhrrbLod22aKskhYc0PD40Qp+qBP1YSxNQ4+ZFiDvrMrf+bJ0UoXxFKYQJedlt9bMVmS2D95vOVxq7FnLHVFBYR3YK2/i5dftNxPlX6zJJSPeasismulhPCwvLm+/INrz3Z6uaWZS1zyDozzEYabV8BUKAfGDWOl2teRGskF6kom38Epm2TXZ0mUchwkSVIgdDqt/Pvp8Fw+QQRwCfXIbQpTITV6Un6ooSO8p9pax2oflEdtYVhdVTahv1kK64zds3DO8Wp8nl2OfpV014gvBVJ7as2ndN71frouMl1FYInXprVtR3NNYZuGDnpG0cFtBKm313zfDvi+a7xwCokttfe6LU29S2ViminX8Q9tORvzDxpWSW1dlLPDBAg4qoCBMUQyl/xv15Gpp61XPUhurFbpM9T/MKvgKv+VnxEkz12TTTYrGrd0h0bPniJN+qnT+uDRlh3lhF8MD/pjiOBQbbB2SZmX5y4Q9VGAfCrK3Kn4AMuoPhAYK8NzH5UP6wuntTgq1xZugiFnIr/JNsahsPex2K8eLEqXfX2vRiPKq4mTZW3u+D1OBTJ8eeXCN9voRMZC6GkK7xcnnBFuI9+b7bhAxqJwLwXXM8Dg7CoFn+mpzWkLd8J2QChjFbbQefE36nmDulRLqGJEMAYHLdIKsFrtt5a1/SU3Hetjg1YOq3gf8c9e50WX5D/HRPmPiedkoinoqccZE9oh2Y9Vge7Y4OejgQq/j2JjpXsZ39p5BjwAXvPvT7TyOe9lOHRrAAnKGNi0JlhsDvBkzDgoto9jJTK7ZGaEkKpDs3QxJypuY+jDeHnJtHBDgDQtUIWfGXB0vKKykRbldlDjT1A6n7IteUnn79F+HbuVCXCvmQb6mYX0U8OEAm5WDbwb/5aFZ4WIluMBLiL2U57G7/Qio1mEnWDPUEKlQWT0cOOR6BNfEs1jvrCUokqWHCdj7nkb0C4mwNObLjedtglrteLEQzdrHRKyB+2SEBP/oGJQ4r3Xaj/qUna2COunrwgylcetQ8xbNYzePH4bB7Q81bQw2/U+9ZBhjKEriFgN8o3vpsgf0FdgF0mmtIaAgrDbPIqNEsxdHs4QkuRMad2p3joNozjQAbZLEz9w5iNwJY5RrOSXqmVLIv7/it0OaEnU8ahxsoNJdwHy9hF2GTiOYWF6JuiN204CIqzIk38uYm23ZsDb2MYksxxTJqPBH+GfCKMUMLRML2FBJC505DIVz14TmwCVK0C6AEnd06H48ahRYJT5tOt5OmmTGqZLI7w+Lcb2l6RbS1G1pq9V5uG8fWlZ9sOrN+XFxCCOtsHMM1P8XX0aGhErsAgL24Q/4yT2bKJXw81cQAgP2baGX6STOlQV2K3eWW1GqG3OW5e7iZjmfpgXUpnHSynFR+F9safGhOs2U/qE1WxjINgB+CkGdKl9zA6qAQMj0ZtPEVBtgZnBUfLg8+WAy28Y1WwkfSwcYZdQSyAx3Yrn8ldMTtJ6rH4o2w2KIa+ADngPqITVw2aNPN20PrxnmjkFImKui73gZqAJWAWm9xBz6jyhOhuAFbJgHQ21x4s0XJ0ykpnfHHbycHchXbIzeDgG5jurmmOnNDjcfNAywcBkHPZZ2UT2oeYtQnVyhXkWOMjizaqJ8xahJ7SOo34vFMCJ6oTi66mTfcOj4mC63LkKUw45w822zSD0xNenjBtRxQPL5QnSMCcAA3lWbBDSE9i5W41lnDqby9TbUhjJ0bIfa/Dkg2QpmPwUlBqwz82RW34HMccWtbMqoIglX5vmraw7d0cRVhmNut+e2cpPbu7OowtxII3pMonMevgW/KtOCcGdQh46aBBH24DfU+Ww9xLB9a3rLXFS8EKywYDODZQKjW7AWlzPTZZjfxMskepBTmO5jaaQts8aBkOgd1Jil/tshlwzuSkH1SCMOaXZaEJb7dG/U4SupdLkXSH6oS8v5/sd+CWTz7B6mt4X5Xg7NQaQvkHDLg/jUQIASOtmM6n4eZ66Nhu4lQ9jc+em5iTTDL6h+tDMyDwQoWIMjj4KKeCpbwQf3oo3Jv5LTpFYYrpTDCx/q6L5Wv004yby74airzBnPNppS9v9aZR8/SyvcLfBlCWbPpoIoempgF++bpuk0SAGM8WiJGzlDxpl7Wg9LKsiTS6v0JEKG0KeU5wo/BjUCciQQc/GOAFPAw0cEsUPZ4yAmBR4vJ2qrGZ/qMcdF4Cw8739SNvp+Xd54wfkOoL2rJEOnhKvnSQSpBpMCNW4RHpLiD2GJJE82M41uolcYZQzi+JsCZa3NVKMuVE/e5WMeMZJO1/VGt3/BdL40URq4UP+s9t8SlOQwDNIUB87tUqkGHglKI6vai9Lz9Pt0llf8TUlxYg/b9RhZdiWK72OvsWoj6pyZ5Ek9T1Uk6ny6wfJ6kmMVwjYWo6JjzpKGWziH+mz3YRglVieJ8ypGCSd++580CGMoo7mcbd6RdHYCS2MdeIAZu2GRyMG7uA5u+DKC31LJuxVW3qUYmkSOSmQtP9P78WyTUj4b4/xSyKdtntZ841a3cShKRL+3Yt/D7ENNSdJIOJ39fUhOPKj2+0aKZIxQzzbNb3IMJCoyAw8TLSPy6sOuS5HnCyYjG2buJ0Cer9IwgnQoAer7m3IV/rO47Uuc2SKGupjBNXS55LfQRd+YTKSiVPWzoIBIG4+JdekmA+ob12aKDZp4nuwBZmITHVEaDoeE3m8gJY380xAURMKnJgMy7CuG7UWF65J0TvikYEXLUXZNDi4mv1Xj0u402pz8lmN71HAqQ0gNZxrjRPvyLKMGCSLKEQSzhP6RGB8fMZENtViYhJI8Xx1zs5zNapNgQhGHQ4FtnfciUSrohTaZHli5bPynBuwLnCCVgtuEtJjy+RtOBUH/lFwyICbKGwznVSzKkpmcxBymMednX3QkkQAH9miUdyo+Pk5zeimXmpr3HXqOpqoWagO4++E0IdRuBT7/CITsbkjjGPZr6B02QhQTSpDwLWxHnTqRYFJoYwQTeshxL1cVJcR9PnbWs0zSSfQqhmdM1cmRIUwxJlW06mKt9vC5EUSXUq0ilMtYR6CQ3FI8UbBI+2MHPWhVC4kZpuDdrnYPEgLviVrk8lD6HkUYAxXnqdZkY2G/+Rd8fjmKx6JclI9mItCK1XJIpjwpnyWdW+Em8aIaU4Ed2Z23vK3nhe04oKPDIeLGxACR+0FYNuWfSEPw1m+mcvmv4cKoVp5lZzuMdrcJxvB51/yBTEUFhCFtXt146kPNLhH/Lsr4QRa82W1UhHACpDjD7D3lrU71A9WtfvcYlgLfrgsgORFuuW+lD8lQsAWTSvee+eP3iIEy0vh2ic4i8k96+rXRLmhGIRzyyTmpcRb7mFWQMhDnuEp205NjCsgZY3Jfaiq33J/wlbu2rO0EGbk7BQmlU4I8CMzQtyI87ZpiH0g3deJEWJdXarRY+FnIBmeDr/O2yq4AXA8Ad60FvY9sAss79ZqaAXAYRcZl0XeVcSyX8TEbS39ucD1iau+5HjVNHNTT2j9LAsG/CenlEUDVRcKBoNVvi8qaGqkzmYijKtn0Aq3WUk5ycjKeBYZLLqwHf06w1fBCe7erJUHbK1yPm8tKtZKZ3z98KR3Hxy4YRtZHOMYjpVfyadLT2/qJC31kquun6FoizfM9qszMhl9ztwgEQ/g+awn9cb11mLeJsWx2YzbbEuIqJePEufZbSzQhQKwAv34RYvMHowbnYJ8YnEi1kYX+8XdNp2B0kPr60bIWZM9m1ZBZhHT4lfv913tDn9dwPMh37qBQ9MVV1/YT2J1dRhmh2UZQX/TLWUpCMnWw2iUYAt8Tuh0aTxjhg2tBl+MPqjEQnQW1Mjg6ZtB+IVUFat1YWxyc4UIDq49lJLltQsUK2wz9VHYBKgrLRadFwzpJPHAmgNukmKENZrSKxaJ4mENDeNQovKUxRv5xgpcAQvdv+7nMuNzH6MaZRtzrXKGIudaJsQCJCdKvk5ui1GDA6hXPnOJCYlOxUVh1lS7umDTISs0Bt7Ed4hvH10IEZUeaAK2AGKlJ8qxqbTwGSXEjrLuUKElqhmj17FdypHDfa2T8BoEDiJT8I66kZ/9AlFxmKTp/MhPw7bV+CZ06A4ny9VwrlTwlK8ejxsQhomosoFurQUltvBtU2K5i8h4Q88PVlZRcRDYLcMwkST1SRxZpDbuPFBbGkQzdqSZ/3Ilo+GbQQ9T4mxY+iMbmzmXbRfKl+UUNOhWlnt0wqJkFxge81vf3V5Y2uvjV414gZc65BNYE2WilvOkr6dNwlH1DO2wklJk9yUsCCemu+hkn9+KGwb/j4NwWB7KqeFSC7pHNdWn6MsGniDy07HSEzDxKetrKfjwVvCQnY8q4lUhe6MVZJoHcSMrEkj5oiHvHjOcgmyn0mcfgah7NLqx0lcO6AcGq01mUEi3auu1RaNkCSVJPAenvLEfsWFTq8J9Vfowl6g5e9o1SIYAfLdnsacaEwiDdiZc02PKN1uUQpY/A+gqPoCfUIS4+6S8Js7aHUfaLezY9TGNVXdPHbO/xvmaMkFCc2pMKwueN/esS2XjLyBAuW1OFsEF1zaGMMTTiuIbN1kryhCXPU4lqqurpXII/FyVKDiARRXBTly7ICLb3qA4tS+EPsdea+nxVGSML5uEMTUC3Abwp2SwOqJbl6xptPXjP3Mh0BvkYQ6gpFD9VI3BbCjUmWKUTqebZCymEDawuFMNmZNqyK2Oryb8s/ZeEZYVDIEUM3DBML+aJBN9JF8OsKBAq1lWDZ6EDnSDAFpEicpVXTJ+veNFdsXyZpvNVfaYyz/lqGw5Q0aurpq/s0AbbBWMs3e5J/jEHMbJwbxKlYkfvqOvJuNFQL6PqpNPyK1aRqVTdT27u1o9FiwuXzJ/PFJyCOldclQMFBCPpHbC7xjWR1OIPgL3sdswN7WfCnGzA4PoIKJHXQt7JeZM2IBvZf6xBsNO1UPFEAImbbcC6RGAoNvo+52q4wGPtqug5abH24VZOau7OGn7SS6rOChLXHCPUFYU3wYO2GSxBHXiPPJjAjmEKwK0oJ/OhL0lLvomhR57RmkSrU7TQpO+K7QUOliwKf+QnnjTASbI5wy2Owz0qtheEjI1I5PCagNDv0uJkdQkhxIFf5FOu0eOeUVneHmw6Zxh4S9axvudSyxMHGEAuRKdzPi/YNUt3F+a9qEnVfj/IBeM/gk992PeV9H8mXVk0W8TIjLCGukSYNmRBMG5tYWqn86cCZ28dbxWoWuCRYHpumqV2obCpP7t0neCDZrZCsFUeufZlQex7sZ270wLBzZhmLciytj7IrWu6P3jHBK3Qb/B98b9G+LA/fLU68AkgY3zH4JWGQSdB3JFBmjagDVE3Wc7acMKY4EUOQgQYPRgQLOy1G5uP5O39t2tvBffONr4NUIxamxJ90hBgH+pVnv3CZXLYhLAwt2roaUYlXHrBw4aJDbtgxr0z0/LGsW3aFHLbvnFtHYPm/2I+LqCJHQemxOC5gq0lazJCGgnBTxNTEVUaFdsdaZmDs7rK9EhdVAEXDNGnKhyylJ14hYwxGM1Zp1NV+Qq+2WpHrcVPffzBgv1YIPjR7ZDShNYALfT9XF2U1Cpr/jnElMVnuzXFbfNNBW78iSUEAMGqn+TxBgt8EabTJYCXgt4efpeth17R9g4yRkPZ2BCgoAYXexikOWOcROepJxcC0MmrTiFX4rKuqKmYG8azIj1xEjOsVIr23SmWInZs+TEtkRieaPmbw7pMO1wJ/8nY304B+hADxCx7AlqBoTH91byfyX0coClp8XlDgGxWF0j3XTFQi0VTpEyGTH8AvGpPM+mDkzt7g1eBKz7KXk2Z9q/fep0RJVK0EyMwG56SpZHvCQOTlxCXXgWMnqkTB0vx/XbiwkfEDKRWlPxTsAyBSDst1DDn7k1XcUqmu2U2CPp+wvdwh+y8EdeO88SM+/tn5XaI3dYMS18JIfc2XP/S2ANTzNl05bQmcy56X6cZuH2M4i/Hif7gAcsh42K628e+ZjIArNiyu71G0YaJ7Re61n6KwlkgWfdKjXAmbL8WmJNnCD1Zi308vZx3LeTRz1nhqdDw614wrzd+p/pKxZL58ubNnKPtmu96YtKtkYjqIoCDDwptynjIue+MtKF8pdMHRn2zw+G5V9wseX1K3GOrZTSOOSSsYHDDVMa5mCboDktrHPwn2NxfX0jtOH2c1/HENgxAZznolZS6LJoUaw939Hi8gAePFaf6pKbVoiMoBmKBOU+CEgY5xF8ba+ey7C65aqp3RzmEiMqxOLLLjv8w44W9VKP1qmeIxrnWDFjCS/oY8adPkqNPEprpffw+mPcAD0hFM8LHz/QHI6aHXQhOm2sNrq9tOFv3osUvYEALfnZ5MgVO6AkYWbdEI4yZoTwQtZhDS02dNFI5TYDMOXEp3Hgk5JI2dsuhXVvYAsPSd6VsRg7rVQKugr3SgAM4aSwX794Kic8C3Hp+I2ZgjM64Yzja1XaajVtpOfg8AaRuDa7TVZophfLwPE+TXrcCoXootYOsGTddjwj73RzbIAxe5B6VQlLCigg17YYJslNlbFv+mXCz6clIp1SYsf+XH351aQ4MTmWCRDb0FDGQ87Ck7zTunFJTpjCkvOE8PYSBCxuw5CmO8ii2Jte2/QBsszIzIaerdQ4qLL0Od78PPU/bxuYBGzIjQG3IEk6ImC7/TfqRUHz01EE+1wDisrW6OuvYG4y2WaeYZmoKVObIW410aVZg9BLGVYJmhDdVsSWE/OIQJ6OQ1QitL3cSAtB5Uh//+/uDnBWwvQOyIKFKDkWRN/+wt6d6mQrQlnj3ns1TuqasxzKqLjsDCs7g2BRWj3KK/4Hm3PSd6FRNYwdpK54gfHoupDR72fdP4MGlLXddVYqgFn4gS292jkjgC6CYB63FKoVs5sZAGZgnQ19DRGhHGr5B6FuN17FwIya5CQcK7E2dmV2ybIdtrz5mqMD7t8+xw5x3lB7GQfw941A0wDNN5KHK3zaWqxO81eD35Cj9cpgXKYwwccO3CpviUHWi+TeqszK5XFggz4A1GxxRY9+FmuVFJ10RfM57FypbY9hwAzVZxQqJuZ5mkApOiQWBXyHjDgmU/24MPCgBXQzDT87f+8Rh4b9/4gMiB5pQJVAHHzKbXudXrSxV/1THh6XpuTZ6xf+cI9BDNjHtQZasRLkGCDr0FNwZHg3udgS1SMP0P9pL0RMIaygL0YSBm4J2x8ln3RJYiSPlgs4vQMlWvgi2NBENchJfa3LQ9JhCVHJLaU6H+QZFCEs1ljmLp8XUP8pJO/72XAbrAiPWIQEzShhC1dMxshSgYT+AfR+DW+oIYcCvo4aHsl6ECR7hrugPgAopAGDwB0ENCSmx+vmkkS+LtUrLOubrK6tCjISCSDu4X9JrBZ/wd16QO2TLjF/MbuFANyZBX2StR2KA7sYA84qFbz67YGxrDHn9RrLR6E8diIWCS66wZuucQFo29MyROyfIFx0/TcIYrdOIT5BwAJonHNB6Tn1UILonXzz1dlVk1MPRJ2ldsEnQDCai4ugyay2nf1w7dCfMyDQ6xKB3IsJiManB1QvFWG8/6usVXb0XaFjbN1IvXfUowIAWWJTrP2he7dfbCBAOSfN9TrdT/A5UnnuXYpeVg0aD9B7qeKL/eYl2+/GpwNmHxa7jMqBkku92ayBLEEJwAvN+2sdR9/yAoCkco+vrQT+ldLj4alRmsfvUjj/DmwJJwPxYYZ7oZFST/jfDDwCeO4lzgR/iOpPc6CbPaQBwVBdIoQhOD9Dq82xkUBGiFI1O44WcOQ8Hh/H7oYx4Y9bPvR8BUSYk8+LgOF1GUC+L3LTZdlOi5BBswICLCLgU9ltdcmhA1n1piDT50N3I7FpkUspSpY1txFL+xXC3w44jqtRkxRhx+0xcsJzPAFw99gcDF+VU53EBDX/EwrNqY+U2n4NwqlCk5ArV0qKpyBVgqeVaJEsnA3OmT65LDYn4kkok+prMpL8zRFbfOgeDCCE40TcREdUc2GoNOeOahCglZMaEiSMnzdFYPwjrHTmbCJysAJY4HpBiMhzdIMHovaHL+BBuQc6eNLDU5KPfDxgJNc4O480xLHBm0qWGRyLMGDnOPpDBxGWQMOWsu4IOj8MWofzsKY1jPGzfUX+0oAF7TgRNu47xCcL3iIcv3MJM4GH+z5Cx9CJrYSxjzmMh8q0x2pbF3lsqwN3BYCJUO4YjM40zX1VWojUaVQN9yJeDnCXpwbx+erV0CmLe6NxJdX+nr8u2QBNOYyyFxpL5yLtr+Hx4Qvulhgyvh9UgxYqMFa+Vibr8ShMnYGyGGj5piRFTcVG9AtOuzuoBhUxNQNVn6hAiOdMlGJLUKDNIH6yY4i8CUlNyRmA8bJaGJg9ZzzjikE+40kT/ZbRLCjxxMJ7Yv/RySKqXhea6FYwpIARlfZIxzawtyMwSFtjsJFINaIs8xXlJZKVIvYCOjvMrZIet3/KEbl6kdGAAYtDfNGWsGkLp2jP6u/FJwSa9AAfHRtJWVBWwXoEKFAVMrYeSIRphFCjMt/zGaiHf0pjqo0+peHTY2pYWI3cPwr9nTw8tXu9Rzt8N7WTHmfJp/vuAPrZa+GJFzaeg6rze5b28GOGv4jiQtIjNMMmW+cxUY8XpM6PJQVhdM2a/bxGN0fTwdZGNFhsW6l9PxdWjFJH5GePorymkcgVOPhPKh9eErN9hGpuDCI+R1QqQ5+mIUKE4o6dw3cMiAEkv4TqCLNQvPZNujoKnjJLLd8tICuV209bWczlcYCTUgeLJ5Gk6AX6I5uaUiDeFaUDmVs6/dz9rfn/QOer87cu8o33zdvOyVKJdjzhaKUp0avvCcj17Xak+VThIxOoL16PFb8+xiXVeghBZt9sh0az5bdEEkKk3FtKmVJKSQbACb4JZgku81jezcD3j6Z6eejDgqmSoL4fhcFYL+1d/tS+xTRbv4+6Tw6Gjx9AgghhZm0Ns3oDq4Sa3Zk9GrSvugzIhNCdIdadnp8gZv6ih75ziCTjbhpuKC3/N/WC+qgrPPGp9pkyp4jb7PA9tKxWzPW7yqqwfvBpu8ZYXV2f+ZV9nzEiSbzrPhmKhAnQcXSHYbqVLOU5MP8cnWL3Bci86e4Oobom6clRqWP189LYjFUt38JnaPVDlhOMLT0t3aaTNGnnAGWledpvejVRxRPqAAiQSYACFqAFmD9JLUPRdKk0hLbGA1w2B0DAZYMAmctGJgGXTQIUcNkoYAEFcBbpSSS2nlSlnfx9JRYWL7pxObPE4jp8ZCk1mT4EvagCEbzgvjGJ4tZ95emKNvTUcllfgAUoIAEyCDjAe1BoDdQGNVzer+OUmq3wFZZDjYvnoNOjOPrYKk/LF+mkngA7O/wAeAzwOHp4eAH45Hjsp4e/CvD/BbgcUA+X+3E+rsfxuB03NESAHCKiAeh4EY6dmhoB8NzcYD04OJfPE79kKiGDJqkEfSAQFIJELy8vL3zTJZ/iQs/LMKOIZkjmBf1DwcDAwPiNt+ElnyyvmsZpneZxcXFx+ahZyUstNV5OSXVqvJJLTMpubp1mOry85kW6dHie7bP7wwBwCAC7cgggY+vhGgBmM4AcFw7MBgcPlwAwGwG8AS4Ms8F+h+tKXY/Z/BMAB470SqY2BcDHPIxvnjCV/0r9de3w2GUAHnL0YOmN+1DRjMtJpVCoZoouH2mhP6fiVZwwXY84RHPDOl0FkJJIQPaeg0JdCMqHzRwg/3boXA85eDDADqkB4BAAdj0BriGtwz06RzlnudaKXwzOlucIBhhhABgANojhwt1AYwcwN7Coe6BQHxwY6sZwYrgxnBQd/00H5o95tHQocyIirhYsfEgJFVTVc968zsHKQVc5CB90lasq6KCrsG4RQviuT93hQ+tZ7/B5tKAFHxary+W09PguzpPlgBsRg9Y7d+9uZt7V6ID4IGwSJpHIJS0ZTwwbIIp97YlyFGaER13YYMBDoUsXwURuEIGhsoVVtNjjFuTo/p5z7t3Mqs+rPs2vMM/L+w6jqqvroGOzXQrSiGhEO/cLRK/ofC8iRSzZ71poT6C62teH1vpcDCyHOW2iOurJIrorSs2cwzKnI75gno/euRo1qiKj0agajTi+PLcUgkSPqqqhVnSWZUXLXZqNdFSCGnubGJ1EbMlQ+jeEpdOlz+wCv/yCOyKdMF52WReeKiepRyT5Hp+EySt2Eg5jfAghjBGytUGEwH59AgUVM3p58cnRNXJX9Upw9iAs4vlrPysTndWsJTPCdQcXocDtrews652z3Puunk2Xzo5rEuRx8LI2PZGSSEUrSivGKKX1mtXYHFC0H6+Tef1c9dy7mTeVcs+by7SGuarYOXZnt65PNsmTjYEZE+hFcmIcQlEjs9urad6X2N8YJCj3kFjcAvWhfVvC3GK7oDsGH/SHHVJvXmx5nEwkWY+KwbWIV0y53bKvFI6YZYLMDaAqzk2Ozg53j97kvJ2tad5cFdNhXPQ3WxTG/qpSIC63uwefu1KPmntB2IRvfzcXcQAiA/R+Mod1ZyxwrA2xup+Zu3dLppVMKBAsaG6ivdYUCfKDRuZNC7nVCD2zSzYf9KbpC9okTVT/qVVnkSA/aLqFWCUxY5hqptzvNF550RcFggBDuJxwppaavxXIPZiSsXEb90GEFDESr9XRz+oQroqf8zmDTlGACJFGNAP6bmKDc6JQb/pUyiY+S8+r1KMs3CWveFlXdcHrXTqE2N0hoqJENapNdmyw3d1HeoPk/LihKbJJIkQHCI5NEh81SWasIFp3djK0DWlQIsaM+3a36fjPYTbObKNFSJi6CnqzFXN/dYSFlUGVEipAMgR/D1eFV+tfOYRY88X8ze9hS3hzTTQgmmiNCV5BA6I5yA8amZ+N/XXUacw8zxdna4iEgN5nfYjGeK2IDgBClei3UXSBE0gsGDxhU6WlrnVBbSISBRH6AUTjI4PTdKby6OhqwXXEBU7IrvF+Qm3UBjLo7eGYJLnEG2CYpc2kBZ6mC+rlYWxQNqgriMt1auHmb6b5USNIEZZrxlQiSf5oVfA5d+K0Qi31A0WzzM383SZnkREx4wPIArLF3FdbVoHWWmvNhbbgfkkwpj6mzEtYWjIaBppDTD9LTxq9jG+9dz1EtLu7HwEjkIAEEog+mGtEebRGe0byUp94XfpTwRfkvbyNmwuWmYrlQFSAq5Pucff4RaD1RmaFgv/evX9rjVizMOijpsLmjxuIoYDgPOyD5DgsJUTHm4WelCbTW2DkiEu2q2goGnZvYCuiokCQ0PCu2cK9L3JuyGtjUKL18z7ZJz849iumRMlI/yqwZMrfLt1jSP7u7u5vhCiTetTUQHd3K5k+9JFm/+6aJoqgJB8/Vm18/MiCrZg+alA/bh4ITipIjowQnZkiO0ZUVReMEpwolm852ZxSj5owFeSBoH74cN76LEIo0mZ8ABHCzLyBJLg5cn9qNFivngJFOOZdkBEVfrVwn8r3nqtXWT1U3l4Ox86xF+0UCKlAuLi7RJwenMaS8Yice1hrZl0iFO0q5+DccE1Ro1kbLUIB1XzQTUoIR2YoZ8jMjR3ZjD6+jfU2lRVaVHODk6OzsLKiHD0VTZDC4Cn9DvXMXyIf02/RD8tzDVBL0OkZZ4VcXn5h7hBpaITpUCprQrIF+6DIgqFQWQOyTNj8qTCfBkvYziyZi+2N3lWBOtZRFcJDPoqA/HAP77DOEkX2G8d9hn480YukMSI5szMjoyOTykk9zqNuUFNrphGTu2+zwv3h6N1EfUpmxlsLi2mWSPJKPQo+dzmJu1gusieoSUU3tignJipTKXEKmhvQ9IgtNOOcInF0nuhAszfwZG1XjRA5y2mWW7zgZrmpG2nT9lLZl0f9zG1URQdQzemL3Vo4oStMkhMSExITkg6pybvBcUWuihWcjhlOx+U4H1fFuS7cjU5ge7DeWXFVns2rcUQsNf7ERXlTYBXLJi6RTEZOSE9KUeYUnNg2u4SZtJNog+McFRw3xbqckBtyQ47o3ZB0SEUg8TwcEmmH5MQJVVAfFzM2NRQ5gNcHk4kIpi4fkaD0pe0cVphoWcqSMFhDKsNczGdHCrziDXnQi1VMkbJU4PvbqHlFVZRDpJ55Ywpq2TkVvfygcobUGCLC+WgP33SQ27F2t7Nu927FX4ksDIJRgLKsunGjMSZ4hEEoSDL4w0AwSJ+DRA64wazqhY26ZmLDFjVFLNBkpWifPvSBcoh/0+84lcNnFvnSiVC4CygPJzRpZBpFfxpIZ4OkCA1R6eYbnCpm8QMUZQkTqE4mFK8JFcEVIiSKpR+UkWlrQPSVve0meC7SaMLPZ1XMTYNTdC8iY+aoRIwWCCebEoeUrEnX8xEIIGYa/0QOfvDBGsgABKe+ZQrHl6pIIwgZjJuiOe51dCicuX763FOLO9N5/stQidZUaaP23iEpNypsCXfEVRhn1sy8BjLhZn4ymiB8/Lh6tH8G0FhDKcgLMCJTFHFvBMgmDUQwRDIAAKN+Da8EZ1rMwMp0Tnd2Wnmic66dBJ64JPAElmmxhiTZFdxX1sSc9FNvzpeZaagNuRE99yy3irNJWP31cdSud+VzZ+fmjgz4GDJkppr7cujUn3OubZH5Obw5UkXKQJQjlUNGx9xP6VAUCsb8i1Vu6CPxARDMkIYpSaZwxRg8kPhACRu4cIUVwiDCDpqANdHlewceel1TY4MvkV1DvfetfZOj0c+PylerckufKsWq6tTyWCzTG8lXcnB34DH1Y4mkGf9pYREanN9ypHSwjhlG/X5q9wwpMG9urUlYSb124wBcdzNwZsv6tnZf29bbl/W6La+8pCjYDeXD5vbi7aqhtS4KTS9nTTXSzGzWMqZbx+wmJfvPEOBoNvEtEPxznDwKAedgDPW8m2m7yaCndFNI2XfW176QlDyM6Z5O6UlSbnsePY+uJmEYSBHlg6n5cOKIeY3MXS53pyiPkEz7+UHbUAGlFVUtzGkjovXMIBVcdO4Q91fvo6ZMm+HUojJ2394MclORhbZOJKs9ohCPzjDPzMwoJqfPjuIUCbUfmd/BMBSgssauXn6DFP7aPBpjjLUGebp3wWyxu7u7uy231ubQ+Iwz+lub0SGTI4XjY1CnKWGrX60txs0LVl9jyCRmaaUPk+q+iN07rkjMvVTnpITMTebU305sS6kVQO95b0fn3EOulr96ru7Pf2X3vj/Vb1bmt91vSAX0K35NOIOSykrp3c3wtRdsIVQRI9yAOQMZVuqYY6WtnBlayywfCcK/MbPL8lmJ7pbXczC6dsQliZGZqJ3sp0bo+eb0adF2Sftc+2+/Ct14hqhpqBKlDDoJSEOWBTPcZ0oCymBCg1KGHaZMoWmByAcyQOFnDW0MY+ChjFLpalqQcZPFIfuuLRGa4qRwrqcwW6d3mIj3iQ8QFCpDW0ULKJSQhUwVMsKwo4MTZZls1yAKjzZBCMMaXE6nK6rNk5WBToZTY6WLenjyUQYQBic9ZFao8Sdu1NtyOZMgJtWTKaBYSYBagqAIOY4PpJIX+M7jtGA5QL4zGoIPC0aaARjMc9P8pESDKCYUWqgyZDUYPjFwknkN/7Rsou6pBRGTFmoevG+gpGGmfLLodj04i5PTAmPTrYSZp5UGKuLD3L2koX8Fp1RbKj03gu0dlFU9IrkkuXOw973b9/B11Vln1lvP040wrjC2MQQ6zuZ45iwvPEQocRpqlNv93jY6ixGDTQw/mZWiIa8yYoIYdva1Jgh3kX3e9hLbUEPssRpQta5q7Ma6vRJBIhJNTLoZ/45V/MKIdTcT6omJWU+MWXTc6677kZyK9+9HjDKjFx4PVH5wf/ciUWYboLGuG7kwJPZra2dznN+4ipdEwnbyv51XjPP9SJyOSZ0Sf0nXSfBLl2soR5d0zrlX8LnDfm6PVCEOZX5DBBqKmCNjfURXeXYUjR5YVRjEdt22jqDvUqFKT8m9a9dTIUgsEjeagBJpal1Nr7jyw5XYfmSSQL0F+614ma58Y6x9NfkZviY2DCAlQNB8tCdmIyG0Jdwv2Zq5EPCtr7hbxmWyxwdo/+dVO4yHQCCojYPm8G3xoLYg2FELzv0D+D3tK3bdGfwSQhuqPWGO+Ak9MgITPYyYzJSj2dH+8qBByO/u4gARYmR7uph8oyNn5wgZXf4RdAcZymSQKUgcYQRqhzZtPLzxCJqQJwpFVV/1uZ/64/q0OkLdhfLrL5nd3eVsWxEqpn9I824W5ubAih7rlDypQvFxv+HU3qCKIANpQlJfzP4dVTEZSo4UOjs8T468oS69Ewrg4YS7u+IZE/LvLxB84FWKprSUdtcwFSLim8XxIr4EiM3etLuelCIqbAXHxvWmu8hHXBMEiJGazYAsUc3urlZR32ydsP6wg04VnNUiMOaUGlVs2CwreRvXVAhRy6nm7dFhoq47fgEIlmV9PENJn+GLNbk3CxFRGvP3vgh//ZZHmlNX/yoWkxd4IkCENedxFxeXReJFx+VjF5ogIQURIiD0A9gccgEocy04L1rmDsXJj0frxsEsRCxk/PveA93FvVEnY8Z42ApfmagiRoQQKRoyYmU8J/Mh84qCec3ZYR6iHdKhgT6tBwVlPgEKymneccI8WbjLUm+ebPl3tNZ2sYl2olOX/ZvDfMpa7uIQMRd1NZjqSsBNSmNwhMpgMlGkBrw4rgk7Ya4qYwzEQzhnbhYYp3XkoKOS7HcVjHo0yYxkzUCldC2J+QpfGVH5yXpQvWbtl8Mwx/zGe5Dl/MCX6PseYSQs/VrQmgwc0RMlROURGfARwkcAqYlRdwfPNHfRlY9PHveO8OAQoPsBaYybSlqxSmiIUwxZRRnJH5I1hdIPqDgWE15hwvGo004hipMRExYdMv0yU/ZDKbrFiuIUxZCBS9FLRMO+SClDsGixVCkMECVXpXShm2beTJVriKXdlmIBzKJVyRj2eL/yTG3WBqVoUIcJBp1AHSbehGkQHbAyOe8zYStPyd7O51iKEjWVMs8DtVhu+ZW0uFpoRQ0kaWnBpIA5xDTHquJb66M1uqIsFV3NQ3v0h1mI6Clg3DezP+ujM8m9gvBdBR1C0jvpHz9rt3qv+CEvi5Rzao28UhHb0hV1n8S3Nz1ZPAFCi9RKzULg5ON33Ykdjflj7RIZLSk0SIfJDxohQbyIlWNZbDFhQuISm1xGR+ASApc4TcyyrA0wNRN7GFF4PJlFazWxLCctAmjZ/91doaApQEBBKkX7pRSTsW6RLS7Owy3hB3Poo/PWt08NR0zcIgVQGPhjdMYMwV2PMHnCusSmypQwppQCCQmdByjBgx68oIczmKYJJVMlSJpi9HNG6nAzN3w5ryFUX3qTFXeKZpkm/Y6KU6vDOZKK+wwwovz+Ec4DQrD0kfXa5MLSgJYGvPDw5qBLOedE8z8gc71JJFG6koGA1BEjyStGbfMZwmvXiWwD8l24CxculLK7NXuxCNx7EkzTfjXmHt/7TKAXklktphWt0jSZrt0iNDNFRhZIlIWyU1CmiS1QCVsh0zKmKe5FMuo4B9RkiUKq1KQID3hiQn5gsOrOQYv2/W1BmHFrLHO6e7Cy5Oqv2vgKLJCV/076UcrNWlRBx6jiYEPooDpvs56NDINvipeEihhMUcc7hTcB3WToKS3FDGRIw89w3k5CodlC0gREEncGxeBQyRyfWg6qc0j0fVx3ORxFEFbL676HxZxz72Ze78Gtew/uWK2NkuG1EL6+GO8kmJ17mVT/q9xzCkcMakpeDEdm6aZYSoUft2UVquUSHPHbsqT1zrU7MYwXQ8aE1k05rZQxWXW9g1iPLcbgpuhiCzdkHIUuxojb+hAV5Zde4zx10TxaI9SnUpXLyOywZqDMWO3iD00QP4BGXgFx/kYYEtX6rI+OMtEmrgXdGVKirRFyVHIUqRUbJ/2gfqUVj+yBr3o6BN0l1TUUEPSJQnNroHxCk8RKcrS4YMAVYaiCixx8MQYRK8oQE0Vc1Cu2QYXekWYk6q8YmCOEl05xw9zMerJQeHZnm/i67/D4YN35+OewnmqNV5/DozdHjTky1XeW5c7FvDJ35sJ7qcpUKZD0cyOpRTrkTsLkxKBX/hLKkxBeKPniqdKWtqcSdJfvQPis6/JUwOqK7W9/YNz4hEgjFI+X90de1F+uKmKcOE/h+hxhmqpXJaMpFEtSQMx7xnakmK+GJOG0GsGoxsgrMG9id42swChp1KSvSI+jdJWgfFrarPQOYtLkU06+UNxLFwoAGgudvVeTaOZv8zG+jIAZeK+jIDMg7KP7o9A+brxXxfqX/V2yGQ7RtbAcjUymX+tXIYQopxbMXOX+7O78+aOqKKqyNEGTM1nOhxuWWhjLSVbQLcuCyrrN49gwS87KMpKT6Fu0VGo/nU7R3/+0QI8tGPRr4TBb3ne0xy1TapJI0Md5VT1Mvvea6ZpJ6YuLg0SOymZbbfTkFFYLK/hV5TiRIkqPy6LL54USidGUSvPBt30IQEttzSRqLC5bUpn7a68gEvVZNNJxpNOlRBzWfEx8+hlS+cuTXkwwMFaM2FuWZTk3ukYetcraE3zQxIwk4IDknrVwxSiV6mcyQVNckzdXpUllYBEGFDB4QQpTzCCRsJAGyX29PS9Ib4oakLB/ie9NJhPpk3Dw2wF4sHpQdSJEHAUpgNZHRp1gXZ6IQ4uIuvq7t1vubrmbHNZVNYo+ih5/VEWP7sR6V1Vu9awZmkgRQ2W5Jy2Wq5oYDsBDDyxVFZ2rKugcEFmVRWvd/NhjsZgBHMRwS2BCUJIO8ok13vFc4dzzQOjuMwcfSFaCpRgg73WUTojrtywsdk0Q1dJsLUzrHXzL/2EkkWCMEFre4tw517fV+ygF0TOg8UGElT0e6B8xd8P/Pw5XshthiHFj3riesCEEjo5wwAI54wFZlQRnLlZ2qTqahXmJz8HmB/cFge4t58KkJTVJSSNt+5qTRkxUsavHMpLiV5HqTt05d7O1u+pQjK7ioaLohilhpa6S6ioJrQpVDUFV0FWu8jjMqkoDjSeAYQUXWfBiDCIyOCtbM5zbB59jbWAnrVi9pzGyGFqXfEGVHMD1qk8tLT+/zZejU+ZOPKhurjIjPKJkSYQRKpDeNBZ+sqdplUpWspI9e9oTKrNk5VXFxGwsPqrWxx/CE5FTGlaUsGIprd6hNnLfHzPwDyIysOgBGngwxRVnQINsMZQ4IQlddGGKenPvda6qJ73KwfKdNosuGsns4vYgl+YGx54PqSQrePOplOZeSve+lJVKJZ52knmUg1V5ybNR9U26fhhRajciZRCjtXFT862MpXPu3cy7ylOnjCth2kPCnHxYgi0pf29xHXZYWMxEoeS8Z4cwjzwTRYw0EkFUSru8iowhbcC+gR2hec1Krn2ZtCQf/cihEfmOyEn3aLERZ2IaOaJ6y1X1XlW9yp/851+69GucWlhQLjHy8hGEkbxsEVyISmgLQwXtPQUtxPvBFVuYwXK/mLLdS7zmOCHk5/hdu3XP0e68Oi8u5G3/RE6pdVt/fwAV12P6GVP/qeMNMyVjlCXTf6t42aesu4XQEfA4gY0lROiBd/vKNG452pMoWHcgAwEjIsA5dhs/CKse/q6+mAhA9kPrAfroIBrQDJAgfDgIrwl/3IxrgtsQtR/6jk7yWnt393TH3zhw9xC+yoL7LoTv6OOWhjChD5wZ9K+qqrLIkLl295YOVvKl8/vl5zFGLMnopXd8N4pGQCgD73fUz7j2k8U2TOeec6+rYlhBq5gf8l8GM+dQk3ujVpEG8pp5S0cPdTpZb/k3TVVVbb4OW+iMKi2aDrvxpHot3pyWJ/oY8Vmkv7RAEPMx5hs8MlH7W4XKVgEGRfwsmXm6aLohHWIHhpsb3UU9Cqbha0MYGJgkNh5lcm8DJqYGS2wLtIMi9Tuor4jCcrMkR4eZR6+YJpaWFo6BkhhGaZ98ND2Jq4ncXY2Jq0RbszhNiXZiU6LH40VRO+qmMder7f51i3HrNE/vN+y9+X6VpGalOYqbscQWg85v3GDZitb539gXg4QWc6wvlV2tWHuU7+pxYwKk2P2cN3tD6O0NXx76S7v33L1REN8ltkyd+4GWe+LOJ7oqbOfzQ9P9zZu6Os7pUjUMmpCuEfz4063L1dfUc37XNhMuguJynLtxRc49T/mTV+Rzw04IyGcdkQ5PT9N5joqr8sR/HErqJNTuDjQkxDft3RRNp+sD5JzPNtnYbkmsCbyp4R3mmxvod1TOYc6ijFKv3ajOOXbPVc45+Zyz4orc5ao4Km6oijuxaTMOFXzjZgatdRKaDz1F+8ENzf25ce21PkriAq1P1He9V1V1FUfXTRqIdtLD7+mwFHuxkiqaZZIpbabqGXoexqPG4cXWbxNpWe9wCGmDiFPzghRWxX7VbtUKg/AHaJms9QAhHAplRWY35IreTbsht4O+6e1VTD7R3c/HLe86IB04BmTcURBhCT18QYWMAVWUyHvUiVpdKFH1UK13lYXpxZFltX6tc7cql67G0uray+1Xv2NmJt7o5Oxw0cu1A/QvcJTgwCtCV+IHOobtz/r0j97VzjmiUml9CXJTTjHndLir7qdYKrIM9IJM6zDZacLjpCcLH6iDaqioS+BNTmonaxIJuhUfvSKyCZxcFO1D+1rM5wA0+pRavKb2omz3WSClFl7EEzqQB/k4llK1e0cttbH94L/3HoRvq03CN1GsRNjAqAKuMhALdy3PfDAr0RucHNZhJipkOS2+uELrPAdhHLIlHoMP+SF7EXRqufgzoibUWXwkImRo33tvsf5JHdlnh/Dd3SH0dtL6Q7PMwVTdV21VbB8H71IgHkDtkBCteLNXND4gTEW94+T0dz9TsaLP3/VsKVDkzQ6tDW9zSrrZr3h7wM2/tuNGpp9rg4C6+7uW1PlwMzFz90WCGvudg4obCCM3VqEirdNRYU7oA6TOPb4hIx/N7G3YaO4r0stILWPsHbI9No4q/6yz94R09A1V76uIL88ElPnyL1+1HKluZAAGe8F+amIjOX1zLCw/VEREhywhL2/VwHSKtFovalnR5dtqvVmoz+tv+OTmhwhIa6IMBVFpqCmlSRGqenb6ksIIr/FwAQxGcwMJrGBVxAeRhd/qpIc0Iv0wqwpB7PbRD+ayQAA3Nn4J4f5DN9xxBoWK2zKgSMnekPYOuUrRx43FEEMymbwpKJOHxH5+cDhqEJSdXSlMevT/CGJDGwAw1IzBUn8Dm6mZNrD+Yv77kJn51HT1cca81a0rULRsUB8DmRcHAJgrAC9Xjb5gjihtsTtHdW7Zpa2xEh0UIBXiG27IbbIpsUD3aJjv5ilpABTrNRI99Q0sYJE+XR/vXBY4k0mYrUBBZmA4Z1K/Y3cKV8GgEBchWY1S+e9+FeUEJHyV80oq4JayfhVDuDEHBCxMZeqysH5N085nqa8tg0qo0mP/5ODnvtFdv3O7HmSf29AKmTGCxDrhZ37YtsL6FlFfX7tm+suTxbeUhSsh0/LkX1atgHo3xtbCmSS6zdqhWOLQ4UasxqpU+iNz/j9JgTADACsJg4Kso5YlS1G8wdlmPIJEr3UwtTAAWN4VI0dYEbKFBRvJ6Hg6+n/499chEAFzCLqfYRAQeHds2pQApCQ2CiIWkOk2EmaghStkDoMkED6ssQtg4FH5wS5BILdH6RHDvI9+MNwfe731cYcOAIhhGzVQl8wOmiB8wLyQpmjxE8Vybqu9sXMHV/BuLQgf3toNdv4snBCdGTBHahUJHzEJEmkjBRFY1hWHEDdOoUMEmeUYo4xEiJbsWYi1fe8bBfAhtoztgCMc3UgguxpMefITBhM2juKEC334eN1fvcw6ZOOGJUKkoNsLeTnnXHNRxFqVtKqV2lR1zLypG7/z5TKitGGKNisKamyY5gkV8zhSOWR0tETo48mrmEisAJEkSlB9zbd0lZQjadWYHQJ/mH+JBElb5DhZ2T2YMfIZZkv57rG/o78vAQnA6xAArPRcJ/CamyQ3qxg3qrgMI0cqyfyEpFL/qNuKvcR27HbuEdVGseViaYnbiGB3POI6sjhLCzS9u4smaMNkgiYI8yws7o7kff9f1ZDKeTz+e7AbZbJINUymn8+7e6ZrHyjlm1VVjaSovmWrbqufPz1h0wXH3cfo7qTL/aO/ZcXofo7gaIjnp2camb6qRn4N4bFB5zS0LpHiG82Tc/lyumxodHFpC2XW15Q23kZHG5eOeorsADY1X8PGVaNR7WYi7BIIavwUNt7GxRFrYYlBzTwjcWkdyIgwQvh432oaTQ6nK9Wr4C7v450SRNTYDszHESYZhJliI9BKjWbcPLsNdQhePEJ0fpwxf/iQUkwns5yhMRvrIUhF+d1jOnCg9lW9GvGuDeS2PKPK0unljRUGsd2HwSpE8Apsx87abb9MGrY6DQUEWwe1+Y2lUD7gjIxPSoFYnyfWFiEStalDMjQv8UnMIloyNFEy9zTIHYtTFEqMoj+x6IemBS2PPiHpx7J+LCixjYA1IbScp4pKifQj2f2jlZ6l9C5/0ii2nLClZTIUFp+8SqdOpmes5Vuqik0ucvr7HUHQzLQUUjflf0jJWI0dGlJL+P91Patd94q6266bAeaVUbiP4lbXy8uKXV5WcrOvKhgdwsqCq9D0hRxqLGoXZnf7vffkQKPD+sINspj24QYLZQxoHRA+HVFNLMuzt92Ko/cYV0er++2gX/86AGCmTSwY4EkqVfJ3vPZ+9tcRhA8jnlfhnVsuEou7IEvQOEti7lVHdMIk2/aWQpebH/ZDRjF6Ubv7AhjgC2j/sIBuX+p6+1XdNobtupgbNmqgYF5Wh/WsOAFQmBr0aGMoodnoTAAQtn4oOXiBzxInODtR+NZgDFJwFThgsJFCUQ8qLFSFDQhs0+ILUTLOlLgXC/thKw8nJHemmMSxqg7I1MnkSDW/Yx1kEzV6bk3YjMS3hZqUr1s9fpVy1dIrN8wKPP91J7fDsW6Wv/eVQ813VeapYocZdHan93RKqTW8XYRWVRspfC9ilkhynkamlclMUSXKI2yVYuzxWTG2t17KGJTF3ta9+/egs/VkVWHrxIgm52KfjTDRXMQjGtU56O+t96z3lKgu0cfaYGTBLq1UAftBQQOGwuGbwXx6o7yr72G8VzyiNjHyG70sARBv/G1yCYBU4YNzWKoZ4+hbWjDt0cfqmhdLfFpVVTunrZlU4UAJjBKUkarKDXGozJ0qjDBqhM5d0mHv3BxZnkVLuVThDQgtRxvDqM6y3BLtLrW+x7loBZaec5o5nTk5AXc9zJ1TcsqgZp7m9TVTn9K2bMfV0VY8RAYC2DeNdVw4wxjc6hpooAUWnPJzvaqN1lDkXn+wVVG3e/u1td91b1evN+FYiHKqjo647r5PzHVlECHJHfJdd4+WJKRIpcP5TQ5fvFKeJtwYq2ohS47xxSMwFsX//RGJSd9t1UT41msOx/at++9zr37dwmx9cuLg7u7OR3AXvkOvqocQesFqbAHRQYSS22Kge7gnudiUOix2Ho0cq4RiRMUIc7vPvzM+3K1UIk/VthM0lrLnqt2uTsIqwCenWYVphIno4uv391rTVo68m5kcH0DWptVxvD7hg/zQrwoeBwjCx/bpaWfa3bb7RTm1d2kzS8mfSapKonZ3r9Hu7mj3+e6u60Gq4vYXcSMigSf4a9p3WnftEF93ltK/EnSpOVlY3jsIrcfCwoLNkuVywlieCRvJ5KDp2EjmQqD4hmjLkN+CvLvQij/8LatSV7mGQrsTHP8jt21w2zaO/wuldi9G5CT3t4yFcGpW2ozE2agz6Vl0mfWyCmawyp6VuZi5zHqUMSlbx/4lCZfvV3gNgcQVF8v0LCzfciphU44wcMUFowCJRCLdkF8ijaTpClswV7aCuaIPYa5gLDGo05SwW37m1KeW55wlWhW8SqSRvEhT5ooWq+zBSljWFEUYg6iJMWrgwDhjoRAGK74QBSzGoMIjC4QBxbUegKo4FkNDLv0Lx069ud43es5dy4hChIYZWehiChkqFbCSBlhwGF7woKVXMWOK62KL1BAbwcCoBI4bjQYAAIIOo1MAHBIKxaLRYDAUxnEiywMk4wxLHyy0gSLkHDIIEGMIAAAIAAAAAAAAAMXz9gG3LtVVIDvlCfM41KvAmAMwikWSwUqfCjBh1pBNvj7FzADf8vADVmj2LN3rKbkmlpcdjrFV2YLueNYTnsQYIauWvvoqV9fM40OeXLYg3oBZALtk/9DvNGXeMuhT5qd2eAvQedk6QDzDbh3i288kXMZaD05imJYN/HgJQShPBmgbERoNgN9eblcdTbV164PTCF6yARF6RrgeFozOzJg2gHFtbMC/NWUTE4KvDsyboiHjhnCP34so69+CXHhfXf24pWrMd6f71vv/9swIDsG0Wj8sEDtVWWbCOLM64JCrrDPkWkDB/59xaW8CjfDeDgm9eIhD3gSuEOHhK68AH7w06zbCROub5PPvIuzxQHOoSz5I1//qVCqNBQ+IzDpmZP0JTpLV8HknqmJVK+eBhoXlYBeNaoQnBp0gjL03v7Rsr4r5wc6icpxpfV7x+p6d/Kpo6EDb957foaUM/d3npNQvIxCn9bPy0kBqR1cqi+9g2W8R+LTBhHXRocG3b45mnnhQzOyxniAwRjJlaQ0KPU0pt/AneCSH9oeHL9Q/lIdgAn8szN/27s7ZPmNH1XiDNMf6BxB98xGbCDJ9q7Wb4xuolam1TnNcArtRZ/1gElcaghHNaRq0NthW3qmLcHs+2AP4ogo/gXe8lJ452Bvadzx8KkQSb8XE4OQrJ60SbTPR7l6/daGW3eUic461AJXWutVy1XZR0QPKPPOZ0KS2DxHBdjTYUHg4nv/FgmII09e8e4a7euWyethv9KLBya6H6yNhS+vvvXAzodOo22Z+vmfj9IN0rEo4SFVvICSQG6mn1eYrL5Yd80RsRebESx+LhffRYIqtbvjUW0gb57MoKqeeDE5rGrzpBnRrZbFqsfsAh8Ndt5cc/JG3yut66gz3v9xe7oRlDo+TarGFWjbCHdfqixS0Owd4HoUB0xYgncYsXYesCqvheCLuWj4PuEbkb9GqZhHficP93fr8Jn/br72ABEKcBS90mXOs94T6HvDHTwzoUGrPPuMSW4tjuKMTm8VVLHV/fKL24hukwmN/RQS8OSLusGmZ+H/x26TarFn/OpfBA4P6N8AXJ8bLQG4bHYAE9q1esSAb8IxLlM6DDr+o9tofoMgIkkPJ1d8QMLC/2HwuMdgJDJ6RfgdLFo4p+NHjOpR0mnRH4dzCZ0jDmRygcnfOEHUc/mXM6iiHIZLCh3fCG2wLSPUGghhXsJGJOG7J2DmoGciYsdHQHMU0IUrIJwReFKv2uNrEBSgf6s3a4K+FOO9A4DNhHUif3SU9Upxn3CR/TEuV5SMmR4WViJ6LUTuzCVrQRLheoSoc9WL7f8bpHvgxtd1EbGCgMzCX6GtOqrMwkq9MVCN0ZblM2Cy4rJQxP0MaiTMDp8mU1lKty1SeRLYbDcRZw3LDxtxydyZqnm9N11LA7iqEVE8bt/hykIHm9PlRAEECmfN6XhH8V84htVZ0Prx7c17LgD2x4AI95Fi4NMjz1HGL1neAsoUHFrwq3S6PAIY81Nu2rKMmoaFJhuUmRQQ5LeqOiumN9Jg6j9Ywj/h0VsMgwF1GUR/76IxSn3ukvLxkYY0I7/zfrcOQZk+d3j8Crcho0Th1hhfWkLaEQOVPVUXxU1k4P9v/BNR0gn5SIpcDIf6Z9kiRuFFe5xMO7VvROlgrGEVaetgFW3uwlk460cTWXcafkoM65UwDNiQMQrUpVJzo22URHr7Xqj/a2n/ZRNybwS0lF1Tj15Jo4D9qf95Sx6wWK7buxamFf2znXrwQYdusS5vFe736inlM8Xhjmhug8GlhXSUpb/cYr/rTjvJjh9qTmRZ8FaDEcTBjGmTqBq1SDeVcGvHjIfkmAFpsGn8eVPH6rx9o+l2PrH6KBJMyW436cZx9oRvbSPO8dTWVXZM2M8lO286oAWzq5Rr3OuHjJxrrMTsIkRzYLJJeA5Jp1QYz2YAtu6anfcr6Ypp7MvVUkuHyWzLrUnyTtcZmQ1MOTIcFbdV0f0Drl26CQG5ktTbAFW7FZZUcRXhNMiWeIYaiU0DkSgswLwcN7+ZMa4y7PDikdm7b2n9s7WMWuDJFMAvOjRMH0nCwa6GUNFIUM6l95Oeih7Uiq5hDPNzPtK2cmMsUcxNz5u/ZI2DTNj/OeA+2Mx7eoYd8q8Ml32FFCakS84o3kQ9AyAZE+b4JYI+W2vuMiaTZr31NOZf0VkHWmtzX9OcfMTH20aS/YXDusQUck9oICJFyeYPR/m0MRIull1H0vi7Zf1UeaGG1heeU8dG4g17agauTaWbg34GQUonaWjJzYvPtbWCf5yc/4op5uHtZLt1nuYeklVDaLxcY0PtIW16TzaSP8cSt/wuZpaH0b6BBVxqYwrMVtfa/CSp6X9hhr2WY3prJmTaqRw1R3m4rQ9I2coPM8daKzL2WQtuTPO1+cSqD466BMPSrDOJeg/Wp6kT7hBvvW3Xm18ypSKKF9g1FdQEzOn2YyswsprGm4JovBToYZIjcn+YiJFNl5Q0YBQ0BWWRUx7KZ81HT8kkIqxiMzCvV65rkCA+RBZ4fASBL3Vx4avIlk1FM4r1y5vL7PKQgUYOTTSQrfOjnk1m8MGfAjunnALtJSnBE3i9A4lpI7rQJjhnvoMm+B4osQR+Nl3ytRUaLQJU3NhCywMJD6LaIwlDxi1fNemWvpWxDz6vCsZlXr+fB42SDJiBSanR4du6+xIWydmF09z1roI9/hhQmG2Jb9YKUPQTw3hSuPppKMJ3VOahJVWWBAcIOJSg9toJBFnow3Nehk+cacXQw5fvJ7zFbOOfkLmuRUOzGn5dBYluJvDQvd/dYz5oCFu5ibJQZ6tNUORDGqM25rT0aNMWRB+9Nh7PNJWPe6WyMQBha1fMC8ZwT8czA2IDRz7P91SdFByMvkv4otDhe7NzHoKWlI4huBkPZcAqqwKDPP7oCfYostU3ndUWAKOWNVMpJtCnILSdllNMPBS7TS1HCO1ZMse0htAlVU1Zu6EoFIQUTwMX7fKjsFP4XAZMMdcgiPOvX0HEe4mBhdPaoBiA/byKMaZhfg14/NmBLR2fLsJzr5HR2y51wQgoImxvEpwY6hjN0gCwYEuCcXOFrfhU/2Tg8R7945TOeX4WWV5LB6JU5EQ8DPNig4E5lgaPTAJ9XdDmaFuh98aRR58NCVoPoe0/l4xfyRbmLBJQh4+HRjEKLvyfLzmBYjwkaYhqimIpmt9MOvNC4+wEQlY8ceX7OCJXlFVFanrF+dILb0KYDuZ1lZkgbdrw/DII6Qvh8BxSfVbup0I8HozpKEXoE/OUm+HbMqH2BaZkRfukgzB8zsQKLOQkD084A47VQFS3YEqPxX+8m7+A7vdFs1U+3eGdCiurNmFeJ3Mj4wBaTMmlSLwuXQBmD6NCJcInkhVHFzcyXsvJPeci/NHoQZu4QPSrLBAHaU8vuH3Zzh0b4G/uge1MJcjHtpv/GUPe7jqeZYz1g2hLc/O3qMH3bh9iuvtF4oe+wzu+gDj8DTTRn+hB/9f2DtPFz1eLjOhY7H3A4CPAvyLyKTPWbOJ3GZ88S2QRZ/xrcGo+MTjctHsAl7sBm3KS+/X8bFzlgI4boXTw6kaewRCMPe2C8yZH6DWG3+kqFVZFsbltSvY4rXVzQESqaKMKwt2yxTA9j+j2fJhs63xTODW4F8TBZfGVGG31fCCPV6xi1sBBQiBZcw07sF1ustmNMHE+hTgc0Ia0ojEQ6KA0RtqMj7EsKyYrqVF69K414mIb6tw2pjXhQzq0/jG/woOnp/9snPs/FivQz3sPWjglZEtlIvEXkfAEB6HJINeAAzgJ4dpq+LXTEO8nQcQJq2zkK8uQgC6EHjoURc6uuBuQBl0aCxViTGbxWALdHBGTAYRfibHrCXyFAtq5pKAiB4hSblZh6oJmtAyT8RBEhEa5JVUkeEHxHpEUp9Mxp4oVaIQ67icaQFyGveZkwv4mUP4QSElr5EoOYl2OWcBGOs1sC1V5d3GPSLLfhtGLSO4V6gw8JixSHGFWRWoxgsVelRTjoGrufTZ+Cq1vEWTTucwwFfag3gSRQb6c4gMSU1cMWQvrATvWgZQM7Dcc79ZRcIJMy9ryPg6kHi6u+5prBtdMK4Uxg8RF+bTZiTdzCM8IwNbtFYfBxOG58UW+IierW3fQsT5oDiEVunvOKN7+9tFceNhjxAgwrzQ76n7Vo5MUmIS+2AvLn4MXl9SsNM/yMmEDLlS/LZSwYx50e2BooHIi2e7MZ1RcFClY1VcPs0NRCJXLBzEbPqs6yrGujC5ggW9etm88QN6W8tpSSnsJGDV9Sm7oxOujbwZBFPTBwN2M53GMTvDSniVz4SRyvhh9+C6QTPUDy1heJ720zgSStsH3QYTnilk5x4FYnvzsgySlJY7HATwbNmxjIJojSu3AYa2PvS0vBkBy1vuO3lLuFWIPFIOzwaHbDOwEzcRCyGT8iTU05IOcUKDrOzPetLeiPC5y9NlaY6KaXODI+rev3QmQH7d15L3NdYbQphPzzuv349xKTjERZg5CtjOouU5gd/aWNziTSGbYUbEawVFPKQ8rajn+YxvjUMG8QNaaLnrwCGs8HNrLlxhDsQ+2m+y7dmVhBIlmjl3PXk1e7Br2zDXS+yHGLU8KeP+tvCZH442CVQp240Ea67qKz9/uiEtWuOwEBmOQqLi/2A2h5hTJlVJvgOMZXZ+XnN0Nvobwzxx722TUgqDDgzizGRvdZTN6ys73uNzo1xfM5MiY8MUg6cMr8vFslPfRMBqf0S+7GPnt02/prq9QAfA9iysJE6yLBv4Glkq6BriPCyLeTCIFRl/C8By0hbJsztoJwLv71ISMgQ+u8b8CvvTMvPvspYV/ZY+PU6LnbpsfHciN3sMPBZQywfZzUnl8uJ4CuvrU7m0WwJ2f1DC1JlRPDFKkl8xBGVNuGyvd8agqXgDWrVtJUwh+C3VlRnRRc65lib/MpLH+7vGTVTjQs7plgMMtVZUID1wm+zpJglCRzj+fZo73kw3+HSDNAJhWQ43zEGOmt78UPO339FMZ48TD+knHdDra+JNbz64aZUEa8WdWlbTvYK01i+DZ7SXWIABPMgG/SB1mLvQPzoaL0CIaBWnAEqym7KbFCGNEmZvyNDf2G4WiqlPmqgs3ZiikhojZIhBSLIA6CKnhLhiV4AObFXe5nw0hIyAib1dU0ppj3wsHc78hBHLY8ladwVf45f2OKn41hoYtsg+SgpjAN4MzNqwi/1ryQkaXGTRLmVIzhONSLKACtY8Px9pvG7k4IgxxpBcQiEr3Q0TPTLNzqRH1A71gEjo39pBdUieYItr4hBq/faSqGwaR9ky49ZSEvFz8TQIWpkDR4zU3iET1gA9zuumazSiDRHEbnFURrGMBISHD7QnG1k/5fzqt150NM5y+twD00ETq3xQbSmxxpLmmow1MMoxFHypgV/zLQKAPwnLeo1r9aO48rSXtTRaw0kXAuIeW22xEFbN3DDPMrXD8v26Qa7H7Ydxop/OVPHmhq2RuavlmsRbmE9WelGx89gIvFxlsox3HCcjoKG6C3teTJy80rFn4UY4l3RvB9ZSqK8ghC+rU8ovX0dCwMj3v9TU9IDzgqnk1lCUTLB06DdnF/cfHewWkmIUWl6VzkgFf6WiB7JHATz0NmF9q8lIU6tCLZ5F7vpJYMw5jEnIWn/tJCjxUuZLQ0gCGdOKtMnBMND5yWIYYM+Ti7B7Mzl/rDVYu3uy3HiV+IlVDy+/v/bpo5qXngRb7ctdqsxj7CQ1ymgO1yLGASke01niY6j6GEjTIqnrtZdJ8/jIVcGA4xR77pKOa51GA3OXGl1iXfC2biSHT9ucGbKpzMysAYlsH85OP/1USvXUpF6jcLM2czJU9GdBz093cCKqnL9o2b5T26auT0IZTkAzdf+jImiNed45qRmbbmVHa76aHggUVDpUAXV9HH6xJjVYPpkIP4lZpwf2pz49851prlB6xBNxa3Lr6YmwbGbNTx/OkAy24Q29IN2uznKe3oGDIxA1NWpkI4Kla0tHRIQ+F/La10+vD6qItrJIR30Lh+pv3I66ONMAB/NdAQFLyAhG1gdr2AuA9wXIc1Oh+DTcxRSHyVOD03raOlGTsqeTSSLBwHSILi/DHns126J12rtZfjcck2aeQH8jL6QvKAHzSxrKia1wSmJgInKl1g+QkzpClcLJ0xG0xLfg8AvvEodXFTDCxhk0DG5KqG7nRWftI5CzSzZbBFySjGaARpUq039BUZYFjvVCZh7pgrUr5aWLFeCTXIBsHgh06q4KACv0vRqqu3NSdV8zJYMsxeCavyQT2lI57Hb03TEqxQeDBUYC3qPlfb87sAbp0wDAj3unx15H9+EB8JfZ1IpSACPahGC3NR77gVFL+mqvd/bITwhSkpH0J2CTqGlZSF944p5pw5OcR+YF4lrZlHB9mRHY0BnoviaK/4CMteOsKnSy9kS/Ybq5sYQbseZ+j/dkON8FABLvWkl4DnhI2Q44JcNKlQCb7vsvhnctoW+WUpIkZQ1YNzy0V7hctC/wKewgtvoHEBi+oSiHwaPmg9D8xhFei44zTzEf5qK3V9X5uRhHyN0H9oJWcKjAQFF3ZLh1Z5fiwTn59lHw5y+OE/u3RmrentijSMrBsVgPTLDGZXlkrsxKtq0D+QvjiiP9Oq+74SkpWA4Hj0Gv92wvJ6D36dh21VMbrfv0ACipQxxNI7AFYNqNf7/BqokN9TMvCafflq7yaZ3dClpUENTYG/ff7GZlEc5UohIotOUC0+dJK/qpvk8CzAIwW15Ve+pN3/C61j+WSaAQTauwaCnLzWzvhpqgDw2aRdadHfcB2/AQv2i4QqbtrhXW9IZrxjqvw7ue0hKUWDB7AdkU0vA5s5avPGNg4uWTx2k6BMbM2LupBgJ/MNtTE0VLVYVwTtkVrnZaYjCS6t9HJ9f6jcm0rBJUBpBPhNEJx1ea2jQGS6ys1R+UxhXjKsR7Y//Rl2Ci7tGDfWbF5YcMbsT1kVhrTgqJ7ITMWrj5HOhooPVFjw1os+WjjRd99QasIBhGWgwrqV0d3kGAl0ECgZfXyCbObPrKopoHZp74xsCQWnGPxUGiSx8uLbcI24fdgccbAIsEeV5xBfbzmEQf4kJRkLQUUdgVhAHpTR4nFAc1xVfuXGFabXcVVmVmKp4qKYOKJvwzjceEs+q5UPCROaQIpnhWG6UuXB9ATUT9rCBytMId58pxMJp4x5IFdx0j9VL0nUCt+7dEqgX2jeB8gKim+drW+EWwTgAZ5eetQzgBrWcOjxnbQ1+sCiMA0U/s+t8S8LrSbRBLJFR57SZ66OfLPA2TV9aHqbZ3p9cU7/5bImn86KgA2Ge1+9WhvDhaQVC/DBHGv133S059EV+WS7lWPzW9USNuAayXRPLQ+MqZ/0HSdu20YsO1RguTvpoHUxgUVWweseez2S3JnUnJUICJM+IlS0kWWpaGYIkmgFoE9DwTFstWo8z8pH/DhUNITV0lIvY5KYffOq5TCjNsmy5HhmpEXCKmHYK/EVREYJF2afHwcTZhvGEBnZN7Qbo0RAs6+Y6JeOwLulzWK1vQY+r2UA+pXmYyB3Y1EGW6Hs4GaDpgt4QDD/DOluSVfEgC/XVLnLV+WJIkc5IZjruVd9yB1zUHNhYZk9XMAb4XrR2lS7xMsS4YqabqXWNbU77PeEcv3CzcaODdIxpUj6iC03fjWuAnoOyjCEfIs3PqfBSK1hDKXhM8xJ/UauNpBQYmS5cm1ewSS/MU13xD8KkH3v8fFiL1wT30HPdGdOxlAiehUM8OzN14QrVaWlzmuvrqyMDrtMr2CdwiA5ylVR2vaJ9Yy3PYVVk667sAPxLiJ7HDCvfVYrcf36QlH9lbZMXGahz18uVlK64BkbbkosgkcuCizLq+W2udyuEkF7eSwZdMC3jZFFv00SQeUJGlJfy/vMH+rjaJKFkvYBpD/4XaGk2bA3qtBMoGCW9Y5sgn99rCywVYhZVAjfCW+DMaBU19+FxQvMhjTUEMby0e9uXquPynTrpkAV4PPmOfAhsS8Qkp05Q38RQs5SgzFT2Bv+HrEHmfOEwfTQX6dVFln9L9pQlPDBuPB3gXikNGLVSqKOtgofdIAp2g6JWVzP45Omy8aE/k2d3pLEYsmlVqL992zqrL76kCesoQ3u8AjHRKhKIplUuCO36TvFwhytdTIxsP5R6IG2UpHtE1FZFyZrqYxGTLC4SJJmSDYtrdG7/lgbAoGt6FQzxFM3npgWcEg0tjxAp/Cghwgaq6Kc5xEytcc0uH+auq7VGEFW4LOYT2z4ZVS8jKZJtdAT/XDyErqc4+FfmQmUBlUHF6lHKsOmUUpFXqp0gczcPUD0a1fTBgbZSDISWabusUoJRcJupT8S1vNylsNUotuTbfkcW6DiuRmcCLI8t+65qK7JAYvgtibmHsAFqEDFsKeAke1dBRgY4puW/oRqbVQXzyvISe+Ces1fNMdbFWRP5qKU5OLdcQ159jC59my0+FGOFLICBSRRQOVVADYvC34oI5tbhAGNJC082zCcYKjzUYriqLkyDZTbCiW/MV/wMBf0teIny57o8eTo3m+RE3RYwwQRrQRf6/S0EzEteaBPGte4HLQPcFoyVlIifGrYw3nxVATCS1cwPJDiQ3Rivp9Xns0AvABOLu5CGmDG3KqnAlSWSkw02dKTb7T/MIJeGDg9hhWgQE21MliAsZvh4cAj49Q/ad8CpCyIVPi/2TXFAzj93eUl8I06L4QWpUQ6KCFCGQYbmxfNsEFi1sJjIsVSEsJN7uC8JSdW4zP9/mCJoRw97hgjpgvXzJk3jxStfB2fIWZWqFbvdMJPn3XozwSLK/Ocrwu0KD7DCdo+L5/wLd/tLN09iPC1KXwRDtqrXhpQawt8ZHDx4BVzlDJXGW03TRfXR0vXA5t+SGw3HJolIUixTHeta/NQpPjOCV/X3uvgJTHRoKJ0i2nnPxhuzxeXwnAydCEWJX/jY5z/P/cPqxwq1hZxJMudH4v265AQVAShMxlhKPs9bCy8jichwOBzXf3+AyaDyk7OAArUx5A4lIXNUtiBljRPN2zZgzxjimgRwTlDrEUSBuMEuNfODyqCrAaW/0j0j9SaMJ7TSm7z/QYL7cbzfNdlladUO83iTj2Yum3M8P07HlOZcDmSmBhs1dtwfPug1ddSdVv8Fttma3q8qanmNBvdpcIA9dl+Gm00coh+l4bLcfg4ipBhZWSR74NgHACX4MXyQDOzM8MWxpffyhLSAeHi1kDPtJTBG6O2kaUm8UsRQdoW+VsxBwpbjr/Bx19aCuLqPcsMODLtDu4/+k2frpB3iLwLAl2bjNamhCujnCCiYaJvqClzRlTnvrBarqgM5d9NrbQw6kE8OWNtf1036sBOJ14JlXDZ5tOfZTgXxQl/TJ0fD76cb3bS1668x1VQzVqkoaJEocWfufUqtQrtoWHLBeqTfA3Rbuf1W7TqSErhtd2owu9YiZCqjo5m/TNSvxUdq1uF50N4e2AtRCH23ef8p3y/AZ1TcIwUQ1KTzEKADwtyMse/4eBvdgKP0hy/26YUWKDLjsoeHzC1KqwnXiPxdXno4gCjg+ECenMyzwadUHgi/IRvLK00dK1uZBcU8YmxTe5BH5PUlPh7uOHoXXXsSuum5RMwUIZTCoOqlLOpG6wJCwsfX03gKh40xY49mElEv9bDzoDlC1uuZLforjs8+aiLTrMXHfziGMSjBYmK6Bcbq+NgOVN/QtyYqJsaMakdFIV3sxU+28eHy6ukyW4XNi5EhGdqCoZHpJHoNdbq5FWvlsueS8E0ou9QSxe+nArHvttV1atgnITB5NSVt+rENWhVst1+FSqWujS+E9USzzq4Be6i0M0GIDsDIBDuKVLrhtmmz2Y9NpHtWZJj4B+SZZsbZgBre2wK2sb5Vs1/tgjaAdhqRRQicwJCef03c+yZ6dqBkljh0uvpMKlWnrdBeHLa2iDDqnBRn0RllxVMLOLPpdZzZWJFyyFcg9KHrErAaOG42THLAj2kAsez8haF2zJAj83IVk7rQBKpqJEcgMxz6z9Ia7nvFCEKOQXYjDLukS1C3PCKXFIGBYtRdxgsyWjbj4bSz9G85OpC4DASERId27fKCKGrtn0fNv4pvjcV7SGn2C4J1t6jk93boMHhQmFBfN0PSmFrPDt3M1c2uk9keZKy3wfqqMPPMqxatpbnyiLT2WEcg+ibnIDRA5fOLBdSDSNfaXbOuWEc3Jr2VIhyvX2bS0eqHmHyPFG7nGYegvqzoI6JGwNs+8G+hOOZ8GQ4UYqmMjdYtgFUYcaPTHUrIzSh2pBkF7hSUn3tDwwQKBzfVVqmFurmCT1T0Wp8QF3cyEMc8rVBByBIaMZnl5dNhER3wAIhvzNR4/RQg9Yns3wLAXToT7V7gcDDcm/SMQLd8QhlCIQZsrdbHLuqcRT+HP2zS+h6Da54DFWpoJODiQ6ZRVgisUA+9++jL9kGUGVYqIdMA4euUTtDwV6Kq5AaHo1p1wCVJrZeemCWQvvggHjsI0XhiWJzUKrjunXUpLi8heWbZF8Y59jtPTb691nDTslwaxZuzysfQzzqIGLtYAJhpjOtmi83q330flzokSuq21arUu9D0pM4OecqdrKX4pdUY+0PiZXIpiWKwbH76LT9Jln6PSjgg3lPrE6lK9Me6YG+O2sDKMgFUr76C+51Pdj9NHJn5YB+sw4wBJ7fDlbLIHoc5cuVVisbZ6VY2+1Cp+TEgrzbrH0omyHBpYVjM0pbmDNgd+gfFmIYWyvS/xUDUiqD1WpjUeFbbB1ASlcqSUlryc9IcjLpzQeHwOFHJGyhzhMTNi91v2PGYKfxScmcciM3zyl+AH3ZafXrbxCgB/J4k1j55VZUz41JQuRMnZKsGL7bH1xHvosAYXqUPXsnIqXv/oEHqZ62YySOrIZ53AuPMprBVO/BrLeP1UsDiF6ISymLtaipjVJzs2pKIHftLqZq5Fge6w8Mj+PZ9Udg0rIdW5d0Crdkx20+CI+JbvhSC0a2h6oEVg4AjMdbY4CshqAj22ywd0n6RTXepFzPsUvTMDZVuQKJ9ckuCJ3UFrtBNaOtj59N5NkDN5p7590RFhK4b5I7iNrq70Yfp69xHqpniIsmQbsf9RljEDXfvziw4TyOX7x78N/zqbDThs3GmVlzSrsxpTubJi8iqVevDPihHDVRRa4XZPGYR9IRAksMKCf66DTaDmE4Ue0AL79UMjXxpfYAlfv4x0/WlhwNKpALnSO6wf8AyND62hXY77F7HJm0xuX5120wuZn/7HTAdOH7nHWv24xz+HonjHze5j1iDS8P4nqhum7kdTjCEaw7/Zg8dUxN8UUCZGOE71eyH/RqSofuWznoqaYh7hKknc//2KSezGQMAiHUjYqjIm81U4VuikOSErqBTTep6KwG1pGERBsK1j7aJr85y1bqgrlcyiOUTQessT4ivwHG0gbS9U5cjeEogpnmNo396HkEiFTdyUMpkuZ8cxQMN6FPSImISbssnMoc+SkgZLKl+ezEP0V5ioffPkzN+ZjhO0wEs/HQd38JgbA686Pswrm0PSL748/fWTCLgsHZBmvWb8McjyMvLib7W0p+26IFa3gr92h2rsAq/6lhj2o0IijBlVwsVI9boxghxu2OwcaB52W9/MLFdrkL+ohzFB93vkBvvaBYSY50QKwYhm/FI0eWisPsudW1DHJ5Kg2+5gAJlrGgOhFs3InmRrUM1eXemSuNfPCb5nenQ9FiO0OQHAqSJ7P/B7WboYd48WsYQY3oSe0kz+RL+bXckDjK6foa0OVliaCAOTyuhPokfBiHsV7U66t4ol4J0zkMP7FEjKEK6acNTFqCyABySLRN/OVx4EYKF92P6nakS29ebhdxKUE/jy4K2/NzmvZkjBtzXMZ1VRn4JW7FEyEG9rQty8/RJKAfMONya4EIfxONMeBUe9xo141T+7+VskymThuXhWflp++SdjjNLsMvls6ho17iOSFS/TshxWLu670c6rgUD7bm6ZTGZro8OSmgHJ+jGDhKagRS7r5Y4yzM2oMr02uc7NkYAyXbtBQATqqDMVkXgTlNncEkgVorK/g92iTN2oFzGFELWbZK8bmKxngUvyruRD0ietVjnuZ6N2EpXQFRWUw3DZXa7jJc9OL0SCMFavcxAieuaefgVF3+VAoxhsGOiRKDHeSPyYz2WqYYYPeUBWKC7zCUdf+aEqEW4d5OAt7E8hCsRupvmYOThD0Rcq/JChch24IR0p06drV3fjw0mZJZqsGUeL9pcSqP4nwoKxAfKPKICtJKHQx8XzCPG22ZypXtGqRZ9QBZtUjiW/+ZkfKO9UMyopXm/ew39TYr8O/wCdQZeEKLkTTpr5N6ylknlNmKR3fGILKI25mA7Ei2P0MKq4FhsMW5JGjawJCWcZQd+tLe8Kjn9WNOpDwd2MozBxxO06INM/KVBSWGMGGtxZRp2yMWACX1qyqo7WeK/niokl5kqfpEk+h5QBcJBTlQ8hQBEpRfT1oehuM2RB0aewSMcbAYnDCYB5bGIZ39agjgtwLZV2wtMu3HBWjUspfr+sKu3amouYjmR6uAUwmgBIkkYnbmpDvj27ABSV3KuRIC6RQ9a6HRP8MALzeo4qZE25pST/EDEI4r/FYtS1UEkmJbtztQmtBCxiLQQixYSzQCj0KtVXEZT8ImrnXeAjr5ZT2oNO1qeUOZ4v5/pusrQl7ImVvYrpEJtBS7XleDVsopzCF0YkPAMysjujIYDnbMY1+J/YFswh3Uqhkrlas7uOo/V7fmqkFMMxjDPmIzXH9DsYUS05k64aRvvEmikcpDORkt4AFJNOui10a86tWABgTzfUOrhFsgLVFGaLoRZh6j1Zj9MtCf3HwcbEZrPE85S2q0EALP6Qj97bbF3WpdblsbaOQ9Zpw3+27OdWLas6y4PlbRj0PmDgpxvuIcyCLD3oph1C2goVG1SDAfn/xu/Y4jFf66Mxo40X7g5UT+rgX6hX3Im4ABbOCXhCMll3NC0TuN37A0vfreb6lZerZrxuhvMak6R+GHe1VXoRVvf5u4Sqga5e9/lnHaCkohE+W8yXZsYkPEjVzw6BhsfE2P7/+MOiXconk6GEZCO+1nUeEN+Jw9WksJsAmIFT4BZYVMQK2wCZgVOgGxwiegrJBM+U8GEoL/FknHcnAurzQLKAX5J2ZCEOqq0brhl7IPCHsnw6VfGhh4SEAY/Yx/FAl9a3mdI2C6I2DK6KtVOicql5yDVMYKmf3fu5XCxOLSbj4YBG8rzNRXqbj/BFfvtQMKej7LL0dcAiY8ppS3sQWUuuifkWb0cu+NAuRnY13DEPA8rdyvRBkS5LSAvpwpWoDZ7VOYCLYgmQgdWOD/+QrPj9wZoGYQaFEpe0w0Pvv7UgcpGRmt1jyBgUs7NlcsPMoNGmMg3B0U5bGzuVcPOyXRqA/zGLlBEnIAQCJuGGWGVELrm6H2Gv7oMbl53gXdt40UDaVEr53bE3lQ1ya4VaNFtqpb2eKQVSMG+/xRnzmSAMpCUF13jDzGO2Wrw2i8OCMpcKX2aRjljNlfzxCLEbdtAcvGtJDzth4ixN27LY7yyPpz2JytiyyiplZtddB6mHpbQTS6EHaGeDYSSoZmAGgVkv8SgX9UEDHCNcRaw6UzGENYzD+bmc51HFMjgBnHgfpqp96pcyyzYhesJlfml2VbQ4bUoLn3H3ZqTELjcOq0NURMAU/W58WjaSjPWG6rMMQBCcMV66oNPL7mMXaDpDOnGtCv+zXvMNXbatL/SL/EzLwHc0cROQPOzJCxzfchGaLVlC0ybxYd39RfGYxiPeVYtrGfxptEL0gCO1fjjUhTJ8BxETVAe10nIx3e75nLBxRGecCyWpgyGNpSCMOIJEYvOrbbW1xYuB872xKGlm016iYCx2RoyQDbBM+DpyBsEfwp6ToCWfrLXT+UQ9KSGOmvwLXQZd0J8ap6p7kdNRNs9nEP387Raku1q9ETY7Hy1c1nR4IqCsk/VnD7nhxlGOCzfAlSkKRArctA8gIvSiJlKxCip6e5Tykq+rdcpCkBQ7arzT7UZ2Kk4385LqQBZf225tXOSizAXhEQz1WzS6/pTM32bjKRcYsM+cHuKr+DSU/FvASIo0jDshBSPGT/wQvlJ1i75A42BcKNZKf6MJk/IaxP3uqW65n5FC0xcr95ls3r6dWlqw5Ps85XJDAXQSDWL7JgTbBBRBozwWNjXYmhwd19Sj24SGfIJX+0CmgiJtHp0wsicrocwFUnjGiKkdX0qqP6rBHkwL0UrE2XZG0P3HSxiMoJYjigg4cGeTFgO+sDJtSIuiJSCgejsljMN8qm6OzhaaOt27LGwGmdnuUnX5g7YQdV4gt14IvM4zXL/DbNgBFTHHSbnO4hMkbQN0znOvjhew4GpejtyTx4Bhx8bzduwU9U6B5hhT6n9mpRWHO72eIkMnLRokAqIDaqEMH3UNKcjvqEwGPm/y0xLIUYV1lbmPZgps7yf/bChupYrR1xw/9dwQIpseabwULVoPE3a1mcFrQ1Fq4YnDp5kU7I/IEWGqXyANM+B+o6L4A/7BrtF6UKHMwAJ93fP/cWybEJZPDV3LdOMsPVMcaSZtQTxqd3yyuYjDBrG4ztbTOX2cLNFIOw3j87CG7MnMtTz8Mqk4bqw5xU6H779Eo/QABukLChuGBa4RmX6047SGlP6h2YRwcSePatiWW7vC8mi+ovqP91axsdKGEengAdNffv9DA2cIWbYlOvsLFoQoPXkJLDU8cTm/bQTZBKAZck1NAUMTT/apsUryV0XalR5p9z/71rN/gML5fDXfyqXQDXmGmR9INCL+vi5LxQZLQ1gwDEyXWTCx2Ft2+4PO7pQN+KicdvBLztfywC7OjUmMrsi0v7Sur/7NecLDNO40BQfXzEPtWE01fB60LBpcaSkmCqURD4JTI6TMrQRoMUKPrX3Gdw5GGvzQUUVez2pnVlUVXRsYdk74LOHHFYiWfQGmbnhQNWv50VKSsBSeNriDQalMbxZuusjb+IIuebREdVipAt2OxxbcWqBaAwhOCUUhmbHgSF47RIhQu8dDwTXUUHK7GDqwfS9xY/XPKhcZRWa7GKbLgalvALIjGMM8Cii5Qd2BOHlvAVpzX6usRna6UNTBvyx54yzsJHDHV8zCYtooVLjzHCrfeIpbZcyYprUoajNtIjm5a2GFLnVY6CGAWUiMnPKq4RmX/MSvKMycm3QA/d+JnmzwFclZVTsSDW5WARuwHH4SIik2Emuu2SXxm5yMk4n7Rl41J96fNSh28zC7RvGd2reM1eKIQ/V1wOYRtWtWtY6CUMDlX3ofxmE1GxxqYPEmQOqIcsEaEyrOqoWSPYvrNAY39+xuABS4lsflaCaU9vu5kFLXswsII2IqlMuRj00zrpG6voCJsiM8VM7K8UKkIEtW0NkhiAKtDpzLQ1OhQ3SnAAvetWG4ZoQryuP2ai1PjnRhejjN2+b/qeV5tAzBMB0ir0Xa4LavGY8/r7sxKSFGEIl76icav/aaJVPkCeQXPbghfFomoTiR0wY5A2BPSZzRflw25zeaHP6A5Sf4+wmXMqCySngNrhcNp4p1g4pAGVXmqIrvmSgGZiPcg8afhQCxA+mCtGX7ftMqdDN6OUabjFYIQppBPY8Wv8PkxwXcvmGpRCNuqiRbBcepzndLHBNDFKrtlkaP38V/IHrNp5tjtcd7Zzw26O7kSO1v56Q8hTPkn0XJuSPLHXPrevDYZu6D979Aye7innkC7Scmd5V8wWheXyg755bS5xtSRaN7gItBbFSBQokqoG//C/JOBpf5fIJl2m493pjaq5E+Uh5jJZ2DePTJADy8yryMJBL6sV3GOD4tthNwWcFLN4gDMvfsa5bABK4SZjWtev5VjRUpE7mJTlItR5SoerySMdl+Rd2jka9XGknxifruLEgzZac8JhD3E2ilClJp/5BcixIXEMb43Y+sIRgewfwM3x5BxaoqOK01pQorrvCekpYGdUzWZ60I7l5sZRDUxMltXvZYrD40CmJgBN5p06A4oVX0qAoCBNjTcHl7MdV/+vujt+bPSyZhMruh9bEBA94+THrfU8fKcl6hy7gVePj6LMQx1tZeTYQB42fcMXdwXKxpBvDrbnK3AL5zGQ6E7tUjCAv7yCnnn5gk/zckUTQl3hVapr+9VxPUUJ8EmtZlGoJJY9H0OaVULowOa3YPtI56qejjO/5j10tFGexyvcsFEaYq5e716AEbmWR0PTsrYJfhcs0SkJx9A+Z2moTqdhnKAgVx3U7ZIB1ko2BhJq6xM2t99BhTU5Y1pOK8rr6HPqBTrgS6kI8l7LBByW8NAui+OglS5V897u33Jt4b780mx8sjjJ3BLxWirEa3EucRVKqjINllvg0xpcIF6tKquXMetI7ixhV1ucgJiK457S1aldgm8tYuLrgnyi0QKax4m6urIUxUyRoYuxYJxdNywLFpYeZ9211Dt352o/Fkanmsp6N3UVjEO6Nv+TMfBJUPQDcosUEXMdm+miPtZLGQzabG8aMrhHMZzBN+nsXl8Ca92HRu+P5+oWvE8XsfmcPjSX3COuLQDEm5QzklAg/i1pfgrd6ZlHFytbcI7VOBdXFp4ns20CKom52M0yN0bKkyCQwyLqLHM9ti/uN2A9a7OtKhwLhRksSS+unM7RlA6FDVpOpmUY+gMC5FUrIdR9g/Genby5BWNCHGriQq0PzE0+eazZ1Wv39De2CeITJfZ1nZMYTM5hVBRlfljTWBcR5Lc/DOSKRkC1U4tNobB2kH4scYWTApfdhDI9Bw/s43vkc6jVL3yBsDzC37Tgf4cvHeZKWuzEY5Ug0uTgHjyGDlrEH9oaEbGyzKRSNdl+60DZmiUGNjMqZlyK3TE/IImRiC4PUpycxQKrCL5SEbfMES6kosABCr5h/+qH8XMRpUUTqNRpJdHB9k+p7S6ZL/bnONwJbOOtkNpi4bBaHJriir9QluhJ76ri98bWJzqmPiAX4589/y1eAIorBt5H4c7OFiwgDGYRYioB3TEzw8uJgRa95rHr+JxySxqSEdlErFRr65dzX2RrXS4QdETpSrghbdM+Rm1aekHMhNT7/HoBCc0MQVRDy3GOLzy76aZR55otwDuqjOjBc0drFDdJb5A1U2zvZn/pO2gFiKZPk4bzoTmE658Uyli/JdCigpdaqCHTpsB+w31H1fzgh+QR0rzRljXWR1WCgbkN41i4q2HFZnI1IdGmb2UrCMwc7JndUmhkDsHK2eQsDlZ9tSGuOJnzgXu8r05aCMyw3axXVDWZvktYP1toBJIWgPSTx/pIL9OHdqQ2Kd1w/VOBfsMxUY5bl1IxXl1d4Rkk2G90qF2fj1mYRDx1KB1/Bd/BkGXC/wF6Qr7JvbBly68cuIwmIWortbP1ENwFBdjVJmzUKNrhLeOFuhwDNqrIQTXDTjH1cMm+W6r5hxTocXLlvma14MzhfwaHemomDO7ClIggD2s7LEv0uM2sgvZ3Px4gAOBKNFy8ygyPpmOfWOzpq0OI+8LJ3avYY8eBgehG0xUBoTCE/F6gKEXl7bD3ISMCkRv6F/hiLaWT9JUqAiUhXTHVFInuCnZ16gTrPWAi3TNGEQyFSGUbUTDd6MvoDVQxBaMoKzaxZsT1To7bYzOn1xVMfR4nZdREwUJhb9Jp2FVdCC1nCHOBtg1pvw/0vQd+d567TOgGELJ/ta6m5ZHEkV086w5glflfnrjL9qx/OtRx3GQDGD0yNu+zFFWQO5LEwLIO7zuhK1Oi/ncdCIbpLZoVq2gsGldVw+on2FHcFMDE8Fe78PzSn5CfME9s2fregJ9xmuh21Uro4dZslMh2sSS3egUO4WBC4sJfRImCEp71kYdQHzBhW6rxrvvg9c8wtoz9N8yvTM3vb8aOqY6olY+JhguPMSDqsnkxecEC2TbKYDx8RZeHVRjI8+dMhs63kGA5sVmwIQmTDjDZXUv2HI54ZLrUS98Zp+N+Y9V5TJp7loDqYiHVrybQ/igWzR644I4rXRhrwf+ZaQvsv4OHdw+aJeWQDHhRrFOB5JSIwhhSNTbUe7sZkY/efizyINW8Dr2X6pDG4PN+Rnvjv1C66iAOykA/M3EZh+aTuh7FXuxG97nV2DbMnIggnx+L5BP1kpUSmNhKAgK64ae1CuTUap8hL4tu4hSt5po6lDVGDMQm5GaoyH7oIHRBsoktkGXtjlSFxLLYukdhWeew88OWXugYyR0L+mujSkpJE4JW03f9T39GeQMYwLdmCSoi98yRX2Kh3QxJ6uY5XaAsHzNSpP7ydO0mViuTGvvpJle64i+gbcz/GULhqxl6QsoU0iS3njxJ5OiJ1cBYVsMz7OgFUIFhkc//TYLmcrlSYlrQEpPGn7pYwL8gL8VU0MhpE+4hwCKID1glTSBJ/kCez4cX0SDptmIkTTfX2oSRcUw04xZRgFUqQtqsoBbyAKcU8l1s7cpLEuzVU/74k0sVLRDCB53imU0bAyzPpqagRuNqM9tgoUDiBm1WAMpS6FH7CBDVlX5tRMdIQnvzF1qQP4jCG33sXKLVlEIMA/7u+bhL3fih8yfjm7uITNOJVJmb0RfZAH7KIUgapmqdcE/pFluEYGfuwULvGMEX2ghdhFwZ7Bqey34PNF/31HKUn8vMdwLGVSvZyJz119kuw79RvYUSEvZS74eVAYPkn8GD9j55DHxu4NTxwgDpE1lLb6faTrfy1WhzUUocZGpUuX9QHYn7rrPAp2mo3rf74aaP/ZRkwapHuCz5EKOf39VmDpq0Q4FUQdQIBu5y7lF4MALIRIZOnS4ymm+zhj9VirhAv6lyAjhuvh1yX2LLtSZQrObeAj/Dcr2zPocsidCPcs2Lf+UVNCEdXaiydBJXJf3t82wO1PFTBx7rrr3sbGKrIzdzoiYmGRzdGCs/z3EQ5qsJLdZi6QvmMWkv/jkArmEzdwkzhB35j8LHhTWzPLGOnxO1o4iiGP6jb8bdSkr0HgXa4Bkk6IrlU1gqB01Tjb168fv7hPDy6FgleM2M3ixojLqu/Qz+GWdNFtT5GomYLqHg5DDbJhanSe4iIIrlSpAlRK7nI8VzvVty6L0xS04UW4VP3V/j0skLnx6tydWql4e12SPhDWhj6ubS7OVlVUcvxyMveWvY5ltGcxlgFA+M4He+30p1OYaJa+Whv6zP2EmvQ8FtG7V+fxCi9/pQjG5/EuyvJm0J1nfAmGjolez9BwecttYQNABvRaIeBRKFHBS376UUWxnEko8TrdbLj1+XE5ZsfOx+TdrfZCZLvuZBJFJcZBpI0GygdDBJqIbvjbe5PPNKC40DnzqBYq9y6AOEyyHU5XE5jfluQjhVxq6YWdoBmh4fRECBCN0vVuxS2dPjaY1+VrUMwH7l9E4wtlop4P5a5IW7v+ovxUALcmPYGtuD2C8iKtqcDol97I9c1bAi8M540xN30Mn+UcfchXITJUY/uinH5OWS/PEk7QvX4bNw3CjTCbKcy31FjtFhGPCwCD+0UFK6ji3r3MCoJ+7MDIiaC2scKVGaCV01PzDB7Qf0GfC0Lii3+C0KI3VWTMF0iyvFqWgdcOuYIE7tI4lEy87z7z92lirz7GJdairQVbxF9+4YNWSPXKMp2Q/ctzSOaiEqtefPGQdRTtVCR8v9FbbItxobOuCwzgH28CxhEd+AtNc4KHI55kOvF5KGLZjvsves7q7c80m279kukQn+dY6ur7Cye/LxsENDcHAWFQKPywRfMRajrU1Cy1uLXuyYR55ZZsek+iKszj+eOeQFUMOkzNNouacKKSwJDkD1WxafTImRD5Vx2dNa5PKCvkZ8DREM8Jr004ygNtRFXxFa64v4CvqO5YXBrq/im3z6taEpQpftMtn95rNcaJNbZqNkvP84yxCv/RN7wL4yHmrQH7DTkstxS+xJWbKtsEqRcBvSdkL5E+GeRtSoP1V+6pt1mdl78XV7E8w+obubaxaGzKFwj95+cb80XiQKIMDu5Y2A8rkcBAlKHalZskA1neSHiDY5TQhrzZ7XkOceU+lqaMnz6czOMKStq1xjAebdgMCBWSwIN1UksBEC5vwLStM0BABxFPCrxLe6ecu2Tka/Xz2AKsbp1OfDlO2zf9ffOFy+CZjcYQZakUxbVUnOy7yIAr8kmUE6sHxeziR+RY8iNwU8+PxIjdjq/mGtIRaQLGl+rRdoRWYCzugacin5kL4eePkZI9q8PENJFz6ERvdJ3kWA2X/Po23wjP2QcvVe816x7RIYM13E5NkFWNHkfE41+lHp1Q6bRQZQPMbaZFcv8lTbPlwG0hdBrS822E8OyJJJ8WbxRRPSc8A9h5It0RRRAEsdYbGEeX681Im8fnNfqmh9DGQzVwIm9oLNdVNiLMnD5QR0hR0sxjrCE+ocnELA1JbNJp02baht5NcNZ0Sk3eg3dY8iqTXQgHDIOSy1OnEy1t8PxLSdyNaRRy0aTfJ0I1gfHmvGOQORs4IqAGcvNSFwhwsXB9L+o2PmITbvvy+C6IPOWjaYIf6sM1aoatEScfH9zy/MS5znf58a2WKQfeabqms1pz02FE4l818sd7zk5A9BiU3EVUsZsLV2zAWsTB4D3EPUllljFx+n4EQJdsdMi4GMPpiaE+5hoM1P51EaazJxA4kaMZHXUmlN+LCxtgBvhtXU4E5zek9xWA5dRa0z8HQnNxQsHO/CFgbzOHwoIbO/I5jrotmslwzNRisixZWUmsus17LDZDUXrExCI/edrnngBtBKDaxcG2iE4qLMIewBjXG78GwNH/0AAVaddmyur+1mFgOA5R03GoDX8UhuSE1j5iZsYrPKVYvdeD+EdhsgcxkQxHk2xOaR64+N6pgMBhRz02/6TP2ANu8Hy55A4MCoEg56EUqHDM7SLMO1LZrMekR+NW30WA4wGdiWIuP+hu/mrYWi1ZeXmtYd6lAFBWqrLjpZf6cnJmOXArNLpYvOOJZpyAAfLv5ebglbGMlIGYn2LSpgPcwGYFzVXVn5IMRYj3UTJtqlvDemz2nHZkuREm25ZYS0x6VoPyzzA5TlkO1CuwLnyz3XEWKFJFFNOR+IlnxhxBg7w8J0ZZ+/Md96CAaISCb4Tg0G1HwJYeon9x1oNeaomuH6iUa8T/Rc6bB/WuOp+lPxmDcDngcDLw+N6fuhgGYWbFl6Iytq7Rp2RZ2zN0jCmfgGQ4oWpbW2i3kYF/H8Rsgs0YLkct51K7ot5+7HPRmKVb/GPTVSxxKnYc9ObYk8YOEgMEZhDpNhRANFLFrsMRErhDXtBgsSCW6DpSinxEB4xHqwFr59GrQMI9GeTMuiO81PZDKCIZoxK33M+hlelaCXd8RBudzAUPSQnq/FC7BIY9IUNQbSptiDp4TtmZiW2xfgk8jWgf0LvRE1U448DlAh9jGeR/aGrwiZx7oWG99FmLyhXUXCn/fSKCSmsL6wTLxvyJqRrpgkq8TPV4So1J4A8G2aEO2b90S/5BpLvoRBZGKtlCELKWSxy3ELelCNzw+DQkNqLVD+TPx+ha2Nupijl9ZwwVL6iwnu0ue7FSI8PhfaH9ar2hJt8a4lWkpWgOrWwY8wh9R1lvVPn3AYFKNEc68M3r2cLCMlVYe9oCKmUBTO3Lmt9TsfWz9wUA9p4C/o017+6+7tzXaIBQAoYg6P2t+PiIktLP6XRnCkuNmeK9efMsv+bsX5/sUxLyNL7aZnXhWdfRddOMyuM5N3xE+22dbVxrONQwHAOCWtBc709WwTBrXOxOdmJAGTDq7xNhxkeAC7RBpIMljskOPrkZH5Lwr2jACsQzQpIWBC01e44PhuWS5sV3jxu7S5BfVtK/3MGb1qOrY6eEixrXqSBTVYr0Id9qhEk1a0CiNSyRzzywwbaB+xSFqWEHvHudL3eFGxE+nj+syPavNSOv5Oq14YjTsRNpNOQ4bKw4QB7TgYzwXVPXZC3n0dwN0uTGhlNjvNSodn0MVvfqqCzD7SMGsqNPgxOJPq14UU5VHVifazYiDb+8XtuMLOmSHQ0IbN0CruTKWjYASA5pdIT+70edtliU3YAv211f7mCbRhVr7+NxhWBxeff1Xmm9Nukxp+1epY+oSXf2U6Ol2Yy0020tUE+bc5EDA0Bz7get2FrIJVqyeUlM+/QMTOVEEoRCdheLfqJQZLmMeg3j+TyR7ScWFofZJLQoivTsZqzn1eSV3cUFV/GxC7WUz84Nwjgc2Bt9dl2A4JsXNg+wLNjqyBTLukXA60VZ1oqVlyQfCcYbzCQLVgSFv7UVTc1lwQdkJCUgv7xpV5hjwn0HKmi7VLaioYHrNuDykFGk294ihS4+Fr9KVH6ulRBS3q8CEic8bvTPoUGT5I2H5Zjncn0oaY5GO2sTSb4PHUbLkcGZB9qsWDDmEqncLU354nEs9D8+8kgT6VE/YFNs0coKsV6Gfe608aANl1/tmvSfkTgoNcqAhrRs7iYEiTApwZu/XlNtE8LEwMl+aNyQxdIROAhz14l1rF23BKLb3VRqjeRuwCe+sBC/ZK4vi+LRAt7+cGbZ4zMgNSMZk5uHJwsITdM4icW+GjQcctScOoQ4f5iOKYy4VK8ovU8VwVyMzKNkMqr7IrNij6a6JMHGZITTnpDjTlswxpKJaHACkVhCkVHKALdm/JhrYzLIp8oRrTpZT1NtfI3nCY3mAmlZm97piizTGBAICowgjsuNX3DTV3/2yeLYNFngdWfT6xyz0HpwNhHJAxNssDqAfIIS+MsPNpLetfCKr9Qof4JpdmN6qQvaMMkmSrzu3qW20is4mZpvaAzAfkzYEOFph+rcjsxPgPaYAHmwBr0QRcWuD9yob2H1xz4q7TYvZOC7YPUAGn3RHkPWXCi0AhAa/KRpNCcwq417MHOSChtqUBcTKrRcqGcef1Y7EIt3wzapIqWnxXY100yhQLvm+n3e9zL340FUDEMFH/LUEYI2HbnvydWxh47FcNVRPlDueu9AfX3ZWYNgUlgdLsWS5r1mhGm+vPkuIY2WcAGxtj+iJGSBoVpdQoY7hnu7eB9zNcEMMDGiBWIE7zkP4EK4vf15MbqOL1okAJT98ivr62BC1tV1spVKq+YCU7hTjUASTdkgO5URBD3wPhXkAqhDxItOmlNNEA89JqNnsBl24j+xH6KqQG5I3LBND1wXGmxetMCXTFdfv7y2B33zh8g50BNjmu9ub3dTBhZlUj3Mm9bmbj+bR6doR+3KxCxIEhCthawJJbHbpDszSqEBV4tElwtfUidXwmDaEfsLzQKTjqsXFO0+yljCq3vJclHFI33N1hH9cgjKzZOWtmJiip1qyEygzn+gjPY162pJxPaHnV7BkiIsq+iwhJXK/oGudDcM5/FZEmTbX4Z50sqwmPXMs+dBspgnpErOrGl6UdfckkrDs2WsDgvIJljraGHDcN7GGs087UdpDqOoUnfnYkFN8+Wn66xc3G6YMRu1KuMZtTyLdBocLZrBmAXtN4QPGMjUP1Qtdv2FkKZ07sAObhC50k9uuPpkMxr6BZJCwIkXPj2808OnmmFZXQgOTebUKWM8LMpKCjmLApjl2B3p4HLsMmArlYr1lw3Tv+g6Sqs+hvRAWLuBD5f88HgwQKtxnwhuezOB4VmUCG40zgnHUQbu+hyrqucbwylv3aWdJB01gqcZ5oyKZi6d9NONtEwoxWZlCdGv+8JfofeItr/eCmoJVS/H40WsaIS5N3agw0rwZQVwbKBLFRxX80XNhHUNhf5CrNJuk8Yk4e6lE4Dx7Ce0bNOqH1mCwBjTpumQRH7Sx+ogZkrgWZsUnMmYzMxmpa0UfsVcww6omWr83QCtHTRCkiIqFluOIOEiuSe43+hQ6a1yB5lmAxGGm1BkN+STTeT/hbdOzglPR0J55IGdU8XbX3NkKTpBiteuUXb79/SY1JLJ4/if/VGSbejylzi3y/zIOiStafESoaVyPDC7e2k36Icbr+KJ2hu84lYfB9CS9ZL0nP6SyCSxQwv4M4oI4Fobx2Z+Wz9CFj3MtgKJ82e9sSfDhJp1z+WdvIIfnM7HqEuVYgb8d2mBDHWj5wDLuOKwuaotoxoIK41TmKbtjoUgmFn3YCvoE9dBEaeyRBOFZJ4qavKz+4N6n/VqEAEauls30Fn9A+nxt9Ur7h6dmWguGSCkqBpJM8K6xMsvCO7OCfyOqcjuUYFr0RElZJpXizyMPyvl/uy8wY/g41mmfpPb8gZPWJHPvdvIKy/4iQEH9ITKiNr5qUSB5PR+ZShZxscvsoWc/8rTekaRqgeDGLK+v/kKB9bSJqhkMqQXC+0KTUwDPTcmqP7rPXFr/xWSQpc5njJ4orK9g3zRe5leccnQosx+LnIubXMmGfsFNcTjRp+HNmhMF4GXACZUt20SP6PzqdNrZhIVfElRdygOjacpk2kxiw2ySjB9gc+gqt/5vyU6SedsQQc4aQUv21MJxwxuK22HcDGTesjXzjKhvoL+PHRwLstL3+4UnSzaI4w0WBKWPx+i5jnmFQw1tmvkPuSAT+YdNknjYHNIYOKR3DX2FElWGZVvkQJKaaHAliqrb8YeZvTP8xapfwDObJj9EzwzISfI1nEyXpGI7Acx1UdjMWFvX5kQxh1ypmUe9orT2wDSp54L0j7/ESqgiiwgCTqkoDIguziIKUabH352RYlpBAUK3s88+r9vBQBvF0b1JX6qA6Djh5KzttkVEgbG4lSLg9f8RTmFp0sQRDPD8A2HZyMiX4QhN1bkNtWka+lBeAOfbGoHL+SjWrCVQ6+o7f0uTUiUQZS3EJUSnelZvJa9UU8/abgQ7W4STDha/ei6UGf6bf+CEYlPobtQ0ikG4ZVoNDaaaUuP1uFjdTAOnmb8RonXZ1LRIF3g3Np4ASI7O85NeLW5PerXEGfxKfrwj4YodsgSCACustY4GZES0N3KcKl/abf0nFBI81RQe8MKjyWtZ3g6dpIobk/m40zq/oO9/kCk/8KevdBRZf1HS+47hMqpaESw/PovGNYLl3cRnA/N1+RId8BjDxWJoNMfe83TbLN9HwMvuirZB4HejE8jxKZphmIJVurGM/cEl4jrJCMVvbtxhZWM81jgyx+QTZe8Xf8aAHEH+LmexIPnh4AjaWEXE9GFwPEYowvxhRIjXiL2sdQGkdsvE3vaqPjVdfuAep0R7hVwFoAmqNJe0gsfzEyYjxDhdYA5loE8NG0I+JJ2sIojetzOCindTT+qz7QgiVJoyB9EbSSmj8vEVRP1Bn39kFAQeZu10GGdOVAtDsPLBpEGhtOH7ctHqSo+2ejCfvtoiidTuJq2Y6i/v2NxTYJhyFvQR26wl6DytvE2Vgm15fZrKVclsLF4OJ3bm+ZmEWzWlxkF1PwjJDWHw4TJBAMiVy8+PTNbHRa44rOkhpzIk1pPjU5YJVdr7yyxpk+9uPR5n2hbD9NZJZLFkKqQthe4HhQGK9AYRgdQt5j89+9862te2cLh39HSQ9Q0GAxp2QixXZcANIIBPe2YTVZ4FyJT2TCTbQSX+ZFGMGmK+cIVrF6qePQUgSy+iStomD7YOVGJA5/mheTPCcMgXscAWkuiRYM4VNmR6DBEn71niGVm3y+guAdYDEtzlapDrnhC7XtMSKPkGJMKaLh0FKXnTboef8MrSLir+shXk11/SVJ1o9G4zYGXNIMeSmQVQdHozih0gnQOgppNu6WcmLNbzEYG/o993OEtMIqp8o0nrJFpIlR3/MFcD8vKiwMyCeCgIT7wPs9Dmil+P8EmVSwVB1zO1aQLvOtop0EsnjCkIE5OpmeuzVOsJfhNoIKaU3yiT5Rnqx/e5e5zaVxVTKRmdlA/vYFVvG3Tsubku6cUUGGm8Y/rzMaJCoIXWlUz6RDOwCdcUKM0ROohE7n8BNaeC1Fea3CW7XaCT4JUWEEbg1+eMsRDwl3jM505PwVBdq+udKNsTLdYkaV7H9Xcbcy8bzspWWlY64CkeyCpTI3vKKauPOp6cRIYzGZ2bu+nGp4W073h6sDlrEqsDkHEX0xLxd0bClw5Jk4gER41HlNQ7Jj/0Y+UhgiMHUX2a7pyRNcX2w+jHFVLrr4o4ACSU1WEJZIjAoFVpEgHNMQq45XcAkaMyGYkFlLETf54BOwaxxNUkFsSfzg/llpVw0k2reaTYiyexnPasdIoUK8Mc+ZJIau3hl51B7MEOtqC5GIlR2CYxfSdYsP0ZI2CNLFTTcYkkegIjdzMGLrUK/UJXp1rUBKD/cVqSV3I0nEA6gt1GBoMNefC9hIqWDPfmxbQFBKMywL9WXvddpsspaxe1mMNiHwhUjAINnhyWPt6RoT0NEcEhKayUhB12v0wCxzSLriS3pJeUt8JqIu/NzqERt2eQHWDsPUXX2aTtVLZgTLt+8xs2TbaMTPBnSe1fF1XGQTKOy2BO+KD4h0DfwJk+sjoz8kBXvKYpiZKgPVG6IW9rpjRwpHaMuJI+P6cGzZm+hVDpzAPfnxazikTkoOfSKRLMiZSAfTFUDzlcgKpS97gz1OetvQZ8v5foPnhm90d/LAtWrMAWtuwXOFq4tq4Zg20SPZ+MAkL/el2ebr5UevvUOdQCZiSoF1obd19fIWBAhVUuFBelJjmsseleAJBAh9Xgg4X5vS7iRSuXAEWuD/ENxGCYWCVdx7uX4EyTAta88YX/5AJZz2HcrHxwiIzBmV7T/yPhv9wDtks8ebkWg3RntkZLymP4G3DshSqVHB1ph8CjqzZ80ryKFFzYrq9AhRHeV3HzfWkvhUTrbvkHxKxe0KxUaGT0q92tPdyl1zKw8xLpx1FpeLpjue9s75BXOWaU5UxmmPvGnvaHD0IzsbFzGMFd8tzXSvRKgZaFqKPzqZ0ps1arWrLuy0vTfk4xT1GHZ7hMgj8Sh/jzMexFQErCaDcAET7H+QdB9w+fYMQ4t85qz5A3CIPtSYylTos8dYiUt3HuoBKl+lZcKGrcopOpn5UDZvoDtsiCM27SF3TCs+pLxPAFAkjx/wU1m+zb5Wz6hShaJPXS6c6F9CUYDsnFjrg/8l4yK3KM81S3J+E1E1OeYvFk0vX0hiwX/Cb4qVzzcJ9pIom6Ss45KJ1Mix5+RMXqmbCi+yvWldH2d1Dl3lVKjsRJQRFRF62R7zUOBjBvJuBXfydgTx9xEGXPVOKIDzOM5D9+UnVKLxuF3T0nXsaXkOB3qM161Xx4QOmAhGlDBzXfowRla0NLkL3enkSEDf9eET9gXMW8wgePk3RQEC+iFrCf6qS8ZoXodMTzK/ojwy2mK/EOpbqsPA4+li50Tf5gGZFofvQ7u2D8jotKSSG6kSvozPhBwbVg8W5novt5RTYGcMPor5ndVYFI0N6IopLBc9Jm4TqK/DbFMbXckS+50875GYftFFicZzK95fvPmwlFtOlHQOo0sGhgXAgN1+E4oDLz71cMbha0lYwbMmYHd0XGAmhqAFZQ7LZ7YKF7iMXBMMwAX/miaZ1ZYljld5PT2Jfmy8OnS2BbAnyQXpiuC9JCdyjJRAoGWvQQkTEUMG6d2CARFooktpqnH4FcaC/gSFFB12JJVHfGWRone+uFiNbMRq0WD8ktIVlxfxUcIGm+9K15fcUj9VgFz2w1l3lvyHKKL1UuBsKwjeFhOxoqIHzaZTxoBTdbpAZBl2x8bsDoZoL03jmiOiH7DqtSCUXHWYH0JTcBHOR6mM3m7eiJN7YgcA7gPQ5nKB59h0iK/cvq4EqvRijXGFqlcbiEMiypPqWUi6RWf6VD7FT4NjPOeB4aSzHOAJNRVD0dOqcu0JaSddsjUxwDT3vPH7D8/wcXf8+2JqGmEAS6c2QeD57hF48Dg0EqpOi00qklz5jq3FaJUnc3jLhudstWXQOgXFDbQ5T+KllWTSx6Uot3Yqs68sU2NRy2iepa20gGoH/9KAHX5n4svEDWOFK7AeivonYFIS7zWQooYtXvYDVrAilvrB+wCp56qDGhp0Lt9I0BC9cGUXImFoIvsSZw121Qrk7XP4ARmhJAOUkyVLGMS8vmvLxbozQZ5pff2ZmEcmKj10B+b1Aiv0RhiKMD9Y9UbYbi9WtNxuNddx/u4MfvNcfB9Odcl8xeFJUp5Tsb1JWuKBOteFY9FbuBNkic2T8GyJYXzQcR58YzBfKsMHKYtXBZYWySLvRTo0g40wl7PK23M+oPDG5NqQs64vakXDY5Svbg+Gd4gdenje2Zgu4bZI7UjxlvFI/PqB2mpICtFEIOOLVATlElQYSAheh/74Ff6KHzYv2wQspdG1mAo47kIQYplBu/CzANmnZqq3lFoy0PoOjezSCZl4a84ydbRfc5Ou+UPyIF9tjbZelEwpUXDDOn5wKvaemk/1UcSG3bAogtUB7QPvoXFo2PSotusayhRwD6y5UM2JnF6rfNnJ1Qkf1cuL4KGGPaVdD6C6D3Lp7lmoMWaAG7C07QUS3PrKk8DbM0exOIOiH+WoJqs4BaDKDNhRx2UtirdDvUCzK9b98aalmIsednxAXcYjq2LJRsB0v1vohyhHwgxCLz5NvqRsPTWFx01ZCTwC5BooWznYCSBxMWO32x1yX86OPQiRnZ5XJfjYHEAIlBCvP6C2GKOs8jY+wU+uqZveQ81bshbmg0qZpookUEm5RmE+GKQ1o7DeilbovJXdR9kLxSiqDI1VH1QRbelG/9ZVuTww3yoIex0CouDGVq1ghSGb2wooyxOlXZoZ9DT9MaUfCGZQpoq2w+9Hx8WwW072y+jA8YE58EUFkzaOrw7Li/RIRgPMGqD2rJqozNGTJVgdOTVx0ijUViWZwG4GVktqKwm26B/590j/K1O3G9/1T/SXC7LGIrBL+UkKNMG0tjLRLR0IAxfzgN8isLyK0kFw9gL8WIgpGi+YdmJ7eyZIgSbM/nq2l6dNDt/xvDInIvQwSfMzAXS7kKxVA9b4Pp6fKfpMsAwy+iXjJRXpAD8qGAy/ie+uwPdvbpr6xVo1Y2oSicVVMOirJCJsg8eTT6wC9rY7+dewm+NqBJJuTh9kyq6+2n1vgIsVqtaHq4rfOVM6E3hQwWl1i05CtzVQlDPeJEchsqiyQmTmK7PSEz1TBSWkqDc/b9KE3IYUMRxRFb101ltNb22xQ8EYDg+S1Jb/1l1L2LZUd+KLgQGO77uvVYc/U1U3DNbJr2cy6DP3Fs4heWjKCI5oRHaktRpKtENtLO+P/rRxJBJSBTmJAa9t1xx5HfK4xFj+aGK1R2ye5gHBOutQFxP1+JXGVBmY6PJ6PYzg7D40se4lchBPon4qoG6pGx2/RT04Noh8+fQNgqhrlu4/hQOvm60xor4IyqadLPFQjKMt352CXhN18ad61Uq3cGQAO+XQ62y0RbHlvmGGIDuQddNU+4WAyHu6MU0YxLLYFZACruS0wX2qS91Jo3Jj9xHM7IjY2q4IGIi4NBV5ODhtLKlD4Kt/KsKxFvpsk87ysKVTywRBLkRzWhhfgJ/D6+Co+tYnWq33iXK0YdM/xN5faGcqNt0rS0+ndj2oK6x7j2fElen5MhdxqZuIpg6rNONn2ZnAyiB6Vi+Hguwyy9QOzi6jl0oVIW+mRm7NgdvEpYxtPASgVRnBUaVrXU2QEqXH8080BQ0gqI5QK5SE2hJDiiBi/FpwzwRpNT09inngJRVB6XSA22Hhs6vbhsszlNdBdO6L4n8DAqs2WEJk1s1SdjwcDIrIM1rs5ItUbRtWpxX1pAgkGncxY3EkCyvuWasQqsBOumvZhoPzyGvGJT5VSxvIOu1DUqInt33GiU8ZzgKKD+/hQsnPDdAM0jiZY29/6tv8HFoIZC8kFVSsn5yWgEoRWseTifaUr2uOJHjtoH8lwJkEMq3687QuWdVyLg4tWZcd/NIwW+yMdeDgNQ9xoenV1uvKkonS82yPwX+5SkzAx5KPIlgvM3IyRdsyrrgqUdTmyx7IJmC9SFteoEBMPpgZ/Dkbq2KGTZbsPga6LYBT2OJNQrLo/hJLvl+0o4XhmEmRGB3UK2B799n32UyzwF+X0Y0h9O0ZRxirWT7WzBlXc7iVrQnd8NmoS+yMs4eV++0XjfySYwCEgd2Sdcl9EYzSlkCEEFoVAXRJX+JAf952elgm0vsgXDVqc5tG/rLXkAGbAJ8lh2qXqh2oWLSRBIzkcynYRDxWmAVJk5ojlkNgUZ0RIE1ti7DzEBZuWPlB+WIKIbOEygYQL4jDmSDEnCmZ9AVMU3qa2LdKw5BtDMpdYWGJdakCpoxuETx1QIwsjCctktjvShYphVYNdwa0EX4GwRagn6nrJahPvyFG3yrbKJbAAks0CC66Hma6dMJlpTe5aN7ozp4mnxJilSWyuJkkggQWHbcvzT3upsL9GSfeH5JK/W9V5kloCASolD7LObVTqSVNlh3Hpaivel7bTAj7T8DGwdKqYbBTmQfv/sW72loOUsWEnY/CWQzP0hgvq24Bz4kk1HInRZiqNmLu2ECi1gUJEuzUzRKHCWzFbqDvpMGoLtwxXp5VzI270ba6sdvkiYfCVY/+rfTQhXp5lRBtjoub8WFcxVHVJGPReAX5SNCuMKlz9q1BoMC3cFKqp9G2NbyDeJNcVJh1QFh+3AJ5cGZMKd92wm7joFC+KbM6KwwBlW0BM7bqZLVmGbEujDGpnbth20Nqbl2MrbzKRwDaa0JfdzQep7G+KggqWxQMlcvmpAalxKiq0e5/dy8rzh2Og8Nn1wbPwAqeFZEPhSlA6Ia7tH+AgNThYx1WXNT+/IKE7fGULeyx2T6j6ulUO6kHEk7C0ki/aQcAtFNUpqQhWOnVhBbx150JblyFQlLaKX3YPA+NtjCaqNhmBbCfASaqiHU4a1pinNJ3SkR+IguK1s5z38zeivJrLHWLo+2tV/q+/uRrgeHgx5A9V+mZjk5z9Krrc6S4vXhl9XHUtXosOR0ba+0gbhDcuH7KNRdw7xl/5ZWNgA8NVtVxT94HEy1SMkrLO9pC5sVbZKP2U2RA5vFKcmRuQ95lVesz9tBPLO8Sa227QDNoIb3bK4E3lKf6cypuZ6jo3+BiWQHhFENz8D9Au6NOmp7GBj3UZns1r6z4QKcWtNhubUvCvMBlzic0lFYCpGHkPM578rbl8AfgmodXg4ObAg+60iDmUOdQ2mNRF+tk7xRHCWsSktBbGDih6hHQNWNKAlrOltgQJvEXH9j9Jy4bb+h58EFoX0w8f8Ybqf/QPreulMZH9KFVDEMlW/SHKGfke/keNySousgSh8BVb3/SQ5YqBasf8cPzqJd1ND6IWErP5xlvH7hy9xXkohLcEDqUB7FB0gtQvJKxIr2p9p1AN5D7BEl7CWCFs/gikDxiConENQbWa3dksrcN8/A8Vv6YjeXZCr5F9WmIlnWngXHwtBu5ZSjca8g9jEuUwOrg+QRSjjeeT8z0z+lIvXEUfo5lbI8IN68XmijKpOBAsyqIYlz+j9mjtxaj7/Vh1tslqX9CYzY1qIBjthRXabTB6c+6Mk/v+T32Lz9Fk24CyBqmPmUsksiFxIZgj/5fKclsAJSuUc1Xl2gkldM7QxALwdpuaC9hh0cEtnQFiXlpKnbhk9Gu6y1e5gI1M8NqBdDg4FqUKx4K/xcWOk0XZiuKUHDAOQNqQq7zUNKMzKACNTRwiSPvyTrjOfG/8DEETFeSDkh93y+1gOzxxtlDK6QwjQmYj3YCSR31RYyOWqAE54yNUM2asZNS+dQSkf7GCvSicrgxhlNdNZFkcrZzL2EzoK5KXb21ZaXYnrdMpRNYYKZp4exfMrml1Lqy0ueOl82rFKl+jEBMROmItU4FPrWTPDXM4Pr4q+5i+2fQkXNmUw4+zRN28bwjFNe/EEvMVkZG1hvsVQ9OJ2EPy39tSQyE4hcXsjrUrutFlXkWD+Oe1PNqDNTjMzZBSEUESoy9AC1V7q+TxCjoO/CdbzHrUWbJ2gtM/FMe116uhgeB++I14WeqzvBURbUI5yhUglSY2qZagqfFDwlmd+207ZbX9RcBdF2XfWRnRD4691xm4/Q4o9E0Xs61k+TIU/G+Cl5F9M1PHBnS7hNIn2eB9/MiQhSrMllgu2gtZynuTaTUozqxcMJo53OK6/g601vkrZHr/Djri5dDUEWW6GOzsFjTLwOJ/9+9fgWccriJfieXHqZkCUdjxW3qKQAs1hZgQMEcjhnND9KeSxACYq38WC5ywp5+DrQVyMkAUFsU1zgo2w1cYEeSxEXGC27P1wgY2vDBTYtYaeLkfBA4RJI8GPLhFY/aacutJvz3CySkHeu+XMRzPS7Hi5dmvnK1vsQVHkkKhmQmg6PLmaPwVooBsBsV0qq3Hhm8D4L1lzWEuQzwiRloQI7lD3VydVJXfTPrwOOf35G34NfATGyMTWJ3fVAxcG6iIT5SCRx6fWLQQI/Y+q+DG4AhodJjzka35pCcwcAgJArv8G6pJWsk8P2jXJozrlox2x7QGeK8Lv/f0WUEUQUsSXq8djgj0Chu23QLoeYriFL9YuR5y6G/MUhmoTZY/wvEkYzrx2KvxJQjZnQdjWd2LJGRN6KFKowiD+V8POeTXH7ty9aWnqdV5CVLzgqblxvSn2bH+G5lyR82jkN616E4AQ+G1mkGkE+Luc1yzpSPERWN3xaGR9PNUvnlOb5/ophSGKX+sbdPSyS0t6pGEMJW69Mzw1+WHBurlNW8OGOaqIAg2ci1IQrvalUyzaLrGlaTsfFVQZW9extuEjzqyNXQTWAIvChGtOesXvYh8ULXF1+5UXDMXpxXAXlVKxT4yUB0EX6dunG3asKq/I1EY2upHVURDvi7IZihwqH0Ifn5X7Bk+1aUNLNSZRDWjeQY+QyzxKBD3xcW86jkO+L7gYfdWz5v1QA0Rrw+5Tjs2XWz8mtelRhq4+wWOnJRrQiw7/y3ShAoGX8hlHaajMljNYPzjyrN/ngcGUH+L/EtsgfQDaNKHs0ADleby1aW3H1MFvBbsA6lS9XGnp0+kwDGNYunIgfLbCPnJ0cGlWgF2JhXDQ0ZLhowfoM3FfhqqpcBZHzjoSi4KtOreSlB0EuI8rJo6HvwAzG7Zrgdl0nBRqtgXt2d3B7kJFNwJyUI6d3xM/yaiQ/or2qpe8dRMHusgvi5jgBTEM9BdRuCpNa8+TUM4OzSY9YJKZRf6FUGwOSNM9jPF8cQhxraFO7LCmvaog2tUJn9QngWMNopX6IlZjMU5c5HhpS/cnd083L8ec3uGWhbePCTdLn8y2wcJXKV4BJKbAL35gSCMgPbETG/wMg3DwPD9DA7houBoOtpKKDXo4MLuzSpbAirY1TFd7FB++iiqxDLkuuYL3wd7Otoom8ulHLuxF6EHwcCGsMlZ5TXqxg4vp0SvHGleRLKh9rz+HmZ0PVzGS7U6Q7Az3Csv++MIdpWRJgkpLAVrzzgo+xqqlikTPbR2hnLMGJx0EqnR8MbN3p/olP2jNKGG3Q7RKJefqOY20IPDvnrRiVijBOgJdmZsuJcDa7FPCz2IAR6KnV5lbc2r8owWqKOhHp19pRfDrgA+hamgm19zLvMNtHCNh1Jipf7KPA+ddB6cWh7rShXe51FisrculP8yK1K6uhEQ/XpPcW1M1TYcYLicSs8vDNnoLtDCpLypkfLEU55UHW6d5JldNWhI/Q1oSTECBfPWnIKbiNizkiUoQ6NLIeUYCwwDCWDScvDq7HqVDXBD+97YgVAl7Rn50xVkiQEqa3cqQohwtV/ZN4YT1OZ3ufUBy5zRzDExTOJAb/Bkmx8BFGhjfx6IvRXZxeLwJEgJ+iHiv542uIHIiI2TrYVMt1gt3nVzzmTI8WasHGFrKZLq3hU/1S7/tXtJoJ+O1uNc5F2PtigBDq7wVNWYe/28EPicDfFuJKHTdfGKintZbc6m2vxCTiEimAwvcavkKrjH65xtoZsYsDhiJyQhPjfce7uGtDlFQTrRvgSHbkPvsvCqCbAHcBRcfcEU462Dpd2CMKurTtBfzaz6lncfRzYfk/8kzix/sGzBoDy7yS9wyr7cVCRJWPe5PQi6qL7FgrlFBtpwXmDwOxiihp5ZJeTN70h9XlWjScW7T3xJ13oiNFY6qrpc6VvfaLLyM7vazEP/VcxSq/EIE83Vp3bflVjpVIybVu/Av8rkKNdzygUvK/n8APK4VjHQtlmLA2287cDijgi9tDjzzDfIkI61goGuuj/RWnRvbwT6kSPoic+JhGKOhbn/z+PPkFEVp//wikTuSXQf7covvcy6g9NTovP68GJeGju3ACcGAi3UDf1cVOSjuRyzT8jrwsT8GpeWU4I+EUSB3CJrSeMS4DVjEmXmDQ2QSu25WTFkBN5tiRBuILBasFUNvUUBJke8VSV+IV02gvl98yEzXvFbb3RYwCkUUKamZyVgK7TyFelyCsUbGG25s15Zp/Yixw3MYL2KwxNZEpttwUCRPkIN8YU+3MO5OLcTWrSso48VRAS0NkT1nB853CNU9aWPl8ts/yi2YP81RO1Zoz7Q0EyPphgFDW8Ms530+Hu/wuTbR9Tul8/hVvpdr5gXQUXHv84zgInQV3mO9VdU3Kg/CFscgBfhDapDPiaMj4M/zOM/gN2e0xH4i+3BUotlYjB+ZmTeQwuXI9bw2LMN1GCdjF2ORECsjj03qtxkAWuHm7NTWNAGNeejP+K+HOdXQ5tfGIVUFl0gCNttedxfJI0FqOmLObTE6zUzoPqL0w5f6RCh2Euz4FG0k5yx5lx9C4c4EZKidLsrCg6amaiH+wBSyn+y8dUqKgXVFo+ce7nl7RPwcFH2qKRpJrZsG/GUg3IUGtvmez1J6QoQNlLePvN971midqlfuIsRuTN8/v/1aIY6F2EuHVzodez9ZC8Y16NbQrpkTU+ehe5+siW1zasEXYZ4k+S7PMgxA0PsqveIiySnxNCnTs6fKuEqOPXhtykQWWSA+keg793N2EWvH7AU1aAks4w22i7tsTxOcBEN+lVlhisOslBmQy2KkJWQipxo6EOYxoiOqoQlyvYrJD4M772yJYBRuedYKAWMvR93jm+mOllM2O5fiwPZnOBj6PKEae5JuS51AiCT2uvRMPBgd1TOGHUebgyrIY5a9nkrlIY8VleXir5hnDEBp+gbxv15KcuwUlgY6AHAD7OmT8Lp8n4zPOnHZnF9W167X03Bg40ukrvIK7jo3eX8cXvQvKPnXxfG+8sj/j9UxWNgoxBvSx7r5/3evQSyChCJ8SCBPhAsorp5HYSMacwIAYYRXoBOZqjQ7d3i5D0tHEXNTOJFmhgdxUh6ceclDt4WjFg34cKvnCElWXxWi0CeVxvkXb0eY7jsNkd+uKrte7pGbhpFIVCbzjL8nnUj4PxrOOqc9Ej1SoX/t2JWvw36D6gJfkYi8BjbN+lkeHo3flhQIGhzKzOj5zhzjcEAbHCDJs50vAloBmJj+pGmz2YmZbjWmneadjvbMssfnlVltQoMT2Gw1WIBm1EAIYTgzgPB+Ho06yKJyt9vyDsOZ4G6fSEzVDJXoyhei7MBtwgHxO+7vJAU6cUqm2pY7WIoqWlW3XDL6pa0/DAtrskRw9sphvJ/lbL7UyD9PIIxm+e5gNAKZgjYHiMyakRJ5VI+meYW9FqzYlmyp8e8rN5Mx/AmLbD+iuINvWpKRIaE1KsDySaNMknxXLg6h/LFK92Q2ZyNtEthTvlEhYnSHLut26hQ/RHe/Ge36oyM98acZdbiBgUApwGQbE5Ged3NfOVgXuitKNSjUUabIgfYeKUMJVV5Ibvvw3wAfjARDaHpBRbUIajdX3xkGDpxchxprVujBep8h31U1VtjpVZo76YdV6r0GL7X4ngV5FTiAMN6qWlEJ7YUIe8ZKKzo7FNBMxR3idZs3HjRM2R6Jj1c2Ra/Kivp2MjqBNnhWV+9mPnRBUTflUEICw5HYNBT0mFnAzqmwLTaSx3BuOrJDMPBibB8JCPgg+9g4Qd1XzHB7ggDbw2Gf7ZsZZBALIzF/KOurUMDZoZVUeUrNmouI9uHoQ5RX5BfXzCHlNXL76EyfE/oK5HL136KWDPMyE42gfBrhIAiH8Z0o3ijzyJVVqeEyE7vELGwobD+ejOtD/WnW3lTR5G8WAOkvAaoh1AnWq4SGQRvQUsuHvvO3MiDDIrggghug1xAhZkinGbX7mQuKJmvHsRHlW99JTbIr5HGE1CudAPw6onzUryDw9TB1vQ+UYmcYxnOS3cvZHMguJhIWyZRdHQlvUid3I7H7HdQFDgsLJxHRJelT92UaHAE05AaONiTh1xrPkJQ3KB9GMTIgm1tzBq4mJQaL5Gpsdy09j5qj+D4J40qW4CHzWaBygo7WvP1i5ZnFvJGqaY7kG0/lw7qCk5F7+D39HrA2TEZnocvuchc3NAzhX5UVu9FTZ8sjwFupkGkhsjrSiZ7V2+NbBwqShKksuEJUrQxr2+NpS8P7QXdSL0C1pl6izl9qKtSWqyMK6rQS4HrAB43PxMP77XpPb44gwbbhbzI/TNA7S5PEhXTbQRXQIyF8WrSrwS6nY6+9EjjbWko1KLL/gHQF80FFwgqDz1W5Q/5NjZCKeSIhvtJYfrwPhsRV+oCNV7fkJb6Xn5/UeN3lyqhxhkLieBjf75TH4lPDxNBPAgCYvxL/dleb5NHlEVeMr9vW0A+pmxyna22Idtoys4SkRnDdA9Z7MZLjpauq0FCeRNi3qPx/WeQQxKFfhAkivl0J7GRq2dArK2CxM4zhACLZ3lMZZtFmJgGfOAcY4Rg2q4EnV2EgSWme6quUzm+JtoIL99YoGadhYWwoSmVbYUA7kOIdsgjK5XylQvqLNxmjpWDQESG4K52ZVkD2nHWRgN3kL4yDJJaMdjhtUKSR6AnJ4sizc1NgiMQunzwaIN+Xy/v1dA1v/EUGs9UDTR9ieAMMAiFaSiL3ddoeVROgW9zO52gGFPomPuR7+C9AaLRdzS4veOxrjq2cKXT1VG4lTGWw9zG8AoqHtu5zzWKMta8X+8KPXOvoTNvQVxMvYY9zRwRRFRI8gOzk6vXU9BHzABe/7uSk6w5FhppAhCAUeFyOeLZMegrD7S+XMPJqBj9kcZHNtvjs/4HOMLEZNZcSmZlreto21KGbiBXbcm1zFUDlj5ngawreQF7TPL+UUQpwmgNHNGkKe2ErtJewSlVO+qMj3jzs+jPm8O1m9BuQ76hjr3onMjMgqxnsBcrJ7KbQyEZ1toh56siDr9X5o6H6OUKpiMsikyVETgRF5RpyBGgHYEk0YOVKCcaT/UPoYmz3ufFinZeGRDjikBBNjcqD13xKC2PWIwbppEJYbrkvIx87JXintKoVU7fDLHnH9gn7fCN0I3ggL/x5IapywvGZoNzmjLPDcgLOQuguQsBgnf51wUBP4D+wJEJySb7xcKdvvbmN/1G3rsvVMtHajtf8kX11nujpTDELggcvMQVHfZVkHWn+JtdVBQLl1oFojYqH9ELvdtzWkMbOdMEf+EhVNPMH4RpqE76ESNxuKFPNtKdO4HAvZlrfcy/6KRZz6/+VUoJ+8Dxtfw6PT7cW1Lmr5IZ6WvXoe2ArE64dms5i48wPqtihRmfifsCgovRLSJXSk0raCUFYSUe+SeNPpqGkoSHzqo4eKzFhamojURvlwbB5rdtilUH+HicChDgaKOFaQAvSu9zzk3xFURterFpbrG65iZLCoCnQQfOpYtIjL1j+Xl4xZHvciXwEHzf4xSPWM66+EsxQMTQymuwX8odk8D3KEXlNNskYGW4Z3tGmedUlxBsclB+E2EztDyGONNcI/EVML2wHVMA48FMYBpjAdaAnfo1sAHYvKqFaY5d9vKBot0K11aJEXTjR6ThpvGVEKf0qVAoF3lT1IfnaVXC3abeYsIrA6JR700ijE+41tjVaPIJq+iXwhC2742qNSL92UIWfiSx4IPMagqQ26eCbwL6wtC2i9RlBGNcYP0cW/kmHNuYWMrW8VBMDdAH8X4xFurTRY76olfdL80W5NP3QkIRALx10KPDIlqa4eAY5nabAcShbeKQ6wipJ5obKmiKpE8HjR72XWYrhT4ny7qwP4JzuXZkI0+J6qCMBEn0FXRR/kM/qmQSNt1FWJxjSJbxKkZm3JMezj7ASL8lGwA0OBL1WCtU2D01dGsN8tnMQvZ9xv7tEnlf/gP9xkWuOeFEZ8PkRo4fovvgM7rNtFD4Zp0KdYzEyltSdahqh1/ModR53KxIqpb89noDSXSrr+2R8yO2vbrXyPh1GxTCzZ12TdAsyuZtAJJs/5BELl2enq1sXaNFt6BWmdziQgyHROhT1j0RwBPDdkfSUq0edA/+MQLvBIFXT3xfdWzKL6JxpfLj02qP5MO3g8HwgPLT1RPrZdSRV7RnpE4LdififNFVjSeyVN51uBPa8HU8UIkrnRUgA9ezKxEkFNDiKdL4qx4t5d63oEk3Lr/bqe6plVrjdHuLpczDqAI1lllitWwmj1gXkPgP+P8FXMwjcWHHo66+OCULrsuG3N/xlvxnUwoPZCwNXfz3GLAceH/CLyZHlH0/xosmvhZ7SW5EfAcVz5202TCKnkWF/qgogRkWSNRn52EokPx4l8UFJZeCzKE/L69rMKgg6zBKHwNsA2PDGqgq2A9rh+Y9PJCJr46ZDhxMUqKyLP5P2nmwLpPX3qo/llnhUmuOxXYEuoPFlY5rqx9+3HBSMIfIrzucfXbskxolC2kFFJ78mxIZwVuIbLG1sqnPtjg5TJDoHTrehXuFYZnyRVatN5D4g3tchvZbWWFKlSDTBIn33/yPF/sCQfnmtSjPDm4SrXN3I5ep/5NnitvDrocpSvkElfLOGJkZgQrKZxAhjqPyvQSP3btasrhvmtbJOXdBqDwQEy3iE7WJbkvPHvAIo+aOaYNfMLksYC4YMOY4/RtPDVvgMim3ErasI1qjXQi6NHVvZwO2IH8OAs8UCYj1KQe9vGz5tkCVnamk7jCGamLbxI1wXALyxiLQ1IDUt3lyzmpbOiI7IHC6LzEXSAzP4VFqkPSHBhtlUggwUzx5JOG2n8s/bdFz9efNU1HVP/4GKjvWrlfZRnnkgLMmJk1QK2/dx1/kNUdNB/azvXHhAfLRoQiUecBna4XxsmsS84Ji6SqC2wo6Isq72iy+I0g4PB5Gvohqema55hHxRAgFy50VCaj/ys3SJvuMm042lHYM/oXmCRI1xq3YLKoMHohm7C+hPJTKa/t1IBmJlFnMjILNeoj4y6x9qLG+U9gA5LOCaFDPFzX4sPd60O/SevsloRCyUoByWoASM56IbjNcBUvMzRNm+7K8hLF3dPywwWTeWWzn5vSdogzI0vhHkjLQXav3CpYtL/LqgxgAIEW2rvsbFbM6TACgi1FEB0Kd4BzG0KrKIs8J7TYDVeyqk+FRwvIolDec47utklYNDIbDtjVgQ7n1EP7J2OnNnJv6w0YNiwzrOjkgbfgGqPvH9GLVS0+BtsfKFjCP8qf3iQalRQkbykF+IBRfwx3wTUiTQNIZwKky4AMtMn2k6csB1Mo+Fu0x3pXoGanUNi65YHt2Plkf4sXaTTlQEXvx0MqnzJ0vZrXM7pG9c9g6UJh9e5gmeGsRIQDOu5CzQ/GHTOM6MmPvWjLfsgaYCpzv07ZvRjcViUREKYOkDPlvTGB8y+sV25RVNnfgLg9r0yb00VmBq8155Cgi+aWmhJOWBs8nCql31KCJyVesCROaNfWqcTvMHRcOlc/hl7dTrCnINRBT8gzJuVk7CZyHNfCDeKeEniaEUjXmRVQ1fpYD1CSFsmzFoRGrT7qMRnV3TJdroyzw1eHW1nrrRNkXK79Dx955I214JeDhCzuccUUobTiTPy3A+ng5EC/kM7THMWYE5nL6N9y8zzUlOx7RnUxV/4404c3w2loiXf8KRgX0BUU1q3h8QeGgSnQ4BAbmjj3efha42XXyBusP48gyiog7hCTL9A0tjaPMZ8bquLfOBIseXJb7TrNQw8xgEw6lGwVSWMeVyZReHjSFInhWigTQ16qjXyfWKDJnzP0xKqH9BDWh78sretubYSfhaDn7h06Sji09a2eQta6BeS8QGRZRGz8WvkN9o4IfVoWsWIRFZDKZ5ZfQFyheVj6I4SCgwHdz0T1gfmP0OXaQR8pexceazFHOcfM66P3phXVicOc8T722XruURbPEBLq/vLKyTMsig6PinDN68NBRkkAQJComWTKrHCdBZ3srROwg01C6Qyqq+iIHPyW0zOjRSfEXjAlOm4SupVWGuqMwlppMXYImbY/0ly3WzCRJbVJmTwykgvf9tf+u7vZcmT6K6SF7rxsAQL11v3qsdB6vyaH5icezoPlV2vpE62qCmjU6B1PL0aS9PChiS6ol7uEN4kS6xhOnSzz11H7uno4c6zshoLs8dMBmgpA0zq/LThh7lhiTJxtJv4RbdJjeYSIDq3iTMcjex8Qlegp2GGu3OedfuqfYsetXEdAlC/oGlxCNllQfgoaNwX16S01X2Mr8nc92CAAJKPiJUajnYVHA6duSl43nJCbth8hHx2MAGiSh+MqVWAR3nm4TVBk1daXOUggSn8YSLGCpqEYMV4Xw0TI9GxtFfBlJWm/vsRzsLWUjCkGB59D9FOCKAc5ixfwWzF7JgkcLJHDNwSHK2kXb3YOE+PLSeo8XuhiViBMVrtNsMwF9XIQav5ZFaQ4nsvzKyGx5wggkoMpYskRBV6zVUTwHyVXCknxKyyvKcTRcwLzj4sMGWaWPRUc9GlMlhIeEzensynyZqe2zOb0YoMiHSmSEatd/y2haXbYlnaQ9PeB0scGcCyjAt3dDX9s9NnNcG4iYm7++g+1o9o3rs+Fbu02nECada8A8QqVc/XnmBQ4DtlzbsCfRwzzMO561XVSiDshLhBAss3Z985CgUPQKkXuFLJOPQ4nopM1iKIuNsfVuEP3JbB2SL9ZdEiB476U76uw4zvwsyYuPc/1iEInJlKW/ZT2swtaYzga8hLeyJS9rejiLUVTdRpqG6lC/nMzaRixxGLBwBZuXtPs1A+DS/yrP4DwpUNn8bBwdZqCFCtFifZRbTamBhDhTw0gkDe52e1k6mE7JvDEu0DCeyAWLWud5K3APbHuI1slBgzfPzLi/PWRNj0Mf9REKI2HYFPSkkoYowmvWv+DT5/xoH6vAFo5ZaLTQ/0h0g9Rj6qYvmzRTf0LMrlt/sv/dtGxnHg0oBt0ahnOZXwcYRpvqvT8SYbmXcXraqCE1Jhe44PyGuwYV++oy79OJxEiHF/0HXoqqhzKFlVcc+sXpPdsKAt4BzmiHOWKQsITqPubh4YS/7As3tS/8cXuZ+V8AY6KG7NpjBbwsFxLnOKTKP63KriEylr32b9Yyk6be2lQMU1pe8ORtfHi2YpKFP02AezlRAvDEkRCBPFUUL6Oq5ONWXwv7jWquBiy5H1v7COAvZwMtIYmVC6pnC3COCZpDxyNrhyrUJPvc8MK8RZmGW/socxA+ixSCevlTO5C/hYsGYJCfNDLFvINDcSSxhSlD6I4OBQcy3TfcCL1OcB3R72ScLLWbGWE7zv/hClhh29Y7qtlJlUMS+wprn+N4F2Ggivl6uFKMyHLGbrQreAkcCqec45hX5iQQdql+AoIbwvLXwgdY8a1boa7cJAxKWsvX01de+1QyYssOTkY0r1lZiIWeSGoYxW8H5dQTW7S0y1QJBO015UJNfcc+ZMp5g4c8Irczg5Bi2tq45Yw8oJDRv5gaDxa9k02lBHwPiWvo/rZYtZaP41t+Z4zAPoglQ7CNM3BEQJHjiKyqXFriXufAVYOlJJKZYbkHL2OrwwlRfhzWOTyoERvW3a+0PU238pfXpTQt1PoeijAjsVbiggTa8eg1RV2gHIr11HqfyIEcruTIdczcA6GuaNcH85ZdATN2VwcQ3n5+AQNkOrqwJ04k1KiTLHQuPj4WaZAeXbnhzyvbU6FymnyaZixOWd2+GQoHoMYkVMjHe4YP1YJ/r0pKYquv7Qt2azFFLd1Nep2ONZLzSA7aKBTofWZ3MOB5EqaUBbwPmfTLaoJatjwpWFibmMWvT4jYD7lwgZzhgetkraAAhAe7U5mkjlLqEGMKDDu1RHhlfIRBmSYJXS+PBTGEljh1OMYTFy9W5r8ekouAAmSJKs4TBN2wBoeqRzBdeFx+vdJ8qfsTYeCG3Jr6/HnXRkfpiwS+XikmSsktqjzOjNwNqMKx7eDqGE4YdgfpHw+tJuz1lWuYz9k2NiT4WHZuaeRcA9nd7FCV9ABjagYS+LbRsnM3XF4NIgSAMuuTuhqPRcfCrFrp60fExdAFoufqbUjFFynyHaahWhSAHZpFO808XzaoQtLdevpaGQ0+pxO90eTJRi0eHBKfxINsjweyncQfDTNccRtfaJLDBeMpaRaRBWSxPHc+LokUnpsTIj9F4/LUKIbxjoEFNlHJ1lBXNzW2IHsr8J3tC6K7kxDM2XFqouH5NNfQLOROlN1iEUqiFDUGUMWqJVK0lRdbAcqJAmsBkUPaNsxO0Z8EVtOk8Io0n97Kr4zMetPO3ShGthO0kw+w4WhoBTbvcQWXGnQmNTrzkSEzFdo3x1ThftA8XC8vXIIphtO8dlIow+kflZoWs04zeFCjOvXE4mwiHKQw/KC0eWuC1eDSbu0SpxfsjEBVpsRS6MY4cdJWuFOILSwXBBZkqOsXSttiIwliYy7pIryeGy5NW07dbR7ephk51g/kWj/KgwlZCIJFEjJFD398hozzcaaRRJWXh5gDVxFxPoBy8XqEtD293Zbf/pm+GiUUCBvp0SyURf5w5cyZI4E4IXNA7cNqXYN7kLR6/79M0h3CklXNeeWAhvF69qYNYtJOih/tMjAdTzQEtI8tuyG4k9pFFr3+GhjgDIEzJToWLyAzjwO59JcJJuYUVgLWBNfBdJHrfqh+4i//RgozwoDlHA11xpSoYijZLrVMmZ9eruUR920u09TsOhhUZtWUIalScXcIv1ZGSLKnVwCPi6waLe4nfbn+xJvqGYYXM6naCogklcIIZIA7jA6BBkAZ7jM6cMalkXC4puVAM5ZQhf1vAYq79MaTkpNGO3XQQ4wDtDNQ8N/uj71a/pKdKfJuIC4D6EtNzkHAaU0sJ54D0/67SjYidszoNFybaC2yw7GhkqtAOtDe9Uiw4GoCJsTdfF4XDymNdRrdluQADpD34yOFmFw9W5/IIxuEigY7U9QB8Hfc8Tn4JIIB0Y1j13dzRswhgvpfrohxwX1lI/tzAU5ksOI8+V1CvgPW6P+SOwyu4NnrhB4lDGpxuV2xEMwHX75KbMWgTTLebc4kcTW1vNCLkgSoGSR/rmEUpQ4vmVUG45B8Sc6bYBz1nmfFgAF26Wqpc9eem7XE9a6ioHf/7vkrupDzqph5pTbf07V9BP1aHMeyBzNsWMEzHrktGByNXQMWwPFV3dyYbHNxIw8wvI2On3qAQqL4MsojKhKLvIJ+/KTytKI44KPOjWWAEHvGrRbUtct9RNLUeutCUlHvdEG9O5trzoKtVpdkseg/R3fx/QGPNLLEkKJzudUd8s6miopUq4HGEf2jNuoTxieaI2YjTJ3OVd6xIO13c2fRR5AfAjHzAYsggvbgAL/w+fBv0OEJrrJpsRTtCuYFvfPiMecQAHO5oB+B+YqrLPuHxlUUdCoUqSGB+UTf69efBeYIKi5UI66xrT5qQ/5FIMn4EAHCBGvV1Fmo8gAOnBJ2U/gw9XEg4faxUd+hiycaTUNDnyA7Pu6dMQwteR9ui8fjlM9xbXHQ3I1QJkBi1eXuUAom7GZikKZ/l2ztQs60LxVg+zwsq18Hpe6bbItQzZgRKJO1ceTwepY2gm5uBO5BqPs02eAu8B5/yAtn5f3w+9htBwdrM8wlheuCQcyPbAa2PLNaVEDABujEmw7Bbu+nTeW1IbdjQB/jUb3EOvgJaWgXS3UyXa4l4Y4aVIz+Mk5pXsclSHBpXKVkIzJ1Pzmoq7KXKY9pHHgWTpYGN0FF+/iTlpwMoVh6YDFvzKnKsyMXkov2/IY0/e6U2s/BSBT/hk0fDmYZdMWB26NME95pdIHjKsD667HIf22fy/ybNuOAg7GJn2n4Wc/vmk0pYl3ghqxQBIXKXO805zf819aBkbgRnTyUa2CzmqFc+n1NLfBBnK7h/Dyaox032XqrwoZKWq5Qj21E+XerKk5lnUd4+Kt7fFQACw6jtMD6dxAXWwCmZPj2QWtuPDGAoFhQ/KF27oZ9yYahGgtmU0hU0qdF/4SVoHGeNL1luE+7EUTyd7jN2TIFiqP244UjE7sHaZktrDq0XTs6xTVoCVAruKJQje5BqyQJVw8Wh6Y+wUg4YXK9WbOezUXALnzekxeB9PIBZX9MUJgpGZ8XRsq0TTe8NMg3lY6faCfc1QXKckCS+irIqr+tBBPBK/U9oLRsZEcDiMs/bF9ep5BMpR91EZMWF6to22ugI1lVHY9NMX310cJNHlAW42ag69O5XE7qu8dniVgHSDqX+BnjiA+KJdd93mQrBFtnq/Ryc5QbZgCWLKbU0oui2a0/HuQTi2eoG/Af/f5sgq40fw5fq5CwK9xUY42ZpKajmlQ55yX4xGM+tkm9G1mWpss/DUozOFEo1QlDkFYnCFyB++vyzXb3jAjMGbJ/0vusYuTWn5AzQjbjjShaO8SOwUwcyjVeHaldkA0XcYhIlQRTMBfxJuvxR4fm2LjNVFPRFhgzLfFiT8E1zAwZ7ajbEDy0rVvqFwvv5JtkScX9RJw6adhwvviRjkvRRFjAkUJmb+IZx0+HdS6z00vf4UJ1glI0FNkjyabKw8enZqNB4vZuYGk92opjnGJVT2GKHiLQSFFWZjdesov2EgCdwFh+Qyl/BEPx7lWpkupzoMlpaJ+f+TTZJb5lneos9J3nq/oZDZ4QjbYAiW6G8CeSbHCP/KACh+UMwfkLkVQ849ibOd63G1qLwbHlqDNjvP3UiPSd4Jz9osg1bzS4NW0VEgWuhI1ErUcRRR3qTis1cL7X0s3W/R2uNOcDObaDmL9orRDU+GUDmRtFpIbuqzUWvJaqIuWKwa+FCLAgeCJy9Cr0LLJPWDbBwkGqNVJVTV2mJpABP81fQNQgBkbj8s18nVN5KQ7WOEUPUh4FudEIInc3uOWOsqH8oaXipS0z5o4TIzh1mcajoj3EpzMokT/sd9gPBZCkTnLPivHFYYgPUmPDn9UeOBVrycU7LsWSexgOzT8NGj3LZX3I9u7KcDD0eyCn1PNKGIgwQcNqywKjB53hKy8eHtWryAdkZ26sn6C8R/11ojyNSpew8SFbL0S6XPuq/rIKx8QuW8TpwhR1X8um2COYdyJIQAPYHT6YY7pRF8rKRh7VR2wZj4BoGfvXNV4A6jw8H7O/u4RwcF6mnM3hbEkY+cobultweQVsh3dzAp9DJA1+rZCFxgWIW9ODXJ0kGAQPdKreVjJyAniWrXSIJ/pX+ZY/UYjgCPDKBwMM3brariU5CgKKLPlbPl9t7KX+dwey7vA95FU4O5vWOTILAnPUYDApIwOdUmOTi0FQiGqzi/jF+30y92ZfJpQbHBYmgqvE+qW3dCMQjXUAnoTJw0OInA6sHewmht1g0ysfQKZKD+0y1YR89JDnZhyk9fmADqW6YJwY4qA94oTmZWFWhem8LqT6c6pgO+4aT/gFmefedRAJhu+gDV8ZeLA6ZdI+WSYUE8KGmQd1jUAnnSIXXACQtmJ9IEhgOcDl/VyfNsOZFrnJKkHjyaMoAL8JFhfi8TGZRsOAgIVBq9xMZ2F5UDUI59jqXrkZ9ZZTSB9xRUPQm7NxBkGApTZSLsI+cAPsw7bXyWR8yYl9xw9bonAdfhRGu9NGJzdT7rJGRNBYbwj3sOZWe2BhL48uMZwohWuq094v9iFsK9xLMgKWL2CBhhm2Gb/gB9tQp920vdn384vGqmgYPoOVI7IwHwpoDUX4UM5mHjdnmedotxfuDhNjvGlAlZkoaWARgmXaAFmmC2AT8ASKcY2zArGXoXJgcqHKOyp8wuGc8LPkMKn7+Y/h9SY98RfUAvIvg8K/tb57aKwyyWZD1vKzdfYeLhvcUGxSfBpBZcDEbhNwjtmhqSfxuQXFadRE1DL+p4GMxZxkrai4O7/Z+gghRjr22k7AtTRm1AFv2Pg2V4236UNdz08yutvOtnj04cZLcA6Q82Pc/ID2SV4ipYnY+WV3G0TP8iFnheTG1scVczlCZIWkPr7rB8eleHuYdVS0wBulcDWYqqFyn6Zcx3K49hwNrzQCsIQKwqDtyEik4/HAWEZqamUCarzdybvjOtcE4kS/k/RKoNyfbaBTYXXrfEdeUoA3wQg+kYyzY1kDynCRZBJonoAS98fbuprVEjmjl1s7jQiJRe3H/6/7/IdDsdA0cwbHMQ/yPHzd4aIKX9rY4XtcIElNPCKhBFMzEtNyxbxbbpU7xc/4Q8pmkZJ3mZ58pjmGCYb1ZWLOmR57m27HDZj2pkKsHSZeNeoINr8pyl8zBms9nZVAhtHaStQGyyTk9xSKL6M6SicqslEkST0oWRyf4JyQ/DNANabanyd5ClcHgkSLpomKT4aa+hbLFOT4abOd97QtHNeaWV3gV79jHtWoshwwdCddnMNX1BxjSABBfdpEoX5V7mqX1T3JoVXEvgi3lJPUPF4zJYZdn+xWWWNmQX7L8Z1/C8jy7GIUnvhxV9SM+IdgamE70mdQL6vhBChd69L6IJfxWpWIQlKqnmGjzxt6CaNo3GDfvfscIqWJZYJ3Ooauu30g0wd4u5eqU253KWu8j7Nl8zeGRh6KC/VT2TBjazjCMNOsfJFOUrvtdG3ebrtkpzQEESFed9eyywgUp5i81sMal7MMZPZtOawHls5Sy97MPGOV5dX8Oa9+4+0c3WoTSyeJyqQze3bdMyCt2KD/BNwmTJGXRNoDBNoR1j7AFv+LmkG7Re4w4SK6h6IfFhyGFEdHy4vmdqffiqFPLUQh1GWK4ts2JvsWdLFN9ZaZDwADOeLGkLMhnFKyJso9y8OngbbHVdKmzTb3Ou7iyQguC4q27K3lkR5JYBgcD7qrUZJDRV2vk7f7ypci+FmJwDWWPgmrF8kOTwxhw59xQO74Y0uDkiUkkWyMSXw+FlIdZsP6SYkifFvAmrkc3bsQzBjRtoG3eeSv9+BxMyYT1ouzHMqsV9mNwmJOLs8J0Pgu+QcbFrot7My8dsLECPOxIgchE4tDxUiMLx6g7WajX4dX+nW4YGJSsD0kk8BEs4Ow9lI/mLUReJXiV56vCdBHFonwqiHxIFhs4zit32gnb5RZSCuuXLcNGs/2R0gpZQFp1IaTh+2+CYXcdXkzp4iqiCKsFqam6O86CiHbbF52peNMgNahe3rnmJQHR/HFT3enPh7wTn4IxifI71VIluI058SymqaVBiA8wV6lice7GdGOhmWEdD/cZJL3NSSCqePeaX1/cxU4l/1oiORBa1EFOxqiXsScOcAkZPciNBKJw8LYckmZ2VKnZ+XDmTVccjgCrnOGhLiEXfBXlSlNZSqcpQPWHa9Sg7oLW2xnWSCh5A0EOSWCqEItoJTp+AJ3PCPDu8P20/OxfvWu/fYQ11YmB1CDCWE602S1HRCmRqsLnaomHFbh6vwImj0Yqn1RTSo4pY/E8IsY1FcoKtnrhVJyrxACVdMHtnIOrWuGw7lcWfD6rEH2KSvSKy7zudgvzN518Da4s67x0f4YdPnlm8eyPUG0tMjcRYDGwY/N7prevNmrxtpPB4AscTJM20J5MvgCOCdAT8yWxNuFK984KuSMkBzNb6d2pzfQCQYBLm6E3qrDmazBqhmHwkCg6XvLc4gStJJlIWJeMupSYI1M7THQlSF58e0zJZZXYtC3WBAWWgOrgbRQU0d3fCn0vZvTAzIP1am4VY4lr9ZumfTNAC0+TJs1TEFRee7DwnkmbZYvIsbKHi9IAEL3IlTuVza1IeCmT/oNvUoBXl0bhWonMpy8aLZD6u5oniWgm50WCcCS+pA2y281436QO1NUktoeWJQjgBZK4o+1tsqbA3uWffN4C/jBYFrQTwKElVtBJxpLOsT5BZqHh1f1LvMabm0v9UvOmM0P3rrbQQSWxtOO+ji4zx9vsczKBwG/rt4JtWA36JpBLDcxkaShq+NkuliqkXIAm7OMixPS06qEYGK+UaaARrMnAEjmyVEiZXAXxgxU8tK/3MtcK7YSn9rbBkoVtzuwIw9lS3aoekLTbF+u1WihzFI7JozKkw76QhHrPcqZqsAIiamrOTNhampdbdV+9MCddxBJWqyiRUsXIqFq+L3YVd8eRIVUERtItsuCh9iF1Ao2p/D9eFrAvq3M6P3URcAVSQYZGO4I5IK7MeU/qSE7SFhGcplGshSQT8LI7cYyOIWNVoofFLdImfSOvmV+2hbhkCSfn+ptA6ONISHXSr37B/XRbuVTZgwp50AEiow1ilAEYcWPYGcX7ASFwlmLkyHcgfXJi5OFIOxKaTLbl0LnKQpDQHFGBDjvH4l+VhtT1M7vr3iEwChIKVgCFl40q/8DAiUh5VaVu0B60Ck5onxN9Sw0d1AB6uQID5ppdQW4wVr1R85IBUYlcfqw1akENoWVMbBCqJ7aLcN4eoSLxtRIrEqB2MIjSi/+w7f2glZRVQSEf9Mz1LquG1ISj4EGbiEdSGRgA0Pdw9NM2NgKaA9TN2B7YehufiIDfT+t26raoDX6cNdimq5NrZ9V5Dkb92utrbmohqc28Tle0/2RAl2ok7C/ax0xZIFM33JpzugCVu9HsYq7ZzuVT4qjQnXtkdsBJ5Q12nuCx2xUAxbMsiqCONqUwy1UepVjexY1sVKm+V8ghp1JNZMQDFgP4eqn3o+hWgLCakPLjShw7YpRGdA97zcvRSGZcmxaWr9XadpWJMnO+Mv/OU1CgNQjjlWXwr7KSlxLtRp3Z/IZ7MhoTxi65MB3lrbsLuOrsWUw6HoYJJiC2ltdIjERo/8BG4eyaQY8pxCm+RYd+jjDTLBMpHVOdcvAE5uuzE79eHJb+dwIZNV8914tR/d2Oms6x4RQ3cMw208bJNZbttb++xrSa6ELdOldtZIBf0SuB+FFHMkw7Lo1L/iahsCr8ft5JrvmKUCSeJa1tjjBi97qJvYkWQAWDlSmWW2WyoRHGT3CvHwodTRuiJ35a8N96RVLfkMvpAwUjYxHxj9sK0IpKjmFYLQYI2ThQ7mjVMlTOhh08NoMoOOooSQnxgUv6Zl6zjuSp0J5d9+UMNwJy1Dvc3stUzRIT/O0cAOTzAimpvmroPhDC2dXbgSuDSkN4BjnOJDKyis/AceKG/ZzqTIA/3W+479UqqIKjOaicphSsbvAwON76PLfZeew0ZUVUcZyPTmEkQzYX4zrAVdkctPmNIAbGxiI9mBQNVDRkJDt7COKhFEjPAILPQ9hk20wV0gBdB+Qt60EAjGVDwWkezZ1XynatPIvsSfVabmknIwNDQrv/4bBveocAWEQRCM/pGc0Dkg80FeaMwmuI2HAx5g+s/ARYo6W452DaXusYs5VESnrlBnzdDb5eaIqyNnN+5RO53cvbI/kxEt689g39H5jQGIUmSwMWSdMh4YyDTgWkobS72JKO9yEUCxSY7qkET9amiiS8SMb9y4aF4atCeFW9t1EANSvJVKc0CnVKe86GfptTAd3M0D4gJsg7r7KIagBbDHRxcu3dc62qMZkeeHJFNZsche+2JreTpUOplktf6SXv09/HRk4ohyB/11Zwbr9vpphTGYpdEBWkp8yTZ9f9WzSCpowTqG4lPoXAtxEnIU0KQWtCad9JRpC7fAQKg9i4SpX5POJ+ouV9ozns+d4hV/TRVVBFLwNHxVdFMnAioFeXa0lLj7xXLlQi0hWkO43bSNT7Cf6ZAf22Pp9AdGYQ7tDKezcWv8ucsVfuDKUGOVgpUnZB5WeSe2mFBPJJvbRIs31T5OZsAkNkOzc7T4HQ136shJznSc5K3DM01Yr2KECfd43CdXfNS9SzAgTzO2ppjg7Ex1iLoflB2koaci42ko+2DZ9EqhTxxNfF+I4yqvJPMQpZes+Wr6rI3bIo/RQKGIthmvzi0JTqkYnY1y2m8dN2LA9kN72VLAsCW+MhsAiw8tsTNkkrLT2PNjfKQLgCeBmDrVCG3SMLz5axbr3EesH5mn3ixXbyhOnOi6UVBlYV5wYiZGj3zPfxKiFNDcvZKk9T/MATdHzQ4qBvdjOZCWG19AxRQHJG8IjEF9OasU9wEPFjuH4Qk+QmHqZyrmHyC6YKqFHhBBMb+Pg2TEqY9j3EEGua8G4DmxuZcAXKJVZpRtvAWBgA15kXUuVIB8xcIWwLRjQM5tWy3PHIw7Iyy3rCfqZPPVzswtl4AToDSo4nfpu9TEuLOhCujLHafJpdkdMYW5/Z1vt+NkV7r3MXIYD9iWhBylDSh5qGnm5YLMufFvt3CvmtR/vVtUZ+Fmf+VWHrfAJIT72g6RPXHOCmCO/WdIcOwoF1da4+fHHQjqfijTT4+pAX5dNIonlus5mpEmSP0lNF84bcO7WyUmVYkTSQ+1WQw6ICK3oRJxnnkDZUo/X2Ya5IyMCyXK8kMeLy3UeeyDZMKT6ImICyJy2QLg4I4PqKMxlsNtzSoGLBAmgjIQtREag7QLuSjfSey/5lgkST8oyNNotBpsToLNTFcKhKWbQ7Rl45KcjF8pQYSDm1pFAUrCNPywYbebZCshAybaSFF6eFnI9oZyD+NScftqLqF+8D6rfhCMQOiAkSHYBOGJ8oI4fJQQiChRWVnDD0Imnsq1v8d3/9rJVX2KfdbvSqtkOYPty3954bcstxZLQRO90zKvgt1Xe1i/qh/omLmm3TRbue0zwyRH8TamTPbjQKlDOmKi9MeFUcuywVv+16SkSnxabBxVm2Ga+7/dCmEW7u5z7425BQCCL3ygjVqm7GQMMn/TKfda+IV86+4ZnjVzgD466Ag6NMivTxr4ljY19WxbJhi5hjn7RNfwnUvF+yGmURodNXq1A124erDYw7wNfuTDQQJIb0uL3i0kbgrSn4LBPAj6vx9Dl41H6dy66Zpk0iPci84bNs07z8tqvxAjO+QQO4mo3qbDsgGWabRkXxv2dDpeATJhsx6GjUQLjQYxV/eGE6+cAc7lFexPK8bye3av7zVT+VumI3kgppqyoEFNgegaPjiA3bxS1SUPJsAqwsZ8wkQoCN92Z6tWNkiyc4WYTrWeLiWSLODWDKQKMvxWcjtIrJkEvMQ7KGVcoXFBl94uY4xUcQylaGTthsJ6xjNWWG3CGTCmLf87ZDvmTWiM146TI+ebF24l3U3wvrwSNKR7A5ebtp6gO7caaKWIbPMMFRlUlcmghPRuVOxKnQ8sijJxOXgM48RDNyvl1/ZYm593pQuuZaAC+YLcPv2l9M6GhaiQqcq9lHXeB507m+gpfsPro6uyH2BNZEsZS3CvBlK71UvJtsCzRypY8FeAWwvBbrWboxSIKAVpQMf1VWZEl8kj8qU+JzFL8orhqSeGg9WOs6jMqf3P+v9A9T7EoBaGMEQ1xw0NB0R46Vb7KsMGu7S6ro3BXo2M2wjhJBN9pZySymlTCmlHYsI2Qh/CDY92KD9G7csi9PeB87tz4BKOl9LIdV9g9uFsXZFVmLO7ymjdG8TsL/BiRh9hRbI4KQutzCBLdWLWXrqntETqbrXdbLOzvJsj5v2S7sL/4mVkpq/581t8S9TCQinEoMRwgg57C3JRRG26lkeH43Uq7M7GOe7e4R70G0rxlDdI0/WBKkzQITse1HBvJuUTWPTSWqPWx6rR2+fVmSpZzewR9QcfNy2A2EoGNmREgppfsj/XPIWazopHpeAu7mxSkDD6E/H25UWkZYiD3mAA5EbKxJApAoV5KEMVjyRm5IVN+SppehmI9AIH5Et3ApNxxY/useQDEUzwe7WBuwUaKcFEd7hngjDq0r9/0mzrNVC9a5/kb8jfgx8Hu9l/Gf2Lalpp9N/KuVcFZEKagn5yKEfjYonQCeboL8RSuEMVaGjin0dV/hQAdRxaZdYFvfzl34wbLt/twsG02mHsKF6y2OIMc74HHZLiqpa2N/+Xtq8/ey8BQb8cGub9wdlGyG2ewLaEUYEoeJnCzV0vT9C8Ersz5EgAZ0WKHC5XStZ65M/rz/rccunGv03WqROAmG5L/MVjON9USGmff0579aAWtzrz80MnZAcDRLaA66jl2u+yq/5UrPD5VTqAdX+MU90vxbsT3IxHZsrMgWN+Tn32pFAc5wMbXrplk9QY1lEpEDDOeU0WZsbGLaGtFfR/ebvfrkNkDyBVJJmBW2HlLABDXix5YMcZyDGN4nUyw640wv+LreLaB8EG7st0DyedFCpg8jH7sk9aT2ZmzT3jcVEmD1mWbuO11cdw0ZH5a5rfTI5aM2PH1steJWTgMHtD/cW4Sco6okqpF6UkzfdTkfbc+TbtA4V0JfwOQPdOh3dThrH2IDYdsN6W2rhunSyLb2bs4v1OxS9/CMYLBIofFXYXfWSfvgMX9deKa+l/LYOaG3TU2BsHekiHTGI+eBXAnJLcOS4viKvyLtpTOeqDQXtN1zvKygqMb4JEwcwh9oRuYekoYiPSHxDKThttgre6hgUChqaIc/PcXOOl9yr4oLcm0+eCAkBAfmsfIkUlh+H26aN8BMYQHbC/7p2zjvCRHu8N0UkDLrQggCRNz5AQEJCUVJPkj15Os78bt7K94IxgG5wcnR2Ylwt9Wfk9cU7HKQp4c29nSn4oUYj7tiGd72Em2z7nHqkE7hpT9pIINJKjwKtO6BtWqk9D1HQanhsVjj8k4SjTUVQ0M/PavV4sjZoD/pAISteAZ2wwBqCLoWPtYZNRbfWiDqROD4EYxYu+CUE3L0RR0jpxKPeUQS3jczOLaYKRgq6BTQAC2UPFhBWQ+1ZPoX7c3lbd4/ss58//+lMQ4J1wBHyZ4S0mwTMv9vM39fF3PE37v4SiwYqLGEFwbAFGzLDjnAQonNrGzL3eMRVag8+2SI30691xMgSoqSt+gvmbd7uxM1wFMsdW2H0sGpw2CCxOP6vH2mjIKngydHPxBPuf3I3QiP7VxwMmzrLHlGBFYK0RDzgWiIawEuEjo3LxA7RbwroseuxMjgl2K/nbkkM/r/vGgj+mN+2bNh2DdxUPg5+M1evmyeuouJb3b9gfu+LKYSm5MlbpXPs7s+rrd3yyofdnz93DHvO8QwNFL007/1yN/O+/c1Yvjzb7kA+165BdPTCuIfJMSs0bKZrmGI1I/kY0X3eTwIZFD3E5foq+3vwLfOQ3ZGi5aYPVrrLUtOa5S7z66xdrk7ZK1z6nvMut3Oj2Uazn5w7depOqfvktyJOvq0jlHUmyK8OvybeezzjVqWLuspd77v3K84COzM7wVvcyQv5+Su9V+ohCkzpxZYo79ldbm+VcJiDJWRtG6yOYBBKskOrxcK5JPbGlMI5WmjRvz+wjuAfWEKkmHz45hSk89wqcSvESL7QnnsYeNXDrEQG98hspqLy/f5Vus08LmjtmahmZkINiAaig/A9927m7c7HzxQznoOD/9v8PQ1i6KjQveXms0gcx80d9np3detknywUtmEizEUYh3Mu0EMJC0SMMc6LY3zSuTtZt6BBwVEL9bq4WruAwzsFPUTrIcBAa4AEsf5hWPYzc8dfZmZmZuZ+yNz2L1RCNrOU2zYyLPb6as6pdvPKnX4HtChmmpNbb/Kj7C3C581rbQSiWCuj2KwPDgMJXVe33xyNEVyzCCbXUIe5HxIn/c07vVXe4Z2ZScNJ4BUrmakhadqOqgfGZycJD6Qb88OdHe7ZJNzDq5k9goVVqiNWTXNgPZAXmB0xPGRY429mJ1B/tlamm3/5jga0i0MaBuq6vItqoru2c6d0Cfs/ftR++t579IfstrvXdV0+56RSSukO/0d896Wcj7h9107Ax2H7ftAt6btW//Sp/pfufrJD2YZ1dzMMFoktohp6TfoscUIWNN4YKNHiaadPqV58mnOterHdpaB7XwH92u8OHjNBtFfB2LAR3Dn53RvNRmnox6VR6i8MojRhueQhqG4HWS2K1LK51fcv+orubhqOH7crUy8WzQ/OOSP47TqhRqxPAA96HqAA1HZQMH+htfXfOSoIoPBepr+i+GBPaumzUY30Hx1tWa3a6D1/OrObJqOvI7NkrkBUjOS8IxV7IRUtijr7ns+j7xXmfLD8ykMB6tc0kQ/Rj5YXaf8tqJ+v8f/wEUWPiu8DikFVvr6PyZ3gkZ7FZYuiTx2QPVFmGsxpfGllO4GLzc0MEtb/Fqf8YiTgB4JxJHDpPpCSkrL1Tc5KtxOj9HQrNGykkdP1PbjHD1jzOsko5t5vuuboxMmioWklVhhus7as3IRUQv6Q8SstgykYNAYiBrzpJEcam2GROp34xYg9gsQC2FR0P3x8ZwKWTkYJw+v/HvT4MXYvOyaPme4mFxY705MrVbxiTIUivTHXmmUXfIccN6qZP/sRYXjMjQJR9M2Ei7Twk59mIocYuzzdKl6noBjt+dtDNuBiPsp/wdVE9UJh8Od7FvYUVlK8Rtp7u/UkV0SS7ytM78fdbHvvNaijSSlrzAgrynoRV6kQLEQBPqGnAlOMiw48gDlGeoCzA641hAWsR72VYlKVmI36wbmFxIx0pJNX/3uxzk5eKI7fsS/e4kv5HXXdYW/LmLrEd4kw3PUvFyFdjPSStTul04SeuG4X5+z53hcX6YmFCX5jECKZdGJ01QXSGdrYdEOKdHl3jDIma9zkOwpVn3ZFPYZCoVowlGoGir5su8uWaWxVZ+5qHZ4TvmgGud6GuzloKUJqPF2dJhzEpkUkbhG9mB8vAYWTxGpiyBBCOmF9r/KzJzVINWyrItL24gN45Lcalw1YwBqiB2Sum4vPP+qXpuTHaN2SECWBTaFpr1IK0ieolbB69fxMSuwn/TjSrjqqo2dZce6J0qgOaRCSUhwOWgdlcI6HNDgIYb+HPJziqDv0u2Te/Jn3e599UGSh6IgBIfNPjv5tUcoBTrv44tfz37Q8QgvChdu9pt8PRdNHqXtcIa7J02S4BSVYJBGZTi1WdaueTK9kGpEWU/3jdhr/XP5BS4aEmwuG0XhPw+N10YuDL2vQGLmjCFqWVMmm6L284ICPg8qWh/H9g3Bl5U+ouLGcWFAsLJlIsrCwsKB8yBktLDLmGDhY5lQCRWO+kek1GlP7udVJWw6V7YiU0qspfY2Bw+QHmrbqWbKysjL0w/IrLDs8Iy644FGSkqJEyewBWgWxzQ0pxtWESHQLsj17GAErP2CsSO4Nxsqz3YPwcdFG5qS8jJ4gEvsqN2kje6hwgIsqZaSkqEAuBQwVGx9PYT/y1aVH4EcoZFO68PNDJDJd0q9MTudAi5Bg1dTPSLw3VAmMGm/aKucvxRiEMyfC5gWiHPABavIDRjZX+wTJEMsVKBMhKpQxfxhFtOXpsdllI6vSM39pioqKCh2oVGnsJGNXqrwfnyC7XVklpUqMV6qcZMBuoY8Oq7Ipq3KaLTs+PD8zi6WkzDmHhIKgADmxhHaDyJiSkkKHHUF2lw4T+7q7QYTsYrRWik2pkvKZSATGz6gLXVBJeSwW4XjacTP6QbX8jBSNHzCY0JjRgtqpmcHJ0Qlic/M1TjktR26K4BhZLfG5gpLVEp+s47zCFU4rGsrUAwBq+LCSkpLCcf9LzZWViZorFiTwoJCwCuq0HyWQl4yWLOkJUiOzKHlKvcxsDo+WHUHee+aVhy+p0wrnYy1OyY8wApTdEX1TZeiEBoyDpoXLdkHLbG5UYBgwDBjELCzcXXwaRa+z00dgILv8Zbz+6/lajUIE0GgaOpyDRc987POUmurrMJe+6kd4aXPWKfpqqhOj2b9+HDVhOGCk+97r66/f3lgkkyJs84TIa0HF975e/x6/yvHsbt8+bhvuRMWtPZGln6WlZ6DmvOZfs1ki66wQbIEmvVvSOACjmxGjwerQDnYOBgthP7T/eRt88y+avZTd2wqHYU6kTI2e3po/P2X6jgk2TnDdEvrnM9Utvn/S8gGimA00XiKKTpCAQZ0gjR75dT+/Dep9grFAgy+qYoUep5mGuvS2uRY2Axo4aHlyoIn6CEm0nbZmwVgJkI07c5GzQB2JPoZhFtziCRghsDYPzmlZIjcwezMThCnlzcFwUF1ntEC63QvqX3p4ur+xHirUdw3CqBkcD9rS0tKysj3NTx9s3pZNwo+cDHZxQh7bXvhnZDin5bNwKsNRa3PTUwQnMz04wNKUUtoyD+t812eMHLfqDNKq/njlHAHCCLC5qWHppmt18nFIeNcyFGL1DhoQrmnA6SJ6+AnfcE5l2R0VgKnqyGeWmPtULM9FDpB0FevFWIzUitgN7IaWjcVHD4+bgZqB+hmoNwMF33e/h/14xSwijIP8zMb1ICRGUA+bxW3atv1vPosz1DH39KrbBwP8JcdLDiU7SXi4oPzDYDAQN+Gfx89rRwnZDGyGTKWHjIzZgc5QPdOvetmBARssqacL0I5MxDzBA5I68wyQQbT1oEGu9mi76EKGimMBQmRIZ4SFhQXF0vItjwXqUSwtj2pplBLf8ywoooAc7H8RCyYd9aHS7+lo9CihEQXzzNCFTwfJ7mySCFdaxbcIRci0qUVtrgyVB+XI0AmigZu/g1bWIRq6wifd6IXEoCtTEyMTs9u8Ns1P9a/BJ1DIYztRsSKEMsRPrgCf7MH3/r333nsQvpIJzmhplAuNB+FDCCGE86H8weu63oPXBR+EMMvew1QgfC/L3suy9zDsYdjbtqjV91rVXuOWqBV7l8ql8lIwKiX3UFdKqVT6mKMEoQsNmMFsxtbASQvqPTSZtGjTCHLWBEvyD8a4ZG/gk4TssggGSBTwlKIioxRrZj7Hi2wUjRlEuLz0C4K97/EEE7ujcmvEu5VZQ3sI4yafahNSIS/rNmCYzXMskmhcGju/Pss+zmfJsi2Orpd+cUvI0UvUiFvigs+izdmsyc30pl05eYvLucRL2U4YF9pvMC4yTh32JNJjNGZYOlq23igEwqKjpT5Kq/NZlAR3JX/UDxEsbb8WgqUBiR1i2B4lW6zO5nSSnZIHqWl5LcHZIjcxJphlMnonM7C8AvGF6LCC4R/AEoIToHoR1WxiHaW0RPLu+iH+I42LyLYjrjqZa0gpup0M1Prvfqc2OlDzL6x+hmVRL/mEZlop/aHueFKwj5tq2HgYj2Nbmfbl8kUIO0ZArDCMgC6o9I4IGUPnfHlVFY4LyBdmLSTXBb0u9/oE+XPqkH9l0fFYIAIyAB2Q11l0p8uLPo+OtIwYeUlYFhQhS2RjC0qR6s1pMdLq5kGzgBlv7yDLQ77UscKOsJZ80iP3XrNPJKvXMKxiPjUHo2o3OV+9derEgt/mxqb2b0ff9OmTmKS5Jnop4jB4Yd2TCe7mDsoQMnOEf22Y1sEdzkSM72M+QantrMLr707pnKZZAB1DkgCa08I0fYwdf+2lCMKQs/EC/kMvppBCZU71voZhOoWxpKsC6v+IIz6xajOAUXLixmOQKMmaxlUoBBpl1A4O1x+gqMenJm4uMsVl4z6H6UwNfHRtcKBQczMIa06MxvY1sryPMSIRY/yPqRovGZ1y+B0XfSiuLQi6UQBYPi40MAF4eVVq+2zjmAjA6oi54vp0M1q4GzOwEIPuxbRcRJ6oaT0jJXVjgSvcSZPxeKL7VOg5kGAC9sB+oG2P5Ik9suOBK50iLdqtDl7YUZUOxVFJpic9CDv+hKfK5VA1A3EFRn/W0c8Rd6p9spGK3KP63R/DTprIM04EfcHLn9eQLRyjZuqn3sEqH/Y3D583dLoRWg05JV7XQTjFIx1rRR6LwV43WAHDPLQTp2t4NUIwYu2baww56TCv2jDQzgDFx48k2If7u7VbxHIU3VDIosmbUrvMuxDuxriQ+a0/GK5av2BSFAQsk8iU/RYY/TnZv715c67a924TJhMTUmrfPFJWk88s67M8zf6tUvq6iESSteWadjl/lsVGz2MkS9/ODf13g82DI/ObSjwqrT+URZhI1fh5D5ki3XZob29vb29vbyGt4QzeI2lELi3GGOfoR/B6oh9FkUbKskwkghm8nhdQ3vPn70kpJYTPvQ2OBziiz3JVEX/6exilP3zP399jz957jb1h2Lf2msOf8WF10msOQ0miEbdFXzNSdjM4kZLO6+uzzO4tFCujfL8Ah7SHNHfx1d19YWFkmb+kUqeTlO7uUkaRiAS362NpxGnNv5PjIcVL8p1rdMbVmOfknvR27bmcc3K/We0y9SnJLa19na+7v+lQOIWUY+e5VEo5u8r5nj/t+pPp9HIi1guhPHEyJIZQGEFNgMD4YeJjLXnQ/eGD7v98Y1Ma16YjpL05HWPEnDYWL9U3EBcGo4xyozWrtVL6GY2Pza1qqocf45MyYvB6CPdFpfIlMA1EdoHhfF00++7dEW7Dd+2x/Y6OdYT+O3r3h2Vb/aq9jCU7lPsckUpdIo36gtcc4nI17Z8yXafdW+zHuLEGMcZoAfkLvLjiBi/G+FwG7wsi7EMZ4UIMBxFCuA9lyvdijJGBoow9yCIJjO+9jw9qQ1BGoXZ/T/57MEZJhIU8C+AensNH9FiZOjTh3osxccbfQgrFjhE6mQ/lQw0HItGBEC6MUqL4u+As9qpCs7pvQmqdViPUluYD7eTfhMU2CBJkZoYHjx07ampkZGJidnOEugtn9ufX189uhxdDZha8pFIq1b8FlIYvWNZJSs2CUj5nICB51/Xy7YTN+bA2JDYYHnN7oruX94dAKZqZDft2YV5iGAcOIKEnqh3c4LCRRAmTFBSO2NgbN3gwhHfCF8x4wEMPkDgeTM+CAg+UQDes4X0BCMYhBzGMMsgsaDGHnHBVYYdOQQyVyA8eJiblghwwV3T7rhTGgjnw+FFAFZkXV8BAJd+KybsyrGbfOy8vWICFl5fqpj37vpzV3U6NXo8D2tySOe1aAr5N1Anp1YsqJBs42uoxI2PbwaMMiy3ppGmpC5jctPXUiU5yc0Iy6UY0qmxM7I6L/Io7ZBFcfW/5mKQ/JCadtdKfUkykHbw8Tg7Ee2gZzUxw5AVzRw0djWq8qwNxlRIxPBzHCH2vi5WHW48V+SfNse5SYnLzTdp1Xdf1T4jgqtnsjsA6FHm0ix2ELdfrcGz3Aq+XGjRVHl+vrP6lcSvzknCvaongcw1FcdInjXbAJKNeiqqXksSeTuxzeBJfMUpHrW3aJSKN1mfv8MH23BWpS22oz99cZxiYOCf7UFDQ6kdn1TY8QTo4NjIbY8n8d/vsBLzuvfeGQGefrm2G79zdETr8yP18ujud3DmwfETwQXnFGOMMmj9zNWOMPBNn2gwFQQhXHQ+m09FICGGMMb73XowRvvcehBC6u0OboSB39+zhvO4eCvrxlXd3O47bDDFz1jrNzMwzFPSz0mGcjCdbncymRiYG++z7nQeKrJ/WlFB7izNq2pBIFJRlPxi2qpWHUp3rwpnTRsahCIPg+3m+8uZp1uHuOBTr4lzv29+5OZ82DEzs9/q9ft7uzO6rnyEdnhVz47RN0FDQz+qHh3V0eNhmyGZxflYyNauzODE1Mq+q3x2d47fNd10N5Kk6KOTqOQNK6iGSiM6KaSZREOVmBcJSnPiE4aTRZynvXdvqZ6TSKAze2b/184YxwO1NKae1JEeOlxccOFQqGzZSKTqvl6VJS/K6nl7y5+mlPEG4ZV+xLMsyrMpQAb2P5VPloFHaQa0Cep9L5fOz/qy1ZjIopqLywjAGDMMqKdXya0aEJ6i6IZGPmkBHL+vrSKsSjI7m9fGKPkcl0nvxRU7zjVrbr99L+Rg2+13f87pe66nFvrCnEqsfX5SXjoxvExY9dC9IRfRFTlAt2/fOUrSHbV0VE+n0KhsZCKkuBWMsiSLHAJr90frygpd+NJrRgmLR/kX0qQzIMVr3etX8XxwZKm/N8Jlp6elQOx1Lzot2k9onGccug9F6DXXM2Ar7cA/vcM4+WaEF4hXzsA7j8A9t0P6cTKNPWTnJ2C7TkhKnjbgqnUoq6tumBiXcrf9tXJ3059pc8+W8w5QzNTxkdsSkVKeXWk0QmZkYHlH18qmTJInqdc2NBnXRHXHJjNDYaRscTgo4foTqkxYbnEnUnNfaBKmZkYmJ/6JK/UmTQWpmZHjE7HhRpf4kLRpl9CgKFFth/5gxamMjnWIvt7+8ziaYGLQTkNdOxCBF9bMMfoUikzTJR+f18sltSilrzZ6+RkcjTZbqI5FkEzFImUmKcda1oj5lQPuntNnSP/Hse20F8C266vhxzBhpwdgl8Ef7cFfr0axazJ5/qmoaq3wFUf67atSwsgx+CxyZRKSRxlkizGSlVODjntxqfVTOFK2nd6JIzShatpI8Wo/8oXu0Fmm7WhdJ2Zr2TVBO2zhhZxCBXIg5chiaSjpLXMzpJKWMNQaxBzJGLC4uLi40XFJcAHr47WnQoEHjfajx2///z5jhAoDfAFCjB27joZbGsHjoQwBiEELgWJE2yoGANaWoMCCJFSYW9dsy45fGr8sEfuN60IBlRA0A+OABy4gAfMAyIvVDFHuEAH6B+LVhCdn9Ie7ew6avSKVlYzsBEAL4IbWNIACbCHzYopipsX2gh80D3NZj22R+04DLlgEa2wVmtGwTQG0SYNmeWDltTsjYHJBi2pIobQxAAiYBCMhRNyKubYi44aBzE0LCrTXnf1YRWhTB0biP2PFxKd82f49imbvPCuN6AhTgcTwOA9wwAIQiSpQbN27ceHkifogXQgghdgh5eA9EeSEAEQWwIsoHEUQQQfwQOByQhxqlm3lbVFV143cJUW5wQhjgB3BpIpQTnQFwFIAAA9hGUevauR5cj5wePXxSUIfYaBESSYdIwWjKtxjdF5rQ1ZE9FhmXRUa/9Floj8XodaQQSZhtsD4UOi+q1J80qVNNwNcCpo+sRJIj7XGewlCEhYHCh0kA9USEkvFQAcduxA8PdEKOvDDhYTBTtFKsOZ+ltTidnpkzwXBBOSEp/1yhSGHL39s7somy/Aq9WKCtuirjZbzJNF3UQVhNbOJWUFlWtsgqtDnnJvsCuOjUoK1Px9FGq5wioRAEJpiVA+ZlhxRRCMy0IIQiVO5rnQ2PCfbjDDRMCKODDjr+N0T6A3ig7RV3kGyE94USMGyvYC4snv0iCO1JeGdHxUhrXxDx2jW48ADjw3RaR4woewdoMIKDgy5wjuQ8LucH8ecX5kVnYy6zMOsXtAKhNW/JkJAgT7QjVKxHlQmKYoYLQlULLGMC21F9nojRsX4uwGMUg0yUI3t5QQKGClCYQqTZEKVSOFQqkxZlDtqoRTudavyjgTSSrWVfGF1eXIGUjVHS3mCqarDAyAsp3VzIotAyZDgZGoLy5AkTYRu24SJ8wzdYz+kkxklI6BrCykoYK0ESCCx0l6BWphUTH80HjJ+6Fag5IByw1CtQVaiiZ8zo4YkHpkL3WqSTG+hyi9ofbcvb4XvOkwM77burJZJKsjwri2yRVXLapWIKbIuwXjEazkHnO8hEIm63d7CSb+CI257H7REot0a4uDb5O80AJoTCpyt4i1eT63gPTLs72H3vJ/2LCsuaNazrpfSutWsUqR8eprHfwHKvXU0TypNHrmUN/YQfM+xut4y93u+H1A9twtSy+GvIxdFhWNB4BgiPHjueeEEiheNUQ5pqhMhEEXMBJlQ53obW8kMvDDArVA5Kt9iTLgrnYHi9ml4LRuNDlCJt4Mh+rqCrVdcxj4ib3ePLof5VkBdwtsWxtLAp2MhdKCImAQn2/61b1mM2Fo4FY8ddaR7y0uxPKIKOorn43X8SqolEIlGWZRmGYVittVJK6XVd15xzSilljDFCCOF777m7d3czM+9uW+4Fa2WtotBkl7n+KToitHcYVhOhVn6Sn6yXoqf73fN3yo9bY41mRRdrjz5hT8ri395JWLtLxGMppZRSSim3LDPVjKZ+SzW9iOcW1gs6GrZeB58TtkLI0YXvNFyaBoQt8V/cllF99wxWuDZQmXDYeBv2nhfQRssRdWHAhVciYX/tbnAQAWGtbsCBxilplFM+jVLGxea8pLzkXpeIvpXkBxCZ+mF9WFGsfVBKKeWcsouiyAAM60KDL2OM8Wf8jTFSyK3cIMRgViJtXkcV+sM400ESu4K1MKuXLcv6/SFQjNt+/mT3nr8HqkasnDwuIDNTs0zFlGzTNXNIdobgKVYGTCRuf43y27u76atfu/Z819UGL6ogu2GM3jV8z72b4Tq83KH805omwyRI1rJsu+NKQmnB8rKC6p4imID6bpF2iqEh090CiZR6VzY+bTR8JdkA71/pxZqEueAlvFrSWdJHdjx5xzEdjJHsMEbDEctBJ8O/pCP6ITUhoiVRWbGS0b5ZtWy7JbI2QGp6yDwRgwQMDlWNN2nOOFyZueZnU2ToiqB1wY9bseLRea9DaXBj7swJDytIFFuuU/evO3k11gg9yub2rWtbF/Dme/PBZ0l3wlXTaBOKZvfveu2jwo4F4uffHK0MRrrtUnU7ev2c1zMzlAaQfMG9gUYpe5JLilrUdWNZweLj+P3htckMY3cpYBdEeI3UP7uGgXbvILzn7u3kzFwHE+zNrWCyMA272+8vVVaq3Z9Va6fhYuzIo10DwzBOiiEdTZ1qLJtaaDcbrpFJRIqZJmPUtFSqYpHSlyKS6EtI7MbPVFJKVhBWbaiklGjqsywVpeTrdZRIVpCUn42RWX+VSCPTyCQiZZqsfWGBaqVsJDFRR2YG0G0pEtU2bZKWP6KZnrnZV+xG2ZPoxTw72dJ/d7HfNf2Sfndup5iuGlkUYSguBvTH8VnyNHpmHUAofuoSWB3YU9JIK1EMY6bd00rZCPtYtSGP9iUvmsJhOce3Qbdfv+4mYsqCMNfl2q5rKfcKXEToWEpP1gDWBNuNMBEHwG7x+H2BecIXCVQke1I6r+uaUkIlYI/FKmWkdKvx4jSWJoZEIQhBa24HQRfB395LeIFFE+6A091cncBud8/8zMy8jINNN+BcCiH8/e6G393dzTzhsJW11y762EXn6Fn0dX8kujAIwyrSsny4Hez3JRKES4J0crNjFehaXcB/Fuwbux2zbFn73K6Z3lXunSPRgVXTX0PjYRvQGUXN85fng1/j6YDfoqdOTouHNvMQPqaFphPzlz9MjGrCHNKf5DrjSxlW3bzwaOxQZm4jE70g3g3LiBtB+PUP/rPh0WEajGA6mtWJhmLeC8x7MO/98z8b3l63Oh5VbnPszoOlu23DSZpSJPhLi8Ejk5ryGu8r72c8MM8sbhoLYoaQDTh4kGAmfGKsWG3g/HAKAmXCAACPER8I93HvSlaX7XopuM75MsY5m8qvsk7PNhEzScJI9gmNzVjmBDMSVjnNVmzrOSuGsQ9fY7uLQucaQlyZvqa9Dz6YXmXGGvOFROm/KEk+frj8hs2riB5WMPuaqtl2+hjfJQ7xWKKkCB8jibY4CroLqDStnVkJAABjZAAcEAhFYrFYJEnCPFa1D6RizMrgarR5puQ4pphBhIiIAAAAAAAAQAAASOZlfrUNLixAyoSG4gQy5EhAntOuGFN6ka21+34UC4LH0HsGkkcp6CkVPZs+Yuo573/Pd7NV02ALtocA174gYll5A6ArUZdc2abAm79AcZVrHrGsOoQFSDoBDNrz0TvYr6F1T0Dr4XkDIPKRJUsJagkw/Ab2MoyWgqpXR1rZgm58ZnJ0eyZHB8cdUN/9yLjVTKIDO7neoNXYRcWBk3ePhJM2/N1Cwk5a68nCcVO3SC09ecCjSKjSKtTuIv+aEC9Qp3GlpUdtVdnT3hH6V8bRNPrEXRxkfXBlBayIoqtr0pLX6mXTADd2yRBT+pYCxJJl6Kk4GfLVsPPUll+h6XU5dUm5ufjnU/v/t0n/rCgTocDLS4wb4qicOwC6bBgUy4ccY7lcs3Xkgt4W8Zjxcl3I3J3GPSrTWihLUvuquZDeKVMAm/iW0wPePtsMa8adYBfkj1r4bI64GCSOly/3rcdkL9dUP6BYYh05x0TItXbm+F+5gyby7WhjCDjS1YFAYl2MGrC0xj5BJagjvmGHFQUkoQtz5vKBrftuHFMJ1yRI0DPK50dKUCLfIC6cx4pYyp7eNbYhvtdFn2yuLnmIGLjuCi1krKr9Vt40ATw/6BKer7F/JLzaK8HD5fchrE8t1BJAg5IQR+joy6Q0XrkqNSMZ0pxTDEH+bDcJgNVawou2Id8WxrIdheCxGr6RkWDXTgWWz89GC1zKD2n3wBPgvzverHko9Pm2MC8d6XeKPJs7xNv9Q4+/R4DG3o107KhHOaSXgclxXcTcYKHiWfZS0KUkF+0A0oglHgmSEk8ppYqUWut/oOKw+rLTDI/kq/hcbDq3Jlxzsa7KsYH57oF42e6HRNkrmDNWAZ8QTBwuTAVOUWe/rHzLR5AoOvoYI0bg+1F0105/deGbHqLMhzXyhEcuUNH3V/WdWg7dGuX//t6pARuWC4HNaoGa4Q1ghfB+uWlsQaw8WEnQ7wAtgjCJvPCLzWKn2jDp2XAhXb9r1i2anNLo0oJDbmraPoX8wdIgezSDHL/K5ip5UJoeJoesQsHWUHAEzrulkUNKkzTiULBS0372lhKp4v6Ck+yT+eYuGzbwca7gJlHYhGrI/irgfExZeFITuihpPRb5hus66K5CR2xjiPwKMIHe5ePt9rMhReYqfG3fQkzC1BTYJQH5nJkLQNpwtyo3hMgVIRGka9COUbKPJL5FMyvjjG6YirHxEx0ONPhR5gqmwcb8X+Va4U6akUqgrAtFSu4nl3e/LwFtlFkBlWxKP383+gYqQ4h+KmJmZgWcnZI+us19nKB4QsIuK8LOYoEW8vHHoFnQtX5//YfConJ33FcXs7JoEnnlWZCijl9dBELzBcA8zhyJeXRDV0UvXZAkKmxXQfvtUa20IqY/HJiRI7c/E9uyYN4J0JinP9xdSAHqsoHdBmaJG6Nl2bt0NAHFTGY3Z5hiJzd68XMTy2oJ3+ZdNSK7b8GgoCPV/MpIz7VwJ9S/xGTN7oZPEPtgLzOThG9e5PC3mdzI5ZoQT0hxr0ZEJRpUgP7g4Woi6Jku8zxEsP8uHAN3MSdm1j3lF1+gsyUaOVsQMbqFDV4LxDEIFzfsBWAzog8I96GWyE+tWuCdm2dC1Zw6J5Aq8R8eN92MU1TGBHY76W5g+QvZUzPzUt5RgDik6dFQVcEGEcJz22zAXFz/Ry72f1n+Ro+OjdpUUk0F7sWTpYM5ZHhkjLbbey/50XkEQzdUwTfDFo/rUy+ZT430zxF19veJR/q4VJbmqdL/rESsIbb91vxtA1Yb05B8lKYL3FeBlaJ3akfVNJTkOyXHGoYQqjIhbr4sfQd3FgCwie7Xmaailp325TQJE5OO3Ju86rx/ckZSBQGrCNy0fpslgOlkmv4LK7QCkB2c4viFVUqpXKtjIXvEAR9YxS4JvY5r46fBmLVrykWXHmaQz4dsRTNKihePRQIG2cngjWkkoLZeXhM+NRfBtmIykg4fm7ODoIZnCd6cLW70SlYZ304sTB5e7d3NNn0/MLCZbLd/+AKrgdV5ICEWCxv/UUYKQ90wQEdKRukdTTBbm0pfjnHuKjaQV/Q4aXCgpk5MMRCGp3cTUfudQGdkIyjXJZZAC6Knnw8dKllxzwmM3cqu9IkG1JXSVEUpBF60WnKSapPxGUiBV++yZco5N9Ir7F0up+UoPLYxMywBuyENjYw5Eux66mR0XJPUCRuMD1G6Pn8kstndBKuTQiCohpZ3/CiuvYuZWrWel7YsYCIDNgPBfT4NOomx6CufHsjK8IOaVgSE36OZIm9hXicjK0L/Cpml0voN0EMRfE3wKKRQIJot3VaSyGZSWgBU2Xm6P2fUR3fz1KWCgkEejounIDCoBx64mZX4wqAR4PtlJePXfrLAgEFNWk81UIFlylEiwyWMBiSQruqQtfPJHcI71G1uGqVskhMHDinQ6ZqWnpinAOT0COi+xJMuPRO4tU94hQqp1mKz/lPk/TGY1kb+OK59+iKy1FxdWhmtrAljMgK1wp9NzC72xsf7hgyKR2TBEXzqydNJqpi9aa1m9FP7Bn5cp7JMT438Xe0cCRiQeALDO4yN/TExpG0FKWDJhwa6jYJ/aH1/GClqyJ3LfdpFyyOLWx3xpR/MoW9jga4i1AuCVNcWjmixjJkna0qxQAWzQIJ3FK26lKOIVSvV7MxgsDociKeHYMSgfVqG55TQUX4n8dytSudCwyrvGOS8DC+ncyI3gHAvM5uhI/xNziEepBbXN2VmiVe8uO4Cx9ea7zo3l1yDSFjK/+OataSkVwUtnxHyUFtK6yl264fqvNutEgSs+H44SmyyI3BgHYtoalbx9szS4oHBGqksaSXkzaAdB85EJDYSuEpCjkLBknm9IKdnQGvpz06eVuYnYwQGt3TXhvw7i86FKzh932Vt+6jAFG3uQOWx6NJL1/0qN1pq6OQUxxRDlMvtO7yUmUE7quDqxpPeA0MW6cYhPKhN4VuYoMTEsPq4RDC/7OSDoa9tQKdZOiMtQ8sJl2n7sL3GDw+PTqTapUQb+TzHUuWTkyOhq5B4veIwTEN/ZLb4SZayPMQ90SWhetkV4kK93J37kFS0ay2LF+zmBr28d8GfAkI+kmtxVkid3VDLdCcWtraE5UCVMjTTiQNUOiFcy60qZU99a4Nz2nK7XkFUGNWYxFLzBnSDqjBKfwBg+ljPYni9rSqjDzsjPpUHBF5ABKfZisfDwbGCc5KaUIhQTBAXaFTnhDj6IZNfwOX4MCUIiQzlsG0He2LYJqmKoXggLp+59zGIwA+ZC3dIWxwtaX2sTJ04+tbBjiD0Y7MabNiRZp2iTJTuFwW4RZ7zTCh2dWXLwDBrz2Og9M2LhiMBv2rMQcIKeD5/TGV+s/gZhqzNuKli9oN5oVxChDvsGOT4xlp3d4ymOg0sK1YGOQA49CjPFeExkPaf1wdzO6FiXgoyEGayrrR07wVwR23Tq94DJArD/HRKx+v5JlI/XFLwAeA9aqpOOQvU7nys2rSNQ8cRZjDTJVZxvg/VRS2xCT20xJcjQ2sF/JeLjEPmmEeq8QWDvzD4Ve+2xEGLj+t91Dy9vwfdoAyjqvYggSzwr0YrnATOFynr75aDYIhzLzwmN1f/58UPPU/VYe7yV1PNp564STyk5P3HOmew30wZSx+0kINqkf7Oin96M6M0AVH8DOUOZaQ7EqH2aj1D2kvZdbOMLioL6NCkm2/TKG3sNYy21MYP5Mz4EZ8z0EHpFzSRDSW8URBrWZEn0LDfxT1LFC49LAJhbTts0TkrmI+Z4k5J1EoiJsJe6/BAnYCl50Cj6yEx6r5lx3JTzddRi58htO4GAvUCikt9QPnaLZ5wyIVWwjFfMua8v13Uhe2Bd5yhXkR4Ntz7mYe2R4PruFEfDrYaH2wd7uESzeWnIlQu+n1nDqDnZIcgRhdRqqplDoPmJS/OH5kcmePOKZoFzhhWouU2nwQq+ugOCfojc3BAvqST3qS8P5d4Df2hZnkt59tKnkwG99hZB5JMcgY57tLGPZdHefNfNqQOGhx+mAT8jpbrYbCUh1G/pZ2lxTANXx9RorDO+IzFt5+O9akDvP2dFW5TpfZzZhLa4Uq1VCg74OzCcc9m2OFaALULUKGpJP3ODEPCqAt9KEAqTeO/ChTBf6FRFEaxK+INotBwj3WmSD53gKcxmo0aiEGVjrAnj+jRkYHhwyH6vzAwVYrI2FRVhLjDfaCdj0rXlj/GETxwdxMekzxiXKkaes5m9WgDrZ80KKRzPZ92y1hhWL3T2nUGKv2InC+THX+/PnAWq0RkNb9Wv0W9USC9/JhcfB4rQ85K/T4tiOUVHMBzNp1p2eCSCMu4bpwmI6DJ5W8pxiHhpnnpTh6B3o5mj+90VkrjFAiRg56LauidkszKPNT0g/dbcrHsmpG+vqhfz2LmWCZxeKitoKPBUcuK3yDAewGjbicwyHuk6h1I7ZsE2R/O4dIhcwn1JYF7vbsp4tySfEOu58+LRI71XAUFBlTudztRw9I0uvlgyhrIMGTjw0arey4YgN2uJwJUlSkgYa/kHHkA7xnXtorcILARhL8nrSI6MU4A3IhbeM4csT3anpsk+YN5RIAptjQFimI0Jej/v+Xn/1T4aNqp4Eo4V0+Azoj9gHz8LqaGkK9Q0yKBYCbmqi11sz8fnYC1VE1Ekrsi5ajj38kdq0xGH696BzduegFDoC36MTaduIiOanu/4a0DDleXYMVShQxX2krgclTTT2Bu8EvAh7hiHA3WkyEQLTK7FlEpzwbsTYw3fHw5F4vMlTOGimTbEEGPzr/1ToAnirCGRAVcdmsVXVK1Oe5BK2h5hcWPY4ZbDVesHficY/1ZXapAF/wjpSVVjTYmCotV4H400IUcA8YoLL0zdkjiAWf8Tso+U9aWDwG4/fGYspIlA+2xFfuANtIgxCvKiobQL1/hd+WK8B1uQt/ffGGILE4SFpOkPz/xMH/VBUv8IcexCTVLHL+xfW/ye2qxIlBKav2gBQWElnl9Ee4189CVaGMy+rXKMqnU6q9fVkZmhNexHSdeZhLTFDS1g1ZoiOgfMc4ct8QWhs//tqvzLVglinp6D5qAQlF7rbL99P/uVNxCgzLayS/LCzgcBXzNVQQ2bIQrAZoiRtGvke3ZRQy0ZMlyxjVKyco7lmrDsTX8EKDknjvGA0AjZ6hA/t7GInC5DJ+SYyRnX1ocKG0zWFKzz29votGlpzJDFzhiKB6Ubna1br+ebPcl410yUGT1iwX+VAJJoKFaeR6KttIOYamXKu7nEgvh/acJSW1m1g406PGeyc64w0FblriX5/O5gTiXicKBwV5SCrZn+jmHZcNWmBeUCPD/HyiEVG6f1b9GWl5CE1ANCwUVh/+PK7xRj7SI6usX607Ux9788v5d/V6TR66CB+QDP63Y3Xx4DhUpH9T+g/Nh2Qr4Zdp4h86nzKpI9z1LsGLsh04a5w/d+D8GVuodrTmVvu305RwYWHhZTDMEoUUHQ8BxN47awAkCXmJzystTAX2XoMlqo7hUbaCamGu6YnYY29bF6aD8cjhYrecI3lF+sPsF2I97TDOGTyf0aFhJGBAsJg0T4jEdNuQO20eNQBViAn3zAaLApmimt0FKEs5zNfUYEmDy0NGfk8y/2v4NW25yd3QydTzhIERfSggxmzotEYcQ7ccePcHWJaIzlJBLTHrWKEvaHUO1m5OePnDKxRHKqgRQGQ8Dmn+Ay0HDp2wQcxnhBLF3tabSQsSmwdMC8kiGsK7qF8WDHw/56oJAkpnFKnj0P5h2MqVJVs4xjBuj0YrGBhmdQFc+X0aJjRmMUT0L9o2zP51BV72yJsBVz38nJyL6UWGsYJ4+jSa8ZEocBCzSlT45a/O5Ui7LNeYoT78WgxTpNx+leD0umibLc3yKMPrj75rHD1Sjg23qC7VFwmT+pRef7yfCNNUKcgAJKMSE743b1b96WV0VKIge/qYEQh8aaRnMM8DcqtDwO/tqR9PgCz6uvFXnZjBEHBzTOQUKe8CfR8iXZXJWhetHuCHtDi2A5acKGN9Qz3Fk0EgPkMKAluVQuHOfD4qj4zpsenMY29IB8DY0A6qChjWiZGSMIi49yuUDLSqCWC6xOqnx7Eofom2Ukp+3qqyv/ctPpv/Nb2hhpRhuF6K44q4sUHyBKdHvfFckD2QHw6NFvMP7/HJdrF2jjIHvex9BLEWgzu/nM/4b6cdx3tEWWnQgk+ynR4xFIXdJf88D34WIXfkGDhhIPcKfyVpimWAanGruJpI/APrMdq6GA9/u2GiNBHwBZoHry0ohmkLQ4MGxIjKzXyzmEzJAv15c063JdmCvKOhCIa0ea05goYGwcp5qMqRLRRpPZ+lepMSK6XkviC9OPwnu8SUy5Q0kWlndk0B0EXizwgB2rY9bOGVYg1Z2zN0eDcqfFpxL0S2qS+NDlg7yJXFClzUQzXIxeCQB+8YqmVm+btk4vaRvUzhWm47wsYk91XMq8keZuOfMCmPir4MzeUUg/2hy3NpSfev6Xv5QaVsF+iD9d7mKBSEDUOxdjgRBDNlrmWIVzd/65BORfAuNX+wa4LOhWmW4/WovjU05xugw4bkI74L83hheFcrJElSolv96Nq40irwC4gRWDk8x/MrgUAAPRTgUw2cHijYmMfDWMLsRRULjnYJRt3ft6rvWWfSjNoII11jBMiG3j6cV/jamhM+N2OCZc49ueZJTDeMRW0UH7SdK3ErkxeSNSGkoZldnwaebPdPj4Q34F70jrWqNsVNsU8n6SW7c/1EslLXO0BYQnYZqexK9xtqU39PcyP7NVIGdo+F3OcgahvrrtqEpEzv19SmfZdmAlY0WJ2FfbtVZZI5VYU2rHyTqlWu1hHNsd9+IfFMliJZO0+zoYX6qMbLdNxGGzWAifVmFQ4uI5QR3AvnXmx2r/hCFUU7fXNnNP+hoa4VMBjWL4prhGGE7vcCSjJRKVmAqbF4Bck8xNmIgIaICSXDSFTAR8Tpg/uSrbAvhRdttE/NEF3cuJqtDGeJqC8wK98P5BGbODuvdx6hxtC9wfyZOb6DwN21Dj+v8GEsJSSI0M8u1yw/bTs+LHNvJ1AkmC5Bl4Zk+UQyC3q834s00rSKJJ78X060/lsDET58lzeBvQJ7HG2oatU1zDhowjD9R0biUTzDRRwxjjoyJViU6lU3XVhxGKnY0qtzJtfzfeFQ2CE4QBv8rYo8rHitczy1kAg5KItA/o87sGH/YOJ5AzWtvJM1ioHcyWZlCMKAY4/ioMeJ98kH8+3z1GTr7KcVIoNhajjGFCVHajd24LBgAMynm3gAYuBwS/6vf4iToBe02hHlYwEpb601oHMVA9cBhasylakxY35OmFIPv2s//p3qJeoPQ86WgayUj6wRZ3r1ddhPLib2Ks5sPFYmwFjDZa+SbRM+HrV51UteZJGpTtJdJEtvdoEQeHXXR+OvlsPzU40gtNxbNfMP8D2pAqRtkBQzexG018/B6MTyGlP3Q9du2rTbf9fYCZOrN3fnLMZJj7K8taFbbYbSyfGuAP9+4m5WONdj4YTs0x3334KyZSVlieWiN8ti3wahGvL4R24Nemoy988N7+WoPg8pMAMdi1lIM2mZU8/5r4+/ZqCB77JGFOcP6S3s+8aa+UC2YN5qUUcwxdJs40FgvZ9iElmOe8qzN45crGFtL17525gbiU5002dtkAzgfBmYQ+GCmRIR8obBDJDvT+zW4d0ku1rJRVUB7bdf6oAz1MNAB0L2VFPIQ38wMC3FUKFkBQgd9ZFnnGN8ZwQyGVPu7gdNy8WIG2HRND+QNjI/Vnd8lwlHRnkwrkAn4toxeCaUTpUwuU+S6KcIWTSpQA9qNT3h2oqyEefL+fJJJXFAeR+FcGJPMR1sIglAu1BDvp1EwV253Z6Jw6A0PQ1kD+zSuWNLrKQpEvZiY165EbqiPSQrHCBGUSfMq9mWDTUIVO7FzWkpzdxl/e69cKwJrbCfHS6et3CjaVO+pJd/PVyLRzrPZvYi/a4zA5J/iXioCL57DcUo0tYgBtiz3jQH2iZg8nuoEjCWuIhCOtkLF+5kSm3K+sv0Lkk3jhdrTUh4cK1JNFT5Dz6J0VezHUFG5BGtr47ML+cyyBDobYgrrkbf+BBg8o23MV8ZWLJZxCWtV9XMa04mj2ooziiWv2AGjYLXU1k+zBxc+OpTUYGYph63uiavsIeirXkyPnXZiXsO5Uw+Z6oLCacmGuBR3TAvxwyLYTSOMsYqMueUJpB9Qa6OKGWiI0fJpXN39tQRSXTRDMcoYY6Igq1yOJijpRvCgExJFtFGx4jhZkEF7UWs0bHFpHcNAiibofKKKtsev9WwaOmWtYPiGG7WRtFDf4EpOYh0fRJwKEY2akvNoqG5Iu5UQjpXJU5qQtDb9GyOeVzqdoc81NwUmSDT5+j3pro0FqWfjRmK9LCwRXlsdhiA5+kp1KjBbnOai92RuITErO/ui1G31XnenB4t2ljy6Xqnl1TTxU09SyivGsoUoG8I6iE5N+rBp45hafWy3zluhZYdEUgUWH0ADzKMPXFi++adNgrEMq8k5LxVOSzukR8x8VK0seWD/R1lXKUibRaUidajQHp9WeHRNaSCqdK/3ZfjJUmzdWccFStAf1Ow+aI4KProd1WxRNOzz7xOCK1ldL7vgnKylQ2Iyga5hjCQ9sznoX5nuSXZ9dC2tRhSXnSQuOde5etGPac8YOXfUEmP1U3fhpSzmZr9T0miX6ZZH09GPuUKD5dhtEQIQyjhP2hpF+CPiYG9QCEMUfAlUtxEz6+G5KEV6YxmOaYgxaXnNPGTWr0qEjk4wssejhwwBO5RD7JhspTswa0agaydtRgAbDBAcAERWS9xBT4YjTfEVRN/vjDgGW4nhQ8dQRR2ymCKRrBq6ujkU6Qg2Fz7q9kvhQvP0KSXgwBLBC6Um5GFcjs6ZWHJGu9oveGS9GFsvUlwGPvRZfvabE7lrKhH5oLtxi+o9BccUYK4izcE+tBH1nSJkiYEfzPLmRWxBPBeBidWRPo22xnYI1UAg1b0IXOW/cLgF+k5Bf0BSt4Kb+TSEfGYG6cjgRHtjkFJ3+giLuJ5ZAfOBkZ1T4tI3xz9aCU3EE4/XNAwnOEssj3OCELohzWXnW/v3HBNCyF4boIzU7iSLgIwMLVEONCWUEdl5PwQ/fKK0zH9wXGULVxZNDic6DUHQ6W3jmKwkXixsgw7QtHLYtywjD2iWMGMaPmZdTi/SFVq8SX/W28tN6XI2kLteVPMqOdkUG9YbYdYO8zBQ5ctrH4LpKbBZN5X/RHLL/YSOI24d0yfZg5qtKaM4ygm95pslYseuBl5zWOjAtqIa+KZKlgg48anuPINfiskGnMOpiqV7bRCijJzljkYakBasjwrKVAHQ/onjzmSqci1quZ9GLb/ZpClhx76gQK14fpakyvVOv4rroiYQvBjORzdw0a2UhzVEGolYvxlwcAwncrKtpWbYAkDGqBU9id6eCOjUQ0o7W3E0qhgz3lanyhBfsGDw4I7Zx2JMhckVkzrXi69+iDTxng330gqxYj4vPpOV1mk6cpw6WfoD6pSuvDAgH2dc3f++Qv3Ci+aOp9xVHzwlJCG8ZTxlyutiQNJoOG1Xy2eaFmtol15A0gHasWWzyNLxuK1WZ8Ru9T5lXvFyaV/kNQlEXW4wPmkpxV4x0p5n/TYVPc4W7pBsDG8LoSw9sPzcRQ+nu+JVRC8CzhiqF5BeNfpMFnLmjDz4trjp5ekWxCbxcb5xxcL/2Ym+3rEl0Vd1e1Ng6kX+/z9R/RtB8jvWafN9HGSiVCBblrRhwKL/03nYJs4Tloz0MO6DvjXG2RT0NDfNqczvtFa17L1+whEROP0OnFJ4Sn/dZFZ1IMZ1YdVunHHfiVDjhCBdU79N1GPTJy2sB00iMximMwILwhoSTiA7jC1yVR7als+bwXB7IzfEkTNp0fTup8VQ/m1bxYZkDgPhBHW9sgDrHAumdRSxWwxo7YHAvR0SFHpeOxe/W5m2asdBYhXzOoQqG8JREWFIWtTE437Qqog4BuaQ6xCXo6Ybcls0GMXQcWiPNhwbWzkWsECHVleej9P7owOjoTstB+GZ/0CTljFCrAg4nhRxsLjJjns3rZ6HcLGf02gGvuH+jQJJyw3VmI1wrC9zg5XzN0gqcJ2mZYmrJCmXSZH9G6e5MXSXmGGHTjdZIVUI/7WEdMcPrmgy+jhWEh3UimR1O7gdM+gTs5Kj5rm2MGdKU+NddG33L8sBCBdWvcQb2zNmSMPYNukOQLkb66i0XSYq9zvskOlFPzbZqEIK40omjSlPT9fVhAHlA0qH2Q3pilCSb/mKmKfjNMOqSStN7sZRsytMSJOnxkv3M0Wc3Amg2BJAK5FFWaCSYyek0G0a1fkWIS77D1YReUkqSXv6c8WcHDX0lolGxYoepuz26xyClJIgmiRi/kYuWMTijcMeVLg5y4V9qSEaddjXoZ+RmqrvLsQlIK8V3s5KZLnfXSTigmeJjFMq9igUPgouZn8r7OSNjVpTjaZExCI0c6gcA/Hl04Wo4QU8a3wb7csmlCe0gAaBzTCIpAhvfs3j8t5Osh66br8akynMIaxnpcEhyuj8KKhgWR9YbPxPcYH8dJNGl2MkpAfXin/8P8aQcZli8rxQQS4J0VY7C6a0cyY75/QOcP1vMcLl1ZSltVFJCAFV2aX/4yg5Z35kM8oaatoDaRK+VKlev6qrdOdn/HX8rxzetZKqa71FmcLgDyjB/yonzScAkd5H/GWyDJUsm7ojtQ+fNP+v/wh/C27ueWo6FXl71BConaifG15U2Bk7+SlStsC0ef9TBiM5iaqNUCsg1t+534BPk0dYKKNt9+gx7OQ/RYdTXrr82vg2jvyd01eoFYP5tiS2Gvc5NRBsbXCoCXbVJQ0rYUt/2vxjBMwLM+bltjgVRDWUsOM6tUifciSM9bl1QsqKLNQh8sEs7vD06pcX5wsa82x4VLRFlvgZO0DUEeKQKquRjnK5hEHTziA9MSjv7Vn6WeJ9iPk1EMG6u+INgrA6VrTONf+b5QEklBNUo9QZ0Smi7OFQTsJOpmW/VEZDDVE5MqB7DLqH2PPWIsIAYenrDujBU6EZI8tB9DZty2UIFiRTkrJmr2oiG+vtQVTSDPnaT4bpUGl6OsvoDH3R94Z20ocBfA7s29H+lF3dndWSw+EF1B1ArXfUjXAKx4IhByrHDOH4V5f5Krh4bG/jzqdj37pWNWloIO6vIlhbT/bMNK7lA7CdMIVCPGzs61Akhqb1/uAVQYCpPevYgFObHcj1CYUsV4S1eM5TAgbCI9nqEmDH5CxWItg6AAV0wKc+rVJBaAYqNDkenB5jOjrYkggkbVc5oy4CVRSE+zWX1oz4qZIw+Mrub6ZuRFxLSTVD1r2PEULdUrUX381j12mnANp281kcuRxk2j3sjE/LP+m7JPTbS9veJG/Sw3N44Qp3Zs8ZNTAIKZrcs6+Q2ViabOpA+c4P9oRraEB5gssQikQ26vNXdwU0TA5yPMY3pSghpDyLRwoOkex7iLBXPdOFQS8uCB2PYWDusSzrps9saRMJYWNi7GOKEIWbBi9g5UiJYVV+9mNUA16IEscvQrfFFBUi8ezPpv2RXBnlumHlgyfAanQgU06qdg3m32ZHb9jTVePIbYAuozNKbYtBwezWItaZTXLl/MANhXQlO2Vf7yEaQ3r4DvP5yOP3zuk9Nd6o3xorMpgeH/+W7BtanCYzHPNtHQoCDsYFccl9e1rrmOGh9DmYU57oN8aBjxc6MXClEpJJ0znhmJRgA9I+Kuypx4utPfts4Zc3nehmH1uoq4qpvM/gQ5IqJdXKe2OIph4a5HX47YY3OpkGIHuYBXhp0xS8IGWCAmWsy7twRTvlOpv7b14NIWFpgBlmBxIvwwd2AiyYREYsVEFKIwZZQfGr2qSCGY67caNEKcMTwlNWhEAZV38a4vVHTSgEwNYhevmDAD5NHcwJf0WTbOfCmN4h+lfO7ALlLxSqy0RVXCkRUMPaEOUYfXi8/vMxe5DTTrYR1ni7XQcxRYdU9FdCqQUcXKCVT2lGBnxkTnU10kRdsppQtbPQJjtJLvlGtwSidX2oTKuVkSctbiEr+Nl5LARwQ3ArcqcxrPgf32YTAwJadvM2x2PiDQWnceFLUGge28esDfEHEsYXoX6zxnUzh8mE2ra3VnCc50BYT+ZKFwoPGYFpsFEbidfOU0F6JtWjod7djygxJ9MT5J+CSnRXrAFzADma2llkI+9fH6N3IutPjgxxXvaM++MRMay2Y++EKApkfhEIsfjBJmLyemGtl8yVzxkdJuJw6tTECIL2WIL7bWclqsR9sBqD/Ocw5rjmji69cG3KYuwBRqUWB3TQcW+kqGnFsHFCHR0iLYHiCa8lBAo/4oBvDL5HDyL2+bLQpkl2I7pY70NmQC/xh/DtCjmXsoUfAOHvSJQ1fSUNVj9kyWelrFCt2i8aSCpLsmABxaU9do8+QOANvsJTtO4gWYxfCQ01pADp81qpm8kFUdtJmTWpA03QaRh+jHU2W3x6K4vzW1Y048YYlwT06K7YyCcmZDneP7FnLtrCHdZzoSsjXMp5LT7J3n8mtj5jQ+TWdf+k7d1ryjxL0psksDyxHrQTqMJa7AjncAN54sMQhcBEsNyV5U/wqCM14hMrorLx3/jtmfibwzx1ocmglabmP6sh9xl4zqcga0xCmqi4aeeoLKIngnqCwIZwbeiJmKZlctQm013A/n6fKzGkH2u+hgmB7qdKPscT+usBREZI3ZguuuyDpsfcoFDbv2kW+5+hv80dDJvQtLoqU2PqIy7rhsRFsvGw4w7KUOhLzScidcH8EIxQgJrbhoHO46Txzip4SPC11nu/GwRV9R4aAw9eWfBix5cTpOgcOhRpXWhbxnM0Alrkfid9D/hREASI3hXLwhtrm92ToMzx5j1UY/292DTwgd0VM8t+a+pJD1g1Xa5I0uX2LHzQNe60U68ZJhtzDfqvyi5j13Cg8asIAW4N1e0fBHhplly74eNZWK4nj4DF1WHSOQAO8JmTTvP7LPduI5SZYxAmLhg5JfeMrjGRSazr25I/W0pSWM2oqCRg2ro7rKbfc3w6b3fdtchpzbtghPC0Frm1f+1R3CQy6kqYTVnmV4CX8fPlDKF47PmUrF44j/swwqnqyOK2cZRzdc1ofi49JXEYjo89CnE+oupMuk/HmmoQgV3HTii4gYVhhQV5qAvpezHgRxESbKjE4GCWAJWEGoxQCBmEAZrH3uAIWv5rTvZ+zm1H/XVqIlHQSONbCHMBG2VvfMuP3fWgomlqjdsYocU5YlPJGqGRBg9I5MYvDi5yW+Y/Ewt2b/gz0pHxm9i4Xi0SiA3zuJmorutsRu7SqzvraNoaXaFAizqpvrx2ZYjrFZU7nqU+TDRlXzoHsdyIDmAVDiuSuIZbIoIPvRS0A5qD9cVccjE7MG2A3hE5eXVIqDyWv6Zc/Y4aeJUxGAZhon4v0ct0xKVDIhAJiooVhSk1aiG3HGDz/J1SS2dkeFnvhWKPdjn4YRgrre2HXi/kE4pin6kaQlWa6GxixbeUoB9zpxPe8X7fAwXG7VaVaVTQMzvKiNSwAkY6LwyroIBhxP/oXG4QmhGKnfaTd35PHHuc+tQCXKLUJpM/ZcRgtdogAEJaE1EIkhbulqLmr0HcVCETwQITn+TUYwCO69hgGVQoFC6hTbQ4mZsZg+IKKNdQ4Cs30PA0rgEO29m8q073mFxyMxfL+pHyriS9XE3j+qHjPBywiCn+yJrBdCIOLIqfE9PEXV/pMgRVuyiWBonQrAt9S1VF8B6xqBWywXerDb616q7sFew3C3adNxe3w9B4YCHR4t7u6udAMpP3zusVm+J8gw1e7Eyluaucgpqb/2BbTGgHzhBOV3Mqg3cJlGL6ep3HBFvEmxkDBqISRVGzVC27lYUK/OvuCIoeZAJ1x6ZyrJJ89ltQlajbOxPdafEaWuVhQeWGwMrmu3QgL+IBVh+Mu928TLcUpf7Tfb/AiL1/QcQPJA+iXuM2sIUM3MAFIfg960NXlYehJY80oowL/yQBW6WvdvUiy5sp76muzJE73FCtgwhUdyyePSTCMKurKST1RPnVvtjHuZWEALj7x+BLnqEu2uR9jNfrVq+aMaRzJDayM/PfxxUziNTQVF6bhiQCyPT/HltgRhqV8A1gqQaUGpxckRXY5hJEl8KwlZmAQZR3WlvKeahl5rotEEGABcqLVIO/wiRQzXIQN7CO1YBo2DhFH0cPzy65HVpzN1SkqoEuRNUeefpFE34Ml4eKK3cQch8bcawysdmdKN0S3FV9z93L0v9TM9bPWtiDN6e+soh71m14QlR4cv4HnALvNEAtfyyXzH/AFUptWKJ8/xM45GLbWK8jXav3wDeLQw8TY3lb0Djlx72tDrOoZi5eX9yqqgs68BMuSTa7dylfgP5sE7FEng7qlKNoGOFfyu29Cz2hsyxOZy8XwTc0aYA/eBoiONQQQ6nBUzdMuOnmfWcN2ydlJqlivAnYVKLCGB4Q01mVMYiAJuKqxjABmA2qj2cCYiJWGLMKYOZTgohqCBpYogTpam823kjwjjC+mYOel4gZtZn6gZEkPAU8KKW+3nYKlSSNXH9y1tVXLY6/ppXEQuYDC6ZCyaKaGhaUYDzxunYBmrcIC79l2GmsNr1h8JWBVJ2U2nMe/aVOBsj6KNe4/NzhadHHr3kmq1Nd0bmDwlUC2B+kSRKBcdV0ABQFY8kUBEqmgYL4diLBf53aM3ADCGXFQWuIUWH47GFMK1W2dH+IK+9jHNt4uQ10xdZ1dwc4dt0xR4vljWs4Cvu3VcSs/lN/hZctWOjrkQp2D7V1LSb2XK1GHxiJMAZl41Clrgo5O3yk9OCTTsMQYrWDeMwhkL9DBIpbkQVicaXEN/kUy4cuiiFpZw5ADtABnRNwQuQkDrMcgDOcAxxHCQcCrWZoKp82rkyoIQHCXFwt8oYk9tmQwfFo/Ugx5vdgBL3JuydZVfiLXMid8Zc9PYTLh0AYSVbmXA49TdOKPi5Ch4Tg+kZhycaS8rVGoYW6v9OjpqqhurrIamH9FQAxLuL7WvgA7P0d8faNjM5xqCbr2hZNLAzK6JcDsI2bD4GLgSrKYFflsNOv2o+uVYO2YNWz0XYC0YgIGT7yAEYkEPp7S1kYv0HJiKlRhh6kbzdggpoAyUOeAbTkGtiM+uTyUh2HIV41GXQQ5tSiOywTNgNbMt/5LzIrh31Gg/bDb79p5jfdUrCiYoTlUG+BXPfBQfYYyrdeOoInfJ8qqDDbD1IE06XluCFNedejHy0MEbV/LVXUDnoYkxCGHVo0ub+CTQYXoLFtWD1m8fmP5XiRWrRIJEbjF+kUKz4yhpwJh8N1KVRFv1J//BnNnHYo2yCnS6baJmHtwdapXsawtT6s7TiOakLHgs1b0gV1WMGB/IdHpMSdE2EvubdtQG2MD6RvRfe8AjUK0oetOwdSiDQpY8BskGYNWK1v0zgYbgio1leRoDAUk2jHWHNCatKKnkGyQPt12lVp0uh6z8KoIdAta6bXeBlQgTNf5OMgj4SL4NmijdaUTX5wyHcRiHB30Yb+vB4Mg62XJeKWlNRiFT73VcSgnE1v1owvgC3lswbx4H4OI+KajHdD0+Zt4U8P6Ab46YnXxCVKVqZS+HlQV2StOUyxdmoStrIZiz+5/mmg4UBXN/CitVMyhTm1GQFAxzi1GYlJAb3RBiT+OTqZf2Wev8/shj71kXH28lItMrIJNLuL5M0Ra6vzF8Ciy8BXjUQi9QrHwnIaPYBuDrbWqebUtVH+mTfk08FnLetsnR6UXNVVYiF/s020gWgPjuK4zpt0NrdBfBLLVQZMGYDXXDyvude0POEAcD6IrxuAKEn5gEF/OXrkRS4Z7mUAmPYm4CpamFe2qjwFF4AoziDyqmhCvHAJr0vNDlVz3xAmkvruy+mEJf4lsrXwSSsoEqcogWxROXxrDSUZvcMfuIbQ9vShccjReiwMbw4sJBHCm8nhLYwmRyisJBvELQpuk8hejpeHGcMjOJAE12+SYktRe1FEjd3lJISOqS+OFv96b1S9TVihkJoS2s55UsLTsORRFg0dljeDEIFS4bZbyDjMM++E1Kk41Av1+mOvR3Zxuh1lkYD6KwmSel3xt0Hwq+oRpvgkim/mayBn6kr1a/seMNNaWpGxpgbmwfF7J+rq+uNlL0CLD7OvQ3S24XmSHI9GbW2XfnhiROBjpp5ZmZ3zzF4aDEZXB2685KdBcgPuDHmDpA4gadWTwaLCkwA9HNhA8AeEZs+hiHL5IK3uE2gEfNoJLsR7RjVcdHWMR9tJWKX3J8x2rcVL6F2KwDnIj506JBN1kfD6ckIK7TWhyLTqJHNRbxlBd505pAQwg3wfBHxUmn3MWfJH5rILj0IVyfMtLaO4Z/OCICyTvkYVISsasThp30KQJy11IN0eW8X4gybfk8cbyc8JDnEPLh/VMGzIxkO9NDVww7RE4wdS0l3ywGoJisbgU7gy6hbUCphh43FyyJDBSqn9sU5ODJAkwN5p0YOatTF8fatD79lBx3lnfx+yuPz5C5lcVFl/PtUwybibrbyZIb6js1mmG4cbsNhXrkmfM2mdxVFKxl98Ags6p1QR3So3jY/UlLwkcgK85tucuAL5GCho8QSRXQVUgClX3mV++7RnOyXCMVVtYcVhW/SY1Buo4JgQpEVt9nSh05AMQED0TpZk9V3KGFBiR6dRz1H3wFevBBdUExVUyMLroHjbAcFzCvigzOW+jRosC5nUdKF6R94akg2mzloxzG5idWsooEUkdMvEbxiXpn/ak8M6G8wY426g3VrTDaxexWFaMreGhOlsWQeaq6NWmxvJhiFKv0W7ZTCWBqUYPEchP4LNmSSZ1qRzdABBlg5ZvDV4gQWdXwlrsjh4e2IudcZK4XDfZu9nV7Rr3Aq1LdnI5FbC5WVgGKTjxFadClgvrdDz1NPIEAfmEz+2teLzvoo2uFF4vGEVWHipUFObrzeREpFJz/mbwx3U0NKNRkRnL/kmBE6ESblP/ok83sazckdyXGYk7/JRscpoM8Ow2WEVjcI7mTm1f5efq2qFg5FWM5DYM6+K4Wr238Ww7YMgFHU+1ghV8NVbtxwReUmZO2tGIxOJEs4+Y1ysjgA7bggTXkjIy+8PeCy8ihpwXj/2yd2QzCQfLJesQEfLQzCezKppz7T2998gp+MCmq3dBbP9lfJ08enwkWIL8pSKUWbkidtb2SElP04e3aH3b3VMH/eJyI+L5VOvT3QohqKUsuPTOC/9TWIR2CGQpfaD1UDqBomXRebw7rySQPB9Ka36v6xYeLIjrAJyJ4VwbIMkDj4buhyXm0oVmmqbf7LPZ303ZcBn5bGF6mR0qC17nTCYzBhh/vG2KNTyRI+zjAaDW5jDOmatg8NUtjNenCUX9ejB94V5uBCO0WRqo2JfcT+N0o2S7PZpg/o5521UUPJjf5yk4sqt2KfheXmLYlVZFycQMXEVzxIIIQeHIo1xqxRiU2aFtQa26w8+GHfFWv8BvoQO0zUqj2l12jQi9Sfc40bRdfFIfGnqS5EpYQsIaNUAu1MYPwX8xWL3hIs1qBJM3qnhblb2nU3JD8G1vmi6PvIkLIWo0P9ghSO3xw+lCEtVpgs0hVHnD3FXuNefPRyAVRfFY8+BqMPBAdZ2/6AaOsgkqu0sDcbAAJmLQALFsOl8pBE6Av7ABWF9AOPXsVEGqlC5qgFt63GP8PoqEf3v9rv8K1RBnExWvBKu15XNOLjqXrD/NutEphwW6cUKwrfl7MMVqppoxtGuWJfpOhTKBHNW9/VCWZeCljrULCVxfvDwuj91/tJSHYBNdsh/XdhKdLQ3mqsryy42TWwwlOd0vl6XWDARhTvBbGHbzCqweBWKWFCZcG8z1VbkqnXcN0aBeGs5of/RpiSbq7/voH78cZqByF/uWOi8gB0F4BogOqf9laZAO9uCBTm/K1aajLMjMcZSHjdndvDlkIB6/M6T9Nn8bKp6nlBbXWPBTyFB2K54G5HMHPbGOCfSjM38EF1lAMtCbubGraLwPRjYK2bMptHP7e7G2BuW6hyfpmxxA9LM+CxBCZilPhiXQqDaJG1ImYigzYditCLB7iAaWhOkC9EwYr308uC2vnL69VmFbM/CYLCrz4deEo0IpmOsGYbrfA8NdL440HjiAfQN9T+GB7b46XB1x6U0O5JBrdUk1Kb/2qqkZEt7SGAhubhtXlT0se6hIPPR05RHG5G8gz6k3f0fDOwqSW477lg5cLYM4QHH4iv+s/4vVO3QuYPEgL6rEhA8dcrH0yBbZ9QXpz3UG3XRuhxjc8oibdKsbBdQDY1U1M1GM5582cwE7oKHl0pGFoSwxPGg+BZUuLdNFRoNYjhvQF4dYC44SUOVGIR3hMGOs7CnicH6OB5slEN6nOUFWYiqO9Lw39yFxFBsK1/jAYEDEqJH9BURnmZIhx7LgKQJ9vMlElYvuGgQfaZaQF09DHRLKDjk8Bc68G8bSTEHG1hhj6XQwixFnSUwCxATj4Oy8yHt6oBPrxHKQnZZyS085fRbHbm9Cz9vpNMECxRGFO9UW/M+etovlppnnXEpsQ7OnKGrQ7IGcWq3oavELLgrMQVigNM4Ir/j2ZIYoa8cI4ixfLNKuhhLH+rG4pBsTaeMtqJDdUCsgy1OTkxWDU8zMRSmh+Ud8o6JrOiYkGhYHEOKJc/7lYiJiYyHynnkAxtdavvo1tcTpF34myUn30F8zPoENyUlfBkerEqPvqhlVZlBiImJ7hNe80YFc3me1T6Z35Fk158B5nQAwHIgAD9XPwJ6ypeyG3rTBXBzKDfNDBc283JkeCkcwPCGiYRzg4qJ97ajgQKNwwfnGxDMEVlUKXQYbLgwKCMMbFuYOEfzHFJED6SkAzEEtohXm4GpAnhFOSHGkoJOIkJpyf7MWRzFTx+RsJ9zHISG19GcXsj+ZWCkC6+s9bhx20etfZt4Pmj28uwTha1CeGkZviObLhKJglNeZrpKtB0RxtKDOv08SQc/um9gqoJZc8lcCFqHPaVHR9Cx5A11ZxXledVIbinGXRxbcw+PCQz3zk6QDL1pbYgpClMV1fFNt3D2rLBHiRcdtupRXUSuOhYK+JHFOJybNXq1yld6/wtGPVeoyP2kKvfDvq3BHN56ZdUR82nsB1BYRx2DXzefKh35oXZuOguF+plJPdpmlvWl+8bxqPxjJb/SraJKRZwjUW9IzxJRVk2fuLJ7UaWzO57ifnYx1ChBn0K0KKFFOXqUQIMShbCsJrTqAcT0/4BBR5jxaS7DC+UMZ5cgGKLlqHEw9VKQ/I9l5zloK8aQ5yn0d+n9WLBWfPKAaJquRMvNXHLlUqFkQ0tCzZnHjCzEUH4wT788MJQPQavsGTjFdXDdZNxHb4fsLuql5eG08N6ZTM9EPLIbC+6132Qb3b3jA3KjlS/ihiY9OsBV5UNEkzj96OHGMic2QLAcqEwvG4KLjUat1ooU8p/SqHeLt1//WpGMLyRJb9G/BZuoR6WjzLasBogaGeqJUMWpbvG5JkK7+CLrnPVqclXAZKB4324v61wARNHG9a/9DaVq4U62ghryfv4eC+UtYoWNnvZt08ixiZCKKr7FpUB4dFUUNLkhaGikM6LT/N2f6ewaltxoVoLbQQt6XLn0WszPyc+/bsPE2DdxI4/Z1ZQPREAwt85U6SqVl/Gl0weOBa9P7itjOCw2uyc789vB3q58ODcO+/AxB9WRfeBS7m+9dZUzU6xP5mChKVX7Y5b9wdzqDASp8ayj57TdW3nJXSwSIo/m4ZYoNZXkOyT2PG1yCRMzAH9ZVoGTJ4Wr7g556S01Rcg6CvHg2sbh6/J2Cy73x4yifZFSnBeiO6qMHIlxedYoEifsdJZOaQgS1+9reOgOf9+DHzUzRnyIL1yPNQ7A4hhAzrFZgykciZgdUVhXYOSUoL3n5F1Q8WIdRWt+FZ0l9kmj+Vkhdczw2JF+i1QG0aCuZrUyFWaRT+5act4yj8LH7ZoSqagt0rFqXnVkcqOeV2QOg+YGP7SYHhijzBMpn0zmI3MEyQw0UoIztneieQogiQNhvRgaFrjVjdeoi5OTF6clgDk02eshT8Wu1jbXXqm2VYSCxrdmrxoU7LHrKYcTBvTzmRK6pIDtvsxLho7e5SDlV+pdjartodK1p4dRzQqLClyh6v6nNE6n95KmSsyUer30UijV1aInPDhSc/oo4LBR/QqFfmNIRskCggKHXmKt8dOF6Zil7UTA1z6z/WB6GCXxDKBmm6o8zAiS5dXudKnhbkDN5j1fOG+nJcHNCBHcaXD0otdhsHDSEgtHNv6iwzIdqtFEb4yw9mJE7uBTjcCn58jCBskreH1lHAWZOAUMW3h5MbeU0+lATK3GfZpY2QLTY4bUQR+nZqvMYf4fNQuEhDy7k9rDlO2yRnMkgGl/mWeSGcEJ7e1u4EG6ilxO7S7+zLCiai6CBVZrW1PUe2e4gaOzJQxcT/3yc4v9vM+coHkYqMK6hxXQ1AW0MWBZTaGpOH3e9nFQ0kOWf49Zgz1ijIajZbUl7+3IhJdGwj9m9UDaMuSjAqFJjMqVjThyEBrkptGgg9UCQlT4/VE2JY5LGPX+TCs/sEdmb/jF+f3yDJWIyInbQAFalbqf4WSHAQ6JMnyXEfRTAqHwWRMPeVajDx32fPaWga5jgKSfw7zNRFdRjUwwAAoDxIedsUcaIwWiZd+2JD3L5nOVIrhxirFVWjSkiXvNct1tsFUrqVbWnTUb5WZ0dSLto5W3MSUcehHB23jUT6Xl7H5ryA/91ZrlIjZlc1KU1lLhipFWmBUQHoy14ouHuk5ymiyGYinP4C+jpbWZOnJMyzAki+Rh+4vAwoxccgiLgY/4Mj95DJpumILhkbZ5Axjs8ogOus8HlZw9a/L2oFnphHls9t2fglC3CRwy2cbR0v/zyTT1iEPHJWyDprZuEm7q5MWw7kbfJ4X9m/TpyrYNjHg+bmPqUpz67d8EqJGewmKk+QdoPBmulHSvXv4UalvcgZQUZnnA1ElUc0ixKQKZQth6Hn7xoPi9N2TGxd+PMEkK58h/Gbb8RXaQv1CILwGm1cvfhPm0rb4dFHn/Z1YrahSV79I5PpFZgOH9odVfztNEJEK2auL4J3grrMa8xaqyTP46ZSU7yhibdB41V5uDdCOQC605aOV+I2rXAKOzAJUA9u1pYfSHu1tSyMXK9dCk/jHhtSZZQUTw5c4UVk0j7oatQ/WL0I9nfJwK7Gm+ImdIR+SIfB//97y/RL0/f0IETacfks8WUhLoXGUzyGZF0zqx6KNZpjqZzNYKOlA7CSqEIdDhg/58hkUCm8bc0iJUwhdc8Y33Bii7IJdcLfdK0q6HGDBIKYl90zAqBUpE0Ua5V9KZWbuxmPsSYFUVqnoYBvAZFWRb4W4HiHKwPxzH6qdhspIfYjv1XYUPEVphd7SBR5oT82iIo0y3Cq32h43VvKqxVPiYDQ+dy8VRhyVkErm2mSdoHKbvkcwg4FgBAcvz8p/Bktk1D3jXJDww1nYIu+YyxegMfV5+JsVep98K+N1V8mliE1BszKi9Q6cMh1xTknwcKFMm03n7K9Atn2aMZYH3VIjqJ2WnGp6575sL/Sse/Cn+t+Pe4AER9X6O+M2+kz/CkEe/TLIJ8tTR9I3PRlajnhLsaFS/39e7sZvIunl67JlcOmfBwDrEGRkOZTFsFjno+12enOMiHLqVo8z3bKxTzSVcdQ2JoQkX1TZqIP7OyIZOAWovZTmk8v+nMp9PXj5oUWHhhTrRBdBsMa8w+nLriuLEIsxB9SQK3X8lzNLhyl64DWNTyDp8yZD0Od7ILwHbBQDzSiDqHnqiwylvw+JZSMfE/4Q/0MQi7abF7xdyg/43VDBpHYsHkXmvFYIEBLlonvd3p43Z8is0aSKPesNpe3LjjJD3o4RmdcbIshYs1glvveRNTReQYDMX9Tahv5F0lw2Vbf+STui9pxveWD2Ag4HKE7j9Rg/0XyBwse2ZCiA/MCwzZdSzG9t6Y190Bl4efISjk8tkARIMalit+1pqHXuFt1l8YKjgj7ns+UVxlwi9c5yvP7oZdzdCuggaXzKB4H/leBw4fyWQC9Wqq0ZuKTbxiNsRAWIMY3IggobFHikl53Gof+JBE+dZn4zAd+eX3aILAf6x2QEQn5fk9bZS2S0FdWhMG4oP3lE67iFzRMJKYJNs1BPoFUXcInZkzfQ/xm7DVZjEgEthG93JaCL6AQa8DziDJ27CSV5IVYEORbE9RM0TsOTp+ykXDRrQ1tTzcCfK1zV0Xmpengd/uONMP8CkLWNkO0+tJSWPA8TZijjbdwY1xBVg5Jj+By96hAiwuwzry0RrgKlpEY6Bzlv1VVDw3zAIBLsJKhzcu/I6faRqYErcDiEymE06wek9B9YNWXLAPHy7lEhxvnG7JVlV7ddiZ38C6265b94azUCaBYsr7FX7hLyRw34Ov/sfv5UNi0yqsttSzuB8W29CcitXEPRczB1OEO0mD6MHDZZBIuu0zlG90CX64tcEp0UrvW0xdUV3Wt4Mln+c8VbSr4x0gSPjx6VZIqBxDalYcruCKJGpuHO3oWsPAyTJbPwz2guz9DMUiyWE6rfaPgRbn20xYNB38DRV+wmxOpi00/4FjLvSSCjUJUki/xPg5cOpy9Kgf8uodrkZsXWHJSRXVsIdkpGxFUJ5246sw/QafGndXlBBDmN9O8nsNRQNL2Lap10aoWAA0BFJV5+Pfju6vbklTknJQKQlTlAtd4PIGgHgg44ATeGlEROUArniulM3f2MtpeOWurLpPY5lWyu5T3Al89v8wk1MaVDtRriE8Uo8lPM/5ax5Ug/wS9JRBv1ktVPLeD9IH9T/6oMFj7PJR1H4RLLPBQc/dng+Z6/XyVmKGCakyeNamTD0tNbI4jhvbB748R1pAOGa1TkzQUmOjMPtZfzGvZ5Wra9Nqk5F87VWM66fAjo0kS/CpZRU+9E26ckqIGb6fDbnlAVhjXjG9SN2RuJfq2qNP7NAejHwT3XUY2P2EzldDkaTuXIaFiA9SXbrByhAxA/0J3xzURMFCpPL+rYo5E4jBFAjmSR2wXlwIKWMPUxkhBXUKGkiiirKinyRmGYQAZnM+wtNMDooO+VY4K190UlQJz7KkVrVhQBJa4oC8t1rD1t9k/CvnX+37mKZUjtv69az5PMoh6rtUalMWiQQ8RQaop/SvQBc1+hfuUacBTYs2fcU0nyEFIwnXy0dGHuXDNrZWQ22ZsIYFZdIEqG3JJ5FWSLS+D5Lu8PQ8et2NR4VNAqkoh1SVUgJY/OC001QwyM+JCNcI4gVKqKH9kT+J2P+ORcY8HWAx9nJy/CdbCg7JICnLGtE90C8gWZPbNXxxsLcOvjW2PYVum2Lr4/SPCyYytd60sB9zBstp0bnTD3hjT9gifC4LQjc4DASPWxSo7jta6z033UIUJcX8oGCV3/818ejF4TGSMaYOZqFTmq02URJSVNkJkd8GpOJ3q5aimPkZ9Q993tOX+bl4UiJ4DGbzcuRRVI8WAmd2HXfzJXXqhI++cwm0rOvQqqTYRDVRIyHB7Uw6xkllZUORJ0JY/Y52XvOVKtM4NUqzk6nxvslTOw4RkyZy3bAjVhIuVdwXG0MhPprDRsd86/P3mGJ758kUclAVOzhpy41SzP7/b3r9SK7ckODHRbAM+tfk+E1koCYW+94lGhI5Vpzp1Gw779MPSpQ/LVa5IZUWbk8ZBFelx1r9IBdFifqIFgcFm4A+5cq4n9ygFj1LkvkeAmWO8aspldx5TFnjym/RoEAmMT0SKXQBZmg/leyFfXNkH2o7qzTnxGZTuoC/LQiDDKe+lRiQZ7+HJ46koZw5AabK91oBaSnLfz/Pvv85/OD0jmH/ev/RKb2qNoTtJ195TUR7tWdfGIkgoBMxKhJvxv5AgXzauAuccPHRG1igbCUeXOvfYk1JOLb9M44Gy+nTJzShIFddbsZZOJWhQ722oW7qfK1OauxKQ70sFhkCsfk2RhDUAvt6W3w2aJZ/ay0ddwBdgJY00HLNzZXTJXJ2VfWQi7GH0l7rfNoajKGyOznwWxO+9TZCA3NPmwWC6UBxxVDiJjL6dsAQdNJAY/hz8XWSM2r7xP7OQ4pGvgyNnm6X+B8EQuwaN2lq6SY2znR5zfhwaBzuGgGYetTJ9rvJdYw3ZaRa9xwJKH9IMRvlj/b0DyfxP7gzqnV1S4fS7bkSAs07pUCJjNNP9qpp4E7+ChiX3LS+9t0aBjGbIcwHIZIRLtnZllL1tlSgz3JW03LGf7agZyHDR3CCjXlsnj6cPYjbQEFZ0VJJwnBInqAZImR45NQV3y0AK4i+M5mniBewm9EouxVZCg5alu2DoHE9zb91nDLIYvIwcWizleHv/xCPhUMMCHrRdadzN7lClqMJoIdBgtiui1PlqtpTXVSWP1YR3WMwQLcgMA6BTlX/wbKm79jG8OJuLwukpwID8EendgZ5Gg1Ytt9GGxbsGNll0VDqxI0R8r3BJCzApJtqr+d7IFB5Zo0nasL1bxA+G+PjjfMbbl+DvqIEF9bwNUjRn0fFpD1z1PqU3rC/r+Ewf4580sJmVcWZPv9ZC5EAUjBHFBdTBWXW3wCFOTFBElmSPLvLGD1qKA307HRjz166Tw0QO2MT6pMk2KJF+WFzIVFB8gC/fvhxjvGwfYxDkFphWZONx34tmOLkf45m9pitG5xVSJuDSJUU1hzOrZosv1oEckiz39vmxqCjByZxzjwj3JX6gMdMqljUJDwkSWkGghcQdLUYA9lm3Ce+WKo7LvgW444UtYA8914QN9GEqn9YMpCAWqsUwOMrGVfXcpZoB2JmmGwJBAtWFAB3BfRfF79LNcd/Qn6+mFkfFI9pwTQVTq6OlBF6CDnPH2XGV7IoNNunFZQjW2bEKShTD1F+r5yiKPjvH2Rieq9KYVuqyn8YITphv4/onTo+Ch4wg4U5Oz4cWtb+iM6iaQx7lBYNtbWzlLQabvYnN7xpwYyjfzpKfEmkCIExBie7nhQP95eeGcI5pKB7cMBH1b5P/brrSw9g3SyjNVDIKkPYKR+yP2p360L+C4XiKie9s2Tz9aVxaQH3IyDA8uu8famrZ5us6xa7yHozgkMhNj6QlIErPLE5v8frifVdNv+ta1qrCRrv0RVJS0BOMQIj//0DYAmMztgy5hosADYWulWIwCY4V/nvyZFx/sJf5uWJif0RkrrxT7XMKrOgbqDDYbi3wNYRcJbHQDSgSxlOmIU7dH2f38FD2xeM7QJ3OVNyL/rtyMo3SDNtbgrHp5TAAdGPuffRWRzhUxVoxXIANL/ptjLlfHLnnFHJep+NFz/SCbnPwr5Rns2QK1Ri83DsH6uaxI1MMPQWM/+R5ZSaAJ3QGyXUi1V8zUHD///+vaR7memsiI0w06QKzUQ4UAwGNT6X8zi+rftsXIDu728V/cQqLL/b+kBpU2PiwIBrjPcNQBgF7OeUpJklJuQVNVMKhdicP6XBk4NBmrzgyboQ5bl56l6QfPHLC3oL0SUyVgPMjB3BV2DwKAxaVee2regZAYjBsGoDCwnMpQ8AYLhD919GXB39h0nAuGXKgAYLFYG9how+40IUC4D0IPYw/SY4Rk6WhtXDgiumEHnsxn0ftHhN0VnkBqf8A/O3yMNdQDa8cSfgbFfhFgw4y1+xhfK9PLx9io8aDCtuQCb3V8SGfov1+RMAN+xfEoD43/5TgxmA1dkmEWlH31o4XZjKEx4SpYf+F2swM/HFph0KxDOJocYGQiiwfMPBHDXqCbObNdJAUuVPO6MYVToETEz80yw6Shl4Aug0xfmA39vxC+MfwIJPhDqfH8hJtv+8jwW1dPbVvMh9k0+s/NfwKsgDUO/9Q5HkwVTDlyvt/YmsId5lDp9SnnnJOtEMEPXcqGT3sZQ12H2PqyyAkxDYt1YHt7Ren5oSunx624FboBJIFefdWHFwICVYMYOkKhSh+QM3GS2zsEhyG8W8iVFpE9SAFIUV31OXI9P3Dk+11Z7zZj/4NU5HsaASL0bwPqrGb8oYodpA2FXE88KmMxoaBtgaEpPbrt9f7JSI51ow96wCU5WDdOPrG93WqKUcHclO4ENDLhRGjxdkJFD29IhDSBHh9sSOC+w4AU0B3CxaoYpvsO6L/j4cYlPyrBrETKhirOupHpSWiCl1x17BDS1uWzv8QsL15ugTaXSfOD8dxTJm4985YIoLV4fjAlT5oHIDqlrTl/c3QQlgT5IDVcitZ4mJAoz+3c6oRt/1EIza2fDTTzF+pXeXegOi1V2dWOuIK2NfDioJNCCx+AkaHaBlNPpMyJdObcST/HBzIYVHd1Yh8U0FAzNTARLv4jo2zrNzUyZYcb3Et1ILEahJKgUXxLaP6QgMMMCgR4Kj/SoviXeT2u+4YW2m3gQmO+OC9JtCaP2bhUkVWlklNmSUKRaFmELRLxCZ02E7WID5nVcX7A3fy/i9mPZu6pJiS5RnIUwyahsSp51EuPpOuR3PIdI78CT/l5WXZDBMbooabjPdnBBwby2nerIf4DVUA53HdbOXzBRWL8vwGYnDe33yeAO0IQAleJbKYZ160t/HH4q8UTNUH0eatUhAJSeCXjZYIoPkINNwCxJmWiph0rUGTEj8A7KzhtoAcIhaTZhZvmV6osfi05tYVI9Ax6lHqDW7GYc3wR3MA6oM8s0FXsziPG88PSc1w+v3tRjgXyD1mZlvIxyHlZE3FmKxQK3kPMdVFDFR6cS64DdF42HD7QVrdERZJZPuMv8yiR9fp3Z0DKpSHREt9QibsLfS4smsWrXb+CjWlTh/Yy6qYgp85Mme3t3H1VD0RoR6i/9mVEo4fCrofx46VbJpjmJd4mEEWcYPuFduD6KiaObOQqHKnzPI/lFwVJrutzC+/OqLG7BOGXiozA7m/FYET7V1yjIEkbPbxwx0g0DdfpInctL39vzM6fD5gzwCWzYZIBTRMINLbnpS6DC2xWODqTkSBTy0vS5TExEOvH5Zq3KDS702n4nrUXc7Ruu6wthOdUKuL9TnzqnvgCsHlUZnSguInEBwALuJJkFIdL1V8f3ljPlPeIsAqH7wHeCfriiMO77dacF6PtbpiTom5mXfNKCK1XMFhL3ICx58EovdSebcCO6MGKYEsS7XaHYsrDKHv9FwEKiMD819A0A9zRy/MuoBNM9TZcQ1+IySQGxetWiaWks19olJxTWBdNdwX96pptODWD4TPqtsAGYkrWD970kvum63afPsD5nB348MmWTQMVDfudbRLvazoCje2jW9MjdG3nUTaTFSnM58j5QJ5X5H8Fh14pbGww/WEFCAU5tJ19jEzt6GxC+038T0DprUscs6caPwS3Uns4Cocc349JKgtL+LJHTcsPvUXlPZWevJNvoVfVYXRk5JCFjMX0xNUq+oscUQa0ZLAqzXSe+zvRxMe21FnBkjYxv3NoFOKvNWnXU1jqh9yqiVDdb5LL0B7AgBUCy4lSWzogsOskI/FYBjFnY70eP5ntduyKA8OT5oWEKn1BSaXD87TCMOjQJmNzS+PnyQMV71K8lJeJ8k7SsVRmWvpaKkCuDkT+X5hMkQapu13Ah0/Fc+aTakb5VJyQRzk6qECDzwan+WEleF8ktOC6mkystYdCKW8DmzeOQIMNzG1dTLWWuvlMD9xspUyJr5JQFN9vLdB2hyjEkwYbSDLYHrBMtHUKcOjrbVEyBkmDs9nfM0g/fLyqvecsE1UVOkOsdFvkJPPlP/Je50q6Ou4mdUJZV58jLbOSMMxmVch2BnxnUMoIqiERuz0izXiDkYG34wJg/meVswtrwiYRZntWpJGvkxHoJdOZ01Kxavq1SxP6Gm/3LXWFVXK42NWV1Ycyw6K2Hl7tqvrs7qVnN6fKpKEhzTa5CLXoMLggG3Klei8hrRHwUrTuByj14A2qSDPrLLP8D2cwLzKqVBeMX0JJGdqfIlea950L0PkGKLmf+p4vnnkd2vFnBRpwtYCctXJTSnFeXDBzD2DiTXzGn38AM1f3qS5UjYEEyw/7Bh9mElQi6G0OkYCcYOHX/DECA9RpZBSJclb6xb1+OKG6eRrHSMG+YAJ+6wZ16yWB19eFM7D/B3k817qIe796q2AkdfozPn+36yE4vfYs0y0pvNMQYJ68BrGM5aIb85L9wv5wux64yx7sKv5DP8PUVKrEtPKaI8MxWLz26YWJyq8djiEjABgJb5Ixl7yAxcc9EBupJpBsP56Ztp21SC5SnnCMcZNwsFNZb1jLo9BeYxTywHviIsYlxaihLKFuEcq6RH3RfHIgAD4Ui/l8M+Uj4OK7TEpSPy/j1drP6wOAc9o/ck5IWHiOALTOdudIxe1I2aCX5hO5494cvclLSbnYPKuWDafpGOgQ6kEpUfvW/CL2rGL2m0XR5RB/sG7jSmKQrjA7ounFAE3rq18iDXUQeWVYMJtsfL2tuw9iFfjo7BzR1FKXRw53oBqDeX6IUNmbVcagZnZ0vDT9pQxJkAvbAd63VdtcO1Bx/olHUQYT7G0e/IUn7OwgWmMdHMDnqyov7jyZFsECOvsnFush/W0TeIYnizlMSaiJwgbbtoQZkbvoEaQZrYQnS8Q7NM4e2Y1CXUxMHdCAzKXzKtc5C3o1j+Q1zbRmVhHqN2TwDCYVBtZoq9199yiyQzsfGrckTg+eNnZzCTEtkkPw9hMm9HWc40RuDX0mxiObc7ZaChPZHFkfY9VZTK4JUwZ61H6E2ft2+cwg3Nl8b6BrsfbFtRkVl+FNeGAjl5HWvVhOsQ7QT/DWF5iAqODUsoJtJ+ifRzwo03r6shYkVW8qDHMSAWnih0eMRnVZ+/gfZCXjR5QxVz7XT5Zl+Mn7DXaBkbccIgXLQWJU6H9DqL1zD/Kty0BWRiA8dlS0cSb0tKXDD2Xe7Vk6Y31IC/UN0pnJvcTTMaaYmeJyBEe5feCeLxoAO3LcTDrxpx/K+4HyEXd+/IAtAKzrqFiC+py7+Acw42Veo3Aoh5o5APDmGMtCF1OQSk+chQPwF1q3QUBy1ilqhI1s5v8bvPhy6A0krUVvoyln7GFpnT1prh5s2nKBHkbDQ4/4n0ifLJ42VTVeJV4wDOdIDrTsvtzHhCjk5QVSAzW6YtzIG9VA3AflxEkHoVWxJ2WKxg4wfPveKGr83pyWslK0Ag5dL+Acjl9j3EETnvWD1OYwO2IQ5WJpfdQlqVbO1bIcVd4gSwZpsg+LXP9ZBgD8iRdG0AjxOBJY1OyZdh9tHoBp+9HSQuM0kxkMyGAVMZhWchFiSJuVpwXe3ty834cXWyFC2h/rATHBZeyaN6L1b2yaXUKI+HG/r7iHgZP9+YPwVqT+Mtwn99qk2t5Ysh2DHypcUsDMCReLCKpMZo2WW4h7LDgC6wGS1ggMxaMAiAYNLTgmhYmwhmp3P/DnMdty4dJyw5THGc+52gzSyXD2VS8xIfd3qED0MvUki4kdfKNtQlwGRMIiB31Q8CCgZ6MVp32WqKkXeZgFeYmBTM1J0fliQoL4cpj3o7YHUVE7otIPeYWTc1rsFlyMZJUyNeT4JaAx8XVru3wjXFkigsJzY4J2hJuGXXsiyC4PEHkfBMsY2iZNwJ0L7FR+GiZBEpej+WqpXluX1n1ZyMCZx8OsamieZbeuArDJ8DJILwoGa0p+BcugcW5nT4lBaMW2l+uU013rdaMHWl6sRvh0iX76ulTuByHM3pSL/DLceLtMPLtSOuazJVq6baoj7yCF++J5YB0ViNMbdhDmtUEkRST6e8hn7R4m7NQpgHbsTHOXXqFX5shVvvKyfHEJjwsjeBBICIkH54x/5sjOg4KBMsUJzsRrWwFtjuxo33eVt8/q/60FAH5SaSWLedgEuF05y2JcQWCnw4VK5WypWa4T1OlRRYKIzjWslKTgCohy3inQRu0vxUmn3IMyjTLbQQSm2gOGVzaJa/hRpjj0mzNJAojYvena0/VO4jJ5jshGw3XfRkpMqt5cdB6+7c9gse8XTpidIEw42cTaGJbVFoEO5D+8M3ldeyK+1/lzb0e+aKaI2KkT89rwpDpbQNsRDCvE2RvgnILnlsGLWD9HDj/ZyEaqUK9RBb9VjDJvWswgtWhwFbYXt9f1zbeW1Tr9NYjFkIZ9ri/xNkiVAoCGp2CXyi/KqBxDJbIidCAJjCY6eOyEaKFxSEvBX5YVhdIKRRJx6c153trYr0qxSvRxv2DjK8GGml4S6mpqlbMVOLB88KqlFcahDpA2QowxGJ8zA4iCUSz4qmeYwTCnXk79xqak5uhxfU3mpmk0DmBObs3lCA86hC658KGIsIQUQVA8qIzHfTyBI2nCy47rQGKvIru349TzdICcHnIwlk/UGn5gqkTCulNZOu3AbbiEvsT97A82ANS556MSnc1nh9L/JT4FIcAxPuqT/cR7iubpiHx38F2zjnOS1pARUulaEMOobaAWXgrcD3THLsFW//z/IyV2yPYIazUaGwFvEp+aoKyjo4jUYzbrFiktfHyuoV5qR3or5Yy/qwZiILXPW+D4RmRA54IuLoy9DbE9uMDao5Sey6X1j1tFuHaGEnaKTqXBUDuGoEjx4v9YshEftR2brHVNJqG1qUDZFf/J4Utpt/nsn2sqFK9u1tOyo1byf1YXLAX6c/DrBQMTTGF5arp0EJX42e3jLpO950mzXqF578bPbhQTX6/ab4IdVM1sUXPvGHX0cttCJY01W/8MujTMaUaD1JNABBfGxtSE4ePb0V45sMV4HPloep+WqyYMXmbVyxYu3h+hfwRuieldERZ0RmZxcE69MHIm3M5m/ykjRQorLHusy1DN7yYXMGOgo47KdphkPqR+0gq3qmvoloj0PNT87SqYJZAEDN6zZ8miEr7DWXRXMcByY4YmaWvDwSpetcppfd7zmykOkfmSzDKbM2hbZvQS4KxrnFFgDZZp5rBpZb4wnZwedkb0xgFmm1vQoQJ4hxrD2MF43Mz76XyxJG4zMwI8mTC5qdEHnKbH0HBh5JmGpNiBYSpfhjzaen+/l44TH3KIt8ndZkQO+mmHWNutXhkqlEkhF92Ls27fQ5qlex+f11h/7uCDljQ0VBVFoW16ZdWCAqqORv6abXjr076b9z9ke5LXbD3PDt0YnL49zc1T2tixQbtRUq44v3ECgSCdad9ahZJ7dKO+mbtAsFT5GluU3STJDsASf5zAWWzU9frmafa47S44zcKNUmJwt5kG22mxMH7CRJ5Xp1D4JJziEU9hgUW+l935TH+3YGgFbCXYfbYSaAeJkY1DgLpHGlD6x1NGbz1SPJu0LfMAfYIxL29BAyLKj5NPGAc4AKewYlvMA2likhk4shEeFlFIUTpO8tu8WTunIHOyC+xYdWoaFQcTgEbqEf81tEHVUmI4zdthw6Xt6wATKb3fNnWtv4VD0DgUZOS2z8CHdHt+VDWBlPB5XfsPVCMQZf7LXmnHt6jjUoi0NuhQkf/NelfDIhXlPqVgPZJmGysB1+Kjmnz9Gf5ttODORqdh6GjwL9HWuegO0GEh+Zji8GiWPjzECWhsAv0knjeFRXTf595otgCHKtluRy5WBdG6iJtuWHRZKJFB2HheX1Col6d6q+1VyHdkGv21TcYpOCtR5fv0uQTv5KLHg8fDTyaGjpaCeXpeGEoBl7jJly9ouKNxFYXY+VyXfYtsuHdrTj+fFBL7UUm+9QYwVGhCTn8JujJZFFeJCgarGVXumQtTyspT+vCUHDZ06heKkUvnv91RmKrJi1bX6rd3t/FuhwmSJD0RbEikb7/BhU8tTy1Q0LhuhBxS21i8WLjK2omXKJqXwC4txVlJXBbu4VEpYghmY2zJfXN+EWobBjJM0dPttyoM0sdlk0PANjLBj3xKhT46a/Ou13DO0/MRs6cLpQUSrZHLqAUz6lr08LhH6oNPRX0O65+A7WO+/3GCZzvdo1qIKhJAbCVUBA5KF6pVrkR6ayecb3rirBDjoQhIw9O/1SVZrGpRhnD7VIZ/g/vqjBq4j4BcGAK7DFLIvwXYKOZNDNKPbSJKkFSTqY4LmFYXQYxqQAx6TrDhDuAluryINJhO4BOF1u+wGap2r/NyP+w+i12t2FEZ678jBGgDvpD2aCd1KuRoQ9SwyIRF92PF4pE52LvQVrXYOUmhviRjYBd3+zjbvxbpzK1UiTnFq7u/29HSFT1RmL3lZVNRGXkVYE+yVOcgBIPylgK1HKXk8mwI4MqPK9bhvUfLnjnSuvdYPEgM3W6x2AqDAu5lO++D0zwUiKWN2DPOA4g3IpFNVw//zlo+uV75KiM7lbWUiJknP2iEJ6jFQyvlCpoL2evC73MS8kQysNmbrUDWuY318hF3+GI/wgBqsG9fEqqSQSBq+CxLWm8lJVE6jSaLLPjKYd0DE+CrIdyt/N1F0NWl8yTSXZjj75Nag9rP8u1DJphMXc5beioSWoRAP3H1HSz/sJwncbTDeA+erLpGvOeQgFuB2fj2SFYkAbnmp24dyzzA9+odN+/ZLd+Eyc9hHK14gHfYVSo5rOF9aPReQFRZXyrOHmWLX9NVuzVQRVgk9nyDthVPm1NV04+SmiwUqy+kGCo1zzoL5Mxy090J42LU8XEDFuMIIeUdRltnKTKchm6vObBy5U7GjUEm+MwQjT2z94bDcept3uMN8OFNQaJICQrGGDS5jZGtvwl1WCr9+DoZTyye4NQEHm5GdSwShwLf+JyiN60oQwq9h5vVbH9abje3KV/8JO/xZNY6pqZNRt9gOnmrDrJNmeITG5T4T8Km7aYL52P8i/WQWhJcl9Pb5l0XfVcVpmVWOfSp0F9x2prJ83zQfxghW+x6Rj1RAh3Jxwu2lgtWQ5j0NAp5b59eoybHkDhYoqq5mqI1XlGALuN38nsr1gffEHTvXpGqFnPv4BLsSU49ImvrQz8bZpPFXK0Xf4I/NLAcE4VsKw30bsPd7k4YyDIvy9KxGwnbpo2x/0X1vX8j/ob2h8quGUwlSCNB1JFwGXUM7u4fP/rzbYbDWTa5TusiaKryRqgjZMxc8pBK9qZwY5u9ryPcP4gdBpZUF4t08HZxZBRDnfjBuVNG1buhlC5Gmm0vzaAJUWtgXi/PMp6kCgpaHAZjdiTSljZXv2EasuDFiegsUurn/94Ic+GWc8Yo7vKM2yFyce2XSQmNiPYgA5tJMptWHUOFZFaXocHR63+CosMgEfU7M98MFbQj0lQ1X47jmFBxOzYhV6SbJfrqfVmd9kZ3NV0U7v7Mgkb1zOjpQfyQCGcmNMTdDzdIsG53eKwucZcV11UgsjQf1flYq2SIjeJpyWvro8/Q+a1tx/esP1HvBKxoySmCWDLC0Eq6kvaA6YF2ovEqMfy/H8CJvjR81c60paCYYV8zI2MzOinmqUGEVpj0U8ZcP308/meUD4//xjVHhH1QKJlyRatxOOqBiUGJvufgJuTsz1+4XIiMrztgpQlg1UMn9VKcfWlQ/7JdAgdOoPOHoZM+meNb6buTFYd/3qTlPcMUrj/H3lMGPNU9Xt1w4vOR9gnKgyGSQWwwDCGfIplmqHhgxiTmMC43ThP0zF6NXvan8VMS9qZEu/fTANa7dNxgtYrh2oF8ZiBCuz48wXHrPSecB9LlEDk+O7/8texSwLDJQ3cIc9HN5Ew7K/0az/AZUaXysBEeBq8IidIi2mQVCw5gWhCyh2qOFmvp/aCMvRMqyyOc0lzmYM7GSkX1gfBz8fGzDKFHEGacxKCp42mquWApjYVLyX8zbJUz2ms+0G8gZJMUmzckkyU3Ahw2ZON2x0/mse+pzilwhVt+nfmxQwmaUSGqwq0doZITNMh+iMLXH5+Bd1S2Ggf489cr65yPudLaj4WhhkihSLjyOUhWCXNk43sbQU3OOP5EM/4kDz6gzZgnKqh445hTHdOuWU/KetixcbDwICO9dal9I7ALWvYcBwIIqeD8HshqNq+uiS/wBYhN7O5COECdvMZ6IjbUg4SqycAdm4SVWOkqd+FACMTrhCWxmRXZR6r1MYY/gyPSwQjRH8nj47IkHTGxV+1kkNws/XKsz+LHuTLAS4QwcpXbC4CZmFRReRUeP+tUV0eozKZTYlPeW5XR0OmZ1JxtGXNn0n5SaEb58uOoVLozQkeg3t8q+82yk6m2cMGKq1Ouig4pOlrtbWMMkAGMvHCmcoEs6zsHBX0sALWuTpwC7atNIugGlBJQQW1IqpSlkBwH65MAafRmJk1fS6NjhQqzN7xYK0IwNWHBW41Pr6XUbh0iem1gtHSNq8oSF6BzpAfEt2tW/cZ8HNUM+OJFveJg1Fuuxe0QiQf+G1UthuRrrZrykeY0sjMyVgJxkdIlp9El8JWETrn0VvRZnC0V+H4kY3fyqSBG1zRM30Dm72Zy0BoF7pUlctEgEKJLb+ZVFpdbwSaNSxHySXC3ZmCJmUlwPv2VgRYVpMzC0/lw1UwXQwll0tFl+6/vDT2cCT4NYsmVfiWTBTunkV5YN99CZhivn87SNITsRBNsAB30fp9K1PgcZjVj8N54LUIaeI+sis36SLZrkSe6Ku3IFmEtSW1nZzEh7qM6wJRbml5E9BfupichiKHGO9jFQDJ9YSYiPYEit2SDEdo+oDgzFBQsGncOUEEj0F/94ADfAF0ZHaA2tkJYSS2Y5T5SXaMkcvHl7qiFUAVfPBg9rVDOshH/sGWv5bkXlCuNwh4h88Zb+B4k0/U/lelEyQLIw2AD8fnM8LlWwEhCwZl3zo4KsIfxqeUeQ9llD7ftvRN5uAnggk9fCkBCXmH67NIF/O7+VKJYIEd1C2+6IRrOLmWG+u/nG7Box6UN8/xwaR+3wEQUX8tV9ga0QNjQnwCHvtIClKez62GH3tDKNHtsTbahqpXTtkrmyMrUONGvY2eRzZ0iPNtIEyw8FngTMaFjRWf276gdJiNYb21MPUnHBMle93/0p5608T/Hqod7tXVys9nr+G/1b6GCQ/JGb9wYt2Rhq6LMwPb3yD7ec1Ju5TAqvyIbTHqN4O7JJbQZvtceCDwIWhde4nQwT9hh1AImN0KRPR6E8bzLoZkvCjrqNbVvknmieqPL4M+9zLbKms/DvzSar20fYw3yA9ssoVjjayIiWPfczgOIizwgPZUb9r0Bha0J4VlKKQjvILTzap1FJARgJytzBCKf8FAmE4Qh3z3aSoY3KTpnKSOc17qiNRWc8zi2UL60GJD3d1oaAfwwSEpOlIyT3ImnaVOxrRxCbTaI5tZxGYNJUO52XLSkeeUgg8b82S9AUHFIwiY8rYcIlem16uvNHIe/BoTLU7iEGLeSFEldtljorZKl+fhOTOM8ewXla8TwDb0KPTG1UIpuvlchOsUU5+xQ59mL6EBQETQFH4s+TjVmNBApSn0VIFneMlMktb31MvK0V75znKxoRd0Gunl1YkBhS6jRV6FylUnrUBLg0+DSh1aYt7uw8OeyM+3/j7/FV/Q6XD/+9pPs7M8f/759sWdg6PULSe+6MyeG6PMdjKWMdcrpHXZUS3PdaPoZSKnQqTgW7xLLHRENGNungHU/nrn/AOS2ADbHKSh8gkpBl4lRq2oNr8ccgSDbv+x4JeTNLZeKzjAD8kr6/BzXI71Pr02JSfcEXGKzInHHaWqATyRlp4MNRjQcDtZRbvfc8iffgGDTFPGHB1dSo9JQksvkveJfGUhercvU5cBzr1PxKgpjK6ZALwN5bGPQx5sJN5RgORpK6JZDVcPCApIeP770j0SPwlnCDvJk3I4kNTt7Gf8iOXlzfGvNpHf/7M1zdgZudAH1kZ8rrcqU/hxLaR02lG7Pih/jceuuz55DuVXhWDdugmWIgpL9MM9oNSHldn2Uat1miv+RlpvwWdle86ovmbiZLyJNbBmBosy77ZVDhQOuUNScqOv2H7xrJFYQ0Je+9lGdUK58QJPp1KbIPvMU2qPIjRxuFlZp/4eQv0QTfBGsxFhMCpuZCZqH4XOb5kCJonLV+ECASqBLlU5/gpG4aGr8Wu8Qhozia8DQnQziMoRO8Lo+T3NtoaNKs1cCz5ImPBsZ+nqmfUsqf58slA3aka5XVCH9ATgeB2i2Fyotak/pop/qcU7J+es89ExPOVMWqQsCqo1tiQEV2+H5oqYFZW4t0TcTAGw0oCgbapraYMi6MU8G5hqiYzbatcwgn1fJ18AgMQOFHJvKWWwiqb+MVpA06XNrOL0DuyGXXhJJH9nvw4Kyr+paGdlX+OBh2RXrPOM6lLwPGdCpR/faF4GRQAStjM2heMHY65HnkGtPvWT+5Rt2ZXGJJSiKesantURhQDf9iCvHKZwgnsYVjzxN3uj5iXdMwCi9U5ySm12XEtcHewFlACimrGRK9sAbmMxbXmW6m1sSlBxuPYUh82GcTbDfklpahvyWKFkURuDiyCRB25pBQdbDZYvlEZPs1/1Oo57Xb9cf7jMp4uhX/cQYMsy0MT+LJyynoilyIWBPDZJmltDUORyYThNSCq2oYtFWQLEi71V01dOLqhqN+57r2ygk75rDkFcaX47r75vYyP15CUP2jaK1CucZ+Pmcgl74WlyGlI+wsUNH3B0dmPjGKJgB44VpN4/vJxOobL/5WzGdQQG1hqqlmAeMAxfrtK8PmJEcrUzvVLAUfmskeWucVHSsJ9gKTNnQSejrkMikaeZr6ryipxioqkisOwaLb+31locWM98gi856KADnNJKWqdGZoqKGpNFFPfSBMI4Ljm7lp9VSmQlSHE9+oSzyArWnMNtxee0y5sq+99HjGeBCgexbIwxhlEt2ZwTdqrICli9ysw6B2ZQUdiFd9et4ywAlysKUlVKEDHfnm/FO8uHvO15W8lWKCPAvntGu1Gw9woJsWPseda5pxe+H1h7EAqPp7AvOk+saIFO3UyBGAN9BfEMNIsIakeh1w44+9zAh+9X6XGSIqcruyyWcD2XvrZDgfEbp5qkTcnrvv5kzKNksdPvpplBUSGGLyyLw6qkrkLbMccBQ8EffFFUEqQoAg0VBedqK34Z+n6CiL3SMdyu0Hbos7kE8SbVCoQrLxuluM8jVv+xtnwBaffDb3Qmon5veoblUL05oGGQWDgtVG1bDPX5hCIYxeVGzuk7ysjCgQ0UhPfGFdaHo3xzhm+dWihsWcCqjmbmv/mkTKVp+mZSpH0gjr+TDbaGZTHqBLB5sNfGtIezRag9hRdnapUZf60AfmnghCyIiiqMHzMS4yV9SKwpYMdY+9cmsxjBLAJA3wzapY2n3ACAF1wfGtsCfAKEMgPpaATM6FzVCtDaeeDDoizfjOMssWcjbo94wO8tDldQ86ItKanMb9D/TJX/Q6sn1BoUWBaCygzgntJzCkQ/M+D8Wk6zrC5fLrp0jcRBe7/kMeCEjr4sms5Jb49PUqAErqqodFgAc4u6c+JkrjrcM7UKZJO1wDHsNWa2Nt34rbOIvoRbZCJqFn2OdPR7XCRBrR5kjp4pqWNVATVTfLcXTQAoxQKmg+XCXkqWiaiJEcNTl26P4IzvcqL3ZoXHmbVOQvqiFMWNKBp6LcV+L5VdVvEyb52ZLEzgiflY1s58OfHPobMKRO1DCZOLuDWUydNed0kD+ieZssW2AwyS24puS+4LBMT64wfJVp18xqWh6pd0jKumhHSjT3w7tNJKxjNa1rxEOVi9XzAP8tM0IQzbOhsi3/0MI9ELqmAbEdIne82T3ShTOsqTI3V9aVMlZxq0xIu1PvhmaLPCVX89mh5DrUiibVz2KzBRtbL0VK9KpjFIHoZrPE6LSDcr0plOC0KmEgAGD7FKykvWw+m1t5V2w9yOoThQmL4+k8PVXUcjrVCG4W5G0Wczb3f9I/Qtmo59tZBGj2zAfem1DspPkzEJdPr/Sb+KDZv4iRzPYTRKjY4UD7jmmf2Ljbkd5DDDRI2GyJ3brb7Y7h50FkU6aQJJrfeMSy/6sr6u9OOaIpHlYHGeNmbusip54/HBOAf1gAAkESbShyGypzww++LMH2POujVDhOCvCzCXZkwCRaCcRZ5z/HCB8XhsG8ysOJ4eh3+b5+SDZiEOFbXDC2O233oPREqrJz46tr4tj3YOEEYK/GHPUgZz9Do6g+aV2Cj7cMFqhVNIayhK5I/9hKsLW0GGe2rStY6KVpii2rkjlzUhHYj9dZNE5kjSOhZ+28+3KrKHzma7/atrHWaWCfQS/Tcq0PEs0lsVXxDAbMvACVgloJeIUrmxg8Cymu2eb7VEVBoQWQcHTwEoEQDirboBJci494WClRJH7UDKQd7AE2OfEjdisP4dkTRbGXsB5t4A+XlNJwlxCbCD+91IqNLQEaqdb0htNvSr4so8BsNX9ZkwSP9zbzvESPz0x7XZMlu7cA396WaDwFGaoZjFg7RbBkjkae1G34Ecq8Eu6JSvnGD8kN9cNCHyLYqV0u68rqXWSdnFdEnR9ij1goCFhi8r6pgVd9uKtsUM8LISZ8vPFffWh3Pb2OTfCeg+pyRJFJEmfB9nrJ22raJ7OW6aQEb2TFp1XsxZczYlnynEAFf7YRW5qjmSyKZgZLgSxN0knMEY+SBCxTqx4FeNOoScTTTK0vRFyMybORQWcywf84vCndNKzDCxWEv2ZbueWSb0IXL+WMCYdYR+BVMVeuwWBpQ8MszxgXkwH+icDPEydisQoIpN6V0ytDIzNpQlxE2SdMFW9sB955EKEyuA9TbFDg1ecz3l65xEwHRYcFcwMLxgZzbm6eYZczw95wjT75B7nC+vJy2+ZZwUG0e4g9sIxKwrJYodElLGU7Xp5UlkILalnF//NeSPFUnFp4jWhH4c0jq3s9qV1+zqPxh9J0bPCQYNfX/5hKLt6PmTLbqoLy39W0LAB52Gc36wGM0Voh+pfXRVpr8whUk7OZpPjbJCMAAP3vhuvVMLtMrSddjoXfDqxHGoxiB6X4diY2sD6Ua+Vokg0tl3RDFx8HDARBojTLi9WxisXx6g+KeFNp6DGgYOMMStBCa/2p0QMGc1H9Xw2WKNnFeJ8+A/rdmVCMji0SQ4xHgXr9fRhjsHno81PndxyWAmexh4x/9IqUPi8OoISrN4ICTI0xypWnrQ7NDsGU8qAwvNDzXyIfc0QGqUpM3HphSzap/yIWeYhO60WaksqfhnLCzCH3cSrd4ryzoHdNystZfFnmBjJ+QJtVyS7r8JRJE51+Mzpqwo90DyNNZexSKDGh10q2MErwt/IXkaB6EOM9qi/oW14LP/VWK/iDsWfBlsvJP2V6w/Wfb3NPNnqwVnJAFjq7qhd1oQzdvihrrZ2mkakrcdmNITlhA8MN9R9r0BJaICEBnuSxk2idK0vSBT9/r1YZWbADZHzlwNdnZWC6lgea+c128oSQPnt09FM2H6YO2nNqG9cYGpiBMa1VrlEYHeEPBEYkH0M+rKGSHxgRybF8/MOnMfU9XD7pMD2DAQomhQtDHRpLahlibP6f9miFZN69PwFtZHYzwb7tKz39pPUCnGX7nD/ngslqA9H63eTcikoI1aLDzaJHyGdH1XKbNWCpOETXDH6jg3bOZPOEgg2azU4LgWxzFl/cz10MFO3I64YQeYaaAeNb/L+jz6dv2N0P08c8HY77/nCsGNCpm/HczfQrsVk317F6ysuTBQEck04DyXbbpOSV44HCPCr2CHp4qVTxtEPxNweSwy60hQsI9jpm14o2oSlFC7tpxANDJxKsY+FAJTXMnqI5cawmlEyaC1k9z04BUwXelCrkusROfIzLCENecaKw9u09FePBkhFik+WBKiFSBw2WkfH0jFHEWfDxXQuNVRcyIa5h6ef5cGUJbxrb5vmCRkCAM5pRKzVRi1emg3c0Rtl/pvSq5FUNPrupFAPM9afMsV2HPcqwetcPqQ1CioMgKGuaBsUlJcMaO3hRZnVAwoq45Kfxu1pH3S+X1nXJSOfZ9ynEYhOKLm0l/kXd4rmUe9CyXG2BibwScWpPtbrkmYRIn4SoT4aygmBxWSJ6NFBAVGyH8jIGIwtop51arPkErereMeWI3HGFB3kpAWpNPPDz6zmLFt71QJPMu2EcTGe/y4niZ4Zo4axYDE5Wb3VA5LEkVq8UdFSTMnTOJBz8Dk3AXDXuFxIXR2/4teGAkAxi0BPmoGZNDEev42p5khudsPOwgxo+h7iZFqgj7WbEugkIG4Q1oBNNVzJ81cWloNaJjGM+eZMuJlHCG3lhQGGmPew40RMkaf7YWvlNkTjB3S5NwYyDw4JvmZEi+9QM1IIYvPJLVD5nqg4GT29/dbqRvIebDCQPRLmrdwMwFPf8CfwADZ+d+k6JrKVvCN0Xa36CPH03JVa7pfd+7CQaYwTkPO9saxPrxo00zBIB9wTWn4DEnbvZ+F8XFbN9R2yuKtgSlRlQVio58otQpbi48R0XvLK/OvnqUrPHvxu74HnohVC3CUH7tpJoE3ZBCXBzABmPVDMAVoZavYhu6seg7BfyKvlcpYIPfgDmWkbS0a8+EnoezJC5B4g9TxP015KgCOKZWSJeYmfpvD6JgR7I0/Grlz9j+5dtxH4yTyxXFCdaVfc2m8QU8XsDEyBlWfIrnt5/7InunLo+VM02Fphsa7MD7Kk+tPlVzKvuQhQRD/yyZVJXv/NHZC+mn+mbH8UXan1HpKCUbXbJp7gb5/keHeSAyQ86sY94kNa1t/DJb2G0swVyHz9GI0OdpZlxE+WG0dKpkP0UqMapIu3vk1KbxjLwhyaVRXB9EAp3Kiy7rpaseOk0+KMDiaKFHfpW0TGsx/I0CEXWyXADuZs1IVCXJYDD7oO4kHyBb5ugnNgJl4lf2DbhpPeUXtC2AD85OX265dbbTySc4GqUTkr83f/4L3fDBnLf09Nu7rAU0Nh5gmpMU50vVlUcGOIEAylb1ebzHQ8PhOkq393GgfOuJVB/DMwxwEVQQ0rE7tk21ZjxUAJxp9W0gT+3v4WKJwR54gMt0gfJvyAbZEkjzNYwxx4JlhxxbppNrwEyf+H86qOYS0T2gGsUjPxqa9F74B5gYc0M08xJjHPOVuSvOD58x8q0whWv+mefKKFPl3RsQt5b8MZ4+QXxLwK2doapllKOq37JoDzwj+uAWzZp3d/faI7fgRlIg+iTf67civhI0OzM8eIM4J1yE4yx2QzsGJSa4vY93fWUz2abf+WA6EBWmYwGf8m67POgpC2fh0Kt2P/xcOKxt+f6HQpyKow1SPgYz2nSlLAr34DYPuRFtAoXS6miIbF1HD6ikShC+fUuthcxH2r6vlX7N43JWmvyJDUg0udOQr6l4mDHfKUBPPwVtAsufc3b0AWutPmMlL5/gXHWekpJkBUlkhH09AZ6Pi3ckvt+PDEZDyg5/LLaDSiJBYkUt9apV4hXWvSCN+YFN7XzV318ZvRlV+jV3TtD5v+CokQzXS9J9YGeCc0oUAIQ6b2Aey4taO/ICjQiBoyogfhRiuEBV2ng0bwT2i/vpNogxozWjVrsw0vga4XeKPNeCJYkwX24UyoGQAfEuuVpo/FFVq4Hs4JK+xRgzyMt29Xtr1lxDHGTAalNhCKaTnqSnOGtT9k47N9ci1QEu0Ui5+um0M+O6kD6bIL6uJyO/EcOcs+IPwhFiV0UcE3Zz7Y2oltnnd0DwoxQMLWWYsy9CwBfKM6x8E9q4EI4rz5q4pD1uGZVZ86x3cUloAby2JYzeOAXwE6QG/V7ostAcKw5k9k3RqKfaYhJVlS82+YSlD0R5ZGARryx2LbGYvCk0DT/ogfE4Getk9lxf2sa1E1WQo07v/eTy5PyTctIPNK9lr9alp3uBGxl+a5+d+YZ6IY4trUNNY+XeuWRfUJSLfQ5U4jmrhdeW6onlAOqduywUGCVBj75KzO3cxGJCKNGxphKKhmoE9mB58yUyNLbArXieFbx6DBMY3GdNzHa/WB8tyCQqzTMRuo42+/e5MgFJxi992/pWcmkpZYur7EAlApBYChC3UiueGPQSf9FzM0PfHO/1ZpbMaH1eostsMsPYBLMaqyEWF9cQbokVOnQqz5pi+qNIFN35DnBRM9fx+nAJ042FmhT/6gFT7B00+U1gHHTqYQbgo012tNq1DTpVvh7x8ipo+sRz9HOT1rU0sn5s5oHSJCgp8xOrDuPogDEz9B2nfFpAyc9lxgGZY4ZwV7BUsKDd6NkNqnTAVaveh7dMclY0A6QrAuab22zA3N+lly//V4NwYHDZtAUKM1tq3PA9UzsERiKQYUXt91V558Mp2oI3Ms1UNkdC1Ov9IgqkVQoNMDulEWGXskKR0FZjv60IQ1K+AH0G8fOGx6wLiyjRJ+3/dXxzMzoKdKiJLI9JO6WJ/4Pw7OdEwhuuAc2lI5Eiy0FBglPbe9z8pvQP2WScU3o4tQsrAbAyOWNRMfZlsMNvmERvw+eCwGP5QwqHtwEbiTTq4XBcD4lGqfFLxzz+T8+mlcVHPxsiNP99H8LItwJCC+UtlNA6AS0WZBNcvSuXxjMGV9MrF0iY/Jc1VxG805nDaUDJNGAqsIVrJKnTDDVQiOyi23rmwnhThEjm2+MfUYxhw4AUlB+B7c6McljbCeUFOHWPQnY12jMperQtJiNdC50YkvUREQ4UbOkmQMmNWZjXIT9SJoW2JV0QMu8o/9nQ9nZ0Nn7z9lfUYD+vXOefPEwMzSuicz7VQ7P6u18pJ4USVGYpApMSU+0pApI/VQnx3IqZAGGGaijT79NuC8U4hTtDfjpgBfGlyfJwj0IecEa/2qeyaLof8E2SoffnFOsDGGUvOjJH59eBD3OrdrYK6rwC9kd+UjQu0HsamPoznRF7Wizu2oOAQQHCpXYTAgcWS616kKHZQ7ouwIuZIhV/xvQo2Ujor8xB2xEpHG9Fsbtq7ibg8WCdPU717d96tXGFwTIWESMFg72k3sGZD43cpQI5vegYtXEgjthJs1f/0l+SqIBURolQhgMjsJPNHLVk8OzGQZvhgYZq7r9u/txN4F8uJ4iYB7LRNcwqNxGwaziuBqPkblrh8/OFZVemo9+M8XtQqPT864xJGhH435fmGxyuPUJRr0bqHVqCLTR+jtn/Lvp08/ZV3PTKihgCZvvlCH9rxWxhSh/PfC5WaavOBdvEyn4XKf/gjhnX4bU0poo8cMdFfZ7RnOf5zptbtJx0YPqkyLJoFCx1ljY2k08adS6yHI1gE77PrNyEC8g/PWP7oN7TyLnA5i0aZ/TU/sfyWewzUP37G0ICUDxe8nZlgjFYfsQ8dJpmdD6rQ6OIqwLI/7rEaVnsUEB1U/ANhLxQr8NTEMWcMCE7J9/AgH2v2KvYgKy/T2OhLqo+2M28H0uh+ugtMHScP21ISNE6bUm3C+3W5qHesxtxxj7iVD1inYjw4OX9lTIwoanAHGtMRJkgc8Czj1FoC4wgT9cbrPxDxPk7jW984v3R1NA/CTcwa3i8w21YFUUMD7B0g28UJ71NWHR1S7qpvPDhLlxzB5lLboe+QnV/1g3zHbR3P5aNfQBlQLnctwyPGrkyEUeyTZ6IkQEk3LVz/Y+K/OvrIueKQHSDjnWhUa+TmmAVd0gFuz7H8V639Pawgn9ZO7qEJYycnRt1/20y4KH+AFFhNSwC8tQNO362y2DkQcJ4rRdIaviV+NeApEjWFK4Q7PQ1FKJQ/Jkl3oFPU+m9gRTNW7HpLozMTR8an8ZIs+7BgYiR+88GpmqUai2BHp0OBz1PnJ7K40CCDb6PGnhN9IE0+YhGAJiLGjqP8tlu+EHi7XiXYsDvtIWhuZoArnMLr0iMb3HAFtO0LYgYVB9ovbTH+G2kDYu0aiCiuRmmn0EMULsV4BiUcJiMuYTXIVIdu4/fMeC2nyFT/V+wGR1dnS+J5iTowLE4dZKq9iRtrZwgbIBURBkc/Y/cjS2Bxbw99KFvtb2cSsZYaECSCnROYbhBgZhnMMtU0prs5gs7Trgqg/eEemA1NNs0los6Cg3HPEiJstIp92VFNxM+fzGmoxAQJ9pvjrkQQ19OUUalDFsAHWAxR3CPGiQ8CJFYNuDSQclZhB86zkDFtcXngaRIm3YJgs605xFWDEEe2etJxbsrjWTugMkWTxFOMXXtJCf5s4a6ajokL1euo7MG4S3O+PUoBhaTVtZFocGwowDko+0i7oEcM0chVY8HDiT84wfhUvQhzNXELedSnEhAO6uREZjtl3MumKZfNY6eRKIQY3/fg/vZ6SDC9DkKq0vXFqjSbK9plq4pW+SkcoSlnnabWohs4abS8NRE+2ESZxzwFh0aoiICj1cnJ0+Do6tMEnqpIKJTLb/82LyC7P2H+u4Q2ZsPClcgKl9O2RGphRwLhA1KZuDS4JDMOM3Mxum+ZSmuVGgPJqvur8Um0PekOEEW/x7w/JGxfXMsaRZ9en6e4rQX4VlrWgoBZZ1+t8tN+vUpSbsQdQjHtO+zL6Str69bmt0SQ5iNNIel8TfsnKXAGX2aicC78r7rfidUx4etv1CSZOYvoLJa8UjKUzaYlMI9pPrBNabWOlNwanKxAdVoLwjm5UJ4hELHJ8qQ5QqMJfq4kTjyn4+YKCNtDCMbBEc59B0p2tjtMpB2E9TKtaK7BoqoY5zGbcwXOY/puS+F+oUFc1CwIHcoQB9dRftPI1ocDnP01JJ+mJ5748W85HWoEFMRuHO5t71WZeuAgB688mQcb9DYOn6IO4C3qYOwRoQ6XSLrQAxPLuzieoZtXRfBYq9HolVIBpWpQP5g3Dmtrtc2N3OPlwJ/BC+hNXR6lTTkzlqvurfq3gUutzXIKKQe0kJRhxAEBxbuVjPw27atZGsjfFh4Bb3Ir5v59EnhBBJ9pZSSimlTDKlHekIbghZCCRsZnxVtle4LhJH9+NpuO82ctzOKMix5yg9W1hcbCqhLAuFlUxXtHvW7Vt5Z//lXZQULmbLgXJyLyplmvZU6uYftR1pZVmWVTF7YSgjcdKaRpQZBTV/ZpxDsam8HICKV+wnpVxbZWx/72COIzmS5MgRJJSDr0tquWJ9J7GqlPvkbig7ZQy9ArShpIXP3xoUmhlRviLgbWlNoKD9zvETCkoV0GADVA2D7i0UdiWAC1ygRiAFHrjQ4QqCZV+60shBciUgOEsbYlnOPQLr2+JuQK00g5FPf3gYv+G9OdzSe//hgviGxct696flWMbaQVH/sUW0xLkf3A/bGE6hrs1xLzWX+bM6DD/eg6DbKZRDFa2s7Gw7FuVkA+PIlmq0WSYjA+OAG0hq2NAk6ZJyP2oaFDU0IPOR3NCaGPI1anh+Z0jNQ2HjuwcUNFDY0EaQ4ciyr7k/NEA4siEyL+VrGbs/QslQrkGodYmWZnbbbY1/Lci/9j/z+N2Lz3xrlhVAVnhWqrSXjZdBaZZPcaGN7MrCRTKCiGoSM5a5jSoqWqE0FY+N5y2K0Ha05xlBjefpHk9oEche04LU+EwbQoIaNW78Sg8XBqKgrW+sCMBn5adoJY34UVfeHCZDZztaLpHp5/JvLM8D9v3QpVlWiUPsFKVkclI2nEyWirC3kpV67y7k+1ItLS0tLS0tLSwsLCwsLCwsK6Mgop8VnSOjFYooqOdFs1IuYNAtjpgLMFwe/LxrrqzcW3U6p18jtRQyKYVP+qP0YenSC5MPusSyigqKrYrxSW2H+DSUPwqFQiU5QbfWX4FIqynQPXJpEv5W7k1pQExv5/1uIZ1daeFAimKIFUROgKbgwaEFBU9cEYZP0RU9ONhYQRRYhOEkShc+cYgTP0Q+PCbQ6XGz5ushkI+mLMJA/uIL/8IlSps9a+K5Pg7pik5lt/IEGEabRZST87LIYAiRG2VZo0bCLJXQm0eH58nEj99BZB7Iv7i4/MtLTExn0gXmoTQUGVBTUGVAjcGhhHSqNkGDgi1k8aOSfnS/e9rOkB0eKBz/EGfP5JAE9LgtgKwE1sQGmLDnRwZtNJK+Uvoyw4Yk4OQXkkcaOjo9Gf8igwg2D/io/pP+lROCBy0xwEAdcfK5K4FQTS4uXJTW19HF/tZa+bq+aqSHTrrLSNWUnR4WMebRPFpu7IO5k26I05/eOekckpVT1kPIu7YsWxKqsLS0aFyEBPQEqjiMniNptX/xZVuylXk0E1k0mICFzKy7hVvbs1dty5iY9tfMm0N3HW3uZIuSxt/5lPLMfrC4QvIOzvUVQ99PhDutCSBBOgFT3GR35LIs1GV2C1ptWZeFVXjLf8GESSwzVUlMuCzh8u6bUkSQvPSsfnKQdIxSrnMVQaJOp34rGoaCqYcnb+G5Pq8DpOM6UYkQT4+bnuVKWSIzrlOkWu+uW8eI6Id1jCwif9dh6ajD03O9kSOs004MxRjjnBFCGGOtMb61TydX+q7SWS2Ub1268yZUlv+qjY2RL4hsQlSEpPTv+CLJ5mxV59w2tlVJM6q2UbHbsUMVrx8sDIgwa4gSz7/6IYGBAIWJQCUBlBT6Y0gfdOdB/n6zgcxBlOesOpErU3xsMbT1+/Q2tD0Xu905qb2klzSRD38kgmVZPy1ffzaSZ3WHOiKsqrByYqxcFisfuC9WU0b+ScXU+JkaklXZRukkTMjCwsFSskSHyBGWkSMaSreFhlEZFg45nGANQOWoYBE50VK4HYZ1hs42RqazAwWPFD1FqvCBwc+RGgBpESSkAzbAF+DBOMOIMkz5wlEWolDByAlOylgVHYFICEM98CLoBkBY/MTApwU9KODpnDtECR1IrxdjOz7YRG4rkUrZsGxquLlhADg5IICHDj56AIIBQxABgSIkQAEjjsgAkCR8CRMhSpsTLLj+GIiv8ydPnMhU+7u8cJ8W/asbeZSgrXlrqMGIsj3es7jWraH6XxxqK7PF33stg26794p78qRbLCZCfNc/LD5tm8dUpaWFXlvxnPkZvuct6B4Bah+tOhQhb801NuLaEdHR6U5DSFoZX52Za7IE19FrR5W7Z/CSoq7CkvfcFG6Oky5Wrggu5vqXhX6PZFlm9tr6CgQSsNKFZQBnBiTDpe8ir9GTltJRVnLEdL83p9YPIxEhSUWKCyV51qWVd4XlC24HhbIvpZSa8/QKhfnVGA/1WRefXrgsMvXEypf+ehs9XM4tafaZ3MsBORMvnmzzpzvPPHq7KwNCOu2seoVXtJXRGUfONUGnCa4JO1RW7gwnnuPOiDFbk+isD97segofUTGCEoVvRs0ouvrfcyfXDlYexblwIvRkc81HMvcm0hi2GF4QeW83IqVEKps38yd9bruI3LtJ+rbm0UMDQQ1hhBJBtmAJwiMCJM7gVmZoox+UtIUP9trBEsKYDQLhwBESGKIbQEQPN7gAcGxmUj9cYix5SbcaECZc4KAm2aKLnOwuXBf9kmzBxAwmNFmC1oXrwn1JGS5k2LstIaOM2hmNzjnxlXvufb8rjWvdh7quMFwnnYuYKdfp/G4Mq5NTQGWOArtlm2ClXIJ0HyOFhbQqrUu8vGi9aL1ovWiVwJspXAK+dHtRqRj+mb7pG3By4OE+q9fox6gckrOjgsXGgG3LAvv6lmx/xFQy3XbXPx+cuz2bdm3bm7PS8krnJWVCwH7zLX1Z3618B+Ks66yJFamQn5+feTrNcq0EnbxMRhNNcc5UjnjK3cYAimIEyupI0I5RF+kG6h9TESPOdOrnynDjVD2Zik9xMrMoPMVXvrJk6T4PlrNxIlU4WPUSZn/OpW83RYeft5lLCkcQTnGiKvc5FaA0fqT4GIkPpecJTxNpb+JEK7f1XagZFnJg8A4c9Jug+OajbUHn1BAXRz4Y8avmc8ZoPSlfT3YuqxKLK1Zw5RU8Ui+a5UwOXcl9dFEsLamYGjZ+pgaHyqYGG25uGAAOODkgIAE8egCCAULEwLykVlAnU+mSbFQ4ambeRo2YFLPLoXUUZmaXYk37Gzd+5mdoZGhkZGRkVI/jawL/3BWCuJ51sp1JT4I/qnsSVVZMMw/4cF0XX9b7ImlA2qbei5G5fmVi3CEzQyEOAyXNQ+hX362X2Hc3xphZTPqxe99r5bvdL5M+/D/31YoTqLx+eXnvvcoPdZnentj09qU8nU7+p9MLOZ2sP793e26LtTb4CSt5h6WN6iS2J5LmRlSS8Ft8ROsjN4UlhCFZKSWs8qU7mp6QTUbmgR988ZWSr5RWMh6CidH/KNUxKVs0pMTlO/vGSJjhHzTxAmsvjiSx13sv7/b4290IRGFY/AEYfjM0cwwfqlTZX1PjAbaABUnY3MbMtq9WXcrdliwEs7Tv/r19hCpy8/umD3CbnUm5xGFWQGELJtIKc13UD/JNfNRTZ9T3vYpMpHrjJcDyKZbaVvMRpAhNAjM3tBgYbYnsP2tp6SdFHEGEBJAlSrgXAREdIHa4XJ/i9+DjHIpgqlaeMqjrUTVaZC7tPspF6wHEf2O4aJuL++RLRH0Bt4QCCmci0rZUevdC+Nx1d3PbUkxRlA+Z3TXLb5WNLckcCHjCnDyZeU6uleecU5VDva6vtdbrqpBEJykHleUEWutTSmmtlL9JdKr6VfZL9Z/ForhXv7bXig2WbCw8K9kJvGDJdChDFSwAPAHTQwcqPTqUAYoQlhIIoMMZFJBFCCiMZixBCylQKimVs5uhLVqiRZHNQFqPfLvaFxKxRl3sZGpJRW3rHSZyY5FTxlRU8TJ2AcaEFBHEGE1IRCYi95O8BTSa2YscdLukZ8gomTsNZilsA/OTHUSQa37TfmbX1n+w17wuH7Jly5bymQTBCSVYTfpUSouMMFQBxuAJIx4DFmE0gbPAbGWSaZA6+afP67qwOSeVla3q7NVXrasKvWb81xWEXUzgS1rzOTuCWt66MyndhXXPfje7vR17S1srfWvpV2rN3mnWuWIJo7Yso1TBDWl5ZIMkowwhVHZ2nPjxMRlY0oVhf13XhWFXCjW3+vbpzB3Z0x81IIL0IKcUWwUhW0/NjMmmzqq1YUfu1/gYFmlgDQD3de5I6YMHtvU5+dPH0IUrSOGMMYpghUEAAOTIXErT/XMnijRZImSDrJx5xH2mjEr4i/4C19Tlu7z+c+6SiM7ZBhI/B0IfuE0XbdD7Qt2owHN6RYZgO47ooeBy5qw5t9thvzBqDbX2pzVPt1PBjJMhWmUSjiK1XVFcUy4XgcJnw4bcbrtkezvOnaiDUIMnLbk9CpcF6ZrY9VgqxrNSlBDeI5Up++f4Uybi9Y98MdTXF0Q+/ISEqltns76gZ5xhSXgBZN8QxLjNW05DgQIUnDQXA5N2leFK7XlPDHpOHn0/qbf+YaTnPlW8u+DyKlxwOagNMRCK3mW/8WVsnae4knFuuLFRzdQHX87HxJh3TYjHepOocq2FWYTQ+oxfwFUOgZEjZCXeM/972gvap2HAPla7s2n08ECnP/Vcaw0kvqKaiompQ0BmboZUXweQY8NNgzOEnrlsquC6PBHas5WMYO1ELI/UrPwbnqUeCMxLSc30Xsd8A8ncUrK17ECnhMbRky1om70ERimRO7V7Z9tZVz9p4Zymx1pGB0z8oln5EUSpap9jo8XkSO0DSmbmdG+ktJiswtR/jb51KYlMdnffzkEeEzZ8rw5BxInU8v0GpJX9nuf8cL7yst6Au7zlJNXUcOFcb6BmA53jVTWaEFVyqJxF/Q/yc1YkqR81M3t/5cpg/1DCqqmUAbHN8kogcYQEiogpaBomT425Y0NroZRmdaZIDSqsAjjSbH/SlUxRTIggB8n86KPUKfXnWNZu3Vrvx6x7Z+5hu/sZKq43IJaMRVyaQ/+919d1su/WDPLd54QZmEDC20QfS8nLyLonKJgrYogIJxP1GuFw7g1txN3iDTg5RIuIB13CJaGNmx138DNktFmZFCbzxaQXJq2FmMVqRZXqTWKjInKkZwL9TDKNzOZJ5GfPm1XMKuSTMyga8Q2Ho0h9sETyr6p294rTghsayDKEVxI/IDXSl9Q+rNF3Jy4lotbUsttH+pJM0HIpco8nPUoZYeSMaj6rXhMxEC4QMDCrXpV4RnFZ0YJv7btHd/EdEG4OS4TT29v9OUefQueqZHeG0z60EsepOuUgdJaUsv9RZx1rhPS3GgHyId1B179cddVVT0W5A39aDRQaRLaX7Uhaf/LtQ+fuodOv4d7fuo1HfZbNvLTUlmexQdrrolIs/4IzBHNyU/XLZAMzp8NUkYygelZrampqaGpouMaFpis0aUhsyGy0e30NdbrL5SeNZy5XlLmEdA2p38Hj/Xtb8JNwOBwqVc3TMA6S28HyMSwtLy+ZjHlbS4t2I/uam2y6cIaqoWWoGp9dGygUzK3h3ntr+FoD9ly1Cec0mUxvMtnwaJupI3M7bK7MPwDd3907Hdh369Ch43VAWP25oMm5sL4NyY7u2aEE05DYfMkmG4HNEBsbm+shacJGurvT1UpPSQaT8fD5KWdiizkA3qg+daW1ouOxjuu3MOHcoFQx/5JquSzSh9x01JKNmo+bmCzz8S2Zj4uzlTRrOSy7upCZLpM0+XWKqVQQqZ/TOQijhMmxEUgSzmkwNTUwJRyqh8GeBhpwvAoHTQ1NDU0NTM3nqF/jHLv3XcvEzNHkID2MjKdOtx9OxEHHB9FR+ljSQUNDU1NTotlkVx7PHU4OPHzcNad1JZLA3lXUA5EOXVp3x/xhyUH3KajBGBPz8i0tUaunZ8v/lHPd3yhD42pwPA1N5lK6KoyML7oPQlpVgrEm3l4w+xgLy8uWvyvNspLhoDEkJkLV+6yT026weW+ICPqz7+F4zHtTdG6m8Hs++IGKZqQSwCagkMzZgMXVloU/39tnHVvSxcz9QJ2jR/wMXRVlW6vyL2txfJAv6gLpzkg0rqZ6eConhjtjq6uYtXa+x5FvULF0uinFUjTdxJsoI8fIMcbIHJnfspK6rq62q6y596q3uACwQHbP7G7YsbvuuehcjDHG6JxzLWrY1cKygrqRMzYzmx6gmNdYd9FcM3DmpXRs/h506jLnnHOUOjddz7Srbt3d3YW0EFhQpYc9m3NOFyELuyDxh4ZrHpZUGIX2AvuaxxgG+NgJP+lVEy5iwk8kxN2q4qiNSM8H+r6Ejxw1TBmhVd97DoGqP+Z+y2Jmy+KX3RF2bNgfu6Vlzdkz8hLv4wDPH0XJ62R8DItHg6dtXqG7+C4+hDCL0W8gjtyc9KEY/pmLWWGtntTXHSOE77k71+5WZZfdLMQ9x3b3qEkxw4wfmeIVeME+zjmLv9FgAhPms+oLM2u2OqzI+/rizJTWv2K1PWFYN5ilhFJCF933nBAo2mipt4o5JYRywpix3Ihp6RocLZ/6mJTLv8vLv8DAvA7LL5ETFcWXksr5kk4pf3YrEeq2QtQcvh+qHF+jRolTTXLAypmb4GpQ86CVO6H5GSshrHSr8E+26sB01Jq5o9WOr8H5NHwT3ow9yhp2TNNbU2vwhIa7S/uSE+3xhYJ85T1hnaupVp50MQOR9CMNTmSAKvxDA6UharNxlL4Gq+I2ELRBqcTykwNnlKw8dqh7Sd1E2ki79KyzGJYWUpKR8fNkF1J095L3GIXqjOM7elPqxddVX8mVcHPio92STmdfoF8ziwIIq66RN3YgCMQDh+BzJ+1BYRyBPFFEAYmselpKEfiEBeNKW+uA1OeXQlftZHrTx56FUMBTDlbuCQWlrBNKSt8/tD5EvhqCPr85whjhO3pTVCofGaAkLsgJDSmRyV6EEIQmRGYEgZdsDgjcmQe9S3YjgzGprNYKkwDVfz2Pfl+QiOtcHmYhzQyYdSaEp0It+gVmEIMYhBh8DEIIfweru61lazmTEc5m7n5LluG+eZCQpc6EpwcCwe56ea5jawn3qglXxz0CdPgEOemA3mub63kthbP5GyQCi1gvg0LwHT0IoVzBIRj08k0Nh+X7+F7D/payGTni8zPUA3gXNBFDXIYmByEmpZTwGT0o770mz1nSdQKCL3gPpTSWvUaiY9VEg7DH2Sd7wx5r+BVKDmIOeg+F3rP5B6GNm5nTIZ8RRowER2kl+siJwFlTXMd1Hs/jgT2wJ/pEH/nzJEOvD0IOAqowiIe6iYicKypyX63ec+IEQiOjGKNEkfLoyE3YMegVvSCoQeh+WHNGIFDz2NByvKV1Io0L4VAxbuuAv7yvvnq2t+daduKyEP97MTpJL8sw3ig25rUzUvvd/PDPM7tnl6oYBj8JGn962CfHyuiS+CFbBUaGKv+cQcAIAXvbASZlHVqoJqZUhhLyk9X1O+faGdHOSqudc9Y769uyLGb3qrmVRp5Y7p2vlhtuuAmOw+nBfY8BtRLwEJyNmTwlM1D12h0/JfzbjCd8vcdgIGF8zNZhjC1QY2Egp/U7I4jlb+rnxMCfYfB0UimsC5aW90VliEVN8+kCdPcIab6gnbKvl/RlD9a3PZqsbNajCZPWng/Sj6Rs6OBz57p56pilC2NScgg3x8bMH2N3HBJjdeKaYC3gJmyNMWSIKS79WmuN8ltaLsaP+jXHsozXZS/s0ogwe72Qyzopr4z5JV+XvC7JzPS7f4rKhsm94UaVgzxCjD9FxODKAkiOkqP8KJ+llLFmMVIgrhHtUlulCtMACJAeBsa6rWVWfQCGGEHYQosvupABDLK4olPAUlAxRZUR9BNsAi3kgGGJJ0SgChZwSPAFQF6C9qoUjxxCSvUYouoxBMcBVo4kHKGRwEZ48u1jVjZsvtdyZKsyIwGHR6QzsZbA+4ULfEsWT/gkKWMq+AkQYOABOwiAhlNAAg5MIIgD7JCxcjgxAx0ZzKxaoIc/L2LXY1d39OjQ42veAuu5mwxUwoQychy/7GOSKzu+yMV1356D4qA4I4yM+wRXBYf+0DVn5JAgRPSjuZxYpKN3FIeVcYlcGkfTTXn+vjvOvxyFdDb9Nn/z7qiXelCiUnIlJcmGTbVBA+n/Rg5ZnZQ9VfaODEGh9/Moza4cEgzM4SlM0Ac3nPz3I4Ot5YcahDuaG69RK7UbksZj0XVyUUv4APM1oysoFpgfILD0jMSiVZO/avycMjIXTFOxnZ41eDqq8VKbT0qlNuvuEfJWk/lA+yUa0+rPeOnnrC4vqBtjjDFeERVXYoyRJbacYkyMNsaYUwvLCuqyLjBL4kfMpvuc9vKBodgghBBCCCGEEELI9S0ytjhn6UKtsLSc6qmFZQV1leZLtRBFKbecYlxudIk5tRS9aNZ2s/uxhE1rH8I540VIDF3sg1phcSfioJZTjIsbwWPM93f3F5eYU8tqBXWVJiy9U6f03R9m1g3W8HfT35QIkCiiBxxVSkop5c3N/705xliRYXpN1nhN9Es0dS+GQQiPDKWUCMUhsq19LZPyIXxKiWxVcg/sH8oniJz5EBJmo4bTslBvwBcnyc0Rm5+ZSsKuvUrV3xauVSSapDRpHi18/eOsoiAfR8DpJr5HB4vgU/KCNhRkElfeiKWsEBl50dfJ1TKQ1IfZNgYUW79OFGFsraOAIVR2emx1LNwpN0/89BM1oYuSDxv56WetMTwKLbBCE+EdFy4r2Glb+2IwromW+LSFEW4n8CCsUrBBlKlUfTDxPLDDu3ZnPzYGY6cN3gBx3FHwh3vJlj/Mrr3waTxghrYoFeOcS/7/Od7ckOFC2GnMh1mTMB9Y9RGffGAMTYNii4DXvCwp09gdtZFz0/qSCQ1IJVCtc9VV60mNWrvOr7X+hVWWacEUWLFpm7Xw5+XOkcpJKWUaA45/dCrmgQDnfAghnBM+IyYyekdl9jgxNMSr7TFKiyuIl2/rTjaYDR+QE+KMsANCCF1lQ4WHG77hhjpNDjJzIiihcvVsCjn4QgtPgGvxhQneYzH+A0+LHJjADB8txQukIAMGIYibDGdMEYZlQ/PrAYgbfCPCh++5O9c34oPPfIP9G3qsMkbJzyyJkGWsrM0B0dpNrS3GWBRj5a7NNn7rMHNWm5ktP1nkFXsmgvBAqVOnlN2ZMlMNwx78B9+dZie0dkL4dpIeu7Gx6NebLxdppLVSaymkN86LHBfpMMz2+MFIKwlWFB3S9xS5dOpQKSPByNzO9uQp6a+YsFa0o7KcQ6oYOQcFMxD1TOGo/GwjjGEElzF2PwkBFBjBenbxEw5OKCGUbQOTQlJ2d2+a00RFRbiG4Eytg0mVRZByyb0ODKnUvwtDpTqCkpsb58J1Zst5eBY7mOfcwTzsNTxy/3dd7llPeNYPyT/YyhqwflJK2XGJTQpuB9StMVISpZREou40DLup1JuZNzN/U0/umsnBz2Dp5UPpnHPOOeckysmZnUwlaGL6BUbd4B9MX/2IS/uRc6eUKdpCKYvJ2stt4q/3wry4YE5SUq1UarqrYaWMlTbGfcYYY/RrehavpxdpO52eWmupRulrK6TXSPZhhD8dPuuyf++f9I9k49+D7nNCCN85dJN0CbHsdKUO9z4vQAFUqgLcHOBVZw+wwffcnevmeoBaS1wrfG/O67qyt8EvS6oQ11+y7Q6zUgojhJHWjxBCmEVK60NKqTWpWOwgdA5Szb2X0UofUkoppZQSSh8QQviwq3fM2BgP7g1vTie/BhF7upoq1Lps3nZRcxIGV2LuMfxuvbs/1igmWFIAwAbGDcsMBtNyhPBgWby9/MCq5Q86zUpu6bXUn9K3TqlT6XH69Olz+jW9rXvRn7/7TO7S+/66+CJ88Hr+i10knlMEcfKH8eHcZdgRrpyyLeFcb6FUkk7K+HCmCREQwIigD6BEQCKgfO+9JyV0ztr6Zfb66+P0F77LVedqrc7V6hxmhPvD0Xfjg85msc6rzmma03KEEDqSlCQ5kzLlULosanWFIi1mtoQwGJTtDxfzYL/ZuTd8Z3IOKGENgPAxN4SDbgh37Ngxoy57alPp0ppJ6W5R17WMUOG4+8e0yrG7cy5xpGJV/4eKEGrWxiT49pv1N1ZbVE8aUNzv/OC6kn6Q1jumgbt7MaVbavm62Z8UzvVD2Qwh99v8flecG25sVDMfk0JdK916lEuUIFLqbM+KTWejFDtE1mK7dbKdn3FwQGQQETChBBAkjjBCAkUQMQQQPXQ3dZrjAan166d/pnjmsdyj2BxGdKvoce45Cs1zg50cGdl6yOaziZEE+5as5uB4mJmHKZFIpVIJ+9s/pFKNGldGJhUT8ysrKhiYnZcXKHBcXL5hWLiQnUQOgS+HSJrbI2pxCc/WUkPK3JgUjOrlxgUHR82MhkSlsZQbHkMY8YEi/cbT5AgRtRZpOoMkHbEooSiEKdtEmfqrZcknbAPMjOYj+3+YHNLH+lWrpA9Q+sPSvii7nN9RyMbxmZmJ7J/MH2OtTsPTTPUqGlSqJ1WVSqXSntDxNEwiHbykUh4pPzAny6+0xlDQpOypoplFsd/X4t8bR5r8LEMSpAn4Tbx/jZMIKcGCrkwiLbbspG8p/eqkjZOULiTr0xIxlFh+52q9ualXycn8zrW7M1jy9+x28+Ps0SJW/wFEvsvh+DDHOu2ybzGM9FZUuY/Z6fJJb8v5wLs+4NoPyyHt35pwKhxFFPPeU0+6xmhwDGvd392wf3AIMB+HLYYGSCKHvqRAYMNNSs/4q7Tgk+46ihHje+7vT3tBuh0Q3BH/EERAiKRWmxvgVLfV4eDwiEkpEXVgmdMoGY3InN4C5eoz8/XOCkUYYbPxRQQQsWsDotTBEqGFM7W0oAULX/v7VWFnzs5loYE3pT4mj4msbPWQR2+l8RGKWfp9uXUrqZ697D0sCVcyr9goSFGR60hXhBkRMSEgo2vp/iHBuaKJhH6rt3IlXLRiJzdFhhP8DQ4R+xM5B8jhRXnSzs+1pMKq/f3dz93dfYQdykN5nPXM3NwMidzKOXGO1gDmJXPeLJms7fOxrwfGI0ZR2DcMCAL5yp3YHcuDpIgl8sNELs+u6+1AK1oyHfXlJetVMx/8oRA1chW53AZ1XhIo6/zHcs3JwnLN7vqPh+Vp7/X89CYD/7dz9OAPvILKM7I68imdDTkDwWi3CPNpUov49Pj00Cn7nUeIe/RVffH500wyK5GYlOp8ZSQZij8BWlLkvfYmT2QHI3In4kWYXZqTyKSAPAcV0wLnEc/Ca+BIqoyvLLDDEe30ve7A/Ihav4i6Wrjvr9QuI1eP1dmpPJSkSqU2Kfet5emxPkyu56iWDHWQC2U+i+RrcuOKTDk3OXyxnKvH8ri4v9R79B99LmXazm5L9uTl0q9HUYa9gCq2Cpuh/0HsX1C0VOqVfhRmqAnFaJ7qqWqkixaZ7RWYPV/6vrw8D9rL9PdOA8YrZlValnJ0ASui65jeJI0VS3cinXMSFU0qaTQOlSWrUvi9/2A3ypNLCXBoTp1adKXc+TklHyIjdzZgssEgv2xlf89IBBLaVk5AhLb0OwGlRLRJhfo0MYo9goQmUTsJygqz9wGcPLwdVguG5S0EfMDig5YXUos2dLGwRFRr0J8YQZlepM4eZ60I1nsSJT1zNSkVJiqgteJ7fgQTym24gVsH5CyALn/8+YtPSnTwaoDljvtFK+VzzF9wrp1zLiGE77k7182aK8CW4pZRPoRAtOGMzdtA+gG7IqgEbhxJCQAQAPNTABwSCYVioVgkEkVxJK0+1ALMS6CqhKmgIzFnkDHEEBABABAAAAAAABAA51y2fdFVgHG1FAgSldFoxwm4YhCXAxjN6zjerX/l34+PbHBuK+TqpOkhtxjxPHc/OVgpvAPufDhabq0wVcOIsro8eCxS0/j0bY743aK1lpokgN9KkFk97RkzZLiR1AigOTAqsZcenlXI6MTBW4fYh9bvxe57wlSiUroAd03/ErDipII9X9LcKc+uCgLQv64NthCqcXLFODU2MvY539c/Halh+97JqNw4x1f/+qdjguUKh3XIgk76bxOfNqSaOBtyP1tPzV4wcvzeXPbgnytt9W+Ghq1mJvYGbtykEkWIA3f3sUN0K0/QR1+GC9RWg6L1X9N2YhXsmbU9UsASFWX6lyrHZ02NSL7HED16rXo2Cj4DfgNpk5ACj/WbgKlSFIPlMfyeitrdDzo6oWlCvrDmNNOUTlPEzRfbbvkCrsA9XL5B1WRwOfx8V2wAtbZunUv2RpcuEf0jpMglLc8msmF39pJKNHvxK83xJcFgIxfUJcAWUjKaUojdYhAumWmTgK2Co13Y+EHu4Xyyk8geXmbGQqgidSXDTT8ty2P15Yq5cR55DcWY98BWUp9ecl+b+skHpay5TeARIB2asstjEY9IfHUHSevo6Q8/ovkgbR+lZVnDpSRSoNmHG0r1qKWWfy0zUCsmaNmIlOoJmD3wOI0wDrkMUPqWcgEbhYYnQpH6d30a4yzCutzVxObrAZZNQWOOl5io0S1SenwBSWf/RtYIkK2Rhxpc54QDPs47cvvorGN3hyg6rl34t1O7wdnroMI1CtSUt/cIlZEtMFOMYYhwEClY0LpOHrtUgNZAppniJOyag3EHbyWlUqDDj2zjTVw3NibHOeNtCpqXX3PV7nJKiw077LjJbT/SEbyBGhtCh02eaN7lBAI0WxbZRKDyIzFOGKNE97CrlrVcbIOAuPUjRrGFwrOKxkovnAjGIj+MiQXbXbqlPOUbLF8tROyf0OOHj4w26OuaS3Fe9MGhNfxlcV8NY6C+pYtzFUs6rreaXL6NxN5FNM9wgmoV7roP7JJIZaYQa3OSWGydnBRTuwYK/e1mr9tGfs3AEGswDYckiriy3o/N9g5cHsfav8woTA8XBGRwcUl/l35eCuCTEYqkktxkkPf+HCZvDVeCjO8s5+585n6bIKOv6DK3VUys0mG1WrKb+/gCy0ajoufB83DuaG0jixe1HFWDgdkaCxfiu/ipHqUGVqcBuPkJiWz/UorH7snsnf8Pw85kcGN4qffGTj3cmvchK3B4AcYEcUjJMealgpH1ByIxXVvoRNn19yOmpZp4cr4L1xlnxRV1yHnSZUKOYS7NtgabDTvHeWIhYtTgjV6myhthCrJ1g2fdMlT1K4B4ztaoZJmHaX0Z4pAUpG3x+dMm8nM/wYYSLhrj+C66kE+Ws1cHXj0VMtLw8wGPvxM9gGgLupNlSo2uagae4sPvOR0aNW3Rizod8MVUUJhHQVcQUyHWTH8RckNzEQPwPuPl4+fRjQw+qco8xuKWqs7KzZpkydT309aqJ70IHQAZBTRIihbgqVUXf2mXGaL9+By6TC2QqUpMeUkTvwvJaXmu/bC+QuLyOkr+oocU2KotTqELNwPrB/QCNzoYYNCpsR+L/6wQKoj1QRGdNe7DHIBQouMzEMasKmI8kUAnuDcmuphTOorR6ej3d1qNydz3ULIG0Iuhs31rvvAF6nRQRin23x0cq8HDsPQz5E77lQz0I6iRan9pihkGCcdGn55f1Ik6mECJj/XOUjFMeN0j/ptWEzNRg4h7uUxpufBpqDpoqsIz/jb43y1NhxrSa0kk9AEbVgxQfnCAvU5ddQbKegcYFMsCy+BH4d22pfBgoBI4Vo0PiWJz5XCQlY8iXVi9teFCnzzoHVrRGtlTkTPXQP5Sk0xXXULRlQj6GUTWXKDNqgk7v9Em2g5QSlgZGVwbBgEUppZG1NyNfZH+iR7SA94+7BS6XNxBcQPMq2ZOCqN5G92pCsYxBoPlNwIx2WzcB/80a/DagYGSoPqEaQfGl0vmSxuOIRRVRowQD0GiUTYw8Es19IU/Oz/CM7924K8Ch4V9ITQIRP0sRVufrnv+Cexw0Yhz4sy+mm+RIWkkpUmtxPhjagM8KMfXEOPjCeUQLTjDyYhQFg0V2VAAJrAcSFJPRzYb8JuXQjH/5G70B89TZPv1g3MKhySFvNxArFEkVspzEenAaJQs5bCJLalpvh76cjOuB3wGwZaWhqGWZOcwR3iT4BbyF3by9WKwLG6EfjuQjjOb+Z8fepChtV9d6pctgEqpHXlPczeC7U93eknrjuo5+85q8N0Hk68FohGmVN7OajCHAYi3v+3bzXB7n1/D9zn7R8/B9xACXV0D7dPFnPVPdTgSmVBRFlnaVXOMdXbd27fuSCwHlG09h7xOJsZQLmpFoesKx88rsYXbvAaLg9ea6SO8fNycQGSYi83Rwf84MsaPxCt0lRWgQHxZpJROfwtZGF7FqpoqRlBRVllHcmPkFnGpGqo/lxhEHyEY1Rqe3nItH9wXGk3BA3QBZ08HMOX/QyAeebqHKZ2Jvlhus5pAK2mjheAfETlJVKA8oMAomS8PmJTRrJx+QaJXeaer5swmWyvjCu7OSju1YVF6nxN945YlVpAnXbsuv1OW8OtSTbCkGC1XPrlhuWxCgqo0DXHn9p2AfKie4Z8YZR2KLcbcKzlBRoa5gn9Ro9HeYBI3Nmiz6SRKrdSWCFi0BL7ta12WLqAQpobMuf2eJJW2z8Uu9N60Sq2yViltroApXTKQnjG+CmTwiSGq50Qv1ziGJUm9QCgDaxDZ3T+f016JgZXIoa6aODWVgfGPPdgNzuWmm5+YzAOejwbyCKD930d74O8F43xSxQY51lQ2Tt0gYKX16MXn01BvTvjKNHzhKaWRj0PSrThz/S8GYzArYCZlF02bxcYJqE3L97H7sTW0f/9oRvwaMUZX4iGVyCcpFYYyr0bs672Fp8aVSWg1nZgFWvUr4c1hUwv56/VC6f+i10rL+gd+ny7OBsSvaZjxM/0KSYANleDqCv+AQ98A7kSK9SrHcWdExIwJI4UFeMZAuNJLpApZZXhbY0uHMMz/JIsOAMK4oT+rmGRvzyElOD6/gDB6UM8SUjA6ghbft6ae+V8KNCpYpLiwFEZB9L6RO3lHz59RbfGiN5d3ndPHKWrPs0jS7O2/3Nfq+DYEbWpR49F8EItTOicCXgfr/QMaEAP8YMfQYWeXuCK3qdWQS9T5PKF1dQrYXh5fOavWNbOqSZz6cd6TOQkVNfAzW0WKgwjZHBJBUjumQuOvQnLQbssB9qEsuslOOVILixrOMoJXyPwJW1izcMg7o9g8jhnShuHIwu4+kbR47qR0dBzBu746qr5jqFpWGG6OVNkQyPXCP9Dy7LutPQRdlOfvqacD8ZgbWuZALTIQ4UX5TXRV2XkvU/qlN1hsE9SgrgiOlzBPB6/i9DxuX8MGQxDaM+2Q1+LgMDElEXy62kalv+XTCRXoo/Lba1yKkccmpo5eyhamKq9MNFwRBO8YAD7gA8iP+SpRnBT+AGd8UYIWLzXQIFzPI3yBBUPKl68XYn0gk8FQqryESXwR8CSJ89UGwf9kW3PEfE2lGPMcw6JDRdRsGOXAjx1eshY1LHWFurAbldcYEfpYLLBljQixQ7u22t3xA8/PFytu8xxUCkXRgjAUr0H0SG/CQJ1KbcR9GnTclMQvkcJTYYYr8TUKzuEz6cKDUZgsuRvba6ZcDvUk54RxDr+U2Wxvxj3Lf/n/a+6vsnIpTLFj4ZFwujb15UA7M3+f/3A0q9W6cEHMgbTm9LNwuD4/1BZULu+6N/HXepCHTnlYGwqzbZwgTLzd95bPMb+SAeHEam3DOpSa69Hoxrvf8reoo+8nSTDKW48/uGIvnitmfCuOn/8QEziwCSsxVER0erSUl3Ja6lLOwKg3wG4rQRmyXbnpYQdTkVYfFrex3vvZBmBP3umPBuQOBDAKgrLsCxNa8ifxfBlQ2k3bEqib6aLz00WT3PxSmILDdK8dkCvF9OyuPXKO5q/8Q33hJjtgsVeAxqoUTx86SYjCHFIDC7M1sZX8xWFhGZgRL+aIaMXk20hxfB/F+YRDv+FBnbbA5KLgqUhfZSkltx5/Ez/juW7eAvmV9e0UTrjKjRyVNNHomiXt1h2MDFuD+Tiybji22WS2Pd5bG5+G2abpl/pAe4qSwGikvyUqkp13OWK/tgBI3RLg8zDJeJIR50nwoXw0NU0cwj3AIn+QURfptJNLECzrs0NmTipgpSEjvRHyd49V3CpGtqfEuENYxjIDjRdouV6/04maWJlK0hIv8rihWAQQzp1ma13XoEIfnX9EWpl7ShXyiUC3ZZa/v4qMGZmSwx1FyOs0PgZWMzdfJGOE9tSgz89vvtQE2FgtCsw2KiLzCAmbghmwb+I9TgsALBG7V8yw0Bp4kSJa9JwDoW1wZUv0ZBU+Dt8rFouv48pbx5wAJjBzwhUUz00uaXIt0IDB9T019BPKq5Mrl5thjlaWt3xeBO8Ygbd3jdccHUuEqDirVi4RdoYSCmFnkZgmGzp4TLkMgdhNC/ddHxunJt9e0fmzdpMRW2XjlcVw5i/khVzMkgiUwyiqB6LBFfg79oWf6bMmlghrysX9Y/xbgpspvG6TVwj62R+DbyKt07bRMo+YrP1ixV2oKS4HcNckP5Z/S2wlgwZ0lNrBqDdtVUCxGBg4zg/cDkadNztcamDIPGls1vRJexbQS1mwA4KWARtcN1KY9BrfDEYqILvw3Ffmx60UA9Z0p6JZHRVmQKGTKRwB4iVfgA6Czu5vj7h9/Mi7GxzdAWtn+9K4JiDWUVXeBj6F1s/XMAb20fFGL9OoNb07igtfsA60V5wDP6zwU8b844u7q+exe6G2cZTQV+hQ6T+sgVQl/o7WRvLIz1AkUj4Yy36hW8Zp2Uh3ht7UdQ60uCjmkj9/xIsrkP8AGk6wiN6q+mF+yTk+AOuv5++myP2EYx1KbNjLIrdSxI3+W2sIo4JQToCctDCll8NXjem5ZBOyoLmCdIgXIdMcf7VuP1AZMT2k3d8YBP6LzuFYBm3uXpd9+DPwXol+6EBgQb8Xoydsk0p3wlJqFDvLf2CO+mSyw72dVdZMzM29YjkHWwtlHUutfV1zn8oeShf2mjMY4utyAzWwyxGLs+5KeR2S78uvSH8IrlXwgTsT/kii4aa/GgMcSESehhv3CEv/U1q+2rT6fQxOH28P+5dqZyobqOOI+BVR2uY8i47iCkeDR0yGsGJfYjZpi1RQLwFT4qzVUa//20+XEcFuNf44ZPWJO9MauRqQkxO03YYN6QY9+rtBIamqvvKcFoBRjwFpKIUB7l8E2IwY2PA6DZDXMTJKqf8RFa/YAVBDAsC3UxqaJMtHjrBvC6UoHF7a0/2wuIlyJXwOtT0vyi0gLoQy4eUG0OqCBvnnUJCePjqBOL7NJFk9fL+/sQLiT0cgwl2ewTOYYAM+C6poUdvsXymvAIOrEw0E6wWtw/7YW2SkHZ8ZW6iH7Xo43pci+fYm69lAKFkgrGYKziWpAkymnEd4L/28HxyOuPSSiSEJB9LUHxTuGrz6GZvbf+/Y2NS7mCYgNBDUwx5a6KsEhx620lqcKHRK2biEGVthi/rXwFnfcqhfnECxhoWmFK5pkDJ1gwJccEy9eMUZDERAhqOzT2f4Ntl+nZQs+JPUGdqr5nKnA15UY1fbdJ/9r06DWKWyqZSDlCeE1wmTvOjkp/SqmL0Pjci2KHzBNLC7bXGq42o2hLvdJKvIzrbVj5N8wVQEb6m8rTgcjCe2SFks2leAaeZX6Qsfds80Pxg8VsInaMyy2vxyigEqCgSn+PhS19+LYYbP+H2Xh+QiCz4mpxOkdrJjeZhguw/9Gm78zqmm4b2pRZY7FMfk7NkNrTW/FjU3sGAoKTzzVe1XwjplLhSzLlrUEonVe9Psjpc1y2xZXNFsq9RuPAzGBH9UJ0zeZFULEQW8LfWQiQxnhZpcTcj3s2XJPp1rpV9KFzlwjp6Me1CIC+vEuv4AvLfyrGc4POahEgxrJD9SvxCsOFHENXWicMCVzYUfweAV2KPwZxtYoErQ3SBm7qymS05pfRcyNcZ8iAfxc+UqqSeyIjAIbuZM/+VPRFrnt8dcLZ494e9vmw8e9ZEqFU0HWT/pyLb2gnADOACzwIJbDOWjGXW5cSvum/zk56pp8zBdYomKpVO88kS/OCyCPN9xP7CvrtS0sG++HPi7pKdBE4Vp9CQPNh8hMt+2cXhRT1Y3zKOfWcBorXAhmBXb7Uc+z7RECir9wlOMkg0y7tJgBmfXCHImustWq2MeO1nUhCWQBg3HaCFS6XMxRhrVKAQVmN50RCR0mYh3LABnWRuQNwE4KyzI+j2T5UIOZRRc6N+R9hYzifn6zP3GGrBK+3otkW1xVDkOgafVLuXg7xAAMdwo0hR2xggMAbAmyuuO0Oe/UmtEFL+bTsY2epgK6T2vOZMIXhKxTqG3ikSy+5MFFj3ZJs1znL0rnFi2RJhHfdztEQElZiq/UiurCb1CEjWo2vC9XThtmRRsnOqd+tD68J45vy9QdEKADgk7cXrS6Y/4JouUul1DETez4UG3kUAgzs2qgc7sy++DuZwukmCfSorGp5nYa+X2tZarH1oz0QnTmoPynKo/V37HmYNpakffmaZb4/VW2qlihKbMXu/F2L7CxINUXof9LdPr2AkBrrG6QInOapC9Fk8zB8FGx//gU9q/slaWNBoNBHe9/kZUbsT3BpgSw5ekzuzmr4SyYizk9O1ngDri/M1WOh0rdksvIZ+mcRX8BFQDGU4tZwqKFUt7zqP1l/MGp0dsHp/f4qBqUvK92+Hp0BshVot3XIUK7vBE8d585votgiVTuwD/2UoSntCu/ik2OU1zbzutEDbvM+9Wy+hXl/4aNU74DN9ylMsIDJaTMuCoz6bubJ5V8DWweaR72SWFxLWor5Zn3hoQve/StgwBjQuWxmlzuaOcsoQJQQigZMWftYZqv11wDp496vpPZJFG+kaXEYaG8Urf4LRH4OakuBTWU8I/PeKM6ZZcKjhwwgX8sjvA7rJ7AyKj09AWl+YDa1mbpd8DPEknv09OKxyppTkyumDvtc0VRT77mW6RiBjBwE2qDAWnmCH48Sply9Cm1AEzxpLvXeEpHbUodtIwEmcXxD91Zp9c72l6m/5FYGFvMNyKo6HlKS2R8pXei5nWcqeygWqZMV04cAwAxBnZ/r4YISg+X24hVFrikQXtCn/tH7Rg9nR80K9kQQwklZhPst1hU9e6B8I5Qc7EB2PzyS4tlmMgZhLec0y2T3kaCNAlHcqYFUxIAqJkfcSuF9+BCwmElqlNbYN7Ej2/tINjh0wfXY4KPGO4fT5khHb0lXQuYanWUXGFtjX+BnVAT83EeEVrn+1Nlz8e9U3QN8Oq37R1pneGL++cgJ61PqC16w40jpmH0j4mwK4Ce6BPHVOLQ8VXR2qYLFT2dNuyg1gkwKUPhcq61958AODN9fjaVzf33+0rfMeEB4kF23KW3PER0yWSZ4/vNz62mIUgujwfgeKKC0azTV56GXLIil9RQtrocGHZVEZApCt+nQxjPo+47TS15TzyAaoW8tP6BdTcts3iLcFzZJm9AjTAdq3wjlw9FvCqXL1nBGXnBRMUE5l5xUWglbJrA+LenIDCUQeKz2uKROs21RwbZn1mOrLrbHS/WXqgIU2WUxVhXadL+vIEMoxhxAZrZVEHjwYQTsCchwOebpyjg5fk0knwjlIDPd1YSctdDomFFVnV71o4h1Mwe3iWnLFUt1KEBjKPPkQRvJSDzJHrrZg/4BWAgqHFh7cDJxDW8o3MAry9exiVRwiOvDqkV/4U7CC6WdEGNi7PFjw02f/ZD/24vbdnThwhxMrEC9kAilk9ZUSUVpDhJ6RkDvD7wfBCiAQyL3IU4oLzpluuz+FmWytTFfeG/kPftELpeg6bVAIaII23gOZnP/KAjEpEgGMK+doNTNmtEhkN5JTA5Il3UgaipTYnzuIcoLUYOfm+es6D4ats40/4BMn7PU+scXzheYBdc0wdNhpWQVTLFEbQunX/BgJPF0UkuzUqrinN7QVwvqho7E+Gc3PLiMQMyYsZUvFtC4d9HcMMw3ukdypDvqCTMFIvGwwljJwBMv55dv85Kku7efxnz/cJmSvnzLGgnxiyldxlmaclqrEe8QrzPM/HvD0RTiT9A1e6LrOl7WYgZdJCqkJTm2f0PQ6817JH7PC3wZ2KOm7CAuO7DKE5kLlKLosU2hasMNm+8Ia/6qcLuow2Ux2wMSILj/ovHMrSH+gR+TDmSdHDyzwJp4/pp/RSAoWgOLKVsVJXvRrO+P1Ht5zGFp6MIFoikaHq/yaG/EyEcf6jSZNUcHVDXo+PuOz2XVP7qxFssaPBnQz3sIrMAzsaXr5bhiyhEJr6yw6PrHp4eNZSdl4yFXCIi9GGD62NqHw7TtSj/GiosfG3mqhI60c+UrnJaaed2cmCg8TNQnnNxA6pEXEzCEl7m0YJIbnzxJbXJByjF/8jg4xMwFd3koGcZRpFl+Z1ELwVdxZ6Y0UZxJXp7fdX5jqFjZYPkjbjDy+MRms5qm6Ea4sE2QNErKpBrYXU/twfpt4wa575QiFDvXvwRDlQkUU5p/tTlzG+JAaRjTG+DmL6JDEuCTiS+ZR+AevAhA9OpA9K9C9px/TNK0snrsGkEaCHWLBmwZkUGnxYR66Ev887cOL0DO414NlY8L34dOwsErA36r8YRFOeeukoHg8v+TDGhrNoeo3+JQ36mKycGzv1rd6Bh4zUE4yc05N+p4Y6zAxTlFfRx8fBoaJnb8WiXK/HWc4t99iVM3SbsBWLVVc72mwYPzSBuK7F2wVV4w4tC9wjftrNjWoJPzOI29X7Xevzxg5xK4+H4pCmRK6Uej3T2OHQ1QvWm4VUAqFXXJCUUAxA99KhrZ5MAP6TYWRz0k/7UtLvlIN8AHnR7KX3pPLuXsAWtl12noc9nq+0Tbli4ThV/kCRARIyDPpVNjSYMl7PZIjrhz5QtF6EwdMwPZCW4A6SFCUPWbwNiFKyQHeO0+7M1ugciyXK0SgCIYOv43FIC22L7vrbJVtm20NbkMRfOwL1bE7DY5c81WqXyEU52zgWTFBnbf16gKfyv9VH9FfbOgW4HB5PlUZ/YS7Fh9rcyimsfXeqOvk9yRaKde4auVj/uXioTsaziMzMPBLhjQCO1UbvUt98k3pXW5CO2lJX3o9qnZMuvC4oohi3988TZhMgEb+cg+X4FAYi7W/FiQoVnE6ZB00Lsw1B72SSDOan0m8mfMYtcYP/NxkV6tTSdK+MpBsUkAeAgLhBmFO+R+9OhBy4vClEgxjeU+x3C7UsH8rShR8yeHsCED1xhd/Ru68yrzdgMtKEE1kFBUWGaSFxBt1dXWK4qyDHFSnugzGfs1auWWcpxQLAJzX1qA0eBUmW4izEyXFBTh6bKbhXwnmozusiZ4AFWoMH9mCsYBebFH+eszL9cWUjrhAesVo5c5xatFTnueaGHb4opgzrcrTgWO7goAVYGPeOBoiF6Y1MHOfuJC3zdfe60i55FnqvdzrePQto3RG2qOuoIs9QTq3ek0hMINCRVZvnx8MoUC6kMil+NIi0BCmNF58hK5iX0VWZPY/mZYQGmi1h3UPQN/tSNKnOlTKknXB6mJIFbfACZVIJXQpZ77eRfRF5PVZHc5PxS9Yb3ARqXF4pcPXmDy1IS/ZMNXjIxSQOE/I2/yqCLdMeJ3lyrkxFm8HDIEr9CjncfvD/8jRyk/Q2Hbtb5IHXwVUlBQHrOB3q57eZnP1BPO1uPGE+0DyD4p58j/W82LiINbpCa2nuimm+EtGsKm1qZgjkZra7G+DImZSn5wQztwUusXZOMg6nTDrktuuQHNGhyvHZY+L44bBNqY+sbzAtxKibaK0sc1TmlMI6uWpL+V2kh8PwPz+vAaQdy1dVbVw5OTQq6seSVxYaZn7Dv1PPYL8SmJtpApJxSn2nrvIQNODtdVa6UmvTJYLPPSbclPGOUuBdUKv3c12CZkkJEE6+9w3SXMD98uPMAuVnBRfiFxlV7eKhWlocEKoaNccN1XBx+F652eU1yvPPIPL6rgo5+LjGVvn9bMnvu2JStRggY90zsJM2X4zdQl9o4CVijCsnB42U5FP8m+HWaxm9Ovu7IhXJa0dtcZn9r5bFfUE36fxsZmximRK4Ve3ytmBAUU7yx4fcvJhaXVqbDm8zn/J3hmT++Ob23F5yr7zxYA4/yPK6TwC6OPpuABfNgzvR/hedmdj9m6B6ZRy3i3tvDDsvJl/m1XlQVCv+KcN3iOVTCeKu2O9ETI0rvnXGWn54Xy4G1/9KJOfV+n/qZzNwNhYIzgH6Dz6uwqRV9D/cCc4D2Nh434mdE0YC9PCORHrd3Np8uam0aXvjd3x8Xtflrxa/fAXcZit097IK904KOulajN9VWAihAsYVTc8lBPbjVGI0cKHauMxXZGKCyhLWYpnDBoUIMw8OS/BYBBeaiWUlEnChYKQIqlimBxGJRLfwTF7X2Q+SO2/Ep8Q52oRrfAUt4KMPDp6YghTam2sBENApZEzAWrmmJnkoKAfZJn21gy6txvA0LQDRRLFcqdAqHyS/XaYxrC/KuRtUvculNNdhoM54M4OnigUnF+gabOSOijGIfLTBaBeDmFNaRkBSZguNC0zeNTUKswAOcdEHwj5bN40OTCVj55XXvX45z3xNQ4lzRG0xdXQ8Cx9btnB6A9Tx26cljIH92TgP1jatUj39RHVGcwID5YYNcd6dGcM7CwREJO/gXFYaSFaXX/APvgOc8dZInCmj6mWEp7tVFnyYrA9t3WDDv47slKIYzamQpB4RXyxtcNC591TajhCZmSvMEnEVaPcyZ0J7om9ZZF4cJxO3OlUM7ZkYoQyFdXSyQb9VPH4AsPS2jLIEK4lyHFljwwO3LFBvT2pzByXN2bJlhjJ69Rdy1VxuFE1QQGN6l9S5z02J+9ZV//CoSSAOKQbdlbQyA1gpV0OLTbc3NAosaXSyjEzTcTekZCkXAhqzMI6nSWCF7hiydahOKETs4CXkp4KLVjadnjC/kLWxVcjzjqJi9rMTrApjUQkcAho1NAeN2NpPqu8E5sHWPl8HQo6AeISPFrGa1bH5vbI25ngFV7y+iSxni3bWUTwuhbEsN94I0X+h3dMcDcx8hbbNmwCvjtBdOypp5/1y0HrsuoMoDAQ/PVg8VhuIOdwzvfJvsj5fX4jNRiMHwZyuPbJz8slbjXDnlZlW7q5UzaVo8VIXRxsD59Pqv7CzzkS19mnALyBh79/q8FEHfC2GPSN5FTB/40ZzZ7VmPVnGiPnsSorJX1ZZ+LK3kcSTRLRRZeWZBSVw+4/77sRqx33nk88pLZic+PLQGO8NcxKSvuAFwdzNZf5Fa2lupcgscJPIMXKe2DYtD2ooyUvIXnjNxuNWQ4Y2CpUMH+IOlfTwoE9GOD+wNehmpRF15bu4OPArp3cEXZhfielQ5HKrjAwt8UU1+VeW+ZHF+/HBjBwwR+2gHLnH0gKEhFGHI7N/VvA0kqXRDgzugjacNrBZ8Wpg0L6wR4qN2Rsw9iLlZTAagULGUrxfZ1Bb0Lr3nem2L9mW01O86CxX/OVbFtdoEOGC5dLvokBYcPJ1cfNyuFObYA3rACsyNiuWpgyDh4f9Rbv6HkjLoIXAriyY3lq4VUzMqmXTGgV7afHR8FmQwZW10qvGRox+jHpfJVte1MLCWHoy5XZ0V2o+8/wWc31jfQYYT/sdWa7nI4EDOp1SBnDsyBnfmgpUy0cVbVN5Q1IUBX/zxz792IJqrk+emkSLvAdKOuyfRCTYJVKJmeZu+CiWm5tCv7Yc2ndXEz/CI31Ls2C00ymI/E28SlJOlPbvZA3Ts0YeUkU7ihYIPTEjxzoKD4SJ6dJxIlYkbVmhKCGJNWet0ZkkZXJqULMYJizIltr1p5/STx75s0v6OSOqJJHzKh9JconYx3azozCDgXO92G2vwgoQ23nH+Y42bWcJmCEsFi4VTgXD+MVwzJvWdM9w6IwptBnFPX9EK7vOZnHU5vNG6blsb25MaBcSOZcWSM4+qIMbLGh+z5aNYA6hOQ9N4JSi9r1x7gz5t+ZJIUFpRa1YjpbjK9b9bm//4QU1Jrbda3cklMCnr1cj0UxBH8MLoteNN8qPClsCzeaaXZRDji91jKLywHD6sDSWYVn3Bph6FL1gFccnXYEIta5XIEL7F5DE19AvTxlolqjDyKctvbVIwxhqUFHhcUj7xINivOJeyWCqyRnvU4YY1tS68QOIOJiWUUFiQZC9c/O3pcVsdn8jfarIy7warZtjCUtmTdOA0hhFEDZ7RhBc7hABql9dHxVaP01xzxYfVvIP0KFwUUHwM5F9dzohbmAONLToQGsDenBPDvQyUJoCdxrJzRzWd+Pfb/gKRXGMf8LXW/QDOZ9VeZnDrXXI23CmgcZPmaNG13IIZ50NSMcGWNMomXQKIgFqnKx9ZkWjJmV5zSgxbsiF1dK37CF5MbnOOXb3yI5Bg0WHyhM5YAG14/pefn9oVjBX1xvEgo8N9APvlHQx4Q0OEchAG2H/MgwIXMDajQ35LjzAeE8Ajec1OhkWIF8+6EIM/AHuS99TGWcgPwHVBjOisYXw86tx0SJDEeASgrGos8HyLO1NgH+gUXBhUgyMAcdHndXfr2XauSYIDmSk2oMMOXv1GOWhevlKwrz3hokE8UgZfzKOgKvWyBIkZa4ngR+MNmkO5ZPKNUR8DSTCUoJiutWGZuq9o5Xe8PFBI9TvIKPPYw/ygWVkT+cyzQQjnC9I7xVgGxTGH9EF3vTn665bsNfn6ZShgdkAAFEdbFcqi06/LISqkoBfGzTk6CkyFwPq8xT+kuq5v92GJXp+4p7K2Hqy6UPMyxFbR8UwhslvDD0MOn9w3u8EjKs9e4EPCczT+dWwEfWjlBnnmwupU+lQLYgOmzKLLzKQcC+XjpViKqb8xI3hhoEMU2p9X0NNfc0f7MBNXW4cujjhz1ic58AvUyK75nSHI1ehQHBrklYN/Z46Cm4+uEHbhqKRalVLTlMi2rwUEBSsYewI902M7t6KQhyueejxOhaxIK0hUfKVXxEIS9jeBLvcTPhUNCv7GYadQTxAS3NlnFDQlzveBU812l1iED1WUIc/iyBMjhfZMPIwPU0a5O520vozKHWlvC2M0oIDMrUiOuliJL0grCayabSV7Am8WUJppuJZhsAAAR7Xm/peda4lhmHCRNJyBly3bHxjIzEeBdejrOuMrNw4tYkahUX6Bu/vyWAZrN3KAR/M53L32ox3ZHdn6m5rzyP0Gw8VigT+5u3T7Y2mAKMIfNO8PUCU7x73h8u2n1eIyLjGiq0N1oBPOCfulc8FU2Zx62ciTuqWc0/kzW6CyZquDuemG5O5uyi7yR+Uo7SxxLXErP63zP9f5v+X6f9lOn+UEB6TEkZnZgRfsR8SwXUMrREFhhf5uTkcfaZLpwkuEkYw2oYBqp7ljso25PNd8Ht90QjSf24hAm5dCb1kE7cGXmDh2HLnRZIu+fcfHXwqk8BCuj8HFp59EyxceDGMySuscUMJdQ39pe2Z2UuxvVG2unYg+vlc4zGJ/dmEV37kNXFcFOVezYECvNYGz3ufi681EQdLZq18M8lFeuW3sHc+iNa+b4F+3QRY4gKL2SpMsyKK9SHDlgrykJPpJLm0AiewjOylax9R8IU+uArKCYmeDThdNAbcQcYtjwaoSjVfUxgpQFXmzBg+mNps4ByQmVcHyDlX8QAVg5cp+w/sUmag/N0T+1hSApkiubeiFBTSpRFvFM80ywSqi5dsaYzzWER9UMga8OkMPrKyqdjZ24gwx74iIgnY67GsGGF0TMYU/KN/8ODZvmzcWQda3q+hKNcjPFrS5Q0Vwkd7Aq9TmMadaAqYVDvBIvTjBhWnaoAUGicm4wrx5/Dx9k62pqUZ8S+/Dt/dztRWw6uaeH0Qj/U4MtmfHtLeR2Ja2qgbfLIT4BOJgiBQ6/odUQFkdYeh2Tho9SoD/xBhbyRYMOXRZw8wClD0jFZv66CAUZdlkZHCyRgC9RQMDtLh77vAWqtY5Ah3DtN8VUzycCToSPKuLaxiThDsJN25lcqvg0jyTECGRU5ktj5tGUyaNQqM42PXbzuhYbQzYTeBQYoe2rW/wD0MKp2oswLcydQd6Xt2KhXChpYYcsxsld5Qqwdg9OJVArBuDkM3eHtlOAz8qU5hTUr9QGQt4vSO/P4PK5tEkpbVWRMe6nD9AGcZawBLlEL7KjYQj7vT8iNWFcFMAX4KrkOoljwn9W9npqkwDNDeuKXezKhdsPrjJGjVUHQ6y2WWMCPhL8mn9SYZiB87SXtIFMgLH+Z/KST7l1ZPOIkOn6agKtdq+4EGyA53jPz4QYpjD74Z45pb34dJwL55iiFA2TKCVWsR8vyT5dId89Vr5pQ+NTeECNeOLUQBFrmgiRq2N6EciJQuZMXEy6P5/cDv74DFcYSbnbrmpCgRy0IPegUG3J/jtpTwpI1D9GflPUhG9OEhw8dK9xx49ZsUX9zaaKsstr9DAUjl1c5biN88VVjzgR9NzfGU3xs2A9+swk/oWDHQlwVsj6D/0AGrXV9me7oRhI1SoyLuxOngEaYEEmZVsSxoA9k1DzX39OZ0AHjoBRLXpLmkiBvHCRvOnOkMXNTJUDVIoneWQPLlczhB1sRXg9PbJcEo8tvy4UtFJACRq6M8iXgnixOKAUfKBh2QjOQTsVI1BFTQw9MbePCH1Y+zmKqk8Q6IJYnt/5p7xlZYD894810WeK/j6dxWDMkttN4lnq71eGz5QhsP2LchI41bSBUldmnrrfCzS67Bb+kWQSZSN2mrXm1A/vaNd6yzGvu04WTUsMEIixBRB9UbaT3tGrKxHhGta7oLkcrGqEOqVER8Ayo6Lr9R+SaKfy9ys9IOIcyXVuBb9vpJJzb3QapEL7ILSqQ5v9yCUurR+8h+rwsh0lp9H0u8lU58/Z1L30bokccKp2NnXWlPt7sVOJrZwJdn6tcVtKgfYk2dEk5TA5w7owgOywqu08XRhnCTHOfNJgBqX6mkaPLIQH7uYoYNtsshRXU65fRPZFVGOsPoKsDTnQjGkwVFpn44/AI/QJ2s41yseo6Yd+bHePuBDnNwAQTGvtdA+dHd/ex+8h45QaHfaJIyyTPg7eT0M+QAbfJtkdW8uPbsBWINDVjjM4FZlq7M8gocJg4vwxT9YT/5DxujvCktnii5KW0+IStmxEs4r43ZaQtpzcMo1i02piVxGe7C+7vrqQcPvF36nic0iD03hK6FxgG+S+nxc8pd1SvcRr/qGwfNVCD4eiHcx1BZBSe/l+UHSjoto8NMRCueiju2qPEW2Lgdb15pt7GJBGsqtGLnRoEsXFDdr/QhNdDQesWgE4bq8WiuLX/KrOUkeJXr2tb/M0BbrV3xosaPoaWqyq4XCy80NsTVnkPg3kVnNOY89oh5CbijvFwVq6Z37R0aNgPviNae8xBHrU7omcNASqUE99Yih7JPaLnQY0zaCMS7UDgNflIqJV4UEICVaUpLEAcMGzlhE9Q/lhsPRNe0xxi1Y69xtsf76AwEHGQKKpJf8WNW+MFP65JQOwWF5XXp8Duk1oBypfoQKP5k23GtIwEeV7dsC2OLNbbq4lE6zH+MRV5FbPjW5dBYfLa2APo+mEvwmcAPQdNr5o6XQ2fsPpleXnyCY2+/RII9JykdxLagyCBeBOiJkNY2WhSQZ+yQxa7GsKeZwOxj4nRH445zuN358C7Fv213tcwxB8U5/nkRg1tPLFT0HaGQVUgQ521iSn6QCE77VvgdftGPYmMrQqARybb99eYkHiKjmD8qeCTIekWEWaT/mvLshMOV9uhkXrD2uL00uXqC0gjoPOhee4D6FfskzVOhq9OylU2lTL1JPQVOs38uFArSW54eJzhHUYo97m+mx8dngdM4fo2iMeVH6pFaS4VAoTzx+ZhB9qRAViHA2gEVrtTLdKeFoV96hG6bxXcAqcDoPLj02fdfahqSFmCqJFIh9yIQHd0kO4i+VzBClxSA04MlUsfWmF6sZWXUZcFhHA3UdUD/siVBd8dRKWdEhUAWIQ7rnDvs3hsXz+MleYbqiNvziaBX8GlKohVbTyRpcV73K0Iymv5NtXs0Sjt4GSWFE/TdKAxtor4nlFdJU0Cu3xfa+yetixZODVQi0e61Em6aJiOR9PolNwkrWTGRCW6bVR+S7x5nYBqoQHbG4xJSzUb5+0Kpna4XhOxzbdJDrEzrx2Qpqn064F2jeoyDDxmRCqLZVCu50RY4QaqtQxyl8n0jbueZEB/StMs4oWvO0fnGoe0AWBvQojTPxvYEIhj99LndqBFU2AsralCzBR1sWsnh4vAfrQCE2uWvQTTaylan7k7zBg61kM5ls/aZIRyKyBbVm3LA2bV82m43wBkaMddRCOCBCVSDj8hQiPR480CeqkTAoZuG6ds0tVypfT5sSoguYnIFUTUPT4PR1f1vTx05xmerUDRQ/LU+qtoKwFzU+QyZ4PZv+JIxZQE/DdlUej52F0vlyvxm/O7FIkjEZGsmOwSD4/cmouhbAEPKViNDivo2JyFVOn141XpwrGNVAo79wH/DwoR7NUEvFnHz8IyP+Mx5UspNEVc3G+LYYCQe9Qytzgbl23/C63CucVXFYb4dXvZeX0eexY9hINvBWVChWsFrovMYhgQ2TLBd4A7tH/qxLA7SlJF8lGhm70tSnG/fA+HF5SgmHjVNP1jPGgLmFp2BYEqFYQjr7Z83EsdKq7L+12huU3kxucaI101uTCKlWK2URMpip5UqFNLZrW6aJNXYrmxKirG5simpxnIlg6QaS1e2YoBpWSDjwK2iLUQW7CExj8Xk8mqV9L+RzAbPKEQr7CVk4IsRYSB21GMhA6ze+6E1WQCtwZrWAMlism8X6xskwjZpL1p4Y2qZb8BdSDEonPj9jWcIoZJkM5t5kF+hYgQgD24M9bk1QChFVweBQIpdHAQCKbp2EAik4OIgEJSii4NCKEVXDgoJQMRkjSRLW2rYiK5vJHGLQPaIGWJHBQnXH1vxiCOvFyoklszvQKIUbwFen240sIrH0BJPH0tHLVuxmicXHr5JqbWimiOla87dKj9BHceiBRkOxKTp6oz4ARp8WTQHMfHSUVtTvQ62GNjCcYbN0lHxZoZZfWcX0e6ljXNdxVSZsLU0UXkMnixoXOX6hIRyEgWyrIUxR991ZcErYXOyKwwEq2JH0nJmAAmz2V6b3tm4ypsV/w2u4GwfrJkH82D3tYj9Yaker/HXJE1V894ZSDi4Ww1c6INfEoGQBf951s61i4OO9vz7sGJZbXHY+xb8GyDH4oM6FnvWv0Bn3B4DX4zvC969ZPYllL1v8ifxmj084DnNDmOXhUxi2U0Uug2GZDeY+oE/Hwzi5XMb9fUTVl4TsanrR13eBoSZzCIqbCJdgXWrJDXtD1pOQaOyTk5tQkUJ8uXavBKlm3stXQzdyulQ71TKfBmmqp5XGm474UQX31dgs+aZC4SyUXU8qMAuhN9Lba4LXOVNdpio6p7hb6r2KWvShuuD0kfePQxTNu2fcQcMzQjB4Ly5bWBRer4WqpxnzZgLQYvt3GLixNc6XegKCnrNvv4qhj+aX2Sj0ygQ5SA8HPPrdf4prycTBTsvYUHL1pczbWJ2FDNXgEADFpHemIlZ6JYWqKCVKjO1pwpmk2yqj9cmocWEgrf3Gmx722cBbd8rg06N+L+jqcHHPSbaAVtjb55SMlKKnEST2B7T4dX8jJBw7cDG+PCXrXe093I8X4UlmGXXbH/yQFElJtfdTLUQD+QurhOU5M0TLP4ghoaiePYo7XAMIDCdnhOtUurvmN9m/6/NhkvCATsc2cAb7QuGMDaiYocBmXmfF87anv+GezIF2tp9wShhxS1muqRxJwHo7dPmp/hxKcCzCoy4kMCDexGVKe7FBRRumGzNkVZKLCHu7OiLShI3GSYll+LANMqVkHBIKv4V3m1Dw3RAH1SV7PPS5rpEPFCaBplgms/3DrI19xkbiLxJSlI1CccRzZyfgm7QjmuK6xmKVIiSNyJYPkTSW8Ux1BNkKj/8VQhmUXq4I9FqemDapXJzx5plygd6KlKU8BR4AuDCvQfm82vRaXn1t1Lgv0Hw0HxygI+KqwDVfRIxD3cKFcqXYcKqt8Uida94mhYVU+RGxDVZh8irDvxlaPZoZYd4kTovCNO/j01NKCGVrgmrmBAMWyMi2VG29NZzxx3prbiSNR2jhStZrSiCW9lagOmMINbdAZejpJDdNZ5B8ss3PYmsoAFa/tejS9iVTOddhH3KXcaTZH14wwEczMJ8+5vhkcWzLZN2S6frtame4xTDmR6r9rWWHFjZsdqGsb5t2hYKYcSgnqYr0GzETRCY9WOiNnbnD8SHiULbIUs7aXpt+ah0n7B6DAMzCQkSnAAiWdQ0BemhjUHTxYvqTuIVF7wtNxwoB9Stx7eyK/kqO998tZJwo9bjXUqSTa4dn9bKLOO5bXnJPRyiQKw87mIBh2Qbc9EUISntqgCkuU4m75AR4RYZnyUOyK5UiX2NuJJAp37UF/UQvs9gnYf7VopHGrZa58qPtLTHUpTvnhjVk06w4xVZWPANS650Czzv6LONJXAZbiYRQknkk8FL2hzdR7ADu7MDdlJTYl+pzqx2Lcu4OcZ0JanY8Ywu8yWHwZahVumuNy9EV5bTlTCeSlOoXbm7n33Wi5BubO8W8suYw9WcLq6sCcxGyE/qwBFrBDPgKiQXrPRkYTFhNOXF1T7il20PUOs4Hcjzb4WMe5z+xfr4D36SjjOEe7ykoxPuQzzWmqo0oPO6Dt/Zb/K15QgGUgLInstWx1IBkg8zmP5jEqacZK/POrz2fl+bKD09OAMHt52QSAXtThnqTm3B20XvpNmME9jjzNZJrjUTgYqYGjDRnUaDk6rxM5i+KB/7zmsvN4ydc8W558kAGymu2iRC1JzZYNXLh7QIP8QDK19rmWd0utNgy6qPSBXlIn/NB4dzh6ROjuG0Mp7piSmCzI9fIrOrb7IiKZ6PlWGuXUomDFvaNXusBk8+ke1XkRQBWiwkAyQ9ujzFwGyijOFcd6T/9vLQJvielFaSLNkursJVW5W1Qt8/AGmuC00gXGWL1ndzb0/JeWKmpJnfcWTyC8zKzp9DrNCMMuIt3r4nnkS+LTrm8xr3+JP5YQ1YwVBJFb5zAq8ERQ6fFMlQ6Otw+SGCXvbOP7pbdNLKODcdRUuD8XHAVpK5he5Aq/Pv7QStHoLISp2bB82UNbIx2SxvgNc3D8kWh+yB4udExnxH0f1utAA9kw70H1cAGRKqA3bfZ/pMTbiY48sMKhhtZnRbEsNJIW859RyrJFeS0mBe3mElGF5kYCzZcIrvssWvRi0PYkaYoCvtASigdQMqUMiyKf3REaSn9GLduoQSrAweKAd1fyiRqB26p0Lpq9bL2QtqL26vNe1fCVJT7fXoFevV1avXy9Ur1uvV6zr1CruzF6SXu9dur2YvPelVs7OXfi9mL3gvdq9+r+1e8PRidTAlvlVSsBjJsVH/LIwie9CN4bnqoFClzjhuFTAue7bWG8+GqA331ONlPrPXh7mfNbWL06UwcUy1K0rtbRZBj2ji+hv20sykq6J4AMc5SRVBeJNmCBapdoHRSni8mv0rk0UGA7AiQN0PFShgWZAhcGFq8Mxr+SGXmqBDG+AMKkHa7uK3Lny2N7YKrxb0DBw8Msuqdm0bmNJX/eM/SfYY/qttwzVwj9DD0YRUWO92FGkxsP8GzI4Z03hO9iq0b+2D5PjOqslSskdrHFsuL4jGKwXRMhSnii5ulZME0Qy/whFEY8C6QFg5LYi+u+VzX/BYL0sQDiLje1BfxnzlltLKGQSKrkmHOgvnxR5Y5Gm92a2JkX6W1OKpFOlj3DB1H1eBw39UcZeGvnC3wtTOiLIC9+d1MSuGOcc5i/oXQQWtHSQzsF7K9jdMsakWl2iKdlJ3vy6Bhxy3fSnZI3dGZJzKmnaUmy38AztnZO4cVhpLEPB8Vg7UKRHLbRRxUTVBgxVpj37HduGRkX7bOXf2S7Wf8FaMwS4MZGDZ3ZVu+BQMk49k9L+LQLJmSIm64k1JfC8Rf14RByA12dRMlgd1c+W6dI8yptnrGuuII4bqO46wwuJ5M4ll2xnGr3xZNVjO2Q9rhAOsooXZ7BjvsRMld8MRH6EkgfaG2MyNYOhZPAp6bwB8vJgOIx4NPYAh2vm4+Mwkss3rcFSKKL55Tkd9btOah8mNY1DOTyIm/yVEwjM2zfRwNeMSvwEArJJ0xRy+lZBdzV08i+llCV1sw2CEhi5MbFz9sAvu50nf73hHUrgYL4JYpugywpfeZjAntlXAbpjCNnc7NSzMiHeGQ7Zj/GGx6zSQXM/Z3rp2HBO2UEEjCmOsFZFCm6QjYnrhkGd0WJw1e3eFK7yrpnEu19jpQ4A7u7Ccokv2l6jozdUunoj8ri5SpYpHn3GrzgqEVhBnIH3JIIIX/7EjjDl0VwzBK0OaafjoQXB+DafK2O9FK9yIgP+hjm0UMc7K8CaAMuzq8/1DIHCmCfhqtDtv83CKKqFZx408ddsiyzKNZuKKcA6Giyj0n0p0/vPL/OeAxAm4D4CLNDIhCDJ5Vdb077vUKy0YUsjpQTF1o6Dt6PIABWSxVjbfOcm2QpCqMX/WllbRUYC0KgN/zZhua5DmG4ohNJDSFL6XN8rGRzZ7wQb7xImj2mYg0l4StxkRujjsIRpD0D/NKIbt4+sb+MZw7uif7eeEBtraidxDhgFtBmbN8Yk5/4PtqdyCSKntqOasoIYhev9tF2MbaVGwZwZsaU5Eh0fnMrjWCZBhptjFVfvK88W5dctLS8QGYIv94Rwtp1M5mz0pqHIAwxmI471jdtSRBYsOCpDSQTm4rtClxr5lNq6Bpv6Mou4AYZooOKmgL97XcKHP05rt8Hp0kDTKG3fhbCh5RhmXXHWAyKLB7dkdQt07A3rgNriwF37NosW0qJ8lziRrkcccaxtwD1QEuspEk8JmWt7P2HJmzY80Sf1x6oqyKi1UVrgoFwgRvksy2nD4BdOdN0kLMAqRQMeo4rpb9Rc4kkC7+U8E/ZrelD8R6SqWcpjQo4FVybgDLUNf6bxUdLhOyJllzY1gXzdFJllh2kQVMlphd358ayeN1syjudDVEctu/LeuF85SO5SlgoUen6ywfmC58BwkweJjdTzmoOSNGgc3UIwjGaalGrVqeRp3dCZfG6LKpXeH4vHdDbqF/PS1jTB60GAQs0tGKUrcP85e1oXt6iJZxRlRQSrRFaMs+JerW6DfX65v0fZfa619rg8Ywc1VGzm2quvxKtJuemQ0nz6iLGggEstgbIbTJx25QMvq2YJTZy7lVKRhtZBQWVPUVJVuFDMi3LkosD8r6yZtPIGswWRh05gsQqGNsKOhEEU6AeYWqg1HNYTD9HJAF8+vMNots0+qEpzlxvW20vqjXTZZbrsroPz3jOsyOFgFxo3HDnUtyZiIJbISnTZ/4ADBnA12DFoHa/qf7tYGYmD7djgsB2Ebe7O3UNNIA0Vz1YBQO3i5oGJu9KhxSbkUiq1m+zzCmQoovSzw3v442I+RvKc7BTiD+MjGn8KVb+cDBBNgoncItrFzovmxbywHrsXH4MziFi6x7aGwJrNYbge9oDIIgwAGXbpdJvFqzatz1n3hOXjbPKeicxCKyDlKkdeOMPHG5J3hqnPkHd0O6DoDw/zySYQJyHcpCiOUSkvuR8CdEYC+SliuRYJ4Dklszu7USAisZXqyHspwvdlimCbw1Xr2IGo7FW1sU71O8Z7vmtgpruTjQ4Yfln//WhdYNrme3J7qdAcF8T/ccf295OS257LQd7gAZ4w/XNZhXgx3sIRxhjcjA6uprRhnBVHygAfhKDIeqfye7JtLvid68k8S7WOSWQVTISdsXdeuk9oN8OfSmkudxw1fRrZFT8vnREIS4K/JVEr+1rydYPCLLl47NpVT8ksWn5krruLbdAvDMIwj4C+PoxNbB5GoeSsv4YB3vCXOr4FEy1BHYpDLrJMi0dba7NrUlifblryiDtlD9K/FZ/2+n3LEI+EMHU584sPExccUio96vnLRVryADQL2uo7VOWmQ6ibhQkuxX5ZUicJgus7mtJRKE0xPqp4BspmbAEqyod1I4FOZH8gPZdVwp5JwgQ+phhkh5Hll6vnZEMRk3ytfoIGNSFI/Ys0D/jRtYzuBrSZHyd981fG1bjYt17Tj8IPTTtKe2ubHN7+PlA5kJZUs9C4bUaMlAwnUbPAIdsbjDJYOlWSWyjyzWNPLd9hobNQZ6LaLswppVCJaRlSTJzyW5HY04PFFajiuEIkGesxjNM33MayuDomPzquNIJ/Gw1A776RJkbFC3A2yakaHeLHgM60CGJni2aLqqbrBClMAQcsD9TFcE9obr0I5LvepCLCjwaNVUyRt6X3nsNZf5nIZ7iW7cli87IqI97jwJKVJAVJ1nDzuwI/UCZqDal60mJbFbM3ulDZNpLRx7N1Hm467NJAmmMLZIfGdc6679cYFjc4WfYgVGzeZMggIv37rZHncEj1GhAhNrznTRrh6lqcC6h+1YKwHgx2hwFb9yOWy1VR+x9bKuujRsWy8uc8R2Qnc08ligfviapWsSJFhMFQUxQdsVKMcPHNWWn+46nohwJokq3ejUD9dAxrTTUdFCahc9YB928gITgB2oqMGLUduXs8DqBEYAfaF4MNFz2LOafcZSsIOVnqaM0vBkRHqgqnAa2JFdW8paMa8VlgOeTnyFnMaOqjXJ60O0+UQjan8sZcgKrsr1MxMsPhjYG1WiSrBm4axqFtW5FJ7wvGlCiuI2dgRHgsUEreRXB5rwjUXmn0IReWl8fD/0Nft3CgMz3L+oSjjZ3pRypXB6g9ccigxAWkiQqtlSK9yXEI757IzU600TBtwCG9ia8fPBqk/A+YTEV7FDeI0BlcTqY67XaBmP6Bb7JvJoc57yfmJHkd2wHo5SjCeX6xEf3y+AeK3JiW2SnAyxFO0c8wCI8ng0eTIOtIGX29vvseRHwlWUq79ka3DeemarLFE5IJM+LvV+Ejl9wZYNgIW1vEsv1oKcNNZi9m+RQR3s+u5p/qnCm4b670OQEL0Q+/c9iEfn7b2cSjY/WVOzMf/gsb9ELrj9RNbFMllVafMDojaprtho7bH9Rb+HRotWotFYfgeWfdm+UvakDze5c/MCi9v3SO+MGtlGD+oGBCbDyFLwu7u/SKc/CL3/cr9yQJ6bJsU0ITnXeCCFEOPnxj6L3WhQ32Sj7vF741BJK+dotzUVfw4m98PxhUwP++R9ayC9ZXG1FcEUvBriupHVcMVIDmwrguQzwCYkHjvu/xB3Q084BEkuDUx6SmCSwKr+t0tjrM7lhxAgoxjwxSunmOIVFAkHjjNncNJfw1FnrBcNUm9Q1+Bk7u/5o/m7MaYl8yEVHhpwZJBlstb5F4ojWHC9LyVsopaomj5W233+0RyLq/h3apuLaWqvE7KOUjf5C3JouUpzPYunbDgALkHnOw0+pPcgQy1kB4uzLTmxT4XhXMQujbuYjnp6e2kQM4uidvwiK7N+G763YHhMZ0eMHISzDI6Ifh8N+VFdmHEhaKcGW1tHPon4C8TYrpyBCUCPbaPFIt85CwhC8mGqDwf1h5ZmQaEgLVxpRIWQsTzccUFtYVnCHsMdJtKAlxSKP/JDtLvQdZTHbuMpVAE2VdxAFe9/GBkfpgDHoWeUcTx/4BjyxgyX3k06kx3Vr8Jz3Q4A54LYI6MwKZd2mSOuqRFke16lkrgSO6uzyi3S3BtIfawsxymRmS8vVE8j5PRJdH1IuVlkhQ3Sn7PSVadZJiC8URz7uGmkXw0mYVAFpijjTjgKcx2MYoeZA/i9blnzr/hIz5iomCpHEHHdvEUYswcxRn5wvMh/55YBxe46F4Vcv2RetOpbHe/YFyvhwhjmB6in3DFhJl+2QNCO1Hx6OCVhPZQIFPRgTSEQoj08BAnxReDElUJgM9IkSbkCj9JXJtmldlsDtmqTuw6Q16gULrhSuw+igsFBk4MjRzHNzCCEDITk7mvIlGGQOiIyT7OvThIn6IdCFfayU9Vms1wsa7FREDp3TAUg2yJSNUjn2Z9b8DBkNKvyRFzfXXSuf1XFDLQ1uBuvZiYpYAp79AGcM+0I5r8VeZoldTq8NSZEf1QhurK9pgzFeeN8Ur4VSodw+gNZ6TX/oa2nqOoiZRIj0f2XTBaJzyiikN677wKdmislvWmF/Nl4k922ZaA4zKu41VT34iJ6JwgSP2J2C1asgYRsccOk52OFa6xJFiejzEguS15Ixu8DwuoKByBpdKwhx6L3ozqng+lGcVlcV6XRCj9C6AN94V84IJ+eNRv0gGePZYrEY04bZZZg6M3ZTBTlpCiOWrJP2IlZO6NmbspDtnZqpk72xCpzhDug/cHil+CJR1mrvzNGFxEDea6//NW3Eny2xsJEbbPrapaMZsLP+qAvc/Eh5cu4sHzyPraLTRA2on7g9EObww7hKlmPFY5Rekc42Zu0BwD6SaiwM/L7veZ4airI7mUk1UhKVfbYXZP4twAzopsxRElOs6cAvlrxpTx+OdAdBYOz6WjqKprf95HCAy/vfmpp9KzLjjJpTrHDJItnIiIryOeU0sc29TivIwaHrbmTnlamdONgEdJo2s+KfgCRPw3vxZ3udFdzFcq6wrDiB47xrf1Orj34MceFNF3r6q+Xh4VTHa2bUhoOevUOIqr7luD4sUpGPxHujQnaF/ZU3Ow9dGB9TbtdYtWE0CW8qPpAPh3sDJcMAbubmr8lgFup7Ewpqgrje4tOIyPIdtDePulc3Vs2knB49wKounxPzt7Du/9nEC7rU8v49iI05k4oOoxgueXG+4xL2MEIW95Sbhm5yPC2qCJW0Yb70m7HDIk6ytzpWmuVKUh47egbbjwsul7zPLxYrUDL0rfffmATCQA+wqNVgkNxPZuKTLUb/F9cbxazyZWnwFLlt14TldBnhd+2wgVsUSOjUrjsmgmxHcD8uvQqJTkJcjab1uTt0scS/34WrH9CFR1WjFroRJcXEleplNZttDqZ9J39eYYnVCz41FYKF0qq+jImOw2HnmLzPXkXuht4Ap0wqYZKgL/5qi6XNO9EDGp/av3u35yIdmcdr0o879w3Wrdn0KELhhAUYlYZqvYnnJAsgFQ2ZB2gjHauXUTn4+NSZWUg5GNnAbfvdMmM1WddJrXQn2Ky6fxQhGA4iFKgkKa+wdLxCVbUiVhV8BK+P6AtqSGn6yJArAbf+XM9pVrnl9YYlNCCjigRsqffWOY/jE+QTgP81cGfoR2yBtA9gaM0FehET7Jjg2Uju8K27683k9fRur+TLBZo5gKuu6SmxW9dZ12x9fMAYUVLqUAa3oD6yhqxI66s4eXiYr9Wq+ToMkEvVBRQrGgIVpNuYkoOESQ82Z9j+5j/EefoQbYYgP8zHUklIs+BZ7/OJ92000HIs8fUANXe+QAztBlwsM4fo5uIj+qzvT6iSt9ddt0txp9aluBWw1qIgiZ6QgATJJ4EgJQKFX0lbSUHKWyDvO94Xv9HOCOczmKXiKJNwRdEXN+UKyuZpy/XBsF2SjVFhDWFmn51+QPyo9GHVUKGfJZa7ECfbDrwMYVoj/mXxajiE8fbWiE1aoJXcYJT+FxPO923hJWVjxaP5I+l4D/BTrqgeMz3nsfAuCDt74W+GQO7X62AV0oiFMtzHqygg+Xn6tpx0YhpruxDdRpbWyAvKhxYzD4r/L+IqrpjRRUnJw2pp+Fmrm6ESdtFZX+ARMDmUBXZu6RvdnV9IVQDUUw0pNHsRxQ7nsEbUkbK84tfGLWevufbrSgdSM3eqAN7Priq0mnV7EBvIuEbn2l56XfvzI+ebjGkfixQip+ZhduDdBQOsD5xBcrg2vCwXRdjSUKmiQpGUv7X4hoqkmiGsTlJDeaj1QCdPfYydd0vgCFJ8T9vb35YmPIyJxi0yqvHtXvFFv08gdbaMljcHb8o67A2p8xRXoP2lINkaArD6SR7C8mobKwudDJKfZcNKsyHfC6kTP/23qQyqivSdQHoXak5OwKf72+N4DC6ni5MRjipdmzDbGPsup809PK7BeGcYDT4gJXrzPzS4a0RIsZCr4nhYWqJZ7FTAzdroxyL2haI62hCB0CeHI4nBoQgSfErK7fKvKboS8jtmd6/X2g6QWE5315itojmlX2lRqm0QRkuYVADpcAxsqVMJ3Q1nu9k1YxxGl+inBVhALK9AdEKYohOhYsqwS5LpSjKuM2S59zRd91QLEwOpKUUmp5C6XKawpP2JgwS5cdilBK5DpbLsulok0iSbaL/Hm6ODOqxNTVE4Pnnu+2/AbYszxCB6da0cRm2aZSn2Onq0HiJonfm9vH3S+MVvc3UgVVSd2I9eTd6sHLcoxziI60A31xEkULPFOly2D45KNRRWuH6RqN7A5SmO6jJfHCchwxVdAeNdEu9fSEryPe9BSMA8WBAL1iMVgyWmE/CU35QPVlmEKU2DhDuqRiZWkjnV9WxTWGD1lS3/Z2+DjWmTTllmO4y14414tCPco4AFBtStVIEhjJ9z/zlpNqQkjcDJgM2tWTYwvLap233VRigk1CGVegqxQmgFYDiwTUpak0iEp16XbTLZcfWXZSTwaa6/NSRJdIp7uyeifPuzkeO5KSeups8TtmSgMAM1dOYnlBGJO63uJEl4bp9yOQqyWN7k62YfMH44YkrlgAjfuNis7Xuh/0dchZke99SkcAjxQvqzXnWAVwpKnPeC9IdH6NHnEvp5wjOKTOhwgEE1pNq6v4SAY9UcMV1i3Tc2VQ+85tzT2k3T/4CE3iqmGdczkZDKtxY1FT+IG2IO76M5Kvrao0fYpPCTIkFxet+M/2O74RAMrYTlRLo3NtMZnLswiTs1QR8qomMfjXyZnK7kEDWHATT+ohfxxk4WobxE8Zr66G1BTUb9Y22SWBYT1E9a/PipTC+Q47Z+9eeZKC0DFAe1khzgLonr+HHUbhS6wkicKJ5mx/ERAafYvO31RVR2JJ7KMNIVcpBBGV+Ek+ggkPkGh3Qi5VR/UC0sMR53bCPQYnO6yU+vxBcvE/Sm0HvDSwUhpxS+6fHAlmf+j1wbiufh3kqFAl78jbvw57EOaj+cR3ELrqEKuDAKnI9XqKQAwyJB6F4v9femWiTQN7aOVkMDppjqsEIztq8HxbwzZJ7Gj1XXmaVtogGsZpQSawzHqp/3ZRHAiHZ+SFk3qccsohYgULK2Qdq7YyzScebAUJ8jh17Q5764TFs0KEMUfML/rWIf9oHhvpPVo+7djnvmbo98W1/qyK45MukckdlovDSEKx1ok2WjppAryE5aSYOW1E+9GxGb67Vi3kP1pZI/5FgEPVJtLoMWc/NPJnFBmf1Ty6CRSPpO9r2HnrsCG8AaG+H0Rp9eoe7S7UV5OBj/vzs9kfGlUz8vS/p90UKTB9Gb8TZ9bLmDg+9Kz9zdEoO0uqnRiV8JQt8LSzeozebx3CSjn8erOsO6JGLktwGS7w+VJaGdhRd7yN3OLJ4nz2Oj97ikx2iLWcdubz/SAwvEngvGj/dSYUxF3LNNc9W+wmnfCKqmk8ObKvDMp257C1mtJxK+i3NUkD6eRVev+aamUlyHmg5JxOKSaxfISvH9ycNJn2fRg8JMiXLQr4Ikhz0YiQOd0Ijt+vYDgN6gtBW7xY9u+fvDpCdh3be54RLvqOGtaq8qEGei6a9FbG/YeX7H2hinV2VKfwFKfMWbuKk6GGvP6EGXClNbQkIKQMrcdRPNg40jG3VNGmYzeGkDFcy98IfwYFPSQCvr0duZ1UI7CseE7lQTci+SxXq7LW8yQlouEYysrroBFSAhbXK3fwLPcNoZ3AFI2slBayRo5/pyRFuXwEeAX7jU6cMmuBAdJk/oKzXgoM/ddesqRBBF8XDMC6we/qfZqw5jB5NJ+OiPyVSZuoOyN23UjkJnB/H6NX6Oe5txGKwcUP3l0eZColTOaB+HJerucWiiLcZobEf6lXu3BFE0g9OofyJKm55yg1ImCxBgdW4VWE7QncQqXClnukH626KlIE6d9VPGskwz/Q68hIhJrZ72o+GwevGwGHyN/YeOdI0jpHf2vrXfZN81EPi7L+nvI8eDy/IhJQH8AAwrXYCW+o3BsxbJjP+kNzptTeUIey5LvJIsFptOaVQyueCCcLeb0YpGuMCEfcjooeoXo1SJDpIIdYxqYb0yrbdYgJOlIOXk3Vs3lPJu1wCJBeK3eE4faiuJmHG4ujc0xD28QZngaXlfCyABaDDGnEHRG81MO+vQlT4AXMIvbSpVm/rk+V4bVSpNFEjnubqK3P50C3CN7ci4Kj21qSv2ZooJASTg5Y5hnFZdXZlropJ3NvzUIvbZY4480Si3t/Rg3n5CPvL3jrAsVklqcFZzTaSPTY+jFDj3QNxxIcKKobz1e8I4Dtnw/sfdnA+8i4QkG8R6MU0teka5reBRGWuEZvMX3EJrN+8tgTCS/B9/nERLZnSzXwD/MHUYd0osaO7ITXbX9Lr+36/Vr+VRyfs1XkCilib2aRoeFrYkFIrMExBv9r2UBFdNgsFWLBObSHqZ4ma2viKKNZkSlTpJYqRapUwThovb0N61hzc6iHiSJWoCHxNqVhhKpSaJVPCS1ZInz2aMFwE1ZmX3RYsdn/HkiGBQm7c5HRrg8bW2QC9yPu80tmGtw+sQfFSAw5Ucrh16g7gCwEhWPyDPIjiy3K+QE9G1PP44FRC7mYGXs4GRCCr0KzzsJmwvcZwbZoe5qfAUEtQyzmNs8nhJyFKIbKJyX6Oz7JGqtTC+K25YIdOvDdVHE0bVNYUEF/ymkgQry7OJbExU+SVB9rj9n+P4lnYIHDRoshWY7Ct30gLItgatO3kTKjNTPHKVHQ6+s1oVBKp699xUDEVJOOhd4g4PRJgRehqCr/0kDFEWZJ8+zeNxgCxg+vx6GvKNR6q4wmfYRamjKimePJE4KHxBAYbVE9LajW3txSVepvlNS6DpD2jatFEnCuHHy2iStuYhpIRpHbfTTGQ1RzMgQBN6Ms9fAuoI4oPMb5riWBJud7N1MiWgwwCBQqaPq3VG6B0zRhLM0SKMQeagGTbUOB0I46L4UGgvrWPNgY3VdG2HEbWmh64hGz7Q0JXQz6D9t3/wo9K8PiKC2SIepO6ClecuHihOZsm+sy6oUz2xwXmb6tHayz1MTr/KDaJjtdhw8VWvey3mQkc1c0HGXG2F0LlwMVVjvaDDUBxICWpS5ZOoMAKOC6r28asj6DoXrwx4Hsj5CA8MPFGTYxRFlUtkV3CO6QrM8eczl0HvXgLIj2c3ZlhP8fmzdRnGdnhh/cV6j9XLWuwJA1wP/zNfYFFf87AbQO9eSumssCCu+EqcYPABsoDxd3/Q3Ye2QEak2hGh4mLi3251ksHA4WW4ZONb6u02Me03U6CoiepcRLzWLO3CG6iFDGrKYLWrVW3sM5b5RqOSDJODAboXAPdu+CEJgtDc9dAANYxhTHGfaE0vEUmoC69GIh1832luzj8M9Qqaf6h+zgKuFu0Tg8CiehyEv1CutjOmeVQTJ2PLmbU9ZqS01w12+KOyHRAbUkHC/s7ZFQ4qS//2z+SJBxgNVgb/lTew6J0cMMMXV/CXj1zWQrEsIl4aRmF0r4WvS9N/vugOiekeyC0DfVTXs0A0vxPrkjosYVasd8BljAzg3eADwM7f70hY0JJfBOPTpH3zH0plE8fZkJPiqaE1BqxG6OXnxb06xuToH/JKhkaGPMRy5XXSR7yUp6t+9UHUu5Z29O6Ag9A9X6ftasx7lO6IRoAmrJM2sTOwIGMhh3wZtonUzOjzgmn5ZLYTmdzvMI4nUhSIrTqsCsGYksxSgsD0urSdASZhVRq0KAkXmPN/0ceka+VbhP3XWvZ2LhNZ1A5xeBpztgwxXJM7CSc62ZBtMKWQeetJEKcOtnU+n4VDp64xPF6tQftJqL67mebwHARIF07D4XnS7e26ZFh6CK6DfeXcS4WWO0Rukrvbn1kojD/h6xSwlGswk9X34w1YJ+uq05QtSFfBHM4g88x0m/IT4iKBFnRxMx3RZKzs2p//Di/Lge5M4fwGUsZiroOF3ziu2JGPsdr17yhr165P72T2RSMmV0HderK8HILmJifEztw3T4wCqBCp4iYccT7bKSGjHtnq0312YUnktFNzKLSCOFjpVH/QVdfMc51omXUJK5orFywaeZ3C1wHMgYydF8jFoQ7ZhthJVwVVG0sptrARDvx9tQ70uDQb2kHkxXqgPnzDBODl/6rRHLTquE6nPLALTCtt4GppOoviDG5aykFPqsElJEv3EDevD10Ej8Cz9SysLnkL/uKJMlvIiou2K0x4gU+Blar0i0st5iXVccB6CyVF5CaiTc2RXfXSchc8hop1vblPuRYdtLop8sk2qJXqTq53jMat1hk8s1e+JRvOHCnY/BHOi6kZYeGvT1bkTs8s0CXkODWW9HWwlHISpoQsj9r7d0F6Y1cUWV/f6oGvVuiMRMgL6tWBtwUa6o0ErVRzVMfHgwNp7rm1+WnSZpF0ohIKbmzhnBY7g383BL5roPjE09lO5yddAlnjSywbFtN7ww3j9ST7Sk+b93sW1u+vDrrkZziC4yRTaxPn4YSUXMu8PCvvMwcsJg+L3zhgZu5OrmFu2xVXOYLYjfYJzDqtSuNqkqcX8yrjbXMACLoIiRO0I8a/ne0xlmLJN+BLg10OswrTByKiX4qCat7/Lu1gve/4ksARpNTrYCh+qlKHx0MmZMnNWfSw20qyk/18/OCmY4U1X8cqoMQwDUmXESYdRuxzzN1KlaHNsmQ866sY976wtYpaAvB9ahIW+sSvroP0gIUmPprsUybo6kswvq7SNSb3MqLyHlsoqYe3+pBfObpsRdxIkaLGgyecfXAmu9XJm/4BNS2lSb6BxvEtlRdoWiSxJtI9BP60IcgGB7U3vl1s6/eeuKEapteav3VDlQ8qCwMDUqIdhKyK1Er5Cqbo8Aqah+U7Q72AE8Jr33diZvu09QxA/F11rKo66GTJPDtGaz7LbJLGci//vbjakTwLo0my5urCCydTFZwCUqCorKpwiimdB1M034GNZMgXZm6/CzRBRyCLtkiqTVOA5vFR5dqrK5qRFHG86CdSbdsC07T3ieioujHgFo1vwEhB7UFSymBBaB0P7Aqj0G+R7mtE1Igw8xYrMb7LKWoJIwYLFmcKSPP5ZP+W0G8weOFLdxfzHJintUV3CUoh1jXbWQ1kpuQs7axo23+VPuUQ82bWvQnEt4IUHw+PMPw/njdb/dbB+vpna5fpw9e3LamiB44Ob1Xgdlsm4iXOF67kYPfedmSGYgZBFDZQyR/iyImfpspl3gCohPGuQWAcmB6KLJQOhUZdVpRNXV+r9ZOJmkvuT23G7pe3pReyPqLdcHQMtGFobxWP8T9OYdlfWp17IjYiK9e1/Enk760TDjzZ6iR9Sl8ol596OpWiiseaz0jZ9xL3ervcUj7CLIKlY4CBnUQYejaz4qYneGceNE5Hw4sMnhXTMiRnIuxJggGVyPEe4ip/+iCeLliFIU3oP/k6ljgVMuahkBODb5rIauOmx21G+PkXeynjRXx/G9/uEH2ZuuWXdpdnDg6TZ2qU/565EBXOMlPr83AWxIndiVOmgnKo/6Pi9K/vCmP6HYNeiFjCNG2vK0MZZVIKSVpeV03b66VUsneAHDnPlp8B4KWdFOjvIkWNkXfRXkIWtFiwXUeeXjg8rgma5IWOq0M1bmi9Q6RrusoSyboL8fTXt+XlTpT6/FieRv+VclYBV9oKuKb3A92Vasd2a7ajxpdOwbkq7dmReLMEiCUmT4APrEAa6niCCJWo2Zwi+hqsAzRbPv2dC+Arb9O6gBJWroIgpk/RYt/3z80eRySMF956DyBuqQp5WhFW/UybKp4UR7UIWu+43Y4maKzQAJVJQAX3LtJE1NBMKkEZVhWbcmL9wjtRj0Xn62TLVhhRcD3hEJjfUaYMfiJysJxtVuiQZ9lwxUZlx5CSC5gEERu9dlIkxDOPGkEjScmyZ2Q0V4aFO4ZM0zS6ZEzdknpVniNY1n1W/nMQ4s/DUXEuHWuiRSxYK/6sU3RQIl3nAxl1twN9EHmQii/CxmxFnCBvC9RP7HwBJqXqJXWwZXrCdUNlYrKuoSEro0GrsOpfT1QMOSnjSpiuq2FlJu5cbos4o3E/Y3lQWHD8oO/BaiaCy7UKag0NQW5yWAST76EUgqhQoq+Nh6ykYOIINhpwKXb8TyL0la22Cg7MuOagvLUIwzCfNUDXc/hBTchIhpiKfLyAMOXjV0AkAfF6yYKDu4es4LuZbHm4/o3j/fpKq3EVbA5goIuWh8hYHLZBpxxrRapx6gEOaFN9YQrKxn+aCfCSEwtT+DaBKXfkNNl4rWfuIOby50I2oSBM7PN6tUT+sZL1m3ngd30XQMu6KueDQDl2egHo+CHR2wEPfOnHIHROUj6R25uwLMqIHJCffai+II7BHnY2NPjkwLCiVOPQpIlcneNpJigrMyiNcNgSBquRGp4KU7rdOJodBtZFVcGqxtYL+X7xIH3bgQqGltKXbAFQOHyJsoLXH/6mBstW4WceAEa6/Fbwu8mY7M9GgpW4CWcSpxfLl0Yx9Ci/L1eyHJHxzwdiRD9Je5s0ARRNoXeSmlutWgZP7TS4SB3uX0Jlf1LFY2JOEBV9bJGfqcbVsZ4nIrTtQqkT/c0TKT6gOd/iNTNJOA8CaJCNl4mcjxuZcvg2qhSALIfl1AJ2A4/6lPtLbzKKrggXS6eUDAY/eJYAhVms2wyjOw9LUhuM4/e+Qa4t8hsD8b7d1fGwm4xG8qWv6DrP8HLNewRt8QOzhHhkOZmTOg3jYKztnbFhItzclDH8Y9Hbt6sVBnevbae16gp5GCdFTvrnzJCVb7GCBAh8dtZLlLyjVy5cDTdVBnaXDIpB9kQf05uORnl5SvZDLIAbHCc1hkc2IhDTGZ3JTdzA+8LozoWgNGOh00wLp0f8ZyPdAyPje7qAYSk3ZNOnfHmxDLtK841nGsoolGCh7ct+KsBIC0Dz9fIEOJtrRxszKjUDW8l1uRI0AKjcklkG1cTWNMuhkpZq75AjUYnQmFC+nahhe05u1bspQ3rA20KfudpF5SXqz62+bf8quKfadFAEsgRluD/gtGypEzRjUEMQO/zSJuttaStlxDrBFtJXKk51fKDeKGQMaloGEZAQEWzca3ACEw0s00SW4VZ/UgWPh2EUG3A7AIjYUQbhmDR8dyCEk6L7LUWpEc4N54LSwIO+3c21be85pbUVh4on25b02OlSfnKP5uX738NDxZR0Zn/1lxgzayXUTXpy/SFin9xpWTOxSXinDXQ4pCsYoMIZJD4W2zJC1QHUSyGoHb06sUwzc/u6N9vkLA6Dalnl/0lrZAbI5vacfIfsPFsH6Glu8bC2Q/KavfYB73Cdh4PqNO5o7fZ+0SDSHMqsKP6q075j5ebSV+bHM58gxvwSbwv0hgvKQWflYMp5uUA4B2X00VhIQH4S/fxFcM0lu89L/BK/59B3nxd3zfHvhGltDp0Jm2R92K8m4rZm7PVFljQbCxCAZQZRmhvQ3sy6IsDOUAyqqJsCxgVyECTOgTM8kdVVc8Ms87EFAmn0Z12YPKKfCyqFkITw9BN4FeFm/Q5zXnQf0JZCTAtJH6atpVRBsvxEPrFyh/EhpVRKM9w8Yq0oiXSwI1Np3UMnSHpz3VYc6m0MHE46A5Ye+a3QHOSDXkmiMiYWkdHbhkxsG0ccDk8dONGCPSfrDhKsw5CyHhowCUpoA/VZKIa30SkkPvWaTkh1UUx4TQddpyMJkBpNgIvFzCd+pRbwYOen1549qlw0hCKOe7iKh5Msp0OBKKfabjjPKKksnWAGEEhZGELkhYDm7LMXXa3iteW7pC01EIDWlziBbE/JLVYTtkgt7sqefwyB36juXiw4MK+nlQQTfAQ0zeO5cXZa6akhoOOxlBzClqpPN8SmxIn1rx8Nebdi5NMUGyTqT4x1qXlErfH/MCcjtdL5EVT4p5Qz5qyMH9G7g94lsFGter1OduAA28uW69D9FJ05FpInbOHo/9U/s5+C15sA9LB7HnaL1cOCSAeWTEgEhiNKwtSxcMRKOO1X7za0avpeE1F2dDUp4u7p7aLBycKk2IeLtoWyQWkaVReIez4JcmZ1e+OKiLTTHxrl4XZBC6krC72p4OQ275m8bYqV6S2X5FQu2MdjRx8ohIe3bRaO36VsE12PhCsEMyglL6BliEFzCCqhfA4nMniD4rECnxQLacQvUrhye4ZdRtnnB4Nn74RL4T3UFBr9F6RUPo8rRPq4fd4YHPN5BC+0QRdfXCLvfqMmY5uSPv/KXAUGiL1K6wnpKLxlJK/cib+VN7dFnAFv98TQkJRskCweToCCU6C1pTYQ2jyvIMlErImxakZSK64cBW8ASPBZ91os45CbRGTmEGnJoKSMrjWtqxM4PQJI6UepXd3g1RV+EN99bxTTDF3TfjwELjBky7eCxbmQPRN862HQyCyvpfpVB/RDLOF0LL5e073D9bNO2ZTP9IF0AsgaZTZ+g3kcNd0Bnym/WAzs9ix8xVubgTssDq5Iqx1/qzkflZIFKzRSeGE7570h4u395QuRR2oQaZ2w7P3PfikATc5uBHEDrXIr2c4InbeEaxXOqyE4yox5nFH2UqCICDb5gZcZrVWqw1S+nRFIeaVm0q9MQNyQi0urXA8jhP5Q+PtEVn0gy2q+5/+ACEmsBEfuIp0695loqOva64ZiTVKIdA5e+Ijbmvk54VXUZdOBbUo2WvKF/5Ssnea3l7HgKLlGxE2Y9qHR4V0mVg4xXpvCr7FGbKHKRTMT6MyaCTuCiUFHBiZlqLSAcIU3ecWD6gegvkCzqs4c2xqabsuHWsTipSAs1rYAz8hvWXMjD8jgXXaPvGL2+SRA8for6o+jsCYJmukzljyFSyoBSkSQBqOORetXTwhAI0t+3HSpW/daxoElvO0gX4esG2NpCDwq1jDcqxe6OyohopB1xGLZ4C2R/y9uKT4b0cKt51S2CrrGMtmh32uKj8xGCqD4psLN8m+0hecAzIQc3SRWqArWo6om/qR9JIvlgEDcJg5uK5zrhd48MAe+JBWf5DaBdRw06p5B/mmSXvXsiWOpZUZ8k42QiAyHd4m0EgZiV7aECittSRZGYZakNIKnE+sNRzQoByZAEBpVnPybkPKaFwf2PFhDB+mEPQbxqNTqZaGHhiHoY3HufhT1DSxCzsFr0MnrSYNxpKaK1bfBlL6oHSGL5NItgnq94j1eqPFzrnqJSQyP2+kICaA9nx6X++vKAmakdcvoCfXE0Lx3bYIubVPR9z8wpSIsxy31lGqxieTu05ZYBZla8gwjvT6lc++G21Qbz46o5rxkpKlTXX/pSaXB2/5DMzdagUAUOxRGORM/AfQRbZLMMs3heQypK3cmmt9SVcJPLGMXgPcBMqq0NO4Rw3DUTlIzhcpDS+VrlxRG7OOamrCu8ahc9VwkiKQ66isvTTC8W+RFiRDM10+4fiJlvxDYvvajtpT0Fz0kXcxbBHxNnATXDPmw9NfJQ1kWR46dkcMKC61U6lFtpY04Ii0wsIBDDsasAoaRnCwkrBRnRA1COct+tk74/idAnw27cGvbtwsX3fmUHXsWGlOQEezXHTjXVVm89aW7kLgFIAU/HgcYkNQxP8AakAv4efr375zg450u8MFK02CNEycvDFUYsvABlqpS/px6xCAcLMTTJLvrtAfcz4ioNr7NdgXuTA/HqnZHZ33C60Ok1mK6D+P6Bppm1HPUi+ooNCBbScLwBicbaIxLm4xi2L0MPeuDoxvof2o2LbR3Ti1BMTfcpYZx+sFKDJiWWSPIDyVzeVrdxVLY0k2uqF2wKiRdsYgxsIZUKj61mYGcKD1iP5yOgy/z0YG7xeAawsWyPdbJxR8cMr5r4/MJBs9Zlnz5oRmdQZ160+W5MzQ9/Dg6fpN24oO+3Q1Zc6CzjwwVHpk15pmYltaAulqwBx34oRN4sPMIHo4ZcHysXakl/w7FpGUh2WUsKX9TjGE5aNcnsChWqnGx3l3gvYlxjNfolRDbaaAEm65Ii64Q/Pv0njrETNJDS9haDjJob24DvenKzf9LZKacKUyyXXU1OgL6XGvlOpjT4E1hD9GZOVnG86TYIbzzgdSNFhNn+cAMCZmq8nOoiotluMHBjLYfnOab7Fg+btnSdUkwxzwVMS0+hXePKg4cGeBLhuXGBUAn6XL1b3RlaIbWZhyzoT0+enunzG6QCKTEQzimHoxy+55tYGJsvHl80XW5RgOqGy1YCNAq85ovCkPEqV+7HVHHRmY2p9CEcz3oPffJUn9oBj/qNEyBG+IhshvCvGL/cUV1OoLr7EpH9dYoYuZ8MV+R3b5wrykkcjLYszEE9gwqj+JJ4nJPzCq1lsq5g6EgCXZFF8Xu8EJBkbCqSYJzTdxaCUYq0kgX95GdHqp8VXAa+L6K994Q/X/e1nBtIuY/ooIYPk3VIf5COEblAb/zhc6JCbXyEM9tAzhyuwV0j8aH+d7NvZlBicNcwtvuDp9oz8/IojZZ1JPvzkBmUSIbSCwE7nuv2zxUbqxCv432s9Ez05BhbXAI2dnhOtXVw0arhRxuLX+rAVmfXypBQhKosfE9uV0RcBCJjhuBbPRzsRNpnFCnXtu/7F7f/9GVW3Wm4ryHTUFZc6NTx8wlr0T2Asju/4EnsRwtrhQIbjdCxrCbGPnJVwrNDhDqBY13WmKCDWFgz08S0VjGfjjqcC+dcVnyp9BfA0wxFwNWCKNU8IYQ6bm5L6w5rGg6AMU3zceX8R8Klds+WT0xF0gB+WuGnENiUuGIJ5XxWjjlOnLTqPlmd7BSZgErJ9xTUEoYUDrTEwH6Kco94zB6MXKx+lGJ9dTS1NRMcy7JY0fhXZlRF3f6aHQwHDAFORa+uyCgN3UcVEPYiwwfSse3zjvbvdPSHhDLIy4SOo1Cfzzodpo46VqGo1VdDvzqSZK5cdzNCAHSkqjGOvKJCOKyxTY4jInVy7FENTiwkNg/4tT3OUDO2YE98Yyex6g3ZV6r6H3hR8JsqP2VFf9Kr0nx7Aqd7ASKCqBgeCPrNxjlSPyctwGIbIp6JE56wYmWiHNF1wFM4YrGe1JwUG534AHWN8Y8v0GDB9BepZlFBTJJv/fy+6GBi3NuiwDIgNMAuXigYL5zJQ+Yezy2Rb18BNdX3bAaBBeFFnP8zKMcxnC386FDZXrANy6wNGEpjbZocwxW+IX40BhGea9Z2JgK2ipMeInXE7WePWUhFuH9eq0nndlWiAmr10pT6z+t1Yek3m7OiyoeES1d0wY1glbaowugMNVTnFHkExrIZSgyN9ScvfLY8SXkaC769YwPDBeOET++Dzm9EAXTXe+KTTi51HlD3Rj3MqtQTeym1JL43wxzLKGNOeXA20SgwPwsuxDOawVZvDcwFFPKxfCIpMyH3GCTUVl+YBQclvElAcR+AnImbYiQ7psGtI6qY9K2jKHUa83mPjmu9Wl5q1lPRKr6TXLUq/J0hmbzPWc+X3Nt5yqIcBH//gQsdDehPvdaKZgcSFg8z5x/fpGxzJQ6pcJHH7QXfmMwI6KuEToCRo7m49BfC5r6gdRKLX/MRciqc6xu5k+HHEOYO+rLqIk0W4F0M70ecAtDPjDR37oR5Tok3s4oGXPnGhij9zxV3CF54jJWMKPGp/0p6AmGQ98QMbzqzgsJbJv/Q1rEDT/3JHkCBpKH1XEeNc1ylh5bIrTbxTzpjmlSc16oL0u4+PIWzMfMVV/lKLiY9JIEp2GzUTqbsXLXlSL1op6vYQ0fpFmoEXx1pSupOJU+n1W7KGpl+OyuzQ7BPYVgkUpH+7OiVK3ktvdIsjFObC3wTskrSVFGqKyDqGiTwrLlR7MR3GK/b+pTEwtox/I9pdTEw+ZoCzJYik+Bd5zD4zNjXQKTxbzZqV+PIgE9EETj/leND6HOcXQpcDpWsk7SXwtTJPFc29WXzaCTPXXCIyBUvl/qs1t9lAcDrzDoSJWhdA88cGY/WNhigjwLj4tHgTgvKxWXBaeb2dKSTxFAuDe6NZJRDzaaoF7r28ESBEjVeY3KsLvWc9Xrcvf5cOifGK72N9fm2IGeQ4BcVLW+VP58YZHU0IRAkaAw9EDcpIdNfYjXdtO2f7J6GNIpTOao+xOaNF8hI6l1W7vXgJg+6emVy9IlA9CO/pNrB2IUv6hizEPztILDWh/pfnYqpx3b+KELxz+ttRh4NY0vf2SE1rdIddDaiQaGARjxovps40sIE9pqAVBnjBx+Z47Dy6cvBOnlSHQav/ASpo5vIl/3hm77H6rT+kKN7VJTBqlJbIIdSPeO7JL/2UUUW2x696cgvlG+oeu1mefU5iaP49YD5SvgdR2g2mIK3QVQ+Sjv87lEBQD4Q7+O0qirmeibwd1yfZ5IbU1w/est5/D6a4rBHGuW/tmgAqAiLnR0nHrCIT8zK9H2iFRYARi5KeahLnHz52Px7U5fle7T/OJdrQSR/CfJZ9QYID5wYKPmGsMkcnD1FrYmnFt6D5ikJr5SA65FRwl7fNfkeUZ0tUJhtIpqPZBpbPFcNiv2gnzHCXMUHpx2rRoDYJv957diojEBURBlmn7SBxyHYt7/AHiouoe38FGyba4u+UAsGwKv6yUmhJZnH7aGnqgXTmvwDj3P32lgg2Ox8fKhP2Y/R08kvz+0GIE4E5GVZkHkh3FiOPkCf07shqPAIHfM+C0NbdOzWglC4b68a41NB7EQ+O6+1agUCiyKfSa1f4ynT9Mh3HqhBX/Ba/h/Pf1U3R6CECTDvm4MytxYZ8fgXheXVrp75i5ng3Ke1ANALi/QDIiUb180Hd6NP48gMezsTtSoODwJEGAHX8iAewLzqGXL5DC1bvl14VD5PZ6vk//uvdBi0CDUN5bVsWYwuiGjkS2mpuBP8K8pCDRSE87TC5i4AUALxjDTGh/7odH8R7YJsd8ylil2kdynpkzoyyBc8lUTmmjnoJx8unJYEH6sXeOXd9aLE7M1Dy0gADQzXzQS5ikrlpc6e72vCCrupRSK4Bv5o+DGyOQwlkJWvSjS96Vxo+WQi8l/H4UKGo7IQjyDBpnVFVwBfgFP40EjQiHSG0dnV4MoA5ZUBAKGNlzX8wl4N+exzpR65FlGqQNt0IJyFrkwGcMAQhwfMpj4cuoqRCJu1oKlXlOLL5R8bgvhWGWHWV07imKpASsjooHMpL/+MFP62eiHJvNVymtB0+c04WIYV+iwVSQuYdw7V2Paj5sI8getULunmRff4jI5QIJ+/+txplw/5qW8z5iXDeEIGpRK0XE1cOLTVKAS/aQhKGBV8GY/TqgrYga/wjZk85c9IOm3y5f8k5DIszImCjRw+ykAX3Y3aHtntXuDmql0oKl1auOVo468S0djG8ri9oxcKusj76M0fgSkV74PghiY2Si2JuxpiYsKNwhBUZJ5bIz89H6yvldr6+pFXD8YTnSy9mBr2xvNVW0G43GSTKUqVKleIoDEgKLhve8PmiS6wGv4kLVaCdwBanietMGXNoTNJgVu2lsxsE0qyuGlY+bVJ0Whv2459pX0Jk/iuCqk7D3AHbEEUS0Zyd7znU5q8aYimTk0H/p5LoQrNyr5bETZU5sEIjMiQUTBiR6N/TeJLXKnE1KCJgmrvSvDpeSkQwx5K+Qrq9dcH4AbpUCqwfLlh8JYqCGheOqHTt0JDfn7tA5FKoI0WedKbp8T3+GEV/b8T3MzS2zs1kaOCCDYfp0C4Nj4weKpJFp5kedHSpiALvEsU7ssUuHUkrSCTTT/Tv+SV+DigT0nKF6z+2ZUKtK+r6NT9RHonWYv7Uli7xt1pj4SxQXcIYseEB4MWOtWQluMTSWBhKcYQQPmiIh7K9WaD01rNVGqdbi1c4ZahHFU8e0dAxdqGFeYTBDycbCVldevYlhtgEyysg39WSFJJnSN4BQrrm9b+YbZsEMv7AYDkRZoKtnTgdJpqDGjBwPwpjnTQM+0V4J4iwb1SP0BGgv7DC/dGHMgLYje17/Av3UFyj7viRTdGTkCvC4ql45cZYTtJbhKTIxClZkdFfRU+5oG4jIB1XtbvnwJKGXjCKQDiRs5jqoAka7DfzhUWVHINWM6jfDJmdhDz5RKCrmfjtZDOOzrXaBC8JtxoJl+SZLfTezuaSjKemSL5W7sOOO/TdEQW/cRikRJEymhNCdXQx03uX91tHiT+Jy/3ARk6N/pJga/BPgbFMG6vDMIOPO4QrfLJSuhlNxGFa41Idr6LseuGAO7V+jBLWgpq5EIIkk4cpW5HrgsTvCoq11h3ija0eZ+lAGKoqOQlLFoW8KmA17jOtBraoxXqnFrSopNQKwlTFTXe+cR23W/nVgT7+0LL+LLJnxvEhXhqR3QdKsv5EFfDrj2ksLqt5kecPc9QgmWqAp7hI6M3oOK0DlgjTkC0rruekNmZN0kWDC5b6yI4Padu6zaooBpm5o8LBtGl3NtEs98smLAwepBabuqAHnvF2YrJactvQSTEuVmvt6Vr24R8k8UwXDlOvke6pLCX4gIG6/PbvaCqXEjl+SI/x7uAd9B0x/B16NafjcXPAVxhGxmSdq6VdlOHmiSmKGINmAAhPhlGCXz6hQsBsVzJfH/hlSiPTvimjFkIwXJvdXR35Bw1Rl7gYBlNuzGoPktxnZd76OT9Nug/vJWx+/wzNMcl+ZSkJN3wAVgaEaeuvyHfvDWL2oonJOr20J67YHc7B5CbiCje7iIYAA5GaME03QT+Yp4FBTZMdnayIzmWyPydeOSdRk11fJPkvbOgfWaAxdzMsAX2Oy7g2SJYIAAGRpRwsyketHVRwPbSKVTd/omozhmER8JYKQf4kD6idq14REJy8y8DOjMlWsmRu8T0Dfi95pvL0fmiTTh6ADfsNI4lmtxfe5hYbOBkmRDUK8AI0TBN5aR2d9rXL+0OK/4wgi6Faip1RqYAmzqADB27QCp2roFbZyD6IUIIbDcLDJWuq84fe0CAwJdhEROahDARBcXYhh4ISkABsYTMQ3fSqUeeaYkvOTk1hSVGZUjBkye8REsHl97lnVEYXiclv/LOf8N+gCRPg1x/wXTs5AVYJFEXhyw2FNW6096pWZH5ZZB575hwEJxIzPIChHEgSJXsvwbbrULeI2RWlggMYNm57G7NNwCYxdS05cAGBHybL7Numi0WeEfHRBpsAb327LbybeYmQyEHoRQ4mSL/tFbH0D9WLK2TTaNbaz++T7VV8aYNYLft9IJkCO7EQDryaW+5GTP4aQQM6e3eYTDsv0I6vCrhSQPAVmP6LktDOiCusz4c4KsqrCoPuOl53Xfvvjp/ml7U1cZdlzcu+BCoCMqKVUKGgCXZL+M5nAfjNDbGtl4ZtKR7asHd1V6wcSA7miaHwzP+TWXFWyUR7dGyVpz4LEpXWIEeZEnPkVpqU6f1Q2QJCpfGm02lhj+HOfwp84qheDotwgMd2pqbTXa/GO9e/1XwHucj1VoIf+56rfUPZhMJ6j52T2m/AOc3qochRfbEa4ZrR18irMCisROcGTvfBTEM93zGmwJlSzYedEFma+P/Kj6Jp6GlHQBViCN/+4MtH34mLETAWcBLdi0oFF2bkhOdDBbhRLBFUr1zldi6o781/lzxW8nDB2sia/c9mPNr3KNxfgtfddWLSXYOhMlmasG/HC8WYqv2rvACQKX76rq5InV1ouRowr3kHWWRx0yfzLFC7avBA97/fpRidTgNqiuAszI5Ky3A0swbG6ZxPBaV9ngPD09POAKhix8fUcjq3imJnWEmgMGXXjH736y2PS047qNZqsAsy3fIndqZYppy6SscY5vzG5E6qYdA2oBrtyCy+oHVY8ojgDjctspkS0soymNL3SXfBVTlXIAZvVWy9TV0CeH3O4dXxOBOLl8wQ5pjQuXTXEitsKW0QAkAZIdRt87olu7zhMW7INUDk4YoIgWo3zzozKCJmdyzq+iO9BzkdV8KQHO7lF0KeekQzIAdt3sdENCfXeH2BG6GC3aiLOZay6qZZSAPIMbLAX6cQbcelr1Au1+RzhcGKUznzljnuT+xzyL2gkIIN8inqrJZ7HCkPl3fyhZbSKUqKEZC3fR3n2nTz0hExA1hU2j9TnTeGXi0t5bsR1WggWjD05qG7+WWXNpIil1CgGQHVAq/gKCCiTCLbblqbp1tuNVEYGwu+LE42WzVz74G3ZLzJ8Aqe015gPXsj41ohigenlZ+X03qUQTBaQbA7HFULJWPwCTND3gwISgW+5gMA6v6uNKIXec+cPuuSQooeC+GurjkgD8h2VA36ITNeeI96q0m91Ei9nK5BgXv6Tcl3wUTbeXkhLq8pt/pnV5Ntg78UHSyrLJa1POSedtIXKkIjG9pqTYJIV1qkK20k+ZU1AuFBYvN2YVjQDj4eQyIMHDP3YaTqdDYCJAaIM/92doJE+HSNn+OhD9oFrQgfAopfET9/R6tBdVEraV2mgZIaJZrg4TGv5JiiVxf5HUvB4s/5IGHbJYikVSa800bQxmvrS6PbHUfezmVEa/lJ/NJRzt8nURlABpZioeQcAgvSv2uJvAZyHu53k2WJZxLp3+0xVEwmTvqU/cgaP1YxCSr08henRp8BwOu7VIoLM6RIc4OmdjHFGQPZehD73sM6j1yo//M+LBFb0z/Nc3OlxI2W0zIw8VBoQRgayvxZbwSE/0wwKLCtY4uXBJ0FaTiP65nbHnJojAwDSwkJuzUEcJnIlJvii0DmyVD6pd+RXM8h+ZjoRwxhGllmQgVrY8YI7fVaBq4Gi9H554IDfSiaONq5HVyDhhHQ5SZkmRzJiT5ISgU10W3KxQTAKrEhuR2NmDTRuwH/SNR9yV/8wZVqWNg14g8+qkF/bGLKibxmEPNlV4Fec1k3qAGL3Ts0HSBqAXRQVRspYVrt27vuyGb0eMbLPVuJhFw5Ja9FBKQeXal4jTlB42aE4+rqiCHyjSKJBICIVJfWclPmQTGWMEHIEoTgV6qYd4ttlefWma5ox2oaMBc5P3e+ZvuelgwPdCsPWKD20D+whghJRuczKV4vDJcFMwDSPm2WqJFF5WPREfrn9MNGQBgHb4AxbylUWKtBfCghZCk1CpDiSFStXPFInPBUuxu85qTGh2tp45u0IFhd564Gfq+UYurH62tfFqxAVvJRYyTIxwB9PDXGSTuWO4ViLe6yQZe7Ix8gqqyn79XrxAWR9jcodN3NmvwSfiZigKZrNd0P72n+4tuFggQgYPMF5BbznljU3J0e3mq/N8WjSc4bUByfhtMndCQWP3lXdblwkX2J/2cWGYH+vO5ZsgDqHa0sAj/QzJAZ4fyO2E8HtGCnRljUhddDTrFu+PzECcm0ECl+oojTq0VuSSHDULE7ZFNT1tWb6lZOQKI8wW3Ol7EvX/VSJUVY7IefSa/XSYv1Ht1OEmWxRKom3QVqrXdh1JhWpgmjtVVFkFWDzLU9ldz/1EDWWjUoyLrdB7U7YJnhQ5s9b5FUZFST5urKOqde3ST6deap7aTBaksW7fCLkphQmWxhlQ8Na+jKh4C3g6kWwwq+l2vXYdEh/3PUk1CSFZ1Rts3be2Jtr9ohT+fnMvtbtzGtr3C+eo+DPBeYspciU5rPV88E6Bt1dVheWmCGER7WeN/spgjJt8zfgi/hj9AXkWz5pxFOOog2YawVZRXcfqNPivjg/n4p3NZPdGQHERG+2tEjaUyTzs+om9U9uoL3y9NfWyXttarRqvdM+S5hsOhjOWi3T2UAdGsQcgb/SyUDpD791H5N4Aop61OkFtm+I9fpZyrmgGrDgVtQewVdI/KHJEcIuMgbThWWf5vo2RreSLq1MyZEw8/hlunq2E3N5ukXF7KPChhlZoYYyWt6VMOIO5Asxfto1Qrgg562nujsB6vNqIu3SzOH3So9LUozG2mQh5NOZ5xSgSWWNYqxC/XcQjfkiIM75TmEjgd7DDtNSzAhQC+YAJrWQMGaFHtJMouhzbIYSRZpQ0z/t/kAybYsslh8fFzRzzvdpO5CDBRidPu8ky/9OSxf/YE4eUpxPcC4uYJUfy+PMCpxAyCZQ2SiNSWC046eHc0oeeUUn4SItvno1xk89u2qUT+HeOaLDBaY5FZUytPbKL8MuXQj19WjGPll5o+jLypHMu8cuCuWMGztZhC4bQ4HNxserIL5xFhYiTVYEU/iFvEYtst/E6HCaC4o7hLvB0zO+n96X617ggOTwvRgPekA0C83s2gqPEb/zBoM2KFlSqdYihxiZyHdb3PQ8JRaj9SSzlg6g1aUYNwSa+RnVcoQGe6Q5MKBdDKcSx8PiDn2VZDUfBJxNqc2H8WBrUr+yEpgpeoHWbl7KI5AozRjdZPY0NtTCRblr6DQ1bUYtNMzFDVoEVzKuI2LNDGWhCKNpIhYRqonzuIDlYPhP95SfEZzGi803QvHOXxCt+lVnGsY/DhctKIxoY7ZjkAZdJWPzpve8urVkoZNbfXhVA2glOK6WUG5l3tDybbiRh3po8xKb7RmJFvWvZ2w4h1d6NFqcg0Z5gu4N69cQH6uQ7sYjOSOp2QWPsSyy0KL6lV0GkqXyu6owVzjJq3JQro3CN8JMxr+wAvvEAT7uTMpfUAbq2kjPu7e81mU/Yt5DVBiw0j02upjZTG9N+aIa21mrF3Ei6PEJguuVk4LlpCQW6Kpo6rEs98PvFwnJL5ZyazkImM3Tmm2lEveOI59oFFw/jMwuyalG3/EoP8JOSqZ9QirGPIOkI0PPwNoyROR45Hr1dZoDMVkgKd9Azj2r0KRTXaerkO/UteTw+PrR4XHpcegjMT3+E7VyLsb7eRtxafFkd1WWZ9ayClV6ntMdUMLrEOJH1LW27h7ICOQz8FdSM/t705BL1bYoPRkIE/ckLnBPvw4TNOjpxPMhK+T+JKAYcokND36Sh823pTbfikcp6ZVapewAgwopAbHR/jhR+y01SW3rCvciXl/BAwqWOYedhuQNHy3QT0PK1aNhKq3GlOUGiewUKcxBb1x98N+YSJeCPF3nKb6TBBEyDcXqOMfSYngIE55lNaVxGivKMNh3HXyUALqo8xwDXHcsJX1aqiVnW52RndMwHqvgoDJx5vZ0ylwlNfkGTFFbv+XOOAodplM0aM8JGoT/YaayK7SZhsp3eBQl9tRfe2yAQwNKlastcf5xCL3iwqcOJq/dDo1OcHguKnHY5zaDOC+nHit857SOaXVqWinAyCdj4TpF5zREABeyYFCGKPySgTm2TemtYK/VOLc2osQ2CG1E6icSR6rpSTfl+54BidvtTi3YWupMaoyTlcU2ukIORXPNuLXUopZfoX4HT9cIi7pv/RxqpbQf/I1dZl5XQsECrDvCNjF8EdicTO7qjoRuXUWdzbgZq15ysl3hU2eE17EBFxiyMCmCRQp61fj0xSBg4FNTLv/eDIQyZmsr26LeHq4Md0JSk16NKp8OZYYE0W/k4HSNhdIiJRW7C+Xr3FggKsWuD1ZvTC0YFbuUm0hwKZmq2cSNPj1dLcUJ3wjkkkurc3e82bpxPnT2mhNN0Skk6vzDbZ5UaO/bsvi7FmZsB/Yv6uw9cU9cJ+yqnrp5UNnWN3LWGo1iijk3LC+xwuxCyVUX0P8FQzTawSuoanKINyYlcQYttQAvYZ81D3uz4rredAQeFnzLWGMmm0AM+lFiZ8cZ9Q3C8UJHA9tlUlApb7xwTakiP4c8SZpvEMliCsHN8/E8lIDuQz38RpXFZGo0Gns0WuLJ/93EljXrFWayl2g4LgXhOVMjcfIaJO9BdJMFQ72laJ9YaovEHV/m4R+mXTX9UoDkKrJ3OwZaogt+YB3eYV4BREhuhK9TUotJlGh9pkCinPVuDh1zmCaOCfTuYlfDSqHxNKozNOgNjD4LMGAFHZhJQ5UUZ1Qp83ozupIj+ugvCjj2yVIttYPmHQadV2/6nyfjlB5szwnvbTr3xoQuNuXsQQ3mp9dDzphUYbYRb7xGbloxqwT8o9PS9sPYRh0PdP0CcWiIbubK7yLe4sBaeuYFum7CdU4L3WGOE77zC2XjGztLtk1x40bKfc4aGfZE2UTq4eQbY7h084DagRcQtdkUxMjIcG37SEJJFPf5VrWRnF2s8E4L4phxciz/MjV48UHsUs/u3AM1atYkrKzKa8mZXpOCfrAMNFZvH0HjssiXBsC7qvD2v6ZI5g9n0mlUBM8tkzN0bRru7z+9YDfjhN39isz8I1wJBDexpVa3J9FJ0YMEv4G4xEeV54qvGsccTcoC//YrLYNt+Ti288LxfKkscwJ2XvkOmA8lkhkgzrHySruPq95HejZPf/FLySCxiIaSQQEt/gnIHxCBgijYL4lKzZBgepEBuunIUzYK367zjn9fiEWVy2KQqBPwggiomaIfaOZxe7YrnJwLLLqDUVRzNhxC2eahCAWES4hxrJHsPP289UyAqvlaJA2Q5qH7Lm1RPiZ+9ngoWdvOi7V/ikZG0VmPOrBwkduFblg1uR3Dnvwl7ecs9VhO1UcYs+HFVujkYENo3AhR0b9zC3W8xgEZZ4lmpwiK83KNgMybPHRCQbBpFtYEA4+Gok0Uc3xHlai3oM8loJlgb77r2XMhSeSQn5aBWvseo8gXd5hCljHt9FymjKrge8heSpYksiwWXnOcwlpFWIhp0LLVZducqlEPZZQN71FhKkqkWNEe/9bUkyWHugLdxmD712vLs3Fxg4MVbEOeWez9AguRgzoapdqlBeW0U7aVisvDKu0l9KnVp2c28WAgRpZ32u56aQktNPqvZHCK9Zh9TiANNQWSxsiElPnXkSAtYToolQhj5G+7xacC01KscKM/fiAij3151fB5d/ZNfQzbkJm9cCwHqdW5Z2MBwXqsaKJWTDYFakDcsMUmSkYiPIAsGQOCzOpNsrm6ortOaNW1F7ys1x9xb1GBXm5BPjIUM7ZjUF/4C6jw+rwUH2Zz2WHAtWPCnpR09B7UinwT0aQrdLuveXeUkqZZEo7BQjMCLcISnwGEj9h6JWsxLjrFLJw8uncz3nydh4XLRJxu659CycBNoLjKSmBjxiBBOQJnlDBJGOHkGNKgIl4ggxBEEAEcTGwECDej3zObUmplG/pU1pDPJq/BWwU4iPPH5578vuW7sectoe/lPWlRw9uvuR6cD2klFfS6p/LZNFekJ9bzhCaPE1S6R96/sh/F30IFySVUmuHsNV3Rg7Ia+ap4MrrXiulc/5L6d1b+2dJ839TmadLKb+/ZRUYzDhc2Vvb2FVxdzqF8bn8Lv6fp/x2+v9PX+Vyy/n7CRrGFn2Hdn9vd3cvsoktXQphbi7VScewfd/ctnDb5pxNi8DyFubb5f2fXfWc69oblTouX84buby5u6dgi9xPMBevlPIr6EMU8QPHiR6YQmYLWDv6YCttJKLiOo6gho5+HEfwgnEDpBcp0HmkXrEwZw5ZiUfe0h+tE2ZOmM7tvsUWCoXYMabZtv3Si758UeRMdhlgxm77ls73mXt2TS0NRxZTSy211FJLLaWW2hveA3y1cQf4i5m3UkuXaNOm816xp2f/mYhGz3POL8sZmX3AjD+2mE962V/cZJJfu6v9/puiDJIrKH/sp6tL4RMTIAT2Q43CkCJsdH7zVVNlv/wRaacAy1SVs7PdtN203bTdtN203bS2m9N6Pw77A2+wJeF589wdk+AVnlGWtIcg921dyHl/TqlL6hzHdZGfqadv3366b9ahng3dCP3Km/+vjfDiuKUQR07hwUa++QbPCDP2zJR7hy2yfI8Y55BESZEjh4vTPZ/AOMTmWfSiF71IVBrN7akESSTSk0i+0WTcj2w1GS0sXKgiSeBoNKp94ipGoe8oKI9q1LdK+LZt6ucW0UDSEE0hmtFtY9taL6QSWskeyvhHJFL/1699Bmt8QVQJA1QBwxD8mvz//38U0qP0KMJFtUpKRaLp/Rhj/F5oBWNpi9Dkevm2F1YZNBAsqGcdXIDB3b3WEMPsLZ1l2nxdjlKeIiXP1Zyf8HNJaYoo5VU1qllVoE/4/UyFFwSzB4JgLjWY0tdXqzl/zs9IvH8UiUSiZnmW9+unudU3FOYMeig+UvbExTPlMzXz/5wSZZZG0GfanKc1vE3l/z8Plv7TpMIaymYyTtQz8dyEFQrcsbjhGbtrZ7PT7NeJDq9y5lFyTrHyxFnzqE1KG34AJyrr9x4x4nbeaLYn1+HEtCESk4fbV2UxDYm/CujfYJkUOecqt8N9zonHiJmxYzmvmyYumJMLBjgn5xmAcuK3q9XCqfaJ6LZciyy1cpnz3C34//N86cjeKqqotQoZMmwoZv6Y4of7dHtNmzMEpwsriW3OPQ5B7vu4yelYLtazHZ4dG1vmPBrqs8tmdprdbcYBpjRPWikVqTV1193ttRAiD1rheSLa1/Pa+9x5lePqpB71btgdqR53pBogd6K1sViVXmjEHSUgD5m5TlFsE+w8yd2Npud5I+qb3ZJIWUrDLjFB2WqQOUrGezdSBr9+GfN5//P65U9+5pdrh3MXfjdfSAebtKa1/CyCRWLAwTyNuBvpZtd1XVc3rrcReyNxNEcqp9En83AzCOcGNUh0tX8Zf+KXJ4e/j0Pich6+ZZHo2ZSSj901wCKl+2PtuhBJFEMilRYWcOYedFhbra0p3lOXIAfRD/gBOS7PSuOof/nymHRWau2sddppxX7whZvHdBpTwx8xlQedlcesPGblMSuPWSuPOatb37ZpqbWy3syJlI6X1t3t7u7uKrKGFNRNNIZEt0P+mR7olA5Ai6B1zDBB7RSbj8waBQaBy3TbRI1DDFWE4vFA3cwjMOV2320XjXMDIAuCn2Xi7R2VHw8WfFCCJu1GRVDi1aUcjdq+93mg/NGv84qAOlALS8unBQRxIssBMAaFsIVGJOrd/FLKwmL/MYxnvS+9fF8GvWnnx3YZ7Ky1UZod+DJ+8oeTYGjs7PVvJEdZjsRVDfZRdrTuqVMUiaHHeMpwxpsV+EeWjqzOOkMrbMeaVSXEnIpuHDXG3Z2rI7ARIu42f1BFITBs7zunoHwsZ+2HMWdnVKSf9z9+/vP5zFvkXhxauc1ijTVKb/6LggKCQ8CUdtv3/QtRY8TmRUpt5ugEJ2jnpCBI55xOQR3g7/u47+Pyx+X5cRx2L/yIuG5jz05pqaVP6TrRjdtRJN4jcJfbs97Hpjvi01cU3XvBELWTPqUe9jww2wt6oPcBv9DdxtBpxCTqkbDHbbbtfFFGEaVY63meKBS64bV00lAIonz8UtGklXM789svW0txxva7O1xLLcUX53s9jLF3sfe5Vvw+YPdSjRdskscqEu8PdoeP40I2tB8VXRvySOCnpmunY352qkynd34IrNbJmTc4rJbr1YSGLyabhd1onXGUK3md3nnwclx3dzfX3MtLzMvLvzsOOMjggMNH6Zz/UrpTm6vND6KZzg5Eu/oyo9VZDugE1a7jaq1CYEcaRVNblebvCwKkBFzkCBKzBNKMmFzWWJopISgli3pAoTJKj3C1Vu9XbCBVMil7uXp10iGmtXZOUcrXxQC6jyf1zmIcpuBPXsktvUHXoQdSXvdKJdn517q7NmFTmmlTMaR97s7lnnmuHU6H0zHaGPv+tlNv0uq18+FigAeQB0+PDPFvuyl9wFXxhjfms2u2FoMaIqvtvUXXmXI6v2Cw/7FWvepVi/Xica1W55pPKZXbCHt5snWyndpAECgUR3dH4siHvfUYwbJZCcGxEILs2wQwLJzYJqsb2v//Py0dLqqad9FhykGj3UCjknJrVY0zYaKSKblE0kiUVPK07/na077naxIllXykfcoCFpSMMKLSaWDjAsiP2PihAxAJGBJEBZqWbRgxAsZHjOmFiASEsIAEulHkxwIfFkCUhgmOUMsVNGtG7tlpnq49WYmzel7faVROw0TsWGpJqmHt5Pq0/sQMam6VtkjSU3/i76TezbxpFaFXbDAXaejKlZbZ0vJZkSErEtnyPbxedm6zhhmbRghi26HrU9q/Pa2pVFXiHP04EsfNFxkfMRxnufA/Emkks5tapPV8UBSR6QVGhtwG+ZK6yAZRj/wHDHrGbONOFMSACRSEwQQVwtCCCkPQooohxKCKGX8iCk/iCTA+kMQXYCDhCyBsOpboKFyJGmw6WmCDKGrQg7vAP3CD+ZxzBwhxIsd5n5feuqilzP35hL5cd9ZOckV/BpOiShSn6uyI3WWR25gzw9HCCSs9czqZS9gGsNLZo1HgT1cc4BWVdjJJJPnZX6AIk6hMrOipsy1UiTtnpdUxBfGXuy78JLWh+XCe826udZMZMYKIBJp+nldv8NlQyhOmrsTNKCUUNNoj2yHBjKRe1GQppFIppkJiwomWShIZqsYSa+nkJ44yKfckQQUqVconmhQmqm4bu65TovWFd3bWhsHaXKvNLS21stit272FxbbIyCxVBhLfpYijD2xygoEijVPqtIRmhgYCVD2xnFA3blwcOLgcOaxpM1Uc3DVVrmYXq8PzelFXvJiMWGRTqf7AuVZc8w2vYHhDisWuJRykbegho0Ns1upD4miR2QYaaqA9AYiRNMgmlAB2glkAPrZdGyYTaEtQsgYoYtIT7xUu7+V1AQIsVKsWmK3F8ay1MAx6YnZq75KbEjcB2BzaEyoSSEtvblwGSq1YBeiVYjDMpY3dUpRJcO9ikJ4p9RmejR6nGOUhUhnm+gSWrCo9CSa3hyplzaaEEn6v7UHFzgBeZWGbLxCde/N6UvLIEd6hzT/VGVqP7yC72PFxelUAw8AUAGZ+3BDjoy3AhJfDAt3ejVIMPHbk6AvE2BVJgpR3ASs/GlcnEfOMlTbiSrrQR59KL2bjFWkhBJ5GXBBdV6U9o06FgiJj1fGbcGfgqUTHGeNW17UyR8oEi+oyy0xeFg9aru/zIucHNKpSKZ/65hPJ1+hJrEqf+DU2NcYU3q+5r/pVvqK3asUDKf+/Ci+NTourI3PVFgd7WCNBvn6gPBVtbm9yueqyk/CqI8HmEL0ghydtvpeQrFCu5El+Ncwjj96R4G69xpWY2Gu524pKqWcnSalhpjm2KhltT9TqKL1kSW204rO7QwFL2ZbgUMg+pVOaMCcTBEYMip1PiPHMmZ+PFCo5OJM1BI/RVpk/X1IJ1ugVICO5SDmknJTOq0k9xe5tx3nCREmsstDwQxbR6ZMkMl+/NtuvAngIztIhPM4Al96m1tL6nxaShvJvgFtFsn/SpsnIg2MzAyZjj5zMAyitcHfTMfD1Esl1ZZMw7W6GsEWOkGK928gDrfb6fVmqnNiJ1Pu+MHDIL/bA0EeZ7rhHa/jzQZnVVU1lKhqjr+pSjd9n+krGv8I1qlbETMNqJcEBoV5jpR+w4VfFRsGnAhtSFzDUn8xKU2Mt3P1xCb4SEzdr+mL1NIJEHboiR0obfbSukqSW0v7FzwmmLzlrlZ9InXxexJ5sH+kEBGmTy5I9165SCsosylJKOuqM1fvxC+uqdmVh1mcGTegopLbKHdEOddl0HZfdU1Cyq8BvheK2pDm4QRE9UBzYoAeqg+mc9817ZfYUlImDp60ll+TySEEgwa6syaUtUufOrpLV7PiKNCO9SE5ITpKwOnxBbBahUt3cpJC+a2XmaL70u5ErwnVXXlm9bD/bVGCS57JzTwLrvvB23XPiEiwc13nX3Vor7bjqeTRzuatilznaUSk3+6M7zVZ2nQxMxkFiTB62+YvAuOy4XK2nooUti5lSFkg8o4y0Q5opwSuju29K9Ix4iykhhQACyMEj+0opZac7FLPR3licxkb4XlfMQI+77u7u7u7u7i4dxHUeKHe19qOijwRl+RlRPO/7QKAc+rCIPhVR+IPNtYcLay10Mw1tyGSckWtkqkNj1AmlUsbl7Cw5EbPhRBPZTisRWTczhgjZYESE2GSckSMbTaVZrerUqVu9ahrUqVOtapaKiigUPodiA3YTqkuEbMm2DsENUasVt5Z8lUwXpU580vjQ+IQ4pLz9MoUzptyud5nChuWYMCowWANcSVnmyF8ohQ4pctzILeNyvXEjuyp1whHiyL6i8ZpmTy8jLY4cIRPYxJJJudpQB4qHgpKZmFnChVLCRE+tUXl+gWfO97koVN+qqKhkmzmOutDMeaGK9YHSem+pFPp8vBeEwoHC6fryh/uEHCjBa+W1llZKab1XlH45ENxqxp7dRCEQmEEuyxDok0Wf7/NG0JW2ep71avVqNeJVzzNiZFbPy5LmXnrDJqj35RuvXpu/zZMfGaA5X7PJg+ASJph0EifyhgZpBqyd0KmxI4atV0iEvEEnUk7sJO3KWcIISbKYLEs0wXjSrsu0o7mjO152dFu3u8uOzmXHi6Qu5WiUcY4ZjXAeEgTOQWJwNmGMvyXGyrcCPP9hszmf0PIMw34BDJ80yUowm5KSEpMEs3DZeeicWUQI8Mg7FHFDRcULCzggwgkIF94d6FeFa+JsNXxS4i33912x1SDnN1dfOFtzJQhS4BC3uZLy9vdyb4qd0yPOJ5eHOGXvgrXmGGH4J43DFGOOzwPMuiFOVwycAXYbjLNIN8HCOW862CHOVzeBxXZnzPVNKwJafh9QcGf47T00C5wMAQJJsUK0ij0C3KyIiCASMPoc+ez0bCk0pYTy1imLuLxS5itzJztKra02lJKlx5pNNUSRH4nyH9BmhJz2QFKq4MX3bnvhEPDDIEYwjwTcPXT2gQgDfJaft1mpxDmbOdulphT0NZxU3OnhW852xNmqay2U0+xcnlC2OdT9Z6J6NfNWjaYKKhpYYSrBwLBoFy4q/mvPr+ye3pfQbfWonVnaYE3/3N2+3uTd/pOfzCbTXOZolikio0OGifHsFJRPn8ogRWtdpYFnyGhhWVEpkVJQRqIQCNuu62r+NOGjg7sKe2zjLiEwJuf5r3fr8qVcvhzKPgxqJs/M83+T96uSWVLekrOqVizHafmyqYntG7wyw7GoqKy4q7jLVw/rZrrVrpmsa63TTkz9+lZxD3ucUGgEAi3x77aAwc/iCfh7HJFoRGOaSqBsKl2Qnfmwn1AkVArKiIQShXxGgz8jjFCs04Oe2LrOpBGVpDw18/UNaGC/acklGtf6jkoKhaKcTUGptcxp3gdN+IrGUSgVGlW9OfcNEer1jAcWA2PKQ4S0K6ZxXC1zIrAUN6uQlRaW7Lb6Sp+8ZzXVrTersagrLSILfRidRtwYaRQRk5REVrI8oqLSX8CIqKjQ2BoGVHVC11VWdsLL1WLJEPLqjJj/KCVe8HeCd0Jexrp/nj7tp1R1ZWaVh72TX8IvYUXl3wnKChQRsP4VDZocHhFh7+RxxDDT6Fq7ujWTNCljRowQwnWIkDnMnXiM1XrWTctf3uSz+Cy6WmvtetY8fYW+wkkIlZyVzQ1OExUrcJbxWtXXSM+aR0avhGiZqibWOjVsJx1rnaZpJv3FF11Xwc/v/I6MuYWnvUxG/YC0liK9TA2ky87odsVmhczm6u6WocEFLbpIwvM8zZ9o78p5pVzG9bu7u7v7nN76/38YrTnb1rSvKlJxuuxd8oudrVdsVjvRJI1rg2FZpuGcZEoyAeLfda7nyOxI8i8uLjumi3z5BX85rEaTKJ6dLeYxmd84y1HUNaeKCgsKSkqn5UBQ13NcwJj6YGeuZBZfUS7fHl7q0xGDjhg+7/Yw5U6ISYQSSrIy0ViryilrnaWapWKvVo6WjBaWHK0VlS8BfukzfrJbTBiYnO20oZc0ZoS5huiykW+UcLTkqlWigvSDTxnhuFzylCqZBCZXAMwgZSQQQiTN3beYKPRS9XK1Ws7jMxytGzZiNWCiK8wwGjNKL1IsZTYS6YRkMloc5TS5miOQsVkNJssA03K9HCZpnOY5NHdZ7GSECKwH5i6/113mKs5pzvo+7eh4ZBte8t8dntrhNb9xV443YQcP0VUvJiBsMpPPdH5ymi/QnMVFD622Y4foKJdaBwZOD83FxfM8Ll45LjFaHRdcyHrs9HilWn5a0TpvsC+8/ODi1cL5gmkITJDMRZ+6zsiR+znIBmtay3a4UBfNoUGgQdjh8tLlvfXkqWslQwYAagYXzZkzAEAGGIlymL+c5jV58pjLfOYnn+na95P///8555zzn/qA+kCM2hMxxPBUzcVbjuM53sRjruMChPwC88NZNT957UkPb9VoPTRn+c3OjAeMnRmPr9wGDDCoE+qkR4UClVFYDzuTLtMDAVtx2daxfqCVcO+9/g9IJfz0/3G3z9nP9bnnPHuXQUwAeU7ojtBdys1wp8pDT067t56rqEwI2BAXK0ZlSpVOHnvJFo1E1Xzm9+utTymlsiMw1xCWKiZlOsWMvIi0hKwkjUR57VIgWQdbeWY0n5VW+9P///////////Wm8cRncn8mBxef6gAkB5/vQOhpzkIvPOpTW7X5GpqnwZImX9yp1jCskTMUz8S5E+W0gLEd44sqijUojVtDAGJsuIEHiYP8IQUgByAJIGXk2MPYgwwBBiCAHzjcwIMNMQGoIaxdGnKnaBhlEYpa7npfColWUllhaZFR88zHDRs1fHTRURBFk40cZooCTEtT5rB8XIsqxp1VROfH4uByXJOn43NJ2UF6odFKPFR6rMTAAiNDljGDjm4UHloOeb5sPp1NGiEgIxF9mddos9nbyBnhDDUZKACgWmhkoGFZwaxWWjG0VF49XqUYjxjp9HJKSe1IfSoXj6XjukwuDpYDZmUylBGTv2EDDJ8VqiGg/zU5m9FqOXRehpH5Geo9zrdeZYNc9fyTv0rKuGl30KH1N5ZhZCTsW7Ln/ulPkMMOopTp4LkTu/BnpEvGqryBySEHUb5kgOSYb3VP5E0GAsTzvOzhpT2Rgcldzu7+GYX6TtU8v/uo2ZjFyGSeWvZ0Wr3K3bdvo9zd3d3d3T3fznOWq3IAwp24GW4JbokcgNAH8j6TOJJytSAzH2IFkK8fTtxM/aEAPgT516ce9axvvetpXvUr6ZI5skUlDqWUUlprrbVSasewY3zrcb4H3wMJky0gNfnkZ17J0zwTCSS7Mu1b0vWtx+FB1mRLsuTNsyRN9siZ5PmaX73N1/zqbeRM8nwNavAgbgm3hOMhdy7gVFwq82A9EL6rNwJnWQhAY8wDmCEAGT9acGC5YcUGlZhSAEg1pNCA4mM0gwgAIRlAMDiGTw+Qx/fi7bgunQ7OZHNUHPTGtPE1pOj+2au7zTSGK5bzqf1Rgc89ey+zJ3YelychR2Q6N8qIyJsjyn3rSZv/f5u7ytWfde8tKXdY0kaunFVSuVM6RbffAT6ckbOVq1joqo01q+sFu+JOppFrfRp0+j+dIU8zbrR4xNJX+JMx3jX57/Z+ihiNZE7oe+JJHac7mZOrPfiTWyYLoIDB57wXMYWKW40Z010Z4r0SZWscrVvRtHjJW6TAOfc5V4LSa1g47/A2J5fnl+dcUVHBRC66fWfk6f/1fEsgAQVs6nmBcZopzFHjajrzpCsh6CuRwPDrGC4C7L56mUKco7pqxXJ3zHEcuFHPRHqHeu4uFOp0xIgQniISRMgQmabRWub3uru4GdonQiPM+S+NfL9ZL/LvvGVeoBGK7coutvxdjKFBQ+zVjJvyKv6ETqdm5Hvv7bwXI891oQeGINIrcMRhKB2A6MrBMTY0a0VDRKxGtlGqEWLxRpiFiCavRUTihwfxzYjn7kKOwaaNiMnVludhG+ZIhFv3SekCPF/BR/qzu+hzRlaN2/XAdsoDv2COLxhpzMieZ+ovzgjfaVqmQp5PVSzHyxQnqSO7vOU4vuTSrnubf2CPmV6llpXBwLJ0YRw4i0MiREbnvNC7wZQTLX6TqVSyFgYmZ4xpHuJHx3nWgQuBeI7MW+uJMtdK4ZKti9juIIoEhHD/bTqLyP1klk885sU5t9DTd3pBad0C94zyc0WcGrfmGsQYWMVl9GvAkq51DQFcMuFouj5SEoKIBO3Qg+efDpx7zdwUvbUC5wJW8VQ1qxo6Rsg/SXCePHj8E/kxhOXdZfakX8Qcp8Cj6WNUP22ydV6mkvwaIZAq1LjLN4riez5cZGLevngdj8SUIKW6sYQAWqAgBTn8z5oaWTlCHUxhEDfCIS0hKxmU1OEuMpyGvMFgmSxEdPIq+Adm3GP+8tYrRZSAFUKHjrCCvNDmzZgtXkvoypikUmkDpW0k/5W4+Jmfkw0Picvi+YylolvBZzwsTOSGLDklJVNBx9eAGmFw1dCcDjZoDI6Y6znMOFx0gA1qcYQ1MgcFxsGlMGXJNhyQI8cDTKKNfENc4tka4pKWkrt4XxsedjhCJH8tnQ86Eq9Oq3iuitK/97zb/PyovRkkZjtfEiks/XlT4QbGs2N3zwk7HZYnS4gLNgNsQYDAQbtg2/wG1OGiwyUfoSNn01cBz6zDxYiRV5/80MFjYtyljciXaQ98ByiS8GtAwpUZAXMmYdKq4D7mPECdR/DhYSqpRDqC1KZsfcw5YVJEFQZ4S3chMykORPyMsip52s7TSfnnJCIBkpfyRbJ5wEvvNYkDIZFWNiBej1K2DkC8VAE2J733B1i3gsV3iXhA/zDeNZ7GSevCD4zM+7vGvzJdGPMjiBEjjkhHjaH8/12pxWuj7SrlaNgBQVklISmkfESKinhxnjk25blmar7G/4SsdCNSHvIpYUmlpIJB1SeWOLQrKiC366Gkko8oiTEqOozC69UjzJSMHJBR5t7M1XCBzWSDjCnVfIrA5m3t2QB7GeYnjciLDyM3yOg2OBEgSTo0DC8UZSIMr+maqhC87PmTc++3oF1YHCxw8e/hRMHgbBIX4AAxACDOUMOHDRpu1IAjADliTDbouMEFhx0/XgTAYwA9Yuh8JRMUhT0pPi5FyIeSeYepRILZdV7PhPU1LRl8WlwngBvMQ5UZPQMNsv6Li9gVvNs5YXrPTSea4Oj11Ie/BY4r53WqE9sNMaCYkOARoPzEzWvvL9KeoZmsaTNTs+bJac6EoE4Xkim9HNTX2LOSXVmn4DJlol9MVQwwVNj9NMGfaMUqqcw1BjZs2d3i1nldB8DQ4lX3SoayR/mb10nTi7eq1SO3UOtmWcFzst1DQznx/wPzEammpYrDfrGdxD5E+OhASGrzjxH85u6+7l03GG7Y3Gl27sk+jCY2PVJvG/blh9NGbjl+sMD3+x8lv3CAj4EVaCMXVk/zU2yrHpxmZnBfSQ2fhr+97afB05Z8zyuRwc6W7dd0nIjPI3PtzJp+GEhgnlz5dnNvpOCse6PdxAWFbJ4eFfjjMvSHDIA/8xGfX+RC2w4EGJFID7j3Ce4PNthpUXwz/2L+fRi7jbX5fDNTrPSyn/R20D3wgauvaNnyDH48mtWpRVMeSn7yhkV0nOQAZsW4gsCGCPHZUBhvYIWz4I9ZdVZ5JBMbRZ25bdkUJ5vWpqW0SrZ2MEgqht7jNJpq1mZtdTqxUKhWKuWioXnR/+h/l2b/7OJH9UqBjmcqVna3MQESt6s5J6UT40kxxjhEJ8UThGftiTWBXfKrrwFrH1IKykgUAlkbnFm/Sgmf1XK9HNfr2ZXMks58iTXBlWEMlmbPZup0h8roE7wICM78sz/DItIplVJKSaWcr/I8pT3R7m7Zq1Wr9QLJa+XEeIJm1jKJQtpWKJw4nFO8NVbOOSeV9WvVpZlQXcQ2UcTGt2C2QDWntCcZzs+uqmXdKUDvc8FkH81lvi+oNdkwmW2lSSmzFNeepvzIKVaeOatlUmmWRop19m292igalDOicGnyReFu2+5Mep8j5ffXdEs161ytLnK1FypG87Nuxc06VufqYDLzAM8n81JK+27b/91EebOhbDEo4xLOpfzJ2QT69wqFoBCH4RfWf9XqtFIU7AMDfGF+Ke1cK46/+HrJYLBZLEaTyWRtNjvRaP805kj0kW71nZbOUOl6MHseh8d/z/M88Mq83H2eyCN3JkCtjLo+YcApmErGos3TlX1N573N5VnN1sn+iiZHYNA8JQcGGQ0T4FTgeRqSEkI1UR4NAh4ixJFGyVvd+6Fvt2vzXj7gb1LPNIZp/xEO9A0dxM4grAFetF7L28GLKT36EWNC8Vw/kkkRPwWDIv4pSynt5+DdOhivSumrkxsYMY+2nXC+KvmhXmz65z7N7xS1NRh4z1J4Vaho/tA7bdgSKlIWpaGo6Vb2pFVcmkXSyRk/mO3Rf8V0vqA03P6vh9/LnoWFhzsFprLOYP1MuB7ST+S8/8KCUahVvqeTY8X7hV0q8OfZkjPX6AL8stf5Jv/6LyYdgbztZJQxUcbmFzxXKVUP7uCf/S0lF/5RO/7DXcraDOaVW3i1tZQr0gkNlTq1J1KK1JzejsRfet7Z0wGWPU6TUiKRMupFauy2THG4lHNeCjgaa30Ji+JC7on251IdS4lLrSy1+lr7zXobXtGP8wlVsgOiKlmM0kyOoqiUrU9NmIzOvqZhXmBZfc6PgTKHufhfW9Np9ZmFF77VL+aTNd3SJfiRsrEDKfXoR9+jP3qjn3VyXrPkYDrWse///37SG0ImAUJkPrT/gSCYPYBknBwNK3elXeII77OK3kFMZxOMu2f3v3krs0mevk75spJ+atirxdM63rVpsAtcyyYY1suT6ztHzi533zOym+/y6YObnNJL8Iu+we5ZXoe56Etwj7Wkou0LzFse4CrKSCoK2byRY5zRpUwChCFBiBBxNU2jWtUBuPqoxC3c60oAAbNkABwQCMVCwWgwiaIkjVQf1AJMCqCM6CJJyGHOMIKAAQQRAAAAAQAAAAAAAA81uWyHKXiC146B8lgxBMEzEO14o9uvJQt8cWWAaCkTMcA++rNY95EgcCsdmThgCmEef0bplDFsN27WnWqIdk3+p/+d3IMb2Zi8G4Im+YjSMoZky40xZ0b2iijDcz8NNwh7A9fedeM3LoZo75/YiNh+fFDG7ntpToGCVoFmxjWC5C2nEko7HqSmorbTwR05Hby8/uqNm6GG7DqFthosxLvMYS91Th4j31933ou7cgBY4++OABLgd4vAasy+A6iu7EaAfcsepYB9CB7l45UAygL+CIZeybLKuqSMK2AiVBlWXBVaWDLlvJMREc3g0bTweIkK0ukJSpn4EzUEq6gc3A9TGk8MbC/gQq8URf2CUk3dpaaUiYjL2PRrKZ3E3aYX/f0foJQ43TIliQdQQQDsARsAOLgGMQxkvJVOPrYmwKyFwBRTzCMrHlCS7dx9B0e6vZZ+mzh+YuXvKaoNBvi0dYGfPFMZD9BL93/Ghc67Q3B5p73GIkqawxCL7y9hqHSzsOmN8zpQsRgbK4IF3uyVmQgxZ/i4TMmnktArFR0U69tSjiTm89O6hYDcHzsvdQTmgu1FBQj1RQ3X8HyrY9+kjwFBScCiUwlJLl3V7HRAmwdLLCClpCTG2osEXqW6xWAEInEPIlopcAR/yMqBnemjHHMu8aKEBo2CYIGvZ2WfWNrYiGhXzAuUqL4PGE7D7Meua6+/joyE8ELgaNSdpAv3emP2FVrssZiPLmoH23Nb/sA0B1+fw+8eypFcNphPQFQZ67vlwUljTTs92HB0yXfuC21ndDBQ4SYP2PNqHm7H2D3DeHxFgLFBowRo3lM27a1Pf+IUHAchPvaFvddjR+08AW1A/jvnpjc3wrbXwlSLOEuUqHSACArAa24njR3TauoI7/W4qvbBnpDjQYtt9mavB+mOFTVPuGAyxo352CD/QfQqKVfJ68G/2N3T45CpTrUk6IHGHUv0ei0VlRvu3Or/U067hbYaRkO2O8kUubcUWXH2V4Ga29iOmmCjlrsi70us5biidphujQVdyFcki3y/zPleEoGsrCUBFLMuFG49l15oh2wDZoHGLATB4ssEv2JXhA/dmLyUcuc2Lhij+Uvc9ToGW+QkqYfZj1jSMD14J4GY55I848og/5JcjHmVBgHHj1mRltQWD/Fp77bsHUB4+mRbprw4ornK1byG1M/06UFJmNPMnQ6C1Nr9531xbozpJl/0LhxvK0Sts0Ax0APNQKNR5RDXaon3MYvBm8OiOUCo4uMSW2tRqjn4SABL9Cnd7zGmR7FFgKZ48M8WetyZyFLzEIPZcx46u/H1y1WasgNQ7L+GJhzo4MgAwsbUGNBo7XsCKmgNaguLdhx+SVHVeiloLOlYpfniK3C8eSi/nAo/zHJg0IUckFVvcsodMa82qEInTGmFZp7TtrIeruSg235hSrsYdmfYJhKsg2XYkLoZ+KQi+gM/yNsSwUU6VPlS31FMfpmfO1rDrI96axAexBBBxhgolVQutYBcq5yhpNUxmRl5ZYwAMSuKycQNxSs1Rsxgalf4UPGBrkYzvIyoG61MXMuIdA4Psy4bxALOfrIrPQN0nncG7Gj4nbDMTcxC286/W1IX4oaASkOLLKS7mOX/TonakzHTefqGpr2WBR1O86g0zn7DxCZN6K2vjyVMX0K/wpN/xdiHUqXi94e7Hr8deg73hJ1GLxCBBWfqh1DpgH7YU8Wu9RpOgJFQgQxr+S24kdnrcyIWlYKrvOoVkZgAQhOvRIXT44Z6ECxtCXd4JGJYz1u7h5hHpVpKMXH21J61Sqkdd45tfEmoLlT0MTOlrh6+nyBiesgki1tvGjEdY6QTTlZsqfruv7S33hB6EwOcDdf6xg4zijLISPsCZ0jwk6aJsrtptZlv5aJ/rqVAdG5/rgKeAAdiKChPJ6hEStCZvnwMR+tWu1eyJdDvb3AYdvdCzeL9KNeR1aPg2/Eyl+EEOanSoBdY4Wf/dowykzyhf5U8dfdFovO0rqcbxYlPZKrymDeZwc+3eFMS5jcXs+Uge0SeeZFAJ8GznNonhPkQLdwtuVfiAb/2/h4tnaOoJkuATqqsHX7EAes2tN4p0kmgA3sHiWhlse2N/A0w4jN5E5E1KlNYWxFKbQGRFnAWoZ2XaLDF0/s1tfKBPASQNLb5VsrvZ2qP7vcDgNcK5xbe3m8+egf2un4RlAt3vJGxWijJP1cEl3dCCfM7oR3XTCAbgzHYUDgVKmToCO7M2eK5jGbMAGBGCIF0nz77hyT35d5m7hJTSW0LKyTHMTsBaZci7ZxaCO51UwRFirYTGG30AnBvUYW6IcMfP68LT0eB4HhZhZvib/h6eDLMsK17lDP/ZQFYoqqYloMWapXbJPMpgezQVVdD0a/N1xOM+vF6pRvrs+Vq7ui/Ut0unWOBSzkk49iJfLGTB7Pqvy1ljicMaNosgE6EgiFQ/vnWVG80YNUJJExmOFEnBN2dVZS8lhST6qae+BhuzIMaVB5mNjOEWK2eSL9bSpHMeOwGjvt1XiXZ8J9h6RpgKBqsrh0O1TRrKbTEYXGQa0GGKY8DpEllhHJyCVEWk5GkzRofOx0M5fbSWNU16B4erG1238cs1E5BQbR8jSCSS75cmNNQ5lUC5ojl024lJ++XlMLd8Syoar3rVXvlWIots/pPmSTet+D5UpGNIrabG2/+XjQiTuJOno64eSRgIJ9f9oqK5CLiyFeIi67Lg4cRXGg3eHxppFVPJAxgUH+KKMzMo5VZaEQir4qr6y0ZCL+HTAAF3KzqsA78BGhb2fq6oCd938nBtN3+kjalYK4Yj6OtbRvdRUEIOKiqD6eXrNBbV0Z5b7RELvvgM9wauuF4zfpTQfzYmjfrkkgeN97QHknWheDoDukMqH+g5pho2prHQ4ILXCsLTEsHsplQgjXfB2fayc66S0GYM2xSOlnM1l1GjFWgq+cCi5jV4veY2QKjI/0elD8fhist2CkN1hSpUGiNXWUj6RWEnfPxgJ8oxKLt0vDZ3y4UotRI1nuZOye6qEf2moD5zHTwVScmcjpoO4sMx5KR1b05o8M4p/1UkQM7VqvVEKyN0vMA3EyAnWplTkyIzQQm6L11z88gbOxQTUSmJLjd64roAcrHTXgh4McscqEy3+iQYjAsr14mSHHHeSSEFXPMLkkAFfarVI3Qy7y+W9JGVleHFwbgSNclimHSukAhyFle6F79x7sGxpEejT53+cErZ0TMl2tTrAlzJmKywqYEmSEQyfcpB4BEFM0CxZu9G9ppeYiYiSZZ2zrAyk5cWPwyNWcoFpAHTVZZpvCESH96v5m2luqo77I8F5hPXwSd4FkkiBcRPHwogYKN253OTBQ26fSBBmYJdXtK50jhjFJlcMHimSxHZGJqIWdPVWYx2r8XkbScgMvxxT68dDhM+JnctcEoBUj3Ip6pRGRHjJHrR8+uSrLAWDtVrnLJRfKRXbZFgzAVC5u3EKoHMYgPIqyWqS2BC473ez/0HfCTXY/YvQ81HP3HVK+5auk8PiA0esHqHb+faUdGsOkv3j7656fs0BbmNlg9QHsPLysXl8xdUCLqAlm+HGxg/qQkUidvJ/ancvIOMW75jxyp9Po2SA6Q0CNdz2xz3cp0I+Lgxueq1+GMiOxznZWVwMK9AVzUiUTok8VYdizUhE4stqneJ85GFQeo1V9uUdkutAkfnUsXEKx7Axzk780SlTgjCS74MWYIpYbRABO4/9pU+FPS3GdaFQPAbg7bf+p1Nne0oVjgCu8MWAtBNYXpk9r64+FVRp0yAQE5izmEjnhhopZ0dPjyEushXz4fxvDIX26/b6FXrT06Y1AmdGJyC95Ra7RPYrLdKsidjx2yxSJu19G0dapOrNiPVKs7x4ciTSI2upQokem50xDBIhwDbpQQVdc9SdxzzekeqVHJyX1E1N8zG0cibzK1aFR0nMcU/znVdDWynY2O4rWSeqeg7nMcyX/nmfkd/dQFz1odBrBSYNymbuW7D0QCQeB3miHF4aTsZtCfagjY4K26o7FL6BUMKyfKqeOmY7LVb2MMSV2kqKK5aZC0oNUP2I0G3rWrhz6qR1KjR7a1i/0CsTIWWOVBjVFyLaEppg+WMxX7e0UH+ZEElbutQmVTajriCVnkOsDgOyBxJzRggzV7GdiC3Km0NfnxwvxUvpdZZvh3nz31RXwi6RldKSz7be+Iz62bzPjgsqAHcXy+o0hQLG13PgpYBmOBkWsY/aSep3xCi22N+Xz5Ofyk8fbq5k2GQv0oxSC5ebHXy9oqurLniQFM0WntOglVEaP6ybyZPb6kNrMwoQeQCMEPdjF/fusY15FuHtFCXGbLrT+zrKzlzhhXlYDO7jS6E6Oh3HnQteP/9ZlnbYXCGHc2f1N7y2p4As3trOvB7sPOGE2SL5u4G6ARQ1IXr1nGhS90wGJHxI2RxaxsAFD1VB3Lyyfw1lf6/Y9SrPhm5MPgsxUoJ4h5NmJNDnpHcw4jmQY63DX2xxza2sYlhZeJw7W8cmIj6eoMyne1a+U45z2PdBxRr6O8SyEH1v2eqqCHrNJ0M4jkrPHPwWUQmKHL0YpXLmVQUmsegpIOCHPQWXhutbbbv9bO2cqPgCwB26xV6Cf9NLG08imr4YqdmfTU0kq/yVo8O1qza4DPQ7/EYAUz1vP6vDZgzL5WgkayyIGmqUod5L2QJomel52U5tn3OKfYQzNEnQQuHgCPuQG5LrPO114gBUwrZVCmB5jJW8lld8cPasSYlUL6cFMxrVgqdRQOVw6wxTtDjVG15/OPK6qyvG0nv8IVbRvPCR7MeBimUubrU9eMHH8jw7E1BISpUY+bVhY296XG4Qz2eAXA9ALx8P8WA4RqU6wwYXpUomWmlF5RTVYIG9emuu+lyhXUfSNl2cYiyYI2Atnv3yEO/mjbJvAe9qrbWAuuJgKmxe6WIhljJwbr3htS/woz6nwyKQ8ArxsOJID9YMGgOUI43TH5s5Gz0fCCQ21YKF0wjVgzl8ibfALcxXDtGoMMNSvnGOygqmDQNRYDxo0KDrlTRYIYqt2hnESlcCHBQ23eAjc1mWrjBLynR/RjEIa6gQoCnEkrSxUuimchM0mt5WI9kfGfK2bSG4Va61cCePr87Cp6r0SgEAuAhtzByYwYmCu//Hea1MfddMNSWNy6p9fZMqTvOjD9zlR331kHOj/Zghf9MfVpzdpsGpPrUznBZUdMIBthiPyZWqEEbsDNqeY7n9ntrTtyefcUVX/5FvHtlw0/J9KEze0kA2LEASSCMZcyyLsYE4h8ILyCg3T5foCRbwCEWEyQbA6iYkZR0KG2ZU4KNr1fBHzneCtrK5JPgi9t1CxxL4iE4UI5EBAPzKQ7028qZGVEmbiK/hCXOewLOrxYxYPXNLIWf1wbP9IzqBplv3qPjdnu/NmRo4j4MA5p2FoAl9e0oL5LFoJAn3gQdI7bV7uqGDOL7pP3ARa2kSzqqezUc/bWHa0fCOKaNI6KWKEUrHd5h7YmZ3uC0d5Jwo5vu80r1mHVyzwupD/RD2dhTj9Tz8Kk5ByW3YiiLPUQzAk1Ed1A8p5zlRuC7WjQ6xTjNRxPizFwCRZJqzcKCBIPivTCEdlhXl8BVYnqp64Rv+GU5QKWV67+dDMM8Ac+I0UHEiN8AZl3r/dJE6jmsE6O/f3Oj852saclB7GCXNmaf0KLDtSvuW9uPgvtCsFIJWIGP07IwVsvtYC7xoN9Po4BPYDH/KigZaJJkI6cOS0ifC4whSHiLUfAQOm7S82g+DMaxu5jGpmLC4yKbfz0lrbEX5X2uxqb49BKDHYONhQZNoRCpUbQWBMZnXh2henri+QvX3p0VJ0B3CPNpbbTlmNSkaNQqge1769wYApz9v9CgrWDiJzhpNvD6cSCPw4DOP9POyaX8EDGd9QPeBe9Y7SjBYzAw2wqRtjnMtVGdBaEg0XBxzdDQ8WhTZIJUe0t82NFcVMc6iuzySurGDyXK9vNV/ej5qCC4pU1o3YAXprBKhIjEkK0drAVWERgCt57S6M5o1vxzJVHTt1vcPtuQ226U1CEEzaL2xSAoqhLocj5rtz2DUCH8XBLaUjz7Qf4kdMV9OXXXU1DDaVBDxWOWx0QdsevW5mjMAFljcBWjQQ3jQxyCFu5u9Z1FSjHeR6xTHnUTIfuJNjUeoSrU52Z5DL33q8WSa/OL3iOq/k859DiKVs/s4mkflvOrInt38o2E4BDTbPNG6L8eevQz3nbsC5mbXrmGmcIconRBUGWJPc8yr2zSETKIxyTD9VxY4B887efIVoqPBoHUAVoiTI68EcR8DVLB81CdCvu+GpzX1cDYQO9rLRbxcMom1b/MQXQPULff+6FoYtcfeC74rs0ewrW5xmDwx3VkPmJBIOfiwQVEA1t5ONCNlpD8EK3v4Lk7GlAgPSda1YSLtcZHHsuJzWRJWOxzBoXPc5gl2TH9rwze44tjChR5sVOtqAFIRmz4Q/6BzGdeL0Yas+elSJRivn10Ju2TRBycf2xnSerJ2WBYn5ME7GZvfDX9DO11HBhekcWJDK9oY9iJWWWfDbz4ZqCcvTYfxLkTYsLsfYsir506v4IbjE/PYf9F6GJp+ZVC/tZWN97q9XzG8fUb7RVkzJHzLRFQuetorDi1iqyqMxyrUWWfNg7hm8Kj1ScRWzLfryPYAP6yKQdpgGNbvpF7sdFkIcPHigV39lmjG2O1MpmdWpTswsrhtJfTMVpEiYeRE03fc7IwcTUQsCo+AUvOkzx5owOpfJ4vmTNu0jdt39hENOEsOjcBneiJJ5Cx69VmWEuXmiSai4+7uYsmx1qOS27ScWF22fM0Iv61trn6zxxU7U1E13AfPfmtjjFx872bxgQVh20gWE8s/KbDQoEhYdjTw+al2ch9SerR6aufgC+S3Gupz9vK8XgO6JEDcW392AdHpWvoIO6C3iByEWHgrTREBPZrEA7gt+IOp3l/sRRLg75cce6g6SXURHiayz0MmLFsOIoixLdY+NJoUwF4xUOwK5WCVq1PLnfRJFD1Dxmd9QmgQYoOoN6t1yQW2DMgz55tj6mrQDXDfjzK/+MxMc/mXRjA1iXBT6kC+oHT+ehfmNnGq8O1V674zE+yzXhGw9toUXYr37KK9VF81sqMSPWtckEWoUpFs20l9kV0Ho6w1m+UxDlgipCBmh34ZU5MpAZ9OvkXtz0Z+HVTZae8lIg3p3dcyzM59SijunfGwD9zoLDsYYnW5Pvvy+BiUzYhKK4CdB0TnpBItI2mtTb4hcTcOjhIcHRJabjZloos6w6kqMYmUGOFpJsKypsmIIOUCwGTBARIqB9DRFWCXQZHoqtjC/i4UjSPNZq6FDkIoA5xl/7IYtdS1bEoTc6TyQFHMD9TODcaR9fBZq3WtHmjUKpRrDvC917k7r0tXqAVF9t+T7gOnu4MWv0ZT9c/PgtZeRfrtqLA18ggHf67RwBurmHpQcw8xnFEX9ulutliDBId/ijB0ARpTBfQMSlQ7+gbVHsnmEFlz4D1zU81LG3a0bfDeEDIux0praw7r0omr208zGrtox9zIZl3Z0R7udKDBXO2lf5iihc2Iul13IAUcyPrOsch+UG8oBCsTfAC38Kbx+I8wtEHq5pmoMnAyTjXsIHjJqKrivEC4Xv1oT9dxiLg9TZBU+Qg9xll4wlUorGZ87k1ccGWHkP7Sj0Im3YvZfM1ZHzDBOIZiXAPZ+msij9Aj0JFBHuIUBUW2QYo+2cxmivOp1OPfP4XZrKzpqj+kovq76CcrP6SmOyuaAgsJU8RnjA+ig6zxlG5/2M+b35ghxHbwAuw4+ZmrGGQtDkh3qoP5ac8OVR4w8zf2AETUZmk5tjQ/1sIoA/QJiuzOLpdrBJp36A26vUNhwtJfhCP5kz7bzKuEJw6Y79tdEoOAIuN0pzdM+TC+PVS9wwa9HBMqYISBlf1WJ3V24RS5OGFPK9v5oal/HKLBp/1r5fc8rsaTTU2HDRTA2e7XTFWhgAy6WTvJMziaZVpg48bZG3B94oQvcYUD8EQPQUC7N6ivhXgVmKjuKAMHNEzKAfMbtFKL6r2a3U03GrdMPhKWx6nuQw4dczyNnjron7zeQ27nErEP2afx4U1d4p5IoYbe7jOOHAfBogUUTTaN5pG0e/i9BI0mGv4O7+8yTBcTu3Q2zBHCwR7LXhAFCo2hDhjRLy1vPX6Ip9fEPc0MyHiO7Hoe66K6cH+XB1hedw1lVKPGvNruFyH/XjQzY1wNgejnamXkXGhWg7UgHqcO2w+xD2yMPMxCluaNLYqnUi3+40+4YyGArbYCVfb9GB4Mss4fI1Xu8xZuOfJjw2a9US+bMnWKJjnBSm8He8d0dc9snopbP4wkTbIXaz8/B3TGsz6O+XVbiPva41PsHDowGqEHkomx+ti8ltU0Ha4eP2O8Py/hxXl3Ty4ZzBTeH4vBm0D89vhkYmHscKO3wKpbkzZ3t5aU9RzBpxkldSJCcSrruz0Fey8U6CQn7bLNiP2kBR+zbNa2qdMQxhLu5Cf6ULTHtBKCPbUgvwXJQW60dpIaKPXHlnP8qhIdg0VkTSeiETEBbarjRPVABbXk+IlmrcZQCUN8WyF0+Ownu75AkzkJjtQZK7TvHktt/kW4q1U+xLHh3UdNtdTG0RRO7IpUNm8pO6qmitLYt5Ye6siSgtzORq5EYwydFwE+GRf0saCkz1rotznQp3geI87bsLyTWOAeMlo46Rp6Up2nE9Ze7FcknBN2ItDyEEUA35vn2081ag5dLVVZlAOPvlRgwmCeiBDqDVw6XgyWKwnQ3wGz/60X5PR8DiY6kw/yyk+X25iMjKV4yCCoALpcDRGx3lOkBH17YEYK/hTyCPnsOtG9gMlRzqQ6flseQ4u+7Ok9K2/T7gB0xYqRuWoGprtOZE1vuvUqHmrkWWOioUGBdPjGGmDFzJDMSXEliYVCj7+bvqGgIgZudGLsp96soXHLDR89FdmwgSzy+Luu7ZLIfkh+T5e+HBrDsd+hd3qNtzWdb29E0xLBUaVapH1SHYijRcr1rZpb/HhZDNYxmfq/pcJKa6rIfLreTLh4KUaJbZZJD99xKJpoAQMLeymuwQkkW1xYnSsUY6EU/yoKeBMBH5z+qEOUJAF5oh4llTCVQLWEe1pvwhNy8S9G9U1160dYTq1L8utyXSDFHzweeaTce5b5wHhVoKhNbpXxz8Je1rskBtB5AeAIr/OAP2OvmmFXr1KziHxpaITSp8J615H8e/Y3/pgAY8n56rY6nq/LLD9lWhPzvsgM1s6jOTpSYrGMwLlc4O0KGCBF+3ys9X17731y8zXfNvUvWlXfV+meF1mk76sh1KUIy1PW4wRUBFtoS2dqYdrZNAf9CaYp3UgXS600nf68glY2jmxyqFWbIu9HIHdgwYH/hqcS3Rm/5pecbzleOJHWKppqQHSbHbzurEocojpFX91WLSMfYUaL+pv9ReMWfUAvUljz6lozFY8+aelGYHHIz4rlvifwRrwJBQbEYgn1HJCavEJuhwtAEqjaehkTTEj+/DrxoHLw+jQU3uoBAWTYd7I6NcaogHuwgWUF45Xusr31sokjYkPRmEFjwNBl0k5D0DIDWhJ4DkAjU0zrP1intjYbC1PDdcuD+ynJj9YDcwwxTRusbmfdwmddhmkbqt0L3yVCHjC2QUununBV5+VzPyHgjZu0Mj8Tn8euaNYcnVifpHvXseVkEhfhq5j5Z3pmQzpcZNAIPPHF4IKpZ3mW4vgl00cCODKNN3puWC4UzoBkh9Od5qtO9BCgwLxnhj7/0YGihlpRnYcWEwoj2F/q3O+s2xjmX07SJte+Q8h+P/vPbA3NCArAqDU1Mf3MUUympqZf62DydUXAtyZI3q7p1P+1SlI4RtLZiD26u6hrHN3U209neG28uPoS9yth8cL2MVGXnVwJ/uXUJ1Yed288k3CffltD3R+06bMgvG9gKTHksp3JHWHjVIfAhE+kqFr1bl6ERLSBA+M2wP0BDueAd/KRm64bzFOIzawz9Yf6oLZgehCfM03NtZONOgNJU7ZQYwtF+VYLZ1DWwm2mUn4+mWdhNs1ZK8EI3tQgRv0qZMi9x3936jc48Gyfk+zPr375y30uEB+ZMWkoDGyYY8SZt35P2fg8nheBYF0DrV4dp7v9Pc22cHxvnPJsOY0Aokzn4MHRbJmhLWTqI8fW0HxjpOI7YCXxFV+q60WI3NHnCBq4yoLIazI50klkXb7LYk+dsqb6vTm8/dkw0kH7DyGoZPYORuwH833aCnloFAFDKqDhpQYrJDEtDWqR3LDTiys0QrENQZCLnTQF4pss8+GWsKioBc0ZJizaBpM63Dh+X55qMr86ZcsbUnduvMiSSgzkwA1C39HJTKoKYjkwTPpWTFCJMWjlyir2wyADfhzWkNZtpKt1C3Q2uhjvfUsohf8BeSOOnPSIoKqERoXT8yeSFCtozeH5s3S0Q3A3oUqVA8mbWagBJpNQl6CYmoD2+16AiDcxcZT1tswX0aoIMTzHe6MdbMBSIxd0G0asGcG3RTlWehAR9n510f56h5ikDZ4qo256gUJ3EoKphl3cRvMrUxniKaiDgoA//tVRAlwb9HJ6kVspvTimYpRKZXiXzxbuXSmSj5jvkHT7UjmbwxQMvu9VXjaQ0E8Z6soZAi6F8HEQ6DthQ+UO54Kua/gxOXWD1EfKyaW3oOX570PVOczBqHmInVzGFKX0D1E6q/xsGKOUwP4eXQOheEwPg8nIX8a6Vkg184YC2xb9pRNUn3b/iFNjJybS76wewu6lYvB+2ckhRMl1hJyfY9FZwZLzKvl9lringwZK9edAG65X0VLHZzC20zmH6f4AuMeo1kbYulUkY/YBwkErCXrnJNs4tzU46LfHTbcvOhU1fxjLvXsBV+x/X1JvIUTMjM2iH/Ndv8CH449wekOKVZvX3caCGmGCPlWaYcxAlXBs69sbwN96PRGIjvm+EiJ2rK7mwUCxJF5R6YO36ETL+1YHhMgcCA5ABeAdQzwvOwjH0ygL2/FeFIz9lh435gGLH9xEe+sQ/+wwo/M20bYyG7Lngpca37izm0jwGGKaTZur2qvakGJtkVandfuA99V5pJTCxXm8t7sZQVNvSJ1BJADNxNsmhg87oVTHQXfKdyClxuoFBgI3I6xESb46H72pmgy2Qv1ZjrRP7Rn0j5HATbUqs0jsBlhq4sv7X/F1ZePRBjJBRJNoZML0pblPE6gtPJyvArP9SVKsNOAa5WZv5FbaUJgc5Kqyz+KfpT5TvFNqkSIh/ngdPgBMDwsVHXkeV6Y1UNDnjwCVaqQ7USPAVUWLtITBRQQFT+JP4+iUIVf1ATzHNPKVmU5WRtwpR3HO7DGS3PECA4EcLr/3TvV8JsS7QaKI5yRDVxNPqM3fx903sc6n9cbizGEolrKoQNs+pvzh/xKimQgXdu78unj9LPToVe3LC4WN+2Co2bKNWxOJELhFwfbhO+J0UvL/g6EYedCYm4Qfywevc2CfK9ONzFQuw/o+qy8PLeYt+3pq5haQFLJRHNJ3zAx/tSH4Ls6lR11XYR8/HR1PJZZGAbc1TExCM/DuvFp5dzQBNZdTeIRnpCOVr9E1kq4CSMHNRXSUDct21tn0YpmvSVw6VY16JMSOqIqOUQ0vAdskThC9kqFWbAPe4LaQ6QLhnN1FzQK9FzmAwHodtMSmEXAoccdPZcjc3LplNbQbUSRhUk5/gk7OgrQSf7aRx4dLQk8ACVyXIcDOfDOyd2IaAJkZ6rTww2tnBvz7kq9M967ZqXFZkt9mkE26lKt8VcocsQt2BlC9fILwjlvQWDAYOp7dtvoUkwwuDuPBQWJHRqa9JaOp9U4xCXaRCF4wy6j8PT7h7lREsQRBLFT8hveNjafHywSsZ7w9PPF2gtxz7DWX2xgNkYncniXG4B9+vwJBXGQqGfUZVRuqqlUW6vmBG5liYeuZTYD+mBQLlf+EpvH+CoaDHWdgWUnUjPa7hmNyZkWzARnSQUdivlQPBDfk5NLnUVQjWviEuTns8IBI1DJAKeIAn/Hr2wsvAKmLXqnvEhbSs9PJ0RSb/aohQaoxkAP8szLFuAWQAeDlLDIWtoIXPQuhUNq/d7Zj1y3AGbEs7CtZWwgAlYWmvush4srTtm63Lw75Sq1gkbivSdhrQKZc9mGLDZjrgpKXMug/5H7qnHVgJnkCf8QU7BnOhHsmWLrp2hNR7/++wzEQLKwQSEovxLFFOwrWQOyjHkCBSiwq3A8I+BQo0KqPWYBOV4/62mqEocFh9d0BRVv2P7/KKVvSoFeMekBtoLhcgNSwmorCWPpmEEnClKhm34a5V4Pe2sXu9T9AqAldfT07Bb/Nt642bH624QISMJoNguJTRcncCIGC+F8HjGPZyxttOZv1ptjehFc6Stcm038CvbxDi1VUt09bMgqNYc/9Wxy8oUcFIshcqxF5Be8aUNlQePPtA6i1p2fuSNphXx3OHyikfKhMQ5VA1biJO6xBqSwBFOtgTTqfUG3we/nbExyUmGIKs1UwAsNsyMqpfRGqGFim/jL/QGHYPd18dA+fHCJiioO8D5OiEHJcRTXNiJJrQYGoZWGfugmf2llnKaoWwhP7p0YppYiAwtJ3JsRAy5UxW/Ib0Ry8dMMgJQRZEoxpJrnzGZY7DaMrfP2p2vzdEZpBg4UMXkL90V0yRQpsiLZ6lp7+Ec9i3Jdihg8NRV9PV1ddj/g2/r9LhEpjgYtqC+097AH//KPV9NSPkA+76FDaDD+it2qPBtMwRPKT8Q42DxR2OQDXto2X6SSjCGfAgnpeWC5wGiDBkAmSuzpNCSh5TxnzJg2n9lm3vHhoKgnc31g3zrh3LDZ12WZkCaQe0IP/5sPLPX5WyKQSyHxaPDdDmP3R+ldPA5yerK+EHsZMWYiiFM4FdlfHvsGxG3MqqM3lHIv3IAzMEAz/OVoTcT73WKJO5zg9XdCPkPYZloFpGg3e2rpAUQ1qSiobC9lhOIXB7wLevyWqTaqC56hJ1GeJsxCsanC9qQ8o6CotrI8pZjuk533P5MygyoIaFRUKl4gUS+8oyiru3/TCpOq5EpU+JwvKfuaoIpYUbOvcFJnyUAGkdPXan2UzwaIFc0cCd2R7SbV3BPpiZrrFGHbXbUlyof37K/VsA6ONrNmIIQc/GL55/we3/ruurdlN8kW+UMiODwfjGb8zyWAQVOeygPNxtWpmMgceNm/YFjpouz2RNM0Q6/9PVsFEQEA150u4tJPBKDVk0n4z0LahncYApJIlzA9TEWF7z8tWA5JBtH6CIPN36Cg2IFFARKDBeAyCa9n1594Jgh564BesyPqNxf8wYiRGFLk9J5oysJCmLcB2MdBBZpjl+nTEw1mxTGg8Vs3mYO2di2hRBcR8GDsrdJkA9wyHaNcAqnDI64UkOB91+4mkBvAgvlxMmjg0UwkkfVZj//GMIDBw+E2I5op4U/FOZGCVN0Xp+mgC/SETz4JRGDBTgqFU4szD1cwlqKgq553ori4w0Un/OCKxBi4R97CDqW+Bh/vZsHzZCgCoIx6ebfSSqK9FcXUUBsqIsAP7hyd2aJgJ7lOA9wXGexZl4xNPTZJCLmner4qVA2LKhxYvnd+t0IGm88ep1B5h2ljOOF4EfF6FgVcG5exTcjWfaAD4uMtZiD6BzNuZzzi9byDUz2GJvzll8y73Xy9Z/TJrmzOCSTlhGJDDtuuoerVGzKc33WwfLf59oqX+LQhUeM+kF7nGthp9vieNmtKjF9TI47h2z4psK48ynCFys+DeAUyMsHrOk/BWwD4QFj71C3G2hLeE+yhaLfspq06V4Mxh0Hf7yj6tNY9waeQmC+aHaNRjXI7oGAOZNAR8sPefcVCirfp+OLwR+/CAznc2P894ExSA4utkS18V8kxszEu9agnElQZkMGjMnXZcLrVr20An4m4mmxhMtr/Hg1rZ32584p4OlNUymi36hQA2fLIurJ0vyE4YnA7gTqL6CMLWayYW3tbLd+grE60uthe8I8EgVnN+DkNnwe6wzVL/6VflhmrnrqxoQdgQfRaa3lcr6fX54h3c/Q6lZOvKM+lLOybvvbwY+o02qCKilhYmNAjN0anvw+p540RyjRaHEBFK/KGRtGVS7wIsLGXEdFDH6NQMcI0I0itmGLR4lHfmrhDFPsTYXL70cpdghug9+m8FQUttVtEezhB3UpXo5z40ZxxQcvc+7pkm88mLb6HMozdgkn/FvNLzBjSIaBPD7KKnm8T29w8sI/F+0Tye75qWNIsUv5k/fjzR15zPIPL1/msuINrbAAMRfbJFxi7k4Y4AZlAi4oeH/1I5k2I+bMOxmQx80Hwe+E1uooFZvFNZR9+Ac9M88TXkB5MMMqCKg7wC93buwQpcI88PwOZkz48HdwmWTXl35BSizCt0SBAUXhz8yQ3CB3qpwN6SFsibKIWo6LTQSWDlxHsCBeigax43MsCWMWt1Nlkt36IQiMkSHIrM2ces+z6Q6KPpZu8A1IpvhsHwgncXKNAYVnByX3kf0/8xQOexCIkJuhWfK/5xNYCCGEBIzrEWuZEYCBYoWQk90iihhipF3YQoksMD0n8wZPEvGnvsuDZfLBRodXKnzjhGP5g949yH4NuNO/aK6lTkVc2PBD4Scmvi2ANLW0PhLW9AJZIHKaAnV/eZplM3iQDEGK+igEaFRNsQ3xcwcAVIg6MGMzU4yGOwcUmdoBmzDHH8SClwhMgCUeq9IikEKNT1SCnkQ7i34KWpT42XuaA/mX048QCzAX+A1qy4lDGe5RRoCOshTDDDAE+LnQKbtZJV6jEY9QiL+da4b+M06KU4guFQ++UIs9twS0XKpsbquAftvJvn0tW+tkX6pd0Csl7JA6LeKIU5zK1z8HjwpxGu836Ltz+PP/WdDVBT5qbBUimVcnhD8qAXKRvbmopzm3Rqfwr+bmYVHyOdY74aE+n516vQguOC6Qcpbe3kPmu62rDz9gWnAqZQJ9meq7j+qCfcl4gmOeT5DiKivlgA6UzkhbWuRWc5BvXu3lQo0BD+IcwBEW1c0Hq70nesuigBFC5WkJZZtqhRGuOnvEoQfIheLT1WUNB2M1C/XBQ+jK8OmzuiiU4l5m0kCJN+dr8vGvI1AtHlmxoBm3QjNmLipe3LwaG0efgWEBlUeIUivpdI7N7rPR1QUHBy1jc4NJtpaT7CNkQhqfwFLzPl0oLqU0jVkxP+XZqARlvsmYYkN6Yn++FnixIB1mePnjfnmQZnxyIrEh+6BjVSnq2MCgUMdMVOBn33BKQ1h+mj7EIioUDDgjEv6EZpwEHAHoR5HsjqhePKI0Cj8R/QbVb2yufHfxhgCrIIk3S1Bj1FIiUswkIGNi8WoOnmgk9edNxYap45FEU+EQRwof4Jr0AfLgjpB3jILICmtGcU7glCrqxvjkjD1Vh5FGN4XLPJn1BYCeTvN1FUyMbAvVt3Z7Hu1BF9ezVuS/ZeaOUzedmAy2y8Y2LrQr7eJDAVn5Ji5vdE6MiT1nF1FcGHhstt0hSCvxKIku3QwjopudtbP+wemj9MI4AL/Kpeb5EOMDPmpqfHh8uQULKoAs15ZDCWXRTWibpSVoUtBmEvhBAsQ0V4P8Y7SrkiJj2G7WZWIKqIn9RBXyGFIsLmtwATkK75MZIDPTPwWyPM8u+Gi8lVG3JA5f5e9LdIGHuCzXIyDDy8kBQPCMLVAxWFA/UHFcnw7ewK5gGa6QnCTHMbv6JozSrGtf2r5wmKb2fotaAJc54ZprAk/pTSZPU3g2tUbv3j82CawMPoRhsNRAcVG0B2QQYbToelMWQy3eZp4nR10NdBVw4+RwmU0Iw45xQq3DKwcHj0lORbd4Ek7rghpQBUZFAwgDrRzpQ3NWb8bRXIAZkN60DYRbzTXjOoKKBoaDTFARG3z4RAAUa+MQQDw+DIR4XK7eXG5L5f36pfkaj3GeQYhciY5yMynuq0uobNvTH2GgNV4hwX1qnllobjdgricixt1MjKSzvhHE+fk2P8p6iSGqwc6NefA0roCwehbSxEiKZ0YijSJ/U9nt964O02YC5hxX4umW1i8Pf7/RG6S89PRRdpNbVDHb1mUT0Eusta/At3vbljMcSoJ+gS7LELHs/AaAvDB7QIwVPmER/dTFVK4eaXAic5Rf4PJlGK6YiB0aYirOjUtc2dYnONz8D2MowrZtQf9Gewp4KA0zkDBCJQIq+pGDTstmVmM+OljzKzDCH1V9+Qiplgck88VI4cmnLnjQ9LSAooOohbxdt0hDEARWDpF8HED6zni4jnJfbTgtax3S6sIl8eqbSmldxO0xjbLpdv78BS2QDsMisZzw8TtxX7DyecbYIdem+76I80kJLgnKH7jrPpq6NaLWXDIYNqSogCq3K9Z3ShI00uo+iLAcbuUQU4P24ft2ZF+n2z3OaH7A4kfgTTCFW6cX8qMCUXr8H/gPEcwVo5lWsUN414aHDKdDWrbgiRN5y2v2wwnpDK0LSETxkum9IDJ96AlcJ/Y/WCLhweAKFRx7i3u4DPaWXz2GEYJzGDpXf3q428PXvUk5XmIhFAkThRNg28CgQPpMxXJjg82RNhbzs+f8euAV1eOOHfNkffnNuRJpHmEP/EPXJPMGNLBc/DACessd8OddPikCpG/HObtDiXK+qXBSej695Lo3MjH5AIQYbX7StPzymtdYhgZgbKCsxDz5kI4mf7CSLkUAseK5jkhgjtak5iX2gosLmOzhL0tLPXW1sAUqcAI/Sr9cMhaQoqTEMoLApf5SztGnWOP1sTpoAzQJTGpqE/nNRiYaHm7XplBTgEiumyEElxdDgllf5OdCwkTY6ZqFJZ/hADyiGOLmKgJHp7g1uLcqDL691TGK4wM7iqxn06HRRMhAonU4rMdljYMTWzYPWiaoGOfCcGo8lVTHT/TYZI6781amPF2XN9gE39vvoqG8CQHPiUEWaEDEpaCIdVCLTm1BRWhQhkIYZEELxFwCDFgHtbTUFjSKhmUgiECWoWG9mSxhYx2jsK2tuwY6b04KuqKIWp4IOGAykc2/uYsebR9zy+CSFyNSK7oxm1KJZ7I/UqWpkZUCTeB4d6qC1CSUa77bDCD6TuCXnxSiK+gUPWv+6PNqaOFBzkLBQGVNAjVKRcPKaIrjk/J+NWUND/CK04xJnKvZtt2rOazRGqzzjssK/AQJQjbnzCGFPwxw1yd0M8KDs+caGO6D9u0odEAQW4CU8jXZhEIZehOAfhf8nOD2eHo5T3tSbM47rLl4wB8P5N1d04agosepm715DzLAdnhJIGVpmKQ87bmlvroAncXBI8aPl3fn0FLtmwcsNnqODF9hYfSJ+HgS4BVCwVIjKAX88Ke5jksnspsbxNOML4bs95HmSvrlI2KVo7aBexLNhigQ3uEIKlAYpXHAwzsj7S8Fq+0znL5PlSGPUwfX2vAqQcueelbOH0Q5HNzKk/ma8gK28b5Rf5d/taenHzt1wnXoyQIQN5dXouHLkxS+YOdzi9NfG9SHpPb217b/0L5BoJadY5kWWLgsSjFpwz5s1TD53wURXiE2sNtzQeInpcAqNERKkeoDDd47TJqDFKTWMBgupbAFoctsgn3bzpsKiqljXu6MJSRTCms/UEWY9any/gxWswSc98pnAlM3H5rCgQzYSwIAPsIBJ2mtbYOd0eqH46cWZK/P7lUVF6g+fDNDjWMNz6fGOByg+Q6J0SVhFTMoB15G6f3wCMOBwYuAIzvU6uoC8KrO/GdmWKGSQBeKsEsPX0a4bUGZp1W53dI3t8I42i8S33pk4hdU83uNi94CaUQl38JS9C7M4Dn2h/Y2H+nPH3QY8U5B5jFPk/+M07gEgehhhcJz6vCogJHABa6gpuB64x1fI2HuxQ3Qefz0RUUow3aGEssqmuwTUEED8iuRuPBnJxqgeY+WDaDlEbXtm3BWssPw7tqAFQL7t395ejh8vgBvirLqBIIUyrR5DdVtN/l4uZPu+16rbQCAn31k+tnV1JDELGrMCeDy0rg0WEBBa0ivByOBElOOlXjEMLxwIy2Juni8x2q+1aybf9HbBDYzashmwgi9t4+mWNIgrhiia5/DTqrWhZXj/RUmg2gNjFxz8LzD4YmKf0WGK/oBnTJayySt7UjaJhQkXGdKt7jEbJffR1Heb+fKVLV/73PYK38xda//DDVFgIGWYxP2CwgI54XhUWEzlBy5NjW0gxvDOykn9/tSXip0eW7ewjuaDw4Gvr7QqcX1fQjsE0AJ3/kuumzP1zPmW5xIE+WMwizDKBx/BQMit2E8iWqrefBTKkwC8RcUioEBHURG96MLnnyCK+sZwnf37BSHiKZzQ+l+qokRzL4ozuNZh2ZfbTEwMWBQwjCZmQSXhPCUcpdUjY40d9NxCD+RODNfSlkMr6IABoWdqtRrSmEaTxERlRCB9QH38EOpbqskE1OZ7vGt3o56nODdUHsxnkUFt6y/dKVQwnzb4gIRFzITg32ELZYYzuDMxPuo0HpVL28TZe45iAdlVG2DFOo2bhHDrzW3BHTrEUpQGceNQ1v7tH9w0mEXdTMIjkM1elrnxGT4h0GVCe+I2S87yl1gUT+AbW8xDrZKC8UJX6rEUCKEYJPbADktlIvAYaqQxPw5YiMkqTsiGo7z9F3xpD0QWKoQg/hgBxpYJPFzv7BD/wby7oNHj+YUxazsNjReExsvjbj3T6L1R5zblxpJ2JYhaXcPOSBdG7HqjWZxAlRgO+8sH+PCcpek1xyqbfQSbQnuFNTCkpL1WNSPMOT9HeQxwG8U3OF+TYVW2CcU1tEUi9InGbGryIibMLCrlDpbuAOW5JJ9PlquxxmAOjUEP+oSRRhCyCaGzeihIOU1Hvr+iA6XgqJLzhFbw4uo3DuhpjC7HvKEaMCWARB4HVGY7S7F+fL8Zhl22rl77hdM/9N0UYq41uW7pdmDcyyvI4rty4E4L/rDqwMkgyTBzFtgCn7MM3lR7Bgb4Km5nrEcdEq6pLiXEEb4lD+Q7D0/RmKhCRXBbXo4RLk3Ugkb7yRwUk6J7Qj7+lVwkiZ4V+aYj1P0/6I5jJr09cGRbMidIpxRPjy7mvjUoYHDA+2dDe1K7bqMAuEMvenbeODwdBiBJzsrcSbG1shGdYXYg5uDiYW5DDhBF6ucReCUnN6/lwX9QQwVQx+4tCjQdf1K1ZyCbwSUWHl5ezeYYlEEewlJf1PMmHoSRoCSJ6U/OGzHBRnIn8BeGjPuvgP536U6rJ/zA/q4lBgHIHjicY/voi9BpRXM7OR4+mLK06G6jDWoBCqzMEFATTBi+e4H9QGJn2zTuQ8Wh8UCvwfmv7OtzaSFZ3yDN84alHakpb92BbnZ2HReID6OpuJEHvKFvwCL82RlTriZfVTqzDXLJHxQHjIkh28l2QwAowKP/K7Ssino8cXbcB/0+YajDpGD1Bpbo1a/isixKSqVNrAXUVGT0Lo++HhogFOCoGFHsR8miyL8/ge7kvTiCaT3KVZTJRAGWgKKUq7PZI3xL4B+T9ybAs8TVF/m2qW49Vc0N+ZIwbDPE9BcDxfhC9bveUK3zNK52N++o0mp6AuXPhW9ETcQsLIX8MhG9AuRnKg4CtUMYd/2tAMSd8dPhMtBG+YL2/AZRTvUC2JSL08JR8tcGe6t+AvYmYkChKHnWic3s6BcqMhMAjVMfBmIixAjyK2zk6jCSWPeJINErdZ/hJFWufVCqv1qFy8srhd0I3R3WDLrBYqL4OqrGYTHz2hoOZmVrl4AqmDt7m29jHZEcMLds2qKi1iJRhOenktQB9AqMiIIpQ7k2b/KLIKHYxh1rnVT+N+3tq5xZuXpwnfsc97tF172imC1g0djcVn74Kj+puq2B2ddVoPRhHWHt+7O3hvpxanaiqDgCkhw5JgX8LiERzyFJKQ46CvZSmuIi32/gV8cQL6ixtW5LVbIEF57Ujc/cNsY0JBN+FA1h2hwMeuFstAZAP/ICz79mmoqbWLpFmlypY8Xho47KKdRObfKuPY8FInJjY78c2k3CtIRsmz2zAG3TJ2dsEwU8ajbudlZQxXQpRrJMUhvh1WAgvL4LQFrdWP38O+pVQQESbXTTeL3LjQVzp8MNSfiUg7MxqCTCIVA4bvFqXRcge7M/VIPMtvPQKj5DulXAZRD8AVeZ87o0YFq3I4WD+wszTMPyssyspBN3twKliqyUvvgPWzZZreUu1AabjrxSKpxieYcdkb06SRyrH4PfspvZXh2lKcZTBMRguJ09kOgdkWre+mIq2Bs2lO9m+kHzXgSZ54AOv+0gJM6+zQaVQWZMWXzVTY3EiLa9RMWBMxjg9XIyy+eSY2lTB30t+3r2a89yaMEE1LUlwPwvxRBkf2MRcJMTvThsgjUnnEPmOO2ZneH+yU64XKwxSljcjY690SQHtzJ/ZtyZ3M51rBDDg9wa680e2ET5l8IxeJyv6Y1zKRaG+AcXiIxB2d/+WtqMqmkkjMQXst/ZqWzNojfOrS8bJCgLNA2x7Iw1tTNmnJIFGB+BjZNITVvWu9z19WYvPb8DURvIMRGrycFICiLgD4ayt3qU3NtJhEsyKiPkfFXLJFrGrU62QnXmASpgJjzQaztYXQani3BDf4Z5MN9u9jJ2jiF41HAIeOzfseVXXDLczwXuAHYTCPRb4mdSz5a/w5gEcDlLz4GVELg8/DkvV2p/8g48EERgzVNzt/hkZIvVYd7T12mVd7s5HwjNXprHvkCsTKe+a7dcllOCV8uzjnuML+PTNtR7XVmhhoQZS4cnfJe5K/yVBaVS1mm4aqD7zvmh9s8ufY3QpjTr4lSQEY/ei8Dgf20EiyFDbZFVbzhOulorocdF78d+ks1BSxXqGdCEXyRjAR/zNBm45D0EapXDAXwcujgcxh4MRpXWBnB2PbM57lFxkHITcWnFBgEJDNnLZfRVBt1FTXGNG7I8GhWePjkGcqX7dk0NGPBaFLMR+Abm++WCRYmv7w44RphTxJtTKBELYcTu158ne4qe8w4V839nmyLUzSt9EX5xQtrXsbehvUI7YxzJMDZrSAnvom6J0+y9FXIwiVmnUkQO5iiS5uGjZfe7eE/A60sH3XhzJpnF+NnYI7gCkkFqwYpTs/RuKIfQCjKNYwgXgE7G/ASEjoHpwgU1yvSJGMXkQ2RiyK6h0ZGE8Dx5In+TZ5JTUDgTL2mxPTXSbFD97L80Yath7hZNcoeFXuOdgTsrtynwcNLAO1/LkcJ01t3gxbCxIDPT6u0uGbP2hY2hBgNTgRLzqaO7wrpVdGtqcPW8RAff+OjTris+SGYUj99MgVKmbRxi6GoeR7G5QsxONAfir6xScFBtcrj2AK+3WMCs8F9mncyDhUo0lOJl2sJpcQ40tFfSyAcQzSFECQOm16WqD7bo3BwvTo0zwlr0yExLUjz3qbJYKFtdjr+bTX05PA73dKsUCSjDsU/Dqzr5ab6uxTOjyQc79kaI4vojFOLV2Eo9hzPHpW1tmSLKflDWiiS0XznJv2kJ9ezXI3Kxsmx1l9xtdlmVApKbVIxSzI+WKCnk7NxbD5E2eAr+xcSVHdgNmNVbAoCvjVs8Ko4BKdvXpfyXSsiyHiP+PAHMPjcF3Y6KhPBPWKDg2ClYvbkIogJzZ9nYHslHJ8QelnfDz9oicwMeUGP7fnhsAYvmxCcqo676IVIIF8lyCDUtZrJ8zPpjoGSSlOiqw82IJWjd8DA2RXNqKi/m7aaavSq6xcnkPRjmWkJF1SI7XMC5puhnSEsCxGEAHTIlJSoxv5evruC8VDHkuf6z9BJN0LhEW2UQvj5Wvbiwzze8jgflLJRKay/UDgon3UGN0hTO0XJF+HYK8j0S68/B6XEyIi2z3lGu2C0PJdz+oJS1iscFwVlaQZAwkNBoUM4zqjCFfUT5AEVGT8BFB5hyCMpSmmlcTOgxbp8d19kdeZulEOPFA2u+oqkcOtvVOgStU17wN6LdNzFppnh6At1XqI81CX0hPbg9rzx3we6KAgw/2Pd6qA7NAnkoGu4hPR9eCGeNtWbbF5PJGvuoYcasTe4lYiSf1TCWAkhFYrGAuRRmOH9DjrWUvoIQMlqD6iv5C+z3L9fB4SLsmhDoJl+OWncyeWk8g0tdUL3O/cMOP1jJ1osMqllvbWFB4vlm4+qtc50JPunx3e7bdTBYA1zQk4fx9IYOlQH8dfRpNnG2JfkAg8Oe4RaYp1soVuELVaU6ShK+FhR/FCs4eVFtCCJfm4PLcLgyeFSfueAx1kiIz4E3E+HTj5VgAT7o3gO2w+W8pRO8elcnEEV5xMGZUFbXwMkQnuDZhN5WBEgiuGkMigEYKHu0ErF7ddwqBNUQTVh29SSoFqTkINZ085SA6z7BAqlLmGlHhgleQg8UUjVZmVg1ywmYOX/Ab/F57NXApfmU4X++bCR418CNEYcxR+yMbUsRq2wcSe3j/GdapwmD3hhiU7rmqOnaNaaXlCjjinv29GkAc5yhnymEnax6ttagrDNnvTjjnHF5YRv2P6zRe1zEhOsmI2lXWShuD9SJlfngzlsVEpNX4pQGyH0Flr/Iqkwd7O1WGD+MQUDR6ea/RzRkhgA5sxLkRoK4rkLooFZTKCI1OR/fosmXSTDJzfVRSh7KPmBtkpobmKxrXyPlJzAL4a1vPrLuE0+TQCXdxEI9lvo/0RgPSMGvsa+D4YWHRD/iVWONWDW9petQ2iIpLux90yIkmnETc6DPy8FzF+sbp6ENCfKSS3XkLtSOzVL5AJatGiq78ryjLxSe0gt7I0oB6FJe2LW1GXge0fMwapBP1q+MrGm3ol2370iuLTOMfHUiN78WJ4Cn1E2qVsvt72Q3K+bEnEwwqkwH3SwhmIBM8XjMFI82rX5GPAVuzHGz8XTT/BoplXUfYOu3956YNPMJ8M+q10ND8SB3MiA7NQRuGtvYYziQb8ifyjsXhW6Heqpg5Xu9s/VVUNT5HHr6nA7kC42PzVeKPioiscMEQn6pTfycukJfPjqQdKbbr/lVObp3/izn8OiIpGZDOQ9UL1OJ16TchmXbu4NBcp2kXXc22N1oHcSg1TU12fhUEe1IHMSGob6pXpUZ3FQZ3s4zhaz4dQ2YFCrAWtD+tSa/15ARKm2N7UmjlDfZocBBm9H/WEl8kGpaZgXMXmq58bUN9kIo9U0pcY5HoihwT5jNs6PY9+pQC3JWxdEr2Api5nJvptctjaE32/bZzimxwNE9IDleQW4QYVN34B7kBl3lVyTAt+RpJMRx7DUtkKN0EvGlTNIaOYv5kICWpGm78lHDEmdok3KlH8CAQOD7ZDdVrBymDgWA/s1J9WBAAwlkLA3UWLjebxfTSQ7L34N4x8dArpbG5rlvilqpQOMslaOqZTVu9YV9j6fkDOG7h9lfarxf1eBGy+klwPQL3eDxRGU3SfiRgW+9e2n+XKeQDHNR7D2/ZYGm33yVy2zNRJjEbLg8KZ9RLTStslN3Jfgm99bB+y4f72JFKYyL7qQsbiD8oKPeZBubiLiyi+qL4G7Yvlg082SPDleQ58T0BvXPTrPhLAgGHA5NfMbRPDao7xFcvWTdKrIWS/QRpXU6BIMmGYXyUCOG0WjcMmYod2CdffIF+zkdR+02ieIjMEbAa2zAFJSsAB3V8pLSVUYqFxO01RCAR+4XVO54kNuzmdrp5INt9+GofRc2/LTJu503b9tmMTC8Vax0papJWIn8P5zMaaVRRsi7h96U7eYg1FJ6ZEXZS+Zjyf35yGIc6kVEZJE81J0LGE6+aIiGcpPKFiOOFchSSmeav5jqCmB96jg4KnfVrh/alpuGpyy/YOER5L2Ijf41lZQxhzQdfjtbxB0o1WEDqrycgvmQYrkW1FVOLjIouv9leOPWXUiDkmaLVa0x0wNOESA+dNvmmq0e8yDdIdOiuW+ksq02XNg9c6QO6n3xYvfGgp+fiuoSCP4Gd272oyBTDc3i8mMhIYgcOTt2MfuXz6J22/d9wpjH8yp1EdbanBS/zRyQKqEg+xsif2iVdLVqiSwUWnlt/w3PhDlnXOO0eDilThm6odUXjnt0isWo7PZrigWS84SBAFFGH8rxDddAxH5YJiaB/geo/DSnZZxR4K5x7cwtTmARjrhLCygGHME8sgpxmxZUUjOCu7GcfmbVkWGTVRORzvIsK7svoofHw0EDwzx26ZBYP4XGmhWT+mgrzEOOAjdGOwY0A/exjNTkW+ZtK0aCWR+Ye7RpazfHsZytClwVhK5Ql1SSsoRMR7h2826YSqjGF5dULLq8gM4Rp9+AdeOil1S0u0g2fdxayzkOYXDsPPEj+gjPqfLRzSJmppneKtX4VIqYQ/adNwJH9+AFXBChZak5QoaKXRKTHCQ5NhAgt1+sjzJ0N/DlNFYIWGc9JqPt5SoXyycwZqpw+vlEylr9IqUnhHHtDKbMhDPrjjRsnoChfdvGi4D/LNgVRT5MUqzPwEVXNGOjXfgWqWinicsEzsz17mVRkGIXHfA7H3Pliy1fOnUx+8gmjmk6ErouH9B5lxMgiA0olyd2H2ttIU2vwImEmETQX9NHilK0ruIjs3cZL7bNKwjEchBxj/uDkYMssVPTXvgb/ZHHRz6MLr3YUbVoYGtlAgGTyIBcQQgaVpAQvKwEmmjszVLJHIbyjYwLDUVDTQ14pZbxqUps7moulCcNaGWg/qd+Xw7QvA/DJ4XzuK7bofTOXYr8fskBqrhodvOGne/1N5FxcOv6wZhmybH4CVyo6neLOZOoPUZhlDWjeAnTtRZomNmdvO+/YxAyxHRjYwQaF4ui1nf+hZHRb97TMXO3Gw73GYU22Pb22wvWTzgQYDwLHUWL0YvD2aNKVNnJVN5U3Y0NusVExPMWl48eOmwQ7tlklfRiVL81E096+jpQhomlKBZW1Cd0F7gSCnQVhDfPj/BHU9GBhnEW9ovkq0R2qakA6DDFmypaLAajS6Oz11d96d1WKTEDsPhYSuYk5yduNRH2ReVPlsldqCMsBdCeYQPJ4FWMQrUnDCV2SDIQIuhpLXxVWma6zD+MDuh2fALxPv6W5OGQXYHIhLVBBZvgoH/wq6v5UAa/XFgxmREoZVCUwUkkRvDgRkAWlBYnX2ctlBZ0X/TsQaSNa/f25IGwhlugIeaIuDmCdV6bWQtVqw1oseGBt+5y4HaJFeDZ4HrRtkquYLbW0xqGQnzUdXDWI3QnfyNk3GDk0H6ON7MMLbgJxhiFKEsUDrS0zZg4z8VkvXAsdDfyZCZPIqskje26EjJL8eaZ+S4stDeQW7A6Yb5JgT4djIscZuB3gl94zuRIx+BrNP+yplkeg/cctMFqmXWhx5SRmKCaDwN6f3qkcplxopBMzm5W8nzsT5EUCknI6aLJkuy4pVR3efiN8YCR/eqncw+VC2OJs8BZWn4bxtX5Xf/kE8Ra3WwGpCHGjH3jTnokC4xDm1Cr+2jt62gUiLNGM8j81+k9jv7mITxPBk1WdBDLbfYfRMh3b8ufHIkY/45ErYR0swwhmhETQPhhzYEDvqhUPIFjZ+OCHFnbTrzxQiToKvERg9IGTirxMsUTJAk5m+kbp8D4BYgDvJHeYeEEUGudndZsc+Ott8xK5SQ3LUMa1yKJu8UcDuuMhLEWCIoDr+SFpVDLMIATp0L+Nx3nTgHdXRExKKsEZTRgpfGSo5NiQn33Oik5bQSzA5wQUaw1dim/iJG3uLt4KJKePBjo/pBAJ/RwhgIS+dz7tLMjjPcx0mLKzv0ETqGaaR4Goh35pfiC6j3Zevqt4Jo2Tl/lv/7tU35Ot3hH6kQGphCpu41E7K2yNbUnGe0uUJakaiq0qLtWOSsGv/ycJeRP5sdoa2HWWDToReXZoFS2jXIIzS9JQ3ryNuoQOY+TLDEk1xfGzaF6ZETs52BHTNonqUH2xL8qJNpMAr9h0pFcK3ZK/XchI4aE1uOpY0YA61tcUREOaZi6+UKFy7gNAxRRqnBW96TphlUDJtHmAyo0w6d3ZZrKgwBc+vUOhUTrb9RF84TyzWmJcR93jVmYNUHRytHRvcYDN9IhVBPGeIOSXmEILC9rjcwgvYH10RCsFVUFNV5A0z18p6NUP3VW1FM82BEjNEZVJ1sJ+Q/2l22ZRznKbQCdqpmQwUdS11cdYJVq1jzpzH3TURQCUKNa504ZEMYsoYYAPUILe3+7vMzJ8HnulysoKvBAOEzTXrAerTnB+FnfdEXMWWk+8OIPLSjpFbZMskbwV2VFPZJfn/oNSs5ZX68QqmFMzrMJRBauR1QBRKgDvSsqFU22dALkyypMQ6AmosxgF2PX2zfXZehp/YeI31ofVq/MS4+YGPOOtQBHNkX2n4kxkRpJ/N9+LR3zE+kVRlqQsgKE5jeVsV2iCHlEXoQ5eFUiL4RJHrl8QkFKtCUokBaml420pLi0GVBJQZ52I5hcFM8ATA7v+wgpL+6kcYkxsOD+tRKIuQ4jNaxPPPp/22jmkfpNaW9rkcQpkyhMWvV0U/LTtrZtIeibWfVhKP6JoAk3MT/4zO4ub3qMFu7D96gUTBQWq3UNIXHVgi8NIWIV14GQzO72PYhocNY4c9HtbmvCbbBHuDfaw7iEpPwOfcigW5WxMmRh7ky4sZVTdmWPUPyucipLHk5DwjNkDvG2NWTnzptFLJR+n9WuNr5LWB6fHUUi304SrqN/Meox1MFzP218/XNDz1r+qRTC5XJSRrtvXwVuDISWIhAdDnTnhQnCgfdgfZEc6BFg/mDEAvdL98EbD5CJCLqvWlwTyYOvEiMGQQTKmjgm2QUkmBHfKykJrFLD8i38y8oeuU65K5TRWkS6IO4GEYgcH7zpe8V5cmF0BBCIW6SaRPPsg44V4fXYP5xhN/DrQPfKeA2Kaugo+bhhRBuKpHBjcSMP1HaHmxmBGNVU3exkpQPWriajy9KPfcqkN8TuvQawVEDoYXjgHy2wqKf9G6rL2yA6mi1QD3uPdZtC6CdaYQRNKVDw8g2ihh198VvNUr57N8OcsfrSTdatnazboi1qv4zPIp62vltGKImdZzDTrgTD/msqG+BgZYmD5ZPqtaHaLjeihLjB7SwAdjPayfhbTLWXAFRK8fE+hE6uV+ymTwLqpAmgYrCShW2wL/LYNmjobAkOmqUAaTy4LfCctLLQClLBWax/L0XFByt9HTT+0X7TjMVXJcfKgIbFOiX/pv/8s8pWclpIL/rMW6/sfQ62UgxQnxKGVtRwCYsYYPPUBL8QuYK4ZdmxzzdL6gCoebn4rYTa2NwuSHjmqC22cSMoLxSLTdIku10BJpIGKlVCDWBENnlxpDDSYMEyhMhkks5tqylSM62Q1neKxkxprxBVZ6h1usMOFL2ECe/VoDhjfd+oxcBtM8zjTM5fNsGpSFUwO8g01Ug2iTqNM1fnqAxdZT9wijINis/ZJvrzTg67VnfQUiqAIRQBnG7KaETUIjuHXZ+CuLBBPhH5ObfqiqSzIFchNqYqL55Qgx0204KeqZTN+UwJOHfWl9zWLYM1saCajzvw5G77f/oiWP6BzUfF38nB0ldlfRJZijqrZiN67ewfZ8tYU6ic/in2/HoTUq645p/5YXeEo5S+/TEaFkrtOCO131DEAlHEEmM6J22ZLKyfrPOntRgcwOatb06NJFBuvVoMSzIi6vqn4sATuz96roC3S68fDds49ulovxHaAoAo75WTBzBP9moUO1EPwUrCg07Bq9uy3qItI5pPJX3EbCH4Ye+2E7zVLWBARSWhmTiKzkZcki0HkBvqUSfCwtna9INWhYsEidUIlvBGToy301ZSgqfvQcoBuCa8QWU315VkdiAa7OPMoLAD+iopCVHjhqXaFS1FzG1D/UHwhLOZFVDd4TEJeQNP1GowSKHBi4ttlONqwyCkYi8dK5/B3amwPYmYh0xsY8tqNaqTG7u9plO0IwuF2487MRzimWn3Lh+I5eQ0Xt3dxmdTQzpq5anuvPAUmrPUqoYYAg7NRJiIHBDKebCfPr6QaoGUsE3KTB3PAeT2LPAo7eVHRGdFSqM0FUbg6HPjYbwiGKLhEBF7GduMEM8L9SCBO4ywQhsM3h87RtDHCCP5yvLTCxcHTtNluxq4X7G5WtypTZ8kWsk1D9T0IsIC82c8vQ0QTzfvViArFeKoqs+UI4QEDRrX2LptNVCk/LwUndp3HoAhQm1Xo8BApnL5MoserhlaqTCwad0gQkZLI1aTEqXaQnXI4cvvOX6cK10IzcSAmndWtuRJr/jwKsIgMQY6Z9OI6aa38Tna935vrmtswJFrVFzwlUjC0gu8UE9KWwwhvMzjuURMVWTWVMZlbs7eSeII01QGwAFq/i3XsQbuelMW+1wO0OqCP4rFo0soCmyZepHYcUwOcp0w87BSYrEwrOhDlBUo5rLA5flK0/Qp2IDpvz6OwvTae0WbAWb1YPHQnOFKUzuqX+sQpaIDgxOFGw4Fw7iqz2J3/qRZa2xoM5wWdZg7zUygeJ/SobJNQd1C1foR9xIAxW8j1ZmvAK0nJAbcNZxr4LmXPpoULLY1dG6lakh67/SWHlWzF/8JoM9jTIhr/OkYWFNQwqGlpKvf1FbOTn0iAp1n5KDsfEycgpm9Y6jV1zFaMYhDnsanRix5hOtFT9NsXKTAumcMB7yqzrq6g/FSY0VNxnXeN0Y8W1p2oSFCudScVzLmLLJCELFr08/ROFmNprJYRqzG1SHRJTbvFPRZNJO85UmT0+JL8FsKJhHtDsilW8gaEa5spo2TfYAGK8jprFLutSU1il9H4ShpJI9xCe0z4ryjpUUMRm3XAVgCQWyQspT0cC4yrqBfAGoouvnLE/gy9EAUno9pznvxloLhbZVr2GiZrN3BmzeFg065Gnfh533eU/fdl3jDXEImpJL4rs3MPz1Sbkwu/iANX87KyYxtzjfBQyAMjl9Hm0XiK4LUHeYeptmAOwkPiTZocNNjSviUspF1Ep11FOrKgD6+hjBhue/gVgf+E/PXswL0VLOxX9hTfRcX5k2c2SQPIajKRqEmd2kMFsqcKlRNiTjtTA3FIr3GXJG0ADgvU4yLNjy91HzryFIZr7O6gDhb1jNBd0Pgwvtzt9+sW/XSCx/6vGc0WBjHklcx7EemfdNtjs5TAREw5dFnqzsirTbtno7MbEtXHy4p24F6r1pF8s2oETvTf0yA1tG4ePVoZMEJ1RC8unj7+5f6A8IonzqaEY9CP44cM5DwhuISiF1KgyLII9caTH0cRBh/Hy+KuklSSOoHeqENa3ncLxsgBTH+5B9ag6XwqKw9AhasumvWEuUzV0t+/11EpJVAg6xUUTi8TP/2eIBlh7HbHWP9bkFXcfDBab0wEdqU3ZeNIxwdCpnlh0ujXnmG7RvAYNPM6SEuGBeftKJ1vQm0mJmChla2vCIiNhj5gM+TLmYU19tc/jWb4z8J4bCFCIJrTaOeLgj9hqgrCJ2nXsTlUxYaIESnBrHN8H3ev3KhyyvCYlcgmitOcKKgAztDbfAyQRQYObz7ISc6S2OBlLqVqb+8yAs5Rh9/iCYsxniGWlWGQv9V1N3o25rnH9WfAyjIBpAYR9OZG/zxQC7YMUBmetxRgaLxvmrUon1vCs60kXNDNlHQ8sts5L50oYLW/u+7dKlgrdnw4lK2Sq0dKmMSkp+YvvimPbZcR0C0bUQpBs1fBYPlY2pLoFX4s+ghv5IkZ8NgBAP8/CQpLJQ3E1l5E1rXAP/Ne20pfzXh5xoD3+6+q+XwPdv8WeQ7rg9QZ9cvGp7ep8/ifi0agd1N+/+JWrleo0N58MiOJuKz4bVDshCZyOCg7d3V14DvVq7AVd+AhwRKBFoRkuM5iRk2PD67zj3/BokAkOou3Mnrk4tSm/0Tf6r6OewoA6KY9UoIzZYhu5NXHclg1Qo0PBuaKKVpeCUe4xl4b81E7Jmak/Yv7JreKepxsDs4IzehG3v2QCjKuovycHeHiaygItAR8aikSnATNmepK7UIxb545K55tSfklcbeqwBYn1BKGOl2bi1NKqRq406vzWNDZVrDyk/MnKpvncpboYMe8CLQbh9WAShzgLosg4DCRhV+D7iDuUccLKCRE5bPEIzu+yoen7pkpLJmgPyuwpNtJ+j4AwBT915j/899WZoTJSVVQnX4Ma7oICD7B9WPOB8FFQ6eSQIZKbCAobboxXTa8QZ4vYuKD40qMTtHBYThW6CEV4/gACUw9zhWv6Jk6xRpWMug3mt+Lm/gx+6MncBT0U/k4gerFTVSm5w++S6HmlxfG8XGU0BU45RWE4j8gDZBF3sWCeZ+gG7Wp+Ruet39E/XxoCF3HwfFoH1YN8cYbBh8EAqMV1+ckzKTi0krVGLgwBiS7aY4yOLhY8mNsZX3XC4iUih+mxBTA2VjASvwKlKPQ2rR5hHrP91z1qC56tNq47k6uRWDnbsVDugAc4rTZZgSSMdk9xNeMuOqEm+81NtYNEPwtvpZjtL4g/F/9tQXn0I5JjWt/7aH61wkGZtK9XmAZq5pFgrj/mAJCOea0v2tmaVnF7PxRvdL9SeDlFVHkWS4yBKFiiNNnUaccdBLCjK7zkOKsLAl7qitdpyeEMbWMkm3bGQC2VCDElZPrNUsA5T5kAdlLlmGFz2gDZD8YysQ3PojUUmg/n9L4mGwZwTVU2LDdNGWp4j3fAF7T16rkNBblqFbKfNvPNrnKbK60yBRPOeTRpW1AYCRBUhoNHSzOzJ0Xbz8W8UYfVmMMkMXNALFkho3KFadTc0iuj1sscLuRSKZEraCk3Hy75xeoHg+MBb7KvN2KIQZKUQx6oTc6JsVtk/ys1KkoVt9vh3fezkTZo8rLEJceyHmnY42yqmVrMJwS90i/gcvBPQB5SRQ62hCE88C1yAuEXA8FQw7o4mpctqb9wJAF90N0XuGQjZWJccQqXnUehN13UimsvBcHENwJa1JQOlTW9YhReMbnRohKFXapzMboDBK/78IiB49ktgAtBdLqz3p8X4qX3fYmAwtqZ1bgvNDJQudkrl9QFx7leJMxSFFOLOBYCQudY2wjgDKiRYBsp7L+raq8c+CVuy0pU4u9WNbWJT4rEBIKTNQvBRv0AcWTDleN5UCZHLnckoV0MPdq/YqJDE5ujaTTkNdtLyedMGOLW4rbHeTB4JtptRLTYocFKE1mt94l0ZBttHfyunPRmMOquS5ahs0oMUoyvumSsWc8PwpUY5QfQcQUAx00g5OUJ2h4muFDD+RumXIzAaGn9XU0Qo7HqdUyAHxGwPrYgmMPniEI76Au00TBKwM7f4G+fSNBiqGoDMCNcdNqR+vKirlwFKj3wwFLvyDeRcTzB2qKLeQprjuKHAOAarVfUeM+SgM6gpFRLaqp+sN91UuXIbiNP0a5yK3BS7DHA2hoTYJNrc0D1k6WgvlCMy0pbcySfxzEDuGhThUIyhWA7FQoPCvi9EtslFBDJo+n7/uHIzv9GENcwvIP3BXcW1qL+7jX/xRoslE5YKMtUwaza14RbOuNEFqK4PVC6p/00gpdNvAi1lMq7ZZ6inrwBU3E4O7ZK+o05csf4EOzYB5PQ/Jt3APc+lgD/subhVnOaUJqr6wgaAsBGkcmK0rc4b6vK2OXspfVrX9G7lwHcQe9j9NS8F0xQX387LihjcWaiNOSRtfxiHuJfr3Ul/PvQdSgjs5a/zMofr46MLWrPR6FkyhmYecfRjLO7AH9wQ0XIPN5rEeHEppQjE2V3lsKdt4oYODx1iCVeHJducs2Q9jKSVN/7uwY2iEDc/LhqCe0c1CphGYb3YCval+iRy6sMZeMzWhvoCP0h/+siFOwuBw7jIYj5fcOQ5x5nZsLApyKNF4I9JXKFuA8kfnatKdFhPZ8pKuCB5FjZHnJbs5YI7LOJ4lMRObSB04WarHNSCIqa/0JSq+gz4FhF4Gy2Dw5tduEpeSq7XGCeZOz7EPhp4cnScamWlUqQx3IaKzOmZzxYQMyK0HOyST14MP76jtLKpg/obT5JdoAjacmdejkv5nWPFGQrSZMP3srnx0bIhZ0zK1pRzc3ZDX4sOWGOUeMQAgp1ccr3zsDQAtgPMy7hwk/4DKpuKQpI8HUV5+SVLzY5OhpCwUQYj1qLAiZ0AKnQiygbiCPbvf1bMmC7iJdFK2zrlOnQI6VMVVSGgbeIn/27fgl/K9fFtKRwrCQheB3iYoy+pQENCYv7eDNiHbbbKg9VQdW6ZPoD9cK6JbTiwXwPyFldmEIPD6tQnrbghl23MWwx05FvJ6RJ806Zh4Hw0vVQhGPUxDHt3o/zbdMYG1Dn0/FmVKnac7i95webpFSJUXWHrR3RgMwU3QE+hy4uTaktFXh562w2M0bM9w83wPDDmaxjqvOS5tBBvUu9Bkgtq2YBhcje2Ctq/kKCI8jNCA2Y4sO4snMgBQVE3tYPE03+2IFMDpTpjhrvDnRXM8aHbAYm1XN/n2qGHXgUvCxTyhabXTNKIcT2yhvHK8JHsRIskH0zOqyRFYwOftBX7QS3DEG0vP4uNhaphMg7S3xsTqDn1avM6ibyUVHWiGorHpckraKG3t3f8koeFQaeMiO4HPI/AoGDEEKKy5llkC13EfYiDnqseb04U0AqyjeyW/LkmSDM5t45QW/RMcznvTfYTj7y2dibvlMFjNIjvp6Wdv+NlML9cRzWhIOssrqd3PKSZwKTCr8ajJZjkGC+lqo7DY1GHBiwXqg2LFYVjeFTLCBUEtJwQvOxK8q7IH2hoESZwRxIw54EwdgJ/1so1HE/lLDFwJf5hEOoaVkm5C7J6N0hXOGE6OUgnW9K734gHVocQQZVg+usKvomKS7Z9+MSUVRpzuqqUIpC/+m4ibK7IL6PIb0I27ouJn3MMsH3vtP3LZ1+xsax1OdMUjsZUMJBTi4GHT5Wxm0GAnFD71+7q6VzEu8IcebszSvNErojkk2bt7hnZIb+mYWSxeb0Ziu6D6cLnxaVwMYghgu3PQIMHXJMl6wB1jvjZrgem10r3FZaA3c8oOEMQFcGsLlxf7Fxf5N1B9U8Ov63tNz6M3nTEfs8VVySeiNZnKHeLwwyWHJ8kXOb1UpUklmCqWqqBdesHVxgZsCzhj+mXCtP9ztZ4vrJRh2otq1qErocVCjhdrGZJG17bVJKQ2o5LKcM0BqGuJlACNNwzoaLXxioiOOgN8PbUJK2NVDK2SHAJodOcGlsCA7naMFpEMBu8rOBSPLUeOeDqRcFDSR/fTUo44SMKsgA61j6xN2XkK++oGiSSuZRSeZ7nLgSRs+SGSdH7C7CxzUtjmSeCQgc9z+O4IGXZgM7lBq1oqWMrIhRwTb5DPJgtMz0zmLb01wMs9XAtFlLhQ5kjyDA+xJLKRDoaUA3BbMuzgFx1D117lCwvWBADlt2Ex8vvgJ9sKcNlvImM0xK7qI0t4RW6Y4XlDeCPd9M0DJ1/a7s7RpsURYMFWbcbngYkJZH8aA/vb/lUqjg/mAicIskvJEh8QSm79/Y4cWJos4zga6fRwKZGuj3iJm4aRnn8P7F2h1S/Lpju10q0p27SlrA0WldRCh0rkbcVMS+ECiQEYqvP2AwN2QrpEJMOmLiEp80ASRBAvSFJmSxT5HUae6kgL9V15mv7jCG6ZRrEovxv74JRDeODPiVM1CBLbO2lTJcMaiX9+k3uS7dLCBsVbZFYM5sCHoXtFbsJhAfv3c7HW1Qqjujh1koeQh6GJTWXPQsVeCbGVkqNtp54AIZoQs4O5Bf5yZUaGMUlcqGeCy6/ZZ5+fibVlqXCHNI7vnTaTrOoTwmioZOI1sMjoiTgkm/0Tu7vV/vpAtCLYnPZiKYgNA7pEQ//7pBEPj1UzJiEuJM94DpH+oFGRKXZss9ZtcdO8e3PbUJ5sNUK9cvK2aS2ysZGPSqFy1m1yMEyYyFgG1+NsC7nNRqyXma/sZv2kJk2fPRsGfhpQycarWBSF0o3v/WBoES+jJXR26VEPTw0VscJR/TxUjyo+06Hg5qfAIGJxfRCFwEQUH+ZW2TEtEqbu8qoUywz0F+WqiK/kKi3aZAHXPXji+nmsk9+KmCwetNoF4sMEyJHy3+0tQCk43WbKnjvC/0lJbsLJyGGFwy4PxMaZguUtv7UNEyHp425Vj3l8n5hP6NtaDmGR8hYdohBl5vcy5R+xmTwPSMXpAFjbUdsKmZOdC6QogmESeXVxeqBCnsqBx5pqeoTbW5JtJIy1ouUOMdKt2TkGCsLANWVkFKstLAWW+orye2ecl9fwI+yAccTGd9cuJiFV7GcpYUErJAVY1UYFOe56rOUeqyv+JjeV36VzAuaom7wJcRideAsGTJje+zkQclwpjVKTI+vXWQ8uYdKsGIlH/bNIQmghYApzH8orD8a8BA0dBg/l1olIO6k2iEGoxUbRAc2llhVHQwCfMBTBPVNDh3mwaszL14Ngbru0e0iVTy+5eEDdoVN2ZiH3qFSIXWexXHvfXSfAqDGW56ghLJlNAW9bHTAGgCEMESkyrshLAIYrzFIXprJcGn5Dre2J/yRYemFhMd4Nj10F19IANwwPKRr+Xn0wiHpdOc5w9Rw0g1MyJLxtAuLM9Rvat4DWQqNP0uc5OIvfJzPHL/j7xd3YAisu/dndMI8RrlCnzs2AEILOoEoMZJp56MYi+peq9PMKO6FShyqe0dmP5aieY11z9NQM8qE3OBKlm+bMGTQ7aNxS2CDjGYODjABcnjjcgarA7r+afSSzhX3e2gDPHQlkAqATwhZvu6gT4FT0nMfleLm/g6cwkYUEmYMaxFdxafLh3nrwhZlJcuVN2Gw7eZ079wYR4++b78k7p5zwnF64Drvbq/8gGpfjEKSkIHSu4qf+f+xsI8mJP6oqz+UZ6hUoN4sHKign0Y43aI8ZaGWBPtWhG9Bq1IPuvXVBkGUXbSDcRPnOjSnvig1o/umJILxZfYCYpB+er0zKNqfyd98drU6KTSxXq7l9d4XWH7DIOnDZeUo7DVaps6MZ2dIYqIpqfSXMz9rFR3Tg3FBwMS84x+vB8U60lHzCd9laUWRcFGYB5HA6eKiGKYXK3X6Wxh8mU022nfufM/wHmyEdumATeJ13NbMUtSWbzx8FYTS1/K95jUGI47w8e74sqTOp2vACVTS3dfkoJ94e2o45lJhQqoceyv9QyIgg0gifNVJ3FbyTEevmKXfnSC+w7K/ZFaFxkdmVL7lBWHLymBnUrsT8O/aSa2Tpve6NydIdHup+oMQnb6W/BEBhsmVIS6JIolc4nGpjH9o5iEUbvpqYvchjGUGRypsCmPaZ5dY4wLDd8BqxVIJdH27ZCduZga8st3pWHgcA+W+MG0aOOoqFMXbfleTY+exMOi04Oj6d8G0TpoYCOFxz62INMm4p1IqbtdffRPF4Qgk8zL489Ljgp5mY98LjyNamOMVkQagcN5oB9SWB16IgJc/NlawVVnLa/bf5LFbiGN7FP7rA4z7/bZQbNWDKC6SngQZTtqYuMjCd+HKNXg7hGpJmjDTsn1yZn8419WhLgzhVmfzdQcWhYEZrwSZUqsI/7qSEeGmb54/p7YbtP4py5IeOKLiCKx1C67jjPqT0f7GJG2drY4yxUvB/fjnSf8eoOXp/heij1TLp6SBH3EfMX/MEJ2+pV38oKdnpBlNs1g9efU/KfPqq/p2gFLCkAXO5+T51zFJZ8FyPl5IxvaVC/BOAXyBXiwodMBxJQOXtsG1lQchjpZWyURGDvDSP5TPk2VTLQT2kTRwoHGFt0HyTbmBmsJ0YP2wslecCZ9TSaOTUznCmoo2xbwXboOsqWRLRS4SAHBBYsSrgy1mSAhWeHHiWD2VLDttDSUONHnoQhpyEv0bKOGRGaiQLY+MuT4Bko7MpOIKpynFJnG9HujbG+0H99MCrvwLV9NaR+w88E8ZZCf/wT2n2pBtX5CN5kuMIp7w9UyAKnxp/OerHNMukEcfgD81sdkvG89kaeU/2DvgRL4RDVof5x5d7EcMJnix2m7rXikHd9adviiT6p2Q8W9KGgX5o0LN+DLMtW7yDs7OaDS53HZZXttB+jE1VEVPrt74ouF1tt4jq7+cngyMEB1rOHzki7QhkpVho3ADGLShzmMDOfWxwSnB9NYNvInbZZrHiCp1eaR0WBlkjCOQ/wQpPyzIP3RyJjuM94sAKnW5lvBhfrsdEeRiORDbo745DQCr60L3RRFpA4i9o9Ur8gnRuK3vb5XOMNtRx/ojpNQoq6/uiqqNHAfLpNMIC8RdisfBk9T27cTgUX+d3XrIg4sRabDP06saLQIhuUocJllgQxxDSQnRqOQ4gph17daNsBa22hFxne3BFTBcOr6fzVNoLlUs5YvtMD8qHaLzByBH1rnYK9SzXWqCXNtnQgMJCz7b5IWh4IZw0o8sWJKV5ZO1oRlGBfWOdYQEByw2gRPvN8wT1befGAAWhzXFYEtKBK65CBjfNE2CGRQ+UgOcyiRAhDi7SUkB/x71NvGsANawVKz65kxmGjsEvKNxskYuttTn0VM4UahgfSRJoSKH1T+b5VS0GqBO2flFnjj39TQ6HAQtdkQK91TzMCVwtWM0X7tBrkOUEL4oe/RVQxBu2FSsZXs4+gzJAEp5F5yA9INCFW2OjWwjowF135lwx4aQDe5RBCp6BBtI1cuHq3lEd0fxtdpsvIdJEP6IV9exKMROmagMwOgOVpbqg3HahBMYB2tBhnhel/9ZZ1UgHwJYLXcJdB+LKCQXiZzp3uJbEfPq7SDuK+3QgDxWr0TRKXpl8tF6HKQlzHIeAsXz+oKqvmmpkBEHxmtgcolf1rSbhHRcXQ9JSDoXxrKcfqBK/8N1ZCpHWMMNbHrksEZpvMZEkhdqN1zWd/wfUSapoVbCeFexVxzzUNCk32MVvo16SAAaejwmQNZCJxr+ATDMnBGjWvcE5Y9BZI2EuM1Ac+BdvCJO2RN+5SAF1fUCaiViPTb5S+FE6IDdo4LqP0m/tW4+uYWK/Rg84nCVEN9HY5DP4sON/C9DzRX7d0YERg5OUkQqGejaQOXhbQSjUtB4a3zhgsbCwVLy7UgQMYPieUN4fY+5NKIC6F76/UPpnRfwwTryGZkfns1zLWCAMnQfFADtnj/LFUZtpvaghwp+YGwMa+fmn2yBxICpYRXlmj9Gt1J9W/VJS0WXreJZP5txCZ8hViRXZQ/0geDE2x/AcP9YSVe8gwpnz59E9dSQBjBpFKpryPUNFSWmmGnspkqZUwpo7phrw0CP/058JfcvRpJmOzIW3iYdwn/3A3hhOG8SNkBc63e23/2S1+hpDpUQPkPIptAztzzk+amYWUEMyVjK3gZWciTAfV2g3j0sakbLiKJzrhxmAhx2QcUkCsqB4UzHPi1WZe0DCEb2X+B3ydp8cXO32ta3GYCsMN9Wfss0SsBE3LUHuQ+5cC9eiktGlLQGem0HwhKIXFDvYX4wrWlRPNF5ZW/+bevkbQIKXcYEYIwlOga1i7JdEMxVzL6+A0H8LCWAb5apm2mCgbpUe9Gs/WQBTq+qcrMB5a8khSEOjlOU7H04HZGGh+5OnUWZ9/3LSbOwpCqXbkO547rgnk8jmMSxHd8hRsGvb1GRNtwq9H3+LXWwzfSMEkfLxTDYgH19HnPd3XcZoo7a6urFurMTvdIK6ZQELzp6CwPfovhu4Y+gUGoQ3oU6gmIfQ2AAmK4jKuhgKGjFeG3rrQ1oTRpQkCII/SauN4cKu44A11MI7lJG2ce635+TSFOUWjh3AdO/6BoOk7IZaGCAhLxkLh6YeZ5gU3IDVmUQUzEjRf2a1jzXKY+h+BTFyZihZsjbbhNV5ifX+HpzKDZPCXbkazqCThCHGa/Ya8h0QxBkFNLTx4Nc1pEOJ0cChZ5dfVtUk1qLwgXjFZWEuNhLOnU+XGfQZN2VZpo6D4rzorg3X5unDMJif09HyPb4ZfkzX93scptj2ADpXyGLpex7jYS+Xflkl746u+ZF9yLjCe/al50O4+pNpsYwCjecPS0xiZGRSbt0AXEO6xJfBnc/trmoNjP8MXaZqrW8aQFn6ViLUnlRAVXaMtoAEnRVUXGj9hyW5GKuKQx+yWt8UOTaBkOuLU/6PhfTcxIGiMSe/Dxat2j2rhRi41NkWg1IAlpEVOLNqBjIpXDyZxYU6NNSjpZbneQLXAL+gHQPfdPyggH8PGwItx6iVoc/QH5SeEAyjF8jQrkGd9+o9AeEOAXG589y7H+1Bov2FGTmPlkU6MDnq8fnfFHHwuSxABY+VsPxWBPgECBd9AhYJI0rie3Ac3oeyha8Wt6P3NMUHfyvONsZGbaQQ+TFCaZZweANpkK/8z3Vf8j8Q8kxNsulwP159X6WVBv12WL9kcxio4ziGvffwWCydp2DxHi6aZ6XGU9QVZ6ECiGzLu4oPvBVFogcA+TdO6aGvmS+ZH00YDVgCa1RGyhFvGHBvzab+cxw4WSEVfy2cthOcMBSjU9OnQ4HyCbfaRClcrVoFS/9kOQFkjN7ZqCwAhiNq/uoEBJzRJVsA0uzAt3pkXa8CJbqm/POsgX6ZKo0INYip5uXqggjeeW9qKxDPAACWzDCEG6IRkxQOIav34mzLYKwFm7v4q1bVLutQ04GTgTZkLNxuMoHNlEdyioZ5R8mmErpcRpfQ95NqHnLZK0umEufa9x1ClQGq0ep6PHngtcnHi1rTeCPBoKy5+CT5GaznCSANLLPyieu9bGcD+v64chipHgtNChYhOkcxEXttOpcgA6V4FFkR9oHOnaWZCBwuDPzy1cQ7Q51nvpL/f2KLphsQ/F6pd0IfMYjQ7RbxZBYzuTBPBYCCyT6YLGH3nfEf+p63hov50UQjbKEKDWYyFCINYEWRpZ3cfVtY9GPpMiaI7KffwZuR8c01kEeBlf22oKrNDYvE9ji/1n1DCFe6g+quLu230Tt/Mm9hjGGuBQhYg0gH8kC8ps1ZAC4i/xlWpjn1wn5gk5EDrsIQBWHrOaKt00FuLGJh5PcQ0iApa4kQllrRc4cC8enbAZJbcIK51FpSwSlSnDMYCM8MLjWFrdvlZYIjP0+ygrmioaLCp1E6QMVGlMk/1V145NPKqQmJfA2JJm5NhUyQNLO2T2YWOL2kpe8XPV8TGcyxuy7+Hm/hOYcBbc46hj6qG9ogPq2lAJNeu/UzchahY9qdqTwiVxkwOSAfimbtCAFGNxzCSlqM3FTKDGtvmhDB3jUsJHkhDSQJZENiOyP0E8IFCE0EPwIIrU4BxUQeq2rMO7LVZMkPzvwTu9VEHPe0d/E+xDw37NKrMuWEGqPem/KPuJDmUCRHlM76eiEmBecR8AI3yF+1VG5hHhIFVJHM/sJvhsykZ/l8T+tgwPceOOuZzjnH1YzT7022dctX1tq4DuXr2tMg0OaC7uihuenb7Aym1YmKSPaFy+pWh+LaMoaaw1fn8HudPDMJK++DLfEcNyUG8Xn0DW8KHCKOzlSJC3najOhg3+/l5MINRox3MYqqt9ic8e6cDNCkI4N19kojzBhPaJXY41D/G1AAdLGSNMWvnUU0yQvR9L2pHDooYmpN1oEbosphFfzelwZ9na22MVvFEl5+HULp7xcrMlvrJQOxBmftypEUs+yAVsZ44fbY3asiWDOvCUFTe3MiRzufuS1PN8QUTUd3HzaDzl4PsuC0ZUTgPbTqqdHRizyAUTGoeVMlVZhBYQD2i8Xj7vNwfEOEO+uu/t4fW1RhK1DMF69oCij2wHy0K7CZNXiGFjs8QRnPcX0HhhFpjel8iaT5EQ3mxNtHBkfsDK3c0gra7RToSxCUy/s4X0EIU5vK1pksZJqeeacZtyNNicEtl9LraSE1f8eyK0Gy2TYQxC3VCMXkdexJwOVGymRHonGWLQTLOwz+8kswO47Z5Q/a7qqlWstRDFFGQPJnSPHvKyIkjC61DjvWwOXpn4zaoCAEnhtOLZ4lNFRyFJ5qxaw6JqVoDVZ9jB1KddP5Npok1htNtFoHQDgX6tR+4KaBg35iyMtDjyzRb2xpaZ0ULcakWe0fbRkm2mdOYapwPYwX9KpqojJJwACeOMvVN0ZzCRgrmPLgh5tsEtHNfZY9aBCzx/EN13UvSc+lFSGE9h2SVivZmhg+IhpKPXe80ZE1wIg5CWGglSfUhGBp7wKvP00HCKwJkYgsdZZeyV37j68+WGMd68Zve8pD4uENOYSFD+CXRDAd+b7BlCl85Qsem8Yqyg7o9kUOOvj1fJ3+eV+GFHfrFFrYQ+qYgL8vJagKTOvLAK2u0htfaaHoHvWLhFmYRxkqMhNNqNB987qIMImy50qlbmRailImUyoi5u12/1H0pGnm1GlbT7FK1EWRB2DGxmgBPLdqXr1wnxXB+iGbGyqXh8yn4Ni42oCxrR+/s0L/daBoS8hpOE2mqE56uCh0MU4v9lJPqUI9IJ+8tQeXJQIDVb3o7UaSS58gpXSQbUmJJ7wIdGZbOwDDhGXUTaNJo+b3zztDkvaApH8ulB6QIPTVPFStXcSoO4seHGUJmGg9FdzRo+cXLLFSbBfmdcudBJ+MudkVoA5UPq9kPl9nQA9ZU8PM6g+oCcggUPqPpko+jMeDsprGX4GwkNKdUioU3xdSKTa3dJgW0S/Z8B7iItzMvLUboqjk7dMJEkiCol8Zb4ggzSANlQ/dJC4l/8LKRjsIDDNNTe3dEKCVtVNRJj3YUsXEL51+SYwupnpZhOup8PvGyJHwNInFseH8XkwFqVQ0tJZhl20C0P2BHURYCDhXYxCNg6S1YDcmvb/TYxqsDedW3UDodVN4NPdmS8ZLiqaIcfwBOom/gqosqIj19TN0fWNRPQ4iLKWbMchWe3EzdarChEANm8gsrb+IKS5jp8P0ssTFzTGuWyfejUZoDMSUchdY/7QhKRID1FqmV7LTEgZkl8nZb2yJLJPkhu9uehhfPppNFLHfhDASsnih2Bqb9IGb+NsakgT27/RwSxOrL87ChQfC51lMzmK30QuVYzQsG2r6o++TGSwPJtetYTJKlGM9MPyqhIK5veU0yFlSlPXT8Rw1K8R7kT5vnOduFA8GKaki1FGauZ0XetJMtINmF73c3oQahinpVIWodqzcT6fxq0LtyEATsn78t7zBqxUohGU0pQoogrOR44r0X5+F2W2OYnHNkMrah1NmrAlJk9IkdGYCXCvpnloz5kIrpZgz68gHJr1oO5ACF0aJD9CIcrQETRz55foZqxGI7+fN/1MSpH0hUbKpL3Ynlg+MA1yBtphjH70CVZdjOFhYTnAI9Hh4GDWN6PgDOJWmempXWP2DGvP/bpBU048hpTW+IgkKn5ssajyyzQyb4Y7bBwpIuAsvviywwODLVfkdbuy+vtkNCe8GX0RgRG3zu7j/b/bndBRmMnIckh5zDqkKn2nmMVUkidhwlA6qr60cZKPXX5yK0M5aRRhjFoKpK+cQQUYTE0FvHPUOegFgheWUkCEkNNA065c3nGLPqOmBOqAHh0nkULSYg6qEbWm1WM9/ms80mOb9S+UtIeObX73MouVjHXd2Hqojy8XcKyXCb49jEyQwJtSr+kyZqg/U3bMoGdQtJGzrje7zoFDcOVff2Kx/PUZ8qInGjXtPdTlIM54AglddTZMrmqGZ2YAsJ3TCNkATBQv+hwJOsmBecOGTFVvFzT3jp2YwV0SCy/caGCp0JLt4gfDBSDIfD9/RXCQRYKK1A+HAL0iiLla7gPSUGRU2zWUaw/8yyiARSUUDEx8F14fIG3/hNKdWAZ9nm6PNrIsBP6GAKtwtfV8+1FRRRrx1acTFceknq9y+0lc1YfSafyg3xo8gGQnA6Avi++Ku6hN4nghCC9G787XYEBiSrPHqNRwIc6zBrmwXFLBED+0kr+HpJClhIFhd0j8FrnugokcGpcAy589TdctF0IZRGYUFGiLc91XCmP0+rlq1lVBQxDXcXMMYaD7JW2L2gvpi+X4M7m8LsRcKP4J8cupD8SreGCLiW2LOf2DG51rdvw5oxWReKamk6VfokVPv+yO/0q4v2qdER46ZEu5nV0JbovXk8jgY8nwcewRDokH4Sdu5lUZoEAvyQLmo8iCzAFdGyvsadMdGn2U1khen6vM/CO3veTP36w9aCpCMXXwN8aFXwzUAawVeAC/WHvrocIitNAyCYnRDlMzVrbEkSzdtKGQzxDtheUXgh3dTryQvRaMJCNlcYQwK+euad40ojy1RD8Mxj6JpYM8li04oNuPpGA3Vaw7XdDazatDbMrPlvDkICnM0JSbZuu2W9kdkvBS+YZBHwpBriO2hSZFl0+Y5mwIoz/Mr+eP+G4wXsxoRGL6Chttj5D96zvi7st8LeLHgaWKwM64OInj3Pr8nBp7EDxKJLsESaYQad20BCbjxzC2Q4p7yBgn/oYoUABluMcHPPUjRZGpbgin0xnnguPo73wJjlMWRuvp5xDZGA4g4htAtlQMXoJk5AtWGDXObwvQ8uufw7Ufou7Tw7P5lfR0SUYKEqZEKd+xriHMgBQ9cEChCBb3Vj19onaYBVK12dKJtNFzuRx/cTZSjujIVE2u8eldjFsmQ5r4+iX7CgSlIjq287anFLbuoznvqpIDSNnqQgovTPIuLsG4zCczpZgmJY1wKJw26dtw1D1o+42EkAzqc08k07yV0Fn6rDnhcgOJAs4HordDGIgRwMcwjLbzBznTXFOrvEQODJMrBkL2eioeafOncfHaBtpqoSEu0cormiOlNloP5FwHnvLcdix+3T6uIebZuxmmQ2lnuI6E5Rc+01inpOfq4iWC9K8/IRIpZg3ynyEw3HUkkOUjWfj2GMjJ85ZBbNZ6NdieufNMiGJXA4DIEamgrcWd4+S1gNU9XTO8j5IkvoLeN56WSucZ26TvWLDPsk2af43oUMWqrzCBglHsGBk/1FkUmwCMCTZaLBoNCdFouP0VFtzSlxPHeRNR7UAovYuL1Jpfy9M+MxpueWJSniuU7quMKcUohehQoPVJJ6nXrWz7CINeTXokMc5aRhjsvVoc+22ZI6ZcFqdGJhPldMby0K8jwlIoh38j89OOIW71jvkJedLTF0Ru9nr+V2sUvhpjKqheEv5LuhI2tLAKe7Rf0xAq9AXVPirMEh6snJ2C4l2cibT1QYI3PKPyuxSP3jbPop79anl8aRgMA3wZ2ZHm7B4O7nbGWfKoy1YfCLDBIuhU+3Nfzo6S/nRjBx7hQpSINBKJxrZ9EQUa04r89w4tKObfMHH0ocdyutMBuBls/XmdcM50bxWhhiI5x7h1j3v8YSnNvlV9FrLKCBDB5PS34JP47WUnqieoJ6vVY1kQT0Od/cDhcA4DlOqcXYRoBTrzcpZTIN7VpgPFSxGm4qBGJIMqHkoZiR6iR9WjMu/EVeCokLo5XfPO3hGyGkb0cgCs2Yh74bHFDi9eH13efR76WRT3RP//r/323ciWe+8t95ZSppSS3AE5CZEJPwmhi2TNQKqizKX+Z2IUmxSaFxdq4df5On2p+KSI648MaZ/TYm2WHf8lD5GyVu6yebstMoeAGXbBZRx37KZfYoq58ai7ie5ehkZMwTX2ytx4N/jdz8l/yUMCQJNp0ULv2CNY36/SfUqKot4Ta0R2PaMnmdJV1czEYAGa02UdvtC01p48+32etV1qEqp2YUEvg7pRI68FybWoRaaLpEvvl6Af8VApBxpjXNbWBtVliD/xgCUc498YY4wxxu+OsQYtIlqIYuRWz8AMQ2W56Qh7hDYvgDbDEwt0d/1xapEhCPbbExgSodhFzIJl4rV9aWQme8lRRrDb5Zi78OyVYeKb0iSUeP9At2BTNOwOIUgkF7Xo1a4mKqXzip6GMSFaYugxuDDOsc2117zyDvtEmwwp6yip+pe25dCFJ+8YpdPb/XKcJrsDy4qib2nBp7vP080NyoeP1I8fqiBBhAiJJwapx1h1IvZflp6qaMlM/vrk6GFhvugp5liUCJQaXRUpZlWSweGZeiOIMTO9TLWq1UuFRkGgmJiZebXaap58K9dIBnnvjYkRyciMZmZINDQ10kYqwdabaXfzYhNug609YozPOc8tbJGU3lR5Vjgfy7Y8VxdfXM1whqRXZqbjJohRLMYZzhrEV/eRbozbtDq/uYjCqBBXTWrFLD6VRrR29yMApP/8iUUfMYoqBcXMRC2LMba3ux+JHEv3d48aEgyTS8AYoW5EP0hCTDWtGZwYFZbVxJRdXZYrvjasOcewLXsMkw5KTEaUFktLYhGog48hwYK5DGZmXgJvwQ3MzMzMzMwxiAFzGS9gZmZmZmZmZuYaKG745gZrMWOtZjZxEi7FGFM+orhhZv6Ct8v1AYt8SED5b0TVyMSTHxue8b4YQasw/l3RD8hJ8KeLD/uIYvmM7nZhK/FmvhnPe+92f2mlX/fdjlves4ANW2R4gY5nP13YEqPDpddL6Afqxp6oIhI9GhVLPtCskTj9z3/5ncUVcD48yEcUSU1vt2VKSfJ9mCBz6D6B+CHlc6lIuT6EW44YdmEgsCIwBi/nwcDHDyWf1Yy/A39gTWqBSSeiWmjTFh57ZdBdLWxoM5wnWojSA7bLAqaf90MEhIDSGcYQk3fMFJJ+640zXcgdaLq1vhZHPKdbfUazWMVNOBVNMYkWzH4nU+neLZ7phG1G9YYyxIre+oOGGZmYC6I187cp7yb/5Wcx52/1IqFl95GYoT/Bl7PEM/6jnvFM9oxMUXs6t4rvvhDqXRDwd5ef/8ePmprv7+/v7+9v7pJg+85nPW6rmkUBEkYjOWxIEG1g1DSmhwmATp+cFJZumTuNzLhMy+h257ZdTQa2+gDbuH5XQuoKq2rSJGflg/rxJvHvpcDGOGCvGuI1h5fkYthFArsbs5T0N8ozQVwqW2qcEOI93P5fdlEpWEGtRStOfdYfeXBGIcogpZzTSTmwXnolwABU1KAGSqw+hzVyycZC1QKVZ9EpGz2gWE4tlzP9UHohwejo7+6IsZHpwPd2SJ7Sx5RyynFVUDvcFdAVUmYjILJSZsoy7aSxNBxtpam0lIbSTrVUTfVUUTVVVXVVM7op/dhO0VXvyxyRJI1KJGmaJQnz4tLCYmNLbajttJm20kbaJEp+JpItjTxSFXWjHC4sooleW45LojKtNSpqvXBma5K44oiAZDawcgmtFVJ1l1vZ6+F07sf6XE8r5WWOr4AqoEtXTOdaCeok+FULK6dP08w2DwKsSDZVd5LowOatc0i1ndunXgxOTJYyuzI6WqIZ/IO8LhgObNZzzrTc5JxtZXZTtOvuNmd4pGUqmUA6HtWFKaKIIm6ELS3tHjGAEy1hixNOnIzx3eylBdRCTQS13moALJ4AAyVg6o3KnpAWerIs1DxaBXm54ynhQD1ilVwneSm9Gb0ZlVQI+bKiK+bQy8rBAls7tEIXDy4crx5eL5dIDIyoyI1L5If7Q6P61KYuNam3yXPOGStHaXMcZcA3Z8giWQLQbogVW9EVXzFHxKMGAnu3LFeLQiI57gVDImEYXhwhkZcXFZEbIREhEgZkUQz4owfQB46b0AaUNVdydY6hzkxLWD0DLAGTUsIGpTWb9Wost2bZnHPOOeecl7Jkt5uh1lWPlPZD5Y1MNg+nnWxMOsIn+4Q5nEJcKAWJcCV0AecM+W2JTzaVjw65DcGqOhTwkBRXaU2UR984RTUZ2Dkd3PGxTz+WjzTsrvmT8S/lh39XflKWb/l317yh/KesptE+g1Nv1w1+9K/j+v/rYNG/rv03R7lHy7UvZJmUVEop5T8I/v+H6CWDKQ29Hz78R+/PA2qJ5etA/HCZCx9wxFy2AQ4u9XBVcmpcLjAvmhbXeZ8U5wAHzAMgfvBh3h5u4MC0XF4vLBXQM2cuN282J465aR9u1d77N4e17/4r9zWq4wYhhetwzemH/h8aWRFy/0eSO+7a6zRoN2BerstV4SzLsiyjkbn2Wmy7VtTr3jfAWAQmE7lsIAqoSvY0znHnXRRBRBFEeE9E+EbeQe/+/+7Yb87RjqynrGWi4wXW82/yIy/S8YOrP9ebNPzCsg9t26gMnx+5p3nAzJTVaKoeFqdRCkVSpUorlQlndWLhoFqfkq6p5I94yVfGlqxBsEDk/ej+fv/d4w1eiU35eA1Lo+t9DGJoMUvzQsfW1FjFKDYxiUXxFVv3Zv9E/C3i/7spryOI//cfXZkhgtDhEmMsxxtFPPINZKPFnRJRiXBvc4v9Sgr4KiwtLSoY6//fSMvnXR3+BbT552BcWFlANmyEXAV04NghxI4dO+a87lcIHUPcIHTw3WEBGZkLBHF33CHC8Ah1HeGRj63XfUcVgnr47/8t/yz/36e4DZBnIBCBRgIhzHldb0bkyGOOhWRzBPRdPlg2K5rUqcQ/YvfPotOAHfGk798IHIgogogiLhVE+I+MAEDoRBRhhMd9on7wGSqMQHLk0NPC3kwyyZGjilgk617iilKX+FqxUHs5sCiQ8ZDYyKAfMsY543Msvbq/pGwyFF4mL2WGzR2YPNk4ZOSg4NJsEsNo4s1NkakHyqquS8il1Ol0/v4TewPmyA8frMNBFs9tT6cChyy0YYNsbLnIBRB5Qxug/SjlunvDDmS5AeMez6PBMibasslV4EiLfNDnfLkpL6IRDw4vlhQwdrGFVcRwGIwjsCwCe058fVx8JhArxmVzPlDj9BMB7BijxLdZAPKzsDBoFnuWecesugSpfRjPp82gq8dCm9a6WBJY2BertcJpzQpZZqv/s+E/Nb5vfpNNH5LocpGVPwWroqsMNF09+H2fDwwTmnZlRkG/qp0pxGkw47ftq2ao4dsBe2HrOocPa47XuIk4zaVB2UpIwG3juG3Jl8qISIHSbSPDPotJK1UJZ2ViZbT1ZdT1ZfT1ZRTUtCtD46XNM1Ko5P4uMPI+s9FnIeW+eJzswFYeZAAD7IiY0Y0c1rSPsj4rgOHGl6IryqJgePAlJ6EFUuvOYDlFQwKdAqZ1Qa9ANSHQMrQjrHxAtX7dFojDMJSIP8H5wlDwbqAmrg3Z3VDwGbZKAwM7QvOC5gOtClqoJcGuBW8oo2UvEMxaF8w0FzNJO0KzlkadaBntlQRbjKbC12N8bYVPlHqdWtZmWWQwaLfX1gq2k8apL1pWLcj8+ix3wfIauMCGMvgLcQpliFdg0iSl4i6s0OAtpIBxIg9OwyUF2BGMBl014TZsrtDTLdBVlLnXWqdzPtPVT37usMiqvSoAfczMzFSCPjDLYLQh3xhfqvteOn8pnW+b7qnTYTobJ0lHNE80tZg8DtzATYlnS20dl6chYQE1U8bUE18bwzPG1tU+Q3a+X5+XHXUcPdwGGy7aJv/LZHczGic9vBBC4At0CSTcQZQOYABMuLxVfvULvTBgbsDcCD8kwHzyf37hJ4bXfalPCp51OqIhLu3ECg7vZHJ02SrzS8MevRtaYh9RUPqhN1lgHxs3bnGLFSywSen06dVzXbter2/XQdepynW/D/LYHmJ84GGGBx9AGtPDjyFVVGECE3C9XPsDTEPDzDPMYQ3XoPmgKu5BAY1UyAYCGliJQA7wAlEm8bdGAYHbVSwiC+7fF0zeHgaS8yRWn76Q2PK69CZgPFCfKoWVKUlV+bD6AwaMx3S5sEmlV8A5rdiKYrAstyKwaCTmCF0QBMvSkUyfOU9LXnf3rUOBVN62EbE/ZxbbJIO18ckyEqlUMplOJxQqlZpTZTn0+WiIKwInBM7ElTjuiG9qcJwLfHPDTxUoWy1FHi2oI9Y+0peDyONLwUn5QuTRmUE7j8rTZIW1QsHOC82LeEVMxaidOOy6sIsrbEiR3+bdNisWuBzYD6Tc1+alQrAO1illB5UpyWI85uzEtfW5PlMFCyqqH1JwYmJqy8n86quD6kRrr7sMyVDVISzkdeGF9ZCIjzKSLUh7NEHaXNhJrbBo1io4mnc6nxMa3WbmBRc2Joc/4cm2AvPZ52X4JJgZ6kadkW0rwvdDTVZKI0pl41q3K2SAHbHid4XljtH7rYZN2TywOz3YeVFd+vX/PnDHpmnarSusJmfQysDC0FbQ0N4KKxTJkGGXhLkjwkmQU6PrRh2mMiWpW1dC0inxuI4JZ9kri4KjEQFDNVUPDCvGEcpov3N1YuGgWixX6+VSyXmtyCwDa05No76qlDL1QxKsqJVNunSB9DkGm52qjY9nsmpUHJsOthtgR8QcMcI5qhqbSMUHMzSB1ViKeTRB1i9gLZBhh4b6A0uFIWCOdeEkRlbNaA8rEyYpqQSJWgLGT/DB0EamHNKLWowTowJlK1MYQpXgMgllYEdUKGB1yRTuh6n6cnkDovLTw6OOcORgwQE0j0rlWdFM5RnCHiUa6MnECIG6k/qIEX5W7Sr3JHD1OCgGxzFT8kHJMFTtcJ3jQtLZd+A4rl539nhclaHkhAHgmSeWq3MOWvCCyGOHkOXQM4g8coQNJQq72gXOOVz0CrAjRJFHexGP4CLrV5TeQefZEbAjvEg/ZfM6n5ZNOt1I50vZtIxObZTlZK6Mla2k/x+x5fimky1LZare2MOicz0VJIHDQwf9xvUbLP/v7u6eojmdOMK/4P3LkqL9pX9j420F3k394gNN0Emdi5AhCgmNT48TGqwGqWBLcBgpNU6sZJzDh6gSXcB1bBCFynBElpBUlakERonnO9SSuMLdqVQqOV1NNcmqYlrMVP6rFKoUbHQc5wlVkd7yVmoNr1DtcFzZwQ5Yto1TOjU70SXELfpmX2DzdhVVmMAEQoTUjqvez+zfhw8bGxqaHz9ubmpqZrCZJgEJRjACJn4GKXlRsDl2yLFDqHKFHCrfN5sMVbxQRQxfGHBUwJDDsahCs9JDwp4AFwDAMMwx5zrvA7mRYbzu/9Sve5Zjt+zG69l3OhOsQ0IdqmFXy7SQA6CQtXNayb0zwGWJbeM4L78MQzBnrEPFGMMY44thHX4RgiowIjMwg82w291NmavCTvryX8rfsECRcQQreskLvsBFEv+U0sncKpiBkRsjDWwEfs4P88zP/KShsrSwoMao+w0R7s6LUuH4ddmZUZRl292+SawBc1NmCqBZdz1bR5mZ6Ox6is+Uj6fSzsO88AhOxHlVyB+jeWfpB3ZECTKA4aAEmIyliGR7YguhmMBNqfOBrfxQUVmJJXu6NBELkYz4xAmpISABDNiCArJgrwxNJjUyNhSDVlRIL2hZ5sCA9Z1dsDGlsez2lVZVYvaXtcqPTZ+maVplJDhzl0vR06xYC53eZeZ5N1N7nc7E8jl6YiloSqqYm9CvhZxiJlnkuYXnxavCPrIILsCIgIohJfQLFaek6UVquQgnx5VinVYdWcYqtxQsjub0rlHM4I5dIkyJxNsi/QNYTnug0km3oBSLOD5saGRet2UjzvTcKmVoroydTt56WtZxUIhN5rb1iXNmRjU3zDfzLLfRD11RSlm6OXTm7SKPqIoZESJFJSE06aq1WqlWcZTyPEpXlNpufehnhm9yvNGAypvVzMTMy8xcZc4PIVn2dA4AE0IAm8/I+ETTOjA1lk4Na7d5i9BtjeyTvcEm6WQs60jLtKlF0fd996t3Tk27kVpWkxjFJlyqEZ4OrMUcRAHdOBsDDc02BDmg4QwRYxLyFsO6Xcw6xxC9Wks3qGY+eETBd2sh/3pb1DS+7/yWIotz/mdZjnbn9tpGcSCllJJWH8i/IokZsLZJFIlJeEc8WzdvyH5usyZLpLxenKEu9I7Xno/n45mgjw/XIL//9v5fbA0Y1p5GpFeKPu+rsW9H2kMkI2nK9HYqpR/3dUdzHGfVxABJrFmM8QM7Odw7YY4d5H2Pkqap14PGww7u9ZBiU7Z//kzelnXefylfystZyHxV58TB6d5Tp5lSEZUNymX8Vmu5q3fb5Lb9z+z+f8c7/nk8/nW84ySUZzSe+SesVcqbXc8CHYZiBL6WCHhC69f7OtGL7O7u0ivVhtF1C7oxMzI1NDc2TVWVosDoNtpOaaqdm0hSagvarBV1Qll2lAuipg6hidBF6CUkJaMkJZOpGaSgZNSR7hxusbcE63mJnezlpY14ou9+D8OFS5L09U9VcXgtmySaSkmUtKzJqoRUQToiQ5r4JN64ik7kYyreW+e/8AXG5Px8MMKrNz2DBE0Pmyeg8BHFj9bqjXSrHTUd3jblt65WemlT75YeCfpSvIPqvIgbyFfX6p50OKaMjqRLQpmkDtUxkZ2TbmU7M7on2KpTdTgdq2vJ1xcUB6Wk0zG9EkVUXldAmdKcjsgIXSmhE3YoEL+chIVfp457idQd75w6KOpFqg0nEevZimCGp/CYH5cGNEPFFRxyIUJsfIEQIaIkMAOBAovCiR4zNJgNS7GBqMIwEu3s3aoBjJgxYqsGoBxzbQ4DFrWKadLTwG6+VWUNLIZUNDcVa3RfXvHWyG5koNdhY/HaLmmtdnHpKCrOaSDssLv7b38Ks7Zx2tvNU3Zrrl1myyhLLUk1Mqdb6u5++hnLknSPNvifpe72/5vP/uvb3GiVShKtsiSPVGZmSpnSm2X/n2mVtc/6+yc3v5HnjEP68k7593vKjetub2sX7uXlyi6s51aXKPRFjNqugvpcFCXRhPtmtLu7aSiz+ALzQrPsNtG0TPIIdOPEzS6tlYtLeCNmfblfrnQpKvIiu6mWubxYGysYRnamaS/3W+7LU06jWu0OsS9OXOQvfntxEdkumzZzkdKFvri4uNDO5cXlRZJe6AB28eISRVKAueHyAoIg6PLi4iIpKMHO5QUEu+vyIktz3lEXvfiRslPoa1xnifVe4YwNmvXCz+1uUze9/YWdK1uSJKlyG8jZcBu9kiS3JNS7dLuUUkrpygfFlVI2dqsCWO42BZWXil6ui8vLpcKF0uyMkGeaLUkpZRC3uS1hAlg20IvMDZcZFxDmBsyN67JDG7c/n+7upvPeCnbDhDeicN3KommadrWmtXYMgN/u7u7uSMRt3CVJlqJIx0hbQaWesMzgOi0uLy0GIFeznrf1Oq6z45umOxwUX3c/HtcEAjhj0UuouTC2hb7uSHKJIvvhtqrBvISZfPE6n//yaxu3dTye9qh0d6t4rNBaLF6AOuToKbq3mHEo0+kRzv/ho4aGmRsJJHrQJ3xYD1LjX8htCu6amts++oYzQkZZuSprvVFsUnZHeutGb8soOzKnoCpRpMWUWUeVNh0W5uQPtOqBQ+WgcFA412TJecI4+g5NgZXavN3aK0aJUbgHOzEIsQgvIgBox9BZvtPxoaF8Gh/GHNfChzedO/K6eZNo69w6oJSyzhmSrDIkqSRDnwZIwS48YZAGwiEY8km5VHxGHRFzN51OwiMFuQUwsDCweeUv+Y6nW5pmCUlVOcmIeu7UdzodFZWSB/SW/5g7O89tHZP/CMU7G3fc1d2JbyjJk1QiUfKl5MKLbjjsmRF55WRS1JJ6hosNfIYrmpLQZoM2mmhw9lyRuUPzxvCxA3vJXRpm93iiv3PdXdLPZyXQcRSYIMjlXgJYA9CEkvh4gFBCSGSNxlGFAT8wRfiBMrhkItCyF5cD4lw24nNq8I3LkXMUxbnXx5SE49Tgtigx+m6FD7GeowuJRb+uoC7gtSAaZzDEyRhGsSqEZzVYxGLLDMuyLBQCizwwHloT4fs6WOzLMQU6Yq7LvMLHbmFE6k2I0Yr6xOW6ndm7a9Msk7e9HZsZps3vVsMSmx5G6JATq7FXyojKQokSH1Ri3dfGCSNHphOaJTKLGnvzQ8ZdCBIopNYXwTpRU0W9lVKauQ++0YHWv9zapV6zq9kt9E5IuRDjZprGhASJDjbiCIk0Q8Pb9ZEoBgwWiDUSRUdIcxOCneyIyisly+cq74xVokgTtDMURCkikFm9BfPBLXSv6t/7t5gYuYFA0+XHiDXXeWja+HsRL0n5K0oO9iL3mEBj9TyJOTgBBgeGZSphN94bnhcRSotvtCMYUoiKYD4uMDe+S1K4FnJcHTEY48BEV+wbcWBaIUxkSZeJEn55/////////7H/p1TKe2OFzxuNxLRMAoAQhDJxAB/0SGJEF3Y+HDjeHFpf/1j9F3+TGAZ2dg9lh2AnCgqKlyjh0Uewfnc0gVIr9xW0i0IjSIIIsTWNbI2WRlhVrKZQoZ4w9SD1HYORcClWTQQjECJyQYGycsVRNLJypcEjH3kRF/nISX7EkeS4mqjU4FJDEy4At+JSDiuBR0xiMPgIPDoeGyfZLCgMXcamwglxcIUwizAUOQlHOE7iCwcnNCLKpABq4IWyUfnACTJZrkOJjakszo39lZlZRiamsIJDDyN3yHNCq3rVr/aYQDG5RKfJLLcCxBVrDkhMScQYBzVgPDIeM2Z8ewfXgFYGwTFoCKpiCK58OpNIDjrREXPcjQAFCCXRXb8ECHGbW06BGbh6rcw1vow5eNJJQ4yKbxaDAZ7XdRy3bbVqWpZROqeU/+7dzDGWUTONucu0iNNSoVJs4nLUgGJb2d0yum3ZpZIyN+r79JOZ+9U5c6uzaT1lzBno8cDewAVYc2nUpD6yBWbCAqcDqgss4ADuIx5yYtdJyQWbOs/SE5tajdOqTnG087hW47SqU5ZNmpyb1tqWULe7af/EXQtOeNTsduPWotJrFDucJ98kpE2OwdA7UJm5DBw7h0zszDJLeXoJSmw1Z8r+/y8TI7C7vFEDPS5sN9MxDWrLKOa6uEWbFE9b7pSQPyGbPCF/kTb9JH8864RJJNOi+7LdNx3exgNtJ3pxi1mdeH/buiPSEcF4FwaVoShLRVurnoKF4bbaW50TYy3haSYrAOthb9wgEIElMCklM44eEsABytxfw1KKYRnGTZ75/6/UbOcGzE9mns5xl07u55RycvMnPz8MTxj5Ife5bdx0mL8wQrAuNurLC+ZFohGpZDrxVYK3R9u2UMm/l8EDRXNCJxQsDKVdwNDV9GrTYAbWV1cVVWsTQkxUJTcEhBMPH67gOQ5Pxla8FhswHpi1wrxfE6bgDLcYxMCE8ehffQ3HhdsTbCfWlG0T4YxapVc9qWqKq5GfU4IYp0FhEItKQAg1n2kmx+mH3v1vOnj3qzmuy7JdEyAKyJmBIM/jJ59GhCNiqhCRmLQkmp1HgHgcDPaSRn0LaAf4QA3VkSMWi7yBZOSaDIs53RwI7s7Ma5B9fVimXFPFTUTCaiiYOS7BEUSUIqOSziW+UpmQjL/Xjy7dThvnjZt3M7fIXOsv53f9REoplRJIdz4Dkt0HIiXX3qEOrTG01a2zsbuxiW2zfbuOOxS2hN7xDLa1TTZ322P2/xp3n/utejROmw62u/bfU7PbrOCd1b27Y3eTo26nnTTkXf1di/X+16cR5Dp+10VV1e7UntOub1rmCci0TDLnWqTyUuofpsjclAZd3pQoK+XAjYbRCN94VVZCFfCb1G4cG52EqtDESewqNGlXhMLc3MxIeFWDdoLXLO3PiNrrK4bTWlKF+GjrwR+hEQ1rpfT4H+Vf0kgYpBHrcjX76F9RcvzVcL0aSHTgYuWsPkVB2Woa8mY1K0YXDASSUubAbs97X/2EjjW2OGZlY7tfjmS8qskK58mz/lvv+q1lMiFlXxm2/H93726Osgv9fiPtCwQnoBEFCSVApJF4PyW52GC8nkdmk6dlkNTMRxAMU8VgN0FGppialv+fDmGEzMs5u4amJ71MXaY+6CSuvInLkpc6NKOzxyVMlsTUz3Ah5D+QMfTPhdy6jBFlhLgK9jHTkQa2ztxUrSsaoFIJ9bFyIcrMuOhAogcSTzgRBRQi6Dl8zGFjRI/40WNtNpiMhzVOrE47+shIZOMjCImmb7+Sjy+odIgoJqm5kT/+LcVK0QbxBCQG/x9jC/lxY/P/pjlnN3+QmDlP3pM5k1h7+sEPflCGKNjndky5zir3e+VKv/OzLLRxqdS0kOVms9aw5Wp020KXWzOOC1/upnVdCHO56nnhjdtt1ob3etz3heC1XcdrIgxDz3bcVjO+k6/k+3y9w9ge0OuAHQhyF9xugBUG1F7AzAWkLeBkAaUN8EGgr4CtAnIKGD8YGD3KFFuSk4w4zF4quaQWdGNksBmsmwmeRBSReFcISSLgqpZNa7mQgkBbaO+tISgmRguvjEwWxszM0FBmpov5hNOGudjQOd768lLRzGmgkVNygw5uGltzDaycZS2BS0FgRbsMYzchv1sO8afh2R0HVzfW16NL7CprrzEEJKMrFMPuXMY/QRD9/8SsJrdX7QVdy6ytHst23AZWefs/IYhOsHJHoQ5nsABjYU0w1hk7OAMa6m1s46hGv6xy624nFNJQync6vbu7O/aczXHgd9fzwNqjLiTlCHPuutWXHgx93R/64ChutozBvuC9FwP5dgCQS7JQVo85XOT1lZXDdgYZ27uZeNf9hpTHs+fk//du5z+vTw/zYubfb1WrmnToLpdMSZlbmVwh1TjtpDUmA4gl46fWjeNTgrQznKEAM8Ti9zXLDI4VDbLzRUsoxUcBC2pIwjY1Pmhmbn4IYcMVYGAxAhKIwARvg/oBII7FHFogg5B7+397u/cVwADEwCSMFYbFQA8KipmhWcFi6J1xDctKMWZvfPFdwY54AouhPAgQBsaKb8BYVYSko7iTJK+GfDKVFKFmZEuMnMFIHIlQGGMxqXG0bo9U3qY4GDdbmEjlq2EjnzA0LEz8sNOoXrxH9DjSRUVZSUPV1dbicjySPX0d1gzCozZ5jDfGSDPXgV9RiwLiFYU0H1Kj9EKKKgqSjanO7VEnVUpqH5xVRrsbG1WQGOMqsuIokuIpoqIqpqIplnKs57KJS4ziE6s4xTi8YhFpbpt8TSazu91IEU1+TNknk6LP+ZfjpD7lq1c9E185zrf+X50X9SL/lNIhhhhC/h2Cyqd30pnp4LMrsBmq08oyVgfKq/N6ZfPSl9TSMF2uVhrGwIEYGnYM2BEvOuJFT0SCtePIPeSlNOHbPq5P60MKkoJqjzvlmGRrqzmt3blkcoopBfVpfVwjJaKUUoq25POvzyfhX5/zqZ9qXJ+Xi37Np3ZEO6KRiCCi3TUk3X1En49p2/xfsjW9sNurPvWGjdN88JkionSjm5RSQpGvl1HawAMrZY6UZ0iXhCKjaJqmSR18TNRGZiPjPpWET6WkqNwqNO2jyZa24n+9UzlkZmhqbmx++BASBMRpJs9dI33aFp1NM+WE/ksaEq2kJZlJXFMNrZTzKdCSsGjaEi2laUo0VKapgihiNZLyNcEphuTJhKfHzGlkJKFkGzinMKnAKiWpJIxjWpVmaqJmPvfuYACANB9WNG4Dvd9P8Rz+4eHz0cGH1PIhk60meF5neKIk4ZhGVCOuEenAIr6CiYzSoE9l7awJTlCFKof75lQzSzOrKZqkjrtX96GyQdGYZEjX/utDCn1Tz76pf6h/t3hzoGwC8ZlvsPIMAchWEuys75/15+ZKlS3pki+ZM0VzNEmViMv9tMCARGBeVu4FidwbIJEbIEgEvP+g80avpKMpynmFvunnpqRcFZW7ArJho9oAraikfK6XQDZYPPU6lRzHQ2YJNfqSIkmSMzYYyyVCiVgiK5fIJRJD5MPSkrk2XEJc0CuIuyJzdlwVkY6bMvqhC59akVimmJgeeuCBhx12yJEDB47wE4YvYgHFgC0wLxdHCIIuLTAv9wa4Yg3hypEBhQA5CHCHDiDAH7gWcSP220czXiRUrXBYrf+cWiWcURi+fyq8192dpmdCTmpSqUtt6hOqUalOtcqxlWVdlneFtFIp4aSYWKBTawXlYknZ8A//8OIrWy2SfJlEPUkfMJTJYbnhddm4Eca8YELLWmmRXFadUm/XXlWaHh6vvn+2vn+WCO+PxfNsmuq7ojRVyvtnt85KiuplSMdtwui4dEqhHx1EyI3otUqKo5iBIudxNubOyNTQ2PjYTjH1I0gcRVI0xVIUCQGBYDKJR2ziEqP4xCpOxReToO92BbvaFD+K7SRJupuh8BnMhBFTyrLWWlsiffNTmb4lSz4mH/vAtgytZ5rhnHJ+Pp9s3k8T7TbfzL1nGh1ZFxIkdzJf3g8lbEwYXyfd1GdmBfqkAVi40ekGa4pS4MH31e/72u1YPw5YFifGdVtfTqdj0yF1Indbn4vrlBrkWBSUhGfbtu6QTB8OS0nO9+qMOiL65Gut6GdvXw/IY3Q+sAgyDpDjeu/oErqEoqqUPLBTZfkvZcLdGfE1bbzeFGKKWZZX9LIEgrV2BYqDfXHrghIl0lDkl5u41TnnavXkYzO+MjAuOLucZdkWbA6O/A5foMo2vPKohM0c7CoAg4QAIBCIhGKxYCxKkiyLUz10Q0yLHg1kmR7EFDOKGEAADAAAAAAAAAACAACgQoYfAtBnr4FdnlR+6aggUgV5ioIe6hq9iHqdcXeodt4j4OyeDq1ay+VQOdZEIcfenbr8odq3JS78AVyWKtXomhRgzPsHuug5vLq7tkkE/PRQvDayqi1Hi4zjiNFv45yJla7LCqdB5WbjVqgfxds6cTl+vTDuIlwUw9Ao3zaoEiKfsWyNF0ba/XXdEyLZalcs6NT5OHn9oKjsEaXmIR4wiS1NKYXlWhZj8FdMYgYo18VwWAiF81eyDsHFUStSFai62d/4cRxFLS5zXOPCjKNIiq01mn6hQ6eh47s4hzIzvF0weCyhqi0gLYZ8N/UOcP7HNmnZsMY/AP3zk+T/mSzVuqTXAwiEPbyk1JkMAYML1TRKCfQB6HygRL3eJL+mBc7kAnWvACRILZ5yRVfcTMFglz4CO6LG4ZdmnfLqD8P0w7gU+t/bKXNtIKF1CuCgzY53noohYR/15jtUgBg43FRhLdW5IWgIB8cjkOscsbLcFwa+uC2NJGyYcYN2Pwgkjfp+70FvjTR+e3g9joVibn0BJnL7Vpd7VWk9WkNFkFSYHOJjgj7YIvuK6eBW6nI0QdAnb0faUcQYNTEBcnlRNyOmZi9MGv5ys3XlMbQMj3mLZQzBDX76ARR5YmfheuKD/UJIBqnPkq9gz8XLm4rfGUivz7ztBB4IRyY5w60xzEhMz5ns6HeO32Mp73inAySgVlfKohGMJCWp9ONbRyTG1UWKz4lNFNjXexGPK7VfuLmsrc0tHDjo3gw/TtJsj8C8PHD9H9fZE0cAFPro9mzCEFrP8WqwO18OE/x26c5NIul8rDeJA4jYQZnVrMAv67IiG+dL9c2Pcnz33MKvs2BNbA+WhRaUtexsMYYEkPxSUmHHeUXgPYKp3OZIfEki9p7/M5ME/SA5Ln7ZQV6SOGwRSTuhSsj3dBqVwUhyNqkNqSQB2uAj7yXZkoFiqnnM0hsQaqZY429IJWX0dOU4D1J58nXmK1Rvpuw48KS5TQxonkEw05iSkgrHEiRgVlAZGcAKuQ78aQ3XzfrFw4558CGbG5W2SrFp39273gCC/5p/t6zu9NLVtR7Q7rTJ5g/LkX9gdcoEEFT7Hk/omL2yR8VoxQyTDuXOvE6CjP0b0oYeKrQ0ImbcnZt/pYdb6iY117lDPmvTWd0A4VPNAT6zTcZlv/geX6ZBuf670zSEx13g/pB9rveYDVDyWBUEjAEyuJ0kNJnOSRSyao1vEfyPjij3F6FlEJ/sBP74FkKD6pOFSPvRa+m4Qp8alWJcgvl/hkfPlOImnQzJJ4qCrqppJD604ZslZAGYVt46wy0YlFZQI+TIs7VXwmFdX0ARUf6uHZi0mEIbagU6KWZDLQWZEy1LszIx2tAQFOzq+yVwgMs4w9/1+a4AAjlN3Isp3RZdWRI6i0E2KDQnQ5XEuuXnm+WonHKpnJ0V/pVV/y0ErbW1Ei9mzAKAXosyW6cVo+1goTfsB38ZpBUIGMcPHfbRzBjLoXoCavAzAOUekjGmzkW42slKfj0J7E5YMCzCLkGiYWsCrbMhZZP/su5HBs1QqnbWyz6O2Y7wNBkUuWCFsisIU1CD0nBBI/Mhd7YiQsYxf2gfG0PcArEPOE80Dm42X7G/Im/pyosEQJ3G+wK4hZC33jQV6K8vhieBsgjj4R/xWwPt69WAOw/vaOIe2Gtd6LHUZ3RKlvJiLRQ/lmZsHpgvns3gyFPg54D/Vzu2KAy4FE3VYzK1lYPCRJqlZb4E21P45ONcW+FrocnPi6ximT+amsueXxLrHBcAwuvkxQot5NYl8OkocKWHMjqBOx2RcveycAsEvvDyFiHOctNm02j/4a7Bw84i5laEoHuOrer6cQWPOeRzrczc0Bc08AJ3Xe3A2zLQEHAGu3E5bnIBdyKuiyfCBi0vJLbHBRecdpVk8glakaS7O2QXO8+pzA0T++Igm1G167TreyJKPyLSN/1OAjCPUdTAVov1yS1ADYWclGWVKcZj+WT2OcF17qj/IzZ1S0yRkI28klAHeErSox3SlAhW1jBTh/yhwmsaLv9I2jaFG/NrQi7hoyU5td3fBm3O12DzR7LYF/dyCW+FntcxHgqIW1HMhI9QVo59tMZ88CLWdWUDXeCwZ+9PZhBZcauSdSLFyickoehda335+SzKFjFR7Oin/yUHr9v7naYrsG4aap6YHhK3FT//onrfdqMhSBu1r/aHExMjzIdz0E90069OYTW+NCtWitGqk29R5r4CB1bJjSJqn9HEq32LDiSiNx714t0rg8bykZ1EU/MyeXmcdL2NK5B4Gj7m/OEQ7CIc5rGkBlzkQeBDubU6eZv90e5+BNn7KGEdceCc103/Vz8n+X5CwkVha9Cmfs6w++8FK/idsKrvBOVsEpKGB5sNZHzrq7kIQmBeIIfcEe5gRMg7995/mknJ5kvOweM6/GRbmOvlmCuOo+gx0XgC4QH5UX4sY/6wup4dcobP2wFj48p37oBf1dDmS23Ju1zz2aowTbLLWeBZ6sAA2Z64n+mRz96v69EdllGijVn56jSRbWcE8RESFHRHGtp/2WDQeQGcUrDr5/7Ljlr0MnugdTp8MDHSAV1DEpns9pltcSQyo9ZaPssTEX5V+KpzsWb5wOOmHGbgCRcKZaS0QvCvr/fBNjnx9lC1qD+BeETUtFOlsRbTGf6FdWFa02pz2dsOcnma4dCSeXzodA4FHOROQCQS/33hBgp4LwbEZd50/ieHWgKYpEZBpfzLmfBCENoEVr20SvzQ4pG5AuL3wpZ57XHf2q1pDPlwI7xNHU5+k2SxvHs6+1KBV6dBTqTmfHy8Ng2FEGAGXl5CxFcMSggGTT5Swaqb4M+Jpp29zG7IoDuuXBFZiIvvcVGXrp821FjCUG4RFbx3M1JqUmkOCsOJ/5TieIu2LpdorpAaOF7pZIhoUt7zNKNl0WSXDsBS35XiPtCAo9B5pE1/lifyCb8MYdnsiPLlNs66rZ7vqI0gFWQ7BF0eZYoWKC/Zo3Qc5E+hkuJG/FoblAQ5gb6NYVZL2Q3s36L4A660hOr1xCmI7Ljgf1y39mL4eAgFWSGOHCkKqsVQ+KTb/Xs7aPf3dtpnXIIEfle5LEQt9uCIC1HGdSFW8RPBRK2hqGGAl0lntoqj3Sw6DIv7/5ivkTen6FYqo9+eAedyA4hsdCbtOZ9NrMyN/qtba7fABm0ov+3nBVTTqCMEBn8WLNBg4E3Edpb7QoA6Jv6beaBVChN2D+CY1Ll4nzpbBTr2pxWRhwMaDq1ujdUKk7rOqx9EArligcdqMPDYx1cLYPthFbb/vNehUo94kaRmBawKrQ+Lh+PCwpuFm5/r8KaEeyjq7/znNu/Z3Vfmk1haX7pCd7UZDDEGxweWeRI9MX8hLsJXT+VF54b+N2LnWO9YxqD/iEg8/uLXJHgjzx/r7JbqcIjGjHxMeA87fQgBDOpe9UzhW6jdLSw0j/ki7iJqcHQtQXqWAvAgQ3ku0ZWn/Pzse+rGOPAcAae+1rUtgUEK0Ul0x5mlTNYwZN1oZRDuLtZEAmM8f1xZKBk2jU1mDWWtT+YPxFLfhPBc0UHm9PLfaIacfg7uWCqRTDF1+/avoFxHZCeE5IQDjAcov2BWPG3ApBN8VkVFHecFRm5jgYTQc7Jw43P5Bgqna1uIPzDCk5vgZpO0CUdE0eIEBR3lfW8IE01/+ptAcXQFTVJTzlxztaA780hO8y3u+4zcbB8zmIw8OmxEDthjqlTztjyBysPmbRivAJSPXktYu8h1MSnFXlJzf45XWI72hKaNpSAQ4kGkLEh1TSoAKo6tdnIlWBFezOnxAuWOK82gc6ZIphd8eQRGdP6/D2ZMuCf4WKIfYhhEhUq/NZ3bb40La9RFJx1i/pPV7n0D5NvDf9Imk3OCpkA9z5PWCnzME2965CXRQS0GsRZ60MMKZw9fQjzIZ9fo0BUAvWodPPjqwAz+BjvU22/ISBiVkFPrVEKk1lkBgVqzEqRq3aoQqfWrIKTWqIaYWqsCFamNkhJxc4n/YfiNuAHnCbL1ge/kKlQx7hBAtQZSFrFgXOkYdzicTgstOrZqEHcz01HFQD6SmpZaufJTIl+ooGNSpKO2qaC3p8Vj8nYoqPzfjaxH4/5cSF2fDInj+UD5obl2OHpsBOqyBLVBQUdgsMGw69Zkhyp1NMDQpbVNjCiAdSpDV0mOhZ1xR5Xw1nlP2YkOH80oow00NOSUPkL0Ith0BicAlAIOEnA0HFWOKsL5OAMP9h+TgmHzPCo8LIdI69Uzsgbt3nEFCQvVaBW+CNtdmlSUl0Uxrs7defLVSIDLOfI+QtdkQJxQqgoJBToIszJAtJjxhEPFEWHLAuzLrpbP8a/4RqMQxnPgRxTWS1E4th+u2qavx6KjmwYLZPNU4EI7O8MgeIoyvtyPEUxQTurkLW3CSf7EeGfoU99SL+xvKIwtamj3AiQlkywhpLoSoTY+UN7w9zcRpktG0VT08qwoqG6EaZlKlU9CKWA+Sk2NoX7IQ2KLXEEPL/FLUmOhkcvKAc1FHKKt4ivHyiV1IWDbFrf6my3EqvvIKbfbbd0nldjqEyeSDAd399AjS0ItDXp7Y2mcF1d5Sc0aw6Soo1hEKvT2ocvfcmO4jyTtvzJ6vSYWmCl7ZMgryFN0vivWae2IC5mnZrnDE7OvRvOTC/Uv/UEcq+mQK/gSRuttNKwfBCoWDHNXtD5n48homAeXm9t2QqNAa/qltH2NkJeVyX5h/VvDwHNmWwRxsNn2ijygyPUhCTXFWoPIA5G57mbBMVaVEYZlkGY9t806cPWViwirR7Oe4+fPL2cF6ZpGyH7PY+oFatBM2P8WH0Df4qhfnxSSzywbICEPFoN/uWu3LK6ygbxG2zDj11FFH1VL7wf6roguDd1Kr/4Ihqi53Sz7WyDGbadfsYCe9r/brZixO+i3yiBujCPSVuaHVBq48H8G0WMX1/F+zAA7zTpZt8cyeq1ji5xRbqV2j+lEa28hIwaSa0P19qyIUPzf4JDgrs3BMdzGhqZCPO1M63Vt4svRvltGtsjVdt784kLvId4plcuyQkWDXJffjq/wt0dGmdoyFrtxorWbsyLCjDHfYCPoMCqskSDqaRSfinIV4JZfKW0+TlsVYt5Fn6bFLkhP06kPSZ119GydP2PcsRAdWxIrMSIsI39QWBxZwVD6USjwAbt/WfP7PVg6RxgzxUtF5ODUAfn0Kl+k9fSQiXe1iL56Nqp7fwFm+wgFMcNUGPQK3K3U44FYg7zpRMZ8uFmr5sV1fjTp08WyPQ95tvUgDD39tfQvSz6sdjo9j1WcmzoqCvefdDBByGLnAR5C0ZLXdGFXD60fXDDwYbXWWsll6hTEx75zqWDtgmsG/W6mG7MJPvyVfNvJYVlPYVCpOrE+UPDQUBm8RzczXCe/A0yeVKN522CtXJCgF3tfgbefW6Lf004adqWqw24PrIJhiB5pYQimRSjtdp9YDAepr8l5EWo2qaiJr+aYLTbsBXdmLn3tsQ8iIJZjIynrsyUfv4Yd/F/UOidEzApBTXJx1+TA/tY/c4UneJRAPnBmbCtqVqh7B9Om1Q0Yh0qm/ZCxla0/Vn1F/jiIjYxjd0n0DBgdt2WcHhyfRrxJqTPTkq2RuE+tUWkZe5SBsE/CjAuV/Dy95mn2h6W38N83xLUByAYKin+ryMt+keCVkbUC048AAb0yHWIAyykuD3l5ARUBFF5kDpPJxG+qFwECnxUSQTWH9yic3ueINV+sqXoVoR6NvbMJMcnMla7nwVjQG8hpG+MFMXpfgUfZhQke+piv+3J9fdgTO4PN3QC1DKVbYANCNb+8BdPxJhuVuJsP2Zw5iVhyfQWCAZw2n9TOtOJ082ZoVWSici6TIm5OnHUaXS9Dj/7i+4s1no3mcWsyNhwrP+oXsiUK1FkaAKruEbhUpuUC9KFykexzPRWux9NGsexArYD3EdhaVXRGafdAfB6C0wFQY4O/RhZKasygWm9JaB065A8/S+Iqvr0UeUBpa7Ivg4z0EQRTZPbcAd0HOTJOGpjKTx2avfUb6xSpmfFgwQ0PJnBoM01OkmTDEbTtjqD27ZXRbG++QnaHG7I7XvId1eQacJKGjTc3/zsL9InnEO5oLNLiRobe4pGc09GK7+JT561DXgF5hkwhHiPUPdLfMDsofXqR9sP2qIObUIpa9s8n0DkUG6cfnLP3jqsPZxq9KYo5zzmrf/CTrW6zoFPpTFep/U6e+ZUUfhxVRLpVYMtc+0pSuSFeGriyfjv2O61FNN1JDs2d6EZk+vAEINDskFAyxwe0ol33quy+S1dIZSvuWPby4tyGICwIOkOv5PV4GUGv+UKl0cqHdHWuvTeTYmeV5WymKBohSuePqiBthloX3L4yYntBbFHyVcT5B47dTcdz4hz66kB4JoBBmzF7BSxGtF/7BlXjdJjw1u5h5DelvMyATo3FMcr7lBubyvfVAPTi09sOZXDKApF94hkO//pqct+giNwXP741P44D8EWIgGMvcVosfL9eFRkxHBxMOEoal/ub2fte4X+pLZ+9I4U0DU40VYjySuPlfF9mBGu3v63NxcIx4ZdPJ17ZnvCLUnPkc/tR+w8T4uyVHWOKcuAjBE90nyANhC578U0jmQZMwngHsoztqeKftDjGceitIFh5TsP1Ebd6Dbvod9gpp+R58biMc43HZYy+XoyzEGIDmikf0VDPc/M5920Ep2QITgXHAnnu9ZIj4loCsoX48eI/AEvYJqrJmnQmFHPDfPyn8tlx0Y10y2SdNUfYkI9CIbFAZtIqggqwN3h9rDHtWxySqmGHQpwx3ai5NF5lJUcNlVHfG5W9sX7UmUwvsek+OiFm9ViKxZALGkY0107AbIjYLnS4NChQ0zUpUBmZ/oFm5VdCKItVRCjahH6jaJiFSE/iWpcv0s55ziN0rAiH/GfNitBCiokT6pILhTo8w0G3McoQmN7zUhLG4IskH+Gyv+jK3Bi4RWBKRb4D4/VtoykIZUBI03pZQ2zGz4WtLjqo1TtKF1/VPPwg0ucKE39K17Uqf2vi5oB4MCmdYo3oiwLad1RSR2mFR5MClv32B2wHyZmRbEcH5lrjg0kg1mEQ3CY77tilAVCd+t853akbaKFwfgeZEpaHm3zQhEavKwDhoYqWOhCU8F+TE8g7r+O8kFuJayi0aD8G7vLUBoHTvzbbQSQtW8PuFBOOzgXcD9RiXWAdA53jaCqw+e6v01OBx2Z+bOtovvKOjzsQUzQTm7af7CV+w9zabBrJrHzU8xtYUn/MBfl/Xpc1xWHoHXTos3ow+OCFyEp4IkQ0fi60UiEw+lKE/+ORX2K7+Sm//AbFoIOOAD1nFzVIN5+ufKunRaF8i3UU1Klajcya+DHaYzHtEkadjJHLgEtOFTfdbw2GUBBIQk9Q9L267UmRGYOaNx8YLHkVVfNdcHp7uu68S3OoQMHoqWTQQqDdAQdPPE1V2EtMv7rdH0mWlybvNCgy7b3FwGMHugNjCQ11HW+6DXmBDTXkmIZeaMhdg3qWMTt4l9qwVOdv26cTF2vDJS4GZee41qIoYZkaSPX5QyOLZ2ptUbNEsIn0+slt+FXFt5KP34UnPwvIXTtW5rfwVP68OjNqt9KL7JTcWyMcbOvlER/wjegQF52gPG9uEX5A9z3N9g3P+jWTxeS/i7/V771zT1Q+4RgLwDbN1XWybec8h9JwXxCM+MwMJewBjA9OzMJGL28oZwufLU7PJkLJdRsJHoawvXNEwyJyFsBwAPXrwQDJJTj50XjunUEfbefq1mE2fU/j6DaxHZ86iJiCdOq7X7tQo3NRQYZTiQJp3kVQz84K/8HLGH9pHR/YxwhO/FXjH3c4d/7N7/qHYPu+LgOybmPGDbaINbVAAiAm5TyI9W29kgwWIGp+/mKgi0CW/VlAPBYf0uezNQ4BjDEGNsrnUkS+P2cmNiud8n3qOz03xukKkxRlekG6j5FwXmY/0lkqqVQZV2W6XiStxhip0h0riVwZL5aOZ0kxLWsGu+UJika17Tn9K4FovH9pHKCoJ+su4HQXdytEbSohrtqs4HV+W6R51dUCYksKTDjrIAuLHZbfSZ9xqZoH9+lqUyAWojd5KEIw2ASefxLICTqaz3VbMMQPB5oTq4YkOQhtEwQx/XCUm9Xj2C9xiCyJl3V1VQq69eayHPw7xsKI9SJYnzaF+qEzgZdGV4ZgaFL5idXsROCIL0D2HUKlTYCEX74iy7Uro4nS2G/N/h0oDqiGBKP3Z+M67rFugUePWN3KhJon+BKntcpFkylEh/5Vjl0XKOCWE+ThKnbKTkQ0g+E6eMiwLUbYRV2DrFQtUB3wHdhK5kTTjxCN9Gz2dmjqJeOo0MrIO206T17/q3kx0iyX3QhM4bQL5jH+W/1Pw1i/OHExbvHI4n/FTsWVIoRG97X1Cu40nAatEEnxufOM7Inq3QGi3Cwfc9Dk7TTGSEkOAxc+gwrh7d/2xtz5wP5wnnEZDLadBEh/5oWICuXNFTsqATVyO5QSKy6L9O0IiSp46NZ9lR+6qysEfh++aK+gYgJsopJeIwdHH5j2ZwCGmwR35IdLQyd18JwP6ea5DVJPfQHK4/x3OH1DF3CF+aJJikqG0JglM8BV3wexRpLwX9uGh4SulW6XF8My/dHq5vs3fiAibSERA0i+ptVG0bw08/Je+RAuG8ZVIEW3HneaRUZbeO5GBstUCdzEPlm9fCRk2LT1j8gSW+DDTMQu1KMdybp8ftKt0KR/x+u1Dsh6uNQLm8aGXHohw5M3g8jT7VtbiJx2krvKGKeIahWjAgsUt61g71MkfFiOk50wTORCWEa/Nqj7zb/vWM0AeeUAMS0WjZLZLSt9pLzJQP27roysH94BTGrUh+OzJh4NCTsFm7QAboeD3Ywdn1xrD8IIbbdFwSDlLSkcOV19rSbWeEJqcH6G4w7j+Nj7nlORhg0cbULYHAe/toPo+ZIgXpOx4cG/qmpaqwqoitIcuPYguMpjUOXVT1q7EUNBE2qepAZfK00nCSweXDC38WXQq8yH9PwN4kAUk0LrQ2mz1uA3DMvjCZ4URoTOsYXsLtwIv4UP2/vPi3rn6sPpPNssAG7hu3xzZVhjqfEjXvaxZhjAbLxAjcoxjaCjzpl/0wH4daKhi1Dr+Xe7L2kXA5MEwN+LSUoKd0quRJXEzUoW95WUlSx5MJF72SaUNJv+EQTc/msJFUzIIrEfHhNQbmIMwGfDv7Zhzzh0CBfTO+fn+6jDOiXhw6EOI/0gOANrb57ilG7eo8Dn6l0q5X7DUYYRI3pOAsllUPT5Mos/ZPKsdelhZPPtrvMCGA7v4l2poNz4VEbC6bAodfUg5h2nm7mSiIKks3szfhNCL71jR+h69uuovAn1soBVK/YXtQvvJ4D/2n1ZNl5rR46EC1YyO10cvnc2ImDq2itwzlRSWFJVdXLdvYKn4SDeXG0DfeQlKeICYBgnHwVMCHTpM06rGREGcGERJUmwN0DZyC/5cnYDmJPW21sAQxV2m5yltMAPSAd36Ivo3UL8nlbIeqOTNrE9cMfbzOt4XnqtANoQBhQE1UF3jIt2jZ6f5g8BeOVK5ixOBOlLQZJciUwnfDvbR+mttmV8Tbul2nTpwDGxtYUFLWZB27L8qCVZwtYyf5ivZe9Bj3Rj6bdt4nGmuKhrA8O0HQAcjiBMo0tDJjIkzyC8Mm4OH/Y97kCYRuOsmrCPczrNUVTXL9a8/0vRTOoHNLXUpX9sSvnvA57FMIMhKFLbD32A4EUzkiHtBFTSk26Ic389RvURQoUPMs/u3uZntIOz9Lyo/yStlnc95uvkAy/j8jA5XFcJ/LuCm77fk7dJ+Q7m8BoJWiJGti1x+joUFa4GdEAqOm4sDn6QFwQ2s35aP3W8zPk1m2DPgOAYrhCVUpCRoWYEAy7w6CIk+vew0nH5qBI7GvBI49xJGEyqJs3cgnL6uhJPYicL4SdSxxNhkRiUY7L6a8knh2lDwDQFHWbe/eDhYzYIfCjKLpc3hhIZif1QkCbjSzVwzpL4aQhAUuQ6CnFZwZ97OYDHmBjC0CG6jAb4g8XdEdqrRnKK1meW8JYIxLt6mqajaBuVDdchreziGadGSiaH626Deit45bdmbxr8hLBgWJ0eCBazcHMBVjTtHWcIRMTJX9jVqOh5kgq5psfyF0AomJMUBKLMf59zTjmvGzYEo2Vd5l92kCkoE/Cg/DxZA1sbmVuvw3YcNH0umy06DPCzOykSA5SDxbtm8AqG7jVNHQ+niuAGHlHrAjPOHqJ0l+sKUO/SWq1nVBMrGKmXw0CtkPbLtVTuQDM79vX0nOq//q+xA9elwDhkr+zOdXMaadu2e8/IHAXYmU9Q8BKVH6M2FFAM0Rv9EFENMNUhrJKvo69crKurmcumpegLRer5Talk8hw03LL5dOifLXlk6uvqes1ciBzNfyUlLHmiZvf/4UyHWyVSIBPeDRkagK20BgOFetJMFvKSmbP6A5H1gtZBxg2OTH5O9Q9CXtoz4AFjCLBwNFEJG9MbUCImMWIWlWDYHrYPYR4TOf/E0qmW08L5/fOyeoBQUMyvWRUFvFhJBhLefVzrfLREX3wItoawnJxzbMLO9csfBJ1cZ36Io0leNDy1saiGjjAF5CSnpccgfDQKEq7g0A1oIFDgFV0MBvkJ7q7+Mw0MEm9vvC/d9sgHdjwlSSE0X8qnR4dJJzxU6nSX4Bs8Lpv3cXKDWydcZe4HSL9rrgM5LSQoGFfjzaxRqqDX0+ISYICH2FSQhrJQW4KMkPZDJ3xnR2+cocxhah/gECpyrwn1bJ5jp2ldolqOsoHDEN7tLQBNH3zmSJpp5zJVEzLd2FOEuXjtfpEXTOI0EsZcr8v2VFlBnGkp3YOiOLAQxLsYoOizplucQdkS5oQeJw1qgeJZT6vJYkxwiiv+YCpv6hNoQV7aKUoHsHPimV9WcipAV937jqraqRUkL09xVWdFJXe7D3zew3RL5wPTUgz6+5OnrsqyOaX4nvb6GpnlQTKi7sOfX3UZErAtrwJQcpTtr+THIXvCG0gIMibvUSoH/MsbZ1mg1hqp+KwFCsaw2D6fe4qw1b9sH7Kh4HPwREEsMheKoHndi2Ws2tXCMOpSHJyipbvp5EVtZNIbo3R5C4DiEjq+lkXjQq/234au1SWZ8LraznzBoZ4b8yhR4Rwn5THBRlJEeMGd7F9QIccpUvDZhx6OdVkWyJZ2uKyfjUYXTILfpZytubcK+PQD+uSZMhR4ZLA52eT43GQ1oKpDtGABOo5RZKknepemfY6yyjmtPsnyUdzrGLZdvwqVF/ZMZCTjQAUrDU2VIL8OTB6hMQe7jtKShTHc3FQ5Ix03dw4umiBRFgb9jdVgvkNf1iw7r0u7I4UdGtyhkC2EKZvxxvyJeXWFKjLe+QceQCHXMxX6vwt3BxuFjSdpeSL+b7so21JBDTFiqi97LK9jQEX0awGDsOQcnRVSd8vtwMwi2m7z0SJsDwXbYkHcBTktQwIyLCrPRGQ/DXYkHhZF7jqYPfJqJNI1FtY43lFIo0jYleRRJdJfwhiTF28iNZ0wF+WB5m149X5nu9xG+BVeNehQmlsTi4dxuXbEdhrdyJrwK2dS7tbZxGBEkw2R2is+4KkUqmxaZesnrveZW9MeBf/FtKPrHLZVdhcoK7B45/gii62sZu//JgnCOLpgZlWkkgaaJYl8txMaruOjl0yt1sXof8S3HbDu9mWZyOhoaq0f5mRdsk0HZ86LdtNb3woHSTCBYeS6OHI3cJd5weD2TXEqYGPwVy1ZqoqdVZosvBthB8hXA4siXtYg/3monfj4TWvnS5W5STdJMyewS0BQ3csOtvm91baVgN+P7F3IyWES3cBwbwNysK0G8kNePRRjj+XGBwhJlrBZKTfrmlm1XC8KvEv7H8q2Vm237YxQYyEaHMoIHS55GlNAYyySdAnkka6N59sU4iV5KSrJaPBUyRXFTnLp2C9O91lEG0U3U40BuYdcptUkoQGMR8fQ6TLBrVyPm76Pf49VNBfSDg2liwNtcJEheEl3kMsl45gBPuJIO3J8W9+UFzRY88LS5nV39X0GGdLDGCy6M63Lzm75p4c+aXTLEfULYjetWNgmjKzjnnXCrDSHbyuldaVowRwWmMQ070+HF50hMM4TX08kY1zxrXqB6/HVdzCnbQl8iIDhzEGF6adqLATGi794fNe2fxzOFGYoSg+X9Ab8K/4kG5tWQd1Piiz95fhl6x1Q6tycuGX/vTLtfiehWJKJlFsZOeXQ0/i9OAdaUhGqzrMPkSYMsjliMfh8xQT88N0jcFnUNKjvcIVxVOtPhp2GEXg3lVWY2Ndlz+irtyl0y26ld8myi/S0ilebR6lXlPhFMguvbu8Qpz2fp/cK2vAqkBp1dVNRhiqN3sPxvBvHspbrTCbt5TxhgJXWmoHTG41h7t2dhc+dQmITWSjEGMSEG4gUANqpvddQor3ukKAjeaa9rz7iKAlzMiu/LteHB8HRMQZQk6OjRx4w+YFAMfY4d2neX3fg/EV+J8yUMO/IF5HmO9Ed3E7E7RhH9c19wwBDXOitwMUcnzsAEp7RVzZYxkSJ/w2vMaETmhlwG2BGGr9UpjorD4zcV+zMnJUj5yLCGx1svTUcub4PTYlLpMQqmmQCd9iXN4AB81H9UkbjovEFsIH8p+XNFxWao3HJZe3I6n3huGjCowx3omxtX2PCN9FmHV6iROf6nrrmCdWxusQdTfks8Gf2HZqyHBj2zSkkokVFCxY1J8JgyVHWG8G+Gf+DJh5sTMAUAoxgV9gVByliuFdVehfdl4yg0fnlBcMH2M/uYC/0XqOnCzVCmIZO94Snf0iVVJyFsChlxHAtMVqVWgU4HrjHYp72wZKju1qcLdFf3SBOBbTTOz4TtiGBInW1YVJN4CfVbtEg5qaDSCpNgxbTBluAItW8RLXbv62E5LpByqv4JO7c06Y6asIrUnPvpY382a12o3RW6Yh2j6vYlb6tJSu9nGcZ+nAO0Qj3KFr8FVxYWjukRuazwO0DdDzRi8C+2yORTHcIq0yHLun6VtXR9senw2mVV/eEKzq8sdwSZ0GJGFnOtSrCG3+yC08xn1aUHoACh0WyAmIOhlspZx/mS94QpBbrbzz2xoYGTlk0gyORvDMKD9eQc8Ovj5DxvkkK3OtZdZORtdIP9iXvbPecW+mMRWnJA1EI/06F/TQWyY2SsFLHH1E5fJGgVm5x3MP8mKx9v1rBUbCYyIGXzF9Vapp7PxQLUrtoA7i8V2PHc+0n7CRDNdmUjh7EPCbo5azshRU5t0TKJ7k3ryE4Z5GxFekt1Epx9Ae539zwrA6SXdb4zecnAXg3lr9nPxe2tyoIqDnayGe2eSpsrq6UOIV9H4BQHZPji++Hs7gcwcMG6T/lPb3OMr6StSrs4QiOu1uetPmGZ3Pvr2noDpzbkyJHK31CGizP3hgH8D1E3+BBi1bQbdSzcu21FRD8qzaZuYMJiZQMensQZoMnZOIgHbSKuLj+VjgI5GYQTocMAC+5Ach1R0ayw92ODhLXFkp5IKezZbQ6FdfpRhDISe58k0986piSzv1JoiQgbSoOkHZWQBIEwFrVnjjmDwDhknHy0zkwubayy3YNA1lEkYCFnTHXuvjHDT1T52YTw8/2PWToUeXkKnCW8v/56Xq6wbScP1TBoM3YgHDyNDsDwSbPni9fPOVaOAoQEv8haqZ+TD2FLIBj/C1pS5rYxwsc12qcN7CVTXuyeTcxQPEXQ9bwTDA1sFEWiDYr4uIGthPPvz2seWlKJmGSf+M30VTFUQMLIgE5aI0LIB1ZfOoiJ0KYPgAHQ//2PILC/NvcOU5JLR+Mv1eUGL6brNLgPvk38yiVyshhJGLc8G/fMzvMNT55dSsf8uCZHW+vv7Ex2JZPIKbcq78BSM8SmPTtMBxZEf3tneX4bgYJwXjz7EiMtpiVTM0TN397H+dBamgq4zxzGqkaj282LIxVHd4vzXbJrE8XJzERf2NkLzJ7uNewC+kLxhrhwc6/ZrQR1D1bMWg5/E3SBLoyPKa99yL0m9YlJuR8MO/9tsXyiGu5mB2wMizCjVcMeIVDBQJa9wY71njC6qRyYEUTSXhUGnUFRkG4EVKQHlaYYKIRfVdnq/CljYQRCWfibUnqN8MqwtIYM/hju2qAMXQdfEvuBBFq39JebybQ9NrCGgsofvF5aUfnovUiHBaoHwgEKNH5IVGvKgdpMxks3ZmUJhpmO6fy2i+Vg+v9+UhjAK5VMzuoDRA8fJLLbb4L7buC+qg6t4/e/zXdGTqN5E1UGg5UAq1jnvKF8OFMq7OOq1tudHNiOKCbRU2pS8UZXI6l/IkrJXjXQmR+gucQU7xM2qN8AkSk9mhk4dJY8X5Ur/IS7Fmr9FvEot+RuiHjiWMOOO1Ynm6saWCOtbLiGta8zeT9rS/pTZbhb+9ZKwC00ACqCocebzl4/oX7pBWUGWP+wX34La95g153yvHTW6GPSd1dDMTOMNcYug3lrGCORmB3oh6MwO/BnYeyi8xeiSqGDZjPtLSwyCtFMgknO7UtfNtw71ldJtNtI7a/b4fsfeU6gDN1vFwjIQWLSIe9tlyHunpVGzBFTZLzwiFyZg3oXPFGDN65CMKirEMRUpeQeWPsOpyIsm9rjT/ulX6qXCETTSC5MhmmmoSnQqv5oMq75QR8lo1JIBIdOK79kUpmRJLvPTM+2DIoJl25mYyl1bMxCHdqIKMpNam9Q2irqZleANyPSd27yWw74/9p7T2T1IczRky8Z1gWkT8KXwLsPtVOo0QeED6hmRyv+YQ6T8iLmkZsGcU9Ywj1KA/uXc8VJnaOYB7r41qiLFRi4LNqTCZixi1iywr9B4Oh9wwDJoUVxHMqGQnw79mfTvzzrhDrsFiYYidm1nGPgwX0nlUfjZ73rDYf1kja6NVkEoSnQO+MK7De3JTFQN26fXQOVtBFE7pvGWBIfYbIigTidP4cvs0P8cW0AHEC2RgUY8g4I+ao9YTyg6UqtnRVB8IqWLDG5XSnmA/Hk0ylJC6Cw8nGINA9PCwMjvI0c4jzZR+lESbpnZQBTKFSshafhZs2jd8dDcYTQ0nkKyHy36g8drfuk/iJNvvlUHq8jWmUzyXk55Cwy01hOxLtfFDrXtMktCE+r1NxfItnHbzZrrj5jareWcVnRypyjiOhYaYtdhhdx1/NERD2Nsci0pUb8frjyJjPQxE6B8Pzz0ZYbL0/XTixmagUus5UfPwPWMF0opV+2BGaT+s0qslLrHdbfDnCeKOU7hU+7ULI33gNAX1ZJIcOkgq06FRCyim13XfEvTSr1cL5KiMQGEJ1XyiazrUANlJ1uwhFycSgBa7GGEOA5erRFN1aUf1ksW00ktVkgtX+lojAt/23k4W1trVUan8ezTvq6TmNiI4arrtb5KZOXbRTHlwPqnWJOYo6Qs+av+QM4bQqnfvNRYuMhixvPaYbRvqV6c4zBv+APweRc5Ymq/5T9hIK6DwEHajOnUy3VLIVmXwPHKXdeBRT4UGm28QtkEh+auLJXs9G5S8BKKZ4guvfSfpEULQY561wKH9uOJcdHDAbpLPliwJhs6XwWNaYSMhFwZI8ScI+EJnczw3mn7BPrJyI3gOB9dHHe4yUxjbr93N5H0lQ2mEqfpyWNA07P5IQRDQPeqnNj7xaKSpGjdj2GLmSK32fkxvHAFZK0g+fw05vy9OzMSSwhOFmA6xXkPAmS6WdJVUeZzeIIIrU/cjIUnxswJosdQWzSB24sZiCfameCfon2EtdpyGcnxhUlRlTkHZEftJKp0LIorIS7a+OFzDLIBK6BIeILHpYoWHWmxLMe2gnyzyZyVZbcBQceWmO+sS9PdaEeo49XcBQHWtYO6eAk5ej6oBJkv1pfMTTu4EzboMl/WnOzW1EG31W4fSmPTxDutQzDlKXNBt/GjNorCyKOxr84fEnB03+/BX6BfwHrU4SlmQ/OHmR3JUhgk3HCdbTlj7YNDasb5LWlQY2TUr+dfEnZj1kWHjE9pO6HotI0E7NJ81Owx3fdNpL6igNEeOl9J7Euv9Rio+AZnfq9igBk+Bxzs6mpX1c5TYqIh2FyaTetyd0RxGceHgPhGVwGPVhc5TgtkI89wlrNV70keogdPx9BwPFKpzO0ut0R8wcNpT3fyHNbhv1SIEjqoFHyym4NEZu1N/eF7clkEmaOtE8hsBIi7uEx9mqQr0j2/UjECxRA1YXZ75CpY84U3+ipEPF2KuO7AGpAEy+onNqy2mc7xjqJlkVavUY5J/mTak3dOwmdBO1uttFJBs6PatXxmAJFCdFwhtj5YmVlZiVQLHIEEejhO+TWfYuxYKQMs4yODVzturOT82fGXXxElmio/OIrODhH99HNinLs5VZmcAXhJmmqARMWOLEL0sA1DV0eO7rWd7Dl1j3A6t73NS0JaaMiVB+QYq6I8O9pdyLJDPIVISwkCKncJSU2Kqsr5/X6kBofKeSis0yAZBrHOCnfHs9UwhuBGDw7KnDe3gTPKs+RJ6QG01UTwROnFkmq+Vz8ATqubDX760P4Lg+XbVJ+ishGV+iqakFjRQoob2ALgSMi8p9gL34nNJGT4H0LctRdV5Fuq1qTFLNefVZnYqGZreBtteoktpXUWtZg9ONTIMQqBNdcVc6FoVFApZ3bmUWWnwIae6ItiOl9E/53JVIwiqGX06aHS43GFcptR0Frt58xo29Dl0+BihAHDrX7U/yRqcl7ZpPewLY43UGfoBTeLp5ItJGPnojYA6mZSQHmIwlZT9DUQAU4OlNW+SvaP1lJH5rFRtIsVu+9L24BG//JhcwLaHrUXoZdDI+ErNNHOSqqIi4H6+B++wUlKmWFhLQbLvAjlW12GWJ38UQGPlC1FGA1duokfjATnTESqKKP7XOX+argmtpKrgtZLzw5uzujrEjzTJaoSsWp4DWL5paQwy9Fh49jdKK88uNUM2rri3i3ABZrO9M+UmIiPGzlP2U7cSQ0E86CA2OiRpxzOjDxg6T0kyROkayfWgOBB18Fqt92m/PGdlEuR5NkwQ1x/rdtMHVLx8jLo8MnTHwyZQYfp5aUYVQ4+PKRkcvYeJlYR8zJRtHPY6u4sEhyz13Fuc8eXXrJiNn6bxoChG+kjSYXxTMulXquoV228SGRt6CItMAgkBhrfcEDGpv2N2/2tq8bIdEJqW8zHGnchYJ/o1LJw+D20JK5GomcsUe6WKTjNdPQG6l4PvBFNkBR44SsBTNsbNuOUsrUDE7JMWpljP3Pz7MiZ6ZLACUdYgGiX2y88BIlWnSpYptxrAibz8CLK+kJ3njM6MWFoiw/SggX75ezVaPgMQoPxQAgi8c+nAK+yMbLxvt6f5sFAraAOjHoicYJcRZimcCeGYYsvyOpcEJp5CEZqcJPX7ncrqTtyz/eB9a+zA9cP3JhThsDAjdDz7/Smq+ETGy3GhnQjgLUDzYa5KuwBmY2701EWCoPGaG7yO+1dVrUA+utmXniDPq1Iui4A2jTihcISCUq79QhgpMXrz003GjaD7pawRWOd3x9c4MN7OJsqo+HprAQ4ZhzY0gdFrm1T2MLaP5HOsbUxQ7fQhWNJJzm0y+CM7kOd2eM7aTh8WYNfpoSZoFfZfYCVYOboCNBZGaiW4ZQWQUNaka7vYcwSGAi1zo0kj4iYlHyRR6iSv4m0H+zKoFcWUd+LMZun3o7I8DtnzEhpvOp6owZXqmPzMp+5Dy4XybbBtmEV8HcyDllWB/nDOPECd7neloA2tvK1HU57PlMAxlDlowRT8J5nBGXWVN7IZ1jpsNO3f5BcFN6EFhJzBvk490jAMpl9T11ohGZxfvv1p7MF7CLwNwbj4bzlflJZPj6R4ZoAAmlDpXDtak2aFH5PiOf6UrfEea+Syf/ov/xpfS0pLS3qASDwg9eBvFak8CDz9oCABAq1G1DQY1iKZwLWgE8vzGUaf4NKNsSVRtYVDym/iS0VOD9ba9GukIhNeboZUqp/FBZImZ/IfsWjnWRdXSCxlbyLVNpqOgjbcfXKa3bCh9JZYQrg9TeyQm60SM451h6sPZEAQxulycbGQH/IHfpLM3fRtR0lmMHoUkqmJYL956O03/f5ld9BkRptnGPn4wJy3CnRLhFihpxfC5ZjmMlSYF25Krw0VGcAN1jDcM9aGihXh4WBwYYE6Bpjg7pilTemBLbuENqDcogp3PHQ0UWdy3tTkgTvSwgcv4eR4cWRIxcwh9HAiDSr+oQccrBKY8jMs8GeKaZoNPf+PplSfooSPIlWFR2DE5PCa/mooovWW4hlWWyZCWGrd+smwWFdE3tzVYZgWISinxDuXymnG74KTIDZaxu+U/jxBuvIIPhlfy9rjcfKciOSXkBixLF42gv+BvVJpviX16xDnfmsFOFq1/PE8p2zoYXNMfMgifd+JSC6kzGZWWMWHWvJIGdRdrnZdM2tARcGDonGRZLG0LCCOSvSGqjnidUm48zJlGc9TGlKH62Agq6BR4TfeaPShnNKdUMNVZUqEusyfRQpHFBNewxIMP8jvuN/HPSwucnUmkYWgSydV6eI+Pp9C5KSLCJnvNmjgtmI0XHlSXYOXOsGzs0ZqVO19pGEkhZl3CRyKk74oVufz578VY8M3Vl86JgIOTxIA0fb2qFCvH5DGysajJRqhdiAlL9tM1TjvDt3HCem1g7twODE/nTrsU9Y8xrS65gBMiU4aXKY0+c7I8ONCjIzpzzvP5luNhkhRPhYIxJybcTDMdx3Vq//XjeKEwaKCsPAsEYUbwSgl2iftwB8Qt+hDlsBm9b85C0UGlwKB3okNGf/ZG8UIibFo2OLl1y3Ae8E2pnHpKk+YlQtDbc3puWw6kUmaB9HweAiswqBI9JbV4iyjSLYNB9G0Elj8jVaPnE1FmmYvlrghfaoj3uRVUrxJ0xlzGPsYs0au9Y0yHD8aXjAlp/JI4sOsmpr5atma2pWG3F5p+xg1KZZTe2kE1HFaZ/6wuNQjKc34RNXTXwUW0jXu4LuS1qYGdM9UDzRxlicRQygNgqTfxMMhUAuYAOb/gNgqOH4RL4kH/G99wYFGJjtKbPApnoH9RGAgJFIFAi7x7GPjEBKfAXzmgk616zvfHmpsWMfDtkyr+4G3M2B90u4Wtr7ATOGIhxcWhNM+bGPxuaSU0Ho983WjYSuwok1Naz4rPKEFTNdq0tmjNnucNVquZabfPtQ67ZB2f/RCxbG8r2b1je/fpr4xJECGS69bF0bfHtxTDXTXFgTPpE0fgM5lqRm/BknnkL7pd9SFStoiQGmpLwzHyj4hwP3NLUuo7qWZSp9Z1/n7mWILJg81seYXDDlVmTSxNex7UEvmQcIPHXwrxJB5NaXY5vKiqeAZ9nbRM456g07ITxHnV5TvM0QYyu3DM1DRhA7JcyN+w1tkVO/oe4ND6JXRrmwQW/pgXPbZuQUSfUQOJSaBsf+NIGTFjYj5m+C2AwJUlqcqEAo6J25g9qL1YcDQmjIfD8VF+XRSehdu5dRnUTxAuMjsDcfqN9VTG5cwyk15rfz66GpK5Ob6VegeXZ6HD6xMMExDiKrSvmH32WQBy+1Gu0M7i4R5X3zaM7NHdjFeLg7CDicu3fCdfRRiI7zASTaMzlsnxuMKUlUPxLoulBxsQFF16YrPAs+96Q6ZeoQfoKl0hvA0YlBqw6C/s5w6YSot0WAFAcZQ6QcfUHfVYwGUb3vVG3EqOxcoCVV9JYcGL2WwxD2kHNq19DvJ9YccMU/Q6N5qNhnxie8+zDlTAQxwLlxmV32EXl8zLX54CSpHuifKL11beCVHuCoDLgr6PhrtCLGafQ9qq/33cfwpsGHUcTjA5ndSAGI/Wey5DwBRicdjGRgmtn29Q5Jb+s36mLMBrAr52W852gAnUw0k2gOMBmOCXKqznQu2tHJfHn7QrGBSs/884dDst7V9HvyDI9/TtN2USy7MiMJD6B73OF7AH8J0O4z8x5SSwqPEo0N/sTeSn/Mdpq4jF3MLpPDiuhI5sY8xadcComtu8Dp23N6Jhd6WNbqt6pl1/kkzbnWLfnHhUxfINXA2IvopPndzgcr2zcKlyhxwNxTeRdg8EJ0ggwQRb8YUWUT4GBhaSiiJ2rMcJZM1AfeJQGfe+20UpQPpe39sEwE5gwhgee7A6/ugxJP+j6bUGS5RGke4yffxUkpUMEHCa+eqv5o1mXDoVLYfOZlqWm+PrrRkqEIHUJtqRGVY6EGERc6g25L2vDAHgR2aARpRVOzJYkAWP2CyFj4K6/aF1dWd7R2mEqimrph6MFciKKPLOn2cKIU5BYtkmpRvTTdh3DBBnR+xt7EPZzU24E5mZShgjfn0ieN7qMn+Lx1rRcdwtA9eERYvvBGKYINl2yrP+hf4hyTEjc06nTbmfYebkiUFZr8rCqb1YYsJS+FlLCm4JHo5Z2gorFZRUeVX1Qq1F1RWRQU4zc7ypfPtum9V0Au6R9Us+4nG1MW2gqRz3xMIOTCHSPCHE7+4I294La2WEP1jZkCPyl9sUCGTopRDiQsIxpflTSCJP2gLWkg4GbnXQj+C4hveyRrpAzEwcr7JxAikQFClWas58tJMAN1ZhTjOD33qX/talfz/a4wDEOnJxsC3e12bcCHQPGaFSx/7VAAAh1yZ86A2SbZS80cbOd9U+P/DG6q0o+V2UOGl86ehXPXaQUs453/ijeEu3UF/QjC1RvCFmw5nN7QlkFP/kb8B4XrryCcI8aC2P9eHRxUCQmpr0NYA/VReNdZyyPJLJ7/kqOjQpqFO5i4rIqOxKvzWbkSgzWwxgp/QY3ByI/d5SkLus0v0Ok3Gw3RZ0mOuCJACh/45xwRfEjf/+nuWM68yCXPW9gpYBhtt0hvxVNBOPji1SRp6hnGoLNYKS7hjChJQYtGneqCD3XqJ2gqN8DoJhsEZBVIJWThGgkZj9C7AiK0mlynLtQ5yg3XQ5Bj5iJ4hZZvDfsBfmfWIykwXuKXR3ywgch9oaNSU+FYaKU2lFSZ+VMswAVxwlQOYK/pwYjzu4Ajm3cOgAgP6ZPuhGLHmI1vE1I2K/AWSRJ1sXqQVXlfSega9HzzRokLY/IUixBPgqfdl6oh5KwSsIcIODl32aGwNACmqbcA+VWmD7J6oMeMIT3z0Nkd3zC7B3g9ZCj62vcgLYb93gJKmOrIXaVhKFL/C/vkWSt0sFMKED67hTxrzJACsU8D5JGQXHBMLAvm4yl+nKzn0m8IxhvfyhMBnotodrRy60hK+sgZXfGUkj1kJUphc+mt6qySujVKwIcynrbnG6NPcUGyNIJNVmK+NYgdUIWbFjrJKAIaAvt4g0IurhuuAi42MsuD1UhWUCPrGi3vJbNm+qk11hSAd+h3xyaw7IAaykjG3Spi/eW7OBNmp8akRwkJljtzag5f3oFnIceOGod6eQfPN7mptPD+5CGXIdfN/PFXdrhZAH9gBdrAGiEkBCmqptAg3YN2il290t1rV7yXzNnRd0zz6KyeKZQ9ci5SqJkucA1QT9LsCG9LJ0rVpmE2vFpNmIzce14RshPj9MHpY7A7sb2/5ghaKVls3nbS6PvozsNSVA3bEEPX9TEwdXPpgA3dz0BOlVcAvH/qfGIe19q2o/TeOlzBFeAevjoySk7CIDVoYMW21Bhsr/Wax2o9+XKGCA9zbnhaBLkOGE2mxyCLdn+MkVpOC3WDBWMmUFJPeGNWEsg8Vk0Z56U8H7+kkN02eTWfqg+jMO2OXBxeAfFlKtYXaYcGVUbUxyVXVm3FOYquFZpS9ZI8Xb+9n5wn7JU/yiEMsov81frDskYqG7iXKXRU185YMkjnIayNUiVDHLUiexNaFKK5Wv76VNYo91CfKdsLZ54lkRnquQC8i/mZV8HQWkqhxAKoDzBSSsvnICTyr9Y/wAnKSn4Pz5ir8FC5c04kgkfPUcrAanTPuR5tB1hNPYhnJfROtz8DrfeTUxVGJmHQbvVPdOG5TZuR7IJ6noc5rmfodQ7k6aiLAoOjxx1Msiv02yDGOrF1W4soRYoLiA5GMjB4XQiH0MFlEGy9CdtUxDRCW3Lxp4YApYyjkzVd+KLRghlrRgwWx9uNrbRVrwT2uzhTFO9M6UEXz81/HR2UABr+mXF5z4PKuW2YKlzYvsKyWp1JBx2KU+FQsED/85t3UFwmHIuCQuoT3mHt3ArIEpt+Fs61L7leMbypbU73G/BIMx68PfQrxgrwsiyeQAdyAIuIXjKDoHNoMD1F0a7T0z251Ic3Ju5B8lGeTTtUdaXcugviaX9UuFCP8YlQzhmaKGpmebdmSC8Mdi2Ad6Niug9yHfatwM6+TQVMVSjgCXQ49f9+oUAhvPpgJ+2wW2s99nMPGd30ms7p+9mxFSABbrz1c3Dawj0FStmlXNcD1u/L53Sa7ixseMeoRYI2HAl19KSvMuCll26TWQAKaLSccsvuZ2n6Wa2qlysNqAV9ewzhL+Kq3D6JgR1n23h3AKUl3kLYraG90HX8xZmqq5wLxF0AJ33It3Pn158u+FD889ePNhH/yyr9HaYa7KpmbvYNJi91g5oiHnuf4A6pwKyZU2SROSwozZedBLS0TsRhja+HUpe4YwZrAFJAKvobyUj69ECwYFoTDv6oTUM19nwC5oTrP7pYf1zTz2KzAuyRnhYJalpGE6wlq0J31+B0N99zzwiDTHwE76d6HlKA16CzmWye6eGpyXhFJHkXo+ABgMGE2xr+YVY6AUCb+gJ1qdUgQxaKMO9b9uB9A1uF9utP93l9sip3+mom7UfsujvwsI8uehDTEjHgBt74iRoNJ1YyBel71W3SH+bP2cEMDiwRJ4FPCiwZ1nVNT15hnnkk6sEmXp9TVhbeMRf1NNgajdPzn25HkHEj81CrOOlVv6inGA2nJYdKIOvwashcJ5bSA+VP3YCP3O/sEhPQvPM3DbanVKXYgW0YD3k16PSk3vjAoH70jvrSZxwfte5XsCye6YhQE0NItwAnV5qjQBVIyN7ncYCg4xLNKRiBJ2ghFrIRPh7WeOiWADeOkIxD1WSU11QMTnoVikmYZrpVCYFFsk/ACGYNqrBmkqnmV0wgOoaw8kk9Y09EDO6xVPtLoBKdnBMQ/yIpVEP9/rzbL8TXsB6SoE6UdT8yhBGXqG4ibeaMmvpEmzcOiyXj2xHHw82KOsxUov6OmHhyDmS78tpL4/PYKIoDYcm6FRQNCH+NuosOfnwLGKfcbfpMpFHooI0LZ1847IB+vkRDhPfqlXNt/hVO+FgcTzHAPi3x4EXt/b92u0YqHQHp71SQ1k9q6XkUIRxdygxQ2KNn7XhHE631y1ZguhcnL8WgQhpQ71H4F44fjLAjTLnrn5VPa3Yv+hMa0YJEFScqL5pH8ENtUyNLYmm5GP9f2eYi5zaxVxTv6NyQAjJCklw1sHL1G7sag/YKlDnZrSLqgmApFkWCkoh5XuSI30f+zshY1G0V+t2yUR/nIVmuJzcU/KgAFv0wJHik4JghrmUNpi7628OWlHrB1uN9AE22yFvdczLh5p7LZ3VvU7cEoKz5hA1sVISudKpFgUwskFFddjHaGvvouNzFQQdmJTIcpEHfpAVebX/7wy2uTis1s0KF/PlPug58AvXiSq2/Lg6un/rAgtOr4W9zNPk8bvD2RZubtL8N1+QVdPQUbZ+L+JQ6ODgLaMYQFkqycnWlMyfeQ+by+VOgWCgq+OMW9UYQLyJvCQqsMuowM1Rv2+DsmMVH1lEhq2TMlLi8QkqHUjASSDPWCbtjTElAUKm0HoPCcJPdkK2jOlttG8qbkvEB2NV2R1ildGid5v1Py6YK+w3ZGaaVvAdfteDbqJJtYEcYwTLgba4E6h4qWiKk1dBKc7bCgGX6w9EwshEqAEMhY5CBjM8B1R6Yd4rc7e9Ku1ji3k+fSQNuFNx8r3ZYbfUvsPWWS1EqECDqTUz+wfiMDg7gtVs0gBRLcIcu/Kjd0/aw+SB5OFQKDiIlQkmSKNtp5mDOEJYRUSoG2VgRjfywY+BZDnmIBwYgXhPmJsLWCP26UNV0hzalcS13k5LkgJsxGmbbuthHVnLOpasMbpdryqmtj3Scf5KZQ5gLk4rk9rjUYy06oy74i5GComI7Vr4xJxPvWWTdozuQge73OpRmejXf7QoWTZOq9dcXuq1AKO5yiE/iHftJF/VckbUQmCMukFzjZowSpIrX+A72wMxCrXwO9X66qIrdooyhz7heoOsvP6jlK8idAfZNA9s3ggCHSEfjX/oiF1B+3XQjNDjel0qDO1k/sWMlyCBDvIJUtDFmCj4iyJBXU50QY8o29R9ovHEkA8FgHEY5LAAujg+jy7aL0iWRiG9KudNUWCAn9kzoBiq4DcbZRqF0Gghni2lZFQCQrY1BGSlxlqMQ0YTKyM08kLgEbKMWU/Jxb3t4/gK4JpToqzQ8LkVPNKuHPhG8qvmPs39cJw+kDCS55umlR+EuV+cxAtkP9ZLVqoknH5B5EqUUvfiiwkSUwPHm1iXjYiR81sPZ18WbE+rzvIYKAdzhAQsvbk1m/oOVJgAWULiFizQLJfv4wjwkTasXoFUxwIEZOk23i7DXYCb0R5zuNwdfIuwASBSJPkM3CmMqDyv7lS4Qe8pnApuUmFIWou+T0QNuf8NfdjU6bxcXgUbWHIkK1AMciB0WtT8HLZqXlhHtV6+PeiQmA2Jz3MrO5Nrva4lAbDKVSy57IrjkKo9c3i+bBUJEz0LpzFX5MYDTnXPc7sC22gmii5dpDTHx7vpCDcfD+X85Ysbt9s3haYQxsZgfYSV2vkQnktFooQk3CXvtFlKD8bCzJd07b5/jEi25KMKC8sxj4twYVDuNqYWMxnivdacAApJyEkH6AHdHj4ozbJKO7qY1iWpU7EkN04Tsej0C3bpDHDn0PpQZ5vGSzS3Ifre2QBgNvAL3OCoyqACF9dZLeiQIsB69KTCdxa+CCJ2sY5g6pAJXmZbITfBEgalDcJSBxDPPVVMUYJFQblM/y/s2WRQRCI74vGAnnYXacxGf+3PR4wJQZ1s3woOHrdQOGynqqZ1i66dqQPb7ceX48FoCpMyyGki95JEMERPXkEvLA6sVnnB2M2wQIb5auMlRfbldF2i2mg5P7I03YsU1Ct4fiyTttY/J5oI3YWAc9Js+U+8AjBAbMI5JcoHTi2E9YM2nzJ+ao6EpRq9jP1qkIuURZWyUzBTNts81DGs0i12YUZWcwmNQ8jy9+I2Pfa2I5kjpSO/sTzHgIV8bL2qcqL/F15wGTBFeGp2UU+uS0Dx86XB53il6fE9KSYe8pa7+L7IuqGvolQ5RehhGx2sXKh8qjYERzW1xMRN3Pq18186t2XthpCTJl0TRvivGnH//L6w/KSuyKBYunC5wMsUCC/KG+5+XVpE3Ji6wXLVDUZBBkHuFFs4b7u7eaHEEfB6RnAgFZ2VG943uDVggpBQfRCAY9Cr0cfaRo8pEGyM1N9X4R94CYGPibq8BdNHf/W4boZh7P4dTI4eFup4KmuBuaAau3gu7/PY9fyoLPo5rD502jbJLk++Hzjnmi1DxxGcAygL3R051Lu/p0+vEwMpaFqeRpH9uPcqBBYE24bn3P920yUo7FCG985tFuSUxZabpUbVljc9nUySvFCQMJtVXidFSRqn96c9uwyyvwHDwj7kw9LPUa92sohKyI36Bcoe1ltTd2kqv4nwHVtaZSlOJzZ/QprWaT5vzbEkDYxs0fQ+r2yg9ihmI2vgz8tLps8CTJO1AhvchdYmYCsZ2hN+j5Rw+aKnhewpNzzvfqW+eDcw8GrgzAfYC6TQpQ4H82HO/CEQqDShOuI+sdhuZywDmjYhmicaE9kU85xpjKaGjoTO8VLieCX3a7RHQwDWIXuy/flLi+qTSbqs5Z6PUmkxIhUaurvZWBpt7qq1gLHMLWN7DQuSbSATvH/7daIqSAOdNCwUQAhIRsz+X5fiMDSpB0glWabqpez5ynsTpZ9L1fXejljPcnCOR79CaRgEGkSSKqrQRkdtAEiT/3NTHDU7nIqkzWlwUkwEFNhupuUH9n/ii+Q88cRIFAEbiFRelXPT7HZplIaok7RH7AFK2AE5vgFAVWlaCgQlUIgkbSLs4BLSg4Qu2CJKZ/hEtdcfeNy6KAZPtSgcL7FxT0sYx58pjC3ywbg4Tpvbcn4ZzXjOH3ShJKcVjKfemMkTbX6XzVOjm2L+rwfmUUx2r37X7ckAdQxPTiVeGNSOkDvgRY6hExTkg2EtBhK4YyZxE3pgq5ILrIkTxuTPnB3X7k/TtXgIdWtRjK+GPUYSj3gCc/U9fqd3vpFrUoanJGe/nM+m+ib/uilFYdr3NIdJ8GMisXki4VVJtWuggHzf0MTqsg26ypB30MWH2i2Othpjm33p4rDmE3zD3tZioMoDC6FYDpD1ycBizPTel0Eby18ApuSSsSm+u9tGjSh2oTSrUDe72xXp4yzltorKCpuams9vJ6zICGAR77KOuzrVrT5mGkiiw+njQvof+KNxQ7qZpXdi0G9oSDYZBgn4HkNW9m2V3TDBmHvhSylZsNVk+zcpcXnj11NImECQ8j2nOLfEE1z1mk6GXW4Kc8ok9P7AZSql07eAzDaIMND/a1q32C+/b/9KcT5jc+LPqGWx14W0oc3oRFPYpdcQzuo+a08BlxNJJf/XLN5lGEvbrkgTL+6NjsnKVNqZ4e3nDeHm5IUfNt3jMVukYwCvAT+BlSgvq38RpLL9dcvsQAQgO4Rmi2ovIID4rnDU9xVRu4aTou/kL7vbuQ5PaT788ARWrAEDmCOUaS+54AStZOfywtXVJ6KFhrIWIA+bTQfGgXoAIYCSQsT2plQrGy31Vb6GRS7j0AvMHD3JbHplEjQ1V5iNLkr/c6TmWX3iRURoffrfsuBBQF0OBkMndqDap5FJ3nxmPSr/X3s1XVbZtxTuVmhltKl1pylfyCanR3PY+UdeQ655J8zE9+fZZ5dV3oBWuhVFrzRvd+rcLPEOcS76hamI8BbICPp2KsMHaDuFS2ZWvvlfSLX/BwZ1GIjetTwGw58eitQkoR4RVDFv72RXikYJ8C+sWfbVwbqC3J/GXNtL8vbBQ+0gHZxRSy8h+4Tsr6+cNJoZwABizGE1Jap+YawbH4b93vneMyI9WwCbeyLXkS+zrPHwQr3ISnwVdZcci63cRxVxVgdBNjiwhgLXHdrH0d5N0C7hcnqN9ypR2qHSpruZiaWvqz1L8EbgJyEU7QFruEw89anzHJw/IVEmKG9Jjzg8uSfiuNhjNAd6yiRUwg2mdr2LVDpIfOaj5VfZlyGn2EWOvTmR5JAecbbs5mCmPGPl9B2SmbH/8c6PNyHkjQcLcbqiyXYN46nSE/lzPz3d6s4JxVcVqdY3OsDKpTvTljGmCKEkWjP27g2dI27l9yYN1z1laI0z7s8vR++8nUAygZfjLRRR17rIZQ3ShVeI4Y6ChsD3vLEgF9dAx6D4vgF+I/fJFGMDHO3b9IQ3ag/p3pVBdIVlDuJrgxoQCu2yZkKkcdA5Ia8ftYMklY6bClUzb43FEiZFmA6hUYaokK9eZbpukcgvylhOQID9AgnDsUMB5ULMVa09O30zxNtpY0DQkoo5IeSE+ZzFn5gtdW9BFQ6LgTOIwLlisBrQx5YYPR7RZHtE2vGQQZyA8ahUY2K5sN8h6cJhvSQx5YDyK82/oeru9rObghm4PP0Ew72ug/EDTqm0mbvGdyX0jwiAcDa1P5xnkIfeWGxtZzOVAX83GFxqdQMydeTwSU2S+kuVwkAuhZmQ9/CRWhdbmRnjwOAKdfs3e9SRK7qf3bgpJqIn5SzCi9F9A+0c2PfWI3qBbDcH/rV4r7evLqFQM3bRaus7Iw/Id2U6AGzYYQGhphWFRCpYhxI5IrPMeFIQLWpHdXLKWwp4hjGoi4oZfPACk+WbvwIOKgKp9vf8rdPNS/rrZ9Eui4brZhq0iTPZpqe67hsd2FGQOhaMQ2r1LoXREOy8G/+yhsuPtpFMSaBdeyHUxm2IN7cohpwU9gty76DqRDDMM9X4vrSUI6hWGJ4AtccJ38TAgaU9ZZBWIyz39G8jdM6Qhorx4mR6/t4jkPmiM7U4Z6alOlOuKKyFoazO6a2/NIeVeL72CLij/IzZZGSVu3+nrLwhtZcQU6fHSSKm+ngMoYe0ktGPTsXC7l4klFNHgjIBhb5lC+Bia8jnnjcULYIuA0eYUqq7FJue1oO9gpofmIqCRKz358oBAhM2phUelP+gsgAejgzGueTTOOGrOrVBDgBshcoNdlrkeMGps6AOrEkiSTP0RLUUzgau6AlSQhj5ecXyU2ECJt4cQy+AEIgY2sAPa1osu3XtyP/toUQ8PaMgRfhFXUOlpgneZ4n8EaPk1HkLzCfj8fxSeFyVo0xhEPfHqgzmWrm6oCFgZMLzwdBjN23zXKygn2NfWAyhYCo3jRb3BQL+iZPfDosZRuyvns6WKgmXq1yuC43glHdx2bn5k0n9jf9F0VhUoZ8N035VVAOvA583XJER1x0E57dkf8TndC9FLRfvrWuDwhNpnQCUsaJ6hMahjMk4Bc+u/jE2ZGqB8MW6ekEwkgxuJ1C8dB9UxrI+LyJT7stFKVl9QTJb8Q5NWx3K6u53wqWzhk4ar8hZIkqqt+vubo6Cl+TA7lvTj34QUSMJ7hkLHTJ+NSy95GlQKsgNlj4PiXC1MJ60U4nxre8zsgpDeTGPUVP+k2VI6MHkCuyvt9r7hUFIoENKJpC4UwBE+9UaZlmdmr4jrfAd31LDR7A56BC3qPAChes0SMsuZLxgtPbhibfxrtaO3CL2vYx8AUxO9bNxGuFcIsCREcJayBXR8AGssO5Zuczvx2YvN9NgfOBmnOFQSKZ+iwMASkumDIcksHw3yG4YmUkZumHK1ryrCQiIGgLKpXCuZXX1tPc3FsNKkxbIJOX+m3Ir9eqHYXpOoRr2eyqLZ8EXXF4TblR5K1mZMrbpo/uUsaxs9ynbto5r2/4sbsL0XlTS0Fiqry3cf0rc3RSAcLf3ulH1kvYW487pMgIbyBVIsuazxnYPHN18Q1C9AzI2hfQGLkjBM9xtpdHZT4FZBOYEdJsWp6n5TU+4H9QT3wmdTM1nYHT4o352WuxZfNmezrxrxxNsGxGdzw4CSBpaEnRHOwxkC1KAa3QDOhWVPIvt+haDBeNr7N4vUMsdg/UdVVGXfxGsqXlk5CSn/HjHaJ/jbwz5w0eICxicIcitg0ZJ72qcuc3rVg2D8UYGK4tI4xRBbJCe41yBcE+P5eUO5QOX10oQbkecmmPbAQDyrK4VJ63l2KpYWmqCKgWZMsiWMIlo3ZRRgCoh8iLbQbTdzxpaUmgNJLgyYTt3Vqh3WsgnWqt0zNvzI9w+IlKKgL/kbD8Tqyx3NhFaCcNVuGuQ1FRmhW1vPg7oeu8cP258f2WsNrsU+JbpamVUBW/W+nrHM83bbAnXaaEh/AfJb45p7dE3NLFTmACMZl/6ChVh3+Vb5G402AqhM2KfXZVVb/a3OYnwKwk9JScfWERb6autBoYb5Z8bNe3DeW2VCyY71AJoGg4fqhwY4ARzr6zYWvvAN1Z7nfko3D0g7o+KlYkAdzfVukdZHqCjgs+B1IH3Smhd+jeEJJoKJyD1tw0esTJmWVto0bI+w1E4HSJxpclPd045uDRtiuNoMLCLBcyPpBQ+U4phReldUiDsy4Bo95FKbCCad2C7HqsH8NRXWcNs9hem/lWOQQChS0B/7A+YiX5gwiVGnD631Hhf4JGZB5hz2eg5p3pkvod9hAo0wylo9zB0i+yF13JKOKJNimghHAYQLB2YltuTk+SIUVfB6IxTTmYDEZzmJmQ8JnOIb/SeGIUQ2OBYoJgUrFKChNip8ZYGx6y0gy+ZPGwAOSDA5XLEGHLu1Cgd56ib4yaGJB0kbSr/C8q+LfMZFUaDBjyUQXLz2viT7s6+kXSvmSxY1LCHRMkeEyWT0NMd2HLxOfve4lle/0Hzjq8ZVvtWQLPVIpYtu8EJ6KFTvBcvM1VJDyU+Y39kn+US6lhaKEhrPxtOKWMOD+q5njkAyS8W8AoFby+I0RSpArF85MHV8jnUJYAP5DNPAMSQnJBY9Evc0swbH5sz8q7059WB8/oD9ehwab6xL5ztb4OHq4R61bkhH7Ul0qFd013Qf4wHjKzkLO1wI5uuDuH3n5VHN/uuP+AvkG4GcdBWqHJuumUvV5oi69lQ/futhLMj+AR+P2vEPtZNczHHwZv2MHubgT3MCEV1ILqcMtsoQ84x79ddivsfBXm/ewzlQDCgxn1l0eC315Nq6sDjhHdyb6rw9K+mu42LDySD04hFPJBFD2dh6Eky/pGivl0OJpBAFgmf7+hu1ZzQTihpOuBsTSAua1+NN+NS0aH3OoslfK6siCdV5CNRpwpnNmiGO7ysrpC4GvrsS6IeMGqZqCSVC5YWG2L6ul4E3wsf050+C+WnHlVDb9uAl91BIuCo7WwM14V9Xl19TB11QJ85GHPlZxvkjukC44Z6r03TxPSiLaQQj7p18aJGTIDeMgW3itHQKwynhb2NQuE25EiACs+mO9KqMFHlHQ6efFkGUy6VTNL8jfoFgrZ6M4KpB0ulnEwVp1Ir3NVlefVxafrk2Am9VxVSlqCwrXteOGXMHprImSX1v1M/RNakblMlM9W1BQa+3bkkeRFu8mPJUiOOLTlgkEg4586UsnvITPbm3tAsJDiiJ+YxBMuhxdd1YPqmh/XgRWPnRJ0fKAvE7huPFx+tFMMxTiIO+/wmIO2aabzAHFgN+3ouonHIFDzQMw7ioFisETw9QGTT56ijUqU2FyL5gYdAv6yqpKznWtLicJmd+WSiN1HV0w9JIwKzSPUNhSGan1HvGKIw75lrcY+SiK6tE/Zirk8m7ncxu4RO2lJISSQAPeBoaOq4QOrm5slA4rGeITbEYD7HvVxQdzZB9d2Khlw44bAGuFv+moUZTEYolA0KoRl369yFwoxwoh1bhZqWRGghzu/3bci/yvMJidd3KNu8QIQsayLPMuXAbSX6L24aAEL0cMm9C4uD9GU6YNsGmlNSKehbR1t7SBeRFKGfOYveAhlr1tWitssnmtNBby3P5CvbydnUEP2MpfmgjhUFguDJANZJ6prO//WuVtpxggtRpiABkzeMwe3gAdfIqsihSrYqDLIcomRWiwtYLPl+QgXKLTNf6IkOU25dDoe8lBnNA78jFuGrzeQ6IfrjRM3XNIMcqa3qKQHFe1DaUsiqmy1JITfInZRswpHsKgirzlUz0wTbbM0JXlYy7prTCGJsddKH8u4jvibX8HOGEgx9YQRLwoXgkODqK6vFVkK5YW4CRp1qOi5pLIGngzBoK/OctfkhfrLfIh8m0au8LpLOmMfsYQXfxjezaQzZtxJ72fV+0Rl/ePh+HO/ILcDwbS7XCwFJtAdeHspZ8E9Gb5Rw9F7Dwy5BvBek0S6VG3bFsTFkwdTeWOi7+dpcS/bVaUaUBg1crmep4+nZMb0mjWs21fX1P0Hcce/b0JyeAMO/3J0SHvDyupVSvKa32UKaYIacKay0Y+5z8iFH7uhm+g20uNED4tCA4Qhe7nXIcBSSC22xBGOjKPLPK8NQR//gQxFTl/Wx8Vw0PWLctcT5QFg9FAFA1nGDkwKdAl9X+7DQNWcaRmpRCI2g/NqitSeIIihooxaitHMFCjc5kyC2GLCUG8AXEgV/7dFNyeE0AcTRZC8UTTTz4TzVPVQAAMUBw3DFvVgbIzQXLGvZPLu2pD/YL3Etv+FA0+RNsFTUlzkL6FmtnhT4ykiR/JIAu5pywcnkX4vMbdOESfo6GdD3zxG7/MJX+OTVYauCob1sDEQLAMVnZAj8dKX4GbrpHckKyK8tQTrLtaaDoW2m5+ietdDcWGhHgDVBQp2RjJ1bC4Q4U8j5rJ3Nw5k4ezlXWisSHET+4Lh9To+mJuTotX8zrrCcBhbmLvGUJBz10u3UnH8iTlh6YDdSliIIcd8OP2l26Ug6Rtey0pMICylsqAmBvfYwGhDVt+uM+cFBppedVE3D7XPzQYQS0ez5LObRyhbOOzNAM2Wa4Z+0WX76D7j37Q/vagMg5v142aiA1NqnNj0A+cGNUGJB0mtQita2/tDd3tsuw0JIQKQgYF/Vjlxy0RNTlGNHnLD8BTEbRL6I9T9We8gHTryKYwD7aE+MsDt4Mh8V85tK6eZnEPhXwmhc8UaXIjJbhGnuB0Q7il4QHBvyDi+H0CqHQNlqg5awcUcrp8d5OaEgPJbIbvwKp+rdHNdq5F/Am0arL07EcD2qiDUBUq4wbca36f8J3bLW8cA1wKZU20LpJuFZbzIuNALc4Np78/WmyWSpzXIj7wRzzLvbT2tk+AoQSyVhTaKcrEmFZqwQYEEg/cS+VecOz2BuwKqFoeHmkBEsrCzyXauOgfxR7LeJfVmo3uCS7uyspetJEVqQGK/FTF9kkfOVbSuP129gMYs/vLJeSYBrKHJMG3CHt6Fq4HNvi6cYA0dOWz5aghTrpPB2DaVC7qY9CXEJT1MY3mJhafzirnMa8RBaOCtcBtg+gUzzsLk96LjArOJHFVjFpqWKOSuihkTkt6H52cMOpoE8eT5JUURVhUy/k8+Ib8R80U1Ip74J9gMcekQE+VjDcxEkUyFLp1d1ReyYB9uLgppWAw36fiNkbEK5k8qnfkOoCziVK53hhxgKRjz21dFig7hhycPfqpRb1QvckU6IInFq8MUUpqCvtLNp3HiEHP7iY3Y+kFSemylKWowRdBCuJSbnhPlPJDD42tx40pP10zFzra5nADi5pV3NdcZMPs/yf/AdK2vHaWQVFVjabBkwHmuRRr1qDbyUPCGG3AU3isU65qMuPSgLU/9O5tQgdbXssZZBE91H+f7bqo1CUUIBoQ3kFvMNI2HNA5XxPXFZAXCby8y2U8v2ZtL1kSJNsqSBb3kwHBEU71OLGZE3VtY6aqawedmD4mGNwWCzkw8Jh/kT2BhXpakXQMMZkBoRahJoydIeWM7zBSQ4i55l6bX5+2ZAnHWG2TS+VzTtrRqc01aQI/Lb6BxlhOwL7xpwL+K8IaEavP3qxQYycG8hDmG6KBM/42Lb1e6lAIP5qvwy8Jh7G4VFfXweTsXVgyH3ofQaZcqAvgMlVj46H7Bh8xfJ5NUKLe4vLE4h9R9dSuhlBkkULnQz22bwA5d+EoXvUUO0XN1B5KGUPlcWRKUCDyTCHv6M+GKt3cVh6eV9BDxspnxTgdKY22E8kSh0asSQSIKQoI9H3MjEvS7XY9NNknxmFq7/Db1C5kglceEuCKaHdHADrTVFA84+0n81AtYlSH7oTDvontNdbatWEnlb6DVEG+IMSIRIun39aDYr7n6HqOpYcRDRIMcJWBuzRFqylGZgYYVXmWGfsfoKUAQFA5wT4sD+4l210ope4FI+CLz5h0fkvIjthCHrDyobpFk/Nk90Sv+NgKyjMGUsCNOApeYZpaAgBbUNcXfGGGQBREvPW8+ChMnLmKIzsqG3Qb+dx5NKFi33PGuHTGJODuSGECp1dnC+WLHj473pQd/Qoq8c6VpPIiHy2dZ+fTWeKO1FAD/mssv4xnZtsmwVX04SQ64OhSaWBrrIKUNm3knQVEaVsZcuouf5DEADgGyDjDjpS21pIDgLN3RIYcpb0DtbdNDMm7+dfWJ12TUOLRL5i64S1NWGn21jrwsO5OXLfqUbaJG+l+Je62x/sklwjGb15V8RahRXLzRiuRMjXFRL2+pFJCCGrIKh9bX+mx8SyoEIs1nnecIw1sMKJMtVGMOoBau44i+CwrX154FPhyDVmAwMIqnostS8YoKcAicCCNXqMd1N+OquqGatWSw2PViofxMp/dHiGl3liy2jawjRMGVQG7NmIaHLVD6KACbFGWiOTmBQ+4zYRVAQvDS7U+ehKY9L8PZgOy35Q4WhV28EF4StpI2V/fFHkH/Tj3sbIcqSHk0V0ABI985DUOCgHgqdwmPJHiLfzC2r/pCbt5afgYDhC0lx+H+aMqM9jFMilLI40hX5IAonfw6UqIr358RwxnGXSMzTSz/uC6GyKmgJMSZ7wLA8FZ/pgbMvxTVMJfcQ1L1eKVuTaDzHHqrIthvNmjI6UGivsl3PSDcG2KcnGY1aKSvnBerSzFddNAe2n3sNwLFhicut7cJyoRWfHlf0d07b5gfIQvM86HJxkdcxgHNPfZpzWYPkEMWKJgiRMhncBngpH//QcuH+Skoovl36ojDaFbPM5Rc7Vxt65BsP6+QkHZfNN4X+5Zvg81kfoOYHBbUEEqvmmQ/VmIYhHXNGGg6S2rRYbZoW153KM5grtfa0End64f5i4BqT4ofK1IY04plTfRDx9f22terivQZorM3hAJEwABsLNPzienJok1on6ejeanRh8l1eIBqg5zY6EJmfIF8aCgrzews2lhYqRpWxfEYjCY1a0UxVwLyzqYNmiK+yTadf9+ofuYGaaAoIBz2nZLjHg5+wvXYxUrj/Zcg8ZLNra9dbpQEYpve3AmXksoiBfWwNs4hbOz4tsHW0m1zJyVBwxRPo69l6iXPbc1rOOJm1rBrOLmhwKQTXZrmZ6klOL5Sjs97D5A8HS/vajFTWfvo06huBCsk0pWxCv4cGKg19WRNIK8XYkoucBhKf0EbOvXHHron2zQWPiiljRG+kNE9JBtrTVACwvkHljl4FHo/e0ikIIz3lditSpXI9QEQ2PwOSCCWdV8hKdAenIdgrsGkxOjLJbz+BqWMFgqLZyq4jaRi6vDqN5I2YN4w4A0T3IjTzKm7qFPRQxziJGdxV92SutBuhKTkR0RARI9ZiR5+Zrp39s5ipYFocmBGq3s93PFumjnDytmdrOz/jeCUa1i9ikm+pVFehAZelJH99a9GHJf2FkQRmDmfBQ81uLNcktWHEGiN+f/EleSwgwJvJouTzaQRrU98vAKAlMrz40HzV6AzS8tZL1RRhv6IP2QsU8jC0lFiJeQtISty8HCu781/KFDiLLx79l/tQvmjgkndkmlodmTWv3InAIwGtIbF+eNDXQe38Q6BlcETjSeR9yMEuIzTkCQ5xr2ILmTxQmItMJjhT++JOBhlisK7H6lcX6GpYDDkpRY5cy6qdl/mbUPDXItZv0xv33DG+A34GS2WkYyGJ5kidrYXwGsbKqZjz3V3vt4bQSr2khKLx647dktwblTTTqBp/WYaHAdVFMJnrT/e2EDV4/WMQt8w3VOrxOL2RRGimhyv7ia5I6W6RhtS6+nX+g2TkSR0nmIG2f2ZEnbCkZTx434v5JN91o6IgIsw9le1uAAt4wXBDrSzP61WcKIe3kqKomJJXTDnoTbPHrKtqQm4451n5Z8DtMZ4rbWN7cwiXkbof2ESsqUshvDoL9iewAaUNqBnCVUZdShjuwPolhCiJLlm5IviEBwfEMC9aihnNPFIPWarerF3UygEXSwbGI1Np8zAE7V5WDkBpSsAWw5agkBS0tZW63XFK0PV+mXs6zcjtcakFWUThsV/PwwShT/+zdh3W3ZiTF7S/2RojZVc63Wj20lbgtTIh99FVyZ0gyqGp8s3VNiLp9yp3MwOzJ3yPPdMZB3lCKzFnmkVjCw/LTH19wFjh4ZPI6/fEapUH7evpEfwviDp2Vbc6PkM35rvEaMOLKUsb9aCgTLIxBQkj9Vs13h2cGqgrUivqpxPZC9Heptkq8RIpNPNf08nSQcWTu+P4275ZjzflkRuuVCoDq3NUJO6aCs0mWr+V6oqbR0TMVoETL/B3jvcYdE4O7iuI6CW5ddUCE/8oqpeLEz2U0jTRFDXSlhaUy5Ku4sHNSCCQpdFFhtBWQZvhJKvpnIEuxNCbEzunZCk1m5QyVS6jkR63Yxtr0JOQYV0ovWqeRBcPHx3IBuWDf7khkALrQikgreUCZiAM5BQUFYwjpyey1/iAwqmtkk30MoV077Y484Z839YEar4oCew9ZGwhOQ0CAQh58cNiBRh1JlXXrzsGHIizOx4Ux4dpyYFClOswtopEqcHLDp8ayceOFdXWfS7R+Ua/J9hnNLuxAwsR/DWzwAMAjQocUd7UPitVBPA/3Dq6alLUhsDwaM9u5IN5R1NMiAJBaKKDIR+S/0D6GRCb/3S5+igaOdhj9axnsV4BLBURQ0pDH4pcY6hvXYyygIN2+CoSc72sZEIZGwfZp8Q7/pP3Qr1w6Z1VsZNbHz/sZ/3lVjCommC730s/ZK4wKfv5EEdY8kfMWQsmocCwFu5mbsvyxpitf7fN722wQXfj9bwNUdVLK/yrR0mT86rU+X2M55EYCPRsLjC0u/Am5vbMwzWUmXC8oZZqveArIwiHDLtsOplScC0BtGFgxwzrTlBQLbR7Bz5ogsTtzho/KFA60CfeAw1u0j/rxxw8+ek39TY/81jL4KFams6vdvTWTDQW8z79c3QERQyvptzKkVVCLY8BT5FjFhXQ6y2/UxiprE1wcQ32F6kNDfzFKfia02owDHgUL3l4/4jHkKxWlxdl9vpqt6J6wF0RRJIIdCOveqkC7bMzmLBEaSi30gkymxhtercDCeYhiYUmp0DxfTzIS0JxIVd4GS62vC7z10G3Y17arZ0kd7O3h6bt5Pj6Dr/c6I4hQL1NJbk3M/z2gr2cwb/tNLQ3I3qoBNTwYOF0ax+aZnX6uW45miY2Rxac8aAgIjJWv+zEPqobzGD2I5OQclogaRO3vvzoVL67KJgP5WV31jmIS5+AKQzRQFc+95Lcr78tSNUnMCOGp7E03sOb8zqigffSxVWnExRoeioLDysiDops4rdfh05BnCJrA86EOHcViCY8Fr8w5K8VuV7O3snRGJ1sZAOWfvsi22EP2C6K36SPeKyRd1FuYaCzpAbrg4c0TUkldZSw6NQBxDsb3Lg5p2/Yo7punJxMIBiD9eTL3zn2uNSDQiMsT0iuUGYCPavk0Eg1CwIC88JQmwVcsEufoDPkpOK8l0kblyvVmtW2aCMJ4WG1GtpLipDfLt6cZWwI3RbP7DVouKE45zinWgW4PzUL6Ul3BBvGXoO+sIK//XOlalvGvrNyHaR90VzichENk9f8q99zMAEcSLo4WeuehHoQAvVtoO7Xco528iZNvA37of/m/HsgQCmjOUbuCj88M59Xwva0eB97fHS6MVHGP/FrEtqqoI+4JzJgTDYfo6b5Pd+CpzDlMJ/UzXHOivG6jSQGqzzOD/G4rLmTdLleKGzfzZJb4iANRvHN2yYcH3C/+aJlOFwfV5uG4bJN/PQnoNt7esL0EumnEel48mOtmd1xYNzsnzz+VjXVHjmhvixbTAvLkGhlywEudG/FxOLo5/4lj4+WEc3mF4h/1pkj2W5tmdswrPLcTNaCU3J9jg0W2olkA4VYHh8p6qN2CZyJOQosg271+jgklGRqBJDBom9GK6TcOjdAliYIjsVXE7PwCLB4VgtuEkiByrUx5ir/Tuj0eTvl6PM+Ww6s3TWV/KAH+LF2IJ65urobsB2nojzaeco0pLZ1FRj3AXGRnxjNHSjg6kuGJc6dxeisq4LbVEG1uYj6DAdvhpkE9o8JtsDILwIR6ayh6cpW3k9t/mW2kBQN1Hai1DkTM7E0fkvG2vmMfLgxXOT6WxMkpx73iIvmT1xXg6EN/cdBZW3uO3UgQgM3Mg0TQ5I7AH2zhsEPxF8M6tBFH9ktQXhMPMRSeR4k8C8SUKLKmtpZQ5qxYQbCsjrPLxDtL4T9Yxnii78BiRP3kkW72QZU81Rcq42BZNXfsSwlnX6nSkbzqlE1mYIOi9vyO5M6Od0vxRTsbwWhOJKB9B9h0HpZpA6oJHPKfuLv9qqccoLOufjA0OKtwo8Q1Akbr7V2/XhqDnWlAVTuoLsQmNLWSdgsqp8VYIwNlLSrbi86asyz4VHIYWAnA4C3tuY6iIFqZecGV7iJs2VHnFOWA2dN8z3Z1iUJ8rF6Hf41mSbrtq4mXwhZ8jHaCkg0pw+wMmVWev2zaSiuCzp+mkSnNKJbbJx0t5a+jrkKQasCAJB+jxkcLF9yYr7RSiCVcgLAml2NH4Atk9bKlqniz/TNy5EnpI2ElyzwUdanK0Wm5jwlJ2Gi4HbkJ1VWM/hXGaBiKGA5l0Rw1EbwIH9bk90d+upGorlhQQDNe5tndk1aVVlCBDD41/2sOfRqKAHgKYWrgyWUjJz+x2MrJe9unUkxVazQeVogxzYJAjamn65FDLda6omgXmHek4bkk3bY28z8ogoPZs5VuTsnwpqw3YzMeAMDbX2dAmdFVuHi3IkmQmhForPfhMc8RCyrlAb9vqU04bWtw+qdBs7BG9GkMDiYpvL06HpikTfaWtbO7RRxAfjgPtza1x7GVyBIWieZFgGXTOtvVp3InUE5yjXfJUw2+JgRktEiNpLyz3SFYGMvsdfUfCpbykQuMnFeTCbczju6lDa1iEuVUWZquMwELBJJMptV3dN+Z3XwyAg6wP8QwaZFrNuMjwkVCa3PGmmxldUIlkxv6ttG5yalCjTS3UZziNIoQSsc+BzQNKTItrbwuuwSParYT1ICuUO+Shd7EkD8R5s0Wf3ir7HnraF809sB+NTfHkPeUxuBf7Wl90++pQvPdep9RHp8XweHOz335U+1LLIAPBBeZuJ419dco8XApgxLYRMJUqZ+DQNpPcamqnscyZEvi7/dRQM4Fef89EUW3qYfmmi/F90PiH7N9vJ5X80bMKhUF3GI9le+nW8VCnwJjN/C+6Ar2w1BU9tUx5JfHM5kzI5CITmh0OeHlPwevEmUF4PvUErhhBO3kF2r3YjyMA6pEaKLPnzSmf+Xst8cQQ3n3Zy4hyOqbgqqH/1fWF2SA1Slq99jpdP0GLCx9AhoJPK1+WGyJlu4EAb3sWCTRxt0lZqnNiqG927Nu1iHIP1rl9tHe1+rF8wKMckKB4UFHa6UQanH0e6qBFU/V1Puo+/+DN8Ib5VAdNNQ2s45Lrr12SELZrfat38KdIUaN+BrmeyqivIZy/exl6OKRFAySDP4a/Ad1tBuI0De8zsXvdxpHdMTVD2XQ6HgDq/ljs/bmqTOCYwZZeSlDJ7Z1IgZyLBWvyPoXcJWZ+VVh73yt7a0NNFngpNgaugb9l/ar+IzrCCUm6JPfwEmsXCn3LhK0RziyXYAbHwpfr0cio4jMHid5DzHZyRadcJH+8nOzLqt6rFRfeJ77A759R6OKfxmepOMg8pV/8S10SayPT4s0Pi7Z6fLv0uAaCsyIV5qTjFgaK08IyJCu8yV/Z0uXuDSznaUacEMdSBMHwoX3uscpMFclGGHupcwAEJUxRL4hN5hUzPlHm5CydmGi1i0qNgO+CPsSd6hB8rdy65sJ2LxDJ4TNW76oh0COALaDQNnOLYciA/WxBhkiq01gPpWKl2hbXqUkjL74k6SepbVM2VEOMX8H+iQ/IRSjcB78g0BUXpIyt/jq+maDjlv+ZI7EeDGL2Tv0IIMA3hlYz8qfJBsdqz8/padCH1HdvWG0jP5AoDYYHlFoTR3hO/s1TQNQhg6er1TY3Xru+H8uo58CktJDf4Z1bsastRwDUabQo2JguGyFqiQkhnFWFc2rt2gVEE99r69Srh6NpwUcIcdyw3CyPt8tcI8JxrD/y26AFQ08suy4xrqwf0r1xD0ezjvYATYmBExjSJhIGnvMHcW6+mIupuWEwRMfP9bNDixlGPVR4Ha+evE04lrwHcs4Ki6AI8YlLRni0keEmn17EbwZ8XDniNupQE0dCAVDN4axSqXqe08qo2K3VHFEiwIAsdc6AHKpuUf1AHDI+86ipj3aKEqiyvKEnzIbvvIuCtRPYP8of1NQBlxOP0nnisBDJBPFv7sKAwQu5s/mJlGIelr4eMqI8/Ed9camAFNy0KaFDKSm2BCjovgCaopqrLUdl5LmxVpn/Knw2AMbG1nP/01K2F9ZpQ2MmN4UDCrCukda7+svyjztkLeDV1M9bcN9H2Yad3tRL3ZvoFbvGbL0n2GopAK2MoUkiMUWthCofvhuvdn5IZfaqbKlfmp3jAh2SOM0XwXYY66KEMfHCRQkb+kfhRK+s1V82D67GbN6T1rKG/5YSNTELozFXUqIVHMDqqQXF4peITx4bLaUwyDt7HdE0bqwYKApPQggc+HhhES4yCNC3KgNcKRhWAlbwn8xXnMJ9055gN4PCfrIMB42Hcxq85YorOB3HQLcvRyY4aXDOtmTenkQXuF1gSEp/EAO7MohEYfkozujWrbMYqQVXlbIrOslV6XOcoQVArJBXB2aJRUN1VVjFid1Z3bbWff35a/oBMQ3IdZsqwizcc8kWMTss04dlFFyAen7THQN3InzUUGtqiA7uBKoGTwo6MUb1ppTZoJCjIrWcpn95Mh5UwkSTnjESFw8kv3v8IqFqeQAcCNu9+cN6HRXsgTi7QgSHxy23A6O8oBiMYIc8r4X4egmGKUmEhhvXeyUBLGOdqvPrwRYjOQxd5GjoudHQ5jOhOOyS6uOI61QXt+ixGzuOcyZOP3ud6L+g8aWZbI9glUd1m6z2Booefq0a80DfoiVVgatc0/nE69Pje/BOUzjbGGRin5Y8W3UydnQAZa2jaucgMjcv8r4acHR5/2OQKlM/9Am3thf8gsPgZiuYToMCWJ45g7cE7pzlu1Oh7KBR1HYjRUEHTEvzLzwG6u7OIYKw5EMzmECaB09dooLhSYr1bAdeuxBDNBCk56j7eB0eaQO5qCnq0SJ+s7V4bT+QL302T6vNn8HmcsCT6SZQhfDjUCy2uFixmxcZ4JmvTMZ23Dah6RC1ShZukgedOoXL7sROUoRdrhurIqEEseyoRdcCaK67pWWvJYa2ufAltMRRcxnKGOdKN0wzbnRW9QjrJ9jdX5lnSLcOASAKCg+kI6j6HcGjfiF2oRRLVctAkZZFWHPdkbU9gnwhvN4dEh7g0PUgnU9NKm1l6rbmzy9Sxhe9XfiqqNl+NQx7PlPytjU8ZPio9V85zlcGKOzi3YNPt5mfJo2qOjG02jv0AhEtaEq9AWfxzrYwdA8ZU0RDT1ZjaWFScq8KQMYIdYZL6crdVkVvrIKhf0zzIkFllK5V2lSgsT1aI9Y2FlxYlFBS70wcrMoVLoPH9t3hECRvo6UgI9Zi9Po6FghE6FEVIVF7plvJusE7/CMNKtpNeKVgNEj+ZqpW4lzEP5EdCw49CXciRvYFae8gJPPA3jfwGMRA98oSl8yH3WVNffFyGMouo5PrKT9pybefP8Dff5ZL5wOVdVZ46Qe0XD6eB6i4FcGe7EHPmBRcJTwMlGnagmcQ+wdrBsImMtg0sRSlsI88wxQHA3Xbr0WjrP+2b2pfySfgvPXO//mHFxacIccizzGVQMq+sjRmL6RHYyNT7OGULjE/jShF+YrjcLBNHvyMkfImi9WPaY9TOWS4hQkqIRW8AjUjR4hWg6I1G3101OZyrK510k1CqQW4KhNsUx4/mhstqCsLBkmnPtHjzkenw9BMF+NteIOICLAEycyMQ1UNTeIW63xuEBIx8kBUhoN34FpeAaHcYAfWmMXf24bd7Yf8KiM3s3BX5SiktcvY99s5pNDQNDq7j+cXdQcbaNwFVq7hWVo5/2ODgLHbGn8ILsKANCY8GP/JSxwNZ3l9Q3nwbNafQp5K+Coga7x6tLGdmKNLYtlAQcJ+VkNiazx7R+GWnLTIGdzpnZbGgwEEBZiIOxwF+oMBRftuCQ9N9q4gi/zHugb4fvgqXOvfq7ao7WMl+Idpc4Fca7DBE9VwuyMzl/f1YyOH6DmQeEm8wXzRpTSac0CLRHqXo+h5/A1IH8AllU2rvbYkF7d7sZMCswGNs37J4pgMbwHXkOwOd4mRkGVArBrZ+5rKR/aTtIni1YITu/WIQCYRIyX0gm6ANqQkn5Hc7+uHNhhhCEBPQwdKhNC6gRFz8IOHcRF1DR2YFNCxE2T74QhDkYK0lUnROvNCCdBer5i72nEL9lLPRSK/go3e/XhQYDKA8oQ31SLEweKKHmR5D9dYeRinz4WfyIAga1FS2/uR3OSYiClrteAdk6iNrhW9OBGrr/4XxbQz2m7BA5H67zNh7MgkiRZPGd4fkSCAg+GRyagqIOrRhvwK4PRw5RgPdcWxdQF7BqbzZN7/ZQ9y3evP6zkDJnYv2qOQN2BTzXitbcyUMKSZlD4GfhsfUa67gLIhPszrY5jMOi+lG2MBHRWQBTOXaEm1pip990ByDKiljd85NCTCXuaskxhGfnKUXLtYcxGawCjCq5jzap9XoSsCZWiqWL3bFHsdMzmls1PYcToYRY96O9cplq+d52scwQlO1k0GCpuoDc27StgXtw9sO7oc3i/V6UVYOYbANCVWrHP+MfhsT0zuK1RCng0wy8oivqGEPgG/TjfRIZFR3aI2Q7oUQ52LJIt90TEwEuuoKN6Vp7DDhIuB9WY0JPLEAtiBPyB7Cq+fX/DEr11mnYlCYFr1NhbhVLpjE8YMqibYirQCQ75LI4McrrIPUywJUPcPLBJwMwcNQuiwFdKE9fgFV+NvuI0pKMO8Yu4+osFv6uY8q4/t4gnCSW2lKGgUK99G6yZiNgqJmYQBETO+zgkCgMclysRkLzbQDjY9DuEpGUTDZ6hILzRKh4DK3CApEmRsxhcuTIzU7u+xURPx7JKzFz3BWYM11Kr796dqaS3p9wE0ygcsN+ZfLj0r+XKpyb+5oWTMWsHwRIGTXIDg7t0i4/uLAWG5EImhjuQc14mxMVRwD5U5st8myFZTjgfS2nXkWKK7d927BVWGySNB49MFhoL9aGVKQVfFdjrAHfXZ4n1ymnln3c6Lox5G7CNawKz3Tcdef7ALo4+9Tv/qvbDt9tpISoNYNpKNdtM+dcKQpQhJw7TSujJvx2pbIdJhlBzYm9pIcfysFNcozOeEOzzF4B6ZmQ2cYY2D5e6M4i+PwogqMDfD2NCKnDOOY5on4TjFRTwki8NHDDeiZgWT36OPTMzOL4OuwJvTgf5wIeua7wuQjH6H1Aypx4dK1nfIEQ5NeuVAsjfDTPRn+AWXzujLSKl6kTpdLBQyd0mG8ddDOMfQQOoyvckn73CwyfC2swgDpQM4wk3OmvzeH+YfpsEwYZvT8jpvJ9xllx9Z4Ou57qfw45tkDXXrFIQ2prnzH4poNTKB13djmLMjoeS+jLEohRSVfgTUp+H4D0yI2rZH9LJg4cA8J+qv/p7BGg016WTLqBaV8+4LlCgrzRFdimMcEzwB+FmV/K/CT2Q7flgAV4k3d31yszKoz2aHbGndUgMKhj/Qn2L6FQTOpGvQnkc8iLPyq6iUCxgqO6IxOd+iYzwM4OkbUkAsPNubvVnJeP9Ep/hpE/IgGH/udQmPV7qYl/d5uJvaa1z1ApuGuvmqkksc0LlLTube7N/XlYQl21f+xGUrmF+WwMb8DOrkzRLWvZW5mYg+ludkbxgYgBDKshfjx6j95Ae4RQ7n1NY6Tz0B9wRvnRopBEc0zCkvakEW8bkLEFIewKSUWIPA1csWA92sL0B0UL2exUsYj5ps2w35DMCyVFkhQRGmXF2BQzPEIgRe3hGoUduOg8EdRCXi8dtQ0CAgMYRGftSjvTJqQL7Dsr6GGDbv4XbMpw/QPZtCt8J5XzMa/ev+QVQn+KWMyE5IOe59Qn1Jm0QIK/laRZ9WGKFzm9qmqkjQxAcF9r8N2ZaZ7nxpBePX34yceXEY3Tj99dqh8ATv9oNnr9a564JNZnEmuy7wHJEY9cpLHSfODENdazoRedRZuw614QUlL3aq1NTV7aIRyfeclOB3NfX279lwZi7+PWLOZjU+97FJZFWsDkZk2mUXD5s70IDM+qzVIW4uTCRvhUJVT3SLCyun1n882WkHu4G+bgqgUrePHfa3ybswwkH+T9k3nKjyBa20koNfTWDsDINnBQWIsPLvzuBsrZhZo5ya9v6FbLzzV7jfGyg+p3o5+l7kVlcNeamvB588HSOhs3Za0DxaZoQ89DtgEh/LXgkaLVuZM4U7bNRnHT1BCLf/C/hcHoi74EbSJqEZBwK4sEDvjwLi4OFd1/lmObNH7gaHbJP8LUSR6ArfgdyPL5c6UeeHHNYfrzXExzujomJMaZF48aAQW9k3UyQF/8RzItP5xVUu9qP0edTulBsp6j4U79niLgf/wcoG01gQ/qV74f9E0sxS/oj+SewUc7OgGmO2d8jwQFspEy8a4cgzfGMywoCYs2ufysm8n0+4Lmsbh0yWIr2Xlty5yUcJQKUy1wc9iOPqZaxaH+2f1MzOf8dpG7QWU6l4TRfYKyLT3aFzTdyCFaXi3FkT/4tHNfgERuqadsndRUFUq/jrMbPN/MpdzZvQRiVYsYUvfkRDesMxXBIiFduoAVfprSk54pHOE5Ih0GD9ymyW2eXHecAih5veJD8aPYs+a21HHKSztefs6fAT2b4GdBGIyBStXdrNmDLTSi78+XYJDlBcTA+oMxJOHu30Yj+xZO4QtFgj8tiKUzZgQyTgk3u3nB38TpqjjJfSQW4wldW2M4vnS4biX+Y9Db9sd3dZZHY8MN42IuWUVTGFd25GK0a9Ndurd5m8NAg/0KuDSomush/21apuj/E6Ytwb2NaU9IFR0BNb3Z9inswVqhX4CwVehL8G6l7Uf2YV7TfhsgipsjSalOMmbZ8GGvpNvxSM+u8uL7Yz5PlDiCw/uRZLGTY8IXKVFIOtWNCTZVsuwZME5pEybenu3pz1VDWVq+UCtJ+l0c6R2ezm66Sr8eVRNOA/nigTIrNinQhkoM2SV6oM1n+j9KbTvaMPSt9ZNuk1Mb+zqRHXWxNIv4FwxC5gDWQJHVG5bP75XoFdqydSHKrXgohEuDGF46Xg9ptv8MFzQwuNjy8Sow61zWtu2llrmsaQyUx4BL4A0eo1Rtc9gMPXI7s9yd9Of7ul3ptZx3o6s3TUslu82kQJOXB92y+kc91aFh6SAjJkAtiijjRVUI67gehkKPTpzHiSQmqmkNK59YOwlc+m7U/A1nHyfXIzfmEIHIb+5S/B6L1qhK2YAom9DpHNT1V1/ZujF1lTq6cTK3t/otKZ2HzvhJRdpjjFp+ZW9AwYF9M4Pvadzxoq0r1Gu7X3vr7d0e756mlNSqVlfGfaRDkW9bcsRLrBvlTeLwqVSitdTsqScypJZzfC1Vns6PZhBWrcB5tBZALNRE3YpMu+xy16egmf0eqp3gU2BHrrAVY/WeMeYAkQc9to6IFGTRHQa1ZQABosEeQc0CZqpSneE3BNuyJz3z1njrZWQuOoIDnwX3HRNFhSV8sQhn0VIcLP9Um02KfOtNk3Geime2qocUjwvGya8Aloill+iG7U9ZsgUgErbcLwm7OyZzFYZN/x3/mRF3nOrvl7ZWOLDovUaSwYVDQu9g8Jq3f3tOuQY1zZK+vUwalPy0VACOjomhNn0G0XtXBzNqWLKGYuG62t33+8LGUwv8dB9hjGqYvcgVXdnYnJvKCjgOd3jWCn7WJ04BGqF4Z7/sLrryNDNemYBuKY85SpQER8LLDO8SwB8/rCfHxqdtCPE1b7QjuCmhy5uDkOHIgDDso6OgjeF1v40bq4Tl5pztV31jdJyWWqOlLeXbe+v+GOZZRWprTJUqFegux7yOfbmSDKzrBc4JgAmZCHGkMHMnDx4wt4VvB+9Ij67VMSP2V1B8RMqqO1tMOcyMXoDJS1g4Qd/0HVcRs1Ft9mbziSdmvkofW2CmXyOokGV5iLCnQtoTgglCnP5SFqPBXyBjy+0gpcsILWtQhHaZboy1CUFHmHg0DrYQakYnJQT6WK4GO8nc1InBOHEZNSfh0Lye0JiJ8rFQM4F94R5zzTz82LacY0gocYzHdC42YsZ/FPR3r/d3erK0dg/a3ztTQOoZIxqJQOa6RC5Ggi0e9tAqzdoCpg0ZxS8nP64Ngp6ypqhyx/Q1czuz0siIfJUnqF2Cs4z6scoWAdN9aTScz6Zucp64jHdcleeqcqbqJWEPrRDrsXKsSMaqSDp4HanZpWMFnB3zF6evlX7GWR7RvtB9YdVEJC+LU6BR4/XNyCzU6f0YADP5Rv2bJpsm4My7rTCPcxM6Uc6tn24G6FFWbYIQMhMCywYdBsHNqm3dGSEA3HxdnqiUYl0ZSH89L5yvElE2GkRgYHAdUJgnVl5aqKhsVWcLFsoRGqIcpAY+C6mtkAwHwMgKzm2iIFDjagyoR4WF3zrLqKVVN1XETRa0zU3/P3dtZL9QTa+5GKweUKKGD+INefJt2iM4kNgOdrmpW5NX+rAikBwBhWlIXK5x3okLKzKFc6YMjMFUzgwk/OVxQlQ+CFIRUQ67gytBbrU3pNYIJaaog6BKRt+Nkd8zJkNgTaHpNiRvgtzb7jsHOksCGAS4mUCk7LgM+qAF3iL0x2wT8TKBDes/5BhpcZ98/k5NpiMq1n02lug4pkDzAilkb3l3lJKmVKSO3oJWgnICDIlXmAKk+miPmqaVLVi1ZhsRqsB2Sr3sdHzk5PJdDpB2YHikS0qxDtCFEqYT8IWk9faedZqyld4trYkjslNO2xchaLCZDKx3gpqSlnXKPxoPFCWyahHMVtbWU1/HdpT46HFqIzWZji6nayrhhsRIJamZdlKqjukQ68juwUB+TSNh674V53wImiOgXtsKG2Zt5wrkdZgOzo5o9fULvCUwYCgbdyUG4qz2ttRdeoGxwvH/txd2KqgTv1IKbtXJ975oqxNLDANwngJnpHHtjF7Fs1tjxgzYAvwx24QVHEwUWTUZcdYDL7gHuVKmP/LOWgMuBZRnopeIzSjlEkQJ7OVIjqbYcZNrWnuK1cNAap0P3yg5RKBUyZQJXBBVtRGZ8uHrgixskJEBaKeTFUNRSK6YmumKK6s2WabHQV3jua0IooZEJ2NjFhaqsxXBR51E+DvfADTHQzefrlObk6ym0md0IThiTy53BlGfA3r2BFu8Lf2T406ckqrGXqExfy8McYi6SQ0o+TEqxfKMKTs+dPpdJrgFO8IR0np1ljK1Q3GuCTSFtwXktoAV7/x4B3zlpFG0hakk//OQLN2YmF4rxkZuMXO05PcSdSRRF0nKnUdffr/tOuseCKV6kftm0wzn+wpKBYr/RJEXhtJrwRK6l6I0gfyfdYJ7v/z7f9PUeyElNScrHaWOEEBRgIfgVN9kgQSQy1SUHsdiUQi/cgTqQgnrX7kzA0G6GpI7UnY45RCeDIFkm6QJeFBBCcg/3qTGqVOXDSPdvLyUveY4r78peq9upQd+WypwPOl6v+mJE3KPMgWVKveQt6PrT1TQ7cWsjVQ//jcKvbLX16HYj+raU2a0L+CXjZn+mZzF/9rnCvLmLizo5rfdI75Uuf1dRX2hNGQ32zhn+F1KX0FLURgRGBzAGPkB5kjNSsedkjiuc9wskeSRNK4f8v/VQRuOYOAVJ5U3XrGgZyjOniigUPbEyWQyT6PiQxrqo00MJh6TDOTieadkJDtLU+KMuZ3yqa4TtnHgpVqn5+VQ3YK3O62SOedqGP/gaaQtWQh6PqXfwynnfZNX0j2P1J8cGg2ncnWpUMAx0/JChGSOho27QSWNznUYP7Xs1ZNw+N8Iphp0DetgdoG0qhYLBvq0mnhLoNZ0Pkr0AUz9j7f6xhQ0C1V00OreZ5UJVlygiHvyne6b9qmJU3OZE5ZOLSV07fWzc7jULFFly3q6ZxkWMlJKRSjOUQw6U0UuPTB2gAus6XlcxEx07D95yw05zpozAlNKG1KQ5RQjSVBq/SbNbYIlqpmqlaJrkwlW39u94Mu9MyQAmbjpl2xrLU1e7OrU7QwEJkSNg23iezW8GJYdtkcHJggGVQd9lwhQoT4J7b4dC+qlxdW9dvnfVjxK6VTRGsFbvEUhU7X0BdubF7AArTAysoMe34wLQiJGdIDNAQ2BCZ1ImTIx2xrskx/ZY/+8fIiGsHW9OM0mVxHtEAeO1ZY19Xb+rIu22G1OHYVBde1SDhooYtXE65FqrEkJbhvsezL9eFNUUnJSFRSxC9WxB8u1k/rxIIbk8nmTy5HahB1YvZMLNtESYnSEiUmSqSOJGJKP3x5khDTCwIqHC8wmB8TDAxM10Y8Ti5obV60q+4VExciRAgnT0AKhQg5EWH6heyc0TNenO9pCM4QKSSNFyUvsqY7P+fPx+FuNBI8IHjiDXPEQSZrDQI9wnTjhVyOHoLkfqaIRIdZnlMESpJpoTeD5i1msayGIlImrUj41qPRCIXCN0ya7YABnMFavw9AdjTBTFg0iSaTD733h7pKLJmHMcY+2MfSHFLp2pBqah2XTy837Z970nqc4f2+WnGXAGtjV18Yw2hTrlWJ4VPpLETW/vCB6j7A0GD6KaWUdh31RE1wFWmNFYnUGzvXZ3GNfZFA5MsMzEvq9QPwJY0gtBEITOdP+pceUzhqAQGaqlIoZVgxOTWTHf/CDm53Nwll7pDEemOik6nb8fL9LBV9h/p4D0Bz8qikQDQa0ByqtU6hBdR/Oun8WqdQjagMTFLRVjXWOyYBNiyPBvzP5hUNaVxF5IWYIjI7pJQilZUeKKzAspkRQIrOzEDkhZgiVHAwyGDBBcC7VoyajE6mEQCy27ACACNTJOYFIj4AMJ1E3/VkTAZhkWy4IC581PUFbbFCOBdkgXEwFrgF+AoXjMyOlyxDAXKgrGlruetjQBZUdDJZ/E3JgTvTQdBnUBYgjRnhkfX3ysFptXTue/lfOjArc3B4eTAvpDlWvmBGRFrAGNvIFxAiMCT5SFhj1SSIHPLTFqvnRRGgcxmQqw0+ETOYbbgi77ekNhJIyQoo1BOVpJQ/gxUwr/NIUVnpkWVQyC0pZFQKciiqwOJjhRESVWIUYCSwZSGPvBVwMfeLQpJaguDUJ/APeUQUWjW+0PLghhYNL7RlyFG2kF4lBphgtDEpXi5IhBKhMmmJp1LoejYRiFb6/MOjxXg1j7Nd15H+zoahSQPwSr5YrdgLSyzTySHJly2llDkGmZMDTJSJHZnVgDAA0+kgB10NsEsAEGZDfQF3vATKXMglLDIDN6ABDchZ5JBDBh2QGyAuyUF0gEjfK9m89zrPC3JBAWo0iH6ULgcg+h7UQQc5435ooDEqixngxqpA1uXzhlylhdXya6cbA9RBFL04SpHMkD8bVUBCVSJDBr6P7VUL7c6rJgJZ5HdjjD4dQgoT3URDkqVHqRNX4QvTquU6sfFoXDyX1BBl0ZTHwquHbNZDy14LZGTaesFUYADFofS6Vqp3l6axlpYZ2pZwtHppIcrRqKZfnDdp6gQG5mTlkvjkhPX3Yvvd7GT+L//pRZnrRZXqBJoXJrswtpP0U+Tr0iM2vR8vlJRG3QYR/bQR+WBA6VJ6bLwAYNEWvXHF9BAoYr630RRVjUM/ZMjN51b7mJUMXw50xYGaAaTIcI7ESBsACkAT5zBr88fnG/GUqDaSjEVVyiDD9F4BCh9ZsHyhAhniGqERch0poLBFj5U0VISQooQhkNwAyxZgm/2IKaCVABscXgjQOQDNNMANVZRk3cwGWwFgBFjVIIQ2gBsNrJGNI0cQQCrIhSA7XjBDjgxAXC3ARki0UDGKwQ+NIYShy2lAz5BDziHv+A1YjgMnPiBtnFbaABl6aRDhn1KUfN1/NsuJS78RDUuSnHgCu0PgAaLDYBbHhAuwElwMVQsiXJKUk+RakLjgYHApuucgPyZ4hVe4BrPuo+j4IThKLuIBXa1dF+bOjqgdKCcnk0y1ycqKiICUkvu3c5zfEnCDng3NoSYdf74TqvaZhVLqxfeCbgc2ne8NT3W8TNmDybfAuQyCpY/Tf0sfyTQkHbLjaTSKaNRp9IXDIQMZGBhstzjhF4zT/o/rCTxrOMGZN04tV1xB0X/D+lsrf87aVgqY23T4Jx2nocR69v//P7VLnh4PZZ4zOyjlVfl7KfjoSGLMK+5i5fCWc9KmbMK28HQ8sVmzE9t1RbVJa++VexkDJWK6zpQ8P92hp3DX3AftP6D54DlSWqv46U7zmdM2vSLRUn4Tk8A2alWDUjPSmPP6c+9MyO9TDAU3qGs/hYT3xf/5vvTr1M7r7vTth4OwZF+h1gi4a+Fky9PCzDb6AwLbE2bV3CZYgZMAStmd+9VMaOk68KeGXD4wPkVVWNkiQhMrZvjW1fM3Nj1v05cwYvwQiTfH+PmmQDYYhYuUeJsiJmkJR7Bv2K+20YFoePf7vDBAGXxZiD6vwdJb8OG2T0whckJoZXSnclwO45xhuG8C55b+wPgwbuzn3j7/X4kV5QpmaAmNYprPPImkVuo1p2G5cindgY4kKYHXNQ8UuMAPCeBeJncFQGK90Riynls7OBMXg5UoMfE1q5szS4vbaBvzR0Lu/Smfdo6XTxlWnAAIHzdokN3MlkGzEosrdiQdmcD0d+eR/nxJau23gv906h76BYDmHysoF9RnsIkOXUdfh4xaQfUSd9Xt04gHF/PJb/HBvQ7W1vrXBhcluLjX7r2e50PYyhpkZkakeAOSJEdafnjK51C0kr7bOOftertHIi6TBpNlRYcv4ojRMzebPdhRhXGpI5GUhgcFzt8osqORIy5E3MeREJ61dr6+gurc/fZ6/9/lSQVuJOLV8W660MOgOWERFp1ZWiaWVHps/HwaZeH+/GV4H4Q8RzaVWumU/11AtkDaan5mhn2gkpsAYZ+YoIxlBZQBRu3Inym3vCYUDniURXYlBTEAPlhUQMnfyQmPFVJCFdIKoZgiquBGqvSJB7Y2hz1K4a1s6UAo+GD5AbpOKAl2gVtdAFPopX5I4tKMlVuWHCzRxIeZ5AceuJDBMtsEd1mmaheOX8SwrgtLVebCtsoE5aAbtGN29tDy//ITA8+2VmDarfM7cFn7DjSAqQlWUDVk/wo0u7ZIPPhpQ2+Frgs5lmx1zGlTJ+ht12fztb7WZ2He9PusbQJ7uQIxyqlNXLVbu0FCty+lovmG7hW64LXdT/SC8VvVWj+b+knxsW6m+NV89rtCdyg183nuapbfFSDO7NZ6fD6XB11ZzfFCnxEM39r8RqE8zzzxPj1F6oud2EIVffLMyfqUyv2WmizVnFWk9/P9sPN68D0dnq72JLiN0i3sF0oqDFabrm42X+yka/LcIVAxnRw44QQOTvzt5lsq1LM+SA7dVH+jNbCN8YNC4YiAREEim0hIpIQvBqVC7RjacUMBgUqhUh8Q6vs+FJMw5OpldfNQDWwnDkaWuPiw0hQNGqc0UNEGKqwuyw0IjcXHy8wVZVTl4cvqipVUj0JcL2SO+Tx0Pic0FoFZ01lA8MEt4wbTi/HOUUfFeKvXxHitVcIIJQgBLmG8Hxy4B+9Gp/B8mX+tjTN4MOYWKDCPF+JqCbFT0C7wjqzyOjY3p9Xp2txdcDydYAXwRg6IPCFXY5QMhDm7UDpPbkaF3JjDO6JCFJzxiPR9PVhwVCvL541amRnEJAzzLVjk4RO9HbTonUTdw7wFosOfsSd3OVlr/BxwMZYRmZUMRoWDFqGUGPl2A5RtR37YBjUWhu2mMxMEDRP8p8/VoIayjNkiAUgoIVsLg4tRUAAjGbgjzf6ncNxRjrN2JyJlkSnsqUIpRd3oo4BMqJunqKRuiuzQjJU0hV9dcGM0zilDBMalhSWvoE74s940xJn9stwIjjNfCnopKT/aRglxFVv0lP7///////8/zU9RJ9/pSyOU70RUEn/c/GhZz/MeRT0UECoIZeNu9z+624UR6dJ7J22eXqGsUP7jg0IBBdQDPKt4VSobqTBqtCagfExvo+EOIBfnD11uLkMuQy6XGiGr/GiNh2uKPFBAppgptWpd0+uORqKL6keL5eLSYgqZP466LPFUKpZSmYCLpVapmRQQWeAZz878OoC/Lw8Wu4NQtm+GRnA1fULARnwHEMRIxCAA4lKG7Kdw4YlpGyBAVjQqIEBYQKqLzcUWBPQDfi6j0OU05Wx5HjP095HG9P0QcsnB6VFT5IYCSqFsPFIsHio8ZEypV+Lf137S3omXv1L+vFLJ9OUJgiUmOqsUpqBoAkEQtP//4QTB6U0mmyuihFA3ICIwD5VK95DLKF+RZMEuTQTWHIOnC81lZoOLbMcl1uPiciu51NHGzLjE2HKBAfHVh0CA3ABJPRU2IDcr0AwF/dQsfaRup+CDhulqDPJB8ezwKLnkj+82SlK4ihyxcTT6OBpJs3tnuEspkormH1U1wx88U/wh+pA89+lO0bpIGEFz/HHrmZCp5PW7uKh+CKnEkXLRoamlmzQkGmlrLtR+Hy7EXHi5kIpBCy7QxiuD+SFkRogROZine4BMIR2MhIqggGw/hoDoBJ2wMFuBBSUriF6eRwyVMq1MLZOrXUlLK4gI9sMG/rCl3FIqRVRUWi4/YrSUW0z2IwQ4hNwACani5gcNf8B+wPEDqIS7D6XH/fHGjzdQUqzYEX4uH6nq4hGiaEJeK6klKEeAGuCKwjBzm5OYmBhZoZgfyrIABtnb7Kx813UverIWZl5PFPZR4sPmFH8IkBZZhCE+ryFdLWbe2osSl5nx5eVqyEq2Tt2r/isVnarW2S7Fi7kBxQDZmFonEcMTI+PELvbyCl/mBwQZS4aJmsIiLYrCJihRh6o4mKT6aFDfB/u+D1XKqP/7xcBerN56gRUTG0ITf8gPLdcE8YiZDaldMHVBIS0ivF6x1ZDZECVCyOABUX1vTcmtMhkPlFyrjf2PP77IeP7ld+TOwfAF9kJ7qd2Xlxq++OxA+Rm9z3+FzTjnjIGBMV90srlYKQYA74YxshieGjOLaQFNEBfsRSiICobGphXjE0OTSeKliCoJEfjTpQbICkYal5nRE1jOO19sRLMfN9kp7OGCAVyd9EkWz+P7ZhZNir/WpbTSkIrCal0fiZRRbVwxm9+jVmiLfXF5WiEUCsWDQvXMYjKUiEHPIM1U9KEpjuwQXY5ZQdKZyJM6vMMauXmkMpK5l4h1URb9c5RJD/dSAIZMNfmfPLibcw583YnMOafTYIjIfGAu6c5hvoYbqC/5rKU9vLjF9GTKCDCKyGLJJ8DCYHQpfsGJLSva4PIFOKyDXS5nccBdm9PdfX50jSfIOoAkTcpuQzImd2IeGPYLK7oyC+vQ2sXssjWfZQczdLY0ZbksYW7qlAITICJras5dq123gF0bpdLCHAe/lJebo7NK/qXPHqThPT6L2V61luwYXLNX0WMypGKHr+Pt7zw6Pjw/1C30sIfZKhaYC65WBYxtd1EHezcMEh2S3HAOffpVdPS+zdaMi2rB7TJ1IL3zlLPcfD2Jsv0/GAY09i+llDNLJwC1DJ22KWQbb+OzmBGjwdpUELhlxsade4UdA/KT7lZyKCQ6zOj3fAO/gEKfsCechWaEZISxUHYLecIadgHO4iX+J29kEXKIeePNTl5PbcbhiASQ+NDC3RPYWLsl05JjnfP3mdE4T8qVlHIJpXU28+ruSXwf6WkkvoP/cCXNz2yAxZTOmmJ4AuxlLOVTmf9XUKY6biiWLFv5/7/v/4dcwJGEe2CMYCHz2IfSrrPWUhpUA77RMERvYCqTfND/kLuqUzebC7kFIJf8o5aDrFpzh9cPsdQTj7PSI5Zzh7k7v9wG81vsW/YtYbOwgg8WFbom2lx9e+UULAVVDIWVrAdrRgtVZM01f9/PHtxaz0pG/66km9OKSv5zW2rVXralJ9SvCU15O+k9v9LOXg/8RiJQdrfxyg89A7ho/MTrSf/y49T/z7L+v0Z2nA/eeee/N//B6tVMq3fy8imLZtdllK9NHhlMySAous2GT6J382cqP3PzfqMXyR7iyr8BZv6RCh6VMor4Pyel3DkQvvW/5v0855R3NKUUa1VA/QV8o3e5DbnSNxFO3OZCKhHcr/0PkIzhTdIEQaiNO7Iom7oI3TYmO0gYCW2Ezumd7ukfx0dm6sTHEvAVssb1fzPpizpJKWXLlnQzcBObu7vbjGQC3tlUbCZpFSVMttg/DdQ/rR/7u39upFB3T8qL3t4tn0lUcaV3D373F8jLyX+/mf2N02qg/mm5UlqoFkp6qyWJt6a7ZJ6yVXPdtJhbYLq7szWDrdrnArovmweLpaxMJYSvxu5e+Ui3aXVtBHHUxo8G0mYH2YaEYg0M3OTM7MiaHh/Zql9QYcTtz5MGTtmLIIXNjv2b0eqeAATIIw4g5WkGySyOKFo1DFxJZUpJ+vBqA2ytuMOkMk/pO4igTxXgYpj1P50fGwoWInLGwx1oOw8wFERGUzr1Wq/NsqoSY/Upcjx1wsWXv5SsskMWwl0/pFbTYyopPELURPncNa0zmEiVNgl2osVKJVMD3ZOZAR6Uz1aW4Ol+vbveSqZ1w6WUZkvzN8YEu875R3igZ7PWQJ8RSTgSHTQ0fZCm0HbYhk8KaYedeEVvi+bC1nDHFDZP5YoIgBPAl8YYuBnTMa9zRFIOmpTBbBIoBBOFHqwkLh5+eJkbkEhxlmbPD8yW9wfllJExcsTvCAb4ie7t/WgniTxMZ1F/1QCMR5PNYATlREQy26H2Qzfh6vs6gsQD8/3yDEbkGiOHBO/QtWsEbVjK/QOwYd36smyDgyGIDk/ztE9fSULCAjsYyBzJkkOkTqg7I8XdVKmVamXqREtGM1IlaeQKdxjbujJDFIpOllGY8/t33Wr1TdfenYGbkCkZGpFpQdlu4qWcv4RJCWp4HU4YYCHSkgkpH3iAyXPZJSc5+e4yPyG/CdS36/x/uvvn+tmlysU7t7vb/3+f809fU2+Y2fqdYfecnt9QQ5LmwLedeCQ9d2LnwcgYYfl6Tn+x67ZY5AmHy7UWi46EF+f0j6XvyvxQPp7AOXr64fcyRDTpBlETkvjFKOcAjL4GAPeV/f149FYUXfmFb/MEvQpxsw91pKJQlNICfB+K1kpPts5JWSql3GyN+zg1ue66XG1V9Lf1UvdahPc/s50tHzDBRAs+NYt3ZymnOCeueTtzBSwIgp1/VMQ+dA0tMl6u4hf2Q9ls+wrKBvfGoXS8xratGYBB+MB2/z+V7fRn/Xaha5uSgtTCn+ZsyrG4C2iwngPs890p7Zb1uwl+eX7z82revwooT3ZGUEorFE2IsNm6+AFND7ZoQsRPf0z410VIwYwMJgzRhIg4uB8Y+AAJWv1HqLrFARZasOEFGT5udLbrOtlx3h1tse3VLGfAQkVsZxiGSA2Uvru7u9Pag9sj8Pu82/fd4puQbYzh/Hdn/bC0BSnjCJUONYTgQKhUyICNN4JA5ajZTp/cNzjDWlvCDxPWrFsmNEVK85tMX/qZx0kikUj9Iq0l0eIg3Qzdtw1p45xhhmnn/P9pZ5h2hmlnmHauoGRuSHKzyLu5r7zhzUxUxjKG8hKw20gNS7YcCHHsDLGEGsiGTndqiYN3dOTrSKyz8/qITEd/zjnnJ3PkC6UrpoYiMkaKxDg3hGV2Q0qxg0j55S+PV4Kd13V3+pxtu85a79qvQW923vTqnLh/FNS0m8p/Sv/FT7xdtZ/0urAssZUaXvWqnLMlbvFkWTxwRKGqfCVE/z56M2oGNMzRnssktBfS06K/0RT+fSqY30srUnHfWkwKnpzMr3T6GaQMXLdK+SQ3IQUHRPmlWApbKlMIAAlMKMMHKEX8qMHNwCqjAGTQhBM1lLJJynC0o1f4BsntkLI7yIHT80KvO9llz2vZyey1lO0/Y60gIw3/2q77vu5u+oFi93UuXrsqq+zc1Ztb1ksvndVa22LXrrW9CwaVVUoppXNwjF27Z65T5l7CYyrljEdUVAQrslckw65me3PCSbYWFE/Zgha01vpn18AXSKmFeautslp7b723il1j/BnXilEnTJWgc84hBOqnaNqRp+iK/EPJM988bedNb845O5F7XlevKNtaq7Wckh5G/qXw+FrAfG0nwe/7RqRvNBqRSKPv+z7b5S5U0kML4+wIXRdknBkBouuJpM33ztn5V2etAV6PT3+L8oZUiZzzCf9tMl1Oyu7S6ZZMPU1KqAGYHPG9VMFcqmSii39semh2luT4cCOBGhxmjAi5+NTwyBmdD+BgQFYbHSpNDZIOERmiBSPQoD/CSJRWrFhsSzBBql4jGpvjWCkdXBE5OMtigpSiSaBIEOK+vmdw6KeKly75ahY8DmrTIeWhZlAycuaqDs0aklhrrbcWkm6TMVSPo1ZVtalo5kolcpQTkJBor1dIEU6z5Cfy7vzhk68kE0hHZB/5HEE6gWz8objPR0pYSEX8PxrUa346pWw5FZ24ZLlWWh2LxZrtKCAN8XOKMkknBoZ/rWfkkf1/kFfFTxTvxZoY7edJ+tFeQc146hIxKvDDPkdhxA5lOY1JqP5QlzbXlFYsz7SKVj4KlVGoTIKTjEIRZ46g7BDfq1crZrzpVdUU6wxK3rEjkwAlN1lCAh6ZBCk7Mo8Z805/5Ze9qed+2uE0oFAr88yd9wnq2y/GSMzwEbeYasb6zitOh9WLoAER6tdWfdmI9eYEuLqqjg/UpisPeCt16P30e2Z6S61Y9etrhr+Gko9jKmEOURpwCNf8RslX2JDbJ7itQwbVnnrSQXgWrpKzElMRZREzEQkmi4hBQZmQHMUIkhC11qzbf/X4nfwrk2/XbEqbRmnTai0r8gQ6uJgr+l3fO53TOFWKrY/mbqaFDD4zGXvVrzKdGvsr+nG4F9E4DotcSu/jmgkeSvnv7vPnS+V9prOrdYq6HkzueZ5nz3N1dyUmTorWDIy7SH19zv+/2D3fqFKsW/rHkkk+kh/k87JUbGhLo7oNa7l9buuxEemGRSFIU/HcaMboWdXU0NznnPnf/eTEw6c8PD0tJb2hCpNRpsCkMKGu11PR+zZ0c80qS54SIwFBaeylnP9i/1chumQVb6vV6R2sxHPa5fFEsYNv96KLl/7+Og9jMmMzRmMtBH4CEuZL/zrnz5GvGrx8/XPS+s4Duff8lVtIMaQYssjzQJbBBt25QbMRu0qAKOkZVCuG5cJt8D36F7XZPTPjd1SHK19Dfe1/HshG16jDKRLqdE/8tj18R+OzyzSvycuwf83vtajNk1K60MQRb3PyzNmspVp6LK9I558OfM3KrmN1TWXHyYcN2bSRtSXO2ZxJnznwOcbkmTKv+Y8DeVcKOkqp6x/Mym/GEqogfuxlP3uf/77QJXfec/VNFim/9gFGaFUgRfj5Cv6zzSoFeGbbUlEJhvPbmX0z0O58XnARQ+d8NhjbXF7nwKC5yMHh+lydC7s8d+fGbhd3C3m3GBuHK8cwvC947j49r+XuO7J7O9rzPMrCCnimRhbCvAKlV37U+omawAtvTH7YRlLhm59k90xb9EV6kUiuU0jCIeWQwhdIJCwaEt1aVIeUUhTdRHVMVwLSREM01TdLfWHqAxJSIfRUXqqBZENDjPYJJkQq0hmjnwzo5wWdXScvtk3Cq4LIssN9Mh7um/XocHMIRXTRStEgoyEMfWJ3hj46W+c+5yjfUZenTylLGfbpfDGufVQTrdTl1IGUa3xm0oaTKdcURjiUqsiIjAwGc7lYLJVKBDzwkCRJLPZ6tVYy5X7GGbNZdZEIBqalxQI158oAk3jKXQG40g4RJc86UURPNSed3oO3SnGdYkOXjn9cnggIeNZDPxhGIdvuDdsBWfAILsYmwdkWEWcQ1zoV78O3xXXoZawSpoSyEyZQwKJJEE5nMQpkg9FYvdU66hAV4uF9N3Dj/3iwndb3cDzcyy4YMJA3ZqUIiDlK2H8h5hbqZsSKhD3aCGlsRmGyTwbuBRfz6XChuGNZHynsz0cFD28KSzH8YiEdowQteL3FGu3kqNNvBqwseDDGGW8IgUr/GEWiQ5LGqUuFDNBoEob4i90P9um0mPIXUscc04497VspctPH1uPUxgk4v+wZshmr+ECYpEyCHN8226qGNWsPBCZ8rfuzz5f2Yzs55WdGmD3tZc+ZUet+Sux3Xlab8IxGH0p8uBiRMZePPs50Tuh1Xniix3qMzmHdg0WMPfZxfFYJ9usSPbMlyOJwmZKSTMET1aYlcV4sEQxYLW825JjWgnM+zaLPeHZ/fue8/Bzl8W8pwzuu6luKFFsINe5Mnkmf1KQ5m35FO5utaBOSMP/nZ+mVMbPHMmfLbHLzV1sph0T2159pplJ2DGek2V6Y9+kw3lUUjExKg2CkvNfdPevapjEDZ3s5v2GeJbfcHTyF5HL9yX/v/+5uHnbwJK0DN0PSlc4acABpYKTfPY+a4AUKwBhxF0UAn88GRvXgaJYiDk4TXiMVhcDTiS8EAlmEEYZGiX/IzJLhh///zdVki/Jf9tg42tMggbIROMjmM9YT4Jr8ERJqFEhO6shkoxJy1DHepMzdY2VfnDRcIxo8QjEJG32CODojDaSTaMYp0IDDZo2ZDscevBWDi0e+GqW0QYw4OM7zzU312u92ukg9InBrRHLfjlO0qRlCE1zjr9HurQBfjtTSHJXBa0wOw/zMO8DT3xA9K1ywXhPs0lhIrpQ2dTpntS9+n+08r5PSpzbe66dOOguUqEdIIMkEQ/s0vNKD4O3ThNOZ3/O7izMQ4/2DcGnxvNJGwC0+NfObAvu4gIXSZ8Bk8raOuvv9Dz3vW/7Mz/V9zty5m94rX3cvm0Bny2xqPbrSK8wz/s0X9KE8QAIaNb/YdI36P2e3f3+z5ehPaX3ZOHPOmWn93f3f3Sm4r5CXcx/nXqIxmuFO8/tA0egDRR+YYUKZDhbykoGaTbBEOkQS4z30bjXOSMM9y+/VEMIvrmZIEpExDRcjRnVLxwItJITRcjR4kYIU5JgBbf/RHx0HRsGH12jw0rffkGp0TB0HRnitaXnkb0D+ROLe0evqSL/newC8+HahiQxpmH5BAuA5IaO/p9PJiR1dB2MctOy0fAmAe27QGuAeZB7BdCclF4TuyUQLcQFN3yX9cbHJEhOMZi4aiCnOjwjjprp9K8pWZbTjMwtMTklJQcw+whYWVuhROp2cTCpkUkoeoXigQGkLLLkFEMwoDaKAFKVpU7Ci8neCwsnL3snpmlQIu7NJrJ/C55W+kNYWFnzwQHk4vX2odO65xkoACAgA02MAHBIJhYOxUCgSJFmY5vIDdEOLiR+NR2M5CmLQKGMMGCAAIAAAAAAAAAAAPvBNLwWnEr6rNXtkqanUZIoOuz0ff1brNnGrF40j5LxibEtqmSjW6h2EvtNSkdKZV41J6rhR3+vGGsfcx4n0gWLoyjouxqHFN3lrf4+Kw35qps19bmgQIC1DajKuMo7aJoae+mOgZiZGm2liaK22so298yhoobD5eJxHbzSrhNRD4T2zdE7bdB6do6Wn5jeP6Dv1fWs9MfSqLApy88gSncXDzvg3TwiqHkEpgENrkOZQsMUrIJ92B/qZnzuCHB2la/5crIa/71bEZrPPARYLaeiuTkvv8Ewfc60G0sCcr6yh9RJ09JnwYGDUyiC0q4oybVtGNTZtJQGOcmW7C5mrEw7UPenORNkb0wiGoW5GCnsC59Gh14RPPCZdu/gZ8B1rTkE++3c7eVWCx6lFOnCPVbHj9NJIrpn6/cQ8mSeTVAA/gpG2qU36+TKaSYynt5WVum5XtukkfaDsHlYcLu4CUfoFCDvG+eGwdWkjM2RhYdrNTT34b0BsX1DnUL2J+cKUbAmXwUMSLkF9SRRYjS779NJvgQR8Y9g8BvqFKofUmrJyUqIzOM2ZPp7CWzWe9fwsTI+pn5pJXGrLAVg0BRXfj5cBGoRG+bRpeCHI1xs6JldEg+uLgTZmu3JNCFwEpGcrVBEwAPUTGyWmWMyfhO4W0m5wLmuZxWpjuQWLoEvtrlVs3ejC84kaWhkPdLHbCL7oB7Dj8I9h5F3FCwJE90c7UlHSWLTeOhgjqirdW/LRIDTYV0JudD/HIv9KSJQDSkDF7FkREvOUa//VNnSlThGc6H8LISzd4MljNz12uHvsHyPqtvuTt3j8M698QfRUND857RbB3cIr7wfRRgW9enO+n6dL4smWio3xBAwaBxs70Gnqbg6EqLp/V3lS9tXB3S2rBagSCviCxTKYmcm5wJ8cvq7pPh/qIS7Qg96aH1YjGHOMlo1poNfAt5hgRyGFRfhWXbV76pBfVw/lrD0ckV6dCt6+/mFnBPgZi888itChSWv/0MrcenW27A6nVWyr9DvWQPRuqG8OeRNodr/Al+lfB+K4suuk/6nezuFZtooch2cDOvVZtkITlsW3sGO4aZRsaKK5gyo46kWO14MWxhH4LjzMKfcfwis1YZ5x+JWgVIKtRcepJ0MWJpq2BIGE+w74GoL9xtRMSx7AZNMIuyFBSWnoOmalJkQXVV/THVMVL2ZXUpfc1zq8MjHTVrHngzI5DVOwKzsLYAZAw+ifN0nk/2WAOTIALULtk0qeixu9UZ4r49YwlaYSaB671se6LRP5hx7QR9esIZSNzmaOVRJyaPNlNQsqZG91cFuPjVF1HZTHc+p0y9/e7gLZhjsLSNcTixBrpLPJP1iPgSEQjIss0C0IvO9hjtiQmFLZaZh7Fwl2qu0j976ZDdhuBn8WnCdHbgbsFjpw5IE8vyZ/o+I+Wld9z/S4rUBKHwSs6+vFZ7gSZQUkFGVk7g+aZDsZ9MbuJ5FUICVAcQoL3Qrh0br9hOrNdExBzAHxCiONzno2D+Ict1SLkGBNvPgWupct5AC1wlws+m2MAnvX9BwpFPPN12h8QLkdpXjxIrdeQ7i23OxvIhp70xaohcRRgBPxgjYzMageRVSvLWUIyB4UOAPNJzmAfjTPzkDU1Sw4As+zgTi6SMPZ7c8BKJYDssUk3rQlTpqKAsJ+vaLdB+A1HDgwJNpKngLEQc8Rqb/kVjtXCaWWv82PeU4zMoYvKSCtZJF0aLWLOYL+OCFPvdKfspB/q30jwT2mZvCIQQs0THUx3enIkYokiup2IF3T6/4LmNtTvVTF6CzrkrMXWbig786IrOO2QBdZtRUFr1ilpQ+IU4WgpRRkkZibiMBtrkjzFUdlirlM/uYLz7bzQ15HRSnSnmks4SEGmcQy7AJfkECeewRNROyXUwEkZqSE8OmIDEMVXi9FMlpKtmx5dkeiDqOTZ9VEYZ0fHWaYTOREOf0Gty/KNrnlPBZIzRZLC3HCYwLYLEEqIhIleJlDilTphqfONHmKB2funzOUrQ6Ez1kNaRqpC+jkET02USZgFqcZ+J86rgFSgOlwL783WCk6MT4bYa40VWmGA2aq4j286ZzTQ3MtCYxEMZLwquqSdgM2+N3+2w9rXZVo9PXlpbxPjsnkTWLWfblbh4c5+HNoT2EYrUVawH0uX3sxVhgsv+dKTCnh2AILBBDbuZzg59MO2D1iqqUQrVtlGXP566WJsQ7DGjcSqR8n+eBWE+wJmijiMs08Vpi4Lzy6valgnB8B7JIn959+S+HaJIafedpoMRE0bhoBvBbX/BNsqoTElcie8tM8GLOK9V81TCWp565GhuzG5Imin8lrmkqcr+CMnphxnnAv3FDB5pom9sh9NRLzIc9ydK0LXqe5KcXRTZMCr2ZH29GV+vn+B697+Xu+0wiFUnpoypjPBCOu2oLj/5t2hq8Fl5uSHW4qiNPVggP0S0T41+RejKO/+zSiSsVoyDNQCGjdDlx7j8nJFQXndOCx0r+cFLo8nnoQFX/ThN8WxQ1lp8hUGLcAcbQmtBVtY7aA8bZEKMPDMOI+CacGKWLziM7iYboDz0KFi2xgj20VdEPncORx/+y7TmFfKdzh5vDJU5IY6OULmQ+SP45T70GTY5VzDc2Pabml7CVfFdljEw0bAhz6fYQnrYx8nFAxz/QnFv+xXG4hXKPc2im0L6pFkB1E96I0NGPVfWgUmZha1QVzdGkopzph7jjGz4I6StLWV0pNPXKAahd2wIio4nnM6eCzSme3o7jME2lGEtbIUBu49E6mechPz+W7XF6sXfl7dSiRTzTsmzJsKYXdLjYxtPUdN5OpCL7prQcFSvlh1qdwYDgjoijPByZhqIQhk7LzSABQhS6v82vrggoeYB1/sJLXNc5WLZWgFu8VHOrXF2tT4PJnubZKfXZfJ2C+idUf4wOtz3G/z3rNB3IKGztmuew7Xb916FGaf7cra+Vm8fXZOfY7Gd41vQPXhTV2nAK1+imQ4vsOf+eKrYVA6TxLGobUthsnRjGMmLEhbSIkkR8mxhQbrcCYtBnuW9z3mb8KSvZHD/9gxWQz2pmbv5O/mw7ZqG/qkIoTU3tX/Fab+Ns7usXSl3tmTgqWofdWH6plaN9H+4ym1vO5Uc62OOuc1XmYZHYnnrJXMoy1r8SUDtnDptmLtYTJXXtpQu49/4RDOBsWxeyqpAv8NCeYDB83GPrpWRC6NdQFgJRvSv7bMhSMRRSFyDiSi7ZMQGXGRiCbYGAWDCgMJfMzNCa4ZbJjtO7A+c7/odk85HEBqkHyVXwf74sk5q3hNzY2WNh5sB1QmIUWA4//s63KJVgHl5arUr7/eJf16xmwyd/8+2gYJWPItX1uHU9n2UzL2AHZ2fbnKFX41fXlsBIAUjBhD74XsFSZlmpVWKEVGlofyRmTrEjuh9kweqhkOg48XvF0EX0HotCAucdrCt4GTikXPzaLUkELx7roIB+sXY5SK1ltnZaXAKdNjdSGkSssrblyVRhbgaRu8bCivy9qPgreEeoNJQeRcBoAhn985ceeC9ED4a9bZd1BlVX1JORCihPxXWIAhdtWSOfMBtr8AVruPkTqtUXyEQVGsPuhRZDHgX2C90YxXUuRWdp2VmEFta+eafmmwQ49h4kHkbpJt1EhQkvJbD7RB02ZJXHnNQOzUDWHLcmuMEB6LQJdQiFrJBSRXdUv9kOijnklo0wrUCBHLO2NNEOWVlJw/dUi8UW/g3HldhHwJycM42R4FW53r4+XkmHMKkYjlyuEecV4Il0HlOiQ1lsiyCYjbky2Pb3kiH5KmFvYRHnp+Mc90EWwWu/DeAkKLlfzAvSzc4wcSG+2o8owpdf6jAql1TJ35MRdY3DosspfxrCu/pQzWgQS7WpVOzeXrWlDOmqauHmoBxXMVsDp+NyYbXIM5ABiL3rOUnJQZxrsiMSNec09qzZIAxbxrLGiaa9QU5jdb7jmCq1lI8sTCrd3zGKTlF0Qnkk1MXDDGJzY0g1DYqA5Ym0uUvwDqs710s74YH9+6Vp4aCdW4C2S7zWSHMOU+gCeLTI3BU8iUoj7DnCUkLS5XzNyw+B3rvCUrHBm+qzhvjnfTkaMCXLlVBXDT14AHLk8UQOHAuCsBAo3MKFsIHvx2zDqxhfsPhcklyTrJf235y9e/MVSFuuTa2e9YG+twHOWcm/PA6ASNHoDCOHdyyeQOTxvb3u8cvPFT4IZFnwl4IH58TZ/XNFVZ97FlyCYcpMMd9Mc5jDyG45HF0HXngYjPnDFk+Xq3ynhyW8QDe9wyYnP1PTINoaGbDAdesMi9FmBdcZIm8EMn2wxaQZDXHnDc+H8I9wL07PCZEmcK6X82Ad60brXYFjapn+/NsMhdqQFEjIQMIbUvI17362CfOl8NRxKMfSv5sBQSzbzHBOv+n3eAgScc5bHCILsD86n33vDkd+evWg3n2ks1YEtK+M6wlFUdMbvpm0vOFWl0zyWQVOAGz1CGz1Q7stVqmxv0mqIdCbHEzwyYEm3vdkQjjxEzwJnq0hbVlKW+XIC14YFCLPQbkGk+HHl5EHRv45VyFhA+MnFBUio+us17uX2OBQLSBRFGKUsG1I03IlKmDP0OR9u2Tawmi7qEPXzgmW+giX06xE8j4kRV+hWXb4caA9UpBgkRkLdfIN5QBJ7jEGGz8BUN02+Tv6GvH6Y+i5D8DcnE5Fbh09KwkKp5rk8o+T82xK+A91txPWC/SlCzeZX0svOlR3ecPRqeSlHULt9OUsQaJKrt97vJzeQaMd6ccP/+GHT5Bl/Yxf8d3VOrot5KJPboYT84BoNlqRlVM7a+hn1dK1hggKh3YK9rGmFC4wmnMa2gC3uVEocsECZy1IpNwZ8tzF6hKcSJYsg01oYi2fgvxWI2aCPnJofJ0nzxqFcZlGFjAi10Pgh3/NQyFaIAsaNWm4yPbYBoJbC3nQziushRx5IxV0G/QTE9AnH0YfAsI5T5PvmEDPpL4FFLyjLrzdXaCHrvo4+HcK+kzDAKbSVPP5HunSSe+VJprd39Tbo4UGAcyiTofGAtUOUzCregc4/PZ/gWgbt74Md/CmEAZ64zBYqN5yp9gRSGPq3A3hF/qxUg778HsCAQrRGuwVFNwk3cXNqURo1rAzHD9dJWV6npIKhsxKFfDfYC5QMGbKZieXAuloXua8mMgXHEgTHwOH8h8HbD+wDuY9jCWei1sMYFk86aZ1Xsnf3P+KD2YOFkLovEhXmC/BN5Tg35mMQ+/sbbb1lg5OyCw0Yit7r6JB3i5OPSV1w4ZVPi5CXQuZssZEfxuvSQaA3u4F4roXBE+Yyz1BmouPbXJxebyIOB+1MeAZBUVpgwmT3hAANVeWNojaAr3lFagHxitToZSwbdCKAgnLhUk740KRIaPCF2YhYJSmYuaNGD0PGtY8VYzj6ms6nc3yf+UdDC0JTLCX+apBL5ocf4ysrPvCk18rXwOnwqzPws1yLMtAPGTEQbSiIkIEw8lPNG01+wTsK3LfAH3yMAcdPdUMsFQp0hYnCkwtPGJxVa4ZDP0oeTolCUwjoVtfMtYK9iqGSwR/hRYOSeSTb+Id+n03wUyvnVVGVD+wPqHpX+YTtFIYMdVqMoii4rRsvZmF+HYknofJHL+xce00sEGuX+8KFe1wSPxoDpOfa1gvEaQrKY2RjASwohjh9n2pre4AfzmBiStkYGPN8G0SjhewPFuYBTkzNHdvCK9gZLLGJ3qy3cqUXagAyA9xfxiftyaxVkYpWxU8xUSR0bXDaBLk+sOLsNekbqOPjJFN1gHCg0wbxLznB69K7C0AhMIO2jS/XCe0ZX/z3hpQCpCEwjqUqsyFUTjV/qX6fS/UrU78Fo/13Q6LCwO+J0pd+3y2WXlYw3mOXFphjNy3z4TwOnDoTFkzbuLpeKsEJHxUurt4s98zL18wIdjzVyOWn2YiORDQ8BPm8aPgem+hK2YFIu8NGDcILs+tacz9kORK3qE0iPGkfBVjWJhj3vuptxu+M4ZAFIsle1PLP2v7hvtTgS19uNegcqkqKqj6IDw9a+15f7s7WfW5rM0CpfG669pwZUWv+Aiuc4uryApaj4tCrXmUphjdZdcp5u7+/AXBizgwjPA2WpZsQR8sph/g4nmHezBo6eg7M2EjpCmSvE4HfnQ2ICRNzhApogn5Ek9vF3RR4XXWUOj5uH4Fpk5JPHNpaYU8YuLkbVeK13bGIMPkG9j/aXukHagSKCqilgFe9feJ7ia/Z2mBEqptQr7KqJSJtlX40XWwhVzRpTzEmiX3vm0V1ntD8QtOge29WrA3/a5XnD56n2NOrUiqrVky8HvUqfkSIOkl8cDfH4wcZPJwEPTVKV/Fq55itWI3mqPqsxjUbbdpI6O4Xj+IOOdjb7IR7EUfxHM54nzlbExpHdRGifSFBMXxd+KK6oP5hqjm0nmI5EYAQH+K1AuBcrha4JkwYeviPkkIBxXLqxJQdsPQ0/ViQI/zCu7B8YAVRr58fhqp6XANQqtG7u+fvfX3n7TSuKKwucCiv3EIcpUMuzWnPpleg1d2Rh426V9+tjoR4zH+1DlcgqLxC5z+0DNj+2zsbx6BRsjIMRDnOe7dDeNr7LT3GvXTw4dYtavZr9BE8lR6yqgvYFiyCeXw3cD7o7igBDkyZGWpnKp5vHGyNDBWdElp0R3wM29JZXmwvXnIK4VLgmT+hcJ3fbcy1+lBTTHnpu8XNAptnq0TYqzjSMXp/3BlTnnFzfgSW6Ij8LbZ+9NrN4K/tBI8NdD03fFLAV5ghBcerFv/YFyOmQld8Wc8hKT/vBewn0zUsA8noyoCaL1uhQ8W3qyULTxYqjGTgpqO8ZzvfBo3p4mh17P0rtwJoUcEpy09t52dQxfxvZ4XFU5Vmt62/yLQ53cgh2cnJgPref4lp6fkEAUPWh5EYc/eu0v2bNJreJkE0nOtksSqg+qwicIjAEAGrmajQbkuFSsrFETzS0l3UOL2Z8HgekUiw0ykMDkpquiLdwq7lJDfpmAEz5cVpmB2w346+Ta5MOH6jTTqSKM52FEulvs8lSQCXxSZ4GHM+Hs09ErIjnohSaE/EDijIE7bZnU4XUHAd/izKMyKxSwe2IMFCO6FdxmcXqLuSk7d+gysPOADnZtAAdDryvuu0uMJNtJl80KXpNnWcijRj7t1Z6pFMNVz1+QI4BX3cVjJntuBH3wMUB+ojjr8+iJksWCAYrULoW0u3hVNTMI8KJB/lqqM+XI1lge6eMcgfkN6VhADBqSUer7tb+hP9pmYWVYPsOeogzKLeLC3IHgPWNvSDJLg/6pViwUsuzqqIUJL73uU8Rd1okfsonky3KblvR3ZW7OVIY8usOmqKZSCv9cSgckH2KuMBY93xExeaM6/RiaKlvFb5vrKA9f42Xkl7gAP3Jh+ozRpQ+/cssGgrFrCjIDbyWwQDMvncUq98Gmr+OXZXt5x3PBVYca02WDDLQZWHsUsflzjtFyKovh0ab1MxtyiRAA8yyhdHmGc3xHJ1omgCsSj0EXPfxr6dvzm1t6XPtGTrQSwCR91sOYMRcIF7mCizJT4Q3mC1gs4GUK6eZeO4opL4izJX0t9+4m6zsKsM0bN7lARABRleBcH8TfARrzXuGyy7bJnKGdf/HJxC71ipibLg0ONYdmjXF3riIPHaK6a6hJazn5ViDB26ZZEEy5jjAPyzBVo8ttLGV9wtw8egG0aBwRyr5C1gwVJSOFW0K5Kp3bSGAF95Hgk7aq9EfwlVPdRnZvcYyz3Sb664g7bulLcIKtT0mDJhpksaVRtdn/YDdCa9DM2BHZTRjM4OguTHAMvnEAGRFjGU3bQvmlCYdZGBYRa+IEox7YT+RuzPpWDv4Hj7diufBvcDGSKhfs/qFiLJpXzpcxP9YRO9MLJ/ysSoUFCFPrENUFi4eHVDQA4wCqo8Y/mj/TpgM4k58bUz1odRnXgnaEXvIR0cj6AaLB8dgP5Rmgapw+ez5pyl/dGr6wQdfwBQZHlX7ci+ioTpaTcGI7iFceUhvD8i76n4h19YVnaP72k9OBOWgJvo2l9YC/KDe6M/luqerwrT9WRC+5y1wLB7di2E8v6IjFt8usNzDW3I74BZV9T120IQUfj0gW2/21B/FS0iraxK3ap81w22ripvJBWSiyOKDG346criXdsNEYtT9a8IW1Gslrf8BiYECrMLCY8uxSjbfeo9QI6m207EuN/M6AP0uQby47kfI7lXUtgypbetWYjtzTy3uWN0g4px4YdMk1+jHIRBL47i19cUljnrQEgUQ6mpGtV5aCbpYMcaLmtWoZ5ufq2pnhlp4PiiVzJZ/A6reAk27hRc/9wX5oVOajTG/CZwkN1ci+wJSg/xK8njKGpv6+uMqCFtAa3hw4EZ2y6AzxugLQhlM+3VotOYlO1KKaEbXgSGt2Z0/znteWX2UE2Ct6ssDozJpNt0quEMTIUQtZ+ftkShthpjjgDXUeBQKL14NsBYd84FMTWWIpojGgoN7k5RPG5iTLrqB7CkuxFtUWOBZODn+K7ebnbWmwPxc6wiyjqH0WtZyPFNRjvELZ84z3NUDhx5+bQ7Jbo8J0gkRDpbmbeOt1FXAsltR3QjMAUlXKUPvWxOtu8nIjEBDRGb7mSXr+BihjbXu+eb3a07916WfpwupaHZYNVzYenTMu1GwhiaMfpqLnJ+HCCB/bTjw3Z7jWe7dg0VPEtJAwfJpEyBQNLhA3BqohOdDex50rAKEVayx2xtmmdXtvTsB9fMOFILqM+1JN16KmCHxvZiQfvFFkT+geK8qgPSciOlaSrmmI8yVNX/n/qGtBzznTo9mzv4Sud4+yS02EV2PNyC0v93wgC4I5isQ+PTLz87I7tdTGw066H4+f4OGcEJvNlQDvlJYmU0tXErlKBQWkGLKWTrwRkVHwuIJ2S2EMZe2CX6VRQLqyzRP4Jg6l8pkD5cObV5odn/+ctjNE4B1gdLl7/Fw0emWpTGHk3WUV5kJxnS97YytA3crlvp2McUrlukcfToKH3rSV0rxeNoEFz8Qz53JQLDN5pdc3rdGDwtJPPnqSklcoF5TlpfQWNgAhMk+VnZrPldAdVUMyBEKgk1fWwAireZVjeKi8bKMYPORLTh/W3UHbNFYM3FoMk//I53cIC0p8HkHlym/AanDI/vQDtZneIkzg/1E9DkfsoZojH4YWcBBDGsL6TxlqjFBnVsCnaPw0AUXPFcUfMadbKJCumnhDYhiWBW8KHShFuNyolU9i/02Cd6oV9FsHsV5rA8jRB8aHFtjfkDh9q5sc7D5gr8GI0Hr1vtpJhz5a/8dO0WsV+K1jV1bJYXvu6U3C302WG+bsoEn8azZlPniTECz4yn3B98ECtBQjGCGh0jbsDW5K42jz6UQtLRuv8wZHdWQ3v1H+jLb5nhlKeskRuJRsuzYeE+5/Vln8d2pvYLYddiwFZP512pZ0EtIuqq3/+tVOefZepn87HiquC49XJ296pi//RSnhEv//Ry6JB0v/SrAO15Ei+bwvVEgZ4CKucuiMerT0Mqx6o+PR4SgM56qbehlTgCK2OXSs4sAt1y9fq6JuEaUkr+NxNRVVHJpicOzHAv+6qhxSDCkQZSK0+nl5lD5OQN/M9n7QIafEmvxH6KogZCV9Le2N+Ndvqs/nqAzn21e4VXA3PLn04T8x8t7xa+psdVnrjfqoAf07zgrP65C+vv3oyUG36X64os7QEu9Tc8F/kRp2PQY9SgAxZr6aLaGifG/iRNMxoehgk5TIYyBNj2Rs56+8SqUPFJsi2bWC0COtreBT52oYUWsiA9VTIPyxkXtlDUbeYSQsLkIX2rvgD5k2WNhSo+2lTI7OJvUP29ATx6tHkL3EbXhXW51EypFIQqAFpFBJ944TTSFXj0CcGn2VUuffTAQusyZHl+Bb+CNhpVW3IgznS/8HQvnPxdwzvkT/G1mFu6B+KvqJJMz0qX9ExuLER+nxhKlWHFYaqJ5/CKm/JXh3cqQRIe6l2ZLaLscV87tGKpjx7/6kZ/LOzfuGmRawJXk1creCp2rhd8tFBNqu1vcZAuhlKL/ooTBhc0+9VtN1zG1s/jIrozC8SGYiCuntof5MrvSx1UN9MhKuPShi87+cuZZlIJzf36huZJ9cn4mnIbIYWxOn/snfT4tiydK865a7Ao3Pr7kFTsHVEXjx9axBFyEQOanxOv9e/VGU0sRIIZPAAZgSA722kEuxRLos25yhFB9IPztCRaATcLYrTlksLG+l6Lii1Lmf89Y7oskjqosKECgOyNsR+aSOoyDtytdaJddpF96kCo/4KqEoy43EhQO2d3GqN9GupAHY3HMF+7IzXR5kKbAysAVxKeJ3rhxq14M35ydeMg/YzERt9gsuQvpWrUbrACe2wWOxM3Dt/ECnD/Gp1jbEafu2NtYqPQCQzHX5LjwpRr80UAK+BB3P1TkYs7ofzuHxzbKCwuehKvvzPLd3auKk9ppKfYRhYpu0qizhSo++7nDslcqh7WcYInkP68SqFI2MEumu66yj9BfdOZ6NefHSbm9c3EGpo/3S0TjEb9/+gp+wxRgPk0F2aOwrRGtTKgZqX1jcJdsNTVTL0jfHKbqcXR+GAeHwHGlzoGvJoq3e1Dzwu/KhwNmy6Js3ZyeYiSy0C6ZSqhPSH3GF/cNvBIkipVLi1aCqCc3GBM9wVrVjl/kAnTwodPQnpW+MEWeQcWxklxYnuj3UNRvO79xtIOuqIYupfL5R2sCXsTtubqabJJdZ6y044s4Dn52QcKwlB37ss8mP2vqT7PlTW8oM/NXKaeHBB5JHTNwS1W5iT4rdY/cbE06x8mNffflZMYiu/gTjX9CWepXkWOb3dVGRKAufWSWXOy5oQFjkgri7EATDvVSndMeMTYMTrnYYJW8TAL7kRp0Cy6UxeigcM7uT3I9Xixt7cnMOFTiy3A7i0h8raMrJcdsKf3aVp2enTHjWwVKW91eE9de+lGJjdyLCT3BKzw//RGxjPe4gn697Z9wT7oY8qWEfODNOWJEfSVdTfQQqWCWkTfJB7J/C2UcbFHMElyiIu0AqhH5uU8DSF1T1jDiMqw6h1sf0wGieARDuqhms1PijF2epHsXmPN7kEemhzl4hmF8J6xaW2qfvyFrr5AYZHIU3IrPH/+QRqin+LMnBCbVS5W/H1CtnIV+CnwfmNxTlWUcgsPcPxi2hxFt07rJXsSjHqNqpdciVZAmUOxRjNC9zLFDPwn7vLTmcfR0+Sfst+/ddLmymQ2zbkxbZuJSLcIM7rHr1kVqVhZ/9yeRfusfQqVL6jUutETqO3jaP+QZp6gzBhlaKQ8QTMgCFex575ea3gx7tLYOUc/M54Tg4QCS1QFANte52EMo1t2lkOoW/PjPC5XesArjBZtcTTKpzcmEpBGz1UhslvS+8Ln5PnFwZeSB5ENFU58g0ZUQhQvWCnOw7d3YhUF9iS2KO791p6g4++BueGnTagi5Wnxun63e/z1iy5ul10jzJ855l0wX97nZUEL3nrw62HEZZMgOyCQI1zgB24ved8/a8TUYbKYv/kfBsb2ITub2c0Xy4UOx2+Ufv9ar3RP5JcT2p69hfcw2SEhv6d9fp9z4mAMgvv945vdp5yNCDXCYxUka9w4D8q9BCMF/nNXtYaKFgl8er5Eu72VXnElet6EUPCMLfG7ex4tw+sbtVFWB0wH6XccrpK27tPKR1yFWvTgGCZ8OtvfxXkTP59wlghWloCWNzdhN7bc+HWScRb62qIe3/MPQqGSpgkihROiBzc8zP6RzJfz7NdEVWpRhecCwf4RwMdM+TFhXq3z4YgAVutmOeKKZyzkaLiFN5vRXzNd5pRaPLS806lhvM6n2N6x/XvQM7L7RDXsToQ6WS9hSjamrP7cAv/6Hv6jp1rbKcYJLE4KKGPqUHHVoNr4Rnlb39v/RMHnr0AelfgRDxLDLoZ4qNnY2k19PjUBMZBen/1xcvXtaSbUJGfgy5dNwYYnEVjmEnxYB4hjN/LyJ4geejGK1TceR2DKjJIIGj0vp9IUhf3G6EJ+RIHGReVKSedOWTB3aesPfYam8t2JNhz7wbtM8E07Ql4XbzCwu84+A9qlvIuzfgTGnKTeOokj4uGedKg5GjZiCeWHhzwllvgBoRRAaLyMqqdDL9D7q6LTJatOsFTgk/xrChBxBqaVf8STo0pBQaPTByKWca+Uow7rtmGa2O+TF/dGDmfALA3jsstxFVnj8IctxOXm+WctjqfTcanMbBtiXyx2ot8up/JZVk8Ux2/Rk6IpKJEUMEkznYaqIDHq3vEWmj+Zk0k63NpsIqHrd6Lp9EjT/KaSBj3oTQPlCLW1P+YaGz+ccQZoN/Bu7qi2jya8LFDUnxPwO7m9uw98+LmV7CBrXuYvgjk+M4wJPmPiOGmNMYnVuLwHnVwD84oQZRBQZBt6E1yg6W3400d6Lfll2NX+8T4PxlFnUBz5vjsVQ3YQ3IiJFLT039UHzQu6pYnjceunfPLOQOUTc0vjK/SGLwgshwZCb+G+gtj5ST75XnP06BdffUnFI+CLjXsCOQDoy7SQcGkYV4ib0PTpbpyeSJ26qI48H85WoZCRbwEums1d7GgjH4HHbERwAl8aMs7gVAiyQjpHT6zibDx7JbX7G/uVI3AdQHLvpkPP8J3Ag/0IO/cZmfCU4ftaOgz6gf9REcSWOmnAJvv3wvhZfvSx+622zEiV3cz5RYoNGBpp9LOTEn46RG1AsCB/NcMvLRBEYQ2GBtYrLihsKRDg8Rf4UN+PG5AP9WnW2NBV+b7CKgb3TXOTPCRNYi71Kj7FJ3sOF+k+dPD3NJ2iASrU4mrPAagJoX399bEeiqEtScaT+kS489b5wfjY/vwCA5+fnSyH0VKUz0qHo7hfLmHHGASK9KSQgrI9q7oEcRVe5gtA5aczMQvtng5DI9B8+wexHgjATvSVMR/Ejila8zjQRo8fTI2mm6woCzpowaos/If13rlftFUCyytRvyERANcPI4Jiey09e/RgQTXGcUzOeGJc1P/oqxQehPIINjAZP6swNmFJR+7yN+T/wfgz2gGrj/HHE26oWDobyJ260gaqMUWs3iBp3KBLUvB7kMj02SZltwZHUcJPKFAHUUQcAtPB7Rx7xf71vYKWlR2zrVta9Gr3m+fJEf7wYuOzixep7ntZJR77r5kQOYmQs9eJ67esvn85EJ56thDgNmwmz9s0zUoHcOzIs0pDNN5oAYIQyH3X2HjOn3gUipFa1xpNBeAFi/H5qnYE9hBH3lT8MmqVYHjRAmLaJeH/Cm5+z6krRZFDAcwrsCaLLimSGxlAX2BPj6kFXARFS7a6Gd2VxW2iPzQBX+PREfBAUVuKLwUaLKcEQzi1x6OM7/eheG8I3CSyTBukG8Qo8IYaMtxwOf/BHnh/kPcblrNHkjMLeEr7T+q6xvSgg0YRmNaVBx3CjjFmOCbFsW9Wyq5kdNdMm++PsTjp/qF3jCexgzxJnON2PZtSK6DvMGwBYr6PBAihTKpnoA4BkirK+0KhikogXfCoZidw21/AX5rgLyDBDQ/cag0p641eBt82rx1KHVqC6lyRlzEutPOVI9P5pjI3zifAKId/lykM61dfKOo/lI72sAimhK6m4wFgAJpHnuoIaLd9fPv/AtkGBmzg//MmCmL4eM9sDUBQ2Aby3KA3kVvRYuwe9w7yR67c70IUDfrWghFmNqHMSBLFW4PuWbPY8Af7M1SG4ebJWDRpvNCt+6v5dBLCM9IvaJrNp6dOJtG56JZkB1+IwtnEhQbT0AUM3qNxjpk1Tv0VNge5GELhyRcYAdHN1o1EofC2TCGBZC6bv+WdvAbkalvrTssnvGOZQAeNb1evdv2sCT6fZseMSpXRn/rjDug3IHIHAhwsUNh+8+YumqZVxGNvxTp1EpW2e++RTJJupd8V73Zw9WpqJK5B5TRjUEfKt4pKhesONKOXxIVJ2gD83SlO9SX6FCUsAqeU919O+eeW3v2v2dR7/laDxXZpj2S0SYCeRrcpwFZT41CJNm5tQuUPdXc48azDWm6nzAX0MsQeSTf0X5rQ1A+7DLGaMUKkcFteXPrv2AUWvOQG9Fzx9EZiEWXafwqYDLGppXn3eGwJsXvtfUAV9mMhfQ3qGgYTnzbVRuKTKdCEQ7VRwmldIVhAUYQ14S+ldrW2AmaTovRsvAH6RteVgggshp1qlNLUri7C6NLYBbUdyXn6M60i7ZybZov/eK1Ty2qSwk8QUcm+m63VIqqbbMQaEmiMLZ31ptA9EjJ2gVRtAhmBtV02roAYytYTUUVEZW7HA0KUZkI0mathbL/sreido9w/3XtZlKjfN5FY4rQUiW0f9hammcbpZeWIsAhAYkv+IYpyC3vbdIQ9A2N++lN7xLLMQkIUkyjliyTREKD0EfurpYLJofbnuihDe2c+Zap4cMQ2amELLJnSlVJKWwnRGM67ymyZeSPcNGHfNMkolgRMjflTKKmOKpa/UgM/6Ml4Jmvje5XRhuXXznIR28H7a3KKftiv6T3EB98Suq83qPtyoL9J92DazpM4QobYYRv1wELbsuu4b6OLu+PPFyuN1A96JdcuEJBwBaMjwcaNU5mXbPGGEFfuCZuxCKoddXTUUd6rWOXWwVvS5dq/ZYgKXwYYGL1MDNxOLA/sgYSGFkBUjTyurTbgG7YdOR/VJPcVLq7adMqtc6vRCvSZBNTwSj/ezpsQ2j+y95+j6E9h1jM3UNcqqXzUZ1MM310ZeoP53Taf3Yom90llYFOsUQXHBeUsCoApGal5rnshyYi4SBrzJqW0A3PHOknayIzv6shCyUmTET0UobFc2jyXNTg9s8GORNCTcxVh+IvcQrCtAxSA9jbDuYKSL7FfqWmrTM28cvTgEnc/A1BBPhpyWIelvlGqQMq/nrJfJ5oCIem8T8oEgfRJKmfDto6fysOG/u9H+88TPwl/jCVx4Qnlkw9VY/kEx4I4P3v8tAKcBzc5HUlK3V9Uifws6910a4tA8SQBuid1J1F/O/EgWJkPLkuFDLF/LcUQoNYQTFD+fltyphKsKM7dIvBM3kdipodg/qtCvyx+VXK1WFMEn05D+aSHCFO6xb/CD9T0cPeILPQyQxb5cYgf2hsD0qX6l0+OA0CdYD7iojSvhkej8eSW7RFE+UNvsI0m1OObKraboo2YUAIvulVfSxKQM1dERQ9cawLwJUEKYiOFwnt164GCP18y8FEid3+RZ9qeXcDdy/DAZNQAZpfs8pmbTkVQ/G1PnF9NV3QUD5iwHJAhbfUh4DgDfYAzSc/EynJXREBpL/7y0OKmlUniD2O4UC8N/3kHv5o0r/EykPT3lw01+eQWmNGwrnQGWPQsHEYcG5mSr5L1nJ8Kfl17rdxwmYnM/K+Hts6MfoQehcHjoBZ7sigd7MGTxYuQr+dbUwpqW5OLQZivGDBcLbcM6GOVS+/p+k1kA0gJApiOqjKw0LUmU2kLieXo95t81V5GY1LP6t9bxeyanaqIl9HtY6zBvU3X705Ej2k7hAdkKg3IV30sMfLOToTyVQHmRcEIhKtQrGsFzSurJZgmOT7NRESyRcpdJMWJrCB/JSKi/CbZgUP1I14B1j98YLYSLhIQR/b/itFdLE3zASCiX+WdIfRnj/5OBVsscyLFms+Q6HPsB9b0Fp5O332HVMv+wVldN5xlCHqa+hfEaOYRpcdVMZ+53WMuz2Mezy0as8ic1vzNutAgmbJE3Gp8aaK09Ly3mXwn6N325pLrzlkim22zdydQQSBJcrExxX5SrSJIYZYOpaN5B4LBGIYSd6vGfLFCAG1uZmgwlhDvV8zVZ0OjqPbR/qsqQpFt217+l7nelrhyiTpPkaEmEtm4hUErNiezW3RFbxIMJ6Z9ufjyGwgAG0S3cjHLH1Eg81arQJAEeqMy5XDjTwqV17ONl9AnJCHacGnNhtYeIx0lBAqhaDYmlxhHaxdKEqMBJENBjBwBJRHxQR2DdtH5iAC9iBiFbuHJgPSLmnReOAtPC3nz4myjk8HoZzf/JjqmdDJg9z3TJhGOYr2JrgnMUnlMSwbjsIaJha+FSjcTQYiYV6WvYB21MrlgCWj4EAe1OvNx4aL8PqjkDwgprHYWBjI72ThfGv7BzOq2ogSle0/i+smc9Dl4Bze3QDPrlQGVt8udtwcz2t7usQS/aTTzVZ7XRujvQhTW/F8fQ6o6Rv/7QTX0xdlPVR3y8I8R2r3+WDYfkYsU8zdannoMTTPvYY0OZTuq2uHnQfx2ceG+/uTKa/0/+RXh6f+b0pmJQGzpgpPd/YMKDsAZqHOZtrTo/tjDmLyvI3JxPNbhDXFLTkW/mQKcHUpwlhOvdcMdBBPeyvFyZYlNfwXQZbZx1670IYtCAKiNfXhBunLGzJtOcm1RP9DzIoMMis+xdTYyCPl6Bau7DldhoBn3gCinx97MFdX8s9Yf/uFvICrGRgdF7mN08MKVQvoRMCTnPkWI50W/aMt1gKjV2ZYBaZiauB3iBhvkbZNjArCc1SfP1I/5xQQclw3q+pYVI98elH/5kkPd0KgIPGlsifoFnqBUXmkz4HxSm7LlwoMuWPSgcX6xvSZRyXSSkQAhLDPgpEk4DpoL8kG+wa6G7i4VTqWdT7MdrJORweA/wOf3HoXTUPqtgGjiqx9yPTmGjh/Q3xkYfnBy0hI/f2RCVR4YdIh5i6tBQyXCaeFKyoNUjYalqk3yVXUH/RhtKFNZvRdJ+v5Y0P1GTCMLAPAJPMzlhEhLVnsnCd0bzNbRuL7DtgE/ra016tq8v6XQk84yu1L1SZ2XjNw7ELWlW3UJZPu2WyOz1ALDgYQ3qn8QZRehzu2ax5tVZVQJ+GfeIgH3hCfzfkEqj/V3cZGyAwrUDVOTL0PdMphMjHMZkYXLPk+CV6+/cuSddxmA6ni0ymZYEeP9rpWAVG09vK8r92HlC/6I+7gmpjX9BKmcOjG6UGHGl1JrFo7SH5Y2ZkoOTEmF7nAFcmwGNALkzNBpJn+Va4zTV5MDwJIC6ATjVEky5Q0zb69Hic8Q6WQ+HB6BAgboWRkCl1nAw9k1vNdtF1MYErrTOLxjuYunOCTYPesKLqQgPqOhlWDBd2Oyfd18TO7utEcuN9svE0YANtd94N9KCnVBrkRBDjan5dZ6KiYmXb4/KmaV1h9BojcTen+PzoZxzQ5TDlPlb5gMs4uFEU3pDzQsdVvDj0RB3Q9rYqP3XIXeUhmFOVyFbIKKDeDYH9TSgTrkAGqHsgVlD4BxoPYvjwwOSCWXp2yj1jhsuPoGxyGaGimi9/sBDu+llECJv+jtPTXaohpCUm5u97bvAxShBsdX+DOOXQrZF5GdJ/d18/ukXvuZZvHitAGbJvdXos8VGbXQUO8XjV5dBmDSepJ+vzQBcDEQnYIUE8DSHfjQAq9OxPfhLKoVtoMH3VRMy/9U5UwFjKFFr/Tqe5qoqilCRruP9enEzD5Ua3X3soO+A11/rbZYNJWVlkGYzVPDPFzPNG+YUL5HUwPbazW32rBzp77KKHGvUBP/Gu1aXzmM8BtRyg+Ic8Ein2LnknEdXQrlMlrzM6mmswVZXFwgOaAdemvYHOYGINq075/PB9aUwCe5TXrZ0PTDysV4UhLLBeVjTQ4v1llYnJ1jB2FyvOqRCZ+CBMnAjYTXjJI2fo5B3JFr78p19RGW1RlxMT9yFepXxiPXBQMPLK8s7kCOOq6NzDzUUo0T+5NIroQNHDVgH/Oynb+1I5pBlkwG0ikSMdouBxxgGDDTP7LPcgHBvRnTStUSPOW7y4o1PrZLBDCjubzAggZB8ErmMfGfT4x5AV6J6p4ivivZyRVbq+E1M4o6cdLYlxvaLC/btlGlMa5VlPR7JkfZqIW8OToe+rLfluyB0q34KDJGWEwYMJLc6T6ayWSg3ZHB/JOf39pVA7u9FiSa12opoIR+D4dANKf7gqPMT2K5/NFOdfKfIrKRwQ03UiptXStteCe3LyAAtHcmmqvrvNAGtcNvigcEyHNwAgNrVxqn6XcJDnF1hPIyre1/tpow+W/qW1tN1gksHjXkSFtNjUWoL5VO+5fSUVCgVopLw7K1sUMdM4KT7XrfBaHXcMj0DR58LzdbZXlyo9XcdL1XjZESmL2+cjBtjMbPkNUAmPly/qUnUPIrwxwOz//YK0ohRHR5aGektQP9Kc/tsm6tpAwIgMRPQXdbZzO4EF5GdjZVQB13qLAJ5uvjMVmukkGwaHzht9wEKoJYz7JIw02BY6LMUJpmKOOia9SWm7+NWTagxqeHkJiPWxqhq/4FP9IIZ7Bie+9krxHv/auKdFTNjWphbtdE3+XAeDCU4ehiXYREumfOH3bIjJ4/58/QAXvFF59Ov0wzopJCfuNKdKIZs6GuooIShc07iSSfF6KFaLFbFuADQ73CIdjeepTrc1+LB1K5xXxCiIL6p/tcz1GgU+6p8JQqga0cnjsLRCUO9EfxIrKlXN9O9/w+Sn5XkAttC6Eh5GkkZNPNVizb9ISabgwXV3lIsXLH1q04Vh933Yr9yyHmOXf2hBb4FGYCvPn5DSPv1dTiHOv06ezc8z+FsiQJBTypAlweMNgTz79tXd0no+d9tl0XRKy4TTLe8c1PEj/TLF0YFgxL3wuy3g90KoQnt7evC7cRvhk4OSRJf5iivB18RNr5OL0yzbGRGCjfVP0rkA5Q1fHYrQLbWX59dKnJS6taPmu8hwvDsR2Zm7GZ7qSHieAAcSWUY0LLh2tza+IFWWMuXOPIPOVOnWLhNP9R3Equ6OAVK241Wmm6h+H4rIVYm4D1voCExwlScndp+vXRmI290eighMPXE9Fal2Tquao+4bS7pFDClzPaq96FnwIQ9fyAicTSqZcd11f8uamAb5Nat/2N7CkwH4XNt7cWO1RNjQK7VlruRrzTKcb5Q/d0J6LQGuymTHZEN3mvJUb1zzL0Y4xFuDlxKLg1f83jEjhhepbGD6Ma+ihiPLq9TKUbZq7Jd2/jYmr6jYjE+AFobe6syOm+qUD4ENRiixKPDh6AaTVek1PxcRCG+44tyxhWSttvcdsyECjh5pXiIdrsNGrmNPSjBdQLES2n3jWik5BYq9MAer61HruVR3010/2PV5LqZkxYSU87pD0zWLBnF8EtROqzfWhigdTWAv+b4kZoKqD4SVx4ygmtoUf1b9MbRiDyDvWrNJoy0KStZ4UIANad98MKMcvPNQEbgVBrjXsgPh9BEJLTyB6FXMbUHXhyOaYpAg0AKfuDhRhP50PM5n8sMe6eP3VZdMXguQ1ItnBB9rOV2uzAuBx1M1ohTUhh48NeBUh9EJI7M6wpYvT+kZH3zfiW62Da8pSjOPEYYv3pNu2sotNP09Kje+VthcYHZAyiRa+KycY6PdV+U+e0zMMhF+AX5XwpN/6DrymgpUwtAMxgs6fTevFsn2u1CTIefL/xIcbr2ruDSjBio7c9DMz9zfmaKDEtcwGaa79nkCytUuEFc+UmcOGNtpgVlyes3C9enOOx6nH2wRsHVpQ+nZSkhgy+gSvaVeCDz5dGtR9AT3t21etpUgEopD9cqql0/+k4RxsFXdUQYK2BBIE8M+9q0BZDoVq8oPg10X+HSTBoL2Ahax+GkEejTpk4wFglYkD19QhndtfzouZy8SP17J+NRFT44fHJ69zjwTZZ3eGa3KECQDRJTOHcmdoMUJ5xMYt1+sMaHwHFmIopUmnjOPrgxe07TcpoIwllsOH0u7X0R2Tl31ovGRq7pagrvTrAl6FScWtfQfYMod1OX/xpJQ6A/XNVTNJpmN5rU2rD17sOf9dcm6PyrQD6q9//t80szZ/nZFkfYXo+J+9Ij3Rl2rdHGxAT7hHEUJrwnHzkocuDyGBzXygoI5m4DL5ibmK2JM7XS7sr17KQ/ZMC5/tkOiHr8rV147UsIykGm5dBYElG0rqZntCZ199/TuxrbukpcvkuKNvlqbqAgnN3ThC1v8FPNQIthTkO5kZB+ixuhqMg9raatnvbEDni9+P0gUnG3xgr1ejknhrD9qYGVTG1IvEZnOat7J9mieGBEh25zP4FZ6vBoqNOypoQOHVDyplR0hDIH0Ihqlr7oIgOwsnr9xvZZQ0GKtZPbfafo0LSl84FkxgfjC6iokzcIY+exKvsn4jsF0RNbdurWxV/LKGYg/W3cZ5FdmaFo5UKYWOsEHYDhrBJlBgmh/lMUTUJDKWse6jgIU8kj7aWrr1IHoycHAUyK7vT1ozmXklIuvoaT4os7STgaY6YKOOtVmp/2cGQOIBqC+Dn9NawnXRIVuGCIQlQl95TFvAFqr2+OQ7VUeVoGbfu/xhCGNeK9Na2w0gCqlpjvpGm+xO4/dSIzxESoxw6vo6cOsZlxIdvY8TvKSgWcCqD8knmq7912LUICnIDxgnXiUr6nlmNwmU+p8NgDbjVQ4oaTOcq2eEtnugTB/bMRp+j4a/PXvMVSJCxmiJKFOt2NDPMGRGggCBPba0T0J8chkgh8TpOi2hhAHZLI9byj9u4tGv/paUoBwvZs1iEZNyi/+292U4WJCw+aseD4fTSMi4Ly1WeAbzogVUmj3Fv0cZTYkWNkuVZGf997Z243R9bTaLy80dSFBKHrjn7c6mTR+ntKNp31Wo7xbG7nZCJZry5ebmtA1me8LfhO3f/Cnuces5bOhRL+1G7TQBbK90thd8SUciokqYKYfjNEZh6HlXlmQC/QCP+bUcF/Xiop1P3OQN9CAhjGqt4B3slLltjibVm5iJyHZCDT193w/6A2ki6H7CWMpwhqDeJkKn03yChGV8vXcIvtoT//1BYYthMtmr2A/LZl3zC3vSDXDGdhEhUniYa0F0U2hd13bwkIdE/XSg9d83UKpku7LHnShQEwoWu7aqA/C0j95aUsGRp+8ZQpBKQGTi/WvBOXsJ8XQUGDCXuVEaL7K/NXMg1YGMpc2oiHwIgc357lo4Deghim4yC/hK2NjZNqHkWZOVt7XI0MSUQKEBBuUvPD8msTK0Cre3ERwb1rT9gs3rPgkV6An7xsZwLsClmPt2rs7nOKbBLFQhwIyYI7poyqY/mq7+b6jjZ4o6Szx+Y0gey4msfgd7cTY1nC/LLZRXfDUcNqGgj7/xuQpYnlPk86VEifrbaDHTAnmUJAg9yRR9Pz3Hzk4JOgt0RKR8n+Ox56ewR6PcVu80d24BAurQaJeUbLqS3qs++EhSf9CbgAlWwBvtxUHpEaFTe6Ru6JDcVkny6hBz2CvIFRsH8E+8G3HLCqP0QHqSPeEgRInW5mPYqhfkyzbTsaxHAd87Yx8OQYO1y9/mdRdKFFrP4F+MeGV0GbvcDNK5jAf0v+fjZLv0jw2fRJ//dUS1iNNCC4GADBtGYLR3JOcMiCwmuL/xjLEfI7aL5RkOO6d1jf/h7AUfORwpf0xUHix+ISybzXKfj20khKczewaJ4aV1Ur3lCLk4lp4dcI0CujPi1KRsnUdlT0CWPIcTgvbcBr9BYOlTQDRCPDnxsDXhfhc6CAo54uUrhe2m/F3HXGsDslia6M0yd1fzrCi0GCmMp2TxhRHnCq4gglvokFXA4Dt38TWcdOVsbsrBqSiqhRvHfH0sW0JH/khwQntcWjdpcvPkxW/5wjps6KqV9yHnISP8YSIn4qpYYMqtMW1wu9Q8DeNpDX///5LKHxAG15f+XUTYPxUmQdBrs0dcYN9N6jTSa1KN3+IWOEIbVRS68iGB1qoy/pY51w/mDgJ8ewDvE9BOFS1XyHZlr5n6rWiz9p+AONOLFgcUu6acVR6r3MpT1uSjwmwj3huEQRF28n4+ngrc4DFVHM2O7AoQNbYAVDRHM4wBXPyDzqW4pCyotoOogUn7k+rSVkChjqpCXIkbNUvVa0tqtQMJDTILqjkCTVVL+QvJE6Lxku1r9D8ic0qRL78b6OPD1M70cfBYSPKpWuEwDJA7rG9FqFeMdru7JlESDZT1m/u7Tl4RswOPVFG5Pu1bjkhYhx8G3MQCBAFAsDiW1xSeLsFuxegG1Hpl3ZWUzmhzYwNFEje6DOve8qTQ+6VeIfO6qfffMqbSuopr1TZSBqOdDju3gjfKiym4E38o8PQflxchUnwql57hCw+PNwgQ1sJ5Pmoz1XjlNrIsOFtC8onpHfVhvLIVdOt2sS9B3j1vUUtn0J2NdkKwN0VJRpUB977fAXmS3Z5Moar4t3iZW+J7bmzr70BQxW5oU01pq/Y6uTr/Kj+6qWe/jmAFi/rFG5etjqC1G45gpLPOTVz3wmoxufhoeIecPljmm86C1jY7WH6kbT4uqPB5zs+UiFWtGdOswe5HYTpbsGBz/AQ4xdQVXoKVb6DZpxFEfx+yKzwmr50AOpSb7/hvKQN3o0dAH0QlW5J3D1W3GWe1p1l4gb3qxY40ZN+rEy13hX9uL3H9myN2AR/rdbqZuRDHz/IdMBJ8NRD5aVFCWvdlIpxT0gLBOKT2cTaCz2EQcsQbmS3hwyMIBrjQ6FYEIpRHFt6o3wNbTgdm+Tueww+ZUNwhCN91GC1jFq00OKQLDFfiw4hEYPnE5U0mUBPLCcqNzPga1vHoU1u8xKjiYL7tup9CEbtJUiq5OyaruySeEuqL+U8TRYF2A2Aa2qDBjy9n8J8bUzX/MVWQCTWuG3RC3UlTWAiaUQtdqniNgI7PLShUwXG5BX6nWkv0jnAjHptBXKCSCFsNvrIyr3M0VfLNMuBweLKxC2Q2UKdORvk7FwXJIbZ/yf0PTyk2l+cmzyA1/sNUATi4cnKWTIMxXEn2WeHRVscvE4ei47/CybZppfGE2BDZE0QRcuosnUfGavpPm8r5J2oUnOJGwYd3wTysNUYlJVTVNYjWx7mC5y1Eo52Y4tK5p4U0vZWNGu8XUxUTgY4kU6i057wOHOe6vml/RskPRnTDRldzi+TKF6OLY5XACMT3SZIxVI3rH7viq7uQZkyqXSJRx21wuT9l5oudoaDBvkUj+xBqG72suLklnv8K4kulC4YAKB2xsqmkmiHOOvDnSKjdKN/WO0+WZz1mPykiv28wuxmNacxtysN5AiMO24aSOqBoCsA/oOw7MeGI4oB3BGVQZC2Mz1oN0nYrj2ekPUBYQ/6XPJtWlPGvmzqQaZw6EMlRJaqJfGDw2f2qJOiERAnUM9gcFbduIGJ8EOoGEPN1hm+LFP3RYjNJK1400SuKi/QTUR9VCiAS2sxg0tBPpBGwk4RQg9Mjp7A6PpgRsaw5d5v0GONcz6dAGwkDP8EXC/w/49VYLH6sdLmqjGnJYy1ZggRgQqy00uFNQh9ynBOxkpNfTLswZvn+4OkPeLTdnLoekTwNa0JdlHqQ3d/1B0QlcsF0pujQGBxH36jQ8OU7ifSo+ruh85R70pGAopAYPrVxaLbcRhQgbw2OPG6kWpg7P10a+ebxNh1VA0XkIOvqVZ3XdZokqNsXUziOvK67yfpEXoGuFchA0la6dUVuI9eJMYv49o4gFlddx4KLG4NkBNQTuYq0uhhr7OnB6yfmUUFtiblo/COnnpJZencXEg2l2mniZVJ/ZgU0ey4gYNCKK2jhXvOPRXnLRmFHW3RZxjY/N3RmlqX+C7Yi1KucVRVaoN7rt9SxEBpOS8gXlpucqMpMVludZpYzDDzmsQDEk5OKpJ8S8FW2Rq4KApseyVrSvg41u7GZXRHXI4MxEIsTqswv6AaZmk0JS9gON997dMf+o8D4eQ1VZ2fdTEUFxYLhHtS2R4almIPgskTAWAISsRiNvspXVrqNxKaQcCwncxzqqzd0ZtzLTbLpU77CtTv+4lHXmGWlH86+y8FJfyL7CCFZU/3SQCEOqEy6H9C4IDLMe2gv9AKexZF9LaSur8yvyY1dkS26f0w30F4mfFxeaqgmqjgSVUWytQ6v0G+Na4H5XVlzRWxDYgz6rtwM1O1z0GALoApsLexAy1ZSfyzhtl0pYnYND0cYlvc6fi0aPBzofZGzI/wAJMj6XIa1OHbppsHoQofQ0EAzxx/oGuINKVAeAO6nj/BoQDlKdFp7OsTyrxJm0Nf5ZPjqAbFtDWyNky1xLSKZjcsotwc5BohrwPRwNvTdj7Qwct81MD+ZgGOIFhkE2lAVKx4VYiWZY0H4ZqQp34kkK4iuVlc53v/Hp3LBPauk0mq9o7qQ/m6vBXAFsenwLJuF+037b5/a40ANV6KHWzOmzZMIit2gx1gdA5Wc10CGjQdKJdr/KDh9qSPk+l5+XREtMPgKYmEUAek5pEUpIHHxpSZvsydfdhMHud5QRBc5ZD7YggQZcuDWZgseC/Q8FFtaYKzdSpIhB3HiJgZTzi0+sZO9aoNxVANsdRTf9OVjKUbDcwTA9H/PBcO+r/ZCuQYyoOt9K7Y4JiRzHFcv0SIVM2fD4AGSKrSgnLjjgD+bYYSBW8o9BaQRs4hZrR9mNnNvko4HlyZHrtB9Ogi7C5LL+thiaiiimHEGFJrF4w93DVpBPQRbjcC1Ch2odrtOsHxOludQwQTxC+gOPxS/m6xzB6ICnezQjsVutR4HmJbU0beur7MR93BzV3SJKWZ6D6IhVHuFhpW97ikL4YKgq7WgFA/zXkMmJN1qVOvPZkRqPcfjPOwN3oQ84uYcNO1g/b8bD14d6/EZmfOZVsTEUP4UpQ5tlBgxnjnNDWmKI04I6j1Dt0BuPt/tQqmIrDnPwcb60AjtvUEjySqTH/0/KzQcvSYlC2b+SZ0ZVvMWA5CDVwa5uzB3A6mx0Hc8K5Wgbv73Y0vKMw+kuKAXe5wrh9yDTPyjPae5lZ1bZuziAyYx4bR1cPxNVn4qZQ6FD+8PICwfAZTUxES1v2HV6w/pQSjrlRFUDJl2qxjOcdMUQ7MD4gtuZh3BNvsITsoiV5dGsYONV8bbHjLAy9hXR6AenLjFVb+27DNRUYXy2hlVIn8qOq1K6V4etHuoU8EuNTIqdkLXcDCIk3aITt04/KWhNDuutZ7O+4UXPGTr+xwawwljfweD+mAqYBxu+t94DxYNzJ4dpcVGTFBo6RttIr3Ds3154P+DOfWV8exMJIDAQ5K1WuwF8ddkTgUVRo2q5TVIUsyG3R+iHricahurR1H4Hcrxjr9xNquxWD7B49M0YTMMPyzHL6IWsiHBNgS1NkdXeUGc6Ch4KilDWHKYlHlueQKAZ5bE9GJ0pVsCULEVqFEWfpnMHWbeaG16DLZi6ycBqrW2FIwnITaVIOJQtEB3m/+VYSlY41YXhs4fBWbLoZOEtmBguRJm0k1YrD8sQebvlozfWYY/vRLNm6NHsCtxJvdoaypAKj6GrTmyHA5s8pSrp93/ADoWxyWMVeovLJxJ70bzuxcagFC+lmcs4BbICD6WRV/jICwwGERDoFzoyTrnAjxlb0dDKEMJIJhrDsDL455gGQZVzQxOH04fhCj9YSl4ZEKPpp0kvqEpWBCBCm11hnYNZpiIdGAHAuLmPZGATTCwNBhqVtVA+zBde3K0otc/ik3DeNKHu78UZncDAZfRZd71p90qljJEeC+RTb4SchgvNTtgDShk5AI81vQLZR2ZCm04RHwayqi6bvOe/Y0WHwyO6pAbn5YQucYCI+TjJsIMWUacAFvTS6eXbVZnKNdC0c+X6NI9HmhSbRYozYf4ztYAkW3e2dCI6KjlhvQ6J9RQzgU8iDa5UDrRb1VkePWMy0gN5xbZ10UKZGmWMkeRMtqDJMpUIihVMfYTbiN8u2WlUGjWssUlcfjGiYESGnWkz+smVb6lTtfln6XooY9Vu0movROVCTh+KFVo0tdJPfh0/FhPvRlk0x5ObMJSBiS88jnN/CLUdLxORSSYaHbsQIG0YQgJBpXDJ8HsYpq4sHcYboqomo2DAVIUadHHLCWnFKEisBbmIi+XqTLnOQQ1EAqJMI+0r1vCDDETGfER6WLiARG1w4GQK90ZZbfi6SYFfkpczsLn5hsf4kzzkDc2E8SqRLZCRDaaoZYvkxuHU0rcMHh7+vZ40TqRlQWthC/gxTGZEKmQE18lRBPVRgZbdWu8QqhT1yKvJA7Hal8+2QUQvn1a4XM1WOLZppvoMLOQCEwFrZw0x5P0kvEYMDu/3VOpnXZEI6Z3GKPS7HM7bDy05antiz5KbzrewbkFCYmIjGzqlDzEzt6ep8UEBQmagZpb9IFg/TDaRaetsyP5Aoo3IGwMirlnAbI3eQV7fPHiRGxLVUeNkZ6n+TjRNCRgCB4e6hUUN2b9TerlBYVYhsSiZyuNsV1A1hQAq5N7XXZUTyH48DlMdYhJaEG5COe6exA5cgLhd8Ba1y7R2AHBlFevdPhTxsDX3nbgB3tkDkzZsMay4TLlTbwPupYmP4fGTBiZuZZs48CPZFMdB8QyrrViw/Bp90qF+sXypQ+0I8FutuUWv8jsJxq83rRXriAraL4mP3BUtc9bDcL/xxK/fPb5Yw4AVowqRylPJd1Grk8WESMUbSq9qG0CF/yUM3TETSEdVgrXLM8m4VDXUCDsz/et86QNFKNbmP9nE1twshgs7SUhI3PqvKhDnboBMpBspztzYHzJPg4IT8LZpw/nWEnA232MHHL/9yulDJea5ZEFUK+IMA2SymyaDWuYe4A4ZeuJl2T++mAMyATXEYstoc5up22ctOO4mX4JagqWgdJOUVZO4JjA6bqkU4Gx+e64SX2RGMlGweed4jDS1kreBW8LmXr5pxqj3c8ZHqSqZ6cwMq9mvmlQgSMnMxFu0XluIN16tQMSV5s9c3sRfdNPzKg/4xyPgKS+qOD3pas2CRVoT8JRUpJrxLEitgQUL0w+4iVNQwQe2yqGFF6kVxbONRmy1Z3Sx2uVGqyXzxXAMkP25X1HakYkYKQkMrfVy54xf9SJ11E5omdzL86oaBw+xNZRblDoFfUzpkQIQeyKaiDIAmnb0cbKL6d3tupOEQkL5Exis6p5kx2qBkJF8CzIoGWd/6aPSk7W/9p4tFz98B3a/EShmIm2AgALRZosZGq026E6UWuCCcBYRxcmkW+TbdWbUZLPQPCMUyFwan2/hp2332B27aaQCXGJSRNwXiPC+UFmu/htpwUXJAtDcvPFP3NvAm3u4EiDFWhnGdqCxsGB1xeYQ5kHIiybKgmZlpMnWUuMSvDj07lpF8qIQk6yChdjaTe8USKSKeIOumDZQJt0gS0ElHg2UPM6af/pzPr96CyyyYL/ujpL2MsfxR70oIeNYyVFuuD9WyV5IBRN5tFmd8KYrN4pmQ5msZC+b1mOJjNP87FIhauhCGEglF8WZyRBwk8UZoNKGzPaEHG7SlGIuqaJsz+NcHRJiwOpMy02bG2BLlmmrTMjGIFK1ZtmTn/aLzcTN+sZZJYCB5JxMgDiAQvsLC9I5yJe1ngUL4zlcuq6iHp8Vrf+afVSedv6bZXvNmqjquvCoF3SyAQm63v6IMCyOQ06WK5dwDz+hLu6F3Bc052hDoxc3N0IHWeh4rzFbrN1S97fQW6s5ymfDkBCVGYWFnM5EpMEbMDwenjvPMnF1Y03aX0Red0zHTc2tkaaWudrp9znZ5NimaeQzZFU5b/IIBdArXhiuOZvAQr7eXjlzBaNyenJ2XHjL8DN2bGPjHJOA+EWPHRGAEPrheH+5yCY+Zn810gyFnPfo3hzeSCFVkFq3rhNgPUYb+pGUcDIEVziHMTXVo7ZqSEcqQxA4LPC0dlTZzMpHM2Tl2ek52T1JevnprnndoK+gC+rI/Tm9ZnTha9wxTgjmRd0230mN5Eq9FmZlX6kxMCRoGEMleQu8ericADMR+ZwiPXWiyT3qxJfv9mNv2cyRyf9bUJwVctiTIG1oNY2XR2PY8cHjFI1UeFC4bNYHNDXJeYHfiyub9Uq0QeG4OzHkv6bS3lDZzB2qxyxXJQxvCRml8ZyuMGCKT4k65dK1NFFK/ALW5fHo25pPl7D2+xFmOukZGQYsc4t50qL7wCtzbX8/HAhlcqutfUkY3OA0Dxm9bHB4WL+hK4ICj6nQaqn9+V4lgwr3r+rT0mIKCdjVJJdVwCitfmOvNNs13bc1wfoe82ac7svmMr/XK5P/749OPhFgcxNcknyTzElyrG+IPrB/N/pIn7Ig5loMtbc9EFgO6NZObfvkL1UczNFTM3+wzJONva1lro8QnY8ukKOjq9CNAjBp4rQ8iW6u27sR2YuTBCkfTghMW7k6JmP3sCTfK4vMd6l4ktkcPAaPYaNU2GlX0R/rT+jlN3iY2TG9wqS5PvY17Dz9ph4gS1B5kSOoAO+/K9aMhL+pODizqi1rECQGNWPrRc1IpGFWwXyJibmRx7kbhmZCWlBRDU4mgBr3VOOzvuzlmHxDmjJuji0CWLItbV60cK7S5F/ZAUWBg5Tjd0qt397UAF9ejHxTmRwR6ZfH4rLhNSvdhiJLg9jDBwVcCPkSxd9trwC1Tj7Iw2EP2vEDaJQ7WEwgJ6kC4iGoBHUYZ3hXPOnViUnJoOqdTJyvNfWzwy0L+nIqhVdZ5tYJsyrmnWgA0Pfi7uyDN3SNcK+netJBLpjTG+oOCOpQ5foA/UVO252KOHo6cA+Qq11H/j1Dv0BjIERe4D4g3V/dB+Yeh81PXKlF1E3nLFR/ocdqtT1RQapCUqMW6QoZvz7NIWrpi9LymjyWFuEUZVq9ExJgQMKojX1be6tTGWLFsA2bEvmMz2OYu5kQkupWARDrXS58wq6ni4SCGvbpEZ71IZKocA7JyvvSmYC7pt8vQ6o/uEzT00vco9LOlhHZKG6Kc/Upq6ajPH/oLACcyWocCqImSXMZ9U/kOJfZHXi4+M47je+0ci4uQ2HtVYbcz0RuKk57zDarvFBD+KRyc5Ws3t7bBOv8BKgQKuWV56dPUbUv6LZadKFVWEQom1iFmoa4WJzinVqL0F5CtsoGGZzkb3grOms70zvGmePTtxvEg9xnL9cQMEmi7qA5iEjUBWyJYg+kUeZndCDSWQZlUWco+immuiGRhM0LUh89vZVW3FoClvFpHJSuj2cJZIPKoJO8h7YElk35CYjyafxQL4qoxJJmYQerbeQl7rfVyG4DpZjuXZ3VAibG7dEIV7JzVWIbZLGo44wqzYPg5z4W4tHsQiTVQtSa6Js5DRT/bk64Znc5ZmL85TmOW4lk1tAKi+4qOWwn0jzKn5Nbd4xh3UYorGPEpSzMALbK21xbB2vBT5g3YF5VHpRWfXlbanpBMJqTdX3LCFUgAIZEgZD9spZXcrDc6I153iL+G8ARRdg/2uTERuFPVaMROECbo1XjckuIzYUpnjXj8k6MJFOeBLSBUSHC3OVzH8sH40ye7KdYa6E6IZtX5VCPV2hlJW2hKQLqHyUSwwXXFRuN9LnIUySJx2pYNLYuezrxdq91uSq1xVpbfsh/zIUmdxDFrCQZVHpUKsBsRmAvMbQgBVJEKUTctr0Sa8Mob84xh5cCl5wyGcG3XmP5HehlcsB4Va+8yzBpwuPyCCNOJ0OBkenNRWcZrvwXH9HKX8qryVa2ac5qrHXxPpL5ami0wkBv6ib8Z4OQc+85SROwIyKQdHK/Bjs+gngOpKR7mNYN72iKqPzvLYOfRBkqpiJq4DDvw/Z3bmJoZ5+S1KIqTSt9KlkOquhAszZAn0lAFzDwwAEOKmrETSmPIorlYYwkiscB1GGJ8fSlPSWlWAbNsuMqvCPKmhKn4TK+PXQvxfXhjw3G00uLzjkjkPDJ13lYviwJEHBZk0V60yDJAsNCLeqzcm+39dkR0S5H4ncb8fkUH+G1CikouaHeHYeRO/G20dmBD1h5kIoVnO3sgzBuKIQRaQijJ/H9/wLF6AgUu8PMwZfyYF0yuQyeDdpuZkBIoUPudYukV4lbQReUAeTAn/svmvN02Y4SIbEPZz8QbWLdjICJQMiWfH5WQVckYa2QPuiSL3UvN0pfXyWfyogsQ7VCAjoFZrg/pRtJV19r3E1dfCj9MeAYsKnFLYSVBasx1B9Cy90ZgLGE+k+MuowgTwtS5CR8GutKhRHWJ92nESoxUGhI6Wv54zPAJItBRE38MQ+IfGsxP1rgGctc/PPeCpKnPqK5NrbjhyTMhYI22xdbS0dh1HkyWn6XliDO0qjc1wnP95Rt1LpedLs7RWbAiI2rKs48LpJ+Y1ABITA6NZpC0ICo84xBIZPJNdGSwlTW9dyqn0u0Ad/99qrZdXqimIXqiZVkatd7gsgkmnGCv30pPLLHwH9P5vokdT45f5OgoMSJAhFR+cSLVoR+lOgJsXQu8Kvh3RIrBuSItD1TU9dKGCsOMiSTdRlvB3ImSo2IQY70uTALRF/ez5qaP28LhCjvIjei/9B/l6qK40CaUyhLQbbiCEKXDQp5YMabAQ/yKs0Sq6dscbdSsIQMT+8GyFyJ0qHW5VTipV/VuXN07lU5JlOgHtFcIgtM0HbxlAzlJejwAwlXOA+4WOgFAF/YeB6EJWaUUfDkVOfD9Yq2uJPLAC1FJYOJYhrdG48EgqMgh29+DLVFbBpA+/xhZ9YuwjumnD37decPYGrA7jFpAFgOS2RF6DVeoNsyW++UiCUrM6TuZGKiKGPPz8Rr1Fh6ESMgDvgf/mEGib5RegSHO59FhpKVl69u4U6N9bFFMlRVdv6rNh5zguGdy+W8oyYX/tHWqzwd0e6X06o2Z6psf5R3ts28UkfQonPN4KU4Hp2vIAE8YLfRNnQN0OkNBG2qr4HD/fJgSpfVjRKZ2MeX0dLRBaLenjdnZkYXR9GIA9TEW7ggDe4vKqcELwqIevQt4bmwE6ZQv70VIUUiPKLy1NgamZK7pQRpODFTDu4O+D1m7pat23JlWqC33XkGU3X8ka9jCh/ah4q1b5jqF+7MltMA2he+YXdfwYs6lS6z46Ci7LhvhDQ+AlTDmRjs//iJqBlIbhnpzKDRylQaoVIqGJVafdKCNmOxhLVWxHnqRQK37wnIKDjp5bv0PjqfCkko6HG4GWOe4PLdIORoU2HqbsmWb3eQeEY6ETwLLQA5b5NwsOJUCGUXJWKgO1NFbmYhxVhJ3Uimx70UJyeOvH6CkcIu6kEpUlFRVSC8xhakBp0iLXBRSWaTy+wPuBy55weKbkMNxouvZW0sTmyaXpKt2chQBSiA7aDsX7ZPaLSe3Bpb5vBqUDPjKgf3wD8XQybv19e3xQYebL1QvLsbmyrMfYacCeSGdfLQyoBGun2u2sXZVc4swUfBBfiyZVCtr5tH7V5qyzYxnEpS1adSoIrXau95BEHsxSuF5mnqwc4ivzaQZaHnZjNae/MXZFxM5LAEnF+J04IbKAnng8Z4KE03qvdq6H2ZvolVl9ZUt53wS5uumLNUNw6pdC2DT+8Kh2BUX4C3rLS4zWkAUJEf9du/cs7vtnZRRD/jAYr8oXmgokuWrFzC79u2JLFUhw6VopCy2CaahsY0/TEQRV7nKymfxhhqLo2i4BxxduOzEf2tgQEgULYR2WIKsMt5BOd14JRKwkqlOfdC3h9gTP4qtMdg0iXe5JskAvYz0GXB2HPlTUe5FkVKv+P60/u6WhyQ6cZomvdVlMxtu8/u1VgQzyg4vIMDaIL3tUAKP7wEZnS02RRFVQgthd2gU4wJ9C+1P9nkwq4ZXIGvo3/Jbli/BAzMV6YV71DUg/sjfO14Jne3oHPmwHPrG9vx6cqnpM6/s9aFrVLCrPfCGhE3R0PTRk/XmSsvDbLva04DYthE2I5VOqA9Zf7Elp6fV4qiSiozhQnbJnCOVdUxf1TEhe0NL2HvHzK88/9sVs+5YEi2XMuowsxlqqgWDUzZ9W9N+u625xlZNy1DyT4ICfk9qRIblwWsJFQHAzwyN9A0qabuLUfIpvaVl9JQFFaO0JeD3gD6Ljx4UNbQLiNYta6+hgJ+w7S8Zc3SU8TygoryiRL5bYZclHyZOwNtDJkiG6hRjTrVORo0NAhkEZGhgeeI83Pm6tbT+co9qmOtofH2xI6krU6Z/SuWXpmXft9AaWAt4qEM7ImoeNfV+dOr+TxtznzBiDzu1KhfkgixBZPeTGwIgSyH+Kj++wcfnPk6LLnuu9XoeiMRJLIvXOGKxhy2Sb855kCJoNlnHFuYXOUMgkSuVDQljuT7iHGlEvlicsKymxR0qUm5paiVLAecWTw6v/7auMz4oEyh+MfWQynosbv22E+r513J8msRExFHd9e1TSOL96GadYOGAloLMb3oqkwkWpWKWkm1e0p73Y632WV53iRZ42urIIRS7TY8O15reN2cf+yWa7KEESFrVqiyY2USOFnxjzYRyYTq07WE+9L/MxEhkOhxs+/JBNS8hx4PjG1UijZuKCXKUERm5trb31tbzNG07U6TVLiURncYsxGq4KNdPn2+bm8lvFTng6AwGA5zizqE0BpEq1cEG+8GEjBGdCO3OF8eTjxGIOwSpMyTh6YcPXtAzlhFZ26/hrECIYaR50cg3RsYvwErd0rvdzEL8ZYb9WApLgBEDy0bVHZmb3J2rM+snb0NjwyWyxnxFIyLOIbku/gnid608YhOtaIfOjtvThvHvIjNqnz4hZy1n6c8mBdPwlt7gW8nDMrzbM59M0PVnvWORjkHsAKhHOJj3cBO3os5F72T6WtGDxPYYG5KRQInrVuXZIkySWx9SyraXzMlftA4Jy6zEQsVCDG7SBC1QFfph5cJCkcRJre0ESsvQ8d5ksGH2EKnJ2FPyJwijQT4FKZg1A0S2vFDOEmq40O7kklZgMhVYYbtyoob1mNBCYpgnMuT5/XPMD+ALGewsvvZyQz03/GQv/t7thdF5vbkCkB9GXGvWCwNqeU1RrVWG365gHKDT4zD5gocuPEkAuAB/k4kEWI9kW1aoLISX0USr065MWj5R1J2r3rg54mSrC/kdkL+ErPOgZm0iZZ4DOeULibRy7CCm0E5nL1j8KjaB7eOBlLhFLajIiMX6M13a1qt6yjOCYueopvQPRdEeScSs7RJ0bV4+hQY5daLJXGCYp/yFJylLSf/cYzE2K8Fse3/rmRkIE3/pBUOmzkZRn37YiJCdxUmLPjXDD0+NtLbZ/4NplTEbTdKEQVz8kX9FK1tEIYdCmlYf8p8DTxjix2oY14O0EIQTPzCUJe12N6a+SlcxtsxDr1Obkt/W+FiCiXCwQ+8CtfzDiU1CQJKhfwiiJNh5HHrODuvI+aLf/pIuhqkESL35ORD3miTiiOUNW56d/8m6m3dY5P2mNJa2yd9WVk8G5pTnlZdrbVxZ770P6MJSRbUsKPGzFEXAArJ2uuw5B6nne4QSOD5SOaeh6afwzz2b30iIOPbQZfDudrd5aeY6Kvzm3TxKO6dlETBped8lkO2usY3weH5TGSLGxqhxQvg9cCw84LiOpDhAkahb/tO9GBu/aJUWb5B47l4C/ZNyh5GzrdrNJ8hXBBXGDrX3u6iu0m5PKSywEBTmio0Xyr/ex+8ZaOg5A/OiFMxocyv9gT4EYXmvqMJzBt8DP5dCaL1OvU3aUiaXmGiEWqa2eakSNfCgQRWAh1DZrozKO6wFKPZJK0WegbYWNX0NCrkbxmKIISS4u5xXCIT4EVrk8Y5r12dXz419cqqPl4X9tY+vFqTCs/qkCndz9GvbHF1YsQ0+A7pOFZkH30PDBJHz56ecyeeHXDbefRATGFlKhPX19xEnU81XzdW8PqVeBS0QDt9gHnygIIvn2ZlaPh0IlE0HmeJpXQ+a6vxp0gGkn2ojF92rVR0mb2LFMyCQ9ePA/OUYjFC80bwoyWQfbDOIEtcQFI7Rkp3Q659JT3wWTkprOHZTwszKl6zGq+HQkhvJnFcl3b1zfZIMiyWUEBoigwS89F3seifWd/KgOlLztXa2HzFUj3QZ1hKiGdirDnt50RP4A9LPWkeuqxZpDfNSvLkRUgzl+Jx0RmP1pl6vUmoXxLuAuequPQPW681rWzyzt6fzmW+BdQgiy9lJ4MAOXIwUGpD8urm63IqWbgEnNj/QbRzRwTrdF2eAttzcsz/D1DeELrnTIVPWO5XaSDnfKijj5OTOelyNk8Nezc0LtAo8pltLpKkbWeKnb2hNfkrbL143pe/BHdDuqHhZPvD9pNOe6guIc9wf0mEjwp5oon0N4j5G4X8xkJeYyGvjAVoZ58A5ocOGiYRea2dFKZAuHkuw4ztzuEvIhUstyDH07XtLyeQChoPKkKSZIYh85soC33uvsl4BTf2fghlUYwyKJUB9Cziad0HvParosjDok1udjYnOjPO0/8TqTOadIyXEjbEdePDkrTGpecceCrcyhw/Dabux5Rb/3bYbIEmoa9aQMTLHM5zBRoQRSM3VF/TfyRz1w7PZQNDlOL0dRC6PztCK/HZs/07cd99ccUYP8fgtf04SzSRIk7+JjP2UCP6JGS9Q/ROzKR0PJFn4TCkWCLuIMvxEM/7eL5vDjgsdfCRf1u0UbCb0I16vaDst7p640MEUZms3DghyZkcjYweOiGPHL5ae2oqPNJ+2kBHe360cXCy7DI2kiLz9Y9htEXUkDIfIEAg/C4gRwD6FOHUkUQ1tC4Kdq27T7fCgiIa/sBgDyIczYRNOghq4w0Fmuwcp1FHPeaeslamRQqWkbucZFIJ3BAxXVn/NhhqRW3FCdVAU5hN9KzWYw2WAJYLG97syV1w1ZW7yjxezdpEXXnjDdZ5Bi3TF06+vUAA5DyrG7S2aKXM8Y+SQSHHZ14O/BBpIWQagmAjexI8TQTnCGG4Lbk/JZ2Pf3MP9onqqWOBqV1MWIl5GK5T5E4awOEcVX+r26aaEOu04Xer+Ey0k47LJtesFog6GPKWNR2FHEr9w7Blgrse4ri3eD+ulVv/HWM29vZkCiu6kJfT/OOvkL0Bt2od+RAL2jsiVCJ6a6aUAl+OhKWFPV4OMjDXu9QTedyePrWSb/jkTDJPSBEyzi6apmxDFiBDJD8gvBcfSXJoc30NAf/ACYhTHdGqLWasRa8Q+Dfhmj0X894umPR6wbn/tCMU4SMoQUa0s0T8dVFrkBnsZtTnwDp2KBEUP3hQvJZXuCvosdlAZdCm8iDVS6cp5jlsYa6NWSOEtJ/RWC0kntpqvfJzQgkmf+Vr2OneH1gKb6EgSWIXFA/y21NVxMiiSNCeToCxw38E+5pMhNh3qw8BPY+5/VJc/JIZAjczmdJ5ywXX35ozKs8UFVBOjlnGEHrc48L2sicOdnNeKj+NkEvQAmIDshiC9/HNJA9ZkL2llFIq1GHSL+4YQXlttdYYgWl14AW8iSZOEz6/HXLQmcrSxwScotRi5iCo+YBkIsfxhOTfVqkeS8+I/FpitQoLsv9cHIAwPnaordnb3JpwMoe+YEnpnE62OIuBWvfzbhaYVmr/xaiu4vRrvBm1z+lwvmyB9LcbdC89tb+ZQs6PI2ObjtcXvYYlJPH4Arnov3BuROKl9cbNExoYEajeMUJbvHXUEm2xHPLwwIgYcuxA4MY3AC87iQmCjYPFkOEBnuqhjGzJNWHyHbn7XaGs/NTadj06gZ0/jVU5pt0ILAdxO+yyfno3XUNmz11YGmyCHqk285C520AKw1UlJlywaUjOJg51jNtO6namFkyP/jCTCzBge4lM8JvqBFZWM3XNFLkYXgnLcavyor2rTPlqFtFcC2ELineE104a5mXU8/YMXrhQcuZKdvGzZKWTQ8+kF/8/N5r9RyNAuZE7ekKzjNkEcB1nU9xhq9UjyMj41/uOihBc+G0It2TW8ZnEWDAvqeEASkK/uPBxKfr7foybsdnaXJdeGeSwH6gXibRseBbjW34E37OWGcm6deDn/W3QTGd1iXM8ZW+78FMGzS34wLFuV0sMLEoQcxO9iM97xzItevcvLrSc5gDaMA6UHdNawlxHD53eo1fctDjDLJY30CMwuwFQQq2tls+fhd2ox5gu26IjRVH0OJt4CKSjsVP3fzs9WToHK7od6pfUGtfXeKBNRyUurzYjjFn0eVq4eob4H0Hb2lX+SsNPYMQNB3lcFcEoiuzCV48Hg+5cpw6Phn+qQ5wfSxBug3jqna7Q+M1YNOHzQ7dRQmEi9rlH53UrM/ZFYXDM8ydmFTsGItN5BRmKGv81EHNrwmagHz+Op2CK+w1Stb+USTptt4L9T53C5WLjL0ygT00PfBp1qJo8aJJPTOIjBk/LvNfKhWDklibBitS7k50ru03mDB47AVhMbwTkUUQwpA7XDTQ7tZMl0UKVrUeLKbbWaLTuS4o+GpkHqNq6dRnQPpUADTg8Z4hjLogMIy5za+1DE2bopHuhv7PNNBgyiY+2T8+CypiWOo2ilU8bkGOchydg/7XH1xXdaB9/8Bu+LbcNrJ+VutNEOVbAeDDS0OrFU441jzqSytkRLfG5jfORgJUicg3drI4MQJw7wJm1RKXfNbhrEI/t4q0AWu6NFt5YektfVjRJrGck7yOxRYIyB94P0AAukIM7JUyB9nvSNiEKhHBvH546eg/kuDlSTdp6eGoLtoCmdSKvgLEIzA7s6dF0eVo77D1d0Kklm2tH7gfMPiYxLtXZ2PSDQFgNbs8/7AQ3eZmDnjMgNimXJRmjxohKZ4v34U36eqrdn6skTuU2o/3LObb4Tas6YF6Q6GY0IXTpSzwI29jHuH/Rs0mmqHxwdduvoXt4zvuao4D8oQSToQlHpePMI7VUgrJwyEmXueo/n5waPXSCTKcnOPUwmcTZ2w5Gk6eTteCZrpa9HsldeH+jpKGnEEtT94LSl0lLRQUNo8kJOK5ihxrtYE+MzcUaUsYWEgmUCv7D9rRR0WnwGP6ga3TTrqe3BGwfHIcP8C/u1cDMewscpP7fkrCCagD2ILeQYXXLAkY3kNToWUd0HqMOmW7dsqsli4R8mjbwJ/GRX5ZmKC/XDPyFiweFBi98ZA9odCdzr8Jgk1ZGBx538bIcJ6eAljeVmN+sFxm/6W7lMEhHL3XCTd9E8FK6esUsI98s8wauPxkI0/i6Q3GB0MqfqBeCRymuukjXEY5CIKYjtjn/pZLoRoW+NPqTRPYjwrSKMa1JT1duKYnBeYSZ4kL2H0777appQ8aL81Z8r7o6pqWNxW+RIfvSgeQe93SSRDvMZ6BFnGXjieFVftsD44KBMgTrwuk/ekAIlUmVJCPhgwHbjuqAu8idYbNoK6qo4g9FTDvTDua0vpp1FanfPly8CJ4l6i6h6O+84vG5wMIodgoxlPD3NRHv0JeOt4JM+RmoWLDnzqUjtqA9QhZfBA4d2JEXwVsyou0O8KHxQqSeHt45xc6j5FSyN9f0sQmU32FpjG3G5ee7gFM3ChZkFU3ZXZKXDgfh/DpC/l2/F88Wze6sVjd+gKMVqgLPlNnJvVAAaBgCuja0MOx1ofWDjGlnr6SksfxmDuPZN7MhbuGKqfyb+yYK2fUOWGbZ1rnDZ8Rqeu1ZxsZClyEGnxbE6SeDLcy95gNbD85gBXE4Jlxlbuy0iq1vb3qLhXCHichKURmWt9f56ndgyaxB9hRS4wTJeQ2wt1zQLOJFKPBEJfmi6Rt0Ac1XuJDf1kTAx4w1w5TibOS+wY1McdEea8KpnWXhyG6EYMpNU2XGzgrWIm55K0lc7i0Iu7gBAstG/TkSuE9sFzOwbKMVRu062BhwmZLYdXDdYPWNqMA6fArgvF0G9yaijOPeATZXCa4RUZ3V0yz3TlubTK9HIOr0vWQNRUpuba7mx80JhzZOvcTeWmezbC56VSe0GAeHGiZ/RXo1GJsnREEX1a4NUb4iDx0U3I0CGMJRb4s4IcC898D9VuaEE9z55jA+vwEBM/4ULTVqMmmKgIla3DCVdo/D8nmuyq89be1KvNkInccSMyHwidWotprLLwcH9/5Vj83lk8Tu5VmSf2LwYE5zcqX5LqMAB4p3fkDnGCLl7zmZKsvZdgl4PEr3LIrliiWAi1Uir0gDrLRjZk1msWoQ3ZrOk/HZkwI3bsvlvewqUHNggofT9z9XTC5J/zYzM+N79cDiw2qjBk9j+ERBg4cl27OLMjU/JD6FJHPh/aUka0d+WzQl40ElfJlrfPJfSnClU8wuTOH+kC8817Gp9MqjBCkz4eG8vOlH58MtY8EucVyXen5wUs6nyhjWwcB/ArMeogvmM4CO0ikx32sIG4mTgCjpqm2FaQLqWG8dMp1oIOgcpDtJ4UAGAj1QNTkY6aK42UFNde7px92gXQ6CoFT4ADVw9/xKeZ7OJdi6nr3eDYay+QINaTys+Emy3LY8PBcMi9ouOGVkP+0+aY8Jsvl5pbW95OUsQLUopB6UfUtL0s2QGCs6YpRrJsDg7KY711wNbwDvccev+kJ17Cahn2YX4IfTYyT/94veRCO6X+sWsDGJUoQUVX2WCnqPjEH5cQJ3zoIYZpQX06MGWptZtj6o9jNglCKOAwiDACZODUmC/ne9FtoPDhC0Q7cJrcCn6tZHFOiKlH+x585S9NLxbjxB2rD96+YzbyseguTUkgmVPKSnEuU3dCmWKzb9/akpUjX9AdMLKTSCN+fVacUUDrl8I8XzOt3QVrQLzJM0u23XLK4XhplRVwA5ATk9HLD0uo+/5iQNp4yax+nq5kTT13l2i6OshXZKzdytGzcMvxtu91er652AaAleEgUnfZBGLJwWMtpo8kpIsYHGaMafm76TOEv3AairjHYfBmcIVVC36+MvQZVCN7oXqj4ArAObzJCQgDkDKj1AYHQsfA+BYnSjmh3mpjcGvyr+FHN3Vn7njCNDnrqx3wexxjxpWOljFElugCjFIqjCbx1t5WzsWrpecbSfsYv39y0eRb2AEJ0Fsfczx/LZtq3wQKPGmbuBKNcalPtJ6eHArqV+HfPJllcHnQ8f6ldY/02vSHyQv5hKcnN8L6SvcJfdIgsMaWSsFeCcrXaqSmX+l8SMncm/N50EkDtkWhXGzs2oKqU1JIs46lq6id+ddNcjK+Z4vB9oWwRKfuSTVmdSRGSbYPc7lMEYjGWxI5wxx7Qkv5ibKUPs5dM/JUrGtpMUZ8bY3eFA+O0ScpRWtZO2zTg8l+Ff5scIWN+DJQyi+3RiIkd6ZjrsUJc9j2LjOpzSuUKP3gNj6OR7KkVK4K4ia+ok8R77cYfGlYessZd5IHf+7nXQJjzLusud2QPrrvHX5QXTLZ9iMsjV+zJUqN0GVKIcBSDg8bCIl0gGF96LKqPjk/F7tl8cxnXcjJ69Vp4i2c73DULbqvoaFIkIC4lh9Y2OHbIiqddicG+OKHCSbcYDjzFgJ02NN8jpJusqbLVBpNAKPvsX4t1jAXMM0HAAfmdTA9JYEamuYdyrHq1AmJKObRAShWoyPdo17j7XqVWcUJ/W8I2YEgy5XIpBKiQYSfsL6ipGTE1Gr6hLfCJ8hOIhGKZvN6swHPjfMnBC8plH606pAErOWFMsGl14ic/ldbG0BfchA5YS7ZWF+mXb2M9mOnxRf2u5V9oGnkyKzeiEGJJPoN4z6suuY4o/GOwpRpZ3mjeUPVMbshh1o9uoCyaT4YteUckMlFQ8tUd8hFhuFUMNu2obJ2+9dsathXXq+zI81GpcyGKN84xUUEsL11fM68+5yQ8S1nHt89X5ZYy9lFbkjOw8mF9IZHpNBw1QkA3nu5MfqGE9lW4bSH8Q1uH1Ki0To/9xP/xRWQkI5laBzMvftZkuFv2DhG4XpkAZOcPIflUijIAcBvx4PqV0oP0rL4YpqdsYcZcvT5CMT4OLrT5mNyAu2fE/0+a8B22XS9temIoAMCB0f0Wio7Q8F7g5Hlg0+oGwS3ue6oINkgEwoNKeXi/j4XIfL3H9AA5W9zFJ9UjRZo5Fk8pg4F0m00F5vCIh2lFcVFbQBVcJmz46tfJ4li705mfqQsPSajo0isMPL9syMzyg7nlgvmEOtnnQGhF0X+fB7R7YP5VHpqfFRq6mSrOdkgWf2yG8GORMUQPwfif+fZtpl6/4YwD3egJeRbNuHbsHmFrrANPF+ava0uaimTIs888GTarHpc8WJ0k8Tx4kezGhnjAYrIxv0pls9zIir+7j9wSa5cJnFnj2DXC1vNLyUpLYFzN44az9g2sAkzBUbRi+sWoMHLRRzPrTm7NfFc9wGfYIov+kirdx98OWmayNpNc3mFFBYBRDFyBR9Euo/O3RQ2PXqyGJo4EuzYipKG6bIU3oOvMn9VxUosnd3xqk92ia0gL9OgxgaLTXOxHFo0ZtwlMFeJ981mx3+yPdkfPTo0ADAoX8WY3IlO7j6E0qo/CY1gJRIIBI8pdhh3W2UwFSw9Y2Vgc/dFTZ+RowROOQ5tEdpVDcguiWTNlOchjtJIuZL7En+5+dolqwQl8JQk18/Zu001TyQ3iscLNCH79OllrVI4Abr0AEunFrEOtuZEh2QLJRK4MTNgSxmTijk8jBS2W/oIhqFiw6VGmZfiNdcpstB5AuXktZCoGbxbsmrdeiGAqaEtV4BIatlAmQY0rXztkpYAruSz2o69Q9xDn8cOuv8EA0SnaH1YO10yVwRQshmIRK/KyORuOfBUFy/90/ACFa7gWtaQPdyyYxsl+cdEu9j14XDJV15mFv3b5lqeFj7QkCsJGToOxU6TS+NOZVTnjb4YFJs2MStgxfJiRPbc6+v0wuXnTZwaNerZZsEcgULsXrFGVdFqLV3LiZfa5YlauNLIbqH5OzdJfTfg67WEp0QRxbr8VZRRSD9/R4+Jhd67XQUgmPDmO5HDJG4FzpnbeYwnwj2Xhi/RHZc6cOq2qo6r/QTcXCSHNPkbJ13EvLmuZW8Z/SyIZCD0vAp46VfpxCrAeBRsGD86gguO9z2hZ44DKEezzuy1c5ToBswAAvaeTGJNBQzGuKjS0KsFtcr/cK6pYOFB8Grhv+Pt2jGEVVkAnngDolLJpw1sawASbnvNDWtgHHTMK7MU7F4Gfj5ppQWxslzx6TpOoxHYHxR/r9gKuRxI0tnTA50VOi3vEmOh/+s8WyG7Rvig7pR/W9SOUIFql8UMIUmYBrlJaK9eD2ucXcstVD5F2t51TlRT5Vnx93m9ZJdtOoCbSqxBIIh5N2COLlCMr8FeA6JV2UtLw1+sdAJ1+EPUYV+LnJ18j3V5Tix/RdfrzzQh5ec0GSQL5vpOseckYaKRSznVdi2yfeBor0fI6RlsSFm9jLnA1yeEPez0c/DslVQ/2dFewZ+mvXbSbudxuK659UuCIcbt0dNvEdi4xf3YRuUUNGsBODvPr3M83DEl5DvZCGoaKgsVusWEfYj+BYuO8Br9R0O1WCs623OlxoH9HNOz8Fq6gbulajxqBO1mkdKdojXjIKrh5nMmhnUFaSt85nDAT8+tFUF2xAYkxQ88A9/F7J3x7IiqmSbZnQp5/RDeib8jdsV/HGjzeyI/9T3rE7qL8fLgZtNT3Dqmuy44jjpwg7V+LcPWd0UeOe1i6a3mhKB3MtzaMgvCj2iAdxQsbSZG/DA5AOYLUI6ryp1/GUrz2VU82KMBkumCjIirjBkHBmFaj4LqMDgIA1IfIUTmCpXORGRK7zwc5TzT1cCB89/A4rpTS0jo3O8BxU4EYBlFqJrSPG817H4Kb9qdR4g5DvWbdiaVx6nGy6WuMctcnQkSQXVZ3zyhYM+cxPLZsXGJuYQwdrLobbAAwxCxgUMQu/q0BfOU1Mya3dyTeiUz6mIxX7etBXatND0oVc360Uw/ERQsgYANcOPRuklG/u8wqPRzAf+i7f1t9aXA5UhxMmtm8B58HatX2iZo1eLX+JhWWTgYq0gUDTodmD6R6ods9UZacsM60bzSDM3yzeVz2X6vgJ1DhEJx6YF6UXXCzWkxynsmgHA3NNNgHGSnrZ9ssDcUqfS6MXJ7OE+TbLNfTLthrtWZyV7HmZ/Nz7h5yLy3FRmWQuDh99gTmu0IyuLtYxFWIYMxe3YC5uVbZtBuxPjSMqd7jMzu/K/z0/kOH8CNeNUikolUWOgRxMYaA1pAgq3UxKLzN/kO0qaWaQxrAAbgvKrQp8lL213FQSX4c+imIWBUCIhipl1ZOmH5JL7EgEL751GkP4lRJneQ4bqN7RPBZ7e16qZAR8xbMdoqi+NW/jAO0eKEAYnTdsYF3doa4CMeohCFN9iSP3N53pz8Pb1gl7i1tjR1QZ7PcYQLBomUQRQ7LAV9mfU1idcfEA8oYGRjhIzmZpHeAUbeyfpL9K/8hR4DMb+rhSb0ySI99u8n4MuFRTp+wamtg26LO7ovPefuZrj/W2oVb7f7yKn20Oi10eVwwqglmmnapPqOxELY85q3WAfFn/iNVJqvYd4+uqI7qG2OLnHGE2sJhsbz6+m1NQwTQx8jtWK/vZ89ePGk8f8G0pqMhRiN8jIKqtTaBV2O2aUUCBqTWihFnrgfU2GDbAZwU780H97+4fhil/oecEDuK/BeaLb4qNUdSbhQTNQkCm/m5qlbD8M08/a1EwVMDCTknvOgLecML9aI6NoPOakPZtcAYIoD9kEQuUS7BPRyGhA4RxJPJOH2LLApO0CKJGOO8dhD/UTrg7yP9+ioG/LpoBhCc3jwFUp4JS5Vgzlc7RKxz+/h4F+fAGgwK3HVcS9LcbbgJgWnyXzY4WkBUwblCnfF8+ZOEBY0qP9xed2/EUQiDIZxKEI3raT1rNX+G2AgJj6g6aN1V0+jqEK5ve5hAQMod0HfNqoriqNv68IcAl0sSipRCv5CsJL2361tneyEWTkpxxhcjb6poHdRGo2yplClmBbrF0xD7yASUo0vs3NU/IZHB+DrNXyeVlkrFN2yk6XBhZhlCcevzu+WcrXSSvIMgxKSBaGKu3uz9vSt+sQpGZY7VlfT2nv0eVrWXKeln6RUAS4KwI9ic63pCZfbeT3dGuFsOXQXfNLWQcHa3jXIgAqASd4m/2WwkM5bDd34NMtuimkVmKxaRX0DmFGvOLXNk5xhKg5yANas4+dl/ik+a66DehhkxnSMj3kdcNcaneA6BLkeHJmI6M8iN8wZTrJWK+DBYhsDsj6A13MHz5MOjgvQRu6Gvkisc036mNm7tFUDrHaAueaoAP+rTJuZF19rIC01GEVQbiZe8prDuZQ+kqCTN0hwixEncWN2SxQ6NZijG14/aowWw45HEzpu8Jn9u/UzPTcxSlzXY91RkpFzT5GTf3zgMB8Z/rAKNpIAILa60qFrvK21bF1PBPyyC03U4SXDD2teW327kXmNYSY7B1+SlCwe7bWQtCvI/vmVt3ha0yKtzWSDQ+zvig5ryBl+WAWRoMxdh8ZFMh6MuK8LPzHW0+S+ZZSoBp+k0uqAHLTeDWyAAT50fOl64wCKIY/vXAJGZMmUC7EAzZVo6IO/r1SupapYinqVpX5An1DYGsWwWaC5hc848rPn/Q0xvNWwwOLbVo2cK7WLmh6hHOr+Lj6aRNEmHoNEdz2+fKPnakHnf4bSxgmszDYhytFXjJ74KIyhIjmw04mZfQhm2M/5GqHtuKugdXEjP+FEwijr1vkdh8o/wbqsY6meTHt9uHkAaQ3FUdIAqqb9F8uKQ0eGtWJjKOSSXO/8j0mYzfA0BPQzv2xkjn7BVYQc8mYVSwHKzdP1cQgd/32JF8k3mxGqL2NEOiq7IBV2OG2WaKGYLyhuxm3/XOxybqFN+e2LrvWcVE1KHQBRa9Lncw74NKP+AnIKQ6Dq3Zit53IjU9cQFEP3SDRYQtEhFk5pnlmPQJ9zbmU3owN2V2EgA8kfly4kWOtr1EfsuB0sI5hdcLWnM85NtWsdF4no+OufQZ65o8qJM/e00KNaevqOLoRw0Jk1rEn1dUDl1Mg1Q9QfIsRuKTF/g0uj4Ohvrh5/Cxzt8YEiD7i+xjV+xDfNB4UW2HHibLARTtu2dsADDX1UBsLvpL1zBsFOaKO+fnkQpylyVR6sHErGksYePWAAUhG6myNQvGwytlqj+jHxYRAnbEiTIPemJiTlIZBB8e4B5kN3aQ3RzuaxqNU6+sNSbkZce8wZBviLvMG3pAPlLPORzypXDd7gG+czQN12o/28BAQisLLepCEvvO2komIkEY6cNtdOzjgzi5SlR+mJE7UuI5B1mTYW6nuhbqYTIStdor1AOatu+EkdywINgADXDn/SndwrylBB20u2Pd9CMQ9oh2z4Kt1HbrS0oxAwazFU6bk5UaNRiGl27logMq1rRJjSpNnVt15EqYcRPhQVbLKMhJhLbQCes3jFayee2S8IkhzROJpsdDNnoF7UxgZUMteXm5WpoSWS0yrw0P4rODvprcAHREBcAWsYd/sa/GGJ+sLV7206QUAChwfH0R/m2PGztgavbbhfokxfG3xcA1Y95gnWPbuer3ukWGuXcOnby/lYg/GvhJ8BXfW++lVJAZBTCs6iBGHtMtZCqdX5D/yylgsuMJI2FjEV7+HAuHzTxeD1JrUHf3SlPndF6WCHfSDsAuhA2hPbaMCekaZWdFwNoh1O7b+ujuJEQttNaPWOj1WkF5deoJXOkQ+B+nrHGaWNBOf/aU6al0k7O+gxCYwIRHYVUEHezektdobBHX1D9FE8vT/6YbO7FrorObBWl5HNehFwIJdDqTjm/c+svp/g/VEkziBgn5EHxv9Hm9DHOPEpJfjdgvWcrCQt438AgQnqZkBaxvYvOu4N3Wq9ElTKB7UiQceE8ya+pCFvqzOH3hlaC6lZT9TbSQKtN10HExcDsgpK1uLuaEn2gpgsvjUYA1Jf7b77gES04C4L4TMSUWKxoJoRaYNu4+STlTlp8dD2nc5TrRKENPxGiE/r0oAwomx0ygXZv9BAE/9kYYn+Na/sLqZsGwHKgYJEcuAAPrWF6XIbtw8Xf0+HLnv45UsekRyN5+QiYErXNHCQwfTAbpyy1m820GVgWznKubC9e5cPMrmvh29Vv0+HTpd/T4Ln8+kP3nmT0+mAiu7p+OUn6SogY3e0IUja5s26kJ4z94kA9CoMY/BrWorop2kjSHIPMfpf90AosKqJFIUO+n38+JDc0d05BGR9oz/zCITyvZJU2k6ph9omlWMAgs1ybSnborWA+TRqaCwZg+VGUtXCzazcomrE761h+MLpKxiGmgeTNG6Sb5hGosL3zhUsD1M9aNvYV3ZvD9NcgAWRP20DwB/P+JNtLd+WrQKwUajxVsQw0ZlGBzAoClW5c7FijIrtfXGM1V6LG12xFh9UFimC39oiQAWXyBjBplWtw0uJxvu8OkZIyG/O5dG8zo/L8aPmA+dGZ0rzjwMrsdyJKg9zLaQrciI9NCOnrgTSHjNY61yKJHauxUxlxryuINW/fJggyG+ph9NSSTmLDDxi09TsLFoOIf4QEXb8yIcG0gZC4uhMPeHHVJhsltmyrRQFFustigrwXwsSjnXS2WqZCcBjF9g5zQ1iRyStiYnPp37TWs0kKCFdmf4gdgfMw+QpVFGVSiX5QA/ZI76etbzj8kVKrW4Q1twe2/vLw4IyetNTveR9CdwDE/OOuNQFclh2oiAzEMaadZGKaIDkGifrsk47aSaIz9qF7q6Pbmjk9QasbFg3dRR7vIRyMT3hh9HvwyyrtuR5UuprFmIkPTx/B4DuOT6CWBEjUh4XvWHeWRYGGpVne5vIKf4b0mhBQqkCQrPJ0NYy43NrSh6EsQYKTSrMv2rC6RzaCNtHqJTj1INEVnpoijwpdcxPg60CS8ZnyhzDMKg5iudYnnfNCteNQtfEMHAiI626wh9EZX8N57jNZMLwCPOjmne83YZIoVXs+P/aefgqgBPZYGovbE+iOeCXRwdPdexV5p8rWe9L6j/N8dqXluxuhWU7Hfg0lxpUF41DzUqCSUeO2DgQFfeSMHp40uCx4x3DBt9NWi1E5x5xu8716l7kvftb+vgNB7pExvs8PIYFCZFmHNp5f73B6uxaOeEfrtP8sRom5E2qYZt3rG6o8jfftoej8+fLUhKyaEjJHQhWby2zWTPqf1otUwRc1DbqwkrVUicODbOhaQN2zOs/nrnBHW9ghliaSqVW0CAM1TPwoyE+fFNIov70MoXaOZ6gy0RS2qBAeNNwVDTpOQe7oxSnmoDYDPLSlh+a4w8FqFV3jei8ASqcVtORAg+UgVSOj7IEzzaoBhWU0AfWCG/jRh86Y1Hq5CD6PduVPVlzsw7DA1jyS1MvQptMHTW61EvXq4VsM9o/ktfll89XnJSjvjNBbgC57nSo9+8oruoG+aHwCVTr9G2Me74T/5NF3Dah92BDDJDWDpgOZCr11XGgMUwRiVrrDmINBeB8ma+2mYgcsJ2vLpVpQdE2yXRmsaSLkAOx2k9RTNklZwbzf3zhbBOUWUGmQndACrtjTo8krAWWPN8i5G15236g46J0qP5kkvJYzUY2Ey63CRhjzQU0W8LNQ9/exBg2xyAtOpqP6ox+OC5KmD9xTrDLh+apOlCgAvjN1EVzu4P2pDwuG8rlhsIAgYMJ4Ja2aHtfVVDcirVhxmGivPNk1VHAVIiM5UD1ZxYCSRb0csHrG6eo3tyf1WvKQCvU8zFwwjO5pZdSuvi65ap2ia8kDwMnRGO65A0T8jObjJw4J3lPKbZKoAqYFZCxvUw1XG+0u97YL17f+JY2WVGtwukwMDb9uZnoVoTusrVRhdvcXEOxHH4YMAuy9PpF8C6jogX6YyAN+cvhmlP/14NXxAxxwuUIi+P8XLMKZIoqrr1neIfXkGBEv2Yibie3x04NPTVJTWnamb4DwMRlas9A2OhNgO+BkOYASib3NKwtw/9HUg4I9xNM45gDxvkUJLw7LQI9pWsCjN1f0f2sUF3lhb9s8EIrs+oh7Pu0o93cxdvlyn46qi8gDQp3z1g8U3laAiHmb574tL03+xg/CwjqAbEBJT3sQGUJYfVHDBIn818p0HE1zPxztlDabimK4UVrHZv5NkyegABpf7/PbO6YArOPAAPHf4IOSCEaS/ldpyWSh35LxQln7OlY2CSwI7cg+xNS9q8jIQ7L9OMpoOJ7xW8/e9qpA5JL5U+bGVZ8sWc1PuWsw7fsfKSGemV6kKjTXV0PgLsOJMRfidZLw0UJA1SjVCFggdCD6ZG0NVdHaUO6nriw3Kh7X6eYTinDY7jDZF7ZdO3ywayD6P4gr4Dfyb/UQ0oEeTOeJyDOFrBHPi0CPh243g0JPAxxWuUFhGjzuLUtzkR4wb0VSDwe6n/DAQnmUVVSdgT81JTV4apnyj0KyXgD3kLVPK1tEXSUu6ScupKJ7bFHjXRJpNGLmLpo49wbdFS7T0Xh+sd0PP0LqEmkRxeZNyzRfPnURuRGLkRtTq8fcccNnZDKC+9sahpUfp5/7wsaIRXCWNRPWQdT/RfulV0w2iOWnXpt6MdXI5zqKPcNi4A3HAIIkWB3r3miowHhICpUj9IhzvEFUI5B06uMS5F3pg/QjxR80irSCZzRYKCzHB/eub4AuFk6Yeu5rL6MCD9qC09osDCj/hK3cYRbMoJAMfVwZZU1fmg18/OalOomQjDfVY+FO6GpVRyp+BVjPOPqyTfDjp/hxcPqA0XSeD2HRB5v4MV+VOjmmj8tv+bN4HulSJstuhM3Sr72ajoyFJKc2DvnGXD4YayHNOuI00fmOfNutjCaLZR4EOG9G0i1PaYo8eHgCPJDYV1JnK5kB2oh6KyzlVScrJ9xyxs++Afiww2onf0o43B0ARxs12foSiqrlOnGoUKwMhYhql0qGj84ncwkKcMzPizGiuGDYyLnfEJlKB7DGqs7GjUttcWPKXQHRz/UH6BPWhIrMpizsrWvTij42OPz05j8G12+GyUgqgHJ7NjhdqN0bznBeaklMVG4ecxNMYnkXEXZLA9Q1bwYkMB+LZJLjh35A8MWmsBRv0cenIZDVo4+b12orW2KGVMhpkFPNjvqgbL5igauRlJYpgkJkvHxqgt9xkZu+lCnWh5nArbipwyAkYCop3MTKkr7ifwyyWIvQiBppRgLrIHbtqftTslwRvvJJJk9KKM7tkfufBOSyUUGmFZp/6Oy9VyVQ3Nn9dy4i24tb7iNUgrpm52z2oY7UpGwKOI8OvgCtQAjP/1sLzR45yl1MKPsSLDkIeL9dxM7agQ1+RUpjVTB1RFR35fHCCAv0A4OqtAG6gNhdpq8srT0ZPl8RS9PO5tFbRBNieIj5fBo3T/fI74IkMyw+toZlyp34/olwdnt1K6CNzLj85m6lg1QJjmAk7WmBlmCCrz5jcXNUd+ddCR1eP2u9qEXmYxxAxZLmeOxfuufWpm/A0fKplmEvmERCslcROgo/0JLq9OX/fS16fuvyOj0JA/dhy8L8b+cKyvP4c7BobMp5j78eeAdx8k7tk87wukTt8FZTZzMZAYCAHZ8udeFo+Wug+SCm+mzhYzUoCYS8qUY/G3D74pw7pqo3I6d4Tvxgwo5iXtCiWHfaEW0ecAegcl0vEsBG8wS+GwdAvvwKup+2drlOT1snKCQaXBqzdCGHToEAqjMbdyi82TnRvdSyUO65P/CH+ErGbQD2F7fVMJb+UkIto5iRB2PJOejZ/9XVdQeTRCLu9uIgQxzMLK9O8J3QnGbYSLt/oieOZUb93fOgcK19YwXYLYmZ/to1hwpRVlLbFauBjNvJA1LdmuyV1Yn7BrWMFPFG8Bs9ktHR9/aEcrkpZAZrJrRQK6mQaJNzJcCKuy33j6PN1B7kYAPj8wX1u2oTXQgu4IDgz1YP4l8mp4bQ72reMkq49skJo7nOJ2RBzwZ8hAA5qITM3ECAZq/Ly48PJBcfhINzT+/vF2xTijJZ6h73QGuCHxIJIVA6itwnTj+kudM9pYtb/RWVKdAXj63QJb0IHGwfQfIbEPJ8AGu8J2M1KCQh466HbYTk5l1QUdMd/pfAz/O8il8i5orcXiGp+1q/Q0yiABsO7JBzaBO1WxYPmXSDV/mnKs29EAsM+zaDumzjJGDgfKto+JHDem01JgdBhCoyVK3IYkPC9+xdP9MSTk4CwEi07eVMKFzZ8gFB9wR/Ss5cAMD71zlpQwUF7mnSnoerczQBkLOOAq8YLbLR2aGGSRkmTUQA6pEFPp5SBb96dadKBqQUkoxNz2ZfWGhnu/6uJpwd+oaThRtRLO6QZD38/3SpJYxazyK+J3tQgl4ViuoFJ3zqt/YgkO9qBp5d6ubXJy8t9j3V7XOg27picXauh2bTJuRZKa+wbwz2gF4X3TY1TXiFjkGHmlfjqG8TCc9cs0HSiQX1TZl2eKQ4au7g+8ZAHpKjsA2cBl+nE/F2iWI6OLxX6qeL3MFAd21gRWssN6ceDR+V/99xbJtFABq/A37Nq05mPOnYK6LgjqAakqDJgzImEOEspoivJ35ZGYQNVrrwfJpjoZ2ibg0E4pO6498yxtLtp9KQzy8G+A6JCuxHlrsD9xYpRlcBo3dL1x8pF0BuqbnbQ8/Mrmjk0EbMBzJEqSx4IsR4xfzRYvW3QjtFJBvhB0uk2uHAC1j8dyHtOaRVkMOpjr0HGpj+N9CqYdcsBMZyd4z86uEiDlfRmYS1G3+lymTR75SLkBz46iMQaYo2QnfVgpYnc8lh7+KoRMu1O6Aww3L9vsqDyho1OpAOEz8647A0fEwybp3Q84/XhnN1h+RVga8vhaTuHYOIbUqQtO2fF0+I0E3aOVNM/jGJo/w6jV+6bzD4xt6k57zMD9CYMBQxUADerjYYAgwCSAFN20PurSJdh+/e1BgpCG5zkYo76N89mb7OTtTmE6rYra9Lnh+oMpDz/5vF4B8nA1l7Xn5qeKG+fT5fj/zY0O7fZvGnJiyRqtipUb7YkksTur5FdBx7q5Bjnv62iCwZQxXP0NU2wo8abaR5VnMazXi+hTjUNCCj1inULk1XCaZWGbHrSgD0BKXdnAYkJd6FR9sxuerRgYGK0EgaavLlP6AQsaZZSSA6BCO4ORATbB/3XqJQkJfD0n48Az+v3XnXx3O63hkQYRz5q97yBrhS//nkhahx98dIkQunVNpTaqcle5ZfWj+J7cly/+k2aoqrZQTTVQm2jVCUfpBekKw6G90dAgh+B0hs0ZVAequPxgReJZBMU6yaKYteCiJWCgqiyImJrSTQ+FQalPEYnqz/IoRTdDddy0r1u2OWEXazbIb3YU0O1GB1IRfSaT4127vzEa13rxtWhvEnK1VxLWbMyTtDYvdh1JJJ8YgVc5+qk6KjoZNfquu+1wwTTJQrmSEHPcnh4ZFZ8Mx6vWcTYZNbsPGBCdCjox7vOfLNvNjMZWo61yPB8jSjYc7M1RKX///9/GmXPvR0oIsahB53Ce/MVImiChxMkmeOGIcj4oIXmACUDW6X4oSqxQwUCSRLcgDkjczQMzGkBRMnbwrof61+nwIOHBXjwSCFsYsX8WfE1+VzXCiruh6o5JSnuDWsMUKHlwm5hcz70++BJE27LPqRTpCVtEY+uhjQK6lCkUNSZRCoig3W8kovzpAMC+8b623q59bb1Wuttrc97zx8G471etfUL72anuyHAT1xARY54HrasOReGiQ532uOPmDBe7GO193uCVVN5bjkxbNxXQmkUonWl74YxTzGUdAiqnvDlWAcMWZFL4eMxCqco1NNgMk1ihUCg22DCIkouRhgAsb9N1QfqklJrNSlq/lhOWutouNNjAu7mSff/35zrcvAPOi7+X0vYupirAf8FkDP9y4we/0tkUdDdZkXmIIl8zSbCVoyBE8HZllV73NA+EWdFXHdJCyr1gvYJa0SqcTHDTc1uSqS8pHvpEtJmUM63V/RaT4HGkQ4DOEbAxVtC//RHS6KWWJdm+gRkIiJVelm2j5vdr8xJBzootIPdMRz+wXzlTAbxI788zvHQ6wMlbWOCl+9Gq7au6vM4DK7jZWQIt1VOAYsJy1wgxEIa8uZD81UR/OF4PZTIh6ua3fHrAm2uUjUd/NXVzel1MHLwqX67zbdRXQAluldaag73vCa72fVOUKJEULI5TE1ihJe32zD7kA06ID6+VzHcYYC/DrtP5zrkoKO8etxThSoY0xZ990sW9wgz3Dtqsln0Ul1xjGmJJ27N+0j47ITIAUacwVR+mFiJf46Vu7MdkRmzBBxEJrjjwzFKapdI5mSinZAQ0oh0qEx4n0hZ2v+dJnHBUCAjp7JGb90PrCK7k4wyMXFZu7giwrnzXOegstxgPFmzWXwOTDHnlBI6moty69no/AgevVfvrxVI6gBS7RG/SrMspcGpJXVbUCEl2LQD/xuCh7olRNgg6b/d5Hvojso5b3jo4AsJHnzoou7Bt98T2VA9cT178L8MXLlWtYEcwSr1zT2SLIy/BqhoycIkZMIZD9RniD6o0M783mfYBWVnqT4bbHnIJNF1W0fMyiB1fqfbkwktF+xhNTi08z38VGcEzK8vtF+iW8PURW4WkTg5wBbbiWJpO6Mc5ncgD0zl7A1mEvpxQt9ETUZ4w8sXjw3exKSPnSx8GrdLewc2G4qTqU7mDBrV9OzbX+WW4QzBoRN5uzoXq7sKnoY3fIhnIx6Pzd8r2zkXyxNWXtCHyHOtLb2ZQXD7X2hibJwNPQaMx64PABldUcJFIhQMV5JS9mhNEDfEatdSxzHy1uMvxGgivZY4ub0/bGciSMIzavUaGy9QWtHxUu/xLcECMzAxO00Htxa3p9btV+66KrX/7a0GWspVeTIgMgVqucNBT0WnWKX2v1mmQYtU74Q7Pe5BjcV2MJld+9Q4UoJ/P7H0JaVWk7/HD8bFwlQc5YQbTMUaeSuXvQB6dzZeB23H/1XHI832JAPOKqDh0C6t6/9SH5K3jeH4tdn60tecLYoZofoJoRg38OKkdHrq1/L+MXCi7xWI/8WK+JYJVYNym5ghlgY1CTVjbe2uF+Q4IPe2Mg6QnNjmnr5stuebn3hpp1z/WpsWyhyWuSlUXf/lP/ju7h/Waan+iacjgWGqbyiJU541bF+XU5ePbgn2uBqjHpVcZ5Aq/Diqcz7nH1wEsZnrb8wdDJvn6nPO1gNFW3Wx5Tu49ARWqz68fHoZA+gvX8EMEFnslSOpxMePMl1FVOQxlqWsWVxz6L7FROGj4v8wvFb/pYCVYvIZKqXuoS4hJeeNPp6EKyDQ9bLNxkDide0sVX8BYfQoSQq6ZbC4SIfoxOdclnaKeoEKK6J0nLZRHQ4wgiyolT2JKZBZc55/HuXd8H5Pz526R5qqUolzNkqMgkBqrrqhBnDJvgD2iuTp7WuoSBhY9flaol2qMTryo0/UabK955W5P3zvknXryQrC42xaQd2LKz+cWnR0l3ZqIzVvGsjT5N8xe6CrkmKFArWk+CcnRRg7hffXXAgoEgbus3wcAFWQ4d4cxhViBpoxgnenrBDhxJ9ICG7eQOhde/2AJ/niT+px6Nj7IRJbtvIDp8ehmYWFBDnER+1AkAOoOGX6iTRDywFhmNc48FhQqgNZJXD+r3FwkuMijRo6C822JmEy1rEW+zPmr73ujuhF29UbfGgoXEC4AGnAtonp13QJOvns4jZA5J+f7ApAnnV/DCrl/pbWLWkEy/9X612mDgHhefXdBUGcK2g+RxBDq7F2NvaVhr7lDI0yLPtV5hINA2m+H88XOK+kmvrIjlEHiMIVS3DSHFrWMmcp8NR1wB60eCM9gxnO+t/4r4vUp1wlKTlbTvi/jZTCju1lLt3MsI9fTVFY1X7PJxo9Bm7D6H6RZIMxybBDAXb+0t1n4PQ9u6GFg0VDLFnJtTrI/dCj1lR9EOi2947SLJKVgKIlXcws7dUXzpI5aQctnmRL1SmidvCK61uMEfj1Jt48pKO0a6e8648ATfvp2uYVAO2kZtLPOgKJW3JpAKpt542gYLE528OaVP188t9l5YcecSivzP0yaj8ZhnIzoLtfMJP4iPgxQI/nrJZGvRLg9ogzz3KSBpHoz+X0++wtkUf1iJDpFKeblVtNRYFSSALY8OJ6G2wKwO2iM/fZ85JpwsVQTbD9TM7rUuRORhu0AOgVJtoC3ef1DeDfRG35lxz13N2kSAsFZtvrH/AZQiF9trZPuRzzkX+6200qXCjMu+gQHx2KAe2fDpaM6tQKoU4lxOFdUblVK94Emsq7MT4dQRE42KYgahxzlbB4I9VNJtN+ahgLX4xBbjAbW+DFgfs7y9rACIusn9OndbIU0tJYuurMLUd92JpMjuywpjWQFS/qX6t1LQAbOd7ajL/0KBGh47hNU7h+2BC+QzzJfqHHH11sSZVRMnGXbZ7HsDZonCMUPFSwvTDFMUjmAL/c4PKvdu3/Cpd83l9NRObsV1MHBV6HQ74D0XsRPwdkHACzDS3g/cLO80AQlJ+13qq93Jai6brO3/d593reiO0OsHvtByjIbV7KzAcDsjerwwOzK2cgwNqhkyi8o+aRR2EKWRQFTskoiEhgIJxPedTh+IDi5VMToVIyxOiOkt1TAbJCjH6kYgEsQhlVP/OpoctxHMdxHHcTwg+opq+UpxfuGD3P8zzP8zzP8zzP80xdchwR2PBAM9ahrkF9M9aMVag/EJVvfz+sRMDixh28FA+eypbkVrsBCCaBNviSoCQiJSFjyIwEEkgk8a+EEmSQa5XBBVvDiOtFb97HEYtIN8zZxE4gyDcSAHF+zBY18qaMsqnn0w9DS0z/Vu6aaEBM/Uu/Zlca1GLA6YaD2eSXgsPd0+4EiPCmMUfJ4ShLd8QeKNEalbD7X36+vUM9Vs6MBCBiEUoLAes1MJtBrojmGGyRfcFKDUuwfVtJUKHpGwSkjtOxvgr9Evcn5TjalzKVpYM3Goh53x2czJuaXer0hdBYAVroukWbPhTsvvjH1EVZ1wQUhZBewFLl0QE0CX3rDjiQxjiqakNcpjG7PoESIqrDQs7TNVeDC4NXgKhB8uBigf0BANVh/Fo6v0vZcCBgSj/dwwh628Tpaqnsr/K7/Mnvsf0xmDTgHLHIWKe2CUHatvvhkLkWTa5CZv5QFPM2xloT/hSFfuBeJVHeCVUiRizj8E9+Ph8h7bHu5CnpHUN6mzbPCSe1LVdQjx7b9NvYoFFxqk1/H2acOFJpFYWJ7nziHt8bsouM+yBO4c6vVwUk7SvHBy409/MQToesBzoGYud0aYKKIbNtT2ftQ+0wTS4DkXYBUzwgV0zsreiC3jLfeFGE03Wm87jrSNdBx0nHz22bD1MfKIjAEvzy05zeweL/JrdMsDikGIbB1+tN3ed49omDTcCjt64EkBoSk+jCAkIjNiX+RUyKaBIiGMQ0CPAfBB965wDhYYuGDzqMS2gch8AF024AFyDW0PEDMA67BD43TA1o0RAGwEwGPHwp2wbiSoJkkuiDAB/PvyIGfHwsZiAuGy6iVqwlEH0WJwDn9grld31GIkUnw1fQSKika2DLclw7BiH51NwvD4fHILAIrFSjhRXl5UqC+H6rXYMRW7PjVLcBFFdgiwM+PaLxqTTaGvmkm1a11iirbYIvrBm0nvL96leCrpW1tX8ir6pUllZQdqGz8l4J0ZRwwUCWFvaDbwNSlk3kXtidGt84CPQOAPOIHU3ySkSkKKXHijWdyNmo4q6iQjrJnq/OzV548qsZ89oXilJ6rNjQVOrsNlPoQqXQbz70qqf5VEn0zgJl0QEE4NGHkxhMFutmMlrL5QGo0byfkyxqUoRP93UnooXFZJbHzrgRqeY+PKwtSHSUaAh8kldsFPiKnheAm/hxPIkeTVJjGAMHoy6FRVz1lKdNPOSvqALqswswzgsNrTeR/TA0YCtxGCn7bYNmNnVSVZWKPVIavEiGnzYzTvKrCGV2qf+SV9wGE6tYnIvt/MFTrwqkTY6UULDjh+7AFhDyBvzokCtMgoDEkNSsBFzS5MK1xQoA3nN1dcalrMubeNPe3LlLVwu08rD4KiSPN4wi4a2GwdJNeYunDXvcHgqnEd6IMOQSlT042HYfXzmPk3dSitl3OfqJzFk0ZnWLxVFVBf4TodYkv8foUKix878z8AO+BqttFpZQBuwtUAGW3DxiYwPrzqZ/GBq0ge8p1vb+ENOdAmzMDVnzNLJUVDfnYOlvXATYRhzluXexr8V0k3EGckDUzHuVBUyq4cD5LxGPXgJrO9rLMX4MnBgG4OZKB3BbehfiKcDalngHVSddnZ4dIRoww6cOCfmAIWe4TEwb/MJPGUwg6wBB/8JfWCov67mkEACiRx0hkM8Bb4wb6Mu7sp6PMza7NC1tBlfeSXVNHnrLkVamJEkCbpJOCoKvHjzGqDg0/kQ9dTXnpGwfBY+OxA+MuPEHswf3/yPGe3PP2p1MTftlXHLFITm9aq+EoJldYDmCMmNRtCPaX79nq7iMAAk2Dr5jOzQCEJCAnPhywBAeRVmnlCIjEkggIpMWFRW0cBo+rizm+Bsy9GSb9AKE7O0ovaC9psQlCyF84Z9xg8yBcUYbYCd4V9OSVr39AdXMFadUERyVUSP+3PWMI2LxgKZTLY10LpLWfWnfi7XJrcrSW/ZvzmgrRnVo3bzVF6bJTbYLzqtKj9dAlApVqmcCs+VblQGI01AJ/EiVGV8rzDMElTZkgoxP/cn+vJKeCv47zHdqGzQbnp5gG3fkmQFWdt0j0wiMy4XteGDVsyObSOtHltKNN09g9rFE9E/4wyhcf2b+e1t89pSYgdl9Rn0CwJYxNXjDHsiJJdItRIWn+IQhEWcmccAJHhBN3ob6wsQNAJG2ujPY5SdYfcI1wQqHylmyG9+3DycigHW5Xhf5u+v6h3M6YnGxa8IhylYAikEduMIRBSvYW9t1EXjlGJV3l7GGg6Tsum8Z02W2dase9szf8qAeOSAM+AWl4mH8/57+nHjHJv7rHAz4ArkM3pDMX8eHblCxmHsHoshrTDgjWc+s1tvL7ZlmwPPqkRLmsehPNpBNBtIMDK0AellYE0eAalEHyHVziJR7BF4QSg5CUJQVqx/VY8kDOPli5pcCp9kOLs2jyPdjLsk86LDjgDvQGRHPCeZ5Fha2JKtrhKwke2+ZpExyBxcBHQEcAb7lpjxRMjetL3d/1xcvec7qBPF76Ry3MJeFWRveMFifM/gzPuIttxZoe1gL/ruy+xIB3TIrzUK4SEWTE2qST5JupC257va1Je29MmvT+MrXsN/sn3ifKFKfYzMlTTJZYscO7m5aDKUqSWmtR1nV2DRgSD/KRzx+ZQ8Wy+XBDxp5fz+QTLuouEzbS/lI05saYa79Sx0fR34dpNLXXx9B7n9w9pVau1qtPBXmfdyrG/6ltwKJgY/jc/yP6lLh8gdFW0tDchPQvuxtV7xD97zvmW0RrEtBck75lJekrlDDrtDqCm1XmG352Upla5Ves3aFQjzM/l5HsLt/zd+LGBtnxO2fyVkWvM88hdOfcp+2L/M/jtnaY/PGCWVplS3+mjtJc7Zb/9fv53L/+Tho26J5Xv99no6ef7MubdFqbaWPwcxd5qgVlZiMDgGPcZZNEe2kNBkQgE1AaAMF+KmZAQwUqAEAQtPyygacs/0wM4ZmFK/hUgLTW7s2XsHKcq+Z+hRaFS9WZQw0qXBqvNkprJs54+NFaFSwrFBmRkoQq7R6mZgyKZwoR2ttkAOJL7xdpT3N0/xjad+/y+vxeNZusbu/zfjmO3foyVDVjUkumbIt72NrhWZlhxgrNbHM2DG2ZkzVv5+4BTHbJjDRuwi2i2w4FAcPpVGuSdfQ2I4ZWR8TSI+htTM/jzR7nP8LN2wEf1LAeyt/FigsT5QY4WH2pe/1WPpj4thv5jYxtkM9hNbkf+4ftNj4ATNNOqby1PwJCtl2AvKiW2Of4Vb4JrmnaLIk/L05/3/27e4lut2BXJt/zb/ING1EQex0bNXNvQgxbzlbKTtlqbzLerE7JoFvVkmpaMFB3tZGFkPkG3b32qLlZ3XSa1cbr5cfiRoTs6TuxVL2Cwq+ns/zYqPYmVCpqaOcpmkqlHHpcHf95/mxNbcyhtIh0TfkkZlm9TWkkRDZxq9gYywYW0kcmsIw58tBY2owX0cvObeKWA7vlhonkqc8A3MwY2UZCsxEvZVjNa1Df7nRi9pLH2VHH3JzrsW0htVyfqILVxPtOvFVFVPLt1Eb9VEIw2FiQ72FHvuYNQZS7q5JfY1GtMY6DVajjaaWNmqZYczizwpgB5asIbaRycpKtb0KT0jlyiJHJFN1PBk+lefrqVA49cCKgxoxI1fs2AAaKq9cQdyTXHfUk27X27HY6JpXpz20XQzZBqpu5+Tb6oxdjB3FU2eoOAVqjJ2T6gsiWhDgCbdzsVUn3949KByN3t7r1uGQonxQm0hGEw/XyzmNaEAiISH5un06XI6Hm6GTsXTChIgUEk5o0JDiwYkPG5KEFuR194S2uW61Kdfz5XZSFA/Hwzmx2Ljt2+kUzHordovd9snY7V5uD1h3DbVJl9uqL2rFppGrCruq2C50ua1TnWjsBel6V6HdpFM309blXKgrYuRaw67kygVLnUuuqx0SR/uWDIQNhvRMTdu14DbwvU8YPT9bt6KApuExxvjx4+dx/cDAWLXd2+T3DnkCDMF4S5Hhws1CBaYlpSQkChOOUCMJESCQseEvhqi4M+dtbSRJksrGGHMh8tBdKJCzlDPKIGKIiIwEMxKIiEiaJB3TFHq3oglKRb0CQAnteagPxtwqvChwD9EPE8BzxJHohdK8X+FchKZ3L0KQVq3NcFNHqtEEei2U/6aMd81h49s/JAhkdgs/X+JCb6IGhftxeSmrD7wucxE2TDvDU0LbTqeGZWGaXbP2PNqmoX+nx3WXn4aWz+It/kRPN/xm6mPmaREBTL0ib0A8e3a60vra6bPGKwsVYfpdwtgY8AwhgPLjS3iZCeD9a5vKzq77i+zwwD/EAv5KRUgYlikMqupOF+vuyU4Xoztlp3NRTV2ROTry4mDLdQXEOHm/PfECA/bt5b5MBTCjSxPCKL1K2oWB58qGGVhizz5q62+0fR+Bd7TVQHTfEtZOAu6SzMFCRuvniyViitTOrU1bg1VTNUkOmqmSZp/zka9N5ysFPnHyKBElD08SQC6rg0IMNeUS7lBVgK7+c54BwEYlOtp5bulc9jdgGEelR+vLNTIsuHExVn4wbLO5VajfX6eFITz+LR+yO9FiqpVDWuIlFwt+GxhHnp8UQ0rL4n40sxeNlRlUZh3LW/qNz+VRwlvSqflCshVNTgb8KFGvSQ+od/sWFYz/lkt0icS0XAad5uoSaVKUcOnBgMGDSqTjuKDM/TSrV4F5924bEFBZjnBCH3ozTrUlzTg+O0qWzzt8BjO7SKJpqBU0/prc+egUK52nKjsbnf9sQlWtHwnhj+F32KKnwdc4HMsU5BwGbu9VT98LIo/UCEDkB1DSvBAUSyrRUBUW9P6dCbkzPRnXy7JIUObELvOpXUpThPnFZDSITSGrz2u/ZSW/MHKWCrRhWsTPKJwmwCW1lGzGnIOdj4pm36fddDOCAJ8hEjaG/U0aB4/OjCzrG3v3KBecixOWYOm22Bf2r54EsEk3fC29F5nRtHqtlP2kMgdJE5dWNb9gADFCWLIdStpudqUQzivk/koJHBJyOEGgwP2kg1KITOCHbkO7Ay8oMO94Gg53qnbF/FvkjVKof0pOP6AChMBbc3voOoJHYkYuig7d1kIfZenzCdvQdfoG7Y6SwGe540FcwUmteGi91hSaWLfRCQu8E1zSYRSYiRoGVpa0WY6nxi3VTpWQXzhM/BJDXPexRDPO4CJ2Va3eowyObkAXW2OwQpMNyAWseyrUlh7GBhL7XFqal2nVb/TH8B52QP5g7IUFYMw9rBmz9bkVgNcU/xui1z8JiP65WHj+d1nLpSk0uYNTiTrTJ7Bz2LN71LqXbocn6JxLfdP+8a+2u1pYL9WDQ/Xx1sEUybYNya2Bkz8VNP0pDo6V0a+W0DFqhLzMdg9VbSRGrkWuxB1qPBpW+wcFJ5+B/Ij1WhFD+P+VsyeUDZLZmhp4EDXilM6WJy5cXGnWR0Xnu6qhsBVbfYsuN9Rl6165o0FSNg3f0XBt4OK+NdQoDmITOJEysenjmqtvqonsSeUgIRU3xgTpIEuS3gxMsrFGlwIaXEYcFiT1Zt5UhqOoT1DW1DykP1WmF54gZmfSvOiChmroXVOzmvIxbQEPon2pcOBfZVZs0BQt7SeHGwMxjztJJx4ouzOjpKoBOY61KWkbc8xTzWDN5/4wvQ3C35irnaUheE0WY3hhzfFRBelgrKgBXVt9Hwe4wnGNOoUpEcjQgAvmiasZ8JLnruWEzxb4V+4SGygHtWRtYMZby5EOvDiaS4COKb3ddUmDExZQ/cAn9Eacd2OBzXDnYfp+VCsXrL2N9Ld6/L0xplbL+Wc92qkH077iPTYE/fY1RfIYXfPYY5vmfwcwi399DrK+XlHOU8XUGudgNYeRzuHMZgrhgrp978nhLMqvzZEFn0txhx7Tf63YgvZr4Ls3n6OGOgpQg49zww5LtZwxRJjOyt797S2ERZ1HYiZn3hy1cYdwY+N6cOQZP9zEhyuiMDFMa+sT8PGGZ6QEtXLB3ObgGH7x3qoEUmkQt+5fOgPfw59I2zrepglxcxgZE/UchrBrLeJjLyVfEc1+2ERz3Z2F0mFGorumLq0mpR531DPrKSUmXsOXpSa+pAP32SYKE17bwkPf1MQh4FVJm2p5BwEXaxTOzMqV4gOOSqaSR3axShoMORrVetyw3x0LvSi0ZzahFZgpIDgiacxwK819EPUqtVtN8mpr9HTfspdN1am5Zes32VwbR4YAkifTABJfQriFP8cJh/St6TzIGQMkM2aDMG8S+Cp+2mnJZqZampT8zHOq362jnCN9xYQAhyHU2XBpWCy6lz3DwmndguWIAss/8GjXiYUzcGD6x32wPKWWkuShetxatv3CY/kDqFAv9FljGOoBsIAFQJN71JLHoD9XQ1yiYqfbt7/SzMgq7LdCelhWuszWLxj/qz4/P1uLsZzM6gXzEv6GHXXWBeGNZALJTv7IPRg0f7z3+1CZBL3YXZwGSjdDi0c4rrCP6kQUFWjcoJ0PBRQ444ZnGWpw87SXUxmCi9VKGTdEpQ9+TdagHScIl3J81OQL7guPCSjKUD5RHMaHNH2Mc1FoWGORd69xOJgDVMpeiT/RjxARG/9UEfyv7NCbkpoB8Lz8+7ApzNICdVKX5LPgWDDU73MZjyDAgEd8SoBqt8Sie4r9nNeAitUDLDv89I7V+O4pJ0+5B3nmxohnTPswAT835dlo6hVPsBT8HJiv7/BK7s5itM0TXtOO1OBUyNLWpkHSLSxMiqULv1oNQK7NxaeZaM2ER61dinN6FEwKun1XyA1DlMFYQBgXVVodIu5yXAx6bZhdwAvP4YIncgNNqKwfU6VTMVs0kyvANy8ILV4S5hgTwhSkQLoXgKSizNlgH8KEOGcqVgUQzeBJqWNAYUmX7hEzne+1mVbd0Bv6+XpeRadYoo9U3C8jzfwaGBP1L7pV+FkG5spk+IeBu7vPOc7dJ9ccXddsTsE5trR+LrW+PdYyCCULTzDWLRtSterTuuq19NGSFtzDXYWujOnrkEavXvCPGn0xxyJDkUC0uYerTwS8fl7rUBLRDnmh9yyBiAOKMSKeW4i4vGrvr5cXy8o5ci0LjMTi+XO0dnbiNWLeZvrfGYMLYpJAAyMxzXiKN0+hYhwXMqknplLIs0g2DRy2Qg4xHVmAP7JPVfHKSlwaLaJerqfOeV1gdYOarqDrlHTPb9SnoLd/5nPoA237448kyOqbBINOwEq07dyVqspEWVsk30x504uFaDcB1a+WA8e/YlEgBQYa6NC0h9BSmBAKcbxxh63IE1gjw1PyhRlClF3GbKbjmdZcNrMERsoIJhtH2ZNbbLFIj2gdnLlkgGEw0OD+JMPRbQ0RgiDyxjOFFOafThRutWdC01NBGCELN8Pz2V3A4DpRK5r26pfpvHeqMo+RDuAzLK4qWr9vlkUOEgeRAJVZzmst4NlWJh2pFl5SVOaXsVi48cXJYC7zeUAr4xz4vErv8sgpXcZ49J4obA4SEjMOjbziYrhMEgckC7ubSbFFkZ0hgdP2e2xrZUR09CT+4dvfBq3JK79mR+eb0O9IRaAR/rPTKLf0O+5+9yJmkgNGV1lrPsrrXO1xaiwFZ7JXDNeXjdbdLlwuAdOBEmBWthhlFjB+yjcG8EgXDzy21ZBi0BAbBJje8mjR82gOQMP/Q1+wlCoS8N3cD6FC8vbp+tCumK1kDPxTKCJRMi+Z3WhQ88wMI+LmKkFBdWAPs+FlPM3epxuD/1AqHAcJVX8ZqpOUVVRmLt7TTOtU1E6Lv995pc3a7tGXU3lbbPeTixTo0iM1QC+XZSj5zx0QiUBhHb3hKx6GFPO5ixsBOpfjJyZWIZlAccu223HYMmrIy2knajxQW5PervFOT00XDo7QLFA8eV+FIvuVe8N9VqY0SF3crjw2Hyv1cY+CzFSL2QFnVsxhpivydU0v89620PcGUSkMNFseEaiEIACfgxmTp7PTMHi1HRi6lnoRkmSDuMSgSgg8ARDmBzDBcNqJOu0uNcE+o7oynUDOIxAG7yqM95hV+xmy8BQEFnJ4R2IkAsTnMdWZfzeuUxiAuvGuxOvLSGGd1Tmq0Y7X4F3mhDVOGl3xqWBR+TiJTR/hgjUI0nxvxDqd1K7fFQB2ElSXyAa9res3dJLrvA0drHxNALTJmbOYkqd1LZjCZJcGoQnGJ4YWsaVdOlUxw3ltgVb+WiB9G9JCykVmRcrUrO3Xh6FQqzKLV411drGiBNZuZ18H8Ok1+HqanllOLlW6j838B/Gf0UiQTjZ0AK+YMl//sFKVK7fxPXJsCkRKKCAJNfWBlK3eSa9VoOT///DMf1a7gbBfkWgTFF3K6Lnf/PVn0Krl/bANqyB1jN0bSYbWYgfEU0KYxJsHWzASHDRV2nAiUklji1tFajcWQwf8tbtUhNuPRbhoZmbvoHZahFfQsm2Gyja20U1mwunI/aaztg3UQUUN6lSUdLg8jKPluCHXc4vhnjzlXjcZBEfqSR0nrtHw/g5Acg1ChocAMnC0ZEyONYJJ8eG/+Dl3GdoXK1vb3fSpWLlzBBk+o04/5gptd3+V7bIA9/N8m7z2mUA/gX2GQG2/LfTXhyQCyxGe7oaY5j0V0Soj8eBDlo5ZUaCGGCBEQN06Tm4IyJDNGn8fh2mRyp2B4YtSbsjm5/Vsc5wzp7+arwnn0m03O6sxnkj/6IrQJx+9AoesTDd0FsY0ODpR1sTEPqHB8Q7jIS5bqWCtzWnU+C6kvtOYNyJJygrFJHzzRM9sFtDZ0ZmrEbqiKB/hWiWC+U4psr/Wt7jz6to7G6T6mv+0QT/51Poc9RoZQYTdYLGqnQmSbMWe+MSn+yfxkETfnL5ZX9jkeykv42bHnj3Q9PcvJQv2e4Z+6CZktSMVimxBsEkGxzYILoWKw+1Kk+IWYu2YMehUY/NexZ1ID+C6Y2iqZ0PyPZw3QOMl4nWXr8Y8sL27x/yYJwVhuwvwIsoxiGWERGoGBfxPKVc5dqUN3itEgzzkmErvy6tgQw/oXCKaDzA8OEh5StyU5PtZ2qWOBBtYF0oQhUxU8tvvQy1F8o7psx6IixCN4uNbGEpp9BESwxGm4LKe1EcPXIDgLGhmwbaZ1fQhlPjv+fJVuHrJNsxD56fdDMOgHWik0S5ILl6jximRnAoir5oaxIrxP4U0KA5N2WR+TLludDVGwLCoGdASf07MQCHRpY5cacSzS4C/jrXWOvNMWZljXxTeNUYHHwnlQTH1qJ9+cLGMUFVp9eTYx7ANncTW84jKsw3ucrfSBv6py6P1yZstgfEnZUYB0Y2JD5zUcppCnhj9i/mwXczEDCbDZ8h2Cv31vs5yywmk58F5OGIwB3YlAfeVA833jlheama5HYXBhE3oN9oqnK2aN+8YOi2rgi7M9BCNh3xmSgv0ZtGZI1NpBnjYnhN0DUCS7hTIOJShuxl9yYMG0E+wQcpxP+y/OzaDntmV9Ym0/tGD+q3bIWULd2bicuQXDAB4uo0QCuaR1COHQ0KrOqALzxuCn8ymzazud7+JSEuArnyme9FsMpm+wsgdkiLZFlDUM8GWMoPT0yrhCh9gViYsEzA5t3R6Z9wBn3j0Cvy/zmmPuV0C0PniLnotrVBzUN5lIsSCJ0987+8ykhWGyghj7qjqxbwmClyJrnKLkwAa3bBq1yJXLDh6I1f+f54yt62mGV/ZEjraEiE2x81dDpzcHvrnfY2CqCEdHiNk30UharsKlWFNuSxRNXTUB1Mn4nnvojId2THNcmWkTEv0LW94nEpHS6va8bAvQXnp6SCMmwCaWlgSPOCyVgcwzDDDDDPMMMMMVbntR1qyiEjSgpC0yEbmHZm7wlWthpq1yWXV6z/Z9VKLhBAD3IwF0FjIQmNxBw0BAgEZAbK7JtWuy/74FHtXyRN9csTaXRyLJbOwDd6+l9+FOdKt9XbXdV3Xmx5bpRmyXrU6d3H4L8eXu/BG64WtaOhIFW9hmSoZJ7duU+GwYCoejuwyX8lWWDANLZ6LE3/E11RjI9MA6Y2NLn3d4YAlMsk6AJjgEKU3PqYytGMDbvQpdnKU+Ioh7proKUVWcjCWJHEdvy8KBqEYkB7ZFSITjxcCyEc3yISxoPMKg4rY/+WnVP+9TnfbBT4MfHysQqqksVdsAXlKb7pJpSKHpUCoj0x5+KTzmh6G9yUJ39o5CWQBFDkPa5wjZwaPEa/x7SgsHbdJ6FNkApsjd3d/3njdwVfvV2f7iMUGGfdX0rglyUQS9m+tYBd05K76qMlpySSGFHMhSSNJtAxRqo48vXfdI7ljbqDUpOibJr+wSlk91spm4/9pXq+GzeTG7cbILA5YJ7e55PANw/Gna081H2VwTnO9c/OCV2athNo14mr4aZebd3zahaCsM2aMXvhO8hmUoyMswdBpPI0TXeNoOLJgGbbZjLgRZ0ff37uN/qpVjhOslXYe3WSdktrrhRIMZfhrlMO5hlkq2Ybmua3zebG8tO5iGu/xZgxBxx8HOugtVsfKNh57P8ZrVZtfmj9H+JLmtZ5WsiPQQWll9SsGvtivGFKQOij+h//iX/LWTivRKXaapZx/47aBnVal5/Uv+f0l4vsBMar1v5j7Ko3Jm43s86CkJ04gh2wI8vfUKvjwTfXuX8qdpAZZMHWNK2+l4uyLiq5MdLWiX2YMtgoAZI/ksJHkAm/RSiuWn0f4nfkt7igjnOm4OEmmQc1h06G2M6KYFxOP9q6rLMr3YUEKPLpBDOSErg54dAoMzen+rIAA2A6Ur8YORxUvJlasGDGLbwJZ5E9CiAhN8NKJY79f5QusKyzFgmNNW5zuQoEUUdpPOHJchkwifkk+hc+3BxnkvySOaAvjaCBFEUWNiLZQsn8/mmTSRVGVqvRNA1h1hAz+SctvkdX2kkTqfePrIyqUqQ1OfBxeccSlyC44JpEPyQNku4dl7Ysys5GzzEYOx3lgVqfdi3j+wcmQaWTy8AYPOJlnKBSATFWbmCzlRddPUI8yQoAObCDJqBBQZRWnAi2UMCgFTAgsq8GylKw5LlhjLiG5ySOTlWEWVoI9mCyO9CsqtfVeQ8HOZHUyEp1hGYwnU6lR6XhAjBCBKJiWrKYl89R4sg8lWkA2WSM+HZlXmZnpgGRkatTogD5UiKIxn/aMlWVAMGLLBDr6jQEOT0QkI7ADbjc5mePSLOi8wiXxIGC/qhsPI3fUFZ5+yPiWuksOb3hCgg5AA6RIXahMPlSGCzX9Kf0pmSix+j6eAQMh6Jh4bYkCUYTJohWFoRrJHzpcuvvo/EJlRyTwLYWlOpkdcX9EHFj256VApj4STjJI9SCLQqavI5eAAogIlWoLZ0JX2POO6oSCQBQy9SIeWnRltf+KtqgNmUoABoaoqEO5s9iRpiDJzhyDMBAUICYXDOeT4qjL6QEjQyORMUuSmFGGGUYMGQlGREREJEhJUpAHjxmQMGnG1iJiFnpDGFCwwOAkwYR9RRmcU2ztWiDZTVCkyxHQx+Qi4+37ztSjIOokEuMOl/Rkk6rwJ+mnrfvCBrVczZrfgHtz+pGufnDN3TOlBWD1YT7DZl1XI7L4nOQjpRokcLsammJC8OnGv1hHSMW/wlV5tTGiDcVL1cUcT05Y0JYu4Sg6tFOe/oAK7J1Z23Q+EDtK3W+6k/tIaFh+y0BpGzB3RzODKIBUR69+kjSAwGtyFM7MXrgxv98QsmBoIB+22vDUXQhubhmkpewih+NbZuk6hn+dGu5ZrlCWK+o/pccF3TKHBk1iPBbQA5nnHpj/5xVLzvP3KN6u+IU1eFu20FtK7AKxtwv+ojEKOUb+9xT4uQDODxk6XDl2r2p/rJr4iZedhj1CGSFVhFMTHvEhfDQXRYgR81ItQCF0fQwAJeiqRUVOAjDQJUpl9tZJtej6S13oDqW22T3OVheLiLs5s75jYPi6gymlAJp6QryYD/iUz3HSKxPeBNiLx3V2fNT916ZpwzTQUf9X27KDfEbpytmxz36K1yop8wGriNDnE89CA0EVePiaWBQPsOg5inwaZ2ZknqbTWGdQ04JSqVDLgE9tYgU52AQU3iPbqKQMnUI3fn0iB9j19sSsyYe28MMy2FEtM+YmHgAVghfgDF4LJDjoQ5i8NoPWbdwi9Ih1+xgA+zecYyADOENYr4AxSiFpZWUIA0ghnQu1ptEu0p9drLIzhFijEHTc1YnDmVpEol6ETRUbfIbAMc3ySlT8DEgnMD0LYsAw9sBayBNonGLlX/HM4//3+Mej8I8VMn8/C8A7RO+vP/fITP8omBiWMB/XnAI+c9Z1HMu4cyM4QiZPkY1JYw/asFh3JOUvO1Jqb5vhLsnbD/h3J29KmAr5hoYmv+qYveqwgFSLS8tjRAlWu+9w/DrLKPRkH1Lx87GdEUu1xKKP5Qv6F1DqeRidvkcRAg5zkmO3ZzTbtVsayHptGBrBkw2KfMvW9zqNDXtRnpyKDN4sB6JTowQIyh4GyUrYyo7AvE9ij/bU8StuPX/gXpilyY3Zmv7TPENWgFECnqETxKEx2vcgxmjAPP7x2Y080PeSolP/9FBrZsbqfFThia9M3Wjibaj1wP1lp5iAD2JQBis9F9bmi2z0bt0APh6JHUB6mBBKWo4ju68RTkpvJZIIg/KFLt2Fl25pP2gPKo9BQZcOkJ4otUKXPDvYcD6u1UozYMM7cY3IGFJrwnikenhL7bYL0yLQqoh/Kf7OJnesomxXVItoVbLGZi+vCL9+4KtIOQzUmlZZE1mepfBAqVeGy5beE2+0skPvfXt6oMCdSj1ZhLQTuVj97qOVbT9pSlD4pEc6dbVVXiymQvsOKBXPoTp8eVZe+sWePF7qTankUx3wOAM4E3OKm+Py+arYk9dnOF/epr7vNABJzegS08bz5ujfApMTPQzu2msnlZsbJlzEfsZ1bxmamWD5jMPWwVSzQS1dQroPHJHRKEZn6Pdnf/J0BIYrtF7iqSVg9wChwTk4oirbpHICB81BLyUt5kSDeBkkARKifFbjP4EReKMsc7loJB+KYLw70gTXNi9Ogoyxd4DLY/DuRhXao1uqz7AmcF+MXQlkzYfDnOWWOgdTYjJO/ziC04XrEXnRxUkCwE+1M8Sb3ELITXqMNpELIygnehJpn8Y8caI2ZoNRrSzLA3n+0Rga9/JbukbUEbiXbRYpfdj0bDWIwOimfups7I/o/yKkWLgyI1b6GJb9TzPQzCbZflXxePAnjrWuI6g9/oXhvJ5KY5Pv/yjP+bp+FyGMVB412UqZysBqoFKKM/kxm/hqb/MxG8QYpGCefwXAFatA36UVcnpimirYxMQtzBvgdQmRfCKi1ABhCz5KpraXYoxfO6WBW5fK4tUf1xiNqep9U+QOKVEncoN4mfDAL6SBkbLbHs7WY8ulZPGal9woUJpzLvlM4phMM8vx3SU17c8ROcrC4gal2nNnlM3KNCcHWgh8Sh8XhYkt1ihI/HKQq9XEWA3AJ6s+8wQID0WNQVifGp5OaPFM2XPu4Ab1jIP9yEgBniHNHkxtZBpOyGWhiuMhfb1d2cSsFhDgCMm7/dwC34wjSs1khWhiEeUN55qe871OM1Iva7l3ljGLLJRuHD+s3ORnX/r/8Tu05CqW0d5YM0a9tq9gXBK4A0J/AL1ok8zjtJ/eLwME5xahtwy9AgOskZqk8DXGE7Lf7ygG+Ih0qvMBLF/zX6ibSJAw7V/DiTnnIWhAT7hKifeZ/5nYFAZKRWqFDIpFfxMW/PetwQKKJp9+3mO2CqDQBAQTxQlNiOp7D635yGz28/5pAVDSBjZNBqpfIos0DDuX1YcCiISfMgQCkYjQDYsepJccDKXuHv0IIiFRsf7z+z9XxtG9v93qlBAFcB8PBA3YgDSnO19Xz9tCXIHhG8EUb4FTDI/pMMWOpBE2rx6wxDX4vZky2HGYMlJf7hxrJwsZGrDkukMESC7CS2A12ljRSUJp7FkKZ78gHhFbfYfSD62Wwtayzv00oXWLco7UmUMbaytpI+jxCX3nVqADr53sibYshIoi9ODHDjR08VhdiDbQmMXowN46kQHKdg6yIET6Fa5gSm9YC9CHoH9rR3wMhSNGFlFikTbX+X6OqYw4naqLFXzDe4dKXoYivAy+JoGZY6LQVQfRdzSR0qhwJGNsp8IBGkjb0zc/ewBOk5BpLGEEEpaswVmKZoXfPBMb/dkAn1V6HENn49MoSugGGBZNMRmJiYn1n/OGzCcYrtTbkv627Hz6PMfAHGWhsIV5+zKqVrD4R8cRZ09pY6ZOeptt8iBQUlndSxsqRGnAtlzUYLaTkjQjJwLr9+34yhvJkyD4PO+aay+1S7mYo8VY5g40CoDpWWYgtaurZBzj5+QDyEbmW2bdoYjs64O1c7+ri+SgJ9T813IO2AqEpdU+k/fWAQTCf8Gr78WMmWZru6a8VgsG6nAe9V0MhJK6hsggPe4RlP52koc7VrK5LiCygoGZ/yIc8Yh8DJpuStMVAkOWQBEDPng5RMCkhPEyqTmw3JiQcTytdQD7NczJct6YC/Lu9CyeoEiDw6BYK8s2jPLOSQnBH9WQlJ7EfGpdhDOKU4A51uhXGPo6mcYNbI1MnnXNK7NBYIJwN9xBXSaNmXiuuiAtELgCpot8yFl7I/vpGSkarNrQq1U99C8YMnmfs0G+FwKIXhNhMZ3kMU6K+n5+ETHcvWulm64uxO1Rr2Pm9laURzsWGxFt856+L1CkVCNwITagrMOvg60JyK6uimBc8n+eYiIG3v7b8r4I0HgyVQPBFKRtgrQy9iS7j8me3o3BE4ShAMMnnqGc7gFu3B+yzVN1eSjv+4Oi46hXsU+pbW6RpEJ/VcFiGgEOHoHcoPNZb6UxIeSlGdRQItrPgiy4zTtHw3lsr4W/kPNUbhYfXTq4M05m7ht60NPGqYGGHRfqxKUU7wSPU4NNWEmXb7wNpd1EfHm/VN1fyiN9KAp7U1AWw5oMfsMSAtrooZvBqmRMGZiocyoh3140BkrqcaJFgRmrebW2U1d0tQdzIqDUQs/KoPzacJd9qG8NBtPzYcoIj0/KnTR+V+e5kzzbfdeJWWpn+kqjgYIxr/IxLLkC7Z9Rc0MUaMwGGRMKIbN5xzVmENtTLsKs8IgsdRbsy8yynwhDmDPZwXuyWjQo0Y7yIa3csphGQ4Y0qayp9SRNGuOar09IpWMtC8hJmRdcFVTJBq9lOc2Cw3Unl9CsbdInDie+Oh+yQv/aojA6vMtqA+gX5vE3p3257V0+2tW53r5HLfv6cZlmgnH4gp5tJu73hDPAMgNrSfAMgOxvblSYeIyCAS30edsqjCUoqSofFewAs3+GsAV24QPNjRdcuScJaODqM9kowiFiDozSuW8qkUnBFgk4woQ4+KPKKYTBJUWeI9gEPHXcKflx7SKPOx5/9kRfo9uaAYjx6OkFilaAfvQtH3Kkj76Jx8bxTNWHKucDqMwdps6tQjsMKlxpW0YrCZP74paP2y4/nv5oTm76boePwBNQoi+sCKYO4jjIBN5CpmNOZSMYjdRH0oL+hNFn9qZ7bwwuAOJF9kEZYDgjPtVJeCKzjWAglVi8E7vdw7+80TZXZxywEdy3mLNBBR1ujb/+GdwtCSkIATNY4+y6ucXZ44lCF6abNSVbzBa5GlNrIZKSTjz0YxuGxdEF6/ynV3yPFnEULnEf0CboXg3whemDKsYz+Z7unSmnZ/dV7KKAHdQjtidQDN0AOBpz8LQEhPTV9p2Rj6GtETF6CPHzm87MBIViPJYFpFs1PK+4WpYBnj84Z+ob6fOO56uPp+JghhMdNYjUO9qZVpdJBgRRjI9w8j74oDaYMKnyaZV4Au3zV+/oC/DU6RcNkYa/sDwICpC1g1d0KHdCPuu40MMrkFqi5AuyOS0Wv96TeJqhyehCfqQLjff0HRlJOTUbzMBM0rO4MOkdPlNlj3/Z6uNPiRgNfWTroL6yKnQ99OAOz3hCsbO8ty4FqObs+wJtX+DviBKykVAZCYBNiQieNMNCcMx9CVJnD12pS4ZJaEP3Ssc1T401Md4ofLvp/ScKzGOog+a4nipfC8iZjWtMCvT1Ydz4kCrYglNPD+vvDoEkHIN4uDGccTORtbwLrWd18LHLldK6dO6tncjaFFOODgUklzLzYwQdeOhxTiNHwC7BohsohaFFZJU64gm1MDwRyjkIRLmTdNCoOxrONJEuJPMJ91i76t/V1AoghQ+W3dO4PbKcO+xO5HDV1bBkJ2n5xtRYlDhd/wHemeURfk6v5dOMwXBU10uyeb6h0pXfNuDMO6cLQAtLZ1nawgMDxAY/1NcMn6c1qYfpJ3nk8tDPrH+t/9ryhCOdVltWID8eDR/N5iMc68h2vxbmxPbxaweF5VpBvBNqr1/dA+U1g584vWYMsIT/Xx4X2B5CiBNa7eqNCLvzI0HmM+l+4mf4CzreQ+4wo+rhdKiC53If2h0vF3SUCtkldvzcRAGa5HQ2NxCYug2rQ4cIWBhYQEFBQUFBwc3eGvcpz2MT7GTDkwx9AEKQyayeVdPk0s6MiotWdne3l5qIyBQZA3IDUgN2994MhBHDbjauC2MTrP5TKU5euf3Vf1Lhzzt7Cp8pwPn97s4Zp82ZMXZecsx4YScYa+HBb6DZ9p593O7GFfxZAfW8mznjuXzBJDevyWJ0AKs6p7rnx3Frti+RSt1x/ZHQ28eQLDvvYNpQznCueNKdGCxMrA5WBXUrMA8bVahMkRKlxnLSokF9YDsXEvuqVj9t1Q97tTKnNP9TAZ/101qA4pKgsWMKXYzasJV84qQJkyVKkiBZ6nv1T8/yWmrVENs3yKBwt/KG1UJCKkE60MkaHwL4T6kurVQWi39CZckSQmAJ25SvbfQ/bzEq/Z8yniU0Cv8ZNXDkaWTJAkYRprxo+on8n+dYAuzumSS8FB3w//Il+18J+f+3+09nFyu7yqayp2wpO8qGsp9sJ7vJhtpM9pKtZD9t265t2p5t2Y5t2Hbar920mfbSVtpJ27W/TVVP1VJ1VA1VP9VOdVMNrZnqpVqpftZ2PddyHddwXTdrZr2slXWydutfS9FRNBT9RDvRTTSUZqKXaCX6Sdt0TdP0TMt0TMO0k37pJs2kl7SSTtIu/Wmo+Wl2mptm6Mw0L81K83O253qm53mW53iGZydzXs7KOTm785+d5CYZKjPJS7KS/JRtuZZpeZZlOZZh2Sm/clNmyktZKSdlV/4yNGaKl2Kl+BnbcR3T8RzLcRzDsTN+43gZK+Nk7MY/XoKV4CdswzVMwzMswzEMw074hZswE17CSjgJu/CHn07bWTtp5+yUnbETbjqdSmfS6Tq/s37pd37lN37h1/m+b/NlvstX+SZf9/3v3JSbcRNuOptvs9lkNpvJptv8zZgJM53Ml9lkMplLppKZdC7fZVO5bCqZrjLpcm3x8fF7/jdY/fGPFW/l9lZMfqn0b+teXrlOS9cdSmCN62mrQlav0KRfd0Iur+1WYiHWL2vLAY9g+8XU6TQG0Ccrd9cJCestE0t/3cE1OKa+Y22haU7bPCWlt5qBcwklxWTNy+8mKuvUrE+vnlum7bJZSDjl2sKftoVYpu01sfrmFW/f7c3r1F0fvNOsOmHVMMFddasGb1S0nxRc+2wE2HCcDV+LgrqptKRcWwTSvtRcMDq+COG4IoRjixCO+BoYmFvTkwbr0rO3vnfLaXEcX8vqVSqRLlpUrpzkg80G1oHNvUBg8mqGGWbf11R5wSCMjhegdDWMMATQCkCckvxbtOwP7mMASjytGfpBKB4kaA4EyJX746fuwyfe42g14PbSOE/B47xj5wmKzjtHThWEqhq1CsUDZge1+t8Ujjeu002bE2zWJOWoyePj+B3uz27F00krDRqoGagyVXMMHt/s7qCSPqF2qWkLgOwVtUOvL7pgJ6Tq0ycyYsJ8MHSIOHUQ20eYiONSuJfijhiOI2I42uUdPkCEgOV2xXfnBt4A4+6mPJ69BND0XoqBM/1xTGtJubY0ZNjTg9W+2HAeMRylcBEL48vvDgSgJhCgd6e21pTDeqz7YZkf1CMzLyz4dfll+V35WaGJiYWZCUArQzMUNBTEF718EDXJ0AT7AMf6AMPIws7E+gDHwNsrYQLQeD9e0NrHPEFCGWLZoQ/DHnjVBQPFyMbI0Pg9kC+gIYLY2hVd3JvbVM7MKQEPx3F+8Kr3YQFxHIuoZ69aHMf/AHlD/RCbHez7ouTFWogVhPcm6O0pFySw8wXp8q9CLFU/5LWwgNo8r5vLXuduvczMsArXVCHKalOhJii1ub/ysPvsHgBmdgu4y8D4uQNKfdyaSZUZO9eU7sH0bfpAbe/Bm9rem56Cuz1lkgyRDFuXG7jzwUF9NyPwV/f3BWjNU46JkmTagOUVsBwhRIHCBlP0KCkUmLUhBtgkwzpqpPJIWSMmB5mRB8qRFk5v5pBIlDTV9uENFChx8NP2CJeUMYp3d3KMcPzS3aRSKjb7RWjFAt5lzycU/Nc18a7ODg+BfqfF5dP8KpbF8oXZuD1EPTz9vuPyPAfL86sc7CrP8cQQx6TSsDHEMTIpNcfG7QkA3N/28OYQ8GX/diue3hROqiY9ww/kNbig4905D2h4qJVL1bakhXBgf4FSI7M8PAYL7uzq6BQkQCAXd8BAAbi3qe4i+M+pLVuJlVxcA8KULi1Nu2MDneoFzklxC7rMY+AyVRy4ttbunVrFgAtetVY/LlsK0VHvq7Zave61DLllWHNtDgBmn23yh5YsWJbzFTzxOvc0lcVI6sbNAzWiQ6yOgjr/Jw4aVjHgVF6L3QsDhPohNjH/4mkwOuI8ntXxQmz2Dze0HuZZ+HtAwoFS35OTrAoKeAtoHSAo0iP04HYrqC4Bh424wgJt3RObBwMaavkd5w2rVGo164TGQNOfBgPs9hDIoUnP0sKkYqclJj27cfNLUnIiwJEEecnEdQXF9OZNyxeXiw5aAVq0kN4selQJejS1okmU0wtVitopaMcYRRGn22zrHylP2Cbexf5QP6nvtfSO+kglpL5v6//0kH2vo1fURy72aUq4fR/t9/SQi72KHlEf2daH6R/lgqZ/sbd7PT1kWy+if+wjo30XEk2mv61/+8YeMtp76B8XI+1+S6Tpj/bKvnER0u459I9tkW+/7blMv927fWMb5Nsz9o/RSGW/XRzx9r9vjEIqe8bFRzvS7bdtbKZf2f/FRhvS7Rkjf7+Niqgx/ZC/Z4w+KiP/4tZ2nP7f/2ijEvIvMtqPbuRv276P8BBFpnajC/nbGN/HH/mjW+Vv+2/jh/xRRuWjvXWrTJWNX/HbjO7ju/2PQHSYuo0v439Ubj8imWmjkrH+Zx9aTL9y/i5jE4rO9MtDDwV3fP28/LlwSDS9GZNOPL7oXYQGsdZNNXAr3mpw4Zd7x/L33iVbNcy+ZfcCvJYnE3VGLtCEE1RSJEiPxqb4OGo0mL1qpb70oG2PUG8NNC1YLK1wa4sUQoWb0zaUwq1v7bc1QtH2OABSkulT8cQU720yl0pmU5l0n2FNQ+goRLOkZFUAbjerBNA50jOrFMtrB6NFHy/U4lac1w4WAuJWHhfE8cQIcmizWC4Odr5N5pKJRf7O+65S+Zu/TvnsnM5ns4Y7gy2uqJyNAIC0MgFPDtRuW6oBhAEFtNSv59u8xkaQKbStMcb0N+1GSzhu2+M7CIyYm4ExuSkBBFhjdFQKEqypCJSLozblgFXCr7+/xMF90C+xul/ItTzgX1UrrVCbd02tgPp1qvODOtZwWs1v/s7n8r85wltNZpRHjO6hqvHBHOPnKUqE6DGLpfJWXFu14lS9D8evWLt9Ds7MK82O7ImQBAjSv76obnbvreXByfkhZqdZhTGUAWVqYmFUCqayWStdsH47umTYwr1yPi2phj0euqEJSc4SpZoV/+Vx16UIKzHi+SxzR+fGJRXdQAyCAUUO/C0prKgWRYdjCxGOhlOIVfyQyt87/2U9wBcQu2qnfI5/eTnvqRNreFlU95SVlCmqRBwSrNtFf64tEq6W4BUPPBJkjE1Dosh0sSn8rOAb9rUGnjWhAHcEgfo5x3gJ1LZIoNwC5EqFL0R2v/3vOUMh0CaJv2q1hPohdnAX7IKAmON8GjJwbe3ppSmCqX3F8B3WZetlwKtKQU9JCeHHgyoVnL5nm8fnjwZPH5BX/Tq4X7v4+OA7TdHrSq2Q77tm5V18XWBqZml2lC/nyqBXNaylfvxP5drCZvMnqqYAVVf0fedLzSysAFdfCuCOulBRBu6mpZx5gL+mEXhSMUkYgFdRqViusC0cx3k8y+NYHM8JEwvxbipEpkMsaJkBqgWf5+fkCrxBZ1TjBGpsUm0JsFi4qZLC3PFE4sLr18xxR6VWqVSqTr31vO/20/v87r4+Xb91Xc8XnIGJqSnBYVlgKvGGx7bFIM1sbcpDALgYclAL7KR1dBBoAdI8DhscCI6h6VXFQ6imlq5UVJWwTMu3V1FMR3QIi6JQYUIEBXZbE54INN17sAYETjmKalldSafuKCc26ZS3JTGaZrwoMJfiB7QH2Qkshj5yEqSkSJAeOWrEaJGiRIgeDxkqRGiQoECA/vjpw2ePo57GPHju2KlDZ46cOHDeuGnDZo2aNGjOmClDZoyYMGC+eOnCZctWSxYsV6xUoTJFShQoT5w0YbJESRIkR4wUITJESBAgP3z04LFDRw4cN2zUoDFDRgwYL1y0YLFCRQoUJ0yUIDFCRAgQHzwsbtCgmAFDIuLhBQuF2CvhoGDgbgX069Mr8FGQEAHCAwcN5tza2AisqaWhnQ0wE1BGNiYWBpbjX15dXFtaWVgBrqQA7p8AuyKKC70v0c22Ul3XEHvaUcwnlBfbk1MTlMlVepJVsNOqzKw+MM6uBkQ3uql0IWKel5hKup6G0bNcwI2VGjhgFOsQA/oChgsrGveNrxVtJFQ8UUhNdIkBYMVMSRJqkKq7eRDVgDpKgteCKlkDFxYZ1J5PR5jHY6mJPJYCNbbDZQGPyQRE8bDTfRHQ1OeSlCZz6bq/j4SDgpyry6Kip7DOpOQqJT484Vn5quHfn101K/i3ITBo+UntZbEVQHMqe5aoUkoAJqOBCysEwsOohghPiSfk9Mbu6ujc1GgGc/nfzndNC8xFEFvDq+OflvKNUajkbnhtpkQAAAAAIAABU6MgHCARR6MBkSztagAEBCdqJE1F8UAjQUPBgAAEMDBCAJAAALO5rYIQ6FKavRTCDyhOsHHYsOs2ZOJxRDvoAgHoMubMGoRA2rbbkzL6X5TaSToraI5ak3hvW5lwDC9Twt6/3qqzYVZG+9zxnOndGGDK5XHVJfGLynHBNnWZ3YVm8Hu9V0sGLZ7wSubWvvkLV8axCiO9Psv4Scz9niAyCoVlJWgyV01DNQo9HrzL+BUda6LLdIy3NacWSjs0Vt1evAyKNwjBGtGbfWZLI+rmBlifqzgl3JYLwqC0gA5ADqcI3OLByHy1BvXPLpSjRdlUrOuDE8sRnhgVJV2ZtCQkLeTX6Anp+5irlWY08zpCIxezcDRHtr4EvYq7kwrHfvdYVt/Dg8karYeZ2mNqecsxwvOtmaXfhnHzUHwNk2P0y52+cTuwemJ+xDQtV/X71r2Bj0mDv6mDsld0Y9pk/fXaP1UzAlzTf71BQvwQP9pPWXMOTQb6O2Yv1Z0dsLXRkP/qDqHI+6Es1c0qH2nHg/VkXPFhDDMIPiURvYjVanE9vc78yAiHygWAZ0M9rf6sptgvaT87Pn9SS3HMnEkyXl+JpCS7WCNLJhTTfp+o3xW3PYyIKyvfT+dYAm8zdGCvjxOl4bKhDrijgkUTMTziDTA8DiPbKp3343ZaiF41/a7u/d/Fn6yyOlj9jQuMbBBUxvfzwTIMd71SokWW9rg9bGAGPcd8Gj9Q55BZG6ivOpcpv5zWTlV89/PNECyW7Ly0NCQa0bcGevzSaXcVgJysIXtVcbDjLDkJbcIPAvVyaMkbWjdr2c2cjEDj3VkOZJEtEc8Dqtyvaj7x7iPB6VMVOJhFdBaag9GQ6rmDnLARfHRiFHC+RRDL1q/gW0HomAx/SbvgLTVhtpxczCxWdJeMteeu7vX+6hJX/tKk1IyovmbkXflzjEF9CQYcjDgYjTRWxs/1nEw914zIhTPDr9RS7eIdkSfN1B32RxXtKDkON9syrJxv3BjZ8948jDJ4bm10ov2g2iFXkL9ftSvWSDUvt8esZCVnjuQy3RQPHsEjRtn/hcjG5X6KLNQ10cXjYjxioz6dtQ4XXQ1vvJivAGQqmi76G8dOybzxpIvOQDXb4IPu4xm52WTjj1dmLr9AeOeDjxkrWlbRwA0PeDfuOu5dzzgN25jxogBCDAdsQhFGsNo/iSBNh5aAr76fxKWQ5TUklcMgihGTgG4OjDzbIkVnln51FUwq7pP6HcpN4IfjPpDM+L2JvQtro8XCS/2YHVga4SSOUZlo+pQ8wfbR6M8aymD8t02Lf8jteM6keTDcPpEW20HXmfRHY3e4/M2gf84NRC/+B6TCH+Y0+4KzjtPGM94BJnzNiagajap9qAYfzwQ/8hcv4zUZWZ+BbifpqAAMvaE82xCMO8rEfAlGXhFv7QY5103xnxXukCHnV1gI5EwBkmx7CiI+KRF4ZIgVD0baALQZySayfuQRl349dY9mIStn4gN7E+ugiz6MVKfahxDvmvU8qCU2rOxD+gU/p6WQfkixEP5Do1//PaPxn+VOr2xtkwhY2EiGAIsnCOq7wpiAk71XtZ0H8cZ0Yq7onRnF1Ccl/L678dvhv6Pb7CM/9U2IDxXcWm4v8iouIr1dTvct8a8F8a2nb16Dz5vdx1DvLwGzfhPXD8jE6Vo09DIcd+oliPxRnG9nLz3e7TuYECN+tkYwllxt7QO1WtufpQzMBFVQkuP4c4aldhTFs/2Qj+hQk7SnJOtn7AqTh73dbQUqWqfdbPwn/5Ae9XSKXRJJlekW9AiSW3wJMGRNDmxPAw9S4VIGGdDE+Hd4AWePRFShUClwEO6x6sGzLnGS7vXnlBaZMsFHtPq2RCJNjsDsgZPQMWe/sWdgfYNeYrk2MB2oV+0HguYfQmr21/hkPqhDgB7U8wGLx1HzUmDBNhrOrFyPM2fNf6HDRCW7tBMdbPpw/VWVQv6jYyo9MGyv0gx1ciQowSdfD1xJ86JaPHEuwUHyV1Bg0I79KXDlzek78joI8zUstEMa0epqX+Y87rksyiR1JQcMFPVDAmggtM+HfVFQupyET42dNXexhojuJoKNKmXpBdH+y6L2XAPINBcZTCxAogcrEYkIU3XSHs0pGXky1/46o42INNeXy9b4eW/DW60fJg/G+3pa/H/i2zrA7/mL9+qxzv6XiN/U+k2lHJFzBobZTYdHj93Xiroh2l3F4YMAGLfSXA5iRpTJKlNEUA4ygR387U4Rft3vf1hvHGvRW51lTLumJUWAn9b2sCg4MeQUkHaH9s0XXkrOHPsmqK4RVKyfSSpq8/q454kHDIfhYuHj8xtF5BxmzE8wqF2HCOZoq0mPfMk5U9ZyVQXIq+ve4tguZuWc/TDgLwmnxxljLAwyCf9w3XVRpghXeTVKuhoEKjWbdq/CcDIFM16i1PZlrW3kO9nVwEePU1uejaQBd7a4pN9rKui1W9keLVYO7FeeCBLwDJmHDL/WDTS5hkXjS438tIBkVZBbsLWhSvdl8ZQ4R+mD0bzJCAqPK6wR4un5Eds2b8JDnoNdjfUadQG27rOF+yS7AGc7YZimoN2FRic+Lnup2eNOgkoMO+BR4AKYR85TOcjw/Bltp7XDdg2e7UQPrJVcqxgCVgE/uhzDXohWXYkgQBebbw75FOIgZWlkSQV9mCzNWrIfHZpJD3R3RQf2SMrT+3T/unlxrlnOyyKKbCXWWWR0aNR8kgRBnPKnVbesbuHZ/lIxO0vK9gteRfTMNe/0tTRsDx3KP9TnuUV9ZtcXzmSgMyxvCu/zD10Zlhbl9x0m8Aa8IVm4noIeuXjXe08jnCeqhdOVtbl8IFqzZ5Nh7BJw8FEss8QB57/4US3+vAXruFyY9w7Xtd2gLnW5JINNPLY06oGbJb/ETzx4sG4qoEFrR7wYcLV36n4sqwXNbBtVlNskbfDQqouLaNUP+2nRxM+SGd2UOHOlrv28Rgnd0ZOV1W9/rBFCNnrSyDr/OnvTnw0DbRe0jfI+QcNiWLEaDBaKlc157/jxGuFUR4AW5yKiKtdj+/ouKdpJKNGbzJsfYTX1Syy+3jxq/mYjo+/vJUxnfruiiaZq/iRBIpPpIObG+zu2Kg2Ed8+Yijby34ySNAx9YsoEOlLQwL/AHCmadCk1Uq9t/Ram2TMVWV+9USEaaZF3y9ieOaE/5Culx6wc1eyCRu1UV0dqsefo20zseH0bKT0sXOJjVCduztGq981VM/hyR8KwGXMwv3G3a0vzu65CFoP1AhLHRpAGpf+XCTwyEp7je0W44GSi+OCnSpDwnopQHZqELT3hxYt6tK62iSXpuD3v4YPp9ivx8u6/DGYNoYwRkZYvehk0t5whlofNdiSr5TdE/MGHNrN0M2oIU78RbcsLZzKNJagHXE4mxDKb60cfKZnx9a2edMn7ukouHBipulymcKiNrg5mDB8jyHNLmK1hmkYAfMwVUkAK7bsdMbncgGxCp8Mwt41XzLPHuNKSjqM61wb1M6anWrjCk735xYgxNlxBMVB5QeLXFRCgbkwenRq16b5gSjIXQBpcpGiq7upE0Br+uJ5JdyzRH1NOfx34nWeWpa442B5JmY2lAumc6cA4vPbkU79xv+JhOnmnT1TCVvPm2f4puEP2WIVw7zS7RjNd9TugXwaV4Z9Smgv1pi3EfmltA9ywQ9PolgzU3GjWK7xtAZXRzEQxm7TbyhCbaMeKrVYFpNgVOcJaGoQGXKDV2Cy3Ewy+mW2uNYxfEqLumCatkU94FZeuKtPoDBO7Q56mAgBK9jK+rCNisJxybVDjZ0Z0uKZY1MCxHQzvheyvEMdNO30dSA0Te+twUgVAN3+YMl2M07AtErX7QDzBMwR2nSrAsSywlXzO60V0BPHqcavw8GiwF80/3ZcbZrU7f42LeJ/Kzef6Tdx9CPmg1I4hcghaGx4sNo3X3FfR5tfyphzj7mL6xKmdAVJZTaTWSGIZ1rVbsMK/khiQkYz/nnk4ZtnMfrD49CLPjgZz/npVcLhtPURNzQtn0VlTnminkYbKzcyHfa8ruYEFPCxP4qCvWi9Vx1Gr8hNXgv7WIT1AHmlK7IQhO8OsB7+Mogegd/n5MfVnBshqmSgyv0f3szotfdo2jDjUOuBuO/Z/YLbYTdYcUcHTXoh/0Hcdfu/IOk4jpGJKVNNPY32AVM6/0i/3A9XeR8TDUrJBy8C8rvDqCd1TbkStPlJ5IzTjNMaIkEGWxipe/OU+k8uT/zNrUutg3FInLtGlOC2osl9qiHLl4HULNZtqOUZtQSXkSIsN5NdzHi4j80g3TxU94GVoI4KvxdwbZBBkYFipow6/aDZe5zCAnT+bzzD7klGd5Qm/NyXCa9uGUrrKXQI+C7VqaYNufOzxMKfvwQPKdBSyPP/urMnd3EDh5RpV2R8gOXVEXDSdV34BASr4kgSFEqgHqDSM6J7fP2JdclcWc+d+LOeqAfM+ze3cEyqCfmD34+lvaBuBNFKpnNSL1UP0+ZePWsSlO2SDWbgIvxovloY8QbP5E3WrkqgZWpl3T6ECl26r4tGcw08rmjYxSy8zQhD/oW5CZGtCEL3kgZnnjvMu6FJ0oYdjGZYnguf7w+e7qYosVVfsCmxNqv+KoMiKDcRSYhw3ytIw34Ql6rmlrJilxh3fgEnBrnOZGyXf2fElsqqeAY2APDVgZz34mmNBC2b3g7+kBwpDD97gYmXBhxxbkfGl9ktjMLfYlyiMIMGEaGadXZ3cPH7qoLg6F1PkDXtENVSyh41mfjGAo30V19oX3FIoLENjHfLp571A/iOH2G/eQhG/TuUkudmko9LEtJfwsmRdZh5C/9iQLNsNm2XuBiW9T5PMsbNdNiTTvfeBu+R7qTRnrsKOIwKuUKbGzTJCPAljN946YYsrBOSKFKoCQoCSSfBa+Ls78joN1smqWmF5TybJt8roCh9C2hG1hUMkRah6KmuvQNdzXi97ippm6wwjXvGj7UzYaKKKM1G/ugh/LonosjGUgTB00QrsxQimH6m4sBONGvh0R6tH91NBH9XFI+bwm5lBBWCpMtLMYXfvnAIHuwFI1b+xrGiaj947Mu8RaFCIt//bQS45PT7vLC8SNO8sqkjC7wr6oc+C+qOE8vCdcCBoB/Syn2f8jZPbDCcI1okYF6gwUQ5sXOl737m8LEpqC/PNLD70IZfMQIkA6GqZ+MfSYbqN8iiy2neM/VeaA3PqZzw0lnQ8qhqxUDV4pr7FtUi3CbQYHczQks1lrB/CAQ/TUCI/Bc4S3TzJDGPKewFrHmGeDzsXcAERfVmau2EgjvPFqD9+BFfB9yiLvq5RU/24CsrQY+FNQfXeRRXhRiG0eCf1k8sCpsvfu40IRPX8wNkPcIbUBwxXh3mF43hMyQMpl2BNRN+dGa4+LKj13sMYRvRq0QM5cti2wGBJZgPNmxkaT/BnOO/0+czsRFfgEe1Hc7bh81/KxzqWxAwNYVWP37WttvdqhCzfnEPVSsfwnxuW+g/Mz07XYDdC6hGVLjpwkykeglyyBhQiA4WtxsfvHyFbcecGjnhtC//GGruE18j/ga+WFIwqvuSZR7FUCGmTvlsNn5IB797Y7LrMH6Z8vD6cz9/wsP3EdDMz9bzF27NZ6bZx8W8rc7qejk1mX94O25S64GBOIbr/kx4tE4L7GR2GGt3/jL/HTm1ZpCVxtvv/8bJasZD/zedvj6VkyYMf5SCASJH23JDQ3k+WS0vzwP2Douw2NiyF1yNKv482oJ+YfwuRDhRxujYVYWfg+kCQL4QKdC/4sauiDQuvu9CbP59pLi/pk75CSl8XVtOGsASy9f5NhPtr+o5rPJ8siWzkTLSPnfSQ1EG9Sz2/fy6A2ryquPR5BZetQPCgdgbmKNfU6vtWtK/FLJJGIbAHgol9QfU4Z9X3VbPBbcX9ILHd0X0eL8JBFL3r2K+6e362pWQ8IM2bONHxB/fr/GpHL4pJtJk7ZpIr6bcQHrJUPsy7HqRwzx3rTeGYU3fPt94kP41zvfhkJjyKrp9knZ7hyjx8u5T+X1hF7gIplzBfbCQN9+XjUmNDbUau2sXRaa25XKRRKRMLlj4Dlzq8bjGfFqBPVHwo7pzQAND3ZLSdZRHN/tDTCkXV7B1klSgYIt31NQHUBbTrdyafwSd69VxaMUvFF3+ZmJbdAT7kXLs7lcpvBnYk1qKtX4z/9fTvmrv7HG1gjOzpvwCzjq4gjSeAo4OiS05lRcdksaGdaNBmdraamU+Y06kLFzU6y9vxKiGrTSEx+bfvfZgprM+MRf6lC6MpmIeCkQs0R40UvkoKyGbGLpUBfnLFEacEabiPUXlnZA14ZuA/3frTAE7NziNxTs0fV+Vuc6Dp1nkti2zBf+4pSiod8JrBcNjK+e8kHeZJJh34u8idXvsXPRwOuu22AHwxQIgSS36AWgRDs6HiWNVEVCF3YqKgx5w0XYGG2BfSixRtMduGD5R5fncQEWbVUhy8c6N7bOSKAB37O0axTkvD/Fm5JLL6sk/jzoCu8mkzybiIqhDAhtxmxoiiqTxjXrDY3GGoctFQcQ3o3/v+OTDHFC3AGk1EgLRVQrNCf4o3fRWDOVRxUoSI/6CoWL6pGT9KOTwBh18ftNe1xkm3gkSoF57pdrM+DMFznkQfM5lmtwbmvrli+xWkOuHBFqIGC25Wn0PpstZGkC08AILAUv33ZQzNDMe6L9PJ/nIKU669JWspLRhtpnpHvv28EQW3bpxs819sezCWf1tMW2q3+Y+sqMgjqXKxCs4JAJMKPAkNvxD8W6gKFwTGxa25iYnxu5U7FTOQVi4b+U+4UVSEI6Q336JSDNurfoyVXsI57hy2awN8FCGgZZKlfMt9nHl8j6T3L4o6G2GMIfV3J7eOS01nFIcp53wpazuDiQOmxFgQTtlddU+/95+dTTMNZ7NWipxvghBVAWHOC5HNdaGcYfUrXn+Mx+BgGDZkgfz0SDMxhbChXsB6qarvw007I7wH9uB+2Rl1eUtw0DxuLOxZZENi+XZTRB2d5EDUVNbpC2YFNcRUa3SQcsfYtbYIciHFJsAOKewDhqVAwQY/GUQKM1Y0Xy3kR1MOtDlCEmNDkA/mcqDVukzb7IMOLEBKgAPs9j5MagO1o++bqEN/XY34eAWkNWZJZ3U618MI0WirQ4yIEkMhDxMArt6ZotdYqChtyQEmQOgQ9r0StCDmHjsF+k92LYgMc3ZNFJLemx6rVyTIvVjMvtWbZRKs4cQtUAnaRdtAjNMZFLrk0jyAv3TPS+cfdCnjajuGd06rr4i8f4uVvmwxE/jksurhnLxk7PLpbYmsR+hFxzdO6FDeZgJ/H47UbHhxrug9ImsDvEd6q0NlTSN1EAeL/hyQ49YU5BJKJMNCaNYyovFA6GRZzZY4Bud1ToeTpP0qoQX1cWqfgTGCQmpB6ZfXSI+E/1RFCIshrw1/JD1UpIAz1eNiMG4IGn/1REH3bkPYjyiSZjPxleSfCrWuW6DPaWUr1+e72qZz/ypjJk6qTDlxCIUUhHX9Y6R+QXB27HuBVsZzJeiDwlDaou2kuoB7RAtCfaJ2sFV0ADFGsU/6VxJiIyKOctSrobJ3Csw1M7RBNU3tEvQ4dCXAjPsnXdh44lT8VCdhH3fkdIjgHYZ0k4tHRd1i22L6z67kqfn07lW966/EKxuO2lpIUTwUcdlOAzXIaM3JxK1goEeZ8yZz8K1+hXbsh8c22row8q5Re/GufsNw28jYQ715WlioSCZXVA/4AJrFWhrNQe/wNgfWaaqze5dpYt5vDZDyaE1YtYoOZlSx2M4JzXl62DsfBghXc+WGKfvOFvbZScuEzMPCKDYyKkzE6qjJIoEXcLSP7cE/y0OE93E7DQnFdbxxI/ibX0Jr5LVu2dgTPDZUmFkzvZV3907u6Vs3wukzVTcG4kUjPCR3SXgerpa0oiy6Zxh6ijCA6sYoe8CtRN/mxwwNIgkmfd0qX0BCamNlCSHdaMwPp78a6RJelNkEFmx8Viaf4KC7gTuZVwNOkLxoL80EuNSX6V1P9zlee6dRhK+LkBAdjsrjvJkiotQmDYIo6i8s8OBaXDaytAyVUJutJtgBTdwtjvrBf7BfH+v2JPrcFnzsleC1rnRwflJxMavcqQ7H13xP2bSyJkNeuh0Wx0hKrlDX2cTvWSz9j2RN2AP/rAXARDho3Brr9mMMWRSqwi25fAIPjtCAaRVTUZRyejQPaXbHImkzvxDLAkRalcGPtmvJ7A82ft79itS0MSRQ6wF7iopFpD9U3MbZJ1N+NqhhlnKXP2C1Kj8aWxzk2ff3imhj4BcnTESyeVOPmSqnhGmk4nmmgTFnMPxy0LX+TQ5jgm+Ft7UJH4AUA8JkYCvhcVh8KMjQSVPXlWWTsquVOSt+RP8O2Y8lLr0CU5iH1h9HA9ZaWxcMgzYOadQ6o6X7g5sL8INkQF8dlqm2u0yzaitm2bdNhr3P62Z3oZq1sPCqp+YAtjwLshQYRQdlzBj6RCV4igBWbkEPX3to/LMkEx5rOGW0g0gvsO4NvxzOr/TcaMMGA/kg46hX/3AF74Dr8yuZ2r/whur2wFulni6ozr8iPCH7deSnJ8mgNROlycY/sDFSfxkNR7W6dofFCHRV73ksnqcLVDjYroY4AwiVoV25BuV3Ld5+cboV/dHZ7tzNgKcdQfxQfSrsxA5Oh66JsUQtsTJhPeIdTllhdM6sXELS2smvISc9ILRhFXEmy4N9Q80kOpTDofqTOKksPctD1Dbo0F9iZPbpXIEAOF2yMN8ScEoRY248lrh8masMRG7yx3EEGuPtGxu5RSCqzxc6oj9sRq5z64UYE3F9MBJjFP8UteD4YRtKzcwz5gNYHDYujIQwYy1KKAuFUc5oouJxCP+biD2uULbwT21PiPHic9e9wnG5wwFUcwl62B3pWtyeHCrn7aOUi3L0lPTSyRD1CwAaW5wHfRIKAh5Nk897Fsi1WqipwsPNZt+/6M5FvssE5Oi7kuTB+VbMNQwA0eKdfD1m9rQNRIkE4P5mYgOovmFZltM5N9Ae0IIMmLv+ygls94bvhVWCwmkq9vx59lbyLR4BugsGjcmuGjk5uKQzk29qJXM+n2MceAxBJw6o4nSa9wBAJ3snIvnuDLR/fqQqcsJCaBRZX7NIH4fMm+CqBmwJQ9IBDnTGOaMSs5PQfu2pTlr/HvX+Gsd0TSM/V+BwXodpog2MSQAXc8nJAMkAyABvcIRbN680qAg14lPxv2eS+XqNtLt+D0bHq64KVrgY4YKD0fEGo+MMRrY1XBGMQFqu9jXIwMiJwbqopzo5L51IkkFgSIwUsT0W4lMh0GA1m9UW6ljAa3WCCxYhHPuogFaq4aBW7YwMrCtLyqxSSkGbddzErlkmj2i1WKqV1/uqOmC2UNtEi8mNpemKACtjMK7VG1Zi6DePUi2wzwjOlSmUJRMjQOBtDhlFWmwxWClyYgODpX/FXuCJdCHMaq/VPwgTIiDw4TYnFxdaQb8+vQIfBca9CU49CckIA7qgfYNYfdNbCw5fIuMB4GntisvABQdVAMDQvqwgtNggID5w8KhBHh6DBXd2AKKqtu4LzwyJXlkazGaYiUDXk5fZVMwg74wCE6eXMAAt1sozqRQcavk6OgUJlgjm3AOugelzrYmJjFepYXBQf7tiMfxh7fCyNRP6n5VdDbFweGhQMWrXAbACcG9Tt7a6nI3AgABWDNbEqKVt0c7cAWaugLLpGVmCMVes7c661vQ+5+gbnjUMG1BG5QpyCq1gl4JWqk21LBdUw6zBLDVtGBrZVZZadjCLTS0LmKUWZiZ2lWXYtwa2pgjRoUKAmAT64eOYJ3lHSafKHGuZlcxqmE2k7oNYw74LO7WwqmnA41fUfBiFpJCHRVdlAECTXACqLzwqrDaDXmXZToUrYLTYE8/2hMBJsJauO4GtZ44nBlcAMUqopMBJRtgUsya7mAh2tVDHBwe1fzxVp2JxPe3piSWl256geVVqtUqtWvnBxMHCbILdSgVY4a9q76CCPWW43WChAW/5fxIZ0lvZVipS2IFbmxa4Sjtw4z8TmX1PRC30/JNecbz4SBHVGep5c24TjI5pal88vuP4VYvvdneA6NK6Q6DZCJODJ/jEQiyhVAtAXv0qQQWEE3w2Bk4Iw6Jxta6qtLcJYXkLlKwC/R9V4nK7K4Cl7QUIAkk1LGHVrQYlEQbzCsesYlY9zjHLO1fkXFlD1br4cs0S6aLVC/X0JnRN4Jtw1Srqbal9Ke5xqX1xXaVaYG053xAfO2oUeJFCaQJEc5GRiSEbg1SookqzkRSkkI0DckoGQzEKQkpSKelCY2JqjIwqhlyQHAMg4Nbn3ryZ0V72BFCWyOgAAaEuIzraFKg43qQZypuHr1q/dHAbve/uRC37IHVlDs3nyMkWrDHOoYvBvHCw6KQ44f1+b+f2FNXV5nwFG/9LqizyCFbq7CebNGSiRyWhTc640BRVuci+VCWK4AGdYzIMHkloGknd5Cx7i576BI3iYhnbVBgZTxe987YGGlGCQ2Zpwx52ySgtFoeI49JiTrG7A4rZusWkYifgI1lbDxt04xHZPfzSYCCqmZe6blSrGjfWusoqFDv2PXPitJANEUkdDfQY+yssJniXayiebAU8H9Q+P96o5E92eOknjyoIWQCW91eYBUF9ZWbIpbYkhvZQU1UIfjOE9B/cCrcA7d+kAd/d/2EOCTovzMqA1Kk6lGwvMvEuw5hbg9SO15rpTx6J5JuD1buVhh+COCsEzalppY8U32ttAcyRQKkrloEARPliAAZnffUbeuohQs5Qd6NCRtxAhYUOwPuBqfzN1SrB7Kjg0kphDtia/zqp/XMtk7u35dE5IrxqAvWfLjWzcs89h3vBxxpws/uYiXH4tH/OKYnpUJOFUerM9YRQuRuxl7o9MB7NOswig2kC/45g5s/goRgTTOlWdgIE8hcRPh9JBxnGbpoNh/FhPVm3R3EPk7KNV1jNZ3Ej+zvxO2+Gjed0/SCwfjVThIzE389u+wxG8R1TY9lT/oX7ytQUnpFYIqAcdqPlMUro02O4zerBSPw5DC4Zd+72202oFcw++Pm9jaRxScLFc0IS0HKhAT6IW1li4K6wwjcjyfWFLR+4xTfjMgkJ67JQHq9K4dOJhV+tleQnpumq67FGNFI20TiMxaUhWwmF6iC7stDp5Oie0Z4fHTo1UgwS+ZytwIkcfrzUqRcF3vU50D8ye6N+3Db0s+ja/VDicHoifSrlV07Rk0RF5NxWlB83enHniOiMX0ZB8YwDh0MbyFTp4Zl5z6LdtL5QtMxpdVgaBOA0YkZ9C7plEsGfy2SP/lAo2BSf63I3X2OHacJ+6fOAbAxjgT8ZPyUylHDycybRvfzA1jGMqvXP4Jem2jjnU2A2b+O5s54GOEzui/ki2eV/4zUHu392PzUoVANj9vd5+5WukZc4l9ySJ3jqVbOu3/wMWYAn9aGYL1/Opccnc+CEbGP2o0Qs24Dej4b8LeYGJAw/3H1tQx35l61+X+wBDAfERnmT0CoLHpE38W/O91f3U98TOZe2eH74ji6+jyFH2hJIY2wS4EbcYnBxIeNpwd9i3xZrLjYSgQ1+cKL4pc0XL2kKQKlJ1DaRNDSJvT0NZsU24p1AiP5ur0QViVwiFjTPxvhb2xZ2n1RSMcx7Qp0UZQVyqgiWZ3nVEEheqMjDGPdfS/5OkeXCaxTt27d3CMm4lTcpNeDBbZWd2tGAX5QvmiDH0RhKmB2HuNKSVMbtAnXzS8/2cjTDpMRTBGgQu3rKjDOGe5PwMT04yFZv/SwLqlCdgtIySaM4WpiDug1OG3OZaLVXchdOILMXbWhajbtkfjArmvO5vTlSkoiZLBnYwKRb7bf1l0HeCklNAekCRRO8xoe7fZp197u28yiB2Y//5clRsgh/GuZi/LaowMjN18dRZOdhYWC2BAAm4GAGN/8M1gK1O2z/E3if+il/xnkHUy2hG7g2Fel+Hlnb2NxM2+/tNluyJCr0cmSDB9uRzSO6O1PwU+q9VipLMqT792PHsP+RbrZwRTTHwnhJjNd+hLmD8kNcrrgpH6r3QRENGAUeGH0qXppTzmX8M44U4bUurtI6oV8o8NkoJ1nWeznLQhrp2sUoiZWJyrm4tifjqT3JuG19c7uEMBc2TKlC4pCpijJSjqtqUqdCT5RUS1+TGHUFh64G9PJuXal7COba4qYJgWcrtzDXw9NOGraBs0LPqoUE+Jy5s8740G1+fy10O55qY1csTmu3SijhJqu6SwGQ+UI5TkP6IohdUw/vkdWz0SslB/dhzBy9LRecpb95C1amKypJF5zMI3GdyNGwMhc9ctmz2AjWE7vd0pBJBJ4AmuWEMUogHtp0LwyhZ2ZCaoHjXslKx1W6HIqenHH4pweXlTeleoefaekfqv/i4a+c8gvrOJmXxEmSJCU51EYFnxo6GTURIXtLKaWUMqUkA8kCywJTA2MT6Zktfhq9/sApt4wJjyS2YxbOVs0iSj73CbOcWJI8tAdo3pxyQZwRHJCl0ldx0jYmicBlKZNGOsv/UeMwTyrxdrT7K3XVgk9LjYGCltwqXbmmXLjsUD9dnckvlNnB6+0XKKtKFQ+2p+Y/RNqlrvqHUPVZl9ohSPB1M8hsop+lk1dlM9YU6pyOxrOzcL+OO3FQPB+tcVWmSVuY99PDlEPa3c7Afx71hvTG/4SMaFA0qKkuLDkaj9TPr68O4AORgDTLKxVR3mUgQJiXed5etXAjde3dvMNyjHpbi2PUNZpDcyiXBon2nUMepEk0SBM2PT1QAqD1RajmNp726VHH+zMRfarPUAVNuYxGUp6Vk0EJ0JHS0RJZ8ckbZc+XWuskr+L0m39P63m5Gp5qmm+3to0N9UCaDhqUvyp1DxmjekHdoxvAqzguWuAvbdJ5vr10JiE3JyEuSifR2U36a9ikTi32vewmYVvMu7WlGusXR7ieVOxZaXYyWnOhtFl9vu0HwIGqE3l1KQrxwKG159F7EhV9KP9uqia2Up6OBHXb1lFPLzqveej8x/xJ+UwlkXqQh+fYQHmLJlkmQmo8HjW6buwRdVb8ItSncS6/etjttkNIVduCjmQnOZHPnHWjU0KG+jZ55lDfHy2cNerfPL2mUF0ttaJ5ruu1uHufqztqJ20/Gp9G8/zdvzWPZtSVztH/b037OXumrd+f4n6x4iydPmu/j7R99rftnbvf5qHZ5vetvar9MSPdtrZ7VLQ+Hh7vOQ7qkdGcbu2ff955u6xmm4qKwDl/bnut6Ki2EzULl0wjad131+7p3jlgh3W3pbVxygZqHu3ZudfAAa5RwRVeunDJ2QpJzg6MefmZfGVsTMvYljFttCygQBYoE36koWBl8klMixYtMbEjIwawdLGy2kI2gBiWNGWAyB/e2HlRPhbjewgxboDgdGEBXF7EcAJEL67QIEHX2EIEEIa2IFlj1BTdXgwqWeZe8lwraIs2zEIYIHKFOrlGw41DatV13uUdFMlFDExKMPlddQL0/DIxwRyT9BfWLDhZUk55hH0itRgNutXhc4agLXldyTzEMrfhS0A36mxnkT1SXQDDoPDI0UtXcxkcOps1yD3yMDjGKjCRchogpyrt0e1dA2iRD3oUzmJyNUVwkfVdmZGgY4Bz6Ec6rmpckjuijKbK7CZLW1EW2voGMwY17NtRhzrLteYalnNYQRzucs12Pm9lqdsSy1d4rDUgV7E3b6Fhqe4lJ1Bn9pJlPstjsny3Qdpp1TSVe+tTl0dm/8y9xiXjiAup9fTRVgCXFIjfZB2kJiE91C4dzIX5gCrNvAwaomXWmQhUtBL9zE5dlhr/pnjHI33daLzKn1vYPSR89Ul09nRUt04il7RmDMWCfa/YNHwOKqePljU10tZ017W+POaUfA9m0PoNv+Q5k5xO8x8tJ7ZXVP6P0hYlufwB3w3Qcc6YsNepgfTGkqzbyk+ddZyAm4RWt+jbHf09JbyU9plxlI+NdZsOPY/59Nm9j2xS/WU+iVs1qntNNKWv0PON5ktJP2guelqIL3WTjvqC0G3sv0lcBw48plRq7dQdqsXbYw3iPY1rp2cSfZeoaTkfD8HX82fZ8/oLbP7mlJZVtnwoFUpT+mIR/AIug6DoE81+6ei0FyWZUNN+8PC3P0DNsvqm+in0ERu109SNznS7qD3Xa9XuVnxt7PO9tJADaSi6JNqgA19+pc3bT/e5lzUeapHWpn68C2PvKVi03lxe5T/XOfB5+Oigi07FYH9X+bhuthXN87xTVkeYum2lT+r1RCvRyU8w6JL1rSe3mOvSkxwLB55wpLtg8+ojcU9x8+vPkKsirBZ+dw0kpz3oxU8q5YKybzYvKdBBWNRxbaGoFUheoPa1z2Xb3wXSHT7v697k9Q7z5HJ/m7axdqP5Rp/4yzhsb7VeK6XfkoqBYxicVy8+8C4xK8I1n0rXiGqOtp5jrWL4tMc9FWHQDGvNLZ5KNCDVDMMcNlKZSjUzj/qhSWbXHkIMfXgNwYXxmafXURtDLaTgDHsmRTFEmmPW1AoHlGXm0+eToBjWCgQmpscWhIInYlbB0IeVjA9s9Shwt2Q2hj24YCI2nI1X25i9HEOxM7d5QRmzCmUmxwlRkICtSKOok7OhFQ1mPNSIqD6ZSLYKzNkYKx7QEAFDRziTdzcnMbQCvDAgYih2KRshDI2HrZMA/8r62BjmqVRV+6kuIg/MWzXXhJbcsGy7aEgu14/WVsZcIxIqPXgY8qbST1dzteKh1SxqCUVhYZgvV3AK0C8Tkf6Ndj1SM72qSFhBxC646HLVbH20IV+Yp/sR+eyQLlMQvvU2wJyhX+AT1XyZLJgdp/WhVi+Fx1kkzLLY5tlEi0wqoh/680F054RvAV+ldTVl9iXWNUOk2hyCh+bPBmbI1NRf9kvz6RehKB1kgYURWbCwmWEOHBrYrFEBgwkiaGALAmVkBYhFedJkSVgSJGBeAXBZUUEZEe3QIZxnRdyxU0YYdH5g7RDy8Vk1SyjRAgtHtH5YAXtGsRLhpgcZXGhBhRROUFNCEqOiJqYR0BCA5E4cavTAw5Qmduq8kZIFx8GZA8qwrrJ1YQMNpjAVU7zgglWVFE8n5mt/Pzrk8CSKJM6IGCKIHM6YKYMBGRUjXwF0bWlZRT0d5XA12kyTwQUV5LQA4Ac2M6yZQEnYlFRPN5uYk0YYlg8pbGsNY3qwAQUQOiDzxYQ0ac4Y+cK6KhobDvqGuzHNENZxMWYYDYZvQbXoKlwKjwJDMT7hTbgcd+M1PBvH4ghMK0AXSH80n/O8p3U/HppzXN9mzUWaHd/r1lKfMigGq6lRwUV6CUlDlPMdio0UQGSTeRlbIiOzXXcociqaAsXJCdXhyCjIh48vMaERKE5ylAsIH/RUcTJCSAOPBUVhTpyihD1aDE8WfETexCR5RQXAE1NS0VAQ0IfHc6Ph+hJpSZsHekTRnqSEAAIfWMIuU8joiOSDKkxOTmVYDvga+0paaoAB+WYkUOGsSRq3B3DvS4saMZ5Y4cYLtlKX/9Xapth+9TspvfbKntfK6Rjf2Vf2/HkrrfZWe6lTvz3rvZJOd2tb2oknlpjaWemlk17cFON7v/6/nH+pdVvlrZXO7vr/7lZiOx9Xv+1P2yuuVb7jt1a+rfPaxxTPi7tOaf8dy0slnRbLav1dXuzWzlmnrJhKSvF1LB13y8aW3p73fdr69cr61V572/ZLO31Wi3FL/NdWSumPBDQ8OMIDEzxgoIyRMkZlPMwVYXQI00EYBb4I8CXpS9YyhpY4WtZYIWPlihUwK1FTemNyjHXBJA4TGpiIcGR45IAjSI5gdR119XR5lp0sLLKUoPKBCgYqEqgycBo6bXGqYuTECMxoC0qYJBzqAXu8Xu5Gu+FbvX/79qhBZYsYljLhmNgBYwl0KUDKJyknaUOz/c8DMZxmKpLwBjBVmM0TVIChYjCcXniXf70wQ8xkNvmgyKWOd+tS1fw9dFgM7w5D3RMzPPVp0MBbDOnNzCeK4chFCIgh7l3RJuqBBT3iDg2YWWZoC6oJ/RKu6fZwd8DQJKy3fY+rxlDnFcPw6adS9bGCe3hnmbwcYKrP0wCGHjHcYWVeEUrZAZxW4+xfeiETbOxRt0rsj/2iPaL9+zj/5tskNmcDyzhbbb+dUbNp9vX9z8wKKQzDWgxmuDp/7hAwkw4YISlCeWeOMKiYook5cY7oUgWJVpAfPqayYLFTp6noZrvWSRMjX3eYADrjJEIIWRINHSnkGPFGBzYtNDERdeFyZouWNc4w4woonigChwkkMPJFZAsoyNu58UEAOlmwmUGCCKQAf1mwANXoZLHAleGdOdpg44kT3g4nhRFnQbzRIYcazmRwgZQoTJQY+eqSw8TZEj+IwGVFFXKMKOINECyoQIaCMGeYIQUUb4BwY4OYIRmVLi0czYwvvKATp80LG5ghoyIlihMlXUc4mhwm4pQwwgZiyKhEuZJfeCGHCSTOfOihTQZioATQ5ePKamrKO194kQUScc6K8KGHGl7gYIMMzIjhQgqUJz+amOKAw6uIrYbFT4MyZJYocULBDBkHGpAB3/k5KBz+xoVhrvEXmoc/TadmEpccyH/9gwODVKgSKkHMlBmZERERSZIkjQGyIAoDSRqmiZBSZJThUtuSOmRkRERERKSkKAVFKUxr3xTStZPLShloebHTIWuJTeqmqZ9cmOROG/okCTBu1jp1C3hSfLVNet3qkIsLpmFgafIdigp2TdV3SwezdX/0llivZAVINklg74sNuh7frwz6BDn6rUG9PriFa0xPZIcwWB7K87lTws0kxTfZy1OJckGJ3THIJ/Img+LX7i8HSUDEpn9gUfuNpguTp9R9StUrXLilG6D5j1LbYaqIOwlQR/FpJqxiIA2zCejFjGrRMgigdE3ho6Kk4kHK5TrlGAlA4Phf1nNVUkcQa7EbaDG2SsJI4HQvzJ4t4d5HvsB9AZl/AWVwgbC1BwrDxhUAhKAz3JzWG2726TKop42Gceg8TxsvtnC+CBadP+g1thbMEFaqw7+roITbUiU2NsQPumNj8rPBYxTlFLCnAhZZWDd457r7s1sq8eZd3H662J1+hDYFAbtaaAGQKIssQh5vrd3j83zKVidccptvCg/uzKrq28dnHUAK2eAGvhE9alT+avmx2mX+bw9XOHIFtIwcyE0SL5IPCQbX2gwrz/wY2anOS5Y3/dT+0BjUGbSVexMRgNLhYZgL0+Us6RE704H9X3Onl2FPv60Fcbp2WqFmrAmSo3l78LweFtNpB5fgH6gqIQDQtWBG0bmCK6qE5S1QF3Tuwtf3AqnMFwo09JE/Gd/4pw3edCg94tkfevwxiBSk5xvk/CIWBLUaE9io9AZnbsoszqegm9b4FOAklBFs+KXqJ7i3y1rKqmcvAFQ8OYOewbk23xRCJF87Pvu2fOcgIq9djE+VeHlk+Zxy3xCePdUAb1CkLFD5l9OtACmFSKVwt2PLmmG+4Df5ThPKmK7Z7Ec7TkH4K7+xxkAziAndeezYF5LJaQBNM+CImkBkxgST6wI47BhhbJfVUwPS8dth4MWbMHEbZP+L37q6eBeRiI1MTi3LipRhe9GGDZHiU6LIANkzpXnMBT5PeTFjbfQTADPI/9wKUoflkKoZQS1/+ph7Bhwb3BhY8Y3EN1x5AMUY16m2a6azHmMEiCZRnTYmeyONOfJvq243Vf98HKbB6zl5ckkEyUV/wEObHnMv9xtQG3BGyD0iT/FgCwKblRlF1WW00ZQAX2exnqgk4UY6BTM2YQ+NAHpabsma7Bk96Z8nW2KANS/V9QSlUPImUSS11orLvvjV5lIJ6TJOCdbAEFR2MRlCR39eoWLKdHtDkY9ZDxQdoRiQjWRUewLhg9d5z/KMhY1D9yA74aH9a++BYXXzdLISzrn8xPfgAVdg2CDSGTzIMwqDR4iU5ZB4MykYk2tEY4q1cNx1j2U1bYxPu7kY6SZZVHScxEUaTZBzOWxzDoqhYhxiOFlEw1HOhcG0CfCKdRNn7UAv+Und93nQNwOtqwHWfVYwcxBeQlxxihnTnzFMLOMy6JgeHOR/DYQxNtZ0FnFUD5PqCe90lvTV3q9QDBgDfGSEXUp+/AY9Hz46BZJvCAFfCSQcqxH6V1Zz11FLAuweoeAf5yiFIaIN6Mp+5f4I8v3Ow+so18Pcl3D4LE4CslCLvTLS+mfT1i/E3Q2Xv7H4SVLDX2ZU4UBv7prw0mtFSt4RbR+xNRy7OzE1fTlOySWXhwZdbw0sjT+pfDHSFcsS6/2jMvbdMvw859IYL1iXKgXZZvWkZXF2dD4ZhvSJtgaKp9kvRBUIVyFPnHYzlT5uU0wFvwH4JoQUphsdukedFJ3UkEY2u6qbV0lCkJZrbRS+JB3bX8ZouIsoTIiL2dggLg9cjqdOyQfv5M9qZMVTS1jDl7Zg8bcG6FIwGDGDAWAR/4HlO1Xugy+eEIz7ZNsrnnMM2z2kLxC62mGujtDA3nzR0kn2lKNQ06eNTr1Iox3xBu0EavxYURBZcE80Wp4wE56kUAfKIp5unKZiUResnT5tLg1cdRssCFE/zmni5YezGSZe3JDv0e+F6fhOlhtAdD2TJ8bp/hKiB8sQhglxLHGI5worOX7ZeXW72WNvXxllpyW5SkdnnSC6GKKxZI76sk3ek8dkCLQRutUk3tsMjgcLFHxu9zPh8MmICQ5bVwYnj01Q8S+YAQQkuovfDB8NwNgFXVlnUKzD0wjb7gHwtPnmWbVqpF42Ieu4e+RZdXTL424E7PqB/m32EQ0S/eyAVwa/r8lhz7sTdU7RsWUyPR8m8HC3xSNlS8JU6Ysw+En3SgKpztq2GH8rYnmBwtdPHgZjbsm5Kf6vg9p1pIx74Qx60iDDjIu1wunvaPHhM0/qvxZHJIa2gkPF78NEPGPWIiLOJio94yfzjiTdAZqsBrBVs9nreFUzdizhEEjYPRzghBRcwrhX7BAlZMzCEA40PUUMKU8d3JGKxgMV2xiAD7u+TXdGDPV25r2KkTt6BP4JAVnZ+BwIBsxmRBAQ5gdFu1C8sTJgYflF/W0c1VpQf8yQ7GT0mKUc3PGZ7uennoK6T/ihNTKENhdrD5gn9f2yIHCeQzRMtqxPAYyFAgAICAADAwUICAIGBgcCAwIEBAkDAwgFAQIHAAUEAgUGCAUJAAEHCAQJAQkDBAgICAcIBAQJAwkBBwgGBwYAAwZxAf8XrVrWO5LWU/TuPzuhBimqPxH4ZWUbZrRYlQfFJKRZysdKdr8+on/hrrpJ9i0N8Lx5XVNvzorfmVrp3HN5ECws2PSUBcG2K6DYkWnoS4qbGwd5+UZxpDbITraE4t5sguJIl7eYjU1EeuLjJZsWCCMbG/1yf3iwaoxtjvcgDuX18DD+T5+WXIXvCLI1qVFeMy29vSNHvLNmK4veghPmNYB4LK12rFUwIPsWizHMryFQyztMkxdrPOi53K09vxsqJL5K33jdhUti6FPZDa+iNK1tHddrqjNvPXHUh2it5UCMZHKGBpUAy4yNyanCGB9Rr/0OaEi6wP3v8DvU8t5mJRu9EgJtdJj+lXalhFdLYPcwtksBiJE+fjvUzqUtXjg1vaOeQeo1zl1KiULPuXWGgqxMBlKy4aB6zpWJgZMJlNHr70NzHxpJGUL766H4C/nF5usUEKZgm58S+mbK9k53d+AmGtTQOIJHl7gA/bQiVZWYsCCJgmOxjF5zIJ6wNVVdX260VWK83S82kKjFHYOqNPeJIet7K9W7Q7QS9+Qj1QF17OmlLTtlVaqwa5puNiUhyTOyR/iJvurUnAbBCoRuabvAnpl2LG4lCkRI8Q0lykPqcAbAyttkV4YqzZYoV15qkgYEOLwSPu0ndYC88uz1BDcIBcZrl43ocZKg6y5oM8ZESob3o35YMYdbRJMdIeD7au6zekyerv1ochW4ZCnYugXqYFnfRRo9A88a5r0zjimHJLlvq2swBmLB0I9W4Ph51LbTpZaGvIe68cSzbBh3mImkSI88qKspKS624IfelP6rzRozJUkLutnccYwUCx1/i8Dwn28bjigQVI6v2U3kXq7w7AdKorEyFOlx21BhnfbZLOjJbgWvn6wxJ4nSXCI6CBwxvsrGmscX/nCrBvSqSApjvW19eIG5nT1N1gix1drMuywJTuvwk4JG8IWljsUIYPW7JSEm7TgjWGynTvL2CrjyKq+qbygHLG5H0eGutA1mr/UaykV5hNukzIJN7ZDIn43ZUDyXl2USzn+joCi1ugfxD+UMff3+lsFfzMhyYqlJ7VMeT9y8vvyxd/96D7sTnOjoJbEJNvc9z6qfrOlUjGGRsXcdjAN1DYOVxxckau+59Z3VJW9E0tDjevkdrURrKHMFS3fFaoNizuybMuwKQ/ln407VdkUk+wHowj+nzZP3QZwiitRW7XkCovMPEcF4dVJDa9ZEVjSMQUWYqap4a4kTCoMM1mtB75FWvlPVVsZrmMwjj8vGEWs27O2oiuy3hr6/LDk/HOsCorOUqdbzMhTX93sHT+Olg4rguVPMsD/ZzPXaySJcjyStWOho/5yPD0Cz0b6Vmdk2bDeRoR/CuQkIECMt+/+PREeFtYqnMigMCtSr+fn/sxWZ5uJsUT8yjwzJFjv8f5CtH9CN45Jnf9mnPa5K+5/0mCdEsZx3Qd/PEc2ZHfrHMX8xld2D1RHXQ1ZAQFL8HH/vPn2KciVrZuo1KEhmO+Req44crc/uBQBlQzLaQEqdNlayY9iCagdAPtS+kGhOIuJ1Tz6HkaIE6KZEd1oC4qpaU+MNqTbLBaLQFRVxg5pVMShcUdMDPofKRFtaDZGA1R6Z2RKEwoaU/gp5WOi24Ipm/48XpXKoOb5Nl25i45gtQP9zXc6PEsgtIT0K+45/HIh/aPqAmQudvDRm5nxynyNqnwI5oYBOxOvB/x8cToesREdDh8kgYrVmsv8noyKp1xUZFOn7qLpiAJ//8Uu1yaatj6xxnam0PWDDP3dvInwQmbMXzsTTIU04tA9VyyubVH+gnQH2SGpgRqFTKn774JRPhALBmW1C/MtEdNouORl6YyVDMcAIU/v+VRGR+oifWLzukz3wyie6fqtVNXm1Y7c1dXwmlt5YNC+LVcFLojwlg5IbsLsWbwH77aqxnsuL7iN3Ipzq3MrBeakVXkZfF3V2ipWhkskeGeyJzfoLNl0SFO36Sbd7Zh9n7ID5zoT0FlmoeRzlGkDngCfht4LSWK43CcwxjxCIkLC47LLRB++ZhQs//rIVqrTc5qcfhslqAGfOzr3fmtThk+CRp2e9QmAAQaHWi+AkbVwsu8jgbVN4QJFJzK4Ybohz9+n6WEholpD1W3/anolqUHWkOa8tAV56eZmPiAOWQlLJBoRteIH12Nd/s6qDO9OmewjlyNbhMs/NX2DVZAqIkJpKHvsmzX+h4DtchX8GVZqg7vJcb8DfydhKs6YeSOrASKov9IuwV/yOHWDQJtok8dqUO/FXzrZdeRI8glgIt9YIPcV27YEktRcXy6JuymQMS4x2VGiibaLd3H3LCf19z10vlKkCCwkLFVRd/kx8XUM1O/nT4ablJo1U+p6vbRpKAcV7xJoQn3Cw6bjGGwmhnEG2mjXA1MaMHCRn+GJLyQPSYwHD+ET815F2QJsdz11CY97geTZW+002lBDC5EL1EvwVWZjEK3rhQ7mU8p2Tshd7W28+WlvsbMrznJdCnM/uLJkFpzFyJwi9MIS9U4ODKnj/xlC9TjFK7Dzl7ChkJDVWv/ikNtFerhNGD5SZvjbhlXcbh4SF9pmYFxO5P26EWXtV4ijlJnTAft1X58+J5S/a6hozT5hIOG/qlpAhdu9dyNLwP2O+WgYLpby0qVNrdXoH7Q/7bfHHTc7r4ZQoxhJZSejTveT2nPBgM41c2bur1y1xZOydNMQsOYCws8+qlk15jb1nxUH1d0eg3KCDVfyg1/DsYBtJ+aos5IlEcrWdxIYW9Dlim7fVN12s1c4ixXUoHDHHOoIly4V014uCazaTMmN9vGRx957TqIaXMQMCnP9druu9TbWGCFOo/P2DAoN/9dlmLaFiqMpn0nv9JMNj33LQYLykPanegINtHvdZnstHQnjrDY1TFmGkCOZ08IW+2VJWZlFw6Ft5zYsfkmwnLpBn9t8yRnHZa4C2U9uj2By6APOXv5fNz4agpCjSzA6k6IDwfa/9wIOoyM2yBoASzSJhbF0bPbGk0vqBXwggV4BreWMaMcbupsOcsDsFdDYw48v8YL13qpD0w5yKBhFE/Nu+O7msFdW08fRELUgVVfuS7sXziy0FEReZShxNLRXdG3W28O54RtVcv11joHha1GLS5KwqF5gKNO80fMgWcYn7hg6seg6fhoCVoE09ruY1XdQSVxnSRqjgugmhzFlgg3SJ16yfhljSmOlLyT9wOKTRKwbMI1R3g/+Rz90nRqMGY3sIvywpVWR/tkLVsRdMyDsayu53c2o9H+STSp4dX7rKID71KohihpOOnO6Ccnu0flSNsjUq+2c4skOqI0+aYZ7pMR/D9PmBxt7UlOziAPoFZH7z+Tg8ETyLBN3TjUC8g95ecDhHixULrkXUSLFQqySWdowGGe7ajdlXCZvdJNatO8kXpM/UqPiH1uWACtelTOW8HY0DCtP2qUwfIc1Mz59eK2VwhMyHdNQfZ2kAIMNHdjs/xtLf1MiEc+BBAPTZ7CkJz3fHFwr7pZBYUgBxEGj0zMJVuZ3Mec+07mZAjRSCcb+Z1ZPiH6yBMFVASNhM8cYvAMs42ycXonxqUFoOoK24O8D9BtLxnMocheTwEQjZpkowvYhGLkT9Y6YdbRZKj5AuPnYV7JxKnv6HMgROjlmaus3TGidE3cX9KT+F4fHvQCjBiOEwlVT3fPSO5lnuK9G5ePWMPt2Ums5YGTD4dLuC59YyMI4UOsEBrx88NlJq46GMP7yxmYjxwZony8PmRNzlt6cVD2D1lrnA+F46EKsp3qUR2xK4srzn8Lb2SNQVdFYP1pEXZt/rIa1kNFtJGxGVySW7zp9rkzTsvgDZDbHK+zvvacKHRrhCp+5AT1FdPfoKawSzKVjmElEqEaOltAzc5sLiDxr3j6tyuuqF5/BHk6Bz25Pg9LNWD2llZyHtWbiIUNK4GPLgLFPDPsFpaDBzVXKDc0+XjPsTOscYQkEez+pOZFAjva/6mAj5npLR5YOlYn0kbKzbOb9Kt0b3Rd9yp13OlsNLiYO3jjKMuotrTxH1gXy0nqtkZTI/L6luBqJVcqKbYYbWvf7+DntTCsiFdYdFAf0ThjZfX+ksdAa951LplkH8mKcEN7cjOBFILKCno/xRO3/RxQSlLIYVWvfESOY9E4Xvgvsi59tzTZia9dpfDVhmq6O66+DS0GA+wbPRtxDuP5bMqCaZBwX5jTEfxuWU6c+7/1Jwf0lGd/H905sP/fFh1Z8zpu/ti+q2/siCU3xuusrHwI9r6S6lZP57Y2gbCmm9+bBzxqN6zv09LT4hUaZhFpxOCFymDKG+BriNaeUP+hvDYgrzz09Jbkgm8cPek/ji8/rM78Oj24lat3Y6a1zbbZgc4HVaRimW+GUUCYYzUom+I1gT8Zezu/Z/WYtnwKYr7iwuWO19oGp07xe3QDhI25TcHFe0TqTCqOvd5FBGGhK6E+RsYWJN85JmFR7l16CW6BcdyPm6ILB3YM0y74YkXpEuEh3cdBTOCriA/6qorbW1ulYkE5KZgQ3mYL/VEhkj42ls7Zf2/+EQj5yXxavv9Y3BY/Qe+j+NyrOD/baWa3OxsnyxpviPML2g5LxkfEbQ3d7bXdD2s3ys5A72vg0sooprqTpCevDNa52Ssy4Rt0qtxlPJ0phswYZEd2B61WSd2Leoewe/x3Hoi0p8bAVfYodySa1k1xxHES1dm8fG9jqpz5vYPQ3kmNV5NIJ5eLSJ08PCTo0QHf9Ky2DxS8sQNoS6OVFYKnLfzv647R7+lEOlKIhl7rROl8I+J6mmPXqUzjLq/iliIj1zh7gpiGbMHIFfUj9afTUGCKgmNCqA/2Oh9ybPsNzCB8pSMME0YP+8ybXwAt2Ts4n8Z3zxQTg/LPzirEPUeCCsu8DtNimDp5udDUyqhEuUS9UxqYTzY5ECxRHf1GVeeZ4KfdNl8Lw1Q/bVFkr/tRdGTS6kPxaWAeqZRU6Ov9HOS1A5jc+b+4FkwNbhcS+Gwl7kiHDDgnqiffBMWk67J3N2XVUmupGMhU6Wb/gQ1fgHajrqryi27ybiu4s2VQr3iQSJ5duyo6uw2uouhOrMdKxFK2/JT0ZrrsiSnZISAMmLCzvLu+MXBtp6t0Q3F0C7bs4JvarcnYeQWeUVBR0QagpCzLbqqcJU+lePLSMSSoJGqZ9kZVTz6fgts/mrltwimJNHvX4pcCR3+d/3VryTK354WTbvGcZ26vuLWrZVPNtO61cDa6B3FOX6rvEjawuSIubtxIWIlVmeudrt7EWONqtf6ZtTdf33ArSIFLTrGALL2xGBqNL8tQPhqhmhJp/CvVLWolIHfKNEmdVfSfBGM23nS6WThC3myn+F2y1WDECkcG+OuOW4n73fplK5aw9QzUzLsiYfpwetl9Cnp0YTpAAgfi94c8gkzF6CyCgMjGYA1I47VpD6LX/2ovoyDy+AAIlyyms0efketMu5/9I6oEArT7yGgde3JqH+qL+HScgQ9uI29LDmMrgkn8nX9C19ytkNQzFdoD/m7ca7DXJ5HD1QkZR9dIjPX6n4KpHOl2NMpHV8zki14dtpm7oa4T6+r4bJGwKbItpSRMJoYZnOrVvo+6LCQauQZ9Xyw7k/Qply4vqlGQlrumDFlxrUZ8mfh83cD2DLBem4tr0gycG7h+kAVBM4PkcjZyTtaDuyqukjASkL44YMdsA2lCFlrwpytqD5zpuoj5NwRLlpPluNDuQI+MLCknO4jJXnBA6yMBIdC7a5uTtI83e9kMJIb14r8saxKKhKGvDV7LTzGgs2tq44HjJS3SBsCyjisOGNw2PaxiVfU4qUIwdZjQ6tOFp+SJxXN+iseexIr7BR2MbwnVqDLUQiGJgnG9vcZY74bEUx5PhrFQ+/+PAIiv9YG2TLno4bxdrS7jYti6w/LyI9fkZy4neRh6qE+K3XD7tqzB3YDlvqupTqUrvMhum0wp8SR+mYpek5pSfqf6gkYrNH15gjPw5kiI6x5J/SrTqgGQ1/7I6JPhX57u6jg6wkBDBoz1MZK45at6rqjKTXLQU8QsOoX7YxMWVVJbDNTXkGyxL0kjcRvz5fVReOgNAL5L6L2Lvi1m4OtyqdsaDEDp2urs5qW4sK0mR1BN7IdVJEWlqCRfIujQa+koUV+xJn1fDw4tbuPRjEtntz7ZxrYIWW1k1GVUwedaRa0CjEhrgmPEzhl6rfZZJNcQQz9ahmMEuf2T3Vq3970MbiP5kpQP6OA6hG5ZZfmoR424+/M9C9cgRSmN5898ClVtJz70BEbY+FZj6WrZqYJ3ZjqJWoSqR5EwDn3VnBfrFTfBK7Ul0NWBjAYFWvcd6daBvX6aa0EG4e8LiqDQerYiFxJpLocMoEE5azytHIVbtpDbC2Ig39xZd7YD0FOysqxBBc5GpQfLd9mriM4wRbmnqKuY5Csq2SjmDzdxzG8UAZ7Wey0x5ZN7I48FWjNy6RX+gB34hmL8XeRmxrxuK8ujsxYYsVoD07S6wjI3cbbKmKfTmuGggNCl6X7KtVIsdT7dzH2SFKkIw1veeWdXVcVBTqHIhULtp3QdZQftKSc2mZJCSq6bnQ1dEL5d2Hd9DDvy2t1GToREvGTl6VtEpi2pc87IQ+EQvvO/FavWHd+tC9SyemjtXN6oqtsey6lDlFrR6xz/JKgaXtGN5n9PxDSyyzzoHXznCHlM/qgDH8FF73X0KijQJNqXmDJaE+O5o19ffSyjBDoBNY5G4JDcoAg/K1h/38U4gYbp3Ki0h+4JG30XSefjRVz2SiXnfanVh2JQYSxp6BKgP+SjaVUcXu066HlvcFIvWDvd2DOlI7dUTNFL6aQzV5cpZqksQnipKVAJptwZSCFw88Bbd1sSz3uoAAyfE5Y90Si8YkU+572nRQoB2XBF7K6xb89tPqGhGSZAjlvIX1vKYcu/SIpWGVtn1KHuzmMmzQ4+kxKwddHZKO7pKT0J9DYi4y/zpJtKQ2Mqp3uMOH1Pq5/r4JW+FNxL6Ulea0qYl5aL4uTNmssDr3fB2QEQr2SwE3nQ8P2FwJNdwktJWM857BhIRTEw60S0ITLuG6b7AG8qVlKMuIUG8JzLyM1EUuRLeHP/n+qiTLC//rr0nXORWlaY/3vtXtvc7+5tscTYhaDkRztZeltDZBX3CJMTCV+IgKaDH8zmGEEXfMqz58ujYrDcL9vEJ65dWUv9ZNG2kEdpAyPbVpbK8FvTeGELHBwkmaP6YjhEcbR6zFp1QdcjPcgM8PK2UZ4lgXt9GppE5AE2HD0zvfT42XbhKD6iYxCKwcWmQK16NwPaTMzQCAAEGX9KAAQafIAEG3+gJAnFDDJPQAQfUDQYX1ILy+KGvuAEGl+QKVBEC3Q7pB1CrnhJEAQeMFgPQg5rUAQfOgMalf4/YEv8kbjgBBk8UuvKKxBkB2OmsL3uiJBCPHimKsxet4rQBB0QeAehe3JtfYAEHhkKxuMniGhwBB8bRXCj8WaKkAQYH314gBoe3MzhvC0wCghBRAYVFZhADIpRmQuaVvpQA6DyD0J4/LzgCECZT4eDk/gQBA5Qu5NtcHj6EAUN5OZwTNyfLJAKSWIoFFQHxv/ABNnbVwK6itxZ0g8AXjTDYSGTfFKGzGG+DDVt+E9jLHXBFsOpYLE5p/PLMVB8l7zpfAEJ9LINtIuxrCvfDUhh70iA21UJl2loBEFBMx61DipD8UvKBV2Rf9JeUajk8Z6wirz12+N8/QuNHvkuXKoVqtBQMFJ8art549SvEZx0PGsLeW5dAFzZxtb1zqe84yfo+iIwCC5Ivz5BqCv12ziiyAot1uMJ6hYi814K03IAvVRd4CpZ09ITTMIvQmRdaVQw4FjSmvAABBfyuxcJZMe9RRRvDz2gBAEV923Qw8D80k8yt22IgAyGr7aQqIpVMA7u+2kw6rAHpFegQN6o5ogOmrpDjS1YDY1phFkKRyQfBx62Zjo4VQR4Z/K9qmR1FsTqZAPAynJNlnX7aQkJllB+LPUEvP0G3PQffjtPT/n0TtgRKPgYKkIYl6DvH4v8eVaCLX8iGjDWorGVIt9685uwLrjG/qy5BEdp+m+PSbCGrDJXAL5f601VNH0DbyAkUimhcmJ0+fkGWULEJi1wHWqoCd7/Aix/V+ubfSOk1Ci9XghCut6/iy3qdlh4ng0neFDDObL+uIn/RVzGPVps//SR94wvsla8dxa788ipDDfxwnFvN670U5Tkbvi1Y62s9x2O2XrLXL4/CLdZfsyNBDjk7pvRejvhzt7lI9J/vE1DGiY+3dS+5jqKqnTPgc+yRfRV6Uau90PqnK6I825DnuttZ1uUQrEo5T/eKzRF3IqWRM0+cWtpZxqLzbYEo6Heq+D+SQzTH+RulVibzdiKSkrhMdtUG+vZhjq6trFKvNTZpYZOLRLe1+PJaWxuyKoHBgt36NojxUz+UdHvyorciMOGXesMtLKUNfpSU7Etn6r4b+Fd2+nvMTtw7vSavH/C0Uvy2KN0N4bDJpNW6W+Xs52S65rARUlgd/w8JJ+/fah49659cG6XvJXnQz3P3a6LSZrPCGo3HtPbsooGm8ESMiwNesqAzOaA3qMgjEK9arKrAN2NKQAcOQpD8K9dtlqxqOCMeD+uB52sZnJnlSP1ahscq4pDhZGJG4AXBXJs+rCV795s2Gb161JgJM7XhhC8ZaXrCAtAVbMViBT1TWOY538XXcoCHHsT2uTMhx1W2TE8npOB7NGTq8A186zkpJeFj7I8dlQKBIqwR75MDOLUsXnXacPyhkDetimh1xQvkdXcSUg08yvdClOwBlDZN3ZXT1eWTjfuxEj8ogX+i7ar9omcseTs8Ti5l+6HbiakXvwr9+piHD2O0/nqIUm8UWq7PvHhDq807pz8Xl7IA77krQlRJKcljR8aG7HyhhyqldRLuX3I6uRW6KKiZy+TwUdRXqvZMyGtcJLfVY5xumLGlNklacX3AmJjxZLuGiz3fD4LZsg3cMsC+Lb3qZi8NV9JjkR2SVD5z7bQvsPzeatZjfjqxevYlBvSRH5w/FAON+l7JXtizskeztWOFT9sCbXj3f7eM3Z7ZnKS9s9JlYIVuGi3TuggDS4Hm9h3HArunxZ64RqqOABlnY7OmNcBpk7gHalZTMIEhvDuiyWIaQ/jRBiN3cfxSNBQkx3u6nND6CUaoV1J9Z8EZLvZbq0cHN4uXUGskHcKwYnmyeMiOZwK0PhbDdBMZrz+IDRf9rvzCZU6YcFYa3RoPbhBb/Ru98f+jPY5pnZRhkEuZuX4wVrk/xgX7AYD+PfstPSXfvmpmjbaKd8DgPM16+4xxVqwGADAnLxSwH07/1rVxjKhYCoE/L/fb3yMcvc9lzftpNAcQRn576mt3c/ednKB1RoQE11kbGuAEVVP3hgbJlpQlCwovY9yZCGql8WiIfXwdGaVlX55pYabDpjXh1MzeJl8MvLaHBroMcZLHWUgCEa320e3gJ8pqkI71djGfAMmPOUE3rRZfgRjaWurdA+P/7AaUgZhe9mNjDO6nlULb/ekLOqD9d7L7OtIoTH+Wj34zpgMlHupM3AbE2bDNvxhfwI+G72ai4hEFdREcAC7gd7GzZKhDT5uWRdBVZwA2mkhPkxxrqQ5Av22itN5jIh3cY3Xmh5FS0+xHDmEW+uimUXlTYyR1q4XrW8/7WbSn0Hbs0J55S4owMZlhfpuSZGOTpAbFF5xqwj38u989dwF5dZEIdF6Eh3HMf+vRDdXB2un5Jcq4ElYmoUxx5SkkGamne2w7aRfqrkmhjF53bhwQD1pKSUNf41rZCPF2E0qlFwsWbW5KGW4ayqUW6kiOKCzK3gvI2aPKnHhTXaHesbI7/ZCOvRALv0SbZDEOV1wcyHx927WphNYO4B+hJveZEf+em06jFuQKkpglinGwgFl+hkAgTN2gDzQ+MesOHqNs2ZFrlayIhIoCJlyzaVElJwv2w3gZrqSqgbL23EKqb2/I9XZbIxVM1yMes5ZSUgpJvjPS7OreoQvr5Fx+6OSN3y9d4tYRyqWmc+25TFAR2Kv8N1+IlzxOEw7pKaBmFE/X+0Yxb78IYZfRpXcJfZliyfgI4mdV5L7+YYXrZ+z93L+8Dhv9KWPvuvvrYz/oPVfuqhGe/XS66qu44z4P5Uyq6lbKgl/pctCqVg2Hye3RalN3fiD05dGF1uuT57poRcfmUF+uMR9G5EulduKoBVs03eu4SuMwitKuROrMKwVXgYqyqF+Z/K6EWtglgTTFrmHtXlJ3fX3ZJnOMLuKD9hX5a7X3C6/vprUGOB3OEvhOPWBQcs+Z6ZBnSsciPJa7Ysm5Z41+gmb2fRt67867Zjl/Kb+47BIDWI+yKVFgNSLl73iXpSgUgzCynrWquEJqnGlavpJ0GKP/3ENkE2pSAUaErG4YiBHn/mqqHQghd8NJE+5AoK0VXv0GVqVNKdKwHFjo18nUWLS+S+tPoXJGXiZuIQrcJLnxdm3yEEdq6/jVhlWkljDnbNMKbpZWQaX6DufpDLu8HEsKyAs+79ANe5Gf5lH31REu5r2GB9XjCuu7gGx3cMhaepxu6oTIXc2kq2WJkk7+bhZGiKMr+3M8DdY97fXivAuc1y7L8PtTDRFJz2lyrrWGwAb/vnadk+moTiAg6Fhl6HMKua8XQ/bhFGKqKCFufmKNymsb2RT0nV55UrYqZYz+mhyA8mkuGePbiVKw2fzzPj6koy8Ddpxa0G2pXhJ8Lw/PT8v3w1VEcoaJEbWVD51l4xLeeliWzsaTlSmSfFGFwlrVlRrzuH94Nn109h1l5DPwi/1fr6qdV0Qa1DKnYy4fddf8Wk/KI1UIk8acJzr7pVFO/3Lcv64pTbe0RDIEuJCoo79Pl+qVtqMhoFo8QnVYaeXWkj7yHRGl9AW75VUTsYNeSjbOsqZXD3IHJN2pVJzmN93DgFxR79FPiu4VilbhDuJpGjI7szHh0bZWTu7qmVGZBWK+yJwCX0ch6OGpp0Om/US7bnjHA/AV7mQbiQSLyF/P8iAMf+L3j7B9EWtKq7t0vPKvDJnatHOgn1fGGVWrVOwvWdLDT2CPicYpWdHViZQXHhUlOhGdWLYf2bNESu77GOKfbYWUBrPgotMeF12lu+AbRUrq+Adc2M+GcsyYCRVukgnM0F2FGAsDshGCwQhZyTaOQAV351wLwJ6V4XNObziDM9EG0940D7DHOljPIQgIp/3FSoXVxBGd+QT4gvWmheZ+G04TpxmIAD9FNaCzECVjHaAjmo3h7wFJFYYI3NQwu+YKK38xWmnCny3yxQqHHvJuRtgtAdmCmiP7bXZOJ+avCNaQO0JP4z2r+UjX46/dW80NNEsS49oMF3lMhe/NaFphKcIt6M3pyw9ao6Vmw8Ru+XEwuWcAYT3QME2RwHO6i7XPfeW/w3mIR54s+xtHUhZSoK6xFVsvdiuEuzjcGSqe5kjYX1ys+lW2ZusHFhxwR6DcE3cy2jfrIoBSZ29SxCpGiIgpAkpicHchZfxJKXk21S6sM0La+AyU6MB+X3LWg4h3WD4RkrkQuJH5z3qlxpI3S5YnS/uzqXK1dEFYUjg2xR18shz6oJXQYdZRrmfFQ3Rl39yhOEi/RL8k84/+WUopvqprZcGu9gnv7C9y/POesC1UBEE3GbGNa+g7T7wsh2E6qAVTg90c8eFzp43WnFIdxCoE07PqsZZaz41xT0dmoDU2hQac5GH98oBw0qEUQ01CgCRIRSN4eTeSRIIkr6oMyBEarCu1Kk2BdtmhrtuSkP4UXVk2oHfi59ONCBuQdzo5mnatgEiU283jO6YOu0oAZYEJrfCvXwTAXQuQkWgehH/gShlv2TLL8nFIdrjBJySe2l2fyM+DePESnpNl8m/uxo30B70CYFqWK6AYILkGdTobuYJUoH45OraIIinmRxOInKrm68qbxoljLiuzXtfXbsXRnaa8QrmUXv9bzppGZKe+o4KFtyqw/3W7MsBD2v/Mq01gKCf0XjpSK/9yU8++w9QfvTEv83dmcth8KPfiVjvlkFRCvvUoPRKSnTEx2u/E3vhrUGm2dE1WN0V/fU+rtxW0hiWHIhCxV+OKba3SStJvktPU8/TJ3arbbgoYRt6HCHSIzjLw/FQWkkiPo1eRKM6XqP6+rDy2DpjsWsQWPDkCn8odNyyn4I5DKWx3HshIQUe/pID509iw0vbLkeN8WVCVrJKlNkRqcQLbvjquLjlT3wraJ0Bogw9Cjq3KWrrEptXMkrISh6PPEjFYPPNoedKKQLdflyXEY+xeWiWWIkohlenymL36N3vmd++t+qrfq/pgbkLvdMVZ4hfqmHtVlpT5/InQqVd41a5NcKDOFXyeHj5WIOtVWA0a4c/J/pjfxaPO6KomKLIRXphDvH9CFLUOwaXUrLZuy9mdq9ROCc/wpDmIpO5xCX/QBxfKYoo97tJG680mDE3dxQnYvP8tzmiE2qXAcJNfUDdNT+w7+EAGqg9OMI+0GpehjFF3JnqpASjIEODb0SM7ifFm0e8bV0Nw+BcZDsdqBG9xvoRr4CgWUjoa3lN0oMZHp5aQQmyaDHBm08nzKcn31Yx/O1MHwo2MfYS8c/c/c8jynAUry7Iw8Zzk7Y7wByheGCEFulxPYheADBb7Vgrydp0rRSb0YTqfYRIYtS6IrhVGdRZzsniHRDtbn+N1FO/NSgqvhkwO1QsnlkLvKFwqw52IW2rhDYpM7H3VqPZ0MnKH7mxDn1Dp4CmcSxQzihwFFfWFqkMUki2aAK/sn2ulBltz5hLT27S2AYPb5sVFk0rtTOKbhc2k5oPhzeF6yfmNVNOMHjejhI2R7SAvbX168agHcSbBi2iw9mhrOkfd1a8UBU1zc+xB4zEChQXa6KWMb4bO5iZ0Ky3/IBOmpKfQ7YtkgKKxEzb2f+kVjVDPxyroPKTLXlUCtR3kXfKnA1r7UqVl/hl1IzMyrju1JcIzuSRQwH6h0Wv+/VvJoXIwvalwZ/CbSETH/b+wug3O3XcLZj11Yg6t+/8VT/THIJfUy0PN0LqRVXn+3qHw+um+yP8QwEjrN6zVf5dIbziiFz6d6XktEgLOBW89j0YB5ZsNRGTZeVaAfYjLDvAXh10A0pp/DtWrIp/r+8ytH2Y1QwY+HNGOF+lG5/vD2mE+x0ti51ABek5zTM59Wmr/RbgdP6AmBNbjDyABH7IAvhgrIYmJM4UKm9PrAWCdhuyfNvX29z8zp55iceJe4HNU4gCzdrANA5CG/w1a95mMKR+B4FJgEUF3q7nSsbOD8zFgYywzfAlJ6UpXI60MMHoA3D/3PloPmGKe6uuZUjyVgBdP9g3wkIN9Q6WkgKvMuuMZHftLNFnSL0pFBHTPcTB1HgRxRLke2Uun4reQ/E+DlmKFj5fnY46Yjd9ndDxhYj/9EXi+cZ45Iduqn6gkPV8ICAABJEoABbRbAMxYfgDi2JABFACzgTQUwIE4ANOBSwE3gVY2kAFYNpkBWpNfAVgD5QGFu+uBhPv0AYoACwWQ3B+Fp4B7Bb5ojIZiQL4GZMDQhmvtDgZpHRgGbAGFBmwBoYZs5aqGbQG3Bm9aMoZ3wr0GgI7HhoPyywaEAvAGjANQho6bWYaQA3wGpkOLhq9Dk4a4A7mGvMPHhsgAAIrvgpuK7HrgCvK7OQrzh64K8Xu7CvAD4Ar0e+iK9AABDvUsTY716NIPUveDh4uPExeXGx8jJysvMzc7P79Dw0dLy89T11vbY+Nn52vrb+9z83f3egNWoQVFmZERkZlO/shyASEZEZE6aDuCuZmOYjPCLAVqZ4SmQBWqgbwtaftRdB28aMwp5wCHuDYIcd7j5iAJwdHE6ouDMsCnv47ClATsIZ7+hEtuRBNUSfa9f74QNpeX79IX0KSX22bsXfv3rZAd84uABeGZ4ADl4wiMewYd/zs1x9931yO2KeTuQpYgl0I39lyaLVXkoyLfOboHnvYXpqVl+1+43XUcz24mEFMFJ7Im7YZodiEU1CmQqDZYCiQtUoNS+h/R3anYTYJTYNy1dKSp0NOd+tvwo17bI2R7Yh2PXgAOCUYe4wYW5lJUOfrh4Op5MgHSoUVEqRRyOo02usKZHoppf4L8YW6QmOD/Y7FEM/9m9MjhmkOFvbxENTv018248uvjG9ggFoMIxokKPLNZBt4dhdlc8BfcfynymaLFoHrCmwx0vZflzkk50FvKwmrTJULVG+MtaArHIc/g9g61Mi6XfWKKhMhSQDukWHiJ0NUQe8VtDlmOCLISNByGaekPwXTaLY9FlD5A3A8IGLRst9J0AZ5TlyAGsDABEDP4CBwoODxcYGRoeAScBKgEyMzQ1Njc5Ojs8RUhKT1BTWFkBYAFjZGcBamsBbQFvAQB3/3l6e3x9foFTgoOEhYZUh4iJVoqLjI7dj5CRkpNglGOWaZdomJmcb51yn3WgoaKjpKWmp6ipg6ytroivsLGKsouztLW2t5K4uby9xMbFx8nIyszLzc7P0NHS09TV1tfY2drb3N7f4OHi4+Tl5ufo6err7O3u7/Hz8vT19pX3v/j5+vv8/f7/AQIDBAUGBwgJCguA1ahQ+iBJpKSgzA0RS0AzbTbGjCOYScxJm0olkSoskUqUFHNttsxL0Otah5eQFqPjn7D5enDzdZwGXkLdEiVnvQ7D5izbOP657v0Nuy3U8GPy5qMdhuRjxlFJM/zUahyZBvE2KsqYSstMNpSdeaY9Y1qfeUN/Ro9Jm2TUBtW12WtOh29Qp83Cummq9fIv9h5d7TWt964SMA6T7guUju0YOI/CxBnK4/N+RtfUWl2vMiYXXZNPy/V1WyjmbcEg273P06m+TdP6+rZeetfTPwM0DwB0GgwNDg8QERITFBUWFxgZGhscHR4fIJ4CAgICAgICAgICAgICAjEyMzplLAICmmZBQkOAiUWMRkdISUpLTE1OT3ADAwN2d3/zhqyIrYmuiq+MzI7Nj86RsZKyk7OUtJW1lraXt5i4mbmaupu7nLydvZ6+n7+gwKHBo8OkxKXFpsanx6jIqcmqyqvLz9fY2drb3N3e3+Dh4uPk5ebn6Onq6+zt7u/09/j58vr7/Xv+fP99UAFRAlIDUwRUBVUGVgdXCFgJWQpaC1sMXA1dDl4PXxAwETESMhMzFDQVNRY2FzcYOBk5GjobOxw8HT0ePh8/IEAhQSJCI0MkRCVFJkYnRyhIKUkqSitLLEwtTS5OL09gYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXp7fH1+f4CBiouMjY6PkJGSk5SVlpeYmZqbnJ2en6ChoqOkpaanqKmqq6ytrq+wsbKztLW2t7i5uru8vb6/wM/BwsPExcbHyMnKy8zNztDR0tPU1dbX2Nna29zd3t/g4eLj5OXm5+jp6uvs7e7v8PHy8/T19vf4+fr7/P3+/4GqqCH8BpFLUkqbAfGzBmwaHnLUlJNmrDgTowikhWgfeGHKCkQbm7/w4VEtmz7z/QcGjLEAJQl2A1B5EQHcHAA0NQECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4vMWEyYjNjNGQ1ZTZmN2c4aDlpOmo7azxsPW0+bj9vQHBBcUJyQ3NEdEV1RnZHd0h4SXlKekt7THxNfU5+T39QgFGBUoJTg1SEVYVWhqAQoQGiAqMDpASlBaYGpweoCKkJqgqrC6wMrQ2uDq8PsBCxEbISsxO0FLUVtha3F7gYuRm6GrsbvBy9Hb4evx/AIMEhwiLDI8QkxSXHJ80toBOrE6tyo3OkdKV1pnand6h4qXmqeqt7rHytfa5+r3+wgLGBsoKzg7SEtYW2hreHuIi5ibqKu4u8jL2Nvo6/j8CQwZHCksOTxJTFlcaWx5fImMmZyprLm8yczZ3Ons+f0KDRodKi06PUpNWl1qbXp9io2anaqtur3Kzdrd6u36/gsOGx4rLjs+S05bXmtue36Ljpueq667vsvO297r7vv/D48fny+vP79Pz1/YkckNAQ0ZLSk9OU1JXVltaX15jYmdma2pvbnNyd3Z7en9+g4KHhouKj46TkpeWm5qfnqOip6arqq+us7K3tru6v77DwsfGy8rPztPS19bb2t/e4+Ln5uvq9/b7+v/8BAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIyQlJicoKSorLC0uLzAxMjM0NTY3ODk6Ozw9Pj9AQUJDREVGR0hJSktMTU5PUFFSU1RVVldYWVpbXF1eX2BhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ent8fX5/gIGCg4SFhoeIiYqLjI2Oj5CRkpOUlZ7foaKjpKWmp6ipqqusra6vsLGys7S1tre4ubq7vL2+v8DBwsPExcbHyMnKy8zNzs/Q0dLT1NXW19jZ2tvc3d7f4OHi4+Tl5ufo6err7O3u7/Dx8vP09fb3+Pn6+/z9/v8ICQEKAgsDDAQNBQ4GDwcYEBkRGhIbExwUHRUoICkhKiIrIywkLSUuJi8nODA5MToyOzM8ND01PjY/N0hASUFKQktDTERNRVlRW1NdVV9XaGBpYWpia2NsZG1lbmZvZ4iAiYGKgouDjISNhY6Gj4eYkJmRmpKbk5yUnZWelp+XqKCpoaqiq6Osg1XospfU2DjyZwxiGEIBaUsTHUN1cKOVhw6lrOV9GHBWIthYoBgNuM0uwHjy3+mso52Dg2PokOzX3DsagxbjfJUZo3BcAWweAPQ0pK2lrqavp7iwubG6cLtxvLPIcslzynTLdczD2NDZ0dp223fo4Onh6nrre+zl+Hj5efp8+3388yYhKiEr5TJOYHBhcWJyY3NkdGV1ZnZnd2h4aXlqemt7bHxtfW5+b3+DhLYkt9G40rnTutS71bzWvde+2L/ZwNrB28Lcw93E3sXfxuDH4cjiyePK5MvlzObN587oz+kwATECMgMzBDQFNQY2BzcIOAk5CjoLOww8DT0OPg8/EEARQRJCE0MURBVFFkYXRxhIGUkaShtLHEwdTR5OH08gUCFRIlIjUyRUJVUmVidXKFgpWSpaK1ssXC1dLl4vX2BhYmsCfR1naGlqa2xtUW5xb1BwUnJzdXZ+P39AgIGCg4SFhoeIiYqLjI2Oj5CRkpOUlZaXmJmam5ydnp+goaKjpKWmp6ipqqusra6vsLGys7S1tre4ubq7vL2+v8DBwsPExcbHyMnKy8zNzs/Q0dLT1NXW19jZ2tvc3d7f4OHi4+vs7e7y80CmQkNERUZHSElKS0xNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG2AgYKDhIWGh4iJiouMjY6PkJGSk5SVlpeYmZqbIqckJSYnKCkqKywtLi8yMzQ1Njc4OTo7PD0+P0BBQkNERUZHSElKS0xNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3l6e3x9HX+AgYKDhIWGh4uMjWWRkpOWl5iZmpucnZ6foKGio6Slpqeoqapmq1ysYa1srmqwnrGHsp2zU7W2t7i5uru8vb6/wMHCw8SUxYLGjh2np6enZMzNzs/Q0dLT1NXW19jZ2tvcm6ch/yJCI0MkRCVFJkYnRyhIKUkqSitLLEwtTS5OL08wUDFRMlIzUzRUNVU2VjdXOFg5WTpaKAEpAioDKwQsBS0GLgcvCDAJMQoyCzMMNA01DjYPNxA4ETkSOhM7FDwVPRY+Fz8YQBlBGkIbQxxEHUUeRh9HIEghSSJKI0skTCVNJk4nT7DYsdmy2rPbtNy13bbet9+44LnhuuK747zkveW+5r/nwOjB6cLqw+vE7MXtxu7H78jwyfHK8svzzPTN9c72z/fQ+NH50vrT+3CXcZhymXOadINU7EIfSVKQFDq4JF4haeSoVBiHVHAMIDLv38CesALGv3lfXAOCZG5QsPD8uarTUsawK5taJpzkqhdz5yvQEheS4cgEbpcWx3mAjcXGmL7nLKxhB+QJ64QBE8CpJgSmJRZGEpz875kG6YYBG862TyaEgsFsq1VNy5sYuV+EDgCUGpt1nHadd554n3mgeqF8o32kfqV/poCngaiCqYOqhKuFrIath66Ir4mwirGMs420jrWPtpC3kbiSuZS7lbyADIHBgsKDw4TEhcWGxofHiMiJyYrKi8uMzI3Njs6Pz5DQkdGS0pPTlNSV1ZbWl9eY2JnZmtqb25zcnd2e3p/foOCh4aLio+Ok5KXlpuan56joqemq6qvrrOyt7a7ur++w8LHxsvJQDVFxUnJTc1R0VXVWdld3WHhZeVp6W3tcfF19Xn5ff2CAYYFigmODZIRlhaAYocGiwqPDpMSlxabGp8eoyKnJqsqry6zMrc2uzq/PsNCx0bLSs9O01LXVtta317jYudm62rvbvNy93b7ev99AbkFhQmJDY0RkRWVGZkdnSGhJaUpqS2tMbE1tTm5Pb1BwUXFSclNzVHRVdVZ2V3dYeFl5Wnpbe1x8XX1efl9/oLuhvKK9o76kv6XApsGnwqjDqcSqxavGrMetyK7Jr8qwy7HMss2zzrTPtdC20bfSuNMiASMCJAMlBCYFJwYoBykIKgkrCiwLLQwuDS8OMA8xEDIRMxI0EzUUgars0avVHM9BhRsARF3fiwFuptgvYIkfxoBbft8LDvhdIaC5A3xIAGpZABZAIGLaAfBAhoseD1bMnU54wd17AVX7RASYj/1uakCO/CptbggF+DWNECDY1Raxi1MgIaarUhGYx9/rSvi3VkqZAkUBRAFOATzTq5kfeTH35NaIPw4qyoUsKHeaV+YzUWn3yqQuF07acdSjDmcPfa3chnQqcWgrJRu/UCmKenRL1G20oZ6UYLhl7hF+AYyYdWX2f4vDLQcZc3jDnm9ryPnSiPFgvwwXLNx6v8KuBkQFCjmdkbCwnCwMxufPr72adXA/+xTQ2pNyWTcyipUbZ6x7Jlv1/oh1W/5TW/yksuNoqQ53NvWlCpjaSv+gW/sItfWtHax/GnYOmzCR9xGf7Xxpzm5wX9lN5wmJ/fvJcr0/glcTYkSO90XsdEZC5FDCY/xZhLG7LAtiJwuDuPOnh71KzZA/+2Dgk7Yc3EhVDe6k3IIdGVXAG2cFN5GrzWcy17f8rV/x06rDHa1bJYGqX315taUKq2zpi9uGcrG/TaN5C4COor25bByafWKZDiwZcF6VtpIKIGk1s5hYS2tbSjlNV1YEkF/wfwCAUC0F/1RK8B/410oq66EvBmvXN74jgUoAhKiVVJ5cWFeuG6fT6Ha1eHW7Ut2ulbAJWSA+BgmHAP0C0Hqv7ivDi5CXEt73/n7G6/ugTTR2lxiJ5CxJVXVk9E5xLx6gFLL7Vxw2Fqu37IDFZvfagNXjnqut6/u6Lvz3x2xEXJrcd+Po4RbhMHgMstU+ag31F82DdqPX5htz28xjdpv3OW6em6nMV2Ysc/Y/pfHB8XTzoTrxeL7T/aU24XufaXcDt8TnmWWdO5KutB+5TZ7IbebBz/z2N9MW/6OtHNXoC5c10qW/mI1eEbKhTKK+xB1ulXp0gHhQAF4cbtr5/Kbbz8S985G5c3D4vumEbZ7P2vcbNFB+TR10vwtD87NA6G3Gfd5laEw82ZZpz6lMd/Q7eaiXM3eGlXKkb1LVuk5aL6GK1jmWarSjOuxYb0nZ9TCQ7lP60WnA9BUvXSSPnrF3R4/Z0V10tFUVmik2N4+VzPzbTObHPNc2u63NKl7MYmxqM1eDEjNUng8zUuwDgn04XZ9Lkuu/Uf1l0v+FFv1Zz6NfH3u+JNsbjuYta0MH/qlIA3sid359jD5w7yHp7Rmwyeunw7v+aM6uLIiuvFelbIc3V26ipLxjx1tZ7UcZQ1sZ+7VWdnpRNqqR/0qQ2/z5QNayJkbWg4CR2brIJBCQvXRcyQTsVMnOQCn5R8d3lsZmsI7GUo7jIMGxi/E4Dxwn8BtLr+BxkVf8J0/svRN/mQa7HCwhcM1IIxzBUJYAbXBM4wb+GyjpQPi/CiVg0lUlkQ//UVBNp/Lfw2/AuCyD/wdEz79A+J+SlJyaCprNr6WlZR+Z/lSUSB1QFMCJwYwc+JIQEP6P+vAfDpTAbuj8eSFYQmFaYaUtq+UtgLc9DHyt3JeyEBDKfG2KagU2OPrX4mFYYH25X3sk4eep6obO7skjCfUNi4vWOdhC3qx5MEoTiCzMjR3ZC9loeJ4CZDq1T6Sl3dX5q8WKgGk5FYov/ALEwfuHJtBMj5frJQMojC4KEISgv+Zd2Ik6Dz1Y8srFBgPT0hp1MmYsytMUE2ZtgMAhwmtghkZijtcYo2WVDThxkKR1YWMjw5DpCxoCHuhTDXclI4nuTBQ9u6BXiA2eH78AauAqomUWud4jUpwCOTB/pAg1HqygQD0mQvSYZen54IUMGtxDVYZnYJv7qwF49gVK+WFm0YJGiotgVqj4KZJETV3IMaO1KhXRNORxHuIAOOdEKkoqajpnZyMUKSurfb3a16kv1z2BwmyEsEmJorVoCWOOtxhBbdoVJOoL4sVMy56KOAhqP0eS5LhVqeNscq318q6aRt7asOABgaqoMUWmiUhBUkYKNTqRMGIQQogQQqS0knTBIGcQioyk5VQq7QaFsDb1b9xpd3a1VUutNu6zC64wWfFb18KajC+ofRuDGLTAxwG13Tdi/rWUc4GZh7M5pNm1Z8mDJw6VzYWoicglGPiC87EN8Xkh2oiBdjrHa6S3XZVB0gJaixRZGciOQQ4NWScTlkX8DjFPUk1Qd+p8jPI1GBeZmuf/595d5TdNO9d04DZt+6YzjtOW63S4pc8GyFqzEWZ/CuEhhBmmBiF9Iz0ks+wssLPAzgI7C2yyJgxwfg/zLgqaKlo1+LmaFQSr1xLL27Mn7g4MsLQghuKTwYuq3cgDs+S7aFPTwPLS1FEgWZwlawgn+Cu9i7RG+2cyDAFEjwWPg56RWdShIwuCKLnaHNWpNo4n2whIMDwbAgT+XwSQE5pgKVhhH6/GeIcmm9zzZpqXIWihI04b6kEHSfMiaK9HgER5mu2QU9Z7EHUjXuLYlg8RZdJ7vFr2HZoMfM+bnV+GoLmPOG31h6gb/zKGNgDktCkAdF7LIuh5NQxIju0D0CkzAejdWuB8Mhpg77YDmUMTAnLakoAdNYMiylNMQOwKISjzYg/VylgCNja2Dt3msNyDUQamhx0FkidmuXFDngFdfpKDJmCsiF1hQ2J460t4n9sToPcuhfOpWYG99yxMn1sXyFsHQ3bUyMCc7Gcgb20N2VF3g/Te5JAc9zqgUy0P0HvnQ3LcAIFO9UE8r+0Q51NXBHtvjpg+90ic91aJ6KhjQnpvnDif+ifYextF5rCbgpxuqkDvvRVkI9hiRUQrdKf1cmu4yBz2XZDT7RfovQsjc9iMAY3onix2Odpca3aSli2J1ARyQ7sDEx6cKGm7leHMgJxgNwQTJzjYCIMIK5odH4hA5UVV1EalaEtQchI4eCFuPhf4KEtTKFKhA4P1ptqOy46y5M93yw/S7PA8S4XL3OU6ruNnOdRiUAPushDXkr0gCkHlEEi46lyk+0Csp1aNUBf/dlVrhJ/IFEyrZl3E5R1eZBDuF0tpHmTjI3CNMo/qZtV+nbNfn4BJHqdN3IGaxuZRrVJ1drN2tIcrpYP6HGr7dbcU7S9OJK+wROOZr4nhQFg1n2kzzIBn9KpU1cI/9QVGVA/54+Byv1j5D7Avl/W7rLFN/WzLWFzkrTTIibnmeEPbzEw2M5PNzGQzM9nMTDYzk83MZDMz2bgrEsXBACqiaCc6IKLWAUxzxYpBIF/pspPHf3Tq6EUooAkIwX8Asvy+MgA5oUHCVM9u27ZdHJ//zSH2D8lpS6yKVkqZUlsCYgJQAkq7EgB7SWjstszAt649QwX6+4SzYnAbxrJn0062X+wR++nM/r9XM2RW4dZTKc3Q6fnUkxOT0v8qQ3+nOVhQaJ5JXINDxHnf5y3uUAsGUNTtcJRH8hcx5TyM+YFgXU9bxEPNZTBmSz3m1OAe9ZNQMJIOfzJMFtaVkRUBP6DKUzWdXvxTFyW9TNZ5Fwoe3/CGY8DJ8LE8PAyvkMXbXh0MBt7tOo3lcpk81sdSd+L4JwnUbELz1VMuw0DaT9ksSz5g4B+bY6B3CdCDl/nCf+dsclWVrVEXJD4QSwrwOyFvfx+X0aCtX9KN6cMOZeQa5J5/e/ylWrJ188VyJLn4lYPylh0jBG79k7jNBmNd2aEblSVIkPD3t4XwAMxBg+uXlXjraW2WaYXr03xbf7XOVYhsfZX6/fyWv7Ly3nuko5qsj/azcp5np/4EY6SZ9GkvdCmhFvyln0mvMR/4K8Xomycv003nY3mNeIkCrhrArQ3UG+d8vEpm/Wt4syw3edf2+aTwBxMFzYdJewzfUXTk5TCil4zECZDPD7d2oQ5P9HPPginEv5nu6PyCpWG0e11AcyY7yUyL/OIiCA/AnM4FzgRO7NVpdVapU6nTWcCJ5XRSISX1WxlESlZPD9xMwmNrl5eKAsn2+BMyfVwH6JWyEBu4uVKXGm1idssq6ouXW1sLAReCwlkbE80pxpyXfjbvMLLn1bkYICzg5Tc6dSoDOlhWN8XZg7Ct7obibe5Elw6iiyFOP9MTJFDeUCbt749kNPlQWenp0hU3AA45zcWxpXUtRNVAeuG7abqZmdzTB4+I4TKZpzhZMop+Ds9e0KJAz1Yj3OyrGtOoV2XnbVVseVWIHMSZWZ4/xy5YyHNtVCysAoUJVV4SqrLA8q6cQZ7nVVl5VW7PYQRkMNmucZT39/x/klbW1LQVPjxPMQgQtR94dza+1SrJr9ZtEWl8R6jyDcTFP81SycXIz4mNHOyrEWfbCBUa9fy0K/k1lu1zqfeGJKVGUn82JX4xAUAp36MgMx1lhtLYzKEE/Cmpr2RaUvp48/7MZfLb3+gja1txidkeJYVKrDTnsDxMuZxMckh7/G6vM8th1mxekZQR8kUPknscx9VGFgEer0EoQzGG4qMXkVG76Dj294zDjQ8BU7OPIj0CNOkefjyIGNUzHmG9/yAfZd1pd+DAP2O3qTHf7i+qSdcN1i0p2XgT6ZvmIIM2/hWHFw0IdFIehzHnm8GbAX+xYi5LDc4dv2MZixwxse8QrfDbVsafeCMDyGgeKecYbLYY1TCQ9R/8Ks4bEHHLXHC5X1jcEX6MOwYm8Cepg+9s2IKr64zb3zOhxC0UvzclzgkAPHol3Fbkh7yZdaIjJbIpEY4+iAzJ3KwoY7/PndS9qEyWs3+/DnFXlEC24XIhQNm7w6e0geNXR00crTEoULjeaCG5NgSuPT6nFqfbsLeFxIGeKAISLOKnzuMonm9hbmGpmlrxIxWfzHj6/uGRx9vmEoUkCpUeJ2FDxJO0J3dZA9POHWWSih0ZtJY6Pv58B37byKgmgDfPhp/OPNMfx6CPL2dGchnlv7FnJL2UWM98SNbQUEOX5zRWHu+igYUA0/L4mfhD04OZdRAZbBYATYZIMbExXKzrx8K+vMK2u9d232umZt30NZL7NTb2hRTb8bZiY1/7F5eM2wXiVe9fXG6YV9jX7sUV+9q5Y81tE7Im43KbuBrWNPzY5zt/sFgsFou9Xq/Wa/VKvU6v0mv0Cr0+r1jr1Wq1Vq1U69QqtUatUOvTiq1eq9ZqtUqtTqvSavRZxVKvVCu1SpVSo1QodXqdWqfVKXU6nUqn0Sl0+pxipVepVVqVUqVTqRQqfUqx0WvUGq1GqdFpVBqNRqHRZxQLvUKt0CqUCp1CpdAoFIp9Xp/WZ/VJfU6jzwNcvepAgwpfIdK6rjhczb1l9bOrAmtoLbCuWFx9sc21uZHgdtFqLH36CvlcGeRjl9wzR4AhUwvu15eFCk7FRpQnb/X8Z+gBnPPQdiJ4toKItLNkDuEcHXJSeNwJIb4kqSR5wuNH5IbkCckbdH9gZAQCBcifGUeMZCCL3rKbN9cCfp/X/xbXXzusfXEfWv7HfZH3P35dXP9P+x36uhXyfo/c3N5PfyPQ4e/F+13k4M7K+7XjabrLp+2cDKZpb8V71NLhn2sB41AkwZ1Qmnhza2MrQWLE2paDmoi0LtocAsSZ2VwzlX3wQKEDFkISPWfAzhiQajIAc82txy7Udb2t611bL8hiuRTUNZOTWdf1fNfMJdJu3raNREJKOTqCtXSdMu9jGYm/ywvEvLgZW/iynljNkZHL+IuDPaK3xrfp/Ydh8Dice+kcqfcZ74/oP1nPm/Vmd7qMBwyC60vz+DLO9WWZSrnMGMcvEXjLYcfv2+6vxG+LeHw5ItrcSmy1rW05ad1aa2xHWnBb3RO31lZSi0SJOBBIWtcoFI1tDc7WQvGWtnWibUnr1lKeddPK7trHYpzGOuTYMQmpraxLgK2EHqjH9igBD2TT1Uu4A4Clp7EtAeXOuGo/Xa1M13pbYthza6NxZ9fcoQOHXxaCW9vSu1tkYyFcixmT6izz+tnzQAwY37hpNW2u7UyKeuiqbEUBvr6uJRhTFFk6JQVMyBRz9Cp2uh44Ew9cMAHcMfcenQhiyAMnMQof8aInAMVeIQvFEG+C2ggKVJ6oqJamUPEQ/dGp8g1KHJewsQCBcuNC5G/C34SmKB0gLYuBSppvAeBc/QWpS4I1wp1ZoEdN0wLDs93EEsAcbhr9CNmr+hMgTscMOyljfSwUvyjG8YNBEf/iBZFcFUN4jWJOyl2HdXNOixx2QUcVc2fYNHLU5j5+pvbq9qglkpm7+gAXVDIHbUtXjhkMbzdELZ7A8SYQCY2eBHcxU84scbHQpEwZuBv2t/ibtlDxUmRBxII1Vy5wH7RVKc01gKgJghjOUWb94MwJuYEURT/mYTIjpqNj0sZXTXb7mHRAXkVsMOjj9ODImTfBMjonAIZGE7EErL9BSxDoECEU9gTVbYI2JtqJcQjqShHjzSIlJmQ59CwccuJQJQcFuxcSnlKGIJActozI+AOTBYlqCg8uJwuLdsyekjgCmvLCI0sHxAz+BZiHLjAPEdsgn9UEu2Ra1BYHTD9cPJfMMR5JK1F1mkx8hwCj9FTLFxRUU5nJceT3CPisDUg7wR+CfFJOhAyrP2X895syoe0AIu/JusTliQP1tNyWFD907KjHBzo+CTRbP2CCcD+YOiCIzX6Yd6bSdD90K6tMos4mXEAhA4apqMPFZbZTIiKSgqSokMYjszg0IhBHA/JEzeKgq5IDI6SSqKRnOWoQMcQQEZFARCQQCSQQkaQgSToNbPZ+NemKCM/q8zU/o/ZsPhegHBf8pbylD9Kw2lnz4FsW4LxrZqCgeParRue5ib9CwgKR5oKcgz0gBt7+OL3A+4IIZAeUhj7UYDlgXWcqoATKHU81flxq+3ocPdpRflN8zTX458CaK+g0m+vbdu18TKrBpv1D5JylalhWeYL/DtXWO2x+aOLhDB9HHgIzKIW3XOcNoWSKuCxNZb+NXDJkTVaDBhhfeho/JzDcjuJc2lxbtWJ8ABME6jNisKVVYHDSmscpVBJstgrH3rAmNvQSa6OLDjeqhUjDXdjYPLosxs0jKMvuT78+9F0ujukdtObydaJG7LSWl8dWn7CNMB9yRZU2YnjMWR8I4Aa95Yqtk+MB0PhbIQPOuLM/OSZIBymXIa+0+C8PFnqJO6ATZnMp0CtI+nCIBSSEL0SbJyReltW/BZH3R0n0IIXk3Tg1qrGo4odIeX/P2tt+BFNWwX1wNrNnjIQuJiPhW2Jqkk/mP/ua5VYyKlzsMStxqs1F8mKCRVxAhw+8f78gfOGd6AoSNEjCu8sKRmrgh6wsLR+09RG1pWxp8D8doYQNkwjeZdS205nnruAOsLviUIjX0iGPGlc19vHBI0JnW2aKThlhQgQFGyTY8lqylxTcMtG0dGO90OUKUyqNBUY+lnQQ+uBeyHm4e+phgSdW9Q1BiXvAPQvSmp81q4ed8WJwjZIEWpsOl8l62IBAGbUpIr/Jf8wy6Utp74a0fBbjOLUlmK8IBUqjnwsVS+SX8km23r2Q8ORLxhJ2Dcha56Ok27SYtfotS+hTT8/x2QGc4/GY8bCRiK9vtnHpEhbTu2xMrbgFVkMDOlgv9XL94Ag1FOIJBUVdNQ8rFStN4wdA+RyqLChzYEYIoStmA5rzQnFrGcXyBKR1EdEoD4+2Wbx3QqOIDdCATWSO0gvvJp/pIJPhdRc0gVq1x7UJJu/T+HtSeUsw/ANQ5G9qANGFaEtkrZILwIiFNAyO/0Wi8NCAy4ZGb4D+9yzwVVcJgQcu0PbM8ckrhiwD3faHUGZEYZcZiFXjPOVcSXC6cUr6ZeuCdJUHVNKBVDHy0AFiXUoEetQhvIsxgznU4LiElRp6UohM1Wi90udkC9ESykjmJ+g7gtdlMAYNLuVP5I/fi+ebVAEIb02onv3eIC6MjyuDaGg+z+KK1oaWrh4GldMu5o3KIgpeBVrp6rCLoZVz/u5DJBjlP8UZpBHaqK1fSMo9kLiUtQfc3HoQxHPSTLfj4qmhcPBr489qHYJSU3BfUFZtYPCYU+w6Y9cH9bBuwgFp0voAHRuS3Nf4jFpD394eZe1g2PRVM1iAms4m2ZlEUBL1t7RDFDrwhqiQtZDSwsT+dHhKXsxGpxsf3dBRfs1t3Lz5H9dykptpOxvN93FLc/xoUfzQ//QR7R1XnSzzpWXB/0sEtTe5KCXKLIyKGDuo/zP4KwL+FuA0p97vje2AAtovHlObdWnGoIfPeeA5fcdJFsDDJHHh8IA1AOdjL7f2kOUN40enXKXi1nafW2jVFAuCDgMIgQ95U2zWLjtQ1ZfKNHq1MK3cxnAQyFtoeCp3CenQu1T6AWH577mt1MGwRl78xb/c+awJDY21fQ5/R1GfwrA9YX/4MD5upduc9Bv1hYimh4GkHuxn/vs3L/A1eDqMpzwCNZg11Fujw8+8wDU+FHfTYVZTuo/WvEA8v3PVe8XehRTJ14DG7FxmnOGXVw4Afm2ruV5FQKS1NOO/STH80JGYHYIaJCsGSN+YPpduhuCVjB/Q8JTW6GGfJGQ7Ivg0edbV+Bsba1slNHDDkQAdTErF2etgsIvwoCAJAdcsCNpix3yx4++d/+HJ4rn+UXFEkh3SJDqbwDcSA1M340ksjZQFI7dfGR89RLWCn1r3zU2tWXTtAKIur8LTiWFZ4WAb5AxRrFDJAA6OwMarygcz8Xp8Q7PpEV0bIHQFP01yrucED6K5vnOA/9lRUrH7RmjZ+1TjBdWdzaRo/CPLc6jhwgcTZMdoo4srgFi0v+Y5ob6mv1J57I5mOUxkoIGxYp2yT7FWCOM1vgd2z1CQUm48DR7SzCp3lZKo04jKoIAs8OxLQeNhxYc2n8ker459X2c0bFmwd4cbv/oeMTYGtYnAwgR1ktDAUXTrufREOOswhcVNGs3eRZU5vo3l57qEDF0Z3iCOT2LVC9zM0cUYgGnKrAycvCLriUUd29l4NtWhwrn/NYPAzoYJMJILw+rengA6Qfp8VaFtkeogdfHRLoourpJjq9qWxHCyJfzXYaIC/1NJqyRAbXZHMYRGHUPROQHHI/l9vv4LDIhx2E5A40GpxlZugbbVhjv6p+6CsS+IDQjClneAGq14Zxb0fEjCHo8sgNbx+v8SXBaJxFENN3gnB2Ucikx8UN85/1UwLUFHHEAsuh6Cm1Ilv/RGJIiGSTSOjmiThMESDncU3iFQy8jjZJip3T+Orq9jDfg0IqRGe3q6ASAFgDsQ3AZ1FPHpSZkTGfSExz+OjA7ixEL3Wa346NN3wHcfUppP9C/4z1Vu+i/TSKI3e1ug2s2YGvdBAE3i6i7KEEDXQgEcY7ZurJOJgbRV0eA5Oqq7d5UEIu+BoLcnYVONt2liIvVtQZis/I7TRu3R6lfDZ2irsS+LzrQ6PrJ+1BnOVJ1wBcat7YVL6C3BS42/asPbHhlEMz5fuJu+t/nGSu4ijjafednuD/QH+UxSmKcg7GmYIxXaEhVbCOcAApQr9OfAOP8PrnMLi0E/94IvnAP2kIBHLQYnFciZ7pIvoZP2rCRoBnEY1ivi9Nt7sCm1Hqj8uIZrCOBtVSpOoXI+KZK1gNN4EXwDhRto60GHLagt5ElMMa9IUobWVrGAAC58k7wSNMJTwkWojPWcYj184RdHaQDU5sxo5DOFMRx9t3a8sEFM28vWP+qZ9E6nqjyM6YXB0h60z56m0vPVfQSVQmkTrJ6ifEOJZN9wXJUzn+f4wR+KZqyS+qe9qwlG3uFWK0R5fm36KYAqfuJTaceh1QanEZiFdYuinNyiafQb4aGzb+ORe5nSErrxCl2MgQIN8A1gui9UMQGhE8/HRLBGORhWlf+hYlm9JT2nh0zfOaaL+HRJKzkJ1C/x4DGqFBvNHgD4Eark8n5ZLtk0SQle3UAsAZlbzyXb7wbgEbp/2IrIPk9p/VhFtg3Yl9gAmeMPI9qZiromqjNlE+Z83+Lob6Ish/SXzZxHVzGQ2UWxFO6dD0mmbJS+Y7uMnBjaCAB7U9Mjp4HVNglU9IzjcKroNXUATvaneEawgenolt8WsQBetyTmBg1zWDiC8+8ezLWUP6EZowXwTyhJxeXeSMDbNYBTpg5YOCMPOt1PCAbAerFYMNFD6RTHx4OWOY0Cl2HIkRxvNPWHvrAZgF2Hw/Xd/cLcEGgCUxuXwZHMO+3fTgTK6e7F/VKA3fuSot/xCcRkCqUjwkQ7rRjGZ3U7HzoOLD6pqFxnmWQIfVE8g7RZ0jHWc3c75hR/aFZzQyrNYVlVYLcI+Kk1y4PYcJ20uRTGxbHIjD3+ZGzNkM+T/pVR1IyZ6QR1rlMWODNffC0ZX2IC9l7kOpBOnsNwsunubHBdFL+8i4JHz7uVz9VCoJTQIaY92eOKYZe3NVhAre5loGKY7SinLnyTUTCoQlDmXOD5gRuBiSLcVvqEnDiwij0Hb0op6H7jX6REkg6yHZ+qY35qqzvZeI4AuNc+n1I7FfhMRaRtPIiHAEdPNrPfU1gtv4Kt2iHxoRO7zSQca2Y82PFi7XY219cAWNyQmdrNkPUYBWgDAK1aoL827lYFAR4so59Q14Ex2UF9LdtQHrIiGu/LnHRYdHkMNJk6CJBh581Gta+hqkFPwlydgoMgA0aDPBfbJ217HASYmUURfYH9mWkKm5EoQt55FO0PZ8wZsRfdUp6P4WCWO8jKS3jocVy71Sk/lDH2Lr77j/PIPdjDm4jNSa/2wGvVuUQ+1yQIZSeOQQE3NM+rxEDvaykzsEehBw6/vB5BkLZ8ux4ENH1wG4QaQpzts/SaLAeA+ozQ7QHaYj7uBdWJVQ+iMQgIAmShpgf7T17L92xx9bdKRam8gfX8DPgk1VJP44+LPPWd4nq378qqhtWL7kPZAM2wxjuxLGL8il50Jfqdm9pEmICoMNAa6UmjTwdwSpehe0nMa2lh1ZWbBed9h7SArKH1A5OaJFYWTYKroYGg1EHOSoQHPSF9YHiTbP4wCyF+OqJIs/yIAK0Zo44Qru++m4jA26WQwBXU/vsN3VgdXT7KATVZ3JmBLCn17nHKgWRtYXL4ahBnrJzzjkhtOlySiRvuGe3SUG+doWb1bipNuc/Jlgh3TrJFDACj2DK2SjE2YMLYps9pqhI5auuF4qX6+xQhcmaHnFeFgcCZ8+eOj2RCi8TEJBZGpcYrVetFeBMQhEMc2pWm5Q00q/xG+eJ0CnlqN+U7ZhBll7hqz3qW9RgTNbpXWysAbmCotSFNrgrT+6Hh3FZ/YmmH8d6Q0l8EC/5zf/1KtKklcLHxdtmIJkpfXrdboZnZSljuQtrkjixwkR1KcHw7dWDx2F3HBbL6rR2HPfukC4X2SeunBaVl+hJqP4PYkVtBKqsh86TH6/AhQGZa/mRk4RYBVP1HL4Z312gmUjsJ24OkFJmpaqIGnjBNhaM1Tp+j4s03s3FVIQou/hVBzDKOGuWvKsgHvuVQ0XQyUJHJV/GYXr6xceVUh6zr1hfWHjHQ9erVZYgfw/FWaK6G1s4EImScZ5LU5bfQClXCZN8YWxEm5B9bzDM0LfXg6TRZMZJJ6pYFTSJ2/zg+cAxa0tLZlTz7BhOMsQRfO66My4jyRH4k6LYF";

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
