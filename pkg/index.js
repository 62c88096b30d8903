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
var wasm_default = "KLUv/aDxiBUAHEcAmmP8Ej0AV9MG/P////9f+pf+/y/9pb+wfSaLN2UMccjil1zZezZgCxghLEgDsru7uw9wAXlBGowFh8cf09g2IpKkLQEIARMBP/L3yJaLSgmPzk2Kd57UUV0taK/if7nvlRE/hQK8Nv0g1U1PCt3OuDJyPZ4Tn86DBh7v3vLWfL8Ccnk2g3truzpP63R1Wr/q8y4t9waQS1t3BojFAop/C76gar/H8jyoyFegjtWB4O4ibC7W/Wi0TyWtPJfH8w88W+yqrM62j1lSWf3IF/RpMMHrzRVnKV2kGFdE3qpYFtAppUcYDt8Cd63KHc9X1rNoq4OJVBWFjw8PLLgCWddzWR0gHzwMYOGgCQt56EX0cjEAo8lDITZ5yEfXRbERE41GfkkhaXRNIhGAFX/JYDCYS7PyIr28hEIsRE1MJBJJoWmU2UwiUUgUCoUuaXQxl/wSXdQFQOTXdV3SxfySMishx4ykETWapBUfjdiKlESjRHJ3CcjnetB9ECOgC3R5glyQmF5969z1ZY4Puu8TZ/tgrfW96+52Dl44o3wSvnTN1vZmlX/3bfbVCKPODV6W2GpsZaQdD8h6qB19B3W8WMLrKs+zPMhq8fvSUJkQuta+vqr9I4aNatd29bnT8ok0u/qwfnaLY9b1L7Q01s4V4/WVQsVBG6v7+uBuXw0RkBv8+bjp2v6tS9+G78y3gUP8YHZyulypqyzsz+L25MQQV4olfSZcTiv1W4lvBXfWQrofvLi2hlusWlpuXuCVail1gxBvi2ml12+s9quMT2II9fuoeJ102/byhrbGbXPV4+MSRIDbd9g2h/Hd7cKGqx4gFutbHLhZ9/5Iob7ywfmV/vg/19XSYs14Y6orrIR89fGhweUdIZaPrY7l8po6CLX831PGLO1XfGGu0+L8PvB14dfs8HvZxcog93QT47e3i7Syrg5oC4DtXZxNfja0+aj9d9Wp+NP/9EIMtb1VblipOBqjCimvvTfPa+PbLvi1B5pbu3Zf7Ha07rdcV4f9+m+72rkqzk71uSwdDF24nlvfR++zbm8MxOXFEb9WUn0/tkdxm43G59rMuzLyPzpELjT5XuNm36JR4WObJ/i78daZ6bM7ukpFihcnXMyAsWKGihifz+d8Qe/+rs1BnHXDf6muNjhsSP9NXPOOuFVBrosKeD580c3ngqLa12fL6nSYT7/YIoT1xdcw2/2c2w7vpb+dftMFBSAwAo7gwFSA8ZgCeACnwHYwCIxEhoB3YCM46BARQkQIzyH5pKESZDIUQ8kwiTEcN1zDCQgLwjJJSklh0wZ2cjK5uzSdUNOACTNNmwmzYQOmaUNtNhvJN05tMD4pqFRBVUBRXKIkDYpkg7kDDcxTOK5xSeJwONPEmTQ4yonGT2rQmJEhw5xSAs9AyaBiSNTEYRI4LxjHM5w4eWbipGQcg7NMhqVMFIdNGQzFJgPUAMZhk0aDmaaJMQrDKE0CRmlccs8oYBgDEaiJmiamcRTGJIZxn5gkSdJmg8E4cwzGHWjcnVEoBJYQYDK58Gz3e9hJKWNsEhK3UtK54bW0Tkhtw5m2uV/7SV+zNv5jiNXqHefbuOpac6yIXJ4eoAsR6k3rZ/rAK93X1hYntjhM+A2+j+7tF4IBqLIqEzKlzMyMBGmS5uIoCiR5HCtOPpK6jmeYQYQQIiCIGImERAIRSUFJQWGhMWVok79sAJx+iSywY22WODLP4wumbZKvIjm49xRp5YR9Mnv2nH77nCotNm+23E8RiEfGQU4srKjRgWaD2SyuKwDGgMde/a8qQaui7GH0dyJGxVSMIZiRr+wWcWT7lrnUZui3ghL8AlLCwavusCLD/Utw/DtxAEPxm+Zh2sK8MrC07qH/hAlQT8gEzn/NSiW5PCm1ldfq7VKNxDKIy8/J1wdy+ZBLFLuaF9Mb5fc0dWswBt7hSU2yyfaVHx/XuCipb6YhPahV7+qALxnHPC0blJkj8bzSwaCIlKGtBYPgqqu9ZtmjmGj5+9RQ9hknBwsKdMMnGUyxN8Si10RsJIDtMvsAKZp5Q0SE7mcNQ2KjRgXcEqYMJnX/wB9YyqKQ+pBPISEk1fzAT2gLcjp+RVg3TUKnWmpaKzvCI64FfuQ0FlrljRw/Rs4Czz0J5epvQKh7olMReZ2rZ497hxLKfmlMqcKECyYoFkJuEswgeYWv4IXihhBc+2zSyxEoXmrQQXXFctQHpKIy8emtk5hKRn+MnUW/mBgieCk6gCKrNh5KrSZZ386wIdJquIYfFynUXB3QRKOqapDXxNRmnMo1uxGJFYX1g3vXfVHJ4HPs2UG1kn7EuajdK8mIFlJSUIhLmog5smy/OKIWc2SX85Ycxp+UrQSDpOp5q84OTAkDZLs6wuRxkldVgJpI5NxvWLmIPxkY8gt8dj6jOctaDo+2zkpS+jYsEJLIIZxqgDjS7aDjwiE4yJXuU+3m+Vt4IozRRf+IkGBwc3ktD5Qw3G8LfwL//698NZQKk0NU+6qQbOfMRAke5hh0X8K0W5gMFJZSQSp0IzYV48j2WmZvTmKoXw+GQ8lSDVhmdfy28NPeuLNimwk5/cCZZg7mjiPbci+05cJi6YdqWhIaY9qWptGQFhgv9CSo4Y7QPd6mW6S5YQVINyKh4OB0YLDxcd1EOCPHdiITZ/+e7T9Rmwhao98hU/B6oXAaaF6uL29+krbQg322mJ8v8EnjluqYYza16wz9tReIg9se9cD4+/IRWg854ipfFaHbqFLYMsEFQi0pmcELW67g9/xnzGPis2TvaHvkZRQJnjjuQlCyUh2Qh90Jm50fpySGEEQQuSsRc6A/Sfc/vJRrxHY2js2U3Yr7Wz3KJi3BWD9i+CK92caIPFjF7s/J+X/Y0uEJ9FYMimKmcege/GDmgiSVP17nXpr1K/wbeml+J5lZQm0iIYx2/EmZUQj3yUr9sP9+B6sIxTVDxuwrmraM3GNmZ8yiO7nomml9H0mGhl75uSpVMk1G49tLtuIU3TqfssEYVsCYjt23xAbP+Md3qLAzAYQ2kePTm3Wk+XQdAWQ6AAZ71EiQXm0OUMGIcgqRQJoRQN+SQ3190h4YCVAmgTQj60Nto7VrtD1kWxLmohM28Il3Xu/jEgGgtKGHJizawvO6di1/zbZfbimlTAGwAMEAxQADoKAcOMD4W4s+/f/0pDVJep6S0nt5f58NED0OM1bxf9a6SG/8QedSL0QXgP/4+5Ie9+dU9vJ+V/4P56OjowYNjj699TZyMjIycnK97L+pabs8MCWZHs4aFygQpD2chfC3hLcL4+x9iA/gL2Muey+HWWjjpdcb32yYHNq/93s3e/rD1xXu8HvsaRxq/GkN9D0RDrqi+CSJySfvJfPFP9sZb/A0fAKMlBMgZaScIY8f+zEObHvLCf0IZTG5ElczYVXlmesqELpLh2y11kOYtqTdcqWawdxoatlXMn/53vtq0tRO1dOfx1Vqiuu4fbWItnhe350tWOiMWXqr10u5ulq6VlrAhv3N3nfi04yVsW4Ov66LnW+LrSDn8LJgwmR23RXeVXFTXBRKRfme0CVEHeGSgOEvwr2y2gRGZAU59iIwAhwCQ9ixB4HFfS8WRVH8PJd+/V5VEtWO5xLAsfEhbAYHxn/wABfp8GKgfC/5upaI3Tttng1BNr/m1XwaNGb+vL1AMb+mplpGgfECduEi/oBaYFm2rlSZ8lFR/gU+afJrx5UTlrxTD5jkV7Tr0JSDWi9l5JmyfmlIEBEEEoI/Hm3VHs+q6QjuQAGAOX7XzQs3vlZ2Cza+QmrbYI0/2ZZCagNBGp/SUKfU5gJnfO00W1lq49FofgotT9kKpfbdipY9sYyGVqpnuu5MVzNqz5391k+zQ2dLnMmuPUAus7Yr2mlBrFlrS9RsP5QsmZqa0nqbqmivmbsxAeKTJkuSaH2VLGg88t1G8ymSNRIRQgKNPniMOnCQow0OG2uIIw1TxTBDhin1GrFiwADHF4+mazi6eFyq9owsVPxZpk+uEQUfTYwk3gkAv/Or2STiXJvNfm5W+3mbcShnM5Hb+VVq5HV+3aUWQD7np9RSQg+X87qV6eNvVo9vefZmMzuGkGfx4Vs5qj7ErXyU6qLi88OlwDgU7oTJGMSV+HAkIz9S5NmorCF/Y4P8uoYcyK+sWlb4oUsl9HjULG9MO3iOT2U9cXxAOG50AYIBqKLjVCsimiSFwjAH8jgE4uI0DWuZB6LRKNVZxJSZnBYyjQH/sa88AJAMIOn/il3wTdIyUHWLTLTrdq8ETEQJZ/9oWbe55rQrVjQ8v35Gp4EK8rQpyJM8h6+/iARjqRITDnPHaKp4GS6fK6qEeDggRUBQsd4HYAPEp0ZNIyZNZMB8KcLlAai94TIEkXAFkNnqIjSJjNJSJNlRnmKFCXPhUkCDX5j4hzC1o0DInhDO4/ao7+pMY39HQaK0VA9iX1FVwN2v0CTgsdr/tS3eK83s56ngTo1+oxw2lil/qEuTdwVF7H2PWY4ZqXQIMQPI5Vn8Jc7In+Ed/XIB1HViyJvJNBbyUJ2qjPdBkpEN3cGxbdWRwuXgNuBCJytkEaxkVstVthigU1p4BlEsxCVtk0FltjQvhGdbLHgBAS1LRkI2zpezBvIDgptveiEO0Q3w8VKuSSQQAXFtRGMy7ItDJ7UmahSZFCpn5sTHqKwLPQwAQHA4BmcxFKE7G9aT7242zeyxubPCV4g68KYGxdchkl8hOkfODFkC34VM3HLPZt8YBgL1hpbUACQCqdflKtPsbhDQa50j572voBassYEtfyVGghRzY3jh3jCQEGFkwwRBOQnok8MriSkQkeHGSxmIdgxyVXyyNg/7U/nxUfFQr7q976EABjQ4wvmKnHDkmPWjXtVnlbn7y7CdsC9rbVz6KASFUbJdGQOHfRyHRhlReU5UrsGHt2pQi1nqaqiuj6r3wrnbmHiRr4Zdk5ksHSbU2l4CikntofJ/KOCg2cNl273YyZmF8BJ0WXS5fzLOAtwaQv5l6ppwIbUJF816H3tUt8Dh+dqPvHj8mUnrEABFvS/z+vync2s9I0y45pztMxZ0LZEsGNhcHybHk4IqIN6Pdk0nOpTjbeczoFVbyInirhY8aMr/BLFHANNmIEX6AkDlz4O2DOtIlXHm2itqvZGGNt3aY6mbz/CSUT+qLGD16YUuLdocu9tDZp2nXJbwCTvwwFX9xMAv6pN+w52MPstmSxof1rO0mZeUW+3x/VpNNS7JDvznGBwyMFv6O72Lusy/RI4xOTAJGTV52FhKwusBsesGwCu98c/uoA7o7lH28GRDAxYcWRofFsqm2NhLTgQLPAZjkiurJBMjY7Gqk4hofNQNJ4vPqB3A7btNwMYPYS+hUC3voEiDtHkk5oyQ7wSkT2u8IuULhkHH53AUIQeWNDQOSv0yIT8NwYG/rGsLY4QbB36uiN9LRmEpxhQENgfAeiGUmhY0xU4bArlg6oWolhtUsLyC5oNiLAXETi43vOIQ9+5k5hEJyLDh4X6lw3MBu4t/uwJC2w+h0iEWWEJY8vNtMi8+KCsN5HsA2pBsHzEgMqUD3IjBHfTRf8yxHpWxrsNohAKAd6hKc7muMGcBuK1dnhwKTuQmZMtN9t5SyiRlHALbAdQB4q9f9Iy+0T8SgT2lccqP1VsaowDrZCxjG2CTnGX8kslkMsC5DGa0AzrJXEYvW87kL/mLaZfvns/3uX9OVWSX0xWZ5aRFajlvkVZOVuSWMxUZ5oxFcjlfkVfOPJLunEViOW2RVU5YJJhT1LmK/HK2Ir2ctUi7Uy/bkWlOWWTd6/k/oqyzzujK5uFcWM/u4VQ2jXVD5gEJUsTImxC301dOc+rKVc5dOcyZK3eBG/KDyA0UfCUrOCuoqpQqvGCr4KpYpvJgBVMFSQVZBfWCuFAFT7kKygrq2TvPpOz0iPKcSecJfaDc5As9oCxFh8G9spPSVJYrR5WlSkolFuAWoJZtBmgG2wKKuX6sXlmlpCutlFfKOjPVa/kseK8MhYGt0KU0nl6lWWlTGpU+hWvpVxqWdqVTaVX4F+aFg2FdOUpmgnHhPOwL38pPHi9DwbtClJ+Aq4CpSk/6iy6kDekzmsyb2dHj4ZhpTDSmGvPu6U7kGrQl2iCtEipMtHg8LFKAsLjWntZvuYOsnZ814hq6KB7LH7qEfhR+i4bECItHDyIh4gq6WrTt1WZgvg/7PsJR4DaqQYC84RhgrRAB19EMUjXHG5Cwi3feUwBuqXoDiI9gsFY9k5DDQg0bOHToMMNB4VY1m6ADTYeOGhMo3DC7kaMCmg0eM2bkYANC5EePtyFCgLTBvd2YMaNIhiCk6qiHjx4j4GrkMBmFBRMFDxUKNtcO6orxw/lEG4fpK2hbU+vh7j7eqmeN8nrRXHNOr/2JyDhlIzmQZ/3dQP3Zns3KD4DAcrjf/vtRyzMf+krus0wqCWzXRWAuH3PwU5Ozfckr129WbX8j4gr14fi/D5djE5f/1J6D+Pdgc8qGU1NMf/WBz+bZWI6Jj9eqh/i61VpwAC6c2TGIIG+Y/79hDid2ksQMEnVLgFE3Dd2K3KK4RCUTedxndJh1/X2o6bCK8pB2y+0PhD3T3WywzlaDdZvW+kBMKxAdkhzztEuiI8fo5dqa9aK1p2G1m/b1V3Hwl+4fM1Oc9jK1PO01avuI1oviH6u8ivlStt2rgrifFRHp/WqXu45BPCbSqCrNi8rexbh4bp57h9S7ey6f2+fqsW0unVvn2rlzsCkaNTCqMk45p5RTwpExA5+yaywcu2fZWDX2DZln80xFYqOTzvjq3JOpnHpGWWeeMRYw18gJmAfENXYC3hozAffGTUC9UdN5ZcQ76UZSZ12uG02dWDKasVSpK68RybCRecpcWUy5l6+IY8p4sZLVZDU/aYTyksYnX2mce0ijk480UvlLo5SsJWsB0mUzwCuZDghqrAMMNd75Pe/nB70gcdYRJHlMjvOzNWb5/Rq7/PDEYK/IURA6fvxRNq4X3jxAwAx8fTh+SgR38blP0L+1pnTlqFazA2VNu2sH+9t56inqhk+l4IpycFOrPnA7e5vvw1vR4GVQ7c+Nb/KX2Le2amW0Z9frVbQRbUBfX28bUnSp27m3NOe+2G427u/ZtfaIDuraEvR01QuopV419QXpdbQtimBX/iCsxRfdmPYwgrBeGHWZZwd77ovMxMGoUFgVIRC0szBjHlfLrrV4Wg4BGQJzVLffxcb+XhKj5iVfNDG++tvCuijmjN4xRdMZ47a7FoYVtTFKFQtnNKzj4NFhbcSJS+PeE5bRsFrCkIZWRoHcJBoW1muvoTbGcqPNUURt3PUZ9mZiVRy0h2F4tv4VJkTAsSaxxWqGRI7RD0Y6xrThcuY3tVg2Tssw/Fk1JLehVl1NjA4vyccgY4qtnM5oGjazee8Y7v884J6ktqp1L0Z559GGwaxDXduvf7n4+uv+1HL6VXYa/oD7irTPKO420h5SGFZHFMbQ3mxY9mZ17M0sWb1gRVJE7+wAfey115Ds+M3eDN+0FPuUzdYhsXHi5ya61kqS5N5bKBRyzsfGxsrumZMncRuel10G1kbRf3cHPR0eMh2grZ1LiIA+UHE/UOV6PZSnSYegA/cOS4vCWRJvdzHlOZ3jbzf81CxOqx2mfdz938QrmSANm/xMvCO5kr3NRY2bOmdlRAmK1bGdPyPrxj9cRrZm3WwXObV3fUzswW+yRIYdMcmE8KQNnAOiVsrFMmeuMgrECwRZmrzUvEy1DzVJTpp69I0m6iyXN/NxEpM+X1kn0RF909ZZOxHbM1s45sxH68s2TXKokS+57sCWqWL5md0ga7LUT5CtCNNjFsso3I91WBsxjqPtuazM2r76eH/Y1CmbsGsgmkS4ASim7yv5iGammenw90PFnGzMq6E6Sv3ESGPO0He6uGf7+v5nAh8YN2l6lKWPV8wo7hudK8t1mZ/oFmq0TdgvWUnhohr7wm73S8x9PrNntDMGbvIKNTHFoHY9RAeqD+2drbtnQLynq6f97s1GNW/2czOiupa+fvb3E7XmaClpYyg7M9olJ9dq16mLCkNoetni5SMbTrs+lORlB6JzVu6iufaSj5kkAszjfsh15pm83ERJFGdLom6CswnOX7TN3H+2t50lN8784JwWnXA7Z8QIDx4uXKytoaGNjQmFJBkkCA0aJ06wpfW5J2VlnM892ftJZcBE7tom9cGnQ5zRNuskDttnox/z/BcVxZwxvvffWovu4gGEAqgzhbVRDR0akYKkpKBQ6GNTGDwmEklmE17XB6OUtCERMohGSERECgpKUpA6wwGnSKmSl7Kr9SpUqdujllsHYwGwfXJ50n9U6TYTTwKPihQ/eMUUL3+zG+//Z6O0VeUuVFyZPiOo3UEISjUNFEBt/5ItTQJZ6rLzdiAWuA7j7DWamJ1mvW5r1UIYHhXST1KYxXntK7WOXXkkbmx19eEWDFdoBuReqbXwEaYkRFJede77WTRjqqlgt+ayW2U1dW5MQXKYd1Um82yvbjS60E1nhMowOvJ9wlAICLUWeKDAUP9yn7ZhUwl3LTcAHm00yaBwS1cIf7lVWaXRTZnEIhiKS0e3lUJ2XxH36Ru8hf94Xgcb1E6NcstntBxmle6XWIavnlthwnUO8nB9J0JVV/KrUk1csxdOS8qc/CFQXcqGqq9WyxzYyERNMQEeVA5+hh3OTsLPySuSKf2SKcnNDOzDMrvJzjBy+osvl8KSUzeBIyw2yk5WRPU6dnE9Znl8l+k0ifcBA6FDf6GIEOV5vILSN1MMpdrYtDN8bKwFqzCHdgXLY82FZdb+xmQKjb8Yb7KdXjt5T0q7w3CZO2KYMzoCttrUCLbyVIJhSjhLZNL34co6uk9F+L+yhfCijmQ+jYKLgiaNWi8p3NSfq2n454S3BiwZJAtfadRC3mZm1qNwEfJ2R8qVrY2vqUlFFkp3iMgU2xG/4i5KVtgDS/rRw5vCy6INk8sk2qO0C1PJN1wqUkDnuUVxQrO2/1L555dRt0b8+5IUEkDcL/2wWwlvzTZkhj7FAvSun9EI/ywogX0ym4PafWkMq8CHPWDA8mcsV8emBSSJtGjFbfKDnDbfjIF/NeyD+mSHwzfZOBU2JEQyxugBXCYfBrTiwcv4eR6rz0n2GINuAKYhzHz5YGDdkGd440twLQJVkrCqJlMls8ODYL1a8pZgnrTu9xRvCQLlNIROoUdUmp1/QzpBABnPvAB/GY9c/LWlQ6sgeoVUc8wbAp42fIgD8jYIIUukoS0KAjsR1/9PEl0EEeAqYFxgEAgzxtf6RL96EWtBB18e4gu2E7nEaqDkDg5sQ+TqH4+scozC89EWVGnF9s02rG1D1KD1BW1eLV+RswloyNI+nDDi1xh3BlIu5X/a+OACmPgaAAKffgjolQryTdbXl2OjTLBMOBt2H4QxJhT/lxLwRO4dWGxJMwJzn6qd0xJbCGsoWD1IFts6o1HM6DzENh6b+Fc4r/+0Uqbp3D3+b5WqarvFBEIUtRqK94sRUZujUnGLMPufOQ3xREC17RU9ZrH14ZUDSTnllyeqiPS5M0icny6JTQQJQinHbsL/3fMFicv+LY6BFdyH6KsGJ+EgOI3WvA/NuAG00uTm7BG1zvFZkyfEiT1HQHECkO8CDVaCF/YSR5h+x+6dU9OvAP0aZQ2NOzKbuHCDQ6qly6IgRaM5KSYWGl/IAy5sKrvj6qERL9pxMZr52v8Lu/31R7glP3z2SKozhJ5qRdsqpR0IRbyQqTovm7ZZZJXZCQO7itpsaxZhGk/5nQg+cSARWdqPsmzob0Z19dcM4VVZDoUS9QQa6aIAO9EvFUPmTqizRIDCnxGVCAefNkKLwnOOmjitalCAFu6reVTEK65nzxFDV02ayRtRFbslxPDRMkCbElcsAi1mwAK+fd6qp5+M3w2rDWVlFoCqTBekEXmC976Atsy+l3Y70++fh/7UzO6zxtoeVIEmifIfks1egrn8AffVie0pCnuoPBpT0gAFEoOOC9kX9gazqwv+b8i+DtzhCAkuJxaRR5AJFO0rAIlHC5GTnZKLkQgdd8MNSv07QnYMz32tSggC91MAwRrfSBc8DVIVMeDxHDFTUopgLZsAXGg5+BMXKxpmkAEE45uaEhnc5+ZC54FkyGn67pZdVvr9ZqCOXf1xKFdOgQt0b5DgfGtktW0LMsICEagqeIFX3dvC91qTsOKXSuZn1kftZNHHFJV/umiQfDeWDZyFDrscLDX7ktRU9JdVRl/67woA81vfEBiu2BBciwbSJoRRZRg3N6ehg6snttnC6hc8PLGdZmvCthPRgK0+mcfSbM+jdihCUAfxw6Fpx6/hRjpWsliwaRZK45C8hnIpgEJpk5A0Rt57htAez17DhyZ7z0G9g3D2KZynOCCFRL/+TzwUFBjVLrQ+wIASYSBuJp/zCAcqqQw1MSyDzcD7jIKOLZ8Jxn2VGHq+nJ8kJokkIoHwuhoTjgazIGydQ17cYNSOmDKw+PDZJvR0ZuUnqFPZW7P3f00+YpaVkZ5XNkifp1cZ+ukAzUC6JujahC+yL9ZL7iJjKdvZ4sAbq475T846i2OWeH5uFQCPac2WsSRE03PhPLwON2hpAkkAlRfF8EiN2gGPB6S0Ni2Y/Xhtul4twl2cKMASnRYdJtro9tHbUTNj9gPRneKMmJAWe7lISxpE7ohdu5re7AvtB5fReqM3RJytyhcDEwyhEeiBDq5FwkmCRpLz5v/oZwJb4iCR8K+a9dLac5H+MuyN1rXMksje3Uvg/WXiiEWxRRKDjEMaHu7bovZf6sPQXlaYg5dNyIXTVJUeXFbSzz5qqITI/hA7wdoKGFPiK4dIBpSuAIp3XBdNcN5NOjN4SBYJTXwtAseLveI9lWyM9UKyoi7AhRBs1IGBAt5JxNL0tMnK6B9ij2lvPSKWIENkPZgGwxq5MWpyhL5ZSciWe28pZUopJRmFAVIBVAHugVDunbP/Vl/23hoY0LbBnSlp53wG7XQZCrabIooVVT2rbLUUVbN5G1NwQREKx4RqSFE3PmlO3f/mokJiDEwjQN2ShaBEbQ3CSidoMTUsjHkxoCC5cMZaIUuVZosKQKkUoZTuPQqVdptcrfJF2irBzzaxGTHP4nebnClx5iEvMUSR7mfLfHujswFS5Msgap0TcrfLxNXLy728yyneDkjXOsElDRw4NhgtOroZMx7/ykfn5Qkaly6+JYp4EX5xAoxVD1W0yHzhU9aKV5kn0ABROsVSjNgUaFjxAbE46qKJUSR5EQENKUovxPhoKn3IWJMmh5pog4YVNvHGjVjisQMOpYjjDI6YA2tABxtyRB1kcIkmbAwleosOHKUbNjWSNMLiZVXwuffmbTl0jFAbhDe1jDn5EkutjSljHIkGbYgnKNTFYIH0WhjcHloaFdXUTpKnr6LZrWhI7zQhIzuNkGDG5I3oxPP0iTSYVmr7IgUNG5ikVNMPIHRjqQlzm4EK4kBvG6IGnDZXwFDh6dRbrgLhGc11Tqf6J3k6LZBqWr1jar96J9KWWTu3h3QThACEwYKHkw5kpuKl6JXcKVUZ/PZ/BVYIg8U7XilI3M3YrgfdMVbv+FxgbTSI0NXvzb0ZhGU3seSdh+u81QOEGlfONe+EQEwqioV85cyWfNlakUWHkHTmz7Oa/ioOIyhGpylvn66pbm9vXgyuPyN0ZKekrs9CLsd9nhUyP13ykUlr/V4l+2clYRafJ2Rmx+ywWFiizAesI7GifFLrrWrKKI+nJT9iS5naPPtxC3FBOLmrrvj1Y9f9s39+opr69RnzYkz3n58XKIPnIa3l9FjtN0A+rS7hatFqXcu1i6QusanLTVQfE+leEtt2qb3th+tsiatJUk0qz+cU0/9rvzn14SCgkGD0UINICEAhgts5Jw/sEJMadFVHlex7q1E79btXZFVT+o/zYRD1f1gDnWJ2b70M2bq86z3C/0KDCJXU2E906I8fiWMlq3MzZouNIhCSPcJufuazKIRUxtF2GebsYrre1ONsbrHoM5L7+jovmesb8jWt1+Muiw6xAbMhX/fcN1vLUsLIskY3RAk9lLmWlc1r2WW9tV9WDzK7DPI5ez5wur8qc4+zZPQh9Ya7TuhU7pzTiUE4dbOtJtwwVRZjjDEKljBvNHsac4RBUIX6P0SBzcdcRppLVJEwLKu4mq6afEEr3wVV0aHnrCCO4mdhjsuWNiEv8vy8en07r82Ys5siPNfnupiNnD843xNDNi9VWqgEkNCkMkPm5h9mirJuiDQ9wkQV9dN66432zXCD3F3g2uYRbruajDizcXQpyNhmm9KuHg2hXpsfDFDb6rx+7m2jcG1j2rptBHPOajLxaD8uWUEeLQFTtbDfgYo5BQh5eHiqToONAdgISGh6pwpWL+vMTio3r9kCavsulcvFmCG/fjGiTG1bWqutSWBCFW5eSriiSui0zSJsZSG4OvLcZWaOnzmTCQjssaW+HSpfS4Qraulu61iBoixd7DtyluI8P5HdOu6DTxDUjSeqLTCCDCR2EiF9X5DV3d25EqBvBVmybrVdLUYuc9C73d03QNs7wnbbERcGqWR7jXCOD+eeOh2Yk+NZvDZ7OOFSlrHy8BAdH/yeM8kq8rrpwdykKK7vY9UXUlPcc8InmN/2FRd8z8JghP1Krmpk4h0dec0e+VBj/5HCTsVtF3qeHMzEOQXVMGr2UHrB7LKZAaxrITyCZChJaFEvkrvNqIlqrPHIVZJSzN52rAlejp//LBjPNZGt4lFHuYvz0x6ZObZsuEZe0llZAKQsSY+yJIxlSbY2opp9NZqTkW6dz7tn5b12zQ4rhxBW0N3/TecwIYsVeUVduec+/fX/JO8fiAWoNI745DEjQD8Ak1MQJBIMieSSsS6OH6Smjwva5aJIyjHOGGSMMQAAAAAAACKAwYQBAEXEjva9/5GdGPrNmv1VYG1wZo3a2uVxsl6uOEwgBapAwb76F8fr5M1QZRoPWwKGAtzzo5++rmPF/rsaMQuUQLXljurwRCh2l0WuM/yQ4lIBnNnbTlFiTL+F7j85OXputjmkhMJRdg4/Fj5b4kK7aEvu0XZWoiFsAENxxXpf1MUHPIBczdSDzjkgwrdJaJQCoahNmejYn/bUjLOOP67+qpAdKsM5mFF1Kz4em2eOeImZkG6Uc12RIG34gb1Y0aMCRAghuf/o4Dmc3oGedI1R8FNTadfeahJ6hG4nZ1Urry7gpinbNrHaa59MILQ8ZSTt9um7aXLSuGCjlCUn5zwGnsFcIZNz9q5aCSFz86G3Y3P7qbnL0gs0t/KYx8xN8RcX68jygFPZl5ibn1HenCud+K8/2G7T4U2ZKuxuoetGFEkO1weOqYnW0kw6dJgI7S35mwnHhPQO/679HziUnZAIj76DL0WUi019GGsTRXw1kUzpp18ys4J2PSaLmnxS1FPJ6qkL2mqfgr8eKfo57E2Qwnlz4RLdjQY/HGHg/92XYbWi/wsHCXX1Z57E4bACmjOA6EVlA0nVt+3HmNxZ0i7ocydiK6fUbym+aymU6JmAgwHIiprBpCxlX4j0GaplSXEH8zWHz7EvkeGOtU10gk5DbICkH7FVay5z6cyT7TWvzON6H4o8Ph4Wff4mZ6OIB/Kvv+K7bvQAwVMK49MMum6BYi6QDVKlq6KYf8r32kocwbhg1xmJX975oODclmfqWLMbQ0Y5hBvsVeQd7I+sLUA2i4Nb62kJozNL452/ScqlZt2AVQ412qfwrjZFrYoFnjG6UMXMRJeZ4QivF6kDNwgAvZQGt6W0gLZ5bmC/FCjBaB6HbE7WoR8RfeRevP988u4qMPN4WmSZ/CW/mtQdvKC0/gkPyp4DpHUSCyq8RJR+L09rI7OMItLz/Wkpctas6lLF34EJKxQS78sc6Tsle9TdajHlNz0PgjLk2Vmshpiss8xLRru5oayMIf8JLuzoJUCMbeEywQTKsA5HIP2UY2HWYrYyuheVvuUrvTEFMCMwQp0JkCxCNkRRqtXFbgmq+/cxxFOKdiIYg864r6yUhgl44TBkcYOTzOk1ZR686ungTrN6METYCDhH6cQqxO6qih5hpa0i8vB5QGBXR3iK1vOIkog+apDY3X+M7GTDfillEnSj9vEjMsJtv+N0BtqXYBcbMOUJroV8PDKfbG2Z91990u8Tie0zcsKSZO3+vmks/F/QfkqbFFHsTHc2Ei1OafYFhAFb1H33hri7SoPMP26b0IL17yDY0MZVhLgLt6UdcAUPPwHOg/vNlcYLmSOj06fMw0VFifQRF5kZCPsmaxpVkGAjkssDeeRMsfIuUBz7kltZUZvtg7KapJPwr4M9VgfWEv5zLjd8gHB0WUQyDMISBQY4EI98Zkt1+KxGHEuBsxpDOOhqWuAhktQptd1EGKtS5qjJKczLJnEfTv65pEbTmyY3YiTH4cAP2kAnBeGnYhIi8gDb5nUsNBJsHwa4dK1Y6FryECHaNxmzQGCBkOlzcIItHA2RkuqTMul1CMT8RtvvarMvQY9rWpOGlNXT5WSmD77xs5NcV9TStRcti8O8engVBcGU06cJdbbLtpMz2RaWahD1drTBSz+bXnuv943qJs6IoyjQMSgPfucw3jf/9WQi7jc15rU+UnHQCikV3OvRIEUDeyOmscZFfy9FDF/0HApgqXeA6QAhHjiSriKB2l3f+aGYUp5BvEsEBdd0oxLvtIMKCNFPTu9iM2e/yqlitvO1T8rD1kK7Sj7knEdOB2WR2aNMKN3oIHE4xWzfhodRIJXYmfMHh/Y49FTSuinIIOxsRrezOMXjEl7TGSbCGIv0hD7TuGgzsaaY+3Tj0MKRvp8oFbjU+hOnqsA5UT9bwjBVje3NPqtGuQSZXWEAcD9tjQxIgS1BU0trfyPNbx42ObkJ+xVFukQASHP7ZVl9e4fyelhsBTxEADq5WC4ENxSgdQp9uwsFz1juDPzbUFY84Jjle2uAqX4RVTYx1cR3v/E3kckal7MerSTvfh5rhjH/32Ay5kqG553NPkseqcSTg0hg7j1zIrmQvIdQSxrxeCJJsii85F8AhQx4Kdd2vH8I1jGV8hz6FzG1xhOBPLsXSVIf4CtvZ/Hob2IbJfJHrTZSgUK3XRrPHCMpX4IAh1ofIDzdV0TmPQgFfJWZ0jhnhZbm7lI66MVH4QbT+NzXOZoiX9Bo+0/6fQsdfj3IGH0Nkpo8IkslZ6A8aUqapd7MoQJ1IyZcKM7SRZoeZPtpu1dEvfYsNdxY9VSv/LLiLaG0oW8LGtSXkE2PTD8Yq78dcTQ4ogC+pNsJUiu+ULtBCVFnUnpodBpOGBHkNPbQcKScR8d5NpXGzZkzMl732IaUYoVKiaWmsz3tqMwRQvGKQZW8Tl9G6riQVGkLH5LIlPRaQJsDBo4Lnga4xDUf4bGyqLtgs3YtN14hpYjsNwzapQOVMzvVEfjxM00m5yklQEJMjdtJC5HULiRCwidHj4eZVYWTwn0SYp96jcKRG2VLbXG4TOrxxaK6c2XmQ9YlLn0kAuUqzrmQJNW9RS4lk/orV2jSGOJMBDFPR5gjkNW/M6fPdQ88PaRJnPyDpxcnSMohhJG/YIAVXkZBUjAL0VJ6DoaX7zSJWYq0j5GyFKJMCqcvpZw5sDi4zvjGSBysVCKKx9g2KU4mET3lZd5cPwvZEAqG2977AhkTqPmFg1CVqnpfK6FigqYbIEhowsVxAVLw6VfligaAHSukw4janjGPMUC/83R/6nhyBLJL4fh4gmWpE4FiRNmE+x0bDluFCFYuY0pTSO6Lya1dcCxNqN0309hf5QTLBEwleKF7rOEsoGdVXZ6GFrkwu0ZSOWaoVSVUOBodkcvAWPMLkkIHZFuIgYehA3nYXu5+q1bXMgfFMVAhl5GUF1W/pDwaw3X2B0zn3pZs8SSktNlYJXordWqpQRX3SoxB89ROyMQ6aShkP84ZR1nsxA7G7rIWjUsbHjScbw7pCced+pUQ/DLpTYh1RQIAxS82a0m7DYYCUD+zJfn0kiRnlYptWaD1J/fXBuza7gJdKWXuRdINZhn1AK0qs8+shrVXPd/DHC4iO1PUyGnE9EafATOWRur+4FSVnRfjYslZxOJEk2UzNuUb1wj46/FDZVi9/w1NwX66XzvXiK/Fq5rVSGdpXDNbE9kVhV3IUGW8iISgoyVVQDyAUH0Zd2NDNKklo2DW561cPFTRXXN464DyYO7X47zrjSt56rnUXzapBxT+/E+yobazHdwEzJ7iDMugO6IAZtjyY8OYf9CHYp1ZwW3AF+LC3owf5YR/T/NAmtgkhi0E4q/mAM8x3gMBoaDqkJn3LGqAGWop+hCRsraq6Glp8BFsRnOINY8Ab9UZhOXQQckjdgi1zdDpdisL6+YK3wBQkQei2RUHXKTHEREikw/tzeVBYDSnPZUEbJhZGC+yYXDdfEWNVr4rA6bDCr7Y2XRfYheJSUNOyHLlrKkgvVXLtcmIwAzVW7Fr2JCuQsp9XhJWZ28opV8Ty5rZnWkAknMxShJRK9s1xmkQs9NieFC8iyBVBdkcGKALlPG2cf9QH7MS4GTNwi8KtlT+YCkhfkOARGnaKUQjEsEb8mtwJpj6n4/jQZpxNl4yR5DGEAgzYXzLCT74dz6GgPPQYy4g+7uA8Ufmf3QwhiclVamQs5Sx2p5vxBMOx8uL3bxFOPb2e20tXvbWGjBrmR1mQRIXwh8mIccSxzXpSdC98snhdirPQbI2T1g6i02cikduI2KoKcd2tOLbJ2U6lQEoZ04XyTRc1Yq76VmFJuykcfKrOa3EwNNsRrBulNuJcPpRSAA7QWloAcwUuCsnuSPcw+u+tBAfa9uPZ5+zHFFeJJuMQagy9+ZE3yWpUQrKiGalUfLhN9I9NadnjEDkMjgq7waAnRIGbHZhRaxrdl+ZS6503gzKpKXwbIijAx2FHilzphADv2PwlJJxLPwLQjivkKSBlqyXn9ilb1OiY5jafFS7c4NOQwM7pqZNGLZOh8oCMvnJ0xVynKdT1TCIuVC8nDq2rXG/JYvMTEE5pC72fyi5HezkEIk2ErpJdvxgGXycwgPgTEGJVsQpCt/Ybst5FEAukkTdpBa2YL9j4xk2jsjnAr7Gpk5Tmxt05obgEgTy0e9WiXOdDypu8X9/pcT+TE2LK3IBgNQ0/QKXO6wFNkvLcJ0Ou5cNepXWXHaEF4HSjdSaZLlZ+yUuKXz8ZjJKqQDwffBBM2CZgyTo3GQcWrXbf8EqyzGe9WUF/+EENHiED7pIuLZ0FbmmdJyeuRk0XYNILUe3yinWWtLSCjVLI4soJjMB5HlWnBB6bANKXrD9kGxHPEbpRKMp2lxzlccfAekjkqh/UVh61icA4GazHeFfqamw+74TusD6ccGXpHdc2rq30yrhlFj50WzhXC8adj7FSyg8kw6hfQoqdu74XE6doWD1ez3iUMfAKlo0OidJ4M5xcnN/xLAXXUlUdFw63GaX9kx/nkzUvor54Fu407cX83HhMM8Fu5AN9WsnlF55CC22H19xGkfbg75AI0tVJXPx9Y50G7YpWahrRu49z3GIsKkct3ZQpoiiZPR3+uzwT14HfQmjshG1RknEIidiF45MOgi2Aek05RmNgEEuJPuMwK0lgPd9pa8jZjcscZsn8R3lrNBR0quyCxBRwFI2L4y/OK5jyh9wwWbtl9NGdazdCV4MC7utkMcH18jSy/mwA9J4loBm8AtYJcpqyInT7PRT9Jo/stQDDkvjR7sofwAsENkOtrZT/YAXsPDhiNUbZCNcOXiZ1oMWZRRQQUdbmxfg0eGr4SQgLaGti7uOxhLNFlNATM19KzJPVPuxPS+0XDYjycNh2VSwOAg+2q7U4JfDlGpceQfeWb9ym7CKAnftM1EL4nQNZI5/AD4fI6d4rWYLmKkHqGiNOhu8PiXW/FIRQxfXygrjarBxgTYKWLHjR8n6PFACM0ay+CRNqOH/jhTC6uQ7HAeMyT12a44W/4r4fej88QQ4MwBprBtijmhdMru4bsuKu+fnmu4srN1owUBJ7SH75wX/XpbYljWvSymPNplltrgVVVdVXAG9PvHjjtf24UhLTeJCsXrdLNEVIClZLV7v40+fWQXzhq0d0Tox2jaFmXmh+MHRJJ3fTy1akhayvmN2bDMLBlpiwKT5NVLwsVn7ZaO3btc95RuMmyM+vVBZr4Ei6U4l8z3KOU7+JEnoBM5nSdIgXQ7iHbMmpXYGRX0OVXmMMCf72CkSRIuwmzYGayKhIpFE80Ts1inM397sFp86wOolGzzVF63KeyP9Q4f1DDYvaerp0nkaQ3rNFwlkKbryNcjrXwf7OYxSAVrmKCxKYKZROoz85dg2NBWeyAX8IQb8Jad6QthR+cOccF16RQIn3K8tixNqeJuWZMZQz8xhwIDpIITCLt4ascraTwghkuwt5d5SSplSSjK7AqYCsgLWaRUvUY1a2ZSdNpWYEpJdaSB4Ebc3mhUX7IwUYjRKZ6koSzMbQqwhdMxC7LGHEDM5u+k7w3pOhz7nwwffnN3P3/B1Nrvfe1/v//1lu+274Pf3v8fvH+ys/2OE8L1/926Ln3Vjr+zGsm1l9tKCsss+ZHi52JkFQhSpeRBLlkai3lQxClMT9WyvXseS2xJZkjJaJNL2UMBEKumNYmTKAxhA2SC6f/89PAIjPkh+XE7whIoIsI8rzujjugiRhzDEAMRJvFHnJMNIRYvaSK1IqpqREzrlKEHCYLnzUhGDk4/f7KBzziF054LovOH3v/+632uuNxcMSZuaqORLX6hCkaX17bV4sgV4RrLvQv3eVrt3v+Xd3+8nHZPGU6okSeQLkCZ2Qebba16ndzGxrnu7nTARNJaFLh6aLYWL2y93rSDfgNixZ0JFrskldUuj0lFWi0rgc1vMMP8f0vCVZCGGNWzo7TDvCzTHGB4DD+Dvd6pMqKYdpiIC4lZxt4mNZfk7FdjXi1ufG1Ap+rQSZU+aa5NGS/TFqWmVlP2fWl4xn3NmXAPsEuifHkZ1aeU+X25UK2aUucJY2oaZfdted1zGSOjHyL3doyjkTpLj4r1NygkEVQGSO1A3rztzcgCoqam5Ua1whtSkVCCaXMUTvaWKLlYEO+q4Le93ScPL3Bgd6ALG7TCRE0YMRgxvaUKIjhiQ8zJXhLlbTJED1j1c9yVax/qLfJsDUpAB+z62xIcFMhjQIcgV8lmhhCGOqvhwhajRUBtkjJhMuUJzDTIXmR9uX2SMuWOmD0oQOdmXi8aodA2gOAEUzZkeyv3HdYTc/oAK11qiJnka4UkjoGizUF0Z30YuxYt5ckCuI1LHDbgxYrjHJXFL3MSWWIgRMXlE/KaLFj/n1skmH5Opy0j+2bu+lDHnLlHqzuZC5v/b6A016K3jI8mvjffcHKR+kXcI/zZ8B1H93zd3dt3dAXJtXFQVGPubcd4Tk0g/AhF4XqR5eydT4BO46J1jeDaz9D/GLmpkjea1FKq1Gk7gWapFfTrztycigNDqeuuhlA6lhJVaRe0+ajsCPIz/hiYSxF2YjY/CbaR75tESSH4eYHYoG8DpbqFbcKPOkmW7UaV9LRlo5zZqAswEFhS3GJ4386Kj0qURI7Oi6o7Fk7HsKzfMwtr6r9Zhybo/9I/QH3qMbh86pBuQSWoPnWapUsWgW5TknuU36rRILvsz7cNByl7hWhYSMFiW5UWpu7e9p++b52A52A4GRBA/yLQeePweDkfnAT8TahfHplpyY7n/qZ3xX4zuZe+997YYIXzv3727uf//n1f5ZyPpHhHiuS4RB1fIZXE92n/veu/smixtdka94Cbt5HlDs5H3nDIsnaVr6B6gzeEynEG17TWyLisLP3ZZl2XF+WbQ1FrLe5YmjYbGYU96gQWmnVNrMk2mJyZr+n/UehoRqC8VK+HEwsmiwElOFptuaU9OtoiMFVcY3UeyHHMCN2gtDSNTIRYhtP6sVXth2tZbNiJMrcW7CO8xbVy6eIFcHHkPBNNQTJgjuAUikalRny2VKpdtSE4zfYNeSxFG0KilOLPZBeUpvqhhJ2mtBXnys/dy+EW1qQzyvXTWM6PyqnvYiMg/zcrVyqiPuo4jH9P/Xhdxo6WlvXipOqlIX88V4eaRXxbZbsf0GcTWsybb3Zmb6K+ybXb//2OoVP7O1/b5x8NMFm4Q9jyzoaL82e3R255EUHR771I9dVP3/RNS21Lu65x3kZjueQqwv+Pn3uTlpBe31/Kem+pHVimpk7obD8ktD5AKNZplbbS3Ku3G4mgrmxoyJIWjsqlx1T70Uiup0lONU/tdtE4bo48Rnh0dInaVQlUq3+ML/ZBOXdvH/4/xM1kzHO37rVQ30A5J2XTbmt7oiq07Tn7SgqyclsfYD5t0x7wnWfo8s/Q92ph9r/0ffA/CC2YYXGJmMzsJwe5pWRYVa06rW8s2bKMWwmtF0up7//eePynf19M/qF1EpUqimv23MvF/mavLuho7xM6pJVKjm1kjLmQuly9XCya4ULqSbVtjctEAWVgTK2mMN24Q/smhGmvSm8pOd8uKmRWh6GbWkBT5nsnmaCoKgKbC7GabnNk2AKy2MRNn+AkANnfvbl6dkcJcOiMFx+bYHGutKcc9phE11eyNWxxprVY6U61KcyjtTyTrN74NVasCqhvLkv0r79XWJlXSSDY1mwmwSNWRCi3SgKSUu+563oIYLvkn7eWYylX38n2YJDdrtEiujxGeHR0idpVCVSqf/z+yJl+EKWQ2NuIr17daJLn5mE+fMkcxAl83fNfAUEmmHt1JagiGepOC1QwoW2FhShJe3dH3NuDX+G1Q3mE3XgbueyY9IW1X7AUuSWaJyLYojrcNpqhhmEaKRfHAgvbtzyepjFI+ubHDivrURUWKiB1y/75paZcdmnLZy5q5sAg2IPK4EGo//295ZrTK1u3ts+V0S1qMySqab5e1JIQU1pu6UW7Wv3z58v//rYtO6yrxHVfeOCqjiNIYrosqslzGqLgFcl6w3GuJyhcmgUMQPxP6Kb4kSlvypVTg9yRaZJFwwg9NhpnQdoemxIYC5R/WSHzi3fH5B34ebRQPc7Ltbt8cFZ7bgRTsZv5RDjXnRX61417by6wRodIAkpLwVUYN+gcCjXuvHSo/Uyfy7TeD6SFupRxKaWHqafPnSzCCWGcHQiPMhXz0prboMBdg8Jco/X4TyV2kuCP4/aMtjMTb8ttz0dKFrQgRak9veh6U71kg7xPv0YHPjyBg7UVA4xy8SAVZuIvKWHr86vkft/RVU612pubzoXCS3DZltkLAuzCAtyAAW5EyspWfjvFjfAi3a2Osi5pqD3s+SGqQyYTZeEGd508ud84yDfjHQAFOj9Cn09dnvvl8nu3rwetBCOF1QQpIKczSyK2IYlpmbdJCmpqqsXEiDXdQ7/q/Lr/e9b50QOm006iT9jVFDChAh4ABBCASwKZZAHxycFbeXMQ1HSKNYHJTqeMp77E+q/8B4bmjB35A8HHum+Rx69NCHipfUfye0vEjc2O5sXVwq+JTYuTIRX3r2dJISF0S8hxZDtVI2eqkp5tuWvRdVz2x7/6TADYLX9/4AvgAtt/eNi1w/qQ2s4Tu3LUCz17HtbAocx+TIZIVGkINSUG9mws3OFzIzTM4m9O5Xq64iwFhJxX9GuirlUP4Ty0aHJyap7J5OTk4OTicg2NxXqOhFsd6NjX0ZGEqjVfIgZelsezp5pruknSRNCkoOd9nNlO9DcYL33v/7+7dfRnjZ++Lpm6jSysN6bptdUhqq5nPQOTErOUaatb7t7GURa1mncX47Rbsh/0NH/z3PS2M0muz3y0pUym9VEmV3xHWvdIQfgHGJMHYcjm1MAhoLLWxjm2Qs9kuy8KyGpomEnUzFHbqUqV8S7RuJFhUww4FNjEh/zjdslJ/CTdhGVW/IXIXX/hshEN//t7lO7z66WX18zHvKezHslvjbvjkNyDl1R0hdm1WNi2MXQeSc0/Jc2vdSyIu8/qOLbfe9+6zgB5GZVolTzqibVYxq6Jt3YsKbVGSoiRKfnONCV/UyTFtugJkrc+6XyZva9dFs/0MaFJST46yEUIIIWwLuspCi6avZVloGcXXX9QdgakkHWXvaZMm7QU9iQWQCqhk7ZtoJSMASABDdAAkGo+GoxGBJovyAzTmD0zZB/M0CxoJCCIKAABAAAAgAADAIAgKiqWfnhuKchoWjsXyXvNQNb9mAPirY5QXkwohsM5ArrzpvN4Pm474EgFrZEAitFXEHUuANe7GTtStq6ckWsDRgu6jgrsjLBAHRGjJwejVOnI4uqPjy6f39qwgyRDwX6RqjVWm59opMKDa1ht+jAgrqEZg6c/CSGSV6I+S0oJo+FkBpCj2ptDuQCbwdmU1XdRcVBwqr8D54pBoEITyfdDssvqYMQ++d/UWoMI0cndRB6WxYFjHPYhyNg0g4o//loGqGokWvoJaOsD71jojxTMM7pGZDKx+0jCDwVAWTjAuVaMQoHB8k7vt0rSPuJ/lqdxbkxj6zmg7q1MiWjwPzi/Yf3ewkldle9sAlSYvEcIaD26IaopaXPAHfo45WEbxLONOabvWsaicGXvPcfcM89pBTC9BO9a2M8ZWuGP1N/2/AAlRajvZYXbHgZKfgrz3BV70NHEbMTFNNgCk086DqbWD4lUpafh6yqyGBYBjpWWTD0xZE66RmdDvQx8FL5oXqVKUNIiyV0i507JMn86DCjJIldxqOQT2IHOn2SQ55X8u4SLAty70fSNkqKbStARS6A4f8tfYA9pW0B90Gt8bndAZjFdf9ttQx2bbArKmqqvD5Y7D3YmE2HygR5HoB4ylyl5QUiUj5iECMSBebVJngkGMbHIdFAYoXFqDXS38YF3aIOpgTjag6tgGiZBIttBr2JGITAVbPSk4y4oTdCqUZKBdExu1r+BWzbS4HVIoJ4garwphIaMQICHp2hYbjLwM5w2NouZTs6ZbS0gGbdigH6VdazNjq2hakSl301+4C+//+xJYhwUQTi+mtdb+/Gowjtr83sj6+lHviqPi0DKrcx33d402vRkj4LSzt2aoXnvirv2plp4M9EqJFCDNdBr7USGaMzXBzDx6H9FN6nzUR/Rk5iUJr2B4vw6HLKneWbJiBS1zbFQu5Kd0X4xYxyQK9+S6q8GBMpXTX3a9r0cMq9cx37mtRCwBIwkRVrXN47lSt6Nall8kXonR0337uCXwJgMekCanIflGN0Bs6/i49ulOnwQ4o9APW0y4C4B+nzigDZkpzfFsCY5cF2GA1nGheXPMmefXBsTZ6cniVJFthrXgaaGCR7ZRat+lzJyUETC1A1psxDioFR+fc/Tnf29piNMBltcnzaIoQMR1Dy4mtQpTGuITlS9FwkQ3xiiAce4R5H/iOtKfjiYIo60fWNOhx5XzhYuP/DimifkzDOs43kNoS6WBSust4h25djjjvc/t4wh8Jkys+XG4c9OVbUnAo0teuiEpWcw6BpPbO9r2gjaRox1vgAJc1qywavCddfkJoVVfnJqV9kKt61gX6xCs6qtS2CClhGCwM6eyH/WwDiiq+YOjO3mKbl5atMX7a/eNwqU9m6s9XcMsPX+xmbavbwYFNuqn3EaTuQqP6eidWADBNpar6WU7AplekDFfhpE52fM9vMgep0MVsFAAfgaNxIqREtGTibY6sjKqEz4GckzGEKd6fFVaHdv9rc7L1aSV6onxoWoIsl2HK8ASUpYJXkP67e3+UMeriYVyeCxmCmaFLZg6PjazMW9l9mLqo2TwjTt8OiPrfNj4Lxf0h8MevtJmv73Oub5GyzA1iIEA02n/fMBpdBhiZ/ScZDb5n6ELRG5wxG7Dup9z6prOMkNn+gec55T5KUCCpjKh9eRR6eQjWpLD3sHGfiRPLS7tdsjL9yOwVJLtY+U8b0geS9PcHYr1AamMj0yequhR5aydLUMvjCFIvfOtGshD7nCsna79/udPLrBXzV/b+SdRrvBiGMwv5/gidpXZ//zvBbx/9CiQLGufR7XlDpZla8g8DFLISyBjAxxiB8dIjUwjkpDxD325vo/3FVkJDzSpKQdtfdOntuhKHn7QKzg8ZoL4TMnwa7Dc4Qdm2iuRm1QRA2QDKCbk8i9yKMPREWL2Qy6vPYL64LUQAiTlUH8nGlsO7k7eSlU8DVGIXxAnAM9Rs2PtOQqZb7rvXVgNLl4+sIqdkP6hoaNomPLG1Fg3I7M5raMjB9NTFGyvqBEDo3qb8aX5C2Z0W1AHr7HUAnJjtvcRkJl2kibBcENqSSs3omegMf3rrTOCFw3GHB/y9DsxditrNFR0PfSu23auRwH5leS4w6jhHzbADPRUbIQCy8ai58u4CoaVz5U04h5UT2RMj/6G+M7f0EiTYo0PlsSNFXE+1GroAyfgLp6oTv86c/hrhRQU6xXkEPCXAElgDdmYns/9M54+5LZHUiudiJ6tp4Ty+duahM/jz4DjclwKEKgreWRcWJ1FWIEU+hapBHsSRKc10TCPpHrOX7eitWD48ZrgkkaK9Rz88WQyNoZy7l+DmwyUChpPEcObAbqFbknjBKOUtmwZ2RUwJHBpzwJ9NVPYsYHjKgrzNqhK8ggJZWbrO/1TYTCAXbHhh8jV1JfGDgue5zAETsCdFMhQgtjHAK2o8Zxe40ZbVpd4Z7/iHOBljQPgR6CtO/2ucjRZjNiYgEA4y8XLjDUXTeKLgcYkNg/GkcrJfhNxzWeWKF1+m/Ascjs5jc/NwV7npohoQeld9EiQ8vjgr+s41/M8mMzRdffEz38F7nkFO5qiLeiAKqBOBW1QLgrQHejUnQUAAwrUWht2V83aO+xo1NUI0Osl5Ky2iq6qoHlqUdB3gNl952bNhFN8jTGGDZMBcgKHomsEyNFxVaLFs3Wju7HltslZ9FRaVKJYvA9LZTg1IA33c6VuWxmcnQcuC59dholAdBJCybhA7E+0YUnFljkqC4fq/5YO6ec1HFaSR3x7JNkutM5KQMcelLjdQXsAyLQHe5SpUD0VcuRvATpLJZZSFyuUxT/jD/p2324N/4ndcisro4mkx0Bfisk4RyD7moET8mU/sPOwrGnq/fuxgz+tGz8XF7PjkvoWWG4mZDcEKijlH4HyOMWzEPp7EzRLN/21F8ph2QBGqaOSFAAEvmZaYC9xE069rRLFJmXRdj146vg7hZdsp/LBMXp6u2zjUyKwqApmv5AM124OT94TibZ89JtrdvcFko/IbBrEasFFOiSHriG30loX8koeI7eDmwPFaAdbxX7KSjykaTR/wuWYZa4t+lRuib0u/FpyJUcGFO+qM32HeJWIwMngPnfEDIbqP93eRHmESpZItMCImvqia1FrIqbmYmLXoscc9DjWvi4WePPb/xiPEwHG6/Vhlvol1AXFSzL2OCCrBBqhT9jvgWZeeJQ5kCG0DRiFkXcPvvsZjaarYCQepQxxQKdmyZmHGqYfIR3fgh+9NhRVhl84vzf1hmEmJF19iut6pvamm1Tb74yLTyEV1kUarKNL8V23y3DOaTdeK7Bhl35Ggso4SEsVtvGGVU4+zwcD43oAZMIXvWEyW/drgCRIVT/TpSV9tYE3NQ8grU4SjPawddVscN1QOexhkoEIAZ0+oM7ETvLvLfKbPM/ivEx1IZXV1TUqier7AgC6g/pYgL3twuiIQLxf2whrvsw46PJQiUu8oRduZ+QKGdpD00bQkStQVMosK74Jk297SJRtl9Pg44tPuYZJATY/acB64GBxg32b/zZdL+zWH7j9ElyzCwJiDpyBXcryuMp0u05XsBzHvPKiQm1DQfTp5vgr6Fv/YdFMwKeT0l7+XtqLvRuUBXpogxNzFJ7glwWFUBSWNtvD+BwGjj3xZTrdvm1+7RFHBGSrqwH5NHKBRsDYlnRG7N0Fw+BCFzXFRVNAySX0+9NB1xFFty6bmWN+PJpB2UCrWPjEBxTK2ZZVST+HeMtT9spNqJMlWvB1smLMFhvjS+cXPoVt05T6ahNbWp766KgzCiVXc4piY7WOXid0tTm7RikTnRi/upZKFs7mpBSwiWHux+ROHgj8ajsBNR9CAIa//aeeqcyCDqs5BdAwX9DUPQtXYFbgQryBJEvbdlNdUYSPwCllr+Q+ydhJ3Sp5elDq/8fVCNwArKnvtmKFySHY9xBRVnjH/zyw/cP9NGackyD9CLw7T699z7vwaZbaQ6bXRqaTsLJrlpSX+1y/+UTQ+0bWyGFSpbf/Q25C9TC55jSGZ9DhS2QDVe/cxdxfDwjjYcAv/D1SC9quvF8rrHCmdHwmxDXqhd7cQZEwEqbpDdGbcCM/hBH3OW0tMbXnf17nn3VUnGLNJPnQKgjbVM3m7sHG38e464EpYQSRsBEGSU1X7Ea146j9O8NL4/ZEQahm3R+SgvzEskIHxQfaOqy1mLjoT15ZM5DW+9nILVwsSa9iP6Z8WpdzuY52SGF0wtmuNanvvC95iEKR+rFXbMxHL8SX0Daet7Si86V2UzhqBSorlz5INc0jp/eotEMwvkJLtjON465z2v2IE9PBg8Jp9FcEhaPpwP9HW46bp+7W76qyx5auej553dyutgWrn1pi/VESqv0s43IdkRC+wBiERiu83MTl8KTWZbdCNNT7b7NgHXG1ncUOZFE9T2t9FVgXnVtBypttn1DwIjmpxTHKzz3a+sw/jtQaB+3Q/iSYXW9ExBhisr8KpxxgQ94A9DrsuNqc7UO/4XxdQOdMN+dcrGmdnQnR24djmgUA6UqX23ryQyIskJtT3oeh7wbkXdxbX0M07HLZ3Eq0OSFR48AlyoiZDPc5g2AJBPtcjP8HvoF4FBjk07gKpB+TsCH0/2BhtKQoXaml2VdmDrkg4sDN0EDwZEPyq6jU9Bl0SO/a6KfVQ7hWG5/xdawj/J2opDad05bL2xay9QpAqo92lRRkGdVLqEWb/9Inok/k4QZ+y5cZgI8UVFciXJg7XnySmCCwcSiUQNiduLQIZ1c7hoUUAKbn+z16GKe6unRYKewFCnzRkZLNp0JFyCN81NcXtJzw0XdrHYjIMZt45tseNxRmvYBLi37dpNjd0YEpEj2UBRGC7M+10unEncu5JzXlHmFN37n7xrnxpWBHL8xu3/F0AHIHihEgKK7FdjMzokA2qvMu03ErorqdpUWx5Ric5AaHl4bEl/khsMrvCu649F2AuZYAdHafHtfzQofYGgBn9IlTj8mILJSh7CkmycOY3mo53jQpOMO8ioTir2bRvFVjaWapACtjV9pSzdB9Y19gHEHQnpzPQxT+MMhIdStlFkPRFF2OjGGiSSclY5sEvIvEc/YGDcjqGX1ospsO3VVTA6yBuoHnUH0lbNh+n3jjR0bTbiqEH1fRpzlYLEEAzrvFCWRzIflkyAIECqaB5lZ1KYTXRvnS9vP3itkU5DAXGfiFCx+9ZEczLp4dccuBWrL/owZbzPlXbUUzYFl3eFFaPExPcCLSEUJUi5GwH4irS/DYkWm0ohIhAvGCRi3tW23BubiFPQfcVBdxLmq+gUzq6Q4um5WdutHU2xYSHRLA8Gp4jsi/sTP/tVgvY832gHorpQKsno9+LgoFUp6dkGdp00IIVPCebD6zxMEOF+gbC3ZhpMXaQHVsveAz+iZWzUdwClE82TXWerxvZu+9eEI1ljCoRKGEryBBi/ZupVDqGEI0u3QdFKyCdq83hzYq+kjcmY4eCSmBVJ9JNGmf2SyTiNCUgtDvfIOIIBxg/tBemuBlU0Iz7Jtu9T1Top0Wwgqj5Z6zqYD34z0OCVmB+8A7f+7bPGpcj8OwY6Fk9APaxEFKm6ZOjJMb7RJNRtv126H4E2uYQ9pZcuLokeHkxueHNUsMQR+aRmJHzWbbPee9NsyhXh9zOf6YMWXiWQ9Y2IFlOOB1JLByXihxJR6/mv56CHeL0RqcI1QWhTwMgJYTDxPJ0Fl52yeUQSMU5SmjTiNL1O4s2SQq35MA6EBuuEz1NeafhgkEDULV8oh0/1lB9d1VBBB5IqxckZhZblEQUxn73oDs5Bgs4d2ymuMTgHpzFWQmprAvBa5/pcqxZQg9qMoF/xMHNb2EchAYChih+IwgRxWBfSN3ARFLMFwVEGcAa5ecOOIeDnNbIzkUMa+h1xMHpO40beQ6IksKFC9b5SYH+AzUiER0y4goXu+IoMqCaUeXTf+pP7lVn02jxTVUKmT7E+n5beLLUBC24KqxYIRA68fqHjxkK6iAStLeYzvtacia9pLEFYB9EAHYyWEuRqj2wyEaIf+Vnz7MR2Iw8WVinW7cVDWQQ6wlS7e3Ma8APa/nW9Fo8hkxAtSFHXhyH2zyLAWHdHR9zKJJKq5/cS3obanq34OYjyqdIHfjk3fpwd0QOehnw53dYsLixnE6lMcLAtAc/yLAGfMYWO57Syv26ZorIHcIkRVB4RvUerPrDdRhZrXXiXhskQIUIItLjcifNL5QygHIGs0XkA4M1GOcNLVh4EyGxX4ryQbCY4ij6IRHLEBw9Sb95b01q/gPM5DoZfZwErRezjagYzI7GpRnkoXreVomLF0H073gXAWFukwx/9D8xlYrwnMROPnx5upngdgmMLlTjY1nhaoZyPWtwROEWRxADv047A6z4IoAwPsyAeGjxc0nVBhAKMz1jgfFjCEmdhK8GzZU1fcT7OKrYPUGsYeBSol4q52hJy4V//XDMhh53h+3ehGWABw8qBWlOucTg1ENHR0SK68L9WxjF5Wf3Sbctw9Aub4m5tVjJKMY/aS6pYY0EcYLk8afxRuxfQPb2i4BbBS7yPQ+THj2cPce/sa2ZekXIPNr4nyaKLmTnWAYzcu/trmCtaedhcyMy772v9pmEEE3DKFqvdeS1YpD1uUDRGF/XCMKwmXQ3qGJrsIdOPyrWLAR1d+/Efv1wX9sP+eO59g/w+5z3Od3k5EQ3plEn97Mpv4Yk5eAfVO6W0g/C61koVPzAOiExxBjUQuw0Lo+NHKIRltGGeIZKho68Ve2GfHvlxpipi62HacLI/ViXc33Mzy67NozZvRHk7gJAjf3/1YC7hfu3d+2hKDpEJVaEd9rVkfeI6BvPjTGoHKk4YPraB2Z6GQqe2hfwAVCTubd5h3tOs7A/p9cA3yXTyDkVBGRSPGKw9oxe5TwKA+jRvfOBAWLu+kyfUragZgQpFfUBiUFOYz01ITZx3m6mboMRZ8rCFIozOoAiy4i9s5+gdIbJ1mFckx+5IA8Cj9PudUW2vR3/WmnAJVoZjCCWqrmzDAbLV8dEZu38+qZPOWf6xUyVbDGH+fgMEbK/L0VnhmJwdibV9Z7BTd3FscEUeQQwTlPcB0GsdvrCo2iXMsIGg0LgSxE8UvV0/23aJDVSThD6H01Q9qDBn1MlrafZGfyikzKB9YoAnIlJlholNlbpkDCQ4XBIsjxUg/AEAIRQQhiA1uax7ampCh6chZ6CWYIG6AKqUtcl6hCMz1Kf/AIZ+F6FVMl3Wkzsbn+H7ZrCvFHRtSd829KIpw9AomXnfT0e2f70q+95GAoStIbKrcuA/Yfx4Up5xBtPcY8GQt74PEPYFENX/RkHGgK2A0z/o1BNAD5+Bh8CHWZu5EqGxtbCuzPv3UmKI7jG6sXvv1glYMYJgFH2MKdeNW0LebwRoanGUj6XGxOdInXFQDQIFaLuYpMuSg2+1hQjMBTHmVCskK+b9ykWutGuUowMGFZAxtxTS/95dKXCu5XnDZ8LjdXgW6ydwvR4Jbzso8ySNE6ZDWTsj2K1PqZupb9hqVS/ue8C5+oVeh1GL4UCJBaDIlMwgS3fbPVGoLL16rWUO6oz6monug5zBm1lVTB1ghu7Qm5LGRqQG2ay8ObYHb9APu6sMPc5DbdM2vNc/uDJsf1qKYmYOIh1ItGubq/ts20XFbv3XmQmMIgejiD/QEsOP/snr8rY5M6Xd3/RhtLXJkmFTQO1KCDeVs7oJYlVM9tFwnhJ5c9dVH5wySCOFxCV6c1frpxNg2Glzf9eiUkdif9aCSbP/cOwLn7GeI4H/yT51YJeWsokIGeIZtx6Pa3fPSqGf8KpjG+T1gw0JEcZtx9/RDiZVBRfAfahr74KC4IffChFcB4pMtd7rmFrKdY+zTDmBUePQmFB7qAIKcHkQovoTuRmbeR2A0QK+G2gy0VP3MbUsoHisZFqI04lgT0PIfU/NGB/2lVCOeOzVt9b3MZD+tfIWlI2xbJR7I63qGNHH7Sr++FGVmE3i+yPmz9/5CLMt6bAvQJwaZKbDP698iidkybRrGEvSX9fnWRaWNIL/8fnAAPdafo4E8wpzOjA1d1B6XIQwTKUDo6s37RXaFehUM7Rr6Jq76q6eYjuJn+qABRuJ1TRjXDG4zUCzg2pOpG9CBXLiIYkiUHp2jaLO7sgnOKuCt3GJAURy4t01uv/xbsqvE3moYswlYKPiiuNzJAqH9MGhRYC/ogQt4d0JC3i3kcJkPcp+4ZqQD7kvGdpYfu9fcWQBwtxVkwDtVsCIG5PUybd2KyMez1gELd+H/4wjeVJLU3ldlAHvMo1pBnv8IWNF99JvhHkifkTn07us0Lb++ln8jAxx+oCHsbFcvp0eleXG9wODjZEEuGb7TLfUmO6KUnlubP8TOJtcxB/EnqCseeEE9yX4ow9zZnAFR83wuZiAErQlhl0RjjZj4+GS6t7D7rkSs4D4tGgrCH0m/o683gpzE7AIVZp1ZSvitYXsRXaeoYD9D3HIclVkp9bQ9VX21i1OmkRhry1vzshRgrCrqwy9g7WV6iWZQUcZsJgKa5au1Byskzn18lZt9GQbWWL8YqTo56tyXwhgTuJXCjBLsPKYN+9TYpdujElaYc1awKqxcN13mUBOxDfF6UttzaGfYMAGxZOPnkeTZLp9IJzd+stuGn/zovMWMhpTvtdkuw1ZDkmYeicWokEC9069qYTelsiVK+oFeiBBsofPygXWUTf3r2dYe6e+DVpXqhKjg1L9cdDtCvonqOgWbcnzG778QmJEiSo1mwcW1u2pHO5TJsfZS4jv9xLaTpmugMjBkwjrg9Z1CGASrs1uwARKLHFPdjajPGNJ2EzZwDULE4RHWfleMkdn+WY4inR7t/ZCikvvW//4RcDKRzXiO4DGUPXoUriIz/H2vfN5QTxMr3v/Xon7EA6y+6JqLF2OIZPuv3zkj3fIPEW2t0rFbLKN/xZ9rFgJVN9fE3ffYPiBiRLdnhGKjiTuWy0ilrlr/XxMVFCl1UmyJXkZmlrby6ybdYi8+WxWGt81xDELvZEcLl/e2sk8xFrzPvsUVJGdnQ9aBam7Nax3xUBgZDbuux+1prSI16doixkx8XU75rRy/qpZxAhviSNpJDR8TK40s061qIx6wHA3qV3GNawalCcAS1oj3s7f3/f1NMiGoBqlKKK/MWqvZCc6jmrUB7XmlCW1cHPLLGEYwjtJRdYWMymNJR/vdDx4MOwe6hllRHsGbKsZ6UYKHN3/J/NnaOfuygzk6HthN+S6H1c9OBhT09o3Zv6XeTwHZXZIMFoNHRog4B7SBx7oHYHwUQPA4sC6eHO36VaoR31+DmGHzq59K6jf1XCF1lXgkHOZoStq3aTYZHABbVIVhgZrScy/7gMr7Vb8jBoMKBHKGzESXa8uWt3Fh1MslbwY2M/sFUSh+FTULlDKvKD+DZCFzHcFyER5L5Q0WtaKWJJnbERyy7insbrIYntI02w5mcCCXFmIsFmHUAg9pxAocQQ5kcruT2jxOqQWtgNU5vdD0dvDTXrnu9ZuyA4DMustvk64FkD0om1WR7MhkKbeiSeYteT/ye1LgjA4212yo6APgtHORX0xNfKB3rmcaZKtyWZi75GCEieP8m2YNSNulRwLkovbn/nxp5HlUqoc/FMR0U2ycTBgTn/oZUnEjqq83cfeZuUlzXjErwGJftg9hrGocjoKjKLu47Z8MdTDKk38zBf18PZX4FLB+LEMW3ad5Nbe2rnl2SU6o2zYRjrm78qtu9TZuSAqPSLX4w/VwkkZ80tYbdMcPta3ysgN9V5qvOV7LWG6ZasgnTFV5/yklmf7yuef75nr/Tf6stiIGmxB1CVHPnXO0KUC8Oy9+LK0t4zWyXTg/hUszS8+uPfWam1qfPxqB7IiUQwecRHb5EGMbH8RQrkjuU6dDjzq0JeOLulaos28jr+HdB9C7d2R6Rxgb3NSxY9rnWmRNdC3a3wXB1UpjGJ7sDOfpTLlC7xxBjfSkX39E9dCVrhF8QCSJfK715cOli8GnpnjTA/iQ5Y5a45KiZUdGipi+p/rR5bR/baANLg/3rNT7iCV0x4XI0tZ/dmNCrsg6ZGxDFl3pWhrhyOIy0Zcv5+17WuBkionvd45/Gzsog5kFXmnL0nqRGUo5Y4nWB06i1lPVuwo4WuRBtNzsQZ10h2orsrWRjytbAsn6+J4wOHZSEnYI2qtLcomofLmwhyWrMi4kd/kPV+xu2YfDsOttuz965vUCu4QeSoJUKoXI9N8JshuY0gIbcHj5X/O+/Coyl7B2mREqzsYjzdyHUBgMyeVkvpAUzucsrfc+CCD5d7pGH2yambnyeXI38ZQSm4VjOQzTGp7PIypZBVk56iksDZteoWIbG8VuiKbSr/t0tdFocuRTq95KHqWjPqVa6+7UWbf4Xrl/tdEAQ7MGkQIYNeim9hbn+3WWpuC6MeMKYSg6i2eo+nD1OM0lbM6SEX5D0X/pfItgp92NYlDKy/VRVVQQWk/xXXdjKlDBtygxeY2qMRLEXxClpFl2yZa4+ZmcHNYRKzkKyZIN+KP1Vz3wMcEwF+sulUSeDwFG2oyCopKsXdUVm3abKAAIuVPdrsOSrUUfD5wIro/H5AZzGAtrLiVxYIBYipQMGyaZo7edlM7nnhYG2HKNA8TE0/ePbS5lqxKBCskUXay38LdM/MCgE2vumA6CJUz6/f8hDLTt9lfM6dEkvrfE9T1Q+edZILJGEbCn3llLKlFKSAaMFgAWFBdZK9/af/1ylf7XKqhjN6Ne8/HgjNml2vTW1n1aP+DdOmnlQvHJWjhJledcP+g8UYwp51WtN+lwMkXNWjayhs4O1lVNKFI0E9MAmlBiUdeHu8NzgHktBXM8SZC8L5QJGBC1b2DMdThemQ4pngJAyZb2BE5WsDhYLwcdgLW6D4lzIxC+bJc9nag6IwWWJcmotELFPywEcDw26892ms3NzO+1WINfu66pW6dx6YPBgLiD/HfVvBqrYjThR+8GhzzFmjCukYpgONujq1FBRiHF3ckM4oiyQU5zrRwrWqFw+LupacQVx3dZd+Q0M15Zlxc3QA24xqIikeEiMLYcQG6n55evu7tNj2Ol513lcvlfH8ijE39VuQjEJyWvJF8FwGkI01wxUQ5HLR5LHPY4MOk8Hj+7bl4scAbuw9I+wDRnMa9zDytiJzXsBS8WF91joeAMw7KU5qa1YCdQn6CYWAed4tzH2Hbx4xGS1TtvY4duyPl3bwgiSSbXuBZYYDgB2xLgIuVpkSIvAjg/domdrhyeMrbnZxbIeNDg4OejjbhTlC4WcYRDdcDBuYBRxFGfTIlRxfARemiUcPRvgMNbDCcH8R25CsBuygt2A5ILBxS0VBbb+YF/X01M69v//3MRK6DJDwtJZRXpabgMVzjx/abyzTuzOr/f8oXXOsrYe1/pkvPHVyt2o4z10mfX5C+2UsT+iy8iR8Tmb/ChbHeS4yFp3CSlvRFqXcd62aMg2d7JDcDYgtAD9KAK0uqzr4gGDZGStuI6MUUfGyQ7fOjJIPgDaQnIIERmIOo9xc2G0YtzAaKFull0KL0ccpvSn9P51/eiuOnMYZxVm9P+fVh/9GiXbM6yZM9oZwQxDrOsmFJ/bsLnTBuxqPzbQMTdkpXWt3BDj3hDBuEsemCtPN3i54ssXWVobkgsxNqQVbjYkl4+NzbxD2gZPEyJHQi8nQ0ZNNyCJeU5PbDCSj9aVt7ahiXoJLFp9jCUuTE6eWJ+jIzAe7AtPokRx+YA4evwIGUJE6LW6VQqbhAOqxoHjPR0/tmaLolpt1PUCDC+ggAEMwFCBYJtskMs5oDc0jSxSS+lK2VmyYsMVV+GFKVNMAAP14QNKurHYWLO9nhbAM8+fiWFZRmmt9yh1LXckuSc+/4q3SA1dEsg1KghH5axfQG6EUuKaSyn0bQAgQEf5Pe4nAFQQ1731t/t/3wCK9RaCeEBoiR0QH4Rg1OUow0QOTAlXBe1UuAZYuimxnL/wFkHt3Poz0s+4ysWIMJ3c7uywe4IfbLjWLGAofMW+EEmd22o5iaGwC9+uZYi+oP2xESy8kLUsdRPMZFXTUpZBmI56N/aURm4N27huzPTVC+HG2pzfG/VKmyH8KzE6u3qbMfp8oxMdJFt1BAnsUtpFQrvs8ndK0T3pP8g75q3b3yUXcR+B/GZb3RF74LBOXsht1CDiNmg4q4d7D8/7rZ7iWihO6xjvPibL1Al75Y1SZrjDErsQa8m13pljLIre/TFhIYSTv4oPODCBmO6bH3aNLgpyzcdzsOrsOEfjPfcPf7vrvjyIf/05GlEpR8HI/jZWGDn4EcYYO0L2M3xrrQ/Vrou6+VlXrJp3ddiFGN8hUM4NSj0QkI0yGvDE9YmFeOIcnlJ42lJneHrKGan0ydoMiHUxilEMoxiGYauY2iJ9n8EMZhBmGYSwZmYsbvX2JVdVW8VR5fBowfs3iF3ylHJOyBpz78KZMDbWa21vs90bbbPVUTEaQ0ITk26FrzQGjsuF096oINStqA2Hdqk2mec84aWMz7mSnbz2tNa0q7my6+Jx7cd4MbndK+eMK3tiD1fDkR0p7OCwiEUsSixi88JWS2cCYE5OyiillFJm9MVKJwuXmS+NTG/MwQLd4BZzvhPISj9LQ5jckabb7jluYoiH6EdGOYQGIu6pDv5vWE6dbCAgKXwSeK93Cp33v+ZecxF896HC9q47Z0UZPxFnlpYewsawjw8xeKPHLGaobiWGENPRys4VvXxPLSDFES2x9y/R6wP4Tqb52C0LhKjMY7wT46tVqYLkeKmbcwlCoU1nbQiF0r8c464BoStfEKeBrCXX3X1prNN5XKv9oy/2wuLj32f7K4KOhQ7u+vXQ+R5XyS5ld7zUeTosZq5xE+yVmJX6U0ZMZtmUn9FtBSm51mHk4XXxtXENoIv9M6B8mR029I7NUf6cj58H9ZVPVV0NL3CycUaKEaAZaajcpFHCfM3O24xzoy4gDbkjzdQZ8UAa5t6nFUyFd5970S77eUCBdG+sPegj3vdmEoxfJ5ER/b4aO8hdPzbQfXdc1NzHDnKn782XjdR372sjh2IWHr+m5OcCs7RMIOWe6VAUKaOVt6cwXiglKkYNQvqYs5yN42Xk2FJ1ZZQqeZs7PuTqZ0HZg1+fq1zNtIYyoPC+1xILXRM3P8dF56LI3IL++g+NlRL6v0fPgXXqSFaLnfL7aWd25V8vYzMoHoNlcq7OW+hE38UyxtboctC1WpRy1pg/jJH9Suiw2ilsD5K6nha4yvpsirqR6F4STJLo4H8UMkzm3x4c3sKc2wr4bnnBqQZIcBHtXJ4GLzYiyqnlyZhk57YF6+lxGxmHo6e5tlP7Za99BFjtE1HCREFfdd0a/tp0vlnBboUYxh310L2NoqejYzSgzMzc02FEzmnk73vyVin9akeo0w8BhBTS+KXfa4kddDTEiLG5XgAux+MtAKDHW9CRlSVEs6GByI0c8kao/cy4r/2c8CPj+rwtc1KUq8Hzlf4SltACCxDMEGDVnZNQN7pIPV5/dmZm5/qU3VGbt3jL4buK2/xhNFHLSNDRdnaOiAlV1aymyjUVauNsBqEhLhdixrUJDaG34ReLcbzF9SCMBMqQNcbb7ILE7P+ueIg2OB4AFhQBq3VTZ7R0UpqVGZfa3JxwAwCVZuUEGDJgcOUGwDh6yEqzIqM1NRupzdY/YdLC0WLE2FizWXSMiIIH1I0va0aVLDkwOLbJQi9yfO7GvBENfUuzklOtDGulwNFSl8qoJzx9FMWXNzrGteNl0WH3v8s6Jzdwkxmf+QwA7w1PCxpMEWIJn/dUgBXruIsexJSJ9YouvlBhhayQx9Ni1vcBFVt0kMdw0f1jIQ7BRBJOWe3OtSM1PCy6GmQQNwyxAxVc4NCjHsZ0MeWcs/nN+RnkDu7wqHZgVWDscxmjgMLNOO9iUdh4LAfALwcAEqFoSpwYW/vEjXtA06227UZPjUbAS4IEXmb7kFFJobMBJvolWNHNy9jSzEydI8MjWt1DK9mFs2LPRvavo9Pc78HIWT9Sd36Osr6x/F5ZvZtGtmN3YLujtGKw2pbTicXCBFh0RKrqjcf/wTC29XTrA5v58FkJ7CVi6fMGV6K4uz/W1Z+z/7PJVv5BFX0fZtD9h6UA6iDodEDdkaX1wMrJaucSJt4esMBmFz6HJVtikdVzswUUlbKqmhWLxQmtuKN6h+wRVXFHGcYp7miiuCP5rL08/s8x7H/urzj9yIlltGpcD916YJuQKTciPDu3ZedDFcGGSS/qd0fLjKKoE8IuRMIJi11YsailyuzGDRLxR0DXP5VHBNxq99NLXcWGCv7t8ovjfeVZjG1ywguDgfe+3LLt3e9H+NoB4+bpqNdYDjbJYrWbWDu/1BkwIo311K4TOk6j7+0o1xo82kvbWIkzGGXnHzO4QQ1IdiPscTlx5Jizi80oR4d//64wKNR9eEiTkJjWxkRoMIPMxB2GZDPuNwqbcnV6a81QNahUhs0aVLUWSnmhlFLKqGma2+pbDNi1mgJiaCn0PEYW0uAndkenB8oErAI8CHFFE1OoMOFzZIEyS/Di6Ys0W6p4kXYFIoeRUxQRyBcechhRU8M9eR0Ku4JX9yQQNlcHCcD4AJA4BJ7NZoQVKwEYfiQCNkgOHyUo+NgMCw0Cgq/+iOMwaN5Hg2JQBFxQiOaURQojaqCDivOaq4IxPJcMGAsE6GBzr3BYXcw2HRiRvTUrdJmS1cVWd3VZtwYCNZfFuTPdurvplnE8sSMX2o1iCYrZnf8c3shB2BmWbTwIsKQx+nyOGKowHp/spWojIloim7pcgVlhdDTDKY0PkiVCmtkSFqZIwuioyOi1pITkpAkTIx8nllPCIyXpyRGTlxgmH3uJ3hJB7NDlChhMSVrCx/oSoubuVe76gkWay8CBzo4KBtAJBIsKY/m7eTyaYtnU/7P9+/gxN+fqy8xevQlt2refu5Hs9evdHTHiN+gxX78PiNrOhjRPFEHuIlDm9xmDmLlPuRQl5tuPH4XP//+8/fdz/P9vrnc8X+fHkMo6IcMdsgPKOQNd3Z1Bt6OTucdN2eXDr7+uOx60Y+ROnNCMMSOGDJgrmsJ08fJyQgvTlSUpSl8kGX3h5AwaJzNjyIi5AkyYJi9dXk6gQaPlBkxHXCFiCYuUKkpUkJLcKaIxgwVLA8F+XKWLnGvHUicfjiRGLpDhae3uDrub3b3dvfm73d292729u2UA8p5SFrwNOR8/IPTnRuaVfYRdPDy6xpy/O5TynzO384URvgghlDdKGB9s977+D4fgULwwwt+ar0d4G8LHkSNi5EhQh4TfjXQA3vuDK6tpy7pkS7HKks3lyNf9Huey/lz+XhNJAvLNzcclYY76mc52DrSALui9vyx7o90PGzgJAPCCequdu33bGnn3DYmLx4wkMd7vkb9JnXvh1OXUsIDuyE0S1FwGUJi2txld06Cog0XP/N577z3qAsL0MdDTPooOv/LY64w0D82ZLmrM773H7zF1j/lFFVAlKY8rI23MvSWe2DkkSZxD6lINAuspzsiQxjUfaSVfIo2U7vnzICW+89SIvDn8GG/kJPeGhFZCk1urZtecug8bPaWPQUbeZA9+ppRrdrNa/aFqXlWlspTFZlTZFIqlZoOGVmHmwCXYOEboiTxmtzgkY5QxRoldGbu7mRnjWHLQ3eN15406vUpM5Zf6xu7vdpctJGUJ6eeHbHoI0Vgr95XzTop5YrObUc0NL2zOpFxpPysgb05oaG5IPrs4nDKWHGQKyfx2jxmy+QM9xexXa00YMOpdVaf+nD7nHi/xIpW3vGDCll5Z6qysVs7VefoUzhivlDJucN6JSqGARBRMoVxYxLhIUVnEMEw+SsZM27gW1aLO9eNWyk5q7hNYs/08Wbv9PNnLJzw94ZqnJ0/Gk4pjJl6oT/bpsY/kXn69PyvngtwP7WY0SKMa1bIoTXmhzLaJ/YhwSqwyQfHU6LnRRdRpF/d6vbIU/hHGGudLKiGUdEqh2mFyCMZNTkb/rT4U1riMwMzlKezrrs7DzZkn6i/jNHwoQ0+iTsmSomYjTI3I7lPuEtaAG89vGmzUW+HtQF/1y/zOMVfv5l4H5nlOsFNfY7xS46GBzsiSCjSjkz/EOpc6I0M6+NDJ2xklJqtUa4Cru+ho7e5gcAEO3gqTez1MAmWXc36ZK0D90u52bxJE0e2NubMDgbK2wvvx3Y654/F174hBoukncE2n9Xjvi+IS7n6d/9BBKYdhQEd1m6/OGb50tY8nmdAHtdccPICUFaA/YJQFvu5l/wsos1InI7s4cpAmKdDvRsWy1BHppxItSWKU+VAi7T5BFSAyaeY6S/TbMUUO8vFcEy2g0kHINlzBmA4ObEloBsMWHow4B8MWpYf1o4BOzsfTP5JEIoE++X+eeAjO8pSxOuOMEHXL0FvI6AI2tW+NFhSRAxDUd/K13lS3YndaLoZG5zTmjl/nzqagdGen1ZrvTdu6O++IX1+6rAJ+jWkS4+Q2nL7r7/UZJJfytiHfPuDyEnQ/BEGzpAA+qHoqrh2mDOGLrpUsea8mRIzh1xOtgUdgfabu7GEv9qO6mZCaS4esbiXCutqRzUXZbEKsjchqG6Lafmxqw9HTg2Li4dGu7OzUpXuplFYrU7IWQzqak4NiC3CEjnc911isvD30AXZBEilZYqS01M+n48YB35DI7chvQswCmCFdfrTguMIj5TaS5TO+FBsLwQvf4zXxrhsFxrk8CaIr1/nzCX+oOb1aOdeLJh53ruhhh6enR6f66//Lt/XwCfpM0ofnITSIUeLdID9NNAmIxQ9VqljJFHdeUHRjqRTIK+5ZzRcdptF/j02Dvbg4A+FkghnrJYuMC1IOHholKS0i1lCMLM1TU1AeaKFVHVQttmiBsjXQypxJYTBATYFECmx2JQWFDXpA6b9XJ2yCwayCIWFXqvCgAy841GhNLhBCslrCI2PESn0RJI8DuyD5qY6JxQUTXJPiW4netC82ipT3+7/u86dosUVIAl9bO0ZFseXhNg1gxHuQWwnKEQfcfOG7X56hm+B1i28S/JckagVMYwPtS5xPSNSWGaQJm4EdgvUb0zTF0GS5jBFYnTUoD8+Nnp4cOFBXsorRnFZtdXN375yA1kxja1E6aLXJEYqeSbVYWBk7tVCFqUk9sdJerCJsqoQBjCBuklBCBKkoTJnk0Ko3MVgJozNM3w2MGxSRSITCHPymnTQtuIop5hUvjHfKC/3n9W5Sbm/4kiRSFYuUiiKleHpN5o2N2AilgyeTiaQlx56wJyjckQg5EQ2dUUIGxes/CPaT3XiEphyQ8SQUIcJmxsgt6OuJLq68utgrtAqhZmGqmhft5SRlDKgmUFR8mbMvDn+lqrCBFy1gwDyG1eDhudHTU4mwXG4oQZblaJgLdO60cmns7GQnUJVBg+WFcViwKDUvYHkB6olrdfqUybJNMNGYMMPSjOAEFS9UC5jn5TdWimKh/I3bktywaDJUmh+qClOZYrK+KWIGpKm/RPh9KDbeObvY11url6xlIzxg+F/mgja/WgDhbd7iqSXejCfeCM7iCOwF/ZYYAodYl1yKH8AaZ5hCHgwNQ16MNoLfYgZKV56V5soIdiHrjCHr8boE+TlCTEKTWbEbtCcEPTlwSCdBOFJWyJeZHbCaUUkFM09R8/BgggDDOMnV6ARGgwVAwJTIuCQdoSoNKANRhFZRtt4Y3EyImqaKKEuze1FeBXWKZsUSk1SCB5QKQtiqyqlptVZpUlE4oao1rJW1Xawqa5YActFZodJ6YIQaIvhACssHEYyhM82lacUCJDdCThILFpkkH78VaRERwQ9PdN0DIiAWe4MvcPNow1RYCjM5mWEnTFOAWAo/Z6GccNLcqHcdzjtjcegch8WvHCQ4RutC8h6ilyxUTvxq0mGJKRbNRKOm8DA7eJ2fPfEvJJz5dwGEAmmVeMQlVilU1jqn0tSYmhyhp9PBqrzSqGvMT2CX8CjcB5vT6jS2ZmFEF5PIgrDPyrQdHS5OKk+rh410cNzPwW292w8+z9hJrkmgbz5WV8ScwmVNwIi8PzGLlYhFwGf+g89ZUbLEyCfGV12O8YmcknlvmBwOL/jIK1mdF333laxLMgNe3lGEKN4Kj13vAflbgeWK58KOIkDxWHDOgWL3Msgx79bwOA5sWSe5V0C7QGEKi0oWGTc8fu3/fnOi8y2FKuwLSgm6SV/fdbeR3OJEdZ/UeH5dQaZqO5Jppt3ayHIQa7H8z37Y/0b/C7sRrTDf0rDP2W2y24fcAd4XfuOHmvgQE+YvLOTo6oZ37ZhkgJARp7EQbjAM4eR9rDrvnAEtAyVHdDpJma+yuwL1Hj5vkeznRwnnFiMtUssupNCfc38kIkhGjeI0EAryoCmNgykUEFopI+Ek37Ohcs5VKlWEGEeDYrZhT2HN6o7IJLNPVew9fIcPnWqJOWyalqjiIlNkUkmu1VOMVV2LCgLT2bxuegv12lwT2HC06MxrD+gimkDhgI79CmAAvtAHLAigFKhEzdrJUkUCAAAAGgNUECAUjAckIomiB6p9dGWOzFlIA0lJQhIyiCADCCAAAAAAMEAABAA+Jej5RwGWuqUqpm8um6FdwLpCf585mE5iLpr8x+3kn6iBjWpgq6v/v+nl6R2L5g4uxeLdYqc8izH0KqDj2GmZYxHRfE1epJmJfv8xbcggpBtTA1HCzVIpcGNlVF3+F/DFjupgHXDGPK7LuPJuP8oHq1H2bCMmw1rVp2EQ4TMoxjlqgm9boYYrEx1ELkF5OfTvjYwmku+NyzaTBCWmBCMYj2KCWK5UpoO+YosZwrJ//+HTFSrWL2itZW3YnvKoFrfeHn5+7IvUnlqBcyPW8BJfRvjbEABaLHzDZTt0RRy2u3fvMBvxseJsjQ8qkkfpXli5rbDNEALGcKYYcrasHovyO4nwMnvoBAiezBxnTsRR7WRY0M0FZ2kQkDkNcxxJCAogeErimDLPYwalgksrCK6dtNl/XIVkksUXpypcHXVaxT9s9dVA5ZkIzTM1C/FDtTII9LNXwlZH+WuMujCV6DlvUsoZNegmGZYrGXNrwPWVPKk02/RblEGgPrX2JCBjnW0ANNrO4sDIUZreTtbRc+FAyfHk0MZIthRgy/aB4V2z8saELXthS+OJXRElZsqfTRIQrIMBQjseIDmgT9JUnLgrgeA4HzhL7h7I8ZJYizMRFFeK+FJYBnmj7Rp6embsitEmKhcvv1STnAOQwIT4eVJiONRrNZgUiAdRrhwAhT4W0j48mgm4o/q3CouWqWRFJxSp/Fu36cjs4T/f1+N005HM+m16DJ1ROHtKNVjNQwSMpIkwYfeUz+TXRmDkImI0CTsaPF2OQOycxyV4rte17ngRFbcfvq7+PjIFipipmzoqaAylYoLFvu2XRRPTjDh4dqy7K728vMCogoE5BTvWbXSElxgwX71jLC8JCUFIgaX4NF12qcs5st/pLn8yVgO8t3tH82Vv5NVoUNnB4jO0w3UtSXYDOf3QZwqg74ZgTAYu6tQagbbHcTE70QfRD/v0VURzNdQy9IJsEc/3W3OD4ms/tMkjlY3rtsU0pp7VsPE1pq9CXWQiLmah5ub2xua7ckcQztyTMGmtYXzXbu0BGkdLU2uwEtFxoPqhr9Y7WOs2SpNT/8ei5jX2sIdQPPMG2Yq0O7DEJtiNZXQPndA8leBS0U3NrqF5JkX/bbbgI+KkWrqXpZ5CSrUZzC4djiqGy8BGlO5jqScQGgOFo+IyYzyNp5ZNp2Z3y51dN1Jh7j5QyBxOIktWHNhAcpxp6b3bm+AFu3hWdCxzRYtw3rPqiZF2yHE0a8TWPmAp2gcKpWrZv4kryr7lOYVkYgbzg2ImJmEtYNr3uCl9HPughj895afAEWzSwJFX3TF2btcCQCImtgcTf3MdAyUJLAk5QkpVcFEB4QNPcC7was4oKsN5EVMmBUsvL7VppYcdpF6N+7YstyMVSaTc4C8KjbIyXI7pVI3PxtWKcyvJKzlMhTwQVkR18rTQlCR8cvSSXmcjHAWskwR9OpRCYF3wBi/ZAmZpMYbUXxNSVll0fPClxMbLPhKCojbtkWX5Fm9BuPBH1bKLx4dANkrMjIR+LUn9didXiZXYx5ME8A+7pf2viSmtCsLBSbwdBwoV+3RuyaDYE3zd+EZQoSDz5c6eAorj6zKiVa6nIGhj2UpWbvjenGMNsvWk84EmDe2DfPdAV+hOQd/O9THEmioWw3WNERO4A/QZiM2kErvZeG1GzUrAQRSWQfgfH3EUf2dum15LSQvr1K8uY0zdZPZ3T3CZXHabNCiX5NxBx05RdPX9xM7JOh8kXmZzWXoraheP+3bqes6r0OVZcgAs+UF3De18RSy1IjmCQt7MUgjih4Ok90i7w+3Ok5a14SnNlrIUb5cm0t7yFdHzpeNSA4+1H91zpw3Zk5FuRR3Ql307VBo+vwPyY0dGNLhFCPmyuKzv7eCAfoCXwYTOtt2q+ikX/bSojtW6uEvBWLs0uLISJXaZOIUbxYEle+MpM9K366SrtsqpTQuTuoxdxjpU7a5ZGin3xt4wUzZviveyhX/1aliBfYCm8LyYCIneEFA3G3EqH1o98O1yOaQWCS8Fh17KNCifNWfWU4pDhEm7ZXMeT3ltLkj1ddFla3a/lSVnoOAglM5Q9+y7zhlbtlt92Vp0DWf6eikY7PYFDLXR+tZpgaQemPxkfJZIZ3ktzQpu+du/sS5Q5aVr1MdUyLJF6ccVrqBRi+68DYfwVYihFVgXeNLEZzOJTUqMVct5KGQPO+czL1AIdRgcq3T7G0KFH4qcCFh8UU3+KXretZOiJU2Zx4Rd6+zrr1NzyQ320NrdP7cuuGZqMEhooyRWlcCC1Roinm68QhTwQ9Ox8WPAPgXSCzL8wEAV6gOiTcgXzYIvKkSN6g9PLurAKTYHPmKtAYZnDhtyJqgjXNl6Rk5t+Z6RT1onzCoxWLAgVFAM0rm0WLgLyhKPIT2ddtWF073hGdrQUBStrji1/HXsrjiflE+9D60Gq0Wp2u8zCamUAp+3SXPJKj+PDtlBtPfAXBENHy17MeoXmDksEPqLRB2LIZ95ZnVft4SDJ5fEFHVvmZeMsnLJMVStSdLF+3NAFslidTQ5I8gZ5JAWU9+quMsQTDeWg8TZHoUcXUS3x24gWz7IKKpp5P89iP5z18nFRjrIqgl3m4KA7208YbrAW3IQNycPVUQfGzDiWc1G2TI6QVeWM61bXfeQB+YT6xAMQoTD8M8l6pKUUQcybiiUU2OwA/aqPT1ty6iywDqq6SgLbrT88dXlLf9ufhSRBk5NysRdD9GRuixSd4oRPX9aQuhLHG/QjpQuW17EnOu1ArZBt+8rBw79oNqTxB3w7BWeXgxePG7/zTfu2gGHbmyQcv9ZxdzbIwl6LoDIv66PsudiEf29jCCwc3KAK+lZpRSR6R0aL838om5122xt7d3Y2cQUJCBNVSdE9x74/VQydYuUVsxwdmOL+etbA0GlOk2qL3Xt0kvzd778fosOqupP6iV6t165Lv6vn7+woWkSWA7JFnr5REUBl/CysyoZviyFiMWQ5JXn3OAeJkcw7Kasp+m8zNRsED3xNvKiOiI+gEhx7kFdeIY3kyQb+SnqTj67shac1bSm8VCB1SFPsrJImxmdXejDawBCtacvfU83wSdj11HesRVrT2ewv1nKcDcAca+kqxNRrSXwMHFHxQJN4EPcot3BGK1qFs3AJIJrMGF3A5fm2GHaYXvRhXI3lEL7um4J+jdokSmehitrN0Hn3CJ+dtdCvReji1c8EBPU7rdkIxeDTNnvnnXYrJW9zqWXca/czqJdSwZlaPX5mTYOzg1GY5MOxz3jQlfeTMHo1t4p4tWl8DUZDZZaZNMIimsra8/+mLcQvwEp1FmCgEgNwCMp2qCpAc8S0BJ5mq41VYsC5EKByxIOzfhaFObYwExG1D+6rOw0ngEgp7aY0Q+z/RPJNfGW4FcVvz4a9VSqbK9wA6aQMmLh1z8wK/hyvz83TyHfzh6UX2l0Yp/Qazm91wuYiuAXejnWdOttFM194LbUv6MpIxqo/gZ7aFo8lJtgJJU48BKmu1G5qbIghlH4+8SJe0SJwh3jy82lHImyibjkLgSInVGBLN+Xhb2FVgtHOPmNXLAPjRxa8VfGcXQ0I0J10YrY4f8450e6cm06WAe9+uk0mgzbfpji4m9dvynAQJhMYHjNilyUHLhC3eQ68J1ighuuR0TyBFX5BVFUbvE4WSKnCErA70lzyRSH9MjUzRtS7n40eWTZFHz7z4h/Y2QOA0BcajeHo0OZxyDqIjoFAnNcZLN0IAFgGNhTVEuo0YWVKzJ6hfV6PtLXQIrnX+8X91x7R8Ed73lcNsm4dOMqZMNxUsBqtN6uBCdtWKFRrAk9L9aKDxwiG1iAAUELkYSEA7PUYFKok6bP+x/0nPKpSFgWPPmpBO11Dl9HskMSVB+556po2E6yxX1/f4Xt0UjI7dFSW9EgUH5gfHQdcXpnnqrk41GFN589s5HYdLOmtCgxvEWAAddw2O8NABJGFbosWdaPwhME1e17Ix8BhORt4kdUgISXkJCzRWGGLnov1Lq+MNIVvdU15b0RUx2eMRI70ZgzMxSLCiHScCLLneZglmLtuIHo80F8j8OaHb+07YgWjlAL+umVHmuF5pQudG+bM+5DSl958oB1wi6I3959rKVXeFaHN9rGr5QvVsOxDly51HHui3Li5al4EE4KEGIIFTwiKIBT8D2H3Q+OSBNUHAvqM6sW04dBc9EKukNE4O0eKUSpFEy7EEf3tfAr/LuBGqHLkvb16dKLiLorfvjquSJTo3I80xpf2FqioFWT9Sa4t3Dx8fSWAKwF+rx1ZFibITb6sRW8GAD7/b5WfRJ1bHV9VT8CbM+jwkCjchk8eVvpEkucCFdAEo5RRAayW+9w466MyEHS+JSkK3M95LmdTD23VtqiR340GAthJs935uU1HHF3FG9oDINUtwbDEtysNA4hmvIQPe9bwjrhKRNfvJYz/alShhEzgOygwXQ15ww17t9NQSnXqb/bYGtEvMRxehGzdEm+I2nJZsgeCfClCkttBCC0Kfeab8ljvwChASbYXhfAOudLDQGQpwtRB3Yri7KYrDg6edRdd2Pp99NOfZlaMZRvdxYWN5nefx5S8upYXn23kL6JziIqh648TecrAth79eSqaxh9K3/0T/WjnaWB5Ljyhs5G6S+P7wh/8FS8H+vh+LduMzDiXx/wqSyumCSYCCyDhGZrBoPsZcfMoaWFuivAjSRFvXq5F7n5f0tBA1Qvl/QEZtges2FqBDoXyKqyzKVQ2DcTQQs3c7wq4qDpxW26uG4QRpwa6WqZL5/6Mz4d98tHwK1kw6CU647ViTH8N4tLHDFSeXInHaeyBzAuyWAoVwCaA91T5S/l1M3jm3yDdWV/dJOqtn9dj7m5QZw/KsNP3wPlS4E/fFa+/StiSMkIaGxNgOeQtQ1Llm+4IOTZunMTA9bTzF4qwv5wY2L7BigKWRX7yOrq0EfsMUVF0eOao3MQ1RJFKp+m9HhKlMd6PryQuFkBBBTJEO/xGNbCphvcIOkWDHyHqrE3FjIDdsgo0MkKFeYgGbyakDAYm6s8R/3Uqc2Kuo+M7rPbbehQ2gp8LvyCO6WGqSam1svOYQBnS3Mq705qQn//3+yvv5caPhmSktvdJXkXdPiE6kl7kbY/0G+gBvby5u2gPflB5ACZ9QILACrqO4TAxXbXRiE0SHZBD49cjUrYQE1OGU/cllCIKpyCFXdqeBqhM1MQb6x+RRV1DriEdWLhmAwTjiohxlCqT4dfQvwvNNgSkQRtJCcAakarJEtzPieX3ufHGTcz9c14Qb7ZHhAVKFhbABJs2e7JxgByGc8BYwSju+2tpGym3Ak9wffLbRMsIZpzUqzWlfI9v8E0JpOzQX26sZYolOgak+79AVspoINgH19T90hgRRmY49KGeHLFuOAMzDSRxv/TADZxT3HCvFE7neal6IWMzd7c5Gd9wiRtgNC4unh2QufLJqw1Lhmxsm7QqUANmphKYTIQwwrS5XeDP6LKNMbdXFy40pulO4Y6Mi9o/ZD6ENjo6oL5uMUSdkvBe7vT6kAm5V1FjWEXj2XVhHoKUZTUoIligxAyzXRF04/U5KKzcarJbMZb6am/8g+b95ceA2ZjKBZyZozlUdadgyskQLwKB/nSItATIBU6VDJDFjbMSwWYGBKeW0Y3Vrucz9Y6+X7UmVmdVuCA8lR5nNorscF8UA1yD2V7GgukJZ7cLRYb8KAqDeejMIOIumoodCcfuauXbeIsshjj4cNoaYssyjWNzpPaq5Vsrg6oLfXzriVUM+GLoneN1XVyP+BtcstkCFeG98hHgix+UXzBTf8An0mUQoNjeGVTwHj+rYJv2syMh8mKNWPmhaQKT4ElPiuM7QuSi1gr/Ix2M2nsmTPO0D5/WU1+COkTzO6X0nVFU9CVcbW4CoKgb/zMGsXGEatimiATbJ7AHzBBbUVnqi3DiAF6YWRdXqrJj2Bcak1/bNZb+sfiR971hwndAk/aRhTkwxwOy2WxHL2FwYpQ1HkArXzjxJm7SKZhYnLHGZFNB0q3b6opHXmmkaQwLja9rQbY7OIvCY5OG+RjaRy6eBr/mAQMRAScRLWoO9dini8hItPL8DntIwt+qnrRmo/yAraw5qIN7/Di+WycTle0ZIFE2YTDDEqJh9kZAlbZuM9q3T7GGoWTaRD9HBTC+oi0mxpY4kj6H0YsGA+0uZn+SQZwdpYKFpLO/771Ta3DSHFn/eIrYShjQ0bPcbRbIy97jVkw2JfzbHTz2TW0nIgF98aKfVDGrUyLhibrTmXgBLopla6PFBn3VrAMhxFgacmUpwHPyXP1rb0L5uQAakpCc+O2DFPUJ/u3U0u/AfqzUaKfR7o3z2E3GxjB+cs6Ps+/1p5lGx9vXz/rOj7ftn47ZRdrROFQdqvcrtKKv9ZOETmi8woXalAtMt+ozHK2Uo8ZxWko4hyngSLGhqWMAI9BOhBr1KPCfV40OHaXVMOcisKqetYlDTtCm9NLIoeHPqeXdEpMQW45rUlMeQJCkBvugNEOeV1Ia8HUUknGyu0XElydRzYqhvPzOw0m7eksTBFA+4capH8D8mb/uHMc/C0EK4apviXvezxYsEK5QS4iEFQ0m8qlv2lj2u42MVg7nxRjYMNBCQK6rP44rqETjQg2oa+X9QOR6QNGe6xISZl/K091P91euAc0A0WJUaeQGg/1+dWIdQQK+/lXlIgJPvVmCKdQKduGo4nlwFTR1yVOqW1BspB/CXjWOPg6d4ID7b3xHz7h+PwB4xxk3+heMDjAnw5UhkrM3l11D9LbdeQ+m7BthzIEkB3p7EtqCMQlTcIQTM4fd3yz9tR3UTez8+o7OcSmdX1BZjS/L+LkXPLsq0DxNHwxtio60zoEvPO96UideAcP3ylX8Tgt6Dpons8ptKEVYacBfT2AuRGOF/BrUNuXP8l+lYg5FtPnjRknJFIZfrlYgqJcrXN4173LTsUGOcoCJHspqsjg+1cA/K1tcgfrw+IyXVp/Yy6ppI88TJlPVJLxlZtHGw5I4YtAZPe91dQMQaoJOv4mxkhlKSfm+GuZT7hvXPSYApIIK/dOElfgaZ6Cx/gFS9T9qVywHgFkDgsL1sDGPNB+rvoszgzXYEKAYrQrxkloF13Coo5xYJCEitEVH3J5ryw8LALCTVOE0ae0DKcVaEY5CLSNFpomFA1F6wcyON/nlp8p7gkcwWJQDkth3sPax0X0nLpxNvOOu4qe5uxhHSH8najMde3tgZGUSzS7HCroY+kCxexkQsrSam7yJmGkC6oEqElRQvWi7VFUThSbvggQXGLyssflSrCbo/0eMBFZeaw+u7DxsvSWh2rTdEb4Hub+WyjTGiikFXgkCmbyYCwqmJ/gEjGWIa6+cHjjkBLtSJ7C67y0lzUf0amncNvyWjwLwe62UQhzrX2Y66cNo3yBwO+sEhyUuopMo7VDxcc8iIZphiPc6fEqg81WPgkYeKPjyHl/Q4uuwTAsSa6YNihExpM4Tya2nxMNL4zPtuorvVCU5dIZdoGjU/w9bVGAi98No2bFxRy8LulalKGuuzK7MpTCZaaTT1BVHso7C5gVIde8KqPLWWdA2U1xSsebAT2ZThSqSOYsXZS9MTaphay1VnIVFsdJcn5FL5FPikzqrhs5eRwWy1AuF/AQj6xVTt1z47xae3C7s2y3XC+1kKHWnV7MDMHkNXeFh5BuUrwRID6eY+LAgpNxbEOFQJIWxoE3qBSKbOFGK0OwX4qsX1wcwDUTQZJvUqN0WRLXMgzCU0A3BzcCBX5lXWbrWCkZsiqx4rd6EoKnUKUHx5mWywWXw8aTSUEKoWNAwh+i6gUhNVF5zUq+mb+eEeUY9Zbr2dMb5r9uBGS2wzJaynjwaMzESdUqSBEEL5ZJ0sUyIiA/tFV6MaNNYruDs9Qr9heI2VHPbAv8ghz0HXR1puCGgFjFdFG/v4CctwNIPBbz746gMsDh3hx+bmz/SUPo5oTRzDEeF3vgMkQ7hq31pwsW9DlgCMWr/2HsmxGM8CAtLZvyKwLkWXLGwDU2DDxIL15r6jUBj3gP+qcfm4DE0w0zLD9CflkrqyxgU0Q3zUoouamxjGABIBNLPcFUjF6vZqV1LvJRhc/FqqAmtZCSkl/FudrIAbFOimgmBfMWhj33rgFYlC5M6e8jRxc8PcRCkhROYDmpxS6I01s2YuWxDCh9fhZRxe0XO65LFJQbkDGyfhv/oxxU0NVemkDtAD2JYlRQK3b2ODugQdGlm5jquG5EUuDEq9FiV5GRA9vuN39VgDY5gt4hlnI60UuwSj5HZaKBe3i0Khi2anhserbkMd0hM9/XjQlkIeCs0h6Ar/TFV/Msm3WBq8WuoiNnuMiCCJoAElcmkFHuIRBuDdKTKJcmkgV7dt0Cqn+2pKoCjOUWL/RW3NA7R/RKoQIwSEQJKnX7hZNF4wJRp5UmDCNSxQkH5iv014Sd05QUyLQ7K3s2TbP+5ci7kWyopiuUGD85hXMfOWj+BZFiUMcSB5/0YzgDiOwVHFcu3NOeKrGY0EaHFaw+onXfJfB5TP1Blw/0svGGTli4vuy4NX5cSH71cc4hXw6zVTtKE+yW7FwCM4XpBM9DQwtDDJBDJxATKX03UuVCcARCaog3pACMK6kOMPigpnaAXodwm5Dk9P97G7gPs8ePjUXDECn1+xxuhqdof98JVIP3fMwCBe3WPNjiHQRjx4UZiA/r3HCNzrjzWcbzqWrdzL3b59PEiQTIVWZbHhqpMYpGcDzxHepURlS3j9sr1c28bUnZS4csa8sZh7R2MT/DyNrAbZhv9ddTqvCIHs4CuQt+hqAwo+pFi/DCLS043ZrKjErq7faJ22vUxFtV9nuz7Xru2wcT571mtb4TAsvxQq7ChMhJ2bUwez5X9rn+J3cA8BdUMZbljyDAoZOdjbI4zIghD5GetiNct/fBxXbkIFDoEq3IN1Y7laP6w4iD6SLii53O2Lk1tygJy6RlrRLb/BJX8Gdk2BQRyKa5YNp557qBOXY5/wnBeXx1n8p4ZB10ByU29EyNanMMGgh6x6nHdqex4Cwfpbxah0lPoCKSl5R+NxphBuGoCn/N04KIul4WWTIWVrpY2wEvhY+GDpp6lrHupPuUn81dnU3oKFQchGKuOrWO3e680xDbFR7vU1l5dhgAy/AKSadi/Kn7o2td4gKa9yhgp5bVQYFjlUwPsFdr+1fyrewrHHG70pFmdn3Dvw+v9iqWYy9UhCxQMzldzWFQOOI5+aXfzbL3WVO9ilUMfUyuHEMCTkPOXfEbbKJu5b2RM0jUEv2Ov6o8VWsVj3FsIz40ErLpXpnL5r96I955bQ/f+3PBHE9hI/oHLRqFtFRid1Cr7q4FyvqISyiniJJxgVUpDCOSfYtvBsqciXo/eWJJTgQsk1D42itpI+RgQN24TVcQAut3BGji8GB9s45O7IzQu251Z1hXD8tu6FqgpyW1nE0Wowg2HpWc+f5HwHNKjUEkDqU5vNWQSJ7dN8f/0YdP2/PSYY0AWMJvbpc1iAblrZ+C98Q7kUvf9njqHlY+fW9cl+9Cdkagd4KwvXVoa655EzSPUY8dDgM/Qyi+MnJS3SkTh9FpO2LYt6qP8vEm6klDH97DpT1pHBc2Shmm/WcnkC1nqdg2+zbwuECheTKyiyfcafeMWezkgLqYjEqDH0sZeCsj6q6CyMgmg7v0GDG0H2aCFEy71Zv0GtuLMvR1DQxGSU4Phk2hNsYxnvjR/bIFLeOwpJtDZ3fYrkFferP5TDkoOMr4IJprL79hMl8YzWi3+NQyAZbzaupIE1hYcQxrOWyLgZUqtIqZKZPXiiIUf3FAAJDX5XGyAUlGByv3fGupKruYYBPEVUSmOOvEnXvyz38fYppmirmiaIyl0aegO/gkJCJGeovZibH496s54HuXcTMmGrfcWQvw9DIhTvXa0T3VejqicG831wGxyh+Vc9TkFwZLyQ75pI+zCQuIdhS6EWwsFNbRoGM/2J1jxAjckAZXyldXK8cOBMz2pQ/dHUrsER0qi5SUVK0VLHhgdm8JxUZ7vai6mOSdJv5JR4yeWnQFkREp1GzS9wniKh3eOGhGzQJC16/2pKRb+J9zsq7Ib9YnJi/emd8mPW6++9NS/4UUQGkY0+Os+tV9Zudy+ZYXIxOQeI3T7+DYEN70Q/5MDwLmsc4GSC2NMZW9mpnwhQd0PxeKTQd6ksfzdEno+Camzp9HqrKlAcqtGTK09czlaJbmndXjpjYV3nWj0xFgBxsdIFOZDl0rH2AJXuNntWMUIW1UayRsgvjp+QUwJ+j2P49x31uTH7P/mVb84xmmkTWDhlgR7r2Xpo/o4ZD8NNiYZzy6OCuCOO3T0bHN+f27qeNHY3fzOQCmDKWXAR03FaM6ix8djRCCotCSKtTHQ2cFWos15lgZNEHzAYQv6o5pFmr8MebSKyiwAswVT+5xv3rFlhcYNj9cd4MpXAVBQXzJhf/AcyDgFSg0A1hf+uykyoeZd2KFvoJn9xFYCUOuo+huWeKqS9xAulkf05oWdJQh8wcclUUCSHUzrsrII1tx0VmJ0sKWLd7ijcjd5G1sGIDKuV+2wmlt5QJ65dtRoJb2Z60QJ6z8h0MTTmFMJu3d8OWnr7H3/aFpHf7FZdVj5Sjh9FP+MHzR3oHGnqSGInAN6dDAprUBWoRfAbk/BmUkZHF1qo57/I3ip1JJcFsOLugk2Pejle/clBbeVBGua/eSlysKbDhdPnorGhdq147sUZZZbuSo+99rrk9+luZo0v+TnlAe9zDELPJeKRIvihszSyALcFlmLVx2vMHKUGve1gD/yD0qCAXWV2S/dVjwOBKPpOIwvcOOCMcS0BAlFnMmNSrPd32pgMVUdkZLKLh3+VZFRYalVWTidZN0ojv1LzyR2myK0rZ/BAd8qgOCxrfdQ2pyGfvjzfziAcsNKfItRa0LF7m4k6W9hzDI0F7xr0UytcbAxSUiHBvSE3RqZBGwhfLGlH8qPbeUFL9r1Nz8FJ0fNnXD9ahbhNo+IdZWyvf1smXUxBf4JHArBOGP6kO5X8YORoX6j62I9VmloNQEkKTaYrmGnxuPl5jxCJG7m0Qt5QGEFd3YZKR1N+AqZ9F8Ha7Xqd5MbBh7BhuchoMRdr38SgvpAKYklTSy6N8v5TuzAHfQiCTFT40zuqj9t5sAH9xAR4u/rit+dTFgnhOVnB4DvzbESXMsFhdoP3t8pjpAESWpJ3viOj9LTbhEiLAhm7h0xpk4sY8MokjqRaEx77Q0MUUEylIycTA0Cr7QBJFMV/94qaOPmEVm7CbKq1f5Tt/LVluFBDGvmsWlo/CcArLYdo7rhHk6wUprAy1y5yGxg86h4BhG0n2BxOBPPAGUD606Iq3R+QILC+DjaFmWQYIylg5rszzaPFmV5lPIruipBhCJEqNGPwGbqFZlWNTZp8PHJmX0/9tZCxcXlbYBJWMDlgugCVmIAQyjvdYO3+Lq90NOGRQR4aDxRUKiHZzQuHpWJe+nPIDCKFmIsMZWfC4e53Api8+ovvcJlvLhKOXZW8EkZW+d/ho2Kd0Lql+W4QclX9MfkvIblZWss0B9FNKgp3GTGIRccpp0QksboQiWpMZQz08kKvby5b8BCPG6jdeVrMrDJbOeLlLr/KYY+dIKsrAh3QJ35Rl5V4Ay65pq74ZFZ+A7aFrhA0dgszd7QDyfzwNhkP0moKBO+DiCvY4PA2V3gZoXRs5HRm3MlU4Uq5FlG6Kpudsbv7OJ/gLoB7hFVE+bJAYC+EPQzfyiHSB51V/Aa9DRZK7Ym5QgyAOnjI0i+3+gQWzMz3ew28Ixa+OKuw71Jwjc/0hyfJAEwvuYLhtdAFhu8WM2ExU/M8YGgoUlmABlnFRJDqBgEATaGm2ShRGCU2/DrEsItkt1MAsGimjnegwVGhBSK3Wx5LamVqE1io4hJprRpGE4HWFI6i4W5GyDogaMdpr31Sw98MtMfvGPsg7o2HTcVNA4dtJU3muo1lV7jxfjsDDIL1n0tSMSLAd1Wt97VGiEyzDqk1sxieHZPv9BEsmseXSRkAWe5uNUAKZH5t8OGD4ey9ZgGg2lHzeP9ROx9Dph2ZXLKgc+HZGnzo09UmONqtfPEo590SYxRPrccSx5YyJ4iP0guxZ4eJ3qRaiswo4WMn/t523q3uB+CNU+hGWIhw8efPlPS2MaR12S7OU3+1XAtnuLov+LO0a8K7RQkaEl5/SKsQYjQ5rPsL8hqCsp4Ylamh0wzeCQmNrte7g+aJsmSS/US4VqfsYyZ7PKzjIrx8rsDnAMUAN14SYrblrQmqEfXh8OXLE/V3eohO6bsVtFZI81ygxNkvupobw0gDZYlJCLBDNkAlITCO2haF+C4KAkjPzGV/3gVniGlTuC9R6Y0rV2gRsV8yet/M1NR4dbVHQLt/KiRgwwpr/tdRqyxU1jbvu0jANEpg9Ol6wiRlQCQ5H5G7UU57As8D0BnV4Ke6WSw4bT8B8TBNG1c8hBj952A3XJfBZmc/E2xXiXlLobjolk1IG304XZXVD4gSxM9gmP83IBok00I8s33kbEjUE/5nG4kMb0ZdA6ivDRrsMRRV2YWXfUIgq2FeTiZwV+sulrFivvGGR44RrPOOztaaBEptf7ur6xmdy/s2LQiHb81VCq79PjEZS3hw1wzmQm6QUny10R+GHdzXFOhY9iJwOOnc3LGbpebXG2RDmxkaIgggFvkUPw/36h5OYHqra/q95+OWMyA5x96Cg670nJJMp6EMzcV8ds7l60CJnxMWUW9sZcnbt3ybnynq1BScWlcszDUtnE7trfRxavKldlgmA9I+vPgFJIAtJU+HU7xzyBmlIRv0SSCq/fkfYu4c7zMRSqpBOmSPfR3cmNygYB0gPiweBTrpPnbGJbkoPh7fePC002T/buGjqnXkaqpHuOQh2A2jYqk+EVHdFxZR2A9NTHRVUSrjoF7nc11Xnbm3mpBmZeCbdCuuocag3SDlCNFbMKdCSUsUCXzvQb4VtgrMYu4oS5CTT7jwkzuDA0I5TxVJnF20CLskQLxdPuneAl6hMEDsgZugFhf3e71vMVJcCO4bOSm5DNckubYLwN0b10goitxQjXWUxb93TgAYk+6YKmygPBhtpkjmhOnw8+qHMgb0lCEClAY/qEe0xLRlI8bH2z7AHrPciiipVL4BqzoaRBXLOIYUNS8xu6SlhZ1B26mjz3hVe7kJ4rnnu4C75GTJv2D0mp2GlKJk3cpZTwoRYxCca+yXL2DTW9islRSO8lDiaG9xU6/ekhp1tadX+VaOe8cgeU2NfQ2WzTWYnWDrJP6wTjIKrdnlI224e+FLNsi2jS6j47rPgm9XRgkBBZ7uVfU6OpcuLfxQqC0aSY681EJs7k9AQKOWuiqZxSqANumk9n1QrC6DAE5LjhFbPLRPB0Fb9ZgIdovDhJMLjwsTQlr7B7NzpqoEYSgUVFToe8mxhD71f1eLbPoUX1XC7SUqGSk5gUN5qaJ9y0BtHi5EpOJsvclHc9JmhKjsGykddtfQbB9JfYGGhUgQUmeWTcu6P0rQ6PPInBvHFkrUoRZX8cNCGdNIys/qsSkWkCRy/KvDG06ASFO5cyDkJI9N2FSeHurhcT0Mj/uOCxXuiwtkh8p0tu9cGZjiAwWa0Kq0K9FHakezrOl5/ahbbuUgVOp5NJK7bssNzBKKdSHQ2VW+oIcRmhAvkbMEemgZuJacJ3SZSUuQFlfMVeXaCrYAG/CYn3DO+wi2Jp4hlb1zJnQrhTyQ1CJSjvyc5nltjsXzmp0qIJ7cSNiuQEObq45SYReSQjqUpWnJkq9wcRqvSsDX6wTnD1dnv5KxKQ3MLjsYinG0dYz+QGkvFk287UfmOGLVea+q7CLRxT6krCAjkWEMOES63SRlzNgg+RnXNBPoDGBfDdYKjJ6LZkR0+js15AAz2CLg9LKsqg2JDmygTOsbylM1BuOn1s9dzFnf4J3CITJCjrK6kUBCaENDxHhRop5yyEiJd9pppBfJOJCmbj/F8MSkfq14JXGFSTglW6OLCojRV0VS+I7oRVIJzjySzEMeEpkl/QLhwB6/1dvEH/r04KLHhLLU5xevMAMA4h27fh/Xl4H3LTmatJmI/i1ZOShjZnp7NjoEkoYPAvay11Jqh9LCL626vQoYwry1famo0zriVlX9UOb7F3LaAr/5o24TSPD0YA552rMXeh2i7RWmhqEu74PdaLjpY1072zoj+oAOpfeHMOeYMIvu51gEkBjB1YADwWiFVYyJMxZoI+M9HoWmvWhIOMCCYBe/+QfS1iRwdeM2wzsHgeLKJ+YrY2fmixY8Xjf3zUd5KKdL2bPB2GdlgsV69lVCwHNUSDmSGklgnKv9HeQkpspV5SZme/zNBistQDjtF0p5clz2QC98tZ9BE5KX+imWozn24T3mWVA+nvWoC7p7MFr6kssAqkBvGqh15kRkIsBS4i/Qn2BSBsKWUaIm9oNcLKolIbDWg9Vnf7BlJu89Q0AWpEo4j2Tk34EOaMArawYkO30nfvnHe59pLAS7jXVvbav8Qv0s1U9H0xYXolAzneJ99B1BIky/XGEusIh0N8Bd07sjEXuo0YBbJo+qBRvypvJ5VEU6HuEHSRaTnPLyFKx7esJua03gGp33ZUquVXNSAJzszZ0zwEL7okSG2bExtxsdkA6gCnPgIPY/9EIm02fzhmuiV6teQmZKheeCu3o3C6TozAweJOSNlyziYSRogi4j3xytTRBFj+OBwGhqwrbuNPB6bms8iiwgDK+C2Onmp96m9wHoU+bsBFT3JTRVGsFN0WmYV+Zr9FOEoQB6gc+GpOGbdCF2XHkkbsiOb+ZlWGdmAeKOhtlvtvna1GJG4hK7i2tiJqmQQN4QADE9dVruoEgPlCUkCIVHPhkc4iiffxUGVlFN0bH2K/ma/kEeb8vt7/1Tw9U7o/ZyHEGiIPCTcyem//WpggKtzynUFZr/qu7Gdhin9mh8YETvVSo7CJMdrIAEu/yomUYfBy8/Iw2sU8rUaesCW7xZS/FyqmJwGIHSoj8b9sZgFGi4GEYkHRzMK5YMVoTCivuuWGFsnrXkABTMHXD5mAPowELqHTxkfYpJCYIlo715ujlsiKAVYo40cuI1t19e9m04F3r1fbFeOhptcTR/YiBmFJeKttdacsUltjwZimIjxK3cYHp1/QGHFZNPxATCRQ4JuN+pJ6iwGAaXGoFBNrgRmdlkpj/9ITCv1LezE1AtC3PgIK0cYYMJ1Fjr8Ui55+clkOvkMDayB3WqCZDL4GTK3pMb7clP6Y50Gq0U0hsjl4TEH+Jk83DLbdEW63YeAywMgkTrrhpDlcizM6E8pulMLb4QOEVo4TE4xXwqM1tZMveOkGbslWpT6uMEjDOmrDUlRPRON/EjHAjRCA2PRLM11mI7ydTb92WOg/bXQHMl44tbYVBN7I0sq3iAS1OXPyGXs1h4moHQ9V6ZBIymyFagxsUajGfPEPGHSlUiQyvHGiabXilsnghyMlx2L8Q3R2u20KehzPtXxQ+EQa70gNsWjHBG1rHDKGyQkMJLGOLFQUfeS+mZNkKkrlH+lXRRYzg+/rKloYNC5ZhFNp4PwJyKsNzQIJx/o4ccrRwnCkS6MI1heYIv/mLWN9oZAj8XvAzmJG446SplcL/gf5ap4K4WMePESvrd3IOqLNdESogr/XS3AR9ZZ90+Tc/Ip1mhNCH9EQ/5KprTwxO7+16zFU3MjgS09ojelSfxl19EkIFbYqWxtGsE4wZ5UrLFToW1/iZqU2EuH3ZQ3pqvosZCtPGXfuKV1ahhNo5hMWCw+IXkbmM0YCA+QTbQeYeOb5sLh1FNkodOdnOQajTdy6IuswcutVPQBwwvEDD+x3a9ECfR/25V3cTZ7ELGx7kUhr5L9YapHUIpuvc/tTnHAD5idut1311q4IrfmyFCGyRZQYQMl6NGNfQuTmp5lHZPvN9eOr1t936iieTQ4IHx6SM2WGyvD2imIMJTI3Pc8tvSkVlB26gqX7N48L2t5QWqkwnGw1IZreeR27S6K8A5ufmb9YNu7yrVqKHzOUYZJgfAKkPjvVEitjAybshT/3whX1QdbOkH2A4ozOFO3miTRcz8uML0DKaGDcv8tbAjgrc1cErZfUI2gKNy/VnQRg2sI6A2DWa8EbjF+LhbX46l/u925ASDT3yoK8fhITPi0VMYVYgKFA3ya/2KOGku9UvFdhscfViyMXc7VE/CThOLudiLBm086W6MPW1V05tGuBrz6kPyEHEdJFEG9b0ftxRSF+BXGjtK6n3dWPZDBEC7Ah3fuzDz2Dqko+rEzt0rBvJdF9fb42B48V4rcSYb/SFLaCOGj2f/mn7tiNdhbvMiVIx8L8qT2droqhhiMjN/x9HrndfFWJ+L55g91Fl5QqCelsdr14ebkCSMn4d/iCJySevm44Ma2Uf5xxgcFp8TlSQZcNWt+k0dya3+Vjf0MmocMm8DiqRHAIYG0YqLEInV0LQetEw6+shmBiHcTVocBONydGHsmRvpIG/JNaVLVUlPiTyP1veZSW6yhNP2DMf94KT3Xcj3/76tkcYRJ/bVRbNrAR6uHRLDLW7G2cUVr3voxDV1KTwS6gHdFqBnVrEPvNVRZyES8s2gYqQHjV9hPsYz5uJGDFp8OyeXpas745NgUAvipOi+NCwNDDFbaRiht2hBDCIzzkJdXmlxcg/D1R5pWrKSRpCBSmOP/UPz0ecRkgaYnlsklEf1fD2vd0w3w997zQogLpZphZCawqmMJGVAMNqjKvWFtJY23uOSqHJLgfTfgIFV4MBbupdTi5AyKNgMBm3EyDsamF2azcJjzI3iWaujKase02QESnNXiAKy3/Cj+YSlOjczJaHkCzerDbsPxUJ2QuG9oA8nVU6LIF2Xo4XPFw0bJbyVTZHtAXGXoqcpJAJ0flhMIAYOxPS+h/L/3iOj94zgWmziM6EXuMe1k0xDGW9g/M0WN3MOEv7D7oi6sYNQijc8j2DvPeoBeRv61ZahIuD6q2Rv55+cYVkyi9770gfEdzY54N1miIXV0924n4w0C2SEqTXj0kcPKhhOv18NjFsKUoxxsWFjvYxZBu5JUQPwA/xHGURyUfEpmWV3V6bFB+ucdS0eUxezNJywxxwWm1npm8v+wE67fSfjgzu1G0/R7Z+/oShzh1/hkjPEUUOIVPFii/o8PYyAWeHbpm1dCJOVBtdpVzegJcqrRHusO2/Y3YlZ9uk8vlJHS8Zaa7UcOjdSjAVJkWMXH4H12T3Zr9HkLjTPMjbjbIAji1BKU2vHr0qigXwR/9bAAZVwyFFua2PSKfiFTiNgrPW44slFE3csGdG+iKNKE9Hm52vaptuQ7jRYwqOy/HEz4qE3xKgUZGxWBUcVq+vlrVpnZa3gwordvxhXXPp7pLoBs2+QH5PokKdFEITpW9r93Ql8f6rHpXzJd34KTOH+b12gaVUYqQGBxQwPfErKPv+JLnvtU4DHSKoxpHwY47/Mg9I2CX5Yi54XG4VwQgps2tEWsekUWhjYQBdOKdKJciUgb2ARaWZvsH4RuJqi6LcYFjkv1iU2NkrBANi7vjj0Ll5MFRjCGiT0gODaxdIvW34Frt0DbcnDX62Xdx4Bz3jUgpBwiEkpbFCe6UCKGUK4CuxuXdA9ho9zMVzwnjKHhSncsz0KIZRbDRb0wSsZZ4gkFtGsrkoZZysEy3QSvSkbD8royJTeCCMO59V4+eS4HbO+cFR/2HY617L/9eCbV6quwCTxc/ag0S2PCdABKS9qKKhafByWhvy5/8KOu1QCqbQ3fgJP5cQNsVcOa+o2aTxNjRjxQMdC1JsGTni1UKK7Fdp9XBRrwLRpJOvf3/OFuFzv5hwR9E44YIctlPoRMyZvI51ews3T5WHYT0xKy2965D59uZdT/jYouHAJCba5yoEEckE3KWCAEwdaG2AOcqK4MJLWPUMeu6ZEb7AnqY2b2AVwk8D8KMqOFmSSTT0RaOzBfJ6DPFq/OHGWoVT3lJVOXr9p5M+dE6+Ci4rgU5EeA4qZ/tf5DyB/9O+XbwN7YPg55TBxdg8goGR3SaDPPUt6KuJukom4GB+YHyJNlXpFmMDj2vVD9zmV2LGYP7Us5dhWNAe9Sq3GzxIAA2X+VSJlpLIm4basJEzP0UY9xc0PbVj5loNDE/SbSLen3Q2n498KdFrWgIL4d5sjNwZMk6njONi3vtnfe3qr0Cqmv8a/5Ltzs/52g3hUbKmZhGlTcnAezuKByPrVFHk1xmGpFPfXxpy89xc+m0dJhnzOOfkFCnDrWzsWN7aSANKeLUce1m0sr/0jpGjlTb0/uIRGyizjezw6pg0+V6oykIEL8wGqsL4py+JpEAiIY2UOKkp+nWow9QQoJV1GWzl8KwmZ5KG9AgmBhc24/BsgTky5dbMgIt0ho1VDAXYe/WUNw6ybi2+GlGzbI+Az9NHof9u7P9pPhIkE10H5jwoSOpKUGgcTVOf666/i4mmrugJNYZoiM6tU/EwuWFoWq0HUMWBcASQ40eUOEfW3Oy1NGkT0NEekpbv9c22vriVWnVEjaH0aZzIb9usaVgSqmv3WMJVyfEGjWvzmbV5VjxzFIY+jlKXzKKJUpg0PBridhJy2zSUdKLoRjQnmQtIKmQBOi7qwitUmECOA7s05OZCVth8G0MTwxcAPeJ0qsj85niLiIUH4K2iYtholOISx/0IrXVLIjt1mAxu/QW1evTklm5O9j0KuG+7sOQ+i/zCKhyhm3H9UlEUE95FeQkbwP4Sb4WBXZqokOjmsEf8alZq7qLdugx5ww/7jKBbXm0gAh2lKvz8vJD6CIVHBdhc0pqOfBe0PB9qnCsvjlPmNmz+Yh52B+fKNAGe0zlgo8bogtQAkN1zeg7YKmUM+fUOOrT9cOLZqiMiia/KpT8xUgNCbJkXmMmAeVGkd3E7CAe8Wmk3HwbZ5mJHGD2nLzpJOVI0H/Qn/pVTfB/YpYsu6aACgkkJ+LkvV9zsOf18hc3/hsR23QPQmYL8D8jMp2DM2E+dtHs+vucs3xGVwctHODH0pwJtjr1JMmQMOt3qIGac0vRy3qs5kWtg+XRvymFWDLMPb5f2FkVhNbIRXCC9dxkSnjOtyMYZrnQxRN7X4NY+myRmZLW5txCXlA+v7qZ4TrllLoEySDyRLOagkbXl4w1nyEGasJ32rNs3mOGH/L3MrOLr2O1j6I4tD/SKmvT5S8Zv2NyEl0tgEYhgAjXLJSnCukobtvXVhoOpQ/JpuvT58EhVotUy1VYZd8ltSjDEFfYXmH62cYVvqy+bQHoxqiwKOwyBEhnSlSKCw0uBrBtIHa/eSo9OQGKUkzW8RkhkKArfoo5Ep+5h/YF49hOz8AHDdFKJval35CgCMYOEZY1SivWx7o430+hEF9lsgB9+rn+OxbjMbwF3zebJU4+DvoJ+LxLTQOP5JzB4tFSOm7+gJfwRCzQ2OGXOb7S7yRKT2gwXITzyp++tQcXynTt0nU0iHIWYDXDhQcRejX1+ODHZLjfN+SNGrk+sHEan4JHeB33UmdlXvbVhIk0tLas/ixQw96vttjhTSnLviPdmzhzmulcWS28DmVv177hFkSsRj2a9O8AUkhfYQ2PGdtyPpeSep903VCfclyvS6K5haNjCZQ+QibfNiPZjGRTNG1cIbl8Axe26PPcdgbu7lLqHwF610ay75/HBReOHj58225H0X/v5mLyqKMUWuH3UoaWlOg0y8yqz+lNfYk7gAJeU5evl6DpwkVGzeM7HBhz0upBDlRTbyYZz9zmXfoSWuA6d+po722utl2oORrTiQaKPDrzWIC7Iul8WGCTfa06VYZYgOWOXQmpZ2ObdnFDAtOW2RDTGfFgAerdMkvv3tAUurJsqC3Dfq5+eCBOWQWepoUMk9NyfjTs1tIsLgOF+kzpT7ZWDP4jSSJoN+1Ym73kHM0NxAflgTvRahIuVc/dCJTgZ5YFBezlgXGbMccoV8gYfR1NUzc1s6BNOv0k0rKl4JGO3bIh6VU+Z3eg64rJWB2Ri+hfXzL4SbDEuD+Kx5YjygADc7fKmoJHMh+f0FBkNsnpwoxdi4tx5miIFWR2T62go8NR7MFb13SUojZxU9S+7N9skCJsCa+FvQICY2C1jlnhEfozC31CJFtBbPacVf/ig3XT/vfq4r3ZZgqkddIhzGDwzo0ieBdR5hgWs2rag23JQ2Y09VhMz6Hb4y5u6D/3iY6vsTNL00Jz5n0Ii/hObvXFZS0At27hKSdsrB8ZbW4lCTjtEmlkCIl65Tp8NYXeDzkGrsroNTGKZQrRe15q66YZZjHyw7Q7QXsW4VLQgbeDD9qGyf3MSti/dZ2UfyGXRzsdperqZloKkFJG2EZmP0E/JOxsT6g5akQwcaLSuavI9j+G66qyZPcVEly6NEdPk9qKNcoLc07ZuzGjx2WnVaCXVWoZ9dsYOT35CaMHfXPgFA1ATY0PfCvLU6tnuf0kgw+Mub2rGs3sw9mcvITpJ3JyiYzaFK+2dQABp3bsxyF4CAvWNrsJR6QJUzO+XsD05/E6aQPuFIIdJvRzE5s64x8JG5Nh/9ldVjyRFqUykSodQAHG8HyO3AQ+uPwJndRn1bW8AaQPwbzSgVqeVhmiWx1RAuL2WSuvj2Zy1vDZJ2Nu5MVclJ2uNZYZp0OtbtI0bqMWrVLg5NdQmUPglLQs7pJC50pa9CNBXSk+siIazQazyV3giFODy7Us4TK2DAJZU3rV9PFHytvp1Kt56znuIaIrgzSU5P27XDEbiJR7C4Z6YLHgeZLIt/x4+oHT+l0NPSqc9yRAiTOX4xhF0bQMp4SPVuSb1crGPXlO04fT+WHjP0vQ39bBmaM/NCIJ8j6HMtPbZQ8/sT+rDBVN6XyqH5oYsfwR0MsVZbfoBClNICgLHnuYrSSNYb6ITYolxEiIulgps8r+pruqGg4exO9saIrmLrrzYrQjUFdLCkC03BoDxQaVTC/EGvwuGxNHrPFbxU1xkSnilPvKUD2QVr3JH7aQLNqXTdh+B2kOWT9/9eX7Wyj7hq6DKhCt9BOz3NovB20oOEoDmqhnMN9qyv3V10pNPd+qZirQeSFxaRipnbM8wS9IpY9p6ax9KpACSPgQVXFOKxCvyrvPcKreoPsWikutGHzcthIwlE8mfYOAjQQnvIbcO0xZSAeQOe6m2cAfiNnSt0y8Q7vcIrkveLQDOyHVQFBcMqMp32p9Jpb62FKxicR2isnEsy7ygNGBEDK39OuetlHZahoOsIoOxSZODrQ68MHlIZaZU5VlsTxinwmi2k7baiqr11d6HBz6Id11DYmTYyWcatLNJA0zu2TaQucijQuIxAI+ltlnF5OwVZGGeiqqM6QQZH8kRFir6DlW7vdww7wcY1WaCilBi6I9uxR4vllei/ZSs+F2q5OeUz0JJ43imwImxW6qF19zm0PfDwEMktlX/XbhzwgtykPtNqsUT9Qeo1k22ZeXJAG1jLUFKShRtnOP6cdBOVVPFq97z+EASqNQDapLkK5vgExOjWTBKPy/Hcq9DolbbDQSBTf7ZO7jhEKXyo9IGwklQUZGw3XnGeWaTSHf+f/W2bHel9r+oTRzSIGxe6G5JjQwdiuSjuoU0dzkCgBgtbhPHOOo5v0AzkzJe/t+rlryP65YQ4SS2RZhBkzeD6UqqLHMgJpiN4WFXObLdPN9znMgAS5wxaBbSZz35c0xL1OxbEvrecXP4yizGq0X+wp1CwCyW4sXFGuDS4OUaXn3qFK4/NOENnnrFxQkM88Y2eaNFQULLs6kFes3ciBIb6cUlJDZZDfR67bGGreBGll5dnIkXNnYE9DZhMylFCkI74xOmIiJcoBVQIkW89BBj1WhlmiJBtWLGNi8CRibxAVgEfkuGc69GQSUQEUYeeSDcoEqNBApHaaPTir3LrozrwxxR2odg2R6MrrymKHaWI1w6IEdK/qnm6PoPJjv+70EVTcTdeeuV66EigORibB1rdqgCD4sKacFGJPafr4ZTKesgwqFEE2nDa2iQGAe3LU1b47vLd3UMWgwTUasKvvQc46R7bOCSnFzUgxigHGMGLDqf4lfoWHSPU/mCw73njgEZ+FGWlneuHkrFE2e49xmEatRx+s7tMV+vbuZEknEw54kXD7OFrHM0aGR0K3lyGJPlSiHIGmxZfLMRuViz03uZp61Nhsvq92Oqv7qCgvuiASngGhSxKPVEp1ZAvaAGfGtEeyQ381To+MV4tspF4/g0M0ELZfR1uMoAxJ24HbTjWAFzPH93r4uRjDms9xgP8Jh6mGAB9zrX9heyrmaDFSNKC/M3NL5yhb60bN1AOFc184YkaJdRzI1lKAx66X0WRJyVphSJUC0kYf3mVzvZc7U8MZ8nHmbvE9ynCoD2hMybEMgYlI63Xvvvfe2Al0pVbtIwlraBSoe3iklvdab37f/0HOZB+7qpSIE62RZV3NSmLTm9inPA4f8lkhCtpRbSillkknKswYFB7AGsCpwyhe12e2DX0k4/z5/jxjK2ME8yuimf+yuOzfgUgO6SGNS954EuWJotQeeF3kB3avDKcmp/iyyxcjLwMKu6Yj0Dn9l+CAnD0fMA6bo0AqFjTo29tEjiGxJFRRg3B7UBZ88GAAelEBzhNZJTAEiBp2WETiiwAGQC9IBRR5LDPG5S/KSA44lEMHh/svfiYL40unfuDLAGxflGTzOXKJEsdE+b67Hn/9EdQtF8Yu6XBYo0F5r4Yu5a7emiO+m3Tet1zRnAAwMLfxeWq537wZ1P06M4/pWa4ILlOSEgWAIMqLA1NC9kZJPby4L8btkGyI2om1JXrrIkPRiGSm73l/vehNAeGqCUl1moAmt4BpYBc88iHV1xr6Hd2AWrII2wPmyAfnaHkHyOSF5hzwxlsjz9LjEoQ6MA6oTYedxLtTTZ7bWrLQqzPUdqarOgoCgH0gI6oF+oOBAQY9zwT5UnAxcWK6r3nMGX031xRuGisNAIBjwQ0E1oCYU5wLtMQfVflrQF1RSfvBkzrVDIDJRHwVhKe2flhbHwB5YsclTFs98xoFJolH1kXEveJLtCQaiDowSKtqIggHWgbGgzZgXA57uqVKR70amtWAO/xR2oC8TbfWuJHXxTJ9oBQXBgfPxbZuu6HEbTCVRqHOKVrcL/gXeFC3Xy318uUcbukc5jbIdK+QVUnCd6pwxHPvMHmWXxrrRjh9fUkfR7kMgVABStcumLA9SxVjXvcSkwNuS/SP8k33KEjnGMixuVdHOvJBKzj7dWqzrPbDTmHMqhNwf3RVLWsG33bdr/6mbe2QTyI2gWwNqP931ed5Vsvbyu7XNO90kybRj/3CSHiM37SRAqL/FiBHe6TUfqcOuoePpNvIUjqoth1u1n1nD6D25Ie6y3IrkbuEYcALj/l2mGpYZJIY7SmBDAzAasKLKGyZqjiQS1YcKcXyQZwI6CUAB5QglY1yvibs66ENUQx/6Cjjvvc8nmHH5jEFZg3e0k+XL3iTsQesgD2H6CvYZIm6Fn1XF7EU+oqpNG5ttVW2QaCOz5YIVnXtPVIbRoJgyRnmMf13ojsVaE8HJAv2xWHQxAIvPK+4457ut2HL2zIlV7YBT0iNdIqIwXG/pPaQ9S9zIAeBVqVOz8shTO+Kjn8pouvi9JHJQxpGqIxfViXH8PUFAbEeORSdvdoT+SZ5FxiZLALFkOVuT8yc1Vd33Xq015xyLxf4f6U29Fm53cNO6FIi6+cbHxCfjHA0Rvm4mSST/GOscBRt64V9z7Of7ewvxWXgThmqJAyMdWdgRRwfm1YGHh84F+DC4nnygxmQ3HRekA3N872sI86/z2MWLEFrt6Yg+56en5u6s7DSnw61uBOV38sUZpXxeX+Viv86P2Szf2lFKs7SUkkpuDMRY6M9tij5SttUOw4/bzR4eU3SbivU6JWnp7HbFRo/cGPnx+dFdLspuTBBKczZNtjnUR39MDq/l4/ePCeOOw3RuTHNjppq2uE3Vd/qnhWp5asq4MA2rDDN7EtJ1svz2lcFxU1N/f3/LwASx1CtPvszl7OK+xfkf+a7QddsytwfkxkWM/D4nfROMXaX0z3AYNPbjOO1s+T3rxzdUcWi3dJIa15LSZlxwMTccwRO0T1qd8T6vYSLiOAxsqIXkcBk5P6ZYbfq8BSnWJem9IIGQhHUBfBm8XyF3zOBdmaD/AoglgmZaoUHojK8gnJ7TAARt5Ws0C/UrpLEp/FNF7TdAqSy8kUGqGh56Wr43v/dlC9e/591cysmpBftFr7Of18IIJnua/R2mo2xHPi43uMBPYGBDFf71qh2EWRHKrvwu2Lut1lPar+NQ46GHocQ1g/17NGaXUZ7vMJhRdF275fgOxBjtX2j/ANRVWULKVn8NgPF/c9I3ADaFYMAaja7It+hTLgXPNtdekc0rbMvdRPN/ac/nc9+vrjzMYdNScoQwhDuln/eFYnRDxbmgvg1RbSWOkbOPFWZvrCzqHEo9q+VG7YgXF96gwjVV2ZX8m8kApa6Tzrpg5UxOhnGFmxEayl1FfuEblQisDtG4Va2CqMVyWRXZdk9RnOZZx6wvCvPiTxYee5NU5Ash7F4h0m5aY30Ygx453wLB1GK/JgW8m90mT+6NbXJFHkKKSA1/gGeGtKToJqnrx5R1sAiOMeti/IfPDo9UZDikcZDjfFB6dI8em4P4EEYOorEdjFEzvsZI2i7Mqp3GEPGPIvz14UNCoTOjQNEDnh3qHGLsGpkcTVw/fmBCgjQ0qFqJxJBc2Q5DrozyC48eqoa2PYjuyIGpEUS1ViKXZ62XzDJMi5RUtmSUXHoqTC7/VYVm1qdQuVn5tVr7egkft6jV8N2GYFWW8uZK7kpUOpFjKSlN+aZZg2GHzpwsOnPqWCV/+RZKSkp48vSJI1AfhRIx4wObI+BAkQYbf+4YNMhUGTRq3LyRY4WG72sOEZSOAXLr/dxA/SulS4FV3VedE9fsr0n51+87Xfp0//6dSf80Z1HEEjvh1y0gZ8VbplRlylf5SqlrnMZZTYnpqyxxrUa2Fr6Vr1VSefeLX7bbd8/olZnV2dLqU9mWXMNWNsi0ZDfHnBT4b855h6xczpQpVF666xUxsnFdZE1NjeksINZrMueKLBorUtlsELkjg4wRuJdly4nbGovbW5cpU6Y4udNj7Gk+gFoPQm0IVdxhTSTCKjoBu7tjjPG+cgsPQc2opB5KwkLNp3RJ11CRM77de2XTlv98OmWU128ax1UncRBZvub2cZ5M916KrVx5KxsVEgIJIPAJzHkzI0x5xqnyTuRxoICz9PhbVa68fKhtDFD57K9MoS+V3uk+AxJGfYEvTZ8AV9UGqwr3tMT0jzkqU4y8sdK9FqK/sk1RVd+0bG2wZN5ar2SFie7xQwi7OqkmKthGtPkzueZDHffIL0rZtOwjMSRJiowACEDJb5wAR1bIWTIAE6QmBDh5UoABUJKiSBEDxVWGN0Bx4Q1RXCiY46gs3LPbCcroTvOzZMHS/QdgiX0BfRB2Ryxc0SFZOAkOiXosvWE5IAqH7gl6NwfmwskcFBNHzBND/o4AlKKKVhAY2qCUFQJnpJQ5Uegk4YGSx4A+BcTxJJCTPggo1CQRJDNMfBiAzZIjjuwIAAaXxsbG/1FyRwCDABjEaKqoTBI0SNTExLi54U0Gp5OqsrKGOMWP7HC9Cjzdza8hP5JLrfQdoPg9PSS5XQhEdpJ2pLWDR2YSQrjANmGT5GgmucZJW9GXKEkf5YuUj8JVYc02WJrGSazJyTlK/VA6hn5uVF2a7edKoteyJ8ro3z1Np6xa/aGP2ZPMNpw3pS0mZXsmzvWVvr2eJidt02aRX+udghUxciSGJEmREQABKPltjC1TnABHSwZg8khNCHDyTwow4KF00fSa2KnTBcxqLyT1C7m4EUjYxdesyEk0bZCUSLSS5NqSNqToBIoeA9AowM8TOpwQAEgTKSQcmJwZIIglVUdJCHDFTbHteT6AoB6dkSFFVEl2QLImRsQRKyNOFMGCZXEllEc9aRcbI27Ui+2199Za6wqJ2AmlErG11mrfHB1tjkf+ztZaq7W1Zhm2NrPZ40K1/goyhLFRWAkUxAIlQw2Dtyjr0rOaVWurvdfaq8Taaq211lr7R1C0ZkrsrVeqQqlaa7XVKqm11norlOIira31VmvfGzuYcaWMbGVcXyLDQFzgu+fPsRiESeq7R0g3AHuDVp8HYJ08h5zEJmEhHmF65BsJZiBtRRP8d3PJU3U4ZR5/XXqH5Ez1uX/OdC4sqrohPHO6J/tljavtltUs+6FfAb8L/jE8tQ9tQHHVOYGZwYg3xnijcyF3b47+aMmHWcKNOTrCDTOo4pj5AQ0t74gbQ2RmDi/8EFHHDjta6muCbVOWjmlK0hOkozeKwTKu/owA8O3O+vfhCWK2fanivsBpOQBXSarlvsxZci3Beem3KieJXrZjJU9xK/MiSob+kj+C4UrwrmQTvCv1WxBALBBAKFu2Wn/JJl+UypSEZF8Cuk1wJCu2Q3WEgCPfurYvZ+YDUKuEQclsIYyUxd25AINnLezudIQWHfmioiUcDlqWPBSZJVriuN6LcgRjR280xL2LexnMva7sSqSs9Uu0HNX81gnJpO7PvRASjqs1k0cJZJ69KxC4vmZSdv7kYu6I9nINT6TUmaqrLD0CcC+v0YMPcaqCNBmkuiHcud6p9UY+YS8mr2cywP0BPr5aSoqp7sjfQZjiSGtXh5X+m07U3V9fhMu6bFLh7cYbpX34ZOSN3Dv/S97+6UuW3b5sYLin9rvJl3d+O4RRWxYTI0WO+Hn8SuZI8kdOABsSPUWbFFGtTtnDNMvZNDpjdUdVSFcw/JPr6WDayl2LgMqtZqJ/MPyxjQiGIRZq2nREjzcwMqsjys5BTSqJAtxw7wJf7sgvUkd+663PyF+m2s+Wq7mh8clyvjz4X7C+yHl/8NSRp0PzJYsgpQNc403TYYZLAbLCxVBJQKYheWghedQFlo1qoSuLQBZzMkD2VL2Mg2NI8bYy3jjD2xAjCc2ZZ9ipovSGO4xgk0vqEvMCperqs5i8NDomB4OLPFBgR0jV6M+wk+cdVsmsUa0PcwRlgfy4OaDBdaiG0JI0OswcbcEVt7SY1HOcAavGhquP1dGWI5wJieJlRhBVNslah5gEyWJ6Q0RpLn26wfhdtAJs2MXvr9yUlAodvQMBieOPFd3e7t8XljM22bM1OVcx3bSa3rfb3V86hrFlU0vZ+fwMR37p7oeaGceLIm6mA74MCaQMKEsQNt4WuchYMRZ6kM8dWENAMnboOKzAIgpSxXUxYr+e6FFGdZc5glWM9MDF7yE0WnojD0BwgqCpmYiGkJ682yV2wrvylMRIHsnSSL0zWuvHGjmiQ74A9ke8ICXFvj7ZVKSIHyTYrCBUz6afLx7AHTIEW2APOUtFemICko3GmnwXeoK2PUUZBWtZxxYmL1tM8BKz5jz774Vb7z1YrdY8VZahG867//LLhzJKpib4YNZ9vYZM4FAwoXt6inUmdDS8XtsYCl6cR+5VsROYLAsid7EW/mLQGa9opppeaDBrzPTRM0iBJDZHZ2K+wXsfSsVWMMHjo/3Uug8d7MjUcjlzoJiq08h02cVay4VzjLHrypzDWLNXtG997KrXjHtb09PNubm6G+6E28Q8QEG6K9DJPfe3d1/Ymy2agHNKuvBllHNblVHwGgEJoYOm9Ahhw56De88F1RVekAEKSkEqaOZG+KJ71WC3nrgF/gVenoDwxQQwTPHoiyzPvKHlCdLz0TIlicIshzthL0AlA90UhgFfkQWH1B86xD4ssqFJywz2Z6ifXQoxoJQdhF19Td5AItn+t/Pqj6tcnG0ZjFI6pcfplFIqL3VJKXXO/e+clM4ppXuM3WCkjXXel9HeOGO0007vhzOLI24VsjErR6tT/1qr03f6lVLq0vZRYUvwBRhekJF7eDGe2eD6u0M2bqrcXbuCQ1C5nE8o1lkDaGaZjXbKyYL06JLKnvdOK618Kn9Kj5B+hFNq7hF3MJrpnigH44zfZ5oYxMUScjp77W3xjFstorGyVas/7FygzwLl4gvY/dvjQ9pSw+9m7p9lnmXX6/UumF0fs+vll+u1RoNSWtM7rpxTwgedMvf2IUaoetWE5Ar7qju+nKt/jDPSOGeMk9IZY7TRyYWZk4sl42AWxDKlWoCd0xKIBa3g1H11qAgEIYQVVzlwsj/wsCPfLr86U1QNsoBUOguQejgfUY4OBOeIsfsasBSbzgzEP2sRymUNkfzWKWIwmg+agnGwNDAH2xOluDxhjEMRQokTfl8Cam1BMfadiuhX/9jxjKt9qg8eAgTN6QJ19SNV0oPZt5aC/TgvARofWXoK1PU8+a/1pLFGHzj8/LEDUCA+BA0ShFAvdSGIpRFxkjZctZ4Ih2ZvraZpUu78+vde198rRUnKK2WZldukrTgZ0fXM58P8TpSzuYWppDl7Kjnb7Jsq1KvYKrW+YL60VIU+zeZjSz+jFtsWEf0q2xJt1deoVBHNoUuSypp99a9SXlLc0jx4wLgDBpXdsiTlMiylSKkyShpJbED5U+aOQYNMEVCmCRokNUzcDPBmiZwjKwTow8WxBfo+lBQKIBEA6OBrQCSSk3kSFI1SqyzLMvtZBiH0orrXh0MctQ+HoHCym41Mf2mK2yW69FI6MZDvGypUuKUmlWLXrkYllU7FP8ribk5Zo1TlVLj5S1VyN+5BycxxItiPcQeWIWOnThlI5YXceo18YRkyVT7JYEXZIBkrA/QUgMYTP07oIEBQE0CQpJjgMMCZJUEcVQmQBHe1TfF7lPAJABAAehgRKjIkCRWSHWJrjhBhxKqIE7AyWFRZkMxVl3VsGeKSDtBav7aiuMyklBBHkRLlpdxLZLN0vaTXw/gCt1rZdrnqupnTJp3Tzqv0UijGWMoLq+/SpLSSyuxFZX3p2F6p9/GV0t0pzX9h1ubsi1hKNEWJPoy4QnyrfyY/i/KK4hXCPBBABe540WBAO2HgS7esarksGvwiSpSMuiPB+NKAbLw/8I43CA4yVQaiaTXQTb+BctqK1wfG8QLBPl4haMYHyOYICAcKOIfOs/OSBTQRGPdhl5KrCTe3MRul6XGktFqtl5VL4TDhhFXUqPwUpbdyxcpfYaCFqTzWNPxY/oqUISUip1Oy/AFUlJRc30rfVfmAO11TlD66ttvKgoUq3aqXlfbvrsps1uCp3zgBpriaSorihBWcISeIcLe7d3t3e3+VKku+tFRlqcpSlaUqTEu+9RJTuxNZDTGBm3hZsfJyYyUKVlIWUO4YMEYBe57wcQKIAD2aEEIyhAnVADssWXNEhABZXBebnkdDiZ8A6ABAkBEgRVJJcEByJhbEkSojSVhlNlB8CI5LW/hqmL4259DQ0MVb5i+ntVutUsqfMrfeyfqTlbPO6WrVmv3MruzKspXVCjVX5rjZUVF6Ki3pVNLcTP7W1crc0NDTGbkBDIPvFQEhA3dGybX/3+gc0J4z9g9ZpRnWsFtymV+U4cn5sV8QyzyrW8V5brAYHHQl/RdjfGC2P04uAGUUhVCLKyG83R0diJs7rNBmMAIv97Ob+bd1h1XSbj5ufDG2oI7qGLn5fBZRQJ96gdK5Gw3JsYluCLHEGM2AHyFc8rrvvoeQywlwgfta/4xcIccKLN4okUSbOC9CQrzw5OvyLXJnQGD3gwW4uMTujt05ZAiLWoYOqovxTTZo4KwSRJCfzoBBZoweH8dlSo9Tczndf1Z5K4ZzPp60Vp/f9llwSKucgNKoudqM1YocYFJUuzr7SBPRPA6NBxcmEds8rk2M70LDh+8LFBQU1JS8IEycDLKnGQcl7c+vT7kw832YCVMYU2ttuNX3pgs4qC1JnlGX8DtMy34eGwrScKPq3qj8wcjJfm8J388AP/Jw6UDZgANVAjI+5MhQgSrqMuX/wAD0tEiO6mqZPd841/FnsAEqDuVs0BLGG855DzoA4XsrOMF/Wf2teXxfwKP/46CrEOy0BuY8LqpJwp7jPqxC+kyQxd3B6uAAKuhpCCGaWIWMT1HFecoKA2EEU3p3H7mtAoTbGDEqL+Y+l/LhR7m5R3fnYNdHjK41fB3sAXZsYBfVtIzRSlDX0k0XzSfn+lqfs3dlMMYbuae4xfqzzJ0dm/6c1No55c8prV87b1vbbqf1STHdKjQid1Vy2Uf3b/+iosg58LoQJNW5EK/wKCJyMM57xIDHB1rBxV+BIvA00h4THMBHJ/l0DrQ4Byq2VkoppRz6eEN0xRxj1OwNTEj54OiKWHgxYroXKBGT21hMBPDNzSQXX/QVb1N3o0trt6xpGkeTeIrvnY32W1Ft3fEP5VhrzTB+c2oRb/ApP2thlnWrFV0uv1fmPF8vqml1aMgSEWUw2C1SBBsxoh050orFXEiQbDMj4VwxrnWE04xwuAh3YVxGxNkhrmocfXEzc/Jy7uJii2snCwMH35MNC5IcpfQIjJUZQxCsDohYvekS4fuSMu6awNjRPzk6epJEByG3ct2fJMYIHwLxMOQC4cPNv8v7gtAgAJ51/XtMBPl+mwiG4mPZDXVNX7XLKCdHv/6cMwkpRhnV9BDLYsfwkF9KZV7FloccM16/Q6e7c17RXepUdLfSJ7prb8aGT3dvXaK7uIjualQITQEq7UahXAN3TnLKSUKMEvZ7v/TIRfwYY4yxNcXNelx1bB9bheWHQDVt7ehkfK2KjqKQQkhbYk26QDshYZXnWOOLeQhVRe8p+5A9lE5tetC0qecmZ07nfse9hDn7KruULen06d8BrbTaOuV0CNVORCAj6ZJK+ZRSKd2tdYcQkduHGnrmRmoIGzEESeeck/5QYbmpWsYKEYrFMiUDjrsh5UcmMhQUyI34P36AoHmQKPdEa+MS7oHVo5wpf04N3COSGKGlOaaqkbG9As/TdOmSi8kp55xzzvl0VtHeLrXovDUlspcYochDDuFirkh4tWtenvIoEMopJ55bjTOppDVcmoQryYUxvugcxPeBiey6mEv5VUrZMCnlT8mnH2dw/UTRZXwBSIaViwxLkNxxXEwoS++Wd1yjGBtCDJxGKn+IWJ9Pw3LM4SCTjWK5ohE7+soHHnePcsrm4j0usky60Ja58La7mYgYAWF46TKNX1xzSws2uXpUyyQ2qui0K28CTueTi91G+IO4+nsJXEcSaxk3uxJAyEGzgUBhrbBC+h5QkfRh9ffeEl7yIMfpByZS+l19u7l/H5JjQOCQ4093o5hF2Uk63dzY/QRkd9nuRH6xnuDlgi7PThY/KP0Jrz9KCK64HrGmwjIEgUSjmJq8xd340UlmkHYQIn+aLAtJOZlo5UcfechGxOgm+28Vxjsyru7k8MWXng6GhnCNlHzSUJyhwa8hnzRpJhlBMXK34pkGTx9xzhhlJquUMyLdN2W3nPTYUpHkljlrhuVpj6zk4sMB8Ee8bRBHejTxIMkU5ZwKx4tv6ZLGiwdxTs93ZPc6ZYrEnsYDLzEVYBivHLg7jLCt04ASixEXwtAMqDUgPZCDB7uArTqtyYkuJRwPIT3NjEDQCogOtVXIYkGZHRdnfS7OQU2U0pR4rTOCXH4yFXpe+IsuumG/JJ42isF6eyr3So/qQWTsGOPWsd1dRvl5DlmEdKKIge6vOHT1hqRKqLSL3uo6GgAICON0ABwUigbD4WgYh1EkPyRFT0rYKUNpngQ5ZYxBBCCCAAAACAAMAAADBiiaC1y4hPZMRCzwX/oHvldR6zmZgR4i8VcHiPx4NTCdStej0eNBmq9uDE+O4lInJdNFaS+DBXC8d1RaFbt8lH/McoiUO37MppAXdOW5Z7gIIHbrAArS8m+tF6nyxPCaUgdY2NDcHsHylcVePgJ9C7MBdLNUtoxzSUsP3qTTcmST30otgJ4NqOr07BYvnLGD0ypIsyqTA3EZ7suWLbomEX16wZwd95ipgj7J8zFz62U4kcUnIh1NBfakEEFk6VduwLM+1NrZlmRZWyl5qTnkkDplIRF2v8sg9lfJX6tK4iN2z0Mf9v7ooXCcM5CK0OJIg2+ojiEZDjsb0/jdmH8y6BxVbXVOelHicFTDtz1kyk3Wrie1Df3Is5InjHopnOm+DbthPy4PATP+dU7Ja/Qbsq08lv/0lF7iC8hJMnapwTpADjJH/b7jf74udbdhtXiUO1iH/cWROmMlw4pY28kXlBuDm7eEdBtkeOb+GIqSOWZUDAuc1ZeUbQptDW6D7H3qUus1fjoZ2gqkvBbPPKjnwZoosq1Y3bcu9zF0EaqsE/UxngcP+1OuKc5pJV66Z1WUdRhvJrfyziVFS8AhWLDiGA/d1oToHdmzOxjxlTGPQ+q+WsqyjtbyiXmonY58HQsXW5U8aKKM5tcK+6Syp7uh2XOH9L+6iyFCKEcrDCx4J4r6wE7tZwOwQObn9Tq9psfrNXqMXtfro/cXoVZYcbhZxGfvogAsP6EilJr8Xjg2IvQiG5xY+Avoo6p+6LklFiMjwn9IA4t9DwS5sQtno/BlY2ABbVnLz0o3Yes1whqtXL41KN0ull48jkPlhhvN9X1AEGEyCeUcAsAeBnLKKvigaG8MxeqOyomy92yeYeM32wUIsluOgkaRCjMot+8Xiw0wt05Q/hnTV9xCoXgVqxB0a/pOnzEsZE5HedENTtj9FlcWMu04H2dLFzNw20QC5iZZXsE2YtdQu/yTckhcxuXUIQLI7yGaEobKDrgO6y+xhVGEuJhmBZH45YUmw5DVon9FVnGQJI8NHqALItUGUy8j+MNeCpFZndsmMXWJbxLIMgPfUrqo+lAVOJu+eHcqz1XcN9nZ7iA3jdsP5I29RQ+I9dwwFMs4PqRvYFojX4i3bMnwdfom2y1vywXSEplZb8j9BuWPNabr5od/WOj1beQBa+SQsyQGhR1XQud/pKVYUDjeMgZKJKHfnbh0mXOJpgkstDySAOFCzbiXXjt2ZD0bUBnPub8OqD/3b8QlNRGVIoIZ6Ntiu0ao6glhgzwEJUqkAkXBug+xwk+Bx43RKijtHDxcXBzgp6iRtnPqgPnD2qdrG6WQggxlAvxEFjfHb+NGgxHwWJlPNyAha2VYGbdhseO2k8pLylcBwg6pbQKTzjWhQTU8x9t/j/8gVRJ0bkt9NRNe2My5PYCh9/TpI9dSPgfXRTXc+sTgRCGro62JHbwkUFKC1Ao0BqBzJfALdA9spCDpIiJd0NkX+yK/llaRoAhLQ+WwqNYR5bX0IG4FbAIpQVJ37J4viNP9znczASdXp2LhAl6I86BMOJsq00P0QHyfvh1Rerd9VyATf7vL/s5WT9FQK3cJ0lLm5uV5z/X+12s5Zd2NxnrcP37WBBZCWfZ/di1wdVlcsm9ne2RSRkxdJugNZEyxMbRp40U4GAjl7fea4FZihK2VKIaxdvgrfN/q/U6upqavRrgzqN7cnPOps3ZRpSmMuQJtwbmwUMEw1EH+wcfvRUhi+Isp03EtJ+la6SHYM0d/kMgX23NCMEdEqSR4xnYiXkYB1tvNrgoS2ku1JSSyggdiHaOEaxlujm/zf8xIAWk+xMt+/isJ2xvQ+7i6qLZyna+UwGauLSIbqW1pUlHlrAjQuhjiYKeMI1puDErMDTS29C+qKwZZC/Em3Sn4HuBIBodZsG7cxTriCe+lnre8C0JjeffGtI+mAB7MofMMVeJW1redp0hkYCIUA5N7TCJUgNwgwJejw2dGuGAa8i8Qs+DtJVZfbi1yddHB2XRax1QnPkAknoo7TSKhNSUAcJSK0TJsBXLy+AjRSoCCnlvWCeOpq8vOzFzHUrQW8eRqHUvpXwIRE1uHbh99KcGEILPe/is+SeJEPjHPHK3d0vD6skXrzgQ/WryzCm/Qm/X3wDPw42Uvh2fVtcEekGcupB/fI9ODr/nXwvhe13AQoohkZTCtyLfXXTePfzTBNw7fpzkxc7Swf9IwrTXUZbdsSD0/AdPwdGgW9pGeB8U/vBitXXQj7KL4D9T0S2xIZD6y4UFX9NioZZxdDjFPzLcT6PGYlvI9BvsOX6fi94ycJMoiqBONbJrTJPO9UQKNSCNue38nSiMYz59G5uP0pZu+TuIfZOMJz0NHnuuisQXim8DF/H6fPHiQHzsFSioCqDx/YoKYcbpYTa3kPdy2BI3o/jBVWRpObAM2dJ3/fWJNfsJyVJpsLAUM/X2f2IQdzk+79omZq46hTfyVBUJ4JJLOTMOz4TFbhY0t6e3s2G/AWvVRRhF6CFqdnRV6UgHcyWL6f8BNpvpUuXAm5VgXUnsp43r6Inw7iERUuDk1lIb86HjF/qvRoYKjgRWS3TtXCEOmauirbrrqoKHlY/F4WrFWZOfB0uNhyOWSgzvmcZSXSP9sGrU7bjM3DxWrIEgBZ8/wDYJPsydEjrH+fGiVWKQJ3H34e0O72IHK3i5x2CNgcfpONiG0IV4yhm1cY0oIChm6RlcGY0NRuBh6y4NsYuguLExwGEq/PKSM9egbCciZLNSw42PhOO1fqtxAST2XJuuKK65PpLoiUsDtVNgDVL4TjIzSvQlDo7pGGrAmDyfKNFG8lpQjQLPtADYs4YaL1xTXg8viOTjV0zNS0eshq9o9K7ihgUSZCFw6jp1cYP6udtuHff0pmaIoVn95PSz0Joh/Ud5NK/EzQ5fGU4+xaN4bPriNBmE1N9hQAI1uFh8KUj5S/DSifGFwySTlmcIhEyo3jZfmlA4yHgJSvlLcJKK800OwCwVfVihUK6aSpp1G+DDLVip3fazb9Vnd1eV1o56o13q+3tbBOs+oZRH9ySbPE5sX6TTh5vnvIwRoFoaqd5f0CIbjuykDpOAuRBFHE7iV/6L0YQBxdVExRUhL7wLxEwDdDwvb5JFRQMs+0hbH8CQvfoyePjPHrmSJDkzzeLMACG8uIky6urWy2OzRe3TDTvCkh3N+0XRfUNdkARs80V6R1bQFN7EZstOeWNSMXZYDg5U2ybQ4qmEJW3/GbvX9t/k2+dws5XyAWLvmTpnSt2gSFCfjEtR9qU6bI36rQEonomyW5ProLTM/UYDuVamnhUkliYcsBgzsehqZ8n69t06ja25hGGXyJS/mVxtBCmlibDN2e6fgncVIivpEZ8L0r+hOt1OGmthB+nDxWXxkZbJpptkcotIJX0YwQ5lZYi+DSlNnMBoOOenPxcdM0mIdsQblHXAgrHb5rIQehiWSDDzVVCZw3sQBr270a+gcMqaBMba/nMFJgg/YfKG1sp44SNfwboxfDcnsKT+2oUM/dqdFYU3jrD3aSdqqkIzu3HpKwu7pEpbaO/jau5IYbLFaTC0hyAL9CzUM1DyHFhzBHyOtqRg72CUKZNoEKMx3K0+s27r2sPJOS/XeusPUI89sjjERA7+Zn/h1ioK2uOgU+oJlpWcK4YlEeSBW4l/hu2YoJYJYx/Vy+ykn+aIBhv1BpV8McIg5BMnSw8PNSWgVES6jDfsUgKl0Imu1pAAtXYSMrlcu27wBalJcvnCqYtV6Ysa4dEFuEN1TdYHA0cM/lzoX0wO4+oiI1kPNEroiWiFioH0Ln4Xh1CvkHaTOtYQVaIRpMdOQyuo1JRS13Qwc3wuynNl/KlvwZdoa9MpF0gmgkFz2OBb3i66W1o/Aq2hiGWSTKp5D8wQX2mG4KYHROLJLMFfM4XLdBKjEgHatnfKVuiV2tm/YDn+q0xr0IQyy8JEnGXMH4k4oCQgzKl5MzlweRyq8Rbe6GnT2Do70BcplCbvHam4VXZ/HKgRJCyrzWxH4dpy6RrDQLF640bLPjrbGQuwZneKoKjIs2MMhYxQbYafJHUlyUk7rTNqOMgZCH7D0qWwayisyU3TLneApneTrdhBrR/c1ktU3CQLyBXRdKUVTO4E2AjIPLLog1Gh8lpKA5j2rDMljng0QD60xrS1R9KeYod6M0monCEtG2MHH+AJWfXYFB/c+GwPF6mpd9hRHDuUAZMVIAQSe4nBjLuXZaTPfUBkwSM4dpaRX4NIUhXAvJ/pgGM4NBjbLF+B5D6GuepET8wAi1AegYLJigNtve2gTVkBAfM6jN5nwy7NVBlHXV9YxubEU7qDZIkxMixSZV7Ta0SAbGKo7U6FEatwcAfLLlCu0VZaDTbRetP0kvMTTWQ8kSiYw/K8ECoKM2z21zS6V+sENH9ojYJqJXNWBcZHgNKIniHOUrfbnaHr1eI7Tm/potaNFZKhLRpl2nZI5bToHHT+Khukbs5Q+0gZE/KOimOh8vuXDDXh7PEhjneV5wgDo/0GTXYO4F7umLjTCM7Ynk8071G/ujOrD7uEJGD1rzZcMafcvTUmcm4pxS4wSSwEHhbpBiBl76etIWzWaEAS/YmzUxtK80Ry9Hsf55RrH089DpIPRARnYUEAKKkKdGuNdifp5WwxGncXfgv1PbAOE4FPnrMQCu4SXMJ8k+chIF811ydQxE9NcoLvHJOFk2yPOUBNQ+OwmwrAIxr1cRoUb1w22vcsLq1YrdDt+rpBsjlJr6MGPJ26hRX0K2rTWIwK++qccteEGbCaZmdoZOYA7PmAASJg2Qt1b68Ffm2FVjg9/TDXZztS7716Y/oCOWigBYGcItehYGva/SyliASMCwAynVGFE12BIDksJkS/rpsZf01lPtuMrV+Qz6C0s8fM27ezSxYF1kGytxEEr07DmO1N7E2Uvd+5yfXkxFKX5qu7vzv4sJ9lNunRauyOzj79vIrCf/jSlUgV2aTpQ2rg1JOoqjiCq28MkWNCLJ3Sx0JndPWXAP0g7XeRJtvVvL7GvlkXlmddQDrZVeMMd/twTvbnyb1wucO4tIOYXAfpeLXPhwePNqlsb4HOOtdZsFwgG7qeUUor3CYg/FbWn1T/sEl9oZBZHua5G9ZwKr8Z2ivhr2oSbtpYnPuEOgTmFcsl19QXLR71E4Drt2m9rRC5qZyUoCq6nEg2dEqiHYUimkzuTB6wuX1oWahoP5jrENPx6y0ug0ITUtJCk8Rk7df32A24QtafWMuUcWmUoRX2ZW8Xl65AUKeBrD8cGQ9CXiEpLnlZRlVwSeJCJbvVaWIYcAks1MZBXF4pfFVZgZZzsgP4OtGexJWxSNJtUs6+471hS1ou90iu1jgQ80tCjRRkh1782FVacae6dBOTy9JyIZ0AhlFzx4sHZsRZnbby8Vea12G/uM5IJS8nHUhDbPMJ3yEWh2YuOykNf9RaH3cfN79dHxkOM+I09o+SOVAVxnuVCO1/q6vV/fseEJbx4/XVUoWk3y4U24Wyeh4LxT9t8m0YzwiO6s7uo9L6bTyUMY3YOPZ2GYmU07LTOglXGxHaslHVDigEDkcmUsqPK5Irgo/0ZuNqqIkSXEwgKJbLno9tOX4SEmym/PD7x/gbwmz/89nLbdlYX1SA7PZnxhkNsEn3CrHcDSao1MioZ3v0t4e0IdIFAZADb+ds5Wad4CcejY4mZK9deUv7Pd9ufgPWkuU+YXkciJhPkCnbVeQmdzzIjRz/0kA6FyrAAmm4r+95mTdx967OfcpZlUrWAsqjAQnwhk+VgCK1dai9vcU5OVgPDt5aJRrmf0HATOp84brbQT5mQUwa5iJz5jmgXcDPLyP7CWAvX8vPrlrIdMUNpY/aas/BHvOlBNNit5rMEqUyNCkTjaAF3/nXFXx2h5h/d4btsCtMcpZEYGa+3WVxG0NXJoZxBjpa3v+r6DQy/oudLFkdZPws0M4Xa85jMJS1MrLohFJgJkSzJlCtRU6mlCLlbVCpHya4eLDFs5M14f+JNOTKNDC2MU58yB8gbKhcXHkcSVsOPCFTe3sBe2Y8dH8CPph+V1LulcoCJ+uF+qMjEGisRsNG4fOMjWHr/PkVHPhGPlB2533CE9aESY+GCPBlsIQPB9au6DfnC6cOweo/uEoZ/aBOFVWNBeu7v9zC7b1XgMRTBbWRyyv5AP1UwnofIQGydsKRkyWd0foTW91pRwdb4AWPvWeBpx6gsFhHldhif6BlrpROHYTEVjrorkbOp/XGuTipiY+CB8qLffjusdDuQvE3KzWXO+4QCxqyycHviQM4eLIKevoOBIHMgYtnLDlIkbDE7I6QBDNOkkxcMsfl1FmD+nMAPg3dbvW3vN8ugDxAAyQKAFPeMHU/0hwM/Wapv8SD8OGqwCOFXA6s4NRa06BylafBaUJM9/7+PuEIZ/EZqbx/thgaCqYzCNgPRezGaCrhAQxzGWHuPovH3QVUKlbIDVdBDT/2JBCq8n916GjFlc7E8GfDFZquQCjZ6yaAFOYgluiYFmsvLOs0Uqg0BVvxPihm2gE597yVfZTqpgw66eXJztQ74ZIqOM1lcyIXuwAxXHabo6LZ8Try7AiYKg2jrAnZxjWl39vxQbzt/nyLIoAHaXeUN61OfpFh4T51/znRtYkwTUzddgFjFVElKJY/kn4z3WbQNDY5P/l5iWmhTTj9+/mp79bYmcp9qHdcj89eSFZqUR2A6WXBXCbRxmcU6bms21lw7ImaDGhkC5cdzRym+yVDZu3kosJ90ZrXeQJb1DEBKmUrQiPp5dGCK6t+2kiV4Si0w+tC8NSAIuNzraVPxsPpR2IfgYfTyWqIkBr3qjAFnz8JpACTpR0jvnxHRrhY50q7RTBASL7FKpo4F1uhpAbCDTbO9bojPRREiCgK9khOxtlZ6p+FxAOAUtwBiyIRMwwZZ3rUUhRben+lTbOgTqFE0MsdRpSXTHhZCCoZpe69bfRL2dAvKCSyuMsiKH4KmQudoCaHNVhk0S6IpDzqJHZA3o6ajreAgq71P+I81yAPwzJtw1zeWDI3b9V5HGCVJjd9Dv1t3R1SLjxijo2yYcIHNq3SGpdA4m3bPSLQ/GbG/vKu1mYNI7Z6JJRItRMbJ3joV91o8q/xsYv7GyAzf7wCKk+6kRK9QfNOewBUizeouH4uFpiKqSJicmpPOi94WIsVBgBMhkKvDvCyRRVLqyb5OGLIvXPMrCb6zjxPMEWt0UbDEPVwE+rs25t45TTS4z8oIYezsGn1AexbCRDbsBKeJv7fN+QXCQvttiG8P1U+dIIGYp7IFyg/8RSIwsd9IJDq5mbFDtLWJniFPighDEGxXNxtoqxi1qkSexdp/zZJsWFXWEUb60VFihWkK61MFa6+jjK0oyi5MR87NY1nNNCsIHzel08pjlBnOtRFVrM8C3SYweL6A6sTQvBxlF7IAoNsoYggGsW+h7A+XwMu7V+Rz5+maDjZc05au2QA/BuTJBZSkD9XVP5Dwy/DrE4T5rg+/OL1MtBjKgygaQPhfbJnwYpyZa5X9TigdEeQb3VuTw2pC1SGHuGf9dI60s/KFGqglOLt9j1Ss8hWDJhKnfJbfExiKV8V1swJFqRG63lxQraHuMkqIcfrHmnKx5/tyLiGoLPGK5ivI/4fAaHMSWDiGVq7hCiLAWCHr5u3lp/GGCyOpsdKK9n039XCXBxwYnpcM9rB6vW5C0erd2k4nhibWpD1/HHue+nwlLk8lIzQ2gCu8H0Zi0ieVrPHVpc4ujqEWBExILtEJYenKqDhIWUuCSgftRFOzDf3ALOW8OnYralo5y+gJYMRJe7NK8dMMb5qaABkr2ZdJXhWVg6nrKyQRgAP2uKXSfeA0S+7la3UipN4Mnlp0p2qrW3BEqXvoBDOE3smGasB+xImwsrC3ej5+EAoVa/xwNWt/1kKVZHoUxcseaczco/tLbkoILZwvWQS+w/hMr1ig0xyLKRRqzbUmCJOpxUGPq3CIf+UvOn5GDG5fZVLWbQeU4gu+zdyjyhiWQHUC17tXz6+GKoLkObLUURoqyHRkk5HbkXqIK5sTiOWoj+xs2vCHOTfPPo4meMq/bLVFZ1MAk/ap2INKFDGBqm0MxeJ4Vk8t3WGaEABrpm4tSPORSPa1T/uhfTe2kOFQqO/6xE4/g4Ki1/SsnwmuljjXny7ywMOf30Ug7KpPhsJBUk1SdOSLe04cThCeTDSSxzl9P9FQYudMjT+ExSeqB5UuTZrbuW33iOnQgsf4QSoCSJyxvdtMVM0I1MHSwR5u+6m9CMlTjZRCvYUCuNLGay4TOaXV6LScHWriB3528jQI1paef8WlAfvRKFugaGtb1NTWQBcWmZ7DBk3kqSTRr1QVuK6WFXI9IjuctawcBJaJPsqxuePxQW0aW8/i/NREJ86/1dTz8A4V4Bd/saFwgYaOW3SHZ+kiwUd3AfLOb7n6TSIFssHxDxboMfreST1gxT0c5Hsnz5kfuSEAgz8PEJoQ1qnN2ayeuhmE0xAnto2TMjap1cfzlLZYAEy+rXq25PADnWbpp3pU3RQ9xo2AU+J2RBOQwmRBLivUWUAQK13T4SqCS1w1TEsF+otOrLUWUPm121qVx7u3tkcKh3Qv06G6MVGJWTSb/pGyCA8hXUL0sBRIhkofh2I8UAPn1LtpFImXnyVZDJmzW62hAwBlc3RXsmVBFCEYHEvay9Q4K+HVn5rH+UplRI24V9aM+xoAZfcYN4sN0uups3ZaglqG9LoczLUV1vrbqI6pXt5DTnhSastzpIAqO47RApPpswAh62nE+BwVa1NQKo3icURStooYfYLVMMU6JEazg5gjEQTIqAfoJIkSYihMmgOK/72egIfjFiREulPP61mCMrygol6e7xYUwU9ebUT0DnDnWQALe+TAghpJooFznRxbZR9rkm/ObX3WDc6ncPCvkscbJc2x2ZsuFPlSUwsOehIuFUuIaJyr8WvXq+TtW6NiqiXZcDq2M6apB/81bRoQlZ5Z8AzkZxY+s3LIraqQGunCmKTVTquUP8GBn6RQylltLectGiYEo3HKPjIB8GlHRHjCIryI9BEFDM9CCEpg+OLvSOcxq61l8eypDIzVLMCnoCKQqFEBa08WB3W1u0YdCe/ci8ZgVfFdVhTCyumUVXxLDv7z6yiyYJBhJ4Rc6j/CcL4jMyfZ4Nr8nYXy9GXTAyDeFGy+sB0GZONTIBS69IrioFkYfts9S/fsZkFpeYGyrqPgJO0bE4Hb5K3NQI2P1EAXhv7ZjodaG3xz9dudXbQ1Z6Dab84JdBdhvkPU/eQq35r910rSXOg37yzD+mje6MZhBE1bay6snKafxBb0fUlDSsQT+pycVP6KsKxxsX85wFJl8QwNwc5lWl5nJJbXoeZqSG2QYNC2D/sqIQuK6dcTzr7a2HdGizAIlJ/jKDlkPDc2+rUjDIiy9wE035HizM9Tpc9oLpxqLLRvGOjL0lSGofcdpUGN8VxSBqbqwmKpyuE5xBDFDDTuJtI76s0eASaZlvMEddIBKuriXg00fzDqfmiedHp3oEI/b80ErxOL1v4ZWrX0X+cylRCwTdsN0kjjaZhWciD0lprAHqIw4k92ftOwt4IlS7JhNKrhBXXCGoZ1VLwR5mbezEPyp5FGrUp0pOKD+x7Fb7JsuMrnof2+8Ofx6kGpg2sVaNWwHLr4gjgoQPkcXLldpkkZFIgtBZcGEwFDKOVoYr3iBSbvsRRxfJADRIfF8OQCTnySbbjETZ1QSeCBWHJFDRMmTxBXbhPqattNDDiU3NKH7jiPXjgfWFwBxmpoBNDEhXzwZg+NLg2Y+bXYgwA61eJn46G6bjEOfmgfQT5iXXXSbbMjTNMXLPkfgJaIUbTyVj5NTTY2Wub3VJAeMf7LhQFY7ovxtGbZUKpsABoTuuQ5ZYvCS+Zx0UnkQ3P52jYydfZVYRiVFlYqIAOzQFTVNkf1r82geJKyI7DwwNuE+3w4zAGIl6ScSz6xGXaburvNAmbVN/TgXhZNEOYD6B9w14oV83g7px/OpaBKICayqL0eLouy5v3W8fB/WMg7wDHO7ZysC6xqfL+zLmm0ujKWlyYBzJcYEgCOLU8yIusi0h5UY7FsKudALvXVXpSVFvwA3tFeSjYVnx49tu0QW3Mc0TgzfQCnCMoMa4vwqHKDgjSWsXZ32/DGWkubL46y5TqPs++sEtAjtrG/afcjhUywBpq8ccfAyccvLXBT9NkAZcT6Q6scameBy3frQ8ebvQAFbERwNBnQhcaCJOdqXMZCzsjmiUEaz257tytHO9DdbQCUGoA1yMwa4gXsk/HXcAWggGqusjUKwPD32YoWYGGSupAy81xsf94CnfwRE4N7jPjaKNONCBDDXWIHxOlNgvhBZMr7Uy0yHefsdctVfIas08oZEgmzwLlSJfTT+x22XXm/EBeW8Rf/3muFRpSjpGiDuTNmGwbq79RZRKqqBko/AmgcgJf0a1mQKTkvvHAfVgveczjsL7yUkIWpmO9a7GUlAbwb5g5hu5TxjDXuEfQHUluI04W5S2OoN/IMZn4uZJzXTiHXwFBzAqO3BYUK3NNjPVxtPPWSpTijmWoWZO0q+lYFeQxqLZkQ6DH2b3zDg/GjQgwi6odvLL45EdRQWZIki8z7Jjm5NSH+vSKQoc19CDYdADToTjegeMSolMfyytJF77qsGtLkKcy+fAoTEO4MhqcIz2dGFAptJGb7kLgDyWvjcU+0o0MNCXxyh73BFYhy3d6FkM1tb3lKbCLv4shpAwEVJX7yGZJBlphOtsXWntaOAetKuC8YjyZsX7s78fyKXilcDEiO/rwo2tSGAp2Ios+ekVk3+ucUXNbeO22NRzU/Eg/UiOUjjqoKm4serZDeHHLpWRlo5uOcJ1DV8KPBEtO1gOdTEH/LjHlP2YmPi8kTOtzyIiZHLyCx60H5h9YlAElSOJxd6u/3bqllHjnwxUAL3vxA6wJldmkX92PN9k3dXzR/zXCtWXRPCDcXSAj/ddAOGoi8sDUvP9CgKtAXCLOa2zv+4ZOWLOCXOvsBYtN8ZgFs4+uDAEfqySDMuqiMsBVMEIb2CxfiH8Uh0GDSgaZJ6gQP2WJRmw4/CGvBtX43CCbGvn++F36D4aB3Fy9wS9VFvhNOx9+7A9S2cRELjuSMl/IuegqUDcJ56rTutvBheo6vLwEDQTHNPUcVROVUbCJS8SdGhf0KFVnRU0DrTlHuecwUTY/hgBskRT+UFb3Z6d33vC2B1Is410G2C3/7E7KADzy+7/esPmcFjoqlYp2KUCz+DHIn3rt8msYyhBnj3ZtbnK8lqyMc/YnXMVF2YJq/ddUNEDmWhs3WAPdE7hujM1PGzGt8Q9mJBnzKulCoiWRCGw4RjXIdeFBS1p4bAWAMMIDloLRfz9UV6ZXSi4qLSBYZtlg28qBDpRczC54hT54NCoGvsjdqRRUpenwbkpwOOaBvf0YE0qVxsTIEvFaCbm0TbApjKMDHD/CXExw+IebQ4LHiB9ShSpPC660L/nFDBwCuBByugQ1QqO+JfysdFeJeMjjuPvj/Fq8bVsSICo6uGQXdN/p3Olle2RaS3NbKVFpTCV4SdJm8iRIbfZIbT0uezRL+ySCvPXjQL/BXx6WRqNtMc/C9pfjpMzgWdQaD4HfG4L53i2OFxjLv0Cg4W0NlqD4/LD3ZvyayvLrxYhkPccurIROOQZ7mTNWBOg5LgHiOWepDmHJ52w7j93/abyb8YPRbrbi6CJY5gUtsG3TBllGZJy2JfsMPg+IpEY9afMQREhk3+yIs+od/u1cE9u5CdA6wNaRs2FqbIawGW01g0tOX0mt6O/mAMajUpaeUKgMbMo9cokiucCyeone8NK7UkVpuHxirz7q9hoBH31BoJztIX9Kwo2gVTmvd/LHxyWbbuV2aMPdQhGFFg6azIJ3vlswlxxAsp5sotW172iougYs2R1t8tB3/xrcDr0d3mSQWiDlO438lTXjBSw8C6nWf7iYt1gAh75O59N4BSCNULPyuypaj3LJCsbQ9aVRkYroJ5pZxmPV4Bp+sLShOyakv5WaXFMciVyyDySrcpuNbpkbNpXmpOpIkw79kEAMy8AP+4IIF1brxGyuKKv1fIOYT8YeasyzXv7ssk6tS1Pbc+MfXyLP7qiVctJsToOfpFNz0j+B4u0AOgRLsoT2E8K7w7TILVLQ0v/pIL21STI/+kC249tJaCjRmaf3moQOCRpS8L5MppudE4o+mtjfcYw+uWYnMhWUdHAZFFDiJDN2u+edAfnYFb+exzktCtOnNJrxpzF7vrRtV+XaJj4Aivfx+1y5R5I29m41afmpZ2L3wfiR+kNUo8UX+PU2yUJAN9PKfO0r9m57JPzECzsOml98Rky40CikpxETZaZBi3etVhyGVtB7S/FtPynbfvKGXwywc4ib/aRb61HJ23tM7ya+X5eokQ9VyV2hg5OgtC3xQL8ab9Nom+TOHy2AnoK5S5SxgUSK5RO3/lMcFnkNNpoPhlEMcS2CVPoNI5h92EDC5SGpEBENGmf4GAwQU6NZ1EKMAgE10PKROyd6AIq4WNPqP+awAhGg1wEirkT8eTm3gWIjj6jkchtiNsWZL6IklFMMxvB3bcIx17n4ynK1/3pT5xeTaAhYlg0FHlhpJGChRiC5a1XYhrVdZ0J63Gh5VbgMumKRDIM4ETCcJowH8XNTPe7Q24MS7FLIkMAzmjCWgLTR8OYcwLsk33jSKBLPR/8XmM38dzZs6uOZpyqTYvOKmag7D7xZiRThJco6rL4UDwTnMfYttDgVDsV6uIVQC3N+Ev/lSzvoF+Zs5xO4lQHenjidUaw2VGMuwJduco8LDvGIaAww0U0FzWMj3roYwyTs9EMhwu98pJBLNemggDgdbIPN/HKxxA/qjnReKQfTviCq67R0iaEhECVT8tJDFN5ftbaQoCKwteEDanZW211GTYBbnW1whFDyFFQvbd1iUtdvCrKERnY4ADlIbmM6ZQTYtF18puTft4uESs9w9fz1gH5OAcp9P3tOmr/8wq6ftu8yfPxDjySHcKUE2IY9FJlxWxu2JRSXX9CzxzoZAOLmoiLyn5GulCITo7zyvSzdVKfvP9HpDrntSA+XSBPIA5CjbZHKLrL1fkQafR/OGCn/TxpHEkA9aeYqc+Cmu6rwOxYfFnAEW4cwZhhACE4Nuyen/5kWdIayei5o/it6U5ap8VNtZCvZRpNiELrvDxoMniGSTw2FMwJz3YxQVyveQWCz/DNKQDAORe6ugjLkq/i74LHwIY6aIaDpChwxVGn1zamGA5W0LY8eg0KTf0q8mc410JlwCBo2hb8UHPQwZAg4jXQTsq8zzlynDxeZ+onP+O+OpfdUUWa9Dh0dXPLmFeoPdpjQdGPmm7nYUFu08lj8HoHBW5cXAmmj98k2t6YQwmGRoArHTYArGKwuWdMx40wRHixmR9OZ0t4PCsgXQrOpgUjJKzNT54ynZa3U+a+YAO7B/OYi780I5kFMNK7hJie7zLFkG/4rRds7NcFz6Ys9xZbmh4V+BtRxV6zomgt3xcS4VJBUswOGmZQkg6idu4wi2hVIL8SaYEbzkL0R9B5FYlukhkfm2wgdg76cpomrqhSnFqAyFPM9yLI4HMNfu2M8nmkDd0APj2/+iPlib2cE0SXMGfImYb1nDg9EXWf+/cEVC63gO1NCw0rFmImP0Mz4iPoWN9DhMDv5CVQ1GBSPNIqNOoApcOTDWGkIlo9d4BmtrYSpJ2fdeqdBshO6dS6HIeYbzm14yVHAZtedg7D0TOtbolkfaITfeA/piESavOcudSQ+kHhApJqG8GtqZjIdk0peLijKpU2Jd8sd56RVG76lkV0MFmSPyc5UsCeCoy+io5AgPsbmf38o4oycglEPISvRqeZONTdfvbnQjM5sntxBQM0AAOeEheCtuhkMG4sIJevqe63UEkYWPNW1ZCVs2LTfGY2QJEyAjAvaKHRb7RWqnAxEiFJUBywlXYyePhSAuy/i6EXgo4FXKVyNoSOKASM1LEgvhA1TSd5lv8KvxHPOLGxHr0GpM/NRhURtB8KmlqWHc3GzD7X1sm73JfwrtUHwvC/W1gS+GDCk2ANt6gvasVhzwKbGv9P/Vif3SDjjY5+Q2YfnXRTTWApKj6qqFm5a/fozXdrBlNcY3xWOoTviAf827ZnKykXYQtHrZ9gjqZNKfTMefUHZoFXHko7UaIw2Tm9GUzYdzr415gcjfldcG3axewS/+PhPZQHXTakOfsa9PIIHpzM1Bm0sLQI6jwHvBFnTMv1HuPau/iE4yY8LI4ej97oPkpFYci3j6Lv9x4Pby6ovyMtP7Qp1gh+ko76iyx2orVEU97oRLBqUBq98ez+RIyT3aWw/FClsPBucgDeovRpHRJdu8QfRqcdan9hJ26WTwEVXiPw3CeREPUDTI2VRFaAMvAtlVict7OgaG0DGQX9IyM9ooNFnYYO0NIQz9jQs1rmrEmEXgn8IPnmJg+95v9xj4VqK3Ad7KcYCRtqTtItmcILl29I4AAXA4OS/+k4qAMC+SeQrH2pjnU4cyDeQ6gVLqxMWrRZqBv01SkBLMsrHfodm5TN604qzg43zGZTb7789t49h9DVnXJvoYmcbrIQI8Q7dIUxMdoNNYrQ6/8o0DM6b7RTKQTVJcdBriinX42wKouLhU4fd8jMkNhOYlR1NdonNEmgGTBxkW93o/1MhTzcd1XMfBRYb9AIFn0jaFWZB2YOu8U6i4HeDD/R75Vrh4RYo7NApAB3osqNhx1C7JQv02wOzyig2Ogg3dfJ8sLhDTroEqxUecRxSUEr0D0bna1PpM6JpPuFpRUUYrWQ41MAnmu3dSFMxrB1/N3IdOXYB3JzNZj5qbNGe0SRDlAlMEGpOJO8327uvrEdzlkXCoF6qFALkxC54hZ2HiI22cyD2jA8PQ9ZL08exJxNIGdHh0U5Q3Q7msPmKusKzee/T+zhxOCOugG0cPegwtv5mjY9oSllYKVuIK/WZfctCKeElwhdUgIEaSBZ5LlgPYKAqcYJUFwYi1Y6emXPTOjLGFUoPpwMjW8i5zR8ZyeMTB6LF5bTEcJXR7LhiI8UU+PnJ0/0uXNK1763cclpEIF6riy8EeGMlZqVSR/0N2uXC5cQZJVp4LpFWwCbQ939Dn/pkzOnme6iMhSq7dLraRaZqI8S0tCGnDYRMPbOHppT3qG/oKAMRfaQh5EkztfJOyIqpwz3pFFkgXC5Z+Eb4118lR8MbgXh2mtcAXgiNBasVbpApYL7aNXFKGgs/kkD53a7HG+8QJu4r8syLriYf+dur4/76Y9tit/tJDjIB0IcWooHGqMFLRtF6aPQOdbJx3rx1gjcuRRoYWR6QMTDvFUhbMQaXgFR4JWSnEIImRM3WIc9GzDv7Cc/dqjhLc4yzbKLE2VBuFjfTdO/1M6Xn69ovSpUfJV/qVqAbnqbjdw7H/8Lx61aa1yy8LZhccBeOWwhKRUm7r+EViuU/6++bGQh42hXyRH0jWvmbj/AlukduzjzxWRO1u0nBuX3TBVLtZ7vPmWh9F0ViMi+cqP0s9UTvaFx1kmjBCmh5E5/fQAlU3JeR13KTVNRuAoNqVmu3iCU+SgHqLwK7DIbe65qAah60SIlhmjAxMAA1uEGgqD2PX37CleP4LT81/jJrDebDtCZJjvFH+eGPi0IWyW/epQTlymGiMLeMQX4gf0JSQNiQ+5QcoTxGKAqk2oJUn+nClmWxo2P48A7KJ8kJdsw0jj4+vfVtJf1h0PnmpXIqagRJwg0ihfAVslmqsyMZXrAfWPF2sqThM9mfrvtEvmFEJBQ8hQ3wiPQiioENr0Q3Rvful+YoQVfxiAWQFmeIEtBRnIvd4w0UL/b7y7AC535CtH/La7o2AvuHrTRre1UghrtNB0+X+EeGp0TlONp8AebgfgaYCkELc2zexyDmZp4Czc+A/an8PRWYA16lOFPcKBx42g4GjKD6Ru9RdWFytWXvaeUTakZMGmXhyA2rcswdQ73fO71R2n6kx4sw38o/Gi6MRAwoCh1YCNKEHqhNI8tw4bUztCtptsyHrsV4a9B1N8BnI/fGSPR4oa0r/it8xlL0LqEzzNOBBO2gmolbYi9inBp7S9Sb2VA2vCj7B4HTboHvvdhM4L1ATS7b0TIsj2qc4HShLwAG01tf+oyIfloJcO27jsBHdJjqadq1OMY+NxMK0Go6MpcZKXekpF0DsKgKHOxP4KgT4nLVyKjCAf967x/kSTrI4sWlzagmH2tmo9CnmA7F/CGjk98zP5Vgmihx92Rd/3OiGHkW834ReM/RGYuHt6KCdirDbt7h5IG+XU2gwSi3/6omGgWYHmHG/wP59QfMS5vxFKdxA0v89OYCx9JfI9knaJuAUBIP+YUKQGdIVYYjj+cqx9VXzF2JgYDx/DN6RhnPvu1vKbegMsjH/TQguxE0xW6XrA9pMGrzY/rtBxsPQLKc+DPvq6XZCsatZlTdvODMo3di19ycSJ9kpzKNg2BeHiArx8oIRvf1S4pIaVl3xWeuds5MAcT2s4J6kg1GexlvISm2d5u22FOW+PZcQx0dzUnVXht6Yit7DnG3VR0k7R5JR0V3ApkPBWv26Qc7wzBt1ydR0C5UXmQy1oaIXEigsl0VeYx4nxi/AOis6V/8KyOrEub96CcebawMm3sLYWOu8UCLJNzebR9b4wKi7BSzaQGZFE8FFPLRpcrAe7Adf5nm9UUcdX2TOE/8PxaCrqRmSy8UwtavkSF86nS0Mpq4VP2xJE7SPy+5xOFmKiFnRBLT8pPFCPUh8PJo4DiCoCkQmBKgezS1Y2mhD30tB655ssBr8GpU5A01i/bUJ/B+XXTcqS9H5Yvh6Cyh2xYydtkDvSSL85Txsyp6QgZt/wRh8TO6rYOoDC1xporGhrV8GJjFJ/PPUEy6KHvcDy3t/y33hHRW7RvyKKPrauFyQ0faDKk3qwcUhwmfj1FH43vqjHj+jguM3nD7R9o+e48a0ZTOR93NPeUEOZRDh2r42v6EXLz1QHKM/LrRtk0uWF9l473MTuzfOoVBkbuvMCs5CRvKSLTFQpKnj6IjPTqmjnqeSTe4J0fx0QBTunOYFyeIq7+Fq5TQzLg74QKRKAtVMu3i43KwszB0Y1nX8FlPH1awt0xMBasaORfMvpnAaZFJkrehgcwpKUnu3U8I8x+Z85GjGte5wvhAmASi7F60YBdf9In9ClV71tp71C0drKP6I7pZwnxjZ4SZzyDh9EHfGV4kyQbO1LQh6mEIqVnB6RexSgqqFslppks6Fa6AwiCRTQR5Ih6VCePWcUJw0DTwKS73iUqMDrg1Jc9XAGUoTBFRYg8qLUoWc8at0YOUIwhmHrNBs+9we+Heg43tcmgHEPWFAm/XEABED9rlYywaQaDykAwW++TwUq/Drfiqisfa4+rwI7f0Z0M1NQCVJkB7rv4pmfGvfVvmpLZWz52ZM26yTa+geHjUMow1pFaN0RHb3p6SLQ0AOVRZF+TGs/v9bJJvJCAdqd4qEzHGc5dF8NLgeHaizlAKLP4EF0uPRMTcTy0ukqBvengYqXRbItSXOIWXzuEB+cY4KAD6kfsHPw2cZ56wEs4SptEcXZgGOLk/a4gmTrvV/1ixFioT3EG5nGWJGbijR5Fo3anS6RNLwH0T4Vsi/pbrqhlC5hHV1zupRiP3YobypOfJ1N6qBU9pLuuzZdOVR3Vp3WzDm4v0H88ckx7i1PCW1bdlN6FgxVf7BZeTpJ+3cnssiA235FyE4rsDGAP0o8ogOw0Q3k8/rTD67PX3ACBuP7GFQ/i2ePhkBX/5iCn8Dd05hS0Dn9w4gGyht77fDEQI4g2iWjllSFEDfUx/Agns0Ol5PhdF08+/XQHY1c9Bvwnke+3AluPeoRdX5NS/H0a8b/SIzNzEl05wvavZp5I/SDWdYjZgkEX4+IUGojB+44d0PBDoNRyG6yb3Atokjr0omTfUHMo7Yq5px0Jv9AZ+W3FTCDbl0denPch/XUeALJxswKddmJwsQPyIVeE5iikuVrQcgyGji2Ni9PNhOytDfglWnjHRLPqqPWkTNe7yqUAU5rjJQdIddOimIv1AU/tqDuKiEezHR/G0/5NuRK3EW3GgQNXdgTf5m9GZXmrcZEVhUWHN2FPFYUPTl4VGcwzkiXHHo5C15ebsCu2BjICYj+PxKtsjrwBMXgAjiJfq3izyr13RHEuZlg+i3HoKdGkTPO4lxRJgIeEahDt8Umyqnzp35kRhOqpXjMD2I5e0W49CMkepis0Cal7f+PnaYfxG7DJjQMJyq2wnhg47bZrJ4oo/ReVMfB7Q60VFsEP2M2WZ/A3Zk/9fvD6Xp+QbMQMv1FmFWASVLci/ZYQ9oNrzoSv4gtDNdY4/QWJn1uHMfoue3PnXK1nSiEKYVCSoTzIbd08OJU/HBb3H1FFSgHzgYllf49IDdDo2Qp6sfuOU26Ikir9qMw+9suxUuzaGWSREfIzNdbhtfLxL0Mh/7IUHyB459EfpL9cKl2oSbwQGPt3K8/USHqwcXRzxwSpGpAeC6d8tkAUgYQgmN80NlEPJeIrCUO03TFiz0QVQWiiVHNgOQ5c2KaRUS3bpevXbz6MqmmaLG15j4dlEBMQYSCkvfjTFVbOgQK87C8w726JUI0MywAjRxBHvOa4+Ta0ffYuY2cFGtCcpdFoansk5koisuaVKaJhuFL7HqDljpjD6aEhd8muX5P1LCDwH5nWHWhMDeTEXIoOU7NaFkCADh4XHWFaa+asp7ZTmXQAWRRzgQElg1cjxsDW6S9Oe8HZkbWNkQtt8h2CamcXeFta9nadUo9CKlAEQ4PZMjAjp+UJUAki4g4VzycdDhDxrNr5omdVacaaHur+cDgpYjHLAV90HgSRwpSrwV/eMQNOlQVEHqMXPIFhX1BCxPJCZsPXxPfgCl+0wZ16OQW9AaAQWYwtj2uRW8nA2SAX/UgQDAopyA4DMDhkP7aMbcZdmKLL3rB1vOhJ6NNNTwPrOKiJva0KzC6zNZB6BqTm2hBFINs4q+5OqrSlkRLN5UpUdB39vpnouezp1MombLKqIo9u5AXq2ws7iu4b/KQb5956C/x4BFhMFKDMfeBe38ZFVj5N5gWHEpgz9eoDB+lvI4AM4XvikDrwkp/rqwnne4ATwrKmECvtROKitPQ1E6L42MDdGn3laD1gExILRm3f4lx14yCzD6VIVeXD5Ye3nFAYd5sXy7zDQKpQMnGZWGUvxvxRkRu/O2789bFOiA1vWQYJoGoAd5td85v3XaZFSGCJ9ph7Mk7D0xUCTcJISwW45TBzILWixQxAGyYQs0DlbN1yB710f4tXgBqSCXz8DaLkcvGJtAFJJibjf4866AQEzV+nKC/X+orFDvB3LT8zoTsam/N7YjjFk1iD+Agtcu/oaUy8dyjyck0adS7hHlkthm2gXF3LK07SN2wtQYJyXEAH56sOqj3KxFR6FRTCRo5E5msLQFQMnWimNTy68F2blIn9R0W314crZd7nFL47tty0yn3ol3znY7qifIR7VHVwa+9bCWUwHKU8BrVs/R2qCsjEOdRoVcWeChk/+kpHa169bdGgHeg0RiwWp5jEuN4zwhHF5CBttpyc0I6GDMK6LLg9rAtT8QIz8C8kAwkbeaqghNZ248MgXFhvwlpdnzLEf16RQjF1Ru77KNG5iVSEPsJI6jwJ8daSdWP9Zl97/hE9kOcQDokXxI/wqBz0vNQWDXwePQ/DVVFPCGfcIrimNnEgl3bYX44WpA5eVlvKyKIJRorYRPxQm3v2uzcGEhxMRiD3665AIhmFhu7KesQuuaCk9Li7tgj/wrg2oZhT3dyPMPfIavgqRZXaxmU6usb7gjp3bQpsCHDNMwSD4eWal9ZR9LhDoQPHMsHLRMd4Xf8GC3CZ+znEvsuRhnNYaV1g0+SFjQk/96b0Y2FO4fQWYz9v7qGkpTMsUxzGEi6XiiMkRykYTbzKGWO83rKpOSojXViinn3l1LpqMAjcti8MzMs4qZysquF/vWK9gdSp4FYSLznVnJpyFlK9aDEX6RKKq6YDeNHUZ3iYRYjdzyo2uzqcEqc5K4M0AmX8AWBMBybRc98VKpgGw+ZbG14UFu/Ih3rXfUZpXyRLGjvIfd3ZK9nKK4H1HMMlQrrzK2APqe1qvFrA0JsB6NlWT4YPRAkuWlHQidujcTozdXgKszMou2lvD2yiM8KreqqEsi207FJMgGbEFsQ63JloIpq2sJRGgSnhj70J35nohqMynzfIJWzPG48FhdZCp9Xp5aUiatmS7yYKJvgpVbHiyLIdaAolp8y5uXcybWPtg5Q2cig43maik/ZRhH9f4qQwmlN2pfI6HIy+BNKQVJo+vhDm73APTfGN989PA3YUH9Vs5vo8q37PVsXgzprVtZ/a3tTNkPi+tuQ1aYrtFLZKAqnpCDgdjH6ECVa6uvEM3NElXFUpgiyejweNFXKZvKhzk1EHp/4Tjf3UaHGKu8yPf+1ITBD0rnYqIovnYtYlCsxdmzJURJX1qFrS4aXbQzIgO2/i4TFZ5UpKed03RcNCyCG4KNK0LpOurJ8II5Md8J+heU4j2d8MK+jum6uag8b/1NDnbiXMLDCByLdTGZ4iNQO+Fbp3GL5QQB2n5FK6x4JhjL7fzc9AALWlj0I/9Lj1MWLWH9ADOSdfDmwbk0AVqKNw3zOK6lvNeMMc54Z08rmcZACM6UOYz3REZwzB6z7pE4t64kiqJCF56ruTzfnmTxM4MU3FR9JyjkHEIZEtnCdSR373LcV4cLF8352lZcWT3FY9sARfGkU7+LgVcB0ub1uiLFfssZIolt/ncofEIDdYiU32IIb0iof0KCJ3QKI6TCT/JQe0dpsobmQKRnEu+55ZLCaR5F8togJOhUA/TTcrXOVCAkzHSxy59qe+UVcR06ey2Vkzayl0MpjHS/4p8uzUJ3E/TGw0s489bKwWLJ+AFFkTh9AbkhC87C2muXPzV1D8yNChQ8u0F/bzoo8Nuq+JeNA+xsnE8bEGXQXDr3U++pMjHBVj4fHIu8LBZ6ry8152bXHtd3ahpTAV3euSPokDcob+RUUij8r5rdrtsSBl/ZmiyUOZCMtzVycePe38g3icfR3QTWqNh11+f2YVAw/lJiHdKrIUBFHLAfBb+4h647xx17uUdjd166oBDp7t4z8W3ZDRBRSVbj724AQO4AxVYdORiizKayf0XGjzElp1u/TSPHeF8KRvHlKHDmw4vCRicSxg5RjhFt/dk/5XKXhwp42f/TIQw79hKXuDAGqAn/tydQrxtS42YhpPcUZAZdK5sRRB/nUu8sxM+/H/fopn3rFpwLG0tl7GvUe/as9KCFbPkoxIXtQ4LMwVBkv9TtkoHmpgT+xCWzlZiDGwHSVKmcD/EWBZwhhrBDLCCrVEAfN9witqsZnPcQ/NVa0veH6c+nichzTLlOVHFmKyYRPsdisPkeK9TE5NjYi39LJfAORsR3lzCNFTUILaKFKcsAJw4ipu2vrfjhl4DgbE1Q4g4ICasVCWQbRhZ2noaDW/IN3YZqVa+Vuq23w4vGVU2CHNf6yX/OFhsOvkyuinpbSYbs/9DYXjqi+vV1DKy7G951wxGqWj0FS0O1/Q7LWvyxpfny+raWZK3p9ALQQOLIRwEeVa6TKUNHFOocrLSyWDtq9+EMpoPtLB43r3aV2hdIBzdhd2bHO3+ROgaY+7uRMkqeD6HNyGwSa5r05PMQDY11axI+oqYNw8gUzfura3jK/5SECs+XBJc3MwhbgU+pZegiplZnWxb82UHZ6BuEA+waKV6mf9ZqJ/9fJAPoTwcjMpihF7z68Q2vbNSKbFWWz3kkdoB41vLClNN26ixHawM7sLhTIp0HzeFPDOPHHJO2EKVo5RsB075g50jBDUR/b0WswLkB7hLlRMXrXDTJSAl5YdF8uCP+o6nkruR7IHmY4OexSnScMoyGmCZKE3drd/56G4VkDX+JTX5BEpYpuZpEvbI6XBWlLShMihr1tokGvX6E+x3V6O1UGOZFGfdA2YVJogPrMvSh7/mni8agYjGWR4sxbfGgQ7EawtrlX+58fQrk370fQFUCOl+c887ncH8ntjkL8UAbi5H8k/nAp8Akr/i6aqa/IGDve49SCjYbWw0HudXzUtjAhPLgALkn2IxLA9o+UGAsf4duTXy2bxDSqhobxAoz1guFfRDsXKuTsJR5D930izUzWFQMJI6OTh7sn0g3ElNUiP/IHusIO9raCLYNDezcTf2VsM+NZSxdFBBnYzgk30fUFujBGes5db+goeqeMXFjEx8wa1lv8VAXpGT8CIW/ODq29hrKTYlYdPj/2doE7a1FxwlQ4s4wvFDcS8RcgMziOU3we/6Jc9voyrgJDaUCFLOhtXhnb/C8KfSKihvrLcJYcu+ruDZw6JDcJmOV/YJx1HugeUsoDCxdzGZsJnHAmmqUNx8JmdGUOPjHraAnnIFTlJ9CHtAKm4CSEpDIAyHjpHXmDyEmmVvVm2CWD7YOWg64PltfO9Nyf5+un0T6AcdLA0EP7A4EeaPlYPhct9yrB16LnqRdQ+EFMYgSeP2Nu5psGtFJq89TMNXNJSihWjiQNa5G6CK58bgwHumEn26qj4M9TR444u2PlLAnUSnanEk9Y7BVHl28WIjwDFF42S1jMi6FiImgQAJepTK5KTGp8qzdk2bxwEOWm/GkGQABFsH/SvzGQ+CkWxQ0nyxa3Cye62nLsDmBbB3udNICre9EbSpD5CC88xD2GTbI2EPKW+oekVk5+lCX/MMiBRvaG1N8FZWPmQN5cKcL41NlT/ckyNQCwbvz84K8ngIi043yZdd2HSVgEOOG22O0EhSABT7u/PgnA8Beaxzs6zu3PcbNeWsFGjwyWE90QWmgpCGAg8A0Wp6dXcEm/CaSihXW2GyKF9WL78mgae2YLCrgF7luf2Ma/UBz53gtle1Ap21tza0Gy+eGn0TINH4diwgQtxVFlBfHzRWbFjMeW0mjaUAnlh28uzQZUmvNA8Ltqjuj12ayK4SBBdUiBNjbq3xpqgJ1ZQs5Ysy8VHn500TTTI1MnMtZlTVmiPrxcTWWMOL2JF3Wo+3wrDI24jkTDb9XvoCE1uY5bzlORPM38FUBhWgSlU33FAUXBzrS1nllY8Mp77wZAUW0SQcVHFzQIL1Bk6SKFL+ia7yb7sUncrpI73KyCO3d2R2XfkJgThIIzr/tAYJNM2zbWAUyJck760iem7tObRsFZlehWmTYno4t8aLSsDCr4LWH5+1R5PFx1oKOrDgQ7NBLp4SkZqVY42aWjxWn3bRTcH199sXRXKN9NBwc+o9lcCpiCeYhOHGYuy4y6px9OvUDJF5STohm7Kg5IfLMtLIt4L+AgoLxh110nh05LIl1f/RTfC9pyXB+P3lish0ZSo53wPVTGDdKBj2AEk1v2k9URWMKQZB3S28GZb4OgQQhjvhQGMwkLUai0Ge5vZ1TB74+2gqq5S4NHkZKjsZWpjupW6vmtqI4/MgMpajxrm85BrO2JIHuJ6a7nzkVvJXLzH3KxZgpL0unW6y7W1QMstNRvV8TLWZDP1LQ5RhObDmNwMCsbdCmLr9FShZL9AD+nowPLc8NT3Ay/lUnskGhjFVmYrcCIl42KXciOfRYIzGK08CfY6j/ka41+mZ2beguBuk7MQgSxlgEgNFhb0LlscooeOuGFBrw8fX+aey8V3xRGgfDc5nosxo6S56hNwAoIDyl2i/4+vLMOpSnbE8H+tVRjpez9W9eHjdBdfnMufZ1blf4g9ble8LjWk+YyqgdfqHbicVPJuZBWsQrQARR3mD5aCRYoGHc4mpRGqLEXD9eV5q+jKVNFYIRNw82aXRVIIO0d/Z8ACw5o1sTa3Ee429hqCA2/x3aM7HIqU5Wd7bB5vaEqss9Qk0nvUHZzrgMZmxU4KblSPcNUQfVywGPoBAdcnB91ZWimxZ3gRQ/EYf1hOjPxQkXlpbZS9QxfMtjJ6SNSMYj6DYyKgBn3G/oB78qvHgjnAYAzy2P3GhkGrY+mXBurTKmwaYhJtUc4FcKzDvjjzNU2H5NBF3FqOEqwZoIP0kEc81YGUtBDrIcAkanBSvpXdRhH/pJ3VAi2jBbbwMpAttKajSV1HR5LAMs7UBJ/U6fzO7pyvzGMo3NLOHj18SHJ0x2U9DdV65FqF5dJtWeJU+FdRBmWICNQ1sWAeXQcmo63pVRExbw5jDVfPeYPxjMBWcpEbaog4Sri4Q5F6dW/306TNw6RVlwfu6nuBn0guIe1CYRaoaT13Id/X2DBUU19mN2iTTYxtWwNv1UqxPgFD068y8K6SARO2m7sqPBySfZdAia3hSX5DVrE0Da0Ike7RsVlhmsmO/3YqfYp2ck46KJca2iPcyQrAUrY+X4WNhFdWn9Us3pqGqTUVXHzNy7Py2qWZjCjugIxysavxrYNSL0TnnlXFjojozGi/eX4/9YsqGe9X/2eWNP5jy/DGjYzQlXcYWhktHplBWPmEEPY9Fxq0znztzwvPmMjHvNnQizUiToGP5RZRLKhDF2pa8yoobJpwLgQ9IaYjBhWPIfQJQObL4tPTjhl2Isha9j7zUtd5g7nDrUi2gEMFvbPP7z4mxszxstCAn8mhtNSUY7zlAGANpAJj3gQ+aAJeU0VuEZmL12OVxaPrUxYpCfMr6gC7QNfOTUxD7NV82EPI74X/4YKsI7Z2M1DMbiFG7DgI2EIALiBwXEhahkc/Gsko2sxeu0BfXB/k7u5Ektd9TDPIauUaS+DlESRH/J4lfKblMlm1gpSiFW9gZrLNY9pyJYCBiydacPVQgLJn5BzgzVVaK0ewu5taZTAFugW1eob7BncvY4zj0tMCRkB5x/c9tNqKEFtszDhfOBdBnAJh7TYjQGj+nRsxZ9PjwKM33oYWAmpl2gqXMxe7abuQzjT38YpkJZXIBuZcS1n+RYnZpsEgNa6QNGts6S4bVsgIgR50Pa2Uz7lTcXbJ9nPFQott4kQQmCmYH/NWNEMnqDl61IaSbtC7bZpjrv+r1ZMc25zgl38CW2C3PMCq33xhdrRnMRWVs8tJfOBqOGXd+Ie4QhwIJPj8/PsEr7UAK0bHdVZYWVmhwIIj6n6e3tPWut47I59NJgl/bRfrSP8fLyzb+iW+W3BdYB1ASdp6DuBzTRPJRoPlWe4XywiJeoIgpNYMUDMTDGF0W6CZCcY8wpqOAd0a1d78aFi/ioIM1YGM9WQKUWWJ0Wl+qJuryD0/HTPLcaIT/M3MzEyWS7mXYM6xICPg+uFGu2BEiZu3uNocXMRppEodlHcgwaAupIUUJDIOLVdMWCCjbvXR191dH3ffp8G5a45AA3K/CT2EhM1ZHS7kK+QJ5Xa3uPZNyHBCWQBZxZo0ulBSsLNbKybSmlTCklGfsD9ANJBO9zbY20ywGtuTq3lEY7SjsKRfgaDwR8kdMbo4wfb5EQ+5W0G68O9GnXXS8uK1moQz+IvPz3AWtCwAi6Sy/DriYUR4k2dt6gc2YPCqUwow4m/nCDRxIcQOoDnIBKK3YHBpxwpkADCkIt+cytrZl9minXbpAXX9MlfpIbRLL4iOCdLThtfFyWlvyIOmSbIygSQyMY4qaAgqGH7f1FqSiOIiym7ABCNX3+dUl772lcZtP8FcK0XnoNX29fhI3VAuvTwumDUAAl8PbHTh/1+U+b3e+UPq0Iwjnn9BKbs9JIooj5du4tU+Kr/TV/0Gk98K2ksQap5UsH6aOH5vNWWNc3NOcC9XLjvPl1wp2eO45koVUCmDVAnFA1UQBCwQUsArgd//vyNNw54I6bJZrsoMIWHxA0GGLlJ84bL9zg3bncxzfnQi0fm8MXp7FekfToRoVMs0+QsVz7OmQ8N1YGLoF6GEVdwTjfnC/Wf5fz/v/0oHfor4CPhx16iP5cHoK/N4axE/k8+gsNlU116EVUMrWAh3iYl97YP2uyO9zv0WOU8U3fvi0Hkcft3O1anvm/xs5roGKQ6fMXCU77Ww9hxIU+4xgMBLbvyZy1fvF8Pdd9iPn/w3z3EtzfArf3vQ3+xL/wh/C1pROq8zMW9yO4iDneKL/Ep72KnhNZcjueNW9SJZVnle/NTb2ppM3dzP3FIdOm1bhExvPwbQwmw9ScClIqpR6l13u9YLCYFPpP6UP6S69LaW/l5cm+a+giFgAqujne/79/ebq+q+cO270XR/4XrGlPWMxrxyz9nxdWg/P12VeE3F10Ucld19Vc0gVpln36KFgq+lxzSibC4buOjIRS3iilpCKv591l7120+bO73py0xTzEgkLWO3Nv947RvMZ4f85457w1xoXGrkfjqUOx67pDl91V6e1oHezKGP/dX7fj14RdSl+3u3NSh/V90ax0cfFLpfTPdbF89uc0lwt615s1V2VP8hBCjEp7UUgmtpkPz55J5Vklp8p3+Clq0+cQAMktPlqg66exMpkMSDjcGWK6I3iSdFwFKikpHxkRlJMTGfSICmYZUUZGb24yZiduaoLREB5vg6Am6/nMCPDb12t2hrZqKkRQ6K1JB0ryARDfngtFhvVEBFNeWCCgmEYT13ey3PxOs3LglFUVrk1pvlBq8JFad46xQaigoPpfWJvN+rADfLlDVtKUyHJhPQ8Enu/FsDxNYHbazGXif4xJ/DGSiR8/wg4e6SvTpkl53wyVJu8tl6qg35azUfyP7x+ReMn/JUprXtZ8FxXeZy1sNWuspyKI8uSgFd8g1BR2Cw+d2cJ4jGsmaiGWD5JlNqIf/U+y3z/RvZ+V6pkNY9Qn0NbCfHLK/hs4o1/7iWs0qTX25p8s4WS01VY3JCSM2uBivCUB2QyZ20kwfZ3UR26gFAxFl2kyYhxB9ZFT+xEddUzlzwJZB9Ys9qQj3DE10tRIMjKd6nszjDp/SgoLYhp3kZPcsB1pgjokJASFb3wLujxaFj5AX96+1cnCupKEcBV/EWuG3O2wJliG2r8SIgdcpdb3FJA1Q2aghxdUeDmoEhEdafq2vKHWPZnzIrafWggKXxCgzVLoA3SY+fNZ6xOCLzP/7bfSbbkQWUcRygBCT4X+ZhwOMbrP8PPzZHH4cRK0WPru3//MRTJ4ngelhLDZuvnattDumQdDrNIKYXcP/Y2x9u3BSNXQUIJMEQ8LYr3h3H/OJ2BppsnE22iHHbIzHng15rYMh1tBxnHadsZGPAxVOkl542RriMMDKTO+lNKLn/Pd8/6MGSI7YZmvTOa98GZWk332hqCgHin4T6/29xxU8PFxFqGHtzYbZKH27J/+FS8rjSw3Ytdyhk0HwqToHMSpIbef+ao3sY0er8eHgYt1OG3REguBzEyTyePRrdE/TqoxMxoEcMMntT6UnXNIjv9XvrzM/HwlR65NNFV+jHE+jRZSKUX3dVjbGQIyKN/2ruPtPHL8+Je/Nt19yr+yCutiGqTIv52vIAqN94FUL2327GScqTAmqpNfd4cxxnj9b3y/c0r3S+mVPOWFU04q/S/9f+eOuZ848ojPMd7MQaVKsToeIw/njTkEVOZuLCFHnJiLx+GpPrFXETsQlWDf//ZuAaJBSNW3sfc2tP5363P/NHM+n0vWG2Dq0ZdHBDdszP9Pla5GLlzi3rXYlvWAnCykXxBRigKpZu/+F/LQoAQ9EJDXxn89/0Fxb6OH58d7TpqXg7PRHqliLjJNSbnXXr5PNR+RGotjLtI8KKlviqrq6m0dcy/uKi1iUyI1lxug0pAzQ8kDNSuBOFBEgUzqFDAKnzgAkJnWZiwU+CRGAawyQAw+uXDmPc3YTc71xxSEA4NKA5yiq/Q2hI904Ss/Pjm2heB7BjrlXkJTIiB+OYrQx5nR2zPpUShMaXrMKR2lz24e1i1lZ6NOrW8KWq0VXa18TDhquq67cZr////oQdq5XPKGZE1e6fI7Y+6Xe98wcvQYO3d3d/dup7VYO9d873fCLwFz/AWHFdorm10fhy7637eh2GT9F5V9xev2en/tR6iFO1iseoxWy7KFW0k2bamxiLSvrk5J1/FXgMEH1v2WmHvWzGmihXTWaGz8+PBnPQbfRobgHTciufENC7sHWdFhyxShLEA8mMoX9pk7dhhxAOGFtCOKapHrwveqS0zXxYi9rus82jfNZWmzn+2aATLcim63G9+gxCCJEWP1ATOOkcwwVQVjLJaWdeDLiitSbzn5e5MN4yis0UBWE5++pxirIpXMySzMRCcb0cxkT80gMPEVTLKywrBymGANoMhWU66lsFzx+dlQf3p67DebeSAt1FnssQU99LwsSdRqs9ExRxAQCzHVFlYsJ0713J8fb67SF8QszuISr+JV3IJsPqZukB9bR0uWRaIiTA8jjAhLPuLRuKX6+AB9kv2s3IKHWpnc8KZv4wrLRPVYj/V1HurfKTZ/jP/GnTqbZVHnGSYtZpqmlkh1OkMJa6WlWgZn9EXuWz8+VXRBH7ySmkhnF02+RAy1TjdklKHmjdzXR0bSDF6i1o7vEoBYrvr08EiZSj4VWqjExITjV1KH1DWxF5fHUjqTNZXhJjeaknKoJ5msie18IoT+ZHYEINoyfzomutwoMxe1kxrpjDbqPuopxz3j08AglHJJt9wtCUpME8TgmZmYjRkIhIga63l6ZpmrqUlG2sFi3kNCIiWUdPr58bGz9VFfP+ZsQsy+oYmCwnHu9qlhAuO30FKUhifGyKREwWA6+HZ5oBVPMJW7p04jsujggPSmmkkpbUqZkCrLWCCIbIOlRyC5GEUfecj5NfjAw6FoI3tYyfyQPlTguIrJO9xCDqys/h8KGyFVhUe/PxbcmcxHFC8b8ZGXOhTLm1k6Nc5xVerFDDYbtFNI/GYXMFyA27nzZr3DDFoF+XhQs8rYLC5csfJBnVKlH/bH5/JMqaqDDhF4qozggY3SH1QlNVXPUceTFp0jhmI4czzunZBXSM3QTAMQzKAUpALysc2iEVClXwzdH9pszpc/5+TuOWs/7t7efNQYiW2KOuIbET1oycJHTHa2LEkMoNi+KkJQqPSgAy5nZUecxP7A0dRareWGUZ0kn+yw55QT5kaQ+YKllI1aUavOlt+qU3TDHcWkiJS7c7KiEi9Rbo9RUjkn9WRf53LV6nmvFyxmrbVWAA/DEo00cN5A1KYt2JN0hDS2iLZkYdD+7w3b4Qcqhc59k6Vb1A7L4MveeJS5CSkz+kMzMmqc3/yQJ54E3Ei0jSffi/NoTk+KEXPN7qNThp0UhGlSiwOpNah+QYn0PFk98AS05QA15Mgxesrl7Xs5BYTccj6Vda5bPY++YD7Wo1wo8VaihJn80hk3LTtbbRTl/h89CUZ0TX+mI+WAA1I1kKfeH/lVhoTcgb6/YsWFupsWBchWwsNqP/a8rymEDZ/hL4FBGB5xBIbjaWArenPhI6bxF2DYquz4UnhyHmpEvhZpKRXpKOFYh2qm8joboPFGVAnOu8boMWUUaGPiYGyk6NaSIjiViRh3+7I7fNj14VaZVEEExGCryVPflBQHLwZfLrKPve89+8X34L8byO0fq4xSUliXb8PmVe7mMXOjNGORmnky0+n58eGZ8VivL85umVnPgRp7trk0kZVSo0xpgC97ToMa2irH/8gBDYeadHHFX3JjXGLvkuh6Jdcq+Wu7y0NcOgplnfaxvL2+iGIPQuZ/jxafPff3lzz9VGkatosGsPYX8dHvXN3uXeAkUcpavVFOWWnN7bnnOayP5Wvay6t9i/Mlpd8auDToLqUvFtz//84Z43t1jzHGOEQb4kkX9e/63evGWq32jTH+Cz69lNLIXeEHa3lhNMi3x/Paw6h0jDIo/bovfbJ9bVFel62XoatzNaFdTU45IX3a/9KDON8n6Noibeb2C/XS3VXV1l07L9Mou0m9Q9UlW/p3XXuk9A5RGe/X/QPFJ6gHyPbReGL0dzqru5Td7e7FKVJO92/3r/2MlT0pXDuyX6FuEljgG4d/dCrv/5TG+fL/To/usQYd3s79nU4vIxJbY08ClO40ygi7sDfxGvzuDnVzwv9rXbAZ8cs3Rtnyr2yvVSr0Sox8e7ahs714sxs3NunC8Eu7lE+9UvH+79BTiUxl7W4WA2pJh/dzLdgwGSV+fQHcBSIE4KNeDxBrDnQ5YSE3bwCh93aAHr5y1CN60QmXsiXLAAJowzyTZoyZXoEoJdeIriwuLBE/QrMSpufGelskoBTLOYGaOVgB1JtRJCoUk9vjaG5iIb2JxudMqzNOpDLIFXCBUoxTr5YTqSzYQosoIyNIxbk0MSQnSbhkSnizJVcAV8wisIKJ0QO4KiiTpUryrAZoYoKiVMyrmFNlGVW9m3fzjgBCmuE6goJaf2oY9YmBMkRezqNMSm9wOJlFSqLyy//tnBQj/fg0pmWijTMlSCoBRiZx+0KiGzG8IMicjx2oKg0N6IBXQwR9fATt6DAj0YJiTUiUXDxAWDDyiKxja/fZ4A0XcIR5J/qDpnkq0sFYf1AjjELw1mBhb1jEtOCofLEwrTIfqWGPCQAqACQ3lDJKGN/UqLFOvOMqWgVdiXFoD+FHabGaGYcdulPMhpsciXqFDpRV47QA33FS5aTKiVWNjDhxclPD044BZQwoYwBSEQVQ0abksLUjAKJmVJ1ZVMxUAzflTCxBoObsYjIqRijZ/FJONfrmRI+QsqNRH21Chjrf8GK6Easx6IC+zLcbkG0mmlmbR/MHAFKExx+2F8JgQS33jjAXhJwiHu1mWsVhgBPHNV5U48MFEowEM8ntFnMxCVJ9mqs4JkJh+amnN4dEzT9Sxf7wFVsx3cG10ElzEa+nHSoXvr3/6ed9M0CrO15ccYGRoh0tPdfozTPkp/UHdAIOOLkl60wjplhXFCjqmbFkkbxJSbUnqb7JhpVQzy3dpFFpFzbGpibq9M01LOV2ekaFpmqn9Q/VihUokEjhJ+4DxkTcrd7oY+S3vpn138MDEpmG2BD6q6HS5mZuD0z4fwp9LrMRPT2QwWRVRk/5IooRNwmGDBhRSkmDAZc4qFQs3E7aCAACBEkAU2QAHBKLB+TheBrGcZh7ACRjiwoYC4jzgDhJghAHYZBhhhEDDCAIgJSIDA0qAI3tzgC5FqgpC3gGDnJbe7rKlQBRndYLKRLZHzY+rEfOSpDbUx7xjz5lG394/TT8UaXfKZrTSXRw5gSR62uQb0D2hlDvfi/+N0i62zJPMAbXp4gYtKPouk4A3pKWswkYeTmyh2o1yt7Uiv16LXew3njEoEWThy+3ere9vSbF1SHPkMh+R+sYUfLxVST/OfAHoK3g5r1Ii4AnhGHU6AiPm9PT6bKgHcbQc2EA6sy0uScAzsUSzM6m42hPVw/o7RbTF5VHUiCVCIle/6T4a7VuyDIS9hA6WiDC1miTHaFq6dyAMFf3Dq6AuqAnYKvbp9EflA61mVCaBnzXfoPotTU1M9xdNuXRPGoV1RozfYkh8+BmHVVkyn7U+q42abVC8K3MVPFfifJLnXnjXT5lfqah6hHIAemZbAu7RHgLqtUglgvD0UME997mtpD6k7yoUaaspzjr0BH8SQCDfvSY5Ql9Is//FRZjMmhR53HMdgh32BzovBycdsZlzOA0O7KTDB/qWf1i/6zCwNcBzcPM6S6M1K5dQPkzNHX3fqxhDIAB/qQ54AaXy1LNEDLYYbfqN19kEAlPk3LaeJ7xC0/sstHxOpCX/mL9pPNxd4+kVW/GZgYylZMu3y5YQpSQjj9eqisT1Elkk7CAlR9RYgQRJUtiNaGInxixIHi5CE9Wy0wTLdU7IjAKJdowTBvob3sC3OLi1KLZR/q7M3IvnimT43upFiFDy5uN2RbyRyOKsKFWh1KshOTzYz/wN5ZUS+yvL9VPg+wpEiDVeQLfMNNRYcR8RFRruQfuIJx65xwKjXrhDQIyIDNVO+hNWt/YtHTC3dokZxjc+DuUjzShZEF1FDrZG/WbKx9fmFRJ1u3ViZ7Dh8DDH7WSHMdnZVa1FfObOUtYep4GhkGFmroN/DAmshS7CZZp8C4JKjARwazYqSPz6RMSafXjYn8zXRX4qgrteN6uw1amyRKIF0NZi47gecOR1X4xVYLD8SSMNQLyQObkQLlogDF3AexTePZpi620dDGeQwVPpZbqko/bSGfM1ll767O8qMrIOyKSofhXIlsSBLTiKxgfnWy1EL6SXEPCUfNJcuZ/vF1CasPE83oDHiBxXzbToq5YM2jtxfmLwX5YTm/JT+mukouI71tolV/J6F0uLjMmcsQVgyOlxKKdRsHisUGnKCfIvICSFD7KU2jD4oPV4Zu9Ut0GN4FyFSkM4Qip7gusaIQEEf5CFRXuWdA6mGr7LFkabZJbDxzk4gHiDokmth47FsrP4YyktZHwi3URlFFtLYuTp8oSaK63xc/eFMyBYIg4pSsFeoUludZgd4BZ4+dTaDAbTAdH9ycZ7gWLoKNfngyAjZDW5/3h1LnDFcZSJsinePfKJbT9uMcIzQ8Ynip7/aI+b9KqukaEiNJFMpDeCmUkB7LrlHbKTyFSeG1fNtD0PLNWOYsDsHEfY9S+jxuBL9LmUNcYMJmwve/rJw9Q0YOOERbLIUl24yycPb3nba0CDJ7ASZfkTBnrQ4y6Qtd46H6cL38XWrzM4WP19FyUBh3liNyXjbVjHaxmFufTPGyzGp8mqaN63lsk7rF5geXellsC3+2RxMLXq/bbEyAGZFzs0/j1FV8EPB4v0p6nczrVi72wH++YuYxFPJdRSC+kwEU/T5ntnJNkHz6QD/yt3kUmDA4nzWaA1h00OtIWxtT/FruY4mTIOL6wW+QVrJAtkxONS5IFhsyPUpQvVhe2JWgOPuYrQsPbZJRez5Autp5LIDbDaoeJR2/lAAoXmBiTlM39MCBAZIa8DN8FL/RAla0ZAHv/cuzmH7YvBxYhj6aIDzurwerK4Bd1p2pl3W/apkf5ClGq+Mvk1muAizJACnzQRFoVjmXDLLidGHZRuisJO33fpGYo9ybK521f4NfIuTpr9TtNyqdL/ekEMauMn4XYedYrXdg/gVVTAqjsGMXlQLkm/Aso6vGygC0Y496k/6+5nUF5iO1ajjSumu/kPkVFXRNi0X6LIYUxM8lKCk3V4wNCh4dq4xUTNIZDeh6dgIOTGvXUVbyK8PCnwFacjVg/cglvPPS2zYAln/sJTGBcyjqkotf/eKqHtsxkSLPdIUGqT5wQu40+iCH/6k11FcUdCX8kxq46to9Xb0+rM4B7ixTPzMspXVFAF5RGWiSRyq2oEYWjltIeYJ+jfjFX2+plkdvppcUeQ/vUsPOcbsQn0FHXfgYcsOThDj3Rrpk+CqGTWLxOxOrlC42uwttujpHQ/UkIo8p7N/9T7T+rZCrwrBIAihkU+jTN/K0gUjVYCIlz4T2zp9D7uT048vlu1qH/wD8yn0kLDal8R+vgpMEXzKj/TGcg8Z8tWUO6gTI25B1u98eIZ/jtG6Hs5G6Lus1oMPMTYYLpZOOQzx20XfJfkXd9hNl04W/bMYlD9DC2zYqjm7NpsvXO93SXqv9Pj2QVkvFPBUlC7GJIoHzDbDfNl7+SoJlQDrui9hBoloGvWRKrjYT9VZ9dMaHnu/sv7OAJv9IM1gXE6/nUtdBTQrU56fqCavCj0udd3MHN7kXu3TjEzWsGNSqzUEr9B95LhaYuc/w5K+RQUu8BE5ILc0V53OXnTfk6ImPvWL5X9jLy2fQyY84Jkb8Ply0+m0sDNgwpZn6X9D7XC7XgWF/0Hl/pX9V9EX8o85SGEGW20aqe5AVSsMa72kV7p3u9UBYb8d7jsk4B5Q+qJs5U2Tr141MJTwcMoFAnTkNETSSB56hZCWIo3mVU2CnoazCu3uqsSiveLus8u652cONdyGRYrzB2ED52P6kSDN6esha5/XpqiN+9gW6XQdat7SgjkAcmKt2dawxra1RRhecSlGUWlleNOaZEj9f6IeVvqvIl3GdKiSaAYl571/Ip8DRGoE/4t6iDdrLpVBNZFckc7IWIV4EsK1jKFRwjX42lgGkUrRwGEyEII+6sZBdiNSgliY5Os8z/k6al8gaBv/PSX3pIKciCCsymUCgWY5D22Oxt8Nxmu6iDi3SbwbhgqKpY+bn5MlKblABrEaDFRyVwCCx09qQ+qVq5WQVXcfR2OkzVKtX+fu5CrMA7ofUoPjfO5Uql+zHrYWq7Pr2XmyLsJl5ye8KalT4eeuRwpod+NFjKXdxJHT6A9W8d6oI8oEyw5QFi+iPkEDw85lxCbNvu0NqfbNkjRrk1G1VrxS3nDkbJ+MlpiWOm88H8WA6Vj/6mnui/n2nZ86Bcb92aboOQMEx2KMjCm7avL6wCtpkPULvYUmT+ht/gSUD4X94O+j1c+hliRFIkrHlcFjmWK9yQ/yIBiqYsS1ncnSmx1gq3kG6koIpwn5tuD/D/fuVJ4wR5y0RlU3iCKcsmFVjhLvtSbLmVw1VQC0czDEQDSbo2Z2Q3+pUPj6y2NZgvQz9P/acLLDfMzXVNIqjyDVHq0lULknm8PGBHcMIsIKQIGhKrZLrKOBVktLv20X+SzuunGdHC/ypvM2+M9peSUZFjjvDHwyG6UZasmNzQE/xP63dV1i6MtSNhFdih8K0AffnrZCD+3C1qZ5mkaoApoj3QW4VYb2udWQZKk9tY+p0E6qyJPZJhx4ZKmI0U73ww0DTWJu/9oAtBQNnfOPNFURMS0TUNCtp88Nno/28FKxo/NE46y42s9xwjY/Cz3y8Un5SAXzC27rDl5SJllgiSzFk4sn7ILRTHmAW3rkLdqDR2mE4dSJmRAFrKQ1mholhXcTuQODFmVWgHZsVj0PpSEHdH8nsMSYzKAToXnrmn9Nbn63SjrFDRfroIa5YzrwcxlYAkbab6MJcLwYSVF0Yn+L4ZKTiKp3ID9XfDp/atduJez7qK/JYl9sT1TsCCPFH1zomMqEotBeHuEc3Jj8D54DCQWGuAEAienQOOSnz67wcaEM3uGgdXL8ALNpdTpbsRGlmYLVWjcTB+So2GQY0ZvQFb9BPMYfhGAEIAiC+0UhbSdqrKdhCKGjM6skSMFsNNBUJo4XIe9wsNcweAqIx07OuxkHxs1EVNhd/NZICZSy/kjeIyfcyMMr/pNx3e2r9IQho/WbBPSfrazlHnEUzzQ73LLhBBpd9NoUwKJNb508bBqZwzoyjQkOx/aXymXCJjR71zJYFJLufVtbYHZnWwpP7rpEq2rFp+vSKw+NrjqaqstIg+qaky9Y4E0Yt7Z5KHCWlzzsaTuXdG0CJFhS9HsEC6CBQ4M5+Fs5JHAJno6lOl21DE0MCQFN5J2nKUA6DIq8zAAVHIx0BOGJ/gMsYzAOFJ8hgBa2ddEAk4LMPsUMgAfXyXsqXsS2k3Nnmm0r67ywY0u/8WRbTH4SAG4KwYLR87xYAtXXebNaE33yketGFOlsXYzW/LGxuSaJVkp92dWkqEBK1txpbP9imDCnoryHC/XOZJkga3926Kxo0rDM/wvQn2PwH7MF+nt4tXGLsvGome+UsHb7hRkAGZDRAXDL0NNGx5n8Tiq7jqU9ejEoh88zR3fUwRV9x0B/EGU2KjNPsscwmvAPMWpu4WMg0mPxDxYoSV9t57ApFXwGIoFeAK74AnmKpjebz6bmZBqz48tC/DxfxaUBvsblYFGiIvUDyEkR6zXdrhDgSO9GLsIl2/jk1pPqLwQwrLyxzyIK3fuV2avbDJMdPd+jTbm32gYW43SycBaFHO3mLOooMddgyO5s6tVrT0/NuZ9HhJBL5DB0PXbIFMvlJxk8Pr0qkowcGOHpKf4aaoyZ9qMYRh0YeKPIcQ9BX/KeMaRfaiCYHFit74T0Qzqld63nzwYq8skw7DWjE9+W3pDOMgUTmi/iiAJTt1DE1Y5w3X6cJFHbpV9xHE7li15+UYNza56GddI0Jgot8/WD/cgVGEJsfanbMYwDOb3dmg+vj0KNLr9ICx2i4TDfwS9XTwzdi5mltkSPE2G4Fa7TnxCfqAgpFOk4AOIh3yXLuk8bL0lgMDdpkSDcmQiSQfKKymF/dLztKeQvc+1P121fuA4rV+vMtumIuN5WfbRwctpr5CBqAJAQnXUyvbzOdRGHQyRK0inWexrU3zx3lCk2xJOZ7mE555D1VmsYAMvStltso/rDpRi4Y8nNzT75/CmD0perr3Pa0BDcS8vRjr442jDNe/KfRZpip1MGYmPkQHU9/yTr7OBD77zisIzrkgLPBHdW259qiFFguyM/eJ7KYEQh4QPPCvogoopcrruEEfTS7ZIyRPIRMXA1/VmHDnPfgXnVxhcp+d91jpdJo8px/FQtzJu54ZD+AwxJ8ceNC5/SoWMpFE1VfdAv/ODi5grc/YwPQTiM+EenbefUayNMjgsDJOhdlcDcWbOrCH9SmKtN9XJZAsGVSagLh6RpQGFhaCvkazw/83q/9xU8oV2+B9wjbndy8XcxdilTEej4q4Jid0jfiM6F0EX1lqwT9l4gEnx9f9Es2xAdeziAs/MJ15WUTES0uiFpOHutDV2KEdGOVoiY7JmWnA2XNCvGB4rvFREhgJWm84z1NOHXK+SGVg3RA5+6jdyeiHjYbsXWkYdw2wmiKt8MSo1XtyVdPabexQgoouwfcRZ/8hgRUq8SHyt1P6Ys7hc8tZIn/JdkTEmvhUp/UhcemgLLS4dK+kx7RG9ZKqF64GURSvYTHh3IihAga3ODvr/Sz/hexArhhJOOKNcoI9wzSPR1eo6BOY4V7dshvXMeQqG3RxRu2SEZyNJpXmG05ePqC4Vl+6+HTbp7EWOGy1SUMV44hb4SwfTynaL517ETppGCxsn2pZ6nW0+GyWXeCNk/8Y2nXJQkv4Bq3f/FbtuxC/biNSPBiAVg39Gv4mvadfKuDuHJ9tORP8Zwh4JuAK/iKrmoqdFqE4hqxF6PCTgB/t2cmZYizsNlFfZcBc0QAI0BvjZ1reu3rvxZMt5N/FBAAxnTm4UYIkPWuOlLgkWw9KEsssnX7KDJcRkgEPF/V/5GVWENB5N4Oiwbm9NioVdMsbuV5cdlY+Fr5ymdHlWEsh6f14H2wKvctNv5Zo82ibv203YKeJSWIVuEFB+nR4aERQ1e9bu9Jxv6Q6+xxK0TB80c2QJsEV81YFX2kigZmVCudfV8feaScdbGX/XJei9U5UdcDyd8vQhL3wh0ZV5VLR9RldA1K4t5C81FOrz3SdpuXP+xxRIvAtHuNxc+8UI6UY0WDu1x2oJn/3QGhArlYbgdJGVygo3pjUCGY248E8nrO6BFKVu1DEETS9Q55MDRfdP3k4VxZibTdMek52cBaPvCejqKhcNGo6SUqMQacAKRulPX91WlRdS0IW+UQ0rtZDXkgU8RVYWGDhrtiWio1zPa2jcIirmZrtAiIzX5qi+96lxE/M7C2gvmIXRimW28L5BFQLLxCOn6R/78d4QqGXf0n7FUFuBtEK7qT1an6S8LgYwqA9ZfejhhOgIooWiUPLI15B2anVrNjVOMXzp9NjNczF6xZz235/x1jdZrD7ZjhXB8CdlDMucKTrA02MYPo47bXHXI5TT6dEjeWOlSDK67rPdBogqXoUAdiYwz1HT4q9yC/qKIwHR7qnS1WswHIkGilgnNNhO1stLVqzcpeeD6xYGEShOIUvHOz8xqKPSAMwJWbnwPUAmPrlCR1dDBCauUNPStiolJiqRzIY+Uq3We8eNjWU/8bEHZo+p74DoYM60vWzNLLenTCY4fzAQAQX3y69qqbI9WWwwB6xJyIvIxfbJVfdctJvnIF0e91wTTiT2E+Boy1l2Yy9060ICkW/R8asV8cInev/upJSVsxEmpIJ4e1q6OvMXWEsTp1TYGGqfd2Qediirg/eKDdA/3lSWzhVr+k6nYdun7C0aAzc7TrOi3By7exMn29P6+Ashn3edD2EaaUCfo0NM6krme5+D5pQjXbDRfUd6t2wWkWrbJ6uz6mfi9yAzZcAlx6U9WZ1cX0x2i3M/lBoqd2KmGSD1oS/lscBcjqVoTsJ2VTbHamOUfvYWQRkSkJEnipDCxFNyNAA/G4xlBqngxfr+p+0vC8Uwh5JyLnc7rrzXTUGyef0vwE9jyLMWlZM+esQ2L+xNr6iMVX+5VLkJaiy+a09YWKZbICng7NbMTmat2DXSjVKCshO1olz5hUYiBlDUJV614o6nMNDobsePEwmc0cFfdCUlpkhoRwYHx+O62FzZ3gKokmpWnu3j+Yp0t24pxEF/yKeFfGd0U2A96TU3WbDKlXCPrzLMebphNUIdzvnTyMFlKiZmc8ErRvUk4S/7CR6LAKyqIQ7R5kBz2unNV9ccmWjE7jAeYEFSBnQbUNTte3rRcwNBLQAK0pChIXCdMqEkCTw4L1ZlAeQkQHln3cXmAW4FPJ68c+qvrv/t9K3OHjr3TdIog6vtKVMPJDWZv+Te3oI49mPug5x1j3i63S5x5z28NSAdXDpz7xVTrWm2EUmPfKwrUNt5bOyNyALQCLOnHsz319EC4uiQtynrOue+7UqgQTp/OnDIQKfusjrGs4V2a5q0HFacZc/AAOGrg+9opApS0qfiMObSg0jj0DsabPSMnuFG07hk5FPEU9uLp3lTGVzd+35Lpnl2S0qsVxVC1pyyhymRIBpLG6TLE1END/aCQHwMfJ+QtJG48mZOs+SFJ/g5DMODnfqULPCxmv1S/z5kxQ7vQ1avt1alzn6V/NeNn7dc2C6lAPiIOq/7O0S8Y8MhZJ2K2+QePfF/e1f1HdRVgzzEUYtsap70bq52S+1Sp75HAEF5yx6Rc4+Z5KrtzxD8ZKt1mO8205OQSAdrIpFbchBGfcZw0+cmBQJKITAiPr27+MlCrTQbz0rD4/db/7uIcMk6LAGHP3mdNsWdz+5pUBAm0soGheIrE1hLXCEWORZzwXLHhD0BdcngpdXPlveG6/0vNiViJD4PrFOIOwLyOiBGIDxsOHooCov2YqleD0VmgZ4AWzI4xtgE7kncFNaB0+3HcE7BXC5S7qb+PLsQWrNbnywW1ZYMpapcyX59rmB147KowUXzOwjSwfIw3Q2wuMROrSUHa0nn+CFMjkuWCKw05GsrSq5bXJAli5fXTrCpmfYc+X0Avmk5hnFZbC3zCVmme7LbgJyvxh122BE3mlb1I6JxSYQrmFszV1mpF05jd3c42BxJR3IdndL3wWw6wz+FoJhD9Q3mbacIXC5kFYCtoB8puD5FvCg6mpfcIOc63CgoaxY0EE1cAOV3C2SuLEhsS0JroR4ApQCmKT1fL51/tpeQl64NMDCdUwDRzPTV66T84TZ56PH/OY+cIe5C6PKjXKzYrH2+baBkVSoSKGRWpnfHr+pB4gJ2cHOFbVVnmMkg5+CWBgCnsqaXryPRfGTRg+JLeRlTsRIGYd4JRPJIg5up7G+3X4bgxrp4l3eKz1MX11hSaT8YK4GB1pDpKMHcEnI7Fzc4+wwbWDzdVeJlYH0ooynatFz5OkEk9QycFZK/LW1sEVg8ChjW0Ae+zYFIo/HjPejB3fg7T5sjICYtkQHG4CUwi/7pA+TNkqw3DlTpPGtjt36CoccaQKrNtO3A6IOKl1LDtwUtVmBT3zQxe3rK5LipbSLJeDyl55QLZHww5/4MUq5p0ZJ36mUTpm1VPGEWYGhOIilShAyZCaRRULB63I5GGSVEiSZGZLP7QqHuCZOmQqg5zQyqdVctAcScu4gc0RXyu0mZMWZ/veTHPn0DNa096AnuUoNttOVzE5ZzcMIGCgWp3wJQf56AwGpYRYdATRC6+ejhnbwo2V268pTeJ0qieoN0pKVSj3E8wA9ccOJdMRT7P1VqcnDZwt6MRgLoCqIccAd475YQbhK4J3MW+kg8PjifBkeS7jCYJoyChYPSbF5FOWENq49eTOl7CbTI4+l5yp3IBr9wDYSbSsTjwLQW5k5fSSVo/K0DUQqkcAb1AVOMDKAKUZ50m1JTGY5dBPKopNXWm7+zidCA7Mmg8fOTJpwczomxNs2TYNIJThuemJWj6WLHCfKcc2S6Q4o6YquBBSUcNw9s6rS0PLr+QgsXCdqLNMTrX0WtmIaY7rTEelcF2EzDgANLOZSUcO9cpm3lmV9HEA/ETiIABeaEX/Gt+neAz98XIjZjIFNbDv9sSnJQxmIMQ6nwufkcxUh107ChrRopzPh34X7pB0XGC1hFsd/DM2HyPAst4hfA0cw7ESyvJ42WwUw8yPbiV3/+HwdykBd+B4OUuy9sCIgC8wcgyiFhUJAtUTEyqlRLQql4WcCiuN7xEQMN9xSTo3ri8rrw5m5pckEf4DMY+c/GcAj3XGH2PB4w56h9wF69NFl4B6ZBWae94NzH8W6C7PRfAVjL6ySLxoJtVKEiJ5Loz0e9JNaaBzDSPHHLsrqbxgYb+NZh3nSCjrqkS30qNAxFegTPxaz+c7ycU7JUpQ+IdFbetKaa/uOCjFzUeasE7p5BHX95MsMibS/OmC+4THGLrE2F2myuHlAfCYlPFrc63SgA+DuvBPBtX0+HTiGGXCsKUYLf0Mz5V6hTEhmTm3PNw6096fVmYhUxWzrwGBTlcaK4C+juaQ/TJZFBZkyWUIOu59JYjBqTu/LwxX04ZtHOy8AXZVxGRzIG1KyXAIj58jX0kdQr15K5j4MsOfXuFozVLtQsaCoL9uZJgGXQ4uNZ2WtJc8OIyBsgOwS+1mfu836N+fpXep7nzk+Z7T2N2fCJUzrNPKU1gtzSMN544vBk06HVhe/tKHtWJ4yO+RHJkw0TaR6xIzSoGEQ6jFS1y71zlRAqt/15Nn8cgsBB3EWkyy2ASg1ssUgOM+MOq7RV9uiVqpR/fOQd4xI8VMnGQ5qzjWQr4Cxj9b+2Z3/XhUFEk1VRxVxQMXFFbJT3kdve8QuqBzoxyySRTZz/wNxPI7LtTGw85qbusfO9nL86N2JtnIsq0gAB5vfo41PEQhs6qryBGzqQgxtx/ov9LQS6homaokydcuFrQ9t0SM6fhAjzlNyX1FH6P9kYUJxwcZAbs4DKoWxjkQYjFuxg58K6WaQOV/ky9QchO7eAcYAcwBGG0sO6fOQ43BiNye1axql6BxWEXBJhQqikHkNRyf0C30mhFfOop4MKruV+TyRv+EaZts1vrqWHkDLp8U/gWAcYztH37/jUJsIMGVLIg+E50TIYIJOiqbYGKtK8Wvd70mVHG+uyv1s6fPzXGYZUnYMCuUPWaecrabgKCuYNhe9wRhF9tq8P4MYBsDqgtO4Q2GSTInCuewkBh5j+CbK/zd2XdFPsk6GRLgJ9h+S3EEUKe7gHXoWsCkAqTLWcXJInNUspPhnhYr3YnwtegkF9r9SZP9WJyT1RpY4QMp6Kw7Rxl9UgGFwCS8SLG+cNAb+sTEPkhtFBgmwLszOlbKlMnr9q+wyUwRN6O8N91rsZT4UIEc8rQFK2doorRoPven5pJUQJOSdGK6/XXspxkTxDtmMmiJguqwPmxPdQQctwqyNqvgCfJIW8b87zvvUNNARqoeveWV+qDMjGRgmfCIVEQxGWoV5D52OK0NRlQ37HTnTIfuuoJmIHwguAWhTn3VOS6QGrU2OZ/DZ/eWzV++k6M0YKHeCed0BsZgmsk+MfM0dH29dmBI7suEz1C0s6SzTWMaBt7uT17vFC3J1qSlV4oNSqSoYRdWbuisvRhfoVIUpdiTkq2LTIWiHEd9ph0IYfSqDHOyPpFgCkpRZinel2twABSTsJUuAEUb17aToKLluGryTaJukOpKwxl+GHn1JAXOuQcDEFpCnkDlPwMWDsFaXYY2N71IncVKMJWnTC/FVKFx3p0aKFsFkcy/otGC3ha4wYcMfOrCAUbwkUkKhpDzX9wOOtqFvN9VI+pqesbNrPiqVKENa7n34XxJ0aVAHkRv0OZkHM6MQeG86sEEmxnb0rMo+GlrnFkd0nUy0rqqK4DJDOvru+8b99WM2cyhOu0hUWVzkztFBrdBeGpbJJT3kZvKvgEsK2XuCtULwikMJBYjDbF5l9gq+EjIg4VhVQ8t4DKd+bLj0uogt+dUgfSMjtWPV5F3xVKMeToQR6N5MTJUd9ZJvpjOiY41OfpIwuXtM7QSLwALbMhlvKxZvCW6lgIZ5eLKoM9mREWu1pJoAfgtAhuDKBfCVt4FZ5NGKzc3+P3COVsdhKjiOXzIDvCqWecLxiSTi7RkIoLH2+nX1U3Wyiob4Z7VL2ILMdij+ozScOaLJ8iHWc9UWcz+coSE8asR/exkDLQfrXhnZOlkMIHL2nmmm9b/+ag13uxWAWPOrNRI2EFQd7FWmynJtdDdJaerMfPCsHG+y3QwCliQ2cSpMFVcpQlKNVGY0uPHDOLGLRaAefr0EQBGbEMXy6qtBz9eu9VMlBSk8CEg1RrUepQyaWJTsLVW+AeQwTQLcAomFYv8Q9TQoblAg6R3iJLSGd/20QSAPJk7PNgn+CHIa/zKcBxFrfK5lDYHVffjW6tz7sJ1ygk2T8LbeJ4rmumrBE/wmYfP1RqA+CnUIBDHvMUzcwEW05Un23w8SreYKzWA7jXbTDek2tSSD6H2q6Njmi0BbqqYdbSY4QsYnslN4bEfHjjb7MNtbxNYnaPy5Kt1JHrKHPYmo0NjtvVtRoOb61HNTWr7RiE+tlgSM1YzWrtwT0BnlCEDLS3eAAXbJzTULJ39Uxj6C+A7BWKR4Ejule4X9AI6LW3DHdIZO6AL6eISO+AosYcpcrZSS1ZOdAA+KIeM0AhrpKtgDIxmR+0VT9fjZIMBz5kP9DxQUadFtORyIi3KPKF+8gVRAgLWVJ50QsFtOJ1UZBJPVV1SUplnrOW0qP+prqhTCwvXGZJd5Hykjrn+QoMP3iQjP4hPRXhkFRn2jBNBhM5CipdV5axVdwHgmqMjzUFapOu6uyYpop2jWcWZiRod0YBu4vc6CKJExWVhOOmEqvGPfvdLgtolrUNHdZxF6Q/AVLYI3+csfospI3LQIHtjqlRibEJJrnPj4qu1u90oHQqACEDN1JUeABHqphGKZx4d+mrWbT4iJMOVbAt8ACot+sjxJcStCpS3/Hm5Gg57h+LHRfGiSwGwvvmYpe/2vYeMZyhmEHKuU3DCePGvtWClTbJiudlmpGZEvoORAnuMykHh/GWTDMI1tH00djIH4od5QScp54uXrUi3oEo99TI8q1r6UlIoOmg+gX3NXEylmS+Eaz439rtmWKYNjAETVlztl9KWsTfWBbNgT/bPHE2Hpxw025SS4bFhJg520C229GDVKi2yfWfQSyIl5EpYAzkY9g5ur7tZsoxQjKoWVg4ysUfTttTPlggOKL0dPurQP4Ofcg5De8PBnbPOeZb/s0p3LH/05XkcAfTwO7mIvIF0mue86V7R1WFwO5jzwylzvPnNogcjCx2i/bg/rABnW+ErnrfsqCI8kHk8GOukyqPJuYX6jIUOipNj1s2+FOY1mSwS79UYbPkcxqjyBQofV9h9B3MWecR2KOgtbNbrgCa/LyusEyn5oH9qJzEilc0UpMS5Sb/pdApQwywZKF8nyPMCA4g0iyNtycAwUrpt5k378V11n+LBLZRGLJldTp58F/n2lxYoFJldWva62fTK0mkSnVXAeO5hFP29edg44D5OetHVlIpXwS49LTQxTykQhHYybuOTmAbzS5EnrpG4XEUJLfhoULX3RuDAhGtNXzq4RhxEw7i5LNDN80jWmav2KR5ltA+adLtLYpHdRpMP1UzEDzwl6fwuPenDlQ9xA2snyB54CCV05QNUUKSYciPG3lN8LgJ/6RHHOD7MAJn2SeIcUG9OHxJSASQl6LtA6vgCCvAgpFGiYORUk2V7jAhJKpshfVyt72B26QUppsWSD8TWvLx/dZ+6v69M2M6xYDzhhAFy0wO6Kgc3J0EwCg2bqVFXQBLGd/jXWOLAjtgCLDaOs2nJFmz+RBGYGq7ilhj556zmcBIxsPMKPuri9Q2eYt5f9XNaNJZk8RO85eCQTiCI/LIu7gIx1vQn6vC6D74skrMzzFSbGOXjXSdX9cZY2YtTIlZQAbgRWNZMoNvGmw5QlpG5EU21jkAiuUMgTJIgexRCWNOPZk+kFiiOFj4wVOF6jU+/YIuQCAQd1JPAcAwxTIwp+b45MzS/TV8iVhSBur9Q2WX1qV7EXivQFiWvRBdoRsSSSRdetAjaBGK+okZet2I6J4mVYMV/wJamJUvTtP35q5QUQiz8GadK4697R0i3HQbXYYbZiDC2Jm+Htdxk8WcJzS0wOxKcne0Aw+Hv+IRUeCC2jPndrvgGSkWuzc15i96jDNEUJVXwww7gh8k9gHrI9MGEcUZ3LtkyYhK2SA9PWfweXpKassZ8e4TMBKYeIirdxbUOLiKX8aR28MTuahe6ZANJ9mJ2KJ82DSGpIGFCIRBzchmi39jphDRwGn/SZusILt1TQqbXJWraA7PDlwmwMEsRsrE6UtEN/XkpYozKorFDkUE+603zbxSQSennDXDm8rJdfnaz+WYtDXg4Jhk1Ky16JbAL0m7MNv0K7X03ol5wKBfVLYqlC3aItTDTY4MLwfCEo6cUjYaf6CJWlD0e+QFneNSpyCnaOBXAtsRoYtPh6XP37W/7JPU4FTxYD+WcpVe5SaYAUW1DCGJerymLMIutkaUSjSYITAsopDDfU5RvQjFJaBq1K4hnmUe+mOLk2qCz2zkVf05q4D/3NzmOqQTCoIzesHQZCvRUav+iFuNyxeSQVNPnKWKLDuyRG5ywltTemSNwkm2Iv+0xmgohXMES8QfHGlkA0wBVbNxvD7aWevVHXciQCMdMiPxZ4rXqdnMJfZ1ayYrT5xJQQWxgWKg96tpgAPhjn5zySTDbvFIPCynhdF0SJLaGzQJU5/8PSzRlwH6g43sj3sYE79vrE4lBfdc//d7MLBRpHcCD84Bux/da9g8L91DyRyh/z75dQe7g5qK0BJaTohqOqsQ4bZLH8MPHgzUcX2KrVYfOEhgJM2hdy2BZkNMkrm5T2DMariH3MLyjRbJUGLT7X4l4g2NmbLjAgc8ipwSpTMyeKhKBFInO9SDUeZh+6SiuZ2xKICNI7FmeC4V62AmSUJyqlk03/4SZJJ7xlQee8gxExc6OTv7mf7FZKW3TJWfDj17nMPrT/X8ZA6UM4gTwMjKC1udYCjF5o9Gxwxm2GL39mDWuxtEOpwv+yFPqn5EknvxLX+ny+B21prRll2XIQJOB0vKGQu8DcJzqfeBJpbeLNww2omxa92va2zbpyfXNv9uTIkHlhwRk1O4BIFnvMDq3gl0H2aqY/1Fw3WkCRm5135nnE/OqnMnm3QOlQPbYDG+4N//ZQq79I+kX+SB06j2n0/4QEgzIJU9ixj5TzGyUko1HXbDIPURzh7ObZ+72uDzJMhnZUHGjj/oC8rL+4cg+N4HT8pOl/mkB8Rw3yCBdAWgTdX2o0or9dGgPBxEUj+AvJ+i/UiZXTYmJ8d3pg8uQoR3bP5G4FTAyELNTdOxDYKphh+cE70JOmMVIznSfv/UjEY941ybpe2hrRoR+yTXtuTitzYLAn4uEP3fAm2B1duUAr2rwckMKeOnDl1IblfpEK2DEF3IVpTAQvT1YffkBCfAuIY0D8dz6TUyGtIbKi2z30ifmWPjgdzGdSYA3XpRMjTquz9ZiPW6BJIt1DRxx0DC0fm8RFCd88+zMCOipwZXVyyAqHWAMFctidvF8NnCs4msCdYDTL8LAxZ6LQNOeNHKjLrlPXWBiaA9cb0OfiBOVjGKyKlRRUgIhCxYhCR2N/34XUxw2QKn6ZhWHbeke5CaB7bN9DDeP1KrijsSEw9H0Kp2sKYnfweq+M3OjiNyYEaJ/7Q/1D7/U/3EEcbLEgRqiOr1+nSOQx/JSrGg9vam3tNYVX948om/JWaS5tIQ4izmnuDnAaFhtBw0tp6EzRlhmKKPq15j+H+kPQn7iziz95aPlBRnHLnGUYV3MIP+QzhVoe3/JmJ8hCS547oFDM5eivoeaPd8AEuStxcm3GtaQqE31hl9fCQCWcmqRGYvXHNGx8H9fKI9+VsqhrFH+KBZAlbox0iRnMyrjY6ZxLjBZKo7IpebIuOP1BRmQHrMotjOIxTmmp2KaFLpIJjK3qYjKi1pgsT0dV7LU5UXqLB0i7HUBXBEkgH489iAlBfXEHKNILwSDPBFWgM2Q6iiOEM746mCPgmTh3+TWurGlVQYqVVyEIlYfa/yB0zbpLvHJyd+5H0xb0O4C1rKxg9y+X9i1X7sr7ooJ3tiZBEfCIeHkbdZTo5Hx80cRvbSyUInivaNo1fpjcETrERFHEIdbqibFGhysqEZHv1fMIs796ZGi+5CqSOUIpPRXos0/zlelp2qCTV7V8I1Bo7XAmZLM+b9CVZdQnyk4Ejtm+OEW0tj769UXvAICfAVqDlm/YHW0uCHe1cU3b2zazI75ZikRnG4MxniSvupjCXt8QCFSwDv1jfz8crjx8ShFNpsbL8h7efACTXIn7Uvl55m+M3nU8T/o3sJaT40Rl0R3lVBdhpEkWMbCTmtHZUeqqsIv/o97/Ti62QcTSwgKhWNGbI35luaUDx894v1+SxweYcmKyhIBuLYx6ZsmF6jZV5g2DreLJJAOYhEV8EGNyYWZLlojN5LR4GVLBsm+u4ykZOA+PCvfkCc2+Qu64sCYiL4Jp+f+oqOQmhMZ4HlaSiePTcs5KbO57boKS3VJrtUxBk7xyAF4yiYizHj4gVCqVN8ur8YT/au02aAPelPmE/RGexKIyAdHeVUtg8X0qc23108lbRDor0b8MC0Rf1nI5iyBym37usuUmnru4oMJMUWKZuIxqdlioJAyuxKZ6p0Jaky6UoAgbGZLvlGfBjVrjGI3lg/UBLAAmVH7Ju3OKGRhWLiMSuY2iDAGOlyda+pIRdcqNQO9daVDq5o+gZdO/fameUNSfz6Kp28eWuiUJk+4Py/XUbcX+Os6NHx0g0280QAPApjXFvLATJIie5Q+UG6mN4qrs/wEG6inAsgr+TF0xBo6k2+VBsZ8SNa4/dQWA8iwa12JES7W/9QZ/RJGAVa1ll5fQ4V4Bfu/NZg1BsqIgmMkb1cldfd9NglAX2JRKugdfBd5LKfezjRqDwOWPjX4kAnXKsMHFKXBpaEEVLAi+aXYAoroUD9PB5lQGIbcDe0cyVEkwn6ZVH7SfURv0PrdiKLVrioldz68K3u+BEkA5cyJaY1nNJlKw4GpgBavpaXpQ0BJY4je+vGHcGOVFq17LM+0LaQrmn2JUVic+3g9kKw/5KoSvZkiu7FIBXGQjJlT3HQpqDXwQ02V8iXgmFPBKDp2TtT7aYbjcwFR7iXAaoVyPVhebNqrqp8EpEiAIcGj+OShu3PWNYh4yqm8PMWAfZibTG+hJ1dz8gKGsTbB/SS1n82mTlb8t510cNXHX/w9K7t8xSclAO26Drou+7TYYq5e9i9L/pGn1yDPabre200TzwvyRp0OkTxorzE0loYGt1iLeJu2rsWK4AeN4JPrJi+Yujd5Sqd+dMXKwmy1Wb+UhJLk+TWmkTHInHhI3n5Q3AJk/glQr05argW8HhBEWX+abkYcmuVI/qZAlQ7RNjBkQkVhW1J0bQOs+mYJIt/0AFrtwAusLSWkDCClKLwl5WYiSSNwtexa6XW4CG7R2qPITI1M45jgOHWOKQ22r2rVpKURb9XLeqQnygAAjDwuSBJmjoLOCkjoYPZqHrNFeVdX1G5Jvt1Y0ckEMJFSFFceSUVjXFv8ryhJ8PsfHlR79OjppHKH3yec0VB1XJ0yNqNDmPgWTfdKdnkpZCvGoK67C+enW5ZQ/n2iyTVWY/hMVcfQEpcFmsYRALarD69IRdwpHmlgqEVTJxVyTuUUBS4loKBc/m1Se+zCRDISlM0bJRMqSABAWmyBO2fWBje/meIJGTXtu2Y0kl2qkWjvaiSBz2WRHz1OgNEwR/LKGTb7GCD+c9TiTVuRW/2gJpLKKdyZ6hv0ZxfBJ0pbGgmKwtbDSYWzoL1cOR4z1R5tL1SEioPgkMYYAkvSahT0jh0o26w3XGzaqgDTXOD2sWeXW+VvDLIbjEhgPe1PtaYdOQkwuBcrb8qR1L9MXTyeGu4MV7/nAK9uhmZ+WnHVITEJfdpCF+kjCofFA1HHUaGDrPemm7FVGx5F4cnnB+YoCk2tmuHanU6xjphgowJlPkpgZ9uITWk9+K8tePXvlyW+0SUDgBhHm9lrP6jVFIZXTTfeKyu9hpP8k3bMgfX2y9CYq2ms+/K1u7zO4eUbYa6w7HZWBasPgyb14N2zvZym6yTrdKJuuKUPox8MFfWb7Ixk7LHZKVLEH0Sc4Nw96wx9F+hvcloj6EuY4HzBOk8CWMHGr9c63YjceBMZVFRGdA8YoASSPAuqkoVFXMFSySgeOnPYbHlq5xJVVgG15Ov1LvO3fEt4AEABi869Q2sd8Oikz+NBp3mVgx8/4APHbvaY/ux45dXGrtglJF4QBuXTfS8ZA1fd9+5uQLeWWUsqUUko7wgQhBeoEGIZJLD/6Rjj6RTENaKkU2aCJVE8QzaVHSQaUqBRVJ0ple6js32t2oyvo93VE+yx7FH4xvYxoWvVkRzmbApMtVE6aw9iMO2bF3Pfm+l3xutOw6JK84QSfL7CFhYJNEGI2fG7QAaSvGupITg9Q9+iR1R6UDftM3strA2KgAz4I2Hx+oPhbANt2uJ6YAcVxJvQ0oLhk20EPEKoHCKiKDULwTUfWmLj2SzDaoF4MWCrVZWQBSqToqTgKJyupm4sSvsPnjxFzh3Lf92FXAvhq08plc/+uVqn17V81bG63gJiujaLXIQLvfXivYcPX3fBjkhOyZwu6Q2cniPfnEOkKHKFk5/xmzvfftA5JQIe3FALvLoL7QBCHkIS8EEOaFIgPzPGbbEnEylWuIGjTkWVTgRpbtiHxRBRaNhxTbM8J6U5KFZcC3/00IVLBEdI1cUOeRSE5rRlTMUgppmIKKQolIUEy4OVkM8AP3BBDTZ6EEWWIpCGh9vnem867SCHiWg01XFywLhG7rgs7RZNpPiMmP11zmmYcghuxyK58ZRTVdqKrDYlzOIQKaQfvs7v36zA/PFVKrmFrgKMEeGB/9+kxzs6MyPduy4LOaUaslhFCC7K7AC51wWAW7kKnELAs8OhpUIuuYEU4BoRaiBoOeYbFH5KBuYaFPwgfGreyFzMpNYp1UrRP8DrBsAnRXnCo3y8U6ZqIomil2LKlIIWV7cuRPwrLD2oGnEknLgrEQXYXqMF20mnD/O/xzIipiq1lM8qGa1sjlwn1euSlvQC+fWHosrtamUZQ2UeFJ/QEUZfIxWf7i/3eMpmexvR6RsudlIkP/8Le/CIQruU1p0uGyMM0jNZpuQ1TlZfE/55IhjLyumJWRr6J47DTQ/n8Zc6L1sP8ezA6qLXQzPNMVkEs+zk5ND3TgJmZ+Ze53bu7m5n5ikfVLI55990U/z3LargGNp1bMu66FyluGLh5nsjMBs3sEOFe3oc72B8yhEgWr3amu1su7/Iu8w1r8OFwf6gD/5wcHA6Vn8Bw+d9vqvh9esz74xy6teUA29FR+QOWapy9pn15Wreg5e7Bd+6a2T2G7/7eeUNN/p7iu6hvurK2TNpHXmyb5DkX/o8ll3Vjx3Xd9u5uV/e7rssOq59EXtSBrnPu7tzbuXZ3zemWEbvdc845+Oy4aqjLJL72tBXDuSIW6HfvzqFukVW/PgghfNm2FaHqEmQFG3a/595zzi3cne7XOnbqu+68263tO6eOAmfZ7j33nut2WsW+XlOpVZCsWzXz+/bDy7zMq/m0LgykFAL3xG4138ZhmEHhfd0C/nuxGUJ/yJrzZ/duZusdu7JbzP1W+kDYj0EY5fzhZlvirVtOjrF3onbSvMK556Z887lgSvlRXpnxyvwpd7PIApszypilCDZEBuaEwbxYJF5fJMrAnLCd/jWgHgabvdhH06sgbBjzcKd6QSD8seCPFpx7ltU8LugeY0xVTvuVzZ27O4dU++3ce9O+OwcjzLqK0TmrBZhzDgZzCabYFQe7f5z1rIcQi/ca/sDNx6dfgPmrdPOd7z2Ytdsqk6ssqxvkCf7A5N+AnX4UZQMONHjMyp8I3Uc4HZGrH1amHzs+OMQ+XrO1zLEb7H2/OP02/k98rp+fu4NZ/zjDH0iH/2jAQBL3P66TvP95mg/eqU1Crb+dbvoDtRW8kgpBWe4gJ7S2LhSlLQn+8v6ECsCMmLJhMT5N7rZCvoohxmZmhtZ7u8buGscMPsfn1ml2PPDAAw85Ouiggw43RowYMTLDw8PDg+3s7OzM/3+IYZiQIPI18ylSvc8+EAvXg9AoeSMr5puciaUxAgK8oIsMrtBgq7AjD3yZMInGNBFTtpt3naGZzV13CRdMWEmljEC0zW2H9McUMrZ9yM8SKAgkjUMQMzvnDefgfIXDIlHSPbGPKDE5IBxM79zQ0LZTwo5R+t5prGTmgd4/Bmh7lADJZ6CYv25Qp2l2pKOs+l3rDQ5AF9ARyJmVKXk/lMp5mhuaC4nEwR8oCCV+5ClhJKzxO2ej9TM/ph/1xg38corNzcfPQd1oFXgcQsCPQNYrwdGfcgOUCWFjRk3NL20qHA0ljaDIyIigIrywbtjYSJs5aWhsoo0NvxWjAc28jKYDk93czOzKWJtCo0/TE1/Na81HpelXF5/dpYA4RKj/aUxay4C/cxrzaDc17xcO7+6539txTQwiZicTSSwNLZE4Q7ellsaMBY5RftQiFyS4QXM4uCNKHBL4SvoG+EqQC3R6VGTr6QRFCPvTiZ2M9siYpE9YBgbzTLCf4j5VLT3ZYAVgRsTahvAZZhXAYoKrYcESsWyKdEQU+dZF5KCIIDV6FonWtsV7jCluotwT6YuIAYKOXhebE0Lr2SwGIXRw0qbAGIRAqiSTUwxCaHI1CmA3gGK0YYFy0jJQpNKXxHVVVDJa1irSlA9RHXGT1HvBdutSFGPMJowaUPwgbM4QQk/V00N7t+t2n/qqrq4LIE/t+uwLswl7oQYE++fHbAoQ+/uu+XmRew8vMmHFFFVYCiYqfE4isaR0BBISQxvMFhMj42RkGIc/xt+dtZiY3yLu33M3lGbTALwpx/Smnag5eVaTEAdC55wFIV9DXonoeJsYY4w2MYPJaKLJ9ESKqFHMjM4pcwmB2WQUZprGGvwZQhqaqKGAA70IQixG+HBOFHagXBaYOQlx4IBwRwrOLgeMMH1yDAM/wufP3ozCeVuOMB02Ohu8cSOH9rigcDCpJuyEmTRskzD5rmdZamRdGk5VzddO659O4/eYNW1qmr9rGpDG3K89dparecnM7K/xFaGh+R5SPumYffi9x+70zi/n/sTvLvduaTc2UjqmWVKwhkPww5meYS+b1DMZFk7B2UuntlXiLigsClplkXbs+G6tte+aDKfisYOvIyh8ChoQCq/t0CwjHcvjSurkVHcnpGGvf3fNdlhgYUlpc3cf5wLP6RjnXaZXhIhlQdWampoaGZmvcXdXIxkZnC3mz3y8ZESCzgm1RdmMNh9FRxxtPYa4IBnR5IiLIrZwMQKjLWeruCAiaVMg2Fc681PNi8g8gk06fj4NzcyzxpsbKtVIxhhjzC6b+DJR5rqBc0OuF9d1XZns62OulzQbDQ4Kh7vQcOKBwYHjaeRLVI5z54OCV+wY6BrlX1Li3CxZ+ZjMkeOlt6t0nKKOHKjHgfM5vPGTgrPbjWxbL27mnD/8WH76tSGNxYRFU3zpsLEJMw0o86KTFzKRjIyVk7t3dctGuyECY5IUgSFiagh1u8l6OIANPJ2K6GwnLb7sNei0DIVHQUtlr2nunXPuD13j2Sybou9+0C0GJOIBPMuUBKH9ATQt1UTL3Jm+BwUi81Ftn2rueROoPfFxJ+oPtwTtdoCFFmf4VpkxRhU/AMuHqgwsOmqSWYa3xBNe/LSUUqVBxQc3iEEVTyClMX93sZcvC7JPWwwGbulg4Ol3v5V+x9gaoyZPPthqQWCwXFe/gvn5BQBfcOaXCsBo6+tw3afle3dSOpeuHUn3fslzGm/xs46fNiODMKpr4RpYGJoMvQ2tOMNqOwzhH2w66BTVliBf2rhMV5AtCA/vb0BmSjZhRxJgD+Em4+wdtPAjyJLlt9hX0EsCeJRFy8p12l57AuxIi36c4aqiQKALtMe6QK9oJcNWUc1UtWgXisRT6A2+uKLyy8ZAjTaJkbbN0tlauXKURQtPV0kCm19gMGsgbNZKveXKmouUWkkkMN1WCtZiqACWZseH7NKlfO8keYQKKnRSN9ZVrBx1wd/aAitihcYRlYhJq5J5mcyZ2c0NfPBj9p7teOfuY+QqWxVmPorea6EhnaoqA8HenfjuXzf8191PZx9z+3SXyKEBqAegIKD7hYLBSdULO7wXdsPeyiZkU5qjETKj7zKycXo6KmeD8RzPDHW0+yXfnDPm38Ymi0/XFZ8lc83r+ByWpZ8ER4bKUSgY4ryM9pLMJmA0lBCUkAslRNvtxkbbQX6NFsMSGkuuudH6PcjmDe625K8oUbzgphceFFBOTTx5QTX4rrNTNq3sSfEs8vVcVDTEfqGVRTO0KSi9bDNajo1RaD5OngLlxuxaydZbrDSAD2YoVA3cmJ2NzGs1J2u/zRlW0vlcITMSJUPVN6Cc0powUy1XhsGccHpiUrtgZk+bKWWqmTX9vM6AJ7Qwt0zyeZsZQ7lhKGwyjqJG4ydO8BMcZUYKnmK2Xtl+WAtmcf4oDZRTUIQh3lCoIrDIfGlByBXLMCMD9rDIdclcJu00LVMvscXAPMQxPU7FxXzTTLZg7Bc4myQjYXyw8Z0/LlLtIxfFbHsghZk3NpqQhC3JDxgTiVkTES79Wd3dLX/On8vHcht3N+7urvNyjM67zprrT3WXewyvjRzXVZ17VVXnVLv4MrmGUzNX6C1b/vbLfm+d+l+/5dvv7d3PtNAI2NQMg9u27je77KZ5g7znfeZ//cPT2KZVfAFIEAPA8L6qntWdh/io/3dUhZx2/3foTgu8vV1pxVVVVVVLnV4wn+7F0kSU7TXzxavPynMdE3ntp/1OvdCP+8yRCabqv0us8vt9b9U18rRG9zCIrqKusrO2mYBkBL95SB13/M+9bEfGo3r3966B2+3j948/+8H931sR6Pw7mAdfobtVWwmpeHUDTpggAJuCJwwp+xOGZBQkGidK6PA21hhijSEgE1NgT6zMLBZerKgXKz5uREpOkYQQ2itBFy+6SbqLlySxX5BGjFbq480syAwImv12IkSXfVSrYHCSumpwL7DYbmxcMBmwYuZlZVZm7ooDTZZ2nJRyeIbIV7Hjf69i98/97kr36j6niIY8RIA6qSpbb74z32cyVbffNPT+zMvkFKXNFfHtbe5KNqeyeV31hQPrvLKNSuZUmlRdH4VV9YBon+eFA8tfZVo1TALEY5bz5/w2ZaY5PybmsU+ATrddGw1fLg2Fc+Pm2sG015EDR871ZWore2eLvARRNfQRP7mq+bhfH62+f3YDD65yz1CtKikfLY93O/WlIezYhfjLyjN3d3P79T8RvpJozA9ZUc+jUNqatAZtQUUTGZwHP1aFH54Zhpyh5YgRIjAj5YCkCBhPkKSprVrRyzcCmMzvk+EdMB9gXHjoOBD8wMNSN5IjvlvxT6VCu0PoU7ZP4Dkt7MWHrRxl6WJfkBXvzZ/vMcyiymD+GGUAzHtzhNWSZG0mnTvMHm/uRTFqT4dQER1oQqQj/suRI8f7p6PIqRQVWlI1ohhV0cJIvGJscdqjhHRU5N4RwW27bCctsJlJ7ZEvtd9bpyHRc0KbRRYpdgG6Lu9dUfWAV1QPUqHyJJQCncAhYNCb2cmditGTIh5ifbCnHGbJnBASFAoiagKfLEMqVn60IEPIhvcymJJMMAkrNTbncLdHBuYDIYS6xhahPjal73URuunXuZQ11ULcHdAevkYzYcNTLdRC3kPeRD7k3c/hEkRDezw0FDKBCd2XmlKuy6W9lJvaE2LX3pI6bH0wazrMb2Xdr8vWXZ4XGIcgY0lAcdprto+lhifpzWeGh5rYwAvv7yWuGwRZPcGqFfi9r2DvvTNcVrLCQQmyQC3xDYo2d/ww8LgfLbgdfhcCZ6LqMeAEQgcB0yEHfoJxG7GxEA8NAcESF4HteA5D3RDMD52z/iqlA+QBSF8oKMVEsF2mItgxsO/y/mkb/RRKIVWdcEFpt7sby5DObJqTCgiSJpUPN6J6wQFEVEBySKWhaa8SDC1an5EYwTQd+DkokBuVAxhnc24sIvT6GMKzlgxVGxXtPBi8I33UNh3lsDi1RqMJlWgKCFNA5IEmIcBkN3EjImwNetkYGE9NlgTbUrVfp0qq4y7VaUn6wWUIkpTO0o2SJx2xjwAMpZx7RUVGRkeM5FKqQBphOi/lmc6PIUhSQ+/xxyCXMJcXwzo6O75O5wglnEh9aFIwIRZH4cvkMK4UUlafqBObKQpipidgwjNWJZSoi4xYiyam8zo8dh7LLyTzCTBW/uWVgV3XsjJ3PjEz+3yKzdy4B9mA1l7PI7bTartia9ldJSSkK2NGWeo/WDlmuxvXmavAFoh8yVQYUd2UZpJkkGK0wGA6wcCka1Kzqj7V/Km72DyWunmYmBsfI4PjYwb1M17ENBnjZHwj45uMazKWTTBupZmRyTopJmuko1PWVajQHk2FshVWcBfdKszPrQmA/al07Iz5iu0yztKvpoynxQWrmFDpRcBe2JhV2yXrs3wE+YirWFECtsyXELqduIADR2Jnz/ldCV+mOhCkOikiBfKUUCCWEyZOgIIidUKHxwo7P7iJljYrWzTUuLJdgilbJpyybcJmU3Zpuruz5qyJMP/vXRrCnOzpg25VkDzKkRMZ+VCUXvIUzFbJNWJnbtfSnpMjMO1cOj0xHBOTtGipwlWUk6IsESmTIcZSMdkuMRts+PMa2mPXUB0kpSMkoyMlIl2KErXtsqlsgzZbJli2QjBUYLrTYbN0T6U4iIWQ5FpXRCWwatXHwvfkkDWCRC9+OR9KzEw9HujbhTaAM1jODZYN8lgfLcC8S5igmw+q+SCaD6KCxcwVUoIYK7RBQftmu07Leod8PWtxWtOdFsNOWpQahMWBIaTSQjbkx8zLv71BHOMzd2zufvq8gmtidljPVPIKLoxubGposhkZLJkeWYH906DA+IAJAl8L9KWmBYnBtu1Q/MCEkQgrAEMpdxz+qNRkgkEsZm1/qFtXmZXRvN02qxJj08tk8uGkCCiQUBAcGaEFcl3g0mPF2NBwYRBhBhnu3KOMZg50oVRlYyxcvMdnqGwrO9vFtoUF+j6wCWaQhQjO7Zjx0l1GgjxQpdEDKxbce6AaAhY+OIIQkadgQgdj9BatFGELnQaopEzcKksSEAAFBWN0ACAWDIbD4YCWBTkSyQ9URM/LmatjNQpSjBljEAADCABAAAAgACAAAKD6qvuIpCnVQ7BhwrkC65afFOpg3Q1BhsxsVLjiGdFodsb0Qk4I1DdcK6X+P3rQPB+hz4t04kJD4Z8adzCF9lI4aLAyO+kC3jPi9UIMsCUcvxIWfEkXXripFlHREQgP0lmJwThRV9LzLRkeL53fHJ6HxWjf7rOZJpDv0fCnL37Tmb+EETzKntUkpC0jdG1atjx07N3M4nPeHTB9SQoM/pN7AeAsg9CxwggDRjGhpDREA/PwJNbwmV4NsWlPyTAqRl9b2BlfL1YjYVonE9qEAXJSEAlBihlmBpBkYXz6vHXUMthQ1jJxAOmnmgbNbrCRqBluMdYHSq+r9FH8V4GpdzpdZ+pPIeF89FZHU7oKP6m1eE9eB4hWC28qOyFEDNutTKw0QNIbgT+2YFpExqwyH2Q9ojDkiiZYodiGqcBMLYkcd5w3ZT6ZSfbTTzVsZYo852Zns/BRMqEvbMKtAOUqaVrjrMA9vrF/Q75d7npZJWW9dQ2mX21v79hWhWvycXzOYOrXpUAHCGypCm3C0CGixtqQjdPM0dzLZ/AVUFCuXZf7jUsU28DKk1/L7FGN07h9pTwo5A1IDYMm5ghmSPPLGQ3sxz7oji9XDDGYm2TaZyggVCZak6Z1Q+XPEWb8sGj7yoZ9BxSckWZpDP62bfyFxTpjBuCnphsm4egWCBsjO6zbyCTFOtHeEygSCdqhqjzLhh8uGpXY5maMx5QJH1GMZHax3uke7POyHy2KwdH3YDQU+N5C6SnyovipMu22iEpexGCHHTC26GqOf0bpkqol2pb5NtW9ZoL/JA1y5FmlBZOEgSG3nCJqL5Z1qyWEZ77ZAoEmEYLxDsOOoeqCnm53Io5xBXi6zbP1kO/vxQsXNPDat6kXwmaAZ3NvIkUwnnqU1fqcLdAJaM6qIpUT5bhTJYdSet9iOOx1qMoBF3rVw3Aj8ehdFPRjOLRalOR2Bn/vxKLVzvTX5VcB2EDZbXgwB/q93AkQetO46wqxWAbGcN6IvDMG+TqjaBQiaIDJEsBoQmITyp9DXuD8AKxDC3HI0EXLaYZr0dFQzK9wOtl52xU3MdjNl0lsqrrlb9mi6yotG6bTbJWHgbbH0mS0Z2+rJO/SnVzXRPehI9kPeU18x4deKN29qb6pWvxzAWTfVyWDhjjqKtlUjVO23QEuyDX4XMcBrHukBzTOmqgGEWQS0c+TuXPSzqd1Q1an5ODlCNrORjFmnUzLI5PJ5RP2xCWE27lWBtV/Nqgjpqk+QJ9yeyNz2F00G7XKzqtNynhAs8FofpP4QQUHCN5IsoIvrlf7PBC9WHdiRz3OVwPadqRjKZ+adrvAhAIaluedhgU+aQEXYxwFBc/cwHWkzyVLJ163ev4lDg23KI2a67EQ3ZOZFW/P/sG7qMku5SGYTjTTcTRQitjXeWhlQDKqRam1//S//kk+LsVkRG2d34RMBuTxEi6Y7l04NC7a4XnGB+BQvg+zIvoD5Ooj1IfpoBcWA8xT5qvmlvBSQJZRN6QOFT2avyRycvj+bDWBzOKQNY23TwMBa2jLtWwgvE+gCIKRgjYCmeHFec7O+CdPTVh9NhUQsTkM1mTL20adudpxbJq6n48bUMBKJFljn0gr9Loxwb35Njhlw5TiGQsv9e/dW0yb4bkz6ez3GTZmTEgInWeORlJUIGK9j1Yul1xdCKSIYmpHR0MJVjVCZNxz9+CCqpl0q5xu2HgvbuhKiuUGK2klxUq5gfMrlkBGGphrpLfKw4XJuqu84q9k0Cnpr1i2Uky5gDT9HsJfIGYWB6ICBIApOf4Ot5iR9aiyCWhBv2vLqlg0PiWQNqJHoxpUwU5/WD5w8aJoDnHyYE4S5BBFXmL1qPzi9SqyzwkClJS9BTqF6zYB+bTjjfhYn4IhCA8B3JhDXN9+TnYaC9kwy7xJrEnv9wRAI2rfDl6xJURKKrr3N2rF1fnzNSoWQLpj7W7XZp//MwkoWrRZIxbS+JZRladB9O7M0EyyuD81wrD+5fOHdSBNzRGH1ZmMVvi2DXTLOZSjjNHRnWfURfCYA8Sc9wtC1qwltXt4FYIH4pmN+Bbo0WLJyFLgWxTUoqyLyaKV2JXkHTs3rTSwBPM3zSf9l+AW4jJpfkz3JAvG1XI6g3hnIM+UR3v7w7YLw4ODqxajUH21ljqUBrjMYmatoT477TTQSd5ILFXRcISVSiSyY1dcJ5oWGu901jxiBCYyMLjHAX+4wpasgDpjIiCHRuJl2zXivKpOWVbGa6JWcv38vv8KX3xqUdeDGtOU2gEyfW5HhQu7FfCfxdO1cCFJL3iTJH8ZattwhhW2UME8AOh7od4sBuxqHOAyKumlIoELfkrx2abxRSi2lgx/ULAgFM8aO5mTKBoTiq/XGhYoPO+inM4jHbYXdWY06dOjgQLY2kMXDZ8IK4T214pH/atSStBx9eeOQOgWqGn4/S+w9XgyENM0t82Z22B2ePa6zfzB3FbUAy2iCRBLR7lfJ+cjUkRDexij10aDUV3lhVY6IrZairkqQdqCIoTfhZsFgs0yBjsHjKB+UNvcXutKYaMBHZLJZX+hHMlhBVMA76EqVxeE/T12qIZ8fGPWbK2FxJdciZQkyo7rvwRpaKgKf4Mjw/H6+ZMGhM7dHNWCo5nZYh8SCLsDK+uyGI2i0HGTuTeyJXEWVHqy8SNBEt1glGXxQYvbQ8XEtCDb/EQFsD564caL68oY+yK9Td6pvV137sa7lMjZ8hVGQlO8l2QekQgIdJw6B2f86Xsx4yQcW/PjmIsBJOmBJbWHq1QtfdT/5SWxGQk3+ASfdhzUmEcyWPng779acYw6Nq/XrGU5nlZBZ0nc5mT9OqNFb7afyAPDt6/no7PFoOm0KNem813huJtzmjTWGxSAXHdU2PvXg8Ek457ckBqBRbPsfKdK6AuHg1vdhBqiDC/ZBmV90HfHNfbYbN8bUiI56kGNzPOaLnJvr8jsnujLolEOOTXDX+ojKxGlDJgv/HoY/UNdeOERaAhO53sgs8y1+eifpR3OFRrC0x2pVgqmhYxdjYPH66ZtuKCvm/whleoEC1VyLeq5HBxB2pK7kYx08Ovmhqx2DrGzo22g0wUtwhESA7EhZrSZZx7s8SUB553yiQ/gHbhUfro/sKeHxrNN8Zs5OHcxPfVAFCRw3Ogw0ysRW1BdCT+S5BmpQxE+mOT0xly3ZWzIuWt0d7C+hWKUWyS2S2n18Mmibc8zhiNQEjdUqiFdu6q1crAZLTDQe/tH1tgOsXEoA2vZqJ08jsiHnemZYy9sJRyynt81hLOwvajyUn40SRKUa7eZV67CaTSvLt0po00q2DQExRs9E9W00YcwQr4aKxQoqFUjNWqzkxZDAfgGZJC7FnQdKffzGIltfAOyEEUrAaiw2CCNTAf4cvTORtAj+GfBOfFJS7co8kyqwrRVrPvHyLPqli+WRKBIoiP8KikWMy6J0qGan03B6RMQ7v6NvW+2pcIEWw5kpVgbr1ZCDjdipdceThOg7IZYW3cmdQoEF3BNC9/TBnFoC0eSWkXT6mu8rcv2wDig+1gsnrHqZ9lUHeyBYHVmbYc3VWMZ/FWgTDCZyUD7lbMNPrHGttMKKfhMoSuM0K6QxwYO1M3429TchZOiPhsQhnbunr/gboRhkUMF4GP+jRVJ0cbwG2+cZA5TpbM75S1dbIE5M+ESQG/owUoe/TRupbvLRTTs4ZirvEIYwRnKlNJqpoTZqQTl/lvAOv16bwzOvqTg4IuWYDIx7GySwkyfDYTZH1LHpuaK9QOTdYSvJtkko0ycCV8H/yhePjxy0sm8X1WtJLdGi/8uuODGpFm0Cm6VAotVUT4wisN++i9F9Ia1ok9tUjnxkgOuKAe5etolgDUs+dq0QHx5S0xtTSF6Sm2ZbAFcd1dcl6UoRSkWOO5CmbOhQySrL6yunmq1XH1uoVNt1Q/ZvOOUAEO+i8YXo1TPmTNvmaSdmCqiqx6S2ShiZOKmdDvatgWpyacO43sAlT9QlmhcRjS/r1GXogcV3suS8ybaxBh94aF/vmL/MJqCsxCGXVfvxjrP0LvhhmNruSMz0WrDsPIw7t1YWPsLqLnxc5yHmN/08T81x2U1jgXXqghsLln+tZVtOmp5XSqazAd2RQvV630Fwnc0e33PNk1s09t08W8HLAlOeN3cNDELbu4P+5SqD/whDccAYDXL+7sBPN7aShHvGODXgqs61mN2ZBLowylIrhlVHZMNCQgKLhoFTzAU96bXtHDHJQ6f1FMCZhJTIwM28YAQuCXjKQ9Qfusx00w0K4SRzGT2DhOWq7aYSNopLCk9ZYLmPLqeSdm1xQDTMbWCSbbhiPHYex92HTM+b0fs1Xqgs8HN8CRw/f0ifxlffof0f57R5gS20w4fEcnnHSI6lj+89qwFUQSUtsp8wAgbkMiWF8R0rCl0+PmMqpzK/ktdgMQN+m4S5d83fwlYjbW/foFsjNp/8vO5tBRrs0oymxRnrl5T6GsHGIjUME3UFaWi/WKlZGZgf2bi+12torXBXjWbJQwer5qv2FJiFGwQypbxIS99D0GQ4DrR/cme7Jx3oG6P9+Mdxdj+GuKKbWOiI8vwbmbvC9UL+L6DnNSMSsPoib111EznO+Q6E540tZ5ZF34l7D0F7JGVjx0DnYx91bD3hBvusaa1fngMqc5MsEp9ujDa0vMKWegSyJn8CNWpSEPztSsuevRKzClBgM/AzkeQlHNtepgDmN8luU8TKK9Jr8O4TVNp8jWkUNS/KWsmz03HyByY625d+vBg6kS9d7EtN7QzRIEEAfLfHOd2BTIcnT89VVIWIwLrRDzWcjYgqp4HNlFdKuC0CUoM1Wz3aefXp9hCeQlHQbJH5on5pmO0VQ5tGhZTf6yOPhu+CYQkx8z870lbmRPEPcuMO6ix27go7gCazKB3F9wBZ7RQmhwslb9t5HoJlBczgUwMrJ5+FgSqvilkQuUrfwcosL1yuADMOImvIN78CYDdD6R1FAcSsW64FBnAA26Snpi90Gw7k6sQ+nKEbis1frQjdVAh4EHdk++4iZ6zZotd7+uV/qNRMKymoElCGDA3R2huROIDeE40nurIzd2YpkNYdnW9603hCjKAsCNIL/I7CqbBzEZb4U/amurMvFDmNxpJ6t9/pNKvOkhUOyF7eSU0qFnk7SzYuka1z8h/uRNgg9EtDqGJBttSAOdDi4JgKwel4wBJ882tTY4Z4AnA/fdt3YjHxWl3vdvnZoA2h8v/IKUaXLu2rGvrs1FuLizGsb7IvjJ7Cjj9M1TNBeBWsKXQTTfHV/r8QMkTywTKaSrsJXBSnyAFwakSd+ZU4SgZqu3Ug19ami6dKZaCFRmfESCjkmJR4XI6ubWekJdLFlqTKp/l9gkw2OivOQPSyDmZbWzj1+yU1KWoThA6LEOkyzWPYNOpuWCar5OoyblhM21vCehm2pc0Oo+uUATf1a6XrxsESv1CyufTFX6qQgKs4ThuXukX7tkJeaPFjCyzY6Sb3XN4iqUo5s/GRGJO9871XYvb5mNxB5U5w9cq0vxnBAKzMijlffm62TF0undYdDrdC1oj2r+HxzrxNEySug0aX1hwGAk0pbEWCj79mO9orlWoR3QFNsW9885GMJLuUUr007EgMsDPis5GcO0HzJCg1bA0Y6yEJPGXDoWtj6hhITlblFvh6PCwjXua2MBDoNRJtCJW0bwoLen3yqZAkCdqUISa4r3fUddBIWBqFnJ4Ksn7TD/ZxbXBYPdgsoov381gtXB2TD+hAtnvGFCOtT0mxbmmoRGKEA9Xu7XniRSyIz3qlls7WwUJjIlmzaNWhgtpUJkGchtG/YbWNZSvzpFel34f8czkHJHq5XqnrUO++thENzScawo4QD/TJbQOzKR5IW+V6cRKfNian8CP26wG91LYOFRwJ3T89Bur/9yLGTH4ewr4PwaFPMRxtRncS96UQId5VKeU9m9DNYS9nnWiUhJZHcpmQ3aqop3yneyFlJLoXzlzK3yymxVbDA7sAlf+OvfepKoH2WdkkA0KbqwP4YWpCqY2Q/58vM9EZhi00QajoGUNv6H5PxumZdky0DIycsSVpmp3Et6kQWt8fbsFi27IiUpSm66AeFOETGfQR88s4HwoiL7MPW3xn4fxVYCIoATUysgw00bcGZEfz4ZSOtTmNIyYXx10pMFB044gkUXOYmS1uHn9rqWKhTU8Ec4/2pjEXZL/mFQ0k6zmYPo4QiA2y09beDMqEWPSXecaYPpiWX7h3tQ2uoEfNGlpL7aICurBY+GBwqDTlYPbjzVex3z7nIPNm88ZhNY5skDRGHjg8AJ0JSU4YEpd5y3o8dwZ0RYSBhh98vImxZ/Z9PmOdojn6K8f7x6nJGx9D4pCCozOonYP7SbEksXzjHS0RlAxL2rAIjA842oxj81e/e0J10SK7ka2SiglIOwZC8zSsiXgiSMwh8Wvfe8wyJzD7DKCIaJCaTmglcFhWbVK2bglSa+WTk/ENEVkrWlalFC0wqQz5wfkA4Q5if8EQKQb5gQQbIjOeTdT6zNja6GWiz0cjv/OYGub5XhFuFXMbsuSgzTgsKb4AigfXi2P68+kaSi0eO3HcJyWvCMwNd3ZIq1FfhbMVZAOmwCBZmI/x2HoSICMaTFV5rcDYEpGpVcRSdziQArnpO9uNV0AveX3/GwYASzMpL/KBhGH71zMcX6xfop75mBGKINmfSWu3cy48gZ0qilzaEIGVGKX1KgCAFeLGkCa1cWFSAusGnrOw3GfAYI0Ek4a/rDMh1D53Az5iNRUOwic3yi1Xw5DSGaUOnkChTCODS/Fv009pRXZVgJ198e4mmxf8fhaQCSUZDCVLWH97oXvL9DelYl0GN+ZQ4e9FWsOb4j49kGW/K++rhFWRmd7lENA1K6r7smcKAzwYvg5lu3TncRX5YRam1LITAAEwsjTsQSvSwbguUBxWDyncwXlALL5mAPLdZ0B0NOR0cYUJe6iMtWVi1Txqq3/hyB8ia2Y+qRqelg1IcWi6YC1COZ1Y9JAitqNdOXPoMu+QVPpv1J2HYX5QdhJ4foUTFZw1mCOweDMSyMkhQ8AjeFEJBHMB9IHNroLcVyLIKNkjSeSGk2S94SbU0FxSv4uN0VdFaXx4IVPt/0sSu+htn7+3Ay2hiEHyPhWYqCLBO5xawpviOH6OjbbZvlBFBpklWFwPskpxJscNgyMANid+BHkg1JDCcVRWg8vpr25ahbcVk9N94qovWm6awOrnbdedHw4AQeRf5sC/u+CNef8SN9JX91YjS6X9HrzkooUBl5sI9Ht0d2FFe1ahxePVxS6pPZ/P2d9Mr+FOtS2fMfAIGbeiP3jDD004tBHPUvHX8CpgacwI3PhgzQjt8qmr3KP4GnkVOr+2Qd8kYAw4aEIHIyQGUVQEWc7rSyabwIS94He5YDuxA+GbNT0kRtwXKxG5yfYYxH/4NZPgGGwRRbxYRsnsiZE2JsPDopp+nAwrwF+OFKdb+TAI/dlrd2M6c1wj6ekziso+Sf3zLVuQMKq+lnSdQsoDDzZ0vOUKPSQi0EWBejLTmiglnQhwfYcszWb528eKeyJxy3aoe2yBeIOgmeP7Xdkby9Z884gCCIMHb6EunFBY8jYZaBZKk+NyhdqNOAnHndrnC1nspNcNp2lhhJ/tzg3C8P1adVuwdEkGDOCo6d7RCVjue5CC8C98KYzagU0OXoogYRyoqrxr0+484S3eVWu118XSfh/4aC9iwFovhltv7dco6NPBhvBLU2npjhi/GOD7L5g+sx1TJpuvkZA1+v5gSdqseh4lV48h504h9q/LOf7ThSYfDuGpminSDeweisDqqUszLT8zqcsTNu99ntzsCs3CVHgxq50f47DvrHTnGr2CpwPou3E7TcP2SNsKOmPegSYq1ekCwS5x29l4rYkOw9BR14cJe+lxHKZfJ1DJ8RR3qEsA7Co6z5jM66OYE0xDP36uLr/PurgOpgo/Qaa2a7pMOAD4S+KBPPQCZJemTfMrv7TRoBjvpBgMGAFepiMo+yGyHR4ujvAsK5x/rFVaKg/xsw1q8kDifTDHi03lJ1RMvR83IwAZDTAoWoPtQbWTcBm98PIvGjoTQ751qzlqlfq4+6dmMiVfIAucbpGVZ3swkMRDkuIb9VrwYw6dhgrteO1Y4OOtpgNfg7J26SXirc3YLh8sash3XCa/DEwmThRKIZrZTAMa4fv/SVgjNi04tR9aOmMr2/G+kaiYvOcV4i/VSwKFb9RtEjg2zdtAt/qhhoD84aaJ726QIc4oGcU/NfUK4caI4jWD1lSEULA1DhswgYyzxToQed5JeZ9l1K5ihq5OnzjtaLGDvkmNLQnSdH81henrndNd+k5Bzv5Q4VjDaTbomhD+SXo6OkvpBjhiDz5963JoUfrq4/oFsErlOzzMUYRrUYgH2Z9PfHnTDWHCoYn1JzAhor+FTRVopB+hjO5Z+701Kc8RW8z3KWmcnvkU0v+kk5cgzVkZDyeGhF6gm7JsLByrHctYkWdWFiwwDb9annzN6qSfutbnsMTBqXVLvvkoslox75Uw5kHQGH/4mxNvT+q7YMlMlNIVTBtjb9J7TLGStyjH+t1vCPSHiQrI4qZgkq4zd4Lnl312ycWPkmfKy+YWazS2BqYn2jMG4qISrmt6kchWT+TC7vwA3yjpXPn5oplae5JbPMf/UyXaGMYZ+TRPQoGqVNWdXkIMzp9f93tp62IYJMgxbmOqkZcqASVqhU+tIgGJDqKG9TM1yqzdnGpJ1DTzfNy5Vmz2muIV6dy+9WlnMp0LFnOnY7koxi/Fvwm4P4VfzETHVGNL4PnZEsfFzP5szaph5llh+GS5dqfT06cDIMqHtfZJYluSQTyNdV3SMaepuDH6GzVXLa9LJtNFQA7RGUyDUUU76mWIS1uToFRZFuya4ZdQoL3BnEkZRgdTJrZ5tHBv9draiaS+s+/JvCDXpkZth6xGpvWAB36RYuu8sWOCORsve5v3OdMhWY4EDEBYXEGcg53CxkIEjch6ON4yd3il1fGwHXN/EuH0h2ZkCZOTEcfpz2CxkC6biTk55XlCWLqjB4utEHl2v0nq7xXtE4pSozOSyTy+EgfYAOFS9JhNI+KgwP00WthFFKYMiJkPSiBQn2aGV61xV9Io1dY4/Nr0fynFJAcfaRQpagEP2QPOar7EyKS6wkSFlQTyBAj3m2CdvJNcGNXNObBNORfWa5y2hs8kF8tMGVT5hebg5Kvc4YT9HEEIneQ3V7/Kmezq7QymH/Cr6SYOTtthZc3wBrhruwKAzT4egg6c8p9JIo6hP5Xo1CqR4GgUqDIKcpetvwRBJtcFacDbVzzSsp/tfGgaqwnhGlqSg990dKjCcTsO812ORD5jn4crBr1hGGKypT1nZBojjuIDK9DKMfmSt/RvDPV8SmBolJT9ntaBQQrYLvsOdbY9yuNU0WsevYfGYGNzHBIVEclGVXoK5HumICcQ1KjBPU4jeRJimO1SbmtvXX+InE6z0c12FUvTLZJSVGdobzhwj66PYAzdZWOV3wuVfSV4H9w+/eCVuEQIY/7HMIlBtyNEotpNLR5nB/iI+QQOx7DbteIHhY98g6HQyYKk8McaaaHSxE1cjGOV3vL6YuFrwlRhBuRYDdyDQMlvcpTbZlvA/PFFsXCs3TMfoUJKDHoHGeVoZ2kjOSr6NOweW+bKYsfcw1g1uX7xT/NwhvnvFd0lpq+lA00sZFREgtglch+JNw5Ld6vUQPKiS7OsQ2CVrVBQmBybzoIgLtJC4bp/o7/vBfmMlskdeQpn2HnojwyoBdpSwz8g5wg5cqoZvYkPPACRVQnfcBL2n6sxRP6FHis+MzZi/ctB6p8YqKn2TueO5KlsC6VwDFi3booO5PjReBCmcpjEd9IxyqZGgpDfI6zomVd37qQGTmU4oS0DxlVA5oa70AQD5nWfS+djEht41iNoBNKqKmyF/GK4AZizeBTpgJIc1BDRZdvlX6S2ohLcl+UZyayWXPFVHjRuTU1s3MvTM2zC2wKvIdMA86YMJ1e+mhQeLNeITMwhgaQJXzrXaKl2FVzClPBHhm7guxDLB3696hCaqf/HRglpWlCycRsf7pn4Od3Vvm1tYRZVsV02cJdeggu73AG4nIP4nhEjwcDr3fWcDjhr24kKBejRw0Jvz3jscz32yc0UDt5NMcKln4vNIkFUULHP8WodDOqSDLuwcoDsj3eQn6yXORMKKkhN38vs7pyoj0SteWnRa09jaDXn1hG5P6fJ521AEXgXdNei6QFtd6U620XBkYEgEpUzcyTK6WiqJX3JnygbwyRb0o+EGcZL9ZL5cSxDoueGnrOJ90VtIkBtdGCuhCc/lRmvJo7bJ1P6UKlsh1LQdmvPFEZ8Xk967ql6kHYNysGMhptReQAVDVdm0wasiMNgtUSLeohFEKNdKkzEOrx5EPNdgUSFbvXq1iEneg5k6RJCsiOMQ2PS8LzH/P5gUyjZ+PpuCdRy62ZW3r95VaKeIo4WpuYRMgHCGzfxhUNKGoMCKiMqubb6yomYzqYQCBJCecCTvGCzE1OxKQeZ4NnjGZ9gNrUldEruak+fe0oXH8Hipjzf7DMu+ZoZhR4B9kBlTFaE8L5kye7qqO7VB/bRhk43srFDFFHg8P1+Xq7LuhzBN8vg0lN7EheHiQrHWAlJkgNOvXDkJI/g5pnVp7IOVU0IpS1Z7jvAzc9VOzNbv0kjWf/mpNt5pA8+Vvo2lV8ZJJWhO3Ho086OOAt7Isntn1i5qgbTCuT2PDFS2vDxeIrkzCajkHCTPV6BgENQPOTjD4E0yowq0DtoRrmE/O4VRgjRGGnNdBnAY21HrIDJs2BJcN4AJ6Xv1lqZzWS3MPp0zWHpXRcEnfEaqoSVIji9sNzK6iu8ahkLAKsSsRQcpOVdeKeGlmwR5LU6tIaPRJUqWuLHtbQi2V6IMBLCPQaWrxqMQOBD0CisOTh3BKAEPVdysF9pALrhRC8CtqjgC0CMF+i1Sjw7axZslkseVtyM4koXhef7jf86MQJ2LO/Svob+k24UAquZA2wVmE4sXyDNbhil52oD+TeP535rcF0HVpquqY4ZoCSfKgiSj94EjMfA9W3hhO/vYRE3yIaX+hF+wnSrDRWrJ6vXpGnQ75fsfB/k4qfqkg5Mk9ZauxXf4ZqoF5RhWrMHUnbvBzN4KMZXh7BMX/7RWGj1gSLDVvy1bQtbVIDdSRKZU4VxMIQ5Rx4t+CgEEAhOORyhg1eeexDCJbb8AtYySKCfQsNtU9YuavQezcxvbZP8UfZH0g6RxntHPAkJcuyCyM0UKLxUsw7AzPVDmCIoFDACE2ngiCURo0CCBoVgFM0K6N0+nrSshabRt8M+8d38Xe35Z7DuE6R64S5GrpqakYE7JAr7lQsz1mxGrkiI3GRZe8NMRcCzBXomoJQPKPfjkbQfbud8qAjBvYTLcvaRWQI+vO6u9D8/a9uLPliAgyLoTt2r0Hwibau73QFXpKtpNiNNSGo4ESlAYF5MguqmrsLUskdrVGx51AvIW3yrHANl8+mqLyrpx3Ekr18uk0IkIlU5q2D0sH8qItvDeIOSKoG1cLQ+lGzP2QXeBn/jsEi8YERWm4BlWd9zsZ32OD7LhZX9IYtwaUUE2yjYNn99jHEgkmEXXqcqfVrS91e6OKmPaXvqaUaX+ILUAZ4r6F/1/357uzlNjS/6TPnRELvUroCZTfq7qQcHks4heXR8qYC70xtMHQILtpWSQ+jbr/nUiKzw0BedSjp/rNJaJbXs0UznoasfM0P0Z3IqWef4ciPq9vzn6ZvOBQXHljZZ7yOQX+8hXegLHIhxV4h/L+psHnSMcXBsQlsJqoe7I3bv2XS+xvtPnSQWWNvvIMk9lrWohuUN0hppRQQ8dAusnuWHjBWV7Y19KQuT4hyXhISPUjLQdTELGqgwcy3zB5FcdSXgaqmoF5UVqZPDYo9CD5ycRO0hNN/gke+IrjWMUfP5I0iKy5jTAK40ZWmCuKtwbXcX+lrFGs/Mn9AUcQ/I1LYbRQc35zS11MrrsNNxo1KxfnKWYTEdE9KoYbBtl2DwpF1fDG/aQUFLnPqaLekRTO1YK2wNUTa/2Ul0oGTUutzHujfwUeYIIpSKVrj1PlPA8Bn+rzSu5+CtEIUG5I9nqvgxX8u3gdzYks08vIKuA9rGA1lH1oIkSomj2Ow4G5Qtgy/6lCUH0zBXL2ERKDo3QOCCRRzKFpEYIEHpgOQ+ln22Ndskpo5YuacXKU+0wuPgTwAHBhwbckgucugYe7ZBJxSOa0mh9iHWbEvLOdB9Eu3VXfypWvPQuAxscqogqW4P+k2GYOFhngd/TchiVA5/wxhCDZ0K35tY20+k0LceTsJwGyQ0nBc3/2tzQrqEgC2/2NdZXDtxyKI9cdv96XNKPb66lBkIkQfRV3Hs+i+Eq4IfOVCi2n8XFtYvkeD05e2z3mJ+9IWk7fZgGzThzA02tWwnNOXTsk0qdmRO/9YmLe7zGNwotJvwL9PN/Ms3mmbRLCnjvVtrzK6tOlmeDc5TNiAVqZmLGe5I3SOY/bOJjOAc/cTHwf8zENUSZaCivfSnlVtikPn41y+LzlNREmn5WEB68IqDP0I7BxgRd1b0eM33hUXm3SPeDYSmI4eBOBjlOE3kQMlXQeC6HA+uE5L8sH0MDO5Ls3oYea1+aHvDjmiM/+sML2piBHVMYauCvqShtJxL7lpQ4xVMA8D5YXUrgAYIrfx6wFxvR8hQ0s5WKewA/bIsMcAv3IWnE9n0+CDjm5FCiYe4yayK4dYP+s2l5lvx4LBg1sW/LqfizK4wfrMeh0uOFDuiCzCPk/8+x7uuwD+WV9QrZ18NVk79xrNWOauu1JMtzuZmLq1Q9XHyr160d9ZlFXtiGcGp/pdo1gdvjtTOsvI798yBAZDe/DYeO+J2HsRN0jCax9BczsVrbagnx0oLSZeQyBxbtZWs+6X2FH74kfDnKuSYZGP5kr16DpcdrLkzGBeUALGGJYw9j9M7xz1y1/LMiB8uDry/J6erKTq05kb1UqzISAlDuDiyj+7iDpH5W5iI8JSud1KaFu40yYDSYL2vZ2Lo+pDKWdF0bUXFPzIk5hh77+5lsMCcGVnd+XE/DAmowuwMWMmfkwE9pXs6s2+szEY2VWJAb/m4dukJgVazCjgleOIW9l1vy9pEtXolqKFJpdWSAOdOBqEmfV9rBJEZ0B6n/4si7v4/TclmEasjwS74JX4oGIb4ud74yM8vaP+lCrpIeHJ/mYOs/7JASBYxWyzfyr9508QMM7OjSpNoFBu50BLOi+KTIISRioC0WANYiWBTFzE0+5+5ZDtOPZcfQKbvr+ArzrFjAQ2IG17naoixfkhxqNE1p/gk5q7+XQtdLgesLBtSvBZri9jOT9EGt9S+e1Tl82fO5R4N+0W5mm7poI0SRMqZm7DcE99sue9sMKoTA7u1pfd5u+ryVmFdPR7XE7sS32fWnDVDO5YslhULmVH/JOGp/osdtxI1fLR2b+1Bz+0++hH6/GMHjAi7eHRdhx0+mtL34P5r7XXXX4P3RdIftACf1r97TZgkn/gH68waSYrNQT6xfaa0SxFsKkp8BWnmPOCr1RJoERXaFFzTsiqU2z6ygJM1iC0RtAstU/NG2OrVS2LMYf76++GUdYg54o++8NlnqW8DzKAZ/YtZdWHRNSLlk1c4qrK8dX29admEq4k6Xf415F44YlBM5lMNqbzGaZfQXBaXU06X10ohZOkvw5zsKSEYjeRZL5qbFRukp4pnuSDrHYGehwxwnRnP7MmR/xO89k2NybO4B6fzlu004kdztzMdytL7dCTP6hg5hEz1nJaju1eHZotUZs1tJ6obsfpMJx1Vg5GsL7G1XAEGKtgs///EpjIC2tiWInf4QpByaJlRz0pLE2b3cxlxIVaie/PpMZGaBtFWYIean66Ej+Y8PQj3CGi5Ykx4aHIQvjvuOQh3l4UEUJvcV/QnkZewL8FdmhIWWw7TYexwokQiuw4YCicWoH3guPhMQqsX3NhU/n6cibZSwn9spFbjoF20p9ApTHOV4TLGJV4TAP+OlST0yAjABbDkXKTRgVjkHC+6FiZTvNik9zAyYaTMi3cWFMgHqWDIweJvx0IzoFeyehhQw4s4D6NP2Sejrfhk3BC7Tgu4QRYXidTmnBF+RGcnnsotJC+ZUAvNdQlOhaTiOVPSUWSjlxIy8nH9arymYkjRQafSmdcApooRj0LKDefL1YYRGlXu5GDQSNmuXWYHOQbYrs0tT9IeSmjLN+cvFrMwLBmAUgrFh0wJt+69205rZ6C7VJEWH2Y5WfWVop9//2Hlfc8KZzJsxiIpNMqsq1VykkQdypryJzf8dLjnKNtk0xQz7psXT/9x0Mn+aPkJGZgzHbsVecV6vhtcB5xtpOF70dcFgolAJsFYbA4aKfMpooQI1nJmA0iJ4T0hZCc0zhYRCc+VlaczVX5ezVj5/4EzO9Xbu5sDn3ScP3QwBUsLjB3DZyHTE4ogZT1QtFfYa4w1QUog2uFAwutTbgOcht2ecwH3O0Mjr6sCuR1jCZgxRZADVJzqbpD7HRf6tQiyku95qhQG7Y/xM7vwMYF/fH50DblcBKSGS2zkAzIkRvHAjJewyzMqKIFlSfyIXRBcgDSWwxH+MUQIRT7uoV4GsDVgbG/BJymR11afRsYdGUPgdmdrSagIfzeW3FQvGwAe0DRxZp0vQ8P1qcpferqDTLmEPk5rpvkK/JuGQV4ym8vBdUn4oMw/TTPCdf1cYPp60mg9YMMgqUiL0db1kiIzgedffvXfrro15/E1KMld67fs6+fbvfI/RoUQm+Hk4iAlJoRbGy0zHcDCCIDUituIBREUxnwKxuXRQPDrM9zvKCCkh3f6+BFC8DjDW1TU/A0k0oTgdwohiX1yfucdiZEVTqDt1SHtuJOCN0FOvuieLxQNSWvntiBfdtO8mOhiawHPdO8z8wfUQgc76hTEq9Hba5hN5t0EXqT3JjPUJG4PEa+elQuNoomtRlzjKzz/epfRgsNGHUkUngFsNbmYzxWiJYLTpL/tUBHWjzuHs2+/2jpvRxugUi5NKL7A/O72ZRpl5YbDuraehWlIWMVSWF4yBYyGfPT/TWnBQoBUf7/g4CMsDbQ9g6gcKyJF83pEcTvF/H6yzUdOZoGraWte58fJo1XFnTWMQgGVX+obCJ6+tHiD9e/hG1wsgChgLJzgHVAdST3GEXBDcSvb7S9zeyB4BM2EuTP7GSqdzTo8tGH/KNY738ymvCHbDK5PXgXVv7L9RnbW3TbE76YJkMTZgScmeelcbuuWR5DLDeW2cMcyj5W3xB5QRAJjSTsahyhqcrom1scd36MvbL6dcCDY4+9bkYhcwAoibAaKaziFxEM3++S7+sv19RTX0UOcLfl/7JGaCB6o+J/grj+1TsQAnszHoF5BbOpvi8O8mCeXQL/gWEDPwoMiYPlaFBiOMhpxr1UMEpEQihTneIv/Zx+2BF9eoRj7LXA0nSyjGVtdKL28TxUw0/hBIrGoYX8RJqflPeLUDQ1cYFefxBRC3cLEhm2rZsO7UCPf2eXNa2S3EXGqPBOFJVTCC7QooaFUOW86imocEROq2XJZM9oxRGbV1lQ1mFuoqanjfaWJJ3JChWLzOyMFgM3l7aBoibgu45cmC1cy0hpi8Ka85cDuP8/g5eG/IKX5o/YwGTMYuOv3xPJUNuPMJTGmNO2fsDblagMRYFyiggbc9qOAWcJsKNJaWXdpuNzIFFqIfbZpIkJIND1RjeJZ7+7dfCcfju8oe+zAh7CrnEfIdaFVEOzKaBThvc0lRUgATMwu3ljQ+hPPSTmHCHA5YJ0f8locHc5NKVJ9G5cAtqRHz0ko7PM5tKiToGEUPWaADBe5iTOIPzEvB7woN6AV8235xR5ymzY5ixx0zeYu2To92igeo2/EvBIpMYddgfOL59k2J3NDzsYXp6S5vK/EAQ8tpo00Da4J85p6BFRFVgpFdt9lUBMzTwiXRzmTeACubwmxaNAi8A6K+vZqcZYqLB2xlbl4Z3xtlzaMauh+IBihL5qkZRDPDGmlHtLp+ai/sOa79GhW30y3phGM05SNu4YSRsJkqoBAA4Z0B9w7lOJlAvcYdWnCVaa/uZ2XgaAdoXt4WjOmtH8txa9PsSJD/YdFTA2L1tR41nd+GRp1vxI6WWff6PuJSyx5NV9UY8I7DbxySWWMatNUpKBIqsi/Jp45/M6WqcQdXongzE3GVHtC9WTdl8qMCDRrhVac7RgJkipLKY3g7hMA5DvkG4Z9iuwDNRLXGHd5l9IOORmLDxI4MMKfMXzxWpz79z203mElmx++asRRv7mDip4IEFGt6AGCKKtdPrn8ULCxn4gPqc/Hg1C71+Y3uNRH1ZaNRGFJSEWHiKZJdCj0aTKM82VA8NaVr1TUr9Oj2E4bSaE7ZQ62cF5pXEeJAkvM6tYL8K5jC/QMje18746V74o0vmY1HrHqxHMzUVjKkdj8yE1MciN5IjqZBsCW7F1K0iXzt/5i1Wyh7aq+oTNOY+Tz0CPXu/0Loy2eneZneGOah1ug5azkuwxiTqwYG1xL6KNSXgwkkea12rnsVHCEL4TGswlpXqxdfaFr1VC20tfCX4anok1OR3y2pEVZvetNdsnd5gjE6H4yYyW5KqVAHrgYu/4KLnQJboCxb/UnCwj6dlzM5IcWDMmY3IJT5Zdw6JaYaOj7xjHzuYFjRUMErrosBOVvXDC77XQjFQXg2x5FyCO9KQqmYYwh/npxK5AWSrlLAFh/aXghhH8oPiei89JH9gVEGLQ3apMKFNyxJhE5YI3G1U3UVpinoMYCI7L3rz0Gw473O1r9pLRBbe0cXdmpGhcvrIFTKF3fmb4zDx/cjTIgZZBAVRphk5gOh7AfAqgaYqzGw34pIjmntB69BaujpqtC0moGMwoLuMySwqgJdsQW2f9olZNeCBdHddu/0G2qHWBeFhyK09QVTbyYw7XbobfrNM6qHqu1veBf7CJnRMQsa4eATVIqZUSvnky50s72eenoUbueUyi/Z59LtLfvt8vbJz+9XeTqf7G5tpc3CuZQf9SGiCnESRx8ENCGe3hT8LKly/ghFBE0txoDBtyuqouC8WNXhly6eSMMSfXlo0t+FqAHDpCJ8BE6rGZXMBX9h6ekHfP3VZp5x+UM7vEIwvNpaqwYYI+PRDsUJ6xqm9tdJaYDJ2fGkC84oFdOBDBIprMdd9BAtXq2228+Sed84TBFjdFdlBJLP5ENShR7hrTqAAiDKLn7HTBkYuD51/OV9bAYkgxXCNbURoFOdw/E2mX8La8TxBrJ6209JzCClFfoSHvUyffaZGzQPXL2YNshGRLRdWUtLUBj12ZjmqMdZOxxGKFx3W9GoP7WAyOB+nyI+XwooEGjqzCqaDTqutwltp8LDcMixD3fuRcm4oQzqOS6owSUfqzeT/LsMXLg+N9A0Hwe3TyeeNBkITpkXi/rkmBkMVqUDbMn3kwQYUmJwv40NfD9U7CruMNtQ2rI1jD82qw/etZKvXuK1DaopbNFrx0OANxpgC0fotEAuxJ3vuBPoE4IW8usgO5UjLE64AiwwbyBfS0eZ2cYATu8VZCNna+1oaWxIFQ2qnO7gBY89Ucp+A4MN8VTwpTR0tHfDsOPMzs1xuyr28ehRYA0irhLykAzmoDI5osh448stwWa/vuBNTLSOTUx71b3ZlT2we76+BdclB+h4/X3uhgAAdmhIO8mBzE4900WQVswKbH2BMnOj+i8/nLaYULDVNgPt92heErSZTP0zesCFo0M5ubeFPgEvu+Z7HH3xs18TXCeihcJVt9JmCZvXdwG5jMGgLRKcAJQt9Nmu4jSdsb1YoVIZ0mfY75sTxAYv71+3DTGgi/7mTakdn45tsnxOSB8yUldndbIGJ2EuItjlOItNiIh3IgtTQeqgV+sgLnUOzV/wjcyeNX/dVyz5O1Trm7N/ES9jqgeksbW1kgPO+OgVoJF6jw5lNjmYV9KuIYufFNEWO9n1qyR8ExbGBlX/sU+C7Ic6Hc2CbMn5cWxMyEuvi1i1eywISrAZY7z3UV1pCVvjpGA80RXB8JYue9bV3Knlao7woEfRM/Rsikbc97GZQdAk7+zfr63x9KPSPtooe1aMc+8TnN7cnrwgOuljAnOhnasIVW1SPpLXcCJ3SzIOkOM3VqbwK2I3RL5pnXZCT4uqkWMW8dz+MqGEnzpLmJ9ITMO2BRXcfVwlk8dH2JPrBZ2vqymkac3jdEpgtBI5n+B484AvpC+T/lQGYrn481cvzjAQBw5AjYCPQBQRCQDT04ZHiij8VfEoFoNeikHmIJ010/NVF+GVwm8Py9LxIq/KJGLmfQYyIxOpxOqgdLzugDv76CThgEr1FlvJSLkal7UnxXPupe9XWxoliy+NySZwbZ7gKttAVLkje6tDNTxbCyJqpdqViFsX2GxeqLWf1i8XliRBn8nk8aVZJaVUNmGIvkvhmSKBcU0RGHiPMr47DxNCrbVIYfLoqMW86fVQTkT4k4TQwgfxMQJIYG7HddPW/fUrXZZjV4FJYPBfDGhl3TeJcSyyMHFb1Be9lne9I0dfKUwyvz3MrYb4FKPhO9bj+qpFis4AGRcH4jNQ9iR6dEmRbQDZQC4zPHiTIkGXIWMDkbajD1AzUhWQol6OejJm54vQ/peNUaCgF1JlZg1nV/NN1Zm7n6qdCuc9ZzNbbvyNO/ZGAndkKjo+ni8HJodUND/5kDKfyN7fUqDR8U/uYOawoS52n4JxBcq76597Wy9opqkYhDqBmvLW5Bi3ymX2qhax66sr85j8IPPoDptagCIpV0swaoxIZZj4P3PMh+xNzWQQScb/A3R7V1+Ls4I+gQ3uEfR56xvD9cvrI9RJPsJU/ME2OCPRD0yc/NCbEpoOCvosLnmIK4TNr4NiIZymDwECD48SK5QJ7oH4xU4pA+gXBC44tqGbe1Ax0P7gcm6bfUXQsyF+GJUgbUoJMRculzjsLLQRFeuXlo+AYCf4D8g+lwAs/sMIqDEkUI6+OMrry1ggycYPyBrWvdz1EQQMiIz4YhSPT/W2ACYeMkrKgOATCecy72BcouyyFEQmLVqbsImHLbfcWmlBV/q2k0NWp807UBjIWEZ4AkFKngUuINj68xlOCkmoU/lYqaHL6mlKjNRN3fqWYUjQC9oDLo0piftawBYn0hrrYUOHxE0lIei3etnZDcBXJwwVuda2Q0yCodFOvRh0a9o9rZlHfYgsZOv1TJ1psuvjIbDcdaLgalzzSmvV4MhZzhD+O1m4jd9ZpfP8A0qip/eWJKQnrzGAmG05pkIvENB5TF9pfbXoJvZm4bpxlCvhvadsQI3XEPsUdoB425CsNhwrRliXAQLAu1k30lIYxUvrT1Sr2svxKNF+pIiVP+09srd3cicyYmlhFaoJIW6CHHhI+DKy60pfJbEBesmCP0wPEtkkaQUuY/YMYTTZXgOszgnqJXXfSZhN9lsOpRvGd9qLnjS1azhbtZyxbbtNsEWss4XgRnEvF1GMT9cPU6dmCIkbzfLJdbl5UwyKNoazRw8N4LQzY8zUjUsszAtQ+r/MjanNh4Z6LZTtwT47BJe/y6gjIkiK/wXAvfEFdn4JBEGE0aqDPRKbK0R0dHNn8AFrQuKNu782zDm2qdvlpW4/V+B8iBlgI5mAZRbefAAwJ2w3w2ic3gOJDowsCVGKLMMrfhgIHQNkg+0WjPpkBCJvHjcpggKq+bUdVMxwWdrSU2qeukYZWx/YjXw4P0mjQ4tc/llgnlDQcdhMTojucK9oYrfm+Tu7tlzA6i5X2kn0vArjz4A39ZebBayTkUbqX97KHLqq6YOaX9YwibOm+3KTlj6+AobHibWV21silD7CVStOEAO326XTb0a4pagSH4SecLgsrfCMnrQX/Q86426EcDXRAOFKw6Vn+XLqRiKKgmM7AVfqSp12xOkdFQrRSF78GFkzqJhymnlN6ikFsMhMP6PIP3uu/fSou+Vo9xU/5oT+zntSn9HElDKJGLqp3DSjx/nU4luVr3FAaLz1EjsnTFcY0M4h2aKkNDcF5migY5o6Kqp0jbunxdITHFb5i0/DwDg44M8rRTko9Sfb1WuhKrI+li1kd2VUmxskNAFfHicDlk8VmrFD/scF77aht48FOt9EDdrKEUnFdyn7QhjWxFCvWp9VFbUaoApa2utVh1G8nCJRZMPOSComX3Lo9vM+neSvKV7WyPOfyfqlCSTrYrO/+zRbtZDZs07KHFZVpV7LQHlbG63MZUTVf5w281FXDRjTbSnpa173WAlrEXB1ID6A8rfifRxMi7kTutDZKPSNfg82Bggs96z+aKnNsgqBVFGI8my5Nzjjbdy1GQ+AnN/9p7UyFE0IjF4FTgczAKMMdnweMX6k0bfl+Ig+BwuAFpy84zoKyFYJ7Bv9XZwPNnbdFajA6hcfjTIHz4yMsq/q2W5UbQWjc+4GBNp13sKXvWZNUVk+tPh66NKpGRuu/KzXGb4IoFDRGx7aajUbXK53t5Dgp6zuh2E2zNarg089vIXyga3uELq9BvEPCNghZOWN79XALyCPBBQFjln24qzAMfsUVQP6xUC5USFORz9sAFZYSYWiZqWJWe28WwsWwxS6TifAYtpMVBNQTbzijM8sOB+dzAUiX2bU97Dl+vavJCu/4eG+6D6qXHX4KwkBCI+EpzpSP8izwnjHr/Xgl4Le6rzlbRd8gkTntgq2dAkeSE42p/HMxmp361I6hCbnAB0ZC3CXORyUvhFF3khoGTivYj6S5MvbyG9Gwk33IK5mMGvknB2RU8dRO7xfVMfStUZUPZFOAT9lLJUDdBM83r3H8ibYQBwi0H2TGEritDlI8zDTqtKzIHg0bSvDXD7kYkoucF1C5KAHkhUw0ahiXYEf33hRasqNQ820IEpNecciLvoc7PMPt+AbSPAnqMtU5bQJoVpwPpJDOurGVzKNM3eSa1YETNUQ4edA562IWqJb64OTr+B9BjnFGT7aB83Q8shMfjHeoSuGvz15ariwWqUtfbn5H1lJDeSphHo/hHfyL33lvuLaWUKaUkAfUEDQXEBPApqGHYQAfc3XULlguWtSo+2svCeT95YXR8lrMmtKEPHg8hm3BwEFoxVzYBxeqUkT098nJkFLovoPjFLm6peIYZh2dg9QV7+JWSIqNJ3Tw78V8nl2zF6K1kSsKvH3hPhoA8GTV0w7JKyVAqhFopwtqYLNZyAwbX9iIY/6I/BeiPS4tn8bXl/gAGU+iDIwijGGK4MIQgU+zGcIHQAsMFgowPqayWABcvoQACiG4F/16RiL4KVZE1Wpwc0bMo+/lkj3fvIn7oFCUMkuxvKA4f3ujUqcm4LQ/vEstjvfNObrRH9KSmjQGyAckdi7qZ4gOz+jS5xAvUrXXaECZUMJ2dluqo6Lofcng2/GYEaljoTt0MpuxjZ6z5OnPFoWIU2XBQXHYGRgsWqRcsEYsJdCJzukHSnavwdC6sdjHVMd7EIjaniyhmeF2iD5YUIZpMANPRphV5IsoCooUeFJAlDB8DlFGyRL7spIywCMf9Dl9pYsnSCsdqVLZSq9YHxnAtDByzaz+uJVWcQid2IRk+Qw/FUiV02oimppRBG2u3y2KvqMbWWtmmwMaIUlEaYi8UXysmCJDR4n1eLQpyWQo/YOljGwfsEFYlf9qU9bynSkB5mWvEsIcySZSwQHyrbdWILKlJaXWaYFEoja3BsfSKvihEDS+WBJ8arbrUuoHUBF6VOMCZGzBkfgjhSwjbbYaYbloWkXLTvht9JZAqkyiJwsXI+JHV0q5LIjJescebwbLs3Qff5I9qr10i5tPn+JUZ6rDEAAc4wLflOAD2xZYLmhfkohek5I3IigPqgCrewavmoVnOw1vRR3RJIJJnBpmfF5WR4REGvemNMh18HMSHKZGu+tGCHZWgKtU1kkiwxGwydd/cuJ9OMaJQUqZSc6pUlK4agxoGLclCUBJpBZttPV+Mnt2QsNazOqGbK5p80LMpKnjhY8+FYKESNF8XrAiFvFCOHYENxVT0WMMn5zF5DddwVsvDHhefEWe43JYrw3lcpSmxK2Vc2dOmkrM3aVge9NoVwzu9JEnNzsxhskRG1uSCWikeiAVKEgNiyShdKldCwT38ktkWHLZ2HIlLiXxNCbsnWkpcLij7yizIkBCO4TloqrsNGDs1f/7j0t5HY7TUBjG0mYM9Pz5UrW7QGtR5V76tbs+takJ7mxiGu20DgpgumfrUpr5he5gQAPojWABX9ptCsCAWAPLDRw8ePfCww44cdNzQ71y1xzyJI/V1TYT73jzM6yLf0mutZbUnrGdkhx90nnOgBfDwSghO6WhRKHJilEZjO+eEeRVyMYe4eIKK2/VWd2Vw9mBKG2K9L/X45NRzYArIjalEgiOWCXJDzg5wp0eSH0o2rx0DLKR9y6EBTM855an6pRRC+PLjLF3w8hLZZU4gQfzBSZhT4vPKH2NNgm+8zLPlfH6DKpy4oYKT2HnmEurlTSogDNklc0xQEt0wqnG88HgdRyysJh61zIvHxbIZwkVqcA7s6nGpe0JTnlQoYjGNtkO/3Q7c+1sJGbRLl0aspr0mqRFMYy9YCqXEPsOwLMsqdrMjWvZahmFeLQ5LLOR0PXBhv2Gcx3Xdb9+b39q/IzLz4Jvhw0KFL5IKTKHQNbxQJjhlYqqiJo/IaYMNiRNrQDXqM8hYgGmlKLIj6jRC6xBsUxTBvdArOq05YF+fU+r0xtjnHuSbZQzWmzWRY4MNVznQAhZgJBEfK3ZQMtLEjBhMjKK5IJVYMWnO5CVSPaq5DnQ4U+34nBDKePwsxhi9CKMUzjmjmQrExYOlwoHSZlhqaNjUUIS17mb31ixCKkavMUZ2LTIf4eUc4Qdx1MAQBrFfgu8CabgAPeXVYUcO9GvegdnLYUcQIZSGhzAOfpGNOx8HyZrEHWR69JuCvA0bpmQSBCmiCPg1sTnLgpRQ/eLgnppGqGKMXu0lHEJH+bT5U3ORY0oYiFY0nDRTiWkNDaiXtkE7Kuz8bApb45P3BUvGtiU+S/cM4WNDCN0/KO3u8WMjodPdLbDsUDgDqMz3EYKfmZ9whMfdbWSpsQIgrcjk4LANHdVGy2UlStEWQOmjPMATTMEVNDW1IYceeviwwYNEKnQFSny1EuwxaFmG9hLXbJlmEf2EIcOz9BAvpjecPWEMCCGEsCeG1aOGNbSpb/rUqE4F4YvhpNA9WjX8PjTsDC+Al8/PAXgdyyQAjzSDF6KRvcBY4MdCElJiU0OoWmS4Qu6qENBAVaPOGKkfAzrUZHgjVM749QrwiAyKAFbQ+tT/xJVqnZy8MCk9J6wTVNSA4TsA0mVzjJwPNIkrgGAAqMWggoXx0uFH5EUGuL+GmMQgALbRYGSKjAUNTBxQwrsA6BvdKUX7pISggpBLDDW8C0I5eZ3uGDG+QzyhT4z7iTAxvO7F5bgRR+JKnIlTcfHKyzXB1eoXT3uNWAsf+u2HUo/Iv/Tc2go/DsDssjzLhcHyQcAW0R976sKH+CwsQwTBwuIR8cLajghLZwDCvDdiAcPylWYasCyWRoxbNKfDVeGSKdRK1epY1t0lTBVCNBWJMdAiDEtlhd9yd/Pdi1PfCABKBhjdqrUXl2EkEtb1sWirYrlWhmvv16h1fy88q1VN877RuNumi3wqbP54s+ARyazUqHBbjsZKQTmFTnZAzZlqKEA/AF68Sww6790ZFYyb8cBwf+ZtquXOwEDywjMSE2qx3MCw2Ejp4PbBald7N07r9A5k8UxtQpFxTggWzjIFEmxiJfbj/vbTPCL7x8vDtY41PGqQXlg4XDtezaMG2kCchokeJJFM3YUc2HKHrNfn49rEQhkhSqDeQ4/9VoBhc07KrvUHAxLhUxGl8F9o1J/arREJK0kmARtD4wfXcOnBxo8Zhn55+LBgK+vZgR5wyjXKElSFRRJjs+iSs68+32+wp98il3gp9q3SsM+NB+jfLMIIYQKwC0+NYv5+4cs5bGLY5oY1HzUU2UGiefCGauAmBZOgKIlKbeeFwdPX6AXqV6NSUmhljgRGLDRs4BtyQA8wNKFMOD7uLtJFXjUNbjxaBESPYjWKgygGZtyMkruTZt7qTtUsIZlIWDBZoDmna9u2P2JUujmhdFy1AEkkRw0Vj77sV6jl8M8BEX6cI251x6/veKtqcy4hMnkoxfgEMzp8AAlSBMqMMni9j0z2voGJwIqeBSjRUyo/uijOWZVgseEBGNjiQuPUX8PknpdOqml6hGTFQ7ikpNXdLqe/EZm8feQk+rFejJ980or6BovvG6J3+j7fJZ2TxYU6WiZhReuDPFplGVbHuWBqh6KAYB+k1j9igNbIkseR1lPvZ4VMitct4XhqluR7tX4IYuWJEKHyKSgbeGKKKXyggg0wsaKSgjL9ZEuO9aNcIS1mfHCk9IIqOHEDGLk64kxpy5slsXzTLhw4YWQDUvzgCSYuAiXuQ/yc5Ne7k1BDA0X4t94oR+m2WfFtvDEXsdoVNva2um0b91RyLLrp1NXJKeMphXAqCoSS8yaWERAwhg3L3my8wtmSsIk2F9fmcmW6mW7U8Ydm+ttzTiCAca7HTzU81am6HeWpdh1XucvO2i6eMMpnUIZm1J30icqJCo0qlJ6cUAo7FRpRLLXdzZU0FY1qT2k4EqfSaRrGt2nM5qPMOWPldLr7CBOYgFzd3d0ei0h0wkHlpHRc5Tu+QsLdFtB97kl1e3XdDA0XwGWCGMTTBAvqPm57sWqnZXcdO2NuxX2cTv0UbtTdrm41i0b1XJrVLzW8NKWmr4ZRnsNay2Ls2PE7alk3ZzF2WPYxa401zrLvsmiDDUsCbibhWhznsh9bmWd52qDR8prIuaXtN0cKeD5w92NeTESx1pPc8WU86cg97e7u7u7u7u72uEsvV/pEjhudcA/iUlRu8hvu3oAD9GoBSSZeg5oxLMv81H1yHE+5js+Yca2NNdkhLQTwqNKhgjvginlgVvPolvtwVwQSeWQQ+XlNmSlDRyNSe6SKg6rN6nY1iRs1NyqZTHxz06eTo1AxlVKpVisWC2u1bE1UdTc34kgcDajV3MhRnI+2me4YZ8eW67xaMctzOAmqpQHwhWsVwMKzpM2zNX6yJ4+i6/DzUw1H8XZ98/zk2wuxrfzKysqJiYV418EKTtwA3/lPn2edtQtssNFsbaTMQvXZjTzhoLDLcWS+NVIWl1Mir1zyb4XE4lYS/rBwqkWMs0quexrj7Ohzouac9lqDgnXxK/KIC00G7dXEH+MOyqOktlof+/y5xmfu/gfHnXTzZDLXGjyxTWZm1PWDfWBA24YZ4ajEthD2P2a38hzmEVnxTjo+Fz8k27fbUruxohY8WhRWBeU6EVIcDrFwh55QGU5OindARtgKmp9JKupumLboMspI1OFIcD73tOJlJL4h1ZRaLVgeTLLD3hyYmTPtP0x8wcXn9xTqkMbqxsFRoxSabOxztZnMJWgovILyjdcGlb2RWEO7wUmpVkmWsMc7Pd/UAbKU9X/MGBc4ZM8M+PS3fQqKSgpKVdHu9qEh+Ekg8+NQyOMQSgiFhQX0Xa0P4xeTyfhjqyzps8fPXwxGI6ukCAm9SspJiwKvOWv4hT+wl/niRyUtiITVjP2AA8wwaUVWSvki34bLy4dOpJQyh0rExY6Qiwcwh0I7eAixiwf8DigpKR4QyDvwOPGCnPCEIFPKlFlaLiZKGaGUkFkyZzlPAscprCXMWmeVlLr7TzjnfBiZvzVqRP/DyfKQproGYYq1HdZeIhFsdeEbOpoPjyLHV6wukEkwtcOqRwvysDMsWeaGPLBwtEP3wKOHjx9C4EzXdMf2QD+pFAtTmagLNCQ2eEMkLjRe4JXfzyU76f2mvC9Ri4GFLN8imavQRMuDv1OCT6UUPimYyA9kbsktAHo88IVAB0VDPq2Y8EbCDmczGREopGzmQyl9Nlo0kxlpQOYqwY6SkP0S8rRWKZohRXBceqNRJTVZYoe5KYyZ1LgJHPMGqAPmAHV4gS/6GTFDm+/lSf4UfgZfLeelcGb0YYh1i96OfyP9z+jju8C8/zj1am87oEB5oIgRUiDhCSxMjQkVOzBCkSHMIAdNUI11gAKaEhwRkKYLnmXMPOP1C1qWZXNmmlZrllFKLUp2a60lkaa9VrUR1aj2bV23IIWNlgqsplEMoxzHdXNejeM2+o5htuMuhrH1j3Icx3EcadssA7L/FkLrWsUUPqwn4scYPbpH9xh3d+869xjd3WOMMcboH90jZoEYPcbo0aNzDEc2RY8e3X4ffXvRIKXCcjO3O3ezAjC2d+wYu55dp2kXwpeBHtcYe+ZzBRCgMMTsdiAfockOuATI8z6fHaUmjbAiFCuz5z6ZaxpWA8NexJR6DPt2twowW+th870h7GyWYKS/lJzTcIEt5kcJIYS+4QCh9/C7eqwa19oJBTYvVY4gdj9j92FOgmLcPuygU+veD0RAnv/YXlbOi+nvus7jbm5dhqGIZmBexmjbNcoQvpw/UNl9gQlQYAqhgzOg+9d3Y0iSr0WN/UQhXsBjfp523rkCGJ+1H/PZYcMHYFdYJFX7ZOZJOn9K+lNy3G/NGzfFXsv4Z/yeL6fkz6JzEYzVVMeITRlljBuncR3HKcDSr5F75zjOI8J+55aFV8wL1u93xv2q3hqmbRpWs8+w+hkm/8YoY2TI2hY/izHKDIu/0Yk1iXcWoW4fWJ/Ch6wZgCvTDHuMZo9REOht/OvWo/to437m637wx9yd+pS+AQvhO8c1888GP9rMauYRiT8x+nRiT2fXPefNXdcsMOlLOquM3tdsCKtlwLmXUF18tLkBou/jI/Izt3QjF2BRASk9Ih95MU/6e9Mc/tEfZnf754f23KW4wpJvhtA9CSvAz5kY8UsoJAjKwweMyTo6XLUI66igF+Nh20KL8c4Z1Kxb6qiu8zeX/IA8EELo1RbPE8oYuGT7d6CnXdASufDi7tIdI+wiUwDAAF4+lq2Ibaz/SxMlDqpTeo8YKQ+fHz4+jmJRPOQilbee8iA/gfV6ePoWACKkB/9g2XZ5sYEjtG0eb+U4+Jpf+7I9lloWaTXaTFtpNAOqAZG4lL2g03bDcfZlX5arflUeZNmz7tHZ2TftxEEkECmlxsae3VapRe0piGUU7C3pWevNbrI6Y8fu9irFahZf09B5lQYX/C54IIDwfrgxe6ywY9ivYBPzNDaVajjfVNt2N+5uMtrlSD0jJtzxbDfbaUNtqZhNJdlTVDaOSynp0Zi0XL2kr+CExhO119bQ4ZKGLejypbs7yNQpN4hCfPiJUdgYu5b0d4/QI4xVtJhvdMfj7qicXrXIZerjUteg1oV+bRfeto9E0zMybOoh3Iljtcl5PkcQAQxGs1YRodidXue0e13iHDalXER+ORMTHRzdNieiYtRxd24lM7+7dVLTY48fY8fm8aZNnuBuzXIHhSQnpo03XnFRjU/sJdXImV1wCYQyWtxEUnl31/CYt2fxG4uTu1fnZrXrpE9IvqnUjwyvJYJaMEonI9ELxKPNYLNxLdONsNC3+I/B8i6+zphxmdR8Z8wgcX3xzTFpY5Y8mUVvmV8kspK3KSXHbRizV3c6E/YvJDajOj/LnLTcGZzCsbC+skQ5F3csI1iOp5WxMh4uVeURuFRzqy0LtQadBqi0jFzsmgAgAXOEACASiQbD0YAYZpHW0gc0JE5JGy2DaZbEKMwgg4wyAAGAARgAAACQAABGoMNnAlLv94BCJXEG+Xx1uoOfvmHokrd6QXm7URxMAEg/5H40qv0henctnhXg8YmGNHUapIxmXPPYXqnbvxr8vaDX2d/t2G9nJvEnedMBuw1Wq1UkdH1Ls/W1gY4NNgdgqe9vJLh6v1YA7ATL+8lezr8S7YG+67MM8dt+zvlvtNSmN/gwE91jaftOlDfTbgDS+okzuj982K05UC8tAwGUS4dNEUNQfqwthKYHCSpvUOrAXtcC7s4mPjWrYgv9dFdg+dfeV4D03DEapFdeZVCmuohKrfbLtng2hgzgVUfvImBhW3CDujxDx0X18pLppMBtI61GWjRWtHsc15tGuj7V7nM7QEmkgPg/ib87gLl+Nge6V8FSWaOCeuXPt9mnwbbSpMYGd9IdyQlj5WQ8np83PcWL2bM2rXCi0vdOx6aJbuqjWN1ItmaOZ1IIYeSV6bdRnffla1umnWpLmkikYVKQFQ/YM9QifS9iwl64lrwz0SbClg33AtiCmMFy/AUPZu1HFhMOlGHASDemNV7KD38eR7rGaqLyzVHK0I6tOdXjLOyxqITdmlwbBu90YrhXdmVK+tAwAN+w4kqdG4EC/U2+AdGKrfQRwm76xEuWI5l999dRQht3g8IhwRpJ9hNLXsQjc+nKkAOP52+d3pQYkqoBJtLx22j9dy6ecMb5pYS/M73aV0bww1PbPIA6zLp4ud4IZaWrP6CaXVBo6Dts9Y4R23Jh9hdjx9wMUYjTAk7PDBsqVIqz86Rw16MvdrKCcj/QsKYk02J5DKaja9fFU2F0ET8EUP2Jyg3RZVEOXFUSiY6B8auMyejYshg6zOeMVnz9J/aVfTjaB6k/pyi1o1qfC/XiaZ+klY3zGJcKpe6eyZjVyBrIoJs9QrAN356aUcXn7ool4E6VT50pLtLuRpx4X4yO+04BtUurHzHwdFvDBKXIPU2eC4TJsYUd2aSXcBq0Jq3gszCOJPRsdfINeai4gmPjQgbqmOH6HfJdOQMYg6MGkNrmyggt4afG29VQ/DMx7zAyFtT9S65doAPW/EpUxrpvGuBhrFV48cJl/2VX7SVhOSKs31ZJHBlrCGmxBctoWxeqBdXmB4hmvfVk9Tadat3RHdimjbt+2wanrTzdqL7kN9YmOhm0EOcj93FoTxI6bEmc9KHqJDwKqnzsrGJWTIeoa2aP01aUqWxR71goQNYcdsxr7fsvME2cL0n5AqwkrwwOVhAus0KXBHzhyrOGZfqumwe26tQIHVLgyaXvdQkGiAgJAsH3OAod1XsXxbTBnCwR4NFecyWX7UVlvRLkKeb/glSUxS1dZcKsv1BamqsGDBeNyjBVM4HKYzmknxywnEsiSA1QziZQbvLzt+84wDYqmM7Ybg6dfB4FrJ1EzUhUPXkVH8OwvaeWi2NLeCSlkIbo+SaJZJXr0NMPbXRRM9qwTm31qIchFoRi4NN/65rnnIP5qoxkJXQAOuQSu1LbhinWyXj68LkwQUizWxobWetQd6E7A61GmIUhZnYZ7Rs7v9RM0jVhDS4Es6IlyJr+4Angtsv4WZRC17KH/dITEE9AMfEkBHmUJmcZvulTUQv3jawQYpMsSINSNepIlALgfitnYZMthwM/Ts8A221cjT0XrDteIqBvfnjuQIySwi962hspsCEZLSI6kTQzrYgNasT7uXYSgGYGVnkpgDE4sR81ZW4WLJ7kaU0yUutcF6yAYewTTLtM1f0rtFf4riFhh+b4AXU3vt6FqVDz0d0T4rPcXtvd0p6wTCGd12bzewwPkErFL4/0aWphTUGstGAQjAhNwfhLCnR2AXirdTh7PtEwOuUUGBQ2nA5bboNf2hFg8Cqn8COMglU8YHrwHMOn0C3rjs07pGGqghNON9oLLDI0CATpWjTAifpjBwAFfsGsVclaM5NYax0ybxiBGA7Q2po9vKjXXnxW4Zd2ncWTWP4K63k9Qipa2LPQKUv90bXqDwsqg4h91G1THp2hHVrtMbfC+tkx/bROKrr0Syfdu9sNCu0pNLsCwqWiVpvjtMQDFlfVBYhYEg+PbLJG5N5FR1UhVtEIKwoTfj+qlq5ZenaZnfmgjRCsF+8ARDcnZtMQPgrKdUz6OwUvD3M8PK43ZEIdB8v5OmOVngtxSkXDY3OuogXIPFPDlJA+uIc/ONFxqxXsBYcZ3vyrn9bTUnHzePCaL0HcBezOkgsYIbO0sm3e8m4lHSxY7VJCqaSjRxtPwVuf9/rpy7C2+fJqhfeT8xFQ712uby56nkocKjcvNcTz5zQOnqP8YR6ZpQLnY/ZtJz4wlDq5ftUzPHSbKesG3Ir3Qjh/a7xHedj5qzCR2mw/cTK+BcW2WUlBgDhU/eQ6RWh27MkvFezNXcsNbjHzBCGP2wWGeZ/z/UK14FIc6/j68mCWOEtwMHDheFgc2uXdquWYF6PsSXdAfPS1z5d/1/85WNgqC4K6udxqY4s3kkzLGcQAuN3W/FIThUsq2/C5Lv3VTkfQYNzAbmPJWgnaXwBNELU3QM7D+Q8WgqShUfnoarO++OzKjw2ypSLiYRYiRJQMlty4rYbL5U0G9B7BgqhkFEehmTNdN1qEmHqDx1RCns1902FQlYT3KGSqZlyjzwAXjqDqFiF3vvZSV5YwlkTXxsqsBc4Iofr0RnV1uz/OblRh+5V2pu5eqd1HVtPCOzCYClQNSsOxw+0LENOtScBOuJBC8z65k64+WxQFw4CST7v3yUbAyo++58f8fGCBYHE1gajYlwFcvchag97QbRvf8ZfX8HtK5b4QHY8pm5LDc0vh9va8wZLFu0p0xTnJ/dxAgSIzsqyraNpAboUUyZlCSRzEZWRpKEJ8dlkOEMi6Q6GdHIGJgzPe+tfGVSoqbSNBtWX9XFmmAX4yqluYUvaXoFvuE0lhF8rrIJn/S3LkezHTnxDKXlsnmEAKcqTwNkWvlsajJwPQFLzP0Nikk2M1Lmp1okO7orjH/AEN8V1Syjoe0Wew+VHPGsK/U8J5SubJtaqBP6USD3tIWFKpr803pMQJKsNxXlGLldqUJ4KosYQbkOWfKJSAuWHUmdL+K4dfS4S0KjToqwf6yHMKYbzGsCUt1hi5T6TaXdpMb8m1KIyJt1PlMbEF1CWmt6N7Ha0JYCWL1xrBd3AQWdelgDpiSyw8NTg4m+plRDmA4iz8eA9LUakC7cxCrXRlDWHJK6/zTEAVcsWrVFT3AeGcYDqtDTc3uoRuvTJpZaLpHp/oQ3WwjPbEOB5ChL5tVHFXgPsRklL1vG76OTHoBl0uTBlY8aUrmuLCrodn0XdhZR9iJMyW+R7XYfVPBZLjOsAwreor2HM71NKDkvEnbL4Q0rDgk2OSTFn+ng8drxx6L4gKy/OPM5FgASNEUdTDpZ77Yhks8KCZsqRGCqOmSqj30uYw4OjtaPvnui8FjzRGs3WCS6kpRLTcnZtyLHZRR+19Blx6+vgDuVbRtxmVNAZqfGvj1XXfwWk5/VmncSYCO1oABXCUoBL4khUEIo4qnCdBPMF+3b4FW0Jk+lOXfs2cyX4ytTVydNY3mfdfPqR49g1a52HWV+r2uA7qpzRx56KGm9pNHRKx9fqi2JgYPzFH2LaM9GPn03PVPA2wUZtUoi2EOorKccbu402OmmCK9mhJk8oBNmotL2OqW7GrhnQQNoYofW5cNy49Cp7TjVIvueFIR2P5mLOwlg4pPw9PRNxP1KZFpMfO0o/0Sjo8GzKcMIh3pcfii2RSuj2gWUn8M+fXX7CBQaUU6awWAw4DJjwCabLUbnnQMQ71034z0+CBCF/NwvF8fa2NhOc/91VFig5CKsANXFSWD4xahyxemwvf9sTgZ8W99dkQmQjK34k2eB6m80SxJ6KHQrujpQeiqkuIpYTHckjwnyMex0EySzhRfE1SZIIyYD3mnntcectRM0WSHoX+S6qZy8fipYkmWZgcYSKKV6nVRXP5zAfUyqIkeggXFVG65GFQwSBUI1UF5R5pQq5EdVv1WBQsg/BlnDztsy+PeEV2BMkzb4wxk/totIJ56zUPrbwRbIzzvAeFa/UdV/KgoICBopD3EF2qO6g/zr6/jqR/jWR9At61DDvH+C2girsC4Au+1zjTE3PO08mytULAoYfJG6X+hmW4+4L1RHvikbwjHGXCfJMurH0Qc4KcxuhVsF0Heuph8z1yb/47HQzuLPCZxJXcGPti8C5rKWPVBkeJyYmturY+kZClXsMGPizW0CE/1CeE8/FoqSXtZ+NniLMHdfcYsT5V+qzKeiXiBeRLDexwzMw7ahBhmqVXlvVndvrWhdL0yhjnMEtRiyyoB33BJUULHA7PZaxSK9PWbPLDET3zQ0UW20V5r/Nxp1CiTfVe3fDpPDDecQNd7JT6moIa5n6GmswD6n++oQme6qAkMrcUyMBWBvtSd5eIetHFqoVe4r5qtEDgaCVl+oodqUqoPRgsFoPCZQKAXeWy0lgJwcWEskQEwsxSUGJBTenDqyGvRKMdm4u3aHWI57RlN1oBofZQFJqnx0dqGr8lyh5HFlkRn8Yt5pTt0tEjNPPudtXD0MbIhBOKYOaXKobyKKO3+vLo/x/bMyYWTAai9/CSUi8p+gmoCQK/CmI2KkMjr8jh/03qYue1dLM5y5b1MNkhBnn70FiN5xtOE5VdaxkyQWntZFq0WL7Cbs4FhNqvN31wwWKq8V6SueyfuD/TVtN+5DqTDAbShWgkWVhKmW2bwKvCrQW5auJEo7uhT+NjB5XTjUoj5pHMBGYTlReYGBBzC60SZzdRoUsbwcD+C0oBWwqM+u805993p/ZGgWkeZnVsK8HU9tbH1qWR0BtgnXSnLzdm3DkyqImHZ28prBLFu9Z2MVQyC4Vn7LmiVbzGWuTzdgw77Q/kXyK3muuxSNuNNd23mUAtFrm+IthPACVJixuDCMUU2no1vxWZfxBWYPYlfW232nImHXsVm6Jih2IDeQw9pDk2lJagdFIPQBDWuUzcePXsxp7YdAkXdIkFooelIumsd+73Ke5eJZRljQAEJFiY2hB+WEjEdvFrkdxCpY5WoOcVfEI1RtPS9A8PVgEdzAYieYTDamQE74gTFkZUkDJOkUiktxo8NA73hE5nMsRQ4swLyE0IYPT53eCVKaKg2Rivlt85VKSUAZz1yaSsQ5PP3e52A2QK0hz9Ls3NOzDOHrG3zqZXEyJ+OI+Oi65oZc02Fem6rAJhKSlI5trCHICSlFE7SusgXMbxpsde4mbweDOnLBAgGUDo4JWdeONblcmtsJrCPV4w77/hog6H/GA/cwA+g5rpUZczaZcA5OEFHX3KfdOuvpucZgUnZiCPiWr9cpfgV8gKVagTkyxhcTwEgCnt7NxOmaWScQZiXzcHeMtvB5oLKSV44/a5DFHerit11Qb0Dv040jsOQBrhHELDMi2jGcBA9haz660i4OIEMjoUyVORoaiqfCYOypvg3TmE7FBhgttUb+wn8HOAlxt/auL40Zaa83NARJINwKWQgFJvjJPRFCtVMu9AbrQKnXz5gxtBCL7Gnb+SkG3/gsVpACcZD+fewR0HL6DG7OqDrBHbMgBFEB++YaYksznas45eVr6joABo1Ale5BhA/7o4WJEwLS4c/PeoSml10DLAEe9yDA76UdBSEhfpvvGpEW8FUQMuXQJFUGjjthpOAyQs8CBoEPWo/hLBHQZugWTIDviTo2xDICYZhgqHboh4h9xLecK5AtD0AmibrOqVp8lSNUDbBJFBHJIDtnUwN1hxDQNyAmX45fj+kTeCgNvdFpL/5SrU4Esq4xhijaoyebbiN5NvgUDgQaR6H402v9Qz5I5pTlCzEZV4huzEWanLKEgOQET2jxgEdnN8Uy7XSYWhXTOwjKmoz7G+L4vpY8IQAvJ3OSSrt+VmwtOdL3Pt/ZLzwvfEgFK0i7GJZhFOFpY/dz1Oi1RQMjFtvxxc/xe+Pw+LfYFtIooprnTVCV9NfC3RMlexKzMe7SEAd9Ua0w5no+ayd2qlm/NsbCIDY3vl47iXyiKqmyboLngSqU8WWj9ghE6P0ZECWb+g3tJ0AsQilo36C0RnIFqtlUqfxkUAM0do8b2SP3hwL0oARRZniSccQnaIb1i3eqS3j0kmyyeKMCXIiyGU4hQ2d6afk8QCX0WDtPUFCye80N+nlY2sNtQSior09wEACYVe7ggA72y0zCkvzBRKMqaYq1wsxFU2pQDfyg6cqGpyC26u0dREfBioH+2hgsGahz+eifhyK5HgLHbzbDb+a4Xuuk7fn2dAL8RWIidYwI3OYGMfyzuzeOzTVEN9pcizscoYLQt/DSQVteQ/vWpGsdnt7koC3l/wk9rAhYdQ5/8AOSjIzCL1oY/JARyTRsNPo82jOsWxCVcXyt1U1mS2YnjaDLZwPlLU5H2tMCJHwDrCyyf0zNDNQ9nDHDSY6xiNqx9fCyonfFDqNkONuj4+XJvnCKKKcmm5rQBTqxUsQwnEX/gLYfy6cvkPR5Z+wb+qUYXATyFnieRWWdLJT2SRHaD0/QDHXujhL6zj/Sxog7ENdL/ypz5bC9AaqENxZdm9Ptzyf63uh1mWBQkijk7d0dRLkXCdkbJBpWrCQbPGOkmUGGEge7ZBpFzopU5V7MA3Wo4Qz6Q8oqhq+5EWA4u2a8BY2NYMqH2siV7Nv28W/5V2sbOVkWExD3u/YSQUx7UMe/RalhQxQYEjM3VDsQeyv/KeJ78VzSYItdSytsewoFZj4cztJgugH1ks4RTINAB8Kru2JuTkXZvG323v2Q1hrKO0+7r8uY+Q6jKObbtFpuT+7DS15EzuVlGzMMcZmkCZ21GXA1Nc0+cussudaIMF/SzcDGF5qGyoY3AWwhaFhvqiItwu66eMg/sJ8+tqif6ku/C7F1nyV0OIJEKjgaPT8CGKdfuWfJg7srI6yXoBfFNepdFaYIEYHR01XGp2u17rMbv9U/p5wvVE91OohvcK2TqQ4pIHojvmd4I288ibFuNeZq3zCVG5a46ROhJj9P2o8R1bsijRnfyR+5jP/ZSzOTHcXoI2zn1D8I1x+wWvAe4/QRvnviH4xuY2eQS/0olLj6JhuaE6D/fjpSFIQUZKYkHX6x5MT9lt2MSUKCGUEp8CRGjE/2S0bidN9SRspYpg9qixMXwrLNCAQPzW8vySKsZ2tlcGecxs8Qc1qMgfd2uUTfC5s6LUtcO9HcosPy6sn933OVvMn933PFvsa7sNquNXIavrUDyrje4zlaHqUZJVwdXxnJ1ahmL3rfL5HOKJScLlna6otZhqQq4qpluWqfPWFmdwWBcFI6AapNn9IrCM9wDnxYialllkvLrd7ZLhkJ/2VIcu6qOo1pZYK9OnIH66J0CkJCdVPsEAPWFtnx7T4e43SJYYVgW72s1d35McJVClQAw5r0dxjJzi3axBKv5Nm5yHJJeKvs8WujpGFyRcH8vNDvOK4Jpx+OcVaKZB91ri/DOS/K/dAl/aNbCbbrInyrrEQDcJ7JK8PEoxs/jXB7KcUNfI3qLYGvdYhMdkOB3580Sbc2L0EPO3y7pP81wNkXdTW3rGRXZ32OllIwNR+3BLXBLbEY7AiC30VOGFz+caH9xDsp6UTI8AO+rWVr2NZJHjexWzj7FjN5pz1gjXfqLEhMtZX4ch/7N4csDh4fnZjiO4S2SBQWmcOTLQIVu0FoNeThxPfh4Wn/nBGTU4N9Z7upKX8pv+scCPwSFX5xKxeZ63rnvS7/2clUTQeI4eVc5iFqj3/CoU8bfnaNHVdWYwTC+tnVgBDZ3S5z6trGJ9xCnanX0zUH/sdbg6RykipCewXu/PX/+Wlfx0zTyZl+ahLKSHAG3kprX2QzXdz+ZMzFfCxwSog8epRNBu6mFqF8BRGoo/hs4AOObTWQIlWN7QsFb3L5PUgr0OjH7YywQCLesEzt7IfBY8P+RzQsHmljyPh/SGiCXBpJ3d++J1gbHo58xWRznzD5zhiR2JNgbGdP7+yNSO4BpT98+vvjPFh2bIVQPAIaMrry4PyoojScurOJEsLSS+Dxw47jN+gDCqiRkeNaTueCboZPsUatOV8ILYZY5JkMU1/ZNv97QO41kk3SSzdTR0RTtTf5Kg3bPCIB/w4NNdwkf16hfW192gbE3QrR+k4+vap2XzF4q0Lile/QofMabG2HgHMPr+dZtX/DPn9ZGSpky4yBjSO4VO3AIkpSIIDxX3Fi5m9A/x6UDcXXqTXksH3kZX7GC3iYde5TTfK82tOyYw4JpZ9ypJxUqgGpDuEs2MFj3oo67S7SYPdc/BJ0YeBZEm1PgTWaqZqCce++5Cg95kmxob/IibYdUwnZ7M5RyLogwG8tVu9QRwlsoFSAdnTEzwtf460JArxWM4LSlkmh5OudfkCrn3AcCmOGnq7OLhZxt9Iist5ojAA1/NFsw5k0apHAquNx+PC0k0LTUmyFozsFHyB8g5sR6N3eJqG1GVWMBsqHNmeN7VELe4C/DFYSZYGqyC2DUSX6hxZkNOaQRS6tSSbfDxGJJkxaY5o6sgimBjlc5kBipb1fGfJyh0WLCDkn8BsPePSOtI2Dw03UxSailgYczqsGkE/a52vqNM0gyJCxxRjE4UNyfPwHGulNqi+Rn6jrimi1yRfGK/E9iSrltn5t9lPtjqn0RkSQdouZLOwXKReQXbReiBHxO5SVMDBqLr3cuUhObYk9SVZLp8yUqpYbNEKtkqv/GoEFJyf/NgMsgdaL/pz5uWuUgr4sW8cKRH1KT/03f8RRuoLV38PpdJyRpFDmSocaAanrF2n0i8dn9+o5HbGKK9MOhRXCVX/NilgaAmzGSFuqBjUJRoDUUETafJD3BxKAIpnXjtaRlMupglqWQew7wtzWbUdODpl5aC/K9mYMuICPUQb65kWnKHQKCKjxjLdpiaWNngTHFdOpPcxBa3PTDTIkxZUWVis5fOWAZw4XhKfq+ZqeymEnzXYbAHkGZL2tV0aw06UboKeV1sQ44uXeOi6p7GfODIVYul0q99VH343YNrcSu/hkC4o9EtVoYo9ZLOw2IVyrgwcrBHBDh1Rc+7+nfoK3u7ufcP/XQqvjQevNTMDhOUekGkUz0meGp3VP2T9dCtc21l8HQd69FZ9C91hmHPmhMh9ECP7h2sqc0NRGzTYpI7SlKp2NIjTAeNw2DZaXAvPOUAO6jVXkBOiy4dZ8LDibh4H5omemA2XFn+cAbXMIFxYXYZaXeCIAry5GDziHyqiR+wNWxao2tKgId/ZxYdnXVWtDHT0vIvd6U/rMoRg4eYzrCOsUbR8wLW88sCN4tZDo5GgPGiwd2yfyWWRcBMZxPmNQedG7m4284Q9x0Q2aHWS+JR3Qic2eIsiHsXVlzqflgDFq2e+8pwfsR3Az4mDcLcui2jHrmi/ggXOn14i7gyGJK/nD7Bvd7Bcs4igGZew5GC7zF5mtYK//3TjT9hsSSI31atXi4mwPLW2eXHEC2C49JkLp6lUxu5N5PXGGTuleiHi8cyh9OnrJhv8lTC0A5XU3Jxn8w5Cnhayv2XwBT7COyQCE4G/zGi2eV/BnMhACggHAPkCQG4iaC4jgpxZviiZhLOSX2LzEBOUQ958blw9bnvsdGsGw4EL+c2g1KvH8GuJu+9PIFya5ouuzAPZbVoKkK5EsELxUWXSj7EBmy1QV8WwXjTHx22B4d2DmJc0Z1DDgqHb9TjXYjolRVO02LT36rxDkMwJsYLw8ogbQDpmQSJpY/1wzmzHMYBjbJSJ5wxHx4xCDhkLsktmEJy/4GPHBS5VkpOntgdhyiTN955IuonYEJcyVI9Pl6VtUPUDCXaWiPkoZHSr4hRi1rrl3u6zFy0vkKZF2PtgKWkAqz6jz5TLqrMbEJiGUjmXcqkR4ywCMQmP2YhdVYJ5/N1MCtguaEWtMpBBLagX8nU+S0HHiw3KNzuH71yAhvN44SklPNDUa7UtGzp1c+I9+BSQ2VQiCKmvzvG+tyktDjWukVTI2ofkOkf0459sAzlvd9gjJeK1bfRFumCjT0cT6fFKvMpYuY6tN4YBTzrPu/T0NAn28RXb6FPy4z7nf8Ei5QDCzwtotmA2+eVrJurqriVZbiTou2W9umF3NNllgWwh4vA2/a67ErbrPs2PV/tAgmyQJQ104glESEtAQVOG9dtw04SjaDekvCCqkTQwEetzjphITO2CmQUfHQLwplkzMiCXPQ+Y5cNTyRI8rGKtQ9xoyTX+cgZT6//NOyJNbvOTiJPRXrSMskG9YUKTyPm9efac5c2sYUwFJnnIN3UwCGAXpIPCQwjq1kE3URETOw6MQSlZ1DGZ/tM2lNszgWMiRCFmaUuBp0EWxiaG5qEab8tx8txp5V7yRwZ4Xgu211awM+48gfckkA155qI2/ULvBC0hYkR7U2vCQEe/RIAjN0ZrBijEYEVhosPaqE927Wv3E64StGO3DVeiDwdP1+pKW9RPDPprlAIiI2GLXL2qdPz55LBRJ4OKu2uwHf+swMwX2ihwevz8gPewc7HnlKdaD1LHRrC5AA3hRjGFIf83PY4JwPSk/hep/Sht82LJWDWHlbs/q2RD5dcEvrvyrMhDNPpbO5knGHIYrQ2Q+wwFMZPGQTJob+INLR0qzVVvfGIFIuaZP/pTIu1Z3d3z4CAs9KySDZeVIK8KzvkFcXKcLb8Tu1+qiJCo/Vz+W+upg3wwDfAkoeJQFsClIbFYnwgHrbHldHl/IShnc3Tb2zKhyCQgx+dApYBy1AaIs7w1b/ahjBFcRjQfOUnSi6EnsR9w0RBTvRz1OoVgF9SSVe/922Qf18iWAhFwChmmBggooqO3GcigS0veDduhNbaDSRa7acfF+liI05GxLK9NsjL0j8LnajSojRUbHKT3iVpVHS1aLPgmAaB3ZYJmhX6FsEvh6RfoOtvePYRVtBf9idu6KwQs7hoPcnNt2Ki5+kec7fDgFdlTTx0W6s6F4DUtSFuOPTK5us7KPQRhgaNuNmv5gJa2swmBmX2gvKZwQ8ujYIMAEldxIm2P63MdiwjdyiZIrUd1VpD1RrkhW2+sEd449WUj7eAgP/c9L2JYhDHML4E3Nc/Z3NN2Wt71yyp5Qh9Bxwx/xU3M7jJp4wziRRpVonH2wkqvuBdjxZycC/ao0iJvijcYKjlmQb28aMBhFKp9CK271egWdmzgzaLmOuOAMYRVQlgdpf3+9Q6WsTVR/AQ+taQwzPHh+cs3KWTVVDx3tZzaR4uMq6jL3AQLDwgMtPhRi5jUYDPGFFsDddgNyQ43DwOKsLn/3P2p4+RTqWCblKf6pX/HQZc8yg140xgI2oogyaAxV1HzFLJ+UwMMc/QOq86l3p21oZiLQ8F6EEd+YREDD+W8iLEson35JVvqEdtiLVV2ROddjiZhkw2H0PyBGavBK/BDUDeoguKfRnkYZD7tNeedwwFejptkwDcCuWECT2dyuZ7hrWBVr9CnPWt+rwG3scZq0H18E55wLn1eqi3CG7cdDofoLLyqAYZoRPxDp/UV3RrbkZiQFwQPZrUhqYySdGJQq10wsMZFux+Qkfx3wPpCgpnfczmA8tlWwuGps6SzvMngk5MlwsyBDW+5ZLjSX+yKbMglns4U+WjLMM2dLXBiHGQ8IPTVKepW7qyAN+OJYhxgdqgLYSLX/9yRaVCeIVqt7l/zKBK6G10vs1fBz5HADdbb6eATSz4+oPvXI6wcYky+YhBELDwXb8iZBvC0SZSJvBQaIxOsvhCVfa4qy2+aI2DAMYwRS5orSZvEXaMRDX6dg3VpDJuDLglRCJQj0efaxDeIRuHw4VXL+ZwEr0QhVp7BoWx0lGrVShdjIDoEm/N7qlKPS01sW3mbbE1YHTL/5xYnO118nfwIESOb+3v9wTHF/iDpVS/R1SRrHoybGypIoHNxIIkuMF75CoY3lbBGTltd6eLTgYrgPtcEhx9KQTC9+Q4JSMclqwf9cSmE9LVjPdqQQBZ4FcvsChUk2HQ7fZtdqaF+a33MlHm78U0EyjSRGu22cUlvKxPEaYhzYYOBrjp1uncMQ84M502s86anwVoELEMghc4+gUku3B9ivR29iFzMJrtZCVDKDtWofb6Ax0SUqkyr9QCghJJyBlAR4NfHcMFaYUjYKW5bsrQ97K5C8SfSbqHJ0SCe0I3ZZcxT11sFGKJY/7KPMG6Giq+AZEphEoanVagKguZUUDX0KZU3iS0DkVIpJtPAIIQWn/hMfIerk7JQ3zgIoAuNpsBGD3HlLqTKM6P1FmUY34WBcY+TCOiSqiKFlWuCrxxnM3mV90DG+2R9ptROg7cmUMwW0XYQWE08K/6AwjamITaPjlFZlqObItdEGnGT8cT4kQFuYdcEMaCGgzydkqhKi7kCWYdMJ/4nQEm4l07dZAWWfsI5+HSi77YsFOTfZ1D1EruNPiqNZFckyJ0EzaRX5QJPlQp7W4wUWlVgwpy0jBtTrjC0oJOOWb85nDSK2SIT4X6hdG3MpFIwEfm3saJLdhzKTz2y0etaJKOcZzA+z1tycNdSlyz9vxp53j+uRBsQbmbUx+0nbDBAZqiccvenxIMVKfCbTYUK+0x8GfyZPBkMXT/nxx2p/jmZteAdSOsfHCWZUiX4i2QT1wyVJ+GDuNfBowFrnLSjiR0aHHCiNAVpW2+ayIe2MSd73YGPI7h3CXZkZAjZDbF1+cR0O8M4LBOCoT7HmfGpXlw0cejgG8745STgaL0tL1sBB/TF+JDemAGMgGyQDc5jFJCRiryYvGNaZMMzQYjrkOeQH94ZUAydsNQZjzFwIi7xiK3nsXeH7p3hYp68fKxQLjKIYSp3MhKer2GXS53p9w9jCpDSTwOHV8Ao+n2hOloMHvkVNp7ReRHEoiYrtMfu/YlYzv+jeudNnIAPQJVSGl7UkutcY/apRofkJSbTvRWVE508fn5pBJlQ+0guRXkfXz2aiVX1tSthE2ZMH/QSXxq2Cd6FRYJ2iGmuF8QRfV5QekkyGa1T+Rui8tGNtgyGCZM2lXOpJRnamM2OsIi53HL7Fh2H6gfIch7pfel40IhV10nay9UsEAamA18yprgPcXUJiSKMopfIYUIKosSkwIXfmRfdn6FKmJxMPyHcdWSGJsErS6FjrXMQrzPrlcczeLca4QFKEX4A3mahSBaKMl7YPBLcYO0tB5xBU2VWm1ACo/mVZ01X5GZc9aX95JLpOLk5IL0p8JXcCmWneKTjQD33+Y8udSHYrMYqITva+zrMx8/ztehYjJqE3cG0f4Sj7/5CCJHQmg3nROPKXwTLvvgtXYPEV0QJpUBwkkuVDaF+zqYujrR8qLTH2HMEDkZMRADkVFO4lVKpp0sx0mDhtJ7zAc/AvcKusgI8UxujhH6naI2M1NKIjlODDaTOPoht52QvtvzvuGtEdeygSdOJkhHNunEAXEdrzxco1vAvXNQq/R7R4ko3d1c4jfs91nTlnCWza1Bzyk56AgPMplThVtjAMr3SL/TJGE3a+iu3lyFOMTK+mHuT634+Pdt7TtTruhOowceSvsXTMkM5ysUPwC4U/HqNSBb+5scFrL53bnNsn2Ijyyb8oeKP6ldMzRJAG60XBD4Siea/6qbwqFcZ864B+u+kmsvCaZgaYrMKTsIHoJTVdPg1jJXDI5HOhFh8RTV4D+OmhIas77CwxfqpmjA2p5GbptNwrq9mNx/5uaFdH4gnFeA2UK6UTALOAuAXRkBLjz9fzzBWlDDAU0Cb8sW80M6Gd70GgmQ81nl/B8fSbp54stgNVspp7Xy1wEIYlNgEYQ775UqH9mgwZK5r4sm4uQeodgWCuAACbgBlEoMf2UzB64xLy8sgt/9gNROKUdyPBVhLDqYE+kWLHCNyjeIaZypCOecef4yvttUUWdc+LERamCmlJzzOKDih2Vn3K9GnOlH8WQ9/7UreLkQ2OM1dEEAJ4wV2u6vfSNidUmDEHFP9ONgtQvHIPtzWGr2HegiYgWdt2ZyZfq5e6zT+HqdoEVivcOaplNRcEIMC6wtGlXAAFi6tReD6hWhQft41BpwSNzxstmFxCq4tdxBqM8mDN6TZgtzSxFQMhpxmveXPVQmIcKUUVvA+jSwwVJyZ1CZFkEqKkC7Ow5+zm/wGyF/54AldllQ1jObNSHN/e1pY85wRXQKPTsDFBqE5ZAPDihdceU3leEfKPjKr4CQP6Vmq9HXQMAE4CVDX1X0wiW7CMqAldoMp4fqfQ3gXKEyImKrAoY0I7Jhjult40wcbSyAoWaBUevwFnhyVGCHzV09DeDvJJ50/D81mZ9RUVDjiwElp8ce4JEDgHBwJ1Hfnh2cr0EeeY2A4ISfic+E/1AD1Zh+OH0psZ1LmktDLSUyACSOta0jFHJB7ZwYCLkwzAi84vywGoBp1/wZIOhUw3DvUq5gFnKVv6mDlJFDZ2mB7LFMZjQTfwIR/hAfV+ydKA8KDM4P1oF0S9l8xGY3+M7juSAktMzk9zbhMxOH5yljdBlFkjTVG84hijoCzx42f6/BOZvXnVN7ijcOF8vIAOeYE1Wk9ksjAiSaztMedWTYCtq1DOhuF+VwjQVFQostbCdZDFeLxHe88kE4g1oQG+Rt3Nm0R6A99SX5ploArXnZ29Jb+uxnPyABeEOXVCteYS/vlPj/cMnsFiL3qGybZBMUny5DSoOP4FyzLVHxuxE/bncNXncs+5w9MYma12uIFzQZ8k5Xy3WAFwoqq5I1TnypfszH3w7jPXMTC/1LrUd9yy/Bbj4fFqx5Z6eLPLD7LwBwt2oP3j5E3qI3MFmVxNPhAwZ9Y1TfkOchbCBhmEQYPkpXHbKtF7vR6aBapR7gizG9up6vbQpHaV6fFVCW00kzlz6xenRNqSjVGPbJuW6cwLx+WuBvCww1L/M2uZtiTsAmUh4ce/m97x2LzasbN6agA9eN1PhSiMDlAtcE/6q+vpYShUR7UFXoRlRxMQzSh8exidjL4UqZDNHnqqka4YRnCgInXESoUgjm5pQwmKMCIGsFINGhq64QNhA4wzlH0NXwp9XF8MQAa3GTR8Gbj1+Q0R4fNfBjxkO6I01KJ/8lRkLVzvDT7w3VyBi5ZjZw5VFLC5lbQfis5If4WsQP+Hs+r3hTOdZiheS1X4eDKPLkmz2Vb3hSFu26H1wtzth28u7rpRLP6sR4KzXzPdls4+uRaWNlBTBBOF1bZCiSk70KnWzO8it5qvvBpn2vUY9viWscbxfrToT3HEueB3AvAbHn+CbddU71vjTEwylW67pjWUhWFr1UQ+DZ+/NEgavjaTowoke6TVLb7CrkjPZ+rDoSpI+4VBW95MgfhoWyVib3+UHQlaK4FSV/QQdgQ/WmbLxW2TgBp7q4bxzWuaco+bOALGfa+5rjC5t3H0L/QtcO4vA+YekIwUkXzbWOCxwvknAXxS0BaMs+jF2inKH5qg20pcLHjrVNsljKDy303O/gcqU7bSrAewwyCgI+p/oE8yEHj4haAMWqMHWxNQ0cvcZmXIlRyxdIjaS6hKKm8bSWs87TpLprY1uNhdbC2zZv/foQTMBvd+PZi97QfON0nC27RaTgr0r3GWUzz6bID9ftGOZXcF0ST+jipSJk9H12ft+4+/ZM2t2mt1O3RaHd8Uwc3nwNfo9ilui5B9fXyeV+tMxDxIKcmo46P4GNsKAJUpePncc9a4Bvjms69Q+zi3qFSPhPqsGK/tzypjb1wtiR6Wl93i95tWdQLcSFwy2EPmBO5amMWaHkA8AHnEpZhQGkBL90gJxqqChE+5+AjyX8VPwxwRMUgqYetBxHnVeVlQImz8nUtnOOoeEOOohDHCgk4wVKzFFX/XOfN+sZyI5ABj0U/INfqz3ecLdTMDCZRO1e5agz6HVDyEtSY2NWgNo017trP8tinS43posGAsHmbhPXSZSVT/8GOujcoD8sHaAye9cUvD7cvFzPQTN0S02HuEqIwMsUAXQpdYDn6nHr1lyUvxCZWV4FEVM/Q1+FfoYLwAq4xz/MtIw7R+1yI01Pqsxu0vpvLLK+Zt2qTcbcO/GH/0B491D+3ZsS4hUvuQ3p0poJV0BUfuBIairR5/XiQnuMu64fdTrudj6uxeOkzZYwy3F75Yf5bB+AQUVQmLykmANCcbk3hNmZypRMrfyqS+3Qqvuj5BQWl5uCWfsD8eNUqiB4Tb/0KrkM0Pgt5WS+ZXVvSY1wi1hPhdDxpX2/1kiSsQ7vhpwA8mL6wVG1YYgGEZ6pX3znzFQYFddRn+dBnNwcZ8QGBrcTlildnGTN6NzYervl25rRAlC7IB5Gfd0j8up2BSQ6F0svcbKzUrqxz/7wZ14F1jdIVB8pkd3zuxSDxeLXYvbdTn1E/q02+zz1b9PQT+RF+rJQz3h0XRqedGUMCJOsweKVvmLt1G1TxfnIgj9rzU2Cown3SUWw0fWWnt9e4aHeKaLCpUBeaL5ZZSTYHQdEJfd7Ve7iTH5Tstn16evNnKz3fS5M2iEhsJWjYCs9xedVMWwCJLCbhA9U9pwFGqGk4iEyFwtszvTcQhdcZQxb7QWwzuxXfeXoaLzVqIJBqUC4BxjHU1somwtOOWElzVIxOghh0GSUI22q1WkUI9I4xZjcYyMhgNkpCn3ocBBgfN/auXFZCiwL/xHfuZQfBuUDOwF1AJeDawOPDVopSIgh6YbxxNNFY5JaMVTcGRswOWr3BRrMvhOOeZtlT8TivjY5VvneC6a3hripmO1UcFOOS1yB09z65Br807B43Oph2+q/KIYXOvoD6D2OZZIZ3aO9FpKDL1tQbiuMoj/75saGobQvX4X3G5Enb4+pKaf7lriPD8nqUEB7rCy3YNX/2RNc11xx7VbBlJKnTi4Vwm5p0qozlRv9FxwmvxeuctE2y1atvCGRlhR1czeuGoG9ON9yP8goYDIPeHZT2Dlebzsr7YbMHE149scXhUCS6En0wNo/2HTmK5w6aA8UYXn2nHuJ7BvtXFWgOHdvGHnu4d+2JQ0cOhb6xEi/OFuhKD4PW2WoNWlADNx6WxpyG55YMuxk8mGT3/UvDKrAPWEOdA81lhSMl7v7M9EBaAEtsnYVW8W6xsSUOLZAfhHDA8qd0nv6WXKavbi/SgpT34dUqFGGnHyEQWFH9l8o7MGoDr3GXrWaIvmgwFM6aFRXpWrteROu/enjB3oYFBbYMIW+SJYnATPkcykMjgN9tk8VUd7bNMxXWjmNgxYdXkQRikvrkJHnh4mNgCnYK4UnCskvQxTM7Lywp4+lzqgNP66AXpicTXVTSffMBrWGJcOyZjPDzvnM+MA93IhUorLPwynm1yTJJPc5BX9tvRGb3yGi4mOlgDqXxvcBrw3ksrLWuoMjHpWGi0abWeZrlbo2two1aYO8dO/PRlYRxSHTByvRosRRnKn6u9TncnJy1XSl0Z6I2NAj81cKVA//gkJOSEKR+cl6BYAyFdaxM4O2R0yTW/SDD+yEEjEsxxQDS3TV8VFp/iFkw2yZbBsgpEOujoh3JTOz9AYWwUJhj1/MEhBB1b/3RXFO/CpalEnxdiDh0M87f/mKUu20zwpA7ajZJDjADGaWV2NsiGeAyyqp0BDBkcW3MkXahDrhyeKJCtMnf6UHWF0kfF2Wv9TohS8q9IbIYD0NmmfE0h1184u3dcpmdTCGHQtbhSlxOSwry2pLJANL1N6P6SR+eXJT5PpliQdw3YWPQs32zPvD3Dmuqpt8+IzyTAX1C/LobnXUoTiIe0y8Qdh/kc3Y0u5MHVgHFyF/PBCqXZpEvQR9bLGqMoH37HoFqiMShn23+QZOvOru4+vit+zSyEyhHRlfiJ/501CbFDSYzadZCIpVrRGDYG4FaNmmLWvDLhf+/CzyITre9iajp9YUuzvEnpXKdOqHlxsb5pERR3isKcrVET6nTTyiusX4D3oX5ICuZIugsPoaXC0MPebtBq5UbzO9OT40JHWiLI28/+gi7vUCDYsl4U+GWk16zN2AvdEsHLvCRH9V0fjg2XGoZmxGl2nx9cNzniPj3jUBikpwN2A1fYwEGNTfTKQg6siam/7JBxoefYE7GL9JhkjNzUhr98FuiXEzdlMeeFclQIXKThUamWznGbFgU0tM9RrjseK8KlNzGyuUdAokuWLd7LFzlZMaTmCRmjlXEpnF374GNze1M299USvTh+QHk3CgMfFt9oxazWb7tCvS+SsOWSGmnQd+GhUk8FO/XjWYEkvSNIlBu0c7n6VDxAfbXcfF3z58IXu3CY7QoZoJGzYEMwwJV9JiD/DjLkNBJUM2zJRZZcAdZVvvOzzKgbwlMi/fyMgpGJS96bSFzkvleMZ+7nqStJ8IiRWre3FuE3GFQWqRcZKvmdTkBl6ndnWDjPrbJAPUI5KHPopFKPpMMfecIyE5MvnsHDj1SkyPSbx31Mqem5u8q3S0ycQ+r/AAO9z623m9d25w1kc3l4MXcheoFIhN8e875dhXT4l8rR/R+KxxjyAb7GwX2Hhs4txCYxflBvl6DkqZ0DLTWlzu9O/0lX4DkHj5UQ3GlkOdVotk3zj8s0E7h82SsoOcSPVWJBd2ji/JL01MIVLo5nQ5G60UlfieYOV45dKR6TBkFJnteIEl3VMmIORGmXePTtpYwCmrOgcoyAYRR2Us7wh7Cu08EsEWy/GRRN8y+IvCsZEj8PrcdRaZq83NouhfRXpXUoSsxFBy3bZ4Opg9E1ZSm2HULxtzIqblzomGKhdMfJae/37TnYpqN0mdJW4L6gMrXoJ+bKUj+B9Z/QX1idUvwT+30hH8j7ZaeQQ0d3FrXeQIyQsNEneezASZGGf7cWK+ApoGtDfw1UCHvdUn+/mhcBujTBHLnISUnZUYghJ6eHhtO+05rT+ZVHXoraWN8x33567GKO3jT/sjLA4kCIO2CNRz1twHhXRDS8WjSAyV0w7bb+d0aMjbOj9AJ0TOPenRSRUouBtjMg2oj38SjaAfa5rGuBpnOg2oj38SjaAfa5rGmAHx/kq9SboOcNhroLcXBMmAWTcjivnjAIAsxqiF7Vr335t344PEMzCh2AVnVel4c48ezls48YCBNtDb5WnaYlFdrH8Nd4l9z0l83P5C5wtRW9s1ajfR13l0nqgUdcglo+QTcyrOO6I+ZP2qsb/k2OlLQnk4ENuMVUybQMlNojrD4fBfzgY/Vb04FOUycDuxx7DrGVI4ORJkC76DJkwM9esGsvFHuNC+cUWJknpwKcJP9QdX/5QfZhjxwlEGBOqgEJdR9jNKWFeJ7dEQsfTb0cfoOtK0jctJ+IzqTxhdm45x8JuilF8YvCwkm08BjgZvktIdEDFZGOAnCSqG3EkPPDPeUUrCbf6P0nD5IgQ1yN6TeXC+GPAlTaO5qAr0xauoIF1AOeYxq16GJfxi/vfcBKuWyiwPxDhg7eGlrTjDxLGVTrQRb5zzrHtg5bs1YnOVSN+Z4300+wNNZi+5xLK5JgAY/6YjQkQl6YJA6/Meol/4Haeiw/isgHqjyoMXs0JiGoc7R03QwsOoq7sAF08s2PDJ64KpaC+yKKgRbpkamGe0rWwKBJKK76ter7SW6gdkWGX9Pwu1VDPrHdvVQrcBsW/gk7aZJCXzvz74oOGby7REwwdeShEXOZK2omFpzBAZH9q4jJgeZ7ooUEK/o2OwrzsOviGoT5m3frTlNEsr+oUHivUXvgukLEvuUsfbmAaIYuqBP2SRQISQKvQrckcje65tQGJifW1jBq2M4XVHxgonPQBUaWN6GZ4ju1rxWmOjAhcj9pNEbDW7zGYHR3syed2R5+amHShp1WJLOVfUqimVyq2OAwDoPLk71a1UP3NvZ+5y4UK4SuRjwSYFKou+e8IbkEFSkP8Gv5+Va5Nqg+xsriIfUsCAlZx/HVLohFMwQesbrP8QB+xarQdbdW+fYgnFuft7FkXgsl5eGsq3ZQm7ssD6yOw04XwNFoDoccsevDFYxKEsq9DWHWJUkYTLyVKZz3o7r4ty3wmMOMOJ63qgX8VGhNH2jqgIvDR4Gsta8fjLwe7/GNpAnn+CdzZdoBFQDsIWmyy+e63vA+dX98btNdJzkUvVEVMmDWVk24Axn8uJdz6VzyEgNVN5OCMJXzEWXvIIcGFRlDlXHHLmeIjeNhhZgRVu3R6TxFDYnXG467qJwExiiqsQcgqvyq2UitLASbtR8o0Xkz2JDjZYWwP8EQR8dyDcqy77kWu5DBhbhuMahHPofd7ZWP03+h5HTcJPZDNh55fSL3BA3647kyCWWYh9+wiVIeK1QUzW1lHfMLiunYDHJHgokzN8CCBnLzXSnmDzFARkqHoCzsrsPd2DuJNmWVElNWIC0SKW0hqvghuT03qWVDQ1q9FJlaytwyAGFA61y3GR3EHJIhcaiGwTp0ifc9P9A/PExtoXj7ke+j92Kv94D8E4VcK9O5QH96R9dyt00mBwSJ+UXHRLpOK88bFN+D8JIrVq6oKJc0CBdEK+PqFWkJ3YwATh+wnRgLG4NJjYsQwPRtTqUoMnHzT924mceBBndHvGMW8lyJVj9MtWoyLWM58A7i8y0KxUity3+UJtECQgQJxVQV8I2+bdRhnXPzBfqy52lWKkdSO6d6xGBSRLQIAnyIAPbA3Ki4yAJeQbI2hPYfxTICqnsiWMKyA/OtVNaGRuriABSPHb4EvwVIyOJoQ0eL07ELh6t8FApkGPQm2pduTgKg+1vkj0GzXVd5ERTT+iD7Z0VqY+Ggex63V0psY+g7qjk3nt+etstQetil/C+6KYG6H9/SbMX+npzU+1bumPR3jKYBKfx4KxNOQQ6f33495cmSx7c1lZqrMXax2/nv7UcWWT1dbsCRT/4TDU4vUwbFddgz9Wzjl1cQusjIoDTMANY9faJdpgiaUQtlEiY+h4kyZdxzRSL1ywr4kk94uKTb6BFxMolVDX+xUdauU7cC9ocvk8xAJSs1MnhaNr5HQ1mO/3HIVSXBsnKZg1NbVyCkjoUA/Cs1W1OoiJxjSsJxbBrAXy+Jueh3OMlAPXjAVnSM8e3vuwBzuk3OGxsiGxp19PthdRp/ED/oi5QgKIJIObDCKPNFadQ0AWAoL1MuvTmtf6uAWke0cC3IaW6oNbbK+rjDIYp6pG4rd6bPbxwcNR8RvH7Tz4vTjAK5hFpFCkhd8/gS1rjZOI4A3FTDBfqMoTDGNzHY4gbcnGFa4eSGGWRh2yzBdbrjkwgn9YCJ96UEw5YkEtClrTqrW+dQisa4Y321gIz430mXVwRPEeNVltWGv/Bc8HfAwHw7Q6GDyV4Zl+i7LXH8f5zKUg2eu4q1FWFkRVBRoQ+5ZUINQySgcJ82ec7AatBtcchHhalbyskvsIvSYtnYdtaFmmLs0TCZ9zJzyb93JLhgjLEs+Y+Qb4jZ/e2ixUpxRnOVux76xZgH7bJ5KQLeXeUkqZUkoytAjyCWYJcAsxY1i5Qos3ZQUuUFD5AgknyLABmQwRyGDO6MylHUNpKIFFHFOM4JgBJgEIZa4I33Xtxe4qv7fuczVpAANicB/wyb+yHTtk5929DXCvxV33u1rmy3xZfVEGzBNKIQVm5u8iQ5j5yJ+WmwjnTU2NbGiDUZxVyhmpcS/Mq+ZTtWHGNii5YYm/icU5/W38+brJptEJQ9FJ5MowjMYvio5sbDaaj1gQPJuNlDSeuWvfQkQnlYoJhKO+gQeWupxjb+tKyR3I/SAY7SiLiRMoYVhbC9bOG0iQK7C2FKNottb0uFKY5G9mH7TdEM+HYhh8tdvpOneodqjlWDKHrYfcmpVCWZSrknsuq8x4qcMe1CFw28AIv+Nuv+2uVYWiTgow1HDvfS+hEU5ee/X187lb644L2Zhv9e89j79a/Y8fP7igvGCiGh81N6lqw07lpE6MIct+lICMAmACzdGxIYYw6v4wp2gmfEm612WGpW7x4QHAZonwY3CWD3mT7+GzmImfJZRIggoSRxjh08OHCgUk9eP9I2Jnx5M43LeVVVyVZFU9O37JO4T58eMim+U02Z0dpQfXQ5QveMKHMLq2rOhvBhnfRctaon6mpJtJ6zABo3datV0WdU1qUKral2cJzc297VPuEc2E/7x+GKVl0dpvhE8RREzpGSIVs9puoVHj8GFHLwlACmBrJJydlZCwgsk7L5cdNccXZBsiTlU4yXvUHnxtZOuadGInVE3RMPPppvaAkOX2tntP2FiybNH0yX55ne9niW3GKa15HTGpj88TEe6+NSm3b6nHrUaUqbL5qHVUM9sXu92XF+7c1pzYbRXMUj7sL59zWv78cvfT6WcoAC8vFhjNpHSHw5k1+bJpZ5Oh5L/4Re4TU/on+pFa1hUzIe5WnNOpjcZimq9vRnX7FW9YxPaUiICsmAIHRpSJRGxwlcZAMcBQukNO2SL0oosXO5qAggwyVs8moTBqYwjKmdIOcYgpZJx7AukYs86aBoZWEOS3anAsvTWLbSA0qrxb6vUFvqzzYgF/ElRW4Oa/eODD+giMidMPaomqRMoIGiRqqHMb5UkfddpTWtQ5R68gpEzu9ibSdH6NMzy/qL0UputZmUhzRv2ap00hzXW37Rt57M5KhQ4dur/3wBxt67bNJpJ9dnZmd2bOnNcnijsKu7fr5l1/orlV1XFVHXFz6u4viOTI7l6VDESsBG3Mz8zsxXQot3BONwPPft527pUu+0n5ljNJ/aWwDIk4phk26N0GV6Rlnevedrv73m7brXN7bSGF22GEEcYIYXu3j9EPPvheNzcTPdemVtYB91Btz64dVH8Ve+YATrJcjHQeSUP4nkX9wUnbOvfnmztqpPePbs6+N9z/+sTd+9Opu/b+6p9xVUJYc0cfh4vHIsBFQkuYSaNQBgoPUfqZrIaspHSxBP8Jyyly3aCifkAdGCQ7szO7M7s7szM7O7bNa85t0mubmMWZREGH7h+h5dMn9DjhT/iWR4ceNQin5VCoyii/GAX7LSrScMK8Y0hC3xZOorFjJJcNWCDNgaVL+Z0E0567O0O/3i+m8/r3gn5/yBz5mlIMM7OQ7crsLnhh7PJ1EQN2yqA4TG77sL0BY146kFKuUzEQR5ZPfnoVmAcAltQSAwOibdYLlZ1cvN7Dd8EHrwffg/H1YCcY/AjK4eMAdMuhT+gO43SH0OHLLIfWXg/676PZdp98l1K+3ZUuVRZfWarSURcm2PjT2384/Ib8ELroLmGzE0EPwfxgg20j1AKM8gW1EIbTxM0NtiWCW5aLaq/eLSQk4p8KW8BSJyfh8/ajVt0YDDA8DP8EhdJ2uGkq2yMnCmAaEFXcUDW45GFQxoB/BKXF17t6+3IMi9ID9m4J678B9RjqL+2G+kMV+/Ou937iOcHTD/zetZ4lZZbD/Be73eOk4XI7Gbuu56rXzG9nz41InocniY0HCUSFWGe05PWkZUnrSrLkk5GjnC+TkcIjlBTuNs5hNvz3Xj8IX7fz/S4ms2t2za7ZOadaJSx3WdZH2P0xmiC2/JYfIXwpJZTQWnhd8Log89u24v17771Xbd52hdwh+64csLexvPteI4FOr90tqmq7sjaCkIS4AMXApwVJKTHqF44IOJvbJvPNZV7X36q94VSY6jsACDMczp52TVGdeQwK1W7XuaVtRqVNQzzRzXaKFWA2RyUBHoTwZdx9aeEruxkKqwEAOcGlTAiifXcmgCqAAASZk7cNAsQ9r9ozfi/7UV0JsHDPfPCqh+TZftbU7mxP4E9VVAk2O9Wbib2T7lJi6vXTQsJEVchS8sMn36WU2pR5aVXo4NoO3c6C/tf9LYMjmd4PG0LY8N0vz6J86PD7RfqRRgt+fNT5SC33iy92U7oO4Xe3lBJj9OExvcm+7O+9Oy3wtUCjue3uzkhw9ujWj9m15uzLm8VslKvBTdDd7ty8ZVahZO5M53a76pzXZf3JmpPSmVmW9VOtHTxXt9113y7b6HHKbTe35+/0jXGu7L6c+12lbn53dt45XebWOQyTvuz85k/n3Jubmc7J8TlSRs2f07npXOk1VG0vfGe9fg+fc865fe8WNkMzzpHAtCFhaXuzKR6oyYJbB/tlSxe1zN371qKMVkvnpHTXz0zb55A1ZmaGztXqINwg7/jjKN1jR/4xuvn9xDnngtDN9XvMaH9Tow3Ldp1j6P/cspYTZQyTYGgSwmw7nER0ztx67vd1b+jdGQ+04Tt1b8gM+xlCRznzsPNiZmYIuzuDzDFeH6F8Kj9i2GRBUn9P+vnr7vmYOZNQShipHIkx0o/8sV/7c3waX3yPzEwjX8+vv6SMtAepVIqGJtWrNVpOodXCqpSo67p2zjlPtK1qvaSnalmYlERgKZMjFc4LG01dv1s+VlEPxgdp/MXUv1pT8T2EEKZoNJ8vBw0K6qq17j5zXXqSGDf87vcd+bt943tn5tlxNDk/ZEbxarI5PrE+GwtBJUiuRGXBud+78/gggz0lUcLbk0RJF21FTaJS8ktWTHKc6ETpYXeXz0DJqrpovsamx2b1qipX2C9RKUkCn+/TwCCK00myxEl3W4AKWDH4Ni4JftZDYGt42gNjDfkWS45LY/y2onWtYF0uDoENYY/hcI3QNXLz3o1/38FrxCUIo+Zcdi/HwJn3x6fJ7XCP6ojnkXxWST85SkBPdIIw1oP9/J7re6y1Ypt4fH6Aglha16TYa/HhhMYQ6lmJqD4vFaWem4xovnmOapBsvn846eZZ6aS02lwSrdEeadJoKtXmjq6UVo0sTW6uyEmUxjpWKmscxJl5jeywsIN2nbRSkqYlRk3UQm2CKPz+c2VhJUM4S3FtieoI6eQE5ayAVv/zKh9VXZ7aQ+o9dla89xJ7WFW/ytF5roafJsVf+VEnmq1eJSPM3qnB4BdsWFRVi7vGrtpWzJRiZ4kdJNOT6qxFR0ybF1fwAAlISNoc806RxZtW4XYLsXUrqXRPtx835t89ZLEqMNAObpzuXWASGPWU5ZTlFHTaEn1+YBNk6gEMMgODIBBkuiAY0GcfwCtckCn2RB64RMPzvsAwkYxkunpmFZoF43L6ggpTyfxM7+EqncW5zPkDoZkfSObKYBJUgkpwKfqcgk4yOA3Fn9NJ6MQFJllyo1Gd7g6gFzrFtEZW2cNCgHoU+5Be4hbDJ03ynOSorBUJiZFXRKWHFGcNyIhhM/LfA+GJTdakSiei6pNCqhGyaephpAJ68kOJBli0RO3jSFDoYqb8vrnDf2feLxSWSDLM0QZ3C+IaD41pEoyUTRr1kUTaCOXSC0G6NzXGQpcqgpcV9NC0tqkmjvtSKmG+jz/s1ZBXt9lZ0KQCJ7BHcnoNHbazGFI/cE7lVjiOuYjZw0eKarF5vsJK0ZEfsoIzQsTFrwtggJQ7lrVd15E5G0Cz7K8GAc6IM1Ld3F2YvWeGXEfNU0MNGqAeNzk22oqm6AubtcQ84vJCZoolrTM1XnBIpg2VoZACVteITs6Q1RsrqbTPCMC0t29MXRsgpNbjK1L6b5/lZ3RRIinnUY/SdB4ODhs0G9WQwNbe3XtjF0mihN+bedDgoLCBk3ASJ7HBeXaMgrnbny53dzNz7/5AiMr82xUFrgXTLzxYo0VigJFFuVBTW0jRtAs2V08Hs2FkdnLLVixvoUmhsBW7stXu5mA2pTCzdTadCx6i1SsiSGlh1pG0ow0ssIBhhFjTKlxEEphjm9YeAamazXXN8C19i+hEPxhiLky0yxh2aT6tyVvWCNvAmZ/6FZ4Fv63L1B/qh0P+zovrYtvxhi/r9n9IQtt7NKhYygwSnJ6MaYADzBgiBgYMXWAEZcqMoXnwkDstqH8oFApEL+MytAE5tdS4jehFWKOM0MISR9qh8Od5ZZmaXC4O290q7gWgFqwTbkJhqO1z2r4Fs0YcBLmnVbsFVbvwOCu3nk1syvFFW/0yTEOtXmd4dal4TIXbQcDSSkp+BI+Zt/fsD6qteNkgl8C/wMNABpQ0k47Sy7NKhAyBgVFup2yPELbHGgMHF1jkaEETZYSh9DYpHjZmCPPAzndgp540lV/u7k840hhE4EAGYbh2NW9UyitGN+r+0I530B0qRMiQIVzn5K7ADVe9VMw73vLZDjq2EGNGCFeSuHqpsM/LgvRsXneu6smeT8+ubNl8c1/AAZmwQAJjxYsu3Nu2MSYHaiy1Y9phyZAjTsDhgQUaVISABhhhIKEFGWs8b8dtU2/AoduLpFNyJ8i4BvdTy9dSTbo4AqG1uBb2S456LbExL698S2cvRoYXuW4ztyRgBg2+kNJ/AKFe8P/qdaONyDSEJIeVMV3KRL+k8BifbSdP67qmg7HkSyOMOaQzgUQHhV206ClhvGYfshLy7F49XnGCDCaoddzBfL9bkNW/nNfPQdQi9L3H1abj5W6LEYsxx6W21nb4QgK0LJ5tTnq9YNKf7qhUSSk11V80+7k8X9pUIar6hEbL0qic2WweVJxPxRhje2FEbXePkN/SErFjJoUO55i4EF1c9lL3mThpspMpX8AtAQHfBDdEJVB7Wg6i5lzOEFl7SA7rxMDb79xeBi/9LluWZOaM6eDH+ffc0qQkJm6pV9aacfj0HdW6DhkzDzCTJeJZKmt7JgkmMWniJMYlFoTXy3iZlva9ZJL0cpphMgMjRdoz3C/KPCwRzpzIJkkWWzuNQEoqolLK58XkY367qzedultBL4VX6svqFN568PXZnil1Og4tXA79qfXUBhWKb88DQ+MLBrXJZLJXljVxcoM77M4aj+owMAtJlISgMnQXorqKoJJiJjPdFHghc7Q1o7bX6Lq7dFuLuqaj+tDM3a31lNxFOIaFPcKdMWIRA313d9e39/l7dN/C2M9j3AhVzbTG7u7YbvlAjBI5WokLF1gxRRKgQFrD2hjue8HEKIQQwoUPd2tyIUduxcFZDVkCN84JfoUJ17AaKyWJDffkpgIOMu5wS1yXj5z69BH7c6PYGIp9YrGwb1Dv0ALxFs7CQu7P+ZgpangOjMb6e4vHrOtc6j1+4qUsx86IkCUSALeqakI2pzyvEWZm0oIMM3Dj5TkmhFOK6OxzdfvFhxHi7E6NPlWyxB+kQzR3z2lvISmk3UqE06Qgzpb7RIF4wJWGeHQSR3gHZwFDWsiRRAxPRNEaO19p/F5W6hW0PI9j4+4j33CnIRbTdDBnzufstGO0a3Ao48em/exQbsukDTblxaQwW2UckWQcuSgO++XL3DedkvHFkQHBgAHTZcyg8lkBzw6+hlcJ5IGCAc0D1b17SqLCXqipLGta1QcLjMsrdflPRJLu0BfTrRDsvO5ZDVA9BIfhk13FPQDC6uB7DnwJsyF089Xqhqbbjs0q5+UUWS5qEX4cyOPuMexYQcY7Ys7ewGQvbsTUDyqzE/Vxv3gGBB4C90AUUPBzrw1c0NNG4Da4YKHDShNOHI1ZLMxIwsoY7jDMiAGEL2bvvoZUPPHljufcYHL7etV4z2HgRmxiiho85oowmvq2AZvQoozvFWQw+R1TkNhgt+8tW+krTUwGCzFzTEGFGWHYoYUXvsMJJSYpZEDmCM7OnQxuZp5dMXQgAA4uqNgijDd4jqaDixg53ECiy1IbbTUzj+EwyNLQCyB4WeKNjdrgKzlAGsNDOBFGHDkgs/XuGe3eLygJBDt0wAMd4KEDTVbgoQNR6MZXnFHFF1lsEcdYEQPGChVbkGGG51iDCyioWPFiCy9A2ABtXIFURQ+GGIMMOTbfotlh/e2+XORWkNt27SDjBMs3buCCKtygoksYbRyZc2AhhooQqPg5ow0yVsywwg0xgODFDiNwSYNKC5pwQonj1lGKMdQYkwAbiBnDCFnIQEwRGm7eDo4skKiiCCm6hEHmbS8OeEUGZep4ARdKi1llQC0sGP05XUSgrph5aghRJR4pnFfZsJUyqGBmaIrk+OdU6i/JeM11hs38wU1Rj6kF96BpDMkj1laoKGBQVZSX03CBfxLfqUrUpXZMFLNb7ewLXWzdJAbrRRI9523de53E4lYGSdYkFxmU5W1pJOYLu+UAfVGVvi1mS42wweySW5pT9EPSi77oW/Rqi+U1K2D9m1JTo+VAe1JboMuaka+fF5ZNimrK/AiR09DgUvhAcfae958408lZWa/SgvSoPTg7I+UJyanjxdY/S548ak5DaX2sLg/NVlNjVDaXv8zIPkRdfDGyTXuGhxdg888MbfrZUY2uKnReEcsiBWVRsuOEyYvC9Lr6ypLl1KhOvRwQ3HjgZtZU03CvCymX6icGy5EvKl9brotLjQk1/M/MnIRE5ugGacWsP4WituY1tObmHYFcsFSlpQmfb+RYR6prsAD1GT7b63dbhUTx3m4WMVR6xYDZYmablZ6aBClAhxY8IcQKZVI1paIrlDxJgX3VoUEt3+p2+RSVWUzUKKxHfeqa7Did46eHweoVF4FPitUeBxpYnh8HqAEZmj7siu6TuqFxoUcqm3zkQSgXriAMwvsVsEHnHHJA5bFd8b0DJ5/aiWZzrqvfUmbMDwq7o8csmSVLlmKYmYez/gD8l0Pv+Mt2ZvyievRJOZOveaFqKsUcZUenqQdeEobBMBlVqmp8hNI4KcWt7aqdpWA+l6CqNGgMsUIxyaGAIarseMZuF/f+fkm5tXM0tT4YpXVR3ucFsqp3vITp/zv9Cr5/OZHmoY6MH3esHi+TXD6sKar3V2k+rh7ub97GfU3Knf/DnN8ZSZQsYeKku9c5p11uAa4BDwtVokXi3+UEbDKskFKvEJERUneXgWQfPilla/eddknr9T5WlvuqHgzx++5duqhSTPZ+Mr68Ll8N+kPrsjSPMq5D13rfvv3u3378zRqUHP7xr7FZyPdw3M2o78y2ekO090PcVw2fANtzy8xRWFk9RYqhfFpfMylMd3prltPI8lte/pLGhuWs4aKG2WEqZUNT60BCKLehqg2/28wHa9qoCkAkxwAHQIBz9evJbaodR6FmWN9ZgKynAESyHiI5WU+OAbIeAxwg6zkAAggAr9OfTn396dKcyZcgfUbR0LwmHwhUUTQvAD9pUFbUpyTH8CIGQYDvsoSB/B5TG5q1qcmuJwACDmCAHCIFiPGITWKV+HGzvD8o7zOdRyvhR9ZLCCLaHdrf13hoAtWabwpa/QCEUPgThlJ4HCIV3oSiIa8ZrfAZAf6fABk8WiGDRrAIEsEhKASVlAYAtLR0QtBrwhHi4TFhyMdHI/r5yYqGeM3IStUhAlGkekLJInkkk+RSjx49erSPox6ZlxRfG2407SjlRKSPKh8+XpAH8lBL5NWmPP7jQT50c3Nz83M31EPV/KiyQKgN+hFRj2qUuoMMrwA8zWp2ygLwXb2IGccEnwxoAHS6FbITtJ4ThmQ4Wg+OCpkJWo8Jn0KmPQpZ9lrPP/zpGUATJ7hGmkpdt3GLuv3Z6rMMhRRUGLLC+zwl1UoHAq1WKhWGfcqKJ5ZH3MKLZt7LHlGFSOYM7giQ4fIBTjkYYIsRHrGPB0SSRq0CHb33JyFcYYgKKaCwOgHHBC37AXiR9yZ8KvhoMrbiWZP1ew5BTimAXwAoIeSLIHOsFR8+PZp8j1gW4BkL1YBpqAHF0CL/roj2Xnvz2vkeDVnNXOz0O1hWhM+bIZQWlNCCUkYJLWhZEkpoae6mlPLfxn1PvpR/XfH6J+O75CWjNq0MLjl98+GsNtcLQaYmr4fvuXfzC3Jeb1kvTOtdUfpJo1LoFzM125CQToEF/OtV9VSaDW8uS7eCIytvvIaWEkoQGjTVxrIKN7nYd8me78UI4Xvu3bvfvEDevz6+ufmfj33fXV6G8mnVnxPUhmmDQxifN5vwcQYlykX9X5c92qzMH7PgfCMk4oIarEGdF/Y9YTbpDms0BhfrzIdF48Mewh8/YpQNwzALw3r2+PaLZk2QWNaPvSa8rmteMNsNWwwldzq7NDyH6bQlfe9Somx8iC+olw3Ey14mT22jNfcN17/purSeHDvRf/NPGs2m5/DknC+llHPKvpiJE+m/X8CohGA94owU06G3KGUNcf17s8jBu9VA6psNDwU4u2h/vg2v6yG8YHy3vlOZK1omj9Pc69bmlMNqXpNec05Kr//BQ3Y9NsOc6BFa8T33bl6tYHxuebotqyHs9xry+8JTvjAROniAsxSbxkmaO7s5851/JuBnISoYpVytgmXBvcOiemEyltlgYVtgpX3erPGQDaqUjaiXCK/LzKJSdqeeraoQ1iJnCbn7Q7Q+QCvEz8HfGlSoddP7cBMa/MzLO4GFwOT2B6NOhM+bMyl9eOzvXyRhSc5RNNqg5r6h4GnuyeXe3e7MqBRTHtYICrx9cL88UZgo2cn5FMv2fctTeN0y6lhYH+dWCFdP1d/Gd5ko2XGXgbdb03a3bX+4M48eO4AZbmxYUBfl7nsEo1zl9Lwe+EycROlhZryYEW9LkV1WR/hqRbIJs8TJUfSZTtaqUv2vVj3zabxmKMd0ADOazezKrExmMSsiA7PQEs/uFqEfdnf/wZkJkBKfnaaeKU6Clvz0TEnCM8V1hpb4vX5rrBHooJKGDnx/r8fjT5kfodbzuns2irbQks97qPLzYmHQZ0uHHaTM0I8EVvEsfm89KTXvrGN0M0AfnBEfnOOhT+CMeDNRspPz1fWLPmPguofi4x/mYeZn5n8zuNZsxXzByFLZd9gEIggp1wqG6GFyunxlcn2YS0ySlBztFOX8uKC6Q4tlKshgBkQQ1HlWMETPKlGET3FG8jR6WiIumdC0az1LjbSpN6oe76NH1aPKmNxkNjXt/d47P5hEocl0Uv2o/lM/RvvnZckIXxA2nORWSlQ73O3d7652FxsNOkmWIGBj7T3ep+O2CDjnnHMv6QfvZfSMuq+tDmaVr9l2+qg+SX1F/Ql7Ov+KD11piZmZnwFThCAEDZhYKvewQ8uzRBjNtmhe2RpZMiI952bXDgju1sIXOMA60XvPzY8ir++hquTHh//e+fqlySQ8llaV+EhNteQnas8ECGorJ0HPOymKsaI+FfTww83GvHOsHD7SNZlZI6c5nvN4gfGbIHzi2NDB+Td/YWaH/a6oVJVD33tBs22/0/eEnN6/9957P8XMWb2qVsDdPfAMbIIZZIJmoJI1haZb7x8tHcTHCOecCseCFK6yUZCMMy6iMvmIi+bGLP7uLrR6QjbiXIg6Rh+cNZUqvGkRlRJRd8sQRe2IEE9mfT1vodf1T85Af+YPjxArzZr+u+67lial0RFn4UsBMkCV6prdUAk2RR+HShDIfZydV5sClTZ3j0WQt5nhkRPMQgK29jIbl4GEjY9YQQgt2BLAtEuPaLnsJcYuWS/3emhd2mbcs6nFL2P43mU9CnmutTLOIL/1MOjoTJ8gIKFu6pGhIF8ZSlR+JLNb+TSNjeL3YzFzCOESCvXDDwvKqw1CGOSWe1xtNTtHlpHjQVmEtgxxIeqiSAapnGqjVeRR0tZIS5ufTvKdeVisYXuADWSBJ1nPWHtheglH2L+9mlP+mjZ+yI8CSi8v6vNNvqOH5AWVTdiU7vpuLrTXAmGP8mOMUcrIFk8pI8yU7owqJG8bYcn8NhuSdFNZnx+gDuosm3QJQUYo5UyCP4QQypf9sp0ww6Ymm4v1b0suybv4CcWJEscYI2tu5JC/n5T/3ntSPufiLXh/Y9SJusu/67sax74jzBr5UZCSGff2+bFmF0ZHYapkkculMhF92A/0YMqlibrSxrbOhfmYOvsTgfvL42u8rG5Pwma+V8PW3XNpwPjoZ6sUR8zmKCT6acRIxcGLgUYLbFBhpFfvdIXzqCLc4cbmA5JZIBh9viq9wffucSOMS6/2LSi+33KmpLI8TA7z56wETWDt7+swtLTerro9HskD1PnZdmJIoiRD4u9v4ALFBAwNCh1xRIHfA1APkY8lALTq72jB9jr01sWIMxVCIX+Yo+XAdudsNqCHqAE92tbFjjF68H4e0yXp3K9irZ+jo+NyXbZbivCbsjWro9L67Cfm0P85M43vNYQVhhuSPHlSV96ePQn3RbgRQsdR6u82D1lFeWNpyGpITpHKvyryRhEp5ONkCrIvxQVQwEEHmSk6uEKNI1JcQKUIQLiCB2jEwIoPkmfevKNwZLOs7nR0yh6zoVPF+M69oxj29ed25uveNW5jrWad3qYm0lypiNGIgpJROFL3J+q0W7u3YSkDJ+u7/ZwhqyJdRKdVz79iJqM9b+ebw+rX211gPmjEa273izk6ds7Oevdnvbcq6R5E0pcOctbslsuLYZgd597c7tzR4c2pEPecVRGv7ijt99UDEMc1pqVn/tWB/561MQ/0kNZU8blLsbsiNolHoRRZuPzr/fVMyg6jXhoVxiDUnyhl9419Y5mjEo3TVLGQcizY9Dy9HxvMHmUms0NJOc7oivdoWUmvuXtpcB0Nzusmu9xs3Rw/gZ85v6rmOJ1esWrr99h5k+1a4uhZ3yqFF8lMGlqdbh0dndVoLRLan6YkZ5TzQppGAtXmWubceJB5v75HXGutOSe7wgeiuunu7u7uuJ1zznUWWfg7p1MkZ8gK54WobCqVvi9zjrV2Qbg8o8FGr7U2anRhGdMdhjyoBp8uhJTKbpdj4+9BsFu5tQIoxufsE0L4si3ut+Lb96Jn79md/8Xd997uyO7xSQSsjlqEscp8eVCnM86kJ6mi9NAuVB3ppLVPexqKrdfTf3I3jScpP4iO1cTF3Dq4O80ilBO6H+CUObuXHFKPOwXRO7ixi+MqXpTxR/4qlmcZOJYOpTBKb9xgmy6GGVfkxhYDJMGBqQEKbRDhfEDEAplpNIYLxwaSCmxUgUJlrssaR9t8wli4ShIZiMUMCF0H1YNcqJeavxQdgTGjxExdjqhBFzlMM3AzhIJ+wnAW9iRY8GbPC8yw48bGJpvb84WLCOI5400rUHksJ9RxZoWNBzw7Hr9ArL3duSZ7WZCyWF+kAHNNOapBApP0fqYLKBUhntD/1GhAR08Ii6KIRjsZcUYP+Xh/QSHBgnqED5iULj+j6PH0j1NfcjO1y5IZT/Ig/dxDhec+YOqoztNnilxz/+EfoBoXfPS4U+nuesaPohR1J3kV/5bvLUmGzPYsRqEgJv150Ga5Y6dHTw9C6RwfcnwZ3fLN/frru0JMa0trIE/k+2Ggtz0anzkl/XG5k7L7Pwfi25yadEk/25kmpceEZamcRV3iXx4m7VH4m/2hGkgdk4vLBcuXd6e75u4XSpPJdlSNQp33Pq2JhPUyb0lC5sbFnNuE7fyge2Qt8aOSKYQ6y4gqmFHS/u4sZbuVmIPfMj+ZHv1aYjmOoNV8Omlc+yPXbM7674dZn0aDUP2o5XeSj8qgS4plFEL4niXjew75By/m0PaOaCjqnq35D8s7NMfS0rE7V1qWJjVmyL6YfMy8gyLwoOBDl8V10oSlQOwBC8Xtlbm9Io8W8pjOKCcH1V/S/5pZKo93rbm3an/L6AOjcaRDB1zREs0Nk8KZ4L2M+m5PBvnXW+2e83K22AXw9/FZDrXuJ/JIrjPhnoxeolyH9KTPIwifB1ZAx7h+BTM08zIZ1qncDSqmpWbJY+MbOGMYDXhYAROqK7jDGD8PyeHkmZl/nPTARGLU9ikCJMT9IHBnMrRRJmSa4GCDCoZ164481yCY7Jx8WTC7+7sRfl2j9wudrIXDykzGrMJM9bLPcnCYmbm3dk2qxaMyj1F5iFb01GYXTNF7Pr1iH1WT7CXOyWoI1Z+xK2qDAcIStE5o6AvQ9kNUctTREfhBHOBIEO/BbMpRZT8/Q+GCdaYmMi7GH3SrTVpqH/55Ud6SbcHHsyimyc20n/npeevjO/yw5mGypAce3jZe4mHmZdrHG3PpbQGFIKYf3iYxlcwPJiA93FQeSFZ/ZG6lVHGvvJkoKIv/umfxKQQobK7r+hnG46iyyTI49Z7T0BAmxvg1vOh/vblj49ZHiyYVhCHNveuhvLm54SY9gm5+krGlCZYYMCDpinQSCEfb8wEcw23vgeFi9OblA6UYU6m6MLZ+/kckYdY8H5lubajPdB51e6L04ATKKtnAOQ9oS5Lzq/LxCyTUQ0usFLQjixyRCkz9coTkGfQW4tJDXcDs2udDG/fD4Hwdzo2VeAnuozb+DNRtszll/qGhsipzPqzMAOtTlwiiDYctovIQJYnmH0ibqPJua33UTxqoNo3RP960lbAYivq/HTAkjnZLYdT+qTuPzgOT42d7wvqlm78MatrTns97AujKq7L/+IeWQuPvg+W5wavKyVIcbjjziqqTxmEJz5zLMLSOjndkwi0i+LzaBGMdUcIh4ZjTkUW/BLuiqHTNG2pvAACChgAzZAAYEAnFovFwNMuiKM/1ARTjDQmcjEhDMQpyGFIEGQPEAIABAAAAAAAAgADJH6XeJwfguFKR3VI0I3eSnz+lOWciIxTZ4bzbhf1Bi3sNZtnfeEHImao4tfYlIBnkZSIGU2mEuOljl5DJqUhHyfNR3gbX7bShv8jApCeo8JfJXa+xwK/jXxu9GakK2yU9OYl1q+zCFioKlR9vXwt82qT0hk8VzD041CQeE8P2vNK5YFmrqtl8k79c3UHdn2/K51cKPnBkhPt8gX269CxDwrzdSbQUqh7hEoE/qQHPo/FDXKbnsvtcvV/pMHEAQD1+tCHOnLeUfAMHqtKMGCvggnLzOuWJ1QIzMzAzsHlgq+3rYm08R8GLYjpLvdK3sM46hHPpzSdg7715WEkPEPgtJlnL/mBDBARfRmRQ2VwXL5jU/OKlRArLX9YwQJ1KaSPi68JCvGK9aOlQiZF7hQiAC6gFk7nzy2pPHKdnKYw3RcFAOTE0PhFslawhhV6qIpyLGNGMUrVu2Q5D6msM/ze4Q0K/emudrn/db2cXUp1NHuzy6QdTFtpCX0G8g4B4Q9/jABmXEHcD9ZB8Jgnd6TAgrs11ltXuT0o0TYjW8RJ00xO8urveZndglry+ON+D6rT2Fwwm0xNrDYUtumMBN7tGmmUOZsF34CMRbqummWPF8wraqp0jdFg3wD1/SFFgiThUNkTlF0PJFgMeuxzZQjz+Vp9ZTCT5J/eL4q1OHudd71C2WiEJoPfLczbV1rdOBhJ6CkHAvzs3xDpvDQOQ2ybsXxPXMaToU4kZiLr4neiV8ddnAOaD3kR9WUcfo0+WXGmuegQ4m5UGyu9Of/hV9Pkg5al3+CosCcJmGp/H6+EkwOpqjPdq1ZOfL4y2A990G8QcFkkduirSEtX1P0qEki5YDOr2kheHgvMbpl3M/tdvXthrescTHb7XNaIT4ZDK94YjfkAPRj25pRWgvbtDHbqZkherveRApM7VbvMTlSlWj6OWXcg6LUvGIvdUEf15W2GvQLzzPcyl/87WfGmvbv3iyAQeqYrlJlOgrO62InOP5DGMIXp5lXkGlrWOaGeUBwQEpXdkkhyRrtVnd/hy+4GCJGXe5z+BfUAvEhPFHRc0S7qUQoPGfBjwX4aEVISj44tpEB7eulM28xaPRT3I7qQen0TNMaZ9hJ/arSa4HC6N5ZcUbBzBqcn/e1TzKdQwXJxPkgbQyXaiiYMJULhYP1vGZd3eTJ6X9SuYGhRXxdGoQHxRL6+autXpHQ//aBpm5uIPFxq+s8Ojwer2i1hKqJzL3pfuthfXsGWYQSbMTzEeeq9AsPyAGo07CgwPaIf4jJYjbXG93fo9HVP5QMYdmVBqmq1Os0QSzGQt5gEzmIToa7rAEWjM8s9yZazn7HMYXsHMrUqSDrsHoke8+JXRf0Q112i2TzLAWY/wwo514kCPaTCiJmJbpFxDaDypnQ/UIxEwe0loULHQeP7ZgTdcVRT2sjMkD+2Qb+YAYjumzOee6VZr5KZebwtKKyUPdRCOKc97cbr9wzMgcUAwf27kxxasPR+ZwRShC0GvqWeVA1rSxVydLwkq/Fri/oM9g7fkITm9iHoj/MxNwg9qvaaDPo20MeOUDn8GetkKsS2b5hXlt0kLuHEeDtTZq7dTSYI54npiStFOtqlN+PUN7ToqLi1D0kixMMFYQR1CINDAy4Gw2hn54VlwpZMV47n+gtyQHUWy+gmNzLFMnLb2IM2aYVGp/M4BdWLrVioqcEYrAbPiMrB9vXRf5/si6qq9vo360uoFgz6zyzU0ORM30N7LAscGyWdvu1HOFsLVcaHbNpUe8McBb35k75xtzkUS9+s7JHSTic5mUdtUj/PT5SAWF/dFB2kjm/yMu6rckkCg1eM5Csq7JqGFVC249di2gDx+WTgMQaPCVTL3yv+5fJzlVZ6E0YQAlnjL115jROSuxuwV7bgz/hU9nmPgs1eF4g+oRnuhgvJz6gLuoXSlvFJDQXHhlm2i4FcFbwavPWUVilPyq3LAa3G4Cc/MifBTcL9yYSNOXQzIPzJv7emX0sYJTNUjZB5NINyk5bmXb6uNCAUiuUV4z/38msswVzVNRg0dRUK0N5mYuWK0Rd37RspwBL8kj89CjVAI1M8ObIVNRdjpl6TpV58yD2u7ZTvwaBRm4rQ/j669CKYRsLrTJhdfsw+/4eN+8TXb/2JnnDuP4fFl46KlRAl1mC5pgbCHYnkl1TQjQPxM6Hv2vWjDF5BBFiTqNp3dETa9EimZm7yGhDN/Dxo8VUc9fwsF09EMlAavolrZuQQ7ZdKcjdvF1oRj0VR2L3ZAxs9moj75yEujvcStVc4+LPL9ZLk0JukcLVCSDrc3cbG2GRkjZwom1VPRfCkluSdbzj1qlSMx88QAeocqs06m41+WY9ZG+nMtbxsMb5p3emqv0AHKQkl8dT2eKBCgbimz5FpE3RO466guckwOMnOUat3UL1x60QNYwM53649nEbQk/sutwy5DNnzXxCSgqTFvVQIcZ+mmaC7AyllPqvG+ZADpS4O9SeAhjV8WR+T/CiWv+nj8WINx9LuQBWQcPvqguOPJjIj+lgTTnMJnbr4+v9rQoDfVrkf6ZnwgXYd16rmE8+gM4BZiojio0rjoMxGeF68dYrlhu+MQMkGbl5LP2HVhZpIdujj5TbFcsO3pSUrBZmuiQWwQGFiG72S14F37K6u5bK2wzHBcCNglqoUPyQOwnLltxxP3mZf4K46BFuCC1s+pLJKWZT0ShXwpKPnChThLxhjArCRndUVww8VOIs4okSMcDyR4WFHDxuZvgPaVeEOmbLCarwAh6FRRQMmQemxtfsv7YBnRcCE9sxVs7YNyYQjlUl+FVpA33tYUhy4fCYRdAZnuhhK3915bzQv5wniQ3tERLHeziq8dttNvN2wvzb7+f2f/OMZnBnJYe28hNY7a/QZZKeEWvE0Bogl8+73cs1K3yxpWU7slJQCPYECBfb2AmLQQb0+hbc6XFmvMV6RSuaXQsEg4LewPSe/NXBhqxeFzIKpu+loTyrwakGZdpeo1aS+ZP0Spuw2ZBKpkz0ljxibHIPQi3dQOEjfCUBh6gwbycSDF96QfXpQWdFpQqlFzKHTaU6igOoiPMGx0eUaKuLFfEJYpLXf/DRm8JqR1eahof1ThoCMTIY9ptCNeKcGg6/rOr5dBSL0dMGNzXDgIxB8xKmhE4UR7udIUhLgQuvgNYoAVJmrT2QWA11VlAE4b3c+j9/6rD8fJlV5Yt8jGq2m7LSZhLOp4nMDFELKQFJ+SOXKBmVWH0Dp+s6Fd6YW3WRBUVLUePWmtFOHFa5gsEqb+MQI699fshnEcWLG7cz8okMnNagdTm3DJiuG+1wmEHWitr1j2272ST6jcJEG9T2xHrlNvSs7XRCnigs0pGz1oG3GWwXSro9dYFi+h7GqYs+K+1eMBXhdR1fjpX5qBjMF/NCm0RO14Mi5omklrTDVsxlP30XjmzyPR6DDKj6RaEdSYDB5XoFMo4EJzTb3UksMPfFq6bLB9L02GwdCs1CczL5ZpvgtezzgVhdmmmbMJjJSNNEtp0m38oqonLtXn/ES3PECu1LNqs60PG0yp3DCneYpvYuS09Ep1nUSzKE8RAVS7srW9DYsn0aTlkWdd5omC+gJWg7Wzw+llHn92pyK9XfkU7hF62L/S0RaU5m41jS4CJdc44CYe04JcmumsrfR7UrK/ekR6ImXpXvMV3AKdYkHYPIZUqKLbR34x87l1BLdtpJgvT3L8kHeYOC2CJUuGrAEaIUMkY2zZ5BslG2+Y9fos1M456wSIvXDRZRRh33jz+N2vHtAfM/yedGQ7xPVMHDzg5f+Np3O8xos5Ck3G/ju+g5b7De+4AB55021QKqeJZh+kb65BgOUGkcaZVjaytXPL/vALIYOGFA11GtQsSOnC8ix75/Cf8lADv4MZWmz/mPSK6QC7k4kgv84R7dETo6dx4U99c9L1klaJT3wZPbnxHl3iKzaviAnitKC0trQVvO44ZKJ/ajxUk9QfVAVXm6x6iXJX5hv9IP2C6OfgJzBFCPyCCEo3c+PT7X7nbwHq+npYdaQ1XVZ4OAa/S6MslskdMI/TyFIPi0FiBe4UvfcrsYS12nvFi/MPMXev2UXt7CxFiDAn+dU1iHfS2PoZmyAz6HcmzIQVSOeEUtFZtuBmd9G7pdHAlNkvn9r4+TYFMyOQydR+l+5Gscf0WmlTSKvuMYCbRKGafdx8PAoamCz5scdrCZ+ibpK5sU1QIXYXmotUMfmmVdgVg/maQkleN93CIiu9HVjpB9hrM+UOXDlZ7KfIBnHKYgYeJkKXJsYUX7ZHOfIZ6P8XmiCAAU0TV3aNnvpqc2iDW3wwAoaVZy27/it4eNWhI9yVFQjAGeeO8Fof/c10dGOUYnEHWnFicK8zHWS4oogjWRrkSNLXFDcbiM/63PKjp0QmCShMllzW7cmqKbFTdI/47YdLLERtHbArn1hd9KH0gVkLh3zwaGyFDFg/lxGTeSBzK+GGfJK3r4HPpGzR9VPc3Esj87wTMApBgm7p+36Lz67LrEPy9LKbldZ2GfH+cCDg5Lq2NRnOoAQIOLXjfvmk1VJDh7bMr0lx6x5nbuYxooADlUcvrbHccI5DimrhhtMKaVG96U36ChcVnM3IFooPuIh6IlA+HXlGOCl44tFSbHdeVejRHMvan89VV9QIL0cy7ddTAZ+AWcer3gvAktCbEXfp69Fnmv+JeL7QP+rOsq4vPt1puxeQVk3stmT1i4n6YTNmwp1AM+eLgcj5UW59Pwtw7YA2TcHGAZQ7InRYhX22ePOim2Pefsz2m8u8enbikvLK7EIbJeDja0y4ZS44c/BZIBpmt7PiEztaT6uybWd59DXfyNbOgLFRE3SGF20w+Hl2VUiLS1HKTzmN71wyvl8NARtNmJMrsO5is5JtKNqKsziz0cBVINa4w9bEGCOJODKsAsKwG9IczZq4PzFFFFx51bEgkFWIDTLl/tcvGyUVZ3gI7f78XhZOADcAwvy3jGsM8l8JOktDI4EcmItwwu6T0xOA0mPNAyQnWtqjKVhkvm3A58sgGqGy4grMOL6yZWT3XOG6xLc7ReA3bWjiTQ1Vp3oTpFfCrwmqTx78ieHJC0IMeNjAuRDfpiXkC3myLiSqZ6ilEU/wDtLcWevrgxOMKmoM63VpYs4wSfHfcLfbXTxZJIZBhGfzpI/K+Z7UzYT76/ZcwXlX/d9VQvU5wKDKiEphHl2CQ7wgaK8W3Nkup2QrWuD50x7QF/4Yp8V3RJEGGfnsiAJ8JOPYXZcIjGb5sgSx1Je5G6JLwBIDh0dgF69b7rCn3CNTaZ7Yli9iLweY2uwFRJ18Dr3KXjpOz6URP40SiRfe+DDPQpMUbYj2LR/KJ+wvA9lAG6wVWT9uLlQHwQeFO8hK4xBLmBI9XCdgTOJrBNz/D3FtZ5Iqj+YSiJP54TqAeZExCmCwOBr7ovklCpKnu7cX7jLoPN7pf06QaZXVf6jnfe8Z3j7L5W5BghBokG563oaR6QQgql+53Z4YXT1NWn0qGqayeAqh8Ofhq0O0K9ZeN1EC3ZSnh7/UypT2KkCCGf97XGvfEhfdL4TShs7zMC08fae1ARE3tHYjGkgfD4PhkT1Ly7e4P0jKI7lL2vxEkE0GJqjPr2SPHpIXvJAPkzrU0MvdaLIZZZfMTvmX5cSmFZmDPkIaIMbCJXGpTh8+7wOVmRtgyQR85L36QRd6/lI8GbUKQKnj0ii2jvA4outTNXymKDhDCNFeuikDJLkQQSdb4XMYjII2qC9NW4XxDEjhh5vu436pOFje5taoGKjxm+jRhRg8cOct5t6O7bIanpQV1foBoqlP2BaGaq5TGNtQCickrU9C3zKKzGk0imlJKBuFLNDLyybtWSEGet+ZU5kUFMeezDOiD9VTEIBGXFMEDInSUlIM99jkO2wqjmKrgKVok7mCnDQbtT6NmWzMqDEfdMq/F2tzH8EfV+yQ2d25aEJJKsZ+uBQuKZ4pf25SQr1bUT00vI8A2zE71JCohRyPm6fUf2zArTxKRaZ3yjOQ/zxPWjnx6WYfVpIjY01MHhSGfymk7h9MDoUWPqBtdgyCVfFOEnAtCjC3g9JRfGwZuE3VoKeFlaacO2Te6I5XdW/P2xxvIWpDrqdmW40+XwfnVKtb8grSedqYzArBycdGPCgrzMUp1ZG5sPIq2FjPYRDns5bIIle8RDOogXs2vSLeUkoZgs2uf14Tb0NqfiE3x+2R1C+gQKYgXA6cjNPlD0xrtw3VAOeuKeXS2tUg7souhJ0oJMNS0Ae2+OV5XY+RBLIlI1bLLf7ehyBnHe9CPno5puXbuRwxj1Inl+qD03W9ARm+LSUBBQnEF6z4bB8AbS5zdcY0OcW3sKvc4haa9sEeX4rPnH4xaild12ucbTzR8528i03WVuMss9spUtwH+o+h0iMB1cU/GdAWJAb/uGNTZ9HYF7MT/JAqkycOW0Vzse+rPuI+J/kpKd/6A3SLgH8ltopirBocoe5/LIYSqBL74+GxIiBjBKkT6b/RnH5xK9R984lpnsJWzOVwTiVxDlNCkIO3Z5tjIXw3FsqO616Vqlyl6qvDa3efoNd53+hhe/hnYogi4fmJnnlA9HmD0ETNTQZIdk23Er2J+JjLy61f+3H84daSsWh+FYltZjRAUBym/dP5w6mFng7PufyeWW/ffxPnAijG694K4CWFyPP8dX3VhGBBAE/cLDVmXBKORvUAAyXHrx6Hbq87Dg7rM5wzOGnW1MPDJ6O7vNg9TJvp5whdL2vpAflRkKQPKLOwAseWYFpTwhcWPW+EKmxW0k/FJP6IQA9LOyKTl2Sa4zkRP3hH3Nsl/3zHD8VhVFKLt10wODvv1ruKWLUIlWi5tYUZj/NQhPig7iFzMLnhojOIalAFjRXjb9Ed1tAiP7sgMPwM8kjE4g70StlXdj19Q1q37LxNcaDJpH9uNb/ml08ydOf1Fv8y1KqC+IuymPX7AnYcDn1rRvkrMlY7+a+Zii1NodjOmd1h+2vNxO54FisXWX2/9oJbS/+34znifXOrrD+o/koRmQLIVmz12YpyW9FV/6xv2b1VNtVZQGzxwIEQ9IhQVdzz9X32GkVY11uc7dL2g6gnqCXx3etA28J0Fzq0HXWuS/0cu3mBKgtGuNthHMzzSVOqPPmkmlOyPtAKGpz1hcYq6Kd1aLl2Qlgm795NjIi0ZNH/Ps7LexIMzxkjg5LNyvkgAHdQw23woR3iwaOKEYmKtXf5WlvR2tjTlNok2ZPlemBD887/yvuirraY5M/Ra79x15NXA2oWG1XHwOgxQl5Ak/++ej2L4mTxwvGe0CKZkMaqydR60cfG43Yz7M5c4EmKCzCxiQQZtd3lQ5n4a2k9k550bHE5a6FPcdlRzpq4hAQdEZc6CQx+uKhGY8PliLBjtXz7LnMpXEgeFwiXgFGBo52KbzcHg1l8utyZVcmPt5p3vdjUaP6S+fYhqChLTt3xzqqkyK6dggZrakYfSd8jqQIPqhD1rGpyzV4mn9F0sVWFnx+dNv1wPxfd4vVM8i+fofuVPU/Z7J07sbc8ZJY0j5qm9FzkWNod+kzgfKS8z9jNjgYokzqb4Xdp6OQA5hFyxhoYK8LR3WjA8uo/NMwa38FLkz5Oef/7FFS0rfkHel6hThPbhlxxnW4EWofDBawKSCeZ9LCK9frvoLxh9DH+zOvhj/HmM38iryKYwBvTTuUIKYeo/wVKuRWm8YcTPx+FMbSf+yJQ1jlXCvccwS2ac4fSekY15yfPvdoY2z65sAYAC3yZRXGd5eOcGRWIYWQVyqflosxEcp8NV97/OywMmey04vfz3gM+ubnhqQUbVZMZowb3rLNR4RteyikAWaa40IuU2FZ2i2oG1wz1946ZawUIrrHKSF2jq5t+7rWBzOFEtQt42Pj2YccEOx/vfUhhICQ+VdB8iki6BEpgpd5+r904HSom8kiECl9NpNENtmokWgf5TnD3IflrCOTVoSClxonQofckSq1aN6Z35mucCXsAElx7JI9K9V0pw6sXvoV0OuuQO4yx5zIzVahyknkQ6twu9jT8S2OCgWWw7DeVHEhp+Y0pUdEnsI2Eq2EHh0Z2ABqZsj5ejzDGWY7nE9jS1dChrVb0MKOKlSptbi9XIfToTiMW2Ncek4i/dQnsD/Ckfu7pcOm2ClKxyyC0TRnPhkdVFW0e2djxVhQ+1EiBVPMQfGPMldPbQ1jQaFXrcr0r0H47yr99B9ert3Uf2xOLSGGV8k78WZVGJBELqOL43nEFOw4dBS8WJ+4TsiOImtbxwAuLbGVNZGCuXKQHUH9JVlu/iXXX3Hhe1STb11CzYVaJh2qI3LR75v+hXi2G0aZ+9GsMqYMus1HoWfTN1qJLKsds3x8L1TfFOZk0MJ/HCE0tEXARl5WCYxvNO4HAHmAjOP7xLbCxevjIjKJO2cVYYaVPHURpZF/C8h3/im2t0bL73n3w9KuyOeR8yxX+x3D3lcGZI1OXs08thQfh4YuObmB8xJ/y+oQqro9h0GroJF+O+FgzcmeeNiTNO3uLot0VVgBI8e+rqxOs6YBQYKTSIvbIta8lNVX4fLJ6UZOw5jgROHhJ5/cEbA3ijv5X6lAmDILRlYlkEj+cAW0tPKvj4a1Eyxmm4hdp+WyWKCDRnoN9oCdXW11xAOaL0pxZ7A0S6Y6jOHRAYtXF00yYEgtKojqke1c/EyS74aNo+a+DwgukO8NZsnTr7FK2bakK8+JjK6uAkWaulfeW6S1OVcQzG4zyxOGbgoStH1SryfkesvgXZAmyw/YQwo92HT6GWxOiHZnw60ljnPrEONzbDfZQT+iI1wwgDLGM3MLJs6ZduCjUNTuf3mNio9sz7ElWi0UlVMjSWwmiQOQLVfDJVo4cPJ7t8aHQpkU6JBFDyCTE/htsiYVPEubPxKMYjMaJ0wsnQFn4qfGxsj++Bk5fihUxAwKbChYrYHii3sby+iP0APCy3cL3oc7W8EPTpy9cFc0GhkHdbXjzgPpaDBiK+tMGTZkPf/fHd4TAFSmolOoyX9NQbyA1Iao3qhGzCJeIIArfu9EOrdLezkXYj0PlzayJSK+bGHujrrzR4IeOMgceqDslRyT32YWF1mcq6AsoQApwKU+ikQ+BiaIu6bybAF2WxGJ4xzr1WHeas2vv79xu4v37ppEaAwtcyYmGZUkDBWSVL7c7geuq4wmrs3+oloQCM8SMKwJpRnLJ+iW3+wt4ubyGhymtos7Ou+yRRJleC5czFGiNp4aQdi/z8LdTroLpX2Bpnr6tE9I+67gwJjKiK//C0Kuzj3c+QKVikNTDD4u8gjZ6n3lYG8zN2c4c+P2tXD0bopgv1n02yETj33m97A81pA3/Yk51kMq+GxIiuBc5YeNDgUM6iHbhUDn2jxApP9U9PWUUnBqNX36ePCgJo6EP88srmdQ46+pSIaUEIZcG/H6/ZAxxaquWKEFUAunO7YPIB0dR+m5EH8p7Np1hjJQTeVCTVd+BDET6gmc/uNZk+6S2v4io94IDIxzoVl/pMkP33dppEZfFopKCkhM5a4G3pjOxUhyCqY0WeMTFZcAnRmIZ1/P1yxqVLDI1zG2Y2Hkc+MYKYMqCTfftq1lXUsYzjx20tESWN0s53xmpa9KeIzfOgSwf0Ow3kcpRCiw24wbCnSsfIJQ1cHJEpWPjVH6HOVsf7XQ+qApGP3rLCh2F+F7PL66HKsHsX/cNeq3EcRKBT+SEHprdsOHLxVhxhhV5VasxdtWof58vN10t0vTeeLesmSwMWVp1W8RivrUnwXY7Njk5rWuUYxcbMtAld/G8JpURtsyK3ix+9u+UjKanch+xqpM3MazRNHfHjXOkHs0H5gwmk1PslPh/KljEcn8Zh+XC6ZuCHJMvy8DkPMO4hkIqUa4qr1He+FTJiRtuly3X8c8MKV4cLuY/+FG7HrBE/+4xDa7324hNzIIjM3D2hERG+qLOJft9H3/Nuo8/0oHpJDzRbXYpxiIqT1CY3ztDmpWLann1xaFnuUQwzEVdB/yS8g/iZHbw85WU0TOt8r7qQ1NPY/c3zKAg/eZ1iEHbUsqZQO2ezuetzlNhrvCavltGainotfs9u3VoHfDjNOlslhyHt0Xdek8QGYZ3tPYsqu/pcd+3o5vUBNhESbt6PUaDKdzzPiEuptiYBhzv0VEE2y2Zq04gIFYrrU33lcYlykmXIzsubA8tVoI2DhL+Uud+yHNeIgkduMkh8fC1a0GCEDm/CJLVSaacxpIv2O5Ii8LhDG/B3Cts2YpoftJdbGAdgPKWwNimHkvGZ1n3pf7DEc78a4o5NXB+0BewQrCyXeYDUxW9BUsoJdB8yF6xUMbRPJ+i5Uj9Nyy8elt3cVoJIcfjtsEXCBOxsZjXIxH9SLwzgSEcIQDFGEbqdi6M/RHyAARzMQejC17RxRaR+2MbqUOOvEVKWvquH0dafgSi8mUxPW/KbCVfbJvdPK3jOUHZio0e+S4JSiS5Au/Vpe4tDN5KQ1RfSi4zYirUiX0b8ZHPN3bU5yUBg3p/5Uwgy1ngu915oaHGofyvjvadRmht78F/g3zb+cYEbENeAlV+KJBB1otuO81zld1RY6Hkijk0H8+TCtsIhOBg2mGKVaqSKZKN8Gx1Az4Id7qxLDsSUTOcoyeJFD2az0x4aENFEwlSbqulmMFBrEjt2csGH2HFl17jbno4DXLRZiHy6BHFfIuJ1FZMeimWRlIiw/5huAaSBWvsFfoJQUocqxpp9AyWDWPbpOTACpfTV8Yb3BFK6eBMaYF6VxCdNYooEoNJSQ4eSdzEAy+uyBHlGIssMLsuP9uhItvxMFYG3MSkuGK3HGEYdoK3bUjPFVmUFUzjnRsGHZ4Dl4WBYfmmk69iJ6xF0ZlMR0ta7TRpkv4S9FBCh+uBG86mZUHN7QA4xnTwxjxyaQXnxmHSeHoPZrXvGq/zEaqKqerWlT2UBXrPMYHTt5MgrG3DDoYbPSV50FKfmiNRSQWwsRi53CEQrLauSHDctMpw6AL1P5Hrh6I+iO13tQ1kYrOFJIRhCapYPlUNIIJrO6lgBTOB6Zk1m1uta+ylrclMgzMJJGqel3XSEVjQBcR0jumlZ2emDRO2z/rGhrNwerE4X2hOqrsnA4pZZbp6uJb1RKysLFz9bLwWV9VI4HPzyl2+iE4UFncLAJh9DxM8tD8oJS16LgN1JCMn9cdLj0U47MRjsYazBdn3C3FyFnvy8fvK/mZ1N3r5fRvJbZ+luBpN6cS9alYVYBFyC0nvr8B2qghV8SZYQKy51/AW63zT69tEvX5MNsmiNkk0KjgTHoSFdpum6ikXMYUl0HsCj33EMDP3D1Pv7ZB2jHzsGF7HazmbkGxFItRAXEQ+wt4W5WHZYnZM4/rAkPIEKibaIQWqUrcQS4C+uLzR7mXkwee14X1wy8j00LzBHRRpYqqxFHq9Fh3q04hj0f9FE0/qFNcgn14dF+KoiuYMlk09/QbNy7RScr2Gmny1Hh/+vtCGFiM8RTDvVSjaPATzPs7nZhWFpQEjfKFuuYGkbaTVy9aXPSgUP2n4/5aWGNFnYIg9Nm4pbjhsEfVSdPF5SwTXRG0FnCVKzfK3S4ReYLEBy7nmzt2keUwzSZ8j+tZoHYw05tEaUvCXQYTMmg3TIcpmIa/a3F+ilC9kibI09kYQKUZ+ZetIY7kG0gRB7ap2Vviv/1ANkMgVvuEK/JwdCPra8BKMMELbFzyLHtXJYy9wK2FOqA8kRS9+V2jg9uvBDiOTLPRqfWthkliyAUQhhxVH+kk+Cl/vNQzd7J1Ae/t6hxnTSpu0B2Yl1N6HkSRPbvGcUpcAWk5J8/N53BN1otzQL4Cf6ab/PgQN64CCxHhxaazCM8E2LkUIu/0sieLMoYIxlVqLIBZSZaKVhH2zRs37047/DUGBfb14gLQw1gYnErmiY0ACSZBDRkc/PBeoOY4kLICGcwFQTGlsErU4z6+HDNYFmuI4JBF5ITfwOUqO92ofqMsXsBYzzlvEUuR2/UB0lOvwO10DNP0LgnjriWUa4UACaKNSWpKYs952K5NEqGfwiYkseceX+ZiLpL+0rdH2Yu5Vxb7mFiIqWAr1+wAwlv4V5d6gb6DakL6eG+syohRrNf/h9F7r6E/WQJ+kKxY6sCJnUxCMnq2OQRG9XXjI6oCjXJCeTFSsYgLviYMwYBwcI0g1XnoISOBMaFAG/ydYeM5R4Gboma7RjEbmoKq2NgWY+6zxT/d34yUdoxHIVbGBczdnjs7za9k7r/0S2A+EE+Q7eRHivZODfcTAR3Ltly357vuJZhhuoVk90/j7IkXlCExEn0DV9uAAOclyCegWQZp5MAlmXR2AdSE8dBdbQKlv5YD0ugHlfhCezlBrbYlsm7iTBtzwj76dK20WT7/OaFlopAOcH1zSTO5o9d8S4kJfwSdKRw467oXLFc7IkchxvV2EfAnQ1z9i+GX8vru7kc/5q0TH1DsnYDQDkZJdVuBRuYmCxBF+1miNTzrh6OulvaGeN/h2rH1xpTYfts/6BN1+ly2bQeDWR9tfilQyU7AzRUoIrGfzHKjad0k/5EhjDxSyQAQD7r51nVqjQvfFsQujtbK0ktk7J0emEhVNnuCujTRkvidh5S0cKeY1ZXAKIxb/S3N72F+RF6eo/iJtl1l1T+Mbk4o5G5VGkg587eiP6ypdlFoBVvrhbBYDPD8we1s0Kgn9T8K9RHPVJ4K0vNW6EMqPyGxAEhW66hIL9gTybpNi1mTRWAqcLjRd4tug2WbO3KUwd4cJG2dWGXktQE1CXS2tddwqQ1zVwrF6PasDGfxfgbsHn3qCCWJdG53ZS6bNHnfwXwHTgL4jUnDhCFZ0wriIMybrdXaHJX0K3VCsDbZc4sYyki/1gStaOQZujjzVgm2scX/sQSEaY10c0aTDiCbsozGxjVZR9/oziFxVCiHPMNWsJhRIu3TG0II7axskhtskijPVFKLhQXvzLno7gurprA53zmA3S/OQZKtpwnOAgSoZKlBRekRQGB1uPBboB5vsYSTA0SGuUxwjpOnGM6V9YXeszLYdYK/wxfP+GoE1MDUfGR7r9cSLtjhpSOuKPMKnKO7HtKgaHb52W80IPHeUK0DThc6A4Yy3o0FpJzDWwTExH+YbYGOUzF/JgnFCgcDjur4X1LYf73ZTjLc6w5+/LJvjmHF/qkZzU1iW1cco+Mq4Mi69sTFWJdal73sXhQuFu5zjwdRUlr+VUWT7+oOWVEnOt7USEoMIgKHWi2LLTN5tPukTGsXePnYuSk7QeE7xw2tCeHCK39W179m6rRlH4qBZTYBhQqsitABQ66gvt80KIRorhdSN6JIeV0kDL/dfc6Ha5z3fE2cMskx0/CunFgMOo2agsbdj+Qla4aop6m7TTcwnlLkh/YlJ8JREmfB4Rj4P6iUGZIUeFQmoNIhA/wYUQxU07JralfNFdU40RiL4gRXOtwnRrMVAffWx/KUtZIaJV1J7NCNYEfjxmPPSXP95ev5EyLzAsFf0YDvYkMvc9BfAwZ4sKCyGJB+dX9m4xnnKCL0J9Bl6nC23vmpdrHF34b0uQvzjst/xK5IF1hJo3YxIJfBhIOn/sF7FSH1jTIYecfroy1f+ZKE/42UtGZoML7Ag9RfnSAFfUxcXEYkuryd9XipWWfjZWQsd2WvOV4J3nyyC3TtW/rogpIixX8MuRznR36f1ROiSctyI//pEre/3QiOOi6YEKRFUxNUOj5OUAPG4cqynfoelnAk61dN74dKK+7X58zG+ymS+HqQjsNkqFPlF1Eko0rZvHOxU9ZhG+m4iGMCRBMhRk4eEAkh2DPDTNg0nECzNPfbAk7bGdmCbnyOrF2s7rqmWv8WsuVAQ3NmdmobbEsrG/xLqgjMPlhwTNgSPAo+Fy6faD87tlIuEfQeZm27ljPKywOh0p4B7TsrvyRE0A3i9HYZaovqbVMugJ6133AI2f0nafrJ0EeGVhivVb0xyfP2r2bpMqsp7eSWuHG8MqNrk1MYMXqxwBD/1p9XppDyWA50Kec8XYTMrQUcFDL5Pqq76lOIYsZr0DtgPj876rPe/4Kedo5+TWtTGYsne6/FdNeNa9b29Zav+pzCV1RfITux4aUyW9G7SL2XILDHGz+iEF4TamqI2EkSkLUSZVSUOyIRFQBFcZGrpFijrHD0rfkR/xBLhpJb2kLmiEiEEwjMu7EadQxwTnseSx48E42d1xJdL3u1eaWKn/iaLVQVmVW0EGRok3ZrF8VDP25xzTvOjTtGCiVf8+UYj+6aobiu7JjGwkfu1JRK7QO/dUY1asz2B0V5c7aS7rIvzdBClfF20oWC6NTNsMAWQS97ZpJl/8im5rbamaeUTe2ozzmf0tNT1iE2bKqSLBqUbsyuLPbxPp1DXoJYz/Ks6/lAf16qeAm2NdxYKSsbR3lYmLXP4OaTF9H+tLv0nUmS1KQslecJHqT/vdqecefGwilew2H5sBQV5f/ErTk/jmXIlb2/aIGQPXjs/ZhYGi/0LACpm0Vd+kAOQi2BLLhmW5daalFgAASul4S5iP06Ak1FgQnQhqyDOQhCwXHFjEb7KIWOoDtpv8spOBMBq00vrwNDTESk7rnoUIAjWdXO2YNFIG2CN1JPmMoaKqJV6kcrQiVK9YHYsHyifI1KQZfHZTCm8lTJvI3phZgLAu/QJwhMnuoMi7JTdsyOCyj279v4rw3I91Kp9nxFaukBinYtD/XZ0qfJMy0zj8pa+T66/bvqYoJIremYcDL6BYX1qpbS7gk6pNdJQqb19fzx9FmCao+fCKn8sNotI6fUSGejWTkSCh9Dmw8EPRUrmJ3i6fT8SnL15Ymal9jGQ4IJOLRiDLJtMsMl/Xry5A15sx1MPwC0RwAmOpA/Xhinz9sL+CA7DvAqxQKhvJsV+5ttPuvJ2FDUmyeU+REzcr3adgFPoEXL4aidreXWzk2VyILczYuRcM5EtR54jh6q07SvlFtzzyM74rF+xmRCBGFr2z76IM8ZcxuY4TSLfoZ351RvgVGxXvH1Lked5WSWxawiGC30fdwfzLtSCyxFLZ1emf1vTBW4HcfYQqz8d6gTqjtYSHZLeGefpn3uYsFcEF8QB0nUv1D/e2Boax3w2nidfqXJ2Y3IF9Vng/vPiAMnSJvGrNInCucOgym2QLpJCDKANWdqkyef7ZIAmVMjNP1SrlbT0kPDLqlpGvTJUBZR9SqlLB1Z8imytW9BJ9r4ZF4k0KJ6jVtF8w4y5UZS6rOUZMnyawpKmhh1qaLfy9vt+1HbM+149k/IHZo5I/vyBcbQ2TnzQsp5A/ZHgzQgD8xL1mJBJWHWNOYxLAMQDYH9s/R75iGP/09iBNBf2fPP9giRYGCHRfCwUo7g8MVu7y+bEiR4D5BlVuaIgKOe1KydLU+E8qqkEM2yJ6lUcqaqrGV4YgulHzKr5jRAVLwOiLEsjIYOwRVzxgOHRitbGc/4+d/pvEUj9lmDhlBSdqsUHnQ/4B77nNJ2jM7UpqbklcHZuatMnAmwFU/mhoWfXk4iXDfYS6xG5KgBg7gqoOJVqpCgJC/Na0C9O5Nig7xEj82o5YbaEwtSipRC/YPUIM5dQm3ROlAv0lJQTBmGfiDnF7udZoa+SYXlXB9e3A4gWPhbTQ9IsVj4KRPbFnPyxpgKM7ya3GvDpNclX1IF2o11xDs8MgoE1is6JqJl8HzmtC39nSTyFUusfjzJghxdIJ6/atcqVBUYN6fJLOREyosJu96gnPgssXbzGNH2AUbqSrLeWH8Ol7mBO7ZSIAHrWnCXRSA3sT3TBuj2qx2iCfyVV8sz7PKlndl1b92IzohD3137lJdEDVzgBWpXNrO4Kvb0wdVTd/yACX6J84G8wKRDKdFUVmE8t10roUSQjmaBITWjhseU1gu0AK59qsLl8g+UGj/G3pyeqjSb+jkvOe9MrjcpHrLFi+G1JU7e1u7TPBgeelzjSc9wyAHa05STN6yErwWt8HxDno+2wfkiA74SugKHVEK2QZoEchO24+7facxYtrFM2pXlAiWPEPAh0vfJqdwhoIQ5vodVfdyy5wZABIOgeDFcyKzCOkyaTlhJEqOwPDZEm3pZR3GL+heiTQyH0pwedHMyYCn/iKlczoyMxzJYy39gnXIwzKahQerETJ6Kpau8Z47YiYHWae2MwAZe9meLdcdTTYYmSi/cxzTXlUxhhXkU8IIXcNcefPjuZJUBdkivrDLSaqO1FiBkSwuW8D7liJ1P13Dd/m9VetIkDQlU5jp6jaEeMHUacuh/jTrzsxcE8HP77SOZHEPEtSviR4bCHcvE/19MbdDOCASg1/zv61RtI3/KgrcfsfJlo9GxD3nqNIvx+A0dniNjylaBh2UixLuSpsMcRl/xJNxxyf8TybqJVVbGCVECeoxryoryT7qgqR3R/G7vhsrg/b3VoAFboLgSWsBkYrrx2HYHlwptf5P4UH1hA/8Ly7mbGWEryI7m99X+4MPlyBJSgJWSbKROGNhwMpd8F7J1VwariBFLWRsw64VJU2tprIFdXfnZxj1wfsWgJgia4vtgeHgncQu50t49wComnkeXqBHKDv7ZZyQ4u2zO6OtKaQ4sfR5TGrBFF6AR3OwDlmKy8zksOlvmtp2iBWVouqFMyYEw/PVYJ8rVyhi2+OarUBDjx4gDohdk8DlttJJFolue11RdWRakO5SL1bSBcD5vrzPpQbSEFz4s/4KthIS4MEwcydqr4D2xDl3xGb1FWHO48Lhe6TBZ8zCs6wRh5iHjflNOPJ7Z8UFMQ5NfKxS77zT3LAZs40GWTTWXtv2iDq6x6V9RhyQ0Jo1S6xezX6FhG2zeiLQ+wLRYDn7BFUt0XPiJWri5PWAxcjNHf/DlMjoSWUFVXq8NlQwOK/EDdONaxaUa4IwxoS7X6+oxnVoB5rWW4jnNb2kdCDeb0h75jW+OciaKe0uJaI+6gDvg686HUkoiPePTaQyGTwnB5x/LKIU+9jOLCLirTL0X7booL/ZQ1OioAU6FO4PMvlyQgVsUhALm9N2giITEiyM4kam6NW0fP+Y1wVpJTgTLGyTVEHwRK7X6hKlq+M0nJNZix6Jq/23HNsojSyoB0x72JdM5eC7I5fkrukOyS5Jyij1iHp+Ie3iI/8oK+kG6n8V+S+7Zbc4WtW3+dQjsx9w96341U6FTJPrtzwEff9XzZ+RWm2DU8W5RTY70BcVVoXQZfexNOrP5xhPATw9hxHOEOBHOvAmkxUj3rlSGScoAspUOaRf9imWQPV0rxBuuzs88brIWpsgA55sDmmws490oUj5LytBEFwyepV+greL9uPtNzUZxGaiYtHAdOkzl+UUi1CqZV1nqcNfWGURvNiueyQ3AS+yEWL0LNpvGQXbF7wuGamlh2k4dGPNoigx6m76KMLyUDg61hncUYUH9LDJr4GVPOhEvdKjUvYMSwm3gM4Tti2jOASK13qL1D4QliddDTgmVjQRlFl/arJLZQXVMkDaWOVtLtt/d0RaFlLuMGYCLGR95PjmrlYPWv9UYkGQIVrvCSU+yrQaZcmkid/6Of4//qEROM0Hj9ryKUa7JB1m23OunLyvyn8b7h/MDbTYACn1OTp5YBvdKuWurjXpQBgfaTCSPnuTAYVN2cRCT+ytslU1mu9UtloqrD0JM7R4ScgXpqU8KEMPHQzwr8rgPuMdNuxEJiCYfzYgcM53EKiFdmDXc4MTZRkiKxt2kNWlFnSeIvUJwx33UtgtBq54gSme5zeRZWD9Goy2zKfjOuv9xNhCFKuznJrVOq8bagFkyUoFUWHjJ2j49o5baJhtZYE471Qs5HijIfNN0D+xHC2NHy2/pobD84rMpV/LANfWaq7eZ11wDc+EgwhjZRfnkYdMCwTBQXDHTuEXIWKiRLawbhb+GMRW9eweuev6GqF9ZRQwPFWbn/nre3jtSi2jTBcF4jMgDvyJeJsAXtWu6VUsTkPo0EILXXrWYOD3EjBoylhPK155b1NlNnYu9Vphexpmq9prmhVeo/icBbCBObXlldIFDOtUcOT3UEoDyhAtXH5FNM0jAWtIIZq89kv4CREnfZlT2zgfjZu/bakFybhfnrgV6SEsfNrqu+VOlbVgF9jBd2lhg4KBF31OY4xPo9uYaEqNaJ9nbB551PDHboFj+yPffm2z2LQehZp5kUKjlxfNmHsksL1ByCVcApVGquQK0u2DmEkt6DZLlHxlRV758TT66j+rxOlc6TZkhf3AiHBmzr/tyT8xRXT5OSrfkRY0uznMPpUiqRlx3fXU4vBCxhc3uwO+MiIEnTrHwl57ZzcL4mbfjp/8VxpS2iyYPWrnQhgGYrjQADSPhJ12T1Dy7o5G/R4iIFgpLWDPSH6Hu+zyfUukayPfc+Oq/JqAtXQdCPfBc8bKM6CLnQSXHBU08zVazyw3EUr6r0R7lBJiiJs+jKfRNxI/X2eW+ZhRFG4g7q2I8aA7earUWCdDFdl9csBquJLKdkS07OEcxZ6zE0MHQoKC7ruJeNtGsOb08WxlUu8/yv4rBTsB0XxWOjRGw9Si9Zj79AIXOlPHOoO7kQQakeUpoKUwYh72FVuQ2fnw1rwBbhk20rWb3JsLFyRCXWReL3HXTNsZWnEWcOPHx1mDKqIoU0shBECmlkCjGOMm5JVM3Cbd+z5rlmxYizQqwekChlhQmwBR1ICkdjyih0Vui0p+7+HQnyBWvZWx0SjlipqF+MLjH3AD+2yEoW+1gsnIpiAUDqCPm4fjTIeMk/6D+nNDA5SXFcx7kZTjZ0qLYt/wx8xAkcjMMHYMrAGnrJ/tUBqdbWckaF5aShoeqfnztwXCi4z3rqWQEB3WdkhCgeas/ZtjhempZwcHoctWgaRf2NGaaIk2NMktRGIYyfwzpi9NTks8F0l/J1Rx/5TMDmwDNaoziHqEexGUzhO745MNxmLIK1lcqsULkWtZ7tWxsiBfdz+pNsw5rabUHfMYQRc3DFcbbW2SYjiBpKRUCb+K/vb15DwL71WIKa/Au3xANnD0cytnS49I4BkxtjaSwbCXc9sveWiWQbDQDfjfdjRX9n4TLIpbaQYFAsz1QupPR6k4ihPpbWUEbwHBAUe+NeEPSSYS+JveLqIWApd7DKbTBH74baG6npih+aASsaXsAfFC670rT+TdRoN9SrDyROG5rwx88PLk/adlgszGavB+T02rQ+wBkZP06xYXiTcd1hEPYNMo1fKiXsu6mfXSxZI7i5QSRxDTE/8ap7ffcBvb8+bTolxBVuIflbpT+5ffrbm8Hdj2U4C42Bh+1SmRfFqWdXS2GIv8Q5T3gqok7OaXjeeAM4ggCFqnefngSXwN1SlG6kdX2zsH1NrwQKSskjiX9lP0PQVEtvJk2gKa6mgvq98GhE4AQ4+VmwgRftXonjoFWHyxyp7juw9yEl0MN7TCbE9B1QrC/rM6alEwGWLV2MXCTS6Q2ETs8IZilWAkzUTaUljNScxkMs8ORbzNPnerNYFTM+4W0VYXo8zAAvfYu5PBAH8wjTFSvliiiZDonYUCvsDiIoefINmIh5mDbNFhfIEwfUXdeuMgLi6fkzPiu1M07GKl5LuhxluVfEUuHm42w+uxsMiYpLu6b9Kg1RxOXLYjdjpbQYrKexE45Vgy3KMe4kw1mUIkvpfqv4FN2H53Sg9yAMRR7oseBfbUayKvfivBb/UkEgVmyfNK7DSZKndMkWzrxnaAZBtkz0p6b6wSwLegSgjM7/6TOHAzEQ4th5+eNksQ3jrI8ANtn/VdIwbolrJSvjc9PEEcUmpXO7kuSJJLOE1dFDHwwcVcomECzO0/1QgtjXoMg4ImoxzxuY+mMByzeBCgdpqd2tH5DUVG0cVmbUoh5Bt4TMtuIf1M16Hja0JzKot74o8iHgbvL2D8OyCPb966tjdtrRz1WOpIOXKJrMXO0g27QzPdWRyp0qu5EozSFVqCwSjbs5BrMVjoPV7a383oAATm9N+ill94Bqf6WV7hg+oBks/LKSteE4aag7Kx3K25GqXjiUgDkcoRMHgQn+viVz4shBFXF4kHkM9McObq7KuS7i7JN6Kawb3g0ga9zXzWNg2MPmOwDdsip8E1I04vnKJ3LUaaCqtYu9rSgdSxJFeBje4mph2cYy/Ralp8pdtdWJC7CQr8RF4PFBVUr8sbr+pm7Vl9VaTRIKFtIB+cy+1DcilwtVfbtZ+YYdxOMYbjIWkkADLWkN/jPz59k3qBNxfjhMLVfq1duStPYbBDo1BzcvmIXeaGsga67CAmvFBCrS932QVCHG4Mkv/eOMUFa7rTpFSpvkSfFfSl5b0Wnvw5fPOAU0twT6VOE/cdrjEyh9QBwtIL+1ZWx6INWWBgCGbixphsGkb3xGvUDgl2MVDhYjWxUAmgf3GXHNKishADCTzMapKNTm92utOcfrqVurYFVq5TkaZ91WgCDskKNydkpBF8dY/7oTBOaUcCRUEHEeGZgC5vc6zgT7JEHYZ4YqbPa0xfCzxa4HrIclEWJN2tHsHi3dGp9hNqqgcGpIt6Irx8h7MoV8eGZIwZfqZCBHG4FuxNIXr6wmAYpQADSeuKh3kGW782rXnd/JBH4itupxvP8oovg5QReTrJfnuPsRKPBakW377b5P5QSHfKIY7b7JPZsaVbV3DAlCYF8E+xUgHrt+4sgMQpbzRJ82fjmrUuHRolNuNHeb10NV9nsMFJW6Q8/BSSMQAHHivOEkUF0PDrxAa8YKEUDFWfgXenjI8jr7qLlSS4yk0xfhQ6/XqXaDoa7c26WGdFct81nOjU7BZule46XhcIFKJeMwjTxxUQB1rest6stLQsh5UbtjJtl5CqI0zO8pABhwFj+Q4QtXZd6lJwxcDN07VXftmVIijjjdST0vxy3CAeDDzyQtE2sV7H6IkhkYid9z713UCPwdw3cwE0zKpRKjyVgpXNESAgAh8BkKA5ESesk5oYehSMu94iMQzPc1HIf3JKFvOKEKEozA0UxcUacQQPj0PGhvOm5mOwotPrXggQ5oRak3jfhL8aa4F/KYv+8sVwOYsro9Ag73LrdlS41l3n9l+ZGrgzKfYdhGQwMhsB6jRy73AHQMSDndYyRkBejeTkmRK8d5lofpZC0sJij60kkBgJufSC3Q3tlegZNfrWIKwqxj6C6YvFhAi8oeDCvD0V72WR185ofpXkhTHTDNm7sg366zMqZrmlScjsqSQigvBC/CJM69de/mAV1NMCJbg9DH1Hb9NydgaUokamV+UVOOHv8WK3Ygd7T/n0BlgGV2OTthiuJZH63VI3hsWPiBBcsTufyENfSboPdWeSwnhDaW5ewB7B/nHrTInz2WItZaQUKlKvRaVdQn2GE6XiTdMW/rJm6lXnnXOi9ENunVPRftQ6xAEQf734WirI8U6RvmF5RfdlXtGa0VlOCZmoXZVFi4mrlLQQQEGWUe26yu6d8ghnO6vQ7jiZHEpdZe+67mwowtUfeEEswPFTBddWnTz5Ki0gRWWSIRSfJfrvaFZsEmeqzbnDpFb72m2ccPVSW57CQOvGF4kUEc5gE3eKuLlJHgU8J2NTkNM4JoignSYfOvTrY/XBvFtputkJYZUN7RS/g9Ew0w3jMjjhFi/heSu3PtRbVoK8F4ZUt/0KHxdzgPwGb/R7P15mzxjLba0+YBGhkeRjlKIiUyBEt2VRUSxBb63oWRVX7hyw+S0kwIbbH6OUgfOLz/B+UmhIyd9qrzWki4cdfp/HB7y5dD0KLmfGlZ7EL0hax9PdTn9oFqXfY//O2QCJnSsWkEX0xuJlZgnopBipNYy2qlvvutrGegYlym4RvKf7peaoO643gWYwfPs6UfORSG25QiB0krQlUDVNK2dp38pBUiqCaOtNJZ4G96p8ewJRvLNfDjL4n+8Qk3I/+KCitFuMQSn9NPW5uH7YU5mXVWm9cFCNoJGiXg/vKQScvrijKj0P87elIGfmThIo1NxTlx6oG3Sebe5k1Epvpng0W0GMF7QDD6nGPF5t7irD0mxjsmyHLEeuTjzFBW1UYTrw3wZPX3bnqimdbZx0hvHByHityk06Jtg5Uk4BAIcgTnppAo4laHRCL+0EQY//1tal7LTVmvLQ2nFcAGBXUNafFMWaG9fgZ1H7Vzq35qzQ6LX5bbwrG3SnNJFOVkHCDIiBlKFggLMsPBGY/sQmmSJfkwYG1hqk4khM3hlBHAIHi1qPuid8YSOUZA3PCOD8nR7KHIVnS9FO+yX6X3J2ceghSXE0DpksOrUzhv9nD4GNKwTxARIJmWpoFZnewCjzNIgqeYVlJrmEZgMkNw8w1kkofzYjbXtQrZz4M2wEtXZr6qB8upkkgk2uH7HgTBISPG3oY9Zh4TyVlAIHeEE8lY4dAvKrTHAcf952No6EWFUdCHVqyVET/fiwGWSPPUKTI6LYIuEvkH1wu6wxpCow4r7IgGoTD3QkJ7kU5+0VxBffvLMH5he9zFBohXeR2MHI4yN7g2rrhN0YAg+VEclTDldv+U8Us6irrtXsZtud+8XuEGeX+y1mEAHEg8YmruyHIR75zmyKGYhB0r177YuF58XSmsNSjY4G+FlbLQ6gISGIXJEKzG0xsTeZm0Q1Lm7H1V2L7kPsU4CiXTSERLKxcVA7C7pGjYScAIS+IQxIWTreVsIVNbwcTOlyvnySxQR4CWV4Gs6u60yy6HNKPSMxZ1gbWRUa5XpruURgFleXytJyL5TIS6thO5T0PAzIng7Lj4tFfQXNyyGv+OQNSpiNXR7yyFm6j8Ow0VeKxhe7X/0RQU85C7E81TK/as6bbvW4T7iyZqdviFZHdwyerk9ocD1S602xk4WD0k9mNFfnp4uZ6ekyR3RAnTpNC9tEVBHqQboo5NwQ5FHKK41i3aOLewV5KSwQYRxzm97bZZEqFtFR5jwhED8sba06r9HTjkqVGH8s8smbZn0I1ccgcJrymPRa5PCgvmBePcpLal0eSHYsWkOw+YXBLH4k1XEpvIXJRMb0pNJ1A9wWudR/j4LMy0hF7mBhqoiweUjur2bHQF0KqfzyyPLTDqxeACfWLO7aU5CxvNzC+RdloRMXKZY2cdkDR/LYZjwYqK7gsueHyWvdTMn5Jy37TMV7Upklblj4REZnCHLNataPARhRP1Ht6zAi5uD710HsBT1vyNpw/01YRZ0uqsTfp0wsxH7bOv4ULIFMx608C5MmIUlKHPUZNV8UvEiWylWOK5UPjVaUbnSv0ITNUv0LenoqE0BBrIFhf8fZSE+Dt9nwcpeB8vfNPoTSsOfwQ1SL+4bKySfK5tr9RnKg04UFYcLNwNLTID3HIv5TIUQcFzSwSZaBXQjauEJGNFpJCVkctaKdIdFMJWCLHQp2uth4hjMZOi+A+r+pjmuSjBZzg5XhiY4zn6QspP5K45YAMQwe7KXZ9oYlVUd9neRgmX7RF/VRWtUsWdqewu6k7F6knOVAJYWyokxI9yeVIZi6pIY0gF87vNhr4DtiVyCuBCqkS6iTsVrMxXTFkmB1zcj4il8AT349BGrZyoSVonYkpGy45f6pX4Ic+uWeWPUuTk9bjsK5VIuErSYDuojSJNPjTIY3RXkA2AxJ4ECkg+gTEAhpEADN8GCX/AEmIIbl+Zlnk93iI2nBXVY/cvMQk7lwZC5hp5AngLR0b+3fDI2apTGf0bInYBUscKiqFSMnSqZb0wkTZbvLBjjhbljVHUZiHeW/goR0fgQRasma9ECdrEGFjJRSVnbyVozrEjv/Q4AsU2tVFBpVrlCfLmjRcpyu6lyCu1w7/1hSYfVue3KQmDqSAdub3TK6dJV4XGpYcyDBmeZ/LBL/ygG+LKt2CQeRYGLFxglxToNHgdxrwxku0dbVUviTqlonJyR651zNRFJ82LTCT1tohE1Ux0Ip882riFcQqZXCiy95horDLVftujZQeUEI6EwVhZ3kxNBHnERp/k8SJPxnarG5NdFlnzWiJsOyaJEowjJodLfbqCJf2xrR7kbGkd3hACz7S++FCO/uLVXnrOKiHoISDzmtFBcdilqLqv4/D+I1Av1SRaCedabSGDfm1D0btXeOexpUaZTsKpu8VXYTejC5bRNFv/K3kyAK+H43Rl7R2FGyc86OzyYjB6RgayKyJZC+qtFDZCnlHAKHIUfaFl7Us8LjKE3lHWv4jNapQ7H9mbxNHuTjxbffjut90T6gv1Ge1LaoRr/HQImxapgSWmgXJe1nPbujjivfSwpDnEpZuuzjI01XIaMYhfWbKLEDbV04VAjNFVGOIiBkoboALgFyGZiVu9UwVj6CQV1JI8WmpVAYgrBcgsuLgGQvLSKJsXxPVzRegT3mncZ7wLRE/jYMo3kRVnycHGhJRpaoZXoAlBKrUnCyhmCjfsnH/ghmSYjbyNOCsdSP/AdT4G2kuHvCrcRy77QOzsgXnJcixkZJQ7T2bzVx1pxUk673S4rkRy8vtpawEd+B+4LCQtAke9pG4dQujhOQmFfgDT6UgvXETZ7NSjVAURfYbvAUlUiaXrR4UZe7Sp96EHjtYVsfMU2jgvQYxKbTegKdYZHdSiyGX5bEl81Ai7zIK1kmxyCDPsZp6TkNB5iELb5mULLqDDcOtILXD++EuRAeF92jD2bE4SHOmrjQ3RyOq/2HTrRJvcjS+xFt5h8haROAIeCoVowM3L3WV3oxib0nAgbHNj2n8qKjzJ3fpiO3jqaq0NB+J4Jg04Yh7d6zQPHTfeWik/NlI2yur58u/8fY7z4TUXGuaQSORmzStEh65dJ/4fpUXAcHc3xN1qr9gwRgjIehYRW/pCFElNtjJFTGr+U9RcKLYxzEWdluRkpbIFd5VP4ed9S6nuu7Q2q+9U1MqUsE469Mzk0js6nJlyVNWoWJwdichbzfcO8uw1wa1sppypt6ERVw/p9uOjqgsjvxo/qKgFT2/o1kgwmdUfNXBUrhlg/LdVM0GNwQb9ROKnLKN4AmRwh8QTz8S801onqIgMlfrb1lalbN/5WwnInqj9OxPLyTZ3eEyOIACcq0i2kMC74avSUpxoqjG8BczZEWMedSVsfSTNOSePzFINzZ8pvvjxuiIMfDQh3mbz/Cu58p4+9MFEJqc+BbJECLksyljI+T87MqK1ibfp0sQOtaRv2fBwjJdmF4g+VvToo5FBcxVZMyOopPt8XJ9/OKnANc+gaz7bck2NWoQbmvEIkGqyzhK1GM6GP6T7WSRMx45A/Ui2aUShXXdmIYTXlPn2JqCOtYI/5cvB/0otm5I9/xGHipnYTFOqktCgbbP78c5I8qBIipWmJTr6RZI3S3T9NRUc0iTQvBExzsO+HNTcx9SNbDZU+3DR8D8TmXhWXPzpQMa5Qw05qoXZHLuSWCCnekbq1omF3JkrTfs/CX/QNrSCgyB8MyOb4TF8A9Qj+ZUi5EXd083BokwaMxDyNi6IeWkJvhJ7+VIUgdd6YAYMw5CRnUSj0aZosIuHhdKtkzlXiKhhXffp60bDdVFjXhJ1JFbAohwcL1QYIYq0jWyX+chB/xm1ueEHvEWO2MCxrlYCiO849xPjNsXqFzM7JV2ZDWL3vwVCou/UuwYKUer5ilVhzNfKvlUXd0NlFwQPJc2DGfHpIrT5wyeGpUow05qoITulScBY9JX9y4mlAPiMiSIB+Tvu4VGnvqOuYWVrXe1cjl8GdNPl2+b3wUP4imj7VJSEFUBbvrkSUe6RJaPaZEWF34Bp4xHOtOk0sedTomBgBVRMA2GcKdweyu+4hrprzRc0rLwa8IBsSc69DZMN9EINGjuRNm2s+0v8B840vg1u+ePrCLnGj1IY2rnLLo+vQPJRzUlJdhyMJQkMBDmh18wN+Yg1yfPMSkoFI0NWkXlipzvhyl4cOSVXMf+tEsDzxwBjqFJICHL73rNQUSi92cedO/upfLQ6Gth4/zCc9nH4j6LtOM5H6W+7N3OmePg+V3E4QhehNW2vyh8E/YxzVyN3Wm+N+qyE0nrOTx7iEUT6ZWAnuROAC3N9aNkwTyJlPxr+juqyz+kfx8dVOpc2duMBsVnbIPs3xSBsFJjLEGJwsaXjbOTQL/CG9wxcQ4lVg6Y0L5aUG2q+P9QUriL51MGc9X5BTuhVP7F5aca0hIHwM8mNTFNVcHhFg3lUCAegr0PBoN3BM8+JsYnLmn2Ujm9NKyrLw2qvcQ+seLlckahchqYjVnPc2IVyYYExkM78eiT8I9R9Xe7p0f7dXVH1W2qGn+TzHtCFalGRxbluGiqJ1J974J/3N80JqEUeP1AFHaqUu+kplSYrgRzL0MIfjMEtMC/V/wbaei2od40QcyjpncOAZKQQWRBCYbtnWf3ciV4303xRnqDr/CvrKd4OEKegi4bjOGCXfIlKkGQAiMz9GnkAsutIUesL8nJYJJVc2YsQy8hmZaLZWQ0ElCJlTisIz+2oQGKy7U2bxebhFTtjwpN1jAnELlPojd3diFjHKA7fnQ5gY2LCy9/H5HuYQqT8yQ7TLzS71yES/sYE3xhJOrNkxy43hR8A9/BQqP1B2SHYFJFM0xhwlrRQaMpOoWuVxX9MXALM/LdioTiVtQ8WcyzzhtBUsUvHrhb6lJj6O6d9suJD/NlQ4kcdQTtIdty4n+5tWR0lRzah1kQRDWPBUmooJbBSyNcWSh/phcCnOVuwuiwbXAWADicK4RrVu8kjqOPEPc7NrLDSnUtglkhNHwMZ3T5FLRz5nSOyK40AaU90+egtUtwI2HgQUR6XuzSKTB8Fxbg9RBzFYjw3GnGGub7AZiWzV33PsURSVGlFcMUVuidJX99Wp1H8ZxuXiS5WovsmX1Ma9cmeSFdNTyHt2pU6olk1r+UBlcBJu6hSxK4pxkmZ25QjGi+Wlptu1y2m2SwAo4V9E/hYVgJtmrFfpg8Vs15kQAUVdWLJFQVGNVnH5HEYw7+1clOC7iYTHNPpw32Zn72xKZxiKfHgvhYdVrk9gDqqEefRdASfe6swmZJ4yPBZ2IbzZ3JeeKK4IRGZXeDCfttOKtn6SBUKCXPQ/mRI6/NLw5U33BPY8BL7VdjEPUEZ1omvF6nkSpnFCOw8qpSeZiR1BqGMDKv6mhncIUWvbts1HFjlDXsa8pR9EGAxX7WwtKDHSZP0la3SZjm3RStoiCXtNHULMiH10yCVBCPAd0lilBloTfikOeYYVizMa9r96ryHDalMosXA6syU66fT/rVL1PtkllHqVHXGB0f6IZzd+tnPWsroE7kzurMSYGV/zI1T+FM0x1EupaGyi54mu9ASZq+JPOY8XB95ycGxxLCda0K2SwVIOFBNdl7r+0D5oZEzXl+gIB98FFHcjJ0XNIVxjc3pEIxzKUEJ5RoXsKypEFYFQa2NRkelAsLHcWJvYcB8zI7rZucRQjxasjDzUhdfo+4+/eP+2f5kK5hqgrC8jFMCIgDVhzWka404/c+HwWpj4ImeYlW4Iwp1xHFoRUfs4hFlJxtrmgHdLX+J6iUCw0rnimuX34xKHjoq9pIRGW7dvzPFGJA5zuc1nx89fOxRgACncoMFJKhhr0jEtjRShQwxJ8vU5VHKaX0RGDgcpR/u5FoNn4/P+uTT5Je1ce28APU6sk4G74NwHeJyRKpM2cpPJ9iTQxZUyAwdIkmhsQ0lRPMcyaj0iAsbJw5u3pXMoOeSDqlzE2H5WJQZwr3kSvPOijQ5OznTCTJ+7Mmh2ZtHbnpdgGfYaRdu8dIDRPOg0X82PayXLo0kFKV1SQ8SdA2qmBXjnx649ljwV9SBb3bqQL9TCx+36LPRtxDAeCTI7NMGpcKVHgPghAt4CscfbN55xTn8nJiOUBAIVfmBO7GUJIf+y38u7eDy5k7g3CL10zglxueNVayPaSabq32eRHhsQQrLNLzjAWT89fw4qpgvPuDBnax72AWtgaqplDgsZgMg431RU8RTn7k4qrcgGwt6Dw2poaM1/WOeaprKCMOH6+H7gWOAaLi1jSLLM/Vf7egLrktAe9TF3ZTAdBkbGbLaC8aPGpgRMuYrliF8N0rTOb1JC4DU+DmjOPvnMsiOZTnFi1wyWADXlmZ2+TtNc5u+8jgkpRiC2LNYDGvkE1qruFvYBm/jOvk8aIo2sYye92nMDIOIfe8CRouXoYYMHcZiBR+GPgAZK+XfUMtcARx4Y46phFI4Ql4wojZwtYizUj8a5QgMBP36qI60+G7khSzdefYF1rMI9uFzXeSmySRXLyAOY2RcafK9RvN/HuYB44m8JiCMUPsREyJfbQ0Xuu2GJ+E46JcCz7Zo8G5DDyfMC9p2gNSWFwOvUuuQUdYENhJe1CKF0o/8TlG/2hcHU0I1g8Lu7gd18UkrnjCh7FI9TqpHVGLDvt9V0lI4ZauLj6BmwRr4Ia2+Yjt94hKO0ZlwETEUUv0Ct91u3fSOnx9qjCL5xC1mnDwOxb+9PdtahW3Lqrb4In9Z6An2qxyg8kR6Rl6c1ZeE0nTn1h0CnnePEBHD0BkQKtrWGC0M2wPkrYJoDQIZpJp4yzM4QpgfH07//OO8Mojms1DvPlo0LKd/HcYDmxSfYYQFMFMTGnm/fTjG6Kjh9g8RAU1ZCETZk000LRkowrwKcIjghBEjb/o721T5U1NbNB+0wyMH54D7CgQawQSt0YYTgo3VvcPwvwKCTSv2HDbfXWFctoayXtiKpn9fkxw9XCJcnkc4TNqKGFPgcDMaWZwWf63kaV0nhZTmDy5wYDFxSR+W9LsjRlQxu1PyHHu2+jnfsSTMtqBW7qsrI6gKBr0FVK4HezEdCJvQ4y7Rm3ml/5QCrXxAPM6Of1LUKhDYNf47eEXFRRxnxc8wCILuAWt4zP8tLt9ELa6CTrUzNQ2zPJ0w9qqLOMo0QCTBTFiMr5c+n5mPsCeMeZZ2p2wDGTJNeAXX2JSbEXKWePBcmuzvGaXA5nClbJB28SY12IOclwWpWY56bRQMC+0Bt3s8sVncqEytglYtCJ7IETwzrWVr6VWAJG89wUg7QC8CUqHBLNEKcdON/VmI/Sxhb04TO7lxzsSxi35DcMRmIGCZgSYQ8C8odGTCzMxLTVnfG3jiPSBKAYFp/o9YBIp/oSf6CD5iwwDquz+rOTixUZdW9vqce+iOvQH788NPvCmGcJ0K9y+SRl9h79B+SEV7ARFta3qUBlgF6pO5iwjmVEOhbqTBjjK9aDjEmYzI6On+raotD9WhP5hLWrUAzSuVJ0BlNpijNTE6kYyCTolR2/aFH5mIRtERAsGHBdgksSyuHDerNmDkjwdcaLse27eotzTM3raxkmakbihOfVWbLEcuRqxQDNg7OXUrLfbqIomvoxukMA/8rvzoJjcPbpl5ZESWiLNcxo07B7Y+4tAPEO2ay8MZQSkNB8SGCRYFmSCrqFfj1QpaLuuNNBroZ9A7GHTekjwSkg2/moofbHIK78x50nB7EIorWK+gGBlUhNPer3V4SebKyggETxZpIqjylJCxtGQdTaX18bhlK60GvIxR5MDeNTE3goBNbcBW5ShFpGSgCni7EhS+R4cr6I/vNAq3X9iaazVXfZLMjdSJ92coVHdn3nEZrCOGRo5VnlgXt/aBDMtMKaScAlcSCegai66fRrzSO6ExLh/JfUwf4sQ4DIDdE40SlSf92R+OJlkOgvUSxwvzZyaCTxg6QfV0gq6db1+5MWqosTGglLorkAKiD/+SBuAawPvDbbuh9r/cIAs9jI5C14No5j9jx0qH6MpobtDtOjlng67HnGxrba6UQmYwL4r7aHKk1cfNpnnvUCmc4u2jyvLQ0apzLP2cPmgj/rZxH0MgAcEZc4mUx6NDPCEOMdtLywHXgHcjJ/uLm0zXxhLWdXaiVEkm31FuB3NH1F4C717nMb0Z/vfRcU/2BGG56ORYhoeu0eMWfJakV81SW/Y/tSMV5NkJKYieEN8EmOozgOpNHxq5sYKqnWXrXqEyAHwFc9LU+bSq27gcxBj7+VwfELDGrUUwyIytTSNBTSIlM2e5rqSc6s9eN6uwlCi4TmfNwLi6tARpETl56xjHeGuEISZaAbQIKFklGCZdINLmCgyBe5TFU09RIjt5gUi9gaoHNgaEtTjHncB7rbehxicbGLrAQ7/VbfjQB45m5w02ys+w88tDbib+IheKWYf3rN8wWTGuQvyxduk3wPMikJnAmFOEnSwo6eo1W6Ev3T3eTAYmE3QPe2X1AZQDw5lr0LR8Hi4vnT13FdOw4hT88UL76sZNN2+HlucLUGMZXnvKKH87MGOhpQPJpPKOoKY8U2P6JbThr9u7XoJwj8DjIljCwLAlJ/dr0yF5yzzubIC5UoRyptIfgSFGvN41SvBqelGDPlBCfsjMFTAMWWYQVGMRA2qZrDlYeRpsYqaGiPsEud7erinjNmas2L9XPCO5IGBhqLvfIue773Av/TlCMd92coin+fKUVFLMfVkH0NK9icihhsMpMAXQ5VgqVmKORlALzhZiBIRpajgY5okhAwh1JdflMULzAVpIM6jk3DsXkQRhNaYzX21Mk5CiVJT3MKR2CPHmCJn4VpVcJLt/rl2cE5MnS2rnRUqyXuG9qF3neAV5pKKGzZ4gH6RQ9xQEjeYFcW2XesYnSJZCXgGAXy2ZnYnJUu7Cwdf1h8vhXh1roz7AvVG+2vELGAKeOFVl4URhNPKxpc/0trYxuTSVpGOA50fguQ8RuQ7NDLyfODNWCo3YDfijJcrJOkS7Mp2BkFlJDciRXlldFCeLlcCLB3cF4GbayERZaIwV3/HLb4WxplwR2tS70x885KoCuJH5MOK7c3JRVRxNVFrVKX5L80uGg97bKbFwSKZJGjVvdV8UHrb6SBX8hyJqP8R67miUq1CewzglprJlkXmo635/UVrL3N+qqekEIVRUHM5eiTPnCoqu9tIuyAT5gEsfQaEojcPAm+cVA5iQczqNiHPgMerK0DGPgG5YOZ+heyNNtY+44gZf5S07UREY+KChYraPU+vP/wFCwSGGRMjlAxafL+Yujl8AYRCCVwOJkCMhegwDm3p0D8fnlHg5FyDrcZgCJ0RKLAlql9fafVjYSzfpWSsny+JetBlFYbDiGs1j7b7uOiJ4RcuAcVnMLjU9Vr/PAYNSyxLQKZwYMYDcAq4NCP34SVjYx4d/WYfTd5ZVdla8bvSf1SBgMFgVjzdlCvkrrDl9N/wVC8fDRqYi5ltzE7cZAMB81kFGSk4FDXUV4+kywo3YgGK9dfOL3ehrFdXrzgN8OwLBSImIycw8uo/BfikgGVeI01TR1ePSgbJPVfTuWrUYZ2oT1ZB3lQ+4RvCGh4ylL54/RJD/T3cYd/phjZs4FEd3LemMjvgY0k7rtZszlNLz1pY1BhESCRzuHuIA9CNZOEB0+jYO+RkFQl1lsAXvLblPMVtFtjT/DvM+nRw8qY//QMk1Clm2236YWLl47EW+7OZwz8Jbzx2aTv917riQGSdKC0Ee7sfNrbb3SmCA+6eBjhi+wV5KRMbUSlpO979HAS3FzRs8RGKAU9iV5Bitzi/7NuA9pwm//KgjClvG+hmFRwHkpCj2oC2+ndgt4PJ/cUnPW4NadMsegcXX1eb70A7KALBxfCBnheRBaDWskzVE3MSE6iZEUm59ywbM/6Ez3FDMICXD1Ol2pWNfFPhj2uf6+4sSC7PLtwPqgizHeVr2Y6z8FPeAjoT85EUA7h1fV22zeScHuOIbYMW+jP9QBVxxqHf2L6ee/jZgnw7bnp2d3RoFTmXGceRQCXo5xYtlwwLDlAdEr2u+/YLH7QRQGVdy0Ebzo43prWOJJY2evig1UybaLKjyNGVSJadnfvmgX9Yh4ESpUGJuFYIRlKVAHAUoghDHBX/oOqRT4crj8ipFL0BMQvOOBfncIGsKpBI6IuKzImNQHLBkBALISY5rpkrBFT9Bpp6id74fF7HOA3TI6Ud4rCm2GDL146vSy0UJgnW9c4c1XQDAx+VXxdcEZ9DnZ4qr9QXdMBWrYLDYjEcOw2wCVUQ2Lql3NymB/fMjSM4rsMs0UfLDeXSFzdz2Aqd760NVEs188BDNXi8h/wSZoXtgCoFqYgoSnEIpeeQGB5JChn4Foc07fJ3Kf5Pq4cLb0Fs90GSDjH0v8ugzcNqesDgVrmizhi9aPrfIDXPV8j3IbqfFuSN/Y+r5+QoM36nLgwtOo8QuhbwaS2fMJmg+P5g3FbkZtIxv+vkR+8iJ+ZLEMAGZLQVQM4J1j13fQG088xAqM+yf0m2E/owkA+3y9j1kJ3PnGkFpWJ+VrgHpvvx1A5j6USh/wvXDHS+enQkWQWnvO59hJmLmY0oSCbpHzX3P2Dw2u5wT5wBWsKbW5bsIwDc7TNUQe9w7TYrvlAVuKuuQcodbHMlLgiYzr6NtedNTFPAvcEDB48gQinX/yGLgJ/ksUHju2nzjXJNA0BXofdTh2VITUz3wz7rvvMaHo0JGOwQntTZqGyvuvnsL3gD+rzpDk461F6Cy7sMwWcc64y2bRfo/gAIpgcXosiH/6v7aMqJclHdae4pMBMcaCg61kTGVnADlyOd9dmcYad1vNRwZreraUlRy23IxifIgh6chvRmn/NWDLoLFj0Ao4qAMam3rfsLdVbQcGb/qv7OWUXu9s2XF+nZ+s4mwxBnMBrmnmCi6JB1c0tzAcZVeUMc0+M0XjMJvSFoV6Um+isg2zDq878ip2BKxxr7gVR/APCB6jxvslFr062lCNfgdV/8d5gJBwvRjtPtfGER5Y7ylXDtoghHYU8uMMbktBYrroM0p9gDMo7tfzwHj6NISZNTAjuVMoWuDuuZcQFYgnRxofVwQgZypR4YjJ6/0NiRoem2seiacxnYFsCEcaNYe54yO/mydkKmShMgx/xqR/lELtRpFangjeuTqyxlnbWjGyaduyYrCDXesKMgzVPf2+WtJLu7GnccB4eSPuu+rHj+U3Z9ygjukQrjwJ6vDROowqj3Z0Ocp3uaqFCQAFT/Xmqazkhp6fHXZt16y4nJSxOqiNHaJP2pkb4DJKmpom0sdJumShqT7IOmv3ZWK2oW7u0u13I7kl1JBM5lxqFYDDU7A5y6vBIC2+kkfLfMvo8CdU0xCG/i6AxyQuDl/mM4xQIxwCL9Lz2dQQQy0SwQDEMgsNzjx7+4erTCx4h7pW6ztMaQzTg1+Ug5uitUBCZ9d+iG5hX+Mn7uljha4tVtTntaNflga+3Uimvra26Fjls2tVp5w2uzqpQLyvB7WUkxG4Er6VMZobsPSwwkvobI76quZ8HA6nlAmvjGVpaOHtna1E6k6zd3claRtx+75aTy0mUEwYnbz7jsqNVk8RZxVxZyFhVb4FXWtVHWPLUfpOlXHKydS1WwuQ61r/jNCkXTRn2c9+tq5W1+AodI0TnHriFMnU+OvK2qoc3ZWXitNb2cknESTI07YoWn2lZpx8za3PdQRSdMjXWJtdzhZbe0bATP+lAJO6JV5QAuSha7LtuNG2jqhCsA4uXTu3E06+NZYe1pHFphEs2jE18WQhb8/9P8JEqRFeR8DJF2xi+OEDSuCPTqSUVMpihdizgHaKijDg3FtcXywJI2+l0itd0c10mmULHI3br48D1aovzVuoCt58iuERp+76kfXGpdR2q7Nl+Cc7zrNxQt7AmCQiOLANL7kr7t3eR0F3ldhRxdh0HsnUBCiOKJRCX6ZDm2rky5YKNeKoAFzaNl8x7qj2dAduL6PmppU79CGDqd5HyKopBJBkBJmUVMdGqANLLxFHgNL5Jq506yio+qT0OFyEg9/DTo79fiFryscsJVRFO1/Vq8xgs9HdwZ+jGKoYGSqc2qEsdz4NkhAvEChS3thqkCNQiy+IVTLjBDT1XRh/Okz2DZGawEGDz9vSctCVS3qMUOfM97g3tUziDRWvW2sOlcZbDhFLuAYaAAoqBUzzZMIYJZlmKAZVXaUg0mZ13UlkSjV5V7WWKQXoUma/gsfm1A7p+1DqOlMfmlSQd87qQ5hqYu/2wBkLfnsLNbrkuuN7i37/BT1wAiPpHD6Hlwa3ya3ZUI/GGcOaC6+SsuX7EF9dkQ/uiZkDzMR5M1zNDEIfsikEMtRHDyMcM3NTiVZScsMXNaIT8gigL1LmuoJbik5xGaPFLSdh/p3MroD6Ov/LLGaUrjZlYSmSxVdAN7pELjXMyExrkR8irGWkSWrbU4KWanWGtloFgPp95vi7LjdP3XKR8hOBjkNRaD+i7SAzc9ZaI0R+mmZSEXys25lpal1HX71fCpDCkpoQJ3NhKLUiQnYTBYlejZcYU+iDweayi8qjAJcFVruLu2K6fHcpmBeZRuxbnQ0uf3rDE+UNbad5V6kIa9s8hrKoeUR7bWVuJmoFxfD5wH8gkQds5NBvB6/GHbOuYCDzsRmwUSnBQQselyvrQKX5ZmvaPzCxULljbly7Xm05TznvT/tQIYkNeQHKHYYRnkzgY3LezFO1ozr74eaowplrvPhV3cDNBrJl2rz7YfOeFP36lk4DrGvBbytz7KHI1tsoYtmre54ig4BQJrV+bFRTrnNrfRDtlT0ZlTXW8gN8WR+0Fe8mKIlMhE6jsd863i2OSumFBW6iULnGsBJtcjlnq5v251StKRkSUUHdpNe1O2rCNG/oyhiQdBugifQlmCvtSg/wfUxM1GbwoqIpsesmnbbudqaUGGWw0P5Qo13kZ6B7p6S/JgauxgMhDaxAW57KI4ZtKLAsVPgRnpW8MzGmwNfBfmy6ugS7QLr8nQRH2DUVQeTCnBqPkK0fGNw4oL56XCn6WRofFeDY4jJgDz1VSQxJzsSLg878qdgtcTIUEFFu/wKjjwo4znjS3MwFVBwgD7oTbxjGbt9U8dTCh4Jio6hZVQcpcpGwCpFxqOABaYOMbFNNxj4bg8rHCcsM7724nFUeLSMblOE5jnqe+fk4zUk77u8/g2c3E6tCtW1ClC9DsRIqd9k8gVWQc05/21AawPjQFZslE6dwN+XLOFnsxFE+SHNcwMlLCXlNot64QXI/I1nAp1mV+dMoIztRqIMWlVM4ITMRlaMHsuy74OqhFoedlAULDdR5W7RRSBQznIvaF/EP6N1p5vUd3K2DtWphQsmJ68aoorzceeH86E/F3fkXh80AzTsfsbhnrGiWkideMuEDPI/ikGJWdpe63aTWLcsn7b+o5ueAqUp+Id9/ZC8jFNyrtcUSvN/XfedQ2RBZVs+R1Rs7wbKd/zbtO4aTsH+woPzzv9giu6ZKSXzLGaqPrszaalbu9o4tV9DncHUvAwgjaQ+Fxv3x56xOsUVATH72hK15/ghrZU6WGd0Y69iGvggGiEB2rnXebjmNm9dC1TcOwXheE2pW2lOCWvfBdzOG68GKyk4BayQ/jQmWnXbB8oRPBIq3VKUMoxSbx49M60LaQEKUDa3eEAEbsW8/zlA67R/pN0Btz1G5BzAmkHa/7EEqFBWxha66kIITmZnZb2j7DCqWr8Go1l3Sfi39XvZsBnhlUgv237uaV5xdut3TKpWvaPxQb2zvZ8nt/JTfT3OXSzXRlejKPhTZoW6nCQebcJCNHCR/jPtr/G1WzVJmUZr2IskOibSyP9Jq/gTj2fzEriK/0oXKBbfv+/+VGez7macVtXcWXZbPhlvlB77GWAntijxqXbr5P0jD1cszupzd6oNomElTuYpatK048KjOnVANytiu/G6G5hXITl2G/gnXPEgR74QtTTZF3mDDt2A0COe/9Ce87SNaVOIXiB/rXR6IAfiEUJLx7ep18gX3lfxG2B4X8OdY65U3NGn8AyDpCTANkdykGzgxZAghUhiQPRrU63qwjb197WPc2Hbc+uSC0aPuiJ3muRbHvVHpYTiEV5aHegcmIegQDdyg7R1yJJeEJEVBZS4+6VE6H7PBsmG9nnVwtZ1Z4g3COgULEEwcJRmlCFz4oOF4KEuIkDo1HAv1FastYSBJk/BjJsqMjiKtf9nOK+homBFv75u78K7WMnWM5DvxNpVZfdUVB0dlC/zWCbGjIlGcD0GGSwV2C2p6mRPwkKm+V0oE8LN55VMOXmpCf23ds1eNPpiaOab8EYTwf9rEDcjMxluk/OAKRqejjM6K2odstemyF3DaOpUmf9qJJ6yL4KWj01LAXYS+TGitOz3VqMZIXB7gpcswGIrbjjuhgod2LO8VwXSoc/B3RgVvZ96WdYLPOnxu3dZZcFXgKOllr51DYJC0ghNOnJmifztds27MTmwBsuQA1KqM+qmKzBIcG1qEmJBallrcOh39jm8JNaijdUF8XdoINfR1N4b50ehiWEPdpzFPqXqRuzT8TN96I03GjZgpDfP+crbpIB8B+45/LbkbDm9d5LKI5APpTyehKvyL/hU918XReLuRPw8RFjA/FL6ZEXtSClgThrEaSw5ojFVIk5uVp/FW4kYsvk57M+zYG2koI4JI6Odbt6ztqf+WMjamCs/7/0mR5DbUceUUG9PjS3Pdc0uoQQzPyOMxbNgGJQpY3AjLpJ1x32xmdTe27WnlFh6ngbkIb2ECh30pg+zt5Qk8gWoJH3zk60HOZfDfAvj4x6C1vlWvZOSOEQbQ1etAZCGJHez4e0hPS/H5XLkWRx5F5KjAAOXUlhnNWB2lX+43HFhRa/z/CXPjmnY5mO95XVFtgpQUicJtR8Coq45pc/mhbZMMhS4zMt4ruf1YUlS/gcBzjgwWhvfFRASYkvm+BFL2FkBo5TQt/DE0Ep9zlquNYzoZDGPOf2JDK0qD0iZxLQmzG2lNPZZeZhqeZLE3akZU1NLQiLfFqQI2YI8MdDFPp4pBJoRt/P4Qzi1aFvncz/9zmzRbp9WJXmZ+7jrChwKoFfQuEgbfuzTC76tfi+7oZXToMWyyD0HzzSIlDheRSwZVbzgbiLm8L1zlRIA+xJZfkTfHyz56ARE0qIgqgemgsvzIdK9HFLgMmt/SCzQfAp1vGgADteVyMAImKqGVbA9/whc+m8wXgO8qPHn+4T0+F+wFkdb1D1ywgY8qHk6MfDnIIWePtFCACL+k7+bniD1GTUegyo5J7I3ObaXhTYEfKVZwGSBv9awU7DExCLJsxJKaLcUoBcfwNyTMN59U/3TsfTvsWnWbjWK0G7ftSG6r/Ea9V5/WBOUnweXaWgBBB594JddfDAIVbNHgIo4rw52zOAi+W9kA6mlnD+VGomKOXlj24TO2AxBedzMZhKjoITDOveHckNgj9cJArH2e/4dzRzL14IWlIDJ2qG92iVHrI5MfV96xXB1U0WyycDKjeyuf3HOXmG0hEdb5h658wp0kCVOYW3cFkyMo+GYrGKfEByrveWoAMNyqYFFZPg51GjpRUxO8ZaiKIUTnDTXqgR2Q8fhE4+Fx6Q6bv9lNJbtrB1UwVGCIM5a2LaxuZiRvAk5OQMluVR4enm+0dYd268y65VRokXLEmvxlG+Jc7GOKRU/HDr8Cr6PKGeYaEovtFbC5mIunXhY/CbeADf8fNwlToLDW4c6vtDUE2Yx1vCxNDpRo0oXNyTvm4vMadxShhPMew7gMMzggVU83h/09Z7LlWKYKUHvtFnHTjok5xlbuCe8s6lSgRu0atGviNe/D9+g8QNxwMi1k+DO+Pl9l9Y4YatDYI4jRldcmnGnL1iQxqZuxykTeEb9vMJN/iYCMxFzbfp8tpT0vOiXSJE1opDFNwK1CMWVteO/KVMACvlZ7OBy/oFLqnM07to0uMo2hHVFK7KEqfPZ8adnR1MXNZis1B6RXvObKfgw7U4jA03SH/EHNB+C1qmfUghHpEVAmvFNfxZFa/Bg45WLy71CDT8DrWUPz/IMEYkxCxmYy8HBVArroBpzUqV8uaPSab/cdTlELn6GLDZl/AyhMKZvBAQZDBQScz3me9YHf4S+FNOyXS7FictQckVrMB4BbGlJvyz8eTKojaHHJpFT6L4s+iJ79fgFfZa5Q8sQRp3j4RcAbSYRCvW0CgqOYoRExC4VMMYhdx33Nk0j9xaUCotgiJKcqBc/AKhadcVpKxqZnODtDN/PbG60rZhP3k1gZoeaQanHCwX7dxtLGm/1VWqDvlVQ6y7fOkd87uqWq6hA3zN2ZWURlpOkpBpLqqg/+TfWFMSkpnXyQa+OI8krhjMs/d8jhuJmdM4r13FHt8PqOKjqDs4w2dPTRKImmfYgocDRdBPys6VjB/kALgDJaDxOQYc2M9NT+ZG91k1MtWnOauKUhbVltbqWGEd0Hwvk+NRVmYrnat/CK/D5cfn44aUdIL4+0OSQnx/V+c4Dp1z8uE6B6VjTvE3L5govqNz+ynhaByoTpmnaKoY/9+qBs4FMkxCmxsQWV11WGWEBYCMpz2FxaKYGDTBBLBVmuPo2IWARp19UcFRWyh5CPT3QscPnfm2VrkIFD1utbZldvTsEckwyyUtzdeOfbuT8oSdEM8rUCRSMvMVVueE36K5eShF8+tanhyyZsmrLH79CnfF0EpZgNb6dfIRIZcjp01cJEw2nZo6V55aoIL3Bd87jYGCn8zEqa2UAo0dZ5PdAmQ934WlPewvizqXUlliBc4k1jsbH+UyhZ/qIv674gyh6+N3ZxnIy1gt5Kc20PA2+uJIbmWjayne3Q6SdNgjqFUHKM6xAlzFIukpzQ8OQ0VSLJHgxk0g6C5ozgevaetDs1HatOz18be9GtJvem7pg+A+XN0KRqOR3qljo+e9Zc1Y/7Nio5PQDFb484xnFqBzp2aMn8H3F+ecnWnfOExnavTXNBAUFNomm4HSMMlqgiBM0Sh3Wwzzsi1IfUGbigIpvg9YBsqRnoAf7M2EwDX6pcLz0irPPH9rroAqeL5t8+lnyNws2PwV1AK7MhRLvnOBnnlLGDYcKXNM68ID+zRYgUkih2IrygKRWiarTUxit2B0NnKxnfvmR0Qu/BjxV6sDTrPItZrq9uchoc0/HimP1fJICSuyYd44k8VZDA8drjW/KOOyDhscvFbyHULWCklbyqKIDUdXG+kAH7OK09mzo0/agh80TZGMqPJlvQK7koZ3KMBvDz0AyTOjZWUNT0P/WqkdxXoSCDCgoUZtG2KhUjA0GHbTYKShUWIBdvYBRbAP599+kPTZ4KA/OMTbLNElX2eoocd8biAZHXSJlONl/jTsr+hqFJVkuT5nGDoWRXROjc/29COhYLYtYXXEq2HBsC5JZ6l4m61YH8FUzYgDEWyYJO09SDVV1JRSvz8S25MQl8A/fEAUnj+fZNWKKyty006QxmtIs8bHtMD4dHLeroFsbcn6aX8vJh1MKS0tLbqSDpOaJwQXbxgrpTOMd9elTW6OYRAiLTVwbv9xVz2n1N6o0hNISbcNXInoDQ4UD+72A1BKEFuas9VIjrplIthdisChHX9kKw3uEeEXSQTSTn3IlsY6BVgNAkBhoOXcba4YGChjJ4XyKFzXfQmULZP3nyy6X1xnVGCX95TiS4lmmb1K4u67TVyRLXR25koDzBv87rzXlued37vG+2H+xl0LP6Fldp3DkM8cwV9JsfQmDnVNKfTvSzdiA7pIlHoIDqsZm4tgpV5iZesP+PwIT6Tc7OwwXdPzOPowHzxazYwhWV5q0jaj/nwiROTXbyUmpSH5sMX7o2eHfVMmPvHoCaHPnxWZJTIoA71pSZDujsSjPtNwaCNNNOoNn24Cr71ZW5muVhPwDpfTj0Ul5wpQB149oIQkE7u6mupyrpXODeJQK2o2m0zEubPlY+zQ/kFfKYHbGEWGkEOzmCXIiQODXRTWF8A+PHhAYtoRTqHX/GVeRn755lUfvJ4EcFzclssVwJ1CquEwEJIXk0cEcLtCWFtE/AZstgSNw3cugI78ih8b3OSSLvhQNfoVwEGfaDU3bJLFs3cRqsHJxic9rn0lEHgA/KWgXwdoMXjMZV4XqoRlTNj+Q+1qt8N9J8q4dmcnNAvGP95QAfMMLvB8sNlwhvQPreHsxDGj4IAarFAaPkVdcpdAgJB72wyVcs3+9jjBv7kK/i9z4eFmYP6q5pSluIWHe2dAoPG+PwrUfp3grxK/JMBGr8k6GwmulqLLVil5yGT7QyFtRAW6C0tuPNoG0P+cPmW0IcVdeb5/AEgSPpl40ycyrmx2xElgzzWCiLMqUf/TmS6N2vDB/rYpIMrSGrQz3HiZZFQFYF1tkUspfSItVLTv+Yhq5B8sfSsTT4iA3vAapEcByMey9EaBIO8d/5zUF31zHoYDyduBDsVdRxWz0AtTvEnIHh0N32P6z7dPops6FYRl6YRIvqsm3vRjVUcvxYIzQGUp7amBV1/8xhOJDEyH5h4gHiPl+mtjDUmwBfgxkLUck8XEQVrsqwizFGaLHnjp7r/BXVc5btRAzDHtOTgjUvGeU+jdK8Ej6cBwss2UIVt6Cywl266qkNNQr5asqWPIRPpfI9neEK1ELuq6Scbb3o7EwignUvHvpFUXw7DE61r9YfbsYbkLUZyoJ5peTKqYho2BzS09u7PpTW5OXHgg/ZGQ6n4u+QVZc5diw3STys7POtSfoTDhe544n95ONuGS9lfohzsncDo4ncSTei+WHmGugh6bUFdYRjRsaKwgbYFtAUri2kY+dF/r3SEZLgmuHIXNx/HeY63nuue4LKgiCy9MqgP/S/KDbvHwYcoXTjnFmwui0T/xeIkAP1EFLk95N8nCXfEHGp6BtFYiQDPnZdpYkb6YREE4Jxf5mJWTs09vOFodkY6B3BlF2BmxG2X4cao30It1JONatLJu/Is/feVjE5w3MzsVJNku47L4Mild0kF8WCUgiWv5At2c0qGY/gVDMfo8K8OwcrQKx+VF81GxDGZzWzjI+kgpijfMo85nHOT+NNWNQS/+7JYJ45MFBcnHwKgM1IBUaxQJGJ52tbMtmn9kWSqK3V+Rk3TDtb5qFij9DN9GzGVL1AnSNa2CJMsAGlWEMTgD9MLhKkZdqPl0aR4ZULPe18jhbeuabylVlpbGGF9YiFM9QCpPNZFufuAJ8Xsbh0zlai2dEncI2BR1xtZ+gCorsg1odYsyFkhbMD5Lok3iqlPAlTGhXqCNX3yh1r3cQo6ejlNEO2SubDoNdA8Qk/p/LkEbg64OcIDqCfdElWraopd351KVdrv6KC84V1qkwmVC/fCmuC1huOpN3xfvc0yLl//P81mSKGVlmJ25MCNTbCzZn+GaZyr5In8F1n0D2BZFYdQJGQ5izgZeSwQb/5BaQoWvv5xITUnRTm7h2V9xCkTNVi3L5Q2MAEOwVwYIW8oldQXNJ+1qgydkW08tpQyRJj3L+W5IgCjf1IBpTX9dSuikGcN7Qv2/HuJYVkoFH25TKdXGpOMzqjpz0jCUsMDUVHoJ3e/q3D+T0yz/f8NGNeO0WkgBZrWQyHYfQObYUKsZ/XhbcdsjY7eIYr9QvTpVj3D+ZluHEQwh/Swwe6BbHipddO3rf2xXI041q2gAu7jxoij13aVjgDjHlXJBGEojwBGISGAby8m+SIpS5gQL43MelNy6ezwWFC+04+qmqU+1xtBlm3ZplChVp0t4UhcCKD8tph2y9nU2tgS/SBHVuVJQ4bL11bi5pQOOK4HiVsfRrMpjRaIzd3PVYnNCKpNol82+q5+5f9T2rk15g8/tN1ZSg78vky5MscfpXKK5R2C7Aw7HhuI32LwUHE2GyNF19QoNvZU3Sn7iWU2hG6lGVzdN19z35WvdeHKHhY5wE2g4MeqNPLjbNknzb3UFm/vMDrSx/HYPnGr6Jgj8qK2JS/U8az1GQZgdiHdHvBo4UDOTJ88FAMAIK0BDQcpRExuByvw4yXDxIjFR5eYojihMz6+vCUn3h5n3YHHE9EvxmfVp98PWL/bpbfDES1yJo6giKXMAPTpLXrflVTaSGnCsVDMojNVTWD7c6y8OrdzFMrDc3tDfm0zKZuHe5PHrMGv5x4ELkqJb9KIXLx1pDoNwes5oI6C14cz3PhtuoJHZ22lrX3W6mDAYDg/3vcLEnLf97oB7eA3oAyV0P2bGt6ZcK3cV9jgJnlUVUbctFqr3Ecef1OEjKkYnSQ3Omm0EjIZFlnAibBFNcvHNEmmdTVwJZFGtT4XwCN10FnngjC3spVNlVZpcvI6Rz81ncpIKEN+Gz4sp6S2VOOtBfcbO+Nf/cuWU9bwtyTZmIc9wdKYgpVwaqW7gGP+DosdYnMRtLZfOUOkaFFNcW2C4W+omRKju6JDfalT14WILrE+p4LNFDXfNTpRlPu4T3nK5PWOlRZne22ZFAzu7HbGnVJHcZyX5mWByG/Cl9NwN/QwxlInOCxTEwESV9SZDHCxMFenoC1796Y+hQ+LuCO6jMsiKuOTgaYR5KlW1fWNSDoU8ljHLkIcMxNEMePALpdH/073pchXF5sYlQti351xbLLqbBBZxVcgP/z0g1piImckoLIEI0LNKS4ZNcsvTDQW7eylrkFMLk1grSYBh8m/EtYE6SOhsbNreiFrgBCOWT5SAR0g/HSlmKxHbAeRaqeh6GCXmcbZCejKGRMdemrJpTRNpp2fiXkqD0vhIJg0sSmpIchPRFmR0BWSXKMhEimBq7q6cTc3T4ubJSsDMXmwWuRKi7/m1714a5kyHh5qRcYnG1Cp/1Zb9bAyNAxOD3Kf4rDYLnoh+c+TEe7QvBvcF5oe4sFD6CTQuAQxdgyI+W0pahvBaMMOHFTpi2CGOZ51wHsVT6+t8H0L/YniQUG7s/mcSGw2Y9kiUVWUiXtGkLB/AFbq6h+sIFlA9XjGQY1T2izmliaKvVKXBmWKN33MS4lgCvkCkZs/YJpmANPHc8CvkPOAwIwOT+TK32taNHKv8277tSu4FcaZ2WGukdoZUKZcew0FQpkA00oHQl0QckKAmhgKTIx5Lm6CgrOaDv+vzsBn4lsbzISnt0i0UUJaB7rjcxv3vjMIsFw9tqskxdLCgJJ8ltMdJD/6Lb1FOW6TSwpiVRfuP4rnhLY9LHFo+sUJUfK0Qa4R7AWVEkuyt4N9mlEI9cP4ESHFbwp4ooHWEvngthSqHfz6hORcNnWmj9d4VGD3SYxCT586bQA0b8DK4f5k8h0PboMjVSicqCg6G3HLz0aubMMglDkF7jtdpFzzUNaw9uCPhLZTDuXZwnzhF8VaL+YYfbZ3JryEe9tY8Hb9lVHPeeUIUfLU8V7ffR9OaVVlDV3SF2TpkBYsboKaFCPs3HhND0MRRgCDXBsMhy3f2V2qM5Qtn14vvFBhkoLmEOvUPpSpe2bmTzit3MFxgubpqnTXTvFbVB0vYxA2WLQZ+1RVg/c7/r6vFabNjKeZ5hHYNOFeRt6s1SABKiPqqdTCQ6+EUK2wII3IfsKX8f5QAUjhnyeCTG/fdKEUdXuOyHqH0cqGupgMl0X50Yfc44nk0Ae3M09fyI5g2cLNkqfUQL2JJ0LL4r5SW5pg3G+iLgzkcOoIYZukObkxkNFTmWyQn5d5y0fPoC/IfwirbCU810mtc3zQRUpOjzq1XojIYPDNWZRFf62JWVNZEuDVA2jKUa3DI/3dZ1D/VQNI7/CwgiFVgMcOSO9z1gnBvdpu0JF/nsS8I37jhqbuNuQAmCLPRhOOOCmASeqxMy71bW3sBbNd0LR21zt4hTccYPEjFhPgHxedBFPsvd4lO4pOSqBSgzRuFXv/RMQNBogrz3YEaSv0ohZZxjlabM8EqxEj10JAafJRLr9N5p+UWUyB1+ChiUsUI5xzvIpESsa4L2iSLsoypJ/0qrY7kJpmWsGgKx5rBGRulWjXqDnyJlQMz5K+PT5Xsr9XcSzl68sMd5SrY7eF70d1wKV5RUIuIhRsolwBGVhQNkLisvfEsZpRIHwsu1/Swhgd42zLEU/q1tGJMvNcN/S5n+OqCJjKXoCaekLJQ+D323iiQLNcjr4bMkTG90inv/Ez0wh68gLq1BXfFqlqSNSnlCpmy6cX/59pKtibefE+mlVl8OFlbqEx4ZLZEts+KyXK53Rl5rP9mTlnNSMtwCCbv1NMA5JX+xwBT9SPW1FmTbLOcm7SQ+z5SFg8PtbYI9u1Xqo5cRIZ3Z6sg8p91W629cBDyugag53k0d7qiKWU22uLjRXBkxQrnhho4Mn8+OxvK7WgyWdUedagkRHSjkDq6BLiBThs1B/qB82tF5gR3Ffd8Q7KU8tFlpzP3eE9gTELAHRTONbyrQYve9xRBVthiJWrjRGVVoWpWltyJQPAGnm0YWONvgs9OFE1CIGUSx5VxSmFwsvL5LaW7X26JU9Z/q5CXW5mcrcizlhWaCIZGP3z3syVrhEWz9sUyg+IQCZqMOxyCHZLNrK0R7G7dG0zjNPp8SHkut2Usr8mxOpCJTkpdwouIXjiLLUYKr1uFuWqSXRlx5jN9zcpra+PfpPVLmsZecug/ghk0STcuoKsBaQ4omrvSDTdI+bNmv3XxwQ7hGs97rjekJJ51wuvgsvrTHa9pL6+8RBBHrb7ZBlryeLq9JRSOQ79lq4PrKMDgZmnzQMj8TDFj3j4hD6miDAmHMx5JzCKQIk/6nT6o3R2Wy56PLURBTsmM/rbj4uJw/mDwqky62oWwjhsutuSS9idNImxPb55K75g9XxA/gcJvGNLZlepRtXlvqAepm5DtDbx5l8V9b+vB4fvT976n1ZI6lN1JIEkwZPmTDQv+NrRX05E8vwX7UcA008n1tzk9dXmqZmP/dNuNhgZAYDQSDShkanMVpbpnZqmAss+XHwUDEet/10mJfcVjgg7p/AZwP9Lp5sMAgSjyF6LRf6LCTlwx6eTvZ+68G5M5B3wEaFXMaC/GYgLkFdmzyCsvBVMXx2D1cCcYb1J09zYxfF4Ew7KwT+bJizWfsCuvy9wjQmOGDDKQBC/17cnacdEMrpi0N2Lw85WDiNSeirYzXS6gLPo9roGnNWsrZ2I37OBlcxZtLUV7zyYC1Ut+kMc73ay/aAfq+DTc/qomgPrjCbpDEJOIm5VbZTGblYi5NKIriasdihbLECD4j/ZxF0RmWxzE8GPacm4QfPDq32PYo5p/o0OdBPlxCeDrHheoME8lXay5q/qgU5SCLAqVDwz7rNo7Yr3E4/kA4dIulf+kT3oEdLA3ZjMhNJHo9D9en2LdXyiZgSJV/CmOLWktyoEMBSwr3CMwgxCW3hnATRJ7ubl34vRS9tgjeyAL/tQff+xn1sEhMafsMDXUVvZzI0flAbF+j24Lp480KOWiwnj1xg6yD8whMi5CVIO9vPjH8g66Vhl3np0TTO3mBlfpH5SBFwVV6DqiH/dlLwTwD8coWmjcZb6VCqMKB+PtXRlHgXvYCFZE+ldTLhZ/ksbGGKTZJAwzJjzB+CrwCXtSJHA60yLJJIHydOEHSFeYhCoAI6EH4hoRTf2GW9dBXC44x9Yu6t4GpMAtDHTE+AvYJzH0nCVSwsbX1xiJkJuWJXT7p3on2JQtwYnCmxrgAlOhrGRp8nyCm7Q9pEERuXeXhBBlQQJ2ULsjqTuVLEGyn+vnGuz/j1QOxZKlD/gbBszsVhd0tgq8q0t4hhmvIJ86AqN5lP6okJLMFGg6HlE4gYBmlA5101+K9cZ8rhpkrtN8eBf7CaIWCj8RK8zBvZSkD+pET3BRuGoY+RnYkpUeoj3E645xG/kfdCzeMzVj7pBEiCdlSbimlTCmltAMlCRoJHQlFtLtChwF24GwRJaedafd2Oyol6l+omdXInzuAUJp2dy9rd9fadb6725AIwbj9SpwikjdLpfeutO1aIL7uJNG7d4lazZwuJJL79l7lSCQSNkXVSwkjuRFm2TAWG8ncNwUNWbgkkCw//urx7r4q8vCvKqgNtsZCew04/kemlnpLLcXxf5/U7sVey/2Nw743NRNtFuLM6kx6FltWuQy+7MHMVVmLmcusrYxD2Tr2MEG2uOyl+/VdSTSx5aUajZ5UEmFTWhnY8oJVIBQKhU7yRSFLjj7GbOEqZsvCmC36L2YLRaIxlaZ8TVlbXP5my+ySi2tOihV8lyhkSbllXqFpEytWiQS3oKqoYIIYWGYgRhRtDXVYLKghCmjIghZiXGHrAmyQ0qghpmRxLcJwBQjIpX/RuKlTrZ3lmrvGgQqWO4whhi6suEFlAlbyDrQwQ7PBiyG09CytCy4cF7qgYmRpr99rT52XqtxVzWTYc1Q4KKy4gRVtvFZ4EdANByt7aDDmAIc9eB2aK1PbTWKhuUIyg4ck7qxCdQ2VVEbF16o9bc193Ha1GoB4Dy5v+yEWa829m3l9iLbuQ3hjrTZKfrzvvVdH4x2EuX17m5p+B9tzTQ0a05S8WI2s0q1hKfd9PGIHNLUUAtO0rypZfWvdSvzixY+xn21WSislTQa/vbuQ4OINjYouuPBDxlnoQoy4rf9MUb7oNc6SEiiPlWX6mhroNjY4qpsqbqoWfXLsaDymWA6/au4srAlIRWp7mGgV6sSnaBMgxbI5P+2KjSDVkiSLdk8fKsSU54nkeQ+dAj2X2ijTlNcTf+bmsGSFIkLJ1Rf0gIUarvgCEL4QQ0jlBKjIkBb1ikH6445QRqL+toE5Ptn+qZWsirJSnvgPkFpp8qQI69Pjb6Ny35zmOHwbHr05arSRqX6rKnefeWXu7IR3UR+mToGkXbOkBimQewiTE3sO/WUVTr53maSLJagu1JZEr13e5L1n3ZcGr9hufV7c6H5ClkkHjPsjMArkMNcVMc4lTt/2OGGOHr5ebv5E0XM9Y7cQzUMgQdoV4Su0WvsYVRq5JeZH3C4Lqz5GQ1aHHkrRk05Fm4m+PUyO3ErJV0p76T807rDu7L0apPmXmo89Jhwlsx6M0/1ZaJyTe1Wsf9ndJZsBEZsLS8sajX6rX33vmZpWL3OV67O78+dbMCiqshy90bdR1Yg4VV9hpJKEz6uqesq6UZf6edL8MEXOSrLkxPIul0jUXiqVoI/L8+iCPb9Wy3R5b6I8WcxqVDNDodfTHELnHDW6bmoc5gV7WDyoK8pyUgjrF9xRMsUXVUSXzgsqDEqvUET07kyxPaCIoEHVbM7EQpFcutRk7q4dYg+J+rSupkWpUFzyAQId5kMwo4+JqWLE3n+rqqpasy6LxqPCjLpCEZyMAQUfhNrzGLCwqjb6mnaj0duRU6EOxUELNkhJwxm2sDKG4zDsIeS+TjkvQo6KKEIV9jDR/Wg0Cn2Q9gxQgGoIVRcixFfAgld9ZJMK9uWF+KuEqPurv3t75e6V+6hhDaEV3Yoe34LRo2dRfYPQK56dgxMw2gCrpsSlapBqgwEKMIRCGFuD8ElvzYgMZrHaxvMjEqtFDgARRtamQIUqULQadKLMtydYtPZP3vP2mX+PTPREND2cc1G2H62/qrDYOT5URbPHMKtv7yv/fzEUejG+V7lL89Zc3cLHEe3oHOTAkUCVuaD3H7F28v8PxJbsxIYwTvN0PfEzP54FggZsjzo4IINBOHupsku15dgYmOjaa3bP+Xjtq/bCoQ5pyFJqHeUhqwiMEDqWbYtQ/D7Mpt7UW/M2qXZXBYoRMlDQH6Z8UBuU2qB8FTRBICb4GmzQIdzDHa6whih8QQxeiIEFDq3KdozW1j3HTVYRvu/BqvhVl3wiCxDeOuySi8vPp+ZLq5S10hOTLuE+zPiOKJEivvi0iepQJHaykmqlNQuUUELJs6UtmbJKSn/oEBaZFMm/2PF/z0tCSr2HKsoHWcqqt4ey3NdnDswDixu0IIIdhkAFFnSwg+wwlFgBCl2YwYo65d7rDKGTDm2wdKWF0kGWdOLi9iovlB/cqR8oIlQKheIFVJxOs8is9lI2qjORSPTTVjLPcqaELvLMgt8hUbsRmYMYq41bM7/KWLbm3s28qzx17sBRnlCT/0TPpSZ77uIzcFRZuNlC1JxnlTDdFxlipFvDfCgY7fIaIoaceX2awXK8ZqLWvhzakFtvxffe5Tcs7YdI91ixEaeKTCMggG4ZQucgdNCdfOcvuvRlSi4k00VkXyh9guODkcCsEmWILVCKDS6g3llwhDMCFlyMsV9Y2W4irjnO99g1/tZt3W20Oy8T1/94qX9iR9S6VH+LwBSXZp8x9Z83amQUxLySTf+94mWXsu4+Qk2gQwUzUiyBCN7ta0MxZYOK8gNWIdg8YAkIsI1dKjLzexAJd1dfRWhkRVBDPJzeQU256bEDp713zQeGdtNmwH2I2v8cR0PhqPbuVtWipzf+9sH09u85mIfZ1dv3I3ytjytSwnw9b2bPH0IIKzhkrd29ZXtboHzp7H7ZeYwRg8J66R2/WXGJ93Dg/W76m0ZlMWi25lp7XQ0DDAppeMh32ctaM03uzXExCnndfEVDUZbj6iv/zgEhpObP4IKJBRUQs/lkDbolVNQp7ZOFEl2MGZ8k/WU1ApqPNE+9IztN+5vlynYhSZOMnyXzk55sW9BsQJrlCbcqOjq6a3pTTL/XfjExMVDMvGlkRUwMjQwp9gW6SZH6XaWxoEJ6VimYnygWc0RycVGgGyihYZN2aXqQy4ncXaWJq1g2Z5dQTSKlWNw+oQIYpmpH3bgOt/u3LcbNpJ/0PoU5N98vkdRMNK24GUtssdf8dGJJBQXZPzX/07rYWJos1lhdTXa1Yu1RuguJEwVCsds1b/Z+z9v7wfxzmG7OuXuvIP5LjFSm7VUtSut5rvq69fjk6P7mrbk6zp0vsJ1wErqs9/FnW+ly9bWm2Tm7a7sKDpLSdlprQa05r/EoLqhH56f9TOnZhoXJEx6KiV5pWaJIqSn9tLtPAfphyukEzaZ7xJTWenLwOtnYXknMydPJWcI+0O9V3mHOooxSrwWKG2FrjZtrsLUmXXsOlxA2ZUXUZM14F5krBjRydFoGyeJ/al9eLRfsF7EwF9DIUPDy8nIxj49MVsUJAiiTmXF1qfomtgkibYhnb0/7QRz71sl4KQuYKCASkMkelBc/uRR4Eni/RGJehmO2XVINc4tcaTqZlbduhoaWsHvTADWChIPGTmREWvAZDGay516O1X731u6dy25wYI8fzGBUWUeXlbyIkD6YUNWFlaztShmKXbXvhi2fGNsPtZ5JhF3mC68OONGzlFUS9Fk3CZrCS+DAoqqTdXtCrKLObtHoLCVMNb0v2envfr6iRV1/69kMBqVS5L4DbRJeqinpZt/ilAN03lE4dGzauVIPUHd/V5G2Hl7Z1IiZu6+WfQKZ/bZhhc7TEfMiU6w/Q1pn48Kcb6eJNvfogFhuzZn9zIy7hyGXhVp+jL1AVn6FRBUt6J915lzz+ASpA4Lur4gwX0TKhHmYhy5H4ImJGAwG86kSG0npqUb6hpEeKEiIAlU/YL6SwZgMaa1gtKri90u0nuqFoj2OAk/HB8sUzaECVOUKZZpgYD/wm/Q1RRMcpYMGMViOExIxwAdxhOz7/gEvIJSQdlgFsYYpCSKGNWxpJWHC64gQOpPdH+jkjbMoWds4eJFF5oC0F8gVDHVMcRhhSCZM3hopU4fEfHyAOGoVKU12wagCif4GKA8fMzIw06TBav6E3eTMGay/mP84NjdfM90xTNu6TomVNP0NbGBkxFw0YC6Zvmw46YrdOapzyxZtjpbYpEzRH74yW4f7dZJREhHptc/DbE7HKWEAV66RaKlPWrwg1xbnW5OSSSjM3o86pYod+M2bmsexa4WzYO+Hg5RKFGXtID+ajTYeUGEqa64Kg9fLnuscPkV9SbcrB5VPpcfOKBvcWpZh4Nrcxz5TQPvjxkgTa4W/KWIvG+ci6qtrtzJ9fZ0sfqUkhj/7o+XJv6yq3YpR+6CIbbNuJpY1bvgSqxGKRA+PzPn/IT3CpPF+5VuDj5XspmVJmhJPz9lmbD0f1zNGLiyD5C4a+RamhHQhYZbNDXejv4j/GtckKAEzCbqfn48ReHdEQn2V0gCEguwPJKCATLF+Qg7GAIasLyTcCSjGOEP2nsMaw0AGXBQe/OIjc4/bO+uxOObd4sFveez11UccM2TQ8IyM6bLBkWMHTgxMiAtdOKlaW7innULw8aaoHThOUSd2fgqKFSKP8WzUrDaBE6FAIpNsUYKquqIS4kYqmCzBxlpqj8QYZay++iXIl7GSPPswap37XsH7hxVRAsdrJI9bFE6ClPx0Yj6Kg/4L+s/xtue/epkVSAoYR7Cg2wvZWmutv6DEVlBWcKVSuq964+ZHTfE3X47DFH5woq0E6wp8ZkazZKL5GjU2bG64xIej1UcqDrKQaAEhQVAAn0bWM+dbNiilJSuZi8mTwB3mLwq9kIyfzwURoqxsIswYmQ6zpXz32N/VO3cv6kHjZ9DARM6VAo5qM9QmpJnOgpYcrBYS2fx8IZHVXRV5WQchsh1/u7lHE2VFl+s9ySUuheV1xyOtIwkoeySXN3p3LBS64vvRmxmN3ujFPInklvv+vyAQ6EGZz4/xnXvdplEVkhmNfjrvxsJszcWT0k0IocUEvsvC7ork3PGXsPlSxdvH6O5fcv/oX1Uxtp/Ws5IIuXy5Sm5kjR5Cy68kPFKh7lB01owpNZcwJdE1E2N8eaH2yayv+V4kejnzMx1nLrWaiswASXJeZuaSaVO3m/haNAKZp2LmZdrPzFzcmAuJxnTzfYSRvPQMN8QX32vveN2v7mFL9VRpC3Tw7fI7XiuN4cBwQDCSSZg1bORp8dGM+8luPwV6Fw88TB448gizeTGXMz3MxhroXVH+179Rw1RS61UdWryb5DG1TyxYMenljRB72K7DXhYsb8ujunEDQrXrhPqtgsKWCWV6VFeh5jdWY8J5NzY9NT5qxPZEqZYJEQs1FcgmB0yMEqFEnsomB5WsOa3ir45FKyolUlGfGPRAs3qVR58v5FNVPpWU2E3AqCS0nCUpq1CouXncQAey8vViO0JWbDnfaMdosowiMkkz727Sz674ZfOlf5ogTo8bHDtyLLcx1NhUFDc71BBpT+Py/6v/utzPuCrXa6+o2yrXZYJ5pRTuVty3MC8hv7yEEL4sPYQv+nuweqtv9AWZNe3G7G4755wgclRpyGiaiBMvoG+8525EHZGWZ297Fa33GN9/db/bu/5nyLjpESkDPEMi+Thcez/739iBs4RzL7yzyxUiefNBJEerJNZeb0QtWa5k66EgbUWXmx3GQ0oxK8tF7W4MZIAdBlTfbcbjArp9aevtV2372G6jOc3ImGJgLiK8N551CQ2NiQIJSgwpUJ0J8R71UgDBBlV0pNCyBMsPfKN4gxWuImWLniyaXDGzD1iKC2mYIuNMiXsx3+/rf92qowZyLamyxqo2IKvRZmOjpvkbByGbJst5NV8zEt/+oaR8XejYQWXYUp/DP0wLZK9bqeFwzA+zqcqd+22m+a0P832WGrK/7LksOadTSn35RRXeVkIhpCynxBSF5Cz5W6O1yUbR46OgOgzKzKOrYqS+eikhjalip9b07Z17zpWTEGLbwogj9302UqS/EI9o1Naeu6+cq5xToiqFOtZeAxR2qeWK104HO+CfDOrAn8uBc8/Ku+ocxnvFI/4tRrY+hIIeTvFTk1HQ4woc3iHBGaP1Li6YjPCaFyk6hRB2a0o1hyAQlLwvnmQhCNslkkCaKYvvTfXFFzW+1i7ZsG9tWpVDoWpernDqCNSOUvyitqpqRLpdWn3jaS2CgaW3zpqkQLsc5s41ctqYbj7H62umPaJ12Y6r1sIMyA0HYJe7rQx0eENb1cMOuBCGpuxcL+g2ygoocq+7R8Go2739SlG/605dvT4DDYOkaN63fzHKddeUNyo2uVs3rMYqo7DewloN00tvNzje9pI8kCUY1933iblt4yAkJHHIb91tuQ39GAJvNF+dHb54pex/pfk2Rgj3seQYXTzyYlB8IyErxDNshb67yonv1YZj69b917nD37Yv256dQLi7e3Pr7b735xD++6LiHj5uYImizLlqt2uTj4sXpTS5mEaKxBZdv7tvLUeczs0OTo9ts8brFT68BMi2kQjAmBXKVwn2ILLon18DI9uwHC58+4LUnMVs/CVQyYQlShaG0xvRxGciwV0bxju9nROTXNgACvqjr9MURWHzldDYyjF+oHpFd1AGMbLsSsaCIJSpJ6fLBfS5fHJEYzJFUjV3AH+cAAab6lI5xRQlmdvUAQ8Q0wHZbo74NrK21kVep3gw8b6m1bzm3s28reZ5azXtxX1fo+YIHx0G/xNIhUdRz0Tp8AHfgxiOjx86ZAnTIdqEkKZTxe+PJ7IHkwc3YTKF7tCYdIoam7/Rf7OjgTB7XIuYBAk2Zma2QlNfFVvJyr8r9aVc+OsLIUP4zMwQsr4UYfJFaY1lCY9taqipSy1KKab4VZWilFkpiiJhVlW5PBsqCtvRZP4gmqNPmFmltJWiVKluSlUvF7nVndPQfI0aGzY3bpCQVPZhe5vXuYHMDnLy7/f7DWKs/k8Mb8aLjHIGENXfzPonRw8tfonNmH7GxUTGz/gqyoAyZDxHuYSs0YdkvlVevah05YjXzXvZfLkEnkhjBw6N+e29LGSiaQ9fCM2Pap7GpfRVw2hOTlR9CIjbW81EwhxptwmkyyYGxrG+zmLYMRG99xcspkv/rha4FfJhG2ISm2vtWd+a/Aq2Vj2UrcHm5lsQkt6RPjqR+xdnK13Wz9hEIitzyRqOHnEqmo+IseaYcnORKLgIAs977Qjvt33vt0OyGvi+ANMZwokpENDh5p5q1+Gqj0rCNRjEIG4AgSRP0GAQbbjBJ9FxucEQzwRrasC8U4iueZIr+gZTxxVEmAXxVsuEgarKCVBSwRAzK5Ls8/i4nByrNjX/b5qPotQKmwrz6m/e47jn0b6Hv4/+H/rUm9Nk+q+paewJ50Skngiq8nJ+pg6QaQmW31ESVJPzhI4k+jqiqPIEULYuGoWilr1v+NWg3P2ZqhpKSoQNG9cNwzkHnXfj57YQ40mWQV/5WSOv8m+vGZAg0pTyKpG4TA6gzByYRjTASJIcKQwhYyWiAneBoh9zAQQyK2TQ76oofTvZ1L9NaChOOabLpXX96ihS9iYS2q27O9glzVUXPMDg1vZe1SBEaln7F77dBqSKmISVo5sj9Cv4Nl3BmyE4NEwuQpy4nwcTzG/Ftr+H8WAMUwKGuevfmHNXIcJk1E6LwaWbTDe2jMEQ6oWawTSpBYbm6FBiZBQWar5N1Od95n86gbewCLcnTSmGifNem8AE3PHzhq0IeLQmUXOD0xSiob+fspL5T7Ch6kw64tOR5F3mr6lPe8JkuAsGL+tQm2S3XSjErcOtqKQgcnRIrKrUJxQ0eX19qdhL5cDlOqGC6ZSNy0Q8MSGPyCpijyfj3nmfwzpoEP+1XxEwm0xzedho1jUE5VeNNu2XxX3miMZ5MVl1R9Xi7yCs+yMeaBVi8zCo9nAU/vbbnLIoyfpepXFjJf0yweQctoG11BSshJ3VlPB1mD6vdCWuxHXYYlLJIJHvUH33NC02Vx6M2aRsBRY74TSHeRUcxHkS51hqGsxxT+wlBRGDAAGC5BdbXhz/MH+iapj7ZEFBQEBVqvg0n56O8gXdX7Kcw1JsEA9aGDbLvrPkHZ9CyvTXraPk8WCLaaTI0/GpUgUIyPWL7STUxJn0ruu4Po9CR2fJDpMmzvVobJfCudom+zMl0Ix5Exusn0ajzbZh6YyjLBjKPiael4XbNZ90uUA0XV4G0zmKCeY1Xa7XbnQhxyfjzAtzyJOcniU7xQkW2YmfnylTenr8SahxDxDldtAchQOKiKix+U5u7ESm1ChmeUsaibUzWeyNCjb7BhjxngU8NjtRu9TtRtHrNCVJZQacgygAbU8IqgBU1ebv+9j0oe6l3e22IXt7P+wF0ox4D12LzC7YfVXefa6qXXavTvWV0Dh0oQT1k2Opxm23scPDAbKmlBsv5jvaZW/+aN5VeqWMGFEHcJk93IVd5Y1t0hWimy1lRYfcyNmhS/qdndRRnhNPcPAvwUT3m7qliG775Y1tHHtGjfAASYvAQKVFTGC1CB3qdAklQv0JJq1d1oTGYBLYrrybelb7d0ZD+65fSodL57Acn2PteTFZ6QQ1DEyr7F73LjyxA9+pLVyVr7Ht7t8elZluj892e3tblje2P4AEYQXi/rrZD39u/0H1pUd4X2UlSwNksbK2iVJbN5jWDx6y0ZIh0ozqzb6BUBAhnK50ue3eXLe1RaLMl0iXoyMRVffNyaHQPtVdp5Tqym7ZNLr3qmIKrxi6YuhhjFE/6ruqQiRcRdh7LHLtyR9GXpmsU8DdF7pLvhZlEqtcfubfs2TY3l0L7OUUrrb1dhd3FyG25HBxR7PFf7ufssqHhz1QQJTWgWKnBiAniqVnl9BYEqpTetkdtYJfmUAZsUygDvBS8lkd0w8Tb8oFU6CtogvTe5dnF0rM8vgIwcA8+7uM1w8/w+QOiYb8gG0WgAuQtebezbyrPMUGMh7DQ79f/T0GG7IuMlcMOtUaCVt3dTfWzjSLBqmWzdkku0p2ye6A4ApaAOecg9U656+fNMMMsq7LIKsKk/JGz4CRTCZCDXFIESPUf459/LvL7nV3d3d3l78tpvzaePc95ZwYalu6fMncHd8EU8gPxt7F13v3+HLNm1cp1cAWSt+WHPVZslWAqirTZwxIAzCXrQBi3PZ9GdupIksUvE34ktvkBwSyVvgxhDTnzNTHyZMWr91vTZosjzpZnu35oUbMrI2NET2cE4twkwOHRw8fu7+8q4XYv5T6yOBXjTMBptENyHIxCB2WuqonCmSVZjFqoU+EiOSP7u7xkWiUl6pWVVU1hDC+9153eyLuuzVi75+xBZpjljoTmF/8nvJN/DX8N8wcxMy8PNAdqsQGy8/nE0X2AIoVPk1/48NYydRcUM5mwKwfAf752jhUjx9G5tvkyNkpdGPvmZ3TuEW+8mALBSgag/iRykZ0bnlthrIKXvK7C7wDZmYgjqk+U80NBYQI1lgD1lWzRCmohwASeDAQgZNmQZDsemEy9c84ZAq2rFalr4KsJjI0ki6+x9EVknKO3BsyAwmx2327sgjM+45PIa3fgZlOxKFn+Dt6llmsBTr8c76T70REaF40Xz7N6eHPfSItcKI/uW9BuxJhXn4LIBYDJ/0Mjdsuzfpr5Jxr01C4917VqEGFQu2fGj3pSyLSaGJUjYqsElUD0xzzd0kppX988GXyONwyQz3vyeR5A2CeyaKpOtm9XBxZ52eHc/xSLVBDOP2Bq9JAu27ZMPdDPxxfhBjGw2R67/XAJeGxtrRBtCLDV8YSFAV6zOJ+ZZqtUySrk9UeulPWxyZJrhp9a+7vlfSq0vRURHr+Mgfru9E3t2ZFep6l914N6Jo8US/CZLOR68bghbYFHg/AKxUfkNB2pEjCEgqnTZlNKSI+QFF/eqqGIZ+uI8tHXIhU8bs7CbNXndZVezl/6b9WRxln1hGhjTTc03A5luVXNI5kzsXqSeYaJVyJppUKGX5zhblo+pYZLbEexpEHRiZFSyZptPgjsgXx8PJofHdc60l3ve/TieXprdPpRGO9DSo7fUjGKd4oN40r5BaDL6piE2ZS7cL2Irhb/duMD/PlSI2PyuTKGslhEWlZFKtfX2qVUJItFCdLrT3CJr/l+5C/Fqe1lxSRrhslNCfZX0NojOADFBFNUEgwY+6XiHwX+PatKK8kREmU3oJizodxMcKmNl0sWTH80HvWwyiKViVHcvQzMi1dRjLLbI30cpnkHmbWYhbHtxlYa43925N96dMf+Pvt9u/q7+sSlGROCVpa2324rp+pGEuAzWorhu+Q2naNak2bZs7x+YNw9Bib+YpH2gS3mUFKVkERlUw0lGxKmkruUhqR1LJ5X+4Z7zTeGxXz2kXDsmb4z2hXxQpr/2pEh7llJ2oU9WBCUOSw/ebmRvsb8dF8c/7emozMm07vrhnTzGlmpiR6M+8zMzMnGzYyaGZiqpwbMxCSTj7jSxn0UennDDgfqpSPA+Yy4uWdeuFKEEukWDFnD08UGRkZPUyZeZmZJk9GWWTxBMrLCxQokKdKz8/m6JD8nU4g0mVEGfLsA2SmUJHxoPcKtJRr7+QTzbw1x1zO2+Ex8qyXL+c1AVOCLOSLeXmBadgLFZgcn66xprzoUmM7oi9fTCEiEpWq11XowS4Bi6qwZIl/q2i+Ti5Uanzpklh7zVqtwR3XeL1KLIFPFTCmUAnBHg2qAsuMF1EKUATSYmXJ5MlRXSkUhge+xhcYGJg/xAfDlilG9cH4FB8jqiwX5kU+a/XBmGIa00T/g8Loi8KYIE0TnydTfqj18gIhxPKjpUoWCkjVyHMvLy9/wDGiqn+A1ktVNXJE1YpSRgs+mJcPiURUpoy++MKSMC9vOSXrTDg6oyknmpdRM2MKFSkzZNCcmgz5sWSHiZEcna9h2qGZQkfJEiliTxQfL6D0RPEJsYNeeGGSmaeSEACoEQCZl5cXbPReA2Vk4An2zFThyakKPT/ZnAKlbZRRlCg8Rob40NMz1dyojB40OEyc25X5dlNjwnwoXeLSRkxBi+oofkluy7Iz2h6mFTQ0DTOUo0PBNCvNSvvZmZnlzH10omfShI0IQaiSuqQ/xvmpyK/e/1ZO5wNm8AwmM9gSeKCvz8dYkp5ZNLiS3+ZXE0ooeglf1BaQVgy9s2OxZN1o/OyiujtXX73yNfOkKNmcoCTvNCfn/rJ693WJLeRMXR1TfhqFJ6eSx83wz9CwjBOEFfwK8oxbJgrUopivMypcBCvZUzIEZRKzlvlbWSCLyPwpfjWHX0WZD/1D8jKYZVngxRL9jJqjY/U1pccww8JzJefvj/KpEq0izI0icll25DiZWnTt1pl/XX9YgyzREwrk2CxhYRdXxmjWDXLYH32ChCniKUiiy3TxjLVQquQM6c1iR6uISPEtyxJR7QomchxpknvsDk0O1flhZGNc3bGWnFjKoGlRs5vT3/A8YX62mrA5PUsje5KB9Yg0NDQ0MsrD+9Ebr9Jcr73Djrx13ez/8LE7NE9Fx5g+aY4ODxZZfjRRghmOMUb24dYUGk3FcmKnKZbQCNvwu2pniiL7gBydIdQM4+CoVPYc29EZ+4grY7PkllljJR2WMAN4GLAWW9c+ZhcBy0bWZCPtHw7VbWY+ihGyyKTFau2VGhWtHdYOkuayWiCEYzJOMk4u49T8uT37N/YZkbVA0cj/uDAhgK78CHFR2DWv6//y0SVMsl0e7mFGom9w3OCA0sTJkyxi+wVjp/h6S3avrRvWDSGYJnzEQBNw6MQ/2GtsbnBCMAQq0uQgiOyW4MFEj0biUItADNElxGyY5JFusUWMDTZTJAmSTIqamdMMzdP8Ek5/mqH5Ew2fJPA8TgUR0rDG7265oCIAMj5PNoMHygwh+8RHEz9iq8KZVEG5JsMwrVhgEZpw7kZqQo2B8S1NsJhaHJb3+UdGu8WBZQvKRg90JaqPITx88FDl1Rxet/mfLagBteMsMPojyjUtbeoI+IS8ub+7u7u35i6lJoOGTzRmeGvfWmutQT+116iqyr1VVfPWWijkbsG05h4KhULuluWWdV1uSv8p509MCSktr2AqGH+x4nuYn6oXFxeXqjUaM1qohTQIWWhOfqRUsoJLo7YhMHwsnvfmXBTVaU86oioqIqSZXmBiXNyPx3Hz+DRDxg27EasKswkmllAciWlnMjXmt+au93HCFo94iOtgWTlU1pYjRafRZV19KPQO/kwodLlR9a8rTIk3+ncaYUpU7WcmhDzfVfqSypiaph9UAsfLZbJ45l85aMSYMutJpLdmyKB00Ei+Yisyw5jqOF1U0Mg/TT/iK0piM5f+ExEXZWcYtsagYgcOG+YT5YFyhTJx4tJGhlCvirJElejwKOVQKZn/Dygk/E8ecH9Exw22vQOoAywEbEQyBK0sxuhC6sqR9I+mi4yo4O6/GjC3GJH6Z/6eeoJfWfJDFhWyelvgjTLGAUgcr8H6dInfAzH5rSzaUrmRq37uWsv2AU7m2AdsEV9nRTweEcJ/lbS5AYJ3s2vFw7aIVdUtt/AeQh2PiuzJBzTwBJAV8YyKCvtV8Z8weRRfHz0JitJypK+ltuzIZmzyeBR3DyBH/GhuNlLE+9djXYGVev5aWwijnLcZVkG1FoZdDEsVipLuitFMhD0HmXK4+aM457/2L7LmyXDxIdFMZjyNUIfec1TWgjItQPBB+agpTDhsBoT9Mtw3lBgIWtsCuBilhzFxtBdbfihC7Aa+EsShAV2rWCOJ9DQxfulDpVA3/H6nh4/mNCNjitmik1H7zn0FA+GsnkZUY45Ms+HgBXOjZrnm3FXXdvzdxnG6ee95fL3uZThytHvu7+/he1eHHFaNGEnMTjFEZn7JGki+jaj0zVtpSwIQBINTABgQCQWDwWAoFsaBsNkHdIKNCWGNs5kaBSmGEEEGCAgAAAAAAAAAAABgN8tBYAT6oDWOduCRRyRB0V25wLoDfBmqS/aHYTWNuNs6gRY1foLKVslcBQPgZXmqmBnoXgnbK+GQ1RqxhgPCCSoYDaNyEdivizB4D5hlz3t1BpeGBN7GDGnclpdKx+ei/7oujrB/sK8gkpmXhT6oGGAcgMf2OFK3Pn+SiJ5lbuSEom25zHFPImX/r406XCupiiLtVIO84/drlHzIcJT7G8KmuVHWbJZn1g18hgoEsFUdknz4tvCWOn5b8YwIQ4HQhjjaUFuIHMz9Lfb6MKmKbEEMjm3g5XOK9ujCrtNvgP2XbSvtx7qeCmM9tv6tUiYozpKMCjjs80VzYvsZGYXSL1Us0jBtUBvKLmx7Q5wemsnmrioXTayHv8cgZvTfT0EkVzTbRN2uVjFPcmQsO7UCwholIlPsyc8IdIIKDB8uMEmFj1VU1enSBZTxjmKkqz1ZFcXXHXnpPy1wSyMOL9zaU/SdOQC+Rwo5U9sap7iS2+pJ3vPNtiudXlgN8fspez92/8xdvawRw8Z/YeTlDvpqMMFjMdyNHGJ+jsU5poXDwDLQfAdmga2CxITEkBiImLuJX7hEBpt7cEAmJUxyrsRyJo3V21A7ANdMXyeGAQop3scYIExdmDFnhBFRPcMw97CE5kR4CBEeEGy4NTZNk5W6g48QJi67AmHrJZCEQhJ7Lae6A7GvRFbTSpsdzruKuUHnhkz1pF33YV9lQVtDE5u9/nBtSqtTaDWzKbY3Zm6Zr3TpnTLqmYObmOaW1VqsI/V9r+yiDiLSD5Rmof11VgRum/6tDyCx/rZB/diSGszg2exTjd7OngKB9lhADK+nNLFzFuX65di28VcjDsc0QXGkTy67BcinkwKx7sfU5u9Vtj0z8YyD5ObDjMVIfoR7a5wvxOgf0/m/6NdRHg28WCXg679SK19hK9ZoLeTJ7aG0vwRXsGIoC1BcRulcrdw+X+HHjHU+V80zxF31v4Z2jv9++q4mYcDqKuN2vUE8AK5ooacjE643cdTYwUDyCEwf9G9HnMqOcLSIUbJUXpAAxDsVgtFgIAMBju2AWe/SzeBK1RErNF4YokAjJwpV4PLW2q/TMiiX0JGsJa/1m3Pj6zo6GwxxiIc03LGtv6y0oY9sKMASDkwOD0TSisjkO4g1HKfF0HHVTfT3dlF8RFCmGioL9vOwWxwmMQydzuv9UHu+iQ6EpukknAeGeO+NPy46xW5OPbVBSx60hisaePuDZTeLyTJj4W1RketNgAUsDBRkO7X2d3LdqALedqOZE3eAWGGpy2+cNAb7dN1niuaQO2eZW+69qxsS7G2sNaik3LJrclGRPgWIO3EYot1aqp2s4ztHXfhpiqddjW+6Wl93M3dk7tM/USz/Ef6t8a+uFwmbFN+FzIZctfYqtstdweg7ViKPzUFXHsZwtBmzYMxsd+mfB1GrhAtbDThkAIjGR8DYUw9qgtSGog5a2nnmCzoi2CTVyY8eJIqq78NPEd2o92qGVq1F7YYwEjIUloWuAH1iOcNlD4Hyxh5ZzfTG+Qq7bVBBIGNBtl9uLtAxxq1k9AK5JBGpbIlIwThKac6cU7IUCCfRCX3LRSBfInB+AH69iTAIRq9AJzMZ8+a0x2i5ulXKb6rBsY78TO7rUvn91r0AyWtaYao0KjAbXD6BdNmz5dSYx5m/pUUZ49Okk1oV+0U/KAo6LvyesKivIri3Xp8LID+o/errYCkfrEhy2ZTLWfuMJdO5od+Wv3tKuSVApocooeLrxkfJ28cxdzZZ4oqgVf6ZmYqdmrLU3lM+GkFDZ8IDy1ezDt5qOW4m6qEQ8+Z8iJPFAj0mAmPrJpNKDGRMycxCx1zXW5fTlmD1PktlkesSRgRRK5Lci4WwQcTvqzF4EvUCiQLp3n9eZGPsTGQI4sgICTGyJZw38LhaB9O27Bn0cW/pndpKJH4rJl+3Qes1SP63SVnTLKOjmYFH9+smYDpxlrsA1rYCCSkflc/dQxs2jiC6yE59CXvQTKzR3wL6eKb/zTJk89X2zbN8FgnrPJWDqKyIXdXtAvFwY5y7OcqFw0ImIb94+pF8BRjtmlhinD1SCIv+cdhHZkAUhwyI8EKyB4ov0WFQn/uQr/3afLsASRCNLyoKcxfSWxgW6AvOmUZt4DKN5t/3OAf3xKMMtCC3b0G0LdD6OhMj4WEmWoFsaB/SNkCDFGGLyj/fnqisDggS01rMrAO8Wv1PNTljfr5JQNkv8qR5fVxEpbVQQfGWKk05sMmpQDKS3lupePW3Y6No4Ptb9qGJCB0uLwZGb6q+UivNks09R8R9p9hSSUvt2oRYN93veLrRboLKySKVb+Re1MXqPTKL+oI4olRw882OLM0JgWMOLVnOdfeUv9TNO0Xa80AZ0Os7CER1y+Sc4pC5hmUNEg30EiEZno9s5CesukqtuFZmrsub0nmkaeb89+97Jk17sqBW5EIlWNAF+vz+cFq1aysb756bDt4kTU0BopzMAW8trmcohm3+tP3fzm4/ft9pVoUW27cxaF+wAsXH6wSrRZRb8uhIR/1H9wEkvBj0uwMpUUHMzFFK0m24G3qCXS6bGG4TEQHc2NEGN9D9OHgY4D9rT7bG/ETSqhVZtpIWCA+Nqe40MhV8UbRmVQq8X+nAgVpJom/RzY+WoHnx+cWkrZfErIyeoounYye27fmvRGp26V/pM5NpsWAtEgJGt2CB+hBWDvhMXZBOoxFlH0vv+6+36vWhnkA9AO4NQn1j6C8EOX3ESb/+B/pNhl6jMpRbQiRm5YVmUOacZ9aFX1PsGSsvH893QZy/XJaf3qu6f0H74bIRasCQ3+QTwfqj+ogCDPKM2RSOKIggNIJmt8cnfoiPGHQhqzAvk7mbNM3zxRvuWGi53AJ/dcH8cjHn0TVzhEdT/cyQ54kyJN9TVea6nbY6ABcL0+DyiqlE/MMvGnAsNGlY7XCjmFfJYQJcMeE4CDgKShlb2NJeoF+EPTdq+9KllgO9vRFKlFnwqKTbpYMsV9TQNjSKOBJ7I95shNhZk7CPsKnw9xY0DxNj9sbwaoSKyQeVLTEcgtvoT8fmaJrV6DKeBkNeb8h8mveyllbuEEdA6ZtwOb6M734WE2v+ZWIWGGR5mAJFK11h7Qg0lUZWiPtlkWdr7jiHpxUOtCpF0yDY6/QVonN83+sK29oD8sfhF19FjihMIxNFMiRZlPza5AmNMmLkX3PtWbZ4pNgw+e5gCw+9R4AzkCJoeGtTnrLkSqO0I2Jppcvv192VW+SKufRBFmfbo2N6HQrs4nzlg96i/1Wg6pFYraI1saMJ//QDX4Jtn4hfgTVoserXgn/JdpxCmJEH61/4BS3ag4K8GVgDoE1UwnBpr3zk3WRJQRlz1O2i/FT1ES++3sNQIYwGrEkoNgs90KvYaUoBlV84NMLSumIn6aRzLPMrpDjoWyQO6Ha6YAzRm34SfwiUfPkuj0aL6HFApXTqx4eZOwjc1UlXT8lBKgUplQNl/r1FcPUPpFtupM//gzRNqbqhIajm1kyhGFa8bQ0y9XQstYWz7gleIi31P6EaKq37oGg4gi/UXBaC+ZtSqemAkSsZjet+KB/CnuaHk7obBXAf54TUeHjFNTUd0J35smZiZE6KrvLHbsRmmYvlZX4RUzGjUMCK27GYRZmhr36fVsRGHtEwBiwlcjPvUu0L7Hw+P5t1alMU9N5hgELq2ClnSUlrN4/kMUA11pHkCGCHHWbjoE9gTtNQnWQ3DIm/TKOztH0RioMV6sUPcIpvcU6hn9gnj+4HW0OHj5kfekroYVMf1D/e2ufHzLJBiA654I77zrL2e+2b3MMWa0SnV/4n8nsO+tOPuSMjBBl1eKLfoPbfnHNCdHBJh/r1o4JwOPRN8fUH8I/U61rIOxu0hhZS7yq1fcN0T73KXuIsXXKoHoo3hzwTl3ckSkAfJ9/ynSSTkfz1N3wfmtAGQdfS5xqMW39lAanB4NicCY7rqRC6YcA9MzsZKpvbkaiKSAB8/d74794ALDGz92zxPr9gkKzE+wQBMC6+eP5apXCksfl29AwZo9AIgDXumj7U9qzfk7pwIf4vi2VxvLVZEGvps1d3jiI/bceF9fTkaySMgm3DcvI/+9vr4lHSz8SRyVHLpWCiPj6c/waRDRJMHygLzgFO/1B+HCHP86l3OmALTvdPTvXfxJb/UMq3IhtFqp5rVMW8YT4WeQEYf2iYD+bP/neflHfhvqDtWgtyVPvyTRj/s/x9mP75R10RDiDx5GNJk9kg2DNR/S/gcR2V0cTbK0t6ma6agfAz/R8LD7ghPeAKLPzM9gQCgLWZXeRUUsIiQIaqe5tRPnk6/w1ZUoMhQGhGk/ECtfwsk3fZ/DNIi9a3sb8cnsgAhSsgSQKDQybxxnZuCxNID4RnwJXBaIg0NOfpU2Jly/MysIXnd2xCAL+wA6CAXBnAvcjiyIiS0TIodxB/uVCtiubnYl47+YB8MAOtcTMo/CKoZbPOYDl8zD9ZPTdwIQac3n74M/C5RZ5xOXdvz95mD7VDQ/iWAw2cgU5V3Ov8chE3/r3fuRD2zvcoDfTeAkoM6OuEitBIS69YwaPNoWjkFvg1VxVvUEm2QAdlBk3I+Zosg4Y0GP2BbpQJ2kSydtHCYP5F1JQxLAt9xz3mKVM/umNa4AvL3xe8vv3B6RcaL47jYkVeu/4CCPtirQM/O77mD7Ml/hb0yOcOhc0wONt3yGvQ0TcT1f9rehPRJ7y4ufh1U8xMirjBDH2RC+jOjYFytyxZVqOew/eQud/aCm4vsmJ0c9Oepk4rDQJrIOxO6tfVJRErsRYLY1T1xJK4jJNh+AjdeT9y0T1ThJOSYoSiqNmciCk+0cz8GjAadvn+Q1B9j5kHRH8Wb1boNdObcNFwAccYrQs8isy0REOAPUWFMVMc5Sxj44wmNsRu2GqWyRD1o81Kjx5A51c71+VgQxMzple7N1uyTRrbrZEGKqPDtQJn6nesQXPoFLG6lagsnHOspiK588WHJyExJNd4v8rX16hXaimlToS+N2fM3o+ysQhF5y0GkCDqIkfhs/nwrXxO8BUAKScMXAzgFZIaZAYl5Cqd+1dkBzR7WHQipjABque4NLD1sFcT+hwk2nOrhtZZLliWrGFZnxUh8kDgm/x7sYCRhPduyZdgToe+Eak41xV6ivQTeto8TiQcp9UgqggHfBJo1EzlpWfHsMXrRdcGiyHhfprUl2OUN4DeFUDYJTwHUnxjWzNaNm7zTICphkUIeNrCzcS7sevUyZJxKKjmgNQ3eSrI7E3nX4R7MgbmkbOZsDY/Xt3RiK6HapIAlxDP4qG0CQWCz+0EIrlOmndWoV5a4VncC+xGMDg7PBYedWUUuEUXdL1f2kMxnJqd5D6nfOv+60w2ybmgLbryr7kWJIMgmmMxqCP0n4BK61Ygbt26NDWnLrX5g/6ahlI4eAgxcTsa3gFM/bryigngSQqulo4i0QkdKC9w0FVvwF8QMIkVC2X5q3bEVHboQYq5qjxu4m6oVW6G133lFuyBWrFMr7Fzij8MC2eNYwEDK4r6243vTPUXeLiXLJs4jO+W5Cw4F0rZQZnDmfgKsw7mNOCiMxCtYMyCO2G891ISfiHZ5GUyJTSi28N0P1zTH92Uf0yTmN8N0+20+xmkJuweYDadsH6pHataZq2KYpWiy4zsC0dezcyPSLDK5nJZPIgJS8uh4HV3cRPgYCi65YjJ2LCf/KZF8NzP5SZZkYzZyMq0XWFtXpCzEP+AE0E0/ZBSHoWocCDNiF/nKxXEQ9/MT20c9naAh6VhchxY7SruvOQ8L0Ekb+WcdUApVRTh0gFwW0RAOm2O0EoddbXo7VCHpiDC98IHML7Wh+r6i9epSppJyOo1ZJx6kWHb6KsnIyxNBBYTP31qksNDW2YJzM/0fXr3KKKgPsFtablFwnUitHmHTK+1SyIQMtxW2jccHEv2rWPb1bwCRfy7kNUrehCk9MFi3mFJMhGESxbQT2G+wfWfJJTFlNaQtqdVLvw5hidhT4j9Ldga410yNiu4wAIN5Mqg1Cy6r46HyG+hLRsGYCFmnk7y6Zn72qOW1mHtnNOl9QDNClgYEXv5dlF0cKvR5m4aWpOSu0+bYGLRxW7kXtY4OC2Vr49wv6uMNiECccVal3NQXjD+vWiYcLu3HYBdvb2CbeUd6ihKovUG5h7eUPmZaBjPmAq9YSSbUoo0Zep69P6nDrS+dUtVVQccmo2OP2SGAbempADNaL4qLKZ2hKoNxlOq8zK4mNZje6QHWxiZw8XW4eiYeTVZlHjKG5ZQ7jzspSw+fk8jA+gNUBEpRuDqRB54Tl0wNmFBiJ4TQKlil2AenrcFwJRroRzVWC+2Q0qMmclTS0Mrn6w1Ljt/V6p//ia2siZtCMJa2UL2Iyd/CA0wSJdUGUWOrep+7nTS3bFt5gu5bkmYDPqF3wHkQfrpj3TihVwd4cfpi5IxD6uJOLHbnItDgLImN2q4apXmaoIavN+cTI224eHN6uOvaDrg0H/UJTg7zWVNwODRjuhH7IXs5ssQOg2AmduOzb3kBxEQdWzFIN1n6dDeDF5+W8n5J34wi6k5jTueUe9YqnODOhu5cOYdPq45AZD0jQxUTkj06hmxaxqZxeT1gDHQUyPVHSfpknhrmKSmQGbtmIjMo9+P6fxCF9F5F7GalH0xNxElrngXfK2bwrIqA8xc6J0dTJqbT4edpEPv6cJUNOpVuMAnLOMYAKQRRKhe6JqX8dQance3lZy7BuhKnU+fj/5BG0LlzqLsg3XU11K82ZG+aeQNrPuXKyFwdea3U4U9MBVWqC9rzuJjqmDhz/Py5K8cq++8TvIgpXcOR/3j4PTgbiNBjNcMjy45czZBDodf6hf0K0awHL55MgB8f3kAzEY9JkRQr068cQcxmcsyD7sw2rA5TMDndMBzKTp4KbBwGjRB/08hS2NpRHVFs6LJrOMfk/tcLVulzrO1aESVwp/4rn8jsMg0g4PcG+558TLu6lO8++EXK0asd1Mx2GKf6hDfnlYkYj3pWbgvDnLQW2HG5SZ0D2ITzW6gKbOS5HAI6G4T5yq2rCzs2jyoZoJXau81xtZVyHQC4vFdq60jDHBCUdhpVP7ZhZm14ESx1NzhELxm+D5HxZQXOO2VUz7orxOZ1wMGdTc2knaK3qf2LVbiZMYYSVFrVoKk4khJFfKJ3OesHy5BPfE1FcyGolcnXIzKFP4fh+x7pVHeFD4lklI2abkqWM3VnwFUMx3gszwFZXC++Fl9XShCxdOnFhXjPwNjpjorvzQeW4mTJh6lCd7/FZQ6isbGIVjLTAszh9wfuEjAX/F6xiK0QSZoMxp/WE206DJcKZjSocJfC34nmBtAPthxuzI2mM3P9X90IJ31Fafv9rItc5kS0/rO9TzC88vIWnPb7dBBmK/rBaXgkBeCBBctjky+p5CRsbDqAJfDTC5kWeuzOFsMNLmzwgnu0bCijTFGZnBRw9WOpqKq5bCezXT5C+yVP77JVJ8y9RlQxu9+t6XFwoTdHgCu/i1SiVLAOiTvTSen/t65RiIhQRJqtU3d9L3hYd6WyM0FOHF9+JWkrmBZxygzZqgLQNFq4l4sV7+sS0gnAjDF5Z4qHKNJyOsNHyX2t8L6wr94Yd6nacniE2KXogXR65MeGTnroORJfX+eDcrnStXVRwB3YEOuYCgcgC6hGJ4AdwMXAFwt4gNCYYeZ17wQH9qC9kBJspLfZCECBuxSslAvpDfApXBQ2TX8eCBZmrvHuQO2wCGr9RfNfSvvbjU4X03safi8mLVRB+QnENZJDbBmOeVS2qnQcCBtnMLU4qUTTKEjLpwcEmX0BeF1aS4fVC5dBR+ZujwiV/0s8KGQPz9luV6FX7/0hCEaZ5tVyATGJ/po7CiljeVQVokMwSVcGTyDijwLYOHumHV/vbhb/rUg2zmeVeKKEYCaSu7KZpczoPWyP/Y/GKLxwtLsokFYgwx8Fb8f8HYrZLVaIk1/or90myFXD/U34elYm83GQklpTKehdmpfv6U9/kAUDR7P/IHShBRnb6YDyX5vCgrswOr/Ehb6X8Qu9iD99dvIrwsYGtv3vUOjV2Mqz/TW+0UZqZCjnhBK/gTwtl6Gnhk24eQw1ja4UdKAoOg33rXJDyjHac0J/0nnRDcXC+SXStw2hapn1CoPV0YE09ekMCe6lvRgG5mcyfKpZ8o3FuZV4ewn2bPyzK06uqzOsmV0nGwjwj5DWngnkRtKpWnh+A0/nbCpxZiCUcDqvCHFS+U4Gnbtb4Tw/BWc30+mD8Ajhi2+PLGLVbwPKhgbtgzo5qJ7/vlgdXMsRG+39GzqmIZRMUiXUIR4ZpAYAzql7BODitSCHOzSct+ZZPtcfjwdF0HJwtTXbkrczVvs0g4/jc5so4A8lNegmJWtk9cicSXFEAMXSSTjjDaaglTcuU/5FaRRlJBEpENeq6lAsyW14sPM6E2HHDGxkTAvEzU7ywFmPOkhNASfBR1HZPCf937Y6iK+j8TSPtqu93+hLzuCsWY9LV7N59SN8+BKrKgiHuXbYpr9p1IbboovuHuYuRb5TFn3ZBJhwuH9xALjhyNc3JHntAXDVG9SY6mv/DwSzRGh2aVOFmJLbhMR8iRzoyYyfVAuAbcsIrh3zcr8JbQ+sIb2ADQzYsc6FHbFT+xSIUsT9oUzbscuN7P5it4rnUf3A7glZkpaNKs9Ow23r1k7Bv5BJ1p2lJtzcQfRrwDBz+f1E17E5KYaHIRUWVuk/2BdS1ApP8A1hKNoXniFp8lfUCskKy1rRjsmO/qtgaVMjqn3ppd5Ts6RbGxpNdTfEYV7bqru8H6CnjGPuUBtcIIzMCqTMyH2Dy+E+6BNrqlO/o5xvG5vyzNUUy5u2+bfaGhqVOh1btXwGTGxwf8/BZKUcuYOQGGpShqkgMiobriFRp315Oy0Jn47L+gQUyue1W+fUHuUf1M37oqORb+YNfLvCBCeUAY0haFIIiXbZ3YJtALAw7VPJRN2VrqIcP4MKNdiadqAnHhXJgXMBUnltjadpJbVlQE5JaTSLUZt/k5yZWn9gdxgHS4BxWlzk0MUjQyL9JscZmEpEeNJ4KRX4+kqJkCBV8su09cpkuMPq0uzYGPCQXxGGtRjXTzlT4vYgmRSGR1CtVTux1oJgNfFKd5GfYU+wzXUh/mboF/wB7Q5RJn5OEBJrO1TN96dPOqdx5WOP1UPtgY2Z/V3znEq+oD4NzEOqPryZBOKI2ooQNJ/09vtT7bYZlGB5v6F8CCD4PlL+4UDeKFns3sMvuJQd5dMUhCrj6ImAgMEeeyj0AwUiuXDNQnsGQ6+nV3BqrtraKDw+lU4VDOgIwo7KHwP7tNwN9cd9xky7q1x5wNGnhbWN6bgA1gofGwgNJsqKZuqeQ+8UMurnkwqObt/WBlRa7IQcJoCpcenry46HnU/mYGKkcb1mpEs6wRneBXxHuWUQEk1UCGZ419BTIMFPUPlLg8KYpKHQsrJQKZYGfWm9QGSQyzsyM+ssxfSsGHKi5okIrw6esSizjFMMdCbDNEmeeninW+5tpEYHEPFxe29OBmP8gy9PuD1WGO2iV3VHCPmLIrtMqMo00yXbowxJwmt2pBi19rvxR3demOrnFKDakm2hTrBJqAX9omuUX5QhP/c9hE0A/lcO4E+4mr9JSIWQhwDbxrFzFdWdJg8BRqHpssVu8GPnUdjlzndS14b/xX4JtenrIOYXgs1zf/VYkAHCsfZboXAB8nSTHdnC5KxmWY6qiZ8xjA8Y74zvXQDrmU6mNyc7kzDmHzrD9fNFMzgP+amNS7ZDPIQgY7yWp8yDiS5Dcy2ScCLNheQ1WWatwYAsqhzD8XnZ2+LwTQ4foCbp/zytudxdpnKVEeZ6PhzE1hhOVTuXLExVFLktw3BxzvCT2eS/Ea7cuMyREwOK7OnGkpaYsfmCyqxHdZ2/wPYK9/Ueve0S7CDV8GleBT9hRtSt5UdImviv+OI8bNLMnDRDVfvts+p6SRWFqRYjArOH7r+G4PtIYodP7EHAe3dx8en+c/s+zhaHn63NKO2CJULutLwEFf31zQ06A5YsZaRtT8AVEZOQIAgnDZVt0LKcT6Hmw8viCdozsJJNWx/H9GqJB0vE94OnIKLj7HfM86UD8ScIDGXYePGvHqLvr9qvoRF5nEcd7FpGidMbP7O+ZaN6u9uXOHW6aMXbSBGRUb2a5quM54fEhJt5Qxe66I5n2L/i71PCcuK8H1uJ4NzbRPprIcNTxZ5OoTZn2OEDfD+6HNc1vtuAmg7tpJaCafD7gJNMr9iIS7JTdMyr+Pwuwdz1eHgfLSJRsjZbNJdCbwHFYKdi/baSijjQ/gIRGzQr83pGUZlqeYxFxStyF1TIML0tbPx/RBWCmFemm0ojElq+TX094lJ0MmGfQbi5lxcOd3UHex7Ol0QdoFCL2hyPt2Q9spaPVMoWkApElaz3HrCEvLzifrFwf1yV4hVQJZzhM8bO/f1GkPwgWb+hgo6CUvhHGSm7MxK3YrR38ZoswSqjWBpcdW+PjYpc3LcOaLACogoLChR0ZEIWBmcriaLNSJeoy+xuutJJiz8qqjZ4k2e10cfAEum8NULVqtQkBartLnuNk+vl5jZlpG9t0zyMRBolKCxAjo18gNJW96Ql9+NJHj1jJG2jSebasfnkwK76GWW3chKUStH73tiUXr41BXIyzDRePEBeuD5N3hnF6eujGccOc/zaTctMfeHkynTGAra2dHT5QJlduZcPVJkdfTvzG07orj2Yx3/cKkkJ8i8+V4H+EstbBSAkWdOKRtOwACUxxD+c2dg/SYqO3eI0jK8mGGgSFYMqk6XxiD0fuFBgKvuZ3u/tMCkxE1PaBqsS/0KPTcpqwJSxeI6p28BbeaShMIiCwywk50SgBa5XDN5wbjLaVehPR37/Mb0I/fVoC/3Bj6YfvVs+yHc6mMIe9FYZDLU9olRSSOvBKYl/6XDoWQweY3xqTtyfA/zwIb2uO7T/s5wB+mY9bpfR+LpB0IBH1hdfkVJ8ttlZg//bghUIOIHeJIHb/FcjEwEcCgSx+C7uuMfKD04B+GUvMGxyZu/qJOQIzPSLmg7GPIpQ3XKHYcBaRoBE8Xx1B2MEuil1PR+7qYDFdneqeEVF10VCnyj+I6hw1dBGmlBQMuEaEy42NgVP94zSrE5lEFL4herm6f1IsL74+GmiS0Bus+kC32lmVzddG3T4OpJoKwp1ztI+iJ2wwIQJbevX7lSF0ttJxjQeDlgqsCpIig4nVKcSoKSh3kGoEjRLhD47HRAfajarR1Yh0KpZJmk1ChO7ss/m88AKXPv+3V6xMQsUxdUK3d2sD1TAsPekUybf4S32sPd17r92mLYWXLCvZiuQwHKv8O8n3d5M+WMGJ8yEQGEwejTQ8bcAqiIhaQOOMN0qunz8bWx2mNxaDnGTl8uJFjeA2RSWi+7kS5wZXmNaY/+/xPXT3Zkv9XQBWZTLdYMtXOWCnVuviEBHcOGgpgEyUsXIEgK2n7foNYkvd86a0tgV3W6D0oO33CHv3k/EiRU7OsUDmggz9cJWIH+nkDBMww6cD7DY6TfOp5QCb9ACLKaYlxZEY8BLEbf254KqxXcK27EbP0jl6cwiJy1EbnhNyFEH6x8rnDmDb10C9namk/HuFyNlC67m+eRd53WLX361aXyo59PYZfQdXy5r0OWMrqI9QKqo+39wWHPN0Jm6ITmUi+Rr9yPP34WBb5/WYL4ah40kCW+olHogMXrm1NyfGqk4aLlcdN9guExHaefPO8MH6JdPFZftuqEEhVnbsv1w5q5a9dk/4fOHgB7D+hk103oPti45ryNmIp1qgiWaIp6SpLfr6La9fJn9vXMcG8Uvt0HrX/T2Kb5ZMl6KNnWmd3+TrbwhkRzJicJ/nnrK7lxRSGMZI65aEKf2aVDVDrDHPzH7D1kv5qneSkm54Mwazfe2sJa8V8ihGMFAFZdHpCHHNd7yVhOcKNDoff7HFEervtS+ocbUPjFFVHjUP+uHV0Ff0msNgQpIgKElPjW/j2R7ZlbDYBl0tgKTHurrQ4A9424KyfV2MPQ2myT3ucFLI5eRs2wl3yFE8/ZcHhf0n+TXj04mYRxHSMjmChKVvnZcK4l7XsEKWzSOdDHT+c4sgIKYNiAcEKlS90NvAPkLqmI9nLzVhbK4TRInD1TyLdop52poWNT4fDKbko4xdVTTJnfgnuKkOs2n0FlHurrgu4vxV6aD2s8Nd9/Ayta4s6yRoNVduqnjReglcytdFMHOTHvd6mpJ+gXde4bEqKIbYLFgn9PZMdQEklOj9zdTzLfkf+QtE4GlVD2oDey9SXGdu2CCEKAPbUGZgfO1nvbvKJcNCqwxByEgEgMQgB0C7pLFZ/qBIKZJ8VLKUH/dgB21PrFJvL8tINkTbZloebWVoNtvmjYm9TTdyBF70b9YVAI+nS/SUakgCfKmSTzd8O2xoL2yD7iW/JuR8XM1mrNpXKMGZ1zRDyF0V8W/kx/88VeCaXrNR93/OWB/Lk4XUYjNt6rgII5GrLtqJi86BjFRD7kSLaxb9em7jcGDtG+xb+pqx7VjiiI9nHZHNYvg14+gYxRNAXQ1e5hHa6AYHXlboX1HQc/T3U82Pp1S/sLW3080z4w1PQ4bw0jW7eNDZ39O+CnHodZq/Nk9xuhJknI1MMH2KJZwOontnA6CZwFGH0Mt0yL6yVHjqPX7gjAB1a6AkAk2MgPKS15gVlykKU+8KxI5kVSYS9xN2q+fTjFi3AlW3IBU6iIpA+w4GaeSLNnqP3qSzsBsOgfkLQ3Wb3ajxLx7QASxeuEr7l1UB+Pfbgk3AcvuOijeXQKMpr9MHPaREppGYGiMCG/456AbSEoyY8zCcl/nQOh2im5ELNfAaOR18AIKMeS4M4pwOd69/XdECQx8Lt/7VFlBpiiSj9UYVixIZcXvjGIW4Yy/yYzffZR71oFLwuy/4OoauP/2djosIaw2tZy/+uDTG8glAK8kP9CnfRDIvXNrC3IVsHEb8hlSDBzSKte7EazKo+b6GCxmAaFeHU0C1INYfIqCHKPyHtWueG8TT6ThC9bSXwzMvzE4KGqEXxlhDeGxU18TwvuEczI8e60OQenRRpf0BkAlhWJUa0KE8gPRiUdmfYRGJ4IDdTT5MZa48SVQ1hRJgM69QqM+YmfAmQ9gJ8JlPGTxyST0F3cHDjCrXNADgCiSCFyEiXTHIrbiwZTP/YBQlZTYMB63ZsMQl8B6OD30L2q2gMlktgqg0ZX015Bow9alXZQo4pxF7OIQ3xNFm23gKZMYuorMomVdVZdkNddLQF9XTBKacHvd/X/pKH9sg/evEQnjgAJTQ9dfv8DKAyGwgwqWHo99bnGR6ncmewACMVYegLNTCbI34MKfk+UFK9jsSRFKNXSieG7Fg61tmr/p8lHf81DgnCw9z1uNE7jK5d/MtOnvwDP7qlGwdGmVx66JR0EqCQq3HXoVZA3yojWNqJmJdNhnYL1qUU2smb9kzdJPtR1ZzZIbAdrDmdIoR1yaNT5zqYhhxfTpjoBYh5840rk+0CkTl+7f3OlWXoRvZuCTF2HNZ6kwtf7nzAgJ7n3keFOpsDWccCq9RLJS7RTtkkhXlxKtkOuR/JfmnqVEoNDuMNihCd5delDbXyxFZb+u9IZJM1C7bDpbvPOBH1Ic9/gxStXWyzRVRkQgj7ZIczZ5gasOavTmPyJngKM5n+1OkSCywzfgcBfAcea0QywUbCEwM0Qw1vwsopfckbnG7lbdXBIhBmRRZxUkJ1gJgR0ZSw7TzfSN0E0rZd+laSB4lfX095DTwpKuWEltE+cInlNg+XxyYNku/OGUeCCtKe3R03zFVgVXkgfbv+Y/PR9b4ZV90PzyPWHtLnhf34lgNj4diy4A1EaMRKYqPrJfTn4BRPMiq1Apx08iZ1B9ml8wZD/zXSxIKk76C3TyMVtXK1zhjKqHJErUsmMEO7J6MV+7JA7RFvctg6E8gKcJI84ozgksKIvIfn4k8PZopPXgfsDycbxwvVzfyDOoieBhRYpqNu2tMjVFrRQpDKc+lqwmKVZ96szDf/ife9G1JQC5LA/TgAxnuAXUagFhpKZ4ONhGsl6sMQUatJZN/lSfqXcpl71GU8pI5pMc7zsIy4yhSQwPYYzqOR8xXC8cn4Ow9k+t9HL7CclErfbXK4P25QYEmtvTo/3YI/Im8JJAxZK2Fs1d5jARjiYB7ihLcLNaZsFaDiMIaIywpGPusBBpxI68TJABJaf2yGRnszCRgx4GO9nxIYqUYEzHn1QyP5iqVKsZLlg8tJczGojDE4KGrQbz1cuwf+IykQCkkG+L7P7pHy7hKl9o53Yj0SoEAUEV/3Z5MiP+9JNNK6srHFjYIdBlBqLdxycmi0i3JOvfTOV+Ih4d5Z4kvSL6xMKwh1DfMpCrtzOaRPWVhn7e9y8wcAdM71ki7I6AA5e4vDNLE/VDpLneLaCGaXiuve3+ydnDm5xNwC5qCLxc2xGZqpe1146GRDQPd6uQ6NKPLEYcpiOidmfj+8cOGqkTkd1J/Km5EQZ6H8KUWRHyFL2sveY89CdaGVyLJz9CQi+VaXzFeibFYXj14n/AEhrqTjUAAdEOhz2725iopHKVPP7dW3OAEz05yuNTQX3JxJrBZ3/MRFBGPmdSDGGj+0CXeJhIlig8Y9Uje982AC6Zv0SiUtWaWlKxYKuMy39h2NQSaQ0eRaZNPFpnWk7GMpAUQLIt/BWbH2SiktMVvJAphg4f5RDq2EH0XkiTjg+ikNrPhL8JHKrESa6O7Xa94MAhkStmizTTmwcZpQ0nTI5NqjJddiMI9QanC2GF5/vz4K6114N26U4xILF7GiuH7NSeuvr/dclnHrGy7VvHqtfU7n+qMAIjRAvKWS/3s63Rdmmi/Qi4d+bfyZo9FqKlqgdS1RH542zFFA0DRWVxrEojRxRUOSuX7U/YXWT258IS0cSurEIAnoqS/iib4gkMfigiaumCMRdVTN62TttjRZNE5bAAHf+CqIDIYESokSqkFEp6XI44YoEWrJiaE9gHM2/oWcPlT5+SfAgYg//mTmZFOcDBJf7Se9X9gIlUTaU2FGQsHzyaWWvIxpunfHDlYqfX3axZlEHkcVqyPlFYVTy0uLH7I+wm7mw3WmbN1V6yr8NC9p8XGY3nvONqvBsIYFiRI0zDZuizB8MwFVnKJfRkl1+MzubP6uqBfXo6t75rbckaSynT+43q7CeWva0CNI7uiX5o5+aPTpIzY4OILruKj2BHbZSqkgToEVzYfIjLvYd0EupIUg6qzeJ4iAju+HSQUZKRsJ8eikF3UwTkF5+7kmKbcKKs1nbiBDMxD1GF/74g03zj/QJu3+u4yj++MjTur2p7aq3wsZtwgyVxiijcZvq9UdUR3adP8uMNiToNl07RTKZjNbF8XSQ7Kvema24CpbQaPNlqjHq3Ufaxv1GDYNCJdtTE4u4uEYrju7Z1eVinqc+aKhouDNI5rMO/3u+oqwNkits8KlGk2zcEHoiIZx1+Qd9T2r8uBtlL3+M1DKPQ2oju9WoCT4CtCih4O2s/tKj2pE9Z/Riao6OSrqDQzcXGU3U4aVt4Z9oSVHF1z9RWbRf/2lC/+8ZX1fkwWb7FXBqjAGEVsfXXELdghhkYTQJBHyn4tokZObiDxJjCk36mr3pn8ZeClARlOBy503xKbKEZ4xOMjsP2oih983vKdc+by7DHdmwEB0PykP1ZdxXRLJzF0LiYAe5N1nwCvBejE47BLGPTS3mjN/1uYmP2ikJXuKLFpBshuVxkSDSRYiDJ2Zmnwkh/rkR4E0zijfvg1plYU8IXxAz9acqTulZIQfNshluBIO5dy9qG6Bxt109VreRhmy41t29YgsUoihu7qVnS6ahCq2g0Z+pe3YKiVk029DDVh1D0zqW1JBJL2sFUXx6p9hdqFEolEKzCw1LF+EzUYXnBSrrUPqfu+sTQVLNfElV0D7/b/te+3B/wcWzdy+pfmd8+5/6GTiwrq68UcCYplZV9prEkpDDAlHwW4+4epMtszlgSS1aHd0R2LS4mkOAbdu2dp268cxc8KMF2OpjF6lvIS5MikeSeD/OmWemS3HEqzZjYnBmNgFwkoi/OWqwgv/pHotAvaMvMKdktOY0USCQZAlp4O1kRvICoNS/s7wc4llwTxpaSq/x8herg4aAjxvcW8Ut8Ev5tG7ge9uyXhLEF6BDcKx5WcDLrO4KAzsv0Y6kPKEfceGYrgAHBN/LNn8D9ZYfQbe9rz8El5Nv5T+IRm+PsWJ2rEovVC9/64HLkWvnK7rOTaCiJZsG5QVEI+RWQxkp9741cwqHlto2n+wxz+MYFWnFFhedZh4/yue9ImN2gVoSSySrg9nKVDcisCPkI3maysCrvNYKrXcOM9J7pMPSSTwqCvqHXxn7FZRkO7B5KaNUVZIhaIdgo2hkR2NPr/hZCpraa2mXKmEDH+da8MUklKnvIyO+NC3sqHnIE86aGggoXadUX75Ml9RV0C+BiV3OzaHsJodWX+bNZ7YZXtezpvvhmQ/XSgKhJ+nYR28Q2fFCpbjif3/kbeEo0pUpYIzvBowbgTKQQrGz1uDv1Bc8Z4bNfxoTJJO0Zja9ZhU1Knk8mh1WH6QbW3ZquQaHRnCjVwTQPhMbbTRNkcWCjx+4nncpwpn2dFonP5V/XZUCe6zpoJV8uwsBdQyOarYB+VBtmgD9xjKIKHlYe9+dfA8yO1OlvNLQRoHngKMr0mbGqVWXyk/YKelA2kN/K5byVPjA0P9RAKaqzJ9pTMkVdApjIIp0/vQwUmB52GJT/vwXe839YpfGCpgQDmGAr/+/dYcboYJkGN5hVO8UUtZZZ8ZAkmVGKVwUZ3au7nUKWz6nOVoFaEd6JEgW1lKIPapB/Tu9O/uTsKnQYGOEsHb2ysIt0XRwMUKcpXldox5nt78xoHOnbWo7V+E4EAaiMDqJ5xl2xjldC7BwxUSipTBaDm6T+7drgU81UtqoJEvRbu0uALogNMPh1qSW+boEzh9XQtzuxc/de1P/MimFoBT+YfKr8G2o7b+Lh/uuBewc6Ahi8lT04efInU4UE50E8YhGqWOo/m03LyZepk2gaBLQCjUtrlbEoO1rY3NLdEowBzQuwAeC6x6Yd551veBzG1R9iUa9LIXGhZZDnEcrWGWK5JQhLLs9Q8gTY2V3K0lkYigJzOMbKVklTQ9dlClNIMrRB4ZoTJqz8Z/WhR0pjOWb26srSmwIsucRAJ4pMlkNvV7d41RYOzWPGUCX4qJdCfpyjfQWyKvREyykLUmJkpp1K8gVTpXPpNt3nNhBGE1YhX98kDHWFvWnneZowWqyUnQQIMIfWXp745UEanJxCW5AkYcLFR6XXMzEr2mrxg7C65EtC96cXS7rokzfoW4Xi8bw2zX4t9xY6kQsMLLJSZ9qq+LWVEDhVajxVHKo4QzGchOjsAxzJNNFUbRIQEG0I8ZbVb2b9wg4CWmA79UHw0NeU1l5IVu/3yE13TU0DrX6LIgPIRTMb5VudtZGIEQgdE6pWnX8G+ysH9qXj9daePJBei5iI+ZfVzFbfUTVFGUUaQqIjYqinx8/ZTaMjtY0bKhTfhUh2sO23y6Wi/erihExjGacKeLL3Afs13ZwJzOF6c6ZDBf6FGlWZ/ISBhTFgtJTO9mKew0RT6PvlMuyCL+kPgFeBwSJBPTpL7ka4biJyy3uX9XHQL7fYwG5TW+e+QyRvllczaK4azGig9qalifhFbfPEOkVupNxs86nC+NIV4qz5s9yZ8lfrS3oIMTfOFnp7VQpzUE8NDl+6QOwQ7pke2QiggKTQIa3pkwMF9WF4z5M5qE2vfEzkZl2uZATx7Yoqi5G8S3OBQjr1s2s3pb4wV+KEWg62Y8jQJs816ROMjneNEUHJfAzB/2buLu1npnNWtygr0NQsm2UxId1Kt7TvwoTaejyIP2Pe2V6oZxUuRqNA6UWRfdlovPhJOBDE/Xvi5JOJqeOFfLfiQ15fS7juRNJQdsQjiCIvUv8yHZ8P59jDnTzUmjfLEn7pgl8WCcOusTdN35PdMJkkB0xG/Il1Vw/JzctBMQYMk7YgloZYPyFToMYOzowcm9s0q/vVLs8UsVJErr6xXo7YvsV5VYd1qw+EQ/K3VQRB3wdvIOr0i9LSXP69k9teZ42IAW6jyU6qnfSQTKUyoP5errffxogzZXAVV0BJj/Q5V5YqIxzUU1SfLblCNuql/ISbVlyaLVKpLMa3IMJYuxmKEFegCSg7Q9RsaUCYFEKD+dqLYzTyffJAAqDYzpPuxdBuKfLAzRMqmROcOfbr6tCkA070aeQELr/O2T5W+b7UHLWP+UsYzgvaNLETQKmVYno7hDEBWupzjU4qHrMyhfZ6K2/xDJqyKtUDqKGrf3wvB0xkulNqpI2no3g9xVtU7kBW0uMh0OBDKqZVF187/lbzb/BZQpxQfLUhse2gQk3lMtTS94OoT6YC2DbuvueIDADBthqAGdttiRmK0n4BL6cKPW5v9LXju9hArdLN/Pa+g55oumPJTuvkcY1EVnN4G0EEKRcXODlzWJ9M+UFFF0D39PFKgB+5nIjKvWtXvuLrWPF5FhxmSDSt7KWClWYrduTutl+IMxeJ1RWuxt50JNcgDUXPWOu+FU/Y6Xkl89XMNoUrUUy0RNtYimUYCbnPcfFswSbCkv9iwORbesgI9ZsW2oqxVC4ecgXkPdVgWgMS2f0Bdev9h7MRCYE62hc9QQGQRIzys51qYfhmTIF13ZqO3VsX6aH/r8+PQLw9qi2OIgwo306ag3i5/tRxqmw30v0L1dByfLxXqJWFmhhYtoLh56me7Pd9s7uuyMNTTBDx9ptgg9xNAml2YeXrcyBUUqs7GErxN9yhUzTh0KCFTrBQNX4iAdt3gj5aRA94mIlwJLIlDI27jaRhpinDZcLd+rcm3oVrq7nzFEeuTuwWBx5ZLrjFNheYp02SadjjYuacjqF5uu+F42chQMsVcUQl4K58DbEltMpW9JohmwpMNDkmrxSGq9MazLaS1FwXzFtE2+eJuEquTL37Y2swm3/Ay9y/WdqYp1VqGHLOtVK3Au1E/nz/iaPNnNFNHBvt25BxJSOpNdzcTiLuy8ysHzYUHP9AB3BfG9N5Pwm3zEDT4gFKHC3qeVydSpCgQhU+06L1zAJ8XrlzDsveA3JNr9EIuoDVl4cI0D4ufg7tctIKb7V/uQ+cp1NkMpPvPnEQbQ12Em7R5SCZV0elJRQiRZvwluoPOuuHKO5kvCmQJhCKK+xYHG8+P3qVkFq+c8Z6dj8uUbcDtNE+JJ3UJmoWyzTaNtpgH12gEGFEQ9Q1qg+GRatEKI7ki7CWgOUQDVVdUiuvk2AMsAWW++3mHLsturCtJ6VufbrdXBcjOqSJagHhRJz5OnJExcsGxtcuYQ1XXQEMGC0EBMxL+bYKlqgaG8UDYrSoGDAVm2LEGjrbf27celyuajOWoaJSFaQ36nqBK1d0AiLudgRl+8GZpSJ9x1GvPOeT6TnHwc7pWuR9YF9EBcpTIWNifh99puG5eOfcVFeE62Tb50KA8riYRqhx7BEaVaN/LGhEdH9QtLO5DNG7FkoHIvy7eCLqdDf4ean9hFd2YreyUJtNRWR80Oy3Dz0//+BcEq5rGhTAy5vmmY0GRMeWxNMzJXBqJa0Sa/9QWFIpWYDL5Ke/SHa+Sk/WZliDPyuW4T4CmNvSTCAJw9Q9efK//y+e8KJCAdhQ3IA62nafolKYY2yvq3dBZjOk+lgrigsmbd2Q/204ZQF+4GWywlGBuJZ53RJC6T4+gZkwNjupzen/p71g6tsdbsyfJv9NthA6efoXNMj3wEE/kLKNlws1EKxgqQDWkedCMGA2SUF1QlJuDjFM0uEnMNwnQ5VMRATdqc5icPQV+EGALJJOWHeDA22GokYH3zGPm+0xXPkk2pDspsUB4e98Kl/NQEg847O2fMpIMMkpOCjyLhWrEiY/9AcsiiQWqFQstOQpSUL1EOXf5dGTzLcs8ybgA2/ZhssgcjG5hWPPa0auX18jnAYf+wy1NrGN6nfIrx+2bBHEZW90oE3/gefi0FA3eEfNj6/9V10qo7Ft1NOiv2v9UMvUeSMksLYwdsJZ6RAgmdUzqki04ciBQaSvcnVCTp215Ld3ILdPzKtrNSXj8m9jTbLYD05Q7n1LBsSAuHVwbQGULjMVu079PJKqCJSFcmlVOmEQUC4yqkmyoyj3DMCDFiCnJH8xJYeO6JBt2WE95stFXH2lrvV7r7LocFD870R7kPCa4g9WvOIzx7mjZ6rnblABr2vADuDdc4K5Ks61ZN8ilCpkxXWp4t+HNCJSaOqe75UNbVZeKKPyjDK5MAvF2q8+7kPOF0nhIBYN4Lbxpi10k9KomU2YHKGqeIh44sPqbQ9o8pC5/NzsfAxyiIV+yWA/BFPdJrPyQdrHzmO5my0lHUjv0/+wKEjA+RiPNutKehV5aYso5bXMenccneE3iBZB6FqOWCALk18S4P0LU5i7EbxJJ/miafmn1IwQscZaq0jT8Q6ayC+mznof8zPFEnE8pwzMTUhDxx8fY9A8DLyeH7y0VdeyQ6I+cDeUGeG1v1+V4XCTBOvGbhYMlDdZCCuwgVeObt52Awhbi7wzF7qfPxSHRiuPN0RcUPmcxCXYoJQeG76XlPYLmc6zskkYoUeHzcdaIlTW1i8UJHHb2GklVVRZC+gLNppBhX8knFVoT647Q5FrQbzRz2jSQLpOsp5itXjgOuiJjBLveSdFmbfqzbEaLfbiumJ+89OVlh2C6V9DK8UXSVTuJyo4+XkMetTYIjS/09wKwFsAa3xhc/z/pfzHe1DsESjUQgssQ8Zye9CkCIljPVHfdTO0WxXZUt4/Gk+FGTwtAfYNhkyNVam4/BQUD8+HNjAzpQUK9WpVs8ekUqQHYstJJUwAqnkg4MAcQmjDJTrQAz4Qcai/cJiT9QD+HhJGpR4+EgEnhi+853O++wn8gL1mxPwqptQnvM/m30VI3AJ3J95uAlNqow3vh6QbW4b2Ollgj2bNJMTCF9EtTcQsQ9pzxa3upBjEC1tpQsvCEou5wajdXM34kFQMc1XSCcjRDb2JfGCjornsk5xtM7THh0IrZGQ9NU7Y/bs50QhqKJQ0TkbAkkx6OMXJRiFSh/nADC2Fits3nobzut+J/wg48/xQNO1CHcjxQRZu2U58Whe4YVRD7A3dtRYtNBuRVeTlZMA8YSWtcIeoszLdK6Mx0kJYQ1iDj7C9IxAiUQphL89yLIBOkBJLGiHYTSZP32aAlfNQiQnqDIld4lJ/zv+ZbepEMmfLtL9yjWBfUmmVfq9xcFf3kJ6BjGBoReDmu05WseNupQKMqJR75c3GGfykJ0vFSW8/7jCHyTOlrjGfon1W0aLZ3N4TrpuqXJI/MSrLDDFszfJ74NSI2zpbeMm2S2HZm7A1YSBML9Qn0r8DCTNWtLgSZ5r2cpMHLgZXKakwRQvSeV92I62iR0K27i2AfjhK/Esv2h5cZ/GYlK89FOALugoZ6/wdoCaKrHR7y+VgQwMHRxzNybxfvuN27vWk4FGGX3LDIu7rt2HnYEP6YepmGDTvz3M+zBGAbDJNsy0TaDC9HEl8Piv5R4D2qoi6MDsonzEFrYk7IkvTw3o2+iaupzrtn4JKju1VkUqyiLC4OcGdjcNTbyCTPApHAeUuhqiWBPiDaNm8IMHN8feahWU/75pseVPfTwtpzRKRsfFBZq7AYW4Xnxl9L1kfxEho/KrVFPnMmzrlpQBg/Kv52YmpykSgnWCLP5Vjjtz4QJxyM2UnJCl+eGnN0o+oLRzGSpI/6NPbDZD0ZuP7hay1P6Ll5hwpdoIhVaftDYi6W8SRmPeNUT9vLnevIQZUNfhauS3J24BXptWcBVVfjRqUOJLgT79YRrE2ruC/oMaP5pl4tNomZw5eJCBIl8fMupn1TCXRK0Ilkt2CnIg6YCK3Z20sVQQNsng6wFnW9wheATCXU39GWzHgDOGFdYG0V6rRy/vi7mtkY2GTKdUDT3SQ//h3gqBH9M3pLqS6RpfUFwOBOkDoeTAV7nxeBEJu7CVysdb+tghHajNLz1dzEeCmbUfxojkV7t6ccpzOlHlAHG/1fjj2v9uVXhd1tydHsueFUrWndgyUm69giMXp2+Nc2wQTyujqY7yl8D3QqAuscaJNXiv8zGUJ1cOw7OIyfC6y5NSSP59DwiExszw1BhW1EvT7oWm0ERbJ/h7uplcjXsqg8hRluXLIHpVnizByQpzYwZ93QZlDQzo/jYEFfSTQp9XoCCVh1wYkHuXjvyD78i3grF+SH73KyW2rnMqzAL/y8l7ffKXeALZ+3vEI95g6sD4at3HuJWqIRtJGGh+oA0dQ3iCfKVtajpKgLaNIsoFnWGfvmgJ5znpldlTfpkAY7iGYryiC1emVbmjXNF1g3fYzKN8M7OTlTuYbdk5mwfVImQgZJFVGOFYsbK+JYKHnrn8o/YDfOKLbjar9xwbvQTJdl5BX4KWKGN/oPvvVyXqYFlH+tewhPNLbdPMtLgsOot2adJNMH7ndKgw9kTPsbCKCNAyY9SMzAF+5EnHv5N7najpnSsAQTp93nm3dJix3x66EErM2PY3xA5hi2KHtfDCasznIzQ13jSx51gkOmtEgoCydU2gNj8zXMy0H/CA4TCMyP8L6xXTOCTeL6IHnjK0yMpNj9UBpEFKxfheLrIoKOKNyquEBG5WhAIIcJGyzfUCRAQVw8jzALdl0AUOIFsOlkzD9YMKTLl0Jj5m99acViw6ItsNbO2/2TrUSuwiIkSkOEoofSL/OncN9J+1VqDb8Qxxu0dEPPLuTKsymRowC6HbJ+ewyZgb8zMgEEhohwCzkMwKKmszlakMAY8MSvo0vyM7d3aM8H8QN9MrwAp0QnhFhx9FapJSqApfbBVBP6CkBWJtD+pB8Iuh5Guvd0EYbBgr58tmiaktoW6DxmWQLhjoasmyaYtBaIS7uG6tTLp6mnBMYW4DK0wljBdfcrC1ZG1878P9GCa83Vk7/LjSN3anEXsoHZghbd+xqvN1Qpothm2bmp3JkOFrBwgXB0gRuK3OIYO8rv44RvTymPUEVyouHYCXXIelyfVWDuhXPhzJGhur7mrqwaOMctiMHkSj7EmN3mCjHJ78nXRSiykeAoPJQDHC4FrqNAjAV4oWKG4HXu8qW5HFRLd3BiuxLTwUjZoBj35jVr6P2oIeSEyHCUdL+Cdo3Il5A+gBtqLGZ6eht8UFiX4BbRukLwxml4mSzYxB3ZhOv5XybT2QL3RlByaMfFUj3BeEcIy3N7jVX0Ug76DJX17oSLfh+6sqpjJLjl3bzvJcLCxkM5CpsYux2uwWgKzu3lBVasX/n4EGpwwxJWN09NNthZisV8jE8IV6Qq8+1EUnjd829J8+krR/SopXS/tbgz+jWOm9946v7fTyqa8VEXmeAazSLWAXLq35yTLSrksXH2+O1ulwbH7dZuRZgjDf4X+sM5z/XQwsKfNMdN4wcMQDg8KJN9AR+a8NdIRgR5ohImufKs3cmou0NkkJzzEVfBCdAeRyRERmsGtUIoVrHTcHNOPqY5vIcslPW4vAQQP6a/AlL7+P0piw+9OmQVkqOT1jBbKmhiC8+fUL5GhqD7kEgLXWUm4Igq2vK/xZu6l3Q5xj4da3OapfNcL8N6AUODmEH3457LD9YiNFt28K8Ew4oqr0togtyKQWvRsbj6slsVct9uPtaTZLOrywLa82qOqy0TuCNeDA9DSpFZDGDSzLf47eU+u+9V/1ktz38brVpLMVTKmv1PBR12n+bMLNQ04rbne+Qaw/C9FJCHCVYbT4/g6hCo2kDlIYgT/27yzQR5kpgrjFEyswCNi5fK2AD8TkwJl7CND7/pkaDwB3u4TaHJpbi52CxbPYgINnFrFcAVF07eF5IkCIpTTyiCysKMuUeXYfPz82zwabgeaUF9TmWalK/tRxgB5pDgW7npORQoGYU+SNdK08W72iFCEbV/SmJCNF4zOu6EbnOxapSwMTwj59JWEP0n6C9JyR0N8ZbaLXaX1K4/uUtYCAgvelaYEnyAzKn8gLA+q1APRybSesiglhB053J5WgkDcLN4ADylDzCpX6VBH5qfTd7uFQjC54jUyABgPqDxPhKaU1LJRgi0tFv7cjTBmBwj+IU1dmaO8nwD6do2WTBCECJCo95vBcZuJD/p4xQm1UPD07lMmK8lt8Fy+DZ8JO8D/RPOBVQTd3/PAqM2gI85f5l+IGXYRNyWNLS/gyRVMqx6l8hQD9U8yJjCyi5imBptZkn1bfBU+e3R++Gndz+RXOqDU6IIFDEcQxdRW/g5GN8gVRo889Q+PPJRjBa4gceFf+TJ4LfF7eMnicxbBhZKH8kab8M+SxhQmEgUqvCWPPJcN2PXDVMz8S8QyMDSCjxR+mhD4mv5cO+UA0vPh4/SZFOD8enEmwHoHcXp/KhpZErGSdLIprL8yERjfoousShxCSke9EoDJtYw/DtZt3eCyXM/GI9oj/SN8dT2GIeucm/VWHrzlu3Uy8GOIP6tI50V2JtPjNkm+6Ll5aIhGDZibmTY3EY8tM9mbF2B1Fx0+TYkKZd1IAOX1zA8e+Md3ZTPw5+5xowZGx88CPBoaJ81VkVwKpN8ZZcwxnBmq69Tr6HhWpOOzJV1PMtMl1p1sbvaqRrb3QLi2GFhqy1W7VC/mwsVwZZ2lgJznk5cxikBVBiW0jOuLh0ZE10iAaqTjLK4FF8sOmevsjJL9AinWxR06ydOsC2NXFEaQm+DcAibArV70+zJZgUu1ticpzo3Kthc2st+5oc0m62CzDko/fn2nvNOSalB+EAAISpqSVsjg1eaBXCfSIH1JurN0VZoMfJ0e471C+LNQJhjEaDxE3FxcTnfFC0VWO/SqWxcSA+xLDY4o0yJaC8DXmva09YZLMF4C5FF4qKSTwnJEErWPHhNEXzSsJYO1cdB0AMDmYbhiuCf6WKmFLHgClZAaai0TrxX7MAgGsi+yZ0DNDZ1x6oJuuQSCj9Se4qgShHR+M+9cA84znR6rWRYUoLZALAtaVS5F3QlX3kLIc0Fs6HSA/gygtFg2Dj6ySC0banC3jHie0/laBW45xeou5GTmgl1MetK1tmGTABjgyhWU1gZhn5zxAA5cX2m3BHQO+V8zIXqs60XaEysQSm6WiBiT5XImvAL5nuofBIVOXalwd5hQAMmZPYjTP6x/KZcjctUG2JDie4F9H9jAI69ZBWBkoyWEvyHvIFi85K3sMlqcQ6JcWjUaWDRuO0g/SVpw3raMNnrAHvuttRYNPV1AQ2LgmxDCp8w8+SOXSHel4ZeXjFYRRHV5FQOkjowFKgIoYWo4hJqjDq5X884VYM1FreqY0gjb3rGSWA3p1cXhceMRYOrts9a0n8Ef30427xenb13pLICOGCWxi2Rcxd6SNALqIXTyLSlK5niFnkRmsDwS5efcwQSC0F+twPxVL7tck90set7PyiHKi4HOQ8kF9BToMuahnmz3XNTvlUL20s0IkyTHuEYd77pVhCvsUGMnAAVx4djdFE9lZERHniX6zl9bdyyxpEKyo5kQW/tXs87BDwgf2fAJ/nRloMkm3dU+bHqVu2xGrjgJ+KpS3452KJS/S2McH5hkvudw0tFIMf5H60wNdHe3UNbi6UDcBhJtQf5O3whAVN0Ebj673G4u9lzXstIt9aLHkFFYPHwLErQpplO16UByQdTRef3a4EZk5fy0jZQ6RBg1wTpKqhWeY6kkYarPO/VgnPNn4XQvyRMCKlfeteQ65IwKZlBvUd8ooVWuBGSh5Br3OM+ZcDJOQNeKLAEO5HyVXPdi3kKhaSy07bacU7Y1ImSstU2nWwRZsFDgqUevweGEKfLzDISWv4JUnhjdabRCySt93JFyh5aEu7ATTzHdb9CV3fpwynkY+Xwa+QI3whO1xXlrNEtGwJG5JCJzoNsXqZ1G3rYaTiqRdPt0U4FD7GkWcrAf4aSmKN94Af0FmaEUsrpJ40w1jti6/rQVybU89csvfrcDy43B+RYssFdkl4+O+j6ZQnBeClAfPTSMwb+J5X30RIHxF1Il6BK6jR6BdaibzXZHZt4blei1HAq2ee5yPnQWd2C39EtxsqtJqJoGmQwZ0ZXTOwS5TRUGfioX8WC+YJ5yiVuTAEx2ZBErj287p2z+kgM+pzjMVh8UTYkP6qa5mVBTzVI0cwuhYtuBuw4NBN8YktlltImpqCdJXqXOw/0qDQ1Cvo05SbsCrMb5/Vcgl4PHcmju0TeGyYGaCXUodZkClkEXIAlQZMxNQnK6c816+qL/8N2ZglIF3kV4G2iwbScw+VZQd5s/rhXkTrTKAHK/cbPS1DjHY+fSDNTFxJoCaKrUDINso3ivmrt2+ZS7U00smygJSCcvVO8p7qSUnWQmoruwFHRxxmCYuHOC9j6TLW8X3HlKqj8FuFx0BfpPfOzXf0NVoJ9AOLyk4YRtby1wieRB5UBtkYVcpd1LfMfa+Y3Zm1dk/apYz+EBRXCKBSRR2rZ9QdzdSp6Vt27ossLVvz5P+PEihowPHeeiSfQFyX2N7U7LeXk3mtYomfjZ903KdHXB8iY+lPusQsAq6iQIqCsIi4FTZyMOrK493IrvaHmjH+8tqEYHoAYW1tcib+lpQC3HQMlJ1qizFmFyxX7bWlf06iYlG977mEDzoBl48jDo/3dbw0n04q12RdQ9X0pyrHAfCBQ9ZOT7mmgXrvz+liDp1CLBst/TnWNPek4HSNzVWXIpHlgyke7bf70wd53Uvrb4VUdULoD9dYlJQ+yH1x2Uha5dpjNV2vlZfbkKGBy8LqYU7USnTWpI/S8P8VvXKEJPaiYxboC25jQpH+jRqy7OF3puvahfQDrW8wt5TOrUrXkDfJItYnzs2DkbA3D95nPhx0KAk02b/PPCK4j2EoEjnBrs6BuQQFn9ITNxhkGS2v73kettzicvSxxz98zXSBNeaTOq81/7NFfdEpQTlrX5iCjzBl6orwZeWHSfzGAKAOqWes7om9NCgxU/C+E5mDUxd0tbkeagLBLy32XCusSP1AI3kIn9Bvu0Uny3pUPGfWGrQTDMXgiK7ArUZAKiTyDYXSOnXtmtzWbBwSgG1VxrWYmqYerAmYbIVw2BoBB1q8fYm4zMO9yyBDtpudrJgwVqfjiRtF+04s4nLJAQ16lq6cSb4fCK/eRtwmG7LgMeVqz+B86lZILoAKNo3zTJE/rRkeW2Ryj/8w1KwbTaEdLL1EG1znFAq31+WWEMVvJcOhnewNY7tdB4uJluAoeb+UWVt4cvbdx7wykEb/dMamx7fl2om2EH0i5zLLQimXAaiNk3vADopD64c7kte+1eN864+2Qwq46HDeCHL0Sxn0jvdP4uk3RQMwLGK4BIBwQBABYrbXNVGOAk+5C39TCD95nIwXj+O1Of+1IIbQhuRqZnmyCmPHg3W+f8WGbpITvtUvDbJMlhIgB06u22+LTmzCNDhkkt/eTgjhkyqrBvZvXGEoDEPaLJg24N2R4ZDJXtI9OGTEKrFJR5aZKjpKDzMT/bQfcRcKGAOkIH48CEdDhoYCvnF7soK0zgbLbDFYa6vf4E5JcTH3aWWjnhQHZBjp0eMEFQ3uLCt+8D6RmETnR6WiJJr0jnXr2pRpK6LKJwOr3qLs2jd0HDXHcMQrbZBXvcwD5fHRZX84ww50e8yoClhJDd5UMNr2rcacjgQUDX2zl8Cq8rpjhYUWZaHSnkMlA5uL45Vdmh/T77bfmaZ1EpgmseOZaDKPuFiznu1JwhVKZM3wkPFHgCfV4DTvC86F+4z78kt9rbjjiyEKCzHhnJ9y+h0wGphglRVHNbwcv85S9gqfK9Ndr36XOlcjcUEP58X74D80jY+teqE2jowdzZogG0vqvNjNkEfH4JqYzupOEPQ5G9psptnynLL2YPJSlGB+tOcqOKd4k5YRAbtEPZR8k3ZTGETUQDXPfMJu1NCMwSzDG97RbAgZwErZulP1tCuO43VeBbCiu19vOY/UixmS89PyOITW8YEd23kfpLIXw2KeHBUjM1MDQxXMOVxst9+VJaihi43GoJMvv0JDVKZ1euJZfB9hjDRClectF1gceLQz1McDlDB6jP7y2gOwQ7WQVScjOGQxFKK0mQ+R6l6TE54GcP+pGDM+OtR7y8ccooCNHa7ulUXcMJ+oqMyWIznC4HEgbzf5pULOo/KdyVEDXdc02elNoIY/DjkcWM93B1mPZD8Ln7jSzzdc4XMDLAMejOLY2ifS8fFLGWgA988xgh1K+8Mlq/nTJ6BDaMpj3uJhRA557GGaK58T3llM/lLenLQ1ZwblAyLFUd6PR/AmxANekXfmPPu+N7Tf987w9+ESMdhYAcm0Q0stM0ORKbH9G0V/DA06wFLzjqAbtpbYyirNrdZx+EmgLXU132V4kujiIohd/m1nfTSujHyDoIxZ0hHs6w5VboecmlGdi719YCIAoBn5hlEJ/wgq06gILEb9eddCC61aRbWfXNkIrM1lhYJosQrWBlnqHett2nIgcuwEC99g3N5pjBnPGCSZEXuDd/wDAzKqLq6xA74pNvrrESFAxMitYmE4vQ6UCygOXIA6jl33NMrELksVnn50hmqJH6jqDJANzRsLBn1tRTyYFmlZc2JR/Pfx57ffKf5g3MOzaqK+GpKhnrsUGqKlB49jvGeu/Ki+P+yu9F4n9d9A7ODik3ygf6+W6UnOuWamt1taAM9NPK1KPpj1Xqmx5bi4AfoMsbhaNcNWFZ5Sc8G7UrYAtlLTk61ETR63YBS9Ibkbwr35TAGY6MHTBlJr6amUf7z/+QhmJQZA1yzHGL9UEevdfYTaqWXVOz6oW+ge75GZzwqRBChJCU15O2AkxTiP0qebUgj3s6LPwxPmi1IBFgqcmlplnwxu1kfRMTDkUojDpOhQBQtNZjQqhCbcl23euDxRZFjVH8qvdJg86pHoBTF2OhlsNKSX+4KBalzY4zGmV33rtqqHdCBdZCsiwIIBeeUydeArhnZVATc+3jUYoAh9cmcvbqCLgyrk7+dmhHi03WvDZhWl6rqbe0EwsFiUoa/GHrBIjkRcUNF0uSTmPl12/J208U/ODtsoiv4htl95Wt5OQeWJ81SMG0W/r2LoPUutehGNGix3Hr0qN+YiJaUP0trVCWOd++PDmB8FdqbTQw4x6UXAdOE6hiAMAq894EyYi4wfaKS1EYTnsla6NXM7DsyIfaaRwnrX0NyyzjmVY0GMKdgwFNPTMbNNQTUVMzuHzB4GL9Thoq5tdSJaEL8ZtXOUxhKkEYgzCZxEsgiZXkcNOoEblkfqRKdPgA8y8SVuUHWZMi7zeD6KQZNT8q+dqxJjrikIFoI7hfD4oEHRKgrbTgJfDE/vqaG2B5FkQ69kNkbVW25+BOMMjIyYBVfaLutOyF+dmvICZr/8I4bMWGHdG7zt479+KfEw6phqQHrvqbVIWVDqE2bdFhCWvJAYV8XdGNzyo6bf7qGd6rLoyoZ850A4mZZ1F2zSB/LwLXNe51L2YjgMMmcAZ++izV4RG1AkUTSWywnPGei/zYETzWBcLrlSIA2AkAWsfbOXEZOKOQoACvXf+VROEBGs9CJjNKtRj6oOg6/sBmQquPNWng99hozYLDNAk73YYfbkrV91xCdatl9uzIGIzFEim9afqKt/TkgiSEj+pfENb9QmvYA1vBpwreOqbcTDoEntLmj5Mqic4ET5f22P5pFfzItgYQRFuoM/f2ap4w+cty1AOfYl/tn3IlR6LzK0g+HN+8u95nasBMnVEbxApahHfuXMIbkXBRlfLrjmpHY02g8u0euTI2h/hYSYoRhv5aJ5feetiMSo1CVG6JHUo0AJhcoGn2rqm/A7c0yXZuklix+gFLi0IKt+kk1bzFwBdtrgrglI5t7LMzAv+T86Yv070fX3SBtZfDc+TgeCew+GAx+pzyZHFFyRjcHbF2TniWTC5RFdpKA6hjh4zSryRlWAS5Jg2DoX6qgJrE5tc46IEwSbVQwGSlPCWGpvq0AOwIbGNOaBpGYwTRKyqFqIihtLQDlz8LkmICSvmG/CsIl1VB4MP3lYcRcg0hIqAKbZJAy1ZKenpFJ/Sv0DWxPxa6FUpSWKf9ownK1rDXL8RPL/h4vhkr+l9Xd8ZdhLFWZvsqWwPiIOitAsO7oTD9liGxES4V9SlSGDvDDr+NVQOvRX2K12sH6DKOoQEvNYmkQYAQFWZQ0mz6zF5QqNy/SxQAJ47PXJKpQFYAP3FxlMSIAjTXbVd++VUF1mc91EEIc3rurHkqw3bBvKrdNk6qaZ97fP4LwY7xxG5Kn7rgOb+AIxOFUbpGXmGAKeL5MRROF7ZUD+ojX+Dll/5FHyEAUaAoxXBohyNYNAai6gYzF67WWi6VPFfEuIUQYKYbl1YFWzrhVl46iHAuGxGpilbXzPMLz/8ZzJA54LeWoBQY2j2Rfy2vHS5Y5Cu1dd4K+vnZlnVa5UdYLQ2rrTWNg73y9tg3BcN24iMfwm9MiJeBViIsZPSu2HRkzJUwDgOVuubVGLSdyD3rGxsb3mUwpBP7a5kh53N5qqzHia4jJYRzp8bcwetFOjH4QADNs+JAhb+LjsU2k9XvLPuOUIfwaOf26TZbVDtWyW7II1tn3xNJsNJnnjuw7TamCVEwehzw0e4rLxu2qReb8Yno/xRI63X6n9AAbseFctAmk4pxLNG7+63SmyoMP7HkaJ2YOVC7JwGIGyd6UW7JQ5fZQtrQxhOUD0Vzzl+iLS+G+9bR0yTnLxUi2gpf96k6APrW3fVzI6hBTkyT+00xJmhXT4n3i+Ya3zJG/tsoodkl2g8Le3heTmBDbTXXjMibtgS7BBQEzmRB3Gw3Cs/BqFM/+r+m2zzgWbXYUjMMi0jQnu+x/nrVlME0BffyEpBQDjKalPhLUdjyvdLl7It0ZqbxpcAsQYtGgAcyd0eo5xhGkGxuGACykpJALUwCxYmDq2zrMkzI+sary9RO5LoobvmiRzmrmPPGPDbRJxg96IYSO8UTJ0pBp7eHXxhYWBjFyPrhRo8yLFEy0+hWen4nJWjriRsLjwtocHDKliAIW4xloVd4AQ2DgdkFHB1LhHQEnEOEf7usEmvoCbUAZSnBhvAPMCLqJY0CAaP8igmxBCU/VktLmSp9K8/nDMvSHHD9w7uw+KPLz+knljEkOHstw6OW6WMyEgrKCPbRBI/QEHPZKtNlTSETJ/TRK3COPdPViiCfXVp3pnNObW6r8IYFZp8zxDhXTaRDaCagRpQJVMH5pHmONZUFhBs7Sh+GBY69SfJ3s+EL5FiZXoY5pUNI6HXMQ+lujZRJv18bRDZ41WKMHvF7pCWKcHGKhUBRUVxiGUCEhVMX8BVbVTd2spxHz3sSaEU/cuBrNtSjRFhOWwKmO7xsvo+XNKFbpzBmIg8wigJYKSBcvu5GAahaqNTwYjb9Aj01gytXnZrd51EYm+qwE/Gprk3Xj+9T9+y3hxu6BpgrJJXkCVrZNmY7QD5QgXmeUKXyPfB6F3Jzmr+XGQmk8AV7W0ZXDwnj7jeD4aBgIgYd2+lbbAQvmj78Pg/F4+ysae6Rj91orDQHqUymFANILFji21apOm51W94VVKXzRtFhkZgln2sjNsCtPsXEkQ5LAoHP/Tg4rj41SWE7RAw07kia5qo5JCTsBlfniXvzQGu3BtNBAo2zafyjJ1hTNCWk9+RyZ4lWYf0ggfZxg9LyBmd/6bSeEWCjZx52odIdJe8nLEtHF14R+YxwwMrLroiwPa+NXt6WnDP7JMvNnEmvYtiOFePRHABsr7LRkWP0waxsta1ZKo55FVibOk8rSVxpcqYn4s4BJdEyfDFktHGV3FEomVc8tCwq+v/B+Hs2vdo/75cniv+8pd2sADlApy54T+8Gf+f47qlLIosmcBXBaG1YkS/pe9jFVCmMqxvqdMYoFgMcEFP4R6DB/BahWXfmtkj1ItEUwHWVOfZLbOmG73eeY7IJ37ea+RbGW8MjuUepFkebJorUr/IvWzFN/pH8ai9kxfKdy+VTuVJMCnsoiQKI85lHYuQlw4mP/fdQ48fcfTNLQpdhJoPXBBIWvib9N+i7fNCu6Va7h9NOxDonrGhBcFa/AduxQruqDdm8qi3enmT/AdzhOmqGtEsN2ZS/YxehyMiEqe4vBJ3EaNP/NZH5OqtKBkzDue2ZD9GZNvdjddI/GFi7Qbej/LQvHuoFUHgFM1u8FdstTTYFEFtbCwMESSv07eKXCgm+WNi7VKLBgBl0uZorm0+xpTAQE4+ts2WXGZ/Hqz1dFLsSnFQUcUIhykkTsiKQHpQPa6CAhWcgdhmy0caw2TQCzVNbyv2zWsiiD8Pm1LNMTC7iB8AcsEpHaxg8LWBQuVt2yEwL2GLReLkQogh8sDFlqGp/yli/kV/k/RlIBhSisFmXBbyZe/7wlUtHOAKuUzs8Y0HK9eACVr3IPWDgX+vij3dzp2IKLUBEuq2KbZ5dMWIK8KGXl9j/F612j99zkv4Qz6AsHkYj67Z/EqcHXVV5whpQy9ITYPQLVhkSchsEyZDrUAq9t7t7Gc0ZZHANtVoSUPbqmMAGHDQg0Hk9ee5fCxvcpns6fBz6MiEWEutdebUTll2r12LnkeSmEo4OR1BtYKoIi8YCSVb8gjCyr4rutYQQSCFpfM+PzrvgSIzteWswreBkqo6ZafCjxFUaKC36YtuvE6JKiXMDZvjLoNpNbMAL4mwc8ag339io76Tuc/GR60gG1EcXPS6q+vy7ICUv7uJ/4ugiS7rbP0QibAupZdGDZtKR1JyYh979Cd0lLQl0aWyMV3Pe5ePnokVI2JEhe6cOZcQbSIN1qPqqK6znzuMFICxZzhoafnX/fffEJ51rDLdu3UdAOavPMB75CojiA9/24sqRkruhYSQG01yzfB4Qz0+SoEpl1hHf6AJJPkmtRwIQ+zxEauTcGt3/veBU0LAEuNhuNvpuiKDzat3nYt3/4P+Q6sJTtHqEXn+6uq+ikI7VGVwNTH5cdpCz12bYiilem6y9p+zudnFzIpekaTlM2sW5mjJVBxCmSw1FyHvs5/gsVJDk7ltDtNQhFhA4ru8U3vVtTefU+7s9j2IWkE9QQoAkJiHDnvucNULypAj2FMSe+6A5oj42VtzeeMzo0k1r5+XeHkuN7q/W3Dc29AImrLUtWd8yGjpFIMkyx1StZpPKb+pBhVF8GOoxb1LfZKV+tD8S/nYETIRH66xal7NqUWzKrthSW4t6KaNL3yUBdRst3DapL3vOrz438sNWzyPEJx3rZcLTLvgqRcaaSv+YS+cZ3DsGNj77F9KqbzEKfXDSFdPoAtgAtnP4xRb8RJu5YbWiGd1bk7FtwD1uX8ARUOWEsWfyC22hFn0eAyplMyRdc6NXaNUGwjZg/ZivvjV1uYM9t0ALGgo7rtreHp4QsOG1NpqVd62BNogv5b2NmE4x6S/7B3lb4toaw9ErcWa1cmiPtVMHmqqeZXL4WJE4yQrRYwH3ZQDc+SwgEGqhXWu34IsFYYlhvZNG49U+ugAGoQ25SL1Z0mzWB0H9R5WV9Qzoet0xM2QqjFB9mgFn0ZjSAhaQjV+aarvjPCvTtAOVS1LBqPgccBLscuePkqjiaXUMA8/3WfH9uSXYGKD9mW1afrg4y7mMVfKzWsFg1O3vRp3B4noFzyXvzPHg5v7P+5GOEWsjwp/1DfotqqC1Z9JDVbENXzCEylp2SyI2rRumsgtPjluHi4hI0/iHVkVCwHQ5igOhI9Efv3IGk8Vbqenvo5w6Hyhf8Xnm6Dr3eNtn/iBsBtCGluRF7l51qhBPfbPpB+F+kxI3SBG0mVEyJzsP/9Nq4fMBHferNdECIVResuQqookYdCQIZYC0dDC2fgd2wEBEanSrCJuE2CPFfyif4EuB7tX5kFuSFYEZ81Td4bYJMnK7oYr0fcrY2nL0juSBdOJWAGKe5UWq3zSrhzxqMcgktL2AQ8hZDrdXmp7JtLT094Le0DXEN9gGjKmu1q8oQYFR/9ePjkfZp9dL5QyqHlc9aj+SBwo9pHaAtQaAljjCodK0Z1vqp+y/KwTR5sVqgOeDKGIzxR9tTw9qluAsKW8+dXJ+dv5PjKy0FdrXIJ+1aMv0OwP+Dx95pQmH3gbWg+cbJz30b99g+KMweFJUaakXzyMBk4lx5KcvNrFpG0DjFyPvEB+i6Mw5OtLqVMJKXLk+ddAe6S5L4A3P9YONLnmZEFaqaVXHAowLiaelRTdnrLaRGQoUfWvY6pPSk3NzCAEd/OSiOQOGrtnf4aTuBJsR+SVvX6+8YcI9jgrWaKHqK68nhU4jwdNm+2P/T4MY3W8WHpsZg5ohFHi5STjf4xAaZ3Rv5+bAvsCkVF8zSpQL9sSmqxh8kGIn3ScCuBrruMEgrLmZeIU4VIHcDvvpG0EhPSwJd8o+cHbpzkvrJkvy5oZvLPxwexG/MhFpbPZDDc+krJejWNY/2O6eE1VbQhamOtOOkGJcQRMmFlwVaJwiHh5uK6ZPOCVKrAKWLEaVDfHHgqNFvsyIqwH6hIzbuTGZyZyF287qbkLJL6NODhsQ9DRPiqvCyu4WNrzc9g6408jJ41FCj0xAcAtgiYHRJMy3xHfvhhttQAcueve5l1npX9F1OUOXtxfgNdpJsc2ChpwLmBbzp2jLif3i/9sI2jAYgNgP4Qe6oFtU+9NMVs6iAmV3b5xdoVrN3jmrwCSld8ElDR7mvRhVeBDEFZFbRj/yUGGN2vhshd5ie7xaWgKvi3NPagI2ikwjxe+zb4CS1yFEX6RJbP+YESEJQtTn7o+IZ7vRuPX5U1CBmqwya09aeA0uyGbSGYahID1nRlv48cAFdFFjOFPGo6WOhb9krgIsYcUYZbUOhh/YfcrRQBUnNVXiK3b80CeHtYzQKUAdjT6lkSmL4rGg60rai3K7UWde3Th0b1S9CNhynWv6/WlCOjx2TEm6+rTgUxTCWw4wtDa2JSKi/Zj5Gb00zk/L6XmLKHz84pmqlWqB4wGgMw+iCrBGEgbUHfM5UGemaV8/SzWrxPRzcSrLfH/JHym1PLilpqVWxnLQzmkirbYAqniGXiStHbIGkX6QCw/GAcY8iTVmpYJassqDlBdvdWrqiKIS3MUBgCR8Z6SJREPBGsKshVe2T9cRQVYng+aAVw5h2cOhHYOvXgFV+xsbbTXQTiLB0hBqJYuxxmIppzeUdC1qg8jsDuQxm6lebCN0ORbYhvlW4vUuBCl5F+NODkcse9ae41PYJ8sI1mHhRMmuRISJwRm6Y1NjABvWd4TUnsg0AVGPkjMLBlFnBOTxS0zozFI+tP3oQuIILcGP8dJpi8KpYvTDtuQZZbBqtd+FM/DkQwxEAeP/O0n4YsJhUnOXE7bMHJDibDvgjW5pIVfUbd3O53mqz7roIxqDRBT5b7r4fcmDiqkrXam2LTfDcMHofC1REhUJck2Trrqk9UhLloyAQw+Y/w1DNUDKNago/3VH9sqgDlSe3xWu+5P+Ji64VeAsODrAuPhscA+2gy1TiYoRVKpsGbLEHzEHEBkVo763R1kMKobmR7lU8RggNkNOShR8LFjBWU6y3lo13URAqTkFEVNjBABe7BLg+T2VMa8XlwU8po2B2dsA/C5yBnerhgMQeqouBUdVh5bjKRJHcjlxU/d2UvzGhhfuPlFgEnj/nDw5KTaoFdJJsPhO4FH8o6m4biZPrRr6RYmWelpDk5K8xsCtS3LYVsriqQQf3+skVZ+xowsfUyjHz0UEdECFSghX1JEYDbbFxSrVE+LbhCkGJUDKDW5v6jYNiNkS85Gk7W75xDU/ZEawPSaime9bp1MkGr+DKJddaynmXVySLJfVPWCv7XhIysaaUDE9Cdi69LDNbyWKH2dtaXKmKyFpCW1UBmmHobHe59qpuNLskYDukn1I0VBdA+wiAG3mcre4TcgRfmfLzTCkq3YFr8XoZZpGrO/3J6Jvrp1VxAWWoFXqQhZoX23cIW/960q5woGbV9qc5D0Q7NTD1gyMU0/e7cxN6V6GfTSrGB0rKVtb44E5ZRK6rhGiWik1Gb/o++2W85uQlFf5yGVkwSQAt3ehtD88AL5zHVOIjCRCooYd2F4zTAiiDf04Z9W98WZlNeiLZtNnsNcf0JCzBEJheSHsO2791ZVy9pjfEoAYJw6v5kwKI3G2oaML/KOi9wtN6LIGoVUPRN5ys3QXXnRXcG0nTyw4I9pj+mhrxSaUXiqvhoXAP3NyiqrD31rMXz+lMMQU1a7DCimlEG85wHtCB6h7KQJLUBGwB9tIzyk0rwheLO2z7jjF3tjuDwGWIxfrLWpl/8p+zAChVej2ivQEjTAaHNL0Nqf8NY3iCzVt7Gty5vH/GuwtlmXIgai4XH0b05glm16O/0vP/KtCB0Tq2xsssY3Pmyh0eXdMjwAw6g4JDKFE3LN3LjAx0G2Q05R0cTTDvoZiT/Kyr1zXN2QMm6xhQeuH04oUo7mycM40OwAqW4gQ8ARJgoB4dWXgdr39AinOEOJ247rwEeRL3PBAiBBOImEhOcqAnO99gpP8IG5XwkS10ezNqdfL5OPMqE++E4Mvu/iuTWCQwdUl5Mudmtr8ePH4Mij+bo++m+BsBIaK/mYsnh3LghZ1UdiVG+cpRQ4mIUBrwzpGdg5B1KmjAdZRN47sBq449M33HZiBvcOJNW/T51HC9HJUR0R0Wi29tOG62gL5eDL8BZquhtvzK5aNII2aJ0QQm7P725j7xoknT2U8Lo3rlSS4iKAWMYRN74QDe+wParr5T0z8jeXbTe2qVHQ72PzZmx4GY+pkNuHKleHAdFYNWdxhUPh8J+FpQtftn61IRHGxHLG2pZ9UpptLB+VPZ8whIUEObB0xAyP04YoUXe5RMiECri8AIRxCSAwPysuWuD34rOvoUE+TiFZsu911aicfVkVWDdU+hvus6ykO3J/CP12Y1xLxt4icQ0rnBXUkIqgGepemTLxZi0+iaA8Ji+hgwh38Uat17qsjLv7E4CtaPEEoMy5h48sFovrdraQychhs72EU64B6kT+72UbC/oZjChDA4oxxCFdq7tx9/cJ9k9cQ/Xv49MiNrXM30DeSXtj8CmpF3Z+fLjm+SypORGMsI56RpewCAMMJax//PL2Mv/7BYaWWJoKzC1o1E4Hdqgkgqe0DEX6j14/8/2CQ1aLL9/smUg1qgxbjHGhy5OLX4Z6/gxIXBjA4mjZGnNxhT9iVQ4/GCl0TP+FV7kONt3juqcToPE6UJu+UNhcatSGZq3iN7BiXXuwqX/smajxKq8jNxBS2FfPVpbixu8FyHTXYY8yCt3H9Y7eHQXddYoqalqMfmShCoMHxzOP/gwwDrBsDtTqlVn61sMZZL0h3MAi+PC2Fm1kSYiLICQoLzQB8LyWdEPCPvG+f8e6u0+nOhg/tOm9I39WsskTLH4Lhz1oOnu7d7oh4WmPBOzu3PfcwCR6BQeN2OKyp7FL7bKHqxt6CM5DiE6PBbaYKIAXqqjFpDPrprOf1Ff2VA48WLwHA3C1W+TEMHkmuCzsyN539FGJu4dUVgKE12oadlttVN3K7+UIWPefSuQj5ZsTvou33UKcXl4Nev992GgHHAbTB99gGDuZ4KxRa+0no6pWl1uyRpaOVAGTktQICUm6Oq1ka8ytWAxt0MuKFFycGRVjYjLKVGrcZofcVGPOgvnd8+zWjl+TF4YGq0tIFM6YH+GtviJGrdoa39DfnGfEMYm629Tnzys6sKxyoh84C+1xP2eiBNtBzsY2MYCwW03zQ2EuLnOV/V31mlaB/7jIbLeR3cn5sfB83/bc1/NgsAWzXDcjtFGgYjR6YaPynS1PNx4HRu8fzVjNHQYtIDGb7S98qrQqHoCaIs64kwoNF3/jN62urEQiZhvckGMrHByTUtbHTUcH9hF2N2EbUm3J7y6ZSPBI1GRJGTIpEG9ugNUuXE4oArtw33EFGWGuexVJYNmGOndJMSIxWPDv/th70wB4C8hNeczpT3z8JAo3WuT4Tf/h5NhuFeOg48pCEMDsY/JoQblmmdEyrdzzFB9NWScU7AS04clfmNGL6yYRKwtyEyv93pA2pmswoafXXq4F/Pfbp2jLDnY/nsWUVAzmBK0ZPKQrOJetQt7cZ0DsBnsQxTCHjX/NOU54wiBOYULQWCfWbGLpBI5lEnvYj/ZOrOj5jJl5gMxse84YZfRQVIgIQIS81zm25UieZaTrnidWqMSbpzs8Wzb+d43ewoonH5DFzkhkfIQVa5xTAKLLsRnkQNs2v44+IEsHltdL8poQyZ0tlOYS/mQF3L6M0bi2zI3bKLg6+NdDjii3wwwAQPjHLk2d8pk1HGqp4sxDget0/3VMmINHRG70KctQMWxGfFtufyKvOl87YgyhPJz9vjJG8kwIC8mgFBvdHcZ5MrxLNdhDY0bsCQYpyPC7RRZYnR8lAzHK4zMk9NC8Iq/bOZ0XzBv7D5blwsen6Tq8V+w0tj17wd1sHkiFcMPifUoPn4D+vi3qCAcM4MG5R+q6bC54W80lCWMcbua0pXEvCKtZcNPNrcI25BNGz+MMcf9Lnhwom3L6R/134HY/CCKQCdvTzDzkymyHrtQ3KvQaMO79n/KnxD/8ogJ+sdxBLLQEuZB7n6SVB0NZuTlowO1gAbCjh5+f30zOUjFMY/YCEtTCJD9DeEgd1ZoYrd7/YOGXAZ1c627L9rEY3gAHA7G1r2u3eA0EGUyEZ1FVl4s0iIYQL5mMOkJXKk/47rkb05eWY15Z9m5nwGXqjfVpkdn6vJ0ABlL84Qy2PlX5rPDsJsfI23z7g5BQqoQ4AB+RKxk4Qm1Lo4JB99UUJ1W8EVvRiBe8ki57a1IUkQsKyRbhhQnxEus9rmuHgBBAIq9VddBqDpI8LAV4gwPz0lM03rpMyvghS40xPb+z1tBD4r85KYjoJEy4JzcYT9WCkknsDmbzhAF7RgJNvWW5PJAWHRJ6xuRcFLRNy4/KN+FB0Ig/WriyiJGnZRrbjD5ItApe/6a03j1m+7eWiNjVekQIP7ogVlJ5NSVqCL4BuasLf1eMQFIU43CIr7CovRbtWpvqCpSwCBAf1u8dh04eyqvpgXi1ZNEIUHdIA1yDAAttc8mNDB6Io8KRwIUCNlruDKc+d8RpNW3JadB4/o7ry+7TciN7Au84V74A8Kxy2i/HZJW9Gb/HeYlnFn0ZEIynxwVIMkwMGAJ/ogmQent7UmSP3fDFzeCWvZO5FTe3kUut1udDuJMV60SDgBcih1HNSGHHnDoz64P2bV3ZIgtvDlKqsHAz2YMVv+HQ4ktTr+sSNc+BsxFogUEf4SLIQUjb8PEMvp9mEHq7AYhutEQKfgrQfWNMpnACZISGZtnGqRl8DVMYoEOHWQYai/C/fBAsUmpOC/upQ7ySSqY1SxmsMnDKZG4U9MRuDVNmssvTO308KcKAZmrXh28NmYYpdno4f3IE4VaCio+f3W6J1+MAE4k7BBsmBu68nx6w4ESFP+9C5sI50EnkzJtLzO4wvZojrNzD4xbbRDEcwE+NMD/PWdBcayMeGWalrlSKroIg24ojrnScffm/b8kJYrBRR0Zi21ieZNbZPmtNyvaxFlJsy5M7Eomt+nPans4kUD+lMxU16jgwptWhfnyTsZZP9st/B+3ViFPKja1yCG8rbQR4uJL28EKvsphIBJdHipclqLZeg76l/BpzkML1bjIPH67RH7gySTdYDXfgj+CBa9gnEOBvWXVywqdRj+Q/iaPIPGHBbcfFLRid3mWVespirS9GCBKtzDtG8Ufhpgw+zmcKDZb5ciZV0lDxxsAsaOHrjvbN3X+Asn5TLQpdItE64Fld5KUHy1DlcYcDj1SjYAgUT9EJUN3SqT3hJEv0YHD3YAS8nmz4WMRVDbOPaqw4ikjHAkLN4RUT/2VvjF/QRmP7vt+OcrbvSUlrnytdJNdBvy7mWPqpKxGPT1hiatbpqbj3nhkHvEvChXql+ZzOUgvNRt00BcC9T5xFFwZmMSIevZmGvEl4/KSL4zOSkJ9PjKnRm3HPMHeX4Qva99DMc8HIDEzTYkisw8tl1BXCPhOVlSkLbcLSmGlHQ8D7kJi8MlKTkWp/F2gIlfhHQj5TbOabXEtsyynOvYsFKJt25nAacpDBD9ZgOwIob3PsixHKYeZCK+OhlVHb2nRotsUSs8g8x4Qs197QL+epgq9pQFLa0voIrwrIas4rNr2YvUr89Pz8G827lUqk4otJsKEPsOkjiZqkvYgLLHNhQ3TXCuf9ePZfoQZ5uaMczr17iVTSRGkbvNAfBFtvoCYkoAWKTQ/1wXDOaL5/X+ZyUTUtQJPPcKka2+uImWtLAsv6xtS7Iov+mXiH3AykFXCBeoNvpZDXjgcoWekUOeJhiL9cXVF1iBArrEnimLWcJrSC6opBcgOtQrCcwQ68zOs8YHvhUwFl0xZbuawIR0oMaAZk1u3TEFShvgOAcacUoUKCgccx2yHC+60FNYTtqWy9SrQ6MYJTFtCA9bll1JBqTWSbBDWndM3PDVjf7AAS2JcaVzL3ySQMamTG4HBaShQWdwkLMNfGuPetTkT6kWitOyjs8Drpi+SmNhBvexbud3XZIU3dPW5T+KkTGonavO/1p/iaUUutHJJoDakbT0xpSdd6YQuUw2jTf0prkDy3wVWSTT64Tu/tD1wD0ahAXFrC3gzMTP4A0YgdL9CYj2OjXZo2hi/g8mNWYRhu1dg2jy6DwuyS9He97H4d2JGRh03r4lvtKcwOD5qcAjVJlDiGxSJhob1E4v1HqQWXb2eoDodXqb6GfjC6/WgnuivUdYT0F2FzNR0yEsYtH+3qiGmsl7Y3t5KtBLjcu9eOcwbQEW8NmICiBvjl9m9Yrbv74F1sv9O5jeHdO/fPjgM4x+nEbPIzcH0JjqBqJ6vA58BpElaIfkWOfYqDAbGkkc9s4i+HVhvDzYHlphXTgvRqK7LP+DCX15XZ55tYFPKeWKqVON3jFUl7VtvgkVDlbTknlEppuNLcZLMidG6DXL3E31kegXnpJGfM0j1dGTSRULVcPuNcRker07NEZiLQMFTTtpY7vr6xHdkqYWjtNVQ9U/DSMXSmavQE2XHKpWuhtIHt8nzBP1/pRr4qJrJ63oaKPPyBboexqiRTF93SHw3CVsaajL2Tk0qRrwpvw2awv070+OmvCbEw2a1G6JVJ50quygOcNVNg1RSb/cMkUMcMG13ZblAYYkoznDnXjZPWg2bPOGm9IptnbZj7WI/dcF4UKjFRS9trliHMmAbDq8mCMpNKPdMCkW6DbukGvp3tx9LMNW4FA1YYrL7C0VF1Gd+8pq4HNW9AOVRYoac70Ws0VN1vhaMJNQbZ41uNsEgMezp+yGZgWqdT4wOo/nBjeDX3aieQOJqy+5t6wtHHb9JuBMKBAgXdKUHk7zE4auSba0jwMSS1faiXc4X+CRD3ORAzIlRgpLEOBiAXPLjITsf3cNRGc1bqvqxmo2XyTp9kpMn6NxKDRc9pisYegeOIU8b2bpTuqtcw5xWhaMqnGoz4NaDpgbo+QB5aZcPTdv7FPjURqV6j4mMVCTY6Fdrv0ASBMvIjg1PgzAj0aA0BIt6ITCAlr92B9+vvCmvW6itvDROfIwRN5vhRlpJnxlBf8maQnvK2FhJ7yrBFlTRRjoMcCgRdJqiyZHykqVaqRhdTXFT+2AtGU04t+3lHvHKKokchDd0IE2o16ImRD8UEWBctTYqC4KHCzwDZYM7g5FZhfxfXqISjiDHI23/4m8VUD5JXqOwzRgm0mE8klsEle4SSmQ2JVvTTrLUHU/Tblj5FTrj8U/0/8tzllviwbeQLztyhYgQcNnWWH6ELq507BDYQItguex8d4xlckVwKCbCKbBer5Wjh63X7bCHAIhJjr9ZxA0KNzpo5G7R7D4P0SIf5/PLyDKzCCgGvIZsfi5A5wMXpJB8lEjVkbKAoA6Wqc7InfPGwnY/qT5C/hRFCAurUNa96HNptx1/07rhMkJAu1s8NAFeQc0rOwv774Fml8QIJ2OkGykvsYGCOQwZrahml866KnP+mxXv+nyom3TMlJweUax1ltTdg3ngbLt5zPpbGl61fcNcVGpJu8X+bRwoaYL5scc6/V4Pyzms/r3BTwAkZ8krM+6TD+xI1tSapvrvyD6zYxpj3UupVm9zLuCJ5BAb3RwO6uP2U17xNeU8lcANA5ZPflH7yXkE90LBVu+zSnRBuK1xp9W5M1wk86F2DF6dsD1F6L40Ak3Yn2MkFdlHtgMLgflTOxUXWVJkrql0jqCAOO6WPZ+e9jUggqHczo71BxOmEELk1QUsbqX0RIdbDPRoH1CxwPwSmKJIjNLyd6p/+eJTXtqF12pWqzfTKdRw0BwdRLxgFB0wmdvK8pPeYvZe2U+gXAB/lW+mKt96YhAecWDErLdVNPqc6rxqYQT7O7hie4Z42YY65HKcEe19NEvExqoTgezUVZrYjUxDnMMfndhKDBBM04kmzts5eh5UgYNWetC8Mw50GzDmMGR3Fzl40NivQdmO/chc4nQDWrO1Es6xFvYpBEwq1t51FMZjoeNTf1h1r8AdRxv2YCAPbL34CwhFeSAZD2wRsN8JwZiSsL/Tj7j9xbNPkpWJBhXtWK7TUBU9CLAMPRrNdJ87M+RnzDf7LL/Jf3M85oK7wrztKatBRGAOEcZwGVtVw8Sk4nuFVMRoPlCPNdNHoKT4MK2hMG7zsXr5slnZ/tv0peamv9vsB8zRmyWVRGiS6wAMNNl8zh5QS4UFmVQR6li04fVB7O6c7SKjlGarHhpvGCQcqZTU+WuYTaBRr8vldfn5JQHuJQDMeaPw4lNuSiEetQEv0d4jWYPPLiFTxfytHbSmdME9s3h4SgIbXY6qq6rzeqXZxnhz5wkVNMk9YrTjBOO3iIxHkybWUDvhGqB6v15J9fexhfCXR3cbQdQy7Yo4xA9qdITSY8l4cSKdrK9NSdKys1tslIyXkCjxD3ssIBOu87jWCM59Y5PnRGp53e2S9V3kwSljBj8zfM3AiXpQw+GCzQUbKY2a/BIdWE2S6B71IFgcT3alUFnJXec5dfGGSglTwhYm75OPVLf4jnAAD6ayeuan2nvEyzE8mUntgLZfDaXGcWqpfKEf2vQdaSmC6LJGdzan9H2LEFDYLXlKpLLex1pkgtYj7zwk4nVyC0rTAkOc0PHeKG4z9JN/YRS9xkgrFMofLMDXnYGyH9RV5pREOBpEx9DECYQDli9J5BQHcbO78OL4Bix+Spig5rqIMwXcOyYnPFjW9ghS8+CEtuDnFLwitgQldsrsJinZfwP1K2zQNg3KIgdF+0GYPkzNXUYbdz2cIelCNI/tWcBJ99Cj1NHkFRX4rUTHZsT2jG/e9n85Jki+n+5EEB4XFxF+s/zcbd6Q7DumIzH4yJUTxulOoCj1P4A4JRDzG4Y9Lp5aoFrbBGgOFMWVf0xAiQ08bVUuDKwYhWX/R7oXDWoWa38POPBCAAeYt/ofIeXwzbJfz/IVlJItLO8/RlLA+F3Pxs5nLxFI7f7UhhgU5Svf+1UlukBCjXqXuyIS6B2lLwNVuNRTnrmewoNXesN9XDp63HKsWCpIVx+PiTv53difII75epLihPWyM+eSFF4JhxABPO4RvpNNV/dGjLU0ri1fldyAp5uveKQB8OWm0+gU4G7tavFSvw8R3wsifBH++SFeHmFIxK5O55sHZQnl17wXJgDKb7VAStoQS/jeI/N4GqfKCKjDs79M5SY5vhY5suEEmtB8wWbJ+3/VA4AsBCUzcJcqUT+4fGphhVWhhmA0CcTsja5MPyveTMEEHwo9ihYh2fwoitsxljBZ+TJUNyDURX4tWuOwPToAKx5yYx+FDRmXdfeIP0uHZgRqfMbgNhczGEPI4ZOX+V5qBfjTSZ9Rsi9sD5nG3LGvOv8sXI4MGn5EjtTYnKh/AsxYQ/HJVZtfpdwflGY4CEwfbysl/DL+cVLwBg2fa/B5LYYlcAqeJ3/X5lIjp/EnfLQ597Ua93rWPu2jVg6e+wj5hIlwr7yZ93+6qMtcVqfJ1Zp7LUBejscTNsq/QkDVXk9YSgQKNxX3A6hUMzHYKA+Un21DhtvL0cuf1hxnqHTv0nilsois2FLHzz7jCISfppm/aQPzMJd8J2Rl3llgzb7pL2heJeyR4DueAgltnuLm/luXDgVWGDM9D1AB4a5TI8qIwONrvsm43owuSO0pmpWBQKw13D6pxRNa8R7Xgv3pmxm+stoUHkTzL2RLNbsl+tKWxdrov/8IycfVqDRWTw9MjjQGgBKk/ODlEkCRr/ulOPAGO++D0nTeeuwXzgmKwsCy3NG1h0bdNjBdi4yGv2dSlfNyzpDVS5Wod0FGnI3jSU1HBMN94QrKBJmL4tGpO1w8y7S4gRQb6YZT7H2DZDa15C2/Aha1RH3n9oNzx/d2HlcmScV08upoL/o8Nu940khR+TKo8SE4qabY2tMwcdAQDk1REeb/WsdIk/TeO8Al7RD58MHzCLetWWvb33SYuZDB8s+eeHWIVpoWfC1lUdOSu9GbrEA4c84fVb3xOXhuYa0cFBWuA+XvbiKmT/bN1kL3hpcjtWgPg1/P3ZMNr4Y0PlzMycbYKw6qSNYb06VPViAHYByeRBbpkS+pJEXOTCoYGRLXyMuChGs8xz0O4yAv+tCrihJ6VsnFboIlxdC+3X1bzLoawMMQlclilWekhsyv04pxI2Sqf+jIeO49p/sgAHhbxCM/oCVlvwCLZknZWZtFZIiZWzI74nLA4JWGYm3/ps4qjK6YwyhiJLtNWDegeSFLROIKTIUjS6zBd0myItEUcwgsbyZXflynkKF1EnyajxpLGf+VaQ/CmBKgBTuMYq1xwruCpLdBSTWwq1QAYbSDSS8xAz0VJaB0Q/AqNc67R4RANYh+VC++d/CCZJtNYp+D6wakgWnU6U+TPXgtt08OP76+N4gd4guGtL+BEvpvEydKKeS1K/SYcCfUIpQK1Iccv7ipcPPkwigqLzWVusKlMlTKanGWt3QirgAT9e9cSnxJb4+8LIf48nP3c2fLhIIjSYpNELw7xvm0VeQ+f1I6upvEquIGVoRmyVpyEgXYKdvGbaqwUelpx0WjEBAQaMVs+7ravlkntxBLgaMF8F4X2y45IDqtFcpWnz5H+DlgCQDZeq6+1uDeO5azMV8Fi+ztvjo9YoPaB9DYOaqISEs2BzFyMgRwbKV2MIOI3id7QmMHHxEoCySze6bKiRqe8bpATFrkX5/mEmCWoOOhPGawwroaZEN/BnRcIzPfes414VGsdPzxM86pWtCnyDCVQL/b0ZTOwXuUHFxaO0jGub8uXgt/uxUeh+s8QYz9mfG0+RTN5FEtO//7cK8oR++kakPWhLZZ/apOsOcxjwUqTGtZEieTA5z3vE8UyJILaWjrbVDNteYrDlwl1BbNsBuZpyCBKWwDzKFA1kYe5hw16KQMjzzXtQJtAnDyXm0vaGUStv5ncXuBZghLGfPPjSFGGZUF1JU1L04UHmKOUJPw0rScTgsIQ/VGjTrdtmsqQ3NXqkhSJpINSRXgMMkcAesrIMY5k7Xdtuty1OtmPdDuITiylNuF3eew134nMk33yDAkqnRmOtA2XHFYCB4x1mpcweupSSQdnAlK6I+0IRuoJWw/CIiRNx2ypljbD9YfyzdyXRdkpobaNNnKX1a8+4oPDYDB8YxAuZ+qnQYLFIGK65twQi7Y6hnCaPHcl2UIbYkjEPdTTx6S/oxKfV7Xqu3ejipgAhqJxedAGBfXOTRskvlw48pgu0jKjoFYyzPRVwwkgceie6EBtAuUW3EuL6RoeERLjKVshWYjUv5IaYvZ8dKSVFoum13grRttGi/LvOD9XDI8mBXYKnhngurlZAqGi7nw2TlLOydW04rDE1Y6Xfztz8EAzAT88VTg0mRO3KCgsd96Qcc7nJIkxTQBfTcBmx7CuWp9sroNG8Wz4MJLuJMTdoQ8N3VdFm67lULaec5us/YGySjTeIFQ75jaT42gD2Md/EQo7VQogeSCoHl4W7LoR7HqJOh0FmUwlLjKgCWfnpZCGYIAAsnBmME6M0Mo6ZyHcEeAzP6rj7lziKukiPBVViKIEoMaUe5PNiUilPzdqtosPQ78Xf9FAIESb4IyJh7YkZ6tVcl4vJ4cFD4G9yIomLK6uLCjkO4xmWGsbf5ROgpITAT83b7Cn8SrzmgiL8aeLbKj44DrWoyUlxfXokVIW/VteTuXdQeM4SqSP2zikYhI/LoFxTL+2rWuHfF+hQI/bYi9Fd7ot+3aSLad9Rf/KUbG4EnTMQpYgUdsuBVI5LHLVoG9f35YdB1f/ZH5c9j7MfZaiUX80RMw8WKoT8tNq2Ffdf94E2BgwLfcUe4f7uWtoN8zMo9GZNHkFx1Xcn6RV/sxFlUSJktg8teTragJf1iL2YXCio4s4bcLfN9pq2PycFRClqCCGzPn+VpPcP2WgBMRdzlxdn9SDO/hOF8BQkOK2fYwnK9BSKx9e2f71U45rNlqR89G8NQw2/aCWfDdQa8Q9Rk27aug9iwOxQA85RMVvqMXBt2+VE7HD6HOGE299oIN3fIcN3sEmEugcG1w5CvF2jGIEyOvShPDMLv7oHt8Lds1uSho7otx604/A14tq28m2P8DPQ4reABz7Y6rRhqgG8wRu+6jCaPpVUY2VSg2lLGJmhrcPP2uYncVgHnuZMYsBOhxfU1HwXrWxoqRaNxLmGb6jTwRRpKMzCJdVdQUJ2ZJ+QV6W1tFTFCa9Mq01Y61Bod2p2nKlC62zO+oUJKAgJYuvh2IUUbtbVnD7ECP8lZDIgXST5MXOa7OxVG25Q1cxSkBqAfDOnxTp+ZXqZlE1L8VlsVVnnsST9rLun1weqwRdGvyXyF7TZp4ldMP5Z8gZfdw/MszEVONk74FfkXN6xh7WEIuF7uvupabvVsSXmHAkoDkReE0mHhaw6peoXBCi4QakNnkj4dHRa8po8CF523k19Ec/V5HWpwhqrxj36hs5jMg3OYBFbutwgLYzu0xM5MviQg+5gsKxO4QPID7QgnGhhLDgCec4hXmG4tFmlr2Y0wGyuXBOfgCNRC47jCzBDQr1Yl6eKaS/YKhndW6QmgOOtTr2DZ2PX3NJsY0XNp0OKfythKl9aoERp5uD5FAINE69PmeCQRAYq71zGA2rBNRjwetYBXXBkNV9C3S+5u6p/hiaRJMRenVUcqhPz//zLup5kQ6Gr7tEmv/qQHsP87fjZ9UpaG4C4TKkKL4o8nF8akuNUMhvtYL9GQOMwkLn2gZMajkEliwh4sXEP3pZCK/dpqaHti+fWhsDPLnoG9kj3i+79W6KYN0sczMgROmEw8uHI4OYLxM4jJrZCoQTcTSUvVrdPoJ07HA9oWAWvmKh+aAjPm8rC3YvrR/80dQunl6otFdgZRPsuID4UKCIDkQHhU+gDf9nv3Sei58S3kC9hMIrWabq75umEHeSl5NcYEcMdYIQdBQicE2+ecLprizpo//2zXlp9F9gDu+23s+T0H9wNhyMjc+WGPy2EOi7C5tD7oX0jVfqjDfQsT3ppAyP5aBvuyAex2ya0mV0wRM2nPClz/667vECDbtVLeiT30LEPuYm5eiybk0iL+9Ya0P8C/jeB6GLNPIPgvYA04LVeQZyu5vYlCn3szG02klRZwq0gc5947iWSve4WtFnkUxj22CuzSUCS6URNQ0dJ7m9ahfWwkfN8G3O+bvwBpKkiJYdhULMsYI0NtIu6PDC9/7FeMqrl/521b9weFqiqFNhU/gVLWs3Rl1lDG6/XHZoiDoHb6bSwvfWEnJOUZJcMoDLjnqdfd+3lEiGENmuVW8JwmZvIncZJT3Xl4K1qtdeXlABZ62FjZEo0WLa2pdRW2x7pgI+wIMdTfaNZA19XQEeC3AycPxoxVZM7hVtEg5tKBNhEC7uxGqkdVa5gC0xmXWdD1G8Z5eMY5HhSg68bgTxC71Ah880aiLEdtEI6W5vcfbooJ1gg3kacGVZ6fpWc36qFMyCIctqIA1AK1uYxCl2hE0UhRgXRNcnycqytdZ1JtqLrK4le/Gj2yNJqS//05GVG5bi/dkRzdl7sDoGuwgqwJPmt7TtQGK+H2t6XJR0gn9HfNN7Y8B+4MVUin1yhSa9ZrRWTIibs1ZfHaKZquvn2lMavJeypWPsu1OoK2NVCyG8tCW/Ul/7A67L5A23m1ZO4K6zb+Bv5krGyey2JEdZ3Lm2PO5AOkKlrewuIQzOmTFNtJrvXgFCvboHjLslmLg7bZeDM945ihEm9jWew+4fQGOwC5XaET2P16lekwyas/iwT+QqQoXzphR6fmjjCtagA/79aJPHkrzSSmobjK1CNWIHXPgx+HIQJbjNQsYExnv3QZ2ulc853CibgP6//EY82Kym27NBueC62LdGgogZMYQbgWhip/XYO+Mjbx2onFQe6xtD/ZdYjNxYQVeCAFNlpMW8LoTmU9b7HqD7riym5wz22F8ibfIZYR4tGEBjXmiFdrE0VG0QiKWrX4WJ+zF16o0SYLKZthHrmSPK1HIR08Ae8RmXXSYjhZzAYSQ0yCUfcDYPwo19MiWUrEqKt2/WBQdmWOXcUMy3qywyR8vsRdiafUDd9oGV7cNRoKm14/w0UjgEb0mZLXGY20jgILvba+RCb8LTraBep+ulv+nb/p6YA84WPgJEWHapIOxItn1L+wkw8W7+GzK0EG08TDySm1uYDqGKGocrxKA4b20kFxrJ2/K31fnF4+QmXogjmKM+Av4S7rJVJjK9boEsXY7wQs1LGQUdLu5H8WjXAk+irm7Fezt3DAx/YT1Ph5tIgcMrc7IEdvQtBhkNkOVXCs34GD1HWEWdCcqKUfbuA3VZUK9Mp9HYqosgKvbvGWJMDskb7jmE1iz1tTvnuPp3+/QqM6ZlmHKBQcUys4UfOo7e1MzzUU7B7VxX+TjjlAWFFkWY8sQn84q8c6Flli3DvxLOEo3hNy59738r2AGeNha4WVJe0WZAKw0Bb3aqe9978NCTAfyl+18Z9Ladl4mgQcncQJTCada/TswVqFNLcBDFrM4mz9mxDWrk1PzRBJJdyDH0K1tRbezyLl1A66z2kt6qWwSNbnsuYP1pdHMG62Lp4bSgD7x9j08KsD/dWoi99yj1ymZD/8FTDyBLyW3M07rKgXNdGvayfGDQwWhhEnC+ITFeUYQQ3tlDBpge1NP3oLpsW7XvnfrMUO9tCOJv/uXw8l5Tq1mDrhi8VtDjACJCZ6JuMbnaxXY/GjlA8Mjaj3NHgCy3q70HraDjPQ9l0NmCG5ho09cwBNDZlosZsXyeGapoOWY5MVXANl0MRBvgjCVU12kkqmeT5t568LojDKJBzMPDlv9FSxTJOv0WiilIJZI5Y8D5Ds9MICV3wof4RF5v0X5bcH7xeCTCXJvPe2PfZDFRFU1sBUJxeAWMiHcE+5TpEWqmTIS6AoKAnyZc6rrPAQQ/FEN6mb5FQeBzh50yZt0UiEFaMSvoGdfB4UrogCtQkS6A/A9k4uosT/aZ+dDES36eebMhE656v9WPOTtlnQtQ9E33piRKoEepXmgVYgGlalA/E390Zi838Rc8AaxnpSBa/mWd0V35CiupFACZyMgKQgbpW4pVNtIUfaQZeqbmkcH/w5YOqF7iNbKQtJ0OpezvftPPqbECLJ3lJuKaWUKSW5A8IH2gd6CBl3RF/x6odOM2NYXq3fu2jr93yE3tHrk9HqyMGuaYCSTTq+Rx57wbtSwLEE/WPEKxrQyi5EKdJ20TXGpEagl20SXDthFSSSCIKRcH+33suBg3R/oYTKa6n3mN+L8T0pX2SGz6EO29sjoBWmAZZG0rK/AqtPKbs3b872fr9HhKYNMef95rHSfOczT/s8UbT/2Tn9Oclkmrbn097j/F8eVnoepXn6du7o/7bYPLjzqZ24dJr+cR5BYi9D99HjSDca7u5TbscTQGi6UFxXSilp6UvxgqQvSdI1ZVlGIsUsXtALMkDo0CGcc84YoTsWXAzyYyyRvv7L9YR86vCjnP4RQn+HMPsMvlvZG4Z9378en8qP1k1/XaeaSCXuir6orOxlGJmPXie41/4LrXJfB9+bcsIfPNYm0tzFV3f3hZ3RZZm7u7u7zylJJBLpTXG7Xp5K3G3+RzkeTcAm3/mtVL7LTCkHp7df6JNSyv1mtX9155n61OSe1oOdP3eH1IF4jZVz5ijTV+ectO28oMN7PUpDwR+J9YtVjs4wojJFSlEUIjGGwBCyoEAY3T/C6P7Qn+xa5VO1jLXfT0spMa+NyevmO8eFRTnl3KrNrLW1flblY5T+vfn4UsI5p8Ti9TG+nJsbh6LTOWp2SXG+Lp737t0yvo7v97H3LR1rGf1f6d0hlm327e1hQTg7GKcl06n/TdstbX3FixLx+e79r1yf1+4r3kv55AqklNIi8hEAQQoqoJQSugmgEGzwPk4ZX5QtkDHG91XohFBKKRnKKV9gRZMoIYQvYbxGccop7Q7hfAijlNMGMegHH56ECeDj9QBDFA5CWXtHUvlXzCmypYxn0I/z4/WJESjG+KKcE4a/C7biXd0TMW93hUxp6/qIwjBoIiyeYoklfvzgwWPHDiFCevTY2XnvZ0p34cz+DPt62u3x4piTSt3c/FtEZjDBsq4LNed7wopzPpzQWQZawOv6Cd/T2BwS1ubDpsODbkV09+P3RGITzXyFB9/TydlhHJwpRy7ouXHBD860eQJGlNQXLXg2T4cOLHrwRwiDWQxiANLCxaBB64sXgBGndNWzYAXIBKLIBRbIlZQoQJ+JhCXUqAcXEZhUITjBGonB69zs2EnliGAHHSm6B68U5gXoc8NDdYAnMi+kIMHNhDmQ7AoMeGWYzb4fvbyI4gg5MNVdndT3bkZndfdurRX+CmAQbXMzrIIHIzZQAGaEiOeDD0gnF58Q9dpIHZEeAvmFAUoWkw1OWz5+tGw7eJTxsOdjQt2bMkLTnkV1JNTc4IzSlapk2YYwcY+JO8kvuWPmwNn3no/NmsTE2l4bA3H/9KgVzbSDH48hSqTeCE5IVjMOwM9JMgK6Q0jXUkkIESSSdSVuELDDw32QVAi7cPm4+XCZj7qOdRcCLEdfu9d1XdcXcYR12Yx2TeJRElg72cUYc8EO53U59Pp5o2aFqM/j7ZXZvy7nQq8Z32Ut0nMdSZLWNz3pSln1k7zJOU3sK8V+Bw/iLVZrqe92L5LpOd1hCb2mpj5hwUKH9Nsp6+hIStmNiopWQ0CrVgUVAfmoerwdq8d/t9PmAXYwQgixqLRR12sGwt0tIxdfckOn/tS9ojoU5WaBJUSKMM5LtRoqMioaoisqVdJHAskg6kNVRkUxxlUXhAF1PDPGKKWUEEIogaSPVEEIYdBQXMWgCOTuUWVU5O4elEFVkVHRUJD7uMqoqMgoax8G4iCjoqEVEPtwFpQ9oEwlpMcO9tn3Y5sHWUORZA315cI+n94klfcakUhFWTaEYStrg2oFui4fSlVTGslYFOEQ9JV3UDMQd0sjl/b5XPBv2t85Sr+2jk5D2BA29HZndl8NGQEFrZjbp1VFRkVDq6EgBgIKYpWR6vkMrXoIeUDPZ0dIj7+x3y2dqwz5Bl5XKwFvujjkanqCamojE6lSi12NVFQ5aom+hbqVM4SkuKn02Qp8v5v9zHQqNcE7+7eGtDCFuEE6J7Wg7LBDTg4Ozs2NjU0qVen180TraV7X12s+naifExXjlr3FsizLMNtyQ/RClpDtwq21U0M3RC903Qg9tU+ttVlLxVhYYBOmgGGYNaV6vs1s4IObzojkJR7U0rQQtqz0L2hriV4v5V/SaelkgpC+hBJKLmb2+lZfw4Y/52MYbXh90+v62/RS2Rf2dWL2JZTzAmr51rRv6XfRSusKpPVm8L13tnLhe/axaBH1LE+yDFJdKkp5kiUOCP6h29cYfvpSSSYG5uV+DulTGZFj1b7rb+h/C8tbMkI/Ypx0MEy6l5+c25N6RxnH3gOr9jLqmDEXFmInzIR/3tGb8oh4xUEMxD78Rq/oDaG00q+4oFq2S4Ny4m6Js9PrBIGFG71xxvf9cOMsrU+f6qI/KRr0hxAePXbspG5QP6+QJXr82OEhb3I+hZom+6Tr7XVddKtFXXRJZjIkNZj4cEHAGZpij2JsOJswlF5PtYSQHz147Ox4Qn7OTepRdy4h5EcPHjs7cm5Sj5pWlS1dAkLFVph9eN9ixqpKNb1iP+tfbmkUrIyLUgL2GWVMkv0si28jSZvahJXO6/oJ75zT2uzr31oq3Xmy0GSaUcqYM5sV46xrVZ2aoJ7+9LJXHxX04N8n4luVY8gxY6YnxoMSv2TF2yW62c1eIC4OBp3VNOqkLkarscY9YWP9F5dNMkttzjnKUjot3HfUsQTBZnllflGDKNiUW60dcnY0IYfELAlNktT5/naqIA68l0guRgVDg4qOH05ngAvukwKNyV9AKBiGPSlYCyuo5w7amzATJixK+iJx2ym4oIggSogBNVAVObsFX0Dis4IufJL8QO4nDflCTtAq0KvSxsbwGQVqw6hWiSoEQjEassTR/YHFfNgeRUF+hDHFcoFlQ2A7rFARO0HWkBE8Si/ISDtkOTk+6AzBMxOQrg0plcK5udHuCH5Q5JZiLgpF8/8FU7Wl2TerQsnOL55gAoMEp0sGzYYhAiUzVrqnkC2hW1rOMDKqcnTERljFKj7CPdyDCaFQVFBTplw9cHGR4lJUNHPwUh8UmJW2AkPoCokxNPSQaI5oBi+WCpgioKBlnlQZJx0tgsPuZ5lQWaiPm9QOa1veHiF0phUQciJ/b/WMpJq8oDePvCPvCer1u8Fzi/EwCzpvQUYica/fmxxLEXIPB5V7WVxca/7OEwC6ik5mJ8Hdag7kL9Dea8F7ED6tfxmxLEpjXT+nt7Vtg6RwQGzosqvAcrdtNRonyiUXY4X2QZEU3nvdU/bzhjhSWHxcn2Xx08yH02FKuPxDCR4+dhSR40MKB0UzNSFDegTZMWKImx3e5sbg6EcCDAm2SceESRfEOR1+bjUYg9EgQVqZNjjZGFLUo6Gu4xWJm93lz34vjL7wibQtnhZWBNV8rwqJN7CB9/79w+eW9ZjK8rGi7Lgtz0d+PO9p5CZ3RJDm5Hf/TeolkUikLMsyDMMwa62ttdbrui5KKZ1zTimljDFGCCF0d+/uZmZ+bfkY1spaBYHKe8z1eyc6G7R3bR5Yy29NP0lf33fQ3ytD7suXZ1Uf1tJp0/rS7d/eQVjvPRwgzznnnHPOuWWZZjPUx1jtSUyvsEbQ8bAFuwh78GyMXH3xvcZMF3WzRowx8qF8JfvuWbRvihsNxwZuGIReRJsYAthHgjDgyYT99d42hsdSxxaqpLPKSedXKTFKrzmv+a6LVN9qksRM4XhI3Dgp/TnnpHR2kiQxzIsrf0op5VP5T0pZI/ciFrOTaXNbstEhxhkVQbwnnoVZ/diyrH+PBcS4B5/QuAcdzg7CLyKyOrxJeRjR44eQxyCgk1VdM6eEyQ3sxDMBG5Gv38r57d3dFdq3bZvC68KCF0SY3bH/uhq+Q+jezXy1w8s9zvk0yjEHk++rb01/s+QlxwWmneSwgyZZF7VTo0d3TDRyahgfl41RWw0ZtwE+PEFpmzAUKJ01hWZHHQPCuGOMhyXmLFg18edOQKQhUxQjtwnLip+U5LPU3ux1z8hTKSHER48idnzQwbmhee06+7Bl5pqh6oiRFEVPBEMOxSoIyCHcuXFj7uwMHlaRlM5lzIXqeXTGv48qMAKt/TlfRpezuQef32d/gBRCCuPzrE+o4+pSIM3u3/Z6cAg7HhE/PyomJkr3upR9Xb2e0uuZmdKP04Z5xaeCWyt7k3pNUpPabi6YhBz/66yeGcbuTcQucHCa1D/7lUC7Nw3aGQytxd4ciigvTnn9/vPGSrU7tKxtMy4MCNamwTCMa4JIV1MomsdaTO2+wlXSSCaZ3SnlvamUxWStP0km0p9Ob/Jhp4gnP2NZOVlFmLVhWTnV1GdZSs6Z08PJZBXN+RkZMuuvk6mklTSSKbvT9nWEek9ZaWKklsxA1NeTROL43Fp860kMEf8mV3vmaM/rkl0pe9PFj3azp/97D/v3tH+mf4++XtEumiSs5IhXiQ5ZwveJKj1zD0Qw/NVVAN8BX02le6oYxlw7eE9ZCXtpLxFY+5pXTeE4y7epr2HDbiIkh0OkizrXdd/zm3KHwPU49PBqRVkBeFpsRzKEDAC7xeNzdIrwt0Ulzaa10uu66JyRC+wxaeeU1cqLuy9EEJE14H6Ogc6Bv905Ibyoggdo+HQ394Cf97p75mdm5sc4rOmI9NUY47/v7vjt380WUy7cdNHy/XvVx65KS8+kt+9LpEuHTe/j/Pi+Y8M/mVByxjfFr5O2JEJ9VhfxoRVbx3u989iy3nP71d5v3DtXQoUlpJ/mBvEUlUpSM/3HFMangVT4d0V1k1o87o+P8bEaXCD319m5oXH6ZEvlzx5805MTdNnjzNxmygh1WDrooMGvh/GhjUuPZiDBOhIY4O/s0IEQ6kD4zw/rkavi18+tjoedrzl2r+LV93oG96n4SdcKBM/hv7DgMopNOc37kPezGJgpDnoaK2KOkQpOkA88hNCOZW18YlQ4UEvER6WHFBtBSIRifJDfatqZ7bKUWttJ+uj82nW+nZZ6tpEYjCas5B1V2Vn3mJXwjfM8i21NqZ2xueZpXnfVGJ1pwDhiy/Xv/ZoaKmUOlVBOExJJzPz29MphhlXM3qZs9vJnKHdT5amaZDy9ibTJ0q0Mw8SHLY5IciIU3xIit5m5MrNx/8P1h5AI61P5xCs0R2mwKMVqbG/lBl/gSyl9oL8jpfyXKZqcrNIu/I6rPpBro6Fu1QbVuZHzN6nts40b4sbrYeeST6iTieF0yByhBF2OFrWQQfLeFRWMk5fowqFuC9RCupCNvoMPQ0Qf2AzuczILcAAjU2YXFF16ZVq1s/jFrt4AVRxr0t4EY3ytaURZbocbU39zjhFgVUpqS09LHMo2yiYluYeZ/e6PYahL8hwEMbqycm/1eebh50gPeRKh1xXhdHhdH0v3wrIJo89sq1qQ5JSUcHI/SMhp/pqmaU1CwMzx1yBHzOwvJlfJvUjcEQ5X7kVxQUxv6X2+08KBFEURGKyImJygB4cWKZ6owosfoSp8cJgpQRRWeEE0JYsfWcQJoNVPDwhUPdyNMco0SJXStEmYCN+32MK3cJHTbtCa2K0a2XrXiqq+XnmCB0adteLhgZt8PCAyu+vNKjlSZq8ZnXtUPVBGvnweIvNB/sXF5V9eYmJ4my4wUOM0MWhH2hg0NFojwqjKhA0pjEhAKgkIkG/IGSlipAeK/ve+iD/fZhEeerhsw9aEP2v6SiNQUBeS9PW6fm5ZER5Oji151QlO+RgZluiQAKL60wvj4QCMFhB4sNKU9ITcDbp3MtHEwLxwNY6xM27290LizYlhXznSx57eG6mathPMkMCnwzo8u/eTec/eOf3pu2f3aeuByPdmWbojpMHS0sK9IfDAEkjDo8SIuKJ97NmSrU+Hb1szyLBibtb9wq3sG+zC8oyJQTnk13nnsZ3DgDofw93CVfKX/nU9ugFZUcV8P3QzfxHeHBNBhjAPR01fK8EsS7tfrWixZWE2TuFV9UgsFFVJSrgkEQR8eN+EOrLkxWcICAdJVYQacpWQESY3dooMV7hMi6iPJ7d67s+rmKhcJZ9o0ePjpu8wlD1C4yok1XpvZlXRCuipiqyVv6tYWKp6fLBPouSpIFtOpJSSUhljlPOp/Fova/+ir17f9aLVxvl2+vT2JtQ3H1YbmyY5SNId2aIKv44cPOn8WbX9sZVsVRJNim1Sr3XoSFkWrDJrp/ToYwyXwDjggoFA/UCcV3T44gWjRw+C381g3qCf/tvqlLnSAwQWQh0/E6EOtmT2JqoMhaHw6ue9FIJlWUAtX4M6km8VydVCGKLCUANhqGMw1EVvMUSnRMXUeJoaklWfPeImTIiBhYP1BIrqiA8riQ8lbJlRFIaFAw4nWDekegrWygku47IXFhmqLgmbyggUPSLwQTLFDwuAlMiACQ2CtMjBI8Dr8Dsgo8cYjrxghIUpUyhyAlEYQ0JFWP3ACQ9wEFQDJlYAUfGDAh8pepjnFhGiihdWFGNZwshHLgtBoWYsGxpucG7I2cEAOj4AsWOIBOwU4QAeRkyghw8LBDnCoYChgFLnBAquw8fk3fYoUYgmO8ZJl+JfvcinBHX8Oo5c1GwP8FmcY+Y0/hePQtAWhxDyzOKyO29vhaXwFiUKt1hPCPKbgVh+2HKPKY0W1gIyDKC/9y/Cf13QVcKEf7jqUoyce0FGVCrmM7aYdkpY6dZiLKFZemWZ6kvGhSLEVIACYUvh8hBlMdRD6Fo/PhYYQpJloRukkJewrDiAh5UsLAL0GLHKvd7lFkVhKjxlBccTZggp5fijhC/JPOJbPIHTzrvC4oU2ovlP+3POyXkPD2mZY5wFUaF1cXrGZZmoJ0ilx36mh+a5Jc4+y0ozsXQ4ihZUOvrU2zeXzo1tQUgnI0O88la4oSIyjLqboGpCN8FIlaEmg8h5mgwpZVv+I37ffPSMqhRJmfLudhERYfwQOhHmpMinuA2mbEGla35KNndecS8yELRI8u7O3gMlBLXRG/rUny/YHXbk3m5esGOdHRwEdlDb6SFkyBUsQ3qW+FGGHiIDFwG5SFeQEGAxHW/GIBnwYcQOL6CIHThuQ44NDYrfJcaa2HQ7uSBgYGGD2uQKFurJWXQWDJtcAcYYTBBjCVwWnYU7lDBclKDqLHbHAEUJYQxdspvIhxo2fIbYsy7U4IZh05/Qe9er1N83Ggd4j4vnls1iDl0x3d1RVkyrXjWJFygtKC0oLSitJvwHfldMIv50ezVUzHsavmH4Ou60eg2GT3Pp8nUVK7oEdF0Msq8QSvdKTCXT5YbdlylfXNly13Zim9eLXtKmgMiQvr1+1nc734O0dduiGZIa379//x5tznKuFHvepwRePSPrqP0ZvaPbJYHJlCRShpQEGSliJMxMGMiEJEmbTs2wx3DTz/RV8SMiL5ryjnzIh6xZum+1DdFMBRUxlPce9Fd67iPV+9fRYBzHeOSrNC70KkzOAKLyk0S+FJ8oPXyEXQxfDbmtEDNDo3la9A4eFx39JkhCCi+24vtD7dyc+TvwyjmlE07I9HVvdVpRhQnurEIH9cLZt00ndz42uhpLCyqmxszT1NxI2dBQww3ODTjk7GAAHnR2DJEABcSgtJOpdEk2qRs1ND9TIwb1XuPgeMp77zXqcdzPMMPTPI0NGRsyMjIyqb/xNTMzMzM1ZlLcjRl++xo1atT4Gprf/v9fRmbGxm82aGbgNjaKaayKp3lfcyMlaagB55FuaQcDPG2FBYh/KJcH8y9G5l+NfzMP+I2bgQKWDjQ2aixg6XABS4cUjicAAP7l+GdjDXnvibi7D1Vfsk7LZutADgDgSG0auLEdUbMFsUGzXWCGzQLc5mPbevxGgZltAjU2I2RitgfAbA542YpwQW0KaNkSsKJtQZw2IEybD6W78UDaDIBtOXbD4dpukBtOpVsNM26z/To/tHJYkgPXD2VLyKV824iA7/BhXuh70JJSgVzXC2AAj/M4NuiwIQJJIw0dOnToyHkc/oavoYYaHhZleAukkSMAHAYARRpPAw000PA34CSgDDaNbuYXc2NvdPzTQRo6uBps+ABcl9R1NuAMQAAB2Erydu2cD87Hjw8fQkxYIjZNUnJk1htWMKJP8XeVjgwq9fWQfRUZZ0VW//RW3K+i9EBNkGaM9oEA5dykHnUnkOUAXz9QJLKTaZYu5HyFIwmDQo0QcwBMESwvq2SvcTA8PsCx65CEBbohSXJ2oIM94UofpLVi0af/0ktQqG9mHSmVG7LyzxbIClv+7i1Zqy/v8iz06xWCaxTcM3IZIIj6WFgaw+qrXC3FV+Q+kgr/eU/CrqTym5yVLnuV/tKq3bAi2dcaRbXaZ9eXlHAMsiyRwhkFFV0vCOjI+7lccE0r/557SNjnuqCPCxn9lSKZE4ggnq2w51NHgwtWKIOMJAzB8iKHAODYXEq0H7oTSKSIAcUGWTxUSdb5D51SiEPpK+jLJ8S8PmzvI2S35SDyeW78iR1taYOgF2o3hZ4TRBJF1tMrOIL7Nn+cP24jz+WNkuPIDjnuYW4S0BA5uep88qJAdVgYLlblPiVQ/HRZFJfZitHBdl/xF0uo8OycPYqOgZMwmmGfoWJ8K8kZ4/X3tb7r+fP49Y54/bfVVrKFE8a2WD2ohRbVbduNsejb27Ij/jGxkAhDuPw6HoZCCilOXFNh4jAOuo8Mgqsp8IJAqLceZiToP1O8qwDzKVSAdeSE3ooI3udXwu2Z4J3g5uDc2KRoKoyQ52PeOSIuX71HpHGtjZuM0frtreDVWSTKF+HHJwT+ew8htwL+YRZslsXe9gygHfjwo2AzB5FQqKJiYqqTIDQ3TlJfb+CxeQwAfzH61hv1uS6f5ALqSk0yjvGI7Zl2/gy+oT4IDERNzgQhxzwH2dziAoyuxYlPx046Kt2qo5xEdl2qoT5xf1tuC3M4baTU9BnLcOGYjRUgRJQq9zwzLaYmMQI0GZotZwYUF7PV35673vqcR+hz7+fuqEMjRwjrThEnEk/4GJh2MoTOA6R9BW6MgcacJyXV1GDRzRiowQDj+FQNp4A0cKT622ovxHyelUni1+hWv9r7K9gWWYhSVk2lLYhllhfyw4cRPGQJGAC0pwY1MsO1XFelQVIjBZYOTaJC2Z90pxE9Lk2JJXaY78ELXpdfl0PPNnbr1jp/Zt1564/s/TRVmrsg1pQ87sVzPYSQMexk3y0ZJrzQCTIo8cPZdH2GmliRdU9SsuaxIyNVot4enXNxuMftpEtrpXONgc1o05TpOwl6OjB6/DKoTIaLC8vYBmFj9jarVSvV3u5NUSU+lMnTJjQJ5UePPPWBdAo6xYSTBsmiN0PfQFJhLJEwNK5/TeW4e601BwU4zMS+GLEjgMQrCV8S/zzuenfiXvSyKEdiJXxJpmhfSTI/u8s5JcykSdF/qTfUkFfPB3cIGJghHio9GgVmSSt+rdXad5fe8tsHl4dFRuqR3WH39Vfs7p/P/UVqP9qZ0ylGdWT6bc05+WG0Paa/xQaYH68vnHjH9bGuP7t2dZScXDjkamhTknQvqmkdzrcf2/ujX/3+1mde+22jeWmpLc9Sw7TYxVj+JccJzMm/mqRjJpu4dQ5TXeKB6lutqampsVFj49W42OAaTdySGjYb7mJPQ6WNuTy14ZsLJqcMRmlAvQ4deD284j3pRt9IpWrexnsb7wapdbB8DEtLfXnZZgzsWlq4Gbavudmoy9u01U8Nbqvx253RNJhLw7330vCVhuxf5Wik1GQyvclko8M2NMfWOmywzTcQ3d/7O0f2zDly5PgcMVZ/LGzodKywW6KDfXQ8ybglNl+y2TxgU8TGxmYJEzbTvU+XK8ENZtNxFH1Um1a+PpsxIN6kHnWntZIDvhzYX2HKudFSMf+CarksE4jZ5aglKzkgbmK2DYhv2YC4OV2Js1ZnG/aFzbSyVWw6dpJfUSgiUE9pd4xywvBYGeSIpjU1MKUbqYfJHgAAuPGpGzZqbNTYqIGpeRz1a9qze79ZRm5tAwfpYWQcBU/3sipH5vghOUovSzls2LBRU1Oy0U2G0Lsfwi9WTBqj1HoLOWJ+V+2DTPdp3T3zj6WO/ajIRRkT8/ItLZKrp3+WX3/iuf1Xytjomhtvw8aW+prSN1ZhpoSSCKdKaSBhet1LZj9jYfnZ8neFWVa2G1cM6a20eqvbbg7HBkInq+jQQpjjMRAeqW6OnhPeUYyR90Hq2kgwMhGJbF2DFVi0bHwK31raz5r9cmshru7LB5AT+xiVqlnm6nzMWk/Cz552gzBvpIuU0e1h9dksYBjpyQbyM/q5qB93UVA/x1H6Z1mBPVOpVDXL0qz+kqkKbmjdwpVv+y/wakc4psOhEd2roUzUnkrMD0jlJumgyLIsq2YWy7Qm86Jfz/ihPxqlQFRSJ5KviTFAk5hkOJNcW6eU4jL8jjiU4GiCA0eQFv44HnZJPFcs/kIHT6xK5R65nWaP0OAVJp02bfz3HESbHJJr87keBgFni2NCi/YZI+r8pEmhghmPAJXLYr+lZRgPW8BC80AZQWDhA+Y/DMm2L2FHOLq0aosrYln+2APWs/V4AbVeG8z8S4iP8jneu8MtwXcgWYZh1rtDjse+jBuKunro/6wVlG4hOujZmIfSruXpn1xvDi0GQ5A/WV1GaVU0oZUVI50RqxF1Kluq0m7bUDdlZGAYMMOSGjPcJGFG9yXHQVGDC0J/yQwcE0W+Rk3PGylS81DMPPcAhQ0oZjgPbDe27WsukA0mN7YiMj8n5CmZ36VsmnMxcly6SnRbwsS/Erut8c8N+ef+aeD7fnGaZ86CQZCVnhVVYzMvo3GWn+DGmQ3bwl3iAam5fDKXNSGhIY1L9cz8u4IHZ4T7Hg/U+B7u4QkOAttz3JAav3FFPlDjrTfDr/TQR0OrjmdYseFnBUhoaBa91+68PE8MvOlouSsT0H3fsVT+6MJvpiF3jAihZHhQMy2zoWTkbpYsFPy+F6JaWlpaWlpaWlhYWFhYWFhYhoqCVkArKqOioVWQzwtnoVy4a11XGHXTA7NsqOTMXWlJAAAQAENkABgSCYVCsVggSLI4VHYfpKLNih4K1MEwinEMMWIMMEAGAAAAAAAABAAAQ0ehLa6/qUQjYnbgl1CUFva5UmGP8hxVUaewY7VFkNXOXOPQNFJDr065gyy/O66gvrxz9eXUqQc5aAXhKX5h23NklLpCiEECfSQgZehU/rtnvjVEinOg2avPvp/xiogyBBt7SyWovU9RxB+KnjqCxFgMa8Jld14jKDyvHZivGiTI4Mu/noqWkDExIqG2/p/O2zTsmxmqgXF3a+lW/azGahb5XbMOWXjCOEyCwGX7HRxJjIUw6m6joDK6+lD/Jc0UpAoWBZ2NJs+4IBCU14a3V07vbE0OeDHClICwMiYlZUBQkOKn5i2dp85QCeezpbtZXJat7cXe4lCCgCBDWxRJvevAFVBr8qGElAA/o7xWHvpBtG1iTeybkuUIg78Kc4ZJa0g+VgDM0ZyH9IzpmiKDEeGKa9M2GC4VgNatPDbW8FJbO2WZyDNtaQH8GP5n1CHJCBiDNvue2yfx2o1/L5R/UcfntRLdsqdYCSrQhPOFZfGZweF4NDrk20B3hvC8B2IhAbSyJSGb2dEgs2CaRYq7r9Uk5Z2vmWJivR2JrGNtLVEPeYow6fuJaDu9Oqp89Rf2JdHMkuKxlwXnlrC+W/TRZfX/PxEapASSzmXT7bMw6pwx9WisyYkB64zl2cIMlqIUT21jdFJNwQrW5HniR+9hVMy48DYynoWiWfEJCD1jGecPQmSBSnO3thryc41g1dsOyk+eAC3DgTDVjhPSRkAUp4jfJeYpTfn9TEpYxC0kwRqo8G3+sNKOU1hWDppO1RDxeDdGUVD88hooK9CCO2j/UxbPGIK77U6XWQ6Eb/JApFKCqZlux0FGo24dO16hp/c9hU6UzgPXqMkgNl16TXqjACmOBfSG6K4QTBUqGATb2NN6g8OSHyi8nh7/pU8tL7SgYIQ6S1NSNYjSkuIwwZUNczmeMjBqMzfzVJjdGZUTE3LuAWRYCAyYDfafEBZXeRp+SFKc23MjzurCNubA1bb2qTufhpIaCt78+S44Ak3Le5ebDUnNTqEVOkcVzFluEWaaIHhUila4jDqDWwK6wrGAFSsLnwb4H21sRmMgOWHgutRY8xhJzLk1EKkYVD22D+YnBTsqIFSKXj7iE/6lRrtzGUyRucVgNnThzAanBEyfoCOxe6ecz2ctCjTZKUfmX0+jmlZmjJ3xigbbNSO9u3B8pon3tVNoQlTfLna6HODBBJx9d9/aNBbLco2Uhz+uuCzJVYwrnkg/zogu4HayQHAqT312/idc543pzl6qPWeZ2TewbPEm0tgx6hOC1wraj8+2Pxi99AbUvlK/oD3+Ti0Bf/3xUlhIgTR2+K/3l2abxjqPPl7KY6SvjtYHFcaY0OLY98naAdeokqihQzW+5KAY/tdJZwVEtRzMHwSkixp/g5LL1jDda1jewFh5p15mfnNMzXApFrbje5QEYvww/j5TF9zLt2L4YUpdHNue2a3DKizyxpnXEse4AD1U+rAG4CI8YeLYJo1fmhgYvIbUFfSzvC6rUhHe8fxuDsatwVt85/xO0emKDnAk4YjCAB6JbE64/2qFNZFwjK12vSmOrxcmu6fTi9n9pdQKOJxbbga4EneydyGODUXXnAGh7AmxHSmHw4Ct3bT7Gy3F5Xz2JzdN1Hgi3DlmFALs0J05KAs2JL88sWbAkDMxZugfQ1OyxWsvs/QGa1HFK6wPztsW33BFr8+bQ5AW1qL2OO7ITtVlzuZ1m2Y5JRWqWS7krAyV43cITg0QldzJqPWVIe3AWuo7QrKdeAsZTAYQFGnLFMhHICafFqW0P53SVSLpgRKPtmiVCWmm4iwBAinCUgEr+RK2QlhfoHeVeQFv+gzNqJBVUKa+uexpyl+RDOSoAesyLNTANSDevnmBf0ll/rSC3UFGWhEEvPXoHbP9Tzf2njabz7bApqXdIdfzPwDcFUhHuJfqLIF6KC5LhsWTfoOki5aqG4M0Clrpa9oyC0wMxrSL0x0f0aynw+knoKsZCObrzXD1DB/AofhL1rJSd5NMhIlqSvifibFQ8SlS+8PHuo/r4RJ+ApCxGCIGz+eAd9iebOx3B5bJXe5saaTJTvkwp6PaUTkXagiesUj2+WPN94e3FVgMqAhTJPAxJZuiicvpOFobzNTWc3l0S2OFCvejXGTqb+mI775Hhnj5OZlbjBEyLc28YHXwuMVIyA9y+DJ2Q35iWBlSFUH7L9fWUdD/vdjwvkAi7hb14LtSnQTOzBfcB8Y9jdh9/iRUv1smfYW/q5wSkRk+DIY4LqdprZJ0lVAp43zV0WMw7o9EXq6RQhU64gO2mnKYC0ql/CsGYowsgZ8T6hV1K6sg1ifGJ0GJguWWcEbC2a5AYckm0Q4ZJvfpTHe/dm5UBXjRIrhyisekohegotUHbPK5ZkYaTP5woeVjVIsiQqCWHt9jfqffvf5OXU3UYILt4Bzh2In4qLTaxuWWY8+jaNxYZZ8TRo4LFtMhC2cwPVxKVBbrt5HzR3U+iji9rLnr28j2OEnmrQslDhA740524FW/cOIBR/aiD9yZA2jvk+qww9Cujmng2mh4uvE+CDXRfUOj7+JMOTZ4Ni/NNQeSQ1sxFgvLD5yoOPOOXtiYBz+ciCvvN3IBp+Vu2Y4Nk2G0fh66JY0hsSp0V6EzmDg+mT42t5IA6wvJaBjxMWvhoE8aciqTSHnjdqwJCYDQiFRG+bInl655PdbrdQEMJoEyTQKAm0QrxRLRAjFqRqvmYjlrjaRcHKC139iAjUwIBq4SY76GgwoSEZd1NEIMMmW1mPRVyNi6YY/y8q40a4lykli9oZKjJ+l7CcQSHY2l7qZlMzkSactQvY8o13YaB53wckCaY1SYxvSbW4PSyE4o7DaZuKCvxR3beYMa4u9tWmObqG18IpqElJU8rgSFRnATnIwggDR5U9Puv9yGIMMmUGCO+rvUU4lB+b+GjcZV6tJbVmcjKNDuytYe6ako5zNwifrBPyQEhAiuuSc+gcNvnK81mWJaDe1s7m0t5x/GTZShOV7ez9jQndLEtDXicVkKBdbFkO+lMCiorn6KO2PcHJgWvaD3ZN0dy+dgh05KIJpj7pIGMm3H46l64GFctcx+HLUmyblpscxNSHN0Fo1ZcXTUmwMSyU9P0AOkQkyUWqDReBFekGjIqzKqlw9S/CFGm+VrZNa/5QwNFOsGR7rwp+SUwJuaCoJU5cNkGAWsuIQqL0tqrKp2+h7UunCdkDOSj2ueP0V/uPTEgQzaqPwLSZzkz58PZ0Fet2izPW2svAuL4+QTwgxkgtB2CF/vayiT3sBwhZzcDUyg7+zihSUUhlrHzE6gICIJZ7OlDE5HfN4HwwoML0z6mAx0t0LbjxH9Hk7AqSoLRw1M+hf5u1ekPn19QGMpbWEIa/Z7r4iZpILi1FPoiN6kt3uLYOPVrwcWMUlVUEAdUz5xdoNrVQllah5x+8aJ4ULl0JzooXBEQuAxXHBGcq/koHUrLmhT4bgxVeTUOSCj21v7HiNDymN0T2IfP6lxkcNCsTAQCsG/3r5f/ieWYwFjIMo9BDRt8uVGmX0219bPMVb5bVY1LgkzGJoPsk1dHwoSN4EDT7mx6fqU/x6ZaOGyhW6HY8oH1j65UiPtxMxRnyOipA9vSjiexwa96LzMigpxh8xuDNwfA7a6FSmtzqAzBTCn8+P6Hopq0U6IXGojKiDs1QqLjDZdlkiSJlINasFrWFFEgxUDdy1xcExMx4yK4zX5BcxiS9tc+Lb/L16thJbQscmjKniUdPUXRn3yE/jgbVLVyAazVqgd58AbKUYYi0a1CPiIDcQBvNi+mYlaj5mrL6G/QkS+WcN4o61WFn53UIMd4MCCyGr4KQdsI4pyLJ4HhV5MA903UCO2WvGsOMKXxp+GE0lc42jeD+JszBD7A3Qmv5R5yf2YNHUASyZ3qLwJMW8tQrpTixXNp2XLovgNmohnL9RpbOqBDQb/rBI8+bUF9fTRjzGZ7ZqtQXJVGBRZO5iBMIXAydQp03RE6Y6dXMRDBNolY55ZrkoUzz4ZzRIYa8zauYsd42DCJ67B6HsoZMEFIvgLC/mps1Act1vMv+gx0fc7kWMY7fn0UIFniiFw5aZ+XBoYBaq4uJWWmcos7ZbqbuYiKob0ljUOQ6aMVuVjElVN9lndSiFrrSxafdaGsfsEGo8cx79mX4k4k1Ff9BqFMP5vcY5XtTE14HUBuf4b4GPmwxk5eBnDxmpvSAyxrG+SiW3sIPtuTbURz9D+mUR2qobzN7cJZL2QBajzjXFKmwqEgz5iq5jYcGCYcx7nWHDzo+/9UGCp6jBywdnEhpDq1MwQXHybRi1LvIjFArLvMC/eEC74SKDnABI8JDiSQG8HElkU1wSaQXnkBvF0Z6c31pMDdH4yIUvBtJ5UJCvV8yDt4JGZBwj/xBzgPyK0p1bBDhksN97p9AVctnzs6UgWZSqQPXEpalABRxyREDM+Npo2krEhSnQWovHYpRIUGJxxXVF7S86L8jSqfSvsR37FUyyTkgkMIKyhgP6zx0ZPsRiC4NgfO2CUYSjrzS3tqIDsxzaie5xzOo/s17mrdG+mAH3PrC8dQGKcNr3eEMWoDaHL6/30l+TjfHj3kwE/ydypM67nrEf+nkbdditpc9qQ4SL1s6I4zX1Cl71GePiGC/e7CiGTtjIe5FYjUMj5PxzKUs/0Wn2+6PUqBiUgqC1SOR4vPbONsnbAUMUmklza5mNsuo9FoPCJyZ016iP4XSy5MYf3I9di8FiVhjysbSgs7doQEOmifbhG/HfILAYOJMtuc2S/1Gua6LBDDi9Y27ojK7GCO/Q5YQgAv8wN8baRJJyZbBGihZ0s82E8h1I4JlZ+sm9Yu9sLdDFSlGta+1Vf8px7CwcyeZC7jaDnwPmLfUE04DrUMwn9NNJnYy/8SlzykXDgtMg1WMnGmUzMLmQkJpdEkJ29AsGDQ5b0yPUED/N4ZScXnrl+0BafP1d1B2fAXTacsdv/pYvF0BjkjTUhipQcc7gUgrNfbml7fz5yhhIwFUmO7I4R1e69ZEL6gj10RC6huWBjDZekapZLPbUZq9nvEB/tM9i27rgrhZm3lm9YDNpU8DsLvQljAoy6zX8cRSSBRsoMMAmHbZXXTXiQ04YaFd/FDFz8AYtE6wrVOrimq0b0MVNJYwHhNwcaMokrbGZa5wIMWOJb6POSlGGHVHJbzD9sua6gL+hW2jeFSkV3twLg4agOt0vn7dJbmboDr42XrQX8TstH6mzAvOYpz/ldhKxX4vlCPZNztjbjUV6ONFX+SOFDajwOjGz7x4uyJI0gX3i/phGzuZTbuWmH0NDNojCS0W2MbWJt2wCSZCI3ex8iswU48+iVTr3J9nVHCjtEt+820Z4yQHmaTigUlacZjfGN4LwZWiwHGDkpTb3dJ2zJ1o0Gmcvbb7iBmihKujbsh/kT6X1cb3M6hc3xz1O8BXvU/0U49JLOybNSZXUyeUF7ARcYlCR8MjXzt7HGwbnj7f+NcuJs8ckbdQeO+MM3W0JFQpe/PbHNmyoIPgQLUt5aO4RGi1inZRqFFX4ba4Pc4UEOcMWK4ZQBec75455JwQttcmqFrsK8efVOsKyfQeqyHmr/wYsuuGrW4b4pEVl63KDF4udJ/Yn4CnL7OHk1KcO/ifnc8AcPyvhX0ScfjJZYccpywoh3ScKqAp2UA7rD00Qr/fdbDTmWuXjCHtPslEGpriFo2BTSpvFT5TgZB+vGUCYPDd+LGZANSyO2T909MSRBT4JS3Cyl+qdgM1E85aJPNuOd3h+i+4dmVMsRu1u5YuNv5BJOpr5a4lPo1fDGgfoOg8mkzoMiAgdkZIKy0sCcZzptLF+lTlYpByOgv6PUINZquJ2NKRqd/oriGJS2CgkNATkEHMQT00Jyx243PuTO55CkHU7FWtyHBBW0LKgwIMHD49XY+Sra2KyS1knWIEDm1PEkHSyzO+gP772pTunRJghJREr0sYGSdn//2BMYmsJV4/FepQA3RLDOq3HZYfXj4VXgIF7Xbu4GnMKep/L7QJg042eaMYHZY9M/b3tOq5CHZFjeCeeGVrggWL2IB0Qg0rCWEHKz3mVHydh+L2VGD26ZNjfNhqhcVdwzLGHIOR+n0Pt2oWSRakR2MCMulmVO21Ne+fVQV9jFAMv67/+FUEy+u9vt2QvIhXOcmLbVPRyyX6ms/NFuXNxeRKQ1u/SY7U+roPl8L6HUVNbVM95AgO+CL8bzU1kseoJOvHaTsClEOylUv5wsVVxGGTqLjpqnvy7+xdhtDeYtWntvPC/n8LTV0UNZ+AUv2dqn0ERZL/Jyrzo04zyVOfubMnCBtmChwoKbJIMwRkvfuxU8tUfVBOwBzffNcIR9/9gLM0FhY0e1hKlQXod2v4XEyYKEDsrBK64u+NATdUVIABlhi9zATe6EC6uu4R07+YWGb6QOt3c7aIgw4zd0VQc9wSx131UPUHsq1DxNtj0l5NRD3DfOJZXshEoir9KDHw0p/8tg8eSNPdwXezS1mUy/SJc8lpInyOcO/QZFuAC2lvQBCYDLYmSJgnR5SrK7mOhCaK8vBy7zOALorw/DUeWzwbrsK6JAUtjJg1JEOarsVhEE785uRU7QoxNbsLxdgPERRpHa1UUBjBJhIsw+ZXRbgMOsMDNwmow86Tsh3Uj2EyyZRQn0vD2gRFjdot8SdJ6zDhHanTJVB0dV9zGAEZTbSmCfcX1SbFfMqYb9tlwzkmrkTMo/fURUl3F8rFXIjLA4ku7X5lXktSWthsSkXdJ0YypQ8BBAzKIw9UcVpCvN4RGkgnHgyeA/qknfFPgzzZoSh7eTMHVPRqjLYdnUDdbk5+iu+RUSloWSCkACpbQltrEt+mPHDV9iOzVaLQ1MM5KUzT+6FG3RELqlciRdl2bcZyqhwAqvOQO19egW3mzwHLm3QN/c+rAmLGs5ie1ndbWbfLiYFLK/KmFZO7jApyqwqEhwBF5Ti7qqwIdmu/jefy8GpLumNrR5sCxazd/wXEc/LjY1QKX2RrfxO/L4Ump7VE/jcYKgyJbs0rd0I2lTXqyIcT9IlYtVbItcg/i6nrgoy18I3ZGoVVlrsc2YIV17+l40XxWXYfc6L7clt9NuYObQG+/JnrJWLCokiWFLhrqHmVkTFypspBelHFEAoPTrOQIv1Znu2dd1jAR1qDmy8kJq+jIV/YEn+HF4g1tGSNvXQBD6AaY3qbkEa93sSBlTEgvOhNtdAuXuGiBShSKpVa90GitBYkeIgJyBHPn0+b9cFmp1VtPFBAN1cwWz4bDFzStrLgNzSxjIhIrlUOUYVnErVuNzwABVVlwBv3fm/K+8XbTVrmPxnJl8HSshitC5jdwQqJtxnzVrXl206A2FH431zwj56GXZfBnQSELkzJVZwwwOrGFcIvKcyuBMHgUL6Uze7hxXGuIw+Gi60hiuXYvvevvEpkZVOGsUnpOKUUkRFhO0OQRrzKTTxeoqQTOagWz1yva4Z1Z5KWhhumgtfljsfnaqCU9u8hMdd8iCT0pBFVnSjVDa7Ow9+2EoJlppZZKJCYgeYWG3v2BSjlQZKz4xA2J6cF4ZXnuOtVVEnt/uHNDq8I5toW+IaZITh81VeNLi5oDWhcez1sZBZQpJgaCK8gk2bAxNsOXl6vTWbqP6hdgO0Zv/ZExOQZO8U2be7Rm3UAbHcTPQotaMeoZdG4FwJGZqzWjN1ohDpXXoMvf2gfmCA2xGKt4uM/+FzW4vtO6AJlFta+yf1KgCX64g1QLxduwJBWsbXLw9xnAytoT9gKmWAngmBE+jj1bWmSsrhc3kzMu6CvkeuNX5spWHqoWYh7a04DMme85k9YgG15lQyBj6s0Hpg86RFGR0g/9MhQ02e6ByA8vRejbumAHmu3nuDZQM6q8lr3itUqv6uY4VaWtNHQDvAX/H2vHglx2LmOO6Kig4ev0o/mpgRZQJbM4WCq0AJL+1N74X31yCtYeH70C/tbWt8KwOAeXhFmco02Gs2PmxC3R3KHQ3Hi732MEe9u9+s4/cg1gRWF58IkqiP6Bsa5o+sdxZ6vUW/Bs3/al9NcAGmm1l24Rxl0sUeb4UDBoSFSttt7ELQV203oIel5PDaQ/U+GToAOsfxs7HIoycafh6XAOStY8x8hwsB56dM/LLDJq9f99wQjJ8GJ62UoK32ZMHFS/2pDx1o/mHN+CgnIo+pbKqZa0rbctGFLXnsjr/MhiCqZGfhiRFAY+Fa4drg4flo3xiVVuUVd/Q/GqQQmDaxI3es0huCgIkTf1i2xiHfXhHMx6C30elc/6CCv6VIrUXX7o9Pd4FepF7NkO4kQcmOwMzLZJeVgkZ28eD/CLRSLvi7yeGTP2oPol4TkJYzcvZsBtmslnwKej44nm9U+UyNjeQwgTTJGmCYhdrfQL8I6NEWyuppwa82iE6gbiAEv08I4NQl4HqKFSDtKKidXCiCDvSDf6bv7AbNw98GLxvTwFcEU/+NCj660TfGCmxqUnDpEE3N9tTr/I9jZRxlvTPNqmViU9o9bFVE3A+ZCAaTxEI/skcv2TsA4tqdd/c6nMC3MMFR/1mFbPmWu62or1+4VtI3GXhYmLjOisCNRT+JE9PdxJIisV9pWjEksMMOApMOmdF/DFhAdSS+FLs/yBF+9H/WRWOb+glCCAma305wxpJroQlpkZ2Aug8bdGdvNnYz5jiKMgtRmnw5rrDHc8S5L8nvmOfvVHQ7GSgzzhmYP+sh5lnbjpJkiP4kJAwzOLF5P2bDuZGyJZn6oPoMA9SUvE0h45kzRPuTSQZQK+Q3mIt8b0FP5uAfhwKy7kIWiwPqcbAfMqC7HjPhdGLireP6ezIEekRy3DKpBAj2TJj9fQ8Ao4TiESmlB2uVVkOymFsNtQRYaHYd895M113WE6VCBr7fuLmoJKFzMsD03RGX6IyL1ZQBJ4ZJVGQQTwWkl3oqFMU+OJ+Zf25J8WLxTdgd1PWCb1CbXCoxZAMztyNiIxkA71BV+v1andvDEHRYU6Twv2ARtL/cpKAOUFVKMDhPn1JjlS8IxTAH03bV8edhrNi5mihabqGULhwO1GKEu7ZFHYNdIzRYL1x62eC/XknaTZ/8wVTetcqt9vN2lUGaAGYzU0Fx8JJM4KY8W5DQ6ta/LkESN5QAJKfd38WbJgc8nyWbLNz++ayOtBQX1hdhCPb7FAQ/wZN1Bi9/Bk7rEIVpqAo6zG+b+guigz7PRHDxjXW2mUW3FUQNQ2fyo+mwEfiXzPnMplvrL9o4SLNNomwTlcYhwKNP+eNDFBtjI97zZF4Fk9t20yZovikMViAbIQJSF/PPusfNywa0f5C7h7dZACU20dfSrGic9JpAh+U2x4s1fhvGQW9ac+r+8p4d+XgfMsBxCfvlCJzweYkSDUhhx0nYPdxiR8Q9LwFPGZwYSkpaoYE/ajeXYPnafDVAdmhJSuOPdwcyHffyBGIdf7nP/L3iMX/9UStbt6e44J15yi3JPjtiWkrIxomKPBe5yBhkBs4eFE/PmfjwaQ8IDCJCer/oGHAkFegeoIAlTKGt9EEng995XgQiaq5nbgUUemYapLMOL2WCMtyZRHzhHA1Dj37jD9ohMc7G7UQ4aKEKUFa1Of1zL/+NK42+86eGHCpCas9FWL6oSXLi5dvKGq+s31oDxhFsWgV/el3lD+ahhK7Lhjnvh6AViK4EutOuo2rHD1NCESXvVvtMfiCuTpy5C9tlfg2IqKUstErUf+9QMns6UXhQl0Ksasf6jNs4Qgn5UMyAS69otT7IKfLjZkdaG0COwbhBy1wV0cR8eZJv9hCFcblwpICBbxRGzvqgci6AxjzI4XzvJjyxpKLg4gZzKuM3xBtnUwoq9YP7S4NUzLpD/vvWK0s6tlWQmSjTCQVOHGx19vcJ1fjE5aGRdk/4lWiditBqig3wwLcDuJzURIRUlcqNV+t7M0GGTdLdzhrsNhYGzw2Aet5NEQbofoCoJy5cWD+CQZjK68VLYBJF78wU0YToIjvx5avsv/RjQDlXvzQ5KZa6LT3wDqV/F0WJMZxvien1gUHqSB3qubmPvt7c+zz1X14+dEONFhEHC2Zkeiy1Y2D3R1d9o+NNto3Otv0UVRELRLJ0ElL7VLwogb5c1br6gyB0Efwn2Yf/kW2YYqsib9Zkn48zWRYYq1SjcH+HXXwxgexo6r6j4ny/Csrv+YO7/RQUTUxi141Grud6cqk95gar19iBojm5IV+dIAANj+pKn20qSLUZ4asjl5y6JGeFWZ9btCxbgeBGVBaBL+pn676kzdhpk5so0QJz7ry1oAbehcgKvj+IWJotbfQeKRrz6m0mil4SQpU9tU8TjGZhYkyD3UIVIPfDo1i7pzgueMCSAhvCPV6Kbeg+30tSVfEP/Xre7umBRV30/PPS23v4TK9quyHCG/Rm98iSLWavDO6XGBLC5PzXFejjRN5vRIpHHLUn0F/cI/3DWArzJq5afKgCwBmlYRNMozd2G/k86REdfj8zlNKCsw3UByJReLRCCz6y36y+4U7G67tVLf8lkN8tjqtBmvJY09mHjYRkCZOhAm+SEyCqRB9YRNS6uDcswzbOawkSRol6MgEi8dsN1kpCqDZ3j6sFjiXpK3eLpyDP40ZYSUI6KR7AkAZlWI4bOEolFEUQrWxev0AP1m8PGJV8t53pAeNzDAtIG/lvVOEguE32uRnSg2y+f7BsEHehkHILIpCieUcvqpcRZmOnzbiClMUr8g6iEDMxGDMBIIVcwADV5Rzn49BHb4Xa2ePogBvR5T9NRohMTndeaJJ231QNYo3hvzJh1eg9hqwBnCsyB2ff+UL4i5EpXzHUL917KWXiOc8bJ78I3/CjlyTggO9PD4+DyEIII4cgVtEE62DhtSQY1vmMO2TvEdAsA/4p+FR9NdMwE20HhhYRzZE7LU3pVoUmWN8beG7T4OwyuEahHVzfsnmZ/h18c8XWpB2aE5kxr+AyNWm+ZZ+0xycbjehjYZQWcdcf2vi2qMnqojBgH1Yk7ab6cVrOHv5G7aeWUSaoqZoZhuJkCqbMjHKSW9fpClp3yAmGnUI3Jjbocwu5uwHnJEYK4H89YFz7LfHxH5bYih3s9RzO3RCiNKB3yETSSuOqtX4/k4mWfZXeyjDJqb/bm0zka6w4DfynQLxpu5ZOJ3cj3xD/OB/QDnbzk1E+VjPWnp1SW+tF61EoV+gA+1JtReRrhVLDUZU0pCUvfHy9Wmh/qVQUuK9G7fVIR5/mm3dED+RYw07qhLxxdkw/ND4gxZ4h1lITkCswTdmbt/wGTzbfxQd5CcCKaPkCRgEYltRvp/BgmqDh336W0E9e3xMqJdUfpqW0bwznIHUtJozvMYbuubLbgz9vuklcwOh3Tb5+I2Tioo1N2M8GaHL4QhO8o1RzDKf756v+u28jKS1a8erPJg0nwnftXNuXEH2qdgCIt3lmhopVffBodTLxilbwfjFai23OPARaGRI6KGO3IhibsJ4PPiUXihwgwCP1NVwSmyJI03URmb8v+zLHCOQPFGNRahncZ2SQSISMBWfEln8poYUMzkBFQjZEvBFdCarJVriNgcuegwpMcK+tSsKexrDDiMuVzERQWK5Kx0ZPUyqjLlkiPit20AXDNEgPJVi/8NX+K+MRMFZ5VHW7UZkfh9TDRBQAUaC2n/Wg70HAcII9D5mdR2qxZoSOiK5Y8NsOlRy4/GACcsmi65ZmVL/2Z++0OO+lGZAhzztq+2dQDC59hHbD8GKKCqXpevpYgW/Qiy2hOrXC3cBKRoGtVfj+vXaorqcbYxeDVPHhvchhzycXKLgFFN+xNgtThJRayYzI7qVkTwFvrG7GU7sraVQF2gsY1evONEcGzb6RlMFg4sJOmVk1c7zK8qwCS6ZUBxQ6sFJlibhb357jVvA40VHDR78YWcuJnsJpmBaA8QROxrdIBMv8dbAYRgpwnZmEYAdqNMRUJrOTj1U9zOavTA0+wwQoFIcWuqOXEri6iaBV/siMtBeD3MMcbS5k3uRi6/3GANbtDUBB3pI+f+B+svC8Hx2/Yczoyd1ITAoebhMpsgba+zYGLV6UlpUf1nFa7JvO3n36ByqwuUFK625zxUcMwyu2znIBMp0YJIJ9Wa0MxDNSEQh1jhcIVG8PcVCxo4uJvXw5f3A7nxokhImH9oafemDoK25LRxPXBB1eASqfUPV++fI1GWWHnGE2dy28l6sbC+c7apGMC9hIlFrzH1QYdLV51Zcvzz+vnms+R0nI7c6mxDaknf0SqrqnYQls5i/B6zy3tBWLxBKY2S1CQkNYaoHRPChGtIz8GTBv1uJ1pF6REiMDOgC+uupD6oggD7jBSwyoLtSSf+hEQBZ7QBWQNEJv6SLC36lmoT2KGS/T4gDpkYgsoKAMXNAXnyPRutES6z2QR5TgD1wOXnUp4MiU3GblfOI9I4QhXeFB2kIvV66KjHeSA7K1trk7xPlc7J116+tV6ijA/Gs8WHqM4wdfB7MLMNAJGL7Fx/JpeupRnTGTDMgBPoOwn+HjEYu2DaD3LwVEZfKdS7LfjZDaCeGPLMZtwXhj3zN7hlrBZwDmnklg/sazKb6Qft41MP0q8Ev8+5GsJi0SV2GwjGYcoqCe83kfkNlLC9ddcV9uMBrzc0GKxlGShgKmoMDK5ODeWUzbO9tcFLgFUjCMJ8Y0niiHSZngysGbNJoSHZ6cty5FZ6yTblXxiTPqa10h0DQTZH/io3Cw1KPWt9c2lm/1R95vzG/Myx3/TzEuF5FVzGA00vhBDnKJOcSI5jD/BCBf4emLFnSfIGdhMPMWzKD48lIuoVSXBHkSpoXHjtTBVv5ztwc9tR/23km6Jb9pK2cLIsXejfM0jHE37sEEw2c8LzL9VStBAxIDlLFnXD4s8Y6TgVz9pN5XWytCs41A5q0qwM5kHwr87Osdu3gLkQoS1giGg6vqaAt8CI9PSMi+iqd3R4yz9/cBK7sbSkDd57wzdA0yD7W4VVHwljhZp0MJe6UTzxaygBzcPC7wWI7u/sUIRvb2W+INuAcU8Pyz2XXdItBE4gMReHLhpqqMHo3SmcOTzp7ZKIFlIdbmMQ2AM1sR192mLKyiHkQVUwAQynJFR6bgGJkx1OBA7vXbWLPqO88xFFSCCN/9M8TIq5vZyv4cZFUQBuG9Ni6x/HbnuhzAEFs6pzS38S89oM62VKnBUkk6mS/8wBTwG0h/IcmWpUV7HnIzt3QzN6ZTkYTHlHXV4U69ZExBeZyviTqM0s1sf9Qnavcqr6uJl1fkMWvk79H+4PKMm0TjoKmi43DbkbmBBUGFiB0Rimuf8Zv7u3+ngRibrzlQ+yrA5FsIA0rZ9JFp5HM+Dq+ZMK41HT1OJYPEk2InY6QLye5P3hIs5egycXrj/mTOqqMnb4yAgoau9RhoTPW2Bu2KZgvZsua0Js1uKmQ3HCsm+lSkGv2H1NeKX7PvLruGl8Ebr9lrFlFTwfPiEFbbf0d5FSfFB46dsekgDPCfx38hcjm4vcnH8X1gG4YBBavQlQZdSHaZwS8lGIKjCumTbc4lOBivkzQuhJsYhFAOoe8yrk48Km3bQ5EMsnQgxwjy+dTUwBpVdpwVyCvhLNswLsSlgq3aKLtEJBsSs70dxraSK8Ac0M/liuLiWdYWo4cmMejg1ToShVVPwuuXjX+0xORGqa7ThcBno7g3M4jjDMcwV4D47vpJ+zSdZ5Lew8U6yBcuGPLej3dp/PFQiIKwd8pc77YDBjRNGBE2sH7rdRdEHiqP+ExxfIICmx1DNnrx3RFTIOy6OrFG+/xHrQuQB6R/w7vENqm1OuyACLFENdfxHERgw87+gqEXUZ4vVui1haqCQvL6ghzuUDnzwstdtd6STuOwexCqJ4ce/7KMeuSwiAvytYAnfZOhAiEO2BZZigrwDIwFPV3vIyDbbq5B/NklV97M8IQjdaoOCg+bjNvV+OhRm8E0lOlTeYY3ar2yGJTgJwRh9cXo4A9LjFhBnvQPxcRrqiQK1nrt+eifJnDWe7EMsgnDVPIxNi77i3ShSQ6mpX6pOErKSZAzuenOhcJ8OltVPmyqOT/7IS9qfS2NHzvBrHGatB+0dvA3RNfXE9SYg8jH04J8BQYUAUHeSn/2m7TwXnoHFfrgraaylBNszVimwOJ70v+Uxkx0esFLIIWv2nILz9aU5G13veoHx0gOEQLKruzmWoVXzk/f2aBTbxGqtpbnp6U6ySlKVIQocMikE1joIEEylPPmlNlOCpHKa7HYcYTQYAj4BTwHGRYQDcTcGODBI0otkWi5xHKJYQr/5WMoBObf5XOXfk8f5j8NCMR1qSxP5FsnrzKjsr38Ytpn2SGhzT6uIxzX+iR2iOPcJBQP44QfJBkvjQ3/lcfiWbe5Nnp5GCDEjdgdU28FrSu+h+mvKJx1h26ckyWoFR20CKyPLlogjfWQ40cFz390TAhqoiM5w6X605JMJ01d7axczC3FqKBx1M6QRSYfQoG2KpL/Z0/RkVlYwd2xkIxMsoXpMy2RBLFH9X1uyl1qscUqeVO27iaLFRaAFudnfVY0lRjqPJnoKaiAHCivcQ2vbRoxsNogxhpDqdKjeL3oNAg36TnOen9RP1S4zcLbksd3VYKgbgIXQYh5yjeE7CHMqP7EfOV/5QMdmxBYqvUJIkF4WXaHGjCCalo1S0LyxWStTVkDnMiaytJXyQn2eLo3FACkWDiEMSYhCIMQS7bNhsOFnwZVtL4c6x3jQw/+m3DcVcoGnccnJ2TgwAR1swNeXmlpN0+NBeSd4V5mGVqwmOxp+I+6mHy17up/qlW9/l+8XpXOrq4cQUoDiv3GPRETE5ZNfoCLxQg+PJkrV7VfzFLDZx5y29CkZbAyD3fbOBmGd+bxaetPHJr6anP7w2ICtnG/tZr/XONYQH36wiLEEMkwc+BSONsc4BbR2cclDVBhCVYhJ9jno5RthtQr6ddFf5q6sBK8/R3jHn0jc/tP3vW9J5P3axdCIGIvRmt63JEapoOCNwDxG3tHmI/YwmTFVTo6tOnhoAEHhABjPJhqeS9B48cCoFHKY9Air9heTyj5T3sVw5KTJvOanAzxtduCoVAq9ju4KVNE6XmvfY3+gGWCHYNNLSmcQ/kQUMf3o4NhAWDYTSfmNZnwmbPlOf0gUaX+2a2n29TEIGzrtCu1wDFtYIVImaL9KWmgo7g9kpNBfJUAKSbr3VvkZOLSd31eeKtxnpj/UnlrAHp80k57QtVYg/Tf1eaDRdJKCn2zCWn8PXs4gcET6cpgYWN42k7Oet6vc2sD9Ly4fMbixLhscmHLlcPF6k6sRvS9y1SN2H2VW5+yDCklA1aaSrrnia0gyK0xz5MP6fEEZT4ealYMh42DDStdN9e/d0Cwd4r0RdLpzR145l4reBIh23cQCaxMD5dtWIuRrXS0nAVwljAOZHM1P/hYwdoGy4/sxccOZSM8s2TsWrdqYdbsrg+G/SmclezGH47pM/ODkQr05elbVmhw5pZqW4k8K7z28FQlRJxxct1VV10ol4n+RN2Mc135sNTVvCJxXnVbPSeT8jslbtzQPtib8F8jvK6/3JgyDgXaRFQ8sf0PLq6V3VYot6Ie3fuSbcJQpTS7fL0tZBc9EAIXf7Xb5RoFYUlZBbdlbA3GZ/Upyj/RGegK3a66Y0ZEd6jN91qzIVePOIJrgE0XZD2mYRU65MG5uXRx+yZXq/DJHVoWvDOf3DwkIoHgBo3Fr99KPI0Q/slD64A85bqiU8C4bqe3EARL3BE58JURAWhEYkoSYMEjOENTSZn/E13iMY3JLvYeWVMxSh49MK7Y6SS9fqKC0PHBhh7g6ENh7OvY+g/AqTcLryPIYgeCmyKxdmA/xrNT91KdpH3VItzjt2NOqrf2VE+0gBphgzkLubpKjW0SChVL1s2TyhvsKJ+p23tkr9rBRNAZRchmQ00fNLtx/BjFOPETLrsxR1PD2BkSwwCzQPj2jja58jcP9bCcVI5sDf50o9Q2wAfmLsQLUfiNfP9RfXTwCNSXG6nkOroGCSnBCH337OPNkqQnsvPILJsPipv3eXtKjsavHZIEc84EdUEPrn7sf6IV0wUOZmz4tSN0oCILsURaKlc9+59Li/GfAihm3Hi7BwW3DY4UdfnT2my0m+RIp49LHJctsu6idBIVj0UWRIXQoZnk3/nvfweUqZTmI+w7iYG3KezWaH4nQ86sxwGBAA/91R9YlPaO/Domz2ITCdf2/AUKyfd7/w7gC5YEjBap6lLGBtSO/Oehodz8aLzJRCK+VWfRGzgBAqJMmJTkD8+kh8V+iBIxxNqkKEz5VhXjJbz9m0LRnOhq+9RpPVnHGShIeSC1237i8ZYGopASdFt6I2Vg+YPRA1j/lAz/IPjNFLuPB4YE85mZYUKQ3uOQzUtEUsdSDsFyjhQPt55zYtXr8AA8W53i9OSXAMJi5wRaZP6DcXWPG/gkL4WRvZV8yj5pan4Po4XlkHX2eoKC7MO3CI712BXXAJ2QjEKchTNFAWIyL96LpSZ4V/pczGrIoR/GgaPb8SkmxrTPYnwHbjRxk+zEQRB9vr6mPEFRxlOAbE6ywb1+gyZQtt0LDbmZXwvgpe31s7mHAHV1Q+PLsIlUhXKgsFVTuHLrvwSsWlzVUn8z0tAHTP+fimAaPlO0ha6WrhcMuW1wJc0Sqltpr3cpCeJaEx9QMrhKu+LZNV5rcvWvCBkAFLy2GOazR5t4RBBEVt32jfCQv5YUuSQVj1y6J1mhnJ1fAmQNGB7zO3IX5R47vu87NFOrm4YJelDTEaoKwe8yg2XqhvADsAsiBkYgcUFYNh++bwqj+QE8Tc5zMs/7XOqEmZXvt/85OyZnJHosQ4kagPPe3yJiB1tf5hd0JVeGM3VSTotwTYumhVQoJVewBue1yKthUDmPfES8/o+x/tJfRw2vgAJa+rNhg3NoNuMysN6sdKw7K35i6xqG5n4uofD8pL/PJ3yY90YlMhO4/Q2jITGewlavRQURjaYOM7UQSO3hIU3IwoCRd5fJ2CUmBBlxh6yWRqGUxXZvmzX2O8BZ0d7mBxBysy7LoMWdC2vCYpiCqv+72HA8ennfOqMHV6bsLeURZ4obTaN0iUg8BZRqu8kyzX4rhqMxbDSXQdk5eJDjp2rLQmnyldxSJz4GjJCbj4oAVK5vsYdWcPSsiLaX3ioPp+EySs5myYW5UAwfKzk0GS9t4cuEHwIHs6RThxmDFMcQWrP8LNaLLlZxo/hissPZHQFmNMGx58LxMOEnp5KjwFx38AsP9stpBKCdx25PJpAXBL9sgguW3q4kJaa+Yzj85M/QKdPAj0M18SNnfYh8ojLLbX8u208a916lYgLZweyUXKsC1L/qeKn2aL6vOFVdqKiAwbSdJQ7mQUxp2dy2r5+mycB7mmFKwYDpMWlzDLEwAowTJqct85V9b+JfH+JfI0/BmqGgUilEeLt/WThRfyYGrC+x5JiaBJ8/GaDuX4vIFetJN37dAvmOC0wD6KNtuNDYjoZJk6r4HUa9KOwVrJW3f2WfKuuc886MDNN1xtvvuu3uEdcTIORo2iC8DcV9njZdzFCpQXix0NykS3/OFAIG4yGtiLHNAw8oNP4IC2I+/i/mIq9brztGDhhOkQ+jpmwblp2tzRKn4KC8XIex8t09ME9nDg+nL0/Pt811apSj5JsP3aFGuGnIrrs0/j6jHkpTej059HrZ0X740gJ1ax9OJULFDoyz7/9W40rofK2WIylHM6s+60dOspu/5SRUtqg9GveWl425MzbvFEYBoh8AHpdhEnhLonLAH9DaibKYGOMmkH903JLtl/5yqgjMrsrlJPMhMrnci02ukqotjFhxlUgIygIJ1dU0ftcekv9Xf7AxzVumuoY9AIhW2Bqn4QG6rp/1aF/OqVuDuRL+NgSuGb+4ZJWKEncRmPqeU/csiGWsnMdg7Ka9ykfwkV1hXf0kxt0P5PY5GBRTuyiw5dfpTbBJGs8pANWtC51CWpI+Q1HzxxCa4tEwCD3qb2IXHjQLiROoDDJewgx5FgwE0VBJsfF4RqOmmU+M7SSe8gzQTWRmZpPumU6u8WirC9j2CA0P9Pg6r3GVd+lnBwrLe3LPedxNuyZWAWrp6T8eELGbiSjJFUnCIx7BVf+ZZ7kzNG7KDDLUnjZk1s41N0MuiE9F3ihE8NRSH1WIDlTExNwoXqxJq+jYbSPgYm/YXIElAOoXBbyaLlQ2A9/BKgg2iAucM6Z4UOWsS1eYxQNVtqZ4uhEwwuS4zVo5h7wMp0SZxdhqZFAIss1oEx8RIXTPln7hDgmjDXhPPNJfKWwoCDHLRwXH1hWc3/Q228u4Tj982KtfeEii6Mtdtmqrn5g9wzS6snbvyKKYEuvnUVHlG0sRCg06NHdit6z7zUNfcnWhmPeKtfC2Z5LiZFzhzk98hmzN98qVTMlYRwdnvi9aw0i3RHkhZ7Tb1VsbbMie8wBDbdVcXE8HBTA4RRELNPQyVQQJegtO6M1LtylRyJIF5pDL8kbFLkdpA4Y5Dgg4koJa1rc1NqcORYoH6WUoMniyrgyaKK9VrdVxrGURKEoCZQ1ppmjkMV2h4ULwKdosrSW28DrgX1qLZIoSSSdfC8NhefOsA5yPbMnfNrcNKfSuALi8gJwFVAYIYSnM+k9S58AnnvCIK7aiU5zvzl0kdYqRJi0hfFfDYsB3cxq+g7ulGXuhO49XK3Ud7Cd6nZlVS/GVGpk6a5lpGTj8c2kfUEljzDXAP6veiydtg4R83Fim7jzYb2ypjXfre7b8fTMGRhzUZFvYntaK90bsSKusKir/5VKzdjKCYqhq3g/nbBM+1SopxzsW1PgNIc853s8w4z/1MVqGkP39QZTw3/Kngi/GMUoxmLRo12nnrIHHmg3+9Fj+5zc9Go27A0MgOFEkdJl+xK+xQVq5jM6xYidFDegrwh0aM9j/0WfvRAVCA1+7k0OkWnveMjaiuDI74D6K6lnP+a6bkTLpqiO3kZ1dIzZgbr7R36DwpILJeB6sVdjHc0pnKrAH069TdE2ZiiA035zMo1S7ozO5L00Dux+bwC51oG8v3+O6eIUbC0ScPjVrU58WgdpbMtPPpmucxcWR0y+I9ZwWLRkRFoQaq3ZtNvQp4V+dHfhUCHAjMDk6QnpvkLBCz6bM8/SEy/YDb0uCP/b3FjkgQQUZ8HsSwgWEuslz1GDJrJ9TUozJln6ZzdDprsIKWSao3EDp9KmLyLjHE14W5nLwSZQ+igGPKgaH9NYCJOjBNQXZLUyAvrLXB4ydWhoBw5T+LIC5trkHBEhlj+gH6ygB9pg54F4Y/B2LQeml3vYbvAlytaIhegg88rsryqooAt8Mf+Y9eovPjdxgUjjen70sE0xHkKBV65grFwQ37FYaqIu+lxYWhxgMO2Eljesej4JMRaLDSFuwKAx+T4ShnNNHIL/fVDTp/izjMCBSIg96YBZops/ZkrNABYiJgQM3a34RM+MCGjZy3AtvxemCB9Fhpu6mJG3KReRi1AKoKGpl9YpNQS4uf435BuET14mqWbyfCVds5c/BwVhxH/28XsEKK5TSW6+RNSH6yEmDOIjvLLrzowYX8qHP+5D5hWCrYn1fX8iVq+pMTTLo+37QFmeCVPgRsjqX4i2bTrzdrzzbFedW3iN+x2t5tdmEa4MKslOk2dIahZZHuPWossRktQRRUPjnjVtm0iwT5x3DTZgOWG6IzsGqnGCsmIZ1c6/qr4L29etVXulK841SLQRzNuDA8azsqVU2EszP4V+kban/q23H/hClL4Y9VXyb81iwGHLn7XSshHjFRkXOHZFsdwFC99kVLIisgx7pMwJKqjuq5xPyAMYt5wcstw8W9LpXziegmciUiw55lCSpKbMLPpioYolxU9W3y42XDZ38PHgQKcIbA3spBvQBRRkYgVATemisuiRkW+YqyPvMoBsD20ouLh4z+ES2Xbt/JoTC3ElU9wrLu0EVk4twJD2nWn5w8EjkkQZ8u4do90fImVwafXIoILjLQo6EvHrM5Wb1hnzO9Kp1ad1sxvvRRRpl/RH/D7wlJxqUS9hVlEO4EdJwkPhE7H2fJoxFQUPCOEnErkP07w5hfWLEIgv9QuVyPyDLUGJtsur5tn/ocip/J1LwNGs3MV3vtkpyHXH7xh5qHNBJ68JX3Aev2J7gBlS/iSEtGVGE8xRdRBNc+n5mQ659Vg7fL8sQDKB+GYwGHkRpI1KfWb3+GCW3m8wLEu3DFA8lepXzy3lJ3a5NYJ2c9i0wyN88C0M4L88CxJT+n3U37VylgoQY7J82oJykEAcM7xJwtBeVOzfCAXkYkuIx7M6oEVE4hqExB18KexDvD7zEE/sylS8KfOCmFmvC2dugFgxYZKzBdRfHt5mPMyM77hEjUSjoWHG5tEfscU8Zz5U1QKl+XwISgZk62Lelh+sulTX8hQ1MRPY/egxLiOsqR30bwM+lmoPUYgMQhGhx4cMqzMgtUAYtwuEszx7LceK2iTpCAnjD0iDv3ZCr2RIwb1zvfKj0wgGCsqyT44WQLxP/as/lYd6joXZ3wR82br5HYw/KRjGfSMRRcS2/RvB7WCEZxt6fvNUAoeTa1axLO91UO95NVtaSB8OcZVPtVMmUNx2+ysCz+6XOqKMrc+Cm9FFYosgR64ur5JiBvFkZ4TYCATuwJofVxWwX6prg5ufAZEdXEiywc2WqJ6QY/T+Z2ww4PmqH58y2aBUBdScLIe21pLZ3qc9A35wTAizctGAwXFlUNURqoyahMNGfvrRj019ZAQX3tlF3xCG6xHx7CzEBJWsmwM7AWHOsiL9AWwnBGDCLNsZoXigM55FhsYP/SeAlCfTHogGCEwJwaqYatruwyK33tVVJH0XE9KoqiKjJfrLF5KO/GEkp02M8lsH3IvvrwnEx5zJYPX+wrG/QFsQcPJKN4lVdjUZMcXbi6aV7eA3LN7+zzTMBe1kFiM9Uydql89txczemTigsBt4bq+1ISEyTrkNqeuqlMNTk4l3cdCwWaZB6RPlxz98MDJ1PRos5mXb0NQ6/NvSdtLDL5tgcf4EcBLFjFsHzIJjwzQdaL0e1phF3kdU7ZQUaQulVAXWSS0R9MLGfGV64D1JIQYs3ZpIpDultGhV2SmuewyxU+4mHZsQwolMhW8+CGn8IW4yiWg/5tsoU4ANbRZ/TZnm7RxvAKedBuGYaR1nvE7qz2WW2fb+s5tvEzy8gSfRxjqrsWsASvcbassbArz9CdClCMnLCb3L5CJ9dAh3hKLcZXP33K0qnmBc07VkJWp7teYvZ/+EbrK3b8fNMjE7QMfxLR0HiuMsBRtFj1b+tLSD03Km8JgmUKLsT7krSk8x8B4KemS1rj4MbRDojfg/Ea7U3itgcbcGclfbr1aMNR8pFBtPPrr4skzPqLD85Wn99ABv7cBA1XUGQKrRgX0vibIUTs4+YCSP4rbgCcqyq1ZZnTMUnQjJYBUmZB8DlLQM1ymN1z23NesXN5PzRMxEIUiAVMDEZjMwjUA/M49wR84m25hgfyX+BM21BTu0AtfsYeCCrx59le1QUHLnMtF+2KfKlejFY6vCK8i4PxZT7p6Mo6wYQtPdlSWB/SwXDigmU1qGa8diy90uwD2j6CGZrLEjaelbzn21m8BRR2JBk8Z7y7F0f6TysOXSswEZLQ1nPvQodTJaDdalwkKsm7TIBH9GPGFiHD+VAzmLuJhxIHGH6Hab0hCYN3pGBlGKgy7dzeT/KV4q4QAt1bxJaW7Mu46KZGxeMqufZR7+e2z+815Om1r3UYOhZG0Ih0h7gpZh3IsPamvevWIXSMi65urbiDaQPPtH5ucUxkLXu6s9N3akGzxGWTruM1U9ibt6vYO9jSukQa282+ojCrFrBYKmuM4lqtyvdhUAJaPLtZhU7M4AqKXeidUySsPKxsKQGAal3hZlFK79r4SeeL217HEadrseBhmNgjBZeQE9Sy9mNOH/rCZrQswasB2uoEZvO4N66lT4LjDPtPmsPp4SPYelkoRJIRJD6jrgw6snoe6fqy7ABSM+JawjMbq1286niaFkUu1D8RVcBOdesioC4meOYYG0tSAclm4Q95jyrZO9PVTxzWrjlqidddb/eIbKi4Dvs+4fGXR1VWNl7NGiIxgozs4LAHVD4CJ1WSgjeNAn3L+vFT2tNe1jkKl6wGDmWm5VwoB2DFsDWll3/zqq8pBMN1cCOgBeVEU/U4373zKVOOQTYNR/ydSxXwz1Hc/R38Kh5tf90qhQpqaH08N03OM3efUjv8ieeLyHcfERvxDlziHCeKUyN06GDJU7xqdgCKb/qSW5h16ZWGSjdLMggzKlg8i54S8fByKt2O9UdW5LiibziS5FzO6j8VkaXsCo2z1IPLw5Vt7YJwHDi1P768tgG1nkKgabxs1tP3+y3cfrIv7ZhdDftTgEehj1/d8sCrHtfUt3LhYnpdfGp5K/DZizOBOiaPbplzbSeQjb7lURhjTCtZObzV1UNk7D0/GSQyo+eS2lMMlIwg6k6Cgyp+t26PpZMTP7CRTUMEMXOBW60u+4ajRCU1C337TWjxD3Kqg3MHOVoGSNVTGv0FB1eKiIwALpwDTXy2LU6dzOolPN9+M4DyOCCBZ2aBDvcnpmese2x8NEXGg7jv5c4x+V3Ue4iB84MAx8szBSp116hsAdsvW8ZkJhhedn6IiAy3UXGBSh7oH5DWEPn447ZCZdNAiRTS4zXpCmOFlkRGSOFlIAJrpLiGL/Zr4c4Aip6xjEM6PjBQqYIXVf+I8jkbsA0vtiIEmSsFfvg5DYQwZJ+uA6HStzpCyYAnj9wwfAY9VGMK+hsUZ7B/QtYx3Ykelx+lTIzWMpxMym7s6/IjHkhxhG+0WP7m0gBUhMAftflJuyyyR1uxCwJzNUVwt17QIPEgjXbkZrFgPa81rt5YNg3iNYnZOY9wms8Q4w55Uafo9fN7+xysB4vhfU8nGg7kiTxqWCUNuovgmAUY6yPzZhW2yRRcXvNMEu+4Amd1Ra8v4aefkBys8WW7qg1uIjMXRZC7v1OsOr4YqtbzK9fQMTRhGRS/AdGfBHOk01zZ15ZU0Ww4LIdn7dtkWGBpJj8GMr/AKoG5KW+i6AL8bSZuWGfq7L0zY80GwkEtEcM5UTCiW8/jJVSk6M8WqyL+XHm13YEkSY+VDW/PsC3xUuKm23DL23Lef7OVvTX6W5zNGyqzYFeLf2e8Dhx6wSP4d1kRxN83te8Ibc3VMsRZzwKhcgQosid2gkPP7niKkwSgutIEHa9fvpUde++mx4D5d3UWsTNRCUDoI86lahJPxKsSynbj2fmLQWfWUEv2UMKLWxiYQvU9X47NNzjurAO56Da43cl1PLKdM/0RHRg2Gi88hgmv/8UNsrNX6d7QPtIqBLW9ECcXOqWNb/DeDr6xV9ULbHCAMq3SPeBaXk5nssa87VhsWxahUCwWq6ZB3YdcU4Opl77XV5Si77KWlCCGaNfcDIC1cqqKV5fjLHgDuw/jm81kdEf5k98v9rpIcrE46kxS/BK93auPwn1zYo1SyYgDDjlTwdiKkHIIO2+/Kok14JoLKSn/Txdxj7nwvGMavJ5mFjO+PbeJfuRKCs0X65aXNeiUSrths3bCTUv1dh78ThZNyK53RWJzEACRJzbwaIqgzVuSwbKl7+c1ZMYYUzqLDB+jh96kkEO9M3XSg8UMmrXdDzIsC3uU3vZxbJmk4r+SdKuOaG1AE8MqaCCmbO9k7EXqeK2N9kjWIacJ6wuFf4nN4ZDetiGgA8TjoLqTnRGZ1ufUU/UIseQQXydD+aDv5o5PBF1ArrJ8UtzuQZDqtBja0VTz9xmkwC1jGrBzMI9RUcRf0W0pzgvpRkswIiJ7eEzwyd/x4EBOh1iT8siE4m/lZE0onIRfeaPvkvHwTYrt2QEV187J3xjDgQ1Vrpg8fQEkJLMd5+xfm/ZZsuWlYNO94JToZBqQuqQDj7zb98+eJLDGRY8VDAB9Ix+cxa9mmZfmsWelSpfcVjrlD3OplSZN7aS8A5DtzXm655d2bHH5MVtN6fVZIZvyMDn1e/oOB9YABtJol4HA8VUFgfimowCMp9XOvKlnpn40Za/K1BrGkw/LQDQzC25Xf3tpl1I7o8XSFCcDMwhQSoEO/BHzPPPaRDLUGJbf/feO5TYvp+1DUa8vKfAGEa37rx3v+IiDctG00pb55UHv+4HLTgrP6K1iOIEFYTUpqdihF0p0SdZOgOmu8ZT4lx7knl7ecjsnCKuwzd47UHN9pG/K850bsaWDj72upkkJ4ld21SC2csvHJOM08QtMnjKn8GZaQeCNbpEPrBxPltMcCyOv3CYptcnZsrk2J4G+FyccAptMUVC98eO7/ZrQwmhFcvkcFtmF6Ipo3NsgnD8QrSnDjJB8yGd8eIorBODBl/e4DIs+kfU9urEufzPFiIzJ0HPjr3Z7ppM9yLsaUnvCyxTROmLpxIlxpOdBtLc5c4sdhZpbZuKkYeRQx/1rz3zfGpHG7Y8z3vEUNMG/oi4BCBPEc8Xiu4Jx5cP6KFm1MBqInixWtCLazcNA67S0sglfJ4H6es+YGbewwKPGVmFR3UyF+HU24SS95zAShBtg2v2obRCQZZemDkNEHGUPKxQCygWTEhEFlMnQRe13OCQJGUP8qJR4Dnr2OPLIPi8Y/d3+H3zbjPOuXiBwRBOuJ6xwt9lvtU/ATI67K8yq6F5ZEAp7p+NUIqyTZgZ2QLFDIocCvfCPUijJIEDTjtsoqebga0WMkjrYKZDtC7XaxSnNjDMvv71wFIUZpyvzSA5mzevy9WcOmjjBmtFiVtbWGv9VO2tDYLuBUwxgiXjLbSPk8UnzL58coj+aKGbZ1KF+IZzaW91NPcxyJQd1AG/944CuMDgJciI2Q7yQsQIBzRoEo+x5Mw66ClRV/ljg9MaSXE/tdXRKWNklaA8sZK+HLZEfrN/wK1DqbuC462xNvHFbOO2KBYoEoFGDYColKe73hodDMabImjRDFnmOKmlndGau62T7RtO8pwEc/HHlGnu6eF4MfjUDSUcUkwGYGPWiTzE98DAl0q/CNIANBWD34nkHss+cenLMKpz8axaHfkZM1Q7PHJkODY0RouYhRKr52eu9L+2f8ubphnwFrbnF+Xm3NYKqPnC6JY/ZgTyIYCHyrw5SwB09IyZvgCfzdRJmFFFF9I3Dv9FVh+8NBhwK2RS689BqJO5j0TDGB/FvnvMHs0Nl2lKEtJiAYL4STOMpFHGUd97B6HBK4S8d16Rh+UDYhJFB8+xQk5H/fbZnR05WPlpcFTw2hdb64l2zqpaD5ocXQ7UC6Qa7TnRj0PbHNzt5DV9CAtbw9fi8JiBoUXOOld4d4Ee20+5gZViL7o72KEPQiEbPbcKKU3iMMk8/td66wngnTjkgd8AS121X35FsfCl80EOarls9UNsgednkDJEkospXC5wiWVL69kmYqXjoIz1ckoqkRUboSAUCdTEdm318v9Xe8y7qdNwH+YubP8y+3hHImxRiuJL6k4cE3v8e1eZb+elmhJBo4MMctrN6MY65oSlvbex05n594aZ6xczn/uDM9mrdlKm9tVMsJbzl5JpQiXEZr+xy+e6yqW/E2EsSnSKpFP81C3jLQgoF+eupYcam5v200MUNrWUfxG1cantnY4la8Jrs6AcnoHg7TReEtCkMmlHjzJ+7fkmxhAboknzk54XGAEv7Z6ladPsx0YCJnRZIKVdvvZpnpggyXAYksuKByV9fXJoOJw1CZkRljysYEjo8QrM9SeAFcuuYcLGwGwQpWBKM6UCtg1fwfMkHythSC6+Xa3aOGYQxnZdO5Wujz7mJmxXicAsDC1Mft0x5AcLWPcnyK/N+H96RcYIO45kHsJqfCDJntxT6qlpFuMqO/kGCdoNZA6blk5jv7puMWTT5VKbHmhdiBgRYtl3UcDE639xr+ePylqTWKsaZS0phhvkPKlIoegURoGJx4xSFFTTTUReHI21e1SiRh1f21lam3SQMsrlZ+9NK2o26tAzAQYt7rJLUIN3XE32mCrekYoL0MVvOhUuQdvRGqJQYvbkZWEWFSbgLax/BIOiMnNLhhNX/tpBeVSyepJNRKrgpEjhktATUHNfAN0vZCkZVv7Mko0StKvIUCkD6ev1yMPGg77rm6RUlZzwqwmunFShc3s+8RqByamEPWcbueRC9vJKIIEuWL1XXbcqAv+gF2iDpUNwRqwkae8VC7Nl5AuOsHbtvJfKdoDLWvVbuzZECyxTVYneKTpeCrJSiguyfsbFAOn7pGxBw384JMY/gABC9+Rzg/Lu/jaLHF7hJceU21vjp0/o0kChFUs4satUesyPvFD3gjeCzQ1Gxz9sNOKcN89OO/wSdnMMyWUMzFKaIwhkl00fScqDUySzcMX70sUoLK/qCsNzi3UQNSvK42bhnoxDB3GwZVgjBFPaGy/YXTmip+pu7yU73G0/zWfx7eX4kABWOZmE0BRd1VwNiOhvilsGvT52t2Y3KpQ1ZDXwFWFZYo5DRCQqcaZUopRgDYUftHeNdhDMhB3tiEz4cVCeZ20jjVBhwKWMxe2a03njh+MctMoWcZDyOnI2q4gnxKJaRmS/7wa40/H/+n7pt/x4BsfX2D8/BMRTvJayuCcjBIPa8lRaPKyWL5NkZB2I3AIpcY0IN1hwrN7lLUwIcrtD2bxGOrxCwvWubR90AtBQHxfuFRIa/SnPSt1NB2Z1MKYbukv2+WiHTeQYlvrNVnFjvVF9jkSzPojqPHvmRwfRlEVrvQ09kkEU+wOcgxx0+Odbr6stnozqo3RXobRvg+3h9kJdJAX7xsoBQPnqd85VPAhmhxvoi4DSkvD8h42TdGnzXLqpBM/2V61NpxqGsf/9SnT1Ob8QgBvHemu4XWN57mbgBCpqtQBqHBTVSqT2VrwBB74atC5RcR0As8N0XcP2DMdOjBAo4suc0bvPDpjyscV+NggP5ZnTVKcK3N+7WypyQqFfSQjJDwsOTQSwaYIDs2zeh6Cm9UotH3JlV3G5rKctrCPY5LT72J1RhTi4f/6sn9qdFCitFF//jW+GUJKOvr/NKjvspielKlqudkyADBRLUPPWUBw8CQZaMETRDo4J7+NRSGiZRBiV5OEXNIGXPZqNEMintX7aEwIkyvUe9+UCiopxAKpC3J/1UEw0GPQegCkFJDYrKTbrZBwZLs6aoDvtaRNGSR53xBAneC5KTKxT1N4P9V7Yn0OBPWVr2Bj0e3rNpdw7pHlHFWUN/nHaFoqZOaWjLZqLbaF5NJ9L3xUmYpwlvyCXlNzdVsB9SPMkaFoS93NxdjHAFC78sMRdlurdvjeWUFhDIkO3qgnoQF90UeT2On5F1ESAyfc8HyV5lHL8Cpm8tVOm2FUfiuirOBWlnZ+WMVZUUUeQS6fai0oBX6w/92XCSWdYty4T3WRmxNanHjQXBZ8Z7yqjuEl8Nq/2wam3XiFbsFJ3TeAEzgBbCSjdKGp5wjt2QSQKu8jxoscbeCWrlRypm+rRlZNqnmsgyOFln4tde6pLMvww2P2NF1lGszYBLFQv47XQKYrxJ1qQUD53dbC/1U475fgDtMj4B9Xegquz/UY741seYZKDJ1W3IymbgLXNaXk9XqN6GtxHLCn4jLjMdHjqT6mBEfURgzICJQCeiSmu5QzNNn0RC9GOEDD6nsRygKZ/cQQwYupTy27UnGeGvX4k2JAEtidfAf7fWZGPXGUapjlqWSrUFPNYfBOKKVAcMZ4LGd4fszbrUGCuUKZr130CM77dNcq7vl4u/GBq0hBqPWvr/Om2yzD2/WNXQm+B5+4RN7P3jhinu8Ud5piV8MFTD9Un0FVriqx7ROKxMevd+D/szR1W1z1i4fmM9l6QybbIK+GYHWnif/N9q2dMFZEvBvHIuG0LeLi5t2hr712p19DrOmlxYX7ML0f8lFu7fpkapkjHOU+WBD9CFIgJs3WvsBeiw61IfuxFgFoT8Sb+bKPiyYdS6vcBc9um9jEEKXpox2TagYS+38GrGT699xE5eH5JHbt6mB7vLuG5/wa8s9KkWUeCK2RHtZLHZ4zVCszP/QRdLDxCtX1ob/mOB+wA+08WVTainTnbIGtCNxS2oebB9FFleJzlAh1pSZMqV1dDURmVdKBOJ410IgqViI45fuZGpqFQyNH9C7XQztF7MHSo9WyIkfXq9aCFxVZt0K+f68uRNWpqspB5ywwKvDvwFrJ/vRBDrWG/qHc7PUIG/Vm7oUoHHa2aOH/xoYIRgEcsJHD+d3FaMkaaWRgLrVCIdGIsrAE9ThwNwGYrIoBwdvODFUiFAS1ZcI3+w2a6W8IJrTU2XTWrNB3XDefYLMm4KL35vB0Uemt6Qhdil4kX6aAnYeJEDvhKuIZB+rFJPo5fqyrVvM0Z2XtoMT83SyJQWnYlJL6LY+NlpoFSiWifRfMvvlarwVkqiwRkUl9fqIaaHqwVvA3aRKmlzvPtM5jXzSiqdL6jngtoYVug/bLfMvqDCCwFmWqtkplWVZEjzafs1Wv8Zqs8g9GYuBGLetbc0pTwTWKxlhi3pit/D+0eD9dUAMEi413uk1c8D3yga9a18TO70A9bL4dnsjJ5N62GOaAJZHnXHA0pQI3BVQZcboBGMXqc0RSZ+03iMDMGoxUEOEJx7VQ3Czd+CEc64RhWB3xj5dqQd22kHt95B2DVKeeMsZHok+2W38BkkNoijU/sbM5JFpEaB7F7At78FYHJ0JD3TXv+DVvb9HEvD4s87lxShlQkTcD7ROs7RWeLJVWMEqxqCE6gsGuNencNl9K5QWpEX8cR0BIXv2HXvsouUNR3gBx1FL2dRIo7lzA8tzhDWMOUjq8MSJnwxWZhps7h3rNiASo4qUBUYKwcy1cjWCA3wUYqq6UC6U4q3lN6MbYkCJ4quBIfOTcHh5cui4PgZgV88hW33X8GPlkET7U8/iiGR/PDQrMmRIkIkJZIxZX1OClqbm7OPaYNLjuUHzIjVHWKse8tURDYVXKFod10Ik+a5IExHdVK769lJAd1uLYLUo9Ohb2dWlqefdPkzlURQCkLxEzycnSw5n9oJj0dGcZEjfr002mY5F7mnXI7EDCVkOpYBRXji4RjcWXxPEIi0wDqgdExe4T7ZzC3s6pJMTsQSWK6Gqz0BSFJJs16CULdTC4zwX754qYT4HgvAFBSEsfmFOx1YvE8hYHWgCrbC/dw5+R97owsKpjNA5cpbNGxYulkHLvkLALw0omuWnyXfP1azCrHun2jkF7FBcDX9MmT7eXaEOkCXsSHicucVUjeZYvl/ne3RUSdyqYyxhB34fNldMrNfwkbqeF3K75jUgOIIsq1rh4XnR/tPO8UohLWnfmeNCzWQln4KlLR5I8WMO8FDDyXphSZT0yg94hGktYYyDc0udBqEB4H0BtFDDhQtLXU27qJoq0xUXGLedHawlpIx52LagQPYu5Wm0EC7v7lx3daxYW316S9OVbzNXyqeTgv4fcBdoBcQmrr0sii6a86qqTRZ78uaI8xPZ45gf8dQm4/Nh1HONimf01GaKp40SIbi9xJgADvv+i2QR9DL03wE0GCMMfCQAiWFVL4RbBkc3sETGnxifY9ti405n9NAdcYLa9jXGFzuFEko8ANC9teYbgp50W3i2I0QynDVStyluDCwma0sS8eRaPISm2BRDLdYxDZuM8d6Y14rjD4K8JtmEp3OzSmkDaTMoIlRdEdZ0jEqEDVDYXYWsiG4pw0NRCKiqME+wN/xPwK/mdhQ0hYMGlN9klruorNQQpESOxSsgl8czNZTKQMFo65Jg/5OkbfA8qOgrKfs913hLEtcjpDnGW7gF59xJGjdVoC61rYUgCpe1EoigNJNpV2V/0xMkOyaj8Y8cYKVTlPQdgQCHUq0BLuJ2HGlS678hAzCxHn9ojB/ncURfnIfZI6i5V7F4FidxAtW9g4Bnua2myp0MVYOy2ccahgPEgkvIx7Xx2utGyFSobFckR1E2pw61x2Tj0n1ON0Q8l1yRnuszFMqVGgjiq25tiRoLeOhBWOEMQ8VYpjHkjZM32r0EdWH+dQpXsPDZ7qFH/CyQ+z2CQMeHBxdXtFHwH3ABKaGfBLYNBnniz3t/ea8LWyXkQa4BsvbHWipp690DexrJwO3MQlNXj8sSgOPTlqDu0rwYiXdzSsLg4FvDGNDLoKCmcr0hbNEWNLBeaV2Zo77cn3/f2LGy9QFJ1EcYctDWjTQU7PbE7OBt8AjEKVCrRu3CB45skTqZ3oCMcdsLCXfxbQA0RwHVNZl14wLZrJjN3aCQbdHmsmwVAQWC5NUGAXv6597yCdMWEMeOVuJgitZSVRLiyJNwjJKsagmeDOK+WSmLQAeSxh/1OCs062RMSzohBMXUWwm6NK/dKmO4wrphbyI0K8MI+U0KLbsBe5FD8s7mbyH3zdEuV/ZytnpCrGQaReVXhu9+5qI9Ux25mHEM1SHRp9qR8JBkU0i43vI5TJy1gFmQ9o+FFfHg2G0PrsxI1mCSJ9+jpNzVeZz4WBeDWSpOgt1C4QlYCkXagGkcYV3E5ensg1565AMgHvKsAoKw5BBEkGTBUPfBDJTTDWgd8amKFnTJrY9RZILto9iil0bTK5MfNpACeloxhERAHP94q/JNwYhI6nVINx8A91DPO3K2XAilxkCATSr6al7dsEkslcPPC0lcOKXHllpK9CBhEHFhaDJRZePGa4QYfEZgEE6/dnkvhZw46IDeRWxVkhut6jHAXRnHKl1yUxEeej+QNzgJubmQNUzd+g5oM2z4g/xy/5oRFsCmfYmKLZukzjOeGgbDphrs4UwFe+QTw4NSIQkhWjK8ElbEspDA+4e7Tm96gvVdxpQD6C4hqQYgLtPIpHYWCvZlTXYePLxu9Zg1VbwS5NPcoPAMJK0L8QGuvrSg9jFIUGSmeD+5FZncMZTy2R/L02+AMlM17D6raHc5zUiklgGAiR1BQIjsitEiqB/80GHOtaBMpGrumYTcYbVgs7R28w8w5vlMoYtdMfok0cWV5yvvpsxGOx/NuiSVgCXmBO/ltsUCs2OU4orNo/xmwfjS5eI1OKss06N2j7VeUzu7Xkq9ewsGvRPJtXlztS5oyy0DsnPFXXiwae5zCKAQf7pXB2LNUdpKnu8RA2zq6PbS198TvdjihM8R7DSt06zjmnm5V9I/HzHEqdnA/KyV7JpYq6khEB/3YzPsepPS5N9OINxPu6KaaxNRBvdCDKEgWD/DxjxteM5k0X46OyQa50rXfs/IPuel6hQ0zCphgpAm9J3y+YQ1qr1xohVNg3elZZ/QXyKW3aLSW3ialTcg+nNbzIOsVDxKTChaAK3ee2TtQyaqduEBjR71vM6G3d5xRBLM5osLoipxo+u/EHeyV7nmsez2znC3+ExENtrleq+ZB525+xOedhyFLtgsREhLLpmmxtAjHirPhUDA/varmzoocdIz6gbAxTsg3s+Kbo2Sq0/4aB8d6zmf09YzjwDT6I44DCPl3SYfZv2rsUUT1CZR1mmFw4DB9x2UOayWG+NE7ban4N7a/3lQzhtDRROjTGMoEQtinr0JxpoOA/9c14F3H6MwzS6sa320zzhzzIgaYBhY2zr5qvNo/A+WHu84Nia3b6h3NBCkVW8fCnap1lHApFesU60f9coq9FOSGVNAP0BtxvVz5iKj6T+EMAnil6cVy6PogpCBUyCs22E8tvY0gyJahTfQWAgM0KfxT42ImcfdmJcpAwpaDXkxgPHcRJ2fjW9aBmRIBUwrvqzG/V3kXswzFOpb+SgazPsdiWmMWAbuuaGHcped867oM8HK2nojt8b0Z6kSizw58OqD7BGyt7rXIQtvZrECuGPAGOgxTPI6rWAjQYzZn6IqxrgEvk1iMuYM/20XAcKdRIUpA27Q7/KM/9Jg+b6ScQMxqzXU9oqRGLp5rXtwySeA17lzM1nTGTWflZKjMl13xVbWYnP5lwpsXoTmrSd2WvLnHmppGgLl4tfpjmDLGgZ2A0cdrivWQOIsRDJOFuNTaba60yxjSUZfQd2XQU7FWPsWQk4eqW5ZPmqrQVWmIsc0kyyXqa2hjeVoQ6P2ikufBuQgM4fdyAeB4+8ueGs0fwid8wJUogXeYdI55mWyKAp5CP0GSJbOG13Bd10QFNLl6bo4qmiRfbx9oCXb4vCCX8HaEqU9tYzClbmLBHnSj6cJAQAF3OvV8cwF4DfLNSqWfFJS1xR3Is7/8NFxELJoFMkunyMIUpSF9NBdsjc/kUHQAqGi9/k8QQ+lHvOQ+TrkyTWFE1O0DE0UcHX/BxJ+YfE5rnBRl09aFKTXZQnzCeOOZM8WWw1T+8tFLbg7LCc1HYqxM5rPeacMrVFt1U0WHqqjRjYXEtjWue0xAJ8mcmd9q72UArKqoUTEWXLCXM/RGzFigWSLk45EoG/5sYXoWZFTNTfR5+zklDg1+feafQiJJk+beu5i67SiU/7GLiYzkrwoNnCLioltXyM7p/8uNKc7HsPIaREEg42NhMjOO6sqRm/EDavlqa+rPcGzO5rbEqgQSuxtJUmYodmJPhDg/7saKCiCfJM+OYMQwtCccg/WO2MuLd0xsOE4vp5vET+6ajcgVhxpfcMiqtDeziqXdQkEQh9jV/hodRRP1fOCy1bUwGNrQYsma/bORBLY2TPQq6vMaAS0zFxTWPDvZPyUF1E6gtK19kP+G0N9Xw+Hv76XQYkS/P4FH5IYqQ8YuC26V3cqiSEaQAybqxkUyE06mMH3jKFIUYceCaqZuZ5rt2axeSEdlh0zfvnPzbYRXmv62bxxBmabelPAa2pLDkXwaOE/EcVsxta9OUI0G+YpAemgTDeaSs4RLVtcyPqmUBDSUviDTpLk31yNjvug37lMMsS7UEiJTrFQVhHE+g2SkXQEHHkd88l4D5jeYmtWAaTwzVqQgw70fnGzEOM1knou2EayZ7PULVSRSQ1PxbLlkxB/z244kwGheKs3h/lYVoNSo3UWuSx4noFVEOiEa1gG7EurkgGh5twCoJNjk3q8SsFQEGLxJuLDPjaLFlcfqxHLOekfcgNyoT6w6oHAg9DGulrTjS+H87V2WSQBD91q8MPW2AqTEMbxjdFhB/kE4/X8WsC2QE+oZ4MbfuLc0qvkN5xNLQMLNRiqnZzlsvjmuyoVDnoU7vbhDiJvHXxbwzfUuaVteClKflssb3taJQFOTIgkc2jZpX/IqejGDOqt8qHz2dBmNANNxDV5DHv+CKiK13MKniCgiD+VyzB8goL04+XYdU+9+8BwifB+ZpqqB8sNZWMGlfU+bp9AF6o+cNZI/3VI/6EOELHs+aUydoN6RsyL5TzvoBHlGyrrMJ82sP6CPu7RII2iUiHqWq4mFsFgfppf9vKtMhH0OpESGGcgjyg9edM1QAeO6Zg2J5H4g1/303zXZVTLmVg6schVAFsncMPaFsYhO2vFW7dTAlu3n0/jfBo/BFsC56t5r37iKQV0lEIC/rubmJ4S0HfOYdGRyldprS+6IMpWo0wiJk+hKAfGXZbr8R16Gkni4wsf2lCibxJKhDPLrA7IAriRY/tDZMtV6XyrpwI4oeke4xeYkbbqpusZbO0K7A8w9bxnBvftKEssj6cKMehC+DJW4r+lG2CCw185PbOJHJFs9I+dKHtq6BS9zRD+lIT8SRI3FrGaEBl/g8p4yhQ4z83gvXgL54n33J3ypAn0U7ttK6GYzyN1sApnLCJH/cyiy77AiBVqtLE9Q3uPRMETxh5Uk1BsBJGbsW5oToCTyRBzaj4eRegNjB6kqqlOJbEljlH76E5d1T1CbuCyZvdW15o/elzwcQ/S/TkYNAKeJUCNzRkMLSAfSviNj196unwo6/vEfyZXhE09HoX9Jy78/3kpOUQM0XAP7BVudespX+AP227fqJxW5VYj31KUZ4yfTQu4zDluJy3CzipNGo6MLlMMeBlICLyI3VmgM5jhHQK46EDw9K9vUiAkg+w8Jli5QcNTIREV/KBPKL5M60IHwxQ7QEDeBOU+ajfjCkFlR6jMarxdqvab5tetOc0tHRmBheyxIho84oh5DuQVV0Wp8m7D4uBsJkju5sWOjR3pfxqRnWrSVX+cO8wYR8BsTAgnLbRV4+4E5VT3yu7Fh9BXpk0JsEwqz0po2s8I0k3ah1OZg9zYV0K9Buyi6lfpen386qiTZEZO+lMX2B4I/nmzTrCjWn2Jt+6DmHYsc85pxMWw8I+9MAY+AhAacGN194GcDBYYr6hFmfy7hkArUBLQHC5iIjhBpguwNnY0ykZ8nLXQM+siENZNZYbCm6yZvdZDCxIW0o3FBu7XrwEqdcVN7ow1BQA1lsJSR2HmbtfLlYK7pGXeh76QrH10tR2y4eY+v6rsMWy9GI2HQq+TpcwDTGOf6eyAiE7jhk34pvdb+Btwz9HtfAe4iaDsg3tXzPOhPoe8Ws2LFR5kUJTdT2XiVEGUSl5gXvuaOueKxQO9Y3cmvWQ/lGdLKv+3uVn9KGVwcLwUThv+GhMRFbE5fCMazI2W4U+GtHilV5BG9lCDNMc97REVu9sUOJCihu5KybIxZ11y5yHOzMY/nqpwqIJPD2TbcqKKMXMCn9POqBVLLcjvdg/I4tOM28OnadIvJmDcbptLIJ+iXDnxfglSVWcHAo6jLcEZ7wOb8/ADBhzxdfqBOctF5zDZDm1fLL8nOfYBos/N8/1VsUscrwzF9oJjzzrt0zrjUtU1wCWJNvZcWbL4LIcIN/VYgzZJ+JSrt/m9XshLuOB8ykJDIIVGgbisPE0WQvsoC39uYKjMTJIlhhHeoAiF1batArDVMHBRFJRuC8S1X0aFHHn+FzG+QoZc/W0ZTGdCueRedsQZIdrbtkcQ2YhZ+sJWIC9+nREAOjrVB72hM8Dq8CKp3B72DvDC90Tg1BwHSDb6RlN8ohiwDsONCBddHZSHrZ/Q0D72TWWbhlz4B2QH9tTudqoNtblIFsx7Ysvbxj9ZELu5+02XT8fIdLOhk/e0WTNKSbj2KxD5S2foSQtM0E9qdUZYofBdtgmbQMVy7ZOCNfH0KjQTQojvcKI/gDlFEAxW9edR719o1RCGdFcZGWITuK8I95Soot7D1YqknzfNXzC0JWa3TkWW/JiHyu9iDFMvJF+Gsl2S+PUKqdXRkI78fgoxQqXmETyNwAC3K/UMANHf2Yd77H0tkDCAWkDWoS5vX4Xb05YM66Uucuz72TXzKLMw/g9KmQeSmBuRHLQK9T7hH/UJRctlRIdhiWtcOd9vAomB68IzPwKPf0wbUbEPgmdnIBIUz8GB8SJEFJeNRvsZAk3k2eAMifO/fFFTdxrQTZmr0Y546cb025JWdWGP3pAJnSxFgvD+meifkvHeS6jS3tlxlW+xxMNmNS2dfey/nwDFbwMtQ3uN5JxbGrciqIi5JiBoueJ8PMOh6wW46S/BvHwYq2+RYeB26A3SO8T+xPovXG2uBvLGQgLokqcYIm8AvBQDlb4mD/n/kugq/IGR06pb4TDJIcTynkixMNWi+1c8yKGHU2Tjh8a3UJf4i7zhiQWdYeAEU/zug4xxRnle5vF+3bmR5ZzEtV+9MufYbGsxrTtm5m3NWspW8bluIgrg3fKY9ze9ZX/pOKr3o25/pVNWN1htGveVcmPDZvfB3dRSa5iCTA33qN/odTUZAChzcCBMEObKG7n3J1uz3zBRAQKV/KN44/GN6tVdzSdZ5g2K/iDpNW9lhy/BpU7TbSDl1U7J5cbfCJmVsHETXib0rFUUvmg5/q+czqK/DJ15sKw/n/b7Id0SePHsVboKls7pN8CdzOHMy4NVXGELOL0QwE6YgWjtD6Xsyl8hz4Z6VOpKty0y+LoOJmc9G9cA9bolyiMOCIKdOuexuHU8aHRuAmJqtr5fPXexRQkIoSjv4JSDHVYCxIi8iRFeP0chBBt2x83tkt2YMwcJfLWkDa+2v3tdh4aStaGoEjrZZizTQ7wLFtlOW51KyYSnb6jpbEYF/Yz+3GgM9J77rdLjCbk6s4CP/HfMYt1dsh/T/OH2LpwKW+U68WRNJHecwpl5G7b2VokSGIq96yeWcSMKNflhKULCFyTfMh8eOLAp380CieG1elr8AjAl5cUaTB3TiCA+dX92yQjZ4SVxmKg00tQn/xlcQohQzz0rVi6hk2vWg23Ritp55i2blUZu8RZ8eByei5vnhC9b5azdugBed8ZwNAPH+Hogr0E6FSIvyrLuKPZvvhx+E06fsijbqf6Q3MNqxruyPByZQ34pOG1i3WOyLt/7EgVW2Kh9S+fILQUNJsCC9MzeOv9mqTftgJgprrQTwPfrgL1A5VKxTU4wUId2fWr8B40yy09cvxVkkNBqU2mrgnlO4llKw2CH0JO0ahAesaFRkmkT3VcPpFKJlfT/CZk/Ys/Tj/F94hSNpWFME3wvrKQw8J2MkC0s/dQO5D+VL9hJT2HPR7zj/hduD3QtS75nsbieSYCUY4E8R6F7aoBadbeFLyFuhnfIBvUrKpRVfXFPIirTsx3IIzxJBMetuf/JqERnE+TWxuGMXmyM037FV/Ca2GRgyRcSXYkIgfDWO6VvUDkg1Q8HMMJnuH/rXFz0Y158gGqtohyku/W0u/EeaPM6pHvmSpwM4zq+kg19GQ8Yix/PQbBZiE2BgNBAvAV9ddADfwYUYozTumT0hQslDL1gCDrGBvLnoWGGrpg3/G7zwLQCbHsXMj5yUWYN4UpDkFkOJy4p+aK98RxwdsqUuyT/oKiDo5VNQJMzM73OxO1bBWE4GcmSb0XdGNRJnWW55Njhvqw5DqCRcH7VSeFO2W2EjTHnensZui5oxWpFOV7ds/Cw366es6HxPgvclkc2GwM+91J0aEJZSTD5VOjicmjHIZRAt8zxsdikEvCnl3ywMG6iIobLkr9lgBm3ZOIRNXnfHLxePROqrPdFhzEeKRlXwtT0jdMUt4LcQdbvEyIHig4R7T8KUhpkiB4WiI7wkorlXD5AMb67m0iZwwKBq+m0LHj3vAKl50d1UVBJrOVknqBeXEHMHB3ZO5pai5Jii4VJ9xY0BD1QqflMrzAqmanMnOEIYMHWxBIRFnWjCNIjkP2pqc4/pcemizhLm+w9Go4hqWJBVua7mA3kJVmFSZTnNl8MGDzR/Ru/B/S1KcK8Z6Cs7DTci6orZptKrXfdF6vO3tX5/8jXee0IMkYox3uJYt4cDUWYgC0JGXrBf5v2RURacJzqibhKiMI0KBaIKyWt/Lv7YvFVJUMfuYVMGNpW7bxIPgkE3XFolvHFYwGYELXQ+mH+Y24eIfzUIM3PJSzx7FQUrZhllSwIqgb31OEmzf8jadvg2LjM5yM5OcpfEcDcJx0Pht20yIajm8GqaW/WOV9o35u7PnXqxgHX1X72Z9TiR+GF6QcwCXRVTSxjwaYu8h6dNOvnRSKhTaL+gH0H8wn0EuoX5CvoLxhT+LxRTqFNovwXTUUAoLulV00NRTLdhYrDsZtbaSC/QZcl6V0nx3hRVb3hyzNOkvt4mELqmwuD9WieHm0p+Bq3eaHVbj5RVxQm3WDxkXMamIcR5OWGvfI8XgC82L2cEybf6Q+I4HdKZEAS1hxYaAXt5290N6+mCt+FZt9xijWVXOqLHZE7oIju2nFV/hKbxKDpQvOTSABcB5tm4zY8s3kdSj+XaOoBft+XXQTTvneeSccbyEGlAxNQFRwog1eV5HRiDMSWGYxg+m65wgX8nIm9f4Xh8hl9X85uQRTgDFyyBIPQfF8sMwrGdiB+BIbk827gGK2swD9W/Z1aNMifdPby6BPaBIwnEhQc1WvksJAMr7iSLJWO6ld0oZB5uBqbdQqdn8NdmhtHy6novUgTon6z5DQA2GAaxN4ZkWNHak2Q4tqnuRN+IhmDPkDNPMI7DbhpVdk/QsXwC6jZRCj1itzXylet/wbQ5SCrUtal6/aTf2HHYnlJZmYjJa+zqKeyA5beQ/j/V9qaH/bgBC08yMZM2Dn62dKCO7bpHjZ8V7Aq3qu0aeVOibpQuQlhZwWcyuGWLmj3DIAj4GeRMTMmfoyAu5R+jKDblP4gyXy9yUtqzHOv9UH2I8Wwot/Ux7x/R+fsqihrH47zo5ff6mxaycrQJEqZC6hjfJfdjQSxIogWOoOpK8AmTgiv5wlPxR6OD+apAli7EOptb7nIO7FG9xNWaAesi33VHkMbq5ZDVpWCwRpY7+EaV2DMlTX5Y1hPxb5UqdG/bV15v74tYmaHHLJhXWRnRO7Qg/nEjj4m9qlytFmr14R4XiT3/1QozPomwdR6L94iCtmL+4Rr7Fpdv2RHFqIOUGfPRgIJLgdhqeTxFMz4Wsruckm6n6in+aEhFeQ/nosiWIQfpVG1FLxNQw/tjqxcijEI90bZN28Kmdi5RCQAFOo+8sQ1BNEPagtEQ89eETLRzWbii6RbcRS240tWIa90/N34uhD/sFS2ne0f28hP8QJHElUxoMwWtNz5cADaZlYjE3UNw8XFEFbrunpSBjO85inMfJV6dctqfzx/In/vrEmZNGIvmYjtY4P+YTpWVTo9bhQPB78JZe5C8/Gcr6JwQJZGHAYnCBTjvaoGO/gT6SL1rUEf1XAE6+UVys+C9gJBn1THD3ALaHaVPvbpEzo/Oc42ecuRM/PGnnX90wK5ELjJVAu7B29gQHR6XL1DUg8yAxYuu68G+BhM4kkxY0O85ui8rQOy/FvvAsCmyuwuoojei5hJWjUbQCtI+J2zOgeNMGRyUXT1IfF/dS0rLheOcnQ6BXt5narOijaJDVJn1JPVbz1/MWAhvxZ/e3h4rZZ66RKuNk6n8CP7oMbqpFHRGN1ekQGGxAENYAFpSAe62MYB0sc3klUEIQHwk9ffQZkECbES2KypcaqQfxJXYJ4ZG9dj+xJuFEnQOdNmflMZ0X+OS+Sx2N3XykrqQo94GqJr0lC5BRe+jxr5Qt/3pTaRTpWxKrWEKNrRUO0qpa4GBuQdSbTpKExgFX0F+lq4cLwWwRRQih7WJn5umLyRNKUK999nwwcM41h1m3W9fPYRsMkgZrV4XpUasPTqQ17/wHTsiyEtHTEqH8P1FjMPaPLEtThwN+otGybxojWK2YGSwGJfopr2NgrfFxIk0vF9joVWAKcg0KaDXJbxegeIDndJx2ByK6x2VLVOUM46uUdwdKydbrW9XU3Dv8SGgs4db22Xhctw3UwqZMkAdgQmpTwXAa7o6sKtjU+3KG1SpscOFBdKa9IQsazPhEAGsK/J3XN17YzTEPl+bRWj+hVUe9xMFELmA2QxQL5VR9Q35R42QC4yR9sdM2fZr5WLXstFJBjxZcDs+V0TN6mrrW80q+fgaxPZRWcYcevt/AI/iHT5ghZOQLivFjiMHuFKKa3jL5hhkZHZhcubCeOWgiubp8UJW2tSnn71SqTtJjZNDf38Wpd25nD1S0ZFO0O0pw+Ce0jJ6iihKKZMtdd0Bh5moWC2fS4X5p9+SLiCsLUuYmiMjquUoJulTm1Wm/Pi2ejUQ65PzZoRIo9C3iH+6tGDoor23TaDHvi0PB+NWTxZXjfSLQpQNofqA+mBLjbR/XEXUwZAiVuPXRc5ANK3MISlsXYabmI6nI2rbuyFZ0lmiXg3rY9WRaE2yLkvPOF1fUbqPADSQUUnDvAF3WxCNDdLjE1San1V7WoDrwOKMTYjStWrgZjIqkAMtd/AbowSsI+UsZoJtiClX0jCaul/GWV3R90nBqi99HNK4gY8CCnGonuO0OK0qQdH3d0QjLRt7s2NwU9l5VfvbwmvoFoGSp00WUPhQdfQxGYL0FWosewvChm9TSGVTjj8k9fijTPK6PVJziYQJptKAq0uKnGN9hBg4qL5yk3lSH/ZN+ML7mJrVMkFxeLefjtGWlhdI/WreJUVEyPJoXmAA2cffhFbWx7+IslpMWcn6XAEUEQBCSiUikM8B/5wjd3d35zgc7EzOmWXvyJ1j/G/CoBNkCQ28kRYhAUIvgKNTUGqUC5SVJkplpRCjl9ODJtq/d88O4yUek5N0UIdV80cruiNRIzz5cP5C8P////////8f5BELpp7BhIvi93Gcpl0XRUGQYYRh123btqy+GWAnVXlmVDAZLnX2kTSX9JY0IemdE4Rr8xVaOABcIIDA/DYnrA1nSO4o7jJl7IUHjG1nl7rOKcoYpsxIR4MQC7s8q5K4ewid4zNafOCjVQKTrUkzDTjx6oJEURKjXUQYlYdKsFiFrMlVhuVjWJqyL5GTyBtqTwzRvLytjWs6wYuXK1KmX+Tt7hsU9NR1C1lhVGZ57hKz+pWimWxlhUlXJAF7HNSaaWUjPSr22tX32mBOWlPdrW5Eqoav5D4Esu9pAxtTc+h3axZuCMyJoE0IuDPaSkEDdWMqW9Te9EkBpGbw2DzFgQRB2d4BTH/cNpeXRZc6dEqckNFui3cpZ44dLFuOJqJTk13xJIoj247syahkaU8w+4cQSzuE/6yKgOovphhCf13mucasVGcDcBJssnbrMg2MioUVmTWcyKk2J+RHWGP1ujDPUUCkc31wab3bdJoc79yipwsIgb9/kXuyO6A+mpz4Z2c4QMnRflTxcIs2rFw2woMeXVD7fR6qrNiMtq/C/ro5XP3z0EfgNXxQa/RRKNXxNnnqpoN7T4HwlBKq30pu3UUIZAeMEADyiiYfkD0G01VXXXWLzbytDXRXXUWG42RRCEYemofBwFHKHW7LrgAAAAAAAGpUPUO5OxW0vbu7u7u7u7s7IxjI//////////8/v3xiCMdok8Qd0WLdyeAMc3Hmai+lXqxyRkQaDCUGNZRHlCFRzkRJU2RGVQM5CIJunSAYljEcgaEY0+R9Q0ER2ziS5BaGoth1IMhxWaZpFHVdihIFgMCogLZ0QYpASCBTImYKkjZCcBQVgxgaYyCGCCdEOBH+EYE7yOHR6oQJrrFLCAkmWW5pJQcaycia4EbFvW63m+OGTdvJ96VgysIeeyOHlM3wTZ10BRjSDGQHITkrrA1Ogs4tZSCo85aiRe5FDQGanyoCkgsgn7dAkO11LM8kw0fYze4jtAlCZelEFxfV+PQYr66N2qLnFgj7f1/+P8UZtkBQFHCBQ8xVloJcWsS6ELBvmXzw5Wml1hA3F3l+2yr18ag7T92uq2m8pAl45fJundyPrePk1r7A1Wml9g+X9FxRfM2VM6XLsVn6qq97UwAiR+Zy79NEwCEuSby//4CYb5/Kc5klHMAtkjNxLFk7YHa1xqPj2x94y/aaiSlUSDkYLIA+kQYQxk8vuogZA1ojVI59pZxKXVTOH6sz/1nf5lRJgiHph0FlMoCEmwL4JOu5Ia+T1Kqbm73Dli7djFLnOQPKkR1FQKQyaVuvTI/pbtCbrgbWLCwFipYGflQw3BWlA5nqbsv1VnT1QUTSSZCjYMkx0ZGqgaP4+FwpfE5PJlcfbaHk0Pl8QfQfwcCmrP56m/OeOuKwMp4DaVfHvQj6bc9mCSGESLK3lFJKKVOSKe0SCJ0HsAf8qnhvRmlQLBc4agxnYVHlvzn/vffmfJBqJtDMn7PRha+qZtWhZlUYj0WrahvEkkBFde1WFawqGPopn/nV0GR2iFEFMCPzg4NhvBwgORX2QMPv7XvLPK8nhXDOSRa9AApQoNr3btUigIXSo/Ugoj2P4bARbBU9sn3SI4kmLmvhbutO9HMUgrYSYr0Auue7tN1rcRhLc3cqLGH5mfm8MehfGGx7rzmdrB2WFlq5bQPCe6ZEEwINBoa2jOHlBRGUgAQutgDCD2QAAxzYgFGwV2DBgisg4CJLAjAEMcMTVYiAGRTgFkYvwG0UWmuttdYwB1A5xHACh7FgOHz6FoUMhmtbK11q7obRA4gn2We+iGErjbCGrsVii3TgAg/wMYAbFgUiyIAEjjgADxpUDipmUCODeE2q80n8WdVbFfPLvtfr/Zx7sFxYvTRckylA4akgbf36x4MKeZ+/JbU78zalTWk/1hVusm9mtOt3jbWfZoYYTnhyMLhH+DUDNYsKlaedERRbFW9/5he/rglg28G/42e+u+Qnd7B0gj4GwHSEdLCxw8aOEBT/mA44+0muw46/Y+JOyQ/JqwoSgnFBlgWjHJcXNxp8z5FB1jLnEd2wG3+DpPCxG4/hgOWAww3Yr6dGqaUnioD5eUlTiQUmR4gTOZLX4/O++hofIw0aFQxjkZF+MZdEAUVyajyMHzr9VrS735S5vMD+Cbaw+Tha9DFOl1J97733qld6pvfeY3ktpBfz3qPvxZBaWEylirq4SwM074rdMV6Pbgky55xzzjnnnHPOkSDbSZGRvRhFVcnE0kKapBYWU6kSxZdJXUnKbSHFuNTnEkNqecGorF71n8iKlL5zEUf3NLFTLU7JxAKEZ5e0kGJcmNgx4vd394tLDKnFx1SqRNGJvmVL+d0PE2fmavT36OuJStEEECJ6yJwghBDOzPzXmmMMHzJGj8H56ki+SJ5qtSznXJKd6tSEyaNxzSogU+yC7qU0kk24N45z1oq3V2/IsjGFG1Kj3bDB5GJvtvZQMpNkRw6OGbIqrUSzPQyVOvJGEI6wftQ557QlOI0A0sz7fs31OG/iS7bknjzT/ywVE89PF9VzRWqzDEyY764cZPw1Jvgi4xolCijC7YVaZaZIDlvPU8YPRDiNnVJfnGAMq6/Qgt+KDBMwF76J4dIDIkwnVwumMY8THKbuuUwHSBiDi0yWTPQaieaPKDjg4xurkd9aqwwUKXMCcD26S+49Gsdqt3dNuNQQ7qKODWEIV3YdBTq9F+OU/983Q7udM2KdwMXFOT4jvoPCoWn9sOaPJwWKMbClPIUCcVWsaOjCtgXxT2tPvYj60RacXGLS1mablJQac/KMP+fkn0hMFsqhoAYZllH3sereh0EpYVa+99aFIyqnDXJv6EOOplsDV3xWXhwooqqqrShtLn2rQpgQpiffgsfQqF1pxHR36N3uuiEN4+AN71xXXDN2QpWo772XzC/qCU/fbq6VQq/MfsEi/r3bx1QFJM4vL+7uc71UjZ6SdvT0ISSRSPRJpB9CoiTav+71SG2h1MYWoXCJUCJoY3ZoKSmEdb+SfaoNSTAOalUWOpgQhRC6fRoHX/iNfEgG3w6xuy9tMrXI1MXuwLzXH3TqE+15cLezxTYMHGsEKF1Y3EUSJbRyf1gz3+duMJbnC2qhgFnLccirrXtHZfa6vorYEK4FKxADKGvZ7tKKTUrbqVWGi8Qu9FG/shOuwKyrw1iEyyJfF4RJamuWFlYIQzPVg4VxD7ubea9L1Zaea9UzCs0bvwSLEkyxKYAwsQSOSGExMNgT118tLVwFIBb4aULIlKxbNVLDAB4u1Z/W3e36T+yH5elxpzk/Rhql6ks1WmhUWP2SC8YE2GLeMOUieh6jXpTpmiuBOAD17taY13QAk8m6wRxdLU+6Yt7lupySMz/U2ujEYv6Xl5eXl5eXmZd37mCWc2Z3l3fuqE9VFY0cCJhzzjl355xzdy2rLasd06AxaVQuMoUrmmnK/JCDqkIPB5hzzjnpmmCzaFA2WmXdoNro0aPCdt1Gxa5ZxAtWg9k5DEnLwIga//ItNS4tUHC1fExLqCVGC5sSNBcj85t1gtrYmbvtFmdkLO6yseJ1cQULCgBFYCosCioIIa7wCHFlVgbwQYUCcuAB6Z4UopDRYGFW1c85Z1VNSq2jQFMwE9QrSRm05VKrMRwelUyUy4lHJHhJmIuxcLnYBaeLX1C6ovrKnEaAdvkSEtKNXPa5YdgC73bhA+aOyaZVxhnZlGzN3clnLJXlYRtbVp2WRZ8t/t3GVRtRTVonT54852+1QZmUEVjWnLO1gAMvNLoUGWcww8WgyM+m4d3gizLM2C/sZtRFr1lDJGvyqLrq7lfVV1W13kc9wkKzVdbPEN05okKNVq6hUFAo5Lp5v9Y5fUah+VNNqvq9LGBRHlVr5eCZK/5WMTe3pSpqlao55T7PaX1VWZ9j6TRIf7DAtAxmTCAzZquCZxAPkwwoJGF7G4gNrJdv2aBarOVPlM46Gn2ttY5GteVJoa9cpNRQIpOFNAEppVJVZlQZUywKnVTyTCrbGcJWyGVzLB2IXvQZi8nUpd+dPx0KKgvLaflFLpbFNUyE582cVtU2UQS1mp2b7YnS1r7FlpVFpZPSOUXL36nShvAOjxMfylGMRTRP1Lswtj/XItkcSeLSsnRprb0LnRclXRYOKpZZK6j9LTZGYOa3vPycaxOkSIN5vlrey4RpOV2kltO+Hysq2ItL6wOcpYslC0+l/NmgDRKEPeRikpMlPKH7rc05U08vA6/91rgbFRbuc2SOL95s8WbTCIG/zwWhDX5Fn1pW6Gtwpb5FY8MPeZbFIFB4BUVjNFQ7yZ+FoLHo0hcx/n1y2NhuYWMWY35mdpzTwwDxeyy1zgcNQCnEscsg7Gt/Qso57MZPCe+5d3875lMwNUP7SSjhnBZz7thBj9m0Rw8gYk5OPCEWBmEvPKYl2H7+7lqNMSBM7MiaZEow4PFswBOCKrGDXkmBAQxgcM793NV0fPW2hgMMeJX5xJ/AuVQQMOjkPtgGlRZ2ZW4y+/LL3YKyPvszRc/jovZ0DWw91g8E4P5rDNt7GK31xDDYfdynn2yPz0apJzVY8TM9eLaLBGmOeRQgKdzrjSEW1ORn/mVm5s1xAhFpI20a9bvLy+t4mk+L0qRO7ZerN6NoXEwdh/qNe/0DtJ1ZPHA67dNRKBFqo0Npjhup+qoqJ+Jq0HLpmA8rOKt5FdHvmEgk1ZGqZa7GlTg44ztLFSMLSxWZ57sNi2PuNzmcyaDfiQS5y3E2sOJIgrrKYr06MFjtsXCgzMY5gnODcyMj5CH92mf68355McniZ7cJtKjM1j4/cKe0lKYDKEncG8obIWLxdBvpI8tNeJXQyLG+N0njoHPQWkwa7TMp4MMC3PJ7EoGheRj781IFQ/WvFRKIVdUNrSEy2fkKyZxOGZX6lNrcUByf2kFknOzwkmZydeyBDmWm9YyCzFTVClLdUBuXbj+5y3fpTSUGWZPyVVuuP+KwatjVl+R8wvECrtArywZ+d9a/lCoRm9ilu0pxisTiT5ykSZpYqJJHIvcEWJ4lcnx5efkhsBfHXr8zDPhV75qQLpWgCtTgdezh2FDOMNEnY4w8PdHKGVyAyXLNIG/6d45VgaRU/W4nxjmp1B0RDs8PUNa2cD9d0bntjuTpwNRDY7KF3QopjWDRisxiys+zWcIk8nCHHJzuei9cBKK5HQXD8hQCXrB40fISasF2KhaWx5j7KOVnSozSR2a86cWaQBVg5U30iVCkxGKEhaPUc28nDOFRqXnYQdOm0ytwDb39OZXXXNUAqtuyPwq3tcittYbOOffu1pgXaz1kp2UI3zkdyQ7Hjt/h5Ld5IsJlGhoqDkhnmxalTqP7vp0pPRFJ9ERv9N6Db9/b997bfbtPSQkbzza5zcX8ovHmPrulBYDFbfvdNrNtW23eXmvN/bm/xh5mVS0sptLI4dgRr8gBd1bjQFt1Q4XD4fCTjqzdnbdsrbUmZWuxMQ5us2l3d/cQbkxdudm+YoyxPceyLjSYWvBuofGU6UyAZQFbw/q9O4PzrbJWOOiMBaIif4Y05QIqFPGEbP/Ejxw7RPgc3enu3XRm/xi7/Dh0KGp3KQoyP8fu32PH/5ghRVE9JHJ8+8R7uyzB2uB7y2ngWNZztvftvXPueq9nXA+YNdg7MQ2Ho3yam7v860t5qatvwXTm95xz726NOeOm5jZk3iHt9w3h7n4YlSlMIQeeVgVd8Mxs3Y3t8xYmdcNreRstsyLxESN0DkZ33YhpYRxyaPnTx5xc/l1e/gUG5nVQXZf0NvXeOYQxPpQRSpiEmQuZcxqZHF+jRg2RE87hvgY292oSVMxhncPTFI6bJZnNzL17Ep2rY84WxDx+h2bDzuu7em0/uAOPOHo6cjWk2q3CXkTF+yQ5bvInW1MxGdOHql358p8OzePDlc3RYS+pw8Mi5yCisZBUdlmIRCyWuyxMvqGLQhhiNsIN+ypRFk6i5Foybhz+4ArmUomvWLn/+I8DzWqrajbqon5CfS4jlLHRF8dYV/Ga7gg81HybbTscp+N6RpvT4454FTQ4GtwKTw1LIWIGyj1nYtqEzN+XwuMf/QXyLad+BieZKqk090E4o4NSwn+nk6M2S5pHx3V83ufec/7jQO9Ow92d32lcL1UgQQo1ayRrJth+l+vG5WJO15zTIXE4852pq3H5XHnX1CrPF5tClXfXu/gaYjPXuctZlrOs74GZKV1Kdy/IEYu8692Z23h3d69xOM48a5XK20yWecqoRxCgw6ZqsFXYFCl7TRSQLivOXRLnP77u+Tgdl/PQRTnT40l2/CwlM3KEm9MY1PWXAQvhRi+bcxaEED738R5/4jtRmpNQ5SQvuRX+7qdYzlro4HHic75DzuDlw3rrYvfTwZ199yGL7/B9x7tzO5q/mYTPAtkozAT/tCYaUDvRQS6FU1Vcjat5Ns8G3jhcJ5P0pJxXscnBmS5ndZiXLGltZ6ebh8e9p8c5H5/3okSB8OenRbdA7eX4juc453Ic5pBwu1l3p5gNDwp6OTc0EmCUYngD/eI/26d+XSrqMsG0cC+j+qOaqB/Kiq5zP51i3LWGZK7PbM63xt/4dKru2XKvAbn/qhymNd6+aqwBut2+P2uLGW4KkOxMLMYjYJBwmYOhkrajnOoSv5vJsEF2rp3rl2Vs/oRQbGZl4X6+tIY5KtKbLyojbvh73jx3HXTrcDb+1ho3JigKKW6tUd+oZ4qidrsn1hTWQMrcdxbOPwzD4R6Yb4bwVk4+oREylO5jPg1CCjf0CkIKRhjzvYqA3QxQgxhCds15N44vVudgT82RTfjvTYwDLqB+Ym9Z4EsBtDaWE2p8R1Gk9YGHR7KhQqV/yWKZsprLpMw9IIKWZVVQCS9L16of0GqridzJ0hMk/Li1Umlh04qK/scRXkkqkqIYmJhQjCWKGAwStVrUKJviTYqnczAwsLvOUEj7tKOqqp9CblOHISjfkhDiOLm0dmShD0W2mjXKJJxclVrpWwmrMmjPeI6RsFHX6j/1K/VF7UzKz/sCyiVADwo9yFZmpa1VTtf5QHVCyKT8CO+NLIv2PospBCOEVa0RAjnMVZ2FOhQK+Zyzjl7mVnFufk+TybKeUJ2TVFV1N5HECSWNOQc/Orfcgu7Ospy7s7O8qFVVxaqKX8X3KsbKdGL1Udn6ssQ8KUlMGM4PVPlLIQ0pkR+oOzHSnNPKyejIuWvnaKXUejgtal2ThixnWo0mlY1uaoujLZVGCi70Jr2JxAIhpZQ0mqN5TejcjS7LFOLpSO5eZNiwcvFyFVYT+pjQQVdn/TlprZXOSkMThr6yZBOWZBPHs8ggYdMI6KOKoyf9BStHIsERbbFCSfbJHB6a8n6k7JRuwpKV4sSZNOHpeeKuHTLQR8a9x0Zayk5pa74Yd3d348YdO3rs2OGce3drzD74AIQPPlTOuXe3xuzgP9jTvfMgslR6J98OoKAHZDVxLnpSxvdeEj5SrA3O23nuq2oJEZT6Xoop/MT/LJwSksmTnZzlErEsaQiTm/FyTor43qP98oPm8qN/LU//0eeOxiGE7txJLJXkQTQ7axBKlrCGRBdLDX3pn9RrG6/FQnjR2mR62lOTXGXlbHKtc78Ow66gipnjLxD/k01kk40SlEWpei476u7xk0VEGg78cNYX7aSg6YbSm5P4sHnNKOxbBVbpYQPkh5d3X2YnGTAkzzXArpborM7q7CzZkdG4I3ckj7dzrobKfHpoM0IN3BvKokSiC8uYp5Cir6XOiGKJEp0lMBOW8NPrAh8mQHmi08Nyd3e3peFTzB8hxhid/yzPzzcr8YaKnR3/yXxLW1RHvJB0UBnh3Ed2rtOGtAgGD+eca5kdToaYWQHMyL7hB3h1GHDu7Kuz4AMgbNEJ6C2AQAL3VcJD4Vv4gARS+MFXZHEFGQ4JS1gNVGCBky8oHnhvvGYi9mLAjZ698dw79+7W+MZz97s3tp9dvwnfg/u7UAkYhaYjJ7OksvcefW8uT17K/3prdveavLt0HTahp/VRTDGElFJKaVnv7t19N4xGR2l07ml8Vr3ee/te1+at2pNPztlopBhPlO6HODnTmOhp21Ozvg4DKR8KqCb0N0eqmp7QfO13uVGOG6F8nyeL9fCYC2ORKz+tWYENPDcsaFY+ZvMxGGOA0fA9ZocQOAEYtK9qizQXHXQOsg3rCii3u9s1s6NCNYM2Yh1PJqQChFBqbWGcTv9tDBkZfzIz02Kove2Xauqd2gbjrRuMW84uqOesquZUFZyigUuzFO5gvcYOIYT8nsiw0HyU6nxPhqSUoZDshllWPZ0cR5zB8TOT1I2NmvvLid61v1prrbXWYKnBeJFGIhcky7A5pRtrROmyQIXRBKkRwpNskZJlRGkdTetH+7NWmBcXq0UNCR//dIrdalBIg0Ia0x3fe+/Fa3YV+3rVyyqUkUgvKaUSk/IxU+ixkNN/7mM7p+169//Qe8jGu7vuGJ1z39r1CDZ01kWqQtTq3UMPMjI9zMzZ6AEy597dGvPOA8wpmtNVVXW9jX1xMpGovqI+4pTSPeeenP+cc+56Us53UkrqoxVqm3OtOYk1f/joDwghhBBC6OAP55yzKuYRH1tH8Bgb/HnE49hwuCJpu2Ll5lMf1iAMKrS695v67n6LS1OgsFBZMwsvGAt7Q4agqIzGmlS7a3mJmspKZb+UT1vKlt0vduzYMXYVm2nz194+u/qoWe1FnlX/2l58HqtVhTay4AhSf3NFtcsao8Iq2ROtcRhEItggfO9wQFECApYS8gFSCaeEg+7uDqFrzWK/aPX1B6kr9znnnNMtn0rTpNfnrtHrzVjNGEcx0n3OuRaCMGSdTqMfRBUlKZ5TILW71JAlgpzTiGqHoM/bze7bqDlAZDXAubdaEs21btu27ZYqSuKRqMp5QdhNS1WlfpiQ6dHdH9PcMm27W69onxVq9nvpOYdR+nw6o36GYlq6IcJnMGFKzxEjGs+QEZD6tjTobh4jYujM235Fa/wO8jq3PCOFnnV9nj0EMLNDBsfHnEqVwkb7wSdG8KRsNE4rNvqu8PEWe9y0Qe7dAjQhcAoponBCSBMWYGIJIEokwQAimFk2rAHhJO0qh3NY8GtDdbOWUF3Q9gq8UZRkXEWmkzWxrOuaQXJ4GBwPIwqFRCKR9ZVzQqIaNSoNGqeYmDeZZGBgiJRgJoiXlxL0cHF5hmHhAWQlsAr3sAqHN9QgHoaTtdSANGrMCUbmZcalRw444MC0kMGWygwQSQCBjwOpWEGQeFgLHLUBhpLQEpP3lGCTRYviURrxzzffbChleYDBgf24/h/Grzd/YjMEhZQ09KGgkiu5Ddsbku373X0C+ePuvzdny8i8jA4yMh+aMjIyMlgRHa9D5NGxTqa8Aj6EIkaWNzG2VsAg5CgjL1raro+9rzeCMPjXpcUUIXAfAv/HVgmTJlYQKlQCaZQBQJKgfJhogvqJTkhBBbnsks3Zm5rdWZ3FsanZm83ZJS4upJFlmZRYe0XOFNJiHj6aSPPeP4hBjIr5aSTk46Cw2wjZCF04tDa3R+YiIvPL0zwy1/rk4D5AqJYQ6msJajl8dWmRI4cbfn82/rvhhuecmxocLhyedXDoBsGaZohDDpcVVebBK4eJmkxvBZEiPDZGrDijytq8Y6G6k6pi0ulHrxt0cXF5+DE6HdxHerlALF6nIpx7c55Oo4qzOUUmy8RTfSiGrmg1a8LGE0L3/Jxzb06s8YyWRb0/lSqFFGkkst6K30ai0JNCVUUz0WzwUQrpe/Q9J+ij1Akn/NH3DWdONy9HZbz6K5jQN+FXFG0hGiJu8S3riBVIZgmgNCY2Wmr47Amk3MCunZ5LSOtCYkVcxLYE7nmcFAmjBGI4TJFa3Un5TrqXTsfr2KFDUrvMOuiQOujY0Ry3Vip9/R6lUn0gS9Qnokd9mVrr7J0rL1UNqnf7OA+QWwl6TwNUwxqqJvNz8oEsLCw9bCpMfK4J4uX/YbAJ8HgfT9yQ04OeMAABjJog4jV9uGoIPN6EIsCsWqvUb1UlofLq8h0mStACB4xyndbmVj1MHVsnbQbKBx76DMytTKBmAB6YBzUdP0A8PjvOhja0lfXBr3jWRahLbsB4olg+qPyDzIPsFUvqPyUEHZj37BVMoKZH4XGYgqDvIrKY7O/X9vIQO4MpNFYQLLCJdYEfsKhvSBKyhBKlkBQVdFrtVHi6ZFiuNp83brO1n+1lk87Bf0XAB6/WYDZ7L/PqZWqhZuqQiBIDylJRg8GalRg01nQuvYBYfS1Rmukx6g6xX4SQI/pbRSnYjDD8CPe0zon6Xe6wKUP0NqApGJDOVtmxYZwpk8ro4Y/kthQctgHiHQ7CCAOJsNB10RNste7jwhOmwGo70jYlrcKTLJfy4Ra0KKKVEwnqB1RggfaCK2aQAeJ7YFGFkKGhYIkwgBhABF+pDGjNUmxzrrWGrp17Vy01VsZPloQA3n+gTF2rOkb+4A534G7tyezYYYfo3S3uEHdorc3mHlcMhBWYiHbKCRgd1FzjvvhDrZsxedHoMOQ5ByENfHxGFoNoQhUag9km83vOuXe3xrvUcn9z372uvXNrbXvbEKr1Psy21MIoLszs0JB1/NaBu9/7erzsurub6xzu7/1rBQPQ4fKxzM3LzMzYz67cpOBtW4cHpQeqoiiKoi6Kcvd1MA1nernNbpccs6UnGX9GWuI2X2b/ynbWkpipGp9mbHJrrZ9F84QRMWIj4KK9BhpGAyF8QZmQV1+mAlfqLFMBDjIPtDSGgf3M8QuDO2y1xDFbuecz7tjyzOwvcxnUaHRVrtU9XNhNqn6a/nkrCICZbCvY0Hk39t+WvVtLsEIH5zWRqKpkPBUL/qeYPbl165zzObF1CvubImX87l59I9JeADPZD1SPqlHewTIyrd/ug1XlWPsn+hAM7eMtVJgSSfgY8cwAMgblXNQ5ngOrD2GuajevNem+nYTSoXQoHUqH0qF0CKU75O3atrKGQFHBT/HvRmnTagK/6cjyZcWKklfkrdhxnOPmOMa4QdpvXMOGod35VByFoxsunm1+TxzXxGGeLhye5QeOn3+DlWwmOwPHb5j3WgymN6v1R621yCEHzG8Yc6Z8gYyGonboRmoSSUQ51a5ZLS0t3dLCVBAQzFJQVWjEwMTLpbVYpVKJvq2Jr5pcs8nUNmvT60LhKnn9y4Nmg8QFqcbuviuBCyFvNnKZL/Px6GuXWlq2+3WVfuuGGjCXNFjWu1jXZXWV1t3d3aaWNu3wBJPea86RSM7btdbadPRSa4NhSMlI2KQ/pz8lDW4QPVIcf44qrIGZ+d3ArudtDONKKpnD6blgeddxD10VN+dYSCydkyTHX44odFXtN9e0rKeWZf1pLZadrKPj3u79QziOGsu1nZFIJNIu4W+z6sv9zs5rdP2LmgWh9rOCWf2G/ca/272Z/JSJQg6htHvXXNe6e/YP6Lr7SOPcXO9qiyRzm0bCPwWdLJh7nGRf7D4Jn93zZH+fHMyvEWmb5l7oUMyTtA3FxHN2CA5GAkrOfPmUSBHFXMo9fM5xAofXFP5j7oQ1aMgYvDFwTYTqPw2LHF+cEnsKEJW5NAoidaM46WHyhMcHyhyD5R6rqjrCRayXZ2enyYMtZBfGxWDeix/5N6Z2V5B/uhKcQ3hvCDTgiLHR/+BYKIaWtvtlOU81EuUndr2sWFX7E6XAGGWBplCZgoP6SINs+vnHn90zwy9Cde7dPecw5zIrd3fpJsFEWz10zovkdlK6tF/SF+NzRx2dl8QejVK8I15iEEaJ8pzWqPElJR6I/3MMWxdMsfJT+v2VnFJackxBioob505ITBQBNovmxMicVMtbPnW7B4h9dsWv+qqFvPon68urpXcSPh60QTHtT8A0DrD17gSzE9KllFI+Ki6VVVrCSl5yqSmF/sd8Uf0VrQjjWa6+Vlj1HmtVaRrGwzxYijAKWU6c7d6wgpzme1KOWjBsRHKJgbFyQPggfI6FOm3HTcQiF7JCVozvLyg6dl/95OHOn4PQ33PoEAvaoCqWGHV5OLv307slj3485PNuPOS/x+M5tw4dhO3Nj5hz2QzaGnZpBIDBo0jZiFR3mkzufgTLsgXYFGyOGgG6DahkTrysJAAFE2QAFBAJhWLBWCSSQ2kia3tUAswKYUyIUz2IcZxhxhhDwAgAAIAAAAAAgIAAUF658kJ5V8vry8/5XQmY9/N/UlCw99LbTY8v59Uiq4REqi9BRk8QtM+JVWKVmPeKntM7v+t/vb2i9C8blSqbPNyXUV6UXPHRsLEDlMSWkClcoqw8zWXsF39FqEf24hZs7QYuT/8pPmKbjaoRlCXVco8k6b+ILUxoluXhwwE35hPOgwhdeUJD8pz0fXuJxAhzKBSFqbuGoCGknKTWNx8IzWYO8+KwvikH8d599BaglHk2B99PgLaxaQgELsmUcz9yOn6divGXZfmj3cmAP5cab5ZVNubGMT1L3AwXmD0rEiSx40v7TGhn2w6ODqyfwk8wlf4e3Pws3Mrs8VXhDpAu2/EIkoFugJBQpwZUihORh79c82EDan+CIKgGlu/oIndZpCEM43rPjOqy9UwskwBowYk9k6Yi0G5c3xisDwrc+7LZ4advx8N9tJODOJgjotK35yhVuqV9I3sFH+6GvI+3G9+3G+IIIflXIzLrH5FGDwFsQkATXKsCZEC85kNBrsdmYSECZ817LrI/UfTDsMp2u9BBSPw+6bwxmj8y4wXt6OuIxHFNQqyzoYQrBLNGgdCOIakDrQhEut3UjsqrB/a07aEPzJ0wCZ5VRyUkk2A/l7Qh0VkAPX8zfQ4+gvgnDiI2UHQCj8msR4biNtG5wODi12BX5uXkxl2/MpCY9PsIKl1EGQzoU9IS8x419Z7TCop+NUJ9dHt0DwbonDKym2wX1p9mc7yZdIHLnu3yCJVBi0mPXrr9r4ud6bGnQb+0re2xRQjPclw4oKmMDWvkyB0qPXgIAM85lL2dxp8YX/KflHxS+1ObHGJjtUmV24ETMLBKqRgmEGrUPcQwUjodVKY7nKlYP6sgZj/AWPuzK5X8cPK0e2VnXifc/FyWVlvQfR56KKenWiVqdPR1GsOvyIhyAHMzjAp3NDPK6OJu7GiA7C1feTWxZIGa3Q5hAOJQHNynSYop9xmuqa5/3s5e5BKaJe2zg4n5+YlLLPTfc66xyECZ2Ad/LuAplBYFSyXlIYVGl+yKM01Ar9fVGAI5YMoxOz88Cx8kKMEMDX97GS0tQkyCT+VTl+G8VBmVoD82ujXSKAQSaesd7XYytHnSS06NqJQapuOxifFN+l+5zscVh0rrP6oL5Ux37tC2il6/8gE/SKiUEEgmj41Stc4aOFyn6Cd09s8TBbWvZMfGqIqQ+IyZNKLD6yysIrhLVTdrCUz0CylDDSQvnfKMtxvnJHli4eferrxSq1LAA9dXY1KMVQTFlLzQs+Lh1NTQLZDQwk/Dn14GhZFCgnMEIKF8HjaccCUkccissPg4YlKYq11h2TPKiG0IBx8rOjnQnpwHORE+dN8F2Yt14H2nu4p8NVJCbisSm0PnfEiw6pZyMtnZcAryCnyBcRXm/mJwO4NoFNh1C6ymeX/TIHRoAxpcdrL5x3WEQFGB/ykZZDoaXXLeDK5LWDiwTOetla7qshiLh6svFI7sFIZDW/TEbiKHGS1kUAI4Ew6UpFBNrg7ctCY4o5mkKhAOGzN3WSQsPDiYhOo8ueY3Upq23OzG7SHRPgINoWiYtvN0pRlcfUKe3rG3szxeXHNCrQS9gStrpk1z2GZb0SAsdgv3UWi91ldEhpI+f7CV0IYVZRAr6h6XTLp4dBel4oUhcy5GlcoaxzYM16Jj51Rb4IqhAUTX6/ZuUmu5P3atwiHfZBO689fk4yKZQ/4emRqHh/Xad9bVZuC0HCs1QxsBLMXfnpTbRppyaPPHaSXAs0EOmNS545/dq1/sIEBta+r8zQCRSVRIMIYOg4WtrRDrzKqFr1mqCA8AQPcxnt1fQw+xPvFiqS7DC/JSFosKoe0jl/plWcy4mWV9NBVCbqJbejwKE5Raw3MvO8Lc6N7eUci5FbVi7ZUk17XowhmhkyTw+ictDIZYXXzfxXbzKxrzYRBm3XnrLUIX4kSKrs3iSLqRmdwJuk6dkd+6iZi56ESAJ/lGXXCIpUizfIsvn/kL4eITtPR48ItZ4xk09r8yYghb/3pNnSRgHKZOb3ODOIs6riUfydh9kLXUtNXfv86nwpVZeGwShaQIRwlr5o+oknJoAq3ZUCcX9FWkl2GSWb6yhexICxVSENXx6GUbTAOKVyvRjlDiPwmcPTDgmBEpStsP9CjPxwTI8vizOfv1tw1gj+tYKqYHmprWcee3rk6mWAVxb+UvDQGYHlkbNIxRWidKXJBX/jaeXplcW2Wd9xpaqEWE2B7Dg4+SXv6Wg/NNekhHMcUkRbz8rk5EYscVIQTVHzwoQpJPluKLktzm88lJPgAQRZEn9ieAMUEsiG6YIxFOLusluC96bNRORQpzPCRdqAMitP+EC/5x3RWNY5xNbdCBcR/T7rBGXFGxuwVAmK5xAhlP+lkKNfx1yfGIdMl2UrLpk3rtqX7wBTTn1eAvaO58TdFQbnOH3o8O5voy4zektoeCuGPRvmprAs9UKUkOWLRJ7dYOToxVHINgZ0cQJYgX679zVcztXxIJvP6fQhsKa5zXfLNrPXfuIjgWcqC4LOHYgkBQv1fRbpADYEUOCd1biimFFbdVrTatCa8+zQoiTEtivsOWZQGHDhfgVRS0eJV81ULVi34AqCagIiwBs+2C4uDIDFNIZ5yd14pIPBcL8Jd4+JNGMudww2Y4LPXd+TVgAEOya1NB32yILN4YhfyFxc0JVR0UzkWnTtjIh27hDzD+v1xjoH2f3Yh+AtmEPz3u6kdITwHbD71HDa+8q21Vc7YfwLP9GwsrBL+/BNqRCySRW1zEddkAfJmk3N2eRCWiTsj8cU0qHhpMpCAcdh7Lnv46tFelvSMOJQCPrZQVbNgQnWpm3pMsvml413ToVUaGDfLC3Mpx7IFfxDPu4ocgXEyV1G3c1TqiHDwiER05qMmbXXyofhIdrMBkfUJ+U3YM7Q04tBB66n7OS/0Buk0mfnAUa/kaPEf2ceCc/bOKByTHBXThI1GnZdIXMMkH2A/mNMpJN8tC46GwS5BH9cpMzW6kw/qhCb88P/HrvpNQWePIkEeEbI23138HRwXyPLX3L/yMynnsh/djoYb2swQ+/PIIJdC+zsmAgIUTcAx/8JQQzEgCXPYtDrA4qxz9MmqAog4mNdDh5k9Ft44g940LBrsdPf1N1+ULjhH5O+ZZAA67BwGYh+W8sKiyYGJvv9bcylTrM4DSs6posMhIKqZSlze2yUmTZnngAPFT+sg9YUNba1ahp93kJh3seB8W47QSXk/FHobbsGK3X0GsRdSk5frFwmLMQ3i3u9kmWHXMgXabnVfVi50G9g3ECiHjSlN6GPW1+Tvn+kVbDKKlkkbLKb3zQG7Q7ElE13NRunkPWncbk89JYRKJRt0DpflT5xk3fF4c1WWUCD1WufpSWa/VeFYfDjXg9xZQzXPhgsxTN+5aNosHdrQOD01NEblLeD0jaoO/hQ4rakOBkHquirLK10o0DB+qD6RpbDh1wWA70w1vhJ6PYndol9urkKPSKgQ1O/9tvE77aFoh0EcawmZ9NchAiparp7itfMnTMIvX6ikoUIRTLQprsr1E5ZfXwZtDzPRK3B++pmm4DPC6xlmkGGCsgN4WWiCY9LETgQ7FKjlPZawURr194pvKHlaPMLmHefvbJ82/66zCxJCZ/r7NEXyGwshHrrnNrYLXK1qPfvG9CEDBe033gLIAJdO68sQSgQl/DeLJ7qaU5MvomHxp466zplYWU5zxhZzXulR2KKkliuQpDihkaMDc9DWyLcoSRqiNqxdQNN1MlkM9BFoC8QJMQNj+Y4voIvQFKioiAO1xYRY2ZETEAn77MBiZFse4LYoZ+O61JMDrM3cTRdhOP2goAs6FXSJzNpsszvtaia1IelPZIZ96858Em6yEO+Nx4xTy5gD4QUw4o2GMbzC+GAIAJcRsmypL3O5MKrka/M7CT6Pq5PDR5aXmKlhVHHwLvnCy4TrG2zjBBMzrNG6xncXoEvKc1tfGevjJPnqHSfFtMAKISoWVC0IfdCvbC/dMA4u5xAxRoyNG9MoQUEI0UnKOEPOwl0yXDdrJnCOlNw4G+GoKPwNZv3AKpKYq79uKxiR1aEY47hXVwv7FSLnFmNhFDWoIwPw5VxoJUZcEsny29B6gKOODv7GrLQkSzARjNhVUFlA2jjfSjsqlNAlTzwRa/3hJKsT8d1iJMr3XBZUPkfsTyUESuQlNVba2BAm7SXSJKgN/vgtRBoky0pQQSrVA4Bhw+lTCo1I+KuFTKfsYJ3oMXm4OiEDK35VDw9sULLPth3kfA4Jr7h4915jaWTZkuNJiMypND8TcqHJkaVaJtHSjG0JdU94Hy/hvIO7Tr9l8H2Rcs2P1LRGgxImoc1KSvo24YBmlwM5vAYD4Fzfd+JbfVMfNuGRxKfquVnJpuZAodQBqxlGpLNUjsbUPhTir4Z3mor2mdyAcsAuHobxgttOsy5nWsyiq90oGVYOg2+6g1hmn672Scn5E+q8k8+arMyOKFxpeaVgzcU1LLv/Cm5s1YzEMadMNP7no4ViMUUc2wg2m6rXbFTPqbBOQ6SAYQwwqh9CR3gOxQZHIO3tMxW3v6Z+275+NF4OO2Sjg5iKH4UNM9k98DmqHyt7hxyGMpIDzfz7IpSbaVuxx/JSO3rbbQnEbLzwVy6LUpsxsFOsY0NN/6oXTZIje7+mjixLORB5F5kgstdZG2esNK4mKaMscXJI5HEdfXJWeC6/Ea7EB7x2BT62kYriPA+FYcU9K64c5CYX4MMcsUCHdRyxaKUjUPoYz08Z3epGzBcZDhCIw6OgSP3wMQEr7v/qp2is1bJGcSHgXhUFxwo6hbMhQMBUeqLQyN4O7SvVYgZdwpnKbkyA2ZxFbG1vVaQYQx1Q6NCbQqzZiKzDtceHe++C2JzIKiZfQD48dt1dLOiA9SEYeQwPnqmxgJ7wJtsjwwBTBLvGvPmaYFN0R8dQQ1LI1ZfKb/wnKrLObE786H+tsLUpi7i2kcMTBVRoUwWHnwKTKcfsUuAYMFzPsb9e5AfPGibXxAFIN50j5623Ka6+MGwb3nEf5W8yR2jbmGQykawj3baLQ16uMx9BpbmdxNokNjLyzG00sf/zPqgENLbAG+jylYbk3wETXKCdqj+LHFtsR+BWKuy4Xa6WlqM0Ww2vVP2M0K2KsDOFOQlK6lbuXDBkOL17qjSa5qLk5HLG7MV3VTxj20GFsNB+YWtTrnHcqkSrUzUnhPXJjuiNljnkuvkdjBtYVXIbRSzSP8XsaCV5ZUgkslJoCBaS8anz9c7axR9YnuzJOMlKfayltiUnf16w6DMfGBg8qYIdobTbJ7wfK9M3AiseHT6o5j0GT9uN7O6c2HmZ5qPJUDXmFTC73bmcfE+dQf6Kxor6Ap/YwnNfxw18fs0W260VXEd/p8RDkfpEGsvBL/NnQoRj5JKJUShPqsMCJyMkFWSecFRHyPvbBZiLK0/Lt/3n2DhvqoztbkH0JXexJhLRlPiHzC/9ohSI5MqpShYYT/qpcAwxSxC4Np0MSPLiyGwyCO05eUHYlpdI/I2ZIKEKJJqgDGJiHQDoFcIKC5fIADKccJVF/LQ7UAVYEEgpd/xgE5Z7cnB9ynoOCDf5fRP3wuFylxH9dLx/WCJ9tAvQmQGDLKQABDKMYS7dc2ByQOUNZ3/RuDCCmVW8VEbyOYpNhl/G64wTZHoqQ9p7CKN0xdceOAmftdwyitqHd8bzk410tHMXN/HJY5P2q/aMMie/ZXcj8MIWRayDCKKGG7nOiUkGkiym1JWJL7HfLmZqwaAwl+7+1Jn5M6YFdiXsSYyVgXoxzMgSljGC679cX12uZeZdSfXDwD3T7cQtA/4pYqukIQY0jb/Fx3IUcJjCERau5fNdLKUk0g4nz0hzWYVTgOqFL5Mlfz/C2H/6dZmJe5Ygdqng1z1W4f96ehdxx5UlNXjVUyiWliOtNhskwhAXmfwRY/plQmfyGDxGccwOA+zYApo10GNtA8goh4p46saVxOcgO20dE5uBVkS5sT+3dX1jiBuR+8ubPWCBS+EVwwkF5Z/YTc/dNX77eg0GczFQ3LLh5aN5V3LHXDeLofXgQKBRSi8zz+0InJc+PXJAB2WzM5SD5H9KtsQoFNJXP08bM4FCTBSiajnNAxR5+xZ5CFsoIPjypRuwAAK/51RNoA1t+MU7VzbzzpmTZeDmhWSkIf8/vZG016nxYhHtxttCB1+I2rYin6kRFIIz6AyLpBHr8rR1njGwCFcUKRmmF81yRfG0dFYrZ43Id7LJwkAY4RUlJApacghqQJSKCcDEak5R7Xfa0k2yA9Q4G2MDG182Q490IxxGHXFmXLN2vsA2a/wSj424O6uptfXca1trDTLmNYmGFQ/ZCzk2UAMRd0eNBTEAGRMggBlGMLwqq7V9qDElm5xQyQ80Q8QQGMWV/uPf8qAYnOvMwbG5wM7hAnObOhreSnnyTK9p/CGEeo5MTe4xM0YimvHv3Zq3G9e4G8W46FcvzMPNtVRbC6q2hZVqSWjyzSR81LvBELKkus3L2lByQn/TU+EJcpAsNWNNFNbPqc9mpIr9UDCDR5VXp00nWKtVhG4pE93ooRZAJ3DM3ekD6+4N+ngL0A8SWlYLwNkuNGMh76jGsua2DsU2jT4qA68Yp+r0zREM1umrtbKdE9IPOzHlwHUsTYVavzdFfGOh40Ip8OdBxpCpLtwEhG4Qddzl3qiFDIS5krqNnWv2nqathIGJnHfJoMZ+LoafzU6L+IEl+GVVib+qIuoB18rMTjrnHi+YB2K8oi/BlCwGBdexpVF82V4NM5zcIDJQpBZVrI8ssDlbKKNGCGQ1waNALGtHj6+vmGlZ+skswMddoXwgZlnC0779CrHlqLtpSs2qxLxSMlOxcxoIBeGbAp57Q5hRbWu01BIN81qq75TIs7lZypaKU1nwkGoLP0f1RCzGlDiBM4kwcpZJ9/eFzkGljgxMFy3CwNeEA3j985wNpYCfl/rO/yER/UBJ/1KOKWQ8erfGCjGVjZZahqgjkEiu31sKmvpCMTLTG6+s8xrP3eIHjWx0XT7+KOHxzJdJQWV2gSoMrfa7mogc82hP5yeArvxLSAlGgbkpIMMFQwNm2yOw6/YxDjeE4apS/vd12cYbdykB8bPahVxuSeLcQgmryD7b6Y/ponGvxR91LWwnBnFR0xjBvDYBQgV0Se9Op5RwhxQFBbcl/6W89oaI6FswlUKN764IohKE9eAf4ThmyrwkEYHOGzCJMiTXSCBcJDQO8Jd50q34BI9JL17pyAECqQ9a9I15dBCgYiCmh+GxwaoS2+7jvp6ocuvq9bKtoQ5PlC6uBGynMps29SIiC3vgxK8Q5lbR0cxOyJJ+WAFLAP462loAsDeMjayqMwCz8p4od59w3KlYw5Pj706l0SoUH9bnNjpYhayRANI9GIb448kT19sJt5iiMtF1vknoH/R/LEFH+MqDcoWYphdxn1LoBPRUy6PTjgW62QRzjhghQBjIZR9jM1S8d/0WXjDLEd4PfHChVaPIKTDUQ2Z/uy6cgRemdPjrvJphdLlfMLhK4MtCyv8an5odZASDc/+uLi5nwDAVlM7zfeDx6Qe96MemUFznQzN0tDzLBZlGjaIhRSs8rVIkD9VBRqT8p/igAesjOwFyBel04UoOGsgIc+NLf+Q+3qpNgFEgz5O6s2uAMlIK9qE2F5kfzcIvcZHTnKdk2diH76AHSqekEDLlNSl1pvQ1HJUSrM6zXe46eg6Lh6dOazvSEtuioy4yHXvWkFE0p1KGrsEqx3CBOwIW5Edhs71ywjvSRzortaMvsG34+kRvX3UoEshPUVE7lbhgSvdJReZ8aF1fOyhVe6Y1QQLi1UVxXjhNRztDyRScTNHR+5eQ1HGIwrxN+xQ47eCPi7lpryZ1id4UeFF7OZxJHaaUPF6VActCVaT+ehySoVmXDbZXObOP0N1G8L20d8wa3v30xUPujSISd1YV+d6bh3J2UQWGebfVewfFuk9FeajgILeJuyU0jgF9vGQKmKAQY7gFeqmcfthII63Rs4n3RCMnrJOYEpm5on7Bj3ZLOPp6sdMbdsiUFJ4RXC/IoSUaYS22vyG2No40B0OKNyEXPwX0sqHDYPLj+6zCtTLM3hCN0pbkwvmF6yB5X7R/VjSkO5kCy+95A7TMusJuN4Xvhp4UzVPImJiDLG+sNmAXDeyPgzcWSDLZv6ys0lClh/ARxBZ6lF3DASb58O+awSRrT5MRbQoabsKTJqXsvHEIB3jwVxegTBmLIgWSk90bX1dVSlPRWV4V2kKxTzZNfCbJSJndMJgobYdjKHo1TmzVa3SIUIZqmA7zMCugarmP0Vk/bHnKSRs9GcBUKVgAQH8ZMv0ewvNn/Gfgobam0cGEc92Dm9Azu9By2Dw9KPSNRzyLQoDejfiNhrD7Y5Q5rSlhtGs9Tbvp6sTEz+HMD1L5ur1ysd/jAJ+tFehQXAg4ypQSizBnAHS1bULLQyBHntRSGeLKXVKsPY7WJDJyvbxgkZpQkqAFMB/6YjxMAB9fn9Hx0SqUcMfDWl7GNlqHZmkvFo/IXcAH7CFQHS+x1iL8Aa/v2wq2RnX6CMiAb8LqKhoxlrgNLNfsMKnxu9nXpE0Rb9pWXBKpyu1fvBxjAyXwzpg2yWcYwhd2Z9Q+N1Auog+g5I//3rzUbZL3Xxo20wl1Ihqjfd+sCFuPvLj8ZSy5H+wDuiTFLKAPLPIsqf/DWRRPu5kEt2iwBBDJo2YsctNsIK2XKZxhs/MyIV424D2VrQUGamNpTr6l3ySHk4CThqJl821X32hLSuuupKiolfuNTBj/8k6OtfnFlvMCI7VDUqmS8q5Ii2QhshDdAPgKiAvOBpYbaeTjcU25DpDlYp1ZuCiKpEbRRe7BZOkLmM9GnRvLsnDi89VZ7WbnU5bOorRYoF+n89y8sPYKD03B6WS503SgGZwGEddlmOJ7FolOFn9mqhnG2U4Jx05DpKCtbdz5VezMv9TNyK4C/ZjUPB9Op0e3ERtwJ0621KO8u3LE5H9NzUS3MzigKLdHKhA9jOJq2oy47ybEM4uhWWzfBWtDQzsRO24N5wLQW9SKUYC7ZzJ2iXqeA567Zqk/4oNY6sYP0eoeqCdLUtV42ePCBkFd+hQyE4/HI0j+tLBVsjZpba/ZUekZIoJVuKMCh/wd+I/g+MbFZzqVPTCPsSB1LN5oK8KAaRq1iMAVYZLDibAN1MxnkWYiJCRyxdvUe0JtMBBT1nyeKxiP0XUarG98vt0bNBDuX5AzV87CnPrM0zg9SyH3ZNrLKuF9PndWgRF6W5eLnwsOsNrFFZdHa61V1LNdow4E21pLDnKot2WuNPuJjECO6BDmRDRVPQ20iRbaw0VB33027oSWyp/jRqAoxwfeXqhKH6yXUC80+n5/uDR9sia/g1XtsCN1O+VkGSmIAVm5SdQMzwvKwEax2GbKwu/8pbrU+G0dZstgldB+L0JEcbSyxmAtZRTgSkxKDYhIamuP+I9qQKRrLyQOkPalL8XYeshMO07ID6Y+3FD4wrromWn5ZPyLdSFwdYc8k+1v4TE6L1yPEV2J4prQjwhZtYJ4Fh+X+sPugp06BUAP4NFdKc0PAxRjMX9euOM2h4EZ/Dz3p28RPzj/bw4UACguFhz/K1eh+0BwLrUfU6Jg/QWKNlHub1+bYNDAuPbLz0l1DBsXZBRSZCp/P4zeanm0MQh5V2rLSDQPxkioWavgxCU5dwor6YBpfgT6aL/JfUcnaHD0gS1xqk0GfDw3VtUO7IQZZDB9UnHVsEWIoFS/AFN+Q9OQ4Cj/I6557zFIeZNYmzpbdqluNo26UTUDFHOVXDFKAgbmk+zgAKMn8ca+QnGMqIbZTEAEeKIfoAbHa8LsXOjYjqqf5/S8jCklM9AzoAxTlCq1vnLsKfhzyUACBBLYPrJbXIq+kXc1eRHLBmj82tTqX17kC6L1G4cPtXrSLaZ1Fu8DgRCgNNZfitWFM4p9OvsjoP4xM8UBhL7Jjh9/d/bfwQirenGCJmmEz7h+/iFnSb85p2K2CCPwQqeyqql55KKodgSSpMrqhwxyJZ1/zKqtZzuLvw/fkxqaah4WYiZ8wtZI303q5QabpV31WZd+grPb21OYfaDr9bdJuNktfISAFj/m8xL2A7EA1iDLkZxUh4Arxkfd5DSjFsYGCH7S8B3oTDJlfv2k1YyV9hiuZyb/UnbyBANftsZSOsUsG13YpZGpp+8KzQWZTwh6ZeRFrqoMSbDzr1dVin8tAeXdtucJcltipf3GgnXKpbdDZUQRqcGHwATrudhExafZAKvLptj53YVcyLzGigjiGBgfKJR/IK1wFe7JVONb4n0kkWoCCAypvW98A50xb0WGV6wzq4qpNMk3CGkfCL281CUnKaeTPza/A6oEZRE6jURSzSKbjjqCMDSP4/DVwwVoMCDyZe25hY+XGWIOwCpX/Nwv1SlHR6MzW/B4dctroaqybZcp/b4pyTglIhYbw6klFJzZolEsqQdKgUcDMSwMgb4G0KoMvHczZ+EXCCNNFo5vGpCgSD/A/lqgNI83pMWLn15tPsXks2MRqbAuhs4qzRJDYC4fheDJhn5/oUfJeFtjYaRkmBXp93yY+ufqFo0LjdeUHvtgbjeX+qM6gneNT2DT9Z95pR+Jecy37i2MT8HsYpq/XLROVQw+KMrdZhA1H7UhCLXeoXCNEW25BjUu2VDXrIIs4IDxrr3ZKF1PKZPIE63ODY3F5R6wZCfJBF0hzMAWxa3C3mxbhn6SlNQuhDhvOrgUciDFrrcLHcfNowKICwLD01ocg3G106u0aWOCXnzku5L22KdxEGl4a0Qo4P0d98A50XrqCncrqs7TfRr66YxpIolcRzK3GX2Ag0ymNvV7nWfjSgWAzdeIucKL0C1QNnWqlBZZN+Y0sCOEHYleun1vixP6gZpguIAQLGGTzjcg/oE8KnHfKZZH/DWlmUFdBZs9k5xqmsl89TlrM7DEmpNXum5YwVR7KvKT1OUBEF48qkdMRm5ACT/08TN49W+SO2oP7mFHOifwHOEvUGnwvbuNFYuR/bnhVZtbZ31n/yPyl4U8H92NnruqiNjhYIsJHsru6JJFr3FGaDRVwQf3wxUFtex4rPmIe/zp5c/GUg7FS7SgKdz4VBCwBB0PhXfJeAzZuLAFtlGKnOH50/zfKJo63gE9XQ3u/WjluxoLYqZRXO2jmT+zJ5GmQye/fqi8zSBDaqbDKmNBhDQ1/XbtEuXEitGlMXlOBzQwPFORxs1TFD2KjuL6qjdYMVU9g2yx+ZpAgVihmBcGsxHgV36MITITHwcxqDAXyeuSkOGlseow4NntXAhzJjB3eoCTUqDxBsyCajFbqj0wli9ivJWYhtUfzDGKtYr4kG97KpeCoAVYFURGT+uXDJyrjOXm0gqOJCNNmNnD8xY7w6BdoqgG3WWSJPxmigwfyveaeEwV0UqDQsEdad29XBy9GCtPKocIqTY5IJtUGu6k4WYB9/VXHROxpC8+CeeEp4iUDAj9dSNdXf3z8zQY6vL4U7tFc9htbrbDiuNplUSwP9YMFl/rBJiva4y/ieu/Kj/MkbEdZQcEmLl8FR/lbEqXLRTn4T+4PngoXMx6j5spADh8xLX4hL/sru5DL1Z1HxelxxOh4z6TVS3UM4WCiVIJ2qWi4RyBzQEJctTsDS5Cx4l9X/voyvu5iaPftC8oCaX4J44jsLkLxBKpucMXTMoAAMSCEa+/p0YpXVxKi/cLOfGS+pOzJZCUJy/JgZhICoQBoYxAn/monLT+hBh9LhOYlG2XhzRXfu0GWVvromzv83iPOG7/0lcdOhwTinZE9nG/lqxputUnSVljEdRr0L/A4IRzzXEB2fozsy9bZpYLb4DrGRoQASWOxjTL1MV1MPrxRVmnJG/tmQBaAOwvlMUk6DAJk93hsy+ZMuoniStOZ5eleGFXvopqc0KayRCali/QRtetBEYSmqaDpIsQ5cHo3KJReTwzBSCFR2UGY3itCH8vT54T3ieAvSeUhXmTXmYddoA0q0VvGS5EDqZ3lT+lUkc6TgRQ4l//10bmE9Nu1x6U0Ax1ociXIl368F0We9Jzu2/XtMKUA50yLHi5zgNVk9coQtRrfdlaMNBPfLWahCWAl2Y198xfp4eKlPuEJLZKb8bwdF69C5nQ08Umu+cWbhUjzJOnjz6RUo/cFcNNyiCUtfa6X2vdt1lhO+eYL2tR48frKjm/z6XJzY0gJDLeZ0cU4j2CaJx4e8t5qQXE+HcLLLdh3/KTJDSVu/CS3zyoHlmYQQaU6PxIDueBmViwd3m6C2O00ClceeM2XK1DpCqvYeYx47dxbgqqwlfM/yDwm1haDuSRotWA90pyGCFVJmFpOsYm2pvuaj/aBAE5tWcmNkkFfgJ56KsbIDRfaAZzEh++/a1sjAgFDTH6qFd5xb3JwGrws67oPj0+urRZhFjyMJSnddeh2oHRViPnv29xiEIMp3vORA+/Fri2BzKAoZZpMcici3Zzs7YjAgOR3JJCosOM9tcop7uilfAU0IBND6O349ItVtFakkv4adfJqGgeNfiWZVnN68Dfpmi6q1cWbaVwufF4H4DDXdut3GCVKbFHCYLvOxJEgAxDvnEb+qJBla2UmEOUDZX75PIKOQQ9FlJzRRcdJ0BrcaerHNMNWuOb9NKsF9yYDIfvwpUoVy2tWAuJkePw/ZOJn7dj9G4U8LyzTdEy2kVVaMYF2zKzDSoqMCM1QBaSKJol+nwTrTp+RPNI+kqN4t1w5xoAtG/7oNqods04JgCDeyArVfqzOJPCOLXcuID+/Lo9ZPL5xx2pI2GcKCMG/LPoMyiD6zrJ06hJLvWajQaa0mPak1U8UETsK3H2wQBWpSJr/hB75LMf257FEQBpjBKRQJAIqccwu490WY2aqixEWHoPHWOTGPerin9GWjMdiHtK+J+c0llUw2CUCSpRvtiJnR/Jqn1Z+pZ0I4nSt1BOjjamYsBEISyuGMN8VgYUxUiyfkiCQnnbUPLhU/EigXuTM74EGkklqCYGVZcxG2m80csVmdbdgRZO1ehQ9Af90Iuf8Q9qeRKPYycQCj5hzXyxzQC5WdiCiY6EsEZK34eBQxqhKeogh0iy5wvKM8f18zgus+oFOXwKbBohHM04YiLcWtIzzDZxMpxRPJ0w6p2ZXUcJesNqmV4X3LqFCF3Fzi6enL4oqxCz07ahggqDj847d56qfkjnd4L8X3hroQoPPqZI0tTGt9YkZkYlRXB089M6myUmJtxgNy1bmdS10hXTmjMlSVkLQ6koMTXuKgcHt4y0BlMMuHeR6UfO4xha8i18iQ8ZUACGhTdGtQpq1dkrLKqKr68HDPpHiHoTPQzXo3PNGDJne3yF5XdcXpKAGQO6dkhCJ8Y7g/I92yg6VRZ7hlo7rd0Xd5QAVPPxkp8BHWT5SaFDuXZYQGCrhqhCbIJ+xj6/qw808RKchsM5vGejqtnntFalvwKAPd9EBD4c7VSPQmn64Am6KQUT9PscLp1XWSW8kgBiWNepLnAhyLFRO/IsBDosjP7RzoEcITco+IFrraPcpGVSewBBQnAhuOz4na435VtjKOnxkFfQC/c4aMx3UOwS+Tv4dwK88weXHJ2hCegwtrOn1c3C+OLkfKbu8k2hDn2Lu5jJxvLZpRY2536sV5yYndWeu52iDH+MlbB3LOi8W8Egr9vwdClyoDj+S2TzqXzDacdA/trVlrZa+jMpgkMrHlubsFf6jHCWwV465Sl8cY5P5lCYhm4qfe4aLevoFR+ZJDlN8A8B/CL5vXsirK+Mz8IDSk2WJcU4PJaMqCkUo27zq3TjfkJxfwW0uiQsRe4FNNFlKrxiE4rnfa1OBn/fMXu3rdWs6ZT5Vppw4yukW/OgHmymmbWwvbTgWZw4tZeigaypwrk+7IYpBQwiBDZIPQjGgoUuPh7Hwrp9jFE72Pe2D/kAjGiCchKW98y/lxJaiIAaNYHTy/yBXVtoR07D3f+1gzibTXG3E4uzQz/AyqczLmcILNMQCUx9VCvwyF0KK1Si/7QrnGNn6lBr41LB36ajeAcE40RUsd263iQRQ2OQjj6ErLyOfcbi0HzKs1ihudbiP4LyG00rZMjoByAhxaAVq1IdTK2dWhn+9MPY5OjMQwPU7yk9BfU2lxqbUvqQKdJyVQSXAN/UQ8MZTZyaoIIQV5mKcmDfTSMxCENKAomdiRgMdTxb9v4zgJEj8yMNWubuey2lsVf0LjFYysh3YBUVOJMOyOYAUBcPySTCUSUkRN1gmmHyZNNN0E5G699oxOxGAraKkOLt+mmgLmeCsBiOooucelIwcPdQy6xfER+zgEuFyv63Tjzpgn5jJcn2AQRRpw221k+zAF224Vi3MaXrn2GUb+MsUiFrjTYK+1+VJogZGiGJuol0B/jf3F5mDQ0xbVU9UsIIEZKPINP2adW0PrJdRXhABPcZ/GcQjp8GyR6G2SDz8+Ozdg1DEcRb42NYqkzrovPl0d+zzwve55hQB6/xqVRA2LhlK4HB/dHtsuPFlkAA6hy8YvEwtZwLVRlgbwgzeokRAxlkVExeNeFYJN8llD4bAQ5v99yAKuZ8ZYruDYJsJnAVTzmD3BhViAmOVbLnYsrhonqdEW3QRMPO54i3S1KxScg3BPZLJyNjA6PlMEiNS84tF7zPyvN7EnCKCbeZIzc/qLQTggxxb58C7U8G9qnJ+lA7GlOGaeqRViD2Sp9FfuVuP2RKj539tXZYYfIMm8XMQGZhrDZ82sEw/CBXiYH2TSZ3C2EBDBJOkyxy+tb/Rnl7ZgRQ19plrfh5XzD8rpMxUIheySVYBQ0OtyAppLgEWefUA01ir6tGoqxhtOeoRDWwqQ4YjOQLBRB5tmIMpiPg9hSrZiQGnG8fU4kjZsvw79UuLQzm1gDPpCNNmC3yr7G6QnfzLNw+HzSfl5p81yvx/qmpmsJSI5SwUmFMOze/wyxeNCMnqcmUVVZq6yN2cY8Mc6AKKub3Idaou5Jf90cM2KIoZTVNMZ2YzRAzZMmr6znyZD0WYHtcrCBAfzQkVNCjOr6B02ApCCRSRIK/kQFfDboodLpsx0g45xjaESDSKAslQYj1EIqg7KXfio3J8OEAUvw7av8ryOr4W6jPv0AJZ7IEreg5AslScfUIaZC9X2Ed8i3AFxtcTh2suJMlno8QYNuEPgWl6yKJz85rG2WGFNvVLyuhWv1opQ7s+RtYhn1KdammfyBuWXo6vOFZSTgVsDl8Y9uk6ZqbVP4tZ1Ge8esEqHsbCPTwUFfmWu4Kz6Zd5G6gu/hO34e+BZeXRbv3CmEUVb1xTLG1C6iYJclCDGx3RZJDBfLRCI3KOe9bYrnCikwJ6NbKd75fTK3BkPdKEPzi7JtiDGFhMK3Mf62NsqKlIr4udRv3XnVGnYQrtRumuaLWUOvQXWg24zYLXa2CLffvY61Mw+iTcwRdmT7pIz7BYFN1luoR2m16qQz9t+d0CzdLEstpxgcOkXea3s0pW+wAy5sUMgiST+2MicwJwwXC4P8AdE2Ki+TH00NqJQ3yCj19JwLl8tZpxy7ICxeKx4xmgXocpuP3BLiPABN0f8C4B98syWTdN9kfFb7liCcVrn54zHaozFE8KTCDH5ggbppNRBnxOirQ4TzvxoDfN1cZkVBQIW81CacfMz+xN7fj8KmegMJ5pSPGBw3sotSly204ATcdEfPqMMHrExCksowMyVOyp34YX/aayUPoz7XWQM7Yr7iGsQnBZDUyWxORRZIh5s7U0mQgoqoleT6VaGIURjJETCElufV3hcPmRWi8VJqaDgKinyx/4YNjxXagKH4WbL4a/H/Mz+XUfDmBo+e+sK4eMEqQSvJbbVJUvg6/900gw/W43ESz+lhlAFsJg8AF9FYXxxDxR6HJDun3ohoy4/EQLowyDIlUKPIXnh7lAt8gwyVNm0nkLbYy+YGJehi9+Wjm7fasy9YIvcsitOyXhj3+miYbGL9eeX7+rOtJUf5V8os7ixVg9grqyqBYKEQhpYFD+/hoCprJmfc4yw2SMFEs3+/bVREUO2qGBbgyRS1YmN4qdTat25bviuzAd58qEOhiU1S2YnG80TGotBTululFHLyI4Us427EYmjyqK9ePY5jM4lrS1KpLU/1b8qicDAJKH8w+LIbB0YKTKPkJexIHRibO3sqcgrm+gxEejqryk1AaaNf3IQAN3HvA+qwGON0sVpxEYMIxDubmfd/KUZHAluSP2ITkTfWxPN9XijYoqRnaRnBn5yDciWG4w2v49otMeISDODO7aoJGjPuZ4cagfsBEmKr1I1A3bnkuImMI4VSciZrl31JlJ8d1L6wKk2GNXKhjRhgdsO8kqwLAJIoH2yjl9+JePLhud0t2FzeJPWbHqDNQ5kQkASpucLNZf1G5kJFQcL0TMfcKYp9l1uPJaNOHLXYmScsTJZmgc47D2H3gJRFbr4o7GsDfrH58YIjUzTeqTLApkXX/9h2/xz9q3/Ruy3259ESJWYoH9GQBFHcCGGdDYIqTMXwI1bqx1wdJpSPyUz2nAdyr5PQ24aXUxCr67kMBsL5DejYLCDEFFDEVTLG8LRg7MGPRBkzPACipqgUciB77ozPHc4I9xxGP0Jv/V83IsWVXUOMvt4YCl2RA44Ac42YG5eD6llS4dKSfBmJUn5LUxC7qshDFcbQU0kP0DDoH19fRlxs09dT6uovm0itb0RzUzimOio1vQ95ia2hRtIws5my4ODKinPNAoqrBVClI2dGGoWgG4siAGW8c8wesxIFy8HPBxZLpVjMQhOvuYDbA8PAEdCzD+gcuUFUpW8DVOGtJc5m3Bi8FIoYVfCIZ6o+4Cc61HHecUNEZ+TfqjS7YWP/uwBu4wzYbiQ1FjscITz4o0Ggk9BfHjX0m3PXygvxLJsDcTjnQbYotbBsToe0R0S4JS6dHm/UCcxZO7Hcs4QoMpH6yIZUX8MxhppXTxZyAdgOahRbnTQAI17HNHRBuF1kt2OVEnvwpIRLpRN6yasWGtAiYOgqwj2eKsTTO+mQzDiIz5pHBD8Ocb7viaXc7w3ZHvLHFoIZ1Y0vqbVgW+Nz1jqmdQpEuNKxxpfcL+h0WupMba+2Pz/GnwCPrn8k5wJfD59m7ugXjf6+8QJ4r03yDh2o0cAtC2R4ePWDwHEq5ZOGaeWQmFes7ildrHzc94YVsOI8ccLNd8FcWJZHyGF455amMiHbBK6IazwKtwdNE2AAV6T6ZpP9fTMomPk2IzlonOkhVjhrJ3E6So8mgFZeTDug7DLLNzKalFEYeYWFuphGGkiF2a42UUGNjWSPPBlbWD48zChBIbyhiuzgCj6fIE5tccAkKC6rxNfnDgBfqltFUc6wppuNHeJ2wib7SgQAbjeL6zQ7j72UZw6v1USHjHf+4mH3qh1MfOlZgq3zeWMnsV/ErFxzE2aqrg2Wgj5quXc1uMc3W8Op3/c+pVVPc3HmYSWOFX5wbEZ5er0WSREemE3J6MZPhK/C78xOKyzIAlyIWxzmmYT9/8EmeLX3pB7jKpTeeNg2E0B5niru5O+8HqZrNMhyGtuFYHqKByuNxczACNHERCnFlxoH4FfpkDaTC7pgKb+dpnnGLBJ1Za1SgwkzmqQRdquhzOEo2KNuM2oAyf8favb5XUZ5exEy+J3QHfPUl+tL/64yZYun2Ju9NJ82nYDmJOga4grH1LXmbujN3ox1cjEGjsTemhaE4N/OQkMze6TGIBT0YctIsU4ZXiUaZdTQDE/WdjyeZNlkZ1nJnzpMJvl9VRMq8K2UmyluDGU0yNcc+IvYUQE3WycykWoeJYPhfNYGGQZqPC+tTbejbFi+sTNYjpDsjZ7G95W3vQBnZ9xaBF1ruUzMXJd66Y5CTP8Xt1iQyCSoTiKmdzYc/eWFz1hB425tslvYTIwFgbwBdqHyxRs8GkuBAwD2MrHnVmMvFc3GvjxsSrTk86zzYb3TnPV+gCRh+/cUyyZXW3dggyiY2wFUuCuFxGKoh/Zs8vBXaYoUAAnrYx0YJMi0nOvJjHBfPuj4CD2zLbaQidwjTiAYRA/aRFW80GimfAR7jo7tTGJxxHCb7NXhcxyA7KCyySBK7K8WHEPiiReIvYz8LwBfsYMp5GAOOsAnKipKf5oaTIpMmIZIgQiMyiMRJ2GrvmNGiNi3/cwGajSBOrD7315pJwfe18EvJInUY9tJpmvIQXuTq0633yjARXSKEE55A6W6+9GHtDXU9IY/7mBOYz/1wqbCVubdkp0speYvKNJO/viH6gfWIZGIwey3zCkK0G139gMVpg2MEmqCGcky8/8+zqulKovc2n4PeMvarvYAuEGxER+O77bdaYDpnYBo7AG7I7zQxE6eym3Vuvn1ghaNKnBrlgcjEE0PQ8ykGPEhsWwVDW6/km8BJQf8KrjptCKUO17bVcmhaJMjZdTcQxki+HcvyUaaE5hrBBgAEnIbcmf/ScHDDnCLkArD5jVticP0JjJDBuAcezYTsRDGzpR1up6qvp0FzNoRsBHeAw5Z9Eg5LbDBloIQgKdEGJVyUxuwNhBkfKjNWA6Ty8aUWgKzHcw4Zr9s+5H1JvRo1ZKUptTbW4SGPekHKJDUTDVFIL3pUlntsIPCgFvoR88FQISWicqUrke9TjGwlnAS9MJMAo2aOYmLRCyHNaLcyZBXJhvFSoe92zQVoJuID9F7ixI3nBAj5417qayjEytJIyF/4SzZnaYbf6/jkiZAgtTArLPJ8pLxn2lpNBFVjl6YhGiljP8vqN97mmm2SlYg3C0n3F/LZKzM88goywo9EJAJpBbXpbYtFvUmAfgbT36jTZQgD/dGP0/kHczconJTDH32RU5vi6lXA8Lz1aIya6cVBgwOdRiAGfQ+EXcoz+G8B27vgl9ZC5ZrKS/L7w8oRYMwLkYrofkyNYLowK6oKxKlZsDV51YZGhXtzhXTP29QfFUwdZvo4st5ousupZtqorYdlhXSh9lGWJ1s44Zwg5MJqFAuO4auq3Jm4WznE/G4BdAG6gi6/O5uEduBI+vZZsiqtoh5XBQSmYd6pTHCiw1C7rZhGBe4MAl1B8klzyyuBgJXrwnfBs5xB9x88pAM8dqGfBFAyAIHKIYLq0+XcDGqVXoxy16SWRkIfKnYtZD5wx6ig1drjcyyL9cVxG8xdBiv38UTC2zmF7zTWLSk0vcVXiiEI46KjYVUcmxBdjzhGF8gHDn+t9PpWh3Z8c9BdraJfLVLWssj3O+ng20qTz982CNQus3wcC0QnBKqKKTS+AROcvApRBKsAR9qCs4iZ1ypBamN5XVtqJYNjLF+aZhTFXiTleC3ohbVNpL0H3CUJ59JlyzmCG0T7OvIZshohDb3Y4I5LOTK2++XX2o21lDz1SB6G5/ZxTFSGWB2Algfp8MESVqyo7tTKdxPYGdy0bRZEnuvXujOqgpk/JAAMYRJgnCEEEyQU4mSSx+UudpHttXWf+sUmv0aUojKp/W5CuiyQqTl4T2jvqmcDHisfXugsKHB6EnYORjPwUagPE+aEI9NN1pIE0CdQTMCY8ggw4Q+q9or0QwQcpnyG3mBQZewUWvM7Onk4k1go8FHVn7Gr3KFY1qFmoz1zlVjgIsYMoa1m7VY8heB5rkoMRodUYot3EKYMdO+uAn5YkzH++WAzxLm59B6s/jyGsPx48twcG2sLAGJT8VYdbCnYhbBgqzJzYG2zhfKZKwO6IlHkPTpy9fTzH/0x/OcHGGR96wS4VMfIHkXR0ekbXYdLTc0bUM9aT0qzkLkGJHR5Wz1hfbP106eevz3D/j2lLNGRBj/jfEYHOi5xg2uAnZ1HUesaxYgh4Cm4GNMBDN3kcdUTBh+nIP2IbvHRKtHUbp1cKc8vI096bF+8iJYs4lbC8Q52TTVgFayLmrRlDnFXppYuLGZHegFGVl7qlLTj4nPXGKBB2CD1ivcFmmyqedKSFBkjs/SyEF5QZZfeCVPbI8wg7nWjaJl46806neA9JcWGTQitT7FjM6Zx1xm/5stzaakPoh6DNm3fHtV9BchI5XuvIDCjBLDxPnKE1Y6TQb4aFyzAxgDEzTmrIi5Hi+EfxuAffVFys3P0IJoILBsMuzMetEG0FOv3zo0su1DZEYcXet+sAJnDuCnBvrBA+FP7Ieanq/WJ8dTSKYf++JSxlKLcVmmm2KbE0+rAEbOfBukvUvccGYXGBmhKZKDAtdPEBaZwXXm8mSUirEvW8/chHUqzzI9yZCYQtqCTNn/fCBlORz1ruPgd9VxSOJAoy/RwH4U96Ag+cf64Pa/4P48WsaZ5IwaS9K1P5MeIlyX8Vigz0y5y93FWXM2eimkoGrYzhCyDWuoQ1AGdbdEVVjETwZxYvh490PZZVzJmBSGCEylHXhzVo/pm0gDV+pllZvKPZDgyb9bQFGN49Apa1sT8iXhSCJuV40bA3KRb+v2tgTV+WXBv8nI2FHCvSAy2ohVXAZAH7vgPYT5rIT2acDYMdH8ZNOOdVyOWAYHHAH+vQ2cGrx92LEhwem31LuZ49Yc5ZWunwGDlkUsiWuAyZhHywHn0ZPpJmPe5PAnNUux5BO1kYr54mlo18GZ5rvwLXLnyLnltxTHBpr1N208RHlwR8XCrgEA6PvY9jLF8X7AtXNWyAEdJZHbluOrxGOwSDOsaWTtpYLASx2BTrAC4qEoXynwlnydAAXaBsdHkUW5sr9hwDCiWM2ugSmZtxDw1jMvfys9lszyqxQWuZt8stoZoPUsfNWmm9yEKXLqZdj5anzE2/3SOO6Ww1K8qO7EjK9TIMEI8+SWwQJMgrqvlz8AFdA3D/BwL4H9InzZ4K/tXEzQ8STcc4jtMZN5PDWlG4AOE2aVz4weS2xU9zQWQl9nKYRBlnUz0PpxfSE0djIzjrYsfQNpBsWDSbKwQMX3XY+hgMBDEI92Jzrvlp5vLajVW45Rh4UeJtUs4ieIGO6x25z5C+3cwNczrOWZCuy5rz9RP5CccylNjnQiC+GPAYgGAcXNlUUMMqWpu0+CHFDo9YQYg4vGAp/tog78UM8aTFPdrHdPxzMtyMKKlYX1QRRnjd3ET37k1lm7qZ+NNFyARVIPdyVlbwp1WK5MiSeDgpy9AHuF97uLeMzSmbgipCmTEaJpxhEKCcRx6gGGOQcoqkGMvQYCgoeqRAgJNfCd6+ykvK8CGjrUDppFwAw16tYnr8lQ0J2+TmhM6gXgSH0rM7AAefSQbg4TFIAMy1+KzfJ7pPHRmHS9RPlEE/ZRcUZTC7XUvB2bNpCfwPCFLeF7eFz/rGvpXcjFKabvWjXzxcvshOmk98WCcodXTwlRtAyMac/A/5KPqcKNV8NFNY3XL58OtnGOJolMIElVwUVDdEUfnPzgrXDgAG2oHoTSx2IXVlAsIWvS8TeDak1ts8HtaCO/zJTA39dgATWYSOQf1e0Cr4dBbqg4LeUAOqpXx7TGfbwc9aynW7bXIYRFapMAkFJiB4iYhG0e2NUlbmFbCVB+SnVwft7wFdJjiqNvJpnnCMIU5imSCMYGx4s94vTNhcg2/mssxREzVc+qKPuUM/HQiObslTK7qVcKa4Ux1gEEdJqMKCxqAQ1tOIi8cSakrN4Rje1DXSCjXTrlqgmoVSpwllzRPeiBJXt6SnoVTZPgEO6ojgJimA04J4Ki8JblyY8u/tBCa+dK9/NPyV3+Lwkvxq0sqKByotJqvOmXH32JtolJ7t52gZ4kmjFJhXuWw6Ksxap++7c5PqHPxU918ijL4Nz5Q3WWASv13fWP5OzgG8DbHJS/iXl5VXQEkW/ZQrTFptafnb9AmsY4fYYgyGn/CIsKBxI4APambaFQwkVkLpYfyQlftFdtsPC4R1ynxuVQ4Z4gif4fsqZJkLAHxkFFNYWCFqYBpmBkhkKsASBNpWvU1O2TU8xSMxqxW4RVqEIOWlQlKsAwNMuxIVlRG8IviK07GbdKuMUxpGiOLuArPSB2G9l98tgQl6DDwzebvtwcmmo22lJRNYPPiwWz/VNgLTWDQsgGZn+rBh0zlyVFWWCU5dyBMlXGzY+JVnMcOKsXvKC5EiKL8TzaD3xg9/Axw/U7uwSaUbmdVJg03lRioNstIzpnT0GZYWC/TLSm1yyRtjqUOb/DTRV/E9ech3gUZVAPYvO5rNTTiZIQ9eyxfhRbvW8jkaMak8Ov00V/lshm7O1S4HhE0Dfd2mIDKj626MxCZnAfJ7ESx4WsIlFZBTAHbjGuGiAOKHiH+8r3JEI68Blu2xViiENjXflSNVhkCi6mCBl66TRW9mOQJsflorfAjo1lKndw8Gl9X6DbP5/jjJ5tjo8kNMTPuwkmhI8TcUX0ajC9dUsdhFjQQgok/pZdFqrAYdfp6k0tMJh6Nw0dBcknw9Z0DSDSCsvQD/aE+r6ygoFY6XRLONPwwgz6aEyDnZ0O/XQtEW+5VD7SRNEy/Pp1YufITyVd2oD3s6BUbr7/iCcCnR+BdSAXuOcDG1R6HoH6SVFu+ASfC/Qpp5Q1qzRdmKY5Fexj1TzCGbPQvues+b4RApOf6BVX+PWi76O3vCHuDVVChsZOWchz2x8/IvtTnWCjHqA4DjijiemeCeNECmdv4YoNelPMQ5iXyBIFxxtmvV6DuxHb8VM6QbAHfiodJpgGA0c/30Vlg/jTDoWm3cZQ4aeInpBMG8t/IEnzTMvj8DbUFr8d/mf9sJcCV2uVmhcjOYgMc0X8onyJYjWYEdCyl1ROMf0PZbzcs5wYdSh8zBDMmOqFVWN3W1WVqJMsEH3V0o3Oi3RMmG+Yubty9Acc3vD3UflH08i92udYe7sGyoSFWYlsNDwfQvBVKrAv62LJrGmhKg3xAKAlWG1tAEx/z3LbDo1DjkVtEHWc3PCciH8O6VoHN5+/OyTpSCnLmF641jJ3VbCuDRpweyDzpTYxhuikM2ghiX83ociaKMeilKeYLqSSz22pA56qcuEpeNtYroOfSM9ZGpwQTMgqb761gsc5HhefbR2K5C5UpjZVn1B1+U9hxaVZoseK5YJktfwdPHFWyMtX84RHuM2eeENJ2ej+FhLneoOhp4BGkmJVObwnzchZZH21jDkku1AwwflsJFNTCzyYH+GjYWy1YyedKvd8XS/bJLZrKi9TPnROoW6OEt0H/+E9x+feLQrXPvpnKhdAhDybUFOz3OxmVzggaMAUQSxY+78arWk510JGjiAMfN5uAnGjLbNyonrQP6gohVGSAl1qFB4jst4YH1Irrqhw69DfGY+sON2jK0RxIL29++Wa/j/+VVXcRF/8dXkzCvwZv8gMU/JhklKKtlq2wYHpfrbKHaFHfrQJjJQ07tYGOwVVTrin8dlkvgqsj21ElgR0DtiZ9+h/jxK6rNtMxVHB15i0ikiPzE4HEr1WqF50yeynxcziM9KMHUN3eqJsRK2yv5Bv+65+pZ2AFImT40k+OVR2zpf1wW6Uqgl+ARVhc6rOiRxHGNJIIlNYULaARlXUJUYUnaKpvxAV3yBSFy1+Khcpdpg40sVLT+n33hi98Kt0nt5l5LG9yvmxHqspc2sHXKjGCLSXLgeVimC5C/P/Lb95061T5JRU9IezJfg0ha7bTnyyl1+x0WNhrXhIM+xXQWmNQTiGnjJ+IqvGg3lAQRQNdSOxEvWNbQ9QYJmRe+/zko4pRSfF1t53yDaNKat+1JM/CH25MDCJBpYTjplKqH05Hi+A8yq/DRrJgWsHNpQ7z5j8PDYUL4EtNiy7AVHXFwsCGiiLm9yE1ku4ywUvUo7lkSmcjwsllbQd7BBiQjpUH10PxpKFxTYUuetnQqdIOD6j/umZyimQ6P3cNTKC1ENkaJ4va9eqB1hUGzkpW8eKdNQnYt8nKqN8gHsHC4zfhAd/P+iBWD2YUbYF54ImoJYZtpr0lEDpEiP3fhZkaXa0IvgBg8GUbxoYiVKjZkrOTdZUWHlAnOP5bfspJnhCqfFrEPPK1U/PrFoH0cTpU4PzrvYuxLfAe3Pd13ZargHtF/EgdiuhvLUSO9p2eAfQPks6Q0hIA4jYpBpj6VZmhNTSfX9KWeQkz5EzqMKa3Khd1IamEH1rCaYjEOXtWJDn73o0TasKhfj1HIyRzfAYX19ez9scEoa9GsySwNc5YuI1zlh1O3k4piwV+7sKVf9r+GltJlpjLGXTS1L0M8tI2CRh7e6hy2dkhs4BgPONpBvTCXqaopYK35t9m1wy007SL9B3AuKRcpsGK/d6zNGOzQ3M2X0qLQt8atavNU4uPNHg4hJfRrQAt32Ii8b9zrOhHYNAL9ZVLJkiTVYEzhjwwVfX4TVhnXyxBm3tuJyzprRtuuYEZoqivOEQ8mHH/xRG5fWF8+1VFLtlTdgQ8i8VpjzOjYeRkz7sKlCEuwlIznR/CqWRB7ShlnXXfsLcvLclrgJoTqiqJQhTQiZwvy0xEO26V3JHnnaqHmg4AENP3peoYakR5/7CgSq6yq8Fnvh++1cEuappp8YQ4SsEDybIHY1nDRyML719A8djZScGWxPKdSDrlS38hQ7N0T0VYLXf+sg9kLB848zoumH6THqSABFmYLEgOrfqqaMquqbPISJrnBX+yaSSM0ev2TXHxBxjYIQVOjloL9DoIfuzHkVwTcaK9MPIgINBCyJv1KeBK8YuFs47j4EGz5NAtwFxpZkL2Zabt+oWh9AWRvciNwF0HdavJOd236DFv3IPLvdetgA09ieCywQY3+BYwV48yU+uxqHxSwsNVceY+soEH/UjEYiFMS7BaLK2kHeFw1rOvEWRpOfVjYF9XnkIl8BxYyH6awlrPciiAeJHTIC8HsH3eiQUImBiQeJ6HGv4Z6jsaAqiiUWA3J86g7FwWFJfoiyUvjkoJJ3sBqYQqWIRW/pdAPwIqtGJrq6TGc5sM2OuWMYyj3D+1XjdiOn2+j0St9QzpFRwtb/tdcI3KQiSMqGswg4ZLxWjVwb2QwHJKmFlBCPC4GZLfbJZe8WVFmJVpHLSENDkw/CIU1qMl0KCPT/Kk/Q/3nv4TpiUvtUlePVPNJzMu4l86TArtbAX8Ca7izi8YGYhp7F+vA0bV8MhjXSCRhCFYl3dijHnl/2kT4QZVcM2GEkSdUJ0olSFrRf9ohxbXBGZVE7k7vNJomkegC8d6nXifQ9PoOK8QcjGCQCqhJd3Cr05C7sXnmryk4oL/luUnnWXe2bZZUyTYrC9XUgQGaehC1cln1Lv0F/+VIYofZsdLpe49UqUP17uUVdN/OBkpEXfLsYqnjBh+sF3gx35MTs2Te1DzG6g0ax91GxxK61+Z+F4MgkrXxVv5lLMQ9XbtA8UqGDZmXZx3lQIK8fArOpgtPM/8ffhI7M0zR4c3Ka2ZDEdsJaBjsc32Mx+hgvI9WM96iymwmH03Pk/QMit34BUBnmTGq5wl2InDwZvFUaKhAsttvWsrGrJv/uqBFFRki0GCOA+U7V/dBxguBmDxjcIKHUSg//6t+K4KFarsU7trJcXuKo4PO/7nVltMxRuka4GBSUi8O7iBfYGVldj45jl24Mgf1qAJ4vf43tGQdnRWoIh6IhjaO92xq9v+Y3h1Nl5f5vvQDCsQQSGq9f9qgTI0jWpNB7T5G4bsLjutc/NK9JQhMw3alOglA8tHG4nzXhgla8vPfNR2mNH9WMqCIbGnUETnPLYVYRUrEuVju8qrxTvkZBv2QAWR0fjwtYOEujc1jlndcS/fRbzsJaRy8xYZz93zaElXjZQAXmX3UcUsWlj9yAJi/Sg4rhLAabveLEblcwwhARikZywCQ47iOTufQW8PfX5WsMrAkUQDjeqRNFcu9LbYblElwz5WmQarwDFdVO08wO4woFSLTyIvSI8ixJGdBYgan3ry4Fud0nKPKOZHZa6l25cOTP3xHS+zkTC7+8rQlyb6t+BT6MqofAI7//2fKagGvy5kZXm5+pzTwh4ivWYIWf3XpbpzAr3QS0nKzTs7NOT4373+ppfHhxxT1Ay9sqWIW70wY/ONpXoxlMwbcMnbVybl9ej0976qVAHYdZGyzBwLcrCuTV6OfY7m/MrrvsBd+Fb3RO81Aw8yA28WrbM2vydCL6awET40Q1wiGe6S5+jHhbWN0os3bqm6m1BhzANHzCYyo6b0A84VnkuqxmYzTfs6r+eb/ZOLUra4coqu6x2DLZso8PJrnqIPfCIuSofQ1wNOZ+fjcIv6I/iTSu8J2RsEiu97zvgM2hZi7+aOaKK2GCCqHv0YlKYY6FspbsEx8BapNpRLgyEwWbAcju23LvWA3vS7K1xGxZAkfqwH72A4GlN9/YhHq112tmC/Pwzi343hL0EJyP06H6ALe1VHeCrLmPmB0uBwgsREcN7AorfDoRKRHJQbbBIAUXyusWhfcb/bQs9EbEsbqIaOUYWS5KlSCzIO7f65FjSS+B2cNP1wGxiDKSrRBCIh8KuWydDaer/ho+dc0rZJ0wEq5dD/fEIaxIXvnbv2iYtOfPK5eQ67aVjOUJSxyQDrGdSewHm3Fcy1wH0fQPs3VTu4kdwCwLsxudEDMcj3CewyV9tawMzuUAfzV5ItQFKjRvDbwpKQSH9u0QyBpafesmR9aiZSQ9Tp6C/5so3WnMqVEtOmrKXITkF3HVh8PKKfapnMbRclUIrCu+2zZpi6SjoACOgYZrgV0ILG51ceUYUfWtJy1OPG4ACbnhfyewx2Xei0PlZHPGWmnSjABcDic2Pew0LGuUDh6VQ6dZLKtxyg0YR+cDjPHqp4/Cl84xoacxZZOflKzJjEKdu4bsmJeLkC4MJOAqUkoBKyTsTnNi5r/n+dw01ACiqfknNolz5pjyzGc6g8UFXFz/9qUyd1YAzhJW39XVOUJXp2zMUeYvZqBRqOMHcoiIiLk3aEQu5izUKYmkiiN5M+IvXf/gjFWYMTj8AC7+7g1dOGk0BSTSRaqZ2T1iu2iejt7aW/QTtI4KnmbwFcVHHUiWmwX+wfnXF2tfZJXbmVGSWJHukKZdioheksxGuG2ZU3cd0TmljW9q8nPfgIuo1MUnuw8B5GkOqvWArvQhawyZhiaBH0VZWnxVYM0TuLnVZdM7cTueoBG8vFH/dHMAaIfguFm/iVLnSjK7IO0ZKIil8gstdbAfzYfNonNgKojVRbAW4J8TiNp9mL6TbS+o3Ca35JTnpkQfY2/rwk9JdxkDfRDP4hVtyh2OlvMRS8r7EmGnCKGGoqRBsS+XhMu5K60RtMvzJERX/NxI1ayut3cR4Rq7RlunDDnvE20kf/T+NVBpWPkSOw2a1c/6MbEFCcdms4he1EsCIcK0IJT5J/k8qXZoMsS56NtiKGBmEN7iaYQIaKvVFrKLCsvJsczw9bAX9UMgc4qL9eyLz+xGNb5HXhxW7ROk4SvXyV/SdHzsis7OyuO1BAiefJrdZXdz5FLXBLwAmWb22k+k2iATg58oY5qn+2YtOcmo7wkHutbHUarIdbJYVPgCbl7cn/c9rXBnu4roFlqArheWSCjWL8a5oV8AptlS6lAkaDZQb9QPvR6hrmkclwnZcwp9nqQW/K4NHs83xqupcKDzlZaGxM630V6GqeQ2XWp0BciVEo2IOUtSIESjwnUuP8foyqk7WAjCKzFkEa+wkTVU6+cuTFfTl6z5dJK030fu4uEiBhYIdJxfay9CpVpdLYecjWWsIjChlnaMTtkwi6cLKtZ/3fwJeL+eRHehNQ6HbVFIna+EU3ZeoTKLrq4NzKQVHoTKu3/hHPyUBR4wmWzhmVB2VHoOOZN2xchs/+GLNYwAHigBa17ewAAmEh15gqLD/dPHvmq3NloAXn2MmF07Xvcgan6XV2VQWW+ACj06ICz7ZHiF/rqZKXsKy2n0nLiBOcgI2h8xgj8vGSvjwfik8yKauidE3Ut9hqhazHxfDv7yvL25Rx7EQadhjLOtijiPscynm7kA0ETNhsh2xoXifdMZVX0SJdbTY8CNOqpiD729BlfBDIO3AQmSAH/mKvS+5Bzkg2TjhJBDErj3duMJ373/jMqxOhIB2wWP/WXSbohOssEvVjdUrr+Og0m1rgAE7putdoN+6euZv6vBLCtpETKFBdXksUjYGghaVy+yliD2WLIRZy6k494a2NBnjvScsM+OyEGtKeoEL4ev7lKaJHMxBwcZ1ZfiJdOcsP5RhyC5ILjUs7YWwHL3QlqfgUtIQs6jhvjgQlxoN0PGeNTzaepZc8KaW8RsjnArf2I8yjHNX/l9HMR/PACYew6dEGSYsONu3+JEQCWyWECdVGHMQbKqMEQhM9BoLAWbs1trSM3ss2qRQ9EK9ip6rKPh+G6ePFwpXlZoGvEQTwcDbkpBUSx1KKF+DyVPwSnl9WwhvNN5nJR7hoifRGFj7VSBc8tC+6OWsp1Zz3C9nJSzUm7ibDzgdEAKARfX0IOnUK6gjqu1H4Zm9qnZvdQxrMQRi1jgxypRoyssXvPRCGbUlGIfJI3Fa5A4/+Orl4kgYPM/G2hdmis7WXjobc2FUlT8VbCYdPOYtMiAR3bYNOl8z/H964IahLNJ0CAJ/SpLAu68ec/bDyEQpyBJcT+NBnjAGJnwz4G2kwaIY2uBWZeO6tI7x7y13q91HdGhZ1x4vbMFNFNXX3oSvPG2uHcHK4eu9s7fEk3ICz2MbVqjt3xyhNZshfFtq8DNynP8asLSgUJyBdbzHVmIuKDchjqJHvj1q1R6AezOnlj/erwgBjpD9VHlhYZitbkiPo79BEL4VSN0KREp79BdjRW9W2LP/13xJagJVYAEbJZMriPE1f8NV/ZqPbTCYyj/tqtYkPYrC8AcTdn7YWi6OKB791tUVbl8ZtlRNMIgUfDK4uzyDwR1Tfgq23RQmTkvATwHCWMCL8qbviy3gzJgTkAi2sUnR3YlXFYPCEanFJ9YwxSV3wI2SrxJyFln2LCMmgy6V6hEShqSI2FtN2HfzTfAP0JZf7JbKeIu5NSOo59aB7zfzDL51FdBYaaezd0n/KJys3LLFcAHghkMhWsRN2RI48oDQYHFbuBqKX1BYY/BKapKd6pH4LpWEH/esnhUiEl7PGYtMq1+ta8DyDigMtVttZEotXiJZtCeh3usYmmc8rFe6mhC4mDIAe87iHQNJ5gjOz7A3+mDzFF4Bt7tTRp/Gm/hULo+wDa2XoI+XgVcSyHIc1G+8XLp9fDxtNHO5BE2m4f/X8ZpfBiZOTJw5U/xNVUDSnWOYzRBYc8hi5BAaotR/8zfjE2of3RleqX+OjsghlRDUU2+guH1Bx3vB0E2JYfxJYJmyU6+xip56tOhYGBEqyV+8V+U7P/XlhwSB8WnA00AOnSZf9AB94eaFGOeE1bXvj63MIxv1Z/yyqKobYqSDJ2Mjh1dXuWP8kf22HvuUCJQ2QWVV4cIEdg3TDUMGpGg7HvTtFVw1142IoRNMbTasAVHZlt0oofxBVpgsGcIEk1CVChCQsmlCyizBjyl0Uj0r8nzoK9Kki0o7Kc241ofe8mGOZvDLDAqD6IGfX3h5B12i88PWHwL2LPtnfVBg9Fv31nsabLrcJJ+N9EHjEkoNMNPOgf+WgjKQVVT8IywDGhwL5Qi6TZWm9biGzolPr+yWOo/pb1gRxR8kohBI1Ty7CIiDA2heIms1QkxIafQs8+LzDMa8IHXfBHF/zTJX/ogn+6YP+ppp5FlG8fTONkJIbutZFRsSr+/D5y8g3AeheVRA0v93oCo65KPmaNvZq/xl6IN5WTb28BOy6Kjq3PFpqiZTz2BLb8oAgDFY5rTuKxqR5Civ0RIqTbf0TIhQNUr65736C0VT/7r4zJyN60tzfh3uka82cDUMEdLAIR/kbAyoI0GngeVGLUnZQWaBHqHbe8LbJTKwiXwVqcQAAEdf5xJ1sYFhLpN6kFGpavToRo/FpMvp8qlZADreMMk28f+ghkTDOid//1mn9Yhoj/cfj2/g7120A04p68Dl41HiCz8MbK/MkI/SX2JD1RtUkEDn+J6AC3IAJwgXcEXwm0SYVko6Rhxr3ddCVy1jPUPPaga0Ryq2REGjVVREhpBeX7Z2BMKqMsRIuclo1b1xN1UKOx4vBUIdeOpf7vj3xUSyoL+k9gtSbwJZtdqQgcPzAlLJoqcl04+b99Nh2JR2kJwLBzJXQsCL1GQQ1Wc5Gu99QDSyHgzjSkndZLf2yAS2J1FLDlS/g+PyyWkqXXlIJaWF6k4nPrQI0yO9dWRY+AuufVeSEC0FcR7RH39AQ9zdXYc7X6QfgrGdvRllX5kkrT8UeGMNGIn+mKqFILq2jNLM5Dp2iTCRrnbunVWYYPRcjTlFPYVJG+iRbtjHaTuWNUzFYMmilJ5btk9cfI537MQV7ROHfO/wl972oFTh58iFj5V9UhnEuzZ0LhLbd7akoIFXKn0Z4ZTY8IgencftypyXKKkoA2b481Hf/eLfOtlnw+KxhZAbZj+PlRvryc5nRBaDCuTqdgtTzQSYfu1dVYni78z0Ll+Zp5CJl3TCywWGsmiwnGwY5YerDSgE2bY7P+XQRtF4APamIZZKRMeDAn18ZWpw/9JWoCL7ZcfaHgOr4n49BLH/68aOaT+AQUkuGneQdMxDeGJYA/B+H3H+wvFj1ctqWa/tQBGw4va+9A6sBG+UZU+yVRFOdE+IjnRQeTmFFMrnOk7mvVJErzAUkGpfBBWsXEH0CJzzHnxJ665bVhGL2irdOIPT5NC37oJ7HIFMFu+QXBzXch8s2Rm+x5jywDciI0H5Q5ZL2hk8hQPfG6dHI0HCoYVDm7uXzhJTVisRTmTySWR26bqqZKFR8AOam503yDBT4hO3LB6iLTXCj66khDFuTHhYI1oHS470tzpaGq5bneUD/69imgsmk0qYJ8oC5s9HoTVnvF+9xYlXYafYdIivXF4CWA/kB8UAA9bISB5YQL7rKHgWR1heGhcp/T9Ht828m8yeBpuqQfTPmcyQWF+/7np8IqeALPrECuQTJ3SJX4i7rUlL3nAFmQpS70zsA/fkAIQ+rT974+gLShORIJMEQokdZnJJ0MNA0nKo5AIlC2CvCYIXDq95kBRSN1qZnpjjFCtFB6Lg4Mv5Fh1DdviAnNBS3ImOIaLgwdiiP+g4/Jdo8pZZMRhbKE0TLklE6VBpUgr3b7KwUzVmGbu2oxy3vrnFhDkEsH+29C2LwzCZuOEs82JiI4x5lAIoGgOsv504zJOkR8RyibMTzev89FgvH6O7P6SZXuOO0Zr6MT9J6WUWi+GF2qY46B+Ak77MwnBeIGKJ/ZgpRHepIjsbKi+5FxJ4hzgu0IrF3Kd+di+CpIDbf0ywh3Gm44A+UWXmhJRJo9kQU6wDIVlkvE5WU18q31m/kHu92hQ0E8EjJIClhtS+TDicwHPGAGFg8+K62JmOwc7LIdjqe5JDiLJXEhSstBYcSOqZJ+szxT+vPl4AT5bkQFrB+0aD7QmdA4IcFc7f+AEo/pAJ2c1Alc5yh8Cj4i6eWZlaZoCJ4asXmPLPb0qUUMWEB79KVeEVCnp+Mwv6HpsEvtlPGcHrVuZ7ceD5C6IYV3y3h9ou72ZjrwsGTUGu8bGrKnFFhZwuYlq9eUHj/8vUnZ1lsaLJcO82dfQwzU8q5bPvfTBRYm4HgAGtT3l9XmwppEtubXLi+lIi1uPTokY1A+NCCKnSyg5mfQysLKIamDazDQKMDQ8LwD74QmWmFvYFRIwZZKsvt4ruEDysKAxEMENU6I53Do4L03yzik0kRgbDZHyCmLhsyKnpjcYIBsIwAmhW5twyXAdgYHSqHbGA45zr6zcRpBNO6IDYcxDmbePiXQ16CaL4HdiFCABcyRODl9elBgf87t2ZmW4nzCpdqXkMMOs/JPZBhXCZ44niNM/HvBBzDASgqFdahGafg5IBqAZGIEKxl1dwPrmCYHNCsccfhcQxE5AxTVU5equACBDBgTaJyz+qfDTc/jmUstHTQqzDa5/+UFF8dT/P+1tE7HSWlKezG7M0JTJmGO+q1Zwv4t7+L9b5hw+G3VPsuKgg//0ej1t6CydEwhn8t7Mwh2Z/LWbGeVll19yqZQgIqPgBEvo/BJH7EdVL1ULIU7z5PEJkexGx8ZMRQ84xHWKFg+koKz5FjALfk8CuWZufjAV9ulQlEK77KXd8mx+J9kXnNIU6j4ToiYL/DF/1DVIcAxFWj9nZTfYt/Et9ffF+4rkW9IfJJjM3VhIaiBr51xurgwXP4oO3pX/Sh+DZjsOgAbkyTu57dcwSbcoofmeN2QPyeAT0KaC4yfN7XfWr2iZBMrERzgT693Fx0dVmEcFE/8N188nK+c7infYY5fkCMf3RVrfSPhN/DtsCp2gMHwJcXJTZoJDmgWJhgcBgOmjYR1oZT7dXF5UDY4xtZ1UEKJDkLiyWFlQBZDY+XwoXBVjO7coNVdtxNGosHMetkzST7LgnUt9JrTOKGWIOcZkGpdKiIYmnMFXr1LVjucbtJQtQvekYu55Ix4p7y+BNdkmiQYjMuD3pSAzE5x04TCID98SKDnAsI8n3ROLui3cNc4KoEAobbHsE878GxT1BWOA/XC/IIZdQwTlsgWB1bHMLZPiZ+dyPjPrgcyEfzSn2k+swhpNtEWPY12dbY6cqFGw1AzmdnJ70qfuzTNU1/joA338eb2nMMODseK+ytSUTU4KHXHEQ0BQ3SUSX085wFlLHuKYcOgP8MoQjfWQ23F4KhNe+hw52XP86rFpKPH2WkKtM9GTzxrMQFl0j0lvnygbp3nwWpA1CTSvtMe6FPJzfKHb8TRYrKjVBBTeokc6YoXBsNiMqM2Z2ObcthmZOisu/fUaFignTmfTlGUv9iBAJ3RK0IFN6yEABXcsDIJKnDDygSo4hauXJWjZitCP6nKuWnltCpyK61sLUOC5kkTxfXO6CCz+iEJ5v1wPFaVpL8w1A3LMmAr6CeE+QsW8QQxvIUTzFjwvo0wfLes9fPn28CXMv798GXoT9gYMB8is1kz8EugIgEn6AQxTPGdoOY5SB4lkMK9AsCSzor8xCAAUjkrigBIJZYoAgCVWVAUwFRmQVEAqJQFRQCkEiuKBkBQCx8aefCGZbaX9QU2hr7AGAujIIaVw6Zm/BeYgxbs35VhEBJq/OvuB88CyN+N8fWmwhqG2yy85qYQmfXKqs84DHT6Q9nevp31mRS4B4aLXpOt9BqGqa++EtsD9eojxFiYfuSgujcSuYZhFiOOHP2ypMQc8RVfxm8IXKmO0hPqiSyUT9WwOq4XxmNXU9jOwZAXekz172LB6j0Ps5x21DnW/dxKrgK0+ICK6JfoisfFm1SmNoMbnuy50Nx0lU522ZFUhLf34+63LiEhmWzvG9km/fpJLwrZ5kKYqbJ5wXAAOMIgvgWdPMFzCQv/AzBWkb3trzLsPjSHtyg0LmTV4o7CWJ+VcCu61/VFp9TNV5eRlDf4RV8X5J1lr+FaXaynOW5xInfZm/UXCKwYFdlMtFBiXyOAOkgGLapWL/0QWYsJaDydwkdll4x8uYgbVJqdPCT6m2taCgw1dAd28B38KH2XpqCjeemCzuo2FJpoc9HyjD8LDTf9g9QB3DqIL2sCK2ukr/6HI6jMABlrxiYV6B1Fzv3DZDFR4irTpm4sMRoHyfIpDcqwWiPP0IrEym0hy5kesjLie3XQjYb6sA+dBhhmglzeuxkME97XlT5TAOu+jFPeWaG2hn4Z+/FvbJ1O17xFhZcUxMgSIdCTVOzVWR1P7lSNUkkaB1Dcfx/Xm9Q76DKZkDaynQ+DOgjK0DWF8lskLumplNbrf4A4m7j6RtKUlSUB/4fzWldhivfH1bOoeH4O0CZKfkyXCFZKhejFU+KZLGTUwsjqVsyO3+GXBUSYFrOBGiNy8T/yeIRRJoEDEZypCXvrJlbK2L3S/9+DiLKORhDv6t4Rds+WjuQwsvpjdQ7crgXRwmDjYHtPIR7/tkZVtah5VsnXkeE/sLtyPC7qUAnmUTW5gSHqxYfE1TvyVbhItiwFH/vEUFyU2rVT0gD2XAlZ4xkEkUit6cIVv5X3A9/SSxt9uClFxUbk9+G0pHTEc0dWPtFwijOnD0e3AUXfnn/wFkEN+EVuX7EQUKMyV2sW0ofUKOMa09n4DUZNS5X7bx5sDfsmd3q9kNvuatxQI/fB5krstl/m8Hn6U3qjoLxjCjYc00r8JSCjp8BIxt1d+HqVOR6xsugDu044n9aKatVhpmmyDjMmnYEYmfscxpQiG5P/ayko/0aGv3HvNemvr0hlq1R1xC3hr/3+mP2xSylcZULJpszZKT8a1MTOvZQuxV+gJNzU+r1bSRjrAlL61mIW+hzxcD46EKBa6iN8aXWHvBvDRdOv2XBB4afJqczwEnLRKLkaIzbS5L8LHqooOVbVGGBX+0cHKtxlw/EGldCGqiJU+Ni1pwORZhCYVXxSw4ZJRrzYVa7Xm1no7ycxJWesrG4fbLaG/9FI57XBVnFB25v0a7T3ka+uaAKo3rN8ScPXPkklX4Zs8/hkH3Ds0soam0zIwNNX+HRXW1KqJXgToAa34EY+MohWb+rEpNbWNqDxC7sqSKitpFNYYulk3bRZYDLeTWVxAhD2oJyiEiV0CAgKvtwYyChMWYRLTpL8aTOt0P6ZOSxlZnhL4a7TTgKLD/MAqijfZt5FUveGoyFY4eU5KTC+jz8p+ZmJkEe91H2qMQRmV5U4auwhZgH9vJXVVcFsxP9kzt4QecbloLiT+UMMcphGAqaJnze3detAbdyOvhE9ASfBHRtQqIxK+7pjDrR/pj5hkitmEGnLWqu9PLBBBzFPe2jh3jJYW+JaYJfVypkKtYJ/mwdH+3KnKNquoEolp0EEkcVsMNxLGPmHCj5F2x8rxY/GN7eE8ZHpG3Th7UiO7fOG62q6RqLxT1omsNCBzkcXRlJt7ibFXqf+EI5oHlArelhBQRN2yvD4j3M17NBK5PdI8kBgFFN36LGFJrWJm5f0+MXNQ2XoAj6yHSJGDDHH3m6eXNgIXvNBTXxmcEZt6tT5c/rEHaLhoeOLZCc8Ku8dlY1c+bsPTacrN+nSXn1ohKM6fUJxvspvXLBUc3zWQM2mkT3sdEC75JW0SLf1fJ8NhBOjgMchs2Ad7/qfHzU0ADyvARVWAL2H47P6j81XeSFXATEfp5mfJDFUGy7ZaKMUHfbzA08W1MjAvoT2LBskhSgCTtup/MZbU59hqpvI5o+qcsO4mfRhY5xrEJyxPlWJBSKJotgeOMf9phW0i354IpdQSbeoAFgCpv1bd6CaqXw6mGmwKXB9fHopNH5Ifec13sItYWk9hnNCcvR6b1O5ri70Pl8iBYYraPYAouM+iXQl5I8FlO+CRXphwZv6TmhqhGZ8TUp20195oQE15/WYg75q7rSFzKy9CTieQSssVGbJjecwd2EN7qH2ReKAdGFKjxXLivGUQYlA3YpD5Jzh00afnma6Fn8g1IspQFYG6up5JNP1wgM5PGU2N3qpbLXCLdh4i4ZjzJdtE9BHh2WbUcBPJ9Me5FWj+amt0e4ZDgGoQU7EqRy+VIwFvzwFyxiEJfitECw3/X/Mot86ZSEuRNA41MxW42Bl3ZPN8eC1NYV4GfdyJmY2+Asm2qJgs78r0/ADFWKGXCL8/NCeCyUf6PLDZcFRgz6PulfRBmLAjg0dZzu1yiK1O9AkApHjsRu3WxOUTFGEF7piIygIji/Yg/pzTJ3kFGZ7nW8DXNnipJLEc61wVn0aNw2zGJAwLUfUXs5esfZ6eyEposxgNZVezl7xXs9eOr0eveK9Xr2ks9faXb1ivd699HqxeuWxXmV29er1aveC9cLqxenF6AWxV6trLTuwnb0uyaVOOQusb35f6PCw6Tz8jw8rxhQkec7JybUvjDC1SJMAP1g1q9ZuUAQzUCKbkMdTcbUZsDYDVHOJFk6AM5jZIPmU/EMW6hqo0Ok8MxHZA5va0IbzxEZHfwke2nGVYsPl790DFsAgODRyDTsJT3QHHy4+oYYPSjAZ7ujIz6f3UGV8+q0oWqLjaLLuSRkHw4bSJzTxBsnlttRyjKsLJKmEOic4bOWP7ZfhssVYDgKCcqiDX6dxMtSVvdLTgSvI4J0OOWAsHgFSjDr0yPRgWEhhIxzIMOF827Z/MeVOzD+F4jFeybNo795+xjQAx3ilq7tMxBPkS/vJ4KY4MznVrtyCYTiFc8a6kXyShvdS9BkMQG6TLQkVluntVzT/i1I81mqFWwaJwJpGG6OahEyWWgcvK/JQYER1QU1bwJ0o8ja5gfKpkde64ypHhGc5piztknBKmkLBbR5aepPl5Z25YFAEomLKROS8NB5I6uqSbB3CB59SaRnxiDbSMkEn3NFU47fz8SActjs8uJFGM0XN9noz15ILLxCZQpQBh4St6pKAINnMNZ/NhZqAb0e+L3FUQBnwLDElCBb6S/+h2iowng0ns9Xuy3FprUJrISKR4NAHDJCxVfir2iQtnVWNInrvAHxftLfahERPR9R5vCU496NZDGPthMgiS71p83VQ+Mmu+2YRjo1ACvBBVbm+Di9GQZnbFGortCLVGFBBYxGsqwRph2DqVfsZtOn6Fa/Bsj02uux4JKaG50T6fHi3j+gbhLJyNUXH3Zg8ThOrU2InsB8g6odP31CmhKbKXP3COo0i93PNKiVSHxTWKvwUNv/6e0Izkiw3QFlufkwWF5v/4rpMel0n3nqdGDCOLlVLpC+UtV+er0kRdF5TfLS9QEKWDylHQt5i/356l8qHjWFY0TVhFgBpsxyr9SXvZqP+oXLQIiUlLFkX8enTqnbRcY8b0AbkMVZ0yaFPQHH0a26CLVFm/XUX1xG+bevxCUoW2lmN2a21oEA23FB7AAlxcPn1GACRUe4T7to26Sq6+wBdPKE7A3tnB1vHXgUzRDOq2/NjrAlE0TkCJ0D15muHMYgS5xeCBNceQR7znVRXxf8x3nuH4tzZcBjIjcz8XGKLbzjs4jcc0k052kNZFQUZESJcI6LhgOyguCJj7y+GxG5E4CTXzBtXljl1Yvb82IEsxAoYiqmia7BICBlorHD9JDWs4TSUyfG5W5EFisOv3lSp5hSzrKnTb4n+8KNgD62ljyeEohpiQzrYMJfBE8CqV8bUbuVrY7OyNLpdoowbYVQL3N8utBleFXXLlIJhAxjYiamiyl8T7lQnLPUsqcNFtNkVEFFz2HoYiW7PSFjz/7COLTW9CyYK5+4UfSfXPIb3gH1togsnYsLawSC9NNNbukLeJf/u8zNSz/p0l0tu0bH4sVdHkZC9qlaRPXG0uQBI200621GmMLa7RcKMvwNaFzivCkVtBNeUpnQNMuXlosq9iFIITx9ow+ItvzmkMIUWBg8l4WlEl2/V8jBYKAkh/JegH/tCiWq6gYm89vGCQPTOSfJDd+Q0YW9rRXZf9bK4U3Xh0noiQgGqD3QiLhSArbub44zzmEXmiS4kyPHD2/yPfiz0oD78QhsHpkAiWDvAII6YqgvAbc94+L+1I47gJ5XwqsNZ6/+exMlXU7TiBgIugai4UTEg2BsnotDm/QGCtfI+mcm42J44z16XcqgrxVMRFgrCvWDSTbiXBT0u3lgJeRzsJxiDCBLmjMEF7Il3zA3IwP6DiIotQ+z8gnfG5SA/mfwvTOi1AVBXBNfgcqwQ4YQVWVs3CgGGetq2sKlyHVczArbnOBBZ2xjbKZsmqyl5TOpfrBHEdk+kgvIHQt0crPUaMl1KQUDS56nXdQEUzztJmMcGu21/naldIkTjBLT5r4o7OQOnNR/cHLYP1vKAg2iPVj7T3awLuNMn9Gy8eP7pUEYIlxhD6aj6FxyWNl5qyUFNA0VHr+nHNnawWLqFmHGcuYXEIhSb62GJVcYrpiTzON4v23h+0AL8Z5tdmPAV9mF5fdAscSm5kkzvoEmB9eMcYoCeodsGSpj+nzAHazvYPtn1Jj/QHP3fA8RKLMpKl593ZJ2k9vEGru9NYG/gcdnKdkv50HzEPgpIjw4RMikFHSKkCaQ6NuMsttKOD0gSbp0rHut5qEfQ8fGileZdXAumIGT/fDs8NDppYcdHeJsegjSakdJXK0R7ubZVT5bW4Wc7f/iBUqNnuOKthNKzYj0/D8cuoeRJ4xURcE/HcEm4l0wfoVon2Z5DdzsYSLqXfMM1H//rOwY8b1sG0QLCdxVxUFiV85BBQIwaqXyjjNawL1UcgXACfuBhrJzkLVNHQ2qjS7qCwHl36aVb4ZRzJbA23+PDw3sULTYGlJCwU2KNclSRQpYGXdqxt49EYu4lYu8vCtMzGfFXSsczO5+IqSsasHhB4zjjQb9F+Amzz9GoWd4wZAbqo7VKn4elcqF1XK4gAtK3slcJPEUMpnByDtPTWzHsW4nVW53LF2YNkU/6tFr1v12dvR+1JyRCAluaS5vKFAy46vJR1No7G/feOjMQtDnGsgSl7Wk0QfV4P4nR0LN7wIYfOq4GyrPM5rd76S1P5bBcApBAHFg6u5tUnsQVUbAvH9qwyDY6sjGLHXc8SeZUNNWxInboBKzJTwk+XQ9DYfoG5QyMQobECXZcaMsNG9Qc59VqhaTwUHyVAvk9bFR/MWu6rqwb/S+e5GW3DzOD8eZX1tBj07I3xGT5X4XpveqYmC/AIJSB686tKv5/GtHl0izd3dsOmTbX51f78IAaV8CKrCT5SO/grIIghdZ0d16YtPudM4cTB4WGeS0uX/8uOB//oxiw3Uxaq51HZkJrHYLrA6bsl7gYwMCbMyTQG0fobaR8xDlQOVNKE2vR8mv6jeOFVYfmXOLj2oR55x+bbDTLAWPdd2f5Fj99mA0jFjdh/jIH19xL1MFp/LK29SVu4JimqmZCl5XwAUpXKR3tCMVSYsx8rq4KwtklDYlrbu3v+g5rlOPqAtcLLG1xBU/KKFlJHTwmrPYbN6sO9rNwDvRdjS1Jir+oj7Tx6XGSPGHRXcIbw7ediB/slBcdYnCjV1+kdUxVccnR6tKDAWM8sQiO3dvf/oKhpG3gNYMJkZVhPxAvcHCQieI/DKrbSiFG9qRgqZxdIKicPQ0Qfs+Fu/UT3xS9gEL6/QbAHEbT79lDJpYy4Q3bk41s6mnsqOZwI2CcvyhEEuBVBORKvvLQKT91BL4mJy9PdadxtB5p61UBxAVG6NK02FQ5xWtT4t2y2egc7suHQRwNQ2ksD2cfSDhQ/Ec91QjFueTH8btmXcJIPj6lldgEd7ZZL6fTwVp869DTY2SXtKACTrISCGtPupCOCquEAbjiA9UfClBg5GF/fsiaB+KqDQj+AZ3+iBAkQqFvgQ24R6L0qRIUTi+fJLHVhzX9UVJOzJAgi6eS5rK36GthTWbTfJbNqsAhcCBaGyZoIsHj17JDF7HUhRzXRPgmyl7KjmsExRSBv/R0oFTBtVHM+MWlkGwIcbOI7u+Tz/gWBY83lhUbnhoiPjvQLvmyQC0SjHWcQtGGBan/CW7bQWBr5AwaU2frA9dcQc9b1bl56HWDDMVm1xWemKK3MstkO3UNK594PYEl8PathYNQXvh9v/j+jVFvRLheCmkGUf+Cuu7GszpdKDl2hmL7N6hhcc1fhNBFfPrfkDgnYvBtcFMBMuE37Hl8ySE3WwLpaAV2EkprAvf/OZwVH2LwpaXTGl/F5afWfdAD2IiP+BdP4kgK/vOalbY4On8sBh4bzmRxfqNz4wvqxZUzOGKIxCzSv0dqHkU5RyU0BAIEeAXcfC+wm1LMxu2TFc5qJxnNywtmbHbtn5AaUeJTCyNGwh0CBV0km/9VIh6q6nmpBNfPigfIhrg6STKhLhwfi2reNSQLApD70Mm4EdzqOTI8g/QDNRmcF0IGwkoOyKvtOyuYS3oZ2zRQKEee06detOrxAuJTWSQuFrscEVmpg4MSLgqDF1x/7pDo7WxDtfAkVOpBXiQDGlnPRDOsrvtu56vJbctQNYvwkMj2qEDqgHBY8VoxCDhq4Q/wFxQR8FOwf82vDRVA7ZPzhoKuuF/foE2rtvECvm6vLQJ4vMeb6umgIJCv/2vv1soQ8jxgzJ6PVoTBZmH4MlEH2ZH4NFrWG2EGtr1C4EkeZ3hfYPRZ0p2CCK47XW8zFQ+U8qhytstCxiOGNNqfGTkSSblH0vA0xFJ5UrYn7KZU+aLf7DSASKbZF9nWqhM47xbxdBrew9Hf7ZuDfb5QMU1GZyRszmdi8uZ5kbADz5n7H7oHuEwykn+xE/RrPj9Wr8dzriwx7Ha9w66hKTcUBIgnMPpHUmQ6EuGLzY8IndcHl3SV6D7Tc1EqbDi67zUKM9HqZcZS0epuLB6fNOv0Ys3syek9+58fkqQ3tLtMk8h6xB2vtrRFnRW8jRggKjc0jMKA5SGGMPyrwv22T/EO9nfuBLO52HDDQOMDIqi2QJtMTQYjm0ZL0ue9OmcgSUUzd0dC8UF35n/eTkvHBts6qn0OIhpKDty2Rzh2fLEaXVi1RKjJEDu7rDNx8RHDY75Y/CN2pdC6GZg8SbU5YxrNPuJ6q6Lpu64NvDfvjtEi6JEWHRJs9G/aGGwF0EvP6p2JCmS0bQyEy7MO9V19C9GsBUG0+hLR40AGpCwyuyrbqjpE6eIDsI6YuQkDjaQAwt5nCwSeGlIRacj4gbGedeBenqqfJrHIbTAl4pzlaIV0yA9u0g/P+rh0gBVNh2dHxEx9JZscJym9mbLH2xg9vZBqEkL8xlytV5ksY1UlpIaonTOXFGT3AVC2kA5HjspG9rVXdAOnRooZjkxvCNskiTwa69wPMqkL+TODPYwUyg4dWeA5V4g7Xq7WzR040mGZpx0p8O3I8kqhgy2OQtB+p4TFGSEUcrjlnW5B2eKGuNRGv+3c+Cuc7xnRBfNnIpH/QoeC+UJoDroRjktoaJPf0cWcwfZHnWirZpM3DTCH39YFT7Ko/iV38gthalBbRsffy2R7G87/tKEcb77K03yt7gV8kdhBLy2DqyEqTy3v3lm+7pgTjIPxX+xtt3/9QxAJriml8DV4+zIL+BYYotVtscUhg2jsBHQHpErxd8o0KRxlhqg0RUc+dYCd9ra+672nnDmQvmkyF1dU3nsZtWUwUgC6NviQEUR34MhYKTtmKVf8GK4Rhiloxfy8Inmsr1cQuTjUmtDmk1JKYgCfAYxqa+sr/zM4xMo24+DKVzC46RHtJ1TFPD2ckfsY6DlrCWfTmeFjwCCDKSGUDGWSA5UngFr3Sw0iXiBgSewM6AaT9N19s5Z+hXleanU7vUstLjWigyr9TUGCVraNz7XwY03YZIss9crHNR+3fqeZ7j2FOma4I6OOQbTvM9QGC+hmjrPWN/AE1Mtitrymb+cWXBM1fOPSsXSiVXbxS3NqdUzfJiKKI4ETzNKktaX8wn4NmbosaKKuIj2bM00JObmr9E+8kNyGTTOMvcmIHbseGu9f7t3EyIcDRaUN5JNfiwJ8A4pgkPqp3XbsTleCb1Z9huhy8JLqmm5KBJap+HqTrEgS0dXzavkD6ew5JB4lWK7sBEHmxQ5HJ1Pmq38pEGyw2hgtUyoTUozkmeSLuL4acWQtC/r3AQ1JRvewvl8c2WVWPqBftQmmNAuF6FBDI+EJo8ZsoEfhL9Bo4XU/JqMQ7ChYsy8EtsSd5+AkuXFFCVWeIDx9pgOutpx8AQKSE8cW4m/xh+bwekKxOqvbAO7gGXNsqA1PrjjRJQqLLo8khS3QNvzoZQsIjvc5OnqLUmBHjRTy+A5ln0MBjX2j9BFk6TJW/rYewEPT81a+vkoZWqh5xGnQYs+t/QGnEUiO9oOfrNhXBLd4yw5uktGQ12xTDHwKpHPOqXAh0eXU7k+l0IK4AgjPh3nQGn94FQgUTKfxk3NakxEwnUWO8bQwjanbhZ/khahYaY9SQ1zxQqNzcHM9w4oHwyJB/0Diz3chE+iQsVDx7W8cuwJDf6syCMChbTxDA6JsJGIS2fwKvj0CJiOeuGNuy22qG9nA6RcLIP5CAXRSVEu3SivJBFSD1IWBQgfP1ZfX2tBZLydGekfiN0g63zQkoQVxfeOa55wYYjZhdXKDhgNPHRsU5HNTRirQ+40QMBzfm5NSZZ+MKAr/jBVF7bDDg/3Tfe4E/uF/FM5prl0TVBbNzNyWQbRUzxFLLrzFQZNzu0dN83VOuleZ86XEyQgEwIUDUsnokwPQ93gNfSZCzaM5QaOb4WDXQm6ElQKekOIKvnqRqOsbmYDzxqb7rP5cX5gCjWGHRnwO7VNiY5S02VDp2HbyCOlByn62ekeEDRZPCoCxOdmJKzUwHvL2+67g3C2X2m0paHXDAexfun0gipmbdptLF55CGAjKhevZ4OYpfwIIuTwij36nKavCTsAkub8zyZ5QgDUbKmn/MDKDmHNnr0/c+Pn82vaIsJ4tgMkk9dSm+EKW/nn6HHP98xMSIgsqMrA3WvR78dVVh71euUqg6i19f9tzu/fbhQSyLBOTaO7CZdmqTCdSXsDiU4+C6BiBQcNEHkk1Augx8KSobqc+4K1nyWDZcO7sWcIGJN588QqtFKZjrYa6SYj0iz3hUKqXLWf0BQUzGedK+mnEV/B5OrJEY+tvUu0MqJCdAtepjJzk3rBa1gkf1of3AXlzqpBHaoTy+cGakKICKMLAEBQNsXGKUnEMrhiZxej7F0gW/mBOTUX97+MjZmcBxbmYd6KMtLRXCUlQeypBiDVUVXSJVc8nOvKTFwf/iC52jlqM48/5YTrNXdnNxeCTVMWInglw4B9dGCnoOZkN1RRXNAy5bkGjF+4LmhhffWBxE3IL+C01YaKhuNgo2U4Lt+NEoEAKVcryiR0uTleWZlvwNcuNf0QRO4GZTo5lDiJQZHQYclU0wKQPtyL3F6NkO8qPZPXRGmFiZ1uT6h1zo/ITj5aK1Ly8IPxb+sworU02v1JVan23FAmmhxxm/9YjetRWhX81egfsvwmugsJtLMpCaJCFbXl1AUr7Bk0vNTCcc5/51eknQJnwIBmA7GUiNjE8mqjF4Rzy9kjyJaMZv2M/p4MEVDVASTdNR2XPLN0VkXRWIv5BiFucrcl6vV4a24mFtc+gz1i+Y/uIK/6jDGbGpZk6P9U4XquxlA0pGtJjZL8Rw4MKtystD7Djb0+BOIV1iF8AyZKRDiNWCEB+38U3lGn69cNQ+R+oO9DQVjDWYJ64jgENGce6iecEsd3dbI+w4GCiyHgf4537sJW7aRWJ2zingC2BlT4PvNhUm8kFOP1fpEQi+VtofeicE5pWdeYGd0ekiO0mikWlffVta5mPFdQbsHBXdnYIAINcrco0XXzy6cTIZBs/76x45tLohLGwNIBpbRzs18os/PZqwwhKeZq2DTvLwkKo4gzNJjoB9q6XRRvVRwcM0t7KBuyiIleJff2FI4cKVmkhjKu6TUadNNv+i308nhgkqKGeFoSsgbrkZXVuWzJocD3XbpKFPRwQxLzjaotu9tvUF4s5E8vNkEf7yPbiiVTJvWjrVA8YRowIiwWsOvhVXMfDj9ay4wPRz2FyugIX4bBs2EJzWu/1thrw4bXhmdAuk639h+UsyOdExdnPkFOSBSGFcEa0QziMPYQPh+c+puiINz/qM+ltBTgmQ6IxdbKowvgW3F76odom/j+OGhqAWrdhbEEEjN0wDeoSSCBe36BeF8D8V6CrvY39AQwgCggf5cpl6c7Dn/aUEMW4SMwLOvfZbJ7mDgrYgPYczI0GSYVkN2mYFHYBbh0y86DtV4IROi9pPZUQcLwdgcjwHqEK2ZTnZoPfbO9iq+peL5fFjPHylNvinn1RhNAmzf9C1vrUxV9MlyJeY6htYigzDusB9NysNnPueeXZZb6fV82ULgC+AaVmo5HieDVd73Ock0ix2nUd5xm1YHGxNeZEnfyJEIPFDeldWh5B3Oc+Y/hxdFVnUiJYx/TcU1aM9GlUpUgTSD1jyyuf5QvheHLhFgVjWJPh8gQhTZvSTyyHTrks8UalQBgwoeJCtjgi99NQBkCuKnD4Zo5U8dOaBjzjm0DK+mj6DKYi90C3AqTzgniCwkW5cPWTbrNM/bV7TFDUEP2H+f4ByQMzF08eN1WpWAKyUV6GeYKPY1v8dhPlh+EGGXEMTcuSBm67h7uwN8FEVkblPfvPTUk357SOm7LK7vD+FAihYGc2jUFJPHMQNMx8mfji/yb5Xh6s5hIow21J1BylKzfch09VZx0ckhYG0+XzStDxAbAwaLs2mceLxoYg5X3BD72KyQJBIx8sUE1Ey+pLXTQIV5YCXi4kiG+E/1QhQt6mBke8gCTBEdIrIUUC/juSzBiqLKeYkZpi7KGZdSgKn8DNQBEM+cct3GPuc16Sqr8z9IEHZ5F+L6JACfcoXBI/miHEPocnvcukBOunP65YkUCNbxFMKsl9+0GIVdZCDA0nrUY8Zc/lWOBQA6iYiGeoJE0KpVGak5zcvXtl5gS8ZgnZjuve8j7Roq8XfDVifxagroC2djOD9TvgnEgEJIaGL8Vlb/KRg0j025uJE7ZDXdoq+nACwiIiCihPp6ZrTbc6+KtVb6l9WuA8/larxhaHbNINvvVFGW0LEhMqLYD/RiT3wn0kItqcGcpVRJaa62mOcld+CxVJhPtGT+QkNkOtz+Sq8eq+lzI9wyZisUUa96AxlheVXfBVplwDzAxiAMZBPM5JDY4ibuU+/1zuY7UFjt62gQHNxls8AVQWQl/B8ux6iIiQBTJ66YSLmOXnZHNKLt3VhDydZFeoFRW4rkhIrSnfd0poVgDkXCyXAQ8cd1ZBppsHExhacSutwJrdGMfoPyukuCa/oqe16DhJBdhsRV2GMvW28hXDdJtcB/XFDbV7vzJBf4FtELrc265NyzNMKM9FLsgYa0/ZSXYxQp1OgpY2j0Znia/OP+JP8KO0Hb7GWrbVyYYaCPnUsRE4YwMTYffqraxO7bxn5/sSErAExIXxOdmudzdnoqQDSQ0Df2LoPg54vfGPz/szNZvQKhovNbfXhccacOcfbskvhobKzUz0nr7C3EDJpRipqlsQ3E4kWDXEZ3eElibD5SwFPbkaXnuLgrTOWKBQjowfl8WOnTPtSnB/8pewqUceJEF5Nfssqkm4R+8RK+DwU0a3stZh5NDM//ZGYFSjOSIXqBHEzVG5vuWXzqkXYspJ/bzhQXRE5ltXqm/ZOVPXqEol6SVOalCTUR3+JOBFc24a4a/tf9JFBOIi8GwYWkJWthemxh1/hXR6ArgQLi/7+n0jLO0VzuM1Ybsut8Gb9lfY6Pb1KRAZnDL+VqPZvCBECv7b3ey9JLVKCZyggWq3ZMEXlUGLBWq42zQwxnznb2Y9lEQXANpy1WPtyngeJTVSZaDsWd3ZYci4HJMn5WD0LhHLY8FFkc1TH70IVZyuNFHbJTM9OinXdLAvo7ERJhGV2iLm9RDfEpnsMDnSJ92cwqPwDweK8YNW/Y51r8Wruld6NXrJXx9Ku9bkFtlkhrx2xsWXXPaVxUZRMu6JCXCe85BmNDTXxgyfftdQbyiBGuz+crenFDFswgq3KqgQ1ZAgnKiZRTrlWeuYgxEygBPmigPFLhCRMWyAJeu83b70i9E7AMNe/teKOaxwxcHb3bR7TJcF9vumXzbslJP7L0oM+Wr0OsEQL6PA4Vz9RIGvQg6Ms6eDFVLUauLWwap6WY1NzHrfXaJGq5EphQr7xIktWypZMFCYepwly0lM1lBDNOPcbD2Lh7RDuesdd3vFL4/44L9SwAvWPUhRH13cXuP4hxpnL+eM8jPFqGhp2k7ugdV7NKFRpMecERNcImlBfs3jfq3fq1tNek6rabZJ0b7Z7gLxPbwGvHX/tA+lI2lNVog01xDd1dt9eGs2XchFTAKgDc3arz9omAtNq1IG7EwC724lLBiC5nSE6jMZBjz7BDrbBpNaINoVqQPaq9JxFzoWpAjx4dSemA7CcG34ZOCBqVMjSK5sZUCWmuPlSAc7w0ZCpgjQcB0gGQjQGuig+uWI3NkL69RxP8zr6tgTQR94A95ATAjZW+4tpZQpJbkDQQkVCSkJNG4omvwTJYM5Jl9ZyiuvXHV3d3d3d3eWrPuBDWuXDUE8lWfjGeEZYUMQ+kG+b77j1MsNuRGgVgCf5aDybGoOBSDAkJ8961cP+9jLvvWuf7nMeTxGfYdSSimttdZaKbVh2DA+9jtfxVfhNI8FyXmUt3kl33omHiTzZNzHXPax3xmA5zzmMNd5mOMcit/853H+9TmP86/P8Zv//BRTvMi78W68AeQPCs/lsfIALCjC9/VF8OxLDTJSWQAxAYgBBAYALzS4zNCCKsnAEsMKDCo/SD5SeoxeEJ0wj9AOkI5wBsxxZT4cnsneqDZojUnjZ/jYYv/XtdtmugRcsc9nwgU6IBcIuzM4M+XE98H+aVcRQUIjs1wdSQFnSuW+BT3n/9/mr3r1b993zH1gnuOvhpVctpvSObYND/BiTM7WYTWxXR1sVtmMdu/ok2XkWl8Gnf1PY1x181IWp7D3C4eOapnz/7Y3tAESyZ2MQiai1NRsnznp6NVQhpkreA+cGVfo2M2YqO/GGC8SoJXNebhXC6ZLDeMEr73nuWEKsIO8ceSty6I/3M3p5RnmOV1aXLSUlCtvTJ79IZQQCSCeYBOUmVPjTOINHJmkM09K412DtU0UllhA4tcwegnufs1MIr5R2/WCdTe2nueBOtq5RvpQsFu2WqmQHDHSrJohRIrQSJy8wUlb39st86Zov0aGmPNfGfm+hH1K/9fSlgUZ4ihlucdYf48oGTJGGXNXvqWV6JGsmHzvvd/nI+99FuzCEO8LIOkTpQIYZTwYNYOEvVoWqEkapRkiHmuImQiNkNEEwowOBJAe0t2RzjLnm1HY1FnAqzU+Q2zm1OEZpvvXtntS2gCwXTAS+bm7Z4ws1V0QJJvqwC2YqRbIiMlgZ9o/xojfLemsEdjzytqNmSmGQ8aF8zI4TDdwLhpaLu+kC6dlC4gzYeJylt94y1eu5HEP5XOPeyif85UrCbl9uoIVlHw40vJ1oLuCqJHQACJEBwUU2cFeQOIyjSM+nH6gTDM1FDCCAQpIqeIhDIRSENEWExsj6SqQsJgMxUf+yFyUmHHW2WDX75arW0xGWWPdsCRNOrk9bSths5pdpTDO8rSV+DspCDN1xswD/UFH65GOrrvATBiYkEsMr0P4hHkcZnNmZzdjmLVpxQ7dDe5y4fqUyu+eVharKmmPhp7nTfkjzQ+U51mvQW90QxYWL5M8twnGRYt/UJUU08ynsuejnsHfaafMkCJJDeTVmcZs4gVINAEGElAAAwsoDAELKobwAipsWgknmgglqJCECC6ocAUXPbjCxgjZ4eiBdKKLmKLD8QQNnJgCh4aik9RAvtfeAUbe6IU0zwNDK7AHWny7TpFOcynPjEJnsjtz0l8fg0lXJbpTe3zG7754l+K57WCRhQuUOZ1MJHQCcJEZpFDgEA5wFCvxlzhZQpssLP65Z5aIRFQkXlT1WRhaBL5zVlobUxAO8/eJoeompXqpcr5QtfMeeHOt0tXZjvhQQwFJQxCsNgjBbK3o3pNy2kXopNyX4CgUm88SNk5bqdprhYWlVKq1qFotLEi4RBBrOcK2yr0YIavBfB6OpMyS6Q0RUqxYpaxqrTBxfV3q+75YCpfEO7vzZ20XrM21dq4ZBqbWF9tJ2Q3zYmFi5JcaA4j/VkZSCGqiooFGGSqW6iZmE4JVq15Uqxo1rg0b3o0b1tSZqg3vmqpXs4zFUe94Xz+Y7aSEkE2lCgTnWnHNNbqCxCtSPMpawkPkDDtohORmrT/cBoznGSgUGGKQAeUwuBZM0E5wk+G3aCZe3Z1h9uBuVm7zjWFJzcHx/kAGzkAm4FIhEILrFQNla3dAay0Ng8AxN7X35rLGGwDL0wVLCdcSbqmOTr9AqR2pAIElFD5dXEpK16yj49wI3R+PJVzemdKOAWnsUNWoDtBIXcx1Cfz05U0Ek4tDdRycrogi+l67g47feA0AVhpgm68OHzgv6P7jJCxfVW1wf9PdN7jNpotX6odqdgFMA7F62AChAfVDYgAJ8AYGpARrlHjoyHFDZgBlXXwJFpgB62FLJo8Yc4yLPNJKvlFIn/oqdVOgjEAqUhZSrqxSLJA+l4rKSk29FvcGUpVoam7hva7MZaZoj119+eXml6aDmCwMbT48aLlKpaySOmHNrhSfpZqIV8kVjo9TUSbxPs5917/yHVu6XIRY+f+XeGV88nYPF7Ya82hPk1f4DIjK09Hm7ibXq+2SCLD2FfZGiiyia8EN0HNeGuEwEeYvV3kYBevIpO8rmlxhG6eLmBiEuZ1LS0lOecRKFTPlsVUJqVOi1laRNze51I2pu5fQVjok9BLbs3pKk+Zkzp9JhVov8QmJGE+eGQpF0cKz0zK0jBM2hK5R2TJ/zrwIGOkX0CwyFh4WHlbPrElV1e6V3URJDpNafaHiiy9j0yhHcIHz7WuzDS+Ae/As7QH0DHBpDNRaWj/UwqnojwMc4yF36DLoSUXJqe3k5KRkyvMsgNILSyllVeHbJRbZdcmCaSqk16cHy8MPPtbbpQZAQ9jevu+l6o3fSMEw3AIe9cUgSGxSpj4NUi3gUEhlugw4XJLaXLRGZ1V2YakiYKkQCtjmz/SZpGQIfiBLuVzG3ILFjtgRrWapSkNgxdAL3KXqKJsIU5DD0sWpo8zaqrUOi3apWVPYIxp7XDxFcbNTVlbymS0Cxf2PYQ3Tmc9aPRypk/BJjZY8ShdyJyAQbXJfcn3Vr1IK8pyS3Z1O4UcGtb6qrDAMC+VQkkhtdZ8UHyqbwfd5uXtFJXcK+tabLcjJw5VOb1CDDeBAbUADHCgOZnsgpvleUK+oTBs8jeGw0C6LDGQBAgvt2ppcGmNhKU3BpWBplw3Hp18sN5YZixMWJxMmxRbc5gZcOjorLOG1nj2abwav1/V+12+D2YZWSoFZwPav+wjaF4r3+94bjXjxvK+/r9ZKP6+CIM1e/ur4ZY9+1L2zn+qm2fr30ZwyHoIygdjm5+HU/nm5WrClCt1NaQosPykbiw/LTQl2SXV3RdikcNc+qdpKDQGQ4YaOC6RZ3b3klrIt65rYipAnBwK9293d3d3d3d3eItAHimS1NqQpIRdlD6WuCgiGoUiUR6GXlLCl5hxsrlBqjaLkZipaJqmYPCPTHurENsoe43p2lkRQozGTIhDZfKSSEaYTEwZR3BemVjU9FKX+zFktk4qzrTrW20vb1TqBJchjmnBb+eJPhq/rrhVWDj6Pe/jXdEs5i2uv1h693GxVa/3tu32wT/bRPOsAzyjzUkrl7br/26Xkzo6yxaKMSziXcihnE6jD2UgUiVgUQ7H+rNamla5ooRx8aX1pplTmWulO/zib2Wi0W62Gs9k8d7upcLh/WmsgJBIZk3daakNd9qAMgh5O/YMgCIKuDcxfCI4/7lMBav9lo7JQFySL5rLBcFN1bY/zgZ9zf14zprL/wjnJCjRP97hA8+02KiqgpcBTVYRlxDVXIBUCLnIzgkSu/NYGc5BXSlkHzgiAw5US2pnWrCgfCQikEVOREg197WAN8KMFY2AOflyRJCAokwooexLNyvisk8r4quzu9m/wbbsKt0rp7KtCDsR1Kpyvy0MUrM3+LFXzJYtaHA185yhAKlw0/+ibStoNHSmMtmRbp1RcnB3i8xgeTAnSn9V6uKBU7P5vi+Hb/uVlAFcKTL3eaLP/JNwWaTh64HNhQV/Uej0G9vD44PvS7hT484z9TZZqAX7b93yTnz0Xk5bArztJeW302tRCu7seNOXbpPuvfBpIt3vudprlGH510t3Fc9Lq6VYuikfBmrNlD9H/hJYZxAF2KI1z9yHcRplQS32dx2oPTIHXsraNsCtP9JSQ/R7rgxVxqfW+1r6EvRVvytOiUCUi6rLVaGt6dEXdpz9r0mz09jiSVnvOr4Fe1qL1+F9js2ntaUXHBAlerxaiwnZvgZTeoJDbUh+IUpCG9EH6KZD0033W7N5J1mQt/P+/oQ/5wNmkBxoFEKF50X4IAoGyEEOkpkfF6l23RtB6UiFzgJLZdOru3P06bz2bXPV1+szLWyVps9iP7AFvjgRl0wn2rvrY7/D4v8wvfy9tvvmynjvQ4Sm9g54gdXB39tu0HhsJktY16VJIO/P2S1YHuI40TkciHUhqvJNq9yOAUGRITQ2PbMmVdEnXDIJgKp1ONMoEWw0+lGBf/+6M2LaC1M7sM1jTv3e7UHaewe6vhzQdjfSyRzMNDzRChPwJ1Rn1/vQpDFg091UZOCYGzItLS4llRYWUMhJh+31fzSEsQlvgrxrhced0rWVETqb++a+3+/Klnrey3e8CHNzPrfN/k+/bkl9YHfNZXS9Y78CE2dTESh3ssvJeWlpculta1q+nfUfImJTdbDIne6QTk5xJmsSRLu9pvzMakUSiVv93BQx6K3xw+DskGTJmSZRNpSuyqxC3asWyWlEhsaxSRn1jgkMfjlDcU4Wc2HbPbI1KWM1ahbIGMnDrwOSSjGvbp4W1WlHPrqjkpK1bvwMSdL9avVqxWq56c5Y6NfL2Q0OdTLZchIiUyWA6tq6hsbxZibjAvOS2tV2kquUNp7ZtCZNCqC4w4wt9Gp3S5YPOEZkjVzUm9xqX7EhaWiQXOTUtLS1bxWYlWVUuvq/CMhdyJovBYhCZfT7M/5WSLfRz0R+RpxnS/Xn2tM9yVZeZW572Th4JjwSXln8nqyCsLECT/5LRyiKSkfZOfmcUswyZkzIZuznOvXbEByPdYwFb09pJ13rWTXRiD9OJ9aybvBVvxVdrrZ+8yR8ZBRkFlZEWnleOzs6sSYvMNKB0yXtE3uRPDPkyIm0uHNmSTGqyp4rSiazJHtmSTCQXXHxfBYXe531iTCs87m0xaghEcyyWp5nCZfZGux90PuiBppNJKSWNjCxkYXPy/fOtV+FexjO7aZsnv7u7u7vn7Nj//zeN1pxtbNpZHek4u6dtL5Nn7IzNarecCuctWUfDtozbUTnLmejw3z23eWhyJPEzMjI5poy/R+lZ03I4X/34dLWu2VqnYb2isjlbWl5UVG7w9+hAZe9lAWO6AydMl/zSL+rluwNkhTh44OARgneHKX9ETCkqoyQe9TK1Siuby9gb5rqxarPYjVgMmJcbMZeWbwK/t02r7BLm6ZSznXb0LiNGzDNGGY1co2Qj5q9YSQoWHvwKaUcmk6e7PIlTrj18OI3rkHNcd3fK6N01k8ViPzRWg0ZtBm2UibZMkxFTmrHUVm6klJ6RLQZMrxrnr7mE1265U37h9CQWk82a5jka52qeJ7huW011pMaFo0Ghtazv7ba1y2vcS1WOT0eeYSb/zdGsHJ1rnZbxtBJy6BjbNWMCQmcztc3Xqt7pVhi4hj2BgsvlyDH2Sib3UWHnCRScjAwIgk9mPLKQiNj3pKM9se3w2TFjxVr1wsnc0cKYAfJkFtsJw1TkNCQ/karvO3I/D+loEidtOWSojPJQIFAg5JB5l/mORXkqe73Q6tErHzLKM330eOHkq6b1rHGdc1XX2ta3VrWNzL2M8v//P+ecc/7THdAd5KJwgQvNysl0rHeap5t0rXtkgJBnTkAalutclB0dy+Gg4BrWOj63Hyr43H761TlNBSpQJ9TJjvqE2ihth725zPQ60F5eTSKLaPBB+Um8iCaiVf+hbvue/Vzfe69zf1lUE4FafFd8l3o2nqr+0BZVNf3egu2iNiO0IjIYymVilVRdm3ms5atc3/p+vfUppdSGhCYrAnOhWCZV7cisxmP+8pavOnfr3nVpkCzE1p8brmfF5V6Fu7efyX0bG3p8KiSIDT2/g0w6H4xfPaurOY/T+hZ2nM88Va2iOCNnEzyT9lTUg4KxDeNJHccZVMaNQQbUDDQMwAHgQDwALgCvwWk8hUMKB5oaBBAAIACgYQAzoGSYxVDLXRiyZMFAyilKqPUuGK6w4EotLi8wMertRw0aM35sIZswjiYaWcxUBZiWpvO8hBqLyoU7awqdIWvDu3FNII5QZiUHywwOV9LRssOFx8sJ5oUe2QcO2aPKD86GPN82leDR09uUMQpCSqFv6xzudvscjxF95GKseqxgWi+0Xl6nl0uMR6xltmNWqumosahmVCusHKzQJeMCYTiuzCTzaDdo1mZTITH5GjM+e9jfqhL03/2Gy7nKhg/MJ5q3oeDvfOxdM/irXQ+br+rb73KbN+0NQmI25L+1fKJx2sccyu1X/QlsuGF0m5DO3/iJb+Myr1XXOdlgw+gzmiAZ9bHvp4jiOg7LQTKYW7y4UEVzyl+WrNzdn1erl6wonf/7Ry40fDlVkzZ5kziZU/XKc3S1QU2z4TJ11ZiERs7imGQck9jIIyxJjBiyJDLGJEhojNgqk2jkhlgzo8hIRKRDMu37LVMj1Mt4QzXcEBOzocXa69WbP5d8Pa/WWmuttdZsXbwMquMHuikjkIhk6ReiNQGbRX0QpZZ6wSPLCCPWmvr8Ip2AK6QZCrYMFEQPofIrtgp7+Z3t1wSu9UUdJDytyGVKmv7/fk5K5zgzy6zWZb7M+f+9/8wZw99nHQpv329OzNWcM/nnnDM1O/N/c3poW4jtv+e38DxKLaWU0jlFcc75Gtl8hLZ2DFEjNZ97Zk4bMB3c+XPkxpHJ/QSOGaYZ3bqRV3KvckNuMDE4GhsNFCLFegUqaChyyOCo+YYMWowNBhejllJROazZq3VGBXMN1xzBi3OemQbG83+y5PnZmbyjh5/57+0cf85RCQuSPOeKNiiTpof8C7eJyTEyTF5pz/M8z6M5ZZxxB2Yhbv53GaK0ifFUMKAYhF3xJs2HDfoofPTw0SM0e4xTyfzS/J9z/ncT/JZ4hT+G8c5MZxLglDldfzNVMzI3J+VQpWlc580UCK6cQJqrD30poufyrnTdkAg6v1YxGEsWa81kLtrsVaPBbDNGbzVnxjBpZ1AJVNrohWEeaJ7yf36e81+mYOZgFVGHkmArbVPe5j/poqPB1rVPC5e2+rWsYe1qVqskTtpy9ubsMbOPOUVZZc7smHOu5s9VPr2wYwZGmnDLLFW9erDU8vJve9weHwIfd5NFRZwrLi8vK90S5pxTyYvojZgxXgJg5rpwvC6llpYxhMDMDB08dOjQUWv+zzxmXsg7ZjrriMDpJIEdWUd+YRxv7M+MNyR887+Oy8P+OOfP+TKny5yiqfL/31J6bwM+fB5A0mEI5KASugp12Ei82gE7bzU1IjOa2KvVc9X/cwT+RRfDZInmVBKlh48ePvIPPX6ufsAw/hPw5x4+fqT8V5jMo4jQAdqyx1ALZw+I3KFBAwhp47nreAHeG+a9XcpDODiIU+gJLLtkhEpZq5xN/+9/DBWQpsa8MztKvwrshMtFfQaV4Q7dqjwSCDzvYVW5hMCwLMOkYFqj0Wjm6QTLiLkxUtMzL7qkgFZy3tiCj4CNoZBP8EDz2CJikbU5BOUMjiDRRUbMp6RML3B3KpUMejWEwM0LneLXGiOr4GKoVlnWsd5pnUv9i++B4K6ZZqWYtZ1o2WUYAJ7FYk1Nqj1QBK3YvclUKll7OuWMMc09APk8IZ4YpHlo3lpwpLk2CplsZUbZDVKhgJHu72brNKzmho768ee0ApQrLxMorT34i5uUh+64M+PWXDuHgVvaRkMI3MicDE4N7Uy8KsqWCUnJSI2LbsAB7FCI111z9ebYMRX0FXCLSF04LxwaxqhDSnCeDdNhqwFS5OVbZspJfwMzJQNMmh2yqa3qXPbMTCX3nyEG+YKnZVLj+OAPGRrU25muKSQoJpa4atzUgEUTKLDhf1ZWCnZDFGISd6ghFokRedGsHIdsmRgNQ+5OmCYTSVG1F51klF3rWcdmK6MSeGYKWCM4cIhVBI46MGbCgDCjG2OylEoeKHUk/1fSY2iGjqABAnFfwLaxX/TtB4ZrrviSV1a88MERQmBGF2QxSE8IDYqygaLRWcw2eowADWptiDOwjTxD9JZg+pJpRODGDQmYRho3oJ0x3sCUWkZeGjrYEIf4a+l8UA/RtSkV71FRepzU/ZbzdjP0I0mCNkDYhESsvIQ2Xjg5dW7cne/PpuUJIwJFZ4BuiA42kFB0XeuAcMjgkMk/4MjZ9F7gmXHIjDjHJYE1ChAhjUK1jDziTyOF+CDoEOLHcMX1jIA5jTB/WD+qlnnOA9R5BQH+VFlKLD+wSFO2P+acp5Wx5QEtvZuIzUoHGT+vbEueVubZLPlXRJ81FGDpUv4hOiG69F2PYHHpgoAy5S6F6DDzBW5Oem8ONeM+Fzy+LOXncQ/lcw/Gy1Kq1MR9YuhE8/221F+aT0QBGXLEByTeql6lRuEO+R+mcyn7VY+Knw6088EPrURkhSX/sNIyQuGxLFA2WXNG5EMiLh+JJRf5FbHUUmrBotoTOxatiyvI/XAoteQfSiOqRQhJvGC9AgpBUjT3Zi+GDHSmGRxVqlk1gQ7sJEgDDObTT1zNzI8jN8srQRMBztJDibACCZoEEVZM2XSN4F3On16DvwSfLeyOFLT41FydcDaNDYgAF3qMPmb8oAFDjRhsyHADZZoBBw0yAMgBZCYAOgSwg4fMFwmKBAajCL0VIuHK8w1TiYNy93hr9kxgjxODQYjFzQLU0VpsiZE+YPD6My1qUQDvl8UE35siSMKjfRu2hB0Zz/dUEXQ08Fgh4aAfQB6OXee+f6TSpjVhM2eyJk4U1bQZQZ0yELSDN8jdUjPV9SoDLychZ0y1C1uoRrghI+BwtGN16rm+wIrSpZRj94FfECNItPgl6xUvXy5T/rYDPzfNtHRBqbWkhLmsvELMG/9DUP6BJWmpYlH+KJ3U5E+IFqqCCKvr0BH6Zinl7f6k3MIVpdfeqvk1aHswmvjnyBRtSaPt+4uTRpaeChUB35f/K9fC/wuwMPvWy6B7VaGy+VUMxvuVfo6VP4PH3TyUVwIDny53rsfJ+D82mc9N0gcjyvS3s1SDKQqSgpQdlUlcUZYjmycoBaa5aWgOHAD9zD98/tEbdTfUkBrCheiWJ7g5zAA3zonw1mGtwxDjzrE5ofBmqpVmNnQwB7KKHcjkD6THOoNCoBDYeqlilAWuPPQrbuDzHAQVw1CyIbQiRkK5VQt7AAZ4Cv0YVm/1x5lYJ+qtbcyyPNu0OdLdKulkb8HpKDaUxuFcMzdzL5UKtlrFWCxZqzWjLuqifUg/vDT35x5dM1ZIBWp8c8Fyd44Jhmj7mnPSifGkGGM8opPiKcIzF8WawN7863FAuZDqQZYVFVLKSGRzcIb9a0V8WEw2a1wvaF+end76xprgusjD0gzaTJv6UBvtonkAgW4d2p8iD96Uurs7dZ/v6jzdqqiUUrp8vWKx2exrl4r8Wp8YT9HNWiZOuI2NxInFOcf71ueck3oNpeu+AH/GmVYdDzaJF/+JieOa063KxRnKwL6qhV0ZgMBQRrOFuPZ8x5pzSfNsK87dc22quUMgcLWTzknpBI2AHQEHQrgOCbZ4Isic1tra7UcwWZKlVAFmwKxV1KVUUiV9cWs9uIVL3tn/IkiEuWaYjPb5u+moSpXngRmcUWQTHcpWRz0DWA+UU0CQ7cbBvfwq7t2qQkq5FtSFxhhCVRgCghpZ1VxbRroYPlCBTgUf6KhsSSagAsBxBwcUWQGopmMxsrLCIlv4lWmkEeQRpBMd6FeAHA6gBAMgAecTjUe/I4CwLrGssG5suEMmdH6rFliqeOdlzxTLWt3yJ72Xtkv0fd93m4ru23unY/ZV74utodzdNYMuH4FcTUP76h5sjMq6eeDzGzvWO57sykQoJLOsI9EaiKCjAUxS7xh14Vi2V9Fyt1jtNXPZVHahvBRU6eSq1vcL5Qn/XU7SNonML/Q10OU8lYFrq02BtZ2k1RChOeGyDUtaTcmXnmjyCdcmE4c+DxT+QPJUEPRX51CrId4q0u2FcAhakp1Za11CRIxqBkkZpEx6NJAWloNUtTPbbCabyVUsFLJ2Zi12G8mKniCqYYMnsDR7Q1Cmmru7u0tzRpB43rQVAB0PGsBH0c7J93X1cwkVgXHXbGNBLnie5Bl5Te/q876aHyBVIpHq5lq/rwj9vBtkJQkAc3+EWoBx9yExCAu294SGBpzCCx3Z7YwNytFHMHfY9C1TNn8v7qXr4fggpvsSOnMoBTekmp7r9B48WesUX6bnhfHlCs4PtCyglFJq74vOInhuneMgNjJICAUkENSFFBY99nxulOaQrKkPNP4o5DKFlEJKqWINyY6f58R5ztzhus5fC9JmqhKFRFd6dml9CNpM3LbNo2utKBT56HvRyEReT0opEkc0monM/6NRyho0T0lp3IZufDZqfOiGClbpOXt6NDu9Nc85TkpzZ+H97NZKo4Hmx16olo2MCOxPn6/EuEE3gyAFwRvonNXLc87Rj16UkvKi0Y+eBfuVR/Pek8ab56U0e/m98VX0eqKV2Q5jc6KgEFGheVw4fqNoJBp5/kFEVaGLjkDxDD9525u6nJP2EJTe2yCvZhAoOyxAHaMIPQ50g3reYIEK9sqdAA6adPxhgR6C86nI024JwwzpnFQGCsN3evnGH+G/6XSe56Vfg8JXamE2tAT8w8vv2deplWVDUCYjSvKJLqxPuyBKVYzxK4RFIo9h7C1nwVz2AlyaS1zQKplLWL/k2tRX0afvraLx3N98quVKfd2FnmMUXJghXgEJcNJSziyllNKzlFJOdymb6CJJTQtL8v0K1Ce3KTgzChmJ3EmD36BEwN2vkZfssTXhSDdBBXRAUjIKKR97PtX+1sNugMEcdkcRujifcJhubRAb5ovEx6LbKmAdPFisV7kK10+Aa23NqknTHQ9bF/7k1nUOe+jes/fRff7lTZjF8MOo7OmcFDsYWTiZ31lb3/+z/ALL7nkCQ4FrUjVtSfj6//VVpAispiZmxIjsyBEkSGSLNtTdNwJPHLYvIJz2zswPqy1DFWdfModhqlJslWUs06x1ojXqZil23W1z2+9+N//w2VLJZEJ91+ZdO9/uK5tATSbV6bRCoVg0NEMoEaoDfLP3ZTCEBPwySXmaCljmutxCpJQz/K7eSqKMrqI0VGUpM5qohm2hG0ji+kLBpqnNJxEFCqvY2U7KOtYmJM79xr0Lwe/W6aGEdRbJbUisyMxIDfUytUq4c9sLylPCQH/WWTtJpOaIlKprSyaU/Dwppb///42UOPo//+XHpOuojg1WsCIqIywkriE2FM0kK7U3RMbwLNduEgd2Hn7Xgd7sOvod7STskzQvW6COrIF9cXZM5tjViO4suru7isYCjO7u7u7u7hOcoDuLm+7u7u7u7u7uHrJDkS5SpLN1dzbvdjVOt6SUsRoKFOnu3uL9diOJNiQP2J5Zwq7cCVESkUaFRFKWZqOceWZJYgdpUleSg1rADcq+Axo9J4QSoUKhGcqgme21IpAog04zFAE8vtBRAqMQJoHGF9PM05DrWFHJY+4Sik0CESJEtrxsS0BSQF6zzkmnezIEYc0fIakky212x22tCejEUcXu8b/mkBlVSPkHlYxjBGmYGqZzdD66FnMYYqLGSM70rtcTJMr0R5OwA1LZJLiLiRSclwDlJXjEHs1JEiRNEf0WAdeseY4F4IC1dZSpnfmdK0U/3yxRoLFB4vjlv3PJzefc5j5ea1nzdEy6JM6S7s+1Lf13W6NGo8v7/iOEg07yAnUy5ZIdUidYaQbpnHQuUesEbwbyeXkCQdlZxUlrq1G/6igqBZSpHVpSVZ4yykCI8kRiQ3kDPUG5Z08jRoYMmT59+vTp06eH2QPgHIlwCBSC98NBULFagQFSoQJtcLVQQx0Ntn4Ne8AW9P5pqBd632i7BOYKgvljAt9XB4Y+XwexFZbx8IQxc8GdMgeZMxQCLJsL3ZQN8ZdGKHddBtJJsJvSCdpG7cg2Cpi+DNGBx/wRnHPSKK43WvE6ueJns5d2Z23eTLFKHitKaa3PcuFv4XKYNfzQRBM2zGautrpRN0KWhOxH4LGWGzCXFw6XTCsHK2bGRVmHCcsOo1cjVkqL5FJ50cgrsBqZpdRFOPVWOUSP5bU8l+d9r6/20b7ZJ/tiH+x73dZ13deF3diV3dmQVZGWEfAlbzdPmlupKGvVYlFXbdGYGDAvLi1gDISBL9AFtkAWSGFU5GLh1irEuirQKheONp8KB+ZuFOZ9nvqsyoajVVv9WH1pKh48HBNMb/hsKRkohzOcQ7RRFtVIOcWmMunMPYu4Ij69mUYZ0xKIivPeYFq/uqoH/g7xrgCU+Qhnpqv5Rrk5rrMLHWpTL59mXmRPy9AM00GBPa8V5RSktTqmXo5ZECiDtY43LzWn8jBKkeUYHz58yBhfbF++qUGHl/FFhyZNiiDKXowX8Rs/H+7NtwYjfFACG2KujNspqW9M8bzxC1kraO5RqCcs+arWur1otjZ7bbNnKRHGzjV5kzlartGoibYatvFm4zYDdwMXIycxxahsZOQkMlnGYf5yl7ec5WDtWmuVN7TWw9AeoNbRhdYCt86opEzdzZUAAMN0ACAQiERCwXA0iZIgCnQfFOMLyx/Nc5maxTCGGDHAEIKIAAAIAAAAAAAAAO1kADVQuNfROAit6oMwvMQdmVV2bZd7f+/wHy3Clo6mVwHTAc2JpeHBl9rUlbwKlqgMDk0t0pYIChhveSgTwiVxokg4zfZ0yipmUWfjFHyYU4e8N8Dsw9UWVzZc0hXy1kgqCZ2pcjRpw7r+2YMltBf50ZZXhUYOMYe3OlQAfRd3dWkKaFh/dXfP7WqAU4wb2WYdP/brghRTkWDpCf+NzriEgQarAXlNkSWUeL5g+JvAwdNNz/WmzfoEgAzG11nfIzhdXhk6l0sjBxXu5p/rjBXhpVOAd6aBSDfudPlZ6J7gHlVDPSaUT+oG4vnlgotcwATjBrrNDozEK8Nf3wr0Ng2sBjmvVKouFR6v18Yll88j6tvoGTztJCOorlT71836MtYL4+MZNpZ2uSyG1AGmkh+IafzD+nIxiaIXlEP36UUuZfcJ+yJFVgKZH7zc6F+/j07eH3vETWSa0jM4DkujASqtvPTs9i0pX+1bKg87jqOpPS/CoK/ABYFF0i475uJf6NIWMJxGrFig8ImEZZyBSRG4NfX6fTmomkFkvEIkepxWvJqkO5PQiCFNo45cZFxGCom4HxBzTWjzHli4SzL+s6Mjqkal4aYojHc3mrIwkEZtfBDAlkbowfibVx1IAtqjfQcPGrXM8w9GS8zQaCDsKboYPFiFPv4SKryLxxtPw7OSNxlwtbcU0++6/ZSx7e2Y00M/W//mmTneh3B9fGJc6FqMsN4868bqVnVHzuOLL8ENPEnv8KyIkA0KZpev1X4Kh88P/rzrVXFzUA9S7gIZdEbidKpcoFHkeNx/7w6EtEjFirnwWNEGuAJw9RiYNoGXRior5MfpCmEzkwpd7p5rzR0cPY/Fu4lRwtJ/u4UZK/4L0/PpoG7Z/9I3n1aTmHYtZW1BfA0uvBFk4+CNEfbmBfKyK+xSNx/Prt0NwEZn9JKPPI5QtZDZm0HBlt3kqQXm9u0AW76pAWArg9eGUwBiOgXL5ISY0CKfVRNEAkzhyNC0t72rk4gGpuwzbBZWmhgyz/NPHDKRkwNYIz3dMAQHcY2EIg1199n7TZ2OlAEGnXt6v5cT5s98g0DiTSjakjLki7Byc+VX6Bcy2hDncztg5X9gC4hKGzJE98sZzjEQYupg0biGhadz0yAvJhD9Vmg6vOa9Src5tDugPpyLgbVvqe0uB5bfm7rAPWduqzHguGlTrrt1vORa4MD0M/OEl7GW8XLd/LTEZgGmpW4dWYJ5Wo/9yMv3LEe0DWGDD44lyH9ZiLooZ9akCNN2FEgoeG9z/8qRpydAP6DKc6ivCYxKuuiQad6WcRBiGhG4T6WHcQO5066i7OWYLWEASCw/FLNK8heeS5f6TNULZjKLRfnJNTq97miCq02wgHd3is5m5euV1MmkP+ueTnQpV0ZcXJ1sazAr6UNkbU3Mgb50KIfpeuTpNI65HEar4WFE9L7pw23LcPjovtoagTAgLf1qfEDT6c4zRz5jftP7aF+87ESTuTw5F7qmRrf95BwWlIeGqHb6iV0FqxLXNA63St+0TPTOCLD4JQkIwDfsc1DyV5AWo9Mcv57fdWCuxiSwtRqUlRyfF8mDA0P7z/zuqrhSH/zArQYPD/CNCk62XUJyAmoYNtGKgoL5A4XYxyGJ9pOs6HvCcDwQSVMEy3ggMoqfmwZ1P7zTgwZrcaanz7KZPGfTMMFZ/R+Vpyg0kwfpfxLU8HSttbv8KrzIeZF41njmYNalUe35yEMwN5xRR6H//Dv6yZgnDDrlaQRna4Z08kEt8EPgqSDlMwePpgrNw4QzQbZnmlqWz9h0RWheTCIj/OIikyj0kqC5JFiUKKgsidBLeiOegvVHONFTVOegkq5yDIbE5ZD7spMgOtbiM5tB1wRGLsqSdDxAz+PpzoR2NPJeKW9s7BwFZD7iojeo9yiePwcTNA6THlRHYyFWmysjOn1cZgQaV2KkfYF9SVRzNXNIgcmN09ICC2gWWZy6GZ2+IY+f+ZZ/CCvwtLkKPzg4uFGrAKGkHqlzUcSWJpwOcaVmQwaj4hXTHQ0GbvSMa/MpjvKEsmhECDZfhRFKuFmBymX4FKISrJbD9XdRSWKITmmUkNSl0bS2+8GdwDMys6dJ7q6Ydlcne7qhh4JlRooE9ty6a2NkTzSGzkYzPbogdUH0rrHswt/tYIq+WFWPKfbL/06uk4d9YDjhTJzsRAdWoa02ckDRTxTQBQdTVPagTPEYUS2m1VsrVqn8TeygBMeW8OnmT8iQeTp1xCJM2u+xS20Vt907GCWNj2B2uzAd3cq4Y1t7K6PDEXoK0IHCkbmnbcB+TJIak8pefoQvkts84ocX+TFKVS4oH1QoCPeMKSaaw3IT18ub0GOqFBVxnnPZmKl9GLqsrgnQc8v6vyXx6blLWCqz1s+OeRZA7PiZtJKiQ2HFXKhkthHvYUGT4A0osJ4vfPzodkN98CCkCOBvmj3o55A42DXLStmDnglDifZvd4e+TH7lyAd3ivqw++Wi31AG3NctEWGbEPNOZc80wYy5Uxd75TGwHQKIOsDsxbbUSJEPTwDdHnLAvPG0t1buv62WW+REvEaEHrl0YLHcpcFRGjm1jkTS799zAnxKErLdPmQuH6+iQv89lEtEEMhNZFgpeKi50TpV8NNUOmP91rdUChZB+axCbA/Rnge+PRRGfhUX6jlaVqQS22WLGP/C4uPJYAN0hsInas87Hw6BFBj2G7lSsWiYvrU2DMKKrLuQHKbK1AM3lhS0ZLfMuKaq/MSe3g+1W+MSoZOrt44nfcqZCjRjqg3WVenDN2zaMI9u14m6ElVvn5WywkvMfP4lNKXObkJJpnJoP5Qpid1isi+NvpOoOZ3agzfixXywVA6NJ/FpVoeR0yjtl46C3nuum5vAGtJb/M3Zs+MpPly9N50Wtp38ylfWLEnp06FCk88DJfU0S8aLHAm6Ab3/TzcC3loCFZomRn8cE0MUmKC84gx+CGAYW5kYMOaNRoo6zIZcaP7uvdHhPOeQhdfkxK9hMwHVVFthv3N7g3JCtNOOse4ztZYPdRSXwm10gH1ol2YrRlhf+IxCIY0aq7u9yFfU/847mB8tbTm1NoRHBjJzZDT00qDfgCEXehLoKG9b5xlciTlp3n9ckHD5jB2o1Z1a02F0CcR/kiqjaMFySLZV17x7KMJ4n1hGCq9Bm/nPTUmxVpVBiopDLB5dhova/VH2WA1TCxZApNt43T3/w7tSNqHt271+/C8CNp8U63wjxKpW7HZE7ja1OhB9PahInxG5+sgSEyeXsdFBzyJel80WOPU8N/ylTh5GCpkYHAVRbBB4ZktedzTkCrerBdroVH+Gu+NIC0aTmDXkjBECzG+hjbIjvmnP5t9nuf6JvzVQ2BRS9p3/vwiH3OJ6Rqy0hPqMIiJrWlJOYq7D2SS3ESrKU589OkgBs0iNCfbG5zOxS17bKMPSTc5OKtcGPg8t9ySe8dfo62JrQEPHE1eB2RFjmg5naVI5oGVyxi1HJNMFeA8pbhzkISdOo4IIVnxrK0UKfPeKgreKhDWBBr3g9rXAYfr8C9/QKTXsIffhIBfxcaFBJ9QxPf9bEYb4BToIoflDngwepHjM52MWpPD982WrpBK5PhcENsYCiQjomSBGiogHGyOYx+uM1dgvdyj0Df2SC9wvHkPANjRHaFUk+Tc5HKPhYIphwpFAyNF1F5MFevQYDeos+N7V3vrthogNfBQDIqCOdg65LHo7uLPQ2EAUHRiq1U0m1ohumhFgdXbeNzWGXuIr1wg1cAnplnbjmt61KPj99fE9A258mfB01iwYeheec0GPAJO3SqBesIHzVDuoeQqiWGiCCik99iO86APf5+elUFeYiiaHsyTTshxajUY2m8L0lm76ogSfEQJY77yqtVBxhK7uUKHwBs3ZCfTmj4vX7DVYoVk9s2oZdEJ1dJ2EpCLMxiV48HHhTjI0T+SErV9hEcDQTUMKwDGqR0sxSTEKtGDPDGM1G+XgmkokqlJ9XxYQc5WKoac755WLysUXXtvzPNcSrEe4gySdsX578q3+G+1yFyrEwOX2kmDYM0Qn9iLVLYy9MTQRkpBYUfZ2x4g0SWt+LR1/H2eUOrQpFq+etXTevbDQ6LCFQx991VPnmWX3ogRjFo9oz6kwI4XYRhtY1dyvbGWRyiR0YjUGdH+GdsjYE7uDhctY8qku62PKQ4Gxr9wOKkBnvXOQvLj1KULE7lEUrNx1jMxdZfM7mkn9yX7hej4TXIxrmJXHB2jw4LV+GzuWRWYZQf4Lmcmf8RoCdn9BtEZNZGyASGMLhqhDWcUOIK2Ea3L/R290vM9jRDhnW7eFnCHHI7OYjTZklr1C5ftodsRPcNa2GThXKYry/hJ+UUmw44EkJM9mN3sRr3xVa8C5FjAYwBFLK6YzYTD8+y0kgn78amHfmai34c4/IQZIa0zlGv+Zpim0tUKNTEJTnclwN6iUeLrELLPHve5XLnAH7p5STuI7bO6BCIyxy46nzfScllNWXaFrhxYLczoCTPZxW056lDXcXyvYmhU9Y+CW2Zqfyz5LKQbOeh0oA0mmo+b3GuzGc4jzJdqKZmjlnCf7Maa3SbZojUQKRzsR7J4CxCv10Dlut+8Hn96KEEP3AlQHWyy7FaaZko7hWoI7IH8x2k6PCgnmQSHa37XzAvNV7EXW14DViyBQ+8EXAWWABWkiPpffl9JGcHiIu/eqo18NNMBpFZZ83iqqA36b4YL31UylfIRktrlrWkjZAmhf1TEm5ujJKYXUJNqAmgdCx6OhAxqxbHThAtWJMEQdCk4UwIBpkbEBLQsy3kfNGZgrLp825VdUDlqpP6lIedxpYZL5sMYEsVx3lPl70kSrsXDq3IBWkVOdsfIqYIPHvnlifcRHx50lhSOm2KHb5QXM5JG+/pZdg5KJr1lUStIfAiEyYzb2CUEPLGvnpGPGRRqZUcIt8INCAalNNXqR3KsHSW9taGx2wdyT5SXJqHpsLFJEY/kZ9w6w/9D06Gjf0QHYCsZaXYf1uMNpQMrn38UwuG68BBlfiLqAHmjCBluNTlTHXkeAUfswRYR4479hjVPot5zl+NzE9uOaFuG+Em9YtBLgkx+LoUT3+GJnRh2jrh8OIBblDtWeK34eux/UMmM1OY2aaG6Dg3A/OvI1dniDqMpDO0xkOK8HU27PVPJbNCzlLVk5magFDyHnJqtMsrPKEe6mScxo9JAJi/ZHfpt+onK51bNGyJIizeYSAnqjWSPyNTY4kK7uoNFFxD4i+swz1ARO+t+uTFuC/WUTk/1fdoxSMEYNS6fXDS/ijAQycn/EmHQuleri84IaAsvN03xxiVtJV/adIMG2y0yDbJUJZXRLPcQv0JdY8fWz7PIp4SjrhdJ9j+GCYm2xui4IpDUw2V6NmAud21+pWjKWo66BNSqLJo6COaVRkYC4z75DZTIazCWonOQcCBFHoQyfQDRy2Sez5fK/LfwftCfYAxqLcaGkajjHn6TaRtdZPSdKFKofT2PATRSkryz413jQRCu93A+HbCpmEn3cYDSznj3FqdWfWnMkhjM48nAdgYBUyVr8ZiHGU7veDGI7ncLCaEFin5L3Z1aTsza/ckSBoiAT58NKIZ15RFYRDfeSjjatdrQ1J5DYtVahe3vQlUW8f/b+UtWEcmPPXXQG+VGkh0fAc6fYOyfFqaEV8isRbrQpBQtvDfo2udc2IyU1ygTuWJroJ/Zinw2yjQADGIs1QrLZcc9MdFFMpKAXLyN6ZrQ1ZnD+zLXwaNwBFPRNcvG8U6qkYiCtXCiMfH1uCBJEvETt0UgzB4NgewSnQVgH9m+cRn+dMa7YWVKBw1+w9MEfilRxorpo7pyralZBo4zuAKSh5sebC2cCuzosJmG86eaHJGawxP/kzNQ7ERVAZxk5AoEUUalN0iD9zaXx+ouHA/RteoQeZq3A77dx9WTNFJr2BndnSdsOKNy2A5654jQEIlewcel8ogUtIKVcZsNiY1xpfgnOHshgyvy/geuzdgTADSQRgwbJ7Xe89I74+PvOMatOTdXJB9yZnJC4mIDYnuyjn0KBNmX3bwm1yHLmuDrl8QaLpNxzcdnqJmkzvCiNiv6QkwtHzabDBqLZRmeZfvPMDV4DJXmUSMmQIMQ65mosfT81WBOH3NMePNn339eueHB6lyfOzQ3ylclFkQocNSz1qGzCQglBRvR/lImwPSa+3sfH9BlkxQRErHwteY1l2ZlcWPqLG2TyIaFZq30sg/vlFU6HwGHW/07jim0ejsXaXVgElAZKJVx1QqITUWJICuSFNJgr6AW1YERc9KH6kvMZ+0iMcqwKkkk564xzLc1ocTH3O5NixKsEO/vVU1po/AK2Jpm59rkbaD4PSktvaxSLGZPjw/spV8y15WrmKwMYgzgEpqL23oUKTDfs/CM2RwsJwlET+jO26mHvorY7vy8ljQ3BYj4mhwUV3bUX4+WIAIcZVGfnofHKHlh/blIQK2vRSYa3GCQDWbmXw/AGl0QFlY24baguSxLoyNSKCSdKSrqCDATb7RBkVm4fssjKb0Fb5kEuaOBZ1XlTexbVaGnlGNQKj3MVkKc442FLd2MBzJiiy/pxCFw9xeWdNGtkvz2e5m8xD5WnCoIro/R3vJ0LOn/IENBcHpGNmdB+6X4IpqKIoxYbJx24+w4t7DE71AGzfF7j+lHUg8cJRek5PhgQcdlK3zLy8Q/35v8OyAGOI6MsBBdIBDYbM9wDYiFWBQ1oMEK1Szb52JvKVuaS8ChnApC3L/B00WO5qCA11bIw9LlakdK2zN2vYrsg+iomuA7yvHGxMBhy4qucIJdqQbBIEY+3U0vTWo+cSblx8VMXEqDBs2rJGLOTDZnS1zmveGgRYUqzdlg/YLtdvHrNPg4+b14QS7ODwzBwI215CQ+MIKWbUGIhCT0bIMkqu3CxKdlkOHhg+is38MmC11X4WrMIDldxY1eayYgiv/ewk+ac3Hpi94rlI0iajt7W7xCehuG3kc8422UmBY0Zgkpi2Qk9q2bZTWYGr9ORpX8jeqFmsRI3qAdtlsKY5XSNozdZIfMhTNWy07zDxkaeNATRkBhPozd1Hj1PD5xlUZS9jm+bgmIKECYtqTQim3rQR3ofGn5xYo0P7hEmI+qKxbBt4l3T+eJAigYck4Bb9qaeuSGbmBYdGoBIdGdDhJWpwhD64LNwP3pbbPHG4YY47+nkd2M4A2cSd4+QeCXzal8GzKOfTly0KIYMYSkkTXogAFM8x189+LjY97CbzuM8uD4pMAZUkKU911JVDsBzwIh+iEs78CiqVKdHDeiMkUPW5Zz/PH7cZL63tXrT8sR2jU+HROLFpEi8nfbUFE+m12Jl1o6gCAkRgowDeyBKQrQfezxCVBHtFteLyvlFv4/qQOjHwaPwyL1pt7aTAf5ldso+2r/0cVdAB/aYVe7sscd9nX7X3kPa43E9eHxvUO6zmmlzwZBbWhUN+Gn9NMr2t2tMrpKJRiwTx1Xpe8zBTLpXZ3L3iU7UXNQBiepchabY0of4S5Nxk0XzAqRDbAoVQTyx6Yejuo2nLfrt230ldHiToUw2lIFv6+Eyr39TNTPfXMSGIhgUSNsPZ5p6EZyujZtA+6XCCVYMYZ7cBI0/Sa+XgXW/Gika7mfJVsXclxGmI/McGKqMc0OnuAoxRtR3z+xnG+Q0X+U1UJVofV5i6FWik7Ld8YbIVTwLGLGaMwObWAhfOPJouQ+9tVer7SKBDFbwoM6GtLtiDsHYHpMggoxaZLEJYoU/BhAURMT+iqyCfVwz+0/tz7dqeTTWuGaKd1Z/HFcn2aLv2sfeCCZoh4FIFbIqENtnv9gmkJBe+ULJ/LMQ04FJWgLwb0dQkdlhjePN1epx+wtHYFvSpiPqbPS7mafseZJS5slMCuxEARvL5d5oqM2JtNJOTl6Zhxh6RpG3LsgCfe4tO802iMj5yf0ZK4kdRouFEXJhGIjm9nKudcTCz1jSS7HggDmLV4I/73DxcNEJ/cGm4s4LG4PKUpQF3kfMPA+n1Vk3Pu2m7oRjz8cCqMEPWk+PvzGk8FuYOLfoewNpMOeq3qedxEZRYjx7swJrn0JXutzTUMWktuaVNyPq0Dd8WOY97t5ky7iox6E/ETvTmpFRv89X8gp37Snzcm8nWhotyiREsLVwqvCvVQDKPUTXggVoaxctu57r56tj0iF1C2jkVnAKlaFMKN6CANyX03QeSHQez5Mb/0whHfp+1AlAXxHArxNiLAn+L7MgH7eEfOgZmR5RVHPXxC1yKZSA8l8tawWyTSh75+aiEGAYgi8Z+lHlYyCN8edNaxEupkctjBc3gEGbvw6ejZQdDHjY/5tUcBdqBeTVOxs1XhffTxWcAVhPae3vbJD+DXU1tDlZetaesFT0hRgVxG7H7xEeOmmP0KIneByh+UUgEzKnQdZTzPFGuccyxsuLVIDHsvaAnUWP509e56KVg7YK1L/KTz3Y/0QhwBDd0PqsEhZDNssbZEqvGCMEyYa1ZsR9ie5/bfQLJHHM48jtKjplYfE6aJ0VHEG98h4zlSZbVMEYA75x3AiiuXIKw3XCs6KEAUmBYHdSqMmdCHSuzpNSUvAs0XcIIqEuweNsUpM7HSq8oAi871+anAbFEbGt5xTjJZrLl4Yb3fj6igVYGTEqKkqJk7pNEIOtoRQibmn0eC9MiODAsjJmX8h+pXhjLglYwa2JsgKhLSuByNT8TJQmsO8eVZOzjjXdw8YK5MSn64BVEfeCran2p0fOnwHuJ2zDg6kLzOqv6K9zBtM4kkEZYFnLpu5Uzq0T7RPsNBOtxDBvR+EQef0luWGnCJIznUSKlWGWFoZy+JJyvc1QMqtPMQDOynyEOnyQoh5J4X+XzRNND4d13ILMBXJMuMZ3ebp84yWYmLrMjXb9FCdAUyQd11yxjlro/by84kWPdFDPfQkup/9fnJp9TPQktN8o1EyCqNC66sAgXDooKG2KS9goGDkCOM0DM7XegFmmOyRv/RKhyDq8GBffk/+ah1N0rGe+FFJTGvdvwTXvB0lFGtnUfkGIqFVHo9adEfbswgswdc06h7GSUdU2myJdtkr58qVkEVRCnsYaX8EoKH3jCJdoYhLLp7b16n+8AQjWSK64TNkdRu4ivoj9tAYgDHfhwknUkvZqqaT580KOZ17fPiMeNmSbvklxjCZjTIMWj7JpDUlCGeMFZTTwrvIFaBnWOPk2Nc+A+oQmujC9OehoOqBxzAKZFhaXcFnKxMTmNiueT2yheRLT9RaK2EIkePwExuW7f203hbIPCm5CND5c5MgvudCg2S0AfcCQCOzo69Q2tEdUeJYB+pksdidzrseMzuOpbGt9qd4vw+rZgih6W7e6cJbiVJfxCLNpguMucxgrTg+sB26V0xED42T4Iy5AzxZKX7Q6NUxOj/pvB/+6lHNJlU/uiSbKB7xAV7TATwOLxWP9h19KySMJRMzJIK9pDKt1Ng5QCjA1I9hdu7ab4M8fzMEe7xWMes2hIzYHsFB9MgiBUCsly2BSra9PqkMzwTi6uTP3sfjO1P6bMoAWjbTd7ODd1gij/Bn8GicEoH9iSgifOANCdMJhn8iUC8oB7+5pA0Scy1MmRzlp/IxTwNh+BBqTcdSaLe1xdO1C1J6jHVcW/vEar2NGXfsnUsucBijO2Lt2un67s9or5ZNC6eYqO9fddRo2kppKYVcss0V5iEZihUhRJGgsXCYxZzUiPL3z7cmxB0h165E8opamlwd7u2mQDxRr5ZxdlR1//H6tpEJQ84UI8ttMiWBt7J7hG03PFcgkPw5pY+dy5LTdvF9SRs0/jE1sMXwQrg5kTQ+u5kFHKXJEMHaKpqeuWmGlOjxrhZnBqJ2zJB0dxD49fQDA7rP0bgcZ6m9eDKbeGTSe9As32wVLCySAJnav8ivyM02gQaKzeHQQNjSkl5qo/A/qBCwEF3fogUcix8u0xPn3OhdEGIYarAgR3mrts+aF6vGyV0KBJAT3o4wKOSob99WekgQ/hNbBQEsQvymdMzlAnaH4EBZKtFFp85Vj2NJ/50x7zVtvZz53+ZvK9+eYtHbA30U9ggJ4x055IWYBDYOXpJKCnSFMvt2dutctRsElqaLudT9PBwpywD2SBm405F/rreKr91T6bL2BHuEJgIsjAYQYWwZlH5nwa2PGYt4JEDF1KVfZGOOK8YD9txqOuJWWo7392HpJ3GHrrWP3DRuXSj4YvN23hm6kAuZdJWQFmHyl/KCKrow05jEiitxBEJ4+7kY0a7wzfBaIJHJuTrNAMvcHbNicNZi0R1zIahgJ2qV6KBJeId676Tldo7M+0HOrhbrFP1XtPEdA+WrMBYdVz7mwpQRNiKUfLoNmQpDjZrELp02yMkF/HXdQgGChD0s+krTKNQHLcf8Njtp3Zzy4BIcihneZxl5nXko8QEa9kYE834yGQFq6pKUBabCUowF5nVnjj02bTQf9ZiWkT80nAGR5pNOWAAbCyYkXLIQMMg3BW4cjM/87cJQv2iJQ5s6Ioh9dJ9RY+oF6HlaES6cItFauO83KPjq6uYAmjVEwsQ4fnuCegYV+2IwjZh3CHtuTxapokksFqKBC8m5KqfkeKsEuLfiQZRNpD+2jF4bbzANmNmO02E58UZjuGQDvyFcDcHCCyDJwovWa9cx9TQ5W3RxtOqUqCp4XQ1cgfJP7GNmXbb0mKJBrcDQnLBtohCDOo/PRQ6lcOE2T/SCzxUT7Bo0HBnQErlXas08v5EAMITJ9aZPdcds6O2sXJxKnIJmnbO1OAFHvrl6kHDylWkMb2jLFQtJVEpgDYa2V9lRXSv1n+UEQymLian/H7zKsfDc33rEO0IyKABB8cyBRYf8Xzm4zbo+hxlDE7G/mLZBJKlI0zPhu6ke+QTRPJqT+raiD6lxB5FvAyDo0UB1HoweyOhz+m33+zZ5yvZXobKtj/e5cWkcTaOBI/ww+uzfTgXogvfagDks0CG/e3BO3kqwaXBKa0MB042eBjwjvZxlxVfzQEiyDCTbhXS3THp/zZdj7HSorqm0gopVGBl8UHFRavOLO8so8IE4bxZXPcGwVU1/SitWBWdrT+GkDDzfL6NW8v8mEM5LzlFeP5QyjgiaDNPOEPcZt+nYk5APPA+gJz3/rpXAKY8xgG9dcDYrVG/1LEsvCcgQ05NhMZ/rz9W7cYYcTU46mhUgkQDOieGevaSewS/RG3HRMSAQC6go3pZlcx1PtFgMriATPSMoMNSfAbfCqYuuhmEDErG8Cn9SltVUR67wOsnRer3b5m70ToykAtti0j1B2At2zLcMLubRZqgKpdAEHirw9tm4AQsli1FR5oEr2kh67JRlqKj2+DwlARXI7K3h25gA1lZGsgHzWb4L4dLTTAekiEIBOmvwOBJ/J2oH4RmmzppWiYFK9AnwOijD6Mm8RoP9kNDYl3ZMGNTuFw1RW8LvmX0fo0+QV08KV0nastQU6oDsbMGqsdIHGY9LqqvDnHpTBckd/zSqBcqq9Q0omgHt+i2SgQIW5HrMtHXshBXiPZg7VJkDhegkXiLLVatLvS0vjMl7awLWLU8WJQQy7tFKzPdApf6wslxBkIW9Lggo7HLKDJFMf0K0RtbhFNqabZv8JuF782EMvQng6Cz4mbqH678bt7Nnc95VBVYOfwMkPyX5HKySBiA4sZdyj17SpJK/AUSErb/RBJzVH5sWFyTNaC93tGjz6ZRNbEm3IEThmaphZgcUh55W6H0z3eRqFlT/VLKoWXadYQI+0RDzklxvwJxbqztHH77OnZYBlBPpjoJEBD/LmzTCBIx9BqvZj2syTU2OBtj1txt4PxbjEcXqX4f4H0fbfa2eIXDh7LGGxhlu8+orQHbQfhh5SwwA9LDUi2ZLhHcPqD0jHtAwLdCaLft/lDQaX2DAsS/07lkC+gqodW6TR8YtO5dcxwAt9IvVRDMeP81z5Gti1HDCkdVCUA+z1MsErUhY76JskX1wPFfDRhSEaSPWRU1HMvZw7s21VUBlQkS0mef0YrHUEp/0EoeQFUhqiy0lfG42pl/qSt6Z8cil8iwB49T/qFuRiaFYIgQFdt6lRVxTU6SMFzRn8Y1KV609a0yI84OoQbh14CkbnjC52aIrPQ2bZFhCZWUxq5a9sWkYGXKbwlgb/bQ/F9a8bSqzqghZIv4eTiesPERCVaQ3VPzpmZaBOw9V0Mlvdm/AyWcwuox9foSjzTtb1JvZktU5O34Rc9L7ORPZg+ra8Sb4BSObDWrgvXlvTiAUMYsxjff1x0lOrr/Q563dyMwoBl4pQ33GOhBwRaTqE2SVl90JV7Hu8ZxYkiwcKvY2XGb1p+LwRPcfz/nFUw95TYKhw/Igqa2iJuSgCy8WLkBoTiCP4aFMQzW1oEY12JNzXHZiik9nnsIZQu3i6wNydYqHdVhIGaIU/wgw5ZtL7T6xKEFT8Lu/kysMERj02bthqROusQQSfj2MO2BCQ/B01WaY63deuzHXTGYod+v6uXSqYShzh9RlHxlraj/QYPtTrdi+0O7Ai/F1bI4khfobLJML6FjJCHB4eR3p9pE4hV8YLyrXUo1rbWOpD+CvXBS/26KTvK4tr/JWxLFbEZgNNGD3TyiYC6aPMmLEt+JGL7UHOMKsxpH86YxyNZPehCRVWA+5+KuBfc2PRz59Xyo4UUyB1fa0abpyoRIJ+2sfK62a9r1UWAVJ4Jgc2EclupTB6xrPfjLu7xczj2bn4/1J1Tg3Isfsdm8F3FMFHP+LFtVhqLLW9YPGnLwTlIsWteo8XmYEKPc5b6C+TcKXp37JiaVtShZfPkxUs1NCWFx68uM3UHRDhdRGbBc3qyvK+4gQeENR5i86/4MiWlR82ZqXKgqGGxDnAbaLdyD4rb8J58Lh7lnpsaYwbHW1JrwbLZBrTEdMae60Dni8E+EVcfFxxB5QS3UHfznC0sZ5iYZa9Z2Zgtn+57FofEVVas0qWC5lZAldezP4uEOhmOefNNhXXpCaEMrKbYFETw7dkVUU4axatd3lJtpN+7gt+js/pup9Jpq2L4LYw8Hil8uEZMRye5m6Ko0TYvbe74hW+/hQBq7oXg0WmAJLpezyvi7pMhyHdBhTEaxJHNyFAEWJxO7p3EUJVKtZ1WAbzfx4t18zogZsRqcM2c0diSMNStEhy3nQdiNj0V385YQydI0I942EsxflLnMLrUPtYTTS/LXwwLIv90cfXOpZjaf+/6lBW2L/vWXtBOou4/bmfBhutSKd79lQNZcnQrM5AeT0EAeHOMVDW+m2LJQOHpsjM3v2ZOWm2CAgTyPHLfiIEIQbKOWdtAyw0yiLfd0DKYhKrLjVdOz8eFzJ1FnNTnocmcW3Zih28thsaWwUyy6w16LstpUUMxA37VNQ2ql87uaNkUwoofwFSajaCMP6z5frNhCWTzJczo/oBKKHcettni6qAXu4ukuva3CeH9j32n864Sg8gjRDzB4W7dR5ACicgQj3epnMUgfhbSMFkjxhCVdZVFMCnW+EM9doj8pSpUlxY3j6J08jO76JtsEvwC077EOeKFEOpWImFMp7NIBTTg2We6DkqtAxpw9J6reN3O2k0luJEXUFi3xUxGiwgxXcs1BCVNzm8e8RKmcukORJfqXqhNROG7OVOPBvkqnYZrq/SdRJuSnbjUoQBYGmJEYxgsVFiqPgBKBaviN6UqNqy8Kd7ZJdH6XOTbPcnOxOfnXefZVj5dJPvYayDsO412YZUzrr9AmalgGYzaG0sLJXlrEbc1fVWFtN15g5pmYy/cwSywVOHrtal/3Hga9Dz22uJOz0rGpzCpeXE9fLYp3iFg4G+T5FmTbX2/sxB0N+x1BNpzt6l1zujNT9AoOdQbLfKRjeJxkrPEn1eNJKSwkl7VmiC71tZvdXQ8+36/KvbvA5SFYZ+ftRboJw2BPaNerOgv1Qq1z2l+GpqryprAr4WNCpqAbNk6+zN3L9DYGiNVEDlhyoJs5dHRy/Qbe1d/iMChC6OaU4rQt0YtESE8KLISIFkhptqNRd5BG7b3Q3CDQIqSMSOVBOuScvDgaSw2DAcL3IDAqcvuI9/JqsYDK2Rl+Iv1QZjg67VPslYv8FTd+xUStzLRvLXa1v3JQIgxmhsnLCCvQegUEfCnT3dyUq1kPuWn2S5zNxq1Ss2gW/JoisYy/49kf5CP+LW9V+Oh27rHC7W9RC+7yqxoY661CfkTTPIiuqTOJpsxfQnFk32r92f6wvhYi9xlfuMB1ZpOUjA+u0XscJZgM45XfBYUPKxirkmZReXcFWB5erEfgFqzVoiBLoQK1NFiBYANLyrHHzmsZ9r5vCZiRCyfqFwWSTakW4O+61nARkCzHsU7SnU7Hf0f2m/bPZr+1EwKEv79f32+uv9lfxY3rYica4f7A+hd5dYH69MF6nbLJoWx6Zj8gXAmCEsj5NHcoe4ztdRaXqt7GaOWUHaVH9aN7ok4J5iaG2rwCUu+AiXjf2SUUURtod+eSp99GKUxe0MmmxEMafqIvkOsnQnUXpOMwPLR5kedMsFRruQW5ekhOBKhaJo3+anUx8pcJr5OevEcw49RD4m0nXoKOpPdlM3jQiGSfOdZ8Azd71fpGgGk2gElesOK2lGlBeD45rYAlHPdB9K/KZMMp7K8/7t7lYfxHELWmK9t67+4GOPEj5d9EBN1sygvXsbqLRBL8TXHKjg/O7GtZfCR8uEa3+YYzA7VZdcSuThVEPtDHlGdSlcfDg9Q9tTT+o859PuXVmH9rCjuvKQqLx9qJJLDu63uliivZtED5Lc3JGpDySrA9ebu5enZh3+DKLxp5bqUUURhKU/WvzA5o9XuACz86yP8E4fVetDR49uUx23v8JSCnflaqXBsRVrWfn1IgCZLS0aGDY/jn5RDHeXEQu07O20fyCcLwmhpKctmdMuhZ0fIjBgHgITXthXc5houOCsyLuF0UiNEQ1CTxrU0xYY4LPEDdTWM2jg90MHElkPSy/XTjpr0a784nDxY9mAEqNqnx+kRUQzg5K0fdZ50HKOyd8yHcWbDssum2d0ax1SR+sJ5BoEiYaIubTaI2BhIlSa4K8rG/T5OYXJlxOg5okgUNuwXmWYmamuXUfwBOM9BoQxzxBMzmvCR/g/OZcsQGBXBtckvlRJAav3ipvmcTMSajEBFxuCwshEVKEa8Ngs9y8xWKaOTz9K8qcsWt7G5t1QGckT/rNhYHqPPXkt3Cs67d7qNNwW7F84zi5mkcdtFu1tt0ZcY1+5lphVmjp5rPyQuJnbCJLWOZXKgZPlDuU5KUhMbaeDO3o62Pf1Dhs3GRuyfVhovMFC4333RdDQEyOeUhNUuStZAyv83QteooJ2LUQ25Dcmq8g3V/HLYS5Y8fu4KB/CK9wW8BdJs/Iyq/QrFa/dCbemKi5RCMPSKOed4v+BQI8mTuOHXJCmT1Bswb+ovZ7I5QB6mEIWYkCpgMu+H0S1FpRqki71VWIpXmTPX0vBClWhjPt7boHyOo1+owH+CCBxLmi1HJAi68syHlKKZ4yTokygedS9w6+Y56B4jiHbORmDne72cqgXx09B+RNEuC0jdVqje2lh8748vYz+GLHQQTpkkpU63nDU0BocveD6JQlqbgoDfrNuZ/VQPu8w8q2QzGwRsygfuyh1KoF6ZZAGgzeLm5T0VLC/876TpR9TL9AIDCL+DgY1GDy4shHodvneYAgDo0jPopMTku9ZCGSOVxtBlkR5AKUgxmgvir7CcWveyJbgHhi0Us4RrJGV6z/TTeR42hkxoNUPqEcG7EJ/l4bx80AryQLbb163kI1h9pNgGuBdJkZCBCmwM3hp+agND3wOE1oWMtr2SweJ3HM7RBgGY1Cz/N2ncyR5BebHc1Xm725pa5trW2HYJiu6JJf7QrgZdTrB10/a0jGcsrxBKHaYxFoxz14WlAA4+yB0y+jTS0zBl+AUt+0ULZjtdswTqm2q5vw27Y1xZOdTm8PSWYBHJWO0yLB2+JSVg0gNx44O7Lh37bM7KH6XlYbtl7xD0h2fJTZcMJ+LGxO7OeIHMbDbEpuyBxfCzuHNZb/omyVBDhrZWKLMa+nmuCfBReg/57QL+T/na8iqkJmi+JaiKLb/VYD9IMlRLAhPtiuyPqxEyPj31wzMwarzDz0iyeBlt0awyoj3XhdAiRlCYZ3nWIWmzcJgFnrMihV31bCFFRgjfHXG/KpUQRuGLgLTX0oxIDihRE6SPQw/4vcrldpNAnTnRrJ0IgNo8+NEigGLBxwdZ70kpQ6HRuzvgU3Ahji2brCt8uIClSfd5wlSNqZ72HRq670+DGJUZeQ/B8K5ikxXBWG7MxG7K1hnKenb5P+FQKN66oNNswi/mfLcZtHQD2HLRz2sYxcIGy70kFX08akGEtmU9gBS8i/FzwZruh/HUrNJg/NzHiLdZPXLxTideFYRUQ0NThXoXA0dUDK3xp5AL7QG6L6LUB1+1qgCtxTLLenkdyhy5FbyHpVdlAo/bjswpHm5wAV/OXBUxa7qq0BrZSNC55r/e6zj0x8MtF8AoTFCuDMEEkmxYQFbNgDR/CQLfXY8SKwlosBQVeiOntR3hIL7w1gmiJszyYhZdGXDSpDYCErFMpcdINVMDrPux9UZBfQex94YOTeShQPFWzpyZsxpV+Sl4kOgRn5extAbrcxdLeMiDxjQidQuHN7PTFItwJJz3Qno1qyg3n+lsGfYNdQi5ndLXgujFvWkS9ByeKdWpKox13m6aWTrRrJjkuwaOdxgGfu+MHoTow7rgQJLGLLEvYRv+YqD8KheOT+9gqfzCVQBl7RZ4OhFk7KAI/ohRArQn/srbnp5DedZJLBj9lp+CmJj9qatD8Xvgqu1KCJRWcDE7pg+C7DTwa8Q0bfkOlOnbSSslZ/7yey71O422S76oHfcTrZxt0GeUJrgzJSEtwrs+4Ec0xMmfVZ/g1udtPwknSG7P5jss9znZb3eFO8bzgiJkKvsozKBRzyDdBvMucSO7wgTf6Iv830u+htFaaDR7bfUusprGgUFBZhees53mY9de4RaV7L7rlsCY3MhhmHgjoPmfD8SFbJ6LfgVscMYVg0ySRpEXVQd64jWHbJ0TGBFZf9dQkBrbLG0bZCtPw/PYJKg6trTW6bE/jk5ZhlAPhF53phcp5NnOdFjE/PBFOFuKb0KDPgH+nskdo5Skab6a5/L2cEQHJD+g9bLRjoRd5DfwXhfWZC9ERwD3rFX6euMypRrmthzibRDsLi68oTAZ5tH6s4b06Gt4HiCob4153v6vDpIHRLAM5BzIolajlBlB9pV1FuWO3C80ar6JikSBKeJl5QSGsr2Ha8ncCYGMo0dZ+qplft9ia/V7rlqMGa6MCNajXTnUMSARO4ripu5kPlvY8SGlRlAQLJd//WJNLjUoJyuU5GYKWJOYBSjFwx6i5DqitenkvO62DoKBJ94Dakp3n0SGiLDIyvRR4k8hJmuhmBzdIPK0LfcJmUdPMgOVTzj8BNHCc2YLx+P5M16v/G9CHH8F5ftggmTW8qVcc87UYYOU8zflk/OShi4saZA13JSHaoRwycByRm+6uQfTFZ8YkQt6NxWIIPd27FqPo0rJW3mQU0TD8qg/OxdVT6B+1FK0Y73U7JIFwZ2AbLudW7/b4Ct0GDJbBUXXi3PiJjhiH3ieufaPf4PtAckWhlhwu6DKxarkaRNGB8TD4MmMtip1TVuHh7Ob3bwY9awwkyJXn2k3aPoTS4I21BeVQJCxMJrd//wA5PSKTV2CSrRM/cgilITpANgvZQySVZuwbNbkc2MY6q0PBsJUaEDuzgwSx5du5USwnhFXH0RceQVIogu58HzJEDC3ey6CyDTRPjUMRczkpepY/1Z4hQPKG6yCbOHTMAzxmTVOTjwP0H/9p0skJ765Z5VYJvetzZHCmDFiBzRi6bR4RuE4qCvHl8/ceMGxC6T3kRLvDr0JbC7RjZx34y+hrZSpqT4WobxbOoBwL7wXo+HhptpM8pqjqGn8yg+D1zApMTBtFw0m0mrVQ7aBtaLy2d7lILQQEGryfMYxi/j2qe2j1DfUqT4sWsBkBQloi/fIwr3HBfplvOoaIXWHIY25/nhwndKcD7ujVwLHdquNSN2kC8XpYZvvbm6GDcPYFGcdMxnsTVjmTARgoM2HMjwLRmz7x0uOvZxwiVFe6jGasxsmPlVpg5A6wR4QFuZiwuxXMCEykh7jXLfpRm8iMgMBrdLpCKiJJ6C5/A5L9hNz2to0o+0GQzLV/AEKTZBTHFiI2s/kpvk5sojBM2b8X1dTtq4dQPiFrsmYBj4u1dal7LqJy6Mclf/3iJg5NGjEUUuP7jcD1V3uRaTaqIyqLmXZkrYMwSSvfOlMHCgollgJTeXUUM7RQxJ8D9IzbcDUiMuOFtuNHZlxwLCouH8MSo7P9JfzyUbLqTybHUozqlNLr70Ejz/xX+R+OHxt5g2rd3soFxhE4o+0EazQiS2fusS5HPDQp3H8z/luOjAQheyp16zmOHvxV2p3JBpOdnHjA4npCyJSQsxSslbIkHsYFDeiYKjqrg3pDmJiY616+kqizDRIaLLdmzQoGKh9BYi9mB/8XcIh6bUFomCI8zkJntXr5n28cL3oYZR7xHZb65aTI9bhFY/KHuf+DPtKG5OCTa3QBl3SoLI9XqRWUq4931Rc7xk0wDKgnz1J25gsCGJSTn6O+nO7gflWIi4bQIwMzHguXwCjyYcCatnjL4uUkFQ/T0OCvJW9YwIMudGVparR0oP7qtUw60JyXa2rATUdNx0PLzeJ3yMKgtX2l/u+tk2sAkfmUsHMnBz9R4LsnPpDgymZvUWCyan0g0NNDk9bWosOWGjM4mKAdRsjieYbP5i0bANtEVYhC2wYYKqFdMnWuudQ17mOj4ICJiTDE9FI0UzapwxSiYq1sN3+dwO5le+Vw9v2Badf1DFzHNyy9dRnWT/jt9hCu7Ox16/xRKo60TTOiVCrKHXWas7wYfivXc2BI5VIl9wB2HBIiRnQ5SWVEfLJdzTiZPS1NCF0wq3LiK4L45EWZlqeimceDZa5PweXY2oZrPgDF69C3ON7rr9df9V4NeZAq0/PnjI61QEK4XISsdWYthAxhCW/86nU5xeLbuBPiuHJANvYB1tW4KWYKwX/qB/3IaRzRtZ3+rURfhn/fdRUzt/gAK73cEDdfU4RfWw0uhBSb93Ige/zAuUPCBJiGVGVDG3znJ4YU+w6CA+ksgIAY2az0pNRwepK4AMMCRGkUR2ZU96cos3vKxEPprmfnworoARuZfJFUXw/45Vkt2TtpJ24SFvh1d8ttLts4PLwi6I4/07Kih1rC3TowBlMBYocg07bf+SCN80PUwaYV86w08M3uS/eZNMoe5MkiY3kWnwzGiVTvY8gaopOu2RE6UVsZgvFUXiqS94ZJYd0QNwLrhHKuaPUtKn1SYTPrREEJ9h5k9KKwu+M8ZRJUhPmayOeE4Rok507cT8au4yeMiy907PH689RzWj0f/V2fVU+GAnBU0SQVXSDVvEENNBn/4O6pWTPS4YPGZXc34Dc9VjPCzvCIqcXJkL/3MfYDf+0KBKwr4/QCSNJh45RnPySB4LdHg8d/Rf1abui3fEVaF1yREbpX/EFZaarZXjexyTjX5E4cWdC4acM9dvXlcTsQb2+J4JMJCzRvDswhXxB15/j1b0DAlX29dcByXR/TEKHzv/d+VZ59cI8rZi7vX16P9rVaT+BOjnuRHtz3myt3e6o+dggHvfIBM0whrg2tCvV6xgkPS8YLk1zw9biwGK7lygaUm5HLgtpDgS+gLOsXo2B1vAhAgvgK/NHpouysSAFJWA+eNfUNh/jS5Y3wO0aHDqtd2xyP93/NchPaeMpUR2TDg8VCB6cs+PUe2nlKKNqArttkFWKS5zGc9pO5iRErZW5stMlww5+EbmaZwZEFejwqwfly9OzY8mZgVFkgBERAbgwILQi3gVVZQelScXlC4cZrLiu8C1wev7+nJF3zerRRnrEYyCIfttFnFEa+XYBFLDaS/nM7yrSeQ5+OUFp9NrDFh3wJAS4RbMGyVWOOjSIupAJosfFI43wng6g/kkW8c/Dy9ov6CeWgMTtX24RIfkE7vmcPOvMSyoOXjAQCqqgbWs9mKATNHeCcmZVlzUYWHz44acxJZc1PKYcd6iKjX5GPOU1p5i+kPbOz9AvibtP75kQnosmbhaGrSHSMLDQpCGFHEdISELepNm4OqHcMwzgP1KRM1wBDSqHMB9xKBDWfyfDYkkd4mbfyn4J+OQuwAzNcfshyQLAFB/D+ApX1jBO5PvsRO2CftexTUVIMGTPRCA4cIQkZ1a3AzcmMALt3A+ElJzCPHNiwLOdswXDmTNgHnSbOISacDU7SSx6uuKtFSRHy1CGJMqB9IELKdEo/xxar3JwLs2EZMiSsZ+okDFO56cTNj0co6QSdyLIsSQNqr9tBn//2Bsqr+WA3H2wBr2L0uVOuh9ergu3Nmtq0JDef23eqHZlJF6vsrhNN0I5MjiAlz5VddiUCYwDoTnAV+jz651UaemobIbq57IfTqGxpzyqHZnMPcCbyghmKm1jQRCvdlOhcRvMYSFVYHtSIOmiDlQEARRCK7OvJOkQqco39jG4xvAhDYE/UGKWWiVsPy+c1wz9RVOip6s7AZSZKkv8sQ0RZecem54DbEbGmx/Cs8XcCXH2GM5x34hfQZBGkHxvSAHOzDQF+HdboDnShWuv1AuhJv++p+u2j74FhMxN1aZnt/ML1NLNTcQVudRgYugM2vs6SSDGHVSts6fdF0D9QDuoTHPfbBGMCLpk8EH0HJQoxf0gBfHvz3fxoAiMUNHKlAfbsBSIRecbM2FC3xhUHg56zLAkyLTzKI/GzfqOfTIClzAoNhjPrm0cKRXWq/SmIiD5i/b4UKD2lo4KjtVFFRV0yRY2S5BgRLrCJEBikTySpmmXUJSEEdBrgfp75d1YErp7EeCBBMvs36I6xr1NAsL/i30xPzFwjKCINrTvPGIOa6/o5c128VHHObZxH3ZT0Y0FPya4vzxm9eH9+knybfRUAufYrW6KYwlYwQ6VlZaiveXmf/OfQvtUrpEvOsZhoTcUpXwVPWRQNRCAZtK3FtsMiIhwMlBfwdRKLAjLSMB12QTsM5EPH6Uj+YjwjlKNFY1GYG71GzvBvSx/uVQhDTTfABaFsOxpjz9Zpp16Bg85vQV1EGLbl0QgTMKE2prBEZqJHdLIwpGI8sFgmqS1rtk5g6LICmAfXwwKTVcBOms0uRzQw2Zsni2+Op8NrYh9Ye2VlkKK1rwdI3nzEaKqm4W2sUk1DrbLJsyv7drfTvbJt8xweaWXHsbIIeNuSC8RHIsoBxLi+rdq4Wb/h6nGwN0ytf6GYzmlAMqvCrornS0zI8Hy9e4tTfbHq14zpDN1Wg1+Au0ltJe3GdqnEn9hyhAV1mi/nM7DL1NO0/lGPSi1GHpP91egy+jM3kGOj0/9xVUmGuo4XXd0mHD1YXuenmXo9OAIumtrJknFrSukgWoFyn0GDOHoyFyJaBickPrPZcWXjTBCFiA29AyITkY8oCOl7g0XltDPb/nDyRXp7Ab5E1D/7Sr6zg2jWRVQ1b1jKSbJg4nvn+tObNZSZs1dSUTh0QFt/+OraQykn/jXzj36+IN+9uDdLXyl6VnWfqaoO4hccuH0wfoY3RWYIm5WphmPx34Q62eD4445qvdm8N1asvZL7S2vwBGphb/5ZdlKGG529sCODvE0X6k7WMN6PXH+wk2Z4TaCXe/KOtQILV/3BWJa/Ajr7gHrnxqkU0B4P63ZvOmqZRaYhUPltRc2AXYioxGTnNqIRtEE8o7QL5iSeg1lIrwfLnmRzm4Lr4w/Kupsm4QOYNCCjVeCu84eUZMY50rNDOJRKAahYV2S6doqQ8rstxM9Vr1+Q5Skm6IIXq8rlOSbZGDj9XRwZ9J+qDjbsbyuw1yNxuPqJ6eNQKHhVSwKT2mM9th5EgKs2J/bFLy0u9CCQe1vQ+Eewio31LncBcIQKQdDARe5Gx6espDfaJ+Zrl/ByesOBTed76VZ2nWCZUsq7CDXmCt6CBkBJbPlO94UgupoJmyAdjHVGpvVqT7BxtyCC9OZUdtuJSuoucp5owOuUUX85UnQ9cHkwrwOn17zqkQSDztyRgc1llDyxKbfKdZ0K2mtiRozI+YmiR7pcfI1te0syU7AS2Fv24pI6vWnt+SgwG+vkLm9F1sl2Amd8xLQKPojALWtPWXC1YUMoDbnVcP+oFM2a+WobmpksBeLbL0BJBC8+6RntVhPrUWVWr/ThHQ7ys4BDackzXZ6Fp7lq9pi4JMgDLPaZqeVW9/0N1sspiWTg9vuXGXPe9Lnypz6FyrVCGZ447NIdkKM68V3SWUMabJUlatb9hDTFECL/FSg7vQjhEcVZsVazXkFIkGMLOwc6HRstRhQJzbIzPKvAgmv/8t2Yf2DCtXDe4obQwVqjeCFXGhe4TUmjE+KYcA9ik4Ck087NNbS4+BcoiPQdYFrcwajj8qcwac7TkQ4Hwg6cbQwQDDNH9fCTEw3GUUgzRcqdCBC1FKvAkth8boVxwsig3MEnZoZ+C0h4d69nPMh4bDihC0M7WFFveyMV3o0o/pZb5qR7e2R2KZUratnNWBJF8lEEQ1c/imr8UHxG5+JJamFax8mgOOYJUNH+HzNX8IzisS5LimR4KGDEgM8zAPuJMKcK+w53rTrAlR2w4cu25zqRJC3BNlFy9ZTchK6kMsTzEuCD0KmXlbu2s32vhJQaKEMiMBTkw5FU/pL/hJPJcqDJRdpgthjHb4NCm793oBgmf276XJ7IwlQTxoenNwa3pTs0V05hDYFKZrAmT6vn4BxIyOVJL8PUsLUvo0AlF2AzsAe4dCCMc/glR/ICtthl+NL2vBy7mYRPOL2BLm8UotA4QwFVPp00ywlaZ+1L5i0YvZUspeGZ1fCKeIq795ueSOfUWNtQsBl92oMzXm6YRxFrf6Dv+8VdBgwjP1dQm2rM8K+lfdsRZqIlhvmFfCf1C/xV35b94FMl+yohlcnu0dxhobEPnSH8GRz1IEnNwOPN2IsAceWsXeFDg9JN3Itca/mpTCX3wZtIRiP2EospzZX6dSh4/4QZU6eKXj2XQbcDo7um7yGX68Z5Az3Z0MMvD9wTvr2zLygH++wy7ETQhejGPuYwjcmiY3QD1W0cW802qLfvlAIIlUXv6xqiqeBAccIcL7jzlYT0+FjAuFvNKYVYP/dCNvFzRc/RHqPWzCYz5R/aPGddeRcN+RwiFe9aRPEa+Mmp1dT3vx6gce2bgBY4QcDcJ6NYALK3e8nf5JmQ83Kmycg0gMpfihbGOr8Ym8xOkIcKaKwcUYK7kJ1BQdX1qSr6rxvccxegqIA3ZBwtzIn4aAJUbjpCcoUXTugECwB0IvO8oXKszNgbsJn48SY3H0qIf//KK/urHIXhccmLbNI0yLi9ybjB8NmEkYr2ggaPvHeGRl8MBRV3Wicw52U3hc3lSrD0+1jCMckcMxNt40MJWZ80AB58NxvxURkuhk7SeWtCf53x+z8c5CIctt1umPmnCGthjNg7uf9aUOUl8Rm/ll8P/nt3cB1isuu/PFZcWnIylFb9EccgZtwYqaWi8iAOqPtuuCVq0GMt8QokBfESH1WFno2CeQo+SRKW5amIFEwPk+pfgNhl87+++FFFshj44yLunLEswBUO5IlwNVi3uneZfAKftFldetsa+ncoKHiIczyfF1E6m1Ec2mvi4ID9DHAt+4C172aRl9B+kBf46XFOsYXnpNMQAH9LmJrQUF9o4gk10IYIl/URVoxyyvLB+Hr4F+S8TOs2K3eUAnOF1Z7iXi57PuQ/7zF/9DtnYxHStlkulOrozrcmUkrXSrWXlZloKpcKG3TFFjdF3wdQRaAtBFiyCukaEjMwIsG0jOhRyqOHl5LBt0FQ78kRWOtsB9yY9fsMJCLDWdtmUPadT3DQRRw7kW+TcgalRcPKtBZZN3JTYRv9rAwuRHWc4PuMYVhOvoIchaLsC32nHCpRN6f20iKAYT39vUPUHmqwGS5/+Ex7iFEpgvGI+qSQocjmY9Pf3Pt32pnh0YE6y94YJoQlrnPC5N9YK381y1nSIxpZTFd7mJcz6kpkTkzycd2T/JkQgKCIF1hAi5FbIwoiw/tBWORsYd9HQWJgLhwjrhpYHmQvMoZwk79rItvoAQbn+sX0riJnSOQhsI+qe6QUNLI5Sa18ND9HwAG4YhlX8oK0MJZYHnaP4V9wpnYU1We3zM0ANo429nMJlO7FGh1+2OS7nWkrpJtdGk9ZOxW+7YHwJK5YEGnWjWVy0DoLu8InRzXq+dE1b6P1P1PqbveBGVGvvEEyXBs6ECtevH/RV3WZmW/JuMDVIVirEAdv0pJ/3EnaVKBfaUvwYngcRgCS60avKR36KW7Db/51yX0k1X5HrM8RgISQZNmlZTjrz1QsWQ5pHBnD28BNeyaEMFvxc/xnI81QAYIEvyNqmSGRvSQ4NcHIywmNSCYYY+KUXs3V9qH+YMVMtR5EGfmGjkYwWANemSVSva5ReUpc2a1xGsGgx5xdgFEhVVwkLcbGamHcgiSPO0nc5h12DIyQs5eWsUa8kdIvJd2CxNM2r4D2udGX0R4I0+pPHIewsvaQbQk4Fqx6XBQB5pdM8AX1H0BCCuf4ACL+QPsrY/rltuYjTBljhZrE25+2PErvG8j9vwWSFLexsudq98V8iIUkdqt2URM/gTmLys1DHQw9QtxQnhDOvtEwQhxNTZucaCRSp/8l+3VIYpWXw6fr+yM88cWwVGyituRW9Qt36g2phVvnhs+cETIHQTNnGNlqpDnkEKj8tSMXH1FC3FKi1PQTlIQ1ZSjJeuT4RHxhu1gWQ3Q/CnISqvua8KFEOg0IKGLF77cmglgPihHVhNMVRrCCvfpxhXjhifunvR+YKCfl6sYQEQ1xBHXcMqVd1Nhb6MXkPUk3EzxLvxcqIMArSg8/aIcRG3m3/gJiHK7Dcjka5hTUM5GSIGOXl3hWWptSeBxIdNpA9Q4QepPloaOA8ospAhJjlq8xvgj+dTmXkM49BFZdNUfczvbGBaFrJBsri3b3KmoTxVQQAtnwpxnGAY1zXsGn0EW8Z3LaXnB9UG9oIzOIsyAF9WKY3c0/N+8uceBMg2+xh13+xz/qcM9FtnbNYvQZENvEmzfAjM0iifwzlYFEiLhLupzptJc29yymr3f0+XPaY3APw6llADDIKEY90MpXf+1yJyQQOE0+w/6sCi03IZg5nkw0E2a1kMj4502Cxbiv9fpfUnILgoT3wqKz9bcXJFPrDw5dLuU5o6J5C96wZ9X0Yeojwz2uWN/0ywrG5Bk2i5oVzuJSQNYBiyUgPJChJIjPkMA1MyIiCatE8U2mieRnv3w4aQXSiPkLzoXoZtwPDMSbCOAdEDRA9JBIZbY033bdL5+ciKkXALgS5tPNRkjDRTYyOofYLA56Gu7bUQtfdEsIjf5C8kZZODS4oCA1ohMM8elcEKLRkx89Yk+Dv5KnpoKnXWUR2sRbTTkbnzVYt5g0fyUQeW6r2gT6MuuKTY2jfG2+zv6d5dpHSfYuV4dFaLgg3Sw/uzd6lFsSLcpoBY0hb+yu8xxYpMSWpu6tdR+DS1nJihU4jHU12tc00KU+LKTFYJmgWBTL9TZB54u5I6N1k+5tvSAA7zLrIEKvBeHxTwu1km3mMeTrVV2UK0FtyoTeH/ikq0Lvp3MCwSsf/Pk7Z5rO/w5Vn/mfLJrLljprQzh2n9wOwlZu+bIy3zsB7hJcOeSXOMTUYHkUTdPFbF5+NgXiLhhLsqyf/7SM0w7iobE+LSPyb9yqfhH7jTRlLQXCITW4aAXKXMgLYLz1wUWY7HZYd3WlACVEn4iFE8mX+yOJuhEw5QBhRWr1Caf25sZQB7Ei0SiFiGNN86T+GYQ12ZKP0+tmVyHrLvpe223nF33Ag6YUP0IRbnJi52YsliJtQYrYCVXhu2Kp78UYzY2lt7kI54IS0IZeQh1o9q+IBYaYYDBq+ZWQytvGUUlfvEkqRiB5CI/fDIAoHpmgMIAoCBEWrxuz35YBpkOGpGfs5mZc0a7UOzm4MpLkoFnPAnNjmfvrIyL8VyHd8C2a+IqrhFN/ELYLXWJZlZJ6kUajVQFhx9jZlJTJUbLxsqC/qn+FYryQuLrj3wrvoTX7cfiS4pON8JJlJsQS26Suhcok1Eh+57ZzJUB/p3p3fv0KPfGiAw6LlSZFa30KIZuiqa2/46FPrqUIypzicbUyYYUVLhCN59VlICf6i7hOmPAoCsTMVFp5VmpM7GUJnzU+OngnFCbFJ18xfUgaPCDYChxaPumpdriDUQHOjUwfrVPVpToBceUICJ2pZO589s77OPqeKbaIImzO+soywWsYlqb/5+Hc59eRay4H8IJ5mm27MSoJZQFpkrn/FVs67sM1DNH/m9R/P+384ND1aRXtP7+qdXImD8Ua4nBRh4se8d0fSBevaVgxvcNRcTw1VEsYkCOza4XGiv68PDhKNJWeeFIBNxaBmQiC9NkzvR3vD40sVBVgCpv0OIp2gvn0cjnmJtrUIt4VJJpNEMCXxs3JyHmKVOODpB0lRQfWRd8uT8LZXsMj2K3cfhDXZjswd2Io20thkQ0qe2MhU1MXIgXDUJ8VBtqz3nssjSqxwqNVaLGoykBpm2HG4aPuIKPryPsRZkBsVvS4HN4cIkM+qaC9H7OSSEDpdKWEWAbvOb4ifkqxJhzz1Kb1hibblxZSUa0gJy2kiy3iuRXbrScygpA8bBA4xMFik7nM0KnNSloM+F0UiUQBa2sKsNI1ABvatMa14+yGwB06BUpxKxLawKvULcop6+f0Z+BxJsLEkFjBJhj10qhQgGKdxtisKcD9JoT1rDdK6q93HJgigLuKDbNDxqjubJgSpKZa09ZvwGCLHOx5mD+N2bHH6+YtFyZBjONsZf0a10Jt/yvKMWXgcxqdglFBOfqt5tq7mHye2Ea+b6DHkqUmKSlQfS6L+QKb1l4S2jGJw35XZLyHYNySZAE0IGMFFPwkaGzVUJ8Xww6+ChAy1Ckq/KIJOkL5MJ6uBIZCrREN5O9qJvYZqZJWw8Cz4cfUskwxU6ywF9tEWpeywWmPfZKWUpZvCBtQlHyYrgR6Ex1FRDGbPCag72bNS1QTg4Zwp2pgW4KpZamwveIwVrU5hrDoCf8ted8EqRdNAYi6G8JURcWqaAW/9lyLXtC8WeSFArMbw4DD25384JJB5D6Ma1Vlub/w9vFikNKJS/PebxA4ZHwRIA/OTABYq1a1tgGPFAUVwrExGUoJBs1XAVlwBNMoNgrgoc2+UX7VtWKW1mTFC5iWIoP2ApEGWtFzRlBeN0QGYtNHyqRC1xmDSNn5J+YbjyQHYaNt8MceMke2RBTrl2uelSmoWrgyse8FKgF89ECWeii9OZqNpOIRQvK1sls27g5QdpCamtCqOrwgvSlkAnYB97kkzZxHApVAR1GwkOj26ocPDQAxLnuYTan8KiqiJeUxEQzMG5kFgsQsAWMEAE0TPVGNkCQac+xEAFWlAvdYyBzIxPkEk6gHDPvDU6n/cZWqz5N392I+04cXhTACySjkeZS7Zkw0DZ1h7KnuJAJ5TQAjsfQVbsF1T2hywdNSO2hYx3z4lpsxARZV4W1IgY41GHk1mBIaQ6W8eIpXVEMcOEtiRA5Ir1dXD7zL5Tbg5kkWImsSqGtUevmOPDY9KHnkdFhwGr7W+f+8rIQxqK9OCPDzq31EHEJl3btWDPfe/kn38CX7EqXe0CY2rsAaZb+Ve8Uu3IZr7YHFuYlhos/nTIsv28AQ0bOQaXOym/nadNiDK2Bsg+zsrsel6kDHTKZMk1QfYQC0YJxm5RT1H6xmkLVhlDfdgAbaUcrnbM3tggKF4K0TXPQLrLGWY5hlK5TAP03QSJmKnxvVbHMPZaZXL9hCv38GX+MrcyW9HBlxGHcWXWe9yrlcAUPt202DTiCyqxjMkMQUeIaEQLIPzxT5MBe+2PSOV6oLhsaZH82KRUhgjP6xvjjBEWb3LagP07lguJVCFvOTGodMfvoUV4BpUr3UZpeJUNmCjPZHJtTpekOtFqoFnixL3nDFrJgLJxpN8GBxb4Ao+KnorFhoV4KJBDAXLHmEKKBdjb491jDbErZ+d9CdDx+fwLB6yDrt0M55y3/Ovf71X9vu6miXeDvclXCODTeYLjYu7XG5bJClynUPZZNSsDhApxU7D6gXOCe2czE8yNo188+mzmdQWD53Fn0k8ecRixwckZP7HaZEEL6K0VbbYaYixxi8JrhWxKNk/oymPp/XD7mVD61S4tXOAjmzfsjbxMKOrEbjVE3AFKm3JOiGI6SDt9KfehH5S2U+N3dgApII0C3TcJfEZBbFJAMxv/PJANezpm0S/MIyFzLh35sInSrkGeYpPRZlfKFowLiKvJJe84lNPMHh36eDi8IZhihLsh+dBIQAirAe0c+V9R+ilhWjXn0wQO7RQqKAxCHQ9WFbNCiQBHgA6pX0d/AIWCbfEhP3BFPio+I/NDD3HqaKTNmWlIK7K1sgTd0NG4urT8ygMKig2AALgHiODOcBHoyfoXyte4xZqJTkLxX9YqJ+/MNFzPq6mh9h1OXN270Rq8YfS9V8BmlzInDdy4TUo5VTuUvGqfyHOZkYRFRsgDjweOVN38+abyCBo2e0w8uwo78qt1quaETQa5B1gPAVGJuwcTWRzTeUctqDGUP/pUIwzl/Qtd/gmRIVQt0JDSYlyZ1TQiczTuszdDh1tf+s1ETN4AKkzxXih86uJzFEqBIH3Avv5TITTAKeDCHU4ER5cQtFeWTh+0LAVtuhuDKWXCn4aD5DW2xJovITBIUL4G9z8nNysicAaDwJQvJQ/fx+aLQTi/CAyX54aA7wPP0Dwo3xBFx//RGGm126D8CG2+AQP4iEyotVX1W6nLRET8rxPiVby52M/OLu4cRHhCQWJFX2jczWBb1BN+6AlTNGKFBGpJQJlbzBzDfe0ktMaVSVip1+WXcNuYRyfpdpNobnWWseby+gWB0oUIO1Uf6pSWFB6UMS9cnuzb/CKHKhyGQnaL4J38ATkrjbj9DpG/V/pnsCSbQaGPOLg1U/99oGw/SqFwhNojZslv4uiUA15E2AAIoeLtJgyzG3s61X1ALFV2rr4epwMimveW4o/yDIKQJX+aqKoolOIDylJX0UFdwpMO0Pzi8+vAcrpwMh7E8tMQPI6TFjB4eNEkuLPnv0OepgSVPMbfbjp5iZHLvRIT3f1cSZrYxf2Q+MrnTi5+P+cwK3Nx84JWFDGYCzISl+DMUJ38r1gCLmEZMvibIpnSeMwBKhlkrJgPlE8t9ktW6qrtbtQ9/Y+ds5XnAoBFl3k0c1nL9ULCbnZ8OmGefIwpNmZy+zv8DLILkp56QCzIDwkyUNBsFG7KCulyMBGGA64SL0ogXObprVFWSwdBYeBvSQfNRipej7rq+zQ3ucrPw1DyndJDa9noTpE4tv5xVO/AjlqEMvEFsZdqfaqL6nW8KpWqK6ZqNon/H4Zm+enpZoDHsS8y7z4LJnaNuoGAcjTXqftmkAOKFysrL+HEGbQoHktO6fxo8UxrTP7M9CBKY01aHAvQG76f7A2OLsxwKJc63Yts5W1ZWWUhRBRiHCCNXT3d4mu6iBp8aUGBQmxxzMg8upKCAEVzPRkLwMCF6pIMFWKIo1ObKWiHO3+cFeZKvxPYD+LXC7Fee00ZoTwkDjj2idDZpriYoHPqMZvP4tlpIHSjP0Iee4xS3aD0UFh9FAagjCzlpQKGQj8XrbLFqcQ2GrFdhdjo3JKhM8cZfSSiM8zOX0j9PbcesNytIhUre3/JyfyHFpKjhVyQ7vKwkjokYbo7SI1g5YzPymme+sb1njLonAewr0S7swMfdSIVYqEeJR1S+gEgtU97mdSUak1RIXys1iRdyefErjl8G+ZQF2FsFFwO4f2+rhe4lUMi64rD52DgXJlyvZs8PPfXu2tf3U8Olf90OlKOWvRzAWirhbllWfieNqNVH2hxDpmxFnUCB4i9+72+RYEiFNA0LAUTVZxxrzo3xCFskHsEOde1Go7jIousCYNQI/gcbHWHKMUXzKTC9StdU+/R9mH8IYT1EHkmvNXKeHVsGlidtfsuRoOLgO1txqYNE9xAJ9lNWodUBzWyGa+xUBAA5EJjmypzOxUwcL6NxULw9b5AsaFDPSGzmSvPQLnEDCQ20B70UxUax+YYFCri2edhbWZPaXL9T+MHeHqXMkADkUb8Tej04XYWLQr2KECH/gjLKARD9o3In7FBzLnEy0utknMEiwQVKb4Zoe6gVCn2zdUwoRwj/axIxaaFqvHU6Z/kAqFIS+DpA97gsllgesrK2DinZyboqGp9Y6bljP/w3BFHN3HLPJfMWMBxOTtxFEzaJhaptzbf3EI3q2cWu8ydL267MIHaLk22uGC72uWAQmM7ZrfeGhQyUuCdXbCUMfeygPZisIhhXvjgwTVMIDGrar8Ub2kFioWhC+CagdrXIAYI+Kjg+aBX+Td09x8jzrUrKYldrxOiO1cJOsh0TEVIkJirSNpqf0QvfgNIG+rQulBNgUYf2ahCAkPc6bI+w4bc833RBhIi/fONLE8YC26JVyaOJ5HSV2ntzCvmhBZNUhJOJx15PBIt2HVUasPwKGgL5AILl+Fq4Vxbp23CzAeIvZcq7aUzTIM6fIP58AmvCY44ogB5Gq6J1NqA936DSaAc4TsY7vuXh04xhTVjuPqtnR+vWNdHUEoctHA60G9D/721UDZpDnYwB7WyweWkNTaM6z0yCt0SnaTdDg2jagPOsrbEZkG7w4aw2wHDrNvQTnXXS95Z1BYLBq2gEj34niEJFHOzDSCAPlCpPZoeQBiKT5PoK5rGHZoZJNCXKNbdJIvLaqlwTlqMUlhMW9BeEoPuI5+yxw8a2o0JrEcIQ6z5F9jH277wSXsOKtxKUcE3N4+iTdIaUNKyEAsMOGJgRCQ4kS9RXvhjyMKMzMH85gKq0TDyS7Xe9eStrtkfwfPyy9sleaCX0mvfB99IjS3hOloH/XSuWbLHUhzVDf15GoxVNfmmSujFU10d0aCsF5CtQPbLM1Ix9LJLUBWeOg4JJuvwMz20coQBWO3/ZptIIQsdRr0ShL44FPQjGtVKFjZJrRksIOiOf7B85Km/AZrzxbbwUnEYjIx1apGBfnawjvwrKXRQCVa8EvkAhRQTUx8cHX3lcTJk64x0GOTh1YRHitWBm8fIi6kEsb+Z51O+nnSHg9Ny/cEmepvUanO2h/h7AFGUrlraJJODnHUf1t0CR61fMvhUqSCBiptt6dd+KUudHu7DOb0c2qa0j3Df3vh1rd2jIfPDJn6cuwngdUu/EAQpkEaPn8OjIeKBw9ulHzvEeAo/SQk6hAoL/hORadyOQAkT2Bx83mraiym+IHID+mBW17SOWiLjXW+QtQiOE8Xtq/rClfKKYaTpHBjMVb7KmQ2aVm/DjqdJCUUCl8KBITM1EZ0WjJyiYt5qaIXFjAdz/br2hjtOKo2ddp5WGZsw5l7+Y8fR4hlBwCILPZi5pOV6KWF3KT4dtyM/xhSIMrlT4bKfj5BkGRuBQ3qVBuZXVBRl6nQ7nAzDA16LERXQXOZ0FvhW5kKgbuC2pAFWI42uRp069+/p6KYHQ8d1jFA+iRTawcoIHF07nMkPuFutWAUJ70N0CbSi8rG29bFZdw9+0wP12vDAFY5EwyPbDoU8CtBjBkfqcaHQEmVNQppWR9nZPtR0oLbloSdTTdKfS7Jloiw2ViDP82R7EwwLnS8GkqwXRoiZRm33vkcfdh7UILAQK5tHtMtTiezCQETpR1QdLtEDSOcWrEqwg9kuL7zhagoBernqOJwkXaBCUawbSZSTNNRNNNRNW+qkGuqkLXHTDXGSljiplrhpQ5xUQ520IU7TFmsslWPxJRS2x5fwdEvlbdBVfno7RKn6Djy1MRknPxMc7yEaZfLCXHniBJHxbiN9GtormU5PKXx1bokqijsL66glKZexY7xNzVK6aXMVGt0IdFfKTDnqj5Mgy5o0GjWU1CpOxPH54RSB2SL79opLHpOQnbPdgKspunWLIABHYVKBjwzjTF6vKqFb1wq7GYHy8iZdL8VBd+5YBXeJLZCQ8jL5Ff9SVU3lagDepH7zeLAcrD2LNOforek54OwDYe4iNkDw2OHUSG96qzGrkaVifrQUz3YX3fNmXx0DakTLhTPxiXfnwiibzuNY9HqOHpeLMPoJ+BAJq9yf0zSCqgI/rNHXKOOEaHOjeBqM59nY/vtMieAgoozj4FFKxzQICsRuODDnfYTEOFfwzpdCo0J/ezXR9wFiSCLMnEQ23CUInKfDypkRohyOSPVL3+agRnbsRjE7sqttenqAqXtbhw5xMu+5fBsQLjhJgwV2frc4jrWhPiSytx9gV43cN1Bs8S2WqZHonS5UJm1kbV/FJP/rziBaU2Dl4WIalKECEZGGmOLH4YkUdtB57NEs1fAFpqGyDxIawoSJS01BgATFsAu7+RAoFaFEa5eeedfnJc2JqGb5E+8Zn8Kpzzg05RNZgZdkqD7enHyds7YFdSaGHwZNwswCcXav6ipRmEHIWZaI1Wc+RcNhJziDVtBkPIynsONo7yqSGegbDjpfD47MnXUuMmBSdeZ/ZsCKlQRGcuaRXfji4FYAZXasondX2Fx8xpEEwlAlTJR16yL4a0x4C5AjCi0WlnLvRgTmsUkz+vnZIqrhUAn8QN0r8zTonnGmRBA7w22hv4izJA5PMnBlVTF02FJmuYwSZuizLcC60Y/Hz2WFbrVvZ8xpWTUc5C+KOljeRMwtzKZVbX2XIwcDa6/dbcLCRaNoh8G0aygrnBLf/jn0uiqukGqKKL+ARUOU2/Prq/vRJDLaUTJk5RCAnc/uW+Fv9pElS7rnF/0ebF4OkSioHrKGL7wA5yVweXcnr78y3tCSnIGxBPXsPK+juRc9EPuIIdg/4m9C72HV7mcadHuMzW3cLjutdQG5E+GlyVCy0iLWHIxoc3jM4l/j68rlgDKW1sKATGu8BQmKqLmKi9buMhVL43S7h2ur9nj1edR5BdmkROYxIL3lQB9T7QOE84ccAHkcCmc/GzXlUTyElpT/IyTW+b2nkJsxfOybgt3IBnGI1Xx3HxSEd2Zho7oLozUJSIzZhBOvRI1BsWSYNhzvqAEBbRi/hxhyBfyd6fCoijHFLzAAYKRIP4IrIQGbJMAgoNo9K3NwBCyevhTSWmKE3ZdwhWS//GvpzyFkDPiIsGczkwVYwSSknkt3vCKqQ9Uyci8DaJIDqf/Ta7MDg8JIVeqpKVEbqvevVh1GhloD/iL99rz3TTDBmCI5aHcNY3EWBduGO+OGC4T5mfToQG6RJRbsYy38DQnEGS/0UXrW5b0UcSZ76YAMSjDyxHIPybhBDiWE1pKOVmUowWUcGu3ZWn24jVKFnQ7MoDijaiz+5/oLjTbk7KmPpf1isdyjd+YEGLYt51oC0s6ioRh+QyQN+TTRbZIjhnLPHCBsSfwfIxKGFMhbxOCbTl8ujqOHmCIIUYCzdoNAWhLn++s7ZBgouO8zegSNKMY2xbQCYmIrHj+TGM6I//8ixZLTMjzvro6sTDfTXrXHe7WmIKLmDvIxrhV3ub1KrfYdlmb6kEvNxpU4rMcAG2aIed7BgAJsapYFzG/1aLOIM4UeTWtRnrsvkhS503sN8G7/aQP39keyxLuPR/VIDpBLOcGxqMhlSEqJY7g5PXRTvlLyoUesw2Yo6pZzRJrLJbXnBDq1167DPeF5wV0UBtVGFENkW76TnjFZxW07d5zjAru4QLogs7IU+i4W12MrhjQDCrRL450XIBR94q4vviKYexIYTY8fn/cftmOjDDXpjD9Ar4oNRXkJoQv3L6/5Wx9lDUGqjjP1qLfbeySPbLuYJVCI0k0qH6PYz4JKJ2aCaC2X8Tjra0eOYWBmIYuC7aeSFKeMjuPZn85nDg09PPDubC4IIXijKKBOnpoB4ACHJ0V6QZNtJXbEfBUBWkEIlHFzwrEwfQ0X+0JwzlVwerd3ybqg94gxYGQHvO2xjB5fqRIiIVwApRkle93NQyz6YA8hqURyE9Z6IM/kEialP7MWIQupyCNcJMq/70ag4X9z0qHbGXi4gkv++TuC7h9cxlnMm7jK93f/JV2GThig30adkVMQaYK3CZzKszzopoqYj20KQfGDtQJbeKbS2RaLJJcnkQ3eTX6BpdL6v/6/hKqsQ14gnjL3Sk44TswWQhvAcBVujEP1TlZqu/e3+IcfCIZT9IFjBWgCt6Lpqr41BeGIe0vh8zPk/CE9zrI3qv5LQA+OU2LVhGhLEvwEi9eWL2hs991TnEERYt/myWgL7xajQbz3Ng+jWGeSawXcZ/J8bS0Uv1frTdHgCXqzJII3ivornmWZliqqzt3PurYuVoV4fc+jKGQ8cpHwxtpFTekKQWx9jvdeBIB+UwgEshGwQqEniVOHZ0ngW4cdbIqy5JqzP3SFWiHsUbM0P/AiH6ljF5CR867Mp1aAi9rSMK/DwHO5lFVyIoSkyuRb9iepJavxTVjzygs86tob89hUPT4g2aU5tryWQsbv8yPhgMWVSIqKEg53XilkchJAfX2jBtWzbCZRyZxMKeTspM70ZN8Z7eblhFNAmCxhzvQetXuY71hInlJ6e/POD4KAMPCgYhidbDj8bg2ltSrRmcJn/ECWYuWI5ZbBOgevQ6ga/wGfuL883ShfRyAFowtrDa+7gXpXpZDN3juoKQcJcDlQSGTeawh2XGptK+t7hMh25fre6+BvAgBaMea6ZgtgzdmtPcQ3P8pSO0v7ExwjBZ40IiQtFEm/DABaPSEwfpE03d+xdJStucpQcEPogtVoVPKv5F0yPhQ4LfuvrgNoJj+yYmuXvTkoAwAVC3SPCcffvli2Gqrwptwwnc3f6gu8aJAn5crPxmvuXyfsvObZWmYNTyYkxpvIqqrRzFVkgAMOJI2uovkEnFMAcs36/evjfjATePZIzXbflTFr2+OL2QPdhOxc1bm1KR4oQclK/GxhS6HvuHPR3qJVYqWCgjfO+sh/viXk6zW67JFAjV2YM7AJ0UVEIofpV6yoq2/1AwqhLZhqGBX0A09WIiEnHPDrFSt27gRWvQPvB0Vdex9BAZTF01JO6syFwrk5yMyVP9zq0c9OokPaWNjg6BJC5zK1aLk0FoRfoH/9Zre38ibLh1Z+CutbN06GIqi9SI3Jmc78h+Los7Pj2keOU5ndl9wMlH2XFfMMUaZslNufgPSHk6ffiM8O+Vg3DPlY4DZpaSbC5jenqLCFy0VPeJ75LBYt4R5A8TJghi+RkEou+DDl/JmFNWu75SFPjGX1BDFCK34sCzO08nc4DmEAhmdg2WxB9Kb1fe76msOrz7/BYkyW2En7+RdgQxNswXZAoaA39eFU7HY8kF7b6HAQRyRyq0etUibVYf12JhpzVod144xOw7IlypgvETk+u52TMhPjeH1Uqz9CUSzsET5ykgM2q5Lo6KotjDkqhzM4i8DWj5mDEFg+PKWxKxmhkHGDi1oHGes7VO9mqC3jZv2XabKbnU2P7JW4fY8VUlcW52iWUxaFPqkObUg7h8okwpc7qqF2JvZkoszorbypL3KcPNVkASaJbsbD/Em0cpOxeYrEHAfF0T9OXwvDficvA3ldIFAC/LpmSbDgOrlifsEZMnR3KB6D+aZDS9PaU0IdImh7WFWAaZCoihPUnQK/rQhzymlhDUddXajvBTi4VYMQMsUTSMlxqE4CWZFphQg+piEQuwHDxizcLGopeEiSdSMRzBeu2YsLFGfQUSiddo04HdXc+g5cE/WGoxrJEnblYu1Uj3FvCukpcTRT3fk741Bdx+o+afZbhxsJ9oGVbGWi7OQJl+iLKrhEM2ESRsBcSUc77BTIn9hk7m/J66irtiv9o2D8bpBis41UsMAgteY5ZtSIA1Zn0jsQcCvgbCM0SlLu4ORZcdS0imSQRmQ7clGUivHImAY4pBbw39xxqgn7OFOJk5jwZSn2l8DXMj9a6Sm4eHFcsmOP2h0x6ZdDehpae17ldm//mOZ988IGnBj2Mt3VSMan08GP5ntrp5Og0kDJj8FEJKiGOwY/l78BuR8huTkEq+JTgp7R0zQht2CFzijctl1I2gHHvTABm4Uc5CPL4+QUVMSU3wakfe3J+CAcpZcv3hnA6cS7z7W/rXwK9K1bCKNK3qRljs6FSxcU1uroCAzRQEZqVtJTYmsnxkK401uZsmKNvHsAeIl1BWnCfwvDnRnkM1cj5lFOp7xb5aWYSDzbsNRacVvZQ17eWTJzbmqY9Lrhq9MVmdxGtlWBDNiGWa5GbaQzizTfmEDSvLOJdr/FsvHOmoUErESLuWYqNpsCdj1sXlu4K983flxxa2lqL9REY6sGuMt0AjNXogiDPQWZlizNX/fgPrcsc+nfp1sjOPW0YbJaBq+xKhhqm+hF2hKoOnUnZsLt6LvvxqQCkwDZl0uQChTvwL+mORSrCIm7RzVJTQaE90jgqceCKA4XQeDoMysFm6HpiJuFmrxrf80kVajlfi+GG4nSdaKdhknMZgwRYS7ttvrI7nx1uGZHPt0WKg/K6lWG9a6aBw6KWHqr9Le5By3CaUuXI7FRLwflVTZV3h821140wjkkrcKCwusVNHAFZYmRmu6hBNMh7HJUIRj7s+fBOUIXI3E8msyAFN+y+OkK0HFdfrK6tgXgEpXG65aOooPIWUL0o5qiK2f7PCCjiGjXc/eXjijmnhm2wcVRZOXh4FNDaI+VjScyfdR3MQP6H867g7+9aSAfnc4iZKceFqLck7/JGGUi83o7b72R4OatKUriskoowkri68/7QgrnE7Dt0CNPJft76v0lJ5blWuD6IJiW5TYCgxQUEltMvoEA9joST2gWMzLhAnJRebgIBC2rwv9IpHcGParFO1NrEDk5LvLtmhl1f5iN5JxwXF2hA2lBsY6drlrGT4ssgOHwTiiT6jRL517sxArMg5EHsxWsQfAaZy8yB2n9WeAGjY8TOcKwwBy5JmA521ORfzrEZan2hRxSlXP80AF0JDjBLhSoWz4hDCf4T7ABk/8UbOMGJJHQSiLIhqGqLFOoqFDv2rgJ8KCqjoKqfFjfPCFL7IfDafnbAuw+mc3E01wJUSkLPK2QYk6V8V6za0ib/2kvi9F//9STtmOqKjHkjPFJNBYOUMzfsTOVL3DYxDObxwBoV5ziBrSwKAnjjt5TZAuaONQlY5oKMNO+A8eNhkxT1X4xiW0BQsLeZ/Vjc5jiosaGrKXCvPaZS4dHTJ/QviptLqlSiWlTtRysv42i1eKkCKuRJg9C68FIsmBudrAERh0jBDcgpfaq8LetHWDmvyzplsnpPUtLmGGAInLNrGfe0RiOXiD3y4tH9wWSUGsBJVTuM79igm4VDoX+QeT27IVVKycSIiPoUhymXAA18IilRYyOAa3boAVi8CN9KX84YG7eb4UrWPTlmZGLaFrjJp9qnyclpiXiNw+nNVPhTCo31bs8dkBPjQJ6RVHdeC93GRkHCpAKtMhjO0K9FMZszA7D0g71Xc+gFkde4NR7kO7ZvTTc4xxsdMdTNDiWo8ARlE2q1pvYXmB0I6dEdczwfAEa6tqEgUAxKl5wlrVjGo4BKD8wkeIHPdOTpzhjVmdxc2G/ve6BulW4kHjWvGJVmg/kAQakcUdQk+yIYYoHL2753n7hVXHu0Fo0r3SW/lxla9+JFKWmIYDEwg9GWiBxHh8rr3chhgQfleNafeA/VQ/y4XR7Z05UrESXP/uigcjTUbGGc40pqo5kr+mKT4l9MDL6ZWiefoLtYRCIPRwWB/q+m3Jzh9FddDSQK4ncFZrOeaprTaTcGD+YGXO0ER6odfgABV/3YlzJfYCqmjtahCpkQrJ5m9o/RNXSPFmXY3whbhGEQB1az1f1qdlX5h/i+cBZn5hYUVUr0r01IPFi+HixR9mbJNhqw8Ept+WBy+HxABT9yHgMHzaoUtV/MUAI+rjJZbYBXqtNl7U+gdtWw7kWRnJ5BilQPo1cCLTeHEx47pO+yPmLlTKTn0CsYZqrK3GVq6vWMbCTdIQdewQ0CEycrEC1DIlCHu1fh3LIGQfQx4kfcJR84e5RlOThV8mWsIYUSWgEdmqvzw4AUpqPG31M+e94cngf0j61ct5dhXGEBoGTuFEAr333c30zQ7Bb82muwd1gwiCQfDTLso3E7oiKOTufylmuOjYpS8AlnZLYg7B4xKMNiBs+Ui50IZuie2cNe+amjK4cAfpk3FX1B7Lol4QpGeEg+4XeBP4mhkWY73JNJzVzQJmozLWPe8vu6jZpa2eZm4jO8PtPJqhnJr6ICt1WhB0lGzvdbVhssns14Kuvge6UFjo7xiXSWWdBuaQFY4W8KirP5B9Ecu1oDxQuPrAgYOcKRkMyJNNFcQuvTwZA6d9IB9kmLntpQqthngvH4Y7LLYuXiCGStEgXmPQ02mCdyaCq2p89V7Gl6t/AFC59kcGNpLnAT1DlAK0mddLTo8R32NCxQp84kKYW5KQP7Px4UIG8fOLS0jBfYf54E0ayNrz9g3+elbcXIX5ZOIeKtQ6R/L6avM2An6r7WBj256hzMVKEgksiy+OLK0SFlrMs/pCM1uLMznImgywvWL98EyupHUCeyDtEwCj3mSqTh5djpzNz6zQ+Xry8re7w8zDut4Dbz6hz788Y+OPmBrtbvGllUsQRIVp6Hb7yWUD373KMaeNop47cntSJJo3RaAxSZXye5S7bkb9bv1apOMYVVn5i//MBXR89WxzNs74z5AT+S8orOZIlisTopNquSE7NoAXqMCgpxNYOsQ8+GPx6hr8MP52QceGfxZaLcVBNbVl0Ae4Cm/R6+Nu3N2wH+XJZD6riuCD1POr7PienLytkXJ91vwrvQpEQDYbcJ58BxyGfgzMEe+m4W2PSPTs0uKelIPUjNcELv7JlgO0xUqI/YG7/0om7zXQ6osRM3aUulQ3lbhiPFCMSEu/l0tAriL9ZA+IsOvVx2JK188eOE2NuLvQj3Vq6nPOBWOeA+9BSEp927EeBOJbczh8q5Bx73EWbSCsIvpe0AoVTCSVprx2c8kiJSRUkMWkgAQLR4v8MPbqQSw0rM4yzu+ajoRK1yIXzWDPxGu5JFR8Ti8s9uyK9ledpMfLM0giX6R7jONXQyDKgUNSO6B9RWmmqs2vB1XncsYPLhgE37wS02hmIzn8/CobiOipximDakvHXXyRmJ/ygjdtTUBN65b+gCJZfHXbgXRGHUPON+XW2Q5ZiEO2pOlSBB4InohOrTSZOf5BrwpIn9xRA96QYb0WlkfZuQv6IurXilAjmlIDUxIKNF/ErlDJ+BSzUGC7ASofpRObRmSfitjjW26XIp1gPS6wbq51/5oyn/2qHR06TzYO6yXlHloag9LBtlB2Z33UfQhsM6yr+lcyghiXbkeS7m6f26ioevrhuQG/D9wA1z2njOzEq8ZrA+A8j/gq0tHdtiatc4CI28iY+v2cCTSK6WlkmEBJwj0I5PZz8l3S1UYmfjSz01MjBEw6i88PfvgciEFBzQCSFYgw4NyRZQBDJyewOQAuNzdMKASCzTCkekXTFkB1s5IVIqbQ4UTzeRSJdRXI0N8EsgGQWdQ6xvBoEe+7FvODj92+QQCiZ5gVAq/BtoegY6LTlKSUawEfzrhx6rk4DFcOlq0JDOM2hgo0hSR1TWtVyoKNCQjTSJsRWMVgyJ6MVfFYI54okarz5WvTNLQgXzM4xFn2BSFt/xTyHIb/Z7oxqQrz6Ysl/ffVNPpB20OXStpVRgh+QJNGKqSHxA5dt2VZB2EKJfrihc5yl9Xx+3rw0CMFwG/HWkOOFpCu0Rz2ydN6gONHPErWBvrOYSjBXI+sqRN7CUVCTQYWfc29EAJOxirVICItrdCORrG0SJ4PfE9DHITcLukGD5ROy6CYBFeO03V57n3vznjSTOFsHc++kYqwevXHPrCIRN1+ZHURIxZwk3ULE7GlONsxzQoAXhW8HVo2Xsx1IqgkB98YElHOjhCZ2x/hwTWtoHHPaN00BxjDsxNBJLwRrxv2HZjKcyGrMR3yLzFCxj6Mgl4l5qNZ9O7F0bEjWFCUbJnpZHEVN0Nqshv/auLI9+xKLfGbFPKExHfWIOa2D4sqiyzkLCtNmH3xQqMRnJIryyP7bjonysUkYm9jWCaOGDVEj2ZsdIIWQvfukwh+OBCPpgcy+VALNrWNOSCKMwCEzlw2VL4LEmWngyhzl/03fIAdhQtBII2nPU1Oj3kYCCibIc/naqtjl/lNbIAZ/435HnDUD1syErbd3unLLOzcoLU1NIV2m73nEAeix/RKKf6jvGbHLXkAwUS4XC6R9184W/FNIBy00gQNkke2UKHll1hUY0o1edAhKZxgwsEPchxq7/Ktq+plz9poOBQqBAG3JsuCk6BisYPT8rFwm4fixO782nFxDH1V1yC8CPFkCzeytCR8EwPC9m43eknicUXfAlfu1HOELrWSPT6k70M0w3KJCQ2HYgknmEwfcahsX4VjxI5fuMiKOTnn20AwbeDqLhHfYGE27VFC8V9OddTgNmBTLLqdULfFq19eGTZV6hGRkZ3TTPZdiwYFUDz4yfH0W5SOo0wXoZO+LJM+Tzy2ooJgmkAGCtgUJRBTkig3om+rIAp4aEFlPddlCwyzg6R918BKSUUxpRze/5ZT1pyCwlS39nYnWwahd7BML225oSnbeBRIGRg9XcbEyKfR9B7yLcc4kW6bYAoqZAltK6w0vALEMWixmjMtuihAeI2wNJJK2TVCo+KlhuD0XNI3OAICSOz//4xsGZ3WcZFc7iBecsPNAH3+LKxOuuvI5+ml8D6N0HSXU0J0/4YUz10YQQ7E8Qsi7vHx+ZqQnh1k8K+i3wj18SuM5+IO3cGP1s77ARDtltP5RzR7aElILsdzmjdWuhgnxCwBCk2Eo2/xftsKTAcU/UYrQh5Lj7cynE2hRAsuCrT2vZzJMmakx/udBLqaDXe9E2l4t7M5k/Hsw9qHRsX6yuViNkoB1ug8Yn7zSMokmJq2dTnc7i3eQHXjkYfBjyIrM8EEmTRak2+VxdRCkK0XQuAskek2/NIMs0AQdLpc/LGGXw8WJzQJZGtQYvB5x5nl15DBKilKkt6JxbaZGFWfJNEdijhhr7FhXk6bwAqIaISI1y074u8x2hchiiqlq+NOKdt1Lcs8fuqZGfD6q7+bZccf3Drt+1X6lCgMQArCcbtuTBPa5qRHZ2wErup0v5d2zgLPbytAwy+YR55skbbjMfIivMYD3lrITy9M0STrKOY8hHWKaQwpkh5yshYmvLGY5D8gmXmbEoy0C18jqhtqUkqhB7Nf5LTFVv7L5CxEKoixs7f+Hlo4hYIxfG46+xdDFpk/Gamf3ERl+e5eugk0GPwtpVFYVV5mf0jdUl7QGkTCTxrU/SbAI/rWf3xd1xKMWdFCD78zEARUkrjPMsidcaYirIxlB4CLK0YYLfnWJfItwdB0Uvytw61S36WlDEBvMCDTAbx6CJLhloTpBgFCbA9CNj5juB7bc4bJnrXDh91Pr8Gn6uE3IKnRte/QnZJpKJHAjrTHnaSK0yHkd+jDuXRQhJWAshFA6OfSJxUDsxM2qOCH9FQiw2gcOOR2jRugZN+RhA/2HBWXAOElbcZtLb6kZW+oNBrEePOlAaa37iqxSTD4TQrQ7hlLfNQgr6dWi9r+kYjP8mAox/1f9PiJqn3kJVXsRWsZNFDosz6gPtI8M1WVJXUtFSQUBWi8CbLO1morH8v42M0P0OpRKEbktNF1i43mkCehEdaTSKvTvarBcg02sEnTAI8SEqgUaFxeiWCBYEqkD0dQHHL2qTQjAAcTVEW+SPHGYQ1TMUrlp/qB0xHrL68Q2HwD44+13oqc/nmC8YLk9ZLozZSW+mx+gtEOId3xiY68MYcAbYEbISrL3lntLKWVKUu4SCtcJ8gmU1i5XHK1o0Kdp6P9QDrQO9IWxQaM8O3RVVdU9yXSZYrP/EvirypucIkZ0hsOLw+1NbYhZEDKYD64gLA+D5tDWzF8HPGBEdfv5md3mat7MbkF0NfvVJ3nVr571OJ+Tu/XI2Lix0UNtCGe0laM9oCvKolZQHQARneiAgFQH1CY0nAxQRitlIEapRFmqfMoVzWfiaLTyRuVtQfpYAAerkQ2hFbk0Tff/TO9kmran10wppXbqEAQRtPxyUk+FtnCZz2i+pA2Wh7KQpYBWqtel1II2zFltCjmuG2YU2OiAeEDu9Oj2F/oCnClJfoFLUjZLcvb3KYv1pI/L3LHBGmygSd0g7t81pELwNS3iRnPOlOZZ7dxBL7647EBQnXaBgFBIFMMQBHP+Ps/D+F5ra/13p3ROMrL3USp636TZZLAYdYW5oB9t8zboYRD0NraYUodVf9VLKXWc5y6Yr+P88iiNQscgic4pEk5XznIcFnSuI2gakEXgAAP4lsyvWMhNUbRWh7rEkMYv6rI5zWUeC7EYCm1Oc5nHNHV99oLf28ArMrjBr6rx/5WHn98G9wRd1cKtpkhbUntS+8vvhpSkr4GdM6W0zGqE9GmpRF/Pmzka0/utH5xp+wFyefMnVWutW0kO6L/d8yNDLy3OOMpNrimMhuIEZ01pJP7gCuqlkpJK6hqVdJzY8WgpKaRVMa7aOC1Wp0KtCZE2WlThqI3WRHNXEHQRiUjVEtotMA+GazJsm3nuhW4JwexgvrerXVEvNUAXRO8JLoABOXTWWkp1BGmADjJm1zg0xl3ndbSLSmmtddtPi3K01EspvR+GG9+w3mvtDW+9tNLaQm+Lpf7dBcHwfkvdLTbQp5TM4riWqlKtWC3Xi+4evI8+EHzt1Pq30ff54KuFbsEYihY8u5/1GmrUxjzLsJx/kNIh7+zUFC8gLYjxNHpphxKyudEB6XQYd489FJO3BFOQAlcHxOusCgnDEuzRoplLIKiirWwtXH7JcozmmzoG3WvJLvx+qKmGWxpgAyGjayb3uJahXatTIbTHnLvtmhZ3MD3AXo80hUJ0yXeDEaQyKDBmjuvT+fTFIRKiOJUSOaEowmx2NGqFDqjFAX0XDUuVm7ixidFlqqFuOjeanOZLZHj5oiXD/6baU0KjwGv0Pe89L8mBupjfkphCkWvLiOSzNpngWe1S4Gfb3Q1HaFzNNqP5F4b3bS9/rXUMGsc7Xuoac+btVdpWLrQMzyrgeFbJcSSRWnT4vm09bKqzLI6uFF2DSQXBMTNhY2SCHgGsZc59nqAq/G7fD9jKIUGQhROGIM8Y85BsgTEY+6wgQ9caZc1kLdrMVfOwbfTwbfQwbvQw+X07huZb4HusVOu/JuHVv96qGqG0WUY+X2ZhBSjoZFArFQWSI0e/D2jEtTGMM8YcYwzPcA2fUclqKQ+QsJ/ohqalbweYi+6DAouBPxtgMj4dzJ7An+O2jaTRFozks3i6WzC5QVNOAXfYKdbdgfC3dNlnRSfzHeF74gPjKz+dbmtylzGfhyNJz7ZJ77t5H2V9ONizfdjn83DpPz6zpHfhXoz+xehhjKoY7mXT2lPCQ4G/3jpn0n2cllk+qklKcaOmRtC0jTLcyFFSLpQwxVDSE5NRI8yaQItQBKVNIBSOfSqik6FNwLMe+gZ4S1VcBDybMXtr/fjeSvGsXlqpeISX9SaBaaSUUkqxNY3kDNbzWr4j4xdjTByrvRhnLIlG8P4o328RgaFl4Xyj6VpxhUISJMGdERgDY98t9OWokJ/Lo3g06/fF6AtQzKTbvIkVVceRcHol0jmib6ScPtDW0fPwzCfIEcoFmIFzoOEfzzCDDm93tmMey5AXLTlacpTjDlpGLGytd4yNXYREcuRijI1bvCcSqY6cnAcUHS/GiN7N+01Df4ZscIsO+QFjErZRoiOl7AlOFqD4vRjfv59H+7/9eT+4H5/s/9/UNNIAQLXAwgwLLZiAODLEECEIAc2bZheC0tBQSmcoLXOJ+4bgkw9x4YRaqmYBKaQFUBiwg4zAtDf8sIAtivmIaYJd9wkuBSsKbBhSov8rrkam2/32f9ABgZEyKW8xyy6dfEKqOemMDsi9nVjIFS8BzdmmbaahqQVh6ObN3FEmUQOtIrIUVxqObHb//4MizCQLgeARut6rBHjV0Ckkz2OxWi2X6/WCwWKxK7sySlOkEadCHIQ2CF1hKwxxHgwKwyTyg06o9+QHzK0JBIm8orakI2ucwQQylmglMyYQ8YTGBIsj2agHpYaCSVGKlBTTiBmb83vRUhTpRHGjZEfwsyiCNwshdGkhSruWXxX6yXytFcG8HQ8VotR70Wwbb6R7IoQTmQslGgqVbRnnc8eME8FEWu9/m7KlzFNdKgSFFPpLH3XGWKpJ7KtLYg9tKYqh1LDnJ7TvRSIePgxeTwodjdrxWZQBorRUj1RtWVktNyWuxBsQTEJ3LT+bMZ6wE5DmDBqxgk4G5TdK7Tu8qwfpEhgixVclRSny299fx5F8Ab8SiVLrWcJHRqfFh8IED6HUUnMMW4o6lIpIUqElwyBRXImdzKWTQbGVI+6EQjEmKqGeh/OAaB+SM3ITOdQD3YUOyPDf94Q2e9VoMFvtZsPdTnI4FOt5ZM5hMsORcdnamFxTlsywt0nYv0nQ3iunkEJP6KCsA1wCjEEng8KhO3IQqDppQY1OBuU1707KGAXyA5vN6JCwpYjLUWgvqujedx6jM8KrCy8z8S+zEiWxHlgYjxX1ktWKb+XKsarKRmkomclD4eII7sFbHpDRyWQgdJmHi13LWGbZFCRyUu8ISF7p2GGCAXwjmWw0w55sdISOdj5y5HVRimKkLkrSzF/2z4QHNI+e7CKk09shwWxZylbYvwKYsk9/hTAM8/6no9Et059cGQA6k8TTGSBxgglkhZJKwVswf4DozZN4mmvCS9DJoFw1gbgUU6YJz3FAzoT4ng46mdDEtQSGROPnXXz/RjSWwM/D91t5Oe/m1byZ/VplwB3jBQP0Yp7MQRo6QrRDToIbdHz55OfYn0Ol1vr//1/6RKCjrJvcdauUcM0BUrAEIZtMhRAnO+CLn+rgwJwQZOaEnJtOuhyoFiUhPKB4dEcL82QmEYqulBo8tpWTT+5Oy86oijATKfJMFOqiTJSd5Dy7ss4sd9/0TmrNW+QtUkRPW4JP7NveFsOxUllEJwoTTKiAIC1Vkb0XvmKyoAW+PSq6u32IIUIQAiNGshjmUL1erUOG1NTQ0AABhI2NECEz3Yx/4AMe8IAO9RZphXz0jhV2rFCeiLHjpLoNuFVEW56EypM0RjRoJ2fs+G6e0KD4kdId0EQMXdd99zTfXYnY2HLu/1rx738vB9Dbc79XRZfMR1Ii/HX7874yA6aUvlfbsD4CTjmAl2I676bVlhy4d1Yhd7TraEd313lJBQeG6JDkqKG9bru74w0G9scCfd/3WSZILpzipXhhjclqrFQ62UN8H+mztg/l6/67I2aGRohNDRBDjBQxhZ8r9P+xxo8FIvBz5VK1tr6cr/XpXJ3bDfpauVrEp6PyfTxf7Pt2Ppj3yWBgmK2sxV3ydmHpVULvo+69WdkfDyQvF9cLKtuJ6VCaa9a6sQubIe39QmMwfS2gfCFoqr9r6Xc8iQUSiQkSy9aCZ21ajHBNRkA6dMIxg2YckwpURY2gSFZCwBXbLOoQiGAILGjU5iXktmZmFndVlyX6//xDZDUwGlcMa+uKI7FS1fF71fGT8FdfeQ9N3uVBulHQtokM1ibTN9cfdQ0vSrbWZm8WZ3NXdVeXlZGcNmmlhUTSwoKyN4lk5yCR5CBJJOSulXwK4m3xZa2uKodLVcekXSrtk5ONYkpJySkmlJMSaX/LlKLyMdyr9bQvqUr5YZxVWZadqelUNhKMRCNB2Ug2EhQSkootZqfcXtgmHMxGsbmXfaJy2aWVC0aosRmr5kKhAAAAFlhYYYUdO3ToKEllWVUqJhS50sKydZQkeVppYdk5yFntqceQL5AUhnxx4UG6QLooSnJTVV5dXv1XM5+klM1oNduTXrYWbVWW9Wus3Pv/n8ZnUs9yVstb7vIXzGExj7ns7XczXdvUbhTW7KRFK7lqppcNBXZTiaU8ibpAt7XZWBbnUvllkcgyJqeyy31LyVGicC2lrqHYWKeZl0rsHsg0QfIolOuPOtcftY/3USU0Aj9Z9Qz7ZKX6owZFKCUZyxHR12ghOoliKSC8iBEbVf0ya66mZ5phKNSoPRMjhKZmCPiaMSCKzNVkTddsTZUR0wbuFLS4KYuuqIu2KIy+qIzGJo5+wDdoBL25a1Yg7To67k5/aBPa45ErirGuaa11izXeUeYaeXhGJSPd0W5LHXLd0qZJyl4SieTt4F9TnXpY3/twTd1oYL3PxYWAwKHG1dHt447/ejyEgcseurlFCeL7BL0FDcYxj+Ns5WT377zKoKZpqNu2jTmRqEbEEs1w28ZbKGo5Gdaw6YYRCILbc1zEco202k5uxIlWIhVeMqMlHvX2PSLpF6KRhGGMAcDRqi9iHsyDYdlaJ/TNQtO6sRIqMuHquUNhzBitaTrDm1oqtNYzkxQ0y+vbD9DEqUlZbCaY772z2ZLaSJmMZHQvavM2ZeJ5j1OFyNFs9RJnAt/TXqYmA0YGjEo9iioW6+7usdzNa014bdqomRghNDY1jmUZw6wQQeyPccyf9lhW7FmAvTbDPphaEYcwQkiHeRV+A8eB87B2VjqtFnW5nJKYvDCc1w1dORDPURsNjVimyGNhsX4TUo17rC1hyaPj+0dZ1jELgtaZrtaOTbu0zMgQLBxb0swlc8/Z9LG1O3kHRdUMM2hn79jCj1C28RkaaILU+ACBIT8A4fjLe2Iw+/xc3nWpgmLOoA07/pEdWdNYehFMfBhiYHGiTVwi0prwMBL2Zn8uS4SJSqzoI860yKSbibVuJi7pZqJMpIk10WZxVGCaCLYjErkqDkfgPpsAU4xzItUNnmEhKkWYyG+qs1Khb8xE/y3Ri14iGJai1oSZqlaHsDswQ2kqCBQQm0ZIjU0QphkQGCECmnojRubqBEaMqHhAKREI/MBDEDrjNChUV0MxcIEp6zoWFvUGswB+zPwAswDySuOQ0uwUjW5+ufts6CPd6c4ncXSzBIFTB0Ec7puihOLwcnhkyEunjrW3PpufTn7yoQVKL93d6/ZaovQDw+8MDX5Mgx766bqdtuWWJSTmtVvu7hVXj9qWZf2EQa235e5fq031as21xubL2LJwti2LkymlFGOK8fa8Wqv3ZfpVz6vXS53Wm0o9WuJq97V1V78WDN09BPopZGHZNgo92vkEBczik/1P4VTd0EN9e9jd3XFpvcnSwoI9b/d8n2fpypTjRZ2ebLPTKUeO6fmmzrIt+aokLNYdf96JRdcQQVuse9/HsuvKZqk4/PCX3cuOilc4KRUVZDkZoUXvau9k7QmznE4nLJ5YTiyWxaIioWA5TdUXU9WS48RCkiR5YjmdLCYtKZ5YSFLcJxbbunebQJyhSbLWS7h+PqGIR7+jUM+NT4dK0nZ3mTvePpZuWZaVQ5AMa0IQW5gFezAGN8YYY4wyQmBba73b2QAqGwwC241dLPt0YtkgOGE8Nkm99+mWtdYW+Zq9UhZABTSxxOQ4zZzIlhwtOfZbL1O2k0ju7o7v3pl0b8nxQxs4Kt/3fftznLPPAPx2d3d3n0i+5t+ybGuqXFYfCiy2pMYkFK2cWDyNUhqfDr3rkBiKXuoXonFRCIFR3KRQuAMBqEdVLOV3Qp3A1Og+Waep0qQQzF8LS+lZls+30rpp/cAQFI1GPjpxdz8ZEfHZVN6GKuzwINzB6dEyRhSkvBWIIUJoKKVOAw1BsA9D9BcR8lRYMAjqQoRsH+I24Q87bQ6zzXlj6z7xziDedWc7reNJaREZBxJgSl2yrRHZKb48yuXwJ/wJb5facFTOVRVhJNp+d7t/uAk0gcJKimYNJgxSzBiwz/JVqkjkPxWOWs7cE6GWNqK9eprBx/VMnS8oIq3N96ZsjQzLallcBIWDxCQUo7KIE6EcOEIqbRCQViIVDW1ELhptYYtgRadFd7etPFU0creu28rJJy87YZXaMjxWRSLRyQkpIkfkr9SK2ldUQ1BUUuv8sa/cZRFIRb9yF80nxOzL7liYrdaWgYPCi0ZDKaczn4thPLnJzQ3a5DZdOtjd+FY3R7060wiT3JfQGKohL121VHzjehAfvIr2/1tMGnUDxPABlzSd9q7BBgHQpG4gjXjgYGTSD89VbiGFCKIU4nbyOvB5b+TCnCm8pcwasvFgmLN3BfQhjuTSCSkZ4sKgMAjV4fpE/BH9O6CwTngT+ERubaJ5esYUgnZdN3eXX3hPSDe76daBeJ3ndeUL3QTSAfn8BuMo6qZvOotwQe3TfYOkwSRM/GfMSUT2YYfuT+m7Z6fY8+z29++u1323urPBU/PDxd5OiN7WTpgSOztDsO181/Bwg3PBoOGxSthQSv+N5PywbHUHmgchQ+SdMcbe/38qnOum/m382dufBssXlTgsu3DGaVw5OS70Bw6LNUNDwf0rFeoMTUTfTBUO64JGupf+Fb44bS2175Vmu2c0DkfsgN0bwSRy88duJcHU3rJa3yuIQlnQZLpv65ydh+KXLpCOVUV5Yo8DynVV9aFQD55zGiCH/oaWWhxbtNBalrTUXK1uz50jBJttpOieejVbsKqFdGrJwfIWEXZsFxSN0ZZ5m75nE1yLLdWpNGtPl5IdWu2utdZaa6211oq7WivG1m4bIv7ueYPymAJMUQTrMIAnguj8yFRoIZSqoEDnzmElPAHaMwDOwSyQnCGFVTJemQFcoSpUiBgX6cD1IGJqMfSttdZ6nvVPLC0OFkv7pbwXGGKNg10484VUEoFJEgOjgsUYIXyYIbxQS73EeP7jwywZkSHXy62uRGQNrCMklI9hjEwpE0rHE1k3qz1jOTVQykTSyOv5dgaxLb3HeioT4Ib02WlvtVrF1aB7bwVCwP231davuQqEIy7R46rGwsFOZQyQU3E34YN4syx546sfMcgAmUGZc4orJ5YWFlo5SQSgskmY2PAjBhkgNOhkmJmiC8CXnwhBESKNQjBsz2kFIGYGiEwMP5jAMCKJYP6mbL7QGnO6F1wA7esKi8I9uhpQoXdGpJ5CS6GjeMXMoMDsGgbQg21VnMtfYAKosCJphDVYZxf2VA9Drz9UhFZGg8+MgjCeHZdLSf5vP0xJDE8eHmBf7CMtD56wmNCPFrTWORP28iNmnP8GzIwJhRE97Leu1hKYLYCSnIB9ZwArd7gxeZr56bSgZc0bERZO7Cea85PoA/yu2VNUVk4se6Zlo3JsEws2WerYsQILISXu1CfQSuiKAbBDnws6mQwuMUfUCztXBprHpBFJXAZIYiJkEgthgjFTEzXCRAkoiRCRwrJZ5u5HNImmParg7QTKH6681US/eXw1mc/2ddjzvDE2fqUyQKEAzZqwlksGk+mZEp5x/qRzzrlnmDw9xMoZGQ3Np+32Q4zXBRdekFjOIYzpEM4uTNjjonDmwhZpcQhaAQpQwKaihx52uICtgHKIHsoFlPY/Ee77z/u+H9gAbDeIn5o+cRDBD33wwTOta3KDldmZbIfWtTf88ipk34ljtg3r8bwIfShd/DKkGsOYuJQOJVaiL2Yi8LviYywzXCoS98BsYrhjvudFCPSBtDExJwbNHTSkKrmOK0Ys16uU8924fC4q2wqyLav6AABjmdGW1PbXwhfbumAxHQmwO9Zme2NfrNW7C7UyFKqSGEWGWLAqyhkK4VBY91WrKsXElFgv0HWp9Tlr/F715n5wP+nLbBLdevP90hrX8ZvY2YVFVr8mHzltzTp+QfyK+wHGhHP/mwFDy7qszkuG+pCBDPg4q7KrVND7qDUfOSY5mwyrBrAHyxICBweVmc6VOCNVw3kOh5Zb1T1UW23i9WlwlXhpzdbinTXUUJ2yIIMVqNhxhY4vyiOQbOw4crRYwXIawkoSVJ5wRI0WeoYAHI2H7AAuA+TwACuAEgLc1B2EOCGaeTQdcAPIgRWkRw2H3A2tlBk0bQhA9ePCCyg2sIGnhpdXC7GQEigahHDQxM7gOsfjUQC1oYfdw+5xLVq+BQxIe3PcXquASX5FyOLnyf7s/pW2YJAtGLppzREGMdDuDWBA6TG61a2gBjoF3Qy3ip88zjp6FWMOOhl8lu49TPCIZmmWxtGt/KbXRfwaOguHnWwg7rDxAJ6AJz4qdD8gBU12hh7rHoM/xf9TStuwvodoiqmQIWxmTs0hQCmdPDpgJgY8bPHNoWYck4r5+rnOt6+vrvvuCb47pSsxW3+1t3omTYwxJuKi6hHxdiVibejvKRHOMwVmUDwyxT13AEHtWxSpp+aeXrlSvs8laP9A6+H2mfL+p1dr/cJdwwrm0Rd+97v3/6/W79PgzWT+d/fp4rX669UXp97z1/9m3rXm6t6eZOg7VcUpy9++Xw2//eDnfQG8z8s70/C/ie3GeH8tSzG75OTbXZo245AEoSjnDd1zn5yQtae6jztt+qTAAILPdDCA4Lf5Q6nTmxw6e4FjEfpqk/nhau5ePDob+RX4RP3BswlaW7tpxc1agSqu4uwNGvZG325Of1VxQLmvQbcalLPErZab1Rgmrc2dCU691+Y8dSaTtXbH9rs3zrPwmaeNotz/N51DqLKeGW1JrdVqo1cHa33b0m2t9f/dnU5rBK/Y9xRYNKGkYWfu+tlwOjl36OdInbpr5DE52RtSpOtkqM6myMo1Y3fTWivu8SOm2ntdCI1fvCn+mFxJnzn7nretb3nqzqePr+BRwjNjdaaMlJ2pWsPU44/5QUaKDkGHzPh0gc4zNrvm8wxkarVsdeYy5szJhYYgNPjAww8Q6IDHsXfU/Agy6wyZAdZ0MV8K4WH2enGclapmSBEWjW83ed2p8wQZH1FNHSE2FohaNe5aEwbzlYJaqxsBwqam1uq697rPVS2CuvcVKuNeHa1fUUQRBU5H2j5L++nJro6y7e9bPa9M2dh+X6myvZtzubI/DILlaWcvDEuWDX6iWLbsMIdCZY4tglqXe4fCcSzJrUVRaIeyLENaDMHs0X3ptnRXut/L6SMyJCJFkgw3CeYgcwv5sZDeicQr5FUhbQpZTeSjkH5C0hI5SR05HygIUOdlJxEo/Vbrrbu7uxAh1t0HrqOaOaEilKwOhPnzrtZhiU0msNR759KEQn3l9krUzAwuY2aiuFnMwO6ky6dz52o3CJxSOFoxIHeh7nj69x+Zqed5AzbeABH+tiQyfQdb3e2RrzT0ukdhRXa+f56mZ9tlj+OIyUIBRT/0aPW/pAnXSkLdLvVQ1pv8z9M6h3KoToshSGa7vZJKE75kph6EIpSARFfrerqaEqBwgwkq9z2DvNpsQbHEpbX18X13d/fp93oYklXcoRCZXUxZa4LuqSiK+1ZblUyNSX6w1z1K+ib33h15xRjse6XNP3ec7P6ZlgK4BDv93ZW86A6FWohev5fWWkNb/Po31N2NunVXl7msx8u/3WzMxuysRIyY09zHPzqGHqPez532d8WaviUswYZbdnMcvcaEzswEK6JiJQhCYEOH1ggZQjNjA4QRN4yw4ggPfKADIagwyEIQ+SOmgMQKUv/+tfr7v28ZZkiDsrpaHF5oCQTBJtQMDUqHwvvOOHQtRju9J45ulE7Ghw6FgdSgRVebT+hqWZXjQO+jU4PskruTBDPxeG6aUBpw5g/tapTltM/9J7bbsRu4jjrVLRPbGqQnfXVN0C2zlg6HbbkUO5N1pKo0e8Mqr/XB8gy0hbkQS79GUe2+ja7c9XO27pzY+yV+q1YMMLcq9f0RSrIfWDWufMEKe8li9iPRZh4WbWpkReacs1mbq8marwmbshmbrtmCQ482ddEWhdEXldEYpdEZVbGuB1rcVXKVuPvffJLPklweybMqWs1V3NNiNfazKqtKfva0aqsVJ8LhT1IrxrhHjx627h7YVrwvvh4TozaB9mAim+fVRD84EQ7n3Y1x9lvj3m62NZAQkh2QRkInU1XvRSdTVRWJJbPP1X8qVPrBCJJuJBspR2IVKcE8FL5yLmv7eMD88m9fnktLrhKMZCPdVjuqUqv08ZAqjlR5YJvgaq7WG7Tf6uj6/f1wPpyP5cOH/385LpJUJJDkAsGvOGu7OxqsshqLAhh+LfwtqTAGMWittT8WVy3QGzZnbRN7CzkqY1qZUIJQcqYiTCqTCryZQBA0HcFismBYOddoaFx5oGEIlyBO1OJACE3caqGDlXfkXmo7VoBJksuZXTkJw4ripKLfQwr1v7OlSqBb1VtSzNwCT4kKBSTeGh8aqYwxGUK4XoQ+sIFe4gms1OMi6vvbbC+YQWqjltAp3+PVRA+sY3ew8kpydEgkKePt5TBFIvFgAF9KCPEDwlF9MmkFyL1drK2lHCK71CbzEp1NZMgAU28dGkGQSBi6dwfo1HSquVCPOuZRDgRYuuQh0PIjid7HPC6CkjspWrvczW6p56KT2WiYqc1iaFugZkHYMi1MsZ4JahgQrgwLXE5JEiNuqDR8+10Wl5y0SsscRhMQBnph0clsKIBUGNobK/23S8ipmaqXilFFcdziiKR1xVprytk33UamnKuorKiyChkGa47Ivy7MUK0zP2JcUDv2yUTSILYlDxjuUmGq7mzDT0XlU5ie7DC0xaeUPn1LTSXwkl4UOgFLoqjkocPDhb/v8zfZz3Qz/ZhwXfaeB6XUhdCYbc7VUh/KOmGZvAkTU4vpRoaut8w4bYYKCzRcWZiYjB5nSZSXrPeTLjmXIJcgl2yTmHeC9m8KaH06JikmGIywiuXKI1gOhUqXFQ9Xy+UFq2JusLMuQ7hKJVOtiGCpkqiKoELTfHoquAGNU9ZSML6k9MeEAytJg76jW0pnHJKESv0BFzBm7/OS8/LCulm9vLRergvOBfdzaxKCLiHShVRnRb0Jl1JJf0/djEAeQHTlxILjkjPdVCZciqqVspIyM1I9EQepl+hX+kQb/ESiEbhrGKqs7HBECUulbViOwjAM8f8/WT9A+tEoJ5cmIJPpRgKdskJpEE6VQzuL0wYGa6bEDN4wvFtGV5eaC00Hl1mPi13i4pITucRxhk9KBS6X2IuzXp5E0ZcXnZenAY6Fm6CfJpfICiuoMs2xQhnasn6YmHx6UkSvyeOBzhAx4SuhlKdCqTFnlSpSjSu7edxVJXn41JJHyWT8nAmlqtoNFqKa4kFpQCPRR9/FZcWjdFmVKRuj5Ajl1ZvxZmKbC5f+Ci7IXIC5YEULLtRSuYsYHj2S9EAiB9qHLnmpQD4hICCmG45H0IuSEgBYAAARFkSYT5GZVCPWCEWdCOoFMcYDF/LAqeRUK0BWVnjIXFR4yGZNkqBGD51bDyeCeFiSR4yHGjxuIu2BJyyZhxJ4KOFE5QkUEnytoLoppKmGexw5qYYweQHKwK4W+3Q/jktlV2lYMkQF6kOQ2I/XDtraJqct1cHLQoMeVC907jrTT+rHdJu5RccqoU9XMo/tvHJabu1Lbd5vzqasyUc39ciZfc6Vq/VeSWedQts29E2Hb/ASLIyzBa6BrrdqgxD015puWCaOLpeNeIurZYn/e3NMJi3JjtWZ1r6hvbfRmc3ZkniQbvWkiLCodqBXvoPqhEpLk70kXWKEZ65YVqViWQIlZ8JMLTokUCzzKZdT+f0lSwtLCw1YZoDJe2JrsWSo1eLSIUsGWvWckoyMzLxLVNCEXTLMXPpzeqp7nvflN3P5aN8SJvCbyo/VWn7Mx4vLGkxgPjybTM22hyHiAvOT5WO6SN6v/q8T3srWwp7KJ5O7ydxkbC4TljKzrvRkMDAVTGMG15EdkUBoKZJQmETPNK7AGxMIgiBoEm3TfwZlYl9ed8UgI/NRK99Hk1pOIbODMjQftjJU5bCHazIBBpOxfNB8fOETmmjORPJslnKy78UyTObUp2BmPg/zKNvzkARJGFuGgbkkDBOUE/v7pdhJZbDWKhMLZa7wZCIZDF8mZWYyPleGJjNFfkEGBiZ2A9ALq5ibHBkmMrUZFMAAWaFADL+64Ly4IHXjkiQUAz1rrjA5IVKk8cjVGYmUISzREhX/3ZSn1LrFamu29lrS1us4B6y7juM2nTFFKMZHyjMlojCs2xUDmUymajL5mGRLaLKZqdSh73DFlh7UBM2QFbGkQBOjUTaBdlTtitW6shmtZrvh7stSn5dIoxGpdIJiStkijUKaTshdIlGkkWf3e+mu946CbhMzNdoZ+Qglx33XlYkGo1HrnxjZEQZrKSZ8JERDqnk33nj7CXIN1fqENsRggm4aQjtQdwaEQofoC8K733ZA20xhr5IOyUtSuiHJUil3YiAB0hiVtaHFA32OOljGEXHwUBHLBhqqooJOtdblSAJKQqTk9yMnFnMueRKJRKphLXMoRUSUo3pOlhZe5HG0ortiWi30Jf9JIJzKnM7G1GjFWPqnFaCtHhkWH+yLPDsnid4oep4o8jz79v8tFkX3PIxL0ii6oMU/GuW6SSRMGqNHJhM9FES3pcZ/gh29B7L2X0AQV+HH/b8+/v9alh5QqSyxSizQOFoFWkVLKFAiyDX+0M8bx3Es7UkKIo0lGFlNZhIhO3j3SRsI6DqRfFMVjkJmNkAYId38r05I1pdWlV61r1aCuYiyNJFh/nP1fn3OaH5jJ3T9ufrPqlmbM//B/diuU6CvCb60VlVBOQqEozfapKRM8i0pzGF+g2T+Q8Nx1RrQw35+VpPg3Mt/W/faU1b29Kzq18dNJTCQOoFJ2owJVpf+Smaf012A+hFjBDMRQ0ORGRoWEENsPvck3exrbOaN+7v8YSbQdNaf2+qbqxxN4jfvrA90HSOJpV85b+8z+gKPbKkbGUZLRrTRqFb7SEpM6q6PiTBaT1VY1VEV/ilaKuoVxE/oq6OpOwbiubeU4P/bEzPXjAx3HuYv26Fes1mg2TeZ5YdBlVradK0ROqGJnFbTOgz0zM0g+rBvsegNvwOW4W79PK3RG8WFN6tWy76sEh3t7bAKW58V3qDKHqd+VHb7yalwltRsvqtdzdasP/jNsi370qE5dNYmbea2tWNdPHTHlrT06bKfElINrIlZX61dIlQFIjHzZrKmzsQBY3QHl4pCgS2oQ8A96Dvs3kpYGRWgsJZaS5qiSHJlKKhdC1YcPAVsV7SVS2RZIxG+QNlbwyO/MFQ7CKOrmNXCGN/9Ve9Wl36ZKiS9ISuZ5UtmHdsvzHNdOzE/Nawo6blHjx4Ooph4MCsYmNb1HPg9eTVMhaqUeEfTkrSEjUEnJ4YpwgmcTo+frCStYEwLPVS5JTcfMR8xqlf5eBl21dbofbwmC+UBA1PSoPHoU3U0einhCmk4dWP0sv7C8AtT8rrwDmYt0XmucYsWdACDonONOHhMQfeuFoa9nswqKyq7ZkWlvOJUilytJi7SDHRGo5wnudAEEb1yf6PRC0QpEKlAtALR+GJMj6W29kmYH3uMYPZIDZhYTJNRTEwMtYVSSjnEOV9iFqWsI96jR49ummAke/QolTH0e+QIYSeV9c4kHzs+Zg/WEGCIwMxgZDBfa5MmoOHGl8ZXCqkpHmbzXiTYNioaD+ROoEuYXZNa1tB2reXNZtfIr/7UnAzr2SVF1t0ja9Q5GgqFTCad0yNtyA96hzb6QTyIubjh1Cg20uWoHI2Y2Jyb2JeoNfu01pqJZoItzyjKOSOOzes2CUaH+m9aazRVyQyC9wa+gqiULZvO1YAAU4QAIBAIxYKxaCiKgihMMz20A0xKnu1zsZjEGDIKGGIIGAAAAAAAAAAEAAAA2n8OYYH96EJxOhjqttmk2p5O0qu6ylFw4LjZ3w82M5ukI3LW6oacTnCqmHgZBUTsutMEq/BDDOxKSx1ohaGchSt9B+r6BgdXaZv6k/NtuPBCWAG18j2ZAct4Tsq/eR4W8qUDUGxK9OhW1FMoJrFpQZ1ISITQ55a8P7P7vb+7fUABGwWaWlpKDzZtXmcBLn/5qEbIvE/jAcNxwmARSm8YUnDGi+j+Lsdo7LA0ZgU3IZR7jvupQh228EvMmdiwSPXfqXNnL5FEe+AGlTE6Zydz36cwJJWJBKjXzqWWMQ50P5Hi2/j/VNZPwxgWv66eSPqgMGmx8w30xheB9eOFKYQlSbHIuoRdCMkNULx3ispNGUcsNIJYAGgWkqCLlvxmMrQAgn9hhp78hiEI+2Ow70GAJyS5MVS+bT0gfIh4cV0+gBtTZghZ8U3TBcd/yC2Qg4bbTqnzz1E7KaFHj+T7C7Xx5gjXv5uQJDQOTLIdcPd9WLzjuCbJ+RpP0zsH09wQf27Txu09yugF054/S33felQSP/dbBtg8YmTXd2+AXzaS9ubuVm6N81/2hgRWOk0Lh0feWbfnmipfleAfk6sNUU55X0mC9buePeQ/mBU5mIWaKBtPeE/pv0SD6CuYuyHO9KQFo9Va5ddJIZV5xU5JGaceTqCAn1Q9X1d7TpaQhTe16Y5DAA2QtR2aMNPl2+JURYlbGOuhrfL4z9J3oigtbqTGRyyxIYylNDG4cRipMXea/PnSvRDgSRqzhHQy8vfyQBckE1oV3/iXSiALtabodnwnN39s0IX9O2lbfs/8KXN+oP8Zx4hRjpCXPuP8OauSXKxzzSooHPJ2jukecPg85ZaT2DeJ6PGD/5VagKxImZ6QrZBy65drjK5VR/LJdmb+0sJSrLWio6BMq4N11KWXsoTrahVuqdICMlyk1MpQ1mODh3VrfT2yKHsOJ51/uYvgy590bTRGUskQnk4uEeay5tc1miVgtRz12eGGeOzncjNznkHjBAKOKPWwOff4EENiQbVt5Ae46Evm98LiSYA56wizS7UNLdua2rWkBKdlHNIm7lTsWBykA1gvUhdqSAHV4pPrlkOgDN8Ydr/kU7B2iSlMVdy+Zdl6yf525uEznoHChTc5cB/aa+/e0tbWoHqh0Zq9rF/eDwWH4PQHM8KVCyFBHJi88d6Oqx0krnfDxmC+IuTMcT/BZ6ZEuhBvOot3V0TNaXI3C2rysoTxwJicvoLAw2rLqpg0q6OxrX9bG1Ko2BgxkqmOaNE8LwkAHNAapZG611Yzy1l4/QDCc1PC/uEvVQvJKxMwJH8YFIUvG4q3i/TZn7vpYEyfT3wBgz1H7ahJa1nKbnSvD+tETHFlehjW18ZWTt+0zusV+snV3gJj8yELt7MMomKvjDNJvJ+pdXY2vv9okdkbzTRFI0jOQSVCj7KqOJcOX6TkUB+bfg6YaSlmSCEPGU8I6mt861pmqQfE65jtuo/k4CvIka5qu8oYXvmg9BXyO5DOPRbezB7XYnvum7/64RbteCvZKWK0WUlVernbX4MX3ZhbvK3OxkaI5TJl08qN/QCYV6x1VWQ5wwnKYXndkIeWDa/hzq1khbx0M2opXosW8Giag4AkDs4o3i4MV7W3/UDdw7xYBLhf+mx283nYgKoq+dmslW+nyEHeekHyBoKedo4uKy3cmQZYqGrypzbjyNH5Im/yVEqaGFyX25NIEGDhB8beOSJZFVu+HGd1sp7uZOJ0Yv/fsAJg0U0OiiRTfXsYfpFKt2ZH3joCMculC0zelswSPTtUPlC8ZREA6uYGj6IIfJ9eDxdLXaMebf1D/vXQRPpzaJaa0+7gBFvaWlxiN9dNlkIEGs/2BI7E4muDf5ZCXsPgSlNJ6BBdwci/w015yP44B5k84zIZJIWMUK15Q9RCxSRvkp4Y0PrQBZDTTC94CK8lzRyi8klZEytzcfkiWYh33BLnsMhSfx7mXf2Ix6IsBBA54H7wGjGfs/s0uf44irczmmF499itqCSJcuK8UfLgC9Gnzc1Wg4JEYq7vNfaISvLRwmW1FR+l8Oskd78QQotMdWg9vzDKq1YWCa8VhDMwOQtzayIh99zz4kdVZCTsAqkCJ55yJ8bjWVixJk4J3KjXe0i+lnTcPwZrlhn1UVZbXYqCfyUhoFDmOphvu7DSjqaYZxxwe8cKcCqqMwQjPh7TauN9Lbh2/OgvHm3VaHH/svQ8CMOM4b89FqxIREmJDgjfXPl4DICA0IysfRmjSqGLXZVuk/oWEGj+jPm4Ai8Ue5txd4FC3x5cwdJnRogNNYPSUxGo69NrKF7EeehZSAqm082JtYeZFavBkO6MDYUnqG79O39DgwNRSR5sW6AMl4Nr86ina6u53thbsrNbb+8qLFDXMAFewVGHQk7izOL5FqllYQ/ScwcW3h+ibPMxsAURtgehtUTglPDR/eoYvgs2NBdjy0af9HW1pV6UWi7zsDLzMV3plMMibypWeHow/rshhcT2QZOdNRdEkhfuBDzgyGVtS7WYAiGla96d6TrxpKIhtzVZXAB//j0GtMn2SMHWXuUP/PQZUR7Ia7fIVd+JZov6lggi6nAciZZNBw8RQXeenOyLjVTdl4F8y05V0XqUJHAm1XzRkkXOUJiKEUHqXYNdPrCQlZXpTuiFuWGFIHmQ5ngqaRimSbl+0TAKTpr78etHZmIe7+Ikvdtxhz9OBr3MRlCqNNrMm4yxaHBAuWpwnxqweh6MJuC3D04/5SksO0MD7aZOHGwiZOJiDYeegynExYCaBCRdQebYjfEkcx0xUR9KH50pMSgovVWBJQIWQgIkf4wyJMWYVUVxnWYI3Oj07R8/qBZTiBG7VV6gyFpuTyTGfoka3MpMIutMRgXn2xrUztMZFaBIjlKYD9Wu4jR6wSaONiqkSnGhWyItHAro7OunflOIH9NP2GJ3sEpWjiaM93HJ8Xg1DO2ixQa4lI38+GTl/A2cRyVYJv+GBf1ZxCLytA6psfrxDRbBaOGgd/JB5J4aubgCE9kG9GhF8CuP9nrdBJ/zSsXG45KrqODgUsnPYmjgiVahun3g3zz+raimdndi4pmrOGmkBmiBwps5VYdkJZxXNxyuUnig1OMxXdXQCRCr+veefKpfqscOmC8DkLL4T4FCC6RJjYUWj+Mi/GsSwxLpg8RbLAXqhPrBAM1kGLxSgHnHq8ZVkr1qe5+SQRy7j8lNRM6jZQKciBCqzZA+NFly0V5zTLyk1D5Clfa8lFE22yAlNIcgAlyBO5cYGqvOaNe36tXhCtPVwG5PN+lwFoLBoh0wQYnysMruBrwLFbVXqmCSAcM5UrF7SVkRS3kRCyZ2LZqcflScgfXbDJs5ZSz6N4mWBPb1n94dV36p4UdUiwsWU1/pMWJXeTNcsaj8+IvlxoB0SGqlq67EYbp8A4W0UfICw4cCrmPo2LAlkChfsLLaOW8I0onBNh6sme2SkLymtoO6K/I9/khHvnPPD8BmeDcf6ay/92zP3rQD2H/nuoDZfl1BP0gU5V8j3G4Rex6VzlwmvSRPnGMRqwgZoVEA1vkEwFNMgMiaLHw8f524nQ95/YX2JjNjBaY6+kMDC24b/ueNBwpgoPtqntOQfPT0/iVdTAnW0PNVqLP6AklspL6iLdGMkTNaMmH+bNKoy7qfiNstB1vwwuIWrsoDDrSgCQ2MObCv9vHQZSphAwp+jivcInBMOamPQeMVCJdrfSgvh9bxSZhu/ZBxWaog82FXqUGneFxUaZXgCGHP3eskZkJAMsNx9u2j5rZUEM3HK3yUp7JrrO5Wwptb9nzf1e6U4TDr2ZomZULHLTEIUzrgFZ7LGtvmlvMiDX8E+F7KTuVV8Sh5XwwPW5ZpjECyqp5km8qMd0NILewNaeAnpBN2soY/Hgtz0EuV3XR8JwtDEpZUFySp5XRS5URCSZYavygQQCYqq912lprCq2aY045jrBCZPFEmzXqxd80AgHER0xwNNgzOqGD9h18vd8spqVNDfPVtB68G30oJcNR65tL69lXf+qTbRUvbjdSY3LVTO060K4VT0ltFKVQHm6O66ZzY88hoxEbLJXfFzZ0DVX/DpDIAlLH1Y0Oqu4w6tcgag9/WlXyKbcuBfdgiHytTtteBNEmeE208AGWtGJ4gC3AOKDJ5nNVRDwpUL6vROlGZZJCOKlIPj7auQJoZS7vBqEjC2P2IZHa0bwpUVEEgfR5ymHntLbAJjRPDg3Bee61l+ptnx7Y73aV86i+EukD9S6kvWzLpvdOBWjUFZLISfwk550Fh1O1qQVSOeDLvRwm2zff6KVrzMsi7gkU/7Swt5NXduWR942ddcJhXNaIIiM6ei3GskkS9Hm2D2dArJOzfDjMJsbKj6cGs3JLMeXY+/867ZE5bFDAqzzLfj1EolRanEvp3Y3MFQWFE80Ryf5D2XHwuRCWhO2Qv7EnfqusQqcTGxIuqnRKcoHaK8NORjGisyGEay0jxp4KMKDXQs1Vd9A0HrEA3y4lKHxu28/rfcSofMVYce1sbuIYKKO5YWNvQIpCcOh1E8YKXhFyjVQFKoVtADSexb6+QK9ekBrNyU+HgHmW/2HpMzQ2+CEMwXTGq0sHBknHzghaOfvmPrV8o6FAkTZtLALHoC2hOabyNWtCmZj4IdCS4nvMv6JpUGddvhlfQurU6LjmI9GM5IFFIxP3nM0p2oTdwfY035Iohn5bht2Ud+sFZxlNT688nO48FmL7+n1lEYvo88iuYzhyQpLYtSZG8otPe/kU+iQscXGJku3B81XS+TgAV686iA+6Vzlt8LKLI8p35YgGVeJgh1jVjC5T8ksPPEye2t6ulsLQmZj3tfb9AWP+bk3bIQ7snGmYDdw2mcnN5L1eT2iASBPKNj27qnI2aNOIiEPL8m5RFroruQd+W83+Ac372tKXkYxZJxN8qRYozIfzd/9B0kV3B9TIVlu0r6GR4MD6MGwRofVB+4CCvBVZM9hzN5/96DuzC2w94iK43VkgM43v7TDjF7V7LIgABfyJiIBJZLIQ7Bs6SGc68BouonndMqGfVwBtIIaP0MPd1hsyLhW3oGvovALPY6uYBV52smmZru0dC0BI8GoDnZSW4ZN04ZybP27Cua0ceWoQVPCcjmuglBbNfIU8tzUsCTdwUsxztKN88zEPxlPGB0CADLXjPEAe2GoCQUruEAVF9iiGsJjFrnPMmfYPqtBp9uyYxLBdLFDZbE+e4FTaB4IYB9ZJkQUtBGRa/sKQELHFcp7edz/Ic8Ol677zkYeWwQVkns8geK9nQqIrQUAY0fN45e2CQ5fnG1GKvtuKl4GXJzF7Kpf8RDEckHrGn7g5Eh8AhktVdQ+OM7lpTPdaS8+/VksEIcpW5geUYpPuQZPLvOE6UJmge5jRR5JItO6G8EggNr+frIaMyyObI/QHx6ESNeOsVMFngqD44vEiPTZjPahIG/cTFm2JWw0Kz19CGWUgbjiupyJzhBEg9NMdq68ilsFPqWJ4JTEKJxDse8H5NvTde5AQY/Sf2JUv85gEgk1VpXZfCQgdpuXhljvNx9dz0gfigeDYXv81x5YEPTpxVpvdA8O3VCTlfFSq/1TOPxfWegdTAI9o1v7kmqvw98bGnC0WCoJYuiNV/fO9Nt7wFAeeiS8yeB5BBtFmEAdyIazCuZqhLM8/xEtCXlernn7a+xf6RAgDkjxvbxKyeW69+6l/8RoZZr8fJQY4EpNMO2+XmPM5A0VLoKkd+nXifMKirQUeX5+6XJP0G0mltJf1XV9DVBGkejd/ZanDQKWj4Ig8ZQBtjulqHihnHJ3iTXZ62sPqelH/HtG/HBrrIYBFhJxBFKPX4qrihjc8XK05HjR1CVEuwHfMCa6QWIS6L6b9gaSacUYOAiyBQcKfD74UNQzY8Vgu8P1U0GXEkx8UtAhEgucaLz8ag7wL81OA8xPIXJPK7hHcMNhTk8S69SrEav4oRspqrlSf9rEG4qmaYenchLqJF2jASHrOGUnJjtN22kgYnLIkq66shnfV17OC1eR1pPyJrYkduV9VBpzJaabsqdUNp9pcFZkpCJ4sBaKthIxPpzEaeIbiisM/0yWumYUM9naRMo+YkqHyqQYI4uOVnOgxvMnzcexL270pI4JthCXY+EttxUeB0uir7/p/IkHqgC0iEcci41AjIul3Clk4kEoROcjnM3tXm2ibQyK6eTW0lWJzJsw8E9QU1bXeOtyBXPqjRIhGWO1IY2rH/bUvP5BtS3/EoIhnA5cy9wjr9OrIsqBiJMqo4BBffQ7x4O572XO9AxMuPv6FTN9TputfHSRKiYrz29KGkemuouVf0OPHoZ3dyliCk7NJ+DdfZ6xiVjy/Wqzfx7WOcnkLMIWK3ijijWOGggDXx422vyNF13KLPNp9BEH002wEbIHjVDXb54X7G+bJk+emdEZ86YKAl9rDRXSwm6ubbJXYuZNmttpsD+/i0FV3CHpXM7AxvbBFzOXwTr0gxr2C/QLeR90vwpJbv+e4VTk0ezwV8u1ppArij9FJFGlMpF8eEMka2a5H74DHtp2Fwha4uOjK7S0tPRrajVBCIh2QWGn1E2D35gaGtnZeK1wecWituOkdt20FkfAUbkWXeLBFjTPJ4EPMAr8LEdrMKFpLDKy9kSBqkIAOlHWG3QQrzjEzuIQpuir0qAiwyG9euYMsnvfkR1hjZV029Yc0wi+a1SnUeZLkYP4sq2RbFJKuGL8t+4wHtt0K9xz7DJgzk6FbiMDBdSG3SklwGfIWnzGek3CmDBxzosgkUxbFJ1HwVUOtqwJZ32yZB578cfOTXRBYZwhF+PHRgXh1DPInWayvjE17cbxn5so6vn7Rsu17IeGxKGELnbElJACWreTXE3oLOXx48FdYAOUXs4mzZO9eqCKT7v/H9chvatjrQI6GHmxiJq813ZRE7WEnQamw5aITaoWxnn4S2E8pf+eTggC5vDG6Wi6C+wLr2zLk0MlN0SC+903q199xlV8hlKWGq4h4c1zYdLhaA6y+2L0ydUiYqcx/5CfSaLABZGUxvCy7Z98SiIP64hEtVeo+FMyJPx3XxMbvWicmtYlbv06mxZoXCuDUmIAG1lfpTcSwsbrIEJGECb3Q0fpDo+lWHHtY38ypvlwfCvn87bxhe/ruNmGMI2CEcsgG5NMicRj9pLMy5lJ9jKNNyjhMkRrlGeQ92Gd3N0ugwlcMFAS0WW9eRBpoPY5QLCrRcjSjK1KyVdbgGfxsmcFP7/ptlaCE402Em+RLB34v3UOnU7savlFz9vq5peCabO8BABCu7Tbo+zbAfA+owC0RaHFYoIcfbC9FdUy86jHoNs5a0v+W0PxMu/8w76DXm8+y7ITINY2NgCLue/PfCfDpbz2yFqx/p9IoqrYXXJoOvg4vQahnWvq1BwRRobhjDdrisbMS1Z1dHvB8mL7+LT7uHGmFb/dQrjKdLmUFGsTeKgtJDlk2/M80dil+wI0HLRtBb2Pw1mcBg8rckVfnHBKsp3gBGWbzdjja23rQoMgeM3/mh3dbbtKMVl8ARnIBXDaubTvwAM/Q7wEAajaumsXluzMz5+eeVJvXk+tKEcGfnJw+aezFUZmwyGIxvip7YcVkRb9HjJtFywc+BXZVW5oW5KE1wStr1xV9IOB+Ya5xjMKVfOrba8GVjxhg4ef8P+qdB8CMrURoSuHuEhf+8Ot79omoU1kba8g1iqEBSYjA+SPT9pTd/+xRJlvR/iEnD49LML1xs286aFZVTdotKCN/9HUFqjaaALcysQzKG/bB6iVKRRu3ak226Ty66Yw+lyh25X604xSycIX9pFJnTPz65SaXDx3ouKoMZEIF5zg2wLnMq9xoGwvo2U4h5nTsf3+9WfYVHrlHwxS2Ibgk36yTnbyfEzXx1Hl6wi1PKhbs8nGyome9h0WajSk4Ijzw2K/TQ8sjEjnlErfGqEqAbLAZh+kZcyo74/JEAvLEhePaJQ0iJnMYkfwFF1LOY4mWuXPUbVSc36XJAjkZbBjiEKZoVkQJHGf9TXR3UL9ixikdQIACPjWen+RLjqXpQqKl7cHhUyUWiF+noKNkTBkG3O12CS9g0zLRUYlkdTUH/LI4Oc7FFJgvkUitoTXTorDd2I/vJZSP3R4x6XUJU1m0EewtkWWpsLL0q8y16dqAWb6AvltU/ja+q6VTuIA/D34bevmnLtGdC0ouxXmDeQW6qa5iStkpmsq26oqpI/uIaNAzhXBPGJWLnLgUN50/NmBMpFvJnqz2zdA/WftZEwZJY0srdkze+KimsPqR8cOOpsfaa1sJ4dPzm0gFH9HjSiwmz3EQaT7R//7sAKiZj1fhGkUQPFQtazD037k+ZOy2ry63SK6WRFAoKLec/Aa30O4FHPwg0Vl6H3xqAdYhPtv+Oy7DIPbfLvMohSmTDUHdJI10vgYZ7r9EYWyTDnnK93sK9sPBb9dawyRyRZ9NCQ2GZcB6pU6KeJpzBGJaQ6F8i1KQc3dYH8G6MaQn5Ga65JpxrQ+OpjkkC1DEdGfSYcRdcSu3Ejy2tYjnRTGJp3Tz3mOQ/31p2vvfNx+l8yjvxMc2T+NiUMsbJBHQ9RuyGB5s7+xCfFzCU+mq96yov1L1Le3+3ZDHtyNWgfDZzLoGAKAgjNai+MfOcBNa1MalmZsXgjJ2AJxG2olyBj+G9RmQdUYrj9wj/8s7TOryGpiyaZgFSioQrhdq289CwLdVt8C5snAlp6cpSiPzMWUgYRIh/OHkQKMJq6NVZTz8RBKkpbN1T4dUOSnh7LeE1p4GyRB4faqY76i1qzCK1NS8TDEiRJfUJr9kV0uCoKHYoxj5tCdwIjgn5PeC0mjL57qXY9ZavC/3hst2ccapEvJo4cJmRaV2MyGg0hgQXqfNk0MvgpuWNikzaNLVbiKFr0pFhukwPvMcDQv5SUFYglGzNpJJ+0zI4SNffUETFizzeqEB+LPnDDliferwavNj0LLHOtRynC06BNtdGuU1Ge1ErG28Xgt5oEgVzg5lH6XpgJx6qhLimyc0FP2kORLcIl3xrfw2uQ8OpfCNtDbdE4HdFcFckjFkBJtK76oCois9q5akrsBSs8lCJXHHB4anWCi4E3h5X5MtxlQ50UXqhgCutxIgRo0Zex2XT/lStvEF9b309GmyX7vIrjaHGXk5Wm0TT5ayo3zmvwJPmm/w0onlZuYkAB+DjYrhTwHDoWIHQmIWfLm5OOStKOp1Q3Ik6laAjFREe+mg9SDBj07ESademV9qu05b4fsC1IlOLIaWY+wxyeh6Hob8zuGCYEJdLnKuWzo64EPJgjdg+IfaBFqRekgjXzCGVPcOdKJPZfelegN1ThV82G8uUMg0gzA8s3q4KqUPTJ7JxtHofmBuaFowDN27R1ll0BwNz6m/6Qx1KQLODiaIoTxm04OduCXOf5RtOth+dSWMyfl+37OmF+cf7JErg53BRR04Efm7IAnMCo1ku3MYJKoTyEYFfFQI/bNl2ETgW2x/RrcP9dbbK+W9EjAwtXmjIKJ5aX/kgC8jjtXKWh2+h4rekrzAvXxtsSroNshHbym3BtSPjRVk4yk3N8XX6Ra3MJgbCZ6jS8HvSONW5aOl2jHZPvahJ4Wt8eOSwYf7CzGN92dNKZQLABx1ZoU44rL+whfGXPQ8L6AeybSQREXQR6jbOoQ8EYSZmk/3w4/YuCuFtB4TFwzsrR2A+1lvMypUYbraIobmgQXU0il2dafIAnEGD7kG26LRyPcC/ODdI/4khtugwz2zvwz8VOEQ48omA+zHRpdo6s2satm0LEROOUHbjXKSFll8iFbmAug30GSew2DbajtEhmIWwQ/AJ00/UIp5zBA4gte3T9WypZP67+hEPojjcNb9fEWbrFpMFyKOEORUVYSIztmfwQrnyRHSo8W8DvmczKvL+rIfziEhrEzUqFLhmtDxmii5KmILcUZb1Nog0dDTrsDOJkrslP4BP+XOYE5iQfyAx6369jYdi5IvIOUtyl/orIgmLLoL+4eyLFSAJqNiR4K4jjw2n6Y/WPnegDL88OGJ3tfAPH8iupbhYhE0xV0x0jHFi5J0FacsCmiwQlBc50zsIPpQluTso3T8Ny/5yJRPhyZRxWu+ZvbEozeKMmXjbPU7HCBmCBfmEBvKDGh0P71mIM9wU1rTMKDs7Woor4PXU1Yt9+WuFh7aU3tUvrKPjAU8g+zHkJEfRohmST87yWHgfAYpzvcbmvQVmOwHhSqe3OfQKhZZMF3OY0GrqH/68TR+nLMLCrxAP/RW9XgCMIXDZdKptSEzqD1beVkHp1UMxuq2CUmAJ1IulI1bIB0sKUnRXTuAmezBYNGY3DBhRmrsaIn9do6tGjCEUPZbZd/hnKyef+SOCMKUuLGjvTEzUT2QuZSZJ1sdqq2V1nh4abbZWKwtkpa22SWA2hdif7HpD5uO73RDHu/63jw56MRhmVfRo3coLUcJv24svO2AlmfkFh34PZtmie0azsPr1equ+hZrd2yHYZWkZE3dXL4Mi2IM1+SlzXfhZM2j6M+RV+0jDG4ZS3QfQxdzw5J3LPsZH+Jd1SfV/LyjXE4zuCIELvlVKOVcNE4hNmgBuyKSU82Pa54adg7vFAEpqDQqk/B6Kb0NUDEKHbtK5x8hQaQ9VU4AMWbunPkmIFz70qrXRTRFi1TSeDu3GwDSaxWuAN/5rUFfD0ZqrYspI+AT/nR41PU9U6rLrKVKO8D0mPy1y22RTjkMI3l3SACI4re2Q4VBTtm11MYf3SQaC7+AntYKpUVu9lu+sklgTWvmLRKYNf+JtzfGH+p5LVFzYShcvb+E8EsQGdV5MHT3uduhYPvEIvdWdilGElh1mo6W65BGUNwxskSmHqK3CzdZtjhZyyfVK11hDBQLvs71zyyAnaVnahbOjY3WoIV5ilfGl9R//8Hl97KLl8E3p57Gy7FhGkT+uzfzBbL3RFUVv1hIpL4RfG96hJst3f2j4Ed0sXMIKQTI/nkeu9MkOLAERAdIpjwrzdIg3ZAXeCJUIo6dfHpcA3iNXDLkUJ3+kjMW2ouHBng70qzSTx8fe977InyH/0CKOebbI+vGZAbIOJLfVHXAiO3zifbiMBq+gqEwUj0ngrX8KzUavxAMYToMSe6PVOdML8z0TtTDCWESq3Q8qcsBB2uzIurFcWBhWexpEgg2z8WmN5V5SoTFXNfxrDqK3c+yPtCLECZb76lrMmQ7rXiA26tsY5H7bzMajJFtCFmlX04ON1AV/0WDskQ2W5Fgk4gijSDR8kD7has58iiTm9szO1VA9mPPFUxJdbdvM/NaiFza5F44dtI341rd5xEZboI++c+lT1xU3VM0/q00qbU7XqOboo86DmcQc9BUVYC5SIR2iIDnWdaOSF/7SxZi6PmSVi3R4Dfhg1OoYEiSuZHbOFRWTPmgCsm2HXMdyAqMhkRGYKzz+FmQxZheN+NUqZ8WR4r7TNkrdbGI2MJY+calD19xvFhmpsuRw6kjFH213x5q5zNNNlCnhiem0pCJEkDJXiAS1v3FkDwS1WKPVsyv7jwnZsd5RZBYRUhfIhh70RjI4Ry9fiqhbMADROfLievq4kjHY1MpGi9oMRYmbW8kJEomeveJ2bD0X8E5tCL/E3DYSaxCVDPOV1LVUPUxJ0GovUg9IZbsHGOHAgrACCM9NwR+UFjKWKvAgljuWlx/x2+PZPTK2kqs9XOVRDBj6VlvYnGJr1DgcXkqXi95CrCEx5cuR+pDqOvf6LKf5EL/VMgU5jUJn04lwEytxznZJipAhvYZEE8FDNkJBo/WycoGWlLZYLJwJRQPp4OExcIKlDzM3XBxRAQRAfPmPrS+etlwWZJG9Q0qBeANO7i/m7/Vxg5hYSCpctjyvkoJpc+CaQWKpow42BRUDep3V09I53PMbViLAiOCfOBkHnxAvpTTOqGuwqv2NXPW/Rb10fgn//SmwcT7gJOfGIn32ORZgyDzuA77YoDbZw0jzPsfKynZSsoEeVEF85YqznBjo8mlW0Kgd5u2+YwwfT0JYQ2sBxUJdrxUCV3fDybG9jqw0EwtL6edOmUome77Xd2CTwdq80kOKKg/MTC/wNbbI85Sgws+9M0bLHkRyZUawm6XY8vhTDr1LEK9WZ7LWxr25nE79cCHBRBxIyKOD782d17vjUK4umYzNfsmPLCyJfiGPgPOpTFYI/GYL7wLpdsCraTUC3aug/8BklZmPqw2hP4vkH14JRrpy19dEi5JwXgAXd+udMkVHcnM74fyJllcTPB59NMj7v4XgEuw+CSSLHXgpsfDX2BFqEWQj5KDJOaT8bFMDL/hSGgPWEw0acb0X/UHBdNLZhm+/n8/KcFwhEPye61keHiK/DHIsRxiDdMUF2uCOqOQa0qQKZ+0Kb40kbtYe9OLkjmhvv2gZwb/vGnPiu8ogkfvvOfuGHquZrc4d4i+aA0I37rSNE61xpXHcaYyD7nESn7jIbjG5skr5YasWz2Wrcaocblj/WSKEBVUhGFPGbfcFH/NBiOX4xxgd1UWtnVjOIfD+o+s/UmJRoVuxHtv9KPYTxYYGwDRF0hP3zH88SNbrEyVgVXUs+K5pBzCjlmufE0Dd1aF1qMbz5fwOLMN/OrYQ74QgLQ7HWr9bl4+xGGcAiNn95BZzhDGWZ+zC5cz1q2Kb3ooOnXz/ijNARQh7pM+M9sVJymvTGzohWD9W8oY6nikhwQT4dUg7YpgT/RZAWgMIVl3GoLc7YnXpAkdbjlGiqS22TMZdla9nt1uebzPDpKAYDWHsTTmA+vc/Cz5gkMWbs0IcrMxu/2qBoPdgthA+ZKSKkNQP+CpkIMexFkkxmAnjLEdq3TF7Paj7/AGDIXB0Xw3wZoDfxTCDj09UXihGpR3rsoc17FwbEJaLyxrYZg4vyENiiarq6fTyR1SMre+L29bMQQ/mlLswbGMMKEDp1A1F4IQC7gjnBy0LRb4wfCJ7yUOVEc7sI1wWVRzcYKJUj6FKGH2j5w5DEjNuHfghj7oJFmI4yWziLuyoHxF0AkfkwfgCDLEquYmJDKhiSKeahYG3uo71/NrNKbcVGMeneP1Sh6k31yrMUjMUP3gX1rRrodYRVZlMKnd+8OzKIKMYpP0Sfhn8WQ+uxmG81VFZoaEkkL0mdPgi8zWFmF5MXC9jiFbwc9BrgvJTN2FIsD3z0Ot0erM1FOJrQtIkjmwe4lL+XF2PkPX+oilKYYo4zeftUjzadskJrXHx0wiFESdLY8EyDaRrj7qdzcThRUPtN3sSvRH+0lPRabRgG1epkw/jzI50RkThUbQwbpZ/0a4J/DwNhPog1EM8k9GmYgJYPfZq1431tHML5n6PmJ2b8bDVdOq35q3mSkMlmQEqTVIQb0wwsD1PUmAGRKwJ4ppKtWjXU/z+An/YtNSxw3dNzKIcSyrq6dok3juvCOPnDBU1N/IxBp7hkfkWg/Hfcnh9FZTmiURePSPmx1Ha5YgRxDx8pZAVC37G5LyrHC27ZmTnjLhoVWFQ8xFr40nLTAQYv1vHAPLn75IU/Tqfxtr+9rKntgqq3S7vPHVB7pm3fT9GdyqwCLWr5EzVcbUFVWecnrIDhshoiTkTojRPa0I5uCUlpNMdtCtsjUcdFIFFxCmC5NhZ81lf2Er6QfvkaQMav9qtM6So1YlYd+c5/RbIaYWXrFD95Lo39NR66PB8j7YzO/Qp1OEppJZKsvgpVgmfIb4tqLJO69uSFTFwRDhAIs8dS4/y8793cCXNzy+F6Zci99MF+fOfpg2koM6PACaJAGgdQy53fLrnjpv49ljMCms+Gu31wig4dM2W21p7cFGUeTa2C5JOGpxDgJ3HyvEUdZBW3NviU9sWyZE/pQY5B02Tuy0uurS3Gxe8Vr+7QfS3VXUH+onSm/Ok1/0gFYWXNwFu0fwGDKq2wvJkAeVAqK7pQ3E7i+p8cZApaJM6HqcY8gGJSsdHFaRcGINthnZwemvjz5+BamOxXhDw4u+4HVbEV/V6XjUdGMlYUbfJ7TD8Nj1tpno4uYORW76eYhH9q+y3sierWsGdKv3u0DQ1jLzXKJhbmRBdoUqRa8sDYAutPe1YFCzXrNZYmoeFWAqqq0SYJZVt5iQorPdQBiKvWbVxiDvRcbSw70z0WSYLBljaSc+DCHqiuFjIvDY5eEZhx7FFAJsvSaRfNm3YQ6Zj1QHORw5ANyGHpRvxwZ5539EtrP1rlyN42fUqFK37AeoVCAKbwWJ8KH884vYTwuvjqZ3zzXneWyybvfSVpW2ZSfaMpcQEoX9JOyHtP/pXQvgvOGxBjqrPE4GR1RA1GuEcBR5pLs5/LbEsAKdQ2QdDALTrg414XpzU00/c5Q9A26ZhFXJLoXNB2nv84yyLhg0xwH9xdP3HEoRnqvHYuCTB7E3EizJ+IIQLaviL/rtTmN49Hy4MezCFYKp13xVSHH5eSRnwgeG5P+/eOcw9MDONbj5aeKmArsqib5PaaEwAd6RLKC9ijhgbBQifqSP/irpMEoNgxTrheTrcqz2Lx+yVpywn8QU2HVuRj+yV+9E1Z3RRnvuJNA6asOHxomoakDGVYZFewaYRtwSuhoq9RmnkeF54sEUbf6lFUUW5Q5WeqsMZ3Nf0RzGrElJipQnav9d9FDn30h+NNXCJ7iwUVH/1R9I54lYtL2oQdgz3R0lvN8lQd+ASD1e8HSX6nRkRN6lKUS10NRhTP32GgW6WKaoCKps3J+XG7lL5xmi7zSt+5W1d+8K1L5I2H5SiqNgm04a11O6hHCK5K6cTe4Jno5bIYoWxq5LRU9xmSF9CTTZP3iQG/tULEs0Ni6Edmli95Z6j5tltrfitoqX3i0+Q2De3RmZLAtvIQ4Z+ohvsNdHN33HyQ4G9rTpJcaS5HeqO3oE4eiF6i8/3ljtVTq8eakiN9as17BBCPCggTH2tc68euP+o1gNnkWxQ+s0W1h8xwv71IPgHwgnSPpCqMiPw0HtQaAx3QFkgfKE6DLkZSAxGjSt/qIy7rp8sUp2EZIMSausYmjytjLYp5XiF3bWzO9JJLZwQfw7eHlAuKKfX2CBZcn9JEogQZ/lQV5p7qocgHbZuhydJVGE7RluHJHWM+r5R2wYj9yAnHVw5TJL0kpqs68UxwOT9OjzCyHZaaws/cm89ZMqWKrE8TcvE3AWN7pxTQYNsHoaTCCYhzVHOmPxVnBDe9IVSGPfdOX42n7vr4jdAgdBwVCqdXFy4UJkP2WPTRvjv5zJQRt/l7mgi5WKPkWXMXE5S/rjrbd3A/B0IYjao64ksjCQ4guK/L/5ydfxbyXlE1s6Oy9Koenp7Nv2+Em2MEHZemC7lMNQ4RCRO+8Ac+aGTZCA1bHcTqQSE90kwzd/YUxW7Ls0yaGbpyIEa/HXzJKuVYIz6Soy5v1RjMQ+WQwArQuWRl1ux5llcZaG+H72lJjNkOWpGFXzTXy+Xb9VjbKN4A9fkcoWmC7P4lyEgGWguAhwjd45OzfK8so+WWz9jT1pY6btL3nceosBCsb1mfEasvwOlKuF0I/Pr8IzI07D8mPA4ZW8mSe8xlNsA2Xg4PnZBHnkQYuQ/KuFdUKLU6JQCIfOLriYeL6WYpzi+4fMV2R+5sfcEo6Ij/zzp0M8PAA1BArBdQ00Sd+gRno4cS7lLz+GxI5qWQFcoAhqncOa8sYMP30RrrlfSO9k/orQdnMN6cGNZXH6KLrVneJw8zuzGFrDlIEj+WYjkyo4LzY8nXdLvOtsdNjvEkeLH7TKw+0Z/gpBT86BzRIq4vwHB5jczePMRSCKgN+7mxlsZVrlaDupyacHEXQ0W9udt92CH2ehJjgf/bYXy2ZtkSN7nQ7/mz1bFPJvZCwScJW9+3d0Jl+CZ7oOPoq4gDqaIEoCfUMfU2cr/lRt3RrpkQx7PZ+KXxrsn5oMWDf9WZxSeqsEFgog3ihg+B0P8i+Gm9CtnbOL13mVx9VAdkmV8MdIQ7UaUAjQtQsbRuDZ5Q8WJqla0hXLz8clL0888NjRQV4Hpmkfkl151L345mwVbWtNjcy4Pr4uKrFQAtBc36eXcZ8HcvL37CNqdTNpKiO1Gj4pnrvm8+CDrsXKQKme3uM2IQrYS1ZiiMKGhxLmeRPBD8odCtfuaLevrVn7ByNQKGFW8Awog6uz6Gl3OQZUylDgusTEIcnY/SIoV4Ui0577p9ynnDrJ1DFzjA+9vDvCQQgu0LDgn/cH7l4zaEF1N2LPvmmGQyTNpPdyD0EcLUV2BD9UeyksG4JL2SOZlAZKQKYWOb8iuy7Z2ew/2GcR3IORaVD2INdwPcSiTRLi1buOUB9LA49B+TQ9zX1JUVuIV1NPWuEdnyrFxQMPOhG6dUpIyjRNDyAp37eTsl9gJ2uu/YurC/ifBBW9dQd8LxHg/6yh/PgqwF0MbfZLKgdap/YLmeJG3f8r4pzpyiM9RcwX2HU8ybmsPFUXo9Jz35uNWNOi3hYXVnzoMeNXL/cazMNVq8ci7fVQnasKH35ASdMVax7WrVgcYuGxQQcyDAwp4kSZKnLt9slubQeJaaLCM8OQOkxRSgmuTSZwG3YMpgL4aFFIWkyUBz8EtFKFfWr+cJP5X53kGvzCptqlg1A4R30PcTzcrd1xqSPJrz9p2P5k+ptt8fYbS2h9GsjMWiDzDwv31uee3jnXjeaFbhs0c06zRUDzb2TUfN/A3Qb8W3qPA6eNqhxNdIryCr2/Xb2OV2Yum4gb1Wht0cYMA3zh3Hz7LzahqyYAo4PhPSBFRRJOje02F/n9WBCfU3DaM6rByQ+r5OVr5xr3ntpRYEy2vwJZQqamyRzV1CqHNyVAZCicRhqqphobOIUh1m53+OEJmMsuV306DkWUPeWQ+UBGIM38/ZweNN40/JGfZ2HYcpLAnoqYVR3+x96hKbCRP2Stl7BF0cVU3PMv8XB/NvJbI5mAgRTXfSONt8h4/TmzaNq9G8sf2NSBy1i4tLMH6IgXy0FN6C7KL+mZ4l0Hpf5nclRZ67ANLOA/xH+RhypWV9GnhSQNwdPlDGhz7dVpfwmEnomVCLIGss+6gNJH0nkhRPGOncO0c8+oijbdcLMC81+JSFbfh5PaUkGNhAvd5BR8/ek8kWcYiAwpUH57ulJpntkJMbYMGhSw4XWplGmhhHuHrHeYdvU+1/YQ4mxo2PDNgEL6sPWogw5O2bQH7wC7hlv3u4k22c2elJSnL+noH4Ui/su5QrW2GVALy4oN5VEZJv2ArZ2vily9Dui7/Sfs2/7dgsrs3bG36eQWOYIuBrUc5I02JmSbgxyoLJ4DOSUs/R2QcJzelnouQrHS9oOA43QekG+t+ULyAPP0Q9DK6POH2K08n4tvE3KklgyTJokrN3V/3OO95POYVoWO4B9zrB52yXxuQ/AiBSYzyrmnwa1lSHhWb0xc8WxdbRAEoHFjJ0juoUzORqvjczf7Yg31ItTjmZIkLPY5SUGxTtC4OHUKBtGDpc2i0TPmltsESemne6zHkR6p35OJ/lEn0DXv/JdI/N0l+nNvRWZRaD2B4oVn1SFGQmSSzUa26E6EEHWoXGUqCJsUwjTaTW1F3BpB86ovAKitx3kCxk/Y82OEQn7m0GUq6v3XTjwml0Gtvx4Brwxz4VHcxKOpDeAQ5EMKGYcxxEPSE4EoomPKfGwIGTjvAV3h1jugvrrwF/25LExJ+lR+vnFImDGx9Pwje2V+cA/FG9inbmrZvgKHYB82gmf7i9MNPQ5BgmQw5r4imsWWkbAIhu3TrqIqgb/nx4j7eraaFBRzyokHzLkijylz6veZAhI1cDH+DHHL7gp98+pEKVmVjoXvEE/jFgRGpwGJFwZ6D1y8jfkcgPWNsb3wrU8wD4ZsJCyjQ24mMEReJihrOofVYEesZCUKI1EpIWdgh7XQglbd8C4xExBVDVEXfRLTDIMXH41Dtl28ua+CKwp4edDfqwhM62yNtXoq4LoErhsQQWeC+Bir5RgjpcnCb/M5XwAS/V7rzgUh6s9eb5BLrBlNmNbjgV9usiGnLBLEOZ1wSbt/C12PBOvmvOOgtA1RItf9UDyDypajmHMcxfAgKrHI77w/dHtT1zO/dHsoMSWn0y36e20No6GiY39stozLKAE3TipWg0EAR+Ch8SbtUaVRqTlj6YEKn3JEFp1L5G1WrHNoCeH5znYHw9boL5waqPLdxCcVhzPA0BlZSWLYECdopVCBTWFlOBz7RGIe6tyQUb1BJU25g+q1lPg247uxBuRzr3uDdcOu5ag9TYmm4/MwH1lMmHENtiSTMggQWzQ09Kko9DUn3mkxa2ysfvvAInkiELMFOZ4fUSkutkpoN26HF+jXsS0VzSDgGbs1wGRfPsYO3bBBlLJj0osF81a35/x4UCQRX2IadRtfCWNeHG6rdE5qSZhgKWSEFZOj8j0QGdJrI/YdxaCodiz++7/sgjklH5Hm24ISuFIkJeokPCUSbMspkk46d5MtGsfjoMZIrdI0WmUsAQytJ1RgKO/+P4EAEJLI8mK8BemzJdZn53nPru9ACbegIRIKaDQ3QzJxoO8BKi2hDNVGwl90vgQgufOqfvu/LR4p4msjVx7wSS6VCK44clZBwZGlipm3vl9mmENabWhviy+AIcOFiVVf+hBgzKC3xniB28mJMOQWMsVI0/DNHsCUtjmlg7KN04u9D9wMCNLMGTTwkUUxVDKFqBxT5hRKYjpJgWDy7okXD7gTQRC7jsrvixz3UNnep7qwp+1jndv6cQiQLKDswCbJ3t3dOVDOdlkRel2yYpogW2LriFsR9wJlJPDyv+xW7jbiFbm/SHng33mnLf0vty71hIMrtgTH+WTA8/G/UKib66hrwNhk8qXEP7AUoamqsWhHW2u3GQsHKGxqbH+FLxGZwFCnAXcB/Mh3rCwNhB5qqSVKU0EFhFpqlhXJR2FP42E88W+FXQxPTzro52T6CmdPjl+SxxTx3oA+8uS8b0UKoLuEXjoINPZeb8b3t5S9ouO2B70r7Fu9QdnJlyQEN826nsfyafdFKLC5KqVqOWRynP/RUK09o6JfTeFWsq52RtmlAL52E7+a+U03xUdFOWCqigTYPKa2xkjsD6I8kGUnf+AHdwsguVeAh6LjJZHfIE1TtnLcDdiKMNSbXKpzBU82dv2peir/XBI1h7jLwlSB1cPFYJZlNzDCop9OU3PqGqHUbOXihE9hKghCQAEmP0T+jrJpsVFn+pYhMqQmw4ld0ivEa+qMfWCg7L+rUaSp5BG2G0uAuPJJjXLhAKIwNkzs0SZP+o2gKH8Gfu8iAMyczWI/Vw7tjFo7aDFB8NmgvyO/EcSDp51Pl0O10TVn6Z8Gyf0ITBeR++qfkYApYNeq6VOluQ7iS8CGJj8Vb8vZmgUCQJgW1SYbDvIxiP2cjnWiDX12oNb7osltK7Wp5b1G6Uvm2tS4bIdQ+b7CrTns6+ojeYO7FsdJuGkUiu+bJeOf0YpjxvY3Nr9OW+fjFgtFmjIZk2bPI41s3hGQUh508xn4ztwjwcDYO+r8kn9brUEaDQfhYXr5nh9Gghv/UJ2Y4sgIrCB8QdgDgXKealF65v9WakN86/VwEARjw5C13BAenxne3e0lpvpzFxfr5PItr2HDSnA8FJswVs46LbteCZdwB8v1RX6KLeuk6OwQhGgvFjo1P9qoD/ltjmS8HnXfxzIZNFifJHOE08WdziB5gFcj2aSuol+QbgUs9uh4z5NqY/VR6qc92hpceIc5Bd9Bm3Gj/Bp0L4KLCTsqNGw2ubTjgG0DHquURwbQAcjNHKuIeLzXHHGkdyctnJxD7zx6rMrmmOaZYKcxIQ4xUKK3FZqS0TchZXx+UbYLB2wNhUf9Zig3V3e2exjo4pybclGkhuTOt0bT5bdtuzrGAklfcLi1IOgcMFXXniHHNfz9WFIxwxBpodz3nf89QBQMd1SgUyb+2F654bgi9qsmrxD0jXjtXQPheuDBKh1lSb5lZ6VpqU8fLb3IX3JtSU75UfNVpkjeoSYivz01DIDzNwethifjOiBICdpGp9LHtJvjtsheVn9otzDCVKeV1+eg6l2uXrjOdfxFRK3bby79Io/n2X6/UYi3lxB+g4vgsti5cNDtuDTz/DvdpcXIRk0JaF+FlFxbgIMT3U4powHdpOAtj2KBP5IO0PMU9c8T6MNe3r6067/LVyB1EZohBDWUKHNA92ccFKfekUHVxOH6VFFQjKsnRxmobobAK9m+l0LCQPEJ1fbFUb/RDkros9niZfQNGl7qIXY6UENViEhTS7aPe4oL39wrHll9BAr+hXBaJxTEVg6JlscesuOafqJUKyE74FBV2Nt7b2aMj7N8Sj+06zd+Ry7IyeskQMHxhd70+P9m6M2k/OZtYmC35V3eHboGFuFAuhhiGsfmo476cC/P20l1h+cZ2DssYAkHVYzyM6VASE/YscLMUcclTl68oOvaDOSOpPasamN1nq6MIUOdoP3QCOamj4AoeBYeucSR6++EWtp33O/KAqFORpIJOeJ6wh2Ym69jjLdTNn3d4k4dqU6zY+8mMrTnDnvBekmRWDPHRl9g7uVDbu8zDihJFvLjc0be0C4xegd+IkOsNYhmDXgFEYnxOFBoM1ocFV9bta+UB9kW9/z8Rkst+/bASqZvPoLVbrfYPJebLmC+Ri6jH0TVHGtiXq5glmxwA2JDKOFER1IBV1GjzHv5q3CJEfM3cO0Vh3+sM2pISbYhxWO2hpkSpkZCgV40ry02G97Q43aGsKrpwjRFbkSxSKHSQEap2D+Ays8DFHVums5d+4RNYV5BOgVmE12NiIX4Nyu/Yc9JtugHNFzWhgvwaYUhMS6TMV1kb0eXPpIgL28L9yYj+1CuH+k6QJq14iAlQxFPS+oZAz1KauRN8dZJ9PfSFzLVlOwQ/W4N0vuK+Hgjb7mMqYcc6fxoIAHuMK9WzLE9MeQxFnHEVgKQ1yVe5K+QuxPih6tOV5h06x+tjF6lqThA+IlAQyP9TA1OQZLA4YRGdQOvESvAiPBSnuwXKBV+aOc2TOp9eUMARWPehx3ZdKVWqYemx6EMc7+vqf3twZLwwoSyjLl3pxMhMD4ERNVrfZhDpR/U5uZICGvo+Vcu8j3kY1Y68mOugCGY+pxSmWsWJ1C7xamqf0d2kH0Ov2ow9dnVg/TkQ0+8Elkp8eGRM1I6fNt6YbUlQo+717o0/roIaZDSWN/tnm9SE9sTxFkUl+yYq/1o5oukC0rttAvL0PpQX30U6gGoyRHy0uJg4MrRnOFXqszwWkFvmKLJWQYL8QjX5tzKqTil+ocLIpN8TtE3ErswWKGQx3jTk7fIj2plm16Hckr8YTrb6UgfNBTjn0utLXybWNShigmiBkXMRTHaYSUeDfTy4Y+gGa/dwfmCUgiykzPI6EW91cyu5iOujXzMaNmxRcvQjKqyyZDVLVliykiWrZKlKpYo5YiizE2NSYPThHOWH1b+c3X8qIrRp97qTFJtq4pq9cNk0TWo1l7GY5EOlur8a8eBydndc0DXlycq6uEJYgd6EkZHQnMaAEyESyxzlXLoEvVTYi+uF8nCuRZhgeuTjvV5IonBmP1xuhSjkH6W98SyQzVeBA6Pq4obza5TxjxgewrbcjZOrIqmWEo3xrEX7FaVe2PihMMnVaNwLVpVMdIZwbWGE8vhMt2D2x1ksEkaRPN1GrCg8kRarpQrqOYHSfUG+tCNDRMgxYqtLwVteYuCabKCRk8oDjEucsXzPLR4rzgZ1YU8DmdTX0EH6r1/KEvym6760rq0+gRGZ14VOjmNbhSwNSBa5IUxxnKKEwJrOY3bORiAV/EpRQeTO97nLIm2zMnqlRj3UX2cfaLxLGpDvmhOpMEpOM2kMuQMLM8nR/JqEeoT+ruPg6bFohGxG6+o0/EqZYGqT9ML9SwpId6npz0gkH9rI35rmrI3JUMj5vvyD28LW0LE5cRZ7DbbeswJCNHJt5Pt4sRjI3eJtRmtQHWNpt4Rh22xZK05raCH6tFC29wivp4q1AKJeSbZWPOTKa5FKjYo6E5Zk4ynQVxjsTE9IC6wZIk0XisFcEsd3JfrySrxGGjBTeYqKuSVhrGZzC2EqjC7dsOXcjxXfsG1kY1OF4zZuY/26CRC0T5uFaDguQY+2tjP+MIXc/gBn8KX/6USPJSN7bwwt+A4e6YvnsQwh6wZjn4HbtOViOuhLY+qWuk/m8L09ByQU/W9QDHR3PYeD8dsglRBP19x6bZD4ciaAh2i8yJUBMr+IovdkjoOacIBtJ4sFvWJ3JJW3R12Z1zKoOXGiNRDJWV3iabdBrrye2Q6QO6kd6MJVGh/EUeHVj7oqlHMXfT4WuwaeDKY+RFViAsrd/BlLFs7osSV1zMvrbNWDovnIsN9Xbfn3h/G9ZZ/f8jXexcjbZS+VxVo2RebU3/zDs6+HTIpXi2LrCdydNixQY1/4MuMLHP1K0/IBCgQI6+9xFdW6+fA+rZrnNACRkM8tBu55yGWtB89H9deykCWvz2jm0X2TXGhFP7uM+sD9Jx6QJ2QxeXSm1bTkr7v21PurBlejAlqFwlZyKBGOMGLvfDdYPXjzYHlK27gV4Gx6JR9zcgr2KQxb1RYrMAo7xPPgPctPsRNRO2j39DqaBwNraKYElNj7Gt9+Zafu1fzbBNko7Avt3UVruK9Hrxje2Jrm3O7TjuHA3Wtqsgi1Qeq9+GhxzEYGewc62CrU2kh3r3zLsTFc1ieiE+4Y+EWtOjlNEeHRxMddMxn25/CZu/ukRQkEglXETFhFhbp6TMniBV+QC+Gj+Nwu0W6NthZaKIRSnI7famQkCU7MVnT/EowGx+sJXUKqmWlng4Bu9QYXRf4YZXgUJmHghcpTeXoTL0mP4GlIvEPcXwD5fUVDasDKywImwauOweaGn8Roj1qSVQKWU0wReVkSJJX+OtGh+T8sjaneHZBhVkg/+xwfkuOzz6HLQer3b0nwC3vbOxuVcDnzEXpexoIlu/zpN86GN3xsvtw9r+HPIDpJLNcbYaHYYeBUMbvm20ett02CVPO0kWB6B7VkRfXJD88OEz65Hqs8U6TN2x3Bn45ufk+NiUwenOspjv2sXyH/4niU1l88/RAwwagEbk1jw2jyo3AhW3uAOsvAvdQ9mdTJWkGAbAku4jzXC8X1+G9GamqcK3iX4dOqfzCv1SqsLhOcTpYaq09rZLcyY6ZW8JZu69B5JlJffKt4jQtgOPV7g31ZeCTgJZhG8nvCoUkd46SFqRxR0shcv3H6yOiM5xHc0F3NRpLTZAf5geIC6f8qXDTCQmD7H0rmAXF7x8FLdrmaXDC53SvgzRWi9rIqchbClac4bNzf0CswkrO5Bvk3+8SwdIcrIJ/JzPnwIUIsaO3p/4ZDAqlbL+4+cEev9CAkRYb+fDQtx8oW7KAf5b0TQ/js4Iasexx1RzZMcfkaktkKlU7QExCbvZxmkoqcS02kcq22OO3LQp6tawrKEMuNRb6LiyQ6s0d7ZpY0CiUe8gAIPBkdkCtPHANUd2fO+rvQnTutxJytS9Knpbv51XGEPGFQ1nz+Q5qujwZ30urctG42jZ28LMrZzml+d0k/gCwaVDUJxD1sgcHE03LClw/nCB1RN53U/8X+O8YicRKBK8jsldY4lu9Ejeuu12fDW13LxoqN6pWsOzVUUnN/a2I1VfGvnQywJGVg7maqwTPr9bWaLx2EujWDukQDBZFrNI5NfIjT57anoBEreSCyUyGGlwcTzqYl5dspgX0b+Bc7m8/++9d9ACeSFopARXVpz3c6gtV7hjDsqDfSp6u9YGW7rkFK4vFgT5sRemoRMJ/gQCSViI9Is+r0CyEhdPlWp9pkGhAwKLvr1fyXm5ukxU4XYW+FAAVYeOKCudVF2UUnxI4Hyq+Kx5c8azx2cvT1LM5iPxvQ/44NZD/Pdx80nu+P9LoEjtV3WOrqudzNFiJdTuRAIIlPPOSUhMITGMOMKZ6s8THvBrrlTRchEWKYRCF715dMwWvXT6gDbhChZ/Gt6wqH9cvpeLMGYRuvwrc1CJZRz2UU2Vg/mU4m05OU1yeFyPJLsQuEdlDxjM1OQCa+t4u/k8Usry/FQBbIK4my9IKG71dCa2X8LBR91EfUAklG2h2ZEm+kCOwknkdoTzQcIphFUuG8E12c+J5c6PAECQo9jUKGmAjPpSPcF0TJveiy33TXyBggmqVSZ8ugjG/tmqLyB4Q2e6q48EZzN5m/PUZWx72XfIUs8IN2lyvs+5Quzar8jcmfw/KcFGCxldQXhbnvqHSPcmo96yG2S0NG+w7yfYANkovWwWB2wroKQbXFuDN3nBC402EDbuCEfo87aFNWHgCyB00yeg2IzmQAAwHhLOkFq8fc7W/yCzk7PV5CK/Nqf7WLdcmefurXDvJjdAy7I8mBMRdUbxmfBGWPKnYqgbaBzYe4X0dl1xpHYt+rTSGv46w+Ar25zOfiWjy9gDTvmU3DQqX8bdFMSWHlFzOGCsQDod2CdgfJer8fDO7pNUYJ4deCmnhxUt81eP3juUYCPtZqc32DquFBy8FLpgs1yMGzw7HVqeJBecZ1xLIaKzWZWbToSjqUUN2CkSMRB0hVnGW/tTH7QKCqFEEVfNXdk/UyBt/eETAohlGU07v4sfe0cWCWvFIBGDC9AALJDvgM/WkqYVNi+j3x/hRZXmpgZzqRk/fieCYdaB+M5R91bcMjG9oD60fheInerJLbBFUfmPWzS9ctTbO/bGHE9YFw9xfjUTkOVhRwWhYAEne+ZmQ5CVstmMwnmEjvGbkxXdh81/ExQrg3ft591izApw0mX+y8yE6dWWBbRa5sBodICkeyNEp8jCKKgegILf/ykERY67+WuhimE29VUoq7os4AJgwaqlELFfmEQCyAfJo3mJJvn/P4TjUzEi84wcQl7GqNj0zM8j185ylOED6eT8/1MPz5i5b0ADB6srQF/k+4bW0mt14MoGmDShCH9a5cn04FRZzVYtIPS+65r53jcx6Dzb8+wP1rkn3hBzDIwPGnACCOe/LsbDQgeBkUmyMrMo6J8D+Cs8Qps2fytW3/1X97+BV/5wVRUbfa3IZUAcgpmTkNYzhSiDXzyn6xCxA1n+37cdvpehxqxXiLT+mFQzI/H49Vf6DK5xo0tgrExAYFB8l9hqcnJHHAwuij1DoIQMVQ5aUaR0BERZkq9U4ZoCLqGpV4VcBiRdeVemABsixK05JzyrekWtF0vlmgL+tUh3pKvJzOzWoRMx6RsBu146bQ/XjUe1rnpcxWdV1tzH6ZKMBZh3PHg3y5OzknaNI8kp9OPPJg7bxtgQrmfKcJ/tkkh+mcPq58DAguBtQvbHTkRnm0BT7ohsXGmUmJsV8RiKxRLyvCoFIs6T1kGTPtGPsj1muw/mxS4g+VkzvCXBlKjK4aEqv9g8AxSYCeO+RnRAZxprZZEdcO1Im6J7dG+b2XlN92glHlsnF54IPdAY/GW1FlMszTMQSttcJF4yl0Bv3/P/YnKEAMns03KHZKWaPtIGCOsUaGjRNO0uoagTrvMdVFuoyJSIgqSR5LvJ5iA5/6sWTcCK2BvFNm5wnWX9yLKXAYN/d6cqYtkscQqdWfHTb2xdFN147A1n99UQWT5oRGjTr4XN1pOAh9jMT0uRNWogX17n8+LBJWbNHkXXJ9eb6m9roInRXC2799xNzZL/7wuXFpIbyMLAaG/HoG6k5588feLhF+JCNWHFSkD9lJVBmhW5+lltC9jUKg4OGLxxUSE4DB5XUSC17Cg4onPDDERhBAfjgEsgmIPPgQRUEFdhxmkKdZ41ZisSkHrYoaf90qhNcQchjxkMqXN5/XSDW/xDKNQ+LEnEydYrioMr/IsFn+JJAHWyjBgGly04GjdV6CeTljSjOD9VQLMyIMb2fZq60DrEYG9PKKpb9PpZfFv7SLuf0jpscKHJvp5OOhS3ayiY+DcZlG+qeyHpkDWZ9M9VHT2Kz6iGmyNpm0mSh0K8wNaKEtwY7FOTO7tY6rm6/g9AMSUn/cibgwTOQULjOQ44rm5q+lWc3ee+XILEWdtsH07y+xdcAcMbfBBQHCBGEzXXCqD7ES3zcZCfsFu84G/o+DTToSv6y1T934tnus4I6bZJRufcJLqQmNS0gN3ovWuMMIHztBkFQ9vYGhjfo3x1WG0JVpXxKSybgpd1euqprXqiaz8UFd3Ia7OBoMBrr6SbzdzqHgoJPuiPUD0ObnxxCfLxjcuCD4sMyHnpAICyCuSCP121APabgE5ofxJp52Rood8oUPXWQbwwUu4+JP0DnNCTevM3FlSXgbSLnbFetrPdsj89nHACeK2uzrmsRcGgRHgxlnpgOKyqJrAKEW+nfTadJukSMJgL/fk5Q40im5AlWCYFYS5yvRLVnyGkGYCDxyyoWBIOX2i+pX05z+iFDB+ixL+1WYgNOIxgBcwwbP0SqFqJQuixxIp6CrA4Ay1kXgk2vnzxc1FlR709EfoSDRlfzIYS8dzp0vjMaLgarLAORzYwR+pPMsWN6jygZhKeeFMG6fxiNQWV71tIQk9pVdutnNc6hbo6G6KsG1dLYBLzYhgqSqJ53FzHI9mhVVgMU11Ub/BQuE5xL4RxJeNqhl/QFW+LoqsReWx/sbQlCmQl704mOYkpJEbnY5rFNGCHzI1e6sj3SoivAADDXk82dUq464jmrlgWRPUXlEfRNCGnY13CDhudfXeHeH7i2AdoVdz9Jk4hH43WZP8KSI/hUARUHiM2z0v/vVZHW87SLyjUrP+ltYygDNB+SJBfrKL9zGpvmStnf/a0r+E0Ha4dgqN9IDHTZBq0ufrGruRGlH16bbG2f73w1SskXbgD6b/KgftoTdzfyer2V6IHrDUh2mWidndme3g6wjp9EEixGEEdVINhJxoZqujY+b7MK+f5foOTbOoDLuIxswnnJxmIU1wcosmol9Ak3dCcGbm9K89wF4Mc+oLA2ERo3G2eBVM9KM/sw/5ZP+7LkDOxDnqEWFL/SebbzNj2gHsvQE7FQmGi1ncsxzXAfe72VZR0tgmb0aaeAyJAjf5p6oLJf6Wtf/dmQJz6evb1EdZCAZFKfjanGED5tCPHBrpvtr98q0UBOSDWZJTtyFiF+KNRto8hgw5kdqQqIFDruG+w2VAB1vkT5d0gkm2GfNjIZy9XUlzySxM7WvmGLKGwcO/DMTcjJNewemkTlzfO0HHx97QOBEEfKwvGmUyEjsh7FrjBHVwPlL4tkQYFAE8RSWWgFh8XoAh7HnCC8RzfwGgFucpQkNMkZYitbNLOFzG+LT+pCkc2QblRDvq3pF86xVo5+TL3WXn9oKWEiuD2Mapk5iARAgZDuFmzey3PJTuUBcq52s3/52hudJhfLTHuOwYErBIpJBOGv+K2VtnCq0LmaIgBZx2WNZJlMQcFJl63mybrZ6MxfIBvc8CLVv2SzyvsC/nFUkJWwGi2XPLixYidc0nw2BiiAAPCLbAnP9DAXK8VwHhtLY8fTSbeUdJ2SJu95yoODe00DqPZV6v14zbtb+r3bS2AHaKXBn2Gsi5xqeQD/zbMNx7l8b7NwKKuY/Mnl1DKWfWTopP8QpDQ4Rik7J9afqX6yrK6cFxFJeqyl15gJTMqES+W3ZHDz0fy55jvXV/iOvBUUe919JNZa8qGH7f5RMm6uK5D4Rfq0UYOtLFaNtMsA9WchHZioDQvJ6QfRgRSYzk+oYQl7aM+C6UQgwFWjidOq7t2XTQhRnGCKzwj4GYXMB8wi48w8pnXhzShm/Ki8rYRBAFPO7rSKbF+tvsHcbgmtdbotsb04NBCfXG5mQyPVzAj9Ofjc/NFNOXvmemnvlT2t7ioHe4ebC4zpaDShXcHQ/ipiofY6LwXsznuDUf8gKgxzu/QlK9xh5jcd7pykk6KdIbB3musLTpbaggl/xFNm8j+VqM6twlf4P6M5oqTo9Ce7aw5WAU9P+eNJoGZokSBxZfEEhC7XZzOhrKXRCMbv14wylHsiBSpRNkafGUJfyzFqajRL1IUp/Dh9GAW87NCHhTMIwE49lthEyYNijg7ltBEu72PCu08145C5baBqC+9Km9AqH6AD82ydqQLAj0G4RDGXhmBNOg/QgC5TlelyCHUqqKjR+8qTCcNpTgbyeF2MPYA/nM7+OnP7Slab7avHNm7SXZ3tx6WKRxSO+P7Dv8aclXYBpkUj9TW7qaqBJilZ9ans9R85Gu/Yd9+HMRV3+Cdj2YwEgd5TthOT3I3vyFZCgzOF7PioHfOcNv56jFj+psPMASzEs2iCvPEUwof/nQ9bG8MU9UWiPnBwVeMQlcRO8PwZ9uK8UH1LRvmyqYFFvWZ3GdF6uGFBE5w37sg1t6IYPgbJYcEkTXucwZ77o23ND6bBp1I7z45hueBy9iODOq3FZX+nKFfnczYcFME6FVfGUYUMbLncFE6rfmZx97OwRCn3IfdJZGepBf0E2OXJ/pBpQFtzka4BO8aEIs24xxj5ei7fyrrUly2lp3fwwtmoT2T9DMoxkU9cTNtDfuREsBstnBL0lW+EyoPjcDYgzXxB4/+CrpIGV9bIKY0XhwdOM87bMPSPFG/qpzMBs0UPIAGWyTSFTX4i4zvnHngfIk+u5LWjrJzo4FRe7nbSs4fJv+wmbREENdzjBPXl0qGNA26JiOGzpuhTSbhb9ENb/5/O7vPnVKVmPlJKC3PjEiwwQyCip1CUCgjQ0kqhFFKDVoeVIRZCAtVj0cVSiAHog0SVJXZSAc4nKTCq9CXB2oiJK7Zq3dgz6WoRym+QHaY0OqDDjKMYKxuV4EdvPJwFhkaDaRLDPZ5P7cD31RGoZ8QGzswQFI1W28+t9vBe8RyFwMQ1oV0lU3gFJ4Qqi2jlKZLHJqAn4X39HGJeJz+xZK1lEs/R2fANObgJx5madxczMiohPTmBdaWUZvxZvRK5fEm8b/QDEOVfxeplb4TAJFgojp4EjtzXmyGnZ/OnV9thWvHLAC+5tR5DwzkG6JV9tVhEvNgL7oOkRNTzhLFs76ypzIdwkHer1JAEhdy/7ss2zVB2nN+WWjU8Ju92r5MBGtwFbuO2SQSgdPRSgx/KxKaAlS/izEtQ6UlYthRcF8KWLctJcqLa7KgqoaRUN/nWERq4ZhCmAPNDORuwI8cxQu2eF6Mjs8FeR5ISzIHIxtFw6wjum+2jYOKMGr3BAei3xkLNCTUwKfTxGTMF3UbIk9CDpe/d7kUJacO/QnFwMjoCXDoFWujO+XNJ7yHxjR9qLxRf9po7ReErxygzGd+PvM4CQHswkojsTL3b2CtR7JJKmMotSnyDW0sNCzYaRNd+zftZK88C2gvCucB1VGed+ITe8glBUhhDg88TrqTnMgIJsiO+SeffWmG0JbETAD39A/FR1lUZ14jj7VeJ/NNr7kCxMUEp/qAR/o7o2ehtmqRBxh+ImcZHgSvQO3OI3B2jZr+IMTRiZBCwlmcVyKwmmHAIav/rMgTAWIWw++/jChAGpnVgMcm2xgB8+GwKXT/iDun/Y3GKspSBhG3XI+SXrLcl0/m4Qolwvwt8BTsur3FhPEOgV/2xTrV9BjkOcfq0ucv//xavAqPzNuuQ/MARL43mPx/LBdaa4T86G/QArcc3AWXSNCe/Fy0LmTu5R5eQFMUbFhKt9J5nq10W3rmhvAzNnJA//Dq2PCCGxJWYlj8sF4UFw1NAztHHkFZcHjPpAoMg4ztU8M62GcP6T+E8qYT7w4qzVdwADv50o7xjr65vkhgE4e9EVQh2jtvgGJGAq/Xt8CUuJ/w3TI0AnBDXgfqS+SFojXcR4nP76zb3fJVk51en6utGBKT0OfRl9QXxqbNYXJWe4w1s9WhMwLT4NKQRhDcyEyCyqUikcRmLt+IHtHhrezwnf/GVAiQ/eh7XNSreUmk7x+wgWmtwjM0F2NP3afrghvltTllOGnWSK7bUOtisnqjBYUpRlF+oAdOt08VcD8TV0gBFAWERHoU/58K2S6GjvlEX9BspN4sNh8gLVk1i/JWOjDXnC33w+pU9kJS/Kn/JhLvNr/K12OB4gY3fTPox9KyPfgiujez8azCk3b1Wsh8sghCKVKGFSkPUn9bKofF1aU5EUv5c5CmxVgSJlvUQ1I3FbVCmWQSqn7Ja4F3xM6qgvLylSNn92SN0oB29PndvjWnQj+M+JSC/nYIa2vtRAAgu1xFxrP93bZAWuZVvgRgEdtXCRcfLtuSSrHsLoptsHXd8kdayaP3R/Ws9lDdLWIAA5V0RCKBHcm6d6tSLj2rpC0z+Z0AFMqeAeFoEcKTt4M+Xs00TsDblpsf6Nx9x+MXH3WJGuJhJ6RqF/0PcteMLjh7owSYHhenoqCJwSSiIsLXB63BYSbvgLLh5aSPhuJdgHzyJhgFaO8FJngdXjMgqJQfm/yE5112jpW2vrOhpRMBGcXjIFc6ppdv2QmkplHhtwEZ8Ug+fGPkJIUvM9zmCQUxTzz0TLz0FMi7XrpIdR/XHA+VAZW6EXXchp/gfD39z4OfRIdrUR6rwmCA5IjUGQ/ezRdQvyouZ76ni+zR+HzcG05kE0sYByHNOLuJ+ya/M5g4d5I/4I6Okfr91KuntqRQzk6W75ODKl/dC9h3tEJ/UknxRXYOnT1Ggoe78Mgu8WrtkucX7EYaaeZXvE0v14QrXJnB0M4vPLYDXSprL9TEDL0VhVuMW1XoVAcQKcanSsa8DL8Sev0eKRjKh2dJZxrblSnkmaNMscH8W1uZ4BaklwtCRMcedoGN4C9KIkDmKDA0RLJPRTN8JaUWfc3r8A4Tbl8+ng86OysjsUaTaqQobQ52g/19r6R9I1U1976q7P7jlEq3blHGFxYlQQRW2Hol4KOZllGEEb3IDwr0p2tsMm16X/eXGLWjj+ISSkhFDcfkz/jK8ATvybWUu2mMWGMu40W40DBtvAtEeGYCMSsP3Jy4YlgkuOmWgAgUmjXWFI8sr8Gy6al3bJDDXyb0a2+PVROWUjoj6HwVEC4oXFB3NEBYQBA2Bm+rctI4g4/wYWdGyDvAFhMriq1bHGqpPTVv7tFeXKHSliREQF/7ZolW2DMPGfTvfDfhLKScz1twzDhuUTStEZ9Tez6dV6vV5d3eNWoL/1XCpI1CARm7dXXmJMihPP7xe0+RuDc1V1b6Q1QtgjZKrZ+uy1Q4znD18FashkVm/QxWyJv22xR/qB9q5hL7JfGxuD7e1/rBUJGnz5YtAk/G3PBLoMPKYLXubfC0aXuDhswjzvN2hLxo1DYzhwflgEG6/iSLW4FAi67i33pwW4qycsNxR1Zpvc6SwUVg7CL/sHIVnhpZxG9GE6ywNfv+vUyN6O9+lRv+FWUHveSBzS3N/OcdR1s0GBla+D+1jcU74FpV5aYFNCyZ85K4pjMjF7ojCLd6e1AjQq/RCsr0odZoMHS+dMmrzatIipvA8wqcwGx41ZGsrTmqD0uu7IktyMF6//cAqSsH+je/X+Cg2NH9DdOEQlyyAA0DrTUz4Kr8j0NOW4s+UG3adNKBAyw6a8+5wR9biUAzqVksG14EGfcD4Eny6j/lH+jSzZve8EzcoTxx9aL3nJakqCC1d0dlF5ySS151a6NMu2hDUTGxqsbETATMozCbb1JfvlVP7tPfvfABaqJY/xzmNemTK/ELpaoTkbOfm8F4rHwdo1I8F7ELZ+7ZXimK4n0de0D8sgYJKJXGp9lVkx32HbZxO/ytcelix2KRJVPACjPgfjAipZFWBZiykB6nPT/27zvWcJzFy3KSme1h2b+JUrz6sctUKrQgI14jr22rUOe/W8alCHDq5jmxSRY29Ah/Qeu2vnFkbSsg6PsltCvmIl81H6ag7I3pB9budl1SIvOjyy9QCMAPew9lptAIC8Nh34bERNmsJf2sy/TLGZAZ1X79mL6kLCjD+rjMk0WT1jR4hSlDmacmD7m0ttTTD0MqT8mPpR/cWus69kf71n4/ozbq4m7xmGRWSL8CX4LkCeTzi+CvHUSD/wGh4g+swMpiebzZrEPdubejK9EMG+KwzuHEEP63stcTyKecBnABopUXyqCH+p67/uPQNj/383qTmtjyP5e2Y1XIUEhmjmjOqcYiea1ljCBNd7zz5QSpj3DPcPK7CqjYFdEIRHoOfGFeDYzMpi+W7dPh02VtCFCTGgOOigPkO2ROKZn9cP3+aHGNRSQGUT8w1KYx5HYlZi4ZzQZxlwrH6/2RPWgDV6oHQK2HAkRlfKwCKYjEIHo57KcXrYTeqEnmLJHkUXpqJOCkxeatO8liNxVbwtvblY8eQhSeSbELFoVEaC2uvbT4vMDa9hGO+raJSSJQRyP9PATalTJBvHy6q9pidRQ/xg+iUacbalDsoYMkwPI29FX4VUtD6O5mFyGDvYrqNfzJFH9vbDIv7ejQB6GVvM6g2iftp0o28jzI20P+2D73RWCm0l61zHD/zBdNh37O/lTUjJRrq7f2bzFvis1eOIW9mr/XmFkL/hGgJ6s0gSJSMX8/odg9YpBUDvRME0ntXC38rInBkiZ4x7qM4NqBhpO6qEJVpicB7ufdlhqfCYNkUaZnSn3H9txF8AU4JVZiVVm7rDE5MdVy7NOjzVMlgdFYfDQES0e4TS88tFPSZKCR9c85bvEuWHOv7AmvfCOXtpP/r2I4m2Hm1TCHtM5wcYm8Gy6OBhdZX+RM6hwLh1P2WMc9YSVZmyDOBkegedrWheHMBRsk8IKRcPckIJ6Qkh8lPzJ4sQnT+W0wCjrEBs+041kiiIPy1rkg4NAodzEccB+VCfFMGDQDRbisPCMRMJurishMPr1sd0sRQVYP45+prSk3/6tqhM0lcw+R4D09ge/n5e/SOJJ1iRf0os7l7czu8MhDbCg9Zt85MhBSr453jgLUNd7xMRPjDyA4KV23To57DHt53qNZ7PvjRp601IuM1KxThLWqJjLnhGFCkSAIlv77SAQvKxK5jVOnDTIuvcQ/TRgszU5cMyttT7X0MZHPsiOlJa6WBCJN9KK2zIZTk1TD8gGyghakbOIVZoL3pTwvMediIzyWTYam/bGTNolao+zm/PS0I90J4uUpX3DWvP8PP7r6tLWzieJHP6QXoEx91AoNlgYYTq7Ilt5D36jOH0Ph9Og4YZBwZXmbeNPxZNI18WJae+/vf4c4JN/gxdeN+qLcaaErpmB+651OLKUIBNx7vZnI0+2LQ3rO2kdRkHG4we/1D7E1MbMhyY0RIL1KDPehCl6o5mCiFOajqNqXNHh4j9sFSYTN0FlKFHHNpdBHsFEd71jAbD66bWB5I6DZSOLDIpFscJa1FkJR76A+EZPCshhBUiuJsQaDypWw06GOgWhI4P20FBOQqnw077NIszh/F6fVtII2mKXxEpOEw10GfhBJeaEYj6q/AiKZlO0nxMBdNW/JFwSAjHcBW2j7eueZIYMBHUuYBN7pxHJaijLaldUcSqI9xJ8HWVN8HBKqdZupSoL7Iq7OQxHG1UPfcqdZP0gTrqe/W1LybHQaX2XBnzP2gnRcIbUZYnwioxlf0VHCeNRqHfJ+/ZuywG8FPPy8ZpXrnQH4+F9ajhPGGJDvXRiYJVLKqf2TSWZ2tzMs2g6DlJUWmYOMZPXqEAUCE0ae4rU/iGrxLt5y6ZPsC0tVwZ9VB+QdP9g+G/pOKNxBhkYuHtV5f8g5JyINJcaDtSvX7bROqEWJBaV6rrAbqFb4GdQ3CtaQbP3h2Op7XgmemhwIRs00R1IzjhlJOb2f1LgdRAHqe/tdgAQeij2ab6r7TkDhK9Ui0IiCgJbRzoml3uYwKKGFL6NQukF1nyVuedqWlfY57eZQ2O1SnQkK5soGKZacrPd7Pb6eaNQYhfE12lpZQMcXwDXN6D+qts4pEedJe2I1P6T30uICIJUw2/wps10ksYV+bUagWu+BccZjOmrvMYVoDUVPkGrOTN1R8ZmH7ak2Af6KhAeLGw3/hz0X+BwCQBcGB6RwIBNibxDbBi3FLrJWdJ7oMm7leiQjxSrL/gDcy4BFXOq7SHobZ1o38ZRBp+XSZyRe8qVQjp79IQx2zWytSfCgkhbLscpFUxeH5xYyMi5ETE3QMIuVn8hXdKssw9h9Dj/9b5PeNW1FZtjus7jRMGgvVFMZ4ogk9WBNMcW36i7oKqga3eskdP4FiOJQNG7ErDWIB4HhbVGpGk/MQiYoZ1vm+Q7VzIhicdIFflukorV8xcF5T+6pXeyvYBlsoULIv8vQNtTVZhfx+EOkuS4JtjzR2NGKfHMc4b5IzhiUwp8eOrb9zQAh93KDp6CfxZmft0LPk66nZSyRwcNe65rTzniTsbHRVylhxobBDtK0nu/NI965Zc123GN0xsNzgfzN1lLkIW1q6YUETtfwNTWa3Ny+tQRFKanzkqMY6/2yHrfSsjfUkYgkQObSL/gKa/QqGJqaC9Twj2AKbJDsjBMsDlaM5mviJbp0DV5ZDYiVrO4OtHdydUR2fymXES68nO2pAchVtMqR++ReCJWrGLg3t4YP5kReKqErYfXvKlzPX2mhZILPBhA4B94WgGpyCGsQKyURrdf4Sib65/6FhugpGcOEttJqBs5yFL0ZeSJahLiCb0kA7xsmZPO1ixqBaBw/RY9pOrs0wrsaJY6vlXJ+eKHrlzrhfCmwIRQPFcrwVF4pfjwW7WRD+aN7o3AiHx2zLRYT1wayf1TDSKGyOZI1XU0ccVAnbAugFlZo30zx71hPPmk4NGM58+TVnv7vEbm/CGl6aiNZEaDmtu36FTyl7dOvtLms3T34Mhs97Z4qKRh7JP+iPgGZ6TmHLGIHmYVrPgjpCkWTt3ibP0pKACIG5BRFx04yiI/BK0SJ7g8gutXGzPhW7LuyemmJTMtZPbNzeD2jGrC4craxcPYuiGbSImVPD1os2eglI1ZJzpfMz3BOlDGo35trE9JL98fWaAzIaY/Me5V4g4PXomr4oL1SDzbgX98xXxQeZX26n1KCNBOebZZ4F/1dmV3AdzO5IlLliPvZ0ALxtp8q1AS5ukPlAj3nwOmL9H98Hlhn4Zo+ee21DfeSrZqM42uwHQdOCpc00q6ba3mL1qI/3aUrOR3i7wDELHFQOL275CX5oD8c05mDBwaPVqz2HhBxq87pqdVr2w0hm6Fy77MY0xxyGhTsnc6ZtQQ21ZFygP/SWzUO+vt5lrXiKQlzdDg5+5xh3I3mfOH7Lf5Ji4rqWDrCSyY5vsj0Jkk4L/oIdwh6C2cb2E9n9Yl0i4OoEjjte1SJPnEJDFmHcRe6O26j9/OJqbvT3gIt1sTU+IcFin3J8JWzoOQQIqSs4DgmmazcZPg7lc5U+H8LkdIN0OKRFyFHpptBe4WaSbwEhoB3VsAuW9Xxk1Xh0WWYauU7aKWcdMUErf0JK70KjvDTqz8xxHU5KVf4s4FYmJvnlwtTPPD+tBxfmtTv0wPhRXcVUKQBoEj2XB2JlhDSnkSL2eSgYLBuBA0OcdOrMK62EuXNQVQ6tnrVxGOyCxLMMgbQy3fqCqdsoRCgeHut53UZ1dUtA1l+/+RVwoRYy63sJb3jSJ24z85VIq6WgwcPp3yg1cIee53oVo5npKvy3SqSWzPRbPRpQXv027FojByAjoTr/p/mxCiK0TByn74ft0Wx7KuEYmqb1MrHVcMgWELqQxBkwCYtbPZtQIEuvkQnUsmg1EcZ9ut8+cSaVs4+MiCCahmintXrOcD7rxv5gB6l4VupSxlA6KTM3xqsdZrApl+fgi+6UF/E2jWUGldBUyiYOP49Bx2shTBfGVIgXMhkQeVOuepW0AB0JeNiujXGnkpBtk14aPlxP7WpEbwH/PZkoRlXyAnOhp3AgM0NDXO0vxJiaP3TjDeklVHkkhoKyMXkWmqNONJAC5UMpk6LfO7cTygs5bOlX/WKXuEgScgB+emJvSeJuTVa5mPRdlA+f8zZdkh9tOIS+fkHlexM3sVJbuyP1rNhOlXCpQfYVlhzCO65WCgEs8wq3MjZDZScPm/04sO+KDSnkA3aQZOf5m6O0/ykz9bHCyy9lwzOybUif1lDSUwBOCjo3v9m05YzeZbWk8AN81JVnk0FM6MPaZfbc9z75zlEYuVWn43DEtvx0HrQhfnnsn20hEJ9LS6CNSNI7+HZGqPheyJNJq+L1hq4HU9RRhRqLCw70Q6kNMFbqtpaiqYLj5/3JJUSCIM0Opq7sOC6VnkAfeHFf7BnqzhodLw46LFUMhDsBRrztqGMwAlMNgUXgk5qLw9Qc7yB5UvikD9pgLdJTe5HU446Erlx73SprW6lbEiYfBp9jTU+DiVw+7b/2PLLJvFMqfFk2q7Qzl5UJqzHZVwEt72mIIHCVVR1usepw3hUjAOkCNo4t8t4+Zu6JvLMvd1RpxJWhXs3Ttca1ZtWdECZEL0OhzlYAtP/1D6iE5OC9DqPy9xHXkYwxlkQxsLpMfmgfA4FetTQtm/LaIIyiidcitvSkZGvlrn+p8vglfIqSu2abhMPm3I0SfoYD9IoAOuU07AnuAEyAPnHX/jqNV4XB3Zqc3Tqsjr2qJhDelAcWXgn4Sj5DZZl1YVOcmnf5QaVlcT5NpGZUFa6xU3PAl7OzC7b0pxreUX/gEDvCqI1oiAwlsDq7Gwqt7rubYoZP3PyIxsZwgWtiw8Z451EKK8xREiWHGCbib7OPhg/fFgvNjwhiZ4mMICDz6xunadahcBi0ON1ohbpxE5LaxSM3PbEt/zAdSMpUjx7RST8BScabEPIKPEkRABJuuMU6tliytHp0LTRaX9si4tnlmDzB+6nUUGjE/btqkO/leYWzfYXEG496ylFVqY1/aT97FOwKTUkgBghaXZTDPfsG7b+p1QoRVGYK9NqwuNVjUvTBbAUm5oqXDqqg/rvEJuvfuKCHC5SV41+HihNpGFlSM/0qlTV5O8ujOJQWSulIc6PeF+kFL0a/faMa84xN06vxqUAEDcSyfZpT1DHtBCC63ngKn1kBXAFngnx1Dd1ryIZR6ES1sOQIu9CpiMJeYjoH/74oCC6OywglaTa4YEMUp67MUYrpblg/bNiCh9XBkGl8X3ZxfiwKsQ8AP8i7yD6CElnIOBaBxAYC+niuMdZrcHwev9hm33f9aOPRqVN7f1udwCcJxLOwyJc96FlhZOGGxgLVT7wSz/mUop9fxL63I/Z/aRCb7+BvKXeBGsXnw9RJqseaNaNUh+Ky08ToEb9kMUNBK4WKenEm7fp6ZFkVOI5rAeAhaN8yz141PIDeo3wBz9qiSh2hj4VtORPIGqqFfR7VrxiG++ZBRsEMUsakeZ2c3A+SJQxO4948uSoDpe/neJnjsBC3iH6SGzPAnHENFJeetbLDsaxTpYzvmp8KpZBoBp8WvbmneNOOKUJhx6GymZRleG6RgoQIUpDY+U0QKTOTkg1LJhSBv0qIhcHlk9kWKshqcwdBynMfINlcujUeVOburbd7FqBGnph653DEMFnn/88XGJk7BKYhkSjQ+3YTsozcZKWJv2E8la24y3iX7VMJwwvaJ+PzwylwzPNbENnDPHbjgTIvv2QuwTFCAJwxqjpw1D0n4GZkLHmBC/+wvJzINKumqTE/tBatbHKietTBxy9ZwzM1Wb09Hz36GuBpe9a70HF3gXZnjnIrj7zBmNZSTKVMf3xGDvRaBCjSVds7X9mA1mssT4mN3J2+sZCwrYzU9Ye4fWMV1BwKZ6VLIFCbh+JmPIdrIwRbSIwONIaoOej84bmpqjDkLdhPqc85OrsDNTLy0qCtAYCiCUW1VmLtLFNjuUitduvVHy4Czu+B+NV7UfWqMLAJxkhGifPuubgAQvkxtjNto/cnCGz2a1hxazw8hclsuLSI4QEtwLx06qpfXIfht5hs3J7V1zO92NGNxFKeRlyLMXnK6AmAbCo9t8c5LecrLiedzwDSGcmW5vuAPsj0vl967LOgwvs48kqnw8VVEmyqYUTbLlcgopZV2oeGbOpV5DWBXAgG42QH2GXEyuywg+o6Eu267SNCPHgRlAKEnNJk3THaljetyQJspi4LGneA4rJtKwE4o1qD4vQ3vtSXGlySUKeE0DigVh6FfyHp04ueNClJvlqe94uzkwSIM5QTcJNjAOwL8wqywKazIcIqKWbbapgcn0Pdp8WPtNnHrMD/79sLEn2xtjPnArfYMNwJnw0/tkRKf81pxWl7RxeeZjBnd31F7yFwlmqPGQxgpIGHWvu9r7sqPJmKhIFxnhXx5dUcu+823g8lzgOAmmROogfdhfJNTSzuCEGSrAV5GX84wUV9LQY036qPgZeTy2PyYJIWbcN1V8VdkFzDhafMeMJHdCQPYSK7B4pitlzwB8mwX8LRSTa2Fpq1kQA63fycWYba/B1joBExxBEeOrj90ChiPHzaPhhotC6TRoGLFv2/7IjDMBLPZyfuItz1kak1KSTvXgwzMIX6CkphXRtmPYO5lfplWNLmUBWktOzh7isG/Egk6bOXirFSub26lX3S2ZuiUKbd2NIT1cO0nX/FuLGEPdWAJUZ9YoaWYieMx1X1AmNyDQDm0BOSAD6aMdRiovb7bxYBO1PjsFnzCt0bCjEOtkZq4eDkc3zn1RCrkX/k9oWg0t/jR0oHu+80+4kAQ8uhmACxIJiIP7t4VPDdouP2BBp3N2x69U58uft07r8wmJomSDZ8aWougwGhmygEqQ3soYOUHRAE8tUQEGiqmmI30ffieCBqo6oj7y9ihutnNeXsS0rKZbHNuqZU9tgQogscNBAryJ7++h3hszJQaOV1syrE3VOPKxavXxaqM3JFeAUzyKAme2pwhIUPYW/R24wDbsvh2o0FL2HTyy34LSTsqyLANbTbxwuwZWuWKpmbPUfEsN8AGSO6B2WJvg0VTWZ96y8r7SUl902eeWbqiWnINGOTBBfQfhl2toUeZcFO/gyUfLLglCMkWs5W+AhSKwzbZ+dqAkqfIhkLm0eY2i7FuIogFl4xjuywuevqzKHEcPArnEXHYdJYKClt5WFopQn2vP0cPrCs5bG1b2iaetcaAyY7M1n0didpKnjjMuUh6ETTEeEkJmVM5gYkygosfKGBbKnjRps2F3l17FRx0Ibvdi5kgCKZ9GsEc4fT1efmGqMyOaP/Ppyau3O+qMeSeF4v+qDq7vwbyJXMeAPwL9jmWu2uWm5kmHT6AP9dFFNJZi7GV31S4Tnw14/JEckYgB1Vbv6SL31Fmb0jqtyvmC+u9FxqBMf1tEBhUtb8VTgKYNh873ELrqm2X3fFP6xYRAypfM6Tt4uPKmzfwkALemNTE57DygoO01Na8kE4pkU+tKcMuoarAFdzv55SazSIG4xg+KSntATu6y9aYZ9qG4xWXtinHy3cT6m2Pn5EVxixDaqjFy+f9IZL2/KJp+4s2G2euc6BVk03d5VO75wSORprwzY0OM8mwDbk2O1DXsuDf5HIJH0OKeMeSoT5TdN/0qGoHJgg3WQzyQM9WBdTF9K2dzPBTHxrAzQnBC+tjeWW4KLb/49nMz9zVwE0A5gzkK2GW4Cf6fwQkxNh3ix2SJjcNhGd3rapGygzTN0U3E7hUN7tvjnpkYIH0O51qnsPe3jvdUM90bOpb2GrAFZN8sCntbZ8lvNpJUYzVer26EjlLx6u0MKP7mNtujzAFyR3kc7laEe+dexMwTcldENviCH+pyG6HpJh5qM7AFsmYeVTbLDDvjVDUYQ6LmIJyBwkgDswqlQotzhVc5M+pjV6lZbt9KmaK3UHHK8nNbi9onK8L1fncmMGCvpCRyuYqH/eSKTAoZMF8sZMdM2Yc1cbk4FJn95EOU5J5cAiCXDFdJJUsuzLyt6SGlsH7PB+l9rTzwNPS/Bnmxb8JMHZpAJlnsQTi7iHiLCaUbhTpjgLAQEBZCndq5B5D4Uj4gp7E6QQkgId2IaR/vzsAIIMbfZj9x0oXNNL6JxZ16ho/cfq7ABhcIVaYG/HZycuOiDC8AZFL1XXB0GIamc9+7zXMoIvvQVRQ/qGxvZhRkc1mz6jlalGYthXb18y0TVH8TbUFWkmPd6xPDR3I0lwuzIJVLi8gVhJqomHBYDpkB6ZlhUfVQOSmatxGzIAfS2NkYjzfudsWdI/9QtiIBtw/6feobIpkVDjiHYXEah/1DJvq9x5GaipaGEBuWVBOEJ5npFFGxbrpfhdMwaHFouANdeZhTMR7ZKJePeyYCGGAAzghLi6eqSsK6FoeWCfNxIJWCobZ9UvsKjCEkL3tkJ4F61LknkYdHgZSQA82Xnf7RCsOkCGysxxlL9IEZIO93vmnbdpTlu4qqJpNpfQEpakWlJ24h5sDZs8gHIqsJ0MNAvt19aidE4aWdTJh5W8QVSv7tJ6nR1AiKl16fz8FkPuQ//bDh08seLniwPubnGcRLBaV8qybd+J8sJT4Ded503pln2M6VR2ZxjxPekAsw4OAvhGEkXXGpXthtBdVF2fHXuavRNQDgyI0+Dd4N8Bo0FZb1MovnMrJkaEUIjOAVb8NGciphwXoAXpzI6dsEcVG83oSy7JDUr57RtKPD2xKM6lsTZqw3rZJT73ZfdsC4lzcZxChlX6zyDWhqHWhbWzhD9RO36mJ6cWET6HMH9tXZrJ9t1IjeR87y8MGmKWrhXXJ6L9cVS99uLknyMYvCbYo1SyfilZiktnjjfFTX0n9N+kZLQAuAXTt+lls4b02CDZ0ToHOEgL0YJ4xPdTFyEuJnkjxKMhJGoqrkhwhZIUVGglU0GFoanUJbtBzJlW5yf88ZfQxY1UaaNCPsk5R8u4VWB5EO93Fi0CsY2fFPYAlX9P+oJiVo76ENd0eoJcsELG6a8ToCKfNCh0LoGD1fZi+tpx1GycDm3c8ta6SN/y95V2rO+SxstWJwCMs4wuElHA2ukKYhi2+eS95EQhqHSQBfzBcsA2OfVyTosDfcxjPmYee0IC6xCK20fypObmajs8rEtkgbEE2vceoOdAu3kFLE0os4BRfe6pCN9HNKUE8ceLE4BjcSbl4OVi+XarI6ky2GOyLVS2zQHw+n2DwQo9MnXuC7ZgsoL42ajs9pVq0FvOfubE1eFG8subuCabXVVmCSohSpasfZLNQ2j9AZG32FU/N2Q3c5GhBfjHHzpC9B08Ek/OHv4SEioC4gKitUG4InmypoOHIVtl/tOvogMhP80DiA/Cc1yQGbBspiG7jXLiyn/O2kkDm7eWCRCluDBrobeVcdz6zruU4Tjf4qtmJCZl0DBpSfg3MjSdTB048khmrfxtzYYtkIfXaokKcvEyhYeqZpYLH9ZNVYtdo138ocLKHxJNNKd/qa8PxSA1B2kYeqUCw7EJSKc2qTuTyMdeDTCR0FaR/BODl2JiUFCetq9ZbXRr+SNv1L4aIzjsESugAKj+ImOJM+eRDID9ueeonUmoHqWi9MwNNv3RgnBonsQVx3kGkspKyAF2ZzpJEqOeTLj8IukpoWfhjRUuFI6JijPdLAHlWn6+OxsVJ1sMQsrfcSZFm4I/fDMXzQ6o8hQJdAh3UEB9ipWjke8di+AhJygZ9MZVcE7fi5+S1rxFGrMPPiRzjREZwdVb8K3jjCXWmw70v98jtseFzxQk0Sucx6EMwLyP16FPWkRqPx1fRAi1N2dK9Sjqa2JiNFMVbmlYgcEnSPDzKNvOSv0eO2J4CWEn1kllwvvcHQhp5ubWoLQXfTYVp1WQCC4T3X/WPmITIldUSmBJAAL5cut3ObcSVQDp9Epnepbpa1RsQyJd8GsBaigEBmoNPEn5IbApv0E2qnnY9qMRBjjnHkqf4AY6aisPb3hZmhiSZFYMcr14rMFsGl5pj86gMB8P+iq/reyOIX7naF/dFeKo4Kftiu3IsxOk3u/Prc5IExqafmR9ZKBoKsiXlOi2UMUzCYgGCW3t4FEhB2HU7XzZassDeeAbTWcrIiLeX6MbIBelr8SqEPCxC9N9Yhi7usVAFjZaNQB+jMy35DBNSEajgy104aEMdxgf9r7HXwnqRcrBC0hh6EORVYYkmUai486WBn77d8EgbUehW26TozJ/b6EEMqr1M0Gt/zvfIQrpBpZe5/SyPmAJffVkP+2CFAeuik6mNWkqIRC1/HoOqQiVpL9lIwIRGGhT5ZB8zQzwipRgjvCeD8mf4jpOHJKzJ40JfXA0JOoPqtG2HxILjAXxnUEqdDwVxrzZQXutlf2lto6vVwD5Z62Es4wAekfhprEPQRWPzWv4UUYnqq/LpdJ2EwRCcYaGQoQyPn5Bx96MzDZTjjpzMjhFA3wUcX7ItP6mHkma3fh6UVVy23APFpjBg9nvdIeXlj42kmoFMhRe+yueC0mU/swyreHWU5ZHM9INJLLZ5wvEEqTabHaAbCac2NrK2f0QslTYc7NYHHDt89HluSkW8qn1K5VWmK2+TLICRnac88CQli95/eRYZv6QkgYQ1kjaL9VJ7X967oQMiVDkplAQDOlaubz5SsE9tFdv6ijUl3fsM3xvpFZPG89/xoXP/X3V7WCaRzoRmW43iofeqoJAnXnDV/JK+2ISahZ1UJT2JjDMPdWwBnq527EPouOXLZJ4fVfB1FUhdz2EGJ720z1GoDSSorQYvy8x2Zsrvq3jwy7eRF64T9YwXwTa+5RTXjeQq4tdJYFdt5YAJDsRsA94+6Pf/Pj+skoOIRFOj+U+DbEv3+nT2Gx5x9xQVmLoCeh+NMR397qRw+kBrBSBBm+Vp0DGLM6RCIEi7QXyOYRdQzOsVJ5VZm7kk5JSFlVthE16cweh0supjuaOdQFgwmUBoL9LYUbatfEDQFqWx1NNpAm00WXFVg+SBwkgvXHcb1cwfXiyO3QRd80zYoVfGkzpm/T9cxJDzYyZw0PpE0dNz9wjK1/GzFhejPIkgJ/DCe9MLnIyuaTOMJn9j40R8qMwL26SP9N7Ly3xc2cNnV4dl6rKYSaEEIhznhmuwAoXs0mTa5PnHQstlURporEPglGiJ2BQBdpYbDQMNgUvjHLvyvG5XU8KQNO4eilWZquFhplmi7hkVpicJH+a7PL5ffY+xtH7muRcFq2cjaNu7vYEfwp8Opa0VTVHqNhUQCnMaXGfl7WBjVp1WIe6oSXWjmRg9hr2cWk9B2WSR4nJVppfTgZAsVOBRowPpCyIFiaTJGlSTg7KJPK/fpFsnIVADORQta0oL5IUYpQK4m9QEvv+qHabn5waEQBEyhSH0qotPlLON0hpCkogD2LJSwEjg+AW91W1wWSCK6MQjaXkQvqFaESCIOBFxP8Nl2lx9lXFZ4AofonH1b85FD+6Yh9AtLlsbA/DYBv4z/usZ4/g/aUIi++3GCUh0koZ8/SceJ7t5i7p8/Wvdq59fuEe6IrRgxKNNQ0aOlhzA9UA7EULmMMmShrQEpXApTOKhdGHFdF4UMK32gSMKNfRxtsFDEtjqqLK5FYaSCWl7wRMhqCuh30tR9yj8SYnS1BM2DUXfbDuBPTVHpNu6bTJttJ8YYrnQTTJ8FQwXfkBFspfMrYIS2pBh8e6S0xdmfNg2gKo4ngKPf7qVxVowvr0ynSKVqAlwHBZUFisnwcYENtqUKLLqd7dpIPiyrJ6fiLyss9dOGeFaml1QtPGpLQ0xZfIC2QGeZx/W4bib1P8cM5AoLr/vTCdekMXmsCrrinv4hSD4xP4T/PIa/RCcVyx2g+znhaxMzcbWUq6IW7+n52pyOSYrgCzfFD9Toml0TusoIx83z7Ar2eezlUN7gea9gaLQYniKvtXtRke+H92LQpV/4/fGwKwK+b/7qQZ+ou5INZJrqYOaHt0s4UOLOOmf625FGZa8bVKEKTDXZkckpaZ25uGNhuNwrmiZfRmwZNF92/EQtYG/XgrU5A9uNuTyouvHDpYGLAYdtsdigswFTHemqrsKy13DR/kL3fzuZjwni3SXDnuh5UsgAVYFtRcjMEi/nVhctSjpePX5NIO+BQBtA/6AuEDHGBT4LkyAdkIlxh/KVu5moPU+PF5w4A6hxKZbYn9XA73RxKr0W59MU3ZlUX2euhGlccIkrBi5KK4Kw1YqJJBkmtlpW7V5j+2/fp8C/FR7q09CuuaC4rd0ivlKsi1K3mznSpIqdkLgu+Sd7T6lFwaE/q3AW+j3m2Zuljh5vFmafqUFvNdiJNspb5ZB3XXAdFrb5t0b10QcGQ5i4/ao4Q+oc+ktGZKxePlSFXdvkJ4n2B8AtoyMUE7Ijh24jrlWJCWyCxJevbr4EAsPhZyoqC8jfL/aWXwhH2MIbPnGWTZ2M24J7OxntPhETuDvx15EmlOyImWFVki5+fqWJKDLbYyjSjHWGsGzuOjFiijVcTkH8H/0kJisSsOdGmh2cKEpaDKx9MvqZQneACCK8C1bMpbrcVcfy4hBufMLvcK8yyU8MKcwValDoKEFWAOhDoMheM4O6FJ2yHzRXPmTltDgz6auQ4P5kTRlz/yZNlMIZfxjkyJGBMiwY50W9vFNej+WdLtVffEQm30Mw/X0kln4v1uYcObaZWRcG4oxoLz4bhMZkR4ojEh7sM3ZCHCsK+TLGdSqjuQXSLG76P3xXbwDqifyMXz3OwrzOFASKj1LmBaKHmmjq411TZK5JkpAiEMQsCi/obttjv5tGKIb/OePk2pW2kpZcGKAgYZpUTZ3rRAxMIjIpFBCD3rSar2ccng1G2FoE3URoC4LHX+I2iVtVEHcvTSPn5iPWAq94tQhkfC2gv9yrQx9IN3XaqwUewBFCbkTKDkffs5cHqzkQRCTKgiqg3ZECRcV8E7J4wWmcK883b7KZARkXr+kt69rTMIfw8D+tL8hPaF64gAyoY33DnsnsrN7EfP4vM6EA3z3gRbTBcOJs/dJ+7qaR+AAEMJaKaynZyI4LLbGSDVqfGcZSVrqH0OSmZb2GyN0ugszTYZdt9MYt3DhWVcMct5jHsBEKBXru9rJhQa2PSS+wMJJLarCAET/qHtuTGPNvNQqTT0tmH65OM+bh/1neeHGV8TYqZ0ktCVKGaAe60wBA+l3HsQrU4FE1/TJRTgStbbJUYdz2i+Vi/0pCvOmYDwwcLKuid9EB7zCGQAEfwpJ0ksF+gUR8x+jVVut/6R6gunFC0h2BcwND11OVkemlpNBmhTbqPkrkCnQur8pViewjppwKhUI6p1bhA/uMrt7dM2MFWIY/3wlry8tyjIKZwxf4ZqjCQKk58ZEI2U4xDgYQjLdEVr70wa4mrkcE2Tj6sCQy6CdP/FfbOoFkrIyooXBR8ems/yuHlWifXwc+rOBjjiRQ6t2Hs9lPNNvriDbYBuTEwC6cZmbDikxo8ryj1WGvTY+ySF3exEyCl6wErtLAcJ43CJuETAlQcABCoFJd/saw1qHgd4SlVCJ2bwdnX4CxngcLL1ZurTIoPKr8pb4hJC48chpgJ3ClcYFe5rsy7lxg6Sn3VLeC/Ztt8HrKeyi3X5JLcLYjPqLlBIbwrIqTsel9QSkrwYCo0sM23CeIvW3A1BwHl7EYNS/WGJigztPsKzrUM+Rv4A5H+/jk1aUjy8lJgx4e6YOY24xV4O8Qk6oIB8eMHbQm+WkpnjXYx/oxf6N0kHKnYj0UlTiE/9jK7/knm4uVHmvFgo4NxhbboN0bqp0grSPKncUdl01Yz47qmMRtGNVQj0Q0YUvOptnt/X/Ww10KQVNmG+29QFEgU217t4FKQNFrbqItTEkqEXiSHwQ7Ci+B4PtYMtEcY1jbEtBdeheJw2kErcJvh0qlt0KH0F6OHGUGnA/MTWXq4Ll4HTVJEaJkKUc/N83c3VFCKMhF/BhQrwq2GKcx0JZltq9gBSyfmgJxBoLv16JfLSEYtqp7/iW95kFpYH4uSfnCdvUW8MGPOeqZ0ACsTs9RUNo989HUwB8K0nLRLKzX9deiX28QypUAEoGFXAd5XoVZjuQtJIrqQsnhxyaVPhMOgUcuKFQ1m34goAdy6Xj9YgQhgEoUkKlzSmSY1ElcdZ4Htq3wy+DO4LBmlJzBGCQvE597kO0FFD4OuzLC1fh1XIupqPThBCunPII1UdAoAWqu9m5CdYajagFshphrFsgto16pJCH1qpDhQn7EK4z6IbdwQk6sTi73NR5JXhMKW2T0F1POG5d7seadp5rDX91F4C4utVaiG1V3tloX7ESHbsDgX7vTBXrJe2jpKAiQISaxtURsmrMGTCbkV58V7ieAWBWFjQG+Xxw4v0hasIvT22pYmwROJsWCPsFF6XhT1JP0yUGmpr+HEGeqebZS/vZk4vbOLfW6tj1shXzAFPU6SRABtSSonIYYexA1AJUWjMAuaj8ivpRVlfALpVNukN4dw/SDerALs6Nbcubk3jIz4Duf9EfR965Bpgbm1lE19QdGsc8rr0alCVGJuR8jiMGpIFGxy5g1PUgew3M5dxDnkvCgwHZjQAOWYbroD1mIVgqy2qiPHaJHXlJeQWfBdFCdJbBkskyagtlJKEeUiVsM4AgcxzKtwJTIwkKE7ZJa7MuuwZNqVZEJh7pvKsi9eygIuATCej1trN6zy4STdpwUttWhs2CclahqKX8Y5BFd+Haptf3HcLqp0+JNfNsjFJVON6KOkD57WmDgNdlT8aeH48XoUK+OSPzo7xh64uIAzEZUJ581oPPCm4ROcdwn6nYT1OV7FWMbX4TnNAxprA9Clb4Zo6R1of1riC5fH2fmbkZZ8FsuXfA++HITMWKAcYqv37lgWkmkzurxI7Bn7URO/3BbkWC1Fgg8b2joIRf3pwXk5TSnZIwh+0bQl+Bbgv7N005jzhRs+C1UUPhTmSWXyoRgGXqp+XF5HC37SpqAa/2lstmH0gWen+Z6wXUOuS9Nppd1GFA6QQErIO1A6W5xnDW9wx3VmwPpXW2BDaBQnhALqy/sJIEYQRDDTjU7VCxvty1O1JXM1C/SgzIRiiT13aM2H2qUYGlP8leAskEyPt6VuUO4Shnwz6qh91crIcYqcanzcbA9mYyE53MTBPwRcDsdirXkkJj0N0jstqCaOtiqwg+hXJxHtaGB1npOb5kqSg6+ODw5jJc3fKSbAIUTdEfhJoSKQ+Ralf5gVbwJ5kpJedgyGuWPD+54po1evTTTfsSEmYZdJll2jTLoLN3/jbOS7jn7/savZngP/BXzZdKTUy0eqYS3dt0RSgajcjNc/FnruLggaqkszKZUS6sRUMTh0D5t8GjQnEiOQBl5rzHxjMwYeoY49fIvRS5ghe9gJZFyccnFAV/QHqEfWis4s0MKRZ8kglHaet5h3fw7L3n0TfY7OCi+mMkrX31SLIl1k3oQ9L/a+2u6TjIn3ucwS6L+2bE4Ea689VhYxv024u/NfRtLzerOHRFvyijKXs6pS3Elg2HSd9KZn6kOgr4X0HKjxGnDNFAp6dvD/sfEKFVYCSNabO0BS0IHP8iUMR5/TiYJ0qfyQEYBAirv5zB8GfUZN8WcElGTPJ9S1u2UFVswBsvRYCPAy9NBU2vRZvkZNltpHhHNWItcIfi5G8uiN5qCAknVHQ9VCxNXtsW/M2avJLRMbeeTnVJD6bggTYeRiPOLPAaadpdvrxThQnCO87erqoZySWV+gpZ28LMdIEJPv7PiS79i0nmNp3Qr5vn6Y4croKjqVuxOlb3eap4mG7VAm3ysN+5K878vlcqxwwg35ubCanrG4uQhPZpiupxXkkkEhOqd2sDdTRwC24+y4RUXkwkKBkl01UYSpdSOp1WeFI+LsShnz1mcrVUJWM0Jppa2BjkAWXPUa/Vue2Vd4YiMDggQZPoudYm1Rel2lO9+o0wVjq7rB06sMK+emd8cztuE0Tu5r2+aEfukHynMfliguQHqkjOHNRlJ9NCKrkApOm/IwYSLMQ/4reyR4MoTx3RWrycMSfqjlbx2A1Gx0voC31Frwler7CKocCEoOidWMtimxroPEwPDJYFfZN4PExqfsVZLrEmpueBr2ObvBH8dBq1xOaONTcMMZV6vBN3YyYjFjunsjzkSNArx73nXvOkZg3N+RlUhmoCQu896BZEo67Gnp62XNpXsfcIuiqi2LF73J3HJxIS2JD7wJBUAgL8uMppTU3ZpcfnWeLL9KiUgXSo/Ecb3g0qAbfgYj6YBRf7eZ4VICgqROTxeAOoDGyMEeupxv7Gis8YSJS93M58dymaonJljir2Lui0LJe5y1eS2pZiXrjcp4XpYUf6i1lDNKwy+baQtJPomjX4jrYgCflPynif+X46hCzXyCrFBYwTwh7PAvr8ZBYcsQSaVJZ1VyBYFqcDUTX3eQXAaI7nl7lYrwuRbRaLf17ifG3aVb4u8O8Va6clKFoErfzimT2xzA4yPREGAADTPUVTkGN3lzS1GfD+Ym8UiEWNEi0JNSLl3lLKlFJKOzoHPQc3B+5a93vMi2Rd+1l//tx4pHGya8GA2lZT4r0Ho4ByRMyrEVkMiyUwSYIVUI4A4ulET56CDF5GsIIRUI5QIwOaQgYTDzbQEOw4hCg9uELFCD9N0KKmaatlzdqDibzBGl9HxaAxQCJ8z7u7u/vBJHBpNOcmWXpHalNDk2qlYmB8yoeTboyGL86AbijhCe0EeIMsrphRxlsD1vj9mfPoOagiWqLE5sXsGvruveotLc5SoX9lNplMpgdZukhpEKI5R47IhQj5KOSjkI9CPgr5KOSjkI/vgpKR2cGIrKRNVpYrOVmV9Ei9imqSEXOQGptdNRFq7BhRRKQaXdHRgVmVpEeyNMRhqYOvbU+Tmvb8//+nzBBWDURskAliQw2dFdGtTdjtmIbdWWdNyd2Rtmma/P7nqGkxbjJOHsntte03+E/ZS/z4rft77t3spAbj3A2L+KKEDW4b3F/KQ6BaF1+2UQoFu57zyYrSwkkObtjw1puG3GbYtB7evffv3s28XLVlKWWNPHrKv/fm6L2PpnMjKteLWAq7wZgkRs9SFz4nFr6RVEX2bIR/Ixz7k+XkQjYBGa9YKo76xBQjIFXfLlbIwq162EABaFjhCzJyIDEDkQaD9kgpIIsnmhBhqS27XEkH09AdNtsx1e5RNnreNm5jbTdebevGu9z+rRUNKVldRk2bk/kxvznqtKn9aKjBXbhVg7xQvq6OIowxMkNmhpA3VsnF2xp7IJEh9TqjO4NCiiHzV/hbeZOgSiy10tIjTUFTpUgwmSSNovagqJo22lG1kTbSUFVbbTWtiKqSaC0CLDK8v/lwPg0u1DQIN7hB+Nv28GEn+cdIa+GHqCzFEYSxjSl0VEjaclRI2kg4Ktw2CSWEUEIIIfxtewg/IzWS7SCEsG5Z7OkCN6QFbgeGaZFSTjmlnLJOyUmp5BWBuir2+Fojc+QZ42mLpedijJG5WVKVIpciM5diKVaOk+vBp01BTYMAqaWSNK2yrL9B+PC5DcLtf/vtf9vif5QdUzx2oEarUqE4RxeRCLECu5u5x0/9m2xQHm06cIb69+o8oXK8vryXeu/1ODF7kNDGGOIqJXd6YwC/LShxGbJeGuj6OLnzdmmrsG6sJsRiIMGoU8lKQyELmZgYGo9womCkPvoToKAPuR8tMeMEIzsXlJsR22Nc/4ccp4iR7EbPbfpzJHZt93Vx9xP3Nrf1v/ZoVyahfQOablxJVZf+Eddo3vd51+dYsem81kmSGU8Cou8RZr44vCO+dX55gJi5JoIybGd4CRl8xBJ8rtBPvefwDf9un5//2DdkgnfnU9MICwinvPfSwb/sVxWeeTuxzrTVxBOUjK5iollS9yp9W/aLv9Nldz+Pk9LwUr1dXqQC1U6x+jHmmcBzCNo2NVIJHNCZHIyGdpkr3/BWGFYVVSEU00FIUeKupkD5f85jFUD+xAk/0bcNYhMniiSR8iqdULE84kGTpvCNBm+K4ggsRDbihGhoIydscs4tjBERZhXS7Bq6rcWkHKeQnCxxSXX7i8mM0lpjMn+CVhjmgQv/QVGc3dzv7kciN1mamKIk73OE6kJ9+rVtEQhf+9Cl6d3uoCFGWrBpDEQGOCBEBDKXqVoDinBsHqMndu0it9KRLQx8nfAaGllfOi8wHXtMkEfeu9lV/fEKNz9f4CCJIX6akMNqYNzEjVLFzr6Ukhh25prq53+zL8I4Xehoip9O3PPmDa/O4IL6gfI6gtKDpj3voaJcUJyke0byqbQjq2Guw/jIqoz3ECOErsP+cONHN0xKuW1dRKORJSLzCsLDbrdDESNDeCf99Qz1TGRQn/+EPslQMqeA/Pgt/sWlB0diiVTX7PVI4mjUzR+w1Jl+thrQOlOkmAoy5AeQ7lSpDfoQcpXtguJ/Zo9yc3etPhWUi3RSZ3uicf0DJidKisL1Bebpvt2u8Peb14SyVxz4E+qX2OgB4fv1yYHNwcaeeM2LwnpUKEPEKLy6XlxGVShKR50tlVfyQEuVFF1e6G7w8QJDjjr5tGrWjhhozLoYuI5HRwOc7cGnHUCUSy94XN4OcsHHywwj1gnVAidHVOiKG/ADBqqEACOoX4gQAyhBvBEhgBhpIUNdsQqq1VVR7oQYwbIYzdE0jgW6WDQGlaB61ITHrfhIYNx953Nk0cc6PgaQi3sMD9DnAhcUkdoOg57hymTFP3JbFJRrDJrGZTass9oVt/rxa/Iks6aTuZqrGXOa35wxQkG3Coco4cDHgkmYFBoimqoZJrNIyiFZNJIxOTMSD1KTZk4BIZxO4Jxi2jz5btbMOOWQLFLNdNVgnVWMpLwkrOdnslpIuiDOxsGfV8qhEvYoVL84FP7TYwP0jkYG2PXz/Nu46m1m/mGntaRX6ZwWq2xJ0DTakzuNjr1nRaxyBObkwJ6lvV5b1vNwkDQC1fKiSRMednCiJ75SAuU2LrRFRDNEb0cMF48OCiWFFEQSIsVIQ6QqTB0BWf905itGzc8S/jlHpNIckeaoxnCuKkus7EH9EzbdKzIZwVkJYRyBu3J31647XQlD9CarKTqiUiZXpCiKVzob4KEnpGKWg44MXlhjycgKPt8MrAYNo4dwNzEpEI/k8ziLZl5tMpq+/kKJzQY0xjHWRbD+TEiZ2jSYes7vsW+g4hwABlIAjuEDrAE8I0DJ5emEA0dMtQ4dg34B4wXvAG7orYwHBIpkaylmNyuD+ZX0YCs/79p1H1B3UJK4oPRibdGpsl7ChRM9kmqMwo0eJR1eX2IqDx4vdNUHBwOAGFpgOeE4tcBQTTxqCbXDhfdkeKkyvJqDRzlGLwc/fiOIqhOHC6etbjhOsgUGjrm2dNBfkP/bcw/CAMDHDtRGOQiXIlyBuEnTEYPIWupRkpESSGxSJblnT0kLvcmAqqC4Pw/V3P8KVHYD+f9vnxggMibYbOibgDU60olxIju8TjJjfEjk6LdVKcEFI6GDJB6BuF2VrFvhgAlZ5UBGu6DZD5lFHugPYK+7589XRhb2jaD1WRdR0bZ2p7VxEavEztnGW9NhH+6u9q4+9fLzHobfi3zhKr9+sHYGMABka2plGGRoBRcy9t7GnN4p1BeIAiszN7R4xH37k3CE7ulXK3YDWy3XQGFt2LWqW8sxc67T3G6F9iowj84Pj/8UMQ95jufEYBRaJYNRERO5u9uCNnNMkR6MEFEqz59ToT3psWZBomAo//g2trVW9YuscltUZAeiWbyW++7u27DM+9j/x1JEqfYXMFo5xKgigrJMaplyZRraPxDhndtxMxuMFOnXcn4zKBY23A/Xw704MDgjcC3O1QbHw8GoFRTnpvO5YRQtEm7EP9leOG78xaolYR6GXKBIEDAsceSkoAwMDupJrMn85+WTbb4v5yTvwderYXe/wHlITxEgHpLLxF+QYRdTftuGy4Jaobv+trq7oFrqZKFe6q6qu8/p7kU/RikTXUJMkCgyTst4T9MiDMf4nhARSvQe50NPkMygb9eIC7kXNVDPvFQYWEUUC0CVIehHnQFWaaBZvQ83QrRUULgUlxZqZa4y15uO5TRRy9nlMBwDIAYfLzCwE65h2cVYTHRTVTkvzLRcoHG1YPPy4XosrLDO6Y+kY+x6pOTeR7T/2D47pqLhrUYfFhWcsKHd3eZ3+LQot9EskUaryXVuc0CTUrOT2/asLgW6e13oflOKqfesJV+++/buow3WB7fTVk+V9JpWczjsd9QRjzoadR2L0VO3yer1rdfsZ8lJ20Ln4u6Ar17qQUssNUfnQDhYqtZBlIj95qXX/19Z+t0OSgD6BKY2S9JZHbmMg5XFWQo4OtZDKZAOc6CgxcFb1gVlwFItPAXmmBIdJooGU4FxeId7GKjpkFfh8MEGvVnYZ+zOSliiTru7u9oGg+4g1t3dsRbBQGtR1XrvD3abs0AcxEArT7EzAz3ZIeYa5updc/Oq/wVS5HYP9W4e7Ez1uveTfvLsLGXFQQy0YvFYoVao7RWMkV49YW393xWM9aSrMDHMrEVYRyvYZAXJm9iW01JF18xrgpFiZpqfbScrhqlADVhqbrFOfFgmbBRWfniCs2Rna3p+dgWr5CBIR3+uHjj59hRYsTbt+XrdHQEI7BIP2D0tKfJSAwcr2PJgWR8Nu6Axdj782/rbPqRACK4ayHB46FPHUxzFC5AemvNhV0igT4D89msIZSy6UhA2TqtwXDHr5FF7+FB1NEsIFc13qwePHRwqh1eNHxTSYoKPTTknnxYLSwsHSRz/zLV5GtUuSeh3y9bkEN9oZFY7vPdqfHV68SOG/75ECfj1MA6aSrygmWChog9iWzxqNPoQIsxN2W1W8BU5Oy0c88DMBgVkCnCWFA7Zb4xD2jV81pUT2yAEoODfhRZsjLCAEEJmhyLbPcszP4y3j/ZlZIIMaalkdmkKtYHmUc6nLRDXmB16IGbzcQkJkgNHV+TlA0wIfoLF8mZIkVGVswoJslZSWRHqg8as1ChyLJWXsDSMOIdXsy4TMgTQoMPDPPzDUtYiNivUUxZnbbbIpA1pYagyohkVzQxNi0ZKUlqyM8tkaSilEbo8h0K9fylxtXq7xqsVP9G4tTDoalXL8RIJIgODiuy770mUtICI93D64QUI7xsqMkqgxLPam2223t27UFSK+pYx8r8z8/8Ln5r5/5n9FNl/TdUrCYqpq6J5/ei05N9FTbpkXVl6rLFHHYlY/iCW2kSj22t3PX/0BvPyfrq8EB0xjJdO8v27oGjNDvK7+/h+ayI33FBiuez8tLRdtU6LKdLo8VeOzLXKyf23v0YcdXblVOZRCGF8D8YpX0O4+avQ5XndFRnyJ+onrKxpVYvFOCfqnSJEAvXix/jeSpMmTZo0aQJDT/xyYq67WqVQeESigTgardbzdTSiYGS2CrsqcaJikalEuaB06H41/ryiuHqjI8iIzO4+6ofOAdA4qqYwyeCnf37Zyw5yiO0F7Q+76kfCoY2j14blsvpxY2Nj89xNmJj4P6madFpctPO4pLvQZkUQ0OMBfXPb7iD4ceyCevFAG6RiS3siFW9ApRWU2Hk2zaQFyhI49HpjrYkCQpuuL7ajUBVHRVUW4KioHN2SITl0dN6wIZSa7Tc483BJjppDR2VBjgolCQt2VBbw0FF3fGs7udxZm9/WfdLROeR4cetXrTl6S0qZeFEmiFozLxvXGkphDjYSW4zOgF8zhyt446TbJChkMQd1gnhOIOQZFbEw18w956+PSEVjA50Fb55z7rVy5Yir8VX4oseEpKKwrkcc5hTFLDQVGQ7xjYU5sAfi6GTroHvguLR6dIvEi2TKaUXxlJg6hxImJSDs2NFvODXboRJ/Zj2/xz7vsQ+MXTZkgd3IauAq2FnQeYdxWArcbr6qvb4HP69t3UCHLh3Y8irYpWT+WUZJvbtNn4yv0Nzuunf3+9/MbF7faxD+ciQNSUtv29Z16wq7+0hLtl0Mg1JmeOM47u7u3OOMUrG0mLfnSzV1afulTQ8dODKZkZwDQ+SVY7dKJiJK4tjHZ3iImPAA0TypuUn5dP9/de/GgaM5f4+nh/dpnHyS66EktTxieCh5rBt/XTNREevhsjSPlmnmvZbvvnvH7lR0rKXCI4w67KJHGodZ2xc1GMO5qWDh296u4zlKvvWt1+IiTEegEUu9b0+u1XH2ZnOA4Hvjnq3c2Dse1N3jcq1YIawQ1gZHwn5x5e0Ega+05BEBHGEtOBiFELse44ruwjnVVWDNPfdQ6o1izsVhKIc5kAfFnhXTkv/uzrkKdCMS15j0a3VbDoq7aDusvq1ebNvdHnopUm60HCbif55/PUzFu9lsNG0DVxI4LK6m2TCsh47TzxXXO1m46v71r+0fIlzx4nne9S5YA3XQJqcwEcGikh13vpaTLxwMnbfc5S//8Tm5H1Vrfpr5sjvZBxdcnAFPTZuCm00D9+qE5juuZt6OuJ87r/kaxZ1J5QocGGdKQWmMtTHOFL4Cx+tK+SN1ZI7kkTuyJbGQVqzkQW6K4+QBtu7u92S1rbpbR+1NB2/b9gAQgw8AxPCe3Plinx67YONkayeNmWYoUeOo3fWt3o3pxmRinTiTFBOOiTuAyURJRSQiJr2xux2JiPTGzyYV+czMl2rmzJ1pogkagoHbZjYVB7mKjEhFKJzoXve+9WYWb1J5r2krZYTCSRi6l51suniy+erRyT4KSGCxUuXgyoHjrDznQ4tp3f+lKkta/f5dlpqjM1sZ+4APvt7vwVRjq8OpxSt8ocQDCyQFkXHl5LBYNjYzMykAAggjRlqtm5sVzaq6wwjj9YJNIsXEwMBsANYKKVC1BmQsOroc9eHn6LaZ//eNZKNRZcwjcr1NgbZTEH31vJlDXahRMyNqQXG0RFZDfEEWYbo6ojCtxzapXGXMbZX24HhwLhxOuBAFChH9Xq0XFMt5LUgE34BFb2jHNnfIUg605eysvCfjydwluZiyshWXZMSnNserdBXmNRgtG7jsZzKBe63Xy3HNLJpKVsPUybhuJ9pME88fGJrbjpst7o1UlL2K/V6/qYWNDpDgRRhmPOFte+sBUS/SgxGmR1B5gyzEgMJxdLbkzJk6vBDw6LxJ2gnwhkn1MRWLvh+3y/4n1tNPClbR6ttT5CRFJItoWd401nCOLcd23QlYcBiz137f6F55+IsKL/fx5V9Saknn0fIdd8EygMD6KaV8+PgRZFusTnVqCeNwm0Zl67rFXmidwz20o7RbrsaMRdFhTc+rDRcb7TrCsjKAAjpZrZQbG1KOj2Gzar7Sxsc4ku6vkrzSZ/bqXLf9+/G087pozzARj+14CJXa+eX55yY2/WtbdvH1onltEGWw9/V3r/tft5d/GIYiq8MIX7ZFlid7rW+3vfVq1DgZ4/0d09oIomJkeHTBwzdm5pfG8QiTDSG/784x/lJhpA+tKiI747nuze7MzED40Ea4h+xVhOF7IjyMgBCEvVVUmuCilEkUA/r9CkW1kL263c+PG/yeUKQtEkNCqIKU1NKeYatrM+fc3TmDLXfrvj08Pj49q2zGc1gTvBObyoQ6WWVMUnAJSrM1T55wE5ttVjMYDL0xxNqt0qfwkiVxWUo5Ais1xpMnqSwKVohtUKof6EeobrEdszXVNGwgRhScpICEQITDXApJv3wgqRA9Uip1SwchrJFlXXt6YEP27vjdvd1m6CtVRHpMfcezE/NJuZWa9fYElRnnUhuGJnsyFOgzGuO1/asS6LcZ3cYKQNyqoD8oASp8j/v9w/i8mzNq26btXpF90ral6AGMcgEjP+KiP7ldBs9+X72rd3dWiLDShHd3dWEqUJifn59SoD9svLznFHglHtNed0t3btucF+g9cv9z1b7ZZbL2vm08fhh+cXsuVFYz5KjosRFTg1PCsHrHzwp0/2f+r+08n3tT7e/hQF+W8v/vw87M7szMg/4uV8G7MvUDIQABB0AQRAlqCDoABAqqDLTVLZj6Qwg6UIXUEIDgAx3YwChrpWBbWYsLKmh01mptTRQkb/Fg8IIFUI3GrnfoNyfx7iB8av+W94oYTGm4N+Dd3d/fnwRonJC4d6Dr7h+4ewZ+6VGAmRQGGJBDaogChCQgCA4IuEHGhlkDEAMUIBvBbkoyY38xjacWTFdfetaU8wk4ijOzA3nu9/7/7XSuzAybm5X5Bd3xc/wxMXY0boQz9kmKiRCDmHpvneyKfzCEdnYj3hskyGsIDW87Hup22avISznzUBB2WGKcMdcNG+JSUezRPBWMDTGHIWWWaFy4IVUp1bcFTxj7zBY6rHrFuiUE4xLLTosLObCPMQ3sg97D4afDWtlivXJiPguTrm1JlWsrtWDMxKnXEM/HW7M0MgLbGqQpZczSJyzjdSmTGVmWwZiZlDAdsZSNpWcspWZQKSwt4rVGNoXMhgmF0ntOdke8xaR1OgmWwke8KpNIk4zcn7ZuozNyNJcAlD2VIS9kn1pe09W1dO+nxFEnPtIlW5LW4MniQKOQLJpjY/Nmmi4ZEuoB3Yik6qmkTQsBkaSgWvdVYPc6lTW50rQeb7lOGZEWKwmxcHIlaYokfbQ0xLwFbZsQ5BhW7+BQ7F8wKC55Uh7rlXorVrVUKgG94FweoVcagsSVvvWt/6BSqeXORSmo1IRSGV4qvRLsvcdC6heKAEIWN9uB0cqCypUCoQ7e+nOcA/reAv039z9Yf6W9u9R9Ra35q6bx1L6fhPtaVw3yoy1W+JyLgf6qwfHuj+QkJw1qIqFYqg6YiqLRT1xs4bGDY0FNCjvHd4yj+UZcnH4liIrt1ZZVsvTZAkenOxbBU0w6/Cp6PhNXTn1S6wQn5csVwTQwaYGzLJJPDg0O1AEpCRQKpitgu+vCMznv6hhcLWrxYXCfPzb0RPyq5HVm/oU9NnoGnBlwUlCev4X9vleYpuyN49C4E0dAIyeAgfPPmnsg53XSZY3ZakwSFmIHHmoAwQWGSBI3R3VUwzKRyXg0Oe19EvTxD/5/CLsgCY3KZqZTkAYWtEAFeuCBEiG7mY9wKOycijW6742sMd28it/P/yJofWE+3Qz0BMgv7plgpFxF6Pqxf3WmlaoAueWGAXnQbtt53eSrx/85zIGYd2dWiR3CKilb+weqIRX6YgyMx/jwAxAzZp9l7GPSQTPvy822m7QdS8fiOecUc/tIXPOqXYCagN1pFl81IyAIMHNc30GUHMBdvvnZJXiRdZHhYOEGleWCAE2Ysv76MxmNrYJi9zZMKE39sB73b/NDvF+SBdmi/24VVW1rXU8KHibdTCsgm1kFGeKL+CWqlWr1hAVVO5C7pn4xFW1KBC+vJii0a98w86s6dV1oJYCmqQCDeAmwaZbcmhXFa3fNegv/rc3bKLS7ltKRY7Habx7/EBXM/Bw//6TY3X1KOXUhaz6UdFx7Ugip6AnWXe3h+/fR6zcV+aPw6leM7T3PmawV1Gv/wBqouboYMYf1wHSD13qmxQN8Fg3TFO5a7MIm3fy9AwsRBPyhZiWPlZ0UQCYzfgqSaNhID0zQIDJKTPBdv30FJCb01Qf38cBUA5MUG00me2cdybrFuiZaIp3g21eKhZfFVdYN53fqTI+JlkgnDr5ZR+3TPw1roI71UAd9t6m2JwEEaCoI1+rFep8bGOuGoCe0s98iQUEiAvGI5aZJDb7WDimJ2ka8glaE5kT20m7wLRzcxyriS8k453Ui9y9eIeXeriuqx7V5mgjtepaUv/GFsqob7nWxyvU4PS3du9zerltJ9lVEWe6lfLtYLp5+baUm6TiJHQYTHh4XDuZrx80jkYLysPaOnKFXJATUDJfMZ6Ko6m4pTE26eVLb83rSwgoBTqTiIsBnf6JU0X11d2ijIIXuDhKKeadB3WFv14Z++/vbGk7f4I+u3C2ZUyJV6hL31pOD5HaTi4Blzzv5XsBtw1iRakcH5vKZlg/OR+WpKZxw/jZhOPbWR0+OnktzsfkZaDQsJc94Twr9Cv2ykLf32F6Oe3qsHFQGE7K94grQibae2JJUJHptYR8FCLe7Y3L/98eLoBBTfSdioWYhMmK8aewLn2j29xobq/eQO1HRa2LEYs2PhcoMYDE4BIkiS2fqeMRes/wGZQJ/4B4hSbaIIP2S10ChjUrJ+moJ0iO4zQ1MD7GKfYKCVDctluFtWKSsWIqc8DMZ9fzW8+Ps3K3k3pH9z4I7t7TIbJeZ5SRZWvhbjjwHKFli+tyZnN4ZF6nyi6RATnqY7CTBCeLJBWp4WBJk6MdPDc8u0TGBlB8WOukBMiGyrwiIEVR4Qn5GqVscTKF5idW4sTM3pdfirkcKPjcyG9bIoo0TJtVL46ExlDnsonclqYCo8GXtDQOg1XhSMPd4HhjPCDhPA4u+xtRBCCERb8cWB9hqQDgDYzNMnmaG1DmSMNVwwyhL8gGdwjY7Sc1c56SnplkrmGJQewkTzZGYZTpR2eRWwiUnAIEMUxPuLsZrWP1/A7JiqCQOutYKAAAAtACzYwAYEAhFg6FAJBBFYRrG4g+EIgtI302Iw3EWJSnGCDIGyACMAAAAAAAAAACq0H9HE8KLH60TgjUimo5zeyyN6IPCm0VU9Pcb3WcAVAxyD1lGu8PsdHQWU2dan4jBZM2nMd14x/EBixchjP3lfZbGYoNNibTHcXST7XDQPSRwPgf+buD4WLSxllAnFffuCQtrK8fge/E5U6BPTLwn9ck5/b844x6bn0Cu2bsJLWbCwcSoOLIAiMwAt+sYHWEZhk9xdaWPirlXYD/j+wzEB5R8qUEsUoxbct89HjA9eCCpGJrw2TfhAiCXrQQgC1AzTJeaaV41ZVNIRYS3OV//aSmDx/B0lK6gvteP9hz/lSsKyRXXlDxOpTQHlNssEssn5N1US9yfNK3ggDKoMZi4tz/DI0mDoc8+Fe7e0inkgtFnsc9jPJMQMAgMwgxFHElBJEsicPehY7oFMQOAwAgW+nG41nYkk+7JaUGIuTCcIskxQyRgkdCPeSKCmkDrC5nGh3WxGj0NTnyR0CQ5gIiCgGkGTU50aAWWOMmjwqx2ELlVvcKDIXUkul4J94cTItzxJo2J/IDDg9xJ8ZQldcFBPsDdomAcDB1FLVH7VcXq5yKEBqlGCExA80cTK9R6cZfbT0oLlryIvFeZCXL1/IQ5fE+Z3ZCzVtGBMlT002cBEf9NTtIlscgTQxtoL4nRCLwU+mFPCO6Edc5krRoqHcj2SLMrEhA6D+Cq7vTrifoLhWasKbEG+wa4yE1R0LtvIIlgzYRthl+KE7SNmdBwaW2I+8pryoQGn3brQao/H04k5lr7cBEin/SsIYGcISiu9NQna1oZr2EbmweVFc8B3HS91MD9gB/x/rdYZg0EtbQJpcL4irzOe1DFrQWyhOYabSzHuLiaAD7xgbmYr8LPlxK2euGwncjDWkM3ucVXGZ1DSVB/0VFgxEkJjTNE0mZiHEfHJR3OA9htT5Fn+W7itRwc/APAntCH8fWr91Y0+2LFnvJr6GoCqXFToE/MuRpLZOy1jWGHFzLy/ULX0kaYfTtwVzywA7vKhtTXux2Z/Cw7ea6XGQgmpTa+Y2GQ6KnBIrhw4YdiUkNZiSnU1sIPDEv5Wl6ocoBb2nnnGNmIwy3CTYNG22Hp0t6gp3D+xVqRZw/cxEIzUxgCtjcEZcGVEmwrRqEHOS1D9wpPQLbnKQymzEBPuh0mtxkeRUi3c5gAyLpS3IFFyd7qvv6yQzhnhfw3Jv58EwjKZBN7t0vuMy2OIJFrzvwKc9Jtf9hUOuPbGkqF4OgOJJkNCfU+wm74YKj+CaHsy4FtSnlTuPkeW73ueniH4XyiBCVBeWNa4NMUttMKPlU6h001+dag3/hzo2IF65AqTuVkcF13ujmPI3rN6uZikP+YbYufYO8cbGVNArEBTxFQHnz3wSa+VMKTjQaNt2BFrjapO9hTaJlSaFAhnfDkdCJX5B+wiXqwC3tP9Lzm7B8TIPE+gCLwpKJVyMkxSXvIpqfj9l+xbdkEMSHMHc7EjKS3X5CIO3IPgXyuKUjn8L5/9AQqVcXQJtGFDkADeAD22a0LZtfcsAcaLiO+M/vDAD/lpC1Wls85kjnqhWbbgoXoyRUYb6lEJpUq+s4AHtr9NODgRMr4o8H27sjyhkPkHtBAxOhg3hb+EBPxywTka551haK+hZDXHZ+2UEZ7pXMS9vEhDXncUHXrkMdxrW69DE7Z4Vru7fVaMTCgg4zpBz6GVKmZbtNqEVURrVXauiKOXhRYKvOrw+htLtbzsy/VlzuoOGbD9cDYPR1RhIlDhuUUv+SyRImCER5VxclwN6EeJOLdK4Fg8GMRPM7IIqR5o3HfkdKuyqtsysQzCzhOGSi2jhDakPXS6J6xCME8cAWFyt6+ZqdT2D75tHbOVWjepMigxkMHf2a3C6tAjvM0nCLni43w8cSG2aOcd/fhmgJlACPFi0eZUk98uDzpKZW+noPxLhWzMLawt3BnDnWK+RuAiEJ7P+FsTPxLcUF+dJGnP2dMMjc2zy4RFS9/OYG1ZnBquw7vTMWFXrQyewdgQ0M6i1i8T68ngSY8C8nhgdNYmHsgdZ3JRV+gGKNVyl4z4HTZgZmSAeTZymldSMaT2BsCJ8WQyI9QI7loEp41FEcdCphASthcDprOBlUdMA27hLwRYq/IjRWHsI4KNj7EesaF6ZP3ORNaiaol+5x100qv8+k5AfoDrzk1Tzpjc7MpiHVTfxyQjt2y5BNlUsjAiwcDQOfpWsZwQqRegfGbLgUioa50gPiqvlIqWwSSsxz6zJBrYwFOxbeI3MVfs8Dq5WlZx9TdJBgsHdQp4perJniasLZpd8kynrztNf2OyAWe52FFGE9ILmnYd7N1Tqd2u+LypDBwdTZBM/q0a00s9wlGnyKVEwcl+uhhEHHuf/jwyvnGB93ma0SVLWYZ6eWBQxv2KZZ8NYnrqnuahU4W71GnWj7nnCo/fdmHXwtgKbqgwC19R+EGQfAqlbkmUFJWeH/Ipbh9p66E+iEqwIATIwyTz5pPI9vo67BPE+t01PxO9+K6R9osOs4SLuYx6QHqY5V9h4lnmDp2Bp4U0FkCzn65qMOCOqTWsLWQsySjCfR2092kp+HT/9nOfx+DUJ+m37e3V7+9//SV5wYRwG7l9WRZ+f3Z+wXLPNyPhO3JyebssrrcvGC980oodAGbVz6wtmt6uc3YwUVUB7jpXAWe2Jc+k2CQofsVqNoYBkOXvMWDetQldTHxDeox3AuaIaEvchLBMnGhBPVwVPrFP58kZ+y5nLORdmOJbqezx2VVPi0rKt18NRvGqaZmcOLwMwsmAvASXycC+VNR02Hf+EdM75AIpjaDYo7+ddRA8PvDEmSSk/dij3aEr9ibQBkJCcqAIPxXDncbBFQuKVatgEnt+hN0jlVcIZfYFimPREmD4hzDQYuFHQ2xNp+1JBiUa19cwXLdsBCASQ18udld7Q+PJ78QfUqJlvNQTWHQxcuSra6xVn+TLrzgAoRWvo/SUN/Dm17QsA/3uncbrkMG24TzuVLrVsLOya0VeeTN/tEJPeKimtomApVe8NG8utkCtQwRWHVkelM64Qwl4j6YaSH7J4jFxspXx7XC4iy8mL/WoToFaqreq6ZM1egjupMgxw/f49v2N456LrtgVlJRfF5IrUUV89DJtB9x1kd9w6r0PqbXhOWTGGD5Y3s01zV5gWqRLHN97hyVKpAh3BNYxGQxtJuHQ1l5I/gJnbQOtFdmTdwhaXo1EziSaOyxhLV7LYq/5pkyDNHUV0OAEnhFqLhkbSSM9D1FTTm/jxDS1bRii+xaALDKWWObXJle9vhMCckbU3SbZgFLUowMlOXZGEE0UrYFPTztPlKkMyJ5vcR/ZUbfwLpoFVFQvRzfMcH7rH03Wdg90eSMA7zB036egzVbV6irV+Cer3hCoeYxMz8T0cG701KJpJHEIu4u6uWg345ZePf26h8zX/f1dlZ6NMGzlZXkA3a/oqLWvejbZSKKf3CJ8qFmyyz1gYCsRod1+gOgh4gsYU//JaS7Xd6Vd3YymLxLhDYaCZsTY0VpfskyZYpA/fmuD8hFLSBF/ViP78QuAIhEiV/h1aQwsJ+edET/0gScylQECJ39ghtngXEXp1O3Z732fXF8SxVebTQ8egFSqpLCjs7ssUrU2EyCXa+XY5n0jV0fsVimqB/s+ov5mVXn7qNzmYvXAaMVRnDjFmsyQznR3vfjiSUBGxHvB1BHa5ndHZM6qtEdd4f7UooiJzJj85cO8mVXjREIX+VuzFrexkt4jwt0YX8eX9M7XQ5oxjGxX2WsPzgzOlckiHVhi0PdifCO4qWnJsoVJNTt3qp/XSeH8+3jbxrwDAGzh4YZyw0Z3Fh7IDLdrkoqZpPHRogIm1GbqnqqsafLIUPdsb0VGBiHeH3u3jwwTl7hu9Z6P2Yeo4QcsxAojiWvBvVdBJnTvqQQj3IQVCT2Lqp/RKCcTGVefGWuHqKqKcsvY42Qw9njSocfMG3X8xweaXC9EU29uG6R4LfzPQiFYQRzIWvBTVtclCHT4F+YTGBDtdmfFaRS/+fRJyBzBDwm/tcpbvCw7fdGyINEzZ47NIOF7/qywtjC65EaLDjAmgaJ4Wq6XqU7GPy7+2YZbKC4pqmwQQI1JTiCJXDDwQSIE9uJCq61ObO9qVPX+dS6NujsO5/i2f+O6vN/J+3BLMWIj4rAN8QiXF8ADwGnniXR1clOhukYU3EqaKcEQGJH73PLQzF85IADIebOVPaB17X/IsdrWX4LwwU0Y3mKPt7fyVIjUMPVASR6IP3lHCB1bgkA32gt8KAtc+4e6kxRfLt1Yk/DnP0mc4cJFs+NzmOrVqg5j1HTuca79WaSvE+GiP10Ve+d+brxyDzzHv1sfUlqKXfFdeE+YLUd9zF8mkt4L9C9dCh+qiPCaUzcZUwr5T8miaZbpnj/YKbO7BIvhjAu0JGIVxHdmhM+YBZrvtEz2LEFwG56DD9uhGx6CuzomRvg8M0Y/cIVZTp4+2VkwVcOxGVLcV9MOb7tvqwxdl0A5T90PLCe2zViDDipLBzHeGP/FqlBvYp0Enm120Awp5G2Ph3vT2HrE/guxtMGepsFegRlWqMfEXhj6D1iO2pDFiI5A7rbu43EbiTjxJlkLLpbS/ju5zGvgam6E1WwISoyeifG6I54Qzr4ryI9RqicniQjW6levH5G3+UZM/Ssl3txJL3QAXVQUkxAOqbwlw+5rrjQJsXEordjxqbewM2v2iarjwhTLmgbphD52lPEwoYBMRDccUFreFgX0biFk/GA106RVExYJHR7ewSCH1WpXuEq46G50mHqRIhSGKl+tAu9lEzhwhCI66G2YVLqB38/NSXmNHNuHY+URdema923gherHJEXc5HRl8FX04vkwq5NNKwpi2Ux9H+BRq/I5WN8VB55M8ZbPnTkO+ONoZY2lx+gdIdijrO4fVJFPSfJBk2QcTnzwUi7e+MflM/cwmoZu7o3lk15b0TP1pfZWTT0ihuL7ZXMdEK/QjRwOjYPbmcJXZi5MBk6fG70LvPJucNr30fp5Rxec/Ny8MCDoZ8dkMpR48kh9shD4s0M3eCQmcFzCHnBaNe/oSchO2YyVKVbN74709Uds3++PLeJcTvvRj/Ufs6td07i06pIRLUG3pHvbje7kN/jzDFa0Ne9z6ka1Ua5z2KsVQ9LlLC/S2UwqZBRWvFysQ87UoLQcYOxC+CCt9HbFFSFBCC9kaojGDlAosLTpRMXCf+SLpKhW4QuBS4fIRrYKlrUAsxbBNci8R50hFiHW1DU14stQ3A2kebX3dSqjZDpumzxgN53yLeW9YYDN2YGygB4s4wB3shEHv6CN45jIpBqIFTK6B+R1izyKZpNoIwI4P2Wjtg0IqU1hbDi8NJPfCBMH67XsMCNKQ/jWu8H6SoX6yxRSr7MaQEIeFrsSn0zgzSWLg7jxjMUzjy8A6hWw6XpLSkrJ6FcFo877OpZuZgmMISiDsjm5VxE5uKD7Xzc+Xvi5K0eZu9057OYGDiaRaD3inP37pEKUsy0u4a2TDJqdfiluk01jvJJ4Ep5AP5h+iAOqwAwGxOs460Ms/dhT045p6cMV/CjZaGfgimJuIxmifq9Is15xZN8lwuhb4/HhcVNAHMQZKxnZQJ2Q+qNNAjMFW7rhd+UsZW/gqaUPO4gAo95McQVrImDqPKLv1chJz6dd2nyT1UKc5hBqvzXbaFN7R+0t7YYdTPLPE6LuPpkwIglYedVBs8kDe9g0PTa7EsbAKxfcEc6uoB4rvGsDe8jhYmbcSGW68PXjcQ6iQaGVswzlDltl7E4zdWsh52xYNfTCVoC/+9GmTktS86ugikZaiO0ubDt8X/rBaA4YKbb/rz3Pz5xS2uF+rsnpRTMngzN6ZyiJ8qSQhVDLBGk4CZht/NKZ1QNufAuw/KNQaTJeTcghqvaKAstsbIqt8cLNElbwhE03Xc+/V2Ey8wcSI5w4dYhH/UrTwVJXSaprKI6Rh5m5v6L/O0UhwQTiqTzWR2PPkyZIdfUVbHOQurklxTUm1McefbBt4sxVUbIfnl6npHM4SbN2ziEDZPnM12Y1XXn/N8pBZya6G0ikuCJAQ6kYoRi7RBPzqZ6mEsB7LuEu/aY2XhVppUkLWJg2vFYCVOJtfLgmenOeg+HNJJIqElCySHiCvrbwpVZEN/C19iFJdyxv6aL8StKinxKlhpjaSQiS7m+VudUtiwK5Pa6+lJce5ilBB3SDKYLtTTlPQIq+bmvKyPQYP+jSQFCkqIM3RZH5zuuGNRAVjOkuKeZJD4AHZ13s3eB3i0XFCrgYHii6acSzInTbCYk+GsNgyHPX3Wbppk9CxiUkc00jf6jtG7RALHb2zaPSA3s2tmZZ4UAm+V871iI/mYX3WsWwvRIBmAToZggAa/p9W72z+epzeV0vmVAtzCcesX62iRJROVaY8PqygzF+EENc7ltEmwbN4DCdNYVrxNM6I+ruEkxV+pShxMiYHQewVmEnSkjCIm3fKEwqY7HRWrRhQZh5/RCwHBL4lTem44vV5szvtMcZJKp30QlHdEdJ+NmrKnx58Veo3E/Q26RxJbgajzFDR1SBsoPK0UthwKpbphV4fy6eCfZtITCFSsETWGpRwsrAUWkWOQHmhRbn6cxergWrO9/TXBiti3hhmRfaEyZpSlDcqYc8m1pNLqm+QV5Yl9b9sZM8QvFUtMhTA2tloR2mkvBY5d81sb7kIVSfO2RoaVQWIVygQ+p6pqUfI5dfeS1mVp5EAqlPEj7o3dDzDwI8c0NQZ52GXZD+AaITPNJ+Jgg2p9QfjuRHtZvI5u04+/lUC1h2Q181JQyoRq/uUKHR/YGUlk5TaFwKqz+segMjDjlw3+ZGxntR3RGr0SGUBxcD09U/rBaBMP5pHPlhy5UoNEnqiozPYbiA5bj7arCDfKsJatk31m/E6VAFTCMkpN3k8zWbjIiqOmHFLw6kb+qkBFm1CmoGQKu8+4gHZHn9GxkR4OMUYVt2+sjaGfGxkCnIIgD5WApTf7r/wtfkNWqkGsn/o9tdBYYOO1NA6qUNeo2QKJwXbi+6wwS4NsMVnp9l6cFfhBmGZjtWE95GpVk3mBHd8Bwk2vJIkLSBLNURlObfMoZDHcN2HhkRKahbYNXAfyfK8K0V2J9GOLjmCeCes8W3l2jE7exjlMAWrVZeMhc4PoQqrEqN+LHEK7xFilCj1YF8SKYEGw5PEZiPUYrjTPXi4WT8/xhwBhOcmowT+3n3Ufpf4YV/pWRzd1AiQnWNP3IGuZ5aqIrYrVj7hubDpfaUu5efUA8hFB5j6VL8iGLb0KQY4a9Q6oYmwCApUFt2DaJadY+QxgpnX4/oZmBCzmgr2gRNB8BGE7pCYhMpVLy1r97C3X3xh9WqveRUl2ob+S0dqIazuixefhUdhgE0n6pnC5jxKXZ8tnXJBD8jFAFCVdoODdjWzrF/7Ui/5JjYv8rq9vRN/s6g6oGM5QFA0yDSgzxzeeKrBfcPSCptgcHyAvwedsypDA3d4uyoovAX6Ese2Do2/0XreW7t61PbqnyV9O2UeIQ768hQiPH0jdZX0xdGvhRKOn+RgE/GTQKqX7kcVw/SMpIo14zL3njD9Pn3+vPl1bVq7Cse+lRsZstrM1CL581Y5Dmza86V1SDL4tIbvHxVOarSC57wrKbsa5jNZIsHScqIA8HQf3nLqEUP13zKweZxYIt39YFND2yuJhAu7PhPKwaxRrkL1TWb1saTU9xbSBLvTTlrqd1DK5g0CoARVCsxWk67XAr/9OOrWwmh5+2zHT+zT9YaSk9N2JfZbqqZs45gDVwB1Lr84ZykIUOlb1fPjQPltBwGGL9nC8X71kYcSkYxOY1eeLvlcI3jXdZ0YrlqNGPa/K1fs+iC00dn/goCyYM2hMy6sGyXkwBJDeQxQkaZL3Oa9LtPrsCvbjgiVtMXRUs8tc8pRWrCN4CTR286omRZUZNI3+YA2Oq/MqSAITklwewADay9neWCzHRP5Y6FqE9lOlIdU9DK3VAzyJ3qY6TUWhQqmPecGYxx03azyBgHk/HTnPKr6CdBG49no7A7Jus2Y3OKpjMSEDP5thZf/X8YaxDFHpRb/XW1JoKGwjO4BTwFqVkcEB5qXr/blsm00cgd2GhP0QwRNy9X0xd+RB2QWO9iKY6ujSeF80dLuIgBZvfCHKTNWw3G9c9iy0EXs04cxmpRjuBvx99H0UjckJdxY5kB8XBFZ0noOBoS817QYKJ0tHokgtrrBPPUXTJXtt8tactHgTzhb8DTIFLLGYY3f8YB6t1vvGAUw8nbJhQvojPkAqKfS3DA1T8ajGm4z3X4kJbmwV3SNqctY/H3OFeKlc7rjjd9QQqMUISOyqh8npmmaDm+yz5hnY88yT5ye17GkWFO3yiFzbxwFv2iq+fZoXnRPqqn3YGoIFZU7riRxX/VfK1Njtv0sPgyNlgZF+z+NYf907i313ArhAj36cmcKJGZQULZv55qx9fYHjOsKDqi0Fur4y5pZMUigSmXNB4gR8ZhuzSJ7K/4qTGSl6nsk9KrZYnL8wopVrTOtZ0g4kGEyqHiLn0t7iY9WmfOtc9otG8plkaq9AoMS4H3n2HDQqJ546rwNvmIvVY/0AmHfQE19rG+bMJGOLTtaJhaLuxEkNG/IBfHBz99M6SK+jWk2jRAlFidsdW5fvb5DpYkxc5wnU7YJskcw44rVPzVm1ZHa79bEmhBNYyJLgZ6xzvDoxl39EGV/OciY/YYUvWcjVUuPbzqN66NfkkxbiD/ZMF1OSr3sfOhBe4c3caL1lW00bH+UaAsgAvSbiohJMshRzKoYclh3gla3ap7HnOHUKTps0Iq4swVZM1oxYSiOf+89ubEu5prUTTu739YgBtb/sVYOZySD7B+1YJD4Qge5CxPHRUSZYPrn6rstuMUwE/b1i0uOx8dQnGttgjWFYca+NumEOnLCKlhFd7R2rAEeu9xcaNIqTnk+dI3GQdyRRItOYQlHAUiggVOuee4+ggAzqd95iMn/J97Uaiv347c676NrqNRKsLLWV5bkj//9A9a8+GtFOVxAcAHeVlrhiCYBuSyjRG+mNDquN0bNQgR+KWskgPG5IDHRsHtJlMQgsUX4KqWXatszTHaSxZtIy9Jtx5rYJkcyYdz58Fm/aH0UrcbOIc57TQK+oxleH97PRBX0MaJpx1ZQm5erlyN/RQiwpavJ1jvW3hBjM5hBM6rEasV5XP5dUCC9soWz9MXZVgb6hDi8kbBIlx6FPGb6ZJua5dnXMXoEjbLk13++wsq/w1uxSkSyL2DUu6+gpcXZ4YUObNsSqkH+kgua1Ndq8yrknMoA8qA9yil6Sm7e2OvZZyubfJLa+899lAzndZpnYNCU0/i6oNAxeRhw0w8cmyHOo3MVnIoxvnhEsS57NoQVkFvkFqhXg/LRCdbwwJD2TMjmGhrSphBWoxBPkvK5YzW1qBr4PWFMaIKciaAbVSDQWUKgvO55xnLCaYB8NqM+FzkY7b1HVedUPSRh1Q+e24HS9UEXM9W14FMwPgmwiHqG2/f2W8W1jq+qQbJcmd/XMLEHBlZTmqEwd+dKH1icCTbTp00WPA4PMDvvQQxMEsoeK1wafeXCKVAg1G64rKhbWKFOupyen/sA897A4ME3UYIVGyNTY6wYHlSLLavfGt2imFyKUcoj+2IohxhTwm1GP1sccQYGLqnH/y1s8384pQQg+X5ovWbqWohVfVRAwG1qFY9ErFJj9kP27XC+UETGj4Kiyg00K5BwirDASnBb9M2sG9ocYPFqI8yP2ngXUc+VWzuWra+p/VimjPFGKzBHy/hlHLo/5ku8zPhmZiQuZF7On80T2Fw6/7hioBno2UctbXCkOmr2hJ+0hCkN1RldZVh8nJ6ZWuQR7cywwXJDCGa4xXHOYmkOT+h6/Bv27OcOH6ZCpEF0Qk2J2DDg4I12eYCg1i8urqEugmEiWyQbtQxuAF2i2RdoUj+SoVWt5Ill3yMmxT8gu4DI6tRQb6iwQ5Whoe1YHS4R0cDQEnxKpAADyAeqYhOEVZSWkydFmpZfO5vW3qnUDf5gPe+ZKWa7dxaLnHtVVE9kFn3on9NDLb1s4yQC8oYf5023KWwZuu+x1kQq3nQYdMC+qCZXmPV+yhP3gaK10P2uQ+0KxrhI5uaLKZoSogpM/eLwY6rcaqipm8mKkIx1cylw3i2Yn44rT8B4kgGGSIuD4tQsgS459I+fZsXgT9cBs4BxjluvyHarCfJ6i8tv9Dqs1sALzZwXnhwCcAnLb7+7Xji5/ZGJlhkm7yukrmFPTRGGnursDyvmjInwtfRjSJMUxBbfTInUl47wiJxF2JGOxTmNgNGR4R7xezbG3ZFNTIjLUCIibfaT6qlGgSgU6qattLNztgqohJeo6Rmfh9TdN6Rkuy95ygs+eJr+1cen9bZf/ixeeNB2O0NdVvT3II0MMfCm01Ks+KHQcZEAzNJ4+StLU5EaQOJJ+RLzMz6GDNQwevsZMg/+LDvtnCjq40Jf81TmSvc0AsjJ4hKiO9HEaHsgluv3QEZTzYJwDFbWVuweJBXxJLfUXHqk5ZM413x4+ZTDN+C0cmGLiMCVGiGAIQtmfG+CfpXKgGZQr9ieR0j9T4a2BQUm+3ouluMFYRyS95r6B0l9pQgf5vjXPtSMLCSE30xE+6JFlFAO7FiJpLOPmTuTotCiKx2mJTkM0KPZBSGCo+twRC21wx6isGmxVnpBwDH7Jt9/sf4Ia7SA+GqISsF7TpEmhfMl0JbN9DaPLHthBuoV0FpSKeXJpuiOD1l5ik52TlwiXqxL8b4ov5CWLrMIFeXbhCruk3dn1R5xMU5pG88d45SRCbC+A+CPqlR+UqlauwcY4u7E0+m3V4mO9PczfW2m+bJRdBqiiVixje4wQVX55npuyJDCrhDksmvlUJP7j7V6q3EjWUYKbAisjw5IDVhNNJ5wSRctozwkW+EemvV9fGD8LXvE/GAB8DYAN3L7/y0vEDY1zCKzf1s24dtMzB5Aih1TGCivHlAOodQyvknQbIxptImseBPiKgiwXgPpBm9BCu9+O1RisnTfktqeVI66xIcyMx8eOMM27dRsKQdYrkfDV6Gqvw/OlLA5r1mRLBoC/7HwShN6TwHxDZnewIekJxwD38mdLYkLKFUyDhIOVN93F2V+6TalhAaZwzYA7lbJOm2ROIqn2pRMsRIp8lepwnMmtPfrjGlieVRGYTxPyet0LHllQtz0wTUT0EGkuuyW6F1gu7oZ3lf/CI3u8+156nIOOhEXruPTjKVYWkZEBMoOouO5fjoh3yK0zkEwbXQZuX0qJu3m2q9EdAckV967wpQqRVNwqugpyByRWFzuy4tKP/VIQWEEcCSeR4E/O3EjUSP08Rt6CzuMeWD30PvelZHPrDzDHgHRnxPgn2Bhhid0N0TyC6eU3MLt3Bamz944d+dxjnftrvutW8UtLDzVzVqhIwUHqUOHodjLpJLY6mSHrPBfLjWVb2avIZ6LR1huEuxNF0FwlidxqKvxzzOPtEHL+sz55ZBftZnwTYRT0w0k18+6+XVWIN+fMuM+mFifeGMZozo56RJIxWP074aEsXDiWmdF4au1yFBpEh4MrAGsZkA23l6BwMTKd5clk/7c8/6uQ0FNOzmHj5lrUXRl1PkhoWhRV15YjRhRBOAIU6YBSdmhtdlpNvB+tgA0UblJa6QNCmoqje6hJsuSuUkPncJ4kRK09jmb6xXZTBw27/EwjugMTAIsJSW1+finhnbNSwTsYGy8lVCnwip1B8Lfb4iBIoHwH9bthrrkumsEJzzqnfK+vh1BRE+V1HZlrnqX+k7UN/H8FIWCtagrP2FGq8RjofH+D4NUfkFqKFgZYYIPJ0pZMJ8xpe0hictwd7fDg/oe1WjHl5jsZb7fsQrYIE5O3EUliNHOgX6DLfySY3mJlVcL8NabBlCnjhImpjBPsNv2UWvTfNbcp/ENxw1Wz1gqzTUGRu7eVKk+rFZvAv8+EM82eDK2PKT/u6SOmwNWwMV2wyBRG2N+T01/OAHKJwKC9QX126RExzmJDhdw1Daj2Ll1uD4JqnDII+ifnPHQq/IioLMXvEl1YkIK/NsUDy0NpsHlB8RjZ3gmy+hSSCwE7BEQNAdbNPSJJujIXGmfTNYh51TRwDcNx5YuDnEVTCxVIDGXgDCbercJeJ/vXsJWv5Od8+xe0ZnAKoChpm+zq4NgNfo4DBm41VN0y2H6c0M/mu0BILGSca7V1x4omhA3TxOhagmWCkBjRmydQtMd9ZeWgvxmFbeHJ9umh3mC7BWFHSvl/lcTOUibsriD/77uvIhw/FXh6jtdnS8vZs6E2h9BAXZf1zWgo0xjNgMdedrPgAYC2UjzdRv2PfQeZOgxSyIGlu96dwOVeo6qZukTBEVYUbLIm5ij50hHPY4heZNVuC1te+2c3vItptkXrqkEIxv2iR1Ll/Qgrvg8FoKbIBzqmKWkHlKYuaiWqV4uxQ+yBbN+iWI8SzlJDmE35QqTcrHmEqcxl1GXX02NV5cC+y+y0QZi9D+bGrgdVgO2bzCsY0rTg2HNGUN/oaQmblyDsZPfiiC9S4cnsocKdOghdOXXUsl6d3SwkAZ5UVY+aEx4eMMfsujCfROd1basgnI+s+mIZ7dUSjJMxn1CKBOkZGv3QRbf/5wfyoo/ll1gGaY+gFrRNG68KUBfTZBCUdhUZlvWtmJ8NvxClj1FR/jDIqTz9S7ah5LEMALJDWGrN36VUwPoLDtng2LnCCIkhIZRikbDaepVuJzo05xPC54pJKAYQ1Y+RHv77mwnxoQzRDKFM1sr8sdFvzqUm5B+EhWxNxs6+hMi+bPJT6m2PgABPC97LkWEyZD1f99E9fS5q2x/jGUhrxGiMHPeVfEBnxKc2MkkrjeKa0sVI0ssXge0t421egtoMa2trmNqXhi9xMr5ATpReYTKkEQmj4W2WbGuEyEnZs8gEGDgorsZq3jJ5vM8o3pP/u+sV3j9Sboq5PzjvbJIhXox0jz0nVnSYF8ZXAR3+Bheczq5Xmcbu9mVjuul3PgiPiAdm7GcxnthjUiobmbzW9GYIxNInTAKEcDj7wNBAYade64kN7cNlMP1dKaNL79sFlW9IrmBoeMqmhmTCYg95igUYTmFjE7xfdYCQhaDi5QR/9ypvjw8irGf/LK0sCXSmlru7PE9a9uEJ0/APLXYWXwT015HWsl0v86O3ifDdw+Vb369yQjhMAQ05JP2po/SPoqtfwFqvD0bhJtiMoyYG2JL9+GUPG4EG7gbFpyUf7kjsWI0RWH7rG/+3kYmO14rYUIZoMDO24k4hetV5rSVokxFUT/waP/ZaIb3/mRyJj5GqFsFVwOypclnXKUw2ZGORB6KsyQgDVsCI0EpRNX2j6pLlvwaLgsX1iza63Z3JZNuQlCE+WKSPFtZwIAjjD4e1wD7WB/XStK3pzz3EaLL6EOh9N8ya06Ga8s0vFRfBAVyyyEgUz9tAPHkxiwscglqpn61DWqaaiO1+MU6wXMxQ97ngkzCFPD7fYVaFEQ4ZgjE4OO6Xuhu8pw/ImyV9r95ljTA7fXC16z/M+VG5JoFdiuZvwtF7VacJfqFLfKOh3/CBinuRMZzePu4vlmijYGg/htjhkRZyXa/Eyar82pjEPTSmDJAiu3dgLWfUL7E2TmMYYhMazU7k++E+5feymfpD+BGI0UlMB5pw8Sk9s0fru0UReatmDnGpTSXL2qcRoHnw8UZMFwwwgypUUsjWJq5aYZCm2Ifs4rpA5aVdAb8GW8h2J+AMQiiYcBx5Cj0to0Z4eE2A66JjZFjBNK7kH6Au773UIOeFQ8cco3EKFtsADFlMzJHSgxKRMrzDhbayFRyLnABNT5AZLF/ptkV87gP555CS39fT+AJnB/489ICIu8ELhgLPjZiDFRv+awIs2f/DUb5OurDAwNHT7swWpNAnjEAWbbo0fdjDOUXXJB6lTlYL1M1Kh/LQJd2t7wYbPd48X33lFhgQoZVWC0Aw4SJ9N0A9CaBfNuvgSo4RHq+PTQBdfn7U+Mu/vniSpRvVhR0j710EVxgzQPoAgsfadCwz4jy037Ddf3PRST0JZ3USDNBCmYzt/4HGalqoFRLJkC4zYZhw4nQArMmbLqbsKLivY3EklLTffBudp00I6HIRcFWobuhSUmEqyZjPJeoHaQCJ9Dx6eu9E+d0PnFUyVNJYarCWYNJrAkpxpckpen8AH32BUG5pOyhM1UECpvn0MssPoa3c+tRp/qOwee2byPiX+sSEfzM+kJVbJfIzGXu9JA/fCr89A4GIt92k/ZkqT8EHBMww6KEqzbgL9pewosgAJpvExmEGLOosxeMjhL+YGPeV6kqTAbM3E9ZNgxkV8aE4xP/bIni6QtJVsHOIjPImgBMq46f7f9MAxc4rSM1XQ4sOELC3AFTZBLoXhVz4YPSgK7uokDmAItjbBK2S9Cns4vkJMLLh5kR+Y8IbtpH4MTKotvpt57r2Orm0CqMRMv5ditifYx09fey1rYO6HBGFLxFlQLVTQeWvpWdYgoENR3EG18wDWjyWelZ/8xwTpxXuAKNf4wZJLpXD3LeKwb3El1oSEhzZ4M8GLD76TN4T3TaLxaWrW+RLOs9vAs02OqZpztxsoO2ewdcDl8tZ6nio+EIacwjjyMBNPFRNDsJ2KAVy9/i61p5l6Kxjtg5UShSsfUch9YRksqbGywlPPIGkZc2ywTz6whzOELsqCIW1oYy2VbgKwaYiLnZZr8DJGZkhyHETkPdP3y80Nb7ggIoHeYHD4oqtbDrTVDlc1vszExfWYG2yPI9gElUrLJ/6YgLXRg3mvWH/NeBzQOxeIm7U/buRQ4bid4n0dgz92ubkROmCWPSr6IH4ngbSv53JxUl8qW23Yr/Ja09ID5Lza0St94RRA1zd29VKO3hqIv2y9qa1Tim+/wY38E0smZoRXg/+cFOPCnowbLI8YbqXRvWrPVyk1adN+0TBfhCgYdDBPmDthttFI+REROtLszAHw6vQoCX/cVAKLjdu3HGi2wiMCsBE3WtBlvmMRbdlk2FCi9/MPUcIj1WbsAuPsXhr+pdCDNrpOiv/O9Z3hepT8B6HJ/Cjj5ieXaKJQ+dhCr1u+ulWBdE2eO6Fsb55a46W3zVP96E4xWtqrtK2iyUycKDMbHW3+fTGJ9kYwGuuvDAm2mvllB/ZAaoUMBcAo+Vguq3po7SlRuiTaaC+J784J47pUgSE+Y0ifiSjkSC+3E2ltUjUDMANFINuJrA3e5IACNkCRJh1irw0sYpXZtCWQzKmQsvhvYtAGXjkHaSkOqOa5twoBiVjZteQ8UhCVXUzOohboisoYV7Ea9kJ3O4Ba+WJKPPIVSQOljxv/TbRQR4YpQDnjAYuzyrjk36hNpuD1KOGPK16to2IIgqrK8foSNyb2A7qNeYLQ1L0Hj3b/2fsUm+O/Ep+DcSBMPXzXTfcFeRjUMta7yeVKYKzaedzzqaWWqSBvnmbbXNQZVJvfzIkL8LR5SuLkDPFVbCKfVRXJ5hi/yA+a6FxA/ZB31n3QFOl+SWoH0c2bmlQi4KzoQnFBvoNfXnENrvbQbwm3gewk+s5rWxULm7vazzq8OhNOCu1VmjhwH9O3OC+j06kQ+15zOySN5t7S3n9q10zARKIMF8NtmwpVgzQeSeiXJaoxDlPWCV+Wnf1BRvLvGFgqr5AbUNrVmKwzqK12ZqoCgFfbN3jdig3CJbopO25vBkNCBRyxo1eAEOQN6LgCHFsfJ4nZo9l+N/u1a3oXBHHDXFc4pI2TWcXZWEHtAlzFhKOpKLYrgzz+5XRmWVCJ9CYIt8ioY2s398gcMVjgfREW+J6TxkVlMGJkODAy9xG873a96mlxoZtc3EFgpfZYOVXu+/EkJds551YVd95vU7WRMN4OiMiLlkuzmqzxhFC7JZ81BUhZb0arFJW9dEQJ0ksUabf58wdBIPhzl7XKIpRwmJvVeE1nJO+jKotMNmEM9wNaKV1Gr1NxCW0/S2Y5Yrygk27HALp7wDjG7s2tw+hdo7yN71Xor5dvCArWBC9WaX1rK7oUwKLMvAI3o3zxpIizsDr3QX651TA4E+A5T/kYAArIwh65ujbWnJWXukFQooHovJRZevRKQgMxUIBvNHilAgWR74vpBL5ymK++BRRWFJghmHs7EFZkcjNhWWFFU9JayShUyWO699iRj45YqAsixX3xhYLugFHWsTSEfqJyKq/R3b7KYSW44HXMbiO1w+uOb1KBqoAB0D2hXBny8V+bKfUBYUsUuMHf4xqqo3MR+ih37AwWOKUYTlm++7Hk6wyKIn3NZ1xkvf+0Z8NlrOh1S7//1wDPuOXivqMJaxxQdJ64LT7bkjl1Wjanaeqt6ehUB0lL/+We8527uTpb1AMVK7dA6A4K7q3cbLyHYtSfF29XCwV3c8i7YqZndesa4B5x+B+pZ2ihIl6rWlvg4kJl/s9c7/VgC0VXW2DMh2+P67IDS5/ZJAeB11Svt9RZjcNiYpI4ybbPJLhphh2FoE32zObeGUcOB5iNEN4wBhjpcKUcvy/We+qvBzGGJqw9EJZldiRQZ5WlDVRi2WKMst6PWkGPZbqrqqGqpPia2Ed3bd2PADBzdYEIOA/R58NXoNPFZigTdmDIjLIaBCuPB+WQAxvx818bYpbWqdAfXfS1YTbWVNqknYwRMC3IBXN/55ixmZ6+exrQw575fGGTqmc+LMJmII+6CI8agshkMiBTm+nNS8IpulBvsVKTfBp4Xqr+gaRAeZlQQ4M8rvWTCIXx+SkSuoWKb+BsfKSE6Un6C4N3TkgZWqPH7zktKI2nrQ7M1fv3QKid2x8lzHtyrzCCn8qTL+87IXITOgc8uyVFK/nVzVKqysSoEVfliEdBZimtWxKsckuUpFmI6VOkwAbE8lWXQlO6KKtRrkN9SMfhBjdSUhhnxnHrcpODQcqIJToTN1tiBLbZlakO2NXyQPT+k0jKxHwV5MvwDxfhX5jQdpjPislg7WcxKoerfmfvoIHaNr/ho9VtEfZ7wMZyFLjcmKNWVzWZAcJrGx5PkBnJwDPEsJN69gejZ3CbAI1uNBvXXGk2NxTTgGf1PooB7Q7R9llH+VIM4jhpevb4ZjKJfWTDl5dsY4oMcOQMKhdbBMztZMfZKGZuR+k+lBViJbhUYSboHCOWue8lQ5Vwh0AyZukRuSijTVmEqdjIT0WrbHaYfTMFzkb9SiyfxKCmoOKFNBOluzQcd4WNeliZPwStjWQkXM9DNM6SAB6jYvADmWIhNIzZ0FgcX2o/MkoXXLtx3E8czEA9T/3pRd1gj/WbS8Z1WqN8qEg+NAicQtmxPqOZs4soyfopKsNjJSby72y8rPrR7Oy7DSr/WCaCag7fTh9D7+/RdFVcz+IX0AuzO8sypSMqp/lSGRwxdPSXh9085XgUrzmjwkXpCVmymIhpsonXTj3+w5nDFv/RJvv9Chals1nafd8qtbkzADr/t9uydJAN0n+umGj+NRJBjaE1QF9NDW+RAiH8lkDCSoCIdqSYeq50U1GvyUBS9gNwayrCOk9unUqN7QjwxjAoT1dRzekWHPvZDgPlZAX5BOAshKUXKPoMX7WIlvGIl5FBjelwD9v7me5VCVQJAg2R1BNVipOrHDG+m7Wbq/wqeNwZALXYN1qesuCM/x1hXBkQdBilLd35LGZTXd5j40IPnrJj7OMVH7q2+/lKUJ/KuHbHDWYGSdEKmrI0rOz35/4qOPiLNFnKd4dgMk8lFNO7NvvPeVk3hSJ3sR8TDPvJQOl+dzB81Puh0Hf5z/wx4Pe5tHpv6jLKgOzk9Jq3tftXR59ignZ4rElvkqMWSmGqtjKoq41iGzqSHMDsbpTsoRnNcizXPOCw/WVFPR2YRVE9NZLW9tnYrWarwKEcerNZ9f4CrejH9VVBAZ7cKwYdXlPTMMKDAcpG89LnQP0Ivac7xjNwRWZKFl5Cx3uFMzExLvUK4j/LBgjPPD7qND92lMTFoX7R4704Z4bkCn6ybcuobOQTZAP+hgvSR0MIp6EjKjllKgqrs9xA73ZRFW/3JJPFUd5Tml9xWP70PdQusYN6wX1aEACQTSS4Ts4M1EEunNRmptCju91zzyX8dOTHwGMDoZjw+1cW21/HvrJLWwh9eXYcKi5uADtbpDCZ8tCwTClm81NhvhlVkPmy9l+HGa4mVWOLNC5JXCIO+64FWqYUT2Thdf+hiwDxD7fq/4GJa6uTKoU0IkRFdMTvcoKZmObhg5s91ovguggOqw9sBc4cWXAy1XtRQzReUBFWqA0kNAQIHzqrmJfY8s8K0d44Kj2Nh53rfuByCCHtr3nlLQMf0k53zt/c31CVKmeZlPs9Vpe6Y3XTjwHilW5iKdCntRgIlt9UXn1P/nJv+0HVFNboH5K4kz/nHKyUBVWRD8+GSVOn8RwWCCqZqWN/9YN4mQGboIdCLuy4s24JNFCTXuB+IKpBpLIyTOhfF9XOpg9lnorsFfON49Ttt23Ij5JxK9RF41q/7fdggM/TZEX26MH5cCC1m3kMIRGJQzESDAoEO/4XdYbTEBLHQSBWSkwhERF5lNkbSROj0YRhcRsotSO8VYAbA+OqTOTWHPabUl/N911M6yZYtaOYSgqkrhAciauSNWHiPDWDXrUQG0cJzlSLExYftFed1OF/FPpUtKXPhrxQgE7fWXEflARAnWU4n2hjNMfVJoTz6cwemrhwiebwjJYNiPjFuQEK1LyzxPynf4OqJXSgz1Td5ubzJWmkcnigb4WyeanjI7LHGnKdSeG5ocvkFftHbgoc8yVNFiN1l5O/63gBCZETUu6C2LLhZXAHup41iXjVTCNTDylcPFH9VlCtWDIvtxzOe6q2fXG/LnmUAz9C6g0KSdfhzWw4YBvHKuOU/wdqizn2OWP2op+5NvUVWOWQTMazG7JJ1uQPRlOVPPmXwpG77vuJZDozUa9KLDozM/telStIvBjtkIdcof4Rhe/mxw5bFv6SUY159vVDg2xiwPAaWl5HkGbq+A9DiuZhgJdwhF9g7Rr+mr3iaRY027yQcg8rNIvKmeXHtQhYNv8fgEaAjjoON1omfoH/AGgR+l71FblCRb7nnq2HfbXsZNdSDMLLi4xl8r9bp/uYZAxcUuXdaOn9DkvlzryOzokCK1dfoqIQspWO0hQmqNlkRaNTdlXzZnVXmMBmyY2vZhADr9giT5PoxKbiOQLWJrbyBgzRyRdmhwtnX7cr3okRkPlRMxlCcPdNB1SMw3MsxcnjxT0ky+mXcFUTE3yi4htZW7WrVXRaQIEuA11KLWPrpihU/QSZ83mNqCUVNUQ2HtyKNCiECmIB+SwExvUj2izcqBjwMOrwTF/SVYkyrKrhO9M5E87V40GoYL3aFH4ISxvNlHiEd2hJW5yi7+N503FsZeEg2SPmwlq1rvCT6oMx67okBMWKUuNGuh93L3ehlXwueG3qBZgqfVuLvAaUBjQfj/NkzSo3E3TJwQhh+KFOlgk/XN69g+88unTdnllhXJ4W8FJjiIQeLIYu6ABjQ2RpawtbcfVgB1J9Zdyp+yxmzWQXoWkBAzy1YgKDdkpTr5WuHB3oCzR3OtOeoBaxAN16cP/hmbjAQjRwPWqMVjUe0GF3/Jfj0I6V+DTcUgZqzxrm2+gexFUlXABGJmjNEmdkp6pAReSyWBROYAOrms6Rz6BRw0ceXb6XvzvSI10Bs8VhO8NoOLw7x1/IjZWCsrE8qIZJNj9kKG58RGlC/IHHG/XB31YhALgzz+LeET4QMgvoFe1ncSDey1CrIHzgVxQtjhg5zApU49vJFwRRos63ydCh9DKa5ynNAGsH+ks6lBpESivpPxPTHZtsbo93LGZYMaALzg4bXE2xoY+Qy6G2PxJeWNVBHoBHpzL2Ck09aWk1l62+56HLitddZodCDk3Z+/i97SJaLa1vpHmwPVQvtnpAkyhH9gQCwEZAPoLLGdLiTF/EWPEzPYTvHizFMvx+S75WHyotwuFqvByKwbYWNi/23D7/142vUsjm2gdKX3Iu8klemb2mEgDkqZatReA6lgX+rDvoP5oA2wn8Hjqfg8KziEgsMmrh6Asy1EhsXw4IOBSheQOGnZMHEoXTLF4B5xWZSrwo7bBQ5/kpq61lAMFVVDKQg1G8Lrv1DgoRA6/AaAjkxKVSVEkyvm2NGqA3ZyS3cRFXI6o+E58TLSAipsTPvD3VIqAl8rz+XnPFK8ZVaS6gUywDhP5e1oyQQK/QZLRlC8QPIUYg3+mFaPKgUBB2rz1Jy03LPhDcT67SbCOlBUquBihELyXYLgUa/EtozNMZB+CAEVOH3+sB3B2YcjAI+kH6fq0VwVHcpE803Yrg+l/udb+RX3/9oS87Bo6D0899QEebmQHXfEXW5pYLsFTHbAh6WenACY2RPV3fB3S6bXYjuWUm4TwGGbE2DqRynUGR7H72XeFQGUwgUWltom3psNf6E63BxaPZSykMKMM8/s7Jl+JeGOGUDPiySiX1W6x82aDG0avfhG4pRDW3GeZN6sCKpWEQsSnlVJUp8uf6c1vGvesBq5Dt30BZEUonOzoWFaklbj72ePsHuE+u/bu3VHkaJJ5/I3vfAnzpUD4vxiXbXzECCLIOkmN08Ax7r0N7/bnBK9V0zasbw/sjod1p3IKPa+Qdd99jISNXT7etzqVE+Zpg6kRsT4hDJ0G2z02+k1+6qRoH2uJ2gdjU8YNxw7rmJvA7QBwNPgqFEqLuVZVZgE4EcSDlmyPP/QjgWxl3DabU4KkBKr3fB8hrCnIn/HlO/TtKsR6xegxXhxBH5Gn7gwo95PWUmQZOXglOrj6K6GwPfvlghVhWGP3AD0CbEX7dO+lYK6uuhJK+oJc/7hQ4Itq4sTUQBYEd6MAp2kJxl+5gkNx4S4Ehge0cpvMlvRkT48efmXTod0RscUuBlOUOiDV6wq1+Eh/YeyEfwxW+mvMKNkyOux4g9Kc8C/i6zCGSMSqJokW1ayYJ5WOWKONAOcSEHJ6316Rembi30S8DOM5T8JjASEp6ZHFJ2KuPCO3URzYYsSdqSKPMnqtrw3poXYo5+kfCBVbNhdmQhx704PAQdamz0EK+DEbj1L2Ahi2QllexfmNOrI1dPc/ZnuiAkuci/9SYSYQFIaFlYAAkumrs0IwK4Ymv/q9uZXdyEksdGf6YJaV5UCyMJuJSA3lLnX5uMswALtUHxGWeQcM7Bl5xFUpDD5uDKIWdaJANv/dIl1+YGZzab93nCUktncBAuiM8f/5YHq/sWAjKgFX8jMcKUkKaxkC/H/p3+y2if76HNdJ6sYSCvJQHHE4UMiq8pIDJ/CMxqi+7+JpJmjN6+iBVOB/o6/zGkothlqAijNgHUg7tzctlVCTgX8T/Zlwa/tEH2dzQ6HDs4U91F7qdGUB/jZUPOR0ek+wETIaU7lnoekmqDTH9BgHLsJGYehYEvGKkZ4eKV3R+kOZkQqGMy9pSIYUYMOJC6x1V/GziKWIp8EtzxXAwgDAjS2Uj80sQNxFHCfTWM3DmjgbdxFThiOIINknxgMIoDEFdr/twOJiQxACDKFzhNd7EAizXiN5yzmvSpTxplBVnWHMSx31M03rVn/mA8Yrh6GcEip5OBuAFZ7N8rw+QRt9kGZA+N8EPoTs/OeRBpKfisXyLGK3/p1+KLp8Tg5viRxSlyEops7oDGhL4pNgU9uWWqjkrDp2unZ9Ksuz9QzWQbQq0mi/M0UlIic0nrntNT78ALpbKNX9NFf0ch6nauMJqjKTQAUJ94/JZ7ODOHYbD5aNkW+r3LBdVQGwovs3tLO9DBq5pGeccwJUc9yYen2E0nnqFgBGpiEjnbwypyjSg1Vwauj5C8jMhQd7H4NdEt4EgSioevFml4pZM0S0zQI4Muo7kx5WOmQaxuWtSEIqUn3E1tonSBWsMGVm3N3L618PRPFbf3fx0VGknUxA7BQpKHfVrVd24jxep+LSvnTUQdnwaGJLnYqRvswHF1sIayP/hv1OJbecYQEEf0/u5ATOPfkw2kyxChqQdgfxYybSka60KRL/TaFp8uK3irTaIaaNpZs972MdGlFmnjiZIH9mHzwrBKX+qv5hLEh+qDc+7kZ9Q5VjCiCpWG4Fo1hQ4nKLXdugUX/pqtnmPlYA5M+xYg60AU4qBCykec8c3jMDhK9URhCzl8bUmdvzjRWOTdx6FkylNXhjusWiZjimNYcyWcx9J9hZEdPtP8/iT3wSK2zmAgn8NN9DDztIx9lrbtnMns8ZiNni8dwjmnBm2uepjNV2bgYR1FAR8OuP2ULVQuYMRCN8/miCYwOR6BkuJPrXuv28nqmyH7/alXvxYxTcg7FjJ5wa/y3US/bGudv+NB1AJPQ+1hiqOkd2uibsMQtwMw35P6rGeB78kr+H8/0zVr2+AqusFx+9QDdtpV7RsodOAnqA2+iSI3Obkt4AjPWBtkFIGLJ73jqkMBDR+BxNlYopAgJ76pudWJYyNfFPd6K+84qpQC3CofMPI4ryYqCepv9PLWlOsOoi1EpXp38Pli0CwEVrxfyMPOU82Ro6qvbdg6CnMlqNLv2vD+ELIn1dzoa/p29f3dnFpyRbnNrbCxyGb4VCI8U3IxLXzuvVAqTDaFBovrYWYgHYPNTl0kdc6p0EhI8khkMXsW9Sr3WRrgrErv1JZT59xxl3mb1RyNw1cbKDg/NTmTiW6VQ8HRwvAlnMdFNAd8+4K/b/TxzIBKOBemVqaa5AkUZ2V2/LVlAmkkOPFZKFxNvw38J7cxoCbnW+D4/UHGvqk2VZeVaVXwPPboBGQODIZ3of1s0hs0qmb2q8mNA3wisj8nJwqCmt0/zEyIW7fIXCBdkN0PRWMEVFso/NaroUYzVe+p/PME15JoUshaTX55H2kFK1fhgbPqay8o30+WchyXt+2UFBt+8FX3+52jeyJv5Rkl/gbqzV9ctq25RXPSIUFQkiwJDgYZbqdUPthH/Q8adB5+25RDRXQTNbB0tWCuXy4AZ7HrjMx7+JXuFz6WMv2DHiMLywr7DX985MJ1O2++2JejfI72WqJO3Zj2ybctBIjJBSkqvgWmG1wHmIgpvK6QbJF1lKX01DmSuPIgs4VlGz3ZCf1cbC+UTE+WOfa+KM/L9Pv+vOOPX8LxNrzTINzPsofft48JXgJTYD49EsAcXsJaCm5Pm+oUDFBM+XVsWlznQS1fV5ttDto0ngDbRVa8YUqHBzbDj5vsxYuwcKhjlMpO6lKMzfw9LaloQ77HMKszzyRXk0wRSqhuXFMmN7HFAe5ELUIz2+mAm9ldNP945YA02/w9JpC5kCkmsoeNOyPC33XS0EapyAMGniHtyfgO0KAZWEbLyljyjLcWXHszb7PERt1tRYY/1d2oxefdgWEP+IQ9pOBPtD0mf5csjBNEhtqpip8ZFXumV6DLTKa5bR6xx7X5de/SxwXreGRMR2kMfOF+YXK6CQMmND8HHGdNjCFLZbzsWtETFwg4MNyQliKVvSKcIIWNvhX55Pp6KLzzlwCaMnnueJ8cN6RXVS7BNicajF4S5mdFnR4DI9f0dC6zDzdZVmuQBTfn4PYIQkGFtzdvyHBVE9smTcJV5sVCo2HhYPZJRePHkoOmxlyRVPVM132rE5PeMrD63Vycnk1kGv+FgXLi/3QjE4AR5z7joVh6aJX6kyf4c5B+85wBH2dl9Omtl9gObCUCiXM+WI37p8fTJKZqPLAvLBgs2EKR7r8sTPv1aHewI3AdbXy8/eTDg+PThM5LeWnN00y7I+zqzW4L/DU5OYmOcc0sOHwVLw6BdhCJp4UnF9lPbNpIQaMWAgHlu3sF5t1IRDgNwT3HutRmuFpJFDH3hXBeCuGYDsE94ZeKzcA5JaHCeKMJwAIZ0KUaJ1nYn2YwzrixQN1nrGtkHRpitOKP6KfV9ZS+0tYwY98RGaIXR4t1+nlKbosx8lEFkQtKJSvCCB6okEhi9u0VhDZFJnkH1lee5r0b4+UOBmeAAZ2bBlDbpHwKQqAvvLVhK19sfDzfpsWPboLlX4ZMjFZAUDlkq1KjROHEQBatJOs7hMyTdS2/KDk1GTq19AjCoGQDPx3YJ+H1OgbrrBiUYhRAg/dzL4m8Vm16XX0zbujaTpVKwgTA32qoRxUGPdDHboPq1LnXu0necnPRyHdKeNwN30qMC6fLsCbj57Ay3+VVN3F/al2lC4hQGq944TR3/3Tmr+98iAP6CgVvTa4Yn+P0BEMFJnMILTbv56eSEKQTCpPkIRzqWrNSVC5WbzgJIFB/HCSZreg/mlmH+kHRTR2o8qOtrtOXylPbno3XhzBxZByTToDLGCj+rXQSHaJbP4HAT6PQSPeVCFB16qRV+lKMM3q1FVHQe7gs4ExikBqQj7yuMXcL6X62by/GQdg0w5a3syj9VanaSt9AVugzs9EtAEwv4HO1/EboNSn9XMxkWj+NkM8uDY8W18IBqkAJnpxOR3OMMRJmqZpvXX7dnEbnVnhFDo0NTM07wh41W1+bi3fxWXQSDPRMreqqdHC0hx4o1fLo2AB4v3DNoM2HKpaJdtAmJi1xr7zNzGjqpxT5hW2P0g9gJtUYpvI0mzGQEQbM34wnEaOWvum9V3X+KsZuqCsuLQA7XtgisvrbitAuU6cZ8YJ54ds1OTWxBxNrB5EvIJAgIr1dAAwfJbz7Hmm7cPZ4iZI45H5VRs7WPHxc/P8EWXs42ZObShDvLvBezsaPIm1p6yOf2yKKPZKyf6xI3wenEA/GMkkiBASzGI0PAa4fShMdI6EUy83RpHpwR9g+CK0vyLe4aklb41n1fQ+GJWlm+MWHameuMkXqEoZZZpaEdUA7PpuQFN3Ss4DY5bjS8hnzl/6iNmrdHUEjskJABZxGJYMEN3aoU8YnCfR0s4CA6eqgonUYtkp1BOb+QNBEMA+StmfK/mPnoZJFwd+KDPLY2YCMqx1C995uJhR9e2ql4iaOzwSjHkNlAvLW3DdKpxy/LJ8uWJdrkUcP36JqvHkQZFRVy9DQ3PwiEsHxn+OTq2botENsjRRypBMHC7JkEzlnU8cua4sr5ZBh+d6cxNUrt+cm5Rhys9D4AcPBbPCQy6bAjGOCv+WAb8OMOap4oiFLKm1fzOwmmC5vQqixF1py1r1AAW9jiviWTgJ+Jfu9HgP3f4Aq8WJ8ZJCOABO5ovIIDJ/Tv41jVfH9CM5r0HiaPucwOeRpdKyX9zjp12FWHt6ynwcX8JmggIlo8PvvPm7gb4K/Fdc8iphpPQd5rip2dPvXAK+4BVtPjUP6RR5DEgwUy1YZfGUzjJtZqIoYZGUS/RxYvDTAJKygSgc+qARjQevvKjM4YiclAeeaVnStAvoEeckUzHNWSEH/KXNn88nSqDh+CVgn+iNabiRW6lmWnEtYxxqzTP5Tu7T+0W+uwo90lQr4JpZmslEkCiRPBcP2KEqmJ5aDHTcbbRASUDn03X1I+hMMnzp6phMe568ldUs3oaIPy7S8aHisijB+1a6w/A0uekdfDX0YS3+Cfq6TsbEWYJIfWra3RxAhQwWdblz2J89ODimhqe0YzxORBMgQCOtBbBJbdH2u40ntXaQhQFLWV3viSUWLcq1VR96gCW2g/XXrYYH2vLVqUBmN/ecb9DH2hUDVBH4C+AqnAZzBd0A8ohfNoy0mL9DfmgZNN9qgP1EiYCla1iWvmlE9DeUD1sykzASoxldLHxfyj6BcrhBrQhflWlUYPba/yNgkCQ1eC6d2SYgC/c4l6nbHOOdLKTm9LF5kK8MA/3UdhFYfOY5yBSgoAxhXZhNQQg8QLWG0Czix2hY3fVJerc+39vYNAPyG+iIHTrzRAj0aQ0M091G4OjID+8z24VJrYqHbFCUSwjxqH/0Pw50mQkpjSvRQGFynuysJE6rnhTmLt0E5syE4QYaOjLaRe1s4vcnRSHidktv5wFRhR0LIobyoqSei5lr/Y8OsUzO0HUj6GwWbjZ7chgz4l1mmPEuzDQyUNcwYkjIIkXNzV8jeotZIO21Jo4U3jlwJNIEEhsyGz7s2aFg5WBvB8oW+R7WOij0hxwPDoJKUod16+JDfBcOgzlDLNa+dOx3orU7A9h3YPMn+V6pDlsyhmyknhvtsfwQnNbL+ZL/aTWfnTDIWpzdMWpeU1bU/qi3+K623Qhk7ndZYyj1wIQXTxm7vjfDOmkPJGF/WcthEU8xFOmmisWi+AmZAnQzKX1uio54Nn0Un6bi8L+lnUkbE+8aKX2oocy0Z1GlOdmZ4N9XA1U223M+g+Suit5zNCTDLe2hVThJJHT+RpgaAn7g1VDjUyszGFT6Lg/ZXuPFFKlUZkT5v6iDDwkjsHa0MOILJxAgoJBqUR9Hr+pvpgtzOiz09eS2au63MJiLkSIN6A6duoUg1Qzw8vD7pyfqtTNI9c6ZCHEuy2G6/QErhfJOlZDRVcMZjiOMqP5ibpA6DuLk5aBA8TLpWTH2yEBvx9rffS7ASrdhk/D6Dfcp80cs0v2I2zC4NcNCKgf+4osdveTCEiev8qeLkIqAxkBRMnn2Pfg/X9TwZY1ZnFQbQKkwcOhDiVlBFzi+gBib9Ke1wdpYzaQAv7z+qo752QScAwKbhNSEAadMjGgBT1H6yvimzMseSLopU+wxbPAkmyZrLOKiGaIbNrA1p00hFhqv0QopEA9CNBFEgC9RWcE3R+AQJmk08TB0HXiroBkG55F0i5n0H9DdKogCsAbdu/a8n+NDvoNZLyUy7PUQDdrOrEhxURAZBQ+avRWi/3YUlDDdlzJUNo7KnZa3v309wch75w4VdROBhuJ2bk3pAh57DmXKACEaOUkaOQPnkjr0vZxrPlNdI1Z7/eKsbco8ROhTa8hqm16KBCDys5t/FR2hD7H5uuI7m+JEgUCriewfFcNBlwiu2MnBP770sMFYbrE1BLN3YUFS3LzXVxzmK2wmuZOb0DPi9U8fw/H353334fz/cEpcXJKyFeWezubULXPLS1y75HY2EGKcEKxeQeNIdSKYBg1XAcAepRInSKHYStFyBQZB37OMa8ISShEOl8rlGvbqJL+niUxxk0odanOyHJ634w8GZFIDK5rjcU4E1GK/oLQWwa9nipcJ30vElZ+dPEvHGqcmPHs0VLn2InZcD9eeN5LCmBsZWZnlyzDKbxOEe50v8yL3DAD/su6dKiaZVgyoO9mSqVOD3iFCA8qsvMpi5+OiJb3FbJb5K8gQsjPMUsWZrME471t5m1l8Kg48zGaVM3+jXTxbPXkTKy+DbE8bcX4zVx888iksU3faIfbGd8LaCx3VUP/ZNDi023T/8dZJBFTTNB+Mq4cK5Nxy2dw3LiuczYXuE4pXDxoZgvImq4aDuD2svIvra6gSAkIc45uvXA8/FxpdTDw1AreZqKJipJ2PQ0aqjbMYzvzEgODSM9H9EhNMtwArbZQUydyDbiy5l8mPuGqgpAYBS8c7tidrUccmtCakm58yiOAq7BTy6b3DdskRETE83N1qn0DVIblWUZtLh5tZ9GN0tLQXVaDvCzBqFNSODEUNzPQs3k3ehz93dMKJlrBYjqkPjJgdMCv2P58nRL5tTBvx30eB5MYh49hXsQhHlB2GBNCtY9RpifSVJDjHQMn67FRMZPqgN0H+DXBDJJ0wc2pS1VNcUQYgriZh/Xh07bVWhF9yf/gqWIFa2EY7wnXu0sIH7F/Auo11F1dBOwuRncfQehGqNkZZrGrT+FtnJVwZ/fSmJhNaYE4Z8ERxd2VFjTpf/xB/taZ9SaRFNL9NKgfNmrsqFUy7QLU5Y1HJGBCOTV660jdT6G30fAoz9sjYnUDh0u2zyVahr2ws0eXFskosp2i08VTgM5ABTYGCX8ZfImpwFPGsFftJc7RjZunEk7WxlHMuNXIgDC4hRdl11DBGk0lv/UwT+Sf+g9pcr/poovBMEXXSZacUfahu6bMBUDzTNkKeg/2doJhMTOQNbc3BPfbXp2Bg/se2ELcz6szB+fm2DLWNbtP+B/0yIVq5P2BuUYy4halfC8sKfEvXQgGVTRjTsRppz2MRKkYOJj1pZ4nxjfzuhA3Mothi+SCafpZtMkBeLJlgAJyIVcci2OUsR7y67SVKFf7cCu/lqrhRCAnTtgFVeB3Z8Nm1GwDR872EdxYtdwmnf05mMRBnWcSwA7KnAy1Kmjba5Ex+Bm9EKfL/2mYRkOfU3JEqghBBeNfYmLfBYsTZSO0gnFypDPR5I9VfW/+dKyqxpRr8M/oUB9ZsvUzjSxfZHCges0nXZRMhEfqGvOZj9FJX/o+32ywxVY8xpFvXOSjEyN295tGlWKozk5LinwtTm7vGsPk6NWrdVtAr8nNKmBDrhvoqQRIH82jtERk+9huxP/hUesxlQKusK2BCSmQplNImjQ5d5040DDk4LDjXqM77RL9LvOIgVHuqFP6QrG9KUltVBiPkXZTR/BHdFnvTw3T3Ih6q+zADm6E+71q3i39RPfaTMbz6nEGlINfAd9jjSQgnsG/0A+eaXG0E7NiPEZ4YtRb8SY1b5wpQjtGW3c0niuhwAXCtjzGWhK3kydE7CBQjz56MDzCjQPRMULMmGxgSFvQbRacdDhjI7p8MJY89k+/7r5CZW/OxS/zkxXYpN+GTPmAzFUAG819avZGgb5ia9X4sgH9r3+Yx0Q1yKBrfK9GDL+7zCJz4TV0OdwPXX9DxNM7zDVQmS9zUZplgdloGzW1P0WpjdWnXqcIOinEB3EBAy9YRqGeK5gEmEN+LWQAH/io+CPMVI7Ctxt0D8abGxdbUDFGNu0t/I0BVcKp3169Sxkr7linxZO4WQhcyDHmzN/IzvO82F1Atj9xwA2koB5sGAsHm6AG2CNwF/wIBjSu481inEsZFbqcgwzHvtvRuFrkeSp9zsc3LNXVW7Ig+nN39QR8z3XDywysjJEQM8i4BwrsZN84NyVOpLAMdJZYBJnC1OejuvYxxAWx5DMWixqpz8U66a4ZSCFEACkLcgtCY9sVIqFBkhgrDdzmYKBoMy8XLWlAegCCC8/4WzX52sZoRVqM2/y1QKL2mXHQ4uPAV3LdYsdC4x3ityxY2ApUOl4WhSKQhUjwAOLRKppP0C2/duaW9FaabdI5F5JvingsQSRVTlZvfGkJFwUTcsxUitz9hA/wE4yJyUBon2CySFI/oMn/HazcZjgeMMhEBnEEUXQ+Cvp4GqmdZZs9bW+BSpjPFoTYEqxbETPEsGU8H9QIFI9s5MdTaY26G1jzX5cdxMgWEZ0SGDv2dY2C2fMb/z300zW6y/pRx+9K7VIErRrAyFjnPr0KDDjth7Sw8e35woYZE1HSfmFuH8xqddGJXRDi2TykCiOUgQbsoZ2n98Bfxt82tZenTCAtyKle2GKgLe7apHDr+vyZj2oHVlZuOxOFKCDAlmYMJh4DCKRXJ6eKmHuSbmoziw3X4EYvMjcfP0VWmAkEO2leZzGjX4TLWjzLWUARfOj40S6o8IpJxl3oGXIsXlTLwT0bVmBrbdKnLbkQdE3PZ0T80I0ZdYrIMo7ZUyX8ze2DkFkVAN9FooutBWMoycEdt2U58RJrbjc26mbLDYmSINQhEmD/RaBD/LL9GMjsTOie8NKkDF+92x+1VFCus8cynektvHBhg0HNJVFeQmHXNqEP0SyJZt9XijzOQa/iUju4MmB2eEmtRC8+gZe9Cuc5YuQp9DV83xZ6KziBVm1IjB8SvRQzjNDny/92fwhsK62hNLc82hT6e08y5ehsRXC5nanfWqfKiai6H8F7DLcOyjd6NS2xG3MHnhCuoii7EtGuBEOuObM2M2eFLI38H+CIbaAWFT17xL1sjDtpctPzceJxRptQ7hwMp6yJkorfWhZQg+Xx30SiX6hFGFzylXpNFtGiCBcMlDa7nsRVM/+5NuR+YxO/QdKPCOd7EvzVE6YVLd3sk/7bjN/nT97uN6qzrw/XfXSFjkHrPm8630AAgT8nIGeGLH/b88mxZJ8yousVun+4Zt8eqcl/OmNR/9Q2vikkzFzh8KT4LY0BrsJTg3qFUbU4UgZBKAw/UgDUKzy1Bl/h/HqSTF7rSG1w5kfASB/oGxDhLKLjVrdoD1FDldun8wusweI1SwkebzIaGxDQT/5LU2VdsRuLREZrBDYCDldZm4SSwo+SCjJfavc30QKpRivISkwhulzOPqdl60VVIT1thdkpd74yOqkE4dGe+OH+hprKRgCcZig98KOFZWYZUqxILZvp16SVX7YXCu8GvKZlJ3Yn29JjhZDv/7KId/L3kCflqKncG1ZXMM7mRN2znokTlHIpJwqS185tqw48xLpM6XhMRZw8IowYzvlaOIIBiTFEgDwvpDRO6BANp9r+GdYa1bGSJ45qZ6hi1mHW8ggq1AxW0IqOYK4wpXdWcjfXfXEpFHZc1mZas33asxqfEMlF1VP/tcwaV71wWfl/F2dTsVRFuUVMTSumkyjzUMK+IjkYI7/UXzgC4xw5RLxT3SNnG3c/9DYSWUvfQUoj8AvS67j1Q92/2frgeBD/p0NZsB0QtyT9Gd3O50rTRE9lnJW+HSxfXV63nxjcbQa8YH0n8FQt2iJOj0nyrQLoosRFop7XQknfoHF+9lbmt2To4gl6/Ps6BJJjGaVbHQAAlJXiAkIrq1onf9syMzhby7A6GjNgP5m0nA0R1FnD5IklUJxP6Idn7cB4gHTe1zhVZ+In29vpsX0OymrHE6g5Wk6m/FT7kie+Ri9WtcftXCeu091CgMpXZH1D41Mi0tqBQou/ggx0FpehHiXEQG17hxevsQEJO3Spo1wfL27p5X87S5WvKj8CzpCV95BqXHakzjpayVARiJVFo9JiRJfThAlUjCjVEqWTBN/etcDG0v4aWXj9GrYEtlTo8fm16sdQKA5g8FcxiQevg7OeGtEJUVRVE3QQhs2jIYoldBMPWKf1l8f5Ig+FxJD7UuW+eKoE82V1POw8hgUyP5LFG3TFrlTwRdkRAXRDjv6+q3h2Cgvmy2pe+qoXAhGTrMfmpzdlyA0fTvhazwe2ct5bopgkap1a2tAxOSAY9WHq/1Or0+xw7IyFt1Ekgh7OC7NbN01m2hdYvCGiOy/9LPmjtiz1VYOPYceURM6E/WJfVA/ZsG5M4AdlqnXbzvkKiyXVSNDZMpY6umZPWpcdYT3k7gPajCU2kEu4zC7EMZH8FxDKshsjEQxa3wyrec7SsV/29t27jpjM/PN5YmWODqK/LL6jT48dZDRBZb1DzpvG5MOMEoKwfdLl79iBArlexslCVYDzngFBAZJiIvo8F8ZhNqjnfO3zLD+td3rzFfDwmmv5n0RvGt8GCmf24Q9fA5DdOXRJIHDIkzXp4ZJIUgTaGe/vcKkyx9Nd/EtNAo+QFoL6cAydjvGfoa89IL5EpwRLF2K1PsTE4jU7oG4kP1EqhF2HQU0TbFB/o7g5bZJqWkND82yFDl8OYEzo22c4MHF6P+UosWvXU1sx3dEHGX9sFK94wodwikNhryV1PEafOfitARkhoqeRXtaasDJGxzFs/cQ+LBe0NBADRT8kmFUylDS6rnJASw4b2NiQn8zOtlxtBclRcaJWC1GX2sstc7Ena2pq1/QFR/ZAb2xEa5vHUzFZK0f9o+greE9Vq3voBLGpFeXdBANe2kaaAogQE1bMy9WxfErCJE9DiHRwlcrZJSZ7PD29OlX8z/dYudwTixSw9eWNKYdxsMS9LMyfzmqEadN/mnUq3+PsiVaY0eJU7/brztC0m6BRhV306LSbxFGuVA/r99MLc8XJcaaIM8yya/0uZp8RXjWOzKLCkgV9N83XiQkox7P6CnX4xLOW0F/ia9MKNjE3KSFzJzESZPwQ8u4GL2Y6c3y853WmQEwq5UzzKUDm2Q9qZpBdCWVuWYiprAwa8+XWLpHiAMlWOBzTkUmsTVqXcMAkRyw1kHxNSVgUZGQ0J5+km3GX6HiRP4+0Lh5CSfWAhxndvEKAhUGwOqzIUIp7wCWPYahnCHPpo1ImqT5wrahTQyb8nqqE1Jr7AHYr7DxKFdJ71doyydKQGiAyllVWf82a0uUa4YQ7+y5HdXlZDgYjoIDLwVjg1OV1Rq6lbhAcdcxl1ovbiqKbKYE/8/MTwPfd7tNThZnIdwzWfAwfxXBMtruSXSEenwUmW0kdVKJTrl2WehATJR32QX9mDfQrTCnk2SrWu1pJPicKXx061IR2FDpf3Jf6UhVL3ViePICmPAj+WA2ayWRAUC9HWakk+Xc4e0cKA44goy3i1bD9HT8WmF3gScu+nSyXR75NWJtL/15qkBE7K8R3HsACctoAJH6lhXGLpsJAf7mD1c8+WobdVMSe4ve7jeESfpcDC3Zyol45Oom6dLfpPtvjkSIYS+g/2c+P1ekSz69E7KKSVI5b00SgH9x61T0qHUZpKLAAOqCbYFVVNyEvJgpFsfjsBB7JCpMsaJYBLIN7JdyiEIhY3t/HNdY9S74Fu6JZiwRqXaeA6VuoYAFNkHE9C/NWCbKapDEz+O33L36qI9HVsAyfmWE1+qddoKJ7yqvaV4CpFeLSqk7wfuDRf+2I2/NlJTBP/xCFCci4qwxKeTwHhHl2fjNn4ujEbQ6P69h0PSgwg7z7SxvcPr+OPn/J/Ea23rZ0vQ1mdU9lpuxbAqWJylULdXj04csmT0dMylyAn+CUA8XwnWElY/pjOGuf05qESYCF6pVG1rUTAz/GQD5k5cxTS4TSM4EgvGu6ZYIB/ETl6ketz3fXo5VBQdIT5/9HLTlkFnl/AEoWsBjpSQYiZyMNDmz9cOiskTc6g9hGoVfZOSV8e1TKJR4xbxkVmHimhE1DZh6HK1N+xLkSrplMA/w6cS4wAln8Qp687uoi2b2yzUUAIOPTiEh0RTzNCWojgn3LvxMBI0qML7ymiRtrNvYpRtoxKmVQQSHH6HPxV89zapN/sRH+Z0ZRcmZpmczj7IAqfV2sf0+8kkc7S+NTlwdKPspKyY72KV3JSR4feZkaaNosxNAbK39XwJOFWfWEDFC9+OFad9LQPgvOsuDaFQepRySEc9d/5tBWxpke/KlBpedcF7e34ytgqSdrMCdYcy452c/eg6voUu1afqi1IsGBpuXHPWHvF2Ebf0udZvwBR3/4zWomeZXoYV6isk1vAMc8M27g/g1EMqk+jOnY3kF0qbAMZNd9Q0CzGIAkA0wKnhofwSAhnp7SnyIpImW8RVDARIrfWmhvrfSgl7cI8AOrDzIjLl4qKLlvAw2IDZ2tzMwecYOgmRlYGhAzQ/TkUH+12MfedwexybG3LyZfv39eo3w/0wDYrjPMDvR5XRwGuoATjaNllwK7nZ05U8t87rPqMwDQCeLPgWWAahCy/VFgrfZkvQNQr3rzukCT/EFnWXRA6MEwJj3HWr/yIPvJqQJqrM5TTum+toJ5VaS1TqH9yxwCoccMV2a6S198D9sNXr+Qxj7pH6RMTrTW8bujutg0DjTxMSAu6oYAImBpnAfuTgcyZIstNbYIkjE4QH2UDpM3DOsd/I5/UB7Wd1oMyHSikvioiEIk4hK75amwabEPw8Yh9Gs8jH5PBvUO9RFNDhpCBZYqlpT9Wdt6zuzbAuv5cS4I+94gu2rh9ood3vu4ZDNrdf7L3kkRBgJsr9PgCB3kxLF94q+D24UNZvmKfjc+JGSOqH4gS+FlGp8EqcIWWk20zy+mPfswBl+rVcR6+4hr7FU0H4ECtPzVfeoIg1QbEAnH5sLss8duX/x0BoLyTRo1EHmflnSbebSUfp3uxYhrkJw4LJTJEj+A3RLM/T/QZtNmBawYdQ3HgVt+EPlkm8BIPcRv+hcX/bKJVQFVSxjwnsO+wtsAsHiubvfiAlUHdKXkDdTwdyZk450U8r2tH/K4TfPIg6+8gcF8GkHXgqRncev3vn9EfsN3AZu6cJTM6lUYg+4shfYbFtxO37jlDi9eEx8QTpRuy9Pc+O0AaQoN/98SPuH5471EnG785yU39vXCn+1uqdtvxv4A8rbAO2XdQEkxqueyGnvGewXluZQNkqE+H96UYtKV2xUWzfg2JEixo2Cdz7sKprfOffyV8Gi64+TReZslscCGxs5gTijwvSgDOAJUSA/PyjH0m978gXKFl4uDWmKI44LdP1WLhWmaAUxtYZgkt1XqJ0B1JXJnCW2sIcHCnYADSwBsmws4NzE2WS4TA7CR8ICbIvf829jhHKPSaufAmgR8Hl0VQGJ2HAK3Fm2XQOrHs34oEoO5laDsnp1Hh/a5NFdOw9xyZyLBGaHl7ITI787YV8CUQoRccT8tsgt52E3+PLRd4siDRIHzkDZS+gfd7vt/ivcgojB/+OwTCieIYFMKEzmBYgzLh4CcqYaZjU+cLzVcL7I6b2UHQJlfqsWsJh8pueXjwDGHh2c9RK9LIHYuKIj2L9jAPgioi9slQ2ssXj5f0r/SVC4Aex3VBjHoylD9XdEXXTKAzNBsDKY90DWGdPDZoge52WeYRXyvfBqW/JmI0uABA9RoeGVZo4OE9BRXlikK6TN41poQ2OPAjAQOhdLNzpR8K9l8RDhJKZPpKcla4LuGf3Gffi+ReNGzvjkX3RQgHdvRWYjEFP6zVNPogVqxdpBpGF30fowvunIsC/C64U+f9HqjNyVPe/8/MEO+XGudo1DeKWtLfcxjTHKsJcM+nFkKx1IEAlmiQUIizJtVfnkdBaRkDBO6EhHXmFciUb0dAKMMIvnsp4LzrWdgRnEWpfQJq0DtdEkl1C8FJryJ8qj2zES9G/LDVJlla3u4nMWSxSKtzkGPXCmwQbXmq74KD9PoOk7vbm4lkevJzy157Y9dKWRDQqZkpUJJt/P4sD2WYDWLmSOaBZdh99zv1zBsDoiyE8Z/kXOq8ieBJ6gSJvuppHOo+Coffi2jn87YXgprADW2rLy/ysKEZY+zXmRdhZSSVE/ck3GjvUTr8oHWtA4zc7qoK0Szntr4vRmPFsJ4Ti4a9zPdT58BFRQLECBzkFavAg6yz1oHVcjKC1FDvykO1wj20qsK+flcAvr/L1LIzBmGile1QGqJLnKtEg6lFqnNLfwGt3vSpLCQZ8hxNwInoBzWUJcO5D0BXK8fEqZA1RJ+xvDHRKLqq7FUn4aHag/AuKznEUwuOY192ItJropUHRNQhjglYNacKUqVhQiuFumFPnT5jz1yPba37tDv31RU8tZc0z5m259tZAqQT+rDu2FY36UFE76NGuStN1XbhUcCcnlwGLJ1YODR7E2WxTkzZY11tRGNWFTHKX9fioUBSFtT5+zTprx816wUeiHcyyZRwrRlmueIcvOH+Ts8WlA0piHPKUQpIrfHzRIrsrwB8ebtayJD7IoiWu2ENaMXQsTfGV+dLXR6A7oJjd481hAbSxlegK6sdEZ15ALVyyKX7RDCFx5Z6QdPJw0i+bfPb34yL8YOqs3jksb9ayNW3U8BTHZSfFIAbA35+eFh8mmbQOAAyqlVl0WWUXXNW7ic6MUYu4pj1pGfm9M9xPbFKmX/cMn6JLFhpfevyrxGtKSc37VagmDrHoxVrGvpPtI+l9Gfj5+5B5ksFaNMvFcRpq9mL0qi5m1Hp5KNEKCZXizMAoUNm4UIcElgV++GSDwTKDXOL9BNQVAIrkk0Vv0DM+Jm8uSUg6vzAzgJ+n0GUDxhs6pbJ7R49E6yFyQ2+YHU/dwVTjzqVAV//8JkMyE+qQ5SHXpGPfmGfgfTcoQVzRfNAjatVP1NIMgJ8GP6EjusqrTn79IYo4gt0aG9uyB+f0qJlrXzQ7iKHvEYE9G3EqnPUJVkrEJXTazj+j3wKr5CZJaTp+mEgjg+sIm/Axw+5KW0AwOmpinGmA/s3WcIzPfVUllrrbpSrAM6THypzoYG22mGmpPriDYpS+6tzpjFaGwFRKR9ei5SHytshfsqnhlB51ZcYGNQTYWXj2lGHGPeEuKsxQAwgVxrK+ZN5IyLGEy0bpkCkoew1ZSrW0mB9CVFKHQW+f6houYicBg7dlzS3eyA1z+EfMqrQ8cS3X9EBKbFIQOyRgAuyLjl5+PQpUa61ffY2ovRe2XtAi6Ye7o39sZZ4bYNvMdVRWXV/EB3zCllekm1AAQOC+sXz3UQf4t8ubEDk1q+jYzpVEC5dJiLiIyK2L7/4Vw9tR4B2K3/Z6Bv77artXnEPgBcqrVWljU9vLYZW14KeZvozIakqC0uWse4WpU6E4KEXluuj0U1Mo188wkKJkv/vpijUEycaTIXKVIToWJDn0HKSN9HTd1H8XKs/JUOmNdOha88a2nxiB5e9nzH5cozCHBnueH5oQ/W3WF3t6XHLaQGtjm/aUh+EpkOyNEu/tyEs0tn2mvRkKDpFxZlAGIIMPvCdgsYhnmlTfG3vPLocpDzjKSbIMMS1uP9Z1/BHiJFgcKNZTJm+Dagu8RtiNHpccLFB9H7Mp/S3Z8HGK3fvd1pjgP1VKVrrxKUf/YgJX3uoQuN+zTihYWuEUnCql6y/Wwi7VP1MG5Y5+E1izvVz4T05XDXxXZVm2mghlwu9hKCGQihYrxezgfuVBETctJoWfB4OCeAE1Azf10w6Pu98vHBO3HDkn7oB7RhJ3tkUy+CmWB32WvTcA9GWVjMZjCpxIm7xfFk7b8hjNMwUL6ZszhwZvs+GnDw8N1GPc2PD7vRlw/0p/WPjjUtG/D5rjFwWB6oBHoIpx5iAS/ZwwlTwPdJ032/euAhVwEP8ZywE545GxiIlKwkdNdyEJxysyJj7vX8UsISO0Vlvo7/Ti50mLMV/2Tr0bfS/ZOTfF9dQRLGCxnp+d1vkNeNlSTvP/Rxx6hIA+2/MxBBrkZk7EI7Znf/J2hvPkG5dBJdGANjFSWELRjDC1Oaci9PZ78Rtd+AzZQ5FX+7+5pyNUH2xI/SoL8tlA+ukXJgUFmO4SfhMZQIaMxACBl+veaYk6dxODGefq3wqd/BMIzjVs8hVEsaHsoxz+N7An45CgEQpXj/rZWZtzwT733jbVQSnC0978MIMjukhM6o2Xji/QnqGadr4YDxuDFkLL16b4qL1RJcpun7faE8iN88nxlt51JIX8N0yqsp+ry+f6+v27/mWe4bFf+Ax4BoFkZ0smrQ2YX/kGzBoINR59U/FM0oDapMFKG3ARBdjB0V+EmPWuUVfiVG2QCCzvsie4Iv3UgxkhDXADpoVHoyUyh0Iy14KLlgSHYVM9NetCVUnhcxkQOS9UlbG1C5dl6ipihGAXtWISgxFZCj/4bxL+uS497/O6JPxpMH2S6dT4yv6DuIIcgET7+axDM7tnQenMB5QibGoX1osIDbc5GJmypQYidU0OSL/idoEsWHq/vniOO6X9rlBlBk1TEZNDVNXw5Av+ZIK/xh53wbndZVY2A4AtyUQM4kUVPEa8PaSx5DeUDaXgo6NNwJDi2ZKmyrzh2hA89c8Ng9Zffu2RVRaHmVyYWwPC/oBUSM73nu53JK7ZtCpJi4HybhoH3EvGhCB5EPCnGpocP5jyb26gkoP7QVgaaP0zcwmtPNSKXyqhlTBHcRIisnc+z74G6FhMWhwUGFnumnD3oUs0fYRMB4T+FlfwSXaIyH3pnrQZJd3cC/jnTnUmc7Dp0hINfkyvYMSYqA0wGMkjt7JC43lYIqvqcBiAIVfvRsBe4bgmtZuUan9pAxu26sErSTzIUWplJiag0s4LLLPISTTd775Z6AoEJEGegPsfQnCQg7aqJndzmyhy55B0ineeknJn5ezpCc3vf9/joseE+3K6QX3XLpMUEPrC7fPaGhwkerLAGGmy+1gC+trWYdSEObTdCZglPi1U2WiyPb5J7z6/qr3Xeqnz8JnjIR1F4VKJeVDqYwSKYQsZxPUp8IaVTpIYdnACiZGjo2uqf/vyaET4E7nKA/cMSus17WBvG9czV6sZDna0w8+GzoGDgJdlv7igo7PCbNumnTJH5ibqDREHMamENCZySgS7v12sds0g7MsMbavsO+WrHtnpm2yD3YfLrMM8rWoH9Aq7bF0otxfxoiwv8yZdCBxtjrtJGrK/gvD8C2nevNBiWKzB7K4kwQ8hY/amnR5/+hArrQ/OhoY6KesvW0oLOwP9WrRSlQdf3Wm4Y1pS6xbjGq6UIbK64mrDhPgzSr2b+huJoMF0MVkAffJdpFoPrdmmx8N0NFc2b549mF8WGox1iaVa2goHwlOvbwqnI5E0py63NCcZms8H/rXMaFaM4rphtsc5ifmTGoWzh+6HB6f77Mtokm+QSePSTPujtKC2JLc2abWWbenQ6lC0qAOu+AMMawFJbfuFpcRdAbHqzxI2OF/4v5HTL2XhrN6QNtYNLtEBUfuqPjuutEzxBU/ELlUyke86lDgwtsS4z6a/VWwLbK1FWeOLdKugouYwytK958l2UI+epbpX9ZmdvWE32outzYczn/sy32dBoVOApTrNP9LbctrqxHyL1zOkdVhKiEcAoC4oPllXunjhxRECqG0bWdkWs2Vd9JBVFMBgDNlGK/HUJn/Aw5MmIiyyph3GhxRThVcgQlMqch370lpyq1MKJqYitiwKWRLH7y7paZS4+zW/C+3IrQPYdlP6sa8PBOZczEuTxVFDtX0GgyBCOj0SaJ+vemS9p6v+F/re9t8TcruqSUqtsA8CNWsv20B7SQp6Xal9loxeRHejGEKH2vrSxyKQmGfB10tVLQPC3MdEpnEw/QkGXgptcLrsy8g2mCvqN0heFS/s8+3ZcRJSPXVHvIZ9sr0xxSYsDZNfs6sZ/hGOIiXuBIZk224QpAYOtdp/vB+eFqARVsA/ObBesheEAVnOkM3cHntxgrGgZU7oQqVVxek0YuSBipxD2+VZzuJ20t3oZqMrJ5Mmk/ml7RPQR+7op/1APA+EtacGutkOUFYplOtgWaA8lKkYRc0AGThj6u1iG26GKISWaoPE2e5Nnu3iWAyU8iSfPpWWW4lgZCwPGjwr0C8LHF4ic2pzolIMDWFvJsKrL6/OtBIYxn1s2hgDwbBxJlONsID27VxgzF3z4+U4T67se3faRiUurwIV99ccCawJg0DvrzzyXF4KYFDrThBy876eY+A76LGRKx/4+183/7tzkWp1GD+lDXsuv993D5s2E+wneic44JR7mCvMcbHi7rOw4jJ1PwG0xpMhn0dFl5ZbGPZBUeRfjGbArCihte74fHj099O3JiB8byGK5QV0Ej2wQkGM8lItIgxhQcU+jTf62eFjZ6xIuydF7KVUz0txRobu49F5q+giQe47z9K7NEArTuLJoHOp67fDNoqqMPm4i9/qqApTP//niDtbvG/nuOOU7VAK2fNZ4QnD+NUcZRDaNKt/PEfcPExkoZtvGdXzs7fYX3JVzQ5ofTfQbJPvzUwO6zdZYVK6mCWm25Q5rvWl5fTkucbwHMggjpp+2ZHC4pMdiTjfGQA+Rnfjv8WXRut64G85VVkqjpuS5+IbvTEUrspJcibpqo1eYIW6Zw6usfOJkTOucr5coDfOp4Hd4lUZc59Ej+ds8xF22/AZa66z73y/Vo1Pi4jOFTi3vVzG6DN/ojCCGxQRptj/hmQ/XOKYiYIwPwBSY0RGKawgIeqpW9xvGdXKJFsRj+GFokkG6I4NTNRF7Oz/ZZ1cZPWVv/HF8pJso0BVOxJ3XNnc2rUEM/Uh8ydnsLbaB9I2h1T/H9fDF+MRnnXYT/9h+Qah9UKvyr10omsqIgqX+MeSNsmNnsiUDq5HeSF7vD5YBvU6OucSo88DutNsAFZOJ5nFLBHU8Wbe7R9hNHRonlPYRIQKuwz6bmDzjx92eA2XkDoLwVk58ep9MnJV/MyURh9BPPElqTOqB+1pZMT7UaafnX9IEY0yC2kgsmFhVvQ2Vbwm8iJq+VPJnA8eO8AtnkMg65n2Zy7q4EmllTc06YIBxfqnnn8cX+7MoumNQDdNRdBOXUc0HAd7DxM8Z0OlIDrqOgFgNEO7FRxiBWMxZyaNCuBqr3BWkcxtXrtD3d9wisKjlBeakVOJAjHCH1zqnJhjinR1kpT2hjzXwLm6v81hXFKZQJS8wT6qgKc9/vSZrmW/iiXV8K+C2KopW/pZjik+Nd51Nf0lJdqos0JBhrw38efe10sQRBsZXhGwjgJa1bEAOKILS5rtl2k5oVYJN+zjycen0H/EnG69MI+zPQiOo1Aic93MBrbzUHrZWJ4VheeVgeyW3FtHnggan0yAXPVjY6HhFiau3u1d03AUpGM9e/SeGfp7A1ohPPcVJSFIdRv8ph88IJrnnW7ri6pEdAL46mDwInCa9Q8Wkfw/AUvU7IGfHUADWmS6lk3FFLe+NqDu5RYMT5HLWjUFBAt+C8SaUIMiifSdMU6L08p1hzkVTGfrejkhg9pAtABWtFZSPyAUqDE9XV9OUCMt7jBLeAuXb+wioGCISOCfpfxZaLpGcK19bvkMeYdsLK6st/Bg/tDUR2OVEo4lMVm2SbM0vlVEhPlxYkk0RrD7nBR32YH74/p6khwC3xLW1J9XiN+gC0Kbv1ZA2FEZkEqjSZslg134/i1OeUZzZbqExJ5C6CZkRhC5tTPbHo+LBPNGMexn165fcQZuhsAVZYWEftlyGniiR1MWHQDKXkLgU3lqBE7PTPi2+pE5RUCvStOnGuu9oOWkjPbxehz2JlS1Imj6K4yQtyYuqX4WhUnU0zDyeHHA33PXpJ/qWoOesSFYqU836XG0Ygyh3dntPfK2z5rKBwcfUY6jIlOcxWwvIAljsHCmzAC/LBNV+zEd4K4Ayd6MQmm5m/X/D33cjzzfJvHpJ90Z1FBUo2bRM1W0s7oy5884Jf0hKmAvmxWBGHwUjkBmuvZqF3NzOEbfcjmJ5adhxEC+JKJ3NTocujz47DBluZ31M3GArZloMnr4mKD/CVpDA5IoOril7897YuEwwkyvQTjFRCwF/pQxTyUiVdkv81fp3IhsDRZo1o7OZc7Elo3mxJpqORGZOpqlQNtlKhoyaMsMaIpzvTkfDM/L/y0nwkY4KP8zJW5vAlVfEbQpVPyF0xQIAb2CPzfKT7ZDzwd/sSoTEREcZVfmWGhaMH81wdT9NM7bmnUdrITEWc8SGaI/VwDshCdMun9stz6HQIrUMjoDO4Fj2OgCxedqW1VDiOVycqnknAFv7/WJjdeDsnjNYu9dOUTJ/I1sCQxw3fbDzojr5MlpLkN4ka8PZSvPgNnwzWPYsBlWYuRxEuzh39vZn4k1aK6vYWG4EUzz9aJ5gkgGTfkykgKgljam0wtmzBLe9s3s4H8z2QiaUkGUPCYmjm3dx+X20wG/kyXQvviQpAcLjuQp5QPFUi/m/n5RSzcIWyOAIpemBI74NK0DTDMMMMMM8wwwwxVmWzftt2VbVtuN0qRlnqrKs7b7O52VaFWyEibtTb4NZ+t1jERkTVCwF4jog0QARMBEgEvJL7+/0bd/PcZ3WmLfNgOFxg5N4XMt0MrbgE5viz6yZSYY0CW8wPy+cgfD48yVtGtrf9Kt04MUy/NVNgwdCvDW15k8SDJ+lbsc5/fPrEeRzxbc+Tubi3jqjfQZtVmbOcuZpBvayV9+x3wHJgjjwzlVMDp5bBf/G6fN8jP3ox4rhYxKfn1yDUBPjy5u0nrV9gEckfWmqUzlg3KadVw+07duru+46+Cb1VzjDKtlMxXs3YNd799pe/OTd+ow7YnLt73UruhPKPRCEBuTJ+8b4dyG3Ja2Oi85IAAoSPKMREig8pKR+5X6QG5PcrHsjN0992nwX6NK60w8ldjtTFX+2Wb5Jbhkcp23F1twJNfbOQXAW+zMfwt2QLdClEvItDOwwvzWO+rLKzenewviLObXw1uvjkGyoUSgWBofRhvTSt+F/F/jJVmVkdJG+nWkm+PvukVjFuvV8w9KzfpG/63//irVydmdTJizKISusZd14ZZ82U+v3raV/jWf1gVpVVV9LmXN6u6DHtswROrWigZERUC3Uv7p1UXluqcFauqqqqZ5y/VzXizmtNhBe9Xfius7iVnFYq54PJeHINMfBHBd2HXS4tM6AWm5WEijxHFyIQuYICpIH7uVp4aG5kGSG9sdKd1BwPUzYmoA0AJDvwy7q98lnIMIOcRY4+L7dm7FdvAWqLju6EPiqCldyf3XU8ssKkBaRLFGXmPl6sPQD66QeILBZjPMppqwVZEVPCjI8tByJIP4O/eT9D8cpBB/js8oqkQB4OH8QkZbwvRVEp27bmTXKonpm4+vy5sU0PI26P0+76hmtYSltn3rU762OTPBsR/bcUkiCKz4PCMfEge8Nqz+2bXFJ2NnHM2suWigThdYj+S+Qd8IR4Sj9tKv04KVEFHxibt43FZ4sFWXmjzdh6JfjZl6sied6ybJHfEa3vWw35ZT7PzvQlDxYBA/prls14ARchdFYaIatlmhJc/eKu13Ee3XlrOxYC+U73DWLdKRMVYqyLBaTWrwli5l5jd3pwxg7OZfS/5DAkl6b7N+o7EmQWxW1BaTiYk6h5EgiRISdqTar1IX835uLjNKbFMXm/GJ2nNbB4E6E8T5IGkktovhZcfwj2VviHbak28rcHMgIc/K9PJ6MOyIqNfpUcfPGkmWYECdvMQrrTE5AaCh5LTx8JEkj90bGjsA/OViY5I4BcK+nERUe726Ibjvh7RiOTPKAJKBpkc5JsQj+a3ZCZACJtuYmiR0NPNvGNCkTMzE/LnRzy8bUVPVPvjNPXRkD8JNhiT+tcLtSlrMmhDNPrtSRQnkEMuBFl7SU0+HDS9u6ZSY6lBFHiwvlMWM0FKk6KnEj3hNE2sudQEQIZ5HE6uA1nkKTnlvE/zsO8Sf0XlYlgdlw1eyumZ5gBqm6Y6NzU0Jx7tGDbRFO2Dzph4dM8seBJ6MuDRKCx0S/coZgYA7UiZuLZcCpoSODjcVfFNII88CogQNhK8Q/Hr9edzEeoppEI3LoXgqOOYw9yhGUmSQqk1kzAQFCIqmA3Hc8Kiy+kBY5MTeTULcoxBSilFiIzIiEggoiRFKcgDK0G4CH4PPMSGb1ZI+PezQdBhVx7huUBm+kXBxvDD+ZCZi/SZXsSOm4wAN7wQTE6eyeoRLMHi8yNpUbayYL3ADkKSL36YvrvzrMP8yWcY4v2V1TQgKhTKV5xyH/tAnHF9mfEzWXaD7IGU4noC20qs05IUfTT/0r+H0s/r+Okri0hzmJwc9fvH2A5vySHrMIYhCZ60oPZbNLzXX2wAFUXNqUaNt+Sc6HKoOATKqAZlSoDMzghzkZRMbcPjPdxOf+A6eaJ5tcIDftjNw5ACzAbwCHojEo/R4C7GGvMaYJL38XhHjkT32szpcXrGtT+N1fuoy8O1jLODBG8DLqJPlGNhgpiJQRqcAVtwmoFs0rv+Bmi8PnYxpDchDnw5Ou1QIywp2ZWUEIZSF8rdLkx2K/4je1BjjAD6bABEJeoqwpbn0hv+xmnVZQaLoxO8iNZDKiAMI8FDojRrezCVgQwU+JcD3sF3BxJQ2RWy6K8t1xfz5FXW6wK+Hilpu6zJLOtpzTMpPGjqFcPF+MTIe63iJl9wzxjQtNOVnkxCWEQugt5dZCU7T9o3UEi9x9i9cyrPFBNgfMcoFaBoQfgmq170q2EeEPWmVXJF9fZxrsCZglowlzPnHgEBnsn1fFn9tGbnDZChR9eS9omXQzQtJyIEM8qaBne637w0EkeUZATsLWozCz7v8qI79mkO0xVBaP3BI2QcRSYM6P75T/xCwrjn12E8zwRdw1toNA5rqJg2kZ1UQjpWkhIJR9CAaOZI3oSImpWU76UIxkgtJ33+V4TiuCMPjqMJPn2z794xlX5AxY1xaKJuRxx8bYJ7NXfFEWskTHMWsJz+l4rJOPqjkNYsqAf4iyRM/gc/qd00rmMLu2/SE7SYXA6CYHGSuPap+3ZWpmDG6c2Cs8CUp5JnVrjo5bLrRD8BJbIhRYqB3c0mBbmMktFPrdXEqFLwwiDCFfzIGu/vMsVpZg42xva9yhyDP4FXy41DNPcvt84rVdAxCfMfjZ1PI7qghMPD44Rb66kMrFB0jSnDj6OJhLZbPscgqu7ip3nR8d27ivRdWCFHmRhT0y2c8Pu6RrwdOB1QiCglgdDCl4DB9tKLQWp3U6LUJdr84F+apbFifWNKK0MKqFNr8zwhvPjFzUD57PxHtNwx5NLi8xpjbvtQ6h7nPD+PyUzWKd8TqRn8zMpJLDZuBlF7EqMKWXlzikDNwH+02MV/bGFgQURkB/laqQ9rADvZ0JkrDhIoGkiGJKpAdBIAt5AZcodakWfC6MkjTfKMXBbH1BDTRJFcI6c4FtLh7R5NfGrxADmQNuwZFng9HDFnJhRHUxCB3HAf0J/3FNM06+U2g05jDCILiIbvh4GbLOzx/6/5BY20i5XCG2/TU6/tCsaEfTmT8A+Aju6ETloGvfMEIju3Dr2X0UtnACKpyQwGY6wh3D0NVYMPWaei1U+Kk4MCTjb6wzh/yT4xZg/BCXoyKCVGz7zFpE0YBDtyplSk2PhZFoSc2R3cIw7xFIh91LoBNREYlKgcNJkHHEBts5H59lv8g4YAlQRgbspRRRJ5pGHYQ1bICgAJ0WlD+BB5R1JY96C4JNpQcSdSRlCeHJXj377/mXIB3Udz65SE8AB/sE/oDxvwOcv+qtp6O+KK/W4iprgFzgZelOGhHYlIWKC6b8mmwQebKcMph7KT+jTOCTs5yDCA1dY+JkDoKDya1fCb7+4Wqt2eODz4xbh02Oh7RT+AaWG2r9X1UwQyFkM9Gs6sbdL90Z7QUCLkmIuAKLl2L564BkVFPf9QBY1BPBTXrw0QYREV2Ckn4u+y7WdZQMm/IhMcSEevBc1D4HjrDp8jBQDjRUCxVM6hfCRjXkfsq6pHBcXMA6EYXQYrDCE9xgL/sTXlqkGir5qYr+FHRUrst8IRGrBu126+7ACciVBR5ISRXypQg38NfRfGeQibuBIuQP16+IDOj6drkq8GwA5JMR2M+WE+m/PW5nMH6tDa0vTGV3j6J1fDgO/AqQXnwPysVbHo9DHOIaZkOrM4vcsx+eJQ767unA0drjQCXy6MYHbFkp2Rr4Ob+rZY5Qn3SXD2fO7GNaO1u0KMhkVBag42k3+jyBrY0Gol2RYFbUNcbcvYyZwKRXxdH4jt3PDqDhr0ZjPX1pSA9YE1pmJ4UjEdAC/8P3nVrZg90Wwv2pRdakFnHe5E/RIjUVKB08hgPO7Vln5tx4M7zoq5pnqyAs+Ef2qKvWsUHJqOStPBPK9LIIABf95yzuq1hIWeljowSYpI4frr1Hx64bAmjyLYmVWg/dBP4teC+6JZlYcMxgWnfLhrkEZI4oeAhc1WCHwUa3/qMXQmzNHCL+tYt4lNKn+wuGzQqYC8G0ylLrBjgjy3uYcYBCKD6czl8Xk29m5ipCZAYYaJIPijE0XofAQ5GuRUEOARjMzcmgEuHPmHo83vkqZlucr0xNWFSByFYlxvoaL89Lh0EHHf2pm8lU5KksWP2F6Q5fH+INaCujnSh/BHnc7DNJEycBdWfH8ZaGZ8J0c4C9KJAnIrL5LlT8JO0vdwZuZrnyioasI2AuRWp6MCq7wHD6KLK13DeEq7OX0kleSrHiOm0QAFIRAG5YZ1qV5SCHZDi2yKivqh8cLtZTf2w08BWsKVxE/d5vGRlQR39bTnzto1P2ewplk5flnf+8LAEITUQRgHDGaktvd35xPf9K/ZGGyuyz0VbW/Y5o8W3kDdsEi/pB9cHlSXzM/wR2eBEr7vRf29u59bWEKf9cAbq4/U8fdggEcEkFsobGUw3b7dlQyx5mHSPf/mtM3RpBjExuH14PZgnyInUtTBqUdGgyKjeB9ksvYQtAsmyQ2ao2HXZSQgxIttHVy4kZDYUunn8IIIRhfWHz1JuwjD7o4jH/zIowK9KBqYF0frlwX8GtKR/sc8uTxJ8x5vR/b6ubo9gvxxJh1XhSqSweuEQHOIa9s2l1+h7eQTbhC/Hd+ERJtauwB4kKQMAiIk3mf3bEiVV3fxxat/+7bHvATKcQ3nmxsqNu3sY6IC5LKOdSNOzZDtd5mg+iFAxTFoEDvQoedW6OzmjIsIqgEkkDjKzyzAig51wZgA5bH5jMBQ+ORBjFuINDPWyyWzBCjFoCh2GzDqAK0q7iNwdrg++zaPHGN1kvaT9VyfPjpM+9PwbbaVPegdVgcTaQ1sbYmKQH2mlYTPh9/x3IlQXPQDFdkGg4baGyywVWApQLpb2aGQfzfPKpHVR/VYZVfF337ImEP4Lwmrih3U0tiaAMttDao9ZnsDTb3IgaSAyyPPPBtsySmWD57JnOONgOU216QcsUYHfWZ1DXpOnoF3ig6b7aoi/OL0oLag8fvSr7n7OuyrQdbjwdmSzoMwY9Z/nH/bt1w93y6k4WrTe3IIZ0NZvaE1FEF4PZ8C8TfDhodgUvobHY2Lo7kkQUA10GUg0AqzeRVYzAdQpx42Z2T31ew+wDMVgVwIU1V30LxSknyUYYeETfsWkZOhkY6KPYf4MqazldajwMvCQNYAGxcBLsT44uN/8y7fCeDvUZHqKUEcBZ4QJAEH8AmEaFFGMnpOIHiEk1fBSdohwlZqs7jzaWAJJeATasZjpGcYsQ7PijwyKRDPR851S+7eMuNfmIfJSRSijARheha5YSA7n0h/mheQ61wSEEC1I1Gi7mSDGNiYPJbX7N+DZ0rYQ16OfbBR8qKhjzAdxldWPeiPc37m8yYMdcYnVqoAy5yux6W9BZgOMEGKhLeojqJT6NqJHx4BMAc1SAv6ZKUWEDrhC90cjmBeIVozTwX1TzSVV6pTTs8ffXrViOvG4ZlE6x5hIBoQLslb7ycaAnvPkszR23wOMQQQKZO7zhpuN76BWURqoSPZog2ynjh9XFDmPem/J5gZ1MPoPowJu3ADpcFoUbOijlyDLVqHiC0HnyjVSPpZ6lMf/HuOKXM8rHw1GK6wFS2VGri9c9V2dJjz7GDk66peg2a10pljlli0JwO87CwiYZoSb56gh7lj5qxgb95G5b387IWIu6AbC0K4SWU5hBMG/K5uagem5IceqgXT6Gvm+hCa3XZ9/t55tkBKrMqvSD8RTQaN5H+I5fzWrRZ0Hvhw5FL30tnB95jN/DcyQLtm0lOJ14YBMnjr61sB2+vFENKmjcQ4d0+59LoPpFuPOIMZXLXq7eFM5Y+uapBPr0nwHv/Tdd4qsNrpmJ5JaMspogNkEM7e9BmMR+clVYfEwwK8DA72imKmqxaR5e6z9LSrn4HoCEZyevopR1NINtVG9w+bgIKknKNJFXWUAzKYlIWsTuKjXNHG0Em+W2ZPfEMwx1lbVbqXoTEtxae4njlRxSejyEA/JLySU75PbAZYvO4bxKf1xHUXexY2uoo6FvV+GDsALAUHyiGlXEwAhNZglYE85bIMpP/HLeA6NZKbFisRrnvQ6IKq50z3P0SaAHpw5BlEYGj11ncll49/ud/um6//taqquv55XsXJm9m1z3lkdZq2xXq8OqlAKhYAAQCSDhAKhG+KHRvsB4PgVd/fZDfZTbb/TwGBAW4BngEw9+WmLt3OrdzGLdy+rdu2LduurdrGWlj7atNWZmMWZl/WZVuWZVeWhbEvNmXh9V3dtV3ZdV3VNbbCXLVV2ZjKxtZXDPYqyn348Pf5FpKYwilc4o5F7xKwFIfbyt0q0cs2U/Y1B01FtxyIJg8CiFf2yaIF0Rx06WshyGH4qaK6lZ+TFmq3Aa+eTybp6HqAb1/IJgkr3x+INmtLtmiWTOZEW3DVICHa3xuz8hsogHFI5nciO0qLquwyuRfl8Ft06dOiSijRaQEcbaP3zw97Hnm/otElI58kMincxAhEATydqCfAwaI4HY6l5/4so3+4384QULusqQtoQdXpOp4uiQDK3H1SUDv9udNz+s1zsLt3Dn48HrXTXN/lO9pOQJrzeKKfBb3zn/jsk7007+lUt77TpZD0o+dRD+lpKmvHSSnpTyUd6YmkO1G4VT3Np5Z6wP8oGOztQKAJE719CffDkRj+/R3Mo8BdqqlE1B9/nF6LdR2tKV1/a8iLrr6I2xbxgD8LTOIyGeA4c9mMcFeB1BbCoMAp1Dzw20FsEARxkORBFF2UQGrf+nBO7fjNTMlDahN4OmIbUWPQKLLGefaUSJrmuRUD/UsM7J01qW0vTWN90jTFSm1Xy4BaQB2gHqqFagB1UH2rbTVQXatp9ayW1XZd13Q913Id13D91m7d1my91modq2H1q07rAPQQLUQDoIPoG22jgegaTaNntIy26ZqW6ZiG6ZemWXqlVTpGw+gXndJCM4A5aL7Nthlors20eTbLZnuuZ3qeZ3mOZ3h+Z3duZ3ZeZ3WOzbD5NadzkHyTbTKQXJNp8kyWybZcy7Q8y7Icy7D8yq4sr7Iqx2SY/JJT2RYDxbWYFs9iWWzHdUzHcyzHcQzHb+zGbczGa6zGsRgWv+I0rsE0eAbLYBuuYRqeYRmOYRh+YRduYViFYzAMfsEpPHtlr/3WL/3Or/zGL/y+r/u2L/uur/rGXtj7etPXdmuXdmdXdmMXdl/WdWNuVPy9FJXvuVJv+v+yGRV8An/8fUfleW6U50S5EVGe//QnD4fb8Z68Hm6Y+1FBpGLvFPxNUX1obvXGH3CXgGPCNcChspr9787/IrMrQY5jyuGWEozSCjNaUtbPQgUf1pVVFQUqqSiopwkSnHb+RZXaQ081kgFSOTTsVktLzt7nstFK109UBS4yGCBt9lgYASmKck13PySOwI9Kp1Fri5Y7VsNb6SQSlT1tQ6rAjm1SU2ClkwX2A4t8BYcqp25DCPTgzrzg1L7w0Kv2pCkUySSOwIc/FPk7/X6Jdfcs1/vc3Q+KRPA6DEhtWQIY0esPUWoHwG1fvb8NqvC/9/ncNGbEgMHasuPGDKwj7HyRKQuhbZDiWDdetWUs8ln3esNWZ9Ck5KZYnw0MuLJd2SmOG5tC6HDY4zweOy0dZq8p91h1xG64MGyrF8gllIgkHnkrrw8dVahMkbJlz9FkT1U/eerQeduIgAqVvJaTqOUrjWsUNrWr/qaWMwSUlwscPfYaCgAncrAnTpowWaIEicr3xC2++Tt/pnNIZPpCpIVlb/wDVk98iPSFSSiOC+ELSvSoIadFDTlYWV0ZnhoORCD6cOdPTsUo3/7/6h7R/VbBHNlTGJ4T4IpyJkgEgS+T7gHuo4YcKFn03YfcFwQ1pIAEZGoCyl9j3/Vi6TNgRwjGVXGChJYIJV3fJSEpHSkxj8wjXtU2TbE9paOwyBMWd71dA11YLPAGadV2SEq/1n80Ctc5cWJv1DXCMj2Xkj9y6T1eT+nvuf4JJjboTURWUU4Rdqkkl8MPx/EfqeSFfhHH/SffVDpxHN8q/ky+y28ihV5kXYxL//gGOwCDsQoUjla5rofyvv/Lm8Oc2fUn8IvOPL+aaiqnbv4oiUmUAAQCgLEeBslSW4bn1uW7u8HNwCjpRrqPjP4pqBnsRU/Z0xftVhl2pz0DUzCDE1PQCVjlC+a9Z8+/yp/uHInk+9/PkxxsXW3pisYsVcgT2KrjjWG88QYWE5YXosRBcocLwYkaRn6YbMYIwYFCRo+B3IDjpIgMGxo1LqB8hiCsQOPESdR7ixYpggKmhM/NjhZydDkfAYcb+k1d0ugX7yP7NuTXKaG+K6xfheGoM8i8UJWISApSkkKWA8NhGCAaEMkjUsGUvHqS5GNTE3lJDOOwGZIZEVGSghQUFAqtActQ9ccRs/nRIHpD8V1zEUvLzaGz6k8cGI/2GyF+Z4sGJad2fiEuHEB/fCo/e8fH1oVBzL5hQmbXbiy/iDKps1X7PxOOaTqs+i/gf1I5r0ofGqYgwbJ7xPztgt3iFUhipqjm4udDCh0wGs1fx4oGltv1IyY94cs2ieVT3QOuE72t5Eqn3LT2nWufjEIPg2sQveHcoL8CcnL1I7u/r+3gRk7f6DrrwZ+4n4BNE57L5YjDv1E7faPXArU/rsLH9JkF/WHiSvDQ7pcqsOBNAdA6EQ62Vsj4EkRt7uLgZyayA43RH3ZtcDTUK/wYDBIiXat09/Iopau+Z0G+UEvyf02Ht0ae1Ebm2ckR2y08fksp/WTXLmTO9zUcs0z+l4YCzX07lNMS/oFsJt0hO2mvK1cWimR1+r85kTObeXxK4W8bygGgD0F4JDZ2LBsfE/eWM1LG0zN4Nn2YBVJx/dgoe+FRvW88G18onYGOjeuE2ZE6rVSKOOk5mvmU6UsR/n4HHcz4hKxPbkrFJkUgTk18KRr1ajiILPU4U2zNO9xrK81xWXteIFJjXM/1egJ2Q1aGjHTKpDToSyUJLbjvIqpknidDw/w9bACrHL+uIKzp2Ui8qsEB3UabghDOk3GG6vMbf5soU2qd3djron2BS1RYKuLZ1IiARyGs9nGYVxgEeJf7YotefqAfATh+F8yX8YTHWFgEmmwGANqq2soX1EPylIqCR56yXaQARC2FXqpsPUvBiv6f1CnUBImtxg03L4o/SxKI0a4fA7rJjS3j0oOTH1kq0sMMBwzrpQ9S85ZZSrFYMOu4UBc7Il1/bh+2tCMEA/bSQczD4KncR9cIG2GoHBTF5ELeJyx5i8vqYVMAO2vmpYFYMl00U2kJ9y44mKeaP1VRccC7rvficaRu/gG9hrEOkVhWjrf6IG5m0PypCYA+K5ITCKq+T7AoajaDGrdYW1n9Mb9t7oOnO5VyAcElUSnOPfcscW6nYd55vTgoVeYA+ykyNiOr7/3v2seXC/3cy1Ha5ux+mU9WL2eecn28ZHHiH6ONpT/y4vO+EFziccjN6dhuGDO/bViw1JrmP7pKpzYGL0MfznULEEB+NGwvhOtbAAwX240Le3hit36v0SoO5INl+/wTODQFO0K+4dtPitXesHFC6WV0XPttxwc4K0KBVpG5WssFZ6Tfg/1dHUW9R5hgSLzvpM4R1ERWcTLkOpc66TGwecBMGYvrlJVUl/o9xtk5DHNzNlumyLqUIFXFMOy81rKZz3KmVbf4jTGogyMi7JLAlNTPKUNxi1QP2J9K+T1PE2ok8mBG97GdUaKbm4MGc2MQcpGtE0u7oohPO8mMZFXW7wUjQG0f1RIfpOoxNkhbbBkPEyUwD/kIhualSMBhPxVE0jL+mb8OsmVGDJVG6AxJoR3m8qBlW5Y25qA7DxA+4HD43gBJDbo5ouZEdZF1yELlFZzWR5OM1Ol9DiN0o82BGEFmDIXBmDB3pWPCovF4SlYylQVhFMK2EwULiPnSqeNyMmojMm6fZGtsB7v3MmBFMxK4XCycb61omXzVcEDLrIaUaNuXOD1CoSO8NAL4+3vudP6lS1lS0zwE+BL2dei9c6ysBMaMp+Ck6rFIXkLp8hO2nNgj1KNzjPPZsjBMEPhBPh9aqUv5qvJBWEnw2ttb7RpXIyHE4aF/w/nITQQuGRsyUAP6z5bEJvZtiX2Is86RwyTRVVoLyPjTWwMxQIEtoKR2lOOep78+VwRVDN9QeNLp4ZCyZkg8LhrjxkaTrpjYoZ62mLoOSMX7PanZjy5uqGhBbMEZ0kqMMhtFHdPDWTvqoLMQqEmqZIwCB2DpsdJ0jeyMd4Fr9sM7AOBPHAeCJhgeJpT0aXugLvaNKBfq17fCrFIEUC3CPBE7ihAGIiKP5ThwSnJNXktD7ZVHAAaH75UT06J9usNGzakUUIBU+CznkM6my4Fh3YDxKIVs3gxsS18Gd8g23L0W76Nr8NRFXT+ZUBQYj7h1p58P8us51uUOuDdHGRbHAQDfwGfwDvpRtrnrapHXUDN714aH9faWkxzK5pGw7kg2schPWxIqOllREcewCW2GqRNsZzo+LDHGQfoHxUh5o4mHVgWCGbULYZ2gnYdi710YHvvnyjoom2GLd3Zi8iALWEBiQ0mFH62OZyN467KnJw72d3RGD1Hp41bHrjLwZSwodob9KkcIYKWe22psxuOBClPGlbcScO/2TB/YSDlWme701C/pzPPiLkqeZ2/JB8piegbYU8MAGjemwEMJO1kFlI+GDRGZMOnroPLVEFLoztKCdF/MHwRvvCF8BN40jDU6ePF6PYSfg6yYheFlH+alm3MXyex0vOruk2vvCDdoqiKYrcMvF8fNJJOa2s/cotB4wYJsruVjo/RleEINkpBQHa7iJKxYhFmfG/4ai6h6CLns39GRjFXuOTt5gYPok3KIWcupEOGL0J7CaZkmo1S6o8UAJYUmFH029ZzFOf0vCv7nB+CNcJDdYu22YixXFMdky4NPgI0jZmGa0VSMTlagEnlQSA82hOEpoH0zlVHTLfeP7AL+mWor+kxFQPKH2tmmOLYH6RKuwUO9liiEx476JP+FwulxCSQu1jWdpPt1T+SBK+wVhRrirTjxMpLpokuAadDvl2m/9BQaX3DIDswl0fXuvOP/5FC7LiiwC4A4pYJX0PYfx+pCxYJ2vd4FPi7NC/6mkehGbCHpkvRNRASZlE5TdJz9svN6cMsO9QmkgXhGy/RDVS4g0iQDBUIsrz5tJKFW252iZJtVu7fA9rQsZKwNySuqKQcobLlt28oo6ZWBwPD9VEKhBXDdHBvs9QGNXyWZH9swNtEEkblg4DUvB3+r2x5t1AJRv8FFNhQ5ioJP5ppEgbL+JWhQtRcZlV4u+KK/qngCIS9mDSQRtC6qtKJRAzY59avRAF5bfTcKI7Cq6Z5jgYbpQouDodTAZQBiDBV0LZTfCXjLx20r/bm97pw0IHDHPX683j12k7HZoRdivClLvBAWUvx/Mgqf73Ry6Wkt8WvppK8J3V8FVcoZu75RmARe5UipHD7O7lLbS86gw/sSHOznuHIN8b2kyFsSLNWIgZtriTAv75Uh6CYuHNMnM07ZGGKLeqoPLRSvP4SD0GblQr5Mst0M+TBaOGtDcAhsIAmNeTb4aZ3D8l3os+ZVLcEUipwZonLUhB+ZAj2UUbb4p2ZOyPVCuqs0wabc0eDQjL2HMyPRopnJkUi+dlS5KHVPTSyQGMB+kdBYlDzoIGEPOH5PHPtJ0LS6dFPJ4Q63R36LZsF31gFZtSsqPJjcSlTD1I8oN/mhKbS9NwBOJNN7/QYIrHbDP5fYNmGoAQS3WXWXpXJQpr/lvWRNMD9NYy+tZz/JyHhI64ISNIh67TkZ6aT7y+keoJ3G5+QGnmvg0AHMQyfag+1OeE9E/27jsv4Za9A/J2hpV2jRHodaNkpVkyxRmmzHQd94ajQzeoSGyJ74ab2YzdQ17uEGI0OrwFdemcdeTpgMYaOJ2HbDyA00X2gj8a3FvpAMby224FoPdiOAdMcCOrVwGO+X76o8sEYFI7FGcMmSrAUVcIKf8zpEGFiL0awhDaA2pzuS2gen5c5AybpYROfzANd1kxAe/Dw5rxyCnLp0jdQbCGU62+uo0VPxfLi5vM5wrc3gJXIxT2db2LdlWOE4D20kTy9ATP/UbdviI+QofL9dTG4j4clyXMZn25Jy54bMEA1AWjdeXcFSSgVvo8Ntxttipzl3Q54FuXF5jK0N29y9FZdk3CGlTXJKfg0WlcVQpRCGZ9d7sQwpanzp9QedeC4bmnc8lk1PZV74wAaf9zo51e/586b3C6Kga1n77i6xfQj6uiguVj7I+Z3rqboRB04OMnpcKd0LblOvmqCJx06FPTIcEbcImCbs4AHyGRMDeokpXK2eEAIeQ0sJsCv4yLEEA/aE0lz2DHLvUvRLLaRdtLr7emNaw0XA7cYD+4HAsPcO1pXS6MQJqX5/wOB8wjOmMsvN9L0YpH/CW91JomltMX3pKCS1IeBgnhB1jfCWZl8OBwOUD/9FOJ+vKQslEwTDsNdkxXggoOct2XicaJHxNERjfJIWL0wSIYIGcLU9WYDAJuHwCzdgSRmCQuh+OZFD3nXv1VgTKVpkH86OHctljFDx8E2h6kWgwdECGwfhSgmQM2Jdp1vsigzaR2SxvycewxwAAGJylYspCcnNSnICTIXUFuoiadflz56sBxjSNWqL7O5q4slTC0r8L6KsYohvQOAOs4AQtZdBUCcuuAgKMCz6gCAkIuCKYrjhygFUCwH6sVArOBCY6gGrQ4d0pKAQgZaCgoJayKdWqTNlVbrz2lZQAUDBrirfKBWqVpWtLQABaSyAaFFyKcs3ri9TnAKbArcCSikd/HoBCJvNHNc8Uv3EQgXcPg8ZweFRFcwxYFptvYA9aG+PylHsMJm3w4z9bu7N+jAa7/NWplnS+Do0dT013VBJggIB+nN9cuOnz9gX91c7pysdtNsoXaYJkTBTZolMWVfLmDIj5yAiYsq8IurunzDdxjBBf/DnIBgcbqksIkoii5TJIeQzyxSl7Y56VfWKmrLLpNagf6pi4KrV1hI+e+q77N/gm/fF5b0bzN999x04R6YJx0w7cGS0VBYRFS1Bqo1se9d5mx/jfK+W8324783hBVhZUyzZ2JT2a0C0ge10MsuFofn69WmW1CUFHhzaRavBa6UWvHYyIWKB7DYu7XzoKiugloaPIbAS0AbFtsYFwZd2QGfC7u1+1+9XHBbrBe7hCFh/zO99d6u27GO1cPBePsa/+njPjO9YG6uG/arte7mfvUXyg0bMLUShHSSRqOP0NPo9WefBt7+Dbz333veY7Bbu1c7AtrRlbl7Sowdy1a+XmoPZdty4szS9HLDHr8rMIWFf264sFNtT3ydhJOu5YBTEureweNYqIQ9NoRREJskFsV6+sBN8yHLQ8HzKMTEiEQnicAgMks9LHwc9RJ2h70JNNkZ232Q3dyq1oazVLKwx7XWreE6LMEwjGqYTDdM3l4uLwbPJpZX3dm5np/n3fXP7fNdvMFqhkEhDXHLP970LqyB6wI+LqGG+rJ3vo3FOR4DyARiRRQDNm9HEm1G/anFYwBSHKBePDDvMOnSS5shBpsWBw3zjRspEm7QzzIaCTjKixigNmqjUzLIMmSi5favvUsS9Xuzn36cVYZBGYL4cdhkiwyWOP8CHz75uiM8mtC1aoFikV6LUFjSauSlgktZ+/hIT1hTS1nQJnZf6FvbTczzqxkogYB0DvrwEdGW5sPd1SysLy3plVUVVnbLrtUPE6ZOm4VJbklMJAIAiXc9rtKiJjAkaYAmJdALwymtql6KMiKQunJOQhIBlTWVSMUPSUkJRMwnPIjGP0NKUGpy7KpCAilAboSh1wlZxRexuAPH0UO2gRWUqCVgPHjqNqLaxgqQ6UGEApn9bb1LCLCuvNr84nqwH8uQ7nYkmC8LN9BowRVwqkUUI9OcSGKLk4RDyf6wLOdZn0kFqCaCaT1ZiTkhIOFyIwoH53fz9uu29uV40lGDVc7K7IkMj8PWsEaXEVYKBIljO749KOBcNPEyjE6AgQVvZtklWw37DvBaOpjbXxYVLwEe5sH75HzkQe+VPnNM3f/f5XSb339sM/ouD8HWwoYFSIZcUeWw8BAIV5AabM+jOwlLQ/MGKFMy8Nz/B8zDuaM/s8+GbN++6vvdTdQo0ETEIc0OQRqAqph2QdbIym5aKmklIprImpBTkDZUdElGALCppgD1meUZcs0QkWqsUYVTtRCBRg56Q0xBNSyiiUtoJolnIRGL0Aans/oGSHpyHy8I/z1/o/5v8gP7HpKD/7/5xfsf/b/Hz+R8L/y0dkP9P/dv8joU/iF/P/9j9p/yBsIPwuvB3/mx+x+6f4W/8H6k/4xO87v7LH/07Un8Lf2Pho/N3woH6J390oaPzp/A3dh+X/+LvBa+dP/JHdx2X//lvpD4m/8XCDSjwevnXP5rqmPzPhY3OR+S/2E3jdfKvC9FOR+R/fqz/RaoGHHjtWP9namPysS5cdNZ/TUUnHevCs7MR+Vh3F5eBbiS4E410rLvnZWP9WFMXkxnqbr1E14419ZxsdC4ireBJdD1YO8/IxuViHcgwEUeil+e6MblYA5rB0ckzgFoMAww8D3kOOpjPvXu+1/dfK9YqNhqmMwPMCNgx3oXE2YO934xxxH0iCH17DZbeOcixwEgwmYNtgpqlekyOwN9g9Ov98f6Vq5tTY8bgcmS0zKGssapHg1siLdKJGdJVq1cTcL//dN4O81ewAR6ta+zzOK+0pZVlNHWDCwdlP0lVmWoc2EFGYlmvwFZ9VC/gNnidmWxMrTA6Beu+z2zKchFRaWMvkAw9o7k4viyJyTcabPlT/4b1wt9n0pCx7lTKj33fL/8ji8N9WnKA2BuPUDALy45OO8i1vTKP7Czj4laBrR1PHbccSTlx9n7M0hOMizdPGYfjfCwOj7Xw8I5s7eAW1bbMe8dXWC08La4tE0zrpOJhswTpdjMAJz0Li9xjo1BVVVRN28YuVVFVp2qbKhWFhJJOvTbTErbIAD/WOo09oQI8CLujdJ2clcW675u/e/4m3zfWL7AMZ0MBBvizgn4VgHqreb7Mq6WhHS0N2ZlrWzKn7poVDz3qQFE2Om2x5KNkgdb1Xdf1XLdzrNfWy716tteb53ae59g3Ma6urdKZFYQAHMzgyLAWaMG4TxaqzkikSd/cqgna5JoDqnEUJjToE0D3xLThNCVCSqe735ePFw5QwQOuoUJ2epdXN8fmhlUXHbNrqzC+J0BUqxRV9cmeepFVjZj5IMFkQgSa2gcyGVAYXodkCf9jIUdCgwQFAvTHTx8+e/Q05sFzx04dOnPkxIHzxk2bNBv0GjVp0JwxU4bMGDFhwHzx0oXLFi1ZsFyxUoXKFClRoDA+cbLYhMkSJUmQHDFShMgQIUGA/PDRg8cOHTlw3LBRg8YMGTFgvHDRgsUKFSlQnDBRgsQIEYqJIRBBfPBw2IHDBg0ZDDFcsFA4gXBQUEIg4F8ECGXy2E/cxxcG7+l58zy8uwdzcg4aMFAr65KNcbdaAmJhYAHmPO6P3eGcbpIkj3Z75e/wfY/9O+xmV1GJwGG5JlnfEN9hzweWyX5V6xR2vzKZd33vLPxEg+varJr3VitKa1aXjXtTkppT11QlA2UK+uQZwXRnqA4S+isl9PJCXBYA7gIjGk0RHS7JsOSs+4pRxv0NRj8v09HVadXh1Y19a1VwkA5reyUctMvaXu3oqlauLhYv7axMe/iFTW5ZUc+EipyggE8lTiIkJUXKMtsrRd18Jb7a+lkCXlRX2158Rbbt9662WbAuqiuzl8vFVQwBQgMQpuGFCoVDhEkJSQaAv8BeYHMfqIfFZLM3QlgvRzGFRa/TpL8o1fEuzqotqsAUU1oV1PWeZgGAQamunE0WqFIPiCMSw4FidjWOeFgtjcNjWM81uK4zNECqnxJbU4mrEVkjYEDCVOacezm/xWL/y+u5Tr5zbfRpVW12o9C4Xd93fQfz4kBxuV/b+0Ltup7ThZcrKmiDIUP9vjwP786u7vzAaE5uyEGYFrRQbOXFbevZveTFZCoqx6XK8kZoEDXFReAKxmClawDIIC4Q3II3BW4J2qamVVh2hKdg4NYVCrCkowBkregW2BNzQZzYXdHdJDqa8slgvggL25/Ps60hUCNKO2CgABryDH9ymZ4ow5ZAosTi3GxMlvAlu8H1PH7sqMW+xmbyGRwBaJeuZYDLDC/rko0lwHK3VVILtFQIiC2GgSEHfCG9BOBia1kkV1cBmMtUZU2imt29ORuWZXbm96VjNXnxoHRGrd9fHzx0jMdYnAdqGOc0lVZekic5nqw4p1Wc0ybOZNx7kGtMi90OobiKSSxJUkTDkB/KHDSOYLDYoYLEiSSJHYk7POR42C/n5L3x7vd3iiEM0159D6ybxf4ZMl+2WJHypGhJEomSBw4a5SkRDB0ufJ8ci8GodM3cuWpEAAABAFAUI8QgICYQhmLBRNFF4QEA9AZpI21H8mFYAw0FAAIQgMAAAUAAEADbPwCzNBfpn1b4yyeovg7lq5+IXy1F+yRtmwJNMCxx69UbQK9S5+K1clULxhH6xQgm/zk8ZdU8G9DHZhh2+xMuRrIC3bHgAHA9DRoLVXKo7MRiEfqklR7L82/KWmua/Ut8bJVnzSpGgWY5es8o/pYW+r68yihF1Zmf5lh1RZgbAnacdQh87eAUTubzZmxN7WoWjAdvwZ4zKB0lKXwJ38fUG6pJsefoi6eWETHm23z+U2JyMnspSWwmd1MF/Oglq2jPOYbDI8SbXINfB8uZ0Ey6z02qGANUz+zq2Al5TPhu1PRRxRH5h8386FsBP3P46WnIgo63tu5TaskLNXtMdC+dHiuE8W50ToVPYQ9oG99z7gE0GPTbgzwZwaHWlODa6BFLUWNnO4A9jIp/XbFZsjjTvj8iNdIYvzZHlZKsNdtq+gw4Az0k3aU1GS7gjWgutU01IIiXo/gc9cUWGOcGuYcm15YdJUxzmKQf92a+qrGTxqFFA53/a9CjYSnYExdzp+g3AVQfpnNqRoSYbzVu5oxi2HiRpmlyMHbJ7FqJCvDzGFqpPEmAZ7EJJwxa3GZjLxFgY7MD4N7jCQlZhqe/GUVU3OJpZ3c90wWeeItQLUAlrqgCHI8BL9QIpMMEP5SDefN4bGHgGw6TPbtiZ4Qpibqdi4dGrLDpIKFzfi55iuXM23cP/aMBHzZ7+TraBRDftRnHkRoRNEfplm1nwTuK/ZOZsLVg3iHTq94km3k9naGeBQlV7dSdOLZLKL7iFdXL/d6iSSRH9Xz233WlFUrGSWTxAKGTRg7COkJ72fa7hgM4pmjvjceFFzsVHf0ji+NlUioN/pIqqlfJSKnfChHuTlb4glSnwqUVjWfcOfxYo00sLs/uvcvGs+UL7ELHksOCHxQgMZHWTdotZQTK7CboAIpUwSZ4uCcvWRzZ4xT8ssmJSiGhXfuEOzXjefewQM/l899b4jthDCgNv+X6YlVfw2xKL3POcIMQZyIcRHkG/SqsL/nb4Hnl77lgdLdSsUf6T8rGD+vbvB44C5YmHuZ0z31Y79COhatvwOb76/n/MWRwT7KONodtuNEOSJpl2G/XXESiMubZY9zAoEXkdgWfAA+EOOAxlpmijIAV4W5i3cMTrO6Y+zuwCfrC9Ponwe4GvAjWjoKfPWYBdGHny5creFPTg6rVxv3oKkcQEIQWKco+t9lBoeYBmoUnvZOu0ScpV2hwLrUNojcI+XuvEoUSOcHsmd+39ffWbD9Plkp7VpFdJGIDUG1BzDDFGsrMDyEhjtn/a2ru0ECpkaZesJN/HGPhVrvEfbS/tg/Ogt2AOHLTCdFIlVE2jpdKzZAscQUdMQI7YCgbTLaLoBHhN2hDYUU1nwkRYiaxYPvVkJUevrQNDnXFovN4Tm2OdGENqg6nvnnUoNzF/qJxXovrn1DzD942uFlJ58tu9wSBCqsE9oGoOZFYxD0BVAfIJ1yFrKYSLlgbkesnviXWAJ/s5SZ9aorWkETHBBrC83DQYDXivO+RYUPpFwFQnL7KFNWvCU549t+CMW3XPtSs9p9cb8hjzFA01cTutm46dHB+VXj67DeuvlvcTfRt8NeeZEtBCjgyaYP4h7qC4H4SYWLpzTZPFtaa/W0ImBMGGPkZPKj0zMz/s+gr1LQZjXpazWJAILEmZmA5fDApuKYc3qzswTalgthtg2I/dczqpL3m9XflMbMK9RbuzwoY4V5KYOylnePMLPMPJyw/GpvcDeZfi2zZOo24wNNvJHzjvLQoC8yGtVYS1osTrqGzulYt7tFNSBd6zre6RLHXBzmpF32OV2rHDh4PbDauC+a6DHwP131oyV84+ulpdjQ2KcxZLRX2AsOBIWch2CFqIQxWIO+YkF6tz2+Kzh3mcVHwvPzGX9jXXiqxLtIqa9mBT0VcssDzmsCA5DBJYGy1YQ0sG5d1vEFVPvUDijU33uZGd4XvEqzU8zYkBnsSqnqpbk1b4ThGhSQ9nabb9qCu6zqVP3Gs6LnWF6HF9h26Zvgb7/5E+tBywj1KIgM9oegmt1F2MNTq5X6k+N/4zi0Qd32c1gX0jZTx1zjBk7zitvCh52PTwqxPvWV8a7JNgCzctYZAWns5SZTFpyHgFtSva4vAb65DQsoTHMkqd2ZY2duTC90zeofdVmBarrKBNuQS2NchMCwKwrnM1FeJ3eIJ/9vl5F+MMkosxJHQHDgAVC3jiFukvzyLjbUXhtuCPz2b98KR7QoQuaBJW2X8TUSfm3RDQYgHGNHF7PwvM8eIHlSH6TbRDjP11kphriIXmcuB2W/F6IwLtBp+UvtXMTQPn7Ktu2As2PnekvBEhHcbfFyktnwDkh3mjMdVOavp598bvfe68b6vN9hjIvO33sFt4B+bcSKDsXnmo+kedTD82r4AIR7RoQYRTTVyMtnq3A5+l3fWYWsVPxe5c3MAvpCYls1KlfTBwVQ6LqVh6DsST+l8lxK1qvdBt01sSsKKLMbB1OFU1nxWYtpXq0F7HAAaNQXDnL3J0Hkucp/YbTMxmeDw7nLMs0Ux0sOIuR4HPxQaskBQBUgg2WfyxMGuKIdUKFUofY1TrDV/EGmO9vYawWWXei+ZXm2dmGf/b3BoHvZA0GdNsXSLZM3yDyqrfXjgSi7ps7wD6Rs29waN+C6jbmyCjIMOvGHXKuywXXWf1I4BPsEz3Fwvxp53gX10Ev13RWs/uzEvLygH9bpXT0a7M9bJkKQ7d7cL3natalvuATeokwKIdnWxIvNPSLRy6irubPrxVk/C3dOJGuCFV4rRLio0d3JdG9mjuKNW87XDejdOK782xdPWwAjBBrXUlL9l8WKkEFzHIK5nbtG9UHm8q3VwEymL4YXPzPuurDsQgX8qIAh+ZIznF2TOti2dcoXXlZDFmdJnUrXaj03plOuUXjSQFdEzcxD8U5pD5RzlJjkXHAqZFInPs0iv7hDlKIQQC1yRd+KDZtPR7YcI/bJ1yHLXjA6makZ6wV5orKwVi9XKLnRNtPzBgBK6xX9PNM9LcagcOghwGDsNmP707U26B+RhBj8j+L1Bprhvfd3xf2OlhR1DF3zvvLOLQuUOIj8XZpBdnLqO8uuTXmZDPr4SgAslCzxg4JFLVw+cEKbzvsCSDkzrIKbgYV3MYPsraVpxEhDGZy1WrWaxUPB/UpCjyj1D7uCvDt9gxlhvkyUKaeUmPTDGOWk/rJNNo2Hy9al5NHB4aKF9HTlwOxfeQ5iGfjbPI/H2eLRYIF/POs7tX8N+0HhrEDo0gYQxdMxuwTozPa5y+HFw/Rw5ALXP+mpKC0p3r2q7j0Hzn6GLwdExp8MZQ/TBjpqJ5IbyFA2B9CNf1T/A8n45V3OQPG79r9kKjJrvIbMw0y3Bgrs5qljtJ31qRIawPWTkBrTlLptodpJbln5nuvEV3BujcTg2MXK/KHhhgg+KR9zGMF7Se8Vi98d/Ltz3flo5f7731KP/woHx3+dEr3rdRA30qp5poAUD3Xz+MPoqZatVe/P0X/fz3Qr7NFAsekI68920sw3LOzW1T6PMPztnCmZ9aXQ272QIO6NsvadVLf+lx3+G28PcPIdd9XD1r4yxXLH9gft0tzW6V8XGKe8z4n6Q6+Prww2wdcW4WL0gBpkWreQ2VVyybaWDNLKDOHN8SneX8Ts7OfBx4QVwwbBJZi4v7LOJRN09shDidgD3a8fr/XHw1b4D0QyLA6f6jzZpixRiiBxEL4XW+a8084DZTPkXlRMRbF/BiHdBrAgC53H4gyuybMp7m0bnELPXXazRavAnYNN0B/jcOfeOp7jXmk0Smr4l3t/A1gH1koDEkun7p2oBxmOjhSAJk4VgPkzF6gTa6RHeGSYzS7hxnk/0EzhVrLurQcZ8/ZFEdlzDSj5HavxqArxM//AjQuYa+/BiVpzil7tkUHrq2rcOrHl/mqN2AN2ZZ4KXWtXGnwkA9V6/DGOI59pKFF0lsgwMdf24oYe3BJLjYga4bkqCVM2xdnmYnSKgmqgdixxDk9F+zwVYeMDJNb/DwLvAn0JsahK3umuO/6oJZVjJ0rm/+qZB/DN8cYEBsUyM5ez3smPMOHF5R7sik4tvoN+HqtZplt3BVQMIlW4i8cGZAzegkjasapytcObBq3lljqUKgLYt+aUlb8Q/WWmTTMlxOECEZswpdU/H+lBWB4/9YVzKKrp3FWXHP2PVqmNYYsmSayL5Mg00aBRh0uwOtkH7kcbId9rsomJn6/ssrkHDTFEMQKmLY3V+TqROUTw8OxPN2ZnuCsPTcsOhbyrlJbDrHP4jQxfti0oqropvG/6cMywzNU4o7IzwwLMZJ+5FxIGtKwGBhBWnm884mqSfZm6+xOK1PG70s6vHcbLMbnCL5tANgKypKYDvmdBS26K6gQS60FF7LpSAYshRyVSnfv+uZuZQauIj4FqmmBe06rDk8ER+dYxq5h2ZUJm3qHvnMcwRvqj7qHVVm+i3c4h64+25v8C7xW5+hvjCrjQhHE9TD+uNtAph9q1dHzyqKCayxVHOQuMxwylLkh1EyqyvShZu0/KNUL8qTf6xDE3ELo5jX6JaLPCrjFCiuakC4CFgxbp9WtCupdBirGvPiCggR+LJjPid0l6tUJxw0qvJHhzovu134P0XWAt6wdpoefLAUYLC9oWM6au37kUob/GJW3IJXPSIooKV/nP4YppSAbELhau3jMoLnOHioBBvtEsftKMgDZR/RpoABOJN0BB5gfScArqucooY2vMFUbdH5qrqcN2h/+acWLG8E3jrHcS5n/GvnKjK/GkLqIHcIH7RtQfRVKtw1SCh79J8YwwLmigaUWkSsUiQAWhCEKPdzuw9sz9SA4J+Jo1Kx7KbN6iQi//PkIurwae+x6Ob839Td57Drs3oJraLs/qJ72ggibHPTIqhm61MZPedMaFn624rE2/9TC2iY5NupoAi38Ol+Bjn8M6fJxpD1hxttJ6aynQ/bMkZqZmdlu5zD5q5Hr42fq1B0SsxDTWugwU3iGPgWuDFlpaaswcC3AhRlolM0C+gtCvCHNaOMU+JyEnN/YNLk59Ph19V7fGgM294p0rlsflvuuX8lhxRMB7ip+ujMhmJbaqdnBF49cvu+//4D6fOeuILd+qvDca3Q+3rZqwxhoPYzhF1nOloRyItxFm7z3uAktw97Yb9m40Fw3QaNg4/v85GuDgRQHHM8uZF5W9UfA+jiKhFgDvq4o0riQBUDIJGRExijekeiysSYBT7XjFLbM4u9W59HT6QNF8d8RLO8MVCq2hwZ3TDW+5jjf2dEsLI6p1m9GKgleFfckz2Tp2rvXSdw5fDUQ0IOLxZISk65VeIOrBODAOwSQ94dLIy9V5sapTR51opPTcIV/wxG9u2CSEp7g9K6KCRtiSE/aeOWSeeNo6c5LEnona9C7F2ClwYzwkPA6cA8CmvsBVlEsLBE1rmoiTUw5Q/MlNrdtR9P14szK9TTVDI4LzC4f11c++iR+0xRuhosp4UDkdQ2ugYoJtG7PWhEednLfgOle+/RUfhL9RK4sGpy6wxlQBjOQNkgFUf299GDYYDXXYX0qlle8Uxw/+f6/DbKoqM7MSETwj1DxYHLVSGo6XMG6oaacn3W23bpYa5bbq3yWbNB1kRhO9pAXdAukAMVdpTZfAiEeeKDWwKl2KVyqF2afdqwDPRhmnC7djgzSwqSnP4hWDc46WsxE9cjBuxaht6hk95ARHnAtBK1mq9tifE1hpkk0F9DiVHxxbXegJH/WA2X1KyLrHk3u3W1dQ0Fad2bVCZR0gDU6IRMyqx8Qll8+l5AtKI+TpqgM50sM2grtQr/QjVK55b/od7QJ/49PQ8dAe9/Lr2fUMxPc/vM9k7d3lIBVlFgCGNysBSw5H22iMs+ru1Ai+HtJvv/gTK1/ig8BMJvZbcpPbMFmThT0cMppEmr2FDOMRozatgtAnHc3tgc8n+ozrgXA9BOJ7qLLBKCkPZZHBqXQBrqJDfWkMnKJBEos8h4T2XmowDbJsSJsENOCtPSCtJDADbPWFLsApjQhBX1XA3QHfv9Dx4BB4jGwdT/jSuQ2ujTbUl/lEap5QyzGn8IPbU50JvP9E3s9AI+AqEsKRRXZ0RNcc/mL/UBmYLOWLoLiU2yAn4ugprOU/7mVsK828pwVV8I5ZGWYVK0cgXph5noYcrwQIcUKkeUTlLpehFJ86xAUWXvVLDPlc9wXusIiSb2mpnSBIPuRTB/oXN4zJ6723zSoWZ/lW00wBtaBtHDKIvGJ5Uoc5zxBtRjvYALnzMPNPwjn0V1ylDY6qAY68duvKK0MlD1a60Ma9+tCEw4+/JltTkJoIJv4n0yZ3d4cjd5amW+8iJXJNHEdNL4YA3vMB7c4C1QXSzKgvazdAAc93FCGSyyreRsrE9gK6H0NdFR0YIOyC7EfsjNj8B7jRxDiwXbiYMMrI8sgot9QD0XGkJ4jQusXjpybSfmkRZMc7RDLeD7zhReon7XPyNKQeoZjLVM1kzJpq7IsrxJU6NFIQ4ycsAcyd7y29XVtDjoEaeU80LZEnsJbg8QiKzkO7tkYZL3XiTPKvKIHFpwfyntP0627KjtLsM7qayeg17mFcQXr7iG6Tq66W1spEvgiMAnmek8orrPsclLkTgs79LOM1h5oQwSwXTlyqyPIcVxnOfAr6+sPTDA/68bubPkDTwu0/Dsl9VabIrungYNvmhQUPL5Jyg9k6b9vUQbBAIbIICNijiocv6cK8dK0/wGipicldT55IXjrqbiY2Ak0RYXzvRMe1CsUP+QddMYTlSlo0K9KthFU65dJFzv7fnramMgO2FAwOSn1S9HHaLxFBS1n52LBSIZcbjGCU88lHCMfpV6t3KO9zoaUZqYcNa6OaXDZjvUFWTIBSLhFKCT6g6hkt0/I9ThrlQSJZ2IUFFJevxvFD1682Sej0bURZt5GZwRgyZMEMH1j7m7Rr1YKBRTg00Lzt/YkNoYBHviSfGaJuiaT4QJrntJpbCiEMx1G24YakNdgobLtBvPp3kPd6W+H+tT0lxXwDzofw47wVyiP5eK4cNM2Ym4fFbNYiVgVXSy3tRAoEJGkOlaBrUMBFeiqFuzzcXcDUq4ituV8bC/SzKa6gssTonFvxmPUa6JMmCLPr3lf49NuczsZO02c0MPFSjOG8akUNxmTjSq3KkFPE4WhS41KdHgY9pvPeVt0Auif6cQOUy8r1vKpqIhA/QLkjHE8B3N4WHQ7sz/aHIDuJwG0cpK9NZmkAIyLCranV2+9EPdg9VxLoPIrI8l9/TF2eQfzbqn+PVc3RnKcUz2D/gwtWeK0mMFEoMll8al9IFPt/V5BBXvgNgWeT+AUung9CxidNC5aiwlWYyvnudHCbxRyVwHpUl57kjpj4uG5jPgcBPfSwZkkgEg7N7Snx1PwlmIbxaJAVUukd9Wm6avgDPWf6a/VFePSQqvqK3y5Q7gUlZlCkc9KS5RqSPQET3oEtQMAMqWAg5ptXBl0JO+l35uMAEVzZHvc0muM4jSf5noMNDyVhj5MjtMqg+yPWg9kCUFyKQwrVZpsWCv88puLQjy2rx65g3qaeDqjhBbL4EQbjqbMc22U5i7JfW4EWNPoajaT3Y5ePRAY3uE4FTfej9qybCEcyn40/EhPNR4kc5LpYQUvkSzA0E1JMAitjYL0wgWOp0W/T/Fr39+nqZcIi7OTQbdWS7wlQ8tGVn2/yXdlCOaFOLqxi9HXd3Mxc+rl/c4oVQz9XyFqeYSCmMm4ggJiJC9t5ybymllCnJqwKdAiMDZo+PjxJJF88x125/E4/nV/pyyPVi+f5lzxUSqRW0D/c8NvyfptzqJwv1P6lAo2h7l8Z1oaHGFyild9X9cR6Qm9evTLdA5d01AYWpm1IbH22ZQB6fEs/oV/omWisj64y8sMMforQpbYLqOuOlOk88Qy+BiJZoRMRXn6OE9m9j9ZjADXz/rGW6kedguX9mRZ1szk/UqSS6QTeI58UIe3mDvoiPcDE1LjFZYgVAK8oP7nM6vuMokH3749zJO0FUHKehRE9/xas+SzCKMaqFlPwFotUXJeP86PN5X/c2qGWBPJwJ5XjrdJ5DvckSUyDss60juddAnYI+7uvpeCRvDhlgS7zU+62z9ZWydEfjjogf4etA3Oawix9rU2irLxldm0Cd6yg0N1G084tPvxnvL0s9Dac3/7XaLQDf46XQ5684+y2yf4TPD9r2B4U7HWnfN2oqPedOTPZ8oMvovdUdPu1cpBN/EWhe1Hv2Fj7SP7JwOu+Efg/1nT192ht4x3dfbf4wnS5GlpTnfIqqH73Q332lw1BZQa67OjfISys3Xhx+6zpBx02eNUamz/NcatODlpd/WF/sX4TaFO87LK3OgSmRZ3zRt1bnqb3Xd3Nu32LT7Zl3Gt+/2e2j2P+6de2//y9dJ81d6zr3ytqi26h0rT2ITy3U0fngmz7BsvSo87fb3vKWbobTHoVP4r08pT9uqCj7C/kHpRXf4T3rnt3vv/OIHubuGuPQW73Hgdivbx9D1CKCK2loeyN37J3AmNe7bSZjY2hjBlCB46TJGZOmL1ZeMJjZkTEnlUkMDU1LTKyIyMkY2gFnakhk2hK1J2U6xJZ4SYNVXVATx1pzChfrMzwwBdaut8USO6CpOjFfikFkvmipOrclWTOwagAht+AgMEaXgE7RD+IIzo8VXwFa9oydLE7RTq7R9tJzzFUXlcGSAHzDFt/JvFJ6MDfMIS0s674BTyHeIJ76Oyk0qf6Edpdcd5pdc0PbmPOyuKvgTOEPf9PbznnnsJ2CB2fyt/OOY/fWrr0tsc1ER2sCNhJd7ifpWX4oe0m+G8qu+21P2dV+CVVfDcbJyjJb/DXHdXu3a1FKkeOzcH6pXAvwFWO9rlJhtJTlQf71wd64k+SKxVafGbxevXGJwlnI3n1US3JzeM8SzeHlE6FT2243etDInLJH+AaB8uvjyVV1FUmxopdMNBYfBq6XyisOTM05/jnOSxkXqtott6hfZ9oKfKV6P30rr9fUU7hai9acU+V6Bf6nw9m8KZmfr5b6btYydyU8+VLxA5Q80ryFrY7h1qeBLeJ/t+n0qFeVjoOsDGey+9+Lck8e5TKdW9nJgy5063vg1xJdWyuuwJfwedYn+RJQFvOjQ93q6o6CBKyJyXD++L/Jz9LRTON9vvOjVTqFpZCnvJ2/QOjXXjML9C+wO7xGvObq1Q7JQxxjK8aANeCrTxNmwvtLjH5qz1r246mVjLfa6shXSOtR9hofNYn8eHvoK5U+5L9zifT/Imx286+F4j+P5U046dTFJ9pqc3p19r7w38zNID8xDornu0zz3Yh56neul/rh955oZVB58c/HZ9GtS+187zoy/X1LKGSRiV87kj0KBk/kGYSn6FOWuc63/dw5iamNlmNeGOqHkPu8U3cW767NPDWm1ugkvvx5Txv/IpxhReIVq+v0TnLiPlX4d65/yLmnlj0udOFX18MSyx11G363Nm2Ky7fEW5+MGYuqqdGrnZa6N5CELzRe9ZBUdbCv5+qOvOIOx65H4yrMu5obqzTsmphVHN7E2iLfmcCKBIzh/xapC1dkSvIWjKSYm+5GcGUtN62BsQEQGZj6xE44yFsSaWZNBxMJZSHXSEuxvU1BrtDFBhvGwG3/dMe29IhXFRqSp5oZBlJSGTnnQbRTWrhFcl8kKZyF6rJhiXsrb9yPjzJs6650R8nFo7W1TS50B9mMFZLAizTMSJ0071Prh8gHyV1yFY0Qv/xxYqvDnnPkjaeyURWNU80cKrny1sK0xpcJ7A2Fdn5GpZKPWWadDjfJL4lWKO9SSYNp9OodjLRPJnqHjFfa1Psu4Rs3SogH81gf/Dua5RErpTUFtfZ15jFJI9ytYQbdYY4tqbTk1swmXYuj/BChAIkjamhyVoaMGxjMlBkTpooDDCDwpACzsiNiRIQA8RHGYweYVwBcyKgmIqEYQMb7tmZOnCmeeGNVFeNnR6jB6JADCB/k0LJCEn3omWlIwwIJIYAQpoMNwGjAg2hoSQmDLgPsmPNFFiysYARIHCrUFGmym8AtiVnV1NYhSKAFyhxCCDEhIKWegL1zl3rIgyYFIUDg8EbDDDGk4IblSpUyMhxfAXRtaSGdmIp4O1x6vWSJgAovCQBcKENmjAM9wqCegr3Lgxsswqqonkydz0xhoQQOLKDASpQvXry44fiqmhpCXQ724ru4VRipeCjuE+7EK4GTcCI+iAfC/AH14Xn4Np/mz9gyf/YFXCU9JREPU+ED3+e9oQ7m/c51F/cn3m+W5WuN/7aZYHBbpFWvLCzWYNVrv+kMFazqZVDGksrKtGcVho5DRoYcg+AiIh8qqi8xI44hQXg4zYIKfEiONRjN6EAwFGSLk3GGt+l00MRU0p1HdSoKACalo6EgH+IOUEeXmtlWIx8nKDDDKWWqdYEFqKqMakbKjo/uqACJ0vFodpbka+zrKAmKWrVYGgjzBgQLnQJm8AsNCh88AHJB+QFOOFNdbsBaKMHFgmSOxtUUMEM6CwXZrjxbdcoisJ850wSsCoKXjUt3aI2ce75/+zekpomB1QpWreeeAH6tWVuRp1TfGvMVDFe13lpk/jVyMVx8DfRuZkiTvKbqTpp1cyFc0kN72ptU3xMTxLAhOhX16uVtJqend67dVn3/Zm2aXk1b6owxHmZwxRYbtnzZcsAVHFeIrrwUI6SgkUKBFCdRBIhyFGWjRYHGBm2MEitKmCgBU+JkJDgGxhgTP9j8MPODS45kjiQ5duSo6irq8nX9VZyrI65yiGohSoSoDKKyHJPHJ0ckREGIwIi2moxHxqAgMQgM8nSpztTl0pYenOPLguyJ2JmZcUwsydgStSNPO5sHD2nO8tgXkhdLNjKawEbE2t0gjAi5SvJ6mb89DEpJmj8uEFs80zJabpVRedsZvSOSpQrJnpA1E8p6ucJUIol1aztAJNG0nxeSZnAKL+EtEPjOXxe2eyWZ88H92KTdUhnczWHDR1U2Z2eUWSR7XiMkmexFyjtKzKD50z8sGGx5x5phwzYkYyi5TIxFYhAvEr1uk2zWBUOD+HUPzaO/sO/UtrTmHl6reWheDmzvdNZu9XW6S9dLoR2uaSMWIYkbYW2XL09Zg+2+YfspYqxzwnhiCCF4cMPGBjUkO7RoWFFBNTmLQ8XSkC5X6iBAcHzN2aHH7cjlgqva5U0QbWpQg6YMCEtKQmppbk/QtLCiCiN+8GENCg40gOPLxlZPEfhL04IAb5AoQ6YBBooQh03OenBvkDCASXJOGFxsISQI8LcLooa3GNSgSeGMW5YIihD50QPHV1ebHd50cIELVxFEtKlhjZoXPghj5QEpVlQRxA9qXkhTQluyjKxLa5dW0QScN2zWiJEASxlZESJBenQV7dI2O7DRAAMJ2srIiEzVJuC02eGGtxZYOCFL25AAuqimkFC3zmkCDhI3sHlb0wILZ8RMIEEWLG1LFBkixGpJ6Qs5XjdyuCOGWq5Y8dHjyAEWKwkgQII5x4aB5bwXpQh3zItxGc90j650Jv2RNf56fug85o4VevAC/Wfq8HhWd3MoTpcKUeE53DtTl1l/zm1yksU7ZU9LLH2sDZm4v0glUdRFc37RTETSpnZnh5DSJZlxr82LlBKjyCR3GEp2kXBr78SDeVzPM2RIUnnV2En5u69XERfJJJ5gSPo9AiJp5GbNMXLXc7X2d8ce/ZDMuQeszZej8YC1sUYlKTR7oAps+ZyUT/YWyRlppo3cLgfMJ6wFgvCoMio9rJQZmREREUmSJI0B8iAMI0kUJaGQUnW1BiLbEoUIERIRERGRkqIUFKUwrQFfoCPM5EUE1CheLqtPFS7WWP//+XWDyXTRtnaPyjC7QXfyhGbYBvvaaPmu+zNcaiZm3OPt+bTUJy4kOteFk8Jloud3z30dSyK1lx7C8TxqNwZrk8Pudf8vgwlfXQGVoxO5+wOGrTPX8MZiyoLiRnggO+nsY/jcT40OjZHOoHu5NhE1K90BQ9aZDsmyGLDTHdgvNnf0hj39jDbEyWt19U1YkzRH8/XAca0tVlnPmbgdQRUSAgBQCwYcnStiRZWA3rp1gd9dKIy9mJb5ooWGPsqPxM9b4TAFOASDO5QeHPaHG/7AuRVE9w0yfxEL0lqNSYGoDMO+nHPTvD6fiL9h1FcBmlFcEGCcqjuVj7qfLncANRjPoPXmZJNviwT1i0K17/B450f6RdkB9XLbw8SAzPpD0mz4A16DIrcALggMl5tmiVhuRLCIbzuoNePJQ3AAljPOMNJsLtzvzpffid9Uo1AIeqAAHO5+8YukAmjTv8+kNzIggATGXHed0/BFyObL8Wm+pEOzPeBYoEAbCT+y1x26fik9PZDBhVrAaaQhlcXOez3FasXLcfxZSTt2kV+0wBgRl/oJKTrTr9G6ajnmw/xBUIRP/9JBa2Ozz7pBv5hBkycNSYY9jrWtNe7axtm42oEJTjRsAQlOxaaNnuIoCWCu45GrvdwnUGRIgyk9Em0g5nXtMmAs4NKTfGSc49EWBLQrM0Cqy2ijqRT4GsX6oZIPdxUUDNCEpTdC7mkCWdYkwehJ/zyZKiTXvNHXqyyFrZrE/9VaCy7bf1abZEMkaDkFWYMZUMGV1RCHuuGlFisnRLcaueA1r0gLxUM26tPaexB+pua3W55b2CR0FbJNZpTv7M19iFykT7GEsyk/zXtzsApUNzgxiY7DpjB4hAJZRIl9+mHsobHUG2jl2HWPorVOjAK7ORj7JpkhupfEUBqP0z0OMzl2neEIB+I4WbTj6OvEDtms8HZwxM8yUDE/lJo+C/SNQCt5gK/PBdeNsHzEQ6R404QaI9QYk0vH3FbI1BvoYGzf0h5xutUmDQjLd/z1f1fvxwfsAZ4hoi4HIH6Nng+N7q6pPgTAF4WEAzxC/5VXdyXWDmS7EBT8yZlgMCy1QXe0dXk/ArMH5bU64nVJ7nn4dBY/Cvmg3UEZFX3DpuUvvtj1p3h3hEk4w5VsfULe7t2O4kjRFWh569lxVDXhrm7Y1GPLKVIuSl6MtXZ3oGX/vOULVK74PxHcByrbHh5DngMtTfsw6iJTwLdZPmkLnB2XT2IjfaKtgfE05wtvBHJLKChO9plaiNsM48HfAEUTQgcm3A45pXbbKtFI6yg7shtUaYTAkDFt1LHkAJa8jPG4CxefUC7mZINTHq6kRLoin/SDlWfICk6acG2+jovBLzS5S6rwHWObXBbjD5t1J7zvaJEzwqmcbHsFqh3DuQfjBa5MO6eVL8Bk171QqRz4ylFN9DEGBZed8buv4Peg0PDlmWkRjqKFaJRM2EuhHtgzeTJzmsxQ/bF+88l948DlzUlBznV4nCYuL8yb1RFjOvP+/V7xjg9lvwEM22eOQjANvYT4wFbCJKEUa0ZxvMJPjg87H13YLAC3XMlu/SWz7aOSnY66FNHYZY46Y9sXksdkCGnDulWe+G6zNJApEMWbgZ+pDB+fmCBrXWpwltgENf/h601Q8nZTznE0srqLuzLvwSOPL0Q4c2/3V87PzialJd3byDzq1IvovYnyLH10D+NuBAzWMf0UpxF7JMyzQ175e18tDnbellBxIMKs1QHXdrofadoy0lo4TCHdmWVexC2ZZGhQwa/LPcUt3kRh/cuPZI570tqOv+zwzg5TxnnZiWnNyuGai7ZS/DhnUeGzQ/xfF0cEQFy4XStVwNvS8AK1cI3LcwoJ0uqfOV8iYcBY+cB+OcF7Nr86b8gkLELN+9kSK4xwAf90EaIsmzGiQ1BX+9ib0j59OAxVaNap3Ma/oJLCaxvwj+n1+HSVwB8PEgeNgmaM/AGSErux5X/F2Kstr75Lbt7F9sIJXErYmYsPfmMMw/ik+LK/SrADAVRErjFsBmgmmPfFAoBMFzX0+JAdaj4ytgK+e5v4gGked+ivBtOLWBoPucoua+XNw+lDuz+CwPaITyiOYXofYNtZ6qVu+NxIkroGEePiePGSEwVMEACmUB+IERIiIiAdABwAHQCWZOAEzgO1SOAj9tZBh0DOZSAgxnzskrnqoarvB6okmE6LC2+5iEoSMcyLM6TTgmRkg9zdGs4+0UGGycwXh5j2sn59CsWM/sCJ2AHebGDolef4Cc78ATB8KSM4gpdmE4lb+SnBDy4FpNrBsRqPkfch9oC8qICWTZKkMRASATEKoWnUASBv9IYHt5pV/8oAmRiOay5Yy4fLliW/VtJtZyEC58wECXitmv76JB5F4TiczytjjMXEWByHUigshthiI3JUgrzql+4s16AT4uBxlMxb/bteWyxG1w8gzFCxEctc0L8MMCg7vz9Ia+fN6gEaLrbuWBvcJJ4GftIw7dNqZAwHzH2gV4uI9L4aVK/JDmm4DA4DQxMh9BJpU567jUO3wMexPF+JuZBYkugDv4X0yB8fZAQv/Vatpw3ukzFdMj94WC7ldDwr0WCyk/bH80pqIYidZJABIjqIWguX80ZAZJMxmJwdU9N8Mpy646jKirNaugI0HCppHLcq7+BQQXzkxJtxEMVMQHhnnMWpL03pwvBgKDbDu8wigwxz+QscguCGY6yMrSrNEZrmYACPmVXNkSi8x8z+meD2kerwQ9D79Sq/BqS0OMTJxr8ASOP8lTfb8CRp4bislDeGijhkn+ffi+jYZ4K151V5ky2mqWKKdYRdXEgKyZoEq0FKB9RMAVyEAgEHCAQJAQkDBAgICAcIAQcCAwkBBwgGBwYAAwZxARwYrVrWO5LWU/TuPzuhBimqPxH4ZWUbZrRYlQfFJKRZysdKdr8+on/hrrpJ9i0N8Lx5XVNvzorfmVrp3HN5ECws2PSUBcG2K6DYkWnoS4qbGwd5+UZxpDbITraE4t5sguJIl7eYjU1EeuLjJZsWCCMbG/1yf3iwaoxtjvcgDuX18DD+T5+WXIXvCLI1qVFeMy29vSNHvLNmK4veghPmNYB4LK12rFUwIPsWizHMryFQyztMkxdrPOi53K09vxsqJL5K33jdhUti6FPZDa+iNK1tHddrqjNvPXHUh2it5UCMZHKGBpUAy4yNyanCGB9Rr/0OaEi6wP3v8DvU8t5mJRu9EgJtdJj+lXalhFdLYPcwtksBiJE+fjvUzqUtXjg1vaOeQeo1zl1KiULPuXWGgqxMBlKy4aB6zpWJgZMJlNHr70NzHxpJGUL766H4C/nF5usUEKZgm58S+mbK9k53d+AmGtTQOIJHl7gA/bQiVZWYsCCJgmOxjF5zIJ6wNVVdX260VWK83S82kKjFHYOqNPeJIet7K9W7Q7QS9+Qj1QF17OmlLTtlVaqwa5puNiUhyTOyR/iJvurUnAbBCoRuabvAnpl2LG4lCkRI8Q0lykPqcAbAyttkV4YqzZYoV15qkgYEOLwSPu0ndYC88uz1BDcIBcZrl43ocZKg6y5oM8ZESob3o35YMYdbRJMdIeD7au6zekyerv1ochW4ZCnYugXqYFnfRRo9A88a5r0zjimHJLlvq2swBmLB0I9W4Ph51LbTpZaGvIe68cSzbBh3mImkSI88qKspKS624IfelP6rzRozJUkLutnccYwUCx1/i8Dwn28bjigQVI6v2U3kXq7w7AdKorEyFOlx21BhnfbZLOjJbgWvn6wxJ4nSXCI6CBwxvsrGmscX/nCrBvSqSApjvW19eIG5nT1N1gix1drMuywJTuvwk4JG8IWljsUIYPW7JSEm7TgjWGynTvL2CrjyKq+qbygHLG5H0eGutA1mr/UaykV5hNukzIJN7ZDIn43ZUDyXl2USzn+joCi1ugfxD+UMff3+lsFfzMhyYqlJ7VMeT9y8vvyxd/96D7sTnOjoJbEJNvc9z6qfrOlUjGGRsXcdjAN1DYOVxxckau+59Z3VJW9E0tDjevkdrURrKHMFS3fFaoNizuybMuwKQ/ln407VdkUk+wHowj+nzZP3QZwiitRW7XkCovMPEcF4dVJDa9ZEVjSMQUWYqap4a4kTCoMM1mtB75FWvlPVVsZrmMwjj8vGEWs27O2oiuy3hr6/LDk/HOsCorOUqdbzMhTX93sHT+Olg4rguVPMsD/ZzPXaySJcjyStWOho/5yPD0Cz0b6Vmdk2bDeRoR/CuQkIECMt+/+PREeFtYqnMigMCtSr+fn/sxWZ5uJsUT8yjwzJFjv8f5CtH9CN45Jnf9mnPa5K+5/0mCdEsZx3Qd/PEc2ZHfrHMX8xld2D1RHXQ1ZAQFL8HH/vPn2KciVrZuo1KEhmO+Req44crc/uBQBlQzLaQEqdNlayY9iCagdAPtS+kGhOIuJ1Tz6HkaIE6KZEd1oC4qpaU+MNqTbLBaLQFRVxg5pVMShcUdMDPofKRFtaDZGA1R6Z2RKEwoaU/gp5WOi24Ipm/48XpXKoOb5Nl25i45gtQP9zXc6PEsgtIT0K+45/HIh/aPqAmQudvDRm5nxynyNqnwI5oYBOxOvB/x8cToesREdDh8kgYrVmsv8noyKp1xUZFOn7qLpiAJ//8Uu1yaatj6xxnam0PWDDP3dvInwQmbMXzsTTIU04tA9VyyubVH+gnQH2SGpgRqFTKn774JRPhALBmW1C/MtEdNouORl6YyVDMcAIU/v+VRGR+oifWLzukz3wyie6fqtVNXm1Y7c1dXwmlt5YNC+LVcFLojwlg5IbsLsWbwH77aqxnsuL7iN3Ipzq3MrBeakVXkZfF3V2ipWhkskeGeyJzfoLNl0SFO36Sbd7Zh9n7ID5zoT0FlmoeRzlGkDngCfht4LSWK43CcwxjxCIkLC47LLRB++ZhQs//rIVqrTc5qcfhslqAGfOzr3fmtThk+CRp2e9QmCL4CRtXCy7yOBtU3hAkUnMrhhuiHP36fpYSGiWkPVbf9qeiWpQdaQ5ry0BXnp5mY+IA5ZCUskGhG14gfXY13+zqoM706Z7COXI1uEyz81fYNVkCoiQmkoe+ybNf6HgO1yFfwZVmqDu8lxvwN/J2Eqzph5I6sBIqi/0i7BX/I4dYNAm2iTx2pQ78VfOtl15EjyCWAi31gg9xXbtgSS1FxfLom7KZAxLjHZUaKJtot3cfcsJ/X3PXS+UqQILCQsVVF3+THxdQzU7+dPhpuUmjVT6nq9tGkoBxXvEmhCfcLDpuMYbCaGcQbaaNcDUxowcJGf4YkvJA9JjAcP4RPzXkXZAmx3PXUJj3uB5Nlb7TTaUEMLkQvUS/BVZmMQreuFDuZTynZOyF3tbbz5aW+xsyvOcl0Kcz+4smQWnMXInCL0whL1Tg4MqeP/GUL1OMUrsPOXsKGQkNVa/+KQ20V6uE0YPlJm+NuGVdxuHhIX2mZgXE7k/boRZe1XiKOUmdMB+3Vfnz4nlL9rqGjNPmEg4b+qWkCF2713I0vA/Y75aBgulvLSpU2t1egftD/tt8cdNzuvhlCjGEllJ6NO95Pac8GAzjVzZu6vXLXFk7J00xCw5gLCzz6qWTXmNvWfFQfV3R6DcoINV/KDX8OxgG0n5qizkiURytZ3Ehhb0OWKbt9U3XazVziLFdSgcMcc6giXLhXTXi4JrNpMyY328ZHH3ntOohpcxAwKc/12u671NtYYIU6j8/YMCg3/12WYtoWKoymfSe/0kw2PfctBgvKQ9qd6Ag20e91mey0dCeOsNjVMWYaQI5nTwhb7ZUlZmUXDoW3nNix+SbCcukGf23zJGcdlrgLZT26PYHLoA85e/l83PhqCkKNLMDqTogPB9r/3Ag6jIzbIGgBLNImFsXRs9saTS+oFfCCBXgGt5Yxoxxu6mw5ywOwV0NjDjy/xgvXeqkPTDnIoGEUT82747uawV1bTx9EQtSBVV+5LuxfOLLQURF5lKHE0tFd0bdbbw7nhG1Vy/XWOgeFrUYtLkrCoXmAo07zR8yBZxifuGDqx6Dp+GgJWgTT2u5jVd1BJXGdJGqOC6CaHMWWCDdInXrJ+GWNKY6UvJP3A4pNErBswjVHeD/5HP3SdGowZjewi/LClVZH+2QtWxF0zIOxrK7ndzaj0f5JNKnh1fusogPvUqiGKGk46c7oJye7R+VI2yNSr7ZziyQ6ojT5phnukxH8P0+YHG3tSU7OIA+gVkfvP5ODwRPIsE3dONQLyD3l5wOEeLFQuuRdRIsVCrJJZ2jAYZ7tqN2VcJm90k1q07yRekz9So+IfW5YAK16VM5bwdjQMK0/apTB8hzUzPn14rZXCEzId01B9naQAgw0d2Oz/G0t/UyIRz4EEA9NnsKQnPd8cXCvulkFhSAHEQaPTMwlW5ncx5z7TuZkCNFIJxv5nVk+IfrIEwVUBI2Ezxxi8AyzjbJxeifGpQWg6grbg7wP0G0vGcyhyF5PARCNmmSjC9iEYuRP1jph1tFkqPkC4+dhXsnEqe/ocyBE6OWZq6zdMaJ0Tdxf0pP4Xh8e9AKMGI4TCVVPd89I7mWe4r0bl49Yw+3ZSazlgZMPh0u4Ln1jIwjhQ6wQGvHzw2UmrjoYw/vLGZiPHBmifLw+ZE3OW3pxUPYPWWucD4XjoQqynepRHbEriyvOfwtvZI1BV0Vg/WkRdm3+shrWQ0W0kbEZXJJbvOn2uTNOy+ANkNscr7O+9pwodGuEKn7kBPUV09+gprBLMpWOYSUSoRo6W0DNzmwuIPGvePq3K66oXn8EeToHPbk+D0s1YPaWVnIe1ZuIhQ0rgY8uAsU8M+wWloMHNVcoNzT5eM+xM6xxhCQR7P6k5kUCO9r/qYCPmektHlg6VifSRsrNs5v0q3RvdF33KnXc6Ww0uJg7eOMoy6i2tPEfWBfLSeq2RlMj8vqW4GolVyopthhta9/v4Oe1MKyIV1h0UB/ROGNl9f6Sx0Br3nUumWQfyYpwQ3tyM4EUgsoKej/FE7f9HFBKUshhVa98RI5j0The+C+yLn23NNmJr12l8NWGaro7rr4NLQYD7Bs9G3EO4/lsyoJpkHBfmNMR/G5ZTpz7v/UnB/SUZ38f3Tmw/98WHVnzOm7+2L6rb+yIJTfG66ysfAj2vpLqVk/ntjaBsKab35sHPGo3rO/T0tPiFRpmEWnE4IXKYMob4GuI1p5Q/6G8NiCvPPT0luSCbxw96T+OLz+szvw6PbiVq3djprXNttmBzgdVpGKZb4ZRQJhjNSib4jWBPxl7O79n9Zi2fApivuLC5Y7X2ganTvF7dAOEjblNwcV7ROpMKo693kUEYaEroT5GxhYk3zkmYVHuXXoJboFx3I+bogsHdgzTLvhiRekS4SHdx0FM4KuID/qqittbW6ViQTkpmBDeZgv9USGSPjaWztl/b/4RCPnJfFq+/1jcFj9B76P43Ks4P9tpZrc7GyfLGm+I8wvaDkvGR8RtDd3ttd0PazfKzkDva+DSyiimupOkJ68M1rnZKzLhG3Sq3GU8nSmGzBhkR3YHrVZJ3Yt6h7B7/HceiLSnxsBV9ih3JJrWTXHEcRLV2bx8b2OqnPm9g9DeSY1Xk0gnl4tInTw8JOjRAd/0rLYPFLyxA2hLo5UVgqct/O/rjtHv6UQ6UoiGXutE6Xwj4nqaY9epTOMur+KWIiPXOHuCmIZswcgV9SP1p9NQYIqCY0KoD/Y6H3Js+w3MIHylIwwTRg/7zJtfAC3ZOzifxnfPFBOD8s/OKsQ9R4IKy7wO02KYOnm50NTKqES5RL1TGphPNjkQLFEd/UZV55ngp902XwvDVD9tUWSv+1F0ZNLqQ/FpYB6plFTo6/0c5LUDmNz5v7gWTA1uFxL4bCXuSIcMOCeqJ98ExaTrsnc3ZdVSa6kYyFTpZv+BDV+AdqOuqvKLbvJuK7izZVCveJBInl27Kjq7Da6i6E6sx0rEUrb8lPRmuuyJKdkhIAyYsLO8u74xcG2nq3RDcXQLtuzgm9qtydh5BZ5RUFHRBqCkLMtuqpwlT6V48tIxJKgkapn2RlVPPp+C2z+auW3CKYk0e9filwJHf53/dWvJMrfnhZNu8Zxnbq+4tatlU8207rVwNroHcU5fqu8SNrC5Ii5u3EhYiVWZ652u3sRY42q1/pm1N1/fcCtIgUtOsYAsvbEYGo0vy1A+GqGaEmn8K9UtaiUgd8o0SZ1V9J8EYzbedLpZOELebKf4XbLVYMQKRwb4645bifvd+mUrlrD1DNTMuyJh+nB62X0KenRhOkACB+L3hzyCTMXoLIKAyMZgDUjjtWkPotf/ai+jIPL4AAiXLKazR5+R60y7n/0jqgQCtPvIaB17cmof6ov4dJyBD24jb0sOYyuCSfydf0LX3K2Q1DMV2gP+btxrsNcnkcPVCRlH10iM9fqfgqkc6XY0ykdXzOSLXh22mbuhrhPr6vhskbApsi2lJEwmhhmc6tW+j7osJBq5Bn1fLDuT9CmXLi+qUZCWu6YMWXGtRnyZ+HzdwPYMsF6bi2vSDJwbuH6QBUEzg+RyNnJO1oO7Kq6SMBKQvjhgx2wDaUIWWvCnK2oPnOm6iPk3BEuWk+W40O5Aj4wsKSc7iMlecEDrIwEh0Ltrm5O0jzd72QwkhvXivyxrEoqEoa8NXstPMaCza2rjgeMlLdIGwLKOKw4Y3DY9rGJV9TipQjB1mNDq04Wn5InFc36Kx57EivsFHYxvCdWoMtRCIYmCcb29xljvhsRTHk+GsVD7/48AiK/1gbZMuejhvF2tLuNi2LrD8vIj1+RnLid5GHqoT4rdcPu2rMHdgOW+q6lOpSu8yG6bTCnxJH6Zil6TmlJ+p/qCRis0fXmCM/DmSIjrHkn9KtOqAZDX/sjok+Ffnu7qODrCQEMGjPUxkrjlq3quqMpNctBTxCw6hftjExZVUlsM1NeQbLEvSSNxG/Pl9VF46A0AvkvovYu+LWbg63Kp2xoMQOna6uzmpbiwrSZHUE3sh1UkRaWoJF8i6NBr6ShRX7EmfV8PDi1u49GMS2e3PtnGtghZbWTUZVTB51pFrQKMSGuCY8TOGXqt9lkk1xBDP1qGYwS5/ZPdWrf3vQxuI/mSlA/o4DqEblll+ahHjbj78z0L1yBFKY3nz3wKVW0nPvQERtj4VmPpatmpgndmOolahKpHkTAOfdWcF+sVN8ErtSXQ1YGMBgVa9x3p1oG9fpprQQbh7wuKoNB6tiIXEmkuhwygQTlrPK0chVu2kNsLYiDf3Fl3tgPQU7KyrEEFzkalB8t32auIzjBFuaeoq5jkKyrZKOYPN3HMbxQBntZ7LTHlk3sjjwVaM3LpFf6AHfiGYvxd5GbGvG4ry6OzFhixWgPTtLrCMjdxtsqYp9Oa4aCA0KXpfsq1Uix1Pt3MfZIUqQjDW955Z1dVxUFOociFQu2ndB1lB+0pJzaZkkJKrpudDV0Qvl3Yd30MO/La3UZOhES8ZOXpW0SmLalzzshD4RC+878Vq9Yd360L1LJ6aO1c3qiq2x7LqUOUWtHrHP8kqBpe0Y3mf0/ENLLLPOgdfOcIeUz+qAMfwUXvdfQqKNAk2peYMloT47mjX199LKMEOgE1jkbgkNygCD8rWH/fxTiBhuncqLSH7gkbfRdJ5+NFXPZKJed9qdWHYlBhLGnoEqA/5KNpVRxe7TroeW9wUi9YO93YM6Ujt1RM0UvppDNXlylmqSxCeKkpUAmm3BlIIXDzwFt3WxLPe6gADJ8Tlj3RKLxiRT7nvadFCgHZcEXsrrFvz20+oaEZJkCOW8hfW8phy79IilYZW2fUoe7OYybNDj6TErB10dko7ukpPQn0NiLjL/Okm0pDYyqne4w4fU+rn+vglb4U3EvpSV5rSpiXlovi5M2aywOvd8HZARCvZLATedDw/YXAk13CS0lYzznsGEhFMTDrRLQhMu4bpvsAbypWUoy4hQbwnMvIzURS5Et4c/+f6qJMsL/+uvSdc5FaVpj/e+1e29zv7m2xxNiFoORHO1l6W0NkFfcIkxMJX4iApoMfzOYYQRd8yrPny6NisNwv28Qnrl1ZS/1k0baQR2kDI9tWlsrwW9N4YQscHCSZo/piOERxtHrMWnVB1yM9yAzw8rZRniWBe30amkTkATYcPTO99PjZduEoPqJjEIrBxaZArXo3A9pMzNAIAAQcf1oABB18gAQef6AkCcAEGG9lDDJPQAQaUDQbUgvL4AQcUoa+4AQdX5ApUEQLdDugBB9EGE9yrnhJEAQZMFgPQg5rUAQaOgMalf4wS/yRuOAEHDxS68orEGQHY6awve6IkEI8eKYqzF63itAEGB+AeAehe3JtfYAEGRkKxuMniGh7RXCj8WaKkAQbHXiAGh7czOG8LTAKCEFEBhUVmEAMilGZC5pW+lADoPIPQnj8vOAIQJlPh4OT+BQOULuTbXB4+hAFDeTmcEzcnyyQCkliKBRUB8b/wATZ21cCuorcWdIPAF40w2Ehk3xShsxhvgw1bfhPYyx1wRbDqWCxOafzyzFQfJe86XwBCfSyDbSLsawr3w1IYe9IgNtVCZdpaARBQTMetQ4qQ/FLygVdkX/SXlGo5PGesIq89dvjfP0LjR75LlyqFarQUDBSfGq7eePUrxGcdDxrC3luXQBc2cbW9c6nvOMn6PoiMAguSL8+Qagr9ds4osgKLdbjCeoWIvNeCtNyAL1UXeAqWdPSE0zCL0JkXWlUMOBY0prwAAQX8rsXCWTHvUUUbw89oAQBFfdt0MPA/NJPMrdtiIAMhq+2kKiKVTAO7vtpMOqwB6RXoEDeqOaIDpq6Q40tWA2NaYRZCkckHwcetmY6OFUEeGfyvapkdRbE6mQDwMpyTZZ1+2kJCZZQfiz1BLz9Btz0H347T0/59E7YESj4GCpCGJeg7x+L/HlWgi1/Ihow1qKxlSLfevObsC64xv6suQRHafpvj0mwhqwyVwC+X+tNVTR9A28gJFIpoXJidPn5BllCxCYtcB1qqAne/wIsf1frm30jpNQovV4IQrrev4st6nZYeJ4NJ3hQwzmy/riJ/0Vcxj1abP/0kfeML7JWvHcWu/PIqQw38cJxbzeu9FOU5G74tWOtrPcdjtl6y1y+Pwi3WX7MjQQ45O6b0Xo74c7e5SPSf7xNQxomPt3UvuY6iqp0z4HPskX0VelGrvdD6pyuiPNuQ57rbWdblEKxKOU/3is0RdyKlkTNPnFraWcai822BKOh3qvg/kkM0x/kbpVYm83YikpK4THbVBvr2YY6uraxSrzU2aWGTi0S3tfjyWlsbsiqBwYLd+jaI8VM/lHR78qK3IjDhl3rDLSylDX6UlOxLZ+q+G/hXdvp7zE7cO70mrx/wtFL8tijdDeGwyaTVulvl7OdkuuawEVJYHf8PCSfv32oePeufXBul7yV50M9z92ui0mazwhqNx7T27KKBpvBEjIsDXrKgMzmgN6jIIxCvWqyqwDdjSkAHDkKQ/CvXbZasajgjHg/rgedrGZyZ5Uj9WobHKuKQ4WRiRuAFwVybPqwle/ebNhm9etSYCTO14YQvGWl6wgLQFWzFYgU9U1jmOd/F13KAhx7E9rkzIcdVtkxPJ6TgezRk6vANfOs5KSXhY+yPHZUCgSKsEe+TAzi1LF512nD8oZA3rYpodcUL5HV3ElINPMr3QpTsAZQ2Td2V09Xlk437sRI/KIF/ou2q/aJnLHk7PE4uZfuh24mpF78K/fqYhw9jtP56iFJvFFquz7x4Q6vNO6c/F5eyAO+5K0JUSSnJY0fGhux8oYcqpXUS7l9yOrkVuiiomcvk8FHUV6r2TMhrXCS31WOcbpixpTZJWnF9wJiY8WS7hos93w+C2bIN3DLAvi296mYvDVfSY5EdklQ+c+20L7D83mrWY346sXr2JQb0kR+cPxQDjfpeyV7Ys7JHs7VjhU/bAm1493+3jN2e2ZykvbPSZWCFbhot07oIA0uB5vYdxwK7p8WeuEaqjgAZZ2OzpjXAaZO4B2pWUzCBIbw7osliGkP40QYjd3H8UjQUJMd7upzQ+glGqFdSfWfBGS72W6tHBzeLl1BrJB3CsGJ5snjIjmcCtD4Ww3QTGa8/iA0X/a78wmVOmHBWGt0aD24QW/0bvfH/oz2OaZ2UYZBLmbl+MFa5P8YF+wGA/j37LT0l375qZo22infA4DzNevuMcVasBgAwJy8UsB9O/9a1cYyoWAqBPy/3298jHL3PZc37aTQHEEZ+e+prd3P3nZygdUaEBNdZGxrgBFVT94YGyZaUJQsKL2PcmQhqpfFoiH18HRmlZV+eaWGmw6Y14dTM3iZfDLy2hwa6DHGSx1lIAhGt9tHt4CfKapCO9XYxnwDJjzlBN60WX4EY2lrq3QPj/+wGlIGYXvZjYwzup5VC2/3pCzqg/Xey+zrSKEx/lo9+M6YDJR7qTNwGxNmwzb8YX8CPhu9mouIRBXURHAAu4Hexs2SoQ0+blkXQVWcANppIT5Mca6kOQL9torTeYyId3GN15oeRUtPsRw5hFvroplF5U2MkdauF61vP+1m0p9B27NCeeUuKMDGZYX6bkmRjk6QGxRecasI9/LvfPXcBeXWRCHRehIdxzH/r0Q3Vwdrp+SXKuBJWJqFMceUpJBmpp3tsO2kX6q5JoYxed24cEA9aSklDX+Na2QjxdhNKpRcLFm1uShluGsqlFupIjigsyt4LyNmjypx4U12h3rGyO/2Qjr0QC79Em2QxDldcHMh8fdu1qYTWDuAfoSb3mRH/nptOoxbkCpKYJYpxsIBZfoZAIEzdoA80PjHrDh6jbNmRa5WsiISKAiZcs2lRJScL9sN4Ga6kqoGy9txCqm9vyPV2WyMVTNcjHrOWUlIKSb4z0uzq3qEL6+Rcfujkjd8vXeLWEcqlpnPtuUxQEdir/DdfiJc8ThMO6SmgZhRP1/tGMW+/CGGX0aV3CX2ZYsn4COJnVeS+/mGF62fs/dy/vA4b/Slj77r762M/6D1X7qoRnv10uuqruOM+D+VMqupWyoJf6XLQqlYNh8nt0WpTd34g9OXRhdbrk+e6aEXH5lBfrjEfRuRLpXbiqAVbNN3ruErjMIrSrkTqzCsFV4GKsqhfmfyuhFrYJYE0xa5h7V5Sd3192SZzjC7ig/YV+Wu19wuv76a1BjgdzhL4Tj1gUHLPmemQZ0rHIjyWu2LJuWeNfoJm9n0beu/Ou2Y5fym/uOwSA1iPsilRYDUi5e94l6UoFIMwsp61qrhCapxpWr6SdBij/9xDZBNqUgFGhKxuGIgR5/5qqh0IIXfDSRPuQKCtFV79BlalTSnSsBxY6NfJ1Fi0vkvrT6FyRl4mbiEK3CS58XZt8hBHauv41YZVpJYw52zTCm6WVkGl+g7n6Qy7vBxLCsgLPu/QDXuRn+ZR99URLua9hgfV4wrru4Bsd3DIWnqcbuqEyF3NpKtliZJO/m4WRoijK/tzPA3WPe314rwLnNcuy/D7Uw0RSc9pcq61hsAG/752nZPpqE4gIOhYZehzCrmvF0P24RRiqighbn5ijcprG9kU9J1eeVK2KmWM/pocgPJpLhnj24lSsNn88z4+pKMvA3acWtBtqV4SfC8Pz0/L98NVRHKGiRG1lQ+dZeMS3npYls7Gk5UpknxRhcJa1ZUa87h/eDZ9dPYdZeQz8Iv9X6+qnVdEGtQyp2MuH3XX/FpPyiNVCJPGnCc6+6VRTv9y3L+uKU23tEQyBLiQqKO/T5fqlbajIaBaPEJ1WGnl1pI+8h0RpfQFu+VVE7GDXko2zrKmVw9yByTdqVSc5jfdw4BcUe/RT4ruFYpW4Q7iaRoyO7Mx4dG2Vk7u6plRmQVivsicAl9HIejhqadDpv1Eu254xwPwFe5kG4kEi8hfz/IgDH/i94+wfRFrSqu7dLzyrwyZ2rRzoJ9XxhlVq1TsL1nSw09gj4nGKVnR1YmUFx4VJToRnVi2H9mzREru+xjin22FlAaz4KLTHhddpbvgG0VK6vgHXNjPhnLMmAkVbpIJzNBdhRgLA7IRgsEIWck2jkAFd+dcC8CeleFzTm84gzPRBtPeNA+wxzpYzyEICKf9xUqF1cQRnfkE+IL1poXmfhtOE6cZiAA/RTWgsxAlYx2gI5qN4e8BSRWGCNzUMLvmCit/MVppwp8t8sUKhx7ybkbYLQHZgpoj+212TifmrwjWkDtCT+M9q/lI1+Ov3VvNDTRLEuPaDBd5TIXvzWhaYSnCLejN6csPWqOlZsPEbvlxMLlnAGE90DBNkcBzuou1z33lv8N5iEeeLPsbR1IWUqCusRVbL3YrhLs43BkqnuZI2F9crPpVtmbrBxYccEeg3BN3Mto36yKAUmdvUsQqRoiIKQJKYnB3IWX8SSl5NtUurDNC2vgMlOjAfl9y1oOId1g+EZK5ELiR+c96pcaSN0uWJ0v7s6lytXRBWFI4NsUdfLIc+qCV0GHWUa5nxUN0Zd/coThIv0S/JPOP/llKKb6qa2XBrvYJ7+wvcvzznrAtVARBNxmxjWvoO0+8LIdhOqgFU4PdHPHhc6eN1pxSHcQqBNOz6rGWWs+NcU9HZqA1NoUGnORh/fKAcNKhFENNQoAkSEUjeHk3kkSCJK+qDMgRGqwrtSpNgXbZoa7bkpD+FF1ZNqB34ufTjQgbkHc6OZp2rYBIlNvN4zumDrtKAGWBCa3wr18EwF0LkJFoHoR/4EoZb9kyy/JxSHa4wSckntpdn8jPg3jxEp6TZfJv7saN9Ae9AmBaliugGCC5BnU6G7mCVKB+OTq2iCIp5kcTiJyq5uvKm8aJYy4rs17X127F0Z2mvEK5lF7/W86aRmSnvqOChbcqsP91uzLAQ9r/zKtNYCgn9F46Uiv/clPPvsPUH70xL/N3ZnLYfCj34lY75ZBUQr71KD0Skp0xMdrvxN74a1BptnRNVjdFf31Pq7cVtIYlhyIQsVfjim2t0krSb5LT1PP0yd2q224KGEbehwh0iM4y8PxUFpJIj6NXkSjOl6j+vqw8tg6Y7FrEFjw5Ap/KHTcsp+COQylsdx7ISEFHv6SA+dPYsNL2y5HjfFlQlaySpTZEanEC2746ri45U98K2idAaIMPQo6tylq6xKbVzJKyEoejzxIxWDzzaHnSikC3X5clxGPsXlolliJKIZXp8pi9+jd75nfvrfqq36v6YG5C73TFWeIX6ph7VZaU+fyJ0KlXeNWuTXCgzhV8nh4+ViDrVVgNGuHPyf6Y38WjzuiqJiiyEV6YQ7x/QhS1DsGl1Ky2bsvZnavUTgnP8KQ5iKTucQl/0AcXymKKPe7SRuvNJgxN3cUJ2Lz/Lc5ohNqlwHCTX1A3TU/sO/hABqoPTjCPtBqXoYxRdyZ6qQEoyBDg29EjO4nxZtHvG1dDcPgXGQ7HagRvcb6Ea+AoFlI6Gt5TdKDGR6ZsmgxwZtPJ8ynJ99WMfztTB8KNjH2EvHP3P3PI8pwFK8uyMPGc5O2O8AcoXhghBbpcT2IXgAwW+1YK8nadK0Um9GE6n2ESGLUuiK4VRnUWc7J4h0Q7W5/jdRTvzUoKr4ZMDtULJ5ZC7yhcKsOdiFtq4Q2KTOx91aj2dDJyh+5sQ59Q6eApnEsUM4ocBRX1hapDFJItmgCv7J9rpQZbc+YS09u0tgGD2+bFRZNK7Uzim4XNpOaD4c3hesn5jVTTjB43o4SNke0gL219evGoB3EmwYtosPZoazpH3dWvFAVNc3PsQeMxAoUF2uiljG+GzuYmdCst/yATpqSn0O2LZICisRM29n/pFY1Qz8cq6Dyky15VArUd5F3ypwNa+1KlZf4ZdSMzMq47tSXCM7kkUMB+odFr/v1byaFyML2pcGfwm0hEx/2/sLoNzt13C2Y9dWIOrfv/FU/0xyCX1MtDzdC6kVV5/t6h8Prpvsj/EMBI6zes1X+XSG84ohc+nel5LRICzgVvPY9GAeWbDURk2XlWgH2Iyw7wF4ddANKafw7VqyKf6/vMrR9mNUMGPhzRjhfpRuf7w9phPsdLYudQAXpOc0zOfVpq/0W4HT+gJgTW4w8gAR+yAL4YKyGJiTOFCpvT6wFgnYbsnzb19vc/M6eeYnHiXuBzVOIAs3awDQOQhv8NWveZjCkfgeBSYBFBd6u50rGzg/MxYGMsM3wJSelKVyOtDDB6ANw/9z5aD5hinurrmVI8lYAXT/YN8JCDfUOlpICrzLrjGR37SzRZ0i9KRQR0z3EwdR4EcUS5HtlLp+K3kPxPg5ZihY+X52OOmI3fZ3Q8YWI//RF4vnGeOSHbqp+oJD1fCAgAASRKAAW0WwDMWH4A4tiQARQAs4E0FMCBOADTgUsBN4FWNpABWDaZAVqTXwFYA+UBhbvrgYT79AGKAAsFkNwfhaeAewW+aIyGYkC+BmTA0IZr7Q4GaR0YBmwBhQZsAaGGbOWqhm0BtwZvWjKGd8K9BoCOx4aD8ssGhALwBowDUIaOm1mGkAN8BqZDi4avQ5OGuAO5hrzDx4bIAACK74Kbiux64AryuzkK84euCvF7uwrwA+AK9HvoivQAAQ71LE2O9ejSD1L3A4MHh4uPE5MXlxsfIyenL68zN7c7P79Dw0fHS8tPz1PTV9db22PjZ+dr62/vc/N393v4CBQgMDRUWFxiAvKgBbSQiIjKkKb+SDsGVUYaICI7MbA4RLkQnSdsBg/JW7A4euCd14f52KJq+yWu/em7tup6t3eubzLfIQjbJRGaJRWwRx1WL5ZNuCg2zR02E+I+kCGMoXuPj5ihfkl3bj9wPplI68vw0WyypyhJ9I5TeCY9Ey3voN38+PlEgIUCF0h56QSQm+Ngygr9F8FteInmbyYbNJHbStLpACiT0L1qIsn9xVyf5CGtBHrpeAGwdBA3DlCHpODXo9TEXYLaV9PJQvAjT6BMVsKb7YzWKXncw9eHKc2pQ6HOMAdvRRMPlCK0mpPJhnSPPbEvTjGvzyNlMsq9OsyId3BkRi9PA5UG2ugRP3nBMePJkEszoGjW6KHpXq+Hkr6rpEtHCXMC8mMIiD0n0L5mtE4PJ7O4Z5GZKhG95I7J2e19jvXtAXUTifoQCoAvHhYogyt36cDvoTZwSAJQWHAElASgBLzABMjQ2NzpDRkoBTU5RVlcBXgFhYmUBaGkBa2xtd/95ent8fX6BU4KDhIWGVIeIiVaKi4yO3Y+QkZKTYJRjlmmXaJiZnG+dcp91oKGio6SlpqeoqYOsra6Ir7CxirKLs7S1treSuLm8vcTGxcfJyMrMy83Oz9DR0tPU1dbX2Nna29ze3+Dh4uPk5ebn6Onq6+zt7u/x8/L09faV97/4+fr7/P3+/wECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gngICAgICAgICAgICAgICMTIzOmUsAgKaZkFCQ4CJRYxGR0hJSktMTU5PcAMDA3Z3f/OGrIitia6Kr4zMjs2PzpGxkrKTs5S0lbWWtpe3mLiZuZq6m7ucvJ29nr6fv6DAocGjw6TEpcWmxqfHqMipyarKq8vP19jZ2tvc3d7f4OHi4+Tl5ufo6err7O3u7/T3+Pny+vv9e/58/31QAYF4qFH0AwGTiCRJSvJxK2yK2Q2wVPgWSvsOWJCyM7G5GJ2LySywzcFse4LuXp4XaQ/AOVxAxTNMt4HT5lRh0wNQMPxSk7g6U3JZjtZ3PixBGBlYMrbEx/dtvuZx6IvAPhC4Pu1t17bn6Fi55aLdI7BrsjfKExefBhofBGYYSgH6mg7KzMlWdBiUBvSbMqIqLovAieEZ0arPiEZ/RggUaCP5qE3TrC3Vsm33Dur8r+pU/bRudfZ6/qHZ0w7dXn7o9y6q+liI+8j3feQh8T6QNY5Kd+NMZFfO/PX7zL9216zC8Jq19mQ0DQIsMwDkXVECUgNTBFQFVQZWB1cIWAlZCloLWwxcDV0OXg9fEDARMRIyEzMUNBU1FjYXNxg4GTkaOhs7HDwdPR4+Hz8gQCFBIkIjQyREJUUmRidHKEgpSSpKK0ssTC1NLk4vT2BhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ent8fX5/gIGKi4yNjo+QkZKTlJWWl5iZmpucnZ6foKGio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/Az8HCw8TFxsfIycrLzM3O0NHS09TV1tfY2drb3N3e3+Dh4uPk5ebn6Onq6+zt7u/w8fLz9PX29/j5+vv8/f7/AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8xYTJiM2M0ZDVlNmY3ZzhoOWk6ajtrPGw9bT5uP29AcEFxQnJDc0R0RXVGdkd3SHhJeUp6S3tMfE19Tn5Pf1CAUYFSglODVIRVhVaGoBChAaICowOkBKUFpganB6gIqQmqCqsLrAytDa4Orw+wELERshKzE7QUtRW2FrcXuBi5Gboauxu8HL0dvh6/H8AgwSHCIsMjxCTFJccnzS2gE6sTq3Kjc6R0pXWmdqd3qHipeap6q3usfK19rn6vf7CAsYGygrODtIS1hbaGt4e4iLmJuoq7i7yMvY2+jr+PwJDBkcKSw5PElMWVxpbHl8iYyZnKmsubzJzNnc6ez5/QoNGh0qLTo9Sk1aXWpten2KjZqdqq26vcrN2t3q7fr+Cw4bHisuOz5LTltea257fouOm56rrru+y87b3uvu+/8Pjx+fL68/v0/PX9HJDQENGS0pPTlNSV1ZbWl9eY2JnZmtqb25zcnd2e3p/foOCh4aLio+Ok5KXlpuan56joqemq6qvrrOyt7a7ur++w8LHxsvKz87T0tfW29rf3uPi5+br6vf2+/r//AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRkdISUpLTE1OT1BRUlNUVVZXWFlaW1xdXl9gYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXp7fH1+f4CBgoOEhYaHiImKi4yNjo+QkZKTlJWe36Gio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/AwcLDxMXGx8jJysvMzc7P0NHS09TV1tfY2drb3N3e3+Dh4uPk5ebn6Onq6+zt7u/w8fLz9PX29/j5+vv8/f7/CAkBCgILAwwEDQUOBg8HGBAZERoSGxMcFB0VKCApISoiKyMsJC0lLiYvJzgwOTE6MjszPDQ9NT42PzdIQElBSkJLQ0xETUVZUVtTXVVfV2hgaWFqYmtjbGRtZW5mb2eIgImBioKLg4yEjYWOho+HmJCZkZqSm5OclJ2Vnpafl6igqaGqoqujrKStpa6mr6e4sLmxunC7cbyzyHLJc8p0y3XMw9jQ2dHadtt36ODp4ep663vs5fh4+Xn6fPt9/PMmISohK+UyTmBwYXFicmNzZHRldWZ2Z3doeGl5anpre2x8bX1ufm9/g4S2JLfRuNK507rUu9W81r3Xvti/2cDawdvC3MPdxN7F38bgx+HI4snjyuTL5czmzefO6M/pMAExAjIDMwQ0BTUGNgc3CDgJOQo6CzsMPA09Dj4PPxBAEUESQhNDFEQVRRZGF0cYSBlJGkobSxxMHU0eTh9PIFAhUSJSI1MkVCVVJlYnVyhYKVkqWitbLFwtXS5eL19gYWJrAn0dZ2hpamtsbVFucW9QcFJyc3V2fj9/QICBgoOEhYaHiImKi4yNjo+QkZKTlJWWl5iZmpucnZ6foKGio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/AwcLDxMXGx8jJysvMzc7P0NHS09TV1tfY2drb3N3e3+Dh4uPr7O3u8vNApkJDREVGR0hJSktMTU5PUFFSU1RVVldYWVpbheGoM9A/Uz+SlKSSDuPPcAqxo430HTBcctCoBv22y6E8Aoxw6VY0msb/Jq76jWeqn1gAG6h7eUW0yWhWV7c7LeXZo24VY2nSX5krsKLroeNXBlkUelCJ0M9Nrmh0yxPiGndZPm+29ksWCRcX15ALbh88a0WVEjEO/UHANUCt2S57XFtcL2QaALQuXF1eX2BhYmNkZWZnaGlqa2xtgIGCg4SFhoeIiYqLjI2Oj5CRkpOUlZaXmJmamyKnJCUmJygpKissLS4vMjM0NTY3ODk6Ozw9Pj9AQUJDREVGR0hJSktMTU5PUFFSU1RVVldYWVpbXF1eX2BhYmNkZWZnaGlqa2xtbm95ent8fR1/gIGCg4SFhoeLjI1lkZKTlpeYmZqbnJ2en6ChoqOkpaanqKmqZqtcrGGtbK5qsJ6xh7Kds1O1tre4ubq7vL2+v8DBwsPElMWCxo4dp6enp2TMzc7P0NHS09TV1tfY2drb3JunIf8iQiNDJEQlRSZGJ0coSClJKkorSyxMLU0uTi9PMFAxUTJSM1M0VDVVNlY3VzhYOVk6WigBKQIqAysELAUtBi4HLwgwCTEKMgszDDQNNQ42DzcQOBE5EjoTOxQ8FT0WPhc/GEAZQRpCG0McRB1FHkYfRyBIIUkiSiNLJEwlTSZOJ0+w2LHZstqz27Tctd223rffuOC54briu+O85L3lvua/58DowenC6sPrxOzF7cbux+/I8MnxyvLL88z0zfXO9s/30PjR+dL60/twl3GYcplzmnSbdZx2nXeeeJ95oHqhfKN9pH6lf6aAp4GogqmDqoSrhayGrYeuiK+JsIqxjLONtI61j7aQt5G4krmUu5W8gAyBwYLCg8OExIXFhsaHx4jIicmKyovLjMyNzY7Oj8+Q0JHRktKT05TUldWW1pfXmNiZ2Zram9uc3J3dnt6f36DgoeGi4qPjpOSl5abmp+eo6Knpquqr66zsre2u7q/vsPCx8bLyUA1RcVJyU3NUdFV1VnZXd1h4WXlaelt7XHxdfV5+X39ggGGBYoJjg2SEZYWgGKHBosKjw6TEpcWmxqfHqMipyarKq8uszK3Nrs6vz7DQsdGy0rPTtNS11bbWt9e42LnZutq727zcvd2+3r/fQG5BYUJiQ2NEZEVlRmZHZ0hoSWlKaktrTGxNbU5uT29QcFFxgvDsUh9JUpAMB5rbj25SPecHLFnyZgG3jjpVpIx+M53kjVfimrUqiDPG4BjZq6eFgD10F2vizdkdDHMN5QYLwnnyIH5a0FxpFXLqeGevOnsG2QqHp6NbvafR7a5Vku1cYwBabeQaPCCi1gEk35UJKGoWX0YYWooCAHQJhXz2/+zPYAhKgrpOS7LGIWAAFt+SYCYw+UMekhYALdC70pVlSZNSpp4BjgGlAXr3kBgLx5CeTQ59sWamOErEUr9+k/oNh9STDiC/Uz5HsdEarUO5X7xEfs/s6LEGPv/OkN8ZNOMREzFYqIAbfgp7mjQKE3I/IWVlOduYjM+rY7uWywCv/vHq2p98XLjzupUz6S2cNmvp/RCt7/lb3eRq1b1XY3W9twDiLFWAL1bR+r2b1psa/fr3Nto/DowehwiR/yG/7XcG33BEPW24HCYfdvFnyw3/Gp+mw1ou+D3sfkI65E3GavwbBDW8jZu2s43T8LyKtmuzGPLqnwt8EgEGONLVAvzJl2B3XhHwTBoBnrzz5rQ5THz+WmJyVUvXa2p9jwzSinVp1jd7vLqxJ/DbquUWU6P016h24sXD7q6VWwVrKsD0tbRVIpDkhdRF5ZpuSbWOBhhpo1lFAqBYRNnnldOqWTWEZQZYUimnklLIqCOU8cm+1gBoJ0IraqqkoTI4RVAKmihnoAQ+MeOkTBMyTMYsEdMXhg8MGFDJlz0vSbro/SHhcmSLES1F/PYsut1ZCg0oMpwwM4GhxIU6CyQqjKAgYgJd2RyZ3FichIO63wFR9Sc4fqgkpScqAir1d3V13c2mH+CazAooAvCkIEuX6XhEA+l+AtAVMpyysAY4+3R/ASMlPwXY/V1PqA0GRoWecp0IVVQPrlhThXxlYD7wnr4CDMYiBgZPgcFTyiRwd/Q5Ch2HBNl5We3DP7EdF6WYkuAP/54W7HvjnWSCkTCT5itJV3Ps+iVyTxYAVQL+7Q0GZijdAAbGPQSvIbPL/Z33r+/tv7HiL+cR3dXmHrxXI7MckcamMc/OYWewx2obNY4aj35Bz6Bt0Djond6j++goNBXaCs39UHF9YkDhfbJPPJ7/hIuzTt3D37Sz0WPiC924SzuSrrQ376h88o6aG/9U3OPTm/yPvnzZqFiPG9Wxf8m9UlHe1mlSZ7pDfqH6VQC5EACePHba+3wnPDEEvt8Rg+eIYxyXM755nnvjbdBYeTV/1j1wbM3fFq24210Vb4Nr4tm+TXuebcKvf4m3ii3lS2OlHEmcxE/FqPmR2HR/fqN8s1BRrqwA3WsemtNJ6N1Dnzrf+HnvZZt6eMAILRom6bHHjWsPBy5sViOfqrYuhrw+xRZ+3rpEQTnQdSVqJ3nphcSIL+J5JHJq4FSL4l2NuMY5m0NnRH1LpqSmpDbQyVnRXJrZZApL695u720APrAcndvaUQmIpVaRFEWc8BLCnFUDI5EeHlzcsByOeGPABjQkCQ4OKXOWlGxtw8IsqpAgM7T2H9ZGUnW1ZTDZcEd2WdMmMHXbyMVaDzSxHkSsqYRrIIW1isPAWg2wbuBXY0mpp2Z9dPkIzQehxeig+2bQOPDoESdos7w5OmwBCDoqD+38fsi+m6+lyPa/0P427B+Du36u6tG3m/2dZ15gF00Q7oso2MX+R2Bin0IPYo/2DPcKCAt7K2Rgf9QHeCbkdz6UcgYU7DsrOXKuUSPIeU7H+cKMM9gY3vnpxJk5Z1YEYV4TiIMZC56ZWedBZs5rYP5gwCxGY2seQEdrXlrEmv+1XIepbGbrqPykWeZhLJsol/PF8oHEMnaLWC4KkwMVksOB5C5WxgYMpA/CaGe0a2CIi8prLC+A1nvdv1UemNZaaJKFj+6XiqIuQT+O/F9MaUh2lvvVZbCI/t5lfEtXCyT331VofcbPR+SvSF6gIAGOF8C98C4ufAvXGqDNwvEpXArHnYaUN9GyR/iLCJE/qJdusndSORcZRA967mO6n84Ma8oZ2oUya9SLBszOVxWUEpxPIs3DvbaGJpejPcjdnhymROoM3HlNY0jhnQU7RmpIgBB+O2HvBFRpInIFYt37bQ6uLs57b0ijQHfnt5fXEsZSmaQ/k0VR7bRla42mEFIXp3V0bWppEpRcDKX4aWr5Gwi575dE9jNQQmQjR1HMgLRJE4kpM7hevgLi98bX9/J1aevwYMz3itBSyHOjf2/3S92W+O57mx8AQWnZ+AFWbRTJBqGzFVbrZ3ePNnho0cFBbF9e1OBa4F7HNBQeVla3XFxc4BxF22zppw5EXFxeRfePY4LOwopoFt32hO/CYgSV+Un5SSOkSA0sk/tD68me2zDCC01SreuSMGpOoKCEcFuzww2R4AI3uA9xxMJEpVcu3LwhEreF0AUGH1Yn6gd4rFC2XpZdkt8ZJ4aAxrCSUBBQIoA5xCsiKZfZPvyxtNpRgP5IEOyC8Kgysi04IwqSkoIUanSicobhMIoyBhnjQMfQAdJqomYpmhKRkZKkoCC1pn0Dc5mxGmTnhGEJSrJzj0AHb4hCeFm87kG/jW3PIfg+4QdqicCwGaRMSol/nMQIkhMLE0GY4+SoqOa8m/OixGUJdcSNg00a9diZ7JVQT7HLC91sduXL02yP+IdUeSlbZZRND0PZbM42qRYpxOqtFBPICbSbYajYoZ6oQhmh+BlHQf+HUX3jx7ib9GpjHAdqSKSz6EME0TaZhj/MA+WXB0r3PRNg03RwgzjcJQ5CgOLt7x2rZCy4dac2oQi7glrhx3w4eetP9D2XX4eY/MEOPuiL6ytRq5YQXbzdRINtqiTWbTYEnQPwB1669SjHfMrPBZfcoR1OcAb16gxnZYcSWlB4P7tzdtajWimuRzXXY0DZvL5E0tdFkIuwBC6rwX2ShafE5z6Q2W3/jYi3CPQasegForvurUg9L+sUskky+1TrVgwKnadE1CVvv00d/YEm2FllVtJ9pTCzXOl3elXN9ct/BzLzbB/rVVfxvDN3RG2c6q2G9sKsWxzjYO4FFmZM5S6+QWhOlQOjPURZ+nN3qd+PQw6uZNsomSCJTOIBRZA/U1RVhzN49mi4WuEuURdX+RjvIxTB0nlG9uzbjWhskfna0ZfODyfRh7RsryQhpw5L+oAKq4KcOtnYZ9vzJv72fk0DBlYjypK7DMXhUKjaXiPe3IlaAEl/PZ/YnPctwXrQoTKrNIACAKfJ5dTHIi/N66xHNCx1DciSo3Y1s0gLGMw3PGClVSsvR7jgzCG+l1Q9i1ANz1HjF+Oi2sQOPxMcVm+madU1zXGbXr5pnY3Toeu08fZ86nUfCmcEB8q2F86cZFNy+Unh9eHi9wVFSTNpUIXncaZCCI6CWyuKVSsA9JIhF5zPz9oOnOeQkhzATrWMo7ga+Jfs09Rq8sr3GQgOZ8nrFR4j/SM4kiShUCYTAyFcj5WTnNr3HNeRzpgobtlITLVYDblRkeCiDYGR/l/ACBpAi5mP8ey2wqvJNcZfkM8mx+aQafZtZRY6MI8Mtcdpnxfx22vEkuigZjsRLtbbimUZ8dT8suW+rcykB+bRsjuwioHPwGk7b9LqzX1Kflt9fxYz/lF4swHAYGcKNGceyCIoBjrDII1e9oEfymaCgk7WQjLGzmjwIwOmth30QVBzTIjgh7olwQ78JNugwIrRntWuGNMh8yKPZlaGEYrGhg4n1ebIcGGgNtNDNwVCJJnV44YAF7T4ScgKWPook5hdd0NCHru+BA9ye1JCOF0KD+ZmBSS6nqUPQa0LGfY6GNyYNTKFRexnGHBpazAg3d20E1KTQ4SjXgcJastTUZidDys+GyBcmPZBhURoh5jg6orAYG6OCgjSI1HgvVUCiX3HVE/gxokhV/8EBqY2qkgRuikmWZoqKGj1Vq0eXS0WeNNq1mkBxqjhaiy0vosyb/uFAZ8urIaAmzE653lP1sDlmJhrzZZUMEjxTVk0NDAF7Q5w7KCHJm0PMZxm6blWo3QvOBgAROEo6mgOanbYIb1+0lVbHLHTlj3CAgxndod6vnHXnefs3PS4p6RC4qcoQ8B1V2EZPGb6SGPadBTiNMk6GRE5yXfklAiWJS5KZoNKwSKFSMLlOsi7ExNMXasS0ov/RLWkEopfLt22P1hQtcEiE3u3sssqlSafAuKmqOVfgLVftDx0H2msgRr3DmCxYRP4mFUtLGcF0Z5jSihx6rb9bS+jbARIE6fwKfOZnVAVvY/VxEyLTQZAQ11LVV0/pL7ARushmROrsPDYPzyHXXw3/rStJbDI53uQ06DnCDluB+ATEXiDyTEyqpK4NiPwGohxYKycMVEU/DUSxUxIPEJnmJhSAgCyUQW4QWS0HEEpmnkJcAtEcDhFrhDoFK6ViOAzAF6gUVVMpBLGt4BsAiFtKL68J/2sAIqVQCQ6IKTWATyWO1cZ98cINb3/HuUDs+bFf7i1f2NrmKnAmXMxtcjUM4pSbrkpQO1++0xGBJIWQbK0UkqZUioCKwIeAk623OhjPTvO/lbxhCKny/csoiKD5AzyE2ToDKAt/j7hLeGVgmfGTzPKifXsXht3XPy2u+1Lf7vlbGUiyuywBqbiDTx/iUepeIeKzGjnS2w3/trIaK7qEse/ThzLPy/Rly+nVirV+XDqmF5i42OO76yxskYOx2ms/K2W9g3x1fI3iCIfuh66Z9Y0RMDdMwFoygDoRwK8STrMMg/lHOhlFuT9iQZPRaKs10/WFwLWcpzsfiVSP53R/56f0VlnlmaqOPGpJycmAF9bRv5OcrCgzjyTuMSUcfTbn7ZjhxlRwJ9mlC/yFzHrPIT5h13nn58QDxWHk7qcKf0xp8LoUV8J9SIJz1eCyTpgZFXlDVD5AgQ+F69/MlzKSsoljRtW8DcH5132MxS5t7fYHcbma66z+9XV6zqR4XAY/HV+pezF7zeSRUizSZK7Jxx+QddPXUj+IeGb5CF3CYsHLtOF3+1qMJWerNGWQywpwyVRsl+Qy4hI1ivhfeUrOTqE6TCt47/+7gXcZN3shUSUjXsdFDcsOeHJEa7uYnFxGlmRAgYGNvPJSojwBeFBrrUqkvVVsF1MQi5C+U7W59bYTNZXqQBmPfVP8Vv+ysp775GOZrJB2cfLOCbgfHYZ0lT6NRdO6Rhsd5efSq9vd6+jGO16cLlJYDKsxhHJgjmAjT38++J9uEvm/Gf4sys2WMcK+iTv71InzXtZm/TahnjYq8gFF3EK4vHAHNna0BNw1ncISLSUpGQXK9cx406Gi3g7zOCLCxuShQ//ObJJQmr57nfXSxjdK3Jn7E3ux+Ptfr04V8bpvw/Z9B/8x+3idulyOE8XBNcu6+gywZ1KYSnhMGSiV0rADXsldzndXznKNebx4UlFb1jMU2KXmD8+9sZ+0KJD+W2GtylIBSbyj6rG4ajecKoQOAi0Mxx/4jg2KhZmoQIFKi8wqqwv3AHeAMdxqiycCq9jbwJwF1zPOPKz8qyiJAzP8p37h5+fj6c+HXx7lVC5Y+Makb72hP3wpmL/SaVlIKM4NR1myjyoF9doBK3M8ZN+JNHsJ/tUUiOHVKh0PqHgH1u1aGc/EhPLgXFgkyYONeBPSf0l0xKAfzftz1RS/vobfXqu/5zxANz3NOMw3Es4rESSQ/b3niOO5o1ms5kbiQRCyOmH+zvvTw22Af6mUXfnF8NvkqsIiW2U/Po4ry9GjwFT8ZkeApo8ZB55dpjZMcc6vrPeA3yUZa91DwF94/hgZP3U49/jE9WUc9Q5lgDUdzPPN8ViwtT4eZ4XDQkzpPwNg8YL5a68uStUsM1dXPJLmq3AFRcF8aSt+b62Qv5Fm8YT8Jt3R8v47gUgo5mefxgYfvGGx61Zi+1Wi7Ud4ce2Y90qQEpn1+4KY3CV39nejguFfWSdeL1pMVYADgC+60V5aJs5Qx4t6aYsfZB54G3Wk7HvZ0/KXhQGx9F3bVdi1m9VuNFttlsJTgD37iht4AzWSZOoNeYkehKhXq7bCmSsoyYj4PgkzmQZvxDnejBxSBCLGZl3ptCofehW1zKJGpdoAUXTYmJjt5iaHwvTeoVlda+srs9MzbnpZ3qrHRvT0mI6X1ZsTKtrt2RbtT6vWddut2FeYVrdayum1bdjzWwTPZNtt01bDW0aeujxHUFPsv56vV6v1zzPrXk1p+bTXJpHc2j+zK/W3Gq1Vq1U69QqtUatUOvTeq3mVWu1WqVWp1VpNfqsXqk51UqtUqXUKBVKfVKv03xqnVan1Ol0Kp1Gp9Dpc3qV5lKrtCqlSqdSqTQqhUqf0ms0j1qj1Sg1Oo1Ko9EoNPqMXqE51AqtQqnQKVQKjUKh12f+tD6rT+pzGn0i2DpvKgSTFrQh1hxccbiyk+tyol0daEtjgXW14ko7Rxf3ZgcXR2KrljZb8S7+PodKPzQG0GEm3lMG2QTZjPwtmAeWyc3xv+OzGO+R68VuTMVL35m/hnNQ+JtJ3Y3kypErJvz9hxXkC8gXIfsDJGSfkz5Ad0eQ4L5GbjiOq+PYwu/x+duO8157sS5sREr/UF/E/ZPf6Tj/Lw8C7nGGuPsRHJv75X3CN+Tui5hqCHtW3N2Ol+UtX65xcFeWvZVvEit7P44tpDuRNGdiWUIuDu7NjcSItiwHNhFramlxCBBoZ/HMZPbBQ4UOVwlJctk1A9JMFmDezmMY5nnOzrOOnRl0XbkWzDMTAeY8z7E9M5XoumnXNR0i4OLctuDatpy0bK22tyOtuS01E7bWllKLhBsdCCStPApNe2ubq7VOyK1tmYBb0rK1lmhqa2b2rKMxcQutKPAnIcGZqVW9uTkF8WWPFOzRTWB7AbTOtTelwjo0rnnQ+cMMTksug2/6OLgcOJo/b8YL/8Gea9tyqmXpyDtLk0klYOadaE8EO9cF3bS6ZgeHJkVFdGWm4gAUQQdLL6YnuvAALGCiUchxTtFz7pkrEaEFM8AeE3ByCWIGv64RIy8Rw78BJ3QLXU7o8FFgG1FBylOBAktRqHyPhHOqUAgtft1qK31QcVqCEFIgpNAUxQuEpfHwSFNOAJwrQh83lF+Rc2YY7EnTxIAOml4CSaENN5GMPwCpAAmgw3GnFzgmuOIPlz+JjBn+3FwMH+umHOKLFFsSdoDnhp1TIwcdUTKFHdoVTRy22A/jFOANPmyLYmI1p4EWVDIIcEtXkmV07LhHFkzg+BKKY4yeEPUvUcwsabmghIxZVy1s6vibskjxUnRBBAM1uZa5D9hqYFNNIKoCH3TkLLsG4dj9qIEUJU/qYSrjiIeXBA5KVakmyOQM5CWERgM/ThGImJFDNJPxqi4ylDiCYRESWpIwJ0ihsCcotSZo5KKeY94gByhgvFkEIAmZjb8LiJw4TLFRQc8F2FOKDgiaw9aQGIRdriAViKKDy+lCo52zJyOSgaYMdXTh9ZW5tYV68A79Ht/CQLGioKdci8oCgalHi6cSc0yHkkpUnSYTFESFUXmK5SM2zgXK2DjygFU+awOth9hjkFfWiYhhBYiM/4NRKMAhePSebAtdheGos+V1rmMiIgUFSVGh0AETozg4IJCII/JIUPMgyoYDk7R6mKxnQWkQGRERCSSQQCQQCZIkBQVJ0gEN/CT+2t+1QXx2j7epjOG1eVZAmFHyL8tbNksDcHnnA70sbLnXJ4CCyLMXNTuzRn4JGhY8STzl0N4DmODtKd8mfl9LeQwAXeh2M7Zz0zEXUErEQ6wWF5kKdP08D2+U3zMsfL/MLLVmzZnW8eU2i53XbsVgCc4ilmfd1ss1OsE5UW1EKAsg2ROd63AG8zgY2ZnSwidofqPtmIolqP1lruxdShROaIQGnLeSiMjPDJmMcncQ2hhfQAXj37llsHVU0PkxCNB1Z2l4nCkceYg1peWaWIl2dbjRb5ya/yjuGaRri6JBOib4SRtO2L885Ye5md3kV/nLuyBqrNq5fBXYLSfCNprnkEs/aSPvPzqEv5opbzna1HP0EGIH57IwNKWE9xwqsCjYaJBnyGOv/svzFzKhA6iHLZj70S5Kaiz+ANuABM6NT7GKvarHQbr7owpTiOBScOLY1yCt4hPQ8s0+s7efxACuQTQBtCtd4z6EMQF73hpTM6nZn4dSuZXuFy5OIJM4n7iQvJhgEQ7ocF5XAZv7BZELn42ezS0MrW6NVjD4JjrLyhzDvnCtDs6WlTbB6UgjoE5i+xd11ZJ1x7udHeCk4jierL2LPGqOqpGMBA8EOtuyGJ0yylxIhdn0h5cKAEw09S7CvtD9X3m3Vaer7EHvv8dibvBVt1eV0IXhW6SykV7tOdtJIAYXizvT2tN0zaUjMWX0zSJEbN41y8Ve4sQ3x+tn8sfc9rgly2rgQ1u7lizCvZRNszVrwuSTeTKWnnSAv84TpFv0YvbKySmiXz4Zw7MmOA/iKf57OeHx3tPGFUg3eCs8UgxWxYC+c1d9RVSKBALMqDqFj8n9+dk8RCsIu8YfqX1JVA4ptTrYJ1TLcF5AMGY8zYlEWioVPcLwGIHinZAbxT1QB0qFcy5Q8W7rmA6EDq/GgiYUjvZ+JYJpzaG29NO0WIJSegwogJka1IWFqI9c7smFkGIBJQSn9XonbBxIxobT6vi/DlUQCRJ2cOHtpEdSrJhZDGT3daDoi6Ev9IhVh8XzuebgTeOSKmRsBAmhP8bT1i0YdelqsW4vMWukLjxJMBjOwLdR1ruEnhxCviiN6vTZtrDa3rbkNAUpRmBWk4xBCtLuJX/Z3Rnf+QoopDWRe2BcoLssObMM2qW5PBZXoDa+lozr4R5Uil3gG1WwCjMF1ySZo6GM5jok4gvD/wQ1vGNZUZO5HM+VlDg5aC/AnB/Q+lt2rIbDdPChrOxr8C1qHWmkorWXSVUViCPm0LsO+fW1OciRcMFWIj5YeiMpGHUWo8LRZ7PHEh0sK3AXxQJO6SzMjrcI1lF/pj1Eo4M3RA+dhSwuJqbYh3XiIhsFXZHRhhBZx36jfcxuEoMt8oftdHQJ+rsoYkZxyMfVu9+x5nH8uwey7zkF9Mflw8i4LG8NDlO9na2a+0Hh3xPAvwV8aaz7u7MdCgj1N5yp3RkA7+shRx5ADeLR4Zm3g3AODg0LA3hBbNG3B1neCmrWV66Qural44TWlApA9mnAJ2CBB4JA7QmFX8BSnCb7ikirDYa/jrzpQ56zNKEO6LxVb0AI6j3XQx2gOJqMX9HLXYDF0PCmbZ1xRJR2QlijZ8v8fGpzsZ+fl8U1pII5dbcr4x8sKcCX7Gw9JiqCYyAQ6uUjZm6lABdLs8f22PRAPMfMXgRxyZLDLmIfQ97zNnOYcZIUl/Q/Siis/UCN9A2nTRHotapxJDS19x86eCdcEDaJT2DUe96h0kUieCnib1OdMoSf7OSEbIuqz+dn7ST+5LEWYkODWccWLONUKlBZ5s4uWmAFSOuQZYCZJJYmxWWf71nqcrqf0T8Kv0g8QiIjtEN8YzIgjTNm09J7WRBw+4LjF1lYS/CrpaW1q/WHXA/A1b2r8GiBWTofMEuUH4L/IalVxRzotWHUetV0zBMf/C7omDjZVQMVuwY/WWddFQIJRHVdeYDaWfOEZldSaEn/qWQBw569XKFR+vIkXWbR0geKkK0PyHIXN79WaH8Nw4WvCxscObPtHePGvgOgkVPiquwTs9qe8XC/IZniGRsiyubT4AYnh9lCs0Rq/Md+wEIWVPY/vT1+ak7etHa7dvV2Vi1Go5xje1e+eC+ThrHVfZpIWUyAS/kNnO3Tw3ildkQsTB/iZ6tmb1ElBrQ2uLDX9TsdzSdvWMywyKre92ak+tasdhBLPzhzl9knzuuAmNNsqtr4Wv96gAAsBRPghAsj+TifsHfiEWwKzZYBoxlpKXVUFFVKJSenJ22qKVkFdBANk/D4H5xapT56dp4Jeka9m6oWPAXGAnrrhf+pwb8c25WaF+xqLNMt/FpauE/CRBeC+yg7IH88vutwtGDK6Gh7ISlMPLIFe8Tre0y4NvVUB7Q84e4ctHooar2a/fX9ZF9MC4eUWCzCLgc7fanGLq1w9yA5Ew7UxqQMy+3LJJ43otWTeaideY+iXScM8OE7NhpxeZ4DoMKDO7RQAXWM8fbrYK4D6NnEP92J3jhx9fusXnym7zvCdp+o5mOeF7gl8NurF0gkUd6bW+LtJk6NtyPAKegsA4BJDICUsyFinVZu1la/m12j07tbVDMgwnEgIO5JwEvjz4c5Mt8WiqQD3XFUqj1InZ34wLQajlnRoanWR9bZOhNg1TFVYLjUXgir3iKr1ISrNjb1SDw09XnubyouGW1mu0sx3j5zsqQcaAeym3S4zySYUxs3VZ9d1aQQWwUXZLJe7qEOCi0r1Bawn59PwpcbDHvGwrQWU4lLGPdyzy8hK+hd2ZsdmdBYBEb384MfQfnA9kdgXBOD3iqpYAiVyGRhNvGe0sVnDZRzoMqbJWxhzZD9Y3onkTSNAa2C9OJdjObxDBoiw8dCDCZ73o0e1uUXFwyops3oVqbgXLwRXR+cEy8AiNY+1/rrPSNERH9UQ441Q2HtuCiQa07P4xNUuFH8/rtyLiHP5yO6Rs0/qCtZWnhknDzry+pcjjjoaKUQGHG2bp3ec4/mrWwc+r5yGoEes/NumeU9aOa6k/Bm9l4zGl+mhGM3Cm+LDAO64gl8mxWdnZqBgHAnLn+ASE1tKDVUFbanZiNLjI4+BznDuKFuk9ZR67n+Vw9MVBJgXoMKYWKZXu9Xi+ab9nwo7NKvHRfGWu0ou8oGGRF65diKF+1MIcUpVga0ATSKTcg5aehJ+3MIzJSe5Df07uYRDxQtZkGSfpmZb6wL6+ji26Qo63ykEqHpq85ilXNadqPYVcH6PVAFSLdtAy2ZcdA8HKdVBzixaOSZ+pjHgD8i21oEoN7qy2tY17cLvv50sFyLcjzNDS2wdeUkFZ/yRljYyACunPqlcGaZ0Bo/QxiA/GIhmPXAQl7wgfXGcwYR/2B8w+kPW8UYbLfwhhu5u/K5ByuQBRg0SqJw4V2Mmfk+oET4nPIu9i0F4+8Lhv5OJ9iUKzw6oiR6t/pHFpL5fz7qIVh9OKHy6hL+CGtQQRYpWaT7/jOzOt6Jb24ewpRqtlbdf6VKMLi559RIZPrYhEl6Kd8e6tg2RE3+YrNjy5LaDaOT77OTCYlenBfYMlp/wT5m6U/2Xsc6gEmerVDl9hSQWEpLiZi2JIHT3krM1dFQ+nQWptXm4kHYgcsNWlNr0qnR+W1mToFlLqNqXoVkDaniyNpO7CaIIkYmM0IoBrCYfH5mUbHr7uzEbdG3A0vXp+ApnIYbnyQ7twneUf1k0TvF8hkrBHI8lUN9M1PN6TE0Zj2/FasyI67MZdjjLlw4Y8K4BsALge3zrysqsMgmm/bNQM65wWqvfVrvRl8yY7j0idvfef+MAvjbMRl3cL8lOdQYWZHVc5gONRZT3liTbQKlGnbP6ei5GhQR9KKei2Fw8DCg81R8sWvSdI/D7oxfCKiTFHL5bLSQZkgYeTGuzKMogxFzhMXcpSCO+Tz8nMxK+viQ8c3ayrM9CTUClX3flc9HCux3Yeieebbcq5FL7OYWTW/iCgWUyng+EwPUWov7Q3sT+OAUnNkLB+nF17KHgyaRbvVRbRBnDJReqeWAh+0r9HqcW5xVum+qd+LXhzboCNSA7K7oNio31xJP3x3/ZqrkLZ/Mm7WBL7R2fRqbIOe4qpXEVTGsSkS9gDZl27OOdazETkcwMB1IdAX9ba9G/XDXGtVvdJSe2j1pG6cCh5+0YtrbEqdId3bG+Ipp2VJtUj4dJoSrLELekfDVQPU+iHE59cmzGbr1AKfRyB9gwgBNIA==";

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
