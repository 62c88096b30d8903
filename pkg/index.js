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
var wasm_default = "KLUv/aCbiRUANEcAimP4Ej0AV9MG/P////8v/Uv//y/9pb+wfSaLN2UMccjil1zZezZgCzhCLokTsru7uw9wAXlBGowFh8cf09g2IpKkLQEIARIBP/L3yJaLCgmPzk2Kd57UUV0taK/if7nvlRE/hQK8Nv0g1U1PCt3OuDJyPR4Tn86DBh7v3vLWfL8Ccnk2g3truzpP63R1Wr/q8y4t9waQS1t3BojFAop/C76gar/H8jyoyFegjtWB4O4ibC7W/Wi0TyWtPJfH8w88W+yqrM62j1lSWf3IF/RpMMHrzRVnKV2kGFdE3qpYFtApo0cYDt8Cd63KHc9X1rNoq4OJVBWFjw8PLLgCWddzWR0gHzwMWOGgCQt56EX0ckkMwGgKhdjkIR9dF8VGTDQa+SWFpNE1iUQAVvwFI8JgLs3Ki/TyEgqxEDUxkUgkhSaRhzYjkSgUCl3S6GIuXUx0URcAkV/XdUkX80vKrIQcM5JG1GiSVnw0YitSEo0Syd0lIJ/rAe6DGAFdoMsT5ILE9Opb564vc3zQfZ842wdrre9dd7dz8MIZ5ZPwpWu2tjer/Ltvs69GGHVu8LLEVmMrI+14QNZD7eg7qOPFEl5XeZ7lQRaL35eGyoTQtfb1Ve0fMWxUu7arz52WT6TZ1Yf1s1scs65/oaWxdq4Yry8UKg7aWN3XB3f7aoiA3ODPx03X9m9d+jZ8Z74NHOIHs5PT5UpdZWF/FrcnJ4a4UizpK+FyWqnfSnwruLMW0v3gxbU13GLV0nLzAq9US6kbhHhbTCu9fmO1X2V8EkOo30fF66Tbtpc3tDVum6seH5cgAty+w7Y5jO9uFzZc9QCxWN/iwM2690cK9ZUPzq/0B5/rammxZrwx1RVWQr76+NDg8o4Qy8dWx3J5TR2EWv7vKWOW9iu+MNdpcX4f+Lrwa3b4vexiZZB7uonx29tFWllXB7QFwPYuziY/G9p81P676lT86X96IYba3io3rFQcjTGFlNfem+e18W0X/NoDza1duy92O1r3W66rw379t13tXBVnp/pclg6GLVzPre+j91m3Nwbi8uKIXyupvh/bo7jNRuNzbeZdGfkfHSIXmnyvcbNv0ajwsc0T/N1468z02R1dlQLFCxMuZsBQMSNFjM/nc76gd3/X5iDOuuG/VFcbHDak/yaueUfcqiDXRQU8H77o5nM5Ue3rs2V1OsynX2wRwvria5jtfs5th/fS306/6WAFIDACjuDAVIDxmAJ4AKfAdjAIbESGgHNgIjboCAEiBAjPIfmkoRJkMhRDyTCJMRw3PMOJrbYySUpJYZMGdnIyubs0nVDTADZhpmkzYTZswLShNpuN5BunNhifFNCpgCqYKC5RkgZFssHcQQbmKRzXuCRxOJxp4kwZHOVE4yc1aMzAgEFKKYFjoGRQMSRq4jAJnBeM4xkOnDwzcVIy7sJZJsNSJorDpgyGYpMBagDjsEmjwUzTxBiFYZQmAaM0LrlnFDCMgQjURE0T0zgKYxLDuE9MkiRps8FgnDkG4w407s4oFAJLCDCZWni2+z3spJQxNgmJWynp3PBaWiektuFM29yv/aSvWRv/McRq9Y7zbVx1rTlWRC5PD5CMUG9aP9MHXum+trY4scVhwm/wfXRvP/wBggCoEU2l0IyIiBQkSdIBcRCjFIRUQg+CspBnGEKEECIgiBiJhEQCEUlBSUFhoTFV0CW7bOwcnoQXoNLWeCxj2+UbWJshYJeuMN991MrY3fkt9zxsIDkV2nFsdq/Hh5CHL6tPfJ5CJQFs0hkKvxnQ8OJtX6dhD7c7oGz0A3rFo6YoxhnKCH4HFqHLmNY6iGHAV+ESuOGFIPK13Jgmt/m2f3ySLABRW7HJmC9nYokrLeZcTkIFtOawBAC+rksQ3qQUBiXpOyBUKLkUlMTneeMQ3O5I9GJ4R4D1cMESZGxG7tgJj9FkpravufiQx4WrwVsN0UeNYNc9fU8Z81pmeH0BMmWvFDLoIuQhi4HBY9RVuebe44NoZsb/8PkMmqNQBrnAPx78sbf3os9CMkA4t0v4wxk0o4Gou1RoNQiBDZ4W/lCYwZkcXwfyTmqLnO4jpYCOkI15M58QCTU+9OUE3X+SAWoQ376sbY/tFYgbcixqxY0UL4ucBy9REqTV54CQCl5zRapxkp4dtx8i4ZmTZpgqJF9OT4FwciIBS5CX/SWysHwMgSrAFAwdcfD2z52YSywr+xCfIVM/vbMSZ4tRnGNf0R8jBju8BN3/I4s3HmqtyLJOztBG0jqUDZ8UCaf5IHhnksBu0KFmjP34tmsjJ2gilevF3Fv3sZAvzLEBBh0b3BCTxGC+pGfoTYlPIWEpIlqeJe/F47b0IkPOc3hYZlJcJRBXqta32CzcliBCtjNGICgW2CrMUMnEOc97Vg/hRway+EI6nbfunKNbvoi2RZXQfS8fF5KMw+uUDHAm2mGyC/HAIBe6x1EP7A8HFntHj//jCOrjxpW1YSWru5MhTCbgilFAr0Ypm2Kg8oMLKTs8Vco5xQGov2RzHpk8RJWiOip2I34qxq43/Mwi597JL+TBsdyog1hGdrmccNA+urqwzYCsnvD8M4t5x3FPOSXpeXnx6YcqbTndWbqBvmhEa4whPQjYgEA0jzXTW3I5oMLVJoU/nbJ8y/AKuHJygdPAdoDMW/487XuEZAJUUPpadDNeNBQDFiIvQNZZe0IfT/1zyXi+zTrJRCk7M9Um3ur6f2/Q02e9HugIu2v3ODR+GvEp/lohJClTwuLIa1QhZJeHDGG1W+7j/6dI9so/NTRtL5wbigRYxBVbly92MDeThY1HYoAHLXm0Jf6/a/vZzvvAI3EUPyJUNw+BHruJ27Y9wdJe09t0Cfxr4oTtEgrNQGi7BraWaqT2p0K5DN/fytgTi3VG71dc8ZgVTIeQtBqy5RXdeJpGUE0bVMoq4UQxwjpQgCsqDaHI+sT58oevBCx3miCWrwaXKQllXGWgRYe9VJwZvhISA3dP/Aw2PWX0zBFLT9qlIsI6l3CbNl+AoJpHe7CNdnM81JTFiqHm2V7aUIQosbFiafw5ANZ600WAam0OUbcdMda13+5PEoDm//f/XzfoY/12ThBBbaPkW8j1t31pbwNYS3sTUv09SNP91322QCPwbeF5XbtWv2bbL7eUUqavAMMAxgAOHExN3QuqSWD+b9Ag57L8Pien/7AGHxdA+ivim95/nHNSxvp6yLv+iaiC8P+CYNPrPneFP6z/hR+8eGlpSUpqCcw6a6UoJSWlqNc//UNB6fzqMGs6dVH+Lr5GF2Rw9b0fxvd78Rq4IL776T8sYiN9GXzWF3e75dG++rX+z+Ivg9e+RC2Cf798xXzBnInAR7pFdhy/LG/5pbUltvdpGl8NX4ZHcJkwAibMhDFg8mUfWGpkG1Yebmc0ZITT7Eyd7YxpmbkdT4lQrH50s/E6oOGZNdzOTPEZXC01uVpiM885V89ayrN4H/qrlXYd12nrBMkLEAz846YLHztPvwX7LFxcT3YrC9Cxt/gDu77jGDiG3V2YXaGxVaETYCzaFLNb4pdF8dkT1oQt4ZSEbVcmMWYIdkTsghAs15YmIAInwLIPcQ9cEPeBlv2HO2pr7ziOI/i9/tNqysICsgSujPwHeoEB8qmoblIW7SXC1pbf4yGtWg8IeHp3fhXDOk/n57ycOG8+h4OFa17tZ2pWpTkTliEzDoVjYmLAeOGy5au0PCzEYuVVrjMlUHmpoFDKqyjvoX2HUN6qyUMt+ackR8awiBgOeZSXBvk17WT4AwUQ9ngsflrY8TaTV9DxFPpNhzg+t/Im9FsY2vheQ6X67RXSeFvu5M36DSjD+SvUzM1UqpRjqagZJMNvambqhvdyXW2T8l2O43ju5MBXU3euKg+A2ag8FeW1ovW08Uz05Hkw1zW2tNc4r6cot50BV6pMifLktWZFZJPnt5oQEyVkkiNESiIyyA+yx46SzLFj5I2RrHGmF2bIOK1gJIwXLkKyxaNdFUkWr+tpEKkCxefMPvUiTWyyi8RLASC5Xj2jxottNNqQxSnP4WgbTBpt3H5etSJ3n1exeoVw8/mr1IwQtPd8T4UCNx7122N+xd1OfkHcYYT2l10WP9pcvip9bREa2lpiG8u2QoUs2lKENhRyN2Hya5USJI9bjbyqipvIq2tqUhDS6xGAPHqaOCgfm8f3WZAeoTBPggGosusUKyKapFIY5vI4hMJ6mqaxzAPSyZbJsFJqJqWFTGNmkP+yO3/Rm+xd2s4TSZ3A9QHTKeHef0K2bI6XFkBFE4G+KaFXtgIybTREluRIsy9PHjhVKOMg2mzlel5ADEKmEsrh1mkcgha6DgcBEEc1nc1MBd1o+l0I/8dRQ+H0A527GsgjdREdR7JvCb7MkG9wYcKzUAUYxw8yfiDNmignCkuw5rF99Lsk4lDfLRZRLUUIs1cnLvDuNGiKeF8NNjUMb8Wxo39BwjD1qKNoNzrPgNi9CaQG92u55z/HjBBtnlip6yWWVNm5j8+tHv0AAHadCfLiLhoLkKjOfMbbIMtpl+4Y7H91qRgCXHO4sEkkWU5PLGvv7BszVMCLdBDLglBSGBmIbUXzovzQwEId5AZvwCRVIF3Zx0COIIgtmig4RMQDpIvFcUZiTG5Gm00uX/viJ0gUTI36Ji3AS2n/M1QI4UkNABfWyCAkSiBEE8e69y6p47Z7PFgpfCdEp9+AtHp1CEtfqOX8UzcXgKckGW7aZ85v8KFFFLhJqb5UT82cfmXRTgS03t05HrJPRcT+pTmgxR+EWghpHAYrXBqGAVFbPkx4kLSA/RwspAgdsPh1TsngtbX/quOFumbu0+bHT82EerOWvIcvbKFPoeYH4oQ8h2xvE7I+razUV5oBgqT8T6Hdp04Qi3KySZksdtuUOhZFZfBVUoOXHpdnF7OoAFnlHnHvhdexsUKRRXX4MIGnu5pwsVe1Be321fPBRC7R6sFz9wgIkM2IeEL18PfJs0qHAtQgQg5lnFDhwtA2VMTnSewxPgD31/POCJDfx6e0jktQFJbz1T+JdM7q57epF0LRPsaC15LJIhYECWmqzNkpZbN5xGuad6OcXUplAe3XAk71tkHhP16+URAeANAAAyDR6wefB16nnVrjdeMTzl7s4u0qtG+dHSFt0uGBpslnv1IbZW/Oqyj1a87ZLaex4khhkeCASevpUSlixTu3m2GGMRNBl+1IATWULmXjXUGCHiaw19TnqizVgI4pwBMmk3sf7BqAIRpR/XKyShJikE6bpgCRDra6eVx3LZplPkFgnTuMloaclcuEv9GlIURR5wk/Xusi1sB0Mwq1+lIyNXYZa1GagqbjzQ+xnM2k5iudNRGs51lHJVzXIhlVSWo2uZuHQmcp+pIQ0ezBYhTMekJxRepoJS9p2PLF4sV4W5VKw5PiGbAjhlliBgQyt++Hlpm6FDulTxsQgD+JWs0FWTFoV1gYBD0DlVOoCyJauE5mUJ8yEeoEE584mBVXD6+BJw16+IctPhOyrfxNFwxGjUSVDobAQsOunl+EifXGsye8ewBqkFgfMjBupQOcDc/wDI+uFVsQJjcphQYs5QLA7apyg7WOGr44uL1d9pzmIXITsuUme28pZZIyGwLaAdMBj+gVjXT/aIzyS/WRxifAOBlvXANUkqmMXHKYHAa4JHcZuwDt8pVxi5UxWUvWYnrJen/n8Vw9JypSy8mKtHLGIq+ctMi78xSZ5VRFYjlNkV/OViTeWYvMO2GRVM5Z5JTTFenl9HSmIrmcq8gtpyyyy7mXuZBnzldkla/zekRYZ5yRlaWFceE9awubsmWsGnKvhw8hQ+J+wJ29cpkzV5Zy6speTlwZixwQHkEunyCrV0FYwVOiToUKqgqicjWqVqugqSCoYKrgXtBWqSCpVcFXwT0r5+tKTT8oLzHl/J/nk5WYVEwuD+j35Cf6C+aV7UpSua4EVY4qI5VUgFeAVrYeUA/PAn65eWytckqZV96VeGUVk9RXeSr4VukJ/0qhR2lROpVWpUlpU7oUlqVbaVealT6lUWFfeFemw7myk5wE28K1cC9MKzN5ULkJ1gWi5AREBTRVbtJctCA9SJfRYl4MDh3PxkRjnjHTmGX+ji3X4CzRBmORQFFixc9RcWLN7qk9rLdy/dg4/0rEDXRNPN4Lun/eE35LZoQIO0cDGhHi9rlXtO3Vikl8H/ZVVKPARVR99IirMcDaHwJuorZP1UZcD7AL6ryjANxQlUaPHcGgrGomwYYFGTNq3LhRVoMCrVo24cbZjRsyJlCgUUbDRoWzGTna2my49QjCQ0cckB893uTiaLS1CckQZFQV6dihQ4ScDBsmIrBgoeCgQAEbg+nbZ1tT6+HuPo6rZ43yetFcM785vfYXIuPUjeRAnvV3A/VnezYrP7CG6XC//febj1qe+dBXcp+tqz66XQ1xuXzMwU9N7vYlr1y/WbX9iZgD1Ifj/z5cjktc/kt7vvbvwebUDaemmP7qA5+lszFdnY/Xqof4wtVYcgCunNnxmo84zP/jMJcTOzmijUThEmAUTkO3IrcoJlHHRD73GR1mXX8fajqsnTyk3XL7W7NjOpz91d3qr27TWh+IaQWiQ5JjjnZJdOQYvVxbs160djScdtG+/ioO/tL9YmaK016mlqO9Rm0f0XpR/GKV1zBf6rZ7VTD3s+IgvVntctcxSKeEGV2leUlZvRd3zqVz5ZC2rp175+K5dWya++bCuXGuGzwqhgxcqnRTwinflG1gtGFS9oxlY21ZNNaMXUPuWVomIlHRCWdsdd7JUU47I6yzzvgKiGvMBKwFtDVqAtIaLQFvjZiAe+Ol824UdeKNoU4qOW8kdeZlMuOoUldGI4pxI+2UufKXEle+E8OIyTIln8ln3tHo5BuNTR7SyOQXjUue0SjlJY1QcpVcBYiXtwDvshkgp1EOsNNI5+18nvfzfcRYRIpkMLnNb9Zo5edr1PILNdZ9oUTirzf0hwIX4jxAwAx8fTh+GgR30dfn31pRunJUp21ZZU2bawf7b0nVT9QNnzrBFeWwhq4+gDt7mu/DW9HgZQDHN/lI7FtZtR6ypabXW2gP2nu+fq0dqJCkbu0+kpvbYsPZub9m11oiOphrS9hzUi+goXpdkN5E26IIduW/Zi2+6Ka0hxGE9cKoSzs72HM3JIYPRoXCWgjBn52FGfO5SnatBaXpEIwhMD11+z1M7O8lMWpe8kUT46v/DayLYs7oHdMznfF+u2pguNDboVKtcEbBeo0cHdREsN0Y97LZQ8MaCQPaGRkFcpMoGFivvXLaGNONNjfxtHHXJ1gtC6sioD0Eq7N1LzAhAo41iS1OGyRyjH4Y0vGkLZczv6nF2zglw/BmNRDdhlp1NTE6vCQffYwptnQ6o2hYzOa9Y7j/84C7kZoq1r0Y5T3HG4ayDlVtv+7F4muv+0vL6UfZaPgD7inQPqO4W0Z7SGFYE1EQO/uyIdmXVbEvs2P1ghVJEaWzA/Sx111DsuMv+zJ80xLQtmGfutm8InZO/JxE11pJktx7C4VCzrmYmBjZNVOyZG7Dc7LLwNom+vWun7+bQ6YDtI1z/xDQByruBypdr4LoJOkQtL21g7pi/GyeUKSoLaY8p3b87YZfmsVptUO0n7v/lnglE6Bhk5uJeiQ/gmubMaMGjlmYVrhR5tVxnDcj68Y/TDamZtVsFjm1el0s7MFbijSGE9VlQNjRBtoBUevk4rmxq4f46FojS5OXmpep9qEmyUlTj76xRJ698mU+TmLS5yPrJDqib9o8u0XEdswWjjnz0fqyTY0IQsSLrjuwYaJYbmY3yJUidbaxFGB6zGEZlXuxDmoixnG0/QsZa0vp4/1hU6duwq6BqBHhBqCYvq80OzPRzHT4+6FhSjbmNVDeo842xnAz9J0srtm+vv+VwAdGS5UUUenjFTOK+0btyHJe5ie6hRp9E/Y7VlK4qMa8MNz9EnOfz+z5zIyBmpwiTUwxp10F3W3qQ6tn864ZEN9y0tOu92WjmS/7qRlRXUteP/v7iVpztHy0cZOdEe2Sk2q165RFdSE0t2zx8tENo10fSvKyA1E7S3fRXHvJxUwSAeZzP+Q680xebqIkirMdUS2xscTmL/pm7jfbOw6SO2d+0E6L2G7IkBw5WLBQUzs7ExMTCknSh48YMdjY3NC63RIyMs7tluy9pDKouzZJffDpEGf0zSqZw/bR6Mc8/0VFMWeM7/231qK7OISOH3+TjWuEAqhThaVNDR0akYKkpKBQ6INTGDwkEgmGE174BsNU1JQonVNGSERECgpKUpA6wwH2eKt16Djc6rChJE9KR23cysXT9yMxxd+vGOjLrHa79AVo/6GqpwthVz5iEVb6IIVS/7j5oGZI2ZamJSx1s/M5EANcj3GGKpoQpw29bpREIQqOevcFKKzjrPR5C8XscixG05w+N4j2/vBamAjzTChSbsq5pKk1JKqi4KNrSGfG+vLcAkHasANVrprZerRRWuEoXR+VHDDP91SOfHcaljWgwFD/hZ+2RVNBbtqXBKxtFJsBtXVXJ3/UVDnWqIAypREAxXFH90dhVmeM7EMZmQVhvKLOL4hMN+WSMxaaxkhDL08MKx7h/MKVPAj50iWSCjGKV66aWYsXDUsqZ/9H6HQpglq9Lu4PLDCNhsY6PFH564b1mHEKr8k3xHT6JQnFrRpYRzNfkp0ycnQXrVn6n1MrAkcvNt5OVEH10nYL9Zj7vMqR6aCHheG1w5mj3hCpPNOCMjWTFqXjsElgeG/kCkZgeu2q4gakDEytRTSa6TD+xLx/dpbsRBo31oGhQI6YYebpENnCpyLYdlN8hr/gjMBaXxzX5zQ+Qav/Jn7h/xyNRYjDiQIRjZq3hYToD+I0hFTK7QX2DbLKJ09quWm7mX0UzlFagR25MuHbmFAtVaSg1BnR57EO/Eo6DvrEHis5gJ6JlbAsJQxNRkAPal3USr7GtZyiiOc3yobmYfuECpSZT1038uwv5ZkAiH7i0/lKeD10gBlaFHvRO3RGM/uzswTSqWYUCON/Y1ADKXpAASyjx1R4rFufSmRDW7pNPri35WYAjFaDO/idzBQc6onTmIOR/GM0C4BlkoJhLB727p2XCfVjFxIm3A09D+TjlwAM/gKSCMe4hJuLQFYSlqoJoaTtABYjXp3foJ831/Q9gVVbKHcHslPaL5Veur9RUW2BHJmChOUYv4p/jCTTqjxf0W7u40aRp+QfKoIAB+lkUa201ZqAOGt37EmEizBWXNkYvw0CGsYgtn7p182KeaJDEg+bBHtTLnM1YLzDH9oguYrFI6lcSeElwY4TlmqsGPLzBIJX25ehDbPMSj69cwBal7KtY+sTS/V4AQAllv1JdjmmAY2u2yikkQ1BjGcXZMp6ZHOFjbJhGX02zj6pYmz9/p4Q9EAe6tHq6TICLU9VPtcqKGSZtImVJDPfq9Fy8zqvZmvNxsErqNd7W9nTrHcP+VtT1dbdd4NQiKuh9OpiBtTnyFj8T83+v56O/CKgbRv/xSyadDibJJP28rL/Zz+k6HIyUEjnLga7ChKmgokDhO/d/gCpl51afMcK9A8RFw+u/oDLidhNryC01uTN5ZXyNteKZDrH0J14KU7cHAGFE858ZWgXJZUBjDiZaUF2+wyNXgLsqFEWEKpHIgSVGyfSGDp8VaN4xDbFPNHQRDGgX5P+8bUNbbz2OqJE82YQ2z8nvC38TLgg+/gMTMo59D2zRd8gpQ5MXsygqSOvQ/vyvuph0lmupm6aNTzc5Wn2fWE+eKDQsg+Pvm7oFUZVY/I/85gmx4JSyQlFR1Epu2VfR0PBTghyPUGFHsFAhOLYG0FF4S1H1VyjakgBpevneUyKt6tH1ogHVzfN/N2sMtxGxJChBUA7PpckggYm1VL3GcBVjUN+qn7vrK6UvZIAMjd4mIahBMvXOeCIGHj69nyzP8T//HS7ah23STAEMphSGKQ5e77b+MHkqTO0J+p3ol1PJsplSiYHNRe6Kexxsosv+N7UfHdkR3nCvhw5AopAChRMQUAdW5airpZSFytBPm6e+5rqdsD3A7xNrZbQOTCnMO0aYfAebBw46JzAG52npnACAc5sSLidcsQVpKtvZqAA7BgitX/k5j+TBaSN6UUOHPY7tqdy9GMELCz1Q09Zclpc5r0UieRbrKW39pBx64hgqs4LRfKXHN+Xm4SIvlQyP5XIaqShfkAV+WOq4VXSagngrbruKmOpwZfkpaJxVuXnSyWynPNvFkkUaGRBZje10Qh0h7fObWr4wZXc2Nzi2QJAPHq7QyFn28M3pD/fnYN0NshxJpQnKJw4Upi1I9DwIZwmOalh/AOl/ZATw7TQoIi3Odl9ow49425vdi/uo5X+56Reecx+RExmOFZKRgz8iYI6I9ulEAccUCQMr8dEK4++gY+RSVNx5IjNtFcVTG2xGH5c9HlrpKtumBUSQQ100ElIEDbcAph1jNx0Q6YmojpjsctHQyjgfM0NolbGbcLB9DexFIqp7G3e2Efrh76x3heAI0PNGn3YnrboeUFvAorsptzONuHvpkLGOxzUWaAzVNNbM26Css1bnBAyOsx18GY5z+FKU28Atjw3hqF1c/e3nJXC0Qlg2t4N5jq0CN5iQgFTdLp0mJCjG4HezqtltB+F7tQeYUKi68vi2nMwx3PTIr0NNlHc6Vqmf4iPiDhzEw6T5AJF0e2B/olF8ulBnCQHJQDSnwQ2ysFBAus01kvL1k4yy+U15q6ldxG+06+BPw6VIxQF/Ul+OCppSMBvum2AqRGGThFhTkU2IRkudmsdOFiJzSXVfRMiVq7lw/aD2nf/mxhPUtXnhKFAciNqAqyuAOp3gBdNcNxROqdAvhEa45LhYitCSqaSA4tAu6sC6UxIbR5JtRsUlrhRsEp5sussppnXI2/1AYW00SV4JgtDo+WNNtYgirBfErLl3ltKmVJKSQaJAVMBVwFM/1t99F383hvYz8bBTYfaOZ9AOx1NwWZzlGFHVc+K7pajajZvYwouOErdnFINs5SNzwyn7n97UZHRAp7xRIBaREVQorYGYc0m6CtoXBjzZXBRguGMZUVLZUYbFQCTKUIp3XsMMq2Tq/FV2irBzzaxGTGn8btNpkPOLORlhijS/WzUtzc6GyBFPgpT61yQu10mrl5e7uVdJuLtoHTtE13ayIFjh+mio5sx4/GxfHRenojh0sW3hBEvwjBQgLHyoYrWFGH4lLXiVQYKMYQwoaIpRowKNq4AgVgkfeEEKZa8jCBGKUowmgDSmQQiI40ZOtDEGjawqIk50lgjRzT54CEHU9RxRkfcgTWwAw47Ig80usQTdoYSzYWHDlOOGhpZImHxsir43Hvzth08SKkdwku0jIXwJZpaHFPGIFGiQQPzZIa6GKyQXguD+2NLq6KeGkru9HU0ux0VaZ0WhGQnkhLMnLwZoXY+eyMN5hcpgNjgJKWeggjJNpqcMLcaqSEO9DYwN9x0A1lLhzZEb7kKhGs0z0Gh6qMkCrVCqmm1zqn9ap2YNWrt3B/STxACIGaLHlA5kJmKm6JXUsdUUfjt/wpYEbPFO14pStzN2K4H3TFW7/hdYG3ZkKCr35t7MwjLfmLJOg/XeasHBDWunGveCX+a1BQT+cqZLfmytSMrE1LS1J9nNf1VTAZQjJ4RefcQdXt782JwfRdBSXYK0fVn5HLc51kh82dMPjZprd+rZP+sJKTxeUJmdswui5UlynzAShJrymdmvVVPNPPxmcmR4FKmNs9+3ERcEE7uqit+/dh1/2yfn6nO/HrKvBhn+8/v+5PBc5HWcHisdrf56WmVCVcrq9a3XLtKKpOautxG9bGRbiaxbVHtbUFcUyauLiFyUnk+E3H2f+03z3p4CDISTAlOiqhAJQSgjOF2LoQHVqhJBbqqy4b2vd2oTfS7WGRFY/qP8yFQ5v+wuv9JufdvPQ3Zit71HuF/sUGFWmrMJzr0x6/EsZLVuRnpYqQIgmSTMBuf+awMQiZtl2GmF2frnXmczS0ePS25r6/zTnF9Q76m9XjcZWVCcEAq5Oue+2ZrWYoZWt7ohqmghzLXsui8lh3trf2yepDZaZDP9PXA6f4q6h5rodnDzBvuPpFzc6rcOZcTT0A3delWE66YisYYY4ySRcwjTZ7GHCEQbKF+EGSw+ZijpblGVQnDaMXVdNXkC175olSVCT1nATEZn4U4jm7WgvzI8/Pq9e28ljJTmyM81+e6SEnOH5zvnSGblyovVALqlMoMmZt9mLOUZWPklCVho5r6ab31SPtq2CJ3F7i2eYTbribjzWwcnRUZ22xT2tUkodRr84MBatuc18+97RSubZy1bhvBnLOeTj5akEtW0EdL4FQt7HegYmYBwp2dnZrTYGMANgISnh6qgtWrwRKGyk4H3JxmC6jtu1Quv0IN+bUMkS9HfFEbl9ZqaxKcUIWbFxOyqBJ61uYRvrIQXB157jIzx6fudBICfxTV96XytUa4pjbbbR3rT5Smi70HzmY3z09kd47/4BMAdeOZaguOQIPMzjHSNwZZ3d2dMwH6VhAE7Vbb1U3IZQ56t7vb5md7SdhuPeLKIIe2FwnjAHHuM5cDcXCcxmvpwwkzlrHucJEcIPyeO8kV5GXDg7mZpbh+j1WfSCXinhNGwfy2s7jgexYGI+wfuirSiXVy5DWb5EKN/ccMNlHchqEnysPMGxQQDacmT5ZdkF41M4B1TYRJkAwlCTbqVXKvIbVRjTQeucoSe+uxJ3g5fu6zYzzXRtaKl7mMi5w/45HUsVXDNPJ6Kp1FAyjRJU2iSxijS7Y2I5p9N5qXkW5dz7t35b12zQ4rhxBW0N3/TecwIosdeUddued+9uv/S96/iZhdiAOo9K045TUjQD8Ao1MQJBIMieSCsS6OH8QmzwvaBbNEyjGOGGSMMQAAAAAAACIAwoQBAH8srO3KrNyuXRgnq8sNAAhkIjwOq6+26Xg1KoXCI0u6UYBneMSzyPUPbn+7tGPBuD1BAmGdnwKKnZLJdT1InPpVADfyXlGUENS3PP1PKY5ezUYGKeFyJJvzjifGlprRrqKUezQ7mWgQG8AouGJxX+TiMwogx2bqQ+dMsbBVHDSlwBN6UyY69sN6Hsim45+pDFURHOzuOhhVZZs+HwHPmOIBM+G8Ufs6l6Di9oOjWgFDhQwhhHLnCO3ZnN58GfEbM+NnlteuIqtJ/4l1J4M9LdQvYC5Tim2i2st4MtEwPCWkze3TR9Nk0rhko+5LTuygDHy3yQKT8+1dMwnhweZDtWN2qU66y/4LlLeyU96WW+YXDJYj5jengtSYG59VvCmuOvAfcPxbpoNNWW/Uu53rRgpJjNe3NBOa1kJUOnw8cpIc+UslHJq02/ys/ThwEHuROB39OH1pLEtv+kHsoZ/iEfQypQ6/lFYG3/VMyDXJm6iHUqtntKCBfWD8epZR6rDXcApt5iIKdDcO8OEcDoPvzybKyt8v7EnYqfvZHsfICsrAAMpby5wkNc7YDzdyl5HWpP9L+NpCtTjPJdOrQOOQAtAakEnUEiYtyurnpc+4ytL+/c2X3VjHshJwC6RtcjKd47FBlqqLRw10QdRgT3ao2TOna/sgT+DD4dLzt0I3fD2Qsr6UX3ujLQSPJowLYNDzGij7CwlIFV2okf5Ta9clXwSjq53OSP5690Hxg4Q5wE3SqNkDIWNbwiX0VrI8tkbWMJDpxfStArAkKTNLzc6PJOVdszHAKs0aTSe8lzZNSsUAz9pdqGVmIs4WUESVF1eIG9/gVyaMS1IagbY3U7F3CNS2baZDNifrUFyIPn4vzCs/WS4izLwxXbEM+YKtjucOiMS0vg8HxJ6nuTrpXypYRWJW+2eCrbLMCOnB/qgUIdak6lLCt8SElSgJYmSOczuSPWpstSxlAD3qQBnz7UKsxpgsWeYlow1RrizHkOe8P+zoAKDXtowoMQll1IcjIP2GYzfWgoQyOgaVVvJVvDHLYEYaofYJkNMh86goEagDFgiiP+6x31Nu7PJhgw7CrySVBg549UJksUCSDOsn1Rt8+umrP81dAIKw2zmHtxM7iB1TBSpWSFsR+fBBQaZdvfd05LOJkg75KENij/FY4/gN+6iUBuhV7SNLZMJsvwLlBto/ZIVtct+/Mvws2Wc+DSc171/6FOmDyvbxyvkl8VTg7oM45sJ3BfukCEoR9DtdzkbfYjPNvQDTUUTdcJ3NcYW09yyqt5sNF/IZARt4zZTQWn0bqC8yYOITwHkQ3dzweFE4GmD6gjyMNcRmH3G/fYGYb1ZNIwQJPyKJecBHDhcrdhdwKLdyRttBpUYTknzjr+w9HQSWaPy7ajf/6Oxot4jtE8RCVB84EJV8hp7q+KBG8CrVZNWNcexq2pF8pMSpdNLg5aYp13280whUIfGTpPxzkxYnfkFlBDDH4eTnskGNhbNGxREiLICFym4s9BJsBAD4dIVYbC35GyHKNxmzQPCLlcl0cAQnHG0BmBjEGbpwC/e0pSY20ozyoIc6bTUNse5pWDJbHKT4GVBeJ7elcYu2nz0zaTjwZcHs5dPIvjuL2nHnLwlLAjB/q7kNp5+wl8vXe1A6H07tUeTQXcGDPz8c7jP09ZIkaDcw5kFPI13R8lKC3OuJkeIq9rDMrQbH/kqKet/ZOWDAKneT6CgR/Dni1GICv13MeZQYUZ4VvBEEBW0UcCUq2r0VRgyffGmx52W/MVSxK74Wl4z/5YT/0KiWDxixIzdSiXyik6yWtnXgHG5s9mXkYWSkeu3w/ImhPev9PWhgQGR0Ohur2xTwMVBwXisbpqBhFKmUvtu4VJmg0+29d6PXwvW+ayiV7dR6miJVoIGI2lnPMNTa2ZulVeN5SbtdBSE4ZG4NC0hZj0tjVGfPIA1FHnY+uQv7FUUgXEnId3uoDOL13iZ6rH8FRDEAonIxAoJDFODQKVq2C4UWdS4P3OysKX1gFuV7VoC6fjFTtpeK9ltI45/IaIxF8pOWjrd5rlLD2P6fd2/imoF3XWSPQp4o4i0MIDBrnrkIXUh5IOST2XjcJL3KtFhyz4MqQ1XKaR3fF0LjWL487f6Vn1kjBEJe/ouSUmP8yjNY/PI3gA21/OEuG/GXc1QsjcccDwqI3Vi8IArFjMgXTQvYwszF6MQWwpqzu9KSd4uOkSr6earzcLp1zNHzH+lv0DHsGxuunUlNgcgyy+mUJzWQRqY57UCjXtv8FQlA6VXTT10/PfcXUX/7S72bV30qqb/2eAshbea2dAR1J2SbkFQdZPQ/RbQhfBAMnHTQA5IWFLO9BUI4aDc91p1+k6y44fp6YBw15DzjBFalk+WkGBngiW7jTjHcUiJSe9u+OX/OSVCsYqbFDb4vbx2HT2qvhTtP5IG9BtImSAOJP09jIMK1Juw0suxmz1n7y8WuQCga8FsFQemu5PWcSgT80ZyQsfdUCZAppia15LkYalePoPKTZ2d+Lu2Ck4KZhL1PusZ3QEeRqVtcWFbrgWNx4VyZ+ZCFJTJ/iEBwFQcupIqX36KN2AT+SkubHoY2ExHPm4T/BjLI7/30i90rvIdkkSZ/0u8SqpIyCGHOF3RhJS8jmBRJQV3KpcIw8p1tcBqfWzBSX4WASqG9S5VlLhKHXKdepOKOpNVRYmMKk+IgVNFHKPP19Fk9Q2I62R69L82YppqfN4Zb2qrmGopqE1zcwENCqFgcbZBahjwZa7kAXbBCF0axnhr/umHdO6V7lE4zQkCrvMdsD20WNREUR9QKuV+1AWAjiGDkMuk0hUC/qLpRBEfeZO9/8/vw5mgjSx4pBi9kHQvNglw2m+UR6J0L89dIlGN/W1U8iaO5s3JsjE2/vilCQBaF5Hjib+8W+OX+t4p3LVpRTgJaYCNJv6Lxy8mjb7iG+MAk4m3/FudKFWTnVlpsDXYNa9TgXkcanLWtt0zfi1hh5uOLUWrrzptg7AJHzrw04UHK8eKQfrvTqSQZwDMTe6JYLBIAbOKCXEu/W8ooch1bW9IzEi05poRqy5tSn7nzNgARunaokeJ9L3ZuoJGCEWJfhjRP4Ipeur57d7go7F5moyBi2Rs/A5os7+n1k6ij7MQVF4FnEcGJciTbN5hq3Dvoz4xjFa1q/e81BYvrfu1UI74W4GoU2JOlYe1qTaQsim4hU6Xx+to7mL/UAfPAZkkxjjUM2buWFAV0N2+jeFxD7uLhLYWLg7lNH8epN6/UeM9tn7NJI6DS8ysngtrFGzC2LR6KSSyLhUVsmOnyjw6j+oE6kupsAxfnF5YjxGZuyun/NM0jb2IWDGEKZLe0AXJjrAgEloLwQ/bs2adBeKip6IuetFhT0fzSgEbwB81BczyKvwExiPhDfSVX1KGpNufS7agsVDcXjAAeRZYRzVicfpHkv4jYRz5LLeAHO+M/rV+SY8Mkw+CVzcHJ5CvUaK1dSZiOR2DDjqwbFlxaTAoZSZYit6qCgFZ31wapNGbgPNBRA4xMalIWeMltdV2t9H8dRMLMaqahR06TAZAEtDLzGM9CzRydwQWFDcReFdDmEIBloLzbxv2n8kRVgLN1KfwO2JI0/KXUiAyiIEpZT0Gj53umOhV+jU4gU9H/ccVzOE62UMY8qDFIYQIYV81GDvQczlJwOCCLBGa/AKD4I+0hOvDJW5PKVVhF6lh95hvniZMjxO+OziOM/fmerVY59HVWzNrMDliQxMumCRPncbTjFOQk5h7HJHW7lUchWYQnPJ3FII7WI4cRM9SSEzdBYd8nup23gNt56qtkGq46qFbldQIiDLTu6VeXrfnBc11HHHSUsBMh+VEKwE6jCGgpzMDctTW5JVyY1wFbyCTrqh8PnrMcW14ahwxByLI3zZe+y1fTFBSOZkVRYMMn0h2D04MdgYZlsFzvgoudWvhnagugjCGb3uODEerPXLBrZWi1l0TpmDuJvFBSzIHfHCiI4DIW+d0ApVfEVL0lb8tT2O23adXBRH0/qtG5nk5DAWJajiakj6IO1TdS1o9Od2u6q/6EYZDWxZqcxhe+cY/qSLGZqjjIWew3UnJ4sGvcK7S1bhie9mCLPj7VAIgpxJfWZwrdm8aF5WIKwBBJLG6QjTScX79lhyWX4Eeo0iM3p9+mNC8XQmAHgSz8u+0gr/NbiBz970cpEX4CJ/WKRMCfmt68IDXTsdCeHYe4DseuanG+yjWnHeGfQO/GtmZZ1q99KRcMPr6Z5KRUgQc3cQdsPkg6nZuiQ0u79xcvpx7FWafXlB9OfIPXGUE6CcaYzj3X1I4DMTdntWufYNx4E3JKT4upnyZmubMQxaSZyDFPitNyHjegjBd15ybbF4/Kunk0Apvjv1r+AwN9RBLFL0qAXvRNAbywZ0f9y24qlNh3ii5QP676khQcF0b3RlrVezf96o/rMeG3zeJr4tqTjs2OvIidk/n8U2egZ6XLHoHfMRAVYm3jpKnyQ+Tbxx+h74v21zEd3xowIpc24HBTEZUDwung4O107EWWccHp5+ZcSKVepAn5Vh7uBMOVdhLa21kEpZGlqoR5fz3f+g5Lmezj2hQTnkefRJBUlq0VKe2LV7LRd3I7mk2iNrh5JpDX4KK9ioleDYKT/A7MNiBMmjINrDHdBX8+E852C2C+r/KdjYu3B7TnyfRu47b0Xjvmaj3gRB1YsmkhMhfDtUX5hHhtqUs5barj253wxbOwuxVyxmDBbJOcH8VZGjMN6KY/mBQiaw1BcZqd/lGvmUemGHC8qex4TXnahgIZV3aLOxVGeAcLLxwxeoMghIMGL+ne0DJF4Spoalx5gaE7fMWYBHQkCjpv1yFoIs5VCYh0c1dFziF6P9r5C01FZmSycHwqF0xr76A2KDWISZBJ/eqa9TvvV85xifiEe5+KEhCvZ7iO+KNkvhQCQnfkQGDG/UCHLoYD4eJTUqCYMwu69S0Xq9xGm0pnoEwoINEITSojJEf2AlZMEiwZ+u9ID6yuAoHvQsjPo7Uzt07KUexDyI8qwLDBVNtNZnOQVo4Z46LlHJNr2iOltPGDYYaZJ/XP5O8bmlL8ag4nUpht9MsVFisermq3AjQ78fcdV6nEHT01wWFg9XSDRHeBZDJE8bKvn/7lFXQNs35FUwGyKQUnaXn8wNBkte26dlpSP2SB41sWnQXvrW7Av3knUuhrU/xSsKYY/r3va4/bGB+pQLJuoCJhT4X9PuYMTfixJGcE6TOp01Asm2LLuEaslnoyCjdY4QGfse5QHXuwBPEiNE4bg7WEKCySEJUDe/ML86c3O41P0pO8VIDtwIMW5b0R/5DAAg02njRDoXxkjbl5qEsUuXW6MqdC9LOfX1eFaClBNRWFGgQLZQxSARrl+CtKYGpNOoDjgCZAu/oPUZxiFTpevCiIA1DPbzDPz/3y1wODoZFYCWdxKVezcsgF8WmppCy9RLgnby2xIXVrhBAiyd5S7i2llCmlJAO2AqQCrgJUo1Y2ZadNJcZkZFXaB47ErY2GpQU7I4UYndJa6snOzIYQawgdsxB77CHESs5e+s6wntOhz/nwwTdn9/M3fJ3N7vfe1/t/f9m+4Pf3v8fvH+ys/2OE8L1/926Ln2Vjr8zGsm1l9tKAsss+ZHi52JkFafxgitQ6iCQ7I09fqhiFqHl6tlWfY8mtiSRJGa3RaHspZ0Qq6Z2SpIoDF0jRILp/fz4cgiQ9DPi4lCCKlRDgH1SU8cf1EKIOXnwhCJR4Y45JgoGKFrWRWnFUtSQmNMpPhKyxw503ChigfPxmB51zDqE7B0SnDb///df9XnO1uV1I2rREJV+apa4iS+vba9Fkj3jmq35vq9273/Lu73dTTknbIdWRNPJHZImdkPn2mpfpXU6s695uKBzEjOXVtTOzoXBx++WuBeTbDzv2bIXkllxStzQq/WS1yAQ+h4UM8//hDF9HGNawobfDvO/PHGI4DCyAv9+lshVNOywl5MO94u6TGsvydysw9v3i1uf2Q4o+rTxZk+a6pFESfXFqWh1l/6aWVMznHBm3ALsD+qd7UV1iuc9XmIqFjDEucJa2a8y+ba87HkO08iFyb3cnDrlz5Lp4b5PyAUBXfmQO1M3rThycIjQ0NDYp1Q0RGlQKQpOl0KK5SJGFDQGPMbflfS9z+JgbYwNe5HA6LLSEFj4DDHtRgomO2I/zQqio42IBhRBYvwsjWscajHxbA0+0Afs+1qRnBTEX0EHIXfWoQAIQRVd4uCtKFNSGGCInVe5qqiHmEtPD7UuMMDfM5OEIISf7ZtEYlW6BEx9wminDQ7kDuc6Q2x5Y4VpJtCRNIvxIhBNtFqob45vIn3gwTw7IdUTqeAEXBgzzuCWuiZtYEwsxISdPiN900eLn3DnZ5GMyddnIP3vXlzLm3BVC3dl8yPx/G7383SncP+QNwr8N3z9U//edXXd1flwb90QFxv5knPPEJdKVQAOeI2ne3kkU2AQeemcYns0s/Y+RixpZm3kNdWqNhg94lmpRX8787Y0EsFJdbz2U0qGUsFJrqN1HTSeAh/HX0EbYAGIvzMZP4U7SPLMICQZ8HGB2KRrA6W6hW3CjzpJlu1GlfS0VaOc26gGcRJYTN5idJ/Oio9JlkiSznqqOtZOx7Cs3zMLa+q/WIcm6P/SP0B96jG4fOqTbT0lqD51mKFLFoFt05J7lN+q0DFzWZ9png5StwrWsI16wLMuLUndve0/fN8/BcrAdLAghgIhpPfD4PRyOzgN+tmoXx5ZqYmO5/6md8V+M7mXvvfe2GCF879+9u7n//59f+Wfj6CpZ7VxXaIO7clZcj/bfu947uyZLm5lRL7hJO3nW0EzkPKYsS2tpGnoHaG+4DCdQbXuJrMvawo9d1mVZcb4JNLXe8p5lSZuZcViUTiCBaefUnsxSKUrJlv4ftZ4WxEmMipFgWsFkT+AlJotNt7QoJjtENIWY66h4I8sxKHCD1tKwPirEIoTWn7VqL0zbmssWRKm3eAvhPKWti5cvMIsi54FnNASzRhHkAovI1KjPkki1yxYkJ5m+QL9FiCFo1FCc2eyC0hRf1DCTtNaCPPnZezn8odo0BvleOusVVVY1DxMZ+adZqVIRdVHXUeRh+t9rIW60tvSXLzUHFenjuSLcPPLTItvtmD6B2HrWZLs7sxL9VbbN7v9/DNXK3/naPvv4GnOFC4Q9z2qoJ392W/S2p5ET3fy1nLCJ6qiLuu+/TG1Lua9z3kNgmuchwP6On/v6oVInv3i013Iem+pKVCiZg7rbzsjtzk8KNJpla7S3Kc3G3mgqiyJCBHWTqqFx1T68otZRpSbr9IqTAjlGrAp1qlS+x189kUZd28f//xg/kzW70b6fKmUDLRFUTbel6Y2q2LrD5CYNyMppeYz9sEdXzPuRpc8zS9+jjdn32v/B9yC8YIZBJGY2M9MKdk/LsqxYc1rdWrZhG7UQXqqRVt/7v/f8Sfm+mv5B7RIi1RHV7D9ViT+Mqbqso0ERsXN2iXTLzbQQ3S5h3CuSoFQl27bm5Jr5sbAnEUjSGG/cIHyTOzX2pLeUne6WFTMbwtDNrCAq8r2SxdFStIiWwuxmn5TZtiJW2ziJMsxEkc3du5tVZagwk8pQubE4FsdaW8Jxj2lCTTVr4/ZGWquRylSb0txJe9PIuo1vQdWmfurGkmT/ynu1rUH5OEkb1dBsJcChVMcorkBjhHLXXc8bEMMm/6S9HEu56uTzMEdu1mgZuD1JdnRyjFgV6lSpfP7/yJr8EKqI2ZiIXahDkpuP+fQp85Qk8HXDd+0MKv2oo34gqDcqWMWAMpYVqhjh1R19TwN+jd8m5R1241XgvudRlNHmgrXALclsENk2xfGmgRR1DaaRYlM6sKB9+/NJKqOUT27ssJ4edU2BMmKJ3L9vWtplg6pc9rJbslwYBJsPZC6Ems//W54ZvbJ1e/tsOd2SFmPyiubbZS0JIYX1om6Um/UvX778/3/rotO6SHzHDW+EGeMJUhhOCym2XMasuP1xX7LcK4nKFxaBPxA/W30VbzKlLflQKfD7ER2ypo9gwo8Jmgyz1XaDqsSWIuUf1gz0xKvT8w74PNonHeZk292+OSs7l4Mn2Mn8nxxqzpG8Sse9tpdZCyKVARwt4evfBzPuvXao/EyhyLfffEYTcQvlUEoLUU+bP192AcQ5OhAm4SzkoxfFJYez6ILDiNLvP5Hs5Ykrgt9nLlzE4/Lbd9nihaeoQG8dF0l+bbznJpkaUL5XgbxRnCcHPldigLXXAI1vcCQUaGEtKmfh8YvnfdzSV0u12omar4fCOXLLWAb4FgRwFgJgLFJGxuLTqxg/xodwuzbGeqip9rDXU/KpQKUSZuMFc55HudxZyyTgnwJHnCqhL6dvz3zz9di+HrwehBBeF5xghLLZjNyGKKZl1jZTUTQ1bqShzuld/9fl17vekwogmXT6ZNKeBgkBR3IGECAAIwBsmi3Sg3Oj8mYkruEQKQSTm8ocRzmP7VG9zwfPFTng80GP8x23Pi3csfL1xO+oHFcyN5YbWwet7UqVGDluUd96trQRUJeEO0WWwzRQtkLp6aabFn3XU1Hsux8FgM3C1zc+AB6A7be3TVSU2swSunPXCDx7FWNcuM9J0Miugk5BVE7P5sINDl+5WeZmczn3yw3uYj+YKUWfBrpK5RD+U2vm5obmpWoeDs4Nzg3j3Nib12aovbFeDQ01WVhKYxVw4GVnLGuyuaa7HF0jjcpJzveZzVJvg/HC997/u3t3X8b42ftiqZvo0khEum5bJYLaauZzkCknZi3XULPev42kLGo16yzGb7dgP+xv+OC/72lhlF5bt6RMpXRSHVV+RFj3hoaQCzlKsgsvl1MLe2DG0hrr2AK5mu2yLCyjmXkiTzc7YaYmVcqXROs2gkM07E1gE1v5x+lWC/WbsBKWCtVthNzFFz4P4dCfv3f5Dq9+eln9PMx7Cvux7Na4Gz75C0h5dUeIXZuVTQtjx2Hk3GPyPOVeCvGY13d4ufW+d5/18zAr0zL5URFts4rZFG3rW1Roh5YMLWHym2tO+J5MjmnTHZG1Put+nbytXQ/N9jJgiUk1+clGCCGEsC1Y8pSF1kxfy7LQIoqvf6gbghJJ+sle0yZL2gN6Euub2u+iddoYe5Ls6ASQBqhUDdxYJSMASABTdAAkGo6GoxGBJovyA1RmT0yZJwMxCxoJCCIKAAAAAAAIAAAwCIICr47D6ZYQkm3PUlz19bz6P7k4IhLBajgDiYur3kXslB/uakHXrUZPGrQk0UrwRwVfR2g+HkGQEeToFT0kc15HzZeb7y3/iCQc8HNB0SWsjOv9T2Cg2uY7ZB8RGqAq09JwhJXIcpEehaUFjfDzA0hS5E1h3S1M/O3aaLpguagtVD4D2Ei1Ag6FAEFw34eOLh2LI3tAe1C+G+hXM241dTANC44Utwej7qehH7H1vBno/LFp4b9HmOWNns4H/yJkPzLXtstzpUUwyNdCEoayauQDlJQ8uUpbWpsRSsQiUA9o6DvQdppOiW7BPDggYP/Nwcq+qu0FA5+ULIPQRTx4RlRq1D6BA7wZycFygWfpPKUFIE4WFlaNXuNBAskCzGt6KVlXGXIs9OyVda1o3MkjktTyYofoKlmm4KYgY2F3WJmLncraTZuGPva0WRK1iiCtql0aZtAzu04BFdkvayMDz9aE+2Qm9/vCucCL4JG6faUFUagS0tQ+jGNR96MwqBAGqfKtl4PBHvR3mkmSW66vFS5M/GehmG8IhpqsRk5AhK7raD/IHgC30uFB5/belAhdZOsnDe0tBa3ibbc89qr3XO4i2AqCEGH6ds84+QG7VJ0FRVEyoj3UIAYUOiB1eDAQmk26QaEV2qWlmavFDNbKYiUB4xwGwm9DLwdtsYm6zhmycFUQgTgFW0w5QZhC2QHtprHRWBHfuorFTTu14ASx600EC9EiExJy023hwMjwcCKRR0B+MUdJtYSi0YYN6lHalTZzt5qj1Sxo97qLuzD9m2/79NmjGPSqrDXPeRjgl4OhGcQ3cmbcv5tXHGaHhkuL67K/NYbpzRIBx86+mqHQ2m87TUi10GRgV4q/wN+ss/eHCtGfqTlm5t77iFZS56M+YiaTlyzUyjXm6pLI0urNyYoNaJnTRuUyP6XxYkQ7JtHxJ9dBDd4HUwV/2cv7+sWwqo7ZzG09YikokhC9QEI8nu7qtt+S8EUSKxk63escF5I3+eABUe2U4m8UDGKvXMd1Gt3Rk3jHG/rIiyl3wYffxzTbkJinsZgMxZEjEaBr8yeMNR1Bk9b3jog4ai6sJLIVL7bcVkwg1jZIqbtbzJAyuhjtgDYbMA64YuFjjz7b+3u3IEa9AqysFs2fzk6L645VTHaqrTSZJ3m+EAoWNMbAAyPdc8kPxnWVPx2twxyYyTRSCCLRI8x8rM8jdMcU1PwzITjOeQizWmngwXq/voPeDpx5qXP7s3HPhCAH/g9X3fSzLSWUYMlLNSQlhFlHYCp6cNte2iZitOMLgIBLkM1XLbCz4TYhTNYXJ81Kr1TjOoZFOsSq+gJ5Vk17CAaabrE2g72vAy4if2amo0qxuzO/rDFdz9iQEIBTXbEN1/vG6l88LGivP0aBtbZT4qMJXoXX4+g+VhVTG4/3prYdUe0RZJ+PyMiRvHGPSpiPE1WvWQiA30bfslJTRRxgovcdKRGlji8GwpExs6ge1yqtGtv8lrJy1qRJ9cb4UDU02S6bCz7IJkulr4ul32eovruLr3vfv9IbFaG2C3aEWZstzSsze7n08TI4+U75z8iaOGzcy4X84fgP37Ky313nPF2TZZgGYhCAf9q3PwA1Ogqxiz2n1pt8+ckckdtIxG6gHDttNV1khu5VadjINfOzQ0JtZRjraenSiZ6zJBNn1jd6JBuqOkBS4a7Y5vJGHMPly5m9IVkjTctP/8m3ZI0PG3mykOdXQ5ArRhAae2GVwP83kIQ4qaVWC5D6T7dc4FA1+7ZzTKITodkw+L54+H5lFb//zV8LeP/o5SDYWFMlFlWzMVkt2wlXUpCEC4E0U+gQhXCEEWtCX0LOf6rhan05VmR5K1ChU95qkkwf0aILevh1rzAj3xNkBoqWn8+yX38w03aKRKniAIdVKibl5WEEUYbJEeLeD3kVewT6saKFFiB9vtY7UTC8xou8gapCHqKiX2qf4D53ZQeG59Ay33Hfe3U1B7yGYAmHkApClY7iYQoXo+GoAZqNWEcfDpBOIWGvUiMHRtVplsOJXwik26IPPMpSr4icsr1NQ2a/yWqCMYbVykndiC4AGuVfIc7KnzlY+njh6UDEGKKsGVBF1tC7btvnHgXLLyWHDaPS/nABAyD7chUK3CcWvV/GR4BWPqekOddZPW0m8f+b8zsKQuO8UqwdYBLX0vgRDKshL5QBV8W0OvuFyyGbFVGgWI8nh4BetiuBSchWe174z/wSotuCUot53XG2gxLq4rfVim0e/2ePC7qaR6BR9si6ujp90gp0+5a/BLKNI4oApiE6SezTeN0KaGH4xzXXr2XSFWjwt5bJsYcyp2oNbjYoFRpPzRtv2ugWb0nnC8YObRkZGRUwvOcqzyL0yn5M8MDhq9DsbUiVFISESWbbreezzGCEXZH0h/arkVlaPay7z6HDXsCNKdCgBE4fg6+oP5yexo30WPF7h69iyikKQ5oPeZtz+p5yALHkvDGBQHiWipcYaz6awZcDzZlpHo4jVZPdJuKbz5Ao3f024Vnudn4aU5vjvT5O0dBipfcHkZ3k8aVf13Wuw3kwraPrdhXP/wr08wp2NF1bIAFVUp0KrUG5FKD70KnHCgQGVFHDNuyvmpV22Kmoq1eg103oXh4UXfkM84SDoe/EC/YOOpqJRPGJkZANDgOwGBzi1oiPj+BVqRjPakaHYsv9kiPlqdSvg2eGxS+VpZCABOhnmbrFoz1h6pmUGcmYaJgp1+MP/3ItEm1pJg60ozJnNf070tX8vAbNSuFUQuYNq9XTWRHo1INuZjuojwaZ+tCK8gaqraFCbFtAfIn0UspjhY34X/uRxO5Tlfg/kVdOX1mSSOrm6QvjjHkEkl5TcEKy7AM778qaod5fGev5Uxbjy+JCezzVd4blPkb2BhxBU/59UL6nCAuhmzeBLVIxDWmUjE4B3H4ytrpDQWCt6RV7sZmw+7ZKLb4rtH72wdfHX8i8rDklGhyL09uaNh7jPlpKcXHTwm7e0+juCTtzJP1mt7vzHMp3ajbF0WZwF4MH0rDhFrnWY7xyf+92J+Z4NO1iSbHbshIzaJrenzA1ylJmi5tKMuIjF16fXPnIAGQKxUxPdWQ2IrB0tIurNwZj7U+Xm16dQ7Ulsi0wgqb+7bjKpsSx3NzdO97MybzG2lBw+Ej++Bfry0SAofqYEOyvXQalgCShJ45qlWij6be4UVed35yYg9XqdAPGwdhJSux+y3eAFIzZjuIiJejkL+nuoSj3I9Ts8/IjxA1ly/CdD+o6pOcX60D3p0BNMbT1U0108HY241OIh3VmDTbHKbIhwmWYcPqdr3XRBJc+z6plHIdS3bU3YXAH5vlXYIk/gDXhMd6wztahz/E7T1XPZYNlw3XNsHXP4k/HAx+c/25sMzgyrBwyMIGLCP2nj3dnPpD8DBYJXM5z6rxTXVi16oqNShD7Xq6GbmPo35uzw6Tjb38MVrnUIU7gAHmoByUkoOq4M1pCj/ZoZ488iByQoo9Z1iBPUH8uIZFYu6AG9ywRyjVP4mAzVqNdAY7IYbBlYyRnXROhltMtaTWjHSBGwpm9S+88Opk66CAFO8Ex215RqD2uGn3iOp4a6ut9Fg284cKqFPC/l2ux953MAtVtcEuOEhNQZLlJXcCvLToUxmH4sDJfdqXbo5xfvxZFwHN29UicRpqMEdDb+p1Rfne+m3ME+F64/8oZehZ/f6vMOqLuNuOtvYZEk3+wE9y1hX/2gOKWbeWE9KMQb5XLzrgJM2JFP197K6ZhseHg7fzcp7BwTflwNLlJpGKfljqDWnKtq6h8rNbpqnWuNp6v0W/R8JFI1rX3zTkXcJFh7I3HTR5A64sUpPwhBC9hGNoaPaAyFzrUbArwiFFAq3q8uoLYwAr3hvOshu1OdkVLfESylLOSYaWy40ar2ekByeSTr0bYBmBcjW3FJ0wFwdJDRFzhnfzzwfYPZyf1OAcG6efglTq9wj29w6fm73aT6e2SKQJWJmgWkxeyv7CfWyQpEl0Opy+9wz+k+troybWyxlAGnXwiiUT1GrCF9pZMlAm9O4r2JmkKdnX4Woe3M2U/vCuueT7mGzkUD5GwU2/0vYkCciAMz8/JZomfnr/ocY6so+bBcuWZJSkLTVHYZm82ozAbux75Xc+DhKkEg43cVWp6uRs1haOi6jUIjPNmMRQ1a3xIddJNLOx0cB9oHWStU8R1B/KSgYHqvV9QjnoxyfQy9qPo04rZVTVpAhgdjcuYbVeZre+mLnkUgEn9LLMm5kMQYgZpG8G3FDb5Yo4pHDgFvZYjvmE1jQ5ReVTggDHeTEvkTDfG2NPa/TCI+TEJgTCSUoTRow5A4ceUxg1P3YjuktkDVVdodHpl3QbY4tSPVmJ/UVaqLix1uS6S0L7AEkL7LrzcxXvxpOJlt9I11PRv87COKLXNYgdeU31PK3gVCBGdL0HVzY6dULACjPTFOsoDHG3H8BtHwhof7aD/BMCuc0REDKFYh9czDrAjf4F7nXWeYu75UHS44xfobtTt3i7WXMwej/bSc5wWAkDxpctTlVwjEeZLnilQYSiKYXkX662vIRKVg2z2Em0IkqhxoBBlYGbmfQ5A0IBg57IY+QeoQDweGKSk3QqgFIk8F/qdsDAaUpSt1KLZVGbuueBw4GZo9HvY0FJVnDr0GSGkijb63urDWKqNAT0cp7m8IbdKe4j5w2ZvyPS3Sm2xu7clBdEP1Qtq0fq/9BuiD7ZwQ7V1nVnbRgo2WSLsn5tDPlGboJBxiLRAQZz4FAxnNzoGRkoOTB/5PdoYt5pf+kMR9toKfFGMkinPJpdThce6ZBEpNn71hbaOedoZQetKpPcWaml34Z7xP6KqP3d0fUpFd3JBkSCEcK30deLOZexJRblXWFPr3P3jXHwp1NELH9o3bXoD1Qb6DQjCaQK7LeLG1xnrvIztzBX1a2cZohh0vCb5wNNL8eKD/Wds/Hd9ui+9yGBfyw58qqcHQzHC7WKFwvmlxqkbMEcWOv7KghSs7lBT3X/BWeRVqtQ+aRbtr3YzE05sUFV2leDVjNN79IWZCFUb46QdPqGWQdyEulI2Zq6a7nG4DUMpdC7gYUlAvUi8Z++YAW/924fK3AS2ufJDgCYwGXjLra+IXez3Cq9xZG52JUP44SpblmNnAQTIvWueYGQuXE7mLIBEwaRpLqoupfHaJF/aVnqv5YYcjxd1gZ9qIdvLdTTjYmZHrNyrxfrv1WC6Of+rrbYGrGyHF5WJh+kEKyIhIUR3MRLTA3G1BI/LNDo5D6yEsUDkhkgtR6yGq1+229smPHVAHJUa1UDDBVi3y9rOTnM1dX+LbwdDEHjVVlZFs9WZvU2PkLFZe3zRCqzoQ4OLfjgFgyyKnXyxitPyABbw/nk+sMRzDRc8yw9bC96F24AqdhHwGSdrh+QjvEoeoe7Sa522H6v3RhegGjcMaONQOv1LdF97r1LYOwYFTSZdBzmroPfrzVsbE31U7sxYT0RKIOhnEgG0zxjLpMyLyqCodb4lIogAeHtoOBXxkr/QDOtNofoeLa9ZWQjRmDD30KYCGh7vTqQYCAYLgTh63yqnyvUIwDtMSkY/0EYJUlpg6tg4+dEucTLaLr4d6j/RvLkZovoR1xQpFbcT/tyw/6DZcBp9Heo32/47/0JgDnf2MV3+iRllJ4j1m8JeT4Y3r1cCa/BRlJTWJZCbBONZd1uMXPYcobcoZGMA9Fd4kEh+Z5XbLEIZruM2ByvqHFeiei1FJhH+FAZANORGYar2Y5TkTsD4IJSWR1T1Nw6qz64i1zwXYV2L5Khxi3a7ytj1BnKrYLCGtbZqjpMg15t7ITKxlH3B1/qrdB0b0FhMVTL8KzsgvSWUDIEPuAGFaQQZqwjoDcgFJF5i6vaAqIMPu0RvU/2MPUEaA0ORck1AnsghhaaJQg73WAJccb/VfHJQMJvrqabe7X+gvSO86uqfL8hafF//RFt9vIwWnpKlAsmf9OevKC9nNqqNw8YCLgTsHoEhwUOdqgWUlpq+2ylPQ/aylySqAMyD6MDOT56eb8MN7cb8vk8316NMmPMyIBs33bQaiDPWPnKY9yGs4H/Z86Coc8oPL1Hrohn4yK9k8lEF1zh6ZdxpUgnXJ3on6NNi8j9Z2UeJlI27GFlRCuNuiTiIRkMOtyBh0caxOFTJB4LQnHkR3xnPGK7cexkadukaLCB1SMjCUPANw3q46w3UYaXaK5GUbpEwFB+Lg5iIj2L8RMq9yfrtF1hKGIjgnDS10U4me4t9J6nBuRt7o2CBxy5AmNom/fG9Nqvshw0gURBleHW6kWeHIGwyEz4UbZLB6nlY+Fi6hOmh4D5Fs6JmJCw8WzR9G+GReAzmHyTVz5Tdq+dsWmTjxR/lp/l0ymjTp78cYIeePwwbs0xFAP7emkCefGNS5QwMSCnMmsbzy4wJE+cE7zk2pI/203MhVbBYBnGNXaXknNzOsBOX8uP6TwxmpvfHWL0ASyIOntbyUJ33ieGophwdx8pLgGK20ZLK4G437hsnqez2FvDqMxEnlbajurQ+z+/Gi3LjY1N9Z311pmaeiDOlHnh65xXMTvqPkz+cZaH7E5D5mDBfJmjubE3CS+vqX9+cxdqmhEF+xjWZ9su2WQxBs91stXJquWrzQ5ZuAYeycR0eBcxlgNyhbW3gDmj9211giOqv6HJjme0ft86j1jlsnuOW8+h3F8tIJl7xov9umqbkzKHPPpzphRBIH5pWqtAjYQAkwxOK2ailGxg9PqTlkJwtQ8SzHSoqnWhr9ow490vNsVtn2o7ThZF6sabmu/ga3S3oGQP+o6mnGYGu/n+rM25T9+65uSDYjBBdV8TXFfSRtxRQWx1SFlBVhfCdc7AIiTmf1TjadxCkkpxkQ/Ny7frNwGQnVP++O07AdQqISIPx5tH3MduHYChtMkHzzjDBwivpsvwj7QAmxO2C1wYFBXkivdME2NZ5urAdCj2faRCkR82xAHsrAq3mfQNKn0+yhHKZnMgpeQg/j3GrTfbqb7qpEQEyoqnBCDW1mmPDa5S2qn4suF3dE2eV5F2nyrLa2muc8mGcKSv1NnpGCkZlb15Z7y04oLMdE34shwS53ph1mPCuWQdUhYJWRpQ0V4GCEWWV6qrq35cBe4fjDLf2dRNoDxX1hyx6fn7G5L8yJBlYFwVEzpBnoZ/bYDDiKYxUqlriyVt7ACcRCKIIxRvYE3mwNf6KzMkx6JftQvAP6Kg6xnmksjt40ch3RRgVrguYgnSnkIlt7//3rd2avzCjLjB/L0lc2PPDvJqh2+h26gt4Ie4HlqJcMqF8dKUc3D2uEl2X0dZ286QH77mIf0+LYfClkfHXBcImNcPhGEIFyElh30No4TqNTLLxKCno/3xes64YFllP6uGtD9YZRFCJa8gWNohXkW2xAm+UQ1RyQMjFFjVLrFRAuwYhtVi3yECLil/mAvkIZOYBJyRg0ryhg1SLf1SKAGM/pgls/tM06F+bvvTnLuhsQz+wuRB0q9dutsF5yBRQlAEgupDVDIGVX6Sjn2mwxCisR6U8Z8/9GBdGr8u4ULGF1HJMjJJ/ddurWK1C+MVctSqzeX0Oiap4WusZsrYKKbgYHa+tn8NCDgtopHH0x/OB1mazr4c6yF9ukjyzBDyXYB6quBZqooMhDqDLbZTX913bBJZL4j0+74ypFXKF07Nnx4Jwz044d0U3U9Mr/8faWIyXyeOCFkfNGAjeigS1VEI5uPmTUDJyMaCoKkKYVMThf+jCWKNEd2OTBX555l9rQpLcmRbWANHnw2GVF79AHB2AgXtutZC2higZCA1zjJ+pHoGPntBzX7ED5CuBRQMdAmLGh9bPRryWlRp3oGrolY94QkAWT7eHxnBd5+UGWsw6xfqRDfYs/tBTSFa/C0Q5kyF688rc+Zl5a4LdNbEBbzsgqtg0t39KSVkPLsLQn2M1Rg9wFs2PO3CJVqFybvm81fI21/Fo/w6ZFbVt8XwkvuMR2qjHT2L6XriRRcT9IvTD1v8IuSixvUkFU0iUI+FoNMCDNVtjx7mlwF7xko5GU3MG/WAyDzXCxYFzw5xmRAeqmQ7yJOcRwFBS6kz1xUGFwhLOdQxukxLzqhLm09nNoKcCluG+iTnVOG0JqCRwkpeqf9FzXTlKcCKzOzjn2LzZgUZNMu8K8gxogiMvbnpf77/fXTXw4iwS1xA+2K8hIoIQ8phICVoB+iiK3Ak8IiuKfBwWpTiu7p+paPQF8ldK79XXz1kAJBoOtGBs1+wuAsF9TUtrYp4xDOZRhoDw5/GVEEqItGt04PE8Zl6sxs1+y1/QrPrMy582U+RO5U3unhcOx0t3kYFaPivR9jY+ltNPqp9xYeNwWrKhiQz/xS5bp2tWXjfZemS6td4VrYduZPAVEk31mc1SBxb450aNtFY+wQ+SItCoba8Du+NmdTf41k1wZZOj9Z09FmlX9dkZcfG7MlC+O0qU679ODsrnKwj8aDBbZqXq+TmhPFa8WpRcG5NdK3NU0q8GWPLWPKlNElaAYSKdsW1WvmmELDr1yjkvBVsa9sb2YF/lmfywEstNGMLkZxbb0V1CAvsjamvENkdw/wi4D9tBqXpLKwL9BE9JjsItXqHbDt8+XITII8ssTVquuzNQDMBY2bl4kjzroLPsU80BrDbc09UwL2a1cqU/7rZTsHZJXJmv0cjvJODxjHefMhISH/j33EEJQvFZPI52UGhJK78MWTEx09UBm97rKzVu1x0c6G8ngI5xZ/Y+ODvcSVhhS86VWa7HNb60KU5vGQq5s7ie/nGxkCaQWGIwBsM4knaLYQkDXtiY2gGkQU9a3MPUfgtbBBIWMgfqxKYSK98sxw/s/vdjiFmP5P/BUGZV63f/ibgY86eSJgiMDB2JCrEQmVF5rEzf4BSIVe+/yiOExuLWXwabdIox1BnmVsHLmO4NBkmQ1lzWt5aBX+iteRdHLpvNxz/1YT2gj0Q4suNmoLc7pWSle9ksYq8JWxdpNVDtGlaR3p0O9urMt+QpXl1WmHX9OUMIuikjhM4DO0xXg/OlZi4fq5IjvNWuZB4LzuoZ86cOrDwircfTa415NXoDGTQmf7ZH1un4LJ6YZZ4Xa13ReAwJTayPi2kuvRByswpJe5m5B7SCKwwBDGrbe/gMyPiXiTFn2wooX+ke4Y2gYhf6r5qhA/0SdQ+tuDpgShFHBiN0mV1jzxU1jYxywkPvgt4Eyxs61fH26u+6KsdpruKftb/l7w7as/ofoxQ77WUj/JJg6sqgAwR1eqbo3sJvjgHbSdgG20OfH40UAipB4rAHsk4oAHgcYBadnjDHKtUX7055zDE4qU+llRtLWSFMlXlOOGw0K/y3RxopBwEwSAejBebRcv77g7v41v6gTlOKQ3lCd5A40TKXg3MV9Z+1b8XvZTQBU3k+OWyKUa6zKmeAp0DAqQyHGjXszN+KWoFKk5EWFR+Z7Dr2ljAcNmgbZuIWuJhKGpuLLmX2DY64Y6IcJ4ayQajC7RcnrQYI12XsXu16ADN4XAMXKJAxdrm8nKtHgYskalqk675MNPMVQhka3e3ylfmblZ1Pqt/BRMMIXRgdosctT+Sdpze70Hv7TONRFdf7SEB8jygRqn2TrwdFc9Ly4RBFb2j/Zwd5IpUqpM9VMI277buZ+YKTgKoUpwWN1ebnFnM3FwrVWUuIM671A6HXzKAQo6pmcSW4TE9hEph+qQW/ei2ByN6yfDAj/r9NZTfrZ/+fZ5qclGmagx1zVP+BbK4O2sQsjBpf/Mzq5+iJCOmGNZydWfqv9WIFRKkyKGpfyVpvGNDIGUzHrfo0T+L9MXax5+97zpw+am0dBprNDmyBzZ3rsyvg8IKwZC8OLOGFzkZ3evgpxYSed76BN9pAv1c2K9+Ta9I6PgzRuUs5PRyNrWO73AF3h87svJ1Aru/Kemd/IU9YfQhKdrk1p4iMNmjXSPu0j7SBnHARsMsDw/eSVptosmvPUaEyKrXbhtjTl1L4jkbQtZUj3JIxLWcF5t2DuRHT59zY0IDwk9CMtsSdo5ZFxUQ684S/ZMjo+sAtCYwNlqGX9wlIZIrJjWPWflBiwkjV+ZNZgUJ+qXtk4MrWMCiYLU/cMq7GPYmIOdQR/9Qwq9ExA7tFqZ2vLdFBkdpCypBkR0BRtncTdjTkQrTdjIE4q4doC2RvNxszfAaW91zeCHfoxCR0QhsW3eIqGRGDOy8kgY5NPrGNPxR4fyxh0B27Bm2fu3e2L9AwfFASzEgxkFyoV4iaRV1LskEngsy9/y1XiRvpscOaSkluLHn+zoegYHcMeWsMbuEk98rB7tYQ4aDL4PBw70kCG8wjVta9jIFpns1h6PGRdFbIGnSQ3UsPcing2ZUrlqlRENsGTe0oLLuF4BUbKIUMXjpjLlE5+aRDYa3pzSP17X+dDo4E2n7yg6h/lEsfm9C/W0vFjfHcuXS95CtN5OzDbaOhwqY1yfO8U6T/zn+Cbqfcj2FRwcjgx/JXETZM+j13sbKow7o/FrgFWhdpui7hWcnq6dwSdPVdyztWEMoDJ5JbG3pW6et5Nk6AswCTuaKZmhqEbbOdKKmSerio+mFXqPoBEMtCZFSDealGHoQ/OrDGFHlkfl//kbFz/WZU/PcFxMcCGs3lXFggFMJKByKMbUkA/nba59pmvYHI5g/ZjN9pNa1SY6PO+fp5xSwFicS5Mwq3mNxAlHhSgIMhvVv44ixlT7DIvKExhE06qFV7nnN+UFY2RCQhW8q9pZQypZRkpwWDBZAFPDs+UCagxlrp3v7zn6v0r1ZZFaMZfZqXH2/EJs1aUwNq9Yhx0syF4pWzcrQIy7t+0P8gnCnkV6816XMvRM5ZNLLGDg/WVk4pUzQS4AOfUmFSloXL03ODezAFcR2LkL2sFAtYEZyysGa6nA5MpxS5ABFlynojJ/Jgd7AYCB6HndwGzbmwiV82S97P1ByAw2GJcmorFPFPywFcDw3K8922w3NzO+3WINfu66pW6dx8YvRgLiD/HfVvDqrYjTlRA8qhzzgT5wqpGLaDFbo7NVYUYtyd3BCuCAtkFef6oYI0K5ePKq4grtu6NX4Tw7VhqeFk6AG3F1ZEVDwEZ8shxEZqfvm6u/v0F3h83vUel+/VsZI8DvF3tUPxCZLXkjeK4TSEaK45iAYjl48kj/scGHaeDh7dty8X0QK5sPS12IbOX17jHqaFndi8FrBTWHhPhY5HfGEvzU+6ipVB7UM/MQg4x7uNsfPgxRtMVu+0DR6+LevTtSXIxQiual0LMDEcAOyIcRFytQiRFgPPD82iZ4unhwpLc7OLZT5g5OTkoI+7U5QvHHKOUXTDxbiJYcTRnM1pqOL4GN4ZL5CeDXIY8+GEYA4ktyHYEVXBbFByxeAil4oCW4Gwr/PpKR37/39uYiV0mSFh6awiPi2vIYxzz18a77wTu/PrPX9onbOsrce1PhlvfLVyN+54D19mff5DPFrYH9Fl6Mh4nU1+lK0OcmxkrbuElDcircs5b1szZJtD2SE5GxBOQT+KBNVc1nXxgEIysmq4rsxSVwbKDqc9JIcQgaGoc5ybG6OFcxOjlbpZdim8HG+Y0p/S+9f1o7vqzGGcVZjR/39aq7Dso1+nZHuGNXNGuzJJDLGu21B8bsPmzhqwq/3QQMccUZXWrWIDzr0pinGXvC9WomzwIuaJMLC0NiUWcDalFG42JdePjc28Q9pGTxMiSEOvJKKjJxuUwjwoJzZY6UfrylvX0EW9BBrVPA4Tl6YkJ/YHSQsGxbbgBAoUlw+IoweQkCFEhl41t0phk2xg1ThwvKcDyNJsUFY1G3W14EILJlzgAi5UKuyTFXI5F/SI5pFVai3dKDxMVWqw4ii0IEVKCVygPnhASfcVG2m259MCeOYJNDEsyyit9SKpruWQJOfk51/xFqGhSwK5TgnhqJz1K8iPUkpccxmFvg0ABOgov8f9BJAS4rq3/nb/7yN0sL5CEA8Ip9gBMQEQjrocWSiRAzNzU9A+hWtwpZsS0/kLb5EUz60/I/2Mq1yIANPJ7c4O6+vDDzZc6xWwDmzFvhBPOrfV8hPWgVl4dyKiMGh/XAQLL2Qnpl6Cm+xqWsoxKNNR78ae0sitYRvXjZm+eiHcWJvze6NeaTOEfyVGZ1dvM0afb2SihWSvjiCBnUq7SGiXXf5uKbo/EfKOeev2d8lG3Mcgv0i87og9cNikH3IbNYi4DRrO6uHu0/N+q6u4VorTGufd12SZJrFX3ihlhjwssQuxllzrnTm+wujdnw4shHDyU1lqE+CgBFDdNz/sGm0k5JqP52Dd4XGOxnvuH/52132d8OdoTKk8BSP721hh5OSMMMbYEbKb4Vtrfal23dTNz1rDonl3h1mI8R0G6Vwh1QcF2SijAVFco1iIKMYh6oSoLVWGqKeckUrPWJsFsS5GMYphFMMwrCaqtkjfZzCDGYRZBiGkmRmLq3n7kqurreasdHi04P0rxC55SjknX8gac+/KmTE21mttb7PdG22z1VM4jR3hiUmXwleKk+Ny5bR3Sih1a2rDoV2qTeY5S3gp43Wu5KTXntaadjVXdl087tOP8WJy+ztnXOkTfTgajuw4YQeHRSxiUWIRmxe2WjsTAHNyUkYppZQyoy9WOlW4zHxpZEpzqEA3iMWcnwR5CYhpSJO70nTbPcdLEPUUAckoh8xAxF3Vwf8Nk3H7mmMDBhmrM85IUTcMnYWMo052EJATPgm81/uEzvtfc6/ZCL63DxS2d9udM6OMP0sSmJgewsawjw8xeKPHLGapbiOGgOpoZeeMXr6rFqDiipbY+7fo9QGcJ9N+7IYFwlTmMd6J8dWqREFyzNTNyQR1oE1nbdhl6V+Scc/A0JVPiMtA1pLr7r401uk9rtX+0Rd7XfHx77P9GUG/gurgrp8Pne9xlexSdsdLvafDYuYaJ8FeiVWpP2XEZJZN+RndUpCSayMPr4uvjWsAXeyXAeXLDht6x+Yof87Hz4X6yqerjgYXQNkwE8VI0IwzU27OIGG+ZudtxrlRF5CG3JFu6ox04Axz77MKhsK7z79ol/1OUCDdG2sP+oj3vZkE49dJZES/r8YWctcPDXTfHRs197GF3Ol782Uj9d372silWIXHryn5uUAbtKywF/Z2Sl2KKmW08vYUxgulTMWoQUgfc5azcbyMHFuuroxyJW9zx4dc/Uwoe/Drc5WrmdYwBhTe92JSoQvDzc9x0dkoMrOgv/4Dw0oJ/d+j68A6dySrxU75/bQzu/KvZ2GzJuDDYBY6d+cthKLvsmAItkYXRddqUcpZY/4wRvYrocNqv1gvTzqfFbjK+myMurt0rwgmTnTwH0oZJvOvDw5fYc5NBXy3tABVgxswDdq5/AxeTESU0+nJqIOd2xbMx8dtZBwOn+baUO2XvbYWsNouUMA0QV91XRr+2nS+VcFuhRjGIfXQvX3y6ejYDCgzM/d0GJFzGvn7nrxVSr/aEer0PwAhhTRC0e+FBA+6GXBwNtcLwOV6fAUA+PgKO7KyhGg2MxC5kUPeqAHNuK8BlQAk4/q8LXVUlKvR85W+F0iM6SKH+QGsuvOT1I0uUo/Xn52Z2bk+ZffU5i3edPjWxG0CMRhRy0bQ0XZ2rogJXdHUzJVrq9TGmQxDQ1wuhAvXNjSE3oZQWIxjI1wPwkggDFljvM0uSMz+bw0P0SbHA8CCIGC1buqM1o5KqzLjUpubEm4AsNKqlBBDRowrXLkBMJghNVoVGa2p2Uhttt4Jk1aOhoOzsWbHNE48wQPqxpc1o0qWnBQ5lgcWftHp/NyNeSsi+pZWRadaGdby5GiqS2XUEp4+muLLGyXj2vGE0GH3v8u6JBv4iYuf+QwArw1vzAykCIHEz3sowIp1vEUPYbKIVcwWT1BhhayQxxsz60tBhRE6yGSw6P6pEIdQogiorHbn2hEa3hUdDTIIG4bYgQoscihSD2S2mHLO2fzm/AxyB3l6Visp7HMZm2DCzThPwpqw9VgOgF8OACSC0ZQ5OFv/xI2fbDd8ajQCXhEjEDP7p8wqih0NcNEvwYxuXsaWZmbqHBlqaXUPq8yKPRvZ/85Oc7+XQs76kbrz85T1jeX3yurdNLIma52w3VFaMVhty5lkhVCCKzoiXYGx3luP/0vB2NbTrQ9sNsVmPnwmxd4ilj6PsELF3f2xrv6c/Z+VfVBF34cZdAdiKIJ6ip0uqJulebFystq5gIm3hyuwmYXHYcmWWKQmTOfPTRbQlMquaGpYLG6ohkOql8gi0RWHlGGs4pBmikOSz9rb4/8cw/7n3goUkJxYRqvG+dCtB7YJmXIj0sNzW3a+lBFs+ORF/fI4TR4YdUPYhVu6WOzCikWnKrMbN5jltUDX/5SXBW61A2qmpmIDBf92+c3xtvLMT0x44S/w3pdbtr37/QifRIBx8/TU6xsspoPFajexdkZRZcCINNZTu112nEbf21GuNXo0LtrGS5zBKDv/mMENakCyG6GPy4kjx5xL2IxydPj3bw22RP2HhzwNhWltnEWDGeQm7rAcbMb9RmFTrk5vrVmKJqXKsEmTqtZCKS+UUkoZNU1zWx0HqynghZZD33NkIQ12YgN8oRQr4EEIMUtImaLED1IFsvDii6gwzmyp4kXaFYgcR1BNRCBP8JCDCBoa7snrXawKnrongbC5OkZAxgeAxCHwbDYiqtgIxPAjMdggOX6UmPBjsytUKAg+9ccch0LzPioUhWJwQSEaFBYoiKhBCFac09wVfOG5YMBUIEAHm7smh9XFbNOBFdlLk0KXKam5WM2tuaxLAwGay+LcmW7d3XTLOJ7YkQvtRq8IxezOfw5v5CDsDMs2HgRY0hh9P0gMV1jPT/ZytRUVLZFPSYjBrDhCmgF15kfJFinNbIkKURRxhGR09GJaUkpqwuToJ8lySnqiPHGCxOQVpunH3qKHRBA7JCHmBVKeIPFjfUlRc/cqd31BI81l3EBnGAbQOYVNUWH5u3k8qmJZ1f+z/fv4MTfn6svMXr0Jbdq3n7uV7PXr3R0x4lfo8X1B1HY1nNmBEeQmAmV+n1GImYNuhYn59uNH4fP/P2///Rz//5vrHe/8GFJZJ2S4Q3ZBOlcJuro7hW5HJ3OPm7LLh19/XXlciIfKkispQTk6emImCQoMMlyEKfNFzBOYJLy8mHA6okmLlSxMTFeiRKEyZQmK0pMjM2EkmYECA4oMF2TClAnzRcyXJzBPkvDyYsLpiCYtVrIwXYkyxY9iVJIWLR0E+3GWLnKuHU2dfDiSHLUAhqe1uzvsbnb3dvfm73Z392739u6GAch7Slnw+vgBoT83Mq/sIy4eHl1jzt8dSvnPmdv5wghfhBDKGyWMD7b7u/4PiSBRvDDC35qvR3gbwseRI2LkiFCHhN+NcADe+4Mrq2nLumRLscqSzenI1/0e57L+XP5eE5kC5Jubj0vCHHUzne08aAGd0Ht/WfZGux81nGGi4y4A8AX1Vjt3+7Y18u4bEhePGUlw3u+Rv1M6B6NpWEB35CYRag4DJkzb24yuZ2DUQaN/Mb/33nuPuoAwfRz0tKeiw50ee51x5kUpdVFjfu89fu/VPeYXU0CZrDzmKBtzD4mopY6POIckiXNROlXnYF3FGSHSrnSDwDofaSZH4oyV7vnzECW+99SIvDn8GG/kJPeIhmqGJrdqml1z6j989Jb+BRl5kz34mVKu2c1q9ZeieXWlylQWm3FlVSmWmo0ZGoWpA83YSGboiTxmt0gkY5QxRoldGbu7mRnjWHLQ3eN15406vUs85Zn6xu7vduiyh6IwKQE9kU0PIRqrxr3GmUfFPLHZzanmhhc2Z1LWaEA1Qd7cENHckHx2cUBlLDnIFJJ595Ahm0DQVcx+tdaMEaPemurUn9Pn3OMlbrTy1hcvrOkJS52V1dK5O0+fwhnjlVLGDc47U6oUkJiCqpQLixgXaSqLGIbJT8mYaRtXo2rUuX7cSjmJ5jqBNBtQlLUbUJS9XEKUE6aJcvJkRK04VqKFGmWjHv9I7uXX+7NyLsj90G5GhTSqUQ0L05QXymyb2I8Ip8Qqk1RPDZ8bbUSdJuFer1f+4h9hrHG+pBJCKOmUQ7XD5BCMm5yM/lt9HVjjIgIuLkthX3d3Hm7OPFN/OafhQxh6FnVKlhg1G2FqRHavcpewa8Ct5zcNdmoH+qpf5neOuXo39yHgngcFW/U1xis1HhnojCypQTM6+UOsk6kzMqSDD6G8nVNhskq1Brh6i47W7s6FFjzxUpjc62EXlF3O+WWmAPVLu9u9R1BFtzfmzv4DyloK78d3O+aOx9e9IwaLppfANJ3W4703iku4+3X+QwelHIYFIdVtPnXO8GX7cJINvVB7xaEDSlkB2gNHWODrXva7gDIzdTKyiyMLaXIC/W7UK01RCagWLUlylP3QIu06SRUgMmnmGkv0270iC/l4bokbTOkg5BrEMKYjaG5gS0IzF7YAYcQ5F7YwPaz/BHRyPp7+kSQSCfTJDxTFQzCWqDa1bw0W0CAHOdRP+lpvqlexPC0PQ6NzGpPHr3NnUVDKw9NqzfembV2ed8SvM11OAb/IPIWBchtO3/X32oySR3kbkW8ecDkJuh+CoC1AAXxw9VNcO0gJQhhdK1nyXk2ykOFXFKWBe7A+VXf2sBcDWt1MCM2lQ2puJcK6GpLNTdlsQ6yNSM02ZLUBWdWGw8cn1dTTo1nh4alM99IorVa2ZC2mhDQnt2QLoEXHu57rK1beJvIAsyCLlCw5WmLq99Nx24BvSOR25LchVuHLkCSAnHBY6YlyW8myGWeKjX2ghe/xmnjXnSLjXJwE0ZXr/DmFP5TipEE9tXTuF0088ojpgafHx2en+uv/y7f1cAf0m6QPz0NmCGPEu0GAnqgT8IofqFCx8hV5Xl26MZULpBX3HBnND/Po38eGAHthYQbCiUMRTyRZL0jIuCjl4IGxFKVVxCKKkaW5agx1YoxWf1DHbBmTsjrQsjCjwopIRXEDFNjMSdXFBj2g9N+r8+kFWJoKpoRZoQKEDmLghQQ02lMLhpDUePHKHLFUXwTJ58BOSL6qa2Jh8YVrUXwb0ZsGhW1C5f3+r/t8KUlYInTB19aOU01sebhNAxDxHuQ2gnLMATdf+O6XZWikHLxGfY/gn3hCjwC1K+KcQqaamEGeMCSsmHgmzAs9sJzFElidNWhPzw0fnxw4hHCknLKKUZ1WbXVzdzcWWjONrU39oFURpGgTJVWLhZ2x04tVGRrVFDXaE0sJmyqLiAGDmyKM8EFFhamUVr3BYSOYKDF9NzFuUkQiEQpx8JuG0sZwFTNMEfHCeKe80H9e7ybl9obviVSiYpVUUCQUUa/JvPERH6V04GQq8YTJsSgsqos7kiGoIiIzSMi6vP6DYEDZjVo85aCMd1GECHNBRhqBvnawhZVXEtYKrUCoWJqq5kV7QUn5QmqJFBVPzNkXh79UVdjAi9OXL49hNXp6bvj41CyWiw0kyDIdDWvBzp1VLg0ensyHVRZgXHlh3BUMCk0LV1yQcuJanS5lsuwSTDQluGBpRWBiihfq9OV5+Y2XoNgQ/J3CJLcrusyU5peiwlNmmKxvaDADUtVfGfj9JRvvnEvY11urmaxlIzxi+F/Ggja/miC8zVtchcSbsYMngoWgBXNBPySGuCHWyuRQ+ADWKMMU8l9mGPJhNBG8EWSwZOV5adYcwS1knS9kPV4SQYC0iF00mRW7QX0+4JMDh0wSwqGyQr642AGrGZVUMPcYdY8TMwcM4yRXIxMYjRX8ADMi4/IEKVVnQBkIGmg1ZeuFwc2EqGeqgMI0oXwKqhTNCqYmaQQPKRSEsHWlQ9Nq1ZxRNcHEqtKwaqzdoqayJgkgFp0VK60HRaAZghRRWD6KYhCZaS5PNStAcjMEJa9glXni47ciLSIg+GEHXHqQBV6xRzwBN482PIWjcBMUF5zUFMRR+DkrlcRP5ka963KeGXtD5zksfuncgGOcYp99LiXvIXoRwmrMEb+eQsDEtItWolNjHMwOXudnU/zrCGb+t0AdIM0SkbjEaoXKWudkmlpTEy18uh2syiuPusbcBwuFN+EmsDqtPmOrEJboYhFgshTYZ2Uazw6XpNrT8uGjHRz3c3Bb7/aDzzN2fCXXLuibj9UZMZ9wWRIwIi9QxFIldgxYDD/zH3yuipIlRz8xvuqSzE/klMxrw+RuaOFHXsnq3Oi7rWRdkhnw8g4iVPFSeOx6L8jfiitiHgs7iEDFU8E5D4rdwyDJvEvD4zawZZ3kVgFFMkEI1hQbyLDh8Wv/9xuYzrcTgGBfOpCgm/T1XXcfyS1Jq+ukxvPrCjJXG5I8M+3WR5aDWHvlf/bD/jf6YditKIX5loZ9zm6T3T7kDvDC8BtP1MSJmDCHYSFHa254145JBgwd8RkL4ebCEFDeR03nnTOgY6BES7fzJPOa7NKGXL2Hz1sk+/lRwrnkJLXsQgr9OffHLEIyajSng1KQB1VpHFSlgNBKeYt8z8bKOV+tVq89BzGOCsVsw57CmtUdsUlmr6rYg+8QOnWKOGyaU1xxsSk2rSTX6mmFXV2bEiLT2bxu+gr12twS2HDUyMxrD2gaNOnigI79CmCAoA2oJA3byVJFAgAAABrjYxAgFIwHJCKJIgiqfXRlzowZaCNBSUISMoggAwggAgAAADBAAAAAPm3o6UcB1rqlK6aPSZl843C/Yn/mOZhH/iia/9QtN+togI30YKur878J4OkVk70QLvUZdX9seYSE9CpZxyHETMciln6WvKjnZMK829qQ4283ZgeimhvRUuCHwDJOzy9gDI06ZB1wwD2uzLjyzz8FDmqjTNwWT/asVH9rIcsfXUxz+sRsuUJ9UgbXEDl48nKG35s2Tcu+t5ENsRRKnBAsNRYOcjFMqSwHfYpWNoSi3/WHInfPRV2Y7M6UYHtuXam6elv31tkLUHtSBe5GNsRLVkRzrm0Aa7HYgFA79A1kNqbm3kHGnWPxbyEFFJMepQph4jazTqtdmKbLWWQESdMa5Sca7WR80il0BJEdZ4IOVMyFYUEPpXWjxuXL4HH46/hM/439Zw7NbIAZNEnGrSBEO+Nq//kraLHMW7BVODuq087+sF1WAzfPJmsv5InMD9Uog4CdPTdbrZVfYzDGVJrJeRNQzuigm3RY9tOYO2Mw0DN15dmn36QMAn2ptRPIaxy20TMJOwfECJPj6EAeHELt4MPxvEEbQRw4wAYkBI1zzd57E4bshSONp/aKqIspj/WShNBOBojqeAjlgKC887HXewJiJP79JLv7lvelyCyKdVBSmftFYvnIjRZt6PvZA7UkubgNs1MJ3YD0Bt4v1lJQZa+lXawAEUTteoAi9NXFtPF4vLkddTwrX1im+BWxvKbyNBmnI7Xvnkg+HkcajgzW79VjLu7CuVKowXYeIv1IEoQpsyd5Ju/EAKP4jNEQ/GjG6XPEEnk7Ljmbx7CPfRCrWL7hVPl3GxZW/UyaPaASeTaV6o33zS8b6ZhLxFEo1YJM6wWcB2bcuf9504zRYVGdiVgnJXdMnCdhQd+9PoyDVMvObjlH21j29tEZ6loN9uzQneGXozHxUlD5Z6HdNmtWvRsQ3IcKKCBogwikJeqg/taIVTUOpdnsPt5mmLhXoZErSxGoN+xHbCfBmt8Uv/3gXea+3Li0upyq5bMyNz6D9zc/b23mS07fyXmYyeF0fMT2TGa1koAMg717K8MlALY0eQfr5TtOCKgE+L0eOlwVc8Q7gUjxqBGkvTMLc2Im6TmRNiGWYBzStzDdgyG0aK8+u2xTM3BoRlfTfGkt+jg5qVbdQakXmVKtDC5Jh6B64LLyx6R/WAosEB5AQai441FJ49nDfFbT2TLcrsNXYXYwUOd5IRGbT4nYQEbO1HXvyvhBBYx7VnRerpEWcdizusRIT8jxXjUK1z4N6e0jbaQSbFrGjYQK5l2KZBoH84NKJh5tWWAa+LlJfDD7wI4/zwq2CBJs8cCXV92U5HvPAusRHdszI4d+HUgkydYLHyH134lQ4V2Dp28uYDxndMTLvPyuIwWr6S9lXzVgx4BXYx1bFu1J5RMp7TcVkUaZDJfDPhWiZyPEZNguOiw5SUAeqnKOo3iaz5Qw2hOvTrKJDfNJsJG04IjZ0HKItG6Frpxp1suu43JvJqTspB0mxweajqf+C8A0tUdt3CBr5otuwXApHJUxLh4QjQG3twbsTz+GNC+8r/VIIQ2FD6tNs1+Dw008C8GS046ATCH9GUHFq4sFZew3lUJhWJI7+RRQCqSLulWlQrzLWe9TJt7Ub8k9DCArQ5qJRVmlvV+xmJUK4wm0LU2PhF5dmQlcvzwBfZxB+T0TXTKxm85J0hsuAQeCWQZyPz5EF5//XCy9ylkLIzuGrrHfbzL1cU/kgZ7lNlHRWnKOQmdRFEVpP1GbyXoSJB65ueC8laKLl8+JurbKqzx4OnKAlXtEd2WUQEMa5EUSTYq82FJw4Icy6fn13XXtTo7LOvM9y7ealWiXVmtf84rABypiY8cE3Y9kcyepsDVYh1FP0Mn8SAkaxu8g+LFyIzqyRQibWUlWd+pAQD/8y5hFzpZgR/yVuy/nV7Gb9bcVIlT7TKbUs3E8pk/hVnFwyc5rYxPpl08DnXvaEewSE92VXYkH+MldUdvl7m1dGNNIR67ve8t99W6SGXuDTWF7IRETvtFj9rKgTT7IOOQa5nLYikT1Mg6qGblVgxA2T1AqhhzucT54O1Z5by6I9HWRzu2tpJTVTmTjRp2Zq6/2clmHtSwp4d9RRQpC+laOn+T2ZSBrXGJ/MQtJPTB5ZHwvsWmAd3SWs53fQ4z1mMpf0OIpWgGAVikoUzh4YC3YUU+iDLcQFqW2bvxk7srNXCPzYvQsu1qT7ewsZHbh1nJieluFy18wKkooYkbA6YvG209J8syP+pfE/EMmFP/ivpgyGlD1iIe2OlUa7wUro2Z7QrP+QKqceiTj2wpRvBu1G8zBh1K44WeBDQw0GBb4SYE61gdMSmSkrAVHNoka1R+elMSBT9hcT89aCzmdOUjKGYKOtLL1bjmt5Y9zOWkdmDXEoIMFnUAx0ObS4uEmKEu0h/SU29UWTnvD80LPofCV2s/p+et6X7E+KS+nPjQF3hZFar9n0mkpBf68zculJ/087hF+q5MAM1802MT2YhRXYEZEB/dX9Ag1hfxpLAB+3E8OnlwaUNS96l56ikGXDJatWcha36MKl995t96dnrmr/HTA9DtVALPwWpePiljco9C2C3DvMQlkwQexWcdQ/tOj9XjqOrvYsmJOx+FjNk35XsUTus6+dwdid9955/ZRHGYXM9rSKQw8ekKzxrrBudd8YFixDi5B8HNwPVjnLokedSB4t686dQQ4YKCuvaXFAVUarK8wffVgwJcFX1Ek5b3JDweykQPJBsWShU7PyXX/zkSiHB27h06L46KGqRJgy9FhunRyppvJ1v1wwCFmbELJQfDS9mxHmwLAXzuO8v7tfuVDoTs+SPlGi2C3tkiCrg+gNbgaDP88A7mv4TMhIMbnVa9tSCVeBC8Hx99nRFG3OmROtvbX2aLabxCgJ58VYqIeqPwkTHOr11b84zbGvfnntKZ+q6nu2ufeNupN+li//MbiXevte+/hnq9euRbdr1+vXq4pK6y0MtfeA6ACG0582X3gtJ4jRfxCkuF1cm7SWckRSGHTO6Iprs0UpOR58i3oUQUVxQCwOG0p3dqGtwR1jPw6112FQ1laECzTakhD7VZnm2ThIe1rOjvThzcJiDBOH+6evo5Pnq6j5Ksq1rbPYJ9YljLSK+HqRK7WxDOo80NqgWrwISvT7pSOgqS8YfDkfWg74WIb+JvrvlkJU6guAK3hX9oxKUpByNE72WNbuF3DVbSUDKOqdxdvPShHXvGDuKBwHysboDnqlP3uachGWdGQfjYZ10sPK4rm6lLmpr4/ePzBORk1/tJpuWeQaeaBOswlrDVFJL6kL5PRo6X2m1qC4lfKSuyCuWj00SGF2koEEanhePKKVpY1oLOT1Jvx1ppCUAGSESGTEo4OSouCgdig4DfqT7dWdr3HEOT0qSUZzoIFIjkNe0tkreKnQaOBKiy2F2/AN0lGLA+RByYbvqy4z01iyKY+D0orjQYVTeh13r/qwgU/p5JjTaeeRtH4gdtDfTKaeqN54QbTg6MFSP0EZmrJky8Bqhvmm/widqM04NOy28EPptM4W1vAPDYdl99BvIAaQbrFqXWzJwG3LIUQ0iOX6qFFShPJyjhOV2JE2BdaUVhYNs7dia7EfQeToRj9ekbT5bZPD776v3JuEhiUJhPyXuMgdyfHYqJusQ4tphjtQ/RTnHCC6iIhitAtHtksUWgENfR7lklyxSEVMtnwhghkP86/ZGyq3/6pxD8qh8MIEy41ntPCUGYweGaRCjgJbCMjliWjaiiGsdB/K8dGl36w8HqFo/UJ3td1OJ5PiC+oYe1dkDt2/LiUFcbl8FW8hqOpgGnceuMKTqIDgEbBRHrGohW/LYM3cAAD6u4jaZxjapn80r9hpjn8j3cuZ1ecqwAe4hQe7TmHr50cIAnql+0Zp0xtk9pyF39dheE2El578CpZ9CEFHrU+uisyHUanYvg4wcI7k73oSOb1eSgtbDY4OWMAnRD++2uARBIKqZas8tPiNIKIycAEH0FC8kj4EW6AhISQmJVFMUNy2AtLuWgs+oq3WjPh3oix1s0Y3o7bmEsMj0WokBFc6NKNvjdLp37aUOXzw77rubrOq9x2RArHUQv5iUqPZaGBSheIt83R1yOlXfvFAIGxC5xfL3qs/VGArRk0WklQap6orLEOsFxqO/cVa+I1uHhSTQp1YpgKHvYWQCj4Hqi9B8dXM1acNfU5WYvGw2CzaH3dDiOI7J4/Io70pF34outf8Ebm5Hni9mjHiWnqRVHuitRE9UTL1Ac5bmDGl3btXdASbf0gfIXwtrG/S7AEKvSeOrJ/mz0QnU4rf0SJPaCvC3yIjnpdx9SP+tpZVARoFF76Ea+VZmOJ+uAKb4I9SuxAcsscxt1DADlISr+SxDJXQ56bkqlyK0xbtPZH824h9fp5p2xeAxT3L+OVj2HSdYv0sNTN9OKY0OqB6H06EoYTFZgot7Vkq58qjozgCwgcNOmrWdvQ+f4dAkoJTwm8A9sbBFCcRy9yTafhS0Gabgbm40F1VmFHCjCYtFw+fJDHJgO0A7C1vUbT1owvIREoSRdwH2LVcceRZH9G52IzgP6emRPWqS2l8hOOx3JajLv8wWl2LdZZLxLilaKkRA3QXqcpt4p+m1VPqepsRt8MzvCx+4ht+ZFsVnCgb1Ga5cU75hw8Nf1jX1js+m0GWh3GBxyRxbV0CCYEy4LQbMVgkHDZmTkCsjv47ijnQ5a02cskcqPQloKqUL3kpCfIsHrMlqkR6lzAqxZlJugPCB7/KQwWMtdSEZJNf90GoPVNRHFqqqtpeu/U7/iVcb8HYmglS9IF3SGtX4xJ+owmC8TosOVOlDk1C8AoCxdDhQIIHRiR1L6UIzcnL/JdUJR9cGUqsf3re0yeDQ7OQRme/XSVLwH+8Lzw8q8oeUpGsrHBAE8/rC0RTL7hRsjjptBNYEx/mxvSNMfAjTv2GwhRAgr7WdJV2z4SxtQWRYyrj/ZSVOsPDjzN93hBKA9UfUiMuDkKBKySIbLzTpaVTSe7QYoWjBaHwn48Fp8B1injpCMKZLSFpLMagGPgNu8ZB/rUwRqsuo+57uNQPe3QAA587vGCuzajlaap3avOYXBHTvMAHkwaQH/+yIylPyYaPhuS7LafJfkNmPLhsJNLkaw+UOKACOxiJsCgbfWDSASZ7QILKlSud6CCc92uTe9oEIJgCo8wj8qCQMZeWSBulThFbTgFJe4CedigI3k72A77ith0joiUcfLlnJg+tCgNylD6n+BelP8vPNjSeRPaGCcAHIw+SJZufE7orM+7M26wmTegRL7ZoSAeqF5bYF9ZMt2TDY1UNh4UxggJdNtbSZlZuzPcBJ/j2wZGQhjmJGmte+V7VsA0PiSzQfq6pZSuKd0aE8rNAVu3kINgE19T90hkRRvM8dqGeOOKW/CWmGl+wP/PREbsbyVhnv+eTkdRgGGnweCx87PiYSRswGZcOX0GoCWPBvgaz4xYWTdoSaCGmJgqMRmoRAXp+ncnPKL6NMZdLi5w6c1WOoYaPi9ocWDDRfRA2AXj4xZ2OJeS6+1jC4ls6LuqGsO+BJZV19dTSCmpHYSIBjG8mu2KKB8KykV9xKlu2D9v9Vx/yRabPC8tB1RjLOTkFhkLt8x7ggUkWrxaAKJci2A0QIB0qFqGvFs2l+qdyCM8z8durB6ch9a688bIALP2raDF8lQxnPqeY4N1UH1zD4X2tBSIPZ6UWygbe0FVaZ5PdgYBJ9VQRO038iQ9vcl4nMBYlG+opQO2ONLMOju15a2kvHpVm+mbvJZNM5z3mN61gupkYKBPb8tbCKMM7RG5Ozh+/+YCDf+4NZPghk7HMMmPgDHLW65vMMy0HOwrbmbmV0mlKzASy5RnVWL7EuXo0ApDo32VNG4nxMHXzS9a0wZh4ARThaRccGuqs5KWKm5CwfeNnyqjOHCkVcxeamLMF5EHTNBbEce1WT5igi4MLUCX6PI/jEuN6c8X+i8eSzzHO2tmrtiZ1ZPaERV8egNWdFkYx37hrEVfOQ8glG+cOANekvlOTA45TLLxj4L2+ZjSTs1Uawq1wKZaqojNkv6m4KiMQa+JYCELd+5/QkRhCCWWBJUJbpzj+eIiMg1vn9NcsiCCqhet+yhPYwt5LtNwSy++hMZpNAfQSxaZKLvisIOSapiJdsCOI3eYWsuVsSwSmQYQv4NRWIhI37KmnVhI2MGIJuMhMDdbPz0AhpAlyUK6+9W6/nBBSClj/cAqZijbYj7O8a9bA6Z1v1nemHnj7MdmkzUUnz8F6hSNfUzG+0ULRybrncrwhPGUCK0/FBn3VzAIhyFh8S2XXwM/n+fKqr0I5oAA6imSduOMDOe/FfvngPB+P/qzbvGU5eZFGEMmxujIDxhalQMA6SKqqxHMHx8cfdUYfp3bzPT+523v2Xedj9/6N403R4wPWcqjYgMQZf8B/s1a23/7J6ofzEf+8f1MW67fjmOk0LekUCuHXt6eSor60rb9wxy/CMLXe25N+8z43pwKy/Jgm8SSTaAHufsu0olZYZYI1JYCNlZMv4zhdDyyaTHMkSU0QLwnAWKKAbTHCxr6Gxxv9scd4+BqoYRiomqmBL67g2GrHwzJEcOgSrOpMP0NNKYduHuD9fJEYgwGHEAmoJ/1U/0CSjk1wYD6GmI/ipd+V7T0Zcya+DdxStxRfL7PQx/oWEz6WtWQic8Zo25SoOvLPx9BT8EvqZVwHfzEls4VKB/+RL4OGJRcBqQX+pMsY40LWh+vMNHgc7jPTh4WWwDcQcgbPYRtHRj0gKWhMuPdZp6RHj8OpTMWHoNbQjep+oxNl0RSWyPeaF4RMnP+tuP2tYVil2yYBOzfnSAMrbEW5LDJbbF8cg7f8zWreLt8UakWmQkVktD5PjBSG/Gah++W63ichtA1NfdrDprQ/LDZgC1LAEwJxz345ajtlD9mvxKjO4vhs2iNJxKofHwpJqxQxjZ9eE+PpLzpgNzdSNMk0wht4Icr9PU+WrkX9CF/gd6vv71LQE5rHmzNykySZ62wA82XpHBALLIfy3RqHIvVBM5/E72NXJ8TYem1hif8Ny44pwQlxkqskmUo47kiwX76ERIt/qIXXU9fDA7OhddAMV5171etL86xawgghxhTF6MUevVYuqmTH0hJQrXtahkTvCcUVhcb4fMoquz9SrbZxJh5HE/a+YXmBIUOxeHHAU7/uUdPib6EuAANlGOmMF2y9m0d7UrdVprIS60iHnBaYVZC/VykrLbq94Ap5YrOVggVjLDkZzE5NY22tPqctJP80rMpAWpSlMB6jfco6hHHpi8iCC4zefu43DnY/fV+H0durdzXNws7CZYo8rCUaooRngmrTgtVdw0PaflGwo+ZoplFdcxPXyJiEV6/z4RvpiJbG8nTyB0qbaTmI70aCldXXo9nMdp/NAr5Zq2BLyO9UMg4a2UHS19FwmiNA9ExO6JJduuoY3pcxnC0lQyDG3zV8Q69v96LbrgMS8AnoE0V0YpJRJM51y8Hhxfbs3XkClvwd1Fwerkg65ThPYgo98VnjKGz4hwHlZMqH5kU04G0u7JamY/HJSnJJ/RXHug7OzcVIRaoKuflJGYA9GY3KDxmUz/ZhDGyOfIXavX4+hVHzgg6rtNqPzHMLPSz80pRSN0VJ9uIo1g5yoVwHsIja9Wp+73xemvTbZeTRZrr64tCbV2SXjaTAeIFdL8PIRKk+hFbxDg9ccDPKU3c1YYOLd3GmW84HkXMLKP1crxUUghYXOSZSQ1B88eC+IJ0ZLBgGA6nkHZefoTg/IrlZlWTUkYCUXIL1nwkFksxS0+AM3yTCxKHjS+gwgjBzXDdPd2bLFJqjsU1Knwfv+4QFQ6wa+HZ920Nf1oE1EujnCQtMh4UGpN15LcCUgTGu0WVdF1ARAE9s83okuE1CiWg2J/DjBt6bFv7V9Ggn1ZHFkV3iPsqe4vW/Fhk+s4o8U2Y1nSPyrwA13N47dGZwzruKh4Ze8CBS5Z2KLd1HxYsbLOqIbhv14dBakZLwoONdT7yq0PIQ8IZR9YYFniQsHghqYEEbGMPQJefro6IpwXMYHu0/LLmJVDAdomzNJ+j8Kux2MFlQCaicIKpF/1czQ9WyOCjUo/FKiaNb5ASql7Fc9mYB7GqFbkkRepW+T337waQLECYeNkqHPl4uteF8BROADllxQwap71nRJAjHCDy+BARwo2J7Li0KEo2IDVlfaD8H4eloKvLadanAbosinFlrcDYHexMmNJONL3VPd5o4MHJlkYrrGKcHCJCsviqAizkTHuHXsq/RAPAKgKenzMz3GVoFeVsFflA91SEMXFpZhi3G5DYPtyzauQDfPQX5x4HWdYB/E67qgY50yJZLGiCRByVgLbKyTWBmmpdsgUUKQuEwCvfVp1v+TDQXpeBZtKLQkPPBPHeCx3AICRIUKTbF04GykANjVm3GBFHwaMS9C/wjixNTkMekEnurJw0XYdWlyMdo8SvxlEoOf7jDOY+ctDoF0SIQR0nzj/p6u7ME3kpOIi4cIk9BmIBoH0WVnB9JFpzF6znDvYHvR5gp8R/9sXVCdrhzP9hILHvc11d3DBZhyhC01ctxbvsZorI2cFDTiI9+Ekb7QAlUlhvpKJC4AVC9BLHbgzyVwQb8M8omaV1ojzitjC/0f/XYowBoNFAOxZKQKQCQ409hkdif1k+W0Pq+RCoATp2q7DFCDg8g86IiE/i3CAELdX5/PZ85G6KBp+Tz2eNk9fVVRZQDRqpNUWDGT4JUuZUNqq3D/nh6yYP2xDZu6LPaLFROU2RVsnAadrAbRpP688TiOiI3nYBFRHkbB9xpirGni8fAhSckJ7KgE2q/O0Tsfkouq3891MzxXoAtw8mkrhmub4cBhaRJanCSjckZTFgOsUrwbs+hTs0+IvQja7lb7w608nSRhk9ZrSQp8I3bVTXbQi4uJRBEShMiRaxuAP9qVzzD3MKJh1RfsF/xr5obs6oUiblahXK5ncRwJ+HYlNCIM/NBdIn2fwNDNik/KcDzg/Vfd7ESOu8O8jTuWcKVL8xCNj1jnsf29KNhWH5yPhqFS15AkUUXtI0uq2EHSjHqfDDDhyECoBZpAhjidNl3g4MKPyd46C5sQzATlTv8GxG6+ybQKFrIRT/pbp14HC3n0bGrkh4JZb1kiSRP8tvJzo/4k+BjxHWZbyg2SlBcWqlHRQqVr12jBVj4u/yQ+Cf74CrlY6E2vUu/EopAatYgHwhRCiPmhXp/bwNhWnPuZ+6b5a/z5NK6br46Tvmyi2iOA0e7opoEBJ1JO/3nFGiFvJ37NWiqbqceOxmeIGhIctW4sp2Tezp1ZvbtxffO/OCCZ/qE1QIWluKt5/ETvtWnX6LkfUpt1AOmsxwgUspRiOsdotvCZqGE08/eUNJHvq6Y1D4qiupImRnQd0+TFc6gPMxAgRx+LTeQ0dvO6PqXbe6a7iqF+I3dBfS7Uj9MNOUURBbLkjInP8nZcWkJmCvQ5kGb10kamQ396H5+M+nt3npHuMJLNEaGkUO4nYp6qfgIPHc5FKbfZ+6zpVPvhvX77uQzpjR+xO2aWu0UdZsHJr3UQ8Bh4Hb4BVf8Zxqv81kYHTCS0ziraohobypPKnyEea80YSMc5WNUjqVc8AEIkuWnHSbTQfGZBlpWFBw8dTrIGyJ19Q6oCwWprbgjy8GnRWAI6gQaXKnQXF9Y4zaB5AiLZSs6k1Ux/bgDMph44wSOT0MtlZt+vMc8qO5fBOQhieS7nk6O43Zgu7EBvmZMlaw2/FM9M9a+WZ5vkgaHXvxqUcEWBKiqX+XsSCPGNbxWT0GRirwFDM7IK9xRSj+Yh8BZK/zr23dlhwMVjvzEamqL9XEtonr2pjixIlt9uSO/87MdJEUbFWqMVatT8E4gVCIRQR5C+RyY/jPAbPh1y9jZkw3t1yhC/DqWQBS5/Sje8H39Cbhtm7GEV/LH9HBMZw1CRbRHdJJX5ZWFcycKKkjAlg2so7Miv10d47b4s6GNJuUD7FaERogwPZwQYIOwXmEPoqkJOKiEnaqOtRMxOxSB8VGCH+4vFjknUx8aDLGN8B9BRERKavZ3HcKDmcfZRzs4LOFn+tfAaSELfAfNFm1em72hWwS7zjcqx7X1cujVNzi7qGcGqZx3MNVErO7cPkQEIYPSKjG2YDo9IfZLmOQaXTA3Mn88FfLSqayejNzWiCZ7+f/K+lA0HkcMC/pjW8a7ph5JBa2VGa5NSDDL87cEM2yubNOblPj4nY3+lABdmyTMzKV/9C1igGWzDWeWO0YENJFtQbTTSA/PUEAhIKQP+df7rv8y030U7WiMB7QNDLC0pBUgtz7PrpimpckP9qHycYL1azy5ad9GjqWxn3/Uez4aewuOceNiUrp5qDDpuoIy+KnW49DUBpYroQ6QuhxoHWxxtA8I0LQfJFwSN0TmiUOf1xYWgnFmQB/xDEeJ1cvZnlB4SbA9QyYElEQ1ogvAfkPR0cRr21CqQCISh8klSkMzE4J6GtidiMB+zAQyhTtlkmyuriNNTeru7QeQe8aMnero27SH1U32lW12RMrfM6KcS1sFGJwv+HcNc4GyqBjjvdlARzFQLlAZ74gCix07AwWeoUt/XB0wvnMxMDezX9+7TUW2lQPzoO/oqjmruAnnCnl/8x34R2s7F1qAwLXmw4aPGubp0UEio77405GeBYXR0m455wuBX/5sgT7yiWCTib7vrPybZvS4Joq8rp2Lzm8okCl0/XPturjQq0ln33K+s7VHSH/Xex9k4OhIVl6VlIe9XEPMYRA30rx9eVw42cJJABX0KyOy6IBjBs6/bag+EHcroLIir6w9sLD8h5HYhEq+qcT7AiLGIL+tMRCJilz3X2XmQphzAhn0ITpnYFvl6nImLQgE6Sb4ya60/zCs6iNTwFtC0cA4FMxMdC87X6kMJexvt7ALx5Wbrgio6VMZsJFQtHKuBPXySDlecWvFglr3QOPl0gUbEhx0YnJomELAUJT/ll6w1JSla5bs/spcn5Ikw1P7RoKNQQhVq0q33TIlqsTXzZL4FwJAjKq5+d+CIuJp5Q5tj/WxKob+JBqiw/G8CvyBIlZmBCPu8HU0jHDpcTEBpysuwCu4olmg3B9VtXOBHDaM6LBAR1Mal+WJ7XoBGCMpIRhUv/nUg4zi7TzT0tR4dRoSlfHv3eT0cINTLT4qnR1Vxfn82yvtO+xvrU0TslnkXJh8lnrmbgDfBHAenIlrnO/FKhLbXBnY/IFnXEmndhHlhhJvV0s29+X8JiAh7JwJg5aGmUo9FQks6s63nf0RMwoM/5E8epVfafPLtWmjQThUM026Pg/pzBbwNwKw2GeJlhLtVFC4mHEjnjOQWY+kr4kSHz/+JzLP7ZwVKvR0QKLFcAvybLsiYBCLO3UZiltOFmVz6dwV94hZWaSYfhk3/W3Ia3KwJSFX8eGxmI025fjkVhcGCkD3JFNBO/0J2Svg4VZBHgd3OJV3k+wGUMiHt/4coE8GZxIXBlflQqHSvDCKN2L0IytNHc+VyhS1pZR0fsEePpw0JOBbfUko9+F/jjTEKuXTr+slwenTbMhZOTTh5XsZIFGFG6BntwmEYfcyTTpgVYiQomRpBZQz18gKsbo5T8BEGKIjV+SrGaGq2PFLFLL/0ObrUsrQWszcItu5RF615MyVzRXd0NA5+Aja5CLprEiiBPygFif7xphAPnEAJ0673EMex1WBhJwgbbtiZy/YG2sbDsmV3NgG4Kp97JzvGMRvQFoL3HwkJ96JOIC8g5BjftlM0BYEr6AwqAJSa4iI4U/yKqd+c1S9t/Io2Zjnb6D5xbuIRGueI1TP4DA/Uskx6Mk4PIxJbHRo0E6oxwTkajERjfrjhCAmQD1m+RHjlOwQQSYGm1vQwuB0mDfrHPE80lhOAQG/GoHfYQUwhCkuuri4manYv1qDxz3Ek1TRRGcrWP9pVIs/GxDMAMSS81u1Owp8MsS7v1XvgU0bFqGOGCc4syUi12YOcO9fyCFYWGgDS/6sCMSm5ROg2BQZWgEkGGKU0lxzBi7Zf8RigqMaHRxkwXtz8RtKoDG48Jvtw3fnGVjYNKG0ombB/mJgPU6jfLKVZUDPU2oYOfCHikduWIgfRhDyMrXpECkbxF+kr8SYR+xl6dr70OtKy/wy6qa0TJs/3+GTfdu/QN77SNygzV8xM2XbtrA06DoWs5+uVmeAipHWxTaXykz4vethVIEJ2mNTow1QjIkUdLxG7peSe6fANhsiil6DkkZ176Wqy/b9Kz6U71PqDZWLP9uqqzYZxLsw+52Y0AO2A5nsB7Tgl4Y+oH6sMAVy3N1ByV034ztVTx7rkFj0Hwpn6rkVVWxwdIAuQByIBNcTUPSEk37FAtvSMIpbnxZB1IhPKzcE6z305SOtwvgUXERS/LfavTW3qJCXbjFFNXNABa1ba+eIVswGuOzTx2O0zDh5V3y1jGOEpiKzL5RSHFOZ4HlCe/0k7BXyhxeOID/2E8Qop1DD3pUtiOxJ/MdMhuw7yzG36dkbDiqXqENvF0vzHuh5RfKwtonIM7bBdAsfd4sW/E2Kjem+DGvhEIc0xeH1tHAN6UORwJ1ZWYd2BZR2FaQip8d8WWkz1ysTAbIsIJmPOPwvN/7IQnB2ch9WCb6d1YMNKIXf5Wk+t54PLLk7YEBzp3M/16QZHIWAhHWHSHnePgoCjHg7Qi8/GDZq5FntA5bjRR1Cgz4TQ4hhpAZJddif9j+Gnh/xomG3WX2mdsUUyEl0yuCxvVMcuq4ocvcCkj6w5SR5Ev96txtLd/o2ZmkJRWjs6AMSx3Meq7trFTMHLAqQwBlGVlJDChQ5JOmuq/yY+AJBJSKhAs6qawrejRHCXefjzUpLM0zRTqO7p3cqH4IkNYiPgbDcp00Z2zbkiWNr61/bNxkH7N3AEEx/TNSF92rFWr61DZBmcynKIuiKtMC3qf+OKomcFUIcHcSqr5hb1YrNMwKSjhQ0i3pUO1mVgDVRDSrnCMhyAWaOZNAeUjZsxpvRq3MDaBZP1aZ5e7wFwEZa2WWbgMmygQsFFS7v46X8E0QmpA77QaUidftkM/ZS7a9zk0lByab3UrPXbwtS1461Ih8YwQiCyYA9XSGgdMp6YI9yoMchNpyjmhq/w8+KHcgd1JC8SxwZPqEe4whI3ruLYrxW9YbllUUq5zAdbShKUGUYRELhhr6G7bmsrLOO4w2Zu6Ur8iQ3ks894QffACbNlUbktKco79Mqr9LMfLBLoIczHeT9dgb+n2Vk6Ob3i0eIvb11fb23ONa9310/xBorXBlDhyxr6B7VZu7NX0KrE/PCdpNlB2dUsftK7+U0WOrNWlSPdvNfLn00lCwYFCO51/AELQz8e/HBSFj/A4762Wz1+ScBe07KKKpiVIING/6+RmogUg+DNl4nMyKWH0i6K3qhqwXzEddnOtgX6g/Ol14mXo31jTvFbaBVpFzIO85jKH6qkqTbXLbo0reFd3SV8lBkmICTdmLGlqDwDi5IScbYm6Iv+IQxEfH6G5Qgx4xhRm6itwFGpyDBcA80t87AP12iEeKxPDVuIKrEgFmXxmXkL00sFf/x4rICIOjMso6DO18gutLl8IKBhKN4QIqa3dXrcvQyM+4oEB5cFjgm33XTG4FcLxHEFBWqzgFpQwMWbUJH6fRLe+stmaqwlBPp1IjLbvx72DWUrmG9tstlWRxGQWBgovzInN5t8ZU5IIl8lsnYAVkMjosEDhYyJrJi3kmRrA7YmsqGKMIMt1CODXaDaItQOnJzGcW8uzl+2nQonnsxCtFHoJEWtxMkxg5k5GXYEsWI2H5m/5U6n6GH1+HFXsLkQoVQUn25/HYxROMI/RnshLJyJ4f2fHh39hjy1WbvvtzHcezupKwIOIFxIaAFav0EFfDwQPMc9s0D8BlIcU9GKxyurMQuuXoqBc+ZICADg+3iqIsVkO6DoNzGu+8DVaTTpibg3dBo39mt84EqW74SigFkaMnLfJRv0Y8OAs1Ap8+02eQqrLJ6mtg/x6D1JH5vYDpBxKtANUu7yzaZAV15KUid2IqEL4wlFXi2PMUYS40C4ezeqsuOqfnVacSC97SI1wcojw4h0OR/nZ4f1rkR9p0jWoS46P49aTIwMzR6Mc/0iTU8vvLH0uhAGobi8j3tirCVMZN4auBzcYZ15Kc57TDl9gbLdKV/2FNOCriw3sMe9xqVORQvU20gJoa+TGlxxpLx/Bk+nLWjA9qsPVvZs4ob1nCh7wOTZL2YwcTAcQiABWW6GQcnYTPlDXKRZs1/SAjAEng6x+lrw3taMZr4tqMmW0Ci+pKbNfGIirWqKjsf4f6MKjojXefe0OoZevGCrqMrwWehlCq1c6jZYvyB9J4MhZzqY+sW4MvE6nYLHWDd2246MvFGZSgd2WUPmKTE+WszZR0tXDg6le3EqkhuVPM2+v1WMsnAWjQRhZoPt1OcFQwFbJZwv4A0pbCjCHMB00jWF5UJtwQrYTrWdvAzX3iAjnAiWgcoF27kxcEy6CwAKyh6Ca3/sPzttavZNEOd0xyU/u8xC/Sso/vbQ3TPRjIn01ykqJeIdlOb7SdRXI4pL71nmAcc6HfLArkYf3FX78ab29fItJe7hB0tXBG3y9hZWGa1NBzau7A5G/bWqpRR/WWEOew2TPKBPWzJKhpmxGTcWHy6OnAwDyajhE8qUS3Nn+0H7jVCLFEHmW4Hp2VT1A4hWCMIP3yRYiZ9TwmUkQcGeLd88paGQV4/XHuBsSui2djknNTcwR5UbEGJb0WU06tOfUf8cg7PHEGGdGToqkUTVaKVosVgSOzAygcJ8SB44xqH9sG7468IDDtWIGIHc05S6fKoD9MxiywNsT9n/OqMQsP0ErXW1gRBVGCADgol4mN6VU1ADBH/xDKInluLdKuCDL+pFWrzEN72QfsR6QV68w5y79LYer8xidOKPekLMS4IYNg4UeiY/Cv3TCBxif/HRReox4vj6NRc9HE0MwANFQaFbamlB27QSjt0oDyHB4HvNuouNlNq5EjfHq2WP36hbToSXqxlcuo8u9MFWBM5SWZFTTLLMTolqk7KBnVDeGvFa7XfVkB6IGfAJnQHRhzXNqmOOaySSwxRVirHD33XqgVgwEQIo5c3rRy69+trgOvXv+29WM8NDf0IgZvSbrVtnOn7KK2NmB6TCw8ys3GOycSFRpRWbT9IE0cUOD3jdJJ/YhBKtOqn1IQo7VSQdxfXqjkSGlvr4YC8dZfkBDtG6Onscikl01RNk8uJoXveLEG14YF7iaDMwDTVS3G75tSvslfezS6XCSZg8cK5E952uxgoyPcsM6vjwM5AyHzduPKk+YJxT3jVygxUcrBjgNAegmHmABr9TwuqHr5lpduupasavWxzyDV8KiQpSihRHT/k5wBh8q0oKVvI5WubSOMmk2zO9TkP+F1B/wXptK2aAFvIGmlzhkF2jgl+SBfzfRE1NRDLeuQjGW2/RvYtihmx/z0T/hRqWAmMpw7RbHVqrIPt6hVYny6dBarbRoCft/09kFNjhTuSNOiMsWE4zE7ZCbJcR9bsA4kVARc5HyZ00EqeuY/UlVF5KMI7s1VJDtYbHWxl1vgnBaQMZtSsxNO2ohyChCR4aguDyL4IjBx/+1Yzuk7lSPZSsCTZ8ZFHKUCrzb5D1ZrngPBh9fNd0ds31nqfJvj6JoKRkOU3ERUp6RtbL7RA4X3RwixOCT+nalNMRFzfpDuMeDcJIIvyegj03VfGQ/pkw1VsCpUG85jFTMHuauKWegYv0TnSmnPh++DGLIA6PNTrDwad25SumYZBmjmLSwCHiy9DAZmzAUGSGHYDoz1rMRR7OoU2WboFppJGYwRqu06oy1y61V9AGCB40cG2D9r4Qb6/dmTu7hJXhb3sA0ksbiWI+uoxfdGbqROyac4/QbMI1wXu+pdXRFMY8tYQsSJCCc0I4NtBsYDooOfNpXINufrR0pZfxPU0zybAiBMckgglZk5w/8qqg1pnIP1vO150yBIebrC6RWAOHtcBugb6Mqlh1NXEyjp/bJjUSRKvoJgtPnb1MbdEFdT8WN6GKYSTKyBlMCppiqyHMIkERMnkLliCWR3GTUfpjoemOKWPDEeV/plBg+Ej0ZD7p8RLXlm2SyuIMSqnUdQmGpRAtC8djIAUo5xSr/B5rVosxbD70vD3l1CIgivreTxJ4XBp2mqyYsFEgpoOPRFemqI/a6KFRWQSFx9P3LlUfM0SBKGstvsCesrzWGJ/GxdHS/jXAn76vH7G3IQTRdH/paIOgifCG1siNs86zqurj5Qcy1agA/ph5809MRS1fNhldSOhn0rEr3h87Ue3FnBppcIz5WmBRRUoEn6yzN1V2nUkFYu02k6dEbU6Bm8V69qOD27dW8vkVsPV3XC963az90npNxIyG6964VAlgtPShL8w5c+ISD8dePEmKr8NO4RDa6Lz5ELumzyFZBGhje/VMZeEDKZDHjg81Ol9EPAfcOsjkVh71oofEcafmkxXBdrihu9BQsRcwJ+ZE76EiDgJ8Na1TZR6h8ix7plG1p0ozSNADAPWHc9VTJN/gWvh3QkVP5Vy2wpYkc8Fh61XFnjy3Oma53S5R9duWMGW8F2aL8Z5q0B7jcDWf+NXvC3DQOBIlDbT7EH+nSj4NWdBsvG2dyd/OauKYDI8IovDjECSQ97sGFjH7sTC57po5BsYptjvYAt2ZM33q82k/SrAtSJ9T6EspfX9DjMJYokFKvUJm29Rw1fgekGgvJ8e8FN06IbLjMHvTpshQ1SDTSpyvwgtHKHtWvP0bCS4GiY8ZGmvGAJdn/i6XrldozdzDXzm3Yx4AjMLysI8AR27GVdTweNFhmtZkyjHASzNvErjJI1GaMGyXw8APpqdTfQsiqdKM8GtNE1mbPQnZkMMz/l4W14uC0kjS1LRtaWAOkg8y3Cy2Il1OSLuUUYBoy1bSQEXly/vM8P9kmTqdWIDtEeJy1LXXERS7wDI3LBDmb9F+gHfbIoBgBhCg6pcie5o/fC6Ld1MjUjQkMVbyS1Xq525SvK571XDu9vbhDZgGYNMWDXSzsyfziiLVNpNJqHZA1HKGu9Xge7iCHMhXgjwGJPuBgOtbxmYgTg57iM8qjkv0Sm3dic/geCKvf2VBQ8Tm+G0jIFLrFiWyAL91f1YH0EYiIc324otjtFsnxcwo0TnEfGBE9FgQvgUwMVUcKYlByHZzet2SD0UY4GmI13TmkBl6jaAN1bbU8Tu0ZHMVliuXEdn6zV2ugIi8sU4JLHT0ygucpIZeNnp0LQ2M384MQY5FUOVqBsCW8Xenvl0vsjdhtQxkXY8gVz747wUTCZuHrhWcKR4tqFjUT8jgaKliZa2cPHrlcxTRNgfI8R6PHKcoKKMpWmpNJIYzEYGd2Vf1Gr1Nf+4c2vp1E7BnyN+lSzNc+GTT8S3yeXgG4OQawL9bVbuHVdn/nuKuMSxpxU/sOsX2uhMtpZEoMKCvCevPH1wV7y5W91xkC/wagGJPhoxhG5CwjYFBwJNz8O94sgxFRzw2PNM7LwtrE0QJ24E2lpTsogMkyEz2x/GRaRQKxmiy6wIdmVNrV4jBXAYbFlTK9QWT18B2OYxS2EiwHYJVJNC4ioo23Dh2gTpFM9+xYLbOI+8JSMAIF9aVkz7k7pJTQ2Xnk1/qga4Ll2J0jYnbBEwWkqvj1zLpr9BIu3xCRrbInThs/OqYGfo5Q/ZsoNWpOOhOe3f3Q2gSVJGse8+pJdLrihMy+Atj8cU7h3DyDF+cT2OpZX/EYN0gHhO1AkwltdCcvTEEi2hrf8lx/lLWemIn/oHp3ENgKUfgpnrB0zN0nsHv307fBWKgbw7HwtddsiIut0CGzOUCAi6cTb75WzRe+slyzYJpoCiiCz/JQAQ8Y/n3PPzlLlY9XhkJ7IZnr/+ox+TtpzqEa88oQKbXDBiYriODMNZr8Qc1PXXAswLmXlk9CWUl2prpPMrC8rhxlbInEJPCpCRtTQsiRu6egTIswXifQxxatzVA8+mlCdSBSBE/+wTBl7n/iAu6qCkAhw2+rDuwuRcpr5Tug7+NrsQ8KfU7UAMJAF8yA6jYV5iluRWbfvKO9hYMdBmUj2XfpvXIfyVup1uQymBbrB4aM4luKl+z2aWm7seMA89NPVa4/Wto4bWzWsDslJ3BYTcgBiJtdxyE8W7OKHH9S+jwGc9IgVOMJrkUDgBw4hWZBzu5H7X7rzIqdq4YDOEr+C/9Lols1Z0vmgkQNkpvHszSz1ng2Fo0JrlGCSe00D4VPjXpqZc6VdOjkBtRkJ+A//6lSAdkN21CuNgqFNXBiuF0z6dm5aJ8lhfu90GnmAl6WD1WycdGynXMP/BEHiFzpIdkGC02MrDAUR0Aa6LKk33WD0GUhImohybHJT+JQ4rvQBHYqIirV/DOYjIMO8HCUjE5HWgOGJSVR+V4JirYt1ewhOP9WsbGfAfeVx+v9e2zSKRQiyke4DFx56hhovpJhf8/Dnb9fvYSJ7hRJinXR0fKn9MBYo31Wp5u8YRlE4oxlq54Dy/1FanVIdzehpyKFn63V2baMZV7wYrT3Cnhht9lvI2xYOCghJ6gE9VujHhCCjJl9t1nsTK05UCoM8d/YldViivCaY/5YM/HqZAJ2Y9gX1CB8nGTwkj5N73y2IADqqWICVAxN6YjDBvhm+vfHEjQtAm6jlRth84LFzHcW3NZsYNQR3Cn20PK+FtsVC1DVvFrOw3nJeHzkzq5nB9hQlnMV9uFn/S480r5y57GicpDLqaa4lTrItwH+el6DA2CfqMSoA/NEXmzX3HTqPnnNU4QcdJjCYx1AgoopyuV5eghCASK3HT5YtoVt+30EaPhWrPTs0572ZPb6LGI79wYnItsGiqdzsuFHnAn7Axqu3vrs+leJwfow7PvV+eLmJylRpLKg2yfsYs5CMlpy9n6xgyFjdJlUOoik+55bba+PYZiIMfMLJXZ3ksODdB9epwVeT/CcukWlsal/ii+QLx+X9il/22VvOQCOfI6Jm3yxk/AC/0IjIO2gMg8YXLSNOz/nN7L+gbiExOsrh4GwsrUzQ0qmEXIbWXr8FBsonwRSjlaAEWrjJSJ7xG1fF0m/+8w2HnVlBaE4ugjBYT0yGpOd8P4JalitTvIH3daSlzxCZIWptTiz0BeXxq/oM81GAOUPQYiKPJquLaNi9kVi3baYiTXzXnGWmHsO6I+GV2ZX47L6JKKpv+6OvejN9cI1+R90nUXgCaIGw5sOdVZOOIr99N+dwzvqQnLrebp4CsQJMtaaF/X4XvmVsQdzT/gqvxDbC9mWRogW4N0YaiMJ1Q0x5pmxR/NLgl4Ftj2L3m1wb4wQoSvFex6drQILu+CnkUETjHtmXx7FlfQ4fNN8w3+ylen4sAQgKOHzWDwJYW3Vx9nnKhfj0ZOGU9BPe73CKx5YKvua4lhhxHBDk+zmHmvYeWTSjqaClaNysEi8BiVioscM/c3yp3xFMt3s9H+jpgiM9ezcq9O3aMevW4HAGz9WsJhjETlXr8WEfqnCPbbS9NXx8/NgpwwVP9joOp97JvO67CDNp6LMs/9mj1tBfTbHDSincfQe7N3FObPrkeGOA18+nx/PdFBS+Rg3P9HQdUvirqgzfLrbFee7JfJ8S3VC9imOvM0ZzY6MDBRQdwpQtaiZfgH7xRF6MDrl8dhdGgPPod4bH71LBP1p+1zyxrxrHBVCO7j+sBm5H1b+nLkDkUbsp2IbvlRCjcek0wcXVn/ua+g13xAevjy5fYEbTlcmMusX3HBizpdWDHIqJX4oZz9zte/IvWmCUC3N0ClQNJ+a8ORplhiamvHX5WGB8kTg4LLCTfVmdakUswHTHBoPUs7FNu7ghoW3LbIpZjjj2AvV6maXX2SwISVk2B1uGM1cfPbCnhASeVACFySVxQyQc1FILl6F6+ExRr3ytyP/HlEQINi0YNhvvHOoGFgAl0WuulPQp6OiqCdTJayoLgN5L0bjFmdKUK9oYfYamqZsatABFOo0kY9k60pOODbNhvlTmGXekwhVT7SkuWBsMCTZv+qOsbDmyGmB1+Faz+eVIpu7sOkU2D5wuqbHbz1hKjAZWOWV3WCuIOhyYVrF1zYIUtQB9iloy/ZuFFGGN0EPYH3MFY/CwrpHCDi2cFfqEELaCbfacstXiW3Wu/eXVRQ6zzTykiaRDiMHgzw1ieBcB5hihomrag3WTh0zo9diZHoRw+Q5tyJf3iSTPYWfh1EPzKfBwLeKzYvWdw/oUjFvhbyScpx90bLqVmeDkJCyXoefubenwoQozGD4MgTXoNRG4ZeSjEXkBrpsxZoHUDxV3UuCphKR8BwuNfXgbl8vJmtia2qUTWUrG7XbCihQ8N7IUrEtowtY4e7Fes3LHPZFwz4h+qtMOyE0hy/cpVOvKEq9Pd2LLCh8ZNal8rC8vOedQ7/0ZDWsLVQm4rtJmNN/GiPRkJiwX9JUDp1wAapB/4KUsR61euu4nmH/Yn5up6n5kBc7mOiSvfvqTyykak8riFgVgnNo4/QPB61Rh+jFt4Cc5md3dKF5xyp8n7lABbtwINlzgyqYldZZ90jcmzX6ym1bxIC1KVCK5PIAUjeFqzgyz+eAiCR3m595rWQEkG8G0pQNHniYbIo/6owT89lkjr0/a5MwBn33qo2VibkOf7i2WbafDNzWRGLdlFgEqcARpqwyUwE1w8PeVQrBK2pYiQQ9uHlkhGd2C88JRJEREgksJKeFyUpNB1pi9wuLjYsvbfuqHvHs5EiamlGc0lF7+u8mYbU/Kfa0LObAonZ/ILmi5MFGAM/3dIaAonBLlGYmTHOOYcvGsLHvCh4/zzXPKhkBSl+lj5oBjE32WCBX0wVnJHx5l4vA+lzK/0csOP8FvVhmqTek8qx/SGLEsFNDDFWVr0QkoHSAGCh4xMltFjqFgmG2bpXJEqCpZLbOCGKK7Cgi35mzERgqoonki7nwTzR+iaUlVMY9bY6XYaMmIhVg3v94wcZI07Ku4JA8lijh0Tw3VG+mox/whMu1Iw9rs7SclTZL1M/Qr30MPN+74OjAAmUs/4ssNhfKEDUW8NMCSekaHVV+nHxtWyqLzczJTdZwXIJcikpp+FhCqxhSck1NgUXfWBQWkACt8kK44BxTEq0S1zxRfb3B99MJpAwYOnC8DDCqqk/pDbteDEyXDwVmnLJbDews30mzABmLyt5In3rElt7fuCxzagR5IrUvAwYKJBDmUR5kY6/p+xE2SmvOOTGhUMANUHcjM3MZfd7T2fytruPtSdOpsAtpPqwspV/OxzCzNBxbLIfbiENUz2tbl8nxujeBwlg7p9jUk8TnmxmmWbjtlnO3+aQsBi5RdQAwPKmOZDV+M01YZPdRHU66QYsq+DCGCWhXpWBb/4f40woy12VSGCzpEe04d67fU8pqFs2bDnV8VOqfqE296wHwFjIndNBdf755D3k0OLIzd1yRe4m8Q/chDWJuPFZKo0dGsG3GPV0kPzYzlghQ8o6y3nnde/9vaDSvXGxOnf+dRAIHqJ6RrTEB6U6ORYMT7S0W5HIfExsSNWYLbeKjGs3KwAkWiQEMjdJAR23CDeWqubaIQmf8/OmHWy0ltQijNCaTY6l7OpQllm6VdTkcQxUr3owJerFqu2zGMqvk6vFmmHBLfh69OcQgRjeCjkJi96sDI23roCvNgM6AIYjdnau7HR9+fPAeg4AJGDFaXUvG+YI75m4q1ttRYQP8pl0hp+fXiWKBuLCDrq3gVa22mkpCyQ+kePeXLvw9oU6z8wqph8IyvbZZaUbTgIhRfUXJjAkEKsUTBn8RMFgyVt2XhuKzQyplntb/CDap7wqqoKABKI4XvHdUEtZHUHCQKgEjSHjpoiQ/VgtPWwHoHA6M/AWOfuAAsIu2SqdybIUAJVoSRj3yQPqnAQR+lQ/IZ+Xxiv+CCbHCfta5KcmSZPnfM4tvYgXDpQOdi+KflWJBwNUhgO7/0AW0/kfO3Ys6VuHSwMpEMV6nNz+BzgHLqDBKp+eZKgF0BC0BTCOxwutxhCuDzwXla8eaO38JUHQEGQ25E5rLvfraV2844/RQx14noostitwhWu23we4zOun9kPv5QxBWajoF15IflLzdvJWLJW5RbP2Lo8Pg+hzzYe3U3CSJ1eXCT5OrKWRDLnAeUId2ahSz+qbI0CBraaiYnwa4w9pz17kpD62ADYj3U0dyqK6C5wd3gOE9EEz0PfnbuDADgeJiO76IgT/68TNxu4xDPV1U/nhhkhrIcfquIE+NIuITbgTfkmGBQ5ac9EZUB9z7LK/scTlsPeD1PL5Px9tJOarZPNUK8APMW+feNqB9djY0uB8md8VGKUtUqqG0FjWgvTcmSibPWSXEAJY3c1mdIeJU5tgzI9XGMbAHqFZ1T3YCUQ7e4E8s9twfTfLuB8rzd7CkD+g0ea0MgYlI63XvvvVdvBDhCKE2oQjRW029dRhTmfKa7/foPPZd54K5eKkKwTpa26W5G29b6PpMQcMhviSRkS7mllFImmaQMoQb0BpkGsGEXv79yU1IKtgSnfPHN7jN+JZx/n79HDGXcQ45u+sfuunMDLjWgizQide9JkMvIFUOrPfC8yAvo3h1OSE71pxEuR14GFnZtR6R5+DvjjJw9IDEPmOqCVilu2LHRDx9BZE2qpBDj9qAv+ujBAPTARBoktFZiShAyumgdkWOKHAC5oB1S7NHEEJ8zeNEhRxOK5HD/5e9EQXzp9FYZ4I2L8gwe5y5hotpon7cNP/78J6pbKIpf5OWyQIH2T2vhi7lrt6aoXavWa5ozEAaGFv4vLde7d4O6DyfCcX2rNcEFSXLEQDCEGVFhauispOST1WUhvpdsQzyibUhfvMiA9GL5KLveXyaA8NQEpbzMQhNeQTawCqJ5kE4cNPYfxIJV0AY4H0sKkoLkc0ryEnlkNNElDnVhHJCdCDuHc+Gebu1Kq8Jc45GqaiwICGZBQnAPzIJ6AwU9zgX7UHAycNFxxWk+aHCcqb54w1BwGAgEA34oqAbUhOBcoD3moDqrBYVBJZWVJ3MuHgKRifro1IKw1uIY6ANPfPKURTSfcWGUaGz+yLgXXMn2BANRF4aJFW9EwQDrwljgZsyLIY8V+W5kegvm8E/hFhzo60RfPSxIaPzEKyjozZuPb6noNphSwileXS/4F3hVttwv9/F9jzZ0j3IaZTtWyCuk4DrVOWM49pZQzqxRdimWsW6048eH1FG0OxEIFYBU7bJJy4NUMdZ1KzEp8Lhk/wj/ZK/SRI6xDItbVbwzL6SS00+3FuuaD+w1Zp0KITfpdFc68gq+7b5d+0/d3GObQH4E3RpQZ3Xn53kvZe3ld2ubePqJknnHDnKSHiM37yRAqL/JiBHiaTYfqcOuoefpN/IUjqpNh1911qxjNJ/cEHdabk1yuXAMOIVxfy9TDcsUEkMeJbihgRgNzFmycrIGySJRf6gwxwd6JugiASmkIMFkjOs98TNRDc80Fm/ee59PMOPyGYOyBu8IRpYve5PQB62DPYjpKWCjKeJW+FlVzGFkJKrcuLHZVuUmCTcy2y50onPviUoxWpwpY5THnuNCdyzWmghQFuiPxaKLAVh8XnHHOd9txZbDp06sageckP7oEhGN4XpK7x3xabKEHADekp2qp3bERj+V03Txu0nkoIQjdUcuqhPj+HyCgBiPHItQ3uwI/ZFci+yIDEV2kgBmyXJGRM6P1FR133u11pxzLBb7/6M39Vq43cFN61Ig6qaVj4lPxjkaInzdRJJH/jHWOQo2BMO/5tjP9/cW4rNgJYZugQOjHVrgMUcX5t2Rp4fOBfgwuJ58oMZkdxcu2AXM8b2vQcy/zuMXL0J4xacj+pzfnpq7u7rT3A63+hIov5Mvzijl8/pqF/t1fsxm+daOUqqlpZRUcmMgzkJ/blP0j7Ktdhh+3G729Jii21Ss1wlpS2c3LDZ65MbIjw+Q7nJRdmOCUpqza7LVoT76Y3T4LR/HiHHPYTo3prkxU01b3KbqO30YW2rGiWlYpZjZ05C2g+W3rwyOm5r6+/tbBiaYpWJ58mUuZxf3Lc4DyXeFrhuXuT0gty5m5PcZ6Ztg7Col55/hPDT24zjtbPk960crKji0WzpJjWtJaTOqueEInqB90uqM93kNUxHHesRA2HALyWE0cn5Msdr0mctRzAvSfzkCAYnOBfBl8H6F3DGDh2WC/gtglgiaaYUGoTPGyjAOfNN1GoCgr7yNZqF+hTQ2hX+qqB0HKIWFNzJHVcNDb8v35ve+bOH697ybSzk5tWC/6HX281oYw2RPs7+jmI6yHfu4+niBn8LAhir861U7CLsilF35XbB3W62ntF/HocZDD0OJawb792jMH/N0GGxJdF275Rij/QvtIEDdUhNStvoLgxsI4//mpG8AbArFgLUanZFv0adcCq49I5tX2Ka9tOfzue9X1x7qtGkqOUIYwq3Sz/tCMrqh4FxQ34aovhLLyNnHCjMrK4s6h1LPbokaki8uvEGFbKoyKuTfTAYodaFkXrLI2RUZxhVuRmgodxj5hW/UIrA6RONWtQriFstldObb7mmK0zzvmPVFYWD82cJjb3JOvhDC7hUi7aY1RhiDHjnnAsHUYr8mBbyb7SbPJ1rkoaN41PAHiGZIQ4pykLp+TFkH5zDFmHUx/sOHh8c5GQ5pHMwHpUf36LE5iA9h5GAa28EYY9SMrzKQtguxaq8xRAzECH9+/JBSuphTpPAhDw+1jhtsGxkdT9wsQDAhQZoaVK1FYkcuRf5kPBCJsyS/9PChamjrgwiPHBgbQQStl8wybIuUVLZklFR6K0wu/7VEM+tVqNys/Fqtfb2Ej1vUavhuQ7Alpbx5knsSlU7kdJKSqnzTrMW400UdrC7q2LFJ/nIukpKS8ujxM0egPwotYuZMGyTeSLGGG3/yGFTIVJk0a5awkjNHw/dVh0hKxwS59X5uoP6V0qnAqu6rzolr9tek/Ov3nS59un//TqR/mrMoYomd8OsWkLPiLUtaqvJLXyl1jdM4qyUx/ZIS12xka+Ff+VqllXe/+GW7ffeMYplZnS2tvpVNyTV8ZYNMSnaTjjkq8N+c8w5dWZdTpYqVl+56Ro5s3BdYU1NjWgtI5z2pg4UWTSda2aya3Jlhxgjcy7LlxG2dxe3NS5UqVaDg6TL4dB9AzQehRoQq8sAmFnEVoYDd3THGeF+5hYegZhRSDylhoeZTuqRryAga3+69smnLfz6dMsrrN50Dq5M4iCxfc/s4T6Z7L8VXsPyVjeoIgQQQ+ATmvNkRpjzhLL0TORwp3ig9/tYSlpcPtY0BK589lir0ZdI73WdAwqgvAKbpE+Cq3NBZ4p6UmLKVKkesrnS/heixbFNU1bctmxs6Mm+tT7rCROGggwq7OqkmKthGtPkzueZDHfvIL0rbtGwksSRKipYAEACT3zgBjObIaTKAk6MnBECJUoABUpCmULlBijgZ4iDFhThMcaFgjqOwcM9uJyijO83XoiVL9x+QJfYF9EHYHbNwRYlo4SRIJOqz9JblgKgcuifo3VyY+yZz8AY4N0Qx5O8IQCmqeAWBoQ1KXSGARlKpM6ULpDxS9Bjgp4A5ogSC8gcBhZ4scmTGyZkB2jRBwuiOAGJwa2xu/B8meQQwCIBClkwVlVGSJskaiINV9qaTqrKyhljFkfBw/Qo/3c2voSzZpVb6DlD8nt6R3C4EIjvJO9LeySMzCSFcYJuwSXI0k1xjpK0IzBSknwKGyk/hquhMN3Q0jZN0JifrJLUamV4oHcOsG1U760qi17Inyvg0nbJq9Yc+Zk8y23DekrYYle2ZONdX+va6moy0TatFfq13CmbkCJJYEiVFSwAIgMlvZXCZ4gQwajKAkz96QgCUj1KAAS/li6b35I6dLyBWgyGpX+jFjUDCLr5GJyvRtAHSIvEKkkTajiIUKXsMUKOArCh2QCFAkCdSRzk4QTNAEE2qjJQQIA5Xxcbn+wCCfHRLECmiUsJDEjaxIpBcHYHCCB2YFldCeVSUdrU50qdebK+9t9ZaV1jETii1iK21VmtlZLT5Hvk7W2ut1taaZdjazGaPC9X6K8hgxdgozAQKZoGSoYrBW5R16VnNqrXV3mvtZWJttdZaa619IyhaMyb21itVoVSttdpqmdRaa3WqUKqLtLbWW619cfCAxpU6sp1xvYkMA3WB754/x2IQKqnvGh3dACwOWn0egHVyHbISq4SFaISpkW8koHG0FU3w380mT9XJ4ZR6/HXpHZKTxs8dVNW5sojTDeWp0z1ZMGxcbbesZtkP/Qr4XfCP4anPvCFFnM4pzAxHxFFGHJ0LubMyeqMmL6YJN8YICTjQoIJj5gc1tjwjbgyRmTrAyCrCDh53ttT3BNsmLR1TFaQoR0a/JAbLuPpbAoBvd9a/D08Qsw1MVRsOzJuWexwl1XJg6ii5lOC89FuVk0Qv2zGTp7iVeRElQ7/JG8FwJXhYsgkelvotCGAWCKAULlut32STb0plQjqyLwHdJjCSFdshO0K86f50s61rA4NmPgC1ShiYzBbESFncnQsweNbC7k5IaBGSLypqwuWwpclDkWmyBY7rvSlGMGb0S4a4d3Evh7nXlV15lLW+yRajmt86JZnU/bkXSsJxtWbSKIHMs4cFAs6/ZlJ2HuViDon2cg1apBSaqjhYewTgXmaThRNxqoI0GaS6Idy53qn1S3zCXk5e72SA+wN8fKXpkFAxhSmOtHZ1WOm/6UTd/fVGuKzLJhXebrxR2odPR/7IvfPB5O2fwGDZDcwW5u1pv5t8eee3Qxi1YTk5YgRJ1uNnUoeSP3IC2JLsKdqkiGp1yh6mWc6u0ZlOZ1R1FAeGf3I9PUxjdy0CKreaif7B8Mc2IhiGWaxx0xE93sJIrI4oOwc1ySQKgMO9C4DBI8FIIfmtt04jg5nqLC5X66P5yXLAPPhg6ICR8/7kuUNPlwZMFkFqB9iGVduBhksBmuM3UElBJiJ6aCFp5AWWl9RCcSwCWtTJBOFT9TIOlkHF286IIw1/4wZJqM5M404VpTjksQQ2OSQvsS9SsH6Pk7dGx+RieJGlwIyO6hK/U8edd1gl00a1Z+oIygIBcnVIg+1QDaEhaXaYMeKCK25pEanrSANWjY/Lz5URFyOcDZnihUYQVTbJWoeYCMFiekPdRGou3WD8Lloh3u7fF5Y91xu6eTW9b7e7v3QMY0spO5+f58gv3QGxmnDAcN38B75MiaOsBxYhfN4Wvch0Yiz0YJ886AwBzeCh55iTRSTkiutkxP490aOM6i5jBKv46IGL30O4ROmXeACCEwRNzUQ0dBTlXS+xEx6WJyVLJJIsj9Q7o7VZ9giSHfIFsEfy5Qgp9vXJJiNGso5gs4JQPZtZYDyAPGQIuEAfspZ6FMWEJBuNPXkv9IQoo2At7+DC9IWLCV8iVp1nX7j13oP1is1TZRm637jk5JcPZZRMTfBBrPt6DZnAoWBC9/QU60zoaHi9tjEUvDiP3KtipzBZpiZ3sRYOY1CV1zRTTS90GDZm/OwZpABSGyM0Md/gvQ+lYiuY4PHRfmr9TAc7MrVcTh0opuo0Ml12sdZy4Rxj7Loy5zDWbBzatz521YvGva3t6ebcXB0Od8Jt4jOQkA4LdHLP/e3dF/ZmiybgnJAufBnl3FZlFLxHQEPooCk9Qtiw6+Dec0F1hRdkgIJSkAqauRG+6F412J1G5AL/gi9RQABjQhimaIQnSzRxbIly9Hlyny1VkCjMdLgT9gJUMtBN4RjwFVmQSP2hROzDIhuatsxgf4b62akgA0rZQdjV98QKEsn2v51Xf7x0cbZlMErplB6nU0qpvNQlpdQ5979zUjqnlO4xdoeRNtZ5X0Z744zRTju9H85sjrhV6MasHK1O/WutTt/pV0qpS/tHhS2BGHjCOCP7EF+MaDa4/u6wzRJV7q7FgUNQuZxPKNphA2hmmY12ysmC9OiSyp73TiutfCp/So+QfoRTau4RdzCa6Z4oB+OM32iesJryook7nb32tojGrRbTWNmq1R92LtBngXLxBez+7fEhbanhdzP3zzLPsuv1ehfMro/Z9fLL9WKjQSmtaR5Xzinhg06Ze5+JEarGaURyhR2nO76cq3+MM9I4Z4yT0hljtBHKhRmUmyXjIBbMMqVagJ1TE4gFvIJT99mxIhCEEFZc5bzJAtEDj3y7/OxUUTXIClLpLEDy4X5EOjoQrCPG7suI1YCl2nRmYCH7+Gc1QrmsLZLfOkUcRvNBUzAOtgbmYHyiFJcnjHEoQilxwu9LQK0tzb5TEf3qHzuicbVP+clDQCB1ukBd7R4V0oPZt5aC/TgvAdofWXoK1Pc8+a/3rNEGHz9yZP3BA1AgPwQNIoRQK3UhmKUVcZI2xOk98Q3N3lpN06jc+fXvva6/l0oSlU/KMiu3SVtwMqLrmc+H+Z0oZ3MLU0lz9lZytlmrJepLdqnWF8yVlJbo02w+tvQzarFtEdFf2pRoq75mpYqoDlWSVNbsq3+l8qLilurJIwYeMajshiUpl2FJhUqVU9ZAckPKnzJ5DCpkqkyaNUtYyZnjZ45AfxRapAt8DYhEcjJHkqJRepVlWWY/yyCEYFT3+nCIo/bhkBROdruR6StVcatElV5KJwbytbJihVN6Uil27WpUUulW/KMs7mYVNklVboWbr1Qld2MflEwdJ4J9GXhgGTJ37JSBVGDIrdvIF5YhU+WTDJ0pGyRzZcCeAtSIkgXFDgIEPRHkSMpJDgOgaRKEUZUASnBxtiqeD5M+AQACgI8lhIoQUUKVhIcYGyRFHLkyAgWsDB0qLEgmTpd1bCHikg7QWr+2prjMpJQQT6Ey5ancS2SzdL2k18cIA7da2Xa56rqZ0yad086b9FQoxljKC6vv0qS0ksrsRWV96dhiqffxldLdKc1/Ydbm7I1YSlQliT6MuEJ8q38mP5vymuIVQj0QQAXwgNFiwDtj4Es3rGo5LRoMY8qUjLofwfjWgG68PzCPNwgWMlUGpuk1cIm2gnJ6zvMD53iB4B+vEDRzBrZBAr6RAtbp4t15yQKaSIz7sCvJ9cQSt3GbpOlwqLRardeVS984AcVV1Kx8laS/guXKY2Ggha081jT8WR4LlaEkIqdVtPwBVpKSXN9J31X5gDtdVZI+urbb0pKFJt2q15X2767Kbdjgqd84AaqIM4U0BYqrN0NQEOFud+/27vb+pSUlJiWlJaUlpSWlJSYl31qJqd2JroacwE+8rlx5LXFlCh0kLaTgMaCMAvhE6QMFEAF8PCF0hIgTqgF4aMLGqAgBsLgvtj2vBpOsAOwAQNASQYqklOSQBE0sCCRVR5S4ym2k+JAcl7bw1TB9bc6hoaGLt8xfTmu3WqWUP2Vrtr5aaW2tc7patWY/syu7smxltULNlTmus5L0VlrSqaS5mfytq5W5oaGns9ZK5PIsuQEMg+8ZASEDd0bJtf/f6BzQnjP2D1mlGdawW3aZX5Qf+wWxzLO6VZznBovBQVfSfzHGB2a75OQCUMItroTwdnd0IG7usEKbwQi+3M9u5t/WHVZJu/24UY8XYwvqqI6Rm89nEQX06RconbsRkRyf6IYwS4wRDfgRwiav++57CLucABe4WUewkDMnCysmlHAD52WIEC8z8nU5F7lzt9T9YAGuLrG7Y7cOGcKilqGD6mJ8880ScMaREtQZUMiM0ePjukzpcWoup/vP6lVwzseT1urTAfgsOKRVTkBp1FxtxmpFDjgpql2df6iJaR6XxoMLlYhuHucmxneh4cMHBgoKCmpKXiAGTgZZxkFJ+/PrU07MfC9mwhTG1FobbvW96QIOiguSZ9Ql/BbTsp/HhoQ03Ki6Nyp/MHKy31vC9zPAjz3cLqBsyIEqARkfcmSsQBV5mfJ/YgB6WyRHdbfMnlbOdfwZbICCQzkbtojxhnXegw5A+N4KTvDfnv7WnIjc8X0Bj/6Pg65CsNMayPO4qCYJu4778BwSaII9HB88HRxAhT0NIUwTl8j4FBWcJywxEEYwpXc3ktsqQLiVEbPyN9znUj78KDf36O4c7P6I0bWGr4M+wK4N7OKaljFmUl1LOVYq19f6nL0rg3q6GOON3FPcYv1Z5s6OTa2dU/6c0vq187a17XZanxTTrUJZJZd9bP+iosg58L4QJNW5oIcRfiIH47xIDHh94JwuRvQxwQF+dLJP50CLc6Bia6WUUsqhjzhEV8wxRs1OOSHlk6MrYuFvuKF7gRI5uY1ziABa3Uxy8UVf8TZ1N7q0dsuapnFUiaf43tlovxXV1h3/UI611gzjN6cW8Qaf8rMWZlm3WtHl8ntlzvP1oppWh4YsEVEGg10jRvCRIxoSJK1YzJUkyTZzEs4V41pIOO0Ih41wF8ZlRJwd4qrG0Rc3Mycv5y4utrh2sjBw8EXZsCDJUUqRwFiZMgghchOrN10ifJEy7p7AmNFHMTKKgmSHV677lcQY4UMgHoZdIHy4+Xt5YRgyBcCzrn/PCaG/AUvxsWyqXnWcdhnl5OjXn3MiHcUo45ojYlqsmh7ySzSZX7EdAggfN6tKq6e7c47RXepgdLdSLrprb9aGj+7eekV3MZzuak1oClBpNwplG7hzklNOEmKUsN/7pUcv4scYY4wtOTfvcdmxfmwVHU8ErmlLSCfja3M6ikIKIW1JZ9IFGgoJqzzHGl/UQ6gqek/ZiQCidGrTg6Zzk1OncyfDvYQ5O052KVvS6dO/A1pptXXK6RCqvYhAS6RLKuVTSqV0t9YdQkWunUQWsaJVN1JE8oghSDrnnPSHXGG5qVrGChGKxTI1443DIeVHJzIUFMiP+D9ZbqieI8pF0ZRwCflAQd2sHuVM+XNq4B6TxAxRmmrqHRlbLPw8TZcuuZiccs4555xP5xXt7XKLzltrIn+JUYrMeuBirkl4tWxenvIpEMopJ55bhTOppDVcWoXrKbkwxhedg/hnnMiui7mUX6WUfQhMSvlT9unHGdwsO31GGINkWNMglGeGp5Dcc9zBhmTp3TKPuyTGhhADp5HKHyLW56NhOeZyCJGXxHK1I2b01Q8/7h7llO3Fe15kiXShXXPhbZczFYkCwvDSJRN+cc2tNrl6VEskN67oNCx/YnKx+wh/EFd/L4HrSWI942Y3cpbYQKCwVlghfQ+sSPqw+ntPCSt5kOH0CxMp/a6+3dy/E8kxIHLI031JzKLsJJ1L3Nj9BGR32f4mv1hP+HKBl3entQBC6U94/VEdcMUVCTYVliEYE5fE1mQuzkQjmTniQYj8ajIOUcrJxCs3+thDPiLGJbL/VmHMI+PqTg5ffKHRwdAQspHSjxqKszSOX0M/atRMMoJi5G7FU02eP+KcMcpMVilnPLpvym458cGlHkkuc9YMy9MaWcnFhwPgj3jbII7UaOJBkinKLWoUX5yLFzVfPIhzegaU3WuVKhK7Gg++xFSAYrxy4O4wwrZmQ0osRqwIhmhArQlBDh78AqLR2p3ossKxE9KZmNENrUTUlhmLBZHKCLk4C3SxDmuilMbEa6ER5MrKVux54TC+6Ib9apmnl8Rgua3cKz2qC5GxY4xbx3Z3GeVnOyQcCUURA91fc+gqDh3lAwXJ+iNGd6RyqNTLnmpvBkBBAON0ABwSigbj4WgYh1EkP0RFT0qYCUNpoOQ4ZYxBBCCCgAAACAAMAAADBhXl5Vy4ZHcmQpX7a/0D4VfUe07WQE+f+KsMRH60GphFpesR6KEnvVU37idH8TWTFOtygxf2AjjdO5UeiuV5FKxmOUFlv+dnOWRAXXNunFcEu90dAKK0mGFrZWpi2SNTqkoLeye3R2S+crHXj0Af4vGA+Cx1mHH+TXpwBn9BnE6Tkk0nKPD9zjCAivYTpHiBwFFOSyple7wIYhF+X7YOe5tE19Mgcxavn0wVuiRkhzlbr3Qitj4RxWgq4amjCP6lq22o/2h4GwyRe7ZoJeZV0tDQZlOWYNg1WgYlF7t31PI1pySeevcM7EhBS+cnjQ0B1YQuEbTODZCYeHGHs7G+33PxT1bJ6W5bRtKLqI6h6nnbc0W5OfB6Sm+IHwYoHCTbS5czvUyxG8Nx7RHqhlKHSHldfUPQyuMnT08dlfhCSZKxdg2WAnKec5T1G+Vj7VLPDasaRjnPispfjKsz+WSIx3pnvpAYMDj8j8JHyvAMfwynJWLEuAoLOKs7RVqC20BuU/V9KtrWK+lEGopYSCE2njlHz4PnKIJNobuvh9w/dJHwMl31UTuPBfanKCjOwTp66cCiKEsf3gyz8o6WFy0B2FCwohmDVq1J4L2fJ3gwHCjjG4cUzojMLDn64RONUHsapTmWIIbpetDkEM2vdohJe6fFBflzO+n/XRdDPqA8WBgg9Ift0tVdJa6nUyi0Z+5+Tq/Ra/S6Xq/H6nU9PfVmkWqFlVo1i1Ds+waAzk8ohFKT3xeOTYReaoNz4WeHUBHt2Lml3Iwc/nxIIRb7jYS7sVHPZo7KJiOBJgPLzzY1Yespwo7WL7Y1oG4Xk148wKEfD9fM9TlA8GEyIYEcdMFkgeH1qrCivBNpo+6ou8Sz55kMm3WznUdQWuUI8NWKMSPX9h1psaVZ64Tqz/jMiEEKRUspBTUDpE/XDBAhc2uLQN/glM1vsWTx097+exoDOdPZSiTAfpJle+FBIAZs758U/QltXMQ9xxoTxOJzJVdJVTBx2HaLLfQgYI2AVhCzXj4PMwwVW9JXJPWgi1+i8O7pVUQqKRObESvCHjIic7fbpph1iSUSSPXDbCkNrPp4FziXXxwmFWoS3GftbC1CbhbZDzoYe1cGRFbaMETjLx8ubWA2Tb6MW7ZU8PXMDuGWV8ICKQCZi97wfEPTFGvs1M1Pe1io2LdPCGu0LWeNCto+9DHu/5Chs6DQ3QL3aICEvizJzeXgEqgUg9Q+SMLqherjXorr2Cl2NvYynqf2OmD9fN+IdGp2VIpiMiChFXSN9NZzyCAPuJNOm5UKlB2sexax+fH9CQ6tYgmM5MEg94DgFDVyeX4XmGde+5RqozQWZBA3wP9hQa74aW6IGRHFr/kkvvWlSsCQIgpWKjQ7aQOSsgpQYOIbw2AS3CYaVsPz3q57/H+kSjKHWsFXHGKCzVyrBzC0T8MfjS25c/CWqLzXKgYHJUAQxXHWQSWB1EjQoID2AH49gfJWZsHShiQ6RCQT/XS2F4HKEYRCE7xISAJzNR0RFpceamKoJtwTpHNjd6aQIN55bjcTXvN/ZSxcVRK4H5RrTVMV8dALEDcstCPaFLbv2t3gb0myobVVLB7UCi4RpN+5GT/vh16LVahqWevSyDHRPx9AAwulLYUTdgBQdSIuqcdZRZgUC0ipFmwumQrYGLTZqB4MDVDn7bMmDirxZdkn4YexWX+wdvetOmtK3ph/RtGbjXPKOmuLqh0CLVTgKDgXCSoqhnrCPyie9tRITEkwZbqji990rfQJ/czRQSSa0uicUKEi7i7VmTGqgs9WAKq42SyC9PtSjZ5EVvSur2OUBy1DfrP/Dlq+1JKMj3hN7b8S1/YGrl9UF5XC1/meKrAB2yKeIbX/hn+qHB8Besl9HKzVOEKdG4PF3ECFgv6FccVP1sJ2k04D3yEcSRIAC35kgg/oN8mYA+AtL28zlte8McDRTMKDpz/PEEjcyv345CkeM0wEjmLyxSSCiEZuqPlyVOpoEX5bQ2gHYkh5p2LVjdGLHI6c/YpOa5VqBwMJ5P+4NQYwWrEEoEMJKloF1RNHj5G+VU5RsPbWMvmTdeWys4jr2IRNSH7Y/lEst1giMmOp0K2cF3GMazLrp3/FliRLyAf0zF7t6oau73Bbd5b50eKdUXnD3vZKDzyTHy96PTyr1YZmAnm2stzuFJlea61eP+d7naaLEWLg87dJ69rtdQfmkR1N8M/wfTAJZg637pY967yujbTyR4KWcn4Ch0OY0LzjI18OXCx4MS5y3YxkRVEWOspEZMay8eZSNN7oLM4fLokTU7CTZoyBFrqek32HqNPve25PUggp1IluNl1pknFvlAKNSCNuq59Hqp3XFz8aczT928ztkOIfsmGN1vM8wR0xOiw1RMTDO4IL+iK5HxB3dorHBFcURP4EDhGWdj4GF8p76KhoGuuYyS5Z2kjRbm1YEP0+gaH8BCclyNp2g4Be9c73CUKwQ1cb3D7h8PegOkYvQS8WInhmJ505hJvCw7kKSlOSETv2/vxDx6B1lLEVPVRba36uKUCcmq63FdxkLtaKq2ZWezsV5rG4/ZD20sM9yUV4nSB2oMId1yIf8qPnFbuphgAVHIYV+u3mACakOlRDaXWTSoPattIbPj8RnIidV4k8DtqDfAWOyOOFn1n9MzjX7tDP6HwoU0Hwm/Xxw0MEn1kPhhwM/bl5scSi60OXx98b92KHnI3NQs0eYa+JNtlY3oZgz6DZuCwpIRBm6RrpVBgbHsdiqGCt+4mh8Bab2cPQEvGQZK1HhUlAIGShlYwPC8eJfqmyBEpqWJqse/hzfQLrihYCLi0hHUD9TrAb7cBNGE11kNSAwQ2n2Bhb9LX+Y//EMDczXsLlitdOhQdn0zg42Nd3Setq8Va1mCq4FQGJrBSFdFwqXMr9XbK2X/v1wWQKEVj94hJTaJuID7ZkR7fwZ4ZjGu80xpbgnntwSwfCahS4oUAZomDv/oQWd9KQ3Kt+RxXZKSjsvTnRx1x6CvBuX9HDXgqZeONnlI9th12A6bLisFqRyTXtaMBvWByrQOr8+q/P615dqdd1TJ1Q//V53a2r3QIT3Z9sxjwxepdO426erzxCTj3CUJ12YTPBEN5Ng0Azd1GOOBowtwIzpbI6IK4rR1OE6vcunLC3lvKOhB+65Fg0qo+0roF8Ilw+5KfPxKJX0rQD2zzedADqLfjcvwnrYmbxlqBd0bqdaEuAJ3m26WJQqcuiNIiRe0XIbAs+rh0+i2r7NXN2WU4MVvpJppdRNGU0fo916ntG+bb2c67lfKjUcp1QmZJa0CQQX8aNtANThQxHHOGBlO5GmSzJ98GzCXeiDPpXXx8MJjVGHi8YALVrPTLls/dSnEaHvsU0yipWfXxfPQkpqonhVdgFn4JsFaM6dBOdOfdfBTpxqWTVxF7sCcTMcAtONgtTYJsi2l/47kGiemmJfQWVRjqJ0nD0SH8WP2YCimH3MygfjwMJt8tJJLQ3UOJ17Kkvs6AdJjZ4NR5f40TImC8a422YXidxE8GGLatVznwyu6afMfRqcGE9+T2JDvyxEy4Kcxpn8dHu0/ZHMhpw6yAQtkfPWyqZ5Wu3W2IQxGoxtYSABfTH1DBK/xxaYgR/gLRixZjBL1EQU7nCBa8Z33HKmu9Jy6HhJcD/P59JJ/7Tvvi5XblyHYhm2ASwHolIU6xPJBKCmBD/0u++jpRIVB3nyO1rnCSJzjHqD96/jo6DJRBUbw8P+q7Gqoe4TDfsEwFP1SNr5SAFaBU8pDf8oUF7gwDZNL9SlSs9D75Jt/onxEVpp+q8h0yP/yp9TsYF57VxEb1NLqi6I1pPxEBfS40Kw89WSB5KneUHKOBO1aLWaYjjhUKh9GIzVn37ajmP5RN2/iD2JuktjSReAA5fDnUsBg9dHl8/xlfRiDLwJBWaWPOEpQ+ccFtHowmgS1sM4yH4somOf3d8djsVlTpX62zrbQeeqtMO7EMbWShPRHAfAsKdgFQK81JyTs7sH0cqxguUuoJg9hl8faGt/EUtweBY4NZH0OcuQRAGhIrllUh65qb+CZbz4snLZFYgYDixxjojib5VxeEEk9IqUYnN4zRWk6Qfz2kd9bZ7YyCuBCwtKpvAwo+sW92gE6AbC/W6Dv3a5b7GwNdN/EGKV9d8URTMCWwpIffgoAHCt8ZJOYnNqA/KVsc8s0CkVI2RtETioGJX6zX+EhJAcChDB1Ibb8NqLhJxoOlUGii2rdYXpji7Kg7gROmA1wWoN9eZSbRZIagMop53IGH08iytTSHr/B59kPTchkHN+bJ2XnrwqFdAyECWEcIyD8uXSG6/B6FN4KkBYU0BWzPhF5ZTjuOdVgld+epQ2IpmlDBxKxYyc06cRsNvkKrwTE0RiXl3oshXU+5THk+OJdFqafvJ2xJxZ4WQKDnA8LCSmHQyrvun1tZV2T+0BGDaKljVha7I9TBaNIjuF2ZrEko34HjzBW/aowmDRcmkrkvZJDUlXbVpzk78eA1nHxOZG6QNF+Adh2a0+RDHh2tQe74L05tlaIDR6//7lkfUcY8y5ky0hGtnzyzZO09vblfVNNM9BRhOaM2XzHx3LE3JsHIrdwvKA0vzHaXboJ4Ze285TEuk3xCQfcUkaZN8vpEVskA28BsZx3ufx1fBUAxyky0gGeedQMfjruQzdxbDeDf+b5v/BQQKIfKpv1bigl3auYEkCT7MSJbhuvN13A3TIdA9CCXhhMAj3tGEQviMLkJwBFO8XNQfGrce9tJlKnSqsa6Ok1YoL8B/dgerSBw7v/rUaNPaFhKw8o9N1PgN2MJkZlszggFHcICekFg3gvi3pgVYbQZaOYb/wWGyvah32LSwkQEVdS8EAJ4h1CKzafh/l340qbQIAMZwglF4gCG5WdpIt8wiNZ5vZx3Zjq+5BM+WG9PiZ2drsfEujnEliWIljkqmw5sRmEaSKIuac5fgC6otqihXA5NnobMiYE0XWMzGdcY38bC/P8+USguCOcABMeN2TqKu4Aijuh0mwUIvftCFh8687ikA/sza6fcnJa1/+RK1WiiCZ463cs6Wyxt2+ecw6k0a/wb4gnNfhBicHu77QZl0D143prr/ACJzrKRpHWfIdT8dW3m6X1D0lTVBrthmlelBbFOzx7qgoVt0Ok22W8Wlaqsk2mo/caZ2iDoeykWs8x1d3rlEoOO0A+qT0U7UrtwokOyemno4T6AaZLqZTn4MEEi8fKnUUJPEmUtWS/mVkZeh0sTVJBXJwLWdRmftBy4wY88ayvOonYM3ino0tz+Xr1MNpND/Ho4eTKBvIiqdZNJwVZ2mTHATeFKLbg1a2DgBAku1H0hXF96valZgZc+B+IgdKDWwzQgiBpuUgqu4zLEknAuddX9rrU9a1geTHsNlPnDdaFOBwpkc7yRUlSdfIl4BhXD7jxfvCIUV/yDg5fV7XgtUcx8fTFiFfSw7bFMPrlWmCc0mEeJP+s63WO8+DT86PzIZYMQx9kaVO9I9iFMhF9r5IlNbf+hd/ZfwQlmvowTIbhYttAlIOGMKJjy95tluOQvP/P26ogPwZZRKaEtmh/fpKIr10LATkuYkG3ttsSIUASgOCiaTS4pNO6NwBB+NZ4C2qkQYOJIceVA/XD8f3XVGICRwpv7nMTqvdsBvYeO3XW3bL7IoyNjpgejaHpKXaH1nvZdIElAjM1g/ddqCZEekFwiIANiOIpyTqY2XuOyUkpgxuOw15vuGh/0Grk/d3IWNHCRH9Ap203tJBMoyW0c/UpEOC5VhzZ3u8uHfpqjdXeVjIeWEZz7qmHoKUfr4vfxaKAyZuxQFkeLkHSsgsFlRy8yg3Gttd/dKFRz3V+hnk+ksg5w//XnLmDDATWjQfTBjbcPy8+BdPg7ChCqC5Zt04U/QmohosFLNd2ykMg4qcC3RAn/xr1f+6rI1/wKA79QdTHOaSmJ8W28zlzxYV6dEhbMcLWN/VVM7VggJ4SBZnKb62RHMdNjnsZJLukyx+oi4wQyFjEim9KCm8ohNaG6pVAZddtVDxFwjNxt/RB3lCFRMmMYMN6W1hmioXIwvDPYbRKBy9wb2ajrH+QAGLv2oJN8t1QdM1C0GoKIx1hgSAaGNyzc+ErL340Z05NT4SNmRiw1HUB8qMRcu2OOBCr4cuT7VJyEDn/aw1bv2LqH6Q8tRPDQWNn0jeC9B/F+FTqIIhkf26e/R8YMPqHgOsseGhSV9l/RX5wynvlerhm2Nr2J7z7WeNlPlKhGhs8D4lN5dK31YHxZTlK67AplNdY5zBaQidga6Sl7itDCHNdmB/NGkvL/MISZUe8yqQgI/HMi+gqVe6SYGCLIEIjVethwq01bUQfAMzuEgOiGCIZZeZwfz54r5MOBgMW1T+mZZPvCPXjEAkG7N2N1Uf1jeJ1uL2CWFH30NFmv86rqKI2BbCZ2jW4OXzRbx8O/30SNUausj7vbRbWggT/UZbzMsvxfHKlAnV+NhjAXYKBp/HzCiqJAdqJAcemqdSKLZ3WW6pxGibD3LkxlfbLwKqX6jHxm0kAaxg66lorl8SKeZntoQzMX/pIF5C+bUN17yNaATOtCEYlPbIqkDWjJFl5wv7p5CpSHDlZ4pChq2HCS8O7GJRHA0MwG7yLi0u7hybty4AW5e/A3Rcded/gGcg46lR34OR4zKSG8C0MTUrC58jVwVulLJ5hg+y3xWbEMqadmep5gWotO0Hz9/h3t7W8u7o/C965Hla8kMTcotsJ2wOUw8qFYWd3XMfGEQZCuNMIHy4hOiDCyV3QB0Wt0xvtOZ1XoDWZYzACllK0Hj6+TRgSuqf9vSl0CSvJzoLvwW/22qmxcrqKJh9RGBu2fCeviwRHGGvY4zAQTH0jQEhPcjBPCHEaHXi2Rp1yrihcSfTCVex8I1mFoANFCmmV4+yucSueU50JXKCY0TS/RpkJ4WfAs0oEwlcQITUhjGLS9LLzFBitoF+GeKuDb02NQompnjSGrZbw98lYJp2m7Arf4Ie9pCAQIhSybIxw9TVCQtXKbYUdQPcK1J6fGOYiXk5U3TcTCKwmJ1zT786xBePMpnKoK7fmOJEWTP3mvWKKm6uAJaswX3gFq85zH64IaJ/25e9bQrqv9s2vQQjxGz9v1SV8s1B5H6PROrCkDofpK9fyruVOWs0oAS8xQiMxR9Bzias5NeewX5TXs1V+ZpVtd4LHaUFVEtlVJiDiiPmCUd9QkBdhIC+Bw+KH1AwdA19nUcyL6Tm18YM84+QTDnGdNEO0EE4SL+37Ux9457om/+VErka2df6ZO6ihAm42I/cDX+Dqy5L5Ax2m/xfXuocuoEA/I+1S+QYaAYiWXFfniRKPnNWQ7R27c/Q3ZSRLhOsC3WbPCuYoCqEqsslqc2SxLCVRlGGLHGjBIRpolYf/G8cLDJWF4jSy8dOZ7n6WrmICB83K42K4+hJkbXValiixcuNpmC50dUJ0Hz8iu6eEYT3EZhJBiUvqOcLv1bXh5dS86dR+N0XeH4WrqpAU4aIH+SFkn6ak3/gF8OwylOgIpYejiX00tli2EORGbQxKsaK4Fs5MxcoxzIhBIZQUbA3prcVxdUB+OIZNaP40i7LN8sQe38WSTwbMdyUkHeLYpm3ikby++FDMUU0nWzqqJUj4w3t1vDUHfMMolxutaUq8TYA73pXBKmLLGrzVe8dhkC085JEDiGyg3EFaSEME1eQPZVT2MMCSNppnOOL3TSPDLirj2wMDwvgPawdwdsQtn0bkWmKYamhEn7+jhWRX0ySTz+HCN0eQDXcD84MEnzlSyLlQ5nF+1QQBgMRi6xJVi6gqy4Z1k7S/mCs6KZxYZKY9ZdXiPkJvR0OEtrDapjo/tXpV3TfGpuNtEZKw3LpA0Vv8HUpCskqeCANdwy7j5WmuUS+dpPEdJqBu85FFG1bWtAcOp+c2IshCa0obptv/+JMFrYO5qP14VCnzQscDXdHB6nypgeteNlDzxC6rApI4sl9H3nVrIIt/DLTBcVXD7HShUK6eaWJ8i2pL4AGicY4pvJXxk/iwYyr7Ly6yoUKIWKeZs5TuU6JFDpm+uTL4dCQ9U7ebYqdeSyFCFL2STH7TjjRCs7CsTa6iMlStqwa2qacT/nEzx9U7ZKRN2toan3q+5vwkpdgWq2DEX0erOnlrQwdRbAnaG5E6TJ/9P7uZ/76n6avZHhNlbp+kRNPyNIkdz0lEjoXi1R15+G88Arld9NTOyqCoYCHqmmLTo8v7uHOK88nky/vMc5R5dokLNzbMYf+OLTZ4tKl1uaW5JtO4oJuOBBziA1elecM7xbYxwZyNLB0oA9zC5Xe92Tp4SUQncLBYDSBm28E+elReq0RDtUkAtcp/IwCKzNl38lmQas1SirRNGJU6UhM8lRCDI9dA3dyNPMRFs+FTiuFlhx1UB0xrUPeQc1E717xXvHgwc1D7ZeaPmniQ7OfWOop/EOle8Xb7GhcIOGjlt0P87SZYMfSAFvnW+5spj8nWbAfVYs0IP0vZ5+Dhl+KMrxTv4LALmh4aB9kkGaEKHLm+NRPaW92WkI/bdNnDKWgNUHa0rzBgDz2La+t+TIUE+x9VNzqg5BQ6FVNCyJRIRSCMJlC1VWLlnAiZUk0kEHgvtXNZxdBSKj561VP6B+tflWXcm7XttjLoc0xXT4koGhwCyC7zyZsqip+F1ChWHpLFtCH0efMFCbc3bZ0yiKpRVKFzjaclLM45/Nwa1kK4goWa09loaXqXFWwo8/NYfzlaqM0navjLjtOyhKzhFs9tvB1zO6dhIClRTSmjkYIwskNcVHHVO5vEc44Sl4lucoA6rMPKMFAdPnbYSslhXj0y4WnnlS2srjmIJsFS/0Ca5hiqlIzGSHQUciIJBRL9BJuiREVEj1qhPvez15DwcsSKh0p4YPuwRlf0FFsTynLCjCnqDaiMg6wF2hAJbWkQOLaiRFAyc5uXSWfdEk35p8yxaC3g4BJ4zik6uQPCOrL10g7EoZlRxcjZvUcd+STMsBr12P5p1Eix9QS7IG0bEJmKZA/gJ+oRnzTv43uX9yjsnrx95V+VIjowVVWg2Hqg8XXP9JWqKc1fbkDKJhwmE0zuwjswGfdo6AJyzK1CwsqIDpboegCYQvvAoLKLPaQhbPlMrcWM0CfGoqgosxKqj21OKgrnbX6VHxznfRGLgqUCPJwTCdzVQ3Fcn1rcOkCQNaGHZayKVeIAznO5LjJBuuzU9GKE+jbHoUBMzs5hKhfkM2yh5CoQslKA4SiOOz37N8z24aBOULsOoZBed6fi3R8BeUgpuE4pTsFIbKmI8ItRd8M2S6O7vU1uBAta+UE+gkwvwM0fvJRXan7K/1q/TuSt7Z2fVRDKIbRzmrtlZ2Q6HrPtlWUPFFCiRJ2pdzyqkcKvJT43L3sQBLXCoiQgRb/UcdnZEzr38DfXy04dZF2z49V3FDUBxf31vmNhLvjHgOXmecy18yaujcZzRzTZgOZyPIaL5/8hScp0nfaA471ThY3yLQ36WpLkIvgNIBNUZcihRIldYyWBW0OUQ2xbwXkSYiHJVcC4IkmSbnCXzT6iokcmMNcH4wan4IP+nmd7KXfpeaidUhFi3/GblqOb/ORSuhb5v2DdIsjbth2uVAaJZyAuuMwohZdn5lYW8NS5Yww2g8RkdQA/A9LLfijUQ38zDokD9laQYt0VGTfl/3K6e5ZaNFjoPWCw9/8lJfkgpaO4HWC8s5xRfaoM/KZ+jF7DJHlEHpKilwNZjwGLIqR4f1ivsxeYilyvFBDhAVLJInEXDWp+TDJULOhEoDD8SqK2qZMPmcuHKTUGvbbkbAoeSWPlLHufTC+WTVCjDEA3SAJi4kozd7qHQB+OyTRY6TaxUWP+6PSfWC8WoF/Ugy6KNRMeRtLsMKfrDEmAK05yCKJm/lK9T8v9HQfs+G9Hgqv1wa5uG+L05r3Culyp6gMYFLSqdsJrxkOxedHB6bUV67Rqb2Vr1rXmmJszYzMPGgPrc5r/japBfvlx31Ig8qJdz7hcubQXdJcrfELZud24KcyvDESn2DGlxF0XzFPEb/QGmt0riOEjl9YC4PogSS5KT/yPJrTWz+KQfN7wUvr7+PcS7xZP1wVSLvd+YlCdaVIX9p+qMsEUMazfp5cgyJzZH29hqLxIrSdFpfr9yLD9iCT9eh7WXdpgLzaCi0UbMXjyMQYbQPXRR1/5MzEYxibjCmpYpBdy4Sndht2nz6aIFhnFr8Z5WC3rGI/f36PY5kgqVoFgx3DDarWuGHm6LPBmhjyFb45FJ7FrhY8h86FZhx1HAjgoPJgD40Fkw5V6MyFnJGNk4M0nh2tM4tHi52O2KlBtCNJTMzY4Ev9KHTZuUEU7ZGBDD5DVvREihMEi0kQZ+LLZ63wCj/a2LwjZFbG2VQI+LLMEAMF3Hek6AbiNze/vTae6zO/Ft2xWd4nULOGCjMHc6VkBDS3u+4pcz75b2wjb/7X18rWsCCkqWwNpwxkcOAcHebxaaqKlXpF0ROADmRfmmBqJLx2gsHZhtwgcPpUOGyhGydiqlVi0WpJMBpwxyD7G3pvMo9gkkgtQpCeUG51DHqDWqFOfFqxvkSKMQNTDAnTPS2xKjAfW+sOs4XhG0SKN41U02FvN3EfNshjwFrxNRPLzD1AgVfGP98CNgoZ/jGUEJOhDuVJallkbFt7ie3xqKvV0SVtD4PQc4B4AXd6QUonoZKqVrWXLfVu6ZXQ6o55fWXr9dEpZ7B4iki6cyI4Xzc+WEjuXbkg44vWIAeEIOfyh2SBldw2Lo9K4FsrsJJ46BNBBdHMOsX+dZFkc/jCqwY1SIUr4Z57RhYV0L7ZrFqGvvr3YnpV/SSwmVAZvQniKK1NsTrRJx9hozUdqNPp+DC7X1Vazyq8yNxoEQqH3FdVVhctGml6g0sU8/IgBZWlzyRh4ZiYCrxqfSZTyEbY2agj+RO9C+mxujQ0hYBAL34il1n2B/mLcGjpOBlVqy/y4b3F97Zz69bjsxT79INJQCEENx7rrkWirxo4zRD42axiD/CXFAp/O4nrmgI02xrcvqZLQjrL6hk02+3zBt/TWRxVercJcp2GkoLmEwcH4RtpMyNPuoi4MPPNJswtF/fE/82h9D16QSa5siJ+8cWX220qRrWQnejvSCK6cCDfi/oDYbb+i6K4/5XF+ggfCT+TgXYKuNi3uM4JVl9uW/i7rYkQEGg91AptBIqg9Id+eO+ab/8VxUr20QVReFUALtS0e5GRbMDFc3uKRo7p2jePsIUS08ugBuTooHrjt7s9O5/3vZO6o1c6yDfxT/d6FnBBx/f+3dWPyGERGUCsI7TMQp+Bu0T7137TXMJwvyg3ZtNnK8R0xKOnrpXMS075lW/NQQTiBzrDZutGLcg7xu6I1LG3HZ8A9qJBnzKXiSniaSlDZ+IRrcO7FFSNpobEWoM0KDi4Nq3zRUQ6JXyi+Qi2ksZT1g2UqBFQRS5TJ4h6JuNDQFLs/fTapMUGa4NZZQOVaBv50QFQkRTsWcIuEiCbM41NYXWFOCQDfCBCT50y3wweF8ij+pQC0lBxVuD+rh5BGAjBPyjgUtQiOfEF5A2gMX5MrjRvi/yFqsDVrT9Cv7xGMWy/Ow79dEr5fknuVAxAVuTQLx0exnJlJhV6SQHoyWjZ8nwbaLYHvwEWOCSjdLIq9vYcvCXePEDMvxjOiMSweOEwbG0M8e2zTJ6M1Hw/1pl3hUGQ0t04b7IY1bbbkgCnPtGfkP12tdJ5L/wXQKBdPq3Lb/2DVNIulfz+zHttzeiavrt61xdOMOcmadKDqJgq6nMk5Rkv4GHQXOULuacDBiERNYQvggB4vgP1KFrvg4B3wIEGtKUWhtjMA9gqxipNvd1eE2PT75gDFx06ZVS3cAO5hGWKJorhKVT1NOf3JXqoJZ7PMZqWbeoIRjiGwrtSw/STBrg1eiF01o382wCRNiGDZam1N6CNsTGoCkWpBPgJXDJlZHl8iRKsG3PWMUlcZHufouvbv+/cWLgNfEuxUQHMcdr/EOkCbOc/ULQjbwnXKXFSKDlfbxwyQcASfRKRb2qqiSpiqxKwpYrQF0iTyfB3BqHWR3PsJl1QDn4yfpyWHbJ7290VW4wa4XrOL4F2qi5NS9VR1UM/ZfsyCADreBPLuqgWhe/sURRxf8F532hPqh0vHhafqbZtCqFbM8X/2hjZbunl8JFjTmBfJ4e/Kb/AMfbBXAIpGAP7CHEd4U/ProEBIDhBB/pqZOGu9xv0oLrL3ymQGNFrZ8eJmiwESWf0GSK3ZxI5NDU9g333AO0KJGpsLyDBkEhy4QNAPUiTCyS77vScSCrOACVGLAyW6al5gO99Z6qfLhnZaBIj0e/a70o8hanj3Dxdy6A2D3xegx+kNUA8YX+Pa0gCvh+fPufy8n9297kPzHSxmHTmvCUSMs0CpkUzkQRMkjxvtcrhCmGFKs016enNu8+3tDbYZYxxM39YxYKRVg6L+mVx6+XXFU4Q1VwVxgw0umWxWpEE8Z799umO7OEy16noK5Z9SxggJE8ovZ2psYFTkOrbFdXLigOdiOVRozIaAB4EBi4SAwgAv+vTE+AASYUGGSS8VEgYr37CIYp2ZE60MMAlj4OFivYL1o9v6SV8m8PBxCoHeLg8w7HCTTIlekDPeE8yXDAizI0HBBU8RCG4w/YDGd16kNb8HLJwAY75ETk4Wn62J+hNC10zJ1FI98WPNiGepgTqmTCOcXEcjQiucFt0b7/5i7JlUJ0MSVBVJHz6AB9t+G/DgGSLfR6YRMJ6aE/hc1543V0VyRYuX7+jA6K7rN6RnFY2Fe9u+WL8PX0rk19TOu3fq300azb5fqDVYK6odXP7IKcoYMcunUI6wVgdKeOSkRC9iBRgCcpnFVu4ZEgxdwEGKx4spxz5XugibhSBE9KNHDO3wUewWaBHCGNg4kg81wBrJ0H06OdY+8z6MSTFk4KpawBKv7vlBayTQeXL6YG9KLgeWgFVtoCjhIF6txvMWZs8MJUrJe+A1rW3RY3gW10+htQQm3QnWaGWahcfEFyn7WLhyZmcvdgp/azA5PA0Ofr9dOsr/dmgTf14fLnI4hx79DvlOiUmGGxAicv3/YEpZJtepZ5Z00gNF1Eoo8o+bhShEr0F5bXpVtVyoAPmNkr90otgXLpgCy8dPwdlNw3a482SCP4eG64mL/feZgx5BtBnkogvpWrutKheNZiDm/+6G+G8UIUiEFP1PjPVFCHO29uT/AHz3u63P4vajv71D5SApsAxWDYOP9VmLbLZYxxqbn85B119HuAxpIDgzS+wuDrXhooE1TdusuR5Qzhz1QwTYexkKEHsSqn9gLYwbUQRgQKxfot/Wsy06hnQumA1Bhirfihh1kh5MVWjIC9EE9+kjdcdKvzw8eqM27Y192e/X50PPzFk0qWN8jF96Z7lAKphQCF5d7HQo8BqMGttc2zJkpi1PsKnRwPuSWaEPI6CHGdZ3ojit4NzPTaEU86Pjwl62dp3nAwpz2eSxslfob8MJSsqpyaMfOBD8hf3f7uPGgP5E515XJSkoCklyzT5PK+HbGs+QJWtg8gQSPQAEJgWkdVPx0T+XdGQJerkgojcX2/3AEQ9Re3Y3Sw3Y2G2hosxHzyF+KfkzAsm/SQZLat94Hb+22KlJqSYYpgVMYmPWwZQcYDkmsT9vMg51A39EB48r+gT9ZmhjBN+pwNXyK209Jw1OhrIv8vdJHQd8yBMjSsjtbMcvzkjO8ypLARPa7io7o4oAbdwKiyyEITqCgBCmyjhpBo4DWOytooTGs199wrFTQb1b3LUkhynm1+2bSHO1yGmBEU3+OEjhm7zWh3yNV7oDzLSuY1priDrQEhE0SgJZREh46SkS4Zc3NuojR2vIvz/j4MvjpsC1X21SwgMy5/VImEARzMMWgrwP0QO/f4WznM6B084NxGiQwt79ixafedm91IyM2T2lPYUEvNivGQeiuqmUPG40IIenqf630EkYKPNb1ZCV82DTXGI2QJEGBABOxxNIpfOHc6wKAWohawXLkaG/HYEsQlxtcdQR0Fk0rZKIK2Ig4Ar3lVsRBhQCVol3kM/3NH8Y+b2rpltUl+ht84jyAYQoSpEazcCur2H+RfG5V8IG2otZc9fW0AlEjGKTae2nqNRlR3Z/jU6Su1fzUgfmlzDvbz4lBE/atDNHaKw7noqtZNa7p+42ux2bIG45vNMlRTAqG/plxZa7KZHQRzSNl8COpZ6RVMRxYoe2kVof6jTZmRSZOzYOpIjwUdL+4ZxrG26X0CQBn5P/q3CTnQCjNNIR+Mt6ZnQXXmJkObSgtTxFEgX7DFO+ahUfaoj7/IJ5kx5Mjh5T7og7O9XOwrnesuS4NNbXlOYnWZLaCFXrFl6qh6XWXYaDtqRf1/wUtWWoP2ryA8W3+S+6m36osOfw8KzsEM7rsQReZOtpyDON76Vm5tLLrtZOEjnsSfGoTzEg9gaZSwwQqhg5QDUquyFPcEIIyhWSCwpOUWtBVr0rEB0w2V8/2BCzWuaiCYQeCPxC8+Y2D53u/3GAgr0bYB9spx3khbpO0i3UohufToDQABszo5L/6Xmm4wiyjrPMeSmOfoC2XCEHfCc+r0xItlmkE0WlIQFsyyu+GhmbCM3bTmrKDH+dRlLvtfzQ3j2EUasoImIjF1ZPqhPJvhX5CmOx1k0Nh/DoUmVgaz6v2ybSAFxYW/FPggbqw7tGyBLy7mVGjLP6a1AyPzkjudLsE5IsHcwYOMHfd6HIriqfbj1q7jACPDPoDAatKAwixAO7B73qlZ3A7w4aEeUWNdfCPF/RUFoAN9F1zMTGuQ8lmbGlAke8VmQMGGNn/1LH6IIdRAscdH2CcKqonefutcCWz9VXTNJ9yJqPqjlbEfNbmEC93rKQruNYuv3upDJ6HEQg/Dk2X+SDVn1yRYbuY1xuZs48u5vTt6eQRDebCc0gVLW4CMyoKfl5Nl0kgbLbMW0YGHiF5JRzx7N2JpITpX3RTzm3krqxIxtylB9x65vuMXJxxw0KWvZx5DjN/MkiBrgcX4IiMxVgq0T5uoibwk0MpqwBYdkq2eK+UACUplTvBjkWbEitqpPS0y6WYcSMpCGTCyuagHYuuzHJ5zUD02vxuNiwLdrnsQBCjX5t2XnH/JKOvpnnodh2IlwuPC8jvGBQbqoVQq2vySsqpweYy+JIfMxYEq2FJJLt+Q7P6QHTB9npPbZjnO1i5WyI+YiPE6FmzqMeIivm3h9a09pg36KAJE4mgA+RpMZY4KkALZqb/H5BenCmSn/1iz57v6K1l/bTdA5Wv7cnUwP+31wGjLW3KxAQToI+dU8e+ZO9JPZi1W0mfiLGeR9+HI+qhD35E6eLwvIjx2H7xAibESUQhgVEWcAxBpU1qim8U0kz32LjkHGHM5ipGh1xp5BaZFw4kFyaASuQIrQAZzHUii8Ez95RxvWZtz4dYFm6OVyDSXpVdYG7FGoRT79gTxXjo0+gWcMupa9Ff/SlQN51Hc7ubY33hefdWm7PKbAWAXloJjUF2JrZQ7g7gSpNzK+f3HsVAOm+K8yAoky1ezMdbEtjiCPXs7Yc4YdK3FRUwgm84+CZSlUhTtyIh7DoxnwWlqO3wlg+yG5aVhgug6h66sbtcQiZzXcRxa3XjARgVqSScTiHhEAuoect3hEOI5+WqRW9Wot2UQvMw4IWdYNbAhpam8011/og3z/M9JKvoxugpn978nDo6xUvnJhh2HRsu+D6eGbJGDtrGhTFGUGT9A8yR66P2Wc1xfxTN6VG0AJU/c9RwkZIOq8fAMgiRKh7rOHiaIj0/EbaX+gNH55EO5VDMDJcgNooS2FcBjqrHeG9+1HnjwdOGTmA7/BWKAwR3HIzF8PSkGilbi40cDp9ZCrrqj+n98BUlp92I8ZEWmw2gjIzcJe/GGK0v6ff28A4zeEL8/JMG4NxZ9Q9WbAt6ZSMK6TpPX5UZFhMd15DghfQJ04X5ETAVgGXGzbwotg/s7nrKxczh51C5aFpnjXafSKO6hDBzsF7vfvJqWuxrqZe7TSeADYwU6hv8HbIfjifF+s99J7+/mN0F2h0RHOH5r51o3uKHCeQp841wChEgIVQckOUqeqgN3Rdax15B1rPcRGoZDfD6pv9fJjpLxOWZl5WqO0u71O1FmGlBobdAcShX2Wu5RA490pYk9VsOf0CdIHJ0n6E7LXQXeC9UEj+1ppjsI7oH8IqqZOL+Om5OD0HfaqSwqEXDtc2kTDjYNWLdFHjvA2lSTRcb1w1Pv4IkS6KSK4Mmds/jqlPAfXl8ymFh81rwn/Tlyf3KhaR0SuobuaFQ8FN6Pz7N0QFP47zfqlhbLHMHsiw5n8bTHlMrfZK+Ze5GPkPsvwopDerA7caP91ChIKqhkTf+sxeqPZge2rl9Q+14su9Rb/QUqzyBBZAU6wDj9k2FLJJUQyQiCwb1hZUpWCCAMdXg+45aY0f6FJguML4/Be6TF3vvurLIW+UNN7u8J34W4vW3LdPnnf1PFa2OxY5zrMHrl1KyxO3DL0zDuNauW5g3nDIqNc+3/ieQkO2HzqB32hdCjQrxMMAK330tcUsO6Ky5rvTPtJCiulxXakxQw5mncM1l51om43QhS7j/qjwLo+KSrDsnQE8iih8ehTKNRsu8IGCooi6906Gar727gGZ5Voy6Rmu6S8iI7Q+2oKEMChf7LIn/Mg8T4BVhdxebqXAH5OHHiV2PheJPdgAm3MMdrnRZKJPvm3p7IGk8ZdRMDi4xhTSQp4k5J0289GDp4I3/2RmHr+FR0nrl+nIOunzNRK7eCuUPZIc3pboYw4HrNIXhkd7RnXOjjRAoiiGbF3aLl2qM860EpymP04GBANSYywcd6lGmx0AYg+opHrVKywWrw4SjRFWgS99f25v9e7WJWX8v9FrTrzfLYVUe+lAV6MxXhP/CwAfSkBBbYC9AOWIZoAJahmMElSWPC/fwyNsQkGZS/ImwnerQGlsv8LYsKV6iIjfgRRPlZ4HKRX3UUVQKuB2EOVc1mro5Vfuvf4fjZOI5yc9e2Tj3HvSX73Jsv+rj0RkJB4DZo4dqymt/QFy8XKDAjHCmgtuVLDi+ysf+5w+4tzaFQNCfozApjIUPzVpRkFWm8cnTMz66oY+GpD0juodX8tEoUTkHzn2Rx+HaSan4aJZd5fCCXkkASpkUcLitTFpIFhqU6rnYd4+I2ZetBAGpijj1KlKafBjlR5KyYDHO0khyHtlP9MMfGH3Jk9lr3DVIIAw/K7ijsg4KLqGh8Q5per00i9QBH0yn+pZGXACJGzkYf1cI/LNRd65sObAuasSch8RQMXpHWKU/VwqNW0knn0jU4GESSqSAPJMfShL5eTij3mgaQQqRebalxANeG1pw28DrpegJTrAPyot5DzvtVAKwcgnCG2pUg9ZXbg887ENCN6+kAIJYW0FY/GUK4w/oO1/IAEDZ+4UBJk8+DJDN8WT8VU6ztqT7zhPbiBrV5CngmCYZ2/f/VDGsZWyM+YUflvI5ZZfv05N7cwaOG12iDW8UQGpe9+il5URGQs8pTKD/3qP8BLdKL7PiA404xl9GFAzea+RhclwCXW1JghiewafpROotmYu9ECsnDW3rVpUvnzbV5pmXZfIXgF/eZAR1C6ZfxPDwt48yUYC4zlRN2wRcg6DLsLR4X6VqZZ02gSFFxD6H8kCFmz4b6SrjqeqfDQiQ5/8G7twLwWxqtwwmVa6w25+xPQ0sPB6VhybryPlYDKtrLvLKh6SobdX13WjBm8/0X4O9LjqFqeRbatpcX0QliqtHBhZSnH01ze8ZNgF3kL0BwuQIrA+OjyB8d/mRu6qWTDHq2PS2DEXYd2ZOe/lc8fRMBX87FFHwD95HCkoDOrx1ANdDZ3p/DJQRwbtEs07MkF0DfUh+QBkY0OhQ+FeLXFf2NoZs5QhG33ZrmOJ704WdxD1JbqSMVXg7CbygaQ+Y30EqmkZ8NqpDQLzHor3EBkuSXfj4IAVAZP7DhfQ0EOoCjeNt6XmC3JSivYpKG9wdZR1ybNUrQGy4BH9TSVMIIub269GIZuTqoxIVTxDAcsAGYFRQ/7gvkJ3JKvErIgwKkED3YuFgezCdJ0F90q+5GuhefA6Fihgh4yaqiIgueDUp2cywdw+9/FKV+7WkuXMK9SDT5tu/7duRLHAturIjOHZiYv7m/4JWmrhUGFrPWnEWPOHbj3ZeDp0FcRhWuTzpZTl6crrAcbLypAORjfgUeMR14IAUgUXpC/dsrz6I2nVvCzMow+q2DYLuD6OlIYhwVJoCxUWjZm8ymyqtzZzUSw0G9ahqVHvRgLmKD4McYfDNmm+adW3+tDnMOzy5DKTTMQ6WZmv+BbZucXE3KZHRM1x0A9SE6tj2ILh/M7M+OHS0+8T2n6anXuqxNv95OjHek1JfcJdOugEY7fEVkbRC6AV1ji9BYznrauQ9/5bc+OmUreaIQpBU5VGnMPtjTkYnTJwIDM9QzsEBd825YLv/pobMO9ZA0cz+I5jYQ+Ii8gFkYv/POVjj1oR47Xx/jP116mKhepMjKfFRCjzATOGwJ9KeECregdjfVA3xv5Yj3Ex2FHlxt8cApItM9gOuqlskGbGYIfTTuD1XB573AwFIGPU1bstMqRCwQg0uiOUCWNiuCVkj0zEHquZlFVzathBhfY+LbRQWIMbBQWvhOjKmyfONioiKvD6536SFrbT4xoIAG2GO/PQa6HX19B9TYs1oTsrMsKE4dPZHJ7riSCWn0BGK+iEmKsNMwQtZKKNBpkye/SNPXbPU78llzC2VbJ8JNLQo1FZSB74fa4+wpTC3Q2k3WZ0koLkE45VNYUkiAb9rhUrCDlaRX5+3E3AChIQzYDsGemIm/FtanZ2nbrZYUCEXJw+kVjQhU8YPPBpAHocmnFhfLrhoNmPZ6kdRZMdMitb8dD4xZVhTRVtwHgRXRgSp3bKUyStCKUYsI6j7QUrZMFgmMLIWYnFXwrfKDme5zSBNJQV9AxzYKoCbeobyt4GI2CDn8/QwE5G60AFw/AxAJYIz+5q7QLUyFcnjg7W9R2cm2ZtWLT0neugh546BGqXVAwXLUfiVoFo9HwEvOviG2FUGLpqraCIXa4i0+1yTPnaKjbhAqIkvt5YO2W11k8VEjQJXLfPuERH8AAcsLlSlRqr3LkPnpr8KOvQH0uDSNPy5aGG9V8XEAQCB8mQ28KSlOfmFdSuFGMitqYQ740q5BKlPj9HY6L8HYMKIAsKbBnQJNEBKl6P6CWK/8DYh9qpIvLg+9vXzouEAMsfzMZtprv4O7jUqxMvW3w5kMvMO377MWUuoE1/UmWKMCYYP8DFuyH9Ymk0lJGaLoaYecJEJ6WFBCs0J427JoSB1gFbQIo0hUyEKWwWrfGtTezfFUnS0gDVDZ2R6y5NELRJNnPaOY4w1+1BV4gNNq/UCBlt+S1bbv54e2pbrNwL1xJxOzeCL+LguvdfE3Uy6fyD0ekERRpdwngkMQNlOii7lFb9uDy+m5MfxKiGn46WPVV7lZi45CgJhI0Midl8GSA9dyAHWHYXHT6X36zfSp6XkUgDi8lIOMxYitR5NY2AT/Xo+KmtBNyxYXsHuvDODhodlTDJWn7Nfi19HuoawkvzotFrJsYLj2JvlBTLu6v3WcGlKVkOhSjp8FE2eDm83DQW/I2U/O/Y5Vh8xMkC4/54aJ/ZgYeZUgDwOJPAmuYGiaSONRGSgi5C8Fm0fmF6pJTkvOnW/zfWlG+5pDw4qQEp3Jo9xln+8ma07WZfne8BBtDX0A75M9nP72gc/OzUHza6DmiPw1cQwwghnD0ZyxM87rURszfqh0QOXoZZyvijAh2qwENKIJx7/rvnBlIcXEEQ84qMADIZhYZuynrELRmgpNUwu4YA/7C4Nq2YUd3ejzD1yKr4KgWWGsZneurG+ycamdl2vKO2RY2obk4s3K4CuQsXTpsI6VY0jUsnpX6R4f8yXzOTEcG6qKmTpjYLo1Rs2DpYUFLv059mYileMucaqayfRoF7cA2JRNQz6kkpkVKsOUiwDhfq7FdYH1ZSq3ZURS1EgtNrIr2Y6MIKCqz9yZEXHwLDGzsbLrxb6u0mZOm1ObViONsHBkIjKz6zSkYMR6CMIvEkVVFOymYYdRWSIhr5HrH13UrLM9AZPTIc+dgT+eG1xQfBayfT8z1+l90X767bEKoXnj6637x+MiC0Qlkh3lek724+9lIeW+iGLS1FqflLEFcHviXi1mNyQQ83isJCsEoyc/4MTaK6GTkjNJuroFrHRGBm2OFPhe+ZhHGatddTiyfZmeqNtUAqJzqMWFt2o5SCuFaggcM/YHcsPn/ZnBgagKH2WeZ9CMHa8LjwXXJSXNy4MkZeI100YewOZNsMv1YbMYRAYUj8373eA5Z8s/SZKvTx7/Gd9gu8BY56f0+6g+sxud0vv+rwEisMvgI8pMr85r58GdKGln59+z38h+9LdvMv3e5Pfpylf2egZFrMItrazzre1JJ15crx+RiAW0MDH3knZW7FYV7ztnFLEfxYEq6lYfksxNm/WEpeB+MnpwH2I0pSnoYU5sCL3JOM5jt1Gnxiqv8HsjEWHwq9O5mE8UT1OoGxSbcSrrDFHkl1alq4sosO2MjUTr7/jEjZhietpVmlKLhotxo6/xSKiuoyo07D6Hub2nSeNpxC8cFL7r4UXNuTV9OWAT52gfRkKsoQub61qD/IWFW6xIL6ftd1hhRWM9YyTn574eYKELi575X/04ZdcSVgSYsVEHbwzeTJNXqhYr5xi18mFojAFXnt1kch4Dwdspjzbe4pnamCnMulvLuSVftMyEej0Xvyy9PYkMzwwpWFQ9mw6kkwj7SLSFo0nu3h1xX90WLuLnta1IY/UUzTYcFLWkE/gOEt7CJM3b64qZfjvH4OrXzd/hh5IJqKNTfp+ox0EC5wkgPPBTSJIKTZoHzTp6yjWUgSgxkmhYywoKpxRRdNEGIUmnBES/t6p1DMJZe9DFnv5g3sheERLR2cVS2RUgEwOlSkf3a+mxaRYimqC/DtuAG20rF9ZfxlYq5sqnWMuyVNkQX3rxDaaeQ+ZRRwWPj9mvhtfQNEeV/9r8gD3zeZbgtICZK/Am6GVTJlVs6fONY5HJqkMv2FJ8bnb9eUcV9jCViw/FHYH4tmEgjuI2hSL2qnHYDS4J8zWrc4YyE8lRW6PZNqr4G6Ut8SC4mwhEhc9xfYoeBg+DL+XTIfk05KXFgcZRsIrbqj5zwrHztmh25+ULCqnuyL6TZevLAH71YDVepwNghw9GbcmdjiDQbJJ6MW64ZFOysDnmNLKoe+9g9F+Og/MBvAw0OiV57M3lGFTVnyNSLqF8+oCL/b99wlBvmLjEGmKAzPg/CoGa2pAilYXYOzCRGV3aARsj+rjcysssfn7UcW/82uuu51yIO5VRqmY6Z8+LD5vglAemVTgHEt8aTJL9ZmpX5zQ3ROYnrgxOiV6+iyCZp2V8iG8jYAoxRPkJAbm5XvRx8S5+u9rh/IbgL36RBj6E/jRNRAoxrayiDjNboUU0OBaDzPdcjyn5S2xLnvtF5yP4Qb+6Lx0B4PvExi2EDneEeT9iWqqNEoPZKNDdgMIXX06rVsT9KQMJK8LC2uUG8BF5ucFQR0hbPtp67vhFQT3zkK5t8/+z3GLng88IMkXdOsmCveNqbC+DqJ6+jp3nwYYQXG2EMq23wNKUNtxhAot2bAJffhTrT6YznZ4ALUmA9RHB47x0BMrQmUIpB49Vduta7T6lAg0wKotXzKsBs/b108H/dme6cOfsm44Q5n46UjbH80l7s4NNYhKVnvAMokF8XT/CnigjYcgVUf3IVAyY9T80ocJRJcHFzQyiVuCfaxn6iKlF2ZZlf3aO7AkbIAJ211XE9I8K8MlzC7MAWqyDUQVm3QOu3nDDXxm1fBvY5UM3Rh1gXWt52+XcP3XWprUtDqzgZHqWB61y1i/8cJhU/SUOfeiiNCPC8K8HMeP1OwPhJrYGy642BxRps9GdZsXFBdSm2539j/aduw7vgdxhggbHsOL7lI03xL+xpz6sXYjT2xIlax7oB/KLc1jW5NWkSpaN06woqYfCpPZQmQ1AEgdGsHO0oBeBwvouymgNlG0qhRDM0CA2nfyffi0G5dDjOE4Z0+ERbherI8wt/xKBK3L3mtrrd6UHVUZA2x97vvN/XSURNI6FeI2NxYEe13zhU+CRVwxdNd02CNjT3juVBEnhVIPTk+d8FRYDQvn7QMDTTcZdibZ/NDAWvaG5Wnx2Cwg5q4YBnsIA04PCJw53ri+0K5UhtG7gizVJYVSsQnxldIJyIz2uIntFdkyOsJmbRrBXaGBAzEO2Evb2sIwDRsHMQEpeGT5LvJkkmB3CqfvESFV3YIkbQ9qBWVmfFjzc8ID29xT+7tENtjPmBJQgLVG8vOHtE8gWnWhOiftz4YUdL5EIgb4Wz714vb2oOWdCF99NiD0qAJoNbTY1++znTWVWhLqslxXGWDisimuXQ7LkRnCq7JK7IhUkzT+jMPTooo6x2afDEFSjbflIS48Mi4OrgQ09LTAWofz6CAMEtImmh4Bq8fEyTl2/fwjazlyZXpNwSLAV9nKw5dna1JkF7Pu0QzCbBBzvDkTWYZchyPdaDrfKut39PfA6j0u7wgEvOCwh8Ox9aaKDEnlTYtJKpac6WwTlloXbWQPRCB2bSz9u+ZEz8TNJdRSwP4gHvr69Rgk4KpYi0BnqMwZFNP/KS0xgyMDOm3xZJHPWiJyFMxHcKhUnmzwkkWftamuUDyLX3AwmJekLCAT/88v3jICuXZHXqaPo/RbuXB9YBh8TgrUcDMxJA3tH1XYYqq9wgYfAw7AZsXtStkp/uOr7328u7RwqLlRbh3HxFVc+vA+kzs0irClp7XSwLWO2Cvadn1Pi9RAgMnGUL7i251gCiJBtOBVGmaAYnOBT3I+PGgDubY3zvr7LTWPcHDetgEMlA/RUF5RGlDQAcBAHo+Xhu2C/Gax2WQQJVji/2ZmrGJVfcYOmqiPzqDRco25F+mnohSZl47Wl2wkKPxwCm46Lk1jgODe8FiFT9XUsRID4r8ymvPxXLTYtF1HtYIymiTrf6+B50mTqUGtHCLcL3RlVm7muOBL2VIsPKMes4ntSFfIUTsgvY+ZBFcmfPgc2NNrRCdyEDKdDJB/fpqKEaYgHnr542g7BlesRX0zc+b0IKWFhoS9jy9dEZLwhrCpZRBMaoGcPHsQllpba8sr9winWeTMCCrRJ3yoUXNAlZIOGSxUpunZPrAbOi8/odA3fpesXht2pXrFwNvE8NOCc9+gBHp/Ebdv0BDIml3fkSB6aQ53atDqk63a16PYeGVtaRSW2MI/w2rLmTVHg8T9r8UbGOBALoRemhKtZKQRE5L4uH2uUdm2n4P/6LBVHZ5V5TBg39FeTCaCIpcxDceLQd10Y1Dn7dMoHSL1EOSG62FFTQ+SVaeWhgP8WBQXkD7vmeXa0sF170+gn/72Gk3HK93Op3ZkMs4737frJmCAlqIujRBur9tNk0WiDIM67pWeTZu7WROKNI+4YBrOMFmF16JPM3mrqwJWP5lEblXP1FeDyA34y1528qqYxrXgBQpihV2rsxFuUnsk2SqBTijr3c1cFz+Bl2p1ynZ78/6BTL+tOg4qU7HSg7/pEi9OhH91SmY0Tc7MROF/WLtJmkUfqj8WiMoBh0JO5KBmZZTyDOvYGJZGqzB5tBfJ52ZC4c6rQ45zEKNmDO4qh3kmat+hk7NpEuhjU24kh+DDGEAdGB4YJ58cuoxIadvJnwO8N76Xj817BR8kYGD77is8K1RlzBiAQc8Xjjdd+89PgZ56jPKF7mtCv9wh8XKw/8/IwIKrnZ461v3O73v+qLn/LPJZ7zlRGa/EbcgHJfzLXMEiDXQHmVisOlr9AgoEYxnVQi64mksr1VXWt4iswbSqdm72MdtJV9Zt72wtxPiApmWStiXFJHqO3MCQgBv8D5ZlI5FRha3QW3uY2iuryW0LZIL1V2WQuQ7tsFGjz4UgHh0BL1culoyfEcTm4Q3V14mbOu0C3T0TQ+3/y55rHbUTLvCbqjFnLoxOyIsLoEdQ3G7/BGWE01iH0dX2aOo22relajGBWMg0hbCmOW6tkzWvT0GG1DvwaGb9nPOGGUBV0TeRWMc5ffsOayEASkbhm5BOWYl8ceevAIy0YxbsYNikZXbuIKNGPiU2JwNTFFoVGE+AkC/Lze1EBq2Qg/n2n1de+YMXgxqGmBC2R8WXj6y4s2yzoCFeiIspXlyPWMpcnYH3C3i7Ccehcc74ihC6GAToLuIsx1ZTgmA8YEILDLxHHqZvA1eXHnJtkU/+xGcltnXpZcJbup5AP9PTiHr0mqWWG09a1QX+rD6iZWUU1ruPciLS2xtVTN31SqxO7FJE3/6waIXCQdckZSduKEudYgzMcyaYtNDHImiQv9Ca0aEMPfrTuGiyTLTHH/cW2wz6lkIwFJOR1ifawzmStVNnY8fGrFtWY6pde21GVY0dVBydw7xqlqKYKCptE7xm+ZlJ+YPVEaHsKwLl87gMtHS/WL0dqstSmcpb/wL2SADnP/DKgITcnXJsVhkpip5MaWouKdhhJxz15OXfkw3PaRzrcR3d2mFkRYQxjkcgzfEFGydh3fZVHS0yklSgfxtfQwk3Ax3+MS09jc3/pFgkfolEYuL74rcH48NxV1WxpK1CHiI3T1s3H/z5tbfux0AsChrdyo32WCa+ZSwAAGsj0CnyoLDC9HI0qan9TlR6Mj8mnR0TM8lPBCSyBdoGP19Srab5RPuTx33/5KM6+Qs5Pr2HAmsphL2HrJByQl58U0C2kJJsTs0p2ZC3/05bUB3gurCdPVu4oU/MYpjrIRcdxSdDikimu2P3L6kzzQQ7kU6P7uLHwePYjWGSKu4VMH1TuLsv/gsQN1T1hXczfK6cF4gIg2gLlA0Adpj1D3+NY6GkN1fARc/jL1W4SjZZpmUgUzq+si4FN3KvF2DPYqEefRvRZ+Shs8DnnQCtVoSVTZ1jsMTFzO48QfxgYEcri0q0s4Z2CXPt9jiXUyLsYy0sfwb2lk4zYyaZJTpxP2Z0NyFfePGn7JP5hr9gUnAS1iQEtZqwZEMkNDF42/kpzSUvY5qnUNKRLBmOaF6w6gvElp4U5ngnt58ZZUEZzC1l7ZdoPaoPZhiF15mZvKMeCScv4GSgWtXjCY/4zm68JRqDHOvgkPE7TW1h61mJXZXPopX2Q9lEr0T7W5WUwqKrfzvMGAqgwdN77WhPQ0PJBouHWe4ZhnQ90ZzAa/QyB16OhuOYLdQQpn8uaU65Sd0VX86cYB9cReEfU3hzde0eJDO+cirD3CbFbxo0/qYRMMX2tCj67eD/E9d5KEvBhOKVj85wvdi6s6R0dKxkSS1Homl0SRBkCSkbNQUMgpNV04ZlqdipZFOcxi+Jy8VEOGn7EMecwaB8aBvurV8dCcUeC4eAaEYnodd339g7BqigELz/CwqUbWdm2lFKmlJIM7gPrAz8Ers4tpdGO0o5CEr7mQwE/5PTGKOPHOwTEfiXtxssDfdp1l4uLyhXqEBAhLv9XsEYEnKC79DLsakB4LDHGHDjilOmDwinOsMOJQNjooYQHkAIBK5jKit2BAacbMmk8wScln7m9NbOtmXLt+nBxNVviH7FRRItPCG5puXHj06Kk5GBqkG2eYCgMnSCI2wILgh62d5ekITmGspCaI8jU9PnXJe29p2lpmr9GmJZLq+Hr7Y1A2S2aPggHWAJvfxz1UZ//tNn9TunThiCcc04usRlLDSXGMN/OvWVLfLW/5g86bQe+lTTWILV8KSSL7NBsf4V1fUFzNlAvN5I3v1LY2tmCRIusE5BQI0QKVFOFHhVgyEKA2/G/Lm/DVgJbbJho0gMLZj4hbECECg8ecMSQg7d1+Y9vzoVZtpvDF6Ox3hjp8Y0KmWbFjLFce5lM58aSIADQKkcFB+Lxzfli/Xc57/9PELqH/gz4fOjhh0i/JfiLYxh7keeju9hQoapDH6KSKQYc5MO89Mb+WZNtcb9Hj1HGNn379hxdTEF3SC/Lf6ZRyON27nYsz/xfY2c1UzHY9PnLBKc9rovIaaHPRYyEBLfPyZy1ful8O9c9iPn/v3w3E9z/Arf3PQ7uxLvwj/A1pRSq87MVdzA8xBxvlF3i015Dz4sAcDueNW/SJZVnle/NTb2ppM3dzN3FIdOm1QiATOfh2xhMfqlILECplHqUXu/1gsFiUOg/pQ/pK70upT2Vlyf7qqGNWDlyvgCq6OZ4///+5en6rp47bPdeHBn+C9a0JyzmtWOW/s+H1eB8ffYVIXcXXVRy13U1l3RBeoh1+ixwzSlZSIfvOjESSnmjlFKKvJ53l7130ebP7npz0g7z8CoKn7m3e8doXmO8P2e8c94a00Jj16Pp1KDYdd2gy+6q9Ha0DnZljP/ur9vxa8Iupa/b3Tmpw/q+aFa6fKiU/rnulU+aywW9682aq7InfRghJqU9KSST28zGs2dSeVK9ofIenkx1CXqkJEzUQNdHY2UyGoyKitzkuidwko04C1NRUTaZ0FNTkxNN4oJp18jl2uBkzE3MBAaMcHS8DnyYrGebFeC3r9dsDV3VU1kqtNZsBIbQw3fn/siuxkwg5YXt6YlQYHD9JsvN7zRLCJSqmsK1KM335wabZOTOJ27wycen/hf2dnsCogf4coe8pKmQ5cJ6ngg634theaLA7LSZx8T/GI/4YxQTP36EH7zRV6ZNk/I+FVKavLdUsoJ+Ws65+B/fPybxkv9KlNa4qPkuKrzPWLhq1ldfhQ/VQYJVjINPZGwWHTq7ffG4qJeohVc2I8ucox/9P7Lfv9C9n43qWbXNO2GiKafVVTijJHJNRTHilIBMhZjbShw1ERs4BUfRY1pMEz01UVM7UR31icofBvIRWLEi4W5Jq2lOQjKb6ntTjDp/SgrzYRp3gSTTcMN2owpqEBDQD+MY53N1GLER0L8gkcbJwbqykogwFYcRa4bc7bAmVoLavxOiBzyl1vcYkDVD5p6HGVR42acaEbWYvixtqHVP5izHtlMD/fAVAd4shU5Af5k/n7M+Ivgy899+Kt2WD5H1E6ANIPRY6G8u0iFG9xp4eM6wOvC4CVgsfff/Zx6iwfM8GEXE7dbN95aFds88GWKVVghhdwf9jbH27cFIu7BBfifI5HhX8KoNIzHSf84pWOmlWfQ24mGD7EwHWjVxW1ZU1IKsctp2xl5ehso5WQaUNk32hjlAgDLjSym/+DnfPe/RqCEyFJb5ymReDG1mNdlnc/Dx2YmC7/Rqf9+BBZvNmYQf3t5u0IXas3/6VTysNQ7xHHuWM+w4EBZFpyFNDbm9zN/RJpLRx/fxYRRFqqYsWCIikHlpWsHrkejW6B8f1Zg5jQK4oZNa/8lOOyTH/ytfXmZ+vpIj1+aZKj/GOJ9GC6mcovs6rO0sQRmUb3vX8XYeOX78y1+bfKm7T/lXYmFdTH0YgTkBef63/qnO+B9L9dJmz15GmdpUm/y6O4wxxut/4/udU7pfSq/kKS+cclLpf+n/O3dLmNtJJJL4fMKbPajUTMwR2BOv6j3ybuAooDJ3XwFpNbEWx0On2mIvMAxBTIJ9/9v7BZiGIfXHsPc2tP5X63N/NHNiPs9Yf+BrdHhGcAtV6dK6EAD3rsUisV4PGwtpF0XWPJm9+1+oQ/vx+Z4ez43/dv77cXdjR4fHe06at4O30R6nIlJckopyr718n9GorzgiRZr3FPVJTVFZ/a0j0osFsU2lFJkWqUhIBFQbkM5YEkHFWgCPKJ5AJpUMjEInHgBkpjUV9gc6iVkApxAQg04unHlozJgNk+uNFJzjzdSnQbUBkukqvQ1hJFvYChAnxDYRfMvAJqQXUJT4xi8/Afo8ZvT2THr0hymtjxmlo/TZtbJuKXsbdWZ9ZGi1WHS1Xk03abqu88Jo/v//owdp51LJC5I1eaXL74y5X+59w8jRY+zc3d3du53WYu1c870fCr8FwPEYHFZor2x2bQ5d9L/75ybrv/wVr9vr/bUfIRbuYLHqMVrtShbuJNk0pc4i0qqrW9J2PBZg+HF1PyXmnjUzmmghnfUZGz8+/FmTwfeRILj1xiQ4xllhdx8qPGSJAnRFiEei8oVdZuuOnAcQXkgDM1SHXBe+V11hui059rqu82jfNJelzX62a77t2no9oLWPwFcVV6PWavL3JhMXUVifgZzG6XOKkSpOySzkFlXEMmw8M5Od0SzCEpdhgoUVhn3D5IoARrTAQOooK1V4fjhUnp0d+81mPsgLdRZ3bj4PPe+KErXebnXQ4dPDQDy1xG+i1M7l4fHmKZ1BxGIsLdEqWkUtuOZb6grhsXKwXGkkNrL0MMKEruQkHo1Zqs3W80f2s9KMD7UuveFM70YZi2bqr/7q5fzTf1Ns/hgfjq06ay3q1GJJaaZhamlUpzOUsE5SqmOKcj/krsVjw6LzCeGT0kQ6mZiciRlqnWbEJlc5wZGycYuZqLXjuwwghlRtOzpQZpKtQguTlibl11Fn1DGxF1fHRkpnMiYpmMlzUlH+5CSTMbGdY0boTzZnAKEsEwroxBYcZeai9lEbodG5bqKeUxeNRwOHSEI6wiHhjp7CMEENnnmJ11QhAZBQX/2Pzs6UwkpqRiEpuWLuQ87ZepJNPDy2OVoP9fUj0o2I2bgzUE9FjIT70iyBkTODZQiNToxxKYmu4ToYd3VgFc8vlXunzqErPEAgvdnFpJQ2pWxIxQBLjhFIH4UgRSkAsSLk2bjiw5/oI3/sIQNE2qTE4UdM6uEWelBV9f8/7CXKCo9+fy64s5hPKF7OMREXOfTKm9k4NSbiqvSLGm43OAdO/GYZMGyA27nzZt3DDFb52ECoWFLYKzBUoRJCjVKlIJbHdnWi4HEHFQk6U0oAwT7pECLoo55qOu5wyopDRcRP7OaLHgppZdQMqXhAghmMglM9ttss5noqDSPo8tBmc778OSf3nDUed29vP2qcY5mgiBhnxA9YrjARmjlZzkgNfm7fFKAfKT/wUISkBx4SZ3nmYOqszpLKjSHnCI7JDntOOWHuRcwXLN+wMStmycnyWnKGcEVE8SgazSykCwcrJrES5fYYJZVzUk/2dS5XrZ73esFi1rq1dgD/whJqjSJvISrT0hQtYQ0toSyHaND+7w3rgcfNCo30TJZq0Tnc0qPMT0CZUR5aLtdFjvNEnHgUcBvRJk++FyfRnJ4kI+aa3UenDDtJCNNkFg9Sq0/9fOLsnFHVkyUBNgaRbFrKZRm47yUZCLnlfCrrXLd6Hn3BbNajapZ4L1nCTF7JDS5rjlbnoNz/oyfXRNf05ziSjjkgTQN16uWRPyUIyL3n+ypUHKi7aU96bid8vLDajz3vawphw2f4AMCgDJNEAivSeUCS6K2FiZjGX4Bxo7rjW8HJOUhLvhxpKeV0lGpYf2qecjkdQH2OJqnxLjbdxBgG4JhFsDVvUC0AhtxUFuKi25fd4cMuEF4qEyqogBhcNVnqk4ry4MXgq0X2sfd9fA/+s4Hc/rHKKCWFbXk3bl5lo9ap4kZJppknc5wdHpvOTMd6fYtslpn1IKixZ1tLC1ko9UmUB/iy59Sn4a1y/I9MRnUCbY2/fFIOC5u0gRWkEZvRr/HENpoET9OipaNpWKd9LHGvL9hgD0Lmf48Wnz3395c67VTpGnYLB7D2H/HR71zd7ltgJVHKWr1RTllpze255zmsb+Vr2surjYvzJaXfHLg46C6lLxfc///OGeN7dY8xxlhEI+JJF/Xv+t3rxlqt9o0x/gs+vZTSyF3hB2t5YTTId8fz2sOolE2bNpT2pWfYvrcor8vWy9DVuZrQriannJA+7X8JQpxv87m3SJu57UK5dDdVvXXXzss0ym5Sb1B1yZb+XdceKb1BVMb7dfP82Hx2em4fTSdGf6ezukvZ3e5ejCLldP92/9rPWNmDwrUj+wXqNsEFvnL4R5fy/k9pnC//7/ToHmvQ4e3c3+l0M7Zsjb0JULrTKCPcwt4EfneDujnh/7Uu2I745RujbPlXtteqFFolRr49m+hsLt78xo1NtjDs0i7lU69SvP8b9FIiU1m7m8mAWdLh/XyLNSwmiV+fALeBCAP4qPcDvIIDXWIs5OYOIPTeEvDDV45W0YtQuJQtWQogwBjM84qZg/HSMxDdkFHRhcWFNYIHaHbC9MywnpkFzMSQDniaMAOoN6NK1CcmuC+iSDNJepMLhzOrtDggaoMsDMjATIxSr34TpzBYUoLKLQGnGCkNzEiHCZeMyJudcQlQZjYBEpNcBEVY0CU7dYVXRQATmidqxbSKNXHBko3q4TycB0YI+eQCY0EcWMWoTg6MEfKQPLqU1KaoSGaNjqb88n87H8VIPz6Nm46JsSqPKD6S6ItkwssfEt+YIQYsOB97D5UaHFBBqyJ8PiaCc3iYW0r0as4x49LpSYJkklj1yK3d1kEbNXOAsdloGC6a5Yh28FUgdCg3gudFksUlxbLiqHytMK0yE3XB3lIAUwFIbihllDDGrVGjI7HKKurhUyXmQXsIH4oRTjOvFK9hJk+iVmkkDZumqQGu5ACqA6gOqKrxkQMOwFWelCAwBoExCBgdYUAdNCk6bI0ogAlVJ1ZutlE038wrrKc5u5iEivFJNr+Ucw1cE01Cyo5CffQJGuqMg2lKeZFAX+bbD8gx5pnZGH/mExgEDB/zzS2GoSuY5d4RBgNQUzSDjy5jWpcDATYcu/CiGiAykF/kF4oEDheR4hGcejRWsYn4ZOWlnnpxSdJ8JFMsD1tx1VIlRS/00XTE60nJFAzf3v/0874aYBUlXlSBgY3iFpadm2vzTZCf1l9PCjoUSS0pZ+aYXlnRHqhnvpJDEhcV1Z6c+ubTc0s2alTKZGNkYqJN34yylNtpGRZ6qp3WQVQqVH4mgcJOfAVjlnvV5z5HXut7rP8eJhBnJmJH6O+GSpu7QUDh/ym0XWYvOz84LVWZ0VG+ePIFCeklijVRSkmDNOCGcDgc457CGIUJUxUCcxEbVcFTFzxhrbQMlzWoVCwcL9oIAAIESQAzZAAcEosH5PF4GsZxmPMAREOLipdKiOOINMmCEAdhkGFGGQIQIAiA1IgMDSoAAyEFQ5B3Pxj/BDfpbQtBWCEbV2iG85Gol4EA3kjLGQCMsxzZjcI0aqs5ive5ltSwnuXFcECTnC/PfRpIcVBaz7szwPou2aYxXb5yzDN/cOcToWEh1/CI7AsjBMa0cYSoW6FPp6RBu8eocpEM1OVAs/5dlgsqmCZPR2Lh3CGs0C2UjTCruoCokiu96EnxNnHNH3/kCyAspUD/rdEC2IWw4bmQka6FfFw3goQq8Fl3TGNfQDy0IxE7DYauh2zR2wfYFKG7TdRTnTcxYnDM6BKDFsIt1lqRkH2opRp60jKFYLufmVCZJZQvvSNHJNrrHLYWOmFAFuQLMlZ3W/iWNxFC1y400CM98HTNUXAdUGOEo3KyiEit57wRlHMGJcox19X9QM9lTy4mNt9NQf2Y/VDuEDLQhco4XUHMMeM6m2KnHhDRqu7q8rsNoyEKkSeD01QwcriqBdnDbkrn+1WVIZDxlJOa2Q3yllUyQ7CnFKjXW9aUub8Y8sNs2xv4uJXY0XTKqwFfyov1ru1zrp59X3Em257hVKmCM1/0CnFUoP6qtrcseIdIp4QLrZxe+UnkJhn7TiEXA7FqNcFVMQNjmyJNcClxEVFFTTQ6zG0ATlsGuJ//U2XZUcB441yIwR4zJ79f/RZZd94Svw0pv0kUdeaiHYpYiffzw36E7FgcOrFYX8pvEDKgSGqqg6JWY7qrwWG8mgygNY9wWhCC6JxgQgNDGII2fKlG2AblIs0bmwxMTTpu0Er7d+UdDu9NSr2QHyUy/Yr/tUqEcZMDkj2QmAgA8sCJ8qet3OSO2fCeWm75Lf3RkVVPE+bAsF69kSWYOSGKqY9pWjeIhtqBF90Vi+nI1vTkSlZH7zHHsleF7Ktwpj+dqm6rZWILfMae1hJHWW79i1m0ULXhyR4Ja4liPPq5NEouXbzOXUO8h7H9ZIbVah3McyHhaNxlGvJFG+mYaZrVV/3uF2PrwTb2AEl1JVYiYYioEQXZCaetWiZeMv9h+AI+ATRLtnDbO1BsT483EgOk9OkwjsTVeEbCJ53vMjxG5jll+Evf1XHRdZcLj/IrGWjlkiTTxE/FovK9VF/n0xksATas7nLTmBdBkphHEVE3aGkW+3AzMKqXwf1QriGFYYIh7n0ldZMwLShgu+jiipnNPlU1nKVzaCjp0gm/lzpYrpGwxYZmh7vy0jMlyzVifzcX0zHq2bJv8oaSAdWhbslXqlJZaPlVjkAgIBT4yacNPgEENDnMoaiztLS0QIDGnLyEdzrJa9cA5jac3d2f9xeCf2CnfDU+2rtfvbLtxQZSqODZsK2yVeN1V/lWtsoAyKCuJIP+LUbvOSQeqApnCdUqTTD9xYJmzJtY8ULX5/eeGGt7ZA8JfzGXdl3aYWT19vRXuhCCGtNmrJmjYYIhmWx+0f6mDfLmaw1DIkAblrwkpnVFXu9tNI9xpc7l+6ILL8987ME9D63jv4ih9OO1pr2GhEngZLY+VqcGz2SDDp86kyf3GDkftEBbbSJlBvRZaPSqjxAEmAEJ4/u8FK3I55mQpRdwz8ICz7Tj5pucL8Y0ayDeZCQkkmsg3WdVrnY3SbK768jGtWPPsslgjRNtGuDJHU0dTAs/6MWd2cR6Cm4WX+/m2wuLZXPjSjOKdLEk69IXFS/7iuEGzTDyqKoDcTUlBbTzsBsEdwtM2tAr/Siitz/Ay4zJ7CS0EVwYMNSlcerIu4AZPXChagbA3r8cR+pH8smBhYqkBSTEjiW+dGaggp6qWnpiDbepsrriNFS0YbyRGs6dDEi1GwpOKyZjEMgIN03BLsp1JfFY38fdApQD+uWrtC/AM3J9eq1+zwTy7J48naM/SeInuvw8Gz1dgFBgOJfMVDZhxb2hXBL/xazbF1jYUxLlCSYBLFr5iXJbe4RgaRaZ76ylXqWy2aNg8jBOItIMKCtpmuRhBFQUHs+Kp0yYMRzSooFhlyZGyqb8I2mV+0mH4vLqer3uhmoYMakKD1jEbC4OMFOoX8aDyviX5QPpozKh/X93XjhHBAKqTkPq7lhHvc0us6XXWX+o3+2yhYHVG5fwfAydhlTfwZfSGihAeJPFI9+/chGEbmVa0jewS6B+gavV/KPIiWRHxP6TZs2wIZFuoCcwYaRnPymZla/qsQQ9gfnvUAisxPE6MVXvZdA8GL70OfCI7xDIPap20xTwRj+CShwgPlgyPLJB15ePYSUBwtRmIEWio1KBXb1E0DeCg/u7CQmVRIxcwv5abDz0ZVYH1fK4YPQVW8CDiuVt4b7sBlaw4ddwvR/DnoFwAwoEq3vr+DZd+Od5ZQmmqY3jpO7gtkBHSPqob4NCzjRL1Q7rxhjQFedrnI1ma5TK0wSgruxBJMN9xh1bsAQ5i6lLUhDkvCcT/jcBzYx82JnuSGmWJqpm0dyGRM4r0LqyVJxv8E/Yp0377SXNFghTZ9+uhWsJ1eZs5Itug6QmazEZOFgl66/8csfLa5cbnbZQLgIG3rtVhiTz/GlWcAyQsJPcA2CpQbRPvqnVQGSZJreLykYIn3192Zg2ISLzYfLC+nNpn8JQ8OBDSRlzZ6fqiQuKFmRuxad37owMJTzS22PNNlnVi6xZCg06X7vosUQZey5p49l7bNEp+PaLqGYzFaXe63iD4YliRaJ+7pQzqYn8eI592JuY7buSSjgFi0mNGxid7Wt1tMs5p26sHUe8Ja8yNkvG3rnHvk+qD4R37V88t19LsvC7UKDDMkilNT/leeQBRCUD6ppQ1ZoSxHMFK/xBJMvSUl7fOCa4G6/ATcoFWOVOqs/EGo0nFAYcYStT4EBM1Z/IXKYOWMn6OgYW6j2IplwcrAOlrcC2K8gfQenpMKAe9RCH4VoTBBUoXtkjrYZHqbOjjixV/aRWqX5okHBvUi0NZUuMFyxxNhOgaqybZyuBfnkbp2/r1mmI0HNLlGcwZRIlcbFeBnaTlibKofR8zBEOVIxAT6rblkkq1j+33y4BU8Wutu3nXooVz+9KjyL9xuEdX20/rg1Mbc4c5i1ygvAPboIxbtuvWTfHwwr5X3qomQaSnC9GTucLm7C6syXSA9JLkjsVWH8hOiSaJye3KoGsg9LmtmUjyopaAEW0ythydDOUdG5+izdNdriEhi+FIT71mFGV+unfVWWC1hfotiIChvZB5z3CUR+9rlqgugrBy8fWhV8coQQfSOHvRC5r9/9SPkViJVWaOP02ltNqmS1KIWtDgJhlyeC2AyX/WnX+4/4Y5AL52XPtQfrv/1YaoZisIFPc+KBxM24YZ9Du9ieRrVEICQyFmgWbQDhGIprmzO1GAyn0impbOeZbxedzQunrnoa5EVyTEd6+4fm6dDUnmZfPA/BBNjgDxKaDhtwsmagZJxB07i6dAkrS937CJRr8WaVtFs5gHa9kpgjnBZ3+LSS6pZZMDN+QqBJN6wMra0gdZSRjDTFm8N4LffnlZGC/zC3qd58UyCGVnzysibKBXkA7sw6loNAx/wQOl1gX23hnrekwU9JnCx54V8ERzba2R++tF+Jjacdx/BctiolN19QmaOfbZzve98o+avxfXgHtDFkGcszG4NJ+t1bcKCFwyFDWYUvJRZhyAgGZM3Jk3ZO7KI42m9y6Qt1slNgBTZ3plcYUtIgKJ7aKsk7jRs6qiLFBoaEwLqaclmBEHGmWoovtMjNKgJZOq+7pWOv7dcoUqVWm/y7KuvUb8UOf1a+kP14BE7atOsGYPNAZdKZ7HAc34mnGQHVICipqq094d/3GIqaVie9w/Uu0IF2q/sZU9qpeqkGde5A6eZRDCzicKtYeTQLJZOrEosJb/ivYijTNMb3DQkwlzUJ/Y9qdCA1IKDVVXxwYTZCNhNzXHIkGW9wS5hzdI6vCAaYssFOW0XcKr9vkTO17Hc0XVvR3+9onNKM5L89Cc72DEir6HvN4LKQ5lujgU8d3KHrh4bGPGoHRyT61U8de9l+avgMIpiW9P7Vqewn7INeeziOQ5pe9y3xMAlN6f4WRBB6yfmc2iOvlMhhFzg09OM3iU3cpKXa8ncsYTPQUwJSwPcXVVSKVNOebszXeksgrXo7XE7WVn1OLaKQNKldcSBCM3JvRU2akl+Mq0axMw1IWEZKjcgQINRIvgSNgszA2eoTn+YEec7oWQAx/hijMTg8uU3Zp512lYDUQhQlGwM745JNBOGMmnv+EEZZSuF1JAJwSyp6WjJYGSmQtWpUS/RgGmQrgHinbYHYRL4opHEtBDMXKYji+ZosDNjTcfQeEvn+neNDGOVkW4xbXLWFoi0MDejdZ/sKNdiMR8609FttyPJhSJ/1b9sPVc5kiSpqNPWVU1Dx0AYDhdZjXuQU2hP8a2/6f19jlKSVfhmzadQPxIKMybMBHMLgb0rCnO6SBL/Gqj0ge1aPyHWYEwSOnOIaLO6wMJn9DadFmmUN2BS7WtHdryICd/KoCF/Na2pLuCZp9AVejlAtXYF54IkGd5PEy4WlGth3q8X3pPqZrBDUp7gILYCPyhbFkDAzyGNEKkeAlFCWW3Gr1H2MrLRBafo2wJOawCESFI3dxs55N0mS6l5423Gx8dGDkzKRboBQV9jx51g/2nVFpOkvIu+Ly6d2Os+NlCr5HaiM223hmKo84OYWx49LBGqHhSk/+n+ELPmmxaqWeFfTDpz/HUX1dda6hVPG5sIvGios4XKj7GwdB+sY/WH3Wvkk3ZM2uxP9a4Ix7kHgQUQ8OwOIjdVh9JNCjzaE3qqtwqhRHrNINEQRZ/WZgPeMeGOAoOZaxz2JoNrOqaAwyxq9bI30NCHXVfg+Bwi9Ro4NoxgTWaSPj5ec5h4N15ZKgxgdUiHrmNXZB6fhg2CWrYgkVHDjiU6FKWP6mMp6SRBdilXgpZpV03B2BSm4InBEoOq51gFy2w1ymqo/sUEDn01o4EHg5wYNo9pTvtCy2DJ2AsgLzEyWczWYKcZbb/LYixhPvyWzes2darHOv9/sye7R6gULxoqsIH8zpQ42sw1+Rne79p+2jAZjnKG6AtNc0o/g6QTyj+UJNxvD0h+gBUX24EyMp5DNuw5qAhBYkPnnE1JPWHhVx4kKOzH0O3GQs6uEIj5pbVFVqqRIOgWqlMY31w7+GP0d3RiyNCTpFSn3Pq9sH+3Ninkr7uVlPhgAydHElk06N0HwYPCerwt5N/4q+RSQCKwxHAe5Wlyfrsz8wdgjEM6GQnXY+IzkNFjisH6fCjGsj+aZF28OKFEXyd4sVSOzOKkBw10MyWhIKK8YJdGVIODK1PdE3ta6Ux8qExS0/wnWRBBCTxEi1VVHMOmVrfDmiSBHTYals/ln6IMSneu0X6HtjbMheLjBJdMbeVaIh1Su106JUqTpbZYFxW220Oq6QabWzexDx5WussaIksAL6euU792l4MK+FyqgQj0jhg7yTTR62/GXvQcOUt7s0k8ERijmtlsu2N99uKoASaPQEn6c4SlMFci6J7zM3sKUfoYaPI86CBHSzIyIeyg87rQN06dDi+3fd4tbdio9pF9s99d6b4BlIcQ3DukB7CDIxCNFZid/HM2cQF/BAMz5AG93tIaNrUY9CrojjneHs6kW2LSVkzgLAILDuspSfnJlN9ZTJNT2klscvUXw62ieziTvM9fGo63GE+tCWD0qp7MvpjgSnZwzbFhDSWG55NFKaxV0AiuRfKCxJptzavHELpn7z9K0Gj/sRSk1HcKunew0ok15vFwy4O9NnBJ+JhTeEIxOsqUsSlb5S/y5h7EBWIvRDh+Y10uykJWmss02UI/vZvNbMCKvGqC5ynrxBm6LK18XvigTgo5y5U1mCBJ0VR1y8JK5XhQ2WHZhmykzIiNc2h7uMgcjE/RHhwMftRROBXRuVoruJiXxDX3w+8ctbj5mx2LEG7PN9vA82Hm8HCy7krTFtoS2AW2H3Npqp0qsrbgRrRD0SGDOmhmXGioWix7Y68LkmUFUkZ8zP6niBCcYzkwXOQpbQ6hk4LeMKf7su/YZx1O6g/U8toal5GYpGuPUL9BkzmgCyfW/OHBUg5z7bQU/LMnI4AoSAsH780XnHRCZlN6ILJAhCKJT/yVDrQbxC/q1nwKp0AiYik9ZgBs9+wOOBIUixtr5rQALLrW8txqsB58MFPeb7hTGODRNJS1es4hEgkzkEUr6IXpwo/mPSFCDfWVGO74YWXtSiyKI0KZ2qlSIv1vj7XBYqsPBRbMtg4y+e1vaH+2qdZzs8KM2Tpui6dynQczPbCyj51AWFHYuzUHOCxQIGhIcm6ftb8tlJ6OVX+u5MBCHBoQLipfUuLlKTeg7v6SkLHhq+GW2iPJT49DHiF/NerrO8rox720WbBA/UXDQa7cccg8J2dbtfkHM+cBGAnLkXIb390qAFpvU8qkKDyy1wZrI2VixtmkgUVOc7p9lj1XoOqKk/BR1uXSCI/A8dtTGIvfvEWj5kv4lGnmHRqbWdlEv7WvM4TfPPK+aCKP6/hLfXOgPjIUuQM0+98TmAfgBACfPpji5phD7cmlclfATr/cJxJmEOf9Oj1NurkoPyqrF2hvPn8Xd7dN460rY0jcwmJzEuOJQVEF+FeliPeFKMexWwoP+4CsTn68UWk0vXnPvTc1ilPXoMO2qKvU/9+JZyNm/uZMtcQv/XJpODprcdDEuuEB2rv4GiyQpgUu3SQhhQNc+gM+JhhGnnSMBnboLdQOOwt7jSvZl3V7+9qvI5Ub2r+9+Dep8IEdFRurMyLhU41AzanNjeHmWAKYbGHqfihIukElINBlNeXdbkTg+6Uq3seEUaPSuekVWKHmPeps8aq5cghLaXJCJA0TL9ClH9Z9zxzF7RMUHfVEyyfoNaXeOTuzrDlJn1CE6Vi2f0ALU5psZjlVsguxglxquAQI7Q4cPt9X0zQ0KBxm/1bwHa+f4yJaw7odiB28MzcFJp7H0+qNXA9i7+W8vF9KbGfJ4vZrtVNLiFikwr14DqZt3qZuh9MAI0EpyfiXH5PIgoBY0hhYE9OVXMS62/Vow+QcNKZEenO7+Z15CtfRhBqa1U8TkB2mVbQlSgeqxojsPGqQgUvaKJUteJEWpRmHfLT+MffIHiKuW+YjwcvPeivolusdScg/hLxwSsy7URTjzbHwQLTE0jZDWRZj+rpcTAGFTZaQdlohKPNrOE3Fj7WXxp/8rGJPATz8sbAJOmO6kpgdYxFwHgF1gVYxfBoNj8OMGuCHdrL1Fxhxx2In7K+gK4ICCZNxs205WYTTwrysScYBsC90AhNf50MxLxG6eN82up9lHHuePhjzzX08XVqReehmmlUzOg1us/56vMmFAFl5Q96GX7qQ2rcxFvarnf1licDjV1p4HXEr1KBaH8/AuZE0iaigRYPJ9JHHZeX44YPLeRXYGgzWkcZC7pHJDXsejDBU6IUq50Dker14NIerS/BanGSQ+yoKrTfGCKFImjNMXOnI016s10CWrRHYK56K5arYV37TY9AvjE6AKgkjgmm7Kj+BI+rXHOmQkzeVoUFtQF6KQEsJMC2CC/124JW6z3Rb/Nl7rOEsyVQe833aA/p3KacrOhxLZzSU9zgAxK/KY9rEGfsdRQcz9BjTP/vbA+4131znbfaEbAdMuu8e6FIwPMBFrhYNBLc7wuAdoDq84tZibdTj6RczR2uf+Wev/C9lcMVAXSmuS1N/sU04u4YYky6GfnSPh8ive6E2bCV5SWScD00UZvkBEOGGFqvp7/KmyBq6vUqKBZmHV6zbiIoFkDKkAOGUVgk1wLfrDziJTTAJcHn0oRHHWtTtybCPT+/FoqkOwLzOuhPxeomML07hkvvmAsnp4anQk4Zhvi491sN9MfGCsPZ1d39OFjNzhFkMSYJ00OYaqxDFPsvgdEryt902KOctTg7rcZxMJAmXs6ZITYx5qcgGrqzlFWMc7LT0tyI+M2Y/+aKY5DKsz3zbJncFeINcXsS4zdSiEY3PT0defZwTGgZ8DrhDx9kMFjyD0l1M+YRUbZKlKVr4tTEO6KszUxJp/QlbKJtKDiTblaDrNf3djqArCaATKF4LhnfWGGKlEWq0pB/ZAn2llcTL/lfKVitf/xIQE4vDLsOVYPUGUCRZXGOhQv+qgxKZFpAAMJLygkBZSii2++SO7bXkS8cxzswR+d3MXl4A0LY5n+M2t/9K+/4AeqZFdUhI/sY9UndkhUPl9Uiqu8OwsatsucTvrVO3DyITtk/vYtGB3pMkg7SArfw2xD0Qc1IO/UZnbdlr48xyQJDdb3WCIHxsF0NU4KNz/AoAJdE8o7xwjT7lYvibZ2mcN7EGv0OxqyJa1wGAriU9uRXD2ew4ukWFEdySWGJL7BY+qwiFogzRr4wRoW9g9TRDw2BZJX3+o/eUJMYzc9bwfe+mHfJ6/5Fx0AFKUUi1CnuzqJfMK7nM6eBlB1/Is9OIxEKLDqa36Dd4k85m3NAffQDiH4Tn+8g7lmICnFlM6+BJZ2CUWo9RPe+UlHIyx4KuKTquaphlnyCguYVTIU0j99fp1R5hEsFkJbt7JhEEInaMFsgnyuVWTHNRKpAID+QstkNnh1P8CWk7bML/NTTjeR1Q70tJ+FHFVJsBDZ44jkjStFvlminLLwMTxkAD41BTPEgSsviGpL5zw9URI6REMhFKxRazpvt5PydmhJVy/Uq9NU6zfPcnoid+pIJP/NXsWl9pPaW6nfjPkLQNiAOBU5Ztnq5asU72TZ2ky4yDjnC+mYzhVCA8o4OhRJLM0jRyhtOe35AFOG7z+PFBnZV70ponMut+m5rRzVLWxNakBYJtmOOpZt2KrEJmFDdT/B/LikMcBIOlBitMzhskYWnFgJgMmXvhGqWWJijD1XVkKT0uGEuLrpeGuUYFaQxfE9iL9yXCvDrSRTI1CITV4qFVFAM3dm4qqe5Zz3kbuwhm4szhOmPpOBwARtqyQ3koFVwgIGwmA/bzSVN1yqcDNosPzFYRAmGnrWlx0wotT49a1334ePxWOqcSuABbFRtyXJ+ICi98Mj+HNexYo4rySVBWmhopNwAwN70r0XzORqvmT+BMlDFLncpjdvHbHNSUL3odpdBUBKrFaVeEWpHu3UA/ZQfoiVYgmxguZ6cCJaoj6yCiBriRZXktpbGK3hz0QU3eeImVhuoFJPnTcYj289h9maBBTIJPbzywUEd+84ETA8oOQelvSp0XFzmfUtlv/M/99FmIULM9H46q5fr0o+PErRvQgFPhel9nhKSbKwPbimxZ9YcgyyE8N4DkYm8/w71LZHtP1RbX9C6Gc6Prx5iOSD8xe2HzchsiQ+0e/VWp8KOvNRBqwSMhBhmX4yAYKJiZJ+CK0IcqB9q12nON1i8XL5sGt41kGv9UEHANx5xxIHOUjtbkxxx1ENCtvrQlLTiljlmXfq+78BSt7frmQKUB8zY7UhjXFDyK2fKF8CDUxX4QXN1bRsZeL3G9gQAMds3zsJ+eRbwwNeUCm8fxkbyHlmXrbbJaindYEbnheWUoMugy2rIa7SG0Iu5LJrVJatTIqAm6hi8uszxcpfh90QXcDVFQ+xskTNZTXnJHEZ1Mc5mhMeyMoZQRoMpEpGnb3MbNQvvdZZF5XTId6944lh47Gn3A9NM0gT14+SGIVR+h4ZXjCGs1DL6kwkxqtBHojNJJsv4AigMLRicACyRgXKi7PAqBObkBUuCo0Ur6dWM8av9DhFENajtrJWes+j+JFOkqhzxWVDgP4p4OAjgIxdbOtEEfhIAZXtp9oswNgCgATuQTUBLtDf3MuEUmsop/Ioyd7ajIal65svkI8m9OHkG+0M+UJxpeImsfmnSMZVRuxnoQkHU5t2dc6pDe5dCKaX8kR+IHYGNqPIwhLkz+OltNg9QhPUXQJKlS0n6Ta69OIYPyXBZ9i/yWqWxkmc3eRj+Cfj1AZpSwKf8VHIQciVjmHr/jzd0uvr8rFzF90hMxbwQ+ESEgDSFk5L2Zmh7Igg/el/4xrOpjV6wSUw2+xRE43HKGR8aRBqenprKsNdtiFAQXZORMQvyKqIC6G5E5RvWltCOzZi6SY2syW6Uo/5LEMajzmnIyJ/Zvplpo5INgo7/RtkRbKvxVdizrBg+m543VBMp4EEK1S3TsTdUQGfFD6zStKv0ZSnpVqY9pkAGIcTEYXEXQpEpVP8KGcqOh03Jksz60sVOmBwVjzZoQ0LIvVxAgx6lRwVt5SnYZ9lKbVIrociQhWdHEAgOtL4eyPzKgK7IsOLoksfSJ59WLiKjDajXx4vaoTnvZGR6lNllHsetKxdcLLXPgb6TjweqbU2Vyc/ErUvnDvTXhu0QJteqjGw4S7VVzQTaLhpkxMmgKCBBVFVtFtzD6DZ9ZoGs1t4Hu7WMProvVRpZ+Aro0jl+NImhKo2woM/YSQZTK8vHNllURsqjvjf3RuuVibKB7KTlaeR05LbEfgDS8mbhjatypu2z5ZSC4VBaq3QhTxGbBpOLba9FTC7nIjSdCjUU/iX1LSHBazi0wWt68D+HWAAtQZjKEwZnhMfpyQjHLb87gjf7TF2LmbEvKlTpFqPReohCIxH7xanwzNuCIT2/e55ruXiKpBKk6WNr8Z6JygZUmCEhlhtWASpGKZCaFOulVTyp8oNX/hD+rhPcpNIwK/eDwMvs/IkdY3EfX3AoqySdDvNyG/hZJuLM1jbspqfutZOtm9mdX7UeMIduvhf63+MnwMxgU1IQ0TB+XtE+DeduMX7VDJtWv8wgUV/HXjIJetVGSQPoRPunOpxEETRzAvVWlx5HRW5rlL86e5ZciWvsQAgqOnwFUQMD3ylWfN3fBdYsvJ+yCWTqprRenmRyVJ6DsxYvjRLKq0nCwoL8cYWBhkQyLyxr6cyaxGGaRnQfgBV4TLDmJ8/tsTaIWJA/IYsP6O4mjQ1yec9fVGpc9dYRpYmlHYiBa+lafzK2MYFZSRA1g1MMEFil8UWEaCnRs/rUvu4gN18+yNwmorg11oDUqlj5PlYRDdyufyVd4cWuWjHxusAZeGQAsfBC6FGaVIbnlAyembVjmSt9wY90RKM8Rr1x8iLlVuUaPtPOLDzxhf/3W0dC4JXMBKZVWsick/OYAVBTuNRfRlVyzEa+tkjJrKEIzk42SzTIWDryIZ/+54TYEUdqzX2b9TIHZa+cxUUDfpdokTTYfWBJqnx5HFzA5zjN2wnc5VWKXqFKVXW6JONxJiXkDXSUPzncKKAXRoFOQWrAQbDXWlnZa+wHmYAbVxU78QZjS18ymQECGZKrVSGEE9sh0NUAtBuWmrrVePwtWbpesXj4eroXJQ2YP4HDtv+Mh98YjX+r+V8g/2+4dYiPH6qLeqVTX3GW8EnCHDdKctHXJZj47IkrKNCdgjwmiMs0DfUMm15k/ongmTLnD802K6zfV8T1L4UeHC9aYYfi1mQ3s4JDPqZTDUuUwP6bvNG632K7dGGHCpC/aqV5sAP/YVNyGcUNoUPLhDIiQPGhTsmA+cSPlvKFDurJxfF6o2ALpotoG8v4MAoOlP39bC/0M+M71KNHoohgX0Sw3SWQ/wxjiG3IMBAjWrhNO9jZSX/jQ9mOo7JK108nXaydCnq44WODN0sxSNtziLZFu8s+uWwApl8D6UKdD0JQxJ0EEkYn41Tsi6ErsoK1h5GWk2gUPuWVw2CTqrz9MVCWmnVbc/u1pWNqkeLOc7GLqMVoMbS2UbiPQboMuzFOqLlFw880ZJiDpTaQP74Zf2WvpzAEp6gQNeIfKlm3P2JMUkj6KwjqiaDxPKgD7hKsMynb/FiAE6IIQPjA9j9/12ujpJwpuEDEnSDuDmBhC4g/KUFGtL1BRJ6n/R1ADEhkmu0uNJaI9755lGxR1Mg78wiR5IWFqoE0ptn9oDq80rfXBW+hBMM83GWl/40OqWyxAbpLwFdN1HyoIQws1fuaoJAu4eAjSkbPTdL6IjywKpEX8r30jrGavZfyq5JcEURYKob+XIpCclNbADNTWfE2FBoRCWjJhBl0EVwSeElEZxe1Xq5HyrHT4T4qFYfjipP5cjWH+XWOaqFG5uPQKYOx2wP7uFmYfqcoqYZT0W0XLYI+pz4+kRv7WOJ0g1yDeNjEuxL9tLuOu3gUl/8RjnhNmUeup9tnSFY6xAfXQJdHl2kNm74hyVWYprbBnC+uy/4nj49CFR9JjvKT1KAh5oPRXpC1x+taXwSIvb0nEjeVG2FQ/84pRVkOnt6c1il45NeOkQmYsqV9+Eb0axrhYGHcwgDo0z912ph7ZktN1piIYnfJOmRgtVpmJdXJ+N3KjQ4NlrklMSrP8HSCedYJliwC8hRTdlRaS/IEtOFlQLMIWap30Ls8wSIe67Bn7jOUnR1UxbbPkDLOSM3bgwlfxS8epN5VxCe2VjiXmSCkspLsG91gjWTQ0XucLPmBfTDfnXL5IOS8JbCtZxsJdMsnHep5lAsXFwpkyPskQHSNhAdxZFd2HEJfZa87JxwqwJtrHUdupX6jIO4lIWjlGbYBcQK3F/5AbyC5XrrWnakiCrrfEoXjVbdGDuhTtP3u9DovBFI5c7CR5PK6aKmGni5mLLsB+xKl//Y9OniqoPwejE2HWp6zeNF7UVlxu/oOldnM5/mSzsYoCAVWRJoEHRvPp4cUJxuRuXml1o0kXxJUIKojKGhJEqQ3QU9Z9F6XxnfuQhyWLT4OfSS7FdMjhIrUmRdUdJxEAVvKFcprokpDtZXplLE2Bl4/67zOnPaYAVtqwhw0QF+zwbkX0TjE9B9LreLpUHCpGWyteMyjbMlU4whXh31Ffv+SVp+s+owF1BC+onswKZzJNjExgjjJPd9xiX655qZZpkyM3r1Ol3kTSC1+f2sSaFk7fVsQPhqN/Y9kvgygWGYGN7hdmd9HgjV7YhQv9dAAtZWrKTtx3+4vIm8BZNCwKd+Y8yCXkFaxSD72QpA5DR6bDpN1U1IADwCXkB8bX3kMxchXQBmi5BwOTAfpkbmbOGYNzU/FLIwmQ0ZumNFu2lRRrGAPi3O9ChBLB8UIfKIJMMvnhHXSSeF0VJeMGNfJ9/xtap+uDnQSZLw+VcU8PJrJKvfDGm48OA9sqBziGpqMKRxNdpj8myGl9Ld+MWE+L2YQottRW6HgJz3s7MsQsAK+p3bkLwyb0aJzXlgfFFVt17YkuoYNQZQ46mpYBmLofzCCxI9s4Laq+TN5o62h74EVUlAxcGlugDjPFLiAS/uUt3uJ7rEbF5OWM3sF5XYMlFmUvwLWTq6P4gb0SSK7U1iiu+G8VtZnKgo7Ict+szc3SFUANOZ8MQvG1QS+aDRODQJVrF1WhKoTxQg3mlBJSPjAbQCHIcXiaL2p5YZ37DjQc28E6wBufSovNkC+/aDwUMs2599LUGYigatzRDelknd9YAR3LmEVnRr6sglJYhRij0GseoXqcK/WC2CGNyqktYMZWtQrXtcxXnQy3Ew/LE1CBOO4QPFT2urfxTFkuBlsUE2vX21AJUCWKLO4WrkYAFF0VpG7GAbTWiJIAVnFDBu1c8aYlFOdBYqj+sD/jgPFDu23vLs/y5T/6/o4ASj86UZvYbfQFYlFhZ21NAJeZ/t5XSZkn7ONBXgKruUxws55uCsUzo5oJAopMLBrvbZIIxAi2WI9ULRz5yD6IAi2+IyhvpBf3PKHuMRC38TEdsW3O2mdc7Ll2hYsqQ11wMpjUWzBzWF7K1TOb+o5nEkyp0LegTzxDb0j0pGsG2hAcGtOU1ETwWbYB8R/3M09U2CeMm9rzmyL4rWAHovCB42VgwhRHDauv2cC4TqpfowIczn+y88qtVMHzw6jjjk5i8pE7FmJMou3zBYPufjF4iKvv552WUHzJohsmtLX5z0rnQS0RHm52sv4D6UDQSLrLKfUBpgLOsYhRh0xbndNAIHrDmcWOjmQL8Zt4C24ycIg7mt+5QJspkze30jiDn7LDXQQxJjXI5J94dIl6T3qdbcHJyfyMjTOo2Y44hOZX5Pnnua38jy4yISdfoTY6KQSBkyguxfVBPcvs2sqGyjFUDhmqjV8w8S4T861sYkzpjqaz2B6qxjAitSn2k0Hk6zYfZaRoOU1I9XTfNr45dFBsFQQFqlc/JoQ/uvR4u2ywkIcAwq4nF6i0oiDyEGHQzuQ3AZORoPOEFpnmcNRSPCdQ3zHCO1cjCHB/GsvYdm2vGUAq5ywA57rEjOAsRVptHHfQK9iPCv9A0SHl5q7OtqdPX/UTwhrqW8ubs7kaEfEjI7vXNkrByFioJRXB2nphQDrQ9Ga4tOMBiryaKOQ1jUfdQuA3KgeCMYhQz1DkEp15xHHlGmwtmJB1Jl7QissAwjpzjQlvujeVl7Mf19nsTo+EXR/9SHmowabgh3v7QIrb/UZJi/qRoD3hIXGfGX9PTfiomVUIuJXO904CTLKP/qLOYmCogEiL5dd68gICYY6bKr97cmqWGkeTpP1vuBiMd41xDrzLSlo0M/ZPvzuQmtzO1hT+R5N3LDG7aidVwBrWhgOeDYnjrolaMNy7VFKqpjCoAXpoEIXgZZfeQBCQoWLHd+8N+NZE6FRIUIg4700EfmA31wQjBXSnnGKZVO1JtWB4VsPo4dTRKzxB3Z0Vr0NDaJ/DX8O/uz96yovS+kk4s5ZLjqTOKwM75fZbEreDQB0hq07vCwce6v0rS+G9l3l7JTV1wYOoG6HNB30InuMQzQ3YhU0x2NYviIQs3FUd+FyscNVlV/qo0esPx5ua1DV7TxoYbZchUc7LEhVX2fmFNaCiIoiGVvmZzBJQEyBR7PDWn9Q7h1eriDeNJiwU2ogtU/TpGobvjJTY37b2ofzGMKz/v6UTaxq9Jc4UKcjsppbgAgABYbYMNLBNCZrNgl7Cv6pZv/vPqHAARxN1dKctPmBrPiFnzLhl3N+T/kCwW1vL3ljWyAaZQ8DUGhGNvRrUW9F+9wCHLX56TYjIOBmsqkEjX3xWMA8ypQbUpt+TRsjmWolaeqq7hQ1wjhkD0gS0y6dIkQmRVVobacS0RmlCZm07nJuir1B3loB6z6W5jE45/SSrBNC0rSCYyHsFC7742cLI9itvhrc5CYLR6ediuiU5yYLHyY1CDEBIXEHZ1IgVKDaFEWdrCeaT6OyLPgysGP+zIpQYTXct3G2jwp8V7lLlQek/9DJTjYDf/K1V0ttact63dW1vKu69u/TCC3sLgrx4kKPhuWBAvAI3bl7RFQYoAzP6/JrtrYdkzw3YW063dg4ip0QKiY6JwrXsHlSkFEtEelVMIqX+ETGnpzMcQcnZWeKJuhXas09R0OxHZtlW/Bob+/roPOoxrCJx5bxtmqaeWQkY3Fe4PWwmvI+m4TQP/5gZVs+QZzkeaCLB17k2mrrU0a8R2miNbZHjAqkkmiRxTu9YmBQAHp0Jf5+1ngyjNLeGgyXF6WBfDm35vEd96X5s4zN4l61/U86e/kWk6OE/VFd7hzLcIMJpnHwABqZtQOiqsiLP5vaP+7tdgGIVgLSzNjRYcO8SuTS7jj52LrgtnvN5/HYU05flkCW7d2pda75CLWNuzzhmireAKSAdSqFB9EbblQtCVrbbs7Ld7opuDrZcHxtBiduCOCLRlW81bInVpcO9OrIY3hPzoCDuFhHb+GvTJL+LSls9uNCxg3wWH3s1ZrJTfJEwWIqCcRPlZeDwiRiKrJ8gqeYV/t6waN45sygLBfvycxcScgg9NaCVTcp5relnA6eYWQzlz4lxyBaJhEdFkVlzAwTD9X0woV0m4BYMIZhrgqLoOY/QArCZoxY1N3QfFsWAslasMo7rPv51mwsXYKoxGzgyUWFmAB9VLybpViZjMrl0VSwUaRNtDMyxOLvnSnjsVGcHNXohR1wxK0dO3fft8n1FVHFTnq9len7hqFSavDcjO0to5wHQfmR6fEdCUbYHag/oa5v4K1k76emhTm8X5lQnHdZ0cGHVr7gXhIy8I0Bs65xeVBkp8STtefEgSAdhaN6GJEbM46b2kC/lgu9VStmZaX3MF2BGDfm50bgumi4E/e6Bn/l8vd2rcOgfcLHGgl3bNPgUqlFP1ro/4jiPxjIw4JPnXKRDBqukA3tPMEi2zfNMMbUb18D31rc6pKCOOB3cU9Xq+YT9rqQ4/PaOgGmluTafc1BW3Xk5cKrv1AmYGcuYbdWBbGiBTUOTYIg9XEjA8KlgFL9OHLOcONib1orGun054qTUGYKUYs6sTTfSAtesgfJsom/CCE5FFKBX5EUupfvl1QAJTwKTAhw0DEMkOVL0Ib2RBqlRxqyw3ktpc4AfXgeijD2LhR6XMaBJFgzIe35jmCSpzzatzsEAK9PcgDHMzkw6s22hEW7QPiWzdjl1bO2RwokYJ1N+Ssa+Ea2PXNrQT+OwYp+eXietB1IdeJubXRMnd7+540TY81Rlvx1naZkh3MH/LwiPDJbc0cli4zsLtmxduAfTW2hm0rHA+fn7za7nK4RJSC0srVAfyyYs1Rog2T72mKD2WyfeLRWc9AlfkBO8sFoWOmKV3L3k4W5nn+TPOgIk1iTn0/IUvysIEYY8AhUVuZgRvQAfRkGrtuGwLMfOEk1Rei3w0g+isJEfLVUH4iEb0Me9Tx3IRXmE9Plc/0A3jM0SIkifWevWPpaukppfx67ry9bXJmB0MbFEokVLfKQdUqvnhnz2jiskYF4FXXCESC3X7XyI8rQVDnVhzkR2EfvPxvsjYI+R12rrQo1pG/TQv1purSUPFwdRYNogJI1hb8xZMufFfKspVH3axska9Zl/PXYUXTMPfN7n+9COWJzAabDzEEWVRHvkvn4ymcUOLkQFD7guc2yVUGMOm6BhX8ElfmzZFZ8rstOT3tdEX+BMCX2GRNyq5oC6SV4wka6jQHwu6y3PkjtegoLplYYQM5Fbf80j9FsHwaNkU2RgJwBsCZaJGnfYclkLor3vXSM+xnlOcnmUscCwrd1sJKh7Ghv0Q5WjHWC22KZYDYROE9hCw+cU2HWhZjMkg2sxWud1/UuSiPOD2Wv7LE+Vu6PObGJciCvQHb066Ozk0uqcq786R3temLliZaMQBB77HBK/lDej4tnHUIS4patsqbcyQBMfFAmPqokSvXe/imHKyMvkg8OeSCU5ISKmO9ED1Pp5j4TLFW4KoYJjHb2It6aLRLrCy9cvVIpd/cAwGpG0UY6rWe2XuKQ6pUG+4VldvrTP84HbNI+vXJ07uoaK/7IFm9vc/g5hlpz1gnPZWJsgfB8/T63eC9zBL0k016oxgdUyajH0xLCXr2j4SY8dgpkcQOsg8wbjroDX8r9T1400DYl7DrfGCr8JktYdfp1jLdit5wEBhX4zdIdL1nMhQkmQIaqWlSWDBWGqUDCspQbUkPlP6gd+HDZZhqkwKMWnHfPROiedfyhmeNlB0MBnjRiuas9v/A4z0VDMDY7ScI0O7H0oQcaANwqMgh9sINoylr3/6/CdlSbimlTCmltAPMBCcFBgVYhm4UDcU0n7UihAMmUjtDdJedJBlIolRUoaiV7aGyf6/ZSVvQ78uI9ln2KvxiehXRtNrJinB2hSZmsCCLSXEYm3HHrJj73ly/K153GhZNkjmY4PMFZGAt+eE0eHLA4aOvGsoIzo5Pr+6gcNhv8l/eFCAGOMCDgI2nR4q/BbCthyuKGFIcZz9P84lKNh7s+KB2fHy04LCETx1Za+LaO6Fog3oxYK1UV5EFJIFip+InnKykbi5K+A6fP0bMHcp934ddCeCrTSuXzf27WqXWt3/VsLndEmK6KQg9DxF4D8R7DRu+7oYfu0ghe76gOXJ0fng/TpC2wBFKds5v4nz/qRVIAjy8JBB4txDc94EIZPTDxQtZUh9AMMePsjkRK1f5ZMPBZWsBky3bVEDFE0ebDSy2J4V0R4XIqcB3PU+CWNCEdE8ckGfxR05rxlRkghRTMWUUf46MYBjworIZQAnOCdCTKGNMcdIF6Kd9vvem8zOuDHHthhvOuLpgXiJ2XRdmiqXSfEVKbrrmLM0IBDdikV35SiLVlqKr7YhzeITKKAfvs7v35zA/NFVIrmFrgKMEfGB/9+kxzs6KyPduy4LOaUWslhFCC7K/ACZ5wWAW3qLTCFgWWPQ0qEVbsCJ0EGoJagjkGRZ/GAbmGhb+IXho3MpezKTUKxaK0FLBKwXDJ0F7QaB+v1Kkc8ETQwuFGdsKUGzZ0CjyR2EJQsWA88jURX04yO4CN9hMOnGY/zueFSlNsbVsRuFwbVvkKqHeElMaO/LSYADfvi502V2vzCGozMPC+3EiyEvs4rP9xX5vlUpPU3o9o+VOysSHf2FvPhEI1/Ia0yUz5GEaRsu0PIUS0Tvif1EkQxl5XTErI9+8cZjpoXSJ86L1MP8ejA5q/TPzPJNVEMt6TA5LzzZgZmb+ZW737u5mZs7Co2oWx7z7Xor/nmU1/IJN55aMu85FilsGbiA/ZGaZzOgM4V7ehz3YFyJkSBavdqa7Wy7v8i7ziTX4bLg/5OKPg2PDobIUGC7/+6mK36bHvD3OoVtbf46Oyh6wVOPsLe1L07oFLXeP3Xl3M7vH8N3fO2+oyV9TfBf1S1fWVkm7iMu2SZ5z4fdYclk3dlzXbe/udnW/67rssPo55MUd6Drn7ty5t3Pt7prTBSN2u+ecc/DZcdVQt0l87WnrhXNELNDv3p1D/UJW/foghPBl21aEqk6QFWzY/Z57zzm3cHe6X8vqu+zO69v9zqkv4Szbvefec91Op9jXayI1C5J1q2Z+33p4mZd5NZ5WGQSuid1qvn3DMJPC+yoD+O/FZgj9IWvOn927ma137MpuMfdbyQNhPwZhlDOI05bEW7ecHGPrRO2jeYVzz0355rsypfwoi2Ysmj/lLgxggM0ZZZwBEUyIDIwJg3mRSLyeSJSBMWG7O/1vQD0MNnuxj6VXQdgw5qFO9X5A2GPBHi849yyrdVzQPcaUKpz2K5s7d3cKqbade1/ad+dghFlXMTpnWYE557BMJZhiWTjY3eOsZz2EWLzXsAduPDwdA8xfpZvvfO/BrN1WmVxlWeUgTbAHJj8HzNSjKBx0sMFjVvZE6D7C6YZc/bAq9dABwiH28ZqtZY6dsPf99qp6UEBY3jHvHoN9jFsN8xhMPxY/c/v1/xC+kGjMD1lRz59IIkGU1ictBTu/6bfxe+Jz/fzcHcy6xxkGQTr8ZwMGkLjvcY3kfc/TgPBObRJq/e100x6oteCR9EfKcjOJQmvrSknajuAv70+oAOyIKhsW49PkbhvkqxlibGZmaL23a+yucczgc3zunGbngw8++IDDAw888HAqUqRIkRkgQIAAwXR0dHTm/z/EMCzID/ma8RCpnmdfiIXrQ2iUPMmK+YQzsTKYIMAPDbLAijqAxoRINKaLqLKd/D1HaGZrdyVbKLEFCGgJU7a5rZD2qOKEbR/ys/QZ4kjrMMTMznlinJuvdNgjSXontpEkJeejQ+mdAxLadknYMUrfO42TzLzP+8f47E4SH/nsE/NXDuo0zYx0lFW/az3p4HP5GIGcWVmS90BAOE9zormOSB38fYZI4kZeEj7CGr9zNlo/82P6UWvkwC+r2Jw+Pg7qpFXgbSyBH32sT3KjX+Xkky2xSUJNzac2FoyAuohgqOiIJ19YNWxspM2cNDQ20caG34rRfGZeRsuByU6nmV0Za1Vo9Gl24qt5rfmoNP3q4rO7FBCF/PQ/rUlrGfB3TmMg2qnm/dLh3T33ezuuiUPE7FQiJbRDYg3dlloaMxc4RvlRi1uUIAfN6eCMJHFH4CfpHOA3QXJZH9PLIltNJik/2JtM7GR0R6YEu2DYpyoyrGywAjAbYm1D+AyzCmApwdWwYIlYVkW6IoR8ayOeGMGkJ5FobV94F6GKmyj3Q/oaYgAmRc+LzS3RdjabYUkRTFoVOMOSSjYxzbBEk6tRAMuBlKENixSTlgEhla4krpuikjlaa0hTDqUqYqD/gj35EYoxZhNGzSf+EDZjEGGn2vmhvdt1u099VVfXBZCmdvdnX5hN2As1H9g/P2ZVhNjfd83Phdx/eFEJK2aowoBgosLnZCoJCSSYLSZGxsnI8A1/jL87azExv0Tcv+dqKM2mAfgSTulLO1FzAllNwhsInXMWhHwJeR3iON4mxhijTcxgMppYKv0QIjoUM6NzylxBYDYZhZmm8QZ/hpCGJmoq3EAXghCLET6cU4UcKJcFZk5CGzYgzLGCs7sBI0ybHMPAj/D5szejbt4XRRgOm5wN1qhxQ3uoG0xqCTNhJQ3bI0y+61mWDlmXdlNV87XT+qfT+D1mTdM0f9c0H425X3vsLFfzkpnZX+MjQkPzO6R80jHz8HuPnemdX869id9d7t3STjZSOqZZVLCGTvjhTM/wlz3qmQwLr+D8pVPbIrEXFVYFJVqjHDm+W2vtuya7qXTk4MuICr+C5qPCazk0awjH6sgCyORUdye0Ya9/d810XHAhlbS5O4+Dged0fPOu0iMyxLKgak1NTY2MzNe4u7sOycjc8GDoZz5eMiblmFAb0Va08RhCwmjbAeQF6YgoRlsYYcYWIijacLZqiyK6bOoD+0pneqp5DZlIcAnHz6ehmXnWeKqhUodkjDHG7LKJLxNlrho3NeRyua7rymRfH3O9pNloblA37MUGExAYGzaeRr5E4Th3PCh4xY6BrlH+JeXNScnKx+SNGy+9XYXDFHHcQL2Nm8fhjc3oR+VmtxrZtlxOc84efiw9/ZqQxlLCYim+dNjYhJnmk33RyQs5SEbmismdq1s22mkIjEFCBGZIqSHU7ZT9cAAbaDIRydlMWnzZa9BpmQqvgpbKXtPcO+fcH7oGZLOsir4LQrcZRhAP4FmWZAjtD6BpqSda5q70P6gQGY9q+1Rzz59ALQqPQ1F/CAaGYTJ8ghpkCcM5HTGKlLEDKxfcd6AywhVAUMKSGIUSOyhCb/EKErZ2PLhCizF8q8QowhQ/AAuICowrOmqSmYaHAie49LSkUpVhBQg5mMEUThiVMX93sZcv+7FPW0wGbulkANLvfiv9jrE1Rk2aeLDVXrcfMliuq1/B/EQDAGjcTDQqAKOtr8N1npbv3UnpXLpWJN17Jc9pLIOedfy0mRp0UV0LvwuNhm7toQ/eijWs1oMQDsLGg0ZRffGDKwFcpevH9gMI729Apko2Yccg7CHcZJxdbS9sL/T4oWT5LfYW9JYAFmXRsnKdttemACvSoh9ruIjUB3yB7tgXaBZa0bBEqpmqFt2iRlxFc8BFFirR2Bno0B6x0bZZOtsrWRRl0QKkiUyAzR9gMGshbNZI/cWVdRcptZIkwHRbKlh7oQJImh0fskuX8r2P5BMWWOijbqyJrhRt4W+loopYkVFkJWLSqmReJnFmdjrBBz9m71mOd+4+RibaiJi5KHqvRYZ0qqrsA3t14rt/3fBfd7+cfczt00XBDg1APQAFAV0u1Ad8VMXQw4thN+y3bEE2pTmaIDP6LiP7pqejcDYYv/HMEEe7X/LNiYr5t3HJYtN1xWfJW83j+BuWpY/ERobC0RUwvHkZ7SGZTMBoqCCoIBcqiLbbyUbrQX6NNgMKijSWXFOj9X+QzRvcTclfU56IwUsxvBVIMTERJQbV4LvOTNm0skfFs8jXs5CQk+VCK4sGaFNQftlmtBsbp9B8nFwFyo3ZtZKtt1htAB/MUKgauDE7G5nXak7WfpszrKTzuUFmJIqGqmtAOaU1YaZargyDMd30xKR2wcyeNlPKVDNb6nmtwYQW5lZJPm8zYyknXoFNxk/UaBylCXaCp8xAwVHM1iy2INaCWZw9agNlFYwhxBsKRQQSmS8tCLliGmZowB4SuS6Zq6SZplXqLQbm4U3pb6ot5pdmsvXBcnGzRzISBggb3/ljIdU+slDM9gdUmHlLAwpM2JAEgfGQmC0V4dKf1d3d8ufsuXgst3F34+7uOi/H6LzrrLn+VHe5x/DayHFd1blXVXVOtYuvkms4NXOF3rLlr+z3lqn/9Vu+/d7e/UoLk4BNzTC4bet+s8tOzfvjPe8z/+seICxobNMqxuDjhwFkeF9Vz1+4MxJc1P86qkFMu/85VOcF3t6utOKqqqqqpc40MJ7uxcLElO0188Wrz8pzHQ957af9TrnoR6PtmeMPpuq/KFjl9/veqmsE0hrdwyG6ik4wfV1lZ20/IQmpCH7rkDnu+J97WY5MR/Xu730Dt9vH7x9/1oP7vzci0PlzsA62QnertgpS8eoGmngiAKsCKQgpuxSE5BQjGihQ4PApnAHlDChQiSiwKFtm9oovW/TLFh4/IiWjIMEItGeCKDjRRdJRcIIkNgzKiNEPRKmcx5ttcEFmQtDsNxQtiC7zqFbJAAXousG5XLHV2LbgMY4AK2ZeVmZl5q6IeAKUowcOECHyVez436vY/XO/u9K9uscxoiGQMGBOimjrzXXm+0ym6vbbht6feZmskrQ5Ir69zT3J5lQ2r6vQIGKdV0YiKolTaVJ1eRRW1ROied4XIpa/yrRqiESIxyznnN+lrDTnx8Q89gnQ6bZrswGNS0Pd1DhdOpj2OG7YwLnQmNrK1tkiJ0HUDV3ET65qPO6XR6vvnt3Ag6tcQ7WKpFy0QLzbqScJYccexF9Wnrm7CzCMhkN4Rz7dDtz70cNl8RjACRsLywVxBpVhPSFfE5OXuExQ0oFHmCY3wX62hrBhxoN96WH6wjaqzKwdXPnRo0uPZaEGIWNoMVIkDGajHY4gAQPy42hqq1f08o0AJvP7ZLgHrAusS447QRA+JHUfMeK7FfdULLQ7hD5l+wSe08JfePhKUZYt+5hY8d78+R7DLAoM5o9QDIB5T0pYLUfWZtK5w+zx5i4Uo/Zw/BjBgSdBOOK/Gz/bjfcPh5BTKvqTpGZMGSLSwka8XnzhdAfJqEjIvQuCm0kG2Myk7siX2u8Ng577WSywSDEM0Hl5z4pqB7SietCKlSchFQgFOoFM3sxM7laGogixk+XBnnKYJXM/RvCHSdATGGUZWrnSo8URgnB4L4Mp+YNJWJmxOYe7vTAwHggh1DPWCOWxKX3Py8+pP+dS1lT/cHNAd/gZ3SQNT/VP/3gDeQc5kHc/h0mQDN3xyFD4hCd0X1pKOS+X9lJuau+HXXtJ6rDlwazlML+VdT8vW3t5X2AEgoyRYIppr9k81hMeFgxJbzwzDPQEB1y8v5W47hBkVbXA7/2eElxWstKBCbBApTgHQps7fhmAuB4vOB1+BwKvUrURmiAFziE0EsbDDhwF415i4x8GEnKCJDYCy/HchVTnhPmhc9ZfpXiAPvjo/zBJcRBsl2kIFr5/OoV+CqGQqlFgQNrt7saSBCCd2TQolY8jTyoefkQVgwOKqHzskCpD04Re5Q+0aH0+UgTTcuDvoD5qVA7gm8U5WUjo5SEEyFo0VD3UhM6LwSvSR23TUe4KU2scmlCDotCHKgjqwBMQYLIrpCfsR0TYGvyyMTCanmwJtqVqv06RNMddqtNy1KOLkCOpnKQTkh8VMY8AAKWce0JCQ0NFbORSDkkpsJyX8iynh5AjKaD3+GeQSvjFcE6Ojq8bQiIJD1IeGguwIBZP4avkMC4UVFajaBOb6RIx0xQo4RlrEhrUQkOsQhPL+RwdOo8lF5JZCGPlX14a2HUtK3NnEzOzz6fYzMk9GN+htdfriO202q7YWnYXycjoypiroCz1Hqwcs92N68xUYOtDvmQpiqhuSDNHMkYxWmAwnUDApGtSs6o21bypvdg8ljo9TEyNj5G54TGD+hkXYpqMbzKukfEp45qM5fKQ0szIZH0Uk7VRkSlrIil0R0uhXEUV7EWXiPm5NQGwfxUdO2O+YruMs/RrKeNpJSmh0sfAYtiYVVsly7NcBLmIia6UgS3zRYTuFMCgAzdiZ8f5XQlfpjjARHNSQerjJQFFiRQsIaRN5OhoQacHd1DSZmVLhhlXtk4oZfsEU7ZQ2KzKLk13d9acdRKY//cmyZ5A6EZk5FOKPGjIgaZ0kqdgtkqeETtzu5b2nBxBSefK2YnhmHikRQsREykfTUkK0iZAjKVisk3iNNLw5zN0x56hOUZIRUZDRUhBmjQlautlU9ky2WybYNn+wFjBdKfDZumeSjET/jGSa1kRoWDVKo+F70khW+SIXvxyvpSYmXo90LcLcQBnMJwTlg3qWB4vwLxLGCanZ0LzTKrAYub+NMGL/VkmTN5s12lZ75CvZy1OazrTYphJi1KZYHE+CFJpIRvyY+bl314mHOMzd2zufvq8gltidljPVPKKLYZONjU02YyMFpkWEWFSYHjA/IDPCn2paT9msG0LFD0wYUwCKwBDKXUc9qi0VII/LGZtf6hbV5mV0bzdNqvyYtOrVOIBxYgVjEA/UJQEKuTC0GXHshdkuC6KEOMI7rwDjGYitiARbYxli/d4DJV9RWe3bF+4QB+InYyohGzcKkskAIAAg3QAIBYMhsPRgJQFORLJD3REj8tZi2M1C2KMGUMQAANmBAQAACAAIAAAiuuWdFytGCNLn0C5WRec7m8QWD4wFW5aKF9EFTUArVW1moepDzWJxyuO6mFxtvOA1xUBGUnGpGhtVlzaZGJ2Mj+8iCl6XuD0SfURRGDTlMpSmkbj3NXLT2GeRuVRnnmPdhhdS1mQTz2AkLSymBLxL1s1fnc81NY1WOA0i24/JAEZD17g79nJKYc11r+l1+HPb60cVB/BJxnP9KImu+/jyL259GCbHnfuBBi+omB30iuXkXMTStU1Iok12k+K1XBt16tAqXRUjPVeOKOsgcBLZmDtG3NXsv152NFgjTKGmHT/wl9eqGc92Px5KQxq+DGfjCCVZ9j1qg2kixwe6SxL0IV03FShRukIRbBmJyZguI78RF2wviFn+L/2A+UEOKw3+5mUpTKBEjkIY1nrN9v5Cw+rEU0lTrgrGbaMpQzn0Bv0RIs/gp9mKispDfiPOAWEexlCveIfBq5bQolxu4Y6Yxr18TLNSrLp0ZD8KpCeVtkY27zoLOFAp8h5YhLzIIYY4uvHtByIOWEsfN7KQUhvyP11ogNZhwoFmh3ilKAdbhnXt3U9BpS3Aggl89F0RmU+Uk8C2o6tlM2nCt3hwenfIg+tiQvqQ/tiNrC3l5r4I43kbAu+vbCRRPasmB+zE1GIIr8mtMyFg/jYzG+DHAuWbcp2Vkme008lGQQV2fFml794ok6jUXcSDmTQxSTjxkGB+2qNCCH53kU9zBXKhn5opv5vvK1hWw3VVPLxUeSvt8kGmkhgD2LIqZVDuT8MARmlhogmmT+LIL238nFEIzdYgqANYpX8ym8XOzlJ6ZbybhT713fCoDg5Qq+i2Vx5A9+wi+3e9THmFkz4mbZmaBQWf61ed1pqmX8Ie6pUOX8VaH8wHaYoVRofvI36CoNtjZiYKa2hEyNMuiMiYc+O4stVUkidKPwEgp4E46iqoG+hi3YJF4dK1Ndn3seU8po1RvJTXGKAIFRQuZ8riqnQFy4NWf7hG2BOz4IXzU/10h5TdOU9iDvogRdGYmR8cChPDVgqbVlvU71qJrBP0SDHPhta3JdgFzKpFaT48i20wUNo4TstUC3FDLxD4GaovaDX28CGbJCIzHFj2jrMfGPxkgatuHxv6p22TOPZENQoHSx7PXqFa7aOuwV0bhVLsUUX7pA0h0LewzCcBdAqvYALFvQw7fd4HCuK+LEYwC2L615+sndKzNBnuulqcQF8Bu0mPJgJ+n2HBgi+KSJ1hc8r88Fw3nOeSGgcnQkwyqw0/BwI4GaEhBLu7SGycb4fDEojYpuhN8n/5mEhahhEXngHP3onV8ixjs39JM5UpcvfUn1nLHHYqetqmAdp6jN1HuUnpOEQTzJorgiiG9KR5UNXT07Gj16E0RnQfKo69HOfZJ9VnZ+GlOqh2dSgU1auDJTIHKWkzITFe2N5NM5KVHwIjhEJ9FProtU+o/VcVtfrnOV8QZyNGWaTTKvxTOQYlPmIC4UzUFie11LakiPUpwFJpXKhRWaYWT0xa/WeV7qN8Fkz+PatSc9NBSiJJ0HwoBXXU3lSGj3PHWWiFSexwjY86VqPnxxCvNRDAUoUlg7XAv8iR4YmBf92IXyk8SV7Jy4de87lJ03ufBq16EEP47GYJWPP/IOXwMlusSKYnejRp/iFFPk9emhhQFJTi2ooluvPEbi4jOt1V7QRtTCLCuFnzaMe/mgOhv99tj7hot03z9iLCOV78ysie36umro+xo4Nw0Lh9mX67txyNArSMuqC1ElOTOCXp0CHE86ZCPRfjiKk8fxpI2AfmmaTGzX2SNJr6MzpBhTmNzBP7t73WqoJG6xNSVvmaZQDs3bOOa/ZdHbbr984BStttsYSU7DQf2eisjO42ceNV+xndG+p8XYvyG7mnpopDl813CjJk1C6q58asl7D9X03EHnJuUJRuUbYUr4I2BJiOwk7cS/76Qs0pSqQcxwcwisOieQW4yAvrXQSYBy0u2KpiVWjeg1Lkw9cu+5dIEZ8fwbprDGLIm2NKZ8QOfAFvRZidK5BGCETGBJawLmBOWF0qrSAPvQLfUssFk5QCeiNH5WWwwLI22GsPZC7UtShokWQynk5SZBCFLly2KPyi9cr4j4fCFB4AhfoFL6nBeSLkDe5YusxQ0wH8M+Ysxpu7pzMNF3YoO3/JljFCNiHmUYl336NtNUhWDKYyT4rLk0/32Sx56xuVv8IOfcpP9OBog7YH+JVCW8pxLkddHkZDKFsjPsjawzrw+0vYnxEYQ1xHpplttjn1oB7qcMZZZgluv2/OmFiDp3SfHZBXCwOVbsHiELCIJ6Zm2+AHkSVjDKFe1IBbspuarK9KrtU3TH7ptUBS15+w/qkJRLiJjQmtRXTcy+DO4pGZ+wPCEaZcke3P/bswjRquzqnUSgNaynl0wCXllnWsnIzqKkGsuiqj6Uk2xpZqT+RY+za/8R5B/K4s3qHTBDoD8O3RQBeVEj6DRD/JzB1WEiwbHdJ3lTbqME6LDDkZeVyd++/SOpKbc4Ks2m6pj267CdfsL7AX8o2OtLrC7EPUkuCiW2pbSwCAulQU1YA8fDQtaTBy2u8/zJeT6ab8wUcpeD7p/EWFVsvFH9Q6MaXZw0Q+klU/W/FV2ZrK/yAdx2nPxL828sIZrT49OiDghK8V4eGOaJknXZpxUb7NdZjkEMlmXKAtXTQgv3uHQDAwkgI+GbcFWXcDvdjezHSe/jcWfJhWs4JC4dH+aIToYiUj6Flxwi8wonpVqleK6USPlpWGSsnWQA65I+dG5HJDE2kFWHM0zQoz4PXplhvFHa6ZKdLwfBITjBqswfga7rlWoMs2ccoqm2Oq4V1fusG8SUV4iMSdvooXtLaHJOEw8Mh4Mgk/FoDgl13BWpR6fJs4Q8JwN1dyua9GOlR6BRDuzeoisgYVLrwXoogqXuZlmXxoMP1imSrW6mNAKICTx+N4UqHhaU6eiHomu/UMBMzd+x9CORs4opCQuHqSzcPXHcQ50ydwTN69NE04xWOxfpxudVtahgMk5ogXBqRP2rxqQWxqWoK9MF1ZAQ12kfS9Vnnf1JtPy6Nfb1Xr34dZ6ig+SW+SLAq7lHANnvP4CHv20/Ww21xAHXas7Q59F352M0FT1pUNXT5w3cYhP9LZIBJ5i+wjkQ0WM83nQt9dDjExVCooZChBsCgBActD1yTnc1bewNS1609bEwITekiW7ArMtGJ3SUz7TBfs/pKqbfSMoyAub6vOhq8qas1PKIayLnnHkOWR22hzoxkp3yhIYZ04w69gjAhgVdKI/kDKkFcmOjOfqhNdQJPdYSWelwEjGhKod3YTjoYdXNJVtOC2uFlz4ujQFfAiupCWCEb1Wabg6p/T0HSgXnXY3Zgl8q8bsr1dMx4ghHfJrdHNaahHkpUD4OBHQh69ZqaiiphOoxlRtRekwfjGpUz9zCZDflwjQoclI9gJQXclc06tRI+Oens9QqHCLQdVklwyd+dbRbRR6bmgbf3NpfisQ3IROdSsMVLu31ihw+7f88cvrCYEJ1VSpcH/sr2g/3LxaPxLygBfDOZcnenUY66tEV9bDNgXRcKsOiZV9NGB8LIaGocc2yh7o3Up80sW7wGsB6QQ05eUHG53O5jJKwngnG9aSU9xWMDNhZAl0amebxcn7NVWgluWQlPhdPSrYr0kpoV7MjozTKSVOv420bKoUjoCK+XdMfEbdJ3cN4CZ1H6ZKenAuffN4GpsATBDlpKmcCrxU4Ou+KktxynKay5oRFEPc97Cjyswi2IFWo6DbQFoJ1rr/ktBRENAeTAHKE7ORZwY8kz2rYdLEltlYTaDqVaY+v5SxxJM6mPtHaiZwF+veZLp3lVME2hLYzInQXhBtXHcQ5QVzSY3LlDoAI1FSCMIU6ev3g3C6Mscwq8D92NcZcCjPO3QpyE3M9Ktjt9i72YrKaCgguBHDkOtm50LHyu3w4vMS0QVV19ClEEZ4AphYU2Jc6GT+z4r3brxvDmTnU2IQXnRlqyyZS2I3VkM8VlkNCeNngLmCuODDpbPylRkxsZicpcY7IyPOb+o/Xy68j7FDPMpyJDuOE0fi/AchsLX9HKk1WK56xq7LgoNvppBxQRE9bqfGpzdMB7E9j+HNhiZJdMq2ERNINL4ntf2mh/Sukpsa5MIyHjRbFPlkIg+pHhIEVkiobNSNZzuLR5V9UHytzXatp3P7F5R/wAvlAQIies1r2W0TzBmLbTzg03lEh0XuRBxI3zfSOnF6rBa5nKtw1Keor40Q4ecf4+rzZ2QioL3ozTrbUFvdvnocd8xf9hpHmGQgz7mN4NpKGhO+GGcwZ2x8Ko1Z9i5YHcqY3j9r9Pc+PhPg+Tq/UxfGouy0YEy9ZqDti8s/yyXWzKRwy7TrQYD0yLFvrXewuEb2vWY56lOfimp+bifRbYGZNwzLKn0F84m3LsaZk28+tKggNmn/jvDtLwttai2NjFhrfxbt59HyshY6QMToGmHYR4fGzoJFs49vbpm2FKtR5/R49mOHwpTwm+44UaddukKUJYeMnTNPDxWx98NlFCSTLbmZUb5h59whDV5e+khLQoZT9OrD/fz7My++9+YL6qs0CJNipZHlslZY+OhuFHXUSp5pk82wjCDvL4PxP5F1TsjyZpk8Yp1K/QdnFEuD/HsVIjeNp3sxZORFC0ys6DH2zcPtbTABCTmypDrqdlUYoqM1VEVnHQtTmUf1+/mKhn2X75dZsxatvPz9PSQ0g4z9J7UrzE6hFyXwR4oAFaNtGFl8oeG6srm6GJG67gQgRTChOojJYKQPC4XAO4rY/RUCP8LLSCFMHhCHLtwuxJZPLlOeGR0oG8IUK6vv1nlFj0EFWmnAGXlT1UVG/c+g7GWLNVGkZB7LmjRkGRCM9/eLapK8w6LXnbO3e2xw9SOxKnMryUub1X3Ez7Tkf6QS4cDGZBxurT08tRT13IYE2d2YEZEamrCwrGFmyVHulXIZ9Tt4y4QQVSQb6mbZT8B3w/D+hSi6+/dgrKGJ0mtijYijmqH7PWxluoPoJ5QFRSdymw5QeKfh9mO2xwZNwFugSrenOIchfQdqe+VH982UIEjBHxUoOzobB6SKduu0aIaxMayVVXuVua358GCmVIuCH8HlG+5/uJ0exyQL1wNDliRfTZNllNSCH5rIxPwpXxgBgN7usDKbu2sK4P3MEcZFRYH3DTiI7ywRJthyPWS8i8nhRIV8b1spREMMtNVSUUf/8XHcXe+8MKGRtTVxZ43k9A25aDtJhwIJ/mrkt9ApAJExJT0tTSN+IyI6jHBVTjEgmn0WcOjydD96ghrHpzqpkgt5l44f/8lgPXxOhGETjPnpGC65bYVZ/Rg0cooso323Pg03qvtXrZXPEgEQKI0OV7x+2eLfo52MaTIqv6Boc03YzL6BEqifSGliQRfw8lHh0UcA6Umjy0TahiSu5v0ZK1CpV9CT2ek4bRLI6GRIOkUnD8ofyBkCWGIiXoNNRM12WuaPYEpwv8z+OI7iJwd8wddGOwNnfxf6hTDRVrKEN81tjwFDfZgVlA5EMyrKM5CZ5ukw+4tdtSAEk3S2E/o9jKGxlo5RQqFKo5qU2QcnNChKrpvkIObNVmddsv15tuzxSL3WblcccnkgG8Py02nXFCT0hvMYtakyqlckNY5Gz03JyRy+qcRlOMQGt2LuF9IdUxiWO5FhHsaTjXTPP1JOqaPcx+zy3RDFBHg9H2OIsa8Y209yX2sEDRP5JKAUCGkyrkTOwpUecPMu6eUcgbXcxIJDvG8Mx7iGAsiyKM0kxg5qSZwt+I621cFneNa84kRCQpWiBBYIawVUYraz87bDTw44vuSX2h/bJ9+qGo0KGw+vA0Q8ujBW8VQsNKbnmGzxTzBbJbL3hkeGHm3bvlaaRsQhvleUtdBsSGf2qnkuoq4b2+MyQoGpZ2nEshSYQK0xUM6ar0UOee8m2HbWdjm/cEcMKLr3KDgCPcURPRtnCxk014iKfH0wh3VT/MI9kBIxiu8Wz7vMnLQT+vgnDDWPddfotnrgFGnn3qjldXwC+SuaJlm0e+OFEaP9QIm1jQJnkOs5xdRKMOq+gzXehThZiOeFSZuBBlkmmmFzHqHcwuRMGDHmmRJ/ygp/LniKX6gQnWL4rtf+OHE4mYCOhluuiYjhl2v+jHY1FlOZ10MyssL5sj5khFQAcH4mmNnzBidazeN7My/rYC/o/BVZQ4pm2m9zaTEmhjHumUuH1jqJynL0edxU7yUMe72Vyu24CnbwdxQWYm7hA5c3jff7NVi8GOuqPYW+YR95+6i/QJEBJEga71gXxhDYQJsHD/PV71nXm8NivAzDcp4xBnfs6GqVq2DLTsjhwJp6nG0AQza4cxPTUeogoKcKfS2YVL2l6DIpcfFO5yCHghCuIv869h/ORhvKIRibWO7BxJZrmIr0b047KaSmelo4ExPMdffzTUNGd4dex9Fo6Iixufq7b0OqiG5+HlTxoT24X8Y5OKbsShHaoYo8fPs9izsAzzBGpM7WuIvtl4bISn3B30Ri9wg5Y46ysX0XY9eMw8SBhKlntwqbBu1jG+z0PMnPrMhdDmRxZ+AAdqHF7ulFK6GFLJCukVB/47ZEBD6kzj3WrfvPhpBljfH27xLMr7aenjhISttsFTSNHRWSDoocHkMmWCxEvX0VBTEFcd8L9hLGkt9L3ZR/9GQWZIcdNQUomoBsKgRIA5LQCENDH62qAQtug9CySYzNBMGdQVNS0YtBp2W+bBsQm/Pena8gRLJiTG3r6No/grkUy6OHNAnkCYSdwsr1R8lROljYcamrzpNVgzxVfVXJDr4TTcxInetLxaxCUud2X8HBiYiAHGl6Ty8ghzkzFN9oZihtduDP/SQu+AqGkUW6W1wOuiXwvpckYg7D/2gy8MHFIumQUn6/x2FEzJs18+IxlQHKXkXNLdnNJjohf1HJ8N2hpyvKxs+HJ3zpV57cfqpyCxbTKFL2hKW+J0zTSVN/SoO8WFvjZBJTTDPms+oxzFMk1WQBYi3ngYmpsPtH1GEGm4nLSGw3IA4vqTLaYxsVldETijUDN+J1EImZfKRxDUwjg2rY1jz/aUUjTbJRTAj5E0SbTi32vDkWBewmQ2WfU7dsS/RntlJtJjvGcONfZm0Dn8BzHggyz/X912U1jUqe1JDgGeXVddi8kP2MXJuTrYJ1CJqaoCtaYvuJkANoSNZwABYQcwjHQf9GQpWOcWqBZk2iIGnKs/BsCeVmO5KSppi02qKxNpmJVb/y9C2Ga6AkxK1TVz1OE2i9aIe9FsoNOEBh4tmXqVv0yvJrGp0iilcDnKVINEkwLuUzhZ8Vnjd4w3M++ZEM4+zBsjMhF7MO+0v9viFsIwFQBHfRpShGIgSTYWl+9y6ZS8XdSKaipCJYp3Fwf9kbDeAx3J/ZHbbIFADtpAYlnHtSRYx5Uv31Dy+IXebIPwlyjgklVl4G4qp0BvdtXwOkKJ28WXw03E7BJ60rfeGZ/2RtWg1FanZj4DUQNoei8HRJm3Gty4Y8KdgPkNyP3CglLRmUuPoR3LWEpckvR75YEpaQMYwZIX24+rINDZRz4y9qj4T6V2GNl0Tbx/43a+bRweA/ANefMjWzS0ZITLvs0sxB95oCW8ZHlmnwZXee4MNhXgHo2/7+qqa38QEHgCAoSHRHAcdeaxIJuYD0y0aLoJGdLPdvoHdBc/GJampkc+w3H4TjojwepL/Du/PQFmhg9nyQ3beJMtE5RvvzmIR+6H9rQO0L63ajsxchIeFbNTZcbMGfrpKU4nCfr8K4LF2LshoRZ+fk9DA9rnJ2skPVnkeYAl3KIA2eUTaqi8XXjbnsO2Tn/7W8aSPZJxi5Zou6BAuKfg2dT5jrTvidP8G8RKhpkBL3EqF9ykGm8NzEtlQVOtgmaHwxLvZwdjy9N3HzdDJ8Dwq+9Sng/C7fo08S8WTMJIebD7dDegGjh3WHAXcQrv6T1aAeBEH+o4Vk7OarzotKShACZr1eMoWDoJ7N8czu9jjOZ3Xds3i9xK66cbjeBx3NHrHSGzF0IWuTZ9wjrmTTffImX49QTGE7UubV5BYp7zTpBD7X9Wwf0oCsQeJIMv2vUlB8yzlQE3WZZkmr7zKRQm7V7XPX4+ltPqKFv6WP5tyinf6mU3NfvJ2keSg8K6qOfKEbaC9Bc+IrEMXqQ/g7zjt1Liakl2DaEvL05W8qViuUyvoEPCxTHuEGU54OoVvOQZAY4sVDEc+vq1jPM+nvg6zHYNK8GoEo0HoAO5V6Q3c/43SWbmOYdXqL5Hb3/yoFSfgIo9LP7qQiNr8GzsDvAKHc9xSxQapw+l6NpyABNeemGblkY/xpQMJT83w6MZDZ5t50Mz24qeltxTHG4WDc7JCZ6IO1YImA/Kv2t6oLAEdBOn61/VSSw81OewBH+r3uLMGC+IcdK0sF369GikaAInC7yNdKm8qEOI9y+UKTE4dALIFRlOD5Ik57VJym5DHY7FL8xjhNaIYffM5zQ+mJnh9hINM+lUuf9S8EdA+oe7RWLo8WkqvHpqVGyQatTbNMiwERH6nlFzvwZ+bFTiCMGucvKKVmimpLATes5cO6AHKfReMVby1XREavcdMX0wkUokyDdg6AKqItvgL7QeC3T4Ig4dvE8FGw1TdkZNOP5SrWoD8Blh6dVE8g8M0AFtAta/6JaHVxh0lQNMyh6aoDnMfSIk6LjOFJ0pM9muZkNKkRPltbjJoJum3DN9CfbJTy3bEHmpqTU90l56fwQa14dUmcUeAVNCMZZzMk2t7vMVmDhZgByeiTVN57zfPKoQpTyMbe/IhskmCmZZfGcZ/dhpMnfmyAq/HZ1NbwS4kOOwRH4KoQrGqfE3QF/GWomHVGqtb9NKehuUZQMxW1AJNcI7gWVP/Fz0xf/oQ8MOM+fQG2M16Wfvf0MZUSlsq9roSdZscmE4/ABylNu5E8dicJpbR0H9LD+KBOM3xBnVFB4Fa7ifCOULhKFOE9++pdOaF1YkDDwAUdVgL0yCILX6CS25zYnl4w61irVCry1O6n1qOgO/czk8rcQUgdXRnn/lvZyiOs6ncwtJ8kHqZQt+N6P/GouZiUZUSJXId9ZyA34jPiH+zTRT2pESv4yyBuWTk8FG/XfFfy+0l3woX1MJEpfvSRP85kC3kWNuL49CMgFVfahS0LD8gQCCMuSbhxTHg2ynumbvSkgn3yCMgImJyIRf2/w7vPErUO2qUhNVO+M+OGGarbYRgb17sqHDuvhhQNqjlUDC1tX96wGdW7g9CuKOKRa/qXNY51yCIOEm+0Mfx6+8dj1fF+YvXaTsAQmJrsW0fpx2bWgMNDsoIbdMrBO7VILwNKUru9V/Ini9PqVK32PUsywIla9wDJZRp0O6UVOr9A8kHAniRjeGKRMQoKEDolmmVyOuoXwh9b6qLj6LieZySgHjo9uiVm5/8KP2kNPYTwgqX0/wh9OapYZo+4AJGuFvwuKEjLIwmCboK6NWTqvAAwXTAt0CZiJAplBbOmcNQeqOQM+e8q3Gn30BH1HLvhEc/o0TM4ukFvJxO9sRjsLnmWxkZV+mM7fkiVGkZfYfP55LFS8jKpmFWjPq3blyENg0dW3FaxRRK03/++VeFZHCCGSl1zgBF7p1ophifpG9n6an/353WcqIcgS+0Fqztt8QlfDOjJ7R7M2S49h3fHwQNXI1Ui2pNeM9bTQAEMEuMAz5AL4p+aWKSSfwFx8Bm8zc5ErNFaLAlpg7JkKm4eRREve4XvJHrcjuSPmk8DXRrhDXKsqClSIGq6RWOmcoEk1eol8AONNXRfQKOyRkK42b1/cjRY1SQsRO+pWHE9i4m5FYDNEI4J4/YEWImNibI7r9mXmYYXnviMZC+CJHnPmRpJBi/UzyXu/oHOzmSxAlUiMyuSVafKCoZ/90PvM+YAYEU5BTMxWzX4EI9AE6/06zWH1YMN9RBGUj3zarMCCFG9adUMAu/hnkPV6GWhgwxXBxNdAeRcabWEqpROBOuPlYfF52EPAlhpxmNtizqiJ4Aoy9KakrISc1fqZrO7p5L6NlnjLuSFyew86L7tKiP7uQMDxDcoLAxVHbklS4EwkKDlX6Di+3+FjuJ9SWsDRh/LnP0y0HE4oEaLTZUzz3tVGK7VQCV8R6dlEWZueBwIUylSMpvoOPVbJqKLSRHmdFCzo6qiAz8lAKpGlX/LZmWzXm5yD+M22xynRekVjbWM0ENJRVU0/uehcl0mKfg2873ZAGqIxqvfgq9UnqIC6JOCbbTNQ3ay4Jkhf5YdMldtyFtz0/e6zAy/eJnYrNDHz7opPSptpD2SD4QMAv4Zu9RLHFuplTcAv2oKceJI4h2aF3jyqpDSTvsO81DeugrJrzP7qGfCzSkr7plh5/dfhctiBLa473HRYgylcA5v1I2hsGNxWt4Z7cT+lICgKo6wuaXFosZNJvOa9yeEJFAyArr1pccYbO7weQK+3P7jlskV4PBIbDinL+7T/ZpGpWjqlJNA8vs2oJ0F49lP+zxpp9x9Pvei4mAt6fJ80sAEWCr2koV6WBG3zK86AXtowAQSGvmiiThaDSvZXKTVKAL9iR6un5rJozKNbr5AmA8he9M/Re892nZxM7OkcH4hEqA6r/O+fu1Jufppvqr3Y0pN/vbZPK48V+xitp2geiotaFyPhceOQOULWgOVlKteOrIXbAJtViFEJt0mXIQCjy5IOaPRW4Veyeq0YR5rSpVydpGQH1sHHD6Ux41sWiKJ7RatiIOeZ81FVvJksP/92SFhXUQgsbkwj0AIEM6usirbapERDI0XEVfUGtyYELtwssbPtzEYC/AJe+RiSWjRzk36gvplFTjxxddTePEaPphaF2g6o0e0eby67FZhoJ7SCxEn+jGLe1v39kVzr6s8pj2+sGe3ldpqN8NODrQY/o8IU0imDiMljTRIDLy/dlDQB8wKzrhHo/TAzyB6KG58qT96eamo2yNqx5emM9lWce0b5+VuBM4lyLnJBt4DJUn24c1ATxkX1aJbbvEnrzg5D3tn+U2BUVI0Jd4rSiwtCvPYpZLrpvopBReswTycTWMwAgDXo9ocAitjKCzEpHOCr5n+uPm5BkQro54QH963C49TwcSqRhKonN49+8uChZK4aRJHDha6+Y+KVxS2K6WVMVQSHmep87l7GqCIeqzJrFNiCGyZv6YR3UBcw690hKrDatuS1BpWFGEbQXVVpKAmpfmwywg0hW3LKcfBQZ9VeU80wAmkDxag7xA2iy/wv6FYEehUcRQD4UrYJZuW//ysKxWLTFl5nomP35mr/IG6BPOJkB5sDT7tZCAWSsIeeAAYUUxYQNNqArs2yCfSAb/HPNb53Va9o6lkIlsWOa1FR4ItBvQ4GKGyjhNSx7zzUkYphrPCQvAD7hGEnj1aqS6tVZZfLFMlj/POn4DpGULPOUJNt+pP6pBuqV7KmmQpIkzknTGcyaUcnDaAz9xRQzUs3JeMSDK06TpBFqYOJ8z0UIQQF1Ec+BcxSkug08yJNcDtyILiNsh1BqG5YFKzFEw8ynwbZvK4Qc8HcJS8O5VH/K/qNK58qbZySCUpxZtuydBgEar28RGlIILKYM8pwz38PAP2ZA0Be/fuc9n8bLwDO/c7CCvtrc0JJozDC+aF4f+fdixfWU0s7m4dBo12kk+YjgdafKsXXFylDWGVVQVfwOh/hfbK9A2nWEiBnCfcFH91UOzDtqOVifaFlXCvJGCNWRZ+bCuHuyyt0RivFKXWyLDN3hfg0ijpurTswtcOkR62u4TeQgcTZsQF1qzYir5uMowfiOBplkr+iVs/QlI+uKGMBnjXxoT9ufZn/5MGYhkr9T0TudEkbzpeDKReFToNlJVw+r+LODC5GvCTMwX8WLyANDutyiV57BxG7YeZL3vSLOKu1UbpR3FeA1xrJv4vGEj5mfXWc4hxnUZn8u/MUNuaNfqes07tEvoB6gZnt+MZX7RoD9Nkl+Huc8b4UOo8QBNc8o2Js6PS4ilExDwFgFApkqYegeXBvkErNGlcc+V4kQ7YFM1XPTzWkTqNlDzDbN+DyyO9UeNnUKZ4uwhowe/cxPQZqkcH5dImDtmoH5BkWUTd0RucilFFfFzh9QRfvJlxUHxycMMKr6sG86AFXx5E9N/SCaZoG8R46kYGspxW5g+Sd4K13ijuf9qp1C9BhYXe/VMCh1EXKUZZLK7EFuBnImYIIGnWbfKwMZvuK+HJT9ETVhJZqgzSna2PEdx80aJGTgU1qLF1G0/9F7yjOKzHRM4/rgDp/NVlwbDe7k/q4VUmfukQnHIIX7GdJbcIvk+MqQPku1YrqmOdxYF4eTHW5IzC/1hfRKfTY8cz1YHgxQL62iMrg8CUvcGoeo6EqbxlYVaQ+VLtEnCqUWxoE/3A1fda00oyZoGaLzSw0zn/vzugl7alAUUc8lq5rroEp/BtgPpo1mAswzK6BO2dAdKuZprSKqXjwcwwHCUNgFfjW7qOiwBTN51JYYpP28VQVQv6FeugM7jqzonvSy31Ej2ocFyvTPcdaWCtRqj58dhjkw5NqYQb7+oFPNIQqcUkIQk0PsM7BiEizq0e1HA2jv8MexRTvyMRhK6tVSnMwZN/Mbh+Z/HZdnkVftcl5X2yI2ABU/i682FpPCBiApCZCypQDZSR/41kQVsBEAtP8oRZjw+/XFYbeQg3tlcXp7QbZR3+VMB4zfh375PyaIkRm9S4vN2h22YlivS6m3T9F5iPsSLiYvtQFhUigyBsCiT65lQqeFbEce+h/AXCezRYZVFsBNyz+ZmLTGP2++MnmEJOC0CtTYTQlavT/8YSh7Zc0XncI7th8eCZ0hPV4hgGU8dJMSODIExL0HdMxD2iX6Re1Utieyc0ra6ONdnoSiJkh8J4zwB/eCDOyiGxtZwQqZt3LbbwwxF8voHpFuJLxbD9LiY6hbcdK+klWBYNVhKiKnKvER9gCTXCbMKE1pBgHiSX0HZAL+Y2V662wjCmU0/j3SS5ClI05yw8L9Vtka0EUkAm2RNc71LLCB5GYjtA9152Dm8WjeI9euZ34FhDmbzkZYCd06RgqsPIbZQldOF4u713xWlnvcGJ50cgGfCg1iw/ErFtDrUqCjZEVnMdjnwr/YRz/7QDj9gqqW1lcayXPdaMZm7npscqbdyY6pW3C6fczdq89kz+KsaoF4ZmbVc3gUUMIfYErVqJuTgPt1IMKsYjgy3QzhI4mPkvCctkIj5E8rE7SUCeQvvG4KKomVtoUA34AbhH/3I7x8dHGwsg/mqvXoUmh3MuYsGryWoY2VCoHRc7jWcxQun8TrPsChxYzd3YojFtevI2xelY6ETJfkk4tRfvxQ7bT1wUknQo8HxElt5Q/cMEPSMcVfc/XmcyD2iEJK29tLUNZ3C1L6qajRWPyh7B8viFQNzGRFAV0yzVvAJJSTUWq9/Hc2pdAZKjHTr1mvntSkQHsZBZQ+HXEru873EylYG93JutCkeApooDN+g7C3vkG6G9W5evKbzJ5hF8jPxp2JQfp/sFMOiY+auSH+7Rvcw6806p2yAT1kLucjMB9kI1aSaip5FR3/Cc2QvAH+ORSEkOycgqhBRc25yWFJ93iR+aCESfVHmXHKA4yRyXGYF8JvC2IRx39kngBB6BdgVBc+o7QNRG+vga/o4nzweCyRxWXwgepuVl1zD9eGN2ztCnzKuSVCjpFOwwptfvsgn/kIh+LeTaOLeTSpoZM+0RxFNl8yjrGP7M3esOLxz6Hf1gd4/PumNKzSFxQCtCf2yS4atnMViXfe8BNhrtERQkmpSs007Zjj9Qo6c1MrCIUOH/rBPB7yzDhXnLzfyoFOf/b4dLD/dVs1j+9ZLUnkR07jr5fsnhkbFPv+TAmTtrFSM9DNcarZzKW4nRpxviKo4L8gamdpsnT5i9p2QAZzdA5f2YazMHjW6CgpfYBUCr9aFxmXUJvMfe9/urV/IZJafwQrs6T3mb7RMyER8PssAfbRMoOeu0o4uhpfnqnhM5UbYB5Dde5qPzErJqvQsnb2Y3pfSNlWYZMxrHOU4qS05IMcLEm12Acku1uNRRtNwkX4k4wSZzqDvolGIbPFz7gPg7/TZE7PUVU0KIGnkzntFJxTNEOF3Iob0/AkESocZKI5vxzT9/YDQrOFqc1qrUo0gOOJsfQxnBeLlcO6ZRNiOHYanmDf/1UJTKcIeGKaiEc6kiDyWgkSPcrYIpuhzGXlC+OMb8vxxgaxLgqzmFJRw3sl+WByyY5oDdHPk4wEQlEqh3Gh3UOyNFJA6FLQioOceec1ZC7HQ+SURXDcdCivP9kFiI+nB7vRKr78xMYIcqCAdMfBbAAHR1/xBJzziwo1LAW6iaWBWsY8X8mWMYbfMUk4caipnEwZf1JM38spNirkQWLBostHNE1NIXIDpPUgZXt9YyK80CjrCQIkXM9APKf1dqNtDSG5IJhvjHF+nPHDirmeBnYc4fywvDky4lOnzUe4gY5S6JE+yEoU29DmLZNNIpi/oBE5u/khLR4dt3WVxyFhEBn3UtxigegpmcBlAARDe0FhnqU9jf8OxpnY46Ngqmy4YtttamN3efHu86MEBVnMQLpmMeVKFh9jJl+Kg7M2fZ6C51JESX1gUmTWVoqN7/2HFRE9yi4WagFHjV62RTCQROzAMgJZPRtvRjQ69GlJDKlt19b1s1lgqDx/RU/FDAzYHQvrIEI94nsEuV3tfMVzWd/vHrYtIIPCwSHK9BVhZmlOyTwl8g6kOYTsnNaDczvxTpjFqVzP33MdO5cTCH2/KX/QqGHOw5HHGVxBcWHXLOBcyXZBCVTaBRT7vHqFYC6gyOIrTFxIsgmjFurhfkH9GP6xjJViAuHaoy0gXAnAWtJ0qTrmdLL/dXZT2guQ5YDIEkonDpwDDVwLf0cdI3zSxBbEJPqGesPUUTZOVBPsQRbxPApAEiryOdGIZPfSEzIm8gc6qCjlu4W1goKjDJY/MQKnxAsT9yZxdeUMrrW7Fk34IPi9E3u6eNoAqUOJEGtC5zge3KUZ8KlrPMjYUfpzajPNV6Qdo5wooMeMGlVq9wfz++3cw6/ff//R2wdBn+V2oKWE/hzUrLE0ixQtkvavUpzP3GcJsKe1WK6If7BRt5ve/SpUz4nfWW2MFDfdbDS5jC2KvSIDACtUIHDRpgzAUOaIo0Hx1Uc5XoDrks3he9ShAcSzWPQBKdCY1aU5EPaojJ/6bT75OWREcfsYqRRPW2WRBO5fYPbReLxzMSVEvdIDQ7utoNRC1WUfPGNhnws8Muy62pGnJH7C2iTD3jb5IjIwSeuZr2Je9bVmP6uNqQpihTmSqonf+1fTEi2jHUFYv3oIvLFAH3miZZ6T5G8t2FEUp3sbVtqXtAwv04ojJq6E6JbP7NycqWkd5kMDoMrPFYohgRqpKTxEFzIyN5b+JN4ehdQrUvzRZiN/gWgmB1sdBcLVc34EMfIL8drlmhw5WrfQwqcHz1+RRjGLDLcZEDdYP1B2UHpayO6HU72sbOiypIVywe3YPEhOT06DAtnN4OIvXfY20gOyJwwuyOGzG3Z4VrTzU4+VrbHb/wY0u3XZpQ8f/uw3jP9icFYTjR73HBeDjCGPmRVejQCzgpDXHI8hmpvvDzGHhG1Z21ViMhpCZwG7mocYLTRe/jDWPxHHKGuLPbTt+G2v21EUOkiFKimgetay5TXGq1xi/XqK+gEVq8gp3az5v8c4Dblex/afdVJBBlhXE0hPfggKUqhLDII7/IH2eYmwBwFb0ihAPQ7k7MRBwYFDM/5WYesQCZwYKrbYqZ/rm/LIkh4NG0FtUymHDPi+1n0Hv/i2q9kl1FMjGFWsd3UmlPCxEUNNFCih9FJE0sK9QdqFmTU8OB/o6O/sas3Kq7v7GHM+kBpylsEhTarxU1dRVD0Bc5S4xGoppvIzqVj3DOsS4npDTCAJq9eKIRljXPVjbpFd6ZI1fhoUrTUYatJw1zXXsw1qGYnyVViH/YqA6b8OqGmalXhL9nFvUiYvNrLzy+IlOl8Yxm6kc9LyP3vTq5aRJCinBsoxetoTcFLGO5paMdT9/z8H5KT3xH02pckD4l7f1ZO490N8G57jt01E9PxXoH/tOgYjVJBIHHLGmF2lYjOm8gDSY3b5bgZOhN6VhcRcIwR2aZBubJ8Okl3uU9Kp2alQQJexR4ZUf5YYXCqCU5AOVQ0JoAqxuZgZJDjRAjc8xTEg5OYtnGr8OFtmcz7LAM+2XYr5yRizWkY1SSZ4qU6HZsCZ1b9twUvDjSoCk0qlOklWDFZSgLzVYgLBusb7OSsGbBlgh+qJMEriq1tLoMD+HweO7XjT6kDGk0k9EehcYNCVyrhVcxYM3zznd/PonnHX4fm4ITXOpTdCrGpj5hDoR2mYPXFUQ5d/Is736+RW3287TaN/J3nqQUZgmgQH4gB+Swa0Dzj7VCLlAifi7dMBC5DyuT+OA+w+xHY/QWdDNPc7Jskeqsjn9DuaS55TV6z27z8ufSlilnD1EpvAgPc1xljNyueogRUXgvisYpXoaxP0yR9dVh96xtWzmaDaYYguh5ORyi2B23bxUEpeX/oYBAGyDe/mGI2UVYGv1O9wX8YGUP6WHm4BRpLlqIqrxpz2V3o7vJIcnk/j0zh/5cPdKuwI3YkBfWyRrNj/Ox1GqEwPQEQswWJvKT0TVBtH3eUkQ74WfCDXTp+GBummbJhL/ZE8Kz3ELAo9IQ/qIm2C1hvQSFR0OpCDsRNGfKcQCRRHLNwQdofNAz+5GvYq8R5UGqefn/hThDEdLzA5JxL67ilXStHh+Xa8ZQdBg6qbbsdUdGMjpNTukDDJbOjkpwS2olFWkMmdP688VuA9T1X1C3t+PX3OhP6gGHwSOtq0SmW2w1BVp90ODVQJ2VqTdmCx4uKeRRs74ZIlh89Lq/lfSDf7pU8Wcy7jZvp0IDP4mpfWalhX8HSrJnSp7xDEjs35dme52Ve/w5CyCEqszLwkf1ELcgMgl4GB1TFydEXbBemQeLvqZeWmDDniZmx5JuGXy8Yhh1Zsuesrj2PVef02BsMtF1PauQwnfNC1WuhbqqOTZb0zlTqlRMMYRHbCuDkxZ6ASVT4rkJDEU9zAOI8oA8w/5iTD7JmEBqlvA6a7KeVj+KKxwecb5fFJLXEKQAYIDn7VXoQ8HWtcjwv0sleBAbL/qelsPi612AKu5E4lM5QHzwE42rBBi6AJqgaJTrD3LZI+qdTUapQb1X1SwCmTUEN6S1HJmu1Vkz7jYsCXFTJbJ6A1n4sxS4ARUjU6kCCLq24ywsCttaqr2OAK0qsqG/lYN65sWz+zU/eoCpoydxU1M+2yJwOxQkj+M/PUqsQhsJlzTEhX/5uoFTTAO1eVlCkEunRNXUQ59v01cXOd1l/oJu/uvZWhfRIRAM+ICHGVIMv6dttPEeVLPuB6Kdw1bxpFGjlTbTID3w06GhJwcsIwGtexLBeBgQENpIdOwOxGu68sALx8up5chM/Z9gPSPy/r9YonO9ClU+GQhT53INjx3OOtL0kNmDh5NaG6r7wqBLvAEcESmozU3yEEmPfbwfjKWh3pJc9ONz0KRkkkiTt2y9rGzNOV/0AMQsofxGVw8+C7h1mWaSQNDR4/Z2eAOyLZ5yfdtCYMLi/Y0ApEUGL0TgudaBCckQHqvKXBqCKgGnsNNRskGcNRClbaFoHHnswStZncMkuMG7gidAKbBiZJA8aB+RLStbyjTpbDe+wgjWg1weFYOT/tKCWWcv3ORmMbixD6ovDqj/Ja/KgioHy8darD5t0/ofS9P/m8hBok7P0gjsDFaYAUxzuwO9Tw/tBp4aH5Bdcx3qu3rXpX54fuudVzytzzFVaXfP41ufvLhIZS/zMwKjuEAPbJi3N/vKqAUUn24bQ+VzQkDxPZ9Uo12dM6GPJnc/oFALR5wGdwKvpR7S1LntE3RO9cg1zxWTamA4zYO+cC1hx8L0lWiAnQqHNhbg4uMn/V4zPJr5PaDEjTauOvMwCOtbQR0i5MrZ6e3OmBfgkBYS9PVMrHBqjuTKjdhOvr9+rn0EE3GgNEDYkcr+7PUaH3beKsYeu+VsZk80dhpDTRVy4Z5KU/AxM93UWJ/0rHEn3lsK7T4hk+rIhpAhetu3yYGTGfq4m7k+8jNCrfGiECUNlss1v9ZDYU0V+BOSDQ6HF9bzOgr5mhyDnsXKtzIHvVIyJgH/h+IAXECdYppjXDPF57KxLmG3AyFYoWbsvVjKFQeV1xCp+m300t31KL+udqA48ZuKT1XqIeEZzSXbFPL3L4Y6vZdb9tlwBVR+Z+1NlqEcKLDjXgxHNRkbcYNYSM2GYhTp4bsCnL91qwVfAKHmQTKj9pvwgJg5SLkL3tffWZPEEUTqiLXzt2pa6ZkOZgeea5nuMcMo8xR3CgKSf2MaTyvLmtS9iFxfRyRWBxcspIfd32vRdIv0PDEeemMZb/wal30U7CsKJ2Qt+fqUKf4Mr+/KM1NUxFnz1wmPPdetyrzk2thAf4SLnDTBXt5YbsBc1RVrNTmVRuENUDMtzdJjl68iShzDaRQSFTB6yAUbkorS3uGr8aDtRzTsBoPxMhlNmRjYTMSWbowR04rldSqgNG0BB+KzcaXd/ozqddEAEbpV7eDCEmTRsuNgIc2LDobuvsrlXcISzBwPuLRjmmCWwC1Xf0kajhx7/mnrAho1/ljKRHPerzX9/aAZbgBJe8Gz3H60mMWl938fHkee79XPeOevbL34IINHSlGoAAGtwqvkWkxcotli/LuZrAVPLDNiawAA6ZJRU3H0/UKcPdv0qCcVLRakomYxFUnAlaYpeILlEUsbNlDhuPs4BNbXjDsdznrBdSEWDTXJFK6wBUPpPBYJCOi7e4L/YtXZuEreaJwvm2gKoKtPuy8FIhhiQH6Q1+f7wJ5k0NaZ5pAG6Cz6Jjog+Ez351m7VhFWWsPoAa7qVT/SE78D2IDycfiLpmZNJoUh7NP87ikbPJbFMf0ikkoVOCXYPU4so9/BC0sFqEj2mn5BPMogpOcWveWEi/VNrrnMS5yPcmcl4tuU/LLveNtJE4HE5dRaFjLNDpCNkxZ31ae7LFj7xDmoIEWcMX036t2F77+1RZxs+ziEKqbY5X/w6zdW/WmyJKy4r249+YTeLb1oEV5qtOk0onWQ+6YlfxkGeDH+QndW+DEQK7YXCeo9QqL55jVSvF63BHEs/4bRyMeWamOz+eyxQ/tQGx2c1fw01YEw6C4Fuy88nxHHFA5PTtIVtaAeBmgcD9IhGzP0FRMALDVH3qEojmXnv+bmEHPx7sPU8iWqkb92Wu0NNVyqHuJCPhBWhU/JWDMFV0L1B6J+TgM3l0auMbn9ryK34DZA3dR5SZsuMqFMAhd4eNlAhbCTdILuH472jeg3w5jRlfkom2IgjBE7rnuDgIFGSWg3IPSRa0rgh4w83ripBdWVTdqeE3Qv6Dl/dglsPMAPIocsIYLK9UXDtdgotwFrphKs7k1zJlS3BJlDm0mtSV4nqBytSLNmAA9rr4jfloUb5ucKcl5haftlYktAuwzIIk3VhkH5FVtwDV24fPLUS1fSdv3CCN8fZVDdBWO55FDBodkx4ZykHcmE66MNScp22P3zSR4DWG2HqatLbs/5bBlwws8HxQDHM2sgbqQEe6pO1+bbt+bW6KL843JH53cvpYcFKTDzGfIGQlu6b1kWeK1RLkIPgJFeb/anwCqTuh1Cv3cn+7My+7n2Iy/6/e6/AHdAxWzH46W4PaWoQeHmdsEaq+bkvTbzE2IJGR0CHEvUiig0xM/18yFsdNKVqabJ66Oqdoqiv60jnalRWdIaJtYBOcn8LV9d3ka0/xIlFT917RGQy74xBZX7sZcDeHL78GD7GwUAZsj9tsvtU52reGwKXiZLjPBlgciZb8B5Z80qFUfoSWTSfWkyDFhOQdKlWCvKtSmxr61sjpt8kEwI0dqoWfAaLm7lQhQ1oigabpD/xgSoP2UwzUNnW21qnErPHvZWxybzB1XC24DwjBj/OL4HkCc8v26/6maiLoMfJAq59o5OQtmfDA7T+V9zdaqcmtw8nt8VIlSOMep4U3EymCbkK8jQeDphXLePvuJTJA7Gba4k1wC83Kqcb3DZpj9FDzsajGb6vcabpvcTII5ecI3M9vExAGfAHH+Ej87BzXVKQBnmq831QrMcsBNdhhI5rcrXnRqPRtTBp3Yq6L0E/l7sOEwjS+1Q4JxGtHxQa/G3h4n0mDOQoDBkv42toiJO8IB21n0AXAsQVDxCquqJ0URLydsjPy4p+PwohMlQVNtXHc4gh90VKw6jZ1BfZNlJh95xqejvkhaecl4rTuxa2lm+CP0OE9Xmvl560Ahag6HU04nyr0d2aINnCBP/BQfQBdUvT8Bq53SQlpKiUNQTNr7RlR9eemQ1am18v1nUhTfP92g00zou6Iy4E5xS6WKus1l6tlLoUtXLMvVqWP1YfrVMUX1RC34h1b+d2pxif3r9L/KoaKE+3tNXD3SlPu1QKl27ykbNJaPIEW4ApgEqszFrux7Wy3xHbgIQkUcNd3Jfv4A5Ihka8AQDQjlj8xIGWb1tYiYqPxFJkVIU1n+lOIuUyqoVyhlbaz50hscwE+zKlZgOt+aKPkMrkeX6e8ZObiiF6A27xFfolwJb4bAmrqIakSiduI3sTy+ATrWVsDjVuBWKToqo6boMZQ0Tt/+Zd0F5k56O3D3ywBPGJcU2yv+gYEl+PdCdlUvZTz3wl+ELzOYABtuXgAVPmiyLP9Fw2Od/RZiWhdb0boH/M1gB2+lyhW96ZloTFoHR5fD77TrIffkqV9v3WgkgXVGWurJVEP6rfGGTkUuBeDYIgIsYlKVJ/O8wV+Dop+zlC7EWz1aiRl/uLOn1dn/O7bNurvd7yOyPYMZb5e7svyVH0oIUnxjzorJuGfT1JXXVh53jaNCUZ9R+H/M8KujSZpWJnnLmIQJeZCKaT0RBYtzhWheYI1nGlO9IOq+V/21D5WxujiHLJesuECtr9dN+yD6mV0uYCSk8heRCuwiI94zrFPiPj1+EqUvvinyqyK36Glo1sdW4g0RQN7OJX2NzE7ycGs9QAvZIwLp6FBTWjNTOMLQLQ77gxIVDQ19oJr6bEebSqAc7+THyuT9LPU9p12VjecJ10tBrtqZEv6TVpCRvcL4moTeqfwzuSTr44IQOjtIJCD1fV+xMtxHEGT4CLvYBakw1ve2A2Zd1S9QHt2DKwTMr9sYlQbH1lWMZxSjZrk5i1zPvzR+hNgHmKC4stZFXTHQl2/sN7wJaXa1YWxEHSNdiwoG7Ifsldsv4Alkfzox1DGYsF9etd/1287/WRL83TThuOUFYNZRhd9VfSgAhqY2VBbQJrZpgPtiDh4X9/gf+6XYmYnumf4DFSPS87zEjnLyM4wTi783fgx0UgEd0lNd4WjPny4Q10Ad2poQlXiuDE7ysEBMxU6wD+25EPWNJp1WyL33lvuLaWUKaUkARwFOgXWBH69+whIKHzq6Rg1QHF31ynsy3J8OO8nb44dn+XsCtoQiI+HkEs4uMGHufIQFKtTRk7pkWeEjNJdgeIXu7il4hlmJzwDqy84hV8rKzKa1sDexH+dXLIVo/eRtZIpCeFnv3bgVUniyagfk2iVkp/UB8ViZJWULOZy4wXX9qEYD6M7BXDhcnvwQunTwfGDEQww3Bc+kCl2YbhHuLxwj5DxH5WV/+KTT6AABboV/BtDIfoslEXWaJ3oiJ5F2c4np3j3L2KHXsGEQZL9DeTwIcqmTk3GdXl4q3eeyo0WBVNW07Z4lHikEhZlyunkWH2aXCK+PN1apyWRMgXT2WlTsF03RdcN0eHV8NsMoCZFd/p4ZShlHztjzbeZKw7VwmRzAnLZmRguWqRgsEKikkdF5mR6kvM5S07nwqB0MdUxmiITW9NFFDO8L7EGhwixNESOjkpaMSeCFhAt9KQU+aICZPnCwwBlouDIl52UETLhPrvhK0ssSbPCgdWobKVWrQ6E4doXOGbXfsB2XDhUfE78QjL0QJYqodNGR5DQZFCJtdsV2Rsqga21sl2BjRFlKf2w94mvlRSVi9d5tajHZell8cEQWGq/bhywQNghrF1ZlfxpU/aIpZ73lAhQXpJlrhHDHspAicLy8K22VSOypCajtWnCgugRS2/oi0ZogLEm+NRoZVsmSFHgVXkD3EARDJkfTvgSwjbCMa4kScnUkomUm/bd6KPxqDKJkiAuRsaPrJZ2XS6R8YpTvBmLZdk7D77JH9Veu0HMp8/xKzPMAccABzjAVwC66TgA9kWX65nX46LXE+WbyIqjBxxwB1QxD151j2a5D29FINElhcicSWR2XlRGhkcY9KY3yiISGfjhw6LI2smCHdFAVaprJJEgDXOp1G0yuZ9OMaJQUqZSc6pUlK5WjUENg1YEFnqgSCrYbEvZGD27HWGtKnrW5mMKwQc+6NlUFR742HMgWJhEko8LQnzV+6Q+3ucTU9EjEj55TgkJ18iBU158hvYBG2e8XOlyZXjOdE16ZY6UImVcOaVLNO5N96An2xXDN40DBcnNrJHtBEfKyK64ntaK52F5pEfKKFmufIKn8EtmUzhs3fgTl3xNCTsnxG8XlH1lFuSnCLe4jiPV3QaMFdHc+c6Lt/dxkS3XwDZplhrcwwfHDQFzsL/B8r2jRxWx+G6s/KhxE+HwXkL3ElF0uZm8HDHjOQgAAtupVptcUdrUp079KCHgxZ+gBSzv4uvcVqINRSQRH4QEAfLDBw89duCBww4bYia9eGfquxhcwhIigsW3GPLDBRAJG1o0u1r7aomvlAxT418bMC/Zh+Y3i2VZkVM+nvoO7Ugz/tCp4qC3Fuu075b0YOVBMLQEiG6THVq8HrTwGkmM6+IFi3uE6Lskw9LDtfeq3as9YTtVmJrFLVH3isf+Hpn7PYjDsiK6MHzktMiD7EGXxgLrfaHTKNAl6pUqhTqZYClIlCKQZ/iIyGPvlReZRjzu4cIpR885ZRHVL6UQwpcdZ+mCl3FkJ4UvY8ILYhCGwtwSPq/8MdYf8I2Xc7abz5GgognUFJzdtIBpUDBfUglhyC5pxBA0IROjGgeMj99h07CWeNQyrxwXS0kSZlKDa2BXj2k6J5rylMIMLKbRdui3Q7n3dxJM2qXLJlbTXqvzCpLSANOYC5ZCKbHPMCzLsordjAktey3DMK/WCcsobjoXxH7DOI/rut++N7+1Z55HZE7ik+GLokIYWQVTKZoGmFfAV8t56ajDEOsWvR3/Rvqd0cd/gdHvOPW08DmpvfF4AuUBJiOoghGciGJKKVPkgAhMgiCDGzBBNcZBCo6Y4AQ3wEIUOWQQHS3kgKYJEzNiOeITugqZxEpKcybvkupRzXFgw5nqxueEUMbjZzHG6EUYreAorhnNVCEuHyweKlRrMyKohJmw1t3s3po3qRi9xhjZtcisxMs5wg/ioIEhJGKfBv4LPMIF6ClvDjxwoLwDs4cDDyJF6BFOwjj4QzbeyDCR7Iq4g8yP/hKRt1HDlFwCIhwQAn5H2HwJ1pOE6vcG99QcwRBijF7tIjiEDvq0+VN7oWNKGIRWM5y0Eg1TJDOgYNoG7aiw87Mr2BqfvDBEGVuX+KKeovrYEEL3Digk3T1+bCOC0N0usOxPuA5U5usY4WfmJti4u40iJFYAJBYyNU7Yxo5qo/WyCqVoC4Dmoz3gCabgCpaa1oADDz+A2MgxAonPFaCohY6CPQYtFLRxXLNlWhT6GSOGFzUQMKY3nD1hC4QQQjglhtWjhjR0qU19alSnfvDFcFDoHq0afh0aVoYXAEzn5wC8kgA8kgzeh0YGAxPBj/XkE8WmgFC5yHB93FUhmIGqRp1pUr8FOtRi+CZUzvjVCqgiABIyQtD61F/FlWqpqLwwKT0m2CamqPHCdwCky+ZIfXDFEgaAWosUbIyXDj8j/fUjpYUA2DZDEymyFjMo1Q0k4V0A9I3utKJ1UkBYwecFhhre9YBU3qa7peX7k/PptNxO7GBcjhtxJI6GK3EqLl55uSW4Wv3Kaa8Rc9FDv+1Q6i35l55bW+G3AZhd0RuJIfofoIvojz190UN8kQiIH0QiLwgY1nZLRI0BmKMFzYCwHgVLI8YumrPhqHjJFGqlsh3LurvMUYUQS0xiDLSYg8XCgt9yZ/oOxqlvBAAVQ4xu1RoMmbKur0VblejaGG4M96911ah1t9WqpnmbNO5W0kw6FTZ3vFvkhGRYIGHhthqNtQI6fVRuPM2VaChAPwBg/AsMNu/dGVWMm+W8cH/mbcrlzsR4AsNrEvNpiUw5bKR2cANhtau920nb9A0UeaUugWScM9LCRVKkuMRRbMf9bad9RPaP14dHJD5qkGBYOFw8Xu0DCVQCnXSO6EESqdRbMAK23FkQsl6dj6sVFsoUQQJ1HqbYjwUYNuek7Fp3MCERPqUUPgyN+jMFONqt8QkLShYBG0OjxgsPNoLMMPTbA7ayruEUdI2jpwr7xNpMnjz7JDj5tOrzfdLv0Iu8FPvYKpjSav1ix8S/PRc3KrmaQQgTgF14gk5QNd8wfFmHkhhWYuKOhgRZhkgOEBqY2FBz86TzoIlmwKTtgJKo1KC8sBVMfY1cOLGsX41KSaGVRkRgJKJRA9ugA36AYQlVwtFxf5Ee8qp5NAiEHmQ1ekMoBmbcjJK7k2be6k7VpHkyn7RgsjxzTte2bZ9kRGM6oWxctQC5REcNFo++7Feo6fCvARF+rCNuVQm/fuOtqs2Js2TmUIqxCmZ2ABFChAmUGWXwettM9r6BkcCGvgWo0FMqP3oozllFIhseyAFdXmic+mmYPOVlk+ojPXqy4iRME6XV3S+nN4VK3j5yEu1YL8ZVPmlDfaPF943QO32f75LO2eJCqIUcrbIMq+NcMHVDUUKwD1LrHy9AlUiTx5F2pJJWvG4Kdz8tyNQM53vlDPmBxS8JguVXQBpwQgopeLACDSzBgmUFNP1kaRzrB90iLmZ4gATNC6bQRBE55AoJZ0p9VDNTu2zQRBMNVKEHTkhxEUTxHuLnpJtNXamcspyO5uOkojygmi+JXrQoYVnTxisnm2kLbS+u7eXKdDPdqOP/zPS315xAkMO5KX6q4alO1e0oT7XbuMpddp21HUv0UBUGfQZljow6lVZhUWGhkYVSFRVKYcdCI8hS290cjcaiUe3pEY7EsXSahvFtGrP5oDlnrJxNdyPBmvG4uru7PVEo5KialI2r/MZXT7jr8tyT6vbquu1letiT04TtPm57seqmZXcdO2NuxX2cTf0VbtTdrm41i0b1XprVMDTAdETCoOew1rIYO3b8jlrWzVmMHZZ9zFpjjbPsvctiDTasCbgJhWtxnMt+fCLzLE8bNFxeCznbb44T8Hrg7se8mAiy1pPc8WVU6cg97e7u7u7u7u72OHo5mk7kuJEK9x5uReUlN3HXBhwvF4+U4rWnGcOyrPvkTjzlNj5jxrVKbIlem2Smiaw7VJAHXHEPZrWPbjkQd0UhMUcSkZ3XlJkydDQitUeqTlC1Wd2uJnGj5kY0pRKbTH06OQoVUympUq1WlMXCWpCjqru5EUfijnhazY0cxflom+nZ0eU6r1bM8hqGgnKRuVYBLTxL2jyLxE+WdPIYug4/P6U49Y6q2/XN85Ofvu03Fs+CBQuVEht5z4EKUGyA7/xaCDTbtomwn/ZuEymJN+LRoy1Nt/x777XcJt1zt1X4hnN0l1USvvoIq364eD/jxfOtN5A+f7NLwr3KU5W/dM5ZK6dN+hoXO89FScZzlZHJcAGqZfT8CXquHyQ5TIq+WW7Xg8X5s3sXoDBmhvIX0+4lwtOidIGJ5gdh8duL67BhIE9k9mKAIhTXx/NzwbIAzWuPWbKnIhpexW8vo/5Jm9vZWpqMXCotSalGO61t6lKfmrnzQKBO0pD0n/Oc80UmaVGq7EC3R7+lYNx3yw8yuRwpTLkbY1rfs9WkqofDNBWXS697NKXePNj32/Pmg6lyy2uzO5zUWG7Vc+XdriYD+5dZg8LyigXouhCglM6DSSDOJzPKZjISs4pK5lkk/4Rr1Xhgd/7bLVc7xZYnSKRcUou/4Asyqzy+Ybni2RukRz3qhzjs5z+f7yzRhRefXy2+aJEItCa6cXDUKIUlJfa52lJmEY5QeAXlG5VAUwvF2TeJNTSTk9SEK2gDBYc9vpnyzRwgS1k/yIx5cUP2rEOnv+1XQCwroMqi3a1DP/CTQubHn4/HH9AHJBJ5vqv1YfxiMhmDbJUlfcjPXwxGI7MU+TzLiorKBF5z1nAIg2Av88WPUVrwCasZG3IDzDBpQ1ZKCSPfxgvMf1SklBKHuuQFj88LBzB/Pjx6fPiFA34H0MqKJwTyDj5UPCIqOR/IlDJllpaLiVJGKCVklsxZzo/A8QqLNWudVVLq7j/hnPNhZP7W6Aj6H07RwyPVNQhTrN2wBhNVtr6wDd2Rzr9ifYEMUzusfrRgDjtDGsvcUAcWjnZoHnz8ABKkCJzp+loeaCeVYmGqEiVCS0IN3vBJDHXJsPuZxk56vykvTNSYWCh6F8k8hSctD/4NDXwqofBVQYrsQOaW3AKg14PvAzooGvKJCSN4G6GGsyBApGzmA9F8Nlo0kxllQOYqwY58IPslzGmtUkeSMHHi0oOjUSVZsYQSzE1hzKTGTOCYNsAdEAeYAwx80c6I+QSVfDBP8qcBc2aaVmuWUUotKLu1VpqQpr1WtRHVqPZtXbOAY6O1AqtpFMMox3Hd9Hk1jtvoO4bZjuM6DOvY+kc5juM4jrRtVofsv41oXamQQoflRPwYo0f36B7j7u5d5x6ju3uMMcYY/aN7xHyI0WOMHj06x3DkUvTo0e330bcUyHehQdrczO3O3awAjO0dO8auZ9dp2oXwZaDHNcae6VxxhBOAmF0SKD40ZCWs4AGL4PG8z2dHqUkkNgSyMnuuk7mmYTUw7ENMqcewb7e3CjBb62HzvSHsbNLkkP5Scv3SabxAF/OjhBBC326A0Hv4XT1WjWvtlIJ3mCpLELufr9GQXYc56Ylx+7CDTq17Q5Z4PA+yvaycF9PfdR13c+syDBSayfEyRtuuUYbw5RxCZbcFJDCBaSQH16F7FYy+G0lwPhdQRAt4zM/TzjtZAOOzFmQ+O2zogAzYJ1X7ZOZJOn9K+lNy3G/NGzfFXsv4Z/yeL6fkz6KzEIzVVMeITRlljBuncR3HKcDSr5F75zjOC8J+57aFV8wK6/c7435Vbw3TNg2r2WdY/QyTf2OUMTJkbYufxRhlhsXf6MSuiHcOoW4dWJ/Ch6wZgCvTDHuMZo9Rj+dt/OvWo/to437m64b4Y+5OfUqfsRC+czXzzgY7mjazmnlL4k+MPp3Y09l1z3lz1zUFZD5M+pLOKqP3NQvCahhw7iTUFx9tZkDo6wCJ/MwtvYkFWlRASm9JR17Mk/7eVId/dMjsbu8Mac+j4FWQIopvhu4+wIGfLzHilw6L/EAp+wACY7KODlcdwjoq6MWwwNaFFuOdMqhZt0zZqK7zN3GCwBwIIfSqi+cJZQyoINtfiClNhEusAsb9pTtG2ExcABgATMeyDbES6w9jRRTcU6f0HzHSHp0gQDoOsiD/eIjlra+8x1FgPR6evg9CivzgICzbLzA2cHy2zeOtHAdf82tfdoqllkVajbbSRjOa8SDxkLiUvZ7TZuI4+7Ivy1W/LO+x7Fn36Ozsm6biHpKHtFJjY89uq9Si9tTD8gns4fSs9WamrM7YsetV6km3+HqGzqszvOAn4ilAAW/IjfmDBTuGPQtsYp7GJRoknG+qbbsbdzcZ7XKkKSMp3OVspu20obZUzKaS7Cs57eG4VJQpmpSWq3HaCk1oOVF7bQ29G7ZgK8qX7u6eUq8UESU+jE+wMcbuCenvHqFHGKmAgvlGdznujqrpVYdcIvExTdeg9oV+7Rfeto90pGdkuPRVnjhWlxwLHSVEkAOjWauWUOxOr2vam2u4lHoJtV+uJCUIOLr7NRrYmoiK0cbduZXM/G6b1PTY48fYsXO8qRUt7tYsdy0nVEobb8zCRTU+sdOoRs7EBXEglOHiJZLKu7uGx7x9i99anNy9OrdYLhWZF8k3ltp5IsNziZ5WDBqVUejlydFkULJxLdONsM+7+G8R/YuvM2Y4iUnNd8YMElcY3xyTNmbJkzn0lvlDISt5m1Jy3IYxe/WmK2EPQ2IzqvMzScXlzuAVjoX1lTSUc0WBwkWwXE4rY2VX4FJVrrhUc6sNC7Uy4d96oxyl27Zx4ets4dt4Y25itSg29ra6bRv3VHIsGp2NqISsnAzbANAAY4QAIBIJBsPBeJqFkdrSB2TkTUkbTXNxFOQwyiBjjDLAEAACGAAAQJAAANgPLSwHnDdYCRGNHPYt4a4aBjZWhGVCwr3/WuL6HrMA0NLe43v10lJKvaMEUQ9x4+f9OXG9Yelub/BhRteRk/efmG9GyQBo7SfOhD8Iz3lzoF6K/wIKuK6wKYdg/UhTBY0eSECbhVI28G47PVN8fpvSnvEJz33z5v1fAVTZiqEoBjAtg2nXTRa8rBB1IzIgDvM4EIH9x6OlThI6dFSPRzLtzoZvJCTPy7Dq+4PuenEg7FMI/20HEksIlf8TPCQDgO1hcyB8hVR2PkBQBfnJNlkpD1Ba60aCO/OeHEEWcc8f7GGKp3lpd2f7Kpwj9FVgsumc7YBDBrOSqY6Wo/K2DfYwwS9WJ44ZPE57zNtO084IDRDsL4AQqurGf34VwOBMpP/MmRMBLQbA4I6CyEDkWAYPQdovz10ePr8TCZ88sF7MI9/NhXGNMUT/LH9sF1Nh5aWbRXbsqG9xcRQuXNMZyDIRnXymix7gWQpMphFTZ5/JV5vHBJshhHLblKrJAgvtb/o6lNBRdpCGfUBPEtHEHKk4sDnhQMqGxySzLiMl9d+KFJMR+H20hlYzlaN9IzeJjOFeLQsU3P7TPXt0zSm2HHlv/KXSFR9QbZfDhCMMiyZ+jMVcPvrz3WPlLmoDaQEj7KABCZV1bBir8+opu0i5QDk+0MxQEvXeqUaA+j/LaTAa18SxCVQQUTiGoN6SZ1hVTUHtq/iJBPpDCwi1lTNoik9Vql7CQyo+Esx6CpdIOEa3rszOygr8gbpQior/1O2ahbMa2F0bOu+BjW3m2t12t6TUriIVEXJqdqBsRcJFxJ3LmpW5I4WLW+GXIkpiIcYYaQs9UIuWgF8KnAEzVM/eLbJpkgK+SOpIVpp5ZlcWCZkqObYP/MN+51Kz5AM944qoTQiS2jABseq0lhoWqwH5J/De1U7NtXtujXbFdbPzk6iGxb5+gMFoWvXihWSfnlLsXcF5zFjXfB0IipAGWzS9G2HlVVAyP3TrJ3kRj/mMIIyjPsF6LcuEaxsQJPp08dAnbx8+wRzuOgMduYcjfhLCEUOiTx/MBcY1vCcCUdNnummSLw+4idyKVIWnfpQtbo+wjIDXgPtvR6lZqejniz1MJDyZYGfuJb9mMjOJ2FnsdTujkaVwxPIcW3JR9AwFQ/RBYk7QcWJDVrXnC732j5MYBDDy6rHkhazAcjLgetHzO4LqGb0lxoo/3V4o8k5XmOOSVZlUUGtdc4XYpPlc5yRIRHR9HOk6m1Y8tHFg8RLBnrHUreK6DBTtOwNr5sPQ5nyPCbmC2w2XWhtiNT3Em9HzfWNMTlBKZh/aPXdntLIgRoxYxvmaBDD851h4PC8sXhMrNWZPPgnQkEscLl/Pq45WncAgiU4qIHpQiQ1SdUgg4p78GKo8LvagdY/2ZHluwjZMdjLjecjAtQTmaPDF+aiKRbeosK7Fzw5/qVzFDfHIEaRrJQ+1NUvK0JGsGPy+hne6AD6hNELqvzmllawR+eyitmySh2jx7ygVMMIbNzZzAfXOdgXcnaXv4tjUS/jEY8zGkq4cZ+aPlD1C6wPx4Rr9wj9IrnjO8Mw1PDMFqn2H6tnTxtJ1T+ssInkJjW4FjLlHMJ+3VE9L0P7FhxVKOFRQCJC7CvWun11PQQIWrhplYfZaRRi1ZYKA2lArgWPUQ1Z4/2pkEWMja6pzpUXHyAAghDWREwEAeuDX12E4smKD7FRLIFZeIIKblTYIaN22XlmBnxULG+LmoTmW9G4rQ6dQg2xyjYbTFchyOpjfJP2mQJelBaDhWNSp73R++G8+vsnWOLPgWgiQacDgBau4Xqni4eXcYBMnOL+O6zCSbzuJWF/hEQAVwT0X2BCJoV1ODDXnT+R9TDAg11+N/zC98195J1NJ6dvUopChX4uCJA8zoXo0ZBgWfiwUdd6Z275kYOaSKRQ3Y/AQaNMchvpvOBaMiwGmmpX94dupaLkwABVZyXAVnSdh/aMG0GcDMdON8M9TDmXVr37OpifxAh+TklJdjDDMsxgj9by0mSodnqdXZlrLWHZClITEQu/zIyAxRVWBLOB3WM5YVbLx+kw2PxCWdPnYXep0bWB/KX4UkGHJAm+hpB8AL6KOFaRX9KjjLXj3nLSgDxBKb552ToE1RK1w8evlcfPMVG4BieLagYa5v3PHdystHzhm2pzhnMhjKrgdDPbQ7CQhf2gEkUGmlhtQHCl3aWNb088GII4vAA+YZtNh1gRwsg0nAAYdPl1VzkUaVewfzIvS8lPfxxEBdZMpdAGBd4F53pF5f1cL/pS3XIzh4oaOIScXDrPFocHv/9P8vPrNyf4W4hl7+zf7bnTDYtTvOZB237o1p3ACbWYtZ9QGUAkkR2NdSb5S2KlnCFU4eNqH1nGjivdZdvymDxb07Cs1d3Tv0L+dEHRiVTn1YtEi4kCLfyrJLtX6g0qxKFToddJ1TwZHnTcJyqtD30LTOJPFCTt96roccPYx9MnJcUQeshSkFBLyU+K+feWa78NJ+RssdA7uHrHZ9wQ8O+l1hcvFb26la7/RzfYr7KCVxlILy7ZpdCh21lHeBgOAHJxC54NC6BHuNhEQo6FJSjx/ZKMnT2qELi28KNb0KmyL5Zp1AU3MWXbv/MiLDzQln+lWHKA3GiH1iKrrYoPm2pgXVIoa3xE+B7V50zzMjX57T5HdPqfDUVd8vuSj1dIoDt6gcYG/acAbqExISZydkcRvuXOaFIV+iwH2GMS5QUDxL5VdSsyXAUNRV2HupKkVYAbswj3cEx7lkLsKy+u/3d1wnwCRHiNwqc/SNqMv/GSZroSo54V6sudYwGq7kInyTemeSrpp2SFtSG1sTIPi3BMB/FgbyiS0necBkn2lQR5RsMQ2EDVrJR//LpdLWWZQAEpaA6ZwYpmfvxSp1oWr9HSXworrRYWS1H6rPebHEgBA5m29EvBB38NVtX1Ds8wHwg4XM96rs7rINVC5/caq4xnejAyNlflaVJje6NAqGkz2TSidzQXs5lj2OQGcNiZ8gQFvE3tfHOF2o3CgMc9AuAEQR6BMDPA0gQX4Grn9PfzlsQronaWNqaa05f01vQ6wp7f4F8o0ZX17Q3fqLLXdPPD7j/zvCqVvIIEK3btf6CVsWoHqoJEXe1t4zsgyIhxpiclRpu+Ro7XywVxoHdj0pUiwmcZoj6TzcoY4RlwkTJXp1aXD5AKPkeNimGFje1aA742vz3lU3JwBvZ3SXMFHxVkeJdg/gxbDuMTMuHjZSx0tIYA+RnyPpo8AhcJhbeeo/1zON00Zn/0Bsnip3gfYd2gtlqGNWimAiJ8V/XMO/W7XRIAIh43a6qghrCj7uMbX489JXsRvMyLS6F4ju42LkjfKinb0xuB6SCr8IAEKKv1BRuCtofArohtqbnnkdllgrHHlOCcDSSztM1PV1yHTeyMb9dAGFuL+wvs34Or4La+1TQdRUUUqbAn399R40PLXYWubvI/7jR/jZIN/yNYt5UPcia6MnjGDzNbagoY8jrJbIXcO3kyofaYwsrF20BwRxrktyDSAHiweageEceyzuzWxI4JHQXiaAjqPZjlK1TLBeVNHrEP9RtAT4WuiiCtH7cGz4KOLkc6pago3uWWTbbv5gAzQ3g6+rgT/k03+8MqmDVtwiuIalNvE3f+lSbMlZx5qGM2lvmjWi1hT9GzW2DnxH5GRuHZ7/e6ek0dIkYjIpyYcdHVmYQ6pzfEmf+L4ERIAQTauTNzzV61kFIbTcSXt6wOktGVpDl23OiaXeeuxtHAHGCs2+mpJXaWIwnxCVFF2E2Jb3ikFKmTS1ehElPAoOCdlZ2YiQptlTdJhkn6fIbRKsBfjUm/fvJ5EK2+pduQbcAObsW93LF4Ul2bHqnlzMEXfqi0VrKICm1R6pPW+cA6AqZf/0L6xXChwx1h6UION2FsJBW4UsQrYm5erD7gCMcWq9DZqEoS4XN0x3jrv6DqbM/DY1se5NTb3ox7ygkjdrQDW6nuWGylMCd3sSOoVOH49BqQxzja41uAtuEvqFb/lzcd/ge1NdeF+XJge6jS2XiV7SNG756uQOvdCz45F9lecMVVybMgeg2X55CZs1R3lb0xshtA3BFlAojcI/UOKh5PlV/dsd76Z9oH73hzzCxFkqE6IFjNZJVDvuRJFNP9xTd9s8da9qyJ7xgmc4esvck//yaqIgomNL6J7On5s9emyYJQHZE8IxQqTYxI1piI/uOGhRuhl9Kigc2/B3A3F2cZd7y58OCtN79ziLpH/oFoxMDsLUcl74/8Iegb+xzMAOLtlO1ReiQfbio6oI4fF7HmWIopGkB+271W582GJMfSZXTZYRZP1bIKrlsyFguoMQvkkuIo4hEmvAEOQC9MnZDXe/PtIZwJeanWhqwiLbs4A6dMzLQRNhzLiqLwuS0EczjgXPkZ39y5Z2yFGWKcQk4aW+YxxDnfEYswhRZob4l5n9OXRnz/G8YJ0IS3R/Q8v+e+FIzocV03gKUAcitQ6MmDgz9oL6ZTe8Wi9TPTUy6wjXjJEGsJNPEUSnF7qnbuLk7LqG5tc+x8iG9fBYVNIXA9HBBGW1Bq3Z22cA62jgh8cYywY5upAIHciCtaSEspkWkfD735f5IImzbbeLWkaQX+10bY0jcCGFBdATi+FxmMFWOZ8d+8KYxtSG86+hFm9OYDF17TqEegffy8GmEC7xSO00hn+COrSmJ1gb1D72a9aWGlcJMdSEyev3jI5kBI//vAwVByCEtQwx64Qc8o2Unezjgjan3o7pJpKKKcSvuJaADaQPC1Y4325gJEaJWnC0oZ6pMBWrWahB6jBWpc4QAr0zYktHcZm5dCcx/fj0E2gC+Ax6wDqPCVug2IAVmENGnt98MYV2Z49Aop08F6kJwKKsk2R/PMTBPWb3J1AKHMYEoTYUUphafiASmb5BYepQYQqefCY+DhEl3cOtL7jH4BYVjqJjWTxSMbYlpEGRzzWpIkT0EyRyCQTddA1/+5tqM8k6FhQzAv8TYRQZJXWbVOiWjZyDLH4KRv+q0vz5WTcdPAO5c5WoAJSQXSjuaTVvAEBIGEKUb+aecZXy6M30QOviLnFLHsccC8IixQXbclMKkQklTRHfTo2l0++EfduONhZ78mVpZLuuJ+mT3VGVrhVx36+61SPL/JW+XGixiJxMImkAhqDKH5UP5IQbwiTQEznD/xbE3ZFZHrCE9uFS0aNEhq2zgyDzgp61CyoMI44HhuDKe3IDJ8ygZJ1QiApkgqMp36LyoWnnkzAMS1D6mT8wcbcxtLjwHHY06jwvXAeKG+ZS9ArP0dEGjcvdDtBcFMcpoksqwih9D6AoA9KNIE88CCS0HBwS8vbpUGnVPgov0E44LijpbKDUkEi7QKAVShXqVXszDkV+1wTIrqMFNa+FCVY1HuzGj1b8Ua+QLhNwdXGE732gqekVKg5dD0Kl3bjUlgD8Sg2jN1kV18gXymnFUXGsIZeZwAsXrysUkhwoQIVSwuXXApWi8wDPaKUr1Yr4yrApZlr1cekm0KarMhAAXXtM0w9X+Qo0y4t6iv2GDW63YKfyKdCTnZODQFrzQdkoeEIFhGvf+4FWs2IwieDCccl/F2fDeuRRopoxZX8EtZRIasOoGchDuQAYsD63gBfEHlOEH7XS30SvlyFGZyRSr1C/DNWJsdV/NtLilJWmBWJ9Odp4094ZtMwzRPUbFEpng2Afi/qMtgVhMeYtYq0wljfcgTzTWlbz1ClIfS58zJyb9hDfGy+VkCKLv8U/SyIFon/AKauvbAkOHxDY4AFNWUo0eQO5yKr6vWBFsGhJMI0/41Yh4C+hIJfqArk7dEzVrsCgj/qfuSemXqIOkG0auG3w4fhuCyG2s6qanspkV0iaqt705vEw4Et3Icwgtywols6eLC345vAO5s3xAJTGN0JuFlbtuksgJKB/E2DBxC/8gIsOZbF9Fr9wA38kBIgtH5o2+Eok0B3tkmrF1r7WMVkAFOEkSDAGeItbk/qxz8nB23WHqp8eB6PcTKDYIL/smEKUUVDIWVgAjpAWEGp7qjHe5qXhIALIo6CNLkGkqvsVCQINJngawfnhXeXe2lX3hM+gK8h/9uJkp5fK18FTAvZQsG4tiSozPbAj638GqUbhO17ozbQLWPrCW/7GY070PoZtUUf8LpBPlWaubWpDOiYus9PTLp8UdTtv/B6j+IYHzkOEqFZbvkzYxoi+aGqNcZ6L6lqotS0H8saMDktr9+LNrE3eC4ZV72W23PWuPrWII9wA4+nOq5BLlywwi0vVwQV2zxlaiZoQ8wHhU2a2An2aSTiKiPABesumIIBdJshE14UUruv8yNnxwMHUXtK2wLh3dRvRYtQmvMT/kPAPNFa+X8gryb9HxqNmbqhTBJDLhThodOw4qsQd1j5QJR01K0XiJXYL2h4tAjalNtqn4AM8wbYUCiybK6fyx+Uqm6fdco6BpFhZz7s95t6kBC8h0VUZTnoiBYE7haTNarrFtI1QqyxuLoT8/X6j/wP5TmlrEpidhSIPPILjmXutI1wnjL+C1bjBwMX+zpV7MPUOOrnVe+kAL7mn5NHjMRiFPzm7/gTCjsF9rxvaWxS0tI2lu4Xl3rF7mnkxdUBvyHdZAuwk8aVMsU9DWqfOpTxRoy0R9P5wwiPyJJjQE7c14jSnSIwKJEP9C/EFDuDSLXpFdC7xWsW4CYSfM36fy0HmLgUn57OrlNFyxZ0jbRApqqJgV5AwVmQtVde6qHbafDVD5OQ7adwC8KjBorhnwPAQEgQ86qOxENk/TczAlg4rvSuiQ3Cq86AfTpQr9yFhLMZ2wA+iDiRUwyjJ++9sp7saB9COf5FEnajAEBAC3n/KPuBtk7kSwHA5heLonkUTiFRCbfwxCFgVTPH0VKIMcrc0vJWvgDwsTsxpB0RSMEcmpN0d0hG9kQ0nqJNuYnFKDvAKgiaykw4Q8FBrIJoUDoTJ0IUSkwja05xAFZQpOp/9aJBoCdlYmIRkwTAAa22qMGn6q7EFEhiiv9CGx/TkztEOVX3qQ8U4T25jcIlzOphQZK62zPoawFwh5mVseO9+VOjO54qjXnW8TTlmGEfj+jPPDbxijrMtotHFMO8Zb76lGAMK+IZVFMonCTCEJysV7hPWrnEdSgAtqsp18LvFRIB6Jd0G5Rivl5JlBvxyCS9/E/V1FgkGhqTzaXB9NTdmVsD2KFb0BHuGq2TH6YiE/RgP1WcRnbLVvypAbBFAvpt1fVqMUQNRFAZP9/yo3vFu41f8IRTJuFuOVdxtcbULLWMCZ0W6Fd9y/OmdaTqRUfNmPBGaot5DL8CwGc4HGQXecBm1xM5CsxVYeSw09MZ1KYNCWcuOdW4vYmhDx8RGS6b7fcYF4sCzuXm5WGdlEXljd4U0kimqZ4FAkyqfcHjEIrFA1JuvhKdKpuk8NYtemjeovVHl6WOuheg/BGeuDIhhPiV2UDQFzGMHZWviK8yfWyC9hhDQpKrtLzESS12tA+nD/iO5kre/Kujz0ABylAgAB2vH8gChR8cRwhU81aaMV4VVK1sAPVYJpObynILHvXg5qRX7CXyTvQ2y7KVpXCsmQHr0x+WGxhuBXU/lTIqILVPXEwhAx0zOxFiKmWHG7JCTYXY20ASDZYTyXP/Y6nQ8jaQvtUmJS9U2ABM13DyF0SBA5nARBg/FGpvnBSj1gVDldieSDQsmHmg4hnDWVRudhO5AoSCAVDQ14NfhFHX7+n2a7KSsF7tGeMdxqLlEUgM7DIMJNFdDlZcR0Rgl/fSDwTqfdgSGk4g6LEw1Nwkbr0yX8HoBXaYa+G1qz745Zp0RrAk9jFdDQOXLHqbHZtLnM8mTmoGRpXgsC7Gc+hdIrIsA6JQmUy0ILNPeqx3F2PA6fsZM0nTdWoqzTg3CYv6y0BgTxC2amveNC//U6OaNrEPRLgN3ULocA6CupEtrGPRclg0M5KbkcHp7HyvBfoy9SzB2028Ba+WvL237K2ZAM9r7+jlN1Qj6Y0JRtf6IX10PuDLZZf1P9V3DwqNtDlRqXf0GWu9Eoj3HXR8dhYXZgw5ma/Qnn0uScL6l/dIhcAMiD4yXSTrTZUpuazkcoav+CaAxWAQgAhD+SuC04Y06FwhWPDl/tOieUda0+zpdFuYVSAmNELwynn4CTt4SUpWhv5pBrpiU8vSKi4jSxSKwu522nb6U4WBGMU/mUneZzYZGMdM6wAMXXOSZsJLcUDkK5qGDSW53VBZbKjpQp0s+ciVwBbQVXqFk3PUEe2CfrU6t/8346z+d6bzvBt7ikui55/jRvBo6KHEMRCfrbUsgLTL6bTTaVP5JZplQUVsqncaFT8AMm9K+CUuzbUNu4G0MLS0NJcfY4haqYB1qxXb9Zn1CnBomAoiq5oTa5daU9gAUeoB0b30XKVe4Y9DmKHpRgmXCn1cDGqpNznev8aNq14mydmwk3jussrtd+TYf81oHwSsCh8S5xca6s8ssc3B7S5GiocDCRLVRIDg6kIM6jBPWwXjjZ6jb8qOL7X6J2kZFHnyrsGU3bAe5xOV7yDvHzj2G8QQBtrEwDlvkIXS8OOVbFccDSlvo2+KeZpFPTBXlpnKwgShPgz5PsrHWIscv4bFfq8FSV+uf1ocQZAzf/15BvfG3vJ3Co+cn1YuwyONa3SW1+CkkaZsSHuX7KOZh3fTTHpiXqnInaMP7j/2wBGWYj2cwMrNZK+Z4VHa7WBKkMluJOy8yqi8Mrd4CE4v9a3dlYpsOpOq9FAU1zcAlluj/hmUGJ9XUHB5XVzMOz8zguQbkQX4R6GnGsTBV/Nd6rHxrdZgnonaeyJJZTRJEx43lU1R+is5OhvcM9SdWJc5S/Rdkdng1/Ry0cPoNojeeRXdhumLNz2vJyH2e3ZO4a+zZOVV1WYpTx++mmJbWUOp5IDNmTQS2jJcRmNFcN6PQhOUga444MJk49f1KOJRZUrybIjljFVJK57vJmXsfUjKfczACiFKZrEKvv682V/Z6jLqUOgwKYel/892/w2A7kIOWjS5TMBrKfbhb9kynSRwL0CUwSxRl8SrG7FI16hbvmc/rov72nIDMAxOsUHM4PCP4l8ZyJvim2fS38U12Bc/eVjiI4uriB65eJNDAy7bYWGi5wVrySJ73akKzdKT0ZWEfv9QS2lCGKlfqZYmjv8kPjUeI5H98Jjj2p7GJ5cxSj9D2Wmlbyet1fzRdtf7QPCEKZlqR1PpGsNGZ/qeYBo5Ek9tybp2Ur/u2HcaqL3iCmkLSuQ+Lt2Etgmu6kVZ2Ga6lW2EYoFGMRdwPoZkESlrPYbBskW6q9zaCi+BeMzMqAmD7Z9CNPpeTfUY+RdRdoJOLy2KDgEgyCtcyh0TWSz3qwG5KyyL8MKiNk/z0lhTVllZjxnjZ5oHeLfRUlnVTEgRlJ4L7GLEBlIjLBWLpIMHB0pH8Wfdt9FXH2tBiXiLzSBeMkNNVigYKY2jSY+p++NF2ejtd2aulpWP8o6aoOhcQlazRwj3GATCrv9bRf8uPtbGn9f0oQ5DekOlAA8PFmwjCyZ542n0pv+DgoNykydk14VC7jJQ8MLXo5TocX4jo5I1b4RYgJq+7pYiUwtoccm04DJhCWH7l3Tr3ykyPCl5AjYMcDmACYpqGGbTVUwHmRB3Iu4EPA0IvVBmV3e3OzdsOjCaSWeuFi/Bs0He+7B0kOTSBAusPhvi4T7SU/h/o4SYZ8CC1rs0hvjfXfEIe3HEtDQMP6xj64iNZnZ7gZHj7Fz/QB8PsOYeVcr8O8dCdzTsDC9fX+CBJi3sG4nEl4MDUxb3mGX02ZpjOT+J0IFa0L2iC2jR19KwhzBqIHQucJCnBY8pOBPq2RXur2AoBwjDIk5JT86PA2SQuiddDuNuaqOEerD1d2ZH0/rugNyB265rZDDix1T7lavHfv48S7k/YtlCmpSmzoUM1HEOcQFfGm6yUsVBns/U+gRt+J5ZeF1NhF4YrtLGSzNnUaDQUs7PCJd4RdgrIuilA4TmZpDVpPAy1D8KcMDsPu4dtxBcqs8ovJY4wWl28ox6mInO5XuKONcuo37sU3GcV4k85uWwzWat8FzYpiqPJ47VFJ4sZFf5odwRTUopAdjiGBeNiEqeaNSt7VnS0jX+qF0iLsoG0EeM67pznf3B3j1RjOUkYO6gdhJqehOGcfYIFiaMG/NRCOecRpxwSmmyTDk6LW87AFfuSZh5l821DKWa18G6B+9JATpDIzB9sZs/JWV2G/FuMpbnpGhjyEbjsZblwXK8Vj6itlAqYA4LLZLPv1vrtKCggGoVQbJOPUzLeZj5rh5loEBuHHGBCE5Z8KDwzB5I7EmZL7o8rYV+4wJa2T7LI+dKSTzfguk3yo1gwWEwoBUZZeuy2t4SEX0D+RBdBer2gt44Ha3KfXkrwnX9YWWrvNhbsS8puYcG5agxHcLN13EHsuWMci+uWgXb6SrFBtGIxpvNKOegwRSmu6y24lw9upC9usSOIec8rtDUdXX2Y7R99kcoqU71C283tboCW5dW+He+sNxbXPWEUtQGQvknLFmhqaoOViJbBijRfnMc/oVl0RlhPEZcBTR7MzQ7JBJqB90zQQmsZgW5lcnVFSzQTPomdEIxBcFJ7DdKYagXgz6oAbWA6lmmiy1B6Bv/lqn44iNDRPeLCEl2k7NeIho3R1rvC+j98tAP9YhYyyjK/LUg5rolK2CkijJLkNCPVJAQF5aCAMrvu6lQ6AcodnVSBh0AAiyW8iGBN1jdAPVWQsSgAJWR71bjMz7ZT6CfffMvYiwGUU8s9fH1JMfxa126SYYRpTzgawUUqxdS0Da5c+qP24b58Pqqi5Igms9Q78H5fyc+7cXcXkuMhG2+1jx7dAknsE3uUIHwUaI+CBczqKl5dmSS5l0dK1c7kql7qfEED++kuLypfqbVXZXpFB1C+m9+MKe1JmUFZjQdBNh9qajON+TVtdqASBb/vIy6d9jsbuMDVLpsRIQ4AovAZUXFBD0RUUBsF85IevzeXgcfGv+8kHJnlXVFBPxcwk2R68JRQLkyBKBUD/o4TR6GEg84KhCHSCG1w0En3li2aeiPCUtjUYj/9pfMAtbUghr6Qxt6bRAm4eyC7QeXIKSybO2Z1nyMuf8Ltft1ReJZq8+9mT9oNwABb3SQ4kzkbKkKthdCUgrxt32C6HwK2/EyVPGn0yu2I0XQ8uBVombm7mWFRRRz/NoflAuvo+ADwtksit6WoCh9ozwuENmJ7hpmBVMU/P7b9X6pvHcKqTYRrfpWbaWnPE3KpaWZPFdCaJzdrKTp/YQmLi09ah6O/NHSgy2o98MGGpGHtPjAzuRifCkQSCVoQwvBE2DrtkBUlGy5oX7ZkD7fyYEKXhAN3L678pcrwJgYtqLtqE7L5R890L7X9Q2jrepBkKvsWkUfGlKojVgMplE2PJ2QEr1F+mNNDsxqGNCSwEkHUqYYKGgM7sHtU3JwKmGALYb/583clKe0PsQp5I5SOrXcVv1FrLpXcsRZD1e1yt1xON7CDeElLKrrWGTvMPexUwsuisZEh4NuPNqEMbsk8ofOwxkmEQMYWInBhSbDfpOQkaYVPNidsGwEV3LqI+9xEY21lFMJPQCDNH76ZJ+B7kKEgqgDvv0+BccpX6wRLseEQgqOiFODwK1WDdjkrd8qRn3kE0LgEjkwTJw9Z2c/d56LLu9Ncg7oPSJjgH56D4J3wIc5kPmpadCOjtM9mdCZBu2JID8cOa9gTYFLRvo9pichpOTvh/WkOpGDXATZ0zWdUe9APOrhYjvQ4u54s7T3cVimgh+i4ZX+kpZdVoRMpPtAYBgqKwCPFYdjlA1Wm7BMXgwZ1ShbsbUY7Lllh46WqFCjO8af4O2Vcgy9CEuudxi2sncfCDlmi8oNzjmOh707Ew2skL+e0NMHuAc0soWob1DjrPjw1+uosx22GjRW4VsH/VttDLWPuALZiV2NSrFxQmSEsT4P4+QT9vDBA8qMeg9kajISnSSlZV4U4sCkD/OlwCcVdcvPlGZSkCwOwRqPk0deLfxYVIta/y8RxR30XBQKakyg5o5i/mRDRsJfN7vM1cc3hFwe1Y4RGljmtd8qIys8nLqY2HmWCClHIZcwEsBHW/kKh/T2OhG9UVqskZqoN9HrzVt2RHuUG663h8AuqXuh0daH1SWZdmd9nxC0WfRfaVOSGmlvszevebp6tkMIhkAxP9athWVb/lqlPNAo03JsYi5fEHCtbaFJtXZg0IO9Q4sLgZJ2cb9p6Cxs7z2y3tgZYs9BQ56N+9dtKJdeHV1BMUwB2oVyXFNjJrXqlQS7a7ys1MCW71VVI+wiUgIVtgO+RvrcEtPldM3D70+aUoHoaBOS91mJDpRvoYOnoEl86KN41BjerEI1SrLz0GmL2tQCcTQXM5ZUPuACAnm63ahbMj+q36bBGbDxZbBZzxARfqFJXdaR1qsDxeCRmXaUwZrLUPZAMKYYeJTW1qpFfA7IZG1TmIIpUFQ2ou+tqU8093S2VKcuTpkmC1NUa3Mnvajql77vIvNTn8T385DEOGxTLxK5NrGlZSRX67SAllcM+WApuCEJEwIp0PldJ8MQMhXQVhVpsyTtNSu2QDamklIURAK84+lQoIj5IBWNghOGtmnmU1bdQAWsqDTsUP0QdwUeZSELBfAcCUybS46ya2cSVSlrGdYhwbJ+5ghS2C8Ngg+gL6hzggKO5qKZUgJG8sL7eUb5/98iDvmPLMBebK/RuTMTi3SEzaZXurdUTX1aNKMyjoTxIfoDUv4HsZBe480B2G9kQhuPfkRmnE1WxFZwfE7Swew4QTDmQRdyFJNnOfZTU9HB7+4x/i1kHTQ7/Ds7DpZjh3S4KXKRVmhDvOfg+BaocPso3QiIxjme8VZ+chU/lPp1Ojx42nQo7rVB/lEyAQsV4Xlt5tLgin0IkeWk+D3gbKpw9T7BtRRGl4AakBjpTIENSl8I7FaYdRnIkCKkApY4AfxJ2yAPK5SI4i0ZNuKrYHVv2I4yUQe0IGIxwznVNG956IX7wT28NqRDXiOAUrN2rqk3Jw33//gjPJ3exAwsMOIJIw/OSQy1jLe1ww9KDUnT4GZjOmswuVYhadeLLqHYqiJGfWyTJUx0e6tScLpjvvEmbDy6cHSELLkQaDKLxrf4NXDiDM1LD6N8cD4uhxl0j+k+ZppNs8iLVNbSDQ7FpGUBRbALDLESkvwWjHacCPLOr9wDje9uDLIy3GQAWCb69lC8qiuu/7cM/ZCI508UZcTiJuWMs65QiLvNUPF3vG5YWtvyk8urNr2SsgY7l6H7gATULxghjUesKbBqdPw6MmLH4m654sarTPzIARAf9ZciX8JWWzF+45cCa/i1ByA+Rg2Uavdzyhb1SHZ751kdVQGJdDUlyiK+oaCFonAJaNJvQbbVxR1VpgFXeHV3UBObEJBgqaa+gK9K+aHnioVm3DRkn6PVq5WgriYkl5y4ZbZ3YXIt6cRfmKaiTKoWc9ONydn7XaCO2aOiEIUgzRZNXpiFPtmonUxrcpFJqaOH+lOhg5k0ClSEGyijsygEF0EPFX0d+cGv/bLt/sPE2QHd71+ja1xsEQO2JJnpAguBl5trKZvFjNrW2rPSxceOk2B5t8T+8Q+zmrQ05gJIeA/gBByEMLKMzm1kQdTWLR92QSHy7P6rfU1NGLPkbv6ZKBkM7XjlezD1iRlKo/tcqljeAm0rvn01kN1q4NoWPFwEB6apvzmjEyuCygMJjoKwxQpVdnZQY2e3R7l/irhl4Mhr9U8VQeLsixa9ua8dy/hZdF2qGx2Mgzg7nERZIGsIMMYJdpLZ4OpyhF1MTl9MKLPDwFcKJHvjnfPgogBq8Zp/TL5HEopXupKGpX7av8Lzfby7XW4DSE1PLmisclNS3Cs36E+ACIpjCnfBEw7Z52a8UHBVfn62S+padp4jVgoPen/pcONAvwEQ2yA3uxVeBrh9hgo9WAEr9AwVhfK2MpNZecot7yswyc+mUN8d1R2+URdfdaV/WN/2zQFcnzYXgADDFaaAskJN+XKBeRkEikpypiELC/Xq2FFTaDHKCXjlHz3Raav9Gpcyd3hlPSAAY7pWpmDVmMjGYb0DF2YP9o6Ol5az2nQ4AgkzFulSD8rmYpVgBu7qMnrh/tdGICEqkFDvJfQj9co7bm5WCN0QujSzSChjNXWIcLvw3k0HlO3v9G6TDC8etoUl6XbvAlJlfgapXkQBTwwsHiwCJ8mkqZjoqDSsYDTWSvceuhIF/OFGxX1WGwUdNPKA9PMseFMMvMk6Ul5uKK6HKQFK98OXcqsDF+JH5qNPVUZwggpDZwytYuF29JWuqaWMCoubtzSjfl5c5uB4ngBDupmJasLw6JG34OpraQpFA7kgPJSJq9JWv7FifAxrcS548pUM+fDMWcoK1XtjS4tYzNhAVLsH/SFgbYE9cPiQPdX+Qn6sEeXhgTfp9Ba9Ig5tImiXEFXHWJlQYZ1UYBF4Te2uQqtPOC9FnsGC6/rWKNlSMgqkZsBoZawC/2KMleINGX8wwr3jLSriBik4ah1h6S+VUy1IjcQnV0DstmtwELKqanz2RoJMjIPIpxD7DebMHo5f5XWF8QFDxAM4lnRf3JbCB14nrtAJxaY/B8mPrjngU09sr7NIjXhOrQk3YsOquB3NrxGcE+SqKM+qKJE5ViRzgblrmhz6WjpHwTjAwOMqZy1GhyHE+J1Vl5swHm1Jafvitm/6AjIMRjwtneAwtKCNKr9dEdYRn8H6+/6aW72Kjl9GQKYycgkFzHjnjf9Ci704rPSALYjgpBRIBlg6/WaysKrZ8biPRrb5BZFZRIgkYhwBNscFy+JQlLnFgv1W8FB60XkHfRdeM60iCyK9+VIdd/nxblRAVXziQ2XbgRWoNBUcsrPg4ygL34j0AYFPusWrMbvQDuJvp7n4cVHMnAYSrmBUOhtYHQCFr+IvYPHAq1vB/ocprTDSy/CjvZEOaZ7U1XgcRLJ4N52KDQPpxPPVXxW0u78Lq2Y+H8v+gmmr0//Ed99ZOfai4P07Feb+Cyp2F3WfcsrqxqGqhVQ3F/sPxX/3tGBQgViWYS2IPPBHuS7PTWiXMgwEsrwSGIQ0/D3sGrXPLlQkQXeYChfZwNnGJwTvWfpXAH3AfdoxEsnbCcXBJ+rhiBHEJvE7J9nz3U1EgcLaNNN8jo9jqppdaUU//kfIosNAHQUqlin0AoMGG3yB9BQHOfxl4z2oTEflqZAgNv9YEIr/dWRCQIr91xmIWYUA718LbjF6YC1UUsjaxB70rlF8IT9b2HigYYKkd0+6uMsmDOwWp1DVhrkCxEx69a2y+3achXncK8BZDq1mmvi01+g0alHqy3t0fx0A5juIwGWYccTj3q6Jy9uY6BfDAHWoPGDO72M+CUaTDtgg6IjoL3MZHWCMCOxe4N8brdv1vTUyEcPDbAuHqOLZw62cue9dCU2irxXqiQbtnFCXT2RT+HHiL+EPhcIcf2nOXGHhbH6A9aavmx2Re9LpzhmHTsAToOiGNwe8zPY82sAM+oKKNv1R0T7eH6ITVpw6618CCdQUhw92b1SNUOVphpqriy7+ybH1B84Cf8mv/Q3hdMXmvzZlV5RdIKxbLkDk2J5Pg96+m0ix1Stiu9pLRqSZgT+X/vmsmtm7WOnxa/PcX89nfjYhkoEj/cqMCGG07J1/tVGXr3gtRgas3PdI8AFHm6WwdnRlHXhPlMlKSHcPiD9HctL583bs44M9j1SdL/4Sk1yJUZcRFM8XpVUqvrYlLn0lYyPgsuVpa2ApnCFj1ZrTrcSR8hgwf5dIEjBK7ZOEhFtVVHSJOGemg7Sh7pI42lY2YqW+1rNvSDhv8KoASxzU6Ux7ofjEeIdKQjS7h0LUzLdjXdEbebSiVnlQQih9BKm4D4lU8k+8TkSAOkM2ra1Kymh0qyRnzKnNKr531tuyXkWD8xaPjUQi1ztXz2CEcjD24Ivu8A24wqZ7AHeL7bBJRAqkM0l0AWSoWzIxreJwPvkEbT1g5VgmtXCIF66rgAIU+LXlXv8/tuwrc7jrQKsmtn/33Df9njkJUIF2bH8uyIinUv08QDsNJKNGIPGPwRe/8ywiMFNm79W4QzV1ugjtpwxF5IIqU3vc8fbnEjn9Q1j3auszVsBi2ViV8zPZiP7csIR8ONjuOSa5Qjjq1P/XMRKQDuGvzPLwwNae0KcpWt8ov020NF51tHAFLyJicl4EtSJn2jaEsTDgCiBTQn48AxhS7HVAQL3Tqiwi/BPFRyRfXEUO2TQWEdmUW2hUJyfbhKzVQ8VUk3ur6J65TUQHVoya2Q3+57yr7rvJmodyEmyArl43WAPPVgJv9a53AJBMvnC46s89ZMb7Rw9u0g5nWpNOs2NuxuF95m/M0oBtXIYnN610bIFwtwERPqAXqgcXrXlCb7Y+Ws/6tO6ZPecUgY2+AvJhMuClVg7bqMKxvSyoQK+kJHnx7q2dUmKg/n58z/77Ck818fVjnT6zcyOlfcakNojpMv14wkOF5K8yyFL8dV1+Bl7vROKNBAW7SEe2UQxL2BA7T6RDdilcf1X5jCapT5I+12v8fBID+/7GKLvD+cABswmR4MMviW6x2o21jzJQgQNWA8TtgEib0cOk3WHLVL1WBcJLmbRq6KN+EkvF7WjWGkgsZNcXEFqmEjoacQQA/5ZVMh82ip4VSHFLzvkqa40fnsdXbOI+NEnjvrzLwAF1xXSJo0zDrEQG13LAd8rMscKISmvBkocYcmNXoaOQ7xZaNnAiybrbSYh5vlqHKMLFR9iwsXYPD7G+oiOSfLtE5I7inpa9yKx4CfG7f5Ax7zYsKkitj3z42H1qZwmtP/uuUJ2i4a0M/nb1RdBkJjIvPVKhJvjzvTQ1qUrGKr1jSh/6tXnbKthzuEXA0nJJ28GRkfu1RVTK9a6ej8mIgNMpcV4zOwe1SqwwEgseV6gSzXvJd/1NfluxOd73l9qcr+x7Fk16Y93znEbtkad+QvWf0lPQBjSzYUtDO6k/qG5yH2hmSWtZajYzfPEBejQ+DGRw7tFbZp2kRBmmuxkJpFGFYaUxcCsdj2dbOCQXPmbiJG2gSgzc6Ob6LosEMWEdhRiBxCkvkwwbFASWVLFwDeFGTJHj1E6itHEhHbsjvn5yX1eK7YL90mGXqFULUprI0vQhdvAOtIn3baVZtyJT3OY6cS7gXpYaLGwPOHyaFcbBhQ3f8hTBdi94b8RxU6D6qpxpHcsDshOu9Uku+K9hcXbLuPNqZnXIyDqVjgNvHMkExg2ksRajp568ELcVkWR/7M2lJRBpTxIUmGhCJCZPGLNGNyYxixB/o4dG7fXSN4tl8mdLW0c4KyvAu7ftPeUus5pl6Qi3pMmmZ+oU+o0yTMoqOPgirNl4tRqCxFNS1FytXqyB/yy45XiQiMNkHvDtZoKhv9Z2FujtuDl0eP6BohRkRaJp7zWaDqzONLiN/54HgixjeA5lCUrD7M0rCc5RJKtR95RtS5R2EcYCj0oknnA64WsACAkx1kHZfB7evJ38SA6IODasKna1C8q7fg8xmnBd9aN+lrTjlV0ROunpoYB561+m2YmLxuSGtrr0TqHtA9qeUlD87DLNMimMeT3zH2VizSrIqUwYankM3Ha3h+z66UNk+T4UycossMMBRIHFA+crJvjsD9nduze0QWDxBX2xb1ISDJ+5gQA2XnVjH8HJem32akC0OpanGF4sFzVt+BaiCf4fxt3lQlJYipJrCekjavc8urlyDrzIVN5j8HO/487+vgP+D2/w9i4ZR2tmhzRYzowgpuakkOodH7FOMd1PcnPym9zoV8UbbYkmAZV7VpoCxsTvGlinOi+tzlpROLJRMnNBYrPeex1Sz7aVZskJIBfoJS3yK6KXiXgwU1oyOfo6VWSXUGxCZyU18ZTAd8HRNBCOizyq57CgQkMWhqgSaIsu19SiV9uHJngtjusG+ViPtJRDZ4wQpQH/ZDbf+rOhYH22C4iBHmBUcVtJrXfiBYtVqG1jHGaFjqDxz//6cu74iiPlo2gxkAHpxzR/SUBd7GBOHyCrqPokAPMWxgBSuTAjHs0/VSLm+5ARge8NinjtOqGRxbHqwSdGapD+3TH4OrmhDzxldxTo7bRH6+VnzyIaedSfX1ysw0AGoix2ptia1g1/UCfFbS6utVzRTUjqqP6p5SaI/SNPTMGV4j7mQc3SZM6OC/i+K/yB8rQeg4V5zFcnPIUKZwc+E13whp60BwgW/JADYb1OXqUQGwgsE2ca8VAZy0QbKUvwLsM7c/0ilLIv3rDizFwdInOd+xYtMQyYwojoC/x2h32xCSF8/QRidDC5jPNmsCtcQAQ1zRsZ/k9B4U1EPjjgPQHC+irTi0d6hqcV5fLqx0uzFcpj3SlxR0xmQEMB6Yw+b7+F8w9sFAq+rrqIOGnFUmw3mncFXEC+zWIbJBZsW9OmOihbmvfrWIfqv4zCVxKUmCFhmp6C2OYAB47Jh3FdMOJrx7dFtKZjdPQgBeGRbcYmlg6kK8H1lGDFm+PR4yxqSbkiKzn9iFD2SY7kzfhCfusjpvFX+UtM57yMNVegmWbbjfYYHQu8M8kDLDbeUs7yZcrW2HLm5TOSmBueGkZVOVjiBAcSrzmDYngB0OlSWkyBfutkebx9WFsDk7jWGAcrbrqKBWzlMzCG9wppzBF5TnLnlocE25EHY/97rkaDRIExzf4DeN9+YvJEfmJha1A/OG1f+NX5wQQUppbGhj7h6xXF4CpYSlqib4XqkAku3gxWwTPiWSw5Pe8OoZ1qscfY4+g7zQaWNvTAaj9gaRtWHSTDFE0iiXiuHwQ3r/Gd2YJTg01fJ+rq2nAnbluosm1q6SITKZSWKDR/B2Y4Kn7awJjp6WI4Ai3hrJOa73i1Xn1uw1f5aJO1JqDmM3LyAHZ7tImUcFbDN5PDF+YUSuYZ64SiONvxqrCJXqqxljkrdsa9le20JcLJauLEoQRmq0FDBAf9EdhKNMqXO9NliWXdqE28FNIHjUFcp/4ioafzIi9SZ92CzxWJ7UmDYbH4uizRxGLrWrd5pdfYm7rsv6CrSSt0h+7coRdkY8ejdsbPJ4DcHqVLynHitwBeFpbfIHedAgmNsjwVKwWdjZDp9drsdw7djAEvOr87J7iudM5ZEq62dotifxXgrcQXDhYwjrZsOm2eyRaphxDjyz7IFVPf+6JhZM4mt6Vwvd/nrhU1EY0k0JIJtAnKudcYgJaM0MhRjItGALQzge4MJdzQqAKjk0meyFohKrKXbHVuW9JnyMSijZYTNQvSHXh+sxIN2nRbn+2ng6I2BtF021uUnkwW1MIUYQR/H9R8OHZiqDmryLUFpJV22CIPa8yEb16s4bHREYH1l5fQfc5MLMFfN+TIOR2JWapbykh2T9y4PEkyBvlAI0Jin05qUAaKsTPG426MCcaBPsa0cagzzoxxWIw9zzhQjDE3DrSB7yTdyAn1u1g8oImIhpKHkVFPxjG7GXiAqAFsbe2K+IOfsrnYbE/TdelfvSdM+sSHPaVULPA1PyIWOdOPCxXGqtQIrmd0oR6O2zjpLBLV3nKp5mr0TO9coqjTF4pyqhitRnxHECFTVvXaJUFU2gEK9Dx+ZDklRC5+SZr/ZKJau6WFZZDqXtUhKEKBTVuEhdUewwoQx7QsOrYyNMCAkkCJruKszZ2KNC6usBoUZANBcvX1npiYnzEsYJThACAumluHfZKy8IwRUPvy3rfkYI95Ntq1+deFad1umive/DwOvrz59dY+mH11XNapbPKEAFxiNLB4Vgjv1VxGMQSAACq6BdasRgSacKE7LS6yyI+vNRBldhyAgV15lclsxhfXsMlfpTcEO7vW/jAusk9pNk3iTjL9Jn+mhwDL6B3tqxs9dECnK21vuMH+Lr7xpY+x9hlsiWJUDA/RoJiFPL5e0QeOUdQ8UK+noZtbfZR9kYzZNJhxy56dZaURRvoZDiCYRE5pB0l+Nc4/rlFpovysuMKicZy0q2odSGayhhmWLcxWcihqlROLs7QujsTAaekuBRMoX0hmLFtcbmYGwqNg3yzcvxxI7KRxAnTXjysGGD7qi4pFDnpJbGLv0l0b8RN4COdERsIV4IIexjS2sVvov81++3Aeyo2c+YHVblrxIAtArl2oSfhMOXFTfwBRwIWyzZc3AtKYlwcHxEA+ya18LVrUbJFKiLFPcs5DJRkU7fSx1Oa47gJi2hb/ICRsl8Y2hWjO1X7RTuXeadV0GCuO0dau3mKedZIRWqwN4vNeSQU2blV2j/NQNhGFeejbYnv5Ee883nQKGD4BBCAHmwuHg8FjsCe+3YxOmSvTdTJcGJQ9YHg8rw2L4jWglHOtBiwetkJWxiZbN+wMLnMyAkm2oUmwNSj48LsaS5UszodegaRdNDVa1yTxiVv5N6QioO1OhDdakU8FPaI73CJ4BOTAZJEE1+ZAd0SF0/0Xo5jTmOE30sZUyRheSSMjipFkvFMv0iqu1wbInsgtVDuRUoyk8hxhdlzPe3mu8gNwlrjxyNFOMFRtn3S0Lqh3IWsd5mzCdrFYSxWu45jM12+BZr3DjmkQGY9B3EGIwCQzF1qwSsNMxl0yxwnsbYrBguh7uxrM6SJRatwXN1fK88wn3gseeCJEZeoSzmmoc3EiJV1pKBKEe3Xaj31kVkviX9kx4xht44Ls8kwqSWPsnpT5epGRxGWirQnAOYyGOZbw+LxR/m1j2ySvMHHM6aT2aWFbIwKMYvC7bPr8m6HYAa2x61pgMGLMz1pWpq0+jXxTNtg+JvhsQXJ18WtC4xJiIK6R7tpR1dRDlV7xjMZMWtHMLcvz+MtpwAvaPTmBG49K8/aGymL2KQL/n7Giek2rDu96dSrlvlbwirmL3C0eHrSeLo6bANsx/IU066Es+JcvjYT+kuhGtEHyryIiVhEXKpy3Cs2bc8IedAWES8XAhyYCU1bDjMnN7l+jzvBjD4Ee4k9vA6vem2KTGHwLgogFJo6t0DAwoLwryRsGcnj6qfXHEIPb6HgJVwe8gXYpxZsJB1Y6ewY2AJVMhDphxhn33NQTZB2r3hO+lnvw84oy0OhXIJxgKU7xOgJjtimBSUWmZnIzGbjZwUjEpnFUO5RJkmVgLUKbgcDT4oUnOoeHIThY2sjyMwRcEk7lE/eQJj9MDHOHlrh3dGyIxakmRoBcmpL3cbxU14EffoT/+OxSQ029pWsHX5BCklEUtdRYw3NMJu+igFzw/0pz/jk5oz+SXF03q/LcDIBDyYklcIZ3mznceY1smEa7bL1fxwpbv8z/7CP6QWWFLRMjt8FfYgdSq6rBwtlNrxxlDF0A6V+d1RXW761dyr59FSEACAEBH+tA8LE1LigyrrQQ7pAcOIEkUFeHTi8Shvvxk0ZcQBSNcCbHCeC8YkMAiOqR6OjaG8eP3VGHq18CA9EFfXdqg25HXkI+OPii8N/I+b4NTTcdQ32gU3Vi+HENVtLr1iZHtmh2BVXh+4Gvu2oSalp+De67ekQy9pcZMX/nAZ+bzdHRX2fCnfUkxhQL/LSHonDrej/yBpAuE6WP6sVvYyLGf/rcnxC1df4BiqE57Ak4diutFdzlaApP5rzUAjKjbj0n4ISRtEAmZoITqgGwVTvHsHiT5R1Y3x4wSLAviKTtvoql+8YPE+jSUb/yFB0HyhdbO6hhP4+jfUGrZln7+JLE08MJWiAaHSvxMZxFdbpqGsgpuMraPvAfRRTCWUxjavb6NoLoAJORnTqjG0YEApcSxWUDZukcgaiFHcbu5W55yFr1S12pkRbMAiERX+shOqlj5ea53EOiZhqqAjRFBaoGK5VTIBQrSgcRvoV91U65ZlpCV7CtQvQkbUvaVmlbxkf5zpI3kofUs/T34ACs1xbAkb64HjTRMX1qOvy7LOR4yLGZxtl3LTpuZq0RSQjZcm8pZUopJRmNCN4JPQkXfH5dem27ue7aPBcPDWBADS4ELfc1stt+65qZtQHuu2jH/G6CeTBcVmmA6eJBLLCwu/tcxGZ3jdq7qIFP1szMRH40pu8gRmbcDPKaSbERXrY5JNFBSbs0QSn7afr3qsmklpMJhckX1LgykwmDRUZINDSbzENTETobTYwynXVrz0NFJ5VqybsjCTMJU+pybputKxVz3rK/NbhR1hImnTnZYm0xWDnxCWtLLUpG5wyQK2WK+7wbBGMHhftgJtPzydyYunYo7qfdWPFmrX/LmpVCWdjMSucdZ8xWsX5CmHcs0zz4nqEquzLPqUJhTgs15uhm9Y8vCRcvvfh6+cusMUN9RJC+endv+KvVCxEiJAsKCDs0E2SmJjVp1qlcxIE1ZFnST1JQUQBSwG5wcqhhy9Se3ZSMfI6EWTtmGJUrPDoAUCD4vobe+G+36P/c2hf0ONEEE1KWUCIJHiBBVKgTUkL8/YicnEbST13nqnYmxan6dftx1WbX17eIZjc8qEp+EoQL4knRyvfvQceWBdtviPAdtCwn5mdJmJcwzpI1OIdV22VhrUXtRRW36jSBl5eVW0ZVgl/QPe7Eg9Ga/EnwIHFElB0jUjCb3FYeM2kJQVzASgKIAth4id5eJZ6Qq/LqyFBze50xVW9pppyAFqmBTCB7KVzrkpg0nVAzJbO7p5oJ5L2NysrdLB9TsaJEsuX21VN6jxObhExsMlryUkJiPC1PR3S3zqScumINdSYBtAUBM/uYY7Y0VJkvNNo5nTmt0y92Y3TTXy2ltNr76u7T6W8owOpqGCYsi7Ebj97V4kfGOJP7YHS4fFoM+xP2ELOsC2ZDui0oZWM02nbhvZ4XxdxVND8kNk8a8gGDCxwkAQYesT1N8vLWUCPJjxhlg+8MLGb0AcUVbXyxdrZ4RVEdRmCbJf0AjYjypZflCQxhxhnjsM/6efsWBNzGZs1amveK5pBVKvNK432c8npinwkpLizvXzrPTayE6QWnHpQTs4lUEjJLzGDObdhKzLHGWEYLc85hVxFQ5DI3v8CY/AnXoeYsSOe0uS/wZlhf8qSpI6ntphrxbTdlvn79ut19C9KmbtNM2qC/vb3bvbtZr7ZELT/Zbnasq9pT8LJqup0qJbZZc2LmNF64icysbuMLU4S23d/dPUM6lNMnpbthJf8q97LGjuwxum4WsXYWdN8LTswN+vOdgyPqQp1jVnaq+s1O2alzepEBZbkffPBB+B43c7PB/vy5My+/gKXSzLlEy2FM7ux61Xb2gEWiVopw3gZ+73uMKWSVNnWuvTdnxEf+jm29rTXL73xaZn3ZWLfmf/FLqKohq7XDnsiVN01giYKULOEVlOAEiCf8S1Y2KyhXnNg/mW6KXGRMlJCHQ0Pc3u3d7t3u3u3d3jZt8pJyk9i1SZO1WUS9ft0Pn9Wy5Wso38v3VsN+DbX3pOVQqLnSRVRfi3rsioI4nEzNNSDB/Moi0datDVcO2hs7xmckJs27u/f19X0tJq935+9/u3AvGbvs7g5Rfu56l2k7ug5qMJ0yJ84UN3WT1qghL6IYozrVEnFE99SnV3VxAGzELCzCYFG0yXmhspODl//z6/m7/Lk/6DumEw19BNXPPfDa6tfydT8ou9/r55nVz9LLX7+6zKbq8TvG6KoaO6qsvYAmGKQtKFD4srmF9Ht+++852B0frxRWPHxdfLA9pgmK4cHoPxxkIqJFDQ82pUJE5cmHSkZ8Q9szXwym1MnFp/yoFbOJBhqehm+CQmk5y1gq0yMnC5g0Ir7QYWpPiZucsPHe6EVrL79Y+WqT6UkQpndKJn4dUG9C/aXpMIf4Qnv88u+Tzumdet6zquVWjFkP8h0yd0OJw+VUrum6vFXOu66SpUIbXkeHiQ2IeEILcEpoxcujZUXrQrKiR7gwSs8ixJ4RSot22/Yg+b27s7/nzK71r8hdx+t4Ha9zTqVNWO6yrIeP+SFEAeT4HB++9zHG9yx91/Wu6+26Mhj+7u7uk8Y3MaLaqA9x1w6269BVdWcbXmOXKhlTtV1ZHUJHQ1aCZOADA6XUlpmGGwKRzSkP0qXuquNnldZsyo3ZOoD3MiKbuXYFzd71gkKxU3VOMY4DYxzgCdNMo4CBhtMjEsDfe54t87VVqGYrrAZwggoulQIK2jNnApgCCAAKUu6misIJ7nfFna17JmS6E4TRnQXZFZCos72cmcyZqrCfmqgTaHaaNdL0LrZLyTGvl9YYiZpvY9x/Hr9jjFoUeWlf+NDaD8z9BL8zPzugbZDN//i9x++7r85g/Nfv2SH2EIPWe+iYC5LSZYcOmTFMm5kjFAihEC7G5bYuDu7fTrt4RZK7u3eJzRzb2Hcda72tq2JI/m52jQJm7l5eKvKLJDJHOqfbBURPKa/L+pMlJYbJzLKsnmntwN3cVNU9u0xhQxmVnVSWrxJCCOW+RubLuVen8X739qqULnPqnMkUW7fX5Uvnunl5F5Ny4S/EFiVfSuek6yWezZ2fSlnfO8vZ/7lzzjn1d/p4nxLGuN7R2VwylgSUhMGpe/yRo4Na1s6fNRihxdG5GN31MtPU+622u7vPuTnde9vbnPZVGN2bkPohdPK5iXPOoYBtjr9hhvEzdrSZMlXn9vW70+3ihK3JFLtgS/iy5SwTsDdr65e/tZtfM2dAYPy+sW5+u49/32tULxAqr93dfY+Zs7cL4fXwxcfiQ5NJwhCx9ibs7cwsfXez+GJ8UMoRCCH2cB+yc//Cx6DDb7i7GNzL+/orRojxIJVKycikeEUHxyjYtEwzRtR1XSqllCeMrWl9xE7TskwxDmGhyIVeEMGZ4YXnM8c3TZQ/6E+mHabe50zB91IyWkvvQXOCuuacqr87FTtF0/J7Zn+G+8yt0L93V3IeL3v/7aJWtYgtnEJ5tm2BFJWihL6u3d1pyQTsui4nAThIlDBhZgx48abpPY1zYt16CUDANf8bnBp0xLc2LlQMwmcLWpcL1uWgzeP3mI1+agRTIzXuNf3sx9IBld6DmmtmXRn0rvbwLLmc3VEZ6fwRzwqp5ybJpwkOCmvaMb38net3LAVDl3R4enx+NlqXxEzfhRCnOYRQv0lD81eJKPW7VCTzrGM0c0Tz3LNINb9JpySTpkmrzSFhM9ofSRlNpdqc0ZXSZpGlxc0RuYjSFsdnrrYo9O6qkR/08Y8qE05CsqSkiIc4iFHwZL97LqBNYkQvlNaUMJwgnJufm5XP6ntexaOaqjODSLn7OjDcP5r+TdWvbnDczezLpPbnPuqEZatXRfgyP7EaG4PNCtXsolvbVm3aRWqR40SODbLpmHKGmUZIYna2M6q4oZsSlDa3q1xI3qw0Y0DLTp9JnUYsuseUfdnUz2yjpi80wO4plN1YHlLPCegEdPo5UYE8PW/piVHj/ejxfp7PE3M9NR6PRmBduJ4YuAN1npKMjmd5XOCXKObakVFgQCYrpywoLvNLj+ydjYKB2oqUPe+F6XlfruwhvaSX9JQgz+nntMVJCPacTkEnKw/Jigq1TOn8CJqBU2LEqJFV5qYRoB61bcNKy132pEWd0x5zNaLYJVaBSX4EZZUvXTZMfP8TdOCSJbGk09DkSR3NBNEsASlS+TQRkoTDI9Ih5umjF3Ttbm/d732MvzrZeBS5GG1PNxRaA4JNWtwCZYtFbBSPFL6oNAMKzJpiQ59LGcEMF0Qhw5qmlhbqx8gE+Tz9j1c2PjfJ2Y9s4lXgyA3T4YNyVkPKyDmVWxFxu0hIIEFSWBc0v1WmEB15GxeckRcc/LkABsSYY1nbdR2RsgEyuu0zCHBGnJHppKq+zH/3bRFmfI49ZIKA1NzQaCsshc2AhaTiksKKlpQJrzzizobKVmDBNNUIzo3NCo9VTNJfBJg0V/8yNYf3MMv3ghj2rm51HFiaQLp51KM0HCdCpA+ZDdNseKx9NxLIRZAkWXf5Bw7uihwWySItkhx6JcMsdpn7MV1m5t1lVR8YMXdfeaqgx1gsCxpapEcMMKIoGWZmDCkZloHmYtlblEvMTk4XDF0qMqkVdJqubKW6/THdy6QWYTbOZJcBBLR4RUeMlslCin3UEYYVahwBzgztsUlL2zhhajTXdcNzbDJgD/1AaK3skOqaTJfW0pJLRY2sDXr3sa7SYvjGYeYT8T+ifmeG27LlND/PmBs6HEGbuxfTlILDBKcmXhrwgDeMqIEBQhkoARgwXrA/VqhdF6h3FGqFIs+yEG0nnDhqK2TlDrhNZGLUEWJw4gj3Ff0rLyCpRbXiTjqqGgUMVApnxHtzsk9Td5pmrlu06OctS2tyDCqW4YmsnHYmTVJpOj2CwBZ/5MJPmxcTdnWpto75lIFgBSclNRIaZs29oz0otuCVQ1TyPgOugQ0k4SX8hFVHkwyxoWFRTqPozpHuWF7wKMMKPWAAhRtaknwTw01eiEwgyPkP5MyTpuqru3sGfcTGETjYQktrF++GxXhBmDS1B2PoB5aDDRliY7NTSrl8AR0uN+Y+Dec0x98++CCjS5ggVMHExSplebx3k7zarlU7mbfszKlsvbk08HhiwjjaMuUMLMub1uElB3MovdU29IAVcEkIIw4pQYhDDS1LjNEGHd7slmmmDjswt1F0SS3F00/pXn1MpGvhD7gLHbTevviYFxbbrq5GV0yymri0EdVp1hYF3qBBGjG2ECDM6/1bakcdUIzQkR5TvGABA/uCsl58NpUrreuSvcWKLoeWPWK/4IgP7GEZg6Nocd62WQ357Z4Nq5DiaQx3IP11Q2H1fuP8W8Qsgrn7Th4ahle7DUIThDcutbGWs9eYZ1k6m5TY9SOxl+2wqIoxaqq/sOylrvxIM4eoZhMMWpaGRZlJRmMSeZvmAvkMJSY3lG741pWcgAwzKHw4t0QG6KCu/hImPKhcbF2JiPco0AEmeZprOYCaczc2cbLNzeLUsMrfy+3GKr3qWlbc3Wz52H0i7+4UQ0Ja4pR6ZfXD3mEaFyHCDAS7RF9oLuZqOgbpIS3hgQmESqz3Ls9WxSipf1yC9FGuHBDmQexI4ei+sAVCX9iMSeQByVpLZRJwKBFhMcZfNUXfddWVy8bauYAVe1dMz6bbLYhWHt05YkrdIYarXz9mPUbGdNK641y05UEu0StjokP3Y854CbNpWBiQJBnB3Nc9RHUhQRW7yF1MV2DGF6SNF6VMB09VxTa1MMdFmELwLjPrsozLSLTJim34VEJoRZfXqqqqraze7pi6PsjeECp8Kl5sQmZmyG31oEsSPTipDCrA4GIJVxzRYW371GMgTdh77z19/3RbkuEm6iRCZGXThGUiKnQVS3Zm51AoSGiW5bIXeLThh1PaqWvUGA8roS81i22v0CnUim39YRVSn6WyQBvU7a69RJmje9g4tN01CXKqcyn3ncJTlltnZIi+EACnqplCJpH4VSO7K2aMNsK8bXX3kO9FKYKj7qayw3/wEVGVGvZYkvgwG627b67mIak3VCcSjSH9bKbLJ4yICFTBbwnMxJHNIbIAoTSQ8DOGHkzUMEUWrG3vNYTXy2deOk+EpjuJeIc7GaEmTQdS3vxNDjfGEOgX4UPG+LdfVI5I22Ns1QRl13LjSGzjyIXtoFmySHXZGLeRxbXxtmzZwm7coOJxgc4P3T0p8AcKC+wPFLPqyYn5WJ+msixpTSGsLR2rmLp/IiNiKpSGdNqC7dXurAYotiGyzyNH4SLw3nTv++Z9fJkNtvVqpQNjWw7N6sZvimgZs8g+kafT3TXkCAHBlZCSOyDXDDt6YMpo7koxfdnhGBH0CBoEWVyxv6w2oGKHj7B1WLGCjylQSGHkRcN4g4kpXpa1hFnjB2lIVnV+XkyRxQ93dohx6qxzuDcWdkAoosyxXqpoYay1jgfFGGBaq7Qhpv2IckSEdequO4WrWNovYXTZgwsv3tDSxxhmrB9SJInRYosvSOh13W0s7+qoduEDAXiU4QUZWu7YPZgPK130sGMJLEp1sMW7y0ZjAcTvjB+YobTbFtWxVeTgyMsaIYWWPHLwZWNVOLib/QdJBD98AAQfAOIDPLgAxAeeYNtWgeOLNMQgA3qZ0mXLFC/IaCPM7kFHGVdImXIGGWacsAaoo8rRFzwwgo029NiaDF5n4uduXaK2ftym2scXKTbecQMqvrDDCyxa6jgi9wiji5QgeNEDRx1fprwBhh1r/MCMPo5gRQ4pMIBCiqSFG0Mt2JjDSwJs0IWNI4ixRRcj8NuaHR5iLPEFElpg0fLFN8/jVbEFmCL4I6MLG1OqjOFRXLByhZQ0lpDiCxHefnnh7RY4OOvYh5AcTYSRR5QiPG54S/gBmNEKF3+AtGgl/gA5FV5CzqDbjc8TzdjKVyZ83EWVnGI3LxTRkHxhb2EXWxsveQHrPcrMjJYDzaOmPpcl4V4vL1MmMdRS1keGFsOhtQjyvpkd+vP10vnkbsX4z4oe4+n99JDhtda7xR95ZTBsTtXBspXUFpVJ3SwSLs/QlSxGdEnH6OwCaJD87qNh92MWXRsFJi+o6dEPUJIcJkv8yfpcF19AQCdGccpvVAQ1IKiRM8UyyypDyqXYu1A5UjT3onJdVmZSmNn/3V2koy9GR9pF+7GfyVrPYDM1fuTZAIuZpCSft8KFRRgixTNWBDEcPpvzO51DsnBXBbKCu2iYLls2vjJmkxPLwYmHHwX4AIMpWuACmNRMqbAVKp60MP3EwX64mTs+NrMsrEd96pLbRPimT0+Dxast8hyKxZ1HHFR+f4fHAQcw5qYLdqpGRgYgqUzuEX8v6lu9V0TzK2B7vT30gPpju+D3B1pqJyyTUt18jjHbdSfrjHw37saNG7vsrs5mHIL3PXBOe5Yj4RNNo0e6kWjMS16omUplu09ycJaCWCVcdst+UaWmtkYobZFSqyvuhWJq2QTVlIFihdr5QwFGzMjwCKyKxX1/XzFu7JzMnP5gtC5s9VdPUNW7VbLYv59+9fz9Bsr8w4nwYY4F5COSK4gVRfX9Ki3IBcR9zdO4n0m163dTr8OBJImSJUyYWZ1z2tUY2BrobNAc0qN91ZU9DtCgJNagoaIjZnbDBv3nEcrG3TncEbv84dyor+KBEa/fjeXK1EJus0f48bpatdf/rMvSGkao/VpjdXV95lf2fV7NSQ/v+3QoFDGiE+mGY/qYbeU2mr9N94rfE2Bzp7ubhZXNE8RMqJbWzwzKYiqbNasxuPE5Xv1RhmajnLkys9svlaLBUto+QSi3oSbNvtNMCEvSqArwwo0BDoAA5+bPk9tUOY1C3aCtsgDZTgFeyHZeuMl2bgyQ7RjgANnOARBAgHed/nTi60+X1mJa6WG/KBkZX+J5PhMl4wF4KYMSmp4U2ThDBkB474C4vHVfjEZGaWay6wmAgAMY4OaFAkCohDKhTQipgb+Oah7DfzAThGTchJ8hVdXXVoWomDO/9LP6AQSt8CoIsfBEhlr4FIhsXity4TMC/D8BsmfkQvaKHtEbekIv6CUlDcBHSUmFH18iEqSjk4IQD4821NOTERnxWpHP9AH6YEfzhIpE0SgiRSUgQIAAYZ5G+RdHgl6HHUs5STfw6KEqSJAgQRyFP8FR+oJPxnS6p39aqKampualbihHzQiBPqo/QiDKMQ3D2r19VwAey2Z2ygLwPJtol0gKPJnPADDpXMhU0HZUsMmIaDtEWshS0HZSeBYy7VfIstd2/l/PzgBOT42wlKlOJQ6mfrb6LFuBhRZsXFAeT1KtcJ7PaqVSmUyfsuBpo9HG4DCMe+ZlzGeDvMEh4e3TPcCpBwNsED4l1NEYihjUpo+Rf3t8zwWbFlhYYaUCkRS07AeQNeki7s9Vz2WyBeNXi3PmWQohyiiAVwA0MSQNFPbQKUF4gCy1KqEwPDj0zfHkmON1KfLvimj+mstLpTsO2YxU0+l/sCz4vHnfi9aLz3oxwvisZ1nxxWdp7WSM8V2huseP8a8LXu8R+hWvCDVpZU+pMZf/5KS5ZkBBavH6597NvDNEeb1lzSAtv2Dsk4ZBwbKEmdmEhjALT+xrT1dpObjUjc4FRzTWNAQ4Rico4KCpto1fOHlF/Yos3SF8z72bWfV5tZtfgzwv73sQ/VbV1X3RtdkuBZaDzKHfg7+ayeebOXlyYf1uhnYEUEablbUvDK4VviOupz0q+qahK/JlEvuBDjY9NXEWBLrp3xMiBD7ZTCaTZTKxBPLcF5bxYINlCdFLvuu65PUy3UxqQkWVvU6O7kE2xhHz7xhRNFkbkQX1kYnwzLN4YhqNl2t2fg1PxeapTSfsXf5JwzLZg0cpP8YYpYx87RImsV+zbFENMQGBEmKml1nvA28wRghAIu1nBdJjdZt5WG85+ApP6oDbW/ld1793PfhtPacyR6RPaMkT4WV1SnPqYSUviV1SSgy7Xjcha6MNed8NbPgs6N7NvKvVg+5Uh9my+D1257euUbLsETqIQC8UGiaCJFUyb9Y57yjY3yFQVA9CuZgFCoN7F8Y0Y9vQJQIMGsMmqTevtkJDE8o2xDoEN0OOMbHtxjpbzSF7gxsnomoP95Dy+GjQunuvVebTeOl5dmmO/V1drYBKQC63P4gDnzdvFqMQvv2dxhKU3BjBou1p3ZsKXHNNrm5m7t5FpRYDQo2ooFkI96rzZEmSnJtPbeRW1+VC55ZhDgblcU5b4OZp9tO06pIkOd0OWGXWNNVNuf+p/AOIDuCGGpoopqKav9Xowbi62fGd90uYPAlCZqumolXeIrsshs/nPKLhooQJFoTqoJBHujinSvW/Wu3Il+mZodpE9DIsk9mVWVnMYFZkc8BukJKOKpWgJ7a7e4jeJT5JeHKWdqIw+VHSsxMFiU4UnHVnp0OPwIcUOXDet/tOw48iHz5tx5l39Immz4reHMbcXzVpWWwtH36AcgO/De8Lt9bf8hi15owhdDc8IZwRIZwDglPgjDQvSZJz89Oxw5ZAjlkI+vasjhKS0ROt39AaLxhyBiMqRd+ZJBFFQLlcYMSOmMZ0ryyqEFJpCVISoxyimx73M1VITRkLspcRUQTWOi4wYkebQKKj9NrgGnbSF7pGQqFplzbQTKSZNSogH2RHtaPKltRkNDPc/M05QpY8kclwUij+E78J45eXFeHzImgWya2SqHKWuZm/3eQrGw44SJQgYFvNfdVx3DYB55xzzpF84J5hrylzFD+z5bDRbJL6ifqT6TH5F/zXSUq7u/sM4GIEI2iADEKFVEeHTFimRPLKtMiK8GV65L28jh0Ry9zFZuAA2kPuLv9JvD6IqYoP/72/a+1Li0h0LG0m4YmaSkkP1H6Jz9NWTH68GQl2EZrOgiCGqNl2dQ/VQzee6JbCqJHTHt46Zjz4S+81cUTwwfXzfjF3d/uxV5mY6gbzP0NmU/52zH3Iyd/d3f25kDerV80LdHd3z4Shh2j279YRYgs9IUmyuoMkyRUGYyJRJXklqyU3THCeBKGqunCg4lRdMj9Ds0OzetWMK9MrUSVB8rz1ZbB44gJyzKS3BHn6JT0qmqe3VzUkXtLW3ZDoLe8+IykWhgRs3GC2dUMJ2yrhQhBgsCVAjCr5kFrRiw1Vsj7q9c+6NM2WJWPWerbP/bL86VxqZZu9fetpwMGRPD8+QbwEJLobSVJ6YiajO42uaVsEn98Es37vKaFQ62Jgu9reez/cVjdUbSX55qZ/gIKoCFkZukIUf1ROtWFRRCQ+UlrpbH06RR/jJgiBLQI074lGop2t5ly4CUamX+nFm2pf2vbfvgow7EJjem/RjfwoCyqTjzFMtXXrIL30hG0YH0IIY4RrbRQ3uMjo4PgirrKRjbu+5YCEWYry9PjwDwMp0hWECF9cYwn9770XP/JH3uINmplMqol/U3JIfeWlEyZJCyGEq3XR22eP8d3dY/S20jE0P5swGEzVfdVW1RayH5ty0aI2+kkK0808PZa8UmTEJQqgqFYmFEJDwAMZlSSqijo2dTJIX6y3nQSfhhgmfsLLYm4naKQ7BDZmloqDaY16tokR6bI57A29NGJkrvFx3OQRgx994MAIr76xFZFHiYnixxG2IO+L+jzY0oF4e/7dUOGDil3c2w/0325klKI6YpypvTfpocDS139DPEvj7Zqb60QgHk4NSMbYXpLMhvbXQQtqyRuaEz6W8OR9EEE7RUGUAMCq96OL7X3gDUsSY+Z7GhTU/27ee/0asFPUgB2kDUsfcmw88B5fTCk69ys459/gdNSO7JTge8bWktNh0frspalfv/cuBt35vUmDDkiaNJmr5s48PnX4FL7n9sl8VV6b1ZM7lGxWNjdF5v6qyB1F4pCHUgwK+lCouAIPPr5E0UGVOY5AoUKKEX5QBY04ZDBFiKgja75XOKJZNlU6TEYgkp9TQfjOvcNMpp8vlbPWbp5pGks16/Q0M1DmSkETBlEv7gpHpr5EnXTjp9m4hYvznf6NzaoIF8Fh1e+vdsVo3uxae1i9NrsMxPWXhDNf1/e1C9263s4u2H255ShVxe6IfXRvM962Ol77uOT08uZUZQ7Obo0N6S7Ssx2Gsf8EwSPi2NTFjvzrA/8sJ5tAwDasqaC3S207JJQJx54WVrK8s752BiVnUT6E+eAP6k8Ytu7Z9GzKHBblOEkVDCkHAw3LkwvZXubY7hekG1dURe90oRG7pOqlPXU4uJ5bPKNG5+Z2XzVvHA6vVrWx+/ZukbuLKLR1Qlm1QSIJKQ4zDg6OatgkCtKeJSRXdPNBmmYC1dZa1stJEOOvrTvbEccaa85Fnu+JmE52d3d3u2XnnHN8xhn9zuEUubFZEfkhKpqJxVbPnFuNHRCuHgJTxoZdqm8p1DB9bshuGv7AtPeYvodhkdnd0PR3EetWTsEIgtB7W773PrK1/BZ0dYed+W/3vkPVb1ZmuN2wyQQshmN8scBwQb0/HM42i42kehIEyzBxoouWuuYaai1n2S+XGYOnGB8FHEuKa5d96G4sgy/K54Z4UaRkVuqHNVQuht49hVjcRtFE2T7c/0JXgsFD+UjisnQHD7Y1nOiKAeyAW3awQh1TXA+KYPjyxCZlkRctjghJLRAhByhU5rDQgbTJJmvFRoH05VnxXutg9k8HsRJvFiKjLWGSVgwWJWpw5UYMGf1G0E8PlwXaZuIJlzsxgKOPGhqaTOpOlkXiR+ZnxvSSC1a8ClWKIMWFDQ2dnIZZnombu3cmc6AjICuLFluuKEYzR1uQvEdSgUlpgQd9z4zmY+RBpiyIZLRTEnDwNGdBLfHEVKIHYpKujoPoCCub6/BPY63UYSYWpTGN1CjwL5CsBW+eLX7M1uExRK31u9KzPT4zMgTZ6ZbCzHNMGz0hYkbqKPo5+lvxy5fNrUWh4DPF9hbarG7TybGTvxd74b+FH2FbvfV2/fU8n0ljS+MTmkR9n8m2Z318cxkgLciI9XRUiW33e5/Qm3SCRYf0s41ZSnIxJjGQdPZVZwn3k33edhSfUAR55ZLhrars1tq9OuFBrpipYQ/Hv6Ul4TCx7m5IQ+R2RcpNPu711w23C/gwiTyaUgiwBT2ScH/3QlHmJvZY190msmFfOqv09kB6Fu/ppO3khzszKef7EHK6hv2g+FG6foqPyl5HzJRh7z13K0L3fjvEGZJocyQc9jBilqz1ELoqpKN8qNRoWVrUdt+2mqLv7g6M0IN6/1wGlQkPC+WZIqBOnF6Z0yp/xPCHdEU3Paj+iv2XzFJ/vGPNvTX5OUIhNg4jHz7giHRIbiYghwL3DGvd3AHxr7e4+8ZvNsgFaH/oVj8o3CQaRe0XOI/QDBjVHcWWbbz3QKwCGELtKrtvD88coE7l/r1pCppAN+g1mbwAwgXTDObq5axpf4X0YPK7uz1MgtghNibzFPEJWn4RdC8h2rAlX3jYIQcVDerUHXHHIpDrmGTRLar6qvD91CJ/fUzU2kFjFmE2X6by7LMbIru7yxu7JdWQfk3C3FVeG83oMRrVLUTuPLxaHtVSZCWOyeqN2b+mMCZv8bHiR12QUJagbQiY1CijI++LOMCRItzfjPz7ewUV2mKWvnSX9udWiqTEPD3+xJVoDDydwS5LHYZ7TM+OK0/nrJt0ligJQme3bZV0dlfFqO+2VlhjWOFHTM/q0hzzixAxJ+wsS/kTsikkcxqjannVvEM/QPq6gVoG4Qqa67pefuk8gLboxqbcWwYHLq05hA8Bh/2Xyxyath5aMikgCGnOr3+xpqZmeQDyU/OyDSo8WCEDBiBVkdMu/sBo8x48NtzmvsVKkcuL58U1pJaNf9+H4st45c/GrAnxGP5j6s6TIJg40aQc9sZ9NiQ3r6ogrz5BQkqb9JMTidyQasvMYnTU2WsOssJCV152qbfQtvw0uNZ+ctukVXrqGE3/+jDTbI3t9uAwV5W5IFZmAOWZesTQtoMiMYF4wgRvz6PCZcxVZY2NHhmTm7DPXPIB9zRjzAQ1obB+/8Fkg8OYoSwq2xPzH/yHSY+fbQrrFdvas6dprjmPT+FThUeh7zsEQ5Hp74Hq6NBTxUSxHXQY41gmE95BiY6UujQwTnMWbfn45HlwCC2AMQnx+XFCsjAuFwoNOcfALCom7Od0TUFVEcZfMOMcSaSIvIpmp7ghxTRGpshN/83E+qOYnrnA0Mgh1BgBkWgsEEwOomi02gpVRYWtrhw06EfSOdOJqVgfErXrVjkar2zZOA5576bdrC663Kh0DdxpTwAAQUMAI2QAGBAJBaPxcDTLoiiP9QEUww3JnIxIQzUJcgopgowBIgAwAAAAAAACABAA2uFYQVkWrmws5ZdXyOZRfHxb8wut/S2bWUyXm6OwsGJXBkBAB/RjtHpuGSXol+b8ru35OO14eq5AAFh3kou93uwJEDAm/AATlocAxUp64+tr0gm2TODlFzDf6E/U74D1MeCVvNBgbn1Q1FmpHtjwNrlhkM9pUxKh+FfikkAmU7V5PONSglk+z1iPVi35/MLIHfio20CUKxvlUhc3LTG0G1IisnAx0KCUl6vuUD8/De0izL+a8v69JrOeaOjPL7k6aQ6pQPcZ0cz2YGRrJwkAtJU7Sl43v7zY8kt0Z4Li7bZ8H024Okr7rFQ2Cllyt/dVIhBsiLAiLwHx1JqotF9XxZNNL/H9ushEK6dyyO1BYFt3dBD09uTx/hA9vUqQKfZgHUEsJmmKM6VVZJKUkx5vAu6cc5t5qaUMY/QflQH7YHZHBn4dFzdLOgBlAy3cMPheJoaQpsCw+lE+vVx0QBdrsywNldDZNJem02YIRnjfrmuCC/EHaeqSgoERrDX5iBo4m0LnOdn+JH1RoKH0NHHSoxDZlmCDvCzZe9rzkg6QKhniKgJpFcQgEOXVyI37xZ5G6DoaqZlm+wdTw092VDKwOmVFbJmU8y4Fp/JtjBm2jO05NjYlxsPgdX/R/+waJOiAoRqnvmyuCEmh4nor9XsSU7mMrjsy8fR1r01niTQZyVr6gQEzCdngdIGL05jlgmVnLHyVz4E1BbOplqBAJEVUcd1nv8ycP/0U1XTQzItk67PejTwh5+rgRoKxxBrDvpRVQuV4evNt/ZEIQlyCUQmiML97wZMdggbJUnzCrYXkoWL8m7k9sVHiEGox3cIp7knuWxRp5SuDAIQD3Nu4AN3+xSCROJ1AwWf5sZXjHzBmKEDuZdxrsVnlT+TsXqjq4PARFzi/TcKO6i1Z705oIvN2RlNIiCir13R8XnPKIE/6vwcBr8RuAj9HWTSmTXkw03n4Vmdfy05lBuZcVSp79n+yTXXC37N1L6i4pGcEQ1DiqD4ULRICsAKv+sdqjsgP3S+diivG9vWT5Ya8FLH1T2hhl+U529oxnjVLyqXyiwOqoi6UUVHjDK6EzYrNwCVPanSdz4qo2vbaAur7r4cFffoq16bhLN2i78YLELtEZ9DsDjlbmOOihwbbxnrkHwdOtuZuebYZSQDgTe+QOFamwv2uttn9753RKFeJdp8eJAfO1pdyrmhJIMyrxyvC5wshIZVUAXjRWMqkUn5oHAYzP8FVHns9f6gEt0VVnjQGQQDLvFy4cReIyDLG/B7tTDL+a3gswuqzF7RiLypGe9tB+XS/Ae7x60qpeq0B5NrAN9WZdTVYPmBLZTVQz/xVbMkL59YL/+a5/MeDX7l92lF1rs6Z89/2VJgygzlF7HGcR9rIXfHLcyFLrVBDgVJuUYPCjQ6pOMNEv30l03KFAmJtJzVprgjsqhv3iA+XMZuGyyxUngqn/ZyarbhiJvsOdZq+6lNmI7lbtmuvUHkmbvLnEaUXAWQCVjoye3muA24aPog4Blb7nFCH7hIwAL4oLHorUaIOs5IWWPZQBMNaYSdiXa7TvD9ukT98Ab+yICBuE56pYbBhlUhmJWCAXJm/rTR6cEm/f8vVWRIF/RIRflzluAQ3NimFyqvjjArB5BDqbSKUjB8MR33akbdAX6Kjr459WJQLt0UHBfBpw5LkKllNoMe3MzJAzhTfwlbdfSkyuSeyOPc/VY5A309haizqZHw7W45Jvu6p9X1bscgQ3YRvWxyDXxbKomHyeEogR5BNCwBzQXVPcq6jdcgxHIQhlepNgoDgtAIo4f+216yCMRugJbq/bJlEhozoXVMZApkxbxUOjrPupmhcgFmwnlRkfMmAUQUOdxTDZRm/vFbIPxpKcPXx6bGGwV84GgKQsXz0UXDHszMiaC2JobVg0cObAZe1UV1llQZ9dSRqhuT0q8SyeFcVN0VTECoz5slRPpNfVfPHQyyr2h1zkuW3eRmBpxUsz5P099Q5vxHhAu09PaEtjwYsGrgJgVEifCcEA7zLa6Ab6tYiZ0bPYYFdKsj/OD8AE5yrKnjiV/QSA88xxAVcWMCnnIntsszk/j7vRMlXnUruyLIB7CM5VF0R4JPsWKaEEkFQZ9p/jIps3/iSOFBlSdgE7SVm09OCl08wToOBKJ91Dbwl7fFs23CJObNdUh+Dch3IjZW+iqroNt5eFBs4RhDloQI23Q2tfu9W8qEXGyj/SNCjSCwX9oocHbb8/7CRmevACvDP5iDt32DJs/YeEyscHfsNJqXZhMPpckITcFkvp+gFb5cFFqR2y44DMmHmYp2BQzRpsbanIUjYjxRrbF+kut0CYFjEYgHtFkkvfRgPtQXg0yGKV7Xhk8y8b0g0X7Vm1vQImTRZ2I+GTFwpQNE9xsrox8J9PaXTKiICwuAcuvENlnH3xOcoMXVKfzoteqozOcI75Sp8SN3Exyk2ujqDSYzRLzibIYW7XOMLXmPTuuRTtDOq7oqv6S3HNCoRLwGcsHud5RclENn/RPgkUeMS1wFhWEGXFvjcarcvLwgUviXfwAesGKIewi7oRGsrAwBI8PZe5M9FfahKrmzAvUX28ySo1/5Ygm4y13XHh5DrSCGXrPuE09mNLFiAm83tSg9Om4X0Xbr1+CKpoQgvD7CkfhXsj+XTuwpTbRXHAYc3wxFcoh7mrHYEHpJ7vk2+X1NCFYDWZGNZxu6V4dTlDkIK8cQ2lwcbBON8tQE0Lz5K7+Wh15Q7l3VI8YFgowW647CHpTaZSF+v4//vdFxo4s640VMvyo5Ie43HZBhvMk6ELsaibeUpomKHkDebR84U/4hZQd8VQTy48LgXnQIuimZw9ROWHLnkc/uygTi9NKkHQ/sEp326WCb9LlR4xJ1Fk9w7QnB5KLYuYlaOaWr4CyRHOiafs/RuqQ5yZlVW/ba+I5iyYsPsSQXAx6R4kZWKJomkMXPFHKgWSuI7JRYPRCb9KMy6xhMF8ts7NeRANE4vXf6MDkUqu4q5+weFsPdJJyHI3avXNLIDXa3pxk0Kmda5NK8usYv+FtYKMvX8gJWlwocsuEUlFTJhOjxRV+V7GvQ15vbWezbspJgSXsx4yXcYnC2WJdvzSas0Qn9EcUa6zTD6eZLYVu6oIhSiDQpQnXBhBxNhivD++N20etgfgWIeU2TXNK7DOFhCjgH8gKqD+LnhyCYZW43fHndi9uyZD17ynrRBH08TBScI7FaD8OgfJL9gqFpk43H5axFeyBNCiT9UL6iHH9Ll/Fn2zOE/9lADXycRtLAP6ulNVwi3JTGSgZAjbVbbhJ7mjG74Q/V/JIfTj2cOfC9dwsvpR6JvxQQfui7pjrT14e44gES/yHggmMQQ1jmvbVr1fqcrR7SxIlOEgnOotVGyiP2CpvSxhqXBbgHhbznKL/lVfKRCuCxbMBH8nqIcmdbaxABMTSqmL4oVDmAvEsuvJBd2Yi+ZF28o0PWmsquVs1GKUF5O0VfXRuikwfczzo9M2kcmzBAWSDMKRVJJ2YKLU+A7TUcCRNH6nGxjWC8UKI58JsP7THS3UfrUaoFc4VXdUxs5v4FqdroOYoVvUATlgzV5E30alkvNgj95j59LaW6pYjqYVmFXrKhTdYa8T2wQRJpPbO3OU9Vv3OdQwviijnqRl3koixaMB6L+U87UYfmKIOnJ1///aCIEA9o6TkTDPsyq7aU1tvjNA8zOZy2W/s7N/xpjR2cr0ggYXPSi5bW89DcCK2fEBHjHn36a4R7RK5Qtooj49kGwlWS6qVw34J31LcGPEkImvaUwT6DjYUF3o7BT/x6R3Q+9E5wPe98yQLxyBmRJ37QyegGNYmyX6WYP+eAOgXQct9KekE9S4GugaVJ2vX6Kd738yNwSDIxCBOoWsV88ZvT2sOKIbY25gW4ng4xqP9AEHK5rK8MoDyqX0Uh57xcRaRUUTb0tszzBWN1jZalLbvfmoP3RC74EI9qmq3ihuJaQUTqoj3vzPJ5HEZqODMB4MC76gghg30e+DCdwz+y/CNtTrips3MnFHVIUNFd6Qs0jSQAhyjhPQJLntXc03+qQDf8usTr6QPmfMP4LpYS6W66T4tOibeNs3dqJrxNyoZgfHSpvUO5grZlZu9eVshJbZFOrtbssYEZRkHFgWTpUCGmFM0sm+r8OdCQP+FEsq/jA6zasV21WbpKS+2iLE5R05oGbg++qZkFAcsAG3MxOM9VDJUWGJc99T1Ic7KC01pilIXSQ49qg4TzZVfCASznmh+udVoglrCjVqLGBebrM5kyepSvZcEVbRIuzsIbgBcqLO88nBra3y6lhFa4GyZMe1iwxMGGg4iPLqw7ngKyibJDhr91u2SipOMOjfObn97RwAnQDIOa/5VhjoP9Kdg4clA50IRBylPqfnMcClF5qHsCdaOkfYcEikW0D21+k3biDqBtnxnuAtTMD58DKbSzlbQC/abNOr2/Irh/+ml4Vv6qhBGGpSflTppMXCxjwvAI+UbzNMuQLnsy67ko/Utt8gUGH8PSJdruBTTB615hEdamJ0+G5mcMllm5vehJJCAojx4wnOzDk+1k3EyqcO/jm3DNju1dsquMAI1VGVPK0VCkO8cetFVwwrbqcGa1oE1a6pkdfFGScBL1x5uTZyGcwCigap9tnXZJuNCfKEkCFPitAiC4XSwwo+4+FyqMZxt5tNSeV87R9vRjMUaCAs5eUmh+kdNaAZixGJrX5NKcSrywNYRJEU6lpCOh+ImhVuFgGDAN7W6ul7OPcquQfDxRlkGXE4XsMJfqKVZyQ8tfIuH8d4mpnknsK00kH3RDEd7jsAgYUwLTAhjYQ80oURBf3lx3uctDZL3wBEUH0VRbdoQ7ztcm9k5qe9wQJkKFBoum5v3bTCR7S5pyU22gU42lyrXYESGVxF0KBW3Wwrn1fZr9uZQU6vQQt79eKCtmrJwk0ogU51T6aMDUVIKUNRMwjBx1zeEX7rQ3O37QzIHmgJzqM00d2esy30J+QFIFkLmn5JWw2Xw6hm5mVPY6Q3PRCHlvgoM6N7YbjnypDODuVV0Uo6q3EGPRR0gChC5ckJ3dY0HlDsE1XCVQU8JEu1c97UhqbAt/IKgCkjkuvYHU24Ijubz8R4flxLkOIeel8PiSB8YLmJjzTSxINalDktDMqWQOyPN6kpLqVQohAIOHZNamvMDFQw2+ioku0OsEZOeC+HT5ltfP6Vw7N9i7fddiWtTXXxjG2Rwr3XVpSQl9qljn7FAGqDyvbmOPTFYNELeYf+vT0HS+bBRTH3uZZj3XrRhOAPsvDr4gHJUqRZO3cI4b2qSknx1IBSqVN5gqS0jDqa5BlsrGjhq9Ju98Amk4FBt5uxyFbdsOmmfmzZIgZ/UEv5DPluIsERFXtPdLxPlbYznCo8bmFWBxlmoqj5jhlWkqXKO6UzmwOvd1aObHiZt9WkiPGmqg86Ed+KUy+65HJY2WqB2x2LPucIgMnNa3lVvApQxfHWvs4/gisFqg0Cd0hU3x7qNQ98byFv0WMDV5PjfRqvuc7badahskrGtjT1mFWrEo+gP4hADCLUyRH5mzlVeZKdL6AmNoIk7P67qyZQVnu2eymeEuVekA05sa0wfComogPCVFfnt39gspW4WfzKHwOfwRLz06xMQM4D6QaoWffFVaubJ9aTI0ElsINAN/vn9f7+EsgE6Iwo93C7yMEVdZxqrpam6dqtdqIag2inoKrVwDSLRu40+SpNlDjRnzDisk2AmiTLdc8dTWnuP3EowS4qWkfTLNwDKHTX1QNaO7BVyNHu5HrOThovjvb28mouMkOxSGGJQKqvf404yx8CJ52xyPOoi2wz7stGCtNKiuWnOcdtK9AxCPOuChRHoUPcC1C0ZV4EWVfwTtObiGWEyXEJerGA0tFwPCIQqfNrEZRCyWh3ftwf9uolF2gyZ2eSr4FMTkix2rPFMcie/fLlB/avUpVrqSqqsMmEZGg03lfCTH+RMDkkAuNziLN9ICccn+h5rpCBhowqNbvyxH9MbvKrYH6N/1wd3EoKWH5EVulaKDQ96fO6UyBU2w93ueU/z383v5hk6sFYNMgX9aCLEXIE/ynfLVaxNs4RY64Gpsucf6qhpEBO0g6TJ7TXp8ODpMMkoejqGrqZ+GTnV32sXv4GPNzM9Rv115B1CiILBGiWFh9p1i4XVPCwCSbNzgVtuHWKOsIAiLQwBMlofAlyWQ818ePmiPY7fKHxgn6JwLXjsZbjRnc18F8FbFeeLZR+dQWKp7PaIT6QY0luy10m0RnsrCiVowV5rq6iN4kUf5so+Hg2crrj9WNI7awr25WCQ9W3dK0TXFhSk2NIHiCm19acB3P/GLuZiiu6u+X+WI23EWYOGTz1o7if9HnttuvpRUbm0KZzFmiFPpbUadt9sQv5+KXj/UFn5X+QcGzGHpJV2H/o/7CJPLiBq6yOedq7LYiq/5Y35576/bDWXxswYEDIaiIUBXc8+37bJ39647Ropve9gMcT9BdQuH40rm8dDVb3/t1ris5Djf3XCyQR7jaAyNIFCRiSmd8UntSTqzX6hjE9YXaKoi4dcxddELYMO/eftKoGfERhPXRC/ypDU0yxnHl7zT6GYG73sNtatBL48ESFSOIijVNsF5V0NrL07yRQlmBq2hhckTSRpXP2XHDNcmio1excZe2rIYaFqNBR5P7MbYzZ5N/bfXGi//Z4h3kPQmnmJCqHlYVapFub+X3HvZNSKYZ02X+g3cWGbXgm0UT8b9bDwAM/jyvRi5rHp0Ul2PhceRyEHCETsRlt5GrHy5hY7LhwuXpwLvcS+ESMGYQLiSsGkA77epuDsmzOD25s9dbQyKd3vVvU/AZ08HdmqAqND11n/iYE2fxeqAGa/t7n459jaQaUBKDwLOKUlDDMZ8RM7YQT/5Fi2ecE53DRad43Vv752fIAbvjp5+7AECxeRqAx9PR1mHxlCue6t7/FFj3CO7LcZMuqsuCzCP20TXacEBWhNzgDYaXD48592F5zxBNOf1z+ODtPqaw330FFcVGOMTRWFEFxmarT+na3UZLP1xnX6G00aueUzGn/z4EH0YGxg8CWHTp28LkW9L+jUmHZcpXjkymENd+IZJy85vcEnPFaWYfzkVeH6/uztaGSVLHgOKGFxLItFXXlM69hPeJZUHB+uCicBUWwXWRDztu2kLbkRWafFrRjicdMXEiefN+37DpZe9/ECsfXEPki4v7zmP9b2oWZ6DRdUIJPnogsxiAdWhPnWwpSAUnPGd9mhii4rBqWyANz0SGIW8cdmst+IcibZdIXbURVG1c92GDfcEszx3+4xEzNl1Bz0FmqhGUgBbC/o26cWpjxRZ88ZVGJ9yqY9F6NnJhfEfx19BwL0XFFrYoWEdLJ1Gm0bpJXMt2ZpYUSAjrWmU8ItT3o1MLk1PZnN4j3JMWg+vMTFJViJ4HUZKkZnnp0qFX8C+9XNPvD6UcBVOCimq96SfjRhAc9NkBdt7JRTeJzxkZ+NCQLHTcsgG2AtPDzF+caucMXq4I06O5BUWAUvu2RPxwCeybnkqlo5WHtvYsMOAw46FtalQ4pauqmESEYQe3ohCj0CQJ0VdelTlUTuoqvmBH5hYR64NAQfpdL9kdfAiH2LqSKoX5TJ3PZ7ljRIdoVdXvewkr2DW+yHAnTl5Efp4p6reLcK78aSvBhIW5NpFyoP4GQu2ZHJq88/E8B+Rv+0PzZyaGnKchQtKAmef7+M0fRlt7YQhRSeS7zAyhv40lXN/ugRwbfHMrVtz0VWzO1XweBnlWg/gKX1UKbhFtqAaCBICNdvn3x/UWy8Of8budDhfTykpgdRD/ke2HnRYN1rC1JivBuKZEFdzlCtxD3NUy4kwn6oJ1bmPDgyDpQNDd0E2e8sKGAq6PSYdu/CVfsvrYE9Q1HzZUza5WmmrNHVkN3ujva/PnLCZs4k2SmxB3bl4xWjdVIK2U3RS7ycqmtk5ydH5iYGs999GaYb8lYSiELkgkEb/qCLTN5hkVbz1SGAz8BLtsEvM24bO5SgHGSwIUBj0t2tyKJVQvSvBMZZ6S4/eOIlgHjM7OnGaCvSkbY9gf9jrWmZx8rR/Fwb9OIl6iuTvv4xKus5MdxP22mhcfrKxCRhrhWnNvmUgelWr3m83QXZUeh6bQVneg1Lucvza2gFMOsv8t21bw2k34GLMmxJAN49YnDTn1RFwRYycDUD9SUohlIKyMDUvCyUuej7E+qOukn945Yq9iTlRBGAZyJLKI1Ft5p7DWC9WnSaaFPCbP9q9QxGJLOUgQ9Mwk9v0bgGLhdRg558RjTUbm4vR9EaB3+KnsWKkfX1sVN5FHDG9gU+1nEfR4TghjNv1hdQBg3mhcpFJxa/gj7ChOh4oWCMNj3S1Bs/mtWgwwgvrfgKaSDX/NmEuCwO0rLkqNMV/dqMPBkFPV212I+dcl0osK30UMEK2yvXSVpBVZEFdhRoynTIztIgdxGfghdm6IsXmpLHuT+0Qn9EvtnKwKKFGXwn2kH9SZSS6wN9BFYp3Bl3KnHmtePTn2/vofJYJ83yEVZfgDlexoWDwNrjhS+XS6E+9cdVuINKKPamcUWGV1gLUPRUwuNzuxuD/ol6toeD6j1a3svIsfSYLpcV66PtLZ/kcXafMyH39r5SqY9gsM5OnTOqlbu0pkfAKa+vIvDLU623jnFFRqKVq8+LDoup4DSgKEtcHrnO1MgN/dih/PEZz5Ymiewy8aGSby27ZuY2z4pxCbB5vKHucRnOvMs9Q/VzTw+O6b1ZXbvtd+cy+6p3wZBaVGY8rPE4OSADRyCgBauQNu3HR1qZBSAsilDb9/XjKJcOq9KLuYSiBZWojj2gcnr9DssAKqcjZZgd2Uk7KgJqLczRoIwwVGkd60xeYlMHPFor55SUxfOk4xk0zvte6rIIuYsPAXChpO5SxLlZ7gwe5+iGJQHeWRXbIRNjE2qWl3oThrHCoyxX1u20aBnOMbs8U27zTd917NXkoZSJ5vaHk/MnUW53ynSyulDclJnp5ZSqPZe2Aqd8YIM8INBOzcWGCRNQSWsyI+h6r8jodhH7d0vr0Vg+nhs6h01Or69NyoGKoAe6feC+aRIV+EDrmUh/GAbPOXtfXx+gy31mbdfbx2DV+JvtzOkVdjAf+as+YojP0gw+6uReFGUc12JdrkzGfQAeyYdmQghNxGdk0SI7yZb3rD+rzfHTLeSbU7YtVLfc1URxvOXWHcJbSad8zJsUx+tlNyyMC4SOIOehrYhD/pFGxOJpf+yA5A4wAEy6HcuyuvMvxTBUw8zkZb3vNPE7L3TLojQ+4v2fWIFv3D12nIIIhIEJkFR83A2RMSAeiLFA6tGegcCms6/paprPF4IudcPjH2Jy8ZyLACkMZgzI4gVhsNPeINAK5i1BZsNXL2UCZz13++TDLgaX8aZH18TxJubeaQmg8jvUI3miMZRSXQ39PtvIpcPrzIyEUAECCVn8Zr9Xtwa2od5M836SmWhQo4Rd1jnyCa6P1gaTVW5nXqwGnHstQEp2ShZgWwbAb5k+n0Ie5PMd0WOJGzWQQZvhc1nSA0VnjEW/tgbQlBCs1TOBrYfnYwA0Wsg9h51TZCrAnDcVQ9wcTDHVwL2QjRxWIibG4CTjI1a6wBztpmxajk0gDWub6qln2aGzgpPQSEAdn3S5r3zUAanxlBsO2riFw3vjabkwbOBX1RF/ZW55+9zH/R621y02uab94ryTL2ZrHxGFl9AHLr6bLXYw79H9dhRkOYymAixX/w6mNEdSRuTGCIRIhFOoLKcaGLZj9dIHc9PWaJ0cH5erUI5a5eLXTIAbUWSyvd4ceByweQSFtZzICbneni0rYpN79zHAo+N0bosrlLkI+QwMCbd8mdDdwbon8VmQCZVEOFfrJvPH3kVc0UafGSINsJYHuum+UuZnafvlC+4VCrVEc4b+W79WJwgiDH7Ly5gO0yL7wqr/HWOPSiY0zzkPK9ljLSTcdp4LkslqRimCEesD7YIzOlDaFkZ2622qsPwo9uYGXHatSMlNGT7kX3o7V/8dXnFGjb9LzslXprC3sWea9I8UnWC5NREU/D8LTpSJA9NJhzX+XmDSX2YiikkQLIcHOYUAGTgnXmu0erkBLcVI2oPSOR2GwnKRm2wjlXMzsRckJwOpRLwjDtCoK1Jv9F4m5SAnGRhGV720M3RkR1xyKXzC7ns72iyNYO8ygCcphWCnYrUXj02/HN0O/TCgRmSJPe54anw6fAZWFgEF/r5OvaCSnBHKhOrKEWlCZ7pQ9TDyV06QrphmdDTLoJPQD2Nm2CGFR/sB/dON4eTw9sWS1K8Toe1a2CqjozaaWiRu9ZEunQ7iQgG8QRwo0CpwlFJP3RUmV7B2FJxTtgsZdSL5GbbbL44neQzDHoIupfkeuDRX3wPnvbja/EZlhlR0sAKlQ/1QYgcsd2UsEWMwZFs262Z61n7ImtY3mHBgmkDu/JOoMT6OwOP+0c6KUnRoobuscneyMQR7PiY40vFSd/65R2dDpWFW2+FpSJz627uHoeetU6vCnPM+b95HwhTAgQFBegTL+/CjxQPojiSfQ0I3skF8n7K0kk/46AAis4B3IE6fSFJSkaL/NRKJ8/XWuDsxTjNoJxnuXaaqh08j2qaRIQIv6FRNCfwHa9CMEnK8RBfLnXwDhWYKmeb5Oj0VkzGQYoPBohO6l77UJDTQsz/hcyhd2h5wAIPpYVMp8L04+3ie8Yke0YjoW7dEZIMoxEykDQqvyj+bYIhmHE7DbHtXWGhM21N0pEClQBxfBMgB5zIKNNbBQcb6eV+6AhRiaZGTd3kOHEpIk1/p5adKxPY9nS/wlaPMlQXDx8Qm98taMchxms3mZxWEjUr4K4rtDLA4XNuEsPNx/RRgIj+heB5SqEpXmAz02G40YAdbk+JmehbtlA0jbSapytqzIoFJg0fB4BN07GZPDBHgO1FMg7PEz0fuMsuuJvbGRthccS9Snn3ANRJ5zYsHpuJbr7CpluI3xEajR3HwM+LVUgLdPckPqgZyc6JOAtI1Xlt0Ma8sIjUabGnuGfKu7X8I4UCObQmSAhwGp3sr85LdJJJHrAN1zBz+2BYOijd3X0nuH76M168R5PN4C7hLi5IjqFevFNSgOxX4/Y4TXJaq+u/RE/fLCNTd7tjR9FT/hGv56VuXWz65P2ls0OY0uZdH6Kwwoo+KqUUDnRFIDlm4Sbf2X18wkaH0ijXO0uAM4vB9jeCQ0DgoI+LN3dnAUswXYQxYwboyCJ8syhizFFVbMnFKX69JOECMeqKhiWbe7Or6h2ve5BCjnW1oJETBBrXIGckENiWT0OBUIk70G0Udh0LHAB0J3SfUcV2Tx/AzK0lNDiskgij1anxuqURs2rfaAuXyJSE+4W8VtTftlAzJTf9rtrDST9D4IO6sGqGmEyArKikpdJYjze9uVIEuErqLS72r+s//Ixkwm/YFojn8WcUMUBAzKIq4gU+i82NJYzMJw98m+wr6Hxcly1ICM6a2//4a7cx+hP03BY1i1BGjSgWywsR0lYMtI/623dQxkPuPud/Q/FEDqyp4Z9CBJu2RhhvVmnh8ixA7A2+lsbw/i7BJuaNU9r+W6EjABVmLKpJdUXmrRa5RtMoBxDQq5m8Jwcc/D+uCdB/pTwC4VTIYwh37OCFe89BHag7t6Vz18Qydf6iRk6GcJl9dAED6fRK8RDwjvZ6rIHIshJNidCLuTgFIURcMD7uKyL2qG7gQ9KfZCvpeIN6Kjx97iG4sWOZAzEHwjx2P8icEAyO2MwbLVluSAdcIX7EsHkIKq1JcTx9eiG3vsPV27UJVw3lZOuJubq9HDlox9e+e8byo1wJdraP6Yv4oRtM/jSsyEFHmIpFoK1/5VHa8KrE06a5PQThPOh7ebmgCuls87t0md1I122oA8pzVqtDfCqiEzHnClAQuAs4+agVd/l/eB4GjtThEilg0h+6wLWGslJz8N/Lt22kl9mRd8ccUlUQPAEwxppDnxvV29pCFDMGx6DuyM7DkE3bmh/dUqcumjH1HEE7gCNr4b+JoO+Ggao9/VeywtN6cJ7BXz6IcsscvT88Ou2qPy6e1VZyxNXBkwSwM5lK49QHkS3xgNC6SIdM0AnvLlNJDkKcGPJZVCjF6GX/4ZUQ+ouJeEdxjAgKFnk9Q81gfejIt6tVDayVAu92/EWr2XwZQXuG3zq34+oye09RZdMAz3uQHoFTBw9kUgBk4wIqMMA02WDpW4BAhfKs4NHKb+qSWM9mH2idygzJlqlvHkypnAWGbSNlbFG/bXBqj1BxvVGrJmTZFZuwPoxjU1pPUPbyY6UHsPph2haBeILMrNGAZ+WTZuk5SPKWmwdCIEj9Izkl+u1q0NnLPergklp9UlaG3Gn41DKQG48oGunqrBGLAcwgNBPNn1kTxjE+3k3Af5l0wLPJPGFbu1xjQF2gPHf93ElRSJk7rloQFbpoHfocN3+3Y14hK1SW1uXavLZAUK0W5SGS/1jyblqF6o+ZlK8efENT+cTJccNojJagMm1ZG5ADWufegIes/a9/HN+KBeOGNvqrrfqZl2MAs39U1WhRbAzLQDcvTpz6tnFnCWzKmFZrHD27y8Wd5eDTIfZxlZeFD2nmjCQKrHYi+DV3+tgQy1eZV4D2bs5yidg28AS3gUppaWRhUKGC4do9EmPviwwD+t2Io7qQS2zI4NAq19o6Vyti1TudFU+F6tOn/N8vKbBVaKxjS3MfFjb9Mn3aDc6LBPgb6arKCDjqhn1euI5nyAyGFuuuoenQR5JUbJVs8wkENc1AyXPlLM6fvWErB1RAaWVBsadgA0tUQWTjbKrFb2o24nSXzlPj4B+++BB32JQn3GZf+mjvHl2lZT0xUgvAl9hzGRpLkmdHh2pOs8z7Dt6CEXMLGZuAAVAYE9q3f2HBQy/8+UZTwqvxKuLZ2yXGl7r9OICuZtL0euRguAXn07GSNY4y5npM8Iq4QGDZ/8H8CqG7RvLDL2A6+MwcuHNVdgZ+1hyUKVkQo3qp5ij6fLNjzMRgai81EV9FHNj4edsLZ4g30RcobN7jAjK5ViP6oLkIO69Jkle68QFDKQnIitp7vFY/xPeUfAv++ecQglyYZg3PjpLBIDuSqmx4xThRenCRxBVT9eFa+Xb2AlzKvejWyQV84hR76MXq6wU20uNBe/P6CSz0T2rowDwAa74glQLot2ns9iAsjHaVsyTyYbQduAdXD7VfnFuXxokh2WRfu5WIOFMqwFmCYPKNszjyps6zm+FU0tQYVBBGFQswc/J50FZkmoaaOqM8JDhqqA3DDh+GdV2JEquYHo5c1f8mhQBw+fN9g3OFhbhkTrYKjJSAsFIVdphvqg260kd3sPg1fXtjMAVZyrc9nbg8fDoOLKC/AveenwQQUfcY+6tCESX/xzIOBaj4LJrVf1TWGR1neMzi5NDvYQO2gRqDjlZevzsXl4Dlq1p6IVB9LSFMiuINakiLPIj59HZpVsIWVOJWbERfYslyAGihyHzmEqXFwoPXPz9xscyQf6xBLxGwvlZL/J1kVeazlrA1N/gYn3yXDX82ynhJYsh8cXVKAl7aljesivOqa2Ffp7zfscpGvZ//7EG9o1fO0liTwYoHPCorXO/YrRDq12xyyrAig5CydelN7SYbnWGDVAAOZy7rU1gWz7X6I54z2ayKU/hA0L18cqm0zLBBS091IXGeTdQUTMmZqSdmhxJNWR+LCzqomCuC3sRDTtGm0/0xOwelqCYFMGGnwla7OC1uuF/MiyrlVko6d2ZpNZqry1VqI0Qq3gLy8nW9i7IBxeOTekOcQ5hvQPTBuX0e0X47Y8chsOLKqjY9DoI8gjAL8H2zm3szK0sqdcAYlBKJl0kIxMCKQamXMnjFwaKAl9Er0UQEYdOipAw+ZK6HdczwHPGsw6APB35sLPvVHVCB9zOSQU1jZ4DsIoZeF5kqHjuJjD5PA4G/TL0YVLLiGwE6xI5IACRfnTPMKgTOtMfrglDlgCKpU94T5yQHpzXT278HXU4ZZoy02Esi6w+LJVFZPyXLtJlkWGS344uVZ6hQ2hcwNI33DXXTZ8aQnMFuRkzkz50rc8q1b5v0CnAeyq0rW9Yy4cPA0wj19MY5Y/FwiJKMcFCAbrIWCTrVcf5O4Tllz76CV637/sqtcq90/By4gckeOiphbaUg41NnVNV5s60uQMg5GJVD4gtMe6ET0wOB4eM2vfie4QIAbcK9ED4b8YYXRPwBr7KfhTBISlWGkZG2K9GqTzH5hGC0SwuawlYJ6coB6tOyKHXacYAt6cbvk7WaZsb5fZZz5MNLVqa2XMpAjFQmNZAE2f6mgPOWRGFEEM786VT4LMoPtP6KJM8Twhw06b4TZzIetzFFtdANa2RSz5BBAfgmhB1e8zYQ+aU6dAjkJO0k1Nb6h3GwgFCh1NgMKgfHYiw64YD7sbWrbHDZwkrsVy2+vB3oihoMR0QFQeA5YqCqiqG6E4ZBg3SMMJ8UkgA2miJRN053ycLNKGc3NyhWmmlpScNv6yXIGtlI4BhyaeXunQT49MLm68F/a5XsVIvi6wP/kVdk37D/vQx4LqsqRBLfIrEkqaf41V57fb2spzEAZ2BDT2T8gdm5OTbFIBkBTpF8DHgkP+Tmet4jnlZYNSQew29xoyRSwCLB+BD5pIxg0BqHdpbOvW8D9pQMQdJPBIhAVyAykTkU9n2pGvO24hwAX8yqjdRQNvqvVWOpqmB9sfJAfW3pupV4Ou0VxFehollRMx+AaCokTyEMVlWNiFDFkK87LlWgqS4b61WqC7aXY5RYWcsvAR+VQpZjPOz/cDoS6fzVAu5YnCmGOXUjmkZTHQBzmebpPEiYjuH3uwv3bSWWLNfZIcl9Gmf8neysVdxDAsjDPJHTdyMbt0Sqc5spTDxwBGWo7HFL9sYBlQukQvsTs4N9F05ibOTaYkh5J3zfOurIbecVafrfoD5hZSF7RBdFqiPgq998f9srbOG8YmJmwdMYUTyfZssz2gnBJ81xguygFl35jWf2kce0iQAOIlPMdT6x6MM5OGFq8mrfKxyxYHRCZS0tVJ2Vxj126kNosEiltbLQS4fYDC9OKusZe5OBeOe9UFTZgC1NWfxMi4SY8F+4KkKz0pJ8GqSjjfAPk/E7y4j/70IiFjlZxYRmSVxLShJBa2uZlYIhOhemNpV/X/pGi3ZK/A3ZBQIfbiqJMwny7XKAgySNNNrEriv7qiEESvyw5ZPNedcSsHSxmP52ZMmYKtmVz6m9B6rt+bPIJuXuv9tFWe3JVrafwLVF4s4kpd5Gecd3WQAz580beAN2REp+GhbsH4IlzdYKv7Tah8mSLOoo8riNh5Ce3IHcTbV66lNcDOmFPO43vXqaaEh5IR4YMIcz07bf4QBB4CsOzOvZJapOE6KTNpBEMHbH/5K096WUd5iaEexLYdK609fHWkZgur1IsJXAqOQuKeYSvJoU1zMY9IoMakh3+6JKAqPRN3PVtRRpyFU3iyABW+m/zqOYh3motzNNk4zk3x62HNZ5w8InbpC1NXRR1wC1HFTBlsYrYKRYsJ59IuUkPchrrjIVF31zd+O6Zso7IBYhQauTVW0NmAOI2lSj1EbT5xic7kNB7J3YV2L+ooq/hrZiOG8wv817gZzor2h41YB1vmyuMLsxoFKj60sVJzxbLnKKisXfrACZ0j/WKe5XgORCONHTgpoxlHbfDF7bZRyOPPu27mqBEYqfJ+jLfKC87MXxKjLuPExIpW5P+B16BRWwcgQ0GEzbFc/BlShO5ecs5HmLM4W0J8wuLsZGEtRuX9djvs/6Dk/kQJ66AFINVfCCgYHLfh0ANtbJX1V+e9ljYVZj7MU3bb2vMQi0+i4TkzXpxRNTxCGVjGaJyuhX3ieqOQSn+B52neuTiM1WLtvFuLBNQUjL/+uxcL44iqksffiozZz9wNAj8lU4XRS3FqySvl96ahL9nXFCGMK02MpIi9FzmCq6yFJTbqJI4e0LgTOKPbaakBIoYG8xcBurbh8wBOpSwQCe9iMOxe40pAieMP6g08NEZnG/ImTTlDFBYClX/K/endoADH7figMJje8ZXzR3cCIEz35Pzn1PrHLghoEOr8WYEqaee4ux6/EgXXsbwjU3l0COHQFMpkFllwydKWuFDMjDdBltAqzcyFE6A6aKRHtPb29oJBy57D5bAtiWPoFF5/DVxS0nF/1oiNGLDQr5Id/A8qJTSdIHZHSLZXCrjvQWWPLa6PbePzF0t6MF6F0/+Cdc4ju0CgKRC32B3EnWABaoyDl7Pf/hE2vbQrRNQYnNSZXDiHTyy9eyqJy/VJ09E1x30/ZoaMCbirUwH88FWghdVW8D5DL6YqyqRcjgu1MYnHPlXW0RG+EZUw5pS6DK9ewdATOvPugq0KHVE1Mrpkeix/fluFtlk4orRARP/fW7VxDFpRNewqQp9xOLkVqUIi1Pqf8cMv+4270xbhIaa2dOs/oMcfAuomvk5OKc7jDf4Vgnk6fx7PZzIQIWus3Jb9CH1tM2fozNXa+61jCgct6SciXr/8/IkRiM4yZGCnlIQjxyvj3SVU3Jo2b7MO1FJ56LpGL5WNg1cuUQ2wYL/ww59NsU2Ew1UEswsphzwWEAUBCgscobZ7bNiXdK4AWgi+oT6m+Q23EGcVRbXrqzqg8v5dc5660ysoel+vrCGqDUvEU7RCSRjhExAsxEWQLALYUg34QWcHbEthDc7yyKHxvp7vOwxfhwPQ3DGqxRtS/1Tgvyu4Z+u+SYVOAO09qrf3Q+thCMR0bIPXW+4re0f2gKGDogeLZcFUBoIvuNcIW3a6aoKFsopVzO7W9hChRn3QDY0Kgakn5Ib4ZJUjKaxwRdddDUS0vIZUxOsgJShO95wroQfxPIGJPI2Ra5ylCMLgI2ILSa8JgWdkpBZqhgdg3EVOg4/qPIUOe0imvb4/DfJYClid3tgl0thgmKEEpklB82U6bDO6nQ22yAEujp0eOGDwDXtQmwYQwjdHPRsxeQbhHpt10JhaQVtMbfJ41V5wqQ+3ajTv0jR13BJGY4SQMCVZnv/EfKFZB31UW4Qi1c8SJDPS5ljWrh2rUmzZluxnnXS4kghCJC+MEAf4VU1u0CyaupFXYsR9Bxle1ItzzhkYLBWrFtF2y1KYPmpbFCmlkLFtKX8C2XiHEq+Aq/rAN57Rlu+m6s3M2DxDMM1GUfzhMDhiPJ2oDBij3CIAnEVVi1YYSIhHYYvdnwWvkb6gHFjQMvTXhU6az8v57tL+u3qJ6BsgQXzn5WutQlQm+BS3WLkWp3+Rm8iMQkz/gfP6116guJYTWnu79urs2fKQ9E3+s6Y1e05ZapVPkqeJ5Lvw7f4pwgaSca3McZOoIx3pCI1Uak3HQUWIYiYDy7R1KAcNDjvFSvKasg8F/fO3g+znFhZGKJINg7CJZu66mqfJTWRlXNn7ZaQTpA0kyqm3m0Hvy5AZNXjkVGWK7nwM+MdjxW/zM9sybb/c5hsXnneZRKPREckEhRfBToHcIVgGn2MPBCbUy0iJRWnRMY+0aGEcKY/1MoJV6oX26jQ8yPVPaHZqhLNMMu+9HX01P0fhpLNXQaUpg3c85hCClpvZQXi7gIiPJJGzegnURpcL8LJttPCrRRGsLHVFfoQIgwnG1tryxkmKfjtGFZquRAGsG+EnvZPUPLjjlb3LjImX5Zosi+gv0PcDhmzZHB9Keuzi6vGbUJnpR04+0Cx6wUZ2MnxMTuOCpZ/hdkMTKnYqFdfQHm0FCMIkn38r9o9vxbfu8uMwCBqt11ZnIj44btZqWFxZBcr9z9pYGg4ls4S/KYudanPNqrBuKTCjodIvAy97W1W6PJ79xlffz/P+BDdpbTxmgY6Oct3ZRWI4AsslJ2mM5T38z1YnaURsb7oOOfnR6dnWTDR8lzSeuF4MABcxo8jkQJyyiclnznzaJd+3ZKtKIkxEey2k8uUtia0mEFkVpUXS1GEZ3PplgcDtanhaEd2eiojNt6R+llnWRvPVS+ySF2+HL6HhW5RXUddKyUroN2Dafjd9HrISoT4yumHss+1y+ic7dExY2iqIHQGKq/ypbQ6AJAKD3z0FZwZwkHri+2AzMEXY6tnn7DDbEfBzMrgfgP4MBm57+IuQ9DapyYvPXBMIu9r5FmOO6tae/JGhQQKDuZ9TBbmwsVhr/9zAOkyOIH9O1vGrn1sYgoPyT4wBgVc96RodoHaF0PPmBYbqb+LrzhtzFmmU6iAxZFa0Qda82nSlMyTdK5kvIJea3MpsVhteC3JNxo6JoVrquW/2vAEE81sQdQyliDvDa1CicbfDGVPkr0WhD/vrerWvI37NK1j6DvHBXLIjWAzmNLUKl2hhsvDHcxLJvdNdRee+MA6ijDfCpkKAo9IZZKIAUtI2S/cXYdNk9SE9kEn7HcomMQAadWcCwL3bFgSsOv7LAtaw9ym8NB7voKSesjOh8g6SC9Rst5eGKMq1L6j8T2CBOFP3bi4zYjyWCMU9XESJSDd2BwS1cFuFgPYZI9+RZH6g71IRksHl4s3fdvCDsIDItTCoN8ctgo2MX2kbikIEvcT0+j7GvPm73wblfYnY664jrwJAHWj0/0YD+piZjyTsxHLQaQ3LuUokWRXBGtSDL7UufQ8YTMKF+I97gokGAtep9Ts+bkQCVQBXm0rr+LOx8PexvBQ2Nk09e2c+QN9XSIWRDkClcqVjzwt/IPuqLQJLM2dvCT5GNXBMDFJk/vpClBY6UWR3YU0ORxXAHyERI+o6NjdKgwaalFgFLeLcSF8l/eqPeaZ2cLgo1MPO96W4JzJrTJShaPAkWpfSdQQUTYcazYFulj14RM4uB48WcFrAuDGIxPxT8IsroF6Nciw6bg1hufRkDpmU3DB//4oLwxAPqkqutjIA7Pf+Mf6IwjZ+xolenbf5cjCpisnBLcpp4dycg4f6iUxu9ylf8XxRixk5MqORs1/HR6e/JZOvc5+gkK/U2KaGhk9YQRYfOczqZPQinkBaQF+GD2IybqkShe5ceV0FgXGwIaVzHyfqndBcAzhkzbga1bHn0mKmma5bmPYqkdBMNLpvZQAyM1ubD31olhA3zYlmAd6z+9tHQTwCsEqMy6z0jTlAUjT+LwDySMU3bFbZPg2lTZTeBdyiiikAJnnENi4yDopZAvIGpvxaw/BOocJCW2l3XAVlM1ebPbMJXrAz4SshoKz5C3az1sD89kXG8Z0URAIImJox/4GDPa3J4f6Oa1WzQpMEl3t36o8lMayNDZ7v1AtJhIrrZjcc0B9iEykgRylQg6FihIazuWOWX4lhKu+rLCZNAQYzfDJflPTngYbD0wcoZBZ7DEZTnJrQXSal6T0JJ5OEIWdMHkPM39dIkx4yLyIUVcDnfPwvc0pRz/8TZwOvFs055N6DWWKk+b5QgjSrv6PJKQ+ImW2zwHwxTG3GLyEZrq0jHnYo+srknv1q8LrFcf4tz/brvjTVx2lfWK24yJfkhldohs/65qX8Bm1W2psiCBR73QYV+KWfkht93+8yV2Afq+EbtNntTiFgrwTcBB/C3x2+Q3HIgP8YtV4zVlZWclRvBkZpyco+jmSIlyoisXIXNw4v+VSTk+yBZr5QxrtkkxBkRNZGTcC9ZmHeh5r+UbI9+9NY2n73bigLod/tlwWPI6stQT5oyfFtAGiPp6BSB3dpS1GPP7DKUHDHINJiENI75cHkbwVUBxHnQIIxkMmiB5HbzYBWelZUWvr3WGniknroNXEnF+z311KxbDhSEvVRUzi7U/uMoza87+WBO6Y6EWkNPvOh0f03hwsPVubAJ9LhQkPHmjp+N0EEANNbJwYY737hHn5HnEMwOLRCTGiFnqaV8xh+hkK+uToLmEqgvtWkjAI5XNPUWapIJUQlmxIx319hbxaHKoja/1FjhN2OsHo9DyEb5GzZoYZJVsH9dBx86fZVSg0561MJ0fMGDeUnvJnb7TQ3E9g48BLEBIIehm5IzB4gX6aqKpAFFliG/jE4k6A/NwdS0cNc0DJKsxKtqkHJRd2jCiTU7gdgnTnROIvJ6sHg8tEZELtwrvuVXo5sMl+lJD53jvcS4NX1RhM98vLQVGLbK59hiyMK1iqgrVea2ctJ/clgbTqQA/O2sTzIK8H1jvlc0feWEnBuRStZnDxAbSlLb8oqvawfwuhzqvblEXnqOgYvQX6rqID0bT+Rix5Sp55wyGGgGH/yMETIBYt/7B0sgnOmS2DzdRUfA37GTKegJCTLFO5oajoKLlgCpG8KQoTD3FBmWc6g/bBWK9hA+wmI+2HDeuSd1fcOJxzJnWkWEInSdwhLCPXiqewaxMttEz3o+vyykhlYs2zHilcWvtHuBYf4ys+4bwLEF3QiIhSQjp2njfUj12ZpXdOL9YBg2GQ2cUhbRK8mbAUARkIhxD5eQm9tvTtOrux7nZh7Sa2GKTBgSELQ8SJfEIizQt2eb5Ga/B4pxhHl56KBjMrUgB5U9JfarVDzesxv4bAfT3yAlMX+9h4A5gFtn5T5o2VUx6YolJRCsELqECeD3NtvAIGABwainE4RtU8P0b3SkJlW2qInvRT2dXplOrPipPUQv/wKV8ZbZ1RUQU7tngbcWFcE/buG3FCx/bPP/rKFZq6+g8uZVLuqil6ED2D0QPSQjPyktRZS/KnRMrmi0tlLfYIc5Xhy+oqrL61smd8RQ67z3ScpX5w5RiBZvI74dAjRFzSRSxAXmJ1bO2rK1561WwL2oEg4wULF1dVRaiii8k8vMtVlipk/EM5wjKD+GuSG1myC8doiZCxa1xGAhSr0ftsCkS9ymHSU5pQnaoZdEvGWbXkfB0azuiducHG5xq1FVLwjI+L0UEBN2FgMKGC7JINpeibPe+iVlX1twsuesh52nY+NZXN45tnvbT0JUsqXN9kzLDCnvDJMci4kGKPiYEQO44NELyflce1EtwEowHtkOsOiI6x0lB3+zX9Rs9DzbJ6GtMWmrZw0CY1OEkwj3DHlvbA23BGmGPnNhJFof6fJjEppFtFvyrg5CAg4veSRVsEAC0xay8K0t1prpdCDcoPleIVi1uYu0Tbuw8Gq1ky0fhPpAPi4LwISX5RYM6MKzNpqTUCCGeVpcFHezgmoL8TWhpmesaVzWOX6vF3Ptrg0/mHoMBgKex6CPcYj0NwTFD9InotEC6zFT3zoxNV2IUI15pguNwJ/cnUUDUr4n17iNv2cz6BFuMPrTKKx5aYmFOieQtrTzuQpz+NgoM+CqKWdt7Kiv+zWDg5oLBPT3oSd/wAYrPtLyJs4q7Hi7e97hbR6pOCZDy2vMpVlGA13Rau4rNmIVK/ZAGL9SPkt9+tGEc6+y3BrBvB4aYGvYuxdEZ1qXWyNb4zQYArkVQVqqI7CcDxwEYZrpXBbAi7jYEOroBhoWg498k8+Zc1vXa0vhtAJQoKCeIe06neX21w9Re8L0YO1NrcZhugt/K4T2Zj58idh5FWMCMTHTyYJlQUZfaAqqFez0CCC3BNOs6hYpjJ+UMhagXovcjvxaNQAjvTNR5OIB5cG729A3jpZK68K7Ot78Ti7CmZwZdi+4ucKJmhxuPVzusIfDwUgjdRwEkmQxGwTaMYBHPBzykh/FkNJJl2oGnQ/BNTbQPMo7pCN4dydkrB5kGrwUtzRV/VyO40Qi14e/7SC4EDJn6SKGmHmKuMsCdr8jX941gkPWVKG0x9h1Io3hEIzcMp09NPSsjGKKcAtYojUGocjTdCiySPgkl2dvXH8UVL4pd9YgqDzw9ZO4sZd0kl/sLqivfhlmRtbP6oVx0LOiY/uE48MGb8UVfIhEn5V6qqQSHu2lo7a0t04VieTduC2hzes0bpDCxpaKxe0Hx48WQ72iXMw7xzlyKSZhx8oXKDZci299imINUja0XMGJFoK5+BZjqhnp0bD7hp5e5lpIqpW9vSVdxz6nUKeOpjQSkWohpMKR+e80DbMJGGjJv4LmcpIqV8Bkcqvf2GmDcmZ6DDdOBdEuiPGQ2921LhsqDFFpFKneEZHmWKRR9TgZ80b7fnF6U5MkIaEi2anUJ8ONOdk5O9Cedu0mF6vO++8QLOrkwOo2gsXGxia1oZoFZDYUXm0Ko1LOPEnVCSRpxd9qpuv9RFv+Z1lqLeQJ95xkAK6ssWZg0gUbdQYyW1Mf/dhNjR/HjfGzn6SniCpNqwIjzi/ISVZ31JEu2O0/R+7Xuqo2JnM5m7vY2QjYa6e3Erb4/bUqwuMFOO4g+649ibuygIPapviZyDZ37wZdCiXv/DMLlXDn+rBMMHmG/U3i6TKaPK17TM6XQblLVizOcSV9RBKOkuag1EgCVXBQiAJpjU8VdZikMoP+jLoaoCipDsyNAwAt0e1mA8PQwi8Jbda3GoRfz6e7ZFDDVm1gYymigEtN7UwGSfu7YsgWPlLx/jYFz2naJq18HVKeBJa6y22S0TL8MTKPMgfFgnpzKB+RLlEvZYKCJglu2kvVAYtB3JdB9YEFTUJLPW0e2E5OzNNlf4Tb8bhmXlkvDZyUEeNBufQ+alYVf0WcGM3LTnoL5a+OZ3RzzF/vL/+SD0Gri4uY0Oxt1tDTR+m+w1PvM5/ewT/vW3Rv2nTxi5WQUMRlUpVUcm1KSvunskPTVRwgcAXIV0aLXIiIKZRyMRABapU0uklb5VXdVYiRWEHulJV0pVZEXErKaStatJAsR1dgHE+VXrIpp/muykYdOaP4yBRIUQn+IHWbQf9RuedqVmFE/f1z6QQlytrqvgckvpqnLsJ1PjKOqlIeVXQwFVdkQW6pGQfcljeDteXW3iSOCmgLI0HZklO3tKHvkNsRxwILMLgimcOdDVfGG1Mik9M2YQS/UtiSMFJGvljsGrT2DDH70Rrslz8l/hZis7siEFAZzZVe+ZsoDpw4aeRfbdhOk6oNknnYAmUDSLMnGQMJ62SM1GDQDLvYwNMP2HsdBG9YmWLADswMkyfajzsCroSnOjfgRQSaXAKYm0Nq/6V6mG04SV5/SCJ8gGCzjmAItXldU80vdNeY6MZvx/xw4pN7ZMQQbyI85dMpeJAH1sxXuwTFYgxCclHFYVyJpuRYiuZATkIDT21lUPEyiAp982JF0mqbX8RF7fD1l6mlh935JZSE+VRIRz7yp6m5T6ax41Dvf2ONoVdiphq0KkI868zmKL0BS0rs9iwqhdrDK2+Y5P1CWxVOVadIFqR0k2tLQzmDSu3MibveFkNUtUQn4stD0tTQEMzJKpXblROB/8nEfyp6fwcc8LXkNi27mYIAeTShqEnhopCNd4OS07rOuOCzHLbJ6SSABhWT5wmj+scyEdjWVMZauR1mK9LPvOeWeJb+3WpfXnB1oc8Sl5A3icEL7NIVtgrviDb0UrEWGWKF1bpk+ig14ZdfWuxcyNSodzacel2cFnYGA9t7RKFlvzJPhgZgUYuurH4hAmCEdcqeA8GNuoGARXlJvWol+Qh9jwLeoYmCc80jNzW7yKRjovz9E0fgQet8kDfZox2deBbj4fNv+5DXGKtRK5uFa9u6NBu2e1EDX00DYbqshM92yvMtsDpTMcTIZKM9R5hBhZlJnANA76bbOcClf3A4LsKcyCV4mx5RouiZYjwTSLCrA2MI3+zkNig79R0DUCXbysy/lRB3kiYnmReZenND6FOVh8xvvEsHPWTgOD/NhaKp0cYMXhVnSQ5h98Gv1N52KUY6GlafPagQDRqdVB1OcR0U/UBBDpwR1WC6VfhSLlvJBl2DOWOALflICJ62GP6xjnDmGxI9QThmWpw0H5P25hz4F7gsScuGox4KhIdiX3hOskI/iulUKRQu8CR16n+uggieofw2WahEWRCsaq09NtoLZ/zxaM3LHNucKVeCiKp8dZ6TEFFkVMaxhiA+Ao6fQwOFYpvtfLMi6XKJpj6BzIe2x2zfLqArpb8Jht4FKYyRAfVZ6VB65lkex+MHRSuBympibAV4kE7ixiOxO+9wkBYRMwQd1kXonNzj6lL4RtErxREARu4uyX+6K7a/uxVlex7qeo6ERwB4phsuIAze5esSXeqzutwUrRKbsrwmzWX6id+n01CA17EKCEkCb5jqHXq8/MdgF3ukuWwUfna34lRsE38JihNHKOW+bLBaIazslH42/ypsyxWrN9ijQid5UGnPBUylX/h331Mq+S653exp04LmmcJAprC0mPepf6nJHHtHY5xnR768vkK7ux57LWM1rRPE1EvUiGuI9Pfx0eGooekc+MXVJNBAdHOEsRPGngINB/YLrv3dqlkp4RAAbUHiKfpf2H2oi+fhWmHcvDg6ALxOF1BodjNNWSwHZ06us03U9yqX5rCIO16UW2gVqV4nSHe+quuCiXbDu2YG7e87TGJX0kWz2xx85mG271j3mZKvPXv3ZhAYXMiONne+YoQyGq0PphPgBClQMMLtZVEytnkOLCSvrE1ygk0SJJamwpzNXDdJRndhX2ST/iLtNzRXy5olgi7dZ+R6I2OiCkV4Y3b/tCXXgD7jb3to6+GzPPbefIbAbMdDGGdx9hV4nOu37S2DYHjcOgthvabh28dEggRg/Clb4w1kMUhM9viPmFTMRCYC+xa8V3Da3cJXvVLPdyW3ojQJkOaV6lqCXeuJXmwojKc9O0F8Zhx8okFBXjW0mZGLiYX3c93Eu3Hx+e2UVR7Co1NnTNUWsC5jIydPrTTwMqRHeWkWhmQgkusBDgcbuJuhhgHA7BugmgRiEAuKbtSWxjMV580RpewxdFdQ8uV0xlRLnw+8xAPvR4+GqrRLfGtwjFJlnjtLcp3NuYJ9iFLg3bOkI3ywNWaKqCOtAhYPcJLH4ZqiSA1kuz1GDp7O6O2GuvBiotPaNcLGCoCZNPqPMG3yX4Ec20HpyoaJ3XELhF59x8E1mAVg66wojAG8VgEwiCEb9V0QfJQ0L+aEp1t4LitvDBeYBZEJqyW8WYKhD97+5u2GQk4kerL5330Lebb1nd7DsI93tamOXxDoRr2DRJfReLwG2Gv6KMxsnubAEsPHaxbTph0ffnjRg0cP3h7QBLLjggZDGlAReAsz+id/LNyrfY0gRITln7LHgMeOTeh42zA+kBU1F/Ugoa/V8l6+H7zR+Mbhlq86SUc1fiZdeVCajAKXvZKP2qHpykf65hFCwt8JWeFs4nj+nsHXkDNMMEnXTtbG0+cooKYxLZtIrbF4UBhfB5+XF8KGJHyRMDsLqfIKph1lHdVPbxhoq3RECKi5dR/LHxSp8vGqxa/XzTF6ML7M6aF2J6wQyrLOE/qDNCC5d5txO/a/pu+Tm2L9WwEhKmCYAY22rjukfmCaWgUcuRMH8xEb7+BJ96v0vEs5GGmNtB1/mpj/NkihUmYCNgomMsRaXAzJwRG5phcE971pZaV61yA7Q1z8aPvd+yCCcobIp7C4s+kSZIlela6Y/2bMSRjQfiYBbWs0RdFXtOusqvsAzXVsDOr/NHoHuTZxk+yr6OhwaYZpksJNxOTBjpdLpjFMqmiEZvVGL7tQ/kQxyr8a0zcGmITorv6v7NGWt7si5Fu+Bj8s8xk2yRq8Iuuc3jSXEgkq94QjV2yaxbCFIj8QkB2eI3d7OKHNC8mypd+lIJeRTVTJDuTIS4SZA64pIREp9HGLROQ58j9DLQ1hHzCM3XR681DqdcqF0LBbqqmtcuBum4NnNPwBALtASlTAWztgWGFM7gaOoSOhWwrJsMoiSfhMwWit0r1ZNc2uurdAoQ5vsTdaIYQ5iSWTRu0avSEk2KgLdz9jTCOzTG3WTO9GHnTM8Qc41YzbXw5f/oog3w/74WaKdJjW5mzUElXObKD9+U/SOeqdtdxk/4CoFGNEadDOvIBNyZOsAlX/Jq0UmrJU6Iqy+MrEJdian5X2iKeyOM9ijmXeEHgpLRvA4OXuEqc+yGkPiQcJrwrVyFFHXQ5y/zfupXvbV0fpScyMNRFq/Th7oRtKBQ5LVGqLTmwaBFVBpkbDql02MiIAqZ8GwpWZ+U8FQZ028zi3ocJK9C3UzJGaSjYIHPdpScMR/RxF6EAQUPe8p75vPytBYMKDCOZxjpPSE34U9MZNpeAoFva50fEgnJneqSXsXtVHG0sIUSVaxRXXkKDvf32TK7Lwp964TEJzkeI7FQkO6ZXEfZjLMzV9YFeIlWZ1/HIRqA7e8LKHMLuml5OXaVNKNL1YUj7+19mYVgQEshDWJPDZZSIqa3ZUquoy1MyTEdxVVPPiqiiQ0mASyOPUR1/Wyg0haL0ksnOmX74yPzr3UrDcUkAYey2qRfL+gzqyKc6jJpr0eZVv89BPrv/JIO2IlqSfw8fD5faOjMqcBher10aiZGsjVYiYLCly1NQgGNaRBmATgS2Q96UE4RCre/KWrANbBSvTbzULmbN7bJh4zYrqDNLFBlfyN3u4Q5xZ3XdFuJhqG5ZiZLJ9XO275lpqt/2hs0n0jK0mzRJo6wLIUEpHWnMLMnv80ziUNNjdN7N7LFvRmghII3eMU+zM2eHFsIjfslJlo3lyDB3ItbSnvQg2/kxo+RXYVXcjkyNVTjiHrMfQgJSr9+P/urMOYtGoz42I+Ct5LimX5izotYKSf6Hlx16LOOYKXJ95CeXllmJT14SM7QsqcKC67ORZA+nyQwfVZHHANT7Ks7z4iJkXRIRxzc3pEI5zySXphdvQOFuFfC0IiheRHToqUEAch76FrF7+PMO+PYmE6mFZ+YybevlE2KuyDThnC+UxqFQzNC5zrNeJgJJ/WG1d64Gp9wyH9n1GGHoKUcIdz6kjzuUxqLFLNVGkb6zsFKl3oyWqP1GElnRdc+3atUrJSkfNRro8u677dqao5bLj/Dzu80PD4B4VCODkn7DAmhqWgERSCEYKxypysti6PKqNllczlcZRdKEUnVP4pNhZJ10RHY9NDJ0XTL0O8cuUiVesKyYkDUJ2Nos6CBprKGkKmKHhplJYLDEKVVUnmZx4wpbGiYKbk9JLaIam4sfc/CyfCZjI/aQUb95Y0b3/LfeKIVd06ya1E/MICC88eIZt7cIZLx1m355izpCmw3rXpVHEUFqOh+iE5FifjiH56a9qFwJ/Qx34ZCd+/jtC4XG/sz10CwFM9D7sPxtMKmrpST+ocNmn8PxB5F33SYcNcWLepoIEcOcDIwn7AQXKpO90qro1zEd0cxqUiHGaMUP1wdqZ06jPe4XHhHyKmsxl6jvFd/+P43DFxDdTwa9x+ncXKlBiKg3yTsluqjmpjQTsxaYI4mOZuYPqc6wJvbnSICl675oBMgwnZ2WE48P98FXQMUA13F1qqOUr+q9uwikYbJud7uJtSmG6FGwcCLjGxk+uzEAiVCCXEZxuFO5UP50VAIX181EP+8ciyGfqcQqfnAOwKNRWp8z5a6SZt13AhpKsXII4WewU1vgSWpv4U9gGO2PsGoVrip9ZDmwN+nNHDYRWzgWVON5tGvLhICt4WkLrO95YCVjDgMKBoC4bc9pCKGUScuBPu/hIC5+VOtAoRmAgBtdHhE2Z7kY0wNI+7z+0LkXQ6q27Hm4a7Fy9CAqTHYCLqsMaK/0nWQmYQcKZwLUINQZVxz214VdC7Ybn4En7pbWabenwboMyBLZHSbKg35Y68imwa8loNm4j/S8i+pXm/ptn1K/qRQD3j45BoawbpFlr0tqGG/exfb9sFMhnCIQdzwhdcZ3nSUDomvXVhh+C9S3l9CkvgiVCbvPIPnHX43WOzyO8hxmHF6BIz3SLs8+i0/Fvn4I3uoj+da5NvcgDCz0v+5UGqHxoEaSUswgKoaRDjmPx4WtLoFBCNHSmrtGb52K06MvQPrZpGSyDtPWu5+SO62Z8QpjC5KtanAhkYHqaZ2K77OW0dfGxjE0KwzCSCpjJhFQTAFmvRkVU61gvY9ADZwVa8eSH/gK09Ia5Iw5Rav2eaZAW+zPkJH8y/Wn3gTE8JuC1cJ9SpBEZaA1fiSRIs9pjWOjF+LDpLsOyaXiY4rPehCtq/pqfHAPh0l6SjCABXZcvU4BlmhqYiTH+ygTUq35ACjgPLirPYpLJyBuJ5SHG3TKeucgz6GzlYpBqV7JlaFHcrTa8sCpYuxbwUA/xf5Jg1CTMXeIu83b4KWWa+oDoTA3/gmKbjphibENEzzI3Pf4zreIeBK3eUTWi/+e4/NlJAV2tapbUWmZWQ6KmqC5FlEmBSHKetg8deb0fqh/rnsd5FjKnUwbqZOqiFavWVJvREpR4s7N00UHWSbKF6ErhjPWS0eWhGHK+HGpvHXpZshi25YFo9zpnA96UpFpOe+EwciLY8MxWcry1qUCY33rL0HQiZQQGhQZQopWRyJv5szg7WsKSOaKsdoScCcoTvWLjiLVAwAoDTSHgU1DgyYR1mhdsEgI4/Pp/sHwCAo+3PVFCCfoWnvQ/+QhgQbzveVkjYWJDT1oZpHNjoTtSAvbT2DzxZhe6vyxAvzCuFt055gjjdeiF/QCuKlBaza59bWYJEfzdXXk6SNPcZXQjVqQpCeNSqgzfBrgyoSH4YaXl1lc/4POWrgzaO3X1xDBR6Q2MEzPr2QsHNhEVT8cQBIoL9C4lj8cqlHZOhJfPHHBztCgQ8PgTlbo1zsZa4vMfnIcKYyGS1ZWLAS30GHuwWb1ZiyuuSL7sKJMU5o7fPxxsOhVVcgroMXYvESflsqnoO7A1EKs7oClRah9OWXeBjakQO5Cxr6UgE2VVwTCq29DlsqrNRQPdYrCCQZ+51cdJsqG2W/FDFlP3kjm6Va5WRoMN0QwrkeFMOO39WocHoI6sjMDxlUjbuSqfXAYXU5Y7UVrDcQfuwg9SMLGXpx/5tne6WHqCsIQasNUhtilEQ+Q7vFlhje8xeua+eY9CD5hsjYXxTrbW2TnVCRZnuBHenX2/QbgvhgJhuOigJln9pMPO6FJIuwInIhLkNZYnYHKpcv/RLgT6G77qwejEHwZguSKF7suTsdXSTSMGfkFXiSPZ/iyV4BkdpqBSTxBkj2bRzIqaL7zGPcsGkn+1z/lA+pJPnEku/hCkxVCf3TfIskrj6NBn5UFTxo50dMEh5KgNzbF0uxudetAlOScV6udKqSz02qMtDc6WtvpR2VRqxiu1l8k9VFnO/M6ijiH9FlhsZuYc3GcRkCk4Y7GR8kR0CCIXIecWabngGpBuZDnawNDp2l7Kus4FUhZZ4jusoGOtEbVT4PbXeaI3w3yDd9zDniAALDo4lqHpovW4tZ8lwVWzsWWfTm2MgrzLISX4fUKWBaZbGajk9DfBT6WqtbM66xXfBaB3YrB+HhxTZypVHev1VRYljc+Ha4Rb7jPC8SC32Bk0uxXimjmoyizlrPnsJSn85X/B2x2dbuuoQE6EQORk0a3K/DsWs7FgvNN48Wc6w5B1gfjO9d7g9EanwYoS8ckLJt6no3pgYkAIxTncCbzXehcBPUkcA1hv/dSFCCJ9QNzsPYPpTRAlvrz+NsibvihjpveePRimE8gqxPlcL608fF4EMmgw5p7APL6ywEWBH3CZ/9RNZqhrdvJhvww9cHzgTajrNS2Sh+vdm+8phuivSIYkrv3a0NhSJtFBfP5datzBazQZMWgkZklUjkChFBiUkLESqrdf4lj40xOcYAlECOJPg1W94USorpHGHqVu4N+9JegbcfbRpkBbobxU4GvDJjb/KOQhf9aIPIgRMKaaQcfghYnetFz2GxdpBps0wUpwNeLMbh/ClFmd1Vds4ZWVkVEQ+hgCgkGYdcp3uZfq3KGobzsdZtp8fEoqKcJ9gQPo/BNVknJDfZLxDZ5Sv+GEGDHH1BzC0ammERAn7B9Y/y0vq3y9dIcbD+WJ3lmX0ELdtPRRikiCghp1RHPdh1NBr4mD94RIHQRhzgjVVprlWcS+f+SWRxNLRSti53VOvK8gDojrlMBF/tixbpq9BB8ZU+DLB3vMC8BImWC/IpxEIb0CgJddsubyzI9Z/oET0JYj73YcQzlTQjaysSXDlIKUwrssQt3nxWrsxzI9zOiUrYYSBoMNBlRJezwbQCkX6+KA3BMlY9WkIurPlfxKH1l0aCb9gJ9TIdIUkAEqK/wlE3HJIiKtUXJ3zEJosJFuMrIqVuSOk74VpphytdGmnp3+ECNZFTAbp+JiorujT5Wnr37oqootPX1dsicoL56S6bG/4MEoq2vORZGx/yIDnX9dovYhFmaPRrkUStPNL2JybF0Fh5oOHBYVu8zoregincSjisqTYIwcJK02Xp1TCGegCojvY2/z5jjMjAmO+iCA7Ms9KbRtb0cOihjxZHQbY84ockk/GTISKQ49MUrNZQAdTusoWmP7aFp/7MqWqobjI4LVPlDwfwHv4jhNH8ZsTWaObZOJxGIYbKDHZrgIJ8ORc3Vdjw8jcEIwPlgA55BX7IcnNKYxylphZe334jwhQgCb2igg1jqnWY3fKxZ3jsv+lXS42bVbOmg3NYhU9PWFsry6QsB1AKG3fRIeG/rwSezd9d0Q/NDES9a1t9TeRM0USdPCFAkc7MYOJkIpJI7H5JQPElZbV24TE7Xp0BTakHIq7fHFfvGFNHeOyBxhaicXQ9A/q6iiOQ+BLQhk/xkVqam2cT4G1qNDmjiLWxRsV8+BeuUJVVYJBg8CzsQvmMZ7BmJ9qWB4D1MKplln8RCEKHrbdlo0Utoaxv2jOqHYpPziMrozMWQQ2Ta6zlDoqtpQRxsiEQlY3eHjQHbHQzhwaspgXN8zCmHdXmxBFy25C/GmIriZrx8or5Acaqn/l8NcisAMRth+bDmTjPRFfNnNdM7hbYYLG/ant4cvRIrWa4Mh7+QT3OIedCXQM/ePUkVMOs/fY5Ax+8M1UGS236yWynIGB0dSgPNyUBLgViduFjn8PbmJUD8qYIVzbv3mq0dBqixmTPD4VY8CFvBlN49p5qV/ddUlRXA4mIw78ZDWMq5PdL7Ns0JOEArE7nUaIlXQSfEqEygm2g5XUjuRM89mzLhItNRZjUp/LwpDDPwrwv2FeMvxjXon1BwLxAtwBiXPkAhjQ+nzIhig900sqbY5TA404Rvs6b44fChsreL1O2OUh3X8bUCNDv1lOxtAGpVL5chxfVGp1LLYCp2N+Uwy00df1HyMguf+OQAtr+wQa1HJ92nD64qljN7Cgm6mzLY7YPSXSlIlr+d8+TiAoUNOidLqIG2VCZCjDZ84ik0EgZIpnhSDoIk5luvkVdJegJSE9h2LstmErAF7JdP7bPEHgKaAx2OEntcke771A4krroJMbdl0rf8fMbIC7NDhGzm8plAYfspX53JhRg2CQamLfh9iCGDH5a+bL2dmsJdnAqv1BUBUfq49MiYbj1Qw2QQ7iN5c0vMSK8d61ifR6JNgn3QinSn6tW+wOwBmV/fekuGmlmV6iNpZLy1VlnLyxZpCkGfi4n/OWSkZTkPZHlRauoKczSlfZ/ErtdrgHE7QWy2CHALTvoX06Mvhw3FYzBR6a119Fi3iLaqNmWx5CHJN6evSUU3jQf7nBR7utMfABc3lsUMhr8fShHMUJJ8frJuKuRtSydfHlu6ysrp5GmRMIG1LARwZPOwn1TdBG7BCYdlc+Td2I9i/x2UE/slTQ/4FactOF7zcqK9EsPTLZbdfpEKP5clahb6T6WSZgyJA081LMexN/RkdJYWp+6vckzWm8sTBhKfTNIOzGXr5Agbg/jioKNbfLS6q0ZvyOil0jQe55ETM1IXKb8kbqbZ8+tErrxvuKVhRdEMxbR8ZHfrxmyX5nfuF7+jWJCarim48vGW3NMRcj4Ih9vdQ4wNBUdEO8YatvTuMbUmzD5/foDOAz08lP/YFR1hzPQzasbNTO6JxkA8cxJSAEf95IJgxAG+ZVJ7FO4E9RWaCkYbK19rNBlI2gg9ytL7sM6JvDOgOR5GdkJX5ha5qSk32k/pDYf9yzAWOFUQXLfMOEM0pblZ42zpduGejIQcgv9K1VSvqDmK/srq6HRbBRHjnDJwGL2CVqHSSKbDiSsjNJF+A+GT+zX+MInxIp4qsFb6uZ5PNOhzsyNlYte2sP4zHT4myL8Mldln+8ic2/54jDFfSWDp1OrDwmUlefY1KrkTZfrzAxV6jYKRZhWecUPqGLDJWHnOIPSDLSJ6850ADulAK8rmL5Q+zBSZEnZ0LKk6k3wdad1pEKmcSSEnk8ZXuhBQi3YxwXnh3MvaRxLBQD8eK909zRtM/mgXMgtskkMx/gEj7aQsViYIwvFFHAE3O+GhDD+bmduNVFG6G45RB3qT6tM+fl+SibpQ8frqnF9QNSVXZnizslAgnPSXADYV0pdyWRElfBadkTxEIV8lIAcj3XQtB0iVh0ONPOfr1uDVIGiNWcExjiTJWLLT0GFWRzbYBgs+ZkjWGykSC95FhHagvbqn8FsvvJD8nSjZzac21zdAbulsX4mKFebaf/sUtsy8mgSz4yHU/WLkZUeiCsY5iOMQOS4+qF4MrHgwYA6r57GlFVHfxKgLDU/LnApT0Ldv2WKghTu0fKSK5GesAkZSVKpL80E/Rz/2kjiCUxOO7FJbUGjsV8PU+mkzn7aExS/9RK1k4lc+/IQGZYR/mG0yy0kpGRlNqs4VAy7WQ0Lc7JPy68OwWT3AmXjF9q6NnW9u0E7s6vd3cTdJ2xu7zae/VGeHDR0Pngs5KoGZLhca9VWyxsHqju3SuzzrhsXW7trN10nPydYjOHpwLFsNTiCQmrZD9Sr4XhusyyohcGAUmp4vap0vZaCUB9bCdZb+VRtSviczwMl2UTMW8caWYfebzJBPHstk0lt9ZhG5R7zYKa8NuITPAUXZlj9CyShgsWXYcYrYC2x8gJI+sG3Fnv5k11p3WWfOm6Ko3Y+hiAJcgCH4KwAkEKmgaAckr7IZ1YbOxru0vJkqPXtC5XDko2A2SNmPexfOLJv59D/Ig97ZwMqJxkz8+pfnaGa4rGUO4ga+DrCCwNYAVVb8AaAR/m1oJ6EwD4E197uBLEdFNkb0eQl0856MMe3HjC7cpaJcuyuWwJ0wgRDWOP+8Ki+67zScrWN/XihAAxmhZrsnqo9keF3J3i5po9vUZh6ioicyoCG5IRUqG0YyzkcIhA5rDUR+DdeQmuKmsopahsWDsFIsifzWrdjX0hW8ewhaj0h32P08t2gNRI/mF/PTLq3dkqss0wtwciwJ+RJu3QpdyYWqTGjUs7kMoy6yQh9WcY3zSZ9ASRmrhFhv/bKvLYk0tuzRDY/PN4fzV+y80Xr1t4HTG75HOcS6sDASaKajbmb6b3ZkNKEz3XjEjbMhWTAB1iUpGZXYfS6OSu60zlb3CIitWGxdiiLTpeNTjZEBfIKku51KX/27DYQP0kbVYT0suDSO7kuaHujwm+Eji9HuEbhyKYa8C+qEU6kD7hoxKPZHq+A8h+siU/l/CRNurt0PPIHqNm2Yslz94aKzZdaZpPzYdvUtbXhHM/AMzLWnVs6kFcPwJebIBO4/sYEB2C6zms7VAfkqBmOj2TbcwdgrhquS7YCdDguESMQvGWkyWrEXbL9AudRd+0SyGpN+vibPTlokX0d+ANRlk44dABX/SojY/76Y1Z/qJYyJ35IcT2aWzlvz8+vFUrgM5jQIV7vKpmBNT2FJKamHJcAXHZE38oNAPOIyCvepg9d5wzjHZWBIHYcYNHr4jtZJw9Bmv35cCpbazoVd8iA0SfYRyAPSPPggKQebR4kDwwx5+S1DHAjJGOp5Tg9XaXFygBplKMK4lxKOFzsiGLeJlOcNXqgN+FaSSFVyJ1vt7Ic9S4U9D6JAeh+UD4DVBtTzObBkXnZve1FDq7y/AXgVfro/GVkMDmpfLF/n69sDJeNv36bn0Ctsvc9jwz1diMvtt7iV0zts5RapAaZLzxrDZ9+fOza9hdra9QPZqmOTmWD5e4Yu+mPwSOf0dm8MMF9i24SsGC+m2ybVzAWQW4Rhx74JvnU5pFaWfpcJOdJP10j3iCUmthxnxXNBuIMCuILGuviingeOyYFBba0VqysesWnYDdLWdUTGVNAUsjSEhlib/hFBAct4eXYwb4jeFw9qDAgkZtCYFv4kslmQ9XbPcpwQQ+/LFSqXfuov84emCKpaia4s1b82zMMIAsMrI4i3za5lsE9LQEK0m5Ubtx5uxUyToBu0BcItW8otvRYqRtYKs8PlVHMlJbnDWnPaELWDVIX2wQCYPMbZmr4ZcCzwy4Fd2wKj4SpXRgEWq9mfBChzNEvjxaRDT1h42J46oXS/LFb4p0B8dy6YAzWNEM7+ZjlcIL3vuLBsN1J+NKxR7FUsrPzbXln6DxkdVLTWD/LfD1iQ5gdniQ5+Nx38g6eTBjhGIOoa854ZytZRs8VjnBZKE84cb6/jgX/DxSTJhG5QYZ4ZkrSLut41kFkgifH+vwhVNsYPIYE4iNRuZugUC+jL3avdF1pmiNajKfFUkdTSdTYt2aX3VcFTMH+SAyDdaSFMM8vVR8hai7xnyZZSZa3Vp4v11gD4v2tkp3tKFBnLiifXECI1LEzGqB5I3SD+vVv016YIAe3FwuampV2EwPVLCLSmLipZG8m5c6s7Rp1Wu4UAN8ym5kvyWp/iemTOpj+63H8Qlk3BPLJWWE3w6VOSizKvCMkHqLuFxxyotNiVj+8K4n63v9vwr013LPKyJM/bYqrkGwQqJz+7+4A+3ieWhfYvsKrQHjnSKLOVglf4xM5fk5bjK85LDKWeFXytlYarL1Oj85/Py77iilOhvfL3ooumXgRTwQa3N+rMq9BIz3M/tu3dqmq4OnJGCJYtF4zALBgASkOs0kFt+s4eANegjlPKpb6ByNkorYCCPfNZekUFzEu9llhlhXWqwrYz07MnirTh1/jtz72NxaphRr+Dqz/AS/SRetXAW49o7Cy1Z/qux8F1OjEdnwqgYuHD/mfk3M/FUJOlIo0f2IYmaqdn/P8Di+UziQboEUOy/0gUq5vdvlk5N2qynGYhV9XCWZcvV5o1Sx34A6EY5SgRM5Dq9/4bo9opzMNydqYPYqVIE/SgtPXghWq4O0khTthMrYAOLIgTAXoR/tSoelMl7opaffTtv2NANAj3EKx4WPk+c8TJE0Pvkq5VFH+S8unR6COUiHzY1Oj4VRusN8LyvNdUZmxXJgdrXbRjXpc7xj80NDNimL/AkVoH+/NQmE2xde9/6cQ7oPYf1wfz2KAvkfgEP6aD/04AsvPpSHoEsA4sFhUUjk5K2SnH2qYQN057E2SgFEGErlNxHfRjKQdeCxutPavjGMpQGLqzQaIBfAHwoONvLBBN+QuwLtQ+wlpOhMZI2TVVZDF6yZtMMl3WCFbrqx7v9LtwnViB6oshdy8Ku7kJuqoPy8jU2zGbMu9EIDMcgQqUCFyUdvSwzzA/DZw1l2rj5X8nKycs0VUJ4teGhEWqG5oESupkI1bysL8Zk4hc7vo/xofh09DGzAn5HuPA8cj2ZpuAl85ND4jv3hSlguXmCZwEhjSxWzme5a5r1AbfRH2kNXwMKo+cYZo7iByvLL6nwBvQ739DAgu5npaZ89CdVfvcuqywAGuD8i9YYUINScYYok2qcGW7+ut0cDhgmUwNxywE3nvWDixHQh5eLGwnpJqVKNjjkHKsJXkB4qcpFRHzgeZ010EjvXfEjO6G/kztgz7qoWkOt7WUUPpzgjboMmMkK5Lz0NuNq/hb3EM+cQDCd/zZJzREQRlQbB7xLNOP8JvZfdwpRt2RSP1EPxKwpC2F2GUSp/0gFxJlDS6JNUol/34yKFCYlYsv3c1iAZ8G0UYI6NkZGqxjNIt2e+mmrbPZ+wYH/Jw6EEhhxTMk1a9bA7lyL2gagMyk1MDh4kMHwEBk0MMRl9P7Y1+tY7V+/HmWSvGdSAMu/zPLQMUA+eczvgikpy1vZNzlN9cHkoppvTzq4k5N1ytVAt1EP/eaiUWucTzHsNxvrHHLwcl0oh+6CC28sOQw+vGRr7FYPs2vKY8m/DFQEOM9H8lQxDUtwvITm1RQfzTsHfhcxAVHYnBJn82JbJjkKXPYy/tIB+n8jKRdTh0cH+C+cjxMQUpOwaSAm2Oywh3FN+duj05CnmCttNMU9eYxmnjlCLrmuKkniE4i5CTM0TMXZVoVptbRBYirVS9ZUZCGTDPsApGw5aXkUVWLcKCHN/rKT04dODfO2ttJw+s5skSW9Blf5MlfK7he4sHtZ2nGRGrb2x9h8oVywYyMZpwsPmbQeHDJyEJ++tc+PguwdtK4JO3B5BxgDA0vMEcWIpNYv1dIJHdBGtWkJpnGeN3WmQzVT95m10pDYeAoV+njxbiMqljihCLiqMoPsff4I3PPf4L6WhKxh5tsm6c3NlW3+8agjcsIM+Cv1LzFwwy+9Y33RQgoifvRseF+rCiRqagqqwE6gNS5sLwhuPD1YrZrJ0rj6osVBOINF9mfF3H3sskMvagJneTHeZYQuK9bq1+M11l54l6C1fX9JJKD6a4aW/vkmcJUHH9ddBFAp8QGhY3oLINRuGAGD77LC7VgfyQWE/quqxSUbl5ybLzuq5EYBHQCMgSzEB9uKSPWEg6nCEPImZE/wCTf2I6iiKRtEfWKFFujPyfd4e9VpQbyUm/2+/PuFStVlACq5YbVlsOvIgKxzbnINqC3Vj7av0BrXxHOyjRMxE9tIOKas2B2CrWovPyrAsHRq4B9ZggYwecf4wefTjKAUQHTAXEsO2A0JC/D7kXJ6PtkWZKzl2FkZao9jgicGX7ioIUwRpGwTaIkcaxnMDN1oG4zAbmc9JSgRLSEGWkDqm9N8paOSis8RNXsZf1+UUy03pRFYl9tLU8ATFgy+VYOI4TSoZCTKzgEwF79f6Nx3umjE01qJTtTkgxI2VsASDI6chCgjBTO/DnTEUKhhVev2nzoz+GGcZZjpbnfaXMd2OpzzrAjrF9jZVFTDDVq1NFnm6x+Gb2BYR3HX/UXEl9Lu/p5axDktqyswJVWjOmPNdKc/LIggFT6kJhOUFxUi4aaETFTAW3OvT+8I4w32uhp9xMw3Wp4IFfDN8aeYqWsWEVEs0eWogmvbOTTu5jVo3YRP2RU9VIuAq95HJXof1PrDYB4gn4oPmhDux4m0P6J5NJZUuoDLRpmM4CKpUP2FHWnRMgqSY5rFpDWAYKPk4kKv0KWegbbU8YdphojyvQsL5vJbsBjipKjEnOzAxZggoLgg7ssc+vNNOxUb6Zt2RBgDUB5CCgY6CJUtzzrrhz9Df0KHWS8XFoTJMKcilfOQd5LDpFoWrmFri8pXG7HIK3TfFw27vbr9gn7OdDHM9RHWef9jQ+ElEVU9vwURokiXGbEf2+pxXLvOWIJrx6DfijQrLaQDJ6rBB5am2vQmwrMhuzBwdHbcZ2SNpnEdK2UTgrCTAHWV8OWK/YuBbeq3GmNIqIEqoHeXaZ1Ac7y+lithuloq/5jHvwhMtQW49rgNmN9MzWsaOOnOJ24f4GGbDpnhapdxmBPZ3QAlIMM6uCLxluoYKvfBbU2C74FJNNeBPx0o8Dtdu/zJxe8afrIMINl6yKDD0oFgetk/3EXCx1Jt2VmtGUq9tlqsrkC3CdBj4SrvflWg4rnmF3kb/1y4zCfwUmHEl7ZCHpzzTTsz7pEognpuXWA+axBsO+ZcliaJVuQzZ9HgcntVt5tIv8e554hujulkP55tZYtkzFUWYnT2yaGetMomTw+a+y6tsJnl+DbNlhWNol/k+t/keoV6erSYh+R+4ypdRkkdTiZ/aV9taA5yH2fKI7N/I5fubdDrYkSzOurELVizRYsM6feFS/4CERzojavSmdSy2HMh58KfhfBH5+NWvl1XghFleNVHegwrGc4kRBUylmcciXNmUUmUofu/BpZ7lTxbZYkE7weFzrMaM5jXuSMiBilEfC8rSSGkOM/v0GOHote6pqI4Nz4s1KFYxkqGuZQeGp8GX6rkJBNtWw/V06myE75efRn8Zmni0wYN9rIIHwg35uYVeTo4ACCbHWHN6eASwFresUrx//Qm/9q7TTW59/pjTP775H/EX4r51C8HXT8a2xIXsHnsknIAoCKU5KqqzF52Dfbld/n/UP4EiVYk56MMM2/tnaCsBRsOgiHfm27KGCrl/lUVrxqPKRt95ARbcRMeWm/j34P+YoUXVvQ1J/MnAr9AOEa/YskOCm86qIunHJVPQ5bch4fUaD8dk5VpWEOVFv4MrfS3YZPiceYGnqF/+YKBQhCD77wjG4/1xMLpNQ7txJx618wlv6ST0QV8dENZyjdUefui0JEOAMmY+WkH5xt7BPX2KWNZxWkm5tXxM85rAXyABPFBt2AHN+Azuo8hknVfVOmfyyptYHa6CZdRJZ4QatvCvs0DsrHMi02XQ6h1zE9tnI3hrsIfmiC5JlxTwL/EqxjW1YQCCCj4JJs9YqOqrQviKwxloItYqIvVeoxRrCsVm9REhtr3OCDNMddz4JJj2XSm7Uf2xXQvQBWNMtleHseuJQ+T5X1Z8MqRc72lLV0DAY1Jn2h4Ecs6EYPRjm0BmaUCZLKrRwfLoCsUAPjL1OkB8vIQYX6c4nEjOSl3OwWngCs3jvzJ1KeR9KYqM7rFU5vRlP3Da3xf9qktyu932pqGk2t8DSMN5xMvLbO/IuqTURNDAW0bTuMyhV3Vp231p1oScTOa6Gb8gYw9nKqjpyYnFE60Lf/mEZIfqhUYvKeqXiPUMeftJSso0aayhh5LBiTKh1YIb0xKK6I6XDNFnJqXOwYYHsC+iwH2lFIZqWuAx0gs8ynZ+Zuva1hH9D9fwYp85FBtXNJbjSO3d7TPM1q5d71+xceSbBhhDedv4Oy8rjBzVxtBab+AozFUX3ionrHGKZIQc3wjPM0yPw2XlnSD9knaLRss4mYB+o4UrLqsF+KUJmaOYNgrEFMWVMTOUofrXL/znsbj2+KkJ1IKlLZ6K9D3IyWKTc1WjYPM6mJbzIzPbra8F7cdNC5+0IW7NyuuIy8p2fF4iYtsJ8f8qNzxaJj+cIbFtrb55Rrx2VM5AGY6UBmrqcFtaXfX7vE1hIwegN6V/HKkJuOo9UwKPOYa2bEuygcvVlIVnwZxKqUAFrbwcQCRAb+NRK84CEQ9pdbPwDLViCnjLRkMtu41Y11505tt8OjgH0hzuVRF5hsuO3B1oEfGpOCCDm63pW3gH7UPdg/Jt9s1rGYFHZC20PyXM46keEX/86C4nKBuaEZJsoZV53/BUmC7oJ99tvjvgOqk2i7z92b4yuS9DapdGbOypsCnstqtvxObXEvsJqsRxzfhk4LyHRe4R7BkhZ31npDjncUzwOGSGCy78Dy6FI/dL/4SxPN5p9HNVjOkgcjcRwtkwrnhi/tDBEBLk93C3w23Y1EqgKb+Ma/wvN6YmCWJeWLzZwxe7L9JTbT6lzlv3AMNiEsZF1O+5Llo65a2Y18mgS6AUsWjXcAsAfvRxIAm8ud8+Tc0uIgWGQyVRSmTzG5yj2uHYDZAZhATyvEyF7KI7F3aEVn77AMYNp7iA9/h6GQKlAZo3/MH6gcx1FQiFYfiTW0nhT17BJjbTqW/YQ0nIK4zvrdIVWCjdGrjbIu+DUF1iTKp0IMz69WwfTq6qZvCMCIq8X27ilVVUoz2Uad5/i1GIIV70fT/UxTit4mQ2YeOhJB5Ok0jQcZ8qHiMnQ3kOfgISLxtNUyWpgKi17cDp8QzDBHLSxRdHrrFQVtru+G9QT04j1ghxT0fZrYTfWuiKFcRvPWK0Y7vlOLf0DLV5bl8Vm1G8MPFAO21+c9Hm/HH3GEUZpTKNeEVBcoq57NYexnHQw03qxWwgEzWZiUXCiCjz5ulB+LYAHNLIq49EJLIAG+Sol72khYDOXfL5dZQGixExtDURR/UV2zZi0y6d2z39acjl66b3tWijXgCLVOR1yB/iIlUmBcfl+d3y/Ott9CMsGyjt503AANNKC2cMY0zHvVu7/t/87AYFeT7gwu583slTMt1ddBxz3mML8Upmyuwj6mpT4hgEwIZqI1LE8kmSXNHtyD4kk61pyj091ctHpOSN80hBCBCYX0zLNLYDlodFrfc6NM7ppEXerav7K0dAA1/vo4hnONiJg+E2UdHVVqhlQ3256o10K1etjsGLS5Ky75lhG0iiGIrKWiqVNegI/gwR4KRfcrqv80ZMoraKhRlXTiczyepYHgYjz6fBs+x41haB/Ez/xNwpEQ42GxUnLhwQao4YEYpKepECCt9WSPnSH6ZzGSWBCcRbtlc66OOCe+YQDbjXb001xgO7JcjQiF9WMEJCw/jolLk04iCWotm2IwlHmLaZatvilIJTvMZi6JoQBREGsr19pBTAI7HNv4ySD4xUbfqGepzrXlMB++liWzhzx+o1cM9hwZ7YToSidZpDRVkXcIQAUOdpHqjX4VWFiGuktQcU9fq3pBPsbaAGPIvKEgpFL+/cIsQ2PVXOgbjW+TwWrDL4Zn1NbvQXs1SqpEJl8uX3aulcXON9HIpcC4t3Hwtz7mUWpwoE5DjZhOBrr0wo9DYzBsozNOQHJyV5s2aqjCKLmb5kVI3OMOvDQtIf237cOKkBDqcJuLcRYgL6SnVck3SFCbIBXtIibH7eEzD2JhEYcsOaF5iek9E4BKcRgkSZ8V3GneF8H+ztpZMetLGcymC91bfNP8VpOv0o0JvFyG289JaVKoD5dieQaB5k7XUBNaUopT2QZJ+nvMNOylNj8xCHkfZb0zaJSAMB1yl+DfJu8706ye6vRTjvToyULWKYM9HZPj4cWfeR8GTUeP+8LlrdXeCu0J57lLTJgAAOaS8HHynAYskGPNPAeZWBX6fSKs5DuZVrps1Qu2lVygON8my1vrLu1DW5O1k36qOqKUIml7waC1socKAFElRgllZsghhPE/dQap9+cKboPMGSmnJ1njn8SMHEazgxvsR+uCagCYbJ3DKRY33jJ6UYBgJ9KapqxiuyRQVfC84+A4RI+bfg2mColwUFgz3F0cWNxObokYqbsOi0uGtuIseCDKuWPOR3bf68tcg6doMKmgc95biYiw19+3FkTb8gtpAS1A64hSqmk0LQyOEYzbUzeyn0e+v/3kev7ePOXdjRSgV0Qnbig0xdsZ8R5bdwEhvAxGkcWFcMNA6fOMq3TXJmK9Sr9ntQA1izW49vvYI7CRK9B2JlD4ZdXCbwLk0BF8iXzmWvNKMYaJXmIEixfK4pEJpmICak0QDa853k45z+ko1FxoihhPMjthS5X2o+xMLKs8t2xv+vkwW3NvbJzJmYfbcIS1yMssHlDLZAdPGLLeKqrHlatfQfOIdAlVpBSfpWq78hhbSBNmBAfQ77LYKV8ig0MMewRCAsKsEZuzSICAGOuLirwjyRhLXmgd6eC5VPM98lJC+lH8DmbFTZ8NI2UUOUGYmpQQ9SlyMvcO1FdEkVNbuAOMcNmNX73BrYYaAKheLdZvnLYm9jDQSuMjHW3l6WVmn9mFN2ReAKRync3wBpMstSHQn/I3jLVypRz6Ve7yLEis2JOOgnfhDBjYLZVsfVVY/gfA6SNVm+BMjJfnwWYqbontZWAq3zygbwwKLGvfThqZxEuzB80ufuvbRNP3QKZSGZveLj/QesDteyX4iKjO4/XT6uoGE/JRqrVzx0THSzL+n7lpMlCR6onp/rMl1RKLvJFDHGceKWKayKHlA/Nz8smM9w6K+hPXzANLgRywGvdwI5OX9EUJWXhi+AUuuXNmwqs11mWPadH9jvJIbfIJIbnSJWLGph9ksqmWkxUI8Xq+9yD4rtcs/4wGGSXeG5G4ApLv2dQZCCe61dkJlpZIpTjvc/gq0E9+7jGW2LEMSx7PjVCUzNq6djLh0bTKIRiqgqHI5nxtTF0XjT/MAo2cbpHdcgNKhLTxcKErOaM/qRkYAumpqDl/1JJaDws91lIKdsSCHHSdIdK+5bY/CXvVQIMQD9J6Rr6lIli+7KPuNVvmH51MMBhw65xpvU3VffFAXknCDbMv3qRkCEIcwvwQh+iueVrNiU4VH7PS14uIwuIchlOe1DrBo6sto6YqR9lJIcbH4a4pJuOdY7yMhhpOFxl+7tqLFPKQxj+VvOYIOV32z1ojm0ooEizQG2xtW75h1bfrh+uEG+V49D4mZ5WowkTYeu/f2zw9xmCAEvvzquOVjHb1wmYWE/c2dXT96WxGgrL9U9IO5mWIsHTWBZMT66IgUrh8Z/owpIMaSM4A7fRvO/PRVO4tx8JqpzL0EZQ9tUbiE8Kz67pWYr7YRoQWhFTt4QahuKu7I+7buJdLDIEe37zgIVfLOVEHtrPK495Pz9fUxtzvDAd7GcBgcwD1SsKJRLBqk3WQX0TxyeQLFjDT7jxRR2sKmNC5EN4X+PKO0SPtytdAh1gr9IeloLL4w8KaPvo+lGTx2GGfz1v4CyNRXbtR9C4ZOcRcGomYfATR+QJpTQu0XfRvXX7dxV+BvViPjO0GYOBywjCUawsH2LuJbbn0HqX3wNP6gJaXphHD9WEBI0YEdrW5iQwrK7CYkRG61kQyE3j6AhU8TaUJ5SxzfhCFrwqPQdV0ulcJDdwLH9uQ7mA0Smu7RHr0x6EqvWjd+U4UhpGgbrwv5QbZi7wlqs0+bfiq0SYDO59kU5ZtNhPsVT0/GDfFnzi0aNhF0fRC2i5+xAiYRNcd28naIxWRSTApAQBnbj/D3a0utPGd0wCMLZLyXD3F0bEFBCtRRSIXXFhygOr4AEQvaujoKqWBazR+BeOAQFYm90ISGSpGwTC++r6XCkrxWjJmwYZuPwKwrzEI3ffOUmVORb9k0F7DfSdmnHWKGZhIdLSPUTFrzuvnIDX2K+X+MB2Nr8Liq+pF5l/G1LFlH6PKpy6azJMDtryQgefFCPY/G8YU1QT4/sPhI0GGQ0V5Y8Z38uWRhglIov/sANJN5RcpHeoOlubbZMkaqsAZ3jd4wFwXwYgr1Gjxru5WKcz3jfSCZAJCAiBp2EeHljo65XFJW1+IbQ6uI6S+NTYpIWBDgbzAjDypjco4llrLBK8VKlluJjF6WSKzVUU2UUNSgHT49F5SxfDk7ddCrRKx1CkqMR9tLyyH/Sq/j9zlPS0KGAbEgm0aK6JqHmluOIndAXPS7xycSMkl91J7eDt7qJnhKOnBKLvRbd6DrLamEZirGsiTwI2qOA6QuGy58RzIqEg7Cy7X6yXAhXdIvPmYZ8IUSg9+z9uihF14g66OI4JQcidI3buqWS8uCOXnNPEto1HvzRy7a8C3zwTkklBH5+RgAqpoNgEaixFpm23RObS1ywSnET5FQcdNTXe4zI+oVH7mFSFhmRQdcY+6MRIKgdmY1SlJy0gIau3k2QD/lZvGBKZqR6rQWcAm7EQbeCbyeTrQDwz2gBJW79UsBb9IsnQXgwsfMutnrybpI/liWWW0gnuS1yBVjHCly8ZBcGcVDuXW0jwy0n2WT5UN1sdnrW50yGlR7YMiRQAOBAqb0toP7QbK0HGc38o3LgzNLaFffnvvpGdihWWDTu07tRWqnxbcbiTvvqBJvVIDYU2aTaW3BF3xEUSW4VzWC55wDX5gL3Q1jiS+LMXGeSzDkioXWu2wXCYtY9ExdqLged2s9bEWKJfV09DDKfFSTygzWSlLGzB8gE+RjoXQu6fe44TDM7M6FyLExzKgxp5/J3PCi3uqztGjO5r5dzPVbGMvn3uHwGydQy3UdyG2L1ERG6NZC/01Og42fn95Cylx4yaH7ClRZJFmGjJtJZWGlOD0in1yhCoIC9mu7xnH0K+mop/oxT+GkEE4vPluW9lhNu0UMlqkgGrXN9slKAKeZebbEJP23XEjfIJEjchUO4DN2M+v+iLEiXmVQeKd6LzmDMAlh0v08ZngtUCYA+SxiDko5dOyq1Rofy9EPJlsyWf42dHr5kL/uL0liZZrn5mTtXDL05OE68QPybhMnzZ7D7/PKa/s/AP4QedzQS+OtJ9RJP9OfH7r/3994GdAkrvVfAfBhES8x6LsRKgU1dAot2Ds1YhCsXV+fNRU2/7VMFopbm/EgfCiUBoJJoAwr0uI0t9xsVTBQmfPjKBAl3rOMacGuKM3rH9ytAc5bvuoQWQgV9dqBaLcvRLrDl4BQiiX0Klb3SBen7+iNClGqR+0BSu83+2u8YnYwn5l8zQ0dRmMgdV+T5oaqC7zG21lnRcfI9QfYRY8DEAcQfU0YFJCGADTK8k+t9KhWzGpPwIuuyisILF8h3purV6GOXiX+6Fdv4uL3YpNTrjJo3T1j2HXNDQEPJDEneJyRUHsVC6H7xtYM4U+qp2AK8yUr1qCPQFCjJ0xUlFNz/9i1rK5Rq8QlBu52pNr4TtV5O44d360J9mvz1aOzxcaY94ZXUhBESccTzvdH4alb+uHOiQwo+q9KYQ6wKKC6tcm548WQOxzyHgCJYnCx9E89sjywgacx6wLyDTRXLuD4lAnttRlJVhjxT6mvGriSnJyS4FfjHucYMhtp7BNke8jBpq3bi1z4BKSTVcgDfvcAfH+/vgCJKSE/dyxZj3Pfj9Q4xIQjkuMhtZgc0LAgFpnsNshwUafWi1DMEoBNuh452wF/OwhDgCYRZxV4R14gjw4lKq4C7Sq7pfDwtfCLz+Fx5rKF6ZmMbaXCzdoA1f6AdpcYabAqZmLxai1NC5OBm4JJPU6lAZvk79FfDq9g7/xEdhWPLGI/UJ37Tn/suvNU2YAN/5Gf5ObOXyBoPZgcQUe43AcqSnzGZBZ6uNHKfBOowM/PfKmgx8YmHMsicwSe2IhF98AKvU59SE46zLgAxOlrGXgvPkG86w9pEERgXa3RCTIqoCpLF+T1p/JLEK5TtXzj3b/Q1QMxtdShfIHgPeSWxfwWwR/MbEmCw/VpY86ApPVcIpDWNwFJ7feAmLraiTj4bvWrOX1TdKv0epHq+qih5ACY0udizKr9QXl3scYQYL+J5i11mqv5btPoYf3SrtdqkPYg/K2/NYxRRL1SpwQsrQUqA2eSTiBgGaUDnXQXivfGfc6ZUvZRjRj03wRnmblySaeL9KLXv5fJIMYfCZ8Hp4+RHZlcsQJXbBUwTiP/o+6FG8ZmrH3SCJGEbCm3lFKmlFLaARIJ5ggBCVAbbJ2Fdhpw/I9MLfWWWorj/z6p3YsFKcn9lcO+NzUTbRbizOpMehZbVrkMvuzBzFVZi5nLrK2MQ9k69jBAtrjspfv1XUk4seWlGo2eVBJhU1oZ2PKCVSAUCoVO8kUhS44+xmzhKmbLwpgt+i9mC0WiMZWmfE1ZW1z+ptQlF9ecFCv4LlHIkldo2sSKVSLBT1RVFUwIA4sMwthBY4MdNgtriEIatKBFGFfYukAbojRqCClZXAsxXAECculfNG7qVGtnueaucpiCBQ9ijKELK29QmYCVrAMtztBt8GIILT1L62KLLE86L3ChYWRpr99rT52XqtxVzWTYc1U4Ka6wgRVtvFZ4EdAdBytjdBU6xGEMt0NzZWq7ySw0V0dk8I7EnVSorqGSyqj4WrWnrbmP265WQ8t7cHnbD7FYa+7dzOtDtHUfwhtrtVHyu/a99+posgmEuX17m5p+B9tzTQ0a05S8WI2s0q1hKfd9XCqDppY7TNO+qmT1rXUr8YsXP8Z+tlkprZQ0Gfz27kJiCzi0KrrYwg8Za6GLMOK2/jNF+aLXOEtKoDxWlulraqDb2OCobqy4qVr0yXFE2yHFcvhVc2dhTsBfolZoEz+DMgFSLJvz067YCFItSLJo9/ShQkx5nEie99Ap0GuX1EaZpLye+DM3h+UNVIoIJVdg2MMU1oAFGIDwRRhBqiZARIS0qFcEhP44I1SRqL9uYI7vXWolq6BsFCfLZJv4MnFn4qQI69Pjb6Ny35zmOHwbHr05arSRqX6rKncxzCtzZye8i4KmUtEsqUEK5B7C5MSeQ39phXvvMkkXS1BdqC2JXrvcCe896740eMV26/PiRvcTskw6YNwbgdHMH2IR41Ti9G3PE+bo4evl5k8UPdczdgvRPPwBpF0RvkIrRpVGbon5EbfLwqqP0ZDVoYdS9KRT3Uz07WFy5FZKvlHaS/+hgYd1Z+9VIPxLzcdeE46SGQ/G6X4tNM7JvSrWv+zuks2AiM2FpWWNRr/Vr773TE2rl7nK9dnd+fMtGBRVWY7e6NuoakScqq8wUknCV1VV9ZR1oy7146T9YYqclWTJieVdLpGovVQqRfdxeR5dsOfXCmK6vDNRHq9GNTMUej3NIXTOUaPrpqYHpj0sHtQVZTkphPUL7iSh4gsrokvnhWIBg+orFBG9O1RsDygiaFA1mzOxUCSXLjWZu2uH2DuiPpsWnUL1jLjk8wM6zIdgRh8TU8WIfVVVVWvWZalHhRmFhSI0EQMKPgi1ZzJMwara6GvajUZvR06FOiQHLdoQRQ1o2IIVMUJiGCPkvk45L0Kuih2EKuxhovvRaBR6IO0ZoADVEKoeJIivgAWv+sgmFezLB/FXBVH3V3/39srdK/dRwxpCK7oVPb4Fo0fPovoGoVc8S4cmVdwAq0aFS9Ug5QYDFGAIhTC2BqG3ZkQGs1ht4/kRidUCB4AAI2tUqAIVKXoNO1Hmm5MptPZO3vP2WesHwRPR8HDORdl8tP6qwmLn9FAVzW7vK/9/MRR6Mb5XuUvz1lzdwscRHdE4yIGjRJU5nfcfsXjy/w/EluzUBjBO83RF8TM+ngWCBvCwgwMyCISzlyq7VFuOjYGJrr1m91yP175qLxzqkIYspdZRHrKIwAihY9lC8YNmU2/qrXmbVLurAsUIGSgoBmLKB7VBqQ3KV0ET/GGCr8EGHY6BByywIQpgGIMXYWCJQ6uyFaO1dc+5ySrC9zGsil91SSmyAOGtwy65uPx8ar60SlkrmVQJB834jCSZIr74lInqUCR2kofSLFBCCSXPlrZkyiop/aFDSGRSJP9ix/89LwUp9RhVlA+ylFVvD2W5rw8deAeWN2hBhDsMoYop1OEOssFIcgUodHEGK+qUe68zhE46tMHSlfZJB1kSSXZxO5UXyg/u1A8UETqFSuECqgbTTadZZFZ7KRvVmUgk6jlkyTyDYkroIs8s+B26djAhai8idRBjtXFr5lcZy9bcu5l3lafOI3CUJ4Q1+U/0XGqy5y4+A0e1hZsuiPRnlTCNEBFSpDWsh1Zpl5eQMOTM61OO10zU2pdDG3Lrrfjeu/yGpb0Q6R4rLuIUkVkEBNAtQ+gchA66k+/8RZe+TMmFZHqh1AlODz4Cs0uYIT6hVBtaQL2zQALOCFPYQoz9wsp2D3HNcb7HrvG3butuo915l7j+x0t9FDui1qX6WwSmuDT7jKn/vFEjc+aVbPovFi9zMCWgJtChgpkplkAE7/a1oZiyQUH5AasQbB7ABATYxi4VI/N7EAl3V19EaGRFUEM8nD6CknLD4wic9t41XxjaTZMB9yFq/3McLYWj2rtbVYue3vjbB9Pbv+fgGLOrt+8S8LU+rkgJ8/W8mT1/CCGs4pC1dveW7Q0CypfO7pedxxgxKayX3vGbFZl47wbe76a/aVQWATFbc629roLRhUKaHfJd9rLWTJN7c1Qn9kBeN1/RUJTlTKVS9ZV/54AQUvNnbLHEgqplNuz0BeiUUFGntE6iu2HGJ0l/WY2A5iPNU8/ITtP+ZrmyXCDhyfhZMjvpoNmAtIcbFR0d3TW9Kabfa7+YmBgpZt40uiImhkaGFPsC3aJI/abSU0jPOgWzE6XCHJFcXBToBklo2KRdmg7kaiJ3V2niKpbNWSUUk0gpFufEu5iqHXWjHya1Drf7FWLcS9pJ71OYc/P9EknNRNOKm7HEFntZ89OJJRW0zf+0LvYeeBZrrK4mu1qx9ijdhcSJAqHY7Zo3e7/n7f1g/jlMN+fcvVcQ/yVSmbZXNSitJ7rq69bjk6P7m7fm6jh3vsCGoknost7Hn22lXH2taXbO7tq2goOitJ3WWlBrzmscigvq0Wk/7UdKzzYsS5zwUEv0SssCJUpN6afdXQrQD1NOJ2g2XQlIaa0nB2+Tje2V3MWaPJ0cJUDQ71XeYc6ijFKvBYobtbXGzTXYWpOuNS0tqF0tS7vSgGBkEiltVnIFn3RwQFENBYqIKqi5Pqdrr+1JElfK9kR1l3tV1QY5tjWis+Bh597HoGIvToJFs8TBlDpTtQ48Vs90mI4acPEurn6byKp6f0nIH0QlOTWowWDsV+1Whdh7PlLWiq0cIIFmMlWROT6Yq1Qw6+iykhcR0gcTqrqwkrVdKUOxq/bdsOUTY/uhtsUc4nLwgFcHnOg5yiYJ+qyZBElhJnDoQVWnGxaxijq7RaNbwlTTu5Kd/u7nK1rU9beeXYXSKDLHgRYJL9WSdLNvccoBOu8oHDo27VypB6i7v6tIWw+vbGrEzN3XCWT228YVOk9HzItMsf4IaeVizrfDRJt7dD+a5dbMfmbG3cOQy0ItP8beHyu/QqKKFvTPOnOueXyC1AFB91hEmCcSZcI8zEMXI/DURAwGg/lQiX2k9FQjfcNIDxQURIEqHzBfyWBLhLRWMFpV8fvl2wKxya/2ifa4/n5QdHywSNGcKUBUrlCmWQX7gc+kt99ROmYQg+U4HXnwQZwg+741i/5BBWmHVRBrmJIgYljDltaS6Q8vI0LoIGH3Bzp54wxK1lYOXmSROSDtBXKtoo4pBgMMyWTy1kSZOiTm4wPEUalEYbJbxQok+hugO3rMyMBMkwar+RN2kzNnsE7D/Mexufma6Y5h2tZVSqyk6W1gA9NkxFw0YC6Zvmw06YrdOapzyxZtjpbYokjRH9bhfo1khEREeu33MJvTcUkYwJXrI1rqkxYvyOnifGtROHtRUJVCBQ/85k3N49i1wlmw98NBOiWKsnaQ39to4wEVprLmqjB4vey5zuFT1Ner252DyqfSY2eUDXbuyy9wbd5jnymg9XFTxIm9wt8Usf2F9S2ivrp2K9PX18niV0pi+LM/Wp78y6rarRi1T4rYNutmYlnjhjOxGqFI9NDInP8f0iNMGg/KV2V7rGQ3LUuSlHh6zjZj6/m4njFyYRkkd9HIt7AlpAsJs2xuuBv9RfzXuCZBCZhJ0P38eozAuyOllAYgBGR/oIQCMsX6CTggQxgyh0IKMdCQveewxjCQAQdlB7/0yNzj9s56LI55t3bw2x17ffURxwwZNDwjY7pscOQ4AicGJuSFLppUrS3c004h+HhT1BE4TlEndpbDDP2TK0QW49moWXUCJ0pxRCLZQgmq6opKiBurWLIEG2upNRJjlLH66pcgX8ZK8uzDqHXuewXvH0ZkCRyvjzxuO3hCxU8o5qO4CEoCBv3neNvzX73MClTligRY0O2FvFprrcGwxFZQVnClUrqveuPmR03xN1+WQxM/PNFegnUFVGZGs2Si+Ro1NmxuuMSHo9VHKw5ykGiBIEBQAJ9G1jPnWzYopSUrmWvJk8Ad5i8KvZCMn78FEaasbCLMGLkOs6V899jf1Tt3L+JB42fQwEQOOqrNUJuQplmQ52C1kMjm5wuJrO6KyMu6h2zH327u0URZ0eV6T3KJS2F53dFI60gKyh7J5Y3evcX3ozczGr1RzJNI7n7Eff9f8Ad018l8fozv3Os2jaqQzGj003n3k9kaypPSTQihpQT4Lgu7K5Jzx1/C5guQt4/R3b/k/tG/qmJsP61nJRFy+XKV3MgaPYSWX0l4pEKNOl2h6KxZai5LomsmxvjyQu2TWV/zvZz5mY4zl1pdRWYAJDkvM3PJtKnbTXwtGoHMVzHz7WdmLnYh0Zhuno+89Iw3xBffa+943a+OsaV6qrQFOvh2+R2vlcZwYDggGMklzBou8rRQ0YzbyW4/BXrXDixzB45cMpczrIHeFeV//Rs1TCW1XtWhxbtIHlPrxILVkl7eCLGH7TrsZcHytjyqGzcgVLtNqF8rKGyXUKZHNRVqfmM1Jpx3Y9NT46NGbA+UapkQsVBTgWxywEQokaeyyTEla06p+Ktj0YpGiVPUJwY90Kxe5dHnC9VhVpVPFSV2EzAqCS1nKT6EkpFeFHpLdu+gRE8Sucv/iJAVW87n4jJZ8qDikndNafQTc3kXCHn0Iqd7HEfkuGn5o83KF1FjU1Hc7lAzpD2Nv9zLuCrXa6+o2yrXbYJ5pRDcrbhvYV5CfnkJIXxZeghf9Pdg9VbfKA0ya9qN2d12zjlB5KjmkNE0ESdeQN94z92IOiItz972KlrvMb7/6n63d/3PkHHTI1IGeIZE8nG49n72v3EEDhNux9t3drlCJG89huSoJNZeb8QkSLRk6yEgnUWXmx22QwphVpaL2t0YyAA7DKi+22zHBXT70tbbr9r2sUZzmpExxcDsjWdVQkNjdoAEFYYUqM6EeI96K4BQg50pkiihkvMD3x3AIQsDVdmCFCg8WMzsA5byghqaZJwlcS/m+339r1t10EByZ4rJGqvagKxGm42NmuZvHIRsmizn1XzNR3z7h5LydaFjB5VhS30OAzEt4J63lRoOx5qq3LmHzTS/Bc33WYLsL3suS87plFJffkGFt5dQCCnLLTFFITlL/pY1ih4fBdVhUGYeXRUj9dVLCWlMFTu1pm/v3HOunIQQ2wZGHHkY9rkIkQZDNKJRW3vuvqqcS6I6hTrWZsMTdqkFi9cuBzrgnwzmwJ/DgVMd5V11DuO9ohFF4t9iZOtDKODhFD81GQU8sMDhHRKcMVrv4oLJCK95kaJTCGG3plRzCF5SlOR94SQLQdgukfzRTFl8b6ovvqjxtXbJhn1r06r8CVXzgoVTR6B2lOIXtVVVG9Lt0up5WotdsPTWmdyaxg5z5xo5bUw3n+P1NdMe0bpsx1VrYQb0hgOw7xjNDHWAQ1vdgw68IIam7FwvmLmNsgKK3OvuUTDqdm+/UtTvulNXr/O6GKKcuuRGXHffKOa2FSNISOKQ37rb2pAPIfBGc50dvnilLM23MUK4jyXH6KKRF4PiFwlZIZ5hK/TdVU58X73acGzduv86d/jb9mXbsxMId3dvbr3d9/4cwn/vqaGiuOLR4wYWk1yK5n37F6P8xaa8UbGzRdGYWCUPrLewtvv8e4PjWFupRJbg9hWiKHOu2u3a5NviQSnNLWYRIrFF1+/uNae1GHE6Nzs4PLbNGq9Y+CLaYaHDAEfgbBElp51p93a7KSXqX6iZ1cifSSCUpt3dy9rdtXad7+42JEIwbv8Sp3jkzVLpvSttu/aHrztJ9E70Ws2cJJL79l7lSCQSNkXVSwkjuRFm2XDsI3OflOiSOLL8+KvHu/uquMO/qgI0oGsuFasS8yOJ9DQxfulDpVA37Hd6+Giq04yMKeZt2aH2nfsKBsJZPc23rzFLrc12gxfMjZrlmnNXXW87/m7jON289zz2upfhyNHuub+/h+9dHXJYNeIjMTvH4PzML1n/4CVAto1EAMauUL5KsKH0z6dBkW1YjhfafwOD1JzFbPwlUMk0iBwxnN4IHp8Zo+CuBeOd3s6JyS1qoAX90ddpiqKw+UpobOUP4ovQJT8jsv9qV1W9s3ZWbpVg6PAZPuded9vGg+oV1YEZwsiyKzkLglCmnpwuF9Dn8skRjck0X0ZSNZPAHyd0YVNdKqmYohZSBzwt0wHZbo74NrK2lgkXeZ3a0cT7mlbzmns387aa563VtBf3fY2aHg0GvxNYBcpR8UkrMyqRJewJuQK+E0FwoDqq5LeH7vCSItTjafIKQiE4PahYtYLiUT/vwJFwmK99ycb/bdy4OWIGwdXnFL6HRkXEWHNMuXkHWwTB571mhPfbvvdbIRkNfF2A6QwBxQ8Edri163DVRyFhGgxiEDaAAJIoZjAIN9jgkei42GCIxzRgXipE1xwJFm2DqQOLIcyCeKtlvkBV5QQoqWGI2RVI9n2ouJwcqzY1/2+aj6L0CpsK8+pv3uO439Geh3+Pfh/61JvTZPqvqWksCgdFpHSAnhIscydJkGlJzjPRqVEShQ4kqq9jB0BRBGXrolAoatn7hl+Vuz9T5ZISYcPGdcFwzkHn3fi5LsR4klP0lZ818ir/9p4BiSFNKa8OievkAMrMgWlEA4ogUSKFKzLWISpwFyn6sRZAILsiBv2uitK3k03924R+4pRjulxa16+OImWvW3d1sEqaqyg7qnBre69qECK1rP0L3277YUVMwsrRjQT0K/g2XcEbITg0TC5CnLh/RxPMf8W2v4ftYAxLIoa569+Yc1shwmTUTofBpZtMN7aEgRDqhZLBNKlVRXN0qDAyCgs13ybq8z7zP53AW0iE25OmJMPEea9NYALu+HnDVgQ7WpOoucFpCvspJ5n/BBuqSWY7k474dCB5l7Wc2dSnNZkMd6vwsg61SHbbhULcOvyKSgoiR4fEqkp9Qn+YvL6+VOylcOBym0zBVMrGbSKempBGZBWx55Nx77zPYR0ziP/arwiYl2TxMs3dYaNZ1xCUXzXatF8WpWHVHVWLv4Gw7o94oFaIzcWg2sNQ+Ntvc8qiJOt7lcb1ywSTc7gG1lJUcBJ2VlvC12H6vNKTeBLXYWtJJYFExkP13dO02Fz5KrNF2QosdsJpDnMrGIhzJM6x1DSY46LYS1JhqiAikB8/jvw+trw4/mEeRdUw98mCgoCAqFDxaT49DQUMuq9kOYen2CAetCibZd9Z8o5TUYbpr1snyeNBzyxC5On4UKECBOT6xW4S4vElves6rs93sKOjZGcJE+d6NLZP4Vwtk/2ZSjRjzqQG66fRaLNtWDpjKFtF2cfE87Jwu+aTrhaIpsvHYDpDMcG8psv1Ghc5Ip8pxElOj5KV0gSLDMWPFCk9Pe4k1HwaEOV00Bx1A4qIqLH5Tm4MRabUKGZ5SvqItTNZ7I0KNvsGGPGeBTw2O1G71O32Ok1JyoBxEAWg7QlBFYCq2vz2PjZ9qHtpd7ttyN7eD3t/NCPeQ9cicwt2X5V3n6tql92rU/0lVA5dLEH95Fiqcdtt7PJAKTdezHe0y9780byr9EoZMaIO4DK5YC52lTe2STeIbraUFRVyI+cIVdLv7KSG8qBwgoOfiSa639Q9RXTbL29s49gzaoQHSFoEBiotYgKrRehQp0woEepROGntMic0BlNiu/Ju6lnt31mM9l2/tA6X0mFZxoe158VkpRPUMDCtshsMu+5cRMEEvlNbuCrfbnf/9qjMdHt8ttvb27K8sfXxAwjrD9/Mhz+3+6D60iO8X8nSAFmsrHWi1EW0ZYNp+WAhGy0ZIs2o3uwbCAERwulKl9vuzXVb2yPKfIl0OXqTUXXfnBwK7VPddUqpruyWTaN7ryqm8IqhK4Yexhj1o76rKlxXEfYei1x70keR1yXrFHD3he6Sr0WZxCqXn/n3bBm2d9cCTuFqW293cXcRYksOF3c02/2UVb48jEEBUWoHih0bgJoolh5dQmNJqE7pZXeuYAJlxDKBOsBLyWd1TD9LvCkXTIHWCjBM712e3Scxy9MjBAPz7O8yXpKS3dwhkRAfsM0CcAGy1ty7mXeVpdRAxmN56Perv8VoQ9ZF5opBp1ojYeuu7sbamWbRINWyOYtkN8kq2R0QYEEL4JxzsFrn/PWTX0wg66bIqsKkpHKjZcBHJhOxhiiESBHqP8c+/t1l97q7u7u7y98WU35tvPueck4MtS1dvmTujm+CGcQHY+/i6717fLnmzauUamALpW9LjvooWSpAVZXpM/ajAZjLVgAxbvu+S3Z3rMjCz8uEL7lMfMC9wvbsEx9CSHPOTH2aOGnx2v3GhMnyaJPl2R4fasTM2tgY0cM5sQg3OXB28Oixc593uRD7l9IeGfyqcSbANLr92B2WuqpZpVmMWuhL/ujuHv+IRnmpalVVVUMI43vvdbcf4r5bI/aEEu46fcYWaI5Z6kxgfvF7yjfx1/DfMDM/Ywld1sXMywM9QpPYYPn5fKDIM8wePLnCp+lvxsBYydRQlDMZMOtHgH++Ng4PH0Xm2+TIWSp0Y++ZndO4Rb7yYAsFKBqD+JHKl2ZbXpuhrIKX/OaCdcDM/MMx1WequaF+DMEaa8C6apY4BfUQQAIPBiJw0gzIkd0wTKb+GYdMwWpV+moQOhaPDI2ki+9xdIWknCOnfAlk/hFit/t2JRGY9x2nQlrPBGY6EYee4e/oWWaxJ3b453wn34m+0bxovnya08Of+0OecKI/uX+iXYkwL/8JiMHAST9D4wrCpoyImuLuD2vGu8hcMKCRo9MySBb/U/vyarVgn4iFtYBGhoKXl5eLfajIZEBOEEGZzIyrS9U7sU4MaUI8e3vaB+LYt07GS1nARP1QQiZ7UF785GbvKfF+h8S8DL+YbZesMpfIlaaTWXnrZmhoCbs3DVAjSDdoDEU25InPXjCTPfdyrPa7t3bvXHaDA3kEUlDUAN4AmGeyaKpOTvJycWSdnx3O8Uu5QA3h9AeOSgPtunUfegPHFyHmgu0wmd57PXBJeM5ZLWsQrcjwlbEMYQr0mMX9yjRbp0hWJ6s9dKesj02SXDX61tzfK+lVpempiPT8ZQ7Wd6qhy61ZkZ5n6b1XA7omT9SLMBmNkOELrQs8HoBXKj4goe1MkQQlFE5TiogPUNSfnqphyKfLyLIRFyI9yV7F7+4kzF51WvfsuNrL+Uv/tTrKOLNchjbScE/D5ViWX9EwkjkXqyeZKSVE00qFDL+5wlw0fWMzMiMm1sMw8q5kVZJkkkaLPiJbUA8vj8Z3x7WedNf7Pp1Ynt46nU401tugstOHZJzijXLTuEJuMfiiKjLhJdUubC+Cu9W/zfwwX4zU+KhLtGyRHBaRlkWx+vWldgkqso3iZGnbttYibPJbvg/5a3Fae0kR6bpRQnuS/SWExgg+QBHhBIUEM+Z+h8h3gW/fivJKQpSEZYM5H8alCJvadLFkxfBD71kPoyha1SVHcvQzMi2ny0jyYbZGerlMMsvMWszi+DYDa62xf3OyL336A3+/9f5d/dXqlYrMLSFJa7sP18lHxVgCbFZbMXyH1LZrVGvaNHOOzxw9xvfLVzTS85ngtjNUyaooopKJhpJNSVPJXUoj0suP3obN+3LPeKfx3qiY1y4aljXDf0a7KrZ/NaLD3LITNYp6MCEocth+c3Oj/Y34aL45f29NRuZNp3fXjGnmNDMTEr2Z95mZmZMNGxk0MzEVFDdmIFTi5DO+lEEflX7OgPOhSvk4YC4jXlxcvnAlCCVRnDBnDw8UGRmZLFJmXmaGiZNRFlk4efLy8uQJ5KHS87M5OiTndAKRpGfxKqIMefYBMlKmyLylXHsnnWjmrTnmct7Oy8fwFHnWy3e9nOcETAmykC/m5QWmYS9TYHJ8usaS8qJLje1dk6jSiL58IUXJEJGoVL2uQg92CVhkhSVL/GtF83VymVLjS5fE2mvWag3uuLZOJZbAh0oVKVNCsEeDrMAy40WMAhS1WPHB5MlR3SkUBr7GFxgYGEDEB8OWKUb1wbgUnyKqLBfmRT5r9cGYYhrTRAeEwuiLwpggDRMfJ1J8qPXyAiGc+dFCJQsFpFrkuZeXF0DgFFFVQEDr5RVVLWJE1YpSRgs+mJcPiURTpIy++MKSMC9vuSTrTDg6IyknmpdRM0PKlCgzZNCcmAjxoWRnSZEcna9h2qGhQieJkiliDxQfL570QPEJsYNeeGGSmaeSEACoEQCZl5cXbPReA2Vk4An2zFjByckKPT/ZlPKkLZQRFCg8RYT00NMz1dyoDB40OEWc25X5dlNjwnwoVeLSRlBBi+oofkluy7IzGh/mFTR0DTOUo0PBNCvNSvvZmZnlzH10ol/ChI0IQaiS/THOb0V+9f63cjpje8AMnrFkBnOfj7EkPbNocCX/Za2aUvRS1KQVQ+/sWCxZN5qL6u5cffXK18yLkmRzgpC805yc+8vq3dcltpAzdXVMm8KTU8njZvhnaFjGCcIKfgV5xu0SBWo8mK8zK1yELBl0uqNLYkYFkpb5Z1kga8h8KX41h19FmQ/9O/IymGVZ4AXOaHoKPvya0mOYZeG5krycvz/Kh0q0jDAXishlOSLHydSia7fO/Ov6wxpkJZntRVEokGOzhIVdfKHQ7BvosD/qJAlTxCTRZbp4xlIyn1DJ2Sx2lIqIFN+yLBHVsGgih5Emmcfu0ORQHR9FNsbVHUvJiaUMmhY1uzn9DY8T5mfLCZvTsyyyJxkYj0hDQ0Mjozy8H73xKs312jvMyFvXzb6PHrtD81V0jOmT5ujwTCGLDydKMMMxxsg93Mqk9BQrip2mWMIibMPvqh0qiOwDcnSEzDAOjkplz7EjOuMecWVslhTErLHSDkqYATwbpGV35D5mFwHLRtZko/bhUN1m5qcYAUomLVZrr9SoaO+wd6C5rCeEcEzGScbJZZyaP7dn/8Y+I7IWKBZ5HxcmBNCVHyEuCrvmdf1fPqpkebiH+Qn37QbHDY4nTJo4ySK23yorxddbsntt37BvCME40SMGmoBDJ/bBXmNzgxOCIViRJgdBZMfEjiZ4NBKHWgRhiC4hZsMkj3QLW4ixwYggOZJNUTNzmqF5ml/C6U8zNH+i4ZMSz+MUkCANa/zuAiDj8zzPkxlB1kkPJ3zEZoUvsYJyTYZhWqcQmnDuRmpCjYHxLTxYTE0Oy/v8I6Pd5MCyBWWjB7oStYeQHT12qPJqDq/b/M8W1IDacRYY/RHlmpY2dQR8Qt7c393d3Vtzl1KTQcMnGjO8tW+ttdagn9prVFXl3qqqeWstFHK3YFpzD4VCIXfLcsvy63JT+k85f2JLSGl5BVPB+IsV38P8VL24uLi8w+HSGo0ZLdRCGoQsNCc3UipdwaVR21AVKpbPe3MOiuq0JxlRXVEROYgEaaYXmBgX5+Nx3Dw+zZDxNG7Yi1j+TjTBhOJITKfoTAbWmN+au97HCVs04iG2g2XlUFlbjhSdRpd19aHQO/gzodDlRtW/rrAl3ujfaYQtUbWfma+z+a7Sl1TG1DT94BI4Xi6TpcX8KweNGFNmPYn01gwZlA4ayVdsRGYYUx2nqwoa+afpRnxFSWzm0n8a4qLsDMOWGFUcgdMG5XmChS7RHW7i0kWEUK+CokST6Owo5dAoo8/yAwoJ/5MH3BvRYYNt7wDqAAsBG5EMQSuLMbqQtPoj/aO5DAhdRlRw9x8NmDuMSP1zDqae4FeW/JBVhaxeF3ijjHEAEsdpsD5dqmHDLSu0pXIjV/3ctZbtA5zMsQ/YQnydFfF2RAj/VdLmBgjeze4VD9tCrKpu2YX3EOp4X11VZE4+oIEngIyIZ1RU2K+K72TJo6ZQb5QWI30tE9k7HsXN44cEfDQX4fH+9Vg8Sj1/rS3E7bwNrYhJkGBjZmYrNJMw+/VVsZWs/LtSX0r46wshQ/jMzBAy60vsiV4Zpn9o5I2FCY9talOXWpRSTPGrKkUps1IURcKsqlJVyiUEhGpDRWE7mswPRJfqfoqiqG5KVS83s5nlnlspd05D8zU2R0gq+0C1NoYcIIqS7orRTIQ9B5lyuPmjOOe/9i+y5slw8SHRS2Y8jeeoLTqZlqCFD8oXm8NmyPgZEL4M9w0lBoL2tgAuRulhzFj69mLLD0WIuRv4ShAnvlaoNG7brCUABJNTABgQCQWDwWAoFsaBLqoPZIJNSSGNs6EaBTGGFDAGCAAAAAAAAAAAAABq01Z2DodPoWXfHFgsthSa5juKjN14rUUitQBAbPB8J7n4aKN04zqrAlxwax1nhZMqRCvr++JybcuQCjfnnmE6K5wXBjJCBWKeh8oYxp9hyYBEnB0G93tqDM01iUQaY6r+HoFjV6r6QLlTx1p3PVOVaQqYh0QaTUKWCaRgZwK+7veATvAxkpILuFMhtXU2cupboPtyPTralBWq7jNw1guQjpolusMdcNhJ/i4wB0NuAjnTYrjpxtoDQFNaWwr22FBf/P2u3uxfNUfnj2heqehnxJjpg8MxbEwWQ+MiB8+ftTr3unAAWDYzn20B+O0lwT8eElck0YINDSZaXSMWaLo+290Z4H6GQQp76nYyHiUK1omRgcIUoLL7u9j1LoUYJciqZ+zmHiehqbQuasO1jq1og9FewNLV+Whw9LO7BtYNBaJOYvmHcWs/Srfe+S9mtJWaUCePG/huqJI4aWoE7zsfVAFMW/P2N5AytXy6/4WfdHuj2GZFJUREtqAgz0cG0rKEFqub4W/+PS69Q8IdUZnjqnoS2MxCwNEpp7BHbxiRoEgGrRti2GVBWGGHQKCFAiDty2RFrQECwt4xtu0jbuPJB230N0gtlzUDxO+PcK97ddR2e5VzpRQhZ3QM5EC57vhI9x4jziehC5FXJlUYgCMgiFNIkEAiChwZDjlP1Kp/J76EWZCz/NsA8YViiPC+nN1ow5ZP/ILudMMdkULNcF42BHj6FUcif70rDfIho2U3XS+dJPFtzswG+e0oOTezHAFDS6RV2bIAPcYRx9kRuxaRYneS+HvqWE/5bPQ6J3qY70DA7L3sGeJog8Ra8wUzFCjdoqAPjOMwyz3dUOVS7Q7b4/EB9Dx/3QFPhwxC89CfO170ZyJthJGtOQgE2+StgYh1EUN9H4WGTmDE6+h/8EVfiKCfc4usyEvXw+RLfRF0qKo3gtJ+AyqQ+Sb2cPTXUdzL76z+UbFzxJWH2RC+IOUPPt0wZlUM4tufROk3MaSi1YSQhTLYn8K6rF1i442mpmSDeoVZ1pOZbpRL2wnSGBLjIMdaNxf8PhEa8ZzUBkM/Uu6vz1xsyU4cc/MN41UFIC3LOpTOUZHIOEV4A6MvHUveylp2ya0RzUjeP5beMvZrgNHCnih5SQKGa9beiu1sV3iT0ioTeLDdjh+mZsYeaE04ktBslR6zwLNauLRV7EMG7Ag+BYzxpqE0y2KM6+jQzjO8oCPgUdJTBNIk0cH9ARoKH5/8BDcgtHlqj5sRCouwXOrKTnTIIiw4EZQ3h8jFTI/Gd8ItggoEGM8V2AKLFtgYaiWTE5dORwSorkWa48jq5mZOqS2AYHROgLQsBC0dIf+heI7vGw9s9MaQf0eLGOzmXUleJbm1ZGjKz7GI+J7uc1fyfx+8AxdyerWU9KIwTJv/ewqy3BJyohOt712ipPkJPZ4awf0NfVCPZ5Rzr9zTpEU9aUufyzs9phlbOEo8ervDdc3HmT50yiXltaG54uDzQTm/Dfw4+EjLwhmiJODH4+98m3EXt1Uwlk2dKZqbi9ensCtBuzM5MiSUM0MBGziGSnVeFjN6Xp7zyAKqZeCAyZQhQN41kbxkIRenug6Kovc611Sd1hAbSJSt8HiS7MgtcEZEVZUYLpNQoYUC9ZSSXoN3didxQWckTPL6eAzOEMrWkQOoyywBsTqtCGUXJSXfTMYSCKEIG979tS9Wymoyz6PA7/2qCWQnLs5d15+tQLI37cN2924Om1S8nLtbY24+LlN/Ox8CPUUrX+vN09Zqi5csA0TiE0+pRiQYo0u/Gz61OCpyB48CtCCybIgqHvAoNbF7ZGijPcVop3KvBkGLg68I0yCdnXnJFBz7WY9gY7OFIcpKEtiIRUVRhtDgF5vwWHC8wdXp5tEh/yKINJh4MQwBBmR9DEhsAf/XoRz0XhHrfbJh6hDYYzFLDLs1Z0T2hFLpP7OYKsNj/qPVnRQxnbs08xjIQD7XJ83x8S0ALY8KrpiaacrAtkHFKUaSH+R0bLofjSJGX7GoP+tAQANe2mCJkPqGO/VFkFE7OvuImsE/QlEPJV9V5E0H7z3tmM1TRdtbisnIMVI3rPfErt+P42i/4EI0+22GPy849OCretdtMgI2OS/vVVp0w0T3ho26TTTeOZQHS1SDaWfDVVrcstVkuoneWNZfySFoI1yNi4kcsBdVN60l+4CTQ3gWbiGKuM3sfaYh+ae1cZ69f1McBJIVnPYA8T4fAMBPI8SIg3QzaH0CMZ3gue1PWYxNSliENiU0RuVTfVFOB/py7oSP5VHh8ZYeEoCefXUmBZN1tKpujpUfdRrtg3ehdrm6314WqFo23qADSFBOgAmLm0tUC0+Eh+xhX6Q3jPGYPOMdoZNLtxoZQQpKaT5P+GhEbqp8jAnp+1FwERZ6PjLlKDb6OEp8YPI09oqdf1p1l3osJb4sTerLqfHGB5SkW8AqK/kiwV17OtTR8aq8tWoITMJgodo6VahONPeKTZN5A3ABC/HVSeWkAP8ucrHxz9BNhYtZilpqUuYGa3zxsSnwBLOcZQfK0MxIS+sbTJURlksCfrHAOG8Eg1/th8zypxVOKpPsM4ZdDiL6zaZbJ3NzaqoQVSArimqTWOt4H8/ovPntRw7O24vMhpchLub/ZAln0tHkPy/YPXGf5K1+ijjRqInE68XCM7i+YlgQp1hDziL2RBN2QYi4wlGiWZK3SUMOHDpCfsb2SmALYOdyKTNZXLonRj50/hy4e8fqSMkJkIechNBpWyjsHcV6fyilRvYZDxzU/3Q05xKLb4MN1YB1F99/trSU44GVZ2OKnGmWo8t3moeDkxHz8k9jYbHH6RzFsxsCA6Jk6hEazKzRNQuUYnDy0GebVBN2V7yc/OL1zgo1viwSubwGOG64wsGmTig/BMNOrSQ4Hc+1rqizKBjYt3iYqCPKnRVEGGveIxuSX5v4rifOIs8frD3Li0ciGxbfKcwNgMqyVBqYJqIEaPppN7utvHIijMJNgWBofiEWTzIRUK42TPgAVrPvQJWnOEjrhtF/Uag0yJl12hFkMomLpsEM8LhX5kIAhZQe+xJPs18srhijIYSscH4Y3fLtAIQXguALKMcgZutt70gij4iu2rpIgcX7XeojKnwl/k8HjBouP2DMx8Hm2F/y/hQdYSMc4l711uszEIQTeNZMQFwqsBzQwWNQl1vMB5TukYMbM5G5lOZ5tTMedldV38MoCALNq43Q8phmIztpLyAqo0Oj5faLfrFy5dd/DZeZ5CdqBNEymulV78O3zSzG6FtDamfRuhm0REyuyKca+/Er/B2i2bQsSPrbzanjPyNvk4z//CjfILJQFZK6joKTj/qQiiKI4rKhYWPwWK/BfCnUcAjNKl37O20N42G+wetCzOXBzEABh0zevZuD819dygOZjUT0MGzALZWGSUOyL3P5XPHZii/PL+iWhyVMksqb0m+u1vu7gApWB9NB2r4dMsWgKx84LVMNZBc3pK1MgQLhfWGLI2bnn2qicXoFCl2h1TGiWz0w9PSO+dBTek4sUUE52Vyv/vhSoxBdgWcl7rgsy+drh+VsNULbnF6sn6w8aI1Pz9cOMSHwT+HJ9kH9fXvQ9CiCy0ukTR48bn2qj1t+/fB2GysNhX+pB32v3SCeqbdLJl6Af1Rf/mbys7blI5QakODUIcFjewmalAiO/iwapCbo/jfzlnTrc8EaCq06Nou3uP4Pyu4JVqlp/YJtSUvNFXoE4G8qHP6jGYBLZhKFLTKkCgGQ9dhnUQCYi8fL//soJK1HP5wqQTIjN6K3sTUF7Vg+a/Vg7NrHPzgIWBhv7UG5wR2C6/ujuOZecWGEU/9XCVaqmT0i5L/77fXqpbxFdakMSahOURqJOp7/6SBb75jG1CspF6izpf+CP6aE/JzLO82wZdv9VrX+xUrkP4t8W2KDkCphzQ8xdfySGzaCu/MPowKv2v+sk4p73FVyu41v3WQl8rc8/zP8+zD852uxIpxBe4tB5qCqQ7B/IvT/uOIi4gN1k3+s80gcxAchuf5vQQ14Mb0ZCoLJnREiAQCiMxuvXkneHA25Ku7m6aCjNv8tklKD4UNooMl3v7b8iU/J3fwNSMurjDxfzkfIgNAV3GsDg52TdOMWv6WJ3rZFI3vKQBNEWgUxO+FWxLa7DORlsrsFtoXfUgBwVa0MYj+oGmIEZHQZRDbE08oAtg9x0xA8vglSRraZweiyGZj9Ii59ojNYDH7mnyzLXmKtADwTsT8DFL9Qblz/qetpuWOha+r/bvGgAVp1KO7lLg0QLL3bTqE5UP1r+5YGLm9rEAOshe4EmQjqNTp7bEdn62KuNBAsVqsvJVugdBUFTJT7CJMheRqYfz7xiYk0cbNd7KhtvVHbyhhoQnOyrbTkmpJCXJ/4Ajj6wqCfD2/xC/eDtqtxcyfgvwAKNjDBK8UcrtBDaCKZhOS4ktmtMgxadmMem9QF7kP2c3veRPPp3tj1XbFhV8mdGzDDquWCa11jGG7oJQYQk98TPp8EaDWQF6WCm6W3rqei90MGLcmFrXOydntTaCXAMR0wVT7BAzVhshpPiemEQocpa4roKCmQVRSEnxO3wie2Ltr69gZW4D98Xke08IBY24ialTe9kUjcepHhzO6/sjc8hjQaGl7SFAbUVRRKkXiTTqyHsWGH7mAo04/LB3sOXpnmOH9Khg3KGieVb7i3kjdPbA8qafAfHQYSOF68l/7NASCPwNlKOzFAkAA3EhDXA/GyXeG3MvYN6bP2BviV6ErCWA51ou2thJrE9TJX/Sozl4vpKKg3v+OawCvXXMkEgdG2gWA2qU7mYuaJlyWtqbK20/RVmjAoHK1/tDSycOmryGA4V19B+rd3vZr2HZF1a4KXsnSWlvwTRCVYmTohRrbDxYvTcTAiuS5zOk/RgBg/QpyzSfntjf9S0EtQOtvlejK1HAF2GbZ/reirYXGWnUo1NqWiCAvQCwXGiQ0vPZRIZmsBl2WJE+6BadK43uSW7hPfrYtMXZCMtKBQnnrz9cz1oZVOowhxJAnMm38K2W8+uSr8wZt3qymMLgmdZblgyTKYD00TK2gd03cCoUhZ4Um+lwJ2weC0YlPDl+i1X+LZ7EmOVMH+De0/2ccpzAf/l+5/y5iBYOp+McgCHNiACvRWxrVuV0RenIh6YRU9DI+a5nwIXFq+FN6LmG577ZUTgCHpoJb+8UQhACOb8qBp2YAAELOJRLsovyuyiwnJujcqPhW8gQOSqbW3GWF3MeOWAerRMr3Gjv10mhaW0wV14rRn9Rxz339qu5Bgqgz9oytALGVYMC0EYQdViB6xhWodzNVrm2IuD8F3OCa2eW/CoKj6S/0isCmK+JZopTuJBcIFTh4TLzIJWSxIdYNs1bmf0XEyN6R63qkuatWSqvFZoEBiKsCZ0b1wPNUAP841qxxMtIlfD2HXwYiTfxfgQEIqrRcfiaGQfnSIk8vYsih7+WKUl3jBLO5l5qlwCvaQZpNs8w8HHbNeYyEU5qd5wNcsXRf87BryI4vDdgFwomsY+ajpD3OTkdzrJUz/dpJjlijtjvJbmjjG6nRIj/wTLfeTe28/y9Vl5bx+cSUo5iuCVqO/+50CM4XsrZ6gTGjVGNm6yGhBW3sLiSDpArK6s5sEC5GP6AakM+iLQdXxb69dHVDqqLj9Wsbd8jjaIO8/vrl5CcU8qJq9BRpukxDTNLYlPIUgE78zG0CgZf9aHawa5HERqRIs1J4KfYNoYGK4N6anwFBPc/22fBwyUUQBX1v4u8boSs44g7Z2ZYLr6/sIfjU12yq/pg6MHwA2JT3HXiKIV7OtJE25NTgeWNHkySUcrCHks+iijMpdsywOeWtNWu5euLaAmS1Wl+tiuaDhqSQ4YotdWRdtjL+sxQ8VEXIPl0YSg/WGGQa0c7+DKyJNnWvJnH4Mw+luFIFRD5gZffYJ8Q1JRcRpUEr6aJpTWbN31rZTVTkXo2aKIsjgxGgRtwWF6dj9W8hEqiqFN5cnsE7NpJiM3y2KUASlwgL+A6eo2VvXLcrj7wYIsEplN8oiuLnFUb8OQoYKmzGCRCe0wLs0g0EN00P0wAJq/7mhemfkV54pwAtNi6oWyI5tYp+m/lsCFzlbVEa9+7HSjtM3vGXtRcNPWnouJPUy+clpa0FqUlU8HgypSPORk3fH+kwjJPiWZDLoFeA+kGyidf4YDa9p6rA8Dqw9dCBh+sX9aHM5HArjJ7i1SVebMFe21P78LczUPBsudywnfkWqA7MdErLg3GsuGgGDg3Y0AF0QZbuPnFBa7VO2Ox5Vl+clC47RCgu6z9OvexPye/1A3Zc4OFkmBwzuiAPxMWbO6Wo2EuZcFiFco1nrndX94JaQeOwzvpwqwA2/BwXjwVPRkoTwrZeb2sUPuTzVSu4x3q6+X6bzo4CMMTPYKgz2M9ykzHSlu9w1b8rPKrCY0aE3CoNY2lxocDIl4NMdLtE3r1upQ7UMYQBTo6DBvSw4LyKe6K9/B/xQ7wxIlYSA5VT7n3PzBHdWIG51kD1SumQv9w0gbxoPagEJdeCcowPWkNunsMgeSl4WXuNOU8EfQFRnCRjTqWPnhQEG4Y44RZrOndMEjkX3GH8bH+H02/DBQSz9hK642YEI4lAfQSB+faMCyJ3qTovdvKZ740QHka9qngPFrsFvGIbP70BMd+5fBxYaOW9MkPATQTNW3lO7OPelo0t2cXk5hGVOlEKZraYAcpSzvuThtEvGZPQgf4X7Xrp0c6UIb1D4jZ6xwiJWblsYpJzl3xHrQQV5b0/faYyL/g8M0xkHyUOBxNxz58TIpAf++R9duhGf+5UiG6+zxMUSFV5J2DbkUhoGijEID9C9T4ic2xXPVZ7CboDry77TsMn+oJ4jGz2auc1q73Zauqu9ja+/my8CBrshWRKd9NY68Jad/Z37sQ8pbUyWZkWpO1XCSZEjKOENOFCnE6DMQyVSIIfYqQJ8/8MO/A5S4Dbz9437v02YXBdm4brHAwo5DliCnlZVQIFlrCZ1FqHKauIvL7rDLFgIMssE3j2Ffm2DH6Ept/8tSl1Bs+UQFJIm8zZzqnrgbQqlWCqyMAkjT7U1FxbLE+FprwTcr+pQC6VcvwvQ48+wSjyyA027nHPrn/XxO2vAYu3Fls69FofdKkkcHvaexXCNtK0xbJQX0QH4iTovR63DYf2cFk1NsaZQOw+BiQLl4Mwyj86zWVzcQIf0dm0HXXHhOXbUGRWqs6k6VaTmmyJdMZ6PYT8QTpebrlBGgqTKEDr05rIWTA17g8Ap3px7pUzHoPb2NDv47hNwKL6106mGg6lZvOE9Mm3+u6neF89Uvn7pyqP8eHImUSDA8i6seD1/VcHqv8yhrOkGN6nCLPnBVD4tPMScFWB4pZsrzPmCGCIKIfYRrYIejpIdzhPNzlNBjWBuWz3XZF1s8lzbDdEDa5J79AiUspySscsfQMBucaE/a3jEyn/yoXUNDghJ9lIZ7cC70U6Ru1iP9Oq6JmgEtQXAMThldWgPT+pwQEd4s27RwMqeTjcIB/8ytSIUv4EgmvXKZuqGqnFWNFSviZ3KTl0wxclHhWGNzCaCwrnJD4BIExkCL9GgwfSaoth6ZUMnc1XFyx46e2Bxpd76gm0JpcQ3xxbpURAnVh5DJkuI4oSxp400pFY4KfSbTuThvDU5qxI69zJrRyTRb/qy1rC9/aUQ7HlOKyW1FW+Bxu2/oeYy+jlEaRogXR07VKA0B803n9DBqR9UPTsiAot6qbnHxRHkhOhJfFFhdG3RjY0JlWhUFeZ5Zx2cgcUo2xBdgtXjFgWwR8PBK38qxV7TbBPEhAWRyhW1MhxPuMLy0WOIzLaURxDSVNBghqz4qWKxFAn3LaTqvn9hjKxNR46ouDYOqwnSwDRwaY9IcWyiMMqpXF4abDA+oQx2ARH2t6VE0d0OvaBz+tK7tHbTMvvNYa1R0ZHHr5Z0JW+QY9oFGEXYabwCvVenZOOEVxMrJCFEBFCpOpPtElxIFVWOk1PmHnb/jGm6ocwnNyiTVEyDwlSsVGEXgwQqAW8zg6crmI1TeWvtCDWsWqW3xfh3dGSPEk/pW8gFh5twnVzPn1pjBduT0Sl6twckYi6kSA3PpVJT/g6OE7vwW8fxqxGvpta5L/IsJ2stPfY1WmS7CppYNMPmJR6e9utBahI1DLDVkZRnFDcxTeDO3c2v3EaWIb8JBeTanLUYlLXrJkXY6DdMJ7/Ln8hm7wCCqKQd5gMZA4qxcbVlMBdbVwrlm/KErbbR8ztJqd0/i2Odl6+GZ3XNkLl8qbZX6BxjXL781n8PF7wX3Lvd3MIt5a174Ge84PDHYmH2rlkN7ohzarKLHwcAsMSv0B5p7QhQWVcSOwSGNPJW10PgSkFoMjn2ca3VBG6AEDhXAI5LgZmZ8uo+LdcqUdf6gew6ToUZOTUyHMX3PXcG9xNdELYmw1jeHmhQ4Cu274V1XYV740W+PspNQ7yyQBcOSAAo3/I7YRxTECukvboj0mbkDipLpacHxUchjIMmcKAYhhO76mWqFZ1mSzEZWDL6NxHSXmkHgvGGwxy0jQv2yKMtzgt2Cz+4fnaRCTkcUdbWSjANuRbOUDHTDRxrj9767KyGNWeEaK5oy06uiaJ/e8iiruhIz1IDwYT+d3huA77/A8moHqZT6TRvTbqoa/SpjTEtud0mojstj944QBm3uRWh69Coybp5r3w3tCLT4sdkBfi34c5ksUaJIifiuWLfg+xZ5BfaGTMnYKFcSiUhELjxbPexRxc6bI4UibHx+KSIdKmxW6EK4JtmeX0+9tmvuzCRKc2clHzzUi9QwXgO+l5DLo05352zGmY7erqynXNRUUGQLyDk9y1PetAln6zxGZAI3CwojJhouoZpcJy6eM2f9wrEJHch6Ig9iXkW04Wwp1SWCXAjt1F4SGl1ixQOpwXCkeJmpEQfUSvFG3qqD53XT87Q1APo7z+svovhqqYNO6inwqzsm2QPQIclciDdLCr7uUN91G2YT25bXAU0AtgICLEWxoHIXhTsKVKpwREErrsl5L2pbMMF/CcchK21yYoiRkFRXcwzRHjMv3F9E/cDlOIk8AdiUy2Lbl/Hb7EdUt+7vC/l9DbC09LIxpbcqoKB6n3pGSOE05Fdmoxn2sHiq4LCV12jQPVrYbC8Vz8RgWNKISMhV1PAYJC5uocOlDI6kgBgEnFlOUDLUHeOdKJ56TmlQYVfz9KNzXazXj+VuSzgjWevLeWUPNIL2yA01UXxAZSMUbtGb1aICxgr4IsNkFAeNDWRTIWc2aB+kZY06FgBPAJEROFvsMfbRgGMC6TcXh4qtZFSCitl/OVyAa64BrVgwlAfKOAZpU9z4cDN3ZSbejBrCU6wp8b8UyoHSzNikG3fD6s6NC99sI08prts8DHniUnXSfTaqZeBtUmkCRmzjf2Gv1pdptZsBIKbLA1i1brdN6Ayu8EuxDpfEeoTje+rWBIF13X17su/7abkyVsErcybgIVqVzNKrD6DIuhMM2qqMVjGFMEniDMKmYGBZUJNSYwJVM6YnptOqmZ4F+4fw9IEpzyqTfByR4VN82vGGpECBuhJxkwbKWmcZVLPsi+k+1wsNbMYaEt8xrt9gMT/peV2y/NcnwpIBEpbS4Le56phTFdDA9zwP+6HoSBC2wFsbVW6l1cZ2xi5c5DhqpNnSyQNuqn5R/azZu8MxPjb254+ccJ0GwfSCgSzYCCz4Eo03tEFjKx2a4Whi56HEemGjJ81wogrESBzmyqyBVY5Ul0xA5KMK4BqSa0zuYRPnHRZ06s2e7hrI9fX0jJTkB+z4qjQRcrlRIYdbAMjab9nZpWMWIB9yPGBTYVBY9Lph+8Z32rFSjHarUz7NrvGIYX6jqBGLZz4Izt1ABQTQanVFjfzXmuq85kH3jjLm3MlLJJ2psjAEtYkmpSN5aCcTQQ5KAv0dFFNzneYk+LgicPgsNS1LfMpHa0b2h38ceKlujDFyY9WoggthVBEE5TgqzyAnewtmjLLE21lFuUK5H/3QFSadJoCf4Fktc18lWpR8+Unr7GagSMceEWknY9lgTzl75XmEGJMtAo8kPeVHl8LYXneQ8QDdV1eMTn1+PylK/zwdslzNJ9MFTQfHv/NZMPJSKReh/e4rGGUjRZ+aZKwLROh/eJZ0JsvaV7H34B9c524bj3JXG2ZbqJ5LuimmMZdtr4HqMEZgKcEe6u2WJXTLsW0K4cPCs7ccKEnbDS+nPq3G416REoKMyahWLXaKqFDMT61UbOeqbXelxjy0Oh9K+l9wcPbCye1qAGyKZsNUBHpsIyTJbb/bZaNwyL1xXTlKzve98/T5+ww9Sbfgc7Iyt5Z7a4L+Vt5Nxil5YIWLwsarSiI6kbqaczEWNAsXFhWyO2me0tj527ReVbxUCtvK25cuRJIRbqXLQLZVjMNWs1xYS99qnaoaOvfLp+6OQevfG7LydR9/uDpXqOQUmog5A/Ogbfp72Q6fS6KYLTRMTodBLoO8qgNlsKt3Knq6evXQs9xCGOYfFLWCGE0GE5tYib6f444cZhrTkaMoq/Jb3GuQiT1MlbNAKOYerCJ9odEAjxoMnTIirThsWAFNOCYY0zkPrQDm5PXUmjm8cL5bTyI+hmFNb2+/xowftPIj1WMRO8/LWBt2VquVSJwV0sasQGmGbFn/tQVkSzKevs9kSRxpmEqttnUiiJyCMmcdu2RuVOUCyhVdDZd/h1WHOFM23GZS83KAQQDKulaFWIP8AMBB2RUrsty/mruSFW2VjIEfHAk6wYuD4gUwUAv+/kESSXBaAFM+FICzUa+WJmKssKGzyEm7NY6Lb+DELhrL18ZbKzwTXklrjKtUT6qFcz1NUzAKk64bbUZDy4jL8eS/0+V36yqRxvH+rVpCVZkVpSBw87WZwHuV4pjA4HgUgLUCiqwxlWSFH2jEdkuQdC8qt+szXH7mw/DP9ctNn1MGPGzXY0RtFcmLoY2iy9uCRM3PBnagGHgKmBHCgRLEnyqL1bzDICkc3/4tOzjSTiHarqnrouyOdNToafI8Wgo4s/YqId2xk9TWFOVIP0NqSua3QwnExe0fgM+HAchPjCPGij0A2YYWC/EFHGtP8oLoUMYiCT+MKjRpT4I3AarYd7JUmpvGKVqHh4oQhvgyZ3ReqLtJvv/Kt+bXzk1fR72PfXnCUNUMP5NVsi13MhrwUgZh3gdl6K0eU8cmllFVeQjky92ILJorMLmJ6gQkQm99v/Qlbw4KTAgub9eFqFaC+MaHxTHfvmJhi7MAF7cMGBUSoKoHlMg2C8aNVrnQHay/dnNQIm7/tNKOwCeWc1E96EoZyEhXkxEM0Qy7s2fLAfxa90PeQyPnX6TunlYaAvYnlJRsvsj/gglyq8yhmuiUtdORm8WTbCsaIH5Z7nkpQ7H0sQgbs7bDVutPKaKYuKNp6dQgaRMxnxCaDJZC47lkQE7AgysMUY0kMzC3aBJkpgTvjaB8GwB9Y7u/f3nQ53ba3tSauvAopUfDmqzi02stTQfU/oBeDLqM/siMUB7ATMum1OAj3UWGo72gqCMvDOoK1jD+BBbkwZszDmqHIGP1GBuv0RnAW7dU/LVsgg4DEy+vZwtcp3a0qe/2jyioiRUKnPRKh9nhJkq6WO8OsqtIjPhT5z8f7fcoZ4g4BZxmMl31vianM290FGJn++W1aT/FNzcaAkPSuGb6ZMvmMghXOoh7p1TjYUusn6uHUXYk3Cx0jc/+TPJh4vGiHc2lX2Q2G1u8EQPZ5Zei7KVqTfLT1Aa1At+yIXA7VL+b6OzNZotkBWJzO+aB6wgKXUcF6UF4K69OJjk6mtz1hIsLKTNORshfzLg9L8xt2HstfUzljzNnDyZfUEe4ZFcHKk0h18N7EeaHE8YyInFj2N08/4BLcB+BLNFMKQMZFKGesDkVx1j2sM4Utm9yqChHCHicADuxY0p6tRRYPBDi/BrgsHJQM2iL3qcPmQuBjyclNWAx0ZePyHo1tneUL5bdHZTI9/eNcfSGNIea5w6y2XsUgyB1Qtzgc67AvVfEYy8/f3eRaxp7xpWmQEnkvD2E9X2f+1tRAyKy0f4jrABS0UGVVtFcwFe3kAd6/K5DoCUSQJIv8LVvRnbKV7HYxPsxM7sZfmndOoyQgfnbXng1JW2+tGmAOZhQzJJlijDC6eN1iu+PyPJhnpVFBf8XmzoJkNpJ9NqKtnHIoxsPv3WCaifwGixE7V2T4FDuK70+bF3elM2mEkTmPzjMRF1I8MUgbFy26XLPXMKphGUTjC0ANZ0wYg08dA9wj6c0RJxI5zHqgUfPK9qs5HYyPhOkwpf1fdRfOEYeu+27FATr0yShR81rVP4x0f3aW5mLB3rPYQfwAypo0WrTdKmC5oZs8jWXW7rxUBNIrELZSdPm3nH400udkxMhpopAidjx3R7NGTdBa6tkChsWwW9j/KJ8tsvY3LsouyW++4Zwl8ecyhInW74tjJsYs2Qa9or04pyUlk2GGLTGcwBeeVnp1NEzbDyJB64DpjAoFKwehXciz4imXuuosp003oQO8B58EQPM5g1y7baDFu07arwFqOvUag8SnUlMbBsGw/2O/vzDcsVpX/d0ZzWGIINbl+YKEJ6E94oG/TD1Uu3RHTbYfkTNgUclXPv/pwgDS94TLPphERCrEt06MxrixOHGJJOfoKvjq68JsIkV6aXOZMyEynwdeXf/Ee8C0LDaCt1oSj1NG8lrBRAmm8Xud2ZFuCMonixTfcQJYqiNTqMozOUX8UwiV0OYQBt8HBu0C3+lvAJqO1LXqqeqICC0zCyJKL/81PsM2zriejU4XNieO9W7q8dRaMupzDDyzW1ku+iOZPCZU+PAzrEGyvIpGLrXnGHZFtbvHVjooRmxy8GqUdnKV8U6ZTwbsycEM0FL3FXWN7BtOZeUaLIWy1FX0kM/yRV4o3B4yXrvTMWaJT9i00y4VGiSvIkpDAa9VZ0+UEMej3P3ztS1C4cjkGTbRE0+Yg9ZgiDdzoqOeTbRzmFOT5HoG8pRwiXr1niHoxaplmXosq+pVnyMy3GQhCoFyjkbwozrhlCgHRb00x28jNUnnJO03qetsFptX4FtMhdj6RhZLyfUOGyzHRF+sSRzrJUrV0ClBLdlKAMdG9VqwYtTIInYEhOc8A8ySf2w++7VRCS9ALJjWJvpvFMiXSLtojKLIbx69hbYY41xALIngiAB5K8lii1ELS6wdiDIU8qMXJ1N9J91iAPnfR91e9BrRPiaEwHuR6YM1i/cCsEwQS6Kl/Tqw9AWcrfmKmKR/zVUKY1ySn/YZtJsVu5jN9vdEIRhj98DhyvpDdKVLfbZAQU8TsRQZor5fcCEH49b2KtNhaVEHg1j1lID+HAJuBuvwjiiG02oDEzhkW9CfU6CtIyLT+06MuSHiyRbysh5ZedGAENYxLgpUumnV+iEzKmY1BOmdPip9gxz+CmpbqY1U6Yl/QZabfNxVxR122W6ckkw5Lf1qpLQMbU4Wv6PPGlRMkQnQZWpo/Nh+agmDaNXSkL7vVu7dkgxlMD/Q61YNtiw4BmVoxBk3zEx86AT9L9wv/ET3PnLLyWypW0T22zCKNBvRid4Rn4I0wv61JWJ8FBhDgIM/MWoaf0OdZXsKxUT97LGX2jnoMaQA/gSVRh+HPh+We+rutzKAcYfNq2f02+Wtos5rsax9ZcM5k7UCooOaDjnAlBGHExGAUgBCuyO2QWe9nBiMewk2g8ORDO+QQFol7t+ZSXzS7D4+tmfsjNcCpO0ICjggratl4zBM6lgucP/ihiZ5Yml1qZoqJV+BPZHqHufZ7IU6J8NLvkwxe9P93IO5HO/Ph8pB46Tz89/bfrRJ49PFx0qKL28EktU1g4VWMXp6pMYfaeGjewIifL5oAAqkJO2Mte4f9h85Y0iCYmuUpKNrqsg5CeTNeQD0TLZ5No1jndegaFd0NuNbQjkOiouarQNLAbx1M7zbNMHlRN7pc5Q1xO47RV+uLzD9fg9NqZYXvCh49msQY9LCR2YG9YI2AjmoMoL2MekTG7wb/+BBXWk7S5ELKr9Zbcwk+sO2uRINIjKEDR2WXK6KitRXZC597PuvhoTmCVBs2ida5QNDfguweNYiNPCo2yokf+QKARMMeR1nFb34hByUBMGVatGJJkBWJ0uN7dDvFzJwqBu7o5NlZfQkaDRSmxIi8UKuYmwxUK2L3H3E4DHE3mVg8glVbzTtCpoDf9iPY/H6BpPFy0j+JYbLM1oa+oEqVQMSmK2sr2i2hEdfluV5v+9zb8aEwpRBZGjbmcYUiissAgeT+CJaCy6c+zXq6qLodjFQxYuuzsaOfMrOEJY/B3PBx0gFSluEoYp4UlUYbTkj2FzbDfflpVfvUY/KwlQptJKCzHuZCOq6T4Q0XoFyIzdAvpx2YT31ubOtcfACrntZ4Cq3SgVElNQHDN8/KjNfaAuIMCjyCdc+h0C4Bydkv/rtbtfQox6afr3vRNQG7GvUMohpo+jo624UHkU0OmStBTXE2qLenDu3+SxhH9+IjEUnnZ67puhI3YBNSjxriFDDQK2ec4ddld+JkWbSAW9XTtgW+ypd6urdXzsRN+Z9mDIJj2aFttbgJYGN0rikjbIb61OihMsT0ssxMXnrgW+I4UYA7keRaDBloj98QEuCvSb8/3zXcgOdIhNjc0yUaj0K088GShf7h6UiLa6Kj5iMcotfgYs37OW42t4CPJos2W3E5jnZ57HZ8NIxXSjKgV1U0Q3bRCodGR9m2L94lGHtWA/Ik+pf1oNhXaNVljdWErJqbf9Kpj6DZ8OMITSsF7RkSmVOPzwP9BW0GpaeLMJxVJoe34LDj109iiACaCEkq7wNefIuLwDHlQs9+hDYxg4cqfMjP7m6ncAU0W2fEgmO7eVjFHIFM5JCQyOEgBk+UeAu6FzrRjCYvY+G0OOwMGm/ionUIEJb4kHpLQQNVIEnBoCSFDYtPPMuHqkDLwvsOjKnoZUF9C9jpRg9wGqqvWSkUVUmiWu5wj2Df1N1QLe1q/udXjtg1DZKO6yrwbW251RgF+LwW2ZIIUa2WUAtpyajcTpiNCOiAt0jHiCmWJa1E6t1bIv8O3Fu6CPIeivJRdkJjh0ZGHVVhOUK0w9QBooOrb0AzNQMlj7QH//3p2fVLfwQXVuxeCfmfe+j/4sx6yF25hG9mYoJfy7Onakha4B7gUESCh6X4ZYQOy0S0OGTkKsiwC5IeIoeoWaVP2+FljvOP4WMTDGAlibZrJjwfBk41Y8mcuqhzbEj3LVpxmYAC2k96/vxpUmivqar1wDdoXyIRlenBaLdCa5Jw0QOJUhHrBVmptk70acT65KQ0Au9fiSxijQZlSzHsKnowFX6kgWVfgbG7ZVBJUS9IhUdh5ycLLnQkWaN1hoIykntsPxuEgE9uOLN/borXj9JY3Drt5GnbEdiev4D8wR09mj8URAj3+gNZc24FrGUEYG+J9J1QSFpItlTdoDxBt91wVM+Fc6FYdSB09Lt78ipRAb2DUpZUpY7wbf7xHn3cLyVxltiT2SV6LuNWnzcRkc8hQ5Kkog8xlkYvqFvXoqD4K3I2Kbv/wMUIqBfTrkKNdShuwivkhSOhqm2jwk12/4pspWWrfxSxaCQF8VWulF5MEpj6PjMocXPfJ/CHXOetOCLBqTwHH8lXWpC7GHasmdl3mh9aY7jQrrzcd+iR5XcSX1rNnRKqrN4JCiXAfDejvDtos1bd/XMC3xX+kixjDGL853iUC5T2FIqvWnp3V9fec71t/7NcVir/mgvxj1Rc0yWqTHd49cJW3HN8ifB067Y22CVbsEwPaqI/is4oXJXjVxpQvZ8C7k4BAzXvdbgVGStPxPHmgFoLzI3wDtUHYW+0eAiSuZYJX8sIvunP4HiRzJkL50tBWZT6BwVek/YxjbgUFYH6nhPWg7wU2XsqNkUSGvgN4nNt4PqwxtSauTkpvMvMOI//ZY45NpT7AsGuxL46AWWGDMEcEXv9YrwvqEbQGhvF9R41o+FlzGqCGSmnJEkjoALNrnmA33Cc31CUl3aktSy8C1ML9Ac2H4s5+aIQmonojYhWcWbYU2WIIe/Q8WD7YrQ7O3Wz2NT9A1FXvdh6ge1L9QG78Gs4vwogLc4d4cE3XHNGlLdaHTHtdyib3YM5k5rUWvlTzSpteMiPaBe+iolvqPJxQgdbuB0x0tHQFWvMe3MmeXz8vA2ITFMo/+9AqiA1193dRGfHOIxq2OsJ5g4rGCTjyiBPiQ2GzciK2ekyQ8O/C28SBiR+II29aOPuWzUZ8zb52Nzd9qLIcnKYufAiB7CF8bupYibMXiNv0CIvp+mVdNMbWTv6UhLVVMiQbGsKj2xvnNd/gvbsfIud328ApBgkomGQbaMCrtC1RMT5wqZHk0wbntLZ1nwoKv4lPXf6KolA9rxn7TJrJguqVTiBH1VrL8MAAdE2W8O4eGDiaLuiLGqlgF2s1j8qmG7WC7pyqd6lug+FED9joo1WIRIU8PcgUgoyafzdWkpWiE5MUxsvSZBvPLlBbFidxg/FazBzw5upiZl9bm92eUEuabBJ403FZ5YwYshGlRSwNq9/GxQ8OcclLRLSVKil8MvuO96jPDVuFdv6SWyNnzN84jtiyDieJ5oyyQwJkuB3Db6nq3bwnUy3tCT9Fhhke8phWTIn6qBv4Z/+LsnTWUt8Qiv9HPeg2c74dsqsAhmTVcbdCUeuT9vV9vTKe/IsLHqkS802r3hYMXDVEMkqAwtlG9ZPOB5oiCqMBAjV5QpUHRSbt4cx6F/ZC9qoKB0rV1WWXkcr1A1NoZQAnHbHpG0RJidSKQPXgMprmfKvB0tLC2XZkDQ1Ko83N1rIcvgTHALkDyNAGPgt7Il5teZSL2LxmBUWEDLjHtnQDtXm2cCIxebtq7eOOGPcIlbhAqQRJt28N+opSWOXr9ll1REo3CvIEkVlnYeAVqpgwXhdyPhrwLC1KhKg3OR3CGKDjdRlw5OMEhXOBcI6bVhpyirWo/byFwar38tYhg8TlEmJt96PxWTz3Gp4L+Olgz6yalniH5lQY23T3EyLADkK306IENd7uewcsGNA0krGxpm8NYTZQ3PXFw5pkO5HEjOb3vkhhZTbSuJZCMojYz5hBV4C5QQkHXwuUX4Si6+G7mxuKdv2F2ywToM79YWCcDfk4MVOXgMlakCIrWYHVmHh3RPkWzklpdRO7hg85CRSmWTpbhzmHyMWPfoF0VryQs4gb+OnXDHPOQsdIjEdkiLuFahJBzXBrgYpAmtfK4AzToQVVyHnEvUkYd11jPUZe/jNmu7KoWQ0inhOiqxkI+ENJD35Aej5KW+bbPzPrWdKAMMwf83NUN9BBdCiVqvm+dL3/eCFdR8F1peWiZtSE5V74eRrDr6AANWkIQc05bJxeqkg0PfWhnEEl0WRUzyiI+quiBBQXkpy23wpPnIrGpQFWzk0vsVInAydLjVfP5DyVKEZxwjT/kdi9vW2P+r49RWsIk5xaiioSz3D/n3yvQxYl579WvtmGv2JOevRbcG1N5LWvAlZ4zWliA0+r79bJX7vMzuc5u6XSyvYwN7LNDB94LVEypDS1r42yHfa/Fqeam5/TavFQBsiIMFNrFwk8fyupqXxP4RYEd9ogyTZIxw3mIaK9tlTVJ7iAH+LuFRPSf8BcshrKWcLvxCw+CddGrJ7ixG2qO7YvGr4XrVWvWzKvHmZ5dFdA9jxhQ4VrQrylQekJQFIbtc7DnsXtZpAlPjpGvq/xKrrDzAkLKvVdX9fB1tnF5FpPSHLKbyUP91fP3audupn9IKDDrQ7WYw95gr9cbF0TPWS++VXPY72TsK2Lr8VUq+VHopI5xxRlYJDgFZQCNDymilAIDMGo7VCVcWW22fpL4Vz4EnI301tLIAQ2jDV0BVcIWB6WIlMlF2mGRwYR520p+uyaosfwvE7imyVVjJq3Vz1g0f9SICiO+7jqejjd/T4ftSafbT5fzeWQ8oWRr+sTJCremxvMhTxGYO0tIgbs3pa9vRmn3lFquc2wtXb74MMcTXJpGuElKPMgbpMardQh2tix58s6pKQf5iVuxYe/VEki8JvyglTe4cRI6GWMJU6Zl6l43gSkSKBNkT3EWHQ/oujwWE/IjgjkjsBixZTIwIwjbnvjodoETo+tjGvqgSroqWO5HHFmLLDBSkCICgCEsYhtyKyMj41m7VJARNM8uQT0tvzsZK8FcYHxoGnpqEzCshqjFnWoNjIUgDoQyqmFRzuTdUihlrMrp1YLvFf/zEsjODa8r+sVwGnGtavwrFCor3Px4fs8vwDh5sNu2PUPdDz+fa298+GhHqs1IbSk4DSnmvasY0MLIpDvW1leJEnIqEFnsTzkGu5ac+aNzw+HJSXL8NkY5X8zMKNl+3b5yV+QKx0OLi0H5x4H4c98l0ggEhyWxXlQaA4KeLznrgdFkMESHY4tNn5CuBP1f41YOEXK76p7fqltP+cxs+ZoZ4c7DTrxBT1DFZNuS6ZG9kV5+u9umQoGnlNqVL3gLFooRF8v3di1mEdAtedagWW+m8NJAO524c9upBsF351tPUbjEM2bJnPJ4kxcofT5tkwUrQcoLtszbUzmEp10USNgPIFDTKG84JpVWIainSiaD0qDhgF77C7ioK3Z+tfU3lVyUa3LjForWZS0/N0FOndPii/ijkcSY1v0WJnutYwuc81v4eYbNyeFw+JqS/2OivQZNhvguEsz3PvlEzKJUFYkbQh1HXYZyiNgeqF/tkRstqlsA6hBovOFWy8kHo3YXNBePP7+xReX3MAlzXH9cWXMqcXPU83C5Z5CWe41hO5IQdhSIIGGlMlVylFthmiYcHZjMIZXhiBg0mC91q6FkZGaxbNIenZBNKG9PLapYF/6tzfp1tXG/kNURpP3Y++Pwn++yj2tnuBqfi5uzLQlaIAKJ+D6VRJbtxRLptkQVFg/b0lA/XjDKcT4k8pkB89k6FfnwST4k5gxhlrvNPF/D3QCe9YiuTILzmX6Nxv9loNi2tEBSo/sywo0Q5dtH1owZc/FNre0nOZY5Au+S/9aFFIeOrV/E+mWA33JDmktYZZEp3Ff0B5s8y3AnEmxwuKExr/amxgD88TeL9qiVOmfa4NYN5nS2V6+RB6YFCAXjo7/819gXC5IHyVj+SqvZkwiDS8VSZagCyNllLpGsir8G4Louona6CqLWyp5U7Ap0WynEchACXqt7HWyJAfs0NHzJ0jwhrplfPb8pUzw0Qy73bvagnSQgf7DwmKwVjfbJRvJCzfJLaBTHsh0/w+sioYpcoySIovCbxvOMIOCZyR0ql7+Q2GkAkltDMkKXYyX+wQ9IZFBjIJWLMOPIW2OjpjBkk5Go+mi8UrELIRoTux8uATdZjuKwFGQUKnu0yVZkmG5I3zK+xOtjTXu/chQJongkMy+MsxQ4KD7ZYRPnNGKeLX3XTqnSuBz/kOl06UKRML9i/31vNq+R7rRlB+gPfMGTYLA/nZd2evzXqiqJT7TVMqG2eIzVsjuCNVkK2Uf+1+tNUttaL15ezHroFoOR+pppahPl1DqkFB70dx4ay2yTDm2hwZXJwkRILRYXCpP3Hc28n1mfC5pvqMsRcdfIPdCqjhPr8r5Y/gjMKPPz6CsoqikvpC1dETgLNYC4N45XSOItBYAHZeTigF3B4UbyiURBqmdDehq4puNppWweJedyJ5k1Tzh1fzYHx/inR/TKk+oSA2jySkTdl7qg4b5Lsa6TUV3EDWGg+8NicxVc1EiQv/oOHoNPCBJAk/7wQ1NxP8tscKeQM04cEswoTyjIe5yN6heu7klibB/ORAEw4S1FwM+f6/MLVrCmOaDVohiEurwZiGKKaxncD1HzyQ+Xx8kyw4YilMFy29SmN3v6NCV4yqS9b03ej6D2X8JTrykmCDcsZytAPOH8ksTG7U+yiGG1Xez120nsCn9oSiMFfWrJwCCbxsC5cly1S5Thu/W3XxM67VSJdVufM5FGL41nGI5CvcC1T0RXwVcn9qQMt+7UmCmd0T3CwXYj8JgxT4JN79yJkXjPNg73is9raqCSSLt8p+TWJBzKx9ebCJjybqf/NdjKGKhK1w5+dSzKTbYVAitpuJiqqr32DleKgUNad8HOxlyY0ZX59AkK/l4xpL8Fo09dUXyTElAinjOkCieKH8djyjAuOXzanNJ15vx3isybH3XkxU/e4ngsL5bxk/qzRx9KZOYbnvQ6XHAnrggU0ZuXyaogAlgHyRX6Q43Drowx3CdVVCXVBBUtMZbZRzp3NaH12JqV019kYhp7LqeBY3uoJtPcZHOMz06LbMjrzRZz8z32d6UAoiVwryzLQL7p4RYnLRgFG6dolN3TWDsAa/1gvTXH5PSV8aq4uMn5iLoQRejCrx94MQpK4bdyj7HcvAAWQGusYnu49gnF2Eh4vUL7ajVIeCydht386KEtjnGh6ALdq4AEbjeWz47yNuMUgHaIbgm6dOXV+Kq+RTJHIakZAJieX+zf1nYLFwgT2+63SBOkHud6WDFGgsyqT8Mq0iGYYAhos5/niPUcfJTAT9pdP9yM+25LWTLS0VO7z+EXcjms93UmJGXgIqjgdkwnIsLPT0MOQnirBYOo+35wAJRdYSBsbkBQUKKwyg345Zi4OgPblk9bWYZbH3zerKVy2yQUg5EAC1fUzAlpQRKXDYgSEXzFB14KQP+9tVu1r1ffrtaY1cXT9k0rgumVt8ry7qu3Rdw9PJLPZvBIYkj6cYkgAt/tbRrbzPQcqKvfWBVB2yJdDawA/X4j2wkJrimMIUQFZAwA8NAgEbUX0FuL7+2L+LjwLSK6yF4J8A10RwtyZXx0NSU/g3FJqlzBaxxIWqnSqtVoVokngENYvemATJiKM+hkquD8lhDStFeHMpoomgk8Ca1tygM+b5vIikF+cWobdmN4mAxc6D8bkmIK5ivLH+/4S9mYlRCwWqehu+2JF8Z7sx8LIRm35tIWMIT/vgfwofn9kEgXqTrxKDk+VDisG8Ua0BVoTWcgW1K09Hbu+i9VIJLXmp38owpjqTadYUuTtrA8vXPv/2YW9wqhN5iEszUMkT58NMCqGSEBB3+VvD+sRGrGlhIpWiCiZgGhnnBR9YGqfP7CtJKaH2yOh72dBAR1xtlXTW8O1E0gqJ/P9X8NjrQlRuV5iYqSAw1eC/gjBN3bY8Faq4gfqbpGECM8BXOIR3QnfRYVjy3lGBDxHSf14BD+j4/XEEh4l19UFUnk16zUYfLC16f05WcXQVcEh2RbJepiE0OrcMsop+IvqiHwlwtGFrbPCa6GL2fi/NOZCfkSCAWW41WXL75rkCiTLuwI5v0Q1LU+vK3DGncKwxyrwGycmEBQGhDm5KI/QNbYECHJnJQWwN6ZX2D8r4wxKOtH+ZhcXpSnJR/3AqcoTHmPNXFK3WkdMXoEF1g23NhTsMvuqPPFim3btkj0xyVjX/xTV9mXjMkuO1PTyfQ8f0NKhpLKszPSVEl36Dwogpf7v3b1xFtEWDT3nyNV26wS33o1b0iZibsNQbFBLrmNAskIvS2ou4+vAlfjrC0K8jGiUHh4pJ3FqJgYl8Sq+XBALstK8D87uRT9XIYPMn5r/xg8tHyUSCuCIGhyIIKctM2lg48CpEzP/umdcEyq2JQjE3dsq2L2DneInEgFWPFyfoWCB55KlBIj73wWV5ON0QFOgqFiTfZeQJyBpYyJHeCbsWfWYIEL7mmX8P+lZiiU7LWYMd5Nu3SpPvB8B1BUU3D7ziHwCperWVeluezB6hbAR71ncbYo6Ymmx2qfWO0zUoTQJI93duFIbFxMRQqpR2fFcaWlL2RV5qJ5lTtXGPhsZh+G1kd6v5wRYMT+Sl9p8X2qQluh1WiBBBk4qfuIPGYOx+QRi0UUG8Xrg7/DF3qQPeHe6MKilsoQzDEA7c6tQTAeMoqVC92Aqpwes9JWs0GMXkAXz1hsw2z2AsrSy3OLSsXc555/FS9KBDZY922e4GbLpAPjh27JcSywAMTSo+AYFm1AyNYKwh0e50hdp+eSAZp7E4y+6zBZdF0I/cntuVzg+w8JEdBHJsjAHTETTZf2GvzwV3m+REG89wkPymbLXV83P/QNnkqJn6qwohEXo+J7CRPuTJWFhRBa6D4RWZtrw/uyhHTyRf7RUjkaNUr1+twlKn/ooCDKCuIZrjlSvj19I5CaGxembaZTEb8E3TqNOcQP8U8BznVa9/Fe9wgMtE79bXBbG36aXeafg+dwayB7B1nONqbCEQgMtuq2fgBuf7EQli3MT8CoQgH4p7n5r8GgU3Z8BT6uw6/uLN2pZyWVWp4uXihH0upzh71BqUahRUb3eFGm/uNahlHLWj51aUmCyI0AiYwkHBVobZiOmgEp3cuoMKAuO8qmJCFoFDbwaq7TvnP756fAZRnwe/VO8UEmHAShgdkzVfeN1wPtBXnDELpeTCeDcEP6NogrY0wa5kAyUNqPazZ9gs3/tNAjjsz1zAh8Bdnln93w6kcWy31AIoEEhQ0KT2G8oPv31ck45UxPNn5DmlmZoFWaT+WJbt/q0XGARjXpYfe1Gy98gzgOWWCKUnCnj8VQcTuvFImuK/Zc7sAREh0OH81k2DWXHujNQXpBDZJN/r6h06Y7jJefkRNX59qYRFxDxjWKs4ClpjMVRZkRnKhdmh4IzE8lYDmk9n8OkssJHhUhzuQW7QyQyCl6OydOaoHeQ14OLFdKWg6ywedGNFPzbS27JNVM/DmYhE4EVBB6cm4IGqufcLniF4BoVGFOi/ba+zg1EJ/Xjq5JflxafkcNHDNOb43BjsEjdn6Mu6P7KU+kTaGbIFqjoVPXbl0nSbSyEcBwIKCmE9BwY91xR9if/Z+zVnd8/6MuToJ3ehPKKoCD8tZyzuGqZQ+NkL0AOd0nIhRVXt6y4AF3Wvhuvn5iC3K/xcvJY/kZmKlm4ZtqajCXGIq3TSGA3ZiT3a4ALTcQPv95/Se1hpcH60vt77P3LxaRvmIUPWKZR939Ob7E46ZtiWy8/nkF4T+595zpcU18wcDFi3gVxgB205h1U/jvaoFz/U2m4gF8TgC/CS0y5H76AFJrhS81/t9nzprggF+FyXTzxsruFQoCHqmqET4LhKhqzkmU1xw9d8Rggs9ablPuQ2cB0o5HbbQlOwyNcsMUTN+S73o8sepp0mX49oVlIxNNsRnyVLiFPQ0XUxl60DXojUliRSda65FJzrfkE15G4h79tAqBT+TFmy650Kc/pZClLRZazO0z1C2OIgzLFukRV1Otq5Epd4pkbYluGikLU6VGs3dRIi73wwKzV+hcVZR+21fqPSESojmlL7YvTjFMIn3ywRoMIn+NOA+s1rJgDJtsWmEhHZoWxvWvc44ddCH8o2C3ecwtHTSyGltSfAuIPrDJx4p4QORpgZCA1tl4P8/7D2mUQt1GADVy+Qf6IzOjEhZrGlk/C89Qq9ucxEsWJ4NIuQ/ip6lMxVMLxDat8BUcWFhOngTQjo82ZLrd6BXmiiHD+cO7FqtHn3PAyxxXIM4el310jGCzYhLHJQLVUjquTBE8BQiB67N/7+CB/dlvsi7dGkEk6BIlaQN7yQ8byECwliEQwlj8XpyXfcN9mSP0XpHoJqxYcsbpISgTJBjXfaXaBprssgbyMl+mjjTi/opN3w5yBwVgaj1dgKC2bY4DQ0lbEYS/x2+k1mtkBTx7cUphvqg8VpYrvjEbi2HKiTDO4bFEP6d2FfAVoIsgnVRYGeIV8m7ribvyq0lbJY6gXbpGYr0GpBmnDPU4FJNCv07154YlvST3l/TABtiIOQ9dSwMRzYzEBRRwr5+Whgku0NBh1FskV85ipYAt5HlcCQ3BU7WO0We39FGxnj3ECg5mpJ7Qflro4KCFmzLr4QhETspl7Xb9kKIcsur4RwOd7IawhwjdlkRviyj2STYvYheww+4EdWwvGDiO/9lXZlBuPNXG/IeOz0lbcddQuI9xstv4jZIEFjRcmgh77Yppm6fAlf+kiuXMTajKSOUzNC4x65lyGPY/cl/VCOVVPkIkpXOlOhVGFOpKQAVh0BL+H7lrnvF8jN+OjnwiYB5oVabVH2kYWlx+3QxBr8vRFxzVJTgsmdS+IA4jKNYHnqJul9LUvryiSkJwA2wReGNTSHeqBruBEpGczA/wAUWBI2tAHNYADV5BSdmRvC6+LUvZRRbSlIy+ir0evZjJBBOztiYCU38uT4ZTJSHOSCVJnJSpK0RKren8u5GYB6kfjgv3CqUtQWyI+AygRS56Va1Cil7AL2V0zny15PS1utq/cgz5WDm/Ozx7ssd6/AV2oCZm8LYnacDP1j1KJvdlqoHtI0jd1kIgdhL59fVZChSDdyEoglgr7grxXp1Mp8J5eom9taKMoukrtIPAijPOiyMq3+XA7h6hSwgxWdf23MemK9DXhn0eV0rWxgcH/pf2+wM1ufWu66G2nKYPsjvyZabwcsUjkU+CXrAI6UkY4ANU+th1Wyc7NdBykHYZxt7vbhBctJVcEp8cmOkiWCQpR+L6oR0bGPzVQr8q76kjvv7ZITpVc2GiK6Zc0KgDs+7RdgVk2O83BIvbU+bkxGb14Fe/aQej6VCXiC0tqYiavjfI9TSL4zm2/29ep+RWIJwYvqLiCqhjdAgaWc8MkZWOJghdlGM4s9XrHoo8CAkjhcDhCQvy0ZKUPc8VtLDJTW5bYlAPG1e+VRfRQ5DdnSK73PuZJx+qV7jW+hOfYwp62GXU8zQUodqpTPAvx3va6wIqrh4YgmiRG/f0iZ7pX0Nti0q/ZMlf2XzGMNeL4T9UGhsNsumTFpi3d3/o0ypfVDHU+uZW7ld7RBMteUc9ftkA3bRCz1jDQPq9m4k+nmDFinwKiG4Ag2dwBpO2NXJgwuDEumFdpViD6pKisdwlP6Pkc/9b536FuJbi9iF/cbduQfJA1Im721lZbcdM+esZVoe3m+sAw58YW2zhqnFCFlathk067cnA7Xrwx4XrAD1vsOf3jvaAKmyPv4OPXLDLRgEDZvrVxRj5hwxaQAtfq4WlqJGSWcK24FvrDzUmtM2/aIjhptF+8uAzHoRwYzKlhMalt+6V1CTO1Ac+hQU88h1I54GIRIT7kiCS7TK40L6uZrwt118567DyR+tEajOoGzV6JsQMuKpFWRWKXbyRIXoA3QTqD4Wt7qPcNICmtQnxuqFiB9NERT0zHna9PH5TbMcIpsFiX0iJEp8tyWY82H6kyH11JCd/s6qpb8Aym+1yAIkF2p8nHduCvaEQZH9IMxUO/4mRyPWaBdCosQ2kcUvmAHtgvBW0mp25PPRs8+HpT5B2uou+KNllCzIYffjJgqABrrneVIXt1shQ0uNTD5HBQamxdWNVtD4E29nK7zgvDVw4yVKzE7T3SYKqa2KV19oTeErXQtXceipSnJI0MH0crvdBQZwkR2ps3hYtGsoqF5T2+kQlgoc+kOpr6uf7MMk2A76rVggCNqem3aHXixcGEwjtQ2pLwbUE7+D0zR58sxi2BMz55jhl+MvZ8RcGgVqY+RgJ53QxmjZZ/QYT/x2NS/ARAwZKBOvODvAmbYwWGGayZtwchIJUI0kCaBvFOdk+ObG37oWtv9LE5mCkszNhfQQj1ZLTL0Svq4M2g6iSZ3pdx11VjLphI4pHj2r/VPeBjkk7C/CHzR36CqcNtBsMLkDwniHyyWjqTZyuRxZ5cwpte83MkpHdRYGbQ8/2iYX9CRaXKWCiXoC2zXK98VXUNRHI7rkwGxXCC29e+xAR9O3pejL7QDp6sbItrNCXCcbFUgTOtsgmuajQKCXiY9IHZkRADnshOuBxfQtgD3e4AMrle5HReagm/RzEXYKRTBbtwsUaxF1GHtTC5OKPXIIm5ktT27kxKwah0abjUTZ4b5ECCHoUV/dtoKc9kZDqgVYX5fJEkaI1EYjiselqww5oEHmowP1P6GCoZ4a4LJc4e5PY8rw6QQlLhpr9+OBSJfocuXe8quOjwDcY3KFrOppN6FSzDZYVJEYSpmSCpdhdp9KTx5iFm/DQ0Ih6VyjqIw90FknazlPrV68MfGZkoHEtmWZq7BRhsb/fnaNeftGXRXpr9XV+M6UU6PrwsTGt0LxPGPj1DXmDWOmSiLHDA2k/QTXqD4qrMLlr83i9dlgazHshvr1B/5HELOlDN66Kc/Jpotflrbj3H92Kc2Z4kw77Km9HN22JzTtoDS/FrPfcR/UIRYqMntslJcXWepqlMSHNnGQKY2gLExwSOvq6qVg7eJOnYMjTjVB1CDvKNOi0c0agOhu9cdHUDpE9UPmWgAFM5ol2iYUvTFqlTlzRP8ftOynD6ZcziG54cZd1J5pYIupcUKhCcUUrQwTVRMLROLNgKTlONM5JR1QEtrVAxvWbhzJ8om08DKDnhQhKFDXWB6akCgjBHu5wCF4FQEvVa7uMFrFjUF2sVwA+XzdJbdo5YHWh7ZQGS8++m1Apx0UOhkbMWo77ZTKy62lNPH93ia+9nke7gM3qx7qRmHP0CMAsX25AEPvc2551SOT3tagVos7mRoQ7ND+gRh0UQZTvVtRwrwlwddhC2HsWJtC5mq1G16IsratLEnb2CxkjoGqHu43hdajianzi1sAx0FpBsOtChA3DNbXqxMdJ1y+s4Yaq+qEdf0+tK+y1YWh/+Wv0WJ2rE/9hGtWMejwy1CW7zQNKljLDPNNQqjNs0vzbSmbxYDul1whTBXzY6ZSXTXJtNkWBYqPgLjFACU6ecQJX7LC1SQOIRgX0OchgURl4FqiiIeHa5/MVq9fgZ7JpwPsqCjB87xfBHyz9Oq0MYEZl9cm+++LLIFujZedr8U9i0CM3vVlUWCYQ/RwyITp9CUWmPUu80ZpgZ5jTq97VK9DwuNcgSaqrkA5GnNzUlKlsalFdw9M9RyiZ+gZ2VBlql7EkS5G38319cS5wAtHnYMAVW69A0zI6jbdsYKDLfTgmcWBwuS2xcHODu914zEO5nzkMgllz8S8jC3bqhb6vEPumDVrCmguvCXs63h/ZXma/c5zZ7U5aNxO927/yOjopuvoHWl4cqej2BYFoFVJLRC/W3ZHdHj/t5Zn71Uf4zpM8uLvx4fFuf8mVoyHVr1QtBmsiA2qsQpsyv0D/qDHZlPbiK8rihOl7LRSJqJNGd7yPYwyuVlgJHSU83hn2RQbhKDtF9WUOilLjh3KAcBh9/lf71TaF4EyQ69JEJayM6AyDzmJMJpsVDMvP38QxqLm1zyiH3vZ0p8iYZjjOlU8u/0nnMwHwvdP4tKpJIWhw+kM1p5Pzid9BTHZ1nmOyvbK2T3TCS3XTHrRAKqaEUZb4Yzj4xYYLgDj8yqDM4RRYpsVGy0hhLkqiJUn7DsJqXZRL/uwUOYxgzGF9h6dzJvDfx65aYiUoTgd7ZxOJPAC6e6nQ9T0OvIRfkPczvtPafnQ+sFElYbHvgc71Ny2TREPHfGvP95frkOBT0Hv0rQkYBRypch2BQs/4nw7pqh9LbXMhC8dvvlj8Oq+ekzCrbQzPLy2U0WLXmLU8+v10Sbe/hsNiPrp2jvTf1Qvz7wKzQ0uNNiiB9lbLPYkoTyugxw6OTUbO3J9ySt/WgqnSSMrw2sdcKIzuJBLe8ASfsFvnkAC2wnSJIuMVqYR+6wYSm3XeTRzhALULoHN37YOUymtgg872Zv3vaYbNbyDkfgZBtC8hY/71acPpNnO+RYfi+aA83mvgwx/QdGoHKuEiTM3vhhSiG3LitHgnHhkuLppPQQuERGbkZv69vc2NuTkGTEk5+zgbZ5hEo3gQYJCkTv1G545vR91OAcZ9rb0f92verCejiBsIqZhR7LFgslrPnm+FW50Pj2ci8nq6GGm8JWnN7YrL6zEXSaf40VhIaz6scANOw++UBRasr/wHvM5aqAZXFEyEumZ7EG8MbysiwhFvI8uPyxSRnhIae3fnfqN8LrTqz+MN3ii6XkPkycuzz1s66PTw9bAhGwU2axvy8J8RgIdO+CAwu3bLU23OFHgzzNBOIkfxMBuwMFzZMF64CxHzCFdjaIHqDGSOmPNWpwZAK1HBFnA4R1x9ojwN2pBtkJpKHo5aiqE+kI90B9bh7HMoCVaoVESMUWagNgdiVBKuGu8Ea/mBT88kS0tLwIISchEU2e5cfFYHx31xRcDIhGm6FY1WmU3aV0/1pDm3Q1mLVLkGNWfikAki70qEyisNKZ4+frUjG7xXeG4zzGUPJrmnX26q4p5wDBTVnhaCLXKyroDgeWMLHf+yYtiq2o0yDRZJ29SsBvDdtaXRjNATHqdWHOQY8BSdWsjdsItfI6H6d3e78Ve4bjToqVfseitu7GzPGoOIFsdDs4rmfDbTTxsCVAF4lIaPRmfz/vIy38hLxKQEzh0Tnk939W+mEBLgS8L80nBOKQeCKhAeyCayCYZ1Uck23Nq/MOslsLiAbdkjMylU/v5qGujC3jIVjSr5j+Pm14Tl1KaUtgcDgSoTfvIg2dVMLi0JwLuJjIDR2Mzwx0uPPwipKHBb4nuRBIhufmV+IJqJgjZCu8POsgYZ6kcB5w6sZvJSNUSQJ8F/rI4b2JANkGWXk7QnQ42mJZCEzl6+Y5qUiAWoreLke7w6CHUfibOfiS3r1xTRw/IRgJFF2IWN2t7PrUC5Mwazh/66KPVCd8u7o4OzYH+2Xm/aFcYkYRH/5FuP+le4vxI1GEQvFyoOl4zodrAk9oo0iVqSQVmkZG8bBnr8f9tdE9T899RY+7otTmghbw67fWxtTF3Id15oCDxBSGJM9AJzaxhv7MNRb5IF4t5sOfn+mGHKMk4KHGYzp1o4zjjkpve3WXwhNodABLj+rVcYwN06xKCllGS4NgvX53ohzTDwVBeCubYQz0qDEATgkGA+3bJWxpsj/tGt6N4wjiMCSRGOA6cGZ5X68gO7vrwq45HC9VjF3TboeT4SfhSxFSXDLebJ2nEVJKxxLoKa3kLJEKU1T48YYH4CePoDKDXGycfbshUS8GbYjvvm/w77RD7sJ4l7Mvn33E4+ynszqGBYOMSNNrQFQOMHycF2a9lQxClb5DOZgPsmb+e0UVSeYyhsakl14SMqu0b9/M+veCSzWYVUzyV+I+gMkOiFAUXWUTsbZcW8LcORJIxEKXC6Qj6XLLqV2gAkOBrDtWEkhDt0ZmlWIEZAodW/sjBGShIBdV1vh1GMuxz9cPGnyfyx7FlUJdmXNNXuSTYDSuhDFtgVSf1tuM/JnnazV7yGkJognnmmzQha4124BRUNFPBU1S5Mgihvr8a7IjTiJEwNsS0BipUKcpV4V+zdTZhQxVK8VRNIA6wKlyWnCzEA8eLYrPPBlAhYQsb+4doaFxd54Z7vweAOEQ/1b8oQ4hbQ//HGBYgke1Tzp9vLIAWnFRd/mr6QipLjc7cyTFvhLuql88C0MrJ0bfFASGZDzliA8ROJ0qiK22mSd3791DfxjtWv7LbDekjmWmqwMLpL5LznZZgGPzaN2mlQ+Q7+bnpPFfSCAWDYa5nPKJWltwWWz9vVuESzTu6IiGUmV/MIMyq8ZG9AM6QdGKXRhU+nU9fnXHu3DrMv6s67ndJaA7HYRiy/o/Zr/gt+KDE4dMchyG9cO3crCTYeCGiblMf5xJjt/1sHzDBnWd0v2b8/EST6rz77XmMSQMs4ZxbWMuN0HS05SQqEiQ/q3z76HGEWhpzQTn0EZYDMmxgdmupVF5BXr34UeIT7yxT8zVUeEqHkD7ljEQsPb0Vhie3vwUI8AHH0igNBz7i5AOjpl2EX1wed/wxs8EU0LnYgFfUtm0ip+hNUQaEE2rOQ6qa1ELCc0eIp/aBYYDEHNBTz/ZF2gqPb1TmACvvxoeMX5O0hxe8ln6cnfZxJq7+GGPx5sqWe+NXVkkNg6u/3k3jW2qejuz3u1YrqzF/PEQ2s7BdLgUsLjKl42nCXj7p/ZWlWsFbLoenzYtQP/tZT+kAmWf8NBpcTumoW556wV44EuM/t+umCv+s7N/hGFQlsHh+NTERC1qkjmwBwOwSyCVMx7WeXBMqB4wibos4jXp21ZwTBIS0gZsh+mIswLHCcVXKz7bqVHYKujW2v6WyoKAULaKP8BKeocEaIgeBlpq4UL11Y3Uca/LOAgRBt58Slygu7oxKNgIzh2AYgNK2UAatt+cRaMSM7BRDclamAkMKhWxpCZOG0nwtFQh9iPH4r2j6BenqWKSUvxHEo41KAPmP0BAXvADBNjDNJiDWHDgOQ/U8H8OeOWpGPpQ4nYTWOQTFDuRSGVExTHwQf8zwIxcK0jV2fTmmVpwX+QHdM8PWARmfGKGJBa5qcgpMKQlco3Qh4xPmSFNInZiRahhyPHJ0fuNeeTEGFCqCXQGyfyFnHekG6TMCHdky6EHEuI/RyGZTKkPQygCD8k5tCRkYXCWJGLXqMsnuaIQf5lXB9gK/P6/Rh7rWhDlZmZfBuiIbaticD0pLR8Qev+rBK4ad6GKo2EDU/VrJx7+luvUbqBxnJfnqWOvH9+5B/PX4OjWigigfqAZw7qLeYisofItT+3tsjE22CRxme2whHIYV6B90RyDwhTfN1n6Sr5L7xaMDwJgdDfmWi8M03gdGyZLyuKdLO49bxRsLrU3BcYAz5Ja6oYY4lgCt4tL97Y2Q9d4LG5HhVmDRAaHSA3+y5w52WIP88kr0jC8ql3NUFuTrhFQsgCUXkAqeMPAEg1hUMNAw1gGtd2jb5IGNV7XHXaV1HiFXW9H1u9rPlJDvC/2nJQmJjQT54yanP5Fsy2MZ8hFOM5peGFRTEv30mb7df20m60bm4jyAwSwDEolG8OoYqwfSAUekW2aqoPkL4hIQztZe4/efsHTvMa5zeq0saO35GSABTuy9MPsuGabmq+P+4hCokOkpI/CaDX21L9HKugBnv1BDOGFQn3+GJxYSuVI2yKLWrlaDTur4dJNQZwG8pBVt+UOXtN1/IY1R2cwAEvCu6WOM1zq59zR1VlHQFV/6l8f3zWpRb6TISPgxS2HZlap038lrjdQaFQ34muaBPCsyNjJHhWxs8zl4y6dbEtTawXCtWol30j9SdsaMEFekDBKtkzJDOXyXVppyfUtWqpj34LJcisV+E+hn+lbrGIhsN705sp8pnCUVtaE23QXC8/WusUcLqmO5wRoAsv6e6lDUguPmRWaDvz8gaVA6HYEKC2/6vhZOJEuQhEaZQvQmUGHFyoiVHKNfNtD3hj79BDHPRlhVSlnozqeKoCwUhNr4qW3qr6Li23zD2FakFeHDCBBstZX44DLYb0fg8FTGQmJRB5oWkKE0WhxwlK4VwVeRa9XzulYQZSW+R49m4keC0eIqGW9jSPacpckCBYd8c/tgegz1Y89CspUKPt4cZCCCmDG/mCoI/dPGJSGblO+deYr5tMX7IKygdtbZZI1wwQAelOmlcZCBYWGtk1jutIc/B+fSS05onm/HvxC1moZysCHv5fPQiH2z/7Zrg2jRTZb6vcUTXMBlrQSddYEhDOftStsUOJw7dIDq5ljMN9FBPI+AYJBFU459b1WLUb95JdNdJTi4xYYT5Hd8T9J2TDpU4KkX6D9dTJ7oqYBnjD20fe4ENWcrBNqkz08qapnFJJr1hSSIAaiNoeAdNtMa77DyNTx6XhoCNMN1HE92YuawVC3DyfJiycbJM6M9dVXCy6mdZSfOWEVhJjI4mJC5m3g5rnRAu0F71OFnr1zlR+CNIv0Qjb3GfNnyGP1K0sfoVFqRhdVDGebNQpwuer1b94nHz5JgEQNhrv1zF1qoUmLVeRyRfQ0TsWPbA7+uI2dcHIswkWhtm10iZonwolZO5f+oa3cg71n9+nWdjYwNwiAE4PcRWyp+Na4Cyg/KTBDC/aEdNoKYOubAEJO8Wni8qdpVb1A6yXtr87dJpmKanAlzKEAOrfPx1rwZiL5DPNMlOpbhUFYUMPDsBak6V6oiSp2fz1i5HF1niL2Ctf0OLwuYA1PMIs+xwrBh3HUzAcFwIkkYL8SWJTn9BmFE5Su/zFdmkWeJr0qysOBEcGpKzAERhQSRy+ud2/ywpSTDenlo0XEgtO12CP9RAlXlCSCpL+V9Jh3qeweubFh7gPlpT9GAGrYqRm/sEHjNgsGRTQiZ70TL1TmsBZSHJhoGYw5SF37/gxeJDalDQ1ypCn+4qVIfBdOtHoGqSF+eV+5DnrDYETI87XxH9jeluCY19LDQOwfiPR9j3n//Eo3FZL+ZKAtYtoslKIqnBXP2aYHgneZLVTmiTuzCB2ukVJbEwjrbE4Gnk2liPH7lv8dNyILmIirREpwvpd5efZuoWOQOC0OSQpZgdDIsTcsF3ilCdmSp9MSAxff3g3qlBLc4RPkM6abGw3/jOBYXBGlOZFNact3tj+MgEBBF5mwjkMFOFNZiH8nS9gE6JgaBiBhyqRd4nvfX1LXOl36A6rpbMYJa4DP6C+Tv26m4sCJGDbhn/uGkCbpx0UOx4v9mdXHC3EKuUopugUfekvQumbkfoCDTDstnBNlIN1IYmdhj1SUUie1K/wtsPMs85DCKKIuSQD6iLfBwbuZHBOnh1t0CqgumAq9EknVPpJDGLlm0bcpl+98hVVvVgLksH2Zoba6E/YCCXB0J6hX+RctuVeh/Mu1GkkvTPf5waK49UC3OVRHlwgKlliiQoUNgwcvibCjjfjBh4sYWQ2893wKLyYNzKDwqn4XVbdBipYzcMtDoZ8RPYrDUyMh1+90iKTC4hiknWqG91lXMsSqyl0501ziCmz2OE0LBnbRkDJmQC/OpxYO3HY31BurPwFZYik+s9PmeGlJ2SogbGCdvvJDW8GCI9ZQNlY2ZRJOTBlvf5N9BEGVT4QNSBM6rt1vAdzJOG4acMjJO+nNrIWxofOx5pNgphAeE/0WUF+mNaGJdPVHKsIOSbSjrz/p50Q4bJGUvI0HoKxKE3FpbcNwsZ/icz97swrpHZPW4RI3zLmyG3NkgN/lYI1kBso8ZARV6pxN4+ljoW+cEC4NkXF7u6G/CpzkXX14e6VsO4ywZLohwlykcS7/qf14asGuLOybN6aDLHOzQXlV0XdwhM/0INqXKMW5GS8LBG1RIJjTb7thq6shEi2svf/DaJhqrKF3/7fziwtnzBQvhO+YIxIJ+3viv+f+5FTvvoGq3iI+w/SW136hUhmINdxPnzPfvobLwWrvkANhm6zntP1ALRhZxBvCqI4ZEr1htlpEDbaeebhpmCKXEFDkm+9YL8bySC6cJILzUf24OchVYXkn0U641gVKcDutuvM8+K3ehyrq64nqjhmgWX+rByrWNCN+/XzXKZGUExKYji0GG0+MnNmNaSsa3bzlttqaigZpaRLMvFSioqh7p10QbvX7rT5bAUw79i5or0qF8PwcSYFSCqLDEMnb/HYvHFxAra97qhYuzAz3WUqZ1jMqxLDUiLrUCGr7IneacOWxV/+08fmKp+VZDgWzEkSHzmP8diOdrCrGGCK6g2bXJp70T8OCWE/IzTLENFWAzdPrIvrlCDuXYTW3A0ORBl3LAbX9RN59DEj1aiZ/C5YFPT1A4l/AT/lg6P6q+rAOqqEIVbirFBFUGUJouVM/f+1Zap1JbB+1bpeOeFBkA2NbXbwHlIyu8p201I+MOaguR6ih1jf8W9dvjmCSpljNOAXwa/gsRhgHdLvv3NNx4OKf4jNSQ1GSzEOYlyOkPvzTGs9tXLknCUKK3YQcWbLCjguJD9qt2KMzyifcrvg4Tut0wLwAuvW7+hKOeKwhu9ZrwhqUFA63sRr4ZrfrE2+QW9LFLzejfDR2EyENvBbGm9P2z4JTSMmCbktQ7yYRlhe2VqSfD26bY/9ZmEmeXDVsnCJObk4pNi64EqTnpovv/RWdzcf7f6BdREeXTRtA1zXJmELezi7phNupVrCf6mr38bCe7Krw8mmxzYUzaCM8IKEI8HRzlo3FvPF7wagH2XDpIRXzH/7rw5VQ46bpdva9q4yRQMKeMvNSsXIOvS0b2VXh6SQzH97da4lEHt8Rd/EPQAIRmABlMT+I67tU2LWeWUhJZpGHmA7qRbNcwRRIgskdc0LQfW7UdzEVID0CJFXk95qQoMB28azHHr+hdO00Sh7hs9lybAstzRBBOTLY2fEgo/iqEoUwXSiszjeBSK2HzQYeuRVzS0idVDcN8vdXAv6ExgD7jRnr4MAToUY9s/bQOiJSKGMolMy/l41niHnTrFMVyXvpoM4riEe+FuCUUEUmZFa2jbj4sicY2E5qsn1s0kVWlw2HHkRIdlbZSEmb1PLoPmwnwyGeJnHZwb+89VU/uCvC7HWpeLhSMnq+3uERb+yDVLs9MDaQ1aE9a5Pt2Ozv8wL9qDrWE+BdKN4RpDBIHlkBSP8g5YwJItZl8ZdArzL/hSCZpTIRJSi7bmHSkMlJFAuXAIjSJVnMNFbZHjRDvBVjyw767x3PmccR9KVJmFbAs+aiCgled6pa4aGIHscg/uFJ/y2LXMkCw7WVXu0zt4eapzTOVWvp5Ea8nH/qbsQJo4w3lZqfLJshcd0AL4bQzsVR6qBm0WtYc9elPu/cCoYRl03RbxLODAcqQPGZYv2URQq+m/ezhZ1f2+lBcLQw1pBA3B+dgmRnkjtiWNEfXx2CyYViV4V8PGX+mrQV3RsZe2lZwDi8ztJ6AZpStrz0ZS6FkuHhe6EgRJ1GMB5QuuhIZNYuKtyDP6v/CiA57vX38795QGD8ZrrJwb0nlo2LtCcpYDiYqM/3Oqrlnsxq796WFYrki07Ta33sfEk9iLnMu0GTDx++4RtqPO1ZUBUlcw7Es6FT5TfLrlyDwgrzvoE4NkemSIoI+nJEAWAwHjomsF/i6ru1+grKzgufexTJvZJw69JbBC5+QZ3FaTZuflGIYa4UQyIkavHtFIyr8hSdPgph3DIAMoMhFiHW00r/YxbA+Fmb75SQ5ADgeNyRjJJdxmn7IbeKykaQV8rOCnAyEmXiHxXEj6q1QP8CEbR81vhvAYHFxrKRnIoicONRwC/pqCN2v/8iGHth4Ah9yKl1RSo1J3JKT5pRcA/TdVl+H4S56OsSjfFiUSoJeQfadsHvafpH5Vo2DujSseDRTSLW3ZXYeTdcFWl7IjhKofqjMG8h8I5qWjphipyp6leMsmJqL1ZSudg0dT7dsXsuVTrUtWVCbD49lohvj1MPIXlF9tmXvDsbhSwGQXSzoajZb9S4xKVHNJ0ES59hY76jKaUgMR/ZoUSdVpK5lo+UbP6lTaPjtDOzHCwou6bQfoXcQ3dUrjD5VX+OxoMdmW69SqkN9rj6InvZvWFVtXl6K7kQ893yM2OmjojbL+3qHBmfK4tNMZxBaX+/NcK0cTVbVLZxL6JgL0pGIJZ+vsWXiNOGmMmj72NEzv9SmE1V77YG6BKM4fKzGHI23yQV04xSAf0sdaKnbFdiCUvrYIa19M5vrNkBu/i92Opi78Psf29U20w9Hdye4PZvznhZJ50HOvFAiGlkyjjCQdeeU9Pkd23e/SLJsLCN8JfekwUx0oXsADsPGtgnUd5rzeS+blIaZzkEgAN3E6JTxrjBV4EDxPSkBwbCpTGo/KzJyZJaYhoL5RNtBbkjn5zzBFUslM8p9uWjMHik3wGG0AYrcJkqNNXvhljxb2noeREV+guwyeSVZ5Jv1tTGOEhHLu7w/ZWrsKQiZONMMfuPjc/7i4YEQUxMDaQlLkpB4U/LLPyYgjOknWbsybiIe5fvxQ989zCIDMNLgmbO2YQrjSNmLSXnyivcI0aI5vJWqsN2X4VJKZY1mLQT+fhToDkFF3BraC1us1rGQuH5edurDLPY0d6OOSI1i4s4v+NZfyiDJERX2FLawVKgwi8hLIiqmjuYgl2wh7gcPbHL5DapBsI88key+loF/7138RJMPUNf8Tklw2s6ANgefqDYjPZ8aZxCOF2EFVasRMVZP9oRqS/ln2D+S3AUyRqipA+oIDdH4d0N71siHYY9SRL0wxRO7Su06J4SjSkc9qUg/bT6kpV2GTQ6mbawv5gIrUwh8w1EnOl1fcxS7KEoJ7n503W2Rn40AV0raaxjWAzOtJG5MYoSIRFa0Ac1hE0VAi7ClfpiJCLsZjRnhlHHceDC56ZjfSs8mU4uNi/AsZIFCkhq/s6ufv1gI1xeJb4ZIITshNRbu0X431MVLPdj+Qxjk79Tg8sQhcDo+/Scz3U/7X80thkhWmGUzICYZI8l6kAb0UHslD0hhzDtyxM5NTwoaL4Fukbbht0MlhWnL5mKibtKGR/HJjcarKOQq7poYERsqPU9TfDdZla5/1PCtm+hUYG51XX9xAlnKGmp3iKAbjrQqOF2eP7qDhgihyFKJgQ3kDwSO9q6ueDv2rdZe/tsFLWTBv6a4/uyZcLOTAL7QOwRrhvpbyuAUfyvFy5df20XIWTAiulMBr/bOuwzuaalOl+PBD2QzPIqr26xAMBeQRwjnR3klje5w8ygcdrBcOYhB2ngGoKpF9L31300ad/ofrBGtJO+nnEFvoxJ+f08ohDklYNYhU/46IpHMmqBM9rF6aKk5FCL8ZcD+wOxRUDMRL4wmDRW8ucAwZPFWk1l9WW94NPFqDCeOnI5r5ZmDBKfBacM2KcNWiSFmWCvVM2V6FASAvh1Wbdl+5sC3PFSpiWyVPuEVPejRwRiIAtEJAu9xxz1ZHsZyG+o9NAY+sxTN1fytIzssdNgUMXhmv/oCaqj3NY+tbXn4ceGOWkZkKbzAP6RaWBVRwFAVcJjwSpA8R/zN6YofBQwbytVGOZfIsAuqswKN/g4MpnJvn3u8LK3peZSfETpyA7PqSaryRiOwFdyB0qwFtJUFkMM6LZFHthJef4178vzzXl32FuDrS0Bq5d2ulrFFKe7/MwNfkVDhNqhKyvRBoLzq03Wu6rk1aE9OgUzoSOSINQcY6MoKh90d80hbBT6ylTtoTpZV6GfslNX1990yiv3gP5gL+2Bld20ExUZips10QtPfZDuyW2pHuWtamAHpYfZd17q8itCALrLZckOLmcORViYjNPtiM4/RKmaTaujvReoqmdE6LQa5pGq0ZAEFHgP9ldvi22qdr61tB+QX8+mN1o3QOnGikitokFVI8uCyswUMh55athi1p2KYqgpoTiRpCQms6n623xkrSL9tRsNLIh8cWOW+Dob/HZ1tNxYAm3QNABeHYRx5Rkgaf/3S3F7jwC18AWRCxsBkMYlLasGL9yq2QqfR/opxlSBbmGV/KknaaotBJv7eZFeZ2BA+R1xt6GCevrYbtkgYLUm4zfp0okUCC81eMQJ4xRb2qFgYT+Vqo7LQ0OnEbcCsDdQ6wTa4lgsNajXD0h9H/hsyvU4OAPJSynuC0rA/wkCmdY5/DZsMDk6G9V/KDDyIQxjsjH8wCFnrZZ0DL91hYYrtq+07J/KWnDCUS2yPPrSMEuFLQ4SVc6oYlMUmCor6Kk/rP4qLVe246Y5f8LeVWEG3w5Tq9WyptUryv5iSsVfH3Ye172km4MF3AA9y3Vy9TClaeir7FAjrXiaZuVewPv9zus6PWLqDXkCuRSXqMasm6Sd5ExSLXdRS8zSCKr2juWqn9vHiG2PONhtBctC3c4JudsVo3DiTGLkhOORgh8lqGAWmzoQHbUPlGv6gPAHGvAa63yUo46e8lySyFwNQ1zZ3849Ftnm3yOLQ3o2a9/IB3lSGMh+7anmMd8psvymGNvNR2Pbt074XMlKGzkzdEIfrgCVoQVFhmD6R5CHWRozy0PH/2TjvjATmuVatWVLvGvfZ5h7iiS0aDL0XkMAwrNEDHVRJYrRmSGLbBWB0U9OsYQ9+Nkl0btxRFCIWgNMFqyW8Vz2xh9GOmIDknivGP/do0BDsD4v5iSBCOPrkK2QfmfPj8wIDNZSohmoDDLGuxGnFmqgGvjq9iblDErdy0s0p+N1+4cTbX9K/q9+pj3x21oR0V52yM0Nx6N3yIcnGXCkeUPdmML6xvjK4x3r0sdxkplXxdl5IEsm7GgOtq1J3NcCxMu0AhfueuT6GwqALWF0LE5mheIQwfK9m3eLD3d7OBoxGQLMt53ETViPd7bcjhZZ+kCScfBA1RNARR6SiLBLEa4q/i5S0pID093Jt06qO/TFVBtOV15YJ62scxWJXyqoKGlj2YkrETqz8ROizo+TDTORtD3COmCX6EmAAvkQuVqNyWV+M5EcvSiHSVnSjPydXX0xGYu9qSPUCxtelm8fqM8Km4h05Ln4AZ7mA4nUdeOkGfSsDgdZoxBcK9wb9NcKwYmFlOxzpxrPRzU8yL+lxFOWoLOYVY9h/bCE4CXLcooN/gSlGMmK9PZlVEFbbYXWLDc5ev5YYfv+dAuZF+OqiWKL2YJbXo5sCIQDqy+XXGijgBoTwA4nYUG9MaHAcAXLz3ChZTsIj0kET26IXH2rQ9ukxcKpGYSrzZp3rN277ZaD/9lIUuE1XbDMEllGxaMsEMUegA5QGGQWw3bIBE3pEXZGTwmEDNTLMF1757awCNGmutGVnAeY6/dYPrDBv/bg68OXJwO8GjhtJ+W1c27Y3GXSYUnrOok8RVMLhj0OBLIPBV/RkMs9zElLvnXurprsAjXseoKLUDnYKc243ApxE5S5aOHq16ocFBC2skRZ61Oe9xyzNt8Q8KBReZUnC0AczLMv/gQd1VseEdkRQ/JMSC9qQySeBhUSfxh8MYut2Q9vB2ieGW50MxSO03wMrH+VRAPMSSVMbXS2aNSKbQXkDVzwoc+LvZfw7xGMTyvhy3XwnGWPqGNlXc/8JA/pL8jIiIxi0jQtW7sxFsvA7FCtYlz874GrMhcvTxsObE3cFHIuU+n5D1E3/XQAyTthAWjCZ+2z8dafnmcArb/f9UCOBx9ObmZwL8cWyqCZH6P+LNtABd3PS6ugeT/51hLEuWbihmCI5knDUp2FXaN+x3PH2pj0gkq5KAQGdGUjhonmybXKDJvHrikaZ2+fccjAixcfVVxp38X4pACcxU8DoVAkVgYvT4BEiq9aMSqKYEpLvblaIc3D7IK3Hnh/63JiI7Y1AZz/TEDCPzla6TGNRwW0L/juwm+NpGmscjKpvGbFjkgi0pvDaT/BHYlkkGHm3Gn2BT+fya2hdEVwjYNCxwzTNi1b0vts960pcgf5bZ5R0Cz8oChfhp8FvmD0Wjmv9dnhSlgepxP/IZsisEm/O1o0KfwGVXN2IZarkwr5oogcs06ZWWoUhhVMvyRZ/sLQcNZkY3LHS1enoQHTwABdkPA6tQUKxCOobR3uVJauwhs3CIkPRqJ84j1s8SGCJZ7e1Sb7ivKd0tZa5VipfaEMetEVRLHgTg1bv3aTl7zjRmBVOcY8oueVKNnCTyRyklDpsGghrS53PHAUT93oiHnmWvEZs/wgqyQkmJ1ADPd4a+IWdOaIjZFOx9KTLwS/bEg83tz97gISWmXbb7npmpFtONvjDFuctV/w964I0mcuI27D4Bh3Zng+9zpcspw0bVjvxVvdZwDLWBITfbKCa0UDGB/GWQ9bzTqQyEqqqw3F9ajXW63Vn+NU8qaKuDUdgzS7UpmVB40wNJM0yFjuRwapYVVH81YlQGwP262ni8aRo/PstbUqQxEyqfv/jop3DUFx+grP3rudOPQiXbZa9mMusxme2b4zS6iZ8tI9k1TOIhQHi01vvhT7ddSEhPNq8Pn1W8gBF0cF/r6i31feaaDtl4KHnS25hF4WxoWmAB2zN1YKggGrTJ/BgSi6H7Rmn8rT8yHmsuW6z9Z8Con+86U1HAUlIYahEqUV0u5UEySTWb+dxwUcfWZAWXTHodLC9MnWxuT4dtVsmzJRSSEqdg0bDYwjI5tVEVxpIKlx7KYxSpOb4xddRAUZJkTfoyzqbKLMBH+9U34fWnSpuaAmjNllBe7gdoODbnCR+YVPy2x0D0leQCxzETwMs2KPNbCJM0QvFHLkFz1lXPJZ58pSDe1i39bmWpGXutb/zHcXIGNSWVV9/3b9EgJd7m2QT5O64fXojYK6DSUhbJtPw7aCm5MDyeBWZwb0NWdmYD8lj/aMLzm5OMbsMOPPiZ6g8LVC6bQKmnRRWlisa/7iDyVQuwji/5BibPDiLSwLKkSD1cbRtYjSBzgtLmHc0J957ZoCYCVVSqpfXkVCDCmrX3kLNZJbRACyAZJreJr/Z4G9Xa0G1QN9O7img8y8N1emLF31oV41qbFnCVO1eLlX/MW/ndN7pOA5Ya9HtDx2E/bw5o6Cyb9n/cyzw/5DmEz1lTSt3+gcmM/LjMHoe8E8P7Ws3+NfjJAV1sFPCfUhOs2OLw3jRSPUQgkuBy/LHxsF2zxWyhfOHEN1J/Q/2y8srn5kX+Dy3b7kidmQ0cDvVxfdQnMwsAkyKM48g44TKrBr9jHARKmrqfVwfb2ZHj2truOYx5miyW47DpWF3GWK2r3fjrsJQS9xD02ratO76/qLL5wmD6+ykoQKfhvlCiaYzmK1LflMrVQwkntgnrMNxQWJoypa2KCkKtKJP8wt0+54E+CemL+AC37CE3T2+MiCpKFVjSdDft7b47puAVeE5CkTfXMwt0Ygn3ZjUN+lwlc3HmOKXWwDREFxQ+q/zPsoIVDvnduc3cvXNuknEIVU6gdYuT1uLlPt1gdRotPusbZIrRvTDy3D5r9UDftOnG16YBfbEuXctnZm7ObiGRUiqJvBMm5Ro4xAcr/8GDHz+in6VcpEiM9dzxVbUhg1rDyYCy5uKgLs7ltX4rDq63WUfreqm0VF4Liux9FaxmwmRexJyt05t4UIuRblShQIpMJym5HAGnhDo2mRL7zgMVL7S+3WQ1zZxqpmLV2VONlIchmAkFulK5oGA/qllgGAWelt1LxaaOU2SHqrQ7zkaPbKRADztDON/OGbytpglqSbwkvDHAbdgjIhD5S7UCsDcMsgXxMJ+AXV+Y8MmDv2CUDdjDrdLjg2z3PgBiCa4iBB3fBj4EI1Aa22xqAiFaeD7sS/tBPwd7G4CUOFjKmTikJ+fhzNKJnzLC/4xcIk8VvLETnxWiVKToOHRY2ihRXTTlis0lKWQymJPdm40i82GtPU04l+1lNuOmaEkNhE9VTY4TIyIHhF8qiIaZTO4EOmBAyN8I0H1c+LirhZxZSRSBWUrAQWwf1XZGpd/EWmOAyBgm4lC8QfG8jBwcgqdeU23Ck6bV0jfnq1P/piwgPzCP0v/LRhwuIEN3u9N2pgtQCZus/TCBC10915/16WAFmXNY71gxi4VijiIh2gtxuZQG2oi9yQBFyYMxIOY+p+HoRHxtc9Z9otAPNQhgfY+Y72A9TJDjWpYhajE8408FTt/E0LU+qmMlEvI/BmQ5DuiboY17bE9P/zF2cEoQJwCICXo0FQqd2X/zoKEyeADrQ/43wW1BjQ95K++b3XNLxmRHiJdNnZbYxRoDBqW25Cnpl0uS7nH9S0kGkPRVt3KKgieZXvANCdeVq5VgevxmbSwPK96YEOcjvT+jIJ4jxY8DJABXlifTeVEUm6rb19JhJXMN8B6UWX66R3ZLKVWXL+30W9CTMk471Ia9EXdFWyD5PBGf7Pr/5gd0CIepo+/gq9uyDLZJyY1QobrXnqy5e2hti7+WIjXjh0p5G08rE+A2LFAyIKdL/rNsCtjxMUY4alKKrBpUQ5qd3bq3EBLmt5SB9rEQI+v0uq7rAUoHD5FcKh3PWGQL+yZouvVkYdKNIHNqATt1x4PKIC4ErXMzknBl0Ktj8HteT1Z4Xh5Jsa/xgvEYSCsACoZQCiAp91RFUVkefPuPfGcQMoz/y2+2Kv9y5lUH3RCtphqVjpxq3QrwQlW9jZR9Rmj2tgfSGUe0F56+ssSDFRVgqEo65tYTxUHFYP3uzAAOqfbkeTyCApVrwprIw0QqwuR5iQJsiFFgbyyOdHzgWjvAXA76yMsJumGtjOxKg4WtJ8kJQXe2RQzqEynzTLDyxKsvz113DVlA9Ie+Zv7WSoryEnKO7CAkX4n+mJK5P+uaeP8LdopTcroi6t+wzoS9FR8FMC08+vLZnzNn8BPmM+qsqLcACsMmpDvuuLoia1PEYAhhxJc2iKm7lPBhCERQxHAHkq81Y0egpvBh21pjLvOzuv2gGsV+28pXzC1vd+QjnGOmFv2vBV33YrBh2XzDnkBV5MTZfAdUcXVh81I5tBz4oMOtXAjuVq44LacT8f4/F2ncxX1NE6qzLfYacuGSmMeM3nQuC+7W2f51LzYc8tEs/souFVPF5ZcO/xMWgL7t/BwJLRuet04r5x6FfUKpmqMbwHV/oV6Z2rGDtFbXpKHeM1j6IWsYtxWPq/qtLfyhT9VByeWAhlM72UcQE+2ex5qYqe420ji22Rz4nk9XtMq3voqsEqAw44K6ANQn5IaJaeWaghQweiF87m6vptIRIsRj7YZbHNnlBO6HrRgG2d/tVn/j1SUZrMkAyIjm7U+Q/w9eqDTAXekwV+bGy61mxCUm75uPvqHZBJgQMc064+QF0XxCizEcOY2TYzsKlaQGZWqNjnLsUHVWFLPkrbJibnpd9I2I+eG0ODLVedgZ95CkhsAUKrxk4nVSCyrDML7cx41gAEFhfC9LcvyxpkbWh9BR59cGEPuX5hLiSoYO21yudieV2x+q2HhIYFkjCtzfgdeJDPEzcrxCFpZoyFG4ZgfTEabbWELWaYLSkVPNqVwDLGBVm4kwyKflsMfCLXBAqEHDiiSSLT5gOVjatpmNHubMT+sJEjFqz4L4Bp6zKPkPI98uzrO1150LCe0Z3wNOe5TohLov/bSRO3vz+Dsv8bHHfDGDOlhMn6+RS47DUrVRpVrKQCgoxzCZni661B/dlHaIgCdcaXx3mOEN2gTJpfxELAJCpfZHWiCalEzo/xcJJYJhI3Qu9G4QV8erEz/YsvWjtDXnrawUQZlK98I8yfbk9cLVXHbFwZI5QJrdTtVPh2gT41qFQFxzKkXCUjB0ti0TxkCvkdD9biBFhzwUUbJLFjAC3ebD7H9/PYv1EBZs/uSivNqpLInLxSe9AEENXhOkS5impdnDU01J56m34ycQK/D0HwhH48t1yyBNHP1Xrz6+sFeOmUsifyPpjcvCsor/1i3XXOyNbnOKv23Z8oc2MMwB55gwr3FfkWuiWt0oqT/MjgvHCq7nuMu5vuEENbi6QtWlbTbaxwAq8eXhQszCkX+qeiDwiIyMWHrb4BKZA1Ax/AfbzNgLp6G8yjgi2cAQ1eqacDKcPikRW/w8WX8+BoYqAmuwzIfmdGwpsZI69r7NfIim0q/zjcg4iKo5YHD0v0MnaoohxAqlp0gfZuWvHZ1vjVbQXk3liwgcCxp+bSpWlLiQvqFacYuw1uHasaXcKaQsXSxZ+55WSKsy3HHl7gwTPMew5w9GEUft+6dubjydY58xP3AQx9nl1hUr8PnbRt+o34ESu8leobN6c/4/dWksgSaEnDM+nllZD+Nw7AtKZZHvEQMKoECSCFlxW2QFNi3DCruoz2r9fzxaHL2UxcX3o2V/hsPZcl9GGQWg8gyyrYXiiSbUdZLCJEBcenC3Lp5JYj2TaZbodhjjqUAofAQqoNVEZP4bhw6Vf1295jZIIyLKbz+flQKmRS6QKJU1yEor6s1h1lVZoDdkdPjoMRbtV2mXpx6ctPsb4UDF05joBqxlGO/fAra9kAkekk/cuNhBcbOQtOzn6CHgxNwGYUjm/sZ/VinHMNb5espSRqqXQfdwrEcMhywOWezbsRGh1HLaZFk0HZVulDbrPNZxXcVmmH2Sj1X3pBAowLscpRsgyKdGaxxZ3rb/e/JFo8RdcakcgpyqImpVnW5hUSQSX1l29Ga8PwDm53IypyoKAJPKXkI6s1lO54IOSfXAiUOCHfSxhJS6BO2UzSGOpTTUHQ0rr8eK/KIxvQOOEAdunsYvSzi5cL3ehv8LZp96Fe/Gtib6dLznWHKA3uJxF/udWM6OKcqgBJ+Txke7msIDke6QvdxGZuTHxwde5Mf8NYW5UAN6g71i23HdOaLIZ3/jLmkARagkvKGtdRUdY7l6QPQkQehNiVQdF0wlSPm5lQe6WvEUyEChLcqPYYRyCq6oBLNbPh+S2HlVPPia3fH8E3mfm0oROgKR+nGcJ2k3ISTALdRksx/RMr0174yOmDVoB3f6A+eaclppqX4pEyprRRSZN+GTD1563vQj6aW1P8ojkppZZmrtOJDez/MBpFV2L5ggByK1j9bJ91ew4vEgSXgWt5cpXyPf9FO6hp5tXO7o7TppqfFUjufgi33GPuMyDXPrkup+Oa4lgKsxxvceYlxV6UGhukfcOGXNs11EQA3MdsY/dFvdYwl2+qHfq9CW2YbDqdTsD5MVnCbCAJBflmLJ4s7M4UUfegESxdepkOUUUmibtLZ5IbykOAoylY5IvAe7LdNxE0s0ZvYQn+0pB/WqkIrbgoYVVfHpdTi+arHy+MxlOd4Ayy4MElotAWNBWGvH82jydNK93PU1aMRw3KJvyiL8FUg+y6gpFjNBlVTPyoNdVhtNADF1wZoc6/5cp85DQ7yCBRdBG292BySHCAbl/pp8U0KNg8GkhPlrOvt7+5YemGxPsyD8KIwUKsrUHyYfQxlZq6hEXfBZtdeR12ELFsIFXaJJ2u8JzxwcHUCG0o22x+BUMCyLfRsxM/1K4Wr328vKVOsgTVhrXNYQHy+ZRQ/JEha5nHeOrx0r9GHDb7As06xJgwCsnZRCfyfGU1xCtz54uLyWkHo6flg5qH85T39+bCWDGYIniNOaWoSkUQy3//9wrzW53011FJbLrLPZFN1tDndMhTtyElqFjMFozAW46kuQE8gYqilJN1aS6H3+iCDB/fna8tS2IcdpwCuhK9fdt5A5kEdiQJ05xy5Z9Jx+hQyhZ3MQbLCRFJpme6iUbEAB4dSyNss7StjgOriyYoiGpGFXlTgXh/plTQOty4k7S4ENXXlNusfoNkGNdBJE8GLzavkMPlwBCubKwS002X2nbQpWsfVVoYoobgEov7qa1ppF/6LbKQLCLDLRKsmYSR3ATGoe7zjpAukCANMo3R/zKze7VkRlQYcvkQrgftFBARx6RRjq6QRgP4YxeU+fn3K3BhPn8W9YPMeTjjd8DkwAgjN/UPp0J0oGsa5tp0pmfdtjCZyPZaXIJvaUhvX5m4y7JZdDFTt28LWHfWrJgI34EIXnTwArx/L6LBL7S+YfSdFCFd/Er9Rt/nLGEltFYnGhhCQHcOOYFySs6L3wEJUR3NvBddLeSCmb2TH+qeIPHX6SyFtaUS139T8MHM4ZHtEV6AFv+diwnXYFPUq59h56QvvfE+XKswzgvqr5LsfggGEe4CR1GAehpWQlPrnPuBFlDvrUycFlAc9N9DIn/3zVHLOdzabGObBwPk/S9T00G4qC6Ms/clq/DLVOovO5A2SaibswZBrzNJqvo88pAy86hHCLnGHJCS5o7zbUtvj2EJkKJSL0kdqGAn7F10v9iQRv2DhhGGMgryeYaRMYgfYYyiR95NThsn/1QYS3H5L4aDEYHAIchQejIlTs2Cr6Mg1/uB3SQsZjyTAIcqYVaRe/aivSuAC9XBQgBuuEM1Vz9X0FrhkkXM5H8KKaRvpDZg9JeDKxBzYvliahFwHCHXmRgGkcuDjQAhmR3e4rXewIiRs6loC+K79zcahKhL3WaVRqGyz+vZq8j4d1oy+YgEWdy9REWKhPaHp2wQh2jdba17kpYz4EaYxy2hTDVljWMWs45ZAgrqi/DCMl04TvfInRPt7tuDnYppUQcPluesfd8jlnN6NfjwpNBv7M7Qi2ifXkr0g71rpTob7yDEWXRVZi+jDfn4OeDBDlsEvl5OPClAJ2Av0hSsFbCYw973B/rL1snRZCwMNwSXJ+9G5MYa0dxZAuIhnfBRwP0/m3OByvTaCg6CQtp9cD/FFJmUz5XuEYx7/LLXTnjkEi/SrlMJ56TpN77AyWWJbV/EjbSEK4HNKVlUPdo+kvWSoDRCfq0F6cvLtwi0SZOg2u0QzxGO43eHO1yORQd50WhloZUNkXYJkGRNeTcZ34ajofFpXjycFKNlWQMy5v5Q6bWLwNLKtNpEKNZCi3NR5V0aTj9Eqte0Wer34sS0icfi+hY6MF87j9yJ8JOZE3Li+4AFChwu8ysBoXEjYPJ2Gcn390tY5YyNZFlTH9Qk5cTN5qygBoY02dMotHe1CV3wbVAVWU4r2UlS4T2tBL44fKqQQi4of0jnROZ3kzgxsZzO3Az2TVEYMpb7NZTgKPADoBIb0vNPnWi18bbSKfK2tzi0PwW2HUgG/0bA6Rwj4czK/Y7tNy/jVmWMpQuDl13DLhblxJxuIW0D+XYnDt3K8AtcLrOecxVltWVIeswU1C8UXhJLWHMx9V+3HYK0ZADWgM+kiHZ1os12TqP0TeGOjUXfu84JpCUNVrTVAoGcxGgfnIAmMLW7p62Q7rMfOcnvBIytJ9iNT92K5B9omT7RFltwPntOIV8ARWuZpa6Dy13YDl6bO29hqIWlcCWI4k5WxGHQx/hKNgkFoltDjU2iIUq8oWbO69ho5c4xw+laBgFbfpa7c2OO2/CkCNUg0nbQcj4QIbKTYjxPfCjakwPPWorLiKnH4AjQ5dEhT/yieyBUPzaMD5pleTiiX+jSjnK72rh9f6E9yANLe/GfrJ2VsCM4HREUoTRRbgImeFITMTMmenIkG/cKAcWkZJjNEFjJhFPaAVyIGzzlrE+FWdIQuNWIbo61nDNkrmRXfD9+yOGnQnDsjFyCXydTRlZPPSyibQZbciicN8vBIuqq2OvkjP41bMpU6vkhsNtf10KbMAZaHt4ppjv7dlhJ0PmKUPG67SqssQz8UAyFAPBdxVw0CnOLu3R2lR4+fkS9M4NK2Vb25Vn0Jd3cny4ZSppM7tgs5kBNWkNvqdms66dXX+NOPerc6WtyA3uaHxc77HNA8EGaKTD8pTwcgBAl5pYWNT0vUv6io9ind5VufJttyIftZGZzKRoHbz95qh2auM9004OjrFW6n/UWgxLXq2YnnhMJnqJCB1KLpXFq6f51D+2+vu2e56sHsyw2WBpwEpxU1yJknfT9GIQGvbqMJ94YCbmvxocdgo632F26y1SKcYNy7J61L70m+jJpcFi2NHsJSt9aW1vdt3P1+1As0mgqJGIYl1uqHMRJWAuR10ID1xH4Bq5pq4xmXD3/MwlydaFOOCZRan0VFZl1mXF1/9kVFEc6scWMh6QsxQtLhKIVGeTbuIUTKSbyfeUUMy6BhsYKfaWItf458NtVVoDj/8Fw4L4e0ts2t+1g18NDSl3pd4aq5C9axU05DrYXVRmzQ1oMwN2gn9rhEq2KOMecaDegvvbAhLOARbmSTMK+dImBoXOYKXT8WzlpVndmgDV83jb8W7HLIjW/K8bfiCEvuyBj8Pv2mC34jnIFAzVXxfPZ6djb62DQB4WAqSqAWuJR7CqWD5h8ZiAqw2yTibUuwuz6TRsp916ll1Hj1WB/SFMu/Q8pL5Xh7Cefw2S7cHci6BgFkDcNZs5mgHGXaSkhiKUo/+jpUH3C+5Mrjl2eYsHWdPpHNvF4G47mBE7C2Y021us06KKsJJ6X9u08bEULCiCvZjSWhLf6S/6we2yIY7bxeMnemMU4J6kt9X1G7RFNabyl53t2F6LUd12gdhRf3KacPqNgdco1mTqltg+IW7GYtGrStxpv6GUdBpbyNbbN7D6cJ2AGyOAqdCPbrx6ZTQV4vWCTwC3EZm9mJNTrVGpIhXQMWe7dUNc3zMZN2hOJoptrDFeiNiJ/hjMAf1jYLcAfaI946vY6gGgqfiPtw/K94BNNf4Gab5sMz+zh4RaayYcwjcHwGhEtkqDJL1zhXxo5fO+c/SBtLUZEDHwJUbJRTEhTrvR063LDQqQDnLcL/kVJctQT3x63EReRfmTKcS000VmMIdwVK3cuARBBNqsBOxCr6+Inmo7Yq2VyyR0PJ23tU58Gzfs9lWCcZBZMlOV3Gpkmw715fo8oGrZKTlvTRDntBe/zbr0OwjGOG+h+pRK3LtCWMO1Q1F31bhoLuE0nXuNf/MNFVTusovwRsByOt1GDMr2uB1Il+i2aYJMU/3f2dlC1BT7fs2R0dSUpPtYQ0pS9eTf+iQClYPP9zZJIGEBOvjinriXyVpkdRpeseBLGRpm4w7RblMvx0cdo16snQ8eQAZ6y8hIOtl3TSZlbSJbqq30HFc8fCOF67Y/5Zil4k9nl1wl/N3uSAj1Y1Kbae1aTkkEuqFI8r9/HGIrIdTsSxog6cWNdZuaC5S2s2pEqTKjsV3JWLSSiCbBEYl9SDheDaI13D8RYSE2EZ8vp7J/3vhRox2Bw6obzgZA31Smhj2AEwPd9SsGhUeP8NUeQ9YeXSyj2y1PrdV+/uWO7RzJsiWJYjxYtxjlnv+/Gey4wB3ugQXUn0BalEIzrZg+PdiP2fhoSmQ78WbSy4pUR2PJ9wlc7mBJMK5zo9e7CGQ7rYAM8Ws6Ss/yCCcWpjp2ZDphJlvghFbzUlkTOBcuo73edMi1aiXiQrcxHzY7cUJso3BF/8jcAx5WbKiR/0g3Z1GvnPs4BfCdL558OIjPCKdj3vsC61tkRfozgFNliw0EacMYgPWPoFHbY/UyM7glc25uhRUjSfieJ/o+Qpqkk72vy7781Kyn3VYmrCcRY3WnwHKHQ6jZ43drLxxvpG6TsY6oV2aSh3M1Mtv4VgP3ZP3HdPdAZ1DcbPzJOWGrL7dDa/y/E0TUcEx7pXiAFkIKsRPgSBrCZmEuUc4X1v87cRdbkRnuI2lvXwKcs85WvMUJQbYbgymgcTxx2+sMBTDf+GQGXeMZOM0h4Zv20yKhHw3j97GEIVGVEhD3OETgOCwOOhidIiwLjYk0EpwUEgYNTHyqvUwkN347XQpA6S88Y4AOmtY9oigB2Ww5WgAnZqDkNevVaLMpYg6eMDwPlObm/OPuWVnTt38x+5l7IcOodnXM67fxOzvnBglV8VLrVSnGwZBGwl6ZbiDXIB+Qw3TdFFAtCRHIZ4XXhDs9iCgwX7zSkRN1MDRW30GhBzgbFpEIhZX9z1yNaY6fuTco78ud0Gz+00QbJIb7JcaLG205eDstIvutda9CSjGAIE2rzsuKs8ZkulFConb7cFBjKstGGfKoo9OOYlIibgbZD15yJu4Opq8w0kIbYEiX++wZlfjX3gSBQs8mfAcHOt2W+z7J1F5VjNgstT/LXGNODJ2LjMjMuMh3s/n0NYBrDxWAQbIuC8Tcn4Bs4F63yPJoHrVCX2CC42Iz0DLnFihbNaK4rnKHIUc0FiC8/CerQxy5fNZ6z34H6KSg8A/bYv2eB8QJEEZFtGBJ1YcH1LwEl+0SuRbuYvC38NsKzYjeNda8VcR+OZERwVwCCgNlPmznLmeeKsDeGQl5kW42Fi+IyuGCFZQz/0UIs3F8EUmkrHupvVo5RtDIM3KVNCRfVWHBQDvZzOLrzxuDy3y2LDWTHCuv4Y6hkEjg0BjzubXKpswOrS5FHXWVlddOJ6WGe5fX8344UJjwVegpf1ZOI3wtuUD8zt62tpJFKU1gadwSTynle4rKIBLaJk190scwrLe4dNkod0WVn+eIcc7AMS8xQ62f3Isc/5ovVa3KkE2pNqgVUg3FWlA/lokmZM0o3luL6czzS+UBx8tTROF1xJGSmQKozWaBSVm1I1dYfRPtIKmkJVS9Eg4IM+zDnIFUdLszkON7gXUX07jz4hhEiyt5RSSillSknutAfKB4QIciZhUttS3Ct0QSUJDgTBSbi/W84RgIN0f5GEyqNUzjE7B6FzMTrI/Jw/HLa3TzArjAMsFAmF/RVX/TnZvTlztvfbOSJQqCGkvN89VpqvfGZpn2Vq9jsrpTsnmUzStnQo5zT/F3eVvkdJnr6dG/q7DHYP3lyiTlw6SX8ojXASe/n5Dx9Gus/g7u7uW7gNVfCe6fLQG2OMs/QlSB/pS5F0TRiGkUgQg3Q+LyCkO/7cn7/78/eklBLC5x7Fy4gPYYn09V8oFPGnv4dR+sP3/P097LH3bmNn1/V9/zr8GR9aN/11nGoilbQrms5Y2atwRMo66ZF77b/M7Tkno3w/OKxNpDXKtLubXkU2DHN3d3d3KSOJRCK9CWb046mk3eZ3U+sxgrfkN791RneZ59Se9Pb7XM45tc+s9q/uLFWvktzScm9z5+5v+hFeYdXYeboqpZxtJX3+Lv0UKvV84tUOUpki5SgKlCdGYxSFQeRkyGryHnR/+KD7P3exa41upyOs7Xw6xnh57SvSmu8c9IJRRplVi1lra32sxr/m/Fvz8GN8Usp4QfoQupuaGm+C0zkqRqU4U6rj3r07Qtfw/f7lvqNfHaG/K737u7DMvr0+rPfkBuOzZDr1vym7pawppJOIS3fvf+XqvHZf4T5GF6mIMUaryE9AhCiQvBjj8xS8oSzcQxmhgzEGEULonsqU78UYIxdFGWVgxRIY33sfH7xHUEYo7f6e/PdgjDILB4N+4B8OAy7AD+ejDGNo78WcOONfIaHEjhFKmQ/lw9sDk/xACB2MUsLw/4CtcBSKa21PhLzbFQKlrTuDJsLiKZZYAgiQHj148BAixIePnBznfLbQP3Bmf35Nf3Y7pAyZobhRqWpq/q0iLUDBsihNSemcsKCU/+RzrkGTR+nL535CaWU+ZDg9ZlZEdzt2TwSOoJm54J5zODc5bGMzhcenJgZANpLGyRhRVF/AwNE4HTqAoISfwhWYyyjjp4mXgXrWFzLwwhYeFIpgGKiIqydUeD1yCUrmERDoEYBqEaRgi9DgcWp45KhuTLADJ4rNPaq6oBjD66np0YMAJzAvopCiRj4CkOzKyaPYZbFvN6lDoYSbp+quQtW9Z2GzenO3pt67YAbQNje/KngoksUCriJEOB9+vCk16ISoNCNtRHrIY2cGf5HFRGPT1g8gLRmPHldwl+sxpe5V/QkH5ShnUxspJbMno2ylGlmyIUyaA3InOY08pGbfW/4lKwfk1ZZmDMT906dWUCYe7HqkXIkgb4QmBKuYB97fIDnB5CGka6kkhAgSyboS/jwSkNPDe47U937g8jD74SI/df3aaAKsNh91KaWUfhFIWNRic2MCy1jy6hY3CGPo22zcdjPpywtRVoj6Pd5SzD69msukEjpqLdJrDUlx1jeVsOqnWHNzktfXef0OD+LtVWupb3YpyVSCYs2X1bY8rCHX09SnLtjnb377ZBycOCf7kZHRiuhn1TtBRj89Oz5cjuXjv9tn8/C2997Dos5OUdcM34/g7o7Q4Ufu59N/utfJTYU1RIIPSrqzIjI6MiKaqxl3Yk/8iUGzZ+4cGUEIV1vQ9bPpSAhhjDG+9178iT1x5733gojgCgbBH3eHO0dG7u5B2NsxOjIiCvIe3zkyMjrCuod/OOjIiGj1wz2MBWHuB9sR4iPneuz7r8yDLCJIsoj68sC6ns7ijPcekUhGGEZ0XStrg2r9obRnzh0ZjyI0go/o+co7qPmHu+NRtK6Hvm9/1+b82jg4sd/r9/p5uzO7r4iOfoJWzN3TO0ZHRkQroiD++QninaMd10O08iHE/bieHCE+vsZ+d3St8uNsPkpbiVezwSG0pwqqqY9MpDrtdVEko6pNW/Q9tK1IGXriptJjK+/9ZvYx06kUBW/s3yL6whOYvSnltJrs2HFzY2NTU0NDo1LVSV+eZj1JSr9S+VOmXsoUhBn29sIwDLtsS03RD1lDVgy31lYR1RT9EK0Z+ml/WmuxlnqxsLwoPLmuy5pULd9iWQShZjsieckHtSTtex2rnVctTfoxPo0+SyfTe/Pjiy9qELPXs+r69Xsp/7pmP/o9Kf3b887Y9PoqL/vxRUl/Wr5RVQhVRyuss67MejH33thKzbucdSwoU+pZXOQaqDYVjPEUSxoQOo7oNn2Cn75UmhED83L/hvQqrMivah39mvnfwvLWjCEgMUIbDND24nNzeVRuCqax+7iqpUcb8+XCQyzEQOzjpjgorohXHMQ/3MN/5IwcUQpV+hWXVEtGUU1O2i1pVnqVJLAvmxdK6L7/ZZqd9afbofPlJGNKIEJ6+OCRo6pJvbxClvABJKdHrLl5VUqa7JPoW0rpzKrRDzYkNbAjNIB6NCLYEEGxU2JopBiYhJmTup0lhADx0SOHhxPxb2pUn7pyCSFAfPTI4XFTo/qUtGps6dIQ6rW67L/7FvNVd3ak1+tlfep2jnFZ4aaUeC3FCpJkH8PgW0hCSZR8dUpKX74rpbQW+/q3lkpXnuwzmeQYVpASk/XSLLqqPlNQT39ymKufCnLvrxPwrarx05gvkwvDNYFfsuDt0sxsZm+k2vNX2Xu5xp2I8h+VkbEwDP5bKJKpdDVL5UgXylKxwKc9mdn3Vc6VK/RmlYutZNAVCk14Ta7rclHwFlZQyyO0L2EgIJYt+iZx2yygVMD4rp/+aWIkyoaBE0d6epD4NNF8qsQfYmKaYdI6+3KXYJj2CtUqUYW8JkdDlphywbDXD+vDKAgQMKDYIlzYEBcPO1REzsoiMqJHKQuMtAO7ufEBxwgzIF0akkplU1ODujBYwS3F3FRK5l8ITpiqLcm+mBlK9AsvmLAYnK4UKPuFEygkUCrDSvcYMCx0S4uUoyMqU6ZwEd7hHTbCPMxzFaVSUVJQoCjhubg8cTEykkR4qa4JzAq1cjJ0h8IgInJJtFZEe/BiKQ5grLSiZzCpM4R4UsFIOMHrdpYp5YXquEntr7bl7fA952mBIofizq1cEdUSF+SkEWfEMUk5RwImLpcD5/bSYSo2hwFGImmuYeAkwxJ8mtNB1ZwWVGuUv+sEYK6gkOxri3GL8h+XAco5GDj33s/69AnLmjIWfSm9rW0bRIXjWewtsNxtW9SEMuVRi+FCB+HICs65bhnbeT8cKifUMdiy+GWks9kuMC4DUaLHDx5F3PigsknJSJSQIT6C5BgxRM2Op7kxONpJcRFZJpuQ0BbENRx2blEv5pJJgsROY4NBIYpahtG2sRdEJG52jy97+ne++IGzLZbW5WRHOkeFxB3ogHPv/p9zy/prx+qxYNy4rc5DdjruJ0SiPwvSWvztf0m9JBKJhGEYdl3XZa21tdZKKaVzzimllDHGCCGE773n7t7dzczs2vInWCtrRQQqzrHW7pnYsmjv2kiwlt+aXpK+ut+ev1d+3Jevzqq6q/2jz571pdu/vYOwnHM6PJZSSimllDLDMJTFUh9jUU/ieYV1gk2HrbfBFwRnIdSqg+80arTRJmlAGBP/RVey745B66aoQdnQvOx6zwtIE1MA66QA451M11PnsigcRx1gqHHKGuWUX2O85qRSUukoJdW3lnBAqnC4JC6Uc76UUs4pt0iK1/XFjS9jjPFnfBdjrFBz8ILYyZS5LVno72LsBUE4J5x1We3Ysqx3j8W7NPec6OdPbu+9UZHdwcnZwwgfQIQ4JsGUvLM1a0mAcmAmXAq4SHT9Nspv7+6uz75t2/NR2gUvjuCyG/ZT2u/9PfduZtr+qDuU0qGm5OvqW9PXKHm5cYFpodhFk6ybyqHhozsGFjnB9LhknMqEVs5xeP9OL9olzE2abJYckhtPBvLr5+IkQHzpcLyciq3F//RDIjKNUeQuYVkxk1J0dtqLuc0VcTtKCPnho4gcH3BsamQedZ172DJrzW/HyFEURs4ERP7EKujH38u5MGNuTEoPy0jK5jGGprrdwxYceda+lB+hR9mae86vsz+8+d588FlWN+HqziOa3b8tdc8IPFwRP38qJibK5jaVdVulPyd9Zp7zocRBMoWuBbdW9iVUkprUNnO54tP4HdJMYhe7jwD+QAeXUf2z3wm0e9+gnZkbBTvzJ6I4yAXnXL+/rLFU7f4sazsL9JrBqy1zXVdHVUrGMSqmdnOBllAkU8SujPFelcpesdaXJBPpT6c3+ZBThIuPsaycLKPL0rCsnKrqMUwVpbzp4WSyjKR8DA2Y9fRkKqFKKJIJu9I2VUK9J6wkL1JHRmW8uZYkEsPnRsG3nMQQ8WdyUc/abElp3ErYmyi7ucmW/s65651DvTO9c9P1CorKLGEknsQI9MfxvctU6Zl7KILhr96C9w/4airdU70u5rq9e8JK10d7ibzaVNKqsnGOT1Ndv37dRETNhsgGcSi9zvlVuUeAvg49uFpTVgAcCrYfGSIGgN3q8Tc4RbjjopJkz1onpXRKCXlw/RWtlLHaSLX7QgSRiAMc3OZ2noEmAH+7a0J4UYUPyOjpbg0CQM719szPzMyObRilA05XIYTvvrvhd3f8ZovnGJzl+5fWv2idpWfSW/clEr0gDteY3EP50H3Dfn8ypaKEb4J1arPjEaqzfgD/WbB1ONc5ji3LPbdf1HuN++ZJXmAJ6ZdJ3SCeos5Iap7veD74Mu8F/l1Tm5xWjwvkIfxryf1xf5ycmgmlP8l2xpc+uIbnJgeXHUrMaWSET4e1gw4bnP6D/2g8OszCkWsjmeF9ztENznsP571//leluDvs2rm19bDStcbuVrjqXNvguh120rU6wW/46Rk8RrEql3l/a+T9XAbzFAJPX0bMEH7BJsgHHmIox7I0PTE7OFJLQB9PbAQdGYLQPW63krZGRu2c1m5xuim/dpVvpZ2OZSQmTpZwEjelxsY2x5yEa1zH2SvrOa2EzTMv4zZaIXSWgUkmD1uuf+/PzLDMGG9mfFGaanz2kxKghhXE3qoslqU+xq8RiXg8VVOEpzeRsli6lWGAetjigCShIfiWkJjVkCs1Mu19uAIRAl91Oz0wSmvTBmvOi8aFg5u9jdl7eR9j9OFzYo0b/6NK5garUwzPg9Y/gmY21KzamDg3br5GlT2WaUPccD3k0OiGthkxmo4ZSkDBdoNiiUHx3pUdGKEX6KKlbsvjIvqQhb7DhyHgj+sG1wlJAyCgyBS5BUGXXpFW3Sx2cKs1P9XGmlBvehA+qidMWW1Hjam/OQcKrhrjtKWfJS1lO0WjitrD9Lv/daUuyTENiaaQ9j+XkTEcL6rfN2jr8zx83tCri9BqqL2tb5BisvE18lcWjtKAoQz6iNcSPBt9SAClRNtG9AkBGn8NwhToJrmUpCHhb+XelBbE9Hbe5ystHUhQNDGDVRGQCnh0aInCiSq88BmqokeHGiiAwgoviqBo4RObYOJn5cNDgp0ebsbXnEFqjKYswsD3zgUXzoVLlDZ71sRuVciWoys71fWKE0xWOjovi84HRORGnaxRI2GWSujMs8PzZsSPz0NmfJB/cXH5l5eYGM6kC8xDaagyUFNQZ0CR0SginKohsBGFGGpwRCUdwfz9tCJNFOF5ot+580w2wUMPl3HIRmBNrgATBq1oJH2l9GWGNcHDyS8l33N6Mv6VhiW2JICo/pOO4VaZ6XjgQWsIPiBCJWn5tBt0rwRChXFJuSiNLzJc7C9Nwl3XV430sKV3Rqqm7PSwI8/hMA7Lzflg3rJzTn/6btl9ynog8s2WZVNCFZaWFs0ZgQeeQBWH8SJCUmj/crZkq8Phe9tmQQoys24ZbmXPnmUZE8P+2LnNN4d9BbnPdrTF3/mUupn9WFGFdD90M38R3loIggxhHqb0dJ3ksizU/WpBiy3rsnAKrzuI4kgsM1VJSrgE8f7dN6WMKHnpIfrBoTJKEfnOkBIkKuO+TpDfioahYOrhyS2e6/M7QDu+E5lswdPjpqdXyhqR8Z0j1Xpv5h2j1Y/bMbJW/r7DwnGHp+d6JEnczmMmhGKMcc4IIYyx1hjf2qfTVfpd6awWyrfSpbdHoTr5r9LQMFmyITHCr2MHTjZ3Vm13bCNblSSjYhqVax06VJaKFWbllNz8i58SmAdQmAhUEUBJoT8H6YPu7zcbyBz0z3dZnSJXfIDAomjjFyraXkdm76LKTbgJr3zcxyJYlvXT8nW1kTyrSWgXgQgLRENoGhD9oLkgmjKmYmi8zAzJqs7y8BIo0MDSwWLSZMfIDyQ/krCVBSMwLB1wSMHKQdVXsFZMcBUue2GJsbMxIdsp8gSPCXqOTOFDxU+SGgDdIGiLHbgC/A7fhRg+zjBlDEddgHIFIykUgUE0hISVEIR8oIMgHABZ8fMCnxX0RMHDOrcJITuQXlWIsRwfZCOXhaRSNSwaG2pscrjZcQAcH4DgMYQCcop4QA8jKODjxwWCIOFNnCygtDFBhONzQO62jzFGkWR/lxnu06I/8a9u5FCCNnYbQw1GlO3hPYtrzBqK/8WhELPF33sst7jszplb4SecjTEGt1iuCPGbf1h82DKPqUoLb/F4Bs+dewffuy3oJgFiH636kyPXXFCRnR1mKVxIK+OrM+swnNAcvXJU9RXjNhliLDR5r61wdYq0IGojdK0Pfwt+j2RZZvaerzyAhxUtrAL0EyAaLn2XazQGR2EoKzicML83p8YP43NLJBLMiHPh5Ekr7wrLGLoIyl/al1JKzXmYCIX5xVgQ9VkXn2W4LDLlBKn019fooXVuSbPv5F4NZOFwlC2obPOnt2cenfvKgpBORYh4xa1oREZiHHVHYScKHYUiVIhajCLXaTFijG0T4Oy+eYo7omL0BIq7GY0ClIv/PS+6hI4cimcxhQsqW7NLkrnzSnOQh7DFknd3dh8pIals1syf/kxfb5eRezdJ38Y4PDjI2x4qx4eQIVewDOFZAkgamggNbHQEJV2RAHvpcBIG0cAPI3KYAUXwsHEcbmhkUvwuMZa8pFstiBMssqhLruChlqxFa8FvyRVOngCFMJygadFauDcBw6UJnPVs9jZpAhhENHYXOVG/fs/vIuNa96Fedl3S3ZBz1NXp7psMolMjwDkeOLesFpLoCununrJCWpVWDry8aL1ovWi9aI3Af2BHIQfgS7cXlYpxL8M2Nztw3Gd1GvwcyqNH11Ss2BSwbTTAvr4m2ycxlUyX+3Vfnky5suWtrbwyr3ReUrYAyG++pS/ru5XvQdq6bU3sSIXu3bt3brZmuVaCLa9rAq/ckTWl3R1JuRsTgKAgeUKUJKiIER9hBuIf0xEkbTo1vz5DTat4Oi+aGRQ3xYmcyJKl+1bTFElV0BE3cc49d6XnnrLj3m0yl3YE4RRfVbnPqQBJ+YnigyT+k54xeNgIexi+InJb36UFlIzbortwPGjoNUHxzUfZgu5SOfdGfhdeNZ8zRuvJx9N1Z1VaUcUKrqwCJ/WiWZdJoSsdH10US0sqhkaNl5m5oaKx4YYamxx0uNlxAB5weAyhgAXEpFAnU+mSaFQ3ZmS+Bo2YlHONwznnOuU07Wuo4WVexsYMGzNmzJih+hs/U6NGjRo0aqi0GzV89jRo0KDxMzKf/f//jBk1bHxmQ6YGLeOjmL6qeBn3MzdU0YYbbBzplnYcwKFWWIB4l3JxMO9iZryj8a4GBD7TaqiAtYOMjZkLWDtgwNpBheMLAIB3Od7RWEOceyLu/mOnaazSosk+kAMAOFTZBm5kSMxkQWzIZBioIbuAlv3IMh+fVaBGRgEamREzYjIIwGQPeMmKcEllC2jJFLCCyoI4ZUCYMh9KN+OBlB3gym5spgPNcoiZTZ3ZDRJmsv06/7MIoIQAWv+LHZ+m8iwj4r2/h3mZzj3rSaUvgAG8zdvgoAMHeESVKjp06NBx8zp8Dn/DDTc4LNLwF6hyIwAdBvBElbfBBhts+BxsFJAGW6Wb2cXU2Bod73pQRYd2Aw4fAHpJ24aDzQAEEICsFO/Wrv3Qfvj8+DEUAkuEpklJkMiaw8pVV77hG9mkQKW6HrCvAtOswOqf3or7VZT+ZwQkCaH9I35ualSfuvLHeoDpDzMJ7GSSpfs0X2FIuqhQ4bseAFMEy0cq2KM0mB4i0Nh34MAFtiFIbrrAuaZwow/RWrHmz39pJanUNzNO1Yas/LM9YoUtf/eOjKov71JpFNeiUNNJG4QWxSjNCQvrv7hkkVlqa65N9h+kbGC4HItkllfkFziIclk7bniMIA6BGBOWLKnS/d12gjzgPk5xLy9cZbxg43/SGxCD66IgQ3LuKMiIuqAfI86HyuCaVt695o5wD6Wvx0WM/jqTSAlEEM7W1/KnkxGGLVRBDCYYwfKCAAHAkbmUZv9zJo5IgU/CCLJ0ZhJsc58poxB/0V3Q1OW7vP5rbyRit+Ug8XUu9IHb7GiD3hjqdgWe0zvCA8V1WAl69VBwXeZOc8ddxHm8MGoM2Z/GPMwthUyREK3SiYMitV1Tbr/b4gmfDeO5zPbJ9krQ7iv+QgkVlpuzQ9E0cNI1seuxVIxnpSghvN7VUeev49QZ8fouq52ECyG+uFj5uLfFFtVt24wv6JnLMCTeAdmHhCNcdpsOPxFFFCetX2DSsJ0r+Z/3xKC3mvLo+0m99Q8jPfeZ4r0Fl0/RgquhVuS+WL3r/MaXuRQ4FdwbmxoalUx98Ol8zLtGxKOrF4kq11qYRQitz5wLXJVNwOjge+iEvHfu39NcwD5MhTvLYm8rJaiLH/7Ua+Yg8Q3VVExMFQoiUyOk+pqDDo1jALiD0LPOpgquyy+hQVuJCcYQGrE80sqvwbPUB4F5KamZ3uOY5yCZW2NsLUI/Gwv1bKeNyka0TeYARqmQUZ+4vy23dfmTFs5peoxnPEfxy8bKEUSUqvY6NVpMTeIEoGbIZDc1pLSYrH72Gn3rUhqZzr2fu6HLjOF7NaeIE4nl+wxIK/k91zmifeVlnIG+nOUkzcxg0c0ZmMkA43jVjLaAKjhU/W1RL4R8nRVJ4kfNrH6191euDLIQJayaSlkQyywvBMgPI3rEFDAAJg+NWaSG1kJplTlCgwXWDs0DEk/2J13pKEqJJXZI5x59lDql/hzL2K1b6/yYdeesH7L3y1Bp3oJYMva4VIf+e4+v62TfLRrku48JNCgBxNlEH0vJy8i6pydY98iJcCpRr4++uTbs427R5mZHtFY49AnxkpCmJ88XWrkudhz/jBQ2gweTXhjbICzE3mK1okq1s3tVM0nPBPq5ZCKZ7KaRnz1vTjGnkE/OoGjkaugbR+qDJZJ/Vd24e71ZgQ0DWQfhhcQRkCLhS2Ifp9F3Ji6d1JpadjkJX5IJWleKrofH7lHKR3QjjJRRzXcqR9SPV+4OAQNDxEQlN6G4rGjBt/bdo3f8ZolwOju7v276FHZX6dwdnPahlTet4lRDnt+WlJL/UWh9SH+LDyAfUt+4/tX1ZdeunoqSB/40GiguLNleeqT1J98+bO+HTvv9rdd41GeZzEtLbXmWG6S97sXyLzdCMCf/aop+mWhg1jlMVQkIqmd1ZmZmxsaMDTfjYoMrNGlKbshotHu9DXX25fLThmcuV5QzrmlD6nXgPPrvCvekG31DpZp5G+5tuBuk1sHyMS315SWTMW9radFqyH6mJpsuLkOtgGhoGY3Pbg0UCubacO+9Nny1AXtXtQnnNJlMbzLR4DDNzJG1Dpor8w5A9/f+zoE9c44cOT4HhNUfCxs6F9a3KdHBPTqYYJoSmi/RZCCgaYKGhkZJCGike5+uVnoZTIbjqfmpNq18dRZrAKxRfepKayXHczmuv8J0U4NSxfxLquWySCDklqOWbNSAqInJMiC+JQPi3mwlzVqNZVcZMtNKVi/p1yl+TaWISP2c3RBGCaNjYxAkes7MwJRuqB4GewAA4MarbtiYsTFjYwZm5nHUn2nH7v3mGTFrGzhIDzPDU+90L7+bmOOH5Ch9LOWwYcPGzEzJxib5Pe/+975YCfU1p/UWgoT8rtKhS+vumD8sNexPQQ3GmJiXb2mJWj29s5z+Sef23zjDRs/ceBs2MpfSVWFkfNETQIRVpSpJmNz2gtnHWFhetvxdYZaV7AaNIbkVqt5nnVqzoXlPaAX92fduPOa9KTs1U5wU3JSYI18EQUUz0oMhgESyvsGKC1oW/nxv7WxnyY5ZC0G76Y8fIfuXFyrKslblX9Zy8UE3L+oGYc5IlITNzF3V2S9cF8nF/nEp/WzUjtsoqJ37l95ZVlzOVCpVlGWhrP6SqQruZ92+lW/7L++ipOiYDQeq6F5UyjTtqcTsjqjcpB4cWZZlVcxeGIqJpPOrFKAJhJrzZ8YpFJnKqwGoeEV+csm1VcYTXH7fEEcSHEtw4Ajawh+Huy6J5YrFX/TAiVWjXCR3Q9kpZPAK0IaSFr571pLQ7Ie6KwLOlhYCFLRfnXX8hHqChSy4AlQNg/0WCrt4AAMWKBBUIQgsfLiGYNmXLjJwkLq0IllaE5bljkFgPVuOGVArzWDkUyEexmd4745beu9H9BDfsHhZP9+5P03HOoz7iUr0z99ZqybdQvTK2RiXQl2r0y+1zvxZXIaVMyG6nEJRQQ2trBTZilhU0dZjSzXaLDPa5IwZMA2oQQmNGpokXWG4HzXtCRpakPlKatBC0MTTmOH5Ik3M/BM1nnt4wsYTNTQQZDey7Gfujw2gG1kTM17KxzIyvz/JUK5BqHGJlmZ22S2Nf23Iv/Yv89z3i8s8a9YMgqzwrFRpa/wMlGZ5jew6ukpAEFEe3YzLqKEhIpSm4qnx7ooePCCg8TzcgxNaBLLXtCE0PtOaEIGr4Vd66DKMaljBwWflZ4hIGrlHXXl1XBmc6Wi5K9PPdb+xfBDY80MXdrJKzCkylJqhk6rRM7JUhLzJkpV63/e+VEtLS0tLS0sLCwsLCwsLCwuRUdDqZ2XnyIhoFdTzolkpF+1a9Ioeh8XOJp1X75orK/fWn2cdfo30jyWRSSl80h+lD0uXXph80CWWVVRQZFWMT2o/xKeh/FEoFGpJCZgDs3yo5AxeaUkAAHNkABgSCUVCsVggSLI0FHYfpKINix0K1ME0ynEYYgQZYAAMAAAAAAAACAAAG95RrtrZQhmIWrccGXljgOtnYKZ6AjrvLaWlzhgTQ0KtB7G4/n/bL79FQoKAIkPLcbKViIJ9s2gFWdspoaI87lYerkW01wetQJnC8QhDgYeERrgbRypREDOjUQ/pD+qavXQRIYVruWL3Ua4ArcN5bNPw0hI5mmUi/9lySvjZ/JOoQwbRPNzM+lW3b8Fr3/+OLP/CFZ8/2IhAycUeKjYj5GuHxRJrEneFS4i0gTpH2HMFxMLY0HIWoqlx0NlKw+YFSqJ3pBalA8pqlAlvj6B1LDwd1GNPEeD/NJGrp3uPqmwd6CE4ypLoEV4WbJGwLqFo3FGc5L9PfAYbgbBzIdX2EL5EE0w7vDexa1D9YnmwMEMiSsGqbaStarNeYZ08uf4xPIwSucndxuf50W7FNwK2ZnjhWCEEwtYrhm1rTv7BEey/7ar5YRLPMlQQKd23hDQbRJWZV2Jirn6UezCihI24RT1Y7wzf1sgz7XgKq4igt1QNVxfv0qILihtWP7MCCjgB7f9l4ll4QN/Y0p2lf/jsPRB7XTBlrduDldH6hMdAWXDoy1XBG6Uz2FmeCYrNgl+TXi0QE9VC7EErK4QmeKj4NZl3PfbycIMXFZ6u89TaoWC1IQNZmgqicX3cFKXOmY8YR9Eiw1Etvr2niuy3qLjwjzsVPwaNloChEP1izwWLzpQmadncZv6qUjXLyQIuBl+PF9WZLTFRcHDOd+cTaCLfu4ypqGf23mChK63BjHKLANOEjtDiwYLbnRq4OoAsiAss61q4wsX/uIGyegDbCJdWnsyx5y1iFt7IxohBBbL9W7sq2FFAzTIlIqzD1km60iyXkxGoHre6MKu4cPbIVWhoKe1wSco4ZVpGHDTZLfZPtUKlhUbUjFpGioYWZEYKm0LtWS8o21xqfuFuXMS6VApyAy18d9+waRCDyBUphz+mMD6JtVIu9rJkv5FAwG3EVnB5mvVZ+K+YzsvTnTWK/ZwFv0VgJ+lNZAHi6I4ClpVpP6TbJGBlagPI/jb4gmr+nU7/97DQi57RA8TsACXyZ4NtPet8Q5RTREqTIqG1TKV2TNwk9haztoazTkns0KECX7tiTCVMosMCIqW+5P+G3BudmgdJC74X+k2ppjasPH0viB83jmdbFCB93DqVBF9LK7JOFAEupYu7hokB4ziYTBxdsAKQ2848lsfGc+VQ6btLABdqlon7NvHg0ixxX5GxDnU+ICdaWSrQjvt3c9iwEuYCXrx3LZ3i6YB3Eq4NOPFIZHDiEbtWYr8I914V5bx8+vxWIvHwXkxdX2KuLxDf6pevLemg4osMbFR0VQ5MEyVE80jiPPfH3k37VzCvVPXzzKiR5iBmWpAFsAN+vOAhzBh8eMeGrGVIaD3vfwxt8gdPXNn8uVVW61SEPzjHX3zrVG8NvnZrKmhkbsZqTz5WIJyNMzVNB45Uvma5oBA3VOHJMTf2gPjkDTOh44bWAXTS5AjOYeJPyAA3TFaPtVTEH4GdfDqXivt0ulhfZK6C+XuHRRJXpLl/WQIEUoalYlqwJryNpA1A6JWZKt7UMvQgYqo4TT3jsgeCcvkYyNUJDEyw4gKu4fjQaw0jlidC0grqB3ZpERVI+cF26Na/0dd5Hx09Yu1EMz7WrueZAPhqIJ0Bv6cFIghHN7DXqnn6TaEuQqFubO7I10qPbsuPqDcCSzUMdpSMZkkQfd/SVwag4F2UN6zt+URCxR9Z6ZQ16NIi/KvJjFR21UD90YZOhzfxHxebS/kGCGMxOM0XFNNXsj3h3+/iLJOO6oXSlBSTmt17oxCg5URpHPhscQeeR5Lz5W4W7GSg4qBIgG0xTPESNFM/ssOglJ7ncmGr3L5JBqi2vKi/NhDfn8cI8fK7ZG7Dg2H6NPOOVZPjsYb+zBgVSQGJZmLYsGkV2T2j6FbWeLF8C/C+lCMmHeoByEr18pyZ32ZCGDc1Yve8SKhttwzvFXZXkapBMvMpjIa4HBAAJMBVAmYeOZSOngsuiITmOI5EVG4EQjB3lFPimicaV4wlY8QN/GxCrziu7CyxToSeBigJll+BMxKPdsUuhphWcMhIYCQH/v3sveOIyHeWDsU7yhJtfvvYqwqw+cU17fKz1IULUR4z2Q6r7Ft6JRDzu3Sg9ieME1GDCW5HQQrH1p07SmrU5bfWjg4X4yoZW5y9NwBFk2YtTO/0oJFJucIVYrIe1VkUcUphba5vwjvhgkyjLhTggJiGO0UBb8M1j4fqM2Z9kGgCQJM11OHBof0cJgA7qcLH573ruEQDmqt9F8/ktQ4y/CRoDt8csZYzdvEPb1L91ruiMEoeMJxYj/RvuHsonpe70XdsHhkCo1Ft/ItUp7jmWcrE6cl0sbkFAVjbd0bDiftay3o9ruFGmbScDa5z+YfHhEyiksqHazJ0zdO9/qgLIH4SaBbkZD5wQB2mZUSLxgwZrXBDxbFFpyRygKYo4AadNAwov4rYloAOQkjEWVajkZnIctViiUQ9dNaNpZqCn36B1aqwsWK/NkeMpI/QYkpPaixtNC1nzZHwKkPF5SNPno7PT59eNEhzXxqR0XjTn2cbRRcK20vmyv5acCg+F2tOnG+bNtkmdh6Hi9c1MYu+LdG9ESQFiZkAQKfe1IWnBMcjyIwJFDhpAd/uqURQ8NewwOM/Na4t83cKidpdt7a/AirKjF/b/frgH8kcbsp1N/snAPtjwdciiSpWQ2yTw7+2bLZz291rGsD3KSuFk73wtb143ORCcJ5L3HGbwMK4LvuyrjFh0BXvTYcn6zF2PJ93UCxB1xy3LYkh06YfQ2oYHiFVHYveJqhazqVq89yo+0mv4t3KTUdxLdA0/cSGHnorvkT51jCjS4+ljYbcRq56kpxmHmJYsbUjsyhducC2eDc4YjD+uE7xbFpUEChTUleGkdmKY1O8R59m9WcYGDdRkdqEvKYoHJvzJ4qQ8qGbk0GD+lohuSf5s8Nwlu51699sy86g6yQ+zvvgG1WYIOXr7vWCC2Xy8gGuICp3w77oO4k2asnVUFf51r0iiO7LbNbK4LSKz7tmKIEzL2mFyQB7CGk3YkTuhASU5sTCQXyq/Hh/996ry64PvJaIWxgezX5dEX2TVNBOPYWO6JX0NnkRM3n1J8EunLqKZ6j7jE+87QVdP+OH5mHfN05sblR8clk9h+5FHh7Dzc54uXE59PcuMm3OJTfgRs6Gw9YSvprdYzwjeYwxSfWkIuUucl4uXnLdE/wD+Vvgf6pvLBDLogVBQG9N/t4MedLeovpZzHyzibNGc3+vA3OQSRv+RKeJ0wfeaGM38ynxPTJqDWMUMS/OKYJZv3Kl/rYT86P+ekVJfrypaED9GvRMmvpQIlogGbUxMEJvp8zT3aJLq6nI4wOF0/n3hB4KtmgPSBnVLQCA7XWERWZMaPZVbfukA3LgucY+xlhIC1um7cLWdthsNRybNcBE8FNAFmr7i03LKYEXJcaiuEq+pBEA46xfMgGk2BxXjcX10C69mTixWbAIo9t+VRwfqrg4QCpAWxOj1jPj+iVy7ILGbZZdq9iNIIvPAmqQiBoSEHEXvtYtX4Uc/AI5nPb2lNCjF/UytRXCiuIiyPTacAK83k6Te4G4hJnphQAd3pUSL7mGkaYhv820TlRGKLxtUsBqas2l5OxqGbbvgMpkz/MjGrd6wGLD91WKsi51hz19GHOSKSO79iC5aoMicwczgEwwOFEriBpasOKcg0s8ZJO5pCvPbGuJlNknv1kCf42prHRHZxy88/lrqLlE9oJlpQV/4X9D9T4X2XQt3cB0TPSwOpH26Rsn44lUDeAx9X7hgdktpMUctCyh4PxjfQbDKF5ryNXt/mtTbsAbh9CkuybVrro9S45W9l/7rMQ0LgFYpJKjuWb/izhDvb5IKgp1mtPi3qlqL+y1K59cDw/jY+D/GTl8GcPe5Yn5Sqz5jQSxzZTKvq+qdgmGzn0m+adqYADSHgxZ2cp9RZshB9l1gyLo4xoVE0aHR3DO6Q8nbz7Jvf8Mk6pJRuA4m7chJIwf6wMXO9OoB25L+bGAOwHzojaEezkSaAxAsKAEMwn0jkraieJ2S/MpD8hDns7sfmP0ZJrOz2XIUpzWk4ZkpXkepBa+ZAaxX8AQEdyMbvtNFOzIgdWHd1qF4ZstH2Vdks9r6zZyK3ZhU9DFEQyR6WMjbCNZGm6A9y0iUWULj5I2JMHZF57tGfU3SqNR0EUjfCwVxYWUlAx0gWA5DrRU+rrIzxudAhUDu8cOcGEwzXoLp7VYNvuc7SwRZzNnnv0aPRPtzbSD3GNH2APLjJNrPs3VHs0gdPB6vz+SfLEPr/dkEfw6d0410yb1yOGaqls9S34/nXH4aclT3NFoQ6HLhiI8PHLhmvLrp/mtDOpya2UUgOgPN2/ZmpoTnQ5cjlScgBAO8qR1vGTP3Berz0RllkhCbobvnoldbgDuT9jp10i64LFGiGuf08PGwgI/VdrKsFlAYWFlQ9jUHD3FNfW/A79IcexiTEsXHqa76cQVO2TqB9+cIk/NpdKM1LkwJuM1r7aNzHG2f9+KVnMy/ofhI/3v/RRXame8QIJGCv3oNIPlHvkyu+dgPB8230Yuu2UeGLKPuIuJqqBabsL0Fmy93wGXnAfdMgHVJ0yYQVG2nhabEZP8ceic5gIBcEo3PLjfTx7na0UYD8G5XigvPj+kpwcWwN0dnDHDX5XIo8zoghkaeNUjkeZwZRxn229p9X6+Cwwl32fIJ5z2ilqs9xJxUoJXNEku4T/fdI2XqdKwCHi75dV+yQbQNH+xUfGOi7S4Upr6hi2sTfnZuZoXWfGYh23e6jT4mKJsz5fFNniKYVtr1hDKzJGhRmWgMQO/tSKup1LKs13TVCPakVRS8HMTnD4a4sWBQH5aa4BNVeQtProktQMEJLefDV3IUjKCgaBb0G8KXaB2t8zg2X8emljn3dS2MBCH5RvvTgvUTidUyokp8pptObpYwC7fGLVcT5RzZi7Bv15GCVRxUr0PT9yJR7aJrAW1JMXENmhPS+a1calAuu/94VDv+Bos2TAXr5qRhdzMVxDJei6YQ6/FUqn6hDtW/VvDb7fR7KbgKmoLYyqzorboOUe3z3CewlE/qbqclG9J3ydYobpRQuZi2/uhpBoC37RmBXAcA/x9fMLlnJrNlcALvAXj8f+iY/KSWsWzcr06yVig7fhcGHdIuIuaeQ3a2BC447n8RkzRgPHJw7iDX6rEMyCh/6GH2B48LpmWWXC+ia3WGliEBYvwbYXMvpFCyJYQZYNNDlDKYKHkAWTO+ZX0pxAGbbJu866obb7xS1cqCdvqUghqrMGzVL6iiepNGEaIwwLqBlVQnRL1J+hT93SP1ldTHbE26ofJH2xRxuEvOhvBaFECZdZ9jLipJNzT0EmNIPx4mlAdRJFNkViZ6ybsrc2uCOKaNdSLOJFN2pXB/p5x7GaMPHkmC8m4HFUUErGHwM63QnJyHigdTE2q5goCMQkv93zyGXNZRfchGO6fUE7UmDuJjTvIJYwEHjUNTqEN1RvX0jgcU4p2HohIHiEjUHpJmX2e6WYuX2lF2c0OjEDjmjaAZLDgNjUmNjo9I3Zi6N5aUzRk7bBLELs7gE6N3f5Y/LPK4Zw7VBJLpw9nK0jMoYJOmoewqukXWrSlUyW5P+ywQMyp2UW6WXBnAB7SedPb0i2eYCMRKbYWBR7ckXz/JIW3rfg6oYlXKSkbUkpthIt4cLpj4CqwaVjrkrvBF93nFsp9ZiVNSpkmvSv2KOmfg8+BSfJYGRY2z7OhNZkBVu3zgEh1NKw4Zm26j+wo0LjfBpXRm9e3ja7Z2JHvFBcqo5eYp75VuLRdTF/kNJGlBBdFRZ++Frgq/z/UxVQx+la/0MUhl+azk789r4i8iE84Jpf6kTzsV1arhLUzF1+PiAzPrr5E+9IqWETTa6g0y7pSxhtKcFrAxT/+ahdvl8CBV5OkswS5SAqVyOhFBSyjgFCY88j4k3oAq+pGAJoVLaYdqJfceloDR9DlL8KrDu2TctzU67m7V42ajaG1vBYOFJSDtpCpwpqYzOns8lH2nO+d2iJsArbV5nt+UCSFH6QyR0dYqGQATYWlRlVw71Ar8eco8auTr/IFL8OD7i74lieq05GAURqWCuCe2IBvEVyjOnY4hbY3kZqn2O20EHGsbzirjhSCGeO+PxpQeEqYepryeYovTwb9Gxe0rLEwamu/SlF/NNoSMJOGlDf0cB+m0MRhMpuRLqxYwnqz6FbQ75UKJ3gp0hCQRM0t1sijWdevJDtyrC6U9vpi4GMeU0BoxXCfMXWdhOtPRZQkhZ28p6gKA/6eFuXT6Y5NB4Vt3y9KlxsLAx9rFGmzLgrAKILnvMhRJs8CcAAMMytP+/+zwG8VGiNcdK0FFIQeEWiR5qtbA1p855nfwYu2RibgQUjVnentgdsBk7M2hsJF+A6z6dh7NdfsXU3xlAlAFHnfO8yJtaLBaDpOU1S2nCgCZ+VVZW+orqFEbDmAtySlrSyn+qNKtRVH7oipYB4YZ/DGqbSWAnemWXcLudsapu5PI1RMnGygxZooORqASQY4zdKmkkwgmdoHbV9jf7W44RRZW41WpoHpTdIipxrvRH81qG+pE0FXK/70MiV9xIzexUCRu7gd7Bw8EfLd+G40bgJwmnUmseVN3U+HHEhJClkaiNOsa95uxNVQFI04AhmppREy8iHYLr7q3gsp4q6Kfx6wadZCa6tNV5+fgU333q6d0W3SOtK0lNpc/5ERAvgXPRGD941UJI2HF0uvjA67XBAY75euQfzEnogoS34IrUvUlFiropqxgTL9+V4oHA3W5wmWXig9g/eeRAagFvXJHud9VSkkyRPIEAq65ZhzFKzMoSgpR1GAoPTrOdJAChzz/P5rr4QVcA58tM5qLjKVUeAt73GscYhBK/UTKN4sm2Rmq3GBat2UskVTnmvL5t9BFzjZEiJSxZHcLU3egcZHTWct4JmAAPHpoQ7L3UsMdC3JnhkmS6j2FFhah+3+vGo1mNs4/kGWWe6L7WUVWTeVJQcRELJeFCz0zrT/yk2KW21KGw9F7dJYaa7iX1sB4IRq9wmzZgKWd4VgKGjRGNBMMQZwViqV12UZmIufZaYd/laWiVBEzicPxsfmqpp+21me4/JHbIKPbFMaj7PR7JG+o8Nspwr/GIVPVmuWFLeIiDoQghWVVgBZLguadasvxWm2WhkWn8hOfZCCBtJF8vhhf/vZ4E2wZrafg1gyqyTJVFNIMZ2Gcop2e8FvZ03rmyyzgOiqDLvdNJVyvErW7ZweEHoF50V47Y0CmNKK+O2xWC7cOzapSfgQrafYYiLA8xA3k7QuC81aM4iKmbcUxFWM9ITRYWhu7imh7/N2rtQvebBDl7wLgsjTRj9aBitFEG+r5QLghUmq65styJ+rcQv3nDBKpG/mWRy+uoT5Z+AOTNYLBmfH4u0b841wRiN2NQZoKmgbJBe98nSg3Am69kADxDSufwUZVPruIvS2LG+95CwzLjj3pxV9KLfOHqzUfiZHW+l3IPekVj+SrbxVLbMrtJWe5zLZf5I1yTQYzYSpQDGd+d8ZKI/Ek9Hx+dlLbNDWAo3d4470s2ETMRLqnNvewMSIB67m/amdaVU/1/EnW3sYMGA76H+uHa83O7kNrpIaI3D0oVG8BMOKmunZfC0UXgFIemujuDKewwTrB7yXeWBr61nhWRM5ysBtyA6vw2hdE5QtKNcQnN2wXe5tg71tQPsn4LMFZTCA+3qKSEJ/qMz5NPp64qjE6C0EPW6+af/G8a5m/ZZ8v0xYlpab1ZU7g4bxlnTd2niC0LiX2c4UyPnUaTJvPEPpwBseZvJHEVfOzHw9VMGJ2sMxcn4sB+Cd08ncDZqG6WRcVjKMAk/7qrZfwZOHBC32JB51I/NHNCCA/KBWpbKg4GXXxpY51a8f5/V8meACLE6oxpozAp+NzA5qAwnKx1rHBTYiDNcQ9tWA4e+2wdQ/XbGSqeBRGeltCxujhw8imlEs8ONSwREl9OafWCUd9WXQZuZd2ku5B03POTpiMq8tURo8ssovbp8+5NQSja4sLpDYwgFJrUeYu3Hho7w5AHudCaaAryygiovGTt7P2IAjhbuFpr0HVWWs1R7wbw44WmD1vAfw3gRFtsg+wUv/P8qA+DJWOUrLIDVfTw+aDiGg2sy/qRd26ubBDIPX9JSGKwJemuhNfy3lO39KTJxrmOnmyY48JRmeyUhJqlIFGTOXMqEKrRZ/agLD5wQC2BM14F8Y9eUQ3MhTA14tK3VOekpcqtdc4jbLWWtoq5frgWcuiUUsYkwsvbPGUxNClvv0w86hGLIwrxpGyJAQk04ZpcqtriwkJLiahWF1VZ0rzAj687KD40deiTS6cRnfzJAQ9pSohJ6R9IIvQyy6C00m21RTroisRXxoKHJYIcdjQv74i68r+2cqNGsCDDbKdiLQTcIIyM38OBkQFAQTw2y9mLyfuqfeCNlyUaGJSnFHSizuFdZqjVhC0uGj3X4ApGQEJcIPIKAJWA22xOoTQbgdw0cMzPWrzz3vuTh6kcgDSZ69+hw9YBm+SIbHSKZv3HlPciFX9KGyyXuH6xhUg744IAYiRJhf/OQ1vRF355pV55Cj9lD0DCqtIvN+wbSgE0pUstsSdOaZjrQwbAUzFFniSkvkiCgKQn0jycyiUVIXvX8TQ1PuhF7BdhxqRCTDJYIM2EbyofMGNb3W690bVCI/PkH9daoil0l/NXwKRrmqIN1z/CRqOFK9iwLvZWbwVI1N21lxHwcQXLqkUHgKR6jfOKUMOuoIoo2RxAFLj1mh1iCiUY4mRL/5hefFy5WV9sbtkAHtAWanU+Vj4aS9KAWeQ7PQ1ktm7r2/7QXgBxQzPNCqFM2no3w7kdxcXwen9Z+QIGvGmh3K3t+gnxrjzZ+xoa2nYrxjZT3Gt2bdTXqxXyLa7LhGwzTWJg4EAqvMW/NJvUrIx2uiPRYWjuiWLtC1WbRgar4KQ3ugocg50KzUx/4Bf3GkQjVoMuY4uHCmqwn2elmPcCp+Fh7OtmhMGPlWg4grHqdep+ibc6JqBNbKbUWWW/CDMQqC0p4fJEbw08Yx+5YDgjLCSSMfxdRJcGhCbmmcFN/gkhAg0P9psZNVDZdk6QyFFF1dcA0CzMRnF2RzJKnIKHdDmO/ulTn4IfiDP8B/IND+/3mz3bA9gZXbXbZciOE0Z9ZqDMmVlMB7wW/KQdfgcET/+Pwyhp7yxpiwJmj5gwYAQ76H6hYCFEqQ5OQZTi7iq+GCSG/Np+tSXNYxsE0eg3cT+fQlcRH8FOGTCD30GS/QII83+m4hMkbJZnINMuxlodc8SNwU5h8QXeZTeaz2q8LEREt2Gn/WkLWlTpH6E2ASxbp0+hneUcEZDT12BWWcAz0ArYzhSs473TB+c/SMIBBJfWe4x3CIKukQm7/UWuJDLET5ysbwhCf3IiqFqhfugTonRNB+cc7AweGbVADJRLv0CgV7hK4ux2F2+BgIrGbjI7SQXQH0upMlPXVLH9SeC50S6IpP9iyoo0HWFMyE1lko/MWsN76GEfDP4DlgXD/RbmKClM8Iwlv6hK9/n5I5MmPfBDDIkBSbbcWd5JCJYwIn/Fm99/tY7zZC+SbCJTw6JZS5k0wVQe8sjOr6CLdJIoIiSmXnqzW92cA4Va0OUD/jjBSex1ZoJY9GuRFtkP059oin5KtBsLLyWu1gnPTxC48Bo3lFIPhfCF1wpJ/TCMDLxQ9ObuqFTmEPogvI38MR44tfpYJ9l0JNF0dfffHwHw1Y8sAbwdPbMZjykR80RAsfLToDzwWqG3fhUXrtX51t1HB0tgP852sayd6hs7Pa7eQFGuRnRtqKOAQ2iaARw8EMLfqmyN6kHgXa/MUagZecRcTT3A2WmCXVoNA/pQfvv57O2KsLTRz5omIKYrbPHd7QQ0VdhRat1GjpdqbDLfBj+qbSFwAaTaaR69ENwnw9KXx3x849CEHSsPPSyUV3NCvn+gGiT1xQBKZDaRllon4cUyenLE9NgKmKVpia8pabbuh4LMRQ+3yIUbiikHekX57a0vY1BXsJffwg6UKnxGmHehbOyG+Hu5gbTayk4xpJwjd4e334m+f7iaBalxX4Oflmuyabijj2+ZFgGMumMr1C9gORtyjPb9GyWo3GvDpfh/sJxjxPqoEX5wAI6eoPpaE/h39wNzdAYB+mNlM/eWxJrksz1wys7Np4b0S4RGKW3HuiszhBfsul6bc5yr2aPLmwPkV8pINhD7/cXrwfpEgWJyrrLaRb7wxHwOZECDrCnMERIx2YhKkORql7Z3iyleT1LraRaVaPKTxZqWRAM999UYKF96FRXjROyt/+HoGzX5HEYMINjC4YErmKCJZRFCpBsvp+gIuzeGfkZ4ILdGwHjRXdLcRurXqnGkPcO3XEIUsNpYDtwUBivF1DECimA4QdBV8RTkWZjofI44rDj08fJXjVQUmgfAOeijmI4ta7sZUnQgO/NbVTRxExXp0pOyEaYQNfdf5Ew7L7wGo0ZgzhSQtLX8R1fKXgWOnrvDJfEjQvRnG5akODVq2XXgiPaq/f+U3++p2abAXb9fLuxhuFFjAzcpRz/CzzWYxWQ45X+X/a3HkaATHvlFcMpUQ/irJsK/bA1naITMRmkaupnsgcw9cWBPnCHLgfLcyjlXj5pwjPq1n2+2MaFSNL4vTEljmb+pA0mByXLlNxnW6T8hk9hK1Qu4J2uNpf+xMgLwH5lSYlN9NLruEj+g3c6T6JkImK18zm0xsVN4mFI+HfvoSlIHMDsmIEHlgfd8clS6lGIbiRYqyI5bflK77fHlP7737hO/pSP6vZCdW2v4Gs40VGL10NDVDt+pLyvxq7iqvav7Z5jbwIJJo/RMM7MyGn7mlp2UiOwUOW4X80P8ZWT0S5tnpeBpCRaaUs6EGh+0MHSp1Aj46u1VkZzC9fkKx9t/U1HuV6WiiV0e8cbdXacE/1tkzxT0TwhvdWiYwMYtxiaJnhDjwdFhKhEegHj2EKWtAIQr0/iLR+tf5YZZ6E8Jq5VsTcj5GgssB6Vt2hc54fFbZeQgUq031Iy755RzgD6bRabnit/HY9yi6uVPlqXc/1h/Ym89jwlOaIdW+mGyiBaOGIjOT1A5b5Ph+1rxS184cl7VTHk3swXT5z3cPmx11BytWmydXUUTOOKT26sQXxstG6nDAEsVqyWxytBFrWdKTPQWZcMYthAg6uaK893iBwP+i6C+oqJY+qaqNE+LPsyz3sg82o0ia/+w45UbSIOqSKj0cC/kZDfJicxa8C5Ym44zTPaol2lZ8DTyDEnO5g2riLzjyNPo8dl6urEcEx35U4viDTMEHYVaLsttELxkfQSqXA+8Nt/FdMUNCKOvZKaXa8vW57N+gNeClJl/9816fXjk4+DKrq9GlbatWN0wYm/NAfa3DTIcEbjMhG8CRLx7J96bHKN9z+guZJJyprCKH2rlTddFDTPoLUEEQVOOVq/HoyidoWZ5ztS78mxeFHu6pWZl3JSa8tScodwSiesLBteDwu0WO9awprMT+PGBmIoxZaLTMz8NQqSaPAtzQubqC8tSDSJQ2P8fS8ES0Ic+YfMypiiM/FFUFWl3h+UR42ActlCXhWskmJ02l8sGyv+cs+riT7Agx/KNGbhCUSbMYr1dH4ZbFt7LiGOwyTRrj1i+DAQVYdgcBBrAY/ZpDGvMlOOyPraJPEpVJ35NImV2kXYz2gumPq3mhkYapMPEkVOfm108SX4hwOVJgQFG8/EEyfGHswrEzW9BTvKzrtlGRTOOcf+WRJPSHmXiqVEGpaVPGaWdpOcsXo7KFGedGU1tB0NTkeg9btXKYWWTiYpEelGu1gnwYlUWg7DmOUKAij1ECejq4nPY15/1zTfL3cDxcvZI3OBPencBqLO0mcpg43G6NzqD32aZ8yzvAgbg4aPkl6sQrvhedd1Zg2JQw5anA0GpRNACnfcinPgv8J9rgFFtr1FkUTMkQVj7WiqlxLWLiu28MBVvcEbVWP/3FM5yihdDlN0SFWF42MbKLrcLuVYB/SxIiBVIHQ0UNPfVBhsmb3XtCoAt1JcviXGi+01aB+E0jloEqS49XbjkiomSI3oYNfMDXwLisI+kyHbljAab2YV/ubArlNsZc4VshGiRoWTPUpim5KeqeCKNwMHrwbI31BbcF4yy/cttAoatcXQttWX5ZuNW0SGRDP1yEPp9cfzNCNgfqoPqszpZJc+qEf+hWD1sGpkHf0/x3CGMd+6Hic8+w0IN6U62LsRzYDOSfmSF+ZOLyCVXLEcA87HYQJSLuSzfQtzaaAZtqXIvuixqxDwXdX+2ojTeoyGMdgysXI3KeR+y1SsL+aq/fuw0sS1g0XSAe9K+KEFdUCK3/C7Px9jOJ8PjFLyCuQvqAeqetdeY6HyeXFFcmWdTTEXok0MA3d5KjUXundOfhb6c4AQTf9/nkbBYOggvR9YpPJxvN+JD3GnMqwfLSnGsa1Gl74A0OamDnEUdIxRs4gZaFD4f9Ci08hluZXPRUuHW8sie8nxj8Bmu2KoCixvPnszE22MgRzu9dT/6fNM39lvJYmF2T4ueXfMG9aHf/o0Vd74LR1Rta9cCUgUYqC0DsYb/4c0zlVf2R+OdK1pbtPlhBoes8dKBx+rtbEe3XZM3erhGKKftw9nLb2cjnuv4HAlGYPlcwjq0hBzOxAQseXJAhWrhpWfPAWNY4wloY+HGKUsRyefj4qaVYpcOPblmXFwHsIfRyxrQbUZ2AVE97yD/B2gTeBjVlU6FXmHrmojsfwO/2y5eiXMTyxg/LgqEFkMthlo5Vgj4hW5iOqGAMM4ZIrht8E7p7zDjUHHt/Oiq3sUb+i+2PhOoBgnicoY98u9YkHmuQgeDJ2RudH1m17NJj/jsznsM10I7X2U/VkYyOPDKA8wX4vAFMA1EJoqSmd0Ypk7M81l8Mze6caGakow5lcFXRUioZYYCjwJSWcLVJ/fe1IWcdXUV/yzAgN8BR3TwHJn136pkZ7NVmQHEU2GQkVVCiqLHQeqaMeiL/5cxv1EiBy47EMra4OwtaBRP2sVMOcH2TmwBUkk2h8Y8zvamVIVOKAHVoKRkRb7vcMl0ivENL8qIFqahe79sUB1oE2iu4ltcgY8FR93o7zJlZR0/ZvdTE0ZPO1w1DsArJbCI0QV1nO2ZPyN/wDa55yBIruK2Gd1ejPKowY2Cq/iIOWVTsEIq3umCpwhojQQyxEDkf8e+RHuH+9FVhlFaKi2MkDiOhdEfASFFMyFgYR+sXpgstJDEKolyAQlDskoeVVLrMGk96cdgvCRs03MDSyJb/TkJDopw0XBvKSfW8AvKObqHxME0FZ/memVNm1edLlszBAyvCNXZmUeIap5SjAvEUOEpQ6pTTzs0DsqrFwvX7sMS3ojBEAnREs3Hl0R4YjbzWwFT39ZCBb57nTp79rhQW0d8wHhI9+HV+slwUcFEARjqMlAKGl3ItTO3gkIr8LAsHyJwykWJgHhN2Hub1llo87kVl924E2L5f6acsOWv9SHtFKh0f/tqnfuiyplRgi81HzE8QwYuD4OWFXCq8PWmdrFNXEW/pveqxY6JwkWowtf8lTS8zDSxCqHN8MNpH1p+gU0MyOZjRAm2lKhLg0+UedGdQ+xbgrVvrLuHiGbZ8CYSFS5JcjUz+imTP+bu9jpZmPa7yNGY2A+yo5yhypalUVi7gJkNuyQHUmJnYdl14SCo8R/hUOGScrOHb/FvACmcEPX5o2/wnfYex5HFHvbnpOLnFNE59mVEtqG8hX+NjONXdcqwQFuiwq1H+WBG9qfy0NG1lGc6P/aJnorUPdkG/AVivxRp2BHARsC9xJNAlRhBq29tTZPCGOq51SB83Gmk+zCdjmhse0hfBt4YJw/EKAoIzfdMgPe11nk7Te++hGHj54o5X73cGxWpbwRV88M4mQZy8VpE+dO6aLOqVxIgLsOWhxJlGAP8X/lbLmnDduylGT6WGYsUo4aAp2ADwDjglqxwlsYpCgI4QpTTMacNlemIe/B3Jxs/vPrbdJXJT73fH30j6J3C98ZwXZSL/fHYzBRgDzIQDEmGZxi/uCTNDqH7mERCM48vSVp+ipmTGvPmIk88FnJ7jACV8w4dsgEa6gBe2rEPhKguPtiPRE7GYtNHm65s8ZpwkenFBavqzo8ZdsJPzOuC0lfPj2PswU1MhIsSdsldgFP7JXv4SkwEzbFMCHLg11/tyLyngz8A4L5fO4HgvSog8/XVYotd/tjTK900hBrYrFUfIk6bLZxJbJY5vk/Sksfx817waALO2l5PvYovL/VBv01/QahcLIpQeJaDlsH+aL+m4HEi/chfTxWClk41p4GSTPUZhI8BXKxAeFCF3/EW4wajvElriS5xZEYI440NDES0UL4SGgKiSIrSEn3Yls2kC/iBWqx+lf2h1JrTjEh8k7wpCv+tVJu2DlKAMNNhSH/q4h4Ue/bB7vB0X3z5mzMjkIEGG83EwtDpbA7sMwO3aNYR7emWra8+u43UeNTLD0bkJ/duo+hi+O7EoTLIjx++bsv+8JPTHVaVdDhuxdDPUel6xLEx0tFqyBu3iB7fnjM3CUqJaLvVkN1PLbvtVpxqxpmnhAA6JuX2cyOqEWrqe4vWMdnUmUiCTdMBAByC381fopwyamJhilBD/5pSzR+mLbHvVVYReuvxq5tuAOBOcwFX0vxdOnklXmS6nEyxSkIZI3o2AFGiKIN0sDHEAPSNteNJtxg8kKFDpi+lNEQN4HqoBRtmBVjPHg/UMhMFDKLpCitwGO1z7ZCU+Au87bhrYahGu37k24IIgmtrJQ0DRGiV+vfbBHgJKC9YZxvt04AXJSoY+wAVxrApMCzUql9Y+x8XjKjfqA3+R9pwTFx1cQsauuUH6VDd8lTIiI8TtNrSkkti6e2e4YVBY8APNl+RYREjE72n7uvNUL3hSvSbktICe+T06zp0rUOzGOsJnLBYZLhJ55L7o8cLpcuThpjPmymDnY52bMrEj3KFY/RsFxzrN4KLxA+ZtL/aIdwcRGhMhAO37PjSnlpqIwDDE1N/PHso7cRJ6og0kZBP9znjFWZJNeqjPfxh0D7Rv/D5ctQ0FU8Up8wVIGjfdIbF6U9NqB7rgdc2xOyaqhxVVXKyHZlTBhsbTPZGpJDWJ2AJ3hbJp9cZHgZLTbIwZQYp46c9NH6y2WICuJW8DYsWNGWW0s0NZ02f6CzBYG84PA26FWh9ke93KtxC86tBf6/O5NWak6sw8Z2/DEGlm1HnrPLWT2n91c0L7ORVOfRfkXP1nuJe9FWgSU/A09r67uXfN1sDfiAUM6iLoAIcXM+mWPVQQl9GPIbf6i+5RuROeBqgVaZZ9TAPukYM3xB/v9hJeqbb6K8NEkj8H3NM+QbwCabGP7n/1IG5YOc9G5bPfMk657rupF0vYYD4SckCTkxRpd9sJTGO9pWvsVCFewFe9p+pPCxDWZ8gV7jeK4xJEpUgXPEfkFiYUGnvOGtzXkiE0XgQZSJH7eWYVP4kxwr0N3JKVC48GKi5AHHkj7hqH3rLbnakA4okWJm7MP+wsU3pd/j0oOnylqbbphu/j0r7IUoWVziEcuUYRywrQHdmRgPgGrTcwhJBJ9fsQiBIW+BkODO/xLVX5T55sA1iNpxvhabZRqwHubrRgD6cd1fzQxzABEW3wUU844LpnBn9m9/Pe7jMZvAKjJl2wtr6b/jFzAUimUrcyXJlQ/SB5xcLkxwwmMQ+U3JeUYZs8O/lFij2k+DxF588HTGWzfrsRHg2fHlng2B61X4IfDOliPLQ9/WLvdtq7a/TUgxkvx1YnKAYeS95AXwx/euhkKLyuHEW4bd9HofD9NVq6t+4jnXIvMGnYpNBHq9AUO1XFirY/zVP0TV6O+F6WAFaYUa2mQAHsmN9tGLmawZpZtQANt5p7yIWjLpg27vsiDaL9vzb1NPOnbqcmyjPVbYYXRoqaQJKghhT/P1DtcsLY1uZChAA/zSWR9ToJUFBMbAfnjX3JBYQsC4GaHiloqf4yVQcmK3B7IwSIROhHjCLr0DEYWNEquArYN7tEYd0MRNVLEyI7XKiymQavBgD8SCn7UnMYiJ4mAbsKKr6wYYYjQcfi0IG2obLG8oAxw5XPSAZlS9Xqoow/PtvMaTHHLkcg5Nflm31B7PeOGP+kbrmpfJrKSmq3CxhjHGxb8J/Ow6yGsfHAH9zKjJLnE2m0xcnC0l4mPIBrhDF48Ltxz+XhFowqSZZoWDKAxrG5GSPdCwXdsjGZre+ZMBBes5q8hKgQtctoWCCV3UFKzGwWYppbY0DKP2yNb7rKIm2dE6q9+JruI3piXShacuHJ6rB/lYs5NOqpKSPzRvnT5f/0rDRqLQFFt+5QnR7nkCrvd1zVKNHRmtsekr/pSDL/Py5kFU0eyolzrFPmpQDMgMkkXdmagPUXDx0nxffEUYnT3f4KmSH2YRx16DWJFWWt86Uo9CnrM2PF7jfFW+rxlRzsAmy85WX9cOVD+G0OZ6qavmw0Ms2wsLcWEeung+VRZpWQj+XsC8mVB1om1kgPVnto8zOIzOUb1yGZzE8PfJXx1Uc7zCZque6XbSl49U/WVMF+OUYUEWnkDrKb1YQicCYgpRxx/T8A38v5id4YOlr++NfVaw6Rm1m1G4WG9g15c7lY59lRMbYOA5ZmBqW5+qvoY+MRijXynDRpuRQlj1QWhXt2fRhD6Ej8hMkzBtXNDCJvK69RNCfxMmUEmUK5hvzy8L8EG26nXxB7P1x6vTUl4HdzhQlfzmktRTPHq/zAGnHv9EIUUwQjVJtQjuDjDS5u5U4pwMN4jj+r3yG4yqasMYp+xX29r0F/+adIx+VJWUld1C0emVEMmzuaGH12L48TYMmJMOUSi3MwJs3kQMTfJyanQkgP9ylaVSybj1WrVSMFDfXKOc8XhhysHEDj28p4dP8mWM36MLBlHQkYXnqLciJFuQHNoTtI46YUmd3Jjw5UxW/0KYdQPgYq4VP9Scx1bD9ZFoIiFRlUyJcLAX6KBG9azX5udPwTfo5Fb8+d1K2LWesx/OPvEw6Lt4RNwpJSsxT7YwpBjtmU67mQQBjLvE6874SHMZzIraG6WBzsEajNWBKGlMdLMAohBDhv8wPZu02n4lRnn/nT5GhcGIYaBBGE1ZFrM5CVd/Zw5S8Ung7xiEnz/ycxeZAleGd7kCUZyoNad2mmuqo1a4kN0dHtGUazLbTZp07OaZK18XpR9t1rg4x5ghvKtVxS9+8W3aKJq5GhHuoRlNw33aNh3oQhVaoj/AAYivRY6UAwbjAptRYaJFzyANiBE0gL3H4Mczc0PeXYYMGH8pDtynxjU1L2uDwrPjErtlR6Eylz+L1upzB3+vT+KoDAla01b51Zb4OtJw08tdXnV+DpqliRBofOZR7PQdT6U+SRGs/ZxKl/kOohCqxZENZ773G0WykuJlQKXCpZklB0dgiJlc0rpmqNgp9x7E6Lp9NUK/vIBiyogIMRIOkdbu5AUZHFgvDqUDj1Ey7FSW/97cfY5joYq8Yi1lgoOBuuHx2opC4yaFRxo5k3HhJkqWvUS3lbTgSf4cdVQPh0btUbJFhXyKHWNuuivuvVPh54+N/1nS1vuwub8cGEXZBK3hOojLo/7RIiFQ0e7fKi293BEylkx5lpilQPNZ/qcwMPnFS9sIBggtmdTK0TjT/rVceu9F7gZltPPLC8r4wVpbfMbWUWQjcOXI0TQOusJl03sHkIPO67IWf0GynHpWfNbTc50iy9kD/EiN/Napl5bbPizG39zSmEMS40yZN1cPWv80Hdp9O6SQt16T5s624DW1Fb1FOV/ATQPd6H9kcrJTOBQwOXpwRk7c3yGCdy/FCZu9lbIJjiVuE5f/qhlYXEmfZSp3cjvhgTaOYjWwKxjaO5juOZvvhnBWQHUj2l95DQUDuWxNsthw1MUJMuKP2SRbcAiTM74sb0jQyfCnp2stWGU7aQn79XwWWp/AneQgP0u/TARIVh/8tInrJMwSoneZFRJlSesdyy6W+zjgcUWp4FWPxtixzOuw2p+Ixj9pMH4PRdwhwIrD2WGDr97W1HkoCOt/31OzGsQYUC081b0Rl7CIB3Ma1uIfHeLrDdn7s6wRsotktTYYcze2BeoMJR4j8iVlGm6r8jMg7xA/sSyKpbsHYtd4AvDHKo4BLpZhN/Gd4yQN7SJvgMNegvdFA1BnlFqXCjOlk9a0YLXFIgUCYPwZfRaXWYzt4s0sT/KR4BnHoE1mTQ2j/SSdrcwdRfVUhALv7zGgKIxBOndrlCJ83lRLszkEfjx0Jz6RBIPKX3O6/cChzRieFpgr4UTehJtJj4vugZxMRlc5WYYIe6pSnrK0tuakDg1+9121mluKA6dtBsUtSZtGgKX8TpAF47b/hm64X8Ce507sF3iihinwo807sX0l0b27VtOmiUU3WzKax3DzTxG40vVM0XmhihcEd6kb+f/H8XaJqzp/oSytspQ+pt3GHLNFHEexrzTG8pSCgZ1PsuUrkrP2JfEY6i5SCVCptTCpuiiSe/YihPoENyyjFSIYTe53I3DmI7GRLc5FA+A3v+4NLF8uF6MnDqFtDrTbsZzaVi+vtRN3LDDOgBMUSCjl5MlfFYXKIEVmhWLrCZk8KkOXKE9ohS/UY4njUBo3rk3ECJ7DyU05ZJed6k7pLiE6P2YdUCKTmQuO6h52UHJlQmikh/5+MolzsKf64Goxih/UzhpLH84NdjqcbdgBJJFii/ryds1op+LzDqwWzODZ0nEc41AibVHyQUq4EDujbfa6SnITtuW8xRwWvwumuFUB7KAOXPR1VRofdVS4mm0EawK7C72mAGDADPfOfYQpPsKuhdsgc7pF+Q/2A3VYmfK0uYmjvYYUESAkS6x98WbKp7jEDWjfZ0PIZTe5OclQ6az2i9kPqNxt1CQ1ZX5FruPELQyycEmvsvDaKTQiU7VoAI43APmFxBKLa61kmn+y55d5NYfr7d3ClB55LQlQkriQ2dNZA93/66HK/DVTzAHwgbDQc2gQ5TdbjfRtqeQYbE/WEAXuIAFZMLAUvFoHn0zDen5keHJCZSQ/762HGNla1GPjMkGuijWty0w0hl9uEYLLf9S1Z/C4JeMMkNch+pxxHkkXB2jDpTE9wGkT4m4trWfSIh40pFXoJ//rUrPyBbCSRiG2iO68pJhHRrWSwKCjxSmmBsFFbm6uJHmShcRRfgagAk51w4pfRQAufoT4EtqFE4+q0EeSpNIRpmT3wQnyz/w8fUIbI+ZSd09hIC3iiHm53wSTOfMQfLvFERMHyldHUCha+J8pZVAYnFKJ3DFfkoPVOsXweJpDhlgyaJ5ms6/qPSc1VUznKqMbkb+9u2Ec2XwV2J4tOFQpOHwdr6okcG9bsts1wQdxYURI5n9uduuG7Ms1sbdUutrZGaifKGiQ6/qsQr4dGteL9XCB2V/cIlPi2q0c8ibhAq7aOZvZSou9eu1ZcQHXmwdFZo3XJ6TWazSp13KZEKIY7wg7djGiiiYu4Dtm5DvFJErsfqN0fVsYpegk5U8tMJcc6try7Pl5lFCDx1z4B3oErocykFqGjfz05OqWDJ+kkU8w6rLpgc+tuLq7MTB8OUMweySQBsW+dXKuqiXHpX5Bpt1kAZfkHkThp+L/u+7Ue7vzKJci3EhfjH1dvW1HXKVkIWpMuAzlIUalESSMEfwu8KI/cGJDK4uPTIAcA6IguJ0nXUmc9O6Yn6PNWXV/tdD1Fm0HBCTLhDfnJjCp+QqNgDrKv/TMh+I7IMRG81eQ6x44LE4/cSb+zCbpyKMmggY8KVWoaCnK9DuUWhSs6Vn+B/KSCVD0Z0Ui+usnJ5E34IoyEXjd+bsUqogMa8818o8ukCN2Bh+fxLJbwePDvioNilwpgZSGbkuZqVx9rYs4IIAfRPBajhKsmSlZOYJWV62PyAv7Eu3vKB4StH0zqaYNAQfW+5gljbIZncnmZzwiLe+BQkLREedcBRcigZyLTP4P2tMxlFWKAqilDmmBkko3Yt+f+uMRa7vCfG09QD9ichRg4oOmzBZ/vfbIw+h3FpMCZhiLMjMqgMbmWoeAcYsmy0UGPCGwskNhliWq7hNN7s9x6mKCMZ4Jx3TyUhbLcgpIgdsdSlBDbQdTAFlS3VFnaIAE9gSPe7FomTITaTB3u6XBgIMfI8/8IXfiBBB78nek1zCCpB7WAGtCh6UqEdtfJ7cgzqcnvObPj+vZCQarvkN+XHbCIYP4r2vZ2Ofh6eeTZ8aUTzHz+zPIH4eHfs1yor0AMY5kogSYttTuuAmsG2IjUCViQiBQ+GN6m5Ct7k2aONKLOVZJ4h0yr7gaabbN7wHgkC47tdb+ovD0wWRKTVdBcORC8irV1XzPGUwQri2BG4sSx5JlG1KJLustVpAqw6uQC1ry0RUg/fLVEgR/hJ4Gn5NiLRtSLnyNZTJbSIcEDJPQZexBqmF0bVNGQaQbQYOSVsrKqcctk+n6/7YGkQGOWEq3/j3IXRfeDK6fke2o/GOrBuI3f7C71J2L3LZfgg01jK3I7sCgfVtLAH5quYDCSnGBUJwmzdOORlN7N1GcCVr+o/8DBCZKjMhDWQV2RURcpFZahyEU928E6VomR29rbAZkW/oYT3m/WcTY4Hbc+8U3jR1qCj68ysl6kXrpdngmHLuhtEKPG1lwYCR3np8+YNyboL58QWHeHeLpF1bRiQsIFJVqXNjqaIA+ZURfFvdLacmYB2T0z9BZ4CO0J7sC+JFoIerdTPRknPq4uijIPa8GmIygB7tXfoHzWiGDLK9UtvN5kRegLuVRFaFOg6rervklEgC3b7KePiZwiIVJN16JkILUlr4o2yxSAv/8FW3TGb/CPOyOEj2d4RAsglwWKWxUVj6qIXZMjYWeY1FdDagT3rTKL1GINpPxBsvbeswLjPldk8os3kXDcBNkjSb2z9mowODi+fQlIYJlAOcw67SzC4D4VETC9Zvtw3JP1HZv521tlT577hm5RHls0r68LG/xOXkAfIxnNyL44gtzwDFqa/cWFo90bHYRAuSNaTwgSRAkWUVGtPTIumv5bbVivavYQEWHPd+ImCU1b6AURIN5DhyPy4OQ2GkDNx4Qsnol9siht7qC6/5vvPDYcOAHtjJHVLdDrbXShcptVI9+cEDhhmKO+I81Aqbar1gZyp++EMu143goxiRpGU4nyow5X/QCb4kEF2/WwhDg4CB/sV2TnOMhFtmZmM6MotJERNeLLoCP4OmCNaCOMZCRz6rOwssuar5ZYrYDXl6fabYKh/tLDpQwAiy5/f/KO8nXHdlVrDyzcdhtcng7cHYWITKYPtqj35MkCrWyDTJjZirtKYbcOCQTejLiiLmBOlB6gcrzDnw2vskcnSdtLeT8Tsu904s4sakJWWwenBTb2vwuBwwA5llMgfyzKIfXb/uYd6oSN5HhDjUNTK7wI/mUpwNb6k+HNDs6/El8meqM4A4f5al2KM/YCiDt9fNHlQwdGKDr6TXubaMGAT7XW257NWxo0OyuFeeq2iDh+cNYX5+Yhe6CtPbZ7QONY3H8LFswimx5XHnqKnsBXGFlGjXu5h8tMR27YLIh6q4ZJJHTIwM0H9wcu2putuZilreOrGnyV6Q7xWX5bGCbGOBA8I182rVfNxbKx+n7W6XEaKYyY6pvR/oP/1lMYPv7+sjJMOs4T7jimFsspOap2ZC4wXMTZvb/HjmsAovyoRJ8uSGiEeQfiAoZOlotU+GbAAuPospAX21UeHedmpODF8llScUd9QVm3tjogj8JFMYCdL2oMjXk0SzleJvnei3S7U2q5k5N2bWKd8dXEiHAeegYIexwytqrWumjPqYcs+Bcte8oHwljGUdpRGkLQ+6dibFPWPTIDt4HZsKYBzMCMsNTjhyHYMErNt135/GKr1u0MeVCgcAVdQnATTsHm94vEpmOLTZ79fL4B7Jdrqdg7NHCKp93VMzXU86fSPtS8fJeUOqfoyH4knkPc439DYM0dw5FFwYJfXGEZQxRWmckNpK/p9aIkLo0YNXvvyXAzgtYSJMTvWFqzmtuWNm/GtnW5IDmc96z0n1Po3PjFQMo+LsQXkPk1hjvjoJ9i7G2N9oDY7NDT8CHjUr6JlJsEW+fJnmg/EUnf+KG9ZDQMd/mqmHZgNnM/BCmCf4sLh//jYFxrqveuKS5Wxxc2Q61F6VaUgDYpN4D6WL8JW2GLqyiUnFq1fvIe+K1EFCAY08yQAeKH5Z1CBIYcO/5C32cIWu9Ltq04snqc4Q+dZAnxahJt9gpr1DSUrBYiahoXV4EDWCRcEAN663xqjEepiVqWaARrY1R+g7IWgpC9tn6gxZyibH48S50F4cK7jGpvO7GXeF8cD7aqikaPo4V2bW2yiSZ0Y6UXsJkvfpZAeX61yyKGJEG/Q5IgrZZTslYV3mDHyFdBOCRIrHySKzInM0LCVZdlxcwBot8/fnGZEcxyBOGMG8JrI8ZBUbv6W1URfQusujWawwnZASNMUeDCRpaQN2LMvhYl+FUPjABSMPZeJKPgT29tS3wcTGNltV2N0pQ7B1k0juLaydS7nGW+j8OsKxgDbYTQwowO7VqrEGtOlKmb68C916MMPUaFGrXaxAIcbhHg18EXafHPOJF+PO2WmeeRL8u92zhVuE75NnPPFi3HB2zTNLgF+3/2jhyxDgiyqClLGeAxjCnGPP2cDOB072ZIzVNBvWA5piU2kJ/H1kPbEnxVivBEeYPUcd0cUWEofqh1cD5ku5gR/6cksHfEZcdDpGqR8RdIB5G7s9ImSxaiLn/DXsFo3rFRGaHytF9idryHnVD42p+J72cqf6NSNPRnj6Z4OdXqaCzBwbfsvt5BApl7Qt0/97ky6Uv4DKXKD7Q5Eiqqc9SCgL4d199d4LSnvoU5l+NJoLUssu/JTRa7T8DUwfs05E+9HV4miDGG+TN6zxnsoUdcJ7uYYoPReRXpIQ+PFwuGscxhAVCUTX902F2Srt98J7uL3LZkfIiaC0COXBN6Jt78r9bA/FKisCZMPQBGn4J2CgWVtDxJaFtMt0PZZz9CR6WEncDOQpCMeAUx2oDhFNQZL90cKdFPT8bC+68UvbHwAUEV3aLhQYi1B6Jf6/DT+fDO2D4/Qi7CSGj90pHQg3WLAsRltpFlyl9wsEO/e+XjPhUnp03UFY3SIluXGnTJE5JFpCZENKW6nCzQ553iyjuu/8rxpQ84g6ChM56kt/Gq5+MR8PVJCvlq3AZVRjxjBULjAHYuWJ8lSIWQ9ANO/sXf37fA6AKaK84OPL0dgPrtwx9Ep2TQ1bnpekWNwmArNmxX6pdklqbaD6bWx8+jD9EMWeigtd0Bd8YFP1Mr0sKJW09QZXbf64HSEnegWIhpgiG84AbBf8xMHWk9Awry8Am+DqG3BFgkms+yFyG4dRIhZrTKyMTN37zbSUzDh64FdUf3oWrQhsU6prf0PEmbx3wrLIpX0e7uuKFf9t/Rn6ZZOlU1/m33Gf8GfcQqMgCBnuO+bg7xjqfRF1Dfgp6qI02ZW24lY1tUrrR6fJsCU71uJO9q2yY/qhdqHrCU76m9UTzEPxlgjA2PsfcvwcyyTxzhuSrGoMxbG9BqnHWLnd/3ME9grJ8OAfVUif5oeHAixhDwV7VC4hsBRb0q82oDBm8k5luA2HFUg1LsrroKKEkUj/14NS/ksU7r3jdP8VtRXFwN6wFunHTNjSXsdSyEQP1d5x0IDIw9hc2zLN/T3gGo95O2FyIppJKtp4LWMCZGBh9SOBZIEJU44fke97qIfc9WFjkoO46uMvWBV4+ugGpEHSDp7SILE2IQPCvy1FvxfLrFvokUkzEYLEgU3hSKWdDP4G/LIjIoQISiH5/2RpNJG3bzLX6D6XpQp442A8sZP5R8e8obinNLZ87+8XIGViJ1U7WColF0SueAl6RlsZEZ4mSp1wBl7aJX2aqOXQiQFUKhGvyT4LJ+Q4Q+jUIUL5mhOiK42Fw4/KKxPpoSJW50prRvDuM81gRUHvJtLy5yRGXjaZ5XcAiVey4wvErMJz5WJ7VifOntriFI5QvDgAFO5Bj4V0Za2n2VGkZQGol8i4NkxViJ7JUZFdrWmOL1F8owMBrpFDSRF2UUQTbzhA8LGpi4nzq5LO86wrRAa/SR9992faKTDcxXKgNZ9GJZo2jbihiEHhUBRLQmaoQ/G5sqXTH1sj1PYMaWDCB6f31Sw4rJeg8N3lpxUp0V7OQJbd36lpqlkPtx/BDef8xACKQuI1YSwMbppc6v1kht/vg5qmGPgxBgrJEvVkRuxnMjfB+ZZNNaXFOcOjzFqTAw2E0Snwezop5QxgSEbitXCsMBOrHpvBoJsBbOrZiFDH0x9Fykb3C+MRQ5EC7Pr30hjmJSPl50a5iJ/Mh8yjdUPocCs/ypH/j+e/ldie2/weQHydPjFQkkpJ9tI5NjHtVRsMOlBLwqjmioEB1Kn06dZ7g1OOfhsswJZ6MFG3eb9Ec/lDCx5zBmHVniCDHrXuRMBl7a9lAu5oFSlpdxH2rZ8EJqsB4FZ5HuFog0igU2qeG3J8+gt4/KN4eLHhEIbpp4OJNoxWinTue+EZHvfHd280gfHIY5sUvCvOMwCdEPXRs8rUx+TKOuhP0VblTnTJVcGM6Y9YEalrlEAF8Wew8S+3JeM3PwWQyt1zX/DoO14HV8zotwuVhVQo9dKm8CtryXcWnNLcCLZJzab/vJhni3EoPsr3jI8MZcQlTyAL4DTfppXy47QXN+SrX7Bn4LsRqWMe6oYBkQf4S/UEU1MIqsPn3iP5d8p23rdj4yC1O4s1XGhgvoGgONiaMjGJiZUPm2RcyXqzv1yczTMM3NBImOAaa4rKqNCFQli9FXTFd+x9VX6qfQS+OjY6aheeMfWXpkYWEsvyU/VtKlBB4gcP3yXvHqDRKO/nEwYwEhY5cgz8KQAz381oMMKzxcMwKlIKoz7exSEl4XTQssAz7oKFwSQDOjv6hdyNG73cyZbujyN+KDPYZAxTsBJ1n4YecmilaHGNBaFmvG0/xhJwnwbSrbaFpsnf2/8v4mzjPtECq9pU5rdFtEXwtl8oNJ0kPA4NJFpgb540o9YG5GV9wQjdWujq0NbY4lu9okW98izvyrHwv5mYQrUKu7qxhkNPREh8BsUCOiP+FCLOEXVG/BEi/KEvH3pk7QfoG2ki5OJkSeHlU+U+DSka62wTqF9N3ixW5LbG6oO6Jo3DyjcXOE/vzVuLZaoQRsBRZU8H/WBmJl/0eDgJvLV3k8QI+FBwkXkaCgCaimSZ1jr1MnNXssF4l4nKmiCANJoXDHAOTypVd9xktikYrYYP+6+tMJbeqC+BHh021OJuGzATJrqkgX6SbyNRNnY8FQkSV51paD+ReKGQkI006voePnGTvK1GPrW/wQUqOjtVzkBHnTR5cw2CpgIZUlBw+DrUZNYxmZaCjfePhyEAxJ2c+mB/WJ4MakOgNmdqhJWJDawYKSQehbFrPNmSe76wBQKTGwo/46CsgE0HO2Cb5QtNi5ePtVvVdhZfi8OyE4VlYQZPlhkONv2zKK3G7FmO6TvaYnCfWYlvB+9vTXm/xag76CUkSQdNkIY4waoyfTVCYCccJ5gQQAvT13dGWqsUJIyZVJBqrLyAOhAYU1gh+rzgbdY+5V/P/7mjPOjFNPKSJoY3YNVgPcO0KGGqkx4xILV/Rp2tPQzLxLbZf+/sVVsp+CUgUHulLkx1TaEz9VIlZlh4UUZwC5JFYhw0YhVF1pHCO/1lLMis3G8z6dkfb1ydjIkG189m1zYWc6lVTBLZaErjs58CE+FinkF/1vEgGTlOeglAqp2B1wDfjyF52daPjFLDuuNACCiwmH693uXooYd3ddCqChpMFrSZGWmlnnyfALRMgHtK1IuVs9AgZCajCxNkgrft8oIDLA6I4epxqFyZZZiilORK8jxfjTq6yX7nSL2maPj6p/x3BzVeAg+01eo/uJfEiO6UjCFI79+EMUO1LN9cijiH58QQcv7berEgvLLx0FHR2nYD+U7ApvCmN6fOH9AkufVmmVTjlkPrMqxQIbpt3mGyNRuIfth183LfuTgT36QIEI9i9Y7WnTqkN8yWC0KLUoKz6f/wjvviFVSCEo2COmtrwWI0R1bBwUO9kMyzYZXKf7EHsdpK3ut2N28l8Ws7gV/4aCsJnscdbeKAELW8YBO8ZrPqDJvnNrmoMx1k5tp1DqGtctb+s/AgUDsM+iBAnXF+k51A0WWjt3hKazCdE6A42aYbLsfM5TVvjRUsmBjQcasCpOnPcR6Ty21JyXoKecqRRfQyewoSs/gQFNj4GBIl+203N2p+DHpZ9g3xMzsT4Y7fUubKyXD4OpSjEDmqyal2a+/tzaJRN2IBofSBxhq3mvA0RekDE07T+PT++iSn/MI5eBKQH7RCQJvfjgmW/Hpf2PNNcrreQHmIDY8ujVmu8r6tFHNDX5Oo7BGgmMOxQMYfofM74FQcFpoq7vFp7+cmWKKnyJEm3a/vZFTn2soHV5vKe+EmgQggJLPzWiRKu2eHE6z3p7j1nUhXwXJyEmkBlCn9DW4YPqRPcuUoSKe8vnWVPMNBiexJ1advU4TRywD+EDzvhNX0t6tnLyGmiggYaP5blTTNdorwBL5CaGgaQ/10AvMN0UlIpSloimAooyWE5oyhnlcXQZic1DkdbC/DQDHXMXL/nXQiK8Pt6pEnOMNwSv10bRpysJYK8CEMU02WYk+sc8bAYoHbuZOcn8wI7+KOCSF+DlyPAn7GAfVoBvtHjPH20aJMRgtLW33Hs4ClAj+RHVomHhOlLRedjof8Gs+ICeBHjyPQZLic4Em0JELsOdUf7d9rQ1yZ8paIssyHGAvP5Ira3jdAsUzCuCrksRzKdXlvpBfh9YeKAtInr3C45QhHnGSsBuNce92UkZlXUDGqT5tbdiY2au768WL8bf7sT7gohR+WZiBWzQa8RC45qvblwtqxY6UOZ65o0FbgRcuyjtpkiUp9TURYybvq9a5e7UkAPr45Mmy0wNsgkmise9TIoa/Ubmu9LO6lFdSTIfEf5vk3NKAV2jOJzZ9/lyQxrOboPBmtBmgZRtafLOfpJtV67oYoi3HupbkKq6gWVTxjiat5BQuQMCLCP/tlTNMpLAbHqC5wm/IJQwft+IJPFT5wAhmPJPybHtWyxusEFvyKYltTwUiqtIzU7kk9B3alRklmed8XGO3IKDDar5LzKV8bBTY1iD0PNFIou8SpbAbTsjSkiWymAVqm9Y1NGPf30YDjI9sgayIY2jPRtq4oYMEPv3+eryEhThtFt8R+trcH3x4eM3Fi8Gn3Z5juEaAOOtFxOGl1HxRagFUi/pOdxAuh9DHxR9lnncSM4GcklWJemwhKxUdPxmIgpxjevpdtbgcdEsMXfMyfkx7dFQXUnRZJ5A+SAOrkU21/IImxZ5EUpu7hE30bavIOzxoqEbNIZ/Qykkk1cfyytRbMhVD9izsbwblxd63yPd9yN250RSMgXP/iOi9ttL33tL4H4F2zm1477aATHiDmpQ9ss9eB4TtyGIqiv61Ko99m8jZDfzJ7J+U/NKn70AGfJZ19RjRMZfTcUmgCS3O9B799PxaB4ex32F3TEWelA1fjcAQ15rXSLoxz/5f1PUZD/aCgWmxr4huWyxxRbkaDCbBfnNggCYOtFaIaaahYspm1iHb3xCXMPwo4moKwAZgcTHQLgdfprdIxkWGgz+zygOCUunNtwp+hcGH/MAT657RrOlClIfNZKVjCv0oKSmi9zKI0C25QViF9RLKUYuH4f/fAHCcJdgjwEXckW1EUWnfVTsgtMvlYebC9qHIejh+hvCu9rthb1WBt3go6rOZeBlBLJVsEM3hMc6LXPTfZ4oMkRmCzjT34N0BbHGIUv2oBNqJC6lbQ7B8VrB6aqs5sPs84oz96CcFKVGA5CKjDptRwqHKlQPlnq6g3uZcpcCiw0YvcfxgiEkS83/ijOnonshjSUglJ5ah0aqUt0SEPU7B6cSC2qRZmFaOBt+kmgGQbQigOZAh7FzQTPnlPos4RurBUkVbkJapqLWfecpbAKBX9Nh1zrM70oPyUiPOwRVI0LEyTL6FePKJIxut21RpPuMFcnMhIvmDRJygNR3plMIhzi422c+6a5rqxrLCYtCyo8DjNGsjyVT+BcuS7uCH4m6QPvjsobSofYB80AlNpIcM5KKdCt/x7Zb6Fgiw9sMrFpy+rYhoqolgAoANTrx3zK6xbj7hwIwXVt74blILrkUzjGrlh0vyfzyS/kZkMW81CvG6YWT0E1wQqkh4Ol3ca5UDuMKjzvjAQWOVgQDGo15lmkLiuFiGtMopsK4HcijQYr8k12quKXCQAhH1CxgDTjVjj3W571r+iVuf9svuzkByssL3+n52AkI7VA393SPpE+vWN4YW0DDBPM++UQyJEVf/+Bb5hjz0qQmkZSB7uAhB35iwaGll9UaIGRxxiEpy/booQTK98wCKQBesWi9oVMyjVURz+4D5LfF55eBXv4QgID6v/w2gf63YUOauio/4xPfFEERRW1Wb0Og7miGBev05HGz6TafWdNIpJYPhWNOghseGf19Iq8zngdwIjzxHrLVHF42+T6xgnUIT4uozuR47hgx+WVuSHKLJvP2sD9xAuSilpgA99IUq8pl9zg4+5jmkPIoFrPuLqxqdrQgMdFwK2Bg3OCNnSYE1r1SlvdaSM+JIyTGEdxEefBSWR+135xTfMJWROLGwKAWQPGgtzrDSx361fJQmhDYAMVnBMKmSm4UzuMJ4t3fcZ281ayii+oePuxRUyNSH7UgyqwEp1YUt8KOfTcij9AwDaB0TK2RvjnMUqdCggxMxBqxFltTDvPnqwaZax44QpDcviw0vERXUF8twKyFr6eTkVk71Ii4EysaqE+o5UM5QC8nZTttQDyQsytjcIqpjT2Mn/vSIiAWDJR9xLcjhKTxKyhe9yZ0gUD7YlOWw47Ze73JZ96gQ/4uHlApWTli9XEjMb7q6cuAMnMWPuhT9keeLhntkYlDsh9gObL4nkOrKoMo2LR6zuWpvTFp2UBvRudir9m1XhDBSYdAQRpC4Md8Id7Rc9lRGoGRcdwtZuTgxtlgHrNhXo1NkcLtTVqfJoOVdg9aAi40X4P7/ziJAzHRUqMPwrtnck5zq9s2V3hHmCuriCpH959j5rdaik3dZnd6yue6RE4DcvZzVpGtmfhSsfI1+hheBs/+ab/BWn19y0a2Kks+r9Nfmi65ND6zKXJE6Azd9/htkEheIMu+Emk5WuXwgAYiIYTOsM1hzJ2yNLTo1xZjwdK2P+TNhPasBljrY3wNDyAUZEeATstM3IjQt+5LRAuwVIWqiKPwiCDM9wuKFQh8wbr8ORrg77sLsoCeaGP6SDZFoDkyoMhiMBkBm4VYKXeUnbTozoeSuvmRsrEVJIVYd1C3/UoAjCSF1YusNEhqihdMJuJWtYeO+NFjTqRYWJlfikDvA2fHtAoQ0Ceyq+zBUiRotNgC5CQ2jLAozCK0Fh6flJLDXlVc3VgL7uXnmDEo4FVvvSsu7C5a1J64RsUZpCtEeUfbOGE+rJOo+vhnk+vnLPHABCRjiqQCt2pody1Mu++oHghMawn0EH68NPDuYhSCEFkRTXvQoUuWHTfpgt58NX/GSsh8quCduPM4ux4QtJyrrx+qQzzFqDUPaLpBZQ9yKorZSJN1I/p2QHOggCYc/ovRwr+8oHnLnjN6gwEv/r3BncdiD6rwJv3R7LmhdfSXVgP4S9bTdilHbKuwT/DmUwCFGcb73g7cS4A4faQYdYC31et0XKRZ0m1oDszgjBdu7U1gbZeqprDaipOgeyb/fCbrVhbgJP0CgCJ8GMozywff3lurynnXXT1xHhw9iQjwixJb3+Fam9TRme5fqEhRma9+rz/97G/B/lm8dJGLG62g5A3wAXMJjdPTeOT6/7u7uhL4NzSJy8eIvTd7j3wx3YFx01XINxTSIO2+DcDpoU61j0LJjz8h+lj8plpP2M1qzicx1dBVKEKYeMpackIeWV60QYW8m+9Eid6vkpDjq5cL+DegOLxxIDN11qa2BP+BkTVhFTtPC6NVS4V1jpzbiy2UKGbMELaW42XnRThT1D0c3ObTr3caes+Hhp2vCUokYnyMKr2qBNXqQ+EhO7AOP4v0GmS8+T0qCTZIhZ57Im0Y4PQmBIYCTCeNvG4AtZxAFMQu738XQgGq83/gzJBky3l8N7XSZeUoW0w0FMwIiLi+LbG7qazaVHDQHYUFjn7GS87xDcgauTkJe1ztypCSL2Eli8yHmBTKfa8yAyu6PpIDd6TvhWIkmKgGp+k1T+T8KfNpS3vTa86oHrCZm5Zx8SKOEgNYzLUWvi3RbnujAcs9/lFklStXJR4y38iIjNZmkdKBPn95qxAgZQLvay0dhciuB4piHk8G1zkBnH9jEYDpclU8aQ4j7PZoHBOYgRcFlSMBTD5u5PUbloYC/oTYkTGcHmhTqIa0ok3kTPJwRoDjLMDJgiegU3AAEDTJRZqmx8Fe0KspB0ILwW02l6K9DgimVq1V80VTsOuKCTT/U3FIzNnLo3knuoKbZg8JV7BwzMjzR+DZEIIQNag+46YTc78XCjJTD/CkRTfizOKaTm2q4jV4w07/TDSpPgPEVIKUYyiAtBkQzYZMSAjH8gRIMJ7jZWM0XT2+B4C70NC5SmA5EGmh/LQjEdISZITRJXLE/L9nNVbfI88e6rBEVoXtKYYKgWAwRvjtZwFmmgAGOPepikfSC/gQ/yPcb9BGy034Ho6cIYEoTfdZeMi+YFdWaZOyjnJygZkzK9FZS04lOHO2DiWbKYm5Q64nS2jh5obd0j81sdTpYZsMdb8j63Dr72x+s/2KfiXPBiByrxKSTIXwOi4EtfQLV7vPtBnJ//8Itu/0SQNjSy/JvxxUnIKcnyXhuArosUr4VpwWmZbGC0SGM8q9vRQG2qsIGvgAm2idBbwufVWCW3xZdXeIese4e9R/+l8XTYRO7TSUAlLhyYO39CcwVTQUCMA59pc+eZTc081ukZL4w18CQsy9rzMLV/HIghKo+OhpKm+23cQX5BXo1G2AHLEeE/7VirGFMs0Ogl796Fk9+/FCo4v8dYvDlLfSviMP6Axkp4q8zHlbhiUYikxQE+2Mtg2ZKAZsVwpkxGPf/zx64GxgLkGI2olGgqRbioE88HwG/FB3L/1txeDF0zbISvW3k8XXWgzPa5Y7S3tRxpMWJWpPoxhMDWwJKtJc8dmK58FWKSDgLDX5dnG7ttV5m+rFp+t7k6erx2noNAwlyxTdTGq6wKmcCnmj8kVseDrkgLN+gjXDOhn7K5ijappLGXSPnbubpw4GxQu6CVL1KQafEuv2ria8k6eAX4xX7fT7eoPugtGGeEQGF0GYHju4M5qSiwNTBBqFZjO5eH7eYlCv9EjFvNs3apPqI7vem3TwZmlsJUqTyjzkAN94ZgSb5V54eItToliAUfYzJ6a62eAulapwpaS7TAvwCanQb7hpO734k+YfxMghoFGFNd8Oo0g6d1gSw74HW03w98UwSjEMwYV1o/6tG6xqyTuDTmPvxsfcAQj1E5mACeWO7QT//7EHDeLhwS8deaa76X/Itc/NbcEOVVIWlkuRgp6UzV2OLE1EyfXbFFyy5pu7end1GEndfJU452Oh7rST3/Y1FVK3aYHuP2TX+z1ZnwQEI5bweHPbeYyfEm/a4VDZFdx/+xNjSnojNLYj6OsTNaS1E0raFWaQhsMJP9TY8qYWM9Bc7wTZ7y547THO6B/nLB706LuL3YzZ/FJ/1rYxOkt7R8HnMu2RR3TsG6Ao2lE4TGYaQuswoIdd3Oi9b1Q4S+adT9+/N5Qenp/XBWvbHNA0r9V8G+VKWnt3xQFCLXlyciR7gzyJ+A+mNSU44x7rC3KOnejByRv7+3MHMCsycMJgzT9CduZCDXqQNNLvY5gy7Y7gvXTvY55Sqqwjht6N8TNRzIakNM2KkDV0pp8mZhSna0kCPRSDDB4ZSZsn+53nuT3pAhERskxpRZ/OuV+h2h3rGbKn1UpY2uZEtg08XbxxadkOYCWtpV1YCxqoxF5UhkA4oVwAF4vu5fvXWYfAx/+8fNQJFN821vuBLnFj99JuSW6JgJrRsNaIiebEl/cN1EnFmp3wWnaDjTi76JEj3J18vCMC0XcDzwwxOzIOdOm3ZLMbhdh8KLr7BGaA3HSjEAKsmMqel6XxtuBugtzKTYnCMhrviZd6sFRYgi5pGZPBAMsIg4HXYAYsNxMUm6q3HhLrUZj6LI+CL4WdUuM2Qs14T+5w1EfR+RZGf2v3oFv1tdH8KgZsM4X+xdyfr3RnLftUD8V1O8L0jY47bgsOantrnielUmAQgTNXXhApENoekV/v5QKSBrHvgTInDcyBxJ3VBRQ3gAjCQpFM9Qva7xdtIcXiOA0huX+GQWnhbkEnV7R1xPM9hDNOs1zPDtKtI4uhvXpGUWZeTwmnRRWtXQtLOFBSwAlSJeWzDYfHVENRq8K8JcYkgIs4wsFBlBlcg4NEISJI30i1ohz98M/Jroid25W8r7+jrt+XKxMaoQBnjsOyT1Qxz4PvFqzqx332BdrAbE7MxNIg936jBSYgmMU3EsGYGNeGYA58vQRKR5TSV6eyUjlMww5uUHY3xTaSRAnKCAUtZLM7JA3TOBCS13otBupcPalcTdehDCAplYY5tJvyUwwQZwNsyfsbByWDjt7Zcsz7QgJY5UNCASK/UpQIQ+b64lNfxSvv9/l2USFLu9q+eyrCIQJO0Fjg/r00VgkjePk/0PiEOhcqV+h56e3W31d/KR4DxDKRXOboyyTgu9zCfGhVw4MF+jo4Y7XP74OAmzfGDvDO83T0D4ad0nmKOMuvflUEiqzWlv7Iu4mmTcx1YdxxTMvjukJ+BGhAE0yAu/oDpOfVN4UgCmy0N3y1PsEd8LP4vOmEvtBf+ACGryZmU1QJV7Fh7Hwfe45iu+6Za7QVvHWSZ4pxXvgzQcZ5HzTqu4D9J3nCXBO219G6TBYZaUd6YfHcl3I12ND5wMV5OpCM/RAMKPmOFelPBIcHn5dX6C/VHjwYxdYnTwyqEHcCyg/V6oHiHAmYxtKw9sVwWVRTgzbL+EXGKQdsMLdA5h8ML6NIJsaWCQPzVU3ZHa17aDUFcN5P6vq6389viiZ8fIKBNFLV+VcqeqV9KdRvhOQjUF/Nn4OnMQbDSUOMcVSjmd9LmrGCWwzunsuSCIV77SAXPcSmuUVKIFAydQXp8nQhOQOhzrsgTTFruUmG/UcrzLBSZnvDu+cZvzBn75RhpegwBhR8Jev5exfVNB62nsad8/tNnPfcfN/NRdPqCfmb6w2kQZQovLM7kSKgu72b44i/DF5ZaP/p5mdSE9M/PwiefFNPiouJ+FFPsxcbEOsxLpJ9vsZkL+EHtf+iQ+4yVO7n34O/iGOdUoKdoBR/uGtoDc2O0vrqKrT4pS0pCmH22Cto0SSdguvYTDv9YQRHsKB8dw9YofkA9wtEKowSvGoaswhvSAvCsaGOm0go7k+A91ZYSKv17o69LyNYw3xCgkgQY7KfPaLMCektF/0AsBl5/VRbQUnb5qrYfzAVpIchgH7iwwEB5gqdEoHUIXvh+GlAy0ovsmNDo/uVFK/Ls0PN3PGxrLBGpfQS9P4MM1apwAp6/HeJOLwwboIWi5w/0GJpzL18sPtxzIrHB6jAbqh69+0yzZ676jUD4juLG9h+W4D67TZyivTlqgxLUxvLh21YB0Amrv2P2k85ocgUCL2ESRa4ez4nwuxISqwRb1gu8QwVRO6o+eDbsfHz6AsZAokIL21T5UqJk0v1lxI1eSwkC/BhCP0a5UcT1z7Ch3meyKaajat6WEeWuymDB+rAmU2p/VQyee6Fk0EmVYfjFWs4c1oj0uOLE5E8LPAnpLxupDYXm4omcV/xnb3wDqix4CMk0G584G58jPUbcc1CgOb6MkSNgPs0f2uBIsPs1FxRlqweKG9b9SFIoRP2axIJBThhrb3DDo0tu4SIVD30ZuzVom11nICbsHoVPocgPU5GpsvfLlhIyvZfRdFEQGQ3fwpQjwvHdgbNL+obOjCjucAryLIRjNr2KHnCxPBf2USzeKEisSi0nR65mQ/lcJ64lycaATti93mCubWPiTWR8STUuvVSxlGwlbVO46nCfiyRpuKL7RcbecmVKjjT7UzeXN5OhNXx51NMKMXtoT3ADROFNF5SxWqUh06e5zpfzIVDBXBESfuaLrlyllFZCxOm1rRlfFL2WAA/eTFfJZy1wF2CXlymcpO5TP22Qf8ZvIKnb+DkjQqkV0X0JTygCRAUVR957rmdqHElIBy8OcMSog9ZShEYFtpj62WQTTqadAoORPruapAAwylZ2eKcDPedevN30SF66yrAmkVjOEN0aIdMDRccCxlL+kpP1X7Mp/YpjLjuLDEjlohnSJ4odFkQtu2SH3JVNhT/pI7oZQfAUfE1J8wQfpDeIkxXJyIBjv8tg19ERkpQj77Tv08mzLiCfE9J274LdY9qgR224E8TbMYgO2EiC2Pq9lehdKcpgcEMoW2/whEJQIxDeIeAqm1x17JoE9uMH33/hbQPmajdpGLIhqBJgFFJsOPpUtF3D4tvSllZro1aXpVP7McOAqWCYUgbGXPyo5pvyKpSaWgc9KFPPFKFi41GaNZDeaU+yFmTm8an0eQRL1Dea/Gx2v/J5p4jlcMly7jHnDvlrLg5gDAAnO9EQJhSh+3YrFTzQ/0Tld3sHQ9mAjB8QKxl/7sQ06AUp0FSPZKwUb1HSJXLo3XVrl9krPdjEgznvWh9zlhH/Ud33p3Q7SlRtXeqQXh5BtK7ePTGZiEKCwnAQH2HFnbjmo51OWeKaaNSlhCmQomOAmw2cAkzo8vI4lcQN7+PaAS5djprdHzC7LjZbq6RbJdhyFu8ApjW1vQzoMCm1nFIhvm6oJ3IHa51Y6bVBwJY7+wCAFbx4Kmh2gZArL8q1iaP0V8IHw3rOZwqjb5BJfVF0vuZDBNLXjSRiZshp+N8F3va3VcN+YinwhZ99JbYXdxIj/ckzyhHWvP907LmZtZMTlfFtPISFvNLGYteqUX+QnAwEq6JHeYAg8J3HTWYJ/5GEgADPHQgdS+qVzjH9Qm7LjD14kpYgxDpMfTsrSYFPPKYBxfyMRclIv8lSgH+7FP8+GA1EV1S12R1qET77v+wJKUIKJTl8UOy+vDWE6+rwhBorQwiNBEd4BLeZY4VDMFXBKNlXeeF7RK/VezGvZ0oCOcmoPRQk/3Ge3IvTFimQ3bhLnwJ7OcdY+8i4jYoNo+7ql7vhCuhVPmGHJui6pjjCnueO8HSD4jXyayIjlq4aJa/SDT76ZS8RTdau80QZwqNLXxXOHS5gR79UIJbsVnhCnpW7E3O7w3FDaFe3IMaJaJtk8cxWh7DKkGTToxI4J0RLYK41GhvQcgX19+TwQ23r+vEcrpQ6o0x5a5RB90xlikz1vW3TOQ7HlBoZi8N0jmMHOhjJATlqflCPyzNFnJY7k6jLbtMsdAaKsNf3VSozVqBzsec+pCXKu7R5xxp+W/lXA0QhbeCPvYvKrHEKB8UIlcde8AvMWeSkjOr0YDRukKkrgvU9M280QfHgv3bPgLvNFyJpp6Gc1pUYWwVoPcvgoLFDmEBmH3iM+WKod9nCIJrB2wj+vHCh1zdM4Hf69BfjFkW3zbr/bXqEd0vvj9NFyirmih95NTrR5zjNMTQeEaGcpypMbZD13R/L11UemIYIygb6JZEyruUuk5I9ZPokzHHJQ/gMAe8qLO5o3IOSw+Mc2jWUH2Ob1cQVTwUFTPv7HSYNQplj9rNRYQIbMTuEW9xN6SrdHiK59oPYtMuvxSxEEug4xZr1Cu/+R/OlM7ceaioB8sFaBkxiibyRcXVPsqLjr/vedrp4rJi//Fb1ZC06Zsj9UHYHqVjTYkPJWrN5XbRWFXzlXHEBOLC18GCwo2nCcubBDinbNqA8Gf1hrGIAv+X/5e5R/sXWaB0ulG/zJu6cwdOs9lX8pciZR0+9oRA3oOgWNU7DrGl0nBa9BbMBS2z/h3m6zlZn6IETXdz87J1MglZeWA7Ak4Yg+McVTBNfI1jumMKoAcCrqop9q0AMNIBH5MkXsWSp0bES4WwPhzEyzmQS8nQvBMzDgTBFobfWIWo8HwwfIGNV9xQc0PGkLVLMGqXtVS5cfhgivVZhipbstRb2FN4jDQXbjFuTNQm+p72KdG9pmbZApo02IkYHwHTifMEwtF9TIllGGyHQfxmnGOYu7jWk315eG9d61iJkTVeBlki7kALqpqI4uZ+M7NIcZMepdxeZ9sHVGH/2pu/SF3AUBRZkuERoTQrXQ4R+rsM3krXvjiR/yq6jD0jv61pd4Rz2uJZB8SpCI5pS9ZDEr0cpJLudeAEcvCAxbjeJ/qIuAABxxgTV7MBjBrN4xOGNRUyYS45w4sxQkPjJwWzaZp1ddUSiKrnsIpCBzbFfIRmTYxB4th6VqBl08RVczOIedm/IrrWhmDwJGEHCzUennDu71+RmWjhOfgiu9e6SZ5AEFLrCbdBIuHbJNJV67sQmgnw7tce5ow8rpoY03bPLoaoC58+hrfbVL1H+lLRvT/By7n0+/5cASE+6IWtbBxoez61mkw9PAXEPt48Iciv0fblvIevUTkim/1Zz3YgQMq+YIrGYE5XDQ85pGyFElg9v/ERjEo7UH74CZaR++Uxu5PyV3pAvcfClPhjyAUbyWXa+yl6qlImH1MkDp0hIQAnWaJNIgRtGouNAe32bhoiPh52K82F+gdV5As6fST/OAmG1PBtlkmMsxgxNiXQC72nmbJty0B6NRvhqOMP65ywSvWN1SAiPvvNkIOio7OmcxNii3lsgO4wschL93vNDC1gsqem69d2aBvrDUKYQpCq1aRMEo8uHsv5wAMQlIAgxtQDHJgDPeHRieQZAIXzYeI8LLAsILDUBnKdQjzR7c/AtDHpjTFvyyJ1GAMBOiCCVgBUCdj4OP+uXfeMKnQ5mYQ3btkrsUF75J6EoK/2yZi0E1Z3drbvXxqNf+MtqANus+DOvN92oMWmGRxMX99DELdK2YIg+BTyHk3TypgshejW+84PD/tP/+/eH/1/7w+o//d//H70f2n+3/r/wmpGyoGfJIptegz7DF5GVpiaM4ZOBiHUvo8ZX48DhJl86TashS6pdCgi2Vz8oFiTtZz1UEZPcaggW7GIhGnbOa/4sGY7SXxpkv0DJZ+G0mQw37btySpd8g+ab+WUNOhwJIAEH74QpHnA5Fw2zDKF3APZ/Z3VotS2Zch8+azVILoqdl9GlhIVHAqAfm3C0PIBbgymDLvWr5VG412HyjAV67ERD1oWQ7gxfnHdqHCEUBRzw0LAGAIi123DiIUyaoxPlddtEDfiUQqX/I4/cQPhqajwzZxRg4YrEumh4+MN8H/NZJtF72dPJsRR2xVhj0tYNOM1Yu7epRZw2KyclJEhUXDmryh9RfxtnRTchCxuR1eFGRPDVDjeSHDsNWWnnNndEfcwGkMDzgLc83INRgmJOCBJJ5VWvPN5QLU0kq35JIbM9BVoeK+cPOG1WQQaBjvwdgVDTFNWLn5vMV0f+CSXTHTPx8UjX6nX9oOeKeXFkRiEk4dnUsjDyRi+D/nWp6xoPn3AQNOro2k4qYgwaDak9o+VHbz8phhVvFLWU2PlEPSy8uklmVXOQLJYua43DMD/8zNmbqulxUPlNMvMPlovKZMgusMK9uo5vknMKBLIyQipDcVxXL3j4wZMsW5HFq0UsH+H8tG3Jw5B3CWHhK3aXnYxET7TADWaHoSveJ+MGVv8MD8dOTg/kPQkkcYj27Z+FOHljftuHLVIeOFx+8j0uD9XLI6GlluEZlB58tEnrm8+X+m+qc/3AwPu5N/7UzgVQRc7/ocQ0+VeYgWhqW539uRHBilQUFGvMrpr3gInkEoVr5vAr5aAXW4iWqdq1YMLxrfYv+W16Ils4RZfZqNCD8GGKQYFj87QhoM2WXHxcT5xTkHcWZqVh/k40uilcgl+JT1SqDRoIChsIOe/XzisiTijYNd2w36FLU2ck+2mGzqQus6FJqRpGYP9rPNCQmyTk098GN0BZ0uHLqWsLnkJ/BDIYp9ZVz5pmykwIf6EOMK+k5qnYVlNJRBdKh69rECSl8m8Hk0ZUG8YOAIPYSnFucfeGum+KCfKBz7vc7DfZvozHI4mBbB9yS5FZJwt6qCghG6qx2IrnlakOon+QmRPvnYW1RRo5JabNkPNIK1BER6zc4l4FExeW3g6hrbl2MXPIwMlL5HNYXHN3OuqMdkRtTb54lnUhG6ZZTVAsPKsC3H+hrLZB7sCwTpK4b8AU1JCPvYLF0TPibr8EMjrRBxkF6Lh7SCvD8r/V9YMSUXQwXmKCjCNcT1rAYz4ymtoInLjQLsQVlXBm4lrrKATorwEHC1WZwnkKbzIo+Nw2saCZ1HE6g2rB4uZ6TZQorUio9queeRcrkX8L/1Mm0ciRVRE2JlVVhRpZLek2x2N4hRnCe6gF3gzEgdbFh8qqZBSBIIgF72Hq9VwWL7f6pVmVm7vHtLU0rRZ9sX+LkLhL+DHkVOKkeuW/6Eq48u8/2FEtNX0fVLlSa/PR+6oS/ok5FUHvzU5Cw0+jQdHIy7adZCrpKY2sNARMLKWU5elEYjbcCWIqnCGUvgBsUQIU1hp+0pm8qLUIE9vfJ8IPaQ1aa1sW1Rl8Wf1mQi1bTTqU2Vi3KoGd+4aR2VpbXR07NfHj9xWCHAzVryxUcvfaLTpTpcI0W/mFk4MaW1k1GYQVjXgYUW0iygt6rqE+QeSmgpyO8Vh+kKV0uItdTOurTlR261EZEHRRxcky40t6eTzNPWJOaCS0PGdulfnL0PFNgGSz4Te+EWKUowFNxJe3ytiw1jqnqDc+GBbK17Skc5vPk7R54OGvEqB05V3Btn/92mjAfGNMyPxEFcLaASQYoQkWDuhOyKcRfBEaRQsYsy3It7SnbshEKAcJSUFcKYF+z0r3qxWJFPjIIS9aoNBTdVPTewLQkx0kkVrJmGnBBXmV9SZvh6hwyjKyFUKtl8FIOqof9IufgUmno3sIqJt0HEZ6Besri4a4jGNPAitIABt2XtjoPaLfjlkdRzUzeiAEINE9QcIJpww/hOQyYOTKxoC2J2PJISUVD4mKobVqT4jTbKoHG3M/DmxHCRnq+Xv7vhAvli8jfNrEeY1oG8nxv/SxfrdgXEVW23/BDKR1uR/rCAMLdYPISx3N1yeD3Lzs+VwIHXSZQIk/syLQtkCEZ14CEn4z1aV5ovuUqLuNknGviScoOCwPxuqTVtgEd7oKMBwHzoSW5ziL8YAAzpyUUW6YqtU4qkEmT7VoVO/hsl0AYEMj26m0brOgVieVGHaUd9hv0UVKmTKFva//GQO5EPwepF3IaWld6oaR8S9WRBg+zOTss0AO8kv7jcFQZ6kfJskME6QdVRbuTISFgDDcruM3Iw3e+HtXZxb9zefRSJunajkzQi3RFgBm/2AVTPDM0Wgcwq55gM9n73vDNls/7zV20nKJ46W50HE9cd6uv/v68aHUmZFUmdgrV8BomQ3PKSvN3OCuvUhbMWQFgdxk4kDoCa9DaDVRPUkSlWoFYC7wfYHKjLI7+kFwHD3StNBUJ74qLZz3RFZb4lUkWgl/DO8GwlZ8TWcXokhw/8iM5DBD2zjQ0zP8QPzLcE9ZC8T6sx5Exw2mBQhIBrRfHO3MRSV5FrfYvL0UuIiK1iAYKLHCGWsR4AeqynBmF9hCZzM1EKD8/Q4UF3IskZYuRjcLhlQQDRrU9kAxVf7OTuHI4PZ6KRIw3Yk9cNcbaR8UXkcCJaiDLS6h6ClwVAJIMLClwTzqUhgMAADDuu2EGpNc/z+wKOa7zgW87c4HY44U/Mkja9kRLJNluAZxESjgoPxkoCylP3bSjYYB1fGYyH3v///////8PYhpSJF8ukwkE4nAsFghEoaBplUok8nisQtHLAVYmNBzYwTYcdy2anXKn22mg04Uysm5cq9eDrbiJjMa+ObF/3x62OfBUOhKYlNRagopa+DS4cZSROxJWdtdsveuBAEJvsdmiz2aKdXingOn8Ne314rWL5PVLa2N7QQX9m8dbrLzKB547y6zGUzQHSPJA7ooOhD3EVrmZVriPiiWAWtUsjG7WVB4tN8jmNVRyq9U5xaixl8zEC9mIdb7sCFjinceUrXQkoBtzsoXsOp1kSGaRlF1THDQAZeuFyOMAzkc/QY7s0zqxlYKbH09Pzl/2reIk/aEzR3ZQEihDGU/2I/L5oxKhPXnyPyu82qHTs1rNYGCQMdWsUstK+hMxZ+LdRfAQm4LnXhjRlIvMuiyH1W+357lbY5W8MJckINY5P5iAETZ0Usc7Y7KpOwyBt890vY87mBZMZv9Hdji489F+zDtug7QDKNuBg07yUPVrHpWsmLW273v+uiy4gLTLSeFlhqjq+FHh6jhkz1gOIQrasfZ34T99LKGlekBST5Z0QIB+j4ljaWc4V97s0XakVJ8ias82uoP6GkmaBWM7Nn8JO6qG0MeW6ssCrrpEgFXLCvWn+MA2H2QUtoWTgzL8aEMarlP5dc/8aIikMT6UVwzIPMAUEYMTTEdA6kBTKEXhxqfXZQSvchNyGcYawzEwa0c6MAM4M3DAY3j4I9mgjLpDzs36dl6yFdo3W78G9uut1VO1y2rcJ+sCKG1MYXB9wpKYBMFM/w6USfI1L+3dRh5l1FF9/y7NFKjFHmUJm+c6wQvf9jgBrBQA4swuLWCNOmDCiTEjTgobSdWz1DrCIRNflFdHONL+sHTQWBuk4ogJ8coBktob5G6yAxtNBkMppZRSerkcY21txmng///////H6i1mZmZmZmZmZjYwgQWvgXJkVqQbIkXiZwR1Qo+3+Th96TIX5VaWiYIotELbIzrbGrHd83IFLbOsCijW+sSpwPTr28ZoUICHWJamCTocJCmK4xiGnvd93V13Xdc2RQHd3Ul1Du7ijEi6xWlLki/rCTvc+rtmAYDp+HKoHFRRDEoxxhAijBBhRPhPBPCghgOd0ANNsIZHCTPDJCM8tZI3RXLR2sCNIM7QjaDbgVsP2k7OQcGcgDIo38iz7+Y3lbICUGAGgppQ59LQBpI1abkU1HkbOwQ2ey6QjX+XgBcFAHAX8BNgsbYAuEyTeKqAwb4/SBtzGdobD/zpk4s5U+P18ZFcO1KLfk0JVnXfEfy0Muv5LdImTxUhGfQXa8Iw9d6lPKybyvetTHvzl9dDeA8bXOTEt61bcuhOB546ffVgGo/LBKTU4Zudjjp20nP5yM1OF706niSf33F6jlVo5YCJ2IUwS/Xu69XMByLznViDljsGJ1kkQPycxWK+C8oh+pNwTm5BSMnryHaQ9WmtCTu+IYCXU6/paRS8FQZrvz5xwUIQ691N6g0D2kZRuQhjnOmUGafYOJsTd5516qD49cOIgIcQoZjiit7CPQtJXckywM0xox1s2aUbJuo8DrAu2SEARK5mpsv2hnWN7Fyz7bN6GDaX9zaqSUhHpNCK8FKwdaXOJEWZKv5CiyOfAKNh+a0kM/8AoS/+8d1OimiV+2QvShheNpjmgkRIPJi1GSGIDxVC2itEg9jIUPyz2lNolMiRyBt+i7aReXm3NmRbA7QoBYqSYn1VMNoZpQNNJcI9g4zgInAQ9c3gRciNbZqTQOyA4MqaR+iPmGsO7PihmaHuHBJhbgoI0qIhv2vAdK3tbZEdmRUrItoLN7NWvm2EECLJllJKKaVMSaa0AwMImgemByuo8Z2U75xzUrpHdRKGyJeSzX2OUjcpq+jVU01Kl72rCFJQa5fSR+kLvYzP/FpYDY+fuoNNjQ/tLcHtBJFBfTw4t84ts7RcDKK1FlnEAiYwgWLcS2F2OK2UleKD+RiCPZvRLhHsFD5OG8UHEmC0Eww3W2+in51ws5RIpfOa893ZzcG064Vd7k9w8vI28nlf0L8uWPZ+YzJVX7zAzMpsWQ/cMyWSD2AzM5Od+FlhAMEIRMBBFz3ggRYu2GIGfIKtAosrtnyAkewIuiBEDE5IAQJpTIAZGa2Atk1gjDHGGLsaQOkoQwlMxo7h7+dX8/EYjW2tcym5S4aPH1zkHE6KoFnmC1snfDVkLRaLhAMWcMAPAdSwJwgBBiJghAF61KB0SAGDGy2gJSeTX+Kuol9RZpl1rredsw4WB1VvjQYGGkx4Sghbt945qY/XueNB7T45q8KqMKCKCjunZ2l06299MSCWRhlSenaut0rYNVthFRRqD8MSBFkW7373Z3bw65bgMR78PN7mu0vtlUzvpwDXjhAON3jc4BF64v/a8WQ/yXHgaU98x+OHokWFhGaakL1ipMMKAwd77ztanGCkNKLZheNriPP9heMvG64bbMDx2vnUKbXkBBEzL63oUnqZ2SHSRJ6F8/lxT9/GQ1ijBp1hLE6k36stSQASJzb+wQ+ZfunsbidrrDCud4KrS36OFj2EMqZUnXPOOepKzsU5514cDMnROOemczQkmBeXEp0xzcrAEGfBbggtN5cEp9Zaa6211lprrY3gtJI64+QgFNGSywsMSZJgXlxKVARl5GylGBeGRBNTXQwNCUbmok7Vqu9EFZzzW4M52ocJHjqETsnlJUjPOoEh0cQssWbA7+9umRgaEsyPS4mKYBN9x47xu38GylOz0d+jr6ZZhIkgQ/ioMb333rOx+a9Vhxk/Z4z+etLVUXxRNNVaVa21JTzUBMYTV8OSUzyel/Xax5jkJN/mNN5ZKtxavaHqRhTNiA2GYwZSB5uz1UcTmyU8dnLIUFUnFcn2L1RKiXv30fsbXe1mc95hTnT6ACQb9+1Y82kOhjvZUoviXB5or7j0AHlBnymJnZgwBRrym+WDE/9NCcQ48Q0YP1P2FmoWGyQ7XH0PFHgg0mHskzKjaiqo4JeewQImw7MpxAzhCE/JtZph3ANFh2dz7fQFEcwI4xRLI5EEAsUGfnxfFfJXU7YKA0U6tR2aj+5Sc26IX7WZs+RbSohmzS++2LLbZhaTcxBi+f91NrO7JWExMa0xFvhNCodkBaSSQByVJ8y4dnKVGaRRSGfIupYFMRBj1IuoH2WhRSXkZEwySVGxISVL+FJKfnmEfKHaCWRwuuZsD2n3uiu+GOPMRvfOtGAE9cke94Y+1IZ0Z2DLz0ZrA0RQSpfO2Vx6RkMXEZ4mz4LT1Khda9B0d+jb7jYjPdNeDd9aU64nhjKTqM45mZNbVBSWvt1c63xemd16RPx7txkuUmjiLCPj7i7XS3T0k7Sjn/8eiUSaTyK9EdIkzf51r1hUmDlvLJL59gglejdkh3aSQlf3N9mn0rDk4iCWZV8Lzfde2x/Sngy7kRs5PbdC7K43mXZxaZGLF8sz41x/ENOYpo97u33aa8nIsUKQ4kXFXixpMqn7v3ryfe4eY3vEYCiyWU/MrOeIFtv2bdYshZcQTQUpKMPKiZ12d9ZLzslMrPLbI3bfj/qVlbDlnbr6g0S0E2TrvS0qFFYxmYIXRs0UDxVjH/Zm41yX6JaeK/UZhSSOV+IlCZ5XFEGWUCIHjotm5nLCegsGBkqQCgQxQQTLqVlNcrOAHjH0TevefP3l5cP2+DSTlA9hjRL9kg2YGvSqX4q5eABdyBymYlhWi3Kx5MYfDDC9mzHmdTGAi0u1RI4smCdZNB9jWU5FGx9qZVNeNP/Ly8vLy8vLzMsreTBHabO7yyufJY/6FKU1dBxASiml3JVSyt2tqq6qblyjhqxRGQkaLmAussYHHZQUeDCAlFJKOdflsaoGdYPRakm94cMH9Rv1siQRMpcN5tauLFqLImy8zMPYsLiwwoJ5GpgQDA0XOCRgMUnkk0ZfJamMnVk7cnppFg4VzostW1AAQDJDLygoIILY8hPEliW0ACd5/ZBCh+qRAC46EFsb4ZzQhNOQKkhKX0opKZWT2jazYLlwqrUFFGbHnVVfOjwquVAxJh6RnhVnLMYixuIVmCxmQanauBNjvpQFKScuu1wvYIF3vdgBc8uXVRSOnGTkSu5KxrJXVodlXFVVVtV8rvh3GdMugspZpWTJkqX8pXtzkoIIfk6zqqSUfYUttsDmUmeMIY32AiRAWwZHAzGgkMZyYfdEWdOSNUSqJI+oVXef0qe0Vu+jHl0hyWj1MjRXjqgQm5VrKPSEm1CodfN+rVICjUJyqaTor1WBai6P6FZcPDPlZ5S5mS1FZ1WiUsZ9lrJ6SqvfqWzA3gSqAs8wpCGtpCHZFCyDdJBnMKEI29tBaFB9/IoGdC+YN80p62j0tdY6GlWYJ4WexkjhZh6RTISJN+cVStOgJ57XlCln7JHUiccIV6GY3am6EL3oTy8uLl36XfmyWVFfXkxbiWL4ho+wzJGyoo0DRRC74fHhKV3tV1xVLqhTziklRYvwZGFGmKcHys9uvF5E0kR9DF8LZG0Wu7NLJIlLyzGGMfYxs8ZMklXVoF6n6oraD4OTZEY+jMxLuThCkLCZZwvGycgZisLsThgTkBYrLC5tD0+WrJdTUI5AZe4zJqVNNX3Ns/YZ42ZP2LfPkBk6mNOFkz2EyHsmZF0TMtl7On9WVehlsKV+NWG/D/lJ5gmnT/Q1hOoW+U8gaCy6JAaNf5v89bVYWJq9mJ+ZG+/4KAB8H0tt6yEDQuK/SKRxO73X1r58VPPXjJ0RnHPv/vbLo2BKhvaRSKI1LqTk0cSH7OnDxw80piZcEPuE8BYczxKTv7sV4yvIEjxOUU5JLMCxZIB7QcwkbtAbqS50oQvNuZ+bysZWL2NbXMCzyCge5cmlgHhBJv+5Nqi0ryszGLItt9yrJuzPArnp0zeP+bAL6AFv3zF+7J0MxnwgGew//tOn9fnZKdVkBirexkfPNhIhzC+fYoUK9zrjhwUl+Zl/mZl5d5QwijgRh1G/u7y8rYf9sCksdlFbxuo9UTUsnq4zPae5BrKyfap00Jj0T0+ZRyYOkzl3PAlti1I/0mQAY+2Q/+iTVFpE9LcnMQuqhLJTu/Em7Un4/kIhfHmhkFm+47z45Z6zwyct+v1IkLedNgMtnkVQZ9mrl8nMVX0qHSmydZTo5OjkRPjYSLv+ke5cJlpPXgC0C8arJOsfoLdVmgqzQZUn7i3lkxyperqTtJLlGN4mNXaqZ1p2SW/RNWguZI3+kRP4UQFuiRO/5ZGZdxe781L1QvWv9F2U5sybIxInhmpMptOV+nPi5EwdM2oLqYHCw076idXQ57kUG+YzEmJDayWE5kycmG43ucf36H0FBlVyslVhrCX+aL+mX4rSicYK2DK3LBr4vVUvU6IidmGPzSrBKvGCQFCSJEleIRqVQG4JQIYyMjIvxCXjl+t3VtIcdZZ8c68EUUAGrqEPw5aCxWXGIy5CCHt8oBYsTAD5YkkhTvr3TlWtUKFS2gWl7ELlEen0AFk5sS6unKaQVNMpt92zcDaQcnLhoa8Iw05FjEkuqCU+IIfj5Ans4Q61J5v1YTT4Q3M3aubl5wPCeAkDRiYEc/HQlxfHV3tIBagKnNJKJMzpvZJAEWBjDvyBUmLEYoRFm5RzbyWMSq3DDXoyJp2C1s/bnV9xrFEGUM2W3c23jEFmjPVrrbl3M8a8F+PhZFp+71tjErnl4PE8WnwmTUN4DSNDzfGmZLKaPqH7urUpORFJ5ERu5Jx7bp1b55zbdbtPxfgYSyaZyb2Yu2wYFoCXtux3mc2yZZU5c4w555xzfbmrojAvLiWbl4MHtOAG/HdoVdswGaU5Wg437Ti1e/OOjDHGYmQMMs7BTPbs7u42wluEFGzJ2bYghJC59rIxMZBc8GKBca8QWGTDuVrwGLvauTE0X5xNwjdROLJZtOwHGWlqBTkhJ8KJyN4JIDpygM+1udLdmzGR/Wfs8uewAUXtLkU9Zte4vXPc+B3zoyiqjUCGbp14b4+lV9lzX3kM/Dq1lMx9a81yrm2aj3dir3loWI7aqB/W5C7/+lJeavoqkM7sXGvu3Ywxn7gpuf2Y1wj7dUa4u911BQ00dp5prfCCbSTr7mufsSCpGhzM34CRVYsfEL7WHmwWDhoYtuEGmDc9jSnmP0bmZWZmfgfV1Uk74amavwfhvwhffEuYs3BqPqRGx9uwYUMEhXW0t3HJtXoE9WpX7/Q0pdNkKZ5ke9KUu0NKFsQ9PgeGw83rt2ptu5dDDzj6OWo3JCw0o9eLpHC/ZMddPMre1KvG5UN0N358h0P39LBld3BYK+LgLsg3iIZUWlRuLRCJXipvLXDxDVnzvRCvFk7C/doqzRde0sTaM3L88aAK5lKJLUjdgRzIrUi6lEo2XdRLqM4jfBGyKdP4agot2Xp6KOn2tN10GpPmM9rxaUo8CxmcDK6l54apHBED1Vxz4cmIyN+n0uMPXSd+5dPH4CSXSirJde9J2F6M752pTRwn3cOkNXxe15xrDuRW3r2Guzu/17BkVEAEJ+Sg4YJlwfLHWDisRmOypJQti6Yj33m2G4/P1PumZnG+R64pON8sZ7FlBEdua1arWtVa1b5qrbXngZnn3Dl3rcfwgrzr3Se/8e7uftN0nFlW5u0nyz1RqEoOsAOHssfoVcWSVpAsLc3bkgbk29xPY9J2/jUYbXy4yI2fqZySKGHmU4u6/jDgINroI2uteu895z/u41GcZ4pDCVEnecmp8G9fpXLmYkcPFJfy/fHpWT+qryzYXrbHs+89nOD7e+fx3hoP5k4i8bNBdgovwUCMCWalm+ggL+JUlnbTbhyOw3k5/rbFJS2p5llwdnRk21kmzE6cMMbD093T4+7j09rPj3NTprwHBMRgWyvM7TiP77TW2tWY5ay7z+uGBwW5nRr6iDFKNKyBlvGX/VN/Z9Wpc6Wo++Tiwj0K1d06eZHObe4mE40zy0Ku2+zOM8bP2GSq7blqn4G47+gOzxtnTxlnYG6z7z919YK6/BYFWfDIC0IjZo5opzYz4+xGOdUldjmSH3vcWrfWMsuXlKxqL2UYuxoFZ44YtAgc7pw3y9322vqTjDFmS1DzUcwYo55RzxRF7ba8elZU5H6r3l2XDvPAnGOEl7ZYxoSP6b/oP+RPIJywMy0gnJAFX74WEa9ZAWoQP26seTOGDtbW3hhVx0m+d05ezG4K5+QUJqViQaPMaFXRv1S9yEjlMunkHRC9qqroA4OXY2MUyKu6YiJvsRSlCTtmrFTa15POF4keiBFO4xRFEc0MTYimEsFr5ohaKzKo0SkKJymWrc3MvO5qM99sEw9Kv5r+Qi9+Fd/LYfJY8TiFPgS5YtXoFJ9kWmKlZ6WrxqDF4vwiXaOu1YHqV0qM2icqQE6MF51YcUxgHZw2nkpba5TOxAO1CSKS8h7nRlU1e//FJfTge7RW+Ky0q9E+hToUCrmUso5knDg5ZWlNfksXl6r6qa1FitJuJpY00aSv1t7D5pVXz71VVXN3bpUQKqUUUgqfwncKYeVpha7qqNP6vtC4GElP+EkP1Pg73ww1iR6oKy+SlLJycpqj5q21Wees/slqVpacocp50pGkTqOdCtMmTJ2Qevu8Se9CenlvzkmCL0fSkq95G1mVS4hlIzUH+fWj/16rj8r3Q772WpX1pZy11inrDMkXelrFJPScZA5XMYF0ySLeDwpHT3rr0UYivdGEqUJL1kUdHqrigKhslU6Ck6UCxZ+A4YSnxydKs3jUvDNqmjvCOJykqWyVrqSDcHd3dyEPHj548GjNvZsx5h56+KGHHmhr7t2MMbf37rVs31xILJW+RcfDSpCzUoXRXORihM45JH6KLI6O43HtKVVCJKW6LxKFm/hdpVPKQv6cTP5iiV6WJIRLk9BqrQh0zs2W4QGL+dE7mJ/vpvM2xN973txJLzTqIJJ9Yu9Fjq+GRNZLDX3pqVRrGW/FQYTBmORpWhOLnGWjjGJta7/tuqwgyszw1wq/i2BEMHZK0GkKbbncpjfHLhIBh2wASKuI0K3IkO4XnRkBuktacgr7ZnlZfOAEAeLl3Y8nU40SIsszvKZOmCyTZcLjhMdpQp7IE3u8W2s31OnHZ7Ih3LzNod5HJLKuE3MURdpaCgsUTpowOQIj4QhAvSv4QYKUKEx4WO7ubrZD2ETzQ4AQwuZA2wP0VI73WmCOFDw8HnTyLXVBjZAh2YAW0dpDbs6EGWFwjB6ttdY1PKQIYbM72MSuwYdndRlfkCvbaivsoAddNAK6ix6MwH2N8E94FzsYgROAcBUtqOKMRgQnbIYnXAFFDEoHXhyueYi1FoDDZ3G49s29mzHG4bz9Lo7t59ZOPufe/u5L4qHBmETJHKmTc246J5cl73TvbnbXkry7c/0loWX1UEQhRIwxxlhV7+29fbNrwjYnbO0ndFW1nHPrXFdeylx0UUo24bx6YGxvpEUbtoQPW5+b9fWZR93chD5HCb3xCUnHfpfZZLjwxf+JspdPD7kPlmALEGNTQENPzhVMy8OTdDyGGWP0c47Z3wNMMMZsiy4SxmBr7fGNqooXt7u7Nfc0LVAYsBHviCKfFt6rUisjw2T6Z1WoqXEqNjYdVHvZL9XUO7VsxlmzGa+cW1BLSSlzSgpODXk7ZOfLoXKM/b332DlxqgL7UarSuRiKMYZCsdlVVdVk8hzQJsfbSFL3NWLtrSb69+0xxhhjjLFXYg9apJHoT60FxTDsTgnHFlGy6DVESIXvmSJMjC+jOetIVj/al7XOyMRUHfrGlckEm9mYr8Z8k6YbOuecg5ZsCtty9CMNnUikj3POeMX4l0vor9B81x5288msd/8PvYduvHvrhrC19qxbj16/VlmkGkSt3jzwUFPDg42UbBrg1Ny7GWNeaQApRVI2Sqn1N1YGijyCPp0/oIyxudZclO9aa81yMcpvMUbqoRZqWWuMtXgx/+cmkPfee++91x6Q1lqrKPeAjqueuoNDyN5LIxxDZsOWOJkFKzMzqrueC+qrumn2m/ru/opLaFBVoJXNPmumupwRISjqNKSSVHvraIl6xjpjf4w/O8aO3Q42bNgQNoXNPydz194uu/qIVexFfqr+lTnoHNaKhhZeYQSpv5lSzKqynJxgjL0gEj32nvuWQ0oSD6iSiA6ISbQk2nN39/caYxW7NelXIKSm7lJKKaVXZtQhLHp13ti0nIRUQjiCcK5rrbHQe6FnGvkgolSkWFZ51O5SRhYIUcoi6Aoxn5d1c3s2Yg0QVQxo7SuGBGus2bJluyU6STwS1Sjlzve6Z4lWaokaH939NM1dw7ab9YrWaaFkv5dca9ecr0/U21A8SzlKjiABi8+SIhjLUBGPerYx6GZOI+K37VU0/25ryxLO56euz9LHDjY8anI8jalU52Oz3XNCBC5GNqGsIJuuih9uL8c92ePeJQAj8qIoAkUTRJiowBJKBEkCiQUMEQQzR3axH1qcTXd454pfHKpZhYS6ArZUYBw7ZYoTz+kIUarKsqSQG34mx8+IQiGRSFR95Z2QyIaNWqOGiYbmXVxqZmaOkMAGCBkZEviIiXmeecnB4yZvivZvildDBcJdTE4wNl6NSmOaqZGxifFxgw05Li5qrr1i8wMSQd7rvCuVkCPcBfNGaXihJbP0xDkj6JxgRfUojfilk072TunVYSbHBcT6/xkhoXfy5SVDT8Q4ZP4TMzKN288ZOa373Y3y+OHuOydl19R8DQ41NR+SNTU1NReSHY8D7NmxUGRM8t4TEL68C187hes9hjXRmqXt+pf7iiPoem9ZXEQBgvYg8P/dJk/AqH5QX5NHLTVh/BnjS/ZukN5rIxaTAj+qXJpUW8WOJMJo/rkhcIhz7971LormZZLQT5PCfiN0I2TZwJhcnxrrSM1vT/fUWPtzg//4oFY81cEEsRueWlzouKGGX6CF72qo4Xkn58YGy4ZnJjpzg95N87PhBouKWjPzMO+epcNlurg8FUeQ9OAkoQJLlsV5t0J1KJQyyfQj1+zFxMT8ewgbDu3htGIeEa05KU2mEeWTlCKXyqWHfgiGLFixSj7G8r327FprTsqLsYRVRbkv1fko0khUfQWfjUShJ4UonSeRZM/N+aZz07kmppuziSbcTfdMR8omrTZrnH4VT6aT7yk1WaiGiBn8qlJCRRaSBFLYkxswNn7WBFRO7lXw+FhEmBfxQtLgtSRo3wMFCRkkKMNnrii1eovxW2wf2w4eOyK1y4zDjojDDh6sMWOl0tf3USrVD6JE/SF81K+ptcrm2SJDZ1C9+8d7rLiWoPcyPDOcgbIaINPPe3l58VFFnYHPN0DI/P/MJYEe/8OJGnZ04OOFHoxxAwS05I9Gv+hxMKgBUMYq9UtpEahTy3meHGEELmy4KGfCmFzqw9OvhdJioHrQobFcrkVaYQXocXnQDVf3/PA4GtLQWrYH3+KnDkJ1UsPVM6XiQWUenFzIVuGk/lM/2HG5z1aBBEr6lB4p6r4/FAR9E9ECyf5ubS8LsTDAMqQC4uUxsTEPCg9U1PcjEVEiiVKoCH0+n8mqebGYdM6YScZeso8stvbeEfHcsxib2ZP7Gscsy4WFmEuHRFQZVXaKGHtBXz3lTitI1ZYSJZs2o64Q+0QQMaKf0Uk9loThe/jWtK2J2lneripC9DIrVaww2Sw8OKxTRV4Z/ftR7KaiwzhWmIeBSMJWRFfIsqbpsVrXZWEJWB7dhpPJOIGWBVVGjkv9sAoqFDCJaQTVA1ZUgLEADUhqfngfWFQiZYyAnUAJMhYwBG+pC2gu0lDkstYY69e6NWfVkncUgk5I7PDuw+TZGG2a6IP7y4GbMVfDI4ccoHczmAPMgTEmWXNM+Qcv8BDtFJQxrnQQa4zb4g+xbr54CA5GXGvvDXmOj5wgEGPgzBdIJpmda829mzHepZb7WfvubeydGWPby76QFRN6kGypfVNimLmV4NTwGwfufm/L8XLr7m69w/29KRAADtaPZW5eZma+XlZmWHC2jYOTwgNFKYqiKIui3Nm3KWGmn00vM9ntkeFpZ8kU4Us4S8ykjOzf2K1aEvPND1+SGWPtqiFOFAHhJQIcsM8Au4a891zQiYir7mRFK/XpZMUWpw7A9HWB/VNj5wX3x2qJaZY25zbu1/bY7C8zFKjRyKpca/vnS/Z1k+hLl39e+gBgc1r6+jVvxv7bsXdr6dXXnrTkETTLSYxaBX/KRLOmtm1bay7ltT5ff1OkE7+702dH2O9gc/KB8kHZZB5cU8Pa7bpHqV/snehDL7SOsUCvJJD4KcKlEeQMqrmod3zn0Q9djbIcx1hs3y2+6C/6i/6iv+gv+nvR/fF2ZUsrIFBS8FP8u1OYrMbgd1GybFWQUtGCvJRdpzVmjSGEK6Q9p/XrF9qV76OlzTeqwWLJZMsclrRBmiwb/gVIjpdfQxIxfHoO81p7zfSeav0R6xwubrjh8hy+nCdb4DSEonJoRmoSSUQ51Y1VMDAwDQPDVNAPzEWoLDVoZqAVw2CqUqk03d5AV11as4tL4yxOb8x828T1bw7YDRIOSDZ2377HexrFSBnpePS1SzAw2+06S3+FwwxXTBmq6mMqy6o6C+vu7m4XmHbJwQkmOcdaI5Gct2uttedIplb2lnDlRLrkfCndMfYWCJ8rjV+HFM7AzOxwXNbzMp7xJjTeYHocvLwzcQ9ZlFlrL6SX3lmy425HFLJoe44lq+pnVVVv2uplJTNh4t7u/UYYjtiLtX0ikUikdcLPJG2rPc/KkfUv6itCDCgFsnoOe45/tztzcdNJFPLnM7s5S25j3S0byGvdraR1cixnMT9Sszg5TmfBjwaTFjD7SLly2nXxPbdnyf4/OpgdO9I4zMlgMi9f0jgUFN9ZIzn4CCk78otAIZdq/25Yhwn8WVE4ELnyVe8xwljaDN4XtN4nQOyCDB2sAvuK3AnFkbpToPg8idLzI0WCoXKHlFIjGrx6e3h4wHCview+uNeMc/Ah/9LUbvr4ZSs9+cUXzn1R4418uA9+hWBop7tblYtRk0wBgl2tClIKqTw4Za1UuVIlB/VwBuH0M5A/t2d+39p7c61dXrNxd3cuEkt0RZIWqa2cc2d/nA5C5222Ka1YZL6bsIgz4uP13pQpzqcNG19K4oNI59e1K6ii5av0uyv5nLPUmHqUFDmtWWvKwoUawLaAQUkiJQXzFd32ydIum7KjT1nI6btYP1odvZH48SCadidm2Aa4em+CuYnoMcYYHQWXOtVZukqlmJtS6IHIF9Vf0YqunmX6lV70HVZah7Crh3twFF3zvZj4tIujEmKSzsU4grmuESmGZqbS8Z57z7WX6bMbMxGLWqgKVRC+uyDYuD192cObu/aeO+fP3xW0QVmqJdTt4dzcS++OPdr1iM6b9YjvXA/X2vpr7zEnH16tnWTQRhxmjmEDcIGjSKcRqa50cfH2ItiXJcCiYHXYWAH18nL78r6IlcWposBvFEXaHnRwJJwrM7nUqGROvKwkAAUTZAAUEAmFYsFYJJJDaSJrezQiTAuhjEhjOcdxzjBjjCEgAgAAAAAAAAAgIABzoCFYDBLnFuclPhQ2lq6SWCdkyhgeKxhzqfzigQj1YF3cQqzdwOXpbIqPyGajOoKyolrukSQFmzMJ05rzefhw6I35h/MEoSxPaEiexZTgniIx+hwKSWHq3pA0BJczqPUtA4GyuWFeGO405Qjv3UfeGCguz76g/IR7G1uGwOqSTHneSU7Hf6cC/TL0Q9qJjHJIUON/22zL3CymZ4nLMKuHZx2BpHb8a48J7W3bwdGB9lN4CKbW34ubn4dbmz0+F2YS6W47HiEx0E0QEuLUQaV5IjLwlyc+1IDahyAIqsDyHbbIXZI0BGVY75tXXbaOiWUSBSFYd2pSVATajOt7wxWDcXtCNjr87HY82kc7dBAHd0RU8jYcpXq3tG+yv+DgbpQXeLuxfbuhHCGaVTUys/4ZafSQgU0QaAJohQlCBkRdj4NhuQFnXXIu4mhi6Ue7FWu7EGec+C1TV1+cfKQeKPisr1cTJ0BG4bOhyNn99YuC245BoNsCmYk0nCk0lWcK2HvDQz/VO4HnU6yeKpFMEiZS0o5EZwH0/Gr6HJgIi5846NhA0Qm8ktlSGYrkROciA8WRxq7MozeOp18ZMBKgTjDv7YNKTdDkA3olackVR43Vc5q3+l77UK/cHsWCASZ8iJQk2xXtJ551b+JF4NIgdllWZdBQ0pOXbv/rZmd6um4QXm/rZWwRxbMcHw5oKGODGDmyBkLvHgLAc45lb7Xxp8d7/Ccll9T+xCaHWF9NU+Vt4PyMr7xVDFMItXcjMVwgnQ4o0x2Xt64lfBCvH2CsY5qZRKiw8jR6ZWdRJ86qLiurLZc+GXrTe6ccxDklujUa8tWpCDLE0wki2MJAp9xmFWtjZwNkH/nKk4klX4TrNoQB6ILi4KomSabcp3NNkf55G3uR19Asmc9RJkbOjy6xMJ74I4yVA2ViBPtzd8pQiihY2pSHLOFfsiKcacKyXlcgCOQwUxazs+GjXCHBBCOsYMZxZR48MQl+m0N1kHISa0By/rBIX8dGQZEIW49vt5PDfZLuvGfEi9QzHY/tjGHS+8rtfFw4VFufUW0oZzpzP7ZV2OedDzhcgsjcP0J57EzVGtZQ4TpFOwEr6U481L6SHZuhKsLgJ2bSOB3+ZwEVwVqqerT7L4EhJBlqwL10ame83SInyR8Lf/p25alalUIPXI8Yk2KlIjCmpAg9Kx6nyoZugYQWfqZe8voskLMI3hESDeXzsOEgKyG5UxKFlcdxk4Y548rIHlP6xzYEhHReaCRsYn0bofFxoatAvHOE9ynR/uWrHQm5IZFYOTDnbIJV35QTtv2IUyKWyoz9qED2Fyf4zZz14bvnS8XIbcE0DDep38iXDFrFSQ4BogLvUzLAdDTZPLwZj5WwcOCY7rxtOusyjFVwVk0oHJkp1vWfgNuZyFlvlaHsY1C1ARMO9dtRdh4v9LE6v5IMUxMQjlMzd0EkHB4cfIXqPNLmW0m9tlzZjVtDoiUCDaFo+LTzcKU5scSETL22h7M8HlxzQq08emmurLlNU+RmW8EgA3br9xFrvdZXyAUlPfdgkdAGFGUaK5A0SqZ58SguekcBQ3cuRpXK2t42DOeio3Oqi8AdoAFE3uu6bgJquTh+rcIh38RSfOfHJMAimUP+bBkyPmfqtXfW1Y4ja7krdZI2AlDB35aUm8ZOOtD1x2UltLNBLiA+hmw+o1e/2EGA2tbU2ZsBIpOIkOAIHQYLW1sj1plfC0/WVJEeAIDuYzy7v5weYn2iUVM9hhckpQwWFULdJ5f1y7KbQbNBCB5N1o/gu3uyn2DyUbf2/6UzYe7e28sDuSBRKwxfw/ej7bKYIDiTBPLAn8lnMKvb8aboFVPFAj0MyLo7D9wihFSJtLafI2lfzOTU1WCqeI3lZn6SYigBwuPUjMLFD0Waj20u+czwhItQ6NLjI14GO88g6v++sUHY+gtr7yQBMOFzyttCyRXzRHYwBB31/+2E8TUdbqf3rzakQjfpHrWnIjnEaQP3eblVyQoXgVZhqBNkuli0yHBAPl/JQnZ8Cw3piWp69LLbTEPFBezLjijp30lBPFCUy8i0peUH/ijP3wTI8vizYf3utwlwxXUs5dIDTU3rbuf3EzBTQAW6N+UvPQGAHtkbNIw5rRM9LsgRM38b+65Yh+pDC8URIa/HcHWeJN3D0OD+qh9SUEwdWREvo8MekeBxRes7NQYPikjyyXxx0RTR3Hx7kg8Ec1OEif0JYE2QC6Kb5kg88c96CO45eTm6WwnUHKNgGOqM2Np/wh3/uO6KwDFnU1t1YNyuwTus8eJGccECs2qcd+NJf/ufDl+XILNIbXmZR/bdT689paS4QHReDfEFTZtFdjQcqvjdfdLBXFpmtIZE9lCQ7D3aamtNYJ0rJQFfjza8idrxxDiLY0CzI/TVbkdBkIAStlioZjy9JAi8/j/lMRTUOC/eZteantsVOBYCQXEhgrEVQ6Jhr6I945SAFfkkuuYEuworjs24qXCxr4HkC6KfltmHh3+WBRxJ/otXUbh4lfxVMa0u/gBQbYCJsATjwQvS4BAzTEnJ+TUPKSLxnuLlaOmTxi3nSIbN+IfsO+bXgAsMSVR2Qfc8Elm9sSQoDosyJ0odFItFp46zkQzdgz/A0n+5doH2ZTuIfgPZRIUm3KUfwGmWPndoa5GKY6u2TpUbCzeXieV89o+AFYq6vwTVkZuUSFIu4vtsAB5QPe7QnkQLok6I/HEBFQ8JwyYWnGQeyy7+Gtq00t4RhxIixlYKCTZsGZ1qRM9JEt80IDB1aFZWhg3wwrCKNxYjMWIsI/FTEC9AlRR3cWAdRQ4mkYh+6aYJyi5eVT8kBitqsj5AfpNEE9HrKJgqoKs3/9gqaTxwCMRwztVwDa6KdjgUhf2ziQckgg509ZHo0mJSLGASD7Av/AvKYTd7ofFQpCSozSpktvxwpJP6oUnUr5+wdddJYFnjGzZGRPIa51d9B72ueK7b+xfyjM957OWnYkFz+0cCH/TyCPUwvO4WRzyyqbLKsXl4DgIFkgD4PNdArJQVaj9TDVBIOJQGlNw8bdGtS86+WWKwEdDTH2K63Mkx8eYkngFprYMA14dl92CnzmDi8H7tbzXd4DNEqI+qaG1lJGOmUgdybDOtHzNq4Gj/KZ25sl9DW99zoaewyc0c7LghT8Y/c1t1UiRGD2FhteE21EfULFr4XcZi9EB4sW621aO2gwbetumv4kyY+vbNM3/yxKtA9DDaa/N2qPXlsxgkLH6N8lJ6w0QlxM4yUabngoTVV1jWeU2+mEpMdBtFEyi1mLpl3FKoc6zKKLEzW0rbl/p6rRYK3wvUgIrummrJxRqoJWpKRrDR1mENqSnu1wZdGTtsKKIFLkACpOD2T1JVWeUaJRqGF8OrkD42HDy5EjW64XNQrmhl53Q5fBRCbV5wYM/OP8TrVOtigwPlSEPVyZEwpMU+vHq6sUEFQ27Iplg95ROKsGVjq5Ycv3hSLu3IeM/MPKsIIAsJ3PBiVBnLKQYDCTYkwLXjDATnOnZa3Hc4DO1/eFgpJyN2CSNQRixIqtCI9f0bn9L9roEKEyuFDXr3DwkhYIfbt1al+4NZZ345XgT84L0kdEAZCMFrXenEosAEvwZxBXg+yuDJeDe+tnGXiFUrnCnO+EJObl3KtpfUo0gEBWVqNA+DCa41VLZAABvL9deDJDfdfJpDgwi0DMduWAst6YPvFCOWBCo2SQDyxYX8bcj+iAWS9mGyTIs3c1tsZuDUa+nI64t5E+VgT38cKRo4F44iMwubGRznX6dynZqmEoN8Bik+CSNZaasYXIOV2W6NB2WAEszNWd+xHHFlBMo5626q7NjcmZRzNXichR9GVZHDR+ZWzSk8qxh7DHzHycD1H6/8BOGYUdPL4tiu0VfID62vi/Xwg310DJPiw2AEByoVEKMn9EEcO7hnFLAYyhhcavQV0UszAoqfRurtCKUP4zdKsCmCnM4Io8bzwpiaQulA1qIYBeLUig9vRaySOpiOcCQdaAfYECP13KJHjFOzLgQgUFu4DEyjvZxboV34D1Cg80HZ2NWpBAl0wZi6ipAFSozjEkxC1VOaWIeX7UJ67E2FxALKFc/V+Vok7CFyciI54CY3LSvA9m1s3uok2oAqg6vehYB2LjE/zM1SlZhqU+L9OdrL0V6O7OVI/WBneoxSN7+JQN4nl9V03HSM1oHCYx+DUgtwFD3zTvzZNGS40mIFfPYORTRZcUTVB4p0ZqMbTl3T+z5Y6g2/pPb0i5jvQ/1rgtxSqgOPBKJOd5D0PX9Rlrcu7AgJQNY/zemGRPmqpWbGyMWlFSi0JqjPxR3qByxiB47UmeXPcOeGQtQktlHjdLOe3h84UI5FRh7mM2oykg7Q7uOqdwYNBkHQmOShEJKS1zsL5nzoj6pErMpZ56UN16VeM7BmqMyq9sq/rOQybiz2A8rg+qfiPNwA4+ooRrgFWah27B1FwTYBmg5yVoihHBIP5TUZiL2MhHc4kCodey/m7KWvaxgZOZ5DgYDwVdsk4e/TzPM8OYTsHRZmvSMFKf+nglwpgwnxIG6bpK8x1YcoGfECG7EUwvCUk05d6Qko5bhIOqc3Ra/maVWtEj5AntDmKKayan/j7RuuOotopjliaDkUR3NXSseFM4nXQgPeAQKfsKRN58eN+FnRY6LqR3ESevggBi9QdYZH/LVSSJQ8hrPT5nN6KbMFBkGE8ivqKYgc9gQkStu8OmzuFTDBSL4IagJwEnhiGUCibJSh4BUO7aRtW7qnHOQGLwGeUjVnA3RrkWHxvqpADCBQVDp2YPjWNrDJYRTiwoH5cU2cmhWSA6GfJyYPV/cZPz1IrDNGJ+ZR7GAncglwCIoBH4K9/58wZmzV1znx1FZpYNvL5Ef/FrrPMwESH5Gy51n5YWMWRqJwXK0heDCz4eScUlm4fcy+USmTNuwMxNyAXIsTC+EADR7nberrneyPV2YPgxOfRzlTFNHiNmYeDEThH/hJBGHUijkiCGnKSGEEszyOFNoNXCz/DyFR5+NDEzdjyk+XLm4HoKyji8M6WPuNs5QFm0MfocOKcWkPIp3Je1lT1OinFhnXCLvzaaVbdfASLMPh8pR66UguA8GNiNLdaGaTFWn9am9Gn2OVROt5806b0yt100D0Iz1PGfZtw6ZhT2jM4J6CwQzJF83z+p7G0IaYZNZv8lugsJVXXf/+nP33yGJmV4aQjFT+Wkpb4o8AloZe664YzoM66CFaQEzywwR1pqb0wedjk2rO3KAJO5EQHUjcCZOaWEkWhrxCLhf3LgEfE+dQd6JNop6Ap99VBzP5hz9LkUW25ourhL3Tw+5T/lwN2M318WeqQ3F1JKKeNT7VNcV0KMnS2xxkJSL/PnbPZiLH07L2r5EBTwZkI/pbkK0JCdp7FtIz6yzFr/GjRZzk4NlKRQwuiFc9BbiJFVsZpB4eZPzybQRRDSc4JbuGZMjXRSi8LGCpJugzCcyLQPIAd4Iy5dIAW68cvQNiixB1DCsKCYVufwmCyE8u59lM5qDBBvkvomnoOFQpxV/XUGhrBM82EfLII/DkBIwBzThm2SEXbA4sTaD8b7obg4rJGYPALH+12GHYsXjdfyIrZWXJ8JTVmK4wdQfWgnccH3hbbSO7K3nJx7raOYqf5OUEyRe2+IcZ8u/ZTZX54RtGrpnXRXf8vk68/5cSyKC1CWmL+WoTsA4WjSVh/1ur48dwPbCr6WBihATMiXFmhqAUCKb3ffri5loa79Kr7w3+AXE/YgHoXxHLNB1bWHBkLT4mdyGHCcnBzmou33gpTRItmDgszYR1IG23dnSJxPlrHcl2z7/TNGarHE2HKrZ9cpXumLdnmhGuktSAVxeV8ksp4npnmIxDWMv5lQALfeYqE2w4EMF51wBynwa4tJEuY1uSVCH0X0knspQyBzjDNhGRM3hVtAvvqT0GFpbIIbmfzPSx1YkTfhF2OCgwmX3E3H3TF6/+IIgiMxEAC2Ye+veKO/a5QTR6HxQEl3DUMPN8Uugk4PkJF2QwNulzOcgralF+FUEBAQr3xDozWLrJAgVCzz3gaQ84Pai0DWUI1ERyIhYHgNcUNwR+a8ujW3OVbLR5ZbL8sO4US2qE0eZ3UJkVdT8s8l6cXfvq2nabVsRT1f4hEEb9wUg6gR7f1o5TRjaBjgIFY1vxPJdIfrl5CmXsYbk4a9kfpASn2OQ+DEteQRXIwohAXIzGJKW9LvvayTdA/4MIcGBj7GbIfjc5OHJDbqxLHu5XTk1loDZ0XDcHpXpbf7cea7k9KIemQ1h5yK6SJo8CEPwwhklgBpFiIXFOMQ8HILHUzi81PMnsJIXMsGOIYBIGMd0/w40d1SCiM4/DBhqcDy4Qg7nV8FzSY25yRXtcQpgv0NnE3tVT9KJJ7zZuWHu5vbudeDdLxcI8TINGFVvdKmpIQ2ukDs8MQOIZ5z4RVIDLRM5ekDPykzo1fhIX40Ljarrozqz/XJhUUSoVA0iU+MRl2glxK9UdNKxF8XpgRkwBrscbPTb5/VE/TwH0I5Utg4Lw3GMDIJAX1TnMeRsCbK6gfxXBdcMpKEsfRF7huWrtcKfE9HM5pnlw+TcOoVb/5hgHHBggoxW9HATpUPWkUwFpy4IN7nLuqiGzayvkuhk9g6WeYl0NAzF01uFGa2XO0Ptld+CqV1gYX8Ygirf8RM0nNP3ohOvc40V7AAwcn3YRce6nOAqNSxziQPiYznURAyiZ6pmuTpbZclgpvEV+tA+QoUEq4L0WX0I3V2X5mapgNKLRShIyROFox/8KJnNOc9GCfamqfKFVDN5JQ6+88QHDZ0Ijku9edafRBhpaqxLLZRjWZsnnOlHapJLo8mBH94VaxJR61ZLEMFmUSt74D5+PLJotnOgwDe9QEwos/cN3P5CmTKIcfvbXnugfJPFLPapI9c6jNdCDsWCszDpUlUEesXJhLWzqC5GVdNZ5fV2PQIYeLzi+1XHxzFdRj0WuTDorq6tU+Wmdz9VitJEHexI/2XvlV3JaIAzUTQEJJhgKONsWmV1omnGoMRxHjfK3t9suznFWmYiP/T70aUMSbxZCUu3/wV5/TPfSczX+qJtoC0IQJxXVGKatVSAgsFNifRk1ngXkmCCoKfktKQxOnACMBaoJ1OnesSwKZGyPXwBfUwfsyUBAuJ1edAPTZg2zY8Oi65jKircsRF9yQsCI7+/dSeMB6HBIvHDE8YsAHAZiJhWfSU4NqOYe19hUg0NX71holejIIn1Bb+DGk4U0sRcJU9C728xLmc0ELN2WhSzd0+bFFfC/eksKIMuI8RaKIZafhb9Cx6OU8zm6Fxjw/hb4AZ0zNIEIdIOtBWolSiCiMd21dlhZonrR9PmHoRxFHSZSegflH8twcfxloLlCzbKF3CfUv+w8IjLorGV3brZBVOPGEFIGMu5lWHefMJ3/ZYuMMtR3z4QbWFVocgoUPQTZv+7bpyBJ6Z0/OukmwC4feswuEpju2LI/xqeGh1kDIFz+8cVFmPAABWU/vN94Hr1o73oxdcr/ICjO3S0n8V+TqFE8xCih5xWaxIF4KAwxnyR/FLyHnNoabQpU68JRCkq6bd/2l/6kf7i78O5iX5otum3VBiG9fPaioBWam8xPX7SW0ZegpMI4U4JHHJB+UdNfv2UrXVrcNktDUP9+r+2uS8AOin/ZZ+0z11IYpaeEz3he5hWhaOpAV8Tg6vFLyZlSWjiL8E2GKmQgZ490k90gSGb/kVJFBL7uhgiRnbjFmZLD4z2ExU4teP9WbDkpMby1NELU4NZ2d504TgQynOWce07Q4PoVBq/hHIN5SvglO/DWJ1Fp17r04CmwK+Cg8HI+0ziKKX24KxWSgz5M+/E8JEG1KituK3VmP/++beJ9aeq4L3n4/fORhh9EI9SsLvS6Mw3H7qQNcurZrfcKZb2bXPZSA7PpIv6W3DwC9G7LEIBFMYBwE/hSqyv1h0BQh2MWB45GyH1fPeEwdUP7hB3riHT28WSlG3fLlhQc214N6M0ZmWMutbsity2ONgRUizcmET0H8LGgwmHz4PrvwrRymv0QTkin5vL4Bm7Te9y0v1U3pjgYAcnOewO1z7jA3GwMu/BIsoWRU/L2UtjLG+sNmEXgvRrwRsQSCrY/6ys0lIcofgZxZZ+9V5BAJbxxe+awyZAC58RbCoYbxQLOqbssHEqg9T2VxegjIwzgwHi6b5vv6mopynOrKyTJj8CrzJOvBHFSJmcSHAqNMHxlj8qpzTLtzBWKRCesAyxIBXMR1zF9q6eyhzJJ48mGNgsKVQAen6p8zw4aW/X3lwc+FluGW7gIyv02c2GDvmyJzasDoZ+R/rOIcugHq9lIlauf8ucxqRJ2mcbHy2W6jnO3bPMsFhZfo5XLxs4Y+Aq9qBpllYBTpCZALDz7ENPLckpOGDkQEoHSfJ7snWoVIqdW8YHz+iyDxJiSGDXA6cA2S3FicGD5nH6MTmmUI4ba+jKq0bQpW/JS8aZ8Ai5AH4HqYIF9DvEmDG37Y7bWDMKhW/QgjBWGXPuuA9FKfHIVhpf4yOgTDI74wpUEUjrTE/QBFsgBLzCmDUFaEGEKW3o7TybHX66DyA4g/w6L1/aaHQV/REkjzIVkePVfuVrAY/w98pOR5HK0D+CbNmYPVW7Vs7DyR966KMndPPXWZhMgkPlXkZFzu42cUiY6w+DuZ0ZgP8QfqbVmFCQl/3rCmrhLDlgHJwVHzZRuuzqv7SGthd6roiLPNz7F8McqOZ7Vb/OGBUYsh34FShyZJC2SjWMjWANkJiCqbosJa6idhwM85TZ8msM6tbJSF0mP/on6C4alJwQ+E30XJiaXspQyjNp7q829XC18/nh7HbIhDQHUqz09ouc0bF0TF7pLFBsWgBjQ+96cEIiGx3n7VsGdsV3T7D8A/46ySOsuSLWxG6s+u1vB4GvWUTjYT+2fnQi0nTCDsVxz0GJHDQaatoHYAugIAaVEdNcOn3GEyt5v+W74UAypFesmXAv67PxYblhKcpPToy+XPuZOwdoUAOWu2YM3MKjFU+xCvd5yJ0gw8pHk75YSfNXkZaXgD+GEYGSJBitLSput5hZO06mHI4QWSjeXceiBA7+t5Dtx0CwX2WxV0XYEzkoaeQrw4imj1g/MKr0xAMsmCEXOdjPb21gIxgkcMXbyHtCjTBQM8M8ct8Yj9F1Gqwuf77VEDQY7luQ61XPYrX6zlI8Kkua+bAdZaRxfLzLQoEVelnDxc+XD3JrYombF2kuqOhZlUMPNHlbJf07VHuwFjz5CYFCRXGacCJQ2p5E2ESJbyGiope9mvQGSwin6aESFhOD/SVXt4brHYpdm3X9ON4cKtsRl8OorNkxqp7wMBs8xCCu3qbqBZeznsAlWowxZ2+3/FG+1ViZHLo3sEqqPRUiRHGEssdiFtCJk7EoJQDHJG5rj5iPakCka4+QhZ5mUpUhzHrIVDiFcA3PwtBQ+MK6cJmp+WT8i3UhcHUXPJGO89UxOB0K2/zvRlLtA2KINzGfgsMwfdr+p7BQANdhuGyUFzGhVpWz8BdLVEVecFj0rx9+zZfttaMj5QdADnSDGgtxDhOWqGthojoFY8916RFhbG1nIbfab4x+5XJDIDiVI4wUdzAtI71rUvXC/gvRsYpp6lLjFMZxMOiZJZqEDP2b8I13Y0Y/TLlDTR8NF/k1SsRz97AgAhitDEiNbCIHbtRU7ERCymBCoOGjABFKuEw6JxpchTXgctS/I6/M9HiyM37WJHpbdlAGxoZ6CS3BiqmfzljzAgHHrPgIB6mP+PlZ4OqbeN4GYVdADvYMRUb9q1afQL/auFLozmx9pSiEqA4eEjBQACjPvOsY0p9SHkH/qSrio+YDqvhR5kDTV7EVcrzX3kaBFSEMplSITCHC73Y9pM5kCYve1rEClO3Nfsg2TGfwjznff/o+QKZYUrUDu6FDs3b/ICy/xpoY27TVstn0duvKoN5vjwnarcAk/5JhI5ckrb0HNCJA8XaZiOM+RKPX1ux1ss9w1w1HNg13MhL1IWZG4yDqSsfuZVjStqnz8Vez2l8Nn/f35a3m3vFQ/MuDs1Txi4t6pRMBMiDLis4oAcIVwyfuwBJRa0UBfAGPtA8kL3uLXY5fa8JI+768e+TeM1aCqC/jwhO1ljKV2FGqXUFKWG9+TDYSFEuYI94CY25InJSexXqkW51xWy7urywXm8oqd+hMH2i9Tq+PLTlyrBmdmH6AMCov4SbN7UpFOt/VzF3Mlfgkj6ogjKStQweGBZOEqmJOtwoHGPwwi0eIrOKCSt3SYRFYzVaKwobtXbaIxHdY4En6h1SRkUr6RnzffBLaG3SCKGA2j2HVIHX8EZQd2wOMaULEM+zAI48mspsWTgNtRDPxcqLS/zaxFhXtIc0DU4tEhoo3AxkpTpnz2pigXzDXyPFq3Uiq6doOf3qc4nR6aE8zUNSwh4KNXGZTYg06XXx6QG800uqknRdF3gH+wRI2T4kjeS4G/XvfO5gHB9ldjKxE6DS+scG+Y2Psddp9SmWAc7n9XTeYq9RQLk7Ktn7X9nr0dDHgW4/XMDZzYm8z6flRn0ErVW8c0/d/vaddxr7mWSd2yCfN7mKavFy8TV03lie7qkS5sCPjGSKmJ38k5QszU+bO9ZEtIAw55EVfC0/bMTuExRU8mJ7AmNyRmK6+JlRET73SBVAfTFbsFdzu0KPJJWpJZCPXA4WZawMNY1nwVWo6bBwWWFWCEpc+hBWFQWKe2roEOvxw8MCdfbJuyTaQayMhZlvk56oNfoHOnK96prD5J8zbu1R3TQRLti+BuNf4OBjIj3Njr5aPCZ28Bm6sTR4Fj5BFg1dBVOS0wbNZvlEEIfSC+8v2g8gGWBzWGaT1FsLtBRjci/gE9UuBEUy7r/2cIU8FcD5k9k80M4ZN99TgZMbN764/0UoNIwLg3MXP0Jolgdl28kWdONzYhCTz15mFG92zRO7oH93VGNSfywxhaArftHvnH46qAj63xVZFRZ/+zfCbLn8b+EO7HiWXV8drgZZkQHskanJNE1LiDPxsq8IJRAjHkaec8dviTT3xK8+biodxipdpSFO7Y1BSbBB0MhbHkvRqwzagExFH6neLI0PO/NZuQXzSfrgZ2PYly3Kzlh3MzH37QzKqEk0HTIDtiIleNzCBlwKZCKmMShzUA/HXhEr2ME/mmMXlQBbYy76i878RS1W42jeX2qrYdk1T9MUZS6N1jBcBSCFgKgYHlhUI45xQIARczg4wOhLWRk6KksQXFcMjsXVFwhBuvnIGQq6fdxClRORkN3U9gKrliv6Yae9To5pmYtep4lDzMgnyuRh1YFUFFPOqXT58oIKXJwboaxSJMW9igcBbiFMdeYJl0A4bHOcm3DUhDemF8uVUglUpchaZ1Q3R1gGWkda0JKI/k1ElTo/bANkgRBejW/zSmXk+zi0tTL9nHsaQSkj/r9Cv1Z8Hf8YCK19MFd8zz/2GoPStEZ2ds6OnhIVhYqQ+qweC0O/5rrr9YQjhPw+aU1dWsxAkHcZToGlG9XJjD/eR+46lwMZMxar4ZCPEX0wIF8nK5ssu5XF33ZZyymYuaT5d0vVTHEA4e3x/Y1oqGM4QqASbEdbszsAYZFf+6Eq4/4/cupvbZ/lw1kO6XwI7I7yI0UovqCld8LQMIBiZCvnpPlcR5dSQh7RfrzMfkQ8oeT9aSsCAPZvYgEAqANgbx4rHm07ITavBiidBcqlEW3lzxNC1kRaWPgrnDb57fnPBLX3nsdEig2QvZw3lWJqrhVpokbYXQYSdB/AK1E7BUz8Vk58cIvqydnSq4Da1jbEIoqR1jMXWE684zPH+sQpQ35pgBOQxGF8ojTTpqBEDeO1csIDMVG2W6ptP0p/utNGimKXLiLM4St+yt3kbcrQeVDE2mRr5lAs6BHbChUKoyMcRLrnS/Q/HSewqtx3L61+J9X4tN6j+IFyJ05sTuiIJKOMvkKLIytTuwDDmX23ntnoTcwik8kEtIql17414zEDWlrYL868fla++J4tk3vl6eEJzQmgHY63kgbOm2sdtqbhId8L0QWMGRNqef+zIGK/2X86uYasGLV9Bz3rK8N+M9awYODfnpSOAhucJ1cxYPzZPQjz/jU41eLYCb5BBKWvq9XnqLt0FjOfGbL6ip8QINl93AuKfBzZ0npTTcpqNtqP5C6ejwaMh7ixzFfTqEZ1uw6/ipJjeRuPGT3D6rGFiaKoJUEwA9DJzLOeNQif52RbEjbRT+4sCuvlyRSvdYBcEj47UTbwmqgK3c+EG2MfG2DMxlsWWCyaHmtKKuSkIzOcW+mzTd23yMD3RwOsuqu1+2IQV01lMBI0e40AfwcR+NAG3bGsMQMATeU609xu3fwU/gZR/XrXIcfG1yhHH7wri2Kl2S2yHWcbPlBJ55iUEMQbxnPhKnx+IsBTIbK9k9meFOFHZzAtsRgwOG70hICdWA6hQiW/LQ6/QKiAUqhhDH8YkjlnQt784ByOrk1WK8NPqVJFvN68F/5FrmWFUHb6YBubB5HdwNrpUk0WGWKJlF6cH2PhNBghDAvHMa80cdm62DTUaUf5T55vOIHgOeCFGyRhcYJ0lr8KipH0PDVvCuo9NYCz5N7oXsj5fy4CwPWQmQyXDz/xDDz6qmNm0U/LywnOmYxkZGacVH9ERZdyEVua05Qx9IFUUS/Sws1gGCHPKUfSTTYtOycoyRijg8psaoccw6JQBCeaMVqr2vAjc1rqmN8C70Po9Zkm/EjVX3sM8x4IZ/QeqtECAIx1ohoUu2ei1EA35fTOuJ1Q83IoYV0CRWiR5S+7MKRc95/Gjth+2LQHRzBPpQJBhWMuuurtc4xsiPk/Ecnmj/OZSgctLip93LB6Zme9C+h3bKJOdZ08suStpqtmdnwXq1tVx+mR8bjmcAcIuoBEsxIba077PMV76r4LZUpDOfbiDA1b8DDDM5HIS/yKSAAoaCSZoPMZrlpbgZuTHZrc04H8DrkXWPRe8s1dNdRgCs4ozSYsUOFAs6Y4x9sYgDeQGuIdc3xQGuJDmFg7tCoOqeIYJIM2R6izPG9vM1L7DqB1p9CXwaIB7NOMFAPLWgN84HcDKRUjycMOmdmj1FCevBaqleEd66hApbxM0lnp6+KLq8spALjgKIho7PB9wkQmC5JMruT5nF4D+b0GDvqoBpbU5r/WIm/n6UdiWPuDMdcjLJLf7Dspd5bTVSIcqc8bKVDXGx6pQ405jiMMh9vE2AoLlLI7lm1DQGto53ZjkbkMEVcEhoLzompHKtbWlBiujrevC0z1bcq+HzsA06t7zxINP7XUjW6/IFKbIB0HmnJEXivEMxAWmiw6F+kWewpSPbdau7wkfBcwDqdPhokg8Q48n1zoI7AyHcssCgZWLrI7X5DzcDS6cuL7ArY7K67bw9pLkFjOF4F45GwacwNYWt6clXwHU3c2jEpZHhWnU76QEEiKlyRJ0c4koRgKrBnz4MxLglV+8v9LYq79MPWlkLeociOdtMYFiqToliOx4na438Qdje+nxkRXoB8U4es/9BvTP0LQNGzH1yQrEfbAJi0iOJ3qFX6+B8TXJvpOwM/6DNfYr1zWXaeCXTyjTm/q5WXJuc1MxcD9EGv4yb7hory79Y4IEysePXKLAHAOhpZvNRx6JfxVGfobktt9r0ZRTLDqkEtoT8qdDb3ajUp3JKQn7xj03mSmnCI1Lc9DNc5Kc5ODK/cljxDQAfQ/CF8zpc3b0pAwNKT5Ylxjg9dCArUVRC2UaqYOO8QnJ+ftzmVTKI2AU20WR9p2IVis/9Xr8KvN4zu7Sv7VbHlPm4TDnw1KZOLfg9WKaYwNhEFd+o5jY0lKHD11SgXJ8OlhNrHCEELEheCMXAQ5eeD38juX4KUDjZeqqI8oESUYFwEpH2HhDJ2S1FoRikBdHJ/4OqbP8gJsJSxd0Bl5025pIRGWernywxgW1DUzS33MOHgiW/S5pHakSU1/kKp5u7bAJSw8fQtToi34BgLDsK1quDtxS2esjD0pX9I5/JTedXIFZrSrcS7uOd+dpqMbJl9DPIyJ84NcFV2On4Ml/Fv3Ex6h+F4ZWm+G7ldzOLwV03TgjCAT7yBRZyar8qpTAArwY6BW1dswD5vFrKQ+AKEP+L6ApD9OBQGOgHvlhEhdck16VIt2Ld9SuCi4Ot079Aa2WP2/Fdtm77YTjb4YOjECwGF4ByOtXhZmWCCS6XJkw3jwTsPXfMDgFY5lKKs+sHibYgEpzRIf9UJMNB0XTRC1smfkdnxG5cLlzu8zo1iALtIZksFxngjyJpu612yY764oZLquXpS3uuXWIDX2wAUWuQSZzvdT1L1GCEDMKQaCJg/+Z+I9NwiKlVxTMVrNCA7BSZkjtaV+2BlTHKy3lJx9h1g/guMth67KgtiVePzx4HCQU5zgIdm15lvg46bj7dEfv8+iVxJBHoOu9bKsLGhUOJ65yPaY8NZHwZEEDnWAeDl6nlfqDaCStDoIUnzBbYGNtwwkUDzyrnJrgsgiFkaPP/3lUh82eGKHeQWDmBsWDKGexerEI6g6yCLRd7FhLN87BoiyYBZj6jZUWymhVKriHYRzKZGR8YPZ/J5TlqYLHoekYSr7eYc0X4aXnU/Gy8DgUQUHJrlHxxSgASXs6P8sGYbWRWerQWMz3ytPord+sxW2L2PLqtbhmDayghXpxFBiZHwycNLssPQv04zFBiMqcwNtAQASbJModv7b+0pxfUJEWlVOamn4zr88/6KiMql4HqJKvByKO2MkKaoxALvHrHMNaKenRQtonm3e9IA5vikOFIjoFgoo827GAKIr3/n4p2YoijeWO6OFK1yl6bmtLiUJxaYCV6hPV+AR9VdhfITv7rm4fD5huw+AfVIv5f1yqzGErEcpYGzEkOzQL+ZRLthWR/jzLKKk2dyF3OsWEcdAHF5F7kOlUX+eX+6E0b9IgZTS6ms2czRA3ZRhWXZ7/MhyNMj0sr4AqFZgZVF1TnV1P7ZoWhBPIkyEORz8V7QsUal82YaIckYxtCJPqiQCKUaA8vMdStlIv4qJtMyB+KXwftX0V5HV8Lxcw7tIQsJtcVrQMwWSpmNSEF2Ycr7BZfI1yB4OuJwzUYkvBZKTEGTvhDRX86tNzXPKJxdpqIm+olbUqrw67J0q+PAeuQD6kOWtrERIb1L8dHHJuUUxEnDhXGfbqOmW/1z94s6iOvXrCKp7FQDwNFV2rltuBs1mXedqqL+8Rt+Ht493o0W78wZlGF18/USJsQu0kCHdTsRoc1GWQxH61rRM6hnjUm3ZzopYBOjWzh/eW6tI1ZjfTjD46vCfZDsYpBlPBje4wNbSrS6mKnUeF1M2poSKGdUborWj2lDgUZqxZus+hpDWwx3j7WjBSsIXo7/8LsRtjjmRbrontMF6DdJks10M8sv1veyjXxQXHcdZh01/ktVh8QHpiMedFBkDAHekxlTgYomFmgB3zHhFg0L4YewqDXkF6c8TsJOGdfrTZtdThBMalkkQ1Q/zCFpiX7ywjBSNBD/JcATRUvS0STMKZCK1xRDgWgn54zZqozGM8JTEIf5igN08koC3wkRVqe95141JvimWUSmnKEoWagtGPCZ9amdnzWKmdRqJxpo/i84TmUehi5bSeApmMiPn1GGD3ixSmW0ZEZKfbWb2vse1NZKL2Z9jrIGVtp4RAUrbgcD/xKYnIpMtnr21qZTFfYqKleT00tEoUhxsgHhEvufB1wuHyRrp8KE89xQIg+Xf4jLXogWYd4Xikuemn8/bSNxy/9cECh5blzWbln9LCR4L/cpqa/DN4EocaAKXQ7RnD4g8wAIoTBwafpC+TXE/LEoMsN6fahGTJ6QyxaC2UYAEkO8BQef6jHF2ZhHpWZiectdJwKBiuR9L4409LZ863q1IN8nkO0rimAP76Rpkw3vipX+tpd1bH2/irlE12LFxP1SNTNvhCziUCjQQiCvGwSagBrknMWHSZjstjDr7fHJiqS0A4P9GCIHbIyuRQ7u6z6K98X34bpeFcm1MFW1m7B7XzFEVHrKWiG6EYdCw5B0fKyYTciPMoW1I/kNkPRcaQ5tiTAzuoa0YhpZtRoo0dA7MB4xf5KHYbhohOeb+XOwq5vpTmO1qi8iVKHMmr6kUBxHB3wPrvhrm/WFdcIDECMQ7e5/zD7lBxwJTX41txBEz1sT0+qqxmLil4Kd9DMMZFvRKHcYBj0e0CnPXIgzuzdVUMjR33M8cLlOSCSGyp8fKg7bNswzWFa/apuRZy4dqkzgsPLQ9ZBSLHnVyq4o11BmXeSL8C8vEN0SZWT+/ovX5d7nWQwhS1FUVmy6lyoNRsEIJI2OSxGQJ4dikmouF+IePbguYh+jiuvRhPQCSsrKUeIbYbGOI5gvwRfIELnovIIGe4u/jHD4Kh506SekoWYSOub//Aufq39tbchb/J2F6F5Jtban4FQ1IHfMIPM3UCK/CWMxo31XWCWjM8/+dxMP88k39IEN/0Wov28CRnM8mKds0kwihFEhFEkxfK6A+DggEFT5DcL1EICCjwSafCRTt1MDP44RiChJbNaPZUzyar+dlhOHQ5Umg2RA34gsw3A/WlJ+mT1bzcpx6w4Ia+FWdBlNY3nIi2gg2yde/yur6YvN24uqfO4yt5TVUTTHxXMaB0TfbqJtsdCNaRoG1nYmy4e6whYFEHFAF1frG0Rn6GLp2oFMBooF/1tiwgtT4JwmTngVyPTfWJk4oBhxWzA4OGZ0rFIZR7w/Fe0YoGK46SqmjO7D6cvmxSU8NEzcfvq3mauQWxu0ULT6WvSki5ZYvGTh+VADLPJcR4cNe5B9ME+DKOj6Cl4f/6VZNvDD/2VWA17I+FIsiFC3DIiRn+GxFV1mEoPad4PRE3unYww42j7T/ngRSxrAl9hLJWef5+BfBDgDu8lmQYSqmE/mCZapji9vF3OBOJXBReZ16jbT83YW6vAi4No60gsO2szeC5DSAAlR6E5wgASqoV7v+bLGd5u47umAy2o6Ure/qYKpDFLzthGvor0UuKHTNq4x/+A6SotuXgfuVa/WXlg/4C8E1wJTN9em3uG972bDnHi2/v7SLg6oysMZ59wEl7hOqzRVIRrog+Ljy+hkL9mqY/wzrY2SSiQw2icbqX2qesIRDIhwwvUPGU9lFqqEmLHiRKDG3VuAozHPugHNXLt5Gf5uuTVd89UCMnEmKHNNHtPVHK0gjryobFxYRpLYUq7+sNZ59DWKQfhULQuDXkDtQ20Na45EiPa4XFmVaHEBjKmqzOIVc0iAuv1DQEhQ3XeLRU4+sP3Um05jruMNN5o76k0kRfCIhDAOG5f/7zt9pYYuNA+KiS84DP3k0cXJ50k4kpcQe8LS5lRXX2x4uNIGzVO9JQbZYqPw4dbZ4cr2ZbkfJ9TL6K6n/FPFbbqvjonMDx8Vw0mi4xIJyRXkSQTCOHX9dMVCwk61g+DRoyR8TR9syi5lrNkcd5l2iacN1eG0V5kqmWJXSqSrMrP+h2GFOJaRalY6uRyk+ICWVm5TGnl5kD9VIq5ldBghnUqlVsi5zkJVN0+BLCGUoZbRIMuWHc6zCbjFE0pb0ABvlr/X98qqZ0dW0k8KosDvtsEWZvO6o9bYOkyJfFO5+LLsBKFlwJcQbVeInmZeTN24x0+wlVA0Y+k/0heavGLj84M8QiJBTwZcf8sMoRXi0cZdTUBW3YqiyV7VUk9VSV9m4WK1h17R4d5DcIruaQEF2CJNE3LEWoLIbTU6c6lSvybI2cuPoPFQZqtn+UTbuvZiRfXvnYQd3CPq7O/5W3tAQ0s9I1BPw11MYmLk8PoZBIyYMfw6hIbBJUIxVVGzYWRoKw46wkdbMzv+3jJkYF7bQB/1D4oomaHSfFFOHh4Q++oM5IN5+JeGTcmXnVi0jm22eiuzGdCFzA6+Y1jki2Lu/Fbm0lwhK1oEsT1JuQA/LkdfqlxIAcEAgCnjYkOZFo8aPVifN6Wlz8CCG7LJAAiNEe8ER8gBPWTGm01NXA84x/gohtTG19lGS34NvcdicONUd4g6iR4dY4HA/ZDiYBHzHb2hi/INw3F3fAA5iuJl6iemsvZ6D6MiHqxRn3QD8A44np0tue0k4wlJm4gkFH0Eavvmdl3GXhTbeehJLPI0pwZL2vZCw4kLj55FokrJDLBLQPTFosXszax1I2Tk1Mc1hvs9y5bN8vMtQ1jXZX9lp+X5rzNnpvC7HMn31b6dfHJYqM3EP9BqrqFgA62CwzhvFn5mU7hMzcC7Ee+4r0n64O+g88KwjpL0n64a9GXmRSY2ZKrPQvIPpNbgEZn37G4dZdiP6AP5ykH6S8+osKYcCACxQMwYfju3L0+h8ArTpLmDnVGIqHlMG2vQS0RHSk9/Kr9dKR8iZvj5xMLZxg2GAQIT5LcmozTc3KPOQfcBWDwjF9583yEhCmBcQccT4/tRABsez8oSkVvmQ4NagjdduiAhimfJBqQ3OY4gZZDUKAS5fu0kjjegcAMU8gsxYAZE8HMRiif7k05GOgKHtwPY1uWWlnJUbumvFtRO28YqsR2bXp/1191xnKhruUOLu9MFCY19CHcKShYle0tRdLF78LDROfuwCiZUEybYWXrpVwX5kxmkLCq7Kh7HdggIZNclv0XhLFSt+AAPvhrXa1XHTJoZZgLfwnkSW6m+9/fPhNaSDCAHNtcw5QpGfofiakKrOzJt0iKTM8wQo79XJO7pFO5BmHefcX8dkrM8w/P5WNy+DxwzaASebuwyDc9sI9IcveKNHlFAH90Y/T/g7jJyCclMT/xZHT0nLqVMCw/PdpoN1tirEZYErMFwlKMLV/IsRnQ/Urj2FfVQ+acyUry+5r/G+KZqeKK2X5MhxRdYXfrK3gh92ILedVljQz1jjd2TbCv/xRPfSX0Osey1HSeK8/K6q6EzYZViOpjuiRKq6BFVGTC8BxO2eMCQ9uQhlkcw8/rB+wkcANZvjq76njgUfj0NNkU2focpgx0pWCOIUDxcKxSZKxNLG403Q0sWf0kGf2VwUSh6US34FnIIVqOn40ZnmujnjVSMDCCKJ2T6QLz7w40SqpGuezIS2pCHi53voUeEGPU72u89Dh3gfTj2IXk5xOp9fODEEydU9trJiwqFR/dKsWREuGgBVO3OiIYToQ4R5QUBczGXO/zqUe7eVJSXERUZ1xWlLLK7jjj47mVJp3LNwtugLB+bx9bM0iESO14EXi/mjWDooBT1gMF35V1CoBayDx9ViYngkEuX5g1C2euErMGFHRD2ooZLqH2CY7l0ZfKOfMMo438dt2BkCwE/exwhBydmVo98evoR5vfHnolmkJzO5qkcgVXBMD+Gfa5GxQrV1F2CmHqQyu98UHuxvryRJodOa06WPYpOXjDOJQi8uKC5NYkkySOf6k78I5dP3jFbOxokShZ7rTq2SAi1iEembz22vzkpcHq0ZfPcxe0O5iOlwkRHqw4N/fp+aHQ6acDJnc8CtRbsQQ8wpFPRPZ5S76w5mvlKiKrXgrxqb+DbyfK/EoYd5fNQPjmYaI7GHFMRaTglahyOBzo2OEtK+WZeFoTR5m8atyI1c0NaW/iJMOO/nXAUUsSSD5fBYb4E7f+vcPCR9WOHnWo/cBAWxgY25K/qnHLbxfCH0OEGQv0FAuc10XBxzyiMA/FD5Tkx3L8z9ZHJ9wQ400J0K0oXv5SEgXWadTdTnV6unSdxrpXxkrqEtQw2oN2GuNr1M+Sff79Gf3/Ma06h6y0U4sekdJ5DxBM6/3kLFGt57r2FUKbosuABteQoggHcDvwfjryW2yDI6GI9tqO6JUCXBs5FfUmQ1uEVsSV0I2nj96hwtAmNAeOiExKROgmbzjKqQuNVH+At5aXhqUtBH7OYowJ0GMUsWO9vsw2T/141IMG9uE/CxELyuRk99B3ZOApjZ2uYNqmGTpTo7OIkKNiuUhhrak/WMx9XD5bWXNvCbF4aHlIw8abduXXrwBOLMk9dUaKCcH8pf2trzUc8Gnhw0K0MHU/OlN0auiQkeLxoxjcg900DKxc/QYTOYLhYtsWPFb4tgJ9cwvSVdfgLKIwsfftOoAZOHeFzziWCR8K++dilXqv2L06CsQ4vG05FnLU27aGGtvUShpvOwLMeTCLEnXPY0dYXKamhCzgSwNd9kAa54XXi0lak6VUIW8P8pGSz/wYnDCBvQWVpPlzfthnKvJZ193nZv1F1JFkQKb5DyHMSU/4gfFH9GPJn854ccuxKNKetHdkKq+IeEnsH5wtA7VJsvd31ebMGammkqeVMX0BxL0uYQ3grJeuqJ6R+KBdyFFn5HLCzJM5o4oERKgbGX0g481vSAtYE4zM5jodDY3gsNmlLcDU3SNwiB27KrhFI2hSghdNfX5i1lveBlTQo5Boe5/jx5BbR3qABLWwUDA5IsJygMZJExXsGMdhsFHobtPnvAq5zB8pDvjCOnSuj/Y49CIlUbPKn3oU5Cw4RvXoPFgplJCKNE02ZNMeJxkiqo4obgp2VidLzi0Wc1myQXpFm1wsQwhK8QRaeHSAAPSJwH0L2rkXWaTaS46x+Df+U49rH0dsBBbqCVe9My8lzLE6jm86Jts1+IA6RDI+EPeC7jDJFN8Ca1UkB+UnW8aLzgJlvPQjt2opNggDiTjslPEy680lwI13mZAKG7aFRsB6g1bph0fk9oQHpY5z7OQ6poiXnG/pj/SnzL1A0yOP6Qg1K8qG7MjB9TILEM/tSGQQRKAJc/nn6APKduB+BuJCHVKIyh5pAlbkVScRpXFsnJGrfybnWkG4AME2Tlw4Aee2RU9zQWcl7eUwQBlnSz0PoxfSEkdjE0XLjRSpG0iUbkrMto9GfDlsw0IihEupfHEx0/00OXkNZKq/beBwURwL3/beC5TdquQ+QD62MQ5zbZzTf1ZPMZ+pn4BBOIVQQp4LUYL+wWMcxzg4Y6mgtrcUbRVjqaEe3mEFIRJ4wfJDFYPsiy3NOcC9cZjpcOdk6MlPsmOjyyKsKNxE1Os9msoWE7Hf64VJGTI/sKS5hGmTmRx7mNrYabE8jYVGaJosULhKewOcbGs4rY3NIx14ip0MQpQTkEGEU8BClFPAQoRRyCEUzuBIwFPPgOniPVUD18/K7dtfJ44tvXSSKIChS6vYAv/q0zjdLHLCwHwvYkPp/ySbiMcgwWGheKEo2NPiWb+/uk/9XodL1E8kg37KLijKZ3a7TsHZs2kN/A8e/t0Xt4VP9Xl8K7j5vODc7qN7lFv68ZqUn/jwTlDq6OArGuDIqjm5mfBR9DxRxnw0W1hdcd7h2c8wwdGoalhKuMRSV6No+I+j660NQMjiIGhALHY2IWVKhK28lXl+ph/WWz4e1oE72JOZGvp46xKxF5BB9l6oVTB+J1QIBf2m8VOlKBCZKq4BWblUdQ0PyWEQWVVMEiQmIK6fiDrt2PulrJRXQGnKj3upGpRg+blJcMw28kn6M/hdI6AIHAzF/JDqakk2146YKVbmeA/EGGX0x5vRzwUEhwYRVhYKQThv3amEVTNHVAZEeIY+EsGp42KvlF/aTn6GD1Uw0upLg61mlaRPN9nk0mYsDYvirOHQ02BcZT+BT3Wq4KYAwOkaIKmKEhf4S/nHGLUkUh2ErybUSuricPmu5tRpRXX1dOwqccxeOexQNUqje060DM/QKAXRC6ZsYg6eFtj3PTvXOgt+GqC6yoy+5l7JhxmDdMAubiy/60/ShnAyuPwb4eQ9yJgRoxPzxIt2ZN6S+3rD3pFGbGmA4X8dUSpoHAXxQfUz7QYGWpVQDBs/tJJ+kdz2wwJhpj6+VJXKrTi+Z+i+BunmAgAfOcUUMljIIirAIgVkMRVgkQJgqz5MJhk1PMUDMU9ot01aBCi7pUJSbAMDzLgSJZWRXhG8i9Oxm7qScP2kYYSn7i4AV/oQ1rv9bgmcIMfAc5O3H5s82QyQKz2ZQMaD6ruVU20HgBKFgNCwMIwdhmw6xxxVRtYEpwt/ouLnDBug8ixkWBn2VnkhcggWmUQbFN/44W+I42eqrmZS6ZK7XsGvsdxIxSErecaUjD7DarWARlmpHZdMaSx1aCY/TeAq9pPfUS+w/PQ//6V+C7kgqpzkwcFDINS3fi0fpZEuFRkHRJvvKs5Ez7neOOjSNBDwNpUzM0rtBiPo0XyTZalTwQ8l1FaZdMoHa8SR6AVj6EPfx+irUWhAHEsZ+2mFUtgs5rtvUmWbLGBHvPDGn6yIMENBgI3U2kuEIKbS8+519HdZDZ1gku/vM+TEB78s71LlYyUxFW8FJPJXxBF8SUGVGIRbFpGrEtMFt11aC9AqSaUEJJZA+wCmiaeQK8MBqQVBsUIA+f48rZGjCCHNgUNp5ppcYfnZ1A05ZxL6/1oo2mK7cuidpEni5foE4YWPUL6qG/VhT8fAiEuVi7zJFJf/g1QU6SBc/dqjbu7HUhe1O/gkGK86zbyBrWHRbOUIqLRDnCnmrq6OQsCK8/ZwiJQFf8KqgaN+FP0tK18vGWlrCS/mIs0TT+zsrEqVPrRSpPpQYHHg8OVLdk8alLM4fwzQKykf4nCivkBQV5ztsWr0TWzRWzFvNmIeHve88xQbIOzlXL+GFdavJbJcQ/TtSqIAXw6dfBIJV4OU5oVp74dAWxAtBtvokjtBruQNbQaoBAxckDDBFOH6WOFIVqbUhTTHjfFZXf3c0Tjn8+HUlzqYIdoRGmDAne5J3FY8Do2XuoOoAgk/kVVD6cWNTAtQNfOfhrr5iJf/9nu3dLY65Kysc93hoejzl+KRXfnEWziaxs56GuKw2QjwyrWeJziWABmBuE4NiVtFeGQ10yYgqcK7EQ4c5O3bh3aiYfebuyxPj1FVt0VZPz3CunJ4mRrd4Kb4cp3EhJ6H5kh0y0hSe78vIE/x6dGlo5B06qKg3QBVRNdDzwQdmTJeICNoOrGOnbULBjzPsBrb1r9dDVuBdToI7TCjw7VKCBfPG8avdCvYWrbCml32l0O0p5h9LkjT0/MxOMz1DlWnAVI8ZnIypSnMw11oeLSMNVxyKTrA8GEpd18Dh0wdaHcbxrbuGhMr6HpnLN0pu6QmK1p+5kykLoEeXgLNqDrB7dc7Dt269m7qFEqHMJRcRrafSG3cmxM0xXBsJJH80kqx6vnhSUuCJg4yQW2ufqJhs33LM826oi+IWpUBUuILPSQ65L4dqBdRqn7o1mEbjZMfbsjSEB5J1G1/U2S9vviXT/D1jOXkr5KMWPxroxrDHblosmVL3EQevOhs3VmtOy0gRG4gJ3aewbSVxki3f12RGbb1ynYzTWCnVplJE37HF+NXuc20QlYcERpvkFKP56QOyqpzaoVkdJeq+57iZ8xuFuH03t9qbpA4PW2PamoC5mS1ZWF3nYNmbTLHK7ramku6fP+UQC+BT1h36LDPI4lKjSTOS2owCWj7aV1iggiTLGwN4xt0yZtC5G6ToXL6MwRbRaiIfXX2he9+K5wjBOHY/BuQ/zYjaJf6NzjUOTOCdifJk3SGpgtsyT9yivum7PTaJFVgOp4yegaR6NppezN91NJqLqRVpAmHJEjpwjeU9yMFGv6nUKij3aAq0jpryEyRegis2nHxJ2S6AFdn14iTf/H1v5bzTdWktcEuSrKFBl+UBCLap4XR+YFUPf+ix+I//AvHFwsMGsjORTnLcjsOz4eZBnIG9TUd8TswwU/k3F7sTWS7RVip5VHcZWqY2PCiWVVB0MGmya6QQfXQ4GlMDFKhSJ4a6XQkgovwFe69nAYVE8iew1OoLkQ2XGBi9rl6oLHmQVSKRV680wZjziwWnJ83yAegcLjN/Px/8/qIHYPZz8teXnsiah0Nm2mvSeQdIiM/S+FmxrrchCoVEzwYRvGlc5UqNmSs5N1sG4eQCco/ll+ykmeEOEsW+QenLCp6/aLPf9wUizgxOuxi7ObOBqfb3mdlquEe0X/wTGL6jclRIM2KYgC+gfJZUjiEgEs5iimmfpVmyCick9X0pU4hX/kDOowprdoj35C1sANqWM2xGKd11gkHv/tRInYu1Hd7FXLXju+Iwvp6ltJAiA8KSnWmFDFLw+dJl5FU+QHZ2KRWr1C7sEte/ARqMdVnpprCRjTVJEO0FIuSIjd8cg5bJSSW4RgvHO0AvZDLVKEqYK3599m15pY17aL2f3Cc8hLFL8BBECLMEHblLlcEGZ2x9RCqk6cNH7LYK5xXolkDFNwxIPLqDFTjEYFZR6D3KZWskir8MoY/f6jo4G+CO/tcRnW/b4tc/CPTFNumZ4SuXXGkC47liEpQZ6uL4CVhHbVFpeoWOhnpfDbUDN2QFzWD2kQagcuWYvn8qNnCcu5PqXTW1SiDZflvTvluT66xE7pzaE26DA+/IiJDmvS0pFyu5lU+yMwAiD/dyaqhqvGHRZGo26DK7fd+QLh/t+xoqklp0KCWBRJcLRD7GsZGDrzfN8KjYiNFMovlYSqlgyv2XYZiWyF+tlUj9dXml111y0zHedHWg/SYChJlYRY3MaANqKIunqpqk52wIjdj8198nSkBTyutjf3JLL6CxjaCXabvRoEYB/WAzRBZkQRueCsHAT80CoRMw+7GJlLp64qmjYOszWD30yyJXWgTQTbMzPbQZesJE3ReH40AOwlLK5zvkNemt7jnA4blntuDjVyIgeHARuZLGtA8YxxFfFiA3ZiAvWBrXzRkxRr0L7/VgLiSYIdVzKQdxSNVwrrKl9Nw9GGxCFI+Fyb23bCQSeL/6sZym07ugNchLxCjf1wgGhAyMSDxWIs0/TV0wn4DVGt1ibUcPY/vXJQVluiLJI8fghQVfGurFKYY2VLjCY16AyLaHaOpnqbiZBah0SFn3BDlDshwa8So+Hk6Bb3sG9JddLTecno27sh/XfpCVGzMoDxKxis1QG/mIADJIa3gsjQo5GMeCCaHvVkRZuVbRy2gL3SX/hIK61CDdKgg00Z+n1H957OEacjw64KuHinkk8TL3Evfk4K7UwFnAut7Z4E7GGLqbYoFwzGb/J8eM0ikYQikkmvsZ48yQJ6/H68owkxFmLVC6oZTIumKviYxBIU2UAsly7p/nF5oVUYvHu8NRKc1naBnhTwEB0xSAZnHCm51GnJ5bJ7pNQUH9NvsNQmR1c5Gjo0q2ibNQqXq8ABXD6JRLlO9c3/1sQsu8dBHWGnzCyU6eqitrRwe2q1TgZCvlWyrWPCFIYj1PxfP7GQkC7Del0fqvKGa48HofU/Nepd3OwoCVJvcyvyMhR+nKzZsLlvY0EAZpnMakFSWCeBspuM00/hzQwKLDN29sRm+ZvJHjJmsXjDIw8f4Bw7GZVBpxhe13przoykikp5+CRufATiWGUNLdwJPBIjTLJ6Khi6Yv/WmpSCadfOCC3IJIEMG2uc4UL1zdR+8vLCByZFonGAkCjXF/6ppRbClV5fBXRs5bpLieqz5/7RacDoGKN0BjpnU1AuCO+ULzFzLjifHsWUKc9gfVTAS24OGXNbRHQJVggciGp/jhU2N/ZfQu6Pr8jLmr7gRy9tSqVpvny7pTWNFqzMI450o/u6CRDQLf7u3ZIMJGK+04/w/P1p/nK/1cGiLj6h9a+iUZt55CLytrQsdBeBZiBDrzRLZmMBNWbVIxkhO0A+ITSbpRx0LWAilSfSYnzSpwJ1d0CjJx8FLZ+jyzudaomoT9z+6MUc3t2S2/JEaafvTqmRHhZBRw21+MSSX60euj/GSEc36OBzXYehM9Nby91ckqwaWpGpdXOGuU92st8VOg2USjHPlGQQbnulV1a6fzA4pSoXYNHKR9Eg6lvLYR9zgFGOj1+KXjsOpcr7IXjtByD8DjSMZLTEukvxWr6jdmfFthTt0zDSHWn+W/5h7Ae/NmCFlsQyjU3COXo8vQWt+unTxGIFfN9lpuZkh5+YHn5sbCtJi8uHHFPlDL4JSRSzOTBg88DRvlWULQN4Cdr2Ts9qnF9GE/r+PQrsafCDAdHFc1GWjoDm5rzL677ATfiW9cTutQNPMENvFqyw4runQXY5yqWXBnpB2pII7d6f6pcl2j2miTfCUbhZxYtmTWNWwDp5ZzQXwUkD9a6K3fyHOK3jz/0DiQbW0OQhWFW9DL2DeOEh1nmOB1hLqyoDAtEPJ6e64dj0cK94VuHeLnBQ1gkTp2dtJbQqJuKEIMGVaDQ0rJ4NG4sRBwYqY52AZyghUp0rVc2QGAGynNLsNyP21bnSqyYNdYtUShKricxs5Bii/6AkQitd9rRgtZ8OYYJfxlgBDcj9Oh+givasTeSvLWueAGXPJrFIpHDOwMVrh8UTET0UFEkFgOb5WRG0XrNnsoOekNySqLUPWlKHLclVOCYoHd3suUY0UvgdiLT1cpsmeyJUIjAXI+1TIZWlsPGHH0fBf+71KJmClDEn42pFszt6Jh8RRK/SZj00ZkKu81QyZBBY54e948wnsh7vuIhnc4Z3UGW2PIp1RJQCYFb07OxAzDWneeJxK2z/CzBhlkHc1zeMO0Ws0tQ0861PpaZsmFUh67qoh+Q+uRMqGwjDIRXOcYymRTJIRMfXEBsA5INmcdXFNlLI+3rl7xakqAwDXfY58YzQAPGkFgoRF1wJTO61c8TH1xc9qpJw13Xjc3Kz+wmLP4Sr1AH6yfnloYVC/o4MgwcTl6HDuVb+EjvVA4eitcmjmkW19ZMvEfHC61hxrDqlRcMIxFuQgtnQQosyyxCjmemrYiowN++5Ilq6SGnAXY4uF1xV+eTyfRMMfJp5SRmrJnh3GFpXhAHegYsS1/WsFk7tjEsvEpJ4giCqdd2oRV+dJGWgcZixAFuJQmwYQpdk7OGUyNaBFaeR8RUjG9E+MMU0jDsUD7P3jsXcLUbZMLZoEezIjzU626+qT7KG9gXaSRlDJKwROC95omYhCRQ1IO6vo6nUmea3yUQnjJihMjehOZYSUJNmH3L87je070oB3mvMWsmKfgDfpVAwni3gG5SrEihX1OuFCVqQwDAG7r2L10jot9hDW5RTLaH/Xcw+Wjz/mj8k6EN0QDDfzL5BFyuz7XrJsRW6QWcrXwOE1HzaJzaBJwiwTwCtP9lzkYzZa71u2votwmlPlPZ5Mxvhq9zX9OLfvg3Uh9nkQ+7BR7Gz2mYtSSlgUAjlEDrV1Ix3Evi4TLuT3tWavX5UjLF7kI02szOq0mY8I1b5nuDthwHmRaOPkTzdXBzXJyJHc7aFdZdCNfW9OmjSdq1mkWBsOFS0Ep0g+yeVLs0mXJYqPtrGVAmGj55X6P+SIvlJlKbNMnhiPa7atRC9UE4S8qb8cyz5+YoH28DvglfnROssXX79K86VGz8uz1+xe8qhViOLJ7+squz1H7jdMwAOKbE6n+UygATo78AWbp93Xu9GWm4ySkngsb3WYVkN8JIdNkSfh7sH9cePruUv3FU+O+iyVBplnVJBRvLlxnCE0cfAy7iSqyM4xwSzpGf70utxpkS1NGfNbGyOkcylb9e2cuoy2aHjQ4TVCiPE5f7j2xTzCt34a+naLox/sBvoOqv7N00CNcf95VYVaSBrExGUXzzKtK9R4PIs7xxK2OUvWT5aUDd/HWRuMc7FRK82u4dmrUPlFV/UhF7QEw83qo04+Zr+i2IUwZbf1f0S6RMRXBkK7sPuqJlkk9vUbkWpWj9DOIr17IwtqpbeW0j4MOKfAoqCCiAMLwUKwGFRMwY60fRkyY9DFog1DggdS0Dq2BwCAieTOXOH47hbm0XDFXY4WkGUvs0bXpo87MKpfNlOZV2Yhi0IvHXy2fVbnQuz+VEp+pWVSCsaN4HHAA73PcKuUl+7182C+QlhxDL0zhQ2KVTN0LZbIZGe/kk9/OWIvogCj0rvZE0Xc51jG0498QNDUZmNMZKMi8ZxprOoeaXOr6dN1Rj0VkTBD36XtDiypjaL/xlD+kVX1Q2lSmY7zOlVaF01jz3NsTxRH/0kiLiiRDiJdb2dhTmynRrGKCFHoJbT1lRtPqwECLLpuwdpN9E/9ZvKvBGBbSUHtKe7XJoeIYOgn2bh8nViDqcUQiTiVVIr4WYZBbneIItc+GCEGrGepED5pvLlKaHFWzMGJbsm/zpJsOjCBA99eW5xwccHrUdzX25XN7FGj+5LEmst048awLCswu1dB5vzQSaNZf2c10Rtd8OQs1kjEeRCHwZXLcfCjiQvagOsBd3F1xbYNOwWmD0DsdSlM8MKVebsAvU4IFG1XqCvhG3IybLPaawthBDtVR/YxGK5L6iauJF5W9Rg7CI0jRvE/AVlc/idrssaOpICcvFqTPM63PJZDvmtY/kVIK/lKE55bs37msQgY9GRbTph9k5soHhoYCYDk4LtLyN//IyysY0ntl7G5PWtxCXZwFsJ0zcFvk7CG08jLQDVQ/7Ev1n+cSPKWDFdA/o3p7UWAcJC5oij0JGYsXVz8emvz2MEqXt1ghfZphRYM6P5ahS48X+NCZJygtRkvNgtTRGIttKASf/pDxhz0JW0pofWNJmMYQGwf9m6ghQLdaXTtMPOqs4r067iVTzqkvTM6J40Ts2cmjm7q6oOy0jqqg9k/C0f0ECx2vSMsw7E6wjpeFZWn3PhgZM6LB7qERyeCLqiGISAXPW4Se8kMD8oX1kmeXaa0aKzQYF3PIvAzxaNgpA+nyLiAFCfFqiRSfL7j/wunOkIT3/eeZ5rM2AuwfT/9g6/ZFsLgUHUv+158Ky/650Y1Aq9dBPTXtqplYGO/ABb4nA0x/1RnuLuAcmGy0GNf6xHtFaStrV8pMQvL01N9g8Jq0QJgorw2sHOUiEL49XyZ13AzHg/MUaI3ttYVX64MIT7OIDRtaFv17UMS5p+mnYMSaBIS7lNMAIM5k74VGvFSheRAO21/+MfhGxrAlsxHb+2ccSB+GxzjRWnEvkHnc0dXaeHmXr+iWLelclOVZYLKBByZTAsnsePmgMAqNYXzbhFSGbIuJEO/AtOwFGf5h8d0rDTALAt5TyjKdbworXJzfWvGB1Ay4PINW2sG0erwkk1R0w5v2USLH2hxvNRQhsRBbUleVxBotLhHR7b9gb/Sx5Ty8FUrtBQq92m+FfTo+wTt7HoIfLqKttyFYc3GAc7l8UNh09MXHEgi0m4fHO9YJfFiZuTJle4/RIK1hi53QcjhwgUVRBfCCNOWRV96vPib8P7ouvVLfHQeloyohiIb/Ud3aqCT3RaXZgsHsWWFzQjOPgbY3lWmwvC8TssN17B3avbT22kS6cCCI4UGmC5d/g90REqB0quL12jrl1vPvc3zSzVvWYUw1MDaI2sng5e2RM/4J/lnHfYesHpwkMyiYrMGAg2sm0JNR40lifbtKZpquKvCQ2lI5w6MprEHV1RhpU0rOjeu+BX3xQZJ2hyg+hIWA1ayKEnHQHVZLETWUHAWKVThiR2VAF/cU1LuMMEYf2MTBUbKQSy64oBgpeh+IcRDogo/znC72oIH5gTaC6sXC6vwBt19kSdCBxAL4476Xj7al5qC15PIDHDfIVB/qElSteLTFiKLrWB95+QxGEDGehWNlLxSCEHBqWVr8EPILkRxl0QqMAnhF9ADPGwJ66bSDav8wwr/YYV/WOUPVrH/VEPPIkpaBBM4+RP799pIZLE2f353OHHJAHuV9qHoWHa9hVFURbZ3je+wv3Dbw6vKyZ83UakXZcbW94Em0We8/gRbflCGgQrGNSfi8WQ2Q4r9xBnS67cz5Lrt71dHvG8Q3qo/+q8az7h+2tmfcO90jfmz0KjAHewCEa7kWqVAGk09DyozsvuYFkHw6Y1/3pZYqBUEtIMtxn4WBHUASKdXGouZKlfTlB13VxtBiGitXb6fPpWQPa3jph91H/owZMweA7v/Qs04IlOLg3n45vYO+W0gGXEBXoddhRYgs/HmDETKiP4BcqpUUqVOhM0+ZvSA6yACcMUjgr8FmqVC8qWPYdq9vdET+eppKjz2YGtEg1BjZB8FqoiWaJsS+AswJtGmLHQWOZSNW6snctBQWHF4v0KugKXq9298VEdi2ZiMTLKEZ/U3puzG1kIGZZlNAxxX+5xu8cA58mrkGIAZ4wr4WADCMaGJOvNTXO9lB3anwIvqxbveiy/OoGYS5VBgii+x/fwGl3oP44lZSWF5icHnswA1mnAuDN0NB1RrXvLFB8Ctpc8jFACKzGjBxh66mhKip2SpjgGr7i4hxYNLGdqlEbPaUqJklaxcL8Y/Ep5C3SZQlLspMc+aHnKVJwSmcJqKNEy0gGRLlkSPERK2eun4yMr3LtofKZrBsOUk+Ha4pH7k8b1PKACPfND78jX171gb4QQXDEKxqDzlqSkWVGjy6/nwml4MgYlaLLtz8MoJOQFHvT0S6TgXtQxfLWExayVZdLJjhOBHMR45naELwgnonfqBKQewkq5MZLRx/bpoTiHIU60lSA/vdFtg0eZk5BGK7x2x/GB9A7bn2MwjVqltGVQCSMyTjBoTHjNyDUSN/MknUVnwGRaDLxQzx+8n3EXhPcwD0mfisthBM35G6MRgHjEsIfhDF37Xwf5g0aOxLaXxrw5YXXhZbQdSI2wgh0W1YuhE+U6EI5UvOpnZHmLmOkeK3qoOnTQMWGVQiiXSKqD9AAr5c11ObKa2dp170RZtnSsH5tOXJojuJBbZIdgpvwoQvksinwW5CZ5fkWXAVYT/gzKDrACdTIbiiTeWToWGIwWjwmOa2xZe0iMW88L8yYP7yKmpClqU4g3ISc1dzTcexie/I5evnhvcopFfR5plQX5cKFgDysF9YHAriVQt9/UG/+OngYPQBcogq1BXrKdecNQ+5O1oLIZ2mohC5Lr6GkSAoT8+Mih8HjZiYDkxg7vszkAyMKfwMLnPWfoT31Yyb2DwNHZJCa98zu5Ywgmp+amwaqL3TlMgFyCZ+6RK+qJIjcrO5YBckKUWvatGep8Uwqz69ntfHyhtaH79AAwRyqngGW8nAx3DyYgjGBHoXoFkSQOc+o2coPqQamrmuWNBISooPREHjt/IcMibc4gJ64JWMKYYhiOHEpsR84OPapHHlLLlpJ7sYbTocko7lYYjSK7dfpmCGf2azQ21yNZ76zasod0MAvu1IWzf1YRtR4mPjWkgz/EnkMhCUL3J+dbMafMhoCOUyRg279/zRVbw+juzCkOVbjjtmdfRCHqzZBQ0P52uo2aO3XjEH/bofgJRhpQXm0PKVz3JlVjZdUUjTZpEm9C+NQKDkPItX2zuAlLAjfqK9zbHDX/idPqvComIwfxuNgZQSoVlPuJysLl8Oc1u/kGrO7TriRdHBjF84t4SOepEVuQJBMHiG+OktSt7oIMt/z3Jc1kSeXpqlm3ScnOapouopPsEz3D+fCn0H/9GVIiGQSX4C3QTGndIMFf642fjMWahk5M7gauO9J56ski6PLPCFA0BUyM67zHcJ30UEEMQ0I7+7DYCsvQ8zcZ3UB120Y4bz+lZ6zbYrcfCpG4JTnMZ7m7osL0ZAzwsPg3Gm053OC2l3ZblTF5yfE0likH0+QnOHJvCcuBjfpYRSac2qeu0yapowCTxD7ILp3+6bG0uiJHIRvraf1D21eIOvIeUHSCGBtLYiR9q3MenRK+cxVV7g18m5+8PjR14I4X6FF5nQ+0VbSkAs9/m+v2Q9zCvCQ57y/nQGbtPd6ISqf5AZJ4I/CbMEVrKOxz6PtOzvXiA/iAAmIROtmEVwJbBg1LoM4aFxGTp2TjjQBnXOobDGAcz1D4lEKuu0ZfMbkSowAIYOziXPiUoIA/L7d2ZVnY+4WWZS4BhdufsMt4AT8zKu0f8tLYLsIZ9BMJpVssarg+IxiGZFIJFhrirglWr0oaNZMxvdKyhlZy1SLjmyP1H7VMRuyWln7I2hRjPBEyvoLJQDHMdFclcnE+xmaUWbiZMY1Par9iBloo533KTLc2SeWV5Fu8Pw4Qbb4v2WbYWfPiPRq+/BY0LOyqRwNyNSbA7lbVwekNYVuqxOoWoKHwEjHgZhV+miHFS6/06X+u8nyTyHIdhZNrQUOgPR1CjdqVICs46xQFuzedRLs8ME4a++i4NipJ4lx3gRMUIJpSQmSUhd6FiHUOEZYE7/keDDkH7VLhxBhPpLTImvolzx4Cu5HNz6pPsyLRhyHmaZcWRSf+i4FJG2XG91EdxvMB+1DHWNZL4xB+MCquQGChk4PUi6QurfI5vFH4kUCrzAvstD3YiU2bNgqNWIfu02qdhGI/glY7/HsVr8a6JtLz3o4wU3PSjm3Suwj1wBb4Fqq8+ZZg5pbiqi3KC/PSG8c1nWdPlHtgVStGwAUcUNP+b2noxTigJC3k8eeDYsljHT4a/CD/CaHUbdBBwtjAS2yVfX+lMQj5ZSNlCz0UaJ6EK8twAAW5GtQ4taFKB3ZGEZMf10kzvueA9dDFbnHl4SmEwcOM7/xTxQiTqlRXmwylOvlwHCIffK7vDemH+aTqnsPtd2FhHPSBAkPAcHNSORLZJOdur6FxYQlMjbWLCyrrFeW0OrhZTLrBmMhjY9dxKgXv4E3coLb5PHNJOL1U2Z0JbLrTvGOKqkvaIHO9zVyRp9QUOSuU+Ltxe+OKX4VhxgZ0p3l4Gve44wtxoiI4xqI9HvVuMZVAcbJ70JRpNWPN6OK1YHNWfD93vhOx5bjtstzOM4PJCpdQkpN0k7SZdr8QXERSg8z1YCsglQ9Kn7MG0I1lgcXiG7rpJGEdFWaWXEOnkO0tSBld7AdwS8iAtGJbv7vUHDWu6HueJU9Tyl3Ui42Y3yzSFftwk0RT6uElAE+jjBommoI9uVuWalpvcDKRp9HIjTFPRS25aC9DwtIYkcD2yFMisesjjnjgcxquSrC8NbcO/PmsF9EwwfMEoHgIHb3LSGQu+t2kN73ZvDfBEG+QSRk4cvipUDwYD4sdpIWsHfg1UJMQJboGDqX+nMzsfz2MYUHBXAJjSWSOemBJ8HMJjOfgcisNy8DiMx3LgcwiP5eDlEB7LwOcwHpYDHqidL4k8gaMt21f0BRkzFoDkhH2BgxXCxjb+CMwhodffMsMLCTG+yFeBJzKI74DxeqYSe4ObLbTmUqkW6zWryzgMftBD88/cTvSZ1DZ33pDSdzLitzc40fArsQlTr6pyYpSBH1lX9w477Q32G3Ho1i9TmoPTWPFt+tnGlXLfPgEj5wU5vhoWY0JlJ7ZqCHcKDvJCaq+8fPiv3gkyDmlHwN7uT15VW8A3H1BWv2u69ej2SGX+mW3gYRw2k5u90kmdd6Txan0JwiyZDPDk2Gq9D1EXaLIo38tttCmx4YAn5aCYhRt5gplhCp0HhVWRTNtfe8Tuw9azyfBoXZV7HSH3xmCgN/e0vmhA3VyNGBDPx7m464J2acTrZ4FLSzQ3I04bj3hjwAJBY6MiDvlT8Gwer180SQbhYKuXv7V74ROadE4zUEElmGNbunaEHKpQ0u0Ns5a1hs+dAHD4yj+qrUsj3FN4Nc+1IgmFZoFdH57xI6fMpoqg3ABOG+KLZn7KqvbN/HD8V2b+lJqNSwWCR5FztV9bzJa4ymVTN5a4wAGyfJoGZQgTuRmkRUjlSshyWQ9ZcfG9+qjRED/sA6IBEbEubfe6jA6X++JKyhTAuPu9KG9WyK2h38R+/AVbp7lrRKOSVLZhhEQcgZ6EFmIogVbG41OVCyrcf6LJTaoC6NJQpE2fP0PfHeQLvQoC8lsUUeJUONbr30CcLVx93RyStSUB70juWq4bxfrjJApTZDMCaBYle1ZKNCulCiPlKe2ZDEIWYQjIKmbH74qn/AumxWz6+RH1+c8/7mOUKeBAoc90cayRM6x8w+7qHc5dEYyEeTh2it4+u2eF7uQc+E+xPSCsvAmDoNHQqY+VXqry7an3+jVCt0WNbH3eOul/4G5kT6hYXUpNllbJOQBRn2279vSe1+F+tmU5CTEnhuKiXNceSQOocyWkJDgIVGu1DhIutFcD4PJWfQnrQ412KCzfxw+FJaWzPAck7ukMp0U5RTiC0Kj0rfoHwxzggF98exaLgGy/bZXNQjqWBWUZYjrb3mCEdU+5o83TrWHjPE6/F3K7rsaFymwfbG6Z3TbJHD73XKUxCkZPTMlsPB7clWlJ8LjieGBmtWOL7aXneNF2YhzsStS6c0Ow13z5KmrzBSs5RD9ymYg1ikJAZQ8AGzTz1Qkx8N+nmSZwqujYKg6ya9n9j/RCboyrxrrHfocl/TJnuvyAtTVdFWq7UL9nSZSjUXqOJNAMCWKdbHdy+hzj4Xx1oEO10wd8odUFeW4MU9O32XCRwkGTB5kxguiiQ3JtLDblyX9HHqorORetMcCWPJCe29wlfPoG9dCGqiKU8jHNewcizGCZVWRSwwNJRrzYjVyP87vQ3yfpJQesLDSRVzx9XiNtEFiNywUt8nTYks1FLly5HEYlyrKmhi9ZJQUdEamcxyd5AsFhqzw2GS8DSv7+6e6nCggqKBAgKK5xjKVkEJXb1IlK4a1tJOoXNqwgoaCk0+bnqcN10zZh0v3RTQX4BAgbo7KofonOrlyVkoRuhlRaDyvTt0B+hSH71T+rE1YoRfw/nJDcCan40Dy20KbWLLpIAmBmFKdOFDwntYX3mZI6AJc6ePSfuoMa80pKr1LXdH7H3KOft1hdPWFl/E/oNbCA0+gCxdWYP/CR0mkkhjQJdINY99+RxrTpG1kTcJrdseFC7aW0gCfmQPvK6xMmuZLBD7L7/dpEADhwEAOnSBFuLYO9Ja4Gdl+tnKnw9fg3enD0lzvdzOIKq1xyGoSILKYGww2jnXOoYNW1O1ZB9tyGz4upjkvz2PeRk9g+RAiXjPbZj1etNQmzD3S58EskmHO3wtuago9GhBuTbJmHFSqixPTQxE5wkDQcHL6PT+fYJDDIcWaPLQ3q+JdpSY1f3B6oDBfAJyv+LJgSczrt5l8Lq+BVH1zEZya/07ZOPX8+Ad0xKgs4UUR2Qka13inYyLUbgYhpX7lPl9UExGuQqZNPKC6r/MaCpdpIXQ1rNnDLYfeXRbkcLjZ1TTU9U5OODz5VKD/JSoI1XoErP6jGBHhkklToYfFek7pqmwKwDputWsR8nGZ+ysS0HbeUkkH59diPk5xWeDjDegnsmdtGagEDnHZUfimDwAMkKQHR0qtosuncTJqqS8c1iLQ4HlWJsUhXUJcHzuB+U9zaBQueF+ZOglBU0JGwI8U5DFMgSmbOpiB2lKQFtnGgRvtD4o3zCdH1mE8Tko7XO8SteXVMCT+LFCSYgrIDFEtGE9e3PzSCihQYAlKTdYNTkdBUnUvyy8jDG13lDQqwO6+fHYSovdMeMpP2JuAeWaygUOklN/5fEYU1OIbaD4kDwtgTPVZ8icpTBiUxd0sPlXOGj40+Hc0scQeCULGbAHkV1tXjsaTWS9De8Dyu3OilMvhitmDjLRqOdV822SufHZYxwwM/nkx7kFuN5l+2Rrv3RBcAPDrEO8R8aUlHgQUKlgzYVBQoclkaOQGEtaV11sRRCG4S1MxtmS+VjSebyqFFPOyJZnzia2Z29hcs1EXB9r+r0fADF2KGLnP6Ocoy10s++LiEYEG3ytEI9R+iDUSBHftMaTvrp0WqDK1JdCL7YzdityaSTFEynnXFrnwQnF+ww+xzHDrJKWZ7TUIIuK4VYSaJtubhnE8fbiLM4psGLWbUXs9eY+3l9kJS5MzgKpRezl7jvZy9Or0eveC9unpNZy+zu3rFerl78XqxeumxXmB29drr1e4V69Xq1enF6DViL1bXWnaznf0syaWaOh5Yb36f7/CwOg/3px7J6k75y+fkZW0RBpg60iDAr6yaxbWYEsEM9JJNyOepGC4BLMuAr6RECicAGczsSj4l+5CFsAYqNCqeeYjsgU9tYMN59KLjeg0P9ThLseF+/e6EBTBIDh25ht2EJ7rzh4u3UMPXma2dYP1qNiQ+T1K5rUBE0GQY3hNRifh0AqEhtq9OylIdMa6y8KFMJZMZGOwO2xP+yxYiGAQEuaAOrqkyEDAtNS1PB0hlIzkdcg1XAgkcFnWofc/MlNDDRtiQQTb0bTX+z5ScmBcKRa65ilS83mj7GVYvCO9qV3fxJBHkS/sXRCzldkSGXfkLnuHIzhkLI/mim+/V6CsYeF5M1oNYWA2Tq/j/E6WILssKh3EjJsMZ3aNaXoOsnO1dCoO91kT//Jlpi5tvR15PJCiLYfIqd6jKEaMsx7TRXhJOWVPovM3DpEdZXhdOVyrAwBNWO7EgLxdojwK8JLsWjUP0q7QSGtEGEXLU/GuXrJHIfLwkmO2OdzB3pbm6cdspvMNIHAlw+yBqEEfCPnVJQOQ2c3FmSUoTse3B7PfnilkGbEnMGwQLqWT/u4gCimfzvI81wXJHWk9sGHRQTLr7mD4ytgJ/VZuKpbOhMUnPEPDwC4WtNpHvxRPlG28J/n40i2GsmxCtyFL/Kr7OlnOycN8swJERSAE+qAr92mHJEyhzq6BxhVekGu1vaIyCdZUg7RBEvWqPmjcdv+I1mFvGPiwYj8TC8Jw4/zvvEmp891FWrlZ0xgXbeOyKtfL2CsRO5vL1BU1osoGrX+xVHpKqF9bFLMuhxWUJ6sDmv4OekJkky3Mpy1PGUGmxecgH2DLZkEPZRA7rwgFRtdz0hTn2O/loQly5HkYxCYsM0U4YLWS5YYwdCHP99d2NtPyRDMQKXRNqqhzbjavsfPxu1ssfqm5uLinBy7oeDAFajS7S9rg5bPY8xmafHKP/WUdW7yZIiJg1ZFfQHQRv27+fStuDttWYiVoLQmVYGmAPoA+OGS+AZZQMS0bJ9BglN1SUzz4XF05IOzO+lSKtU/zDzH1G5RjuiCOFCLWO7gYI2Lz9NgZRePWFoODaRZBXvjDVXfF/wHvvODE2Wx0GciEzP5MY4BuHWfyGS7pBmspQNpVCRoSOa0QETCU7G6fIWMvFl9CNCKzkmnmjlWXOT+CVHruQhVgxhmJ6dCksEgIGWqGzn6CG9dt4MjU+z3WvUDLz1ZsqdfFMln8l+S3RH3UU7Ke1lPCEkFRD7EgHWSYyeAJY9c6Y2i1ZaazLmzE3zZ64L4xq2f3tgzbvVVFvSSkYcAADnJhqa/e1QUw1wdLOkjpIRNu6AkpqTlsPI6j6jIRl/w/j2FKzu2B3ye5O0XduzXx4j+y7Jrq5cRBWDgbpoZneGt3k3fLvXp+RetYnu/yUFR2LH8M7ioTMq2qL7HlHm1vM326gsx0ZhYH1WyRM/B3QcAHzVihqQXCnNK1rkGkrF42eRGSF8PRBGhaZ7v1ZiTG4OHooCS8iuhyrloahQkkI5f8EfbEvlFF7G06ElRRPiEQv7ma/dkcvQ03W1uS0TWl7ulbWW0JPShy4igUnhMNxWHU3OQ4gz9ltnshCGjl+eNN/6PdCP+qHXbBhAGtIAmuBDeKIAXUBiO2Fh+e3dsQR3KQSXgucc/nRkDXic5JoUEqQ5YgVGjMGBItxIhpthi9AVitvkpmDi22L893rUqW6Vj4VYakgpBcMiPl2NymshRs9MlhD/QRjEEHCnDHQiz3djrkBGth/EFG5ZYiZX9BeNQHkd0P+fQq5OwbqluAaXIctKATonbXhRiFIUE/bFlbZLuKqRMBWOW5EVjfG9mWjyWpKj8nYlQrUWK6ZpnT8gdCbg7VfQ2XaKQhE+vzOEMKtJ7IkXPYGedtqndVuIqPVCGjzr4fbk4FPNQ9ujtxH1/I2B7WXVv7qXiZpvNMj9GxYPP90KKNOF4uhlqz8Cw4bNv6Zy0GhgaCj1/RjGztYYpCFyDjO2ENiEYjNFbqINR8s9lN0nK+Vbfw0MAH+VX1f7Pwi8hm8PshLXEpDH9N30Bfs/fhNG6B7iLaB8gb9l5uDNTwgksz55AcLlP17UFdi2aF0We702OUN08NA/6gM+hTWrqhsN5YWhD8Bx4LI0SECJ0DQIYJoVopjN6plVNrxAqnldNni53oeYgRdHi9aad6NtOAJQvaOb4enRicdZsKIadND6skoUn61wheZa1r1dOm6YbEzSBooMXoGIN5IKH1Zl2eCbWz8qpu0X2Fd9mAMl8y9ZOUjVDCZ7Xl2uYOBJHvYN1yr4H99zYDpDckILSC8riLOjKByGzIJiBGRSjfKvG34UoojJE/gtxv86kDeMmckg3fECSs4nHfNdLqJyHJmAmufe1JHvLuixWZACRvLfdboyAppzr2gUTtu9pF04IJE7NWKksYsI/5O6TgrBYoodUW3GhpokNM8CDEgQOH3ORo8y80RzThxPwfS52Gp3HrJlgtEkKpV9iqBRxGDFE7GYZbSKqrVKtHSqlP5oi4XclxLVqP+t6kzWQD2nES2GJZWaVCZgwFD3R50EfZu4963zg4EN8etLLF0e7ImqN7efm4uYqCIE8P/VZioUIYAZ/USgHtx2FvcbgxTIgiiWV0b+oxKtlE9khhz1/Hcm3PTVLfj2CEn0HdzyufoWgwJ0Dv+ZlY3MgROsAOhQfhmEBlxV2grJHUPRR1fxa/ARuGLWdN2fd2IffEkXdb/GzOrj76ihng2LRtDTBb8LcfgK1XBfAcGoQNcd8YK8f9jCoybZnRC3kAQ2qx9HkWA0Nu4clZkzZQisR1nFSLHtY678xIW269+G652mFh4LUa+Tgdwcv+jiD6PqMF7d41m3Gh99/VnUK+P4GLUwZuLW61HTdxrRD2OYnhsSsnA4TRQMFnSTXbw0csF4X0xMMNZ/1njojLibveAb1EjD/4wPaBw85E5y82lSx3uzylrWylxQ8uuzUYTaTWGAd/zWFtX2Y52PrHSGDPV7FEPpdglDebrjOzvwouVqLd1bN4LvJw0BavIsnGkDR6T/fbrh7UXZq6R64SaRjBJ8l/8RtrEdy4xNp50HOGKw7eRWRl2aiYdwtfo1RqjdbgIvSSmQuvBsLH9q1hlFqW9XWYTqRYonSGpl4DhNIj/5QwIj+Jyx89ZdBYef4wcV5ukqy4Qc86ekKaTauCiDjpuNV4AAPn92sEcrqd/FxmmIuwCaHtCAGU+DU139G0CDIgShZVceO0oXMlPEjrlpjbY2KTru6nqNI7UI213Va8QwAhemh87KDdp7JS0Wja7TsS9+DAcR18ohV/fLAPITorjqKcWoT6X3DB+06xLEMlHp5QTW0d0C6tj63Q8HN8DWV/UMsAiu4sCnlsSDGvPxmaOCquEDHB9GsUfCjFwiYv9/cD2CcRbk0F4xUT6Y0SQKQr9CyzhHp3Sf6VTOC2JJIlnd9UUQUnZYtatWAiVNJu9VbJbNYFNs1g2pwIH96jPKiDEyUlRUDnZoe4Bqe6W4w4LmY+yqbOVjbC4327xPGUIVVRtODJ+OZBWGwtWPuL9fZab30jBo8loJYanRonPDtpatxWYigRmnaZQvGFBCOzARTs82BoBgMaQ2XoM21UwmVU1bhC97iNxscUVhSd+ZlYZmWzz6mQVXqyHZolB0GpBQtgvfN8v3r8rqTdSXC8Vt3iosaDu3Xj4/hV6taChrP4NUu1WMxUhu4j/XxmymxMxfpsAqwAp8BuGHl8yWGs7oTcawzXJpGvBy+c5nEGPYPiy0mkHX9Llp6X7uAdwyEf8hyfxJQWPhVkrbPE5f6xXeQ3I1Lt7U638C9rF9WlYYkRiFulfRWrehJZLJRgiVOzbwt58E9LzUXzj9lkKJ7WVjBbLSzdsdm2ckJookauFFA7hFgIFSSRZM1YCz1X1uFRuA2mFRuY4XJAk18p+ljlEvu6q7mXhICv9FC4URFUFZISA9HBnZp0XlGDxwRw0lPs7K2KReotsGkyjWN6hpl5U0SMMR50qTG96OW/ykIYLWLio7Lxg8nOHcIdW0cJIo4wdZiR5CCLbFbgQ5OTkynQpl0qGBLyFu++35/alA6hj+dK3Z1mTanR0Ybl5ox/JiHFOs6tAIZ/cnl5xQnuw25BZtd0c8Gv2tSLA+pF8oqdjI9l7GEVJLr8U9w5HDCD4bUVYNQujLxN1lB39N6O13ghrsK23CZ7ocQb7AiPPkn7RTHDVp+82f+KBslUtZ102Nx4NSKP9mZEjkXxTJI3sL1gmT0p7wmxKCeH6rQoMiKJKfPFtrTqH824ZT8fwnhr9HW84+Odr1s009Ebi53ymJ2++F5kdeAqN/tZ3hIslI7mqjaCvRvi9dj2fc2WY0W7HO+y6l7bBIAA8gdM/kiLTkwhpGH6K0HV9cDlxR3dAc4umwoaq0V5b2IlWJzMWi1b3YvH4W7MjLpbMmpzjnv/9Q2LdRDvlEhKOJtzxZktb2Fk77Yhn/nHrIyZsWB5iCIGfKtwv+5TfwX5HncCJiQ0jDPQ8JoLavLRJ1OQzsqe0JD3eq3MG5FQ4cxe5Dt90Z/6n7bR0brCt44xAIaKh5IBue4TCQy+sEYVVS4SaDLG0ywoTrBkxPGaOxX9iJ0pcmx8UkViXMy0G28eutySa6ODaw3v27kgt8h5p1yGVDf6mTfDmAP3oWfkzUYFMtY2BcHnWIbyjbySZLyKIRl8i6nzFMKmLzKjKNvi3UEZ8AdZASTdxTJGyMbH/2AKBaIFUIw3hXqDVs5Tcy1L10yQW+Q2mFMwzGq1ZjvjBzfnhSR93DrCi3+Hoipinr+SS4zylN1P2eBujpxdSTUKI35ja92pbZayqhNQQtXPmU33sOoCZLWTkyFTZgEr3Cmzg1KgwwyvocsI2SSGPRrwOhQxrQv6MYM8TONlFR/Z4ztDqjpOrdbGDmiQs7akjBS47soxS6LTFUQiyYR9hc0bIoBK3uNMtoLa4IZTaPKKdCX+Fq/4dOmD+jLD3H9CiYL4Q2kkNwrm5C13yO5q4LNgVARNd1ezxplGP8Nu6+EmW6l/kHn0hKFNqC9DxF5lsL4DzH20ofZuvhnBhe+i0gaPK3jqlfnB3RLrUAi8xbeu+TYIJMdLGRsftBf8oJsFNodo/IG/fzjL8TCa2BHiz07O4jVFGYuA6VpxwwzyFFJkhsqvoE6YUMM3elmC9dzooCTA0DW+tDZW8LUO0DAbhDra9WCi6U0MGuZiY6hKR7+GaT5iIcvezshtjOL0y38WJ0oEbyjlR+S181fVOg6y19T9DWvu0Wgcaf9fhpiqafiA42O7OebqPAdiJTHigzgwqp6frtAWQOnxNIionBoXgl+ohXtCX3NgZbg0mlzqCo5t+fSNiU27Ze1smompEB1XKm4Ksp2zbUKvwz5qwzlZ+6pWPay5u/U4z8emEnme4I1wd6w3eJ9RmFtD7gxkAb+wJr43Frrwmby/9oyZu40amY2lFqyxzQfN3S0wrJuKAp/8mjaUJAEb5qfwakj5aUEZdg3oWM80Uchqq6Jd4TTszvsjFIpm9E+8f/F0METsHCqrARpRfIgN805H2nNF6jKE10VBCdsaDMmic8x6zaN2UxCpTWfEmZUpyoyst1SIG0gBjcDtKUAbZKbuNtURpdErn4xbuEzsRbIDemD1T+hzSoh3+FTpYWI3EZS2O+z2AtkZGp7EGne7p/nrID1e1icPkguJ5k6GX8MRNY4wTgkwQ8IThvx8T6xDs4+HZsE6zqDDpOCS5gVIpXXSAVNUlBa62IN3+FcmJe2n1t1+gcng9oV6d1bkxPDhbF5tqw5O3ZXUJfqvLVZLCHrQNF3p5BbTj9Rx7wUUpsKMohTh/PpmtU0Bg3yh1ZktXdRIQNnSAxlkquO56Wb3RqOYNeHhOPLdEh4dGAHAsAX7FwlER4u1H+WULiS7IOYKFamPm6D11vvhyATWOqQiu2KMAQvBhBsAGZcsbCrimIx8kfc4IYM8iBz+5nHa5XQBGlVUm9vPaahysUyAA/dYUZqwcNkAk/B8Ef36YJ4EO2Rcq3v7Gqyswfh8r9zIcOuOZKkiUTUVMosyr4BtNVbLjiXzMBdwmM6MNXQCnAMAvNoBAR2kpq7SCTEAraFwYOIWcXIdFWhM6tythzDvihFmk+01XTl2w19euWbGEIbKJVSe30nDwnuZ1HbOmWnuUItENLC7At/QkM9tfjijqUMaKijjsIMBht53YQBzC/x36zyc8wAMUspMLmaFxqQo5JKafhLhD8t+4j47mnIRemXPqjBMGBMB/B1Gd8wBiLeXVnHaUDpw8mvtyP70Fcym0U7gXoBGpVg+tq466CqVht2AMWcZ0/frCjRkXFk+yxHESJDYclTZzlI4xTx62fIf5noVd0N3AJWQMYv3UTlSMfAeEcOt2kYRjHI3dtEGrWRzApev2d6aYcNodr+ZwxosBUkqFZ8PM/fbn8RqPsdEueMVYdXUyKcm9bkm2nbJPaKCq3ozxe6nzT69Luo2Cf/7Mub0d1jMPUF+nXtgVP9syOk+fT13/PELCZcFFBvVGi6PUvAqbZK8rV4kKvUVrb0MiiX47TSD7ZWKLZly4vK3KdCJF2zBY5lY6j+SSMFjksWQjGCkDTxHV86kv2nqYDJZ+7M62JWxA492LV9FKYe5ha+ibhFi/wBMOxXvZckZXUCiTca+kX0J8ZZ+nIksUnOJNol0BFaJT4DqVk5O0N1TL+uEVpPB2QN5E1WlajbU0U7AjhMgMA+AwFCRiwpyjbBwLV6zCMKr+xZKFYzBSU2Gr+xOU2VlAYS7mnSizLe2VWhH12krQYixJFU1q1MJ7vkq0+PmosEPUYrzB3P9tmPC6Nt8cTyISIx3H8QFaDi9wbGDhQ4IsUn4cLRDPZrogRDD7eG+SC1ootslRDOiNOWHGsWJQUNCGqZBYUgisrDzYwQq7RuvtU1/e3IRHFN4J5NbnGDNIoSL7gZVbMAQe/XBZVXqjhdhbfiS44KfTDecoZ1uyGcUqi1dAlanfy4vDFEYLTunLRrxZCfTAjLKHTH3IevbvL0JGbbUBtsrPv2mbDCuIqLHbf7OJFKYR1QXIeANZ3kZlCDuQPyO7X+18oroeD/gBlrwq0iPnMfhTHMAhXY+AL5HeCfLq5xhIQEoDw3arOiqryNLjEUkhJaIEhPjmzJWsxOuNZK2xwPDa7r/LF20f0cC/mMFMSc5Tv6caq2o1mrShQ0N6TVE4JA1LkXalhRHsyLMsEKewzqBvanbbOy5AWe8cGJoUyu3HqPKnuutSaA/90CA5cQMDGknHurScTUq+JfAZS3c12Z9cqI9Ecbwmvc5TbBPkOEnnFUOsdHNh13KbyfxLqf+kiUS4Wyhw4pz20XcvMjeNDrSiuKHjkLPZ6tuyQo8hqDcIYSCt7OYG52yNo0mMw1wfvVKBsGUk4/Q7B0pgZ//c+/w0HDgAAAGnzRgmUApfIltnbptOAAkvj1UyqFUd+pGMKxtz/LA46zdkfX/xRxCD1uG4qlJkskuTihIY6/bikKCXulwQcwOi8ZtVhW1JxeCeXrudLOzlgKDwjhtt0Oy3UV98IlDsbgaf28do3iZGgvuiq1N9YBjxRlgsMPDuV3EdDxemdI7Xi36W4XcFaoTDyrCFCrbbe/qqwIfkMmdijOkv4JM0opwR/jCpuPQZ8mqymJXuFWyfBAyQvYixh2DD5bl3io5Ipkd9Jn+zrMZ8SChTD0EDGL8FN5F+r2ji+pKjoAShnhmHrYoAH0BMg1ICH4j3Nyh810vlTphpj6AB9gKcAtZHU7mcGvEAk2AlVDH+kpgXKpMoMH85NyEAHbQZEW3RTyrMuPGHyaqLR3Wk/YPUGxImrjnzPSk+9MeSAm/AWyZVNr48dxr/VkEN29W9PiIMM4iXqMcW+MKLCoT2ad6rsmYwGv40XfXgdk+7EpNJcJiQlWdstRm80pVogvmdtjRrugDWDCi1Gg0Xz7XEepdTTCIlwdZNEMaeBYvANjencvJfhLgj9PbGpeVJjCbeJ4cfh87qzEpkm5em1qeq5CjNVBBpAuXEwquJ5csDDm2p1JM0sI7iSq+UGZ+iPtscOlhZDotQw1sY98yqb3UxlJ8DEoF8+JZIKnb/oyxmBs8iyCA0YsMeyA0ipmKTdBENU9VMXVXr82/ZTP1YMaYZKM3ABYs9WZI9DpjYrC22qFhi4wO67POEBsd27OY+PYf9BhlxDJ2WJU3cdl93YfF3iayM0j1bz03pbs5pHS9lld3h/1QIoWDJbBpHSThzkB8SfZHMzdVN6r06WM01f4hbpFQ5oisX3FfJn046ODQtDEbl80b6kwIgMGi6FpnHieaGUOV9wR56FMMCQUMfZABMZMvKSl20D8uEBGwuJIpviP9kIQLepoZEvIAnwZHSK0+KNKp3JJ0diltOKSN1YFhCc20RET+Pm4EuWMIPW7ijudPn2QH7f1UfeeiLdPsiApRzjwIm8eMOIfWZOKm6TEywbHr/CokEanyL0HOTyLcf9LFuLcRrOGkx4lcWuBwLHWqQiokMhkoJqUwQSvNjlGN3rw8JApJZwv4D2Vvm/Vv0HYieZPa+428xaWvnDNbrgHPyRMBgKHxZ7L2FjhwG0W/5PjcxHRqlreIPJ5gW0UWg8UgtVyqSVo+/OCaHWmwIznRIvT62dsgKaPCxLyLZjCAzodIC+G+UGy/QRyh4zZmhXEVkqpnN6Ch1pbdQmXR5anRGjmoJ1OxMrhpX77sp0zNsIjYu4nEHjWF5QdkF/zJFp70MIgZsHCTMnJTgKIJW7vPPw5EEtuHobSDuz2i8zRMAfEPoFSyLQYmICFkAQi+bcBVDfn5sTvkMcnWgU5MEY7TSAheFhNSK8olOS0wDoByM5PPaieZMag91848EQytuHSdYvxvjWK1mFwnX5HFMtDJ1JqsAm/1pxhBOva22YhjdJgfye3FD7d5XJvgvwLlBj3vba9PSEP7JuMgFSWfYKTnJLkWoU8nW0ubRP9bw0flA/AncC2ivllnOhmJZ0rZSFpDEA0o5vmTYvWJDq1M779l5X0IKLALQL3AXtvcu5lwWaqBSwwCfuOGyAas38vEZf37JIhQaw0vh9mrhsRruvIdbmouhUbmZid5T5pQbHtwUQ610MwSXEwm2BgCGHdHSZLLWpxBPWsOrb1GmghkbwMmlFeMy2LFTpp0J7i//Enb3yIMMGK9mz/UzQT/nPcAK+P0U6Va2OowcmvnfDyKMblSO4AI1hLgwKq9v8dIr9UJMOUE/a3ggOpD91pUKtHXe1HWuPUl8iU2N1OSqww/KctGdv6/ntfmfdDHZtwg8O4aW0MpWw9RwRyaiTqcAGkL4ZU8ddISuvcJ5eE1w12U2ftP+Chu+fX0KhOFXxotqNPsXZJECfrubufJNrcoMJ5j4Ojjeqhb9Q1sEP2KSsjEm0eZvcj1XosskSeBiVW1cwB4lb1LlT/Ys/ewYZgtc+BNIcHWXLKu0IJrJ0qnjXj4qThmKUB8GsaQ/R+UakOyLYuoIw4L69MM5LI67hJ9MDG+B8xd3iCr6lIaUgTpWRg30sed0p39xVv6/O2QihcFrJckVssk8tg4pxz8U77UgjENxto28T9BlI83INfTv7zqoWmQ48HZNcQ94r4hxHDbcinZhaEOCbKJmkjOSR607cUfIkf+YqwoUdU4IROS/zLWkpwDDKm6t1fqmcIiD993EJ0wnCzz3V5Vs7pRf999JDPmDyzqBIZ6nq+FY/UTvr0IOja+HjdOnqLXErVtQ9bLamph1vrsEi1YjZoZuB/IS5R6iBQMcUw+TYpsRyRoGi0b/e3aREoqWRul6P28F8ctfHyYq+b3cuwf/79MJ82yU/qGm7OUcAH7jjIoBTVtoule1yQjajaSbM+KDS2QW5NfcjbD957rVJF/GmgabFKv07d4te1G3HmnRxrRVGcZSQkWjt0yI8HXUNuetWTyGFzQJJGzRrA/7g+ZcaAqYMiDBPnh3sWHBwLPtI0yfyTC0+QS63rqTWCCcFakDcuPwSBrHPJD2Afjrvgp2OMDz0NzyOsBcEIeDxkM4PtCBck0+PBxcOUBDUYCAZwZhYPsyAoXT30ZY9477YV5Xx170CvwT8UQzIWRvubeUUiaZ5A5VCSIJMAkNa5cOQDyVV+MZ4RmhA5DqQLxvU2dWLzdzI0CtAHPWg8qrsT0UgAAzPnOWrxzmMZd5y13+mrK5M2N16tRaa63WWmttrdeL64XHXMeD4EGYtBkDkptNvMaTeMuVTCBvhMd5bMo85joDmLkZm7CZ47CJm0zmbf74jb8cx2/85TjzNn88BzlwkWfj2XgD+C8Gnstj/QAuKMr45UvwbksOMVIvgJcAwPjhAoAWHFhuWEGVbFCpIYUGFB+kHic8RjOITnlHSAcoRxgD4sAw3w3PdG3YGpUGneEy5thi+9e2+37tyTZP6llgoPuBgbD7wRgqacYO9k9PlRAjMvLlqsgJSFMo2C84cdzd73/Ws377vGNz+sAmznw1rOS63bXSsW94ABdf/u+E1cR2dTBqZTMaxqPPx3hrPUal7V5fpur2qXKXujmVZ79yOFEtc9O9Lw5xgESaPqNQBU1sijYTSuvo2VwOvQt9ARYyyD0wZkypYycD9WEYI8YlAK1uzsO9Wi5dapcreO35Dg6V5AmafSNv3RX95Y5S72n4lLKsuGgnJ1jil6ftIZOwBENUIZuYxJwaZxJt3MhkpU+rzOwarG2isKQCEt160Uvk7tfMJGYbtl0vWHfn63keqKv9NNKngt2y1UplpAiRZtHMCBkiI3HSBidtjXG3zGvWdZoY4r/jGI9dwvyk/WtpG0MMcZSy7zHW3iMqRoxRvuAUX+kU9EjWy2OM8edfxL3vhqqZ2Rgw0qdaBTDKdjLqBgl7tS5QkzNKMsQ80hBfiAyWowl0GecQP3qmuyL9sgz/+FHZ1F3As7GYU5dvoHN+fbtprQ0AmyUbkf7dTV9oqQ6DINkVBNKbLAOakkGMlwf7a/v4Inq35GSNwKaumo2ZKXYDxnXjMDdMNnAwHFquOVvVK9dNy9aPqUSJa7KmzWzN1UziOGfiOcc5E8/N1UwSmtfrC15QCqLIyueBLgyiNjLjRxAfFDAkAhiQ7xL3M4oEcfKBMsXQVIBIBiogJcoMZSDkgqi2lNQYyekCCXt5Jj7yR+aavIw0nGVLG2zr3XJ1S8koaywblqRJHixntKY7BTUr2tnqMlW8dgoc0wrm0Jzxf6hF6Gg91hGeLC7UxSXEAmNaIiZ1cR5mdHZpR2ugNcqECHQ7TNcT2Xqt0juvlsWySdqroafiedR7j6kyHyjPu544wqGKivek+W1ymeLN7aOinJhiTnPUN0yftU9uOJGk/vHq90a0CRog0QQXSGSBCylkIQlSkCIJNJCiplPgRBeRAi8gKSILL1CRxRCoqDFCdjeGIJ3oIznobjyhAydywEPHoJHsQLrX3gFG3uiFVHgeGDYhe+DtEzllcN2hTepMhmlOzpfbgNZVqerYHp/xwy2zS+3cqBSuYGFCKQ99QicAFvlglSJDsRJdCR4laFRFZfp3jBKiH7FIvGoR33WpSDKm1FZr8XeuoBz+94mhyialeqlwvlCl4x6I31rp6mxFgqCpgKwhCFofhODfK85Zk2sfyUnNqQSuMrH5LFEzayxFRaVUqq2oWisqSLiSiK0cYVvlcIsRsprLN8OR9Cp/UwQOVqzSq1opSlxfl/q+70gsFDHt/u/eL+59a/vtu7hY23I7KbtdWq4LjG+x38MYwr+UkRSClqhooDGGiqWyyWJWQ4JVq1pUKxo0cI0ang0b19SZbA0Pm6xnH+besHjEsSLMlqSQ8KaS/ZHf2myfRluQiMWaR2lLeUbeoEMmiLU+Zg2X+TfQUEPN2YCaNMwpMEFbwc0Gp0Iz8erwDRQLnM1q3sc1KFGb4IiLIANnoCpFAiS4XjHQ36sD3ntpGQSO3/ViG8wacQDujhauFLiWmLfm5PQMtd5RChBYQuUTxqWkdFE7Ttx0Qve3YwnX7K+1X8AZOlS1mgM01im+ZSJ7fc0uQgnmwd7cHDmCH+Oro47fiA0A2px8H/vwgRSDc/5MUp7SVbYG5zbdvcO02WgRS/lQzTCQaSAWj5ofOKB8yAwgAdrIgJQgjdKOHDhsSA2gLstcggVq4M6wJZNHjP/CIou0jaW+UVi9zlYKn4hhBFKRuDjBsvs1R/pcKCgpNuVTwDeQqlRTlAreC8tYaKpicVfft9wmtgEhFoY2JkJouUqlV8mc0L7rZM5SXcSrBPIbizKJ2G+wu/z1eGzpYhlBiru/RBzjkzbcPVngbMyjOU1SMWc/ULyO97uXYM/2lEWAtqm4Nk7kkU4GNsCJ49KICRNh8zVVM+wi53iSNxVLqLh900doBl1wx7JSklQekWLFrzvXJiF1KbC2UaSNTS51Y+puJWgp3RNaCZuzekqUxkPpD/VCrZXwCYk50x0aCkGxsqPTNqyMFJaErlW5Qp3O5hEYyRfQKjKVHZUdVs9siVXVMJbdo2SJTgqnZluq6GLLWJscoUV+3Pi9v39DDGQgvFuBAD0D4FpDvbdaD6cwqzg9lmM/fIdTRvGTiiIJjhVLcHRSMuXNF0DplaWU0h7JuEsqMjylSq6psD4Q9wch5mhxlxpADeWLG/ssWW/8xgqGYRd51DiDILFJX30arE1yKIRCpw03XLLaXLVWZ1aGZakjsFSohXzfvzpOyosgS7lYxm/BYkfoiFazlK2rK4Zb5C5lR9lE2AIclSqcugm1LVvrrGiW2jWFWFhVSjT2sMxUpZ26stKc3SVUnPtYZ5NaO8Ox8oQ+tVqaTbrQ5AGB6hLc8vZlP1sraP7JzzlrFE1uYO3LSgvLsBDOT4p07fQ58Rnd4Pu8705B+W5BY6uCJpL+gOWsPdgBB3ioPNABD9UHtD0w1+oPSkGhPPAay1GhYRUZqGIEFRq2LcE1piJffrtsNz79UrmpzFR4VHgoTIoyyFEOuHJyUlRCfOd79fGD2GuLPzxxg3/DK3GQVcD+fn7dR9C+UMTf595oRIvnff191tr6eRYE63v/2fF7r351zu56qrv+nd8nc/o8gzKB+b7/cOr5eW8vuPKF7qbUBZWflE3FR+WWJLOkursjNqnctU+qlpJDAGywkQP/aFZ3K3FL3dZ10dyEmh68cMcIKxDo4VV3d3d3d3d3zxaBPlAk7b1hPQlN0c9QCqOAYBiKRD8KtZyEK/Z7uG+ZWNskCRavktTLy/jaU3lso58wsHdpKYnajJlMQmTzkUlGWM7LECEdjYZIZ/OKGOlwKxImXZKlkjH5kq2VSrKkS8JWVk4C9johQfPFChhXpTi1HufPhq/rMBhaE/SdOUPHJlzKXVx71vbo5WarWstv3+2DfbKPNn+KTJtQXGuVj8u462TaHXcn393R3yz6XMpf+tC/CdThbCSKxCyKoWh9Zm1XW1e0UBQZ0xrXr1W+tVWnfZzNbDTarVbD2Wwzd7upcDj3XL2ih5BGZExiemtNnTIHPQh6OeUOgiAIwjYQHH+mjwXq9ZetykJfSBbNZYPhqArb/OYDHQf/vGhMdf2Fm6Qw1KfT+0LGe9qqqIDGQaaqISwiLroCaxLykBsRI3I1sW2wB4mllHXgjAA5XCWp/VUKV5RuJAQSBzlzqbwG8PGCMTAIPqZI0g+UCQWUOUkmZXTWCWV01c85r0vhffsLOVvr7APDCsR1qvzYNUMVvIK2v1RRl6x6bzbg/VCAOq76PvKukmZTxwqrLdl3Vikw7hLxzRchUAlWn9V6sqhV7Nxxi6HbvKVlADgHuU57o83coYBbrOHogZ7FBf1Yi2cM7Nkhgjem4R1kfxrzmywFRXab9/gSn3kWtKJg4smTmrVx1mgZek6Xg6h0m5zTVz79o3vO3O00+1h+dTU5WTweyiT3dCvXZELBorRlE9GOhZYP/iBPJo2bcxIxbZUKt9TnsdoDX+C17u024q480UuBbPdYH+wIrnc2vtclzK+IT5zWpCYRVZetVlvUq6s6J7U6zqI0W735jaTZptRrICzkpvXobmO0q23KBCp0Z2UtRIU95wyknA0KTVvqA4E1rA5WT4Ekp3NS+9M7yZqshe7uOJwzH0iXACGjACEyLl4PQSDQj4CIFPWqaD08rxG0plLIH6Dkm07d/d2e43e+aarc0hnzmq2StFnsR/aAGEeCrJB70wnmU+Ux19mh338uaz7qsqZT5OyUfIJuMid3/8RN67ElrWty4kDemJOXrofZjjKzjkI6kNRZJ9VzHnGEITM0NEaQLbmSLum6ARJMpdPJVqmAy/FQgo3nh2PEvhasl/684ZrcPdyFspsPdo5nKNPJSO+9+jI/yAQJ4idUP8qnV681YNXcZ2PkFxguLSwrJZUUFNLJSJTv9332Q1eEbPmzPJ4bp2stE3Iy9Y+7xd33uHre6q58Bje4n1u/+xJvvPItrI5Nal0vWOu4hG9acmVOZkHCa1lZYeleaVm/nPatZEzKbjaZkz2SxyRnkiZvpMtzmuuMRiSRqIn2bwwZ5Ey4Qg5d5+QkRgxaEr2phEUXiTC3aqWySkEhqaxORn1zQQ6DKFJzTxAkzbd7aGtMwmpW5yARyh3EyJ3j8qUY+LbPCmu1qt5NQclJW7d8ChR0v1q9WrFaLov/ZQ6NvP3QUCeT7YcIkbLORwbLsTUNjeVRGbdCWFxavq9tFqlqebuxfVvCJBIsi8vYUp1WqXQFkVNE4sgVjWlOGpafRlZWZBY4NCsrrWvFZtWsrBbfZ2GvhZzJYjAYQmZfENR9laRJuxb9CXGZmW5/2vQ6y2VZ6K84zXn8Cf4ElhV3nhUSVhegSX/FaL1oZKQ5j+uM4seQOSmTsdvEzVkrEgSR7rmArWnN07We9ZKcmMNyYj3rJc4EZ8JnrbWfvMkfuQW5BRWRlZ0XTo7ObMmKfBlQuqQsIm/yB4Z8EZE2141sSSU12WNFySNrske2pBKZRRbfZ0Eh93EfGBQMjnMbDBsC1RxLxWVyMGX3VrsidESQ6WRSSikTgwsstICC94+3XIVz2c6MibZ50ru7u7ub0o65u3vTqv2/MXpndqwj7Z62OczHXBqb1W45FW62ZB0t2x6no5qsqcQHIV2te3DvyOBIwmNgYHBQmOnT86JnTcvh5urHp6t1zdY5DetVlVG6stKCgsJEjw9V5h4XOdcpbpTlW/pVvcc6QFZ4Y8eNHSGIdZj+E2I6QRkl4aiXqVVa3dzn2TDXjVWbxWzEYLi02IixrDgLss+uadW1gp5O/5fekc8YL+LLGGUznkapRmy+YiUcqAjBU0g6Mpin0zWTOL3l0WPKTB9yE9fdfTLy6ZrJYrGfGqMxoyaDNspE29NivJRmKrWUG+mkZ2SD4dKrxs0XtZm1W+70M5x8YjHZrGkTR+NcveOD67bVVEVoXDgaE1rLGuNuW7u8xrlU4fhy/A0x7xhHs3B0rnO6Zb3TUcCRY2xXLuYIDeuar1Wt060vcA3zYYLL4cAx9gom93lBx4cJDgYGBEGf2Y7sSOzz6Wg+Nh0+OmasWKteOPkd7YuYHz6zmM4XpiGnmfeRqu8rgv1nOprESRsOmCqrO9UI1Qg4YHzCeMeaeJW9Zmjx6FUPWd2hPXjMcJqrpvWscZ2bqq61rW+t6hqZc9nE3d2dUkopda9T1Cm6yDXpootm5WA61jq900u61j0wR/iY04+G5TrXREfHcjgmuIZ1js/txws+t59+NU57wQuVp/LosFWotkrTcW9TZnIfaC/PIpFHGnRQOpJ5pItolXuo+7p3/a177vX39yIrRCAVvio+XL0aT2V/aququn5+wXZVGxHaEBkM5TKxSqquzWasNVe5vjV2i63XWqvNCE02BOZCsUyqWpEZTUzIa7bmqnO3zl24Avkg1/7ccE0tLucqHMbtSrDX6NCj1yBAdGjqDYRW6l4ZfOWszuL4TctbeeLmzFNZK4oy/lfgStpTVU8MOV8vrGDHUUaNgWuwAXUDDgOYAJg/ZgCmAGYOU2ameEjxIJODAALwAwA4DOAGlA01dA7T8JJFA+lP6vUwGKao4EorLC0uMOzffNCYIcPHFKQVxtE048WvL8i1ROdOS6ilYLvA1J5UGro1PBvYBN4IYVJwqMTgcKUcKzpYdrScXGbg8T1uyB5RfnA6PHUbNUEeeb3RGCMgpJPqts7hbjfHmS9ijxyMFY+VS2uGVsvr9GKJ7YitzHTMSrUcNRVVjCqFhYMVumBcIOwGlplkHs0G7dpsKCQlTiNmzhzmN6tEdZ/zhstNlQ4f+CcZr6mg63jMXTfMV7scRl3VuN01bR69OwSJ6fCOa3+SmTSPTSa4XeUr0GGHcdqC9H/jJ3rNlM2anTknHXQY50wGyKM89nkOmsycCXsgD36LGFeEzOm/l6zvbv/VyiWr37195GbcUDL/08WDMfl6KbHEctXd3d3d3d0vWfgDAzbc16kakcz4F0ck44ikxo8wJDBgyJDEGJEYqS9iq0wiERsijYwhoxCxznxt7C1TI1TLiEM57PAS02HlXuxZ/B/LY8+z1lprrbX2L4v3IDt+IHwyqjWTbn2pA4ZoS8BmVSI0uaXCFMqPUWV0Ea1N+bdIHjCFFFPBloFE0ESgeIrNwlx6//1YkK11MQcp0ytioVKm3T+nPJTWSkf6KtReFtpCqfvn84fSWP6+O7Pg1+ftCbqiNOadUhpTu/T9o3SGt4PY3Ht8Cp5X66211kqpKFJKX6P7PH3vGKpEaPw7htIasJzc7zi+b2C+n7ghw/TNAhndsvEp36vczM3lBSdjo4FCpFi/wAUdAxwwN+zbiEF7sbngYNRSxBOL+tC+Z60MCz4NFx1BnP/pz8iZulOVp9+NeR1AeIx/funolI5JVIw8pavaoCfRGZpbfDFeHsa7fEp7nud5nszp8+cO/BHgd58xRFnz4qlcQFEEN8WjMh42yKHowaMHjxDlMdIk1EvUnVLq3lHQW+ZV9ljOOjH9J8gnlLrchqpiYG6T9CEr07jOoykQXF2BRFce+k5Ez+Vh6cKhJP2vVQzGksVaM5mLNnvVaDAbjdWbxaE10NoPWlGlrWId5B/qU+lO/Sl1ly2gUWQUUYdq8pU2Km/Uq6BFh4Otax8WU9rs17KGtatZrZI4afv3KOVBvwelokehMToopSvqdPWnGXTEuEhTbvlS1SsHSyst7pcH5uEh0HNHVVBEmsLS0pLS9VBKaZIWkR9BYbgEAM114YhZSisrYwiBGBk5duTIkcPad/8dMTO8jpj+HBI4nSag43P8DONocz1mtCFl/O458I7rI6VOaQulLJSKKIq7+0rJPQ4E8X3ASIch0ATrKtRhG/GsBy690dSEzGRir1bTVbtTE8wtuhooS0Rpki549ODR44Xg4XTlg4bRb9mfRw8fJ+4WBuMoJXigtuwx1ER+74fUmTFjCFnjzZmjBRDvQDHuUjMkgyyCUygGWXaJSJXSWkm7umN3GChgTY2vQ7taPQjZOuGqU0aVYQS6ZXekEXZ8hlblCgLLsndJubRGoxF9+oQc42USoekYF1lOQClk8MaVXATsfGMgn/ih/rgiZtG9H4L+wREkssR48ZMTukXuTuWeDSFg01Kp6NbCeBQcDNXqZR1rnd7BdW7x+Y/cNdOsFLu2E+2nLAPAu1mkoUm1B4rgFTs3mUqle0+n/5zrA/Hj84J4IpDekfF7wVEGXyhg/sKMshuEQqTbO9o5DaPB4UT56JQyYYIlttVqp5C3uEnNEB51ZGD7tt+LvNK2GkLARuZgbnLoqcSzomyZjJSI0EzRDjyAHQbxuu17dOyYCzoMeUUEXTevm+rFqEMmyE8blsNG82NIizcMlbQ6B2jqBplEO2SEbVU3Zc/MVJrTZYhAtuBpmDA1jg76gJFB+Y1pmzKCYsLGRcMmByk0wQId3KllpWA2xCAmMQI0xCExIS+Z1bwhGwZG0/DdKcu8kBNVa6GRjLJrPevYLGVUItOvwCVy44ZoReCoA1+oC+gywjCoSqn0gVJHmu5JegzREAlmgEPgFrBr7hZ9+9lBpsFiy6ekMLkRQkDGF7IapBdkRkXVQM3oF79GjxKYUW8NUUau4dnk2vIzJGDDxgRM4wwb8MoYbVxKDSPxDB9qiEQ4vpU6qIlo21UK96Qo+RY5KewtKe5oyEeSBGuGsAmLSGkJa7Tgc+rv3N2PvWnTnsKExKAzQDfjAw9kDLquc0A3YG7AvBA3/k1+AyYIEmib/AjSKFTDyCLTZeQIXASVCNFroALPRwClVdAf1w+r5VN6AEurIICfrEpJRQgVafrrg1J6ShlXHtBydgupSWkgo//qrjy98mmrvKeIk9JUQKVL70R0I+iStz2igaiosHRAQJmaUwbxIeZHRWnFuId+1ceSR5ed/DjOmXjOuXBZSpWiuE8MnWS8HZdyLPOJqB8zRYIwMlvVq9To3f0ruXT4Wa+Knw+1I8KPrSQkReWFSFkZmexcUEZZdCbEQyEsH0nlh3iKWFoprWSRbZpnFi+LCwj+eCitvBClEbUShCRi0FaRBSApGYzfq0EDnemGiSrZV1GgAzsJnpziaGJ8FMEvsQRRBEyVnoqkCUnUJEiaQGXUZQKfkjr1GnQrfKZwdbiAhafo6pTfNDZAAl3wGHvI8DGDBho11LDBBsp0ww0cYACA40dMAHIIQMcO+RiJmkQGoQi9FCHhav4ONMkEfffM1syVwPwmVoNQCvgKUEdrceVF9qBhWp9hUdsCiL8rKEiRcI8mUQKvNm6Zi26FjmzHe2wSHQ47VkhMkBCgGY5d57x9rLKmRWEUh7LoTRMVrTGBpbIQ9AR7IAabS91SXmO1ygY8bRTeR2G6RZTB8uBQFTkc72hnnW9pcEU5pZRj94HiJ4IRJN78krYKl68pU9NvB37TFNPSxeQWs+IlJQx2ZRhm3ugegl4Ilqwlm0Xpo+SpyZ8QFaEphLC6DvE0fikl7v6kLAMWpdezVfRr0OZcLMGRqdpyRl+fLtIZL2cqxISMXbqvJhncaSCGmrc8iu4VBFWNDbDb6jhX+g0cZ8PEk9TAp/vO9fCM/mOT+dxkdS6a0Ol3lmowVUFdkLKrsgRY9HJ0n4I6yPVbpvbQAZDTF8LfR2/U7ZBDiog5gm65AtwDLDfOifDWYa3DMOfGuTih8GaqlWY3nOAPZBCmkMkiyBnrB4VAIbD1UsUqC5zhxCIHPm+GwGYYSjZDG0IklFu18gdwchfaM8ze7M9Ucp2wt76xy/Js9OLIOW+STnYZZh3FZtIUh3PRHM29VCrYahVjsWSt1qy6qovmYfUQ12//HkOuGSukAnW+uWDfjaMCIvq+KKWV5kxrzjmPKq2ZinJIRXNNrgqujb/8BpQLqRxUSUEhnYxEFyc/zF8posNisllni8H7mj/rrW2uCvAUd9z64P3a1afaqhb9Awh06/A6FX+YXeucc846J3VXP51XVaWUMsvXKxabzbyGq2jiO2nOVHS7V4kT845EmkVKR/y6k1JK67ShdGEbZH+cadX9cEvgoj9BZ+CidF7VFGkYxX3ZC8NRgMBQRrOFuJ6PaWBzU9LmX4ubcz4UuAa5XhWdoSb2h1J7lVjcbdnR3lzeDjIVekFmALVW1J1YkiVtgWutJnJptmR43YeUIHz7MBnN37vryEqV54EP0iayiQ6tbHXVM8D1QH8Cgm43D9N7R5ketiikE3xBXWisIVSFoSEqkZV92yLS1QACC3QuAEFXZUsqARUAjhFwwBAYgGg6FSIpKSqylV8vI50gq5A8PtSvAD0cIAoGeEL+k4xXvyruWEsqKSwmbLlDKnQTWypkiTI77+fXLGt1S6cV49ou0fd9H24pOu/ZOh27L4u7lmtD3932QdccgVxdw/tqIG6syrqFMOk3dqx1PNmWiVBIvqwj1R0k0ekAJlM4N4quzo5VF45lcxUtd4vVXrMpu8oulLiCKJ1cWesTM7m5d4+kLxL5LdU30OVmSgP42qvk3k7SaITInHBvy5JmTx7Xk8yfsl1Cc+jzQGER5I4FwfnqHGo1M1tDur1QDsFLurN7L0voyMg+SNogZdLTgbywH6TsndlmM9lMrmKh0L2ze/O0kUZXdBPZsMEV3PreDMpkv7u7wzVHxIjn0WsB0O3A4fY7qnY839fZjyWEJOe2X3PBLjyPi8wz8rri1ed99h8gVSKRCr+13zekfh4GspIEcME+QjPIufOQKIILtlcFGRkwR7XFjux0xgbliMHvsslbpvyW738tc5awd8NFQOdUwp9W+iEluAg639IJhCetpdTzvvjegvQDrxO11lovrkGlR3hu3cxAaiSQUAtOwJAqlUWevSww8ak1JG3qA40+Ck15QjohnViRhnRHf0rzU/rdF7puOhnk/aoShURYzp/yTiJqK5m374/wvaJQNEef07w201IisSelFImjGa1Evvto7FaWkkZ9KqvMvCEbXw0aHrKBklGa0qZe/VmxfUpHWut3j+czbC2NBqIee6FaNTIhMD/5Y5lzg/CDYAXBHSql1ntK6chHLjo5cdHIR86C+cqTcc9JI36Ka33v3RtdVbEnXtntMEYpSjIRgiLjuHD8RtFINBJCVFXhFFVRMw0/iXt2nZLS2kTUinGDPPsgUHZYADtCEXod6Ab1DhewYK/mJMAE0Tr6uEDP5D8N8dotaaBhpbTaUGn4Ti3f6KPst51uPsXV3dYLu6Ersg/v3buvU+tlMyiTESX5RBdar1+IUjbn/AplkWjGcp6tyYJNmQ1yiS6BwZuEKsFyJbCzOlWlX2etkpk5t/FU64ku9XUXejOzALsQ4QpIgE9LSV9KKeV8KaWkc0rZhE+NFWVY4rFbwFoBdwVjxiCjEExxmFmokcCcExN5yR6bFYp0FFRA9yMloZA2fZKfZ/ddPtn2lsN8kMEPu6EI5T/xQOe9QHSgLhI9i/N+IefYwWK5aqpw7QTA99pXUZnudti0mFW4dZ3LM5yzvWc+x+njr2mFGRCyw6qM0ponFzzUu3utT/eXW+SW3XOTZZBrUkVtUHDr7vY1ZAiMhiZGhIisSBEjRiROizfUYSdBpl7I9zXErK1D32G2ZUgKFndfMpdhqlJs9TKWadY60RqFX4pdd9/v++EPvxDfLZVMJtSHbbNtP+7G0grVZFKdTisUiiUjM1OF1Ckyfu97MASF7DJZd/oLWea67yBSShp629lJmoxTVWvIyk5mNFEt20I3kMQ1HrNg0/X+SUSBQit2t5PSjrYJiZvTZs4uBD9s6QwlrLtGbjOxITMiNdTL1Crl/r4Y9FTSUJ1aajsphKaIlCp8SyaU/Dwp5fTp7jZS4qo7df+UdF3N4cEKNkRFhGXENWND0UyyUnszMpZnX7tJHNjN0LsO9GjXVRdrJ2GflHHwwR5cF2mnhI5tjejGoru7g9BXkKG7u7u7u7vV6saCie7u7u7u7u7unonAkB4ypLN1d7bZ7eqbbkkpYzQVGNLdPQWftxtJrCF94DZ9CcNSJ+QBcZKQRoVEUpZmo6Q/uySxgTSpLWmCZcgSZwP6qQMaJ04IJUKFQjT0IPoXXxFI9KATDUkgjy11nMAolEmgscUU4zU0c66oNGNzyq/ByR9BJky2vL+lH6kfL2oprXR6kgQhjRchqSRr3p8z970rqPSGFbtHd4sDBoX0QqD8jRGcYWqXxtH16Fr8MKQCGiI41MNeU5AI01+Fgg5IdaEwXUyc5F8C9ErkMXs0HijIeiLOmwRc1D4dC9CBe+0oUzrUO1eq+uOXKNDYIHH83jFVwsZz0zZ9Zq1lvdMx6ZI3SnT7277VfdoaNRqnxD5/RjDBSdIC6mT60p2xFLT1wUpppTbWUhD/j897+gN1qRVpta1G+aqrqBMQxnZoCauaJ6MfQvTUyA09B5qCvmlTIkRmZuikk0466aSTzvA/ANKRKIdAIYi/LAIpVisuQB0VGMPyyWBDHQ7Xug2ByBf03GWqF3rfeLsEvgXB/1aQcQ06MJzUgRBDIst2dr6YzQBT+UAoDa2ybC86KiPC8YyQDb7r/kcnwe5aKXgbpePvFnJtmfFhB/URpJRWKLA3XhHzYPGzXUzDtEZtqGjljivUWq111hPZW7geaA5CNNGEDjOaq61udRohK4HMTTBjKzZgLK8bLpgWDNZLzBR9DlOW7UWvRqyTFsmF8prxKTAar1LqI7N6Kxyix/JansvzvtdX+2jf7JN9sQ/2vXALu/ALw3AMy/BsZjWkRQR8yRt+WnMrVWWtWqzqsq36AsOlhWUFjIEw8AW6wBbIAiusilys3FqFWFgFWuXCseZT4cDcrcK8b6a+q7LhaNZmP1ZjmuoHD/eCXHf4bCkZ6MNZ/hBt9KIa6U9sKLTSnKuIKaLXm2n0uZZAVaRYBblatx7oOkTsAmVzdBPT2cdNcjNbWm1X708xLbKnYeq7dDfZm9aiZgWrtTNX72MXBHrQ2tGmxeLYH0Ynsn/p0aNHjLHF9r1NDj60jC0+LFmyBNF7MFrEb/yCwPhxDkYQAQU6vOAYHeI+SX3jieeNX+hSUb9HoZ+wNFe11u1V/973+r53KxPG/pq8yRztazNqoo2GbbzVuMnA2cDBeCSmF1VNjEcC8zATNl/TNVuTNUHb1lorcXjvDMN7AJG1I0ut4fB9qiZt8iZxMqfq1cTR2QY1LbeQqIRsXc6VAALTdAAcEIhEQsFwNImSIAp0H/QCTItfjcdCNYthDDFiiCHEGAAAAAAAAAAAAAB5tLHwKGllrtjINfnAGxwqJB7lrlqaAj6sV929c7u2i02oSTakjt5qs6CIK0hfenreojPuzKBBwYC8q1QWhcgX7O4mWKiTqedOwxp8wgwDkDqlnomAuudrxXOiGjmQcTdnDlTQ2VeElyU5JT3u1OlZ2514jqoZdSwnuJoF8v92gQuvgAmABwoR3hLhd4b/Xij6pgdGifKvn6gu9ZzSa+OOy2tchLfGpzxdkxHsVCr862Zig9fz5uOBG+vW8HOJTAdMJWIQ1/EPP4cLBjggVbl9n16tlF8I18PUqRIw4oYBox9UlXXe/tjcbiIgSk+jdZgaDRD46GVGV1um/aq1ZVMIOI42+nm1CfpcHHIrkvKy0y7+QBe2gOE4YsVaCp/IWMYhTIq8YtUL78tA1QxBxitCopc149VUMjApFgx7GJUu0chlU0jcvYOYb0I77+HCXZL7T46OqDkqDQOKgr1DyKpGxUtUrkkAkh+P0MBfpOrA+LB39vl70LjBQv5g4AufZH3MnqIBweNRMNwvoSyMeDDjHZaJPI8Bl7Z1b/pdr+UeBZEBvO32s+llHn0mAAEr4xMdh64ihnVFY8kuINUHyGW9zCW4VUrSO74VEapKwWTvWl9OIZX5BZJ3fy2ODOqBTF2gm87IJHfIBepNZIem7t3clxfUiKnSbIRLIvwBRiyKNptwb7Y0POUX7ApbWRg97sbGNZXejf6DYt2JaWLpRbsnCRVPgSnvSTm3mHrSN3oNg5j8LCVWQf8Gd8IgsjfNG+PK5wUenxiWWzfPY7feDWNJ52XJ55NHHF4o681w1JY356ml5fa20N7dfkEPysBIazHRAYGqJOoEdS4nz1ETdLaeYGZoO9veGZOIRn/2GZwWVkoxfM8fJ7oyV5JDqFGtNwz1QSy3hJYT6i5kD2d5R1YORjB7Cx74CYNovmEgETaus2EZxkVYWXI1Ka8NyVaIT70d6ObpHBCTN2TY3C+nimOgWaqDoXFhC+z+xJR8IQH5rVDj8DpxlY4Gge0BhHZOJNbOUdvd8rhf+3WB+525rcYgE04iWefWsZNrgW58zsrYYEZMxss/TNRUVA4Yi5N1bAnitJ7zIy/BsxxZG/W9PLhLkO+yEMGinDmT4k9rUCCh8952/pWLnp4A7YAq51BVExiQdJxDoXlbwEEIby/gIJXeyfjjWruKspcjrdD4SGzME1Mh+eG1pRV9O+oFbZhF4Xz/NTqDVmhSVZuUwxtJtGezuI2ZqsmFvypPTZYo16I75sIoF6jCSDqQosNnm67EPJ0DzdWTDBoFOSMEqALdWxkOJ6ECO4wzA9J6qwZJaIrlPHPAMyYfer/odSHqaHKeJ0eCN9Lw8p/8t0PtaEFVJZ4Yj2AbxJVhNFb2mG8TDTfGxegnARGIgH2ATv4K02J4kuR3ML4emJ0VFrZQhrLyY/EoeetxaGeZ383eV+qCHzjk4IX/3qi6ZJtaSNqJEq4GslfQsz9w6HQOc2o/YwR1f6jGoyBpCm9il7hLbnHTUBAHZQ9obi1TE/Q5MpN0NnDB8R3/pfJ0B1xyj/8nQR+OrrWGYR+9T303cj9mP06sbBoVmhZ5CPWGb30UVs+/Yz0ZYd1BNZ7S6rk8SC8fHB0/DE8FcRwyfLp4zRpg2AjsQqYpZfkMua4I0IvpR4QfSWRCi15CN5eQihKRlSUUeskuYiwp/5RgCItebTpLV+ODFPs7xJTuxBaduTiU4aBwAoOFsiS9FKAYHrkXQncZU3HKG0WapoAM8gcnOO0eg+f18R1LY9KHNmsEV9XmOoDmH5czgMaJUyghef9kRQhyCmk89kI0FlzkKANbsdEZGw8EGgHyD5USHkVX4TQIR/DRqhIU1gdxLvTI32wEQrmNBGogbX1j0NEVwU5fWHJESg0HVNYAD9nmaxShPB0DULlvnyEqwS8DoHkXLYUborB6HZKasFuG4X+gGngGC3u6ja8rPu5qwKf56SGYzEiwisQddm384ImikWd1fMcEXKJ5gRkq8He7DeiL4fCY+HD5S8B00iKz8lplhdwd6oF5aashPojuJxc91sAHKxzQTPQX1bjp9cGKtSh/EzQow7ElKt38FTJjnk6NWCxJ7T22UtvGLdgH46QZI5jbLkyPZzHuufrPYiw6Gp4C1K5Qavd0C9hP56RijbKXT8IX+ZtH//BCfkxZawu6BxUOwj1j+khn/oefwSJjgakSGcTZ6KJ5ZtdhaLW6JoueW7R/S7Ck54y1P0a/n/25WQ+wM3xrJcWEwnQETtkMRzyX1E3+G1BYOl/49KPzhv/gcUgRZKtpFtHPIXWw5ywrqQw9E0YSjTjvDn2ZHJOTD+6U9WH1y0XzQ5mjdbdEhG0C5p36nmliMeZ+XeyFx8A4BBB8gNmr2lLjRV6fAnQz5KDljdXeWj+B2yy3yBfxGvE9UunAIrpLg3Np5G8diXL3wOfk/pTEU5O9zZziL+A+5VLnuCp0rdouocbsvxRdKE2lShq6rlApgBH0bxV6Kmf75fFtG+ELom4rn6MYg5IUnmzx0tqG/pFAMADaoTC52tvahwN3CgwpjPZkYdSjby0MBlWFbbYY06VPOsGN5Q0tWUaRqiNE5cdB9RuviJZaXM2fdPcgVKyMqW5YZ6UP32DTlnl0kxN9Jaq2fVZKLy8x/PlTaEo/dpN4g8rffihzHXZjfRlREsMtjutzVNwp/63aIXZkGM3iESnl037ZXlBdN9XTEPRTusX/ANk5Ptr6N9Uli4DCFgAgKDa9X9N9asuYo/7aeTQbAR6SDU2JQPv+dCPgVUugomli8MexY4iCC8ohzmAVAYahlYlB2u9o7Ga75J5PInrXNTocYeotnCrr+l3DnlBz7tdBarnvKCf0nXZMwEhpwW+pAXUpeA4dvg/tFPwWSGHq/SxIIY3NZ8SdYo/MIrnzavKjjSJUM4LwyAgzR6b+ZBr5DRhxoSSBjgYH06zBlZ6TxvuPMxIu39iBWr5Ta38YXTdLT6KKixZUhGQ759ViD60a7xP3QzIYsTO/5kAUylVl6hZ02G45pumidudTRrZ0avETiHQer3uNxaTmHqBSm4LXD9ZFwEMnRS3oQDLVin2cSOWm1uzf1+sm6bMG9991fm9uDRuL9F9izeLqq8DPw79fRKVDvJsSq3g6iw1fZV6WoUe3rbDzj9fGoMpoeAFHCTCa7K7bYoYmQMxTbSwR8d28FP8+N/WboKSBdsQAsO9UhVI4AIrX6xkrDW2VmXJKNjRr6rhdTo18EEvLRQp4i9Q4IRpjXj3/UbONYpZuQndSRRsoJ+C/J/HAXKOLWbTGXQN2ukyANAXI0q1ygN9k85vgkUwVxv6ySHqQJ8M0DS8iWMFbrphw8I9V/9UtMmsCbXrBVtcMh+n5F86hU4rZQ14t64HAB9AGnagk+fxhRRioL+gAQocHIhw8iHKOTwxdkML3b+1WyUvk+gIIbFwEJIKgZ4KAFBEPNqBgHrEzFmO/uUXzN7QkFppePFzAbWg/H1Wp/rvkcLzKm8PDBIvkkcvXXaBG9LQdbKFZMAQiQ2u6G+iPef0CCHNoJlEdWZTt4Gahq4EodGC4VjcHsNHbNONAydmxEYUXFtC7XGOvgcv5LZ03L3SJRWH216cAuTepZcKxAVlQ6V3YygU90lEAzEgvM3ezOWhQ8whmTGlKVfhy9cM7UYbZz+d74a+QVY3BWcGosk1yNI+MNQVqlA4tqATAEUpn7wCoxaI4AjTd4WThS80fCHTKH5dw1GshQ7M+syoOd0JtdM1TRqUkk0tc8D0a/TEkT2QVB7/KEcDNkIYUyDFqovH3jAq5asFshkkviHK1zYJQ0z/1ecp+bF0ARtzuHJ8uqhJfhm0HXa5lzGDEo3oukxnLrE++pb9JQDeCRA631F56qduDXGIjz69tuzdQEyHBEqvUnul4nYrs1dyG8Dd9hoeD94q341n7mEg5KPQJ5ybRWu3/6iayILkoJvnCOzl4emekZNpoo3Yd9VWgLPKahM7uZlDuz4oJVfbDr1sJBYB8is/aVvFQuJXo2tMFSG1HHOZ5ayFYk1hE1G3uu3QdvwsZWhsd01ye7PzZSo5AP8ZhVl76oKmL1xptLFMWaWlE9y/0IWfBDgjS/QWlOlVifgNYojjYEg5lOHaAegmhYvc3XVPnDs3xARkhu25yNgqPtMZsliGzTgo930db7vob92o/Te5/5Mn76/GisstNBxIY982KLQ1ebarWNc21wMcADkta8XXCQPH3iZDoweMPxL7q08LNn38COJTW5GZnaU+QFmnrrmpkRErpPkjcoOrB01XiSkbu9ahy1zgw+JS8xHcgcWkiihDLQkr2G/i0tEPniq4dWhg18tOOAId93NaSHgX9Z2BLtuZHzwRxy6AlpcvWUgqws14FykAppsP5QQ1a4znhfJO24pQJ5ZyL/cjpbfJbdEci5WdJdraVoDAtvegc98834/m2lImhmxSqw3H32wq/pkA4gm32DsgkjFbPo0JRmJ8OgUJa+fLUFDrLddeAlfSkqOnzLGQzwFI2kctOvOToJz1OiPv3itGvBqh/MEX8nY4prIfKpuXgfeWAoPxXMjtYNa2kzO35ryoJNnOk5JT5IhNtTM0DAfHo0wEVWDaaCvjUKsxQfwrOgClgWp24KJgQU4gxzGVBKnjxMNQbJ9lRVwRAT5+N6HBROIOXu+8y/+008TgBfpYbEBlCqZNaXsgZytg3Cvej48BIcZ8pBgg3dJnhPEafvuWoTLfhWxaVlvSHzknHmJNoQuwHlrUzao5xUadjlOYW+aBQQGoj62ag9ukhSmCLGpufjORs8cf2hh4oB5XUCD+7/YPrO8iNerPn6LBrBWOzqgZ7n3Av4OHzr14Y/L43FwZFiLrUDai3qVajk/6x0RKQ0z7sCCF+4D9d4xTkX305oTexunOEvWdfSSIs2ib458eSK8E+/iFyoo7xog8RE4tuQwn/lV++3Rdq37BaXaOmvrfBzbwfI/naC94gJfPqDhOMzqs+lFv9lVwYDesYiwWN4c4Wl7KJnyqTLwrkXCgygTJa6pD5xjCWFYWZQ01oOHLM583hpuHx4CMv0fViFTRuRezTRp8nQ02DSv8HiipG2H+yKrP/+8S0C95WW+n0Jpl1zWQDFSkm0b3OmpAxZs+p0RBYeuwD+CVuPX5NgDCl7dUzTYEPnWRWR96gJ9q+Soqv02uCjweHR/uk5RrrGVrX1um6mkBaI4UQ1mIpAmx/1QhSY3x0cC17WQR0NLxeCBpHZt1bDKGVvOBOgipK50CbYv/ESQJR35sZGcB+/w1r86BZ954RLMniltqxxd2Waie6ztqcKNmhuj6NgTdRkHDl98nMgj6t9LK2+a2pC5PgcYfRzJjvFMet/uo1R+KawVN4lwIEvJ+s9SULYTbq+EZ57hQCi8HwevP+LEih2EZX5H4aVLBpx1XjpjNJE0uE/F5SjFlWO6CYE3j0kVW03vJ8CIZx2ym8VC3Kf2zyLzqj4GEF3fmb9YbrsRwwgAfASpvyCLfdf4KBtwR9mwS1GO6WGjcCz2AFvA9GC0o8fNlGaAtM4nokGWgX54h0UShQsJyXkUNIb8WO/LvmdngU/QGE9k1Ae97lXpJioFYuJEac1W3IBQ0va+3RQLMHQ7M9gvggrBv2b55CEs5ggeGsq8AR7KLVg0RNVRmqcob2qaRmFR/K6P8DzdvMBHM4VrMrsQ0IgyxvUrDQo1gcGufq74SYALTl2MdjEfeq8pLb0Yspl6gXfSOAH9ALfGG4fEcq55H0Y8a0bc47o2jbgX92O8yZKy7iCrkStaY3KS33SCfVPW0Qb5zc+u9t9sA/U6bYGzh6tCPwwzEj7tDg+UripfSIjzyvg1mJ1FQV+EAXk4PAxQQ625NJ9FMYpyn3/j6/IZm1fKBTUW+wWohxF5f9aZIewQVpVIjzTFuEW7PR/4YNzkYn+G+eF0Lnk1R/K0jG9wQ6II9tV8RPGa6nWu5pFJ+8q9/XaHlwh+WByc2NFJXpMZCA5gyt/UJ/WDxCCKv7T2MimWUn/OtjJc0CZLIEBEG8llljWTDAqAj5VQ0y4SSh+dJqGpv48j2mc+owN7/TImKb2fBXjVTYbP4fugIhvpNiEtsxjGj6ojckFeaWLTB0WqSqUpoFmR9IsDlWGbLqnHYpX5WEr3ESskSTQ42r6J39LizsJJ6aLR7MXI24G7CKjBJx2jOKTshsB479mHjmDOVqZisDjMEfNlNRa+9CxdENO+QRu6OF0DGpCf0e2+th1gDtdr8vJZsNwYo+JhMziW7ZixFyIMbDbKqzu/Gclz5geG6iioW26ATJW+Yn01QFLAeLFvC4oNJY3N+ry9qOCjJFBRWPJIFXagyCczUamFVbQRNkFSvrJfNxSGCVq/K8yXos6vMXyqvAcaQD8h0Hc6x0QBbADFN0WR+X4agvyLyTpqn3298vrSzmofItzXDlKfkOov+gE4cMAQ32CSQ4E1qY7reXqT3zydKv0oE+73CyNRMIdQAkn6ulH0X78DiJVGX+JocHp7YyPRwvIeJ+/+cBwtI5CpSt6F0RcaKx5Cs/qOCqBivC5Ky7mvMPVFMAZd4Nj9ISAHLyCdwPPJYLFqTWfcZqgV4wK6HIOYh+yXSpDkQIVEPexv4sA3qQfKEYyJlbehMp1dOeUlnWurtmkj0uiHU9BGj8jJaMpYbfMC19HSIUpxVxkDGxbW+72s6MQq/U42BT5gUhNjvEDQPPp41R7HcCbz0yShsm+LMBsnBmlyw2peRNoQ558nVDhXDxXoXTPEuScbXidoXXjICZY1q+rw9uW08VRvH+G0r34W1/HMJzKPw2ZMzNNd7kosEiqCQzjc1nLpbPy6z0FZay1PlJL84kVleMyY7a8oUx0cwVM46rQgYMlqoZUHmHdhI85QiiIZ6QRm/Ue/S8TbjHPgwS/NIBBjs8nwMpCSJZNmXM53PuOOeCn+G9RztN3tcVgbC9kqmRDHKBe4Y+/gVCLIbacUPWjNQ6NLeR6E6eCatThSHtg4/hfpT20eKNwxzi2tPM78ZoBs5K3D1E33TbjW0ZsEEAmJjQ0hKSYCkEicR5I0xLjr8n+GCzw0Pm1ILzYKuSQmJMM+G2R12qyi48B1CiH05IIPyMahYxsqiaYJSQ9ar+AUUPIBkqiSQYpzVqeXKmxjdaIrFiUku8nXZqCiPTa6kyS0dQ1IQLQcaBZwUlIdqvsSJhJlftludF5eyoegpFIPMjkM2R797T2djI/L4RNFlf1Jf5sC2gAxR+ez1269EeNIpQ7qHZ50m9cBfPUO8TEXCE4hXYwu3a/KHnZYB4+xtTSWQaI5aJnIhN78aY6erPmbr9jYmaqwGA5LGD0ARu/kj/aep6X7RVAB9qRc+PaRybMC3oZTwm22e/cG1ZiTfdz2RDGvC1LH9m6uS7ppg3F9G3frWBRPnhzFO32OpavAm0htYtwYohjJObsBjZ6S03sB5EI8Vc/NodqEslMmkL6ezW4pw+Kq7KgY36bjT7UYOcx1eHlPY6tIrqGDr+6KREN7UhMo5ngTdYzUnAJmbhC2cu5vKSnpN1GbuoEIO1R1RzE+0OrCSY3WMSUBG/OytC+IrtyeuBPL9wTSJrqI+nuukpfb4VUbFdtDV5jYJfOzdbhGr2rRvhBu0wIINVVgUI/ewX20Se1ytbKJmHq1ya6JjbdP/9CKkyO+QtvEF3obo/wjnfZVAbRGVYypuulJ0mKcWw16QAkYthu9TnW6mFI1pWyl/ZK/sJQ8Us8uoGWcCM3jIF8QkRtU7cn52X2FWmWLgiFy6jRHM+8VCNKlJ3ehkTHN6y+HBg/Q7CKLLqhPz3k7WO+knU0NB95jg4yTzp/yb3+DSIuhNrsh8LEAY/RjM9XuUQ0m8h0tZGdgM8x5wLdztx0hRFiffs7RXIrAxdy+WehjKT2tKB04yvQ5vhI2D3uGuTreqiHpXNRXR7bUaeKYC+zivcO+szL+WW52i05JaOgg0C77z9uiAg9iE6RXSkDUF75lJhnxd9kQ75hqCRKIFTgANkmmoLQvdDTuj5QAK+kzfB7E0KaUn3gE4mVHQCz0yIQRL4fxks+ehFyAfVyBSJostBtsuikxr8K+Q/HG0QQGIV453FXS9GMoS0ZJhKlS+Pz0PNn9fiBAqP4MYr9IRZP38d572UHUHxiPtpUkE61AqwVy+p1PhRfD/l/P71m9JK72zADLo0ccpwsqTtBGCP9IW0LpPdjqAjPKppvzTIJ3jIVrMDIwkBoJnXUOY4o3KXMC7kC+8AD7z2AISLHuGaDuWiO2Rbhd+/yppB7HuiEFAQezH45DwWQ/bJG8QudRhTgmjD2nXEfflm/xZthyP153Hk3Co6jcjxOv3MSgujPvNejUrI0qiwb/yutzeCCLhCheG6+1lRUgFJKdjLKdQcT2w6VyexKZ52kggdgihSl+BjNqnJvQ4NJShC2fevvWWEIkY51MMDw4YMxlrHRi6+PYgpTEYM6opSoqZ+E8Rua6iDiFvaHZ2RCZFwWJaahRfGrxRvzCVRK7iVaQIgFGUlgJA5P+GnCezco+pz1mcLCNjYfkBJaWKYM2JvYGvy/vRIttWK+wfT8GBqAjOJK2rrnD9RFHbnGpx02dTN6rlLot0LO43FSpzYiBGOFq9cSfqeFYHRTa5ICWGkTQtzP3yPu14YlPzoU08hvjKfgkQfIKlHYj3fxcdx0kMjHbfok9kb52n6va6l3ngZJMxe5oZGj4MTo46PIy/X3UctBGrdrqcbIcXcSb+Iy2n1ixOuj4lQ41YUlFsmoRSK5jcw2tY6ChJWHQmUCobyABf3KmlnU9Y40Z2zGyQUWbKOMOb5ctl/zXQWHeRdhP4KgOIkJXHNpjVekUY2u1+QT9TraNR0Z0wA8PACTF2zzjNW8lS1zaZID1ul1tQoGQSVgM+zxtdmFJRCdoRLX29Da1KLevtj9QYiuZaKk4JnRvFYrI2nJaYKJYJdnlwmaQ979TR/dgHZ4/nvMwJQQzavTYqlUSiOMOg9FKfWOwllsOBFHihM1akALVnFyfdU84y2/83wB42bM871g4LTL9DGMcBai4ZMTLh9IvB0YgvtT92611TEFhLD4ydiXLj7P7spVH9QcBCiEdxFjryACw2a3QLeBw+JQI+CTi11lEQFyBYgnMkifrLnekzoPA7KtpZUTf/y8ApcgKK3VasLOyRqd/aVMCvvYwxCCKfCvMB6/IAulTUwDsgfH2wftTfwopWiYXLR13/7/9cdtExqbJVPFFE+oAW6ogV+GFgsI5c/fNU/nk0LYm7miEsDu66z6wBVYKdmBKGCKSV42sht8MZ7BWCvOXSczQFgqD4lTSBlpGTdMs31JUo10EzQjm7u9D42GELtcFPGpkV/A4oqvFOCYaQ/g8/jhP/VT0oJ4ZNuRohOOOxTmDJ/DSbeLGyAgAMWhhTMJs3YOyUa2w/PiRh6WrOCqke5JRTbKbW9ikM8Xvt02Kur+4QYmdPQYIt4WU4/b3c+vAJ0EqduLiRm3Bvf/JOUhtnqjSBZxG3SjqwQEYpkjeVlkqtsDLnSC7494fCCVFcMkvi10vT0cbIDLW3+b63Ts2u9Y5K+X6hUAjRfJUIejCnBVRuvZPju91z1lcrwFl3Ooo7U2423JU/VJMKxgy3GLuH6olnqgP+4Y4bHEIQBUjSvdEF1VhaWl64w9o4gU0nS9efMGdR2i9l9loZgkKFCG5xIAT/GTHniIK42nCgtraAldo9yVqRfkUAjtM/iAU4oUqWloaFkHmTXWqgd7RCrTKJ39y0N8tt1rhJhGKJyEaJeYduP5oUA8zKZhQiTQOhHMTjkNGzo1h5WQ58K8aiBCkFwQLpZcpY1euNjMZRjodLLKwm3JarOhZmaQ9Zn3vlymcrrzMUKOYMnRp3WAjiAHXlReMENDG8spS07QE06qTth53iM+H5sRcA7Qh7ARDfgvlAt1+jEf+z1+vPo8f77fH2//CHCxRccmrWrzJwimcj/Mc/FbAtgP7UsV6kaxtLxkDvCDcfyD4DRnOQMaAlmRPIXxu7cdi5FDcJI7WMGTUjR59Vr0wUG4irLIUtdkSX6EX08cg0g/EVccTG3e4fhVC8pfcqlJuoyfPlQJR3TmqfJuNiawBoagnpo2LxmkLdTALzV5BzarA+Le4vvydp5jYDy0Zjr2F49f2HLCboWNj+4DJq5IMfpxC5PG2tQguI67lKtgWUPLflIbJVDYstxdxscO1vOOIZhDeQN7/LrWbC8RHjgXXhMhUrfezdrL73BJe0GROhfjka2cGaIPzaz5hv44ZVQP5rPcaHAxk5bZA3cbiehsSCsKDLQwxeO7/y6gKOob9tBmdMsimO6TuPYq+RUFaf9MAQZRCymmqDuHC373kjmQqQ0loRRLJ/4tnkG/folBg5tdWw9KkUBVtkkxAhQwTJJwijl6Xtkgl09wdedzUh7RvBbULKZx3Mfjfex/cxeMp0veOSRb+Lh4ISVZUByAbZrmfu0HCLm6djlqlKUGC+G3kA4J/cxOrvaSU3oQZ7/6FxLNugJQTSIDuFDA3PBIz/9IF8Fif6wHf0F5K2CdWQGT3/IgfAqMng9Ge7osXV2fBcnJU5BmjOq0XXAnd65vSgm8Vs1ijb0PoKFg6skXfzk2uv2lKJElJ/FgyCUk8TVooXfZZgoHW70YzmgcRUBoPvmgEQF/l84tFmwTBlQUPubAdWSMYgU9W18F0NH1gSck0BTrSPqGDVXUPz200h+GhjMMXyDHB7OwM2+2M2e3d1aFuOUiHfvXCBHe2+A0j/DPjY3K0SqSDt7yK4SPwQ0S9rvokyqtqncJRrCdINc4GP9KlwGEZB2ttTNYGJnr7eWvsdnDBhNQtFYa+LugBSjyMoXlw2y4FTr2MhoHoHTqnFl3pu3WsXXsGJPMVtxmvHaROGqM0qcZwbNemYoOyPmmL1eiigZpHunBrJ4SNmkhiTxpEH5w2O53qJ4Viw/2GaxG6EY/EZ/RGJ6wpE9zz42c1IFCKlL6wE7fMYmMhJp3Bc/5Iy/xDnjEj2TNx0riECSukJM0gAB5yzLXkY/FNlD5GARkIQpTrzCvkoTE0ia9cs/mHqHtuquOE9AxtINXOtmv6ZqNNkFFN4uD5R1M/L4wvDCH5Mp1PhKF4OgNbTHoQ1AqIDvm5oO6/YuRWS3w/RNocT3mQBXSW62gmdGbnxTqMUXkM/jTRBtFFX6KEQEAshX31MttZNCO3DPGm3WzisK1vF2aWdiInRYgRYBAUWLlFM6ezpWsxOpTeVevfsPRAj1KxpnKkLjbTuGNlYHdCTAlLqawKcZS1pdsX+O8dJ3ri2WpuxUytgrBE3FcX23SCTwvwOgiBSo6a4wqoKnzkQn6Jej3xCKsK2kKM340BqX8aBFuHZh+pr4YtClle7iA71jiJVlnkDWefIwdg8MwvsEMvXbTzDKa6HYaEkTAjABol5gCcbb+2ajbvHUf99sX872va9sNz3wExh6JPY7/ZAE5erMXMaJvkbMTfKq4vSIsekJOukroV49hjw7uNBdpMF7cEfgsEA8QhWDN0xYHFgvsvvByDBP4wPn2Seqte50iu31OL7uYZxuwBqRo7aPPuJQBra+Z1EOPgbOGfAAYBIxTGbyEbNqP5wCCWCrJyh31mb08FDsSgBSjwyzqb4s0V47W+TCUW3n1WC4bdVX8vCg/TX0kDYMmX4GnawMGd4xrH6AdEzKsLBxAM37/rnBUHIKhmUpf8fyyVc0sWN7EB0/can8MgZshj6mwbEBKlcmgro2Cebd2hVSxynqnLblQYu75lnJ5yiFAnwgwN4oh8roIlUMvquDWajx6yQawKhJhZsMS8bmpcE9vp7LKf2sG/2khmbwG7LlWz6fnLC+NQguoyd117kAP6vyx0KXo3GUBsXx9JFedQZdmVSj9CcBBRG+cjWTB4d1CnZxRuM69MPnwTG0fD+6FEsO+JvMdgy+uy+kT4P9tTfuOtkN+a/IYE/T7/8xUeFDhFZl2mTqN0ZAfKkDWDWdO7h7cZyAathl6eMOdWReqHW9wZ6s0Mnpm5CLm62ZRnugYIx/Rm4AAs6yFubA6+A0YsFAzJDWdxMnd0vqO925b8bRRCHvrVvEwFMivukQxPvIA7HL/u+Jp3HILB54NBqvRADTgNxS9B3P98dRNbvBgaHK8SMy1rIl9qIIsKMXIbVIIJLgowVBtHftRQ5gdgC85p88gmSH0Bo+7eINsodyDHHv7tkKP2uGHJ2n9+9bldCkXC7vrGcc0on6QW/YgktrTUVpF9FiLnKDOvk7hKlv9bLXruV1V3sUO4T+WldGsJ9cA+LbhHuIf0bS41+r1x0/xl5ciEnVcc0/9MXhPpOGABZJEKJIVxDpNX34hKyMF9zfUvjW2ihRD4GrXBd4saCTuK/MXuNXxjLcIjZraMJoCjSbGEgfNcaMrcOPXKAHOdOsBiD90xnjNpLmD01IixFVTu0/CGNrWFb0a6UUKAU59NPXCpobmq2G0JP2Pdbh3MW1VkEgoEehEAIj2fHJpRV4duBxd5+YeSw7F8f9Ac58w6V2P78RDSpu9Oint7iWwaKzfCwe/MmI+P14hyvx+5PMcE+Pk3QeFhE0kwGMqqzmXGq3iQYRBSs1tN2Fxy5uW3VHRnhfxH5Bo7uyvNpHgfQIYC6p8x84sgWqBz2vqqL8qCBxHtwmYzeyAOMcM9ged79Sz6SNcaOj5KfUoMeiTTpD812xINf6hU9DjFSP+47TUcW77dutyWWWuFk4vd8SDJxqLjeh1tQAT8vM2jINM0sfHHZZ3gWC3CxHvtkiGSAp6aB8w6gmSmr4FmUBkfnKomwuL+HtZE18oZJo3HQMM4CiddEKEIYsx9Qn/G+Hg5mtcnFIkmsncgL6erc3bUDs7t2CyFGCfHwPmWuErl9hiNSigmAN+eimHuIA5Wuv9S4qkCqVKR1+VP4Pa8svGX2LiyFbsf3QkQDBsPwsYoDRY/LBVfqrRE54V+eI8ntHGL928SVm9RJpHwuyzW8gHwyQsX+8f7SO61niie86ZB32byprL4zCIm5Vd8nMi3DlBLiCmtx8GWHqDEJ0usAOhD+Sz9rEbbE84KoVNtn1bHbmemawAy/Ke1jqBYcLU+UfsUOA+EYpyzcTkJMYLVxMudbojIfOTGNjbq3noTVdW6diItdG/5UveJ+eygylFePSosVSYb9faru3YidhU84kIgqcgXDHN5LG6WyrQY9AY4GO218VOiiKVVan+ey+VfAjwYvSm5tzJ4p8L9Y698Si1dJ/Yh6+HDeBB3DOAkSvx1v1liIQbQsViNk9dcHlOChU4LU3+One9sA1Ywo1EoG0hHUa84yzHiBylb7htMPLufyvLyr2sVAW0Azvnj5YPBM9cUKLV9qwwF3rvmyfXsQil+hVlthwGQ4JOYrfahcIojIs3+geseq+E6bv1nYBl9QAwhDy6ccjOGKOnOFyDgBOwqkleVZxnamDlnaGyC4eHI6Krc/FYo7o3YKqFQu0g0V2HagVN3t2B7szlZDzTi/4vkEf9AaLP+oCSIidVALPty9gnBFgNWezIfpVHnBpxAG93qpiSmfunrabx3eAQDYcdeiqWfonIr4GPb+9lvEpAnnBMTJaEl0vVwmLp2Vl6PsSad5Ua/VnDoTpjq+eyKzsXb26M1r5uavE/UU1yClpkUdcVGvBAzrfiNrjtPeBKvi+8tWbNDlf8Z9/UWlr8InA0J+Dev/KsWFg3443i7ul0gqvp0Ror5aUqwLia6i6ozIwgzeqEvD1v4zAdiZ/QGWkT/pnL8KOXmKH7l1EIMYQusRW6YiEa2LiiAjyR5ExGM4v7Dxin7IJ/SuD88AWwoaWK9xRJtwAhe8PYmGxx9rHdmAlwl1wgSuBPDSGeORW4S/V8g5in9X6yVg3xVPt5FQK3csGRpfmDu7GSw1xg3ccmoLUWT1JbgKNPTu3gVao8wr60dLi3MrRK1yBr9qiE45l8j0RYaEff9b19xF9hk+Y26H1qHeban9Dybr+J4R100+KyqU4GnTFtCwWjf3X7mvoF/KXXmL5+4y9V7k5SCT99rbP21tQ9Dmdl1jW+VjB2aReixq4qsxXdeET/Mlv20AEFV3q+KJLLeAyvGMGfF6xnxeJ6tMOIV7+QiNgNms7PIexXM+ibwiwZBRxQej2D5JFBX8uWNcsolqzFPwh6/YS7v2t8rH8ckWyp1TYH7bpruIRTe45Us6sIyaOGcEkFIgxJ5gaJw8lh7hE89Hh9B7uuI4JWo7MfqxW9SXg5mZobUxJi3X5UTyMsMuoaxDW7yjOHabD/45ySNsqJkFRwK+oJd+h4Z4j6JrTrLR8ctaDc7iADhdy6CVpCdetUGTa91926iAFTmKeap1I1c4DRk4iHQsJ7PlJc+pdPSYw6Zrz0Kp67/OLlK2bqf1wu+7wKs0GeTFzusZRCOCZLkGJv6R5w6nU7t+6b3VDHDcyazT2NtLuPfwtvofUx2d9Gi2007SB5hr0iGSac1TUz8Vxbeng+1snHekfxuiYHdhL3iDycOlQO5l+RoEWLiJbPUPhrSeNOucDk1T2kvYw2bry/FbePWvJjr7s+7dYFd9N6g8SVgU06+omxwM3E7+X11nNegYha6Hd6lFVHIQlzyl+IM/HK436E64+QtN9VAkpOvrpdLG4zAqDQsUDR60HnylGuRKlEwKQUtPmwDiI47BFa5hvGVFAa7yd/AeiWBghRPUig3dKW9jpogIDJENgQvqO9ZSJhm9zic22MAKpMXLQ8aRBEdsCgz2R+CIXnIEG/n7oQCLzsHRzzaSz1u3KzxcmsSgDJkY7jW4WLzuI4s1cBonS9klkUMc5st9CcBQPC8uxNjfo1u5NHRcJfDW4Jhoimdlq72Lh51FpWq1bM8KBQs6XYCfAOoYg0OOwXryyKMO7XTXwhGZqDEDjySF0Pc+Ej1A8YyBZ4DRXBs1J0GX1AH5fcNw0GpEWStuEICaUCp1G98UqMGWzfM8GPE2nn35XyRksSod9yLs5jCSOoXT8DNrUURlaaa+oM7mw03A42HNw9lyGI49rIdrrYY6c3SZlV1qgxOKEZVEh6zMhI0gO5FSyH49WTM16UtB6tR0D7sjTwa7XO23cZN2Q7anQUIOFxPvujouhW4x4miaocq5kAlb6u5cXiYLehRDBkF8JRNG8UMUPiX9mxW+ZRfl4kIBJwJ8TzcplVonjyba+JS5AATGJQriWxjnvVCgFBD2aeB8/54I0fIJiB/5l7fWMlwPchymkFQNKBVxOWSN+yqFUk7vUvxJr1BiM7LprKTyOKHTH/j4EiCVQb8g1gGoC4AwjWXqHMkjARcZbSyGoahJZE7yH8O7YKebZL944yPaf9WK3u71i7YXzEz9/iBFhZ/CYVvZe+tm8o0Svwb9CFzoFDjEm2U4hOppgVQ5ZZH+JV31qwnpvHOuZ5ZXPa4x8EylzJmO27uPOymwl467I9qBMZfiskjUI9i+y7+QUI9D7GoEdIZDA3ItEAtcxAt2uiDfKYmAY6bXoVEISPesrofHGRsySGFWgdIix70Uxr/DemhpZAdwDIq0UOIK1snJdZ7qbHA94Rga0GgHzyLqi7jbSjNwZaOVkIWlb1y2EAMz+9pAK3C8QIiGEFIgzRS21K76TNg2FFhd2wpglQYrVc8siDAPJSynmd590JHkB5geNVZnvu6Wlba6t4s0mJ7okL/eF0DNi1X+vm/SlY7gOt6/unilRrJUgxvGjBFChexAcUZ8eZwpWBdrKtGOUxWz3ex7b9gRpzp9BbxaS/QHtD2aexRyVk69FNunZJ3sO5WoSdHQIxRVhX+BR9bvMuWYvYjuS7lhMnMQFC4m4MVM2uH8QNcnZMGh7cO4BD5Vh4UuKKwn5oEGMJT68lgbBjefe/f/sTjtiFzvzRoa8Z4r+txQhMddXQYXtoI4aIAPOuyKLw0pkxr+/m6wYq06+oueZ8WWmKatejeJOGED5DUNB23PDhR7OWmAWxs1yqWen2PArtkT48I0J123BtIYuIvK/bEXMd18iJ9V52N6Io1Uq1YMEXsxDMlc3g/Hmx2+LAWMEHHFmLbdVh8PfmdqrqNgMJBdAWFh5oac2Jdp4VBR/0yV3lnfqJz05UFPr+c9HxTkspsMbYRs2ERtsrLN84m95+oVHo3rtg42tXwXU/aXMoqGFsMNHnVrnwwq2LvSQXvRxpAYSiSltx6ZkkSwbQN6pH/dSs7nBwXMe4t1k9cvFm457VhFxDQ3CC+jojM2Uh26rPcF1tEaLvotNHf4EUGW+VAws6RjsUITtQ2cglC4/Cz9oODB883JBev5yrypPq8KrgBTPMcTgNf/1P+XjEJjbL0ihMZK6M1QQibxh6V8hwJH0IRZ9QTzozxKxzFC1yh3N1HdkrPCzXiEwRS63w993ZaNFEOAFpUKYSxaQQJgcVggVJLR1Rmm9uOJrjOYDsfdB8bgPJjN62hUMKj6KqMHNyzDoRiv2rWXoyYMnOubmClX4X7UUBMiwGQeOuismV/EPH69Pba9jvndLoR831GlhbVFLuvQsh39qB1WNec/Tzcirbgs7JkmvkUMB05qtDqZbMBJhffOzhFFGGiG8sq/YOY9q1FNLLHAqnUDlcao3Xx293BkLoNUP8WYI+u3+YoVareEkRoIPcFvLH7GEmD08GHERuuBqpawkzhC54D020e2LWvoBhFAvG5bsjJMn3jpfMV/vHtptsjBpYu24F97GF4B2oU7bmSmFbuWt92MppkFGaq3+9teutJrVOsnoyS1ba7mny3oNWeoDkFMs0RpTfboEHjmG6G2pPMfq93+deEJC5ptQ9B9L/+ACtw9Xn8prehAKSnF66aIgso1t7Olq3aruNWwJgO1CGYZhoRE0yH4k8MjqleDnWyrTz3iAg2nAuqjM2/xMN2QJiBXVl8xtePRgzbS1EiGVE3FKcxlBVyNhEWbbjGtK8r59x6wnyEKQ57rk/4x7Fsj7YDIfDI3uloJfwoB/uL9HQucoldI8sva5iB3wxAGpaGi9TKQTSQeZHAyvlQXJG0E14Gl7la7IqExRTZOdLZEWIBYhlWdwMZh/pC7WmA6MBgR2zOtbFr6UdZJB6pYBHiH6F5nUcgQiO9qvos5VzqPjDUfVd0m1IDiNvDxKqIt57ph8ApAz2GisOFMPr9zvVyitds9VgzHTpSEUP6R7n84FznLfX7mZo2m1xRMb+cxQAvkxBngwUt9TD3K6GkWupER2An+FXjDvLUJXV1ifSurrYuQoEMXEa0imeO9JaKh3IlkxOEoUaWVKzILN0gVUhp7kNilpsEB2KO/Zw0+cJWNlvmQ8cH+C+xnuRYj5Xxy2C5SY1FKuyNnXiUB0WBb+tupyDcOgxPID/cqoyvGQxD0AJGefVSdlMJnIiRyZQ1+8YjlE3mao0r9GCWEGPKhJeSipHE8JpvoI3H+mFGGf6J2cNFxfE4bFbdoxwibEiQbbAAS51O//nHQlXoR3zUn+D7YAElwZIcXZgy+LVUnSJhwfkwaDesnq9NQ1zh4eDjc70mPWHu9MmV59ZKla9BYuvNpQ/lUCzoiFaTc9nNiS6tU07g4qmTP3cKMbKKMPwFqJMklkYMGzW5HNwgD7A7z5e6IRsfYo41IG+t7H8qyUQIlXFNQFxd5XOBRFzQM2a1axueloF8CjiMtT4wJmqrBM3uvPItiRwHIRQJgFZAK+MES5rsCB3yfaqBJlTfSkz/esYW0av1k5KWBTjOioS6tG53QQ0g7ayvJ1kxCEIXZR6o0rObIZ/wHmosqGxrNaNbQhx6xmMUh6fvier0jX35vy0PB/0CqaYx/TWfHJ+BLpMeM4BNNCTTaTU20PZgTcHeNoxysFwRqaVblCnLCwjK0zt5fp4D0kzxlqC3wpSlxF+U0ybg0u0vXzqMQLrXkjsLzlhwtXSnY+7kUiLDQigcMj1sZj40ipIayHO6NyqwUWBenNfIpCbOyCieQetFWZ3NqS8fneh0dHImfWXhqHLawkEh8zveqYAWifAM+QlbkUIZYFJtQOqtcdGl76wU8RmWHgdkkrIrTEUyBnO2f77vQEJSf9yIbBcHp9niD9Ks9UDzYMQEcieHCuXTvQgLoeraukjVs3IG6wa4LKgb97S+tSliyjvehl9QcLJ4wMPRqBuuEH76Cgai3X4qwmyqBM+NJMCUuHQFJ3vhQDjlE0i1Pn5nI1tFPsIWHuJXm/7YAPuyhnZ7zIRiwWkA2aOTxGRfIj/dHwT8OFolClTtzcuei4i16Ch0c0XMR0+ElMZKtz4zqzKWyI6gO5a1Y4w9a/QKxCInzoeP4cGPSvOJY9sJDs7KlgWez090LWK9Iwu0z2MU2HEylLYlOejFIqR0fQEl6Ux2PbqCvuDYz1xIRi7dp3leVMdIjtsl006FWxEL2FyDjYSfxNhONxaot8wRFbuJM1Ub8c+wne+1DDpPeA6zVXLaKfW0KkF2T9N3yZdtR8Tgkq24dwOaWtiXn3yyxF23tAqDlfsmmAsnC++oq7NdiQB1KOKJ10hfcDc2wibtsFmHlj7cS9ML8SotfpmWuvO64gyPIeB5SiK3NGBMG5QSrL3yNlNvlV75HVFGT7KysDano7CA9q7xM+o8q/lq4vd022TcmEj8KlI8yrH4xYNIsPQNxplm+OIDUEP4xM6qDu+jYFIJTYxYxVMQDC5qwLJtuwWBPKB80XipsF9oygmsP0edQ666E6c51eAgJEHedpmketRkUOGJP3xnqwTj4TwtjIlarh7c2L8w6qrnUlt7xwVD9ZEM53roLD87F3t1gi8zoxWqekiDX0NdbqzvhQ/PDOhpwjlMgH7qASsAgdixGlNdVdth33dOukvVJDq6PHD5yII9GNRzVNFEY8iyNyfo+uRlSzWXAGF6t3gUn79/6rAMaZgnMrheCp1nkHK3nKivdbjf9A6iK4/k5ZKQ4zmSiAJiuHdBlv1h0dswQnwfgS/kBR3DySja8E7w7URbXT5U9ArYWi5gO7GeQZuno0RfUo1OixX2s38horHgTKPCA2TmhGsWKuYjl8sSdcdBA3kuAHdgaXrqSaTiapK2YMMCA0SBJZvPR4CIs3KFYiM4t++HG41xJjucvMrrMReneKHQ1nCwt7G0xhiUP6iew8iEP8HbWBkt029VEAYhjbC7kGrLZ/W5zDCQU7UekLHX7/EdbeCNi8SU+hzgXQTW7iaNsZtUoXe55Mryk6z6LTWiriOD+SIrH0L71llhToAc4e20cdzNdT3ttfcsbKWqlwnHvkT56VibszxlElQg/PS8drCBGiXnTt1qU4ZyebyDroTs8f1z1fNcMp/83qeup7h50ErIVE3I3JiCH/g37DHczt4YN8GnkMK2bdBoCqx2tYwGf+yLkysP/z9j43/qhBlZR9P4AoU7IeOUdzMpA8GOjweO7QrdYmBzF2bJRlay4TG2VzxBUu9V0rZ3uDIyV9RLnEnaMMOW2wD2ysxh2nRQAG46xRG7pwhfACr9ajFROehCt9aa5GSbwkixKOnf9+Jq2l9wQ5W4FB+Pqx9bUKU38CiTo5OlXsPOTtnZY7OUiBuK8lBBq1Brhy6Nc3VjBIel4AM4XnTa3FhaI7a9C0tFwOfBZSkYS+gHOMeTanhV9GhBcYzLBXThdlbEAKJWD+yBeU7L9GE6zpAbrVpHptd6zx/+ls7XDrgWLlkawrHP4EtNG412NUGyilaEtUhXbbQKsUV8zVc9oMZiQM2y3zZaRLdg6ykXkaZwYU1ahYl4oLYpT+ozGzbpEkBhCRGfY2IPQiXkUlpkelrWIYhmOYrPiYuDa4fV9TrujyzcpDkn7ItgIGy34sRRxpW7k3gfRwChb3zObVJHwOfmnB6PQaDtYdMaREdw7zSV8VONC0SDiQueoHpeMpSJ/OYL6QreNXwwv6X1an/sAEZd8v0Sn5xM7p2gxrDA5qrhkaCINqdC2rxRgg2os8IYn+FBctZK5cKC0nmdwudn/kmLeQT02+lz817Nku+vHVQN1YCEmZtFB8PwjpAWfiCnfwi+MDVw8pATzlalbaEPSG04Crz8UcT3TvlcjBoShd21YGEIgYdC+r/medSOUuefMoBf875Ljfj6hmaEORJAEAqvc4PeULfmJn8j12PG8n7Fd4yBxI8EdxcxBNGCLJU0Nmgdsq0GAtzud+gQSDB7GkgCOQz0IBFJopT5puJJGmRuxO8qh8XRHH6+xP2GkxKSijQsCpYDT6HoPiTfK8axOUKqLw2FMU2KKhk5MVm15uEbLEvSiAGNNGtfkx4/4fDK7yt3IgTh9YA19jaVQL7ECk0a09MDpf6C2a/8xGNRsyUs1XOWzkwH/sXUeA5u6lWRDKBKbf9Dzia/QuzS/q1LSAM7JtHsGnY9KYkx2q3QXm3qo9fQOBM7aRDtSb26kA2S3WSu4CdQNpkBUxTwoCFnDg4ko9lbTXKYqJZzy+tUNNDRPYkErEtfILv+9c9kx90pPiJy+7oTmWjkfem6b0kkOc20JDfEGD4U5J+9ubihjb0e7YBLLXIahA0GLNYfXUobe+3J/o/hmvvJH5i3Khv9Sv8elq7GO0mBBbX5XB2c88VaryhXzBGY80+Y/OsmJPVz+IQTZli/9T4WGgvsP9FOZ9nSoEY8wOGXwKJQdy9eoHnHB89fNEDOhmVdGgQuxLLz4Guf4A1I1cICcMpS4XnIHPMbeawfjzepR8lUb2xwVpigXV70sLFz6lldvG1jhU8Mu2L8YoU43Q8LeSxLuCYnbNqDWBOus4ZQBUI7xLyaaJTdLeo9CoB2X2VzswVTr7OULCglIL/uU+1v30hAW/K6RkrgsXGVfB+2kemNsdC2jHHqO384j3Z2P3MpEa0VkQmOrwWWuCoNOHQ5IpoqUJ+YrV2qZwuI0R6KasNBnaL0bUznd31yV0DbyrMwwL2aUSoqQqIoFDCxE2baba2LD3FCt90JKDKCm5Y6WMBm73C7++ROVulI+Fk6OnHiloU3Aj2L570CX0yskJ0qzxAdSs9qZJOU0NM9fdsLuN5L9QBzPdeCACIxEWU9bIyaZGYJpGshGNuH7lcTGZpeFIrrsnPrDNZ5kaa7gK3Nn75HOKNae1kiGDC+5sz0TqEG2FskQGs3LtdrEwYx1VXbZpyGqoabZBV0p7b7T6j7eNuWLvTOdcD6JATgpzQQic5KpGuQKLKey/hYciUe5oDMQhX/kZjMQxB0h4OnX9FzbC30wZX8tzNMuttmJ9OJt7h9UgNtArSrvjsgFxIvUfKwOd/+TQz9Uy9LUb4pOh4843tLF9XkEbjn5OWkSJHfxcQlBhqKFTOIVN0Zy+F/r/hWHOQgMkpYew5l6x0BzyRIYaqU+2NAXlB2bnL0e5P+qezRZeSiDDEOBK0IKQnNf4DNdAfEVe+0NN2zNUEuwD11T/pgV/2q1Nx65xbQaVLOmZ826a+Jcj/dr0LMNUb+7lgIFERd7+O7eSKiT/lJYwhipFGPYTBpItKS8/ngvoS6/uT8wtjqdLt4+RhRi9X7UwzuKa7Yetnm/uOKaqXTaH22nL49uzqr8AFk0tLuWXpSlhuTOUCzgPxKzVkZZiDeiCj/cg2EQatRd3vyDqHK3pftwdCeDgB1pxS1N7apMtCOD+t60axYeXWooVr2oFDPgP3YHvI1+oqYUQo+JoHQHwFDFiqlBqKc8N12yo08XCF4YczZmBMtCmjbG58XQ6W5RdYCsHoULMk+gPI1FQaDdzrxixWBGBni58qc9x7cTNU+hC9IVwlFUy1wPOzl+kd9zkyks2+AuJlp5A43WpCynIh3o8yaIDM5IUZ0F/YKTkM9+FEq5ruM+ALQBRP6XOcBdQQKS1Vwi8JNn0fspDO6L+w3Lf5Q2sWA3VN3krL2n+CXWu/2AHvUCtyNwkRup0ky/wpFZQQXPEAdi3VGoerFD3jyhyCPN0bUd9XUqkoinYrjPOEwL/ZL242YxaqHs+pc0k/iLJstULPFAROiNaAkQ4gUh75ptM3UGazxqhxxjk19SxJYs2bUy/4ihvVxfMb/nM2F/HIPMOCqxmMBMSZhSgAXcGemuvSSsXDBYybkSD1+b3gcznr7vI3Lxhgb2GWTp/SIHxbtGeA2E+shf1hX8PGVDuFRzaGv7/mpx8jRzLV3RF/UKAyeeQTc+KNBNd42xJLM6uh+/cuKu9971FLjOIBtVAn8yXxxmRbEFbhofPsPRdNew2wxYYpiEmVwL/+BjsZMcMjgrN6rUa0opEBZhBaMgvbVmmCEQck/EbJQET/L7vuWxe+4oc++FtnLZsFOo+gkWk0P2G1OyFKEmDALY85AnefvP9WavXQjmEp0fWhaDMmoh4YJsD3Gwb8Mr5ACVj6ACitOilr4RZGu5igEFakAod9ITEzDN364uWQ3T6JQWLYgNjCTv8M3D6w0O9/UTzs698IkTs8NuCCb2eRxfa+WPMmqHa0UnbI0FPadmptD3i5quIHKK0vt2Qa8UBgZgfceHsBlWY+4CmGLbDL/w4gw+aekiKvq7pu6MkA7r7ccEBPVJB/woxrzctM2FPyX/T88UtlH/ILUx2YUFsBFGvPoScE+MihttbJbijdm2eGj+HYPknySbA5YNT35R+Tp4kfWXaQGy4ucPNaCtMI71fMQ2wfeaXXtrUzikQbHeFN7GQhTeGdaBTHoHdxHsh0NdH8O2fLHTwp1bfIyzIxKcRxrJNLeynNRTCJv6gwPrDST5gfXX8Tjpgdt/Es1LiHhogy26ZgYQpAqVPIsDOPfUbf/XQLbOoKW2KGX1xRfdt4Anm2Tu2T/+mdQq4YklD8zqPEuPgedBHrD5SxfsEkcR779XRXYFnBQ02pPDbe1d1E+VbMK/E/mg6swPnt0JU216johm5nu3nseoZwKXSxcSRb9TWjWwd+M6o0gM/Z5s+FvgzhKEoo4zfZarNR7gMuoRiPuIU7c7sm/g8R0Z87+e5XdLxVbqdDXCc2z8hsdC7NpADkZVMJ1B+A070AX3v6j6/zy4EMYRaDE7uY9uUmSw3QHBW0au80ySPfmOgTBLGXsRYVeWVBMccOcL7UnMQgfSD2I5CktNsV4MkGZC3Pmi4zDPGDPiGwnz6fD2lddcd4r476yld9bS+kxddN4ddT+9i6Ae+snEBxkgcDc56NQQX9na8mf5J275uUNiYg0hMp3hDOcZWoxN5GekIMFMAg88fVnI7ACm6vjQ8X15jeI9T9BSQB1w0hbmTP40HSwzESReYqei8yUBlD0wve5cv5Iebg7sJvRme1+LkUA//+Vd/dcOBvS5aiGwDNAUtGLmHDj8aCJNnUNSeevZ3FMl2SZ/zrspE5xyIpvCwvKlgH57BfomoS44aLI4HYhczZy3DyEtAgyu2JRHOxc8xVA/1vz9l4x0LhezarNOPmrNJbXGaBx8/3ok6SLyiAPP/wSef354FWDm+7Jjkywo7R1KK3tJzyAvahRW1t16EBdQZbdddVlrvPkYkRKN8RQS6CrNisZcnR0lRUjgmNQMxxvneQnG8Wr/p9t+RKXYXHh0YHc177hsKOORIvcOz7HaqT9e0VtsGkD+tCb//49wmEvNnkuPUJlJ0+Zl9/WAQHiCPlflxF7z5pmXvztfu/SBegtcxNmCakjza+PwgtldD2jNGJrsCwDb/RdWgHXFpWT4cqhH2N+c6y4rdekAnVaFlmZdIz6+8D/lr/vsDM+2RdoiXSSazZ9mMPsvEXqdtbOWA7f8S4EJ7s46N97rs04myBE7o1cRrTaWJnALgLnNyEcihONnyGHMBqXif9A++ts3sA37YwcrGsSJz2nZstBLaT7wYzfO1SK0VoxFw8aRW0xquKyFE/G0CC3EeReQ+FjWGIMmRDIFtOe/m/LUWQNDdVfz/Ge9SlLruCd4zDaTI89/QfhU64CWuVKMuFc4Cnr7x5xshqb4ydhecteHaAJu0Lnpcmtj23fC5KjeNxJQAi+lya2Z8SC2JCDwfcGT/tCMROBACM50LgorIwshZfgif4oKMO+jpNUwE4n/shOPi0oXGNMca5OxlU86qoKQObHQpSbUyGnE4EJSI9QkNLbMIuNljPEhv/tiA5kDS65MCoEgO83N8/2J7hYW8JisMVSDoAc3x22fAGWbtddML/U9GMdKSkkm1i6T1x1EZ/tgfBEolBA06HddX7Qmgu09F0znHWjsn4kw/E/U+Ru94ISo1K6AnSoJnpVo01jcTLa6omHb4NwnNU0sPdgFw+kMn/dSd9U8FeIq/BicBQOISHGiV7YhAY2TXFnnOTUpNdMWuLsKNj8jN0KRuNWWTJBcq7rMbiQ2B3KVwLQs2VNA87OOQ4+kwGAA5y9MmbTt3Mka1GiQKM1GLZ738LXWun/xSAWPOxCxHETZ9ypfG4sX+0NLLq1bsS/OLTFsHa0OwAhhHip0vEGkEHrcwJDNg7EAW1PA0e5M+LWTDL6Qox7FQ8iT3kaTUpWZpMlTD/5nSmdFWk93wdXfn6S2ISkuZnkxHI5oGo9hISXoG4DtQTwB4IKtVqGfrPyvPFfLHqV1pTv+yjLYZinlQsTLXmKePG6WB0PR8Gz53r0QrZDZeR2p0fRIX+lOavKxRqv/F9DwHU8g0fPYJ+xEK1X22RwmcEO/Y3Ay3BpvJKVknJfsNzdKfOSImvxYyTkcvbnh52NiYxWAUWY7Agyd0E5V1jaqqezyCFB7LGjEZAitaxSotSKH1hYZa4pCCrgmER9acqoGymyGGpyFKX3PfDxRDINWChmi89j20EjD80A6tpjirNYQtGEmMIkdsCd29oPmCghHSqrDfHNcQxq5hvfHupgIrwV5DUKp6MwTdeJmxuIHYgHl7LBaV2s17d5OAYfb7mI1/OT+1ngwRkJy888Jy0tqTXOLDSaT/rPADVB8NApwHzFLIEIvrFfcN8Mfqqcw8T3GoRGVmax+7dzZw70XFkArd2xN1pkEieMHcZE6FGJVgtesajuBy5HbjY8XUy5tqe15gDs7SLSyvZLKM3AN+vypwj1PI6T5M2pfvzPxTZm/GGTLJMKvIhiBIUz3ckF6skMMFFwWOCsPddPFyobkHOmWF+M9kcznGLZCzzUl6ezJBlLFyg1Lh/tei2vhwWzJfHVWjnLRYjdVU5MNNm6ssBiFHOsmURajAupZJp0cuTmV9KphFrcwH3F+Hf3y1863s9Ts3aL1lSEuUMEa7dvunCZYt02bSAbJFmN7axxMMWT0HyUrrMHJ8rNko0SMg4LTskprRJIh2/2H7Z1wot8pNkdWObUDqzAly2f58vEyvp6qXbbemFwnS+YdjxUByC7BcGny5MvabCewoqCVB4NNQ18K1EP33RFPEF/EXEn27yidF6YlWaOSzR3CwQk7HLX/H058gfCcvix6Qqp51dMQrzFlixPo81WJ24pF8yIKlus3v00hGmf9KwY3xZr36dHYX2fz/VyFnL6vzGtqUZjyO6+Pn6lcRLqsVdkMIf+UV+V/1PhDOJuXO11GYYGqdyNApJATVUq2NOwhT38pMcnQ0C4RMv1dknjm2Ujg3WTvm240BHFYxiASa814fJJy7mSTeY6BDtVrZQqQLblRN4V8onbMu6XcwMRKvW/LBijmq5/BlVvfMETIf/2IuK5rDVP0A6yVex/PNCnNWj/AS72ohuYy2nabI0pkTM8V4cYAr8WvaXfU6fuUS5TF6lA0b49KjFHRF1ttP0IFAUugv0cYtQ0hUvcxgXHvXpZts/oPEb7s27H/vFyniiCdzU8ImbfLDIXjTwVB1nOYfla0MZ5REi0WRtzrNgM5zOSZTVyZev48ZkZyHxBzWdtd33M1uhEyYGj3myTlF6aHYp5b8V0brYaW3h3EWKJdDI8JO1t67JB5Q4UHZeRjwo3o94FKZ4dAVVmbUnVdeGgXLfYJJUtEtPcQ8PHJAYLrgAAIAoGGEWvxuDzT4NRuOnrGfsxlB1kbb0Oz+YCqIUgEp/AmjuKe/rKSRsaxIrUDVVkRVa9EV/AJIpHTJZdZJTIRar7cFhb4GZhKTFMkrdZIF/TIA0HXqSBrebJIFoatet26JroMo+zJzGTFAuEMTHIqB/MOh+6ozg+B+ftkn0Dln9D8D5AYJYaW8HvBbNEP3PgS2/+5PX+2NMa2ZydZaWCDKuzmCA8DKdgEf6losTFKAsCuTc5FIpfnWGZUqQ/YU/VRBnGLJVCGiDPrA8V4AwGCHUZeb5fpjnQwOXDPBGlgDXUXSvLWLgolizl77nznvs0NV8U1ogoaYH/igLJayiRqP+90ezvHyLFjBvxHO6k23YyVALNHQgyufMVWzuOwz0OaPdL1Ho/7f4IYrVoxT05vZpVfihfvD9JMCIHhx7B3r9IF39uWDG2xUi9GSVWjfhGsdo6ZcOOn1gTMh4KSc8oW5D3E4mZAIHpOT1FlvlAn5igPye6k/Suh5Yi9PWxP+dVU8w5astCSS1eUPfDxuZEMcpU6oVaQ9emMf3vibtURrLHXxXlb+ONQrep2/+ofSSG3sWC/xFE0vduEih7BVKSN+0Lbm8/ctUnrKoVJeTNHhSGrzUcuhpeFQXMEn9hjrj5zB3pZYbQ49SjIAqmb/jJ7nkP1A2Ei3eYNiKmS2EqGQexS5uF+901/TSuwptci3SdgTVwJUutIDlZTB3cEBmkwWSRzOvMRl8prWvI5UjRHkNrY4oZ0NXdGtfeualwORLRRo3JanBrEtoAr9dW6RdKDmR34/FGwsWgWMXLF/OcU/CMYh3IWAwp8P0kpJWpPywlVXccmCKO+XoNsuPGeFNm+AGIXFFtZvlB/afPw3AOi9wVDPF4Atx5ThjCfpMIAanVnlfoDU4us4Tip8hUKfUgVT22ptbLldQKC5hmmJFEpsu/ZAzvwv9Kq3nt6aFMMP/rd3BJmuYZJDZ0JsCCP0SaHGOVyFfk+7+QcP+a4Zv3otFjLJfFKRoISHRKwloOBwwguoFi6ceXnh2eRO3V0iZH+psxnpRVmUTIxFA6PPTihLMYMJrME0yq0ITgiNrXyazbENap7xYx+Eg3Gm6M+yEJNgOVVzkekePsxeDnROaWU6YZEiOdDQ8VDqNYxBloGFG5/XywXYD048S0ErmXxxmWpys80JpDkY2I5rqlo7/0fNaEsIKAGufbzlw4tRwXIxwNB9BQowtABgeL2BMh5jWxOUunLb6r6qHGNO6rx2Lso3luUXzZRQKdPkmBq5ibY4PmQpJpSFkmh3FQZ3hoyP0KpSSShfSFMAf8r4AW3lmMw0bDmhJIubebBwvHLOmZRLaRZXBzc84KVAfzwTHc7EGqQzUbWdXyQW2rdKnrqB1w7SEqGtiqCrIhekyEAnYI49uUyZBdGbUNGEHtKQuttQgZi5ASQnKhCxH8IdakWMhwocBaE5Q+JtmmFLCMAMc1dFg2zJT6eG0eyE2aBeqk89mRlUUUQCBTDMvGVbn25SmQz5R77S2+2bpfiLAdgPmFSMRSspLWmGrT0NnmJkToSjxXx72ZPYr6bsD186bkb8hWzH6cQ0WYjgs1+W1Ig4YJqc4+Xsi4DB7eqoOcBBMeEBK+NYBcJKV7t9lu/EM4cvTzHhABVjdA5XjN3BJBeonreiizj1+6fHg1DkVwBHfPBCg4LIj81SKCAAWqzfd+/i0395b/FXJrMBNRGQ3mNW/yt2qvxms4G/uVwWahIsjndQ2n5vK5qNHHTVOSkb/ENCijKwDPagWfzsxaOUyZgyCiBNkIWQntm8bM8waih9A88CEd3hoeMzGMfRfi1mT6K6a7Fxn8oToupy/lyOqZRFgjfRqYUgZs6gg3YLzvSvMu2ffKgirEw4Ri8IyL9dUkA2AYV5ZeY9rhs7gen99NpiNWKQKFgGGDhB16GrsQUQ6finKbi9Ju5I4z0QuWwsFbXkZO5BCA8zjWHG/Ja3ddnE/h3RBTbyuW05SEO6Y3fVRIZJAYOuxwnf8qZwl2cCuTYnH1INbjXQWeIE33PlpWVA4SqWSIODC3yB50TPp1qGVzx0yKE3uWNs9MUCJOqxbLGm0YjZgbqUfHxA/R0B67poN2J2yBnuDf/nT3oflYfWuwnf5Dcc7jhz4TAxi9EMy4QFrlMo+42nlU8SibjhIf/AvRnMxOdsTumTDTKfDVQIwSDL7sov8EdWIjI4YsC3fiXJaG/xtkFKjMYYu3rZ8NqPSMmGF7qoNzt+RFxUQSYxKgolcGRzL/dKZmZ4R4fwdlS/aDr5nTf4IXKNBHPPEjd2sYNeasODJ5+YOdJUlukDgcYxK3JbwNnkPAVkEzymLDVmHompt+GRDyxTdo1wFG4Z0HelD0HP+LgahjhjQjkp7NFBxsMBGILpTMsNdSbMNIQIUWhHgb9MOC4IppBUPo140Y6pnIJ9zSxhh29WKIQUgnhIjXsNJlAo4RcfIoIrApdINfoyo2azribtK3RNHOX2Uemgqxs5NNbZbxFDgeYpfGdj2BfuTMRBT1U5cX+tF1ozBx56sYPdiPIOF1qgT2AkZWOCYty8G1PjDcRfFXTnUMoEAMBDrUSTqBoxy1VZJ3gz0R1aZBhNetTnqPVKnRdJJF+W7DEL20txHj/dbDXkOo7LXdt6iMnvSRHlyAZPBwBoUY2xIdDHN2HIYpBa5S9okw/JGUdtgMXPoa7VnXA8tsoSV6L1sVsVXpDorML8eCrhu4tPcC4FUvMCNsmfmqmBboCl95IIDmNG6ANm1OSlZenSpjswmCIj/GmGNqyxpQykHoFB1wAbNEhy3qwGITMfEKR8ieH5Pib/GITyicDwPDcK/D5wDJ2D8o0oKv+Hx0gpuQZFdIacDBiCrWVC9VbVw0p9JiL7XyeYV83NxZB2dnHnIOAJFYmV20LDN4MtUU/4AydMiRFLMFBLAMpbMVMPN9pO8mscAXmnXg89w+3HPDrArZtEudVZx5rH6xeElI4SwqpeNEuWgnxQ9uB4ObBP5pfUkGUyFEtaBN7pA1mYZm2drFtNPFiKGIngJe1QGMykb2x/H6L+g/RQP1IkrJp5kj1qhwZe6mw876k4ykTSN4xIQOw/PGSTiYNfTezRNb33xuGPQhZpSBq/f/u0KMx5HlNkVEBQl++AAzSv+MQXeZ4uhYgHHcy3Xx7jxAUMHl7aBsns+RLIo4akkmd4Bb1OXhzkDrqIDWYfOtBi7OJ+BD7Q3Gka4cYvFpa5OPlBK66wmAuqEZfglGj1+3EuABdBGTIxbpFMMhZzMiUZKKzMB8dXEXdbUWrTCDSkPfzP7mmVLygA+iNIz/hKJdAPOaV2LA8wDyHr6hpDuP0dUAayC0JPNyQW4mNIxAHRnEthZoVX0zDF9JrfpnAiRqTI/RyF7NCvT6EDMSYs990rPvTYwHaXOv87X0PEKTB42auZdMdUIakldgAoZnY75CtJzLlyK9CsqF6DDL7mauJVs+mz5yY0y8fTXGHwqbkiwOYMG+cIeZy5DBgdhdsRynwQJWiu5WOObZpwGrd2fflX4QH0MvmfxaGVwjgI5lhaeeA+8rI7CGCGm1TqZIN7LF9V0KqUEFEUbABpmOvpnl/TQ3vTzm8KNK8MWQbm0dU1BEaaJTNZJgYu1FhfKKVyHp3KTEE73Pn1WDCtqpzAfhCTaXqoqkM42N5f+wkaJ4orYLhK2x8CKpR8Hr6mA1kg5CPEEqRrou1Kh/KKR3kABWspeykw1Hq5ACqbXyW8SiO8qBBOncsJ/es40SEjOkWg+QtZoec2I8tj5bJuB5//noxZ2G7ExnjZ8hjvhapDPJ7kGNNHLvf6VNHohGgsTwuAziHDP0N5NwfwgaVUaL/gGxHhoO9O29XZq540qzVOjEHv8Y3jJJ+8NnJz3DCH3vKqF3A5pI2HZ99RVg6VrKs7/uhSAOvNDcDz694LazL7iDo5dNhb7kk5E9HPxExbLeCWsfEQtXlVdZyJc0jJs6gbDsL27uN8i95FyHqm4So4VrGNc9U5CodAgNwTDrpONRyhDVlk2CtC1+MTzOp9Tik2aybt1Z+3pgFHgbrxh9CrSeQZA5BW5PjYhMGK990XJTMuouq0GxtlmKivPIm7mRCSCuRfDHyWQyG8kgkwKMnk21QLGMy37jErX6+JFRsC6gmXTnvkQSPMyYHEJutB8Val67EBQ6G+rDYfVxvpKE3o9mn8yDI/zQVYI5LxlMEYmvWwdkYd9JrRlB85GwUtKn6j8zc2VgD64jFSq5ymQ5cgihT4JGp42ZqgDfjq2UTbSN0q5mLTIM2SePJYkTEgHxh59wARkDOeh+VB+MYl3v8TEPfZ3phpOeMvPHdko5s4ZZ47MxYwOpJ9awWTsIlF6q1NNCMaaswZgJq3KGju8HGLhal+u6jcxIXZ1S5EFC5LVtrxRp/pZUgFsouhlfB/7NWNL6yBsC/eCzTD4PfMomzh6rGx0KUw5oDBdOfhRcSAAx8FXguhsVz07j/aqGt7orS2wCfpvqBIHLTVrnMXCinwle/xFBvNyp6TJpKCNRoxxT38ZKIKbAxZ2WVN34ZcovrcF8h++id7WR6/FlIKLyD6am39V3ldYyCGn5LF5+cqHRm5ygkhZJsVcSynFoz0t4HWl+H3qb0Lprxn5gP83gso7bU7TsPp4TTcZd7XJKPBTxI8jZNl1Nqke7/5JFA+4TuY9v1Lh04xwZoxkECuvY9XLOsjCArAE3cD9GO+B8haIJs0hx0Mn1p5oW3SHtuh1OSvu+xDeONUF9nxJ30o3jhqAjN+CQ/CGUddyAwfV7XA9FCxSzWQ5q6gglDw+TMJ1NDjDyAGPmpTe8w7gBy1ShzRV2SNO6EzSJgrUazcpIvLwlLhHAgDpVJMW6JtIwbdd56ykXY06w1lrzdmRcr8GZwGF1h6mv0uCdiyqFyUm1XlTW0MSAZhIceMLOI8IZJQ5J2Uy/+7isIkMWAG4poMJb/9y47vpedGhkMfp3kZwOvyC9BLf9q3O998wC3nOmAG/VrmLK3Dkn3qjP6ZOxi3OxWI2/viv65uNrge4KAkMOXlI1QxlXBLeIsyHtddhHLYiRRMl4Xp547/UjNhQkQSRgDvEFpM/foRJ9bmKpteW5M40FFHiL58EKXPARr6xbbw8nEYFJml+0IZTXawSLy1J/hADYa6l3xkjTQF4xkcZXlpcgJU6zx0GJTh1eUAyucRrMf6fTUFm1mHsNw8qT4o5tS65cGIj6l9grsoE74tNShfjyNKFJ8Ph7qP3G5nUSuRDHJ4WgSh6i79+P1XOu4tiPtIfjkHwMfaBxRv3/86aPdQ7vkxGz+I2wQN3Pq2kM8USMBj4pB8iOgauq6+onfI+Faaz+7koUOOYEEQEWnCKwFbOBIS56oCTHQ0+AWR0KHnc41hOwqXyInTSJwswXFW3P7i8zmVBRxGiM9h31z97+aJn4nzNup4YkQoEiYpnLc9URzi8dW2SFPwsOYvWcw5KtuvXx/uCFtpXGu+mcEclqP292/2nYC9wADuGUH6xl8pqf7AkElxYXg7LJiqI4rlggpj+/mNkg3XCFH3VGlgUkcZ8RlhqNM1y4AA9Uu5d7Qi/M8cZycNJyUfsGKD/X/v6AC/5XZfiBlF7xtwMRsxXkm1zR2sjOiomq/SmIBoUhFvUOsmuEsIxj6O6a2PEZUxF0cf1K3NrznJRDw8zvYckosAeSUxgojL0vsmMuMhY10fiOw7aBLENg+0Ufa64e+xFRNlOVmvlM7T7c0PDES+hihmPcj9fRrxeHEFddiTCXGBQKxsHsEuTyXShYEepR9pdfiiB/BZZLAKwQ5mu7zgzdUUAhPbqmuwjmchVYpFb+Yo1wt2AtWRqtHP8z0A9mbKkfPHHRAAwyiAgwkIIATMgATGhxZkLKkP8Q0K2yNI7zRL5W3QVWy9HSJWfQdpamMuTH4mVuMhGm7kxdPavQSRG55B4jmKl9yKv1KYw26Jyos7A/ao5WAh2x6+BftyD9Nmx4vamkkohSc5yrQhXWSNFI2WPKnVBcXx+XZ63myRXfGKSxyTkMrZ3n2pGYl1izCZEZm2Au9rxZn1q0p6X9e8u1m//kImXS/aoHt2LAwXji0QS3mN/GeoUv9q5GoA1aSu93i+HKQ9627OsazpMOCsAyHvIrZC8FTi1BgUvdaY1WClMM9Yahk2L/Hcqq+uTqnj4iCe6A+9c270KzJ4bGo9x6DrPR1dMz5HBAhfQMpqBGEAfths1LLQCbY5o/KUrJe41P7iTImAIaK04xaqSctPagkEcTjI8z4Uzzjo5K1IoFHpZXuete+jZ8ga3+aVbFhN0Lhn/Mrl2qPc+WAADEq2mUa2xI1WOw8rP3p6qlOvoUON0S/7vvwPCJY4yVYWdvdenCFr4z8kFW9/YFdN/BscbuVry1SLHKgLlew2frSv+pD/TQnlLCZQkHMBJJShwlg8UkjR2fBEhjtk/05pNNdQkmmoqAV5AWfigrNGECDhcVt71XALPI4cMLRLq7Dr49LmRKBmIaH3BpK3qdUcmgrYmjxXH2VOvhnXtt2d8e6HawOjbo3P6lTVNS/M4GVG7HaxnE9pcsiC32DJujE/v0RTcLTniWQGsoYDyo+GIwqJQ9ceoFB99F/lsdIdgbKPNzIsvri4FUGZXau43dU2F8840nwaOhcmyv66CP4aU9wCfIjOwpDS93YjUjq22/8+/+MR1azJ4z5Q9xk8zf9nnAEQxBZzW2hbxFnexZMcXNkUg+vt6p4hYasVN/jx+DFeIy2925neLauGR/4i9wDLu4nZhBlMrq3ffORg4EJtWOzC6kQDZIcRtysbKzQ+pv2L90AtrpBLFDe9+0ovlNXmXapbwuR25M7Z97pWIQBqeXb8Ff6gRtBZRHh+Mf+d+ULgQ0EQemoS4QXg4PeudXeyxpVxES1JrBp4hLLKtDWyv+jt20dsEf+IiQm9V7V+XNEgJ9l97uJ2mUWty6s7EaRMRq6VHInmoKGJw2MU/xo4rxwGNFVrLRywtMYuSNmemou56FeXqdsPp9g9XKRqj+fPo9AWyJ42MscBES3H/5hqeyCcC3IA5NlQkpLaCB5dxUPoSPntZrG+7z3l3Ixjvy6Z7EE2iCPb6Lv+oEF4Zx4DjF14rUncdcyVO/EmajiKHcM07nh/DAhAw3g5xJB78DcEf0dBjCk+gQFAR4r3I6QSEqAkAYYEiu55t4Mj4HU6+Xq2FAPifYgxhqTKvy79HCLFgI2EVZvJMKtKH0LqRzzZRfzxiZSRO2HpEgJIPbm9E0gwqGqqIi1NUSSfAcBF2C6S1xpAH783yj2eMxX0A+xB7msY57GottYlRjdCIcwElIxojDcsVrBHcOpviDGd4bqP/Fg35HVfF7HtDmugJME9Fmrgxt21ECG4lmi2T6FcKaPfyGxr0hUXFB/s3trj7MRVg1Y+1+OraEPiT3327ZdZypVjckSAbW1RaBOWpsYMneY3pNIQvUmRmBwSygfjMLwmMbgf8S/k2ZoiRhtx+qg4WXoom+YQyfmzMwAtkOixX9QhhIH9+ybowVFEsaUpphZgE4PglZxEK43I4hdTlWwrQ6KOQhFWptsK3fGw0LaY+5Q71YHj8rkr0esX1VJgaRYkGnPWqZRlPWbGMEPYdUd4BsBDWX5AfpeJ1kacKXrRkkXvcXhNo8jQ2WtAWvvPcXCpCxhlO/rYWo9zAAiKCO6CQ1yGJNUnAw3pYSvlMiUfWCQdDg5Fj5wjc9Fd2nEtkybKdj3zEyIsuItE4HtEQVTl50PSc4IlHkVnkzlOsCv/qwsVVpZovvN/PaBiSK1EaV45+PMypIEm2FLKRxUzs4EN+bh68gbPMLbBohYwo+4orI5AESOhjfDMy2sR+KapIcg/fnxe9d7eO3xkg5YsIoUoyKl89MA+zyqd4gmcBDnBjtxPc8QKA/NjWRR2FZVIcc3oDM8+Mj7vkPThOfbOQmtWgiVGB3XyzB3rbe7whCa1malXYmHMfECivUFQFDenHguj5XCuF8hwagQnT3nv3gt2RQwlBgTAsh7Ljpwr9UARfhNQ8N/kwN2IYgUdbBaSIUg2yamnB/mtalJaFH8RstY9IWpFosw7jgfo/W83HYJTecctcekZhyF41qPPOMuTa1bd/u4jpcuQkBH+XFANzClIg4A/wZTyuzIUy0RUtlVAcNYwWOBBxuT/bMsraeFhu8HT6tbB3m6pXCV6nhRvOyIQf82qWyQOuNlCwOP+LOrG+GFfP6S2SPpyc2zSHOKiQ3GsKBZYxZRaaU1B29Y65VbFLQXA1TzzY7Uzyz5H9a4E9OAXivUioi1N8BMsv7ZcoLHZd0/ZAkWI/Jb6oC08mxgNMoPKVh/FOlOEFdM+kw9qayH4XqE3RRNP0JdUE/z36o+m215OElrVez/LiKJYFZL8nqcJKHvqon+MtftRoCvkCupy/vMACP0byEa9KYxyAepzsgT1rc8O5lxaUrHSzPBMrRBWJtuP7/EiVOroUeQIOVeYuxVJpmppmteB4/nDFY9gEUIGmUkuhlEBwCgpOOTzLCEapXUq8zVdMbawn8u9aqGWQu52Cr9YxOJ6KBhA5QnFVgpx8QUefe13wqOyWV5xUwrBQlUzrUQ7k91kOWEMCG0JLTg9UbMNhs1sePmkDobfx10c9NQcVATshj+Wca3p84EaOhz5TGixDKcc0Rg+WNfgdQpVYz6glHT4pBXr1uilYDdhxGENF693rRTOqRIGS0aCRwwUosBZMKGoJJQxQH2PSFgWuET3N/ixALUrEly12MJYc/aiR9bNT5j+h+VKmgaqciUNtIEKgwF9BiS5npAbv3pMi5lYOg37XIWItW/pYkUwKmqpNq5tGIoU9AEoDhNoJq9ZsfXvrTnUAgDFuLFHrmObX6zEGqrHXoYajaABYyT5oar8DA7KRHaNzmuHWMu0ZTIhTBX3yoSaubhcBFrxsMlxpcwn8LYW4Fnr9y/6UWUYorJ0CkQ7LLDc+pXHVO42svHVu5ty8eDUO1W3NHuVh77jZxJ7i52mVsoevOuRIAzLLSEqr9GWH+JqNMCchU0RXXAkcji/UJpyAy3/1b6ZdlnUYcFoPrVChNwX4Vy3VRRhM6HqTXQ/WOPau30KIBKfVlNSZxEUzpBBZqG56nZqOX9SvNbzAkBHly61KFPL26SxlHcM/V4rPM+lG1k+7vJTZP1144IqgspkakHPdNqcGIfCah5XPOS4ltnd019QW7j8QDxoY8hG5+YEpPmdfPjmfLaNj7W6kEkF3GBKc+ZsckUbRRdc7nc+1sxnuHT59eCvlz3cUGnrVHKbmanKzyy8WNsJOT2xLasniA9akWNZKKCVXwZxCAEYloElz4iRN62XsOttDF69+A0WZjLEPgu1tBcmmL8iOrzPBq4NyHoq9wkG8Rtd5P6MWrGeP6f77XyozLkBln4oOk1uixZjfjXke3A7zfSZUbvjEbtA7s4q8QO5reMjhwbAZoET7b1Vu9ajdXZ5swjC7uRSCUHAw1NNu5IeBRnxvBHYkWn1ribvnBEfrgtcprG82XGJEG/rbT5WCMRlexaHdr9mOTF4ufDDcffz+2CZjmrZn4kVgyjTvJXX9iIvkaeycDo23824aXIEnDw3myc+5rgCOPrX62tBqF/8y0CfsColDNWtWVguXCc9SchQY1PtUEXkqxxPRp6Fbc+Klj15tLR/RUZam1PUpUIbwgDiVLhhGxkWspDdazj6BYKQcevIZ+hqKJ2+byuzoGgwpnkgdgMte1+4KZ/e8Krl5RohGB9csxxkpt/gkvATOjTizK0RGN/trNgGTm4kC9uVO+72bkHbKvSU22smfHc44/CgVmdscLBHyEVfGgnEgClsZTp68uSRdIvducSEYhL0j7DMpx0EdM5LtckMYh3BUVcIV/pkxMgcN8Xmn1RQ1EGq2HM0q36DtxfRFSHUKyBAYxmSBN3BKXD6qU0CybCSyGrlojKzRoZ6nNP8AU6bc/o3Txw1YSXOVPIlJixkiv0txjUMptw9hTFeHOdijxq4hKLroNjLmX4aSHpV5Xa9P6Y9nHnZZU2MprzYKupL6nSQU+R729HeSgGr42oAsVupVA7kUOVvvIKPkKsPwWT4Af95lJqP4RZVVwGF29IXghegjJXBYNMcB3lyeZzMgnZMEbABWqklGZ+GENJ6oVLSlGEkrmSLpbr5EFwyuIm6Hv3EdRv0C+T0GBjbl4yup8ATa+sx2Aq+Tq6yemKNPHsAeMK6gm1CfAuFzgz+M1cj5lE+p7yu8lBMUjzbcNXala3Mm/uViTRtbnxOuoPhqxzReAtzRBArYifb1EpKqc1mZtn8YxBoh3s26hAvLhsGmMFCmppo0TGJxUZCwIUIGy8hzsX3TR1H6F6aLX3bcpwGbEWX/raf6uJeUn9BWmiRIT9qZBq9T/CLMr16Jt2MSO/tdGEdeNxkA1zavT5tCVJNnQ0zZRdR3bc3qcBKwOXLUaQCkx14Z3YRKypCcrdCTTIfAnHOCNz8WKB8w6UQVvtswjLNkG3Q3EIOZuyfz5Le1yS+NzJhFj2k0c1hZBhiGGiE2upb+7MA5DDPGSfsCD8o4VMBUPjKHO2gDFkGtdq7G1+EE/XW0mLjfw7Kq/Kl7O9PUr+al0FHJe2C4sUVoHdOQSlSeSiF0SHgQFTxrf1seQgTpbbKBo9ZszkUmbRrZhPQ7i4T9QcRYLlESt/BT0f5oE1fIMCCK1PCPCxHSdI6R+yfDvDTZmaAzZuRrZWHcqbe9h7Pt8z7fZx3cYKzP2R/Byu7iUC+fp1OyCZhFaL6k7dkbHMi82p7f9aI0tstXpSMZkhoTSVv7G8fszXb1rGf6bXwks29hH0l62HICFyvJKbluk3fIIWRZBAk5zBGey7EE5rz2pPweX9UTi0CpWVV438kEprnHtX1nWk6iPQeB+bt4cYHPUy1ch45FlvoYBMQUMeA1azHRIss5XAETCjndSJDxq4OsUI8PInHsRXuY18jqBd5RSr8vBsabWv9wYnqy3M0W5XlLDof/ujIV6lmH/Q9bc0R+mAtT7ZaPP0ALJSjfHoRbVCpagAzUmi4FOGPJMIRV1dlAIV2C0XEE0Iv73xAKChoX6OtxrA0RhgTLT8jwNUnnUPf6pVg6oPAE41U1a0MjJolt7QXi+u/aL72s3rSV6m6ByKnsyfRcnHUHAfP3lHy38CGikIfY2qRcYoTkMKiEa87WqfIsmnipS4f08TATPsNOE4MGZ+q2sVU2wIBSYV11ctCgIiLBhuzOgpz0mdWnGsxiYL2at24d0ooTLf3e7B1Gw9Vu0vRaiOc/YPW8yWhcNws8QiMRoxYT9LUDD3iUzpDgJX2sr7jTG73TK5WhgaKWDdznzmjaXWLgdomLx5Hj0r+of07TXKtLhATNIwQ1foH6enZq1St/EwY0OfKRlhG+dLAg8IdMU2GbWcArcLBYDjFiTwBE77fMNa51ZdHXbjZ6Rgb+Cp/nkyYpojbPKzTzI0zu9zU7zLYASg1CuiFRRXnqNxlZLTXQxq3RR5LCPVQGDOlKgyDdih2feBeHE2BV+8huueukcMd5yDDHU+J2rG0AsdQNpW33mt7gdeNmhLdEMNbBTioa1MGAuWoeEGrbJFUOBKg+cDEjh+c2Vq1UszY+nFzwb14U/tRP7gVDj+r9wEVpAM5CQNSryMQn2AUmeI5jYTMl/R+A2pgq4CV7tCfK2ntu8WiVHW0jvD4wTwFEovho/n1rlxIwEJ2R6sYeOjqQQ+jbjPNEYuVgPKnGWggdF6C1bRfMuXX2eQ11v7/EB5GKr0MFdPP3B4WA/FNxuKYvidTbn5gdJcImyqRo/JECNty/5zJM2eN2TJHWw54apkQJjB8L4/ss1+4rwKP38Bm2JCl3qbaD4mzMG/o5FjOj7uCEKjDUmZ37ZsMFmHjfz571jUmUlQVhfRvLcioGD5o7EF2Kt+1/hByuO1d41s9HoBcPzsexwUNKjB1W/wCpb5JZjLzmIOqigkLnnzbCnE0xkjujB74dDxL/OrNIbpXo+gXWSkAKPPBCRMkhrWQWHLcpvo4/fFq9yOVhEiShsmhN4ENkkjM5NGePpRDxDhsLZuAJtDEAO4ORS02aKFquSmS4vpXYN/hndVH2UT9ONDnhf/114V3kBZTK6fdVRdH2C8waRoJeOyJTND7IYOgvOYbUMt+ywqWIfn6LQ80Eg0nanA2fypnoeoKvizRezglEQ9h0bFP4kcHYVIKdCEpvCcnVBOZm9CtHP36ZLqr0neyqJaE4xnhIBbbiicXftS2YUgDreWa5WvmIGSiEmsf8JZt1K2nrR5bbhSd4/efnaDemcqIOl1qhH9KJrt/29DYxG7ow8dZEwOR7+JsTFgkZZ3FXUkpshTywlk/Mselb55N9P2Bw4IVK3cNyZqcLuq9/PAtGqosPnN6beLlpQlIG+YccJw0dG6ZaImYGI+Lxcok2tEGSzMZ9GNRszEOXarijVjBpRs6uHmaC/wG1Q/QanF/PA1KfAcMHSr0nQNttVrOAZfOwT4qmJdPRzgNzArDjzFh5WXDs3/w5llwexG7l4VzqFhPiMivq8nDtvCpuieFdn+OcouRAim4KLKMv7hCYxQ5w+IEyUgtbt5ETqzJ8qLOSzexfdoBzBOnQ8Tccn+rMqmHONY6M9dO48fFy/vqFT8P434HYPg5sjfJjIEnb25wu8WbTiZFGzEBqtfjO/hcT/+uy/XvpikKAQdKTbDpDo3MkSrGUTGX1aYMFHVd9YpjHFrlV9z/HNDokXMRgJ8tPEPG9JuvvBIpWSJkjE6w7YrS1QwSqrRDp0Kk7hDp8MF438f4caeqU6eWlLPYUjEOUmvLwgHBF9i0rYcv0WUT7KGvUL+IIo5LZf9EyU/ocprkQIbrou57z10oUjHBEDCKMnhCupOY3l8zHYdqTLxnh1ZIn5S+HAgmeKnmWkZ0xEZatjHm2lzKUbejGEcoM8y7Ez1GE5JvPJIRkVA8fKRGryDOYaUQZyExiFyX0k4Nu2O2rtHwIkK3lkjO2UDWObcJaWmLT7v4UWCOLW7nTxUSxx5X0iYi7f2/goRTiSVp3x2cskuJSR0kMTeQQHZ7L9UZekLFIyWoABgn8pqP4ErU3wtnM810sNhfBdVM1hK9forYKaNovcKTNn1fFlRzpGoapcugpZPd1T9CkNK8z7QE10gx5A5mAAPO3jmuaSeROofiKDjM9UThFNETBbJXYkYwlG6pcXsKKoV+8UGxqbTusPP+p3Do6ZfKr5k48juUGEvVQUckU5QQnV9tMmhakyjEfD0s7ORPIgX/3CrRtHeTpn3UaWuRVIaRhLMmzve8RDeZFD0rYKHGcAJWOkwnMpvO/J+8xQfeLsV+ihVhifVn06hR0ct8/4Go4ZGlZM9B3ea8I1tCUH7YNmVH5nXdc9xOhvDW/Z0Zh4Zf2JHk282k9moqHt5dN+C34XthMs9p4TsxohPzvxDDiD8JupdyrYmrXOAitobpngnkf2Yjuv1g/A/OQ0h1Gj2cHJd0FarEnY0sxNTIF+McRC9jupcH4hFQTYFICsQYbW5IsmAQyckQNYEWGj/fKoDks14Vr126n69doeRFrVS6mSge0r1IiYE9CkberJFluZqHWI4HzX6bxTyZ48E7CHUssf5iQKtQSqY6Ojs82a2MZrCjU1cO6lbPQvVyiYJvS+lv2EIjkadmLq02NtBoEUAyEYeDJVYxdTMniGkKdijPWS8aeQVFE811jZuaHWgsxgKRWn8lfA5Drg3u7WpCuPpiwf/66ps5kDbQ5dIAI6OcH5AkpXFTQ34HLjfyYMW6hYpKnUP1OEvQ+U+9n2nwiuEGYpIhcwtJf9nYC2TsvEEUo5ctakP/GDJxVK5GxlWIxIWjAD6ESsHc3jRTJYPFabHRENfoRidE25acDKInpI9DfhZywxx3J2TRhRIq9jxt12HFJ0ES+9bB3DupmnCPGrRnJhHEzT2zgwOg9doh3UKYYqvmbpgNQgPnpWiHuWcvSmEOdR9B7I0JvfMQtHbTxjZjQQ/XVmN3A7l9k5Pgxt6dzMbupYRm3NDQTIiJrIh/TFJj97XQcRRGIzIPVXjf6uM3jR5NUWjDRMeLo7gIWpvS8N8aV6Jl35L3z6zczDKqIRYxZ85QnIV1eWdBmdfsgzcDlbiOxEEemdjZMREyOAnjBjWCLoxatvWNkGt24OtEre4HCkw4UhxbfASZhAQDL/oj72nm1/Mv4RBS3VhvKW5Ejvbw5ihf3/TWfggT7Y00TnueWkn+DBJTMEGez9dPxTf3mNoCO/iH+x3jrBlIPem1zl7KlVuGuUNpPTWF4TJhzyMaQI+NLiHRQ33PaF32Aq1+cnKxQP537bbgH3YgKOD7HdyIOCeTkljprsCabpSgQ9A0DJh4KY4YdpCjvCyI+cux65ChwKd+RLt2WTCuHYwvEVFeHy7Bc/zznUMbTr6hjxoP+UUunpo/gLzjf7TP8PN1D5u+JZHWxBTsE/T1VmIKrFiOYqXueNTSZG1RO1M7V8Zzh7QhUSfzGI+6uLHtBImry0iBc8pDpGbYiNDX4b/DBh3aqafivRB21oFowOQ5AEaSEcTzjP4bNtWlR8gGO6P7nrg0CwY2evBT6NeJ1Y8EVcOsnEbrSHk8+Ug4K5QfVRgga1uQQETBrLHBDf85MuB5A5HdqX5aaPhkP/2jGi8tGbeCdmjwW25OvxwEt/Lbn5ho3Yzayz+xcOuGpqTPu6BhYPxwlRUrE4e+y3G82OJMsmWKLaYYncCWar3hgRHLoGExY+XsptBwNa3WTCJpdmKEM5c0pHzqgkroDLApufPzP2nm4DzHSXa1gwqFE3YE9HGzuDLTqit5h5/GCaNOmplLqKENL5y79lYM1/kIie3m5fMDQlQ6zGpZgTHPz8Dntp+DMTVqG7Sd9Y5aFihj0R+pztC6hFq6yireOHZFL9yVSyYfuVkJ/F9nK4I5yJkIDkL/YC1S53zHB45i3itPDIDtkVVULDWmMXLnYu7bdaXGdo3g1yPH36MuH1rn9dvBxeOEO1ineIFx9pViAmXBOu24O4IregfRRi3fABOErDwSm2IXc4l6UR4Lg5jfFiKHjZdED/NLA0aBfuJwOWfEEtZCszgOWfDLoDn/AAk1hXfo1vrRlOq/qyegrGHMPQ6nvyf+iv2IDi01afkvLKp5c6vR74Q3wGwXYm5Sv1RzPy1+rXs5FAqUrEZ8HNU3QdLG8dWtUVz17lLFEBACGKerF2EDb93UmO3tEBTdzoTyvu5CZxeDgZhl1S2emwRkgMz8iq/xAe8tVQXL0zgSOsp/ERh02GqOB5AdSa71gl1ZUnUe6DzgZTa+2FkLoexKsdAglnB+403Bvwq12vyI7JSbev8wWnUJmCtrh6lv8L7Ak3prv4+I1O2NcBXyMnawEFgQHzic61sgNy5KM9jSoZzG94MjCy1fjvl9cYYg0oKubvCgTNzok8RpImgTBKApM/R+yGAK3FHh/XJp8Zdv8exBcPODorpOrTY9LQBi44xA4/zmMZYEtxiAEywItTmQu/GRdnpgSzpckOEKH34/YR0eog/bjCyHrg2PAkImUokMN9Iccz5NvJyc92IK47aLoqSEyEIIpZOTPrEPxJa4WZUJ6X8DAVbzwAEzxBY4n3FfKmyA4gygJBgHSCsusOsGn7EltDlGl0dzVJTld1+fqyvIZzFEu5tV6isEYZVGtSh5Cmgz7BR0mgbmV5Wxj7sqE1jClodBe26TjIXld/9BtKHmKpuma6Ao2QZAq1AAe7L2DeSxHF61zFBZh6E7IXcKxS2xoY006UJR41S/8P4FAJvwYFO4BMiOco0qh+8vLb+//BalVGCGz/9LQbHeSks3XfPQn8z4pAAscpc4O8E/i+ViQ2wLrFSnZ37XD397gdJG2CjapGCUqAWaFyeiVyBYEqkDwdAHpnvVZsLwOCNyFohLrUsmRMUslZvmKYpXrPezTnjdR1CmL34Jnv54gvGCZbbGz47SKwJXwXhHADYObX32yhA/hAFmhKwke2+5t5RSppTkDg4K3gn2CVOKd7onkSpS6/WPAn/TWGODhBF83eDecFoTU+J1hItFhOoHlJPRNp2StwNBCIyYZjw8r5k8yZrXDAx9OsKfPsmb/vSoV/I2tZmOa43ZGjrNw/fqVK2D0KdGNRftgx8gDrYfXt94mAQFN8NzwcYoyBihGEfTzniC7UgaDDbWmDgwxJ0M0FguIjAk6kp+HumbC8Oy9Hm7u6kE4oglevxRtpc+L3f5C+ZMsKDyTxHWgKVMq9pNPR7kK/YFG1UPsgtrbD+4H1VynZ1Hz8DeFkUx7Ci65Ci+vn6jUC/uwEgd2XtK8h14AFLqAcyfdyh93uNmYtZ3675yUqmjq6123EYwvcNYwOcDgt/nefd2HcdZWyulc/67d0tpxuW6bpDrJEzmYrVa9dWe8GAZlz3Oeh6XLbXdzpq+mrW7nea16t3q9q64bixwDZ7YvFXgfXKUK4HBpnIiCawDLgoowACfmvnTDDUJgpRW0Srwg+2qVTKHuctbnwU/n8xh7vIWblVHq9fJvC6ul7s5+/8pxMsOe1l6bkrRThKEMZk6pfxjV78W+zuQ7+3u8VLh6+9xCa4cJ22w7fopHiVS5p+KkzylOefMS37Q/zTLTvxcgUEaf3GS42b1B0pPChmFwCF00T4aWzS2KjR2KK3bkLbog00ybso0DE4HwxTyETFoorWsYyCZp+c5iARkcvlkFxbHsjGXlb04FwO7fN5179a6xbqYtROw/YCz9BzwgAJslNLuGH6AQAyiTJ5gwNZuG7c1Emb3nDPTDoNyuMza3fW/L9v6zVoprV+dtWdPl64utP236nlffZeZXViYRSWr3BanuUyT6YRKqVadhfAe6jxvhTPnWyHUdTv2hKuLtVa42Ff9i69AhVh4X5d17xBKQFycXMpi9YMGMj4P69rPxvZjw0n4mkOdtmLlWtAC1fbD52sG+b7RMwIGyTvyPBPsJEvR7sp1W31rZvikVipuX8fTpJh1gYAOgoQqmtrbOX7ynA6GTw5vbZZjGAyCJAFaOZH0+TSTbgczL2NIG1V30+GqpMinaSsjUVrRhJfcYM2FD5ryoF8FBGWqSVo4RagixV5muBaSHOZMcuAhRso7h//cmIMCs8Bj/Rz3fpkUoB28T0XbVtzpEhK5jMkm9jW3ktfJ8taDE5gWk71g3imB6zJ3f84ZPgnDm7C2KrSRszdhOsPALvvCgNvXFMNQJHIBousy5XDMsCXN1wVDVamv0GR6XnibrBFK0U/w5nhrf6Vn+rpZx+OlbETP+z4vJ2xxSMCw1vM6LpyAZ6xRL1cK9lLFOCsLOTsLOUsLOSt2XZYB8invOVQp9T+f4OZX7jSbjHJLaGeF7wwvYME283Iy9Y8cte66ntDGwiSkEeYIW/ZlYzaNKU7aQFAB7UAa7lH3A3uErbPCkmE7HVgzOh+8qrCd07JMhLWLRfJE+M4uVswe6ap4QWQV6u5F+Dq6q+Nim+me0FXRjdGN3c2WsTjKdBxNFDlZFrluxnWN6pRYTtbZnY6zo/P4i4oehiMhdDFCT0JoatFWMow5KDgW+OOM7xV9x2G3pWssdtNC3GfgxoIT2Mgx9hGmIMlYotNy9RmvNroJTDRM/mg3MgsT20y3YV86nQVvVpq2CfYlZXLG+G2ts+1r1p4NOsFdnE9ACru7uy0lheIAKMe5dEdCMcIWGE5a7U04AoVe/dCt7wLyPopS0oWkCofq84me6OGEvJbX6madzYrYqbi2ITk7MUJieOAVXeZOKGg6TUTDJ7BlqLOgwtJ5dIYcZ187PzxhdAAatgA6/NsBDACIp+ENx8+OSw6XHGP4A5fQCzpnDVthGB9QDI8QtkIwngOBTEdYXIiUGB6UAbka9xlIv/wMsakmUoS1IjsEik2kkqUnYZDitVpbv/4N5e/y3/xefouS/z83KYQB8ELDDDQz0PACACOOKKEECUhgxIjcvtt9PYkGAqS7abrHO9I6IhblP2FoYVYS4gAVMQMpD9AhUkDSHopwQAavEzIFeeYV1PYmC+j36QL/TzuNSKf56Q9h+8ESXdEF43VVNxdFFHNRGtuPOmNpEVEcBV2TSZlUAzf1ArDJGqljfEIHeAVE287+QjKa//89kEVyffY8FOBZKxRerQJWEXEcCpVKqVSrFYvVatXqwl0ShR8PPh18qi/1fUree/J9T9z3tDArCo93U/KHCu6p6dghKrSB/BGOYCM05A8QBdbEgiFXSCcllmJFEIsSFrIJ2ZKyW/UIgi1T2BjR0HvQq1cJ3xQ4iVGeY8cD/OKtlIJYHA738unmVn1l4UxUUZSA4qphBHt5ubJL26nhpYFYIIzzPy3R0eWlrfRZYYF/9DGlDLV+qqL1j46gVkrMco4C6x4EEqKzXuWwqAK/6HginOGluExONOk4US7gCazxvCSd59jRa61koXh9r9fEC7aZlM8psd9snv4Ej7yPCK6mCGJxn37+GYYiD68biSkxnSp0ZmxfdClW8E9KrCTLoCN40w0iKX1U/J6A4AncXKqb64EpGxDn84EtcElzHI3rgXVI0rg397MEh+EDM/xzRYG9VjEYSxabyWgzlBothXKceGvXjUu7lMrcWaLiZaV49OkT9CsVMLe6KqKPFfjJjcG7gVeDbeZFiax13CeeCYVroVBhm3nxmG8oY6t/DIFeNDYV0BHMwr0CI2GL7T3fMrYzVmFwt4n/eJcsadEgUFYOF3OcXHQnVQ01TbKGvbhIXMoRjtggPAWCGdvMLcJ2c46Q59i6Lbm9IihMZg39uKcYdKTAAF3I5Qq9LOcKHekQTieGuDBGUEsUxih6+bv+mwChb+jFML6WHI6IRcfRJUN+GbwS/X4Zvu+7+b9DodltntoogKZZAu77bQMVrED+kGFsL3gMJE9Pz/yJ79oUjoJtxiR/OBZyZgrOaT0uBficD7aZj7Rz5H1AYcdVW78GFI68jrO1O3E1bsbFuBf9OWc8HWGFeVyLc7nXHydA+eMn6CGGH1/8HPlzrMw5////R10JYhhnFvPMKyM7c3jtoeAz5GqRBEoQttrvnBuXFn6I9ZychLIVoL8YBREihWsdNEgU+cQHskpU0KEpm4tScVxwQhNkkUQwR6a0gy7QhVLzq7o3r05yKHNeMC4YKqCHMbEo9GUva9FUpQtqmSKFFCue16MtLrfCkUm6kDCIgWdOi61mV0IJEpDAiJELfvczKzcnESJChAABYoQRQ4YECUKz0bgIRBCCEAAxKxKpjxhYhww6ZBhRyNCBYkb1IV5eAemI8hlR1IACDCUNHb9JFCApfmT0CEyBw1a37bfvW/MsMoSOMv/PaT//c0+wx2WZn5ugKt4jJZDtttxx3cgBUgnXiuk3fwEsBfC8ljX3pOMHapVhuFtvW2+dt81HLT6gxIYkihnmtuzubvtTAlc76ZyUek6wyvDBEp6zAjSm6GFOa23t9hNE8YIsZV3XdZQKkcqqcCrcN1tezNZohJKV6DpRR2Vdys/8VYcMDZAgQ4QYQcQIEqSvU33+O1TYwQDkdaqZ6my6VHdTb2b1SZeqTSa6m5Wuy+laXYfTsbjOFROA14lS2o2pYdCuS7r+S601J8rDeWI9QkVCu3BaNw1TvVK1VVk0opx5NA6kjoaU7vNI8/McvY4XzSASUSFCXRpkIZqTUM9NSzfkE/mGBEObuolGclKCnZZeEJOgBEp4AeshqyA1RfOqpooC/f99Ii4hLCAqGVTGkyZClabb56bbF9mfjuP9I3F1h6h6AVMnOVCZF7je+SGeX025lMrojNJorZrqqaIuEpYswuEiInFpSclZRJJziEhyiCISMc8pfns2U1tRp2qq0dyK8miUUVByCklF5aqQUlBGovwpksrKt2ir1MN+7JWxszRqoihKI2RbyUgsEowkJSPJSF6QiFZkMlllZkMm0WJyCq3xyCgmmDw61TBbL1RM9fICAADMMIMMMujQEUMMo2gcp2mF9CLicGnJMYyiyILDpSXnEF+xb5cRbRA7RuQBs0OsoW+SmmnyqfLpf6L5JKPrBYvJpmglS8FO4zh/tsac//+BOE3pUY5KecpVvmI5q+Utdz397YVjuWlOQb1QUrCRKkZayVJYs5WWyou6BlpnKpOhKE1l8ooSiaNMbSWPeaaSY3yhuYw4liJDsbx8NFq//rpAfrihz50f4js/xD7ew5VPyOtc0y+rc43mh9gDpYxcLUdAL+SCXiUjHAkjQ0yzuyh5khxJfp8Pv2QamSBAhBDxVrJlBBLyJFFSJVPSZITkgdqoPrWqU83qVbu6JWktAs9eEz1zlZxbwH5z4+7N0076i1Nbi2MYY5xChTV0qcKcnHBJ2FpgpyP+qOpYK60ikYgLwl/I9PZvPtfZWZrpgPqdSvsY4YMQ1dZ5x91+5YRIgh2H2EbP1i5glQSDijC8YXjdf/MZRQzDXmZZFtZAICEgFEh+WRbOPlDKxS9mST2EPM9zEEoVwmI4tZAGOoFMlsmrRxvi7DkkthigUAxAGQZwYzUftDk2x7IupVZHB/fMdkmDV6hY5g9MtjqG+2VzUx1gjF+kL+CWxzOeHmlLsluGSO/WWl8vJmE3Cc3YrmgZl7sJx3EewzUYnT7SSN5z2MeSfED4gNCIQ9DUQt3d/eWG5yzM2nhMyi80MkGADBHi1nUtiwvQs/7Wtvxbh6JaDwPrsZfdsU1B+8UEuVv4DpwHnoPCOd2kUq1SeYtWrCwl3i6vtaw/OjjUIkFcSwv1mo8pzCGFwuUbc248f+i6MbzAwDdSlcKRYRV2GVECpYSOQKQM0ZAvuUPnhvLugSYaaPRGv4AtDTd8XNjeIU6jA5AfhBAxASJFGOG2u1la77rsYN7xaHrgvTZbtx+iIUoKRw9igR+AGlAaKAOZgLAbztbQGeWpKJAFLqHgDvjCYJPtBTLZXqALhIExUEZpWlgYiIUDAqmmDycw/X3CtrU1kKnGvogAGkG2yOe+Oa10FmKg/xToQSsQy2IxayNmMmMyIYOAprt0xL8YkYEEETLkCBLNCJooQZfeiBF5kqcVGDFiAkJ3kQkUIcQPNEA2Ib0BDUjXtqEsiLN3CXADzQ3eJYD9uq83FDbZ3a2jn05073xR3tjkOAJvH8Eb7rlTPm80l4MTPz76JjP2VCdzFhavofyXgdFHd/eZfY66O+/r0sDet7Dnn7NUp5KmnKKCyKxyyt192sk1TdF/SYM5a8rdf84hk5vzTiFDumspyl6aokpud7e1bW3muDkn193uJufTZ23vWTOb69FOmiudeXql3ufuH89ZvhaaBWap2ZYxrj/LJ0096LRnzrq7ux0pJ1tcWizHZZ2u42ifSDlW7c0ie7Gw5MghOc/tLZmKT01JWqi77TiWFixkiXahznVdi/iSW6b9Ottd95HHpMXqk63F9FpYkmCQq5hjoZTFtrCwsFiQpYWlBdXShGhFC4s0jSFNLjlYWkRRFFlaWFioFakIsrSIIphZWmiq1vwEKD9SRKmP7Ox2PlAOfk9pjo0Of0ZRdneYu80ejk5RFHU/T/yEfJ6lLuoxsZ9svWyttdamhBPIlFLf8k3AEZZmy2rJLCwteQQs1oZOSs91OEUppUi8kIxjRMCKR2qRycFCwyK65HDJkZ/6qJJdJHJ3d1tzvqK7y5ijCDZuVrqu67Lbe10K4LO7u7u7RPJC/imKpqQJ5tSlsFpMYk0+EA6WFldDjQ5/3vEH/EA8ZtcOxEHfBEIwiz5fEAdork0tY8fyg2XzSqFEsUgTFn3e7VxaRo62/K2zZ+7ZeZ8HCoU8hOLujhJaopOtPA9h0OFHuHuS61EGJL0fxjqNIBIESHe7Djr8YIkggh+JIK8F9Y5oDxIkOxHnGfLdQCW936X3Zkvdpc3Xs3nmSyV12c3E9eEEqrbdMJcKAa30R293Q27cj+fj+Wa16Rca5WmCrBOYdjW7dzTZI3u+KYJkDmQAsJA4WJfjr0wQyHmmG3OUtWfCHIeA8un7ek/TkfhWDyRSemst0ZgZFJWiFkm7YUUrQiMSXqQ/cEQ0yiMQnUCm/oaAvIcQGLQJXGxfbDXTmTNBIXeqqimbi7KikjWbOsFbEwQCoaCIIDEkPo45P/9LrqD5eeCSOSUPBXkN+pQ7SG7hRVcUh7LopNQJNC60YP0peb92qmXlXClzMmOjncyk6sY6G92peqG5KdX4klQeHyZEeGyTNthG9R+I8AnK/0+tKMQQAD8JVJHEkvMOPBAASKkHUWiHD0Zkd1aerouYxBFjEjMWDgQdJ7Zx+mqkb6Yi57fGe1+N1lPPfzSR6uZr8aN9T74nL5udv8Qfwa/DCsqF78CyiBmTgHynIZPobdtk3q4NzwXZ5CadfnCAcBvHbaMN24/tR+c7CEPQJj23ZALmJTMhwt4WpH02pFziEvH5c//ud7/eluNo9vffKrd1dbqvkSPkBhhatyA4UypZUODgELF08yxEiBolFQYkh0KxBcFDjJD5N2LDg5JNIGAhgijR+eZrQXb+fxP2ztzeZfuXyx32xgeN9hu3j8aBqGxsYPoGJSgUDZD28p9ML2ngIrhGmpSgqmdkW+E/WZopbTr70kyDfXDCSReEdc4EcgOySL3fqlP0Sjm75nyf3ssL9Uik+nRKufkH/qjyOpymzmnRemrbNG3x+XxhpZQJuJ/vwSUWhpcLzIWJS0yV2vILDs7x2WJWaokFVGeJT9IFVbImFxGLS47pqQ08E3RkmJduuciZ9CxNLrLSZsKoLFVLcHrSPOecc84555zTbnNOaynNQ5b4mmXNi8sgIAskLBAGqOKHmxtuDnDlQstcs0tyuud2J60nFPpbDVa3Sh8f4BaurDVknYPTp9bCtiNkYjK5n1JKKcdR78Ac4DpSJeBIuxK38j6LlViV5CFjksjEmFgyZ3wfswQbYiUeMpx/+DFMQuJHxWM2TyBR7oA6Ikp5HMq43U26QxTX9po64Sg7MLpAUYjT6fL1LB1dh3rpHqBG1FFJZ7HYpM0ntdbZs4D6TyedP2uzRwm4BByeYigl1nsmATaTVvO9ZzOKijV+ugGHmR80KVJKEAdLi4sAUjZJCGCiSZrwcAMOMz+o2HKgyWL7CKC7VXys+IhCnwBkt0kJQIbmxwwONzQJQEgEereTLmlDKrTZbKjBo6su6IvtseVAC4wTEnEWGAt8xUqGJiUm72CAIWhq0lS+8higBQVFIYu9KbdPZ/r3+eTR4qMuHXZe7bFycFSqJfe7/KwlLStzhGB1rU6kOVayZD430IAxtpEsHjfIhPK14EIDZkUTQ+SnqhQTFkXAkssA1pi/bEUWeb8l9SiqzorMgEI7kJSfBCvg87yusoKDpSXTuOSXHJkEgyyOMeiQYYYPFLUJuwIMBZ4WAPnTyWCbud4NZPhiA069Ad4hgYCidYInWiZc0SpBjiFL8iVkgRgwFlmiZF1yvBsPSAJJOXTBU9lzO9o4i4E+7+hiM52s2yzHcR9yPzsHKxqAUZKVUrlYLvxakhPKly2llHkAMmeI1kjjAgJzKZsVIcOFcQTuh9YtwNcC4nvJGvPpuOt71ZBBGGQCbkADGpC1GGKI/DkgN2BUYojRASP9DkTrvuO6jmcHBpD1AH5JupSj9QFEYZL3HxFE+IVtTnqgLvpyBZGqdGZXPoPkKm1Lllk6HBI+IkYHf/yESZCmUgxQnEBivEBe18W3VGiwUKLVYcnAT4d8DgkfjwiRtsAa+ETq6I9p5DF0EUKpViObrgamgzHR1BOaoqYOAKyWF4xJLHc0iJGpitWKgQEUh9JLa+gKdXqHaep6eZmifRE/KNYWo/x8lDRr66hpJCMzQq08GZZ4lPp7sX1ucjK/l1/04yWB6px5XmFsZ/hT5AvT4pqdk06UNEbd2gD+pN3gyXzS5aMRgBRV0ZvVTPuIYsZ7GjXRU+nJ+5gxH7UmNdkMagdvCIpKQokPKzSbQ5FGyaN5zQeX2cRDTNl04vN1cBNYW0jGYJU77DC9Z4hCBi10dBGDGOMTxDXyGzlcuGhhWQIOKaxswQkhX+DXAmiwHS4FqBJgIwQLAUsOUDODCIID0IuDAUEzQAFQP/SI+VDrIVVCAwgWCGDiqcGGFB3wkLMDjxUNrQ8UL1R8eOCEDsCxDZfTgOZhiDxE1vEvUg4GDUAgbZxW2gApdmYQ4SVK/uv+s1M0uNT71KRkSIMaYHcIPGB00CSDU9sLcoBbsA2gboGFG0o5Q98i7MGWg8vRfQjpHcEojMJKcOo+6XETvwYmgrNQ8g93VgibRxTgDKjCtPEowZtsj0Tl503A21vvs/j/7sYC9UwEt+0gSgyRNqMJdLfkIoYYuQHOUlsLMK+VKcn8/Dvl08cVz1yz9N69G4dMxj9pnX5F0lprizhockW4PItQ+vl7CWSvLHnXA49IMMsgPA97BsH2ksySG3GM77IK2DuP+pddlrh/yc05uy/Pb3o31H1d/e39v5uz67BXr3j/3V06WCmuuNrS+/35nbx5zjudy1L8PJcmKF23y7WbX5ff67hHANdxN9/+vpOWZmvzz3Ekk0cuPs0jSa/9RM+OsqazzCgpI4o4dabvuDNxmNwpjeE7RdiRPkYRfCZ5ur1rbPo1A/fi000nsqPNu01vxQW+Rv7kXTF5rGwDY0pzT5qcs2fSaA0UaA2ezbz/NGk9tZ9PZvOJzQ1msdprtqxIZe5NbOk9JiXLRiJRSnVkrznTnAgur5S1+39u2YTp0nnBmMzYnLKuQFDqeTqdc/6/u7ekZ/j8LK3nLLxoY9QBR+bZ0U+6KPPnZdjergq5jM3liCCxba6XbQgSJ5Vs1Yx7zml73CAzaa0eBIhXmzt725e5U9yRr9d56p/yUpXfb7vIWZIjW5PGCSUqS3N+pbcvc4MZpVaiQdBEaFzKAF+aIbfzywVSKkWb8jpBytCwwOjwgw5ECFHEBEDgopBuSh1CbvhBTvnxhGwyPwYR4rXi4UpOJiFEkEAB8ewknzhTruDaIyZ5E2QINWJObLeUpIFctWDO6UaMGCJkzqmqtbrL00TipdbV54xabzBeXXHFFTebKLsc5W+UPD0l0891ctyoki3tunElc/XeEUfurOeNLPly3ze2ZK8DwdElf/fzGXNk0MN4zPnzheEogqBPEOM4fjD4eZfrXDvTzrPz+yg9JH5AIiiKXxa9HOJ1EbsWkWMRLQ6xrohURZwk8VNERxF7JErRJsrvOcK7WVHZhO5PpZ5aTMovMhvN5i6EvzFJm09sRIHgux1XMf5GSyJ5I875jqSXl27M3PhCQ2NHGZosKhFi3saCx2+Z76R5BN7txqvHYdqt9O478TbHOQSy9cAS/nSUHgSd7vTITyBd3buQEjfPL1mkX7pdf+MIiXLhpf/jevpXkWTnFL3Uavvn4ix+x2F8P6eXDYOfJ16afYpGkq3ibTcCklnNFtt0tthsRbNCE+5ZPvFJL/XA0Y6Uzrf13d3dpdfq3ydOMH8+4nWwROkT2zcIgrk2U1MshUmKoNW5Fj2LOedNlLMcbqT3pQ4Wmv+FveBVgUp/9yUPunNh9unqtfac85PBn18/W80vdebpLnfp+PizGW1RmXyXkNFymO9412XgMmbt3GFfKamrQhV4qOMmw9BjTVpeK1CQFjjGDUwjKGGNmxYShAgQmiFGGGGjCS6cCIEIQECCSYObRJF34gsqeEHp339Of//3nMMA1GjUFtvBFfjBkl5ogKRsLzZXCQYca/WGs6R1TtlmiNhe7I8dvthicgtb7JpsvOd3buYTyqTiJLFNuJwaJ62DEsnTW2yLNcphnftLS7Nb09be2EVaOt/AsldbG9hFztHdoCnHIl9xhkwTRmfWxKU61n15sq/2QeFVCIrVl/XJVS9lqkppub/BZxOOBMhsKnX/hJGrCJQQ1a3eZK1cLdqJYC/OgkOEuJCQUr5kTJ4kSq4kS7pkS6oki8qe4FBuVaea1at2dath/WoTqnoepdUl1d2/5pN0VKTiRBw1wWZt0h7Wmq1/Tddc8q+HTdmcNBDNfpI5rbU9evSgM/ewdNpcbeWoCPETmGOBZBwXA/HQQDQaV7Ol0e4KdTaTXSEKn7hxAUdhm5mmGXmapomEitfl6b/0GQ0h9EQzkUxUE6GQGLH8861qKirrcrzb8i7XnNoj1YglkolmJxzTKDXqckSTJppAoE5oszZnfZKfVoFn97VT0inpUD58+H9n46DIJBKpPO8njcpqDrA3XbPlBe/raPg6MlnrWY9SSnkobdKeLGCBKa1R6oTOKA/tCbZfPHssNT0FBHmr4KKYL+AC94UuC6VrbRXUqGd8YwwB62ALqtJbJub7y2RX5KCUX6TAKt9jddPDVkGDgOOX2NyIRNG1mbtfSSRaYoCulATYbcHUGEU2BsScYSido/sRt1IWr/jBn9DzNmC/T606PG8Sy8wr4YdDLPMvboQ3wtwm9NiJQO5l3jJxtxbndrdXrfRH2Fw0HWhmLxkZGC8xI2TYF6SXjvRwEarLC1ptSZImepj9Pf2NCFWUcvZYgJDUY3taXmwu+hGgRAbmwtn/9Aq3JEuzdhkTBMMMhsSeOCilpBp90ixEqvkKDtNdEZOAkiHxaw3yMyfNDTIwLzoyC0mEPetNcWaz7Fb6SjNf+nUrK1+yjZK/Twa/u7+fNmnkiR70QfFGIGjccbNDZbuuexLtSDMSD4m2Xe53dHcNn/DSeyftnUahoEjupAnJhTQ7A8863jYwGiYvoMBSAqlJ6GlUTOFxcX4RpgbzBOYJzKVQyCo9+i9T2ZqokKIIWRNKdUOs+/mMMKcdqhTMCmYLmb2NwijhJpPLdFoCZUpiYkILDNvRmZ4HSt+wH7t5SDRvijrgGqqV8PUhyWfEIoAZ4/VTwOzMtA0PHqiaEw8eKR4VhgZD45k5+TyYjwgjmnK+PImmMkV/L9WEvB09jYOlRcmPGmlmItFUTCkVHCo0IdP8Iu557aPuRh0oex0IFPLy/L4VHEEcWYIyYfqNoe/7Pvv/L04RiD4UsrkjqYdUm50Aq+DofvKEZrqffEFJGwMlS+D16lfzDJ4wMCBgXjowlAkMTA0E80YaTUouUMG0eDjqxZfmweOGx1NB43EzQ80THidVBtPtHDI0wRTF04S0o6MCkju+Jw2QFI7jU/LSpxQmIe9lgntlgkzhieYd9TTFHTtz3DE2CTtv0m2K1XgBmqUdDesJgbp+GJjTjh6Y01iiQGjxvnCzJqyRVlZD7ZehBlcNrBp8QEMNsdLdkdmRpIcKWninmfCYPWN8en6QZrQdT3gsoY0AMAMAiswAxryKi2QKoUIv7UVebABbO2jfDtpKzYTjBw4cO1wwKzXXy4kUqNDjZtYDB092UHFHawcVdsxAmPNQWu6OKeyYAspKFSmit5LBVFcqIonUtscRFpMSJEeAEz4UzQHmNqOZmRlZpZgeyU6Rw2sK/DY60zmO+7F7wXSwjgkV9knjt+Yc3wcPmCv4aMLywclm5pV9TBGYmJcoH1Il4v70X63gTjLOcivdTG02Y2dkPvONM69t5FwxMdNTg8aGaEj80SMoWkECaa6kysLhyasheZ7neSRQJv1fb6b1Y3UVDjMuH7HxfTiJXR4V8bo3A/Mhu5/pfj1UVmCxXCgfMB9Feoix85H6XlmR+3qpoORarcuKt/SlmNfOx3xK5vwTPTFGdmNiqhjTJAWFfn4slpSuN+ecaX0zXXAukCsA3RVnXjM7dQY2k8W1YSYmptVDjw0nmRqbmSYzMRoWxPw4sQD8fsLwkEGpBibJpwZYzjtjbD4iCNtRe4nEllUO36hHWryK580MTjovpZWKdFa3NsAfb+YZhqsbUhpZkDG9TnRlCXyxrC1P20MikSZph7RDcjGBuV4fjCON+PP84aCjP5kCCBEc4HiBKUKhS/JoaNITKlVdL1hMNqPV7V2lzkeiUEg0QkkhqWRLEnGKSEIR80h8EYWue62dZ62hmnojQzghD6XYuOd5IlERCqW+ihANWS+mQrJHPv0xyZptttlXcOdnzidOgIGMLTrr8NHxUmm8K/CnZ/DVJSDA9IW/26zV6EbEJRnViOJodDcyVOB1q11Y+OJ7vtbuneHEGzkgFA/92cH0vDHGYyjqSVJk5NcKFC+kfJFIJJrfHO+nVARUaywl6gsk3DDkYutCUjBwFf+N8HZ5v8JSyEU4+m8MdEqnXTodCwa7cnMRyIUgx4EgjqNP/59aEHSOs3YUhaDqUet9KFQKgycSWVEZOi4X6LkAuqwU/hZoyH0Ppc/D86z7/3z7/3McuZ7ROEKNYoBhgF+ATT1iARRPVCFPd1wYhqETKXoiClEQOrHZgHIikwQJgqs/Ers0JZJOmr4wyGuIEUZEopl/vfnEucKm0SrWxUYsB3XLFJflL0/v1eWr4tmn/2uSMflyHlrzyKp3T+fE1o5N05Na99B61k7GbnLr2CxneX3ich6YEtWM9TyL518zSdPcx3/ZtsrSNeronOY39cJ8EaoNuYTlNQ6sCNs3sCC9qcI/xSuldBm83CBjxEohowMSNEBQRhAZ0nmS7SVkiKxxf5U/C0+e2an7U62T+Mw36sKzjCS0u1HOuN8JiWFDslJNDiEmIVgoFIt1Iihku6qTIgmpb5M1bW2y7ilT+/TsCtcqcFvOudFTbv9nVrxUL/HT4ln+Lpz2mIz2vN6JHP97MpvCpIqu8VWBi7CoQFr6de4p0QDLmnzSX37Wp1Ddw18cb+zZl1NrfMd61rSv5pRKdXP52wHdAvXxYLpeyVyiO9iMp2ZSwiQm8zzpSabkHEJ/RrlO903btIxJ2MtpCoeqclp82uxx6BjF6FJFYd0SK2PxX0KZyHZiLvqiTqb4CYPI/lC7YaajY3lIs6y6Rfrkp9ivGs+sScd26HfCLO7VJTVzB6PwlHhsKO2Xt1RN1EhlLZ0lTkqupL5aUdAWeFdqKCqWmequdU5tusHpxFJ/bk7sE0+bnMgTx+LG+aOUTRxMaRjP4Elpx6YB+1TMLZMbHeDPYExVBWPqoMjoypZcPOhim3kcV7YciH/qBcqDrUcUOroSmpK0Uo98wVq0ZYPRjIUKmKxj7ig/SfEfDu7nT9oFuoXNBhSl0alq8ikmczVZbsBiAxZZo6inkWquqsgiC4l2QEmL+klplQKbisjIGomSN1RgkNfqIGDmy4tXxVwC7T3XQXOOgrrAYAWlTalIUlJdLIhV6k0l9glLT7CTCkRRIZCtVyS53Bc4sUuC6QdJ2KZFpay1NXeTq1XgEOYhV8Tu4e68bhUvbuWVzakqHBmeHU4tMrk9evRw76UJF3OKiUlVr3ndixWzVnpltFrgHkU3aNI5FIcbGxyy+CzAwiJfnGJPT4aGHqYak5mPlg8Z05t8vMuqZir0nkMfK9nSO2JiRh2wDX1phlihFQtUtra6or6y7Mq2WK1F3WDjVCEYNPiAZcWmCpXYsAXbq1KWtXrxruBYyUJwrIxdsIwglU7KiUpkg5tQyOZFMEB+ALkxd6HQDEAtALkA9AJQyIUjpvTFmA97hGJyiAoxLRknIRkZmZZ9VEb3szY/WlQ36oj36NFjkykIxR49RqNMfw8bJeCULs5X5APHh+yBYkJMkZhXjCvm53TSBhTY6NToxiCzJMRL1hoFioUJhe9xLXQV5OZkjkJgec5xNiTHxG7yzJrL4lcVQVTNISrEtf58PiQSruEQRqQInD9Z/xHvzWwp1ArhMTSGQk3ovU7oCpR6dRhj3AQ3sTQnBF2bUImM27Io5qb9c89Yl6Z4Pa9WzCXA2liUJw6gZFeuxTEAD0evaAEGvlOohG2bzpWAAEOEACAQCMWCsWgoioIojDM9pANMyp4NZLGWxJgyihBjCBAAAAAAAAAAAgAAHuexL19F3+fZSDGZeoY1wpOTotk6AKno3zbQ6+YStXUZTSwS4Ry9ndoW6GQlqpl6vIS7qMFIcUr0Lpulcz+YJ/fiJwC64zFy/iNIAX/qujASU9UMG6LTD0H/H3I5ZCzWbcRaDui70V7ourr5DE4y3XAtslQeIrX9DLvfEFwkRXbc/hOk/4pDOrGSeOC8Dze3/aTZ0DJK0BJWcKfL5yAqhm34ZgPMGCtYnBshGOoKac8A72wSyZa80tGFlTrSAplLfEol8SDIDSz5J3W2Q0mBn1K8ZH0Q7wX5F80aE8yCTZSxJ3yn1NQSbfAraGFHTuIdAwjVznXr7pSquLCdQhkDV+FWwN9QRa+7Tk57CgudhvUIEIudSNjS5pAL+i5mViHrgHxs71LeGrNE33+V8vvdmFdLNpO/KwUMODyWCpTD5hByun2beC5jDvB0xacs8nnjxfT2raxNwJtIqZw5tvId0v2UH2wC5ba1DZKwfyNt/zvOh4U6GfREcIwMAi10lkkgDFXHFqOpGQsFm7ddSrT36rZO2NIQ+y0RtPygr3AdPpQE9CUAFMKpjwx8qtndkXbSd5qGk6hksIqyTY5J0HxeE4gwR+HivhSamwzvpVYZHEI2WmvzUN9WFtGE5pSyVTd/z/MxD/zPyLEyeGrGejBmtgOZPtOihKkjqZ3HEBL8nJv58mOyf5aN/9bDcbo9YgB6JKpVQn6oI/qa/TMuBta9MzURLWJbect6BGCrS/Af+/8dcXXfZBWSJsB27bwQZBCIS5Sr4ncpdGPAfpmuFNdQTCfKXVTD3UeU3VH6vB2+fH5RtzCn1TZySeviko4WqN7ng1sMBUnSf/qk6yRx3B/ICL+KCUlE2tOP996476i03w0YYneK8DrEfQLZzLbpW2QC39CplEVzjpOuhXbhusQ4hswFUEB6xdIPDSVtmAoG2HPNJPLqWybW32QvkhdMnjIB1GnN2fjNazHdcnFB3QU83bFh5+4tqlW+8GwzDN39HJrQVk4nxiMHnzgdf0T2AfPAEM8h2iRJIMSzZ987Hj0BKWxMVh/9EkjU+bXW68bCqsLSXWBkfYg9eTT7WOwHeyZTHTQtGo/GzlKimY2jcVBkA8k8KFpvVqxec8H0RYZArMnTH4GpnGLpQvOy4pEXyGa3+lGWlYAMj/FOo05ueIUiLlhl5MnhIdDCNoq3r6YOQyGUa4aGq+FXAJc3e3CNxgeWZIo8uaREplG6MRjL69ImBeItkI0VjOWisqGeyzbKVS90VUP7GezE5rDrS5q/l4VFerOtJJK8DF3AUjYX7fRovN+CTCbF0bZdsKyKyPjYsNZc5Vwg1vc/nEMM3wGdwj5xANb7Adq3WYJd8/5hlnYBeXAJPkB3Y+GdC9JMivFik7Tn+BZcUmRA5AO75/yDj5P7VQmQcxjq2AnolKVVgRWZhqyGhgc0ittn1HQwE7YzFcZu0yo/+ZZpOU2aU0bMNGaI9HW8oQKJl8IO3xQWfFGED9mCsinxv8SOE/ZNaOdl6j65Uka+hgoJjs5bb1zmgj4NVCFWCfzMkS9FPCzkPbe+gAHa5C/yE6x8h9wOaltIJwEqaNJUhOjJUFPmN65a7n33jeAx3NiTK7BOQQKDv2860uxP6yzglVuxjDEtAj99p1MC1Js+/UOS0qMpYfCkwoZQN76bXflYx5yXp/+szPGHnrIfW6H1b6gGR6A0aawHRLwLCwe6bgOicPE39hv6jyQcHSG9bAwgSmHzOkbu93JoicN/trtbUNkqrsDLoyx4zSpnfhIp8GX6MWNKNWJfwp4dIvzEU0vH6DgLw5ByEQEIOakHo1tJTH2YgNJSGB/htNW2UWCGN+T2I656l25x3dFRciRrx775OJNj4NHDNHnkOlcrPsaiTNpPte9oi6ONHyNLdxAoODL/bcuPB6KilFGBoFKWL6AEEShOhIoTHlWKuA837ARW2QoRimhMw2UP4rLmQ/p1BIQTmW/osGWivhl47BLUuXPLtVa1gRXxY4QWBTENU6N4zrYUxVofoDtiQ34FKXPXMlcwahtfp1JyFzieYhBjHnnAbRxcXfFO5lxQ3UhCaeHIIDAoDjqJzqIPAT+lVHjPBoXITfUcOIuILWAiKkHh9q3jExH8IYwtxMogmHRMzcV8hWxXCuTabeflHop2mM150V2dyOVme8bW0gmq20ZRiPWxEHKrqJhovRHFk1kVnmzIhb9lzXjhhNLi6s1GCizpRtxruR/XlNb/x5ht7vaIQw9G87c3/xQKIiRCt3qOfPYnU30jVCKMBx2JqJ6zrtB+YY/iQUb99S4wIGfru6pyn5RsPBPnCakptzNVppS2Ic/IkKqPAj2CzYBP2LW5eEJ4eVIIfqrV06pJnGfRgQiwurxms8cMtQsKvZixBv6aCMZUBkrSo52tbb8uAgbi3RDJfQ6mhIahoHjRw8yzvCtDX7hiA5Wl4ZtPqF4iCUrP1QwIEbMmAUk7o4HSGDybCiYuyA6lmPyVEMBO/1VgrYBF0AkJ2qOkYdwRVYkiC9YEazq74Yi5GlcpxFq2ciKQNjK394rrXjJJ5W4mdZ1xRXDrWsNV5U5ZAeTkyNQYIsM97kQvjeJQJZlUDJO4DHOg0Fg24P2tu5OHNGrv7UyGNTRM2hO8R1BiJkQ6NBKtq6aANwZCMOEDXoccGFNZAtKPD5Ra/Nn2lJiAZMnjDaSh1Us8kXtGP9eSoBVeyUr0Ihy7/zNonZbypq6i2yxbNpRCQvVfTrZgj4FG43k3DPgTtf9fVHelU1ziDOLnNGW8bIHC4Jz6GdgSsmcLDvd0PJDuQ1SeaswXCIP8H4k7Ks2ip8Q8oeGoP76rV2iLiwCKaIs+cBoe2ATD1g6ECuJ3BZYK8oFbVrAYdngAZoiuxlCS15h83ScZcTwqzzHbrgv5BbB55oWFpK9/zm2eqNCSb3mD8Ntnh6RHTcLvgGpD4FsY7nNiNotNo1E20axjWtuJjd3OgmldDmFocR5we4mD+JVjDmzSLoj3wyvsciVex8h3l1HfFBpl2Z1rsc/cRiv1lIoyB/2mbKrglYOSc1tJIF/PXTo59UhNF3iTEKyX+gCU0dyRg3HPMrUJ4BFnM+MOlAa0nUT8Xw94KoCf/Gs8LMJEFYpk6VBbuUBJCCwAj4v1soKIMd6K/NaSugxmIWYdoe4XWQnh2V8YkwKJNBM4CrJuhD88E7bvmF6FS8TiSbAZuk4pPoXgA6O47YlYwqht5h/0BnamHL9aT5KFLmuspznA/xACvse05LGTdLkDevROQpPW9PJjUwI9eiJSFlxQy7azB8IwsEnWPK3958he9iM5mpkE0vODqTP9MhMyUmPILQ1Et+seWGHpD0xb2VHpKF9YRcYsmD2tVj1DH4GgrdlrsFpdaW84QGBROLG3iEZISZoyUNPn1DXWm091EPGxxFDbIP4vCxwj1Hr1aED+0LU9RZ7GfO6hXvdoYL8owB0kAES6jw2GCLNe0aKUxX/tYm69uRmMw0caI02RNDnWOIVSkums3Ar+5DW93GnSsfi5OXKnfT09ECre614D/pNKxVCiMy/t15xw3GcSrOR7Z7Nzrb7RnUFkp76pxjweSFqAl6ndHtmp3JUkwPQSuGAgxSrPoJdK8uujESEAwaxbo8pVwuFpwGFOrByDwGQ2rDJTa/tobUanzYsdZ5uFYYiKLnp/eUHhC5+0fg36C6nd5hjZwxMOc8Ot9ApvtH8IiKkmtn2+GWpwlLpDOE7AVMJp6UGaEirCjEk6ZeXsTX9BbvtpJWDJmSGC6tSBDLhm53XDBEMUS+0Ed5lBwda2CSDGzVLrcCyvaw8hzCUAADzzyFFSYTCD0KsxmFzlcTDFPKdoLyc1kUkQELIEKEgivvirYzIiUl22miAFuS7QTqh4n2AsktCBqTnhiTbzMd+c5+F9rpZY1wDRVc8t/S0r1Xlt0UMgLK4cmX8hxTV52SO/OIBHYIAx7lHjw5yzBU7YOWi/q91OEU0mWIy8X2SOrePXVEcxC2LEjcYlLn2Nj14b2y0pV7PxZIqSpWosWpIpbv9vZfIVMFULhEzwGrXcAmXh0thNpOrvBHHKtMwxXGcjmHS58Qo+9w4Rkqeji6x6rpZ9H0nVvL8xJiO6Tx5TN4b5FGucRQUNmMmL0nGuumdWzKn2/JM64FY1JDAU/MfzT0cd0uDx/wFf6DTq/NZRYBLgqDw4epFiA7NrCxy2/N5JwgpV8/gHuaeGRVS1jm4J1nvWIc5jZA7T7Qt2NWEtvWRoAxgJ2ajktgzlpZqid1+0BTDMbnLoAxrhJpNV6R5LsU4HIqh4NY5zcfW8N5VkYtarFZ8prOVWHsHOY9NnR1Dh6rDaaMBl5B8y3+i6xkBVYS1K6AHNxg2fqFOd3NVHdZERCaRifzwF29z2wmgb7SK4NBoNiQw2YT6KmS1HT/eqf3rZZL45xWX6P6V8HOsK4nfHkvWe7Ri6tftTreIrZDj1ApUchknQX+0UnoGfcbqBP4RzeS6+qnQYtDFT5/xuADjJDqGSF3qeHOKDMeKOCiO7yC8NxmmWlOAsHVJIW2o7GMr6ajjh86V3y2we9mzJiL658y2HpoUQLPWsBjlGac5X3zdUDZRjbBqv6cEhxJ57NFdzjnYR+m31ivCLAQTvWdIV7FalgR20elqyFhhzyv2+yd58u48dQ8ZkDXigkId+DvDPqkMSC3DF9O7ikdLhAM9uJPp3BWf80i2ata1WwP0AB+WrPsf01me8EBpdwDAuATjgB/bsfuWcOldJtGX5DdHlZwYtRCkLV1jKv1ljomhVf8Ayyw0mPTIOhlF1awlHCr32CPZxQZzLMthm4JYBuPbg11YQh3beV+an5lnQfHujSSwEeXBBVjqygR1+WfoVDQaWGHvuphh470zO2bdoDgfNYlKEwkZUEgKbvuk5QPA6C7RtTaI0XsnFsI+SJ2z0cJaB91zmtfDFKRytGSE4Oyac42xsrbWIAbeS7MK9BYlOmoDAYldY4hLuU5piBkwzrbCnFYOplrk44IpPYu/KJYbVd7gwut9TAMV0GUx3NZXhfQeqiyX4tahjXku4qtQYd9oOiRs9AmanuJycAYeUefJ3FWx+YU46Z7IF5CZSg1hOXdXJRwypOMXkLzCuBkz0HqJAHFE95msNEA97MKaP6V/DhUbCMue9P6WfHns3Ni9YK/GdAp5v/H1a57iULbDuP6jRzB5a7KDnfHyc59dSsrFLPJY2Vx5LdkLgiVa4bTXsL0UO7vmrHsDLh737PjrUpRzP/GBdNVSlWdooyGQNJUtbr00I2oSTvhX+hPuu1saZX4iHs4EMy0Remgew0kLsCw/DZ39ECjVRwHPDHSPzOmu2kpFDqLY3c2yHN6fvrilkzPP024xMxjci/k0x1ilO1OdIngoaGF6yPT1uTzBmNJsaegwmI6/WhnaaS6yAKRl1JfyD1yg31lrPlQ5cnN7rRJgxcq0hVdtrTC7bvqtZOC/2vsDFu02tsuB06xkTPhhx/kNrjoSPvs3J8Yh8bmunpla3VGjIPxVnRRREZbfCWwNqZXPcT+d0HTDuJKUE6fUR0hi6xM1n+gDWlQk7ZDZODR1Z1l9AdSunJZNQnseiEuzHkS0hfSV3kbz+GLVc6hyUGBkMa6SLbrmtnxbrw2OCw33rdjqUvcaNwi43kcu+8cK10kYFhLfmqYB9mmPN3f8ArjpM/6sAp67TQulku6fMSB6k5eOMWhPXqQX2cRWVIoRaGDTC0XuElZe65+MySnwHw/cF6cNloTP3xVm13ypGkG0FEF5GhPu0OAvak5hYbD/4g6At/oM5Bx+BJT6iSEic/sVmURvX6cdCAwoSe9tHgSh/33EzJEhLJrycQOU2VO5IdUXUksbnshepyugx9a4QaASn59X5FQ8RltxZPu7odKOsaBc2Uvri3ZnZbi8MU6P8UN4H1/Rwq2me815cVca5+dfn/J3wA/sR70PTLqtrtALu1s2QM3EVmrrjwnknINw4rzzFlxILsQ7GP8Pr0oNxSWiW/LkZxUTFUKycbnp3UoamlhdmoSbnQbRxPEAJcursq4BAqVSjSYfJTJrfcqnOQtiS5lFQOOwYDr4b5kbHSNMAnmL6m5U/ATGOTWPfG3HMPO+00ncQSe5NZcdyAms6WceycjYMLV2PYaO2zILq+JFOs4wQz/nTxaF2t5JotOn76cCEpMk4iHOrBiXdQOAy2UBK62BHgpaVOkDeYW7kgcXFIZX0+qWJpKPfeUCyir4d3XXT6Yx1B0y/cyQ+DLhnTL44qpDTQ8DU7XIDm5P1XnP0ZBcsi1qbd8eMijK7tOO3OG0WKPIZM2QMql6iKOdlTAFLXj9PJnMZjFf22O3lfOIPTzCeqOaHj90rTRiUNHrslnFs4D/Rz2pK+rHQqtxYgUAdsAjm+umLFMr41tmRifeioTj7pHf5s2d77UklfZskKqhZWp9vErW/ZCzYITLpo/0BQfT1xIETSjrZ1rXmbQHUFwsVi/gljUHGieaGFuPYwQire1i3RFVm10flSZvEnMaZrYH1YWO4U9B+i2qJFPlzpcgW+eMkbFkHf0yjIgWMIRL3p6WHdY53V7thhceoM5K7F995J+e5AMxFyoxizS0Od8NoYop+/524HiALYHGA7JRoEBBSC3K6qC5fwNHQ4FXnY08GQsU0kn2diZfBCKAJf51wIF0aRMKNZJO128vNgZD3dUMVaOHDWSF/TDxzfPPOorD8XinDEypBbnxDxam7dvFJCDiXxZgOLpbwRgcxoaZg3yo+QajGuPEjxIIbP7867DysO6LMwSoupKSkE0Rur9p3QXKbCTeu0xDTuUQbu208+hwjVSazVdJit8hHwHEHus1mkphAQGWR+qqNM23137WXV1aV+nOGN2gBmiDpfWO7MHozob0h7YePWSlnjYfh/cjxTrll2nU06QWZVncegbHfoxOWMSA5WVYcbFXZ9gUUAoyQchPHpTrPXeoxfaODNonFNjGAq0VpNk++Y4yJpEUieF94ffIsLCbYdXnsPV5Bcqi5AJvhZzy5BI1vFIAQsCFYcc864E8JbZpVGUI1DqtRMqK+htGHqGMoqnRZZc+0vpxY2RJ9CpzLtk8CZoOumKgfGwfYi8n7tkCXpsutbXxm4khu9bBQfERhQZM7MLak02fjcNxr9BHUqjDo49W/ZvUCg1wE6deNWpdvIL1pw9PqINaNkphqdQox/K7hs0dIHyuQd0KReJg1CTrtLYorSLVxxwMIOImAHEySOZw/DCMnfKJLvQ7YCZZ7lioruX1gd8adY8N+fY0nuoHqfn0yzcj6sW+UuQIGV5Yn23CZTPdyxeemFaWiHUGq/ZnrIbnV261HkLfmG6Fwmy1nAwGRhV3ohPAY8Z81C+27lFj8cfDilMDTcN3/t1pAn0BtksHyk+brBvu6+m2DEo6bGQeqb1OiJ97zAd9VD2X4S8s3NGDb5GpsNWbo9KZJSoTl00haoa52GrfPl/j01Kx24geIMPAmtFHSa6n37pjZ8HehRWqaQxbOczbz3ur+TAZcwicVF/wZmvhwvyiWYNUJ3gXZI21Y+9j9AjkGiWa5N6oc3IFvTFv+q1lGhmnSAz7R6IhA7GNDnI7UMG411c3e/Zs3qwrDUZdTmX+fIvWO7ItRvMk+tRGiLcyrNVYUSIbDRJl+0BuVDABI80vFc0IrmSW/V15rN1J/Q9Bg2aM43OsocvycfAqXuVSVC3pxXB+lz7uIgfABWMyMbkpZtMJ+4vklfKHATx9Zq31QwCKyz2OwN7FuH04lMILDcH5iuBRRZE1CnuV1vP2CDrhmn5Y6T9cir1qRHyy//Q9ukEg+ESv4jwtRrtO9lyDZQgEFq+Pk/FsZpv9Dgygkgn12LRHYUaNAFS79usJccLAOiQud6WpCKSq/t7oBDfwiPy1FXjw1kTsv5MyyTjVkbSnFkJiD9Z9FybXS4koghCIEXacVS19ZKBrQWRB9cYzZrrRV50Yx4lUYyL2EFJQitZUJ+CglR1fiTgYxsgzd6mx1xVcvkoYumKss5pdQKelLyQ99ZovBAXHhdpBA3CLhIu9GVht7dFVNtODqAbd44Iru20SM+rzlELY6zZP1etBQZKSVfp/TWj0vldaJZWRt2umziOcHLF76CWdcfaCUM6/tgM8UJCj0Qz0VPLgu7B1oh/Q7xPUsJqTfNoC1+otOxIpElDy+3K4NIf3EB+lHOHUHd7eJ9159ZNi/neOk/07pM2PjFAIZ7acOG0doD2SDthShIWhQmSZNIyL6TFX1gMkkiiBnsMo+ELmNEnzKLN0QViiTaFzEYfaaQHQKUc3mLUdYEhwI8rDRWrOY0Pls9Hxo18HQXR3u+rWnR2UGjw+7ViFweqzxI1Cjj4gf9v4qsmkNmy+1UvexRp9Slxn3r/pD8SFfJATvF0UWDHd7jijm2+MBMCsxGdnhR02CCF3jSD0LUNOdQCVOvVc+RopFh+jZmA0o6T9j9RjpqR+RI2rqVNS8GMKec+6i7D4RMRdQENgmCLFxtLp3e94WWDKEDQwGcn7iZ5xGids0uoxWKS/0DvklTJvWV4Psiw6Aln33y9aknhuz5PVTDVE8L8rfXam8NQ/wgvF4yZyKiviWGLt1iyEfviK6pP2nouivliTNS7vfLkKhtDNhWiHDHOU19WeKdDDh5WkD1tLJsPyscgdXdtVOJ6kENclr2ort+yeHmZV314qJUbZHV2ezeaWkC2RaeJgFcDW+4Dev4OJOKXNhUueKRoKPzeZOsRXZMYLbm0cAYoJsJP+0FsEpJvOL7hinlQl041c2sggtQbZaaV6NYkOdDrkaKe0nKlfAr6cpiWlpkf6NZJj28vwb6HcEaPNIItvwiKGRAa8g7zFEiRe2J6WsOvpRJbjwJZVTGk0ZIU2FhLFGUXkR/HXAoXXSG8uUlCWK1A8u2+bB5a4CFKR7IRkVBYOdib011SM6PAoFRSbaHHJoVdX2p/HGiCz3Y6GN7ZhREw5pjAcXT7Pth1y9/+B23RIRvT023q1bQxvouRtMkGkRM2ctSo+ZQJN9Wk8r/H/o8MjndXyImqOj64y8XMIzmJW/BaBb00CeiUBi5gxYkOQzEboNgN3SKOaEjRkIfh95aYN+MAp7zSn/YX2JsJl9bR55qbCBkHYE8N7uAxQkngJk0OP8ZKzSyhFpY9VEv2JT9toEwSGXl2ARIZRCMHL/UhtpudLOMSGnbbrzGMXlKpXpPiJkaZam8A9HcWYcJ0KLEaQ3cUqcMsRQj+anyncSW/nqZwNGv0VtEAYLnXuDMYZENvDe29hlDRIMgzbsIp8YlETzXfa3jftu/UvTbCr6RBrx6nq/JKYQV2YIilNZJNZzIExPpYcyls7KXiJejtcKsmeIYGJVz3k3rJMnhEcIryuU43faoE/GKyhW2KN4oUb74UKVLgT5xjFSvMcBnS0dpw9szGkt5A3tyPvPNIIJSZocBEpViVBB6ndWpsgjpzUVTM00RkuGcP3fmhdK6aH81vFIPj4Knb9Rq7mCLfm0uooJ2w/jxNjBvYc5yx+UiXnNnltTg7uDaRncfKql4I1TL1NMMmmSWdqTzHOci0XIAYO/tLOMlM69+6Bp6LJzwgFCne4s+VvgqusR9zwsHIB51BvDpZW2Fp9TxzBcDAJMgKl3aydghJXTHBz8SOakAqlEW8zwlDb4+TQRBDbW7w0ambh1Ibh+JnGhbMZZOS5oFsd8zZsO/KE7YrUej2q2vgA48RpYKK8MnyyKKSG/3POhSug2UBmgFYAy2nb159g825mZ6QBFESVtKo6dQvN7akcUgJEudJUs6IVXYjXp/ynhhrV0ScjQ25/pyyac2JH9pjwVuozpN0HjSVS+WWODli7k8R2UPi/R8oSA3h7TF/H4HQEvV2DtB4zcyNCQ2Np5x2SgJxK4Bm5wQ/J2aEw+2ZGMf1REH0hIRJVogvgl1f+eEamjY0sHP+Gt8xWh+yq4z1GPWMZihpzORk1E2/4RkEdcMRrp7p6MA1wiqRA0ikK/oFIOMcCX6RLKfUuXCJpu3ePyqC7Jg96lzvO5kgNRFSqbYBPiqd4EdHCJaQDxPsBYiI+Ut7fJrQ652gAVat9YUXtrMkHj+2ztCxJztyy8+aATzG9l08og5cpifglH9ozu2bkPT5cp1LdBSBOL86WqwMhX9mKZ/r8/E3x1bZOAfLm3TUHfUkjbkq0S0r9KsyuZ9dOqGCrjqKyrceLa9nRXymFaE0vwh87SC6BRhBkIeNed/g6olPP0NythKH6ExYHVMmElxojeZUEqU5QdwEk6Nn4cYQ77B7FAJNl+YLkYLImW4RQkj3ByH5WqjB5entQezIF+74L+WRh+LOLkGwocu1qmvIXZ6TtXuYuHZMUUIPPmqrGPJI9EKz7WGb4jfPy1ICtLIdws4ogxkaXmSgmWlk5McT6GPeOtqQ4qFs5p4CEZM1vh8jrl8u70yqiJ3BKEyIy0u+daSQG1RsVad0h0aZzbVqx+eKxksKZdOLkj2Ma1ZSL5riUSIxqnv6oU2XIkvU0ufxAiSOVa2Lr+y1sFagDxlM+zQ87H3WL676/1kYOFIEAVCZtda7SILjmyNw3mDCXBR9RWkYO4KYfl2eM6oyvNyC/EX58Cee6HQLRbs0PHaqdQRs5QSV29xfyo/9BY/Rm5R9TrngVzpcD//H5V7w/a743iFLdTS0mJzvgdohjC36v5r3FY9cA2SBAD/X7ks+RKInY8lUiw2vvfMT1P2HEMVuC1MhgK6M6Xx3IB9/RtQipiYz9SYrGtGHpwMpP6F4bJj2PvK+vk9ZafQBHH7BLV/h2Kf+wEyX1yBxXU5J46H06xwS9UZSLOMWlM+wfqbPTQeNDQafhjb2Tm56yHbskDYXSx/KXd/1Uygd8I7Ii9kR5YeKH2VEPCLL8RR4P+XlKjMblqiDKrXu/lGNdOMcAJI/e3J2Z3Rz1QUIrXj81kH+MsJN3UWcgJ1q6mH47UGqjGIPb0BgtNLBL1yZBmPkD6hMWrzKcIMLdkdtKD6gGZL82ueMO2Tcpvm72wKVn4CaDdwk9wixAbfbc/+phL36CuoaAq/OxoUlo5baCqmh8nAEz9ja2vqAhdtIFEeYLkWiEOTF6hqO16D6ySDkXBh9nuxZCw9l3ZfK6o0PNB82OzHexylnMCzaufXoLAXJP2kmC5cnbRBVduOZONlO89UqLUcYjphbEExcktxHO/KeVOljveVEee+0J9NdZMyc4yUSaEJ6ZfkqoSgxQuIbbU/jaR9SoeYo1CZ15JPiZUx3pHZGOH+l1sGnpIG6nmHCj5UjNunwCy58iH67ZXdaFW1rXo2h9JFNxKpCBRDJkVBaIGEoCcoojGi4UzSCsGCWaYR1LXivEwEeFWe3F6QHLtUMJIFRakDkAed8F+IrewSFLqm+dA230khj1k7mG2lQLs4bqdSHKh7CvLrTDYnO7WqGE/vAQ6F51GWEN+6jRH6qKqK9hSXk4X4V+r/AryMkN46cQD7bUXwtouySAY0qiNaC48ZDkq6IteVqRrSYwLt60lrlfJtRqeoYck+gO5wf2IikhYw8Y/RPriYeKyoA7Zl6UUBClwjlaUf6eVNwp/1VDhkvu8imFrAGALq1c1mrUFQT4g81geMs7hkt94JQKMiP2kaA9ytXkpAXBGXYBVferIna9alKbzy/rfnwKVJ8IhOTUWaWvJMQbtzGNWYPUGVW29qtSs51MJ0E76DLiBUsRErjhJxUDXlmJFvNox3u77fhA6CcEDWutZLHD0Wim8uruui00S+OvRrjGPWJKe/owpO/PT07a+g6IM1mwydaKIN+iHp4CcsUXfpwQVeu6dMYV6UBJMc4bdLMnL44k59EJC/COdSewa9/Fy2vRD9gQT5kFC6gXfuz+vt4VDuW5yIC77JaNlYVn+bh2BjSexWOH2myq8S7fb7QfSRAt0E6X/gbEqs6WuMIf+LKRfeCUuvjfYv4mWlnBeAjgH5kEHhVLl5mSs/omW7DU8HtiUNPffzsYlCHYSjuHOKlNiAakBEGphaSMB68t5SvlZBal9OINo7OoJAY2svBflTMEk4TeLX7ifsmV4K0Ig2M/r8R4eyn2ZK5YLikFS4wKwMR3hoA3BSoIogXnRtfEerpyS2qr2sM+HjECC0eEgRh9fRgaN8qpHzZuMbTSLai7fCzQ9/I4DvO3ANxzsrYPedfD7HWB3tBBD2QZPiPcIu27fEat/qhwkF8i5dgTCVCFYfh5tCweL8kHgzfxjGBfVpdJOsuYQVJzHrH96yaKCuA0e2Ptl3o/PhsbMNGusv9wzuWmQtuvgpZVc1YH0nFMaMJoz1+SSPd1NnEYZTQeW++jQwn/6sJDACUEKbCOtH+UuUW2BL8R1M4hmDLMFcCwP68KFwPV7B5veSmJH/P6qZoDOhT30mWgw3cVakaS8SPyJCbKWY0WRUOchJX0nQPAIqtOPwReuul0aieqKAjZyOwlW9y7d3vI8ZZ3GhrQyXhv8umuj0/l2GialwmgIor1jA7S0/0HwAZtbsaNr5wD62e1z5hW9t3wLHUVGz4Xc9EBXIcNwHCu66r5gWm75hNaT1Ltn3aePGwzJwvtq5hYssr2GZHYctPJCqVTaAeZnvCHv2oDzXFxShyFxTEYeIt8Cq1pxh34ixcR9tNVunByHEBB1AoYNjckCGkAxH2Q4YdQA4bxDBfg6CxhrZE8src56mX3Gl0VpOGNQJOLHUIVWH2vyvSFxLVpHQItKAba83bgaj3GNdpYfRTuBO33YQPZiXZUckIkMAx8NM+YdiVbyBTCzGpjrwJbbSoyDKULOvvvfHPyFSs0od/Au5miXyDDuBWZKN3dydG9yZJ4wTKAsKpk4ufQbjeIw/u8tCWXOPBsryW8sisEE4GC9jA7SCn5le03gqz3/QgnbIxSTzrqF0lD2XZPapNK4ZPPQlLLl/kbK0QfQFghNsZ4pojaXb3Hi0TZMOWiZN59GFEbWBoSrjWkgnXvUlfNbVjEFitLsAeiN8BscNJy2zCsrmTq5EQFvXHzyFSdE885ZMiNYCShQGgilBWG9eCa/DOT353DsVTmi66nKVo9+jwo9NxOw1fSztc3ewpUGm9uCpSLRNHidBAODvQQCcy1igBDXKKtF9TvFKYH4oJ2lDjTftefyv2FWUc/AJuDeeSoZP9tRpbmr6+HuhhHChwqwiizHUfOg3E8hfvUMlz+OOE0y7YDJ8FWsrBCgMwaultQCtWumcE6HRat5iJpHXwNFWl0R8NDcqhWQO4BGEuLX+XDW9qCXPccrOO1GVOapCZTS//XUM6pVbEWjXSVkqpfUWqo6UyfnFwx7qUGoT5oCedpymuWmMuH/RtVQYWvM76AILEKhiCcXm5IPWWGr3Q8iJ88GaDwq9zVDYq1OVLo7YemPQE6rXmKF6pLedZbX0l6H9nk0zbijT2EsT6e1ss3iR6yq+Ax02F7KqqpviqxkHc9kAW49L156FPGx3sFAmp+d6Fj/CbW/HeVH8jR924I6+wQwcQcgtcRyE43pTAGNVwzGGyuskWTa6+NuDJAZL6fMVbFKRbHDdmnxpAG6A7AzZh1P0VBphWj2d35sEUsIbWoQLqJt8LSFRRd8u3F0a+xd2oiOiKo7AEqi9EGedOIZKX8DrBzHc5piYHMqWLFULKAsBwdNH/ZGfVG9kVaWBZFQh/ko5hpwMxZrU4XXhbHJBWkH401t1BxdoCMW6wWB2oJdssMu6lVdmFd9BWkZa8ltg22c6masz1QPG14w/sg3FxYX7E17I/Z0w1aGUqnfkZkvDSPRmlPnVshEVxEp+o086HzT6io7qgBg8qoxMvKwGKegujwVdJ+KzpDE1e6llFHyfZc2IHMHdRwtR0eJ7svUxgDWdhqRE0+fKF4Z5qnHgmdM4DjMEKj0ZUTplzNtEvE/NjvABc3sp0YiV3CMD2NiLjylxU4x4rKQQ7xQMbO1dPWfKkIwvV8MQ9Djk24/JTw/Bta5mxXP60dliz59xgwtVrHPUC2RgPQ2YSb0/48eFwz/CofOmOPFeTlx9jTWgaR4s8JWmqP8n0YiFyBtA/a5BW12fcgrnveZerrTXT50uR5hWPhj52y+INUDz9wsi0SiK7hVXFD+dxWEJ3tw2liRWulNdEW5XvDtglf8Fed3JOZ2PB9o9FYw/zBNgELIXCovCZXHRwYWYHAmzrN3DncPzOzRzUcPLyagqwLv+1EbFwrZjkQSShLOGbJRQBMM6citUZdBMyE4UJ2sTYdrC9SOInt1ykZKfNHCsZX6lc3zTnD9rRTKc0sjXYMmmD5eiqbUaowi2NEVbPVClDRsKHrVKHCO/yweDG8Gl1rUy1HuytM3Kb0gO5z+qC/nDxvUNI0Uhr2vEMpE+qNRMW0IXooEmVX9URVHXEvFi5phTcn9kXw/wcXi3kTR5Ym7LMOdJVfcBIuiWnw1GEd+WhoGtFkuWU0kO8icFP55mPINprs3r/iRt732hatfJO18UIqkvpu0DWspVVU5rOTunE7sCR6QXaKk99Ob7zydQp2hARJqMkryJvH5eYdHxG7YimFoUvW2e45cyY5qxS8ZLb2LfVIMPiI2simZiS+HkPUTfahX7e7agJOxDPVG7ASrgNHttreJHYhjEUu2OLi3+akmd+BhW16pX9Nph8yhoMZhV1OHeyKBNUVJ7jSL8INQbLaIBsR8958uwVM3Tgq4pciVhoHH04MS2Z4DikDhR+0wBMyIZZX5OK52ZjHjpuD+HiRjXAstiSGAPFenfUXDlNJvuXYCWQjqZCdO/DwHmw0o79+pIrbhD9wfkAQicvgm2GHJ4KkD6U5ct4NcDCr3lKLQkKSi+L6+0ezXSA3ksq83RUkvveThn/ZWHWByhQ57TF4dEbRFCkkyDYV6S3VUZVPlI+kqErFzqhRC/w6pLYLJB4c4MZK+inPFm7tBEcV3dh6YEDSmOm6xKBzjlVLpW8hwq3xJJMYgl5sbPhdPM7Yv98CP1Er2mJeJ7/yA8JdFICLj4Y9fEPZAVYHIBUixToole/FHpeOvSc7DlXY7uMycuj6Ps7nvMvzGcNZ5oaOJhDmOgydxTWjjOEMnmQSVYaGYiHogcE+Cb/+NF5XBilqWQZdKR3qrwWo3z3GrbsaCK6lyBPO1B854VSEOR15CH+XCc08PvaU3M52OmhXSvSmql8S3jLCKUbyTqXVpBesLszj7ISUZSFIB6JA7a9DCsk3Zf8wPerEnOVpJvcv8dx6kw0KBhU4gi6y/o+Qq8XRD7etgj0nbtv6RKJuCaSZ59zGU245sxjhmfheeGQg39X+S8Go3F+2qfUrha/aiV5LHiygWdj5urL4iQZpI9pWwiOnIYUAoPPQDQCnIANoYU+xpHNzK09lnKRLlOWI2W1QXJgpvpnFK/HKN5ulBr6R1FlT+mNdHNEQHqVo3bqCEy8+EkrHWgmTrVjfMBRx/Alt8FsC5UjBvq2d4mPy70gCHKQ+dUvDjpSdyawGeiufEROKZH232e0B8+M1oGD6wkgjqjY+78VbaKsekRf3JEy3fHdOFtXi3D1aPjTbJceEHXv6erqmvcuk52Pr8Y5Wrs5lJgKCB12euOz3DCOKg+zBpvIni4IhXrvATWuw1j6VXK9zujMRmwxiqnYlfYKc+pvythdBVigIDDs0QNSFieAgmqi+Gldavj2TF1d6YbYeNdQNp+oWnAbYbodXZVxBkR+Mq5LOGEwVbIQrlNuQzi6o/uDg9UAeF+To/y6/Kml004cATtrpMqc2dFV9XJXnF5Mte3BXA3c2C4bwd7COYO5luKyH2jR4rnrn2c+LD5rHyJKvAbvHPzLvEJJMxxWNCS8K53obgx9hcgffSmq0ewk5+waJhBaSveNMWQFT5+lq3nIFKmWq5LrE5EBRyP4gxt8Bhj5F90/Yp3R2kxwOc+9Bt3cSTjtBC3HX4tfMAUC9CAMPaluh57k4KgQDNzZ8o6KM7Cax8dUTUCgLYp0XJXESApAOxeqK1u3sRtrfvAbwm/T0VYe9Qr7qe8kOKwyQIp+otPeWBSfA4vPGp0qXfF5XFeqXvVOs21tw+Yhw84WVwPp1Sutw4hRE1c9dmmf2Sa0Hn8V9JXAP/q3HBm07ce4HwxM+6BU6OApjVBLZUyW1Bs9U70Dyt9uyffq6pjmLjpdcs/r6+k4yo9aEitTJe573hfSwo+rVRaK2gDwO69Xq/8exQ1+vM6V+WPxZQ8x3eKNG2tzJIDrd5AOESDZ7qCsFBuY72urTO3Q5lqH8zVDGeGDf1cMMkkZO4bn6JvAb1TYrQ2gxulAdIFHZnyiXe2y+trP+k/avKKYZfgCAxGNTQDr/VofVPt3fweOte+bWxtlcD8jmmm4f6FNXa74VkJx3ozn7ybUrDzt8c6xa50O3PAr6KmcNQ3PjZtQ0bT6dG9wrvf8ZZdndd08JxWyHXN++3ke+sI9NsBmWmrboQ/cQag74+kU1hKUKEBl4Bt9wEBhFFAhwdHyr0HP4fTKN+tzG6apYbovsfBZXP2pdqUdNlmnoFJgh6TRP8aKxTyTotQ9VYCG1HrC5dOl+OJs3ZnESpCxkfK1dndhLMai3kmSdAQOEnu/CMMtqBaZasNMto17GXQkQQaUbR8IsjR1VuIhCVlJT5iqD/lrgv6PPzdWjmokRaGfTIhIB09yz5B2LrZyOtax+QioN2ZyTUwgKsv2ggDz2l9yC/qG++VxmE7VfqVGmkRxjYwnm4/6iKVDhYSSsU0hgDoUt90izMCyct7BhDPGaI9S3rrMeXJur26ayi0MOJ6Dsqcmikym2axagXDhlSqWrYTT4l5HKY4EXe6/aR/oska0Y3oECQw9M3ZuExfCg9LcugkELQpYYIzAoJEj7eYV6ZCattJkTa1JjhmQGz8GV1vjRk+IoQt6jM3v+w0wRpLs+NRp3Dv+x0hfNDgu5QY9wjjL+GWnYX51dQRatpVb6MgHX5CbJvI+BtqfAVYfDSVSegP7sBnUc5kzQlRiMBPzYZmFdmdX4wI+NI6Ox52ANZ6aKKBdlUK5ZZDP6heGvp82tidzR+hCuzEl3Taysfp2sZ5nwZQMr5v25w3vNsnkKkeKoe2tfPcmU3O8BdKQGToLOpgQrXstJ4VKy5dBDTujhrjFD4bCXLJQFM2UWqgvnNfnrF+jrg+ZQt9OOCmaPcFNs+mpFAh/DaEyx2DimlZP4GZFlCJ2H6eoL86OkdGfgfaRKpoal/qfrnJUlD51WvL8rUA9A04KppUitp/IiKVEo5QggHigoBg8reJGRMW53JZe0OAMRLrRVYJa64CSh2Zf43dn6O3y2thhL5HwTpR1Mp9M237+baoNLqVOSf5i28Oi9qxzv7AtY8kYmUHEMWLQnnhoD2NL5XdrrOESuIxLngs9vS+ISHXfYt5xb/AkvfHw2CohcTIt5oR8q2F3YkwE1OQSdrpuUuIPEOCBIfk0WIhVAOtnZroC3YmZwcsRX0rXNozse74ctVQFdelGjexXsAmeNf2w5+7sid4b2ULo5dcJ9PP0AkrKQV8p/4fb/YMCIVW6wL9gzw2hPidwDpmc32/rcyRT8Qvk7PgAR6O1ExUuNLUeOcdY/xsp6xHoSkVqKUZU7oznJS6dC37KdILMO0qvRL5B0GCXw8zvV+IeWytl0UNvpB910XntzY3p55145rZlzhRIxGFPcZqOT7QsglB6JJPV+BJ/g9pTs/iKQ7rzfhRQlu0zKrJAS/IMyKDC0TsHzqDIhgiRa+SAvWQUDAgd06vk2qGQQ8dlVeCt0/zst2PuCqym2J/dR4MNBDybDxmG8eyuGXIUWNx2xBRyt/b2cWlfH7jE2NB4OuBhLBh++S+AnQ7Kt5wdK4CgFk5ATaSaWwyBjlcAdp+ZbrkLOxFy7OIlD/3OZ2FIixsdMYRElh6xIkfHeoIE/EiiA68Pct4ezCCmL8mdLhcgNHbspTZ9gqxS2NZOguI91Z68lqD5MypG85ow+Ap0yghGp4IfyTsBXSG3ou5AYNST8x67S2RmnzYgimngiLYpzuAqn7lqySmp/bMZg51KBLTjlkjg6gmcMzLg/isGXZa5UXTDpIMAdsqt5KPzguENwYDZlG14pYAQ/xZDsWNG/P5ihkEgVkRvxPSgZCaZL5D0Nv6pmLP3bB90HiSX7kTbbgxB8Pn/NKMRJckf6zmjIKY5POKfJlA7rYPz6SEbxOYUxsgCQrU9UYslBKRXzAGmSyF8zX2jqdFeHi+tWuMqbcRBvqBwgLzIb6UEBONB17hTS0ofoU7KXvl0AELsSFn/6z+PUJI02+rZceElKpCHNLfqbUPXIlsXZb8SU3UyjoTS2ZpDJIslq4tWorXyHGTJSWeJsgdlIxr07/YKw0OPxEEWxZDsdzGPZR5/f3oegB8yOXQVEPydTVLMan2slKjo4kamdDMFzIrkXR4DgZcM6W4/WR1fSD4A1wqjvlyz4+sh2wqRAJGpSdlIPsNfLO6dhMJxIuhUsO1hRRJzbIuAX7PuAyac3n0HzFrqmVpIs7P09JG+8QumrB0CvfxRFRhjaMCf8ieRciomi/flQNmEQGD/LQA3ttKY6YV6XwqdDtxlxg5VGMzffyZRszOG0pWBjwz6Jjs4SB+kFT1QaG7AIK82uW5ueCC0+hqf9MbQV+Dk20e6zN3vaRbe52fkn4wR/gBq/zy3m0cH6XkBNHAUJPGIPwXuPyl0i4fY0v7VBylpMLAgc0mnc5xL6FLBNo4Cupqp8sx+MPWhArgzX043S8r7SrHdi2DIr0UkJYmBxYXfuoaMksFVFBv4ck10HBJUoWI/nMVG4AFM4hsgsU1tg7Y6o9OShHVO3Q7QY6EVONSbCK0qipKM9fHS7J3msCiW072vLKzFzAeLybTCUzDArRvQd3/WMKdQOOgFAfupLAAHhT0mP/zyhpjiMr1mopIr5qGjXxLdeczP54IgFl58CdSlZpyKDNChpsEo/kWAvWCUUNYLlD5RfaVRQ+hI+YmLtowP74HtpjdVa8UcuIEgW2tGW6Fxso4XqRVPKpeOhid015+md52b9rEwVMP30ocrA7rBpLLuJ11HBibPGQvzryDDRg7RnKiSCDFdTmOrxPHZnUHHc98bx+9R/U+LtNVQowq1LeotwzmretSTHiVfssG6ZuBnSMEL3Z3ItXaogockV2m5jHjvMrbd71NkK2f5at7e1KY5oxAoRTnyIPsG5wySj0uByuvQ53Gaa01pQgcqYvdep+AQ9C+JX3Cm2HkbiGw+oTGY50fTwIXxN2FRyuoyZV4en9wkxo3jpJLgLVTDK5vTvCmsj0ewxepfaoRMlRMuun/Np3yYYTddMOQGGuODQuupeWmxEjyCeXppJ6xnWn2WEeaqTnAWzcIqkO+EkcbnzZn7xLmA2bJU6S68+pWTIDZCdAMCDbs117PRDhAZV6dDfOQGtj7t8K04XtDBt8hDgH3dHjnaO7DOCw9NmwgKIVnqPnNdDhlvfiHSV4aEnLAJWfpJrKs7hk+yTNJXn5LARfwmY72Q9mpvgYUSRSIFQo1cU3UvoXiF5fr4htkvP2YLCoP/uGgYLYXdNYN+c8EA5YsVBQprWrNndlmzbnjFbJOzeLC7rOARuj3wBE5ua/n1cgRkSR89usR+JfZahIAaoaZQn41wYJV/IFQrNq6irxUxevxRVYuxeWRelKG6e3PQEdgm1qevKb7As8TlqWL5VddabkejWVwzdb01Cf8BrwRM1EfDWkhEATEjgqrZIJfj511ER3ynZvbkpuU7h009klLEvXeBuK6Hx9sUtjkUZO2n+lbsi6yomfTnH8YW1dt9MEwBq4IyLE00UgBkcaNySC0i5AACIR388104BDowUsjJnIOZE/MU8UK48j8j2qT39bJXKnq1xyB1mIoEyZAbUlU9+FIpoUKmAmxa++oD01Q/C/gWBdFKhj/z5HGhbqV6gOIDaIRSeQQ5fFES8IRdNIi7UgJkfKh2ox6Bbpds3eign6e260tS8jgf9ELosAo5N6xdGy+Aldt3ZM1Lvi6x4GRRN7Vonv4NPBQe5Rj8154k+f200Z/QEFPMNWXq/vNxkvTdp7OZv1mdX/1W2sW2B/XSgKlelipM9RR1XvCmtX0DXDKcZ2zo8BgajqMTAedNCWCbsKcCy7uGzV5SsdHXvwj0MC14AGv1up6uGGyD+UBXK7p75tQ/UNXSojevthbmwinW+mgKgLkKQ+8qJ0MhbKGqIz4s1+Nx/88CZMvjJekbrJbVLZ1+vl41l611YM7bSSAJxcCNBf5rlflKI5zoagLR/jQQ8Lb0SffQ1ajkEPA5H4j4cHySeWmAIrNvaC+XBJZkkg4WqfbPmwEq1bSVzD56XtfUrMh5kvqIuop6JrjyCu18HwJM0y/0NPS7bsH9AGlogv7UdA27opgxQGP+zOzqD17BkNMfsVlXFRZBoJw55xXFn/WVgIw6mFsg4cOhs/NHIKSIt0kJUZyr1Rc6HCOe5Y+I7w9wLmN64geQhmEeFhwgnMGJSfYp+TzrGj+OuADRVDHliJcrUE0nlTvPG0vAUKdGlbKJ+M+J7CXahgBGmujjJxJIU7yrxvSO9ZSgEjxHFKsi9Or8Bc52IBHE80SAdKcR/pMeH7mJ06Y52PBJeAPfKUamPL+6n8jiLOogJQR80Aq9y/yS5s/FADwJXObt7jVePIqS6cuT1PKQjUAT+jOMiD9W1xKR6Qb5MlXRHestNzBsovLc2Q0JgiRS+I7QiM2NXGdi3EQFXsNFb7IXbr636+JRAur2becqOuX+nYZaZX7eAZnbfVnrOsOsRhSQ06Pe9awV3nPPJkj7xSdFChWspZEQGt4qS7S1g8R/7qRiY3oFd9a3BZHViRroH9O54HKyHilRTEjVNUEfcCkUbcPk0t4kYQKcTd06gi7gcklbhxEv0T8YDxTcBNjv+MlYdmBgi2gANE6n1o8lE+HABVfOg39M7B+3yFSsPpSYr62Jb1aeulR0UW8vPUtKiV+Tul74UKeSYtGNY2JYA1u9LIYvTcRPCldQnU3JoHsZNzoe94aiAvNB/gnMOtL12yTNyguBfA6Q7mG1kqeXs6GgjN3A5eDvfZhPTpK7lnSZGsVy28BU7Utj5mH62aoS8rNbQHHH1+WTyolLqBIboSvA+Nma2KVdzn46QexNiYFLOR0BGKYYMPulPDekFL9kQrSK5FM26bLlym0aQEu0SAd6G+VPpXI18u53vHMbqm7rFZlypkFzBHmAyVj2MSDhF25apPnDCo4PSlD1Dp2Kbh5pNCTsfvXdCqlCic7MMlceBBfZpTz8AFsicqcNfRhm2nLJsynpE0QeyWozE5WMuflWYx/k60X7euF4YYCmM7tax7QYySSYajr+2IUJfPBjtc/7qA5cIoujRAkqxIpJQBq0gFvmdPKYHxvMSFISrkGGCrXcEVL3F61YTRyLHyAWnVLF1u2zWhhN6QTJ1KZOuN6McbQlCjiGXPnI1b8bQqVp+rEBCvC2mOW1nydGmwYJFb3hTHqUtoBXeeZedsbKRerxSVRO58m7sE0u4pozOGq8NSbeKDMu6Sdu27RmO2kZLdTBpT7sBpJjeaX2WhHqG/+zgcRYMEQcVofZeGM4v/2uI3PeNbn+Hw5Hgf8ksHLX/1CMeabtzGpHKkvtAGWhvf1hAJzm6LaR5sikCFmnXkam80brFaS9NiTEZrGDvGogAJw77xiC2mz9DCPWZRwvdo1bN6EADWW6G0hgQqy/Yo1QpVOBP2sMVCoG8x2Mk/pAosDyKLCxKDjaDknyHQ5Zt4jT7tW9mu4jVLIlHNFoAweI8uHXBL/OcUfo0q6lFThdcYt13/7gVcbF/Ylmg4ltNzvxYcp50t7odjxoDW/6RGj9Xqyt41DFT9Z1Irj2WcUgDhHJzeUJsT03GyWlO35LDS/OLtGaLa+/8G1VzqrgsczLsXvAjxcISt18CJL2SWeIgORK6mf/OLc3onxDioFQFsa51Y0Be7I5Ho9igRkywzMD5O9AQiue0Sz5QIfIvmcfysuBWMgrZXmQD3zfYG+BmrQhW66BtY7ILsaUjqQ2E9CLAu58/QsnDGmi2pLF5egwoPijkjaft9RQ9/rUT4l42evhNWZk6CzvpSIT2y5nO+XukL2b4eMslfLTpWj+fuNFWB+l3hywzP4eg7p+0DKK1AWM/5a1Q8z4cDteqO8f4rJD9nK+DxkMu0HoRR118TLkveC6OpUveNAqOV08EVhRL3n2BASMiZ8+gPsNGSG+jSZABYEC7SNmJ1jq3kT+xxdKTfeXiwpsJVg0dAZPhc3Nn8lRzAyd3bUhjwUH1k4ChsNZAdvId8ir196wAHT8rRPBax3lQSQMTeg/7thzV+PTVwTPakZd8N+F18hCg9SsuQ7S40J+0+shgOkF6THSLUGlMjEF8Zx+wA2P/+h815LVF+90pAjo1DWJ9i/H3H7S9qSlPswBC7pnfcNbBgf8g/c/ETGUogirk9DJx2KdR9XqGsT/CFw2sg7eR2SWXfZmuHwrsx3Xf88pGRmEQHWx2uStAZHB8ndMn2ZqadyQq64Rtc9NjyKKMIn4StLlRa5+kFqwQewRb+sH7ORWgxd0DWXFAopDp52QYS/Msx2Ar7eRvtUQYWJK45xWKRl1Qgg/TXoA2S/8McmerLgKiyQupazXEtH5b0OSKMFX7/9kliuPbeqZbmkdtqoIczFly8y19i4zZy0PfyS+P5qrwC3L/Ecv0Q1oOdgY55glqtyvrGpSkX1TwxC6aPTMF/A/i0ZBfnGUyu/z8/YWnz4Izgb003X4/WV2YH5wIVmXH27VR0fUrq9RcfOw8mGH0JtybcML38kEbIFpBAHQTgWHUPciWxMBIgj76LTM/1lHA9z5tW8xpJAe9CCrXqY55Uo72WJwWnS6PGBvQa2aTZmNnwvGVdOnSMiNSHHlW8ZmEqTv2eZl+mkEwXBNOl/KIDOjRywTiNYypPlDSy6jf+DzJyxjOCG2ysZgPlNPlIfiBD8AlsiohGWADYXkTJPE2MpZDykvGqyUuN/+4SvLlxkBiIGmqEcJtDqtryZ+iNiOSITDJ/9z4xIP3gCsgye6vlHq7cw/wGHYDXT6/0PfzegumD0ONj6M+X1bks2ysMmtv3zg2lM4LYc+mZpJ3es7rFi6BlsFQ6dCuI2Owew5QUCvljSZgbsCMvghLDHMdSoEPhBMRc7rjh0JkV7Gdm7xPofeADIKB2SIiZ4+t0oG53Nsxxkm7XdmjuSdP6n/YHK+ZMkrFTeNChLAMKcgHbaPUn3Zc72fvtMYXL2mwGW5o6GJbHjchtfI25tI3a8cAxW5T46sK5u1vtpstmN+o/tQlIm8wFuc5egQ7qclRCvNpvHV54K8XvWLE3vSKnU6OGbRodVSlOBfnX0Bh6sx1GNzh0Avto+w1PX7OgbGA0buCIx3Jqj2McpzGg/SRIbB/IHOMkYhgZTPh8Afs3TyPse35srG4+24/F3SacuEoIaZWwy/6+Y8hLJwxh2EgJx/4lwF61shVpkHLvaO29zTMfCYSPKzrwmW35hyxWeoFD3ITa1ODpWDIN40kGbmmFA9FmOmlR3s3vreBXMYqvuBW3Wmy76Jeww0FZdPG4sIMajwuLvp7HWeh6A/oxYoDszvPd88BjGepdfoFjlemjXcsuddlCxPrDNxBSYomnmroA8goub8msOnx++LpJt7prGKStjY4oZNP7kqnx2l+Gy0CPF7TwKrN1RV/XOQd8giAE49V3XRBkN+oiiPKO9fO1ycQ2VfWgoxDZeSlWSPQTFU8A7QQABe92MUiymBjrS1GSBQIv8nMjaFA+JXRcwMiEou1G/v4pt8Bzk+qVBvn8LObiCNWJw6GL2d8nhJv8xImJz4UIj4leUYtCZEhD9BQ9QgnvlhTSL+teN3+NYTisK32cJBJNDvZ7nA4cQGgeL6JrDpmPZ4VXnmz13Kyhr80FPyj05Erqn6KBWhWmZ7Lk8O1PCqVYHfqigPccldSnPMFLpIDPcGFJ2kEbZKSA9Wi41mowK4f1GYLS2vwbd5wgcWdKXDfwU5HRO2gSjjyAxIOmNHr9MM5kAJWAAJncBWS9rPUzTQt51fJjoZ1njGaS8gawIP3F0g56Y/4Nu4MkMUMuVq29pwWRbXd/3sGxgc2vDuMNpLDoPS91YEaTqZ88LiISCfih79EclXa6Q4iz6fAwi7N8mCkJro4Le/3Otq+ZJWd3ULW7/GAwcc2okUymRurE/H6mQnDz6jzsX0P788UjR9+gjXFQHz5j7VKDECLEbVp9xIx4EreOZVaDXdOZggaMpv9oqI8xAnZncaviru63jr03CPQHEBSKr8Z9klTFINtbKAxcakWhehcRe090hdsSlCoICkgzQqDtAYdLOU13bCdMP9DuzznLS4d3ahbZ+160ctmBjsBYgVC3KILYEBuwsECOqejFA7kNUDWA2Tq6dGSpr0X25ri4G4YLfzEiIsfZijL3ZSdAUucbRJb94N0i4ZzNE+mJJzfDK8H3LT6uCl9qrLoXnQUYtEHki49FKNSZSUvxyB1Z5hBu4dBGC4y/qUPh6IvQUDQPuwhrhtfSG8N0bKzbRsErthrAXEJDZXDhI594xgLwT7PydXJlOU+15O2HONL1zS3C/mJ8wmMWdcC7Kd+O8Kl5es7ay0/So9mOT+1lfN90ldF1XDnTVQ8GEiRBLZCQq9TxfDHafx2XMumPIXrW5X58pHj5jkQKIPpadojVdniyOtgoRJbasGl2hiEIXg6lCp5xiM0gODPSxf8Z32f7z/28t8/jN85GVXXbCGwY76rhvl1ZGDMnabEeePwvdgCj5r96R6yXHYmdwFOhxefacdybz6du1Z+c8vmCxmbuM7Elw0ESmPD0BEQcoDD6KH0SJK0Y8/Zi6JGEUZlRxRinTFKRYQ3DqkpaWpl1xZxYkpxl6LToNPItkimafZRM9cPQhledoINS8c/EbAqR+Zh72LBSuPlQOK+5YUfnISSISV3NQ2LgSdxZh0E+pNj7ToY5pKB5zk/HXLixor16Q/0ue3cUnxiRT+h2luu3dIhcDjoH6w0ZLgj96xR7XCkON6tfJwRCZD1xWTw1S+HX+47lDu8YSEYs5WDVbFPb31nXdYh3ZXjWmkRLrDaTwLFTgBh3KBgAwLT81XIA1z7DJ2qs3prKSyspL9EEI/2DjYOBDzYMHv1mtZiJjqe6yFPr8Is0pNAV+rc49n5BAZF0yRNT7OQ9WUE8GhbqPYYNPlzK1zXwT694qjOiCBM998+wlXbJGHRL1LUngjSytomqpLPngJ+z+SB0CHkbX+dJfZ+DF7N8WZwpw1hM2yuPCc1WHxgs98um22f7Fgv+mrs6ltYJjaZ1K8jdaeA8yhBJ+nOnZd8k9W40JqlDmKtfkxdwAHOZQpkuEIgqxNF/+z1z5/z/cE7jdoTwyowBQgUUNXIU5c0be4KAOophQIgVl0X63FeJKnB06x8KFLoDFAJ7GL7Isy4xAcaHUzdzAEZP8I0bC4atCxbkh3OKx4DbZj5kMchwxyu08COOyoqdKD/PhQ+K9Q4CZAghxC3dDD/2DtUamVIwXDV7SLB7WeZUMfSpzK+tMOCbBKLLFnoyQAPnSzD1mTciL+9JaabxuWphCFWT5XLI2FYDuZFhwqfiLOMT0EslXtrFav+Iz7EFymcSY3nociRZks86OEsi/UdaLwhD1gQ2XxA1NjseMc3PpSVt3Qq4lbYwet6W4BThSJHGjUrLlxW3vUkJA87G0DnAYYSQ81ImI8eVsDd/9GU1q/XKQWGV8q/q02m5IJavKbY1BycECJ/ZvzqdWx/a81CfCRJ2BTbZJEwJB9sZNGai1r4YadauXsGyl8aM5kkYfqdmsBBC6qScLcAOHfjYlIJxUN0NL9qQ2Bwv1whdIfmSCi6HJ5ILcFUVvVZVp1gd1MXV3MWZw+DU1Y8e7Y4JBaMwRO5ketAbQOmBMH+h741nguZlvgu6h7TegY1kk+sPruuyQZDeko6vPNUaQb4ZF6pfFA3FFgq3qv/cUm0+O1WdpyMLaFt0l5dcKaSy0D3qxD6GlQLKJhnUdD7S2DhSzxSfDigJDl0jCLX4v5sQSTtqRRLk7B2xpOSPTkkcqkTcWQltX4lbyZLbFf1D4AGR58+ZlTtdVLcozemmhQptZJHZj4UJlqbiBhBjw2K2YSIOnVgXEzrGC9Y3uhnH7gQ+GXC/d0kjirQ3vX9SChK5UtHB9C6aXu9C+NAwEHUZgD72R/hHQp7lTHuwbf5Ocz4PU3Ct+AKVyBJOZUkcX66lYQ+2ruN2arsK4790dq9t34T8pEtocJIwmzKaFa1a1jfVUvdl44QnCGCh7bR8HNMao45wDlVnL4yq7ouMJ0xZeQnFx12VlOQds3WINqB9mCpXO6U+MowK4gEYMJVPwvhlXVA9Lqi1DWlrZRo9lxA0bNY4hm/Hvn0g8c63t4CeFXZVP4sIgV8aTwUXi+hDSltKIXZERl9hn+NExyv5ubJh6dFpu0UNeM5WmOalD2HbAXeab++k7D+xYUMRpJxPqNoiHEbEFPzDysny5l6NdrXadJXAMVewwu445KBt3/2ok1jCQjI/7muZvXafX2FWzD0kZ2ZWXtRS6SrBBgkgCDsC4aXTa8kZhX7HTT1h3wes8RwZZ5kb95GHeExJTCxjTbASi2bt0WlpoDnYd/NGxkxv7A7BNXRdVqA5xItI/Tb4akZ6kppZMM6k9/fcDY7dJuJQ4cvDszu22SzazVi6DTuVRKjld4153/GBl3OJLWYN8LhXowTssQd2t1mmdMhRajzl/+GewrvT16hR4RrQA83WQXAR94OrEI2LlRn/IEjBxNWcoQbjrIf2hVguBdN/NW0HKO+j05CJ7GHLw42vShRsS6QPk0IaEyzPZOZA2XVdKRuxw/H5bb6RTRAnOaRD/RYY9ckE7R1Ms8US8k4f7vggBYEDRYgUedOWREZCP/hNN/6sBp5WEuYNYTUi7lXIiBV8zdvhG8ZdIqxAtMYbIG5BeyfUhhj9KFqlsoSHCYht6xFLp85mVMJflDdkhOddjTBOTu8Oo2YrYJG49tk0OFrFAqs6fTUsCeHmNixk1ilnEmy1k5Lc3yTmeQKwXMljKCA4UzBGMgiTzH/fTpFT4qzbHjagxS0bKZvGFEbXU/QiT5aZrZOGxrHjD7NWP5TNRLwP8P8ri5TJmcFi2fMFCub0mpa5g8MicIJHsLnAjL8p33ZsUQHwXVp88vOl2wowdbKaeaglqwcbB2HZe1yqAWyTuFn3f203xg6UpsCl214TO9cACfQzbxvOGP7aYGdeoWAC+pI/YCjDTBC/+SFW0WAnodiXjIVP/VFdXcQtDJYyGp5Sb6+ZkskVkf6WTdShv1bJx6yv0nrkVVPklf9Kp7CEqdTa/ztnmreqSF9IeMTpEFvAoVjEyQB6yMJ8Mkfy6GC1XnA9vLbpIpNKUp0h5MV1Bvw+EgKsAU0cMUyURpdIzjFEpg9LDM7mAuYRPM4/BDqxc7qKf0heVg4QoBPzX61iIS/Wg8F1G5prXYhFlufiI7M1pOrkrtIJ66pfDJDRyTXnh1JE8j6vpwax5+lrV5uQS5Uc169BCwfkCvbuIQK43GdnMVi3KRWc+w8FYpBHe39C6ZIir+T4+jWFon0pGduHlb7w29QUV/CDPNSb91+52iwfrvJfB7QZLdXEheCublNlb6fZJUYavfEkSKRH4aW5qQDHC7XNsvp1PTrbnx2acYY4HxSm/USlyFY4VK0865jmoEQfHuWOQzjg/tUlmlQ4E6M3s3eZyggZGvb0YK604qI1WrsDMzyeE5d9ttaJ/nMpfaeZObZJ9AUYcBDzqVu0o8wH5kRBIK3fAtVWbwjFZpJhdY1/n+aaVrMXkxedBfQB7MeZn2p2CEWkK8595eKbV3I0z6m4NJrbwqO/P4ze47QlDcC0mmf91Tp1lf0kRQ75EXtVR7FGu2Ax96FFVV1uBGxrqwAsPcqWp+QHJXsCc0gwZDT7EioHYK+nfq9RG6BUDkoHPGRYnD8PfIqgRz+7D9kZ+E99ojAV+REFP2okcVM+NQa5gKAUB1G0NG26ZVFYWU9jbF0+BVAsDIfVshz00PuRdiKuc0maX1ccZ36L03MjxbBpjI/TeUzioCGcIuCOqnGZiv9KBHweygOtME4FZvGUob42XAwKJqFvG87mCIoiDH3SPunIONQ4yODTbHIZJ1kN+ALc5EqAjhBQUFjPl8FRr5RbecdlyXJUWs/8MCZ0eYDVkBgj2aDIxZe/pEftHnePCI18sRtnWsQZs4ybcWdoIdg0gvOSw8q6Y9THghgLTzv0oex4Ip07KKYyi96N59qQZ5gdOEZFY/DN+UdlDxBQ1vNVuK4LdfCkEnatafkc8m97ho32ghphiIPDfIykY8DSomK+vu2bUb4pH31Uv+eNfHbjLBqipEtJdYWxxE4Z7JC5pKJNpDdopEZidBTz6kj6I1OQmJexJMcxgsK4QJJ8kjmVGMmSRJgMtomJdpK4KIM17x1S+MhWc1voB2ntxlFMqir+LePy3xHbnT8B4eT+rEmN/WYTs8k9z4zUgPEB4XNWxZwrm/vrfbwWtkdBrZgWlW3JFeTXSNsKTJhz1GSxm6yZ+a+mRRhfbs98livZQrPkYmwBB8cC0aiMaDJ2MSIG8ckGrHOpLHPqukuStYTD/cgdCS91VVBPeCt8k2CrY+RKcOSuYI7MCptfbePaIjMF7Mmf4DcPN6sEhFFfBIvRV2vpRbxyka14iFj4N+XWzv7K3LxvkoLi4EpAULSXH2zz5lUsVaRozoYoCW/3Siiw9m3ApLZ1aPuJs4dC/7H83YLRwGLHVpXNY9WkeVGkX9p42eaqabt/ikCNVdHgpyM0cH3jmAI6Zu4cKUqIuJi1+1aIh8wOJ4okcziLNhOLyKWzgZ7uw8vGmWN4tTfSOWAPObvUpMPgwANj3LqZQquyR7S+G98dFMhPdYduz8VkB9xqCFilO2XUL2134Wn8Q3tvb2pPGhG7zcU03j11n8HXdHwmne5sbbGzS1HvoY1cjrhyTROzsfCKYWQFij3rP7aVnoPkerEITu0wP/bOSyHsE/3wBKUnBTHJb9sQOBI579motyUYFAFM88IStdRVAurEUTjVueexru+ocyuplv4lmvJGddLobYxSPHU/0mTpFwaPRe/ApHVz1pb9upyhzYVEWFeSeZdb0ZJyoKnx63oOnFURIpOzjwxMGJxfxGKw2/6D/PBV+nPZThnUwRXm0o4VGGZp4qSjTbLpIpmuMloq+23Invl1EzxneJ2imh4U817ge4CBk8jdwyHOaIXxmWIx/fWqFVnQpSQUGQdY43lbjUWA60yb/KA94AArRDUDF0qNT967PQsNOyFozekUxJgTE67IXl8qWBfd3qK9TeC6kTwku68+AldiipmVHC4XhAcBpGJi+H3V62IeMLuAQBR4nOtkfryCwfnjxx8nYX79xVmOvnuss53Yo2N8tW96GAYw9d/7BzCWo/YNSASXih1KJaFI/J+gjoBOiG/A/Ybq/WSNTsR4kP762yB0F2Ll9P1k+UbnkXq7+t62i/gF4NVMJV64w68/N8YJLf6FLgRVDuAVJC+qzRQOqcPaWSF59Ung5x6W9TJgKR/wd9Nmj7DkuE6ObQjhTHTjf7E6mtrtvvMR02tTlm8Ne0m2IbDTeFLCYOajLBVgs5+5McqP/cBr3Q9GIBQqEMqBFeKVlfWZeiVc9VB7ikc8tAP7yTF04yas4PdTXLTNaUae8C5XeVI0sAoWRcYKsZz5NXmrY8dDk7Hl0D7Y3soINe7+ZrgvKJOTmxdkzsNlLVqRQpowqTnqJ5W9CIC1WW0iqY7fcUxxzD5FimOJUlztbUliZAcpmfJN4s5RhNVRbV6Rmule2tDPTlxuFPAzU8t7XH2YqlzlhNrLec7Q15oFaMJCrUF82R/Meq3A1dkLXCpAR1+/ZTTc/j+SyYSQi+ncT9d3Nh29H4jqndYmXkK+AQgLZxdRDSVisKBdr1bSrVtPaP2TxSnZWwUvYRHIWbuD+5Qzfvqe3pCVFrure0vASWggViTtiXjPKATb/B0RHtH4oXImKQZdT8n5/1ZLv6OXvOo3NdfNQI8Lw7dQEf6lOOxTs0hUR6WWirNj5Qizgir2mMbfNvvSWHNnzcfYxUR8dsleYFTTHPhhkEplqPrOcn6yNJ5LXzYlSZ08jodBxssRX2cXv8U/KYFtq7IBVs8O54AyTh/aaSYC/0dGePOhMypFsqFGKy7GJuRZmQo47admwtYUfjUnYteQNgeYzVMvJS51eAnIgmMyFvil66AvMniY4sWPg6cfvZBXkuZXVRyg1O7mRrK39uzufYFDVNbD+EmF5kqfImmAsDcrLXybznY2+UdFDGX1bE34LXXGs1SbDNzBYJ5fBnViwufsHS7DqPGswhvX+itElOnSaNOxhAEvn0J83V9Fkuy3o/fGNTulPA3pE9lr9I7rk3oG3KQaUojg1Z0jLqEVVkVJznE7DlA4O8rEOwQbSvkt/QcDCHcS00/nmHvRyi5CtrYmAxmCFNrjue7XPz6yMnU1bmn57FMaap2tHATvjlpVo6hNRlUoTc6TNWjfyBviNwgeED5egp27sMl1NUAvTqkWjsWEhJgQetqPyUe/FsAJ//ZgCZlW1FDNOySqccvB5mraW8PbRcMmHSK5ckVgabECzuC/RDSRqdqrMP/2WM3LbBKZSf6Nhy1+a/bUBYic5pBsigChZfGpE4EdYZoAwBz9G/ARVOffioKOIZE30EUyuLD8UL2Ka3TKvw1DCX8dSoOIQcC/oYquDe+W+Q/pfsCFp/KezvpbjwG1fIKrDkD9TTL9h/OpyynBZHrR3yCWCgYxSNDj7ZogMTZsytMoUdD87VFz390bY+047JG0ary+2Z0xbj5cV7DJklnXYYbRLP4Gxh6A1Kuzho0Hf21sLLKn/7dmI+guU4rB5uFvchOowPBYd8nbJO/bXWJK32rN++2z/6ZlhSQocYBYWDwbr6QH8aQV6Fn3Zne/BN2rW5VLgha0Ta7ULBSGBuGH/YOQrPCWnkb05Z3lCF8HoDPNTo+3fDWoLjDPG/m9ZPxDVWi6hs8JLFddNfD6nv4/EOu1hbgW0JyZD2NJ/SVurxvMQv4oX22zFO+PkX1VmojaMlgNMzXT08b1nspK26XytjVuTFLrNKEGtQ2kK6nC6b5wnQor2Eg8Du+l19UaNSVmdIyMypEBXqD1+VOCFH6Wae7I8T3LjftOgNi37b4ph5XOWPYvJc0spexQLdz1CfQPEQgrrx8lCpZifi8nHrTyRPcP60VeMp+agM8WnWXffzJzx3sHQpVlEsuaZlZ5K+cCDN6CmWSB9dEdQlO/es8WP4gLSSOVEOAR5sFtuNhPWvGFG8NCvIc/aJazNSzDtRwTddltYWNulcjmkBoO/9XKqVxqrvpKc9/hKKc/vso5HvIv9s0ZVFyCmj6d8wK6pILiSBwuzdvZQ/D1nokwZd/2zvS+drDHK9dfY9DIGzDVBtQIXex1wfr21dvSQGs1WYIFRCIHaEAnuNdfaufEe1ykbGNZhxgtUkJbEiPBiRAh2we7rXTcLpsrS5lcjGTrrTdBTnVQWkE3ank4AOAzA5tUCQXZ5QYmrTLz+I3eMzjVhVZ6ANckk2F/9UyEYE1pbWlKTAzklnU19dALKPNjmv5RtaEpdXOL9Z6BdQAZombes0EWkVHgS0ZcfjyfSPgq5HvSkMFrbJjEE6pMcqxmfnHPqkU9Ixc60PoKEz5HEMb1vZY4AsUw8BkojZS9rSrC27ViMHrP3ONa1l6Zmk5RLSL9PUMRQgGxkGjmBEVJsUPltdC+CZS9Z8QgB533DLQPC2QVxsAOEoRWoC7GFbiOAGUx4W7d8KwWKwzThIgANmilPmOfRUJilw+EVfND6J8TAD2UywblVR0nxSZoWb/0a22pOmQfGS44rsEaz786ZWQ4kEtWSg8R/FYegxbG9qAdBfCZix+t+SiMMbv7pOQH/5rdtTibdI3HpTcXC54Yl0QaEiLTjYowc/se+2lh4ZE0aMabKo06WkK63c8UdVOXIsE5XhbUaxoGbMgGpt/GBZ66Pgy3qQn2Jm+FFEZLdn0cV4eZltjRex3GJUeM2NuGFkHt30gOQ47DnOdjMQ7nwVsbMQe6/fGX+524SgFCi9xB55ZxTA/77vQn4KWU2KY9vjM/cCw4/t2jcJu99pUXEJL0XkN0XxZhAmnPwj7fxKw6pcrnnZc9LW21MJQywgdDZYxxT5lzxyUj9aSAsEiZGN6kFjA/6B1+EU1VODLtJfeLjdqwze+YGjOz6uoeRpaOYWeW5KkWVtZRPa9URIQEgJgeHWp7CZcNeXD1F1pXAQPqyEnWXAjnl44S0/OPMNp2tH3h7TEdp7LrfWCdc2hA/vOncg4Oae9+yuLmrD1bO0o1h5Ppqc5sRdnZA0dBQAwEKzxIoG+hVyzkp+B9ss7p/ElFAaNEfMq/Zt3T/6D2n3rSoZ/54VzTdDAS6lNkSCDXZkswsSxmIm0X9OrJ+x7/iEKhosaZf85fUzryv9sWVVPQCsTvMXiNbc3ezxR8JCGfFfmHagve69r574FgAXnQi21+NK1ABQ3Jjl3xqBsvIyJ8on0ksLI2XeE5tNkNqoeMf9qr8bqOEgmHtlQus6RAVMwFUUSRyFE5+LFOC5AnTXYF07wDd01MwYaq/+TzCo6p64JlLK/3v8bIcWyNyNO40oGFSDcrLcmeRxlGMiPPSyxzHI7wVmhQvamReQ+FPzPJyNpqlzqcM2gVpL7yt+eYUE96Txe9FMaHtc2csvz6XJ0hSYVfvBFGtYtuDWywWLyGdmkbC0ef8Ti9YQinYUCyF6F96ezGH/5GtZdFCeqzFz3+NLjJH8VCvyoDT6woIUd2ELXLA14ZaL3peEWi2SyCTXuLtba0LsNgg+7l/8D+xFRAhvu68gUrfQoGj7JUTWqmJvy2p9NG6g7pELGEpbTpt9uOUnYEnt2Xbm+dEGBPnUa80pZ9EFKngejIJZNiQZywNwo4xEMfELXBgRCEsFoENydhvicjqXHAC52A0PG3HRIo8OF0QJKUXjhz9FyvbwhpVqb4OUiB3FQDJ51LcK8MSNSfJi+QJOEkzdJZmi7D3IsVCYncRKHuGOs66YgnjQHMxV5yt3EkSu0kGaOKCFYdP53koIN5io4ROW3KjVplVVbFZBoD6VTrrdlHZ6Fv2jE9a709I7kPKrX0ytg5QTMpHt6IaXC+FDOCyq/guDAahe4+WdfehR4S8GQOAE4k58JXeCwGCzmHmsUSXYFH0QUbD62+t8l/ni3cZXKHjYcTRSWGncUJfB0BoB7omdxXbuEPX7nej7o2rZtpy6kyUgh+QZZ4HsMzSomKZF6Q2RWia0VOGUpKp/2zEbe5KoXYIqQeip2SdaXUDnCt+C4pqQjATGLwDMghV5AKnpkdik7I7U3ET4RinBlpMrPH6sf2DeRZ5nYC2I8+CduM/5UizjXRK9WCgAie0EaCrgnwvhNTfDal+7xAapWlTnXe0OTNawwXBqorWZ12hbCVDTSamSao+G7EnW66DEJKiegKGoRkqPENjuY9iFhCoDsG0bOzHWU06B9uJKH24Rc9ZqWWcIwrqdpXAleACw73QkgnGvM8QLRnagHR82Yo+ATanvbqsCd/nBBe7NR9/nhJvdRgkrAumH5LmoePgDTAGt0U+AgXrainJekHkNjsVWwjxZqGZGCLS1DNUUW7GmqbXfmXQaTN0TIjtPi+r4KivucNy7PvU6YUVUgoYttlZ60qwecXPBsRNicijsiACf46L9FSkgXqOUQWJ2WdnzxuBS/e/Pi4akREbUzzIG4QQVTi0xzLeqJOAKQ5VZ+XRg+iWI4tNSMWAmYslggVKDCQ6FN+cixiWKTAt2C7D+SZkw5KVbna0sp1MKALSoEZmD66fZBTO0rLgu6uulqTvTzFrxgRShI35li9c9NV/YKCISti7hljj0xJ7w8C0NmYAR+3TTp6TPxZXfZJLIU56hnIuh4cGNxz4zbnOdOP9D5yFnsYayr/K8nH+UVl1q1G1+3J+ExsJaBbzd1FoOAprJVO4KH2DYCpFFmb3d4h56TUDnO8j5Iv2iHLfCvjcaTwrkTOYSJXqNkXQtmJqdCDS5CUBcqTXTaAZYCUaBbwfUWWlAJV1yGxabWcy4dadyedPGVEWmxS02TnzZHQEf9ii0O11AXUigCH70fIeqMW7EwW2H5UkK831EtrFpB4/eMEIPyF4zicYk79lstGf7m/icXPXP9vUKAEIwxwlshM4OWcQ5aR0yd1RZ8dTegxHWJazJ72uFhUpmXD9MD2k8vZBpOcoVji+VdS92peRHmuG8SGAhVA8WCv5cbCHseDZWuiTpo3ujcO9wjdwmthm3Tbr4UmvD0HA52jYOog4QqR0IH6ZApu0vq1pHqSs+YTZSOJeJRmRO/McqebKISXhvbyR0sPa94ioVMqr65zq0ps5TLcDLDT70GvohHurG39WBAmz4lKzjiHPIw6s/KPStIsq7vEW1WiTAIsYEHEXBOz3QjmNpP5FYQX23Whk4DsE3OJklnQB/fmm0FHTeNLo4UsW1+toRveOZcgwmAESLsqStU0z0zvY75Xuw9xSM+3Me3ptOFr3w7kLAr+j3MUJeLUtmJ79R5UgyovskxnSZzn2Gkfy81+nCm6SVhXuTmdsrDrjPKgHO0QzyPAZfZy6ANYbyMNFmuxNEvqvxpRD6PL+pN+PWB+16NjOy68DfjdqibfdbbprqsYjUyds1NJ109jJF0bafVOPRvpDY8fET2vC1HMmSu+0oSjXG6gu9lCx9WekAc/eCDIwVxbdYSsktG4jS3llYyO34865U9Db0JN2lYIpPHrl8xCe77eZqAxj0Du2gwNCDcad0R2lcF6yB7Psau6ll7uqEjHbTIehaylCa5EGcI4BNHGzRIiwmE9IuHWEwVxvD2omzSHYB9DxUXojcjJX/oXvCzTt3FAuv+AHlr0+zwR7bSP/suuR/8Ynyb4+WbAnNXgVlB+bp9Ji0JKZAVUL4LtBeJA3tYw4iuhjqmib1AsI0YMxkKhcdxXMXnMRKf0fFtyNxq13uANO8+LaGqygrf4wwc70U8DGfXP82A9qCayGA5NxGbFIrrQekYPgUDZZORyrIMOCanbPuni2gA9EPQchxYLx6oobBS1G0vEF6zSpR0QhSyrTNqab/2qPG/2CIWXR12PY6qH7yNANZcHF0VcaLNEXe/GLZ9TLtp+/OVmVtJR+MP9URFuWXXOcz2WqBt6v79xabdIYD0Wl5hYvXwBs+rq+N969DlDl/5AI9DWicPsCkL5XFtOCn7NKKm9BNZ+vGQWC92iMQYhLVfeYRvKmBZs2tKcNHANTuIQjlLPnEWlbN9/R3AgAa0L6l6zfJu6MT83A9SdCiX43ZStRZ7k8mrQKlbrqvnYkekvLUCgpkRaUlNWbZpEiI9J7el0wSY+UQZCoh7M5mYeVBfpohX2AyFZnxWjVxo1pXAwaoCP9Tyj+ePz32Nc1aGp740TdR2XxwAQfb3hKkTH5CFc5zcTkVCtgozXkSlyu5EkBGdYS+CBo3OTY1WAzhtO1D9yAXY1ASf4mN9sk9IYm5PFSnwqkRKKc3TPd1VwbKfY0z6qdJ7GzewFmdnI/O93JkIzAKi6wl4RNo7HKwXdJczDO1oW4SYzw+ZHRSs7tQeVQgOapB3B/jX4P6yUgTs2uFEL0XDA8E35Uj2l9jqE0ULQqpV9b1uOOEBmbA79L9D+I8sMPaX9kIGD78QDB1FLcypVbT3p0LAwwikX4XtEqbZtuw9IilhHj7TEub/zSI+PHHqP9BF3eEIzIfgaqpwVvsl8f/T6X2ow0VZpVHew7PwHdGliCCe/KEWhk2N3h7t36+puwNqZnxwWjRgKygEY6g2408M6YRDLoEdMovDtg62oYNBGM7zt2HZ0lDbkkWrP+ABgs6Rp9RAa3HkwyBBjTYEz5IA8ACU59cdWSBVl1VAn1S7LFMnlDrp9oT1tkQgcZWFGrlErnjcEE3bVQMbdJM+AzP4diL5hqPXEbDO6EnQEc6WdmzVzaOwOm+Qu6T6XANjwKjfUB7BRc8oNrdpbsDF+qZBPpJ1eitXtexZEn57BekslOwbzxCeuk+RKb0o+HPnfRXXeMhXUCKmogdJw5PwLltDPW2C/RC1JDgSlQP77BMgjRTIxyAWvcDD3AWqD043nmC2RH7maYfSlEFvi8Q3brMIX1Tk3o8+Vlq3pmWxadjRuxvTEDbJDMHfhMG+KGQGy6JK/MYNgznz0/VejEmxeQWwiFp4WmWsWcZ6E4tFpxPYLvEKy8KEUoLZtnKeMTtI3KyjXZCEeEqIaC07ShFHEKj5uwtXhE05XpcvpMoi8XdAcjO4kdm9MnOlalvmZfN5KH2KKjM9lAsjRo+hJlyAtIa0QzF1j4JfdV5r2hS6mWZzUQ/RtY84e5rvjQyjhwnvwZ4Pu5KvGyN4Ouw3GrbUzEZU2pizLxTs3k1LiAqKWu9cFz975LSDqRVbBqyTA5W2QPhgcY14YNiEKtMrSYQWiP+7+BF297iiggMsuvGv16oSTiWxIiX/Fro2XKZbvuYUYVB2sTr3vC6lrS9GjbTTX+PCJ4AB/a1TA4zmWnGZUToc9OpAu0TwF/564OFm22s+O1l9nqB4O5n3uXA76Ofr2HreFPAAln7aqgK1RI+EEpqVWDYhl0/rjdaqaFloO2wQnodXBEmPG4NlPusMLoEMAhAgHcQ5wFEJxmgyAYwRART2XN03pTKbj4D69RkD/u3Do+UrAf5zqJ/akd2OAwp/J/6z+vRZWbwGr/boTAf2bUM718S+1B/TnvYlshL+e9iLMK3K8zIMFSqhK/n6sVWcpTMmT1+E7y0oxJVaCJPNJ/LTqZ9q0uH3w0MTshCB2w4y9bnyCd4NyiI1TWnE8BDc2yGdt3IUtM2pHWPw0Y5WTZecYhivgjSLmpceZyJqBZ+JQc/dm1EWpmel7FbYJap3g5GF3eoFN/DnN8J6CvjEbLKWNIsW7E/xU4ysZKOB071dCzTGYce8U7zl0lrXsvWqDdCdUUAapzVaKSO7snVwtWhKtyFt+iQ0wj8zyvSgrO2Uwsp7cUcB5FbzwqEJ/AdaeejH6mtjU05E7RqSJvEs9rNnHKXjUElK6YLoJcaXpJEPEXst+HLq5Sfmc8qiERRXXJ4Lsz5Q58HisT3vKjTlwNRQtvg3tVJmgbFPcfNkG3z8kRWVk7j7AFPV5UJwMGZT+VfmU2ot6DzhzPGtJ4pb2wjHQir/FTsMjW9hheNW70htCwe9lzjkV9N/as5oKJ1PpXgRHrKlWfgSa1unipe2BU3yUJwTc3R1RPZPXroyqz6wM2Yf95QwDgZJfCjk8TDgq3XOQAbiwGFXGdGagXgf9DI7bnDZxMijc2vY5xyZXgKs1l1F4SOqeX6owoUsUzLxLYXRp24+WG2d30bzQOKL3Ka8kBBpGRui3fmU1A0Bsv1Qqd+OmE8jfaFRac6afH76xs7k+UT8FzX+6dKCpntdM4yeIb5xDn93e351rxnAoPCMvSZm9/LwHwLbJvO5RhfMSq5b+4j96NL3uXFk0Grv0t2NB3LzL4p7i7u+RzJ/nq7i8qQLfZbMQiIyCU3aEhk8kT8tTALvNd8HNDrCPY7LcZaH+O5Kw2+1iZ0L6d5YAhP40jinVq7nbi7jbhzWlq79Nqj47qxkFE0Kx+sXvGTAILvu+JDGnjHygQ9k5DJWG3JZGWeqtIPdiKX2lSk4eFMIw+EhcAgI2I9D1zOFX74psQ3WVpZqNZjDe7WlefsQ9sbSJ6m/SvTD/H2VWUG/OTV9djsBFP3BUU+LNpVScvCla8+wj088ldlQDmasWc4F4dKQOVGh1EBxzufU4JlZB4Xpy2OKDd3ex33Q0Tp40BPuUOTUeuIKHMlFE2taEIPMe4I/15faJ+l8K2pR6ngrY7RkQaUV624QDRiXwiUgDG54W90BEdrcvwJb9GixobX3VCcCraQcfS1WFFqa6kt5O3P61UAS4XRTAPNthRX0FItRVTayA/9eBWQRzzfE/oBTqcRY7UGcCwxrW43pU8oFve4hpE5SGsiSqysTs4CF+z21OUSawbmAdy/wiVxReyvqFhTpHeop9HhKpPmxlOlYozDc38hGrPjCUQsitYA2UPNwTdLmYKpb2w0tgaYGfWCW3fcXBmupbLkxTwCAOQQVywP4pYy+j9Bo47ghBcyQ+AQzuyVt5Y4Hh2UjNlrwcUqtbPQsKyTG/Z1u6CLz5eOqA+75eH3ElhDywH8AIyYRDxRfELkQeAfb5j+LcE4A7LevGr3znlWxiklqyIVNbaxFYGM2MOECFTw8D7CkNJwBPLV4lA4sZTyOZGr5C2gW6Gn5eYwyibjZ53p4LtGym2C5bV2SvKwHKZQd6eOX5eO6dMgXQgaZknKnFTjh2TrWpXDwBanH+nevgFXD7JUoCipszrGWISStqaaDULNNtN7phCUD1e0kYjqA4BRmGrc3mdSF7hrxcaAzb0xdOsZ0YAAn7sDAs7WBht1BRb+p4X3timOlTZZZ+qPYABaN5cPH7h2FUa3isTLhZ7+DLBwe3BPFkS6PSF0di4uCid740xeQpgqFQZzTd5gismxCxcL9xQpfF00795RIHcvZvz7cIp8lSFWRrZ0srBVHfS+2+wcIlEqxtwyKJZ3OaRoURo5wPRihdyb9jwFut7cAQd71wQbEqJ4QoI2LxA39pS0VgbdqmIN61V4/DP1Rv7+EP7DXth8whPCKcvvo33wyVxaGgPhvVxIX7XTV613Nl0R9xZvfPQD41Hv3n9NL+Wrm7bbmZjqHDUa7weoNCOioZW9mXCtdxEmhceSRnOHJQ6euXFIAYZfYOCf12RYFWuRejATmmTAqdnkb6W8kqcPLHY+ctWx7mdtk+/tfsnj1zw1GuzFT+K219ZpEp4I/RJz63Ly9n5Fam5mX3lVI1NatK7LJNhWzBcXzOei1HITzG8Ek0tMfc0c3NHjytNlxrXVpNOZ78m1BRexzZuDBmn1IgL15USLNIwhyBPiIJNNo4DcWB0EWO112CxD33nirShH9uxEZJhnrVtbuRrmWWf5PLVIKHdlp5SYa6TFEd0yOpnZwg7Gcx1AA9RxXQeOhb75thAzc0E12LnPZY742pPSOlGI9nS6McMin0cPgLJcjDaYKs4L8xZen+8BbrODZnGojKkS5XzakHSJHyWQl1CUotYXXU48kC5O9EpHmqezvXIEM9wNCxIRi3tUtM8ojNmGcpSDtJCVg90Ksr8Wfps0pbNTqxnHd7kFiQ5IA8iap1/j7Hb7bT1OvCfVu0xYZ07NTbn+4dlTcleH+dfVIsi1p1H5Q7zNK1Jr3vgB3OybIyU7XIuU7Hjjnlp6e0ZrbP0yx7P+jlksUYdcxDxr4u7/MEY4ZnlixjucanfIhJsGJQ8Ir5Zc4rZmwEqo2AQMWY3b8vBHDm2dUIgpBO+Lggy+u28RViSHBCn9MuwM49D3x6mlfCQvNvbSkrDQlRMBbI2T1EncWEEkaR/yEAGAAoicJRjeRjKBcJJ9DTMp2JBCHQdlD1j/wOQIvgrl3h/qUm8KyP/mtFIT28j4/+Ttyas3ABCoX4ERSEIyIW4iByKeq6SLH6jQlnfHZCYIkfSzwrQPvNpoJREcTg45UvKrUIJAkrvij76lPboIy/wVKgEu4DWvxUaQHbdCtMGVOu0xb7CWrcYWFeOvQFWlK4kDBWBdyjpW0Ef6xX7CZ2w/MX3Lbed2IuxAjRoPHTfA+TTeNFpRDeUWCs9tUZrjHr92xNOMUSA7A9C20CD/K/NEdUTEvudzcUHOhY5IG2sJtkYYiNTISNEx4TiQYIBgvE3QAzRdFw7uXhS6SZMGplYZiIO5LdBYa87VUC0jYyJCXmY+qePBDG9EDDa8KeaIOAfMILkQPzIgVP/OD1XGHapb3QdEdBVNhUcp2gLINhdom3uTmYdXDhZGe9CowdUA3njx6IMLQMWQ4KiAxxvYUoTX964RJ9ja73J7IAhQ9xtqusJ3wDFyq2u7/JUAv/aIArP7t5zOIHy1wJOE9+qlc2m5mn2pO5x/OOAYTXPwgYN4LQrTMi3Ea0d/T62NjS6vUyMjai2DIoj2HWxrkBRv0vY1+tkUJgTg67SlZcSUj9hyNPOXBZgP5BMjcnyvZQrJTnjFjiZkhK8ltOekNgU60hxNb0KeGbEvFU+RRsoSPOR9gJDkn6mMMNKpXatP/Giv/AVug6NRleSJwgGCT8ejvl12s6NVKwY+8ibEhhuVoBl4zhlyJoLX+Ue3JBxu3MNi2BV3RKNJ89ngVpGJXU1ZEyyhrmKoHKDJ6trd5rnSY5z82nVmdBz+kZU21dDKBUr0SijB6d3LG4huMIQXFMub9LBZmCXu1pnQc956rKPPt/WUZ7M1atCw2yWM4IxkHedOXBE+nUYRFmdGQr7u0OnpehP3yzcitLyPu21vRSC6KBC0k6Og60TcNZAAFRX43peGBUB4233zWVqkGteWN/z717zkNuJ8NOAHbd3r18uKWwqSsI0bDlNM/8Eh+g1qEk4BSMA9tEE1TVN+wDFEfmOWnoCQGrS6ynNhqYmlN/0eV5xccjQh2y6fdGHbw9xyupaeLEAh7itSdwdBMhQAnKjhPFDJTBncLFy1kV7VEKQyehBSi+WAlmWUh05xMQFqSRKnoiMJGfAhKDpFam56+N1oL16U+2Zu9TV5LwiUDdqjpLUBAvwT2YwZm5K2Xn5NGCifqZZvcdEz6mIWTpWIhe8NgJG+xBomBSsejXWUJFzyjeaQsStsCTsPQ/3LBV5sPBOjJ893eeAakTvVZiiVnZ6JNf5DgYrhDhmK4kfnn7XZAQpkROM05b8dud/+FaguKh8RMTPulYxqb8BjDXeE8duG2SDVDlOsnFichC+7UJDHEUnlzDzDNiGR6XJavERKPd/1CwZOfJXwoyv+Z1dMdDHoLmRkLJdY+PW1fJyqqOk4WpnYw6qWgqSNVnQF42FrAUfeBXo3WVZ6vR4Y/wpPJXVMZ5j58NPfOBH/QwnlmDHQL5Mtxw6CcSZQe5tDOZHmZhOoiYKnHdwhd30I6sFFmAt7FnSRJUD56DG+m1SmH/GDZ/JzXsydWKCU4A+VufhmeKiaRkw4DMwlxPkbDgT80MNFSbYDnRjNpKDtQQUWvlGvweZT9xhCpkEFpMStOJH/FT8nbVCAKO7+f0dImqKngoVpoVvJkjLhMXm99ycpgaU1ecrm3UKyz6QMDLlb5iCnT34ay4Wy3Ql+0tRbmS4nwMkfLbatoKISxJ7IfnyGdeqkPJkeYLHyuaXjLZz9dwQA56NrcZclKQHUn5c88ts0BE30OPIzJE+r0aA6bqiBslkW4jZBu7CSzUJ9EBUtM9OUAgBHon2x+9n2ZAv2L5M8IPhk2xlrhJnWJ8HU8ffJtzJjA4cl+Huzq8wNrCBCJVnmIIqdg7f3XzOVbzt3kU+JCjvFBXfW+teaqr/cUvwvZKVNnH2xWiQkR7sw/+6ylJwY1El/sr/0RDL+RXTthCc3NGOsf+p5D1HR4KpSDcLUsuj5Ys1t+EqaeZQWTUpJf43siF97X4FEKEWkL6MleGpmkshMwN3eZTx8hDS1oOE0Ks/tcgFw7xUIctX6Yv7bUgGKScx5CkhB6AOlDAoym7Utz70qirbzeOZ2ko9Mk2qevx51N6EHihohKFlJP3PZJKN2jWy9yf9kQY4avFzJFVgDJgvVqyVqmWaRJRW2DPoFZQSXgkGwmTULgGVTPh9fIQDxgpxijpwKBeho/g5FFSNXno0BePKEEn2TozArlIfzwAfhiUq/OhIOt1A7Xrel0QrXp1DUXeh2M9EWUcCE+B/GTyKHfRqB4S3yd5V8lG8kZmP3gwyiQkU8IFpTHqjbtUwWgGStZHwmzHUqDIEcf3cxAxq2vhD7fzHHgVIVuOr2EoMGBWZI6XMs5jK+jMkDQ2Wl/1zqAUup/5XaAAKMp6SGbKMFFgbR76eCirzVYE6AZVp4YfWR+MiM/jW4L5wG1Le5VwnhdcRfzevk957diVl0nW+Mn2Ka9xkhK/ar888ccvfCIQYY0SXeh6hd9XBW5oRIQqRwol4RuHlYf7hJUbZ5udur5gT+kD32i25oL0ZIoRHjkqt/8luQ+LOFAJanh7CytlbbsCeaKXQJ5fQRabCFxBuEdWFihkXOcPbwj38mmTHgL/D49Bo/JRebVLQ80Ful9ipVLqjkJhSM8rNHjAzC5njvx9/WTDrBt5QTNR5+Ci1uNbkbluOoMZv3YAsWkrWx1nQ+atgfEv/uj3eeyeP0gJ+gqEf5oPtizXJ//bMBF3L5+hTqC6eZmLQ6jfXYHT16+RoRyU8zSOtRpoBWdbhcC3ku34HMAxfITapENpZuvHMiGnjPTcSjWiwLkZpZMdAcs96jUjf15buL4A0xxlldsHxD3Gu6WewZedtZIVkRsYB5Q8euFitVFtEvwiAIlM+AtaEttpFdbGMdX/G0QMmQAzfoPWY4riNnePqH+dS1pctfIkxjkJKbyrLxozzU2bRzRklzmT3WGpXziQrsl7xSLzWXUP506deu/LqiaFC0QF9A0XPB4UtkqTBjPpH1eatuI40CQNsWGifWVTIeaMMVot2o+n0QVGnP+6XQcJQ1x09xDJIlQNDzNnEfUgX/SeJEAy3zX20DoEYGm3T2kPJlie/yfke2UDP+mqgOL/V1I8qu9UOJfbJKfOSue5jRmlWoVQaZPefvIYP6/1ciI9hYfJEuzlig4vpwMxsuDxUB6BFABEmhBJ9TQoEwelJPJE+iZ9Pjgqu5yqbprSIPJC1qsw6yal4Fs7pUiF86M5HMgbWp5ottlJQ9QSNAK23AgYsRm/uL4aMtoLxCW2TySteoFwl3kCRPQFxO7P4Dxorj6muR9wwAd00PtP51oNh+YBdxSo1vYAPEZbbDD6epNiHBtPmt9kv1V2AvKypCGr/7XjZPScovYMhC2NQPrk+MiqCC2APto0ZuRo2QGcHmi5QsiEJ9ljSPtbCmfMJNZJF0Q0mqeASUIf+CdXYx8nD3hIFnuRdWw9DiV6pF00nnhTFzj/laLuMfiTko80J4l/kaJvfmysHrY06atumsw1eiEOPxebm1S3CpaKPxE5aqR5oFkC1noWB9kD/c7phG3zV8WBceX5R39Ztkbqc2+nM7xRaq4ch+HKOqMteGaBzT8l8lY9ojYN0ibKwv1QkTdhdoxTBm9LaAuK8iC15faLll+QCsDzlsE6vLsDe6VgtkLFpfOd58QVsBi0VmUdsANPAQSp3X7CQa/RKID1igVvAC28cKypybx1v+QqpWfxrCYDMAkOyFqd4u0VTWPBNBky2HFTiq3KOJ+tdLqXLd4zH9014cn2repuMPL89r4UQv2NPwoGZtpjHrufmuAnukTKSa6ZD2qufInEuMvBR/1cD0jKsOdbkCRMu7s2ayNpTmqdh7fbKYcPo8/cOTYJXm7PdQ7XF/zvVaAgyf4GQi6Prt+NABUw0XOxlyomiBnU73iqzVXu3zXwuy+hx3fX6zkppDt7iBvaSjIBsFhR8JvfCupoJyZX3dcl3p381aBsASDaAD6watAxDAXMHibMPKEM2a2prRAzaLhP7F4Qxd0axEYo0e+ups/RLFTpPZ7sWXaI1e9wpNQNsrRRnWao0YUZCRNIzVOqJC+bhFe1fcdGW+/7Jj9VsVWAnS56yu31UZw8JWrLXV/yrp1zR+rEGYRvN+5sz5ResCZ0IQO8l6/f/Oam813j/YrIV5zDuxxGekp5swTqjt/coTVm3iG4Jt6RcS+2ao8aTkGNX2/tlkzEy5OqiBeH9FDBIgRAM9IL5cx6wgCKzLVc/lYsaOdC5Q62WNAW0reD+tKFo7gdWC8QHYZgyGdUywaQcT9X22ZGy0/2CsZ+/EWEfh2bYlbgCqkSXxMGU71csOPQL8aKE4gbF3osw+cXC1lQ1qg5gcnq7rhTPWSHFjTVgCe+vaxVllAyAN4IV2FL4co8E/Uhlu6TMXIhFZjxiQkP+RemikZ4TQwAGRDqIBaC7As7iwjObchcGIVDVAo/wavOR4eu+JEUvp6pPmumcGX8sz5FjK6QD8Q6k9mHlDRezGy7630xCGvA8YrEqZzZEX93a+GEuMu7XBuWM6Ak891Zwkg6tfCO9k2bCBew8ZmQwHNKVJ/IL5i8y9kb8KVQB+ZJpGKIOB0F8/igJFK6iX45FBHJJk7L5mUYuuaQJosDOeDIf9Mybf79bRyiG/Pns7dqZpYl5arEL4YtaP8296wQMUIQ9fmfBA8iaUV9OeV5NVuUkIdaPIB0FrpgiPotfehPuKMWz2gCMqIKGpy3od+EA6vyyzVh+mSoraW20t6guRKi2VBytv2c0T0QSnlwlgpTAA7miM9c6fDCkScQmM9eM6m9ysjYyyQxmMsK19gk4gq4lVqXp3mH9GSa4AAyn43FDHvftrN7F/PYPLOEA0T3AZseq8GIs/fZ+4yaR+AAgOhdKcymsCHgWGy7qho1obOMy7xUN4bkc8/ZEl9yuMun/IJqhK19tnCBWRcHueDHGcAQlvw7d4WSawe2vT2YCT+TKlrBiED/wDk3ZkG5XRQqTSldfl9YnPCb5/xnKfaS/Zg4tqkhwBwlmriJdeaLUQ0oHdyrzECihfpMTjh6WxvUUbQ54S/Vw8YoauAuDx7YerLa4QeF01nhXPWIv6DD9zIl/apiTfrHGC3BaromieNJb9hbtFtjbibocp5AdGrKDwbKWfj9v9fIM2aOS7EqwDqqw6kcQtBDbhE4uMtvX9A1s5wQQ23ma1B9sSjvUvwxnI1rzjO0D5dW4g6KEevjDP11ul60FlUzxz3gcsz+8W+iIX8NH/7EwbOpN0fKygIuDI811tDy63pUKfxxsM6fhnXuIh+t2g0ftZQM/rmC8XE18FLrp8tlOjgk84z64B+bLu4qS03efXsRMYxTgCrG6i6EtN14bREqJUGgLSgEDMe297GqHrC5ByqDErMKuQFZAwzrGE564361m8GGALVb78li4rbj0wCFClcuFkk02S9s4wYYDpnrvC7p026DV1NIqXCOJSMIYwkxF1lcpglrqrhLbhUD6IUawNNZHLbxPUXK5QCgYEN4EcFRL7/EzFzhPGFW1+G1IH/FRXywAt9BUb4YYubBtpPUPswQ4zJgVuI0RfFhA2MHq1lO9r87G/YBj/CEfH6zxvkgSgidPXanbR9l7um4g6rl1YqGZTajd7RtXp0bTjqo9KNKGQWjBH1alJWt3ltssSpLD4booouu8dmd6yLXEjqgghrha9T6AGXIlG4gZUM0Vk9gBEOCNm4JOT4OO6LgwdB37JlgYTsYfFNwHbpXSgM5T20SaMeIhbWCRZAuThyVhvdPXs2d68I4Yo4Rs0LIEtDP9z64uoUTFpKV6yNdQRjG21ygESnLRa4jA4bWOryg8NSVwFBLyqadN4tvgc9wSxqZlbtaz5xNwLZh0GKuHMceULttYPOEtoNraArgb01p2SJ2FkOAq6KPdd8OPgDHoAIioziuwmTYwVRyBX9B5y9CUxDGu5Q7cMUiJonxxbEdK3yIN+g9odzQmynh93Ptw1LMFzh37Fjl20E/suYuEPRSc1wxSCRTHzFGyOULvg/dM+VVeIZzxA5FR0OFK0bIQk8QEIQEiuHE3BDW+NvOllltEkZ9IG17/S/Ig2vVMWGCPoRrcHSydn2CbhW8Qq4A8xyrfLS57K4/jvuW+6GmnZD04t+ZzyK0tgQbJKLKu4zjv+NGJ3BAcNs7FUp6SVvuK2gSE6HmcXWErCpyBsxnRBffValnAKgxA41BvjJ8Jn/cQ/D7p9b9AhtIyKYVZ6oAcWn4ANQTl4mJpqZD68gz9XEWaT+74YI9zm2+OsAHaikfeJg3HaaRDrakvh5ZjI+JgoEaawaUHpWMUWuV+2UEvLIodwjo7kGBnvrS5YkxarnVJBv0Mxp/7uhfI+8EDbwGlkWkP0tH+5jHr94ITWeYWcz+WYgB7kEwpwkwegjCXoOD/u7Xc0l6MHy4ESBdoeE1aQ+7CmbNsuwpb6hfZ8Qjb8Fnwcm8nHWwRElG7UAZyaiHVDbbDCBkjutZVODbSMJ8wlZckNYe1yhsqjXCxKPZ3yxSz+NUBJSQm4LhxrfE7KL/Ig0qSd0KUVH+FbVkESQkrrVwzdfr/Yew+u1TmkROFuVYlZW3Aguk7mPaIIDI2FX85Uft408mb87pMkjXJ1ZD0EFMPoQnnyjhV6raAm4FmAoBsGLPuaodryq3+TXnhE5Cxf4ouOWb2SCtDKa1gqQU63fFEmfCBTMYTQPchiPwFYgMMKNgn3sTku8c3VmoHeelJkpW0vvhUyRDizlG6x0EexYNwecYplq4U3LjCHFDGCFL2wKQGYzxiENi1uRGDWt3dy3wRySyLLv5VFdMjqJtVzALeCW/XGT6QLLT+8uIFyDr0KkO0k5FPYOsE5C4vy5+JZE0hnOYPNzZYntYw7NVMAIK4QAZYX26SjIfEcA04Nw5NkrslVdMSJNmgPIqMS6ND+5HYLJt7o2MFZa2KntBlgwenhBdXlcIR3vRzf1P2G1R9d8Sr1AGGWMvCpOBKwwzMwJf8Ga3j1NLimo6OdePjNl8KQlvRdimJkqasDYkw0qD+5IFLbGcD85Ml6HglhfV/B+JFP0kajJKuo/ETuW3u4IFMo2WTApDLkcMftpFdJajRz902pebSGQ6k8jgqUSmjJL6WxQsmz1/h23fBpr/AF9PqxGACkoomUrUk2bV0kj87xDPRehcRbIHZ3gUy3agXKxvDdAcgs/fBgVq4nDTgbgD+RFhkcxWdDWcKVfzUmQAl/qC5DCFfT6hIwmBXiEPRmOhbGaIJfikycHfi/01T6UdPAH++A0NNrFFq8+o9ZuXWJAMe7cJfWP6f2nbNY0A+XNwedi944VGLG5EdvaO4xjvfHu5L4e+5+GmSA4a0O/K3Mue2WjLy7KxCPVTGyOEif9X+H0w4hS2QUDsqtZH/lmAgykEcSZ1X23hJjiLf42G5nzCiszzq8+0BjwK5epv7qrwZjIxQD0UlOQ7VXgTCRetNG92isOnMF7AmQuJ21cWG26yjG6kGGxnRw38DV/kr3XkaTWeEU6CdH0/luYl2w7/TtmLZOg0t1YtlX5DlnHRcqURJ7rYiizdXT6JqcKElkxpX6xq3sSSSsSqTNtCavEPYIIPEc+JlP/FwGTyqvbrEurU7ki94KimeQ71+PXcZD1MhWoBlfKw5UcYlwn+1LPHDD3fm9UJSVMTXiEPBb4fsnZY/Yg/R14vaDBtM27xX2dplMqrKAyFNVV16YbStUyncyaerKcLcQxk+UyuSqmXjb4eob4beaEprTSKbHUuiLIGp/ifEhI6EnoumCThl9LtKV4tZBhDnWGsDul+pshUE9/c1d4mGMWUd3V35EvIoyYmtFSQnOZ1xhEHad8MEE8l/0TO+B3RvYKFlEf8Ang0AA7qiIZfeNk4SLMRPjx24+h4H30xwtJr+egrpDEU+CHovRNj+W1TQ+eB34GbcNGfEo+ET81zlAqddTiLTsHXH0yeyPfpNGZic3fNDVthKkl9Eo48I11uOmKyPMxKGE/LqMfeONNoDXHOWRpDNUK5o54mqz7zUmOvymyXtrYj6vGyKiLpsXtAzuOJFRIYjPvAH1Rdp9uawM26dYNSWoGCa3Dft6ygxR1lbKqjQu8GV3hbcFGdZsFlARNPf+CKCkGrnNsE2h4BY8Q6t9jf6vVzuKO/opXqYLL3JkFfaUedOzUIjK9LxeVL6ZyXsvhcGu5i9WOZeoviQzQ1/H0rS9pJ6Dpt0EdbAIR0SMp4nXl6HEL8a4gjxbWLq9vbAIcn+W9E20kF18jlSceiIAsVhmEA2yhZCePaNrWXp/biifSWUEwIAFPI7d/1r3pELbPm/1SwK9yBqIMkuMQv4NHl4dYTrs4T9ew0Q9JpYnFHnaGQuWJWW7z9AagPnynua7hEtJCvuaASOzLLVYChTMNeUrmslK8EukkKc1kwkqqaDomGRCwsN9GRAhplXW4gWNfKGksSPWvyzCcJ1qnqhgj+qIxhDcuz6mJ2Ad2AO7MoQgyAgBgyokUAWss0EEN2T4vW72VIqy2bhlqoESn3llKmlFLaARkHFAcRB6y9mMgbrPF1FIjKBInwPe/u7u4Hh8Am0pybZOkdaeuGpXLh+JQSTroxF7ZYA8oBmwhntBHgDaYYAw0z3huwxu/PnEnPwRojKExsXsw+Rd+9V72lxVmqf2U+nU6nB1kmdWGI5lbAQeNDhnwc8nHIxyEfh3wc8nHIx39JzczQgETW0iYry5WcrEx8qLw4qktIzEKg2CyrYeBGTw9HRjWkMXgawLxa0iRpIuLQ1MHXtqdJTXv+//9zhkjrhSIwzAiB4YXOjujWMnY7dmF31llVcpekbZomv/+jpsW4yTiZJLfXtt/gP2U38eO37u+5d7OTGoxzNykiDBE2uG1wfyl3EWYjqVIpWJfres4na4oHODPIwVtvG3JrYdN8ePfev3s383LVlqWsskc/8e+9SXrP/306R6Jy/Yjj2C3GJSP0NH3hc/7AN5amyJ61+Edy2Z8sKB+yCciYxVJdahFJhKBUfbtYIQvHUgAbcGwRhg4nLRRpLqgPlQKmKMKIIiy1ZZcz7eAaSsNmPafaTcpIz9vGbaztxqtt3XiX29/FckElq8uoaXMyP+Y3SZ02NSANNbgLl6sGeeGTXSVFGGNkhswMIW+sssrbGn0oYUH1WqM7O4KKIfNX+Ft5l7xMLLVS0yuloa1UpZhMlkhRe1OqppF4VI2kkbRU1VZbTTuiKxe0FgEWFt7ffDifBhdqGoQb3CD8bXv4sJMMhKSd8EVUmiIJwhiHEzsqLG06KixtJZcKt01CCSGUEEIIf9sews9KrWQ7CGEWm8gJHA0c0yKlnHJKOWWdkpOSyfuhHn18rZE58owRtUXTczHGyNw0rUyRTZGZTdEUK8fJ+WDUqqCmQaDUUkuaprGsv0H48LkNQm2DG9wg3OAG4cuOqh48UqRdrVKs44oYBCEqsLuZe3zV95O2BnCW+vfqRKV2vMK8p3rvARExgZxoXxRxlZJDXRnA7wlMnIWs1wW6P1DuvN21adHoYeVY7Yi9cMIplEmNPsIUMzIyNJ6BomSoPvoZR9CH3JOaoIGKkd1LytGI7TGu/0OOSchIlqPnNhUjSeza7vvi7iju1QKnua3/tUm78gjtW9FbQyXf64uqgcQ3mveD3ud3oNh4to5tXuu4JUtH+PeGma8Mz4dvnt+fIWaum1CGdRjsQxE6CEZf9Z7DK/7dQUL/sW8YBO/OpyeSFBA+8d4rB/+yX0x45k3EOlOXEDcpGX0VRLOkvuvz0rdlv/g7XXb38zipCzC1X15Ug2qoWP0o82Sw7B1o20CRRixBX4ADbpe5cg7DEcOrIyZkWkgJJy7LCin/z3lkoshvovAbfT8RcXCDI1VGgWKZVKVLTvgm5U8yECIi4UOccA6N5MYm59zKIIUxtSjNhkK3gTApRytKUaC8qLr9X6zKZF4ErTFsxIoqjuZo7nf3JJGN2BqZoyVBjwb1HoHwdRDdmt7tJiKCZAWbxjhkgAM6RCDzmaox4AjH5i+AYtcupsDake0LfIlwKDW1vnhgYjr2yJBJ3rvZV/2RCTlCWyzhgh2EyphhNS5y4k5homefiokMO3NVPX8n9kUY5wt1FIqB3ozh1RZeUkBSnpJSg6Y9r6GmXlK8pJtGrmSUiUf2wlyP+ZHVGa8hRgjdSI8jC+QISDdMSrltfUTjFpl5CTGy29FwBAkR3kl/PUu9ExGoT8lQMquCAPkqD/NSgzsBQtU1e72SaJIBAk3dSYwtCVqnqhRVQogACdKtMslBH0Kusl9S/M/sUW7urtWXQvlIJ3m2G43rKp6gaGkKV5iYp/t2i8Lfc14Uyl6X8CPUN8HhA8L30ycHFgcboy8dv3ldQcvwUaXsEGvwJB+YF1IPaGpHnS2VV7akjFBTLcWXFLoYfsCooKNOFxceKa40Zt0KXNejm0HP+mAUjyG6SawpBY/L20Qo/OAK0wKphUotCTIDgMTAlQ5cEDVMFjCQksMj0QEHEpUZ6hOnUK3uClJpyp0O3tEdTeNYoE+S2KIxyCTVpDIeu+IriXH3nR2558jM450Fw6j6Cw/Qx4IsSapIbYdEz5B18o/ctoKmcZkN87CWxa5+/Ix4klszymRN1ow7zW/OGJGgO0xpwSRMWikymiua+WQeSVkkSTImZ1ZqQjVnEhDCGQXOJCI3bW6+m1BmnLJIHq2azNlVg9pkgoTzkjAgodlqK9IH6myckGmHStg7p1JtBONHaEJAMEDvamDX//Nv8zT/NjT/sNNcUjqnRSq2ITiQRntyt9Gx96CIVCSBOzuwb2mv907b1v8wkewh5eLRwggjjBjhRjfOepJyG7eyR0Y03uRh4YXPD08q1USJqGSlFCsVlZQwX0ildhztMErtkFqlVpMoNedMMaliawZQw4SmRqDxjQhZAiSHF35QeDHU7wcq1EgYIwEEwfwYQBPZ+Tya5gZQw8TLip0Acbx79jMD/kFIqdo0qHrO77FjoOIcAA5SAJbhA6wBPCOAySUK5eISVc1DY354BxBDb2c8K6iSrSaZ3cwM5mfixFZ+3rXrvqHupCxhgenV6kG3yhqILHqix1KNSMjhw7TDK4xM7dEjha7+4GIAsMIJLCgXVIsK9dSjmlI8UHiPBZjKwqs6mKSD9HTw40eCqTpdUEBtdXNByRYVOOba0kFPQf5vzz0YA4AfPFIb5RxejnAN4idtRxQiq8mHaUbKILFLteSePSYn9BaDH6ykuL8WVHN/JtBMdgf5/+8gmSAzJPAnAWuURIWMF6Hh9ZIZ41MiSb/t6ocq7CQHSzwCcTsqso61BBlZ5QDtoVnGm0Uj1ArY6+758w3NsVeINmh9jI7WtT2urUqkInbONt48HMTd1V7Wq2CE3sfwg5EwXOXXD9bOAAYWSq0MgwyhcMnYext3un1XK7MrWkzivv1DAKOB+uWK5cBYy87TFNaGXa/atRwz5zzN7e0/PEI/fsRc5Du+E4NTaA8ymBIykbs7F21mmSM1IDGiPM+fK6E9KUSsbwiZiqEM5FU/bGu9ahhZ5bapyD5EefBc7ru73+KZ97H/j6mMVO0wXLhmiHHVAsozKqZcuYb2DUV453bcDMmRfi7nR4PutDghDoh7cVxwWnAuzueI++FglHJO53O7OFon3sPfbC+XHH+xakvYCJELHMkhhqXLjgrOxOikbmJn7UKvoGzzfTkveQ++Xg27ewhnIkB8pG1oHeQ+8dcVO/htGy4LOgbd9bfV/SXVUudOCqYuq7r7nO5+BISkOlEZIVNmnA69p2kxhmN8z0oRavQe50VFlHYuGvTtInEr7kc91DQwVQVeGcUCUFkgAlJbgFUXalhvQ44OrtURjvNyQq3MVeaa07GdNnI5+3gMxwBY4QeMCrAu1mKjnLraSYHGhUKNzwk2ryDOx8IK65z+SjrGrklM7p1E+4/ts2OrGt5qJGJZwQkr2l1tm9/h06LcSNNUIq0m17nNAV1SzU5u27M6DnT3utA9xxRV6yT58t23dyfBDdYHN9RWUbX0mlZ1OOx5VFKPSiJ1HYtRVLfJ6vWt1+ynyUt7Qvfi7oCvbvJBTSxVR+dDLixVayJqxJ7z0uv/rzT9bgehBKBPYGrTJL3Vkcs4WFmck+DSsS46gXSYDxGtDN6yLDADptpRS7WF02COMdlxomywGqzDPQzEQ02J/MrlxxKoEwvL2J2ZsEyhdneXtc0FbSLW3d2xHsFAa3Hleu+w252dL8odDzERD7Fcxc48dLNFzEDM1bvmZlb/EDmQ20DUu5vYqep175u+eXbGYTERD7FaPVgpVmqbFYOkWTetrf/LgrVuuhojw8xahJXEgs0WkcyJbTuuVfSh4WFf0wsVM9cIbUdhMQwFbsBUs4qNYsOSsUiIccONTpOehQIktCxIxRQhHR/lAZRvp8FErO205xevuyMAgQXiAbuoJkdebkhhlbE9WPZHwytojJ0N/7b+tg0n0IGrBjIZHvpkJGCCbJPmbFiWEKgSQUy//RpCGYtBKgi7UMG2AXWJYtbZo/qwoe7olg6rmm+Xjx48uJQOrxo/OKTlBB+fdlBBLhaWFiaSLv/MtX861a+XJfS7ZWuSiG81Mywa3ns1vjq3eBLDfwdiBPx6GBPNH4boINjKEXeTbeGiRiPnRIowp3Wy26DgKHZ6Wjj+gRkMCsgU4CwqGbLfWKe0bwStz05siRaODAEm+EeBBhskLRx0mKHhyHbP8swf4+2k/ZkZIURamp6gN9A8yvm0DeIas0MPyGxBPkOE6HDpjrxsgOnARbRY5hA5Qqpy1iFCVgxVZoPGLRUpciyVi7AukHink1gyMgS4wPPDPyzEUtYjNmuln9DWZo9OWpWa1sUqM6JZ1dDUtGilJdtkafbJ1lBKI3x5LpV6D2PiavV2jVksvtG4tS5oErtajreIkJmYVGTffV/CZAVFvAbUDTBBeJuwCmMETDyrvdlm6929e0SlqScCImPkf2fmfxhGNfP/Mzsqsv+eqteSlFNHheb1o1OTfxc1+ZJ1Zemxxu7YguVnqU02ur121xNIbzEwb74VSuIYN6Hk639JUSg0yO/u4/uti8QQg4nlsvOatqvWaVFVIj3+ypG5Vjm5//YXiSPPspzOPAohjO/BOOVrCDd/Fb48r8sKQ/58P2HNWNOqFotxztRDRegk9eLH+F6MI46IoSiGQTHXXa3SKB6VaCCSSKv1fB2NqZiZrcKOijhTschUpl5SDeh+NVp5R5H1SE7CiJDdndQPnQOgcVwlcWLBUf/8MhgdzBBbC9rvrnW/x7xK1rUnzfrz58YkjZOdS4XUttoP7z2IhBQfYl57yGJSFOHJEKCQ4sMQTyJ6choxeGkBRw9SfHAjG3oijCAe7KEi2PEHU5wYg4oWQmVoUdO01bIOM+h4cetXrTnlLSkN4kWHMHLRvGxca4jDHGwnPSCxAb9mDlkwJ0q3LqCwxRzkyeFFgfCHdKVEQ5lr9uf89Rmtamygw5znnHvFGCOJu/FK+KP3BNY1icOdo45zdLyyOxCoR+UunewctA+dF5ePbp28SqcdFxKPyal1/HACAkJY7Og5rJrtkIk/t57f46D3OAjGPGRzyJG9wAR7Czr3sA7jwO3mq9rrnRB6rSsHOvThgS5ngh0nc021WUZLvbvNoIzlaG7XvbvfP4dm8/peg/CXK2lKWnrbtq5bV9jdSVqy7aIzwxzXcXd3ZyDn1IrFxbw9YeqpTdsvbXw0gOMTGsk7MUZeObbLdKIljoNofoye/BTV6EBxqYK6/7+6d7u4NOfv/QDxPo2TT3I+mKi2h0wPJq+V469rNjpqPVyW7uE6ueA9l+++e8fuSnStVcIjjDwtUhZ0ezk3FSl829t5fIfJu971XMzDyQkbMdX79uRaXWdzdscK3xz3bOXG7nGibiCXC8VisVgsDC6E3WKM1+MDdpdMIoAkDCMWsesvougrnFVNBay5ZyBKvVPMvTgs5TAfcqLYE+PUw3sDfnfnrAS6UYlrT/q1ui0nxX1oO6y+sV5s290uehycHCP+//nXw1a8m81W0zBwFYHD4mqaDcN87EAJjeHzURayun/9a/uz6A/C/7zP+8B6qIk2mcSJB5aV7LjztZyE4VTo3OU+/nIhn5MDUrXmr5kPszv5RxUuyoCnpiXBzZ6Be41S87RGFs1bEvez5zVfpNgzqUQhA+tMFqWx1sY6T3AUOl5XSiHJI3fkj+yRLimFhGKlEbkqjpMH2Lq73w1rY3X3jtrbDt627QFghR8AWOE9ufPFRj1mwcZJ104aO9FQo3ap3fWxXs4p53RqobgTzknnxB3gdKKlo5IRl67s89bfzktXvktHQTTztZo7s2eeaoiKVOA2mm3FRD5HPajiEUR0r3vvenOKN6m817SVMkrhpAodTE82fX6y+QLiyR4JTqRgrWbwmYHjxIjJ535oMa3731SlSavfv8tSd3imK+Mf8MHX+zWc6mo31QBUi1eYgskICywJmfHZ2Wm1bGxoaE6AAw5IkLhcOTmsml11d9HF6wW7VJKRiYnZAKwVUqBqDMhYdnQ66sPX0W00/+9byVaz6hG53qZDGwoJ9AX05g5FoUYNjagRRRIQ2QtxiCzGdJVEYZqPbVLJypjbKvXB9eB8XFCYIqUF/V6uRxTbeS5oBK/Ao1fEY5s0ZCof2nZ6WA6U/WTuI6s8sdIVt+TDq3bHqRAC7WrMay5cMFTJJhncc73ejs+coqlkL0yejOt6os088RRSobntuOni5lBFkmyWjarf6zd5YJMDIQShCzTOeNvuekdqQMLUCZU3mMILKRxHp0vOncnDCwGPzruknQBXTjt8VPFH34/bZS8UA+rH4hbQ6gt0FEUFO++hZXnbeMM5thzbdSPM4TBmr/2+0b328JcaLw/y5W9igknv4fIe94FvWNGyYlL9+AFEyLparWpVE9bhNo3K1rWLg6D1DgPRjtJ2uRszXokOZQD0ksMHjvZJwrIxOAK+KKzFybEpTeFf2LCax5AjRtK/v1rySp/Zq3Pd9u/3087rQ5uGjXq4KKXq+f355yc+/WtlF1+vmhcHEzLY+/q71/2vG8x/DEuR1WGET2bhkeXJXuvbbXf5qF6NGidlvL9lWoMpmZkePT18Y2Z+aRzBgGNIFvN9ZxmHqTHShl4dkZ3xXPdmd2ZmHGxoJFxD9jrCkPS+iBHSFULYewcqQlQxZTK1gH4ng6ZOyF7dzooVOWKqd8YSnmjrRAlYKIFHtbQFoq1Bmznn7s4ZbLlb9x0SIiICyslsfIYlweO0qhAUJyeLooJBUNbe6OiwEJttVjMaGtULiq4U7exW6U8wFChxWeKA0VJ9caOzWiNVP8nKUe3Bdsz2VNuwgRdpRFEVYWHUw5xKScN2IKnJ1K8GYFGUZV2HhmAw2JC9O353b7cfKEx1RHpUPRBQG0QqF6NmvVWZcS+1Y2qyN0PP+IzKeG3/WgT6jUa34SAAcZtCgVACVPge9/uH8Xk3Z9S2Tdsdo0YlZaO0bRpUAalcAMmTuOhPbpvBs99X7+rdnRgwoIF3d31hNWiMkJWfQnFQMXyAec8p8Ew8pr3ulu4cb5vzDr1X6P3PVfvml8na+8bx+GP4RX8vVNYY6cnzwVvAMWFYveMnBnT/Z/6v7Tyfe1Xt732PCvoyzv9/DWJnZndm7kF/l5ngXZm1UGe+XkARasI/J6lkmqTSJFUZjgogVoKR+iJsund02sKZCF2AwV25u2vXnV6EIhXNyaAc+VDpkyhUNMUsng1w0RmqmM3AE4MU3mhCMvL5WuBKhFuISc9gknwe5xHNq71NX3Pxw3ZDYwRaB8EGXffQX+LdOfjU/i1HscLJDXcGvLv7+/uLIIZS4t6BrvsG7m6BYXwUAAkbFQYWMIOKiAKGJECIDAiIYQaG+UIQAxQgI8VcJpmxw5hGFBYc01WYnlXlXAKe4szsQZ77vf9/O50rM8PmZmUeojt+jl8mxg5IjW+xxt6oOAsYRNV7G2VZXIVPO3sj8V4hLyIuvO2M1O08ex15KmcuwsIHFMYZc92xZT36QbG8Z+5Clmpecv7or7yQChVfdpj+DKI+1NWzZdStlMvh3HqhSM8cDOaMWcf8N7pTyWhL8C3TtBiXEONYrQWr/bAaDFaTwcIncQYQjgzOkTnJZiQiRsRvpPG/1Y7uetI87QLGYR82lnhEB7fwxPWOHZAl9iRCmTQtkAim0bAJjNBoVYMemjDLC+iDPNUSW3hwUC6KJsXFmmjTcfVefI8jQdjE3+ujkq9MzlEcilaNwRgsshlqOaf9eEVBHkycAGigEWwgfJusD17dvXKrxThMYY9JyXlQuWKKnO24qGIKKh8OhE289ecYB/S9HfrvUv+D9bX3l7qvqDV/1TSe2veTcF/rU4U8aYsVPudkoL9uXN79laLstEFPpRRL3RFTUzQ6iostPXhwLKlJYXc6vmMkzUfi4vQxiJTYXm1ZJcugKjo83bEJP3Gigl9Hz2kiy+lG0VHFJjyDExWdbZXCmKJGBzbxJaAgeoSTFLDdfWGanW91DK4WtfgwuM8fK+JXJa8z8y/sLaFbgKKFHpWU529hv28Upx1sjuvQCBRJZvT8s+Ye2HmddFlltiqzhHWgwcgLH7gAEVmapEp6YZ/MZEyanPb+B/q4iv8nwixYUrOyoWkVdKEFLVCBGoxQHmQ3sxOXws6qWKP75kgoJyd+xe/nb0G0HvQ8dAbkFwNNLlQ+QOj6sX91ppmWALnlHnKi3m07r5vkAcj/OcyHmHdp9odd4WxtIKmGVNAXZWJcxoYbcJgx+yzjoJMOmnm/u7SddCmec1Yxt6/ENa/aBSgJ2J1m8QWFdAYEmDmu6wBnCtzlHJjQFiEI2RXZ/lYhgBCnzPnr02Q0xiKK3ds8oVQl1Hrcv83v8L5JJmSP/ru9rigPdNe1Po/186RpWgEZDUvIDs/DN1mxVqybFlzpQO4ysQ1zOloVCF5eTy3atXOYX8Wpi4IrATWtBszhJcCmW3Lr1hSv3XXrLfy3Nm+7xunItVrtOY+/aAlmfo6fhVTs7kGmnbqQNRtMPK49llMUrLta9/D9O+n1/Ul49SvGdqCHBJX7kxVqIVgPNVf3GnOYE6eb13rGgwcsGycbuPNgF87wNw2sQw7whpuVQmIAnQBGmfFVsPQCRlJDEFTIDBMSfNdvT0EpCPrqg/uaOLFONdhqMtk7K0nWLdY9UVMJBd++VCxcZd10vqfSUFMJxcE3Z+2gFmpYD3Wsi5rou221vQggQFU5+LBerQ/KgbVieETPSs++qyTFSRzimkliuWlSg8/VU6pxRCZoPGhE+Eu7wbtcuI9MxMfJeOd5IvcvevuMUfO49k9n0T7fwvkcXyktqxzux+LV6wC1dO5ye7tuJtkzMWW5x/n2afn89GszdYkHCe7iyc+PzxLzxSPnnaikPKzNY6foHVkZaoZN5rNRXHU3DU5HdP+oFuh1cwILAUSo4iIgaIXivrpbtEhIQncTrRHzfoO6w95uEfTb3yHwtobTNwikK3dLhpwRKlObuLeeTCS3m8wDLHveyTcEtw1jR6seHpiP07R8cD4qUU3hhPO3GcOxt056kvReusrma7DRa7wnrfxa+WUr3u5jeznu6TAmMoOMbKNgAnSjTQgxKKqoem1hnwQIt7tjcv9XyI/gkFN9N2IrzVaQEONNY1/4RrO/vYvcjY5e8yIWa34sVGYAi8EiaBRZulPHJHYoy1doFM09wpKkgfRNDkUK7ZRK1ldNkILhNjk5RbziICKiVY6LWXgbFhwWy1EU/ickoN+AhNi5W8m9JPs/hzu3tMhsl5kFJVla+FuSPAcwAWL6XJqdXhqfUmUYSYeiAD3pWaKTw80FoBhpIqQIiBCUn23CQwKcGxZGqQE+KbLvKEgPajwrvoap2yV2UAMTk8HR0uSYnos7Hyr45MhgeCOLNqfVa+OxUZQ57KB3hRlSwre1OQyAduOxmHs/j4unhc7XwKOHcuoghLDrdmxlgO0GhDQwRvPka2hKrcMFpxhwwxxsSYfugNlmZ6mZ65wU1TULx4mI2kCcXpBEZpnOVDa512SGFWGchnB3L17D6r/L6leCgrZLr03rhaXZ2Ng8txCnIPy/VE88rirtPz7S3crmA6KhV4W+KVRxbtudAz+OX1KvH+jS+gZUwvFDz7PpJy1QSK83VihIQGjzU19sT6VqKlVV4FJTOromRHTs6LxhN5Rys/0GaR420VF37Kgq0FGlLFEBj6qCHjsqj3dtKJc7a/PbulE7OrKAqHROemYEAAQQALNjABgQCEWDoUAkkGRpGsbqB2QCi8jgjIizaZYkMeWIQQbIAIwAAAAAAAAAAOMESAAnrM5er/u5xjyhYPFOYDow7wW0zU69dLZquTce/wUCIyzxicFioKZ0IWnH0QugQ8nK2LlJTv7ugBTlpBKdm5oc7m9WqW9WCif2Vvx5+BpJbHbKF9CFvyRn3Ni88yhhWA9olcQ4xCUHAwMJZddwi8BYpwBgmoQrWfwnkXvF32VedC7lz/al6oekIraEeop3XIPOg8DAEIHL3sanVjCzUt/buLQTlvSmffzpOxVpH16YO/XfhhCSxcyj9JfqDzKv5P/ncrV1cYWaEkJ93OagpI5Fzt+E8OmzPpDJ/GWQyGa0yAKDL78dKGeOMOi+w9cDLXEJT9GOH/thg6fVCQAKAoABCcTTkyrRdOjEdN51HpkAI1d7nd5GxKASxuhNgjQFxDnFVUhwjsgIzMgeVfQhKSf9gGFqCE5VIg3AKV92x0hOeTcwJrVgs73bQ1H74GiJ11JwsFpBxTvC0YEE0HsX8tAUwgbbdCZVPoLNWHQ99DLR3TiKt8n3UrcfoJesFVyf9Iy2qzBFkaFhZ+moYfth5vatgDS8UQieLIsQ+WwcohIPPP9+vIjKuuEvrS6yFFFRpYUFtvxO30izvCQkcn9Kg2RAEXgp9O9EEJcR1jkT84+odCCjIc1dtwHRPShEnzPB6NPojjIVs4ch7DdhTa4J6Nxhga8yKBC0IPTCTdBiBIK297yGpFaMFBDE+OhctvHKKeLw/wOlNFICISssagxRiGFDSspoZ3XdrKt1u8BDaRpoR40idcprqra2Qt/IgMYqxRWWEOVbOTZgD2kNKop6IETTEH8YivASXjcbRe62Ry+53YHQPi3xI3LbS0rTGfXxxJ+DEXQcXkwKBu5AoD+Q3AarRmrwYSpgAFRtymKnLxa8DoeAf5xWJydhmm95spLQTiasa557PTHcDXepfVR2LqxxVzWx7vRvcXoThVW9MDTSKa+s51pa6FqfXSV7iKSTuC49XCijlAySL0uXzGIH5pgoe3IJaPWZbUknWiJyQm88K2t2YS/X9aTVjbpv3gzJiql3MpxJucAS1+PeG/QWzb+mmvIkfzaGtEUUA0/KrFAA0PI6Q6DLkxV7IdJejQSo6y9avgifiVQBowab8RGvDUt0UMznunxnUjra0A6dpk0pLpIF8raCPKT2i3jHC080k14RI9IbeW0cvTDg9u103YFto4LRrZp62KKgGQtsQ89BN2KUIBwW4QI9SxzSLl1Y7kt+6BHQ5A6EnwmJi09ZCHZsvnbmowFYNy3eZYZDR+wQJzgJlOjiz6Z5l3lDimmzTY/llGqH2AgIQghJj7X2FTXBF8f6WRYWxWs2nWsWzJTG38kG7vpouq6jwH9duzwPbIMdaNsm5Bm9Pt2qE8kl+aXMxO4nE67WIkHjLDHmsdIBe7W12vle5A+9+sBnQJ41IGYkzBlymKwhDpQ8V20KykqBvrJtG+K3p1izdixQBLm2AK4RlFV2pPsf8xgxQgdD0X0glgrXJUdTsRYUixRzMq/7K7XGxwEaBBB8ubzhgQqhIBBuQc0pa8fOcFw7wajkFwxE9MqdRDt/b0p9tIpXpOwJW0vkP+9bQWRO9ylxdGaWKCP4TgLvC3reKcUcThyCehGZ1wlZYd3fBD7znRL4jFZ5ocFZGT/1vBydBsRHhhgu4hv0BhJaL4T/LcegkvyGczB7nkPbi9AhAMREtz+EEj4n50JB4EIFz2b1AIhwyNjfPTdFylDXEdOia8sYC0ac6yOChi3hqQVWyQVlGxZWbw8xb/WLynIPCzHvJA+CHj2hOfbSWCjGjMfAgiFA5YJtnKdiZpckimbGYLWAGDYF0NQ+3oXM5q66s2yIfFMBc46TvLq+52ykxPKYQ249+Ednvxh3jZTr3CKazWtuP2bSHWpOyppYvjEtkdY7PpzaL/wUZk2PtfWmABA2zJJeNaGY4lheFqcJP7eFCeENvTr/aK0A40uGCQSy0bAFF/iPk1Q7m47pTUSCMOVVuhoUzMykY+eD2LKTqWlrtpTOrkCwYlZF1U3Quoqu0z9bSeGEd/oV9TQFWk1BA1NOzuVcfNHXm9ZxVzdPCjZ7w4cXyqp7v2Z1cyJ1i7L6DgyVQfiRRre/5Rh+iXY37VBADcNPGQ4wimb8iB/7L+GHYpSdpXKkb2Cit1Uw0xUz8K/xP+rh7r2DLVPx2KWl8BWOr5DumVQSJX4v7FA9pkV4lfJkh5zxcp/nWammCZZGgTzD7Ke7je4hky0xhjgVbmU6zs8uRmKnRLuQvUV/J3dxYHVsrqKG1DNER/86GQV24LJAtBs5fX6SedLejgeC05DqzPFUyiuYBF8iA4MR37gVWPMyA9he/fbj+VdoWSJ820pleVnpe0nvFyhrqP6JR+fkcMyyol/HtNGSYRZdXMjDEETtNii3maAGI/ERbzAX54lvQZ9ZV2VomQmfbazIZybBqsYeN/AueIQ09iDuBU24RH04RbVMnJSMPcBM//zn43HGqulzJrHG9QL4tWvqKqClq0CLRdZhMk5vMoN7RRClwCoiNX2+ThT5UzXToWH4R57eyZmovp5ipkeGam34/VXKaJLLFLG17XDC9c29jG+3iwE6lSzMdxtLd9mU3bV+pYmRFHReVVxRLjEvKUdLJ1Bx5lGqpd2XWDE9zbZAJINrcN4ClXUvG9/GC65cSrxZW49uvRDtEE7LrGSmm9FTscl2L1+rv8P2HTABQyvfRWlo598t7GLtNXvdgQ1jkcF7WfoSJcErsnPy2Io8x2aXdUKMuNxObV9BJfZ3M/1utrABKwIPQ5klDU7mQ4nWpmakzP4Fad2Ytqjj8npPFpn5m127Tr5WqkKqaaKMZBttuH7+B/Wb4Ib1qjr0wNakotDPkDyeKmbo5OAvqNZHv4dVsTQNCSnmiX3Hz2J74OqabIRqyzfe2u4cbXDKCLcnGMJkWV43T8qafGLYnei0IRJXxh7YIXV21SVw5DwSsppte60YX83zE4Zo6yNXoBK0kldc1jb7twMfUZjbfY4Q41XD2CI6OwNYzYTEDaKr13r89oZkdIm5TS71Dc8ni2d5jkYKG5fSgFIjzo/zMRbJ9DMk4qUR8KKBnxJfxNLR+eC1HNP5rD1GxfAzwODMbOrdbz+Zt67mPuq3IG7PZ/zpUdvYzGej2p9dvdP7CmeulBr0mliBdv0vWzXjNa1ezkq/zp2tTDQfWH13qoDuBbNivaIEwSZ/P+hIZuleiETpdpgKf8BMCoZkACv66wOhvEv47BiYvEtUG51l9xUbXfb/wfY4RaB3vuu/5IInkO0+sMt00BtEhL60qPBqqzCwnp48in/p1qfCESEwwL3IdSLbkoT3NOLVnuWmzIhqbqoSbaPRMNHhUdUy7CinDaesIsNdsAtvcCz3rbELSIslcf1gFzzm16h8vqg6F+YyHVDPagShE1vbn8qpTUd/4lgSuGCLnz11/JVl/nymqA46uc7eR6UoHJGZMn/P4Vp18wCBcF92w5vh5d6ye1yKPfTnxS+8A3hAw4mJBULOZxF3O1d0YiIOVIXmCXRNCO/YXHqu41vw1QX4Ipa7djn/bx8dxcLH1i/1g2ON/BS8JAABILrHtOXOVhrLgeiaUYvuHqsNzsshs3Z64xVyYbzz+dzZM5AleXHpSsj16ODXEihM8aFoes+auHcusgzskYw8yhFQ0di7qv4RqHMywbyIh7OOXTOTiu/WlrAnngmLWT/g2Y7zHIy1+svR3VJanQpdFOgapHPfg2m7FlQpC4siCxi2dSoKOqs2ezh6RLMSevQJWLiBxxbXTeW6HLbebgIlg6hhz64MYOEtG6/QtfAUUiMRB1Knc2K4P5decAa9f/seL0N8FFc/FAzgP7OfNyzugh1MGnHEanZ1XUALt0nLu5ZIgFcsZx+WKQGI16VM4jVLd14+ODhgEfhaXITTC5g8mMeyYE87uUNgGogq3mFuuhBxbH77AE9TXEJOBCCU3B3xf7CpBjMkxbeYp//wHWPUjvdxz3WAETA2gB6ALA/Iv5yjrulWvN+N3ooH5WTOy7TORIvvuE+Q2DA0ciINmKCX2OeMO/tKrzIykq6AN88NCIIXSVmyo4zW2zBfNx6bZx6Ch1zTsK14r7gu2U6NtndWTEty2U71rAPq3UVdpsPz6wRJZQXsTNLHqamQHyyGZ/aTi8Gzi70nzAZhgTODPo7mN0f0rHpsga+bVOavGCGDT4FJfuYeZb/Zz19YgYHN3XSc/IGlrUxOgMvPIBFvu3x0jNsLGj/M/8cb6jPMT4zJVR4fXnlG/zaToN6jLOR5kLfBUgCRtm7cJ2rD1uUzzhh7g/LjC4nNMn2/JgnushqRkB61hS0jOd/c7UqO+7wm48TiZKwQhSb4LEE9r0TcC4seIhOOMvoSx+g2Y0gHcnjwrEi3mMq5k2BMF6YWzc+VGYjjRIV/oTeOXhbaczTKKWGmC1Zv7wNSEBcWX50o04ms1v9N8P+qr2miKEI8D203MNFba0b8jAoOGoHSPLSQL9BFDjc4EY9y7eRLj4lHQjFZKCT4xYjVC9MyBtw+OUxFjijNR0p/Drvxwn+mtZ4ojiHQ61fb2EwqAL9nvIGEbgZecDzdRhdW1/JKvfPV2cgHc8nVlwkbRkmiT9f2O6zpjWURivsBcSdA9ZHfdY+ssahTHyryXZPHUEtz3g+ydMe0IlwArbIy7pXk9wSVuZ0ZkfbdAvPA8tmbry9jS0nGsjXeC9HT+jI7+0ZacGOxvbs4ftBHC56e9j2mbi9CV1DFTNdRqXu2Nj6Z6qD1fIC5l9c+uCXl+seqe4wjtXuViv0aGh1P3rB3GEI6z9A7Dom80+GhBaMvfYaFANfdmaH88fHsCTgwhey/2HOrGPft/f1DLUsF9vkYDXUJmZWVQHqn9C38zvlLno4qHnqEt24Ro5XIEViMCehh/YrJdHkNEiteCX1eDipABxZOVz6ydwEPszKyTVVXyHFn5FIaQZJ/R4I8XRCHQbpe0qVs8B5wmNr8+XBkRXJWfz8i4eqLiICHSTpYTep4xdYCnNPi6ukGZgUgZBRzuRi1oNdDPj7WYxwczEyQIbFdPQgxKDM79GxlaY6nLKohh5RxOwoiXeRfMZv+jMLeFQpRbBTASl/lj8bzNPjAzZeuUMMSaFWeaVk9V+l4Lo6PRIWwSMsW76V0lLpKb2bOatfFgtzoDIU8Du8Av+i3HFlDSrOTkNBFUYddd1b2pomVC9TByXlRFZGuZLF9Hl//Hnr55Sva2eo5sIIbSbNC9V62dL/MSECKGfy6kCkr/bHueqm6XJEXm+yqlAfUb0wfpGGlAWZ3J3TMwjBrPhzMEaXlKMnxeWhc0c+xeCMK0XAR5XkR5erjYX0oidDa43GsflLgchDo+7MC2M2G6umNZBzMVUPrhez6XgvNgkYpmcJBtvDIjusqoIkdwgKjsBchl3fhO3N8R1VK7dggVf+usthNDR22pVuMuJllLOGLmNpkuESSsOenYDiTBhww8JnbnKf1gEwX3kdyTDxMTj1rdcMF0ETfuASH9sOn38TaYUSy7uwZ8JzFywZOltHKw+ZcCVl9kv8iIN/fMzKeiJdorholGX4ioPLPpPZ7ux7AHKC/g0YSqVmjZT55S1un0ronDY4PKrNUVkyBhbL3UrCnSxACN7yZ9dcHpXGoFpb9tPMuRtlCbNIzXjvIiFXtn8VNILpK//GQ9qZd7giUznfqtjNCbrY+YI0AxelhA/UgTDASOyaphFKhIg+3zEljoMZ5JIOhlZSU2PGVEZG5rrB1RPXkp0A24zoxUuL2+IOf7rGyGAFB2XCeBZJDPJuHMQQsZnTPg0886l33IFPqlxLmholJLo+A7pCKEYy1gweHNrnDHAXQ75KCtZDMCqfbPU+RPjMMl8h/pXElTss9n51Uu3E4pJCL8ZmkZGEA+XG3mloBjOiLqYjhhSXc67HTyPUVSkU8pZGgrmkiIks5sFZnalhWCyT1Ck0pWHvgRApfaYbrQunryi+ZKn3eoQI28I4lqQ4YmKQINN22vnPYDhE6AN/Mg0jdLKNQ8hhW54wUf2/7WAxxciRPNBXX0HU+N8sCxt6mxWDm+VPFX242pxUGgoY4TaP/yCpqTHTKwrbN4wlIWXFy5jGkC2eCvne4SX9FDEs422F6lEctB6yYIA3f9QZuGubz1BZkdr5VtMBQNH/FFNmq550KTrFh+Mq8TESkhiUVuZJPOWWBqjwr+rMcRpA30CclhsJ1Xy1fovi1M0kvwhIYu4JYLDFQmEyJx6mTeI2Xt90Rw5cl1GNukiXmxTLyRXfixDnhvgUZcJlUoAi54/6jpE4IdwwzQPr6WZVbk3IKWBj0ZcPQ96RSVJukDAQ+8Irh8Lc/+zw6XQluokFIFmHpLgsuAj5JyVcRypSTUU8+eligvvPhmtj8VjrVTbDvpK8MalPOxLWzaquPLg1+EdjY0YwkyEL+4n769CGTDtElZFSSy82UJJFm4lnlRRAe/a4YHDBhDPDbWW2j5HTrWcitJdVyhBD1+ITeH0XUVvMLu94CAvLEl4GaDTh6HnafhGIEoeINw7er0WF9T2RIO3YuB70Ty8nCR+EgESbeSGtNPMnLNJWJbYoDp7bDm7nPEMXJYf7/jQwUOUa8JulixSuDMc6xZ5uojDQzEMD207nCTRencvSmqLIHHkPmt+dyu0KKHsnQEkSy2wfAE6Wzq4WC5OQGJTukl7wQVOaQZyef0RfXtRFmM85pmXDdKiMkBAXd35YZLeQb7NjCXgdBu9XYtgzyJw2PV5lBhf/K4oXGZXVW59rJZogk0LGMo72ZQPWipguSDHDghZk1w5jg0E20Muo7A/Hg88PXIeUl9iCmkRIMDvK04tzzqHbZREioF1M1c+2TjyB3cpfJ5bJPRLAlN+xDwbuKPjm92vbFom5t5YV9Kz16C//u/N9t/HoVxBZuDok7F79+4WxMvhzxc4drvFmKMI+Wm5hlfQf/ro6RlY/VS+M079Vxclp/WA9aSqwNZmOMfO8knZmDCKNwJQUc9jEhm6YzrGc1T23qEVIzXdN75W+RLeVyLQ2IRnietwExN9Vk6SacmM1wk0iVjb0A9Axq4G4f0m7to4uR0sP7ac8M+GN8+fwfQYwEv25OT0DHVJrJW6Ha68S7qWBWBcBH/WJCokdwPSHErS2BMyhsHtzKDisTabpsTr13Dmu2KPQ1FYsfIxRxsizS5maKLJ1+fi3t31GZ/H/t5hZpCuzPAqpBRpK/RGlQ9dAnZFd39YL/A1J7c2KA9G/i232rFJbmalYswjjOqZNupgy03X/har67bo49lyp/nfbpFMewHlIoLX0nzXDqkqaKCivOevQS8wAYpIrxSPX2s84lmolp5pK6/P2L+rN+ziQHffW7GJhKtGRE1y7LXj4vYyDpzT83ie0Qf8RIgPHxWOZQkZTFDbPrta6LFQJsuhAqQAwHu/5DCaoUa43xVTZU6wJygusW9P9rHMeBDg7k9OOP7YLR19jFa/OIUqakd8pqOn1dx6NA+gpYPAoUERRNcZo5O5xUFDUhVnYPhqhBv5x/hjUs/UjPCbpVpa0KCecEvoxtIBXP31B7wrLlVG2XQI93GjojDGP47AUqr7gYRRQMRZI2GfH3yuBvxncJgbBluZKPJZBbQ+Hps0xhlACFDf5k2ohMr4ZZWaaxgzWQ5YIGi57h6/P53UOB+jiUYy2VGwVs/tcoPBZbC9++mB0865WxiiOmU8ZOQsUS+IKyQyGwW5Keq7dQh1Od9Ugv+IVbtewAezcofonoth5n2SGApcE8O5SP2sOz4yR5ZOUlBdMWAGHpw453ZCoDCjMkcOwfdsyW172GIHQm2BhWggoZss390PMnuU6s9CJA1JthWxWRICxADObblGRw6+WlvpXeCpl889od7y9dbTTDpLmfIdedGKH4Rlag0VEnK+557dzPR/w62PyTwDNa4+fZKNxz2bKebI0h3ZfhLPX9NFQnzUCH1Kh0MHDwR67gxAURzh1F/LHYx6yOfL8EscIaBB3Hlgxv8ylmceMvrl6dOqi0i901wxb/bii1SvJ9GqDsscKGFewXVw2sQDFEZUiAnl/NtXAUY5V5tNaxoA1J47YWxtz1y0s0bOiqQmdvo7KmknitEipQZpZk1q6zZMJoZ5wn6XHKKYOo574mDgcPKHhxE3coycvMSI2ZGoqHRP20ZQAaWFvlq4qq+NeRv2pj3kRgY3XPIhL3mobdfmydEiBvL7w6GF+frPlVa2g8QjATYbf6kX3AcxSwq4fquL1xzPNO0joSNXBxUA9eSityLmFkJcUxgBVrjArCUjImiHnFolfWilpQ0YVU9k+oHYLT0vPiYvYBQHVcj9GabjcIEjpdvz5mVhcTnCoRG9RHnzvdlXeZHvTu+QM+fSIl/TStrXlmyb7IT5eyZYaimZWYM+LjWeWw+9MSl6hOCfp4ViWMElurrfoPnKY8nSSR3REcoWPbdAwjn7QDNe/y6NXE2o/c2E0M8RAP1mGZ3GVg3PusNihlUXSX6RhY6P5oGV00nMxxdUvdmrwmhUqA+tfiaPKrE6byAHbcmUuM11lWHKDjXmd68IBALVxfjkl2Yhiq9LZsZZOShRjB9WyZQ8KYPc6YaUb47JSdnQsJunNx4u3NxD1VUXIjtzcuu73tzdgqCEQcch8Wn1vCH6FmF0U/D9F6kiWxrMNEcptqKvTPG9ZSLr+qXYC3xe8S8NoWi6P7ecqdBEQKR17tHlJzUdd/jU271ZCf4n2T0GedZ17w6K0tNDAQFNbMx9x6a9KN/XH+9zMZpXIcTZuEBr3vxZzA7ls2iaaKthRK5yLVv2l31B0ukhd+Aj8PT5SemeH4CblIKmuchvsWyW6nw2huNwn9yvp73iIJL3G821MyCSKgZxGUEHC2BGkO8hjOSnGmPKGza4FjJWHSK/xBX8ufh1ZuzYLMWboLlb4eU/93wk9fvzUPwILqriwOUC857ob70jq0lPfgdyiLoLw4y6Byj46MzTKyCv4CEFHn5iYsvT0TFQ91cGHy9iCNDj3J471dKRe1KzlHPB0Rmyjm3fqbwSpPzYqC8NLE/r1LV22BqssTo23i8FqV5xGQEya16QspYy2J6fTkZXpbe30/8LzmmCQZN3ya3FfK+2270/lk42meyF8itcbdh6WL8xOAgL47zSFVk+iCc+ASnRXP2jkP1oLKAFYFqSFyoLdATbwxWDy0ajgZUxTb4AWY+vqUw3aIeWewCvACqp3ZwvCY8qDZ1Wu+Y4BHjeDyGXpG4oP56rA2DT6c/biBrstVv9022oB4047TEYYiYsKzdVNQZgCOEyEQ9fT7u/a7xZ3qlianbNqzn1vQxn8c28SJxZAfXYx4IjpilwZdvIj+hP2AO+G8dTDLqXj9332jW5HKyrLReqPagdoWlf886zlrXkArcRcyhUKCkFjMGmG0+LQIEtT2xnrVpiwiFweIHlb9Wwyt8tirHjf2e0wwg8lpfpK3yHwzr85uvWqaY3Tara8rvGIfodBIhjrRqykT+f394V5vECewonG44YJOk/pCI/ToFCzkkNn2Du44GD/Aj3Ka+w8CfnDyyisuQV+YUgw4K8LKM8QRJOC12Pda6uCYttv8/Wr2PzPvoSfDY/eUEr9uHaoB+DQSRHVqe/r6aMjUVKzSxemZkniI0uLY77gsvT6xM68y9OOy2PPVFdQ3RlYEwtnd4bf817nFrzsmkuvsrnNYWCRUx4HWAcn4TJpCE5Bonfim7hh+kcloN2L0qqJd4qhONhJRgzpbvRKza9hr+za/OCbh3VpoDBaSQKNNEwoiuDnvqNMQbqLbCznlAQQ/jepTFGuUZqbTkOojXltqpt4J9WE+4R2WBLm2IjLHPUdbxYgPXsawWBJJM20tm4F4QQn2pz1C2Qzi6Hi3SPkRqQ+0oQxsoGHElQ4NEC71nNcuikkg9OqaRWYXItXMoSqqNLQxBv8sY7a6wUy+Hy/C3CzNB2Fw5qQCZaGApLqHAkBiVIYr3ViEJCjNqimt2ROgJgXhg66yBqv/YVy7aagmfzOKF4LtZ0jBzYZVNudmCNb8ZJGPu30aeUQgWMybWkZrLUdZtECgq/RrAgl9V8BbX7UiweVTpjDp0aog1zhxCV3eWyiJxNk6RzOUrG1FeAR9P3rL1kymIKVdql30Qzly83x4IgAAcs7/jb503Qsi1pi0cqwOk/9ncXoRX5MneA5UmnOA1/wdfD/qIq/ixaPsg4Haqg7fdtpYVJOi7CZFX14mCJ29iEF5MFIoNh1fQdBBhRl/fjgNetA8ozI2Jhc7jX2gPDuvo2tS8vlrivyEHJAHwhwPH9yksILlzvJDp6MA9uFnvadlK3MLlg76uljqKzbtdV9tA3nH/JhrmrEM2dEC80UU8ORaHf/meyv0QBEqiDpQ9rwd0WDvIZVOQwzVpN229LqT0nCTHEn8OknPQ5DKXP8OE261G1Z2E9HTG4dLSbgAHAsjMvCY6e+PCrIoWovVSjKDmipkIKWwggvdTAgV54ouX0fNKx57/INl1LWdwpKADbtIxZhbCW0l6FZT0c78qxIwugfO/IddI8sF4KuUkHsaoObAjNcvHZLJYMuLlKhT0gYRs8Uf6KjDeB9QFYYspN+4+KL2EyfPY2DlvetLJWYggAcneEONdlLKUYlC0I/XXlhW50k6L8AM5IkVQalIkaVKs4hf0c2Kk+/L9r9QhLpxTzRIGQzHH+w4V1azEW94AAplBW2o58nq5wlL53gHKa1FIJLoKM7XUBekqbDG7mdEMNsBHjUsX768JNPbccfIFSfv77l16M/B1yKELMUIji7Mf/cdn6HIKxIADm9yMRYCJjSaCw7HvQGrHn0Foaaqvp4tlPKAyW5LNa3SOmVrEiSDfxyTilv5SBgc6HqouMtKqnGtCcnMVqdYSgAFjkCxn/w3CB8X0Pfahqhb4HnKEvcgYZZ8izT54CMiPFLeXB/XROE7pxrOTBpzRsxBzsikMXkFoUoQKtFrG8lniVbniaRYk8fcsmGlJ5Hb1GJ+9Z3+sunVlT9TQ1SvgUbLtbLbN6GrvSZe8j94RK93n8t+Ksidh7bCfKZacNW5TBGQxnndNe/yVUaHZYVSN8cQWYjrjSNIzHcMxv4CSL4jT511zSXSYSAFKCc0oLmijFZy/JX0P1fmBpLfIJlzvonhW0mNxDdTBBW0L26czA+d2m86FicsMkv87nbpWxjQtqGLWKNEX0sTtwPfwoguJ2DJ20L4oeo57uD+3nd9rbvS0+CmsAFWCRiosCncSJuLZaQWhaZQoOW68uMujKxo8lnXsM3IABfi6KmHJP/uDIiDK+bxdaJtV9ZDzzb9KlhOQjVIRRfpLv77r2lYsi5/EnAzuTbOm/qg8btIYVLFIj6eV2aUPX6Q0iO+e5S7RIWWCH0HZormv8m/RFyuPjYErAmTo30IDRWkhws7smAW5CSPi+jkH1EdCBwWkcWRDI4oxWJBA3SEVHBDE+7at209NYFCBUqrUhDutBcKJMQEHigWYGQKFRT3LOGnxXfXeXrhBWIqB3DKCRGcx0XaeW4JQCY6e8SxX3Uy0C3HVqmaoVD5jP1i0sdtoEIc4feUrHnaTmFohz6//e1WGZ9TFuTNJc34qdN+E+aB/pIWUWIDtEaq26VQSxPKSb8L8tQcxiyE1gbaoIDIQnnFesprO8DIOG3rLZkMjncTV5po0pz5z+77hFsFR3I7AUE4zhiLfHdFh+hO7rJhqL/C1wRJQztTgIsUUJv3/W+EH9Jb62pO2PXD0RX3Zm5FZeVfoWdrYK7+6y9XjH8JDjcw39JgYb5c2leslM4Zw+ZFRfua+SE7qySslR/IIc1HU5nFVagL9TTnTYavGwyd9iwcbg3pa56IT32S4D/DUCgTUWwioxGsmkwCgjZwgazFuaRtQKF88ssXGcEW7zECrwXsVwBQzdIh9HkxFo6P6yv4gvSSkg3jcEOMRZwHteCNoatl4CVbTq7yH1UXCUvdHwnoDXeCKrln9HUk8j80zAbr1rUFFyoQQHzuDuLo237M0jAY3mo3HRULeEv4o9gIhzyUileiwYQJg8OiMSPUbykKidGjHSNtoYXn8NNF5yLLJYxDpWfAix59kzIJxAQlwuEtEvnQu5AXKVo7OS3fT9Q4McIfHl8iN6UJlMZ4AlwX3oeLZ5dWx0R5QzxKMDsQ4DTY2g8SLqSAbia8YlLf4K0JZq6qAX8kcwzWtw84h7rJkSs3IGh28syITIMZt0WX4HCGTflHi0TX6/BJCO7/zUuRJ90KC9AKarUsqgCXcApNB4QH7HXwbptQrKXEm2fNBwaQbJFE95mvokILiMauTor1xt2vvKw2KoqeXfXWDFJpPa+cyKZVCd6IBoV9m+QodD9bEdFGFsYXUZ1L0A2SyJDJbrjg2k8CTKAmG1xcJcur2aNNSQ+yCrcAczyxijF+O7qSS3Rk6i3/lMmIdwekjeYc0XsIU4q+CL2OexdoughDvvx9nvfWHDLZSM8xeFNOoqNEYMoP+uyLkv9Tn6K8ayKciF/ZK2Ngqz+jGhXK7kK90oT1GIHSN2tJ1brmK5iIgBMiSTfC5zQbxPCWHk6BKywrHIi2jXmZx67/kTZKREejRO/fR0NhPmAjmiGUsTWyBxPh9XM5zJOyEsITYBOrsa8RFF5KD48DCN25UpgR/Pva7UrWsLFfm7/LamMaaWbTiu9KcWvoHexUDAE9W9rgawZX4bUjLdImQ9H4HoPXC+FhVuGfMHT0GzO3kYT2AueMU5u7XgAZtzIsAkPtfm80Clc+oU8uQqroTDyq2rwlIn4fMHNj+s/RLp68bj09ZX1y7mydc/pqOgcp92YqOFZy+gfD+p3PwAzgo/P21mC5C2U5A5XrAbB3ZzD/vf0IMGqsXWoJHoLpbjIFvaBNJ5Dw0ySw6KX1xoe2BrMZ/TyV0Nj7yoNnt6SomZr58pShyWsQgt6Agj4rYIUteAO6wQCfZ8+5Qc9fytvdP5a7e/+XJEuCXGlLFzfRD9y9podXKgWLlRp8NUd153UI+we08a2s+27g8q3668CQJl8AY5yOAgFpHUb4Vb/qLUTBCXFOFiMI64Nw4H7LDfce4qXd4lvjoKN6kjucIBSRd66yzCbLdWNW2gf9RaOhcVxohxiBKFIZt9mknSF+M9E0eNRsKWz7XC8W0SbBlghbhd5RkbKsXd5ryKwgA9lfvhE3l4KdLEvYSw0D8ovooA5rVBUgMJRNuzfdm5UpO0b4WjklpFiOEymAMzRYD1epGwiRbjfGZfgAXg13LKHu0ZS3dL7G+W1dqjUXDyhsETVkWeNKVOzIJCYwBnlM1Ft59Z42Ff3xsuTq+kGh6HReJHcO4nG2UVxV2V0Z5zE6LryYdNcR8wwQpsrrWUeVXsXe/BH/opdgRkQYSQl02c4diH7WG+CbCYaY4RsG/Y4fxLuP3Ertin53vVwTBVvyEGCjQ8IIBbgWKqPW1kYxEXCEQ1JmY7Ybq5FVp0DdNNlpnCIwZzsV7YOcKb0YPKWi2q44RmcaVTjnpD7tny/CqQ6tGWaXkJx6py4x8FRCKkT8E1ET6OgzcspsKGS+RCwGYGnpy017nVxhwqJWQCU6MoWZRLyaIEcnHJIeAg68cTHvHpOFMx0Xsx6ckTW5huumd99RyHaCpPgAKtwMFNpcCsPdwZS3rhLM9FoHb8MueNTiHDoxTrVVqKFyJ26/A8o/jpxgLYr37w04+EQkBL9xdRbKeDiHGqikK+m/EWCh+dOl62TqCA4Gqwkz3izomEn4YltlO9HQwx5zjqSclHadtymSOFMOyT1a4q7uXnircsViiExJcYMeRRSVIAQBx4H3nvcD2hKjAtpaupNwGgx9j/XFJ+StX27tu7dS1sj7gCfk+hVKhVkC0BYgiLV9yopC/kkTiM2GHLeu1KvhZ3WiYRpIgdfdjXAtT0vlBSOZ3wIgRjMOkk6IdYxpherqgMsbbO5ACEvNt0HmtLJQPxykPyj6BSHfFNOZrKlJsiqtNnBc9OGga3curx3ovJKJpQZiA1wIsc0hKC+Pf6/S0RH41EmNRivQWKejpmYql7SPEfYZfUvPZ8fxwxvVw9cvb6/EbwlyvfysEccqzceY6fWeNnAr/EIMxDZrOTPux6g0SQkUAuOganVpxghK/8GOQuqiIAIfo7r/6M0Wg4c5lWNAyJOQJ7UKU2smoZ90Z1xEQHNLVLT5xfxCv7vX7KAH4VsKinKyG0P/di2OEacAOK2CLj48QdIurwIXpCgMcavGeJ6i4F83XBPDrKs2ns71lWEz+xWzY8GixMIf/ZRrEEg0JFA/wmy8+/W4N89QRqs9WEUbmvJU8+sVp89DvYOg6IfdYETi8Asy9LGMC92SahBKnBSNpNopBztnie2nv7ZotuyVEUDOSnvzKczcFyUvLpG86CAGjwRpG8ibQNIH1qJPYfpmb/xGwLVVCScp2gB6kvN0XbRbDig7M9g4wHLJlXueFx88Q0phx56YaaeKgSFYT8UKqF7/l9qLTK3VpfbByonCLbZReF+Yef7YQ1khsN6jNDk5yrBHPrDCWUcXZcFsLKSRl0obFNh8i4uRlmt5GTszZDsOfOT905fkyLQ4XiICOuNgZvigq8EH2usOlzWWY8XFhJob/Isj2CwqScvn8JigbNbj+/pYWc0Y9Ig7XCAWmtNufNBNOu7TDX7M5eZD6FBunqi6gPgTnNqnx+WWVGzJ2L6hUuXPU9nTjp816dfg4JRNV6xox8oaPaAHfUm9eadTh98+8BqUTZIZQ4SngGM9KcYFn6SiYf4sHA8dvsjPETl9MtO5Igq+CKaN6rBXmAxqmqQJ9iPcKxyoNEznddVRqn7cIAO7XRp2cxS1Qs5C4AtuhN57vi9xBRJa2Ov2+6ytqMNHqiODA59XLaX2EoWebfFOCslOnKJSRTwy279nC86gI5rRxD0MGcYmNXzzS1rSNa/CQh++n1rjSm47TzXRk2L0bVzZWgWb8JBR4YE6DLP8haL28jhIrK0YEhxqBNcQ9ouEMg2KxJhSsNxUdSmTWKJwydj81xCPHTdxuHSBBd8JEJ+BGPOkNsopwm6u+h2oTkUmcooM3jmznjYFreyDioBGELb4R0waD0hGSXgx/mOhcUO7BEkQLA144u6JhsAjtKtKso4yCPnqJf5DDN2ZesaVjZnd4u6sY7K8u5Jf/oqil/L5foR7hGSjlVAoTdNgr1a2PzFq1NOFepWXBbJ2fet4FYL6KkHek0KNtf4WbjG1QDQ46+GJ+H9pn5KvBGD2Z8JniAzTb8xquJ1ag+bp98Zw38gca3ceJwUutDIVxPPD1r9VL5ooVMG+PS8ffTofJfRHh8gath/O+u7tJiO/FQmaBVyNK5Jow97UFIx+bvYa6ezNQ1UiJqu4p1go38EeHbsGl39ouISLMXWofcMaoeaHbaZmZ5EHO8MkhY8cTDR4GfUtDqHRSSrUIbA3Dkmn3StgDzn9IivoBC3D2UHYiFXVwBtTEjplCW8Mhvl1wpbRzv4gg1R6DE/PT+uGipZDT2tJjLCtEqqBcdi2A3g9wQXJt2+ajTeT0PgehwSPu8Tp+gD71s6gzwjIWh93MphKWO/tSwOn6a0XJA9znVeINLZpFbmRBlkKsDkzgzYNNLEcd5xNAZtvQ7HpTYrNg60DObvXcnDMHX3jMW746ScRcpdxAXEhmPbdwfRb1/TC1cbZNzezQ3U8rEn41Nx75SQhvHMOPij32WOkB0UC/goKEflh9GVPrLNjLA6puMzmzGSvkXKXjiFBwkbxEjcH/p4gAsH/xs78Q1WiNTfDi5+u5O1zSyr+2ARz4tO3r3SXcE6FbQiARaxRpEe6llDaAUxjDWnUwOBtbKMPAEWmx/fbX89uwhSsj6ms0Pu+Zu0SwKKccAXGjHK64BFL+jrfjf5yw1nB41A6T+Ez4NIbCqfPd2dYc1SvHgMwB+Yhex5nr+vV8V8ebt4wZ2movbsk+q17UL7IjWEVLANSrJk7+r63/yg+cTNZIJBi+0mhUdOpw+Fx/KhoDY6U1AUhxS8PVcUzGrqjXyKCwpDpRLFDXrv6fa2RlbDCa6UYJ+GXTXNcowIp+J6UcoX9435Eu42o+wGpJLPJ4P+thiqLtQfTlFg1LIs84w6vKt9NJe47gGli9J84Pq91BOVnw/0qUL257yhsXY6c5Xra0cT0BSa+bd52GcOwOfUzj6RpN6yznAYtIr+dDGpgrDK3nWVLOJD35VY4um/NexuTjVuiaPuDqBPrUOHuGRBY+ujZMboGCHUdVg8IjThgjdem1haWuLsssBuq1z2IoByoTYz5wMUjKnbI1DM78ODCdewbl+JT4w1CCEp0bKs3CV6bo6cnaosNvs1N23CBJQqIyA0jigFSZszfkmPtWH89J8ZrQtpT+FnmR0KD9iyGoxLriDEuI4CwmHj86a5wVjKmhGhieQu3upsE8KcQg5RnNNSVH5+BTheLoezswFoyym4QHB4P6k/9Z3yaU1nF7LypEFZ1kQ3D7GnPtFE7GVtg2m4Dlu27G5D29PiV2IA/e6b6C9uznikp6Bpgp9UY0+oSI2tfJxm8PW44kn8OQ1uLGFgb6rbhq6Zwm4LYywRUyuQfGSmhKowcNEANliVPxsjvKIRUKekFZq41IGO/LT22huqaqJFGH6hi/J/LpX6z85cwl+22yQg2k8x97S+DyINEyvEVLJHOwK0OkMagJoZHMg9HGgIyG2aNatmUTjxHugSYgvYqNr0bW/WTmtLfpI3a+9Yf39YnFJRSxsk19q/LwB8M+lJLdGwmljIW2FagrhOfplYF0VOqJJkbpjWUaCYszOARIwnbLTOLESxrobtXFNW7u+8GDRy3jYSPJPKfMCDUG4Eo6dYIoq8OjcxgymsfPZ7GjCSkysQOnU19Eg6/uU2Qj25rGbdCADcvFdMJuPR6FGuvNBFD8bJVZYphHMyZO48BVJSItobPh45MYtly8w4+lyCAuSfSnq17c3uL7gOFDXGCfhHmsD0P4JjiveRt4QEi/AeUXqBX0P9Twqn0WvlUtKrTHWbPnb41/05pPz8zw4orp++ZkbbNF+buzi8PJVkdQT9JGSkX8xAaZ0CEh2vq/GFUsZDsdXZWi6Ny2q+70kUbm42NbglFUG9Tn73oG+yyfu+SSoatLXoskg4NUqdQe6xpNEQNEgWOFYusqF2JSyI8Dcaqw40yCZexVR16wijS6PyZqu5C0t6vd1XM+sdHkTGz9soLCW1UsMRDRW7ZrhH87LJJ+XpSdFE+5fHaqETBMwVDbtNZe3wEa2n+Y9uRENjfnZj1EEMRXdK3IBmeDSH6fxrylmTZYPxzOQ5O4wIi3hgayPrqUcZAsgDF72WNjWVaaMdtpeYklYr6mg8kLB/AjSaX6UzP1mlxNJFQXoqCBCwYwdMtf7snFRyiwQPlTMpZeFwcqN0f3+Qsl83JM9uBMheACMvzonsNzc8Elw0R9VSHx8lXju7xzZrMVXYVPG4tQLVYKS3PjmCg/xcwQ2wj0OAXhu28WUy9C3tsLPhQP/SL63bBMfrt0wkTiFMZ551xC9zYUmhBIwGQLRCj3QUCMduTxtJE70vR+HeAYn1Ixv+l+KNUiCscK0KCpVhnQPw/klGvm0K9y5fx5AF41qV9Hae+USayE/gxvO0xtziKoOO0xeOvq1uoTibZfLe9oC4NxPHox+7PIPN1xymHWTQDoFhb4ZmtwIpKdGBmQQVnSVrnx8boJFfdm3KobLN+Vg6EWSVqn4o+SISGGejdrRrVFtwlLg+ZlwpHjCSMPe4Y34FLIQ2iUAQ73qsD0tbKXao9zxIjhB5fjhnjAgKTOCqofx+4FkliiKDgh3KgS8oh/0Q24B1oP3rYhPB69JGStExFwTrdNvS+ElVVuFCJgDjKpEqzHMTAgOYJBB2zQi9sU2HipypJEChumjnW6LZalmZJqHVrPBRuyA/L6DHwM8iO2Zp/5erc6WzTwWlio/Ezp5Cjx4yno1xNpuw0zcZUI3uiQK4EMQsEAOxWDZcXdKxW4/+Im2XW/pk0SZRFQmau7v9ZEaC/QFT9xTDxFvCt4jqpORRYjjgpJ1jXlniud7M/11ldl2WHLYGtE4gfi02meiVq+MaLV4bX2tBwRMDrY33QHYqFpln5Nh7Hp6f2MHPd05QTHyT6mlcYaJAcVS/ZuR5YEHVVOW99jf+ezVQvVmP+2ZLtamVL0SJaD9mxCCxUDrex0SgX95oUQAAS0pS4m7NFWfs5q3Mf4PJSK6I5BLZlLFkcbX/hwXyZVVCll7Su2I5nRQEaXEiPbD/jkhCyyZJc6N/U0f4pRMD5GuoVnbIvWzxMvd0/GgRudUFAXHrV/Ap1aSBLNqfWIvEWM5tkh33lARP4GwZTB3u9Fw2JUzPYgwhuwWQ2ARS2rxhTN8ksRxuMYZ4FUiqGgVdwZhIjdp3AOxD+1kAvCjv8x0XkWfqInAQKoDoii5NKiQNhYp6AuV3VN9BR7sKs9xUhn3mhjoyCu/w7MJWl74bKMUAfl155F6Q8AM9GS584XzMdFLMsffyJFO11dzTzQW4a8Hrpk9qzNv5VObCqbR3iZLLxfeeDlzRqlD7A/5uw80txatnje3KDSJVxgyo4Rbs0y2ceQd1NoOR3b8FfaLzphJE5L1N03ILKNBK6Bu+Op0lT/E2PNtA5kXtGULTTCjAVe/VCNrDzttVWubiOy0gpqiiEGgNPXIp4UQZnYJuyyqSU/kBNsBj6WjE757OvzX0FgjgkcTN7o9/H1bCyZ0pTUNZPcK5wZyVQTALedH0l2Skvu799QfXjFLL2XYcM6HpE2zrxEVRI9Gv3ARsEWGr87qBRRVsx9sYxOyjIxHb2AZzC9/cfpTmCwJwcQ2hKWITIAq9tEKQAYEWyqICzDrg3GatsePY1x0Qx1DKAsywK2HdRLcrI8UQfNUB/HOP2epTYeHuBcMxTY6h/OY4dg0GpAme01n7Ht+Lqs6PnxHNJpy5Vks+xokZpFwFoWtGwqOXgqmszBixkbLO4g0fTjxhYcG+fSfG1WSWvrEhNZQt2kCuMqeqboRdgYSJkAUe9m61ACC7iGWByODyv6ZxODt2lavlVhKsOcTRRCY7TPaZdzVInPFTD/KBF1LJkrhNmECgDEE98rJY87jq3whMyQFP4rMAk4s9XMq4pFc2iAeuAv1E/oz1XVyFKsbKG3kznn7BVTwziFOtdoHBILPVspg0RZr5t3GLBf5InQ8cxWasDjL2Zy9aqPoWvNzKMnf+SsogUJV8J6R4jyDxffBK3IBokGMqpNEUtgiBQPmgfESOLNancLwoIGiPED4l6WF5ttBTwDgas2DJne4+xtDwUv0ONOY3eTgyNhI/CAvbTBhe289QjK0n1J7TTtSxaYxwc4RAGDFjHx4gFbBtNrYiupPf9MuDt7UwX82MUCTrnwc04EA44QrikaVjX2GWH1fi/NIcqhONTGOZroNwqYdFXf8BeVZkIwHqYLvJMaOkFxqJjFuXIHTiLFc7Q8kw+Zfk3j/gd5zXU7Xm2klmUsC1sNBzsztEUyY1LQblaHkzDbFJbGZLDOaEcK6aHeRPC+jcJLgDAtXK4EKRkAjuDvpJ0OdxyUzUcnfmJfwXN4YiAvyx4PP7DJyiUyLEvIqHDqspoCix8ZqvfS8V1UF8zAyLpJ1Gckmwy0OW8Y/F9BwArRg5s0AlDhu1BPIdawgh0sBo7iACf727ZLRyN0t6NYcqaIL6XSa9vYg+LGJoOKPGWlYPYOVonA/jAgu5e2IqA5kuOjCVDMwlLlqDnjLlg05c0VnhWOOG4/QkxTL9Xt68NaV0LNrjgD0MJm62WwQsHHjS5kteX0v+YAWtikU9GTXv9Zxugp8rWCQnoaKL+7+xq8GcGLkn1q8KZ2Mn0IjgwLJOIuK5kwm4xQJUi0Mp18ubz+aZ4B0g+8icDVOUhNeiidFihzu2nDG+bwUpXOcKjITz8y1VzXLbRQFnsmRL4rE6IqgJNfqgFQNAOTNW8FofO6LQQ55DiZegBaWgTK6J9e/rBbkxcAZ98pVd9TESMY6AppbKaJ9+bCXgCMgoeEzgs+HOjzQTyHR9EuwZFQvDutcok7uhgEYGxKipgplta4mDhAU3kpErb5RQagPoZ8+rmXR/QmxY4Ba7Zc/Uh+jNYEdTsrvUD5n3BEIJGW6jym8tIYH1bDj0Np1NHh8pXhPExgykkEoJuFHsO6OvXg7aec2U07wwbQS+VDpXQGH2nXQlBz28bm3tdPBJ2c5A0XMaNVi5KH0n4kwJbBhUPASKOdiXa2Tl6fS7Rd43gmunDwoA4iIe70vwRbIUjpmRALK/kVgcXyheqPzlqI50oC33o7jbbuAkQK4+rGDUPhgapYo2NvN68FHHzcsA6pJQcmJVC/aT6ikW9hS2cWR6U/+nmL/6AF90qneB5SQewmCO7qQB8dJTPK0afra8YAdCzhsoRdHhGl+phOSze7nJiumrTjUG7gdCTkpbg4zXyjtv3yGSkm5PzVue6Rn0tMOUspYfEZ0oArusG38qnblTLRVCxSZBo6qqDfY+mqS2qQqBfAh57nwuZMVrFFECngu7/JGmOf6y6KIVxRjClB0+RR+cJzdQLc5OX4xcv6qw6Fb0FtSNAHV4cScHof9X10NEvKTig5ZXgnFBUJIGp8R9uCBPhKqNTfhpgMzrMWZPOTGUJJk8M/fXaPKcFtBBtkAYcIE9c4h2cIlPo/LqL8xs12l46UrEHwHSqr9dKvMYfDW9IB7BH139y737+J2kekKizBKZIcD5W8sLb6V9wmPMCGMqNDgl2xkdZG9hXUUSAQ7CJPkOtXUQQcj+SJ3kWMEoS4ok3Wz/5bxyHLhrMlWNmnI+/9kC5NF7c+nLzWf2fcgR7iNhr/M9YznPFMVQO5Xt9jq4t4ZI5AjJfAYMFgRrPpG43Wu6xovbgkKJ0OFAVUmSyr9cI07YxVxZzkjdAouRB6DxZ54WwGExlGWZ2ks4uexUxIWyI1kv2stwkTuI1QTL/YLLjCIzqohRx3p5OKV901yNpo5q8pzQ1EpezRIlPVb0CLJwa9rN9UAr40bgbTvORWjGH5sNqv2ifr1ykcIotpH4wuZ9rUbiw4IJDBmyoON5AkOJxAv7WnPeHpha9/wnTte16saIFMVrmOOgSyqhYl5SD9v/qqf538VU+qWUEp6m0TMigeO8abyz6LTlXD8kWTsLl5rVilFQo6ehP58sL/XHDWwVpT9hT9CduZ/+nGS33I803/xgdQdsAFFt290NzPZKqQ0ymIYElbCQKrxQCaDHy8mXK6/6PTJcyoVLGpbVUEaM2GJG4dkZlk03EE7E6/MpYHaBpOM3IsuJkflWKm1hlsAx88lW90ZtuopgwhEALIykyU3gLw27Ua385BwNJDDU7hutx5k2srIWNKFuOeW3VqdMG8HGkKiTRFJKp1Sv/mW+xjDKCfNmg6G4yYvK+vPX8HwAt3SZRhfWjN3/g/sS0EY/PIVBeuIFEUaRu9KXI6Lm+cC42TlEwrPSSCD+gI4HQBEmFldySD8TI0Ut3ClexkEF8qGBHruK0/Uh78DcqeUvFxSTJqe6ujB25jaep4oPjkEMbFxnQ6BAdOJlu0myMLdw5RSq9jJjTCtOxZdmuiMEgugHI8iZe53yN8b4BHLR+7O1jZdbP051QoCEVN4LtJpmDmqDimx6hqEdIxYImkP9YQU1wrBNjUhHRCkepeMp0XSUHyB2HLpj8WOWYuZrNfJssiSJaC9IgOFGj4OyQUVrSXu+fsm+kvy+E4eF/aSEfhEooBWMcda+w35jFi7TA5Lc+JMg1fssMSdywbWdi6Agx6zu+ub3Fcdk+KCYFHEybFQiIMKaN2wTJRw1JygXy5mvDHCwTXOsj0c8nmnIMt2XKqwVj2mVcOHowsN2IyCFhRwOkq4PEn0KwROsqDn2T/OzMBuL9q01UGR1gQtCabex/a0pqqXAlJzr1033L29xjJ2BNWDtNHFlclOKpOIrHcgkcxsz6HGiDIssLE679/vnJit1kunXiKNPKO+IJeebX0TX27JVymieJuQUEi/5TvsrybIly3xadVG1Dd+gxR+nonJZs2yE+tlm2xx4/pc05iA7bJTpCne6NZgLnAwAE5gg3MHdA8AylpFTgY6PoU1HurddItW7v254qO+LxuHKU/EziG3DuWMkHWb/TdfzQ1rVD/8YS6CbNf89BFYeggRfCL+MMN2OwXEe6YT3XoJRXP/7Opvivf6ura5+IPJuGCc4ainPKEQALnMuH8UR6RskP9E2eLjefcYMYn1elZ+Z32H63hg4xViBg+/wmcitexoZBvi7Qj1PjqgQIAAzDYdxQHs/WKMnjrbqXd1cs/4O0bJRR2IOZqQzzCK35P1KHnIoBI93l3lu9emr68qWT37WRfqEcZoi40J/07dj39nRpMYgzVFmhhGEkqCgUfSVXcc1p3T5/TLioFGKmPLgmiNlgQd10o9fa0dIEm2wU2FT2rTCrHZc14XHfb+QDSJ++407oNxK5EwEcgUDBloOj9UzqPzBcy2xLyrtzvZ+p2+sdHX2W0o+0GfJEvZianGqgJOSdlRjy1ScHQsrjx+RfDSSrNiDQuWNFyZ6jFObd5BHKwAEW1UqpoHH8FdEIXBGZgBqMpj6JJYn8hXXMEo0HwfK3wuZkB1VF2eJV/41MGNx3bFRAXe8LTqh7J6Jg1+k1yQhh9Lv7hq9Gr0yjhMUG63vyadBjGGC7iHYsp/LtdX0+8aw3va20UPb49/OkvlR2DcsT3wZ5L/HLCNkq5bWBfBbrlU8Iu2Aub/CUefzWtgRiJe75jkZYPGpfdr+s9chWOnIdxQQEMHY7Z3FnfejFT4u0Fob7Q0rCshJQ02o/GaAu7bsjyOgoB7LVo+hjw1rNwtkdtBgwpWq+1C8B2V/hLGJSpixJpJIuf1utSHpEkY/HXMdgOwDL1WX65Qb1+ImeK+KjUL1NPwzVW/T9LVprTwl3njPKSTn11uawi1/BQ7YrgIfH70DLJ5p6iZEMQx+z9zU6zhXIFpt6obUBIUnyDSw16Az3zSFwdFpKvdotlLMChZKPUqQQNK3BwBvDlvIU9OUfr0eKdL0FwNTEpJSjCvaSlQ1zRnF2YeWaCvDPaAXUP+/Al5VBwmuS9AX50g697iNg/onYNjzJP6AYluETlaPg/ggFk4FtPGsIXsti4eMo9n+D/3AcMF3w1nL5Zi8+6wqI/ogXb9CudJ4NpyfdyhqfxBHUpw4+ijZ+YS+AW8A2ub71IkKuysN/+/MmWttGBCFITdKYyaXKXAIdUNq8X2ING60JGwXns2xE7HkfuEdxDv6rrYf0v5UKnLBcOyzTBaDp5bkEUAWmhgV+B9+jegEPDrAxm2KAlrJXAB3iGN8Ao5qHl5nUwlnZij3R94sOYQt+oXeAF83AL/SJCudNzd3mcv552FFqdjvPo3XJsSNLgjFNO6bLnp/TE/r0wPpOzi+/hvX74LJqebEXmnX7cNbcQG545Vjz+kCsIxV4/4jzjOXT11mcdtN+IenAyUmxqC50v7ED7uCp7mOcDgSFM40LA8/Q5c9BeldPPY8tzC8b+dfzqR4e/L4cEZvuZ8pG/e0X3NUwoEGwoclxkNBpu0TicOTVd8rYQlo9KUiFZSkWL0Us5Xg4D1oT7ZM0az4QcGsIvDjjsSzDBwUgRt6VJXApJlXCCO5bv1ZupHJL3S1xEnMA+Bo+kyjGMdGazs36mNM1OKPokXocQKUWe06KNPZcK1VThdVcVB+hXGzXk6Q6itxOlyVXRVE6kwMVVY3ssyN6mCenSaMF7UxRKRHSuk6mgp+5G3V09KnRaUfmEZGLEMYnF+RQXz1L5DeqXvcgrObBfwFnLxOEybIC0lyy8tdyeOWBf5F4OgR3w+T9cGAY51Vj5sWEAEQGuqi8PXP79g0orNxCYzTkQ5ee5KYXTtIdZi+//nkHTGfT1+2oMJhwLRREhfm3s6HFsJJ3kAcA/WD8fDdChzqM22lTwW4x1Ki9+fYEsfxvgv3OlJ9ARokIMUX9pb8hnQ7y1v4aTF4KhKdSbQeCEmeGG8jAQM2GDNhyI2z9CfyURK4vCUkgjqqoME00l/OlDYkT2BEDb3YLE183jI6z0CHRg6pgbLtf5Uv54afTPsjhM/gR4R2aDgNiVfpWjaVhBNu/jMC7DY2wZLLTatcqlld/TDDNcgoXYGDl4BP6MOUgB03+8roU3S/mS7O567AH5gV5tij2L9KtrlFGvU+PoU5xi+g5wPwKna3j8YapkPVzTCCFCDZDhBdxeB7wNgjB5iG33nASR5DTlJTaqXPZkIv/ZoXDRNM8UqY5bMHrcR+6asEhFw6SmkLvuSUlDYclcuCXboBe1AUImbY2TLBk4CAr3JhEdTatUOopDicYoE+Hs9qsAAhBpJASYRtLbj8DCdpo8flwGybKy5PG5WYrqfZrvWnZlpLfhyV7U5+7LUXlgnPeC18OarJRAGUTfzRZ1Ij4B4H6zdxruoQxOP938/m5pmcU5yBKQQZGjS5EA+j9zu5Ry6Lqnc1JyxeT0oU/sCHEaK1Sa4+FvpBIKphhfMMpyQCST4VZOEKaGAORkT0RpEXmTXQAr+gQB4te8YyCf7QdcPIiaOUi6cODW94uraIpUDBeBjfYHR1bnPD3GNApEaWcWjMkAIDrbeijw6fMi2Wc4QuCjc5hfhBzuHSCARceNxesX6krrHeNJE0fdjjvoFjG4hhInzgnvnLZUYA6Zv9rfQqQL0oSlyklApgJSSfFAIGIliRmhWaw/XbaGRCaXc7twEvhGhJ4pFF5RRjhFhbxuz3cAeDxHHBnbfJP/D5+Q9UA5UHFqJS1OrPaO4lbXuVHRSfVjaPRBhkJMmXJCBwCR5A8Ps/VvGXU7y/xVDxH951AotLg6Y0f02weqh5+v5hbwuCKdI/hiCa5jPv1AmPu4JJY6JSt/ZuhClXWc/cgenOWnC0OT2H569UinsHJesS0pkd06JbBRy3rkC5YWQKwYb7G/Y5hH+UfXvbqXj+CeV27jsbPyaofWQGgfc0xz8tV5OjpGwGmNbVtNp1HMJq88wkNlP3EcK95k/38kne4kiQ/Ai1T9++SMS8eiVbKk4U3LZgIJMtUtdaJyOha+j/HJoftiXDBgMUYzxdgTUkyKg4eYkTpgzdeVHH4sFfKC89AL2nrAjrFV6UpGeesEXcHs+HP5xUl0nB9aQ1S/MQ0/MgdFVkt24YxTrNmgnxQ7dO9k+/6hfG0dobiAnp5cgQcZJCccw/1UJWvxyxLtPe9eFCZoQstYt0O8k0TH3i3BdMuM16FLEq3MvFjV+k4qFbwlJDslm4ZHkpuTLopG7qw1iqpfclKNk09QaQ5NR0mEzApgzO73PGTpP2jE0OyT+3IGufzEXCgjdaCOXhbkBCv05Pa4pkFIUnZrudXWxa9tnBbgUB84trdkewGw7MQ+tpsIGQ3P4cVrsfsigWqDPwNdfhgA93fcPByCqs2vFRTxEM8tAKa86nNnni7I5O4/gBF/nZRQm3JKkBIFDKjtPr+L7tUiwcHtQePZYJkgQ2ZXYGAWaRssGeawp1AF+4h8qtDSfg+RU6d38dS2WNZkkWqH6hYLId4IC9AhBlaNxBbN5ueUmoBHC23uGcSgYKUqdzgDd3ovckXHMpDWt1ycgku1Bo3IUpQEM+pGN4qvIsURAtxskHFHR0k1T8m/M90sxUSC29oLE7lKOdEwqk+hBIheR6iSjeyFC1zh75bavJfHhQSlnMpPA9iRdv3IDF09W/qyPpd1xZ1/HFh5sb3K2czSrOZdIcxgC8ThpnTwsQb40QaBo1hP5IXvvn0WC9i/19rxx+akUOhRZpAfkNO5sOeOxRsDvbuQGqR5WG5gxJ/aMnBQUASMazLHB4FBAJpMD/EestLZ/3O8Hanl6AFXn7Mtj4VaIvgkPc1cSODlR/M03q5DfTfKKGjEwK0FgE3is2DyYrcXwotXhsb3APlrjNrsNNRcHT4zX2g/siYTFqSJIUvHSpdDCymIuWpYNEdPyEPcG5zSp9SpyPYpt7kU5LWAqiCM2nHxFxH5wFOMAmHIKoalETraYcVavDGT0xnHJ9R8V5g9LC1V68kEYVm/0Zc7sHGErNakzpGTWgUxPWkfriaCl5G8FqOWjue6PgrHhKj9cMSg4YdJJxFl0kLAPlWm2jiYy6+A80WLnCxMhgCUjIlbgVen+HIPPz+if3BJmlb+pxxuM6rHEYv8M2K8r7TQI+8AneG/YUJE5nvhqrjPZ+8OBRYKAO9E/PaGITteJyT4gW3knYyCdM8dKdvlYlXImViJMMxstifzgFIVdk6N0xoU0fxelVkA+WYnCBQUCG/wb+ksRq0rMSEhWAooACI7T5O8d11eh3rGWOWDuveH7IrYHABZpfLwMyiJyCrSbowYg2EUchY1ONJQdc3vihkLntlBoUM9WPYUt9sWjwU6LlniG7YM+AkrGRYsrpW98NEbIqDShII6O0yeTUzY0WqBtuO6aTaFTTD0L+Xbj+TzgGXWwVjl2vxElgHfT9OYmnMQ9kZY36fk9DTSoqvNsiMifw9kmAt+88QzpKLPTWZKvlo7pn53NvtJnR678iUW7chaKtvR9eUSLCr59AUCjvyuQy+iAhw6FHn1pdQDeb6tQPLsEfqvk2fK5w+ag+pb9MclADYbOJV97fXAc0Qm9sVcGdb3mHWmdTL5rpzcpCNDjfkePCP50FsMJ9bpBpW07tYkLy66OXVa/OFODjqBB4OGpH2L3xrH4jU1ffmv/3BNG3JccAILGB75m6Zb9NxbZjbIR6uccqg7A6NQ6ozMUC0hQVEM5nSM8H0tVWs56oFCEL9M/QUljZFINh1Fwp4qJOUqxXppGDqXbst7PLZt290BmDZxtEI5sc1AKY1fGG2cgR5woxvkNbriDe/MndGrS33E7JfFtpXa0WDT5/8nufWzDgKi6wmtmEXHxYbhJs4P6xI93+XfoDcO0QHN8G92DkAlOm25vPahJ1k1nxIdNCPoUXCojhL73NJJmQwrJjepFt7tnc+FDJaYCr2HubbdRCfERrP/icMuvOr8aP9Sd3Gvl1z+RpI54Rlg05vxbxVmliTFzp1QqeK5YjOpnEQXRtrgaYJtzquHhmMcwUFum+wJrRAF7qrKl58RAupXFl1yvLuefmlS1vrpwAgl3ThrON6j1xoZeYiKw236VTR07HGJ1YDJIlJ7wN9UcnhKpnEU/bsxkrbsf83de8gFEFhpqaezsuSmgJLm5a4M91yfyvkZ0iTNrP+WCpa2OWzGMbqJGegRHBeeHVJYPpzuR1yoHsz13TLMbCOaXRVqekDNIrM2HLVao3g6VV1TuDLSZenqhMpj7K+BBKcke19KJvzzDMxyx3r+QEwu/p4ownsMUe996aSGkbr+lYhdbKmfbnIoANCSe5gtSgbPoIbkGMoHWPPITqVNyHYq1fr4my+ief7O6kkXMA8mvQyfJUfFCBuy04WNLzMCV5Zymrb0u2tGDuDCE4PuV3vrVKOKijWgmDBTi5cidjpnPgO/ICRMlCIYqXPihl1fCQiQrZN60JfSjR8m2APxTV/UBUGqaCO/F5JpjEls5u+q4Nf1NF/xww14TcSymmC4r0AVFZQoTWDfmJixTYlqnzSMBOrWDO5xEhRgiPowcxl+C7i69P2Iyi5YzuJiSdoY1FjjsxeMJdFI0VZdIZ4iCYG6Ho8TcdcU0tgOt2YflUy/QMD0UWPGJOWosjfzAhea/mnRS0ypChCtEHBp2uCkgMWCP6uFRLj7gJektrAYYc9RE/YCOT8vLZXJpjOffAg2A/sxzxqZVzV41EMTFJIKBCS2nmhCJtUf4kZANrFx+PSduAG5jxbnB+js46Fniir9cquV4DLWdPdj0phkmOqSIBA6WZS9+TNuauSDJfmQDbxyiiRPLj07EBIAP1ZYoUTJrWhzDG3+B2ARg1S2cIYWFrtoOn3/KQ3osD5cr00bZL31TRKL6IBlTAqbHQlyzoBk1GjQUtFVd7xuiXX35z/URWV0FLt+RhbewH2bFyZmFAXaQ4Hj62T57KKHJtFh/zBaAw4AKrT/GJ59zTEPDJKkW6O58Aq3bud7qj7w31nqHiLC65t3dyNwDYIa3TFW6Fwf7KDdiHW7rDn226cb9Byy0x9WTf6fjKStNc1oD7pJcCDVI9S/0peBR1FNKwc3kBYGHuuwZCVZna3kMUhqLaAKfwhuX8TpSz2DLbI678jjmOmTPtOgOlGRGQY6GD8r+Ysr8MXHv9jGGNpcjAnnp4Z9Kv2NogMdr3dwu9SkEQMxSGdhL2GsDbiLga8lZ+qxlhAwUpcUrd62iUglZ4zX+TSjIhISA5i/vlBEiJ5bRX5jh2vR3aSmk/FARH8oHUoOq2wgII8cUToYOw2ebRXhYcC25f04hfU7tL48RF50umIfVw0hPn19o00O4CFxYbvNUA7uO1k0YXELBp7v/2grjQbL3j4YZcfOcO1GiwmjQt9g2NpOB4JWKls9luGz21NkWpjdamMrsI3irEYu0Tv+dfZHSx7TANBibOaTZxC6p0/qd7qRSBk37sX4ae8i33PGfi+d8WvaIGqTvyGXL/tjbW2HlLcyRy18jeEK/Jm95JpcKxs2idMnt99FKTDZ9k0wCnbYzXZEs0ZrItcG8h3z+NsgBgac6HeDlNZyoV5x6AqwQP9QtwQ1QiyuqP2EUOdnn3gbjh2xO7OkXDFYHUp+PCNJLE2VIeVSj7QYY/CF+mqTevS8dG6DACtPl4WsraeZ9S/u+IoJQcdQIAPLgOBpM/IjYVn07FwZve6+D6/WC5OrYWeOOQ0uHhvEZpUehb0wqpiH/D2C+UVJY5O2mKPC+dAv3UzOl2XRVji9QQlAyBy8A1P7QBA0GYyfao93thiR3swq26GXxYB3xS7LcAgVYxLzhtorKULZnaPrEBuT6INQMuS6OCg4gFeIxKBuiJutqrWTo4wIqDJEVirjYvrHg6rPqP4NU3C0cW+wPrxM2FbbaiGagj54j5ST6Pusom/7usY6v/heEZkNew+cRjWAvosasaN/eWqXlwSr/77PvdpH6N/Or99aTCpwoqvOOEX0czHkQaxOAGmUrxV7HmpJaBAfk9QYIdPC05zsYtPOzbLU6J15qAxeqgO8/5cRfLXa3Th7VNZhaqeS6g9BQ7jaiGHm/8l3Jj20WyWEbPrkECIoHCZCt9DyAR2X1YNYgidvMf1zYKj8xFZgMQiTTTJdIjZuzYI5KBYlcmTDZ66sPRZWeciK6KDEWOy7CN+AZ/nc51Wu95XBOdrUY/Ktl190Nt119H1vN3lh8abw8UXLWKBpSKhNxGHa24FYrBcGv10PQiLH4S0lrMHG2zCGcvhxgsuOBnJ7SnHsr8mZJJoNNoWl1cLMhsJ3SANDWWBC/wvzA0lCNaAGSwn9Zy8cU7+QOSSqJvAGKbeQWfdS4hZc6yRHFduoXjho3mCDSve/32Rm86gZW+hvM/YbBVSDXfwy05n4SBcmwq6JQTE/xJDT4UkfncfCG80pViteZ4hOH7IT9vafxvMS44vate9vPL32S2+LP5H4mGliexGWNIgibJzogvUpyV+hUpadzcjWwwV3XHVAHenr0ib/jLDrRnln14AIQr6j/4beLykVNZbwoEKc2w0ges0Qxom8plKKFIYtdmjWHzKFnJLr2gitOGqAj/xpPxmf+gzlYIV2dXzDmUM5OFN/PtFmR4stlulJdzm7coj6sibhv6+Jlz37odgB+nzvM28eBbgNHBGWG3AcGBHRV0tcsKyjDKWqKaVkSBal+/qjMbQal/qajKAcyxqAoijpA/kgSVSjg+D1GEjG4E/IjNQI1gknDOc5vULeRxSiUOBihaHyJAUUN9JjH+qwj/L155ai+pvSPQvpDXDl5SScUvKamIlorwFbOeyX0kzEseSaA/IAo4RLTYTk0gNysYbR9e+EOaDAcmU/QhE6asczg0kZm0IU7EdXfGoFEQybPgi5iBx6fnLk4YQ2mQFaO+jQMJWOeA6POTSdJg2JwR9mGh1L7cHHJZDuFk0PyGx30lFTjmTR+CGQSqUvcgTYlUqjd/swrLyOO63oExFNMoi1VWxpJYGvOsGIBCV7RyvIRHnDijmBLO+VjlSAJXGo0AOy/AKIiQT22nEnH4VWdts4NTjiirT3W6dVSsrFdBSKlQiv3jksakU9jkKI+FUnEUFdkiZXtLfPUPHDyE12eFdv8+GBqCGXUR+P6js1HqxhRNkUytLaco4D5ASwohU6RI+XldngyNUx7D+1umQNiPhd3dEC44it8FR1FgFZBT87lz9PxzPLGMIogvpvCcORAncPxY65zKn6aav7FaSeH+8IMcmWb+dzx5BCQv8W7xPD3UEJYGZmVKBbCMxM2iHoFCRVyLjWplNvq3M+Te29b9qzIE0mJbT7PI6BYpJcI3YIeuYQ+SGmkbTtuAwY0WO6UelyKzoYx2ip74bIOscQD/de2tNWIhgTX1AEQqy3j6mPp8jDLUMQKLcIdZkfUQ6tjzlSYUDu7OQZ/GcBHs3Ktqdkvs36M4bWSc+6MLKDv6bUTAj/RimS4hktHtRPev/IP8Cy2Dkw+Jey+FfXbr8Zmtj9SwNTJG4oZWRfscZoCzxgVgkCoUeI1QJXbioahChZkEGsg7mngzmZO43zNLbn9Y2IKAS4qHflmPEW21dlnc/SeyFYPj3c+OYc6heDewLA5BIMGzfvw+b1nULt1Bwa2n0HYyYGbWrmwez156yqm1HwpBA2F5q15hntHmWBA+ChT2SweCSq9jt/h94LlvBRK4S50NoYkQTF5VMW9J71iTrYhK5fdcEFHQjPcu63dauXoQXRA+d1eKtmvN9uolISEtgCcaD5oScuh12lv5n+z7mSnHrf+CCSo/xOVZsNjpQH6wFP3D08mwEn211BuYfW6zTar7VRyt7SomcBjJk1hVc0powiPQip8eIOFjOjlTtfepslmHsa65ZqhUR6ZlnoRG+lPfhJOl5n5r5bWy+KXjH/ahyZtDXzbxx+bxYVJr9mXkjqPFN2Jwr6eEP6ddvAj4FBHUFrcQsv6IRDtFBCDxbymR3r0H2sok56OAHaTZIsB9ulDTnTTzTp390ZOAbv7xo4XRZx2KC+rkuBjbGBgVrEx/bu0Vms1fBoJkraaOQq/6YuIFeywuFG5/rCn78tw+6GYgMqhlMij5J2bJSjamGRvR1byIUPGQT4YMUSYVXIN7VBFtiEpdQ3fyJnoie7JjSMTQ1boahqxprUrg57bRepTtjRmM32cWAKTE5bhEYnGsJ0C7Rxme/FWAspAgD9O9ZNVfvVxYaBFGM4j5jcxPoUoTf/UkupmIaGTVOgxJ/Q/sN6d78VQTNXyA5z89WNkt9+2WahpD8SjGH5LazmeLEYKgQ4rfdSAAeEQ3jHiT60kGr6hlRU6af3r8FUcr94gRzJjd/6CAuvk+THZMUkg9NVDsdT3wURKRMZHm+CHhIRlU6G2eYsVMZtWe5hiQq/9GzxbM8dXrXrWFxutfhnQ2zeHEaUzY39GGe+HAZNfjOY2qdxj6ffsHxRBiV8fH7NGhuWNCuEsGHeZTa7kXiKWlHvq/JzVyiyq+b+bpDgVECkJJARjywWuas+ewnWePGOQQJaSlBSjG5+GHz7GAXPvZLvyB5YvmgjJsvT3KUdDJoH1Y+UW4ISlp4qytfAQxhassWw3jiUiUwU44zA/2aCCql4eaIkBx4AFGVYjPtlKElSw+oX1K5qqTW9+0ReCoFx4EFGt/YRSImBCFp2FUBdUQKFhWkJkGCw9H+UyeuPtJc4UP/JgOeun62UTEDZwju75nwQ8XWlweZpXUcwAUJq5xDyu5OCo5IoShV1a7pWlmEAkEtGhFMyL6pnntCuWAQAnEYxkykuANjR6Ljh1N/1P8NHyYPigWegpPPdbAJPfj8fTfpwr2+RCI2QHwaLDECqwIzVi0dl5Cm+fAV/q0epKTEUUgV2r41aAy5kSgyZDwRb2HTM1gsjWMvGQEGmK3TggbwaBu3zP1z4MJC593srT15uvYGZSlGnDfR0pVrn1Y8yvmtntxJ8L1CL7Xiv4dVmVBupzNpB9aCQXYsege4JgYzGKkRv8QvD0OquLPn55gtwyFfcbyce6NECB6f340cvHGmXR7JiFqqpvSd2/h8VoYGOvc06Rbb8wgNaCTvtIXQvNlwKPd6LQFpYBG6MwBWNrM8oOD3V+Rxa16nF0z5+GUIOA4CJLvcWqBIRHHEvkFCKPKg1A3vlgH44JL1Rs5dqchdF0+kD4bZiKaRrKeE+O8P2Qx5mRNIeH+Lv1cR7atewqbPzsj92rNzqCr0Ve0KjkWKMOhmE5wjK3C+NsprWOhPmKbL+sArG7qWoDvC8A3V5DDxqLxGfZbXcGJOcKt4g1kM65r9Nrr3+BnelJRvleic20JwElTVCCyeRMcDFgkeB/L5bb3nkc0PRz4hcwnqgl91UMi4Kuv5iZ9qZnZua46VfJ5NTxWqKp0IEB0xAhvXmWzkeGC4wKN84UpbFegCsKrkSyV9LmJMvkgAxQiGv02++AG+ANVrWKIfgiIVFcQLE7scaU2GB/9Ci0APQh8JGfu1xn1ntRVHzOLgaPhTcLOLIy+uAXgdYyh1Vz4csmKo0zHLR1ntQf9kQBNfNUshpblkVB1h+2aMCV3Ek4aQDppHVEGHMemJ8pTJ602kSSLeXPEnW2aAJ5UyU+CqEH/NPDP1Drjy0R0eOSXDr2ZHHIEtUbBegnnZTq8tRQqCBIrlGsR/SADPXnisr7BKXQh68HLTXCvWIRHE5662STxXvUAYSGmr/SMZ6U6Lwa2k8WxwAGQQpxAR1/9atSttTe9R2QNByju/s29TlF1jKamvi8HnfpakKPWwsGfalAGtdpBaEAJhQS1hzk5Y4ZgbvZa+zZoDRG37i2oLLMfsKvOhkKi7FS4i7HKjgxkIWTQ+jY623YZsjN0bqkQpz5WhAhMMUj6Hxct7btyMJ0Gf5NYB0O9SnpSJIbLFlhtoeiglq8RZJFlhlYR8y4FmrFrUQou9VoupmVVPMNYTI9CKYNujA5VsonajTXTOsD01teruZBf46+cPeKLdp1Iahtb/XeXUZPFV6AamTO4CY9d0IiNq0jOD3WGGb43o8zfYiDJl2M9/kPeVdCkaCnHMN+8bthRAPhdz0Yo+FPP8yYJro35Avz1rivety6l83bDPqB/N4pfV6p8oEkDgBNOJBTHhx2nYqaZG4vFW8lhtXZSLiknXWl039HTbZgB9A0iCgm5ZQPRSH9dGbNP4k78iHVJsboGO51sf/UTC5mKGBzCJTa4DJk+O2JmycFSXEDXI/hzU1UUbm3XkEFd45BI4AqOOycccUy/nY0COh+YyTWkJylC7I7PQ+l89/tzmaXwuPzfYlLQ076IsXSOMSoVxUICxROOyKXdU8QdAuSYkH3jj5yb+AZmvlFl9D55tfuqBaRl+nIskAgxC7AAegx4HW22GSa+pkKNj0F5VAvvVuRAoQ60PNN9vQaD8BnwEANFZF08e7uH/XhcgAoQmEI0fkxgVTeG2ZM8FnWWFGIimqpT/aZi3mj6kweJT1R8a0n+1n4eOcTswZ3IxWTL9a7fcG5o5jMui2qoCoyjAnZOmv5K2NE+875a8lgPCN+8gtoGacQimrDjl4R2Da28V2El98uIQALDp3sm19VwcI9xyGevxMzpgBgXmFJU4DJAkseytHGM9A+EmLI68hgYNr65VxTul9WD2C44f+jnycPwxmSEvkne51ovsb+LeqbKivRu7Fh0LeMgjIDcs1oaum7iLyeUvM03lOAVwSciuaV+o+Q9/fQkNebu80ZavoVY3FzJJltFd+BPB/qK+EgkNV2Tcho9Z5t7gNAhEdODmNYkhYogAyK1ghf+309WYMujOtCwL3KDxKNfn6UtY3FgtdxRriR1Rwkn15G20HTj3x8I61A5huEkRBonyR68wBANzk10nYtgxCTVmyRTnuEoY2YF4xgY2Hk9szcHWF4YYnYYAa+ubZdDCFNlGGhKIg9OwWwRT49G8rmTgquHtoI+U4b1gnPLlpf9MxdNND9XPXvneyHAF61kcmDk8XJBkU+RleBAcKIXZ0Oj90fN8ASUbibmd7GDHF8LGgACdSEBN8gAAUi8J09p8bj0eui/gvTbpYkOHN7yHA3GcXw+iJJRZZIYQj2KzpjGx3oxXCJiLLRaHEQJsrnjiMqn7Q6/KNuAjHmFnYUCYcWQLoniUd7a+smyq5ua3QuSvSEcia3uC5SVFSyrlpXBa/Ht7NjrAMeGswaeBMbzwyZjEgJf9KcQmV/zJRTnhMrvfkKyihA2EPvafAzQtZP+2QQjt995vVMIO3q5Ei7n6GxopOfcwZNpFWm6E0QWZFsWvUD+sxRAo3kWMb2Wa24sOMvKCR86FgckXwtf0wg10LhiVVEs026v8a6IHOvXbaf3rbxAMcs7MEKnzW6UiRWq6WksaTKBUtol0e69N7t/dhEZ3LXj1ag5hKoddetdFJ9+KcHKmel7vCtBaikXDG0add8geBoZgnFURsuKeygFRSzz2xWaaot+ykDpEXqR1lcppaYVJI61OA3nVQXqcXsoJ30Py73++BKtbg3vlQkKhnQIzhgYl6L0FWPhnxojRl0RBn+dyEByfHEMMchQQAjHCOByHNkELwBvIjKQxkDP5hd/Z7iYMdjZ3B9ViVS+ZReoaJ967rJdECMDL2Xr6DqY2QzoQXRTbhoyma6mK4uFz5ZwndqYgMRjwglbP7ye7c7DGkCDJceJ9xUJgkL0IeBBwjCwEkCgNKKza6d5CtTlfSyu0KskLusWzjuExyqw/z4EXmPoUoAq2AxmxnJse3WP0ik9JfctQlJwA1JMmIS3TiUhsAbMPk6GnQhgjfd50Y8Ir/SqB0c6ooap7yxs9woNYffhsS5klwWc6yzj/k+yY19Xqk/MnijUhqXy4eb8/HdCVrwMc7t7ROmfrq/2wljjnTP7nm1kCoxN6WIfmilvNZUOPkwU5QZ8pOzUUeBkHl7I7om542NlEqNdpLHtDqzeiy3AVMfnttalMH01xpvTYLElEjqKA3zy5vxNrmA0Jap8zVkUhPPylJ12/iNNFybRMB8eJqinWEM/xz82VIcPuZc4330ddoZUbfJcdj52ru8izuIt68C70qAZGcVjhHN+uINawJupgFpQ3YdG0wxYdPy7ydKFuwHWYJFJjxo/+svFNmCTrFBDm3stKdGxeUPBUM07/wSzRXimmJg64Xa0tRVHyGzC1oj3RkhqNkcLDYXpyRAeLwJyFzUlyDuBXG12W64bF//AgUtEk+c7U6mSQ3C5h0Zyv2paY8D+dindEtCejH1v+ZRBOWQVaJUnV/CNVbZ8wQo1hdLjK7zF0DBeikmCK7YVIHyA4Nswk0sqDQQF1jkA1rCgxitPyppeAlvMf9gH4NURO340CqtRxtxsiznpNk4+exkpfThb8p4nqXQ//CKwNyL3OIQLMLuXtymOfJCRwN/oU1PD2+mlB0h3Pg/oXOs5SCc3ZnTYxI74qhX3nUD5Y8BgRa81tBFgQ5RMMHm+kRZkrPs1i06hAbyqu+wFMcNAYqzXfnxPiKK9WBNIteVeOZOLHvqNK7Rx0uesD4g0hj+pFO4XfCNcCzraKVFafBd1VYpbU+5gJiSgrV1DF1VqRL1Lfj2cbnUwr167Jygj3WVnOFz0wnFsUy53bcYAYBRNyrXWs4Eg+zSkYp4yhZbdZnnar/2GI7Zg/glKniY8ptRR4WlMRUAnpAqSeQml49+nd7Xk+yAUh7ad/tpHOvcS2CoJMohcEp5QjmNjnr7jWILS3gC5+alODzlmgePB/YkzBQJt0qhutktLdEDRiabXsiqKluznaFWkUAAzf9NkNuPEB+GgWjrbdMOi8m8YrICVtRMR/XJHJl5zR1atJCwRAFoBt9I3Dwr0t9Tnq8oU+1s6MoN9cC17VtYmZKl17jtQoi5LKuNbWUmaE4Dvn3WVC8mZbuisdj2Jrv0rizVUOS5vqmNs9kw1RGIIghdaCvPGaf89xzq8QAosUuF+Hm7tq7N+Li1y/LPCzkY4KYyDe46lC29VfrnU2p8st/JxqbbRpR7tjPFrJ1oZs6CaOqEruvNeTQeoIEWeiQhsyYfv74wpDdF5SubU9OHPLSZ901Zl0HW3uAYFt3asyEdDUz5Vmeaa06Qfqxita0WrVqILuadhOinshsBIWf++z9QHYrBlB65I33QkruujLdAhF2mn9C0e3RpwFd3op3R0F1aXuZ8ywCDnktMscW3j4CclE9e+saSaiDb1caN0INQlCAXqduxLcx28TobvVRPtz95Agn4Eh/643afTBGxe8GfyaZ5lF3TCVCUjcmotVdlM4a33Ndm5x5koRmsCil5BvbiS42DtvU58GL8QLezVnyOPfvbFX/lXBqKUC2aoLdfktdikj2HjQdSN+2rEjVEAIhboTwZHIJpxnf5U35P5e/HQDLd6YjSpOCiLorD71BIgMnXAPmoBjh3O4oLJDGnvT/JhmUsBRbLSTdHlU2ROYck8T/+xcmhzPmTO6eRl91CsocR341+KumT/SGrRg/sZ41G1PSI7J1lHNfQa+5ZgdIUEPxOO5v8C75gIEKPLnFFA//DOWejxXia46l9ztU5xNqdrR3Zr65U4eUwVMGwqo8XKOGHaQ8HEKlRNuSc6mEYAGVAgg/eu9bDo8nURGuwFmJlJVl7Jpkbe6QK5Ci4hIlVUQ6jsYAVMolDicEeivcRjugWD/G++3qw524WkPNDCDnR5w2oPIh8/fk88nByJvOJeQIpaCxUny2D3q6OV0HwxY1RIoDoOCz7YcpWTc0pLiO+rIoj1hVR/Hu7EICxTIiMB1QtC5M51mZ14w0VrD/uu5gBhJpL7WFZszugYTaTbSooCDXMy8SUIkD6wFiz6G3u3x5GYjJjeF89dLGogYthO70+c8BBEVOdDYx3QR0BFKFEoWsd/pJ04JmT2OiMJ71nACMKnE6qda2wTt3Ih+i5P4KX8jBKYa7+U+Yvc6kym5WPezplNI/In5SMSdjuP1wsbfwHeao14t0Qi8D2PbsRvjtJjuY7aF1m/KB7LE4ulzRAlx7enDYZb/mcVxllXtc4NoaTfMReENs3gQSjXSK90yI5xtPbjBrru1ABYMnExMNrGIP0NrqnJMZCDVcBtiH7/WB6CQhSqjvUz+PTOgksv7teWqWnyDHjWFaJ4sFuSIqH6ez4ZTvGYi21Ae0CCK8qGOC8FgnrZsF6UC+ckHCnMlWL//gB+gXO74ZiwNSxUYEkElxDDOrS+n3ur9q1QtfrDqTmbCM5r6iSHlewProNF8KnNDRx5ZPo8DYAC98LPZBxdtF89lhL6vY7um/R4tuxSoU5iZ1UnQY7p8WEf96cB1QjW7Dvh7hlyDxjwGeYHCgLe/ehww90gxP9H9lFJOwhjseVMpXI1GVPBTU6GpwVPANYA9I6IH/RTenXVLRwsU+2CTAIOkm5lpV2/KGKs1kt0XKc/vZT2lFMbnhpi7xZjedqkHfnThky0TupR+ogbtjU2fjEODRohCA9WZaNWALWyvKUNqGrhU0+FvTdrWziyTAqbPPHX1LatefZ5fMhbbRYbjXQFylSSAljJMJIuRnN1QXjCLreAeJfFOK4jXOLpft74NlZs2m3tKx64AM1rrGceG2CqZWHvLTNWos+/5Nbh8RxGoIv4XB3QgSdEqr8KFXbjaFNSYZ9eaPL5m+ZMHOJVskCEvZZz16FszKb3DIo5PGRPMPs19eBoEptsqihOaXPeazltq1Vg9Asnc8A5smFUbXY6q1JbD1sfLeSZDWKfYsPY1LjcBQ+RDWJSuYz8QyKXtQ0dzAKjY9zUjEhDtV45S757cRNCwsNMG0XhUQxne6AyDUhW3JgTrsF1xVmuEQ+uEaKxxCfDFSk8qiY7nV77w0YJ5z/1F1Aq2xiuliv1tBbjGvvZRwdTlRKkiJYLhleYNXZIcXydSc0FP1FaCGW4TPOuYRKnWxTa1mHg5rDd88szIBkCrSi9p1clXsUnY2NAevQ5DjaIKrEAvAQcn+167AeYa7FIjdBnmcu4oY/u1yWWMfipVbX6Kd2MBDHpwIO/itrnxoPPgMTGSE0o8grHmdOOKU+C5ai+RJ4tZcbfUIYPkpwgbvAKJlbRDUyRXD1ckdrEvSE5SQudSul78BbY1oFVprHSiQ6hK243Uhr+2fUp+Axfa50CMWZFuYTAoChkw6CXnvh8ihVeFaN22tYaW1so7GDBQS3bJmajUBA5M9u6AdWZYIap28H5V9pHrwUmK+MgCCmzkY7S+lWn/L0Y4aNduB1SG4wZTeY2xqjifRckHcIFBWIGiumPv2bITWCMnWpY0NVrEqEVoAJCP4F0dmRqEprPSu4UKtKTtCfPBJqMYU/FvEmZZHHQd+zK08aMUtqha3EqeSlgM+qNsra2xWipIgk08yDSFioXhppZHkbk4TDnJd6arFVjRkkTUep5BiuXnxVin0Cl+Q584CVdX7yEOQ6/Mfwx6h2r3q8757Y9P7Cd5nVmSrYeIpw2J5aGeZhp+tahO5N4qHvSOlxZqiMs2QheHg5TXYqNgZ+Xwqp+hR5K3jSwAfICY1OhWJttD3b105qXIFgS90syuftk87PSNJvA5PAArmSQZJ4Ht5p4PBFqkmGeuNsU8CXeBISAO/nhMF1GZLlZUIkv5MPEk2GaZ22wwOQpZIJ/uKitJSSAkrA8a9BUeL2ulL8Ni1Q1Qy1DxL9iMAg3uz+RGUrEjawUJRKUcl6CwwcaxLz0bZmAIQv3oCdztnG3Hqf8mUrN1eeo3mU7qpXlPNLSBPvEKSsFQ+QUFOG5WN30UrJIVKpr6J6ME+GUO43yTD2bM2jSMnXwryMiLGPt62yFPQNML/oXV2gd4uyjAeaBWPM0j+K5BYdjXYYhb1jZOpxaA6QhAZuB5zuEtzjwq9tkboL99YPRPeBtQUDxhRGEy+SDaFTCtdxc9QzeEKSoalgvVWKc3mCxUzxc2M7vevURmejNOhMWCdk97dP3329Yng/PB+5teteNtubcs5GcptJOkYqNnW6Vzr6/NcQNBKeqWc/QMslPFyFUcYpAJ6zKaHchRlBqHga3pcz8WCP6837j3BN8WCGdxkZut/2CzS+4K7SEtFylL+eKKAYSu3g15YKCUiFsyj8yarUnZAu4eYVlszDoNkLs83U9b94ynahQYREYCpBQ7GgWyMykkyNWFs708JLxS6zpGNcIVxuopFjoi4KuH50GNxOAy6p5UVdOZX9GG2MkVHPjT2UR/eSSQFTYPZXIv3O9Woz6unccCHZPRputfuSmuNFl/++IPnNRM7jH9AOKalLqKMmu8ym3ZD+csxBKTGWJ10jDRMWPP18SrmVp1jRGwx5iTAVMD7G+UjLFHvpo1WWn76nKEA3c0W6RRVWXov5jjMV//vruZun5icrEf7bos61vufhVWNSxVOtQAfmMQFlGjJBtYYvPzMOWIR4c1Cb3ZMifhkZCw7ksDQVfr6RF+4aMapnQh3Silso7xumZY8XCGnft77s6Zh7o4akccsOqlQcv0SLqovKpYHaYHRl/TvjV24gjqWaVw8gPhUVptba2R4S8JhGQ5yZeDI6Rylc2kcSW0XIoV1pD3IMGAOZ7Ov1LDh+ajYuuXyZ7OuL6ZbuBg40Qd129dKrM1rqIAtW9kM3tFqYb3MNhfsteyZsBFI4lExpVGMEUKtqWqT/KZnNfOklRRBX69JMEVMtEcBaEJd9qVR2cY+ggFzcLpzVMqGkYe49cKldiS7YWTUG2C1GohFlrAct4mdBWnPm+HLKCct8QujVhd5AI6pOMYhLRt2uqF8GOky1y/LgvGCPWgZM6ImSz8h+CsRWaYIvKDAzqXGaisIucvBAc21GS8El3WAsWJ0/wvWkNbOUCBYI3eXMTWGxrt2YLgjG94INTMHerIHjicasFk6pSs521/FHkWiheg3pm9zLkZq7LOuDQPLajQyBSMQgmzCDVHqtKKcsHOGGd1Gr8mddRu3QDMS98pbD6JiwLVZS34eh6QScLo8AETt2S2sqWtnccYj1raa7ugptiTBjvkpsIxLRB+RToHGuPMNN03nYlGJza259R/Oxnp58LfDQq0qxjpt+aDYRlcKoJduca/uCPdntYicWdlK1poToM5XRRBav+UrHLvsIsioWd0yO43yMOatLAAW9RehMKoO+ngTaW+VhYXR5nkTdOjAFHkVr6S8jXGdOaSPBScuj42+mAogSuY+plSUVuLNAB21gH7wgdOC6IGVFpQtVnOAzzs27QmNuJeOuybDFCh9mdcaSN7ZypvspBaFGGa4ySmByxWiyeNZmmWZTb261drHO4gnlLIRMvKIzAKa/WHX2VGEpFN0WqF4EA+HSf2MIEaUZXWSS5EbgYXPE/GrA5/fHYMzIZMKzGK/O68atyMo2dsJMKEaQ60pT6RjU+brmUAe3fD1KLOEmaiWFRQaR8NDefqIsVcj3G4XsPZMyoBGcFqUCX821MmkioK2L1SVKFSmVCNk/Pb6IlNdxpMSi1a9BK61AJiph5nUVuZJfi/bxIV0y81i7z+QuTSo7wWDSnuzyDfkIUufljeAc3d5VcJLYp0sxEAeT9yNMxo5k7dGtCRPkRhXgBiovQg2cBaGMqP1rBZoxf5TU87tMcI1oirr5pYhGZa/rJmmylig/8YWE70RFZc0uXGn5HBFkxL+OUSUlPHCGhoLpBFmd6lfyL84ExYWw/1Y3tUZwje5VSibUAUgi+hiaGU6LeQ7GVvwRoFYmCOiv9X5+WXsqLALJDPxGQe/6V5AY44XDBURmHHInuziI9aWBkgxJk23HJJPxUsNpndJwGBm9tDuJeJVFDMMZKUCAJqnOmPydUIBSrpilxT4vb/Zo8rscTKBiNuINKlqt5SVFIIAmfKgbZ/V9R+Bd602AG9Ue2hgPq4KdJuA6bhFGVdLWKU1hV+pWi5pEq2q9nlEiFfogDXG/1kItFUT4e20PNwuzfjeJsIS3JDUCIypqGzUCqaP5/7vk1EpxBFTuy6axTaLgxGihHy95GgVARAOlLUoS96fxOEQEOSfiyyD7iU0RonxCqKxEtNadwj6ZEYQgdFUd/YE51PoisoETMhCRMN4ioOBP0P+csn8fN1eAe5FLgBcBixw9w1HUJPNuzFKMER4AaOQxf9I08tTiRnSWDKkEmZPM9Gjp5zIGYjRTbdPIwV5MmfkjGM3FoEmmbA+KUSJkjp3R2zAOk2K5GW4lEk6DKVroPf9+CNHy6WBVTDGuBgmTr1D0K7iGNKv8sv+yYWxqwIEq5yck+/P62J1TeOoRMb73Hyi3O+mSGR9NaTcE/3uXTq+61BEYnTN1HXhKo8HgyI023FA+t7MmTd1CaaiiHDOTw1AbSQALphdBNE8LI2B8xkcVgcFqfa97A4LL6Bdg48B+x+fyKTs0WuFmT3TiFLF1Yj8K+JSrJ5FxORqJrZrlf+6lrz4p/4Z/53fm962B0gAR0BHAHSVejEIHXS0EhIJIdCXE6JSQdB+xF1LeVwdVQNhQ9vDvZ4KcqXkJOur+VCN/ptFdClSfU1SO7u9rrQOgOPWo/K9vDiBfm2h9K3o4HKADWF5G1aBLzeEPvF72B0BjmCOSaV1iUpKL8h+QaASJU7Rat9u/WADMpev3T38rm8Wg+389ivU9d5PFLwz3qOVywXFBpt1+7h7gcj6rtz12hKYbCtUN7408u5KpPJ9JEb1zhv5Kmhhp0WOC5idkCAcEHaMRECQ4sLKPe3tIDcLufj2RhSN97obR0b20rB5LXmbOPQ9s9Oyd3jss52nNK6QJVhfDKM7urs6h6qXU4ygNzSsnpv6Do710qq3PPJVd6RoweAKufPDR4kHzpANnB8OBE5ERBYxtnL0/0VheDn19s+//zCBXORRDLVfozPaCY/JfG/lLZ2WaqevtO1KP9ijdSxGNdetziM4Pymf/gf/MePRUu5LDUl5rI6N/dCTfu4jMbO6WPRewxf+5HD5MwwrH7483ZYqsMuS5hyWOmiIV0j0dW8jx52N5Sl1HIYhmG2q/5eqRmRYpT6hm33Mb92w642KTaasQATY/wCjYwhbVHjtJgSzShGphQ5ks+QZmhGFi7IYBv+8GJVjU+mMdKfT6e85lDgylEhgT5KgODYhX9nBGu4YAtdYi6Gsr2L12KczZZoGXNq3ERUVLw0/LYnFODcjPSp6pi8yxtaByMi3SMSRgLOKYyJr/9HU4r+O5XutUtECJg8tEho5KkWd4AsYxefii/Bc61BHvlP4RF9jUAWRIxP9MQvRF8s2b0PN5WMsiesFI2uWfisfpC/X+n4nXN1tSg8u+9r/RTCyaHPhv+CFp82FJkFSGXyJFlAbO9upG1ZXHxy3vlkMJQFJPXJvUnnIlskqU4qB2116W/phJoAlDnLC1U+UarG4LwbTuSJJDqCLBYoV+9c90kGSe2LWcSuZdEDaYxU5poRify9zKm1IJJbqNkYpKv0UblpHrdrQTB86dnPzEMZm/Ng75u0H0a6ZsAMO20U9DK7SRv+5MAv0hkzQrAD31E+Y27zdOMHOs/EnaXZhj3bJhjSjEipF52201ZP3p+s1U6PURpD+VE6uW5qkco4q+3iB8rwz2Zp82x0xZBEPL9pnEt7Yx1O7Kn9Tvj5JOHX6RoyaEET8WNQIyDikIulYgq9uPT0t7QphC0vpSNAAPx8hG1FScl5UF3TClWwTrIHkIbmRDh3seoIBK6hqCEYUg1vm3JAbmyTTUkOmSCs5BGrQc4hqTy/KDUAQuCk6IVShLZu5yBrZdbUSMihN+kQvxVtXe2v01coQw4h+GLQ6m/v5tF5k0Ufkum/OFd8QCbRDmTvZ00RcZH17l6LlageSVBxfa1uxtqqTYq2SrSl0zby5taUjywTN2gGcslfk056oxcCPoz8FTaUAbqA0eCona7pDaLG6eoi58ZGJaSd46zK4onUmpSQ7hoFMUJbBUIaRYUudZtmaj4qiMUKGwxT2JTQ0Qmviu8B2eRXQITAieCpFb9un8YXo7ZGLfULe/oqcS4lLThWExhu20s2gAOF4KjDmMMcohlJkoJShgOTMBAUIiqYTcdDwmILJEjQA1OzE4EtC4KMQUohRkZGRERERJSkKAV5zDSiEDAE8nzA5ibxzKRzx3HGkhv4CPonT2s9FTRhUcdIiqvsQQG8a4Zykr8/FN/dkvfDxJLvDwP+KjdxBHcUIl/cLx6zT0SAfTLxC1v2sv+BkOLaAvtCrJlLAvpAvqqfhNLNi+XT54oUymEUOa730bBd+hK+rKuHwTB4VsHSWxb8XqmwIVIUuVMtPG+1c6SbU9kHlIIN1pVwyo4Fsytpydppxx+4IfqB8eSTpuYKL/qSab4fFGAF4CB0JZEaGK1CMbaYRwIzx8evEtnM7xUoTo3TY66XnFiJo3I8eMugxaXDhlCRxqJMDxO2TwzcYCk+4W+oZDPvujdA57XYFZDmEiKP5Qi78xjrSVGp1CBhvHqhPHahcrfGz+3B+TAC6F0CYCZKU/R7Fngb5o5wFdIM2sxOZCMUhlRd2iDpDmNpahtiygbyUti/PL5n152zfL2r1yJKXVvb2carJ69f+ApSTJO3hrUsrFKeA+VAqScBl+h7h/JaKSZ/DHuKQfCd3npuN1IjcoXhuyVWRuxJm4BCez2Cpr9f5YViNM53cKXCnPYHX3TVqH4FyCOv3jxKJq1ePA4inM+TBHOdee4T7/1M1vNl66erOxOAPBxd8bRrPFejMThREGioSbu7k+FmsyVExD0jsTdrNzNXudIz1xFsM2brjNCxDjqCk1FkaFr71z/ZcGOFu7Xu4MkSPBtWWyNzWKjitonopBTasVtKxJxHwzUyfzIlPGFWyX8vRTBHRzln8u0isKYdc+D0G1onKzPtHcplAKS9gYV21M3QadQOuL9rVyuzxkwyZ1VL739VmAzpPwmVx0j1kL/o5CQ/4KeyC+Knb0HBJjFB689lLsgQa5LgfUKvWpXxmBG+2dAsGPIs+JgY95Os6iLRRiBN9lOkmLD7s9kgCKMM+sm+WTFa9KsgnXDVGrXc76AMUZoJN3bH9qtmxxaeIKolwPAM9y/+52VVrJmg/EdRnz8kuq/AVcWj31bGVCasfCj0IyOO0cRb2xAfxCAETAWR+bvxFUYVv13VQ06biKYythmx6etivBA7P6AyUceB4IRvn6XvJSQD0u4iidUluvvhnzXLxlQ9YQoFhpRUpx5NekR4/RdiA62yux4Uckd0l17mNfhzW0PpaOeYM+LHpJlJy3cUUmN+VsmBLAm3ca09klFLVpg5ciBW4A/HuHQUW5y9NpGtg32tJ4IauEvG6czmANlQdFLDJKgJdEqMU8gmckcVgGd29OkixfMMI9tkaqXTnEyOdFYcMOmD28WbQNXKAC1IBO0JC6g1OKLOTCkeKxJxvCEd0C+9N9O01ssNgE7nmCgWYA3bDj83CeyB/jf/G0PSFYe6N2ZMt16LqxhL9p0d4TmAJnISZgMatPtSD8fcevRsQO/0ADJIjSdciZGHhO8lKh74qDppWv3hTqYITGUjEQb6q+vEHHkIYtCDj1Ji/swHJ5WEwQEjQ2UGitsPy4LDmU1gpTKFT0fsrdYMqJBghERlQBPILAGim7rMSk/Kf/MHCCUAcdOLKpFoIo3E/melqMBKoB4OgZ9IG3VhLYPbkgtDtjv4e4J0MtRb/7H9T5Sb6F59t7YkRCu4/i5Ckmygy1ly9GrX7Y0rgH4jmFIvcNjhJQ+v0pFMYTDV7ZY0Dz6YpAy/HIpC6tw7J9YpQoYtWHXtdAGyqnB8W43KEHRm4YP1gOCZLwgFYJtvDfpxpaXfPlbrn0HIUizZ0XRmb0NrJO1Hz4NQBU4HuvvaUTqxO4rD9ILRejQ68aAusTZQl4X4wI46EQdl2y/IAj7VS0E/Xd5aoB8C5K0d+OxqYzHgRI4leY7tsxszbMTTVZ19sCQ+BepzGfCTPOkdDhwf8zWuShD99YkCzaUqUsUOKBxag0Y70uYLHQCf9hVFJwwApVJo0KkhjrDKI7d5JXoDtJ+evdCZ6FRN+GpV3SEHS4/YJlgzc37Y/AiRRG1bet9wbU8/cD8M9R1yW6yuIz/HlYtZPvZw/sox8hGkd2CTxwRVwOq+3NCHlUaj5UIZs1OXVDbyavA/315VHp86CdSn4u669lS7lIsVXnik7mBw8qEJiGEMrf301VPQNsb1No/LzHihiNr1YfjOIa1u2kAvulnd8hiw46AA1mzQAZPhH8ermYo5aZqdUUw5cS0orsNV1FMYeSQV8EUG8+O+p/RZO77eMdiZ603paTdzf5vizRrZhqZ9adpjo5IlQEjAy77c/8crYZalag9sTZFvGa1HNb/QJUtSQyM63KhxP6ZTqbUgBKh2hVEGBYPzbyJuUC0kVUTIwmYfESfq21/CGAIWBrnKl33EbVIn9zuBQjaE0HDlG0yhLjJjgZ8buGd6BDHAlEvk8VI3rncfI6VOhRl7ufgTEIVQowQdMshhQ4BcGBl1K4tcSGYR7ja/eWja5aUkJ04XUuVRDfFyewLKqYvrpxiBrKXkLXZSamP8cKxwWZgPB2KVIDiIFMj70b55/iZigezCmhMsAA2dT/gIZkEScRC1IiFZS50w1DZinCPa7XsFCW22TWGZuFPCAld+Rw8+4gRXID2FNmePpNJ0VWbENBj4wAjcgp1gfVOqKoS5oXF4MVG/FSp4i98gy/hBDC1t3/iRudnyiDPBzR2C3AfYz487UX0Oxx/re18YGB5P/QdjhcFQ2SZ9d4bwjf+VE4PNRd6mp+0NzEme1jrmPSxPhakfAwymSjbJ0CadrBIc7EWJQuBPuSyePhuBz8tM6sKOTMFGhGamkGVlkLSodrcNyszDqXl+lLnag8cyCA03a2S9ZZ+eE+TUyWkJGg2a7oMia02ghWCI3IoD6luWjHuE+Nm2474YCYktJPwMpYh8cGz9azJpCGFEu0v6wRlSiBiLcgXm/GjZy2pjDV2kPZinCybpDYw3GWv9vG62Q3acOcK1g6qfwesvUNPgAr2XixLTtvWTaRLnlg9C4lQtXQC8xhD8AY/V91E10xol1l188er/vq3xLIGCXMPhZP6KQZv1L88A2U3HwREzZojHunxS3R7YYcw7iB3oxnOrdFYbV4whGc0QCcQcgQsLGdH9XpBMuOHYNBDxNWLyKIZBIp8Zo8kVM3FKOVIUcpsd/OBelX8Q3IKwTwXNgTO9uuX96d6wjxtc3f6sfD/VujyYGKsBJgBtl04XSiBKadFb6MOqeC2IIi5KAyXZCHMTtVWxeFUA6c10d7ehnv8IngSHrU8AcIQvNn/FIVMMoUmQWFTYQSQG9ARwTmti7TrbqKeRL2JVCkg5q9lJg993yvHB2SDneCF13NqatCA2mUYf/phBQJcyrE0ZwkYyVPm/ID1PLYSvPvHXINlOQdVgHODBzZIsQ2iYcRbHTptbPN9+EfrFY9MeCYrZFKs8arnCXyT0aSHGbRgxKgi+n9LRmDhSl8BeqFi6+wCCMGGrwmCjANHWkXNudu3LjgA4SoEpsab0oSshK1bKRwNfSdhu30E5HZpfUb1nEV/fNA0SQRQEthiQaRB0KeO+Gjk+nz2v90HNAh8qrr7+xfHaKUocOwWfKkQLd5IhqsT4rzvZCf7SFi8svyopoI+OBe4LPvZRTzvtMiGO4T+Xx0dhOTgOrg9yN5e57sI9HI0MJAqhII5i8UpS/edDPCeHDvLLYjYD6DpSf2l9bCgGFiS0xWwh+BhPpXvWy1qfU0rUaOaRooP6Fa1U/en+4nzehLrOYPc6HgAz5/o7tMEBsPNPuCFhpTzZx1Nc+ZiHAdDNXQRydJ9m1U6CJAxDJ9cRzSt3azZIIeeI8vMa9R2D+sPPa4/dMu6KyY6OIWOcQlPd8wh/XD3re2KC7bvz8RVDpEjt7jp0XXr+kLQ+qSydZCsXsuR5ynOhRIxpdz5AMF/RT5c1FgDmhFS4iVJr2g2uziOrvhZ7JcL/wTGKQJLPPPWp4WSaLpTsS5y4ysDqZ+WSig0+6cQYOnrnXHYfpHI1rMFZe+n4MQeLEsbovpMFJUSm8ZavdgPGcdzLvDV+R2Vufp5dzK3QjUCfSy9ZCuHzAXYzl7qbdvkh2Wph+txSuDZ0a59cm3xHni5Iy6uyK5gPPyOiGT9oYb25dauFnSkedzg1srQD/R5s+/4WD2TejH8CelUZiFOXfzVVMPqT0Ex5NfTAZ97TI6Hw+XZ/YGrwgivIjXvqURmw3VnyKQ9Evef+BeetCqya7tKLgzZRRXbgUpDH4z7jecq8RPAQeoTBzcEdvRhmftUoMu0+JoW2rAzlOqKRQv9MuWoKY03O6PphYSDIKLdC0v87zICWJmVfq3O8KVfaGHbyYy/ao9HQQVQt/qhLy9Kyl/FBXyyZS+sTFZnSDxZndrrAz9kAvbjTjQnnelBPlT3LjP6mjr0OLAMbABZ9gEZNKToqMLToGLXxPXJZfxP8awvoTnEk+1ULmuA9yy60q6eAzl89V6JqgHTqYforBrj0AACCFPpJUrH/OIe45M41/6/ecxVzXQNkmgBacNgZRGBo9dZ3JZePf7nf7puvf6+q6rj+eV7FyZvZtc95ZHWatsV6vDqpQCoWAAEAkg4QCoRvih0b7AeD4FXf32Q32U22/08BgQFtAZ4BbdzC7du6bduy7dqqbayFta82bWU2ZmH2ZV22ZVl2ZVkY+2JTFl7f1V3blV3XVV1jK8xVW5WNqWxsfcVgr6Lchw9/n28hiSmcwiXuWPQuAUtxuK3crRK9bEh+puxrDpqKbjkQTR4EEK/sk0ULojno0tdCkMPwU0V1Kz8nLdRuA149n0zS0fUA376QTRJWvj8QbdaWbNEsmcyJtuCqQUK0vzdm5TdQAOOQzCuJ7CgtqrLL5F6Uw2/RW7n0aVEllOi0AI620fvnhz2PvF/R6JKRTxKZFG5iBKIAnk7UE+BgUZwOx9Jzf5bRP9xvZwioXdbUBbSg6nQdT5dEAGXuPimonf7c6Tn95jnY3TsHPx6P2mmu7/IdbScgzXk80c+C3vlPfPbJXpr3dKpb3+lSSPrR86iH9DSVteOklPSnko70RNKdKNyqnuZTSz3gfxQM9nYg0ISJ3r6E++FIDP/+DuZR4C7VVCLqjz9Or8W6jtaUrr815EVXX8Rti3jAn7Wy8tch8ceZy2aEuwqkthAGBU6h5oHfDmKDIIiDB1B0UQKpfevDObXjNzMlD6lN4AmJfUSNQcPIGufZ0yJpmudVDPQvMbB31qS2sT5pmmKltqtlQC2gDlAP1UI1gDqovtW2Gqiu1bR6Vstqu65rup5ruY5ruH5rt25rtl5rtY7VsPpVp3UAeogWogHQQfSNttFAdI2m0TNaRtt0Tct0TMP0S9MsvdIqHaNh9ItOaaEZwBw032bbDDTXZto8m2WzPdczPc+zPMczPL+zO7czO6+zOsdm2Pya0zlIvsk2GUiuyTR5JstkW65lWp5lWY5lWH5ld5VVOSbD5JecyrYYKK7FtHgWy2I7rmM6nmM5jmM4fmM3bmM2XmM1jsWw+BWncQ2mwTNYBttwDdPwDMtwDMPwC7twC8MqHINh8AtO4dkre+23ful3fuU3fuH3fd23fdl3fdU39sLe15u+tlu7tDu7shu7sPuyrhtzYe7LTV26nVs5S1H5niv1pv8vm1HBJ/DH33dUnudGeU6UGxHl+U9/8nC4He/J6+GGuR8VRCr2TsHfFNWH5lZv/AF3CTgmXAMcKqvZ/+78LzK7EuQ4phxuKcEorTCjJWX9LFTwYV1ZVVGgkoqCepogwWnnX1SpPfRUHxkglUPDbrW05Ox9LhutdP1EVfAigwHSZo+FEZCiKNd090PiCPyodBq1unC5YzW8lU4iUdnTNqQK7NgmNQVWOltgP7JgkXGocuo2hEAP7swLTu0LD71qT5pCkUziCHz4Q5G/0++XWHfPcr3P3f2gSASvw4DUliWAEb3+EKV2ANz21fvboAr/e5/PTWNGDBisLTtuzMA6ws4XmbIQ2gYpjnXjVVvGIp91rzdsdQZNSm6K9dnAgCvblZ3iuLEphA6HPc7jsdPSYfaaco9VR+yGC8O2eoFcQolI4pG/8vrQYaUKlSlb9lRKDtVPnjp03jYioEIlr+UkavlK48qmdtXf1HKGiPJygaPHXkMB4EQO9sRJEyZLlCRR+Z64xTd/5890DolMX4i0sOyNP5O4TAYIT3yI9IVJKI4L4QtK9Kghp0UNOVhZXRmeGg5EIPpw509OxSjf/v9qJNH9VsEY2VMYnhPginImSASBL5PuAe6jhpwnWfTdh9wHNaSABGRqAspfY9/1YukzYEeo4gQJLRFKur5LQlI6UmIemUe8qm2aYntKR2GRJyzuersGurBY4A3Squ2QlH6t/2gUrnPixN6oa4Rlei4lf+TSe7ye0t9z/RNMbNCbiKyinCLsUkkuhx+O4z9SyQv9Io77T76pdOI4vlX8mXyX30QK3S/GpX98gx2AwVgFCkerXNdDed//5c1hzuz6E/hFZ55fTTWVUzd/lMQkSgACAcBYD4NkqS3Dc+vy3d3gZmCUdCPdR0b/FNQM9qKl7OmLdqsMu9OegSmYwYkp6ASs8gXz3rPnX+VPd45E8v3v50kOtq62dEVjlirECWzV8cYw3ngDiwnLC1DiHLnDheBEDSM/TDZjhOA8IaPHQG7AaUJEhg2NGhdQPkMQVqBp0iTqvUWJFD0BU8LnZkcLObqcj4DDDf2mLmn0i/eRfRvy65RQ3xXWj4q/A4XgqDPIvFCViEgKUpJClgOzYRggHBDJI1LBmLxqkuRTUxN5SUvTsDEkQyIiQVKQgoJCoTWn/h1iW7bIpPip0f7PVQTdH4pqb2/OY1EwCNDXJ6Ry7RnySyYm1dJE/0PCYZoGK6QN8k8m58XS94a5WLD8BjHfu+BL/ACSGCiqGe55d9A3J7aMor5/GAWXVcvRUUH4/p+W5FPKg9CJ4K24pVN0WmvPNQsD2GPI3fDeCzdwrzwG5m5puNoZeAIOKBnLogu3A//Y/eTKjFDdPwcP/Bm3syw6FqgNqUp7o880wAAmWlwMg9FVbuO9KSat09nB1wYpXIKAFXaensRoOikw/sMOBpdGvWofM0FCCmuVde+HInUx9qz0C1h583XpGGvACXY0ODsaQb71sW/p0c9K7fbm9n7DUQrrf3kuUJ1vSzku4V+TzaD22k5KePjKDpFWp3s2J36GMo9NKZp9QGkAySEIj8SuHmQDInlveUfKfHqGzaY/s2kq04/NYS8mq2+NB/CFhhmoKHEdOjs9p1WToiZ9RXNJmZ1SxPxjZ94hRheytHVT2pqckTjZ1iXh1QvgID7W41WxOy+31yY0x3F9+AJBjjE9t9QT6g1QGd6lUzl1gByVFLjgehf5JSMFsjf87w+DW2X8lQdhTc9G6FX9Ddgy2iwI4bSMSpSf3/fbBEwJ+uzGvC7WFxhEtaUyz/ZGxCsKstqPw7yqIMC13BNbxPKjwA7AVbrYvqwmPMLCItBkMwDQVrFWpaBWkid5FDDyIu7aEC5qYfSSTevZBVaI/wGdYieo2WocuHlF/HnaQYxG+wqgG93Yi0u7Ts79XyFEBqs1zgIaQmqe16XU+wmmggtPsSNY68/qY7c6jmBsL117GUTckJvuGncjOgMdopBcSPCEhbK4qJ6tCmC1Zuw+EEvURasOZd62BQfw1O+nshWHexd6LzFOqhsxIOMZaxCJK+VoVp/EzWhNUzWB2ScgObFBVfnkk0JlM1bjELUVzL/pe4B9wHcn/lwwWRLNRXzP6SU+7DRYdN6Ng2bKFHM/NYxNZOne6V0z+WLQT3A5Ctt84S/jyUpyoVOO7ZesXxxitLDEIJf7vCkEdzwOsLk0Ngej97elD5aaNPxHUcRpNgzMqIbztgDeFjvD7IXEfQuN4WKucVEOT+zS72VaxYEstmzSf8IMTaBLiBZ8G0txt3cvDiW90I77oG39AIniDrRcsk+1LHCG9Xtovi+jqPEI/xiS/52oOTM11SsOQw7sEpA9BqYPmCljdZ2ylep2v+c4O0lgGsxmXIrclxKkqhymnZewbB6yHF1lF78xBnFwBIVdJjCTs58LFN+ncsCiqvn3bZpYI8mDQd1X7Yyybm4O+s+NJc5FNk4sq4ki5u4kUiRYWXkuWAc14qi2epBqjrEpbbHtArAoYT5kORmIlwICI/1DEDnL6GDuNIiMsjHUGmE/JIVSmIuD1m1Z23iDrjVAygFnxvd0JTX05qiAE5VE1v2LSFduWlOVBIM6lcowIjfaFogRoI6hKIwJd1c15lA0iE8JloKyoB6FMESieABi6HR2xJzc34hM75PMjO2w670TrICNBAIXq+RbMVvmATWcYfmvoSLaHiVO+1foopemAn9wz4XOj3SpPLX2Q13fal8LvYeNlYvAmAksXKoeHMlLgi7vzZYaewQ5OoxxeLZMhwksP2jzIYW65F5hPgCrBy+6vRWobDVSBvEZ+g+g5rlZwyWBgQw1q+zZ0rNJvC2BHUjWObhO8rsa1YIbfxpt4C5QEAJKdc7H7Wntu/OKpIrhKBRudnqgpEAGEo8Lx7huNOQvJh+rZy+1sGO8YknPZoZgDY0TregtmE+0ska7VcLwsKx543la4COpcpcMDlHKQwa9K4Yz3AWi2c/vGJt5eCwELTB8mFBO0/aGuhAxoiPUI9+qs+oLIJ5Y5inxEUKYERF/LMfFKZdrnFoaaK9sefA8RK8c0E7bpx02GU9FSxFS+XeeSDootQeG1mbg0WhkCQiuTXo6uUe6Yd1r8b5cg5F83Pp2DEVRPOI+diryYKSeC4jugBM7ynA5EJT4JT4T78Afss28rkDeOLWbd5UeyDcuzuIgmjeExUcy2KItn0pIb5gpyzjxrWjzXJ26OnurYSlhQetvWXbKJ01ctBoJZnJdROwE7TwXe/jC8Nh4rrhB2Q9bvLOzExbyxaISm0UqbNfq4CCEeNd7yuW4fjNP8xBrH5efhNY5ZsgaPofo9zhCYh/1XE9jdzxuqTBmHLwVhHv3zPSBjehi03T/V3mhRHkVd3nzPNOW/KAs2jOuPf0GELgxPR5aLyY1gthuVRDRCpPk9lS+JkKq7yzJSNeIOcWSBACeWeBdSp+Og7mvqjR4HBBEXiKRDeH28z0Yg5Zg4WlaDu4TbO8YN9iqItTWYSwX1810MZpaxF4iXSktYgEVa2nbCHEZaqHm/2Jjh7w4KvD8NHD66b/qTobAEBoYNS1V1OuTe2LCBhFPyhezllN/g++he4qkFU0Gt3Qfiw+XFFooLWxycBZE9T8c+HsfgOiEA25L3K2EsV9RZrctJ5/gH0eAwjSvqVjzowRyLb8ILGgkai8BqysvAYI0uf9R5OVCT/8GZw5Zrk9PqK82GowbnM70MTYia5tCehDISUDPKkAaFxTiIvXMSbJf90cemMVewagxYhUnKiP5ZWiHmwq9/MKNr5Oy3auOtYMRDYZ06bJA3uHf5FDQLkuislcXALl9l66g6T+O0YWKKV0NvQtegZkX+2dDogfbhqSrkiERAQOgNqZomxpl5/WwxzvUAZBG5xktz49TuUABJhmoFGJ5dI76SVtt7Cmcba7lqVCVncGtJZErVTcHeH1xJKvPKNUqg8YwHyrhWgKg2OYAzGxUjR+WZHYJw7SjuQaz4N47Xs78rWZjtCkEpX4xdCkUYQYFH+Oam5Ky/uU0jGpPIyo9Lrimv/p5gl1mZtVJwmsNqjTRSApsJPUFoCFZi3ZXRSPA9++e7WLp6UKPg+HVAGWAew1ZuxbM70O8Zce9Ff7cdXfONOC9wzh+iF4Zu72h7tACYqwYSzwQti1+fSIK2+0w5bJpjfBr40m3CX1cBXHKWbu+0ZkEWuVIqRw+zvxSl0s+pEPrEmTsx7hiGfG5pJC3BFQqieGb2xIhL8+VIesmVjgWXDJO3BhsixBUbyzUrz+oAmFnwYVgpuXdBTVhtDgrR3A/2BIpEfPQ+Oggh4Ve6GbNrFrUFBo5M0XFkQk/MIV6CKJs/U8vnpDrBXRXaYJLueHBrRl+D6cj1aKTyZFFvnVUvijsnmqtjAz6fpFBYycCgxFhGnBfTOrtKdG9WqapuOG2uZt//+fMd7iAZLIrBR5v3EqnhlEZCWfyQC+0wm7ATiTKe/yeBv624e7rB6iJIfWlPe/qKTfknTflS+IK5qej2Evy7FYyGg9+3VRAg693ISfDkXQo8t4D1Qn9HJjgEQZoOTASdHp7CNzJxYnwvnsZyT8dDUbjROJsdy/645BbO0bViZbAJgYcIIxbR62mltDk2pNVWttmg1oj1A4zsvkr8MIr5jEqExZx2O0iFj0wnIB2C4FIRNGwbwSDWonNcK2k3fIh3bCAiqgyjCft+6cHz6hMJCYpXBqSFU0dLM0PUl0+LFTLMOtOA5zNiUdikYPH3N9BKS2sS+Yz97q2DAIfD5FMUYeDJDt9jY2dCBCdsUvV9Kk4J3QuDz+S1abyUnsxhPMo7LQlvXC3Dy3q0wUQ1q62bSveM/godb/BJfctYWh5VMZx22xzd5PMEQngX8devfpSD8I/6Jg6g3JRz/y7IdQFHWb5DKAt293NGudl5ATlcXJyvieWlc9QXoOHiZc3X9Yp6vzS3wb9PbcrtHA8vE1nZL584AOf552cxe/peAP2C7Zg1LJKt05iDRBAuhhYRH6QIzfXU1g7HTgfZMC4gnOv3zKvGpYJgR0cez44onoRyiac3sPlmSsFJDCmtVp2Qqg9xp0SiFfdkYMIBscMpY5stuDSpeiXLqShaHX1dWNa/4sQ2G0FmoHA+PEOeJVa0NoJ0eD+gHs+wyahMowbs72YoEXCW90W0PTJMS10lDW19eDgUNh1rXjhZv8sguEmH2ZEaJ5vIQudEtSALdckbzzA0PORrD5OW9H6tK6xcJK2LkwAIXQDstqsF7qwqXR4kRv7UgaHQiA/98iRdfX31qNJEA2yD/+J3VRkTKDiFUsB6gWgsdACOw76SgmaM0Rdp1vsi3zbx0uxXxAeozmAF1LgKokpCMnMyvgEEIUEJ9QqaVfoz2gWDjCsa/SLfXdx4oOnNpaoF/FbxTLfQOAeZoESxSeDqZNXSAkGGKb6ACNUEfCKYiz27O/8/736B3Z4Zyt6vh88TB0K8cufi5E8ERwLAcqwCCs5EJjqAaujDqQiIhKipCBDg/axCQ/kbVmV7ry2FVQAULBb5BkELkCknWQEXTAICyBaJMhKJBKksZQCmwKSArICFpoYwJVku0eym1RA9OJpISM4PCmCOQXKKr4LwAfx7ZH5CS4u97iY0efP/pkvTuvRPZXoFTU+Dk9cUU9nuTdJUCBAf96i2PjpQ0aPfawdFJbO2V1Dk42CFOXEYYJj1kXzxsyICcWN2TeE3e3TprsOC1TobQ6y8cIli4iGkDdREVLobm45td1JqdOuqSrcjIrN2WcqFp5iaSXhs8fOzeg8nPfosXkvD/d5X54HzolZwinVCBwZJYuIhoiS7DHCcX7v8Z7s7f01vffFvn8WJ8iyRrNlZFVjXl/PBTgT6iwXlobesc2zpC0oHr3OrtqO1y5C47WZWJTouLvrJJ0VXGYC1tS8ZAWwALRJGWDjfuBTI7A7Zfd4PywYPBaP9QJ58YMsmtzvgfnqmBmdvXrDezrZC97Je2cvn8V7PLuWBa/xe7ofvkXio26hV5hSM0gaYcfpyYP2y3sfztF8ON/1b56Ty25ifw0NTGvMrQt61EBuCv5KdTDcjhuHpqYH6HupZmWQMK8t15aUgSjfP8JY1mvBKJiVa2XxqtMIdr0TRRGgMRmQWg7tpAv8gIetDRmaTTg0ZLy4WQh5ufm49J3YQdhCfSHsMrKyPC/LuVEoLlWdWrPIxrDbxHRjiMLGw8JGxMLGnKvVmi01l9qr7uO6Ha6GzvOc6+v8XoOxKnUjCXHLPh/4TpxiqEFPJpKK+ax836eYbnzg5FMSsVXAmSfjqT+TetljMYCqDU/uOsYdO0ToJM2Rc6vFgaMk9saNsg0bqhJrwnAnjUlqIzRP6BkzSSRy/HbnoYd7/hitg6NUhLmNwHwx9NJFSExcT6AXo4HdDptPaVu0OLNggV6ZWkuwPnND4AS1/dBMTllVSFrRJHRf6ZvYb9e9TysQbCptAVvabI7VulqzqlSsK6tpFW6zGR5GmywLmdqSmEtKSkO4mtgoURNa9nxycjbdS82uPOYY0xSVhXTSHQHQbFmETMSQlMREtFTybi2TkNJupYIFaQojnCHWRCRSmcBTYA+7Gj40O0w5XKVUHQHboWNXnGojI0iaIxWmFP3TeoNGsGJ1tfnF9eU9sC/f7UozVge5susrenhkdCcL7E0mL0VEQ/dt/49oUMe1A1LLKCwxKCQjGyw8EW0bLtzzZzDYjffP9mIhhKoelB21LC2AV3PG1JKWRGJYzu9PGmHuGWioRgcAwYE2s+2yvJYFi/urN21tjosLd6B/arN++l85MIvtTaQb8z739dxc9sH5OfwX5wDMQMOCJUItKPIM9A4CUJAbXMqgQxNTOfUGKlAo897QB5qGcUd7Z3Qvzvszv++8XzVHwNOQgjC3AmoBpmJjX1tQVeUTE9Ey6VYW2YKWfvDxY4c01GS1gjblObsjAmsN8aJ6lehjijeZQtwQdUdBPCWdh0tS5vIDoZKKkYe7qPv/QXZgGiYF/T/hf+cf9P9Lfj//IxLQ/3f/N7/j/7P49fyPhH+W+/+l/5rfkfD/8OP5H7t/lP9PlgPhz/zV/I7dH8O//h+lP2P3T/7q31H6V/jXhI/Mn8mGE15b+iN/NaEj85/wr7uPyX/xb/TazP/+1V3H5J/+19JH5L9IqMGG107+9q+WOiL/NOGa+Xj/i13kbxOqmY73n360/0WpEa/taP9p6Rr5aBMuMjPYvy1VIx1twjRzfT/a3cXkn5yKl6m+He1uOrm2H23pIhKD3bWTatvRlqaRa+biTcaLVNuDNjN9r5OL9p/CF95bnUzba+SiDSjHq0amlWyxCz68eXe6CBrIiw1mnMp8kQGQg8wDeZNHa7cRY+i9MDRBEG2HoeS9G1+oYNONOgl2mGxy+UFfg9HPR5N5sFzd3BoUDHUU+rzxZGdNjwa3Qlg0ImJonFa7loB8/rf3uLjHhgf0aVxkdO/ts7mW0fMqqgYXjiqFR1FNnWYQyFG+r9ascLXPygWchq60E40oFUamoO33nUVJLh4WEdn7MwREz0i8811BnKOoK9bpUztYrCcGN5OCkHWj0J6MRvvpf+WxuO8qB5jN8SIIWrPs6MYGtVus8gjfYlzUEqDFP7odQf7xw/thpk0vPPg0Y6Qg6+SxmHzFwzvCxwa1rLbm/kumZq94V+1WCTbGlOJlrYJ0/FkJardmlf3sU+rqaspqieNZJisq1pWVPa3CpTcVNPrFnZiyRAN68hgUWVOqqUFYPrXvZetWVp7nfe73eTnPs36BZjhcCrDpD8vpJUDqze57c7+mlnbkDMIr2bZlUF02LB3+FAMis6f1KckCWbRive/8vu/6juvZL66nf/Xw71fXcV3Xs29iWq7tEhqWg6YNZ3BlWQnGwLhRFa7QRqhB39ymB9rkll/TuAkSFvQBoAOcUtKQihq6oaK8nxcaT9xEoYM3A4Wt6F1e3ZwBt6y6JxluY4XxRfmRVq2mUXi0q2xK5IzHCKcSIdLWPMRwvugyLEP4Hwc5CgoE6I+fPnz26MmDZ33HTh06c+TEgfPGTRs2axrVqNOgOWOmDJkxYsKA+eKlC5ctWrJguWKlCpUpUqJAeeKEsQmTxSVKkiA5YqQIkSFCggD54aMHjx06cuC4YaMGjRmKMmLAeOGiBYsVKlKgOGGiBIkRIkIkIoI4/OChgyGHDRoyYCi8YKECoYQIg4IQAgH/Hjgwl8l+4z4+cXhP76vn4d01mJNjsEDBmlm3jIy7HQsgFgb25dUFgCviPCejc7EbfiUdCovlyvyExoZ+H2gu+02rVVke63Tm9z20vqaar64Na5lvr1NjZ3VbcW9LVHFsW7o0wAyBkqFfBNYgIaQ1GBqhsccYhxlAmCvcwq0ZrhpKkYREkh2d+ITs12BE62Y6urprHV4dGV2dCg7SZW2xEQbtrFusHd20qu1m8eTgEBRIkVaG3H5pJyARXa8y4EikQ1FInIribKmJ+5k6pm7RWwG6rKhbf0wt2/p71O0WGJcV9fzlarkwXLAo4QNqRAjED0LIDUe+wl7hrvDZD9zF4/L5+0C8m6ecwp7YaNKf1PEuDqttSkCVk9qVFDaPbimBOa2ozKcKUmiHQxGIgWJ2M450YDGRxWRZTTY4LrQ0QKnfkoEnElQRW0TAfIilzDF5s56Px2hwv+t7OdfHnk2s6bL7dMbxO8/vfLgfB47NPps4LLWXB+aZLXbtUxD3Unai+/S+eh7eXdquzoiugdBc2NVJOMb6evEqWs7UpaTqybWyfh8smKrSBsCGL1Tp5AAZLPijIA4uwRsCt6roVRb+oCkYqEU9AZZ01FS+PrXAopQJ4u6I8uXQURW6HO6JzBj4Q/cH2gywDRVYuwfcArxNrlOTIgJJH/l4rJ+RyxDAZTc4X0mPJLaYF/lcRoML4OTarwO0aWhnXrPugWwZ2RVVAq6U7dhiALE7DOz+8vKKdbEBuLsIwlynq2aS9Cz3z1th1jM0P689a9mPB6Ey7D0HL+pAQiZbYRKwX6Qbra55R5rcaKIi3Zgi3VgiXcbNB7VkY9mxDe5Y8UqVKCWeMCk6onjkQ0cOHCNqIBVzvMihQveK0Wa9vEfm0f5dIojCxu++F97PY/QcOGvSkAHDhegKkoqTIiVGhJitQz5w8ECjy3u417+8vuf7YCrVKXiLwKikLRy6agYAAAEAUBQTxCAgJg+GYtFE0VXhAQDkBkljTUcCalQDjQUAAhAAwAABQAAQAB68AdIudRbPyFUiO5DQJEZl8j/g6T7Vs4c+z06wW6SAP5N1K4/dw8n1GNFZVGmjshSLEdwncXpsnoErbjXRLJYhZLw/N6s6At7I1ntlEbiMNPby00YJVdt+unpVhtKc6bhU1qGGa68XeCSG7xo0n72awPHjW0BjTJSOhgkPyPet2IbC7uwZ/mLpZTyKuQafryixg9CulCUqkzsFID89k1XFc15V1yM+wNaw1MGyE3oK6CshN0L0V4MEC3MqP9KlGwX6P3e8/kFWPnhq+r85df8dhKnkea77RyR5YWFPFcaf0+oVdQc5SwOow1kylQewR/IDuJ4Kt+/tmYKHFqMGp4MfJWQ0RrcD8kCp8msaNcucoZ0sb9n412anKyVL5Gw77KPc+vSQtEpr81zAbaLJbJwyjKBjr/E54Qs+BMrNtig0EVl2SjFtfTI/ek9sOwUrGqcIRW026EkfWPErvbgAm57eHp7DEO6TERHGfEt14yGKieLCHThLk7E/s3Xy+GjMVHGlMmfam9aaPeE2DW4WQu02GuUgHbU363guij1kQ38ditm44h1nB5j5vfv6YF0wE2WuK83MuEgN6DVC9lA/n8UQvK0cR56UgiQoA2JDAgUAh9wytumzVhgzyOTcwyVAaOimznVSSl7koD6z97JB2wgmO7wZV6jbeji8qUWCcljKwgwceaSohYeHRF49JnmPebqeeqYIznqnNsaxQkrzlVFU0/aDi6ZYDuv5rL3ro2uU9ZPox9xBJ84cpI42WdnId24Hls/R3q3H6hbbFJ3jr4pD8ARxuvZ9VdQNNaN2v9UE7l53+NxUZ0viiu5nHDn8RONNLC9P7T1b59nmC9BC5+lhihYUjIwibU3mlj4CFRlOUECKdMGmutxTtiyOlHEKcdn4QYEtoQ18Mjfh3unq4jf/NLz33d3uGJM0/DH7YvyczXNKTGaTXtommyFwnD7j5etSQ+23LnPW6BnstHSlTo333kKDv4oPeT24SykvqXAG7cmqv0t1+CQnJodqvn09az18jtkJ/QH1s6ea2IFFuL/iW/cUke6IKYK7Njw2bP8L1uyRB6gP1BvXpn9GbKoG6bD7U21WL3KfCmRefVGBRZcad4NFBLNYCTIisgCCDDb/KifInns2ehBebVsUBUuOXCMIJFJQ/W4vgxUPBHQVLsWTRtYbzWeo2DRoI1QREALjbSVcEnnD7Ie3ImvurZn6YFQqi3QVWQnHBoi2BVfDzGlInSHC6jjm8fnUfMyZUctdE3b7P/4RHTzcUz/dxvtyu2svuww/aw5KITrIMtojeQnNDImoK5AZI3gJjI/BxLqINiKswzZUr6lmmdCQbxILbL8MWfvhR9ogS5UsOt/koc31JnZAEXGqkccwlnvGX/Tntbd+oYzCwaCzsSnpavpWjhlGwjJhe1ERAfCFu9HHy3DzlGKQ1SCRBfKDWxv0O4IWysu52erPpGIakiTi950tuU53uhqzi4jehVT3ZbX907oyDqxBexMRVBCh+W3XbWtnwGdFEqyx1lc0+RuPvXBiOphalYA4SDTAff+jmxxe4Zc9KSxBOmpk/sb/b1UBx30kwgYSm52ZLBiaSdqQax8GYI2MGtgPNmXHJNo1aF0w0cZ7DKhZuEgeLj8yKAeDVLCtr5c5K3KwtFQ43FZSrJC3Bjxpx7H+XR/MrCZ2w52zglnc9AmsojSTnVlkfgwFy9d9U3tT1MU+ILY+fH3DSzkyzs9Fp+MgUxssweUVlnJy1mzVxh6dQzqL5zDXVVJ7sZFTq7JPW6nW/IA5EZ4lbISJ4QzGZ+QvJ/nX0Zmes8O+Hx9NMITvuReSMPNoEzkNV1pkwxUtsmAowjL6Br5hdB7RueuVQf6iJ/UlX6yjWvm2Hb9TQSdzP69IHAjtkmHNPhuKzpCB/o2HlM5PaVC25oLbnPOuo10+re50Q+UgXkINzOO+2wocPFQc0tOl7Yk96FrXGffhDpeiK1HhaqW+E3Lwv0HtT7kfUiXCR5RYQk/E7n27yg6KWpzuJ5hvHl+QBYycH/y4tL/xHNszTgmSR9cXvpr+NS/M3qkBhlj6bKJGlnGtipAYH5JEzfg0FEgYhX5v2fGbE8lICwIk6+zcDDuj/uRyB43WsOsdTE9VNuWK3AddOpTCc0I4SZoClTm2kEQA99I8DFRRKxd6EnoG1AFVWONIUvHv3KLY9jLfbSFA0H688HU7osculKCtVH8U6f8YdlzNRPv5AOCRPRyPc1t4F/twNNu3Tj2/ivF8Lv3fwQMy7m3V94T6zWrOpT89tojB2NMzvTFwhwjuNni/t7QwIydTDvM8rv9W65nvb1DvZfA9SW8MxyTT3yiDty+/Nk8cvm3QNTMC30QW+vmHEVZAoq8HYcvOcDXe208L3VlxW/trZZU5AwieLDFnm8UiaU4HezKu72F8YpI8dX6X9mrR8kHnyUdS4jZ1IWGi4ca3flZy7YvoQYpfAGo1xcCczMlQfi/ictplMMdlQnHvF2qZU/F9w0i5Yvo/NDJdQIcNJiDq48Tsa7n/Dml/utD2JrOxA+hI3R1tTngmooZ+L4pefb1+7/7PYeiK7IDzW00xhoNuj7vPkAVpuPvKezTaoMH3DbUGztxxmGkoRgHnQEJSafcowZj/p+bOzlzC+Xgci0M7L5wHVQA8dTaria4b5IXioB3t1ZAR/szw5JT5Hax7qdDGVc2BpZYbx1mBnd0LXgRqGQmlpLp1S5tuvPVJCP90TAB6wS7EuxeV7J0LO4b1qMyouvnOJe/mufQDkzzRGzAE3EAlNUG0Fi7GKRbqBKhr2eW7l/Gfd7UQ5pAOMZg/meneFWjHHPzzPQgBwMbi5gLN5N7TT9WxbQmOcCbxAEmqPd6mOoWJckMDdQImbu7ET7UZUM55brLjg8OXSsX4fIv0a49IiUMJ0cARfWcZiTbd3P4cJAEEx/WsNt/BQubIPvbaC5a3aKxmdplqgrsvDLCxW8D7FLhe9EzmaEKBO9jpznT1tzmdI8e5fbszhNcNuuX7FvBNoRstH6f5vhB/JxVeUPJIB97vk7H+6f11sF4vu5gZYsE9A3tILzBIbxRd6vjMgkQOwgVodFBYzn50AJ3DgolWlXYDRBqg6uyNimlWQf/DJ4UJpMvmcTf+daIG2IVYbrIPG0lMhADosblsrDhp4wicYH0KghYOG3x5oZIG2rbAwCGNQTQx8zTfqhkv1mGtExgg4LGxPi7+mp196jhGdywXoqvmk4mvPo7kn+cHKP+VT00RYCnpV73wcVwCvHWhBFv4uD5LL1zwUe8Z3e8+zhA0dXRV3RRa1izoKg6yxC0HNpPl0Vm2uReaIFfCsnZnFQP4qW5H8xCSDmvEAX98cwM4EbP54S/98yn1YDxaMvBBrMiP1uIk4wAl+9DsBIhh5JfQsdK6/Bt7zuiCflxpWb5J1J//xoHv73Omp19rkQMn2GccuDinNp//WRFL2WoVxTx1t9qzs4JzCSgGn67JcXes1WPqDkPiZ+LhjfAz/VhfBpEMQWEHozb9tO2CBeWeX9lMY1k+D3fVwrVf0KdpxbEHHtMQT6fwj6iY8RtTAgZEGs/7+hkHOIJTCYVN0z5Ii9Zyw1/3HTr4PUurYYJcU+81g+Y4++BO5xPC8AdMH57EET45ibgEmHFv1y5qkGAclADg/ojpSVRuNMmB18L7j/imspR6hBi0l0vWqS5/6YBCpmtIk5kX7MZoZPaAVwgh91jugxVZXDDfwqMDiJNCgddoBfiTNGl8AmYtnfjHxFXCzACSH9+SyGyK6GCTi8CStOadMGhtjW8RQ/P0CsMqPuRrdpL9dIzvS3OZpbfxPSdyxTJWiNjVljHOHimkP675cp/KOjkF8ol5ggE/I2WUICBb3lvejxbXkV3u4oe+fqMMbcEfxQ8zhu6iO4Es07Ukz3Rbvw+03D26uYAqiYIODSn7QUEP4yKI7mOucB2eRGw1/Wvzbo4iBE2YO5at5pXRst8lU3gJkmXaY1C6wIFGXNAkfrurjv+eKSWFClPqv6Yi6X5ni7p0LckOGtwx/1xJlOOfhUOjB8Hx5FLXsbey4KMeNTnxgnkfr26S8+i4c6Tztg0vmoSnOfOE9LyroyIDsG1r8IISOCZMJjdKunIyAhRBY3Kq7dWLfsq6z+MdjAuzxvYumtjxx1jFhexLPBlEVSRWptiTBg9MXlz1Tf4+0lMBT5Fe1A0taZ9VJ2wILEofKDceq0Pn9NSpjocnM9Fz6TBYNrKW02196ygvb70K8x8HNnNf4IxIZX1+UumcA5atkUchcNkLT2CekCwMxQquigQ4rTgLfEbyCWM0QxnT/QfF437+hD9HdGt2wC1KQtwABD43UXnphD77Fs8R/NcFQdvTiASohvBL9pL6tRXnyJWjiw/OtZbRvgBZh0ij5PrX2v84UAqFgFnnrzsncY2s/Y7H4m3CBAYyh7EcL8HwBQ2QpUiQ2C9WgVOdoTW1TnF8YVLIvnXMgwscMRfOjiAtbB+tnQaRrEakKfvqe+Fcpo9E/dhqmR87FoEUUl07KK4lAcE6iSXmchUAIGoq2OnTcg0t9RTjgPZM9AExFM8pxGeUthKF8mNzsk3x4IDQt3eShr4Uwp+iR0cgzfweJeBaXXukfZbm3Q8ErrK8bSCCL+SB6eDMS27IYmLXATT1ETDFz8kOzuTgpIY3F8APO7oe1ciHGZ2gd/FmR7W+QXpwA11L4Uewy7aVqCszjDoU0Jo7MODxsfwyQlDXbYTzU/n/eUF19lEsrAjnHPJF9BcEpq+WxKCFxJQ0Kzg9CBMtKy5HJ1OGpYHGPlGEDSh77uWjAw+QzXZRnUuMaQOfbnExePr/UJTR7G16E0U5qoGJwb4qqYdm4LJ2+22thu5MAz07mwVNZGs7y0HvJm6tKPMXrnXEz9SWxjbHKlBxjelSVGIoNAP/XFSMVtOxSTc5DcdtsR0wqD50YorPpV9GM/e69rX2Qu8JtRO57h3f4FmB2xf3BtspZ11u8wqIMozk1XvrhVURxqz2h3nQZA55LpldGnb5IhhLQy+H6A3GH+pUjKv/mxvK33IjLsbD+fUCFYh0ncLakT38KH9Y4Pw/suHYac9Y5ab4W4hxHbg9pxsp5jACtjRZtzwdLEmlA6w153uvoCR4T4li74igQbBOv43Lz6i4j4slHRAec1K8KPyNGvzjfUJaDGgtZfy8kvlAVQto1MGkvjWNk7hmAySxx5Sz0c1Ncm/Fr8iDX/VNIknExc6YvoyOtEbqtUhhQP09QoRd6l3M6JtAFwGA2pjCOhXU81IohzGPOzSA9jywwlv071uwqLAGHhnQyRNwD3SlnW7suSgLxdUDyjZapvjgqdy6iylL8mFKrji4KsIPoSbvILBwnjZAbodfNBGsvdd52wec3XWMlYWjhnyUlthJTCW48nkccY0RaGfyPpAOKgjnUr8TDXdUpn4XpHFPYYG8LkyNnFMbq0gMTYZTkkOnihu5qRHDrGd9T01cQQvOoyt9bcWx7B+4Aiw8ZrBJ5VV2PkQ7UEMjbSDpHC2jH9izOxSrw5shTJP2tzwqF1WBbpwOVDgFnP5EcNEgZDhOyrSh6qItSb/Otj1suPWmm9r4pHnJYEX4AwvgVIkatbNpuyrjFyJLFeO8Kp8Wy5bz56XJvAFTZRu0EYfPPDizXloz/qWxZiqStAqeSC0uW1WdOGPx3fVcAXcloxEPLCMywEZL2ECRRHPRIYhtDYLjeDDXb9KqTWD379x1DzXw4q2zVlSwY6TM9M6KRcls9yTEeJU9wWH2ZbpGgK+EsE1UH9aL+giyS8DtvYdvQJhY9fTelAd5+Nr3PaL8xuf5NWW7RSahG91F2hBNbfih42xeZ1mL3t1a/5Tz7v78H1BxNsxboESW9xLuub1uC1P4nxADbaR/NG1QiC1iwwyWtXSkCfNljjz4gIO35yG89Y6eNRNPcTBNXDo+CppHB/vSNSTAggblKZ/WaOpSuTPBqFZCLqqTRWIKKCt3k6fSFApjztRZTdD3rorTAxxxT0ODY8BnRNxelU/T59DM+O8u2L5ZsTEWrPMZ39iVPoHUK1H9gLY0ol6BsmtaWFg5pv7i7/aXZ0NtYEdILlPYgoMDZFsZ1bOkk7oxOQCpIsyccUTaKCFUYJUcZ+vrPPy4Xx5g1aWqDpdTqu4VhkAnEhC1md0aiLjyUrxwWSDCKVW7AEoy0KUs+ifyPEai+Jw2OKq0O7WiNQ9qZxs5qhEBwTimHHaAKd8odoQBsPFj4nmFeHaVTKlYW1MefFc8nJJSUmcOqq/aBlz+tkfpvLFH31L9UXym/MQjUGqXh77DY6dCVWMNvRaJzaZzShHA6YH7J0GgD2LZVVrgrkoFVLibC5Spr9+XysDkAMefF2eXphbtPYD4ke6fgB1F+9XK3F+vcTuxa2XE0EpfFYP8u9wi5NWIwrLVY2xBRfK+noWl2Q9G3z1T2Celsmg5p0qgm0nWa7SqjDQJyojgzQR1DJBm0pCJcY/tzWRYwkCvwhrN03VPEBi1p0EguRRabmjty9WwOz1mSQGkC2LAj+rWMKo1uxYtr9rHDJavlQ4KCjTqFwlRcv3eoFpG5kmgBEhM41xfiR9oYubyhZ+7h2mmOyzMCEtWBvgYxhb+7bBD7BaQTgqX7ZgQhFmzUxKa1v/9LC5q6Coqwxaj8oAzawM2OIzlBQPZRTQwi0CRQs9n6LFDLxPZCkRw78h9GK+ognxLOcOuIOng+5lNSxhL0Nq9FCm3Hrwe8x34ZvpJEk6slIBjrbvUS+al3vHu6m5CaXgxGBYakULFKou475OEk6bgJ2WxQ8w0IECkGBMQEhRw8ATC6e4jTsbS5OHTsF4qvDURTpF9MClKgNZyQleED6napkt+Pd5ryV5caMZ7I1lsRtLO7428rXhn9St1oo3VkQzFYzSsBxo7YJFdqGp8C8HemnvgZg2tBx1ZBUcdHD3PEX6SjmViDKlIUZKRe+/1TfPN91vBiK2IhI+GNc7ocUm/8FscvKFGiIl/Xkwl3k28ChZ+Wh+OIrQUjpLLehKm1tA+/pfAM+zm8kkXm6AdKkXSoKaJsKIY2vfMcwGiUQm/4rKyWu5HqbyGJgyrU8ZOkdUY6QkFNmRR3wf1f90c1IFP0nA30/8BjSKgaXNM32WvSKfRwVOESWiJ5zKKnvA8gim8a50BfiTqdxaey4LuHZ1oAg8+ArogGU8kxt1UEQ4Nzr0MZTuIrTZ+f1nZztLTICBvV33mT9qhjYQdqyLmPojH8lz/dvNsEL2zMcbctJ6jOMtGntH6gS+rNa8sdIoGaGDq0kOfA2ElfZHTWFKaHgLeee0o2UgI34LSo6Kvz1G3BqgNU8uDaHV9ltzU/K5C2AL+o40g+RwFforHkiaJc7Efux+Kr46UYByED0TSO6XL1ePlpu0FCmf3r1kf5eFDouIzvV1MQRDgyfKmsFtPvWrkcwSOsAcd54Kvi7uomJEsCNBI/hd+XMcXuEIw6t1uIl0e3eR/ox/eRwa4kVvbVZH1ua/n5mGMvxAD+9am8im9q5JItBXs0/gj3DS9TzFecfdtfuiduEJQt01hGR72q7vg5gYxo6KVH7P88YgCjUomdqp/q3eg14RoGIORz9A+t3BMSpQrb2KJ/SqfcBkq/nfE4LNoMOeh8q05YSwNaw7Oqv/goBimk4SUAOrY/C9LIBzedHMQWBABhGhGxMWNsRNYGlggO5NKyiLGQKH2vkDCI9yLo7IS5ODjLkq35/lmSD8UIrAmmuAjPQRm3USQkV5qZG+5pZRSypRksAKdAigDj/T6y7pQv7/eqXICtUPe2V7nh39TlFP14F/+Jh16CKvO9rAOBMzX9qDynrI9nvPx0XrV6NVHW9xS71fzEWrfIqyxp7NDyhHxtO9grTqwSeRGBfYI1ZZqS05aZbkaTpMO0LVPsAaJgrfq8RPQ5m0eO2Nv994fX41O5NinN2+kJVO9OVkyaSH7Y39yYIiua/vzwlt0hbVhklINUgCurPTY/objOV761K9HyByc80OB37NSqOmrcpQngVveW2agJ297Jd1ZwTYvekzaN7/6rmovZxud/G7T9FvpSzVY87k8u2Ijdx8lk4/Hd7oB3smPQQpUfZN0v81KH8nKJA5xS7zoWkfiFXvZ+zePv0o9aeh57Jmen0rcxRDO7SXd4rt/rOZnt2bx25q9AvA7roEeP73Y7VD9okv+z648JxvpRts+0ZL2mzMpVfJ7rkP3VBbYlGONyPvC3mhL39lYtygfsbLhPFP5unJH6jJZgdwcxz2t+L1MM4cVlN94hqgXPdDbXWVeJ6sfNy2O/XFN5UNru18dx+d3yXG+xdrnHOs8uq/mMO9me/2Hylq72wJ1Nb1XE3J8bfm1ml6r1u7szevXO3olMS5f+xZ7/fL6W6+enff/2nFqN1vd9C2ca7mJtOfsvkvmHw7O+37k8Y3ViKZ/3dVqq53Mlv3pkkFrdbS/LWgI+wP5CnqLD3Fddcfu9t9zQfdy93xtpaW+473r1rePCaphwQhVqJztXRyydwNhW+9lQwkLMwubQkEaZgpIibJUAhWY20VWQJgUqgRmZnYFBjYkJCXMbIEyKsXiWQJUpowNAFYGJgkzbSoQo5YWqg8xwRs8cLox+AwszlBTDBnhzw9kwlDTywNWO3j48ClipfFFTQbKmA30aiX9oiiK2PSYwWUWRsAawy3nFmZ4aFOMMppyFDtETPOQ9mkDLpAqfKaxCunDABmD8k/TfcTVErQ/OvRxUOUR5QHtL5juHja9Be3hzbVwX2Abf7z7S2kb4429Ng4qkCdv492mbqxNdVhgGwpOzgZsJ1nvKbUy/FV2AtjuKpvutK1l0/o00GxzGBfTGtf7VIj1arerocUQ8lY2t1KeBXh6ebxJySBKsvIff/pdP9wHYNqlUp4hnFalhfB0MVC1m0jlyEegJXUpxPULlVG7bh+6j2iMqkXX+nzwZyKZRXMZJ5jQNZSMxsdxqZVyagtDb355bnOtwzrR2oEV5jfHSnuPRO3XnsqpHXPUpbWW9MZEs96B5w3gaNKQxsc2A/o+0jH3JzrYkvEEaCI1jHVrzuF1R0Jl4m/3yPSlT2m/P1WHK9U9dGtyK1aJxMJM7nMgS18Ft1XIVkqvB77Fzq3+yJN8sJges/RqUhwHDdTxitn87/+Sk9pL3ON3jnNiRSJ/GshruZwH4ee2WrLac64uC7RNnGLqtH7hL7+3gkFQFXjKs3SV7n59y69Vko71eI1Kx9dcB8BVxepP1Q6/HIWcaHXlI2kP8t9YF/2/iop9fFureM/z8KV7RGbhByutuGbNav/3T+bjj5PX5qTzWuP43mQk83vWQz3wdR+sOqRc+ORfUujVoXJeZ71Y+221U3FovJ/dqBb5fGSRTKIj5NFjbu62kxsfKaXJbkYLBP0Wbo9zKK5enK1Yx0dUETmL1zzfSeMvZAOkRjkhdTPvIynOM3Uf5/kJjHeo3vGf/556Bmoe7qX/cLvzWGtXfw1aOiVsOETHXFbhMpQFYvT737CqiSOKc3c71iTmhLgguJ186Q/j6C2MEoGLQkaDeJRahxw39qhRL4f/VyMtm1DpyMcdHiPaiVbObxZu/5KO42BeTGsBFzS8hAaHCVCMMGbyMt0kaWdRBjScKwSElViiDHUlTUtxhy8/rlwRvGyeScxSK2DrAiJOkgqZCFhqOm5OJFij8m+Nc1sjKFt10vpRgxsLb1uPEe21s1ZtiM7SucLaY1Y5RGzHDmfPGgFxEaeGN3nVs2SFc+ssYZPg6yPkreZ1LATvG4WJpnqQVMYgnYV3/tV8cI09HRAoh0ekkXhGjc0B1JyvgxUIb42Uu3Jpc84t1qaxtEHDqjzmbZMuEPsEpHN1Ks/lEUddQIW6inJC4yLxmJPIZn2MPxZ4u3IiJXklq0e2Xis9SzjA4oozUcrIxKAGCBnIjEnhAgkgYGAKAmRjBYAtUYLEiBeRIV1bAWQVn5aEgHL4DG1aEW/ajPHFGqqpHD05vxxGiSRYWEHIFVUxuCtJTEQPZWBogYUUUDAhDAlEhIKSkET4QsCQN2+kUWaHJkjakGGGSRTcBl4OIJuK2rkFDTJwGqeQQkwLRaimno7cOgN1csBBCRRIpBExRBA4eOnC5YIxsSBcAWhhXRWZlIZyOFvNgsHAAgpyWQDgA5kYxkhQxMupyaezTKhBw2tKqmnMeAYtZWg44QMOtlgpAQwYL0G4pqKCSndz3fg2bBlDMh4M+4V78VrcLJyKj+KhGJ8onXgmPs338DNUMl/2CNgnOzp4gbXf937nOiDOzT3OTWt78u4ftf6c79ssYxjbGmd0ywoNW39pBhB4UB+rEnY0NpYd6xBEDGryRUxyh4R4pKS4wIZBvpLk7tkHHuycEM8MZcCpICgJkWm4w7PgRBlNsohGPQGghFQU9MMTzOnhmLURV0pkxAYHdjDVlCh94AGpqSGVJmPEL4d44ASJSCQrO4ArjKvoiIEFaO0SQQppSNAwHRh9XGZgOKFCL6vKE0CyifpyxFVDixA+OG89qrSECTIrGGKb5irF0VVcJ2/jEDwoCzFsWw1X+sBY55u3eV/0DKyL0i6qE8BtJcsizCHRr0NcBUQVpZYOjW+JHOwKP/u8miFqR1tRdJ8j3Wz8EtCVuuxR6K6Ji6DXFw4tt3R4k7nR5Z3B3rFPoZYsxRJtMAEW53F0Olad8b0XOMIZHRjRQQkdLMAlCBchLo/FCiw5YOEAixQrAlgpsrLNwjBDYzbmyZYnUJ50PWFq4guDI4yLI2iOyHAkBCGnkAOEDBEypTWktdP6qjZVV1Ql8cTDkwtPIzxhQDyJU4hOhJIIdQlhLQ2Lhj++oK/ny5k1czSxrtr1Lg2xKWBlZMMwsAPCEqBSQFPOJsJE7VZ16g+n7YKJhjVcoQLNmpCCC/iC026NvA30YTnHIxZJFZJnuNRY+gnvukN3xal1OHVK0EanCuaMUYvzmmg5UJzlWc8P5+iLukm3gwp2JO/LFcvlvPHYeuoRLkn7cG+u3KKpeqs7dBqnbuuFU6laI5zzZPSNvHykwnEF51QZrlwjzhxPLJQhkxxBWyyt16NqZbtK3/1cJOtkrrsjc9V13EBbM5Gcu3VtXMbZa7ZMNsm6/lUgWh5eF07bC2g4bHW0jyt2zZUeJkP6Jo4vppCCCTVojKDiZMhVDyoppyhlbchICjJvOidBEoTrzRI7XoghgFBFv6yJIs0ZMzmQYSEJCYjKmZcpZmqYUYYVTzhRxA0SRBCE6wfWjrDH64EHAdZgQSaGCCBgEgRGKduxrcFCASjnmzjYWENJkh4PF8WZtCDM5IDDDF4wsIDJkiNFgnBppVkiTQkfQsiqgoo0Z4ow88MKKWyZAIsZZUTxhJkfeqAhyzkmpnWFq5XRBZs1aGwQo0GXMTEmS5IU0RrC1dIsgYYEETTIMia2JIp2wSbNEkek8VDGBgyyfAWgJRVVdLL0TRdssDgCTVoRPJSZQcwGGmDQJcsWTL6UUCUhveFmC8jNdgUwAy5bjBQhntBlSwMMwDC+qXFcN++GdsGOeTGu45Us0ZHIoy+qQ97OA11nzKk/99me80acXK6a9lbazNqv/JHAjRuzxvkxvrc6vVncnEIbVcka1EbQgkbbWyMt9GTLm9sSU3HWWsXVKbB8ObHt82iNasGnGM7tVYpZIxvaM+lcItbxDiFOqS0fOCxvt90aYuPMogmI020RFCeRGjS/RdxOFdrbnFr0xInxTleW3a3HBPUHGgXnbyxSOoC1k6Kn7DXOHWfjjxvu1sM2oFU4zoLwqDIqPayUGZkRERFJkiSNAeIgDCNBFEWpUlp0tQYi2xKFCBESERERkZKiFBSlMK0B6xbEFFUSrj0V77unO7sJPfcCBrTQ8rOvCS1Ons7y7gF8/mH1CUJEZ6Vw7LtCm35BuGGCSSR31kA43ke9DIPl/MC7xP/O4ECvrmPluEHu1YCR6Eg2PL80ZECxEzLIDhTD5QzyU3OHxkhn0L9cm4jLSveAYetMR7IEBuxIB/a/zd28YU+/owVx7trpQA2sCZqjOXqAuPoWVS3VLAQAohaMGp0rekWVzL6JdXG8u1CNveCV+QKGhj7Kb4+fb+EwxTsEWx1Kjwb2Bx7+2N8KcvoGUX4RC0JbjYl8VCJlX565SUSfT8jfBOqzQJhRXnAwTu2dzBfaG4x4qQsMH6puOcPVwVmbbxAd1TsG1u4j8sJf8dclB9ROtocJAEL1TUgT4QxQDRq5BbawMlBuOiRiiSKKxb/doNaQXw/BA5iccQZJs+lwwDdevid+Sw2CEtDDGtZw+NcvwgqgQX8dpr2ROQNIQOa6ThMovgjRdDk97ScdH85UzbMQYjbO/ueuO3T9LiE0mbJALadApCGNpZt3MoXExWoT+MOaduxav2iBYSKu9xOW6FDvRmupbcwHcICgIH79poO+xkafdYseIwYN3zckGfZxrHmtcdcZ5wbVDUhwYsIScPBWYtroGRySD1Y7ALn6ZX0CpYYo3G0p0WYx/2uFAWoBz57kI+Mcn7YgoF0ZAqS6iDaaTIEvUawcKnm4v6BghSaMvRF8T2OYNfb45RlE7/vn/Ushuua9fr1vKXy1JP5P39p32f6zWiAHIoWWU80azICKqqyGQOqH17f4OCm6SeSPs3nFLBQH2WhOa29A+IaC32l55sKmoZOQLZlhvrB37oNzK32aJZxF+RHv8cFVILtBiz06HTaFwiMcZBEl9imHsYfGU2+slWPXPaLWPDEebHMwyk0yhuhYEk1pnKf/OHxy6DrDEQ7EOFl0x1HXiQ2ymfBi4IrfZaBlfpKaPgP0hUBrPMCu4YLfjfB8xCFS7GmamijcGM+lY9kp5OwNXDCWb6mP2N9qUwaExXfz/3RRL8cHnAHeIaIuAxC/Ts/HjG6oSR8iwHeFhBs8wv7Kp7sGaw2yvRAU/MT5YDAgtSE42rukH+GzH+VdnfA6J9c9fDqLjEJ+0NqgjI9+sGn3FwUs5VO8KcIknWFCtj4BbufujLJI2RVsecdZOdqacFb3beqy5RQpV5PHY+1U34YO7Lk/oX2L1hVVStR7S82222PUs0FLvT5EXYgUYpvJk3aIs8v5pDPS59kaZ54mvpBCIGoJWeLknymBuNEwELwWADchbmBGdohQ6oVbJRtpirKDuhmVMgR8smmlgCUr4MXLGMxdBHyidTGvDXp5dGUE0jX5GB9uOUCWd7oJq/nqXBYep5m7FAr1WKZpWag/yuid0/uoFsMIVOU02ysr5xjKPawXuHra3VZhgZKN9Y6WjMBXJqWJPhJ444Ib5UsVTI8Grd4RMaGSK9ohro+J8FLkgT2Tp2OnKUfVhzWbT/QTBy5vRQpyrv9xnHz5ad5cjxnNmXft97J3fCj7DUTYPgMUgunrJcQHthJGCalYO4rjFXpynNnB6GKzDRxy9bvVl5xtH2V2NuoiRCOVOaqMbV9IPpMBpI3qVnliv83gXKZAFG8DP9M1fDwxgax1rMGJYhPO/M8Xm4Ck7OJT4aNhqruyK2cPEnl8KMKRe7I/cL52llO60r1DhlPDnvfuTZRn6aN7GHcj4LMO7ac8jeQjEZ6d8Mrf+zJxsPPuhIoD8WatRjiyk/040yQjqKXDCGnFIHMsDsmkhwPVfmG+U8TiXRTK/388G9yQ1rb4xQ7i7BhlkNedIIuvHNZceCvCL3OWET5zxP/lcUQHxInb9VIh3k+44k1cx+UpgqM0+WTmk2B0cHj5AF45mfFmfjVvSGMsMt37QUWswMAJ3NsFybJ8x5gPgab2WX9K9/pwEKpi1lAZjWgISgqX+Oud42uR23UDfzxL/BPLF0b+BbIiu7Hzu6ZeWG+vTlZw3vXzwwlcyujM5Q14YwxGAzL2pJaJOXcEC/MiJnKNIrVBc8C8JxYNUqZrE9p3KjAXX7oOeWRaccDSnq7dXK3mFxEYzTKGjE96+uv3vzHbIjLIu190bTum7iMM2zfSpq7BYPwALva230WopStC/a13+Gefjurr6bxqfn5bVO0NaZsnaMpjWAY4nlQQAJYQH4ghEiEiIBwAHAAdABJ6VMdCn7DJUh2RyDxGIBjLgV/QXa+uvg+GyYwXh6u3QoBui7BowgWi02oxszWX90aGHyjlLUaXcAHHV+rXl5CwQH8JI2yQORyNmJUL5QMy86/bxAUygHwbMhZu45dNv1wJbbVBxiscKHJfwFuMmTOAvKiAlk2SpDEQEgExSl2J1AEgb/Qy5IFLOucszeH8mSAFVuvqr1yCWbAcp7NpZcpYTI3F8dCSQvMwsJAQrWokb/I7L5Zr0Amx4GFUzBv/Xa8tOqMLBwhmYGyOZRT0LwM0lJe/H6S1s2b1AB0unt5YG25SnkY/2TDn0zYypgeMPtCr5USyrxbVq2SHMFwGh4GhyREyiWpTg7vVQ7fAx7A8X4m5kLokiQd+C9Izfz3oCJL0G7UeNrhBxnCJfviw7JSLca1EgwlP3B/pK1ELI3aQQQaI6CDVmrg8GwE1m8BgcTZPTfPJdOoWR9UrzmrpCtA+VMo4apW8m0MB8ZETZsZBFDMC5J15FkR9IaUbw4Oh3AzQZRIZVMzlL3AMAhiOsfJbVTlHYFqDwR57q5ojUXj/zP6Z4PaR6nBDiPv1KrsGorQ+lGTjWACkcdrKm21oknRwXF3KF0NDHOrn+fdCO/aZYO15Vd5kq2mu2GQdYpcXEkfSJsFqxE/9IZv8M+AZBUqpeqoe0WA9wh9XBWROAfyDAgUEAgUGCAUJAAEHCAQJAQkDBAgICAcIBAMJAQcIBgcGAAMGcQEcGK1a1juS1lP07j87oQYpqj8R+GVlG2a0WJUHxSSkWcrHSna/PqJ/4a66SfYtDfC8eV1Tb86K35la6dxzeRAsLNj0lAXBtiug2JFp6EuKmxsHeflGcaQ2yE62hOLebILiSJe3mI1NRHri4yWbFggjGxv9cn94sGqMbY73IA7l9fAw/k+fllyF7wiyNalRXjMtvb0jR7yzZiuL3oIT5jWAeCytdqxVMCD7FosxzK8hUMs7TJMXazzoudytPb8bKiS+St943YVLYuhT2Q2vojStbR3Xa6ozbz1x1IdoreVAjGRyhgaVAMuMjcmpwhgfUa/9DmhIusD97/A71PLeZiUbvRICbXSY/pV2pYRXS2D3MLZLAYiRPn471M6lLV44Nb2jnkHqNc5dSolCz7l1hoKsTAZSsuGges6ViYGTCZTR6+9Dcx8aSRlC++uh+Av5xebrFBCmYJufEvpmyvZOd3fgJhrU0DiCR5e4AP20IlWVmLAgiYJjsYxecyCesDVVXV9utFVivN0vNpCoxR2DqjT3iSHreyvVu0O0EvfkI9UBdezppS07ZVWqsGuabjYlIckzskf4ib7q1JwGwQqEbmm7wJ6ZdixuJQpESPENJcpD6nAGwMrbZFeGKs2WKFdeapIGBDi8Ej7tJ3WAvPLs9QQ3CAXGa5eN6HGSoOsuaDPGREqG96N+WDGHW0STHSHg+2rus3pMnq79aHIVuGQp2LoF6mBZ30UaPQPPGua9M44phyS5b6trMAZiwdCPVuD4edS206WWhryHuvHEs2wYd5iJpEiPPKirKSkutuCH3pT+q80aMyVJC7rZ3HGMFAsdf4vA8J9vG44oEFSOr9lN5F6u8OwHSqKxMhTpcdtQYZ322SzoyW4Fr5+sMSeJ0lwiOggcMb7KxprHF/5wqwb0qkgKY71tfXiBuZ09TdYIsdXazLssCU7r8JOCRvCFpY7FCGD1uyUhJu04I1hsp07y9gq48iqvqm8oByxuR9HhrrQNZq/1GspFeYTbpMyCTe2QyJ+N2VA8l5dlEs5/o6AotboH8Q/lDH39/pbBX8zIcmKpSe1THk/cvL78sXf/eg+7E5zo6CWxCTb3Pc+qn6zpVIxhkbF3HYwDdQ2DlccXJGrvufWd1SVvRNLQ43r5Ha1EayhzBUt3xWqDYs7smzLsCkP5Z+NO1XZFJPsB6MI/p82T90GcIorUVu15AqLzDxHBeHVSQ2vWRFY0jEFFmKmqeGuJEwqDDNZrQe+RVr5T1VbGa5jMI4/LxhFrNuztqIrst4a+vyw5PxzrAqKzlKnW8zIU1/d7B0/jpYOK4LlTzLA/2cz12skiXI8krVjoaP+cjw9As9G+lZnZNmw3kaEfwrkJCBAjLfv/j0RHhbWKpzIoDArUq/n5/7MVmebibFE/Mo8MyRY7/H+QrR/QjeOSZ3/Zpz2uSvuf9JgnRLGcd0HfzxHNmR36xzF/MZXdg9UR10NWQEBS/Bx/7z59inIla2bqNShIZjvkXquOHK3P7gUAZUMy2kBKnTZWsmPYgmoHQD7UvpBoTiLidU8+h5GiBOimRHdaAuKqWlPjDak2ywWi0BUVcYOaVTEoXFHTAz6HykRbWg2RgNUemdkShMKGlP4KeVjotuCKZv+PF6VyqDm+TZduYuOYLUD/c13OjxLILSE9CvuOfxyIf2j6gJkLnbw0ZuZ8cp8jap8COaGATsTrwf8fHE6HrERHQ4fJIGK1ZrL/J6MiqdcVGRTp+6i6YgCf//FLtcmmrY+scZ2ptD1gwz93byJ8EJmzF87E0yFNOLQPVcsrm1R/oJ0B9khqYEahUyp+++CUT4QCwZltQvzLRHTaLjkZemMlQzHACFP7/lURkfqIn1i87pM98Monun6rVTV5tWO3NXV8JpbeWDQvi1XBS6I8JYOSG7C7Fm8B++2qsZ7Li+4jdyKc6tzKwXmpFV5GXxd1doqVoZLJHhnsic36CzZdEhTt+km3e2YfZ+yA+c6E9BZZqHkc5RpA54An4beC0liuNwnMMY8QiJCwuOyy0QfvmYULP/6yFaq03OanH4bJagBnzs6935rU4ZPgkadnvUJgi+AkbVwsu8jgbVN4QJFJzK4Ybohz9+n6WEholpD1W3/anolqUHWkOa8tAV56eZmPiAOWQlLJBoRteIH12Nd/s6qDO9OmewjlyNbhMs/NX2DVZAqIkJpKHvsmzX+h4DtchX8GVZqg7vJcb8DfydhKs6YeSOrASKov9IuwV/yOHWDQJtok8dqUO/FXzrZdeRI8glgIt9YIPcV27YEktRcXy6JuymQMS4x2VGiibaLd3H3LCf19z10vlKkCCwkLFVRd/kx8XUM1O/nT4ablJo1U+p6vbRpKAcV7xJoQn3Cw6bjGGwmhnEG2mjXA1MaMHCRn+GJLyQPSYwHD+ET815F2QJsdz11CY97geTZW+002lBDC5EL1EvwVWZjEK3rhQ7mU8p2Tshd7W28+WlvsbMrznJdCnM/uLJkFpzFyJwi9MIS9U4ODKnj/xlC9TjFK7Dzl7ChkJDVWv/ikNtFerhNGD5SZvjbhlXcbh4SF9pmYFxO5P26EWXtV4ijlJnTAft1X58+J5S/a6hozT5hIOG/qlpAhdu9dyNLwP2O+WgYLpby0qVNrdXoH7Q/7bfHHTc7r4ZQoxhJZSejTveT2nPBgM41c2bur1y1xZOydNMQsOYCws8+qlk15jb1nxUH1d0eg3KCDVfyg1/DsYBtJ+aos5IlEcrWdxIYW9Dlim7fVN12s1c4ixXUoHDHHOoIly4V014uCazaTMmN9vGRx957TqIaXMQMCnP9druu9TbWGCFOo/P2DAoN/9dlmLaFiqMpn0nv9JMNj33LQYLykPanegINtHvdZnstHQnjrDY1TFmGkCOZ08IW+2VJWZlFw6Ft5zYsfkmwnLpBn9t8yRnHZa4C2U9uj2By6APOXv5fNz4agpCjSzA6k6IDwfa/9wIOoyM2yBoASzSJhbF0bPbGk0vqBXwggV4BreWMaMcbupsOcsDsFdDYw48v8YL13qpD0w5yKBhFE/Nu+O7msFdW08fRELUgVVfuS7sXziy0FEReZShxNLRXdG3W28O54RtVcv11joHha1GLS5KwqF5gKNO80fMgWcYn7hg6seg6fhoCVoE09ruY1XdQSVxnSRqjgugmhzFlgg3SJ16yfhljSmOlLyT9wOKTRKwbMI1R3g/+Rz90nRqMGY3sIvywpVWR/tkLVsRdMyDsayu53c2o9H+STSp4dX7rKID71KohihpOOnO6Ccnu0flSNsjUq+2c4skOqI0+aYZ7pMR/D9PmBxt7UlOziAPoFZH7z+Tg8ETyLBN3TjUC8g95ecDhHixULrkXUSLFQqySWdowGGe7ajdlXCZvdJNatO8kXpM/UqPiH1uWACtelTOW8HY0DCtP2qUwfIc1Mz59eK2VwhMyHdNQfZ2kAIMNHdjs/xtLf1MiEc+BBAPTZ7CkJz3fHFwr7pZBYUgBxEGhVuZ3Mec+07mZAjRSCcb+Z1ZPiH6yBMFVASNhM8cYvAMs42ycXonxqUFoOoK24O8D9BtLxnMocheTwEQjZpkowvYhGLkT9Y6YdbRZKj5AuPnYV7JxKnv6HMgROjlmaus3TGidE3cX9KT+F4fHvQCjBiOEwlVT3fPSO5lnuK9G5ePWMPt2Ums5YGTD4dLuC59YyMI4UOsEBrx88NlJq46GMP7yxmYjxwZony8PmRNzlt6cVD2D1lrnA+F46EKsp3qUR2xK4srzn8Lb2SNQVdFYP1pEXZt/rIa1kNFtJGxGVySW7zp9rkzTsvgDZDbHK+zvvacKHRrhCp+5AT1FdPfoKawSzKVjmElEqEaOltAzc5sLiDxr3j6tyuuqF5/BHk6Bz25Pg9LNWD2llZyHtWbiIUNK4GPLgLFPDPsFpaDBzVXKDc0+XjPsTOscYQkEez+pOZFAjva/6mAj5npLR5YOlYn0kbKzbOb9Kt0b3Rd9yp13OlsNLiYO3jjKMuotrTxH1gXy0nqtkZTI/L6luBqJVcqKbYYbWvf7+DntTCsiFdYdFAf0ThjZfX+ksdAa951LplkH8mKcEN7cjOBFILKCno/xRO3/RxQSlLIYVWvfESOY9E4Xvgvsi59tzTZia9dpfDVhmq6O66+DS0GA+wbPRtxDuP5bMqCaZBwX5jTEfxuWU6c+7/1Jwf0lGd/H905sP/fFh1Z8zpu/ti+q2/siCU3xuusrHwI9r6S6lZP57Y2gbCmm9+bBzxqN6zv09LT4hUaZhFpxOCFymDKG+BriNaeUP+hvDYgrzz09Jbkgm8cPek/ji8/rM78Oj24lat3Y6a1zbbZgc4HVaRimW+GUUCYYzUom+I1gT8Zezu/Z/WYtnwKYr7iwuWO19oGp07xe3QDhI25TcHFe0TqTCqOvd5FBGGhK6E+RsYWJN85JmFR7l16CW6BcdyPm6ILB3YM0y74YkXpEuEh3cdBTOCriA/6qorbW1ulYkE5KZgQ3mYL/VEhkj42ls7Zf2/+EQj5yXxavv9Y3BY/Qe+j+NyrOD/baWa3OxsnyxpviPML2g5LxkfEbQ3d7bXdD2s3ys5A72vg0sooprqTpCevDNa52Ssy4Rt0qtxlPJ0phswYZEd2B61WSd2Leoewe/x3Hoi0p8bAVfYodySa1k1xxHES1dm8fG9jqpz5vYPQ3kmNV5NIJ5eLSJ08PCTo0QHf9Ky2DxS8sQNoS6OVFYKnLfzv647R7+lEOlKIhl7rROl8I+J6mmPXqUzjLq/iliIj1zh7gpiGbMHIFfUj9afTUGCKgmNCqA/2Oh9ybPsNzCB8pSMME0YP+8ybXwAt2Ts4n8Z3zxQTg/LPzirEPUeCCsu8DtNimDp5udDUyqhEuUS9UxqYTzY5ECxRHf1GVeeZ4KfdNl8Lw1Q/bVFkr/tRdGTS6kPxaWAeqZRU6Ov9HOS1A5jc+b+4FkwNbhcS+Gwl7kiHDDgnqiffBMWk67J3N2XVUmupGMhU6Wb/gQ1fgHajrqryi27ybiu4s2VQr3iQSJ5duyo6uw2uouhOrMdKxFK2/JT0ZrrsiSnZISAMmLCzvLu+MXBtp6t0Q3F0C7bs4JvarcnYeQWeUVBR0QagpCzLbqqcJU+lePLSMSSoJGqZ9kZVTz6fgts/mrltwimJNHvX4pcCR3+d/3VryTK354WTbvGcZ26vuLWrZVPNtO61cDa6B3FOX6rvEjawuSIubtxIWIlVmeudrt7EWONqtf6ZtTdf33ArSIFLTrGALL2xGBqNL8tQPhqhmhJp/CvVLWolIHfKNEmdVfSfBGM23nS6WThC3myn+F2y1WDECkcG+OuOW4n73fplK5aw9QzUzLsiYfpwetl9Cnp0YTpAAgfi94c8gkzF6CyCgMjGYA1I47VpD6LX/2ovoyDy+AAIlyyms0efketMu5/9I6oEArT7yGgde3JqH+qL+HScgQ9uI29LDmMrgkn8nX9C19ytkNQzFdoD/m7ca7DXJ5HD1QkZR9dIjPX6n4KpHOl2NMpHV8zki14dtpm7oa4T6+r4bJGwKbItpSRMJoYZnOrVvo+6LCQauQZ9Xyw7k/Qply4vqlGQlrumDFlxrUZ8mfh83cD2DLBem4tr0gycG7h+kAVBM4PkcjZyTtaDuyqukjASkL44YMdsA2lCFlrwpytqD5zpuoj5NwRLlpPluNDuQI+MLCknO4jJXnBA6yMBIdC7a5uTtI83e9kMJIb14r8saxKKhKGvDV7LTzGgs2tq44HjJS3SBsCyjisOGNw2PaxiVfU4qUIwdZjQ6tOFp+SJxXN+iseexIr7BR2MbwnVqDLUQiGJgnG9vcZY74bEUx5PhrFQ+/+PAIiv9YG2TLno4bxdrS7jYti6w/LyI9fkZy4neRh6qE+K3XD7tqzB3YDlvqupTqUrvMhum0wp8SR+mYpek5pSfqf6gkYrNH15gjPw5kiI6x5J/SrTqgGQ1/7I6JPhX57u6jg6wkBDBoz1MZK45at6rqjKTXLQU8QsOoX7YxMWVVJbDNTXkGyxL0kjcRvz5fVReOgNAL5L6L2Lvi1m4OtyqdsaDEDp2urs5qW4sK0mR1BN7IdVJEWlqCRfIujQa+koUV+xJn1fDw4tbuPRjEtntz7ZxrYIWW1k1GVUwedaRa0CjEhrgmPEzhl6rfZZJNcQQz9ahmMEuf2T3Vq3970MbiP5kpQP6OA6hG5ZZfmoR424+/M9C9cgRSmN5898ClVtJz70BEbY+FZj6WrZqYJ3ZjqJWoSqR5EwDn3VnBfrFTfBK7Ul0NWBjAYFWvcd6daBvX6aa0EG4e8LiqDQerYiFxJpLocMoEE5azytHIVbtpDbC2Ig39xZd7YD0FOysqxBBc5GpQfLd9mriM4wRbmnqKuY5Csq2SjmDzdxzG8UAZ7Wey0x5ZN7I48FWjNy6RX+gB34hmL8XeRmxrxuK8ujsxYYsVoD07S6wjI3cbbKmKfTmuGggNCl6X7KtVIsdT7dzH2SFKkIw1veeWdXVcVBTqHIhULtp3QdZQftKSc2mZJCSq6bnQ1dEL5d2Hd9DDvy2t1GToREvGTl6VtEpi2pc87IQ+EQvvO/FavWHd+tC9SyemjtXN6oqtsey6lDlFrR6xz/JKgaXtGN5n9PxDSyyzzoHXznCHlM/qgDH8FF73X0KijQJNqXmDJaE+O5o19ffSyjBDoBNY5G4JDcoAg/K1h/38U4gYbp3Ki0h+4JG30XSefjRVz2SiXnfanVh2JQYSxp6BKgP+SjaVUcXu066HlvcFIvWDvd2DOlI7dUTNFL6aQzV5cpZqksQnipKVAJptwZSCFw88Bbd1sSz3uoAAyfE5Y90Si8YkU+572nRQoB2XBF7K6xb89tPqGhGSZAjlvIX1vKYcu/SIpWGVtn1KHuzmMmzQ4+kxKwddHZKO7pKT0J9DYi4y/zpJtKQ2Mqp3uMOH1Pq5/r4JW+FNxL6Ulea0qYl5aL4uTNmssDr3fB2QEQr2SwE3nQ8P2FwJNdwktJWM857BhIRTEw60S0ITLuG6b7AG8qVlKMuIUG8JzLyM1EUuRLeHP/n+qiTLC//rr0nXORWlaY/3vtXtvc7+5tscTYhaDkRztZeltDZBX3CJMTCV+IgKaDH8zmGEEXfMqz58ujYrDcL9vEJ65dWUv9ZNG2kEdpAyPbVpbK8FvTeGELHBwkmaP6YjhEcbR6zFp1QdcjPcgM8PK2UZ4lgXt9GppE5AE2HD0zvfT42XbhKD6iYxCKwcWmQK16NwPaTMzQCAAEHX9aAAQefIAEH3+vYCQJwAQZZQwyT0AEG1A0HFILy+KGvuAEHl+QKVBEC3Q7oAQYT3QZQq54SRAEGjBYD0IOa1AEGzoDGpX+MEv8kbjgBB08UuvKKxBkB2OmsL3uiJBCPHivhirMXreK0AQZEHgHoXtybX2JCsbjJ4hocAQbG0Vwo/FmipAEHB14gBoe3MzhvC0wCghBRAYVFZhADIpRmQuaVvpQA6DyD0J4/LzgCECZT4eDk/gUDlC7k21wePoQBQ3k5nBM3J8skApJYigUVAfG/8AE2dtXArqK3FnSDwBeNMNhIZN8UobMYb4MNW34T2MsdcEWw6lgsTmn88sxUHyXvOl8AQn0sg20i7GsK98NSGHvSIDbVQmXaWgEQUEzHrUOKkPxS8oFXZF/0l5RqOTxnrCKvPXb43z9C40e+S5cqhWq0FAwUnxqu3nj1K8RnHQ8awt5bl0AXNnG1vXOp7zjJ+j6IjAILki/PkGoK/XbOKLICi3W4wnqFiLzXgrTcgC9VF3gKlnT0hNMwi9CZF1pVDDgWNKa8AAEF/K7Fwlkx71FFG8PPaAEARX3bdDDwPzSTzK3bYiADIavtpCoilUwDu77aTDqsAekV6BA3qjmiA6aukONLVgNjWmEWQpHJB8HHrZmOjhVBHhn8r2qZHUWxOpkA8DKck2WdftpCQmWUH4s9QS8/Qbc9B9+O09P+fRO2BEo+BgqQhiXoO8fi/x5VoItfyIaMNaisZUi33rzm7AuuMb+rLkER2n6b49JsIasMlcAvl/rTVU0fQNvICRSKaFyYnT5+QZZQsQmLXAdaqgJ3v8CLH9X65t9I6TUKL1eCEK63r+LLep2WHieDSd4UMM5sv64if9FXMY9Wmz/9JH3jC+yVrx3FrvzyKkMN/HCcW83rvRTlORu+LVjraz3HY7Zestcvj8It1l+zI0EOOTum9F6O+HO3uUj0n+8TUMaJj7d1L7mOoqqdM+Bz7JF9FXpRq73Q+qcrojzbkOe621nW5RCsSjlP94rNEXcipZEzT5xa2lnGovNtgSjod6r4P5JDNMf5G6VWJvN2IpKSuEx21Qb69mGOrq2sUq81Nmlhk4tEt7X48lpbG7IqgcGC3fo2iPFTP5R0e/KityIw4Zd6wy0spQ1+lJTsS2fqvhv4V3b6e8xO3Du9Jq8f8LRS/LYo3Q3hsMmk1bpb5eznZLrmsBFSWB3/Dwkn799qHj3rn1wbpe8ledDPc/drotJms8Iajce09uyigabwRIyLA16yoDM5oDeoyCMQr1qsqsA3Y0pABw5CkPwr122WrGo4Ix4P64HnaxmcmeVI/VqGxyrikOFkYkbgBcFcmz6sJXv3mzYZvXrUmAkzteGELxlpesIC0BVsxWIFPVNY5jnfxddygIcexPa5MyHHVbZMTyek4Hs0ZOrwDXzrOSkl4WPsjx2VAoEirBHvkwM4tSxeddpw/KGQN62KaHXFC+R1dxJSDTzK90KU7AGUNk3dldPV5ZON+7ESPyiBf6Ltqv2iZyx5OzxOLmX7oduJqRe/Cv36mIcPY7T+eohSbxRars+8eEOrzTunPxeXsgDvuStCVEkpyWNHxobsfKGHKqV1Eu5fcjq5FbooqJnL5PBR1Feq9kzIa1wkt9VjnG6YsaU2SVpxfcCYmPFku4aLPd8PgtmyDdwywL4tvepmLw1X0mORHZJUPnPttC+w/N5q1mN+OrF69iUG9JEfnD8UA436Xsle2LOyR7O1Y4VP2wJtePd/t4zdntmcpL2z0mVghW4aLdO6CANLgeb2HccCu6fFnrhGqo4AGWdjs6Y1wGmTuAdqVlMwgSG8O6LJYhpD+NEGI3dx/FI0FCTHe7qc0PoJRqhXUn1nwRku9lurRwc3i5dQayQdwrBiebJ4yI5nArQ+FsN0ExmvP4gNF/2u/MJlTphwVhrdGg9uEFv9G73x/6M9jmmdlGGQS5m5fjBWuT/GBfsBgP49+y09Jd++amaNtop3wOA8zXr7jHFWrAYAMCcvFLAfTv/WtXGMqFgKgT8v99vfIxy9z2XN+2k0BxBGfnvqa3dz952coHVGhATXWRsa4ARVU/eGBsmWlCULCi9j3JkIaqXxaIh9fB0ZpWVfnmlhpsOmNeHUzN4mXwy8tocGugxxksdZSAIRrfbR7eAnymqQjvV2MZ8AyY85QTetFl+BGNpa6t0D4//sBpSBmF72Y2MM7qeVQtv96Qs6oP13svs60ihMf5aPfjOmAyUe6kzcBsTZsM2/GF/Aj4bvZqLiEQV1ERwALuB3sbNkqENPm5ZF0FVnADaaSE+THGupDkC/baK03mMiHdxjdeaHkVLT7EcOYRb66KZReVNjJHWrhetbz/tZtKfQduzQnnlLijAxmWF+m5JkY5OkBsUXnGrCPfy73z13AXl1kQh0XoSHccx/69EN1cHa6fklyrgSViahTHHlKSQZqad7bDtpF+quSaGMXnduHBAPWkpJQ1/jWtkI8XYTSqUXCxZtbkoZbhrKpRbqSI4oLMreC8jZo8qceFNdod6xsjv9kI69EAu/RJtkMQ5XXBzIfH3btamE1g7gH6Em95kR/56bTqMW5AqSmCWKcbCAWX6GQCBM3aAPND4x6w4eo2zZkWuVrIiEigImXLNpUSUnC/bDeBmupKqBsvbcQqpvb8j1dlsjFUzXIx6zllJSCkm+M9Ls6t6hC+vkXH7o5I3fL13i1hHKpaZz7blMUBHYq/w3X4iXPE4TDukpoGYUT9f7RjFvvwhhl9Gldwl9mWLJ+AjiZ1Xkvv5hhetn7P3cv7wOG/0pY++6++tjP+g9V+6qEZ79dLrqq7jjPg/lTKrqVsqCX+ly0KpWDYfJ7dFqU3d+IPTl0YXW65PnumhFx+ZQX64xH0bkS6V24qgFWzTd67hK4zCK0q5E6swrBVeBirKoX5n8roRa2CWBNMWuYe1eUnd9fdkmc4wu4oP2FflrtfcLr++mtQY4Hc4S+E49YFByz5npkGdKxyI8lrtiyblnjX6CZvZ9G3rvzrtmOX8pv7jsEgNYj7IpUWA1IuXveJelKBSDMLKetaq4QmqcaVq+knQYo//cQ2QTalIBRoSsbhiIEef+aqodCCF3w0kT7kCgrRVe/QZWpU0p0rAcWOjXydRYtL5L60+hckZeJm4hCtwkufF2bfIQR2rr+NWGVaSWMOds0wpullZBpfoO5+kMu7wcSwrICz7v0A17kZ/mUffVES7mvYYH1eMK67uAbHdwyFp6nG7qhMhdzaSrZYmSTv5uFkaIoyv7czwN1j3t9eK8C5zXLsvw+1MNEUnPaXKutYbABv++dp2T6ahOICDoWGXocwq5rxdD9uEUYqooIW5+Yo3KaxvZFPSdXnlStipljP6aHIDyaS4Z49uJUrDZ/PM+PqSjLwN2nFrQbaleEnwvD89Py/fDVURyhokRtZUPnWXjEt56WJbOxpOVKZJ8UYXCWtWVGvO4f3g2fXT2HWXkM/CL/V+vqp1XRBrUMqdjLh911/xaT8ojVQiTxpwnOvulUU7/cty/rilNt7REMgS4kKijv0+X6pW2oyGgWjxCdVhp5daSPvIdEaX0BbvlVROxg15KNs6yplcPcgck3alUnOY33cOAXFHv0U+K7hWKVuEO4mkaMjuzMeHRtlZO7uqZUZkFYr7InAJfRyHo4amnQ6b9RLtueMcD8BXuZBuJBIvIX8/yIAx/4vePsH0Ra0qru3S88q8Mmdq0c6CfV8YZVatU7C9Z0sNPYI+JxilZ0dWJlBceFSU6EZ1Yth/Zs0RK7vsY4p9thZQGs+Ci0x4XXaW74BtFSur4B1zYz4ZyzJgJFW6SCczQXYUYCwOyEYLBCFnJNo5ABXfnXAvAnpXhc05vOIMz0QbT3jQPsMc6WM8hCAin/cVKhdXEEZ35BPiC9aaF5n4bThOnGYgAP0U1oLMQJWMdoCOajeHvAUkVhgjc1DC75gorfzFaacKfLfLFCoce8m5G2C0B2YKaI/ttdk4n5q8I1pA7Qk/jPav5SNfjr91bzQ00SxLj2gwXeUyF781oWmEpwi3ozenLD1qjpWbDxG75cTC5ZwBhPdAwTZHAc7qLtc995b/DeYhHniz7G0dSFlKgrrEVWy92K4S7ONwZKp7mSNhfXKz6VbZm6wcWHHBHoNwTdzLaN+sigFJnb1LEKkaIiCkCSmJwdyFl/EkpeTbVLqwzQtr4DJTowH5fctaDiHdYPhGSuRC4kfnPeqXGkjdLlidL+7OpcrV0QVhSODbFHXyyHPqgldBh1lGuZ8VDdGXf3KE4SL9EvyTzj/5ZSim+qmtlwa72Ce/sL3L8856wLVQEQTcZsY1r6DtPvCyHYTqoBVOD3Rzx4XOnjdacUh3EKgTTs+qxllrPjXFPR2agNTaFBpzkYf3ygHDSoRRDTUKAJEhFI3h5N5JEgiSvqgzIERqsK7UqTYF22aGu25KQ/hRdWTagd+Ln040IG5B3Ojmadq2ASJTbzeM7pg67SgBlgQmt8K9fBMBdC5CRaB6Ef+BKGW/ZMsvycUh2uMEnJJ7aXZ/Iz4N48RKek2Xyb+7GjfQHvQJgWpYroBgguQZ1Ohu5glSgfjk6togiKeZHE4icqubrypvGiWMuK7Ne19duxdGdprxCuZRe/1vOmkZkp76jgoW3KrD/dbsywEPa/8yrTWAoJ/ReOlIr/3JTz77D1B+9MS/zd2Zy2Hwo9+JWO+WQVEK+9Sg9EpKdMTHa78Te+GtQabZ0TVY3RX99T6u3FbSGJYciELFX44ptrdJK0m+S09Tz9MndqttuChhG3ocIdIjOMvD8VBaSSI+jV5Eozpeo/r6sPLYOmOxaxBY8OQKfyh03LKfgjkMpbHceyEhBR7+kgPnT2LDS9suR43xZUJWskqU2RGpxAtu+Oq4uOVPfCtonQGiDD0KOrcpausSm1cySshKHo88SMVg882h50opAt1+XJcRj7F5aJZYiSiGV6fKYvfo3e+Z37636qt+r+mBuQu90xVniF+qYe1WWlPn8idCpV3jVrk1woM4VfJ4ePlYg61VYDRrhz8n+mN/Fo87oqiYoshFemEO8f0IUtQ7BpdSstm7L2Z2r1E4Jz/CkOYik7nEJf9AHF8piij3u0kbrzSYMTd3FCdi8/y3OaITapcBwk19QN01P7Dv4QAaqD04wj7Qal6GMUXcmeqkBKMgQ4NvRIzuJ8WbR7xtXQ3D4FxkOx2oEb3G+hGvgKBZSOhreU3SgxkenlpBCbJoMcGbTyfMpyffVjH87UwfCjYx9hLxz9z9zyPKcBSvLsjDxnOTtjvAHKF4YIQW6XE9iF4AMFvtWCvJ2nStFJvRhOp9hEhi1LoiuFUZ1FnOyeIdEO1uf43UU781KCq+GTA7VCyeWQu8oXCrDnYhbauENikzsfdWo9nQycofubEOfUOngKZxLFDOKHAUV9YWqQxSSLZoAr+yfa6UGW3PmEtPbtLYBg9vmxUWTSu1M4puFzaTmg+HN4XrJ+Y1U04weN6OEjZHtIC9tfXrxqAdxJsGLaLD2aGs6R93VrxQFTXNz7EHjMQKFBdropYxvhs7mJnQrLf8gE6akp9Dti2SAorETNvZ/6RWNUM/HKug8pMteVQK1HeRd8qcDWvtSpWX+GXUjMzKuO7UlwjO5JFDAfqHRa/79W8mhcjC9qXBn8JtIRMf9v7C6Dc7ddwtmPXViDq37/xVP9Mcgl9TLQ83QupFVef7eofD66b7I/xDASOs3rNV/l0hvOKIXPp3peS0SAs4Fbz2PRgHlmw1EZNl5VoB9iMsO8BeHXQDSmn8O1asin+v7zK0fZjVDBj4c0Y4X6Ubn+8PaYT7HS2LnUAF6TnNMzn1aav9FuB0/oCYE1uMPIAEfsgC+GCshiYkzhQqb0+sBYJ2G7J829fb3PzOnnmJx4l7gc1TiALN2sA0DkIb/DVr3mYwpH4HgUmARQXerudKxs4PzMWBjLDN8CUnpSlcjrQwwegDcP/c+Wg+YYp7q65lSPJWAF0/2DfCQg31DpaSAq8y64xkd+0s0WdIvSkUEdM9xMHUeBHFEuR7ZS6fit5D8T4OWYoWPl+djjpiN32d0PGFiP/0ReL5xnjkh26qfqCQ9XwgIAAEkSgAFtFsAzFh+AOLYkAEUALOBNBTAgTgA04FLATeBVjaQAVg2mQFak18BWAPlAYW764GE+/QBigALBZDcH4WngHsFvmiMhmJAvgZkwNCGa+0OBmkdGAZsAYUGbAGhhmzlqoZtAbcGb1oyhnfCvQaAjseGg/LLBoQC8AaMA1CGjptZhpADfAamQ4uGr0OThrgDuYa8w8eGyAAAiu+Cm4rseuAK8rs5CvOHrgrxe7sK8APgCvR76Ir0AAEO9SxNjvXo0g9S9wMHhw8TFxsfIycrLzM3Oz9DR8dLy09TV9fbY+Pn6+/z93v4CBwoODxcYGRoeAScBKgGAvKghYUZERGRIU78yHBGlQcYQYqSRoZ01kS1UTZJsjAEjp3yfn0gbXl3t5VX6oAx6URYvwDe4cLtv4vYkY2j7/jk61otY5/VM93WneNiFzeOeJG6Gs8QE3dF+wHYjjfegL1oMh1eaYWZiZ2FnYWdhZ2FnYVxWRMVWhC5e6o/ECItoz36USmxHgsoSfXN/vRPulJZHp6+mTZ+0dx999uRDKERASDx1QTJSlwTqkAQjbgIHDsSDkBCQRO06ARkOtiHKUwgZnOR5tgtyKjUNtnU4C2z+XmucGg5+TQzMVnki1uAkOO4sTGObnMU1HdVpctLrx0LU6dFPDTVSSwDEdkJxA0NChQJkm4o64eIN6xwVYls+Sdcu+bMpZz8sb50c+BgZi3Pk4pCgDYB3fvjaPAlHwgONpsYZhVAkkONYJs+vpg9E87qAUrGkIlny+g2zMcWgxx4+A8FMhviZN4KTn/Br1Tvy6kIfF0cwAPk4MVRklw/rzi3IcMZbM2v0h5HJmciNbzON1TDcyMEDrBEAlBYyMzQ1Njc5Ojs8RUhKT1BTWFkBYAFjZGcBamsBbQFvAQB3/3l6e3x9foFTgoOEhYZUh4iJVoqLjI7dj5CRkpNglGOWaZdomJmcb51yn3WgoaKjpKWmp6ipg6ytroivsLGKsouztLW2t5K4uby9xMbFx8nIyszLzc7P0NHS09TV1tfY2drb3N7f4OHi4+Tl5ufo6err7O3u7/Hz8vT19pX3v/j5+vv8/f7/AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyCeAgICAgICAgICAgICAgIxMjM6ZSwCAppmQUJDgIlFjEZHSElKS0xNTk9wAwMDdnd/84asiK2JroqvjMyOzY/OkbGSspOzlLSVtZa2l7eYuJm5mrqbu5y8nb2evp+/oMChwaPDpMSlxabGp8eoyKnJqsqry8/X2Nna29zd3t/g4eLj5OXm5+jp6uvs7e7v9Pf4+fL6+/17/nz/fVABUQJSgXioUfQDIZNISZKiB3ErbJIOoXnxLWiUPCCw+nW9r/N9rq8bbqbhLfvtu1Ls1B5wBsYCKN893QZc77tn3gNQUH7rVd9npdflZy/lcpt6JrZkbLyK3stg2aLsO4E4O7juDW3Xtv2M7fC+c3dENgzL3tSvHUZVHDPaA2lGa9VqFNU0SB3Ir8ryr7wMYUdMz/Sv/kx/FGjagwZNSj5rozRsS7VtQ/smdfQjqvssiOuOnsUefaj2sodyTz8UfE53rYR4J2SVY/YxcVIqEBQzAORdA1MEVAVVBlYHVwhYCVkKWgtbDFwNXQ5eD18QMBExEjITMxQ0FTUWNhc3GDgZORo6GzscPB09Hj4fPyBAIUEiQiNDJEQlRSZGJ0coSClJKkorSyxMLU0uTi9PYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AgYqLjI2Oj5CRkpOUlZaXmJmam5ydnp+goaKjpKWmp6ipqqusra6vsLGys7S1tre4ubq7vL2+v8DPwcLDxMXGx8jJysvMzc7Q0dLT1NXW19jZ2tvc3d7f4OHi4+Tl5ufo6err7O3u7/Dx8vP09fb3+Pn6+/z9/v8BAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIyQlJicoKSorLC0uLzFhMmIzYzRkNWU2ZjdnOGg5aTpqO2s8bD1tPm4/b0BwQXFCckNzRHRFdUZ2R3dIeEl5SnpLe0x8TX1Ofk9/UIBRgVKCU4NUhFWFVoagEKEBogKjA6QEpQWmBqcHqAipCaoKqwusDK0Nrg6vD7AQsRGyErMTtBS1FbYWtxe4GLkZuhq7G7wcvR2+Hr8fwCDBIcIiwyPEJMUlxyfNLaATqxOrcqNzpHSldaZ2p3eoeKl5qnqre6x8rX2ufq9/sICxgbKCs4O0hLWFtoa3h7iIuYm6iruLvIy9jb6Ov4/AkMGRwpLDk8SUxZXGlseXyJjJmcqay5vMnM2dzp7Pn9Cg0aHSotOj1KTVpdam16fYqNmp2qrbq9ys3a3ert+v4LDhseKy47PktOW15rbnt+i46bnquuu77Lztve6+77/w+PH58vrz+/T89f2JHJDQENGS0pPTlNSV1ZbWl9eY2JnZmtqb25zcnd2e3p/foOCh4aLio+Ok5KXlpuan56joqemq6qvrrOyt7a7ur++w8LHxsvKz87T0tfW29rf3uPi5+br6vf2+/r//AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRkdISUpLTE1OT1BRUlNUVVZXWFlaW1xdXl9gYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXp7fH1+f4CBgoOEhYaHiImKi4yNjo+QkZKTlJWe36Gio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/AwcLDxMXGx8jJysvMzc7P0NHS09TV1tfY2drb3N3e3+Dh4uPk5ebn6Onq6+zt7u/w8fLz9PX29/j5+vv8/f7/CAkBCgILAwwEDQUOBg8HGBAZERoSGxMcFB0VKCApISoiKyMsJC0lLiYvJzgwOTE6MjszPDQ9NT42PzdIQElBSkJLQ0xETUVZUVtTXVVfV2hgaWFqYmtjbGRtZW5mb2eIgImBioKLg4yEjYWOho+HmJCZkZqSm5OclJ2Vnpafl6igqaGqoqujrKStpa6mr6e4sLmxunC7cbyzyHLJc8p0y3XMw9jQ2dHadtt36ODp4ep663vs5fh4+Xn6fPt9/PMmISohK+UyTmBwYXFicmNzZHRldWZ2Z3doeGl5anpre2x8bX1ufm9/g4S2JLfRuNK507rUu9W81r3Xvti/2cDawdvC3MPdxN7F38bgx+HI4snjyuTL5czmzefO6M/pMAExAjIDMwQ0BTUGNgc3CDgJOQo6CzsMPA09Dj4PPxBAEUESQhNDFEQVRRZGF0cYSBlJGkobSxxMHU0eTh9PIFAhUSJSI1MkVCVVJlYnVyhYKVkqWitbLFwtXS5eL19gYWJrAn0dZ2hpamtsbVFucW9QcFJyc3V2fj9/QICBgoOEhYaHiImKi4yNjo+QkZKTlJWWl5iZmpucnZ6foKGio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/AwcLDxMXGx8jJysvMzc7P0NHS09TV1tfY2drb3N3e3+Dh4uPr7O3u8vNApkJDREVGR0hJSktMTU5PUFFSU1RVVldYWVpbXF2F4Kgz0D9TP5KUpJIO489wItyjjfQdMFxy0KgG/bbLYT0CjHDpVjSaxv8mrvqNZ6qfWAAbqHt5RbTJaFZXtzst5dmjbhVjadJfmSuwouuh41cGWRR6UInQz02uaHQrXBqNN77yKmuGi4tryAW3DzZrRU0SMQ79QcA1QK3ZLnsceRQtZBoAtC5eX2BhYmNkZWZnaGlqa2xtgIGCg4SFhoeIiYqLjI2Oj5CRkpOUlZaXmJmamyKnJCUmJygpKissLS4vMjM0NTY3ODk6Ozw9Pj9AQUJDREVGR0hJSktMTU5PUFFSU1RVVldYWVpbXF1eX2BhYmNkZWZnaGlqa2xtbm95ent8fR1/gIGCg4SFhoeLjI1lkZKTlpeYmZqbnJ2en6ChoqOkpaanqKmqZqtcrGGtbK5qsJ6xh7Kds1O1tre4ubq7vL2+v8DBwsPElMWCxo4dp6enp2TMzc7P0NHS09TV1tfY2drb3JunIf8iQiNDJEQlRSZGJ0coSClJKkorSyxMLU0uTi9PMFAxUTJSM1M0VDVVNlY3VzhYOVk6WigBKQIqAysELAUtBi4HLwgwCTEKMgszDDQNNQ42DzcQOBE5EjoTOxQ8FT0WPhc/GEAZQRpCG0McRB1FHkYfRyBIIUkiSiNLJEwlTSZOJ0+w2LHZstqz27Tctd223rffuOC54briu+O85L3lvua/58DowenC6sPrxOzF7cbux+/I8MnxyvLL88z0zfXO9s/30PjR+dL60/twl3GYcplzmnSbdZx2nXeeeJ95oHqhfKN9pH6lf6aAp4GogqmDqoSrhayGrYeuiK+JsIqxjLONtI61j7aQt5G4krmUu5W8gAyBwYLCg8OExIXFhsaHx4jIicmKyovLjMyNzY7Oj8+Q0JHRktKT05TUldWW1pfXmNiZ2Zram9uc3J3dnt6f36DgoeGi4qPjpOSl5abmp+eo6Knpquqr66zsre2u7q/vsPCx8bLyUA1RcVJyU3NUdFV1VnZXd1h4WXlaelt7XHxdfV5+X39ggGGBYoJjg2SEZYWgGKHBosKjw6TEpcWmxqfHqMipyarKq8uszK3Nrs6vz7DQsdGy0rPTtNS11bbWt9e42LnZutq727zcvd2+3r/fQG5BYUJiQ2NEZEVlRmZHZ0hoSWlKaktrTGxNbU5uT29QcFFxUnKC8OxSH0lSkAwHOpkZ3aR6zg9Y0uTNAm4ddapIGf1mOskbr8Q1a1UQp43BMbJXTwsBe+gu1sSbszsY5hrKDRaE8+RB/LSgudIq5NTxzl519gyyFQ5PR7d6T6PbXU3x5TxjAIpt8Bo8IKLWASTflQmocsSXEYaWogAAXUIhn/0/+zMYgpKgrtOSrHEIGIDFtySYCazx9CFpAVDg7ntb17VNypQCngGPAaQBzVzPJgpj6SDKsUki79XMDAcgscyt3mRuwyHzpQRIr9TPMXy09nPo1oeXSO+Z3R9z8OPtDXieQTMxYqIGDBduQ29BX5NmoQLuR6SsDGcbk4lx6pie3Tq4qYG8uvQnH9fttG7hzL91f7NWvhfR8p69lU2mVtl79DXXexsQxgoY4L0qVr12s2pPoz732sbax4H98YgReCDym55n8O1G5NN203ESQg97NtzQr4nXfFjDBT0I3Y/IB/zJWE38JkHtbtum6WzjtBunoulZrAacGiiDeMmAg1vpqsH95FugO60KxMyv4E7edfFvDgufvVaYTNXK9Zpa3iSFsuE8KcuLPV7Z1xS3XeVih6fR7z2ioXTvMJtb3VLBng44fTVpmQwseSl1TbmkW0laSAWOstEsIwJQrCLs88pp1awiujIHLAUoqZJTyABHKWNUbaUBfChCLGyurLEyWEWQipopaaQERkED5cwTM07KNCHTN4ZPzBeQSZg9MEu+6P0p8ZKkCxIuR/z0Lbnd2QoOKjakMEOh4USGOgwmLpSwQKICXdkcmdxYHkIR1S84eqklpqipgunUd3V12c0nP8CaxBIwAhDFAA3X6XiF65E+H9cbgAqBysIq4GzBgusPHCn/UBVyfdcTWoOJYcGnfGdClYAIViyqQr6yL993L2/x/WoR+36pvt8qZRS2PfYdh45EhOy8qvXhX9jOi1KMSdCD/f4F991oJ5lfJcykOcvSVR27vYm8kwlAlYBeO8MGAzNM6gAGtj38tiGry/td92/f67+xoi/nFd3R5v27RyO3HJHGpjGv3lFvqMdoHLQOGu/H+DU+jq/j63/v9/0p38rH8rdeKu7PDKn7DzZKrMdH3WEsFPfQP+lu9JzEhW7bJl0pZ9Kbd1Nx8m6KG700vN9Sm+yRvHzYaFhvG82vfrm1WlHaVWkyd7pDeqG5lQD5EAAxeQyl//FQd+KIW89D5sYRx/dNZ2yLxVv7fqOmKmbzV9UDx1X8bbF6u91R7za4JzGb90nHsU+31TeJq2JNeNOYCVcKL4mlYlMcSUyqP71RcfOQEa68ANVpMRT/Sai9Q5853/hp72EDS370cePq48ELW9Xop6qNqyGvT/EFoLcvAaAeft0J2klegjFRwpN4HougHjjVonhXJaxxzibRWVFfE6opqqkOdHJWf/uZT6iwtGyt1tYO4PvK0bmtHZmIWGoZJamYA15KmLN6YCzi48OLm5bDEnEQ1IKKLMnRQaVOExNtbViYNSUypEa2/rvWSqqsNQ2nGg6pLmvWBqjsGrlI84Em0oOItBUwLaSQZnEYSKsB0g/8aCwqtNSs75eTfPGQT4bH76vxdeD9Eim+Wd7cD2sg4gfY850eEJmH47kc0foYWd929WNwVs9FRfJ1c8/zzANz1QzZxphyXdyDBCbuK/gg7mhP8M6AsHC3QgbuSH2AZ0N+50MqZ0DBvjOTJOcbN4ac53icM9Q4g43hnaNSnJlzZkUR5jaDPJi14JmZcx9k5rwH5hAIzGI2tOYCdrLmpsWr2VvLd5zKaLaQylGaZR/GMopyGV8sJ0gsX7WIZSMweVAhGRxI/mJlfOAgKULYd0a5CIi4BHSN5TJc3wBKY+F6rTKBlM5Ck3tcPxVg2gT1N9J/MZNcxOAGSjV2+/Vl0Oh77fLdpesFcuttKpQ+32cksvcHFMkNGCy47wO3193FdW/dWgWyWfdNdU/dNxSR0i5a/kj8MmLkD8qGm9ydVs7JQv/I/tTpzLCqnKFlKKtGu2rA8HxVSTHJ8SbSQNhra2hyOFoE3O3pQWqkDoGN0zaKINrZW65lqAy/oduGutoLBKSRwBmIce23Obi6uK7dIc0CnY3bXl5LGUtl8numCyMaaqvOHlUhnC5K6+ja1NIoMMEgWuHT1OS8XhNY74AJ0Q0dRTEESU+eTFSpse2KLyB6c3z5Lt+Xtg8RyvguiayFPDi573LD1G2F73y3GUKQVNaNHyAVxxHsEDtbYXR+Zv94g4cWHSzEFibGjS2GrXX8pfiwsrLl4uIC6yjWZktAdSLi4vAqOn8cI3QGVlSz6NYHfAcmQ6jMbwpQmiHFaWCZ3B/aTvbUhhFmeErSsjYZowZFSsoItzY94BQJNnCDCzFHbEw06QoGnDhG4roQwtAAxCoFHUFPVarWy7Jb8ksDxRDQCFYSCgpKBDCHeFWUxGWuD4MsrXoc+F5JQq0HzNCiYYLwqDK6KTgjCpKSghRqdLJ6huEwijIGGeLAxtAB4mIiZikyJSIjCpIUFKTWtG9EAeaCjjWgRCSMjPzSZnLQHHhpFCLYytrS8PvD5pEbudHAUeMHac7gMaYUoowTUpBQxxGMG9kR5LwT4afEtZR2xAkbSprtcUB5KQWyYhaod7NVgEen2XDiDAUSpWz/omyrGcqGxiwltUhBdnGlmOGeQMsMj4EdEAFVQCpwP2Olo38dmPHHiPPzujYpKDQ6oN6knJz4B6Wj/T+/aMBq7yH4c/a2M7FN6XKDGotLnHgBFhvgQawSTnCzhhp+2OfKN8MnsHCwoD+hZzD/FcLxZ3PcPydJXwlitQScxtteZO2munLd5rfuLMUxzNrklFhAQjsqwUnUq1uelUXX8IK8+O4uBFwf1SLDPqoFjxGlg/Ul0v8cQUyGJdisxvCpFB4sHxiF7B3o4Yh+i7BXSaMX8Lprk0XqsmSrkJUkI7jawAWhOPxUr9rksNtUHn3QEM4qbUPOnxVmdgQScl/VwJ75q7g1TUdUe8cqDuEG8+PuVEextG9vKf5IEnXf0sKMqg/j14Tm490bICECR4BWlCr2c8jGlQggTMZp8VGIQAYF0BK66qoGzyTVIw4FXAtrl0jVV/4KdhLye+ksQSbSW1k01rt87exo3NMg/UNaFbxuIifHTEJAhYypm0L412crs9bx9l7N683tD2XMJzqxsYWN2mojTrUTXQxLD5qQ2DTyLan1JkJlfDeCosa8KXXBx+oCmTfMR+Cw1GnIksd2dRQiLWjNNy9AzKvWHotx4UKHWF9STS1CBTxHcVmMC2rzOPxEcFj1M01T1/TebVr5pgM2TmOt08XQz9WPYlj2kda7HcFt7Na4hOG5zQyL3LdFAexrZ64b5/FaCBW3grGWVVUrPO4SRRfU5yfLHRgAkiql6k615uMcAMCXBlO5S/MuOw2EijP7tYpPrvppP5L8QugzS4co9UfkM2UZbYTpSJWNLeZs+qfagU65FZFgaEPoZ/8vwBj9oL0OlHdyW2FnWo2xZrK3yS71bZr1lLmF9qljQ63DaDQviOy1m000TbP9C0vWW2FJjbh1vdpy5WVr0t3rY9n1k9TAW9ernVdetubevT6tvr6SG38LutsAJrA3BUphfrZFwAB0wyCB6/YBAlUzwano1gJVA8loKJIBP7Qd3ICg2JkQkEyVJTEB/CRoUGAOTD2lXcEvhebFIA+tjEAejA3Mh4rNweHCGE+mhyEKpCEzW8oNadYw/pMoH3Doo6xjdrENyUlyfcn8Qu2JRn66FPiMmpXnWj2LSeG0LvyBdjCRfG1kQGnrZ9wLoa3hAbG7Sea9ycGodK9jUvQtDwuQOp88HjVAQDTqg4yI2A4xhu6KwrnfHOFQ1iNZEVurRAZ6x5TaZeMETHn/5EF8bRQdgLqpPJ6bKsDKeyuvzfYWK+Noue+00vndcOHTvO/yJ2L7xQx6F5bR6WYMyaG+J6NyOfrmWjP8ww1xpBkaRKi6A30yDNKkbRfDWf2ea7CQA4KDBLea5E7N7nqcWNZt1QJGrGmLodRAlqfoUN903IXJHZ0uxOHiVEj/KbwJuKAqLB+PQwNtTCMtKy5Ord81G+d1HG+VaknECJdloBVwVSFFcayPS3XYOK/Wqhl48auprlTCysvLpl1tCkEtKzCxLI7WTmmKPrDf+HuDm6D200Nq6qaZOFDrnblGwCw3jaWqx3LGA+3RR2FPg862n+kSUFXgjCQE020+U0lQLT1i9Z9pwaAB0NjRUlVjHlJfwN16yErDXFjE7R+Rwy7Rm2hs+4hYZPUe5JTSczS2N27UQOXGCO4b6UoB576NjQKI6HrKN43I9MDzaslATpS2FBgbPwDabfaGXYX83gZeHA5NTRDq3VDLAuj754MagJGuBvstKJVMeurTkcCc5BXxKUP9rADqlCwkOyDi1gGyw8WgkLYIAECgBiIAX0jt/8oFEEf8pHaPELsAzgyU0VwfiFtuuVlqFG2qPjha1mloyyillCkFKgInAiACZ95ghTVpwu1G8cS0467CCkWXXNeuLeRVZAIIBp0+ZTx+orFEEw4s7dOkF3+9qCjj2cFB8De5DY8Nb+lxti41NRFq91gDE1GInb+0o2Ss02WGpNNGvsffJiKip9TI8p8jy/O3IUdGmx/HViL5+W5suU5Ss4SWAYEN08xj+QyVx9PQlGdKLI+D8H5I4yFNmRVQ/C0TcGYMgH4kgJ4jNFomIZwDfczCvD/1VJiRoQUb0vpBP3tO1O5YInZTGf3v17L6qsySzBdnHtXEpATgb8fMnymOlVOZ55EWmMNGvv15N3agCwUoNp98kR/JnPNg+Am/zj4+Id5JHh9xKUPqY0YZ6k9f6fTiyM5Xfrk6QEQ15Q1I+QIEftOW5YykXNa5lgoe5/DEx34GL84dw8HwL7vr/HZ9dXsO5Hg8FoedYag7MfyN/DWXruDo5hmPX9R20xaSTyjYJknYTbLioct04Xc6Wyw1SEuUhdAKysySLdrv1SIC1Hoku/BMpMO4rnJX6/m3w3uBPFo2+yARJeM+59QdS05oanSzv1ZnnERUCL28vOhCWgkRuiA8uG6pvFo/JbvFFNQSPKIAOwPS+qtVrgpqPfVL8Vm+isp7742KaLHA2ctLWSbgfHIZ0lT6NBdOaZjsd5+fSq7wd7cBiXY8+dwkMDlG04hkAR3gzhL2hfM93SWT/jN8WZVbrGe9/gj8ufg5813SJsG3mXwMRuyKizA58TkRrT3oT4fWdwjN27ZroxpKUvKbneeQdSfHRfw9ZuDFxf3Iwo/7GtUkH7GEd/zb5Y3uEbsz9mb32wF/w+C8O+d1339s+i/u6251t/R5fOcLQmufd3yr5E6kMZTx+PGNR0rQHYMldzjdVzXCMd7x40lE8BhM05stMIpeBsseUCTh3DYD3PRKfYHsk7JzN6m2XCpEDsKsLM+feZ6Ngn1ZqEBBistL6qord5A3yPNc6iqXym0ZnED8FdszivioPH8T5RQaEP6DCZ8Pq70deXtVULln3xiNwveEnRC/peRAWkYSJdq1YRQ6sE+263gNablJPwL4aUPaJxIinBEYpfP5JP/Zqcc/exEcef6T/6w0c6cBPwrqL5WSAHy8eX8mkvLbn+jXtK1Y5ueHR6gpU9H6r7zLeKxEQmT2eJ7P4cThbDavR2oAETv5co/bCNeYG+BxGjTqmMRgMtlFfMwySob9LdvgsTcgSqajJ6CpN/cQNIeIlnnQoHU9cdHVnbbjS9gn/BaVZ/fxCj01Zx22jiQANt604ZdkOIY1/tUGFw0JM6A8DoPvRdPehHdXqJijv7nklyRbkSMmeu2cpfnetj7+xLu2E/CbdUVLuS7vEBFd098QBhN5gyOXrAWXu7XijvBh3LDvVB+l83tvfTGoutbd/pYFjZdom3h9KVFWIA4gxu1IQfXNpMPLemmMkkcgYu6Vk7DPBw/qjhyL4ej7douP1nNVsNVruFwJTfzwcMA1bgLnBGJZ5PC8gfp5Lutv0X6ajJDjkyijXewqjNNj5pAAJi8y60SZQfvQrK3lEVUu0cKprsHAwnAwNB/2teX60upcWl2nlZp009M1dxsWtq3B9DwtWNhW33LFuGh7XLS+5XK/uL62OhcXbKtzw5rapZoW43KXuBrWNOjpcp0/WLQei8Visdjr9Wq9Vq/U6/QqvUav0OvzirVerVZr1Uq1Tq1Sa9QKtT6t2Oq1aq1Wq9TqtCqtRp9VLPVKtVKrVCk1SoVSn1Ts9Dq1TqtT6nQ6lU6jU+j0OcVKr1KrtCqlSqdSqTQqhUqfUmz0GrVGq1FqdBqVRqNRaPQZxUKvUCu0CqVCp1ApNAqFYp/Xp/VZfVKf0+gTAdeJSyGYtLANkeagikMVHdyW06zqwNoZC6uqFVXbOLm3Njq3NxJctDOaSmPid0Sj5MM34JD5Bo8SOOedI/K4t+tPDY6Wf92jrGe2E7+yFHBdJ88hDTNyUHicCQ0cSZgjYUx4vO8aZAzIWKD7w+PjXpO9PnVFj+I9xu74rZtnB7/P6X830rsNzrq4CyF9Qj2y+ye/s5H+fw4U3N8GdfciN3f3e+d9wtfS3SOVbAh4VN2djp/nLH+2c/F3nr01bzI7g3+eHZQ7cRRnYlkC7s2tjY3EiDUtBzURaWhncggQZmUyrUT2wUOFDlgJR/MYNoMRLRaA5tJhGGia1tK0nqUZbGG1FtC0EgEmTdPyTTORajsi3N7YstzWspiwbqy1tiKsuCw0EzdWlhKLBJscCCOsaxR61rYWZ2OdgEvLMuGWhHVjLc3Q0shuuoegOGXqQ1n+kZEbGdpUG5vzDw9tkYId9ZIXXoCtM60NaXDOTIsOdKqRObHgkJr+zU0G3l1TRw4b/sMdt5blRNPWkPgVJ5NKgMw7zZ4IYLzY5abVNDo3MyhqoSoyFQeeeB0kvZie2LIDsECpRhHHGeXOmSeuRIQWzAB4TL/JJYUZ+L5GiMBEtPQNOKFb2GpymEdBbUQFKE0FCiQBUvMcBeVUnwRKDLPZVPac3rAEEaQgSGEpaufHCiPhkSacADdVgj5wKLsg48gwyHNmicGhmV4CyeANNpCLP/yk+giQy1F39xfmXaG4RfHNYgZFfIsWx7kohPIgwZaMHdjBQcfEyEEvlExBZ4Y1A0dN5rMY5YdDj1oiGBnNaaAFVQyCW1KV5Njh/ebIgokbXwIxDFFToe4FkEwSlgtKxJB90b6mjX/pChSuQxdEMEBzxRL3IVv9a6LxQ1Xg4zDOcivQDd2PGkZP8yQepTGNdnZJ3J5UlWheJacfLiE0GvBhikCEDFwh2ZxPcZGhpNHLSjBQkgQ5QQR9NTmhLUEhE+8abQBygAJGm0gAScRu9F0oxMQhyo0Kdy68nlCHIGoOWUNiCHKpYlQAcIcW0wVGOmVNRiT9RGnZsWW3NwbfDuKxI+RzbDN8QkXhTpn2dAWCkl6LJxIzbIdSytOcptKTQoPReWrlFzLSBcbcKPJ+U/5qQ31XqAfIK+dExKDqI8b/QEAKbggcvQ+F4aijBWYyYyIiBQVJUaHQAQOjODggEIgj8kiQ46C50gGDtIKYqmc5aRAxZEQkkEBEJBAJkiQFBUnSAQ38JP7W07UXn225i4WM29hUWwBRVfLX5S1VSaN3XOeDYFmscq/LjYLHs48wO49G/gkXFlyRXeUi2wMG4u1wz/J9X2jODWCq0u0kIBlHNhcgjoonvpofMrXw+lePYpSv3unyFxHzYs1Qbgrhzm0lO2/8isFZzyLC5xH1LEs5waFRbWiUVXqVJ9rM4cz8GCXhGZ7h0+1+41tMBTprgxkqBi9fGic/jwack1QMZxMeNEZbLm3KrakY/3GCMNn8GWzWKhobaa3b3TzT8JhB4agt1lQ514RodIfDjZUg1bjkDNAgXRU6GqSOm0M8o3j5Lvfs6D6zuRwGokastZb3/Xa0sY28OeSgRdo4VU86y187xrfcVvRzkuNtCFdkIBpuzX8OH3hSbDRwCPLqAf/lgpYy4Xfoh3G+1seJkqoZ6kB5yBTpBk05kwHfz8HC+yNxrhDu5uBwNLDhseK/0fIBb7i3RcWbbIN8AdrbrvFehPE+e+KOqUkX1wddUbmVfAoXX3hJnOFcSF7QsJAQ6PAyV8G4+wXNC48dmVUt9j8kH1QwyD96l5Vh+mgIbA+czZa22NMBJ8yZxO1fikob6Sl39TrAhopjnbOWEnnUIFVjrg8eGXS2ZTs6ZXyckIfB1VkvQIAe0OS4iPuK/n+F6FY9XW0Pvg8fXFDMV/1ZVsIFiI8rmQ1v9c3bbp0YXKvtCK0dhuuvMW2U0Q4WIR95ulkOeDSZbzLWz8gcjds5U5YfArWkt8tBEIlLOczWPi2wmEwrY1ekA6rXOWK6LVTMrj6rRfS2MxNpCw7OCT+XY/oSu/sPbdz1aUfJDK+IwUod0EiQsi/BS5GIA3ZYp+G5CjWYmoeoc6DQ+NlAJIlqckp6b4Box+POS2EibkxT4pEWMKLjNjwCZYp3Fzmq+UUdcHLnwNni3cw1HRkcXsENTQYT7V2KBZOAc94T1JbgwccBis6mBpZOIZolgaZy4UksNs/BCVwyDOPDK2zEZQLln8kpJzpdH+TBVW1PHWG6Yl4fkL5vgVJa4HuBgVi1GXHnPgApjfG0leUSJNuPJpayO2d0hTqIdagTrpEh+DefIe9437/wDxN6kQjY0rQx0Z/fwoj6tifnFeAcgWEpNAZZSz6e/Ax2F36/QbAFrcFRz+pdkqaZw6DBNNdhcfV+42JFcD1Cg3rY5WajeldBq2AhZTlahPFNd0Z0pvGfqKdk7CJqXte3MwUSt1WwnzWHG3x59DHH7qD22VCE8xq8Na0jsbSVqFfeKgNwFLOnrju9PpIOpSZcyC7AB6xvxASwMmB0afRJ7dGDgy2kL4VlgY06t7OzEkEh6hdID1Ho4Y1Rwx8iiauJKfbBlb/YRkEnNLohALYX3OhHn6WtmF7CZjsUPcF+by+EEQD6QT+2Dy1hjpOHXOl9zmL+1cTzOi7FK4J0pviOq4b8YfhXHPh3hgl4u79R22H1qL+PzHiF9SNJD7zzQGcSL94hjW8DOnDgUBzoebCtvT0y84ZgEFu6Iptrb40Iml5KC3K5wRXBwTx+LNVwQNY/SWExqD5rWk9iuLzJGyP0IdMJ6Z/8rboDQjD3XA/rQNeBhvxaV+6WrVbDN20vRrZR3Ddhjp6e5GdSm4H/wrw8rrEY8Bf8XUd/3fYIfD2CxhEsEWOB11DvBulyMAqMsBR8TAdrhBJl5PJyyag/0Y8g9jQRWh6AHzPrceGnv4SIwnoO1Him5YgVAb+WfIalSW2D78g+OwMDac8InjsemJeuH8FJjl9T85Q/bMj+K2SjUH3wP6vN+GODtbktNADboIayOqWqrJ/A20V0NU360XkeDKSQbdJa/nwLVpcb0Rn+o2JEWhISHaGtxLc+A1Qg4wYtbYCF9rZvGR8rwtqPX+0NnrvaMieqAZAuWIVTD8zKsYDZ6QrhW4e2VyFzgDcmUOv1qTdOPNsv0TpcZNcYFLtiDNJkXSfi6qC6HjlArFlwlrHTFVpMeCpVBpNqPleghP7y+DapcFE48/BpGA8eXKKL3hRNtHMnspivL7BYzVauu2NfnySgmRVFgdnnsNqI8fS4s7jLM0ItyqqlwQ2OhdnQaCZSY2loB3xkUWcfzh/xJFmASiu+zVfnvYvEaCTkunf+jJc+NRgb46WJxMbEkwTewFleUHpiuRTCE6Y68GTrsde7NgLfNuzC6xIjHT+TX1gMOE+rXv5mpftWjXbUpwk4sZblJ67rgJvbbPKh0Hx/74IAc4QJcJML03qGnzg6wYf49t/2PaWi10GOL4Re3JIFdXptqvnaHHwQHQ8u/A+GVqmaPzsnzLhRwKZWq5wgMGXzr3sgDtv2faoARW0svIXsYh9uAvfvQuO+rAzI+No3tg/azjIJlM2Q5GY8IoJL8G49E9xoMplO2hLgIwc5LRQhVQY+hb/8M12soyQYi16aQP9SgSxVRr9BdExbYOaQxlgq4aON3ZVQgZHryUTUzpuj+q+jBHzKDotG0j2dACASwZ083AF1aPCVqTTNAfRwhX9OX28/ce/70FN85uw7abvPr+bDgxfC9au3XS99JAmdzS2Z7QYFjTcgwIu6bisgD0BoYoAfkQ2D9Q5CUVs92wwZncy9Ys0DEcqBgLcngeeJh0VmO/C2zJsOkY4TvPb463HgY6FWs5WKDlhlG1mNqjOLqw5wBcY17YWC6i1ZSs2jasOHHsWjaZ2n6SbjxOdnDXcpJOwzH9vgwRYgmsnO/eoJW6pwgNOzVhIX3T9QRyNkV2Acziorhha/PD4zhi/dEvaigr8s/rMaYbzD2i+hrv6uJI7H2vxehOq79eCzYHpg8CNg16T0t0oqGEAlcLJSptBIAEqBDcQ+sNODDFtAacifmO6PSJZRplZxfU5c+K8IDBp8+YHFyiz0fCY9gOIXgAwUQoKROFNIXdSC7D5YPl4kEH+iraDX9/XsgAK6fpUzFgmFVZiCUPabLjOf+mxekf/vnVyCxPd2VmQz//1y8sdHYjQsGjEcpZc74mSjFU8QP7fapz6c+9yoMsQBj70LIlCw222n6Cqak4onH7NXwmicMiUt2bB0LS4MKIko8HFyk9tnpwSEkrgEYjC20Ii9F/ybtk0IWCod+iHZeeiydHhplUhA/cl94FdpPKcTmjgZSNl4P1c+2bT+oaIWj8dQGLHVLtmFN2Tu0GvEVtyvzZRO1rCoog0sNNiszhEFCu25RTGmDc/G7uU9FHGlBdkc0s8xc0KToqG6eMsp3DgfSpRo6IOTKP2cQi0/uipZAo+eA5pt/iq0GacVueOishROVcR4RrpB0bhht20owPVbGyYBDeO5DV39D+jlUsoDaopUgfGnGqnYX29kcL8GcOzUfQlnhECH5hNvAEI2Flk29cBWeYwPbBNPMzpzoOI/L3/ILpShM4scbo7dw9g9SDZKYlXE5wsXhmIy0+ojlkjFSaviTCng8H3p0Q9xAl9yhUIjgtEQSnjx2QfPKxAAhE8vVGZd1BehBRrCIuWSdNh7pnmO6bFnTGuZUkXWEfTfzAMGl3o4NUbmH1uKpPfynz8do90okD/jMBSrZENg1Kx0DjtxrhWGBYLOTV8NxtpQ3N5TQQdqyUlkW6c9NRIDSp0jpscwmyApV73V7+oTKMN00EirYHFHWPCbDUZBK7FTRfltg5zqQZRRxqkKmbZKRSZvO8OMIgznjZAXeIMJLLjBFWQWp7mr6l5QFOgAvuvTcE5IlueTIOcAgVbVTwh6J5Q+kweP5+ShO0PV5hE8GHnnj8YqWYyvZxH2TeckHN4x/g+8ImAbhuuzBVYH5Bd4M8h13mht6o1WMOhL9RguPXnbUw7DRj1Ergadt4P2VIaakhW5+TrGisVisz/SZNsgRMPucDqaVoNkg54wc/UPDhIGREH1SmxT2n5xsDTLfoabitG1hh5Gc0BGokQG8yjoeIy5O7G+FMJH+Nm0XaNCOj4UEHu3wtgS7juACl9k/edjFfspqmZccKgTgO1AJ25EvCbuv4BugGckMeCBtcQ6tGcbH5yFmT1DIv2BLHtlaHruxgaVCXFOf+nSLYdebHlHtwepxZOGEKdaJ1b9jQbrQCWQnYt+fQV0LfL060HfnAqu8of+WQfwpdSQTuNbIoqrfkNci8Gq3OvFLqxs2jq3ekyM8/g6pmOWrlh/81eQL24GooJFR9NTtd/P4lR6iGcipl5bhpbFzOKUfWVajlXHSgYDb0CXxXYfEBg2kKQc9F+CPZEF/fwCnIQvf2o85wI=";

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
