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
var wasm_default = "KLUv/aBLiBUAREcA2mMMEz0AV9MG/P////+X/qX//y/9pb+wfSaLN2UMccjil1zZezZgCxghLEgDsru7uw9wAXlBGowFh8cf09g2IpKkLgEKARMB+Xtky0WlhEfnJsU7T+qorha0V/G/3PfKiJ9CAV6bfpDqpieFbmdcGbkez4lP50EDj3dveWu+XwG5PJvBvbVdnad1ujqtX/V5l5Z7A8ilrTsDxGIBxb8FX1C132N5HlTkK1DH6kBwdxE2F+t+NNqnklaey+P5B54tdlVWZ9vHLKmsfuQL+jSY4PXmirOULlKMKyJvVSwL6JTSIwyHb4G7VuWO5yvrWbTVwUSqisLHhwcWXIGs67msDpAPHgawcNCEhTz0Inq5pBEDMJo8FGKTh3x0XRQbMdFo5JcUkkbXJBIBWPGXDAaDuTQrL9LLSyjEQtTERCKRFJpGmc0kEoVEoVDokkYXc8kv0UVdAER+XdclXcwvKbMScsxIGlGjSVrx0YitSEk0SiR3l4B8rgcfxAjoAl2eIBckplffOnd9meOD7vvE2T5Ya33vurudgxfOCh7lk/Cla7a2N6v8u2+zr0YYdW7wssRWYysj7XhA1kPt6Duo48USXld5nuVBVovfl4bKhNC19vVV7R8xbFS7tqvPnZZPpNnVh/WzWxyzrn+hpbF2rhivrxQqDtpY3dcHd/tqiIDc4M/HTdf2b136Nnxnvg0c4gezk9PlSl1lYX8WtycnhrhSLOkz4XJaqd9KfCu4sxbS/eDFtTXcYtXScvMCr1RLqRuEeFtMK71+Y7VfZXwSQ6jfR8XrpNu2lze0NW6bqx4flyAC3L7DtjmM724XNlz1ALFY3+LAzbr3Rwr1lQ/Or/T/CP+5rpYWa8YbU11hJeSrjw8NLu8IsXxsdSyX19RBqOX/njJmab/iC3OdFuf3ga8Lv2aH38suVga5p5sYv71dpJV1dUBbAGzv4mzys6HNR+2/q07Fn/6nF2Ko7a1yw0rF0RhVSHntvXleG992wa890Nzatftit6N1v+W6OuzXf9vVzlVxdqrPZelg6ML13Po+ep91e2MgLi+O+LWS6vuxPYrbbDQ+12belZH/0SFyocn3Gjf7Fo0KH9s8wd+Nt85Mn93RVSpSvDjhYgaMFTNUxPh8PucLevd3bQ7irBv+S3W1wWFD+m/imnfErQpyXVTA8+GLbj4XFNW+PltWp8N8+sUWIawvvobZ7ufcdngv/e30mw66BSAwAo7gwFSA8ZgCeACnwHYwCIxEhoB3YCM46BARQkQIzyH5pKESZDIUQ8kwiTEcN1zDCQgLwjJJSklh0wZ2cjK5uzSdUNMANmGmaTNhNmzAtKE2m43kG6c2GJ8UVKqgKqAoLlGSBkWywdyBBuYpHNe4JHE4nGniTBoc5UTjJzVozMiQYU4pgWegZFAxJGriMAmcF4zjGU6cPDNxUjKOwVkmw1ImisOmDIZikwFqAOOwSaPBTNPEGIVhlCYBozQuuWcUMIyBCNRETRPTOApjEsO4T0ySJGmzwWCcOQbjDjTuzigUAksIMJlceLb7PeyklDE2CYlbKenc8FpaJ6S24Uzb3K/9pK9ZG/8xxGr1jvNtXHWtOVZELk8P0IUI9ab1M33gle5ra4sTWxwm/AbfR/f2wwGCAKgRTaXQjIiIFCRJ0gFxjFEKOiyhB4K6jmeYQYQQIiCIGImERIIRSUFJQWGhMV+oAt2yyQbn8Elo4Sxs9WMO701egdoL/WLkCMd9N02EhZ3caifKOJLTpd3GJld6dAF54HL69CcpTBLE9k6p8JsBHS/s9vUa9nb7A8plB6BTPFqKYpyhjG53YBFddrWgRzaGfrWUxQ03BM/XfmOcXPDA+aNLkgHdGsVOxnw580pcaYcTfxIWUJ0DEhT4Ul1S8PqlrKhO33Wr6t+1oCE+ireP9uGN7HUM7ABYOpejRIwl5x0j4XFNYW37ShCf+bgQEp1WQwqjNrLrQM+NjHmVDGOMY8y80mTQWaCH/ACGj1FX5Zp7j1eiuRjMJ89nyRzzMhABf3nwj729iz5ryQBB3Y7jD1HQTAtER2qu1VAE9vK0oENhHmcyfB3YO6ktcrqPlIJ4hDfmEXxCnZDEpy8k6POTBFBL8a36q+5RXIHjI8dCVdyIdkCRzeB9JUFYfQoQ0kA9V6SNE/NsuX0AiRhPmsdUbfBFx5R/Tl4SGAR5+C+UhbtoCPSArAjoyAXvInesXMny2YdvGDLF03soMVSMzh07i/4YMdjhJej+H1m88VBrRZZ1coY2ktahbPikSDjNB8H0kITtBgc1z4CJr10beSIlUrlezL11Hws5kjmWYVBK4w0xTdTtS3qG2pT4FBKWIqLlWfJevN026nLIeRMeNk1qXgnUStX8FjcLyhJEyHZjBOZhpAJFpsg5v7NKhH8wMIovTOn8u3NmuOV8tIWq5N93KVwIZxxGp2iAs9GOZxe4B4MkdL+jBrC/OFjcHQ3+jxd0HzdU1p6VzO6uQxhNwGFjgV4TpTLFlspfLkzZyVQpySmOXf6S+x8yiZ4qZXVU7L7cLkZGb4qZ25xLk1/Ig2OpUQGxpOy4nPDRPvq4sMyA3Ek4+zOpqcRRTzklsXl58eiHAtoCumO6jb5oSWtgID0HapgFB4+VaSbBObNyoAtLYnDz9GOxX3C1iONMC9sJMp/8FG1/ENhUUkP6MORyvAgogQYsLysLNStSgxG6Dl32I/pkbUrZTIL205WA/ySQpSPyHkjguGXZHgJnjeQp+RL53NhTrAPAN6ESgTqjl2npxrP6/zXyXs5De8H2Ae+IgsfTcZmEjhUYlz3EQkK3NQCFxCoE5kbeS1Qy0JjiCp82ElvPHqOYpdley/1Qe8vOkqCtJy4UluRsI0IJHN9WnMuwvwQFeToQVu70itvj/T1kYBJF3ipS9GZ59dZoQceRVOI3IOPI4kxmoEsHuGKTgMjdsoPfkc9x8pWwcqAJfvnUzMCX82QF1l8kjS3eZtangsPY29MzA0tO+T7zxPKSatGJtY4Y3/7NH2Cl7tEaaEPeQJ5pimJhLeGsUJZRZJRksxHSLDoAJrvUR5BebQ5QkggoAJFAmhE8iPNIzZMI9SBJeFGDNCPrg4bZvmK0Fb6sC3PRCRv4xDuv93GJAFDa0EMTFm3heV3bJ6fvkZdbyiRTrADCAMgADhz8g+wRmN2jonI2ze9jYvIPa9CxASN/Ef/67jjno4z1f8g79RPTBaH7g+CS6zxXhT+sHYYdfJyUlNSgQRKYddZIUEhISFAwn7k/PWmYB6cl9PsCBYby9/iJHmx6/f9h/J+Lf+BB/OTMPyxiIv1NnvXjbvjNIvK1a+3fxV8G/8JELYL+X34xP5izEOhGP3TH0U3zTTfvNfF9p2n8Gz4NnuCVcAIlrIQz4NJlHjzcjiiICJfZnTobGsM6c7u9CqVWatHNxvNAhnfWcLtzxWNwtfXcrInF+N6bRWvrvtpqkD/Wquq2Tt8uoyw9PmAeNV924jR5lo97aWk13awsQMf84g884Srewlt39z7Xhca3hVaAsXhZOL2JYXfFd1XcFBcF0xG+J3KJMUe4JGIPRrhaWZrACKwAy1zEI/gQD0HLHMSP+t4fx3EEP1j27B/W0pVVzyXwstIhaAYHSn/w4I+yeF8o43tN7/GMWq0HSEkFcbwVQzj+xt14GzZqPIcz46yKrucUGTFhGDBjUOglxkXLF5YrPuXlPmGVKc5u3TkhikP9hE+cTXcvVcmwiVNxudMSb0pyZAyLiOEQT3lrEG9XtQx/pADCHm610Qs83HZuCzq8gnrTIQ7PtTwK6i0MbbhaS6HUGyyk4bYcypupt57MxqvSMzdjpdZtxabnjwyvqZ2rmt3LqWyade9yG7dzaIfdnjq0ZXcAjIblsemuDbWojXemKO/D2Z6xrWpt89Q13TbUyoyMQxtWqEiB4sSxZkNll+9bDYiLSbkkiRFTqBwSpPzRwyx3kLEyx1jeQFcMNWagVD7llowYYQnDU5UVyxeuU9ef0gULz51qFKxUQZYoTDgUgJKEs+jT+NhGowVdvO4cjsbhpNFGMo+zVCWJx1kr1UJI3vGq9ZTwQ9bxHusEknPYj/ziLe6Gbgwi2QWI3LK72kXkl0+tsC+gIPJKjPQiq0wph8goQOSTkuzi8naKiRLHtUicZUXSiLPtelYg0lMlCPEUPXFOQEgfrs5+6ACFc+T0AoIBqJLjViuimqRSGObyOITi8jBNY5kH0skW6SxyaialhUxj6QKQ93rpP9quCbeA2blaYyYy9bSTBSx4grNvHpdgbj4thokmgt0pMdAeRSZtvZA4xZ2rHZuXN1XizmHSWpo6tzQauFAlgQcqqQPCXXVgKB0glGo5jLLrRsbzzyIsNUMtjHMhQOoJAXNWF9QU5lVLl2p+8q85JsgIb4NofuaLmSKtGDUnPISVPEbGWhehz/Td09HQEg4xe3Waou5kQ3cRdKupp/jiPR2z9LkgFFP3fZRHY+BdIJ40jY+gfqH3gP+YCUTeE/sXj5MyKHG+8VEuSH8fgK+zhbxEvsYCLqozovE2yJTZpaHNqJbIIDRw57hkyQGyGCIn1coGG//wsykyQeLLepJOyEiuNc2La7EtFu1DQJUlI6ERG2XlAPmCANGjUACMIA/Ae7+QMRHwB36bTIZHqPg+pklUQx6THskF+P0vqmWhhQJQHmrEoAA/EJ4zw4p9ZylDBR/bCEu+qe5ebeKVTodK0QnpcOZEzJHwlcjVnfrZ/ht2HG2e80ktIny9QOqHhpVgu2Jw9FrmWPW9fSA7loiAYv6g1AKE0TJwUbAw+hAppYcIgFMmMDGHVRO28A6NjU8ysEDhyepx2WL79rnyI6YmoH5Zi+8hH2jQcNHzYyXZ2BGj2+yvTyvz90dnayFStlEI9akJwlGuNt4mi70enwYoohrkat0Apca1ecQsUICpCo84zsLr2FihyKIWXMiArDsnnGuCZQpA9tX44IBy0Omh421qHhvM6bAQeyya3BulDwP0TkKuZVzPcEFsEyrq+0/2ON4AZ+B5dwTY36vOtI5YKIo7MsyDMVWgR6Y3xPsb9h+yAVap48AGZ0cXFueQah0cY++1q7tSZtcCS1qTW9DJzQ1r+ACZFwn8OwHk0mDJ9AMw5Ld3brlrcNHpvLkX3Xy7Itrdw0dIm7ThQeN+nizAsN4rMXXkHMJbTmrFU2EzwQuT4ulbEcTBe+ux+IAhHwHM9i4tPDGmO/JKEIvHPOzPJHEkm7yg0Qk4iUnp7+NdNzI8KapjTv8kfxCySdMWYNaBYzeP69fCEcgBUBooHxIBImf3NuN3+GosKeqkwuFrj+w9UHANmlcmSwLH5caWlHLpaVKks7YDQeuEN4wsgueB9siEVrYo0d1JxMZ6w1U4k3RuEJIxlVtUwLwhhKyFGnjuIuktqxlThq/Go2FIT/jgeqEwM3x9oOdqfqsyl5agTXVlwwPZ36ByW2Qrblt67AWZ164yx2iBMgv4IoSjqFFu6B6qaP8w0nOKwNCGTvrTiTt97IQ/wILHtuuk0sEeWGjY1fMrJ1MNR7R7AEqQXB81MG6lA2xwLsulWyN3rRd6IjuaRCgkxKblANyuKjdY66jhi4Pb22XPaR6yNyFbbrL3llImKQMXAtkB1AGEvtAbGm/9IhJKsNQ3Ip0I4eg5Ek8Yp6uQdTqMDiNkoruQXIRyGgu55coYvUVvObtou6/zdjAelFSpBUVVWkFblVdQvnIKOqrMgpoqsaCiSi9oqpIK2lfOoaxKOvRVKQVVVXZBNaGlyjr0VLkFdVVyQf00l/IOXVVW+TmPZ1SFwiFN3VcZVu67fjnULXPxSr4ePoQMafvBhtrSZVBZWgo6S3tBY+ksbkB4BMF6hqhWDVkNR3ka1WloakhK1ae+VENRQ07DUkO/4V+oIahTw1VDvwvnk5iUHpCWO/O+z+vRS066s+79fB79ZHvJtHSc6UknMTWZnUxGJp0wixBLOkY4JrsSgsF3Lp8pxZwzp5hUzCqnqLfyVfKfiSnfSrE7bU571Ca1PW1Q+1NutU9tVNvUDrVFZVt5lobLsbQTrST7Zb5cK7/STH6TbpJlgTAtCUkJRZmVdt3+s/U2mR3mxeDQ8WpOM+fdeeYk81TQtB2+Gu+wFQkUJVZ8HBUnzm6f2a/6K5jPzXtVIvAfbOLnXg/3+Uz5L5kRIm6c3WdECLwHY9m32zsqAX5IsaEaBXAh66NHW40B9/4QgPfS2npw4U0o9gQAc7I0euwYDl1ZMQk2LMiYUePGjbAaFPhs2IQbYzduyJhAgUYYDRsVxmbkSEuzodYjCA8dbUB+9Fhza6ORliYkwzCRPaRjhw4RbjJsnHtcw0HDQHpoHyjNXBvvSe+5dzHtQA6r661yi1VttV7xDYbQeVUruZDr/d2ADd6uT8sPnGW43HH/9M9XL9e8CDQ58Cax5a3UDuKCOamHv55c7U1u+f7T7hsU8eanF8kPfsA8l8A8WPb87N/D1ataXs9xDdoHwCsnzXBJgNzaXcyYzbJyA4Ddzp7PfLRl/t+WudvYyxFppcqWIKtsGvod+VUzCfs18rfXalFvG/xg16LF5GHtl9/g2R3T2e6trmZv9bta+2BcrVAtljxzMlyqJM8q5vueFqu2k+UyTPY2aPMwuKbvda557eZ6Odlv9XZStVjN72W57QKuamm3Ct6CdwS0U1SpmVpyOKcEmTTmiT9duxc4DpaD4ZR9mA6ug+3gORcNdoPf4DzcJnuKISODMtmYbsw25hoYafnTNXPVXL975t7dNCXffXUSGvfQPPIUakdHQeuQqlA6ZCphLHKSsE/4R1IS8pGQhLBISUI/MhI6R3JC6chNqBVNR3pCq2gyZCczlj4zhlEr55iw9BfzT1MZwYjRMkWb0WZeEdnkE5FMnhEp94fIuEdERnlH5BNtRVsR0uk64Zy+E2Ii84SZyDhP5+88n98zriJSRIPRbIKvSCvBW6SWYCcS7gXtjbZ+0AfZXmjzACEzAPYi+WuQ3MfnwD3/93balqu7rM7UPW+sdNi/jlQ/YTf86iRblUMaOPuADe1ovhexVYeYARtPy0dy/7aylpAfXrdYUAoozfP2+dI/ghz1G/eN2uAWKdt9eyyG7yWyh7JSCX1O7AWVU7cLVryXXhVBavmf3ZuxmkJKixGI9gK5zTnpsOs+SIyerBKJVhACPqkm6szfLBi+d9OGQ/CF4MzU7/cur8e4zOqJyx/PnPH+Na4+jlqrmFzHts7pGjbjyoLWCIFClbXK1Wvk6GAmAg3HwBjtEiraRhjIxsAolGmpcnF12+2lNGc48uommdLcN8plw7rs2CctcslJdy0uIgKed5lvLtMbeVY/DOn5UeqmNcfrnUvzCobhxewfuA3WbntmtYhLTvog13zhtlbJspiU944Bf9BD7kYsKVYYZ5X3HGsYwjpYs/R3LRZva+FgmV4/SkqWP+Seguy1mvtFlBYpFO0eBa+xDyuCfZj1+rD7ZS/csRzVOGmATnY7q1j2/GEflvFqdv2qdumK3LfxtZJtrS3LMk1TIpHIOffy8gLDYkvk3jY8B8MM7m2y3w7zeSpxynXAvnm4D4F9wOZ+wMJ1qydHSYew71863DbnVxNut+SU9nHleo3jfzcEy25e7S2S/Rv+j8RtmYAsn1xstCv5kb/07g7vjVgYVDmRptVz3ouVNs3BDPZldvFSFnq9dt2r68FHavSV95JoP1lRKowTqtcJnmsTZwnpkXVWmic3NzfXDVTPkpfnJoFkCbqL5cOAvMwlEAjWS5VU/7x0t27Md0xKJLXm5AXquxrRK0QLrju4YaJcXiZtoCE16mhfKbg2qbu06vZeHcxEkCR5+5dVqZRO4mA+96pG7FuoGiFuEI7rA01Ojp1k51oMBtWuJWnm9g/doo5GxmhTBKIssFiKgR8skQ+QkSAZqtJJPGo191SNA9N0mqNqStzqGrHjL5MCVnemldnwm5kDgWfXY2IM8HSKsnHNl1KrR8VSL167S4fFhPnPSV+73YeRdx8WxCPVbU1awRsMjntz1VSU5iapLpSavDSzfa8srAviuSUdMSfVMhkGqiU3u1CNu3BY1bab3OssEWT+9kW+Ndcl5qdaqlnfETaSmkhqHqtrZ/piaZqHBL+dP4zbY44bMiRHDhYszMzGxry8iMSy9OEjRgw0NDWyHicHBsZ5nFyaylkGSfBVYh/8WsxaXbtL3vL9M/sz14/VcdQ6Z4z/772qLA6h58/fJA2EAqhDlaVNDR0akYKkpKBQ6HNTGDwkEgmGE17XB7N01JQIHUQjJCIiBQUlKUid4UKtgD063jqkFlDYipEnY6MUDiXxZPFIrviXKg55mb/dgP2NGNBWFWjB5Yp1LoJKH6RQKjIBPvQNKc3a/MxSGjtzBzKAezlO+qCJzoTQq11gFSLBUee/L4X9nLlPp3DELjFCAd6B1oOA3H9dC98wlgQtpSbO1RhMM6JCFJwc67ypWyfO7RjMDAtW5b+f7ZAbRRc60jBR2YAuPuxD7cams5gMShBqrfrJm26KdWf6CuCOjSYZPHt2pfizPZWpGqEpPzOCibh7NPYUVjtQyT7I6F+8x1d0pIL6FF+OOONuchmp9hJlaOK5ly3c6kFKV1UiGb0cfmnVuNZzwaek2Ll/hbdLKjTNdWTxwD5jVByz57nKFTesa8YsvEK+OT3QL1lRN2xgsZnpTnaKkQdcDLyUz5yzCVx4MfF2siSqB7CLwWM2Q7OM0yZ+NAwhDssWJUHEyMsXNLGZLJRexiak4bS4INioBbTrEMMBCQy5hmxAZaP4EfO6d4TY6X1YqAGGSTkdw3DT+dgkTxWwbU4ZDIOEs2UDvktXBeB9GgT+n3+EdzpKnBHBRBTeNDTeMPCMPybSwg8LbzlYEUh4PjOphVjNzqxB4RpII40kXygao1OjFRmUviHGONYEv9wzgi6wx5S8oGcjLZbVEjYidNqjVxdeyWe5vKZo4FFEXaBJ3X6HstBnug5AsfbzXiS43S/w0bASVI0q0wybim32fprR5faZkUBerpkbSvrXGONA7x4gAUv52Boeex5QEiHRhrW5AZfNubkH+tUQD7ySYQFes3H6bWARohgJAfhLrhqExIMjq8+DWf0zmWeeuyGOho7ycocBNkCqcLsv4WoRLCW5XI0+S9kODALiau+bh3N6jeOpuSfKUgeqOlX4qFJ1/BsLaB5Il6lX1Nt4keKbIt2sQv4Vo+Y63FjwcutDBIhxGC9ZvK62MBD3RR4+P0lOEQSMqxjjgkEgwRj/1uf86laxQ3Sw8bCOYKvLBZIG6u7gQxs6V9/4MJXLKiwkhnCyUkUWQWOGEuSuMkfcBqKpEDt1PjlxS1iX+MBmUf/tjVgfGpeZfocq4Nrx8IhzakP08YeCNKk2Yu6wUU5ZpswGse9NGHOK/yQEapBTAcy32xnJan3oK6gsTwsimllVJBMtg9EKMz8PYBvJJtIr3NfPW6nTNHWP81t9VeHdwoJ4apKG5PtiCvTv6FkcHsz+p05r/VFQaHdFiVHc1OAxAkQu2NwpKxJdzg2ECKNLYZNAglpqYJfwFPeoQSJkXYtLvwX/IfrhwYk/eDhRaNNFCacaaLO/ku/m1CLNzn2CJ2+xidEjQOmEva8HqqZEF5QUZz6NzK4+76SHAEM1ehCa9QincOcGjESGDl21KICITbFKND5hDAjZtH6NLEObta2OqNHMDfr0PwpvCn4Tbsh2PuOVsgwFHDxRuUeJAzMQk2Xq5HXQfvFY9T1pJVezN90aCnfnNHHfiA8iUMTsyKN/G/KKEeV/hyvwSCOHSolyAkFIURB28teEIdMnRI9XoFIOVUVE6WeNvkFheUdy/KgaWYAO89889sSLpgdsxK7rlabNLpuyb3NnrNQC046dyy2CCtNuAfuQ42oBIj+dXysrB2UDZwH9TZ6k4ZzCBDXPPtz+5709ydIPF39s/662SpQODgPVQSke0rG9dqP6kNx1PPYydT40Lx8Mf3yL0CByoV6HTWh27QX/G+rXNOkwJNTJ8EJgEI4UBfsI+GPFcghEpMTm3PzD/eGuUvuO/k6YN1arF/IC4xSWdI0MfAUhAm7dCvg0p2lTFCCMre0HTr4ctsHV1VozFMADhkstEvmKT3sBUUMkkSMFe47tqNz9WIADS3yJbqeshpO/uaJx8S35QVsAsSmCaE5teaaG9a2FL1qTguKnSsj3JqsYadVXqzJ/rGr46LdsC7yiwLuOLDX5krJUZJxVe18SBScDxorf9OIrQOrryaLRJDApJR+9Ma9BgqvKtpni5Qc4OKZ7pCuns9tZwFv9s47v7KCjeShA0H2xq8Jsx6phDTlCsk8gggOU9APNDJ7qByXSJoVPRpjGDLo99N6iz11KH551SaLpuznDcFiKmYD+3zg4qDIqXko10BBFY3B8Jnp5cA/8pEybKy4HbFI7XIGrbYmZ5CCfSu2fCopZkohpoGBHb8JpwCaIrOXIvS2I4iSKAgZdPktCA85s/hEV/XFXsabeJF4PRZW4KcfOrUT0xW3/ACIZjtUUYRvYes4Le5NdBDJFdfayvp0KGf2sJGfzzVbPeM0lAk/a27qFptHtXBIv1YENOxoYD2DlBTF4Wn960DFYKcVLY+YzXueug0XwFjMKYEWnRIeJEd1q9HZKuob8wLpTENMlpMheFOEWBxG65VuwB4FHRfrQZVgO8bkjDovnh6GJgBbo+ED/xCL5JDMjyWkjgPQS2N8Qv3XwlSDe7G5poYvL5LJcgs61GiWk765F8J6qcsSiSCAJQ14nTaj0G3ogMHWEoS9rmCPOJvSGEyRTTy4r6n8d6jNCxgLgN2Fs82yP8O//nzaKUUDErgAKeIQXTXDeTTozOBEa3EauN6k2SMFKH6qWL4y9zKBB4t/Jp1FgoIB3ErE0PW2yMvqH2GPaW4+IJcgQWQ+mwbBGboyaHKFvVhKy5d5bSplSSkkGiQFSAVcBnP23+rJ38XttYED7Bne2pJ3zGbTTZSjYboooVlT1rLLlUlTN5m1MwQVFKBwTqiFF3fikOXX/m4vKDBawDCgC1C9ZCEjU1iCsdIKuoqaFMj+GFqQX0lgsaKnIWKMCUCpFKKV7j0KlXSdXq3yRtkrws01sRsyz+N0mZ0uceQiMDFKk+9ky397obMAU+TKIWueE3O0qcfXyci/vcoq3A9K1TXhZYwvHHrNFR0eDxuNj+ejAQAHDpYsvCSJehF+cAGPFQxWtKL5wKmvF64wTYABROsVSjJgUalz5AbE46oKJUSSBEQEMUpReLPGjqfwhYw0ZONREGzWssIk4zkgDRyz10GFLKeZIkyPqwBrI4QYdcYcZXqIJKwOJ7rIjRwmHTY0kjbB4WRV87r15m44dI9QK4U0tY0/CxFJ7g0oZT6JBEwNFhroYbJBeC4Prg0ubopraSfL0VTS7FRHpnSZ0ZOcREtCYvBGdeJ4+kQYzDBQ+bGCaUk1AgtCNJSfMjQZKiAO9TYwNON1B1mYBb9kKhGk01zmd6p/k6bRBqmn1jqn96p1IW2btXB/STRACQCaLHU46kLmKl6JXcqdUZfDb/xVggUwW73ihIHE3Y7sedMdYveN7gbVRIUJXvzf3ZhCW3cSSdx6u81YPEGpcOde8EwI1qSge8pUzW/Jla0UWHUrSmT/PavqrWIygGJ2mvH26prq9vXkxuH4LISRLJXV9Grkc93lWyPyUyccmrfV7leyflYRZfJ6QmR2zy2JlkTIfsJDEivJJrbeqKaM9npbciC5navPsxy3EBeHkrrri149d98/++Ylq6tdnzIsx3X9+XqAMnom0ltNjtd8A+bTKhKtFq3Uu126SysSmLjdRfVykm0ls+6X2NiCuMyauKkk5qTyfU0z/r/3m1IeDMCPFkOBkiBpEQiBKGW7nnjywQ01q0FUdXbLvzUbt1O9ikVVN6T/Oh0HU/2F1D4Ry7wHM7q2fIduXd71H+GFqSKGSGvuJDv3xI3GsZHVuxmyxUQRCskfYzc98FoWQyjjaPsOcXUzXm3qczS0WfUZyX1/njeL6hnxN6/W4y6JDbsBsyNc9983W8pQxtLTRDVFCH2WuZWXzWnZZb+2X1YPMPoN8zp4PbOwea8noQ+oNd5vQqdw5pxNNQTh1s60mXDJVFmOMUUoWMm80expzhEFwhfo/mMHmYy4jzSWqSBiWVVxNV02+4JX/gqro0HNWEJv5WZjjsqVNyI08P69e385rM+bsxgjP9bkuZiPnD873yJANjBUXKgGVSmWGzM0/zBRl3RQxUSRMVFE/rbfeaB8NW+TuAtc2j3Db1WTEmY2jW0HGNhuVdvVoCPXa/GCA2lbn9XNvG4VrG9PWbSOYc1aTqUcDcskK9mgJmKqF/Q5UzCpAyMPDU3UabAzARkBC0ztVsHo2WMZU4elUzE8qN6/ZAmr7bpXLq0BDfj0zJEwRXdTWpbXamgQmWOEGpoQrqoRO2zTCVxaCqyPPXWbm+JkzmYJAH1/qC1P52iJcUUt3W8cKFGXpYueRsxTnGYrs1vEefIKgbjxRbUERZpjZWUb6wiCru7tzJUDfCn7IutV29RJymYPe7e6+AdreEbYbj7gxyCXbe4Rzfjj31OnAnBzP4rXZwwmXsoyVh4no/OD3nEmqIK+bHsxNiuL6Plb9ITXFPSd8gvltX3HB9ywMRti/5KpGJt7RkdfskQ819h8p7FTcfqHnycdMnFNQDaNmD6UXzC6bGcC6HsIjSI5yhBr1IrnbjJqoxhqPXCUpxeyNx5rg5fj5z4bxXBdZKh51lL84P+2RmWPLhmvkJZ2VBUDKlPQoU8JYpmRrI6rZZ6P5GenW+bx7V95r1+ywcghhBd3933QOG7KYkVfUlXvu01//V/L+nQqIBKgUjjjlMSNAPwCTUxAkEgzJ5IKxLo4ftEbPC9rlskjKMY4YZIwxAAAAAAAAIgDChAEAgPGb1f/KfG1QZg3/2gU4WSxXWUsgDZ1AnL76L8frp9QwHs4EjQIcaSPgF1yfuf9vODELZPAucpj28UQUu7tdrjt8yHdBAZzp/aYoq7y/hdUfmTi6bLZJUkLNEWAOJZIuHalIu0SU3HNpJ9FGaACi4grgvu7F404AEZopH50Q2YRLY5iQAuYMnsLRMUjo6a83OY5W5VU5ejhrdTBG4tZ9eDg9IIgFZpbhxobrPCGgyA/mRUWJCjhC8OTso5+fND0RokI1xsJPQF67mVZj27MjTrYmWBa1gFWNRNuU2L73ZGjR8nQsZWSfWqapTOOSGwOU3IKDMfA9c3VMzqN3NRJCSp8PSefBfYa4l2VdALLV8XwuN9YvTKAjcYKdiidA3vzseRNcdWV/59n0TId1yu+xdm/WDa8kGV8vaqanrQUY6fC3s8gVyJ9JODHSKvP39nngAOxFYmr0RfTSVRc91I+xCl3GL+jIlDb8kqcIcddTWNdkkkS9kqzesqCu9lv/9XgjXMIeRQp3mQvL1d1o7cORAN/e/RiKVYNfgJJwUD/zcJyaFXA9A3heJttIyh9JP4TJnSXtin5X4rKlPnhCWX1BUUqAC4wjABOor0xWUjadT59RL8veNDBfeQQdq2zprUHbpI3oxGIjXyocjZr5YrWUnuxXc8Oc9PYxrNfHw6zP3xhv+Hog5foan/ZGWwseZRiX/aADJNAYdAUjVTSqsumndl0VOQhGd8I6U35Ht4DMTt8eJvA1mzRkLE64VD1RlmNpyRoqZEpRvVUX61jIZ2nR+bGkvGk2OlilXaOphPfipvOqEOIZkx5qyMyq2diQWP7CDHHDChpKphFNSiBoF2Yl9jmBAuvOdsigyTquCqJ37onW4yfsLxszWUgzlt2/PNWh3EHPQOvr8E7s+TG0k5pxhYnIPi/vZDcsyyBAGty/LcViPaou1Li4MTGxJLFnmGNDm2OPfqxmpjzRI/Arw4j1iXUSk2HLbMpo+yCWQBhSn6uEHTcJiLMt3SXJoEx1+O6l73BMZi1sVsZQofIt3/IbHgQzoCMEPQEGNGTfFaWCOoURwXTnH8N/SskuTFvQqe+V5dJAAa8ekixeaJK5PaX8wU0+zcFpsgWqCPtT5wqdWEPsplVVIqy0tUQePkcI6uo4T3E5a1ASxUctErsfj/GdZ9gPSxmFbt4+fkVGt+13HM5B+9LsbtNmPMfUy69H5oPULvP+b5+0enKwfVIOQpLq3Ue2VoX/DnZOUZYi+J3gnw2jxS2arICOcAm7afurcw1pv1ltttsbM+bZAhv4mIfQdeM2uLuewFgngPcgoLnheLFzNIb0BXoY7/iOPuKSmQMh32RMKwQJdkQSeWCOHC1W0gWKgwV2K0tu73fhVifJGP4M3VMywcrJvz1y40fPjmiLiOFBhERRiAOhLZ9UUh2BuxGBUmos9g/OqKbnWItknapU6Zpyouu5ZzFPgbskDpeS//yua+qTrY7sdhy6PLAb9lVaq6g4IbINWBDKxoJNwZYCgEvXi8XWkkQRonuTIQuEA2iZfgdnHIyjic7GgRhTHodCzMlXxS7t+hj0+NOszdCinkZPZsrBnZ/fxPV1WhrBoqVIiKOFN1ElmIo+TUhrW1Q7IaFpYakFwm8/PJToZ9dLs3rfl07lDD2Kgh0C7eB3D7L7yF8PdOJ242vev5cQhVaEksdeDxMp/rFXY941rPYXVIT3lZ6jBtZmt0MH7+HDEW+JEpTvSpbHiNHzZMYjLSjooiBVoqDdqzDp9uSpFntN+02uio2Xr52QPEkdmqXywbF55AEqQ6ci0mHpqA6GwyGufY0eVkLqux3LHy20V1ymF61PQwZ9Z/O6nXUT3iH1mrJhooytSM/0kcZFnIktRdxPG1ktLPI9Q6nZSa2z1IoCCUQP3yKOtdYOb76uGu4lheyaAYClfWsWQIp8Y9qlOPsbaYT2sFvJ39ivJQJ/SkA8W1hlLNx7OdLjAipgrwDwmItYEDyiAAMwoiNNKBRh55LAefCqZQ8uRb7bBSjrF4Vln6iOvwY0Xo+M3fiLKGsxesPzMyeM7/9LsEHXEtytb3ZO8rIjnhBWgbnumVPpQu4NhFLfnsfzyb5VYSU/EagfgKZc3/GeIGjHlJXn1r8oZI2V2TV8xZeNf9EotTxS5XOLz/8NsQEif1xrI/kslNNKY5vjhPIWCJFQxAO5p62MiPwzswA0MksBJ7fg1WyKSjm8CdEd+vDPQToZ08Hdjx7/SD9/asFqLPdaPzURIossp7U8p0MaXA9Lign1aNN0cQWlV0wf9frpul9E/e1b6t1c9alN+bXnLYS0GbalI6h7kG2J7GGw1Q8x4gf4RtBOpYUtiHZU55Z6CoHI4PTcdXqY+CKFe/zB4eiUG41TDZU2ImdlZBtHYJtAimVLCaEGR1vGyZxbQRGbwZfyXb5Mdlw4qbYWvjmRcfZaSJuDDBAXPw05hWt+Q2Nk0bs9Zu0uN7pCThHZbxoUpQNDp3GqO/DDZ5JMylNqQCKeGieQliKpXUAEoJ/cGm1zoApECk0Sgf39mtjxHgFX3+JggazHBYuZc8umlRxJzHIFQtFVXLmQLLX5FnkHJtVXEtC0MtC4iF+eLHwvkGF+c6df7l4BPaSzNPnTfpcwlZRhCHO+oA8rT1qppEwF9lKADcOV76AV84rYjJHaKUQqhWBe6i1zsjhklPQqFZckdYjqG0dOSkt8RL9hmYlWZ+EvhADQ9ve+QMaEan6cYNilqt7XyqilwOCGIRLyZXEsQYIO8nnbnwNAwwp6GPX6fsSyxlTvvGwQXXXwAetiHyKfTVnaRMAYUQzpvsmOwhYhYpaL+dEUivuifLMXHBrTvffN9/WkOMk2AVIZXmg61jAL2Cx3Co8Sci7e11BQDqBq1fkaR0dvTPI1Zv/KIqWAvBWi442zIV64lzvfKtC1aEE5CbTkDST9RIMvR40+cY30gRGjtz1bHAlY2yZWadoa3re7UIF/HXvwJLXqZDKfr4UoHxvGF9B8MQXjbdSTxqWMByhnyof83XGnliQQnpk4E2WpIgDguYuHtZ7dyaNg3MdqSb6/NMlZpwpbln0dyv2zAbu1q0ZLyl57UXeDfqAcLPi1mu2EKuzF9f03hztgp4A0IhLFvSFowMcyg/Q/TfVnZ1RcsHAWojhRubNReNfHPcX+Z7yreAnI/29TQGnuf8oa5WORqqYdIl0N1yvXxIqiyA4yKIynTaFGdqUCmAc4egrGwcwQ97VhFJR78yaLh4rF7g5vNVAb/M388dwacXWN9cTzkab7ANqeX7SUqlQmA4efE6LYZllZJGrBzC+/wzBpHxgsU+c9uKN6wTooNiOhXP+PNU9xE4vDUIBAcPUfYBpjLiAKKCg55Oienwa6h+qJPiXkk7mKdi4NWQRH0xwmy6Px7ZhBpD7UKLlCHCq3ORnd2szCtYHhLCBWZEU0Y8V5iRSFRRSn8tm56jjeGMNp8yURG8YIV7oMGQwnXzujmXR9jul7BRp2bt3D02sx8eUVsoByVxXEWYV1bSa1MePrResafhSPSVnISy6rEzyl72lP4mQ2RRpyctZNQeLRShzAGDvUPFmGVRSjIPSqRzX3B6yBEm4btz/1x9YCnKyr8DtgS84rl1LGa4j8KK07TX0EPbytvuqnGlPv/viSUx1nQFUGOMAYKmEcDD3WJgfuHwNTsBwYTARg/x4g7pEuj04C5WFIDRWKWn6sUuebdUKe49x3Z4XYwj75Hq6lMfS1B2Z9ZNdaEMyVfQwT8vjOcRad5HUvMpm5TZZ3SObOE9bOYoyD8sjLiBhqyON/qsD2EXVnXiDjXPiSshxXaSozerwCCQOte/6ry5Y88FxPI/4KSuSJkPgoDWDHUG40FWYg7mqb3Oxu2usYLZSe3dCPOs/BzylvlkkqEF+ZSINO30UjwgXlWLPkKJjht+oew+lJiUDkMnjcuwkQTukLOvtEUKjNWy/MkRs6dza6hNL6M+50YiZKv9zqKaaB32SecaEJFvmVAp9XJFF0S67LL+yVtwneaUelParEuf2nATwZU7NmIKvlh8odUe3U6coyzuOpahlEvrBeTh8Y17ifJMpupuAc8if2Py25DezwMIll9d2SvmmwAX0MxAHOprCXVuQpZm+oH8sFKABLJHHdIFrYyb9mSw7QQfmrc17rcE+mtvxmVgiBCQKV6HdT4XGdNCvi+D9WpZT6yZ2QKz8Bzmt600J85tQyMvMdcZ0Zdu3rYg2ukekIPUHfTa4l2lJaexLuKHyhZCYsZUy/0bEKOOaDwDl3IA4dt9bfc606QrMOYjVMOBkNfk4GkSQYLN3+XKMszmxu2riuBZDEcaHllD0tJ+/azkLPwov5PNFz7hSnZzy7gL4v5D5LNjceoTq40fBsLrgK/Ac5+ihIpL6Iik7W1wLIsKr9+nerqaawbyO6sH8c/yW9HAdq3W+0PpXJy6vzrtcbc0KLmwjqLR2C/WnUdTbzuQw6Q8rqYR5xDI+BhVkzWifJzv1x0hM/Ymsvumo0dVxmeA0ubZjg3EwUigvrQTu403UvIselos9tupAc6vMtlKDykMhMTsfp49TPMvyGL1VjzsDXIxI7bDJkK9dknPx5sBCBoqLZmqLkOVbJ8r9z2vkxqdTFHfmwbJSPZiPBsIUcHMN2gWwD0zSNMWifbhVE+Yx7TVpA8f3mxzYmn5JbOU/aewY5oSHO67frJ2rBkicsRD0ErvcU/3DH9toup0l1pN0JVhwLu6yQ/QiSnjXMefEi0niyAU3ykYkTJ28ICOff6d96zXxkYgDHSsUd5pRnuS+Q8WW2l1NJh5+w8Oag0Rv1JCQYfAUbhZYqFFLBlWacFxJjwldIT8BfwqB3u74BE10itYDIzV1RZB8t98M+XGgsYkYsC0eCsWCzSAfaUVADWYMJalbwLO9Q//AO2ohBuPWpKAexugDyxD4uuGss0HJLDh7M2BsU6EpzoPw+JWQSV7OiG9cKaG86bEAKFopEQXJHWPI+0wIyE9rCJMeSkX9BbhA1ExBct84MD1e0uXX0CXo+hPtABYSG1ou9tPrr6Vodj2fFzUIeo8bt7Y4+DJIQHJJ/HrDvoKdtuXnRSLFv018meq3IvCo+FdRJiR93vFaWx5jUJKso7etmib4CSQl/umgf//rMKcg3QC6KzogR9lOg2QqlHzxNUst+bJGStELWO2Zo87Jg1ooFqM1zkYJi24tf98huS/R632HcbuMjxZ/VJiiSciqZ7zlnIsrPTSIiOD9HFg2AEh2LjDWNasw0KXOXqhL9jeWFZGM3JAgtwnDaYllbRW1F0hQ96LcYmGV588f4JIPRS8xL1p60UN7L+qczrESwQUnzMEvOagzX1798JU/TFXlqqZ/pdAzqD0vlRVOgzSEEUgEK5hgsSmBqTTrK40EToF19PgvPjqMPDutntCYZLFEdBvm5X/56YDA0EivhLC7lalYOuQL7tFRSppOodilriQ2pWyOEEEn2lnJvKaVMKSUZuQKlArACVZxENWplU3baVGJKRlalgeBF3NpoVlywM1KI0SiNpZ7szGwIsYbQMQuxxx5CrOTspe8M6zkd+pwPH3xzdj9/w9fZ7H7vfb3/95ftC35//3v8/sHO+j9GCN/7d++2+Fk29spsLNtWZi8NKLvsQ4aXi51ZIESRmgeRZGfk6UsVoxA1T8+26nMsuS2RJCmjNRptD+VLpNKJkfRGMTLlAQygbBDdv78eHoGRHiQ+Lid4QkUE2IcVZfRxXYTIwxdgAOIk3phjkmCgokVtpFYcVc3ICY3ykyBgerjzThGDk4/f7KBzziF054DotOH3v/+632uuNtcLSZuWqORLYairyNL69lo02QI8G9n3Vb+31e7db3n397spp6TtkOpIEvkCZIldkPn2mpfpXUys695uJzzEjOXVtTOzpXBx++WuBeTbDzv2bFXkllxStzQq/WS1qAQ+pwUN8/9hDV9HFmJYw4beDvO+P3GMYTHwAP5+l8pWNO2wlBAQt4q7TWosy9+pwNi3i1uf2w8p+rTyZE2a65JGSfTFqWl1lP2bWlrxnCPENcAugf7pX1SXVu7z1Ua1QgaZF/hKWzCzb9vrjskQrXyI3NsdikLuHLkt3tuknABQlR+5A3XzuhMHBwAaGhqblOpmCA1KBaHJVGzRWqjwYkWog8xteZ9LHE7mxugAFzicDgs1gYW/hGEuTDjREftxLogVc1wtpCAC63dhROtYh5FvcyCKNWDfx5b0sDAGAzkEuaueFUoQoqiKD3dFiYLWGEPEZMpdzTTGXGN+uH2JIeaKmT4kIeRkXy+NUekaOHECp5kyPJT7j+sGuf0BFa6VREvSNMKPRjjRtlLdGN9EHsWHeXBAniNSxw04MWGYxyVxS9zElliICTF5QvymixY/587Jph6TqctG/tm7vpQx564Q6s7mQub/2+jlD2u85+Yg9Ye8Q/i/4TuI6v++ubPrrs6PW+OeqsDYnxDnPDGJ9CMQgedFmrd3MgU+gYfeOYZnM0v/Y+SiRtZmXkOdWqPhBJ6lXurLmb89EQFWquuth1I6lBJWag21+6jpCPAw/huaCBBzYTU+CreR5plFSiDxeYDZoWwAp7uFbsGNOkuWzUaV9rVkoJ3XqAnwEldO3GF2npAXHZUujRiZ9VR1rJ2MZV+5YRbW1n+1DknW/aF/hP7QY3T70CHdfkpSe+g0Q5EqBt2iI/cst1GnRXJZn2kfDlL2CteykIDBsiwvSt297T193xwHw8F0MCCC+DGm8bDj83A3+g742ardG1tqiY3l/qd2xn8xupe9997bYoTwvX/37ub+/39e5Z+No3tktXNdIQ7uymFxPdp/73rv7JosbfalXnCTdvK8oZnIeUzZlcbSNnQPDtocLsMJVNteIuuysvBjl3VZVpxvAk2ts7xnWdJmZhz2pBdYYNo5tSazVHpSsqX/R62nDXEao2IlmFgwWRQ4icli0y3tickOEVUx5jorsNw3shxzAjdoLQ3jo0IsQmj9Wav2wrSttWxDlDqLNxHOU9q2cOkCvRQ5D/zSMAyYIqgFHpGBqc+SSHXLFiQnIX2BPgsRRdCooTiz2QWlKb6oYSZprQV58rP3cvhDtekM8r101iuqrGoeJiLyT7NSpSLqop6jyMX0v9dE3Ghl6S5dag4q0sdzRbh55IdFttMxfQKx9azJdndmJvqrbJvd/38ZKpW/87V99nEwk4ULhD3PcKgnf3Zb9LYnkRPd3p2ojrqo+/4JqW0p93XOeyhM8zwF2N/xc19ZKnWyi9trOY9N9SMqlMxB3W1n5HbnRwUazbI12tuUZmNvNJVFDRmCuknV0LhqH2JR66hSk3UaNsYeIzs6OUSsCnWqVL7HX/2QRl3bx///GD+TNbvRvp8qZQPtEFRNt6XpjarYqsPkJg3Iyml5jP2wR3fM+5GlzzNL36ON2ffa/8H3ILxghkElZjYz0wp2T8uyqFhzWt1atmEbtRBeqpFW3/u/9/xJ+b6a/kHtEiLVEdXsP1WJP4ypuqyjQQ2xc26JNMvNsBDdLWHcLJagVCXbtsbkmvmxsCYRSNIYb9wgfJM7Ndakt5Sd7pYVMyvC0M2sICnyvZLF0VIUAC2F2c02KbNtAFht4yXKsBMAbO7e3awqI4WZVEbKjcWxONbaEo57TBNqqlkbtzfSWo1UptqU5k7am0bWbXwLqjb1UzeWJPtX3qttDYqkjWpoNhPgUKrjFFmcAUcod931vAExXPJP2suxlKvu5fswR27WaJHcHiM7OjlErAp1qlQ+/39kTb4IU8ZsTMQvXN/qkOTWYz59yhzFCHzd8F37QuUeddQQBPUmBasZULbCwhQkvLqj723Ar/HboLzDbrwM3Pc8ejLaXrAXuCSZHSLbojjeNpiigmEaKRbFAwvatz+fpDJK+eTGDuvpURcVqMtE7JD7901Lu2zQlMteNsuVC4tgAwJCzef/Lc+MVtm6vX22nG5JizFZRfPtspaEkMJ6UTfKzfqXL1/+/7910WldJK4jhzbEjBEFSQy3BRVZLmNU3P64LlfutaXyhUngEMTPVj/Fl0RpSz6UCvx+RIcsEk74oMkwW203aEpsKFD+YY2kJ16dnn/A59E+8TAn2+72zVHZuR1EwU7I/8mh5rzIq3Tca3uZtSFSGsBREr7IqED/QJhx78VD5WfqRL795i89xC2UQyktRD1t/nzpBRDn6EBohL3IRy9KSw578YLDiNLvN5HMJYo7gt9nLXzE0/Lbb8nChauoQG8dF0l+AVC+Z4G8T5wnBz4/goC1FwGNc/AiFWDhLSpf4fGL533c0ldLtdqJmq+Hwjly25TZCgHvwgDeggBsRcrIVnx6FePH+BBu18ZYDzXVHvZ6kFSgUgmz8YI5z59c7oxlGvCPgQKcHqEvp2/PfPP1PNvXg9eDEMLrghSMUDabkdsQxbTM2qSFMxVFU+NEGuqc3vV/XX696z3pAJJJp08m7WmKGFBADgEDCEAkgE2zAPTg3Ki8uYhrOkQaweSmMsdRzmN7VO8DwnNFD/iA0OPcN7nj1qeFO1S+nvgdleNH5sZyY+vgVsWnxMhxi/rWs6WRgLok3CmyHKKBstVJTzfdtOi7nnpi3/0nAWwWvr7xBfABbL+9bVrg/EltZgnduWsFnv0KMi/cxyRoZFdBpyApp2dz4eaGr9wsc7O5nNslB3exH8yUok8DXaVyCP+pNXNzQ/NSNQ8H5wbnhnFu7M1rM9TeWK+GhposLKXxCjjwsjOWNdlc012OrpEm5STn+8xmqbfBeOF77//dvbsvY/zsfbHUTXRppCFdt60OQW018xnIlBOzlmuoWe/fRlIWtZp1FuO3W7Af9jd88N/3tDBKr61bUqZSOqmOKj8jrJtDQ9gFHCXpBZfLqYVBMGNpjXVsgVzNdlkWltHMNJGnm50wU5Mq5UuidRvBIRr2J7CJrfzj9Gm1UH8JM2GpUN1GyF184XMRDv35e5fv8Gr/p5fVz8W8p7Afy26Nu+GT34CUV3eE2LVZ2bQwdh1Gzj0lz1PupRCTeV0Hl1vve/dZPw+jMq2SHyHRNquYTdG2zkWFdijJUBIlv7nGhO/J5Jg2XQGy1mfdL5O3teuh2V4GLCmpJj/ZCCGEELYFPWWhNdPXsiy0iOLrH+qOoESSfrLXtMmS9oCexPqm9rtonQGQB6hUDdxYJSMASABDdAAkGo+GoxGBJovyA0TmDwzZBwM1ChoJCCIKAABAAAAgAADAIAgKhiWvjriHQkGITZ01sFZKecKf1DuCIULX5A0kGterCy+CONxBg65bJU8GaGFEqz0cFcyOEH68ByEg/6PXbsjn6I6OL5/f27uKJBPA/4KaIU6Z3muXwIBqW3/4NiIsoZqlpX8IK5FlUTxqSwuG8NMHkKTAm0K5k5jA2pXTdDFyUSFU3kPqxCGbCAjl+0GjCypi4jz43t1bggxiyN1OHRTCgnFZ9yDZiDUAgLC+YwZ6bsy08O6RujnOprfl7B3Zj8ylyrTfaFEMALQQhhFdNdIAKnmfHM6WtsQI5HlP5dnK/KHvRtvJnRLNwvPgwsH+q4MVflW0pweoXPMSIdR4cERUA9SiAj/wY8zBEq5nGRhK25UcOxXMwGSeq2eS9x0SeonKcc2cMbbFNKvOef8ZQChT28oO0zsulMQU5PKp1KLPkVtU0NfawDCd9p2KWhMUqUqj4bxpZjUVSOPEZfsyMP2acEFmUr9PfBy8qP9IlVHSQ5TFQsqptjL1uxpU+EGqcqvlELAHvTvNkeSQk+cIFwnfvlDoG3lDNVTTEUiiO/TwX2YPyFtB7aDTb29kQucx7LTab0N9gmELEgWlrk4ulxuzRhdi5eHeBgQ/YJwqQ0GpKRkRDxHEgFi1SJ05DIKyyV1QuKi5tAZ6tXAH69xh2JsFKQBtsg/SQhpCodNwRlKCCrZ5UHBqqyboUyhJQLssNirxcVs1b3E7p1BNEPW+KsNCfkFDQvq7LRYYeRDOMwqEmj9mQQuXkAjasEFnlHbVZuZWX7QiU+5Mt3AT3v/3JfCGhTSAvVhrreXz02C8t/M9Pev2c/MVR9qhZb3hOuzvGsH0ZouAb2d/zVA678dZC1MtfzLwlRIhQBroMP7bQtRnaoWZufU+IpzUOaiP+MmgSxZewfIOHTayhHrDZMUWWmbaqFzHT2lcjGiOSRTmyXVXgxNxKoe/7HpfLzGsomOqc1uJWCpFEuKsbZvH86tux7Psvki8EmOn++bjluJN5n5Aek9D4BtdgNhO0HFt0Z1kEhjgQz8kMeEuwP994sw2ZIZq/rUJOHJ9hNlap4TGm9NmnlVbiGPnnxZTRLYZxkLPhQMe2VZSb5dWc1pGQNAOaGOjxqGrOHyR0R/qvakh7gRYUj830FAo0dY9pJgUKkBpiE30fakQpvYYowjGfQ+T/4HrCH86bg4bMJPdpNCKoEf4+dgNj5COKav5J4XoOOUhzLTSwBPr/fgOajvw8jLO7d/2PRNSPPg/3LppZ1tC4OGSl96QFAizrsB09Oq2PbVNlNGOJ4ACLiMrrRpsZ9BmQjilL46alXyrxnU8i3SIVfUF6WyYUiIYjNjkv0d9XQfUxfzBqYk0RXEv71KE7YTyjcMyH9vxjq/jtv6/2Fhrr2+IAhulUy6jyacKj+PodSwNpTZW1+a5HQFNIch478jIfNnpHl5kj9Op6lkoAz+zxrNipIrowkS7HVkV1RofBHIhYwhQPf4qrRvb/Vbn5dakSfXG+FA1NNkuxBdgCCHLFF9n5faP+aix1UxX2T8WNBWn4hdMC/+b2Zq3Mnux9NEy+OodHp6RdThs3JeL+cPhDx8pst9c51xdo2WYCmIgAPW0vz8gNToIsSt7TtqbfAftIiI3kIjdohwLLmo6aYauddnwyn3kp4UEd2Vc6wHy0olutySDPRMY9UiWSLov78qNkGfgTHndTcqBpSEZf02jk3vGFwGNjwZ5yr/nS8UEBYaKGvtx9c1dHkhhEKCplpIu/c+mXFBQNXfbaSZRNIJiGMR92fBtYLV5V4BfC3j96M1BEDGmLlZXv0kyWrYzzqggATsCKVXrEOXhCAa7Qb6EnP90xN0Ic6zIYlegS6e8o6mZPrtFN+jh917xRJInCFUKnR+OZZT+NdNGF9mkiuQFhlAxhZdPkZEyGkcIuR8KVuzR76dcC7VPevLadKL88J939Y6qgj1Ez34BPgF+npMdg+coZL5Jfe/6alB4ecGqGkJ6hBYdRcWUH9Nhr5mbzb2OzhyMnSJhO6ZGFIzq04yHpl8wpduCDrzKUouQv7K9F8DMlEneBMMOq4VF3YieAI31X0/OqC87GP340NNvxNihrFGpovPQu23b2x4Fy68kh72w7I8HAADfSrxQIM2xKPQyu8hm5UMndbkc9RS4EszfAL47HxotoVjDwIm4egF0haeGuqAEuIqn1elveod6UrASxUoFOSR6GW8JXEu20Wbou+jdliq1qjDys/mUUKp/2z5I5fEbeFyulyAC9RePzAurs45WIEXfIpGgUxIR2hYaVpH0/TnXrVAtAD+8Jt3MWr1eA3/8Mun2UO6baHAzBaVy4ymg8GaGboEsaYxgFKYtu0b2CwwJXLqzgF7NBiMucBxFRd4GnZJcIaHNbFWmfGoZDG5X7PwQuJrypTHDAvs5jLYQcKcOMkoQ9WNAKmqM0+vdaM3qjt1Zzsw5HF1o8FFjU55+UI5cBtY3MRCOZkPjSbKKRKfxiaAK7+Yx4khwcllE9PPlGWXMr614vrnJTk57c28v/tRZNJr08Bhm2X3V+es6mOs6Dybo6LoY4PtfgX5ehY6mawsmoApUp7I1KPcCdD906rICgQEtarYN+6tmzQ47FXU1FOh1E3JWF0VXWfI8NWfoO8x8vHOEZgIovmaMy4bLAAmDQ+k1AuCwvCpR49m60d3YcpvknPJUWitHLFrspTK8GpCG+rlTt2ZojZVXLsTMStpENBKJEehc7PYm2oiEZxoflYVB9/9Jh/PzCkwrmaMxGejsW/tuJfhYD0rc7qB9SGTagwnKBFC9hhzxtQCNpV6WUo8VSuKf7Afhu29bM/XEXrmtlRFE0mugLxVm/BHIec3DCcmyZ9j5QtY89c597Mif1oyfi4v5ceF9Cyw3E7IbAguK8o9BuZziXAgdvUkpNKgvOwXw/tmAWjqjhoIGge9M6+wlZMI5tlWa2FSZtMEHzzr+nvOS1al0cIxNb9fb+MrxIUpBR/geQtu8rHlPJFp52W9u3d0XUj6as2mIqgZX6WqOu+9upbYu3Ct92N0Obg4s0A6UFfspK/GKpu38Cc9zlqm26KvcJPa78PvIFY0MTrwrZ/rQ4lUmAqeDeLuDMBgK/3S/2eGz1FoirwIjbuqLrmntJDjMoYliUpu5yINZu/uXj+a/n2OsUQQYr+eDRuq3UIsUL8nY4oBWnWmEPqnvAZp5kzFzII5SMGAkROY/+O5nBmyzgpFklAROgU6NJYceaoB/hHR8Sz/6aChaGX7//G5TkEeYT+riYRpN07d9SkVltTNOn0KSWBfRYD0sxRddLMN5p0V7rTiGv/SThJVx0FOqwI0Jq50IPB8JjPcBsAnffsME3Lq/WYE7Vb3MQ4v01j6OapXJVh1SM9JrgFScwZ2lcljAJHwQgjp9YDsTCcm/tEh24Dyb2E51YVdUV2tUcqvvB3zobnz9Fr/dAR2q+ftkbQkf8e0E8EP9mNCETsfOiHYatMfDHgVN5FqKZpVl8S4Z94UAidx24T542hpUro0Jjc0EGoEVOIe8wTaMsTHT2TocHd8yVLMvATE/zhJdovGIZYqcbiiYEMeAe7VBbSdF9OnjePDoWP9r0UzAp7bS3vxeWo29G5QFerjBiXIUjuCYhcNSBFY3/2G0HgbEHvkywW7ff37dIVUEZL2rAXkauUAjYGyWfEaM7gJv0KGJNIXFKVDLZfr7U3LTEUW3INvdA0g8+kORQF9b+MQHFFrZlm5IP694y1n2xE34yCza83VeMZYWG8tt5xc+hW3XlPpHU1tKHvsoqTOCJVe7imJitY5Sr3O1ubhGKRYdHh+6llMWhuYkFrCdYfLGZJg8EPpqQwH1PoSAJQyJP51DZWQ6LN4UQIF5QVP1jLsCg4HL9QZyWHrbTXVFgXwEspSNkltLjk6qVerpQanzZ69GwAZgVG1tRSDMCMGSQ0S4wvv9c8H2H3fT/DgnFumH4F03vcaewseneWpSmV6bTEdgZb9ZEl6uc33wSUbvC1khh8lLb+sPuUsKNHLN2Bh+QYctkc1QvSHX5lwciEK/Ic/TtsgusF1Zv1a0RE2paBiKa6QXenOCIm0kTKs3ZN+ElPwNI+ZzWrbEEM//vJxf11EJi/WS5EYrOmxTN5tbmo2fj23Xw2WH0URnI6ykm67djWrCUfcVGn7GfekBoZp1OiQ18hPLKB2UGGirsNby4qKZvNJlIE3ez5JbfLEgvWr7MeHTesrlurUDGJ2Cazq2q2fqO3eWPERXpX4sLUjmoxbie2gb5y0tuPnSeykc1QLVl4selJrmFtBjVPoYjO+gJd+ZRnHjnO9+xInp4l14M3osgorRgOCHo+3GzVJ3z7u67PGvqzaIvO5ul2zB6qcssb4oCdUuFrtclyRcX2AAoX0XXm7itXhScdmt/Bqq+reZWUeY2m+xA6GpvqdVvQqMic6UoOFmy04oaJFA+qIf5QIcbWbGjSN1jaN2+H8SYNc9ImKGXNR9QR0H2JE3AL0OO1cxZ/vQZzivF+gc6uacF2s6ZmdI9M4YOM0DgJSgy22V/CIRlsqVKV9h6IlBzLv7tyFEr5pssBINbpEoJsSJCmKK7X0SQxQGDUGTOPEPcgJxOjCQSZ0rsPOT6WoofyxMQ6RxzMJEejTnlPk5Lns4VjI02TY25HYVWgh9hgfptI2KtHoDmmtjzYSJ//7vLLOqXWLG72Lb39BOsVTtmuwlRcui+k61qPS/nER0ixK4wdRCZ17EIwWJlgg35BZBnygkKGwcIiVQbic+bcLZnY5hkJKD6bN+jzbGtW4vHbgJe4ECX3SgZPzwuE7vq6s6spaFxL/6Lq0DGXFq0M583+eGEqOx8G2pLy0Uozs6OEWkR7kgUpCtuFY6nbhjWfakodw7rOk6d+c4N74U6OiFGe07ms5A/kDRBwSFtNBuJ0IWeUZ2XmY7dkVUtLO0KHYdRZN84PTSqPiyPixW9V1RHZO+PzDWEorP9tPjeEborlsD4QxCceoxGJ2FMpYhxStwGMpbLcabFgVnlldRU8zaLBq3amrPLBVhZexK26oZOm/mC2wjKNqX820Iw1cGealCpcxiKJqiy5E1TPboFGRsBAFvkXjO3qgBWT2zD0276ae7auYAa1Ez8Kytr4R12O9Tb87IaNpNhfCjKvo2B4MVCEB6tzKBcC4kn8wsMEfBFNPcqy7N8NoIX9p27l4p+wQM0yIAv3/ho5fpaKaFsiNyOVhL9I/UYDNzPqqtMgPWhA4vDImHiQRXRHpCiHIxMuYDcXUJ/hMyjVZUIl4gXhippRmrLTpX57D9AJ7qI85JzTOQZR3c12UzZqemmnrfQrJDggxeLUcD5yNy5t+2Y2Ss0R6waKVXQNNTop9PoUPKYyeEWPK0EAElvCefzyhxWMMFysaG3QnpsTBQE1sHfEbD1JXwEaxCCB93zbUe7XvTey8IUI0vBbJhKIHrJYivvVcpxB1DmGabrnObVdDh682tjYs+OnemrCdASmDnZxIW2meYZZILWKUh2DrfIBEEA5g8tIdmeNlZaIbzJlJ9r5bXUlkIkZg099BTAV2Pdy9SFwS1hX1MvW+JwXO9afHInpKhCTRYgpRCmKo3Lmi0h52MaJBvh/JPZG5upmJKxdFFhoIbgx83LCFCajiNxA41m233nfcXmEP9fMyjmWPG1IlnPYhhR5PhyOuQwEp6uSBKRPxruusxmBajOX6O0C4KWTAAOggeQCR/Z5Vs31AGPaifx4g6jVSi5jiDSVR5RwLQP7lhMtV7zCMtJ5BChCrmEan994PqE1eRTzVFWBlFYoW4RQEjZWz1BvKDMFiAT4tqjkuA15tDEJmYyL7k9/yVWseWbXSgKi/8Dx2U3hLKhsAwwIDiMoLcVQTijcQFRC/BdLWAuAGAXTJjiX+Yzh2NhFDEuIYuT/yQOtO0IFeJLClXPG6VOTkgV6GDJKZbZkR5vCPKKnyK3sju+Xf6ya36bBgtLs5SIcufiM+vUV72gK4Fho0FLwQaPV6B4CFZrwVUkLar22lPQ9awlwSqAMSD6MBODHM9wsMeDqkx2a/s9Ck8EoeJU6aUdOOmuoGcYi1P+r+tfQXYuDXfjoYl74gWkC70wBP8SJNnKDi8o6vGME1Sc/2Px0FvK6H2PgR8VNSOuduDvFs57oafg04bbuoWcxY7jt+hi7gQgOb4F0nOmMagctd329hH18wB2SFOlggQ3wDrEV3voA7D1V5NJGKLFKKAWFxyxP+A8eVSDk7WaL+AmGEgHOekpw0GZrIt9jNJrg8uYxBFCx5zAcKpkemv76VZpX9YgUQhsYWjwPV2tilNk9mpoCSSLKzndTJm6cqYLgVnK3BUMGUQi808tqoRHoh0S48PUz8zwLaJSZnabDwhUIt8Z928r5iNwQGk6AfDbjALRgQA3YcJuA+t9neBwQB6YS7TeHBmDDOxv+CdbENlAz9BLi4VrMYg9hiolIixtjN041KBuH4Qg5H2/TGrH2DJxsHTtTJU5z4xENUoRyex8gbQzTbwUvncbeJ928CVb28SXr0l8gqlH6pbbtgTbLwwbHwprhutP6Kp7ROIptiLTu/DhrFH9+/x72hZln8dMp8m5NMEkjuZCYZpXv1rm7NYc9pPyMy4rGn/3zazEHTToK3WSy0ZrTxk3S1AQPbXNaMgXAbtHZrIDdyBy7/6BRtR/fUSNZKPtEF1Z6zohGonVO3MeuruMhLinfz06c1s6plxd4naM4W9hvRz00oaOjkMgF54HDEWtQAD7eNDM4cIs2WUIZ+hoqUTX8aeEf9+qSHm6kjb8bowUi9G1PweQqPLJD1jhH809JUhcBn/bzXjfuHe/bcVBI0IUd2K+L6GPvIeBfQhhyKg4mbC1/xRfUTrwCqSaN+j3FNOQoDmOe1KnoGN/LoGf5eWQPBUOyKRxCuE0zF7oOGpPMtEwZ3pCgRj02X1g7QDmUC8l1cbVBRki/TRZLA/5unmeh+KPZcDpCCaNQAsUET2HvsBSl9Psg6lTD7IOXkIP89zq+0N09910w4BuqKpwUi0Vc1Zw2y0vDo0bPbO2zOjl3+vV8mU3xpvnINhbJT59lZ8ZiQGvzcfWW8XvNsZj4mjkEOK857QdRjkbhUbGoVyKiPoNKwCmYpiJFXP8d+CQXIn4gxJ9tUcZA+6+owsLX6SjckrMhkZWJME5O7wsVB+bbwwbqTCRIkW3u4BuEcg1CLMYGDr8hhBUyhKTs5+XsI9hC9UXnV5F2VVZGZEqQ8b4Ui4HmKqqDstTWz+/4d0TS3+KBB1B/iXSexlj+zxsmk9t97ZX+r1rB9sihLOhMqjS0Hh93Ez4TyjreebJwN4Dyz+gVjUwReJjANPBbvVjI9jEClAfgoDD6Huc2mkysZGSYH980/NZMVJfHtqhs99sOogRiVIWLbwIV7Vt8UMvJHYVBgaIRebFE3ipQKgNQjUYv4ikxZFf/8L6iNwnkedkCzJ540jqdb6KLUIDFwsK7ART9OTf9n9UsH9uLMN59XmKtGNrN1SG9xWXoaiDFK0KqxmCrZlkYp+ps6yT2Gplf+ct+4HtRq9DsdfBVpSizGRSNjqtq+yWkPh/mrVGs4N9TkVqn963nO2thJWsBXhrr0hh4VMCqhLc/OwJxBaH82+LnSYvtzGeGateG5rUORyPdXUB0Q8gvrbKJfvj7YZlsvyvVseHFM4RAtnYH+PBeee3U93ZWzSpyv/329jaS/T44LGnBo0MHhrF9SyhOq4bSchauSyo64qf5hEEYdr6OptjY9uzKZp/PKGX++ERN2pHoxJs8/NASx3PzM5zoEv99wqAm0NRTLQMSQxDv39hY9erUdfgRvH9wMLAjpSxIwrrR+MeDkrmu5Ab+iLH0UIoSs+tAIaz3XJyz23EJUUayN9irPCoyeBcH4XkOQ0IVLnpXAnMvM2ArsBYiXedrCt4n9uU0r5WFG4CKFRx6KNnucQmj888B+tCuHcsXmr5W0u4/H+HVItatvi+Uh6xyO0sY6f1PS9AiOLiPtF6oet/AlyUSZ7U0CfLPhUj2NG9x6Z144p0whLjVvS7RcuNmlM3iXoB+f2UNcWnfxxczqjdOAqdFAOeSCBEuWmZ9ZUdCrUv3CIY6Q3aX1XNdt8RDfTExUgE24xpalm6AaA+gPHtFTdix7hyhWCobP84BTRZjUUaBAJcFccMyB8HfncprdA/y3tqmEPNH1ZBBcB+KA6HmWCUOmYNCi0BvTBRd4SICXvFsM4TIC4o+6ZUwHvS9Y7So/m6+8ugDpqnIdjHKzZMAKzPZw228TkMOzlgYca+L/xhTEqj9RqKvBgHvMs1mDMfv0vaK76TOgPm8fkTvIGd9sLr+Olf5ABrRyQSHsbDZbTJ9W9uP5xOGiyIYkM32qXJ49Uuelurduc10+yapOD9TPUFZoQIJ7koh4P7m9OcSnaPgcAEirShPDSnbHGzXh8ctxa2XXWI3fwHhaBBHFvpfH41+v8rzn1DbFVp1ZR9itYfESTqAz5jNH3OJJsNjhtrcq6jw5Atu3KjJQkrVkZbSLW1KMynLF/Vh5QTFv0A0uKhgVNEGGF7UEq5Rn6YSU2lViAyZMtyi97uJ37EnpDQrcleI8Eug/UQat6DyvM7ZROUo5S7benAw7nPnaE3iMbLEZant0ZmAzAUNmh6OI8q6Ez/KjmYKw2wNP1MC92tYrSUXf7RrCfpEKZ09GQ7yQoK5RwbaCnzF6JLX64kaEEpsgn3rT93Ks4njB1TmDvCsU6UJV1lRoydYcc9DFmfcfgMvD/yH7UlEoJJaya+VRx7SFtNSd9GR9e7rhe/7gQpElGKD+MmTDOzG6PYb8QvzuAy6n/xe2a2toQCF/CWHPgVmyGquqzcJyC3Z98DDH0aPNPDYXotP70nwAXA3XOalS+wVmCW+EGIgOHj7XwDeEHsbL97x+9aCx4/UXcREoxtjrD7/q8C9M9Z5B4aY2e1WsZ1R/aAXYx8LKpPv6+z8ADIiayITtkBqq6UylWOi2bZek18XWRQgPV5sEqMuy0YK9u/BZT8cVlsVnrn+sISjc7Qjh5dRvpPDC9RebNrFRSV/6278iG4awWMR/tgQGR23psvdbiV6MgDSzE5MfEkP+aEYvmq0yEiL8cGqnQkNH28TfNWhfiM+uRAV4991hWcLohuECtuocpGB//0xgTtqqA6pUiIrwFVHuh2ap5OdCYUbKhLasDvOxxBMcILWaXzJgMTdEoP/bQgaCTYP+mJa4jRBHluC++rNl4v/zDzvtjJ7upZaeT1cLv2+Z6XnWA+FrP0O4t+c1ZsJ1LbLApNCL0sSFgGCTOe6D3jgKMxwHOIumhNqNSbeDdHDgcgy/1U1qxsbEVwlaZ/4SDQbPCwCY6kmEQAEXqcFtgHi3nmT+4im/pl+QzmHFARug8qIm2dHkpN6yamdhWgCijn2AqtUdnk1w5I6/yM3gmBJ7AcFzDMcr8QVErUmlCiUnxEZRdxd4OE2AEbYtMLgbPUEnx5mKhzLrBEHeclEPMUCYId7h9xknVcGNZidnbXU8CJ5Fr4T7uGfuLxIR73CQyekBkhpMJNbGNfIZSsuoSrUrPk8wnNezIQGMybBUdoOQWLvm16clcKMN6pnFSFf5Mc3f8RiAR/HmT2IPyOenxcG5Fb27/pwx5DpVK6HNBmO617ZMLfcF5XKYVJxJ1qs3sPr6bCG/VVEuwGZf/Qew1TdGDUEVYXA08T4eY5EG/woI/vraCZI8sHxwblt9mtputs7fmWU3Obprm3o65GW/xZhuGNvcRRjEvfmjzO8/wRGip3xqWx2yur72wAmOsTEZBX8lDb2SpuSZM13h97qed/fV6wXl1exROK35thQeaFhvrls2d8LUrod4cTKkXySwB7GdzOz2YStHjD67+9RmbGp8uG6PvifjAFp9/dYASZBhPxlusSu7QqkPPPLcmYIk3RkpZhsvrBHcOUbo0ZpsjXRu8a9ii2OdYKydKBezOg+GapEAbm+xOc/SrXEDtXkOM9qU8vqMz6MrkCG/PNNKzmXn34NLF5NPyvWiA+0lqxixxyVHzoqJLSX+S+zR5XUKw0QLLBvvRa30ECZViwuLoaz+rmNBTZW0yFyCKL/WMDPFyOIwEZsu5+5qrcXMiQpO6xz8NzcpyzOOuNOXwnmt0jo22hA8T09HRlO3dhB0NuRB3N3sgzugh2gDZ28jGlJ+BZf0UT8MdOigJ+9BGiW6xSEY846oXkthjCJ/Y5A/t3t86G1nHrkDb5e6d7QvsGP6WhA9SLCQX6xXCZ9VvTTTESSHzxn8Xq0xSKnfYrVIiG+uav9tjJ9iI+d66yi1ryc2AtvtAiGDosmJ4uGZyxGblaar4XsZsmmObG+J/3Dobuz4dZPjSg1wKfHbjimU2LtYngbNt6sJuoXPFB0qhhpf8mEpbTjXSPVhr8eaPAPOlTgckwYAhnFDC9Urtj83x786l4mo8glwGXnIwzXb24axxvknTmsF43ibSf+k/Q7dT7sewqGBk83NVqggsJvlebQH42WH1SVk8C64Fl0IfEK2k9XQptll9UPsdbAj1MhPJqg3yq/Q3PPMkwLEU6C7vTJ0Ggf3ZjrpUSUdc1EXZulMVAAhkoeTVYIlUowCNnw+ssyKOyr3ffmTaoKUGxMcC2s31XFggVLpKByKGukDftIzXu+OsoTOBvBRTJByDDq5zlFdajHKaObHK/cmy9/3mxQtFFmYHiBjgOMkWf7r5CD8OQkWPuetmtLsn8KYFrWVDRBKypdxbSilTSkkGpwWHBZAFlmfHB8oE1Fgr3dt//nOV/tUqq2I0o0/z8uON2KTZ9dbUgFo+Ypw0c6F45awcLcLyLiD0PwhnDvnVa0363AuRcxaNtLHDg7WVU8pUjQT4wKdUmJRl4fL04GAfTUFcxyJkLyvFAraFFi6smS6nq6JTil2AiDJlxZETebBMFlt6HNbiN2jOhU78smHyfqbmABwOS5RTW6GIf1oO4HpqUJ7vth2em9tptwa5dl9XtUrn5iOjB3MF+e+of3NQxW7MiRpQDn3GmTh3SMUwJit0d2ysKMS4OzkifqPFFWGBrOJcQFSQZuX6UcUlxHVbt8ZvZLg2LDVcDD7g9sKqiIqJ4Gw6hthIzS9fd3ef/gKPz7ve4/K9OlaSxyH+rnYbiktJXkzeSIbXEKK55qAZjFw/lDzuc2DYeTt6dN++bGQL/MLS32IbOoN5jXsYlJ3YvBewU1h4T4WOSYDhL81LXcXKoDZBP3EOrOPdxthz8KIRk9U7fYOHb8v6dI0JdhmCq1r3Ak0MBwA7YlyEXDVCpEWA54dy0bPF00Nzs4tlPmLk5Oigj7tTlC8ccpZRdMPJuJFhxNGcTctQzfEReGfCQHpG5DDmww3BHEhuQ7AjqoLVoOSSwcVXbbIVBfZ1Pj2lY///z06shC6zJCydZcSn5TRg4dzzt8Y778Tu/HpPIFrnLGvrca1PxhtfrdyNO+4DmFmf/xAPkOgzdGa8ziY/ylYHOTay1l1CyluR1uWcty0Zss2hLJGcDQgtQUCMBNVc1nX1gEIysmq4rgxTVwYKD6c9JIkUgaGoc5ybK6OFcyOjlbpZdim8HG2Y0p/S+9cFpLvqzGGcVZjR/39ar7D8o1+nZHuGNXNGuzJJDLGu21B8fsPmThqwqwHZQMccUZXWrVIDzr0pknGZPDBWomr4IkaKMbC0NiUWcDalFG42JdePjc28RPpGj5MiSEOvJKKjpxqUwjyoJzdY6UfrylvT0EXNBBrVPE5TF6ekJ/YHaQsWAtvCEyhQXD9gDh9AQ4gUGXrV3ArGKuHAqnPkeG8HkKXZoKxqNupqwYUWTMAABlyoVtgnK+RyLugRzSOr1GK6UXiaqtBgxVFoQYoUErhAp3xgSfcVG2m259MCeOYJNDEsyyit9SKpruWQJPfk51/xGpmhUwK5TgnlqJz1K8iPUktccxmFvg0ABOgov8f9BJAS4rq3/nb/7yR0sL5CEA8ILbELUgIfHHU6ulhCBxbGTUH7FKbBlW5KTOcvvEZSPLf+jPQzrnYpoopObnd22DXBDzdc6xWwDmzFvhBLndtqeYl1YBa+XQsRdUH7YyFYeCFraWom2MmupqUMgzId9W7sKY3cGrZx3ZjpqxfCjbU5vzfqlTZD+FdidHb1NmP0+cYmWkj2CkkS2Km0m4R22eXvmKL70r+Qd8xbt79LNuI+BvlN4pVH9JHDJv2Q37BRxG/UcJYPd5+e91tdxbVSnNY47z4nyzSJvfJGKTPkYYldiLXkWs9aGL37Y8JCCCc/FaYugQ1IANV988O20UZCrv14DtYdHudqvOf+4W933TeK+hyNKZWnYGR/GyuMHPwIY4wdIbsZvrXWl2rXTd38rDUsmnd3mIUY32GQzhVSfVCQjTMaEMU1ioWI4huiTojiUmOIesodqXQMa7Mg1sUoRjGMYhiG1UTVFun7DGYwgzDLIIQ0M2NxNW9fcnW11ZyVTo8WvH+F2CVPKefkC1lj7l05U8bGeq3tbbZ7o222egqnsSI8NelS+EpxclyunPZOCaVuTW05tEu1yTxnCS9nvM6VnPTa01rTrubKrqvHffsxXkxu98pJ40qf6MPNgITHCTw4LGIRixKL2Lyw1dqZAJiTkzJKKaWUGX2x0qnCZeZLI1OqQwW6QS7m/CTITEBNRJzclabb7jlmgqinCEhGSUSGIu6qDv5vmIzb15wbMJMfKIqHYCxRGasz7khRNwzNxYyjTnZQkBNeCbzX+4TO+19zr9kIvvcPFLZ3250zo4w/yxGamh7CxrCPDzF4o8csZqluJIaA6mhl54xevqsWoOKKmNj7t+j1AZwn037shgXCVOYx3onx1apEQXLc1M3ZBHWgTWdt+ATTvyTjroGhK58Qp4GsJdfdfWms03tcqw2kL/a68uPfZ/szgq7FDu76+dD5HlfJLmV3vNR7OixmrjES7JVYlfpTRkxm2ZSf0S0FKbneceThdfG1cQ2gi/0xoHyZHTb0js1R/pyPnwv1lU9X3QwtgLphJsqRIBpnptycMcJ8zc7bjHOjriANOSTt1B3xwBnm3mcVDIV3nyehXfZHQYN0b6w9+CPe96YSjF8rmRH9vhpbyF1ANtB9d2zU3McWcqfvzZeP1HfvayOXYhUev6bk7wKNaFnhMOztlLoUVcpo5e0pjBdKmYpRg5A+5ixn53gZObZcXRnlSt7mjg+5+plQ9uDX5ypXM60hDCi879WkQheGm5/jorNRZGZBf/0nhpUS+r9H14F17khWi53y+2lnduVf78JmUDwGu9C5O28hFH0XyxbWRkdF12pRyllj/jBG9iuhw2p3YKVY6nxW4CrrszHqfqJ7RzSJooP/UMo0mX99cvgKc24q4MulBSga1IBn0N7lZfDiIqKcWp6MOdi5ccF8fPxGxuXwaa4N1X7ZaxMBVgsFlCqgoK+67gx/bTrfqmC3QgzjkHzo3ubAp6NjMqDMzNzbcUTOeeTve/JWKf1qSKjTBwGEFNJIRb+Xlxx0MuDgbK4XgMv1+AoA8PEVdmRlDdFsZCiCQ4e8UQOicV8DKgFoxvV5W+qoKGej5yv9MLyMAQOHCQKsuvNSCkcXqcfrz87M7Fyfsntq8xZvOnxr4jaBWIyoZSLoaDs7V9SErmhq5sq1VWrjLIYhIi4f8oVrGyJCb8MpLMbxEK4L4SQQhqwx3mYnJGb/t6aHaJPjAWDBHFitm0qjtaPSqtC41OamhBsArLQqJciYIYMrNwDO0URqtCozWlOzkdps/ZMmrRwNB2djzZJpnHiCB9SNL4tGlSw5HuTYJOj83I15KyL6llZFp9oZ1oLJ0WbUEp4+muLLGyXj4vGA0GH3v8u6pBr46Yuf+QwAbw1vjAykCOHl5z0UYMU69sKHMF3EKsYLKa7IQlbY442Z9XdwxRA6yGS46P6pEIdY4giorHbnGpIZnhbdDDKIGobg4QouciiSD2S8mHLO2fzm/AxyB3l6VjqwKx7Y5zI2wYSbca6ENWHrsRwAvxwAKASjKXNwtv6JGy9tOHxsNALeESIQM/unzArMzga46JlgRjc/g0szM3WODLe0uodVZsXejex/Z6e538tZP1J3fp6y3mT9Xlm9u0ZGhLU6sN1RWjFYbcuZZMeQ4MqOSFe99fg/Dxjberrtgc2mfBbF3iKWPpOwQsXd/bGu/pz9n1HYyjzAou/DDLoD8RRBbcVOF9QdWZoUVk5We5cq4vXhCmxm4W9gwiUaqQnT+XOTBTSlsiuaGhaLG6rhkOolskh0xSFlGKs4pJnikOSz9vb4P8ew/7m3AgUkJ5bRqnE+dPOBbUOm3Ir08NyWnS9lBBsuvahfHi3zyagbwi7k4oTFLqxY1FJlduMGs/wW6Pqf8rLArXZA3dRUbqDg3y6/Od5WnsPYpya+MBh478st2979foRPPWDcPD312gaL4WBzsFhtJ9bOKWoMWJHGemrXiR2v0fd2lKuNHu0IbWMmzmCUnX/M4Aa1INmN0MflzKFjziVsRjk6/Pu3BtuB+g8TeRoK09o4iwYzyE7cYTfYjPuNwqZcnd5asxRNSpVhkyZVrYVSXiillDJqmua2upLVFPBCy6HvObKwBj8JF+5gBT0IIYYJKVOW+EGyQBdhJCFqjDNcsHiRdgVCxxEUFDGIFD3oKIKGhnvy+hNWBU/dk0DY3B0iIOMDSOIQeDZbEVWsBGQ4kghYITp+lpjwY7MrVCgIPvXHHIdC8z4qFIUi4IJDNCgsUxRBgx1WnNPcFXzhuWDAVCBAB5u7JofVxWzbgRXZS5NCly2puVjNrbmsSwMBmsvi3Jlu3d10yzieGJIL7UavCMXszn8Ob+Qg7AzLth4EYNIYfT9IDFdYz0/2crUVFTGRT0qIwbI4QqIBdeZHyRYpzYyJClQccYRkdPRqYlJKctLk6CfJckt6oiw9QWryCuP0Y2/R8xIED0qIcYGUJS8/1pkUNXevctcXNNJ8hg10YsEAOquwKSssf3ePR1Usq/p/tn8fP+bmXH2Z2as7oU379nO3kr1+vTskR/wKPebr9wVR29FwxgkjyL0FZX6fUYiZe5VbaWK+/fhR+Pz/z9t/P8f//+aax/N1fgyprBMy5CG7IJ2rBF3dnUK3o5O5x03Z9cOvv648LsRDhcmVlKAcHS2ZSYISg8wXYcqAEfNUhRJfXk1oScJpi5UsTVeiRKEyhQmK0tKRmTGSzECJAUXmCzJhyoQBIwbMUxVLSnx5NaElCactVrI0XYkyxY9iVNKWLR0E+3GWLnIuHk6dfDmUHBEBw9Pa3R12N7t7u3vzd7u7e7d7e3fDEOQ9pSx4fwCB0J8fmVc2Enb18Ogac/7uUMp/ztzOF0b4IoRQ3ihhfLDd+/o/JIJE8cIIf2u+HuFtCB9HrsgRJEJdEn4/0gF4LxCurKYt65ItxSpLNqcjX/d7nMv6c/l7XWRKkG9uPk4Jc9TNdLbzoAV0Qu/9Zdkb7YDQcKaJjsEAQBKot9q527ftkXffkrh60FCC836R/J3SuRg9wwI6JFeJUHMZMGHa3mh0LQOjDhr9i/m999571BWE6eOgpz2VHa7lsVcaZ16UUhc15vfe4/de3WN+MQW0ycrjylE25p6XKKaOkTiXRIlzUTpV42BdxR0h0q5052CdkXSTezljpXv+PUSJ7z02Im8OP8YbOck9oqGaocmtmmbXnPoPHz2mf0FG3qQPfqaUa3azWv2laF5dqTKVxWZcWVWKpXZDhkZh6kAzNpIZ+iKP2S0SyRhljFFiV8bubmbGOJYcdPd43XmjTi8TT/mmvrH7u91lD0VpUgJ6IhsfQzRWjXuNM4+KeWKzm1PNDS9szqSs0YBqgry5IaK5Jfns5oDKWLKQOSTz2z5iyCYQdBWzX601Zciot6Y69ef0OfeYiRutvJWEF+b0hKXOymrp3J2nT+GM8Uop4wbnnSlVKkhMQVXKhUWMizSVRQzD5KckF53GTNu4GlWjzgXkVspJNPcJpNmAoqzdgKLs5RKinjBN1JM3I2rF8RIt1Cgb9fhHci+/3p+Vc0EOiHYzKqRRjWpYmqa8UGbbxIBEOCVWm6R6bPjgaCPqVAn3er0yFf4RxhrnSyohlHTKodphkgjGTS76b/V1YK1LCL64DMa+7u483Jx5pv5yTsOHMPQs6pYwMWo+wvSI7F7lLmHbgFvPbxrs1Evh8UBf9cv8zjFX7+Z+B+55ULBVX2O8Uuuhge4IkxpEo5M/xDqbuiNEOvgQyts5FSarVGuAq73oaO3uXCBCipfC5F4PwaDscs4vcwWoX9rd7i0CLLq9MXf2HlDWUnhAvuMxeTy+7h0xWDS9BKbpNB/vvVFkwt2vcyA7KOUwLAipbvOpc4YvXf3jSTb0Qu31Bg8oZQXoDxxhga972d8CytzUycgujs0spEkK9MNRrzh1VAKqRUyUHGU/tEi7T1IFiE2aucYS/XavyEI/nmOiBlM6CJkGMYzt4MCmhGYucAHiiHMucGl6WP8J6OR+PH0kSmQS6AE2ta8NFszgBjjUT/pab6pXsTwtD1Oj8xqTx69zZ1RQysPTas33pm1dnofErzddTgG/yDyFgfIbTt/199qMkkd5G5FvH3D5CLofgqAsQAF8cPVTXDxI+cEYXS9h8l5OspDhVxSdgaFYn6o7fdiLAa1uNoTmUiI1txZhXW3I5qZstiHWVqRmI7LagKxqy+Hjk3Lq6dGs8PDUpntplFYrY7IWU0Kak9vBFmDLjnc911esvE30AWZBFi1hcsTU1O+n48YB35LIDclvQ6wCGCJKAGnJYaUnym0ly2a8KTYGghbex3PiXXeKjHd5EkRXrvOnFf5QihYN6qmlc5PgxCOPGB94enx8dqq//r98Ww+doO8kpzwTkSEMEu8KAXqiUUAtfqBCxcpX5Hk90Y2pWiCtuGc0P8yjfx+7A/biwgyE84YjpEiyX4yQdVG6wRODKUqriEUUI0tz1RgaxRit9qCO4TImZXGgdWFGhR2RoqIGKLCZFtUTRuiA0n+vzicXYGkqmBJmhQoQOIDBlxHQaE9EDCWpCeOVOWKp3kiSz4GdkHxV58TiAgmugflGojeNCguFyvv9X/f5UpSwW4DB19aOU1BwebhNAxTxHuRGgnL0ws0XvvvlGBoJB69R3yJ4KZZoEaCmRZxWyBQUU8gT5sVqYf3GM2FeiMJyF0xgddqgPT04fHx05EhpySpGdVq11c3d3VhozTS2NvWDVkOQok6UVC0WdsbOMFZlaFRW1GhPrCVsqjxCxgtujkDCBCoqTKW06g0OI9FEiem7kXGTKhKLUHiD3zSUNoaxmGG6xAvjnfJC/3m9m5TbG74lqUTFKqmgyCmiXpN54yM+SuHgyVxiqcmxKCzqCfckQ1BFRGaMkD3x+heCAWU3EuHpBmUcDCNF+Asycgj05YQXVl5KWCu0+qBicaraF+0FJeULKSZSV0gxZ98c/lJhYcQXLWDAPIbZ6OnB4eNTs9guNYwgy3Q0jIidO6vcGjw8mQlWXYhx5YVxVzAoNC1caUHqiWt1upTJskw00Zb4gqUJoYkpX6gWMO/Lb8wExTL9ndIkNy26zJTml6LCU2aYrG9mQANS1V8Y+P0dbLxzLmFfb61uspaP9JDhf5kL2vwiAsLbzMVVXh4NJ74IBsIWrAX9vAxhQ6y1yafgAawxhjnkwchA5MNoIfghxIDJyjPTrDmCXsg6X8h8PCWEABEhguFkVgwH9QGBj44cMkkohyoL+fqCB6xmVF7B3GPUPVFMHDCMk1yNTWA1VtADDImsyxJSqsqAMhAz0GrK1vuCmwlRz2ABpWlC+RRUKVoWTU4SiR5SKAhh60qHptWqOaOCoolVpWHVWOtFTWXNEUAuuixWmg6EQBOEHURh/SiSQWSmuzzVrCDJzRCU1IJVZunHb0ZaRXL4wYkuOsgCr9gkpICbRxuewlHYCeoLTnIiQRBH4eesVBIvzY161+U8M9aGznNY/NKpAcdolyy7lNyH+AUIqzFH/HraoYkpGL1Ep8Z4FTx4nZ9Z8a8imPnnAnWANEtE6hKrFSprnbNpak5OiODT7WBVXnnUNeYmsFM4FF4Cq9PqM7YCgYkuHlFF11xGxT4r03h2Xpek2tPy4aOdHPdvcFvv9oPPM3aSKxj0zcfqjJhPuKwJHJEXKGKpErEI/Mx/8LkqS5gc/cT4qksyP5FbMm8Nk7OhhR95Jatzo++2knVKaMDLPLbA4qXw2PVekH8WV8Q8FnhsccVTwTkPit3DIMm8O8PjOLBlneRWAUUyQQjWFCNm1PD4tf/7rYrOtxPC2JcOI+gmfX3X3UeSS9LqPrHx/LqEzNWGJM9Mu/WRZSHWXvmf/bD/jf4YditKYb6tYZ+z22S3D7kDvDEcxxM5caImzGNYyNEaHN61Y5IBQ0d8xkK4uTAElP9R03nnDGgYLNnS7SxlXpNd2pCr+/B5jWQ/P0o4mbRILbuQQn/O/TGLkIwazemgFOxBVRoHVakgtFLmIt+7sXLOV6vVa89BjKNCMduwp7BmlUd0ktmrKvYevsOHTrXEGzZNS1xx0Sk6rSTX6ukDu7o2JUSms3nd9BXqtbkksOGokZnXHtAzcPKEAzr2K4ABOKAPqCQN28lKRgIAAAAa81MQIBSMByQiiSIIqn10hY6MWUgTSUhCEjKIIAMIIAIAAAAwQAAEAD4t6OlHAXbdUimms0GYJN04vga/zzmYRuIWTRr+TYrpqMZGNbHV1fW/KefpNTONEC7pGGbxtzx7Lr3qrIP0YaZjEYs9S17UKbHwHqBtyFu0G7MFUcWNeinwW2DJp+QXsIRGCbgOOOUe12dc+eqfmwPUKCu2S5Mjdaq7rFHkByrOuXgivVyhelnGK4icbXnZ4/cGRVOQ7y3H1sAGJbYP1jbeD+gjJ5Zipy9G9ITw7Af+ENpNTPMX2leze9iuAJVk5W/jfGf2VGtPjbF7I054yZCj/G0mgC4WPqJCO9QGPtugau+gHs6xsG9pCbqVR+ksrKKtcUiXcMgposvxRAUvb0WziC/z4U56Y6Cgcea4V2FPhgV6HJ3c0lKhm952PCl0rKE5vnKbdjQz6OYtWUHY6rTe/iMoEPnZvaRX4cKo04LyYYutBmLOfNASKWjGD6UmgxA8eyJb7T9fY6CJqRSY8w5SzkJAN6OwvMiY++2YoONIhcum36ELAneptb+DSottA0yUHKPoyVnr+FZZGM/FgSbHc4M20hxwgI1cCYRpzcY7EybohQk0T+uKeBNTUm+S7h3GBnDreG/pgEYHTi4kEwcCJH6U43T3NP1LBY341qBcs/N1wLKDjXZtKO3ZmlH2c8HbXz38twBRa2P/WyV6WryW8NECRRA1+gA99IV7RuPxNb8dNecYhF2mqCviu1nlaS+bjlS8nPL7jzMKjhSp3/OPiZrCAUalBttWiIQHBhmm5lDxTN77AkYVGaOhuKMZLeSIF7MyXDIQWHEYoyBWsfxwcvXvajHR2ZnyrVDhcSKVyjHum1WCiDF3xLHm+9kf9LIDAyPUWZgzgNVURgcsxif3xwHvmA2EhIXTesEpTq3LTutyTsoaMoni+p11NfCfj/f1X/ZHQmCBynUB7bqxRZm6Qbb0UAMFhJ9HMOa2Beq1GnGBx3EyRxp37cO+vsquuZBoeXrJo4g1FK0ZOjiyH0LlzhXHj2nE3i2eCbtxpkueQlVrMkhloXTltLhkeuNBFM5YaiCJGsPwxNPS4b4OlgZWYP2547gFiPLv9Y3havev9ol87FGzCPb6wLoy5m80jzTwscRdgJvFfI92oXW24Hf0TE1/oanShi5D1KKP1ZPK63ZPbYspJWJwrHQiqjMuG3MoScpSSiBkDxTGiksYVTSe3eYWNf0tw3YdeYXZu4FaDjiJ2LxEcAPZOVPHe5cHuwvo8qzQWoSOFjFNz4ocI6WSY2TVHKl9Qku0D6IFVeeDNr7Bdp5XKJIphcwPHZnY+M2AyfBxE9UB9hkb/kgLVaEg2DgAK666IR9crwWcRiRsT52f5zr8SRK7FMoMKanIoiLyB57gXOCYnFHkh/MipmgKll4vNcpKBTuovRoHW5ZTJRXdSHE7WW0aZde+HNipRJ+NkLFUxThUctoDefiHLaPpaesp1conS1+JrDTOEyBdCXUjZNn2qGm5sVy5RT3kk7nOniZIWTmYRjlDuRjLl0F4R23KTrJk/7094cIZVd8pHk/SDoZcB81NJ4HjMJxcmYKQ0EASlz7sthpf8y22xKALJBc4QHEUP6eCiisXOa5Kbw4UCglA7vxXYBGdLo63SoZhE89aW5p40x3ml5eBGJnSKCVmPO2D4DxBUwDfoG3r29RbO/uLZdCJnYnhBLqtD8okfNw0GFm1CQlw0JVl0P7jo2Hxj85VpRe6t/C4d9KVQvBNZr/uCS6Ts24TNdpLzhF1ZoqiiN5P1Jis50PiUZoLMm+ldPFyVlJX57zKHIElB5woH3RXcLrsk6c9kiMW5E0thRh+OC69J9wdxO48eVkd8G5WlTdxdmmq9qZeEXmYI/vtBKX70Rd3EktTLNLqstKo7CNno2H8DoIfizKiYVmE4IeVZHXfDmTj4UQZ/MBsW7YCvnLT3cXqjVkfPbGTtU+jWyACgp+pVtGIyy7Z/2YQLL2yC7Oeot2hbTEx89i1+sDd7oIr3XSvyLU2DU+OdJfIJldvo3XCLW0Ke7kT6feGHg/KSRLyQfWhEFCTw6pINN84OGr39Rhcn5lGKSOa990dwP9N5Zm58ufXhTC7331X1oCu6PODVELds3XrPGtZTNif3zntinRy3eCN7PMC1njOezaZJHXJ1CLjpESyiYTbLIsLfnMdK1iVh2HLGsAJAZrwhGHhINJseQ437FC5hY9Zp3XjT3bmaeb28S2jZ1mwimxgZ3GUC9qJFEPDKor+gFDJgyIlAopf5LHolJuXXONwSZQBYkKZJeNLKdOMRjpQaEsapgMvWDQ1GxKa2uioypFHcrH9EgW6UbnBGj+UiV4fD9ioQIogjh8QqII+IPKEDW9d8GVI1Kjw4cmNHfi05s5B1hrDdeYwU84E6iiVrV/NaZcnaOtJ65hZIwYKFvQCigE2lxYOd0FZgj2kp92uduG0NzypmxwKr9ReTq+/rukV60l5KfWhOeC2qFL7bSadl1Lg521QLn3Tz+N4xAWaPpg9ouGAcy9G6wXmoqxvf8WojBOkhztV8ectcfDJRfQjzBH7klM7don+aY1TLu7NgTIpK52ip5pQYIjVDpiuqQrATBW8SRwgAueocnYJ615GhXz+oM7G4JT/2DA6T7sOLk7KkzgSXBl0Dt818GQkwvqec+3Pfj6+fZqrnYgMtITbOYF6yGm9bnjurR2YeqxDGxC8HIw+xLdLokYdKLJLGU59oBywWmZo6V1Wle/rfKXzE7zuMofrOr+cS8MRQL7SITmTfDm8k2SouJoRUJR1csShPHEEODVUStjyLIeuKZrh5snQDzk5xIzdLzkK6rTPdmDDo/OZ42rvt3lvDmQjx9eUPzPwdGuNJOhzAVoP12uJ5xuT7zoHEwJ7nVVhmVNXgoqC8fEYZI4bdUtDRmZrP8+2Fz4HAW9SZEJA68HNn0JCt0BtRRmHZnybv681M/mee7t974ez3qaPD8vvvdhwzr42G6J76JXrP/z69YKjmjLBKi9z7D0AKrDh5Jfd5w7I66SQX2s0vEDOjforOUI9bKogmi7dTH+Snuej0TOqzAINMAqnKqabTnh3xtjIT0PdyTWWxYIQilZzGWrvOqsmCzNpn9fZGXx4Y0BEPX2o7ukHPhlvHcUcqWJtdQZ7j6WMugGI8Uq4OhH+WpOXTKwF6sOHFEm7+zsSwGeIAUVxdinTcjfwZC5lNiHMDy05V8Mo2Cq1UkEslFetxkpacB0nU0I5jK13LRzYk1z5xihigvJ97C/oTmcpe9/D7Eu2EPqc1DMmHZUrOoZapMxufZiZzgOgfmgcojtwz0TSzANgmEtab4pIaElSJKO/pTbhFUFx1M7qWTZz5QgxQgp1lKAjUkPw7opWF2tAl9gk1ZpCTgGSCSGjEo5OihYFs9gg3HRjilhWdhqGgMgpJNtQgh0ARHKtfEtwXsWvhUbW6mi2V9yAEouMWA6/DkwmvoyHn5uEkC01D0qvNBoMJvSaTO/lAjYq+IVkjjUdeh5FYw/cNvUWaepdY8vwER/Slj7lcphgJj6+gEE3aG4uKvgQCqM+cX0PKVF2xzi4WT8gc2wOLomDSAE1Lgzls2uw575pUQmhayOX2kOLlCbilXGcLs2IsC20okRYNM7dia6E+QdTodj+eo2m27ZPrV79r+xvkh5UkglJr/EidyXHllG3pg5NU4waIcJTmBCh+rYSRfgWj3yWKDCCGvo9yyT54pAGmYx4QySyH79ZgTaVb/9E4h+Zg8MIEJeazSlnKLM2eKhITLgbcHwBzlLcQLSE4eIRL99E11vGsPQKt+uTCl8XJJ5PhF+QQO3dLnfs67gU/sbl7FX8h6NdAVPVeuMCTsLgrUbBg/WMnBW//UY3cAkD6j6RNM0xtMx/6Z9i1cz+x28uA1WcqQwPdQqH9p/D386EIInxy/eMQ7Rt8Ta+hj+twjo3Elx7fmpYNOGeHgIf3V9kyhin+vFxzcIbyN5zJB/1ZVBaGB7UKBoBCzbx90+ARHoK6UtW69PgVIKwEpOGjxhD8gj7EU5AQpKQmL5FwUMCvhcWXVQsesVstZsg3ohJq8sYzo5rzCUML0XokDlcYumkvjNLqH7bUO/zA77jfl3E6207AgsHqGX9VKXHcKGBpQuMt82R15HSbn59gCCwC6xPLz7W/iogayI1WnlC6ueqbLcDXC61kfsKPvEaL562JoUKMXwFD3sLIB58D9Teg+Ot2SvOTH2u16LrYbBatL5u9whCds8XESNd0i780TUu+CNz8vy4PZ7jxPh6UQB3RS6qeuJl6keOmzDjS7L2KGjJtH44fE544xg4S1BRDr1dHbmtzdaPTtXKJcLEHt7XfR9CR03XkepHDe0sKjo0CjJ9id9Kk7FEG7jCkeAdJSJQufUOY/fw9RwkPU5J0jJXIc9NZGp9K5ItWtGjebCQOn29UxCvARb363hFxzBpdYuEWMpmsnGs0aqD6P1YCcMR9ZgoWLVkqE8Vy0bwBAQTmryrWWzoaP8OBqXETVlNgu3NBFycoBc5p9PkSydNNQPi40BRVWFHCzAI2lyGfICPTQe0ANhoe42TrRlfQgjUSRfwHNILwSX5ZD9B52gzgPue3gm3qS3X8lOPy3ImtrvowUn2NOtKLxMixKOURP3QTtOUs4p+m6GeQnUeRt80z+6x+YhveZEsV7CgP1Ga5fkdcxw8tf+xSVj0Om0GagfqA47R4toOBBMGy7TQbMFgkEjZnhla4qvvSrmRNCO0XkIjN2hvKSgP1UskPVGG5TEbmRqBzoVd5SozLIR/czvQSstcU0UImv5yG3ve54j5qSlX0+vtU7+7V+Z+T4mhlSzFF2QHtd5iTGIzrqwRo8OVO9F1ahoAozRQDBUKIHZgNlLLUo6MOb3Id0FR9sFuUgnvX78x8WxwcA5leOgnq3yJ8Yfni5d/RdEpGZWNDQZ4erG2xGDxDfdCHq9CNwFjKtrcRvt8DTfuxTcQnpIr9M+sq1r7SDCmvigCrj60T1Gtf9jgaT7Hi6E8MOpDmuPmQCBgQYbIx7uxDDad8AYpXTC6MhTOqrCwCTiyjLslV9hhN5IE1BAFw7xZ0Djop+7cvNR9vnUfB+lhhwZx4HPvF9y1OBNpytHeXA7Te5A0j7PSJAX0/3fNJvrT1/AVkBxt67AkE4A4n+07CSwS5wNxB5fAjjI8DNqsP4gEPzP5WKApS7nDFIy+7dq0RYNwcmZ4hPWoLIYkMZVE4lbjcNTIKeh0F85DCLqO4Ljtka8apHOopK3TU3fMmKGN0g6G0vuE8KLh/8LBlk6MaGNTAsAR2kmytOZzok0+HznjZpvd8FTkm7UCIoCqtYX3LzH/fdkYUVXjwWSMkHy3nZRUz3o7g03wKXfbgCSEf06SrnV/vmdHTOMjNhukp1tq6URpozGh3mywdSsdBJvyNRWP4Fa0wBwfbYgvV7wFB8BMsyj+f0syEnrLEOa55ul0/gIMNkSGujI/Kw4jYwMG48rvMwAtUzSQ13jJiNV1g54EasjEVByTwdlUkI6/W+IR1Uxj3ObiYpbebNIx1OHzghYHNvwhD4RdMB+3CMNxKUFv31voyMa+q4ox7MuwrBq+ngKUkjo5RWgQd/tsVUTyoVcu6jBOdc/+eqvv+iulscl7aSkgGmMSJ7eWsVDKBBuQIXni1TYQdi1C9ABZ06G+MkRLlLvU+MQkwnOrd2N14ty11pW3R0aYtW8FPZanquBU5BwbrIPqnHsotKelQIzxpNxC3Zg5qorzfEIzCECphiJ+35Gn9IxNvC0ixsB8cy0d2oszZtXZq+1mJUXVq9oUvoW1bJhheR/2ro1VJ8MGUu5afUJoZegeMWJ84Pf9F0jxj5szCW70OYaZ/AGMSd5y+QbNTNdgXXF3Zn6VVLoLjPpZjbp9Z3KzaYXAaM8mDdPh43j31GNqCoTwMsGEnSmjbk0NVkx6xe0QHL3xP2KUBI6kiplLTSDzOf6APbr9zXTtGUfM0YWxhe6SXB6EcQFh+rOHXsGziQfzfrhM1x54oh5RZD6AsNyXZXCMLhTXfArnTaPyHQVnhp5kZBOT5w4y2ZCgKPhAphSUM/Uxha3YtF+bajPZf1k4wn+QjAaExOIP/fN4VCnUwZJ5MHnrXT7/YETm7YDOKUEW7FSbRWM/Sjtsmc5FPJzKFz/COJ080MmCjbJgh3kr5YfZqQeM9uY+1rqJGKtqk2lwLRzIhUWGNPY1PYm1BBlGFBgPcXOz99MFMMhZEiSk61/k9eO+ghQy1g9dsZOyLfPjHP+7NeBa55nlg5k3Z7+ZzVhDyfkgMNx22A8xbtS1aDHZdirDThhOiWh9RJFxcQV7OIwaq8NB+S34YZ4rd+0VYA4CUE8gaTfOyHDeLbJ/Nsf2+7M/beSTJG3et9tcAB6hxFHXd0N0rhsxtRiFpCituuloXVFaddNVOpKw6o2rdUtp1RtH6xLCikbxrkGoQ0toVSlct7Jynl96vrzIdpEQ7Ofa0Gm5DJchjw586jgJDQqoqux6C4vzlB/GGBhmOS+KMQLU2LX6G+biJBwOMvRu0JVmMRWCS0s1jNVJv1hw6R/ZdBtmyAIagNuToDHFEO1RBYH/DcybyeMuc3C3UKaYopoohd/tYMjqTUNOEeOg2mwqSX9DG9Ny24zB2n1Sj4EPDtoR0OX6AbmGoYxIsKJ9TaAfyU9/G2145dSa/Ns6hVnwuK1DGg0UQExB8Wo8oc9vI0YoUKjLv4aup+DGSkZ42LK7liVRV4vzxl5LHSWg55qFhpLWsMbd+ts07vuX99/E9PnuCAg6iP+NzsCeBns6oD9UjnC3lnqkh6ij+c9CgdHK8o1HnznTG0jqhYhxGh6hYc7f57Hy2m/a5U3MSf67P2ReK/KCLDQZXv7IGav41wDiZflCZ1VjpgUEnvO9mZE6dx4PT0Yu4nG20Pk1B6/e8tCcwEYDdkUAfBGOU+DXoLYnf479qtqVFjPnHSYnBFK1+1JYOKGMQ+Pwwt+Xps0KuY9O+JNV71ThF67Q23vy557uQ3Wf3rb+Ni4BTGse7DOrkyR/KxyOti6PwltVZF+9pqshUqIJALJNZMRYH06ED9f6mPBuXNCakhEIK6lP9prDE0UE+/UjSbT9O6ZpvWXzHFqFrYEGvOq8WbVanGPXEEHeYkwtRi30srB0oU56IK+Ear+rBeZ6TySsWuzBhyiq3cNF2azJbuY4nrQLF5pjFDqK08cZOMXnfl0nmglhAYpQjunCdNjat260nbotN1Evp4qY5rTDXAn9g8hMZdXuAbOUKzJbHyqYwZIjxeRrWlzS6tekO/lLz1MJUEtRQvUa2aMoTAybvjgQXGryjsflJrC76/R9PHlcuapvUthZWWLJw7IKXUZYGMZqWEjzmghIi2wkAmYayywqhZ9lJSL7cKG/PbyJheymSJ4ZKYq0ETEfadZQuGp5PVyL2f6rUUiZtQZHRjpCueisFRws5SqSoDXUq8coEE3aJUfh6HEhw/BWsgwe4EuOl/L++l50QzssAZgcbWqI3iaRTeaEfgkaXqyfrdUrbIO/i9Lp5IJQpwzuoaK8Lj5lDLEV5zioSKp8ZL6YDqHcldXKvAIuSSef0FV54N/ZSagI6Q9UyS+3NQPktyPJCGJG9WSmNyQxsruocLKSaYkvmYrh2mx2E28mTT+XV4ri0l3hZJc4SlWiRMfxED6yVp+6l43XtTaNdnlZpFxftyjT1qXp5YEMYF5A93kIEUSqgdht4+TEAVmcoseNIDRnunmcdcMRFrGFN1pv4F1J8frFxbXXSQHkGdPBhVKSuFnDoDyFm3NUIzD6lWphNkuU2qK2gicc4ScReIoUPbydpcZc8IhsvN4VJLhGDFbaE9CdoKEmKa1T4YP/62ZRy5FuH549SJP4f0ZAVTL8oMcYzxiNIZ3uzYCUB7HZfCUdXIncoWeDmUHasMOv5BP7S4DZec+MqfwSHnS69ZmhwIcESAVj0Z/PRJKzS0p8CntJz1CZvWBgDm90BOqwl92zK2OnTOAypZ2X7etjDQvVTGGI9ut/GD2a0Zzw4EVIaH4VEfJ0OGP5GosJDzoUrza1hoCF3gN65Sd4DvF0gBmEHpVf1sA3BeycQZ4mA0oCNZYr2CvIRJmXYCqmt1ez3jpj+agizGLF01tpSGnbV3H2bCyBWABFJqQga+vSnnvZAHSLGibrN4MjGZ4ecKERCoe8nPRicttp9hrhi3sDPnthRJDnloQd1y0K3g3ImFm/jf9RDizo6jPNwjtA10Yx7qsVQLvFzpxSmk/T17o/GK2rnQzRaOWrmMgh0b+Xr2r8jJyCd2xKOYCoLljF4+sSScx9AK3qm61ynHEPJj3m5sxs63CjBQ2YnFXdG+ALeXHiPNViXcBqsasAyAks6iR3RrbEgROgoPCWR6AGFyURpAVhoY9lt8MqN1vKWWGK5ZFXemnwIDsgduyxAQw6owSVXPrC2cghyG8P6R3OEqKQ4wWbgdJWR1+nOTPkhp2VFZumr7XlSM8oEVXjFkoa/zkDuVs5aP4FkWNQ94mzn/TSOBFEmhQcFy7cf0+RWGTRxoeVWx+JFr8L/rmu/UHXD2SGvkZfOHRfdtxaP14k//dN0vLOEahMmXTzRsvRXiI0ZcCJ5WFLBYhO+clYgCdSyDZSISFwAiGaE2e2CpIrXgl4uO1Np41plnerZ0D8/zMbQAjj0aA/Fs1EpFTc5zAxPHX7++nyGpTnYzJA0K4rwRbdoEUaN14gPnPPDQKCsc7nJs8nuimm8xx+PjucPNSusjH/2EjlUjTkz8mcG6eyrbh9Sg+4bnLUhsreVb5IG9d+7+7chzO8mzRvo75cK6tLoo9oEktg0OaniTgzqii0ZM3cNoWT21MZz0jtbx9PGwaVmRV0jzZ7XRt1+2iF9mv26WNdYOGValXYfZCkjADwZn3lENeXcocZf0FQ4xn9hVoNdDLWKLvE7DbkCd0WG+i6DQ5cHJULgSKMaHu+sbCpXPIfRhhMLwWSYe+M/ae5OVOtTErVKgSb3xGAP1/BpuRAnjAXiE0aVRqYb93zHzqc31L32Y/f1qt3kDzbZwqM/mMQOME77jm2xRgLg/KR6tXqS3sCxYC8pKl5m2gxUIeosCqeGATHwLNIEWOJpsvcDgxR+InjoLlgGdhONO/h2azr7HNIoWshFP8FvHWU4daexpJdyfCAkBXdJwWXiGAldGjEn5o+OtYlSqB5aAJ2alkdFChW8XyUe1nm77J75Zy3hBuUjvxr11L4HUdqqWI5+UJHyDpqCinl2QmF/57TOdXerO0+LZUZ+PKhH8yVRqTnNP7cFbZBTdTh3nVzcqIW4zfhr+LRXQdtQIvQYMtWuLL9TSj16qGb2pvfO3fGBJ6qH6oKWluKz4DETv1WnXKLgfWpvlAOqvxwgVsphhH2dotvGU2FE28/eUtJHiq9Yyt8VZVULWT3oG63TFd6gdMYAcI4/LXeQUdnO2PqXbe6MVyqF+M3dBfQ7Un9IdPUKABbskmY2P/3y2lSM7bWoS6Dtw4Q2Wd3/Rh83OfT+7x0h/EKLBEauuIHcXup9FNwlHje5FLLnk9d98on343r6LuQzsjonRK2szXaCNYsDs37qIeww8D164rva07Y3mKyYnTCRUzyVtUlWd5UntTzEXCeaLKMc8tGKTX2WtwEIks+tHWbfQEO1YlpwkZN8YTphMeQKNYdhCz+T1jwOxWDqeWA8KuAZjKrwbi+aIzlQ1yRVkik6k20x/ZgBp2utciIitObYWevTcwJUH70+bzhzxBo0q2ts9czF9BNV34HEj1T+BRsH5ePIl8rbxbMF5dGR1t8apYAiwE/9d/SFmQJhqkSwcXAiAQ2xcw65DWGCKW/eCwA5XXK9Vr7JceB1S4fK1X1XzXZduRajCnemxjnPZHmvx+YNhElWxk0xmzvUzTOQQFEEade9E4wJvQla959F2UMGFPALbdNAT4WGzjjmuvovrA9PXdc4Zvcwyr543I6ytuxdaW+Qx3pK9mtgngZpXqEGYuJdQxD7EfCzrFYUDWkjU35XlcrnQHsbLcwjOiAMY4AbeuihLZqXWXBK7PDHik2OoCH3IUjb2/ijaZinOQVVxAxkbJms7674NrgqJ2DTbg5vFz//iTl34L8QSRrqnezL2UL8Y6rPepxpYQ9+uIXhy/l2LAaxxGu0pndmcuHgzD6QEJqnJU5GhLMXi0GmUYA5q5IhmduWWkqKzYz5wtU4H7+FZsOJJbHAfOS/vimiR0Lj8RiS6WWWwMy/OLMbdEs4zvr5C61L250o08XYKc3GSNTiQ5dqxpgyVzjidWeASFRVGvC3ATy0xME0CcI+XP+5b4tE1REv7dWGONZTCPvmIboS1x7d6Lzrpcl+ekzmGecqGDqp3/ap6UzSND3H9eOn1Z3oXPMmGiU7go6fKquqSx+uvU4BKWB5Uqoo4XeBlp3awzJMyIEzdcJ59Q9oVki8MeVpSWhuBDgS5xXcfbqqZYX/W5qXF+BKSIFcYP4cpv//H984jVMaBzYqfRZpxKFYexEBH0DZvcT2A9DTM/QbtlIqktg4HOz/qQ1H3TMIfNPHZUhQVF1M69K3Dix4sRZidfCliJe6huhu/nZiBkczUFftsFxGcoFVOebUaCO9s76EE9Y2Q+HKtxGmczs3XDPl19jA/vr9jzUS0910pXqhEuk/Jj5R97RlB2h5kTgktIRwC1sO7HIQIF1f3zJuMziWGkL9/4b7UyhneC63DXo1LJvy1Z+jSnNt6kCVNfmpaFWFGV1ohfglicuxK+nqaAsFrjcEf9/AxyWXPs0VUhnSeJF7e+hbMhIXilKWrjcGCyBtsE5zfrvsgnByYfS3lYQf5x1VxBb0VeQ/X5YDHsktlkFLr0nHBGN5dDoJBaDSipV7nc9U+WPOXSGWfC5m/JtjYqMSxxkJHWTeqJb7S9cGfVt0tGOSSTMrQQDI2/7HHnmMorQa/SLp5erUIpabq0WLvL9Qe6vZzHIHl6hqEXlaLDh85eQFzaEQtHhZNewRUedKUUs/8NSckmHrE38nDvjoWXD07uCQg2NEKuqyjcRsuWCiS/DEjhHgoAa1eNzP8DixnPKje2HNfG6oxQsIMa2+GAMvwJPTsziCfG/G3wtHSmcSjw2WGHdBXcVq2g2hOuzqnZMQNCeEQ4O6mBi+7M8qUUnAGMkZQyD+n+Xcp5ZJJ1dUqpIp0Zzulr+nZvcNtzAqsWXpqv7uriZZ0ulxR5rr6VySlyLnAtzn7WfiR5giwDUkytxnbtLaVwq+jsUk6znFGfqxHFkaZHUm8Qi/tYSxARtKAvLxIHSKMxCTyIJXYXx8o5eYmaZcUy0rF7VO33vHm2qJAi7arYJHb9yCtMC4lZJIeaJgrWujUISD0/s6OacY4aR9PVA4vPH2bk8sI+jco3uL7CAAB6glmUnKhSzNLw2y9fGyaosn0J25dKiokiynpP772mY5FSGdzj+OyI2LqNHPoo2Y3ERIxtAXTYyLTEkITuTQfjioe9AFMWlfj/J8LIYNIwv6mSEwSnAVWhVcu54gCRGKZYox9iqc2lyhiNlTxnVf59gqw9HjTx7KwAp55bXXwsKE3v59Mvg/O7kaDpCqr/xsJJ1E6ihkBr0NGwSY8jlp0l/aKkiFJEkNSf2/ORExca8/EcAIexuvEjJqmi4c9brRWr/X9WjW1rh+jZ0W+BXnonvilBmRFN5N1x0VnyMZiAc6UpU82YPiO/zeSMM8m8MJNWBG0e61/FhoDgXqMmCyPloq4059JljNTK2IVI1H3vHOyHRf4B+DbcA9tmahEbA8BCscb89A5SupQvwDbqeaBW901AHuegc3XCyDxx5Jjbm7zvYb+HYznXFXZf6swD3v5Icv0sCIR/T20YXFxY6dYwARXXzjQlDceF4JkAITRQj5zc4EoGuRpsko0LA/u2YdZzwBOkcroFhttqZH5NCfIX0S10MuC3UonFtleOIRDNaMQjHcixOmisL0tqwzgDOUjNtNZvNfnHL8f8s34BImwiPRycu5pjuTsLP71PvWUQbFibWOYl+d0SCJuFO43uzhkZxHlY1vSguM97byz8YoL3diy7Us9DbnI4K0PBQ5VsHQWqyDARG0lBG4+Yrf1KWXoe3uKJQ5bC9GsLUOdgjZdro2NrrwiIAukmYSK86tiWXTIRTYq/71v5RXn9cKJRVMqOFO5mU5XHdW9UP8trHvxrE+jCAL5y0mKeh0LGS7XGzewXMD25RaH+lwYhfohZK5omljZu8asTLkMTT6Tf0eSV5PgGe2XSmGBySApN9Da6+bNOT6o96X6HaULH8rKmyAmuSsK+7m20AOWA9nEE9TAt6MPSD68OBKwrn6k6U0O0zNqvI7LMGhUGsFjxFzasK4gZLB+SCn4CZ4GYaUsso2qco/HMSTrnx5RxICFGwcs+w3m+mdJxdwEfFpUISfyvTW0oWFYrCLbqoXgPYqG17NYVsIdAY2z6157idCZDpkneI0ZXAQGT8RiHFOT8LLE9QpmfCXsngcOAI/McCQYh2jnHQo9puWAuZz6TZAL9zMf4wJXfDEaD3GeANdKE0FVN+MAtrfYLjvFgAlZ6HvrKKt9FzY6+PeR8kpJi+DLSOEHxTdDgSUZdg1im3iAK2gvT4WY0vUPqMYmXyhQwrWbozzogdl0ZItMtGYsUHon+X66ARjfirNtV3h8cjK29PDXDiZIbgBUImLiAQwLrr85wJHyVABjw7WJcv2Hk18oxmdKsjRT2GAb+SQ9ByvKXkjU0It7+FvJ9yiq69nH0CNnx2SMkikNTIz4yujj97f9obVecxZetMTUGdu+rIngs/m5dJxfzvaIalDtKAtfMS+U8FWpVdAAmPrIoBdYDUSVOsa22IeYK7peJx8SeVsD2ENkfCjedjw2WopKdIw9G6k5vDCQGiLyKHAb5c18zZxbakRf0F9Y//m+zg7H0rvE3FjPRCd1OFuji13VAm9yhqooBKWQDuqc+OqiGumgHu1oLqqsybVamGQaeEgyXd2g1V4wHXUG2vWeUfEkq0QLdneqwOgh6r8SkS+twEmtZjglleGL4R2C69zPRt4EWZyEIBa/fP8BLGBKEFcrfcgGocboftOVvJ/ju0reTAyGaH0oOKt/WBlw4pImeMKIjCBGk9nXHgdE66qpvyIJmhtjQjmu3nwQeJB/KHl1AoBQxMn8Ae48mI3sP2Q5a4xHqismKxOgK4bDYkOgh9FlHXEDV5wwsLK6tkh/9bzn341SKk505y73iCz7BpkxpDUiK7RJRJc3cpRT52RcyCcW+yYL+BPq4qclTSK42DiHN9FdGdbXxj+R8snw6tn9DnwPzwopGtandU00JB8mmcYN1EtaZTknP7oJeyTGy3Jo2nZx+ZT5PeTgl2FMrx/AsaAnUm/v2oIKTGlqcySWI2Tc6J0P4Hg2hqXQoB2pv+OIMZIOYaQw+I26Ii9JUIjK82Mut5+bwW58UoFWrlqGRCpt+NTc13CQogX+Sc5D0EY6ivqtJmm/jWqJKbRbf0V3KApJhGU/biQ2sQEid35GR0ihuyVySCmNoxWhuEZRyX4WSaJoeBhnWwgCePBPcOlr+d4pFSYvg2roRVidKyz+VDyAYNDFf/J4rIKIGjHWXdDG07oWnApbADoxLNdgGItrsrzjY08jkuaHcYOqw1Ld8Hk0t9cIYjCHBWq2ruUi+HnWrjjoPul3ehrXtQgfjpZNJKLMuBdzBDVapJ++GWSlJcRrBAX1bkkRmrtmAqPgIk0tw2sJzUMTouED9YiKLkHz0TqezOh5oKjZGPTIcQTlV2g+gIUHqa4pmFNHvXXlq1aF478UCRF0FiFDfRJDZMZORNdwPDNwX9tWKVhq+JN63LO3rTK2RFViUD8Hjy8TTpyPUziZ5kgSf5/Dj2N46i5X60741EieNQXQkq+OQDwk1wySp8iKsl7+HIuf4bB0CxcFwcjD1ZLNv6dHJU3cvgk0NQzcN3RVEQK9RcucA5treIBjpPJ8zNpbug0G+xW2SCdMZ8JZGC6CiQFt6oWSM2nIUeAr3PdDGojguiuR2jv4shasj8XsDyA1FWgGqXRxZtsoLq66XiOzERCN8bjC7h2E+KEBeyhcOZvVUXjabnq1MGDW/pET0OJQ8uwaG8HQm8Q1/uI2I6G9bI5qPK9Zplj+Zssq8WbRKa2f8yF0vdBrUViwi93RVeK+Pm+GoQs3HAtQzW2drhT+x9i3Tlf+4mHIniwxuaHn016jNUDxMt9Joa9XjSY43XMdyYvnLW3Ac1ovp3mrMwb7ngQ16HJknNsYPZAK5IZYUlfDIOTMRnSo0yac2aCpARWBI4+kfta6N2NPCaKG3GZirOoq4S27Sx4Io1VdT736A+5lOE4x33piRk3XqwEi9zaNkqQx8y8ZRo+VH+zRSGjD4S+5G0J/KFh/k8sTf41mYqvbw8iwmY3z+rr/1Jvyd6tM0ouhmwfVUtpCtpau4x4yZ9VdayTYA9CNUE+k4lJ3AV7DBikLBjAG9LIZEQ5oPGEawuKkWrilaS9axt4OceYoQhAIxoQNAq3ck7wWBR2BZruOgmg/4987bXTzJiZPdKO9pXB8kSnxM3E+f31QvT6wZyAi5cnqjBSXZpb5wjIgAcYuS+99XEXOiiWBQ4oOnz6VeB6cnC9kETBQrnDoFui2b0/RJWOgzHSj2l5g6c+baNpBqdqN4mcY6bPYNEUKNOgpq2aehgLUwdow6A3SPrGLOlBlRW80f8YFvZXEvkHofpzeRmLwqnB8YInFd8hFC33M3EsUuDIN4kXhnPDAGaP47V0Kt1Cdi4QmRqToVcVJiCMqzFoVO9Tv1tyqOkyw046EluqnMkK0WnxWrglNmhFI4r4sABRrXHVoN7hy8IJDtWUMSO8JwFUWXQDpN1Vlgbwv5P2fwRjRvdKsH2rYjiXsFbHBZlYr19VW0AmEOfhHqRjFuDtMuJjP9o1Szz117GDftNawVua87x72KYSt3wiRPKPSkLMW7IWFj4+ehY/GtnvA/s5eMHpULUX+Tnrk3Nmyg0M4BeS6PCVvd9QxsNQGFMaZzyODw23o0uXUERq7UrnGtgsba/sIVJfnaxG2WE+sc0CDC6cqTfCnphFvx14+oOQIKaQShpJd3r/lMBRMG3D5Kg9kdDLscpjcXZpEBMHdfoEJaH1n7FICm0kyNXsK2i+veE7MBkL3j7i/GyPREsx38RE1xW2WpH2Sl8qEvAZ8KnPz1K2gbDndI2GPlZ/P3Lhh9QgNzGjKRWYlDJtBWUooO1AI/2S2WXf6mzqL5Ke25qNOxvfQ+GaKE2DMMiP78EEzV8coEkviMeayj/WyCBDBIBMB00MQ5wU1o6met7o8uE1DZ47ID8iactBbvVEW61M3AI4DNTJblg0hxGMmcsDyU5SiHbUQ14UfwSE+6s9Ieb2pQvztIN2pKttz4uC6SRNGqzUlRPRCP+JDrALSQA8fRJJN3SRgg0m2LsoMl/mu8O5F9Ypra1Ad6u0krstg2BIE7yaXg1K4qowYWK0SEjlJmrNMhuUdKNufufQ3ylal5kKO4EQatFkh8uU3LF+HvQ2SfbZPP3f+vtg5oGKdyRpkUnjwnHenbI0JLjPIZgHVhREdDI+TKny1T0/n+kUBWRj7K4t6tIeLAaZUm3RoOzICBEW8FcTjiikdapsDaGM7FgRRBHYKr2t3BZ5qsgR3KnAZeKGac9SoW92uw/GKp5DgwfAnYuTbF7569zbU5ocxUcE1abE1EWEROTJicOOnqDEIIcQvwvSG32iTv5cWGPwebmgC9xo8umq2Uy0qZPcyjBqt3b4MVavDnurtYVQqf+krMrpewr30c1ZFbVF2itnHLcCaU0xTKloJlV2CW8YfR4as3oFxi4c2Q7cNNzl0fQfV1kH+jun3kfjFW475oPYOTgV90CVBKOX8izy63FCejfWdR3cTTBKtdjW0qihSIHl6tF5JZsoM59vnM6Dlg7uK521Vu6IrTG1hiEiBsRDgBB1tuMPQqRYz/NDZHtz9ePH1p/n6gjeTYhIHz2kFyUGSLDv1RUA9KU0+t5g/SmQZCqpiuW7ns8LpDxjWfFp+Gsqwni9Dro2GYS5ftu3jr+RqJxxzXVmP0YRIaxArOLJqV6qttKVkWYfOTqjHCuaIAsJcPnQwHnHFNUkifG40q4zGCBsNHoyf0zoiXPLJvFFYRU9fMIylItSgCa184yAGJcU7/B0msRsBY7+GXn3mFCIoDX9OSRJsXj0yC0ScYCKQW0qeHt+GqI1WHFuySUKa7+HbmgUrPUJgmx2S1UhLWDxm+Jm7Zua1K+ua599T5aEuSgo17A61Yp5QyjCs08iNu1df0vrn5IcyRa6B3Sjz/p64ld1eDD+tTOhn07iTbS52s/aKzgQCsR3pWm9ShoQdP/y3PqrtaosVYv08l06Izj1zMqrX41nAp9627ryK2TV3WE71uz4+7/pFyVkO+460W9lituSgqMw7d1Qn/z64iJOVD5zdlrDO6TmyMSdNnUypRGOWh+oYi9LzI5He3Af6gSl0MAa8MAxCJc7loovHMEfuUa5oTVhJgcBoMYc/J7ZE/66jHgL09Y1RZRah4iR7plC1p0ozRtvTFfUJueaoN4/k2vp3e0TP7lOWzxwEesC09m2Fnj8HOmb53j8h1dOVd2G8F2SLsZ1q0B/jczWb/rXvBlGxaBmtLcT7Qn+nSjILZsAZbNNLA7/M2qKY/ctgMtzjVClZ7nYBsp3L/TEhvbS5B/mpuLXmwu7cmLt5OXSfpVAebEGh9C28tTehzlEkYSi1Vik/bep4YP+HQDvfLgvdCqaaMbnpmDXj22hw2pBhpUZT6QWrnM2vXnaDBJcCxM+EgTXrAFu//R9ehqN7wtxZu5TbtCXBbmR9SGOMa2K76NZxTzth8559SG+Qwj2vxXmL3q8XDFyXh5AE9Vrd3eEmWcQ8mgaUP3g6bQ+lAK4uGKx8N9xZQn82xHgTKQcYjsM+MSOfJcXiLMFkbWEZlo9/EX4+eH7lwxlTOio2aPocsyTvzIUvTAfBx7BxP9hYVBX7wUAUoYBYcs71DvTr0I7NuaoyYhlaOiaqTJc+Rd4RGFe+9vw29sbhjZIPKGmKBrYDu1P+xnC0YaDOgh+RQtlF+vx7pdRKyLKnvDabFFLoYGV14x7QHoNMxGcVTiMJHput1O7wJ9z707FQyfmjd7tFyIS0Vhrc+y/VV7sD4iO4ejYjeG2zuRLB8j4cWp858xhqegwHf4hEAZMUdtTQ7x7M81Kxw6yYGszUae0z/gcgN7SHfI7a/ErgxjnExWToSO9+eVLjXwkpsCvNbpEJMvqjKO2d3s3yU0cjM/NFaDNI/TJCh5wltCL2m5EH6ktEHtcZFZ/sfcayNcFCMhrlJ4FnKkaLtgI5G/pIHipYlQ9vDJ9SpC0wQY32AEeLyyn+CjTOUpmTTSPAxGBnfBX9YqtbRfevPbmqwdd5MCPhU6hJJg3Yf7+8wZoDUhguoTe+2+XgTrs5Xds156mpMqfBin15YVT2dMYqiAgqUnRFN9zUt+/60CYqBPMKqhCY6asUXuvQK2hGPMdYzDlyKvGGQ+cawZShbrNtAYIN3vxKD0njJwC+cgi+0jh99IFFgZhgsgRfa7TQ0ZY4VsWNz7jc+HbjOGiNmCcAyAuUSqbwEpdZlt+AAIglTHZ9//su3ug07JPCCwIS1rR+6UhoT2NHSpxp+HAAxgdzFQxRklKHhGHZln0EUzQrALYDFJu1ritTFcYarDQyblGZlfg77TEdb5fRn+TeB1MeBCVy+HcYHbfsgLxuYPx1f3HiZI8TzhXHZ5i99ZgyQRvqsGCZrJVrf1NN6MgrnlQn4UTOYeldKhCzuJ0w6IhR3OCHcs3CTRPvq12GEpWQ267HzUyr5FWOvUBth0oQBH0mm1fzpnC9jZXVlQm2hEFEEe+SkuhoxmPueTnfXkY/3ZIX0oe/TSNSf6PWnp2oz49FQMoeByE9XuqGeWzLwhBKZu2RYgRMqKJaHVpTrZug6DEV+yh7nv8j4JvDq8jah3aimL09kRqpsvEtJ3ilXnuD54NZE6IVE2B/yBMmXcvveBddUGOSLAc8sH6G6RctL3nQDu4KuwDzk5p8oVYIAVzFt0uh3mKbciA93iUZ6CgZ1BmS7Zd1okuQ6lWKln5TJ4C3wGZ67zuIs3KPZoLrkx5gF0AmdSqj1a2xo35ipHMGybui0eyAEaM/lemZ8s2sVbfVB7HzdQ01NWYAivHxVBAhy6ZMHnVkYu/3rOi0jVQgE6QPxa/kvXLTRnYedAI+f1TePTm1k2+CQKh3St0Z1JXjTNgk8FWxqBWxrOD7t05sr+M2bwz1yhU8e0s+3YqjQwhnzipLl2MWmNbmn9Xg7plavYyAiWS+ep2TG1YCHlavgTBLpfdELZBSFPv5cwFETQG+iypN50A9FnJyHpIsqxyUzhk8Vt5QjoXkS8rOVjcBIBueFlj4wkRFo7DWXMJfG7FRT3LG6sRXCaULNMzECzlcdh/nTq1lHMDWQz2QdG/9Cn1BoRmRnagz+DXP+HiS4rdBLrdtGxmNrhseD33kh1z46BQqGR2FBLB6T7x0D7m3W0nNOQvJ6p1rGyjbZr8cha14QxYbRNvZBRW6woYqXUu/QYO+YJsUcNY7VZoixWXPooTHOu1ZdMYAnYazD3WvLx+zKBOlHaGdQLPk4ykEn+JBd8txIBtFS9AJsDE/TERoKFRHxD4AlAF2B4or6lsH8g9HMcxXfKbGIsRHAKfdp6vVZtqwst1EwsZnm9ZX19xMusZgXbv0o4r/twR/1vPtKtnHna0XySFdTTrBY5yd4A/4lXT4GRkajLqKDwRzc0a953nlp67oHwgw/YygQO4TEMRGRQLt+XlwACFKn1+IVlW0jLj3eYhk9xNWQ3zXmvZo/HI4Zhf4AiojZYQio3PG6UXsAf2Pjqu++OT6W4nB/jlk+NCi8HoTJJGjNVe/Kexwwk4yWnEIQ/GDg2YpOSg+gTn1PlNrdxrJkIBD7l5FYnOSt+6sHJ1KDVJPwT12SqOrVVeCP5juPyfsUG+uwuZ7yRQxFRq+8QMk6AX2pEZB30h2HUi5br6nO+ZlZeUFtIbB2FcHA9lmYTtOpUgE5D01q/pQXKY2CKc3xTQptEEpenvs2DxPJlBvER4S+zIKAiF+kJ1mkm89BzSo/gO8s1LZ6H+5q69DlEZsBaGzFrf0El+HYw8xSJ4LQS5HyRx2M1Hg3aPl2sYRrZ0Q3fQc2yfI+BLiRXy4wtPs++pxS13v4E1W1ND35BfsfrSVReAfRZQF3DtypYRzHbvo8+nPIYErquH58nR6xqUy1AYRm+q2xJgUNcg3mFe7GN8/iyrtgCII0Rl6Kw0xAwzpT4FJcyuJjCtjr0/casDnFKFKVg13GqGpAgZPw0cwuFhj7s68axhb7tD5pLv93cDv6W6YTBATQ/a8UDrLO6OAGeiiE+wmQBTPq57ncsxGN4Cr7nR0ucOg7M8v28S01Mj2yakfTSUjfuNomX+yIua+x0uDlOvXdGpE/d9kmSubTSp9/hCqW7dsH6MECd57ma4cCzCKKadHzwRBHcfzZiPg3ZPjJk8lvB47iOMqmkZVD3F4S7jadZTHx8KKrTr5DYpaS4d9/33JvIVdTEJBoO+8XT1rJ5fAWaXqNeRrrnAFIoqG6Gh4ttHZYDbL5PkW6IXuWx11miubGjAwOKAmG0IgvFjRZtpCiOTjtevowLQ/FujDuD5O4S+B9hedcI2vf544IvR48+fM9oRzF97xvU5NGiKVDs9+Lvm2PpZGnUkgyhpvghd3QCr5WXb+Gh6R5CjHot+++MFXXbI7baM0fh7DN3v1ouGC1Amwt1ZJ1b/a/y2hw54UbJhDyKYyzQqyK5ZViAlS2sTutQLHDvrukIqWe8TXO4IaW8ZaLFRIv4AoF6UJSlF2Hci0NZdq4t2z9XYzwCTuEFnhywhMkNcp0tWmqpOJfJonym/E2+Vkz/kc4RNDftXJu9fI7mDUQA5YE7KU/KrWnB/QnU+l2UBaPpJW/cqjAdlOtujF6hqVc31VrOMJ3x9LdsoAyfjjGzYcxWLmZ3vuuKsVhdsIsCXV828kmwy7g/2oeWY22A3bdb75iARjINzpeiyKjndH2MXWEaU3800tQBdg+toOPDoQEoVdc8SFEPq1PUO+vfPEkRHgTMxFWxgDGYWGdE4YYWmnV9QhhbQTZ7TtEy8e060f7w6iKB2WYO0kjSIc5gkOAGLbyLPnMMc0I1bcCMGEJmUXgsqOcgu36HaMip+0TKU7GzSEChudA+mCbi62f11ci6HYx84Y0uXN+PAW3qSxhwrt6myOCzeutk+CCFsQx/hniN7JoIzTLSaHpe4NbNKLNA+6HhO6l6mrlS3sGQQZ2xjcvlZI1s7e0SySkmc367TMV452ZbCvBSmLANzp5HP7zcoZ4gPDai7O8EYnJ1ZNs+1upSWTL66if4WeOjhya1hafl4+cc4r0/o2kroypD+yp9RvFtjE1PZsJyQV8zcEoFoMbBDzzK8tXqpet+gvqHzbn5qu5FVulsrkPy9dM/uRyioVQeb1EA1qmN2f8QvM4TZs0PB16SkVkYj1Z++/N9O+iB+wLBhhd44rRHnSWe5I3Jtp/aTVK8SIuSkkj+DiD1xnA5Z9LsPbgIQ4fnuf1a1gDJimA66cCZp4mGyFP/KwG/fdaS14ebnCXis09/tBgxt4jTvYxly3Q4hSZCx23pImQFjlBjVKYbuBadcbWlkJeS9r1KEDX7RlagQ0HGY3EW3cL64LKIRri81xxE1mRe0X3cmvL2nnohbyXHUIld5V8N5ep/ByBmwzPlRgf7DyzQbE9a5S0/Twdw/r9Pb7wVTtxkJ3F2fhzzXVQuo4jwwfV8M0jZ8Cd9a/psOm6s1c+S3QN/cBLUDwHXdN6nVeZsgpjh5/hhlcmyKY1P9TMaI7Jwp0hTxlaUBUUnp3iBGEfwaPJsFTGGVt22rZYSG//k77LMKnqZ7koxICfIKKA4dEVzY+68OtoJTNCSbfgPtyah2LElVgsx+F5TlYlT04isYsgcJRVxrJ0xVBMklB72h+doow1rM24/nDRp0c+AO/keKNy10+vADMhI+hEvNxzIczYUqdIAq9UzKkH16X4ctVIGz8+VmSpzXqBcCkdq9lmgUDumcE4ygUWdxC+FAuHwgWDFSVkwrJJ2n/Gy3uDfqyzqZ044ciElIFBCTjojQkYKTjgM2e4EZWENwOi4W2YDLxCzQd9D8Q41uT3nvgDSDjSDVGu6XuJzSu4dcCaeq/CWfpOQLSYxE1a1x4FwB6owt5DXvb313J5ruCYpOgqbMBLQ6vyL18xYRobiOIvVif0ZRJUZbYu3Ev5lwfn6wYa06DV0shyT4aQ8tY0adO2OaQsMixQgIA4Lp7LM7i4G3lYlGuoriT+Q+skeVYg4VtHoWKL1cJfyHsbybio2gp7QHpCxcF26vCa6jLXhDquCyKn6k61JmI+KsbCbJuPr0XPIcGvDjen7msQL/I2g53kIVPOZQiFqJJp1I07jVaKgmbFskIJPlJXisYuI01Rdmt71GMiNlHwU0qB6CtLFG5DWqWEkGBV+CqN8+SEBg+zGuODaTo58PFLpWvyrfaulAciIabjxPA3XFilE7P+PmhDr5VObEEpzCCl2upcz1YTSZmo30hFMsdD9q4AHVoXr5Rhma74ynpkpp6jvA6sjjhLP7gZSlmp5Mbbk5Q5WReSEMiA5sps7ZHe3tu8DngMSuiAmBuHKnrzvM8f0TkWALY2xCH6iV756T70IMqjbBpCtVbzWsDbBVUhZHXWPFhXLP2los+d4A0SQeEbHNjWtqCW46IhWhN54IUFaiKWgqZwm+0AM205lXFVU3+ZZOnbDXVeegHOozFClSaGBp3VCbySNg9DQJoTnQQeLSINapH4NTu9jAPQnZOwUF6JE7Jxkuvf3P1CzFSHNkY/iH6pYMFE6vz7dkkPsM/PmJveF1hVJ7tDS545ZChv7CJcW6Le0//Q6ukRdjv/vJVbjrYa5dx1xJXIc75nIGNfR9mzwfUk5BQ6A1F6zL8L4QcMRKESGOJ1ILAW448EZWm9z59/CUR0xg6E0ImvZd3847dpOF/kUabeh4oZJarMIVjoj7HicZd0FZH70YHy7vZ6glssVyw83b0VfyafLDRoxmfH4g0MI7LHobiNEWniwSdZi5WwGy1wAlD7dKocssKmSMgia2GkmJ1+vMPac+e44RetQA2C91lG2qqukOc7dUThFRJM6jyaL74wKsD3M2Le4YFf+nkz9Hf8Q31J5fSwbyixnuWRbieMjkSCG22k33s3gpfITFQEHAW2fpSz7F+5ZD2y9XC9Sh+2lltTkpxrhbaH+phEpP5GLzoDrpr7rdsafFAUKqlRbFjSCXpqUJSPOWpOiB6oaubHPEHrF51gbAOjjGG7B09M6v7oBlENgcXYst90P9nkn3akDfCoD6g5ea0MgYlI63XvvvVc/VxrhKL0QQiR9R7+11lo/TvZ95P2H8W6awF29VITgy04zJVKiiX23zyQEHPJbIgnZUm4ppZRJJikDowb1BqEGG4zfRSvAhl38/spByacXFjjli9rs9sGvhPPv8/eIoYx90NFN/9hdd27ApQZ0kUak7j0Jsp5cMbTaA8+LvIDu5RFDitWfR74geRlY2DUeke7hDw0f5ORBiXkAVB1ap7xhx0Y/fgSROZGiAs/tQWHIsQcDwIMTbJTQmgkoQsqow0JCRxVmALUgHlT08UQRnzNw2UHHE4yYue/yj1EQX8Z+KgO8cU6eweMMhoyTG+3ztuHHn/84dQtF8YvCXBYo0F5j4Yu5a7cuUbtTrNc0Z4AMDCz8Ylitd+/WdL8qVrWexZrggiQ5ZSAo4gwnMjV0U0+SaeqyED9MtiEi0TYkMWFkQHqwfJRb7y4TQGDqAp/CzEITUsE2UAqueXBOnDX2H7SCUtAGON9KCpKC5IspeYu8Mp4AE4c6Mg7IToSdV13Ip1uj0qQw13mepNoKAoJXkBDkA6+a4EBBj3PBflNVBq05rTjdZw2OA9UXb7ipioFAMOBvampATajqAu0x19RXLWiMqKcrPZlr7RAIjdPHWAvCT9o/LyyOgT/yRChMWVzzGUdmidYmkIx7wZdsTDAQdWSaYAGHExkL3px5MejpmCoW+W5o2gvm8ENhB/pC0VRPC9IaP5EKCoID5+NbK7oNoJiIRaobBv8Cz4qXK+Y+vu/Rhu5OTp1swwp5hRTcWJ0ThmGfWaPsUixj3WjHjw+pnWj3IhAqAKPaZRcuD0ZFWNettKTA+5L9I/yT3coTOcLyK25S8c68MEpOP90arOs+sNmYdCqE3JzTXedIKvi2+3btP3Vzj24CeRJ0a0B91Z2f540lay+/WdvM01CWzDuWkJj0GLl5JwFC/V1GjDBPt/lIHXYNXU/DkaGwU207nKqvZiWj++SGuONyq5L7hWMgRsb9w0A1THNIDHuU8IYGeBrQAsvUEyKSNOIUiAp1fLBngjoJUDFFiSZnWg+K++DU0IfeAs577/MJalo+YVDW4B3HyPJlbxL2oHWQhzJtBew1R9wKP5OKGU9WQurNG5ttUm+WeCOzBTMnOveYqCyjVTFldPLYWrjQDYO1JkKUBfphsNhi4BWfV9xxzndZseX0oROl2oEY0h9dIiIyWk/pvaM+TpqQA8DDYqda9bGndsRGD5XZdPHbSeSgrHraIxfViXH8PkFADCjDYpQ3O0J/JO8iQyJLkWMSwC1ZzorI+ZG6SN33Xq015wyDwf7/6EG9Fm53cNO6FIi6OeVn4qNxjoYIXzeR5JF/hHV2gg3F8K8Z9vP9vYX4LEyVoV6qYMSjCz3q6Mi8PPTw0LkAH4bWkw9UmOyu04J1YI7vfQ1l/nUew3gRQqo+HdHn/PjU3B3VneZ0uNWZQPmdfHFGKZ/XV8HYr/NhNsu3dpRSLi2lpJI7A/EW+nODon+UbbXD8ON2s8cHFN2gYr0xJC+d3bTY6JE7Iz8+QbrLOdltCU5pzg6RbQ710T+Tw3v5eKaMu5np3JnmzkB12eIGVT/2Y3ipGVemYZVlZk9E2o6V374yOO7Spb+/v2VYgluqlidf5nJucc/ifJB8V+i6fZnbA3IDoye/z0jfBcauUnL+GaaxH8dpZ8vvWT9ORVXRbhmTGseS0mZRc8MRMEHLpNUZ7/MaJiOO0SgDG3ohOcwn57cEq10+fzmChUF6MUcgIM25AL4M3q+QO2bwtEzQfwHcEkEvrdAgdMZ1MowD4TSdBiBoKnejWahfIYVB4YcqascBPlnhDc1R1fDQ8/K9+b0vW7j+Pe/mT7FYC/aLXmc/r4WRTMY0+7tMO9mOcrTkAAMzkYENVXiXq3bwRUUot/K3Xu+yWE9pv45DjYcehhLX7PXv0Zg/5umvF5PYunbLMUb7F1pCAHVYnniy1R8Z3AAZ/zcnfQNgU4jn1WtUcORZ9CmXgmvvyOb1tWku7fl87tvVlQc6brpKjhCGcK30876wjO6mqgvq2+DUWaIZOftYYTZlZVHn8OlZL1FLIqaFN6iwjVRWhfybyQCfbpQszBY5wyLDuMLNCA3lHiO78HVq5FWHaNyqVkH0YrlMi/m2Y6LiNM88ZnXRlxh/oMfeZBb5Qgi7V4i0m8oIYdAj518gmFrs10UB72a/yRMKF3noKB41/AGuGdKQohykrt9S1kEtlmLMuhj/4dPDYxYZDmkczAelR/fosTmID2HkIBvbwRij04wuM5C2C61qs1FEHAQJf34AkVPqTCpU9KBnh3rHDdaNzI4o7pUgmJAgbY0oViOwoxYjf7IeisRhkl189CA1tP1BlEfOq40gAkNDT2etlajlGcsls/zyIiWVLOkklf7Kkst3YaGZdStUblZ+rda6XsLHLGo1fLehFxalvHmSexKVTuRzkpKsfNOs8dypQ8eqDh07Nsld/kVSUpKePX7qCBRIoUbU+OBGCThUsPHGnz0GHQKVhg0RTUzJ0ULD10WHaErDCLn1fm6g/pXSq7ykrqvOiWv216T86/djlzLdv38n0jPNWRSxxDH8ugXkrHjLkrBYeSxfKXWN0zirJS09FiWu28jWws/ytcor737xy3b77hnVMrM6WVr9K5uSazjLBpeU7CYdc1XgvznnHaKyLseKlSsvvfWOINm4MKygoM50F3DOg0Jniy56TryyWTa5O+OMEbiXJSvGbc3F7S2MFStWouRpM/q0HIDaD0KtSFTcoU08gipKAbu7Y4zxujILDzVNJ6QeYsJCzadsydbQkTW+3XtlU5b/fDqlk9dvWodVJ3EQWb7m9nGeS/deirNo+Sxb1BECCSDwCcx5MyRLeVZheSfyKirgKD1+FhYtLx9qGwNXPnstVujLpI/dZ0C+qC8wpssnwEm9mYOFY1Ja+sfcFStIprJ074XotWxQUdU3L9ubOTJvrE/KskThsCMKt7qnLlGvjWjzX3LNhzr+kV2UumnZSWBKlhQxASCAJr9xAhhpIcfJAE+OoBAQRUoBBkxBolLlBiriZIgDFRfiUMVtejl2ssI9u2NQRo/N58JlS/cfsCX2BfRB2B23cEWLcOEkWMTpt/S25QAnMx0T9G6OzIWTOXhD1Q1TDPk7AvApKmZBYGiDT1QIrJFV6FCpg6Rnyh4D/BRQh5RAUQIhoBCURo7UPPFhADdOlDC6IwAejo3tjf/TZI8ABgFwCBOoojRL2CghAuIwlcHpnqSsrCFa8SQ7XM/CT3eza+hKgqmVvgMUP6Z3JLcL5R1p7+iRmYQQLrBN2EVyNJNcY6StaAwVpKcypspT4aTmzDdzNI2TcyYn6ST1GpleKB3Dq+tU++pKoteyJ8r6NJ2yavWHPmZMMttw3pI2WJXtl7jWV/r2uhAZaZuWi/xaL9TrCJIkMCVLipgAEECT38z4AsUJYORkgCd/BIWAKC+lAAN+ShhdHpQ7dsKAVi2GpH4hGDcCCbv42haZiS4bIDUSsyBJpO0oRpnCx4A1CriSgkcUAgiB8nRk5smaAYJwImXEhABxuCu2Pi8HIOhHx0SRoqglOyhpAzsiCRUSKY7MeXVxZZM7SemWGyR+6sX22ntrrXWFRuyET43YWmu1U0ZGm/eRv7O11mptrVmGrc1s9rhQrb+CDLaMdcJNmuCWJhlqGbw5WZee1axaW+291t4m1lZrrbXW2jdqojVrYm+9TxU+1VqrrbZJrbXWWIVPYKS1td5q7ZtjhzTuE5INjetPZBgIDHz3/BkGg3BJfdfo6AZgcdDq8wBszHPIS+wSFqIRpka+kZDG0VY0wX83nTDVmMMp97jr0jskh42fO0iqa3ERpxvSQ6djsmPatNpuWc2yH/oV8LvgHwNT+wAHFXG6GJkZkpjDjDk6F3I3ZfRGTr6ME+6MkRJxpBFVpeaHNbw8I+4MkZo7xLg6wo4ed7zUBwXbLly6JStIUo6MngnslXH1xwQA3+6sfx+eIGbbGCluDByWAxBnSbXcGDpKLSU4L31W5STRy3bc5ClmZV5E0dB38kYwXAmelmyCp6U+CwK4BQI45ctW6zvZ5KNSl5CO7EtAtwmMZMV2yM4QcLo/3Wzb2sasmQ9ArTKzsRbKPFncnQsweMbC7rEktCjJFxU54cx4cfJNaJx4qWq9R8UIwoyeyRD3Le5lMve2siuPMtY78WJUY29jMSWTuj/3Qko4rtZMGiWQefa0QMD510zKzqVczCXRXq6Bi3xaIxXHio8A3MttrvAisSpIk+GpG8Jd62OsZ+Lz5Xri+icD3B/go4tNl8QKKExxpLWrw0r/zRh1d9cf4bIum1F4u/FGaR8yIXkk984fk7dnGmNltzEbmcen/W7y5Z3fDqHTZvUEyZEkV4+/yR1L/sgJYFPCp2h7cqJaY9m/NMtZNjrP6YykjuK88E+up5Np7K5FQOVWM9G/F37YRvTCkAsi3nREjzcy0qojys5BTTaJAuBw7wJj8sgxT0l+663VyGOg+urL1fxoP+bBHzNnjJz3R08eezo2Y7IITzpAN6YajzT8CZAWfkOUJGQqsocWkkZhXplJLRTHItAFnYyQPlIv46AZVrwNjTnUcDhukIToTDXuSFGKwx5MXpNDCgMTM8Xq+Tx5bHRLjgeMPOVldFSZ+J077ry/Kho3qvWBjqAskCA3BzbYTlQRGpKGhxqjL7hilhaR+g41YNXgaPmhMvpihDMiVbjSCKLKLrLWoSVDrJbeUDeREJcGeLq93b/vK3uuN3STanrfbnd/6RjGllJ2Pj9f5ZfugkzNKjFaN+cBX/bmKPdhZQgcb4tg5DkxFnpQjj3mFAHP2KHr0IKLaEgW18uI/XyiR+nUncboVfHRAxe/h5CJ0jPxAIQYBF16iWjoSMq7YWAnPC1MS5jIJFkiqXdGa68skiQ65Aten0TMERLs65Ndjhy5OnrNCkL1bF6N8QDukCH4AnvIXOqRFBOUbBQG5cPQE6J0erXM48uSmC8miIlWdJ51YdZ7D1aqNh+VZeiG05KTXz6UUS51gQ9aXZdryAQOBRM6JiZYZ0JHg8u1naHAxXnkXBXHyGQZm9zBWHiMQVJe2UB1eaHJtFHjh88gBZDcGK2B+QbvffgEW8EEj4/2U+s+dLDjEsvlzIHiqE5D02UXa6wWzjHCbitzDmPNxqF96+NWvWnc2xqfbs6t1eFwJ9wm7gEa0mmBMffc3959YW+2aAIuhnThSyfntiqd4E0CIkIHTekRwoZ9B/eeC6orvCBDE3yCUVDNjfBF96rB7jTiF/gXiJECwhgTyCxFIzxZrpnDi5SjNyPL4cUKEoVZDnfCXoBKBropJAO+IgsWqT+0iH1YZEMXLzPYn6F+divKgFJ2EHb1QZmCRLL9b+fVH2O5ONuyF6V0So/TKaVUXuqSUuqc+985KZ1TSvcYu8lIG+u8L6O9ccZop53eD2dWR9wqfGNWjlan/rVWp+/0K6XUpQ2kwpYgDxl49uQe4otxzQbX3x26aULK3bU4sIgol/MJRTttAM0ss9FOOVmQHl1S2fPeaaWVT+VP6RHSj3BKzT3iDkY1HRPlYJzxe00UU1BgPHGns9feFte41SIbK1m1+sPOBfosUC6+gN2/PT6kLTX8bub+WeZZbrlc34K59TG3Xna1XG00+KQ13ePKOSV8kItl7u1DjE01TieSK+w43fHlXGOckcY5Y5yUzhijjVEuzKLcLRkHreCW+dQC7GJOIBeQCkLdZweLQBBCWHGVAycbhA898u3ys3OF1CBLSKWzAOmHAxLt6EDwjhi7LwNWA35y06mBhezjn/UI5TLrKb+NRUxmENSLe7GBuVef+MTlCWMcinBKnPD7ElArC95gP1ZEv/rHjmta7VB+9BAgCJ0uUFe7F4X0YPatpWA/zkuAJihLT4E6nyf/NR823PBDx9UfPQAFAkTQIEMItVIXgluakZi0IU7ziXBo9tZqmlblzq9/7239vVWSqnxSllm5TcqqyoiuZz4f5o9RzmYWppLm7K/kbLNTWKhjsVhqdb1cSQkLfZrNx5Z+Ri22LCL6WDYlyqqvXZEiokOVJJU1++pfq7iquKV79ODJgyfKblaSchmWVapUSYUNpDem/Emzx6BDoAhIA4XNERFPmhhgyokcIy0E8MPVsQX6QJoUCqARAOrga0AkkpM50hSNUqosyzL7WQYhrO714RBH7cOhKZzsfiPTV7LiVokqvZQxBvKdunKFU4JSKXbtalRS6Vf8nSzuppU2SVJ+hZuvVCV34x8UDR0ner0ZeWAaNHfspIFRYsit3cgXpkEj5RPNHCobRENlAJ8C1pByFQUPAgRBIeTo6YmZAdY4CcJISgAmuDjbFd+niRwBAALADyaEihRZEqVkB1ibJEcgoToixSvNnCgriCZOl3VkKdKSDtBav7KouMyklBBTqULlq9xLZLNsvaTXyRgDs1jZdrnaupnTJp3Tzpv0VSjGWMr7qt/SpLSSysxFZX3p2Gqp9/GV0t0pzX9f1ubsj1hKZCWJPoy4QnyrfyY/o+Ki4hXCPRBABfKI0XjgHTLwpZtVtRwXDY5BhUpG3Y9gfGzAN94fuMcbBA+BSgPZNBGwiZ6CclqL5wfW8QLBQF4hqMYH6EYJCIcKSKfOu+OSBTQRnvtwK6kVRRO3sZuk6VVVWCyWK8ulcKCQgipqV95K0mfRkuW1MMDCVx5rGv4tr6XKUBKRUytc/oArSUmt76RvqXzAnS0rSR9b22Vx2UKTrpQrS/t3S2U3bTDUb5wAV8SBQqIiBRWcISmIcLe7d3t3ez8WLEqupIRFCYsSFiUsS0q+tdJSuxNRDUGBo3BlyeJqIguVOUhdTMljgBkF9JEiRxRABPgBhdCRIk+iBtjBSRujIwSw4sLY+PwaTa4CwAMAQUwIKXpaYkbJGlgQSaSQMEGV3UzxITouZeGrYfranENDQxdvmb+c1m61Sil/ysz6mHUmy1lb65wtVq3Zz9zKrSxZWa1Qa2WOm92VpL/Ckk4lzb3kb1uszAW5AfyC7yEBIQN3Rsm1/9/oHNCeM/YPWaX51bBbgplflB/7BbDMs7pVnOf2gsFBV9J/McYHZrvk5AJQQi+uhPB2d3Qgbu6wQpvBCMTcz27m39YdVkm7AbmRjxxjC2qnjpGbz2cRBfSpGCidu1GRHKPohnBLjDEN+BFCJ6777nsIwZwAF7hXSLaQowUXU04w8abKlcgQLjTybfkXuXMhsPvBAlpgYnfH7hwyhEUtQ9fUxfgmnCbgjPMkqDPgkBmjx8eBmdLj1FxO95/VpeCcjyet1acD8FlwSKucgNKotVqN1YoceFJUuzoDESKyeRwbDy5kIr553JsY34WGD9+YpqamJih5QZmqDLKnGdck7c+vT7ky832ZCVM4U2ttuNX3LhdwTV+QPKMu4XeZlv08NjSk4RbVvUX5g5GT/d4Svp8BfuTh1mmywUxUAjI+5NBcaSoKA+X/8AB6XiQXdb3MnlPOdfwZbGiqopwNXsp4QzrvQQcgfG+FGPzHp781NyJ3fF/Ao//jYKsQ7LQG9DzOqYuEfcd9eRIJNAEfrk+eDg6gAp+GELKJWNA4VFQVk1UZCCOY0rs7yW0VINzMgF35G+5zKR9+lJt7dHcOdoHE6FrD18EeYOcGdpGIljFmT11LOY3ceT8518f6nH0rg3u6GOONHFPcYv2Z5s6OTa2dU/6c0vq187a17XZanxTTrcIkclcll310//YvKoqcAy8MQU+dC3wg4SdyMM6bxIAnB9QCDBJ/THAAIJ2Uo3OAxTlQsbVSSinl0EccYivmGKNmzUAh5aOjK2Lhb7ihe4ESPbmNcYgATt1MctFFXfF26W50ae2WNU3jKBNM8b2z0T7Lqa07/qEca60Zxm9OLeINMuVnLcyyZrFiq+X3ypyny0U1rQ4NWSKi7PW6R45gJEi0JElYMFhLiZJtZiVcC8axknAaEg4f4e6Ly4g4O8RVjaMubmZOXs5bXGRxHbMwcPBJ2bAgyVFKk0BYGjMMIXoTq3e5RPgiZdxBgTCjl2JkJAUJD69c9y+JMcKHQNyHIRgIH27+Yd4YiEAB8Gzr33tyyD9hKh6WmalUHaddRjk5+vXnnEhHMcpIRBIwLlYIHvLLNZlnsSUiiB/3qkq7p7tzktFd6mJ0t9Ivumtv5saP7t6aRXdxVXe1JzQFqLTbRHIDdzE55SQhRgn7vV96BCN+jDHGyMLiZj4tO9aPlZrji0Ai2hrSyfjanHaikEJIW86ZdIGWQkIpz7HGF/cQkoreU/YigCid2vSg6dzk0OncyXAvYc6Ok13KlnT69O+AVlptnXI6bGo/IhAT6ZJK+ZRSKd2tdYeQkWtnkUamqNSNVJE9YgiSzjkn/SHXV+6olrBChGCwTM+A43FI+RGKDAUF8iT+z9UbuueIclK0JlzCPlBQN6tHOVP+nBq4RyWwRJSmEDWPjO0WfpimS5ccTE4555xzzqczi/Z26UXnrU1lMTFOkRkPXMx1Ca+2zctQTgVCOeXEc6tVk0paw6VXtKyWXBjji85BfB+eyK6DuZRfpZSdyEtK+VPK0Y8zuFd2Go0xBmVY1UAkzywPodx13MHdco/LJMaGEAOnkcovItb3o18Z5nQMkZnAcsUDZvQVED/uHuWUDcZ7YGSJdKEl4sLbLmcyMgWE4aVLJ/zimllucnWnlkhvZNFpVh7F5GJ3Ev4grv5eAteVxIrGzW/kNLGBQGGtsEL6HlyR9GH1954SVvIgV/UjEyn9rr7d3L8XyTAgzOT4051JzKLsJJ1N3Nj9BGR32V6VX6wniLkgzLvDRRBKf8Lrj+aAK65KtKmvDMGZyARGRP7iTjSSmqMdhsgvRMYhPjmaSOVGH3nIScTYRPbfKox73Iirxxy+6FKjg6EhbCOlHyEoztjg19CPEEJMNIJi5G7FUwg9gcQ5Y5SZrFLOeHTflM2K+fGlHskvc9b8ytMaWcnFhwPgj3jbII7UaOJBcilKL2qVGP8SRggxHsQ5PfOR3asVKxK7EB6IgakAy3jlwN1hfG3txhRYjHgRDNOAWhOCHDwYBkyjtTuxhYVjKKQ7MeMbWo2oLDUWE/KUGXJxFujiHIiIT5oTj7VGUOsqY8HHhccIoxu2S+ppJrBX7iv3SnfqQ2TsGOPWsd1dRvn5j6ySUhQx0P3VTFdx6GgfSIgdfwKkcajUq55qbwYAAgLjdAAcEooG4+FoGIdRJD9EJU9K2ClDaZ7kOGWMQQQggoAAAAgADAAAAwYU5eV4uGR7JgIX+299A+FT1HpOxkAPkfirC0R+rBqYbqXrUeixI3FUN8gnRfHxk6R1OYYXyAI40jspPYrlPIovo5yoy3LRZ9lksK4p3MRVBLPdBQBWWoSxtUJqMrNHplSNFnY/t0eOfPXY+0egT8NDgPAsdZFx/ld6cAh/QZpOE5FNz1TEvs48AInkE6R4gdC9TktGqneFZGIRVV+2CjuaRNfTWHNWr+FMFfokrIedrVcCIqY+EVU0laxTTwTfpevaUP7ReNsYImI2aSXu1a6h0ypSloiw6y6D0i0mdtTyNbcknn73DO1ogofOgRk5A92G3Bt0jI37mP5xr7Oxxt/T+CcryOm3LQTSi6iOo+q57Tmq3Bz4ekptiA0WFU4k20vHmV6+sRvDcW0LvYZCh5a8rnZDwMrjp05PXUp8oTTJWLsGSxlyDnOU4Rv54+BSLw2r+qOcbUXLX4zQmZRkCMR6M1/Izh0cVvi4mAxP9cegSrD2IwfD0rHaXd/+2CbTbXTvU022XvZM0ZDDBykJwjPX6XlgHUU8KYv7AORegy7iLUNdfaDn2Wh/yomKc3LYS/eUFWWd4M1krLxzVNEScegXrDjHykxrMrjf94gPNgVljOeQ8u7isvOjAXziI2pBkZxj28W67wFNYEnzmwRg0v5psSA+t3T6v9bFkDGUBwkDBH9su3TJVZK1dAoO7V26n9Nr9Bq9rsfrsXpcj6feWqRaYeV2zSLUfVcAYPgJkYzU5PuFY5fQS9rg7MJ/QB9U9dPNLXExMhTOQxqn7XsUEsaKPDszKnt5CkiTLD8r1YStxxF1tFD5rkF0u0h68SAOqTBcZ67vAYIAk0lp4CAEJgsMM1SFleWVSCt1R51IvHteZtjsm+0sBKUoR5TnSJAZKbbvSIst5VsnVH/G50YMUigKsimoGBr/dGWAFjI3VyTWBqdsfotli//2xt/fGMmZzlYgATaTLOALAwI1UPv+pGhMqOMirzi2mcAWn3u56+aDycP2fGyhJwFfxL2CmP3lY5lhqMiSviKJB538EoXvnl4lUgmY2IxYEPawFZmr3TbFqkssk0AqG2ZLaW7Vx7vAueTFIanQl5h9xs7WAnKz3H7Qxti7OSCC8oYhOj/7cHMDszXyZcuypZqvZ3UcbnmlL5ACyFzhDY83NPRYYzdufprDQkXfXhpYowGcNT7Q7hARtv9HhtaCQvMWiKEREvoaSNqXY5cARwyy+zAJWxeqhXspvWOnUNlYifE859cBq/M9I1KpmVApqs2A3Fa5a6Rdz6k4yAMfkR8V6B6sayNA+td2lgBaRe24zCOa3AMNFTXSZk4vMD9Y+3Rqo5QhyFBsgJ/MYuX5Td/oEAEU6/LpuiVOZQYHxAQMeFB28oLkzypA/RW0d8EkdcwCUcNzfWPv8epIlRFUFyVeycynzRwODGA4ny49Zi2x5eBpqHAQhhhcDlZGFgGlA7oEkiFBSwHtA/imBOLSlQ27/ZdoEZFc9IUhX6RvxolMdxClIRnMOXREwFx6qIyhnvBLkI6O3clCgnxnpd1MuM0/krFwNUgAfVDuNE1VwkM/QNyY0I5oa27fXQeGv2XJhm9rrmhQq7mEk05zM/28H3otV4GwZa1PM3e9fz6DBBZKQUJmdzJodVpcUrWzSjIpNpBSEZxUMnWxMeizUQEMC2Dl7TNNvCrxyLJIwoex6f0gdPetGmtKqjEFRqk323NaddYWqh0H2lSgKzhnCSdqh3qYf1CQ95RITLkwZbqii890rfQS4MzRDSQ60qY5oSIhbi6VmzGtgs9CACm52RyC9MylGplEVvz272OU51qGfLPXDlpsqZ2Mjnh1w38lrvYGrr5AFxWfr/O9I7BBtkU8RGq/hq9VORwBepNvHKzROEKlG4Ov3EDNgv6F6IpX1sIGk04F32E4kgQDC/Jlgg/oN1GM6/WWFzc1ltfdGNbRTMGDRzvPEEHcyvnU5SkOIyYCD2LyxSSCKEBuqPlyVPxoEX5SQ2gFYsh4p2JVjwiLHAyd76pOa5lqUQMp4Y+4VYQhWrEEoKMSNFplxHEXHoORVQ9RsOXWMvnTdOWws5TrWM3m6P/B/1Mo01siMmMJ0K1gLxKMlzLrn3/FziQrkA/2zJLa1dpe31uw7izzo8U7o/CGy+2VG3gmP170enhWqw09BfJsZbv9cTK99rqrfPjvdVoXI6jB52+H1j3b667MozWa4EHD99F8zBzUGXDZs/ZWMceGPfgJ+BFCQ/O2j3w3cAHhxTjIdWUkL4pa+SgLkT2Lx5tr0VijozifuSZATLVOmjFSWmh6jvYdsk6t77k6SRE8qBMN2bSnSca9UZI3IoG4/f4ftJrO3/tIz9H1aji3ZYp/yAQ2Wo/xRHfE9ADbUAMV/wR570vk3kA82CmG4f9Qs/wJfCKt76wM7pT30F1haGwEE5xnaSNE2d7wkqT3CST5CV5KqFhfKeD5+j5xHHbY6Utvn7B6dYw+giMsRPGMSDpzCjcqD3cVhNEkM3bspfMPHIPGUcYm9FAN1vzcQQA4zF9vK7jJXKwU982s1jZRmMdw+yHtpYl7yovwMkdsQIW7rkU85EczKnZpDREqOJop9NNNcUxIda6G0uomrQZtMRuXxn9iOBE7r2q9HdHHoTockcfLPUP6Z2Cu3aGfUfVQrILgG4tjhgcIPtMeLHKQ+nNzWYlFh48ul783bsUOMTbUDYU9wk4Tc7KxexuCmkFt4zJSQiCk0jXS5TA2HAWLocbERxJD2c1tJoehJdxDkluPipGAAMlCyz6+Fo5T91LlDJTUqzRZ5zDj+gSrK1oAXHrCOYD3nWAx2t+bMDrqILABAzGc4kpW4mf5nfknwwEmcAmXFK+d+x6cfXBw8F9tIS25lVjVoldwKwYkskaU0nHJdmn1d2nafu3Xh5EpRGb1i0tooU0jPtyCPd2Cnxmua7x3jC3CPd/BLS0Kq9HAhgKwxZivwxYWGfxgzldjHxPBfzHm9ajHTIIfG8t13MSksx/2ciW2MZ60AXYB/pQVx2pFdtO0owe/eSEOa8jCMlZ2y3YyI5PLDFlAxspu2VZmWwW0dDHZzPPESHQ6jcw8X9EIOWqGoTrswlaCIXI3DQLNuIuCxNGA3AoaSmXhgLgujk4Rqta7cG7vWsoPKX/omrHXaB9pLQ/5RGR9KJ8+Oy9dSQkObOfxBgDIZnnz+82gi5PFGwDtSkt2oi9BnES9TRdLpSiL3SA41ytCpi34+DbSPajt18iZy3IwWGkDmQoZZZXR9jfWqu95yLeVz1k550Pl5utcZUrKiyaBOBk3gA5CFf5zxFFcU+JjJkuh9TdtijxRRvzV5wcMkxqLxwsGINm15Uz5XLx0TqNDbrGMsiqrgstXT4QUVcTwBHZBpyBPxajGuo/OnPuvAk6ELVlrYi97cjGHuL2TzdCQ2CaJ9hS+OyDRXmKJfQuVRkmaNBy1pj8Lj5mgYvShDMrH50DS7XISCe0tSsy9e2p6Umm1iS1fjcGv8Rky5j2NccKN+yR+Hdgwu7WKM3+Qruk3ZrwaeKwnvyOR23/s1IvCTeNsPtoP2iJIRkNuneTCTup5S6Wv4Nr3SwyCWC2j1pDngf6wN4zqP4cWjuBTIa2oGHn5JQph6i4QwEV29w5ZEz1ZEmn4Kjev6ifBgct6C37uAadUlyKYJwFsjETMFMsrEolAzMO/1LvvKSUSVcf55fYVJkm0ks43l+m/9owjOwjAtIeHM07CKhK4jDbsk2Cm0kXWamcFaHkN8tWBSDS8gSTVaBnS5HWcNdkMFMwVGnMKpuoNknDTv4g9Z9pAfd+TtLT3d9vrIirhxBBcyzqEgXMk5BClDmQfFrhgYnGWGAst77tQQm4zHr6FsJzCDxpg//fcGvRKR9IVoDRftjoW94uuhqwf8apoUhnkIVUSW/MEmQRuuHmO0TiiSzBWiOFi3QRu5DS5xzvlkbotd7av3A6/qtO6+yEcsnCooU+zB8lO4EEJs5xeM858jyM1rkV/XW03GyOHviisdM6XQHrM9JY/9rnQIMhuodLeCoAiVVObBUvZ4r/yQMYfDN9YkZ1hIP6qIsaDTZzKRmIjb5rcn6Rk6rTOq+0oYSB0AEufyqa/siO7a/fSCVW+Tx5HR6+2XF+j8X2TPZBh0/UNK0pTAnEYkIesF4Ikm8aBSoJ/Cs2y28Y8ayD66MbAsQQwv2KcenlNKaEgNISxg1LGp2OVmYg5qOjmBopgq3V/U5w7TgmAvHSBpxzcmCs0C61PCpXBZkv7omR6hSxNoBDMzZY+GOPcJmGnfEE97+lqqxfpxBCWAQW3h1JG3rdfntAmRLaAJCJP0nHhF25SIjwHKMUCsJ1RGIhm7jCBFE+ZZ1vGogE2kNG4THWIpOI7fEi6KboTkVNOMtGas/20dZWoMyiQKHxgYLsyGFYybpyklizBjR/aT2DatE7ViU8R8IwqKIhRbmjL/LKt+3gm9Jvp0ZjBojKpS6Ysep+SOWw6JwE/6oaZGMORH9IGjkDGzd7qfMDx4SqsPde2na5lfmEI6P9Ry6bxuF+yui4ag6N2hwDmHao3d4bqgWfsHIzet+ZIpvLuyE9JqCt3uEXRJ5YmgNK6QR0Ye++7pQUFgiEgc8UkaZN8fiMrJYDs+JsZx3s5j+eCoQZy60ZAMs+6iw7jr+QzNiyGAW6Ab5v+KwQGQqSp/1mJs13amIaTJJNoJGbZuuDqeAnos+kGY5Jweugg3qAJVfiMHiE8gulebomfG7cS9t5lMZKrQVkeJ1KhkKQnCMFcEnMxTX2q/bT21wKm/AMbNRsDtiCZmc+MTIbrD3I3khgbYfetiwZOm4Eix6B/sJdsr+gdaihsZEBF3QsBgHUIteiIJPQ/Szd6KiMCQGQ4ZRT+wZCcLO3TLbNJjae1s46w4+tc6rPFxrb42VW1REoXxxiTREGJoyTTAWYUptFFlEXt3CX6QkerVOTVwKiw+qwIWtO51rDtuuubCOzdnwilEgXBRHJArHE7E3VLb1niqP0ldBKTMK+XHXRLQ+erexYAu2rtVE4Hq9bneNVerWe35+FAOcxW4Q33+XOf9+bSf+NMxLk3QAzXAvT96EyqB683U91/AAE6Vhrkjjfkup/+nfyIri+60wtFrNhnfTohnnnFK12Q1KFTHH/bzcRlaEtkbTU8saQ6RNkcysVcczws77NEoPu0E82ZaE7Urr8pTMKf+r0dJ1AN/K5MJw8GEkiEfKlc1CSyzGW2zfjVlZei0sTVZJBk4JKdxvP2Axcwcc86ynmQnaMcino8tw6Xr1t0pNAfHo4OxqGvERUfadJMVf2GJrjJeVpEtwZd2BR6gaXaG0hVF9qvSm9gZc/B+LcdKDnYHmQiwCblBq+4zFxi7oX+ur61+n9a7YNBj5FlPnvd3FQg40we7SSUyZNrIl4AhXD6ghfPhMKKdwDj5YULrwVKcx9fTFhFPpZ1bFMN10Xmh2bTceImfZ+3eOY+LT++H5kEMeLY9saUO9IriFNBFNrpJ6+in/5dRUp4oazXUQL0bhYt2gQjoT4KJji99Ih3cYVnsHy5puP6coFKaCOzw+XpKIq1adhJEuNnjD3zsSLVKSkOBg+TV7KmOqM4go+uZ0Bgq4omSo4gqMUsnY9uO2MREmhTP/MYxytu4LcA+G1n23aRLIqz7vRgWm0DySRasVnvNSSJ1cgI7L67tTDaEbEFAqIBtqMT52TS4iVYOcUkZs8ue435v+FjvwHrU+YOdco0spYs3SjYQ+OlzD/LjA/9UE06VC/DgmS6rYh8myN9941nkJSzkmXVRWAyoKLjO/tDOiCsd3FGOOcUTC1VYNOrljGKcs85Q2Mv+3DcmtDP15ByBrnz9K0tY26Amw8r9wfGWkjLz6WjlBw0ACoWRbfChT8vqxKiQX01n9pIZRZUIE9ECyjGv277q5PU/JOE78g1Ms25IomRAoCyVzbX1UFBLeUcbYi/ajS7E85Fw4Mszk39LEVm6rvzWNolja1Y5akvmDfSO5IpJ66pVPQKmdsqlaXKrr5ysWj0JswfcU85cmVEJy4rNOUBzTdUri/CIsmr9SoRqMS9wV6fxAs/kJSlH5Xmu6V0iImqMTGoucuaWyKWTOOCjc9g6Q24iY6EIj45O9K/4eroQ7XmwoX4n8b+CboMEd4J5GZneLF67+wSWvvQCIqVxkJcbAbteYifFSFiKBbDyKbifY//MAMojxyFWA9hyc2ShPY8Net72R//1vjcs/d8wdNiVcIQEcgjGJ/vsddKK6xlMQVLuyuu2dTmce5vKuIKYB/lBeHydliTO5BPTcq7yxxSQrXGrIpBAcOB7C5YqpBuv4EgCyTS1cuWpBJt5Z0GrcEfDqQT8hhiaXV2Ln+uuA8D/hbVNoVvlqUD/2qVMQDp1ozdnfSHZX6yVYhdWvjRx2Cxwa9uqziibVvRObo1eFlgkh3/fh89Q6WEPnpuH92GBqJU1/s2w9J7cawCZXo8HMZYgI2i8ddBFSh62YEq8aGn9okQmt1VyHoaIcjWuzyZ88Xmq5BqNvqXQQt6EAN0TUqaywB0mgmsDcFO/E+a227BTn3hJV9zOqkDSii2/y2yOqBlU3TB7eKuLVRqGa7UMUXBY8uBxLsTmkgyoxkoYBfpknYXV+bG3Yvk4KwhEDp+7OI/rbdQfO8lJH6upIz1bgCamPrqwo02i6FUKll6bs21z9I2YDI5w3sU08I3tPbn7y/4929r0Ds6f7keWbyWTNCkfAKn4xx3laSNm1kskVqz0Za1I2I22ggZKI+KAIrAoLIbQ6eRHSPrnVmtF5BlOQOQUrISNOZ2Hh2YovqzqaQEDynLafebbwkOA7r3Yo+qNaE+YnD37ClkH5QozLDXQSWAknSbBoDw/oQA/jIi9GqRBO1albWQ+BOrxOtYuEYTC4A47DTTi0Z5XGK3OFNwpTihcWdZOg3S04gvAQKUriROYkIKw9jlZe0lplBRswD8TBHUhh6bGkUzcxxJLevtgftSME/bzbnVD2FPryhA4OHKJIH4YYqKp2XLTDuKxABdFKQ83l+siLysajoOxZBa3i2mH14dhptH/0z1cddvLDFB7dl7zQElVRtXQDu26B5Wi3c4Rh/cMPH/zauudkU1n02bGYo5VNaMX+1qj+Ygwq5nYkWBC519svdPxZ2tn1UabGKeWmSGtneAs3l20nuvoLZpr/jKkmZ1NYnFTqkiqi5by9+F4BE3pKFaIcBOQgCPwwe1G6sguoa+jg/Zd1vzi+LF2ScomPNo+mgtmSxcxP+7NubOcUH0Pc/qifzt7BP5SBcTwmQO7Iesjb+zHfcFMmz7La5vD/VOnVBAnqc6BLIPlCBx7dgPIRIlvDmTQ/TdBs+QfYkIRwm2hZsNzlUM2qrEisXy0GZJfpgqxwgjP/FRgsI0DeuzLCduthXLosjSpSPH8/xYzRw0hI9r13nlMebE7bocVWzDws0mK3h+iOokal7+cBcPaLPbKAwEg+J3ZtYtf8PLo20JufPolK4tHHdLN2GAEwDk79IrSV+t5R+Qi2I47QQQAWYeznB6KW8xzEFkB314xXcFyKicmZsoh04ocRFkhOlbk+vqgupgPZHI+nGOtAvlmx+orTqLRJ/NWA4qgHeL0Ew7Zerye6FDMdi6bhapKJWN9+MyqzbsnrlcMU7XmnKh+HvoF5lLwpYlZLP5ityuQ2ASOQkCx1CpAbiC9NCmxTsQvPo0viFjJE10zsmFjpxH5t61Dw6G5xTIHnZPiE0ok96tjGmGoSk3ad8fxyqoTy6Jt3dlhC4D4JrvBx9M0oqSZb/S1dlFNxQfhcGRS+wIS1ckFfcua4coD3CyNAO0oUIw65rXmN6EiE5nacVBT9jU/lRp3zQfz/0mesZKgzNpS8VjMDWZC0kKcMCKtky6j51mObF87U+EtJ3BewwlVG37Ccibut+fmAshyuZQ3bzfNRFGBfYOy8eLQqHPDA+upuPH51RZpkdxvOwRj/Cd3UvISgm9l7lHFuE6/DHT5QXnzrHSCYW8uaUEgRa0O8DjBIb4rvmr4GfRgeCrrOu61gOlUGQeM8dUuR4SqHTn+vTp0dBQ9Zc825M6QpYilU02ybgdxwHRYgcCsYb6SMmeNkyNNjPu43yCp//LVilRfwtg6n2q+5tQqStQzc5QRBRv7tSSNkyNAvirNBeDNLl/eD/3cX/dZ7MXMtwmKl+fqOhnJCiSNz2lUnrVEp31p+EfeCXzu62IXVXBUMBLqmmODuV79znfK4cn0w/7OOfWJxpEdo7B+ANefPoQrdLlQnNLsW1nYgIheNAYpDa3iHOOd2sfJ4YzOljasoexi2qvXfKUkVKo2EIBVdqQG5fi/LRInZZmhwqQgaMkHjYCa/PlXwnSgJUaZVVTtG5yNeQmOQpBp4euoRt5mpNoz68Cx9YC+63qG2eI9iDvhzHRu0b8dzyYoGZi64Wq/zXRxHk0pnq63qGy/eIhLgr3aOh8i+7uWbo4+C0R8L7zLVO2yT3UDDjPqgX6kL7XU2es4INCOdDhv4GTG0oOWk6yQRMidLE5PtRTWpI7DaF/2wQqYylZfTChNKEBYN5t63ZLjgvqFJh+aqTqsGgkdETbJTEjlABBqGyXsnKVBZxaSS4ddEVwz1XDeVUgfPRsrZoD6leb2aoL3nW2PWZzSFOZDp8MEDzMIurh6SiLmoi3S6gWlk5kC/RxdL4DtTlnl5lG0UoqcXaV4y8nxTQ+2Rz8SrYOiJKXp2NpeJkaZyVs/VNzOF+p2Cgt98qYTx+Do9wdwWa5HXg9g2snAVDpkFaYgzG1AF5TfdQxlct7xBOeArQ8Rxmgytw2WhAwfV5GyGqdGJ+uYuHJj9L2PY5JyFYxoU/QG6aYjcR0dvg6EoEFGfUBnaRCQrwiTN8q8dvrSXs4xIKEpTv1+4UlKMcWVBTK89GCIuRJq40I1QHunAtgYYMcWFAjRTRwyMlho+wHTfL9yPPGINlBEL7T6Et1CvlzZPTVBYajFE0pytW5TD2nRSnLNfXatTOOvbHsD7EkqxIdm4hpCupPIMf+Ge9eX3v59+bZq37svSozNTJSVkqrYa3qYMGZP0mjz1ltK2eoGyYGo3G/fWS+8GknCHjCIlbIj8cKmNZCCIaw8IUXaWMwqy3M4hmpzI3VrMDnryKYKKMCas8hDiprd007cu98Fo1pqwKjHxzszOnZA1+RXE8z67zwoTbDzoRc6iLCML6je06yp7X5YQrl6cimh0PczGGukacnZKN8g1Do4hzFQS1y/Pb7lu/ZTYeg9AJsPU7BudyvSFT8glbQk1AyJeTCUPjfNUJNgm82+XZnV9gKHqj2lXMCnUWY3yFqfnLDblT8a/0oML+Rd3a2PspCcuNoTtbWyk4kdIVPtgsqdvECSUnl9ZwylbMiH9W4nD8mYImbGkWGYLP/oGdn5Oj1SYoXHjUcbqG1T89V/AqKI9dfl9ywoDsj1PAbjOayS6btn/sdzawnpuPZGAHNd6aDovPE0iOaU6caE8Q3WfqrNNWF0AukdNDGaJYKhanStGxVQXwOkaOYN0bcRERHJdNGkCDTpD2Bv7ROhVRuWQMcD0ZNH7In3fCd7NHvmGZiMcSi5X+GrVru17msSkhu02aDJKZxNUxzORCipUFgJVEYMZed30TYW2fJEmIYjSbRCdQOvIdlsXgj+WYe7jj0p0SQQUp0RMXv6/3KSV3ZaJXjoGWh4U/q1BdSuWsn0LqwnAvxhX7oS/kMvri6zJEyKIk5BbYGEz5DBuXouF5xJyYPs5Q7PogAIoSF8kQDzsKSfbjMyplQaeGBmLqiJhMmTxFXrhJqbdtNFDiU1tIH6TifXjhfvFEBxmpoBNBEhJz0Zg+VLgSmfbYocHat2uLH/TXpXlAxcquNSQZNU2uGnc9lTMEPlphPgPYcQNGkrXy9mh9tNPTv2Tg9PoAvlyRjuO/H0xpluqiyD2hMcHlTp2yu4yzTjse9KzteG4ZMraTqWqbSQlGFZ2DWQRXf5kz1tZGLJ1x2BBIPDJdwnwtXpAHtkpR2yTw2Q2+TcrexDKD6hi644KKZifkJ/QPCWpUr7tbk9IO4FEAJRDHiIYQWpKFizGs+gxuMW8k65CHZOBf0yfp21WT7ncsl+dCVCbw031UKxZCPQPDz5CvSjZL2mRqLz46SrXRV3+xFGWnBT+LU7WW2qdT1qP/tEthxxxHlSdXHdYqojIqWiJN4tzSlKY5BNxeBT+xI2nxutOZGIin+s0qCzrGI7f26HidgghVo1qU7Bh9fWuCDm6LHBigj1hb45FA7A1ys+Q85lUw+KrkRwaHJgF4aCyI5VzsZC2lGFicGSTy7Wuf2Hq5+O4pSA2TFUjM7Q4Ef9KGjsnLSV7ZmAzD5jVfRUi1Mki0k8ZuLrcxbUJB/cmLwj5FbG2WkEfHlsEkMZ3EeS9ANiNwFf/rZe8zOvFuu4jN0nZ4zSGfq+6zHuQpLqKH3a7aa8n7HL2PjL5/u17oabkdJRow6zpj0MJDcOcrSq6pSVvqFIAeA3KRfqkCohHz7wgHYVrjK4bRRuDQhW6Ri6mqxeCgJENkwt4Bt+8YzHr1HkBtIXU14Ll5eqkO90Ucwx4iWcY7GCjMDQeZEGL3NDSrwVxVL5WpXqU1uRRbNVLOQZjexb23IY9CaMPVTCEy9oOBjxj8PARvFBb4xFM2J8AdmSWpYZCybG+TWkOjpFVHZ1sNDEHQA+LE7vQTFU6RS6sua1uV619JqSDVPefnydZuo1mewOEVkCzNiLG8bdvGNWQ4s6cASC+sdHWUvfiF3aBeuQOnr9tYK2XQRk+WATQgqjhy2B4GKZCOfIRxladNFpZ8R89oxoK4E9s1g1fT317sT06/oIYXbgMzozxNFY20I1Inw+/x8OeFGI07B59p7j9d4VOtH4kCpsnzEUVXYuqjTStUbiJyekRktrFZ5Is8MFc1U4lr5L5/aOtDMQQ+JnehdTI3Soc0tAgB68Ta7Tpg/zFuCx0nBtaxYf4cR7yzcs5cPJji2z8S9GxYwyzK419Z3WwD2og1uhmbM4lv/8LigSvg9VwjQEKbt1uT989Msab+gnM3drkg3vprI4qvUOVS3wCpMF/CZ1j8IW0jRG3nURcCBj2e2Ymm/vj/+HQ4ha6M7NPVhJ+6FLR7aaPI1rIXuYrtBNEKZZ/1e0BsNt/VdFMf9uS4QRfhI/J0JsGPGxZjTMmlueBB/UaBsmN9zw+hfxYOY+P5PQV8C4tXLBFUIalMxlUnFlBsV0j9URDVPAe+dIvryDFO8PbsAbkyKFKpr9GbYu/fnbSapI39TB5kO6643ZwCyeXxv31n9DBEcFYjEugcLQfYzeJB4r/vOznTbPpbu3qI4n2RAsXBE6a5XY1mY73/r+sYhAtIwbNZFt9u4z67jWBne0fhm6k6E+SnrhUoTPYQ21iKa63X4SUnNdm54xRggUMGxZltyrr7RY5OXVBaR/CWasWzCd406VjwbPAMHJBvKCDhkbyMrESmqhTYEbjo0Rd8OVwpkX03DHhNwUQlSTtTSFNpegAMzwAcn+B8t+L7B+0SOq0MtJAWVt8bJ4+YNgC0J+EcDF0AhEhNfI21YijNmcPN9//4txoqsaPsV/LMxiuXwT3eq8VeK809yqWhCsCb9eOnmMg4qdKsySQ5GS0bMkr+bRrE9+Im8wCWIpZFbt7Hk4E/q4gdkuMl0RiSCxhCDY2knju2GZTTrouD/tco89wSElYnIfjDWOaXP0AT/b4r6LgOB0XaUfSC6EhQqZO+mXode6OJprNDvB9lvL4kZ9FsoeXXhgznTM1UVxAXbpTJfVZLGBj4MmlcqhNtu2BQSWUb2RYgVx/9QDEn79RT1BBBgSDPb2pjBWCxbxUC119fRa3p8+Ygx6Nult5QqAzswj1iiWK4wbJ8ipjikrpSLWu4iGKvLuq2GgMffUOgqNUgvaZClVBdOa93MsYEJrQ0XL00Z9h6IIYaApoAgnSCXCCVXvyyXkSjdtj1iFRcEFzEdc0y4jf7GHwavcWtrQByIOUjjPyBNbM7gaxw+YFxmT1oMAU/ebyLE/ACokVYlaqiqewcqZVWSnmUhVAW/XBHMnTjM3niG2KwrlGcv0pdDdpc8XUNXJYNZN1zX8S2IjVpWR6k6VST5v2QpABmYOX/ywQfVuviNIYrq/y8Q/xP/SZ3BFcavu5yJVSl6e278AzXW3D1ZEi7azQmQ5+kXbPoPcLx5EIdACg7BHkJ8V/gyiCVUABp+UJaeMmm5y/0hLLj+0lMKNKbQ+v1hAAVJlLzvJlNMz4lEC03tbLiHPUD7EpkOyxX4CorwFeIkTRd1yCe5Hhi1P+NQr3xoJ5/D9VInP9lb71Tl2z9fGop0Dva71osib4FaMBNFk7rH7qneI/ODrAbFF/PvaQKRTjzW2//cUe/Xdib/hJF0DpvWVEFJuqFRmKQQJroQQYr3vV4hTKekmKW5Tj21gfT1hh4Os/ghbuJPs1B3idl5Ka/4f71EqrIMVYO7woCRoLQslMN6MN6h0zbpmDtc5rsIdc2iZwFDiOQBtfenIi5wGlp9/aJyQ3HMG6k0QkTGEQiDwMxFYgsi8MpleioMMKHAJbusjQI5qzaPNELJDtZxmcSj+/WgWcH+0er5Ia0Uf3s4YEilEIc/cziiYtXvmt7eE8JDDAdsqaThgE+dl8pwdKDE9X6gPLcFz5YM56MFxYV0T9HJ7ASm0f+PrllUdgFgPzbZJG4wCQ4RTllcJglDI/i5sJ//OjBwpVctc0mAWMwTGkB3NDxfhzBMkG94qIkE46P/wubDaB1dhwdouxnsJPBd86eGH8fSNPcGeHCcx8hHoUOiftV/2W7G/id3JyfNqQQ9PNLffFHO+oJ80TnE7hWgu1HHSoMh9WLf8GDBxR6v8DBcMf0BBprWK8f78j3XS0A0O4s0Knjnd+GPwLNIspDewWSQeasC1u6bCdFOm2G7+F24+tEkg0AYclPJWrRqNatNIF9q3nZu8GBoV1baHkeDTUvgR1grbvACVax33wFT1p3W98JidPoHUFJt0G1mhjtcLr5GctfaxQMTs909fD1gESYBZZ9PwNNGvv41q8for5M/bxDj1KHdKaE7MY9FJlxWxtsTm0ru6Vnmna1AGHGRirxT8vlKUZbodzqvSzdVKWOPaWpb7pVSAsmlE7L46/grKLlv1x61SCPM47/hHn9//DDEkG+yPNUMviFXdeWG4rnFHDyMRp4N4xdRjkEP6P2fQ1GHmTN83uEPlvfo8r6fajt7vH2khDYBi+Gw0f6uImnXZRvjUnP7ZbXpyHuAiyVXgzS+wuDrXlpQJlZdfJcLywnhnynimk5nIUMPYlWm9hKwg7MQRgAK/fVb+tRkhtHPBA9gqzFkVnyih6kgoEJ3HHNvN509iS1cbPIncw6uMw62rzlo+3X4+OiIJ0eWbRCKL033mvKpLR6F5Z5joccBKMCVp42ZJipA1PNKnZwL2USaEPIaKOF8Z8GCHjNemvBoswOS1p7uZlC2NgD6SSZPDo4SNWN4eEpWW07NmPlgBySubn93HrQHcoemcjIpSW0SSpZpijLdjgC7vDkv2QvyoGlowCYwp6OqV8dE5J23gMslpMI4uOwHNwFI/YzbHh3e7n6hbwcWMan8hfLNWXjLcnpIZcLW/sDtfTKFTE3JMEUzKtOT/rOM9PGAx7Vp+3lQvqgbelD8+1/cJ2szC5gmcc6GLxHJ6Wo4UvQ1cf8Xukjoc+ZAiRpWZ2tmGX1wxncZW9iIHlfRUV4cskHnYFxZZCEJVNoABTanISSse42jZm0sprVpve+VSsxGdO+7FJqc55zftrrDJZchggiK7S2hY4luM54dcvYeGK+xfH+NPe7gd0AoBxFsCSXVoaNkpEnG5pz7KO0dG4I8vw2Rrw5tospyNUvIjMhfVSJPAAeLDKoK8DzEzr39VhYz+gfPObFXIlPLO2hs2mHnnBsJefOk+hS21FuzQjyMb0X655BRXMiCnp7n+h5BJO9jTXhWApRNQ4zxEFlCBZCIgH0fjegXyp4OGNRO1AwsB67GIjwWgriL8XVfUKJgrFI2iaBtiwMgNa9YLEQMUAnKZR7lf8pRfOGmbt1CbYqfARrNLQhGWD81Qga3arr9tXhrouIPox2K72VhXyuT5ZNRxYZMW0/VsKqBIz6l+krgX52gX9qjAv2jOBIx/uoBjR3+cG66qnXTGq3f/lostqzZ+GYHDNUcQLevKVfWimwGB8EcWjYfgnpcehnTkRXKHlhFKP5oM2dk8uSsmimx9sGm7yfFYriBe5MEVwr6lbl/Yg5QwVCw1Df9xSkZcJ0ZGdAm0oL0cRT4F2yhjvlqlDtv5S/ySWYcJ3J4uQ/64G4vFqtP7rqLQxnTXp6Tk11mA2mhV2wZOsreVBnEbWdbUfEn9pJVadD8K4FnQ1ByP/Kt0qP370HxdTBm+26gyDyTLecgbrZ+lUcbjR49WciIIfHfBuF8xAM4GjU2mCF0I/FAyqos6j1hhzGfDAQmaTmFtiJNOmzAv6Fype98oa6rGgWzDvzN/cVrDGzf+/0eA8VKtDZAWznOGmmL2i7S20uSi45eBiCQSifnpVzy0Blm8WWl6Vga8xxDoUwejk44SJ2eeMlMM4hEUwrCgllW9zk0E5a5m7aclXucj7jMZP/XuWMcS0lDVtVEJiaIXj8UQDP8C9J0p4N8GnvIoXBE0WBWu1+2BlI8xYU/grgPDsUtkAMXv1UoBI85sAPXvQSGXNdIjtg8EXkQy8a9oKMJ8mT2Z851bEWQ6QYQZZlkpDAjoB2oPe9Iilu7+Bh2j5MIFxUixQmIqtCBIRYkD4IkSrGsHwwwvLliA65gQ6e/IosfYsjXQLHiI4yIgq9Eb+d1rsRbHwW65g13YFTdaCVtR006IQLciSkK9Rrjq1f1oTkGQpEPQ8YS++bMCTaJx7ajiyVu52bPur27+nQEuzymHc0FSzdAtsqCH8nJPelIGy2xFnTgKUS5pAc8ex+xtASdM90Uw5v5KauSMbcu4fceub7jgRNOeNCl0DMcQxTfzJLgb6FGgiJHTMOP26cT1FwvCbTNakAcXWUrzxVzgBBK/U7wZpE4YoXt1F4vsuswbozKShkwsrmox2TwsRyec0A9Ns8bw4YC3YZ7D5K0HWTWm9x/ySfL656eHYdyJMLjVPEzxgIDJ1cqFaX8kl5VuLy1dpID5uJVFWypFJFvSHJ/uAp0fp6df2RBZ9EuVgBAuoDxuhZs9GipEt+q8FqtPWYf+igCROJoiHwdpnDWhORCxZAZTkaDkoUKxb+Zq810+Tp1VvefwYVr2+V0MFhMwSEQyyu5eAMIaJGLlONHMi/Sz2AtVh564gzmI69UZH1kQ9+QOvi7L6Ifu89fkIiRFi0EAKp6nFOAtCktUZnFNJM98i6BA8y4HCXI0HcleQPTAsLLgkSgEroCCyEDKUiiRv0yHDN1V871Zx3uhWese47ObUNaVslibeQbhe/i2xfUO+nQ6feL0mlPydf4lagQzm9xu5dj//C8OqBNvctvFsAuI4WgGFoSYyl3lnH9UrmV8fuOY6EdNiV7kRdIFrNmY6wJbZELe/ZuwpwB6FqKa5hAbPp9EkNLpSjaoRH5HEjMAqbVNvoKBtkKS0vDB9G1D11e3VNDFLlex3G0utEAOxWYE0wsEOKRCKjT17qHQ/Bzsqylt6hR3RZDsDLjluwhaGBBCqTyDrv+JDfo+Z+HVOjH6B7O1n1PnBxj9fKTGXYcGiz79k0NWSMHlcbGMwUoWfwAHUnsoM8vZ4i+ijf0TrUBtDwxVXnRkw0q49UziE6Unuo6bZgsPj69t5X6w6LzyTXlUnkGSqQbxAhtKoDbVGN9N75reuDx6cLOLDTiWd0DgGG5jkTx9sQtKZrE4hEFHFsLWVdfhX/kK0iz6cW4khXZAtWLh9wnTOIN15d09/VjB5h4Q/x/SGrz3hj1DRVtKnhnJsl1nSZDlxuMCI+ylOME+wRowP2IIhWAucTVvom0TPX3PWXAzmH/Ubu4LDInv06lVNxDH/jZXT6/d2cjdzVb5EqkQdMXpkrkTrwNXF4nE8N9Z7+N3l/Pb67sDoHuTJ/6eH2a4A0l1xQ4xrkECCgxqiZIcpwkVWbvim83r6Husd4jNAyF+PnE/62bHCVrL8RKytcjxE1L/qLcNGDReqRNKFXYq9ynBh7S9ST2r4Yfq0/AODIM0J13uQq8HqwJXtuTTH4S3AP5xVQl4n49N3cXLV5HU9lUUPOJ2oZNOG0atG5THjuFta9miYwbh1+9hycs0MkVwRd3jvHVWfAvnjgmM7AwrXlP+nMsl1lF0zoqEg7d0Yj4Lr4Pn8+u0Uzh3390Ji2WOIK5L/qcxdPhKZH/yV4y93I+QO5ehB2HNCFO4k7TdVGxkKCSlf4Yi5WfzQ7cfb+g9utR9lNv/QtUPEOCARv0AePkJ+OWRCogUhYEg7vDypSo0EkY6vF8xi3RovkLPRAYzx+D50jJvffdWWWt8Rc1+R8nqBuxu5ot1+WP26SKd0ag5zjDYXTOqcnQ7uLWN2Hc16zKmzfcGZRq7NrbE4mR7AzmUTPsi8JZhXiZYARuvypxSTmrrvis9c7dSfC4DlaIJ2nBmKdxX7LyrRN5u7FJuf/MHwXC4ztXHZyhp4BFD5NDv0ZRstsRgFTQKu7Sod9Wn92gZ3g2jbpkNd0qyot8htpVUYcECtaXRc6YhxPjE2CFCszVdQXkd+Lsr6aB403egBnTwpivdXookeib2z0ta7xg1E0BFnkDmkiiiJ+Wpqf1YLjgPf6kjeLX8SnpPJPy8Qq6/s7krdwy5t6yh7SkUwGhgP+a++DvDdGocKGNky2UwJkVV0LLNY3CrQell8fqh4MZ1Xpkgl/oUdFioQ1w6OsvtQrKBtDgsVGGT6BJ1F/bo//7souhPpXzXTDXm0lkV/34SBbozUCE/+TDBsCTDlj0F1QAowWmjGwAIiUbAkoTe/PLWBqTZEP+RNiQ6NEeWK77W5YvXFZRNeJHi9JzxOUik6oiVAlUD8IcajabGTo2ia1/7/GzGXCUhNNDbbPrOfa6SzcTo33uFQuyNyMK1xIe8nu+eM0GSpvnC0Rj+4lkd5HN3j5D2L3EHIoDc2hnlhcW8p+XvRKMIk0zjs5q9pI6rpxab3JPGs1PWaJwjzZ3CyzOdFdXk6aJuQDAByIsCfRoWsvhcpSycMNn2PzxkJcVl8BTtB4eoCbHsWnq6/Jp0DAqZ5XmMIdVkiu1nS5/OZaWkCOFX+t+4YUwNVfZfVrzKLjOi0wRWOg1IlRS33H0jfFBBUsJ7IhXSmAbWPi3Qg2+vgHwbcEvhlZIxYJTVMSeElUt9NVKOOksWgMBg8hcBXmAQ5H2dUVWOqG4NA18hadewVK7AK5NoDls4LXSlQJTrJPIi/qHnIerALJyaOEMtVYi7GtuD453IHAf19MB4JwQoK12Modwg/Ud1vICIDh+7YGSJp8HyUT4sn4qhljbS30GCe2FDXrzFPBKEgzN+n+7GdYytn5+Qp3KeR2z0vbRyT27i0cNo9GGt4ohNTJ78VP6YiAgm5XHUX7uhf7HWqQv2ZkHjA8Qg1HNgRnNJA+ue+BgKXDhE7gs+jE6YzOxn0QKyeEtfYXSpXXztTnGUDZfm/CLe8yADqC0y3YenoRxJkowV5nK0bvgDxBIGesWj7t0reizJihS1N5DKPbgELN3Q30mnHV90mElkpz/4H1bAeYtDdchhMolVhPn7Neh+YeX0lBkXXBfqgFl7WW6bGy6ylFdtzspGLP6/svxdyTHELQ8y23b69vopDHV6OBC5NOP8rk94yLArvIXIThcAcnA8lHkgQ5fBHeTj+tMP7s9ncAIY47sgR//LZ4uFgFfvsU0fAN3SGFLQOeFDyAaaG3vq8MVAji7aJavWVILoC9THxAFUzQ6NJ8K0etK+I3WzVyhmNsuTXMcP/rw27iHqC3UEQAvB+03Gu0gEzdwJdOozxaI9+iXGLRXuQhpclc/H/QArYwf1fC+BgJdhqN4an0vsNsSkFcRSYP4g1xHXDkaJegNu4AvK28qYYacXl16sgzebFTiwiluGE7bAM1Kix/3BSITISVeJcxBAVKEPm5cKQ+mk8TpL8KqcyPdy+cIUFFDDLwsVUmRCa8GBbuZS8eQ/weK0l97EpeecC80mnXb13w78iKmBTdVROEOzMzffF7gStNtVQOLCWzOokTcu/fuy8HTIDLjhesjnSyQF5crLA42/lso8je/AoHYDjzAApDYP2P/9rJnUZjOLWFmYBT91kewckD0cCcxjghTwdQotPpNaVPl17kzG4nhpl43TUoPKjD3tE1wYgSya2ZN8+6tvwYbfsW7DKDQMNsr9+nKg55tXEI9EYjRC1SXAFoT0VHuIPrpLGV/43akf8D3g4bBxL7gm8p7i3i0mZJbcu/NcwK61+HbKrOD0LR0jThCI3LWIOc+2jS/1eyU1e2JAuWt/FBn7fxBT78nTn0NI9pQT6QCLdxpYXnGp2fROrSIVFv9AIrb4D0l8sJl0fzOI1vh5Id6vPx8jOd06XmiepEiLfNRCH3PDOCw9tCfIijcgpqbetV4bQH1Vs64n0jx7cHjCw+cLxIyBfC4b5mIIWyGkCl//1CAa94nBJbKh+nNyR6bLcoCNIwWeAESDbNiF4XkZpSo52YWXdg0JUT4GhPfbiogjYGE0sJ3YkyVBRUHGRV5mRG9M5dbuvOhAQWiwB777TFw5ejra6DGnsWakJ1lQXnqQIlMuseVTEqjFYjyRUxShJ2ekbJeQpG8qzz5RRq89JK/I8aay+jbaRE+aFFTU5EZcD8UHmeHwtRqrTGyXpYE5BLcHx2DZYYEcNMOLgUFVEk6OG9n5gYoGsKgdgh2xKS4cGE9e5aW3WphgVIUB06vzohAjB98dwCF4c07dbgI7NFo4LTXr6TOgpkW4f1tdeCjNAYltuI+CKyIPlT5Yis5o4BWjFpEUDeHlrLlrkQAByiAqWyFL6kfuuk+U6JRFMwlOlJRACXgFeVuBdezQcjh72ggIA+Dj8D1GYbAAGb0a+4KakHqloMD73+Dyo4uNate4JTkzQXIMw8nSq0DCpRf9n2CpH2c0i45+4YYVgQtmqqKdhRKi7f0XEM8d4qOupWviCy1lw9aaHWSxWeN4FUu8+0TH/0BDiwj1FOiGPYuY+anS8WN9wbo4tI4/rj0YbwdtseBgKXwZRt4M6U49YV1ycKNsKyoiQrwpRhXfjXesKDzKhwbShUg0DTYHPAFQiuX999j2ssCA3dPVbbH5ZWhl5844DATy7eVmUatOvAkUOkpzPzNcgoDd+Hs+8RC5p2gut4Aa0IgfJAf5Zb0w9tkZhIpQxR02iGWRFgPA5SwVhHeNhZFqAP0ghYhFAkKWcg6WO1Fg9K7MB6Ocw+kByo+G0OvPHqBbTKk5xRzjMGXuwIBAF+tHyDQ+22y2tD7edC2VN6M3Rvs5MQsbsTfTeG1FX+TyOUjuccDkiiqlHtHkAnWZkqEYm5hbXsQOD02hu8SYgY/va76KjcLoqPQFBPJG7lrMlg6wqWcoO5yGuWzee8/kb6aXg8gUP+xcqtxPTj6hBKvoei/7FEZFKJp2eICbs+VAbg8NHuKv/KU+1q+ONo9lJWAUafFQJYRDM/e6B+dY1cht45fQ6YiEr3f8TNj4mOws3U46AQ5/8l13jHpkLiJpsuP3DC1HwEjr0TkYSCRJ+wqEE1TajwqBUWg/KVo89j8XzXTaS0XFG5Da+Y0MGtuhpVCSHQGR7ki+9pNrPmsy/J9wyOyNeIAHifbcPzbA5+Nm4PmrYHCEf9rIinACDMLi1nBzjjTX22c+KHigMrVyzjbKsKUaF+JWMETjvSue+GKhRATzZ5scIEDhDGxyNhnZRXaNxVabRbsgj35fwyqZQsrdCPOPzAjvgp6Z/Wxml3gsr75xqV2fq4pT8iwdBAkF6ZWZl+Bw9JDBwJGjuGzlu2u8jU8mD+ZxkTjoHguZliPgelWHDVvSwoLXPJn7c0EV8LdpahiJvORXGwGYdJRhr+RXWL/CAwtLsKG+7gW7wVWgkzclREZUSM12cmuYDMZEYCKTnNXpsTdkcRMbmXXFPsCpE0/be42rQY3wkqTic7MmtOQQhfrAQi/UBRVcbCbjR1Gs0RCk0ZOP7pMs+L2AEwSh4g7IzylTJCnWCwk9jvsXye98vsrw8cuhOfGV4TuE48rLBC7SHyUazrZT7WXxZTrE8WEaWs9KYMWQOkJebWYpSEB0WOwkiwdjJ78gBNob4VObsQk74oWsNoZGbS5QWB55cMeZebm1ZGR7btnomZTaRFdoRbp36rVOK0NQZIUxr5+Zx4Gon4+yryQQRtPQhceVGSXJJuXCZOULWvGjbz2mzchk+svZTHYG1BwrNzSIy1mPs6Z8PPgzbmdkQ62Qqel/RQRH9WDqwxFld7If40UIiuDt1ECDApc3yDcYkg7rf69+RI3p7/Ny+03MX4fqXxFr2fwxFJvxZXFb223dNriesmIRHDAECZGL2myYglV8V45AyH2qyBQRdnqw8LcNGPrsBTcT0YP7kPkpjSVP8xpBKG3H8d52G2UJLHKi3pvpUsY/Mk6F7OI4i0WFQbFVpza2kIU+aVV9+qiDnA7YyOx9Xcq8UKhHT3tMk2JouHCuNFpPBGq7ajqDTudw3mP6F/4SMTTNS+Wtb3r64v6uLXGOYwS52QfRgFsrgsq60qy/AWNW/xErtv2i6vCRtcM03TnZ8MeYOELix75X/5xytYS1gaYMVQHbw3eSJMuqhTr+BiD8jlpjGFUMbv65AQDwYcpDzbesjK1MVPPuhvDuSVEtEmFOj0Xsyx/exK3z7xSIFQ9nY5LDwjrSISFG0ruuctxX10tXKRntq04Z/WUkG0GFLVNJ/cOGl7kpM2p64rXfqvC4GrXw9/ht5IJqKNSfp+o90sCxwlAPDBSSLIK7ZQHnXX0CDVUFqKEkuitljUKpzSh6I8NQqpOiUa/p1Xr2IRL99LFHv1BvBFeESbQ2QWmspchkzZKFZTu18YDaBYiMEH/D9uCG9QqDay/jD0qJoJPsZVFqZIg1nrFN6UeQNajHgWPgNV/SL+eCUBV/rXHBnaW80KyEwI9V/BNspenTCrY0s8XxyKWVYVeuKWY3Oz66NUqrGIq1XcadwTiy4YxG6VJCkX8VeO0G1kS6Gukzg5lJpLbtkaxbVTtNwpc4kF0N5GOCkPr+tQ+DB6SX8qrQ3JvyOeIA22n4BV3Vf3mvGPnM9HszosXFDLdIXvmzdabAezqxWq8NgfAzh+M3JIv3UGg2STzYtIQOaZkYfPwaWQJ987BaLwcD+dTePludMqy2WvKMciqPwekXEL57AFX+n87hKHeEHGJ9cUAmfB/VARqiiFFLgux5xAjM/ptBzAm9HGtKpP5/Pzo457yv1dcx7kQaSqjdM08zp4XHlLBKM+tqnBOJJ4ymCX7zdmub2luiEhPXAmwEr18X0Bymdb9EF9VwDxiiFJwA9ppXerjuinfdpWBMwnBj9pByna1/lE0EaTXVOtERc5sNRex5lhkmY+1cth0qrl9DH4TK3aUbx7xohflm5IvCBqcyxj85GHFtL1biTP8PAifack3ynH+WhGcT3FOmAQLGzolwcHw/QbDGYDRemnrheWLisbOhGBUyuefcou1Bb6ZGRX1RJLR75PX2B4Momb6Ono/KRpout8RSlY/wdJk2GrDbPZT2Nu+/HCtx45hOj0TtCkB9xECjxPqCJShs4X6B4+vjNGl2n1CCNRgVItXL68Gv/b1gcEP1J3p+c7hOzpCzP0cUvac55P6ZpebxDAuPWEoRIPYun4Lu1FWwpAD0eQhaRbww/54QoVBlQQHNDOIWoHv1DL0EVP7sy3L/dkJ2Rs2AAjYXVKJ6R8Y6pPnEvYCaEEHozqYdQ9cvckNf2XU8mxw5UPJGDjAatbylpVzaeqsSWtbPbCqk6lIHrTqrF/koWNS8JcY+uGKakYI3z8Y4o7n7wyEM9gabLs6DhCkkS3oOileFxCZZnfef7Rb7jp9D+SCCRoUwxbfKRthiH+NmQRq7cK+3hZK1jxIb+YXv8Ky/leTtjIrzFJRAt4Kk1pR5Ta08jofwcbRHr3oCptelNE5UDbZFjWYYIV4dHb/9MsYFICON66lSwdxuCxWhzDH/EuGdZFC+juQB2KTgA4N97zzZdz2yn/IQnyUxmI5Pz464FOsyIsIXTWGJwjY4N6LtIOY7lTDqq/oGTPsKqG8bojUUzLjMiVtPwswlsVDJyA+OwYIeVLNUySFKeuFQq6FO9dUy0uUkQnd5cWa1GVUHCeeIXQ6v5E15KK+VHZMj7CZYyPYS2hg1bOaqBL2hrCM46LgV+Y8ujD7363XycwTx6n7gF9VdzgbN4ZMwKwMbgsWQuFf4+8o/J3RzWhn4USENphjjHvS7xN0LTohpxL3l8MLG18iEQKBLZ47cPh/YXDOni6emxB9VAD0G9o0X/Zpz5vqVuS0WC8njNFwYIprt4fkyY3tVNlld0LqSJr/QGHo0UUrY7NPhzGpRuvzkdYOnY6Dy50NPQ0xhqP8uvIDTLGJJHeAamGxMh6hr38I3MhciV4gaehgq85ysPKztYkzy6X3aZcsmwg43hmI/MEuI8j3tRxusXX7M3/gdR6bdoUPXnCsSuD59tzVvNUIqrTns3KqLqiC8q2FoawRaYTOj4uPG/lIB/w0pvo07AnhgSNv/1DCnsSlaHAmkxmDlfq+9iLTa2RI8R6zzMP8LuLKgj0Qikqlw6b6SaJau101yANUwW4Sks7mBvyB//ntW2Qg5Q4QJipnEWM7f66HWoaBCVTreJ+zIGO/I2u7GmpnuISHwM+wGbH7KWNNejhV+t9vLs0baih0Wr5x8BVrPrwPpMzNKqw10uJ0tC9jbAv2nZ+T4vUIIDJ5lC+5tudCAoiQbjghRoegFJz5U9qPgRoA7W2N876+w1Bj3Pw3reAHIEP3VBeUHpQ0AnAQI6Pl4bNgsxnMdlkEFVY4vdk5rxiVX90GTZUj16i0XGPdCvhpyIUm0cZry9sJAj8GAhuOiyOxADY33ClCpuHrWFSAuK07oLzYrqDYtJjRuEgaTZM6n+3gOaTJlFFrICDcjtwZrTYTXSfo7CUWB6CKWcWJpyrkFJqQ38bMgyrPn76GZMDaor/chAwJQ6Q5vm21DNNODzld8doOGZX7RnybOP69YNDRsfIvfctXRGSwIUBVsRBNaMFdHiTEJeosVfLK3XCqXzhFQIU26aGCgQuKRGzQ7FJF6tfuiNWsevHZnK7JXXp7yLQ7lUXOzwaeRwKueY89wFMnxW2btkDG6Hh3HMnDdtapfaQM7zpXi+7Yg7GlhVSSFuYJvLbIvGEUOp7OWpCREQdiHXrllCA1K8WAH7lv5GPl0x7sFLxfn4XiaKytHhVGDv1VMoGKWMo8TE4c7l0XRp3BPp3wAdJKpBOiHTtqaoj8Ma0MCPhvoqCA/MOuk2dHF7Zl7zD6ydprRDJu+36utjudYcTxPr5+cjkYySAGUKL2SPtZomi0QRD/3dKzSVN3zyAxxRH3AoNZSovAIfRJt7d76sDWR2PmTY2lwQxhuQE9ueNOXlfLqFa8CSHM0Bs1du4tisPSNkmg00QN93OngmfiMt1PuRKe3D/o1IV1p4yKNDsdEHf9Rosz0I/eiszAibmuETgxaye0WbDz4b3Foh7AUMiTuZ6MmWQ8Wx3nBqUQVGZfbAUSvWyouXNd6HFWYpRcgvvaUO9Emjl0Quza0F0M8ndiMCSMcYgGowP8hMhjmVFgDSryAfAb1nuReHmv4EDJAAyfdcXPCuyMNQPgEFmx8AZrv7lroDPPpzwhPO3o17tWPp7Wv3l56ArV5TPn2u65nep/VZe/cx7LPWYqo7r4CTmF5D+ZWxikwa4ArysVBMtfIsGgDuM6qkUXiaTk+ipdq/QVFm0qAZ24ueBJ56nqDNneefMBeMmL0Jroa/MYZQtDPvHvf2jPRAhORZaesyY2t2SrLhsSaj/pncoWcZkcZqOPmw1HOjnEh6xe3h6Eh7DIwfurKyu38tEFsngilt597D9XclwhWuYYUeeXWp6kEAiiuo8gvduQMzhjY0sc7o321c2Q9Kk4R0x0tjLT0PnJwt5ahbw6Ng2xqkuAX+WY6xl/DKHq1msicBWjH5gm1kQ4SCKwa8YiYilIiyNqB4/Sgm29i6qSGtemq50SZVPZxB8oCGywazSBR7IQfn4XkLLKD8T8d1rd7wNXDG2ca0rsEg1fenzlZmVbgI50JSki4+pyXC0reTrWS9j7Ih6HzjEXVITIxTFAYgH3LKaa8hzz4QFLcPgl4hZ147i6/JhzEyzqP7aRQq1TSwvOqp9CRvOu4h7eJil/htPatUR/Kwzon1lFNS7gHIm0lo6rRzd9SqvztRCxN/+sGCFQIdvJCUnbnhbOSYMzBMmmHTQxE2eSF7ImtGlDj3y03ldYJrkxx+zFNsc+JZGMRSecdRHtYdVkrVDZ0PHx2xfVmOiXXstRleOjqqMvce8aqKimIgqbRm9cvmoyX2D1RGh7CtS5jPwLbZsv1i9H+rHUpnLW/8Fd2Z6cfz4Z0KybE67OCkMlq9MJLAYxAzqMqePWCJw7g+EZ8ZEX94A7Y5iJiBDDWCTyFr4Qo2XsM1/lIQ0TmUrch2Fs6OC28PN/bNKrzdy/dBvDB84o0K5ffmlwfD53FWpS2orUMWLja+um8b8Yctv9mIcFAcUbu9E+ZLJ05hQAAAxk+gEfKh1MW45Dlbr+zqrezEfl02MRC/mp4gpWoN3gYzS1szTfSBd5/Ou/fI6zryLnz9Yw4E0FsqewFxIOhcwXBdQLCcnm8qySBVkbnImckvxYDD4+efxyB6bK497dQV11+EuCCJcsfkHZSZT1zA5+IB8c72aNdUuzDcGiSJMbZPoQLbs5+BcUCQJtqDkbxP9eOVogfgCsLVAaMtRB7RnaPY5ln9ZoB98Bh7+87SbRaJmSyUbh/Lq6GNjEnVqMZYPNe/SFRZ+Vj8K2n4sOlEkVQjB1hs0eSzO3/wj9x9EZoSwu3coa3inPtd/j2IIaVRhjOekjBrd0lRFr2TTIiPOpvnMD+cubJ2yfDDxsE5uOkaCGDKTAzDUDBLm9wcvGTmkOcAzbPJeah3QJeUxzo1sZkL7kojDHd6F93jiPzWhuJ2tvTvvBbTBbYSicuT0HwlgAaTl+hsWiFs9dLD9o/9XAfVRZB1+B32l6Q0vPWuz4bAa9pCikfbQl2se4vBSGVtC387RBABWGzntnawMainxNNMh2z3AZgSXrYEGLLyvgdSqoFu7BHUL+5/LllGdVdtG992DSqTMdWCPWCqbrsaDEEBWdojHmCbpn5YK1f2J8MX0VE5/PfTPi9RWVxOfDrdKBObobzFzXuQlNL0Ek/qJoMass5NEEOgHDl1Mg0rJKB67R0tMmr3H8vJftBZAY7dlRw4jKZ/OrrKf9aTiH7CcwKExE7m4KI4/Liujm6gx6b0jO9ZC+KPE1w4QZcC/tQJtq08huQraUe0spZUopyVYJZwleCSSgSFhqMB2wFOVEByG0wO3enOKB50sNbORI2oyaZnb1fAVGnbtHwMCaPNvQEBN1q4lApBpguWhyUaNXKKlIWeMWKkxeDnvuuyIbu0WoXYNSH9r5QAkBOuGLITqUsFojMpiOXVqdRybeW47S5+rCntY6s9SOVqcWmmYamvXhWJRaUGaieGip2x3WmAXEZPvGEZvOeFPL06HPEz2GoJ/uIZ0zWdI/zLy5MKSHBn9U67bWjud7/Hyf16SeBe6IShHpFMAIsBloqey2V2DREwYHXQ1eeoPsiFkZjnEOhhGp21bibeoyCxjDh+YVMRxL4iKqCMAMSZTiUsaMqhH6QtfJEj3/dj9PfQiAoD7CPABosU5ywXRgmIy4FvtAq25r59Drc+/yltshjTDGmfLBy+ipdJVgHSYeRia0JXhX7sYhhGdHh6WjVX4iTQeWVk3gtmoMxE40GKgLSAqwv7WnD78eutAdLheUyNM4IbpIA+2Lx5rO8UAZ5FCq+sKJqCBpKIqdWkUoGOKCCMIWEW+XQOKZCCtMpctTYpPgKozEFlSUmEoSN5UbULrdCpGOR8lE7XVkB8+hWIdMol4lFypdxpny2W2rMIpULD/uogPQoJ+fItvals/rxKGdMF2FN7hVhsyTmOjGhlksVLxvmTuV0ySIu6MBGtkYKPUqgBXv2x3ijwX6fn3oExiF1OnwxdS6rnrLaOyFf4rsN+D1aPP1DxZCuvSF6kywv7v+7EuYtXVjxS78JOC9KgF2XqIPQNidAR6e2B/g6Rly0KZ3u/uuEAZqrY/JBD09zPs9OkxmVrWAik763mPmIH8IOef64NyiARpWc9Sn9/TFGq2Rd70QaMJH8gjXYBpakMbSeWKKeF4REU0g5qAna6wNwi1Adyh2geGLJG0DNXgBBgk9xojkUnrX6mFkAO4KtN1frWoFvmBxq07zgI+PEKbnXjJubxBIYGenV4YfXOvpeTZQZrlPZ1LJLAmhh6B6H8fxUkxTkknit9xOOA6+gFyIcTGeBREMk6RDDnAIb/dIqvG+IZWnsLu1wu2uGDjLjwilrqTJuND9o8ffXd+PC5eTWWh0CKH0CbU3oxLM349yLwpdzH3ui+FfDRc69F/n5P7sbhn94ws0bKePHKkjHo97Hu5hsrQPjuhvLN92gibRpP7ufhBC+O0PvV/K2P1zflwZ/8koZ2z/6e69F80uE4nCo6URzWuEzihUdaSIMlr9ywxw6C4/fvoxQtICdRo6dEeVTVkT4JXH787NFHhiCIH6Fto/P639o7pun8KMquWR1gXYWWdWnyw7oRGz419NN3OqO7Q6pAvtTSlF4OLCa2J5t//T2Yr4+JAhtQzvhHhXpLsMITo8zVJuFQQtA27YBI3gERimbs6jt4RF/LTQCG5ViakD0xRGjPcwNMo2CBqHkQIiwUGNjH5QDRiBQXMCJROANJJw4fmgTKTmI9I2b3fjJbQij4gKAS+GH6pH5B+rgsHaLkhYEMC8M8Y0dS1QDTwmLjqf3zOCDyvmB72GxibYd+IlGWU/SOCY/nXhx3PAms+sWGeRnZsYiYRhbNarobU2t2VAJVTHxKSa0UWpD+QXLdd1AbFTuJzu7g7rm1dHLDUocvEj1s/a5ayr84MLG8Kru7u7m7knB+mFSW/2FfTjvNEV6Eef9ivW7/TDpjtzkZ5IPesMfmtf/TWHL4e9Uiraqo3DQYflK5E3LPwE3Ch20TAaDgMsevD0HZZdZvHuFFB7k8VZNOjQn7OYi/06gt4ZM/BobavJdvss2UEHJD84kMCBoPuPnTiDgyEj7/3bhhCiQtg/rxSbcvkwtPW6rro5b5i2sVwyJn3nNfpGJoddrc1tXnNe88ngXA84LtTzIYzQ4Qv9bH/cHv4O0+d1fRRsCQ6z3w+cRHF/epwJXgrXz993cT9ppGALMzOIwwkezKcEGGgYAYQuOiDCyJsheAdogoJ8YfHkFybEUHpKWJrVWg/v7vDO5d4nSm/xAbqVLkWAonPyzkR9KaMDwoKlh6BBGm8KQlNmCkHLCEBAkD9ulnJF6AyhJ8CYCUKTbOnfcfPqG5DkrTMlUovCW/abe44lLYqk7vWgec/dMnWzpfsmmb3n9E3oPSmljAJ5yYxBRJXdv7p5lYKOcsfbvd6EPNfihNyb2v60Aw4h246/QMO6ICkHQH/ZqHkzCJwRcsYOKKBoAGILCSAQRkZgSARueOLmGXonxTVwpoQzXVSQw4MEpOhIoIEhLOFJYwYV8EA98+uDzsw/qJ2eftlOodUqsaEZ9O2mVUlCW85XK51XXXk1T8xQmDdeGp2ZDlL3jvLdXb7APHBHQtcDDz/A6YyCf2sfZDhcDZaiAbpE+7XQjDtX2KAe5M+H7JJbnVn2hg1hhF/w83MNqmh63W/+Rved0Eld7mXuHHzXndveLU2ql9R1NkNv3uITDAFNX6IFAoWejoiUHGc6nZDvDtp1dyGcWQXLToHl2jkHmkhLWVfiHBYI0F7fJt1DrNAufBilQN8yIV84av5ayVU5aehKGr15eTbPOHmZd1lKv528UViz0vHnmioVhaBGEoCBzlnn/JplqZQKhuk+p7/pWLKfmy/JauTfMufQ5ijT2biAeeG7+/uvxJxp7X7cNVu4nqV4skypmrJKm+7SU9yTWadl8C1fEJtxr+visIi9KQTNS4cATMq4Tj7g14VEfDE+jDEmiV/7+q2ObdLl9VXKyVP8PSXRrG7uZtXWFMJ3KeFL+VQFNFVfNx0apHrsg34bo/Ov7Up9hNC9O/trM5n6ObO/XsrZKf5s0yIG1D9j7A77p5Ybhr36VXIY3Rp7UKJKwrUF0UcPa2dZ7oOuDDMmTPPgTNBGYUg0wlIZAFOfQlutMFBERKSEAuYUvEQ5WgJNTEw7KydKSUlezCkqSC9kDA190VrtJi3SFQ++oVMX4IOk1R0WTj9/c1oG2Imb4IgAR0k53hGODNkX8kVWT0ikAMYKbcgQuHTFUk/Sltd709Z4YJxiWA4J7xfZwE6M46URPU/Jx4f6FVpPjxYCHl7W/ZaGpxONCq3WBuh0roW28gG7PXm3CnSH0Mo6hEhAhw4fA7zI6U7eYnxfIkmON0csTcwuqncIukNvhyjIojuWObkoW7wK+t43h3Vi8ZO7wGfqGD2nbT0lJjQddCarR4i6RHw0tfe0U6TtDs1uulvROncn/53GxKwNf5OSXi8MxheozfxMk/WVzMkY7KHKbCCNzyBWHyGVJJ26XqE9bWiW1bANlRUnaqqfVMKnOvLCnualnFecnA+tvlfbm9oWpIIz9W1Gd3f3c7dD6O7u3d1gwGt3KdaGrD1MXS8lhvnEQ6sRYvRihjhotbvQ/vNJViy06knSzs0/w/AjQZJkCT5eubtTbuZm7mY1NyUJaMDX0SEBzm08enL/Q9a73lWym4MinBDr/IX4tY0CbPeqzimqYohNDEY5P0Lo7t1R9nwI5Ufok6PPquvjtZ/KNsdS60phuo52rTw/CKPcy5dfDJcduns73PjMcLnhfF+TyOsGyzFCCCOEHqNDCLm4zMblHmWMMc7v2M/n8pTrOcmxmBiVhMA/Rjh3DH2OrZxzTrmxY9fcpYO+6dNdyihljJEnc4Uw417IDGEzhOz+MS6EAWzqUcooZXSPmwX/ZvXJTaC9/Lz7YRfU3M3dzAH5chiUysmqjsxBdpyeG5bm3zHmS3l5zwl/NhfhN4Tu3o19bLgNsW6XTIHm9NfmvGj9gdVBdedOa1+X91zrTjUpRhkrlVV6USn9i4ZRrzDqV8rsxYtW60UvMpRoSGxoVBpNlZeSK3sllw2NSmPmCn+GnKfRqrP2V0q+OX3W/Ox5ssicQdj0GRKjxDDnySaEV03q6TjMtsqVmSuSx+8xyk/xwxivec3N33XFiG2hxRiVqhRtNTDiXPegiEns5+xCSp9BswMCcjA0KN92kKuUcm4e+W2Ut+mrgaqmj0a/Bk0VtDk02CADrGEadM3416wxSeY/X8qnxwc4tb+y6twGNZYm3yVnLyjHBwx6zUNYo30NxJzmNRp/7foNArrm1m1sZVeQsfW9Xfe6Qd/a7e1Rh73QuaT5oIBH2aF00y+MuduHB2Pk6MMoI914uXat/ag36XjLKuUWlB7ndFYApoDr58xs6Hb3lxJCb9oNIYTwBDyEGrHZztSv7CHHUX4IoWfP58854TJ9XYrjp7a3L6RW7iy8eJmTf36h8ffA+JhGfx92YTnz4qKM8k2f7B5fgNJ3fL4HbqzWpMwozByG9lyvyd8JI+fQD6JY5Nh+Xdxwzg+aEX7HzFNkx0fIkJ5u04Gwvaek3TEyc3eFSGKU3c7dzrmEdCsMSxlu/w/zDDbsn9EOO4m3+5xQenR/2bAbcq/fX93eU7YXZjSq8hle7J4wwufDds7z64MuKZ/7a9hjOvr3IYwc/SM3R5NMJhDus+RiSo7SvGY8zPFhnxTuGH02TVLdP8iTwJ2RMvNu8aBiv+86Ci6LxJXNupsfAHw23aw/vKc3HsYC7S3vAt6rrv34welCMbDCFXSMHDfe3GyxK5uQQ6k9cgHAMqIMIEaGCu0Jzw+LBlm70KoUAYhCZQRESaZImJU1h6iSj5YTTSMJRaxyin5DOj0BhCkBTpDAQhQQgsl4DGxaAYsUS0NEvKY1oiJVpJMCbKWCyjrCboxYKcDAx9AJRC+YR1pTE9XpB1IWpWlFilElUbGRDFpbtVWHIEEMAxsCAZTyRMqFeiFAFSfVqM6jK18QEa20IitN/evOvVYgnA59W55VIHTKARKfqIIgYgqAcDegGReoQBtvdNtDwoyhADSemBP4dEvlmdlBmpFiPkk8osB0hkBRxx3QiY4e7p0FfKHlDCFPmjxT8NIAorFPQJhCDCmpVUChtaBQQdGA7jfZje5S2bL1yKZpbeLyixHG1LbIoJAO6CQGLvkwgTnY/D1fimO1yBpoQQ9muSxSo4AykeOLpiVpAJsHkDBAwgBxorAOIEBaWlaeCVIlSJUgRVBIsMEGpknjqNgsySUqyWwMiOQY+dSGkpSXKi5BqBR5PUZJRitpTonxmkvdPAIDVIJBkjNQUehTAv/ucwHiFjILawvP4iWMGWIHMgg9FRB6elDdDFM3/CRBL3bAXUitzwjSZWEVFW4JAQsxiBjEbLVa0AhaeU0+hRhYBFRq4mB8AtF3aHEjxKDxrJh1OsqDiAJsRZapLM803eDc7D672mXgOeVhBZMbtgieyUHID33h+9Y37oZA4ANEMSqWkUM7n8TMIUu++xSFYouJiWts6iSTFpV8OXYZg04rNAiRkGZSJ2WgzeWeTkiAm7g3HgFdsqQIHjCsl316EKrbyYc6OjyqczLe+SsBSr6hKeFuA3Ty8i6/8AB3n2/nd4MQ8oMXR05eMJIrXBACiBhElSxgjHF7GGgJtVqtbSlNKZoyxenILtEWMbFNKhihNeGjlzktLeKopPYqtViimeIsb7V46bxAGAY2RSfiFSZgFw1mYa2+4G3A0Rr5IEMmC22Mj6cfckRdYcRMTZi07DhAeYQI0ToWq9egAGVBIT0+/mrFgQhKe3p8huzPNmHZMRCMkOfhad4YmAVIZskAQTFQDIx6XLqjqw0erUwOOMwB5zjyB1NOnuIddUId6M7OELeiRSl6oPTIjEbyMoy0LE3+5E9expXckyCvQ+gzOENZDAWVTxxJQQUSxyIqe19M8RUstArRkAt1R/HsvODyOeJXtMAprUBqFVyAUtmFap28vAFGg2dWBZQy9I42KiO6I0QHBnllhz7tXTk6WsFmVq6iC2mteB0NzslaISWxSD0EhqmVvKxWSKtJJJRwtzLTw4kOkugZ4UNr7lJB2QoXhcFDzFRYNn0YPsUrwRUjKy2jlhWlKUivBd89Wi5MoPDjhJ+8iI4QmYQYMLJKPPO0y4OIR4xKMYmHZ8dMlC85dWjUYwLJrSxLSkRr1Oq0HGExJEUOQlPoQAiPrsws9gbbep3ntDIIuiyEShx2MCFWuUXOOXnOFQKNSazQRtziB2LYMIIteFJjDY+BD3YwRmnW0QMdrH4Qd5LQgAeq6NTaM+Lk5O5FNgimJup07mzoXiQ6J/B3aKlEKTOfKkuLg0IiYHQiZaCn55kZAuxYLOwbwHLvVVnMA+s5+ey8QMngcAOTJUcoEhqBoPHsvA4SHIRBQwadGBzwguYCHzmBrXAT2yCMF6g4lsoq7Zd2Il9BFFPE+5YoAAqsx/Sahuz0sODQEDqxCHqejSWlR5dSLkvJ8XQ3N/eAQjMa0hKVbT35IQcclkoWMzocxRaK9HQx/BRJ8sMOREY6SCO2NJ4zkBiKoWYwVMaKGXL7sZRRpjoIJK7YWIYGoSBUGR08qoxQi4gKtAKLJBxG/wYZeGWxzOWGMM4o5Zx11V0YRmmtWZZSaZqmaT1aiI1jLBE1B06dPlOXj6n8pT8G2R86dJcpnm9odTdtduzL7x03ljcXkd/83S896KcK17p9FwstFEnAY2G6IP+97zEQ9gpayTXtv2f3iIr5X8j2DGl29rev33vvKRlxFdx6RgNy5y9OHHXSu7Pm/d6uHDvJr8v1jxuGd/9q6r77QoG2C59dwNvyWW5T8sK9fnyv+DOKv2t5O2LsdcDxpDTfeegOjP0yyk3IxvMewoc+Q3tk2fJl/+bT4/7vnZIJ+4U0T3Oxj9+R17wneCLLABgKPIy2IR5G9KjpxsoUQeAR7rByh5XZBBXaFTAr7mIGzJoBAwSPaFEqkkCCk0oYgcpyD24EKj1c/sUcNUvElQcZesuQAoWju+F3K9yR5QZa7rlghSibAYbp0v3oyGg31pivu7m3e7tf9xH4gahCJMRH5wcJlS/2S/k6vozPzDTGJK9jhPfMnzbmTiup8w721IcrbtuN/O78K7nRLUpgJzsIoXRxqTfHdwYIhs30aj2q8zi6y0A735MicCBpBgjuf9s+nz2IQHbTrzX1ntpStX5NzWvvgK2xyzoZzmRcDs4PVtajcR8ECAk6mVY53nhY6j3dBZUzgyu1pMzLAcVnoH3vQXwCOXnbY3i8T9tKP84/0D0uhFokPx0bHoFPH9wghLGyS/9P0lkPXHP37M2RMAtUEld8qzgWHSGOS74+6JLRvyWEV5ybB8GePKBwvgwk6CF6D5LzAXqro5Pz97jdwmUr/mmHsHC7kBF8fRkLVOc0n5u/zgdoR2zptOuSHOWOj/x74bq8u3tiDx1yDSHX1za/r2/f8X5xhx122EEHBxxwwIG1ZMmSJaufn58fraenp6f+/2uaph0pQn8XSMl7IH4R8GToA8+hLPq6WTpVm8OJAwzJAAxNaYgzdfawNV7Elo71cMdo1UG4LIWMJsAQERHhqKtG67OFjo5/9jd9EqWJ2xBlxbWyWgfnnw3cBIrzwARKKjaxIfUxEhmxRygdO2flR66hrP7Jw695wkagPKHfT2o+q2EjtxsTv+hr94++LBueZE+YzN6wDYp8IiKdv2HdZE2oDfCfRIECmUgo3aS5/hh9cP7dr+1f+6OGfrrFB+uv18lhcR94EoSYfz3BHgrO/hbWk00IHz49vtWZ0EREZgVISkdUGYP98OGD+qj15sbH5cNHP1bDPVm9DbdDs7FYdcu25rbc7N8YuWSP373x33h9x+wBF5Ihf8lNca4E8GPk+odj9bDhoT/02D2uKDVcm2gZcZIrBndssb22FPq66F/cRUYLauCiDZEJlNhkPhSvYX4cNAw/Uckl6qtSYRnSXqWi0WaN2KRmG5r2rRcHl25+YG5JMPY5v+f2gS+pydyXL5e2baGxCCPYuRFVjBDyquTCujHQgbAl1iSeJUmAkJIU00UhOCO8vSAEEFTcFqAXhHh0iuoFITjKnAe0M7AgdV+wqLgSGC2FUi6OWTwbJ8aQtgWtPKUmejNaFR6Mrou3a6vz+ig+hvADI88IDw7dozuEdX8XbnQEUJXD/X48tzqdJ/dk+tctIuDnj94SGkHIg7yawGqQnkZEc+2UkSLRgmLBE01Xw9HGpnH6a+BD2FxNzbOS+FLGH3vT7QA+pZP6FNecWn+YoxNnzhgjNmdnSH6TBHkf13Vdl49ro9lurlTqkyhZpJrV1mqTHaHpbHZu3MLvOW9uLq4EnAmN5tSua/6stQQhOXFpbpFOEkiYUwgAYEcg86JxVWya+deU8Bt61+TgyDFKWhAfO9388QMIJ3PikkY3pam0FKexk0ZlJjFskbCMw3mvSo+cf41cS9nNcRwHH3LcE67bn5MdsdjjaXc3/L2kkpubV4FSSWPDCFtK2VH1EWYxvqo/ZvEhxrF8UAo1DtOi+aTSP1e+ajPs5KvtSwMAthlvdfzUUSVwCZvETUKEvDvn3HuPDefxCOmMSQkPAO5JCc8J4TCkIMwDBpEq7jLXujJw9g/hbj0ppFJoQXUQQqC4QtcaG0dmKZkEw+Zujx49etjYfA8I4SLZ2OCggfSrvzJ6wbGjyumSOqWOCBILmjoViKKejrjSRIYRZchYgVKn0z0yiiDTbQu7CnqVBZ0K8vVvblbfe7F+LF0kel3XdW2Zj8sm+4Hzg3KYLMuyjXr2NdnTm+4GJweno2RQ/dCQQMLf0Kc5OhFGoJyZXV4z4V70M0pxWFKYvkaBAHkKPb4gqisIkJwnAed1uusyLrXgcPdj6zgMq9Ya1P8lyJ9D4l9S2pW6nsLpWp0b92Qzs7V5dpGNjRcVjA8XYj44VpJZ04MSmiSpuR1r40EBPlRTpVKy06m4S27PzchtJXwJXGt7josfY4SQ++Ft27IfX0DiUgDcNihRuFcAx7WqcBuMeaR+VwQb0HIsl4sSVpncFSBoZeHPNTRNo1+QcPbMatwT5mJEAydaRqI4GSNQSgBltexaWS6dzNlYewIT7rftS3jWuH1GNiUdBsCUMlUsqdY3ndZWMHavFt87uO+vGUbuy0LRGlTzewRjYDnTjqHOA6iGIE/2l8thomPkiTPhNZJDA/+UNyOPMEkQBNACOqAgLPBDoHVOsituYBmS3JNLSoeGkSc5Rp48YaJBiGb51dwUyD0dSt3cLALM5WVLIABlCiOvs0T66HbxovPh/P7r0iCclB/6Q+Fftw9Sb39mDmLv8J9Pb4fYVvtrPILR45CDfB+k9OlTuvv8iwwWQ1bITk8Rf52iPaGvSTvCllXn/Vm+RDrgIKFSAN2NJksiLqKmoTBiaGpb8KH7r3RRXA8urdIFCdNZIdRtHRRaZHHqSPCik1hQGLUkQS3zY1CVoiqeoLFKJILbNUQrVq/WJfR0ta5W0zXk1DTZmJmWLgFEiFSIqlwZwhEVMkRDDquUskZoBC9JIDfDDHdkZLSoS8uyTFNdqVSVS1JQldWaqhfR5OsL9QeZJu06Fv66JhHOMa9JSPM3hNB/p1vr6D7dBH3psEPDh7DC66q+LaEP3TFsxsgtwZxec2KzYRcTKkqbSw1mgaAtTSXJTaY9AbtmELSmOZmKJhHcvsCfbGiQ+9IfBegGYpu8Nkq3C1sxYi2asehZpYizSeTyGQuNV2RB4jIdAKYA051Rgp/z5Yd1Y1YnFZltIc6OI5hBp9pKQ/03ArclqSw6p945NGQdL8lSOVIIVR5GaMZ9MSVLNZYbwvVSkeY2kAlyKIqiqIsMrA7l5fKxVCrbkpHCTGCqHV07JyktgXmKavE2OYnJNiej2grgy1RfoHlvc336EmeNdGRURDQU1TEs3bBhnIx5I+O23f1Jd0ZkhZGWUsYrqG9z7u7H5xzJ7MZvRFUbHaZGFNAJi+GUDjqHVAwpcGOoDEznYtSxgyQ6GAPjBBcl9bxR78DLZOIXShSxjjipf3pweCRj9FIjHupWFBQZpytWWAsR9rJNOS5S+aAnyza2aFed7ap1L4OK9uhxi1brVyqh4qziqoyHNjfG67HrwjCMXht2g4p9xa7LqcaFYxHAqLyQuT67UlxKpfrsO/ONttAvgcxldCZ0RVjanmgHTzh6SE8bPn0gnWCNN4iyiE9cgmHMOt0L7IqrFs2BZaHyidowyJRI9cwjVLWnaEOdz+lzA9I+9TSeaRsbXUs37AZeiviQ8XHhxw0Tgn5iQDIEJiZL2uhuuqGJELSfIk6V4/WyGeQcNJtnadNONDEamZ24xA87QLk3YQKZXwc9E5xqa0A4J6zUYQdkZGozQO1FaQkMS6GklbJ+lbJpOIeN7r+yGKCbWURgJieMNxohnJvsDkKj6+JkkCEjgqhSFOR6CWSoAyKDGMXVskNQW+YIKYmpm5rFjIlr5KlJySh+LJodR3WqJa1udI3Qp+sPfcdnkYxD7IUXrV5hxigpuXgqTC6enFy4SDq1TCuTyhSSdVNBLkhXjJoKE2nYgnNpi0NNc0ioqMq8wj25eAkSY40iGqTcZouiQKPzlekinNxJNjSgOefcO9iIJcKtlTJqiOW/k21vy4fag1gV4B0+JQ/Y8iEfgi0ngkNeBImgu4QTasqxKkg5dtZRh3u2qVaMyjjZipWTQw05CbVRYyLd3E73Y5u7jJJm5kU0W0sCi4qz6kAYHVJJ68E7oFUTVaFBGOjvUuCyD+h7J/RDKeUbkD76aqCEFzmtPsOog7HfhZ/oMyT29McUwC3Px8SBZdYnJzpM/4GGww19RWuHQddDjWQJqDZCE/KtBt1IpX/C3vyRLGnCb+7wZH9IqNVF0+O2KmD5co/gcucUdBeKFZ6Y3d39yxtEu+o4K6+FJlUeEXjEY8ECRbwWbmjNwXFGv9RJDG+yRON25t+wLfx4Fmgc1mFhZJyJIPlhDIbnSE70yDCk0n5OV2FO7KLyvZDq3CIq9icURUNUSYFG/T1VgUdc07lphmvmparCLWC3wnS557hPuwMh3cjk5EMGSZPWDhTrCTopNZEBELVilEZGSEhK3QQptYJeoe3IFtx2fJA0aRFJ2f8CldKypnd2eiBHK1jABCxaItwW7QjWR52l4Lx4Ci28V/YJ3hYG17YvaAJuvUxskRsh9RpVbed3eHpk0zRoNwy03n5uhqHhMoZtELaquxtWudqKFeU8wsSy57k87uuyy5mY+ampKdu6teRgC316+9qY+WLYzUXjFujTxmLJbve0crJpqmGi0bbqQKOQoxz23FU9XuVRPl5rsZ5m6MfX2OAQWeX8Chr1zdY4W7O27rE1TUJr35uVzeZONZs3Kak2T8JiVXAstrfYoqOWqYlwUve3cyi0Fn751p1dHrde8t/U1hWDamIpdENjoetejqUwEHfXO7mVOsmLHBp3Zz9wb2KFGsCmhg11npnOp60ghHanVbQtSCasNPECGBjtEzs8J/T4tBdBddjGcpTJNqYjtXEddvC2hfnG3X3z3py+MxT16sN2SU3wSAkWIUGiI4eCLZru0Tsu3yIzxslIWZDqyXaM1HTN5cTElNRJ205HUEU7hai1Vs3GUJ1HHvD7jlWB79idpielJiSlp6KFOro4juLWxkK88ZRFAQ7RZKEt123OrU5vCmGr1UI91EQZ4+JywT5eIjylpEh4SRP6WGpqS+JgJfOkwVxpOqwv3eRhIkNoHlIaIdYL9XihmxfSQqupPBSHGB5iISFZHW7FsIezs2/uqliNKtY0FXfRXqEvMQdHnhjUZ8vu5n52OISu67v98naXK+GbnOqOmq8eTSKj1VUklo8eN9vKRoxtlbjQsNAQoSky5Rb7lOOKxKBbJrpQcC2hIaAnpT1w+rxNpWYRrHsd/tzO34ZtN5K7Dntius1SKSJWjJACiSVC6Q0tKK9ARgUW08kR1SjCjTUgVIENbyDAPCV1/YUMKXsIS91LD4Ppxlyx70MvUcZSGzH2uPE0ZkuEhnhzGJkvhfhDvCB02QERhLioaOIGQPDu8iKEziMaXcQYAuyeG0DI4g2A+fDY6OIXR7thkC6IIkyQUy1vDi47OCMGWUTRNEd9Ztaeyq0IS441F9ppdOHHPz6/fb8u3+viVEAac79dERcwuLz/aL6eCcAZnHrmAzQcQ4aToVP5MFIaIYWcEo3ypcjIySDGCOLYklsxqfEynmpwMDg79zONb+yKgTknSJoHTBqHpeKNKXKEPPqhkL1UVqQr8tP8J7DZstXplxLaz9nRq/rrhnRDfIpI4X6soRXOLZhKS0xMOXKc8Qs0Jab9K4YsaVuYXawK3MWCsQ8GTtrddpkWzDa1lj0jDTCWnuEYLBI7dVPHS76xFzCUlph+PKkFWnXS5uY94M2ffEy2ORlK99Eq2nasRXMxiwJU9etnQwopfehOFAkTTHAnd82TvCiB6ffVYovryaHE5dIo9mzkRnXqxmJNOf/aHm5CPsL419VJXVJ3K13QGZODxt3dfjKde66PL93nS3eXO/xaZLnsghsqkJOBHA0sp7E5aKfHghPJAnfag+mOcIuLNw+02n9oQx3HK8zR6WggkO+eQRzCjMpaa83LrlOyVVl2fdPuenyQB4Lxfg8kbDk6K0VPnLfhZA/VCRou50jOkSznCMcdywfnhH4P7gUXKHFNu8cP3+eBeneTOymfHWVhAaZYkFJgUTlxhYXl5kffVFvFNqkFbldn30ZGVDiNfdgNEbdmDFZcA+Hr6Oav2lsm5WvLmDb2WK8ZU84tJ6fH7LqjD5vfV2uvyw72fDTCykdWNAeG5z8mrRSr8+m2TNmm0ahwvGqUy2iqVx+V2rwVp4J+y+g6MQ1iKfrdWFgthY+ts/Tg+soTHUUfraZoKqovGN0PjM3tqkFrxjYUbhh1l5OjZCqpT+fs1zCsYNB+KskymyzFqSqW8q6G5ifOEQznkVE/tdo4B5wGDjvZUJod8PURyjZa7q82ujbWgRba3V0edsDR9fCD1klqOFUEpFBi7u5Ov9agLBUjX8x8MTMzbO7rgs0Mm4P7dWMWZc+Mr74Y7sb4u7sxLpd1loo+625wJwy2RahkbNys3ggAAEESADNkACAUDMfj4XgYZlEW9AAExE0L2cqDcZrlQAwpowhBBBECAzAAMABowgDnrceg1VEAWxVJJNHkBKHTEnHdrmp/GoEcTzvnhps4eCdlNSctLul0ZQFroPVTuHirjXMtn+4w7MdDU1GizmightQTwJgqhlZ1dHAwJY5iF7gnxTyTDSRSOuPw9PT23hswhI0xeDFjGv23JQP8+B+0Wtv32jPIDDc3A9qOCw+pQJNwaWswLHQg32gpkQcGk2Ktzf5CMci0O3fcPQwxiKOlNHVIiGJrqp3fKi01gD6s3XNH1M0SQQzN/QCMidKkgAn/CgKxop6Qiut7T0ZS7kWuVNSURisgdMKS3cebTWNKYfaSMqdmDS1S3dvSGMTUS6t2GoBIXsC0cNMGtHfFVdzQVU1CAHa2UX0ZVrpmn8pX3MN3ei9h4w49UimSlgkWnAUxoFOplfzjYKmqTPsoI/w18UrFNvW/fh00QLpe5lBwyfgsbzHFv4iCMqBjadGqhcmYsRmXkVWDofEQji6ubBA5azDOSFnLgcOzkAHMAMjWkSJWpvkcV+p57GaozIFu4qo2CCsvEIjVlS8vG8o+RBlXxIFuoNUeWU36bT0Ae3er2QF6AkJp0w2U9NZ4uchAY4RoBwvuXsSARrXnJDlhZMFPYnCBkTTiPJuSAGoUpFVs+VkcHTl+ODhld4K4+hbHQOaDHovaUtrRw3gP1n4Rn290tO9PNZoOrw8Qns7ofZoiH/S66RfSHMiu6hE88H7d9MC9/m0ypb0UXTvginQ5+qvwnj/LIM/LCz7oL4DwFjQSK48FoguVp59OvN/aAFqXwtJrevF1cX3wA8Xd8lhbJWNQRIlD4Iib0/CsPrWTFU+AXkFaINCod+cEiLEtF8WEmJP4DBDIkRYMrDdJzU1ldn8RGPs6Rdouq+D7G3gwgUgM9TYruoUrX4O9oODo8x7LSM1anRReWNzpwqDI3z4K5tgaVxMB8mtizinYOHs+5M63hIQjJo0+db03QYQgXkynE1jOSIzANQFwhK+Z4QsQfthhKbs6mB2iYfolMpctkwKCVFdyISBCcOCGk8KTFI3O7DPOs551W29TQmly16Kde1ICl7+XSg0WGdeVURgjjKrm/dBagUA4jfeoogxyO995QRzw6Kb9+ah342ZYY9F7NQGL4Db9eJapV15B8GySUVTodmw8ePXQK4zWqPniGadzHbzRRpb9Ug8gRipZSExW5a2ayAUPy3UNCn+XJfAHklwS8IDUQ+g/rFH+pbcL/2RhZaIuh78cnmkmVPZTcrTKXKrMno77AgnUQTt6lENN31aZ1vuToieuDXhSWAwclTCeb6+aGEy9lGp137yuZvcdCk+zEF0IK6nxhfUZoWr1YB7oUiy8gUV7oroqM6/X2wsA5zhcRSyeURfMcVP1Cq4j0sTsToweuI7oRD3UcBswvDoGzjkbh7XaPmlnoybQsgXBu1R+U0v+NmJXNFPfJIYkAzohli0dunp3aPGTuqNMw5MCjf/Us0A1ZyGmKw+Gwc9AKMnt1WBjTHuWnOne903jBc6sYtC13mIUQfo0EvbNiSA5pMCFKP+mXAskijCaed7qQhLd4HZw4QKhoYgLzUYilGgaboXr20vXVqpuApDUqc90GmSFtJiE4wpbhQ6/KnACzd8WFR6C9i2I79mhEIq63Y+JJTSrZ2Q8hK06kWs54Md5gSiMEqIJdua/QRWY+XyQY4v2TVm2TzIm/dQ4H3+RYWp2HIsf9Qoa/U24BXeuvVo2xgW4DzOswct3hJQwL1P2gHu5xz/l7XJsK3FNcRe/Qcz1pSTQS4GG8IVmMndIAGIjIHNp+dGwpOdOQd1U3u2v9sdLGLZRmzG/Ci/ISM5XLJbCAgVeq09g0AM5wlGa+WT9DQ6OYbfpXsXBmFgwvTJtzRBbNP1aa+7gIstlEDZgcIr6pjT71mLmoiNprOGW8A+G4GHGZKexxnUUw9IlkkVqdny/ikmUOpH0CQgPEj6oKlsF2zYXnko8hzMaxpSymDsjeZNY7SEgCOrbOxfFkNL3YloMvjh1ejq+gPC0kRaEQVS+Rc+rHfe/yMaFLxiFwZ8lxnboNjVTM+88OQ0S8ExuKa4EgxBt81oyjO21MUOg4DtBoK1F0pvvCsQM4i7ozwZSwlFTmEPccrfurfJ6vYSAGrKqNvXg2C7wbEo8OgwGqx6dAFzahfgC2kzV9YFFfe5UyKHA7wUYDl9l9QfABR30sPg3HqY3SrcwKNQWvXTTwOyd5EfcM77usbWAFHf2q3joB/1KJwas3nxcXaEby1gJzns9j80QV2cCGaWFhp4dBBAUOIF18HroaJwDAc8IREQwtCK5veFZfBrzYC4cvBO9UyuYuHSzryQ2Vln09y3TKSW0qaS718ODwiFKFNU5C+URdl3ui+6vjiw/5JPgCf56sYkDQ1cd6gmfO5l9s2pqGlLTd7OpiFOieG34kMu+OQ1M/N2rDtPG+YiPL4LtyO028Q+c2iS0Ds7qHY6knJKss1HYfJJpzWeaZqCci7iccRD+SnWaolJwBEkUMdKnlIrMkAp+390zObW6z2tnBvSn5p/Nx0mto0JRjPdQZgGo1qPxNIteqjusTJKz/v42Oemzu0/3Ery8oYCSSqkcaoEnqSNzloIPYqJ6xM9VcyfaCvb8yyRB7qM06tJDsp3DMsvRXs0HK6ImhQSKOHWin96IJ1JALdHrBAOigBZ8eG3WX04PcWnndZ9LRK2/LYUXMMyDLxx978Iz7PQnfNGOgGect0L5EzArrr86/4m0fvjlwYAhMNcCe3TOvhhltYyDQfonUfbz51SdwzIkzQfFTznoSCPseUMAPLSTvQ1Z93NJaLBmjxvRzKTovGuteLmiOulIbWQo5xZh48BxKD439u4NW7BSa9ZoCvmK83cg6r6Bm3m3UdDwjMKX2k23MZqbQKIzLd5vpMYcsdpND+ahxjwqXJu+6+RdNq2zbpYR9BpvAOISPCMJrnFv6tELBaWA3yEOLDUnHDiKU4ZDRloJwoHhcBaKpS5Kjf3rjjp7ClwhsLv2Ir5OBp28JQtR7S07bU1w9rRmtlzSVy2gw0xSFeCGhXn3grKuAC/ooc/rK/Yfn4oB2zwa8acFKGnHnTGQLXWooIp6gCkXcZKahaht3Fsv/hcvPNw+7CCA1+ytW6dX7grQK7Q35WIlBUPgFg4x5hQyx3gOKY3y2YA6v5lOyAI4fTje+vbcPFtkkZJvMxG04oT8fIaL4dOKWcMITbhP8Zm+KGrTrBEH/tgsvw2vgdwOj7EqXbjfsvCwPhbwiLiVKCYSx0mtjBp81BtsZzoERBlPoot6VreGOc60Z4ZZsiANrFFMvQcRhRwjniIR/40e4ZWMFUV6T0FVlD0zWWmJ3Rvv2FHTyvZSNb/9e9KqhIOcPpO+YqrTxeCO2qOzra4HrqY8q9tfTbswsKqu6TMKobOWYUmUcOkyZ61SOIB6MvCe/FAsRaZPYaVIEPltV7ITcfAeN3f2NLAEip1hlCsEwFKFD04D8MiIo0OM5MY2/PNMJ7ApbIj5BRWvAGg3/VdLdagVtaIGTUWdnV/zU8NML3Qk1473eHohM17wIanVslZtIx5SdEOnggKwnhza1zNAu8btLiPlxnTreaGrFO5YGgUQYssn8gd9nJj6LGAoLYnK79intRV2MJR3aUofIMu2198zYPTpz0N5St1jQmNUhIJHm2HFtv886S6IqvqLITBpeWpk+O0yoP87dUgObbg7a7jp/e52hnewZbn2wt/fSPRczBzls06Uj0gJh2ZXjDQcARl/lQxbqdPB0zLOVfk+Flxv/IrcVkC/w8m0IkmPdA+aXyBlxjnTjXDLlUyqDgwSknOL2ggBXki0vJ+MxQQRTHUKcR6zJmytPL4kQfyfxEEfw4tG254364HgsDgULh+1AUHcdZFavPZ3FupDJrc76WVaihGBwjtQ2XrDEC7DgUrPUdgJSOpbKGWpfZi4aIGaclb2hklUNNWfLlx6WmHlnF9qauc7tX1npjvxDo0cmblSSFD7+dLNc8cXxAxQF3DGHfpezEgOx+j8eNbwFidcJEkdp1q6BDxqlDYkseGaF4BV0ZkJ6uJE8g/f5R+2Wts4Nfayt7M6dSRUQWuSmNZjtRaj/Nls+bwHIN9GNbBxi8Gt01Np85q74rybk3FSvl6ogVXu4Cj5Xz/ASS4+GV1q/hiNxfkkA+jzXZNfsC+ooaRhwBGicg76Wl5zE5vP9cbNqIF6yICQu1AW2T+oyIydwNSysMM4TaNXyudKDEoA9wWf6NEwpi48eNQxMBBlPRhYcrWhp4mbnVMKDWjVfQIPC7YV0rQKu8j/UyfhYkF30UPKViei1O9aDsyFYoTale5G4dDBuJtdsppgYYem1+KO8EWtKKQM4QXWiG8uH/S4VwvarssfP4JD71S27ba2p5caT2qyNdEMPGP81Gtg3EkyrYO2V7K+jtlK9MgsixH8JSHWaBqngjlQLrWhI65RsGPPO5hIibZko5R6gk8YEzJzQPSDphHo3x9WViag3YS1hm2+JTDYvUXx8tgKdHRSOIdLULs63IaVG9GZKy78taDPyrEriSMq2wlGQwBBPEibmc4NjUbzuLTpHxNqO4ONcVCkoacSnzZZhHFKqHFdeEKjGGmENh1bsgmYO3ABn6+gY/Lm24yRpFQWhBabEsQUMQ1IY3UeGFky95p5mUkRShDO8u60SstyVuSVVCW3GVdPiJHE671Xn4SsSJVG2CLyZcSYPuD+c7Y3Y9MnipgHHH7fjKfCrKU6TJa+J6/2MDkEFEgvF06zHOeG0ch57v8UOF9527bL0/gH2ibSjGqsuTEXAt3rPDDB0L0VS4qx3AFtihwMT2oVdW3HzafGnvx1r0Ew+YCo9ot9LPjomt9Os6RwlMpRGP4dG2wbzJTpXXS6Tk2FzovUKRaLDcIk8cTz3W+5MIfSx8B9kLoxe6lu3Hdbx2XnMFUC21GUzIv5mkQgbgGUbhUM8yg2sMRq27EL6PJj/8ObC66wD8GZMaVMXNPx7EMSe39ds6783qPyzo+k8FxHmzehKuwsKM1M0xuo2VEP48qziFyxpeFivxOImtmQGXjM+RODg3P4P+qTb4EssfXg1TX/i7uIz98BnN84UBat8lilzLIqpg9tseqnl6GIvLNWxNQmOQEeSyBZOfCb5Sx5XcPC720fxY9fqoOcC0NP4btBUWjHZYoJshTOUQdoReY3y2rQj2SZgqs/W6q+o841F0Z73QeJdxZRYBM8IB/inauLGpoB0aXhZXbjEkck8rYIacWNqJZxdxd2yceqQ3q6uB8J5GiWQXzeFwIqNfqPKu7itlkvW+bBZ75c/mEksc0jw85877bkoOmUcEMxRXVTRKfdX6x8sftfUV7bNZzmpuNxnnns1VP41DRc1iWGXKvLYXPNstVWvOkkGezNopE8XBYtEr8+KhCi0CyGZ7/QjnUD2ek1XnyMWd/anITJBE+jT+FeNGOPCzX2jxukNqAeg/xeVRR+aU15xlhUeNzANaDp4xFk+nTAKZDJgPEdjRsqwRNOf3T4yjCmV98uXh5nOnxBpQQCjadGbDYppBCmuMhrjqX81p3empRKQSQhA9yrXRi42vyadKn+pPh3E43nE3q2z167GZgMiixQsQ12xmORjOwQaBjZ2iC+/Z+sbEwJo5XBv52RP79W/63Q12hwNA5KbKcV8fo5WIWWwZG+O2sBhwOFqPw+EIINvWsnGaY8timCSPeUrJYqmkwVnxIO/N0N5d8GFn++VbHcLyaMUVI7P45KI9BvdoDekWKO1S0JfXUCA7HRr2k/thR8aey1rNnOzXicgJ7KT0LNk9mHnH9A6JK1LY5hZhHIZlYdSBHqIw7F8/sHmXf7i+fmUaEA2ZACKc72fyCuqHcAkWyGkS57GVSvJfYdUKvcLQ1sIXZtjZqk+oRE9rOJWUforvbC87RHBKMdLpuyOqStvXjcNDWdPviFLTQfWkEj+vRmJ6jfEbK0HZ2nwCwcSasXEUHma7IG6dekMacinLJBYoyClWq2wTEf4HtBQJHaSHktXUTGPmlSIF8Lw079PGVtsyp1DsADbIXghez64f1Ewa+yBbglgGSwFmiJiLk5KiUuqPc2fRGL4LLxCKwR8cTL2fhQPUcg+OzCAmoTtNKqhmjXzWcwxRaqQrhE4D3jXuejKkZN5cARYyGfxMr/WeWrlBDLmlUTXwOVwYX4PPm/B0S7E2b7PWABOAjg8j3gSyAaq4Ol4AWOcC8p8mxeIDG41uOph1C9NyWQ0LXjv3oUTx8f5udqjPqxOLB+AlpcZUhpHAfi4f5cqXkALsEEK8VHvWPDOMfCPRtDNymZB1ogOewDXAXQQ6v7GkQJ8szEcE0EFupXK+r62iKNBSFhZjLKuU6NBORphvimINl5o5EDV17pta33zBXwH+FGyFzEd6Q+DjP7zYY7sdt0Z3QI2aD01rpkQP+IJYQ6mF44U3by5B6hI2Tc0WdLJPQz4dniqkAXhp/idUI0WJrCgw8tJwRfj4RagpccmuY6yrmdnsIpAvckcRy0ULc75va5PaANYOV/EqmmdUl345h1aaTlTtge+4iEJ2NkKKeFJdrUB25NWgoMdNNezM+OpzwCBFR5UQWGpZwsJqhZOamAp/lQISWGaiyy6heTpvtyisUr1zCKyQC169LJ+aeTd/WEsm1lRTqpEpU7EFPU3yCrOX2X0ikrdxg5a7ZbzePCmwMSX3KRj4Cg3vwwze9JNNXgoTlVt8QyPU3ZlbBHL2QEKdLGz7CrCtTRhRS0QhgOv0JOY/xa3ryDs+5nC3mwYkaV2bGEN95b2MVsFLXUZUpvTqCo+l39bmO+uIPfnAmWj1SzPQIVs5qnsrhd4uHZAaF+ryk6Rt8LGlxVoGOmaXWgNjN1NmijW/DE8jtGft8+E8wfFtxamyNwDcbp3gmyRvoSdFHu++kMIajwbVhZSz5LdU87Q2pNwxrGO4QkqF86QEP7J//B7T21G+ScediYn1mE8KdQygXUCGFRVpQnTz3ZLDrvdKFi013LTvK4bNAIQPVqOF6D5DWin0xFuEF24ZTMq8FYo0ldnNIK51+uW8W2J1wcUxpJkBEz0Wv9/fy2kJ1DUWeA3HMMUEId4ac86j5cyJ+Vac+JGfUcWhdL+4hH/NkNnsoO4fNtp8rFZPhlwrZyy+LQIg4CvDCdc+Vi1vmx8OPjLLHcQLcZA/iMzQ1wocL6IYA7XeOnf7G6LMtmluD/WID7MQqsSNyRjfQeKFuCaMhznuK+vwwVZfuir7O0IAnrLDcbci8b7TTmdC9AUoiQG2dO3Cd5syqLgbAdOfa3ZvTbRiVGLgAOyUIRnvUhtRCHwmQi2JUI3/yamaY2KcF8aS7DD2S2z4ZNWyoGGoVHpqmmWWViAm7RUjFdI71El5awPqUPmStFvVOQfQE03wsJeHwIPjprWMDYzYfBCkWkOw/RaTPMruIsCFENmLlSOrWqdwZU7H6BbbjT1ek5pl4Tj8wrbpru2XJshRqejNIfGxtat2YrkwqXkY/rsDO2HSzNEr/dNQzbNlMqfE1q+lmONSebO8DdoAuIoJnL04mLhqMPHjJfE2abgg+uqVnedYztM7JhWH0eQGiWIwsYaAOECy+JJCmJA1N6pML6wt6NIJQh6yNK/kjvaPHdIEj9UjnEm9PcT5TMxCQsrkZCIRGj81aVhy9mN8gYLSOdw8ZmgSVPgGC3ajFrycdmL/cnktftJDqNdRV/b6AiNz3RphEV2BHA6yWIX5PQUZA2h1lf6EgJhExjg5Y0h2Uf6oqNgQ4Zby5kyqsMZsaOtIyqAHlM/OTpgJQAIQZZ0F4S6e05AXUd2q7Gu4CRmvG4WM1F8YaD69am3E3vz+L32v527zZNqm5aH19pypvnl4tIyE5DueIVD4bydOgdeKj5Ro+0tqV9IaiCxCkdkPUcy+4ODYwCi8z4kxa/pQ1TAgcdO5EkKt7aOBfZ7qbpiugtvsZngw6CbWt0Wtlg6ARdjMG/fu1+Csb2IFC4iyb9SlzCTHJ5Q5iiU2dQ+AsqEbTqc5DP7qKScN3q4EIEYncRGPbWwD6jEOkCTnpwZFkNifZ5k+DhGqyOGjh7UXJ+C7FHMj81EzuwFzg22zC4vdlzplBsB1BxfxygyauKH6utJku6CIvZ3tTPzwu/DlpdM1En4zhz4Nj/0e3wwhEHH2Tpv+LpQeF5mzbUOaSvc10dLTY8AC1WzmGyTzfStmoY1PqeyDQBCAstng8AeF3fctHd35Cln87NCjuQ2cJ2WC6dMgDGKo1rpigRL+pUFy1SnCWw/rFDmE9PxcWRqudEqQO8LPqtpIvSmEITWmxqxp1W/kS18COPKj5ayttHMTkIASmjmgKpFf41LGPQL/NmEELsw4gxUIg4Aaaad3cbYCGjFjrIKCPjiagbcpIJhJQaeVbyTKguIs5BFVHaZfZ2yl9L1HvUm9m/SYOtaJADJQZLmKgq4fdxMuUZyDH4dZrt4X4wCrRklRtYzBMpvKz9S7iPsORu/ktuD0tqCY4Rt56YnXasaifT1mZNZpQoQDy6/ALRzlszexwtIagyv1mG/uuC+3XGoHOtKzWW1y58urv8sJa0A2b6UNX25IqpC3siX4yVFVRwqY3BNq20rdepjptt9hj0Zbw34luhwasMIewLzcz5WzgqxCvWZlbpoFabe2tT1tzjfbeZRdXz09UkIIzzwAAHSJq5IEhI5kv7LHzaVA7mxwLKB3ggfkDVpd6CbASH9Ui6agSwKZE1/noC2JUVydIN21hCtmUQ3/pz+CrvB8IsHzhkkwp6Q7648TDrNWNvPl5AhgA9Rd1JS5zfXscaq9FIwD1/NnQrA3yfT8bpeQLn8HCEl0WB4tmTclAfXQ7anlHdiB77CxpP7FnELcBpW0ApccfEsy/xOzLQg9JYJ4htClPFl7hzLvyINGYKlKY2w6XigmoHORPfxGKw5SR3one/M7nhbN+Rz+9g6X1aXV4yTQLFPtNINTf+XDXm2xcbEJcwntaxFQBK9FsGPMpprcYrnp0cFCyCVuE0B5ZF4v4rh+37BST4ldP24ZIrV/nZYiNoCaypix1Fd/4H9ZnT8a3zMd0kPWerr5SRPVHSEubpZOWF7BwPar+wyra7osDpFJkl0X497faSVtaBvfItu9Y7L75Q2+4v9y4ysXQpjYKziWW/Jgfym0uzUbML+fosElDUW3qwMcKGJ/0jRzvjkYv4q1ByDZu8NFmS+YOp5cXy+A7Lclu3f87hgEO/Q9hawBXXX8XOXDvutWLQidZvI+8+G+E6b2r6lilLmzNAfAcCu55XmUQmuwmS+Qx2lWq/aaehK9aX4mwv4ujm810vpj/L7gCebbr2MFmhwfki36xxuNoBSz/1aG2SlBmlEuflZliY0QD3Rj7YIpskvpKba8rnogEjOegctZgVcIZMPeTTziYgAf7idM1V3dnCI8Mcltm3YivLbPx/SCdDFWzhH48Kf5rM7MbbBC0VJzNoc/miNUnia28vXKZELC9ViX3fqFdPxjicwreQ0QgRgHbd6/Th+O1mIjcSAaXReWP9u4ktwvMPiy0SApenEeDs86JqP+lF7UhnMw+Rw/WM/vs1/4FRj3HwdWKcVDSCMsWF1dNn5rkDPUiQLRVjfMFwz0elHBFrU/uoKEG+f0P9ISnqmvo181igw+9wOM0rK/BoiNgWBQ+7X+JSrP81CYK2NkTyT5D9V1jRtQavuJaw0LOg37gEFdH2dcBAAzBNNEWNCcRSNqSpcfE9FtMHXbLlnk+YXd/xVM0Gk5eaQOzAkm8VYlzaLRnTePAbESpjt2T7t0bHJioxIAzYsHy0mh6S9ObW45OucTdTR0IYCqxdNgTayvAi9ge2zgRj1JWLMz1bAMZ+GfaKmWJRRc5o/Ee4lyvG2/kardHEqyS1TrKy1cOuyrldNdmag5U6HFSBXZhZTaUxpkM/quY35SNqZltVQUyyeyaXsvBDUUWlc/ePFmvX3HSk9Nf8+KbFZfhn5G8fhQJnQ0DtDcJET4c+fGODZSBwJFg4y6PqmxdJAhe1WgAtts7E2LCK+si1stTOYOoh1fTYx7ktJK28mvOt07/9KrOc+HU8EuZOPfkYa2Q7Z6yklLSVWWtE/V6pA+cgMFw07uPhi9WzuTsqwcu0O1CQcTK8qQ6uvk834SVS2DWVpazaPe2DjwfiluPA9oJH/B7s4zcVlo0qE+9lkCFbn5JCW2RbwDXbLCH9doPIAUYMAibFbPNC8Ht8Jx2WlNYAqTt7YcZolp0iMfL+kgo980JPfHuqSoLItl5HuAG0frH3SxAFjljIOzop1WARFMxv4u/jcDh40pHXjc/rLv2l28ldiRDFr5jWH6dwm8YgXDBIyEQQmYlrZiUslWhlYfJPzofXZZ3SRYw8SxSE/UuPYVz/PEGu0bqqXwciRpusUTUwJQJchckDEcPTJ7DWkr6Q5q6uEJ/IormYUsDy6PSQlScCflQfcuC3J4So6wmq8ViLwxBjFoUGUg5BL6ffIAODacq+0pVyWsR4oIEWYC1dZpClCUXUOf8R9OEIhD9kb7t/89dAEDHrrHn3w0xiYuYtaUCv/khChP+zSLtT8LEv0pllxrgoZjX9txYRUzyGTCU90SNX9HbWH2JsVIXVFyQRpdL4L/UirngDMqWZHtFZUOkgZHFXzH9jaImL79ZSddXzmIlNlEfU0uAEgN5Rhq3l9okVl/5L3Zqr3/QMaaJHLNN1gt1AkMRF2fa+OSstU2W1ZO/fHoFMmf9gSa0TVCAtuTsmStPQ6lEiAP8SkhfHhGxVysFJXpMtVHCthcl/tawnZFqKyhkquckzutAAzv4qBK+wWHJtxLaymRaYwlXUEJVjfjeALVTc/CeWrGjQasNfBI0QROwr2G7bGx1mJZMu817Y8OaIEhIvqIJiNvW8ywWduqO+Boii0Qihgch5DVRsp99VqIEZQSrFBihphCGLtQz6S+ZiLX2kEN/ACGXTwTbzYxzCiPs8AFyJ6X/2MB73h4JZL7X20hpoCCODm9hPKhFrE+4jFyfu2wfUEU2cLBsQVmUamMDuTTHB3CR1EjEzhbGDPM+VJdM8pZNlxKB9QQzB6GhTCfdZkVNQVUaNWYbEIApBDkMxjZeuf7ymCQ1jmE4AHu7585bTnJbaZrGZLM8sZH4AiVpACdQQG8tF3ZhWsMC9Z1GAnpjUWLWrdfBfQ+EQ4zFuQSjXgxqZKYbyuSTtRX7WIqm99hmEXqaM9pjaF9QNHasGEENPanrO5sZFMVGxVPAFInGkKaihilZ59doknYtLbEkez0yNzZrO4fEMP7BR6h04YWIP3oSN4KRbiv3GxFv3sqAS3vn6jqyB8z1gLeGLd4m5xX7NKcQEe18WENJJptfBZ48qVPvy3qHTZZrHO9kN7tsEVWxt0cqD3dY/8qoJLttnSydPzu+Ai8bl9OMR519LgVjDPx8/141ghkyob3BimVGQ0T18G9zQf3KCPka5UF+47bdJhmZeykbb76giuwYIkI4TMjz2/pzr2q1jl3q/JXmZoa7mTUPlJ/90ptW1P/YNCsiIkAsCLHShAUXQr2mRk9KYHXmqv6YqQyiQqpk3uVQqyrcSzgSgqEuUlttXyadRm7HQ5IPryYJCF10WesnD3WfEJkgiR7t/eGxDPF3XHebOJ2lNUagdiyXen86EauPbHfC6fdUDqJZWCjKK9NhIOlB1IDhZirQD3w3b4e2paSiEXVJRMxDlefLvjXyFchQ7uesispRo1SRpDgJKw3yH24Xw4geLTDNF82L94FDDUdWY2VWQnrEt2CKgM2ISXDxAPsPytyibG9dIDG9Ug1q+whv50bDPQ6YezQUfA8WELqJ+T3PJno06NYp68bzRZrpihXyZWzi3GDTtMvhrULvmt9FoaAfZ7zobXch9/dHJrroo5aqKbSoM2iV1YSuKwo5rWJxDQgvljODnZdBbE1OSl2Nk/QXkjomKhGr/sD/yp6s2qMpTyacKrVpZy3s87fCdeodf0DY9MCFXxImPnJQ0cFVV1G9SarH5yBRbYdvPjX5yCMEz3u+RmNvF9FeXNK2yR/yXTvod1843K2EkJ+YlmTx6Br5EQTvSGkgRxDSnsUJhckB+IB83TbGEqHKqC/TOgYjWKz2UmYawRFie6+YFpl4thkYSRlDtvIoglyaUxLe9pqpDhep3H34xm6EqxHVlWUWxV8RQeROB1sEJomWJj6R96EJ3laBC1MelskG0IgbZdq/P0g1ggO5zvyYbxqqZ1+TzDJGwipzqBQAEhxfJ4D6/DnujQF8p7lG0igD+iVbRsIfHXqWxpzI9LFkJLTiWp91TbHPfm4DINKs+y78gTaGriOAgkwV+4CIU6TYYyCuy2T59IFj8Q9xv2fG1z9LIn6KewzGZCIbC6FXKAJPJQMtrEFIijJCIbJPjbXnx9AnrKA1aq3mrV1lFyVfrYPJ3TS+b+EgZmechhe3n8pmqrF7PmGpVRRK++QyYoaiZcD0MxnDaSiFa+DyME4uk/ab8tEoN8NWfWmNM8C+7yHVgGaUV3gzmZkiOpmwIlG+shrBsw1vBympRqMk0lNSrlTYM+T1khH0iVU9m/57SGfnjyb9bhrPskl8a5Wk89RVoeLot3VFvgKkikRwtQc18Im213uS9Q3XBOGaMle9FuEIatgwa6sYXza5m8v0gI2CVzM7S1RAkFGmkMxGBd6d6ceCLlQEsMmK4QPaeU9k8FlcgrhWE6DJ2+7iI7qdcl8OtG8CYaE2YBVIaQ8oxj9tFuiOllJNaMyHVm2J/DJ5C/KIjTR9XoTBUUDvZCgkbTxNreDjqGtBVpzm2VDMZRRXuaJ2KHw1TCWkNf6wr92arnXJHntak0yvCTLUJ+f5rqu3lUkJpvpb9uJh/B8S3aDWHWj90iBDR68CcSUGwyFxgccktl/IseaxBD+q97wRxwGyJ8jgJmqxudi97HhwxkTGnsCsY5zeutZmIP13cbI2+b4a/fNji5xsDDeisWGerZl/lermdz2/s3A6q0J0osUDxjPx3HQe85jHFpmQlUYEvplQ15AquIL3ER+Pu0qcKBBjVgSLqPtIZs6XUIxNmi2YYJlnZRBk4O+fnsaQGoh+/Uc8JNLPhKLsawQqSEQ8Q2Fbp4IKiXSltRbJ/o4rGk8YdDi5G8KFTkcG+KQA84cbPtfOzZjQL5avtqPJRS0roBhUdclhZCtZ4Sk/an02Pj9VFZg3/qQuxo5ScNI0HAWDQL0EYXFBFxrIAZPYO9hWDCt+hKkx9JnBbijQvPqjjxmASJv1kqcpFoiwEuD3nF0WOGdAYHnB3c5sVR0SD69y//v4o3v3IyHJHwX3m2PtvTzq+waePWy1Ux3gdd+GKMxrNkzuyudzs/7CBM1ltTyjy+WhFTlr1FeC6InN0CwAU9i77HFsXpN25wgSecs5qaTpE44vhFWdY4HENrUd3/qrh5NN0Xs8kCB00J1E+kqXPhbQ+/22yDmaALUHLSxAoHbExOlSY1qLuVL3wIMOH3wPNhPCriaJQwXaZkY+hqLijI2QIeiGsB1R3qIWtgY2PB20j0TMA45q1l+pJbZ4TRlxoT2sd3/bQc2CrJQO4H+NJ5cEbcZo2GQKnGMQDjhf7QFa6Z8t5DP0As+oOYEFssdT5wNaYKkqKEz/dZl/XEMPrGMNNJD4gh4TJ0IrNE8UPY6ot9qRskDxOAj1TpSak3zd9q70CXASA/D9mGCN8tLuY4RASrH0ej9geTcOoxMJLEWN/B6b0vhKSTHBVRouf/9q2oGSvCK1buUMvxX0bF5M62IBfS5SBjWCpJxSf8Gna2ZH1/xCYq+FtxsA889/s5k9ENFplbzfRgj0i+m+2Smw/wzT6vNnMYdywMin+c5Y6Xg5yF2KZG09F9AroxE1a4GsCKHUE0CEPfUoacWGgr53LyCm6h/7l8mvkNBeDOxUMy7AujIS9tGKnAVbgfSs5v3EBXGzFPeIQIwG3ejDZx9Dow7msSiIGgn5CyRBhutOHEMMVcrU1ow+ZmYNJiPpO0CL5j8r0fjgjCmy09QPMT65LR0xyN4XyVmkwUEkmouXSbeCVAla5YL1D1vW/d2ggDvY+ms49kZr2kx+JLZJOZ8B8hJKCEUQTDyoGlyvn7eLSaU4pyM3qCo9zb6EuD1oBweNLcPQ6by66bhBZhPkc79/el18d9Bp8Qcpy+n7m8WxgNGvM3fCliN3u2MXUzTbRvsXuFVamZ/Ss6kw8M0d+vDqaB+EBMyVCtVhRpDy4YSOtBbuMj2EXGtK3JBxrJTSHltKiBU2swCMXco9EDsKW2n2UE6n/LY4Sc2PDEqvL5c65XOXKumxjJ6udg+Ml3mmMJgsr84fbn2PeyBQvoaTN2zq/2EPbDpKVDoiBqPQd4qWEN1xY+0cg2XnYAWezIteU2w0ytUOv22whGbhCx1/F6w4k9lJMYns/irKS04lU6Wq3AguAVOqJ13aRBcakcAF9geYhxoT8W2cd2RRS6+VsaAZVVmLQr43fO9lFgZkZhUccOnpV9qHvi+C5je6KiNDkr1caHliDhzAMXzlV7esc3Pjpna02lii9iWO6xD6w7HQjwqDvGiJyvyUzXKNx+FFS0MOPwfzCkCgP2px5rWLwP3FJDG/un3Og9Qtz2NmGT3MyZA40wJIKZos0QGk21S5/R09uRolMH3sngb93kIo4RlJ7AnaeX4SjulamLRuYYHi9XGnd+S7jsYwssuBL8N18uA4vXJ81bLgKvpj3pTmnmUij6wu/fc2n+TmHgvimjWGeDtX0SZc0+mHN/XGuzJc9Rw9WinLOsfT6kDT6vvqBVWCHjrZ8Yl9zo4adq/Z/1xWv8HJ0OiI46fLUzGGH5lRFF50NqtFJh45PPymPjTiAdXaCh17owukPIvwH2b+m0e58T8gxVX4tG38gme6r6Ia99LcBTFLTSgVA5y09zQiVQu7UPH1FXYnzAlXCRceiq86oJQnk16nFfGXJfDrKwuGtcUZSLjOQOWa1/RterKzY/fd/FLq2++BVf3DOs8LnTFpwZROHovsjsXnRMgEwaVWf9wo+cVMTDFY+IXlQr/9mfGIEmXxHbaJLm+nkIUWs203K6Jek46TsaaerLhlRbE8kV1tFRvmdxF2smORDsjoDi8cZFZtkPSNtoAynKbo71/MimZ6OeGhHfBqhiZnBrRRaQE88oaIW48zwy4F2bP8RNBujNrlTsUROjv6MBd5wBExAODwRZDGccINKsN//LAQm3qKWGGXi5p1HMGVRuwI9NWzM5nrmutSFo8U3VnRjo7bb2SxALDX/r8QMpmn1o/cQwOSJIwFdVLPgr6V7yHOrs0ISC1gOooudYzC5aIeqVhbxE9NRlTG5+Yx9rj0okFFR1lMCqzBYI7g6Si/jINKigvVwQb8cTZQXqMduDBQe032lWMcY4MeIfi2HanDiyZjk4vZbTtmowAsS2YsuP3qagWMmNzCzHimj0xuyNGJGAcWZOVkdtBGyHySKHAGicVg2QiYmEKF0pJu7lXAelpe2bZg3TP4RP8QXKfgiHWbCyjY0Y0pjk3jnT7WKJF8RpIVPj9tS5UMJfoiMRwUPXmT7OIN1FrB3XlUoTDlpp6/Ne7MlTrWo5rQus7GNlNoTUl7ulJG4YAnEzAvR+CzWsdLmymQaGBSD7wNP+byUhYC+2V9ds5Vit9x/hsNC/4LA6oUBUfPFti75S8K7rqxILnMbLym//B9rTWqTy0L93hFJiCL/kE5lBsa8UPDeu/5Y8BHrdoH5fuCyxIUI2EAQBq8D5cokWoRouZyMCU/kAMg9BPY5KoMtdaKPGIvG/JM/ZjF2AJ0Q+n5xHtCiDg64HK4yW3DtxcXJBMAFySqAUn/JCBRlls8VNrsA7glXyGWhfQnB+fEOkyDzO3OqdtDGJiCw3zkqAQl6APVJsaPqCCWjv+zM1hOvOMsBSVd4Bl02N9i0CuVHBBHm35lbBDj6gvrk6Bgev7p1Kj3aQRNFa6Rq5Pt4j2T1pffAOH4Bfu6sIFGadwsl5IHbRfEfVmloRN0U38K83hIOXZkfw+2+RBPiUn7vPRstHjTA6EJpxpomvIyXKE10wdGlA2RKcvw50R/Gqxs+wGAqeFn4S4v3FlVG6wfP2If3MDjaP/+j0rGBLtUOkWEKXvq6ssAldhjRRrZ/2X2i7P5KdJ4WiHMZeYI1ud09922grgyeXFUppbi0spH3ZX4CdiIzUKHgB7I1msvgrkI5GA3gnz+6ygXOJZtnnoSFfohnP0aSS0HIrC7N3oBHpcipKeBTtLMpir4vSaUapxVDcnBvH7P/g8eT8pS864Ue+Ni2rkaL0xZ70pn5+5zJkXxZ8Nyekltmq5EbfrIpF/HjJGRXawnzoKO1lJA2hB17s9mYvRr+lb/GjPcm60jd9PVC1M2byiNztFw0SfCtyToa0OOea5Z7XAvaZXtZxL5bUHSDMYGbhzcttdzf4FdRTZEXkg6R4MPDs5A/dGxUutpWWwgoFfYfMmhEKQ3NgIMZh4WZozmHgsh+0l6zc01UR5KPtWRp6PN00sgzi99hBlW6q/dWtpyefmkPhwdf3je4WHWhDBA7Bh4A5SYDRdHtRv3W76i9rfWg5gmDC7Lw7H8jPBqE8+BH6pWxuj88mstd2UsOfMoWPv030PmUZTROTyoxSkZfTJ/wMfZLNRJeoD+GF26zT4g5ybBiPWZSI3FcaFuyvKsvk7rWKuOvB8aO52J8WhtiJ606Rt1rN2JrDzzX4ZuoDju6Vl3xQ5f4vtbSvz/dVORvlwH+7y5CA4B3bn4TZ9ak3h0IYD25AdAq6ElfxHGYl64kErpvCBvrKEDnoFLnXJqYIhw0nXElFDBFclpRgziGul0s3s8HRzz2pseUhlHLLGWV5S1rGdS+b/BqtZsE6goClz5z0J0GZfbSyKGmHT7ouhERCuHWIbWh3KpxOJPu3wmAVOi5dDPH0OXrKIFDKDibPTUVaRXg1dOdvSQ2Wy31yj5vFGveYHWmrD+XRJr8wdvkI0HQrVj4K8nO1Fqx2Q2K1gweNQHctSCns8iwjBSeUljH/XKACP0oeGmbffiVezHWocxJbBT1O4aLaGRb2I0hzNn/9O6s0G3nA5I4VbKs6Zly0oA4XtYgjmZDcAnzO5p9jWqimp4DVdNQJzpb5IQBH1zvjiEl77eobOanoIgC1Jshgu260lE1QsQ/Y/Ypy6Vkt6YeAlRiZmw38mwIMbAEiSUR4nZm8JwSNRrMuzZTcra9h52AMrj/DDnwLLNzqQOnIBCq5gpANFbz0hkMO1ENB7zCGbCleUWcSrybmbM5S0j/fm6XbPxODPlYhUFiGljKXcdu4Cz0l9V/1/GFBevKeRJ9JZiYwDNWtwEY5AeZc74M5GwF1NPMS/lWV06gDc+P5ohDeSNtID8opTAAYRAy88uF/WDEKkIW+tbObEfz5so45O32uCEyzkRsBKtqv+YQohbpnBGCqIr+/8SafyvkVptvF5qgz06+oAHZ3i4JUvgG2jwZYDxQBabyPxfoBGnfAFjhaZ7/exlg4BX21fjcddHV3yJ6fclIn1F6JBA7j6445jrmuN+iyvMGqpe+Bvx2X7bEWqxrV31T4S+ITw28PFm2UJuoJYu0WMXXl/w8XyNqF0N0DifjPvejPtu54yihfPnmIA/FNqDmcBh3UfV2oj7PejmLMWM83l7/r4PUolKl6uGuX5urQwSxYQKBr43n110vVqcX6I8GxMcGyajlv4fCyCHNg58eSFDCW9v5JHjQnhopmhHsPpBLpw+UBoVpGsbVfXwOK3VOjEIoIbWuSKFB9ZzQsK44reXgoDLBrlN8VUnlgkWxWAkbOXDyAUiUCzwYGN6iiYGyAE+EXcfDsDdXkfgOYa5YkeX5SlXDiUyNN+PmgJhK8tjkl/oVJEPyhnASOoFZAG0F1x7nt2mO1dy3VlXuYSeiZ+0DoXWFAVYloy16SGbzn6hqgZ2g3dkgm2WWB2xoL35rtLkhXIXk8S6ymsP/6DY7rls1VcquWEArZoGvUQERi/wEv9GnaW7mDhFnxy3V7h5i9ireAURWtFEqwwrkfakmgwxg8RdwqY52oiszHb4OE7ylnqZu2pPDbUZB+9J8DQk3jNJaCHM9IOUoNW+ngYCB3kXmOwbeCrOZWgs9SHUEZAJ3V8IbKfEdfci5MDYnLhkoWqXMUhWuFYoHjJ8OxfN8OycpRI5LiKnu1mqin/IjRjeKLs5tlEKLPhJfCjJdcELT61XMBNnhiq6+XjoQwOO67odWzXAJyhb4Hd6JXoaO1XMLJwYYFAH6RRVAdELGNYjXpwBNh7vPRneflCtFJTRib40pg83m05Cubu/zZf3M2qnQtm/F1vpf0K2OHkhZ4iKaiRBGtUbwE3t0hbdVtYx8O8IVaDbd2MmiUF0meVdzonsEGvVKsYIMSJsZqRVCOKU255fFa4+4Upv3PEnRqoX9EOlN4E+HOI75RXyrknr/5+Yv7sGScXhfGwDKiHlxH0AupC32D+nly3zgyi8sFbxJSReZUm0s09wN0wyhPLngGJDr5BQXZlRA/HND38CQgtVXvgC3jIN3rQKftf3eloXmrHKJl+k9t780aEJbCtHT4W6jc3t2u6eG9dI0ZRCD2r36BzvhEcEyNHV039xDJunXxHiHnTqKBk9G3n4chCehP5zybo7d2vIG5hwR4n9AJoSb5oAfdAdZAkfPkF28iI3D2Q4pTnyu0r+wX3lg3ay0TmmhnBI0UUzZIq/VWR9hDjXGf9xEgzArloy6EAcoFe/gsXimVE06bueWSIspiSecg54B/cDrDBK1jKMGBmc8tF8KUqLVyuG6En56TkTszO/7CYdtP0IYhxbV7clI8vMrgDp6K5yH+DtWIvRbyuSj1luQV7in5xHVUzNkB+mgYnil5j+PhXEMLyDdcj9JitJd1zdcbq3q27aeG8PThs/Cdou/MmlUS9RsWl+HagQ72WTbH1dSgCXJY/LCM18EaUIuJrJLUSm5jHXQdWa7/QXetXnAYXCHeyztKks3AA+ITvsFuSvmT1IuQNalcwDmy8HhFtvyMBwCddgk5mj/jFU6NM/wK3qPgUu0OvFnAsAFiKiREpelSs98zq8ov2xAH2sT8eXjUam7c2rjvrt+Uco5nOnXrgBxRBwHv805QDW+dYAF7N8olJmIHEtImGro9UQfQoOIBg192Q4R33xihh7usNppQUBS2rFA4CJzkc9Do+TTbOK5x/QBj0y22kmgPVt9cMuJzMcipy1ADcIomkD3QIHyJe6LPW+dXFSOzGd6ngSRJe67SfXA5zr6aEW044fdzhNTBM6wPBG02/byMyCQvPM4hUp791+Vb6m15Nu3JQg4Z7HX1pTORDsl3K+XUJDy2Na8K37LLBGtq9EyCcOWjw6Xn2igEsz1Mt58qNECYl1Z3FNuyqZkXc5mCeAsyFks2PDKnfaJjeRiGoH/uPJq18orQRBFEfrya/Tf+5RJBluwRXkurXgHefPGPwPNfiOFVCuJZ/G2vs8+K0xuNwIRyRZGx8tt5ftnxDt4nG6yWmvzj556JbXzHMbcLvr1E1yVT0rXzcHaLZoiqe+NmXO0Hiu9uV3B8BQykuwwE6td9CCUQUsW1AwoS8oWQbWfBpdgjRyCNulBzpsI9ZB5BdbuOblWX4sVXd88B+bl7r/43hLZ+qmRsQnpSGbRwZ84OvZRagQMwYz/oS6N6r+2+gaGigAaQXHVY25OqBZixDr3kjV/N+21eajKruLQ74LbJvnieE3g/HNmJFDxM2JyM3iQOZXP4ZU0V88G9PXRwa6vKCegVEnGx0NLjNRw8eI35DHuTbnOHUXilGfKsGcMmmeQB2UAW+6NKi2H0KJoWTHVghC1AGwThkW6nVk89vd7YnwZzvmoBO6ToKgwBTJOw8NJJC7cEqLrtCKUmeU474nHWNqGf6FJnenffQX3wh8qEntkAI3NHmwYlCHiXeWj9v3UJgGrwUbhSU/AR9LsVil4EZdBAvkrAL3F+ZikKYridmaxBuPZ5PPBFT4TX7eIxlQw/dMBf3ByoctbAqndd3HiJMvK01COGNkZbco35YvZNOQMlmoKWCKF/CiURncgF1jAEv5cFawlgpBjpzEF8y13tFCpm/fUb+vmdVZ2LtwVjEwnS5blZO/1QxoqDgsjV0/Vrbfn0BbT8VX/1Dp54jPZYVBBIq3hs3j08LeX7n0NFjpsU8QcKoPj0PRnb++u1UsKGguKdo/frH3wFbvATiarEkklxlk8omJakJBny0HeEvyr2WbrCEzI4H4dVayMeAlYkziMh6uMeMaUbbfhFc+Y2PpiSxehqRiUK74HkqGcwo0T/D9AohxTEMeIhL4z0RH6QnBdIFi8SFZ4nzQEo8EzUr+p1KExTpuzW6dDGA8kn5OPudSZAZlD4wlELVSsyQjq/HMZP3LQBv3cM2ixEJL1k3xbhfFyT5nMitiNctnex5Yxv+CKEJCnjIyh6XBDqRtIow6SrxUZFvo4utmXfzC1IhCCV9ZzuLgz0PQsx9o3ZHfEOk+AnFufK95YVqx7pKbRKPshXmpgLJbPAOcocr0PJi/cWWMowUM1414vJTb51k1ZXqsQBTKxys2UsJVA5U5/acf1DIH+fZndXkG5WR2kpQuL0639b9CFGnThhvpDZG2RtZCs0FzmL46h9hLNg0YWY2JfqvkiLByvheeiY+WEhdJWGtN1L8axs8LV8ccm4mOdVBTlMN2j8Z8bUxJZb513Yh8NQzbMsPRpDod6tge3/RfdfIkpTvCVS6v27nFWXClWEbs9Rop1TRYhzDTbEg4guCgUSfVVGxypNBaul+7Zfv+2vLhcigyyT++l22PQDenGx5heQG0s0t+Oc1YIxTxti/K33PxqNCT4Q9K3mIogGd3/joyE+K5ulyY4rhd4ih91oQgru9kfdhrEQlvTIitLttO78V8XZYu2dm4AcjOu8sVZwX2pduDsX70yHhjyZJJtHE3Wc2I1cgSyBpG7yL1wyublcUTynQfifZ6gUQaNk+2CnEWKwtUYhwiVhbnrTnu7+TbLP6F2pAoROBwLoUBDPUGbClc2HfsSc8mXDeuCyxsoxdbmZi2tZBlrkL1vODqqyym0ozm4pM+BFuSsW1PklBrd40C0hIGRZqKIZm6/gIGZ8FEeNxq3qUlvk/5jSUuQJEucz8ZMlQq6dLANPw0SHufwYr9efA62HEy72ShRZXYjvThg0EFGtzhSTy/eucdtXfFtRwAhpb4R47lRY1iC9nX4w9HV3jn5gSL2jaBStR9pDWHwCzUsSY37qwuN+SVK0cUXaOt2OakANWEi1i4+tzNB8NKoX4PYChTM03JgZIsBTpS85vcHJ3B+A4+2oGNhYsILYolezoWUsrlGyrIkxWHQCpdpKoU0kwd84vm0cVJIfphKBPMNY4ZnrVQK9fGRNl2F1qcNBxKTa045QrLfeP3eX3tDE0LNROTdpUvQRWiei4y1DDKb4Ufjo5taGTJh9/ATUx03hPbDxcTYmDxt3Eizu+6smz9N4d9TCdHVjsxZ3SkBrVQf/WSs8qmWrZQsploVX1bBnYpRqF0R4dwhtZq1MV+E86/4oaIYBZPo05rqaomV+1OatD4p6T5jbccoC1YFGGP124s94zbDIzFl8JAnFPr8XV381zCj/8RXBPjdPecPrKD85rSd+U24SurNilUpk6cDCD/hrZEolNL7WRnZg67th9U3OcPlmTbybPbWOdZBWl4pDkcOIDRIMYdES3FvfUx2I0jWIml0oe+Uwvgo9cxmF4cbXfZDkRNJNNDLf6DL/WV/EgXVjLS9IBSC0Ubc9EHylUNJ0DhqeyAPXS93ho2Jg8D6xnbbDWmAwi+5eZT+fUTowj/rGi3HzREanhwNooYvOzXpN/mYaRCtQOPrjelU9uEDy7k4rRMkV/ruUIsSkSucX+8b8vNzOQV6iUhhsySoKPj5joWDPJ/TmS0DW4Ua1QX+JM0fpC1+5zUw5E8ERsfEywIxz2KuLHl6+OAno/unhoqrxYcrHWhWVlb1TMcDrJSL8OSM8GSgSTwswOeeMdSXcZkPUhhjIi3xE0KtBNPOJOr7wfr8qIzaOLaUUT8HTm+HKqWt31GuPgSxRZIU6AoJeBGtLktoRF4W6kRALW8sMf2iXQqyFBOHUMRfF1sCUYolfjgc+xEim4mRrNURKISCC3FDw5pw00zhRR2am7cOxBaljSTJGfX+sROKbc7onIKP+XeTSrCzeHWfdc8taKQrksJAvEnuGe3tu4+a2Hji6PR5QmUkGoQxDnIdbK7DR7KPQxY0WhXhh8khw94qwW7srtHvAqnfLmAkZBbCI6bX9Qiyh9E3eVS7rt3SaYg3LD4R9hBwUL7XpKCMFrDFC2EGd+GuTVAMC7vVm5cCtQP2QxvFhlavxNK91cEgbpnswqD1+/LPPf2ACZ4twnATE9SOryFNg6wMIcn9/vhXS3dDN+nHcBRPZ1nBeLZHi0zrADyTlo8WYLzLkTO0plHnVylOpGsBwnrlEfMXTRW+xO2VY/CaZNGYz5DCXdrvY0R0lOej+eUmL5EELLROjiynawmZGjWOTNG993RtHGh7jQtcKEe975s7i6e58MNM7XSAIdMRAiW/xYbwcroXSFyypPdOinH71hXkkexOYc4L5KJGi3sOkXvO0Ya5indw/UUIXWCyXplG8CA+VEcEWw26BS01poquH10To34bOQ+2qn0RqTFTSwyYB1NJZSVK9lmtJ+4kT4XI+njmUJPl8cuE543z7BoIrxYxW4AJiTxZWerkkS3R8oMELoChJ/jN2c0ltAhIfHijsy15mFYL6QKFkUFfdsya0r6AJw2DitEEupToHusI9Q59BzroilODLMGMKrNMdhrgQ6V7lptxFYaQwmweIk5pYjR3NQnJRm2quveDVWDgJ3on1yg3qFfGNAOshGfBwNlExa1c1TfgtBFy+5rP2J02eRqQF6hYQQr7VKAHuOxvZAW4TaHVGc6L7RCvgej/UzCzAmMR+SDMwMoQVB1AB8lWRwq1CRTRKwjyiiwAW6M0dUt1RgQmZAJ45GgD5Nt+hdtGN5WLPQ6J12IVxpKAOd5yNQOZJrz2zDaA/CPxfm6xDlysEvMxsB1jOvbFTVDW13brg/cX1SLVI2cvpppxcDwkb4ztMCBegKBO4Od0jmVCI30egnQcFYs/lWZIS6RNHmZPwa30gt6LvQP9t0kba+2jgGS/3q9fyXjWpCRZp8eJ/pxHMEWety0paZ21v9WK5bURop7Ue5oSGoYCdToXYXaTFK8Z8zSCBgtFGCSZKjDUkdIkzZKcGq6YcM1rBftXL7nPSXneqpseARAW3Vo0itatvwy+Sa9S7l+ZMDu05pnPRZDl0uWx7Bp2DY/tp6lWOzpcz+HDhaDLWbLONpIfk0NW8vrqF+nIMWKrIeT3lVgioqSwthU0VZ2tLqVcMvNbOEKfhC+xFdwxixIraHo2WADZfdE20rlXZ2CGFeeDhjiE5YKq/SB25bn0WOTCgdxURqe5uAg0NSQs9vyWqtqeYmC5acMmOpe/eSFFUmMUFXJjgOGvi5rBqsEPcoTSqhQOqYUU+4LXR0JJIMAwI4pbkMc+oXqe9aoRULrqgf+nZCDcIRWL7WeHlXJtB0paGyB/5ov2N5reUpG8Yr3AM8AEFMVuZRHIs/1zazOQD3JytwafAVQNM1SC0+zLnBkEoFKElwiczp6uHVCMB7IX+a8JzKkuaaqvxOdZ/OpV2rZyYoR6n4YXy+4xW88Kt0aqvkA+uk4NGLYU/uYM4jo1vhnUWr6x+xWCBogXsWbkvCrO+xJle1gDSbeijGod8+GqdHuYNxpsoHqEGVDm6riRJGt49ZFjupK3h6YwVQDNqqT7gFY2bb3CXJ4eGp3xvwtpXtjwsYB7/gYHXmmR+WW3FrXexdbv1FWW6VHDcDLY3lM3wuEedRXmVm+mm/JUOQVYWH21Ta8CQwDe7P4mDftxuBxIgcXx/KK6U+J7GTPzYzSzRcLwjIYGLAODO6iS4rQkyXztIp9iwV6hCcUXFzFozMsVQb2lhe2A/9agJ/mUasmf7mYuhYXb3OREA1k6/MhyxEVR0+cwxKAp3Tnj9h6+RUaBK/jWCUV2R6Jr2EuvnKK3MODYTZq9JM16yjAgukVDynHnAjR6IOmrGSD2/mXdo79WQAdWTB5loWn2ZpOhczrw/zt1N6L6+G16AV0RKBU/0d14Gn6fDDAjHxSVVsyNSRMQvp8NdpG6ryRE9307xEC5zlD+1/al+zZyt05afdpk/eyxOJ3rVoqIn5zq8wyE6UIuAtV4qYeyoFX8G+Ui6b84s+QgLIQdhtmGpf9lmedFucuG+icNhZvvFKFYhS0nRGH2LW4TxuxzKwkPyWMMqByPB/hKTooTL/1Zg3FrtUiSUuywfW4LPpHHOiO0Arm2o2Jawp7enUiRhLlIYKasXGYulVo25WFwE8uM4czuXMNyBWmMtsop2NmbnICbti/CZX3l3OHAWlOmWo0vRb1H7bQiHfDvsCJRQPpM81GaRSs3NHQPk24NArsA6re5WvH/FjkIJobYO9aYNqy/0412E6h5ZTzJF1TyEIue6NcsVwrxSbQ/+NXrADTGD6/mHFpObGOWYFWYlfkf4r4KlRyBRVjiPKwBKeTORjMHMtsmVEmco48i+9cs0IeDg5N38xYaDSXyq7K3SNzzCVsHV/90wWgc2QQNJC6z5by4G2iEDXHDFf4YoTT8plUgIxVvv28TiXkeuSaYtt04V9MdBAro0FsfDbC1EK1tql8O9WKMICuOHs6eZusFzFO7Lh8EdySDzYxnMgIS1BdDZILGYLsjMfzJCM2Eatg1dfVMs5zONQtKBiTRX53JFYV2vod/hL2hhF9SIdg1MT0H71omUMJDToV8AVbw6YJmDdwPQaTpFcS72rzWqfGBhbK0buBh0jH697e/iv84q+s9Govkz65QN+7se1N5A5H1Mbk7VvYk8tnXWWPzCcHJD98uYjGXMjsMeo05dulCbkoq+hFLMRD4jXuDI12lJcp1pXmAMouwWhYyeilAcejZRXcmEK5Vzybz7uGBTiEvd1UfZ0qYiurjfcBTkcZFYeIkANdEdvAcbdCVmCNZRkliCkJtijNEZ0Vlx7fL12Zk10678Qa2LNYijN2IfOynUg1LeF+ncXP7leUevz8GOjgHGU7FoLxKHuiovM27pploDRA38ByDZZlJlNcLHYPTx2svVMqxqfJ5t8/0iYYEiiwusO0rEFvMlE/Oo6EOWcmKXSTqyl90I59HYAccYgWvrmBhpDSWhpWWwsphCrYR5IWFVDZgreZfKemoZlbP/qTGVCfGh/eWUit9rhShQMRhKwLJj5lxnwcC33A2czcBvFDAiHfLyxuYYK+Pf/94GedNGl9pBdf5UWQ4/FvJnhS6NZEUin/VfTsMTGXAap09dyFWDn9VPVo5G8dja8z6AYjsaOsuvYmbwucmGOOWsJo1iHiYVweHHoJpEJTTxEKZewSl93bVydUBPUCyztBPf6UdggkPlu8ZIlcHTv3WljHNO1uZUbVG3XJsay953XBaZJVMZ5PQ+vM+KFMPElUZVv1rpmxsHUC3Kd8xHC2AKApvpBRPuwqI+bWBQ2Nr1yPOocHfe8KPET/Q2PMD8Am97wcl7Bctm3HrEb4N/4iJoLPOsiFwj4OSoVpNZGBZg2y//9yd9oD233+MNMA1WbFWZeOVuFfLpkvKRtb6sLK1emdoKCjy/Q241ZAwbnMWeaMvtHnztm0X873956lf6RbshxlGXLP8bPqGyXbp0TKT2fZ5kHckQ1L20A3Q+F5KjkoZ5/9p3V0R9JWk2fWjnWiC8ip3a97kpG8lJwnieIOPH3zRPXTJLdA3RCeNaU11K+vOwjvkWt+3VtiTQt8FcXKx33IW9f4yqRRgypkwVKDCgJ7Ak8kdKlvlKAKqghH5DrtfuIqhFywZ4nol6E+I147s/T2FKH5ae5yQoQAsq7im6wNts/zsrM5vVbsa/xNT6Uw+WdDmOMkoWb/bVthVwpVjxO+wWeWi+UvUnczd5sgpXk4Ud5pt2bq+uwWU2HFEHexlRj1oeYfRERVlc+NGCq+IMb1C+3hWlBqtWYL4OINVF1s6s1sB2rgIucd7UZ+7pclHoUL4l4tyaZmwPthcEJF02Kq/5GwBzqNux8u/TDeMA8/0lNmgxiMCtdkqjd32s6vYv8qSuuP6+VYwL6j6daqUqlovBSvucevk2n/e4WCVWAtRJxAhO6eCymXtXxmVSdFs1Di4BRup/HMIzN0RoYGEYFPFlyTjrK/RVILC4rDPFo0Ccyi+kWggALsuQilroHfa8m4UCLrDdARsDGvnSxSa0MrBeYgX2tgOHVH542PMY0HriFi3a0qj1lemiWQu/X7sLMj0HBmdvZt+Ok9v/4knROyJ3l2ipIds1KQeUTPP7l3UYpKj0ve5YCbxkPXL10YtaLlso8hgQ0/ur/gaXVrHDmjnYgumm+qXxdie5+swlWrdiQKzJZ2V6K4wGi8VdFazWIvQybVVrsGUILS4Q/QiJMdsHt0oZmjNQmPxQwREjswfWY4rcEr6LGxXeITcXFzHMt3khRishiAmOwm6tMUF6MNVBgMCUbabseUxPuUyvsygMs98ihFQBefSNQHz0tTeCJm+jw0gi3wNldLFTWUqie8h2Yaxi+iiaHFssohRSRcDw9e0WmIDRWBSiVnmdwv0O54RQWvhZLOOJX57xCW7BT32lWRDwgG0GURcyNqabOVcckpjNm//FVzSl9EakibfC26KDoorYH/4Nwt6T/BpmK/g2nFWGPanGskBwzSluGEkIONiNiBTMGT41LDsu9AKX8pVP2Q8KvbIt6GJ9scRx44N7gjzwXTdS2Mwy5DxK6CHwtPdl7zu5Ef5fzH/0pb5PUFFUMASlArhCmwwnrCqM/R49txMZa1NeuC8ZA6CJcqSSd9tRxiZyMuM4DAkxZYhDe6GsVBNcalp1L8NXJqvcPPEwgKbYwAQpwHXnWbPbCrFdLH5tOJmRGj1pDemzARZ1HePyGAtYXWc76OZr6Qr+y96O+2OF6jCV5xsBIGN/Zr2qzYgvptRoSwd0BkO7isa1BlmtJvcplpgYwj5UCHPkWp9fTbU4LsSXUyawMJFf/pPwTD6TvoDfbBySu2STtkauXj2E+0MiUHiYYh6jAPWqLuj0pFw8x/SIYYuVFdiqQbCsSp5RWg89YOF9QdmYCjSxbG68bMY55nhVBkEJ/ytjPDqDxas9iwZgF/sfTpoZ+yfqrJkWn2bqcO+gsbFpygF1ZB0qjY6UjpEIdml65elaQ4QZQtoNogkTWg/BLL6XFyVcRM/Ol+A0GxeugVIiK21YH7ZD3OxKUOdTSnowfcVOiKZEKDxuaVydl3gJo5OXl5RDo9OVk5mEuNkpzm3WojX3ZN63lu/vNjmWe+cMCsEC/zaxIsOQlhGnV7yyD58iRp3L3NaeR/IhM+nan0cPspg9jfpMaDJUg3m9sRH8YXQ8txOVCSdz8CbLAgwWRAg7eMCn6T2EwIUQ7ML94nkpvSEPEJ47MSKqqsoVfljpfro+JmCe8GrgsUuLqysBGVH6P8LJ1cD8IeSPTV2uE0PY0NjAnmRKp0e3EgYA0xWvJ4ZfhMvjUjWUmXumieTq76sz2sAVSHom4m67MzzjDhsveAweJxNZs2M1JtCZg9LrCgMHmgCIUncoOIVcT0+UC1QWNY/Oc1g//uh/libIK60gJcJu4yfNddCyISYXEyipyJt03mskaARNIhQQFgq8M8jsAUYY9N+NerYOC232IasPp0xOkmEMV1SPVuRak4PKCoc7U0tSsdBZbp3NmyOeAXC1FgpJXA57XrDuw/qHWDCGZWpsFpI5MO8k2MeNnazl94wNi3mNQdB4Yk0MOzzch+i2w0OoQQsNoLPUpzhSIFONPFNyVOq9MvdDR9eZ5kJxe8IK6nwrU7rXsGlgT9tsXocKY+BSMIlddlGzkg8ZQ3BzsHZdk8xmBo3nXl6ageBzsG3ZYrjpRGoJGYQVvTQCxVw+DMMSLf0Uw0MyeSBLvZXu6zCl0RMpfnyliYf/AifL0P89FGKxt5Sw1ZXjakYo7CNmfJ5lOZ4wcCLALvFQHf7dIOlY0crjArSBfSq/DusxXsWWnRf0HqF3yp9p+f/hqN3WC1ACzB2DeKTbjq5VBBucPyiYCb4YkOcMMHssSGB01QAbBHUHckqBXozQXmScHaKemEsjJio/vppHhdOhKSNORst317S044nj5ffzQGAJ3DmZGTsJPSydpCgJ4nsBUpslgmmtMXwz8MoBIoSh7uWQIUYMoiEwMF10bgVtDZMod2WjYDjLoo02Jd+2WBGscea63KeG96NRMlbn7cFST+cW+fDXPM68bPRHPnbBXT1wRXMtMaxIrwbpGBvUOL6h68fkhbJuOMwD1HwbCXKmxlxcBYfZN07574DXP0/LgcEk46peaDt3ziMJsDCBBq1o1yAUM4oCKDye5vRSz3e+iycNi1uGOAIkkCJ4mGn8A46LCktRqPujUCIMPkDKCSUsn7mrWUd8VqJQUEGEcG8ZjzAxAMiQpFBbA2hCA3U9A5vUg2h07fzNI8XIohJmOQCbLIwj5xPxpRuOXTVeNLjEWPNAgSQXCHi99MS5Gu5b9FDRFNvUc5L8dO/uDslLAgWG46wIa2nFaZp4Gr/YruCIzO3TBl24VHiJWbmLaD7uQtYG8tXoW6CRaFxhPsr6bL1Y6i60BO/FB+KaKQg+u4c53odFGmJMIRH35QFvw1H0iZSpUkcgiziHxh17Jj1bKUiUVfszAkiztPzb2/MMYy2b737F3G2Axi7JecLOaQfGBsIyjR9KKuG5vLuFJx8MxagoapUyopSUW7VVoiXW5lwznCSPpBnpiNQDe52v3h3Mc+lPPrHhUKXde0MfCmTNWV3mfS5YikQPeS1/LHAGYR5XIIE55Q9xfH8Af76Xa928Isi7HkmOimMo5l3Fg6VhAj6SrWI3jRfOitvj4Ua0X1ecA+gy6uka8zUCKVxWqgb5yEAEWQ+V/UoJcXgi4YL6oKoKHHtVmwduciQc300HLLaG8SQXpq2fzqytnywSvpOygej0HB75OMbE1mDc6wvtp3GyniRRl5CKLaaSxHn3zDebuckIjOhkt0Q8bBLXBy8sZTL/POYSub0cei6MA/1fkJS0Trglsc4+cJNq6udGd/tNQLDYqjU2WsNHiqV0nV9zH660oCHeuCOimpHFouLpYKH1Qy9JvNWPuu/LoJm/FuyID1LwQerZD2guavMnn8OcG/emGRvayphy6MonWBlRmRQUJpvAOp4OgZyHnuJh8x2bZbXqUIhivZFjuvvfkLEOwjenEb/uzn+MiasXcJaf7fjbKBVY2p9jvBeAMlRvFrLx/TcKn0w39icuKKR/tOYus66Vo2ebcCRX5t8wAEFe8lkoHAG0AFggppJ+p+8OPbyGrIVU0NQKbLYIHOdk9pgxc48TKbHFijxqRgGa0OiGlAONDiOlI2eCRUw7sISX0FE2lH4u52nIQ/eMZ8XMc5Ad9e8p6e74fZXQpl9qK5jctlTqBHeebAXjBSyiBRnABw06qAiIAwC0CBnUM5KpdzZzgyyvfb/8wXPAhuRgLfMiwSgQpTuNprKqb7SwNxk0gWoxWYimJVD7yaCy8Gg9x4nHjPz2OIn765+FgAZ4uHQEULUF5JXK3kpOenUtW+wwzq8R/MY0YnR7vbb1/koyLNDcBhZ170gyZNHH7h0Jl6zUkmdz2cE4+WWbUkjD49sezNgKTSrG/gnc8o7axXq3TzadU+sMhyV1ofR+fA6YST3oC6fPQKXU5ZHkafTSbtaE+YUrif+AA4YF1XoMUOmLihrEB32UyqhPLqdp2E3y+S/r8OpVHldFDWg6xLUziyoiK/x1qURFbe44Z9vsSWTnHyH6ZGgNxYnCCgJMWimbydUhhcXOKfDEsWKaRsEU6svkHbNnd+MAXuc2qWvUOgJ5+MzyaMU42cadHO7L8pzNK0mCmw4s+egpN050AfRpWkHYcRnJDJEzaLU8nFnl/MjXtTD01LwI0IXAa3VHV0FFADeGeeBmcNp1Gf1TDpBPzCBeO+RgZfsaj0wefeDePlQDVXBWuNxN9JSx+TY+ZjkC0BhetR+OwjgJWhokYYcrVKE3QtSToUsl9Gh1HF09Ku1RWb5CXYFs2iiJtZ8IfZqivpBFZIBe/2WLHpM3xd0n866RryHK+DiFurqroTQ9dsAdWrBjjFGQzwXBh58jU6hzjvwtRRUTxqmQTlOG+ds2GkL+xNwlLwGd2vH8i4GPD9INGaIlD0wqmHFEVt+gGWMMm81l38/XjA/P7PaYiyBO4CkIwxfdTUiZ0k79pQiX3F+dSmkg3vxCLCd1BhJVaa2iUCWNRhdpD+inzPWc9H12vZF5MkWt6BuAa8befoiqwKRe9JS/zOL5LZFp9Kvi8URDoyxNXUwaXRlPHZZj5c3Vx9Ydr/bmb4ALMgA5Yfg7sm6MLNp4CtZnY79gGHYRMmZvxF4vHO1e6IhWx96YMglFh+o2IHml8YQihcgapwFosZJCsKx1cQJ5MBJMB8PK/beVDz5NagZ6tpB3KzesExQpgdnHx49qLG84oEncWuJ95iqqPq6Otb888VxXLQpWdGwsMxnmX64AU+g7DDqtX2bS8cDg5YOGvANmW0E+UFt8k6t8a5bvOU5XUpGlfUNSURwHLyRxrzE5kcMmqgrs/LGTmB6KuoCotxdZofSbw1fR0FsScY5RFT8+3Y8WnXPIYZgYlsdGYYhCiRgLnXYp5YuzjL9YIKF3TUjJh47DJHat56rPAGzuCI90oGr9rDBiNdUMDrwJZ4UYrYbVieFnODTzq2UhtV3jB8xOOhIcFhia349O88j5t2EAy8o9Q24zP14nfb6laQQUGoEEqili6um9kR4+yfURsbrqRZ7XJqnNbPqq+ow4WJYE/5pBCb3yJzaIgNk6wa+YBCkE9Qwp9GfOxp/cO1MzwugLGiZPoNXgUd4OWkd8/v5Kd5NZABfbZ7PBx3VEFgg3OMDyUm0l36zlPeU5Tacw4DFmzJNCHKXGQhOSwe/7Ikq1iEqAqELGrXTvF01pUJDSzx6oaLT1HbfPLHTEyHqSBOXEes6pSYI7S1Qa8aQoD01FEJF5mfZiuyixztvbs0FuciZ54vaWMQVekLK2MQUSfzM4zwtba/2RHmmPN5oPXJB2Vc39EWrCraJxrZyqlvIMKlRtEyCaVSrbRRZJWJFB4WlCaa+BhuzFukUSqxwOTRuyiL5Vz4l/JGSCE0BaeKNPeL4hHvTIb9LQ1MH9lACuocs5uxxhX3jBDyu9HQ4aZoqN3lvyUBDi93xZjSdVA7LR5iotfTGyi/R5M+aCEzymla5kYJWCX4wEJb6OapUp3C6KE1cxvJ4HIB64oRYYhV6jNSNr8buVezDp9jMpBBggbUYfdIlUQc14j2H6+hzMJ4VcRqBNGPSolSH4AaGMUkPfJi4qzkh+QcmP6No4Q55af2IV04SlUO1TSoAaZpplnitnkc7yAFHlB94pVgSsGJuPXgkLdGmsoqg1xLbUYLtrVJ8hq/8KJJYIzaxuAHFfopxXwa0pa7nOFkmgR7IRK/3SQYkl3tc1n94Dt2exe4DeiZWl92/GCWcmeTFzOPGC9PofAXQXg9KHmYMpqKI6nuO6Pc4xS5pz/YgToj/4WseyCVn40eHuDHPdqGdeHwmPaoB/HH0tx3lJ/OjyYedn1Cw9YQ9mPckq1IxYCrYfaGMxJcwfW5x6yePiJFo970DsIkgR+/E2HWudIv+gN6Hz8Czgfdao+cA3E3eKeHaH6SCj7k2xtEFBQJbodG3ij7k9zkte3rDovf+dSOzsdSYMbcamjFugFJcm7dLhodpHF6wQU0Lu0z88oEN3+Ak7vsMTLvx7fxfLzj25eYynJAhDkwZpUtijNZ1qcm9JkjNLDEsjwXdqi68X5ACN6IaGO4RaLi2QRxefSbQ+ZfQc6QLeMvEL6yQq1k+mvP6Y260lBzEGaD6MWcLGQKjOBkV3DKzXF96kW4XVb+OdkfOlcSGTp9CPISk5kxz8Sh8hUYt4MggALGNkG3uzoDEyJnlvbaZsbEDx7sP7HasAVzVKJ55cfaJukkIWdBFByTx+mQ1X/sraUyZxz1q8WsC7xfFT+kWkKDGGW0ySwHtqLMKH4Uau4CoE+WPEYeoLCaVtNdjGwCJRBsQFjjvv7lIdUOF5ltCj3Ltlc2WKF29OIB8JFAfzq6j7UBfKIzUTxI5/9QyLuWsxVdoWjA1QGP8ObXv3kXneykX6QcOYMpdkUUkIL+PqEuLGQiN8v0VUKhZOQnFxKWX9vgJhjpjmk2GX8QlscaqADQPPhkx1Upboo0ZH+kOJa50KVooks0HM1WLr+QovILMJP9QoIdcBpJzDvqzM7Lsb0E6KH/lGswflRqDyxu2mbK+xzYKmXAaADQ97xonqMqmOaBQe07O+AVpVNREaIgdlE/SlqhlFmDpvi6z9bdSjwfLrI+M6cERsQhmms+mjlY2ijfdG3WOZF/FrwTEsHb0XVHdYphOwIMVwhRGG+oICnwPnyebdT5iAlgZ/kodTIBBfiIisUiIAvHhKf7GmeqkjuvLUJnGgpUMGGICofRwZkFkCU6A0a/SAnFLc2zWsyzWoW/kFkSEpdrJzwRaDsbfVZpHfrDbNYy+BNLqbGC/MZz+Iwv0qUGBGoEAogBo6K2yY/AGdI644NivTQz0tfvxkNdah89/JWoX4R/TfjtoqTcdqsa4hotpaTSTszDsvoQJxHZqekWw6Op+PBIAzV4iDabRwiS8W39kjwyBz9hL5zll1DXWGsIZMjCLKw8pCxP3/OFrHoC4UdEUaJSZSkKVX+IgmLrnTTkt9B0BYmAxeVNp06J40wZbSlFMYXrWCjnId4SDcIeJ3Gu7sk+KqGBHcSEDnsPU1IkE/OK7hWTrW8/OjoBRO54hkoRHXw3cxhQOm6v6C98NcvKX4CdvihkZLZDqEFjA8W6dpSNEBhMI3n9Pfq7L4ipEvMlS316v/k7IDymATMNGm1sEqZPBCsFfzhaSFTorWe/jh3R/TkrERMIwvM+JX2bNJJo3Enp0E4uyqnQ7wSMlZrJNImewnpGbn3LlTpXeTHz8qO3KHcqXZup/Xp4DqIJNsoWIDvk9DP837bcWDzMlUy5EA1N5O36jyf1vSSEX1Q936epx0F3RTCQktbh+EC1ytVik0Ei85MpFjQX/oqbYX8GE4IFSzuB9x56KkpVBR64/qqrN0AsjmYzqmW92/eotaQmfLAgtdCDuBTKwIMyVSeY3YZiMA5jLocq7jFnN147tV483IiG/bJafSlyNA5qQc09S1O50MrzI0nTYTqT+a2l6Mcc2RmuRhK47VZITAABksXUA9Cb0vMB8jgsUzOFSBafpm7/W1iXVgZEPjUX0N5fUr/h2aFUDOopdB0Afh5Q+Dp8YFaUJFXhvktHrQjvSoPdv8URzLpEr1zfxi5VYKNF6MWG8nDdp+M9r624QVsdIPK9ae5rbccYRBMkRF/SXMaJssehnPm8mRxxJ/snmQw8Br47s01t9OQG2qX2toWMj0OMQZZyrCGnpu5xlVFf6B1pB48l+sxKMx1l7i7kKnRRVvpQqN026kZhLErIwDMV/Hk4UhdIo0CrFTSiGO9XOyrrAekABbaxWT6gzGng+ZQ4ASGiaBlQGoXdim0dU5QCdoLTOq8albO0b9Ksj4H+gcxdtRvjOO+y8ZcQestTIWdv+BkvTHC4NPN6rzeeVDSeMt/ETM2olU5ZvI5djQmVJAgtCdpTjNX2h5rthDmzLy+k/iyRxzGmqwXYw7HQ1Ua2pAg8Rbsfhx+4c6bnZAoOUZbYFO+WjO558tOnDr71FlkMZR1atTAj8sCJsJj4D2yl8kIVAJgcMVcdKBs5RfRbKFD2tFncUK3cB9ChbwEmelgN8dCZO16O+z8+MstxGD2QDgn2i6bREQ/w4bgdunceQzbDC5fo4IiP/9gQzJYvySkGl046RLkVEcTHxwM3a/tDTWaR80WPRj3dWkMhfqO1AF5K6lKCDQMKoMk4Z60JILiuYMWLSM4GjdK28IgV0qjtPP1hIq7G6bbNbL96o6hOY48DoslgGahziNhL8YoCgwV5MIFp08UCmlhRQCqeBFCdk6zdSoQPrN0GWrxHaSnVm98tlkkasWIdfTf7N8uAwcLupDeqD94tB8EKMZIyPwu5L63KFlISF9zogoVYQ+fk8A8IYpBG+RlsggUhJX+95U45cF0Ov1prjnTcbFfcxBXxDKDnmM2ah6pTe3KcH1NqVPpQiwuo2GFJzlnf9wHRKFcWG/L+2um7I50FpY2ar2NVUh3YPZWOqP7VNfOqIaqVioy/Vab1J5vr8X6q7SZTXP8BUEOR7KNnUlTc1qmnNCIODx3Y4o2Z2ZTCG/xPwkppOmVovhzPK8VmShhy4lO3yVDHZuqVtnWu/ajHkCLDrcFTg4MbcLBTgFIXN8FTwl8uyyKdOX5/Wa59H19wgbTAqk2DdkykNrtOcl/oialwMt0ZKzWO/csYCVkZWWExdbktUNm5CwxKzmObAADinPhy+55gHAUSdyU7FJAVsVPOVkeTX9dW9NF6AiK05JzKZDdqg9Y/8t4L8qo+IzVyymPTqT6RjplyiH77rzbpgHXhIksgZZbK/DgvrhrjaaClGEj9e2SNlqdO6eXlljT+j0OCz9+SU4Ks/XMojzpEzWJAsyHFJ2XHRXl4R00lJAQRCzHa/BeDzzK/ntAPfbl1XpXVUNul9POrkjLQyxShhSVasN/m7gsSYfZbMYnDrM/iDfXPghFMOS3OH8zOP6Efu1b3AB+ngra8SZrlH5mahfJZqiIjF1ZVSQYR9C0AaWEbHb3wOO5tN31W87JxkAU8rJq7r+YhefoK5EBJfSgkGY4a7EW7deADPQSjfuoh9FA1db88Eoi0kGSMm1EP6NYU1+iMEQLsP8tHksXT6qRgPbFCGKcD26AoEm3cu0nZs1otv61DH1DwU1LpV2vyOVUdXnupTYmkXHJSoon9RAOX3Jq3JAfz0McrHfIVFLgmHBDaEe1QN5VZC0l0gMoum81J140V4gUVzy2GQJO6WqkpALYXhdZOeQRQ6hMpISSF26WDxSeZpGbMD7+XrQMzISqx3a2YAdnjgBvgA74toMYLNc+2gWBoDLJjJxoWLOc4Wc0Ek8So7K6L3p0r4zeLDXGKEJBnZoUfnSNATRImIy+j7jGr2zzUzjTJlob16KbrISaCh/B+s7VCyWpUSHH+hJC8qyb2GYBjeAB4o7cycB/q4HXHH7yWSYKYVK8bb+0+cN3GjYNIbfOpijCbQK6MqBh2creiHnGYF6zTF2oQk9RG2AeQ1YyMfaQnpFDCFS+rlmBaIGnFmC6f+NXcqZHE2GyK5Y7V200KPYmWfFmf0KE4hH5QkctSghF+xOteJQmEUHU8MYtuT2hhxJf2hREAnsrgNvTQmk5dPhf5EI43JueXpQ3o2qlDjkMaVtcdkqdIzxXXwYqLLvVgAxY5InhfhRt/Dsyw+bmxGe5bbrMab0cPme+AzTptzO9gShbgMg2OjaSpQweJjfmH2iB4HstKrhK65s6tMf4aqhLusdKmGwLhwlEvwIm9Ut0+OgE0+Kie8c30Bl6NMqOqk6DvVBtLrl6JJqLE3yc53A6dubTjh6a0fFt+ZK98hNDjT6Y1JWXbzEvmU0ThSJGaxdfIS6AYLEIGxoEKT8XCz4p9Dv9RL4giywPANfR3H5p1glIBLT1hutopvP7jwEAMDZ19FhO3RoLEMrrmROqkeMBPqh9J58+jMCTtBLHs9GMRS40nVoYsjQcMDrSoPkaHcCaqy2ypChGEc24P/r0EYBQwfvfzFlmdXFHuhiiUVSUeTVQiqBMBjacQV3MGqF4p2ihhvG23YE9IXxKBwulW/ZE5HefUsDNyuj9ojYabYUbql2P/9Sb670SEcxOZzgF5TyWBbJTYI/7yhg3WY7QW73JZ+yJiq97WnNMUrHiN7diflE9ok05I522c/YgsjSmKZGnohiELnIImh9taRk8HboA+Ysut4RNPfNGnbwoINt84xZ4mGOGuj9rL40lgjMl8PkL21Fucnew6vqtxhQQ8BT2yU/rXIBNsWHBDcKtNEFFqwqe+jFf4cK69J0Fhy9+1G9vltDVD+/VpZUMAQBg3zrdujuUCMvVR3JWH50v8LTdrK9MGZW4lDkv+SSsMyoT3Z/YI38jkvVL4q6vbP82UHVCRDZJutjpFkFOlk0RHWia89cx8KFgTroGU/6Q0wEHZEhBhoTm4zVeABa6gRSxJydJofEmhTeoJg2m2npkxUM2cg+EbgdpZPapCLjMe49JDuv6VLKjVTreHckp9o57ROOJ4rsL6qe0+ufApNI3tvRiSC/JMDwEIiE5ER1fzCJ8FNDrNyRRvtPRTudK1+c5BpSLmzMMbEGVMK15MtPURM7JH6zkeXCRhEs58yGjRW/fjBNLfbflkEEkwH1JD+nqcY4nMjTcUGJ0AGMXCOx+Eolb3UIQYDGdzn4DKhaDzzgdLcnpWYnofrOjUco1bnoN3LtkrzoZlRfUpBpqCvW2OMqr0AkTrTAGafJLeIEK3sQ0L1XGqM0tUc+v+4nS/OL2/Iu6vTUh6MMjs5ODKuEgpFyCjTj01TqruuwICGRXc7GKu8qCNXg7rvfleRHMhyBN8TWo3at3LXQakPobmEsxMmWs/qwq+0XMQo4kAr96nzcuJi7X07udnxE6b/aZU4jRpBQ7hZaREYfakBG3+nbwz0iYvw8JdD99+/EytPiIku3umYZNWjjOze5a4AmCUQJux2713ASLAUZd3v+p3MY4T1dN6jN8+Ih62uTalTbIeXjveQ0chzNbQyTw97okF75Ya3d1vStRq0AiiXA57uqexWsm1YLC7SlzumImJhUg3Bk0BWvx6QgLTgvMTv/+7P5lSYYIgfyKkeWlPe0Qc7gSGUNBXWo3RixrS6Wpz5OGGaJGKqOzhG0ehY2SQun/Hv7M8WIqAmtqqTe0wof42u+3vn7X4lZRfWaKIUWdOCwkOJGaJD00Bt/pCO6JzahgsjC4wyoO/4TtzHMPzPYVJotiYKdCMK/3jsvgs3H/cfKJ+yCdXpe3rlhqZeaE+TGlbvVXBFxIaG9X1WpxIUxARwYW+LnO+SODYCv+dGvv5hSe3A7iAeWyysEKrY+vspEjeGn4qrMfxNLeAkpvDVT6RsOu6V5ooLcWCb0xwrgFlYbGbDSyx0poLMGuYW/drzn8f3QxCFuFPxdjJ0v+Bjccv08jZX85kP+bqnlodkeasavn7Js+koFGc6eoioO+IdxiB3SifvZ0wwj+vW6ixyF1RBKWuD/kbsu5mGrRnDWnmxu9LBukbh5yICssTUS5dYwqzoiG3HuUTioTQqm0ok6/rTH7TQDljIb/mOVz6lpXybVkGMCQwL+zUClc48WV6B7divzRV6Wzx47BofXc70NfPxRwcxJqgsDjZEOjgyiO97aytWdKm2I660c32loHXLpAsnvt7tXa8OIyU0q1yEyjPR/uwQCXR5v6KfRuPw05bozVxqQa0u2L+MzVu678qHpoK3cUhQDDzi7/J2GyXm5VwZNKGwNlbrPfgsNe16FSa0hA4DYRMxVuOVMlfwI6I+kVW6SPuK2aElmbNDzBFl6bmWynuhyhP2PIbeL898cxFN6obkCr1+rEonlcFjYH9Gamkr6lLQ2tlWIXzmAwD8KG3dXr5x/9hcQHi2rTBtSW+bi/hmWCSfbQ5jgCRP9EilvX4mEKiRDv0mfz88Vx4cYaHJdPKyTIk3v2ESObovfcozN0L3rqPspJ/xWnQdJ7iiOxYZcIQxkJhgYB7VzH1HoqsdIv6PVf87NN4G0aqFJQLDijBP/Ao0qiv8rLcupe33E/M4k1OOH0sg1K2VUiWWXAhk43PeEGMVr5YMIEhd5oNIlAvzWrK4bOunxZOTDma9V8dTudFJ8PgAJ/PVzIbcEad0G7tI1hT+USI6V0Y341PoXqbDpzU4O/S4gdwEz3WFa7WkYZM8CuD/M4mAZPU8IKQ69SvLG/b8+GrDatDUvyklCfunnsRwnYDA0BZKoHafCoq2HenkqUQ6w6l/qRiIyiUgzbSYisE6/ZzaHFyV787gKEx+iVHGZQayT3slYVpCNvUjFdYmXyhRJ2yC9L6LZ0HLNRAYjXEHCyJYANVoQck7F4qZglYu+0HkjKIgUOvlqY++9Esdm0ZwuisJH3XLFrSU6t8+rSdUc0ZdiLr9zlJ3N2HS+7DclVdbva/j6POjg2c6SANkBKSU7OuXR6h6tMxt0DV54EZEcnxjTKidTF5D0GHCWwycINzlwdefEtPXn0kFADCLBhIxIqLY31rAH2hKcFVrHvKSArZLAfS9mbohiLso0OSNMva/rNz9/zYRZrrAdXPpHnAo0F9K4TXbqEoSQf3Y0C9hq07ZEC5G8ZKGlmzBotCb5ksR1U3zguA2p2KEgA7sDdyLhsR8fKk+ZPuMKmqJ3Kqb7msKS3Q951TwxQfKbuXM7WRjGVhNpCCxjMKL1TReHhTENpZ4gS8PlNyY+aI31faS9iaagkdSjMitE+yHB9L7IT8p0YHCPxOSS06pYEfkAOhWExMKXQQ+6p/vkEQgUJAN3jcraZLlxx7ayQ0c2EvEmH/xehokcENCTeI0iEqCKAXWzxEArYzm+Mpshwzm7SEKkIAZmFVnJa3k10VAs1hzsdWrv7NRti2F7dV96PaW9Xf9uFVqyTuGMvmqYnLQ9UW+TRU+y5d3oOD/xC7vsW40SdXaLpK69/YjLxERtHj4MfVqdw34XU3xQMW+mj7DUxOOj7BPXqi73LlAKEXen2qH7wvFdFaYvSXJpylEyqTxxOPqpiZyXMBCRBAL0zTTV3WDD8b1tj9zIrRMk17V1ylkeQ3HRL6CM+LFytlwAxCbTqY567Z5gIsvnLB9ISPWAIKY0kIhrycMSCTES7gRLTE34QqHp1T5t8z4Y45xQqtYuN1fkrXWd+pUqrqct2zHnNwFwytKb4nrCallBekdbjKauFmj1K7qegkxqFsdG/l5eQvy3opD0FFYHwX/GzGEoX0O1pXW+OvoZD0hYBPkNFQ+VydvRFSUZOGChHzShfulLMs86nDHYD5wdDl8PFa0VRMB8P6ViIie+GGwuUND1EV1uLt0KE/hYBLpNoLao69MGm5HwKr5DfCr80DmdfLMxzgswunTsHjzJQBexSZdR9mzIhDxxniCdoUGW94tlvttpBo6CojqMNgsJrXCLc1GBH+bsPmTMSIB5yTOzIxc8H8sgRRk8Q5SzzAto5xOskuQWLDkaG29cRgP+n5KDjljzaNTF9KJW1cwdY1OBrZXQRmWMbUlm83D9WYpqjCqAU4Pclv95vztmIvluQT9YG8/e9pX02STC7fyTn/SQ3z6YqdEu2aA3HtK8QpGKPyTqbPOYSS6ZTd02yMJgYIHgrKjRsiy3lc15Wdl9CHxZC0IziTUKomXoXSGTvGdM8XvggXHTmJGYy8Ca2b58VvW311PWH/rBglI9CrCoPrrGfVOSkh135PqQ+XVc9K7Ib3Ngnrrk9WboqL1jZsR302xOG44o15vrFkvlUFCg8Ez6utuQPWaRfWcbOod5fQ+ZWC9g+XikB57I0nvhF4okdUzSGLf3fioXvhztN+Am/StL2Ei5MMMS0W2hNV/8fGgR0SvB0FzbXHQ68MpufxgAvpzKUpbQJoVpwPpBOAhiBSdtYVHrg9eMJLgAgc4H8CbhSsfAnrKtdcvM3iXC0pYCH5Bfc4HFuKE7ax2ANy1+WvLhbFSlbre/t7wVlDcUiIIB2GP/kRuuffeW0qZUkpJArYEygRtBC1tk1KHiNyZE+MhMTt8AAlSBMKMMgivNxOSZ+PAiqjYTBVZGKBEds5o30UvpVYElRsjcIErLDVOL7nnhZNqmR4dWfEQLiVpdTfLydaITN4+ctKs1Xvxki9WUeNoYRuHyPq0Lq3HKWWLC3d0VOKKnU1jGFZHXTCVM1FAZnX7HJg0scZ/tMlopBOv66H3uwJGy3S+184PQaRYIkSg2BOTD0SBCiqA4IIPPJGCcmIi/VRLjrU1uUJcxABhidIMrgDFDlxixqqrJZzn9JGWQaFyTbt4AIWRD0yBRBR4/ARJ3AeSX+9WwsyEdoI6hg58wN2t8dQrKm+vzybvF6/LXwbs+Cp/VtBHDwshm46wCa2YNVbBxDQJE3liT488JKIUFQbFL3ZxSxXDbMM0MO0Fe/h1cjKj56nmvH2dXLH179lnxVSE8KtW+8BbMgTkzdBCNSqrVAylQqgUEVQaU02t4IjBxVlRDAujPwfoTwurrVwkYjCFPjmYGMkgw40hBHliV4abxEoMN4kZNqSqcVW3BrywcQpIgACiW0F7r0g0LcpEidpXGx3vVVT9fLHHO/viP3OnBoOkajkThxaicDS5zbgrFl7NO6/kvhE9K1llgGhA0YmKqtnCx2X1bfFfIBaoe+Op3G1DeLzAU3abF7ruBx1etDmA20536gZgyux3xpIWR64oSkYRzsbEVWNiuGiRgsESqZhAoftSAnOqObLzOcpO58K07lNdu/+aL1Jvukcxw8vyNzpGeJMKXPppWr/zJg/4Cr3IE19SQI4xWBkgTBKdaGMXI83DIpTaHL7RxIql1RF1m7GVWrU+UYZbY8j4s1tdOlWETvwiMrQMPZM6mdBtI5mZ0pAKaWrlrkq9ohRUTdO4vqD+o1RzhtgL/WvFowIpYMaK93m1JshVJyxBnRbjRnWIWqp1VVXRypqqJKjT8+wsAoz3BJVdewxDkoQF4qvVlo1nxS1WHCiqyZSpM0fUmhJ9LwQNLVUFqdGqtmrgXIGnxRsgETtgyGwhhDZC2ELwi9MMMdV0LBIjt9lu9JVAqiyiokl9iW+f1dquRyIzXt/jxVQsy6wD4ZP8zc1ulwh+qzHDuEEbdRCQgAR8nI4EYN+vXJC8INe8oCTWSNRy+JAD7oAq5sGr3qFZ3sNb7+NdEUjckUHk5zVhYHiEQU96o+yX8EAQH5YkurRPF+qoBFWp1p5EgiVmk6m7psb9dPpHoWJMpaRUqeZcNQY3WIuoEIQkYqFmnBI1tt6rXKpW1XsVJ1RjAhJ80KspK0bwsedNVEiEIR8YRBAKeaHQp97/5DvuMvkM23DWioU9LE5Dpj4NlrtyZ/iOqyTnjTtRu3HGjT1ccvakDMuDXrteOKddNa2DZCZH3vC0jc6MLAwX1DrxQCAkLyBW/OhCuTEK7uFXzHgctnLgEVeS+JIRdklcLhj7Ri7EkBCW4TpkNPcdMKaDZhZv75sxcgVBZR2kmilsmJI22l6xcPTV5E35OPocZzmnV05QdZPYhd6eKUHt7u7u2oNJASC7AhhAVv2EYEE0AOSHjx568LCDDjxw2GGDddY2i3k5Ul/XRKht7uO1bZreplC3VvWM6IBE5zGPjRT0gPcYhtXqAkSYkLKYz6T03WjNDGbkAZjLhDpSIraNcKe1SskMKWIDv+hB1GikkbA4ghPMPeFnceMk5JA2wB0QB5hDC3zNz4j5BGm+FktyO7OAr47yThgz+jDEujVvv70/7Wdk377APPvx6V3x8YgCNYIiRUyBhChoQUYeL/jACEWEcIMjkjA37oERMilYwRFc0IJLJOJzhQ9KRpIgH3N5KdqKSIQVT3MWLxHNm5v3AIczVY5LCSHM6G32/+89fB1H8c0oRgPi6sHiocqB2mJUZmrQ0FCEt+5m95Y0Qurftf9n3575CC/nhx/MQQNDGKTaErQsUIYP0DLeHHjgMFkHZg8HHkGETBkewlZUPweGg2RheB1gejAFEQLtjRpkZBQECcGoB3SkOoiVg6GooCZofm9wT8kiiPD/ntZOOIRu8m3SyhnokJEGotUMp81U4jkzA6qlb8zOiipttlNtfPHCUMm4rrxV6Z4h2G8Iofunmoiiu7/9DkIT3R2Dyh5F9R8g8BGCLTNDgYkdh15fZaYSgJQCc2PDN3ZoN1osK1FqNgFK39wBnmAKrqCpZw048NCDjxs7QVAilIXJX9FJMIvBCjNbxyW7VURWxhCAVekhYEjvli2hDAghhLDnhdUjGtrUNX1qVKeY+F4oFZro0arh96lRB2AJ0PKxsgBexzIRwCMNwAvVyGBgVwV+rCOhJKFWTQ2hWpnhCoV23FUmwIHKhhZjRLMyINwEYI3MKN9qWECVAZaAEcECNDtVrlSrZKek5IXF6D2hQuGFUAyuGoDosfmnElk8gQC4ybhCjWGjw48IjNZCPDIMgHEzGKEia4EDkwYCIngXAI2jO51sn1QTLgixyODVCzJR4XTLkGE7tBP6yLifd5HhdTAupSNKoiVqoir6N17qhHa1+rXTrj3mwoe29TOnR8Ta6Hmt8AMBzK6KVbkxVGwQ0MW7xex84cNbFZUhglBR8YiAUWtHRKU7AF2sN2rhomK1mX2gehXqfIxdNMWhVbyiTYUp1ErV6ljV3aOLJoQ3FfkabO/CQqkpbCt3NbaDcWocAUB1AojRrXqDEZOorq9FV5XKrQK49dpbXdpv3R8Mr27atnnXbNxN00U+Gmz+eLfYEcGkzKBQ7mZjnZicQiU5oKYmGrotAGBYFhlwrHdjVDFuthPDtTG2plZuTIwjMDwjL6GWSo2Lyo3UDm4frHa1d9s0TudAFc/UJhMYp0K0cBUqkmATJ6mw5G7rp3s8u/3bw3+mhw1SCyuHi8ere8xAGmjTLu9BEsnUX0ACttxZELJen481LCqEEbKE6Tz01O8FGCalnOxbfzAgD+0UzQltSw3NSiN0tqv9ERaSzAL1pcYPtjZYeLjxI4ah3x1gi7MGAqegb5Mf9Kr1SK1Z/GgzywSbb2thr8HstC1iiXdi9lsFUxvTaNr3nxq2nKXPzUi1DELYAOzCU6NubLfwZR00L0xTw12JBEcME2THBw1FbLjJOdJ5sGZ6oGb7wSTNuCF5YSuY+h4MJ1b1u80YJ6wRCQuMVGrUwDbogDIMTShTjo87S3RP20BbBUTWpG7zBtELzKj8SH+srlTJ0hF5BAaSBZJSujiOs0b4qOQ1JxSOqx4QieiwgeLNV7Ua3HT4J4GHH+t4TnPCr+d4bJlUsnJp8AllYX1jaVIXd6ycSndaGSvjAk1p8Qmaarriaoqw5ZqbdE6OA8P3+cLHMceMg7pRwbHHaRzHUTsjZU0OR1uVnLKdrhSy0VAgkxtqUhkBAWXQsGoNxysbTgmciGNxcSwXpovpRp1MxzYU07b95lQCF6c9frLhqU7V7ShPteO4yqvHrtbuS9jEZhBGZtSVdAlKCcp8lDlLSuaEHcp8kzprd9PShrLNzU4ZSqIo3bZhfHt+ZiKlfI3idPcSrBhQC+Tq7u72VESikw3qJoXjKs/x1RF6V0DXUkvSuFfXcTJ8ABYJYtAOFBXUfZR7MUY7dtffGdMV/SiOZk/oqLtd3WpWDc1jaVa30NDSIJ45Td8Mm1iK9Zb99/fb/i3r5uy/wzL7WW+8cZbZLvsablQVUBZFQluUuqqp2o8i8yrLGzVW7CZyXulqmzcMeD5wt8W8lzep1Yvcb+OX9FM7u7u7u7u7u7uvR++8tPT5IXRUQi2Inqjc5DX02pAD9FoB7YB4vAY1Y1iWXT91n9zGU47jNGjcSlNNdciKAfxVO1SQB1zxDszqHt1yH+56IL8Tg8TPS8JImDkakdojVZJmg9Ka1e1qEh01HZVMJuaamu7TyR2F+k+lYlSpVqvJYmEtflV30xElURlQq+nIUdRHXEx/v+xfuc6rFbP8hpGgVhoAWdzqQrbwqldn/FRP/qLrJxuOYu465/nJOS7FpqSklJhYCOs5YOEJNkDrbLPOWgb/7fUnt1DZrCaebFDYpfzMV0u5P1tcTolc441L/qWQIIthCyLhjwqnXGDYlFJqkXZ29pWzo6Lmm/Z6i6K+sCmRiRfcVmRUxMT2P8fEmijBaZrFPresvWXu7A9KSzpZIpk1GywxDiZm1NoH+7iAUtzlOMwInRHjQpj9IbsUSzGPSIpX0m/pxxgx7nbcbFBFLlS2FoqJD+EEDqkwZ55QNTY3Kc4BzVQNJG0Wp6ir4Sm6jMrB7/AjNp97SvEyEteQZkotFywPIuFRLw7MzNlmP0+E4cXnV2shQh3anNCdg1/zCU001VKteaQTMhNmMfn+pUFl1si/ja1GtYI4SHTY45yeT+YAOUbN/pAvL25gCHw0zp6YoJyYaCjb5T4zBL8IRH4cCnkcMgmZqKiAbKdpFv73ksX/wWkcp2WPX7D5jHIiJGRRTkpaGHhJacMh/IFZmO/tJ2nBI6xm7IcbYIbFKqoxxpZob7C02FBJjDHioBF5wSP0YgLMoRCPHUL8YgJWB5OTEw8IZB16lHhBSnZC3pw8mWOlNtKXGB/GCJkj00pdCZRPWE0wRU2TWpzT3a2EUkoLn9n2NouobS1sqcJQBsIUbzm8tbyqaixsQyfz4dFz6V+vsUAmwZQOqx5acIedYamyQ/iDCkc6NA89evDxQwiM6fpWHubnSIqFqUxTBtsSavCGR16mR4ZdqvNCGW/LbzeoUMWuROYrKKHlQZtTgnZGKnxT8MQPZO5IHwC9HfhSoJOiIZ+QsPJGwg1nMVmU0k7Kuzml3LSOYbWjtMOwjqt/k1JKKSVxXLUtxNZaFVb4sKLw9v/93d/9xd3du8793939////3b77a+Df/9/f3/mFn03v7+/1s++cEdG62OCsomLc3O7cWfYyAL+9v/+7ll23bRdCCAM91v475pNFElIYQnZDkEA+AhY8oBMgz/tc9sctmtSYWfrJ3LcNs4FhVsRz+gs7d5vLAHOtHiatN4QtSy7RbYzUa7BAF9J+hBBC526A0LPQtuavbbS3kxHWW7Q4852V330+TCPoxauFHfRZ3fuBCMjzH5yNGvVeuuu6zuNOcl0mN8xEFONi49f2bTKENsofZuzewAUwIIXIobMtGH04huh8LrIp/AY8ZsvyyhfAt8yDpv2Qn2WHDScAU49o2xczL05pZYyUWq6Z456Y3TK28m1LG2V85xFjWqr/MRk//nN0ox2lDqjTak+tU0o9IqrtvLZwDeupfm1n3C/Ne8M2bsO0zGaYZjMs2vsf/ytv3Nvs/2OGveWmxMLwVxZB4z5QZkILeUMAazwzzGIzs9gEgWx9e736u484amO+7ge3mLtPl9GHqBBap1rmHw5+NplpmUfkrcSmnRKzU3adpd70+qYBOW2cUosfU7cOODcTtBffbI6A6Pv4eLbMHd3IBlpkIEaPyCdezItuvXX4N3+Q3e2f/va8Cj6FFrJgm6G7ElPAz58YsY0OhQQxH4MvWb/DVYuwzop5sS1wdbH9X3kDLeuOMJXCUV3nT+r8gDsQQuhpLizLWIMrxHYrgp6Wwcpb0eLO0v0Pu4gVAFCAlk/lKnLbggUVHKTJ6D38zx0+P3x83KSaeMhFKLb6iQU5C6rHg51WAwxESA/8g1WbpeVGjhDHOaXQbn7rq/bUWVmk1YgzcaVRDGgGRKKpGKqqF3Tiaiitr/qqVPNb72YFUK3sVZ3q/s7Ozm0lDiKBSCffz9DZqxa33+wEcZSCPZ2WmnazmkyT393tVYrVLVozdJ42w5d6wVYGFgggvB9wyB5S2DEK2BRMYt7GptIMdU7FcZejl4PZLiX1jHi42+FcXA134lBc6oVTRfY+QeEoTSXp2XhartbpLECx7fz24ho61GnYgh5tdHcHmfpkB1K8hZ+Xov5/N4Xo1v2hP/wqomDG0d2Ou6NuetUij0pQ18elzulZWabVmoU57iPJdIw3m3oIPVFWm3wLnyOcwAWbWauITOxKr2/avS7xDZtSLKL2S008TeTophsO6s2j/nHcna5gpO1unJT02N/+93e34z2xkAJ3b5W7KKBQYuKY4xTX3Fwn9pJq5MwuqAPhjBU3kVSqHVS3DY+Zsy0s1+Lk7ppzi9Wuki4hOYeifY7M8FYe1IpRKhmJXqCdbQA0HH3RGGEh68JaGSr2hdVo0LhOYlLzpUGDxBoM25RJHHNkySyyldmKRDUyJ2OklMOYPS2nM2EWRsRoaB6a0qhkDB2t2gTQACOEACASiQbD4YA0DEOxlQ80xEzJ284l8yTJUZhRxhhmgAEABDAAAAABBgAAkEPGKx8JFORZKuhUasF/Jo0PUFW42Mtd++axvV8BlzhyNIjhlyqD3wei7PksoCixZPALU+whgqncrlJ3KnTcVC93Ml0JucVIKsKKYgLt0mj1XmnUp9797WDuY5cmGDThfwLd7gHAemwOcL+AiiwHFtTcnylbrwNQJecgA2xFT9Te4ZqE42O61/DUJtYukuSFM1VfXA02XbHDH8XRZ/I4kZBL+ce3yAzuusZ9TxuPpzUiKqfJLw3rsgCfoErPvIX64cuEusK5885cMRGQQUAP4BYEDSZHWPDwaf/pdnGwOn/QdCND02R+8LEmCK7Rs6lkrMf2N1URZhRYhIWdR9cGwTsFMtwbslxEmnkYQNI2SYE3mGH1pXx6cyMo8gWhzHZDfWSRk9mh+EWKP+Ab8R4SHJPEN3FLa8Qyt5IRWefx+luXLX3Ynd8kKneOPYBnNmLOpMCUnmfWK9iiB0d+mkpGWbFE3QW4t+SsVPUDqtiFqJxTw6hbkUiRK2Z/0I53FCnHSS0ACs0wrlAhFoMsJbYen7GTHSiZBhoEStJfmceE9S5hxYQP45Q47ECVL4o+RKIZ5bhVkzxCssVPZcyQjg2qoYNlzqCOv4Gyr7iBo22Z+3MgqXYku+lCjc3apzKz8ef5kkbq1jPhsRo1ug2610OGbRntAxpV5tSVh8Ku9vbTYXVmmUixiIgzpbEA7j/sWMN0RJSubqugW+q7T5ORhObAbPslm2oTp/HeZAzwSZ2RxPFZExKsKinVTWzIMgp7zHD0lo/kjMkeHEVKaosoXWhpLzWyVqPhp1j3rqm4Evf6xXYIk7IOxY7KId0nCiAKgKtgeWGh/6X1fFB4OeyT5q1scTCxIFRldwVqiyzBCzbPjxIK4+wpJG8CrdSjemCnwRcZtPWWqXlcK4cJAaebOtrSevNGPsDRPKnYGCWR0Idcp/BCsPKxxIo5YTo8v5k9xghFKuzWdxqWfb8hVsdr4f3XhZSCmAR846wkvAyeAcItQabreTm+2q1ldNctzygnuMkYUujIJe6jFQy4PhJzQUc5CvnVEi3U2y+caBDg1VmRJVeklYpkr+Sp5/9oVSzBLbR/T7DVhZJXs0ozrhDLeLnvuUj0KKf+5JU+V07gWkC5FAPlfEFwF3Hw56jQacY6l+nkDBQJSEXa0tMhk6JFjzd3xaVJUFgypVA/eu5SIjnM61Dph+60n5r7xDrP1qNSQRQtrMWHdtc18OY1s/cZSZY2AajGJY5r2+a1rFPa9GFemPa/tfMjNhrTIYCMd4oejTDpJZoRDu24rMFk8SAMaxD8RKjBFloC3jRY62zqBLqyqIdrqSdYU0ULvIiXOyYOisQOu5krk3r6lLKFOxPqcIFd5nxpkKHmzShKFdjfasjX5JfDQXPntsBCNU5T59brUZkIEG8pfvleo9zhTuCB+nkYiWsnFWemY9h7otquHYyDZmSvvPBhDBfZr0tlji8sLn96uA1cCy5jK2CafYLZ8Kg64Jv233wIUBcbjm542I1ar/BEBHyxkngEmMwWpmG7XNqTOLP61r3crxxjlAQR/dWS0+N1rOHmlhYck/jnyAzio915nDPSwEdah0CwHW3XqRQCNjFBwZ1OblChLTCpXkkWYskoeN1D7eKzeklFbHGYs7lYGp4q4HE6ifjGDM5J25B4kgahqGfdmWfgv8ha4aZkZuS17CDjggFQVgV63yTDS5PtpSIKfovWmUCJrVdbzxsjKB0Ve3qchqk/gln9kbQySDBIXaGE5Zmag3qD9+NaPzHTM6lTaYr+x//e7YSGlc16mFewlbmoA2e8FjZ83d9LiSXdxmNXzCCCpJLIcSWamXx4oXEshd/FqWXqUtIsNz4f9AwO0y6kC2Q5r9naCX+LchSF/ijRl8scD0v2hpBmx1EZvncsu2e/shLC8P5tflHLWI+mBl1IL2gqN4nugQxXwCq8s/XWrDyVUIvUm+tuG3opdJdfHFF41T+ZBatJYIo3N2kfuvsaKwpBaPS18y8Y9lyxdL8MYpwvZRpHBnUsP9Vvyl2a86Sn6gp9wEANP1Ecj8NXUT5ckMwGhvMkRFLp9hEEQ4hPFlg9uKB1M3FuQOlILoQzao1wlM/AnwDjqU3lESHjja7Yfm7CAP7wVM7ROSUxFkHtMu3NM7/cqDiz2hPy0V3Ivgen35FSC6LlUaJvPw8mii8JB2MUjs/FsaLfLVzefLyyp9wW4/2CPfKKNvJmeQjzsbJAuvvIraa8zuOS3Z8hDIDy25oihKLwjGLzP4vQX6Q0AvrKDXComOQ1wPoQ0K8MNIi956H8IYQgJfgov0u/mTfe0uRPnmxCiXhYhwjxQqolWu5kcMLzJqe9QbMgEqxiUtx8psceFzimTmrnSry1607sK7O0EuVA2lTdvkavom948A85xwf0q5c6fpotUYHqEBGzJEJD9WM2qmOwPlKr2gGWLjVuUYp2n/22MJUwcgr3B+XK4dZtvSAGq8l6HLsoQ188+ZsudL4olqdIGgF2tmw2Yq2l9CV+PPIDx4LFrJkNorcMYOUxa72xgV7buIJfHsHvm5fTRnUpsmVKBsstZ2/P4jvspXgn+a03JzkKXBT8xpErCYsprr9TTuXwOInTcrOSG5Zx6F0WpwZZESu0SHmZcJy/mwOlXaXDpRsWWhFM+2VpGsgu2+qrVcqLXr1Z+cTT7EKsISSLuCTj+uxk2hIiqZcqCiZeQVI7vBWnplL99KRspeKfR3QQ6uTeMC4kq+mx3kMQPsQHk1KOPWJja/OnliWIOlOa4imDhiZUA8eVSg97SJKkMl2LUUgpCSo34mei3kNqrSmCF8fSx9Gr3kRh1N0NRp0g9opF+TX4q1VRHL7600ferBCKNZZp0oLJkbEiVe7lYPqor0U+Y3n7Io+NK2F02np7/NeRMwAX4nzteFWXA+rzqoIIMS2xNrvl4Geqb/oYAhy38vo9FHWMysIkFoXRlcIPO69UpqUCVaS8V/lyMekZTjOmg2jOPcJLKKKVCy0TR3UvO32lz4LbTiTCjiNFWO/b4DfuFhWQMGZuz0ufJwdp5Xu7sHtgi5fGFGKGXY7+Rl/qsx/6SVju4I2kw03MCprHxZjh6DpfwauLqFVv1JtDsXlRpXHHZ/epfdgjPjrqeCWW9GTnQ3c9HsB8DCOu1SqEShrffGawKUZDKUlUWBg1K6EQgDYP39Er4PaPPzwpeDFGSYMnOOInmLLctVI51kWuQ4jrfiw9Vvhv46vo44xwNH7XeGmj87ovkMic263TxhOBBhHgoCMlgASWiIXmkeTKCyeYKAn3yn6dccH2Bpm2Hk63Mmc2C5lajXR4HGtvOHsyUzyz7Frn4ziXAAvQBNZTam5PsukDp/3tu5JGxNjLpPX2bjK8nfPeq7rP7VVt0ivqQ+RR0M2RPcQbttSrUyS0Jc1tDc8GI7M+hYXI6KWFc5N9QdUbTj6KydPMZ3pJJg27uuFc5w5hdQgxEYDk8pISkYqd7R+IqukwTtFwi4falcrPNynM9IAgHCP/VQ032aProNIli9VqweFtwnvwR5ZCxeMcDJSf1mo2eHwdVVxaVk6/T9ZIOMLxfrhICSBcDNx4pZ/lU1mIkddo5wbfPQ5+krh3NJsxk+j8mSvhQ8YUryiWOnrAKz7i/W6qdGAB6brH8lvwI0SglBo8KxRRTEw6kmTvSUJmIPNncj8lbThFZj0K+qWXmVdn9uWcJgmcjC9G8K9S58XyMs7DspKp0KMebaUrAYOGg9BNwCq+fKQgXCrqrlVFLVh6+8sI7gOEfZn5V6SIlp7KsX7QuY+CybOJXnO4kQ5lVpBeughbrcCVTCgHpVLU7RXiz+te/EjZzK+j6l8TWN90dy2M55gcCmK/7gR4ne9ByOzEnBEAPo+vIDNQ56S47h97BTd9JdFY3uo4HtZ8UV3hfhBT7j0N7KtkXwdMqXBdi9zLtyBpBsoFJyY7JWsNTxnUk0mUsW32KDvaxGa/tqZicZNrA7M+vP3wcH6Zz5DzB2qWnX78Y8gQrQN1O56zZVUy2sp6LOLHqasK7M7AxjttEeHt0ruv9OdoDOtiRvbK4HaY/ahVWNAAfRH8iwWGh/eDxwgI+OLU58fiCvoHsF3J3Hmv67hLEL0Ntd7R8ZmJYLxagvvnkV9zy8PgFNdkwrO+XW87YVF442PbLdwf2JzIL1W0EufNWoy3/5KMF03JtUerpUlfzpESWuxNwR6dxLImtCSutCkwgiI+J5e0yHRgmlhQ//RJBMgrG23HkoZvJsPcE1huBAKi7Ckv1JxikNRYvZ/iPd0tshu+oUEzw+1SiyME9O5g5YipjuMGx/EDNyKtF+Wx04cvZSnfx5KTidWTQW57uqTCK4scAupfwGeC0MVnaIAqcri/aYTs/DObdiLZMgWTaUPIkxeNlT7fOIqozJNryMrW2kNTTcbhqmlyXkvYc71lB3aWgo3bV5mLVItRTFvK/WjdTLL6ICsiJWWhmzKr+wNXCjcgcuFxonV3800jMQ/qqmtKo90z0QiEEpVc1RgU+4tTu0YVIuSLDNZvpxewSsDirtOEDX6nuxcBpoya1TFbCVTbK/nELl2BN0z2pEuu3IgWO6JLTV8SeAsAShTNW1tFqBIWCpO55648FY6B7JERGlVkf8qU6Fq9HiUt3Wu6TDPhadHuVTlhPzQp6R6jNkgHQ9FWak4NeP6XrgKDwDds2g+YXxl6tMjICfygxOUx/YbmMPZTQQGSSGDNONJNN/6UBdijXOIEZqzEErJHqCLB6h3qoZFyQwhlNihArASLpTaaH1DJjL/cWCSKUA2ilbx0wWDsFtS05yS2V4RBWvTowUxkBMARuasu0bY/p0g3WsdoPDTx7pFBM6kWAMPmBeQmwkb6DO02tXKwSY03rE55p4KUQUMpJvOmi9qTu7QpBLQKSovuKS3gjQsgW32cF6vZEP+JByuNvlwh6AuLdNxLbGCUlMgYJjcR0EvKcxUldbAvL+KNahShR39uV0GWBx97ChxjLSm7r/aa+VkgT52L0p2fCWoRWBm8nwi4MmjNj3LgpPQIMBM7OgOhn0yH6js7d0LxwpfvTsw/lNGqv1RZcY+KXxG/+cdLTiOlHQyVlSkuGW8QQfREQC2Im0sumlZyL3eGZdg3XTorg2zgfgfHyV4QgaDCwZ3xllnoCpU+7I2caXFuATpZIFOr2F+VHbpM1oI++LGpoM8MjQULE7wR79ZxiCkCiCP9wCTHZVvq/ykCLhICgFQhy5QqKXY2Kla1sumDjWk1BiT7B8OA4JgatVH2KbaNBf0AASRgJNjFX9AcqKD20HU7XoceH+AWxN210xYwPmwrYc9nCN7q1KEo+qCBcEDoAcgYL0tPkaCL//iSBbR24APQhJev1ytWgRa5Onrhg6or7sKegMDsElwrq5jamMBp3NP54i505PG2seYofQsAcxkB5Jm+XMCwaWcWDr0RcYt9L8Sk2AZIWwSEFcjAVZzXqZrl9oBTjwwiAk7rwH5LcWMGtALj/kr7KpO/ggC+W4LnqrnBc1TaHWJNYGWqv+Ktk6+bl4BKxG0/jTYbxTOfzTQlUIuKAjwPUMZT3AUpPrpVy6xeMwEkdnzHThFJ/8nWjJ41dHALISzGNupjp5qAW7rcLqurvpmk4p3fnPbzZGSVWWqegRVGH00knKZZf+X1rJafoFTANOaFTAC49f7AWqgLjJUo5nItfVFQNHHqRPeu4kU208q0AKxVw4gdrA2nl8VWu9LyM/FEZbkGJ+SLHgV8fHK4NkHB61MHcn3jA0zUlpCu6LXtFizEBia4b2ipO7UA5wcSej1T2EVWApTmgK7vxfzDqfvBAuB0SwAK4ODIL3YvDasfqX0yymS9oggYQTwMWRQXNn0n75yI+iV55dqzX1/gxonWVHxLsvGkDQlDwQEVXwFARqCsO+rxnpaWsEe4wkxiG6pb6iL49xYX/70DULXq0aKCrnH8ZKaG1my6mJuxru8GPp78ufQkcCl2iiWL3Fqnuyaq1xMT6LexdfcE89ikHcbvG7eB46NPB4aKGJQ3xypHwwWeajMravk/VWNGQWaSnI/Eyc/5AXSCC7eoM6IteYybOSa1+BvgZkiTBNuvnxYdXwSJYa5uyU1jVpwjxmlxBkNC7DbPzuuxYCXIkuiIK564lWo7sbKnSVKHTAEjWllQBchPj26yal01B+KIecpEJCc4jcxTmPRaIbTLFvypPwimm/88/9kzl5n+w2iYi+CBgUV55mI2OlaDThXCY/AfCIchmvsFgVT2gsMBwIH7V47o85//ugED+HKWOfoVHf4t5gJf1jJIHWe1xGO9teBnohhV4hy9P9ZJ2cSE2myiFLKjUuHDqjQH31y4QCTBZYiiYmxImj7Y167FxhL6RiA62SY16tC/2VuvW8Rec0amZJ5ACMszFDufLO/2GncdgjwIFw29adhLUYmlnycE7xGTrWpd33ZDhaqWg3DOdtMOYGqArPkUmhpEfqopWxOlx7AK3VNgiXsYIM9p2Tlq/I5OytlUPjT3INOAIOerlROtW/5mbWNn6C4GdJcIMr5zGhfJLl+jzQgagdwMiZNRkavHqSwwLQox64O3cOrqZ7g6+6HCIzPnJdE7ZAY/jFNJkwSia7hQNsikWELf0hRJXVbeW18vyhmnRRv9hgwEXTEtHhrHS1zQu4nQH+BSCd74vMvQft71zeYhk4TcPO9HP4toyuNnquArmrUOLrNhgzmqaIZjhKRU9AWBC7if92GiXArMu/dOysRbCbRWaY3ErVC+EaTVlDQKt0bpxmOtUNJGk6xVBmLic0EdWeZUIu3OmmgQoUL2Suxi4t7TJgK/O68qwZewTrEgysheY/u8gyU9jd8LIvyUbvyFKTUWWCwjuDuNCmmEsjrBGDt7/SfdWeLBNX8WomDHp31RoOfDQjQq/LMWDWq+7ZyDe831bRJlMGlVeVIOF9CypnDH0iURuPDexapW10CZhyUAvMGFN0o94tlyujuKr6rqazEljMUy0YjQqE0TGEHdim2GDwKPsY8oaiCnvjAJcrqHJsAc1xxft/iZfJ8i+xx0T+/XaeR6o6lEVgBKn378VCZAKClpXtlUA/T2QH36TxZIODF6KEktyd05n78njCWM6fGYkfNWoG/ZvGEAKCFQ4K+aiF4VJirCYbYgvDZKT3H+QHMmzG9s2P4cQPXKnOWBge49P/QKkoxfwRC+JdcY0qhsnvgoiix7ErTWQPOcYpCItU/TctKvYbQosTRiRB7ZYcf1DWn540SSgRb1EBnuQuimmYsP0Y+qrbIggp13mF42R+rjpZJo3gR7SWgjpg9jSCoZUYmcYDTp71J6VGPMvCzWs6bZA7B63dbit5GWcspMY8JjMDFGU8SalNpFVTEd4J/9MLf/+J6cYmO8jdu9oe6QsMDNnJZAyCKxY0IvILI+fvUB5bwSnLF9e/LkRUkmFyw3aI/7TTh11W+pS+t3Wo4l8TW2mVNEKTG0h7lBO9EfL6H6sXfivtY7mNTPYVl80Q0WQfrAP1a46c4K3ArqoVjS/vND3kLSfMnG2ec98YAV1MuBSNKIlfwJH/ivy+X8dbVMYPXgG9WKrbz6t3Akf+qzdeJMUi3D6xTZcpi3D7tgCaql+0VltDNfZjMOrfpwFkA2smAskAGHgmAcy7wz6ddKzAeTS6OvIdflxgJ5U3SUvJkcLKq2GH7VGrAb6u+3TP1b1y7uBn41ytQK3k+reoZDBRFcVRv0Ro4kk9dwoju3UHgfcff1WXiw3QSnMqRr3k+soO6kvBQk05y0CL12li1BsB74LVHs/AkkOSux1uMPLTKi+iuWdv+IKXnhjSVIk3vffr/Fvo4AFqmgc75LZ7Pkx7+yZMhFQikYhMIHyEkeqS4RH63RcIrnWyQrWSGCWUzAwp9jsOkUtNgJYC3XD3xwz9oFpZXduMlXRPsECnV17PKsvXy3NIeTRt9dCFiS7nb3klmxWiUdi2u/GWjaAySoa4ttywMgRdjGqPFAZK21jl9LdWGpxZ0cr0f2Jo47u8HEuJ7kh3HsyVmcMxblKRAY4peoMTjAYQTVEgcy5ogXNpgz6NArZf+1lpQUgz6c0THljNybqcD2oTQtoiuoZ+vgIyvA65DfSsPNFrifNSP9OdqjN6vG+fejViZs5IcZDygRdeV8QE3zfHHfR1QoFvgv1Kkx/F6NwhNxIZbi4NWfZnQqVkHzL9TMbBB9aQRnKhShH/J/2hKCL0SxVFYJHxEQJlevxdgTpBMQjRZdGj8rzr18HYrdoKnMxLWWArvGrOJwjvSetXO3eJK7SOTbiAS66bwdeRa6cUXUFuqIsW6ENl2S+OTTgMrAXozVPNt918Ng5P8kiyXYoAVOPA/KxdIrOxcVoXhMhCLvUzNEFLusK7miJ3YriX6FtPfiscJCGbZPjpo4E2CV1HDI0WpgFEEr6p9XWyaSHvmLqf1I54P2/rvYZTDawHyl5L42k243oq6SGXmCIXnGkhojEbXz+mlPqGSg80orJJaUEH9LUWmlCWfC8mmoaQ+ZvrI9FPRsFLIfOvymIEenAL8OlYt36aJNUjlEhgHnMNtu81mxX1XN+b+aAS6jNuQcb5aftMEOmZsgJ0zg7sAwsbJPD8hvW5ik6EsWbIWUpkhZS5ZJzBA9KwDAdkCVPpPMELSbTOO70dc9ANduEqH2z20QQOl15DW+DawVZm3SvS4J4Mem2fafiv72kWSL3zFK212jNETZcbZnxxMN9ZT6iudhNwbCLDPipwcBqLvOdgj9Ok+sra4W/Xt4epvQtBreGGxfCrp/YdrZT1ZQYSGr+nov0vG6tszGut7q0W70Kb6RkW+dGyHckJoOu6X+1GJOpjQtNy+mJOTFljq+6jSZ80qe6Q1juxw0BDsN48DiKybzTIhviTshT4OFnlyzKw5HTr7yEhitZ5dx1d6QNmbeHKwJIoE2tQiM7c3x+KYjkPgf50v2maajwZjWDf65Kw7Cyh2RYPYegcmYODZ6nrs9cHtwCgjVwUEFGCcUg8r7A8SC9Jnp2RC9K2B+YwYqN3jRg0MZhot7LD9CBgynGARCaKpEl0vpC41Naenfq7Phj4uOicjTrGnBWybqDZ7sRz523ad2ESelT7mx7nNI3fOznB8DaPh/nojUGDA7TY9Bgs/drVNh0dQQ71cFW67XwDL6nANRJiKXBgqb5E54A7+hfCfsXTXYIh9WZNkR8lwtiIDnqRihyLCmmKRUhmYUgFtKI+bAEfAGFgcRBOwAh6GzMTy0y7DwKHBRBfJ4EHogf6+kSIbQpJU80Ti7U8kVOEUWa1cTX6Z8bLrshjX9cuVmruv1G6wk9V6CAk7eJlFk9/1QVoqmby0LEF5YPcpUInB0wNZAkWadxvs6oYc9501xjEtnZ5KZYOst/Xh1XXtRR5qo6R228YpAMO6MN9MrNvllQyAE6NSLIm0uxbm1LP7AUXnhCbPUh20Y6gQm8HYkQ5EW8NAfRcRdE/UpBdiRhJHJ6mA/EYQd2LWykJc3VkizCBE1THmpa4SLbglJCjluZbqnbgdHE89i9GZlOyA3CUQcAURl0o/6mZmRuJMveivytAjmNwCy2EYzKNermLz5eB7/sNzQCI6hwNtb0Jfw1ICeXBEZqwPkCYCiAKZsOB+7Dqos7pO59uSyVXKq8Dbf7gBexmWAzfTiAVqzYZ6Wn0pcaGpAb0d3m0ak7Zh221N+2QaDXmgsSpVb2nw4XlV5ig7fxH3MVWPUMQJ71kG/TyQToGxMX0UACZwW7Hf+jTNSUIt6Ws1mg/UPVLIOUFU6V2e12ygMeVvjqlmWFVsDen1uLV92r83G5tAcBo0yHdCxJYSxjz2wJW6/TUCX08YO7zDh1Sk6+L96MYgWNDCuVvs6sWCJLR8WN17YBRHjI4vujy76kkxZsZOEX0PmY+E7K/3ylX85Q2NJUCyjWPMAKEqEgNEIlSd1RZ1TATPC7v/R2Fm45hMBE/MjiEjQGmSdjJx0ggQcwupVqW4BIgYQqYwBITSt+JxZzffkm0wZY7uI8mYJjElJUjtEc6BMMluhoMNiVoDYe9kM4pA7px0zLcKf/y2VWxJKs77G3UaeFu8E2HyiHoLTFRiKB80CAMcFAH8yGp85FHBhnjrxM9Jm3ryTWxnVkVK6F05PGJEiTcIb9Wf33blOQOBaD6W3aN+iRbu6bdOieMFwQ2Deui3L8u9lIe+AWd3EUqLSeFMH3yr4A7cfFbP1ROzaPc7nwOmRvvkceGg382JtmfWJFe/0cwgQJdcVvYflWCCK63BueLIvMPyT1qDmH5tCVasPoLHCGFzD1ZigbGGC9NtiyXZGnJ6koaO0oTuHaYQzbBu/swQbS6m1vxS6ZXWqX5/cZ6tdNHo/13j6hKQB3noDPOdlIjhLSaJZjHMUpJTtnxXdATsTdjtlus35dzBoe/A6qHOyd1kY1YiLX921tglxybuCPScDCiENYcyE335ckNOJpsJ7xVBl/V6uAfPr+/yORCSK2qqiq05WzengF00knktf3q2c0BocB4ko/OljXNrpKB4v8ml/g/ai1ScA2tAe0k4sNucVvOTvQIr7xxkdTcCscQNEb/vA5fBLBOmf8/oz6II45PbDMorbfyvk7xWtJQgHLszoMRi9rsgwjqoKnYeS16puVCBzbfRhiM5mjvdlDCUCi/SODfCQaqagJdVsFlPmU1DtjN3gQFMedkral1Dk/ztktO1skx72KOYfpQ5rqq2Hi1jMi/uIZrCm6KmgziqATGfjTwbESpIZ7bBpS7TZg7jrYDl0mH7R3JheOHoM7nORRkyCjzTB5oH6BSI/+InXi1zyIrtbKTUQJwMMD/hp1T6kKBcCOS+9iPYICupSHu3gvBzrRgo4HVFGAd53ubbxWYu+uP4IBEJaRXKwqdjrnIW1fFYJ6t5ruS62g4ycAP3oD+LdAbSymSP/J5eVGODtGMTgBpDIbuw5zbwOPsB4j3R9prd5qXdidNLfn9TicsrDgL1spd3PHaBH/cxoAgdw12eWSj5uY8bxw3t5FbxSmVFUi036amgfJ3lvbzq3sOjii1C0CV/3pkMIKscatGerO+BYIozqY9x/wuV1szY4sd63XYdiD4Q8ZHKYLYrp2Z0auBcTOp6P0ikvzPpmZFtMq7PKWZPDStdafpyu1HDsercc2N4aJWocipvIrrTBjelN1SJDa3ye/vlzLbojzsi1o8Jq0MS6upeUUoIo6BEUPp1YcNtUFJxnHKE0ejNaH44xNHL7qgXo8GfbNFHYoLNTzAXcjRo/vORcmz8bZ6jC5sKYKfVo0bBjtK4ZgVAkfIJ1RVd1yz2Ku7q1dFc+KMB3Qw7yyMBcNPgbb/igNxAgMwGV6q18vWEO6Gc67YbJHz9Yb6cXi8FzJ4eNZwrM3wqZyIIm+/U8gUiWNmgNw0MpGR3v4ptZMBPVG4x+8lfULBoaQsmaU4i0Hsw1+pxb1etM9A7cWvEjkGzCwRoeQryNI54uPNCeXB1be0deZxivXenE/KpWKBIQQVKuWdznnlBLLdo2PGKlBp5W/m/G+Fop3OGNiFw+3d/jfpBv9Je6UsHpaGuS9gRIZEtm2SPPCxLDwQeePQrgraIBcna7G1FCHTYGkHlJhCNNKRbfM/b0pBuyBPion5veJGC752Bb+5gFifVKuoepLAXu37dDM+2u30qWYfJABUxbuyPZWpP9XVylZM2GMIGldigtXvlbQxdEQ+Dq9CqndUo+C9GhxHLhvGDul9p3IeRTH3d2/ExiYLdNJRItts8KNR1edFq9UmU68g0F5yVheiChIH5N8xu0Ei3FynKombotzPULFKaWXDQWmu/uTq5CTtHjMWEUbcWxioweIu2FitDNKMaELIZfK7CVBbUpwHjcVeJ/ElqnIkho8SAFeglRwPBZcOEVKjmLD9lfkJvpfgy2SjAFAxgpA0jqOrnzl9rAmNfsK6qmXaNOPxVCspPlQNn8qXthVMh5VjO44wDRHsIRIClH4MDS5FYA+w1/0ADnfMjpDEn/xMdHmrR0sECcwCG3OGm1d0XbEVWipgQ165+qrHnkN7dz9sxz7DkdBiKLLeE8hvdheZBpieyRdiPI42m8qa0iyMVpaJfDFPhXRu1A+/IqeoV0qJTOcqbvgCvuhxAtB4df0UA+6xNZD2Sk71sJSZXOLLDR5As0Awr9B/NJ2FDvMvx3AteMaucfTFKiBmjrZTvPyOq0wkayeA4p9u2EOQhooKI9e3flw6J2q6kfcml5dExADChAhhN/S98eINd1RTbbeqFCOKcwDIub7WV/IzUcTtOm6F9OjiWv+qRdc3rIYqMoXCCyGvdE80JIjrOJAQlvfvGohJMwsrVCyJHJEF9m1MCpMxOIdVoRbrM40cvNyUU/nvK3aGCJeYj5BB8oSM8CEMF4fYGHkPGbPsLTfPImH/cSVr3btc7OwUgrYBeJ62FRoI+/gskZ+rDagZ5uJ6IIAMksZ4mhEGC/9o+KSYO2ZXwmryBuJXHfSW0Y3abs7plaGQrH47/jiyeaHO0wNbC4Q1KlPa5EfzS1iL0f/Vsr/jOq4ueBANzxAmCJUXWUGtYoRS577JlqZvGcxZ72H0eiiOoDClpXFLAgTQIURL7yWVnl2y5Ut2acsqIJ4WECNUjf5lXFH6ptsfDeIFL1iVAKJeiR1bJyK4kPhjGIS2UnTCNTaNKSGZeKNh4w/w25xfWW3cXUjxjyXqHwQlZKriZ/PTu7nAIKUu848DDXBDUVw91w+8roY6UeRbFDhV6F+PBrvGwHFmrY5tj/R/KqBSpeLrQqMELWqozoK5aw6Jj1GLXtiKKk4ZPqRCBvWvx9fIpdTUC7bGnVI4S9CrSnQUJFYW+ZbhecaU83x7Mvmxon1wjpv2q0AIgse8JTUgLMpcJzzlIC8nZQWyHt+35u8o8nAZd2XOiMctxNYh7AKwmi8Voo17PXxQa6Oi/7ieJ+AUcKScQXiIZ9Wftu3r9jqpzFM5ZOJwiDjjN7UWoAsgiM1r52Mn+EnjTULCgHXUxFOofMq9wlKx80aVpRwBs8NSJNX4gUtjKgJ7nn+sv1755BwItBXUsuTwQ0QlTTTpxGd3/CRX5lCPcCIF8Y4hM0xFdwwyu/6+DnH83EmXLeBuFU8qH5GQxGiNKRG1o+xuHkFvUvRFpTUdjUFBkxe1QmE3+KBe+3O8i/GJhKvONp7iLK7/NWvFPdnzX/poMnkeU8wNhFxkzsiVI+PKBftGGQkpxndydA83bQNMlhcTSYIfCMTpwBVi+Lsy+gE10P0DAmhy8J9o2JrOYUIuDr7MGV6HhpUagNiKMRzFiCWDo+m4NVEkBw3yieC1lUtNTdp74yhyMh15RX+txXuhDeeAkn1dPjvwSMsU2ohUh3PuC8eacRk8Ac7sEwLGG344sJVboZHnqpBOhZtvJjkY4k2aZyolpvXHXT3uuvM4hYFOQXhMn3ri0fL6KRB9KHZ3tNcuB10hGRaIF6onBjU/oLGZUgDjiMX1XtSH7QAFveuBy6AKoIzOgZnkgNZdNRWc7WTBRNZT9vwXNcLOmF434GiVkpowbv8Dqn/RXIIXhYSZTlj6Jp9fEJTXiphNrL1RB7KBwDq78eJwBHwmQ5zbZ28eiQw5oOlMBiD3j09CUiRoQpOsduEjcEOo7MqVERKoGmjnv3b7qDbcH1NiwZtwGtROpkyfQYw9YVR+PrS6kdc0jV8TLaBZEVbOFWhIDRJmfvrmkLh+gR1p81LunvBz4UKRHBI1fvul0cYoMcH9AQDRmhpXhAmXkckqzBWXOE2cpPSjfaoJ1sbXgOzhjcG/c6fTXiKeQcQSDWEpakj6YMvY3s/gMhajIbEBJa1Sw2+gIKmFi89Meu0hBJWZEyCZxsHHEiapbsQA92X9UikQzEg3Gyzbkz4yVgj4YslvTNM0LXQSbTwv/YQQO00ejDJBYGtrK+/eWxVEvD3MEY2PdRX0JzZsQvY5rtnj2yos2/FqnOdB4gs9P0LESdiwKvPskyk3iwmnq8RxXf471qN1UdJENPsbA9D3IrHTWTg24yV/X2Q31zX26p2t1CvruPncqj7jdmKcivABp1OBTEoxxTD/SkBQLXz5r48zs6CCtCE9SPP2Oeuvq2SlBBH18EUylYBG/a7v7Q8Cz4771XSIJfgPeTkYP/SSImPIaRNJ0Ihsw2+ndd4Evxu63dZYbTpsnvWN4f2L9Ownm0MGNILlJqLsSphQMu6C3bVXfoFMkbmNUR5g+wZ90nkFsXeKYs2HpxYK5KI85Fw0RCdMp3HhgC+6fgit2gtywoPLur3X/eZm6tLHPYOXkD3DPy/8vSb0mOj6CzLeBEv4/LQhYkGDbHuJeE9t2fCBOFaUb3Zb3HHRPf7LoM+38/R14EBzRQJPOftDkXl4NN3vN9OHSUk9ImXYo5+k/lBL75+wXA663Hz/Ad7z9EwGX1KLxekbRF+cDkVJK9JFwKndWoqshTKmz4dJiVOKNJF6CyObG7lSytWqETQH9Dr7LE2SZTitu8GStOLYcwzTR8IqzohBKiFETCp2hdEGYIiABULMWiR5ChqZ23bU0Vp1VraHnAFMlrft7PNGfbyNmE/DE3leA3TgTeC5ws81UWfaHbJaSFwlghPkKKmWGZM7zELQInlSs2JyKygprQSU6KKVw5uSLcoTw6d02cu3VlzgNH9jyAaXEuo0acTH7DzkGELsLxUTOGpwQs1nQegZj5/2IBTYtVjT/OHxLD+wx1P18iKmrwDz9pT6JG6O9xdpiravQT6bfBRpR5jq+KOUDL+zwdNF1VFcPVWFvuZZC8FN8o9PZWREod16Yt1BaMzRmJ+71U41k/915LyXgvm398PThi7Cf7LZOtK/IkQquyZyCXzVxe2rWEgrCkvqcQ4dPCjJnaxcwKoVGqpZXrqytw+FyqSUeY05yfTUFwdsLfnCwWvYqFifMC9AT/PPJouU4paIkL07Y6pbNVvbmvjfGQnwghoZlSFLKLqV+m7/qjcelGQdeOnEHHxIQ6nNhEYtkYQE71aN9CRrpR6fqDCaecFOyLxcct7+jI/ldc40SXvVOiC0dEbx21vlsbN67nUUTHsw5SL7jfECZyFRQvDFAakqimuZyXp5Jyg+p5kmELXHGb1pbaXYUciyFDTyYLo5mDmhgtFeLXkvY8oWEYVrE5LsiHySY7oa6tPCHNaSFaDI302Cfv2oXxMOlr8Ui3Nxu1CM3wGy4h9mv0xN29IsM2oQ55+6XuHr9mZk7X+im0ew76/qOTy9O2hmmHjGbemi+lH98Ag92ZecWxj9TBCmhxOhOBM8J+7vFRavrch+sweW1/OfUW8tZIjded38NGgCIEv8rHv3sqPr4szpAjolM05Xnhsc0IP1SHYn9nh1P5ZGG8cHQ35uP8Bar5uqIhokSmIbyRHE11+iWELGQAAiCRGiqwIGX4s8OcS56+EP3/S30g4Kb7VmhXXojodaTFHXWe940DWp74U0hd4YWqO5AQ/SIwPYwflJmfrRr8/emGPZBj0gi2hZnVLm8pfihgJBN6Yle4jwti0JLHW8Qv/xBZteN0aQhdcEWukaOA1ke+mrwSj8iOnU0bB702cKBZByA5+g5RPJqt18fGwHVFHqNjX2oeXmktsUykA5la3RBXzDA6XdHjAmLFEinQOfW/1rv7o0Ia/r+pvW+mHF09WqpbHTNUff09WQSlJxnS5FUq0+KdpjM/0J5wKGPpUUZ6zcF0yJX5RNewiK0w936lxQ5F3LveRhAPrdnaT+7FAs6Hu8U43JoU7hduKcXrhu2jMKhAB9bzEcqAgKztu4Y70zM1UqtH9FJlWpX4qNZiAcbN1+m3uQUChGETlP5OxwLGvzX5zP9cDcwCqrKkzQ2+sOqPh+BLYwZeStJxLd7dDPo8EdNVHIkMAxey3en5y9vZLA4jYBLVdx6skRtfDbbmajv3cofLIOu+z9ph8RV0oVMtAGODlNrZe8jyNY2oytt5k3mtntpDCmelg8X1/eHPvBpsV5DoPtKNsbvSj5Vh2/ZdVf6fRf6tZD0+9S/STiYCRnqfUBMIrF0OnCSVMfG844u+otr47aKWc9GeP0qaL4cjsPcFRdDgelXPiW7WYMApsZ4TdmY001hFJDiOs6KSx3ul7po6v+ln06tJSJnzlb5nvEn1Hn4MapT3vJMWW7f1yiYJadN7KobKeqDmyBOiNiWFjZSJKID9aE8fpGDgVMCAXh7rtJuUr1ZiRgtH1eSXOoHLTj9W38L9XHi0iY102akpMvn6hnYn67yIkelq9QtsSAL1w8XjGqqcF4HvrHb+MBbknPBa8c3l8VhTA1jThedw0fEzIGvklE6F2LzWAE4cQELmmhXf4i4qgJ1LdpPUYKdK4JjJWcdEvug7OE+X3z0pvWEgNx0Vp2cLc/KGQpy5VJ/v4G+GFWmkPvfW4zrhq9TBv1IK414mrCAfZ7XwamRJg2ZaAZb1x2kuDXOWNuxc4+4jII3tOpljc1GJRDxJND4otRXKYjYWZZ9NfG1Gqsoq6qptfdwjmd63til8SBNJJVMt6E84DhdX8FyLaFiXWmEOCXdSbJFCXMOq+rl7S/4gs2BSECDYTaMVes1yVuk2/hw28XSFrxSkK9FkXgm9F58xiCL9xAOzLROozrGEYrM3TFXKgfPPbRRtK166P+hc95SSpuKCwgZaD0F8126CRxMcte1xuJZa4qVh64TCi3nX/RZFMQPSCakQfOZmSWi8eH+bJrSQCvAJ2GUgUDgdExglVodcHFrQ4gF9S+ne/PxPMxLA+NG/kP74JNQEIicPbxCE/4OsB3twaEUfrJU2cpHkHKAdGripVcSSe4uJkP33mT3qjjIIDKClrz5HlozyWZIUNIvafdinji8vV2UTGK0KsulpNywGRI2a9+5kTi5EJX6pzYKRhANRiob9ABt4LVVH7f+xq/ro72zBi05aVdagTy8ZoWt20TjVmYGhnE1ShQwfQBSDz0n6SMMuXfuwvKnQvdGgwmWFbrlL6uqB2aHGxQ2jpYSDDDVPLnxtrqFXEPUuWx0q8Wj5p4afSQYhCoL9B+OiJYij71NlckkMxrnsUhNbsb0HWKFBN69IrB4QBcXdjEzoaGBcH5ygZOjZ5pmet1hBEYRFFDlZjnuDjvgt56Og+a/MpoydsjRAyMdZIYn5SJCjsg1Y+0IBHf8xKzhy8b/zi8tZ81UqlGumgCCX049q/DXlKbKTPG2AkEdtkaAaULAK/sX2HQ/OIqvkBGmQEUsP5xSJ8etEJUteqIJPiGkeSXYJ8MV5pwsnHsUokDeguKoHlJ8J9/wo8i+y14Fk4Fg0dnSw9S9E6WBPThy3mgYzESU8guGRKbeKUZ8isQBXcfkIaZZxMwoX5u1x1e7BwoWVZwLJT8LjdnUuUm3gjBo6oZkEOSDLBiq8UziwNFGkefVApKVCCXfSdvzKxEod3je8BNFKxIf2TXoVx1rVqSpWBN/TUvGkcoeevHVAp3LnEnrZmiR1WokRz3UGR50M4FvTBrphiiicqeTlQw3e2nWi46gUXw/Ey6qM3rzDS7TDx6ONQRiv/mTZ5T2qEJ5/38LmD04UXq4rrEXQWxsujgfmtQhcHrypbociqWjKCt77PdbgU28HgCoJLTCUetADS7OQGH3gQFRzXqquxcEmHieBmxlTZ8eDW5sjhoxHrBCQJ4IJVYApNe7+IUZUOlCuuVyRgNM6vLkk90jmUENv9CFfG7vtBQHHVPQwAfn9Zzc4O3IZC0AX8ferGFPOQfLgmUyTXrEaAvKfpBTgZtWcVc44OAFFOiqXJ6IXh8+6Nu7pR94aKVRUOvZQsYFJ69OYaZDNqAdns7hcK+T+CtyWEPAOHJrSCCT8pg+0Gq8nnh2jSdc9ZBctejRM2Ibl4Ou37BfydtvhCFmqFWdDkzDnAN3kalBJ5pYDD/VGhk0rg13FqxqZssYe+OXXWC05z8AzkH0X6PfmEBFBD+QbGiLc4jKpUCIedaVQBMoQYiAjq1MGrHzd1pZb5jvLb+HNmFSv6SocIx3AUcNARc6UxnNT/FEOG2dKy+AcJc3vX//61Ny4Vwl6k34m9b/D5JTLcM+77OJ1Vv5vThoXxizrew/L1/s3O+OluhIUcaSwWariBE+NTzJ2A6lPEOcufzL/Bn1pDqppsbS3GCznier71XBD4HgR8wsIRlanwIuPnp/46ZQhsRuTTZQWRT/D6OPTlhkSK00YHQfRXKMCnbKv81UjrQ4c+nOHRpBLDE9U4D0lIGsFaJpRsI5TJ3UWeGU9jQNSVkAso+7La81mQWYhuauI1f4uoUwYWZABxVMtevlZGFUbYEbhbxVlV1J2/Q9TZc921+l8O5OatWWhZCebXiamox+IBj2emHxeSvE+uZX+KIizGrSK21bBrebKCrCVuLUyaDU3VoFa48rKoPXcx4oK1lKT0KhlMVXIzWBVHIO0hJONUBZTJ+oVoDNQ/EYCGlB/WlGwXw4K3xj1ZmOn+WamWfCJi4Dh3gXYcA+y8mK0K8xvkb2bFYSfvhpn9v7psvfoOM1gt0oj0NWVUyDM6D40iauQEJBL+xDgjgznMA/m8eDKgsBa03+YhDtYUGbqC2jKn/mCdaUmvkKdstNfgazEzNdIKTX/BUCAmJBsKrKUzXX2jzTDbCDpYVSPXmweXwyA4YambfO7RLwuhb2pO6FJ8i7V1vcpNufyUPrb6AWYiMHR8m6qn/WUWJk03/KfnBihjOFeR1Edl4dUA4e+bi/kNdpWmVHqxPCVVQhCC1J9ldIueUPCl1f+eHLtBpABqhoPOXDY52lRjqAsjovxwBe+3zmM3SEqM2ZWJUt6ejoAs9MP88Z0EUC3+nePF6AdjCveGN9Q5oSCo9rGKFtynwxDfj4UmQAPeMP46P1B6C3TYLs0REj9SjHvEDbhRuAL9mOFabRrNiDexgjmO0j5C2YmQKBheJfE7QH+IJMVAFi2xfm6QcwKihpoOK7JruPjOug0UOX9uHzRyQuSjh+xDkSXqO68rh9lxwh9zAy4nF7/sH9iPZEILhSEqEGXFnOuwHn5Y4upnBxl32X+PSCNN21E448IsJO0mtQPviXBj/fL8opDRAqyw7RiMze+VFFv/nubWXU6s4bZ86i1uqZ9eiq7kMahEBC+Vm2dWv/RsFzjCJFVpWFKkgKGSTDSEFLbv5jpW2kk62kOcuKJ/jziqnkXhSxc+ti/LtRnrJxzyo3DYBWPNfzk94vSlkYisgISGIqs/TFdaG6AqetonMZ0SLXPEYxesGKpTi7DbsoHqwIJVz0z8C3dgTg0xsCmgVZqDQJ/yUF6r2IgyHqAdgC2sidx1KrrsSaxuHJhD8bUl7D95F9g3iNjsI2etKLG2R09qzTcAtRCuX/WzB0eOdMzqu/aMJY6LLFlbuqLn1wycOO48WHcaQhaRTS1qtWZp1bfARS9Tow6aacTkunuIOogQCJMr4hpn/kFSsozui/iQTK8BR9gMAXVEiSHN2e8wUyc2CEGQdV8kaBCZaYRXL9i96dP4w3IykkXm+qeowMTVjIodEY8gia9opGV0vLJUORMy6FeF+hkGYKe1Nrj1RGhhGwazxSNDqiQXgKBR1EK57US4WE1r5R8lP2FxLgiBAGhCBDDQls7rmLJ8/H+EMEADO2rvJIl1xcDdGECamkBRkYwYFI6M8pOdrk+Vbvpft2pUYv+Mp++N34eDNgzX5I2wJkfzArIDYQaG2qxlfr9DoPnvyC1uYu6zp/ZRiQhW8q9pZQypZRk5QMaBKYEUcIljdXknbQ+wo+PfXz6UdL/GD/CDfuIcQbjX4ZCHTOc9+eckJnnzxfWmRk7x1Q31N2hgaV/kY/XY98Y5f+M3mCiVBlOhEaJhE6ORityQkgYHcOJavjNi53jzAinm2xUorlYb0b22zJy15o0uU1uC60Wl9ReXRs7YX2gcTqsoWK5GALUruDJcyVOrDOYOXv2mibDDdp9V5pfKq2rtajYHNZwE8zgfZYSK7Ka4nVmDGJzbi7QC6X7v6QYZI9pa1kG/wW9GzJ1ylJeJaUvHZZpJAFpqcRm9hjm2BQ24ZRyUrhNWWOelhP/unaBerwQQocxQvf3fLeg/c/7eb/3XhwE9jIMuzK6XylpkD6vzytjvHPOOCPGN8tilsVuyD4FvBBCCKElgt3ko45h1u+Hm5kh9Avj1+wKjmNfXbb5YRMF5w2aJsQcceV6dZ4bRc1WKKTczc+vv1hIu9CwzwXEuBX1BrnsjP1uqlbLH/N7XH2N6hhIVuWNtUwBxgM0DYAxRrh9u2doegzzdoBRAUYIeK4BjnDXfRPAChDAEUq7Yz5i5N028t8awq2IjcHN/0akjYZMpe7SIeu+MQF9XbYVA28sK4Rq981/rj42w/6gLRt7zr4Rzjk5LTTj1szwXA3uT4Rf6G7BX0Dfb/QYo8f7n/0mY+QcynpllVi8EtZHxMXtUEIo3Wvld/cppcQBDoKX9nM/5DMRirL//3eX3iDsfs59P7e3ngZPg7v/t7caumYKTaLvcZdZSrMMuyyM0lrphmFYk8W8gM92zJffxvIlneyPstPLVEopaV+e7tl7XN///mZK3+P3NG0+9zekl7737+3dldKWt2XtFr2Uvkff88HUQejxxc7xPgw6vBG+995jeB9H7+gHIO+XlDpIvfbRojA+ftHv9Pkkt/2D1zk5JebzvTlfdunGMfzYXHd3x/esfTF2sVvcLOe72tRHSflaeO+9I692z+/Lrfr1GtVpG7/X8S983GdYtTVtStU/qr7I7+2x236f/z2++4alerxf/z12R78d47e+sTD97u6O0d232C1lZuW8dV6paRSCWR+24PChu1PY3duMc0bpxYmUsl7ZVzr0vy1vlVDel91dZWfws5vNKWsYLpdLSMjlRm/41FItptk5W1mWMaWURlZ1zGJ3VpbFMG1ON2QaON4cKrfXfV7NtmCUMAo9lK4LrXVJeGOM0SXEvbzcc1dambWW+XZbrqyptcfrDq/Lvu4PI7zf3dTpuPT7xu5WMze9JRJ8hb0wdc2DF/bix2dZdy89FaRmWSZlViulWTbntETZRikV86r1VlqZZp2105wKArRkSglb68SwGS5X9l6/Y5lrJsV2GO34t7AqVli4MgbWKcGSJhFY5+qWENuhIZlLm329m0j1VwQUUzUtQutf+f1r+UcOCZtIjd3YzmGuFlbbWsFp59ZcP6Zh5WgnijJel8wO2d3aV6s+J8To8+8M74Rc3PJmxpfedufcJUc4KDS6EMKX18joFilShE7LjIYzRGRIiMsS9Xu9uUQ+2TYrJys0UAEMUJGWSHkyhuWmbpcQjTCKO//cqpotmJQAYDMy3iff88buJrwRYj1EkxBBfPHShcsWpiFEXi0jriLwQi4p6aN8ZGj71dZq2tftvrP5qBs2bAd4Q7LCHMVQGW64QYYwmsYbo3yOYfLhayhTSgwTwt5tinsVX1LFjif5q8uw+tzk4nz5s9Ig3t7OTidz8SG+CQoR5cSwav1uYQLiBy1LPrjkZv0xOqzVH0R68CsBpgCdd/n+5kIEbabZT5fc6yw2URiWmZ76IXZIZyyZusYyWqnGalmXUBNRIZQlxBIZEmNPdvZ/p9HVvOEn+rQ/e0thE5V0YjSjlFamp6wfntql7pkJC4dcjyHXl2y3mOmI/LGCLCBdHWb3jM6/x0OsZl7TfSfUboX3KaXYw8/+n8W6UBZobnaT1Frd5vyf47u5eb36RjvOhrKd1ZVVr6wYlskNyT8mKf1KxLWUd3a9Wz/mPQLRQSs4YqaAQostf+QPXWQrqjiGGFaCppZOxi/kzMGjiDJ7qrClbpaB8uND7c2qBumDlqpvp0Zcys03x6Aj5hT7YhoU6fnOYU0UI5RF0qzGZmDEOy0Rfb94UaC9b6YUoeZctCFYTS0hbBCuLUJdhurratMK61enE6vvvZrtkIW2+3sSr/RaCeU2lBxEgD7nbCfx3upnlMWuKMr/LDOB/S+MjR8//kMI70y9jjd6Ad/+/u7/7t6++WmrXYb+9+fcfh8Jb78v++yLS2eFPLl7nSRI0935ZUGSMGy67tvd/AV9rceR0gelabN/O8+fDueE3NusDxHgjkneICjsdF/KezrD7/mzM9/3x/74Pc7iZPGPMsooZYz+7o/HYYQRQvf2IZwykbXtRXsb679lT/bvq3/LoKPwG6gl9wKP8f4bW6SvOn7v4Xcvj0fBC2v3/Syk/UJntTtf+vWfgzfzSyW/kDT3r94iLezVOOgnNCFU8QP86LDI4LeK0ZFRli2E6MvSkBzI4NhWkbikyezv/u7/7v/v/u7v1zqaUdrRmnVUw3qbrfjx/8r49GmkNF7s5ceXXIwUe62W7dZn3YoOuSUxYGnvT6JUuEVH4Xq2lAh76/lzXo+icfD/v+Nn97OuSvjtlp3RKdXdjYTddr8sZlr/hFw80VjblafNjqHGQsSgmRdzzmtfrYMTbtazrvaSggD0rBigJaA6arPWxpJZ/AhjBiOEAVVYsMK0a4vwrnSIlwYqckrkIMeF5N5DOprWj5B6yZNmv9/+Z/TVZW4Mm929tR19iy6EXKemqryrN8IY0Mdb76uc3zHlhkJXecK2EiBTkWM+pqpYYUHKELAYs21rHnTF8M4qU3dSQIMARYlGFK/xn9XG8r2xMK1MYY0x3aLG1VOdc95mbcJuyGwE//XgXCMZCzcLRHc3PDPx0g+WfglKso9/K3YrHHvleQny4WbmZK3QKpxtmxUWqPzrHHhz39wP+00agihTVrBFSvEfySvT4zWlaHdlG+ZUTXXeLfc33PLk2jFWn19ZHLzb3Tmnsx2I18j0y8hUSjJS8ZmZmZ+d4UNYGXKUDl9KlvHlXa10d5f+GBlSU+pwqyySmAKKP8pEvYF1HRkqQbUaY4yR443c8REB0mRbVGR0NEh7EQE/pkoPdR/OEoWonbanmWOPoHfVljvPVybnwpcyE2UYCSbTz07ObFhM87GtBjaaf/ieSkufd6HZ4IeQ+6CW33NB2EhAF/b6MUHCAfDLDrDRHy4z6e5BVuwBFLvmDkRj1OLAEobPskN5o4xFzJSrt04J4WE0OuL+H8nfkbjWYLZfp5x643ZW1WGDMR798C9OOqloAjZ19nCyoo4vT5Bgwrnuczk7wmZMsNItIvpnslymHI/lA2tcF5QiXaQkf626Bh+nvNKr3/442edUF702a1m6sTOczD1OsloC06FDGdKve+i8PfHOnTt+BpQXUw9KNfwbbzsIpLVEDaTlzswKwkbnyL0wjHIW24jslNbYnZ9jLPdlZTErs6lDmYf+5v+NipYfFb2QvOlGvA1itC/e5yqVWELcjmr3RkZUvHZJREZIECkL60Dfoqj0/0+SqIjiA7lQ6ibQnhNHk3Tpsd1gLGyHLAFR4Vd4FJgo07edr0hiyfVoP2/I2BGmCDB5qNiNGl/CULXbATSGnjrUmaHHNEjQEQRfHIMeQ+c+EP4SccgitPRpqjZ2vD77iUVY8ee5zZ5BL0hLFBz9GELuMD6Gj65yIxUIijRq2MHDijktCIzVICeeqNrj97R3KzFL2dHAHFmkiWNHjg7kdryRqiOOLnKu/Djm3Y3nlzDj8Qs9c666ayg/PYaLKKr2AYwdOrio6px5Df936DSlQg0noHAClhOsKIDlBBlq123WWFOnijiSKozUnTBp4uwB1IHeyKKMlzBfxJljpBnw0yZqTRg+4NlTR/dxvJ/m1//pMSfGowpMTzmwSGJNHGnk2PHjhAZyI+UFjTRNa/ipCqPGFHGMoWcOHnq8acPLEUWAsWrZuXQCTx+qB66QwqNHFU9I5eGxe39zVNFlDRBOyLFTBTtIRxzzxJ87YIwjhSdMGyugFgXelPFSpwuYKjhiVyWJfWcN337iwaaNINzQoQVqDijxDz1/MukRZrYh5GfKoqyVCih48lJ42pdnff2x37s7V/DumX9u/9w/fIykIBoEEOi4Jd3XHTjq7jwPzwiRkQoZGpoeibRaZOR6TIaeBDQbcnkecWspU6iE8JBqktK/RH87E7LRjqW1Kk0ClW2aVmUYeaaIiDqhK7UdlDqiOYV+++euw4FivV5Vohx92C1ac3ow0/44avx41vluZYft2l/3I9bWjPB6kSX9lxOn7FjWG5YZlhmWE0uNZGqKfMRBUNEpUHSKYuKgLIoRmXiDVuBx2Y2AxEFySSrFKyElSCfykVVzULZEjahmtDcsOi0+tqqJ/lIb4Wb+DV1qihFQU6zKtjgVraJVvJJMLCfWEyw2sonFQsN6E6ewyVIMS58gNBK4axAzcV1Now1qK7Ruq39uR4D4VbtUs7ipxLLDNveERmq2kVYySlI2VVINaF54jShJPjBarVhwLJMraggNER9DoF5iWihihUF8YjjO9FERTdbd3/3HCwGBl6/0jJp88nQdduTIc1hc4+adLN2EwjzPjGIZ55UER9zZdYWH43PlMacHI4ScYxcfLfnOpykIvUx/oxsdQetEv0QP2AmSvzED+/bEpee91zMqejEAQYcQcdUzRLfbhHlyIuQeKfCYJHny2gkomDMJw7osc0JpBULcD4caeEweE/soM8cN3u7YdwxBITRDhCARcUbVVSVYgiaRgcEm5sXK7M9c6lrbAQholpksQToysjKaVny9AY2DDKssS4mxYrAzWeuFDLFnQ04QU0i3dVvcElhUhIdQV7kLonMzeBTpDkSZ0hDSQDB4ZaR0lJ7qKFK+qUsmut3/Vm539+525jJ6sN2X3b7sSgcMhuIoCphwK4Ihq8TlSoQ8AqLM6d9hPnNjPe4puNUIuQ5gq2WbEXMHiH1OAOp8o58FFom50dScmIZNTTz8uCEjhh5yCE6gjmKsx4jliLIMyvX5ceTDycOm3zQc5ta0jHuK0VbDTPqK777123wVsHM67H3yG5/+soG60yW9R7i5v1QDTQdhGvuaiw0YWC1QVZCBGj48oYCNCC/8+UNVA2k2/860Lmy1DoCCG52nzgjLJ9dxyH/SvKWHEiGc+Jf52zQzQ7nJbx6LmY14Eog5gsE8JvC7Kx05ho9jKBnKKbZTzLqSl0dwi4we/0Y1WgcajvmdfDojz2aBtFEmu8pGdjPIuJXV7/Fy8+vvv8RNLcdkJmWGEK8IcAQSpngVl8FZiacgOWrSrcdaeCkNXsKoyNRxRBFn2LGCXRVQo3rSUEi6JyRZFvfK8tnD7T+Kj8LzgxZP2Hku81jnzKSVclhuqi4F1aSKBMnRUZMmbSml7SBQyfjYvkSe9D5v42FHHClAaIz5kjl7aSa4HXHqzf/+tbTBp79BNd3XmeOBOMhN1J0wX8hp79gPFRd9rvwNqoH31CE9eH24YcMLGmyIYaeLFXvegO+vsxeRpVKC++eZz+rBRL4u7uwOO5W11ONnqJzpzwLZbImuW8rmCblSZ82MPZMfb491oIYUdeb8IntsFi+sGMfhRw5iE1VHGCo5f+RnWZpKTMe0KZZl9O9gE7ZhJ9D8IaLsqFGOFa7FDvT+IyMkt//tyzFgIufSCwovd0eMLkSCfnsH60CFELYau4XIZfavk1KTEum5OueyP+JV6iit2RK0Xvqvzteck3vdul3KTe8kskhetoUqMYyrk27UwbBF9+j5SP+ii/X/l7HhlRDS5ZbFjveqRCCf5J5j+Qaa0qhELVxqbwCAoAGTZAAYDohFowGBNMySINF8NEMNyBoNxzNhmAQ5yhmDECEGAAwAQAACACMDAANZdoQfCTTiqN3bD01UA9tbMEsBFS+1MCH3uweNd0js4G6uLz8qixnwvFNOTrENcwEjjxpndiKeAVkMl7UHvjS+zHCLMRoBWZLCZxDt3Nr6x9c3+SgJ6f8eSoJGQrwJZEraFKYtRiRT8pSiGCQspDS7V2QmQGlFvU1btr8cpvVceEu0+IUEn27fEBYyj9K7VAKk+tNAYv13hID2Qf1fccR417CWGJDowPCY4mz43JSQmJCCT/gzgyzglHMqfT/2WdcphCm1VrFXfZIqqsrAIlz9iJm0jEfnIQC09VeVaCfCw1+5Bwb8xl/yQrsVWhcufxB21MX02Sgcy5D7cXHsc2HkS1xAkPe584faWQPY+SD2sV134/cv3wwX5dYat4c/aK9MKcZfM9YkDNKfKcO4afwFtVe8pJHKNoAeaoNKLSaUPExcIfveHZsFsahEI1YDr0IwwsvFW6IyFPRntHq1wi702g38a3lGx0cCNELGr8tKPdp4vSvSf0ui8GNhpQTlYdsVWW30pmGTSAVgTYNy46YJybSY4Afa0YEQcneKQtNQRo+3bFGNbCexNV5oZH+Y6jz4fFQJD6ZAdw7XyQMhF4MsZu/rY6e863o0dHNm5gnWIGEppwjLgVXdHOCi4fAF7JJFonK5MgB5dL/2d5C+OpLELQ3yIr5IAoC818S1qc1KgWY/qBIA4Zic1iSl2zF4JBZnmCpLuUaKHVF4qhtj+pZleo1G8G5ETceI8WUMgz0jFy5/TyPfn5UtZcLoMH2eM7wcIuVuOPz+TNLJHZ283PT/AW+d7Spki/iDTdkSfwTIh0+eJTSVUejMZLGtiQs8tiuuWDNNZZVnizn9vBFFVeyTl7tacfahRKe1ZJ4PirShNj7q2NzgPHtDZrqP4OoohIynWBN5pwVLYGtlRBhKua0UNmlLw0eqSOATzABWgJSNTgPgs+eNcCns3eQnqLNROM4t4LAS+Ct8oio1yQz8tH3KpHFUOUdC8y2B856sZtTbUOQlQM2DfHjMsNyoZv4oSuMusuQoavZzYxl6Hfg8nPULr5LxjyUCqJLl4oo5iuNfH08iKfijNi6IX6xM8Cadw2sUFVpbSD4YNXCyq5ZbszoYQAaqz7p2cccvXNP8SbLbqAJcD4jKBsAFggl/FkAmw+gJfPiRA61dwy/TWot8WjKupaLWFsOKAn4aoIF8IinimVi5SelucglNlJPoph+nMj8Kk1pgqaWYw78Wue5za4c6gojzkDa2eqVSOO8k28bF+GsPT3T82M4LZ5P3iytDEFz8g9sTl63IVKHyZJgooPz9RSj0Gm95g1L5lr0rfxWY3ZPExTq7GCKV0YhZhOg/76wQagUBnQGwy2IdZ7NAd4jJq3t/C0dSHcMEIrecT4Kt9SsKdoObsGTSXm61Y9YKtlYgWZf90igsyPDgp/VR8lMKX6xMpLS+1oRU+s9jgmL3RNjO57B3Up2KIxoLVieUXMNw2sMU2MRPtuXfTyU3zjpSm4QDpdn+rE9516Q7+Z0FPVhZx7kZif/8zqnkUt2idi/Z9Qgt4+21Mce8u6seL+vDlhgO7SbkzFQgBQ68yC43Ij+5fjBkGq+18JgPSosoZrZc8mLfE6ViD1eZXAF4YPBzL5+9Q45rEFQvkHS8VEhVHC/8Fl+mj9kuOltABAovSAvzSeq8Duhd9zhz17cuW/KkGr96L63OhAh47GHFd60ZTIOWMXDdPABjT/E83KFUHZFHtKIudu2JsmxjtSWB7gBQNXQSY7tyEcfa5dUkku1OTeA3IjNZd+lM0Zeo47Ejy+fhQ88ehRjAKQJhQQ81jIxEGlmNFCEr5mQZNI9aHq3nzLpwFM3lKQdR+Dx21hUgUg4T7pPOp1JvA+ukDIIQ7h2NAhc1KVMA0j49qBOglUMCV5AeegylMGFcJYzIPrKMEBIzNg7Dfzsqm0MjTjoszI3t8kGLabd7SapNizl+VEhuoXq3mWjwyCMyuv3gGbm1C3C8FJ2S88ql/zQPa3CXxpCXksSkByR0Df4yK4A+vbd2TfCqqAPe2KtSvtfsOC8B54HivUVNzEGmiZ+YkwqQ6SGDCHfTKVx/x3mnm+pwaBNjmWqpGXWBu1+GJPgC5t8MbRKCzvXC9ETcp9mlGD8YS1AfkCabqD/5kPDYb/rn9D079RCHvh9Xl2yIb7SI0C5GdsIjUDYqCTBMyZzZMjWLLBW1usbGY6W5TNVTehOmlJM2VOdZcxImouRURkJ82B4+JHHMR8OSZWeyvBX9th3rwnWxGopd8yYamK53IyMBN9j4CT4zkFA+yzKq60ZRmdPTeQBQrJ/z4tk/pyCHh+OU++SIYDFc2xfype9vzc56PNoILkU0+MxiaViBn9C6pQ/CNtka8snnR1M8KJYxvoVomlADATrIgs6Kt6wGMh3GlQYfinwsGytZ2iCilwJkYGOODoRSVCB3Ybmrjg4b7vO5OFDGZzns10dCSLTtKFFk0QQ7CqC3iGCRQLcdbhpUXD2q5zB+h8vjujX0/M8TDRhCRO8EehBq2CIWJCQbLv+1G5TCLd8vGUW2hWx3G8Wf3u7Ae0DXLd8SsVKjkNFnBDY6vMhHCpV0AW+ufkUpziRLBAaFe7rYblWRVqzcOESmerVSPScjgx3AqqSRXedcF59Izdqv8EMc+mp1+iQ/eFRnYldlKBESES6R3TrazQo5RLYiTZFbdDpLnYf/NpqzkhVFLgFq90XUbqFLsN/9ANWK1TNWcJYFIJSY79yqEPCgyiemfAudIb/SJoXRQn9AFO3YBuoAZJC6hpZnloUwdXbrqjhRuubzyMWP5oHltNMOYx6bFLphhCAwMwKQvF9GQsY1hXDSDxERPVoIvPABxw7RZLnr4+ntIZJX3ixGr0g82c7lTzv77T8MhodoGCvuS380MgZaczVOCEyrEQ2rfnW3TSO0Qyy3ukL5shVgLVsr4uYsFTnm4dLqsqUhzmf1mzg6G6jxw5Y4H3KeRvuS5XEEj94Ai4nTipcSO48YxsFMro7ncWz1MH/HjoAoD3c8rq6ExgqmRQvYnB7r57kmYu4SlTMvTJ9SgtMHjJBF+O8gZQXCUb3Jg5h4cYHjFfgZcoGgttZCGfoficutPh7gZVUfU/ubqbREf6G6UCoDBSJBcuKbuxdwMvR88z0D5lmQTlENjMz0TCpU3HRlxqss8YdiaRNEAJP0gfNKlyHtFH92BXS/D8z5m//NbtVrBGSYQA/83SvBBtLNutU232rB+US44pn1oV17qQLGeevRRCwP9LIhFVpwiV7AQ//nXWyNhJHnkO3kBHcmYcrQ7weOKHwpAxNDIL0gKMiED5t3eV7f83/ivSxWzwCRnl6mYfwbTw42+Qj94NvHu1SjcWJjuG02ztFBd2wx2CEpPuKNDrQxEVi+AG5exDMkoR2qf4mq5Ye/5qWXzSwSwTlrKHAdadkKGeG3DvEkN3rahd23LVcmMcSoMqlm6GgPWrzFc117+StPjAAPqKAWMatSvXAkJqJZdRBBMLcAJqWWPVd21VoWXPkhA+5KvSbbn8k7DJPGb6yS9S1B7r5VVJesdy7GdKEM2PiaOmUtbiGJJHhH+aRQf/yKNmDTVQeFy+VFEqHcLZaIMZ+Jz4HNl+DtIcNHc3lQRtBLw+KjYUJLQRbFGkYWoLXUl0sYVlQOdCyW5K00Bl0IYu8xilZV/GzLcyAwgcyHo0VIJn+OhcjITCqcYH/Nvi/NLZeR8/hFpG9hlTeLjEWUJZpJ61Xc3neh74AWrstAihza+0DElyDAdU7Yaj+K2UUIq4B5FdvxPUTN3OU7NQA3b7bWtJrrukrmAujEkzO25d2pLw4axD7C4D+KGdc+ZGuZMAr5osCqRKJ8jYU4TJ2mnFVoaAkCkS88iLh6h4FkUdHie3mme0mORiP7EIFFiSPo/1kgwfeGfKGqmsBjv9tXQkUNnjy6Y0odIpe+t/PZ8pJkcTwz/CHqEFAvgjcIYa0UGTrHAqKd7FHtIKANOainuXluVzqqC7qU58RCj3GlEulU86qGmeYcWv0X2RQdD1WTKt58qSwzeLR6GFM9p09yir/T7m1GEFY4I10j5Y3RIWqIQ2+X0mrANb650an9Rb3Tda2U7DolhmcSzXfclYgUIwriwvGvU6ve7OZb13EDeIL1VtTnWBamv6rHiXiWC1et2C07Pge1BeThhBQBnxDPGpjmVaAKq591P5im0c48a69I1QAiHvv1E1uKOuex6r5OBzFyFD6nlkJsuTkFuW1kO8xgVJNQwcxd6VlSjs7P3m6aXyoLfLqDITBuP/eCcImcNDhyZLwJxW9/lti8S1AyZWGAuEBsay7DVr2TsYoS5cnPjdQDrnpUxQDXihOWEyirdST4P6mtBo4eepHdhkZ9INPsWYMZ/Qzkf/l0zsSd8CJyTt57FmCYItYq1zXWzhYcvEiwaSCswhjNJADRMgwdCkmRlt3Ne7xxBq9lzh52MzkEEgbeIOBG07LVcH1cy55RqPYKVSjil3W8BpItw+GX4fEFaoCG10Y3wmjizbIprEFwqddbaxnIqqVfAv7wR5H63QnhCDA1goU76Z2jO5uA4qRuu333ppIFpLKBM8slCW3neJXZKN0TD9oayoISZs5wrsAFZwk3szkWgVSLaXOw2ijYZAQ/hNEQ7Lc9uqas+JFzxYBeMY3sBEGOIVGAi2wYfOl77aYEevK2w1Q8neipqJK63J0dQIz3plYONX4nOBBAp3tqLWIOAaBmOSeWESCGHORgmloMmaD2K+dbCyjNdtXegoNKbTxGFkkQpzGhOaCKmjJTlJTxnoPUBBBOj5Chb1XKi4j376zP+ciByt7eeQUJ6xVEMGojI6jSRyq6UbPb50PY9IkxgiXmBaCUl4MdFRRVIRcMgOcnWSCKyWDQxyG+viSO4YU7xqUjruOpfEVHkdN/GiGhdtiJYsn4mPiY6QsxJpccA1YY6I3IY0SqY+TaBR/wMlF9rHtJxB9gcX6zyRIKrdYPSONUMCoAQZ+VBWNusvgYeMFQYR5ciI2km1I1WJUe9K3AVzXOuynvHm36M+2NwsjL4kou96aTKu4IRXNVS/2W4C0ZCYq5p+TaAHBZNIreSreoiNjiDEwgzChRWSHro0Sj9IVS4JyeGGOEssahQP+iRU0vy7RVttEpor0oRZy9tkDOwRWN7+WgkAnjAak+CggOj8PYRWqietsedhoZ14Ev3lJDlzzPdMMry4Zo7MT/bLkfB5CpVJuhih706wXbJmlDC2wfCOvvBgOEWlNIRWS1Rpr/hb47jid7GCdkkiEkZZIYN4YBSQ++4aicUlTO5ed6XLneCYHlVMLwzGstOJyxqpoa1xqdJb8XBasICGyyRvNYXxiv1uYVvzwDPMDlb/yvoYs6luwmrqYPpuWzYsQAdBQMAxDm4CfesUcfHjYrRt9fEu4UvcioiZbVgEHWKp4ezxR3kLWm87vhPlccj5QPeg/p2nRu8xMAk8IOslxx2lKty9axrlJuB7goWtVfvpiMPlBRTXAe0ldMgO0yERGZWWPrY5AwBTToCHGafnP12K+hTKjyHVSgIXOm5RIop0sVAldPMsNzsvLF84Z4dE7qdI87QWTjNobiXLqWN6PTCIbsAMvj88z06QHVRE83ss873jhQyFEFDtCaBoyb34yCVrc1tkAlSy5BHFYR6+ZVxLxdRg721Cd4KDsDRY6VbD9MWi4GeZFP2c1GdHijZYzEEuxGF8LlRGlAkqfj6XWrnb8S6Mz9szwRM2Owt8nMGLDVQKdC7ZnQUhSmQUDEBnAWw0qO2+q8tm+Dukc3ocyPoqEQedY/iT0K+5E2sQ+6OLpDswX82fxc7vhKWyLYL4IJRVebGAcHLCNJrsEPzgoEg7BurZ/SkI76F2qZ8k3h/ls2k0wQ0WBzYmYDskad8Cqd30XhsOb+9Lm/SMQaNDxvFQuyOsvTsoqxD+Z/D/gayoAvAnTvgn7fws25d4CAb5BH+9L8ofBRxffv3CSDH+/bALcOFvedZ78chU31chxGVD7VsvEOZsNmeMqC0IdsvkzB0/YEUEYaadKU2rYxTcYPqeDoXtkHZopX4YKfRXyUKks7/stnXG8dEpcoZWl+q3Qs0Uxj4CjIRhApgOApXQeUeSw6G4MAzgt4SPS+o1l208maM1XStGKAOusuRXA3IyyRSbJTeyoorpjwZ6oW7Z/9tIhpEGAKDgDEtZqSl2GJoAwrfa2QIHAY3M/xOzdAaS6fI77eMINWO9Pm0hcksytWceoIG49AFjYBDSKELim4XimX4eWnJ+dH2MeeaBTivI1rgBydmda906bPRZucPUR6qpdM80Ei/Q2ZQqSZKNoSTo6U/GXT86IhqV5BomZ/vs4T36RALvMmyq3aO9lQxb5sefQdnrb/LMYbygJaFxct+1qEi7nd8jrkNKUUjKN24/58rAJz7vTHwgWM7NjMhbFjSQ6zqV3PD+2bvBcOMsQnfhX7bYRsvhQYTEaApQAJvE3vPdVnXVukQr7LNPof2Wbu7wcyal7egiFLYqSux7thfR+aGW4wd18OVUVO/ajKI+X6ScuLI8/oilCNAX7AMAkhywBLCl7dW6C5Hy6/gxinounkI9nyOQ5w+B2mgshe8U5T2d3nzg3N6m25DCLY1N9NIPJ6kba84rFCIwwiU/ArBkDFw/vIEvIbyDJ7Azuc79ftJL5FBaXco2It6a6rxw7U+/NpfLqUZpwgMdraQWYM35jve9YGy8DqEIYkUb8givURhyk79i08di0u8wAAVYJf7WUDIxJ/YMrCcjfvi/YUMA5LNJRrUqesw5rR8TAtar5OUzKsMQYXjihadYXSPbmogmPiPkKON2z5xjIG2CJ0EclD59ZpzqXs6rZ1oHDvlV0nw6/bF6r1zNdrTdapb8f2mgjAnBG4QcuSFlWt7ODilReciK5pb0yv3zyEKHaGeq0i3fbV5fm9WSc1jsxlgVqyFc8RYrYA8yP/e1ymU1CR7A+FaqrwuH6xmccPCaNbo13pslCUBsabGG6nLxg5Jrosx8O34Yri+vBGxB5+2O2eiOeAdLq4BFlT1+OgV+hajIo4d8AKhH4E+h0XNCZnTkhusoVKA4bkSE+C2zvCSWeuAOLDGTDcU0go/kPWicxhLgTL/LNEupVaqDeU7vCGDyTXQM74vobutz41aygKPwSn0iAVUx3b59dLcs/u3XkM5VMr1O1bxUmWsLrx1L54SJngEkNZrVp5h8VpZzPvU8QBV02pAFSprjU/nVUv0GMRscO1dFYChEKsnZXGJvmj9kwNDBeiRLYpIX9JaRrE4geBKSlezaifVM/7XstFKK9HxcMEcJi1e2gUdUC3ICGD3KufHTRbRlNMQgv4GklxaKa5RGj/sY7NvPZEVjDp9VJVaAftGswAQVo/B48A3qXhR4JUVE/6Jml7nlKLk+HPxsHtkycF4UsPSO7kr/JzE6OjE7hoRT2tk+e1dMbrCmgGqbd/RZZ3slb3nCaE0L+ALNrDhpNJoETJTzJGjjfqjTh/JDTnDiylODw5xRPM5ENs8+jQaCu4djxQh7KbWUm679jdfYNDm4YSjMzucvyO+hsU1IhzVXBpYTVSX1VeVbWMY+t5veXUscHJe7k2vS4htAcaAR/EqHtoPepFh7dDAUNdNU5gABIn1OmNwVeEoz6xsyJbaRkbsGCekZE4JTbMZFdKZE4dAN6HpnBpSiUNVhkPJ9SU/IKLxh81wD1zZUTQcjCrK1fteHRsDVcFKCQf6MNcmA4/azSeVv5kmC60aDrTxb0Lf0n2E1olZFJEJQCS1bG/IITNf9RH+jEjqykKfgSnEb5PmAk0I2pxxWuSJX1v8KChKDry4iiK0p1s8w0NrFN/rbiBpYbP77pG/3LVr8YaRTYsPNJyAt357ASPLgmGzkH065Ff18VvvHcuOwrgscIiXvSy9+6yIdRw1Oab+pU5pmDn4GDhXqvOAXhRXyaPWY9msMXg6iNqclS9z27o3u5iKJop+C+Kn5vMW/kYQkdu2xtQFRXEyxJuESyx/F/LCVBdf+GTD5bVysjk+Z/D/RhBL2/3mvwOY6jMydQcNWJ+uTYkSEAz4UJXqDA8pSYnrAXjKVnuC51STS7Gvz6D0Ypci9QmOOYWSBaZtUDeDK3N6O0iVu+bp/GKbxPNOc4mcdi5INagpqWgWM+0aZaCCW5vJBf9gRhpYkYTqi5isFJM91mPjbSPgkmTSusj2mr71faZaDqTX5olaMokdSha6rvvdnDZknOUxQqwRArUvZ3Nb5E9MNJHEpy/R7zhmMttbdGPUOgDavZXaUPRRlofB9GviRTr85oseys4yASxBc5IFB9UAiDGrLslKYVoI0/WZVZErmmUAE9Lyvlpa004uoJC0k51HjpdGOneCtn3W8HklEIIsjmaHfHREeKdrj34jguJ8EukyVpgFBNQlkxEnRQvVK1zMNEsZKXfCsSZmC3o7ZQNDh0ZJOUCgSrFI0PU0co6MxPo51wiv8jPaCtLW62k8SvMFBSUTAZ1xIeMYn1MIzm8KGf54Aryh39Y4tD8hjAK1tX5z7u+V8yAFq+CcPQNadIRyUmq3L9dHkXD1rbz5gsa2n9SjqjAdCFBZG19eKb34jD5LBm/UqjjLTLca+4yMGfnghOyIywFgyehFKVq4l1bOV2W635lDhgucRVa4YpLguWWZM2gP43SQ3rR2gcYA4a9PL+BjSvFGN80Q+nvOwVhBVLVOYKr7YNmDfPlir6dJBlvTx89l+wc+04gusKZQzDJzJXpKsSsS0wxVUBVk3VSbEYINXN7mpE5e8/NdMqD3LSefBpfx8aoSvYEdqyM2UVY24a+ODnW6CaNzuWBFLoX7N7ft9ud0siksEglMHgTLNV9DYS8vR1aoyboRvDlIZLQtS3lqC9Bxl3UFl+RLzQxq7aEJRRWlNWGlmqZEuaamXZuky6b7h4NUiIyuxgy5NHEOG970FEMtB7Dsc3gRvN6EG474ODvDl+iDYpAu2jVnK7CZ4RddSq1ANcSIyh9dOyO+Cs/ZRU1Wgxpc540czKnKQoAijTNyZg45mFrPj2sZRjZdFAvJr/6Iz8JDM660wwzxFO8oM/xE29RRl/flGwpx4P6k8fuMqrFUlU4wK0m4zmJArRyZu/BGmzpUWmmDl8cj67xFdvHUUBuM0acUjEPf/n9qEKuuDJjve8EVTci5Hb0KlR8FS7qdbyUjH5zw3e6fLlW/DfcrUte09helI7N/P85yZJFqe+R9FBj3MhClxJmzxq8kCBkXoAxgU7+6hy9JCO6YYxtkBaLVKQrKFvMVUvH96WpeEMAdhDlzEpRPG/RJ0Pg7P6b/q2jPb7oeqaYAuekv5JpR/yZrGUm568aosXf5jt/qFWSFHJ9VPPUEPUZPMrG3GvWbOJNLZ6R/zcG7WLJE1s3vMT6/qy18bN3t7KAwwxVS4PyskMvdNk2prTqi9bfOZGzVFYR6Igm5924ZSCfniazhsPMoJ9w9fkuTWN6pmjhec6wqk/vTATVrWdEnELTUF+O5hWuKTIiQuoi3+NeU2x3qwx+wICOQ/B/2PD2HGaET2p6RnDsfalJGsQhJJV47rWHqb+7LC+7dy7DMV/RFpWNS9P3XbhMfHPDYIWG82wlWu7Gso3PPnZemnhh64hKFyBK/7ir1xFdOM2WtwE61z9cPGbF0GOm+FmY/so/EuXBTUhGpDRgTYvaP08CDAbIyFZgHYZQLrNTS8IjW9eoGkwNRlbcK/HvifdyiIwQgOMve0ZS9mTMXXHq/jtTrFaB10RT76xXzw+q+au8NszxetdXqlHK/r4Xnby8GM+4sNAAONn+BfvvldtdlPSRJtBMk6QumKa5/7uX85MUT+MSSEH+ShfwIQ8hqweqxybRZmRW1c3Zlq3NGm/7/FV97p9mojxd7U7yrlQeLrg4O83d0WCI1CpBqUZppV8Bx/Z20Ekys92KCAyghJCu7Cp821vx1EwiJepe7F3lrRn6A0hFPOVD9efdMB5iqt5qX1rZ9kDOzaXbwVcuYl+lseLnV8Q3uPK+bexjtK8Bbc3gMMN0AaschlNFzhp4S8zs/Vqq3c7Zrn9f9XGuiD1hEHNd9igH5AbYvmXSn1UlFG+D58ZAwIGiBQW+kW1KW/Uv6Rext3JCyS/lzLOfNRuo7vP2qqFracf7RWrMC0sYCiZqoJXB+TbAbLFmk6CXp4aFUJsR1rI3tB6WHXNKr8GN1rYzU2rtS0HN+oXB34UXiBWkHoLhov1dDTs/afX38xWK+d0pEGPBrLExHgNdSEUwQQKxbC9YDokPh7J/uNld+baTzZvsANeusKURPobOChKuSwSltzRfGJnfcBubzyMh/HToL7dCrsOyuomcDIqmBs78nJpYuX2Bz6NsrFiwg98f51+PvzdTmozAjSrSyfCNrUC0wlu2AymejFv+aS1o18DE0rFUavqRTl4/vUmSeG9rlW0/AJfDyDTzNTjct42WlH9mRPn/9nPQMRGmBoDIgaYkpezWL1Dgg20gCfFLyk1L4FAa8xVeUqFqzSQB8YdtIKOiQd97z4/c/GOn6vD8L1xFg0TqsYN9qM8bfTxgcOXN+ZptaW0+Jm7O4o+pJ4Im6TlCfTRwvIplqNW/Nfifaf+Cpth0L8rPD2oKrDilT6ZHbyjl8SxAnGIQEq2ySox/M4aNe5WIULfP0R2edadNE9QFMrI0Eec+/vbcD4ZCgj/a3cgH7eOkhceU1lsfDcHNZXIXaORosoSBQtcKxmRlEGKJCxHdr6+LcLVXfDZK5KJnXQEqLV+6oWPg2PJxRw3y8pzJqG8EpjEB4V03345YcH9D6y5W4XIpHqJRWZvWmFa2xWw28HSIzculUY76FacVLTlav7pEXn8WN7Pr8e/KKRlW5G3HL3lsmJZZPoJCl5aLTVaeQ7KcAEAUmhPybJ53y+SJAg++TGM6sD4AT8pfEODMAP8R8lsB8fWpMmtRJc5OiWGgXvmWGxy6UhqSGbU0wyisxjBn9ZV/Vik0J4mYiTDjzFQDZXUG0jIviZ9Vq1RTT2AH5ZmmIsoWo4uBhjXkGaWh2TM7m7OGYw+2Ne3r0x/M1mhwouY6ghqn/yARGLWOrzLpIl3ntg83trE9CNoNeZgmA4XMP5+DGxCI+x2vBo+QbS+9fWtCYd4egrLAYttDiigIrUIERCmlR6HteboIyUejRWp/IiWhZm0XEkU0Hx0cz9LJ4aqSjSpCf7X1m6bEL4Ee/RuS1zjKGjr4Jkl6aRisvG4XHXTkXPRuHlQMXhCRdox3KRUtCIGIkS15TyhIdaNm0kIV70T3xrjt5fdGS1+p2z1ZCu6zJFZQX6vo61nBzra3eNCLh8BrAmu8q6ywRGQd1uNj1uI3ikC/fVd2dH/Fa2aR/iImeCkPHmRvBZAv4APSdvGLQKjbLgLeHb7qtmPbvUO/jg6krlSbVZZRVJyfJRsFdMEx2LEQOWwAb7UJJxLdnw/l2dljMaGPrf0O4ZPmkuVLbgERevLsYs8m1hHPgWS5r4/4Qpggvddn5U5Q128W30Kkjls1LYeP8FABNyXHqXeNQoOJjQOnsBVdQtSr2h5H3Ry2Tw0yRm6qwYRygnYqhdyoStBCJ991p8W+D4g/8adpVtLMqZdxxLGzYtbh4/1K3JmwtpE5NyPMJprJLdbxiP/OlxMbbb/RjO5YizpKlCQ+u4WpfBOfijqCr/g3oAmn8JdFqUpL4dFZ0FHY4IlvxG9AOzQenQ4dhRtz2GE+6RfaO0Hn6RivBHn2UTsNxMyY3R4Oy5DCXMyBemANtmWVJPi5PfYkGekPU1b7neDrQE0/OR/vrPv3djYeGvATrZJIfnJNk8M3Df5ArGTkqqyX52763ht1nM8aJKDgiBE2Lk28UwILW9FAt0OYCcKkw/1x8zATDRWduSUUFkFFW4o24AakT43m4FgHllSEjIrl+DbM1KREiFpsvOR+5wjd/bwGL+CKnVlCUGbcIeTijo7EMVhlbo841EBsCtaZ9qTJQCOqSPz+XF8fVAVUPxhbF0iLTDoje3y2F627wfaXi6O9IuT/DFwBPjwQMwSn3KxmMN4NHLd36+DREnnghEnl/qYWPHdJDpIooPEWW4FQIlIY6FcOAQMDtW+A9FqK6NO/vS//tSyWawkCPrSj6Hk/j3Hia2m7LLjmQUWONagrMU/o/hcpA3t5+AVhw0xXy46BnqP9Nx9qR6Id9TzUdUXgIHY783wcxdcRC+e0JHJBAciKBg0oJ0rxB7NWyzA5bUDIAjHi3VkdPht9NCEznwgmBMwO6AelQJfH7B+oVqTf6iq4Cy2gIKR3q9ZN+dyzluNT4Yw1CaU5D1IEAUko0VktQiBvlZg0nHpKa8QtQT6kRi1bG8NBLcXAR4hzI+mwD+v4pNsD6lYPooMjm2j0VZPoDZt7+CgwfzoP8jfUsSc+PANghoIenx6iWe/p3X/46HZjpdq2ZbVrlMdtX1pdlYwjwD8W9fzjVYlnz09B4cX77BZwuRI9dml7nGouyBic3+jc7Gdq6g85R4ENrS1qW2vnKnJQeY9lvF6C0oghalqoeh95Q8FZh7NJGTN6f8Ouy4oysT31bCCbWGKJn0FjaCrWOhuN+TY1YBHrNffgeFrK6kw9k9ax8+RmY5UmQykP59EBqa24OwZ54zMFrtm2oZTu4j+0JtJMKHXCBcNvwS6j+V1dXJ+OCD6gEtQhhKecg8uffWEpebrLluAuUT0RDJQhsg9xGgYgnGH3lRRLR3p7Cx6dR0zQnQCyVKKVV6tQSk+/JxM46lNo1OYTdw6tLRkzsgy42J4tw8H5H3qS7+FFkD8otMinOm6cl7GcjEtqqutscJ5KqmdSaavzUp0JdsHeUId/VG47D7qqgWrNC7Exl2Iqe8RtHsbDpTOqcHol17s1HbWnimTWS/PbXtdAl8OPJB34/8hXelIU9EdVbB34D5sIqz90bEn5k6AiDbezRzEhs377eerC35L/nEQLhPN9hllv/T5BkYENj6lNV+VMlyigvUdhJgkxUh1GMhAo2nFAsreB6ehYQDcOkO7vaaotewiGo+MVlT1/aKGDYvNMEPmkZMmbPUz/7NdBXtkc9p9n8c8wSkEaNinyhv/AQ/k3IaQpVF8cfSEyOkmbxTu9JSE73KcHZZlDpUoyunI/yhOUVnkK7C8gzhUNpBmR7ukZO1YposiUwh7zt5aEe3V6+PFaizNsp4zHPuj+/1L5+BxWK/zdChO1jnuqGvxL4jukLBUeAwoVILTYPCs27jeWmcPwSi7nqSMNY1A0JMOZN1+Ub8r+UV0tDI6iUF4ABY21eQwbZa/PC/IgyoGvorIS7HoXjOLAqVjnJs9NiKd9rBxzmd6920iopCfuuWh+zmUbEDNTk/0qHZvw+hrcpbWkQUWL5+j619ME2pCFP5nWIhaVnIr3HNuYy6xSnclPtgN41owoAjrLxM/OQ0aHVLye4mVjYqOGcAn+w4dBrCjkeWy0ORtlcijWJEA05YW3SUiSTz8A7+Lr1oTDPetrPjCcZKa0XOeXXCPpPjHkrG14WZOpdUif9s41Ci/iMDPh7zj7riro1Xy4ehLCarYtyhLRgaFR/TgY1gxIoSEUb86OyzN/m+lgjdIZOolU+c4ZHknSVSsDu5n6okZOMgY2D2BBYqCpYTmmrhr8MJLyfAphx/mWllsgcp8vX4R4iKg2K+mdxRHwnmX9ph0K7Lq+IofqKjsrCdxu4AN5Xa08l7zGJv6K9t9JKfRIPW/pFEwRcwwfIJOtLoGHGHod6+1fAJJng9eJLEd0VmyijmuBUx41c/VhT+ACEzAhO5uHE51+5zM5HgU8o3XpwWPuLeO2D0HqFzg1ZzWU8yZttgjjNtoXfziIOsd4fCYg0PsX55wUcTxjUqR1fcBIlFcufobpBDrDd1si1rfilblqvEQe11bO28Q1LnlowDUARsg6QMZdtpZqaiVXcw+tcMHQEBzbuZQP1U9VoJhSQ2aOHFFECiGJnqA6AQI3eKqpmjPxKGWBITmcokP33ghLPuzNYnv02Q9IQrjjImsP3/RU1VdFUlL0jQ7A9tKW9Ue9ARunBOl0XUELk3MIrmP4aUoWgf9o/OKbS5wN3NCCSZJ56wadx+oqEx8cPn/ogoDt5NcuNH8zfJPJCipUWzVm7ZRJgGS1yn+nW18LVJN/DCsWfc+d7+XAE4JNsKDWWzmId6yTAUItHFgckXocumpUHEgk2PaHK5JmO9I6gtjcw8GL/JAAr0F/jFuaXi5U6p0NiPoBoPRWbL+f8qrEtyTzEPssL0MB3lLUvtVm7cutwLgJcEVFmsMoBxptiUnbTIrIgnAQq4S/3cYSST6aNtCi28LuX3Nx1+Z3g/VnUbIt+4c7Ce0EYf5EyUZy3RqOH48Qf8HRgbkco0W4b46SKPVr+FtDk6vc5QNeL+0CjZx1kGoB7DFhfzYCVGLn7G8Brd+v63RRS6ZoKhVHdZK3cOpXCarsEje8rNq27cGGs613dBNRwvA4eiGb0qiLrKcYtaNO9SAZMZKUprAY8YL/O0LiRxPxhQ+LWH7za017wU1sITSeKIKOp3AmcJmt6vEshQKiF12dnTv9i3LlUXSbGqpDJ292NW9xU3mD0MyjYMfHTNoKMtpbUzXficY8RUppSK8UzA35lv4uTfjF+uQ46Q+3sJIp9unj5mEUMminC8gVBW/aY3WsE7f6ahhMkKgvuSSYCIiruA0ZDYQtPWfHnkTGd5DoQNh6CPJsXKKIq6TPcS7Fk+s8nlFNFiSvfa8ejid/x1M3KJva/m2/PlTl2oeAtzPwJHKJlzv8EAgNEh+VhwzLrXE5hK22PG2zjta9bTWzA0WPMxJKzXBtNd+5Nf6/3nluT9cNKVmCzNGnwhBdtTDo96Eh5hjhNN0n2BXi6ZPGoshbgIrb0mRnk1reeV0QC1RQJQYi/smMgLti0ZuBGvDVCIW+MbMwOO82rcV03uTrHUmEhgbLXPbkTl6TA9V3EI54J5q/rcijpIRiG0hp545WNquzrFAM+kd0lv1IhGjBnvajOW9FqoGgQCTkZGy1w+xSVovbFJOEKOGhkFFrb2qB2kkBqDaPbz7pmrMvFqcCcMDFjVUNoviNAkRx+p048vxQiDrZ0olMVkLkQY8NHyXr3teyt27ounnaieJCQ9fnxYyS9OJcI5VT+SNdYAP+MLBO+H8YVKUcrnaEM20etz2WfKumhpdtOHiSys7gYqwanwBRMzOU3fNuMo7YTiK1y4h8jij8zTMJp9oRSAcOxUmbQnqAeKvT9fkNEcFEYomad2QVtFrCGElCO7Jmo2BGWoSga3d0/2CTrVq8OhgwQOwp/xzhE4acYEupfUxNtAx1r90Y9bUTooylt+Via81AE08m5pbvgN8ruMkeJWm8D6N6tzc/4LmM4SnylPXduGkjENBe6B3Dl5aT8fsKj3C2HyYCxENWp6howgQPvNwPytp/RQsI4dr+sRyTM1oDS4DcNUbSSEO8WhUEyB8gRxXsDYYFTdzTu4J2BfmNsVyzYExPludTwDWKuLwkcVa4qaRobEm7lhhOMWXoDYf/LTi4tPwi+AKCV5nES69bTptZ5sljn9FjMkxNjgcdLJ+z6INw/T7MN9SRWjyehST0roYyefeAwB5UG+IMqVcNbssN5w5cDKLq9qu6FnWfHMqwdNgj3reDk8TicRh0a6nvtrs7eatyjSag6Z2HYnlZxyaLTC0GtBVATqCfE9QogZuOoPlNJaFVaij4hAA58s7Fy1wofqFV8b6r4KjtMpqZr1vFFyoO2AaJMM1kJYIVvENevAO2RuGLOsG0G/2lL1uHnqd7M0VrRTieGDz9GhxMbiqhJS5prGFcLGm70vNNc8n71/1sZR/wjnjDjX7MkUqGp0rXxLwHOP2r2iUpuOwC4tjUuE3sl0IMjpxSE4oERT9vZQ/VawIBKvRWw1OcneeU4Z9AthAvrpzRFmgg2h0b7a2rzrFpnoHbLVXW/OFGaHb66/I85/SWnVWuXHHF+nTyko7Cgh277ohzN3Lp0CB6YT4MIQ/kgSG6l8sMM+bCgurRH+oGrcX9y98ZeZ3m5rBDkNIdbpbfpoirgOD93ftLCu8q9hf/SSaxJM4YRtUR3XIBFXaShGDN42wyNnxdqZyhPGKgddcDgild+efq/W3HaFqRhwrY7soyPbnXvyFbHvtVtz2Rg1O2qGjLVukNwXKrJbUl3W85zIF6NgilktghGrBVp/w/ZWA6MH+/o+q10wLgtPVYIQAAQPJ6kMWOy8FUiCA+VLH2pZhob6+FsHhpmtbYu4/kcuaux0xNN5tG5gpoOa1vohh78WoS6ZRUt6Q162QWVoNj04BhvcPOW4KwI0SVmdiD+TIyiO6FIDhVdPEK+kysrFpp5vESC2SfzSLPT8RpD2CaP8y5yQmnlc8YMXhiVHXDXIM1nK/W+p7FxuVlM4PyGzsjkGcyI04/sQmFuZ0ETbFmBzcs+ffRWkCWIKUm+1TWHN07VHq+6z+NYZRwnm3gJJOx+89taZ3UXSfiVej64PCgF9IXoaWtQxV9naQ9bk5E6Vpa4FHGRIWiJ9mRSXuTGzoA9Q4zSCvXqIjtjqsKzg1sCNGDPDf03akpc+RvZ7arnX44AgnG/uhERLkS5KAXeJtALZNtYdrFKLqAiUrGeCMCV6NVxOyngGQSoghEWsig5AqZfrw19duQixwNJghIim98qUXnTdreXgiqLme74ooyDggEAYQjsxQCAgyIcVqWwu07OFccdfuuYbY4zqZBE0lo4v/apBl5WhEdHhv/pAPO7WYSIa6t0Yw6CHcWRWBEz7qUdTs5ODUormKWyvHwczVDkREXrbMhMbELem17KSTAF0sYhpmLyiNO0SJ82dpsv6PkH4dPASBzUBFeCYIzB+OJeiG2G8wt6g70IYC3aTlDEToM0VRJbRks8CJ9WOtdPPqmLZWQeQ5+EMuzknxUEXfZnr/FXt5YmICqh9E8EkBEslCQ6zg7U5bAEwC8vp4Q3ocrJRkS6JFIiHsweKT0NEGTHOs86lGOrckVD6n4LLrAOqIDz/1Pjd8+h3E6mG96VeINOvoqyhgI7b/Xuqqy2eqQ+uE7os9jyrhjFfBCQRoLgub7UCNIioNLAdkh8X05x71YMvzoEysSI2xkyaFTZPEcbyMdEVoP2torMU/Oxq21M+XamJ6aMhdDCc7c7flIDzWFbmfNp6bN+pt2OEvHYNoqB/XnxxZBssL+QFYYZuEeB7CiBtYZbJOtNIpa8cjDJtB2YMF3QBGlF8aiuZDuFPrxGSGidC6nhRaJVugh6fBjGwKx/PKmVlaMkjMY7jCsRaCRxMnUYCuqzwZDs3XwCqiJeZbZ4yEthnQv8Yu+swZZoTjz4C/uh/G5EEzcToC8EiV3H26L0JbMr+trH4gEza4q0nFCJD8AZC9a+0wFFpXBhHIhBCMtZDRpgMTID3LwCk/DM6Hn+hjoUfCaQFbgXVdvpfakuJ29PvOdYYPQvfUoQO8MuvKm1h1Ot4fqCIDNU5ogsE3uDUvtr2hL54EmK6Cvy3VSeVDMc79O0TtebMjAOfB7KfSD7gyCxQgnLcANUTu3nfz9Q5haiiUECDgK3B5ebWLntx8+BXtXFd+LO462TONPoSTAoCv/AjTRfVc7InW2M1cCgHs01b8UDzLOZeDQjsSW5wuDvpkqqar4NpFVUtiA8AOAYDke8UENNXSsN2oEtRVN9i929ytOmvE0FfznDB9t9YiayTKvY5jiYGq8KE72iSuwwNuFs2q2oivnsoXIuk7XSChboiUs3P7nbd0Z7IfHoR6G8PiehuENwEK/Wi6c36PuHACVWvDhsphNEFrs1lTzMJdVShBcoY2GM22N+TK+FKjR0YWmAy/xohcS2+Y4Ig5Vxs9dmXhLQIDTuEj3cid/npaUKrVoZOQpIPtLcw8IKiD6zQczYgpUrkFxjmWdMvw/xTLHjUBC7JZILOBO60odLPgdXqIAylhWzojNRQPsTxWCfo4Q+ZvT7H8pPaR5i2lJ5XIgVjfdSCy6/KIeVKzIbowGfwX4/JR7S30GhisHL+pQ8pTIQvn6F5EpHFykEnYQY89NiiepEavBYTyXEly4IZlCEpqJl333G1F14dgiQ7D8W3Uo+yHO+QA3inwE2JxOckqAofS5frcYexY5ktebswSqt+8zVPSR/eFHkY9rXeoVDIgIh2GrZqysjnxcqUke0431qO/HHxf/OCNLTAK1nJfz1pd4ZBMi6c2KYHH3NBnZo/1Edy2nrmS+BRJ0+2vAPqX9nQRTEEKKyxqZzUY5V5dOFHjSxQ6Gm2cJy+1WlrkvKVg6qYa0jEy2rdMHXRx+nLBUV76bdlm3Kh0vCLhIYVwZwEN585pHBvtnX7D8el8M+vpXpy0LraAPOXEz8N1megM6aD0ITptx5pioiJfw6IT2PCm5pxcGVhAFpmhiq/JOR7WYmRw7miARMd/9jY4z0ab1buM6hiIhnE7rJIqzHj6SCyUWkSJHCwCabC4RDhYLRnepTreLuOgkPHTjyVnRDXgBAGON06HLmIqPXizLfq2Mt0j+AKkAlgilYn2NDhyH9GZPJEQbG11G2y79pwc/rNYrV6DVPxt8p4jne4R+hFjDAfO8QAduHQu9xQghidhM8nsITqEYbz61i5SJ6dKgmyimd0iqu4xzBlh1Ugi5TaeELb96xX7Nk5cbzROZ6JtoTB84K4QbiA+K0v6sadWofyERRK+82WpZPk0rSzoTbUWkpYHHx9JxMkx80NT1DFXf2jV6y2hQFu4tL+kAKq1VPUx6mvjh3l/KRMhncTkCkmbHhqWe8CvvecTkRiYgbUNjG+9hSid5p4VmhzlR+yUjzzhdg0NA2W3a09zSrpNGv9cGPQAXifyCoVfye4IQm37plZ9m/69XQpmZ3Ft2Swmotj4U9Lrfjb4rKLgPW7CJ1YSUm3lfa4roZWhdxzYtk1sMtRm/WYT6bSCccJTxhVoVcmvH1hcmTex3HCREhfspNC3IFIi9X4P7CsAp09dNlwU+okotiDZ8IdldjolML6+inmn1A/W49B26UfG4QPMQDTQuMMLAK0IOZovJW9iEIDfuoG6JRRJEXVqHjpN1KMyKUoDbLryE/kyA0MMf/EAajKEXl3rHaXu0ovFF7AHzBK77NPE7B5S2CYW66bOjAzuhbE5aMi9571PaGR0jWr6Cax4KODH1rUbizETt9QDk7Ztpcxo99YgOz/IISRi6ybQhJ5owqSgm9uURKPaMbCyRlph2+UhFu3n3E3Ac/vTbAbUnrM+jb4v1SqU9uQJgvm9pToknPdQMaFstPsJeQLVcKZgMFgWCj4CefSxWccrEG/przdXtC/7Cj2gY9r8REVlGkuFUOt7pU4LtdZB6msPAP8ViJB88ebb6gX/cYwwDUjn5LkP1EnIuifX1kqr8SYSEqLz+mw/0/kCvJKZUOOatXOYB3lXUeiYdVZGYpLfdhjEI7eacBw3J/VgNUqduePLRg1rCRP7qBXkOfl8gFtbNcauAvNCh+vf1KRjc10luzcJ5OaXbPHOvkS3EmoxLSYXCwgGx+8NYuWsp880aBTxP6gA/TvKuBIboxUkDEZpnYfrZA7btm+uJagrfXgHxNV7sPhARpgAowwcIXR1O/4VQ62GnVLhg5T4Q6pUBmlmo3hFDzHOf8O67YoGCi5MNHGtaM8E/sTICei1LxRrgfB3FCeMCULmnZSix+QQ5o/ufIEiYdXzKCUJCYHtCF6wepwhOcLxTcj793Q7S6oFYsNRRrycEER5cBFseS0OahWuqkJwBeb0sEUh6mYBk+XpAY6qcQWc+A73DTB9mdPY4saWlNypTA4B6ZC4dtmp/Du+uxEcBVpTRuK7Ty2A006yH3tLr5Wpw+YDeoduj2J9NlvRHT9UBpw+rwasnluaScNEyEIpxceB7f/8KuaF5PwHwZ93lc0+zf0r0cng8TsbxE31OoXZa6qEy+DAjqCYgeicMbOafANj3EmeKPwj2pznQzeVCAJ+TBDB4CPJb1QrU8AWaK+ObUiDeFaUDmVs6/c380/0zjPuoa/J34Zv3zX21sxR08jZWvr41bFJrjdVvdkeaT0uBgwnUF7vv+jaH9nG1HkKQ2Yv0FoFvy2+JJIRIubeUMqWUkgzICckJjAm7Qk+yoKAnCkX7ZRCaRbK0uBBuCUCYmEoZIorOW98+NGiQiVmq4OEydDLnbzpjrHDXIkmqYCgqBUqTjJdQyeKUJCV2GsDEDnjgAh/KYJomlEyVIAmL0c8ZucPwK+aGL+dlRfWlN1lxOwfLNOl5VJzaHc6NVNxmMEPJ72/AcYAIlj6yXptaVhbAsgAX0xXXQZdyDormb0DmepdYolQls963B0gdMZK8YtQ2nyG8dl3ItiDfhbtw4UIou2uzF4PAvS/BNO1X8xUkvv+ZQS8kE5lMK1qlaTLtDqGZKSLiw8k22Sio1MQ2qIStkGkZ0xT3Ghl1jANqruAgVbqp0oAoJuS3BlbdOHjRvr8tCDNubWVOdw9Wllz9VRyK+rY+Vv476VPO32XeyrsZ+P7RVC4Pa6yX6gjq+1HYi+XSvuVP7VlMs/X7qNfLqOnh4wcQZtbWGmZ1BhYJNsszffTJvuoqICNCeYZYeXyAnjAzGUXoO4dGMu6m4YbS8n9TL6iPokIUn2ovlkws4jY7fA8tqxVz/a6yKqwffNquMVZX12d+Zd9nTMgS7/tpqBElQPcc3T9hUMlSrgPz19Epdj+AzJvurhXVNUlPjkodq5+XkZUam7Gq5Vv4HK1+uHKCkeUJLLvtTKaTNGnr8GSledpvej1RxROqAAaQOQACEqADmD9JLUPRdKlkhLbGAlw3BTDAdWMAmetG5gDXzQEQcN0gIAEDcBbpSSS2nmRhPaWJnPwtrQx5EY7TmaUV1+HjSulSH4JXAOOKLbhvSZy4dV95WtETy2X9ABKAgAPIGKAA781ApdAa3HCao7tEc0rNVLgKw+HGxXHY8dEcfWx3WL5oJ/UC4OHhA9BDgM/h08MD4EfHY0A+/DWA/x/A5YJ8uByQ+3E+rsfxuKEhAegQEQVgx4ty8NjYAKAHBwfzycm5fqJ4DIiJpyOfTFIJ/sAgKASJXFxcXHC65FFc6LkY1CiiGZJ5T/6hXl5eXpwKDQLmcXjJJ8vLpnN6p3taWlpaPmpW8hLLDSpUp6Q7N17JJSZlN7fO0uHlNS/SpcPz7J/dHADAuXQEIGPz4QoAdhMAHVcO7CZHDxcAsBsAPAEuDLvBnofreuzm3+XcCIAKR3oNgpFMbZrDxzyMcZwwlf9K/XXxQIAedPigOD6E8qIZp5NKoVCj0ZuwR1oYtED4k+J+eRfTFRGNaGxw63QRQFriANl7bgbqU/CB8mFTJ8i/HTrng44eCMBDKgA5AIBdL4De4R6do5yvXHuEXwzO59gFGOEOrznUICaMHRg2VAcvOC5FPQP9wZWhDg13BhoOitzx33Zg/phbGt2PuFiC+BDpUVBVz3nzOgcrB13lIHzQVa6qoIOuwrpFCOG7PnWHD61nvcPnFrTgw2J1OaKWHt/FebIYABMxaL1z9+5m5l2NDIgPwiZh0ohkIoUl64lhAkyxrz1RjsKS8KgL/QVCKGxpJFgIzBEYKluoRYtPULcgR/f3nHPvZlZ9Xm1+fXle3vcX/VbV1XXQsdmeA5lETKKde78+9IrO9xIyxJL9/oUGZdXVvj+01udgYFWY65mqlo5Ul0R3RYmCNHjkdMTXCw/PR+/cjRtvSDYajarRiKPLc1vyUqKIqrqhVnSWZUXLXZqNdFSCGnvbGb1EbMkMpX9DWDp1FExKD7kFfvkFd0Q6Ybzcsi08VU5Sj0jyPT4Jk1fsJRzG+BBCGCNka38Agf3KpAkqZuTy4pOja+Su6pngDEIk3o/2syZZo3dWM5YsCefBRShweys7y3rnLPe+q2fT1X70x+fgZW16Ii2RilaUVoxRSus1u7E6sKD9eJ3M6+eq597NvKmUe97Uhrmq2Dl2Z7fOhMnCIAoR6DVy4hxCUSPzXk3z3sT+xqDcM2IxC/SH9i0J84vVgi4YflAgdki9ebHtacI0kvnoF/yLyMWU2y37Ss2YZYKMDaJqDo7ODg+3j+LoKM/aNG/utWc6jIse54miM/Z3VSUQl9sffO5KPWruBeETvt1hvMGHTNADyhzWnanAsRbE6n5m7t4tmVY6oUGooPmJ9moz5EcPGpk3LeTWIfTMLtl+UJyW8gbEJM3+U6vOIT960HQTsYuRmDFMNVPudxqruKiLBiEAI1pOOJha6m4Ncg+mZG78xv0PIEOIxGt1BLSa5Kp4yHM+55OTEx9Agh5ObHBOFOo/lbqJv9LzKvVICu6SV7ysq7rg9a4dROzyEEmxUVXCc4Pt7i7S+0OnBw5N0c0RIDs+cm6O1Ngc6ZktiNadPQ1dwxmQnDHjvt1vOv5z2I0z3+gQEqaugt68xdxfHVVB/lZMoMCIEfxFOC28Wv/KIcT4Yv7m97AmvLknWhBPtOYEp6AF0fyjB43Mz8b+OmLRmHueb87a7O7v7rsRjfEeITIgCEWi30axBVAYsV4Qxc2UlrrWBfWJSPRDqEcQzY9MTtuZ2qOjiwVXEXe1AArZNi+I4kZrEIM+0luEY5IEp8AwSzsJCzzNFpTLv9ygblDXj5brxMLN30zT48aPISvXjKlEkvzRquBzDsVphbSleqBolrmZv9vkJdkRMzU+EpAt5r7qMy2bQGutteZCWHC/JJSpjykzFSssGQ0HzSCmn6UnjV7Gt967HiLa3d1/wBBEIAIIxB/MJaI9aqM+I5ljXQpUwecufeK9vI1bC5Y5i9UAAly5aB931/hDoPVEJgr+e/f+rbUtDNbYVNjsgQMxlI+ch/0PHYelgOx4s9CDgoTpLCBSpCXb1TVwYCuSokGQ2PC2+cK9L3IuyGtgYKL18zJZJuvYt5gSJSP9wVjJlL9duseQ/N3d3X8IUSb1qImB7u62wfyhizRD/26bJ4SgpJoeqzc1PZbwEWaNDaoHzvvISf3QkQGyMzOEh4iq6pZRghNlrTzL6eaUetSEqR/vA9Wjxnlfqr8ShCFtpsYHEGbmDBjBzTlyf2o1WK9eAkg45m9EEyONqPCrhftUvqp6leVDZbWnw7FzfIV2GoTUIFrcWyIOiuA2No1H5NzDWjPrXlG0q6yTg1PUaPZGi1BBNv8EJyWUIzOkE2QGZkc3o49/Y/1NpUfQIhucHJ2dhZUV5eizeIJ0Rk/pd8hn/hL9mH6LgFaebYJYnpyec1ao5eWTuUMkbGiE6VAqa0KSBfsncQVDobIWZJmwCVRhPw2WsJ3ZwVxsYXoXBep4RxUID9UU+QBiH+bhnSaG7HeOb48oeo00RiRneGZkdmRSOqnPeRQOaqrNJGJy921HcH84ejdRn5KZ8cayYpolkrxSj4LPXU5iMRYIXjipAjWz6MYWBcVEZQolYkFjA5oiYqcx41xjBgm1cZOBsQUZmrmBKGu7OoTIGRfNMsuRZbV+rXO3KpfOxtLq2svtV89jZibi7OjwcJHLxQN0MoaQ5MDdptAxbIHe84/e1c45olIpZ10JclNOMed2uKvup1gqsgzkgkzvJOFR0sOFz5IfuINqqExSAYX4CVHKJmsSCToVHz0ksgic3BRdo30t5k44DkGjt3hN7UXZvttXgZRMvIgn9CB/Akbpio6lVG3NmkctxbH94L/3HoRvqz1ChpMIWxlawFUOYuGu5VkSNcxIFCdHh3c4iboeTqaQ5bgAn4NVeEO/c87Bh/yQheCFE8sVdcSfETWhXvJRCJChfe+9xRooVSSLfXYI390dQm8uGoi24ZHUwVTdV21VbB+3kakTBeqgnSEp3Tg5VVwCFOSEiiRQuZg4eE8oCKgQIVEs+UAMmbYFRF/Z206CD2OKFD+fVTF3DU7RHYmMmaMeMdqgnGzKHNL5fAwiiGmFN0PGDEC0kYYnBMGpb5nK8aUpR9pYQ/bioqiOex09CWfOv/vpc0/ZLe5s5/lnMpEhErWZ0kbtvUMwFdaEK+IqjDNrZm4DnXAzQ9T0uIpo/wtUofTDC5iQM7xhiHsiPDdAL0Q5MOrbyCJ7JjjzQgZUpnM8/U4Gk3Hc7SBwAwSBG6HMizSckVHBfaVNzEk/9eZ8mZmG2pAb0fNnuVWcTcLqr4+jdr0rnzs7N3lcoCZIkJlq7suhU39On3Nth8zX4dWRGjIGIh0pHTI75n5qxxh2wJh/cQqMvpEe/IAMZ4hyJApboCGEkR4gUUMWtpiCGVfo4AloE1u+eRBCr2tqbNAlsmuo9761b3I0+vlR+WpVZulTpVhVnVjeimV6I/lKDi4PQkz9WCJpxn9aKIQG5zd9GR0posk7Zhj1+6ndKZg3t9YlnKRem5sG4LqTgfNyt7X72rbeVn23V+6Kgt0wUD5sbi/erhpa65zQ9HLWVCPNzGYtY7plUjtmNynZf34gR7uJb3ngn+Pk0QdYB2Oo591M2y0GPaXDggsm76yvfRkpORrTvZ3Sk6Tc9jx6Hl1NQiikiPrB1H44cWN+I3OXy90o2iMk04B80DdZKJRWVLUwp+2I1hN2i84N4v7qfdSUaTOcWlTG7tubQe4sqNDWaWS1iCjUozPMMzMzisn5w6M5RUINSOZ5MMwEqKyxq5fbMMVfW4VojDHWGuTpvgWzxe7m7u623FqLQ2MwwOhvbWaHjI5Ujo9BnaaErX61thi3LVh9OSGTmKWVPkyqIyN286giMfdSnZMSMjeZU39DsS3V9Ag873lvR+fcw2r5q+fq/vry3+59f6qvzG+7X5AJaMVvCVEqJ+5m+NoLthBqCBFewJyBDCt1zLHSVs6xPy6zfCQIH2amosLaZSa6W17PwbgzWxF3JEZmonaynw7Bx+nzoi0V/XPtv30tdGMZyKBnGHJSNAYqZFbwnyUHUOM1kQIPYtBBGwPohyhTAIWhCg0MQz2AAQql0tW8SEMoi0G2ikaFUBRXRRnOdRRm7zQPE/Ey+QlqImVop3gxAyQskZnShRd4dnKcbJJtKabweAOEMtLQcjpdUW+YbAx2shwbKl3kQxUfgC3QgMSHbAo2zsSNelkuT/IkScUEiybWkSCWJ02EPKcHEokLnOdzdjCdIOcZWfGzgpFkUAb34DQzKdFgijmDMaYMWW3GDwy4yNyGd1o2UUuZXhBRaaGG6cEbp0kaZtswlZ/GunM2R4dlAS833UiYeVLpoCE/zEJNRUP/CkaJknm1pdJzI9je/jN7RHJJcudg73u37+HrqrNu663n6UaYT6DCGEcQ6Dmr45mvuPQQocxpqFFu93vj6CxGDDahnYxK0ZBPWZ0hzFWCkM2+2vzgHrLP215iHGiIT7AW4F5XNXZj3V6FKBFXtjFn/DtW0Qsj1t1MyCcmZk+IMYuOe911P5Jn8f71iF2YUV8Pa/Tg/u41osw1YGNdd4PEfm3ZLJFjQ8hVvCQStpP/7bxinO9F4nRM7pT4S7pOgl+6XEM5uqRzzr2Cz73dFgEj/mQudAQbQcyRsS6iqz02egaNCqsKg9iu29YR9F2VghpySu5du54CUWKNuFEEVEhT62q6RRUgqsQGJLME6i3Yb8XLVOUbY+2ryc/wPbFmBDHhgfajPjEbCaE14X7J3nYi4FtfcbeMy2SPC9D+z6t2GAeBQVD7Bs3h++JBbU9gR+e+Afye9ha7bg2/iNCGau/cHBFhJmlCj5Q44cOoCDPlaHa0vz1rAPndXR9AiKxPk8k4O3R4lj8E3T9+MvkjihIbSALFQ5s2IbxxCOI2IEy0iaq+6nM/Fcj1abUBdRfKr79kcuzuLmfcilAx/dqGuTvGXB1Y0GOdkifVJj/uOJxaHFQRZB8NSOrJ7N+REiY30aliRxtPDxOerMgb6tJDgQAhoHB3V2RjQv79/UEPtKcURWko7a6lVIiIcTbHh7gPBQKn3fWgFLUUbio5N644TbPulswR2/zwQcRmMx9LZLO7q1PUN1suWIHgYWdKzmrRGTPKjSk4bpaRPI5r3riaQohaTjWvz06Sfu1O0pELPzhZlvUxSpshSQbJWJN7rxzhpDF/75Hw1295pDl19a9aMW2hB2v+3tLSskq47LR81IISJaq44gFCPoANZiEo8zHcFVrm3oQLII8WjoNWiFXI+PfdB7qLN+5kzFgPU+EqU2+GEAEiRIeSWBnXyWpkXlEvrzo83EO0Qzs08Kf5oJpMJkFPdJp5uOCeJe6y1LsnW34erbVdzHZoiZy6PH0/Sof5lLXczTliLupqL9V1AMWZCgOfbAMag+nEECZS8OY4JdzFXFXGOMj5TA7COrNoDO4dOOioJPsdBZLZyJauJTFX4SqjNXYyHlSvMmu/HIY55jjOAx0fOBX6vkXYyEr/GGpzgZ4oICo3cAEq7sUEwhvwYROjLg+eabaiKx2fOO59wQUPtgG6NkhClXRilaYQ5xJkpWQkd0iWDko+kOI3mBANGZhyPOq0OiADyYjKyg6Zfpkp++GUZrHKcIpfaAlyiVNYF3nGDwxaLFXaAqLk6p5RhP6appk5U2UaYmm3pWgULmmSsRJX6BfQx/u1m7XBKhrcSYJBLuBOElfCNIgM0ExG538mbOUl2XyOoShRU6k6Mj/fA5lwy6+kxdVCK2Kgej/CwoJBAXOIqY5VxbfWR2t0RVkquloI9VEgXjmisXgp7eXe/KS9ZmRS1aMwGJfpshcVC5KKIPGztnqvIKkf1itSzqk28kpFbEtX1GUS3+L4LGEShBYpFZt1wKnm1wXNdSf2KRPIWipk/OFVoU92kvSgAfLDh6yOZbGVJAmJS2xyGQ1Bywda4jTxyrIuwNRM7FCUCEGFWbSWEsviggUALPu/Gy41J8vKynsHofVWVlawWbJaTtjKM2EjGY5tZC4Mis+Itgz5Lci7C63Yw9+yKnWVaye0Q8HxP3LbBrdt4/i/UGr3CjnJ/RXDQjg1K21G4mzUmfQsusx6WQUzWGXPylzMXGY9ypiUrWPvskTL9yu8jFCiSotlMv3KqYRNObJAlRZMAiQSiQQjv0QaSVMVtl6qbPVSRR++VMFWYlCnKWGz/EyV2SeW53wlWhW8SqSRvEhT5ooWqyyCmbAsLISABtETaEjhyjDDOsELR+DCE7pAQwqPKGBGE9d8CJriXQwNuXQyHDv15vqNnnNXMTghYkMNK4gRJQ2VCFhJgy7YjCvsoIiWPsWJ8cXzAgxFY4qDDaGD6rzNejgyDD4s3pEsYBBFHW8U3gN0h6GjNBQyqAFQ8NpwMzhvJ53QbBl5AhqJO5/E5FDJHJ9aDqpzRvR9XHe5HD3q8QYIq+V178Nizrl3M6/74NbdB3es1kbJkHkhhK8vxtXoJZide5lU/6vccypHDGpKXixHZummWEqFH7dlFarlDnLEb8uS1jvX7sQwXgwZE1oX5bRSxmTVO4gV8QUYHBZifMGGjJ8gBhpxWx+iovySfI1C5DxZ0TxaI9SnUpXLyPCwZpLMWO0iEM0QrkfQyCsfzt8IU6Lan/3Z0SSqxLOgPENKtDZCToqOIqVyw0U/qF9p1SN94Kvg0yHoUl1DBcGfKDTXBko9EivJ0QpDAVt4QYswcEAGGpYDUTLkxBAX9YptUKFXpBGJ+vsF5gihRsksJtukx4WGNApPTw/W3Y+/Duup2nj1Ojx6c9SoI1N9Z1nuYswrc2civJfYMLUKI/3cSLoW6ZA7CZMTg175yyQPwgslXzxVytL2VILuciJA+Kzb4qortr8FgnHjEyKNUEK4vC/iokPucmkR48x5CvenCNNU6fWmUMwpwdcztiPFfBVkCXfF6rUavajGyCovb2J3jai8KGnUSvocpasE5dPSZqV3EJMmj3LybeJeutAObCx09l5dopm/zcfgBZ43mfngmu5/Qte8V8X6l/1dstkN0bGwHI1Mpl/rVyGEKKcWzFzlAu3u/PmjqiiqsjRBkzNZ7gcYSy1s5SQr6JZlQWVdft3jimbJWVdGchI9i5ZK7afTKcY1TAdigR5ZMOj9LO+vUh71ccuUmiQS/HFeVe+9t890zaR+XBwkclQ222qjJ3WwflU6SKogI0l0+fQKjUjPaCql/dCrs/3DDi21NpOorbhkSWXur72CRtTnaMdRUSftx8QnoCCVu5heXqwYsfdfy7Is50bXKMajVllrQg+UqGGEG5Dc8xhbjJzpU/1MJmiKa/JGapIYujCjSRe2AIUoajyuQhsk9/X2rkB6WEhBsrB3ie9NJhPpl3DwWwF6sHxQdSFC3AQngNZHRpVgW16IQ0uIur/6u7db7m65mxzWVTWKPoo+qqJH58J6V1Vu+SwZlED5QmW5KlgsV7UvFKAHH1aqKjpXVdC5ILIqi9Y6nh+L2C5k4IYzXBKU8ORIe0En3njXs4Vz3wOhu3c+shIsxfh470XpgLh+y8Ji2/y4VEuzx5jWO/iW/8NIIsEYIbScxblzrm+rrykN0TKgqTnCyh4O9I+Yg/H/f0OVHjBmnAEzYa4ocACBow0wYH2YoQFZtQRnLVZ2qTqafXGJz8HmB/f9gK6FSUtqkpJG2vY1J42cqGJVPZaRFJ8NUt2pO+dutnZXHYqx4qGi6IYJK3WVVFdJaFWoKgiqgq5ylcNhVlUbbDShjCOEYYUroEEUBmdlq4Zz++BjJ61Yvbcxshhal7yZggO4XvWJhaXNb/Pl6JS5Uw+qNYfZMCMsgoSKCCNUHsVpK/ykJTVK65RKVrKSPnvaEyqzpPSvvKqcmG3FydDxh9BPQk6obsOKElYspdX700buC0QG7kGURhc8WGMHWGxRhjVkn4GECUYQQwtR1Jt7r3NVPemVDpbvtEu6aCSjyC5uf9LS2OBP2dB+UCqaHkmBtJlvPuWiuZfStS5lpVKJqMcwJfPoAktWXvJsVH2Trh6jUjsROYMYrY2bmm9lLJ1z72beVZ46h6hRH5KTD0uQJeXvLK4DD2vJTBRKzn2Geq2YRdyHEGklfiiUdnkNQUPigA2DA6N5zUqufZm0JB/9yCF8l++I3A+R7tFiIt6cmEQ2UL3lqnqvql7lT/7zL136N04sK6iWpj01P9iIyyKRhciENjNQ0N5PQMTzwRZfqMFyyYiy3U285jgh5Of4Xbt119HuvDuvH/K2j0Kn1LqtvzuAihvTz5j6zx1UZkrGOEwpOpr+q8XLPmXdTYSGQIgS4KDiCh54t69M46ajMZmCVQcyDkjiAaxjtzFDWBXh7+rLiR0yIJoPsKaHaEEzPoaocRBeE1LBzbgneA1R+6Hz6COvtXd3m+74u909hK+y4L4T4Tv6uCUrJvyBM4P+VVVVVhgy1+7e0sFKvnR+v/w8xogdGb30ju9GMQkIY+D9jvoZ17LYhuncc+519QwgrWJ6yH8ZzJxDTe6NWsUayGvmrdFj6y3/pqmqqs3X4YudUaVvmA6DmUL1WsQ5bc8+w57oXwCa8Vekv7Q8EPMx5hssMlH7O0XKgnHjw8+SuaeLphvSKT/snuDg6C7qUS8NXxu+vLwcwfEoUxYvLzE3VmJToF0Tqd9POglOVnCo0Nlh7tEkTNMKC4sOxQBJDKO0Tz6a06kw3y9xKZG7qzFxlWhtNqfxxKZEr8cXaKp21I1rmHG92u5ftxj3Tvf0fsPem+9XSWpWmqO4GUtsMegcBoZlK1piH8b5w+yLXvBZzLG+VHa1Yu1RvqsImAiQYre7u3tD6O0NXR46dJd277l7myB+S2yZOgcELcfE3U90VdjuB4im+5s3dXWcO1uqfoES0jWCH3+6dUdCrr6mmt92EshFTZyOc0XOPU+xe9EPTpATckJBP+uIdnp82o5KcVOYNEmdhNrdg4aEuD2coul0f4Kc+1klG9stiSmBODY5jDOFfkdlHeYsyij12qG4UZ1z7J6rnHPyOUfFFbnLTXFS3FAVeWLT5pwsGAZHBq21EdoPWLS5QDDXXvuDJG7Q/kR913tVVVdxdBtEc+HD7723UcVejESLZokzZQymahl8Rl7MhwnhAjCS7OhnrhJpWe/QCHmDmGPjghRWxX7VbtUKgxAoaJOs1QAiHAplRWY35IoeTrshx4PG6e1VDAZuKOvu9+NWedcF5WB/UEDGXQYy3DADH7iwg1XAFCXy9lEu1GqiRNVDtd5VFqZXPJoP/DQrSbBqnd6KA87IRzLJJF98j6aLJOU0ubfvVMxBSM5vF+5KJ1xcx6uQo+dxma/EpOfq1/R8YzEmdPjnlP9KTcR8ab78GJivfu43wcQrPcx7JpyU6PLymaiwFbh7HDtcQhiVOaGouBtkpMOz3LhWsIMNTuewMuL/ti2vIxTsOzHCULBDNoKWlpaLgZ7cyIYeHIoyHa4+Wa/EKtGEG+IZXJjFvnEy3jYBVAsShI9Yd1WSodwIwCNgEy9/g1/WXdKMuS+XE1IcThYF7tNBSVekUDvDAA1iJQaOX5A1wcRnKsCRwQdpVvvdXb9/L5upqXwAYYZiVaOXnRwIkkKXlqMVIwpfu1KSYlvu22HLMIztk5rgR+OjujTwSs9NNhZ91kVBnASPNKjiZCtEOyXRijhbReMbYTEV9Z6j09/9LIWKvn7XsxlK0yZybXxob3ibQ9LNXsVbA3D+NR44Mv1cmwPU3d+1pO6Hm4mZuy8R3NhvHVngQBi5sQoNme6LOaEOjzr3+IKMfDRn9jhw+PuK9DJSyxh7g2wRG0eVf9bZe+0DVKRvqHqvRXR5J5pMl3f5iqVIBXOBF8wFA3oS28jpm1tZ+aEiITpkAXEBgXUD2xnSarmoWlZs+bZa7xL9eRGAOEBEQWrjZOiJlIaaUDChyoenryqG8JoQLXjBaGCMWKGC1ZAaIQu/lYsO0oT0w6zqA7F7pAIA4NxcRLj/EIw7zpi4FcMVuMjekPYOuULRx43POENmMXlTTaYQEgMCGuKoT5rw7EJJUkS/9viBQ1sOGGrGYKmHwWZsJg6suTD/a2RmPjVdf5wxdesaFK0b1MNAxiWHl2sHl+tGXzqUtMXuHNW5ZZfWhkp0TYJUiNmY7S5uyG26Ka1A923Mh/OQLKCJ9dqInhqmC1ikzwVN3Zp3rglnUAvVoCdnYDhnUs9jNwpPwaAQF6mTUtavYgg36nCAhalMXVa/pmlufcki6Nsdg0oIVaXHroIOfu4bXd2u/9jnNrRAZogosUz4GSC2p7D+RdTX166Zvj5OFt/SFa6ETMuTf1l1AurdGFsLj0S3WTsUyxw7PInVWJVKX2TO/yfpD+YO8FdCM/bHOmpZrgRFGM424xEEeq2DiYVzWHlXjBxhSEiWFWwks+Pt6Afi319/AATMH+h+hj884N2xqQBIS+wURyQg0+0iyGAMKmT+giNqbCGD8GGNVcACj0kPbvkBud3J9s+IX95HPRhuj71+lj7y0CGHGMZxA3XJ8KAZoubFhbTECzGUWM5ttTA7dQDk3doQNd4ajLMYJumXMCEyiXWkVpWoiUeMyBsogMCyIm7EYucKmdG2LRJjlPGKaEmfhVjb975NAB9iyxgPOMrRbQSyk2JJFT9fMGHjoqLlMPTh43V/9TLrEBQpRJyg+wrycs65DgOJtSppVSu1qe6YeVM3fufLYlDChiXaSLCa4AkO0zyhYj5HSofMDpYIa6K8ioXECQhZYgTVTye0paukHEnrxuwP+MP8SyRIyuELHjhZ2TyYMXIZZkv57rG/o78v+djhddgBKz3XCLzmJsnNKsaNKh7DyJFKMj8hqTTqtiLsJrZjt3OPqDaKLCsscRsR7I5FXMeVomyFBZrenRRNEIfJBE3w5VdW3N3I+/6/qiCVO47Hfw92o0wW6YbJ9PN59xOmazCglG9WVTW6onqWrbqtfv74T9hsGXL3Mbr7n9w/+ltWjO7nCI6MeH56ppHpq2rklxEeG6m75xvNl5Nz6XIqXTg0trQ0qDJrmfU1JY7H0RHHpaPGIivAjc3fwHHdaFS7mQi75IEbjwWOv4HjYixEjGUlBjXzXYSNtLQOaUQYIXy8b7WNdqpSvQru8j7eKI3xwGo2YLJippgIpPJEM+6e3YY6BK8eIDs90DB71LgxZJazKbOxHoJSlN89tiMHal/VqxHv3kBu2zOqrJ1e3lhhENt9GJxCBKvA1o6dtdt+kzRsdxoqCLZ+0uY3lkLVwBmZn5QGsT9MrBVCJGpTh2RoXCKTuCRaMjROMvf0ib86FqNok+hEgWLRD00LWh59QpIZpmUBWU1iDwFrQWg5TxWTEulHsrtHK/1K6V3+Q5BGseWELCyTpbD45FNmp06mnyzPUlVsapHT3/MYgmampZC6KA9ESsZq7NZINeF+h7+uy3LVvaLututegHllDtxHcavL5WXFLS8rudlXFYwOYWXBVWjiwo1F7b7sbr/3HhxoLC4ExfQPMCyUKaB3QPh2RDWtLM/ediuO3mN8328Hr38dcphp04oFeJJKlXwer72f/XcMUZPE8zDemeUirbj70QSNsyTmXndEJDdUsm3vKbrc/LAeMgejF7W7K2ABroB2Dwro9qWut1/VbWO7LgYGxw3Ui8vusJ41Zwd9kaKIhgYSWmcAgLB9Ehy4QIcKJDlPbKbwlQIMU3gIChSCmLCPFjgcsM2LLijJOEPiC/thqxBQ7I4kyxyryoBMnYyOVPM7zkE2UaPn1oTNRnxbqEn5utXjVylXLb1yw5zA84ftTo6HY0Wzm+XvfeVQ8x0b5qkrdphBZ3d6T6eUSsYT3kZCq6qNFL4jMUskOU/+I9PKZKaoEuURtkox9visGNtbL2UVg7LY27p3/x50tp6ssHVnRJP7PhNxosOIRTSqc9DfW+9Z7yFRpUIfa5exhF1S0QL2mwENWCirZuDwyWA+xVHe1fcw3isW0ZsY+Y1ejsCHN/42eQQ+tKhhnZVqxjh6FhZMe/SxuuZKfFpVVTunrZlUUYEEktGTkarKXSUZxKEyd6owwqgROndJh71zc2T5kpZq0cLbD5qONoZRnWW5Jtpdar2PcxGIpeucpk5nMgLuepg7p+SUQc08zetrpj+lZdmOq6OteCgNA7BvG+uyUAYwuNU00MCLKjjl53pVG62hyL3+YKuibvf2a2u/696uXn/CqxDl1J0dcd19o5jrVg0hJMlDvuvu0ZKADKl2OMfR4YtXytOEG2NVLWTJMb5YBMai+ERIIxKTvtuyifCtVx2O7Vv33+deyYXZ/ui8wd3dnY/gLnyHXlUPIeSC1djy8WNHtxjoHsYoF5tyh8XOoxaDopkqpRhlMcLc7vPvTI27lTaQp2qbCRpL2XPVblcn4ReQyWl+MYk4EV18/e76vdo0lSIPZ0anxse6meO1Cf8DiH5aCFGAIWoWiNPTzrR7u5+TU/uWNrOU/ClFVUnU7u412t0d7T7f3XVFkKq4/UjARCNwnk7w17TvtO7aIL7uK6V/pcIDqATOWykNAAAEHZNTABwSCsWi0WAwFMZxIssDFMMNCp3PJiM9yTlkECDGABAAEAAAAAAAAAC0LQjO56ctcV1zoc7eFtdwlxaZilCr0AgpnoIhQA/hxQt+/qonhY6vQEDBuV0OTXIfMMkNfnpvyPfp0kjYOnco8f352wouTgpGzwGhDIdkELqSKLqo3uepuQhB+aQlnHIAOA+OBXqkPp+wjTUXHqIW/5aC7CvH0UiTXuLatVPubeIFjwhHCAQ9Q3VRcv9/V/hNwUNaTPC7wjM688ymFBqwmv3hLEzpTNoc6J5DcbqHuU0wZq2dl3yCZfMgmoA8JM10zGyY5q1+hSbN1oG0feu4imgTe3MU9wAEhTKhu8408yrKdvOESj2qAO5UvtfuESlG/QQnM4eAtH3jAXhWNE6Oe23xZ5S7NlEhLTROEblAJ4aC34DwZSdAfZOcrhpIynlziHR8Yn8JX3M0tTc0sLoMTMu2tjuUmkCAARChEvxbGueUhV8lh/bH/wrb9GquF8G8heyGkMdUFFM6k7q/gpo+/OjEIov5QSqZ1k0yKq7fb6pnuDR8W3cNgpXBEeh5IBFnwIhD4NVhHWO0hXVCDUW3SrjNYQWjWCKXhFCs35pOu4CH+JYE7yz2GCPBo5Lk5zII5y1IQ5hnyCbDFq9w0XXNYM/bI7bekXvbnmoJ6wjM5G8/JrZCd/lLtAT+seXGr2Q/EJ6pY51qz70jk4dmTSR5Oz1gNpWMCw2xNuOEW3H4GBQJx7cBpxgzaLxWurA1O7J8y1QhASjGUAlDOeq8VMDq7zXL1xVEXfEpwkNf01rfFaaWo1mWAe3KayiSNUznj5lSQx1yGapozIO84zLpZ7C/9iDsYiCaOd0gajmOA8+k+BJF6iDZeQ6DD7Ej8utMtHR2cgz87Lgu32O9FfL8zjrS/rtncSXdmVxeVBlro4LgCraPV9QCd2oib+xmtxBFc8vf4MBBdvoUwtxb7FoR4Biv3yRafh69RnO4EeZleZXTYX6oE/A3F+bfoEMwNvSUHDruMguCMVm/Cf7HQUei5U6FvLk88Jk9Q7hyklw5ycxm2O1pIQAkMFYtQ1aQ8C+pUQ1jSpWbniQ5EyXwUTV9VSxhqKQEyvc/Kne0FQvHqC+TMy5QyuhqtR4wH2lLIQ3iaFTIa9T7csJYwsIDjmeB/Sqmmy1a92vaBV4+MU+SvgFmWngZU9iUOjPNGI+rC3YPsLcVIDQV4DMLYFSNugU4EvxfnKgwqWJLKXM11xydLPsDgY/s0YKc0ZcJ05vhNrKCQjcHbmnCXYWYGqE1ohnH0giMSuqHz8CtwksI5L4eYPsFiizfrRqDlLxAT0aw0AzJbU9p00V9H1lfOZihNDmwO75pPW+FGGBmojBWzdMBn656iMxuo9QDEpsjs1u+B8Qe9k4JdFZh48GKy+nza/nK5Sl0JhSmm9g1IcogSdmVwgmwYWYHD772d5nA1XJkgRpr9rs/5ynqASmjfl4fzBaJ4+H+6247g2rdurTVd1MOgwd5Vdk27lw5w7EIJUIPcO2UZMOwYZ0tTyEb5+R1uGIY9sjGni1uULTqKlgXk90YC5z9gyXUvvQmHYuFzVffrat/KtnX+tloQB9QY1nLPHjFOgxIZgrkmGzm5dzw0oTbOOvKLBb0aqr2OD3H2PPV2uLrruFnj1Az6bCcb5X9782MSCcIwLJfxGLJNtIdyXWRy3dSKThDEgUGWx+4SOdrPAiv7ZDci4e5yk//JESoe03p2wlMpG5rMCDewCuPoK+ugCGZ+aLvc8oQp0KqV/hbqKQ+ht56mKxiRvU77a5D7aYzsOUMZzhWtDv7S46IlURbqKWT92LyNZAtCvuTdfTVQseYSV+I2Q4M3eoxLpPY9cUgPgWyORDuUKi7+6oK+u1EUln/jMT7scCw6IWxxxqogFVh7PF5gDorBtUiuFKETnQaTs/VSTGF63lCRLVvir10UfmetWHX9ciXe5MjsoU4skV83aQB7dyDPiB8z3uhsNYW3szVaT+XoSeNBvB2e6oF4TD1Q6DUSpzG1v0Qv/d3Db/nAVYAvE/RJ/SOl0qVA/P27x0lVeqVhEkRixlnXcyYO46YZh2PL5YYZXOUyJvCFm9X1e21rLWdsajFWsqu/jKzWedCsJGovBKms9/YL/CKOz5C+eWKecRv1FuDMvN9wyZBlFYFvxAArub429K5c3/EiYXWqKszsLdq1J0QZERPK4hrN2xBo0LYAnSTUn+pTrcLOAkUreCTVhWhthdWJIF6LJ12Pvz4xooNkX0LEtuJHMQ3Ges250f3FNPYqaTS+WeJ89dd9gN4Iy2YgGTQjK9EXktxPWFQsR/cMIWAv4k6Yj3t+lSSkCj+17ixEvCLmsh8O/TsbcOy6lNgAr443/j3s9ANnVdri6mglwl481MDMSJcnV74TqR9e+nWhF1RFTuYFoNutPjgTxw7WxEHJ14tE/Bawc2r4MZqFTi1gN7flKw050iRVD0VrqKGp2DIidLxIkq7vSYMzGFJudkKi+YIi6zo6ZsXv0tweIRQ6g3vG+A1Rpuu2mcCPc/WvmNSF7YYFJXaLzQ8A2bgLdJkQTB55mHsqdk5xjX45XyYL6KsGyMhZW6zYaqefVIY43lvV+MUmHiRYVPxiomjZbfMYOLTSk0S/gVaA1SR41pPAjgNipPGc1ONvw0DZKeD9ws8iLd5GkndlK13v5bGeiXLCBTytB1COtOztKVBR8qSCbsDVYkPXny1P4NNgZeEJQnbl8EbJ9cS4jSYNKPDgA6XFEbMNnJgcmSBtCn1iW1kxNDHLapQr2sUm/KqJ4WLiwNMZxHYoNJ1x/rq1Hy3y41qzHYG0dJZxgx0NJNvKXodHcBB3Vhq7KzUrpMrH0gLnTkBcLmxQCCBxF+h5MwIWy29ye2LIu8WEH68aYTNyqmjImv7FHS+CEMKRUgjDwr2taREtZ7XQjCyjtz0Ku+SJ89yYtaBZGB3FVHIfbUXP6cCvevdvSvo9C43mG63W51m2V7bODU9Ihvbht0nH7GEgeNPqCaknhq3LLV793fvZPiYBCWKNLb24+Hd211JxS/5quO2vfcxMBPBOs/VWkyBWRVpkiiHpLQM8OXn+eK4YhQID3chKaxRlIW3NluZSzNmatXQG5NpSsY725aIXAVicGhI72fjpIWXXh4iFUkaa3wPd2pgvxCzPRY0PwvbuIrHvAp3jCORk6BQpwVdI8yDWZGCNs34BuPAy7yf9OfCEEEsUIZcUibRZNVF4vwcXjP3j5mmmaQ4HQ77bI05J5W1yqDytxYzmQ8+I9ESqDZ7BJAH3rDU4RQADm3iyQ86qBZGqZDWG+5LRPORnbowCCKmvOOhLRp2XP5id11/fEPpeCeLYkUCCIDRLKQ2ocARoybYZo5a/4OUfvoZ+uVcAG64mItalIY+MVUvFJ5DMe2ZYZo1ol9g8eavcDkOAt5Oh46EdslgwtowR6JQIi0ms76YqAgq0XXgQxOfJdVv/RfMGFgqAjyvXCww2kYbQ8YiGK+1PNklz7hdD7RzbfnsQlx3U5CPdgDoZIr4wTnlVio1tpY6nke8et3zeVpZs8X4tmLTZdV0n/MdkuRC1btckIDeP2l5RSWTHoFonKbHmAY7wnaxYh8FDNx9tuw4AaWFB5RT/sHchjqeq9U25iHKHm1ld9tGNMicjWKoVN1Xg6n2F3c2HAftHgatSgNIMlgvUSeyn3C2a0gbfE2ViuSq0D4nVhfWunxPXqqc77e0dq65JNAhJUMbf1ovQrKYwLRVvkmYt3l2Y76FsplzIasLWggPtY+YTSoETbI+WB4Cz4/Ao0UdXXjz+ZKJn0ziXWPVuvs8TCFR190eEhF2+OCTuRNSHmCW8QOAnRpKMJT3y3ebFTo7bSJgxrusyf75IEtQSeMlT2uRzSLQKtOT8BAYExBIi37A96PCxLCx6rqSyNDzB2O1gep1MvM45qEJ5RzjDT9zQ/wwatWwRnenj335lmdoENlQtVUvIZT8b/lN4fWXBb+dkc6BGapbjv6gtypID2fBcAs9GEvI8Od1tjgM2RS72Pg8rJkHc5cdSzhnvPMyrrGtyEDMa7ofW1tTgHU7XMgItnKaxTOEu9TmY9be/y1wZO1m073qSOL3rtMHbAsXaFWjKBCfqKCTiXjk659nk1YfQ52ivJj3A9jiFaol7gZa65zgxgzW4w2XVwXWof9Id9DT7lPbnK8rLoFSPrhSpqNNEW25f0Z5vxHoDdBJD96RcoplANA+YzUlsrJHwM0mrQHcv89b2E4VfBGkM3yNl2Af0UJg5yGgDqMbo5pF8vMNYczl/Jrl8GNJWzpJwt6isevVuAd4/uQMhAnCjuumEiWHDjeC2QMlk+trpqv+k03Lc/SQV47v2Q9oOR4Pxcnti6SYr2CDgguiBaYBAP08ruJo6vH4lWqMOgwM1RdExMMeHv3SK+pe6UMZPh4ebQqtBzrJ4Qar7DGpIaYaxQy0xp2swAuzu593UfzjyL+KUhEob76l5dr1g3jCCe11IC8lMkO34ceTI3m0A4CKdbjlo9X16QdTMMqiFGHbwUuNvtyOybWvo5bZykuHjPwxegauOZMwPu2MBV4LV9GyWWKk8fXO8sNfIEFvNFr102jvTI+ieijm1YQbDx/YAlMmjbEkpxBO4xXJoRM04+Tg2Ku28gNtGEMasTkM4lARvXyED9ojA9JLurPCNLiAfViGUgNyBr3Q82QoTrsuLTMHMjCgZDJ/1XWYMtI02pXK3L0fZq7F74ADfoZtNMP9IX71/UHaAOc6iw8AxHc+9naQbl5QBfU/NZm4ARufHzmqrbPOGtweHpn9blr84RJXP8Hvg1/tbZjkGEvEcEm/seZ5VpJoFDjV6iI21C8BBnnj1F80MY1tCdc6NAEhHh1x3kQ+hn2WLZZGoLnr+d48tvP9wLkGqx0P88JXEnXjyF3MaMiMvYWFlLNW8RJ20lw8G2QRyL61lXCyQ3O94n0kkrGlHdiM66VHyz3e41Zesj2Sdinj7+uUupJ2sVfVH9pt8LTQU39fEzrPpXXowethC8WEzFZwjKAtruS7GAjuAQccwbyW03SsR+dONXPmpC8eQf2AA1Y2P4xXk6OpROnNidcDYoxkt7HmfWT98TwioAUcJhBnkxL+/AOy9U5DMWLvpMFVuagHSm4dV+anhBIQNR6ZloIIZgKQdyQFKuGkOUO8EJQm+B9rRrwIIk11yZt4C8bGWA9y2sMasyMrZNHKCzd18fOkT24raCWTeO/YLR34Fyn2GFWsApquxF5pCfutGOq9BH1qkvvbUCj8c4yWiI/dCiwf+qs2QTWmrFUthOyPnTaPk9XKWcy7cmGFhTSQAXqHgsY5LGnwzWymKE8f3JnAIBlVKR5kHrHsDtslf6CSC4t+gOPGWFRzJqJy3U2F5QngAFLDUeO88vDbnFTjYZN9OrBD0lQ/7GYejbxgMOQFywGrNDh6ef1EGp+wQsuVL8uVRDCOuz2wEaA6EK2lphHVF5+1men2YXaPjQIOBO32EqiZ3inVtcUIIpAtVBaZXxI3fUWwlFKTwkazUq02cdgyGD7BCtU8HiAlLkf7Y3MI6bG8uHB8A1qGN37r0QmzQvJ27InvbTOBxK1wf9DRb72U5HFQWCcG936ckABKsMAdK86bT8gmYNK7Cir+wSOkpeQoRznf0VPK9UJQ2WLUd3hOCMUpE0es+OYHjKk6B+Qyg6L1m8Gdta1MEcEsSYZglYtuu0h3X3RpjwCxgU7tvGt0V1g+yOb8uW6/514i05FY0mB3cSd1uRQMRE/Wdjsph0yXGju9b5G/8SNlyON/s3E31eKDjRozRowsAV2TL+pmdX7tFzpSSc6OepgrVhwp1jOjE2heQ8fZhhN9kWiLP2HPPfQ1C8HfcZDoYQ7aaJu0yALbs/ei8qbd5oUCBuOaKu+nApR0COHIKLzgCDJf3fyPNYOmUN6aY4+ZG0q6HAMa41nM7L6G5C0S7V/e6CBUPCYFY04TY24HDgXPd2vSA/VlKJHubHWcL4xu9X81SoEB31xMIZqoUWn5OEBSEofquT3ncvMQoQcNJTx5QmjCwDizcmBz4q+Pio0tMJ/3xX6sOxk7Pb8S9vH8007ZnkNrdb63Mrp8khncwABbjZPaZKGSA/zmG6az2Qh77GHP4CepsGGYZLVECSGOarv5+hVPEnCJR7O6h5pK8kOQ2BEUgIKrLzXs7UeX87cUnBaOAi3hGAY/G5eqVmigmuCrCqWBkkD2jDNPsd1I+6JX/ngoG5xJBeo93+gj1eXr6YecFTtxUMTOjMOVcV04FJRyyYsbmkKZh8yqjrXtCKA0Saay2UugICYmmGu+SUlkLdMdIIOKehSUPPpMBGB7y0/dmgZEKHQMmrFB1zE0oUqJXpVyZbaSGv8nryDqUwXEQaGKhSVCBh7wenF59dkwCRIywGZxU+bGJKjPcO93URCHmqc0hfLxmb0X0W9jWAkiW3w5cNbvD5jxUK2BX5Ljv40sXsDcwprgqZdNAK3XuFmyu/SBTYiBHGkCxKIS2UO3N9Oj9lqM+j7uWCy+rf2uFz5CcwITkMmCwe80PYZBvX2TOj2R7YwvsaZshVVIPnjm5uIRAY3e2Y36eLNKPNEcns4XBAn5RfzDrNK/0Cct++mXKcOrN40u8x3OOCAToXN7NuFu5dDkkmodrodhOPcKBkPxN1eaYDOyjMiaeMHayVtJEvUGwllzHOfS/W676QSA6O5jwL0O+vnKJlUK92vjiEnVLuMDW1LL5dC0o8UiShLNf1bR/egtCGU3FkE53C0sX2vYcE2tJX9ebnnF8aMYTLx/A+Irg6yRfhDShsgQBKenX4jhKehvCkJywFH8SsMTsb36wMxoFw8Xl5k7bM2sMAVwLibgpQvu7E5RYjvxNX2faYaInb0eQZrG7YegGgSGyRJzQk99IwtwKyyhUemA8XTihTJVTy4eDbQiGDKcxtlQ1srC64/1LN7WbHlN/CqUFOGz6vm6aQCl5jHd+mJrNVKN4VyFYs0F2wW6gGlFNo14mt0NGdpP7GlIgAyhca5vD9hGHttA/fnQKT5PPuOzIZwChatQTaziWXGwxZ9belMFc1Y2bt586Cxt3Ws1UbYlUqSyZQHC/fviEkfH2X4tJuSQ4m0zSaP176oBJYZQYgA38uhLPxSON8dlXf7e8lHZQdU9bPaWx01iU/yiL0NZrlQ3lkAGtmTGeDrixpw51nR+/w+g2zUfy+KABsNONtLzPBHALzYCt2gMWtPz7D4KAWlIA5QrU84fyma1tCSghuKpljw8fRi1UHhqHgRmzPintOAIgaON0wA2a9CQO7wApG0gnEZALHzg+Dfqv/jztTlKEz6AOH2W1hcxEzueUhnBXwhHgp78MaqfLMSWrgnml+MHva4hP0jK6FPKgz5nYqmsauIXmDwJ3FnpQvQTbkhTfLYWg0xiVfyp+sb2wWIKJJiDAwWGktsS5uOmzII+KBCOLcMiIkYmo9H2SQmZu8dmgEF/p0bCQoqTspNLPyWjeZbpGQS7PuRUBaMX+J31n1HrqjLm5DkvA9aw64YxDD4oKR2hcfwkfvSttYQfhor0R91Hn+h+E+A2YZh/OdTwq4MiQTdXB/F3x9dJewoit6AaF4CLWnGtoNbVZZrnx0YyjxhzAbXdROxSOwyrYPKZPYegyGE6FPspv0r+YI8Otjs7Omr3NpZOurHqhI3pWEuX9hmXFG+sy+IFDX+coQHYDVW7CQNBKtPsJWQbNuKHq5PRZ6HS3pVhSR//nj5aeiq//AQ940Y1WmcNURCXRewVoI3X18OALSyqjGgYX5KgmDxw/6rq4856II1Yqq28/4J1uRLylYb+Q5I8OTUShK6wm/435emxTIT2OIDwx+yFH+WlIzf7b+fVUrNuel3HkxnMcrzrMA9eoHF9IJVwRGrwOz0JA1iWgEJq0mu88glLbo9Xne/R2n2hnmaBBAADuYHzBrR2Gp66Oo0mUGE/T8niNfv7aq8BEMtRFsuGGtqAB/n8fT2xVM+V8kMWZXK1cugkfE83Ce0sACs5wJa/dUl7/i9kNCoRGUB7vGvmnJ7Xelg/Tf8Ul8HdlSn9ijt6oSU2XyD04qbpJLrHiMi9p3q9k3wgV73Jd21KaaOijL3NUZA1tuFkY+VxgQR1hVTRdlrZO6n41hKiYc+XvQLDv2EhJ7Mow+zS6irXY95KuOkcXDaUwNhv4oYzttc6RiSjw26OhM4UWicfLC/bv/pvKDzSHHFjEp6/aAGSnvoUIWzBUbgjMw1AH3oyo0feQIUdb1qJFs4/giDJn7nLZhSoEG9lHDI5BsBTSG1D13yCAHMMVtWM/VsjA0IWhYKEPX5qredWbfFtAMiyA1RxtxwE+NCxH2r3HvYjGjh0l7GQVNT5qwVkuxktsqiBQRXlVxNUZUqDKr9ZCZJHjxJiSkhrD0XjDfCsMj2kv5kcOArvLkxXVjWYnoH6yVuwZGXFjze/KNsAgjGPaBUb/dP5JC2bLfduRLB4c977YFBB9dbZa41w3AA8COilRVcG0MLaBb25k7IuC9DzGlfC59wf/8LTatKUewsyUT/zg//N4rFd40aT2YTZvBYJOB6XdfPprAxPGA74CvQjA1zIlgOAG+ZYeyyVZ3oeWX8Fa6McO9qq3gDiBpVMPyWugpGXLKy6Y0G0hlCBn3NMvtPF+N58uqtuHeahyZ095iyNADfpfUFFR7I0RrO5kAQeAOUwFKzBJlXjza584AedRkOwTTX1MguImRxRtZRAPY8UtkrPTBeeUedYrFcwJc6YJMLsRcZgwtCGQVGc8L12Q5fI4O0OGT3FEXi3TGPoCK/h1LacKL92+Fg89E/YMEyUqb1Zl+ky/paCO+uTKSOLGCRzrS13YbGyiXROdIRD93AK5E4KQHLdT897XKwWofnQ2hi7RMwSxKIekXVszUnPNvcM36X4zXrGBpFn+n99xAyJX+VXwUQHZRRCCsgbq1ajJO8xrNKoMcyp/7ZZEkjgPbr4Gm2mMckXmKY/AiEKEC/bfLzRr7e079JnOqyP7XDagghKPHtGq+RKddVS55LGpXhHx5jKP7DhYShrytXTvMSIgBxrPOXsp1xhFDPi2XNkezuvxFQYmf+dqcP39VvGVWZBp1gUGBG44J+PdEpMurW5BbzLK2G2mWL9IsB7eQhh1qi1mWebfqMErcoTYKs/5X1dHuqbg3KVZHtg+o+fk848wsqPApYUwMwi2pGtWqgvKxKcBliLa02T8D4Ye5V66fsmvEQ2pCMNhTc7faRTpz7qX7eIAlV0n2yerA9JiiUkKPdV1u59T6y7rgGMNbnNhGdFtuUuYbrae5/sKUsdccV+FAUIzArzVYAYKo2dqj5RB+TCR9CkNFPNwgEb5/tMU9Mx4f3mgTdGsbThCijRPC2KQny++i6QbXCHuIfA2VcS0iSkbrl/7C44pE5l8KtKDIh8InqAVeqiLUXuG4VpOjbdL4yzuCiVJk82XXSodWTjPAQCokgEykgM0sZbTlyRIOx2gA7UQXQigqBKeZ53aUo/usO9zuq62GAE4cBn9IVf3J1RsRWBOJ2gJ+nDyTZ047uHduVgfec7HaykHlX/OkdJHnnL/CUyk1uAyNCuoksF2bhnpF2ZlscKF4pk9ZV+NBjDy7DDoIqGhsrzTWyBDnMzZRHkIG5d4qK6/qrOlfijGzUFxr5RwKSR9xSwsL2bAANTfht7zxOtzeyw31eQEyIH9Zq/aIdbFUSeTF4jyeWw44o8hdC59gCyOJa4CaoCxZEorDYdALmXpfdQxvw6wvDHoJw+FSFLGkJybS1xd846dhQK+GevYL5AONH0t+IndNr/98G5KtdSFsC6hpkiWnm11omJqERQCV0Sctc4HUgoWIqWzBVC958aBa+rTFVXGHDWaw+n+NvbnO+718GuB24RJxteSDeUsdd6+guVi8GJJpmyppvvvo2gFE/hAy4LjlVsIN9YGdMaenYYGSf/nPMtIBssTso/HR0VPCDgb2RebN+AQuRCiFL2HJTYhrL6rTcvemqDNMd1//3c1aNglhEMSHjFDt/zuZ9w2DPIV49r6dHJlXnIOLzzKN7KxArwX8wIXaF3OtCnjwdUyQkW6+W7F60qe/80CRokL9/gW/7orCZXEKGAKfyyPcgTXxoGawvN7VS4wRtzVFWnkD0Piy7u006XBjb5kNiB2ndLQpxi2XbtmOGYU34mSXg80i4LEw0VlG5g7fzTcD98AYO3gTlArOC//3flA1QC/J/7JzfsJLpFPIQC3a9P+32l7JSV0ZswMvz5Hi8Lr/WqB1DKqG5j/4EB8MG6ZgCi1MaQXAu/zbLtQHuBp3umGUI8McVhFNwIIWaSesJ6AtArgDengkwEy/ITfZhqTViI03vu5X0A4mu7Iq3JhU3ldBmz+BAeHLNtFvD96vulTKS8CcwnpRhgOPV9NkDRktMO/gvbZmtwzqqpfDTbpgthRXVlP2RttBZKTznNbjn0PIqvwspE5PtHHAUAJXi3PN7M7ACzpUfcfwAGxMLFvoGmmKVMeowlK0sNWpciEWgHQY4ebNH/roofb2l1q6NFeuDITD2G/9M8e2ehOCGKCqqwNvl6jdLfVDnhQsOs1lCw5q+oTpfCRlyBPpTbb2qVQn8KlY+09ld1Pz4wUUIraQiXdj79phrOfXLCL9T58ejLGZtF+irKe9wHVe9wWhDUsAV7AsShUkmhlWJaIUI8iUwAwPO+ft0kPbJShLbjIKk7pCOEXUcTyvVD6jexY+hWpfbBvj2oDvFrTdst+zOfbyCRU+6MFPvUZLG0hCHIKYm/ycPZJRfwHvtGmzqwQLMdlR18wC+p3J54DeLr4tHFFUa9hQvozQkMIHJLcZdthHJYWtWhQ7qRcx47f3ObvEEfSanZ86frhkNq1T0oLTjP+s6dM04pFBdKBlI3yCWsCUi6uENYuxgU+2cykwjpEko7D5aRK75y1KIrQ2pyu+icfdGtVpz9dtpLVOy9sUt0IJYzSSfE40XdXBZovOCX8G62/rNdyYRxkTVZboWNaUt4Fq68cQxMFI2mww6c49Xys+eyQortO0LShQ9QwXv7dsW9q/xczPuW06K8Bd9cg4Mkw/BVeFKEOL6nUVqGuYPfxV38XmWAYzNgDuIOwGDtsm2ax6x5I7KyrxgGfCFZlplUC96kS6yg3W+3ahJciyAcgCQV7QrhEuurzruYYwIW186KxPAW2p6cg9PyvA7CT/vWhjgXBYdq7RaVekwXUgJdarGv4ZnniPU2lT5c1kbMu1WN83dlwZsZZcrjZQTQ43hkq9Q6UJtUBJ9jSeat6b+9vfs6RT1gHh1uRnl7GF9D3KsKKqk0RdqoGwZLEtsmhCYFXFnxp9gmOCw2rkRHdVtJii8Vqd6HxSWKwYCRhcCpXKcS0XvWh7jx3+hcKGPM10FlWbaWNEA9XTyG4US5TFrgO4RHdPgZZqqX1AJQhheVCeMQRHREAOs/oHOmfi7VLPlKGisWl+UgwZGZ7ZDXrLZl6UhpEWar9vPkaSb3UPcpSuARn+4WYF9tPHY9PTl3xbQsAyw7jSrkcQJT3b4rmnib33gKrgSDCOkEAwSP5dmVL1NzcfPEOFNraHxgAcXIJDqk9W/1OyFrvrFCy6YuuDtIC2HWmUgiPYixtBZqjvHQn9r3AonDMlhFIaJ5RwLKEOXN0HSWYnqVYjz+mbzPLo76VlwCGcrdAk0OaB2ZjQ4hgiNoDq6PUGP/gipDsx6yVXtUZ9k5DntpsjB+mP+kZQZKKWwnePRZCjfDjfJLR4pOE8XOQanFNaZR8wDyFszB+X1h4sOG9y2X2o8GiyjDnVi403L5CD/bwqulg2mYmW6hakqzWU3PPb/QIFdkhK3mkt4HCU/i8TnX1WSXxK+3RgC/MVbqZEKswLEY6BTnmyTycxeQiHkfW50alAkb9YA+NUH9S8OB3B22hXtdJ+x+qm5nFU+/uQLkgedQx/EyuI9z4mdMq59mMaVYsu0gDXKiEO9mb/58RCguIqHRjJIHnQzYWfp3sRjGSoAIeB1JDrCIZAviiV1TsHUAWFyp4CSttH62kJNRLp8feQ93RMIK9QmZsBBq8J0TGOw5v+wSLKLRyl+vQl/z9r8+RyHTA7CfbgdfzBUljzEJjxy8Tskw2t1t7jqmd1ETbI9yGsgLavJ7J7FzqaeNOFnWVgNct/46GM0adTmYFU9T5qhBwwvhSXki6UmQhppvZGalQ4H0blAlOV6dqSGow97t2jnMbNkslwOdMi1ZDZsPSW6i2/Cpj5HtX5Uzkd4C4//WHCCrVdDjbXbfu2RnohpRUsZz7FovFkSqXIPEyMvqRp1Usd1AZ6MljZ8jVEl3u9sq62ZUy/DtR0kbRDf0AqPPgq+ROZwSFNVMknigPgsbRPH2L7Xsl/HUkHU7Zfd8MOw0cAJStsac0rRMWfJjiS691esFBy4rR9VbhRbOVTnmDjooiSWMN4IaujSxWWRIynOwxy/lyInqtPYwEv3zCtFVTDkaqJYLUkcuAP8n0sym3xVIZlL6EoG0RhgUrltbbv6j7HRw78Jj/ahb26wcfn0n2H2OzXtHks5zwnuhgGrkIjhCCtadtoGB7ji8+CJh5Mbp2FfyN6Fdrha6E3cwbCqSCEfVO58PsknFmtkBAtGuOy14V94ipopMikM9JXQJm76lWbOaouO2tHAoOMS0xfpWILsWAwpeKoxQ7oAhRuGIeAOMpA2o6V7TapzZC1/k2YDX89hABBWkqQkuSWu+ORzDLdInxETEhF32h2XO7BRQmWjRPH/inzI84uF3MKbmQUpyuTYcoOrup19yv1QOlFPqOoAeR+tx95R2IXmYRWnw5PAsU2nD7I9jhhcTm1B9RxqihTt4K2FhuyeTyZPKFPRb12x9a6B7dBLj1oiIf5imY90YcF6Wqb++2G13DRlRHsW6zo/6rZcUJ8mR/k0ThAcnQk6ypMjTiZjWySAX1YDniR9wvjwZVHOw5Z9I8Z7IsJvvHTiiyQepaX4XSfjYzngtx6LkCVc2THNlnOTO1kopAyeAP9szWXPxCfZSOrYbEhDlMhBKQm1i/wHBu3rcGVPCE/FhjUf/ol6J4gmOSqHOKd07EnvqUlk/7QjSUlNGm3Ng23AuWgIjKDRTOpQZnY5v82i7qKcEKz26/to0nW0DVz73PQa6LtfJ7r1EiPpqW8fGc3QIKDrMpNxaJUIkRKMAOGUaN5pXwYTPtxJJkqnJjeHwrLF21ZGex9kFhovFN3SURrxViNSVJ6QMyP0mJoa65sSD7YQvUK4jXJ5cBTTjc2zVcLpUOEO2K2nQCLN2wKgET2erYsMEpWuhRgESmBh+fJyDVZq+bkKgxIos/E4JSXQqvhyHqAUtd6D4nEfji4xvFXfijYge1Ft7xUwiRUU33tnQTSISw7a7UKXi9KyBDbX7AgH/3Nn54FQ5f9pHsalA57ESQznkTy2N9lZf8VZtDv/Y65cyqsBKfU0DqJtwfyaB87A+BKuO+lvi4CR9k40NP9fbRchZMGZ2p2652rtzGVzWUj1fjodlBZmyUZxHZgUyQiKPWDMn7yLHZm8+j8aVA+XKEQzSojjAVy3i4tb/IQJkN/z4HtECfj/DY3qbC/3N2QR/YXoQ33lL+esUAhc7gjJDv1F3K1tabOOEZS1JUaKJ5sArXKKcCjqb/DAklkLGaL5INzwb8YobJ9aeDunnmUeE05xpw2mZxOiJoUWwVvwz2fbYAoCqY1TN2H7uyaseqmSMrLU+4Rc9qdClG/RRr5kLvLgjIC8PQ3IbUhwa4x0MX7KYT9i58wqVgJz9Si5gG0fqzmyt6/LjYnzUkhXL0kJLKVfPugj6ua+Ao8FYgoRbBIg5tTgLcO0vUcGUc6UEm2o2e63Rv41BUo4x545psDXdaujJ8JhT0GrT1LBmQJzWQAdKHHDVjGgFhZNaIlvKF/x+jbPwTPaUdu4twIku86/K+K5GeV9U0v+na1+RA4WqmJWUqQWBQILQw7rHa2nQHHOKP6Ebg11pRsCmK3sClsc86lifo5Bd3UGBRqSyNy6Hdz247wYVjEPDwV7ex/2RdQIUm+SeZqmTLPyhboUEqyjKjNGiBOS52YBqDcarZBtQw8zaG1oSOTfSKjJC2VlhpjFaxeYvCf3BInCBGa2WkMEzp0ZLOFBRNtBfc1v8Ra1TbWsjgCBjBgQC0GZdJ35xiStoyKr7+5DfATiOKeoEWfTt5hhG3Qpo6FSjhCZmn9/gdxyJbX9kRgONXkdsCM9vXDq+yTZpGxFgC0IsN6X66ZE7wqjxW5OmD4oDd/mFMdUzRsFiEnmJ1jm196qrQt3e/priKoGycYt+DXBpK/iATJTzJvvQxIaiJbXyo+N7+dojMO4iqki4jfl0gI2EfZWIwnonkT57FGIgiCeWVu5Ey2qZ+FqRE1mrcmJqJU00rLa+sFbFo4D/1nXbcnwlL/c1J6j8KmZC0usqaN2IFwN8/x5Ohk8vFQ88bEMYTuMfJhFCFXed01W6EzBV76tl4pzALDmdVhZQifgA3nDAFg2RWthJH1CP4CrM56s8q38qd8jaQXcxP+VrK/ICwpApzVOK6krO888+lm8x/eY2+I739c4EvCsh9yZIQp/nXCAEphQt7mj7FAbGJ5BMlAcz4P98zPMjNcJB3oZaVLofM6RKfBcqwEckRMQ1DwvO0QOaqx4o4e6NMdPWOlv87O3c3s2OSzRSw9lHbuCGHIQQihmMMvGSkNhliHrDT8wm5pvHTferTUpiKbRNw/ZCNNS1eG5saZEd4EZ8cbiksdBQ/NEjP5NhqRA0l7xR3vKdUooyEDnK+BNIq/Zp2IyMEUNniROI23bA4sUpS+4wX6Bm9W8LpzzS/DwDp/0iBMfkqo8OWgip92G7iYCUqxBPL9FIQtrXqBrvBTyjwonR/RDl9i+jEE5N+4Rp42dTjDmTp2HzpU4sNU5hqz19G0hjoYVd9RE5db/M3BoyggbN+P6wz+4NYIcjfdgg7a2adj4vVEFDGV47tgCSV0vgrFjnNXClppQ4G2Ky7cccZ9mPtgRobzGk/7v9QIrwcNaUQeSkOLP8MfbuD0kwWKPM9+x/2KMZ/MoQfSwb2ITmepBvJvGcq2kAz6iR4bg/NcCGikVffud75qIGhdEvYJkvTHmGtBnCKAJzoQrT7fY+wBTu6862pJMtkEYGO3GjEVpyvndwdfAamC3i4CXdQiDL8hfIJwJJWnJH+sO4RiY692zfFLXpDZHMALX/dgzbsVudrnaVBIknVp6e8tlxb1258c6WW6h9QCUIkC1fYoKdUFq0/nxRosdvxSI681D3ooTQbS9BqiFg1EZuSqI+Mx5UyJvjIgMwn39WXgF9N42+l2lhEfh6f3h4pkLnpfIvSFEZvBMDeOUj8GqZl/A4SlYqi5iKP+z3SKF8Qqsn70DUANeRzFp7JvMvhHXfrG4572PEjXVA6hzpQNgpXl08JGoqitfKzeYHgrf+wF9ryWYtVpkHgY1ttEKDjyFC2RFIOkM76CLaoYngxx7PPmjj6bKAl5kw2iFGVvSLVfhVRhMF2l6IbbqQhbRvIIpFcUwQbwMd6DTIkQO2D5UwQeXUFalSOGwt+DBJmlqGM+1BkxbTloUHAtc5Az/Fw1yOhFXEF98GfjVw3IjKbx8f/kFx0Do53f0STQQ5lK2swQffPRgcRX9A5oHwtDbI7//35PF3tsSAZ0pqN4fCn9uN/59ESxctPNM7MtphDryHHHHTUR8tHzPwb8k9Tki8ymqDMRrMVC//vAabVcdB2BEu/A0QCwR/hbcEC13bxh8FxO51u9/B3kGMnjqRjVjQ8ANzO0qSAAMze6EGcJz/RcHVA8oT2MvA+SN/L+gWKsgmwPA9+z6cZOCqY0AkzcQnjI2OwtNLRmDRNszazgxuC3tAsZx1+dmBWavcsZcCTTJfdeBBHdovkdrRbxCAYgkbRBZMDp6vb93dy/nsldi9lpFFAk+hmu8VB/elyaIaemafqbbhw+LMvyem//vrdxSMZcLi3mqiFWzDUtGgBlJ1+KPjuaY9ZpK6UkCPzmxc3aP5YdukCSRbdXWNMqWce/auF8PHaE861sVfBPodYqaI6KMJTYeLs+t1IROsGadnidbtVaj5mH0FSi2PLX21mKjzRlhsP3cImInO8Ya7vwj5Wq5/Pc3NUbWrGgdN1s9E7Dsmxb4BXtcluCSxpAvmo6uyX571UcnWbjQAiVhgjTMGNR5m3Dx5UcNuL1tXFiLC5XTBgSrqDfkdNvFMBMPsSTjS+u0OeUJ4oOC7EzC8QsEpZ+uAx1+ILAe9KpWOuXA46HtSmynVQqEw5HJKPRk0AITNYb64uulMOlSIrkQHy9nBmcnm74I/XPJsHNlqMQhRhwAtLGolLLD4JpqLBWrWYFkORcVXzNHoY5eJtlYqDKo/Ylg0sozNxIDLtzVp5Sje+lgWur1HjBvlStG4SXc4opOO2rSqZUSdQxwFySlBIg5/lnGNqP1oJcltJidxAj32LLLJLdeRXOxPxSoe/Wqb0QzDMdyfbYe0iRn+bfedMbJXTnZwbUvHpfZISSd6qBdhcfKTktk4PbYD/P6y12+kBMY5I6ZsyyWWS6kN6+I1rOgSOENXfgi/2RZmEYOFDzIxJ7anOpHRLK/q+NCQue+iblFrO6NgFUNxGGgBf5E1GruiBW2PLTBAQirVB9MouVW66pHlF2Saw0exrJAYSk9nPcWuB0kEp6p8AFTZlg/FRSQ4d951dzN94Njm8C3zbmvcecuNUaVuxb38hVdDIIawAH4Lfb7rwrF89Xn94llJbBRxgfNfMWmrPzGvss/a/DLdLZ+iNAAwAdMB63FpI1BQbR60Gggol5f2jD552nY8JY1TYrYeSAF5TmgiZJbwGNKrKqm3iC7xS4IzxDrJ8wzw+W4FzDpXDL2OwfKQsm4gtxt2i5XJVzYHjtPVaDJR4KYImVQH6FjqxulhuVEus42wLhhnlPy/UUpsWXptBlBjJ8T2ve40cQOjNdrjMtoxjr/pbvEkcd6mlm7PB6QKg3DgoKIaB2CPbrJTP4UUcoEkhDOwKxZZaazZ4L5at9FdI4niVeK6nE4xEgu1S9XkP+gvydOYbifZxDk/ApXemDJ3HDZEVibT/Q0aU9aBpfgq8gHt6UF3KPj1MFAahDrFrCPgTIefsZaKgNLtk3t9pjb5T9HFRB1MhtQihOS7xrbJAxGXhBLt/P59HEiU5UoAdH6lKh6+OYHkGQHYUqgySojMZ9t0w5YktErJLIt+PRD9UXqbpbNBSZDWgmECeFuzp+DEixkk0/ObRJYLRjUmmGCUopcduT+6cXmZd0rxD7nJMOATFEE3b87gefUt8P+97frfv6OaTYjhDMA+fNSYcj9Oo+fBZA0o+W5QovNyv80On0FnUx9ybIwNm6ph6lmEtz7GhINtmBV0C+cNTHT38j/Yml9eLmde68CnQ7liuk1a73CqC8TNt22FA9d0qSE8LI5j9gCTTPhAqJY8N859XN0QD791uea1dzRp84on17C/MMSUX++eYEVQS6egaRvbtP8VANHJN7XAmGRrqPfTMGBR0hgG7rtkLGolp4GkXvqEzWLvj2FNv5/WaUW7QvRZ4gI9EkZUF9MXiRCFS5jHrrxfWUuUqgHgzF+wtrj6HgypilAfRqO545aI2JNuGO9vxFXHfFWav9wCT0twgTBvyxgBQ+zRM96d8a/aaFrj9Uad0rGvXWnWWoS/1wXhQaOFNpVmES8Q+odvuao65Xc0u92w9CxoYKWlbtfS9HM3CQ1bjVDVdIqZOY9mXAwS76+0gU9L0W/eL1KQm+s4XBY1L5TSglG+a2MsgHuVC2W+l2X35OGBlpdi9Hw8h0iz+7oizWd0CFXkLrO2QFvab0J5QoEllJAG8dABn1l0yGTL74if7WNlvP+TmF4Z+piLYcp8M1ICgwX9WOBvmW6xfdqdAbizKtuqjLFyZl1JOmJlzDmaODBrXAFT52GZhwYrD6+EqKXUqwaReOIWjLXjUGuE2jUwtzfynHwnWf1Db2xdjHcmoasrJDFwVI78p/j/AYtGYxFBI/owUDsaAQLttXAWCgOS78cKuwmmK0L/T20HTp2jD/v4hvwNEfmhLRAWmfBpFPyDtSUorcSKnfBcJTY2aeGGx9BCixzbtka0VVanVBrV1cGuVK2exIDvW2LtUlUdE2clcRnRaRC0ATTn2ILgHxXJlbNauBCJ+EbX6keZxeUuYtwhSlXqoWqltH+HbMPTXw7bH609BTuwjcZC+VusP5a/XCsW7+nQ6sdvZ+tTOAYmICvwzxL/LQLW296At3tW22cLLoj1LD2YsoFuvwbZDUcN25Z5bLcCUqUORRYGEIUzsNfRCpjjUpL1uMlAvBPB/1kGGgHW7YPUpnkUTyU82Oy38ZV4uwuqIYlRgecw+7QL+EaJqK1dGRmCkKP9GzXeEWF53sAA28vzX7qPTQGixURJMf/QHOAaFTVk3K8ONIGC3y0cH9AMgz74ffNqfhuMpB8SuoHUGkskvJqxyIaTzOnAKLkJ2u7l0MSKNqelq6A0BlrUW+MuZ/pagQvxmXSxuF315YY4rTF29Ph8n6IHQnYo1vNdvW/fpdx9C4SPrQJ86MnGekfK9JAdCUxK47h+KKPfLTFu47RLKehXpiuMD9LwG012d/1jVh0R7wjRjr+CoTRkgfsfz4iQv3Av5Wx54pRomhljmumNvMnp6TSLHcNAEWh88aQyuhIjfo4RtiicAZvS5KCUzk61y5iEz1tqB44b6KHHdC9wLazE4bykQ31qwpRJb0RiSROherJ2BJfocZuZB+1vMR6YEciUaKyXhPcOBoCeK9jTTZRXOVS9+D1ICQyE93mhMBCK2Y92iorCr7ydet87IJDr2f/CFzO1Lx0Rag0FlJBom2qyg041eqvRCVZBOqLCM8bDuBuQygIgL53Bl60YqL7GzlHGaWLVx4cNpiWlCyMmEzQ7laBhTIYcM7zGQIOs0oXAcG5/VKPbgPd8mO894HJnOWQ0AN1IcCaZisNQKyJpG2Z12ylylSl/HKfrb1r/O6jjNpIN2PPI6PPPcldB7k2agTUeGHeiglOy99/5HqvfojW48IrEc1UhdhzBFEXJASbCf1Vjzq/+mvyEeWIpW0HXjyTUxL1rTkkPtqIWpRq2uszaLoAQFhMyEnYR9R5RYa1TPgRjwA22pXB3/TOvS2Cgte+/TXRran5/MzqmJmLU7FmL3fcoBJ+XzY/JC+2GQiiD5xhX3D0saDCHnCMcdOo6s8VZz4KNFLJ0mAzv2nm7EcJ7Up37Pp16oXIQwzHd+JJY5Stto6+m2V5wHTSH0sHte7oQxHJSZ2IX2D8aHsYlR6uKWSq8kISKvRvUSjX5mlzVNEq9i5qR8+iV9MHD64Zj6OVEZYGZfF4f7UX6hQJXB5jbAfiYM8s4pp14eiZtYrH4L1VN26g5ceTVvCxTQel750qYYeMEtNrrPMTFJacO/wAA7S7+PmQp1tS7HmXE5jarbM2MxIXWNgtM6uyhNgvhSDUxm4XRPTL6MM6WH4bphc4I7igfv7YIW+ohIQhq+n76Hr/FH4AB8zTrBhQvQ75zsFBVxk7MM9yueNaNGcuruDxveMvX06Tmn1eTqxfcX9Y22LOGUFhvhnpMMiw4yd2XNNDwfmK1E8tKkrMh8xKyvBJhUHW34kOJg51hyd25/LIf/kQyYe1fNkslFEwxbVrPEAYEiwGrfhNIOKm652PgRe5rY7ONcKhPtTRHCxw7MsyIsC3MkNdMQdHlyUwpyGeso8oUD1jQ03L4k6+qXSAEsSfEGpH2E1gOIDXVYG16VLA+QaJLySrArFboEfVIXavbsaZFt1tCu+RPop1/w7aF/ncvtHYk1Tor/2s+7lg3OInMk/HqLfKM9D/VcrHbrwqAnnKIWQ1nXXf0V47VFsF/ZwsRSztGCIDm0dELbwZrdeYyqgPT15Aav+XnXUEYgZCSlTdqhveN+X3zn7ndmhAirvbCzcZSAfl4YjsdP3m1Fnc2FaQwgLG6uO60U0GnSavUKECxGTeR2gLzNpRHeP13R98VGnr3rXuwwadJOODAUOFa5EMe/fyk5BOE0TR8SWVNjbS21Nyj8JgVcLgGObE0n2m+ozWgqUsxv34z5QQsUXhPyBPDljtNIIaouzBmi1W+8Xk5siSOH8WcF3TlFfqg1i53srV/Tyb99klgDpQOWQcM0ju9rVKF3Ci3+0T9H3twhPtQjjbHi8y3ExRZC4gv2GTSHg3mAFB9UaY2zK0w8g+FDzkWRlLPpseeVaOQ4Go24zajhn9wj4K48AwCdaVmLKtFR4ZYdr168fv7tuHNoNkDeMuM3lVsjPau/Qb9rvhQ53V+ZRHbRCi1cxiCwtBpP89DwGIiE6REre/5OH8uA0s18d4iQ1Wbi+NTc2JPyfKFNWjFZEQcFwe+uS3hE21hKOBgenlZOqiX1ZiXgDVs/B6iuZwxige28Du7rzKKHC2JS9tDP1+911CvA+NtG7t19rhH1RI9wxbuz7X9VV0sQeXWD5ZVr0TUgZQ4KNpyCEEZSI7KolAgUchzcRsMpcMtg/jycfbVumM8n5y4IMSI12NL/xvxtaR+Dsa+EEbmv4TcBkVEaRxUoBfcm9hoXgmtuV/JISjOJMw+QEE/hOLyt8w6/21JpzrfFTMNB2iPYa61o/JnaEZ3dnjcTSZ30tb4z6owAuwEnF68ct1KFw/3gswpe7L++hqochHm1tiSMvvlxtOkzS/xpv2Rew0rluzYmc4wBTT3fszJFr1l0onRDyjlGC6tT29P0jRYB1Y1TTjyGqT6zOWrckeHnWDvIszoXKF0rU5ZJ6eK5io0eOBlrrchrWJx0XCUnMF8c9FihKWRUXv/WwRS1OsjltNBScagnoLpLQ1BoOpO9VO17+VA57qTvDI/L1BUU6d/ngTcmmPHIWHJ1U8JQMG9wBE2JIZkEEQ5vUJHM+qvpCJ/1VjvgAcSB/qHr6lFfAzAvVZ+0gKTDz0iPnl1wKwlcpmAuZXPTN51oVxVD1aqZMJk9zzlYXEajuDYVDgsl+F7WTZAq2+SBG/NLYe/QR3XvyHbMbF9carzp25OSoBFgFKnsO6fKgRiSeEAVINQMyUiu/7jyNJK0ZEb+jXidIjAgQdMX28EAqQLSER3Q985UAC4SF7adpI/vsnBr80JELrwLOZUj5XIAjbTETdKuvcHEvn02m8wB0yJv4EK/YEOLZmstMA7KcO21YYU6bQhN09UrAhObkNh+oviqKwLH1u/RSS6ZwITPqoK+xAMeUPhepkFn/uzvEjA0Yc0y5sY5YuUEDOkjiyvhujEckaW7MGzmsyg7h6jprkapmf3DHkqc6tTgHs3OHWsGoMlLkU+jLrA1Xjp04wKAbAeOK1my7deQZRtlUa/X0IMNcHpVI4PUy5B/neJYxgIDyrcyZm2oREnWCrhZdiJ4ipJYy4dYv6MUqRXUSmRw8ZrFr8wIpMtKq/MJWslJS1b6xBaEe+AC3SRXMqdfF9s/TuIkern7tGVi39DozmOOyCE3KPm0VAT+H7adPXXr62iNIg9qgphMu0CfJEuw6eayag0ncM2sAyUq5QyI3dNl+nMRzjIS0DsIqjHi+0lOUCR9upFFl8YBPxL3GWlTKXE/pdez2sXwze/wQu4f6Sb1kvVpI9hyMx1DiIk2LwoypgeodgWkoX9/P0a44nQHZxCsHgimy2ZInTU9sVDATErPv3mloI1SJ5gsnNYj3S6yZI/YlkQvAJb6leKqtE7AL3osy7ImvmT1QYadlJgMJriCtx5w8UhaVHReecxh4f/y1n6sGAtG8xsPgvj8KcTIolY+P7nFeZl/vBfpka19Mw+c03VNcxp76FwxLSCafJkXiyXMc97RL5rKcVsrU/ZXGbI/YE7p7VleuxmxylMlGgakVFyIMMzg8F4SnxO5Rl0XN2sTOFB+jMs+OGptHDGFiMW4LMQbWoQC/TbyfaE86/ojQZx3EOr1yu9VgrG4d0IOVprsKruymYNBjS7Qw07aSIv4HIRHSbFeLCypgR673TBXKdIjGtReLVyEopTDrldGCtW4cI7Fr+SBALcdYyPSReUzTUGOo13fIdHbMuUWZ3uxkyrDZsVUaA5IUNrJYi/iISIa92mEVQYL9Efy7WerosTc8Ny+uyQ3mrefZZrZcOBMXRw9ZFKh3tzyvCga1vUd3d0ki3R5bEUhFK9La3ioN1NkrxlgEw69rre6lEfolSAn85FJ9xvxogSM/IG2aXG8GMWxfZhuqfgd6wluyZGstGRaIVoADwT1USMS5IlGp4mxMuU7cpZupSPx/QF7Vg+KSJKD+2QS2vDE+03Nj+MZByyFKkrUEO/51LRQjCJEpWz4FihCUvklksQ5jRE/JXj3Z5gAL6JvjHUYMJyR6KiFnLfJoHDpyIVSQHxRs+Zq7sHCTyVsYwO5s3HeXC7KDn/lDbQ8nlVUpY+uGZRwH5OmfPFDZI+kyrAkNqptNR9Uh4GPp7niDFNJEQyi2lrQrelfo9jYjIUWX6NeWo8izSqnw5T7gyZYeHOMEZv/zbDqIglhkPs8dIPX6RQck2JBLe6pShRYjA7RM6DvYpT42cZxthL9saGOQCsBeebURmzswOl4/lVGVgiOw7qeYNJoqhRWTVb6OYQTl4XY8Q2w997StSSiVm5fcGeRHYHtuuvZuVeWe9xCB2xjK5q4+tfEWrE61refFdRH6W5KmL7fF+j0K2MdDsN8b4H1oC9YqYLQu9eEcKrPRHp22Qg2merabxdHYW2EoYnFbFAhmwnPyKC45aqQZ0yP4y5eqBtUfkT6/1NW+nSxTyyreHSxOpPhk3LqL2bpgkcKShpEI3DLtBQuZZ2Qf6i0jMZ3iPw07rOslqgv3viBDxNuSWD0y4nU6YlxWEvxhAqLLhmnlwCon2JrQ/ANuQp8BO0P4V+BTfdEbtnAUwWcb9flvfLaJYKduj7Izi6HLFRyXUWiMTWNmS+n3HMW52lHu45mVokPqoonJBcN5R3eCcDbuuadBLbQAF0TknlRc/+UmK3ELXqwedUoI5bYWt5YwcZgphdYv0WGBp22Ojr2c5U44bshZ7YIJ93D0oIf6snZVJN8WntVnvxG7S/gdjXxJTOAx6DvpoKnvlsq8yIjhocAeG5d1KiyfAJcBFjQDDVljJ2HspG0C1jJ3KJtc57P3FaJ2LD9Tkf0nrxfvzlUx0YjYsIm0GnIU0YpBTolzgywQfVBf6E3KvtXXtdTGholGY6Swej0C1qW6oCNSyf6W4qyExAMI2Qr4QU/1M1VvuzcuGGcYsBfXHJQ2Eva8ZTIc9NWXNHYRoANKyRnubp8zsuzjaExdpqKwaYZ+5RuISm3laszvgnfYfMl7Ldpq74FVRjSRFeTvbkwt3CHO5kg1sXkX/tVXBaP94A149xqlPCVishKe8RIeMWqgpCCZP5ijNVizBYjFuGOqUz+fKQBFgj9Y/adNM7/DCi8/V5YTYjQ9WEW7+cs5iIwfmlBDanbm/Ltx12x85qvGAgu0mmkwmQyLQD7UNPtAFLzgs85xGv8EwtnGlrTelqNgUXF+fHqNRC1riSzQD6X60o6aLmJRMFg2jW2gmhGAulXrmMxgzpNLsmE7Hpp+ITajdl4cAhzIz4FBEzSNh+I8e7Jhoa8cNjyjEZG/14jmUBjgwIQosNPIhsE8pZTP0HPJEXHnMRmO9oG9J/hHPGyjTDXF0tJGwyqf7tAAK+h5+tnpRzITgRABXhi1jiyqU6KfQxs5fGqIkmvYVJ49K7kczQEjJdUNiDS77VHR1Zx36tYISyasTvO7M4kbBXaobvn4Jo6e5kkG43IzPgMpMJgitnxxXYJ4O43Mp2DYIYSeKhAqdjQy5rBZUe+6fsPYwte74xxgno0afQHWLkg/XFWqRBlMwy9INiOASQoiCeVPkAasF7f8apywAv8sVWTiqkLJi51uvFjpi55CsnE+iOkWI4VwQdiBHQOb2ovlJTE9VPRaZ1tnhmNIB/L/bXcxA7EAYJMtvQeDKACBDyYgpbS4tL/6K92kXprm/NwVuTDNmLyGCEbLpuP73VzoWdZCagrAA/QtEZHgKIv1arO/EroXAoKmSkFg2TS8vGr+lH+1Qj3DiucTB70gTrB9wAp60IcjnCt1tR6K+3sdEkJ+8CbnzuYY29k0hyFmR9tYjQMO7gh5RMbpGxRk0iRMu5blrBimR32/t23v0+zQsbTcWVGDacioWJMdIscRI3yPCyiP2qq2oitcYtRX8U8VWNaVNREyiRfJbImfWCEX79cUjiICiOxsY6Sl8ACEkeRtkaJTTcI/LOeT+zFjFUQVPZCirTMObPYFb4mCVv4qu1WCWqZCm2ci3R0NBSDKoiCg2GFwzITqQNdU/Pmsd1tRgE6CN95QlnSUXgfjhSNNC/NM2mWsAH3Ej/4mv9YyCLcZk8uj5yOIvscQoEH3Pdef7WYbc8iW9Hl8eWQ8dnfv/UTScQGI1wRe357vTssFnLDMzikF4UXi0wlKsO0UJTGuWLCrSpSRx5LpyefibpQaurx/a78eoRvtPUz59zykflSHrpEmfthrk77HYNPsiafWfNwAQl2dqVMMQ+ecXS5VCdjPkSLI/lniFG+ekkRIih9VJOBzbnc6qs0PSVAawGs5p+VLG7luunIHCTWck23h6N9kvOZ3XbboJ859Um8+JJ3HA0cJGxyr/DrBuq69Q8nBcG3Xqio0XZWRxUnD6VYivKtWQ4RVwbFF2gzdoi6DyMZ47PuApVwW3shh1kONXEDpDIWuhEv1+PPh0bedVhkXgrxM7rSwfT6GzgEQZ3DdjxbtfJk8duJvEoihNNWXQFSvU8SBK+FnjxWs1Cc8Jxa+hrvQ4d5Ekj4uJ//DVeFc49t/boODyHgK7vIXQJHBoTwsVrqPLTNZYrY+deOwcflCKWfpyDDMlU7HADD+41ke5+DBmsTpWZt4ztj0TFxVFwu9AKBE6+bJXRy9FElBozvVcPBCojcYIMUZc//ITtnRL622QlZlN7j5KTc/Soegav4D2wYJ3Efibr31GJyybBMa2nNGd/QvM70DovNN5VaMN5wKrXVyRmeMkzOFUAiB+J+E5h27Zl+Ns9jxWrvW5KgfaQQtOccV5bM9JCA9t82XWJTFu2aGIXKInTXT+QMh14uktP3Dg5SRmdiusvnn3/Mqp2LJ4Zvn0m65p4XqbMI/JZGjMTZerLY8zumPZWbS0R/fQrcVrz6JahK5k7y9B8Ce+yXhJTgrFll+iVfucAwR0L0w3trpVnITqBo0dP095H9kYGfPifoNzZSCORQ+ZJBHJkJIQO75vtMA/H6jRwnrgOkguarLTGoHd+0+KqkEq5TaGILCtg6I1HLQJoj+QGxw0Sh2Bl84e9fvofFVprMFF08F7wQ21PRc1l/i88Pd9QMHlUsRRIp8k2YZWOtXpku/2vrw7sWPDphqhQ8inewHKlvO+gexczBrCShbVLfi0IGbDQYnUGkYm0SGPlPJBAcKgYLo3DSEpWUfFPRyHz+UnNE3A9Txt8SIs2AF0Xs5Ct/1YCiNpeqVlXU0lEtSvlhsCX6oxGOTVP95mlRXMjPIODFommbL2YE5TJzQQ45tNqg+HnhaRaaqre6lO1FX1V+acwarXw0naX7bCAG0iIfpVOextoLMxFnCyIj9jE50Otv0mNdYDZhi56a4aMv1zzv4kwilJpd5p/h+YukvIwtQiZsJjFrdDQCAzjnn3wZkv2yNvGD0fCuwr94XCsKcuA6aPV2g7j8n2Xd5thUsPzZK6gueMW/MOnzjx9DpBpOnQdw1phlijDrE7yI0hMNTcmFOYb9FWYvwJ5g1FfwoWYJ1FGzwTLLOJrfFWU3bGssMnLg2TzsrB4AMVWRnhm3rmRvGx7QqeptIz3Xr7HcKjCjYo/mBmLGRCM+hC6UdrE3q8lY1RCZYNysC9/XnWDh0gab/0mdWknkuOAj7d7pi2e3bBrrARksLOMhsLFiVpLWH5sNj8AXXdyTAb+gFR1Um0LuD2flIrQOX5mBTH/qsyavTQS/eiXtqbqZBL2VGuJq9Sz5VLIF9MJhlvugP582AnchS3zxS4HS8Vv7yLeSyU9teRRQBrkdYEMU9mFuBXgd5uJDkndI/Sx1wZ37zTOuOhU1xOc95eJe69xkl9j1xi9AaUqsH+jPIp1SwbFlqYYKoHvmwVOEbG0cY8q6D045hOhJjLt/CZ9wcBWNWXzDeZoKhk6P9/cnV+lPnDsCzzwCbN1H61YAFPonVzlTs2Hy3R8oga9j8bDuEy/y2VjdT/OId8BjD12woQIOG/R5LmBc8s6aLfs/TrqiW2Mxc3oyEAx6FZg1cWS+zkKD8WkTb1isLCe7Vhz0OYTofccXvTTA7B8K5VsRfkgWQmgWUaElja4PiU8X37Rp0T6zF/22RKAS7Grh93WnqMf2iq51xZmbAQhTDLPsuTESRWqQsaBCybniWE/PsFGyBqi6EQss7mInGaUUOv+iESk8sZQe6sWJJSct8xe/ceN6exC0drJy11mhjBl7y10wQlwENQ3rD4u5+lTNnJcSSdP31r4dJOJe406C/j3xxXSJiR7vQRw68nCbg9vwyQwg68vPPig760di8EEvYmteTlFg7BQzK7tWeY5lpAOtSSK7Z1Y+9i6Pdxb+2ODDhQkcAIUUhAGXkSUDVF+GTnZfR6PDZy1kCl/LM0sVjEDqjF3inQnDylf7+heXVMmK/0ynI9o405O9Jme9hBQ4s5uYlE3RwHi3wTz2sQ0jhTtLZECUVfSTuZlfO7tgPlfMVGf7upjSiCWGq6lZOtawmuwUq4mU+Hy/DL9PJqyiHj4pCwJ4TIFLkULWQJMXc5YVyuyNPOCIR0Y9ttUgCRePbEuUVpi6n6iRAzYxcIg/l646dBpfnXaRdb/KsKrviYUfKI1CbuIHQ6HlO+7GKIceTAuZJtgAiJQIEqomwVejPilQSR1OulWMlkGom7xW7asDIEsGT9yT/HVz7kKKQbiLfAdnP4sbU20e63vFy4TiQVVK250ApDr2bKZz0ie7CHEJ1c1fmBO1hHsxedTJFZaTSaJq6Szu+jeNreXKPambCaPBLCPAS4xnstx8bOkF6smaJ3DIOZlqEgVcHT28AaVtq474c+8JXeRZHYnDPLJgLUxMUY4YVw0wUV1aeR4SfFsxK3xDsFMiZsiwfAl8kRagE7TYjRxfgIKhxJi+7v8tpeS5+WCgqmkuGrVNBWEFWnmFR1udQhxnI9GPZNj+JGh4ZPtyBxYnbaIBfvLeex9yWQbpGFL1D1hmGQX41Hoq43kF7HRiGpgoEW2X3YS1VG5uL5T/bPHVCZazY5wCW5w69ksETrjZC0/QAFMQhafLmgUNGbGbLUwVl33OXhSMHsBCUmDVXXTk9CyjaZXp1o7mgUnGe2sR4O6o48IKk4HK74RcIuMTAgaj8HzgdtIBDteojepKcwPt/3kPaEyWbqncA9A8lDC42YuIDbHsz5LTLcCkpvc8xYgrcxupIFwoh7KQjQdliWIxMWF+TuUH6ti7dFlhv6XrrW9pssqe+6lw7w6R38s7LnEbQ37RN6SQXhKE50r/fmIhEoJ9frWhtr0a+RsFenK8Grmfoqd4yho+LtRTOA6D5vr7E/sVANgjo9GeZLAJtsmJPgTDm2OistZQXzFLizoNGhDCEgYeDsLVptEfoDIy9KWYpTRP8sNaf1CNKscKa2jLloeuem5s2bvoVRaOYCjsiVlKtw6nJW9WbkYLmEvXYbzeYgaZq/NT32+9begz9dy/fLP9Eb09bKA/R9oJIpuBbOFneheSLWtmx7icWAubtmdZ5uDv+Qe+h2CNhm5qdNrk+pX0aojpmSZ1GsH+akjizKFVZEkEBn1eOAf80ZKoCb1Hrj6boTbxK8Qh8FKELhKyd71HzyQs4vKkwqpBLAEDv8aCvwQedGYwaOdIOMf32PQyD57IhW9Wc9oz/OUZzoj4F50FOVtKCAs6lZMS5VWqTDipa6sPrCwflUxbo3aiOH5OGd/b5xTnV/i9MPm4O3plbKa2ZxH5268IAiXtDx3bLkKcyhwzi0KDAF0if4Z5pH2lT+JqguoAE5Nlrkix8D8rSxMYSD8sp8+C3VQ4Zf9zMNWlsfC/h46TUd9ytiuVpbtVxTq1cTB/jzovYh7ErCoeCyX3mYfqeHTvtjVm/cmbc89whB72fCyoER7dCBLWsD2UIizkoqdsYO0GjHraeUgEsYCwmVBTm5zqJ9hhZVIkz1JgMTe/Hk3mWU9/lt0mI4iaoZO1tp5CR4afnMcj1j+f7ZgWLfUVG/J+EE06hMGeTs6AG1b9e7DstaqLIbSpH4pspXT01PDXix/Rkb2TBkw/invL4Uu90TMuYNC5QgcZr1DablO/nKv5ZgPq8+27hUIC6i+T+UgUx3AslASWqvH0w6t6paqvbC17Z43xFd8Bzk2Al8cpZ7h7HfFLTAcBlzM4foTjAstAX6J4bplyMbvmrMAVifmTZDguFM3BapAKct6Qo/kS4ZoaA5m06qnCH65XMh/pvp09eHysW3zyt8tWYBc2KN7gTuazoigtCQhQLE+X/T1WdVmIb0pm4vSd9UUhxNQicX8rvqBiuY2VbeVxn0+Ex+h8WgQy5V2x2rIXzYveD9jkaj/JFsJJc1v9rhAFU9P3F+bxUSDUEJg0BbfiZqCd6eQsca4tRmYQTjtYPd1j8/cAZjQci3AE4uOl/h7jh0dcIGHtK6MnMuy7nRH/o5KvqzyH9amGsBOkkNxRRBb7DACT42woWRwCHm826aKxjW2fDzoSUnCRL8Gg4frgqwhkHee/0Inon7d+nywDEu4oMxsUDo6KF8DsUHQV7EuKo23iootFnSS3K2Are+G6vd+MYDVBdQwHhTbqGcs96niwA/bw5tT92X3r3/KbEYj48uC/Nbe+0GE46XfoC/tY5a3mOOawHbEo/ncfLvkh0hqB/EFQCosccav94kmLYb2FJycwyj/BxBOHPpWh0U0amG1JD0aa2OobYZPalSd2WtNiOZtISH3Km5/0hFl5oenzh8yEcQvPtsgjb3jWPqe3xFR2SMMnlEAOVCc4xEWRzFTV67ptEit3ssZ1imxEATrdh/22OiebQfha79gMOOccV2bvdFagU2liBTt6FKNeWPjjQf7iKhZVUqfVx/4NTII8v8bPnlqnLWbP+RX0F7CWUVzs7FBUVnyzQ3mwAp6aobsAtFKUBkgvUs3HtJ7WfVhKLmyJtuLbAO50GuH3cd0YTZ1Z05gN4RUSYqg5Pb4z5l1IrRKbjbmlV6fNws7au/WA1f1lCO8wHkQFkXgP5YEE7/G9ECNgxA3PPc7oR7WrHak3ITbWgzXUIwBTKA1ZGLZs3sFHvBySzZxn9iCYafmBJyP0uGOtw1T23mINQosY3qrA+FYFo8CfX60KsIZv0fNe7WYVNPhgGEDGcN5CK9XCibD7ci4HHQR9ZiqfgCoevy8szwyVURGRAV5gwiqscJ6eJ51tAP1EJ/3QQZ+5YfNh//LBrJ4aYQNhhJBOCx/saz8XZh7kCAe5sw7Cnx5+Fh3ZabXxPr7S3lPnKPPGaNbSgq5rL0qZlvfC6ZUNcwEJcrXYmAtRFJRJVFP5SkIA9W2qdvxsXhhTfp7M+tCQxQsNWs1CJI2Or1e/NmGKhLVNadwDyCFUhSdB0H0T1xpyhUoe80NN8lvWt3SrLJGq9/blP2xEelJJUvkTVFwi5JKTWGaUWKjyhcz+Vbm8NYnP7ClmDtv9PhMO8yG1uWSjR3V/YhojBAKsn7dbI0btQXANetLpMiQQ7QTIBGhoHM5kq7G84rfbHW5//bh96yRXSKuS+Hg3Zj/F5/O36UrSeMEMtZhBR6o5Km+Ix7t88a/QWROE+E5SC8cBmEeNRgYF+mSkG2kL8h2eqFlaMjtUO9Bff2UrtbPsgeHv9xDzaHOHai1/VOWOQ0DlmBD8dj2Vto0RSx6GptU9p1axvYmL/4GWnqxRivUF19cvhcTtFLqux1pq4HuuPeI3rjx4GTqD2jRq8tWFR81771f/SD2w6JzQDpARQhhQS1INyOR5+2q5W81Z+3rLfRIYXBZvVAOfldPWTxapMD4JqFCe1hwihXkalFIv5IUDM0eAi8eOf/dDchOCGeGFKGDcpStromhk2byM75EVrwIjThhJlsg7SwUi5qxBZaw0oNJFwHMJmJetBGUSAowREUnY/xyu1s0RtM2306hUl1qADcGQTWS3XxgfBy4Evk9Qaccfn14UgiLm8RBtjh0t1TRWUyr3yvgZDhlKb0W9aIXVSFLL2m7wro3lU9gZ2l3txT5yd6PfDsh13QdypGpRLkF6qgS0P9vNjEPBjQ1rhwbvfmq7aPXbfGDARhfYkkq669VkRfddtS7Wh0BceNcM68VU38TLjyGNBaX6IrzmXvrGIYME0XsqaUBTZKupoS6Aausz2E/mh4yCRGFufuyDrCsmoSdsnvEWH7483OprQL088lxWR8TVmYDYcWXcWOrP8r6UoP6T9CT3EpwUD4JKtWgLymztX4CrX56ZJ6sNIxC6OkW2k/kynYv1TpkU/tvPLC/gDHwp+oE3Fiu0PVaKPbCAA3uFxVaXTdEji1zkECk7mEFBj7G7Xmgx9FL8BkO49WkhBK7L/chKajfnZn99KICxDwyomIkLgJIESArPvK6cIodKt/GFperCkvUZMkB+tTtSn0o0pGs/fUk0SfgIHkF+eiR1a+b+C6tH3228z8R9oUGRN2M12Dxibi2L4zI8j48US+k9LJuK6y5VrkE7EU7VvZvoc3/fyZfVAPwr4JWB1HpyD+DUphdF6ZlfIJaaeHl2lZY66zyCVS9VDPQRpH86JV382be1jkoFIgmcr+zx4ndsdN+776zzOtrogT2zspgi4fo9Ei1Qc15BqoAlErEyg9ANb5lyXRiNSJsKptPJvq7C7OSraFoe7c4e2rgUSCJuCuDxLBnTtxwViHY0Dppes3REMFRM+IY0VVG+UDWwTZICJqwe2uU5JJPcmA/v9oi+LEbwCv/TWeNSf1XaNHSICQQdZy/nCj75DQMUBqseXw70Yp8ecEil20D6l8Kzdh8GrchY7zBzpCVcEYsiVveNYHfZArGCwJRUvVep1cErzLVJ0D9aeXJi8UMeAni60TmNmkgX8Ay65phnZda+CYAaiHNu7W9DjdgtN4CnOk6+epjyJoY4FW6290+rSXEhQhP8ZMz8r28+HghIjPhwd6aUfS8oJvwlgqYA7x7GdHS/ChSOCQiBE27YGt0OX9b0eqkP/0KfSljnHedKkW6aORDRBRglIzbW5e4jWaFsgQxcZgVT0SXwRIDI0uwZuyWb7A31ZYJYjF20VcImAOMBcwtO7xeKIFltZdWIrvc3ae5CeLFAFOY86D5OGjIOpcP2CmYqAx+A4GnVhwb3SyNRWIDFCOQiyIOo00JG1OLXCfKE5w1QPeNh5jdmQQmS3MJO7N+wjlwtHB0ApBdUKZdwNhfFMwj8B2GowZ0mvXT/7UgWyiLdqhL+RhzL8/ky6tBgiY0aA09xg/tdILMBaBW3hLUwp4m2Z+K4lRZhJOVVYtl15bchczXzQCBflU44ie0wrd7dVSCGQAfa7XPjIt23Kq0wcbyUKwvfd9rg8HVtjMAHFBKNQx2RfbRQt/ibSAtbuRcivcjUGzGyYV7NmL2METy6IX8CSQA6u/V3SB8qDIKs1P2vzlJ2YrzQR+WBmhbuLTL1QGCnnd1mTmGnmCPj7yrH6GhZy1FuhlWQUgdl4Hi7lzCEZWvqqEBo+DaQhRYWsb2Zqj8QLbRP55+LhDJbTk0yCNdm8rXBMTHh3vx4/bGONjA9K2FGKjJmw+ig9wJwLQt9r2dB1nNopQVEGiEZGs7bGs2zfU5Yzv9wm2kNUroY1EsM+WBMk3sl51mDzrak9Jj+f6DHpJaL1PO4livebNuUz0jCqCuedAtws1GKRDplHtAyEVnCgVjcWjc0M64AkjVXNZ73TLx/aNFH7RKv/LfpkzYzvYrQ0juxqJp+4luyJXGqrELX6msXqpEoL3eeuB4Hx+2IjrUSLGFWI/jTgGAbCCRH3VRKnbK3TJAT1CtnNO/WaKV5MVYw5eHZvYvpaTv6jA5IEb+gLjaY36rYuslzrU0gU9HKB3Gx8YAt/HmZTSp0szpDikZ3bG9br15m/CW+TZUf2pMVQQbdrtPtUaSV5DY0/YwK2kmnwLxIBoKi1MaI3Mn8ipvRJ/rhRgeqSJNdBW0zKCg92wSF72leFSd65U7P5v91kbLEpZTnB5t/QIOL1vichTxbqN1xbS+2zABzuAz4y+tbw60gEwTi0qyWAq7ppMbP4/Q7yCBYkUIydw7PjlEDutAEhf5y5KwBE+5iYbLXMVaRK5Th22ge75LB0BpC2I3rFxbIqDNSbkOpk++nu3FilS5haB9IHar4jKnv1UXqFKFY7wWQpHUYTQoFW06XCZ8J+FxmwmADHe8CKjG+Kf3cWFWMKw7rjmLxv9ifk0QqVGP2OHKaK7FfdUjfoaSn7PyxH+AehH1rkTGUSBWlUPnzseqKQEpcUg8b6wIhEY8d/LCnFHm+U2o5T5QYhp12IoMuedTCb8QTwhyDvZgOBaa6AZPubi7l0iVberp6jDPZhNIO2/HCHZPzY0auTeNpaJ6Dwg/FxDCVc/Kyx/umm5Mvsn5mAFy6yv4Ez7c2GwXzacWsVWPBvIcMuWfzoI45daD8Zzj31P19mc3EVkAbnndARNeMgd522+0X1EIplCf4uFQQ8cFcdeTWjIwOsb0cS72uuXgUIVhsMErEJwc/Qny5/JRSPcwm9/PfV1/kOmBw6OIqQ9IXlgdsiUA1pTagZmaN74Ke27+kxUCmQh0k5BH3L0kqY7nYn58j+Z8FqPv+KFmWIaQB06NN/E3OErVW/SKWC1HX6JdqS1MP8cFCNQj9UoWnLAbkM7G+EH5NVawa/V1WINGCvGNaDdnis84Ogt4U+zoKzovxZx1y3Cbop3hSXHfaiKfXw43dEfyLS40JFiF/+lgMXMnR6pxuPjWHvGfU6w9+a/FFtuqQvHMmX/E9qAbGLvpWVkuXn0H/4L7Sv9Nh2fSe5QxGz+i/kIxctyZLQr7bFXc1rlWBbO+z73BI9oJPzblCIEQuSJUDO5Z+D6yDFyt6zPOpm/7wZYnaHV8t4agLXG6yCa5/arr5gY69pSoKpkjHK4YBzSNglSqCT6pYErXC6mWvL7ArYJ7vI4+gZ0Qxu7dnXhEzkktikqj87pvrjAzY9RcvFbO4xq44yTc5mFtIQ86rRgBolhLP9pKQ2uDTzNgOkkdFx3Bap13Viqvp7pa3CQ7jl7B464OVkPcOixI0Ttuhh9j/zRO/oXXCyzuJItX1nsypWVChno9U7ZFYY7H/mJrN2lhuvDL/L97MDJqnkWKROJfPZ7luKNLsxqxMD5EKS6HD+3IxQ9oDp6IS0gTDj5cwoJjwyU4iX+nMbaUzRQu0GMN4QILKmfaaU/t5hw3iwTrnWte8iOd413HlQrP+9nA3QMVhERad/Zs7vAIcn4YrM3iCZL0FUmVmlAF67MyM9dsYj6jyMW2bVM/Oh/th5tddLBeT7N/f8bhGxfoEbMk2yg25yHDpLnsB0NFCVlkxf0yBFb+fPTzdHPFAcpFz1i/nIpeLuARQq5fg2UJi+6mMqxvO6KZj+8c13hkoinC/779FS1vAFnSHVRfY6PcOZLuJoY2M1SGOV0Gx8meTpjD/wfFDBPE+KdfD3Xdbf/48ASvYxJbbOrPho6I/TekSIdV+TPl54k3UuxvuwhAEs9ZmQqAK3VgUtwgIO8Hp3OL97kXTnNbY471HiHQAJ9iF/FxKh9JeS0+ClKCkRXOfVqeAScf+2y68mAOBmGoZm/MjNv9rbBLN9BqjQqLHVMPDLwu2Purwzrxya253gCKY3lqcnZqVBTjOcvXCOwSxwUvC+bk1Gygo8nb3yLUOoREEaMa9YXbvuzDdgosJj7y8WRIu1h0Be38KynskoCcwn07dePu+4rG+VIpja6kdYajXdzwBIcfjl/Dfl5iVnlqI9+H1iRR3mjdKF0SN232XALU91p0Htn8Hu+uddRhyM+nYgrdz+kOcyyMzB//VdF7HoSd8IzdBf8iQsGAM/V+6ZLLq5Q6NyWMEgU2znA1u+BQZgewX1MW8mshjDk/9Cwtn65WSLBVcg+zrsdSqSN+uTqkRy+Q3YJt7XCJ+A0vsG/rKKVNUofL2yrpil3EaYnzGZWru6mqZ5PI8I5JUVBQk8+gzZ2NjoWWnKaIsMB3X62T9ahAJ+NRnvgO7uHe1gFFlOJkP5zss2wYCSHuq0r0vekKdqx1CyaKE7+HtFOA2h0wqUV4W+nKeiCWBCVJV1EcAtX+j/676xvPuzrJtiQ09s/5xF0bIsJaEdPBWq+oMNq7J4TbIXXvMo+HWuctbetd5nK83q0PQerGICyzpPP5w9BUXgIuLKIUoLfRWA6EXQIbl/IvucBG6uFV1526izPEtaqDmo5sMmxS91+81nRS9d/xBw9YRbhDrl+u3D91d8VbtYmUupj81NY9CO4OhBUMFcMpL17wuD5t6bHmRPJlzMf+y50RbMxk7kXLqBIHbgFg3t93gp5gEeJ0yoh/s7HHsH3lvKkCnnj1AHVhi/mE60GRzs8fbL3gtg9/6ockDEZ0KYmEKyXOLm0VxjOCk046AaCaqZOnlmz6UYDQlQMZoMeoHVFx+ulFCbv5ZyMSzpqj0OsA+q17aiaMMgVWojpCtFE9U/qn9EfR+NcVwcuiOwwtWUvqzJu2bSAu5sXgK6vnkT0uPPeWInxObdz9uRkeh3COeSzaFNQ0l/OOJvA13YIsO/6WZlkTET7erAljlhUe9iQVpy4yDuPvBrOtkR8UESAMRxnyw8kZbxeOQkFLKziGn94IsRXfM4xrVovaEn608VbCooDVQpXWZKgjx9rZHlcoVPZ2DsOES5kEaL+BJRZ+kTbPRTzmYBQUp6edAJfhpyvHqnp8pSCHBGKzBDZ1N1bA7on0GIOmVwy1YOP98EO5reFDvU9PzFS0yoX/YWjzc1T1WzHgh/ovQVP6w98XzO9H4FWKn1IzMF9m1N9CyNTqDXRi5rtE9EDhAyAdolWqZl2wnFpRb5WsETeuiXGgsNRbDX5obHNgWxm7ZGdynwrNqKGd43IBRayU5G9ljHVOQM91AnSJJsTi3d+pB74+Z8Dev+bYBJ33bTzsDMltJfQbFlEDBUQq33CIRIarDg6uDvtQbR0LrJW0XJeiTcllMZkg9Qf25SIwvIK0APqdd44jBWGqEGHuY6C1BWlCPL18j7+qXEW5foHwPH23LqNIK+Slzp9FV/xLf1dJjfcyodIbJ4Pdh8VOgzZW1GRYW4gHrh058JJbxJ4N/MyXCD8b1EWDH72elZuaxeEfmb066rPvyERwDLOc7fMg4mG1r9V1Vyh8CSWVE3Tvs4zWpkbjys+pBSUQNBZi/kTNphprXN2npLQ+cnkXv7qXnDic+p+SUyRJIDUX4kvOB+dql28YHcU6mzpYK+X0GdQ0vL3wA8FRUKbQ4FpKJLEWlw91By/BaoJuH8hd8goNXLO+iGPSWqSgrFTOvsiy6Z/FFIfutdEPkqqiudbMfjbjeg7SWCOwIlPkc4ut0wM53/gSTNmg6T5ZNeuVMnbx6KHlqMgGWZX5ju4SSmtaKzkJYOmAZu/NVC5fsFjKBoKFWD5glDX65XAY0Ua5/C6wiD4r6XzSFcCQ5O94Ospm+7LByA7dBBs52J3i94k71Aga5Lo/q6QhBWJdjPszLLdrZI3xto163fhyg92TFv7GK5E12WGOaqS3jyx8lHwq2bnb5ABkXYOwXeyDgea4l8mawo0YZ47sTer7dY9yFEsqvsSq6hDFiEfrVnf4OG0caUWYE5xM7m2npP9UsLyTe84djhSOwBR8JKmXN8n4ROPIBZehXHuK76DQp/pPHMkWsZzKLxgyiZi4KAHCV+56CIv+lWUa1O7fRnrMQutm4IkJCQz0OUMo24Mff4513t8tgukJnogrt4mxXC1vWpgP5oCGczBDkquLhl61ZQNWE7UknnezRKgX2b2fr99sybThMra/RmboLCwGuEqp9F4wEGklCUUSuNive7fq19W4NOQipreMDYfkMfpROUUa1/34MihrsegSQiLqxj9B9EbwsBBIRVcMvl4CL5OZSk2gIjzp7b4eUyX1+5woxA1SjFwFjvdrUgT9Y1xVJwiJ9UxrE36ln386IePYjw/bU8hKcE+kCdNWbQOJNQcdd9JYhXg45FpwR0hFBAmg5mZzkllIY9GxP3v+SIvP4Qzz+t3LxzJhaX5eYmxADyC4YzG2hxim8blb/VIfKFzHe6078QZOsPSN0jes617mlaiiV4swpWSdr8MTF5VxkTMYryipf4ElZG8rruOI2EHWdkSJYCJzGOKVc5QzkrknMKBG2OOSQEkJnsV0NyGPs80Xu2NkHiy6P8jk5rydOuR02f6h5Vrw40Tk/0M0iSzm6WZILOnjbdKbV3Cc/phtWnQw7xKLCslL8I7zkhiKwXMbSZUf02V+o0Lh7ftpH/lmZnFxvCS1q/frnbNZjmbl22QvFDQcyvbV8d3NkGt7D953kEed1wC2rpr5gK6DW9eK2fZqZJXmKc09eWMDM4vDlTEpFduBppEoZy4hUDFn8PLKLZKMZNXfbLVKD8Ku3fBlxwBqhvnoSaNET0llfDff5zTKBncplowQS+SeBVjVxzX50nwVp5ROAwNtniPTPRYwg9SkWnxgL/hpJD4ZJjAMJyCzYBWw0BMlpMTYqpE5z/jhGluakgFXGNKQZUyNO2JPwY3ZXUHOrBm3SNxNSmRWknj/Hnhm0DdRRFjkztkl/mxHjGzv1Ntu8Com5c9uaYQnVn1fYaSem59S3mW+Ijf+PYwPLmcARBlXJz+wq6PipTMtFCidc5rslv4XTCgB3JXmhtsw7KLBPwCiTLfvhuIurRtuHJ7P01s5qz37eC2WUFVNVRaJorDG9sOz9V4xBcdoJ4HKtg2VCzfilhRFWwLgnGAkFUKMxXCwD4EMCl5lxnlwK9fQfepzIldXi/pU7nfvG2hiEyq0DLseVEH7FAVAyNvtmEIFrBC2M382d42XMUqbRJ8GAhIoGG+0tZwgiN3p1uky1UuvDxJt6JhP0+0ZhxYijEm+OBxK754sqMyqDvraWhQQAbRQuLrD80p/QerxuHnzLl+hJtSGuYI9nNzvCY/jDzhbKZrCoCiSBEp9RzmuEdKYMC3W6IAglX2hDWxx3j4f+667baXHbSTJ6Vkmq7GlE3WqpkdAF3Eq5Ml/WNtNJsLRrixArLbXsBCoyWm225S9KHCTLBKAQKOdE9GHWWi3KVagcq1QGBZ6zVDiR6wo8+Rhar0NgWNkGsdwEk/FuSXJehI5D/q7YirsbNEA1iyzKz6u5RlSDeU20Zo0omqF6yABcnIFGC1HxkO3Ac3WB91GJiDzMXfw2sQ80RJwRS067NOoENL/2SaepCquVT4ZHz/QUeYbFawEZ/0G/zRqkcleQw76alUP7/ChDXyM2C6CvFyhXvPgWoAM5QbL1GUQTHehTt9AUjXSimR7sh4UgkwabuHSGpPcGciwx1othaOHjRS9uZZ9BnHlurKtALBE/aCBi0XwpkE2KDpvKTx3U+Sz4z/i9JsnwyLOjzKRFvEbRLexOY8O6aIXrKogDkURX21PRKFxuI+k4Pgh0JHjGTbIEwRJWO0G9df+w4CzRGJ8g3jyWz8QvDLcKxdBM2cf7s160GHvepMHV9QHml0v4lmnCbJfXnbwkfDRaOa03Ij8O5UNCOKLsHCUhedb/vVLu+NmR4LaW+cdRiWQ22SUVTdC3fZhZFHzwstTPiLt8JSOPh/bQZE5ykX0BeiM3ZjtAtAwBClIavYED7vgJ9ieVnAkSWMlCM8cyxhTsLVxQNGqhH9J2Gg/KoSJsIWf4ArN1ysqSCOOtSUhkfNDxjyQrDmky0LEQR7XcVJYMkxVx1ImwDxTrE6iRtVz90GG6qApMBZJljDkRttH9dR+tWPq8pO5MQNv0Wbz1y8IxINycX/br2G+v46gWT1jKkZIPAFsqIQ0SRxPtz2cIxF2AgU2kd0K9RY+Zgf1S99rJFvMjaI42NyCtIqUQk0NAAPbv0KA9+UNWDQ0tufmopGIYM2JPxzyE4z+lgx2Z3flQTIpOd1CoOjhtxdV1Vvhh4YOOEIrMZnJKzSkyBfWSBa4x8SIXwughyBwb19d7pifs2BXqloXmiBOTKMZwKKXqoC3qancO8g/vf2G+ibjmchVDkfO0bxnnueTJzzj/iXVOYQr5PthhMZ79xP7in8bZcMLWfIVNoe7Y1l8VzTbe1qK6kuENKBA7fVkBDlhLgdESmiaOaGKhq6O60qxGrrPoqBUo+yARP+AvgAknnJR+W2JAIHw3gI/+w+jDQY1Cy4jWxYM0oEVEK50JmdUlVpCqFyPDLx75HC8YVzCOSZO4q76dkKHtjxQ9EJ+33hvBIf+SrsxLckJ9uKfMxtmTInAU08dxZMcP+pojUo94cwMTHvMzxuIPNb4XanINtuu/oDbxmXrLa0uGEkjGh3hd1JbpjFnCpoQ2OGdOTTSdwE5PKaxr5mQgjoIjLdOWGtUIF8cOmy0RrcGZ7axcwRFooKtJxjRSJPxPZxk3oJfMe8GBq8BtnjcNDeu/VVOnCLkkNTDz6pbG996KubgqPQTr+HjrylXfunS8Qr49cO4WbTj/OD0tuiREvppknvpz0GfSEAsWCsilG+i2R7hZ2h7JhYoEcDcpnSyidJYGoYz1EvjECooZwjcpfTcYfT5l8MgrxdU0zTnj7pOV+Xfompx3DChFSqDK6tAJuBTxWGChFSoM2vJNOVxr+kKOGjmH0Oqtrx7NLqvXDrH4PJb0Kw63uGELBoa9bdtdHBZlYntpCkEKTpnHzkAF5g17CuONYRws8SyqXBAqwoPMKp2AFkVDzSqqKFyudgosKuU89lWWsgDFMgG6C3XjXAges3pDB7Ebx85AET4VfNQUL4dcfUwkIgj7MAEt/7EmUmm1k8+9cFSVZ6e7xHhOwm9Syy0s9BMzipxf9p6ncToKk0/nsnlCwGc2rR2hb2iPs/DA4zmgnHnyPDQ1N9iVYE7Wq7T8ghXoegxalHLSt4paLd4N7bnDpnaPV2LIBjaeCN3u3YYfU445/NhbwEmuWQ+UkzKCVUWHsf2e4Gqvp6CNx3m1Q0eIcxIApiZ11PVsj/WMlC5zTVaphTiRh7b4qpExEi/I+64tOpdThpD5VCunaN4hv1BQapkvA2POyRpCQCqVpxiC9RuaO7vk1rFXkCb2qhzOY2PlFe5P8RVp3gW/X2DrNvhccwYdAkIjDu0SkaLJbXOV7lG6uSZsWr13fJvLI2tknjFahEH2tqGnu+RbZQtEzs05FNJgLOqGZ3Z2/c+gVhctVLdHqeN+oS+cUhPMwmaSpTntGfcNWm9hSArIKOi3pUGn7Xt4Umogt/WVLviLgp6ovsrgrea7N/GgydEShQSZHNLYwUcxq2S8nNGOiLwC8X8nuaKPei9E+v5tsB+1YOxYwuYuYliAWKZAshNnnTnuzE+clA5Xw8afYqOs9St5db1+gjl4r08wqW5dNkBF8lytYBbidHsF8w9gP8fyVexOr6x6NDTWB8p5BUvFzzPOLglg0HHC3yvvsgc9S5sOHEioraVN6Y+TyyzFn4ia3HzhE3lFde7pYvwsI61XRdEOYHUNUi4uZPrOPI/ET1JH8ZjRZ/4eb8Hj+txhUqQLIjPlsKQUVU/lmOD9VssPSQIlE+nDmfRAdi7D4TxZY35ekOP6DBSMwxfbE4CbG37wWDXp23avb7B0o0jiZQj0oOlOFXr/+tO9SmY6eBm7iEZbbQzDINtaY63XvwV+wQyf3telrHVV4z/9obbPGW7zRLKx8xLVA45GwImA/lweVDrwLkTkFFrixBd3a00nDGLTaerE7jHYn7PyqAZ+STvoFVLDuCkIAza2DuaDeNAWZIGPC0tRHj7cJXFG/mcgYQ1G5Dhqmqx/LUrZJJXKoaNQXUJxi/dBCB129WdpO4UQaczw3zutskIdRSoMLiBWQpBYjVLd2BbePQns/L+gs+BDgehc95invYU9viiZBxtfa/h1ur5tVNW3uBYYsfPKC85bdJvbpAfCsTP+YpquNiaZBgQhKYNXmZqpJH7sMiU0Is2l+6JZCnsZ7kY0R5WW4fXYgyZqSsFhTaX4qJsATokxRKOJWIYKflnVQdfSbxtDNN6U39Hi014+RVyHLI9LhEainmk9jWN06tcQL8ilOKV2bzfRnZWUZkr+1wZ2Nx+bQ2J3el7t7mjNnbnIDKs9uQu69z0HBCWr8k3VJkuNsMeUAChWKC9RpQRLJTbJu80jS4M8xQ4uUePdq9Y4tIcHsqJhlw3bfTFPlTXVEXHqU07DmFOKwQQIiLXjeyBlo5ziAw6uqM9DJN2Kfw8VIvJWqvz3hOOkdXCmn4Uyf1uIRb0iwGpeBHik2TjQEyCxcm8QPSctPebNtjFiPf+H5yF4WO8cJ+KLcTUD9oBoATbMLph/m1Vk1oekG+pWdAlegcwUBS7fTzwjlCtiZKD8SLdJ4e0ozrAUSFUOwwQXhsZsgO0Tkde7B3rUZlOokbQtjODBs+A4mvv1Bw5VHy11OsVSAcr0uXeY/mytY4qsfqUT4FN4dlHnagNt0NBmEoIwFj6BOrECd7B+nrKjthR9YKfzewBVrOwSLZqIjj0Sxf2IXZhqt/OiSpPO8o0LpH0reukddPHB4lcYTFjV/iGk/Vd9QI/CzoVr5GGSu0hmvLUfIBIFtgMO/uxeLCoFLnXNKA5t0eEoQm+Uc5BFKmsn+Cxfe9XcLbEzkzk6xcgwRemFnqkHB82HZ1qvmELdVbUqgeuSFnUGhlOaNJquM479V/2SvEIDcJYhRCAQG5mrIPmPJ666H0UfUiChBkRWvarSYnB2XmEYB4IyVqff+wds3sgJ9R/copMjE0xhCin77SNSLnh9TxeaJ9RkW32GRCTwv0znThzfmjZkERKxDm0Q4XhQCyL7ZLYt1PzPMidi01tZbgRe9yX0LtwN5ejXTxZmf4hmEBzOxzZQ7F6OnQKVAotlQt+06qmnv6nQ3y/IgCYHG+bzKD+zWBrsxjvczNkTZbDKBLFatBuCfefOQ5go2+Cogp6FA4Zg76RB5GRFBKFNtQopRHh+3wBTZBQDDhUV1RaGpn4ZepnpHYyqgCKP1Ho0j+OT/dMpAWt70894wuRF6Cc1OrgN3zON5ZbbSCoodYE0+1phyp5Kx/ZFkjpSePX7ZmkfeDOla6yEDintfkAPoaOwT9YBY1YMG/p7oSI3xbWmMdcQiUecAHIVoHkw1IioBwnSXPl5ZuHD5JoIUJCAVmoFFEnNlvLy8bKANkDehnVz2jGN2uucXJwUrzywQMfA9muqVdhrBJda4CHO6QmYkZIaFK6vAyKZVkPhAzqs3HFX8Oj5LQ21Jl+ki/hqpX6tcPCUU6eQukrnRf9A09Ans7hG3cKAapykM9whOU+tWppcr2A0UhV02fqaTnONr3EykYvptFBZkuKitNzUAo3FobeakaOYTUgcdJYoxMmkxim8Wg48cvqsaLLJQoKqalIGw0uY4ka+PBjtDbpPKf01YpY8mr69QNAy0LAon6ICsvVR+FxX7yyJIvQGB+HXrBhDLpJvu2OTh7tma8+Q/IKNid+jqvmj31kXxf+54TjMabWHzzKZoe3cCbvnbvKOQbmHvCM/3NSb/rKuZ3foBHZYMnqIsjMB9gI1l8crQWNvba+faqdLBFApcxZ6oZGgtlFF3yHgwatT/DypLL/gz7PHW/WoPt7ETHiovsrOMiHcf4QAIFWh5kVuUjdC3OAun/YLAol1wv8LSYFcmtXQQrzS3INd1H5rldbEYElQ+cYaqEYJgK7TzUdXaTBoorHnuwZrw5IM6HokuoeBaGkLRMTTXv9thpItzUv7V3gwL9BHPlOXJnFjp6GqdlVuVpYne8DOz5aNusHXOGOXxUQWm0yA2kG5mC2sMVj0561yOmdUknzYDR+HubRouv1xXYQM0KcJYImNVC95AYpD8BW6dquZDiXOG6PTEpEEBvaHztFHrAt4/B1cojYJEeN9ScHnbbMGtKIYk2tichA+M1blioAoNAaY9LrkNOQM8aJ6MzuPY2treijTiPaBhOCqW6mEx1H9wsAtFzSmOZv+fSQv1fbBwRH03waG8igPkiAOn75WdOhxSvly5j1SCFl8r4G9AKZCr1vbrNvD15zBwRbFVr1iQJgHOMeGYNyzF7ifysmDfJhgM3apIyFsiBaPl05yzkcU/mveTeIfRwGwhT98+XXOIMI6w0xehy61YS3z1YwrlcF5VfOXyo/kpjNZtYQ46bIHvJEzeNIY/7wORwiHnh5N9NaVb4jlZHnaEBesjzpaht1AbKcOKyZ+3OrQ9Nj1eRCwB0x5nDt3usI9TG82YbupxixgFrozN1Ng7GUsZRr5rPuX/3loyG2hwKfnFklPGA4mNpxnyJDSstWlT2FsqZm1jVLEYWtPWNZI/+s6rpyffij6QQv5PpaP1UJ1IXNs1FBUhnaS5Pj6jxwDc5xswIZ3P9lFK7UejjDPu5lGhcmjlQjdyMCmp4E987hHKxoXE8ciFn6lvZTCGFMHj3WafJbOTO9DDrM1fw6AXZA7sKf7Vxbi+s10eDntVzjcvBqVGuvJOJJ7GFZO7OGFGILwePZHxxrAIcZ5smBtEAVg4Ad7SWfB2jnR3gVOUlaXQT9gKwXOsswwo94d5TT+RM7OVC7n/i1k2SXocrdyLmcOHC8ySap9l7EcWlWKfqIwZKToyrVi8QoZoKbijLabSXahga2ZTEVDlkmUb/IEqVbermPMfCXKf8Sn8PgHFoCUXX7EncnNJ7kh0NjA2PTl/Md6R8tNSiuXwNng91rZbLj0QaSC/LvoAvfkOPtOdgTJZAWO0bcMRGwYfCJEsokH5zvVenCIKjCqYxplcNA6ql19JCo/H8pivSmNO+nhOijQjkVGCw+er4koasqKgdIPgahRDaLES52pq3cS2UdHekbYTRDTknKkOEaSJ1midJ9SlXgCHsSp2veYnF7/u4hz9J7uz+nss17y+8c9Iolm3Riupuwm4/ATrmUgOinyQ4HO34ciz7gbid9W3Z2/OLQsqvbqTotsGOG6MGvSFGkE3Xp2QYYH3IF9LnzK/KxLbJskafGxurmKrBx2XXloz0F9Y8R0t4YnspxtIMgAPdqTVeUii+5TKyYw98XnFY4BUVUr1Qr5Uv1GTtRNjO2ZgE+5IHNIBfA6yvRo7hG0jYUTJv0qOBW4eF6+/z0X4DG88Euq/WZj+ey+c9apas7nPxEhK3yu0eY6o1xbRQVj/oOUfAlhlC8WL3UaXWWVzeSVNUIUcL68aEJ8LaA6QfYd4nFV62Bpc8w7mJAxbSCLVojfeGgGpdsC9rK+UZkcK01y2wp0/sBmmK9ZXlnZ1qFQVRveiqLbLpVFtNlcdXAlonr/MBQwt9qtx2xJ40oyU3MOB4km0PU9WsVKfwgKK1NFHFoCESlwUtqM6cHwbs0oXkOBf2+/3JHLDRC8dYVihBR1wrMx3IFClhWwrCsjiqAiU2E5z/wMmxeOrvK85hGyAu0EBUw2bAyPS8z+NyMdSQeKm/zqm6rkeLZpBVuoucvjCg5AxXUJrcIYSuvH3nwO8q4n9NuyKNhaX/jxY42W+LELC5rI7gjl7FKACASQ5msoyN1hovNgRLcfEndInW1nSOWSKIPN5CwurFGx3JT7G8m9svtREwi7esnkX5KxWkL9IMJUFqlBZFxMj7/rQScaKzHmtCsxzofy87/QVNKsB+0jI24cuvrzPaT5LpcYR/e7TMD3q5a9+W/zTsEUyGP8jvCyIKEi0SlkMC2v0eka83AALgwYbGKpeC17zdUBgvsoaHt6+zYf/52cPE8oGBxJ+FmotPH6ojOxMsFDe6PSYnLJrf46HV6fbMRxEsJe2vP0XrriGFk75WW9VjTWL2mcVqlUeapxnguMvw4eVwgb+datYfxdaRWT3hFbTEhAMijxccT6Fs6w/t5mUzdj/ZQShsi3/3ymA7Jhy5MMeltLS9xlNl1NU6VPrKmQmSYZ6cQL2wmIqfaLoS+tCe3WYhqjEg+NrPiw/8GG3GLw2zHtJs4WGJY+ttpbQromxak8UMgRwsCHAJCwNdVatyhNnsTO8Ri6C6/EqzJTL1S+An7JIvqQz5VumU1kZ4IuvLQdDC6A/d1niLhaWRszeo7zmKbcwi9lPLEo7z7KOqFdpOwmQv2M+AIXTTNSVtB3HaWhElpqj/9nDiuGSOaOzjPpgstajb3BIhPwU8CJqu3cFUtf/0BF8lYu7SG0EdF3ztgPhkDNsD2fMnR6GfH22HFN6FwQVUbVQNKQwPLAjw1YKyCbX54wnDHkgZPv0EuKBzn0spNwOcGaftsrMx+A6NiB/Xoj2JMX00unoJYTdeJ7SwGh8UkVhim2HbOxJynFI1RuIaCmtmuXjaDvOYmetIHVzmG879XHnauoxMG2Cggrf9MkU0+J6ntAGubkNqWAbYLqWYAI4FUObq0UVr1YMPfGdSA2tJibn1GWW8ORskjotLhVSbQ1XRNb21txPEHD5jHNZBY78h+l4xXZLkqGeOb5KaJYqeSvZ67QdfkV+EE29rHOPvuDZd0PG3xUiGF8zhn1D0Lru8J4nORNCPXSvVWN/MRC1NUXYxImdtqo63xk8XGYwpDongDQLOEfI64NeBg8vP871Ma4JYgoro+vBm+XXSTtnF/BqKIcTjYmwZgK4A+G3yG94XuXU9z6UrcWC2Xtm+aB7iwyQRV1l1VX1AWS/yQvGJ4DATkAL3qbR/SfAcCkIHtMfYzaApzgPlY4GgkljI1RpPaJ0fypVRuIQx37HXEEl2Tv53p7ud1Zx15bgCdgR/3o5yGqPuzeWnhNb4FsDaOLHrbKm9WmLcWaGwa1mUXkwcdTNzR5c12P2l1DCFjDtIcZ4ydbbZS4BaiVEbQpo/r+7LXEHy4Hp8eZnjhZmxQrwf9jS2FStcYDHpjysSyZ3LXgfneP31xowqwi7xfIvq2LExB1qogEoliSunlUkjPcxI7JWWBNEaCUOrjelk7gzYzrJNhGzM4uXHgCjpYOHRSXItDsQzabPDI+6jugC2CH5FiWSgSg1rN7WSL4rCSFCQnM2tCz5YZbi4rFGOplv0oGUhnAl8fQOiMn17ZhL5ZSd1JCFsBmT44lZz0KfzPJ4u4EfFnkJm4jsqXwep+5z6Q709Ono5Nok9Iw62En4xNf2dmwOGsH453jBGZXSoqRdnSa6hlDoGsMeYJn37VMTUNPxHv1pIhEF31otOLME6AnRmFoLQuBBauZNMLiEI8ecSxk+xnFGVluDNpyUxBkgoo8cIDEIFnwUFswbYWQ8cWaGQVN+sFc6QE58D6MkVbhuE/TCnSd+hmXyZghZYyD1h+uqRcJNrpjS2ngaGzQFHMTGOm4BKsa05zoPrxVFi8rm8d0gmEGd/GtooWPQRmLEvf68sPUBIy4VwDlPIiytFDIk+RhXRiG0qeTQNeQhzOGeziAvGEAy20CVVGqDM9k8YOXYF2xSjrtQS1Mkt3xQosfBBTkxG7hUkqvUrX3lcJ8SSXNYu9GR+Fv9V1CjBjwNVgCwlCOsnw+0qR/IG/VSJFh+I5neV7ENu/DzCO8Mttq54iRHveqdeyINBbbBQa1+zkYFM6Ehr3tdozI6JsUvSsqaLHLHN6ZKvI0f/Fm8FBDJzMsbPF7WRIDWtP51+T+b9IGiJncuW0MsY6TaTGboKTtaQfRZG0GeoNdt7BYKAK8QT2/no6CyU4vrJExkCizsuxwc4/CxD+CTjkIJPaJfyB3KdqC/zLdNMpWyK9L2oKdXPTw0T2RFbxmosiCwnQJl3/ENTB3ows9ev8qrZz57GTKF7mVhxNvknAyDbFoMeJpJL5yG74pznWMVQ+jbAezGBiBV6xuiDll31j4PThsZ+SHR9QNn9avsdwq4/BYoID/T8ZYLFQUqPe93bso14olAo+HGFUjQAl+bsjQ+eYqIpY3ztPyPYPGzcz5dxMcdZvvdusCu/GC2v0HsyzKWSivHcreXpIzzJ83K4LUqTnuRcNWkx0LCUa62EY9tVCSBMr9lvcUpWT1CwS227R9JkXt8BjlJWjAVll46Y+6pcVQk0bBWs0O/q0+gXRty4MZsA5X1w73OMprm4smcKDWp4c/LPh7ynfoBhp/n84OKK0BkHizS/42WnTd17mhACzzN0el2JXTTRdgTsVCbQPujLEGJ3ySzLOSAtrt+FOkcfnnuV8JgW6gqKbYUijaZwqB5mm9AngH2dpj0N6AsYmXUDKvZtxOFuoLfUFGNlYKxoGl8Px4V8EkQiHMriDbWNVIMa8AGhEKkitUHbC3KCNY2sVg/+utT5gnVP3rmgqaJyHoph1PwyCsAKNygmmAMgcsft1LxzMiexI6HL09HqnG0oKuaZTyYQRnloFfbK2DH4WQkDASowHB3PYaegegWyNTzHDRIGKagh20VWa5D1yIf+YZgj5hdVRq2kjuK6Al+Mda5KOeQRQPlE33payc7e9rNZj3Kf1vmH21eOOA1IcxUNBHqdZUekCMkigV21F7vK34z6V7xJUkmIU8JUbZ2oKbO/AJIi+XaxOv0GieXVQHP9Zmo56ATbnlwPqVPh/6ZRjc7dhPdSAU6OxQp2cd4ce9JVmI/AxcYZxEj7qwRuV1hro9J+o5JU4g05kLAlyHzfXeYkRZPqKoo293doHjmIlVHakJHk1n8/qGJ8KNl/vNVMNBxQ8VTJOauRNRwGuKbGH83JePyFn1J3HYWjnSaVUU3ChQmfAYZlUBmKDldGkNhlkHXpPVffLM/CIrORkK/Xs0IoH08cHgCmJTLSwetzBjTMwvRKbsV1sB2g5NtXBHBvUZcjR1IEpXPUkbPYh/DAUwpuJTSrnWHfYPjr5eo90y7ysw9V6T/q8w4kyIsFoA2mSU50iKoTj85V7mvhkNuVo8SeJGz1i9E75dsRXi3PWvWyviyJmkCPgee8CXsSreS9VzS3XdWqe7LAwWhpsTg0ePeJKAgB7AakGDhn94KaeKXLMOD/ioVxZi7kJeWA6VwfHEyh+BppMtsHL8mtRzDbMZwx9LJNtCj2q7EEywxzt+p9ZwmcDTPeDFN103rzn8Lf2rOxBnHtVnD6xBAriEIL/MAl6bzSh+BCQhdULwehABWFupkbyb1ZLclOcqFnpRbWJ9NjIWAlIdxv0X6iKDioLhXKhRkq1Y6rvJLIsH1ewIimXL7CGRQp6TpUnlZhQQ0OOC9DzAfQMR/6KcKnMrBWL46r6+Hnsc8uww2VeLFwddKvbgSUqvF7rBIMp2VfHdrEpuJgCaAGAN0VJGClOAubvK+duau25SSv4jU2tBolBxdA/7AJC4MWalfnUZsxM/wIqnAP+OpwEQJKZnnlttDAXerWEzneU1vxQg6nsyTatkmxNE3SwGonIF5xzbc2xjGdSlTlNvjiLSKVeKu/jO2iQYHZIAw1guNtBdOYBC72VS0oCtToEasWgQk7zqyDqN0MN1IDtvu3KYaO4qZu+dGKNvDZfwkdMdEnSz4zIcJqoNP3u5xpJqtFUgqVkM9+hY43kOUvnUZrNumdTJdqal7amt1p3jSo5ifplaMTnWVaCMFMrYWQ/v63yAxDNJK9btrkOSgGHpyiHhmUiXT9tN5htrdNrcIvFNzsBkeaI0vLsQsAro31G1AfwgRa7rCn8rYzIlZLSOYKfn5Um5mCeNhbFG7HeaqV8wSCvZ8Abl93yOpQnuVhqI/bjeHNGH57n1DE7BOa7QFEyKUoEvgAHLSvQOhGlFSNQ5aGkleWHP18qnkdsiUhyDd74o6jGbiduEviTIaRZiEVsrpLaoqcMEuYEobPo4wMWtCvxiAG3zJM8La9xyGwH/c/oKTqwhWUWaTgcJ7mpB96OrOI2X1bx6p9pl6XFrOmD0KxPFI3YtC4+7JExHhhGFkLCxwtnrsomNLbxKjN21vTvLhCVaB18jbYch3WosVtEWkA2WOse5BKBmnHObAFr6DTvoaFgtAveYvMxN3S9tg0yVVAZFFQyJOqZ8nr/el216qU2UsXUfBw2eXE12Gxv8deW6L/fuC7BDGY62MwtyM80F/q2xGwPZXMqkKLUeZnJyJvDKOORIPAHUPe+d1Y4uW1AYPBOhEtwO6JKG11/ileavwoJk3Pg6xZcLZoPmxzehCjb0AiH6yJNfF3EBckOG8Z4J7usxJrQR6lG4qZYazJobYlawSF4bwORMQ+H6jfX7YRsvQfxwksbQu0fJv2cRLs7fJeDwDJkqmJwuDTzwFYeCxb8jhBymzMOxZAKLT6Gl3ObRIfuYWFUx9BsZGW45nsVwBLWnZ0Q0GtAdZGcd14vORDJDjmqsbDjiQ4zuhcOsJda84tuCmrVL0PAhu1dTazvpBXoWIvhyGeD3XYRzE2RNRCI1EEl9FArHb75UaqDZHG9zYs+3KDdLAtw2IlD0Y+35q47F/y+aQ6mKMbJsYKZmG0giS8nRVsN8Ww8tCIWiypeKIxxfxnS1YCysZGXeR2Scps9t8LWAeipJiyWVkciV63tqiCE3dWm4T0BAy7pQtBcTurlpEoGZbUfO8WgnChGYU9q31Dr3PQvVF1EMoTtqFT6q5dnpmU8dmU62SspoH1P7/QaSSKNUDDstO7TAcCcJs4OzE47KcjFWNfs72iGOt9ZHYpnOX0zzORJeAExDRVXWzllsZjHHjNxZa1YiZq5ejQiiv8xvFmLY0VnF3RJqjaZBEAVF0zsDEQPNSJpzKznwJSsp5tkVSQ0TfVdIq9/kBjcDtT5KNh9rofArfUyNq4Fldwr6tjQ6frprZhNYhItvfDIMY41SPRozwePBg5m6WgPNeiXf6aUaT8FnYglJzjhtYao5fqqGcGUnvqblIxqNGnfmjEpPYRkl1y3mNuVRCGSI0q6j1IDAarDsMzp0Y1P2wNbssvsIgfq8oEyVR3EG4UHaO43SXulVb1Qj4j+aINoQ1Fk+g0EgzSxaYXGRV5WxJ8oxe1s+ydNsYrhXzihYsOGCx67QZiQT03KtVuov9mmAa2yDwNFWSwosJzfLcUHapionngPwLm4vfCyPgBmT+dFlz7QWxOpUmVyrpBTIubD2+eQNvUl8zCLSwMJyohbcMQRj2KqYlDEQYc2tkTpwtUrzAwWVn3bEVJX4LeHuQq/FahCZRco9xEL8Vf/Pi5Sfp2ofqOQN+0L/pPUIMNyWbmSIL62jdKbqStgUFkc2Cw4LRIL3CKQcvU7wqTzJtLjscrP11XsIrFSK5GVkfdaKaEn1NRWOrJQ8ky7AtHwVFu10zasKmEGtqxEVVXnGA3lpkRE87Ynl/ubnwuOKDyYLG/NEDmOuu/1vkq4dMeA66pkhSrETIXqv1NBhTVBtnw2Qpa6WypVJSBtYZ9UcP6QSom7TcLfA34ghArwwzqKvB13qF2ZekyBT85Y7ochpZAZ92Mto9a8tUk6F7H30VrOL6YlfpCWCFdlGzOyaz1ujKWSZzcfaVsPak72ZLzOymdkA1pnT6IFEhdhDJ3AkB02sEHuHzAXGgT3XZnu0SW8D7vOURcK/A9YNpxrx0TmGroO8IQzBv4r6UnaaKUU/UdFwwEimnUHQ7sy9OjavRCqIzThWqatMhji9gXNFuIRFJlyVBEe3CC4+caXUG2M9SUXHzhAKrEkHBuHXw8USJBT2xkqUEg9+W4OoUh7bdyKIKgdKq4vUfsZO3+ipEzoh2aEdLzyqM+OqryQxmcPtV4ytk074ZdCoP1jybhgmB/UBVjMsHspXDdILna8sWVtwraqE+Z0yhR1skCuXeK7rFPJLFNUve0BUWF6q+cy7JgLw7EyVd7tjDLdrzKhvfwh2Q5LVx7OBsaK5EQBeVROn2Sb3Yk50TddydRXiyzqKMK25YNiwjjJJFrop0dYkg3bLo89KmlnHELSjBsYH/rRX6nazz9WU2sjgknYjCg5g1260CXifQ6/gSii3SfsXC0cF+RI5OR7M+mdZ0SN0r4KpzyLL8POdtxKVe0q8df1J698PXSpK6Pyd0I8YTFktzcGY3x4ojeE0c5W2jtCqlHA13vagFWlYNK6yABzRznvwu2shsTOubwBeHTXiSuED+n+VgeFeqWe174Mr7mGSQNgsSQ1YHUamOlldxGuvdGfszZL6iGmDsC6k0upHsF26A6jsYmOvk9Keds/uQOrtBEtW/0iuJkA1jutMsbiqKBWtdHSGhWAk6pFZvlTPAiJNW4o8PINDwehw41i473xjo6Ljb2d4RT711K/GyOktGxKxH5Dh7LHZ2RNsf/fMCtLBHkmw1DuYT4/kPkBa3IxtpfSIasQHbnsNGKnG8zClmPxI0tH1JWFf3UEkDeSpCi2xFL5gXDcOkYOzA1cdqUVwTEQSUsqQ+E5/kJfnekcPRVOBonh1B9UQdyfCXxAJq8U6/oBa0k9Ruud38WRtFrbV03ZdJAgtvm2G/kqTKOOdl8+SxAfcU4BWgvN6A47yCNRaeKnTQ8NaNs57YUCOhzXEW5XmStgDToZsHC7Dbtn+KVwl/4yABGGrM7CplwnQtQ0foZx8A57LSIdCMAvFCLTdx6Fy+yN4i8lk4Drzt3Sf5pQCNndUmFbUupacxfHCp6JC4sCMt2CwYexGzn3VKV34eRc0nqjzqdfO0C0dS7P2q+JqK95ie2QI308CvyXFnEvllpGfJGLdsWKv6uAQEDoLI8v+hdJ9eL1kv93Jhu4GJu5G/UoSX5KkxdcVt6Ab/2QMnLftTleddaZEVdgjaSr6zzf3sMZzzEorSKtHcmTt3q0vcrstYWbAE10qReuEUceqZvjI6gTQ2AA+r7+jUIXdNMLY39KIgXTxk8ZB/vnVs2bGmMBWo/Elct20hz3Un4lXbFomRc8URy1i2B5+9tq9fztYXpUQsDxFGiJO6zhbl0VmfI5Drv4qnTzTiQpxAoM86TceSF2JZFCWjJnbH3eTDWefKacvRbHU+puGeBiQvzCzVyvcsp76uODKWXOAAWqQ8hcFlngtAagaJJrbZLjvDR08JYCJdlOzc7L4AS7722U/NiR5cdcBM07sb6KsDDdD3B9PDCl8tyg4eP4OZFDHrXgFEWq7BDPOubSohbCO6kjZxHGMLutQspt4zNWu3zPQkCvZeO7uYE6oAZ/yhfGPtgG70mlfPmXdyqmU9O9VKW1g7a0XS0QlDRuJ6lTdEvUDz9J1S3Badr0GlwTHtVs2VshaUpT4jIZLtgYvhTEBQPQ2WjiOXTxuUDG7Afle1QZJjkzK7H4maKM1MMTC7FhV5o1gBIcom1Ew8Hn+WapzSrk+wbgEtitW/BD0OKyQYySb8xIMm+Didu7Ro1+oKzFWKZGUCuB12bgKUfEmAWgVNdo87bZxfFb3K3ZnPuUbAgQ6vRVZmH2qrHlRJ3VKuADUCHF2HDVA7Jd78jB4jNauaE1eovkzI5sV/8AMONxHiMem071i5CdWa4ccbEbPLk0Re/6W+/P7a8Ka3yt5quqezfEaUGwKGlWzeacrrjWHw7/eu8l9CfUlDBNoXTRt9s35rH5EcooEsY/2IcHSFbfCRKGvezqAn785KATI4XbbOzxFZqqilJW8bbFN4+SmBkBZHhWXQWsLgXK1BKLUSCgFaUDDWybz1nGH+cJ/YvHSz3zjuwZl650nEflkc6Nm4KmgePAd/0KocMQCsVcn0P2mHhpSyfW0K7EHmcvQpq0xtpPCCGb7C3lllJKmVJKO3IIzwhzCLWZwIdtS1aNRIGVr8oqQplMdPRrc2lXzB8g8KiubasRLTRE2wXIPWgL6Jj914W+jc4xRiLS9vEsmCXkp2BKwpSEKQlTEqYkTEkIUxK6pCy/RirGydCfM49gWVNqNaujLmd6SOavTY8mXLA0W/McszZ9A8SyZGumd83J8Zh5iTHCe8RqkX/DvNysEfgllbVDe8tR7M7LAjViBLu7G8u0G81/f5fj2tvPXPdr5fn8eM6e87u75+z9GuKqzMLzICQehdpmvpi1Vlv9u2tZ272WZY04TAhG+jFcFscirft/LK+1vpa1a7lbu7tFLH77vi9oqK+RsqFqETLaegf25tfuQ/Mfp/cunx9Orve9vIKcgVJpneFj97mTVfQT668cy48208/YbmT8jL+oDBkyZLRIGSb6bOXh9a4PlTYXurVI2Wlfs9ChNHa80NAeStllJhR81ItSjyKV/oIc6hRD12dAjUHTiIsj5h+MNpVKSuyVU6XjTUj+Q+FUvPRyc+IhqZLj7IZGCCX2EE4Ir58Vwgmj9tj8OHoaQ1SDr1EYCmFM6uDLBnlaQJ9Qc/Bx295QXOEFDXikhEEa8j+XPNNF8dgEHM0NFvw0wKZh9Kfj7UprSEfRhz5U0YAhU6ygD2ao4ofQkKq40VF0sxFohG/IFl6FpmOLJ7r5IFkM7QS7WyVg1aUC7ZAMYR6fuHLhVaX+36RZ1iJRvetb5L/Eh4HP432Mv8y+JTXNNIXJ9FP8p1LOTdEsoBYNkKwJ0myIPDHdrB6HJlUzhY4hOvs6rgCa4knHpF1iWdzPW/rDsO3+3W7JtELYUL1lMsQYZ3wOuyU91S7sb38vbd5+duYCBJ5wa5v3Cco5QWx3BrQiFABkSA0RkHS9T4zgkajw50rQgA5JClxul7WStTb58w9cybMet9wm5ui/0Rp10n2ZreAa7+sKMEza15/zLg2oxb3+3MzQxxHKA66ilmu+yq/ZMvNCw0T64dT+MEt0I2GnT3IwHZsjUgWN+b1zrx0J1MbL0KWWbhkFM5Y1hAq0GpMNk13RWEGW9iq63/zdL1cCkicUDX+kYUF7kRJKQAIvtnyQ4w7A+BqRanmBO7/g73KbiPZBsLEbTTqo1DHkYwclXB4oBK0nM5PmprF4CLPHLGvX8ZBclQ8rHZW7ruXJ9KA1P35sUWfLBa9yEjC47WHKS9DTEjVIvSgnebp2G/mr1rEC+hI+d6D7pqObSWMYGxDbblhvSy1cl05WhOretdnF+v1HL78Ii0UChc8Kuzu9pN8/fHa2tOatV8prKb8NBFqveGspMLaMNJGOGH8EIHfE48jtN9dH5BF5NI3dXPUH7Thc7ztQDFWTZ6LBL3gCzJ1eYOTekf4R35D4glJwruIUvNUiaMsH+sOHDyHPHDfneMm9KS7IPZ7uyRMgIB8fHsiz40umsPw13Ksuwk+wgFdgJ/yva9s8I1nQnnSnISKxeIIGBApJw+PjAwQUJfUkmc67ceZH81a+K2xoamxucGLcWeqvyOuLcfhHi4A393Ck4HcSibhjGORdL2Em2ykek4500nDTfrSVIKSRPgVaLwGBtmmk9iisfLqmgjaTs9qp4Z4kXGwRHG0W/PT07Oy8nKwO2oO9A2RFK2BsgSUEXQofaw2bBd1aIupE1rgQjFm44JYRsAKKkFKJR71jCG4bmZ0fqlRV0C6gAlgof7AIYF1Qe5ZP4f5c3tbdI/vs589/OvsowU6gCPkzQtpdAubdZv6+LuaOv3H3j1g1VOEI68eFLdiQ+XWUQxCdW9uwmXssYu4Hn0TJrfRrFSGygiBpXnQUmLeZumk5GW5iuWMrjB47g2O1Y2v8X7/RLpEsyMnRj8QS7m9yL0Ij+1ccDJs6yxahgQ1itENU4NohJMA7hI6Ni8QKsW+KHOix67EqXAR4b/x67pbE4P/7rtfgj/lt64Zt28BdqXwc/GbOk7honnhKim91lwLze1GYAmfKE+TJ6y+dY3d/3tnaLe/wsG8WY885lvHxo9fH407mffuTsXxzttWBfC10LUBHL4x7lHwIx6rQMJmeYYrVbKTRfd4PA9mPH+JyfZX9PfiWWcjiyNBy0wcr3WWpaZ1lLHeZX1xrl6t7hUvfc97ldm4022j2k1K6T/ff7k5+G+Kk7FCEssoA+b3hl8R7j2fcqvRQV7nr1e/e77AW2JlZCd7iTl7Izx/pPdIPY7iQXkSN8Z7dZQy2VcqhDhaQtW+wOooBKMkG7WwWzhmxNCUUtkGCxAdWEewDKwiUEg/TmH5unlskboH4iBS058w6zEpUWCdms5SU7/ev0k3GC1p7FpqRmVAjQBOgg/A9927m7R4pZDwnB/+3+fsaxtBVoXvLzfesEcdxc4e93q2TfbJi8IqHMBPhGrZhQglLgBhjnBfH+KTLCob2g2MX6nVxtSbhKmghWgsRBjoDBRDr34VlPzN3/GVmZmZm7ofMbf/CCMhmlnJ7pWKx11dtvnbzjjt9EGhNyDQnt97kR9lbhM+b19oLjGGtHGO1PDXsA3Rt+835UADXTILJNeR/3JzNESf9zTi9cZLKOIwjMzkJvMNKZGZGmoaj4sFJkgM/qpgf4uCwziZhHd6R2SJYWKUqYqdXFActLi8wPGJY429mJ1B/tjamm3/5iwSahkMf3DZdl3dPSXTXdu6ULmH/iSfqe+/RF7K0brt7Xdflc04qpZTu8J+I776UcyJu37US8HHYPh90S/qu1Td9qqW7nwRl3d3NWOyOJaIKek3yLNnZgsYLAyVINNOnVC1WaK5k8ihsdyro3ndAv/brLxYPGSDaq1xWbAR3Tn53jEvHqL9YjJGERaMPP3UbyGpa9h6FtqK72wfHj9uVplSL5eMJzrm364QWsb4BO9CpgANO2/1gnoLW1n8H3EFiNlLSyav/vVhnJ68Tx4u3+IJQfkVdd9jbMqY04tOILtw0gnQx0kvW7lQPqInrzp7vfXGR+ooICX5lCCKbMCHSVRqQytDGZhCKpPHulDFZ4ybfT6eup8dOpxMKO6lknGjLttPYMo2tyty8KE7fXMwTfmgC4etXPO+goQSp8XRvxGAgqw6NuEP0Yn5s8RFGJH8Rawn6oxPW9yo/exJSDeOthkZbSw+gkt9maHhgA5YQPSwIdHPx+Yn6JKZ1MyJkROmxFmjap5CAtAlqJKxePT+TEvtJQxS7qqiKnmXFK0lU76BBOEKpdtA6qMI5Hs7gIIT9HuYwip/ygGT7XTL7M+/zXr9GsiACIfNPjv5tUfoBTrv46vlvWuwRwoXbvabfTR+l8rs3GsQ1aZoMuaDFF6GSCWVVt6qp9Egl0Wgx1T9un/GPxj9oqUi40cCwGe9neLwofFmDxsgdQ9CyZEo2Q2/6a2nBAR8HlaiH8f2DcGXlTaePG4uJ5cTCUgpJFhYWlpMNlQwUi8olBQ6WOSNwejO+JCq9NmPW0H5uzZGyFYHyz0Lpiw81X+Bo2o7OkpWVlTr0sODkiLjgIkcJCooSJVPHZ+eHVzSj93E1oNEGZHvqMANWesBYeU8kEFsRfqw52z0IHxdX0kYHiMS+ypXskfIBLqpUQUFJgRwKGCkrHk9hPbIuhUEWxQs9NU+EQqVL+pXJ6R/o0BGslvr5iPd2IoFR40tb5fylGINw2kTYvD70Azw+THrAyObOPjkSxIIF+gUQBcqYPwwZbM6udrnIpujMX4qSkpKyBypTGjOp7MqU18MDZLcrp6BUifHKFJMKbBR9e9iURdkU00Th8OT0yCyGgjLnDPoRw8eJBbQLREYUFJQ9vADZ3T1M7OvuAgmyi9FaKTZlCspnoRAYPSIveCEF5bFIhKPphUbUc0K9jNSMHjC+mCEDdcKZkamxuQGyovkaJhuUERoiNUWU7CzhwYKSnSU8WceJBSyYVrRT6QcA1AjACgoKCsf9LzVXVuZp7rAgIeeEhJ2fTutRAnmJaMkSHSAzMXuSplSLzNrwQL0AiZF55WFLysTxWFtD8iKMIMauiH6pMs+ATjQkNNZHy1Y0VgoMA4YBf5iFhbuLT2Pob3C6CA5kV90af5XXH0b9S/7ztRoDZvSMG7bJQmc+5nlKS/V1GI2+6kPtL23WGfrqSlSMZv/6cbSE4YD9Hem+9/r667c3lj/JL4jw6smQfyf63vt6/Xv8Ksezu337uO1H7TzFrTqRpZ8F1TJOc17zr9kskW8WCMJAk96F0Thw0kkiN9gb2hkZ0j3YvdecMBD2hPY9T5t/0ZXPXgohPYYpgdJTo+vi9PpUSSrBdUzoWIrvn7R4fChmROMloehkh8vJBGn0yK/7+e1P7xPsCg1+aIoFepxWCmrS2+ZQfAYg/tmcGy3URkahzbQ1CxYDTcn6rGacubBZn9CIPoZhIQtusYRLEFibB9ugdgiNy9LIAAlCeW2wmlNXGShIZ8vpW3Ryur+xHqrTdwXCJxkcD4pCoVArq9P89MHmRW0SfuSCPLa18MvEsA3qtXCq4qdd0egUwYlMjw+wNKWUdszDaGyLAwY2xMatrhNIq/rjZWMECmbAimbGYumma3XycTu86xgKsQoF1yY1TYQOEYw1trHsjg7AVDXViVxm7lOxPBg5WNJVrBfjJqkNMRwYDqiNxYkfHifjJOP0Mk5PxulHv+9+D/uxhDBKBMjLbNwPQE1+ftgsbtO27X/j2RrW6Z1uJ+LDlhwtOZTgJMnhgsJnJtzz+HntKCGfgc+QpfSIUZkg6OzUMv1SqpYXDtggjGqKzwTtiATMg6PO/HWgDKHtBw1ytUXbRRcqKo4FiiFCuiIplhML6lGfxelPLKg/ofoUgdd51o8mIAf7XwxApa/TzdBRMqMJzonpIUP3380RK8KVTvEtQqZNjZla2lyVlDeGTpAJqoGbv39W1qEauj7pRA/UhG7MDEwMzG7zrho64eeiUv1r8AkE8thOUvZFVoRiCHGTO4Ane/C9f++99x6Ej1SCMlB9ojHjQfgQQgjhfCd/8Lqu9+B1wQchzLL3sBQI38uyLHsPwx6GbVvU6nutaq9xR9SKvSvlSnkoGJWSe6fLhVFIJBIJQhozYAazpYET1OkFKZWQdEkEOWPig/H8gzEuWRr4oyC7HBrCBYomoAklRYUUZT5Hi+zTDBkt/YBgStB6LIHEvlRui3i3UkN7COMmn2oT0iAv6zdg2MrqHIsjGpfGzq/Pso/zWbJsi6LrpV/cEVL08iTijrjgs2hzNmtyK31pV0yOcjklymbC9n9zoaFi6rAfjR6bIcPSgdp6oxAKluZWx2nTAlX/pAV5HDKCO5L/6QnS9uuUxtagxY6XMayOki32Zm06CQ7JgcxY8lpSs0RoYEou+0X360QGKx3a+5MG4gfRUQXDX4AVBDdAFarZxDpKKWm01xNpL1TENZlfRtHtZaDWf/e7C7Q9zb+w+hmmRb3kE5pppRSI+vKiYB4v1XhYEhzbyrQvly9C2DEDYnVhBnRBpXdDSBg658urqnAwIVuYkUiuC3pd7vUJ8ufUIbXocjZwASmADorXWXSnS+2in3Mjrd6ePiOs1ZA3BNkhPIxTvTkNRlrtPHw8QMbbGwg3hHy5gy2h15JP+sKMs16z9zxiQXgFZm4FZFkq24W47ycml6i9iGraS/goNSVlRCoh4DcznkbmmZTRGoOmE+PJlLNKCiM3Y05/GfF9Vo4JKJkAkdL6yqDlgCbq9TM6uZYpS/OFxozw6qWj0aMo/dJnpcx9ytNPiTqxrJhUxniLP8a/UubUGBWqoYlMGmwBChdFEIswvnht7PSZPcepRUr5qHOUnYtH+d4/+VPKzbPIXaIWosLaFWh3o3Tuo3kAHRwNoDkk21tp+hJ/7aMAwpBbQeHhFOqumFO9r24omfqwssLpdXg0OoS4MRnkSbKmcdULKZqwP/s0blkWp30PnOMKJIPdJmvFFsrghDnReSr0HDuQgD0wHbkABwx5IrscuNIo0qKdxQs7qrqhOOqo9KMH4Zd6QlPlcqhG/c0EwAKjH+Osop8izlTbZCMVuT/1uz+GmbSQZxwJ+oJX//MaEsWx9Pqpd7DSp3n4vKHTjdBqyL2ug2BS0rFG5DEi7OUDhjzoIk5d8Gq0YQF0Emv/XF+QEwvzqp0GJojhxBNGsBPu79YuEdxEtxdHxPhSapd5F8LdGBcyv/Wn9RWTnixglUKl7LfA6M/J/u3Nm3PVvneTKJWQkFL75oHSrMlnlvVZmmb/Vil9PTQaydpyS7ucP8tiouchkqRv54b+u8HmwZFflkgsIq0/lET4SNX4eY8YIt16cHd39zZoDWXw3khrwaXFGOMUvQheL/SiGNJGWZaFQjCD14NCH97z5+9JKSWEz72J6yE+hKLQ02e5qog//T2M0h++5+/vsWfvvcbeMOxbe83hz/iw+ug1d6GjkIjboq8ZKfsZisid1ww0rT7L7N6ujPI9wCFtIc1dfHV3X9iQLBu9u7u7u5QxFBrB7fpIEnFa8+/keETxknznGp1xNeY5uSe9XXsu55zcb1a7TH1KcktrX+fr/ab/cAop58xNnkullLOr/L6eP+16U8n0bCLWC8V44iSoCVAYP0x8wOj5gsda8qD7wwfd//nGpjTuqiOkvTYdY8ScNhYv1TcBLgxGGeVGa1ZrpfQzGh+b8zXVw4/xSRkxeD2E26JS+RKXJgDNLifO1+Vj3707wm34rj2239GxjtB/Re/+sGyrX7WPsd6T3clFI1KTRqJeId01hbhcTfunTNdp9xb7MW7MQYwxWj5+BRWs0MGLMT6PwasCEfahjHAhxoMIIdwXY8r3YoyRX5SRB1okgfG99/FBLQjKCNTu78l/D8YoibAw5wE9fAdcRI+NuQMT7r0IE2f8LSRQ7Bihk/lQPtRq4JEbCOHCKOWJvwvWYq8qNKv7JKTWaTNAbWk9mHAPOgmLawAEiIwMDx4vLzMzMTEwMLs2begunNmfX18/ux1eDFtSKZXq3/JhAxgsyySlZkEp/8nn/IMl77pevv0JpbXt2Fx4zG2J7l7eFwKjaGY37Nt1aYFhHDie0NiodoCDw8YXTJqkvNDB2tgbN5yQhS9DGpj1oIebJa6H0rO84AEc2vDA4APngIO4E4YZpBaQzCAnXFbAoVQYQx3ig3eBSb0gh4sV3b4rhdWBR40DqMigYAUWKvmICNWdL96VYTX73nm1IAstL9VNdei+L2d1txo1vb9BD2Btbn5ZNGAIEZTAhiSxO3q8KTm4R9BrC3VCOsjjxYO/mDKygaOtHjIq2wsPNCy2NSOTpqWYKJW2mrqQSW5KyCadiMaUDYkRtzjuIb/iiySCq+8tH5P0CYlJZ+1Jb0IpjV54eZgciiaeCW4mo9kJ3rcYuWK+zFCRaCaJUKg6FEO8RACGh9cUoe91sfJw67Ei36Q51l0RqNz8knZd13X9EiSwrprNTgnMQ5JHu9hBiLpeh2O7Fni91GCp8vh6ZfUvjVuZl4R7VSsE3+Wa9EeijDopqlpIEns6sc/hRnzFKBW1tmmh0QJZ8220Xyye7Tlq0hvq8ze/fbKLS5yTuX+6p3e6ZhWzMFbMf7fPbsDr3ntvCHS26Vpv/sHdHSEHP3I/n/7TnZo60+TGgcUTgg/KK8YY58/smTszxhhr5iroB0K40+VgPiSEMMYY33svxgjfew9CCN3d4eoFPXf3nOytfoJ+enK8xldBPz9BWdfwDecE/fTs3HANZznZ3mSrmRgY7LPv9xwYsnpaU0LtLc6oaUGh0E+W9WDYTq05lN5cV82cKxmDIvyBr+f5jndO8w13x6BYt+Z639ycT9vFJfZ7/V4/b3dm952eoJucHeau6dVP0E/PTk8O39zk8CpotTU9OzEze7M1MDMxr6rfHZ2j/Fj1rqsfB4NcPWVARx00CtFZMa0U+qHcrD4YihOeMHwk+gzlvWtb/WxEEonBO/u3euKgBri9KeW0luTI0dKCA4dKZcNGKkXn9ZI0KUle19NL/jS9lCYIt+wrlmVZhlUVlc/zWDy1Uz0qn+e5VDw/Z601U6FYSsoTgxowDKsj+TUjwhNUXVDIRU2gIlnf60hfpaJ5fbyiTxFp9N6LL3JQ2+j26/dSPobNftf3vK7Xemoz9oU9lVj9+KK8blS+S6VX6b0mnRTlTaplb987Q9Hebt2UEjR9ykb+QapLwRhJUcRBgL9H6+sLTnqRSAbqxKJ9S+hTmY9jtO71qvm/NSopb8ngkUHpdCecjsWmRaNJ7ZOMY4/BaL2COmZshXlYh3HYZp8s0PrwDufwDdfwB+3P9phKokdZMalsV2kJidNEXJVOJQvq26YGJdzvfxtXJ/25q2u+nHmYMjM8Yl5gUirTS20GSIwMDI+oavmUSY5C9brmRn+66IzQyIrMwKnhpoCjB6g+QdmQYcjCkKc5r13FmBi/RZV6kyaBzMjE8IB5aVGl3iQtGlVaJAWK7WD1HzNGVyvpFHtJ//I6mWBp0ExQvHaSBhmqn2XwKwyVZEk+OuV1vXyalLLW7OlrVCTSJKm+0UgySYOUmaQYZ1071GcMKKl7SJstfVPOvteogG9Rjh/HjI0WjF0CX7QPd7UWzarFi3v+qapprHIqovx31ahhZRl8FCyFRiKNs1IbwkpWKgU+7smt1kflRNF0GqeJ1NyROZqOBKJ1tA7trtYRZWvaND82vXKCDKKPAzFHjp+hoamkk8TBmExSylhhEHkgG/MqBcVoz98OsgEY81H+y6T5aqF6nbD3LOwprKN4iR7C93arSW5oJN9Xl96Pu9n23mvwRitJKWeE9WR9iKs0SBakAJ+go4HZ5LLDDqBNER7UWC9wCxpcS4gNWNaf3ko1qbNPQHj8pk0JlW0CKKXNCNIGgdG2Q6RtDQhtDMC2lroNcW1CxA0HnVsQEm6yXXP+ZxGBhAiu/8WOj0v5tiXx3t+fWObus8KgP67rD4CAx/E4EnAjAfDHGGPcuHHjRssP8UJ8EEEEsUPow4dgjJYDDIGAKsb4AhTghcAxgT7UMbqZF6Wqqhu/SxjjBhdEAt4AlxY6KdElAAcCDmCATRS1rp3rwfWw6dGDRwVViI0OHTEiqRAoGP0Uf8Mn0olBDLo6ss8i47TI6JNeC+2zEP1NFCEJsw3W/3HTokq9SZM39QR8PWA6kZFGUqQ9zlEYhrAfCh+GgdMSKR/FyL7EnXisgGNXwBMh6IIYaWGCC2YGLZaihWL1y3yWRmIyfTNzJXahXBCUf64/UNjyd+/IJcryK58yn14v0GqpND3UQVhLXOKoqJA+y8oWOYU259xkJ12QxnEKrTKK9EIITTArR8tLFDEIFFI720KSJFTua90q5wT7EW5YHLA95KDjf7I5r8AOtLUiD5K58JZgGLZWMBdWTksrtCdhHJwULlo74rVpcOEAxsVu+mYJkShbB1QUqakxYrOEsxkjPo8UEw/zorMxH5dymDUNtEJBZ96SoCBAnmhdqFiPGvPThEwXgCoVsAwJ7KXyLAGzY/UwwUNEhCyUI2tp2eFShR6ENBuhVAqHSlXSdDADTYTSTKYa/1GgYkSrSLaW4UF0eQGHUbYDkoZFqXrxRQs2ILoDSncdMjW0ioqToCAxnjzhIbziFRNhGqbBfEymJiYgoCsLKythrPzIKbDQXXLaKUkkO1/waDxg9PSsE835XEtgqZcQTlVq0TKUUBk6PHHAV7iie62RCQ50uUPtj7bl7fA95/kBHwfy3SGpJJuzksgSWSWm7S3CesV8MA4610EWCnG7rYOVDEXc6jxuj0C5NcLFdcnffRhg7kAd2V1AeS35jfOgtKuD3fd+0r+osL6Gdb2U3rV2bSIFxMM0dhtY7rVraUJp8sih3NBPCELDxu2Wsdf7AZHC4DJlwpbFX0Pi6DAwNJaBgkePlyVadqRwmGrI0kyQmCZgmEBCleNtaCggerHAtlA5JZ2OTteEcy68XksPhdVwIoQibeDIfKygefjpOoZCT4ib3ePLmv6VFzdwdnPSwrCwkrtihLgEJdj9/X/rlvXYyqqxYOy4q4+HvD72J+QkR4Immovf/SehWigUCmVZlmEYhtVaK6WUXtd1zTmnlFLGGCOEEL73nrt7dzcz87blX7B2rJ0piLHLXO9L0RGhvcOw+gq18ktZRy9DT/e75++UH7fGmo8dulj7R589KUu3f3sbYe3uEI+llFJKKaXcsqxUM9Oj6od4bmFd0flg63XvCVsh5OjC9xk0egaEqBgXJarvnsG6NVCVcNh4G/YeFKANVBF1sejCI42wv3Y3K5bjDTnQOCWNcsqnUcq42Jx7yb3kXleIvpXkCZkCYp3QoJRSyjllF0MRw2SMMf6MvzFGCrmVG4QYzEijzauoQn8YZzkwYqlYdsziXrYs6/eH8DBuHxX9/Mnuvf/xqQpYOXkwESMzs8yCKXnVNXNHcIRgKTYGPCRuf43y27u76atfu/Z81/UGKFjBZXfsv65+7++5dzNf7e9yh1JuaTJMgmRt6dfRCQlLy8qpdYhgwum7Q5ZmgpkRI9ONgkNIfapZ2di0zdhWR4YnwN8/0os1CS/pLMkju+nYDcYdYz44Yo6DnST+HOkm1DNiMkRLkrLDSkRx36xatt0O2RUUMz1iloDZ4YJDVeNLmnMNV2au+a2IBFnxsy/o8Sp2cm7e604a3Jg7c8LD+nESUVdt6b82KPJqlPIj9Cib27eubX3Am+/NB58l3Ql3tPmj2f27Xvuq8LI+/PwmVKOadNul6nb0+jmvZ2YoE+B8wbWBRil7kkuGOtR1W8Hi4/i3s1pmGLtHAbsYwmuk/tk1DrR7B+E9d28m5zt0CfbmVTRZ2Ibd7feXKivV7s+qlZF4tGtgGMZFIaSjKVON5RKKdrvhEpVCo5hpMkZNS6UqFil9GRqFnrRjN36WgkKyfrBqIwWFRFOfZakoZYsO0sj6kfIzPmTWX6SRqCQqhUaZJmtfWaAaKRNJLNSRGQJ0W4ZCtUv7BUqJVnrmZsvrip0o+9HFOzvZ0n93sd8t/Y5+d26jlK4aSdiIHyEC/XGUJtEz6/A58VO3wXsMrA7s6UikkSiGMdPuaaRMhH2smpBH+5IXTe18Vk2h2aDbr193EpHDIaSDLtel7bqWctfA9UPoWEpNlgG2BNuLIBENwG7x+BaXJXyRQEOyJ6Xzuq4pJVQC9lisUkZa48VpLEkIiULouNdF0ETwtzt3BBSyaEIearqbqxnA2e3umZ+ZmZdxcOkGnEshhL/f3fC7u7t5t7L22kUfu+gUPYe+7otClwurRvtQPtxv2O9JIwh3BJ/K2dEKdK0u4D8L9o3dhlm2rH1u10rvKvfOj+TAmumvoeXMGGqevzwf/BovB/wWNXVyWjw0mYfwsS20G/d3gVFNKP1JrjO+jGEVTUsRNHYoM7chI3zvhqWAGwXw6x/8Z8OjwzUU6Z7VhZ68hwlqcXnvubz3z//oFdqKt9etjkeV2xy7H1m62yv+oin1grfwX3vw2KSmvMb71x/vZz0wzyjQNMYMIRxw5OxgJHhgrGqjBrUCwgREpkkMAHKK8EC4j3dHVhrb9VFwnfPlXGzKp03lV1mnZ1uIv0jCR/YJjc1YpgTzEVa5j63Y1nNWCZsD8DW2uyiEzjUmDVemr2kfgADM2DLji3JE4zdsXkT88NnXVM0+Po3JqaQQjyQ6ipD0o9AWRRrlE04NVyBgSIdnJm40JAqNjXsbpjIz8NFd1cA3NDcLYM2JzcCSaNvXuD2W9zHGHQ8TaWjxP6ZqtGR00uFfLvo/rq0AdKMAmC4CaHlVavtsfo2NQ0IAqwPmisvTyUBxN2RkAQZdS2m5iDlR01BWJx2RkrqxwBXOpKm8JAS6GKhUjR05CwBAA3NkABwQCEVCsWAkScI8VbUPdGKNiZ6OZiNFynFMMYIMATICAAAAAAAAAAAAPlVAMZI0XSJIOcV54TlyHuv2tV5yijRQfu0yZBKlWEKmE42rmzKtiCVS0tXEmZUBBTaBvNcVBAjdpH8aPYDFlUD0oquyjHQN5nW+ak806AOHo99UMeE45OiIEFqgoBM0T48uc6RHA8GDL+0O5ALeg80Qjyj7TE1EvU8sO2SrIIUu0PUAEDSr6OKuec6jNM3nB3/PU3KB4Prl9o2VcRIeT08P66Ib2bEWFAwmBaHFHVWpooh42ZeiEJ3GoD0PPhJk9KkOcfR9wNWnZJBb4E8kxNXo4FHkLLvoB8yQHlImbAw5wxghsgivtRcXEE++IUxRLQosCjU8Rt4tXEQV/QJjNUPBOC/tf9of8AT7/5nXrxl3htvay+slnesvz9wP8Vr/zGP0CH7+vSW9exPJjRAeYs5O//l1wC1G/ESn1NCvbiHMmngfUlBkN5u6CGc5e90HKvSdMNHkCUm1OKJrTeeaJPBc3FUL5VJy3xPPzTsLbWWQaw5qoqE4MjJmZHJRh66Xx5b8Mprctqbt9Xv2NWfX5rRYNg+6RYZrjJi1Mo6aM19VJdUE5dao/1UWT8kUsTnubbZp8oxsoCjE0czvpPzFQoOV/IG/XvdFJ2uUD/ksZpM6Qxm2mshivKB1guN66pG7QPSmFjsUkWIYI2VxvaA98XIWiDw0MeL0lwXzbJXvAUPETjwCB9OSPg4Fa2oak3pVElVcDH5yEn9x1GXDAB8ZUHTW4mu4cN4gd6FgHBZO1bwuSowepPmGYx0lbAvIUAfD34nNDrpcKt6v3bnWayEuMVX3qmA70hWMBYUUv0dTEBDQhCRBgbw7wYjUhzoZXG17ZILAwWiiO07im+efm8YS89evVcsqEFhdZD8Ql9Ia4nT3+xXQMlCYUPTVAyyVWcLBnBXRZlacrZKCc4HkRze5j9M8uoTduwhkizO+DsI/RIo2l9YPj//gkhoY7e6sHu6+kmT9fCxRkGiM3/yZqPLC87wM7pp5pEWUiJnZ/yRU0g4bHbhH1SmcJigENG7MYUrucH5ZgHwCIcyINXJddYvq4nAHMsJYL4Aw50t356AYShVYT13tJ8Jx45y1QW2EXWfi4REG+RY2SeA84kSmVCEa7lqowApIx2TI2oZfEIssM/MiCeG9yOG/cT3I5ZkQT147MJqIqDSIiiz/UsOHeIPzkP0ty9SDVaZ4mVnWYTljyGgxmdHZgk4APQRPediKwXCJWLWGMLPmD6dAcop37KQy9Qw7qwXMT/QEq5jSVtbSwR8QVaozfYriR2Cf3MZrFzsza04t8qJPO6CYMO55BsnIERHye5WwOgRPCMK+QxAs+8bbMrNkJFCag1T7tTP2SvYY8LVPflzQgIJhdNO+nk2AMj/1nv3UgnqOstlfevyn/PnZZFA6KcbdScQNsd0f+gvmjba0UHAmmsAJes86MM1LDOqZsGoLF67fIT1k8uorsyKPu6v74KH7ZZMqw/4wAWdJTW1Bd+QC8ioIsxjPNYwQAJnAFab0CbGi075bV7gvA0DUwRV2K9yFiWqdcgPqFJ6WABJodwWRtg1dj562ZLgE/NiorbOi+l7FlCa9XPDBAIbM4GkShKBy4rBFnU76Y8M+Ge+Ezfzo9a7gRcPTjvOLbtnNMGXd8XbSC1+VyNPE2T4IAD2abEfO4APDuem9RqrSJx5Sb4n9AN2aM6XNdsWsz6YUjIx5Vy2ztPmYkMbemHRIICZCMJ1AaTmv8PukIaPsyEf5zYrGfteNW3W6dgaolR9cC4+m65WhxQmk6H/R8HsO8ETBVzXahjcF/KoZ6d1qXc4uh3JYbdwYM7ub8vvGNiNhADuVlZL3S2EQM2z1ZHFtHFmqw64nRweG+iCYfb21Yc7LvmTVOkCTZb7pUEg9Qd/5mmxyAJ3bL3p8Vhb0zLRgLE/JCom84E2FdKAJXRbuiNaRGGcEHXyt8giIAoM8iHQbmMitpbTDrDIrnITgkAluuby6IQy/cVRsXwjjo1yJCGW0snsJLS/YilaDeS0J/6rlTSUd0UCJ2jodsQCXMAqR3bqK2dY+eB4mvilhuglHwwba/M7rb4gwjLwRuK3LYfwFXZarvnkmRNM6dShJRWl51B2Jt/BwCeOahu3BcuVsak41AoKTeh3Ls3QoNfbvEh8oZk5NAALTQ4EdR9QCamnULswIruRe5XZ6apUq22lEMOIc2w7br2/s+4mAqTb9AjbmMVBYp/9eMv75SBndeC5npy+6ACz2mvtY4VMPKucOO7C7bhak+luYdSpFqSxLbXK/B0xFKG67elgWOGrdCJxZ+0iI1xoTAbNEjslaWsbl1BWmfoJP++0k7YKzNbEb5KcOmGNzQuyOcCszv96R9pNcTPi5Ugqwc/XIEM3UdTrkhMVY13wE7nQquf25aFHaU6/WV7vYKlHbZPihi5l8D+QjKUdIYu5KSmCfO8mBVpOpSsPrWFDIuDvfYx8/ZH7WWA4hnsuhv0YJnBaQaugglXM5pBAHlRVcToIDl8MEdAqLQZ2M6NE6h9EQ501aFEGZQ556bDkeUowYa3MgwVd01hv1aMwbUWSDjMVhqPbmn78eL5VxAJNqBWwuszj8juT+pgmQBsi4PACQpUxlsBnu+zqCoSZs4E2mfc+WCYSMf9GW9169W1DIHfbVR4o2LDzXKPMTVmKhe1bZjltL0iAegzZxqzVFUYj7YFwVu4UrxGTOvE322b1m1xqNqNiVY7gkie1MARItUt95vLBC0dmFWmo6sVPJaSDWdRj64yDZ3AKFwnXlClnhl7eWJKezbZdQo6MhANNVbW78jbKjIfkX/bhJx6xKHeLOGQ/tjMJTOaF2wc6nzU49Hu7FwBskqahP9I9MeSAfYUGJo2eVKgAuio8poUiRUavYdjYnhidJ5QjFxukKzL2SnQgIzmQ9l7QNqXhYCjHuIee3TkA3URM2q5UAJXjWKfrxbKIbQSqgdo+trqsOrG9PGUExZUADZXxeyLUHpKDbmQjOSA96GNtYaQjUqrt9kkxVKgbzzXKTIzyqY7gzfeC6Uoyxql6X6XCluQNQoRqfNN3Lo1zuLYs8/6z6S2R4iLxbJSbB7YIcFbbuwTRXmQS+nCZNxw+9idQPmR52yPIe7YVpBgZN6PCDfsFUKXKcrAwNJuMA2QbT4tSS9aHHHjfyZXWnQExZvhxzXiw4VR7zlYK9Rz1sS/zJfPNXCpv30fjqVx4YdVsPKl3KH6618kngvkhXfzcYxGceOck8ezz7g/lvvc8dzPjfNoVeysUt9uBrw/+AWYio72J3dREfeUFTl9+/Tda4uCVRhOCvX9xIByky7dWyhrRmbShn0F0UG0y7pRMtHKkL9+T74S26OTjPV5FtqXXHrd/3IW6hQPOHqRL5VuFIvybZTENgCrUmGWuepss0IwBM+1Ao75pXcebwmTrcW+pggSXo43pLGaVSvzNrqilv7KHRiP7e1VkX9qhhnt079oJnSXOhSXAk+ycdsrRbqcvbB84Gw84IP99pac5U/SHRs9fPta3AXZYOR3CJ5mJVERkuN79U9KFwulOjoAu2QbIcOOMo8hdnQqYQmSNkyrSy7lqFsXObX7sshqQ/BukjA86BZhtMgmH5NxLkmQHq1gIiK1bEThQIx9gPBUkJvVYdupm1MBhJiP2h/A2P9sbBnAcTO+1M6Fv9tmDTnZdTK4NNlU7h5U5tiQD7MiQ/hCCthbx0bwIVoO9VsDnD3I4IGRlhFwL2YobqaqFeu8CNRYr62dm3JN6TiKcq4ScZD9GgXX1+K7RF/i7C0Kfou4yE6XBfaXKverlrECNRe+hBy33BIF6K1YuAhONs6H9HmCplydSpf2W7i73TsCeVltwPj5yTgLwpDUxv5Fp2qYYOZTVzvpZ7NWhb9jX7t3+3fxBjcp3RR578KD/HmmnjvLuNxZYhsuWvbbdoqYMkCD9mFTGgB0NaVH92/EXV2v7FO0hnL9lwU9Hu3S2Hcl946rKXqZzi9qr9bUoUpm6YeWX8UK4I8I3eLsA4bzfieu/AzAl6JtMPSXPRwbJrO33zEjbzahhjsIkZcl0+jmY2Q29XA8ruHZKun7AhHUYAUCH+OxIkfjCM12lyF6IigaX1TlOHa/b6ZfAeWw98tE9UEBRblsz81o6pX4libaeKyaBIbS6aug++2hhoaSuIOFhTraf2IZyjENmDKeHiIA/n1JowhIC6FNEPIR0+ZfBQgA7O9mIYPx35gyoRFEtbXIEvRFWs/n/f+Pe/pj5aDjK4c+be097cAX4oQhyL53qIy63qJYBgzz7ZWobdZBydaMAWWMEkF21KYKpCrfFAYiTwSiWj6OjHFDLs47k/urH1LUSziug62MOFkeEKiiXpKMDzSvMYLocE4wZGpQWLoSf6S94cYsoSSMD9vvF/0uEAG73kq4JTsVPsNFehY8CSnfSQreiDSLzIJhpa8/B41aZTRadTRTjuPJPQftQKK/OEPwVJrJ3yj6MeWNE7QTc1OSOmKnIf+mPNoDQA6A6twhmENsAGOe/pSUh76mdgKYyzUFYviMYSQOfc1geqxV6N8ZWfyQbaFN/cConQf1D7T9pKLQKyVbXsb0S4mK/OUxY5rp+HdyTE0nILAB5a57XVUXVW4K/P8klqcU3gT77pk4bgJ42rfBFZzXq/KfRn4lJFq0EJ1oqjH5Um09bCMR0SDEKRjekniYa0T3Dnl+w+SMjPLXE+I/q/nqxdQ2AikwkcJazpFSgLzrZw/Z8RBHxNNkiJhTbNDrYfoZSM7zAelUlQL8Uc+nUbUC4n37SYtuxYJDiBhHI9VB5wiVj/al+PXyskyPehnD9IUgU0QpSp1fy75kRG+PcVhKMM1aox02/7UGwGblZ7qHmuxXIvRjy+UZZqxEC7b2W8mQyUXf0yqBHEQHUo6bwbDw1bH6plCHzCZxBQdsDLPCZ9tPQGWim2QSUUMQl+JEPEt2WUet/yrJtwWVuWPLAJ51Cpw8GfY997GIR5QYmw//+Y9lOx9pXyGqX30q4A6qj853iGf0TLm5d3mjBw8SpPAV2q781JBBZ1ZIi4Ui2NXjGKqowREQxYXb6rKiM1vssvhcTtExDW0EZofXBY30hwzVm+6wQLR6dWp9GUi4JXRZXhxvDiPM0cj5zvPErz5/t5qioZ61e8RpWEQw33Wf3e9WKbmO9menxb5kYRc3E0VLg/GUvvIjsm8pasFYLlLpE52xBXiB7IZ4m7hpM37U48BYcN5o5CiCiaJ7aCNx0gKmyKhsn8qiTYee4dIrMDPz50+rPmCDHcQ/nSLr8sQU2HSWg6sQVPJ+ZEmiZCdaJjaqUn8WFGVMwYMt29h7PvVE897CR/70kVpxmBke+QAnm7fr0eGL48dHzwTTd7FnETQ4vXYLewvml271vLJD/lgH9OVfLjWIMUikUySy5PapLhh6+gxmLCXHmiJFsyt5qI0YnuZvpWetogSFGqt+BcFJ21EOaCTLuCEPWMJSxSrh9dNQcYA9qRK6gE4+n09hnxmb2/jwblYjZJEJ+RvddGmQr46UYUWBWzhh2wdf5KgLx1ImtQJT8f9vw4QWG7B24JktBZwjz0jNUHNCvo6VZ7PU5O+9X+LM7YmkhnSVmZs+WH9FkWCqXJOJkGn36i9/qNtbBGirvRanzSfifsX376ntimh1vxG4xwp0kX7PNgNVU2H++MHg1rIOhbaYOqox02mFqd+0663zsuwrI3GsGY0DFTet12vVDQjET6iqpRej1PCNVBl4qsymV7hVPm71ZEGhklMACiDWjqy9EU280P/nAx3BeU6BTvHFeM/6JhZu0qcB32UqrSAN4ZcXbTO9hCyIlaxn0eMyDxkNQi8Li/NkXEczovUcEU1Dbw4wU1DX0KlvYVpWYRSfN8bxtIj+LPoidIW0IAHkLui+TfN23Cu4aNg9Lu1GrOEPPzSX2pn2e2iAbJUZh/7pR15bPP/koxTJ6B5d4miWFukbVVRnMXirB6zNAgSyWEKIeXIw2o1WHc4QxeS1Vm+pKoupDYIv/XhQlCD3JAGc9cuuIlFNVQfMYcwFxY5O4HAm3sZa2oQjiLBvdaKF7YACDVG/UxNA5pDVfEeiudlC1uYCbp5HwyUsjFtBVLo9ZMHyFviyfop3ZFiVu2QYnRaqLFLVyC8kSvcchN9jywZ9DddrvpOCt6M/4t2jQaPFog17ziI4tvCgCbS3yaO0F2T0bsGIXwKa+bjGoO8rPJOENsHdQtQtw4+YLfm/DenNipybFwYjPBiWodWXXjDoNeUdiYn2MEKQtOaIbmfJ0RrUwQI6xQRYW1TkTrRrgJUZsYpPsqrtxHjZkxFm2CXFDzlWWi3AZYk0huTHIo9ZYD3Ol9CuSsHBdyiW4K8pmhEHxNfRdzzylhPJ4snEbwYwLrgdlC/a+XsLTUGk57ZutKZojPubBDtwXvQ8PQAoA89G0A7ka2KXdaI//K/1+N9DRHv4x2LTvUjm2bvhZSmp1y/PjGhic2WpyS8glUnUXdv0PiAh42v9rRTW51YkjeSCQf1hBcDhVXUFlW7qNSXL1OERDL4KKAnEzPCPXEW6c2Qr3rapPW+hzXTYRmPZWQQSkk1KbLjTCw2ICNEfzwMyTJ9tsOuQc5mwpQcZvhcpxvCphnqgPWXr6Wqig6i3Zzc6qYdCEZApgrqc72SbIJaisAkuabMPvwY7cdTVi4TyjAV8P7KygbMG+UIHQS0vZBU97AZ9KrSRdEbncy5QSzBBjh/01NgDVQj0Kev5WpmJQX2wPBOTUW05eGnG3t69T1/AOrlBIVTSNJND28QepkqxzLRGlGZfmIMZVdtdOzwB/Zh20RnjvqjWgroTWxgbGvVLRlqenv+F5ZYhYNNVG4JZoiPHaY2NpKxojNF6QlL1ZW7kgtmdqluKcSlrtAXFVTT9vIe1VXYno/jI+mbT/xweIiWAWt2kIGUfIaObq6BAxVUYvdANtPJMxsa3lGSY/PA5ztAlhkWa/XITT11Ls6xKyuZpVdLZXJCSqDal+fLR7IRYl6UoPSXdDlJqOXBJnYvV92cdjFtkR29w8Vecbau2Aq0Hby7ubbVDtOMOkiuaoUrdyXFbp74Buq8Wz7WSnIvjpOdbKODEyi+Map6FRNHjt0oh9qEptGJkACRJLUo3l3iZsttwe4eGQC7s29+e80SWBWxaJo3B5tXcYtgJgtw9v3WLPhtA971NP3nQpn6ialhtDUhj5TrIRGoEx2Zg9RFN3msqOHR8uXRR1Ujm5UrFumkMxbYqjXA/bECF8Jp5z469b2aKMzivjpv8wr992JBnL0PIbtJw7oyMuZNsFm26siZBPC1hcaAakrXbvHJRSrbprYDX4FnByGHhAo7sybAm6jiLMpXGHXGqzbxDB+t+HD8LZcXjetx6bEvgIuKj7wOvx0pySnXFaVLO+hIjyy6Evy54WskE87cEhxTYMzRhbsIu/8JvN5cJKRnxQ/X0aEE/6WsnZOBoOqWuYojAAXs9VNEX/dCAdCaS4aX+4z4ckaJQ+mpyb3FXvxbev1C+tCDfY+OkJQ84KA0NsFXcZiZ/wkY9hKJ5iUUzRvvsBl4T3GRXDSd5pyu1UJPmAIfPRHoMbcK62xlQ32LVU0hafTth2v+C4LGbnq6jTyTncCglsBqrRJe49xqFrgKwc76YOhqPcdc0GJe2qrHhVekicXLlEUQJnboCqIzQf6xEqOU+oU4fRVXglHC+pNwHplmyIPGgrw7nR6KrDAtU89+N0hVa6+AFVWqyIaT7qEJ5AWWBvQLopMJ9BsiIZBgg1Y4YHFjAaLmzOQneiMhR9XqWqEnACffbe4zrPs1E6SlZU5u46MkLAwVlD3FJvlHJxKDNyhh8Bm9Bap+xTnly3ntnpQqmsKN1426l2701eIZwHtYwJVM0NXLZ2npj/ygG/EjiGhMRrdNGjuchlLqevX0oZlIphob4ZA54ThwQ4/0AO3qHTQmjiuLDQTzUCIeaUmpJM7cIZV0rzO4gHCxsZKTa4m9L64C2xJGitIz5SDVJdgRJAhROmtVECSxaoTtwnCsf0gp6abXhMyZdzmhSM46r7mZsFEmiY0v0gMxas9EfwtYFHOkp+CRHszQCKHOqrUADrE+GGidzK3FmirY9GSd6fuHCOkWi5STcl79Yrp6x5uBwL7iUFHRlyLykaB9ONupPMDYoduqxgZ3zMr5C9D4hFY6gVoAAT05iQ2+vx7TWK8e1g8fV+f0DJY06Qme1r77R5lFce01PzCKk5FFdB2ctUtkmAKPXF/o18GcDrFHTaoLghTFLq21EFbueGr/ybiwhCFp39Dq71e45XigpcY1ttHcGCTnwyoaVY9Z3LRxj49eR/6UJ+jp3DJikzOOjtrLDRhhPy271J9YBW3FfpkthPT9JfpBGNT1q3esMEHil2We7XDgPS5rSkZYOFqf5Q/rCDBpLnCufh5htN6zwrnaRmxcdpvZ+D2E/ARTckG/LW4bwuhgJ0Qw8lk6h1f+5hLZVabI0VGyH3okesvU0Yl3qYn7DHJgRak76mcB7JGieEHH+p/qiVTxanVJ4tQygmSMObkw9r/XiPWQ6UUmPygKmoJNa2GCxZFCe7QGVqZzrQnmUe3vgVz345/u6AjuAzirlXc83F243yqGg0I6++o8+6qtQ1/1FcGFDxjU3GGjj/fqMTi6jEuGH0xh4PtGFF0J1X9+cU21BZp+JraEfzTm7oTO+vriYHPZIMnGTtRYk19aQ+I8fvDwiEwTPq+2+Ajw6ESxuUw7iFzvWbfsfGd28syEPvBjfaOn7G1Qj2paI4onv3wT45OJkHAfrh2Hfp6E6qXbKFaBF+eyEnzcR3nVjwmROSQoW09bBuSpbGAOyaQDOSodjfgBgVwQTHtz9T7sMyYB4+Y38XIUbCx/qwPLwXpko0qvF4gRHRG28wsHH2E7B1m2/6jn++4SrADE3/y9LYVwdtygy1e3sIVH4EHr4kqs+YoE7LTqrAcO64aOM3BpQNt8OSA3VUQRKDIv1k5dHJUIfM8XqIJd67Zg1d/XUsPHOGuWh5vVBzdCqb9w/2p6qmq1PLOTW10/lXCtQQa3AcRddbs+osKsRfua5ofNVbuRYhL31bnmt/nr2FApplQChoAeoC3MpH1+C1VSNSl+qdWbCL6PWFqqrcHeDNPMVYxXfA2W8JKosKjb78vZh9DM3GxYGJtOrvozSKONGHPGhrWSuyB87njUWlU06HEFp1h9EwxPg/LEjth2+T5HeqXFoXH+NWu8vAUToYs8gKaIUSZWQJKs2ktqVURNppQN9AjEU1MMGXi1zCCIIvM/yKrnZBpvCPqmVbjsUnmgXqyFE2twP3REL5Kq0GV21KO0A11X+dbDmfvgUW1UHWyVmZiRdR79bkh9TIYZRv6wegANxK9voWwyhRciYmMQ+4bIc7/scz3f5nUpFLR4rfA4orNXR7Uw+w5kXencc5m06GZT2aEcAtkB7REu8saR641uKlNlZFkusJIVdCZJEtrS2IECDXixIKyT1CjYcXz1o6XS1gKRyehwK3a8iNPysJsEMTomn/y4iEdrN5845LSJ1usk8MDMjSlwulaKAwJf3HQVzEiYY8+wKcyNMP3nCcEnUe0aBawEEse5fiOSIV5nPCKQse9EpfVOgUDFIv0FUm42a7+J+vuC3ve1s+KX6QICLCq/0BuH9d01FH2aEd1wu45CcVtFlibqPhHzFlhik+Q+huuyTQ9HTpkaUaorWjcIaGsS9euKwl2/PqA8d1B+lBucltlE80YlSpCbQ0H/5GzZeBnSyvuIVzt3yebzz2PP6SfJOBD/BEw5ttTuYH4bN4UCWKctUNxBZZWalJ+GMfNgxq6uCi2kmMmtXpt3gpPRZFaytlckcfoI0ASOb6rg/gmREKmgDXO91/WQ2FhC0iTqneZr9Th9QEQbYXM9DJzD2dMc3cDpzusuN2s6q9CnR/cdS4h88m3W62mwobUfnZp+yjyp2+ZcwTQHtCW33e7ixtfqFMGxJzf1ihk1M30fAoNazbRCY8UGi4Db4WIKTUInLggiLX0s3MqGHiRTkPUMa2wsrKpfIgL8upgFlaClIY9djqpUHEPKoHqey16waGkUTxNXDlgJ7tkQCa4o0lsD2vy8Gs4uwX3pZeI6Cktw0NwgSjxk6c47rJ63Z0jcRvlLsORMT+4MkzhqYET/nYd8HiN+s5TgbZp9ooqi3HxkXVnaww0S1UM2N19VtHnWx2OwNVwizitx2ECTmik9rSwy8Ey2+UQkFtMeLgQmxzPpgL6sR5xQd4MKskuZwOr942Mu9r/501IyVzsDqECyRcDattQ0nc/lD3bGC303sWk6eWN2quFUkmfS+25U7oEoiRa36lMlrxFvKJCyOQF8CviCNmu6zyIv4pB58Nda/Kt1rCvqQpyPU8U//WlQgKw/n3um00+6NCxnNwkpSQeRACgEsFAisIQzsTOHjFzatMgjWIYastYcDuHbXtrG4aOsBSdHLGIZlrhOoKXOY3KbuGShqoOLN3IOP1ufdiU1rzBbQ9+arZ1cIvOcg6VD/RQT2usMMAg5S9AnTFcJ9ha12ijm1Enr0FufV1GChKWsKYb3yFF4ERVtN2IYahD33Cd8HzJPyyQF0TvE07eiEE7SxkgJWzwrPopxPiUvgxGOUbr0De5HUF+wwdMRVig+OxZ9ihxDZD8EohI3V3lDYKwtqyIy9AdK5oXKIwT7KHkGqLH6P0NDE7kTrYp3wimHT+s8jzQLti9WeZziVCmIULu6zDQfJpDhDmwgzHyqRt0CD8kECWF0l5lITfmto9k4Vn46plM+qEqNXfrdSZvxJgHSSlfkj50peaywlKWVwoC1O286FZhOs55Pyfk4Q+ncFxnVB2MZdkqCfLB39tiIxF0nZIZrhcQU1et27xtsuaYq1od2KpNoc124Kojuo/8C6Q5PsGgKprDRb3bKXiH1A1MqMTi9iRpUL0hMvBeZ6JE+/kgK0a2bk6t79dURRzWJU0L6zMHZtN6+LMYk4UJTnWi9rW56MIe7UrN1cUTopfaR0rEkmh7ZavedAG1slwL7DKDwv58Zt9bscY3B8L5F4FomLYKbW0G1WPZPwSgxKdMCXHXf3GMl8TJei90+YdXUrh7+O6jBiPQ3aRniMfY1vmk9Q6sZEP6XvyMMlRjpltVFOglP0dQVbCBKQ6HOiSvxm0HKa/4JsIhkm0akGqVqVY36PHC/yQ2GCo8Jpru91VWcU8o3i3YA6Y1cXRrOO9egSl54wqkhWyHgReYViT66CYaKwcvnC2yCeg7b3hh4tEp1NO2GgeQD68Kdsl8pPpIIHY5xnFkyaOLwpMy9ZRk6LjOxSdRsTNI61DDOTDx+Y1BA2KJEkwS5Ptb6KYaj6H+X0UBSO40ndx9R2zlC9JO3GEDgzIu9m8PTGox10z5gG0VgHmd41GHZLqFggbOqwRh1zqnUxNe2KjEOkaLBfIsbo+MIN1fTZ7dnAmO1iYJFoFewxOWXf8keEJGBaQd0uaYcOZuuBQYxUE2jLoJa34qJyZGwtDN9Jeek0j9y3V57HcCIcLA0lKhzCr5a4Yf7LOMBQvaw75cihr4pMO0IzkhQWb4tsdNuGGGJ4TRRebWU1DBaaVrWAPzO11E4fqBWYB8gJNEwSa8mgmHVEuigjydBmLHG0KgmlK68hs4g58QZZY4GV9pvYosxB5J5kAXm97E8LJCbx3pr4+qdcQFmtXOyequF7oAzilQrWVvNsV2DSnnChJ+8NHlAxkUIfpAa4N7UTXbTVJk1Dw7vRiRwgAW8tyNdplXwRkGm/d2uGoOnOdAUgo2ycSvoBiIbC/xIqIf5NFglHVHK0fRKEdPuy2hYfEYwEEThJgHl0KhJjH5P9IQV8lTX/jPFp6U/4ZbLBqF8QfGyY+olcA+Muf2O4sTsIGbx4+ZrwmSaKZBuz3Afv94z67a8QK7g19Q8HVfPImvkzXLzMw52F5fXMogp/aNhc8Cz2DpWbox52nEsQxsHaA/2g6M4t8cTssY1KZaDoK3Dor2VmtFkpTQnEixI993KOcQxdihEqQ6iLXTbPIgYj6n41K89ZFHpxdQrs73oo0IQ7IQOcd/aI8fdqJozIGSbAi2Xtt81ojXQV24sKFYwGS/PKFZwgc11LOb5SBXuH7WfdhqoD/POHprpMeFtDHX8WLIiuClka4MOOh0UoFIttwTzU6yKKvJ6T48NnOSm7a0fCq0iiAcJCKOlA41Gjr1uIPzxXvk5K/PlZPDf5ofrG3eWavRKt2dIOvebwA0xX8do/kLlnjb4mUqA0GPO/C4WTRkK2hEXiYO+1EgdghFSpwVm7Dk7GL9TyUJi+k8ST3QoKHdvP4zhUpAWOxfij/MGa2/xYwfVRFZcdSphxlHGOigVu6Jf+dqWymCYyosTlNjyIzbCMdvQ4k1iN3hq5AGdRCu/HXHutdxH2sda+XJd/ump2NLxACyOaaN5+aN11I9oPy0KmeQOI1fXSOTCJlJ8i+GqsKEKDJFyaZFouqe030pINxg+AgFXQ9ITJaj61UgH85JB6+PXmyzOEi0oJhsKDMKk43FKJcOInDjniEyxQWiAwQfmtTjqtJzd7IS5VRElwv/bGC0FCluVOqboYEZF76nRFegED88emOJKSvl26hozaowsz9j+qGWXagi2g0PFWSXsIFP6jRl2db3zZ2HEn0qBlcCXRCguLojapO4s8oC6Tbg3U8M9fp0IQogGBptwgkNlq5J1CSiirnrP1sTMFQxKjQT8OXeHS7TzyZszrss5yDyWfOSryjcyEXm2jVwKUP4GlkuZk868x2z3C4sc7IrJttiTAgNq+QNEwG62SSRUx7ZY11wnQCV0VqyJWQ79s+tAN/dMYmBsTgrtwi2MTGZvBv2a9d0xAC93q/PcBjFYUYFqTGPebBZrmp8QzekIeY8lMwova87SvPMU1xvzopmF87q0BDil4vBrre79rpp/sQ++Q8cWXi8T1npeHHZ1FBfcUShHiBPG97DCF2eCiinvXR0fNYlkX+DqCc4+YQZJiXvDdn6oDfwlLqsBbuL+U374gEKMKhvhs8zgsbg7LQUo9MR5a1xh/8C5gAGTsT5vUDRfIrNTvE4H5OGKF+jA7n+DrzRrtceGuKvX1Bk4scpVye43WMxwGyiyoVAnlBhOkHMFFKwBV+YEpcWKhMETGa4nWVCZuUXUfjQKy4mcGuOMWVOf3uFKL5Q1/hN1TBUNYBOeVtq1+W9iG+dqGuD5ws84cDTqrpb80DIEY6JqsxdsyAyJ0g3Aokl/7TYjTwyHkzt+uMrXIkjBJo+U7EtEaFJsSSQaIhwcihqVqOJsGawpoZKUXLtcjdIG9AxVy/1StzrDR8EaCgjGmNwZdEUM4w/uZDGAAzv5Xa+Go6aSgV7tmRU372/Dc4M/F/wCX3Tj0xd4UJ+VjnqEVgEjfhkiWBaECW68U2IAcSxk3Tdyfqucxy7omR8kfqhak3BINbNhVDwM+W/P/WT4pvEnsa2ul4EYx/DRnIFnPXfgUBiY90Q5pWM32+EwdFcX1hzhWc/SjYrnhD17rTN7XZIKwHrCH/ftZTuNXf3J+gY3JgYqN1moYxqsIxYbUU5cFV3cZNZ5RqhwpmvEUlSivBuwWYB3fZVu3+EEms7hEZ8X4HEjLE8akr9dT+YnJooUw5qKLcTRwpuwCwR3+95UNI+5wDn5Ls064qws3gT4+wlAsVL6DgyTi5LAuBK3562yZ9vznNzvkZc7lQ5YtdoZztV/PoxhbFmhsmR5k0ODErxfn7NMG7wtNVgDzkTuwjvpr0mUe7COO+9yvRslGXGT8hUmUSCbKqYrTsZQdksDAQ+MOaYSofmb3lqKClzGp4V/uYSV5fygoOYwIc0doppzc4k2QrlpZwZ0QJdi7CBXaoSCHMVEIydYHRA0nc62X+1dbZ8Jv6P+NLVwEysprkQD31kMUuq+Rl0f+ZdvtApomuYxq36AgOkE1reER66oF4xnLZfAPEt5Gvq2XDj386NHxVpifNJHkq4yUjKQrScNB8nzr2FA+HK/Rfc4cyjR0aZ8Oe941/ZnAKcp8WVEC8xM+2oCPWiba/Ql4yK1WiwR80Hds3OXAIlcECw4RTkxVxQYZ1aT3hPo73koSQ0UgKC9nLMuKOvAvcGzyJCDLJpMw08mp+F3rHtu8M2tkwzOasx9SFQ/o9Y6kOg2R+x1o+BsD9i1R8DYf6IpT4Giv8Za39UQE58+c8idj2OloOrB8qsrx3h6bGjFq+a/VtLeJXcfo/cUQSWlai1vt7nogRk32ns7ivUOgLeJGMA/cBwV6Gw6MSGSSEAk8jazveyHQ/PMAGcFurN3BiUcNpU51t7ScBI6oKAaOvrWpjfo5E439CLMYFQ7kUydyjTShY0wk8SelIASVu+3ZgJj6EEHK7w4aCSLrxbOJf5UuGkJSBa1fUPwnAZWoekkilYWEXvOcCYRtjTN68bSPOj2Y3DvLll924F/irHfbfJ+qld4bscqZ3X7kTY8dlrjGPs61woOwFJzhkc2nthP3NgP6UVL9MnDVdW20cHN3B5nKlCCYbzPBUToH316nAG/1StEyaYgD/zxJYtd9sOHyH08HAy+4AWUfBFyTZuTMovaFxEmBLX/AkXVwBiFb/mKS6URCLsQPtvN4LcQO4gVFMrVUpX0rSnH/Zip+0TFY9cWiQ3ea1RhyYgfzmGT3cS/AGcP0LtLyM2dEnHQXqIbKyz9NkoIji61zTbSUOemBqhz7jlMxZvqznsJB8LGI+A7MQLQVkTluAADeucJk1yinPfuviD/GZbCFCMQ6/ssoS3eBw0Ordrk+bKIiUtstzihMaW5znaxNXv4+l4ntNuE5D5IBqzxEC5UWP5In22AHE+qzmGHsI4rVzMM2G/b5pZyWCRWfnqMRqsF3z9prm2676bpRwjVLA9w7BWB47UYyi/WE7SwrtkNe6Y1ihImyF3rX0nncaUyRda1MeBXlrYO4FtH5ODHvb9MrDkZVmzF/ysTMN4hduHZqwTirHSgtuzGjaTDiqszrHb6qTXrzdzdjRuFL2ePzpqulImxsfXve056egIm1Eitdbbp3bze/PEMx1bWfAYut+Rt6wgjaC8Bk6svlpwvIDGJWPbRrjfdWNPRb847faARBFXSTon47izkSny66yHTmofZ2vPZDkM+blW9a1faJwmo+3ILNi7dy2p9P2FuH80TgjYlhXGNnUZrPw27iLgcDGhGZiX3ykqH29uR94yvCg49TuVrSdsJyGXy4vqU4PTGDICv4jY5+k/tpIBAJjiK/dXbN+9iLyYnbo772TxFPOnHXZzyWJFp5kUFT0T14VKiIkWV9zpXy9nxVzxG+t1Msn9UAwyrVzSu3tYqFaHjEO4ASzgWLGQdwvOAWKm6N1PuXoqtKxIWjSSSC/rxDkneI96AJzDRBUSWulutQZdYxYxV3pCZNqI7nsVTRXQWvJsNliqckgvwAP+el24a1kcNr7+cmG9Hh9s3m0Cvk3jMFD4ZsoTtHsBvS9RyssswMC3qFvv0gZalQgBQflhNjNAEDq9SCVjm5kYHnTybNd/ILHK96xLpcLNucpwnD9AxHnXZBpNMjWqPLggs6aukQq8Jw8RQZhjjD9jeX8J6tq9ihWbhBcKgPLoQAwih123DnGHF0XwtPpYVPQDrQzlVFCWmAiZKwPxTe3LQAJs+DgoIJcDgtlK7i9DD0IGi+y9fYheQreMBCL5xt4ufgxWQFQc2z6GGGHMAoqtZCERfqwZZB9Bc/gdSGRrfP4b4Jdw1xsEHQPTa8xpfUFA7LW9zfn1/qTvntjrVXD9RZoDQJfGVpmVa/mZX/oyMiP0cc10CjTjnJEqGB6Ky/YXUHfpQizEKdNQ4Cg1A3zrFmAgyS97CLApzU1COJniUuvyC7Ktm4D65zHMoO8KU/4/kKHTdY338geG1Gog/dTAn/bogRAlGFk98B6JWzvOk+ZTsUixEWIRHpOwbIJczoUdeo2AKU1K70U6fTe+ns+m64mbsvbsFX3/hAB1yNxOQsIkfdyUPmtTRZ+xaSR94C4rBgVG7F3+OsAMkLs80AZI4c4kdbR+o0zZhSrRCnVNimni+24n4T7EkN4/Ve1jU9HI4mD7HgI9CemeCH+QieR70UhpVm5v+Ukh4vq2hLBpNq+hh24TjwL3xTPHBl5vwlxQcwx4THSj8x7QIPkDRLEAlIxK2UoLmtK3wQkQaXvwUwnVbVboYHcTGD6ynXtcG6KXhVijOSYDY+bSwgh/TBXIkJO4Ewqn54bfCg+EM3owL1LTD+vCF4Pk2J7HewP9MWWJRU6pZOGN/Hw5oFbv9dy8tb0sNl0O+HcIAx3DHIt6yO5Qn2MA8e3P3D6OU5c49jSkDjpVU4RN5qYALvi5xOgEoNGzwlcYGe08JtrELFr81FRyD/cMx/fulKBEFZ1rNiZfhm3ikfWPoxx0uoVfgpLfAc3kfOdZzBV6+nZG3m46U2r1FrhrKKbBSFF5j0KJd642d6X765bRMq4R/mFPjfmshO/Jlj96J/D0MOopd4d1cuteGFUNX/xxddRqcwv5QJHoW3wgT8ZoMIzDFGM0UUeoE2WrLfhGMsCtp3OMBwI1Y5XQqxFOdi+cYvhf3XIvtuPW5pOdaGdeO9WjZNPMPQr4ZaRi0MiJLSGViF4LjRamJxLLf80neWzr8nmPm/S7V135wCob/1gxt22SNnnlmUPOWSdmvcuQAm401QkG7C4IfABR+SeRiTwu8dndI4+8zOp12cdHRBZuP7jMcR0rWPfwcmoUHHF/h87XxminFciUZGPPCLtYa9wWoVjqIZh0Ll/B64u8RMSsFkezCRnIENA/T3i7MuQF31+nDTsX/zvEjqFobWMWWlKI22KVG6j5At/L03T1KQlnKcITvWs+Aq9zv8kqg1A3PlE6HOmFcA9IcuY1L7e9nh2S3MeZ0J6CfJ2PorNNdPCg85/aG7WXrSnKFhl6paBO5xGiNvkHIiUFdgr4hvly9Eg+xDejJHLwzbX8JzioJA/TWOmA4KNBOxvCFz3GNqnFFZ4KAE2d7F+sF6Qn1dezAs1CZzIKrZXjnnBIap7G9PJ5UYUFVI+bFg26e1jFOrHa0BvgsTP1Xfwspu6A0wKNSLAPKO91dbGLuG0CYcfxQvzb2v7L9SYgkLVjf2RkgvZWHL2BPljHypS2NlLCKImVg5oM8cL+IpyBsBik+QyB4y8YtUQ+GBxirXIAfA384e9Tfg7X6T1Tir/6x480BUMxdaf8LwWXBOoh4FID/Vypk7ACfAawolEdumRAvVZsFZX3ovus4mSHEFzfmmGz8wO0JkoPAJcJR54K254iaI+ClQGFAR0Af1wk+qnxHX78+myvvseehejjmjhu4+5nkiqAKfftLA+GwQBZRUDj5gi10BsXVoNxheZSH8D/VC5U+RqkRjZXAn/IILyWDEWPu739yhbqII72y8UFyrEhsP0+OW0+5rjZUMiUDLhickD4/B5P2KhcWDXp8swXmS4c+pdVPRhpe9SHtagYdWRUmlvOPwrKOk3qAAZclvD5Zf0rbcrRIp49U7H5ABjt9Cmgp8u9IIWAIZ8gCP5MNwRwt7lPWM4NsWG8lTnOy1UTY/9P+uHve55+97ofV11lifGghSTxziYuMxbVnm0O7UTk/NTTv7ouwM3OUQBnZ9bS+9OO5K7IbmlaMCGShSk2+r+3qq8inQDjgJ3NinLV84Wi5boGlRQ2g+2cb3QE/tkzqP+OZoCXh3SViYUg5cbt+BWd6okymGxmNjY+9/kv1T2wdKD4NDcHXyDNzA8zNsF57IN0KXzdKcGxLW0c1KpQdt959ps2F0YtJgU14y/anubqKxcvY/QqR0Nyerg/HX1/OGCkECanYwSZ9EICwCtBd0P6ybGjdUQvgdFcpVaTTOmtZhqKHBBd9SXcEiE+v4Kpa6krinYJ/w6sQ/gv3ux0B7mWToqSq+TmoYGb1uI/FA/6FB9rL2xMVbUaE54jDFCuWQLCsk49ARok8o9a8ezRjbNFvba7DGz5qlDxv39BZiMejfzUmuJpyRRO/i58UWPYQjsy4bdbhfetYrj3eXfIR7rOjE/Ejieo7eY7UcGXXRlhnDc/kBSQJ79zPw4OC25DuBCe6gVbN+7T+2EBUOhjZaoeBVobULAq+X77SXdTyr4hgX7RrxkZfH3rPt4iEPCF0f1KuJpAQDwLHeiAq3m8tqGlf+9IJ3NSmhN7m4oUZqXXksBcACT2uJD/D22ICr55BHYFZceT3H0TwxCs3YZb+Gv3PCGcIBmGL7vc6umRtX2OuX9GWMTCGlfmQ18dgTVIUVOaTSNmgWuKKfQc+OJB7txTFE/CCNOV1/WvK3/Xfte/rvxd+13/uvJ37Xf968rftQ+duYiEQl82aHo014l2TA6eBtEVTcJ3d7RkT1vJFe8UkVg8fT1y0pt00/kFfGEWx9eZJLeSQBu0KNi1n6HcJNRq5I/bJIrMArHUBOpwWS9J7SvgDQZUqtWLnoTks/4qU06Hob9MAGJcFRcjQoW4DbLBJF2QhN+6eVfW3t1RR32HLOry2wLOUMcYx7EQnAdm314xwFiAAnGG6V5fb8mrij23PGCc+zEMbVUwV+bQlAzUEMFSuEMJDQ9AB+bUPbQQFFIxiq37BSdxGD81RFL85OO6hKez5vchK5SBBRa7o/QzOecGEd3xE/CLoRqerc4IqwAzX9a//5ajRPj4PZqVCfEOj+QY3Q9q2wOtW8KxufseTaa6Zq/lVO1BQ5hwHvnQupR2NY2+YWVvZIqhNM/6ezXHBsNTwwskQ2+tbeAFgVaVhH0x15w92x9fsvMPm2tUE0Zcx/KLI8pIh/9mDsfs89Xte8E0TNsk7Oapmn3WZ3DR4WdTWeuIsTz2xhZWnX9U2thOFW74oWVusQOU5qKikYo/WwyNVwz0UevHyrDCrXagJJ9P1P3ShUh11siCMJl3UaGIjIoGfraBTN2K6RDxHRPruHiOiO9YBKb88bau8jr/AExDz0D7Yuw7axayYgu03TJU2jhneokM/pFlGxwAjYKIRTjZu0T7WLQ8nYPCbGNdaeadK6lE8Ac9w5m9n13+Hn+wQG2Yb4WYTRyYltoDw2QzUR3oAMtEARAKFlnm0qtDZk8PgShctPTbAkjPxL/yHQNcpP9T2Kd7+395y+71bbWIf270iKCdKqshKpNATi83RjWxTWZLDFMtl85wESsK+1qp2lC6aGFi8cQ/rhVdhzu4W4y9ZU2U5ItSZt5XAwrG0blFAdf6qEAb37m8u4SNE09wbKS4vtutyq19ieL+95hVUbX6cdKB0vJ+HiiN9RSggl5PBrVpFbDt+UteK1BZNMkdn9gUI7FpHNFEUDZ/RmbqmTMrLBrz4EZqQQRcgbqm/aXxZ6X0YXN+PV0I1rZxxQdGE31LhYqqaG2V+qpsmiGTsv5VxEcoNEm6pqsDnfjeCh/nJha8n4kBPIIPXJ/7G0+Z5WyM3sQyWK6SrU7sqk5QW1UFwZX1rKqQPGS+lTmZEOGah8FEaQcjeqWnhBHxqfou7Kgjf1f4TiCtXCwcvxBqXHUIh7cQ7o7k01dakEun9CQlqBhCFT9SatceHdE7ERdXVdw9eJcmSImH5QuM6ZDbsbgyhn2LNYSNI+HjL109B69rBSz/674PgDYl3XABjb8oanaopNEUV/j1OYn5CSwzlRHUoavqyMGEcLnm2knOSZs4FZgLTNArygt6WsBRHyY37vlRhtQRVuQVyuiBvcp8cOnJ5NCIw6g15DLWZ8b0M8qmcDypIX0DK7yAW6HxdLo4M3lzZQJYfijLHn5TL1UbLexYyquStPRxf21ai0Y4Nh7V4IaSdA5QpUg6ON3HdMmMp11DZxulrs6obgfUuHq6OqGqiaixOdTF+NRB0mn0bbptmDojL41dpdtaTkC+ixQUH9XyRulXiMeVn1iFD3Tsfmphjfcnhem7S9OLcM4+v/tA9kB25hFxuGPTVpod5MrVFB+pSf+JduI9Fe7VjtXQ4BE65kN4e/HhcDD4sjUUR0x/kQ1kaq9xRiwYSbvHBbugzk3B81fxT+2W2CBi9c4NMv0LeFyE91egiNDNIYj9THMNRGUTl+WsTc8eD5VBF2S/n9REMX7kYEbDQ//tgsZzlADTdRleUB0EE6KhT+B9cgW8rYMkpXSVsX78boBF1Vri6XCL5s/IqfEiZx2jLvWs4td+1ncWirkSRy1eVQqAzwLgGMDPonRSAf28/2NrsReX/IzZd+uymJqyZfApGui1Cnamsg+apSvWF7kp+QgBfPGjUigTsuvhcNDyHfwrWHHO5HLt9BdHH9YXOOeQI5uGULUXygyGyvUWyJXrOJZQ9XYZfE+BVVAvdHRLYepHxJVHOYUA1o2DW08JhlVQp/6Q8GPS+2XrivqfiQTWeqC7JyKbl3KoQhaqSa0/FJbTkpftkZoqBaQ4ANa2bqp8aatcUwG/pM3zVGaaBHrqs5y3R9BsexGjt3Xv4b6WnSJWZ+TB7kDkohBlk4E2dnS2cqQoG1aAD2YakUi5rszGREbS+OUulMtY5fTajkDV9g5JBuTx/q2xAYRJDDqk2GUBGeeJKFPpW4IGKGvSNjWA1Q1x96BrPpTkrLNIp4Vpp2k7/7OudmUUY1pVVN/VVQu/LQGln6gcOr5jG7j6yseAUkfUOls8+nspNl/RRzJ0VTfQU90yp6z1qg0k8FnsGynq4Ft1me2M5JW3t4Rgylt3JaEcLfD5ohrfycSLgDf4VnvxLwegfUjH5xw3ofXnxU2Suh05tBMgnkiDyi3z4zugtnqCmCmv/vs3+AvvR3laCy/FzV13x6FcJStUCTv1UfOWFrmQrZ04MBjAYU2c+JQl8m9fVsJRVkvLQEV3xzkQHaEmaN0dj39zBANy5RILMBqgc1Od6f6wH8cRjKyhCJLjIRbasESrAFBWvAvx0bRBddjeTkMADC9E9lCRqMQF48eoDgkE3T+s7zmsgnjvz6NLPENv9yH9fs1rw+tz7qBd8+z8I4xcyaTRs6AHahKQQwTh3ojqps0vJBLymdsjocJ64RVW8p42ZRdggqzurDQbRiqSCvczwx8khv5XWJD5KMg3Ep7OzmXd+OfS2SA/VXHEoZWGB2uO20pmOEgShoaI4xK3VVxkfp5AsK+mrIj2IyYaGySVGO0eWinovk6wUcNt9z2yLqsCier+YgFTMBpoMcUReJv6LuGxRSAiEuGvaTtkcW3kMLwj2eSBN5qEB+ZRqGKOjO08GW0MK38DQWb6wY0gwlkU1TSPV+yYaXOWtaCqsVx5owyZjL75YYBup4KZ1wVWVJy3i0KbHlsiZ0EucWL7XVXEfjegyUdcCoA08Mf5vqQMHi4F9tNt8VMlHLc4AfDhEalisGJZTfr9sHrXfAEtWZ/WrDejN478WA94YuOfLQYlIoe0v6OR+YmEA5PyOfP51oKqhRL01EOiOTl3b8DQJyg2JQGlmyTcybm7ywEOYb1CtQP7xCh14gOIY1GVNUB5+mZ0RdOMfwyi6kmM3W1JkJXh9X14Ccd2TnN0mjTp7W5EIO3YXR+mAAK5Herxcxl4VzCDxecLz5lXg0W7q3j0uNwA5Iae70kLdJh9XAflF4tunvu7Km/a/uirGa/WvUGlZqQ+UkqOMmbnKKbaskQv1hEyv+QuCpMXwInUlFxgm5U01YbW2v5MBK5vb+RIWxoIpxpt2OVGEBLCQACCLpC23xOMsqO8vJ6f2NY7uEZvnmnzz1FQ4aLpAKi+l+JX3YtQ09mrrotmDyKHeNBHkKuRIVPuueB8MhiDzH0CZgZIMYboRfztR8fAKbih7Hutihn3S4gIiHI/E0ZbPJABNnimUKlh2Q6e95ONTaQrfzaEjP2/s+yek/GuXZXAMuSV875ekDwAfTxpsyM/LlFwJITCWKMqmC3oIYu46B2JaZG4dlN5bw+gZGkeo318ROpCAOC9EzNIU+rEypoXSFOg1iheHGLDBBg8TQHKBbbJtUtr/fF0+3V7eyUUMcPD4+6Aqz/CaRuObMjgEt9OrhWIfBaR4/sBNJRYZfCf/spdVBkRwBAMQRs8ekuZh/0fhw7R6YNAib95DWSjSSycr+aIb9lPLuLBbhCkamJueSwb0oHh9javmwN5bmMyX0SQjHS7xPrqlq+Vyf7o69Zx4UVjNITyDl5X+Bb9G+qNIrsEBHMG/BYxLtNUl+8YjCQRWXuNf67crlW5UL47n8MFHwajA6ac1SYzMl46R8EnO2XvtkZUSZqIS5mxjjtqWpSmf/x5S/5rfX3CsQd47QYiOV1DK5bhrkB3TFYEg+jQz4ehNksPtKwPkttwSz9fkHqCUN1W24dE7DQuBAwuLEINKbchqMNTOx94Qbo+T9Ip7Uf7kw+nwUGuFPDUK7eDzJZJ7UsYuRELC1Wu/EKzRIG1x73ydoncm+ml8AVxq7kKeKPk0X9yCnZhlTFVJZNeIBeGyK4biZymo4HmHjklv4E4Yidk4JPTID0RHP8QO8fZxmOGXh3if9JOjri5G6S0kNyCTZq6cyzfagH3eVaGfi1YeWg2HWxVUcCwXtF/gSDjtLXtnGeN/3dEKfMpU00tnP1gPqizJ5dGXvmlX8X5K5HPBfg9GPU2dsJGPljjlkbl2hklMasYhoa7NWr5RYxNRAtdh5RGvodk7BhR8qXj9nf26bi9s1VytjPlD9EsbGbNZIdhSnXIo81eYS9HY3iNZBAZMYnOC+AUW/BvRcBzmDL2JI/mlNIsGLF3vQTltA9Wr0xXpo29BGZBjJUkw+UhpEZEMRUu5AuoDQUKk0KPnCGwMSFCUmRCAp0yBA4kRO4wB9u2LClk7ODCSCVlKx7PGeYfB23RkNE/b2FTeeSjUwAG34edYHVyTI7gunY0SFrSVP7unnnYv0XRdeygZux7Mwu3/lFRz6fw1nyxthmnsmeRWOapJRDxgu8GdRvYjFeZOzE0XafYhyqEPx5RlbDY0n5RNhtHJdHDcoPD7s4MUTuk/RFKQ2LkwBKbvvITCvniYDdDE5F03FiCiqYVmgNQxKK74BhZ1B4bTYr4xyPo4OHx6AQuSPJdsN0FnV8n71C4BBMNIxtuDpGO0HQb9gXmL/rsiRbBEU+MCoPm58tCPoHCOI1v8ShAaH/Ik5bSx1hYOocK4vTg0qEDv4RgpyO9/SuDs/+mNYo7f00b/nMwAkOU8euUF8ey1lH+VeKKrluShdGRmu+pGKzEfIRyQvubil6BoEdypFM5A6WKR/6Xun/f83BVHxWO8hWsbbMZS7MdxSOKzwq9bnDtL8K8HnP7UgYRugkKYatu8c7dNxitC1hHbwN8ZcgQ1UhWmxSaYK3WUjg32EWlph9IUxEK8ChLTiJIZrGhvHA8R1Fv3dNnhSSvNfuS2efv53jwheJUGSCq5g4AyjByjmRIP9s2RnjGA/Zb/R5LtDPJDWkDg7dgfJNOsMqY8oVIJO1e6OzIFM7QpSYlOmUzl6uTu81+RjxhF7gdgw1NRL63P7ChQDpAB48GkLKgvAaHeFLYOHk4Wd0x7NWYuLGRbyawk6RTKXiBAJIDoCoJVoypn26XZs5nNNNZYfJjdgkVYE/9IbFATzcjqc6kmSnQjH+RZbhJAuZgC2Enly8dFIk3XTrdtZStiAYBYLjl61gLK/3X6LoXUvpNHQARPqktJzROIKiWh8Dm/9CN0y5+jIaWUKbHlYWgsGnzGm/PyPN3GKfE8nufBo//1QABP7DLNSwCI7/JoRlrdFUGasLoM0awdETWhFBhhzQ07SpFk4Gd0S68aTN3gud5JL9P5AstHFG2DU7LxQi5WM1FHk2Qh7A8F3DNv/XkV6kZ9rSAyFssqgOtXTEHSDCGsRiEoVHDbgSO2LqV6OjzjvnOOQxJoZ2xydd9gcNF2MekdpGuBoNg+COhZaGFVaX0eTGSrSqS5IZci2OU9iTMKUmBhWn3MUAm/xyI5hEa+uY4iTpcKviNZEvKO9C3rxV4s2lURw/lNNyEv9HLHx/MPGe7Izk+584JAgKmaf9nXFjgX6afETORN8o2vk3gXrN3hjeVVawQxsuibxfdGSfPEJxzNYVYCLIlSySVyDk+BHXFxfqgbhvxG2IRcCvbyEB8jqReJjptMqpT5k32D7f2MF48IOxF/BAoPi9ZS7IC+OFThG3rydmSoIhwIoJTqfh9PsVHRa0xtUQ+LMoeiWN7FJTv+U0aunD9G4VVf1sttsc8SnyaqEH/gMDP28tzLMiAFn19C4eZskEpOKPswU0ofvpp+KIA2UIb8MQmGFQeeqU4cjhO2uFAU43tg1WJ7+H3EWS+qA9DCEaxmgREu7LaK31m8IGKsRy642nJ8SYttP0y0ZQEXf7ImHIc0IF3oZFqi/1h/rD68vvfQFpp1OSQX6H+zYcKD8G7FLjJgtmNn/d+FlKiai9Hw0okaENzMt/+YqufTQr+8iDogNfMMgYx3rYPXHViIbWFWbdoLREj4hCp5uTtriiakaIv7JRFt/4OSmot08h9BeOuP8rTElltTFLHorD08dCQmhyecMWbzkW2Vr6MGhmHFqNL/2Q/xV6Z73m5EoljmMGrAAnm8f1mZu5XF+etrERaMmGQQaKSMxGp93UWn6N9RlKu+QW96rDHkrpgLFdCCbhrNPgAQIWkY+kYeK859Nagr7Scpql+aPcD0mSmr6DavjjEwU31UB0jRrhQqtCFLZSPL+jL0Pmt7qGP63lOFaBQe79/3GmGYUQXsrjibo1lL2btaoxzluPY6f38EFDm8j89xbJLdBQCHhGezDio5d90WiHFc5lGmLKD13mn9F35+sLwz0j2Wu5D+8mET1KPg5yeNPepj0d5aQDgqF70zVnP9Ms5lCUUiFPw9t30q5E8/reTZk++AaDr84AbsPXrIJDi643NYdhcH/6nmx3cw7SUeba6hfgKMARAKtQS/6UZgDRmpE8tEQQM/so6t/AlABjPv8B/DQomQnq+CtWajGM2wm6Pa8kQ8zmr9FEqYIp/P2j5D2+ZgYjP6S3riFG0W9svreu84fcKhklhi6FQ/mm+nVpDLM8JRZ895JnCTavJzz9SyIaOnlJRSWgcTv+eqaZVCsudlx3V2/3lpv7LhPzvLrcnOrEBnIOf7YBwUB65d/BJ5qEbzL//8anUv+HOStqtbDhIfCFvi/8X/T5Y+8kXWBHg4ITIq9U07hDcHG397/K4gnthi25grm9ylBcEquT/63/A3fTOK6Dw92ysA4BkMitEq5LUUDdOVT1bHElG8x+NQWqgDYUjmp4Xl8tv9D8LzV+qtPh9m/rloDoySHMFiYfAIGlAu1HVa9FFy/Dewq4MGF3klSJxRA35gOEyeNbbu+Qow6+QABDGrAyEL10UHhGsXQYJHsE2JV+tIva9Hugo6tPKDFLOzSDpLVKH5joDBvMP/+t74WHpA3i9TPwZ6PqFge631d4zu1S3hAJIe8yDBuyq0yLaSUY7i31xmV+K3D/ER2nw+tbuxMCqaFTKWW164ss5975bcUpXSv2AYm5JXCdbcKM6A1z0/IPLwAANIf4oeMo6mmjRLnu7Jhr8CTAGPaGZkXXisztPGQ7zBSbrCyybXhjULxQGZMYOBI31X3jrWPGXZmef0q1I7a7qgCH67HDBhuHJPtLX4AOWG6nXy3oT1EPepW4+Sl3vAKUVmGFkcmG4ZmOYEvv3lM7WqrYjs5UA2SaNq6q5Q195X2dLKUM9ByF57wr79/SsRBrWM7R6PSjRfEzmxcsbggDJxOpSROJJirSKIvHmRLr5RLLrt2Vjs4v6H6RzalMNCF27YQD/ugvIEB0cOGL7urmbjAmJhnoeUBUGA3+UcknHmZyoIr1hR9zMo9KPDnd6ojw4zv8HM4ANjw2ZpfeevtRtBtl+MmlgPTowVuAwwqLmaw6ZNFrHIZ2FHMZ9LBKoZH24YhPjlZJX3KH7ojVQLb9C8Qle3Tvnzh6FsqF2FY1TaFpGtESOYtjmi7ta5cEPKqSasB1nwI5TeqmVmNZgyPWnT64waxDTl6gWsqP/vPKSvSAmztA8XbuAHrOjPTEZPBhr1LRvIyV5m/JPSQQjEKKExxGXyyinw+KI7HavY3mKHhK9FUIejQ3LOlCyiPr4LOrUqvK+4mKYzTeJvkYsdtQB9cqmG0pCj14AoJ+w8Fin+P9bC2Oc8WvQBjCl2oQw7i1edN5NTLL6fRnfuyTxrhY8oy7NDuj0ivCb/It5Zs8mVc1/g9A8pOtENWXIJTmzMBc31Yvhs3ZiCl6H650gIV8D8DB5L05GbnBL8S/cG2bct5UOk31vqRSFqCcRtWmndlS4Hf0nS+aW30Rbve+f+5ZDFYKCemAwYfCXCypLt7KUdWP4vE4LrH3s9Cc+lpqBQ5Ax9gxeWkx/9uWxEjAoaW0tvZ6JHgGihPWg3tMb+OsX2IZa7i1cYpY76djFeFUznIhTaq9vRu4tjJZp6mw6BVAHrk4QHqD/LguqMwc3gXKFeu943xrrXPjwpdyCkRjClrZZCCykRQfViDQpbXYdqOrAJREjyi80O/KEu2eYavK7ZOMaTiuhm26H3h51t0+UuyFNF/e8N9NO3fsZrwPgz5irTmJICuOpWsNaJTc6UzND0ISTrUb/kUJaxY7TXPxaCXMcoiLe74JbcXwqXf4oPMZboO5uiyLdDx2WrdDDrIZlrlRhMqpLZXFRPl69/d2zsScKs9M4tHy7hrhXb87PzA6bO8Dnp2HzIyy+DjeK5JRewtrejnBiKFVRn8tEaGK3NEb6U6/Qtj7q9v25sBKNhgh/rw/f7EgYbiDVGp7Sa75Cq1coo/VJRswuALdAqxWWDgTRNaBkbJKaqVK94uYvSUDh/74vUUPZv2keJ8aJj1d9+qOeji/i1PWDZUmZcNLVSyo52/wTCzHEZ0F2yKqHlWofQHzElpqLgPSWhfWpyTdIiVOhdTEdB9j2NM8Ud8fREhRqSR4LtIPx4lI2LKG4DZr2Cv7VPL+wLmXJ51lf9gZgbm6eOO9T9gtbhzDd+nVLC2xrwkkrbFEi7jPuMqTiZrwX37S1Zn3u2nKDxcAqFi43x8qB11Jpc1Tod4EdaMN6sdtkFNFQfjhonBuq93WQkYj7BLySHuoWStL6ZnivsKlcC6URmGFa/IY570oJpxUT+VGcpxLfOqQtiqreSjybmMqQeYjcxP8Em1k+HTCnYgUFFMcTv045pJjo7NbHmYLixS7+K0pmv3qjWjyrbpa4Os0WTVm6Up+UENDCS2UVGZGtkwzAo2nBuIR9CvR4ABX3aQLas3dIxFTSh7JgcRm0w4H4Rf+rlt1LH1OV3MP+ZFLd4DehyzqfIZ+HPoQ00Eh+OLS2ILepCBw79kWn5yon/Y4lLpmQdZ78mskCKXrhvfwjKTgXjNtrJT99mEBxPbf5Jw5BOHbcGqBqD+UqB7UN//jKVOoajK8O631es3WMktHHgoFGs6IFTFe0ZwYUC4o2mFOEakkeht+RyFIeIQnx7fZd1M0XZdZ7GNlb6do/8RDUmIge3M2CertBnTvMbPxtJ9KF51pJHq+vLq6NiES1n1HNWSPaoHycqpM/xYbqvsy6xNkzLsnTf9bil7F51P1WOhQTKBqSDlYdZh/nphaxa1sVtNxNda06BbNde9NjJrHNu1ZPIo99unkkGmmNS0QiCzkGQBQJErjXIvJ45rXG12nDJeelAZuACu4TvX+JS2jHWee+XcBisaTN7uBbUN71HQCjSxBsnOWlvERv9hVVsZ2v76/EVjCqQGq1E5xJVsvzgo9BbvccJv23mNMy3I2rMM7tPNL15lQ+Hl7UyV/DsRmhwfm2xgCe+yECyJ31mhLIc1XtjV06k0+HeVqIrQbhYR59xg0ULpHWlwKNp99OwPwp3jzWyLCuSreonQv5ifk+y+zr5I9H6lr+wsr2+/KtTGdg9DKjPjkf3CP2hYgry+FNxe9VMdp5pUr4Fq+pFvk2xCqRUJ4+nBtjcooVQHWxnYpY9jr4UJno8ggSdpY8mz+BW67iJkCnlZWOoAsVKnmNU3+97cIKXKWAd05u7fIMQ69TCllVqq97YXgxOGwwpVBwGLyK3s/dZ8v3OK2kWx7or88x4w0MJRVEkhsUvXV5y5GtXq6xNFIu7lYap3SVTqsgJTJq5b5NAHW7AKqyEboEnkhxlT/8Lzn1gUkb3YCEKroPm75cNQHT1YYCVMcO4PBP6XNSEnq8+lVrDNrZp4JezMdbxi78bB5sVBEm/pYpQly9134o4QkFEA6Z48EIc6FyUIDNYh0bKM1Ab+/Jt/410Qr0krAc04EuwMb4XZd+gLu1Q5PNiAq+9Du/1r4tgTiFsmthZrsvQ9rMl/PPI7XvNHEKth1mR4S2Oi62sPOIerohBE7SupGZ/BQacxZuKwj2PzPyMYt7lkRuUEf3cdsEhXYRMPbPDAwUfrUzUHGImiC1mUK+0TGkt4XN9UtO4p5ldGa8I1oTmMy3A4HL/SazRVlV+J/3DsChtvdPg0Ty1agaBKyO84TxIGuz2g3ZU/G02Cv/rqBDHpNmMKUcaCwaiseuqyWsxi6fmG2ax+VViEmUGKM3Oo4Y7Qpfrn+5hXlL8JcZLWqTIDB6Oy1U72CcsaQ8gNmhdQeBucx0AdKBQXY9mltAImBwHeh6KBIZn6XSH8j8b3xPP3YOhM2E5sNQbU9PSddKcOIlQbBd+W5oPRLE9dLryOzpXx5S6ub06N4hguaAveBFgz7bO28CTuIV60SAnqpqdJ5IYkXK+PidYuhLM07t4wLBOH1SvmnNmOaHQHny4Jejif7aJeS0V1/6Az46tnltXfWVx4fqPbuTlF7Fs1mRGIl6SzGNIuUV3LhlFBE4d3RtQ4ws66VAgxOivDOdUAZDLYqH3ft54ovuq15Z2W7vW7VKMXKvqjRUtYs5gX19+4KkD/3IolmarY9/TVjD1vnRyR8a8zbgKXYisVBFQ0vcIR0QC03Du8LX0g6c86bbo7kdmo8N3d4KcRV2S+3ZoSqVQmnve3SAxI9IQThPQQgLQTr+epq2x/mQ5CYfPrLA2k54D+UkNb5m073yASMjV4+hmj+o4NbaZ8ZPnYNtFJWTtt2SB8c1m5aYopAuOg3/cScoxFog4frFhfU0XJd5ipUK5oMWjPluvHSoZEQeysYRtO/Qj3o7Vf2q/ATg1R1cw63tr7wT83WyrbO85UGvkeV023E9kX/C5sOYim3ohsPO2zYVS/Dr/z3CLrlqrDieKS8UzHlxw7h9qY9Rop0GW1pFTwF+uB5LvFyF/BvQZUzNY4xVEOHGyoMPODPYhINBvzVsSe3b/ZY7845y0hZ9o4g1i4hm6qD3MX8zKHbprb9GAW2BgQILbKK3u7ET8yoxt26JgV9RpL2My018XtyBjN1fN4YIR3rh2jcrNJZuL04SjjYyktkF90o7AliyhRzAc6Rpwc4yHiTC2VY+62+2VVSAfyEmr7T1xo/sPdStddg71tWIUF3iLBd31F7ExA43utV//YDD9fOBKwUzd1YiWOua1Yg/HL4v1rGeOLrgbmJOT6aoSqIoc/ye7lFfnMZ6sEIZk8PohsEqe7jsKDRNQk5+vOycwK0l7MtBsPMFAtBMK7YqS7uUVLvWIfsT/0Jb3sbLaqS+RR+LvUcihbiRGEk0g8gKqOXuGw/vCxD9zGX3cnMiji78bUFwFEU0eawYmHQ8QR0TB4j0hN513qlU7SDeUSJjgAWozGDQt4HwsmhWjskhJa4JkyZWFXzPDD3Jc/pvBLNaeuDFXJfuHAdiF5cepyNzstqiEFzEKF9nTlhHY4g2DZXVz3WUdAII7DW2Z6aa66jbkMdJiCb1QkuIq62/ETI2RvpzILnUzpAqKKxlSYFqIPiKBGaoALefHEuL0nPXWB5W04r5dfhUaqP8FOPtXQFsCQZ7zdh3gI7nLQNAEUxEYCXZZxhzfvVdCeMHBmS9CN9EaLxaFaOxrW/A7twrNSPm86lyp6sOYDVLPBI555+l7azaEF/yqG7dUrOAhi1sgGIM+GRDqsaA7PqJCTNb7iSGnAWCyvYEMbkAia8m3tWP7lgOWLROBsQ+pRxNvzRoH10055UvYjeSsmo8GquFAyG1S0COeR38XhsedYeKQel6YYWGlyjBnqfO0Qydb6FKmfks1VLX61NXNl1Y+dePMA5g9lf9O/n0ULdg9k2VAPzCPpElvRT1+MQBACy3X59kts6u1337bRoEsCGkwGnGhQC1KdoNcCvhe2jpq385CAxYEegOadY8D6J4hkLV8sFwcqsnjvhbu4jA7oNwYAH7C22U94CpauyE9X3lqZlCsD2GkM64keA+CZg8b2rfmEtwSyYqBOjSu45U1QipanAdalzLEu61dhRx+fMpElqb2svkS5EyOsbHQPmBxXrHNXGQXzaGNoPz8RbkOFmAYXvhQ8z/mk37tnzmxjdfFOwvEbWeyhQnmiTfL1/iWqsg/p+ivbywDfJg2CSzA6wQUmxdP8vUKIITJVr9wS5PBJcjGzDBvqmgsOHDq+MBhraXWsHO+aANZrFyuRGDIIW2nhHleSaDbjR+zQnpNOTlK/MpsE3t+t1Ufkykui97jhC4QojVrDmsSrCj8moROO12k3IGujvxBvqUrSVDZDQzsSm8VR6ssSxqYcIbt0wayVX22keNIg0C55DZ5jY6rfD9LUnlTTm9uPQPcrXI5YVilrpbheV7YPNMp9QFecVMM1VXk+7GWMzBpTO7xgYClnluSjHFercxKPefYJpxR+TfuEN7ABlS88hXBZo0wjfuQA0HGCaTBIQ2FEajZcKXFcDAiOfFlI/J0JZS58HdB5ShJ8/t09NcNpXliJmCpHZcZ7AqquHiQLK32X3y/pPWo+2f8JxClfS6xwgDWw4ybGdyxishO2+va8wWmcR7/fmNfOvy4fO2twdnrEvXKgiKC65w0x2JXJcBn8sY0OzPA61uVP7blq1m6EeWqUo+Dg45XXUmQ5wH1Rt9pwJx2vFyHzVtgoYQx1H3EDzsLrVM0/xCLm0Qc0XpKKIHMwKt9jKskmkEkkVxcBgQE2xXqBQIdE414q2dDLrcuLmK7Q0o2hTpqJ8p/Qjn+E6+AQAaZ0qrb52j7cvWVstftWYPJPoYbT+XdqLtPpqxUdEau6MIGOjN1UQB+ZLd6A3xzoRkw8fpyPGT7BGK5keFt7ohq6gI+/WSVNYAH1bzm+ig4bYp+darlCnrQC2LeYFrwS/wowl0Imj5XQ7R5ncmlUdTR08OhGyKpa8ySHo09/olhjfodx1Ojh+4whHpu00Dy0AYoeLQc6m9hqZ3kgyfeKkNOr5zuPLNsg+xzFFiTZzX82pRfZN3vpfpSAHKYFMrLI3V+9N6e3uoInRVw/Nh3HwLRlE4YYgsHUllEAW80HPo55Axkd6VcD8Tn9mCpTXhpkBLlgWtOdFr4TD/OoYkQutFLIn5544pCuwQQ52vzeSjtj3lysozJlOPZ1xiMgYFP0Zzic5oyGWE1YoTWfCba+v+HAeWSkYh157sk0TKCukpXmGsWOr1CyqWud7BhAB7FRZbBuWxZ6NtY4mBpvbltXJleuNCm69ug+2fZLNLi/JeUZu8JogYJGysCHgoOQmSq284619it6/YzwZ5cvuzYXXB1K+32kWYWnYlLIFskdLsPZDWQ8oSIq/OBA7ORxYgEm7Yyo+F33A0hc0jZxxdZFCdpx1LLCNT2ILklvQD58KSPVOqXqOI6pGm2ts16pX1xwMBBE4lp7yuV8cVnB02uVlAOQF2yPlavSGwkolx1z4oz9D9TVZDd1YTZpB6YqhBYRFOkN0dgmR76hcB00Xw3xvYBJvObh+gWXXV5kRrut/BiklVotiTzAzgQ0wpLy0CwFgL7/bBFpUfznwEC4NnWUUTPPc9q7Bfn2NNg2AE8AGerrfFIwJoItMJMBp14FN/bzOnOLJ7YFE/N7AWh1ts5UXFz2qTkb8+JBvW8XWcIHhCjBA0i+8plqSJRNCu8sH5zHIzyZLFRPpPvSIAabc4Dasn6ZgLa+KGRDaGRONk0lfSHAQx1HNIoZOPPpbODhioeHlNoTRwfcd0ncqjp3IOi2ekZdiO+CmSmDAB0ExNjnOlMij+LDz/muNGbyPhNwyIDMfGDgKbDEu6TWCjKW4ru6LHUuQUMKwMtlkAAx32VCaivJQssEkNJ3DnoLSxX0K+rhMEXLyK+p6JVeWqjFn+vYfYKUwJY/ZntdjVWN2BD5x7HTSr4amuD3yLA0d0QonuPBHojau4gTDbUrfvi2oW7ujHKeBmy9KVvcAyrv5aRuNcUNv31HYyj0w1y92XKqneHWw4/UKxc2zcNJZfV3l7+GV91PaE+ZbKxS/06ki5IABxxl5hfg17Iy5bTwQrwovx+gtTdwBtopfUdlGmOU13c19Qv38rcWpx/E68LsSQu95/UtMlO4yU4CXkUBQ3cYNQZJDZGEPiLrM/B6roWy6onlVAjRL0kPGe4QiEHA3TpZPNJfUUn9/PRSWL6PWQWWDxqZawyWvH/OGiXlIsucOFHfQH+UMKOx9aor9AoC9tDCFccOw+mCUPvI6nyIT+KwVZKnOuVLPHXS/WBrnH08AV1Ct/ydk4cS6cP8mAjrUauQRwhjF96DtdlS5IsdN42ha+P3Z5NhL/MuGJnu1d5u7V6K8p1eUDgUoExa5qH37DyFBURsQRVRXt4v8zGfSp1soPhC7NfGjLLenBaHncbWbzKufmvKoszGWlgE8js4+l+vFRE4dP18fjSgqtxDjkf5LLNzyBPffI0QUkVEqO6W7HijehBma7rACggAZB8AeBFJVK6PxhY/qB22Afs1sSxMsxSr6KfhORa+dlB+2pd+Lygv6tldR+44ObMXZMeITJSO/swXpy3orI9vmkv+i/9eiSameUJWDZln5t5uipg8C0mxmOyhNvJN/1dRoyLQqh+dXQ4IIMbhM0EV7WWKDLIufvInhdvDwflA8VBgA09rC40jNyi7tg+oW0Se2/Ceyyfl2hTEDeEZgfExBbgxz+qxRuy+JrQA00jZputS9t6zMpkMTOs1IzHLYp5gjS1nPILmYU2vgM1ePnevFMYIeASyxz00MbTrhjwNxYECyEnKyoUDab/0cgpCYokv6mzcnpGFGkDvUzPJSc1MOJV031hy6bq9S60GD0IBzKQD/FQ6QspiK3CSvDMlVGnHj+k1oicDigRQquvoGZ3W490tXj7h7J3eOsQux3ixxjXH2ZV8hTZCmG5h9PbQvsLycYDvPjiA8vq/PATziEqDEI18P6fEpAOYgi3697rIHxWmeJeYw8TBRdtv9GDRkR9RpIvae2pUxi5XjICILSnYphZ5KilE+KikyPQxvdgSjRKohyKkNVsR7B1rxEU0YXMlsnGzWqAM9S3O1OMd/UlcY4L58LZY3mBzkP3DVt+bPPvgLhQ53+v2BlYpkauIBQmCgETElCBe34g3eRTVrATNsqDDg2QDbEVgcO31znbczHInbt4zADmzFZXZDf41e6xRvAR7QJA2TfJLTGCYNJYPpQQRIZNK24svaVmvuZ8TlFav2Qtc9J8p8zfEqHWje09qV0gVqU8b9tujeueScmNDoMlsvGaNGpz0yRuEp9SqwYth8RJD+/VJUi9lJKSkxK4Yf5G4AS4ULCc3vIZcmWDi2a/ua+fZZOgLZIYDT+3jKaIa4zv0/z+cCTrsu+BDfVROHK/IU7ROb2bWFF1l7kFsYSdyP/u2FYzCBc9aMuUhVm0OkrKBjFJxgsjdRq9yn+AKweUpC7m7LA2/OH49sH8obiSWDx9SDWTpn69uAIHH/rudyFkALsh5fT1o+mBTkzCrYHz9FJYRu7KDLzj5jlf0fmUN2WujAgZQFrlDdvRI3SxMjnYMKf6fsob0DKSkdw3A2gIZWvxbST+rHH2qXkoO/bhZ/94olBR46Trdy7wEpZ1tD3E6OgBMcwabZGBNq2dn+kB5LeHkLaSoD8m+qkHolUTXKdF7lKjgeH/Ae/pIMy6oA4au7b3STBD0O9x4law4VAoWVFa3iUVxH5+rBXz7KpFwyHXw08TSxtFL/+GdymajRLjdMbQ8cx3t0QPrdPJiAeyMcyY2AS1EC+t8h5tSq0QAyqlozF26fWelL2bAYaesdpeZYV9HrTRrkstQdkf5aqAqnmhHFXCRTsnkczJgFUa1BwFrrO2QjJRKEYp9eCkaEVqNj8lDAjrysbsmIFSax/KZcQKAugBn9vAmvD7YmSlKBLNG6aZOyMPoLBNEQfLF5cKkscxnby3LsFa2US3rMi0+hlZ4sPedkKFRBaC6PMkfj9X/+PEwhZDok3l9WJY4ai+WLOL5MACnehZuMLlkJzgJ4jXSp8TEYEQsFXeuCSJpPhbykw4JskxdHEspQGEn9pEOCCuVcFS+B+hOCjB+chy2iwPw4qxtOl4D639dy9Ph2qPPsSlFNHUZJKGpRxxF4D1GvkytYITWweUx6kS5jO62ueNiKu19NUktLV9ZI+IrEI1sedkcc3Na1RUGGo4UlFqA2MhMv+lOpx5LwAfTrBgv4Nd8cmI2gzhUKR3mp+SGWlgFVhP0/yyEd01pl3tnIBU/2XmrPRXmXTx+K/pgI6uc4igOHQ4BIKSZ0ORtorFS/c3NVlvNkGjO2K0vdEz1TKLKSD7cJtaJ0cDy8EHHn4+3ULvmotY02jX3V0QtscCGu+5TTeST6vXvijeZnLOgzAWWffGZKwkBPOiAem532B9mbO6Df7svFPeGYKH1lcdRROlxnRW5zkjdN2JuS7xZW/0iStIwzpU7XSxAH9zsLge9FfQXA2vLD2oFMkFNMQs/hkXW/naeAZ+PwZ6uNTrPkKHw/X2YeLYGJ+QzicYdz8Y0Tvui3tj/DPKRgA7+HOSbsmil4N7Ykl1RfKy0tiYPGqbH4M7XA1fkRstHGRQ25c7iO6PD3AcN9RXHY/CXomYjvVBiCwIsy5N7s87ph7+AwKfuebO79NxDkQbg9gdxV27eRR5IqMBB/60hr7lXLgtHRSPOMOgdpIIVO1aEDMsahNYPlPCuW2TWbk6r5a6FrHkzAaYbelWfdcXTkSjKanjlAmDRBpAE7AH55giPBQnYopcIKAxlSL64EeYxt2Z3UQTINXZeTpVbMpS7kZM01BZz85lDlC8kMy3FGYFCzOeSzncBguoed2ekn9SCKY3ebhPM9YCeclc6ujLlaJPZq86USqrFbCFtVckzmihIOPApf3RXCNtmkFac7YGRS7cKcjjiK1AKEBc/Hag0W07VykBNgBEbJg/B10g8WuLlHXGYc/KCkrYxWn2CGewdMiv5hhTZh21b5rN8NibpvXAZaCESQhJb8QCig1bufTd0jtNEuJHBCA+l6EfOzUYQ5KUmvsiiKi4hfQJoZaif7pd+s1zC060JwtL4/a+ohqnUlmOHrI/xSX5k4VVJ0vV/6f2qoaV2bt1Xyi2YE3zvTyS1kpB46P4vj5uk0EtjP5OVSm4GCpGN+jH32jnkOfkg0AFqpg/RyIUWb8XxcvGAeY9Uvb4QXOLNiLbJxpjLvyQ9H0O1Wna2RqB0wnEl7qRB8UgB3ZyO479l5G2vMf3zDEIyab1IcD9iQG66z6fq/Xm+UPB9wl/3D8w6moyAWOBJajvynRB5VLBcof/AiKnU2ZSFKwRJxL/E+Utws9g/NEYonyFSIyCV+vxWe/GIuk8nUusAbdKdaJOPyHWvRSAHzadDDgke3ITC75KTCbfRW9vFfkWubeRABBGkKj4rT+n1FvyRt6wV5UUoopmA6S6AnQhnyDdPp/JJ11ukUWir77WvC4I+Cmow5AoWnSN46tdppRy+QB1CSemY8DRTenLa4Xv2fVgqbXLh+2e+dQGIvVYnM/AgT2tn0EDNAcKBRbSKg9hiuzHpnjr2nkW0vITtRbcmtesW7dImHRHlWYQbEvU96N2ixkIXSu/SySj6aRUKV5LpqRN0qmfH1H/Keo+IT8p5XokRs3LV7+7tOSL+9SR0eNUmOwprZXra74rmJYdAOO2qrVn6YKgYZgBuxwLyFFwKIktSLroBVzZOFKxwk7xCg5KXA0v62eG6g003eCpUA//4z3pLacFTxcJrkhYDtwKMm/OC5KAVbo066V3YtouOnRuV0F/yzavY+LchNZmCxXxhkmhcqHQeb4CDC+Drsyg/MDFOkCfLLgdOmyUUE7Z7OG1zQGuaDUmPPklA4qYfOt+0eZnpbcETYf+XmCqkDrqdHNP6HaTIIutqvIj6usSFYPIwUJT25d+aEDtO/Zpgb7A5jOeaGXwNaUKlVkErBAMx34EcQiHpYyHSNItDh0Wgxjlt0+UHb29TvincbrprvwBO7s0q1Gsdzq48Rumx1E3WjIAA160lvPnyN9vPeP4jhKOT5St6i/NlKrm8KGqQRLUI3xQhJbx756dNkl+xkZbZC3nnftzjdZmfZt+dO1sBXuzpwlWTBSo13R3DxjYcxcUVfaJngh6qDYZ3s2kSsuxofSqZuaAHMZz7McNEiN3C/mr7SSf3t++N0OkglWHFjjhmy8hh6hKU6S+4cOTqpfR0d19j9GRvHx3ppl32peBx+KFmFEdzsH6/QG7ugmG02VMkc7Ud1o0U38cxMFTN+2+J5oalH9mR+TU5q4IjhBm/UZTheYYrl/o66OIafwpRGoLbP3GGxEoLDq7ZDZ31/LscyUroRUmkJb3n/v+qcRkAIAEBR4luq9+ClyBM84AjV7GdqQx/rN6VOmeX/zIndUZNE/Hg9m1WOHxCLUzIeEvBEP8t9k6YfKvdA9LdFsyhH0tOHQHJkWw5ogonYKE0qKzQYSiADB7wkqaQkp6MTrUTHhu/k2MFqOUVjxwFAVQvbqQA2ScNCrCkpJK8T2LR8u54goBPF2a/51/O669NjdRnDacLI1YZLD7YeQfwCez5cq3cT6kxieHnuuSsyjRWQkPepOxzgMZSloUdK/VvTwUK8j3QUpDGUmTnZhDe+izGOr0N2hEp+xP3bd1yKPmhcmz9STuFJa/+99957In+AC3b+XzH5nxHu++EsNtnGnL4ChDdqYaCxSp/DSD08bo2W0IUBCxA0ww/gACiyLqMC/Cra3nPkhOH9uuxfVnQutlTF7aEe0B7Z8GCP2Vj+/fjzoSTbaiz/Db5Vjw00zSHCanRoAOQnuA1CDnllRb8b71Dz5AsvIjApOcwJSlagkDZA69qBesJZKVS4vnjjonIHmArvXqEsYB4JemSt34emK7Q6mcvk+8CB3al6QBJESdsgf7Dwz4eV7goViRi9LRlLK7ceQcMziBg4r33tMwIFzS9DS2/wUQcReJ//gP0hGTzY9FlP7DHGogk7SwOWj9+fX1kG/Q+UfeYPcA6J1nqtrqirPuHV4+lCvxZt7j6VnoTFy0xyRC1yLP/6wzzRDMpcwWwr5JAufuJXxzUSIc8gD8nQpQzpcXKtZfY78IBQ8WzrSioog/uFfQfIFwDMPtLmUP2CVawgKpIJZHrJ8s0tX9H0KIbXVYoxWwgw+rrXOFpNKps5GpmLptKpb+UPEOOtuIKDQnmrEs3H4SZ1R1Z8pdhXmh84wKbdDrzfEZ9j0uqAsPbNnuFRXJEOhBAAfred3R6pZ6qQ/Cllvi4kjXUYM44Z0wJARKP8qFD/UWq2z+r3nHHTzLyTya/016+o7q+5wSXpPdkj8gEreMusW0etQ0290uoD0fWKojRgUuaoooARPtjFlZRZgT90gULFeN6nABtd08CL74IUA5hEuYtpA9612AwG6zTIWVPIaS3QH7R7cdKaPlpaGYMv5BCZYkdozDt/Zv/x6nXpfU3vndfFSeBEcDF0stjxPeJ5TYyolXZ2WaDLjHEaWcUWx2BT0AWZVa7/4CmZFFITniMDXkPU6Sx+RBmcYpnfUpQY/686DjVFSWkINEmpr9ou9lysXHLPmkopnNBHpwYNaGDbf2HNV8P9g9GzyKlaxSZiVje0Lp5OvYbqlhg7u3+/7zWF56nl3u9sznYFls7bqGs6AYXaFBV88qTpqXIELM5boMIltKUz/g87kcFgtclRNHm1UyR61W7rrhM7z8OGoaKZuNWDCoKUrCZr3QOvoe/p+GadNUG3/QA+rgGyovX8XzhHvR/5gOgKEcvbg1PZli+8fg9rC212rC2agox9r/DU5cBywWxRoLqwxOhsxTfv62zz6oVozA21y80GZ2IP6XNGxyGAvwG4TzMOi7ZfhopGMlkiP6FWZkfw0BIi3F+30BKPeu1cV+VtgAnsZJByCSQGETnqVbhCVxANVN0J92sw1rXZGUhjhN3HVJUSegoEEW9zJouq1J5C77dr49iAC6BRb2g08MARouiBCNXhg3aciY5eAHVtBW5yqEalulOCEM7DRNVUAQYUcJl6U6Rk1IzdWhytlDEUStiRLn2w8W4F6LgiPI2L94bkV3jQuzsTfbnNywEtpsp/BWwIUTM7ooY2oZcDS6PLtLPgI81haicjSctKrz2N5yF3tTGFVqJm/ZGzkbPHmhlNs2cSxoNNRXJEYDrej1ztS1S9vT1CkRiF+wifDw/+Ud7/QCncDz+2/KDGSoervhaLzMWTPxoAPQhxC4ClNPpv/VNRK9fbxrLZaPflXtYuwj/naVe1uP1w10jLKpgLyRmXQzmea4iKM6gRqghyqLCVSZA9Tr3eBXmRaVYjHwWrGZOPFqA44o02Ynkxj03dIDf+qFcWwz8kVzSLQAsSmrLPF7jXUIRptIljLAvySPgdIH2itJaAQgglhNMfJLmNtgBUnETLOPYbZvYWbZxUn0qi3q4M+7jOM6EC9C5RKAO72eaCvtNIz/sWSmCOkdMO4dRDZf5bFsgfDCoEu5PAU+mE+WyLEoyaXuoLAYF4XRY/MUlBQFMiXcVMTQ2HPh9EvBOFDRzb4IrINLhcYrwYOI3Kx4fd4LihN57PMCn6Jf21OXdmm9/tPBHhB6NYtSp6NN0bZYYABrR+RKH7pWy9psyvucvGwFbJFIglQ87AvSGGFfqSBlEJyHBGIfeFdgLn2FUeklmUbaeL+4Y2Lroln/cXILFN05+L0X5sNKT4x80GLpBve0Cnbij1C+BuifFk/T2916+3Wfook45uGMFunIT2KRx/9YuvEeCGvEDd0jl9z4Jx1uhC0j8h/7haYgRhHGoEUgbTpWnwTlMYWVDfzCE1B8p3rMNYzb7y/KHHVyZqFNmK5enuq5QHfE+nB37kWWZL4UjmhkfU83IBsmj9O9qjGpIPdUNri5jPBZZ8aKYzBaHf61cuMaaacJO5FRZfOTY685E5Q0wtb0l4KSjSe+tD895wli6QZBSFygihBxYVkjLZ/uVLK+n243QjDdpGsNFF5WLxy5wnyooabPIbfmm7hVTZy8u1r2BrCBp3yM/e/Z4V/M1zVSk53rfwCgP5mTuIeSzCDNRH5UQTF8JqViQ2r7Jh2J6KUHfH+pSwD+9JKw/01sh0Pt9slUTJglayvDcg4/V77YTU3VguheEDq3BKrYaZXF3/0/HFzCPA9BVEg2WqDl9vgihvgHoCSbs9RH+WFExR3T03oUAaMptU/ztLlTgzrk3B1Xal2nChT3ev62s733RPdjSvzqtQsz3gFpGETNqJ9TUBZGnSDAD60USJ4ldn5ozk6w0dnzofjeBVIBXN+QqUq19dTY6s/MW7cHk6Q/lu5qyPVTFECSeXVfsRVa6wea8h6HKFfrhNpor+ZD/oqp7FCL1c5uNWb5mqJSFQrkGMKYDBxeSMD8/Qspoq/N/E0wWjxsy39Xwq5QniHTGF6OwrEyr6e0SG4wlrzYCQylbxIM/gW+F+JYu7ZNc2e15YE7r8+Ddeat9fRyXpBVQ8wx73AU99m2+9jWq15EcCPV3MlKV8c0dcVJSk7772KyxIaGYz2Iqav717HdXtdU+/cpTBmMLR26sFZOBoVqVotc4S8qsMXEb3nWbgxSgsd6Qf7hlR6WS9VCZFSBF5WUmpQOjKupsmS9OZlEp03yRalJ5X3FzYW3baHLORfT2rHBHKnlsUq8ciOjQPG9s6Eaps2PSYQ12QDVXinDuaCx9mpgJVXgYyooE+4ALFxzMp4+mjWWgpUaZJL4gQVqlF2slgaWhAZNN0oXiBhGb1zBX4pjQyy/QH4gJgW6JZjHU5Q4QlrYitX95qMnMMIjqXk6/p7IJ1xXfbJFBbqi0Px4QGev6a4+Sgw7MpD0JWl985Loh4zbkKAStnVnIrmWb9/eBChzJZ+TIxB74PO1vku15BXMjBbPj/nKmIR4LD7xT83MCNg+1boJ1NGrl1LVfodnPscxChf1xUCUbxh2ZsHEXNQq8UrpHtQfBksEeJrgI+fvjpR7q+RI+bBOG11uy61DjzneyADGrXDnRic+ArOUBH/WyLTRHuFHn67uExFEx6pZlQN4CxyeYiCXrrbtR4VgGqOLCbo/ZtBXgOEn3oKem1+F6j1GMxl23dM5gLCmdAG9dbcKma0nnFxsZ+2EYnLZaYLlwDDBYd4e/Iisq0iEijaheLxUhrJDIiw3UUUaFu2/l+3d31eVO8yo8mR7I4ie6CAOruTuo5HJimyKPAO3isxKs3VvZ2f76qwlAGLwMDsj7NI09lszD5+VfYJL2E+ooxdmhPqOnEylCmDKYW+bYmt2B3kJMlMxMULmyTkeBqxiEf8mvi7wBdj3MBbNIfsA1IlbH3xg6zZMzlLlWWGIDNgQdBcpcuqJ2VM9KajGf15wv8ag0FVGcKASWPoNepaGBTULGaLm5A9D7mXn+LBgwgf5M7EKz52TnugP/nZthec7vPw7klYD/5SDihJpq0fASrsANf3LOxMqQky3YpBhZnzlgzURzScVsaf3VDtPl/9OXWe0yQfaHy1DBm1Rfwb/cI/5VIkV2bbc5nOzWajeGDk4ei80SPTswKX6LKJhxYkV1lxFC0teHuE3IDvcl4tCg0NnWK+ibjkABOTHU7OJqqwpH7paT7FCrFM1AVgOqpJ1cKgCw3KajnHUEWyPV/QlqpKH0cblt006872mtp7mEoBEDs6Ei9CwUoLgV1pY8zlamVNZjXEciRZ64OfLlTPRrIGb6U9dDPuNDrL4hDwPCHYoNVsqRAIDSXotXXKxXCHjqQuf8hsqPsaX6H/yIL9rWHXf1dPzllDHX/gVgwVdT9cssF9QTwBgVd5wFr3/0dV9Kwi55sUVhR+M3BGEHk8IyCmylZ9KPc7kOKluyeQYLyoJegGRv9xEbTqOPw40+bohRUsfjycuOIYRkjPmA2z1fLhcnJb7zB+LOFDpGqfLosxGRY94dlvOdHpHHgP7iQpFMTq5KfmObpKAy3LgD1xtlTEub3vugCx00A/Hm4Ti8t74YaE2yG2aOfJ9z2gGc3PAZq6MSujM3XkQlnHG3lcqOrzPsdVqfha+FkGy73iPRmqwscfqP1yeWQQRZ+CsUfzRGo8bVaLq+7+WEDa1DOMm9ealykvgcmo84TP5cFr9SC5zM7gI99nz+fi1tXKAuf4K9D0h0/n6VUKz4Q/+hv6fFaUlVh0qf5Q45wBwmLLAC57jUO8mRmuJahMiqnhPQ85KJpEaLCYDUBTEzN9NM2yM112hzfJXPPEWc1v7o5Q1FxTLbzQiPGQQg14XTfpB42TQ8+aez7rhNThQMyGBMiqJYcDcX30nq+8B/yyAWL0OcN5i3+CWGE9WRkH/kQc1GA24mJjQ2Kym4QlEYZcDrRhmBhMvxT83yt1UiJy2HxKhrWYxAqPOtSRwhA7p0/pmehh0XPGsoPy4kSJ9BgKsPttKXQlmBAZk9objdNgD78k71qoORDuNGer8fmj+6WZiFQtyqOc1auz10Um8P4aPKkWmOpXS6ID34Z6x8l31U5NyuxWPPvYggqXRdZyvENfZEPvoQ2MGYblBPYqYPbUbinzD06B3dNRfS8UTD/qDCvGI8L5+VCkyDB9N0qM65WFeAzhoc+/haPgclY+gNpkbLRknXrIjcIJBHEp/2dTcNhUslbjpLwn3yOnp9gXr9ebPyBdiJcblURThe3AyzGP64F47KFTgZdFguGLh1miM4m2vO9ZRiaYNy/axHn/jK2oIgPxlzlZKbGXvLDN81f8pD720VcgCd5tGzm9kthTmT4Nckv9BIgl8WplZXYgYdWrjUB7G0FdJSMCaEDbJALOxdYHWotpjGbuIhF1Y38cKmitg25FitN0HpGjIy87EjiTdaV+n/VNKYBYKag7d0PggCKtLqOoRmGc6TMSAIGxQ9KtV19/PbiT88pYDB7LdF0EoEihnE8l6cT7KYYdSfjt3oQAsjmYRlZ0jW+f/D8o5PcdkNFTmglbPu5mGpofxA2UCYNFgeImSvCv90xnB1zKShZBewrXZMrp60u5ag1FYod3UrIJseh/0L8sbBbW4NP03WWIE0S2zkRVK1KS2yWS+y6yDMNhImrYc9OZG1M/FZEnjddfzqg9w4Ss01K18ff/3vyB82yhayywcT8eaJjZiM51aS9VH4KK4lMWkKDt+R/8lCMjrGtz4z75Lg68bggjxeDHX8eyWoGZV7A1wevJC19mp0k5MJ9fcGvAVG3JG5fYOryJDMi2wToy4LN1hkzql3+r1phcqc+8HlGBFhxH32ujuTSEVzZo/qUlm0GYxDHgxrQIC3+pvGsfMtCjRB9Z9wUP2NbrbOAd3QN9D6Cb4FxEjREV+JvQDyP7P1Cngtwmzs6NiA9JteLPQ7CWoG/fSwHoyvgZ1W39GMWmP53rHDtBRE6dUiUg1WIQA7qYXeINcWlBUThUKR0UuxoSt47EWY0t0h4UNzo7elgQrvsWiegPd4yKld2oT6AvrpzfjQji2uMr4+/19xeGMSpSwWqC7++2hL4yMma+KUKzVUtFToQn1/jfvg/PcINAyEh3z86QtaLEy96o84AqXWt4jTWlmk2n5StSRVSCi11qAY54THBPtZ0KXT5prcnXv8Psx6Qlcgi9xON8mfsG2EE6nl/1GwFza62gAEFOgWpQR0pxLvlQGpSkCAaIQr9C0qweR0uhWsdDs4KNnuGoYKPxakewAy2nSnBIBzrZUWmFpYIAUIPTDDiHiLshj6qpK5p/g8gx1LyefR5Eo3U8eictnlu+s7ECuYyCL0S0Hw6uEHpdfaGqm0ivGUjB5TavTzVTctoV6Ih4u1z8/MfFAvmQbsVtUY8MM6Rg+lqKY452ZHtBcQ5CdtpCAuGw1aiGwzTfqgd5OcN2F4X29Be1vsmWgR336kVul2zZJ5ugsQYm4iyxC3SBoTc0MejaGpHh83mUFwFnJnDykF+QPemk0Jt/sQ7Egcaa8lQGr9RjQI1OroymyvWmFKdAHOWxDxwZNbTs3wvRsP3kUU65n41mOK5t427NgONbLqgAkvQuetoUdrgWhUFU4f+9f607Ai0tWBJvvu6VEy6UPlSYvSJLSw6VAsVE5mW2CyQE5G1ZrXvjuTsGhKXxIRtwjJkuLpwECLYRiaUWwl5oK4bBzUiqHvwV5w3+K9+XHNV8FD0VBdpQZGRgecutT8+57xAzJ/BNHPiV52GuozxbEwIDCoC8RUBC7sYKmfWREZSfQyGNvfAxUuhse1GgrzWCaZcgO5nAkthQEJwr/gbjOmD8YvA13H6JqZuaNI1RnWenV5r0FKyfN1BUCfjbc3Cxira0/IbXvMEBZqelY98Jj2/UdAVmh6uY/WwuuJSQZP/i7QIJnrE8quNC2Jfo0nItkmHHuDWnkiwoXhoLybeRWaDuyxQnIMWPND4V2+NtoHNYgkoAIzpI0zVI/FLnA7uxqYN3I5fqTPzSpeLsPs/eKKdxLdUJhkA21gG1AgiasiXr9YLOVci95zXo3aBAHSDLEzakictYWMUmVo59qCszZdHTCYumkM2VbksreB10O3YUyakuDjSUvgWC+9YOTJq1mqfbxqjZeiINAuz2rVyqBsNF072jT2wuwo0XPyBKGo5CwLmb7Gmvrb/+7aCTYZljYFpPVZKygqOOi/wflo1J5V5dnUhLayaHyFfynB6uMxpCtAP6WRysbUCme8gxWr5CRxoEjtu00r9GRZnCKOoEdD4BCoBuuyISmD4nCo0rr9cNlMk7MnWiJgt59rIo5PtgTXjneu1Qp4g3RCY8o68Ni9amV8hOM+LQZzCL0H/HnS/wBAaAfLZDsxg1BYdKDOEtfsn8CMCUOHCoPHJ/Wlx0mSieBKUBou4oGENEZwAtL4hr9eNtlSfik2aq0WFio0dwozD8RpUZR21o+WNQT4tENAK3M1DJm+MaaTpIpqM7F8AKgb12FVWSBbL/VcFKIx3eTa5mF6l6PPjdt1N4X+na2OKav5uuHj2ALUdd28l/ML6Q6vVJdKBBAhphHGTk2D1mTPzZNn7ygQg1luMwYfIXWZZP7IYDFjdZ2v7ZCWQPmhM9hsqh749It2INp3qyA21brpsF/GkbkCV7gFaPxgEc9ksP/Rgjbs4MpJ0yeCnJIJ8/Q4KIV+J6ppC/2XPxAER7dPb9NQSf0M42/3vGr3ZQ+DK9M4Tp3J7KN2d680m+FqF/OGWtoi9gG8lc9UFmQEE7nRs+jIanYdL835vgswSSBE/3CBHI1RiMsTUlaIwOdEtNnG4vnAjpAJpFvEEHGP9Ts+ei97Nq9tHcjMBJ+PBcE+LDWzIQ0HOhmeMAFSpGlakvm0dvQgHXp2NfBDq5Dvnp1RIIDQx1WmPI8W3MYNeiMf3GanvCXurv0sbiUKBaSniWezL9aEgauUkA+qRR2S8oCuyu+MPbQb0/6bMP5p+ri5Mb/VGoCkSbGAEnGD5ZKNhICw5wMjhT+Gxbp7dILTlWM49/MFVRB0hzm/+6SMljyj6sdMZhE0DnoCWYo5lHdqCW2DMmXACFN/BBHMTYec97DW6U1pcWfL9oXv3hUA3CO1HZx3y9+dXj8QNkOgIqMKk9XUCWWU0HFXZFDfGOdVhRANHlJFtpBb/F+2SVVXS3PgsZ+TjIzQMVIgTYBGLyHS5d0dV2k/Ugl4ORQLP9DPfpUw2B9nFQ1/6dnkVxKw7XYd2Ei40k2VvKveWWMskkd9AD7gOuAz6jUMTSl1iiqLZ3oOZK/K0b+ZKhsGPYLgRTkH73xXyUg93g16/iFDxtKZ9zdrt3jqdW0nmJJTqVxRxoL/sH5dO3dUxPUmC/esjsFEyP8SOdH8OhFh5IqH1A60qYOBh7yJY7r1d3EyL1Vm3aLcskgCBbc9uaS+Ik2MiRPkImYbJISEzqQK66n0N6TtJFbXmbHYQ63dDiJCRzQQaBPsHcp2CjJZqJXnKSQdI957aB/VSbEUjt4e04ESSz3opPqCbInM+/3q+1VtB1OvZ53rUXg503xTcnYFRV9XD60uPA5YW0wSXwPhLcSSEmhjgJt99cenbNW3b5hoSSE+tTPIExoyRMpFTipYRUIsdJTCYpchuZRFuFSWjy9h91fNlHkYkTIyVLIs5ckiVd/5xe1BEx8SXugqOQiJNQdgTK7g0DI+0bDAHy3i5DZUOVNxXbb/7NTRl2OxiHlZthu5Chb2Y4vxgybOQIgsqhkwEJTEHGpNBGNDhSEJIBboci1psJzMghRifABhlWeABqaGBU/SmrrHbV780KvEEyhAsskCB9RNYWIoX0BBIESRCEkAQQQCFSiLsRJFJ+0JknvNjID5CIcZqURR6TU87v2T2BMzy/mbuuejwSIxft5vGlEwOIkYjo2RVSayxIdXfVj5pZzu6gMrVsatnUsqllG2guRo7uQL/6xZ9qFR+mVfSKmhdcuG/WW3rGz2blR4iAMBTCezuNhA9kKpmwnFLi3ppr27dDeWuX3XIbJuUaaM/tL/fVvt/6fiMzLLPN67E0fvz4MW4SzBwsUVlx/EHDjqRHJ0ya4NAHQkt6KIkBDeUYdU+3UP+YenpIE0qXZRRUSFdv0Yu2vCQeecxjWS3hzyRNUXUNMWkjMcbpsfQtj17xYwjTMaH0yGFP8HQnQk1+mPDpob0SniV0eqc9CYfF/MqOgrNbgj+YOEQWEYmQ1FUMaXObXGf0XRUD19QvQnsL+ha3OmudvUUps60/fACBqw8XKhXwxlyJcI3NBH+olGrV4vIwrRgXTYoVVKxggUXNCzC0cCEDDQioYbWi+lBMJUyiccW0YN6lZaWKUcqAvSTGGKUqguC/vDzMw7BYWCwsLCyuj/mWi4uLS4uLC4x5+fwtLS0t34L5/P//LCwurM8smBcwN5OV7Hw8bcVoKVZYEUm49AIM8TuhYMSQQkNc+bhi+djy0WUBn8GXB2QtwLBaEMhaiEDWgkvmXVDh48xHmixHjK/D3We8uIwmY2BGBRlXpkBMrtHKNyyYHIGXDAEwz8hZxucHuGQHtOQcWFZ5ASv5BpVsQ0ofg+BwcgFzwNe50fI6/aIHkAH5QTBHy2cQRwMtn8WXP72QThi9nALgc/o5EqtG8T9csU18ojOKFIaZfnD8EGX7aUrH+kSLkXNExWKjcpEsWaXRDmspU82XGKtSqVQqlUqlUCgUCoVCoWJGQ7Cf04uJUeyDDfGogJkqBcQZF4QnDvEK6xEuAja77XTC2Brx0zb9IInrqmPjODqrT457WsJc59VJvXrZfkNau7RZwQJoE/z8v+/7gHSgG+y3NzVrTggDYa6GzxPGKvDG9HfD362jM64ZC5IPOCmAFQkBoYMzFqkfevBxhM8RHzwsXELgw48jipYI8dFwdvzAfHQ48HqBc3dbbzdW00xZW6HxJhIh4kRStHrzvKZ2yp1eNspTD0VeYQazsZlZi0boqCEXq9VAkne5Sr11XjqTRXvtOwfL37xKSsqrqKxWnWvKyvzA74nv6IvC54T8dLTK4mD90IQKaFgSDRovJ5iDk6PDQ8bH8ei54rR4gTsAeQPXFF3Y6BCM00hvOe5r9nBaoHgX9Dwos2rvvTIQVgCG9d+4JtjWbHOBSbMbGBH7gGSdIB7CuAp9SXROwB/Y3ROw95irQKy1696CpKeyuswka8oo0+uZ0UW76BpGH89llTFQHuWlrFIGnVDyCx0v80WFPHiCSqXAqIMW3YAnTrXuABy938Vbuja6aIzlRYISNWcYCti251lv19VK5bNjDJ3Kbsh9wiaGPOa4uOWfHz5qLICU7YOo3waXII6bHN3iSG5RAnVZ9uH3jGadZd2lQbiNARORhNpUlsRDyg4xzJ/4TaqdIBWe2I8M6WWkivnrSA9qyw6F9jyB3kdVT1E808E+/xJ6+UsrMkSHx00fdqq7A+OvHpu9y+6XEewnvowymL+/UK29dHi67wEUX7N3EGmapm2bRinV6m/aW8vd+9wWLffScpu9tP716tKVsLH+LAIk7LHTjyIGSEKPmZUe+2qdWRKMq2lcUaJA4bongHlZjFLcvusZtHIDt8IAqwFaOeozUm5S9/nhCuoL5G8fsz2qJx8YQxSF/URF4ZRat8si20baSMN84ms5yLLsJ/UWFpI8WyBO5iB2hJi8QUwKEZuBJBLbqqZatTxMi5TZeHUaiBCEyFhkRYy8dmZkPWZ0Z0gIkchYyAwhY8EljZDBdjQRcB+RJXmFPsivHB46HuDpCcLnBD9AKhBiwdCQGEQXvoUvIomMKBw1gYkSlhjBaAhFSMSO7ABmAyIjYDDUAqEfPyjwGQHPDzptg3FsvCjXFWF1W5u0d3DbUKlcMpoUKlawUPMCDC4IAEMGGhAQw4YbcMjBATJmQOCmhhtBUkMp3KGjtR4c8qlz3yLf/7rLf58zjErKph61Qr0d7lCvUkO0guIm652JhmY5Y7JBN6xn22q1WqwWq8VqpbDaUhMYtEKmAXH3Kewmu5TfWJ5TOq2ydDo6hepRuJjczyDxSTEyxuVqPSs+K8aQJArUr1Apq6KS62qGqRT4kr+lIm8pMX8woRYwt3zGLt+3glNgjHGKtym8jxbc6LaZTKY3mWhcNM02kyUKmi67Baj7u3w54333zMzMz1Bq/YdgUTvDIBTNg6KIBwbRfIkm36DBoaGhCcJBU90lCgZLM69kF67aXiVNp7fxegqgKlyvwjU7zcw4030QU42Kz7V6FVUKoyqMGs7Y0tVAGCpWOcP4VIaBa8ISeDPp5e6z6ZRtV71D0VSqA6h+26SkVKsrNle7qSEluNJqrZRiXL/ivQoqxLwrhtVitVitldbL2G9J9zB+2SxaliwZ0q+wuGqiYNyvGm3mc8yUXivNsFisVqvECmvP6VL+nESy27br0kaN+tJW93rd3fOnJUnlqyhItdVK5VMpDbQoHzN/FBssH2ssLNmKeRYru75VetnZlapNTUe7Sk8qYIqhinffQ6G+ph6fGnXKMdyKFGGfxTNDkeAKmjmJYNTnnbPGV3NOmflScRSHEI9WPU8DF5dJk+KgOrJc4UdHs0t/m3+vjFmVWpYzcFJyM36I7se3323Q1u9uFrX5Xtzwh2+6M4kjeVuOnY13CV1Hipr88Sby20jGlkZDMrpM6WO29eAfXTSVviz7Mq9k8tFyXr/z9PK+ysTfB+QqlPmKMP5Upg2l1B1p2JYkGTDJsiyz3u28r0jltrdNhDahb/vZtI1Ia652Cvi0TutZgeBrq7aDe76kMkAyQGRkhobIxA6Tup6yroEMkGSWCdwDh989cqJPQuFXL/34DQJx+YeLHQO8MxDHR+9bbxtH+ZQcAQnRBQt6VH72eV2LJQzx3SBCDEMQoMvh5S91T8jIEiwDcbLMY9/IYifAWi6v1OdmeKp9U4xfwKX5TsPzui57CbpP0OZGryUPG/sZM5gRKWeQsHhXUfXhayO/glk/AeZFYrhVn5PvyOmUE+bcryjkuVO7ORuFlYVlRQEvQS0uYK0dE3DQayDIowW82T7oBcSB8y0tnc/BaT0Pl+8XPFg8XMAbOSbnb+EfllBMxmH5WmdXrftdSf4cpBTsElfachCOj6X22/IP5vgH/2FmfKniMN9gloKbk87pJTuXZ/nAzIHA1CV3TeCgG9rnWmTB/R05EvtOOi4BzYKCzqP1cJ/3Hu1AtmNtr8RdrvTcZ2/ucLy31gd7v/e4L/Hg3UQFKQGZDBnFoZ+d6MP9YNPp44Oxp3k4bvKkJFFih92AaoURQ7x2yvqbO9FEEoiQxAc6yI4QAABkckppkz99R08TqiSJO5TZbEBe6D5b1Wz41NwEkvM6O7c/pcsampS3b7S38fGhvUntDs0m2NAIOiizpwM6OHoekLAJAhyzR9Bjy5zomGpg0/YJtk63BAFMERFnK5LogyrsnMCdFHAcwsMn9DqAu6+ScHpAuscaBDlp2u6DFMJJ3eZ176lWnktapRS7tJGL/jbOxR23H7OVQESIuiMCi3PIEOtX3twd9RyzV+Oj0J1IdoA7hjbN44cfUECJAhPo7cAVnM6jDU3Y0eTmj+qznx5puk8Q7yXoPIgSdJKCRbCJo2Nt5ng9AoFrVqigccHYSafNr95BHa5Fi2s8wffSrFGafY4miLbiUC1qNNqYH+PPCZqgffoEMcva5W0yVMRPv2rKBvtGm0esarWyRDcwKohcb1mwoYmtgkdKPcu8iQCnPBBuKCwV8ZrSnatTb/0Xz6q/WZmqCprm7NX3TfZsiTBF9FNKAk8s3HoHj+NeREYSpeXL2zLretZL72Z6r1m+mfCOdaJxgJIF38YlZZKkNsDHApNrXlTgKtvPD3J/vdadLbrLbymp19x0ThvDBhRS1/k61Ft7TrehIf00c+sgO++6kVqtIaRsHVo6tMy7WmANT2Rc8uX9fob6NqdK6v/ALV/8py7TngH0rKmUb26j3oYEZuSAg8bTKmw6LVuOC5jiOAvT00KCrAVJBKm39ifhmoMM7uMhAy/UGCc3Oc45zqd7uf36vd7vXffO8mm7fBgnssObrGo4YM6G+zlndx3Kfb914rlDCjxIwNvEvaeqnVGGUZR4EocYGt14sFiGrMErWkbEoeZaBnPBBaGrlEZurRHBYhGv2M+i8liI2LjOq5d6fz1rv5KVGQOhce0A8WxCvwHZemwdt53feOYWxBZEnXUb0ozii4zpsZOWSP7WVePutqaFbqS0q0GDcj0ak9ongtz7DswZcdkGZtwN1JhkojeWtPiiv921WmcMaysVxrV9dMWYnA2LmIaVlVjHSnHzocu0jP6976651F6iNLp5e7tPKbnnqJS2RvdIt/v01hrpapWkvb3Maq39k14Z1T9rGOpTru130n6VVlpXaZUIn2DLlwQgoQpPvT7r36fSA5ewqIRNnIlJACAIAINTACAUicVikWAkEoZxJo0+VOONCh9rk8EYBJUyxhgAACIAAAAAAAAgAAAAEkqn8uWe3dAQivFAp69jiD8WFBELEzxImOpQj0tR5Hsxsw4IlPIYmmYuk4GPgGWjcWB2dpLAgMP/ZFFiwjzViKqN/cXet8Wkb8akBpbhrbVQFbAat1oUlG4fku+EBRkJAm39O2jM2JUwo25juDLKd7L+fM0UQIEZpThbomtcUxCRasN7ubfqbFkF0JYw2iNoZjG1DLoUUoDQczWtljqDNJy7H1dmcYWr7S24RZkEgVmGli+EDX7g+AxsQlMaSmxQKX8uDyWINvhdE2VTnBxhPML8PKPSvL1DxqPBDOlN65piZkmEaa41Ne65jAG0nuWx5w4vQeBzh4n805bL8Bv+81CHLkF9ENrW62w/3GtX/u4s/3qLz19kvE9dMZ5K0IXhK9kiHvnhpME7JG+gC43xPB1i4RBaMi32gAce5qBDc4xYm+W+8gTms24h6tPbCayOlSMB9ehWxOL/T2xh6dOhCh8BLAhjZ0nvYGRBbySs9S9KucDLPx/oLK2yQ+fy2GYMf6c1hpU1m6gqcHruDzu1GJRRymxtI3asmw+FBvJ89wPkYbQNq+w2VGc+rVk0CcifqYODEyFIqUS8W5YV+UYj2Pa2l/IDIVxlKEFU9WVCXi5EwcnaL6mt1hTT4EmVQNyaHiyth2/FoUvrJ4U1PWhFqoaviXclVVA8TkXrGZng17X/ZYtnOJFyK+ycDdcMH9OBVEKCKQLdtmxGq3Acv19BnBdChTqlE8hZqckZl5eRJj2XUI3KglZB2SvPjjFU/Bqp2xFDbBzghYf/i6NaaShQxcg4S1PXMN0lS5Fvc1EPQxFWciRqhC1D6nknRkEXFFJ9AXkkCoNsD/1v7h96gZo9EoHlZiSZ8glCx8YH3Bncvk0Ual4QQmHPne/eJNBsfe/qQdHUBJhboejJglnkFnJME1xWXLeC1uozKOfrFYKMZZpZoHyCf0+A1nUG7iOURzk1uj4IiLn19ngjBm3H9v14W6ziBrGlXMsRT0ao59v5FGz0lNuzzNYpnPvr3l86VzsQ0lvOjhYXMZrsUDsB21SWvxXYV2QrKBpOnHMS+BEw0uLdsqbxhmVVd+46p8vSIk3wXe/uRpuG00TaeBz8KbzOJEJEsDj6Z6lGagG3lAqCkx/qs9P9ns6jTXc2Xfmc7X7jADODN9GnEVJfC8qqz/3ct87gqNUcYP7t+QX9/jttyk/clpcvYwpq78bi7w+BDYx1frZRTkj6E1egBVmVejMRZ+y3ZsmA81PJ99BxGF8Adww4htJbARFYDzPNQtxHTcyZhIQbVuzSdbXeytPtBf2dw3TWRUErIa23SIjoidEdgShipcQWWQnD888BFjO/zqQiyfEzScue8egaKhE1B1BrvpjEtNyjMN2IBjdx6sbjA22ZtV6Ud5xsNycA69DC7zi8EXYS0AESk3BweLhHwrdjPshaxy6SQ4yVmO/kIfjDRNqDejGZfRmzIn+7RRNeLDmjtwtfLhZtHI5k0ydmcKRNTwOad9PtVVhaiJP7K2rsb8DzLaEbsAM8dHAaE8//3SkigeHM8Y7dPIb+KYQXW0b7CCuY1StZHpzRLL4nVHqpnIWVlsAaiEdXT6KrlYWtHt+UoDApu81yoW40tOPf6ZZDATXuS7Nhj4ZuBQfpd/I030kXZGBTxValjabUPcpOPoSV4ul0elmLpBjyDQskJdbBSO5UzSKmpeyhMSyNnOd5Gm9IjDS0ZplL8aaHoeNArMpn1F9d9i4/vDom0Hzh5pHjL3ChR+ZvXvixUtkhrdB8EKQlqcC85ZUo3fBbNytPoc8HdxiilV2V6zkJAC4JSFfYnyqJAOUUN3vDAp9+A9VFberGLBgZqnSVthSFiUGbdiGsDkU0O4VIfc6CBo8J9BV2ujqZ/wJe/P2VWcmY30EEaDU6EdC0QSgVHamG4ZHbx/UQGr4h11jM96msbOh1tqfw9zsmyyRo8m6JR4WnIPt0ev2q/E16CKG9+DLDY+J8xDMO6whUvBQJXxG2UtLE0ml5tmhFO2PmuZzYyttCOQEtVzD1F0DxfedwJ15yJnNZ5RCZKc32sNY+CmIkCvExsgN+RGBi2MvnKvrzH97WdkIQvtbzvtgbTmXqgZlSfRZn1omrBaOVRuSbxgkV0S2r4QrPMIUYFLYPphOXGzBgJdUqoZ9zTtDRo1O6ICk+x5FuyxyfBeagJMuvpZLoijE5RmCBn6B6xWZlcYn10tkrQa9g+QIXI2lsV8zLaJMUh4x7DOquvt8DW0X3PmwJXmIjMg31B2h/9Q+bqq4JFSZSCReGPqa6UmRdY+n94JnfSXywf0CzETUAYjsgUDgAd04qBj/sc9t4ZiQe156xNezInSjGxGVBvrcH2x4Vc6iOycWjOoIiTkW2zPVNdX9cmFnUhQIAxF/ceR54kV0HPFyf+fKhn8mB/k1Vh/uHNjdM9pcdhEfA+0YuiQqZIOhdfJwtG+K8rsM5xDltXTEWsB8oo/Lg/U9hvzzsOAFx4q8vMZHiy92eoD18Mz7y5YXIbqyIIlGqtO16WBST+5PRtLk8AVhpgoyQF+RYi3r7n2FTmdTPHH97UchsHv5GRe6XIWnLNQ90Pa4LIIQkUOwkiNn8KKY7RB/EhDNaM9Ty8xY9pbADdDyWDUvQiKBslcHTGOicOImYheH4A7blXi1+JxZyt25I0MS81tdaoKKam1P3Y5CTPsAtsYijseSzadlrjkRZGaqhHdGm6Bi+LHnBRJqjwzgN5Tfn/GokQSjsG5mrwdcynu9cCCvi623apE2MMH4RjVfKLNtYUrURfAgogwmgib6pH6Uw90KQcQgUQCb/ZvpT0VGI17DW40pxzZbrbMRO7a7V25cPFdXMB+7yfQCNJq+MyqVuwidgyxfN15LTP1kNGTwua+2sZXL770cTJd5HyOBOxYLahuJxbwopPOu44/yDhcWN+HJY1eS2pGnMBdkna8lqOTN2KFWCjxz8L2FFpu053u84HltW+QvkyCRQzmKRQd3IuUevrGlljaModaDj/NxCD7HKkSkCaqPda2xRRUMGnlKN+UqBhxiGLL+R2fvXM/QrphkcGQh/cqcwmzsVBGEKqMowslpxlZd9TCqqVq0cQyhB6Z2QvxWQMzZ/cqp3HsX1DpprrVpItIH+nGs48+x1GTbbaWTmffWOU2lYzWYTRMI09nq9oEzYioUr3HM3ehB9B4AnS3EM9VRu9ipBJGTNJlkZXEh8ahYzCuAcJo1PBqa8Q6vOjDhJN21YOBepTxJ79U/tf+Pv3pB62/UBbNnOFtLS7Jch0rig9LRBlu6IDNI7+iK+5dX/PCOlgFUuRv02nzh9baT6jqebx0LfuPqqsfKkXnoQXZFkfgwvKnMtj3L0dgMObQQYNxgeOY4DU+XeBNtjJJ08RuzJSBKUrC9yaBWPh1AI8/fft/L/ZBQLSMZEfSEglCbfcKwNtKG1/uAdvo3I1ZjZvdcvO8gkhlHVGeP9A8/e2Mg+Zd0jQ1lz2UQlcaIehjUWr9SQO8E/6r8SJZPiTU9D89egr1HRs0JIV2TLxkD0GIC528zSalZ6qGBnOj+q66HwL9pt6aXnwgLkv4ZhkWP0ZX/SrdfUwRt4ysSfaLgsy110k2T3eBIbc8TkDAM0b/QCXDDWv00WL8mg2LGg81bmMAy8v7v1ItCWxJuvUSOOOmuD6hEOby0mwqi3al3ExxggDgAS+A0oas/MlH0Jjg3Rrc3q8xBL/jR8CkAN8JMhH9F54JNpeYlwMXiGh4TuKRnK9KZ+nK3gVpwhMs2vhhNRpghT9HyhIHrImP2fQyiEpOiXnHOkCSXHMnFA5bEFvTUJGaTWDak+N5Y58nWQSqa9M6ZxpQjsHfwjpQkxixfd09cF0jI7gUcOkkt6UDTmYBZgGseJvzGn4YoFXHaIl4ekl0vEe2bnSlTNPmmaJbBoTJntbjbjAM5Tvpz6bmo5CJdt8BfmBqoJb2LxIKbOBbFa3kQ4BYqf6vHSPFNg4ErU+sEZ2KisuRi+lvVK3O/WNnAGoGGGypc1ApqrDPugZVKAJoWtbvEQeCv7sD4rKiGOAuYA5OxdsyNdQBEWfJ8wlIIgosWpXNWW2YFXIbku7cLHui+EyOFlDHsMT8xsYq0lMsI21SP7Mka11Wdo+JnEOKqG4F/Am24cYnr46TRUHKdtU6EN6OMdFRMhg/A85/RHn5v/8d7/8lL10wg7zmY3hJBjzSbg3msaa4LxOkQsILYf88LBnvUIHDKkiwTGJNDpIGkTbWu0W3m2dfEs54kblpM+Pj9hIUspW08eyYrwPDDbJ8kMIsJowQ5cc0p7axfsoIFVvncq7ZeSLf9WSJKFn+9KZFwaER6xjiMAYupj43MjGRzEqc8v3qPKRp4qydCDs/tV7cazMqpDI3Qm434SKsqtMynZluUHSxrQXunbjYo39woUKdaMHSBh5Ga9mZbWikj2GRsIESXVZRCmBrR4UC49ezMdrO7xj+vAhXHaMPdmbqMwQp+p9zOKJF/sw0uZrMh7c+ebGuaoHlnqpbrVVOnOScaFW5BotQU99xBdFovwIFPW6emH0ONbGW5y6y8UsfofzruUSqm/TqcEGW4JCIOBUhGMlwCca2E7tahkF0lEG+d1PyXlEcD3iZZti9YIXjWa/MvT+y3WGM5RpbmGtxsUVkM2hBSF0Y9cR/w7zAQKRy3DWxBIMJWbitzaITPeo+Z4xwpX2gkShkBKhm5ubRvR40zzNhHN5OToh4FdWuERJ7bVxnqBVIwU64SSgBU1+QHtxMGfHOTfRry7cL4fYtDgOoiaUUPvdLpn9ucfwSW/exfOX64B9+npZL3T4gIxmfZhdkIQeAcjMNcBhZZ4bHP28rZfzbmBMT4fBfsO3APuxlUjzzoh0y9HYxmTNfhVKW3P4aYCZ2m/pY36/K6Gku6LhLdvpYlq7b2cNIGBKvp8LoFQqNQa/2nVUGS9Zp3VH/QhVmRr2KTwuitxAlSKf8MGoU2xvDPi1TloNu5tHl9pSDIG3SGYaxu8ybBtQZYTJMiJQ42GyDQD830RB+fvKZVcg0kjmqCppNW6+W/KG+oSNxP5A/MG7JxHbwGmS1KkBiy5FU6+QmHkc8MEuv1qU6ggbHdLGp478OEH0nnXUCsmc/B8432xqOs0WlXdS57XJA6h40XCGlTefJaMnMN0Nb76ZT5RZZQWvn3E9ceR7XQV3FuSfmIxvIZiI5S5lCK6ebtriHNR1tPR74xhs7aRVEmakJuhDURS6YZr9LpqvtaA3PFGT9G3u03Et58GULvFMyJArePnfGyfTyscregO/TThpGRtzz4BA6gb1WZumj3ofNQI+tJFCoDM0ZLdxynu6Z9sLifv6haMvP+LMqyX1IpnBaPVyXoEbUjLYFRI+JNq5tu3xzHujnfxG7PiOeSTh3CHBzOIJ1hCM4Q+uL3h3DenAmCCwyOd+g+hySKfuJoGPshCjvWidzglB/AxMwbHYZRBniqFf7TJYaxd3R3mLaMSyynGqcssqBYE3mKEVUAv95sExkL5BnWlOiH0JxhQ3/Gj36vJSATu883KH9go441FD2YwGoafloWSEV8gCWZMOr1yqAhPgVb6xlZDEhPnW42wizN7aGwV1NC66BRmaZl18faMY7MxbvKgAMA4HK3BOOIWsrvmIXndtyjBQyu16QRpZqSV475yJ2VPQlkbSlibcg7Qvxmx0c68hO8CoZbVKXSdfOMcuIfzxc7JeETedRk90lZyjmCmY+HylWFkr3gYAd2TsA6iVIEbR0xg0OkxttQ1TRcGNFTsMCuII7uFPo3dbjPx7cthWDvEimXNhxgqKD9QoWjCw53cb5oVZeYYJV27Rft6zenXJ53d1MN4PuT1phRIk5sgxxEpImIvJXX8/usvYBjmVSswXqWcN0RFy1o6d9D48S8V+DXYFZq7Ae645yr/fZiTpqhMs2BR9uz1T+TneBJ5vCas2Mpu0RqcBqtU9gERXBrWmWHd1KvsKNa639SZ0WtMrc39s2HIGYrTIFMYM0QbFbTaLjwWuUVk8YTjYv8ntdVJld8IdQ0qxp7W43QzREvu7H7bUxeS4+GDYoLVyTHFfvWhzKZdmzgCIkI4u2jJdpVV8EC2l9BodiUwdt445/cC1kbcr15ckwSWsjqQMgKETVGoIKAtdbKMcoganWgC72f9C7/7AEIQtNZ+nLisKQkK3EOXfQYXBLVPYW5UTwB2r6Ix+6PLdDGOGQQEbfFUhfUjydMxBqZM7ebw1EaPErADonyBhiGRfMYXAqjTBoXBjWoWFUNZce1QdsuJe6UOagNPIi34+BM145MAm5QtE8BNIQPur665duzAhHZpkcI02O1ViFxi3Ci4Dr6CeeS+pwyMvCpQeJp4Pd3D6+HoG2cql6yeOgyv0pMf7WYA2GoJ8hod7h89mlYmEwXSVRlLZC0UfQP0+9ZwfVi2FAKyIKDFePLxdBGVZO926UK016umlHkTBTo9hjOQCW0LrxIVUeAUNqjgnGrhY9gbRXPqnUsjT+D6iTVvOW8h40FG8VPr4gNGF30mTAhlHrYAByiYma0azAZ1M/7aRgIHKqZdlKU3HAql8NYthkXaPKs+dND+lQEx0Ki6Hx+QYDVWDEdj6EdFyphein02XDP1agJbyj8honOfcTDWCkOG5hw7MNgSRhQmq7RUGrX3ge+2CgyOSMmsLm/90RztfwfxsqnQMwxkYMHVtCwFrkyzpwvEo9vUBRxpI9RDQrlEhTUqOU7w4v7Ol1VOBTGBi4odJSynv/5ww/tYZ42WVQPTnaTJJyA1RSWoRWDmdG0RtH+mLhwkXnUdKNOXS4PQBs8m1t3qKF5o4+fLqiGxwV7Xn6MPK5BCzh7PlyUhHzhdkYsygSPQiFowDb0+9ObF1/e9wAncBSd1kPJlUV4cMnQ5+Uk0XW6pNt7fpvtIL1ZqW/I/zaTwAeRzsm7fUomkqXyx6Jb9oRcuXGJbsAbxUD3lUZaqIDSFqJ2saxmSMSm69rm8MOKqLdSQamz6iEUZuhtcTmszYrJH9RbrH5LkvMiQADWT9syFfEZS9Sgnihgo0/e8NaaSnT17zEuTAJWa48xKTw1bproIPMsfHRrwA2dp+4+i0FMLnlirQjWtZK0L7jJk6v+K8/CdGIrOu3Yi1dKiJ8QdTjBLNHY0BewACCef/uiwC3uJstfS1vlik4V1F4WpddgKyauNG8fc3mgoosZy8Fwaq3aNFZi8TAC4ainY8s6c/SvvZGy1oSh+lpiXx0rfWt83p1wI64YOzprJQY4WpKGoQGPumTp9ZZbyl3tvSTDfXlnAZtB4VozjRJZZCpYAZrC8FsV3nePCR/SunOMISuMWC4ze6yOaTeSqcJFRuGdlv5ICB1JXdy6wEchjjVXegGZf4dni0uwBclZaUtAz6KI2fljxfvZwE0kr9HMQC886SoprFR3DVCgP7IjPfgaKqS4tcrIDAeGQG3YFxyflQpVc4xMaEB8D573ttRcCroKC/PZOxK7rO/YuJIdspZ64dh7CAxI3C1oXBc9ap8TKnJMCOxWHPWyMGZqX28sg+73+FvWL/3ZIkFZB0LI2nKJlgpcCHReoZFB8M/s2tFnf7tO2bpJEidVGgTa7Io5zvcPBLGIHBjL5tpmneLvZ73qboY89+RPBtgV1rlWqpmKyoJwNeusiioIRbwBYX2PkPvemHy5nmZb6jOA0+mhgnZmyUlKZHFAOcdC361o9KFuZUrXALrSlqc5hsvMnC/80sDYTttjiP81fHxSPtC2jp/Jzy20AagGtmo+O+LMhFZETyRjP/kDBoP4s8o7XYGCsx3M9oGZrE34BHHm4DrXj97Ij2/YarzYAh6QbpT8bLCozkq21kEkFnOWtvnHD8XESSB7+kQfcrK0qimfvqux/Pesd5dTBsdpZxg00I/TXbnqVe1WwKTIA/0mkH67MCC6LFCJK0R8hLDnNQaP4LD69BcPHTTPS3m9lAyqWjoRxagmvqLLEoOFONRXXxlQEdb74lq1Rzg1PA1bGj5kO+3OYNT9ureOMz+uhEJpUGx8jV8RyHLBzakxh0KQp/Q2SJMMOeIpyNfjtPHnNWLInkyQ38jYVATNyJJqTynq2uS7Jlj2ragd5s3MuAhGUFkbNkIuiXRmvjawNXpeP48hsNjZwhUOzq8EOnrXxnX/Q0iFA1G55ajKKjdGfPhjgN6jyImBwgf+etxLQ11wOkXfNXsq9jTIUansSxeQZD8etOzMXyMDYPhSRI0808imuGzGSLKT0JKYo5eFO3tjGJoZpxUAXjiiKV9+d5mVsYiGlJqLJwAUVL9Y6K/APyhUttqb+EfAWQDaaba8B2h+9MnC6DKhGFRgkbmbFg5ZFaL8C+Y//Cznt5knC4N17/OoVu/cnlftr7PzN01NiHE/DVAK3/qvnm/FijhQ6kn2Im9bKhCu0IlyoCfaPDvuaJ07Af8vvGb3/Q6wWvnDe8ZwsFOKyr7e+ZDalloUtm663ujISTrLImljUZvFJ9dAWuef7nB34ggWaioCMDmeMcEST2qyTwSYMTPUKYotdltVo0fTDoYbjBWoJe9TkyV6QIXDIe78E/5HMgjoHKLrDizp2RU15EN4WWNMQ52jrjxcO+ZuJb6XPXhY04wOsYlQJ+T/JwSjKDVuhPiaASCuGbX3WvD/vJ+Q2bLmAgIiq70IqKV4i3XoOFO6e4EhyHz0WGjbaEuNfEN0EtGDZsARDAG7zcA8DK/sW9NV7to9eJDEStDO1nkhKLIMIySYZye4bc/uTOewfQdw2BTlc82s6GIYF2iAiwrbiqLXeTWN3+pOaiB9wgsJXUKlJ5lUC0wgmJVGZ7FjQ38/czSIyjZkhwdJZRp0jtygYzp2VnaKgFEkeX0iGJjUJ3ZzycqitSwYC4o2LRnKr8AYoOrBLqCVoNT/eRP0cq5pRHiAuBAzzmKqs8On+Tu4eqaULFuiRZjytox7MrNABt9Aw3RsUzgqfaAadfgaRzANdY7wy2OlxYRkMwid6kli7zR8PBV4Ii4o3na0MuBQw6y9VEgtHL5GvPNji3VtN984EGlRUAKMVipaznH3liOeDSqmd+za3qYPceuKgcPb4IqLQuCH6DajV+Fz+jOF2oWSxm8z2GC95dLemwz4DgZHjGh2DGS24FWSkik/lR3/1kWCvOSIMAhyoXxBMWs2aQqwNVRhioLmcc3gTVC+CRo/rSGQdsDZAM1YUPRpjCIiBdgImxLrP+uNSi0ZlR8nhvk940Yj511NAnNOfJbCH3Pa61IOfm1GOMe15fNgq2bOK5Fnup+xxiR/heS5YJ8GBCbmncSLTxKUBILj8vGIyUwhXwmuG2BaoersGTxXhJwBkSCdXvC2Qpprv9iqGmB7e733//lMofb8ca92ryePmscPEdfeWkz/M7+nY+VwiJgl4r0ALNKh3HOhjPz695IFU3l4/LhNr/6ByYEhiq9RegOoHw1v/0HPoXn0giLjXnCmX4pOOQaawj1dMZNYuvxbBih1dE2notM8YguY93rfSQmRASkaICSHTS3097NXi5rJpIcVkkCKz9tCQKYyWXAn/3CB/hZ+Bo/oSp901/X13dNCxhrG7IhnnNOlAKwZcKe9OW4wRHT3lRl0N3on3GAQZBhtl/aWbEt8HI8qZNkYnUrkXncRKLw4v6scQv/r9OcMSp3pSo8kkZukVfjqBslzu1ezA5QQWpYFCiPNdiYyJ15PeYUs5DIELDwoMgqfWIWp+kDXpQ/PTC8m9mJOxaciBkxlQkxuXEO3Imiiprm82sIRMyVRI9sfR7LJ6sK0knzaZKBQ4CWawl7MPBOsRJimAT6eXWGKpnWKq6J/DImPdgXLBEpG2rlR6f7Uemw1YAbDcQajLZCM949gIVs7RODeCBwoAGumGbnwNAWzEvgbxN5Pk/MKPjab5ic/kllvH/3CNAJxj7GNyf1zo9PRYHWv+3l4RY2TfY0+Y4cAU5Kb+udGUPAhH+8B1/50/+oGGIZmjzzMG3A91Y5X+0Wf+QbfRGNFZSrCiT9VIAqHzUrW7yANrjB75fZpHg8DNEgT3s68ntkkS+cUlvYKn6QhLTIVqUOifZIP3oTUyTtItk4UVqPgHMQtzh1p6qNwTnOWGGoluZ4a6oR7TzXol4SD0yA/IR0cZvNhJFe6kddqiccnI1iomn19X1pb19UYjXSoCU0VpCRO/fseykxc6TBWxiIkyb6zyFsAb+hsecQj/UGKIXFxodqS0J7O0yBS8JUVO+6oOp9hKaKJsQj0IOeO3cy3m1RMEdVw6SfYGINfP3/S5P8qAujBA1aUK2zWBqphgz9/hAV/El+nVsx8qeYuSfotm1Wo0shK4O7cW8PLUqJYxThOApaU/lNSfWP7gjG/H4BKKFtN88vgmA6abw6Zd1m5BbKT7i+2FpiPJxLvylvP9u1uJ4uIpRFZZzMPPJoGPpXtU9lVdNnXCgoGOmdYWIe8B4v3kd9l9RZi2mUSINZPQI4eJde/fTWQjO06tOxRoM5GVkh7QDHsfumLKW9LAL3qc8p9eGYFfvtJJ9gTcxk5+yIojqIyiw7PHQu2BFMli20hl4sYdOgf/IyBogbu1yTv1D4d/6pNzW2rQgpgfIlzk1RChsfgzmBg/+EoOSGV6Tw2KK54Szzx2wL8zE2hyEywq5rBZrDCTnBeEfl6RtZNeUQVeESVtMBrx7Z0ueaIx230kapQ2yn7ohA8v+PIWAXA88ks+4u8LMNfpsTzd0LpVDj2tXHlG85bIb/u77I0JFQTUy+s09JhWIHjkaOEkercnNKpDDmnZfNphckcBiWjgE8L86A9CCbcGPbDGDviL2AK4pVIYmZN9bdFB1JACI4RAwPDyp53Ra1HH70FoXwgptQOBJDPfCaLs80n5nYXL1Bena1RqwxrBLBFXnR25qjVFe+UwCBDRpNxmevIa3vWfwwqojghB1FTChWx4UZDS3+2LawqkG5qVI25QsOOOvqzI6j9wW8tY2dEv/Prt8bP/nhi8YS1VsYw6eVo78OA4iqROv2qSQMATJJv+1eDqsLD88DYEKVIbFhyQfRdOlKx7KuyeuEPw0Pn9j6GH27qJ6Ezr+xqBl6QreymLU7OPmcn2nV3rNHaAETyzUMB70c33cwV0Egmlk+G7/62GG/lx2IZNfiJqN+RwlaizoY2LQ+sNa+DtbiEhoTB9ORYowCEgmCB/LkDVdg8ks9kTsfm1USo0eTCQxTDwBdhJ/uBXxHxzvRTwaRq2m6OGM0fT4tzwitqlqzzs7lPwa240txnte+8tPE9qQ5x6U1iLBDGHI2DI0w5jrj5fhK8etfM9Iu0mxyN6MMVypt5z55FZQXXq2G51Rw3WO+VMQLE/xMsGEOVgNsVqMrc4Ogo0UokIov9vJplxMDIHb7RHQd8gKBR0jYPqRHkkxtoguf8n+3JHbmZHqIKS6rGHpwxNxAJFxWcSYD7SEHuZHP4HAkGCcmM6R7VESyjPgYGPJ6dGyG7bImhPYyGox+X6SETwTnelx8ZikoAYO1D43552wfAIWqsUgz+Mi//KEQWhxUx+x/ix+X5VbOBl8R6J0OeK2NW96zyjqXpXt7uesckaxkQiFPimMh1y3YhEYuIlWe7t7LEVjrugwy9OPpzUjDb2NLvrt4ZWMPsI9W6BmuyWK4D1VExqI5zJ9gj6tYsb8HwBqvh6GqteWyHw3rDRR9ig2PDO9eUhyiCFsljwIwYH6KSNVkpmhikTSOI88C0odziwbi1BM0SjUct6naKEtiz+j2Y6DPcZuk3IagnPL+hgE9hdoUy8tPwkNEz5q2p7jUTksUymRh/+wKg+JsQhmOASpQOJV8iyW76VOwzjI/w0G6GsAx46govj2aOD7EIDcASi3SIBCdXFw1F3bGkcV0eLvJ4K+pH2xRtkqIx350GInPs6bQ7sPc4JwpQIlVMeKE4dhhB4Vy6cebZXF8EGeguztkVOL8Rz4wViTUlY/QsZrzn+7aRro3NSlZWXobTGXRfETgxCb+cqFcofYJJOlWa0AxaNeqIgdBy2lChkoqpHio+uBz0GeX8VxvxjTonNT12N3gMjyH1yy0kom7oOgwiiewh+fXSU4so+EcfiZq52vWOJ9sIZrmomYRIGj7pU2g9CpxLsbl3CPf4j4bwpN5mn1q0WA/BAF6qKOQnreTVfGbCCDNBWuovLxlqwJ2wLyZQQEM/DSKynNsuicbfy4sgUQ/IAAnF9XzH1UaBJoDXaOwEIFC33yj9rnPlWq3IcUOcBmPrFwXcyklBEhTUBBcfD1DBeVlQ2Zg4cjI/SerG0Fm4g9IsSsFCPEK8ldewylVGzciGZngaiMAo8qKOS3otrVcbbCx/aUlEAr1P7QlvC29tqYusISDwzKDa2lDuYGYOBblG9WmcVuFzKozUiKsaDASj7dxL/HUpBjr6R4/4/dNUclcp171vXbAbZE6On22yGg1CO3AE4je0MbQICXcka/COzKf2hfTMSsQV7cKC7uwxWJv1TlyawCVPOerq+1NyXIBsjU1idfR+GTNhWu1bSGsp+vjiUO04GrOwHs+FvkMPl98VszN4YlU//I1U1Ic85mHxDuKLEzEdD44dII+XSTXVK9yq/kwetlQ7/aNELwOa/Y6NwNFSG1r8y8cwv6Y+sbMzjDMvGn3Ie1+fIUjlQmUmc7o8yjV1yD+pKRqKvzadJ8xv7EqbEWz8IuScmPRea7IpgM21eb3ZGHlvZhbmp9bT7GeSZX5w9StuHPNJX4hvGHmqJX3kKhhs4RTl7S9RUCXiZ+j7TnXxw68boP7SorQ6wMbPF2H+rCGi6tTqwxSmuCGzT6k0f7o2EWoqJ/Dtsb51mCyyeDIHZx/pBmSdAfALh7IWUgU1OQBRCDcUp60J1HmGsS+aTQom1bEuP6ptgFhX5sipKEO/WBpAHhw0IQxkcYQpa/kW3z/AxgEmwKAoh1VB2BfHfS+ssOVpnCk7gg/KQNZPgD6JZJIKyw6p9FnEZUQUNMJyZXFHaJlBwfvzBHLgMTBQTqff9QldJkkn+0X+eUJV9O96Hn4FkMtqwuJPLEa/Y9jiAD8BlVAc3/y3T2k/EJxtGcoxqRgf2O68wBWgWwrGpoilZwdKR2YkNuOzdW+jUIhK9uCqkUD8aV2Ae50vqP8Ndpj5XEbgIVgUmCgklZ3qv7axJB/w49JAHHrJuOi6pjs2MpLxU+JHs9qNQc03+35w1mxRJ6XHjgYyeV3djYyBpNBlqo1tKZrD+RjLpY2rY262yAInK2KqjWvAk3IA+0uBwWSciszHTozA4j31qIYHDLoeUa1G7jPYOi9MNSgUGF7T+fOEuKrT/vRN+GkXp1Gut2soSeb6fXTkxIA1vj0ONwKfRZxsYMSSqi+1ByNuX99Aqd4wBnNUs2KH94wmYgOvn1b18kayQQ8hKViGSxKEqawj+EQEvT8xPAx7ToF8wVnBp+BFkphR0TiFBPk6yyn09cNlbsV2IRNrUQ6o1bubbyQNJs9pwdUBeWOdUwDt9e5WmNAEiI0DVVEo7PB9cSc8AucDf4hUEiWcJLRcLzAPtIBWmq2qWnwXdrho5daodislZZ2qA9EewdedR5RmOqdfAqHr6CQvqzHPXB0G1IoQmd+wEsO85lC/WiMIQ5EppzrLVgH6hCKxUO9hIAX0XBEb1J/SlWBLiwL7Eon0eNoM7MaMq26r2MTO1tOcFrWyRRyi5w+9S25RtXZZ7gxhi44s4BmJQHZDuhrALgtfDqWpNopr0Sa8OvwUBnbNj7GL3h0G6BjeUAEJN5u02QrY8ojNFk7zxpQFeKDQipLp5wMXMwHUVhmBu6M/DvifbAlPNNjZafgHyFCGaKfXiDj7mNjPVOAnGNYLlW+WYOX6yqjcDdASQ20kYU+Yopo1Lv4bYUxOGFaMs1Ik763bMNWH94Cx3gf5kfO6TNkKr1zY6TPiX3i9faSRKah3Im/5656JUtMoA7sRZ1NI/gEFv5sYuzZUsw2eUO5of9Oasyw7/U6CShMtm8EzAV4FrOn4Q3E9zw52Q58nguMKN+mplVjjNpsc2V0zGr+rP4ZhwIO2tYlHwm0DZ50eLelpzd8SEXoCReUZVtDaxuz1Wa4G28w0zW7EvcUqVuRcHD+dOW2m4CYHT9Fiy8RI40JR2Fa05SUY4OspLejMzNt6ajoEfSE3SFpuqU/By9VaElHFpSE7N05TTZkP5V0KGbib/dsa6kVU1NZVx+kCRlurlpa/d5qGkYrKEURN2E+X1KMRSztBk9wXR1w72eAaJEDki/MLT+UahEas+Yivz0bPTvMFaStxL2zbRK2hV8YFI+MrMpXXg+pzsslcNoQl5ecBogg52br9nFT36JTHZ5RRR6A1K0K02w9Sf31wh+aKKNG9McVm1TtYFZtngAyx36b3zZ4aoLMWBBbBQFUez6IK0Wwbp/d/Nwls9U6T/VHVjyGQl6Tr2bWb+saxE0BOWP5EaJwMAk/ZSYe9vEZG2uQ2qfx0mJCd0xINqWC6RnseHYof6DeOor9c1dXZfqURjt1kG/+co+iHcGGXYASRH6T8ZBu3t+djKcIlb0nKgkZtKRVOBszCIkExbQy4GE3mh8X+RXE2LK9qhRSJJmENUMFkUDCmrt00QDhbnjPIIA3QX7xoQfPR5kMMDKBoQMuIAk4NMRODLjY8SUonXPgQQJBnjNlL6CWrk7UG7j2KY6PVufz6y6j6mL1ZypY4Ff1wAYrvyGXoiwTVvNSfcmhUC90ATPvhlpcV7/mKeGrjnl7tHkbiB/4nCeYdNxyCcxzVb3WbXGqafXyogMlv7J66nZuXe4gF70dEosUYkkcGDiDF3c+a0bc/1qasEbfGp2adnyVYq2Guxq7O/2kV9cZ4ULmMSfc+B/4+htcv3U8uLFxohsjmjs2KOZ4hNOwFigBZLy1AstYrAoM21nj4LBGR0cAkwyDamUkQIxj4UYojScIAUk83ymlZLdnOyXEu0Nk01KFzGK2/SC0G+2HIhpg+KEqJee240AR8FcxYeOqgxOuQbhD5Ghjlpp8BPJYea6fKMaC/DB6j83A9QAP2aBZHZ6wqVrLJWLmHpEjGtNLKmHQn19tqPdbhaQTZiPka+xUYXq8ztc+itDupNvVnIHQP0yxd12h2qxMfTO3ia/V66WBL2zKTR8KPnKtmLnmZvcQv9scQ3PEM73uWzEMIHzCcwi7rwzMm5LwAVGTmTdIWsAhkZMDxFvpDFiYAaoaWVdVYU7NYSCWIRkDMOtp1zNS7xVi9VI4/HCQOtosE+2hQsKueVSCmWnmoeWqCh9S4aWLYfxQNZ8XnaVk2B+1WtpNdexXAWIpaSsRIgyuyABcNXYvY9EcbICG4/uQAOnjzdyEb2XXqQKjnbxZS340YOreS6lUns0kcrdKEkMlVv4O9CeTtYdV0iD3i5sjAXHdILLT/lLqb0nekKjOv1xBBaNQK95/Mye1v3HrSvHx6fjzOf92fe8ZI7lZYOJSeJ/qqr060PW94bEczoPmKnSahgvn3iwxY0hN4imcrHd0pJRxT0/1kgqnQx5emTCtPMn25vINsA2bcXEV7Gnj8eHHDWrC+A5iqb/bod1DJLv9x5pLY9k+lFQEudngyO+tuRHtaWe1PDYTP+Q+en49svDLiCaXyqRxafB65vzKMy4gkHL2+n3Qq6RuQhSM4QeM0bXtKSQzfxHTUOkZx9zz88FTbDP1jesUnV7fEXFw8GI/SYypChWaB9MMjpwEnfXtvZKHy4LRXPjwd+vrrju4C7eNdvtRLSMpfXkfioR2UxA2rNWapBQbvDfp/bED2EbH7aQjqFlINx/h2I1cif1xZMAMwCKcnMKxmUVsGG17tg1KBL92bkMf8ACbbMFWlWH5fM8j4/+/72Gw7+z4HRyRdGl207fB/d6DUxLrO5ajjVXwYeIXG5ZWSyIwxZm5JZ6sezO3aU1ODLGyCSAnxsOoP/e7si1CCIZ+fIToFNHN8YdMQrHkdO/UC7de81II1LcZUYlSMPfZ+XF4swznYzfpwFhwC3DVLwx/wCmqzM2jQRjzGL7I7skvSIUOHLHtSeiS8zxZOJb0D3sN7XQFEYZWP9DxEIr7T5yuV43mFmVwfU1Y65AERhWTZ4MP9XDsr4kyN3PCFzyD5MKew1f0N0MFpbyksCSkhlnH1aDRPkEA9qH4gU6iF6EjsrpzAoyrcNjPzRlhBXJIJYHmsotEzxcMfyZ72St498sJyFjmFIcbg9AyuGZs2FR7cldDSGPBTpkKJW74698eIfuABG0+Mf4A+A09gdkx4gIfS1lZWbDfUeh0PYFUorXDUJoEyZ8gnp2FxMvQLFaMPfHakGsOdDrsgZsHw33FDGbaXBQPr4WtlbRadku6241zjeJYPwbKwbFgYJbsJ7r/E2rqN28RlJHY8yY3REBUbWhdI1vD0eunCruuGfl8HkGZkizffpHhB8x9DDlYdNm2kRvLKwH4a+gDLEuS0aXl3vyIKRKBobp2Lj45zvuHphSALa0hEoWP2QdRFCulzRLLi8ctqnd4VYpE0Nq0oz/8Ii6mj4+Mu2wWh1JJsjo1xijD3wD40STpkhsDyp3M4fk7MZ5tRkaJGs5D27ji4xhA/gIhkbzT65d2oOsSg2kJ8uRk7vPzRFHjlyXof+J4IoXMfXq42Go8fojx7Iiefr87aMdoQLbamyPuLlgP5z4/LqhsfNDrUXmUsKC9Y67Dj5pKRJ0hT6u6zqpSlfQFaJh5YvfX678UwOEHq0Im5tTN8AvhiUH62k6RevdFKJruRUaglbvfGsVgGt5ADZMD8XgTGxMazFoYe/7028T9zJoU0BB1lTfZoFWolu44OHHRRMg+db07Gy4t4yAZkXh0ydf0ClctvPMRY6nDZseBjf5rMU5L2aS0bkmDieV0IjnhELJiAiBI0Fuk4UlLixKzNgmawaxiXDUBxiEexlF23tenSxkpTktyt1LcSZ1zwgMUWr/u8ZcFT1Lbxd6mFe1Cb8PmfRpKVNK5QSTAzeT0L1hWSxk9DUb7F9bN2RPWJdVAXOEfml89RIahyOFEZD5qGbTfQbcaj1RMnnxMaxJ9GE6eEZ3k1MvXBWLbXCmRwoSM4UZI699tBBwfe0iPnJF1cfxCQgiPGXOywNSEZv8WP28nKeGV3/RG1Dx/g3ykg0nDqcIINxt/eF87HjV+hVa/RFxMXsl7uQ2SxYIkE/AjQXyZ9AAwJJCe44ahd3LfcJybuTWzT38NZj1pJ3roRwxxXtHF/WAsWUDqorcs2iMrhlNALLGJUCGDjaU05xGkR2nUmOALuIpy3yacIVmAHSClembIpPDzEMtKS3Hzz9wamDB4GRr4kwmDEM1CNEc9NyJsel5Ue2E1bGmHTUSZDxh0LHBd2kRJo4OTeDuv1aTmWdg2mjkfiQwrp7Y701vLrusROwElkrFo/LjbsucLod6E5R1y86X2/x8c2zVLXPkS6Dws3zPQr2XRKjygvxJ+G6eoBbDuthgzhCW0lhaYAHdDsuHRrQBF2gTCtuOT5TXiTMNZmPgCclIBGII4zaH6BoNaCHzjLP/3DvLsvHc+/PIIhNhnWpQ39uOH6hMvmp3C4PGV+rZV8iEjoZf3QKvWiuLKlpzRrAp3KGqyMEGrgi1fi3dN4wzVmqBt4FdW1BL3/1Bazup8uyFCUNEF1b8B05Us1brmEEyQfCK5VQHnvJs7TAr6X5Iprha0b5QSjDKYd+/TrdEzmUKsoo1YaqafDaEYw1VL4wfY42cOEs35MyVdR4vfVmTV8+zuOaT1GVjtXIkC2USSixh7ouXnWep4MTmmk+pJMtsrPqP1xiZZDETRl8z7WdsDXT/QWmEGpg6pODCGRZTLxUC3Cw8Ey5ky0ED3onhod3ZKeGWkVrZJT+bdN68xKOTLlls9AEJb9KrW3jItD/OCPrc2mCtkef1GWCfAhTx/E8MzF+O8cF91pSTdTUDH7lHsJKyE9yplYC2L5n99Itq4MxzJHw5TCuvno8Abu0f9dK7d7hZh3ORlQb66l6CusvT3N2DbVK6kxvhjEGuB4680dnDuUhBbuUwjh83SqF5U3WLulLGw09Do5b3+dLl3M2AQH+6D/WcJY08OhjKONvLIogogDqjbEeieZlguUHm9WzAfaFzog0D1mwW6doFHvcaTf9oxOFdQCjYXhmv+Jk3hLHqlNyBGzyHrxPQ3wgIkk+2fIJhyKMKSI9t1d+5ThWQRRw4whvP15JqJ/xjOPV041Vlz2/gBMXU17WRWjIRYg07qfcF0SRdt1r19gTBVsGEarCXbqUt/d0hs1iDdryHUJvpZw4n3NyGambqNNml0v2ppKh4lIC8NH9qt/N4SLyAiMv6Mv8nFSxOh6xbMO+O3xaxV0DWhWjLWNBoE413KAFaQe9/TZbO5O/lDGGdNoeCqbAQTbXy1IwyLGj4jIa2CR/U+N6xk5QPrqxGU3m0SmGC3QhkVv2rqUoFfBUl68xURcL8bHTE7hvPkDPFgQjgPFH5lRwksihTHqOPw1X0J6ROTKSds/Vybn1+dLQEsQlRHCVkTDCzsMhiVaWLhJC+LSWnrWrl+Zacehy3KtQmrQhKqA1OgF0RUZVzsaBdWKUem+S7AmbNsHy1MWn+XKxgqWRDXstp8KIVt7j41BCdXGXrU6vPl7uQ7Z2wmJfZqydy2F41vaLLpn/gYQbO7vd3KEXxUgbGDbXlN78btZ1mkcQcTsjhgwUgxzgeHiB4RoCqi8GzpeB4m15CFX4iE8M9vlzgYKv2ewKB1m6MJ4SkHtjG9tYic2dKyH1i1LwjrvZlf1YMzRFr3ojELEzlgGAhOq1Ln2W8C4v0OR6J1TMZksRKqZFWIf2+tR5+7ygSiA0xdxbfSKPFxAiaYC1+/2dNxktcFWPnYIfiU4mtHVc1taxFkQI8v1HljVoSYHY5Hrfq7EExxQOr+cfDoZXCq4Z9gC1DU+/NNFdonR5FQIH9j5yUC4OUV4c2HFhZC5b3x0gnnir1U/tQyjb8oNwpi1/F+6/O2bEG3FidfV4e6gHpHVc6xtPuxe4ln2tDE8cvAKYSW4vmy7cV7brhX5LXVcK/AW7wVwru05DRevlLAEkEgBSiiUhkM8B/5yucXd3d34wwnbnE99uOskry0+SMfwEWcJgB02ipvJk5plSmSnU6dVEm4H4cx4FzfIh3xIgKrES7NCdIRmiA2KEL53eX9j//////////zsgIylE+jiCYNdt23VR1PMYhih6Hsdxy4r4AnCkMtEgFc6lS1HrSIM78AA5+nDOML0D+TgPTOPbcYR/vvnEe7HfHQeA0PxvfLZolWFkEqoZOgomuSCRlGc0eBD+bqhUZo0QVKnIYBhIEaeIi0hS5E0AKQZ2XjoQrZom9uK1EwntN79FfSIFPebwITtY5YSe+9OsNkE0o5I+b6uKemDPO1tpWsbWo2LATsEmEabVmoJYyiOKspiSO8Mgp6dN3tiFScBrPzqEYNoENznkMLiVNgjwxiZukSfnT5IgrwGyfRwHZgFlm2uiYliQQ5DWcs+kZK/J1oqVxruS026/RCdF29H9kb1Gom4oc8liI8sYFQvfkpk/CDG3Q8NnlUcZwPgy99LYYPdlmfJc8+6FUwxG67wY1piIBRCZdf+6Tau+W/hfYy15YRZBwLyDfjCYrtG2qzneyUTqmwiBK5yZ+wJ3IIM1Wf7n6nBgPdF+wffhILBo2YY4+pyZQh3UYhz2ZvM4smJn2j4x/XXLx2WgiT4XXmJirUeP4qrj5NmxTBMZTz+SEb1/nllWUkohgdNNKxGKFPeEydXS8p4rE/aoZFSVaGmWru16amwL8R1AZnlsrhMzEW2Ix1Dqi3pX6WSOetBbq4CnWAbb9MkoSStUMksbHBIAUosoIYDbAethGgc0DuC3J/Zs25qguD7Mk4fGiny2HRW7n7ZIAvDrtgAAAAAAAGxUdYb6dypo6///////////jGAgvffee++999577/3pS08M4RhxMo9s8e5osJa5OYO1mGIvV0mjNRhMDGqoNyTKmShpis6o+gZyEETdOkEwLGM4AkMxpsn7hqLsxpEktzAUxa4DQY7LMk2jqOtSlOipASioK0KJgNGokLZ08YmAGGKMMmK2IGkDcoAYk1EMjDHIEOGECI8IfyJwBzkc7VEhE9zbS6jAJvkGZyUviWR/Le32xNluj9vNbY+2k0OTgimbLNKNXDdc2U1FqgIgMQN5wVjOumkDCda6pcAHdd4SmgKOSgWa+XsRtCoAllGAO/Egdc5t1l9VYTb7YGjbP3nR0sV7NT4/PplrX21RSeeEVa4/MSeDUg5iEgSYKIpigGkok0sNWFfG+hazLqddnpuh2BcZcdv6yvNTx09dOT3pxisl4ApPLp2Lm1vP5ebadbnJ1bX9xE3Px4o5OTWvutzMUuK+lph0iLxPCZi1wI/oSeMS/MjucmC+vRH53yUM55ZoL8xkO/Smai0qx7cT8BrvNWjWVEhXBgu5TyKkwmfqRVsrjQGBEirD1FpOlTAu528Xmv8STXSqIlGvHwbF4SEkJCjxRZvd2sS6T5jl5mrUsJJLZ1vsvDHAALKbAETVmrQst9Zuy429w+4iNoc/23ioRHdUAlUPjw1syVAXGEVBVVEZGg5jCSDyu6DF6ezrTwKC+WAI/CoFOotSfFQw2hmlA0klwj2DjOAicBn4ZvAi5MaeoyIzDTP5CPhmcBH0yjI38h5361Kw/1b3BYLceOV3DZiutfE2+jm9YkVEe+Fm1sq3jRBCJNlSSimlTDLJlHbwB4sHlQf+lFB1nOR75+TF7KhwTkphUSodp8zwqgU1vpPynXNOSveo9hEiX0o29zlKJe0Qq+jVU01Kl73LCFNQa5fSR+kLvYzP/GlgNDVMqAKwoenBXxluJ4kZ1OfjObfOLbO0XASiemRRC5rQBIpxL32hYqP0YD2EYM9m+DWCpaLHaaH0OGLByOE0jZtta6Kfn3CzdEilxXPXdme7e/HLhV2tRaGJy9vI53VB/26x7NuNyVQFweVlVmbLeuCeKZGEAJORmezEzwojCEcoAg686AEPXrAFFzPgE+wVWKwgDRCwkSXBF4KQwQkqRAANCjAjoxfg6wTGGGOMscsBlI4ylsBk7Bjt/fxqPh7D2dY6l5K7ZPTwwUUOYuIfGROGrRO+GrIWizXSgQs84McAbNgTiCADEijiADxqUDqmgMHNC6Al55JX0lxFv6LMMetcb2vXWAeLgyqL2lvDwYBCE4KwbdY7HdTH61r3qTEqjAoDqqywc3qGRnu/98WAGBplROnZudgiYddchVVTqD3sShBkWFqbgdnBr1uCx2r4a97mu0v+Sqb3Y4BrRyiHGzU3akJP/F87nuyQ1XLQweNO2k6LH4oWDRKS8SC7gpEOKwwc7H3becHpRcoiml043oY43184/rrhwuEGHK+fT5VSS04MIfPSii0lF5mdIS5qSZzPj3tq4yGsUYPKMBYn0u/lShRgpImNf/BDpl86u9tJGiuM653g6pKfo0UPoYQpVeecc466kmtxzjkX90JyM85N52ZILy4tJTph3NKAEGfBbggtN7eKk7u7u7u7u7uvpM44OQhFtNTi8kKSpBeXlhIVwRg5vRTjvpBmYKqDmSG9xFzUqVr1naiCc747zNE+TPDQ1Sm1uCTRs01eSDMwvcSaAb+/u2NgZkgvPy0lKoIu+o4d43e/DJQnt9Hfo6+mGQUTSQjRg8b03nvPxua/Vh1m/Jwx+utJcXUUXxRNtVaVuyvhoSYwnLgalqTi8bys5x/jkZN8m+O8s1a4tXpD1Q0pnIgNhmMGMgebs7UHExslNTs5ZKiqk4pktzBUCon71kbf3uhqN73xDmui0wgg2TjmPt7AaE225FBcywOtlZYeoC/oMyWxUxOogIJ8t3xw4r8pgRgnvgHjZ8ruQsViY2SHq++RAg9EOozbpMyo2gos+KVntIDN8KwKMEQowlNyrWQY9zzR4enOT0AoghlhnGJpJJJAoGgc+PF9VchfbTUGinTyHt0ld05Iu2ozZ8lHBeFWnUDY9YnF5ByEV/5/nc3s9iPVCWBg3PkKfOeQrIBUEoib8oQZ106mMpNwCum8lgUxEGPUi0Zb8KiEZEwySU2xISVLKfmlEdKF8hPI4HSdpj+k3euuF6PMRsaFImib7HFv6EMupFsDafxstDgwBKV06Zz0YjTE09S20GZq1K41Zro79L67TqRl/Nnw7k25nvjJRKI65ywKCsu23cy1ztcqc7PeEP+t24wWKjBpHBPTWmtyW4mOfpJ29PPfI5FI80mkJ0KapNm/rdUs6sucN9bIfFuEEr0bskM7SaGr+5nsU6vk4iCGZZ/LhOZ7z/3FsBs1IqfnNojdjemWlha1fLE8Ms71B5naNH3c2z7ttWTk2CFE+aLiL5QwmbS1f/XU9rl7jO0Rg9onZLZqOaLF1t8nzVJ4BeEsUEEZ14mddnfWS87JTKzyWyN234/6lZeQxjt1vRrGQLas92pQGatsUAUwNFM+qot9uLmNc12iW3qu1GcUkjheCRckeF5SJLGEEjlwXDMylxPWWy8vT5KwQBATQ66cmtUjNwzgAUPftK152/by6mF7fNwk5UNYo0S/ZOOlBr3ql2AuJoAXMocpGG6yWlSLJTf6cIDZuhlj3pYDtLRUXMiR9fIka+ZhLKtR0aaHWtmU18z/8vLy8vLyMvPyyhrmKG12d3llTX2K0ho6ECCllFLuSinl7lZVV1U716gha1Q2AoUtWIuk6UEHRQUfB5BSSinntjxW1aBuMFpxUW/06EHbjXpZcoiYywaz+5WkX0CEjY9pG1YXKLBefuYl9DLTBU4VDOaIfFadoDJuzLzIycUtHCvcF2lwQQHAiAy9oKB+ACKNHyDSUGKAk7x+TKFD8VBAFx6IIfcEJ3hxBUnpSyklpXJS6xPLlQunWjWQwuy4s+pLh0elFgrGxCPSs6KMxVjAWJyFyeIWlI7UtnGHEaBhvpSElBOXm1wwaIF3v9gBc5tkNYUiJznlruQra2V3WMZVVWVVzeeKf5cxbSKonFVKlixZyl/6N1QYwc9pVpWUsrPARRfYXOqMMqDhLjACtGdwNBBDCmisF3ZPlDUtWUOkSvKIWnX3KX1Ka7Wqb6MeXSHJaPUyNFeOqBCblWsoFIWbUMi7eb9WKYFGIblUUvTXskA1eUS3WvLMlFHmZrYUnVWJShn3WcrqKa1+p/KCvQl0BZ5jQENWQUMyKlgG7SDPaIIRtreTUFJ9/EoJ3evlTXPKOhp9rbWORvXlSaGnMFS4mUUkD2HizWmFUjToieclZcoZeyR1IsIVk8ohmN2pbiB60Z9cWlq69LvypaOguriYll8EU1V8w0VY5khZ0caBIojd8OSsj5SuqIqraso5pRQdnwcLI8I8PU9+KJ+Xi0iaqIfha4GS7EQSl5YjDGPsYWaFmSSr6qJep+oF54iM/JeYl3JxghhhMs/Wi4uRMi8mi/RiWgeUJQVrcWl5eLJkuZwCMP6M8SV7N0jvfWWLSU+QMGXuMyalTTU9zbP2GWMgzaKwb58hM3QwxwsnW8iQIOs8yGTv6fxZVaGXgah+NWG/D7XTCQZ5otEn+hJCtUf+Uwgaiy6JMdO+Te31tVrYmb2Yn5mdd3oYAH6PpdZ50MCLQ5z99F5b+/JR3l4zdkdwrrVuV5OCKRnaPwIJ9y6kvGqY9JA9e/TwYcbUhANiXxDuguNZYvJ3t2J8JbFEzQnKCQkGOJYNcA+IicQNeiP1hS98wRv3c1PpbPWyIC4w0LBIKA3Kk0v98ILaz7VBpX1dmcGQbTWrteoJ+7NAbvr0zWM+7AKCwNt3jB8ZjPlAMrj9tJ8+rc/PSqkmNFjxNj16to0EYe1qUqpM4d7G+GFBSX7mX2ZmXkKRiBNxGPW7y8vrPeyHSWEsysRYvSeqhsWz6cyW466Bqmyfqia+pH9ayiyCs2Qe2dl2hLZFaSviMnixdsh/9EkqrSH63UlMQpFQdvKbxsSfdKEQurhQyCy/4bi0q7WcHT69oL8VCWq+4zPI0pIENZa9epfIXNWn0okiWweJTo5OToSPibTrH9lci4mWky2AdsF4lRXJ+gfoLZWewmxAxUlrHeWPFKl6uo80kmUYXiY1dqpnWVZJc9E16C5kjf6RFPhhAe74LYvIvLu4uVaqYKjtK30XpTnzpojkxlaIxmQ6Wak/J07O1KF5wsNN2onV0Oe1KDbMZxTEJsjWKgjNmTgw3c3UWvwWW1uBQZWcbNUXS0l7tF/TL8UVOS8gjZnGqoG/efUxJSriFm7RrRKkEi8IBEmSJK8QjUgg9wQgw5iYmA/iimmX62+MxB11lnxzrQRVQAauoQ/DjnKlZcYiLkIIe3yucAGkiyWDONm+d6paZQrt9wtK6VO/UHlEOj1AVU7MvLByokJSTafcbi2Js0GUU4uPvuILNytiPHLBLPEBOZwmTmAPd8ifdOvDcOhDczsl4yIDgTBcwniJCb1cPNTFxfHlD6cAUYFSGomEOQ2z8Om9lEAVYGMO/IFRYsRihIVPyrXWSyDCo1LvcIOebEmrwPu1bq5ZccxpA6hmy83Nt4xBZoz1c/fWuhlj3ov5OJmW33v3JZE9R83XeHwmTUI0GmaGmuNNyWQ1Z5uwtXVrU3Iiko3IidzIxtm459a5dc65Xbf71HzxMZZMMpN7sdZkv7AAuPiy32U2y5ZV1phjzDnnnOvLXRV9cWkpjTxHDbQgB6JXfcNk1Aaaw3M0046Td2vekVmMMcZiZAwyzsFM9uzu7ibCawQVpJGzbUEIIXPusjBd8GqBcRBXpONcWjzGrnauDN4WZ4/wzRSKLJYs+0FEmsoiJ9SGcCKydyeA6NABPucrW2vNbInsP2OXP4cXFLW7FPWYnbNj53fMj6KoJgIZunXiW7dYepU991WLQbtOLSVz7+6Wc23jPd6JveaZYTmqUz/M5S7/tqVa6Zs+C2Rjds69tW7GmE/clNx+zEuE/Toi3N3usgIFKOw806bgC7aRrLuvfdaCpGxwL3/jRVYY/IDwuT/oFo6ZF74Bh5c3/YwJ5h8m5mNkZH4H1bVJb1Puvb0H4b8IX2SihHkLJ29CaHS8DRs2RE9Yh7+NS67VJKiXX73T0z5N6biMJ+lPmnJ3SMmCeLwODIe91fdqrXs68ICjnyO/IWmhGb1eNIV7JTutpUHZm3rRtHyI7g558V0O3cNDGruTw1oxB3dBxkEkpIJBZddCJHKpmmuRo6VtyJrvhZiPcL+2StOFlTCx9oyc9nhwBXOpxBakrQE1oFZF0qVUstlEzYTqWoQvQjZjnK+m0JLe00NJt6dt1/El7jPa8XEkDYsZmhlalp4pRchAufMWnmyI/P0pPe1h0yJ+1WYrQyO1VFJJrntPQn8xvncmnzhNumeJN3xe5855A2pVPtbQScJ2mJIlTGpYMSzI2RZsP4yFw/IZkyWl9CSuI7/dtPhMW99ULK5tkUsKzrvlLLaI4Mh1t7zyyr3yr9zd3wczz7lz7lqP4QV5t3WfWmut3bhOY5YVS+VtJ8s9U6hIELADh7LH6EXFkiggWVmKNFfiQG3d/fgS3/nnMF42Nj1cZOc/goRZm0nqto8BA+Gjj8y9eu89136aT4PSeKSwJyHaSK3UrGjvT6Vq3MWOnidNym+PT8/6UX1lQX/pj4eH0w74ar6517Dm5BE/m8RK4SUYiDHBqnQTHdSiaBQWv/Ebh+NwXk5761FJS8obFpwdHek7O7uEuUkTxnh4unt6WvPxcf/5cU6KlPeAgBj0rcLcTuNpO+7ulzPLWW/zutGCgtwO29BGjMEb6Jj2sn/qVy3q3CnqOrm6kPtsCrW1bfIineutmUwzjVkSuc1md54xfsYmU/Xnyl8Dcd/RHZ43jT1lrIG5zb7/1FWSuvwWBUl45AVhETJG+MllZpztVKO6xC5H8mOP3du9Y5YvKVnlAn8Zw9jlFJw5YlAicDTnWvN7ctefb3uS8TPGmC1BzUcxY4x6Rj1TFLXbLa+ejwZT5L5XW7y7Lh32wZxDhJd6JGPCxy9y+yF//vCEnWn98IQkfLW1hnjNDFCD+LGz1s0Y8+6AsHojWJctwKJgddjIwq3L+yiqLE7lFEVaHnZwJBwrM7YvVS4yUrlMOrX3qqqiDwxejs4okFd1xUTNYwkKE3bMWKm0ryedogdSRKNTFEUzMjOhmUoELxkjaq1kRY1OUjhJsXSXkXnd1Wa+2aYaSulLEbdne6EXv4rv5TC1WNWcQpArVo1O8UmmJVZ6VrpqDNorrl2ka9S1NqD6lRKj9mkKkBPjxSZVXBN0cNp4Km2tUS75QG1iiKRaj3Ojqpq977ItoQffo7XCV8Uvp7P7FOpQKNSklHUU06TJCYu7/JYtLVXlkaK0mwklTTDpy/099Fa16rXmVeWtNfaKCJVSCimFT+E3CmHlKa/qqNO2dZlxMZKc8JMfqPF3vhliEj9QV14kKWXV5DRH3tx91jmrf7KalSVnqGo86UhSp9FOffH5Uiek3r7WpG8hubw35ySN5Eha8nnzkVW1hFg6qbmD/PpRh5ZXKt8P+fx5lfWlnLXWKesMyReaoSoqoeckc7gqCumSRLwfFI6e9NajTpJvNF+qkJJ1UUcLUXFAU5ZKK6HJTnnSnIDRhKfHB4pbNTTPDBp3RRiHj/SUpdKVdBDu7u7ChTU1PWpq3LsZY+aBBx944IG6t9bNGLO/d6+lv7cgsVR6j66mSpCrUg3Bm8jFCJ1zR/xEsTg6jsf5U6qEKEp1H4UUzcTvKp1SEvlzMjUXS+SypCBaXELLPQronJsdwwMG8y8/303X2nuN5ELjDiLZJ+aR46shkeVSQ1/6KdVaxlsxEGEwJnma1sQiY9kooVjr/pcVRJkZ/lbhdxGMCMZKCTpJoS2XfTZ37OIQUAgHgHhlhPYohHS/2BgSoLukJaVwWywPSw+cJIB4eePJRAMlskzDa9pkyS7ZJTxNak6TeSJP7Gnt7jfU6cdnsp6btzlUJRJZ14lZiijaWuoKFE2YLEECJwEJQL1Z/CQhCpQlPpa7u5utEDbNPBEghNAb0PYAPcsCc6bg4WlBp7YlL2gRMSQbQPa2hBFhcAwe7u5NUxMlCJsVgE1sG3p4VjMhDHJlW1jYQQ+86AS0Fz0gQWt7hH+iebEDEjwBCF+hxRVneBGaMBqisIInLga1w+JwzUKsxQAcPovD+Xtr3YwxDtf8d3FsP3s7+Zx7+7sPifcEtiRK5kidnHPTObkseSe/u9ldS/Luzm1PCS2rh0KKIGKMMcaq+ubf/JtdE/qc0P0ndFW1nHPrXNfmpcxFF6VkE86rB0aPNmwJH7Y+N9u2yTzKDKrKTehzkCy98QlJx36X2WS48MX/gbKXDw+5D1aRBhBjVVBDT84KWJaHJ+l4DDPG6Occc3sQMMEYsy26RhiD7v74RnXFi9vd7c09zgUKAzbiHVDk48J7VGplZJhM/+wKNDRtio1NB9XepTqIRi2TaayZTKsae1BLSSlrFBUaJeStkJ1Ph8oxbu+9x86J0xXYj1KVzsVQjDEUis2uqqomU8sBbXK8jSR1XyPmb7no3/tjjDHGGGOvxB60SCORB8Ux7E4JxxJRsuglJEiF75niS4wuoznrSFY/2pe1ysTAVB168vBNJtjMxnw15psz3dA55xy0ZFPYlqMfaehEIn2cc8Yrxr9aQn+F5jt/2N4ms761/9C30I1vzbshdPdn7T16/ZwxUgWi1tY+fPjw4cOHDxoaHzZSsnmAk7fWzRjzygNIKZLSKaXW39iYJ9II+nT+gDJGd+4uynfu7paLUb7HGKmHWahl7ox5vFj75yaQ9957773nD4i7e0WZB3RcidEgZO9lEY4huyGNOJkFK7OLvS3qq7r3m/ru/opLUKCuQKsi2OyzZKrLEQmCok5CKkl1846WqGesM/bH2TF27HawYcOGsClsnqy5bt1k1zZiFXtRO9X2lTnoGqwVDS1cQRGk/mZKMavCcnKCsWYwiESPvefec0RBAgIVEvEBEQlHwl9rrbX3nLGKmzXpVyC1fkg2bZRJKaWUrTqjCmGxVdecTctJSCWEIwjnOndnofdClck06kFEqUixpPKo3aWIbBCilETQDWI+L+tmfzZiDhBVDXD/ih3BnDVbtmy3RCeJR6IapfVe9yzRSgEtQdOju3+muWnYdrNe0boslOxvJed+zenM6BP1NhTPUg6SIkm44qOECMYyRMSjnm0MulmbEfFrzNvtCsb4/fG6L0s4Xzt1fZY9BGBTQ5PjZ0ylOh+b7Z4TI3AxsgllBdl0V/xweznuyR73bgGYFFFA0cQQJiywhBJJIHEEA4Rg5sgu5oPH2XSHd1bwi0M1q3xqFmytwDhWChUnnhOUqrIsGQSHl8nxMqJQSCQSVV95JySyYaPWqGGamfmWFhoZmSJV2PwQE1NFDxiYZxmXHDxm8qjwf1S0Z0P9wV1LTi82Xo06Y5KhibGB6YHDDTmuLmiutWLjwxFJdJ6VKogR7np5ozW8kJJZcuLcEXROsKJ4lEb8kqJWSu8OMjkuINb/yzTLyZeXDD0RLyHzn5gRUhq3HyOFrF0ojx/uvnNSNg3N0+RAQ/MhSUNDQ3MZ2fE5wJ4da4L3noDQ5Vv42ipc7zGkidYsbde/3FccQdd7y+pCihD4h6D9X8vECRgVT31M3gxUEMw22Z3NuVmeXbI6ODebszvbBAaGNKqqFibVXrEjh7CZf04IFOLcu3e9i5p5eST041G43QjdCFk3MCbXh8YqQvPb0z001v7g0H5+UCsgVPcSxHB4anWhAwcbfoEWvrPBhuednJsbrBuel+jMDXo3ze8GHCwrKo17lo6W2dLyVhQx0oNzxIorWBbnGxZqe0Ipk0w/cv1gYGD+PYSegz+cFswbwt1JaTKNKJ+kFLVULT30QzBkwYpV8jGW7/mzc3cn5cVYwqqi3JfqfBRpJKq+gs9GotCTQpTOk0iy5+Z807npXBPTzdlEE81N90xHSpeWT5pG38l08j2lJgvVEDGDX1VIrEgiq4jCnNx4sfGzJpiCg8pl8fhYQ9gX8TLi8NoqtueJETKqKKPJXFBqbR7je/SPvuN31OyI1C5zDjtiDjtqmDNjpdLX71Eq1U9CifpC9KhPU2uVzZNGDKVBbd0/radKyxL07QwPDWmgjAbI9PNcXFx6WFFl4PPNDzH/L3NNgMf/cMKGHR34gKEHY9z8AC35wykQehoYFAEoY5X6pdQItFGr8Tgx4ghd3HBRbQljcqkPz3btkyYDxcMOfeVqWWQVZgAeVwtiO4Cq9PzwNDWsobMsDy2Ndur+JjZcPVKqLyrz4NSC7BVN6j/1gx1X89krkkDJJqWHBHW/PRQEfQ+hheT2zdpeDmJhcEVI9YPLY2Jh3gcq6vuRhiiBRCkUBX1tPpNF42Ix6RoLwkwy9pJ9ZNF9iOeexZjMntzTuGq1sBBr6ZCIKoPKThFjLuirp9xpJVG1pUTJps2oG8T+EEOK6Gd0Uo8dYfgevjWtu6id1fyiEkQvq0LlqoKFB4d1qEgro38/it1TdBinCvPwD0e4iugKWdY0PVbrui0w4cqj23AyGacVtgVVRo5L/TALKhTwiIkE9QMpsABrgRqM0Nj48D2wqEPKIAE7gRJkMEAITqMewYDmKJa5M9bP291ZtdTXFIJORwjgWw+TpzPaM7GH1p4O3Iw5mhoddICtmzGoA9SBMSaZO6bsAxhYiG7UkzGsdBBzxm3xh1g3X9ESkgMR5/6ekOe4yAn+MAbOdIFkktk599a6GeNdarmf+Xevs2/MGNteBgRZRXkeJFtqnxQYZvYSnBp+58Dd31gve3c3897h/l4VDCAH68cyNy8zM18vKzMtNLadg4vig6JMG0VZFNUat3WZfja9zGR3iwxPO00RvoSzxEzGyP6N7dWSmG9++JLMGGtXCXGCCAivEeCAvQbYJeS954JOQ1x1pxR4qU+nFHBx8sBLXxjYPzk7MLT2WC3xzFJ3zaa1a3ts9pdZCtRoZFWu1f/t6ybRly3/vPQBwOa09PXz1ozbb8feraVXnz9pSSMollMR6hXam2bW5Ovr7k3Ka9vrb4p04m+t0WdF2AvA5jSfDdUD1YOyyTVMQ8Pa7bpHm7aLvRN96IXWsRbohcQRP0Q4NJJoAuVN1Dtt59EPXU53i8pyHGPRvz2+2F5sL7YX24vtxfZebO3xdmVLKyFQU/BT/LtSmKyWwN+CZNmqjlApFS3IS9mdmTOEcIN0y/F+/UK78n2y+HwjGyyWTH7LHJa8QZqsG96FymHDETHabDnMa+0l03uq9Uesc7gLHHC4Wg5fjSdf4CSEonRoRmoSSUQ1qp1VLy8v/fLCVJAPzFFQWGrMyEALhr1UpVJpur2BrrZ4c0tL4yxOL8x8y8T1bw7YDRIOSDZ2377HexrByBjpePS1Sy8v2+0aS3+FAw0XzBkqmMqyqsbCuru7u+WlW3RwgknOMXcSqfF2rbX2HMXUyl4ZVuR8KZvDAXv7g48V59dBhTRwa6211nBc1vMylmlMaMTB9Dhw+baktZBFmbm7kFx6R8lOczuikEW75Viyqn5WVfWmrVxW8pIlrXVr/Q2OmIu1fSKRSKRtws8kbcufZ+XI+hf1CkIMSAWythxuOe27W2MtzXQShdrzme3Okuusu2UDed7dSFonx3IWa0VqklPD6ST8UFiiBbNPFCunXRffsz/LKDqYHSvSOKyRsWReTUnjUE/azhLJwUZE2ZEfBRRyKf93wzpM8CwpGhC58tXWQ6S/uV3gDUZtQOyCDB2kAptKFStyJxRF6kp54uMESs9PFCmGqjVIKS3C4dXbw8MDhns9ZPfBvWScgw/5d6Z208cvvfQkEJwDQo034mv0PbQrBEM7uzWramLUI1KAYFergpTCKQ9K2SpUrFDJQT2cQTj9QO3Zn/l9GNX9mzv3q9Fs3N2de8QSXY0xpbRIvnLOnf1xOghd8+lTWjGKCaNwRXy83pMixbVpw8aXkPgkpGvXtVlQyfIb3UuN5/RZcqYeNUWOuylJC0WA1YI9OSIl9fLVNvPBwk02ZUefslCj72L9aLVNbH3ETwua6eaEDOMAV9+aYG4ithhjjI6CS53qLF2lEsxNKfRA5Ivqr2hFV88y/Uov+g1WWiGRHubBUXTN52Li0y6OKohJ9snFOHq5rhEJZkam0vGee8+5y2yznZmIRR6qQhWE31wQdPanL3k0b87fa861194VtEFYqp+6PNy9bN2RRzse0bVmPOI7x8O5r/tzf485+fByP8mgvWEYRoAtHEU6jUh1ZUtLC7o0qHRu3KwEAAUTZAAYEAmFYsFYKJJDYSBre3QiTMrgTChjPQdS0CBkDAIwAgAgAAAAAAAgIACYkGFYWFTqAEzDo030CzFA7BHjHdx0+svneu/bPy29YqPfyhIe7gguL04lrEnYFBQlKUnIPBgpI9rn+P3SZwh1wi1uLa3RkMt/Z4oPlM0GegQlp1o+Q5JMqXsLDy0M8PBBChtTHs455LY8TSO5Z+zf9kTCdhyKgsIUvYFssCibUOvhA4SzFYbZtqdryhHeuyVOSlBgngEB/EnjNogMod8lGQbcgZyOL06F/VKkgrRT+XYQps6kdTmouh9Hz1LKPquzh/mBpGf8NXyHdm/bwepA81MAFgzbv42b7y8Hyh5P4L0PUlc7Ho020DcCqed0m3pvIgr4m1K+yoeoz7gQKgzLN07kjts4Mmp0q4mlLluuPctknzg4GjRpKgLtxvWr8iAdclMnWxye7+24ro92fBAHKyLqcxuO0iC3tMclqBDkLtVV8HZD+naTH/GbgbUXzPp0p9ETw8YKNAfuc0YGZ4w+9Nh6EBaWBjgrKnORyYlaH4CpJLcLiRqJ39lkSxH6EWRuABd9TZk4bjOikw2lYSO4OQr97BgQOwJUK9L2ptZUHgOw108e+ubuZHqtrhoIIJngmXRJ7SQqBNCjIaDP64VD9ycOc2yghwkryPtNhiKa6BybscJsYlfGrTPV6Vc+FAkwyEP3skGl4iiHAX1BWkLHUTPfczpQ1a9SqItvj7rBAB1PRcKT7X7/07aWNyIeuGTW3eOnMggKiclLH/sr3plOUDeUDW47aWzBxbOkFQ46lLFKGjmb92/vPRzHc5FlD1dj4Ud8/iflndT+sU0w+bM8qF4+kFmAJ01UDGeEzg2/GOwonW4o0x0AqmEVDyQXH2CQvO7QBBKA87R1ZR9FJ10NXYSqLfC+HjrVpydUxDs7ujsJoN8VknIIIpyBmDL8QdVGdX9jgwFyfr4ihYllHDm7FQkDIIXiQD5NBlPurFyDiv7Z3r0I9NBMTj89TebOny6xSML5YCNmBsp+YfwR2mqhfhSsVsrD+J5dwjQ504iS9TpvIpCMTFFmucMdXYiUEdxiPehMILhgYlKDbZagUciPDKv0Z5+jm2AjIpGOW+NPt9OBuyfTfGr+V/VoOh5vvdV0/qXsfL6cNq3iUWcpZwrzRthWyZA9HyxecsSMQGB5BHCq7lm3wnXaOvEiQU8/qE2FQiv+gF6EAC4wk0zsSJxNVMTLUpViewIbHL0z1Nz10hmK8faWOEltWHi9tytqtSorP3BnZkwq/CqyYYp79KzwncrQoAXSkvBD7FEvwPJcSAYLcjiUz2zD31dCFtpSK5R+buwJNrATkVWZRWxDu1SZhGTB5FGm8eHjbDNBe6cD7wtNk8lXkwm5Q5DYJ2jOUQWrBgL7RLIeDlBR6uXsXQW1v/i70iRaFREuD6tVbkGngblJHUy+JKaBnHjoDhXqn5JhTEfzzM5b4kwECweu0UP4Yq5u3ZjHpoKAwqGYSpAP19ComchBhhZZlNjNhAMlT90RqgWVLDYtMQCsAYQjaOZuEzkED463UJ1p3ZRWDKqNlSYnw5CoNQKNSTRP25FcadpaM8GKNkzvWR40rjmJDYlqNFemuE35utm2bJwDu+9bBrVu0PdTQUk1f1AltImL2sRaQCmX2l686InZEcOanIvRqLKiahtGVRHJc0IlUAHQAGDu1bFblFr0L+1WUsg3vl/vaN3LXITokOfkAUbmYr30zru2JKAWLyUWaCPYOPxJkHLXGGALQfzFrRA6GwSsfZTI/PPy1S+eD1BDT/2vGWBhshYSuaDDyWFr0cQ6g27hJ5gqlAUAgX2MR/rf9EKsd65faszGxcGlDwscYSbq2MSyM2dHSw+wo+nPl53d0epTOCbUoVp9uS7MPff2/kCuuKgV5C88/diOHGuEUpLADVBpYbDI6sA8LxLir8jbDwNYdOeZWoSoWlJe29aRFDozuZVqO20sv9+ET110TYDHuzLy4PymSJt460M+09jDRY5M6fESL/KjZ5CD3z3oRbb+4ro/SeBGUJ387vpxAnXUlDSXIYdO7OlMA9+/fpAKuwF5VDcMyTEOKbzKd1YlS6QEWmWhTrLlWdEi23BnPhQhm1sYaeCU597so5fCMTEZ0LBF26aNn5JCezB6M8PqFP8e8qM8sRIgzSPiDr4fHlFQqtexZk0PdBZt186PMqtMnYLnZNEzTGC7F4F+0DDYtE4duCB7Fv421b2yZlkOZUtFhJweU9WPEjyEzQGCE/iQg2LS7ZF4HeytiDrjMK8FlQoeNCvJZ+njS6ngpoCQST6TikgRqPUn4DVZK4j2naNCnpp1IXBF67HRJA2TufjgXlgslmn/Sd7wc90VgWPKpjbiwDi+Ru+wxl1RMZ8EIUzQOJEZT0LbCr3xuuQMRSrUyVIyd0q985Al8aUP59XoL2ip+YTRzFKEj94zHcyYMi9uKLOHwhib0SpPawJDUCkn7mU0pRuulSZ+L475mx2PVrv9HkHUp1pirNrw/3pC4G38EWbIoXEecza76vpz60kig+IaH0N+s+WsvYqHRUuAFXmWBV1i7QsrkmUw/36+cKjvdzwLdpquaL9DOJYF2BLCx6voc/Hq2XZL1wvqASBs0EZYItq4Cz9BzAzTQ6/ydi4pIqE9FpCdZNInjVDOVw0b4zbrW+bXMBQYKklhQf03IuJqk02uGdaYQ5c6qAeLTo3Y3Bt6iz9Asv9y4QKNq7UTTQHZvIl+nF//vFeW/u7QBEjxUVtaL9QRyzlHiPC8fViFFQrcX5LqyP1MZIeLyFbaAPxSU+5rTzIYUacT/piNisdDBpMQTjePZX9/Fdql0tArDuXDxlauCjYsjE4VLLOkFd808XM6tFuQYat4kaY6jqsFYNQie7FqkP+sChtTuLXSHUeSSPSwJNT1skusqjWJwWWarPJGfoegibpzFJ4IGvSco3cG2Y7W+0w4jiL+GhyWGzlQwP6VxAP8PAk09pFYLzPlK2DOB9jX/RvliZu5LH2ocxJjYcWy7uobF379QCOn0i+Ceu0EhqzhAcujuLZ+6iu+o1uDPN7v/VNzzuM8FuQDMiOg/S6B73x5RMzwvvhlQFDklWmV9HAJ0AlBGUmA7b7XAMdwoeqXlwYoqm9UA8Vu/i5064ho3zQw2Irq6e+RLr9zzKD71J46KdZBAPZh+evAqOlgIku/vm4FAfYZsud2VbTNZSQiplLnN7b51KUZc+Co+FNaQDBkoa0hsNCTwuT2DHYkDR3jMzNe1c8fRg/BYoXwIOojaqYa/OzFYqSH8LputjWiR+fISBvUqxRzpwR946lPyji8Hz0MVW1+Csp+/YtBqrumkSOlj631dElxSkTpuUgaGIIW7r+rejVBidwiyIHS+akLiyvSlRw3M0rkM6uofaksrdU4NbmDGtDuBqp/Lm69tE/1YARb3zpskpqi+jIhX17YhrUWJgY1MD/aa+kQZfXhkGjYbFiDNKSKDftOslpSN8wVOS2K2wFJLr9CvNPLELTs/HfxOnsRbIYgGmm48xFD6GgcXz31bTwduoY4C6unR5ki/OM4rKEJLj56Azvyxh4zn5D8Y7HYGt4Hxg45C2OA2Ya8d6hpBoIJYuYexfDk+qPASmkVzSTq9BDE9opCQazOz303+3ftX5hY5ca/+RzBvSmMxtY5N9cqS/cZrdkvtouAFryDMA+o+gGcWnWaWBqY7NcgniCPStl8Ea/J1zc27IZqpTBFfr4QMK1LzdpynaMonFIrQ8YsmDuwRrLFX46ATmo94iqmm/ly6JlAazQey0TS8j9WDC9CoEBFxQSgeS7MY0NGjFigtQ9TLtPiJLclLwM/XksavL6uN1Gm9/WDKkXMuTAvMueyyeA8r6FRH0luqh/I5/r+SbCSlSAtXWQqfmcE00hKQzKmgryKgwAIAxEZ1m0qh9J/Z/LlatA4Cw8YBSGHH7abmjyfq3L1Liin8427HAHZBHBgXNO4Fe0sRleIR61vL+shrX00ACZFsMEoUFSqMOpJ6IMi9uOeCcNiKDBY1OgXRC85Aop9GymTI/Q8bCUUZq+Gmwv4PbM3wEJNEfyBrLhDgTR15X234hdJHbYRjjND9SiDETG3kDWmSWMsBOAd1YARUEAH7xRA23oNULL54HfsaqUECR6CsWYVews/j+MV5qNCUppOSb8jhf8oT4UQAhHLZwjxxaWKQ+RQIjlQJDd9KsuODG1+iUr0HlXG5bwLsUSOMto6iE2VGFpSdHn1kauPfH3k1GfSyGp6DO22AYhAXlKsEci3CUszKEKEfQx03eI+qgnjnQ1uyEC0xeHhnJ43KblygxB3icTERtemugb7ffDRGH5P+PQ7Zr4P+dfkufw2FlSzIOo81Elf4nViuQpgx28A+P7Fk268yW+oUzN2LS5BINbKe9BcbEkwAIkV7EjdrJ/ECjwUQjyuexqqrWx6r+AA3BRFed+6nkbNPVYVtgeBWRRw1QJbD0Q86NvM+/XePDwP2gMs1Tm5fBzBxMsorxeumbumeZJ/QZV731jMGbe+y0/ZPVyGSqlzR7jVaPlaF8gMXdvEIB3nbIgw3O1m5Ak7ELseSQMabCqR9h7deTYf2jZF6hiGgsovQFOQ4qbS4rNROJTtHf7z2kgWHPuzQi5RXD31LttS6Xjt3jEUt/HCS7F0XW9KZWex7gLEc2cMndMhib7v6c5cCU8kD6RzlLNiaw/09oYvVUU0YY4zyhyQw7xXBfrFncRr0QHfCwL/UGoi76N0UFklYlLrWpxEJz4bJeVV/p+TtbJYWj6GG1G7Oj1/swVAR4T85yHxCZ4CIQlKq+a5w+0dKLgIdahnApo0ePKGr6G0lqFgEqGodNo3wzqnerCDl1BOwZuTELaxiM/WXNXOBhDeqHQsbKhXbWArMA1w4bb4r4ZPkxWSCkI/Yim/V/k8oFtIOOqMO/ytMGAniA9cqAwDAQT7878pZlBV3QXw1PbpZZuQyZ/+/0R1Z3Qm/n6V7iwuuWJWikLhsB62NHrR4Q31Sw1y+4gD+YVOCeziHrkB84cTS94BJAtntNjrXcUrXVkBBnefR/lHcJOyNqaXGCgGd/dp4kypsSAPwGm+e1F9s+uM1LgbqVj+DmenzmGHMS437J7StTgVXK+DSuv1DeqXwOoIroMaUPcYX6MtOBUH9O5go7GihDHmH+OOBZRuNeUlaIbDESz10pJcHuIcMbG7Uf3VTwTyqx0b3ccwnOo1zjvdWZLUzfOIj9adrPOZA0ob36wxA5kKPijkFc1D/J7GYWou+VEXikqBgkdetTL1cza6RzaovTIEZKQyZFHaEri0XylpBV0bkx5UnAjRVkDOAe6Ea/e+Wd19pKHm9ANNZTYI3OHP9bCeX5UO7ckrvHy8R8H50lsdOk23AMXDzquSOpizPvy1Y1Bkc14sII6dHl71v989A3TG2p8RHYp/QyIqyLeSOsSxIhKjqH3CIXVC28c+2kxMPi2f+CgR3wnkYnTTCLLv0IeetJD+iUxxfqU5WlNMDs5Rqh64LW31EwPGGrQfCZqHHh4J+RiDqIYTgCy78tPhQyMWJBS5qAmcKgBMSiDbaZxgTblm3XBQTjhlwXaM+oaVhITi45+DIMZnqfN/1nMAsEX/izoY/PerNNBf9weQNT2zJduUozmkOM5DkIYp2FI/NTaHg9bQ9jcmN06LaVoeDrRfR7HFMKB9HZO/gQDpBikhzhABUwzsKN7O8yVJqp1kF81LzkbXIUfzU78iHlGd3X5a47N7pncsv01g5JOSMBgy0H0Jjo8EZWRzobUipv5H27AhMI39qvO31o4fC3pAS8asxJMEjG/G/A3BtxHE7cH1Bc11Uu/qp/y7g39a7AePAPTwiFmmAwk3zqcWT8td8mHWNDAa0eU+XqaRtAJMPJbmsk6lA9cTXeIt/grHt6U23PkcJyqL51AFsHuu1mHz9k6zx/lLsuGZQuWoFFdcKRlmRRCoPzMRIEfs+X1NaGAdVBPPtRE9Y+tcgxC0XlS3WILwR/Fh2IjgGrxewbXrqb2fF5Z09txPcPlr6ksJj47lBajy7SNa3TdNeMO1g+wygKVY6OTRvk7cMe8NYKP3R8KnNKSdmafpQucFzz24IFsxPpnLAfM/PFsjOwpYpdGT6pnB6SYLlyn96QGsPJpHP+XIUOagfhKJWD8AXsZ+H2h5tvxiQCu0gWfSybLR2qVY0hBGNL+DZ2yk/7Dw6MW5uQev5mxaXU767CqiMeq5RrIT9AK2NrBMsAm5+Ct41TjkuSH55z4q1GKPC8yxC/FgX3CKKM8MLNkF9UEWjyhJDL2BEWjajRuQyxdebsgB6mYIV5J0HOwhca4LP/frPAbCRsXooJvD3r6tshaK1YadKZJpFj72kIVATTAIplYIYIMAbBDIBg0YQQyERxKqfV4qECSzjxYyT2CI0aYZxOz+F0/AqMYTnTkPyzYIHlzAbM1Dw35JI3KT8yc1CWGhQTMkJp+n0EQZvI44Z8GR8W544h08FUXzsARylYi3V1wrFV0STTwDoJLUcPpEu2JdNjnbWY7IT4rUQEJcjAsFqOmKk/n2s9xUzikVGRuS8M3sTuNcqU5hCFz51gNSxBHgTtooibLfN/vpAdDvwpbQOKcgFPaW+oXp46MPxVzk2ZPb6O0qcH1/Ws9SDYGtHH2tBtwpkX3xzMo8uCKoiWCLYqPE3THuc2hzLpdFkpRpeenAqhXCbbucc2/I6IoL/05lD88CULTohgFsnXXf0SpXT0Pt56dM/RGq+TL+t7cWiDqTfnJ+J0o0EhEhuBCDHtjxtUiGU5X5omS4MGMymceEiYjIrdwVv7kWsswCY6UEHEVeqwH8GrADuFB8OW+u9OQHoQ8WtxqtsZFhCUf7+FdAm2fMRRvsVq3/heIy+LA01GziARNkQrta97Ty9CgGVVqrHs9lD8xdSe2aUpcoJHH0peNSQaFmSpcqTHybCEolyf7DF0mKNAInIFMzodWEA7E//JIDCZehlPtnfzwT/bck4q9HHakEebQoLhhUipWZgeoMaCNWYqqlT33pealohtcXC5PK9HhKx7dKLmZ6VT0xzql77WH1p6rDKPO6mptD92Lf4md9v/xqfwstgbq7LEmO6YATipEZjv6Z/ybDodQod3sG7WIRv1VA8cnch8o1JAG1EJvq5A+s6o8sRp2L4I8KveYKEDOpLogxNMgGhwLHJSaJIdxZi5oYgg7SyeTD9gTpkjYMJZBX93JAsfwMPiIAIK1PtH+RgTBHetMjDHy9NZKbEV33cTXeEoc15GsAI7qPU2PGAyDFIcvFEWsvAnAMxEwWnzmcGmdZy7gcqf5DVw2x2/IXTD/8wo/AjTa76XAv0lJB7xmQNuw3bJh06xuyfJmW8y/g30CNoUEWVuOPG0wSYhHeYxpHF+qNAQ/wLuBG2jSdAvpBka5lrT4D28tCQEwBLmIQNQlEdQP0/cSh+kSNaZj1Dsc/lhek/WWAVKFmk4Xc8zS/Ag1LMmjLMkGH2yAlTdrtACZh1kChYfuXuv8QK6Os3Dtrcg6aKjSVBRi2gGxH9+inwFDptY9avIG6Q4cypjAJguq01Iv4dNhh7gGE13mZctdNEEBB6Rzvt5LRU+Hb70giIL/wRQ4Wye6WnFCwX9QoF8SoiOeVOOJYPsSN8I+7P8rOPfDPqK1AKSwcpqBu2gGm+tIf9Ie7FU8wVqVpsdvq2uDhyNdeVLBCc5P54YtWM7pOSqoYh6V9RAHp52sFbIxCpYu7Z5u0CQHaGxYsHZfooKip+vhOBTGZgeiTw/qY8dhfb5yikphhOd2Mwcb0C8eQsmjhOhn4zJFuiK9SktkPlEIRMtfd1HyyE889q3J2HIl34ban9I+LEU4mAm+NjRBB3dqcXt+KE/ENf3mXJwgaSr6y5jXFYjCPEb53p5u/QeTuWirlnWu9XA06LOf7gGN1pQ8RBSM5iMq0f1ZDEv1V63Lbz87M8vpzOd6X544unt/fLrv0/sjFm93qwjg709x1J641+jzL9V6haHKTfS8190ot4t+SGyPQm30ZkpSoCBF3B10KVR9PHIIaGgtwnWiEX9PDQQ9TpbRPk7Ho29kX/5aSdeNu/buCjPJVYMtMknLmUpVV5PbEUXPSf/HWhdFzwB8LkThsjrv+njDtj6kDYQrMaUYbX7heaA+H9e9qkhTHxiFZd28gbBgXhGo2tlx46tbCBEreSgSueWN+A+bT8LEXPMOx58G2Yh1BQ0H7ixMhTvxx+vgJ3DgP9mcO294RW067Ho3h/ELYcnbOC8dJ0dSTNEb/45+mHMhh95/zXR02kVVvdWuSB3F7q9nelQhVykR84kRsEW6v7KE6tV9EnsqE0mf0dMCUpgcXcB0Kb/Xj9tZN0p7s+cZCPQWexw8076mMsZXcfu3AB0DLVgsXiHPfM/9BUHsDse5W8OoZyfksQjw9ljpP2rf69Po9pivhvmk8CDn2axjXzCSeoXD7UrRyOd/lgO/Li7BRdAY4dbgMxMpzv+y3DGHJQEaOT+JSYuLJ6lEtWpTVqj8UXh9okFhRcqGWkA5OZj/eHA4+n9Pv0SkhcsTWW1809pqWZvAuFTtKPoBLwSNoHKCxEiGmC1lLfeKmlBFCukVlwkDGkLffdaBYtc+sAvJqn4M+Yclpn8eSQGjHe+d9gPVk91Fj2oCr5dtMYa9gvWTA+lN0ENlt8t9d3FoJsqNARVEGhL2QDF0/K68LeMa/U34SlFx+9wHYpWIJWkYFevJWfjD/NCeS943to9iDyYBACUh/kYXttiNKWfsM452fGQJbIwKybCco+Fiu9lXrQ5ecvzo4rzhq/77t/l7zhzRlqlZFLe/e+PygjIESBFa/274eGD04wNUqcQ02nEj2xIZvA6A+INoN+/LUOGAeTonPbTuan3RqvR8kUhB9GS0WOEteVHwmLi5M/KRaaVwYge6tllW5CPk4mZYSxIOUBwBY7Hs0j9OQv7ItdOooEpoAIjjcDVfXEA1u8FytGvPsnxWcTceQk1EWQHf2qfbUYutncCtIv2Y1AAeTqVGwk6+7E6YJazxfLPPUdFzT4YotJo6QcUpcdvhILo5b3auuxI2k4myVtm7ltXDNZo0XfXsYiY1dp/R4yaWcuVM9C+bH7prN+cwOaoEXO6PX+8NOkExcz8LBgS+ZvBYrhCJckUZWzmxlGWCZ1dxSNaiSHiHXntJNLA6dVeA3mZMTK5vlKqKtNRqPoFh1I6kALz/OqAUIJouYDNHJo9HNCluiBcY3geNmqu8BccuEnWH/yPRqvEXfhaD1InCaMlpPsDtJpai1w7QQm4V7gDDg7stUEDC/f3WVraYd8jKEi5++H17fxAaExdJeW9UxTiMNR+VgS2ZzqjZjjz36SCGDjODV5ESDdDxp2OwU2ShGw5a+E+quR7onuNGDKmECXG3VM4ebHrUZTfV/P9W9VLAlXMZX7dg2Yac5oYzqhhpWXlLVDUPt8tAYLFIZEr8Q//nBWpU6jrcEv0t0fywOQ3LxWOLMFlhF5V9OShmK6c7QHNqPaGtO0T6Tb849ISId33lIVTiR0A4uwd6yZ2CMT5lY8MuOiHSswdWZeCY54sPn7FScPVK+svoz3a4I62gDuxI5rNOHHQ6sda5BTfzXnAuaG5uCxhB+QX/FaQ8Fd/Z78GTfBkRyfkM9lgQNWoA9UChXTTO25thKPaJHx1wNsmHUEre5M0cZhuNSUHY28RpiKB5ewFCHIvQVfpLp2VDN8ejkFhLlYeiV5GMhKD9m6E0p7OjH0M5j0kfLRP5N6VWOvsFICoxcxsWS2w0N2LUByU8iWYw+qHgzAEnqaCxcAoy/n1T3OIp+kNfce8wtFLevTfRbdpMDjkN9L5zg2iasfJOCDTBALug+zgDaPH++FXprpsJGKApClsKqVTCvrCId4gv264fOms0LPv0Qw3AikSMQgM7Tp45vkgV148/IeDSyhx9wXV8mv5KpNXt1Oos167GpxRhglxuAHBoFLrd74iDTfMnb5QH+r5T6XNTWhoFP/3fwlbO/Y2SKmaTFSBA64MLuB8MLKXgTcq/vGjbTvu9teRpdcyxgt4rq8ENd06t888qLUXEUkr7IiwbNOZLTfd3eQ3AysZqZImawJPIxKqqWH3da+jKunn81waomR2U53l4v+GYeP7+c2p2667cC9lnNIyTuoUsP1I8oI2xW0f1XCIu8DzdAqWEN9AGI1n4gv+Dx+fUwqUle0gf9yiz/HlW9qoYAD/6xtI6xegbfdu2lavURF9lJuCnJvn+/CFgWQs3tfJaUaisM80+Wfagr9w0JPLFTCeIgjvIrTDGpUW+Ilf2dBRQ3pps0TSZVy3Rbi7t4V/KxG5FM/HyLAzlmH/AKV/3KtgqKNf79LRKtq+BA22HVN0RyplVqsUqVJBjrVZtA+2GlIOHHXk3qTDLIyPqNQgTvLw1S36M3FH5m0xEcQfFFRkgZhmOzqMTQjieDmi2YtNwI0CBw+hJvLfVKoOLWmWm1bHSI0PHOsTbNlMeXFOXoZiBVj+FVKRWd3IBSn1SLgkKjBDPvhLQJA1muDD6zm7P7iywZ092NbhpCUaQX4O8uUevPkFBO0der29o8eNhWNTYKoJPh2hXuDYm987EOSTKbiAwOOC5kU/5OxTApW6m9bchpTsdDEGC8pno2FHs/6Mqn+hj0kgV5TNNkVXlaVNxr3EcljWz8fk9l+jq7ZeYcKUINXEh6CBtY75G0kvio7IgQ/vqB/JdsY+p7OBZ9QBi8hdtxLqbCydQVDODG6A0ldcJr1M4xXcDAkZhEncDdXdsGd5JmplkIgcRqNi1g+0Enuap13OySBRRmb3azSJBoaIfcdHbtGjLwy18+KoKgbb5vIrAxjaolnPVTH/IC/V+6sEJlzYUc2Dpe3UEASVcrAoatxuEYCKbfxl4vfxYmeSHIWJ2KC7xOfuBib/lLS5LZ9+eeCC0PsC9rf0k8kPYAbRhiGAT+GRz0RtM+IJMU+MGUC5r/WnLkoOsgs7/kbiSokr4e1xQzo9wmJIEanhuFMvzKjL7acUhAF3WilJNPm5ACz5g8zO+eLfKO3YODndHKiQwSOgvqLb7RHuP7kpirb/xAHtbVz1QgyZ232UyD+7oisHq5NvysppRHQnNhEj017mydDRV+fXn3BkJJO28g/uUeX6J5c/GQO1gpchSFmQWpi1giB0NVXHKYBuywkCBf1GGnuBAG/5/Jdtiwl0+XN4gzrBxYsTcDQ0NZHjSTKffk/zSoC6rhGpQZVA7u1LXKeDJhDQd/zXZpnXGS1TTmTavATHIvrULBvWepjWWOTdJ5VQP0sFStTnxgHOc25eggDDooQyfgy/FlhOFFAAjMfmMoQJYhJyFLY0noiKPO3mkNeZemteGw6TxN5icoGb10oGUqs2K/HhuGdODm0y5rlU8v6YljO4NDAqyWoaI99UthPrFMolNyDY4jIkxPsXFjrC2PI8DAK46SzSJY+UoRZXkgrxqYoymAjwJxLHrSunV2dYQ0kqWWtZSs+3L8T1G7+u2KqwCB618cs0C4PAtgdULg+Ix5GQyBD3CS966/le83uhDcZuH18IOT5ql/Rms4ihXYL/txsPAALGj9oJxxgKsYwvLXdr125c15DhSnbExjExPbwUFKL8md5Zoc6ic3H09l0OSPUWtl4NCnmM5AkCfclc3I5apY2+LOTWJoP2i666VODuFI+SpBp180rBXm08ohbt2dYTDIa/jXFWLZGr930TUQi9SAgb2/KA6xcRfBlArVYGUULF7Gcdf4EMKncy9UHHktkczsr+3MnuQLyrCYNE94nMcvfKMpCgBtBqWxKTxkQRNqMLJEaFxyoywYrtirCMnfSp+sucMQL3Gn9ksPOXbyQMBKLRnF86tg03CbcyRtHZ26zlp/aeNJU3+ep2STx2t/QZ9vFNwfrmMQRVNNGjDaS+uPcXz2oRS1amXeGGgGZEtwu1AeV9JhFIB4q34DQFTJlwLKCU0n8Kf7IpczmCI5oVdniVJOFzlG1K8HoQhNkUXURcY5KLtPUyi1kxhC+kiKugMyvb8muTouN2WFL5MOkxoG8WIbnXn7LVRQSTkyeUVWR+03kE1HrDrPH5bwXBuGR8QSIm3XFllvBlJKlasv3+HjMph54gh9iLfPk1QxUMxo9tzfVdZJsywTt9XitrMS0vKmWkd5ZAZW+q/sRxGVIxcvANbFWnjfjPdMCRwaNdORHCC5T6XhrG6ap/vjj8OhlmoUZQHcMcdySUvL9bQbv500FgTffGWZGvdLZlk07HxL3OxV0p7DhXck7gCpKweK/w95f/OinqdDXLUFYDoKa2Lbwhs/y9tnvwNLJ4k4VJ1fzKCbeDPllRdvVyp2rRrFG4dS8uXSXwlZ0AH8MV4b8ZZgK9hKOz4iHuNkJ8DcGFhJ8A4wJ4r4qiRcllPspr3pB+bjfTeDU1mWcqgk9BagoJ6cM/rDDTyA5sbh+1vd1phowBBnn2qNHrf9Bz+Bl31c98yx9to+CCMZhXFctbsmbAfqL2RB/7OmPQYx3OI9QU70nqxNOsgkXImPZMJyopDNyUVHDAgYUXBDPVo7o5IC5vr7ezW6ArJtiCEU5PiUi+VQS1DSv6Y6eYe9lea+EqPVGDwQTFNnGteKS8Jv7+B4nbfLXKMk3GGUaMeivsGmPrMgNQ8svnP8+dNKyi3p1kOUFZRZ5/OUO2ZFBVEqo7uNM7Q1RNbU05CG50DV/QnrFrqYj4XM8aslI8vyWYmFyQz5fzy5MlvrG2U0L4xxOtC3MaG0YhE9ZzZEM8XslZrhNUjVM4muHBfWMiCSVNI+YmErbe8cA0PODZmUGy8cs8QTAK28V4VqcpPgGoNrAjW81350j1mf0P9jFQzsc5zgh39J8IN8UIRxWRrr0rReUdAAoZimKw4sDa1+UonYVuCUhAUGScVcDSi05dXcb/8DIQIwmRHoQZFgV1nbO5PelzEGXFmNXfAhHkEFrpYYir/wAIPDY8x6+/6cM634jXyXNCh30mz/nE3yaqtR+WXinFywqkFdGWFYxAQuZk6kZuXnu4K0JUU69elQBMj17sSDizYqCRiK3ANAkHCYpIEQ7FlOMwvYjUPGbM75Cz6ssoYtpseEngbmnD/eEpSyFDseWNAf0/HFggtkAtAOST8WT84iWRQO7oaHqkQP4USaW3rHgbEdP6vzcqx+GN1LDtMA+WiGDwPx3gKPcaaik+NKMXDCJHBq/1+UsBusFv+64aQlVN8RN6Xw8vRFuEsxS1kgFYIgOr5+4F50xe1KurQlxRf4qgkLDW5TpUprLa31bNlgDEZx4nh0np2Tk/VtMV9scuYVoemKr8xJk11gxdBarhza67SG6dfHNIH3ol1lkbFEE0P9fOxPsixDqCkRQ0LtosNCamrbS6tdROWuh6b7t4tjDJ/3b9Ch501sMr3ihhB1J18QcRpA7zulEmS4txICICeaHYoWeQosHbQaOnVoIRVEAcxuhc+FfC3xoBLyrGK2qmHk9lLsNqLPd9AH8Xmoo0PQRJ4yBtRtv+09J4mAtUPpIghwfJ5cjUZr+oMKuOgmESUcHZ+FVgmd9EYBxBSeqO9xItYjqF3wb307LIb88F6IHiw06XcwXS37nbnkS2ACQwWoLvja8ZBZ6/9fITFGzkcGptcLd0bMdlBfHtBTDnjglvkEVz9gAQSkx2th9zqRYnD+Nbk6KVPwJeoVn/p1c7Exnt40lMbc+dWKxSYn6Zlr/rSBnFH/Xo/lxXd9sHkrVukUBSwzDBywWQvK89mMq1SR1LSFqsa+TGiYkHhuiY6mkPChujS97pU+Zva1Zug6pd0dp9LhnuE2OBcFR8YXshQ/AkAzBNNqvqELxfszMUHpwrJEYacHnVxFOWfKHiCZGydHSM6ZcJuu8kI+XbMmmtfXKy6hFdzvl1UA3T2zk/aV3dCcMpuXKRvPclqfBNZPpRTfGZNUHS6RR8ac+WaAJPpduT4QRhTNjhCaGaRehCLFoSP+t2t8F7VYKJwgfYzE/oBHdCCcREubBjjlwJYifQZURbzy/6BVn98Rm4Hswe3I0UjfXGUmxJkPUmOmFntuLIqtNfGpPIjf51JIYRrlK7zC2dwvYY1BCRw3wxxQICBIZl1hxiTmuQbbePKMdWXa5DMOl/YzjNU67ZYx9xGRh4xaib+MLhBkJLJcAU3V6jQdmazh384Z+UctLgiQ/Ijym+UwhhLGeU/WSgKtJrCgcs1PbQO8NNBJ2qmX1or4UG6KiikLuPNGNKbo6VEj0A/8kJa06bkIPMgmBa614l7l/TQWpX9Rra1qbM11v3t2yThFm+kIEpNMfTWl+LSIdI4JnB03iZouBond29kxtwTgQZtUt65nJNpUJDgMQwmyi7wHpZmjy7cpvEV9BAuuXLicOOuExgRNZjNZEjVIj6KPcFtZki/1/4Y3KudJTTQku/8GgUAGUbMKE73vFWRK1KAIycObaCsg/80xRB7DIYAraxkVrGMBUS3yqM6z6t4DhzSKQvVCD+wuDdrdaUj2rlBIidM/Pod6IUTsOItqtG8Vbh003ny6G/s8sOLRQUVsNZQPYgob9w5Fz7l/yh47e3z5bwDtEgkGz6SuQoEqLPSPMoRARMTQAflLj4tDz0LPreXKAUPT0Lr9NT2Fkc8Ml91hAemkbMEscLCbq4qluLFut5zemVE0jyqmLf4JMDOO9hYyalaUoIbgP5LJyFAo8HyClRNJx8UC9BkwXivADCoeoD3SzrPlXy5gheCmBAjyYHlm+/uM5QTCDsa+FFdB0k6bQdL+67/SDQHR8zMz/BSa7ehJZgHMF3enkQGDMnwXAZNiuPcehMpxGCHKJE5h+qAhBKpamSOG2rrKnkbNiJSJAhrZr8eP5B8qSMxTKvG/SVablUsIWPEapNmSXbdht4Sxlq/HmNgxSuqq5yywqVCEHIkSCKb80cZ5TEFo9itUXycyCn2cKMXxLqv18NQoLQ7t1HKD1pFtewscT2U3R3byct48xDfH0M/fjKrzJ1vXTOY5wnHnNGGucAiwL7+MLBgkyNuVoqvSNEbu6zk2+KLLJLDqBaFTRT2/kh8x2vB1zAiAYjo2GwhuyO5L0/fZZY4RgvWgq+ppAdKgUKFhN7+9ZI8tKyjhZBPEUhCUOi6nyBGB6BBNvx2yGNsQJVESBdKhxHjYpKJuptzERwtBAgFBfh06f3HM6yixIMy8Q39k5VFcKWdAZamU/BM+IAdTwf1xD8IVpV8pHG46kJofsxLjJcIfVfjp0cHVje4a50zmtUn+5ma34O2lhOr64LYOKZIqo6Xgpjf4cjnK4sCVckzBwfmCzaeWGPurfzdmUX/w6ilRORkL4QFTsBIu4xacNWiZd7S6hJy4FbfPLiv/AOsXwCyq8lU1FWkTrjdJl0FNbgQpTQb5zEeLACJn6GcNTyZO7imgTiPLD/jFLYPDokXU+4PsaoJ7pITF4KH3cT3G5jUV6bTlaRpzaQy5Wt/QQ+jVivaaUmtB0XILtxlEQwNbdbfP25gK6pDCnXthFk+s9G4K+tKdk/9ot/ASO+jDLL8rDZGa6GA7Xh0m+VT5SksZcB8Tc95NEP6pwz8uZq7BA7Qp/IOsYyITGnOGHghQcXxS9LGRBMSWr9YEM1LIgZYbfLwD1McwBf4wJqZ6GUE2E/8o9QVcwHTKutakDVQgaSsWUGDY7zlDhzrDYR6ALerZTJAxn4xUwatJkagSkhNAeROKRKabRynWrn1KOzg988CpHe9aykEUiGYgK+YxXAtFwoO8lEq1LmFTBZjqr0e5cQRk1NCSj/n5bYrVbzALMUKm6jt0xs7aPZgyFi6iAsq6OCcVWYmmtsQmUQ5HNdzrGbNyRmGEMRYEgSQzX604XDLVqqvChH9h4P502Rc+GDS+CysBCToljrWDv7cNovxQH84wtFR2Qatc5oFtCTKX22SvL8OCC9SVcNduXzUCf8gMICCBIRiKflZhPBlP9OpyA3D7SIBkLDRFu1CGXaLKFnjK+wt/aIRkGF4tE83zlvgRvwApphqf23R1An5ri9Kjs3MLraaL54/FpjnSgEfWRb+9q3r+u79hfKJj8WKSHrm61WehJCIONK5DaDgwgcayDj3nT2Ey+ovM8fZdqkTlC+0+wCoD+Ckr44piB6L1XfkacWOYDvAKqTppa9gW2Jl7HieFPwXNFP37KDMRFsrqNuwG0uOrav1OtyFS1yZz7T9JJr+VccsnCwBJCjqI+RFAOzBKsKdFN+LG6MTMWyM0rNYfNvMx+lVuUkpNGTX9PgAan0c0X9a482cPCmwE5jPGsR3dqPZ62n3enIVjVnJ+JCbPdIfto6S5qVjRuIrD5JnhSPlGfJcbBKa/Jfy0J1LEuc5tKDSD1kcpf7jshylpovsniaWwGaYpEVukqlonQuVphw+REF/etBZAihW/UnEVzXmI3el5geNSEADLr6zow78OOCFp0QMvmCKBCrVVr6LWWSaAS9rEuxwFpXasJKFyeSHmvwc5o99nXHkVmpDlLxZJOcYSz3aFCYXaCQBXwDO1iztXBs9p//Sgx6ioNCl5UvZ9cNnoHw2F3WmfFlTIfvvfC0N0icgJdVLUGbBhJnaPkM7hsLHQuNHChYMVJNl7Pp8B3/l6aDrhptsHFnw3QkmZX6R8pw6TMwLGc0wG+F5pKJoRQRCKKOeZ1DSYA49EbkrV6b2VwR/moV1FYAasPSE/WQW+dZZ+hiOk2fA/4KcnMKj9lEYlKNnDRCICmH0m5FeYVV0m4pUpFYFpyCj02CL1z/bpxLWZddBXenu14jT92XMefkzA1wmver+pNwVyIzucTRc5A+rzllmClAo7XGlvDF3oqVZMFSBiDLmtJ6xlt4VLmAPeAZnuKCNHYhoGs4GIh6eYjkUUeMTmyuoVFpQZJ1VpzvBCHMQQUnTCjz5z7ah7hbl2bHP7Ak2tr0kj6pKhxRg9rAd4GOKmeEXUKJs9B0wMgj7QU/B+/Cvft4ef+iuoEvZmwpFiQ7y4ZZgYfY2LTsnxlR69bT/Q61WbRzt1UtWY8mtFrDxoDEr6VGJYegY608B5WOswDdSPhvXtRzRCoTXALqfy8asmjjgaddOoGf+uVWjFQUZ1JA3O2g4ey9kAAAngZyAEh36rFoXDva+tyxlOuOS7pw61qRVLp78xZlKeRWVeyhZFcqTgq5I4Ke6fYeZKk7y9F2yex61HmJ183lKuROZvu8+9y/vWpQ5xz5v+I0i4hb/Dl9/32OPg6vO9cE3Xo+QpSCi8CCzVP09u5MlKj06NOAlLWjXqyIlkkIYXn3mqMJZ6UyUEgPM/ZjjNhFUL0/1BJ+vdNjG/9M3Jq6mZqSCqjTGPGyHtSBnraBV65NPBHoYDU720faUIhWfWnmwKQVJ4XUrnbpjAtpW29R3TWuxxpmCGEsdmIldngLDDesLrKxgC8kx1Hi9BWKChfm/qHhytniRvtG9tNJHFhVAIjLg/Xn8Kd3rLEUxtHxXvjdAvd593dyhtpOdqUZnvk6XMohp8acXHtBt1NuO+dtjef+HObbLOlX8Ldf7Pqcekuo/wE4pgfb8PFxUPfq42ySLbpBOenzYSAWji9PgVS40EbemzwfPH07A4fWMqz+Zi9aK5y7xD5w15htHByNTPwjs8Ibo8Zwk7DMHEtVKuEirV5aYDAAbecQHRZzYAv4imzJrXYLYmDpsIrk9Ooc9iZjyaP9gnkm/QBc1qw6hw3AU8BDesxsGa/isOJfUzeNsJJAI64EvyHqBHV4LVH2+HpacNMjt9wjxBginoFP/gXviQ5GXW3djNpjTHgeB4/ilVlehU279Bh7fiadIWeNLZvlwcCA8Rj5LFamKATSQYS9ZA9KBUL7o5dSsUPv6jo3lNISm5LAnuZTm1YE4jUBZCItUdnEtJ7yLHrDw1gyUgzU0+1ktv69k+Xjxo2CBqIJA3s789tLXDMUguFoM3mu8ClIuTpy/HJCd5jlfVBTgI6hQU13DPBdhBZGHXE87ZmCVv6bEig0jaABLUvlyIGhImRQmd9Ije7vbhZBPfxZ0Rt7G86mdS+wx+o2OBf4XQYEjxGw0lW5HvSVJJJj0Rtm4k6MFOFCV4WSV96dj/aIq98SkbExfJtHO4oJdT+WBK9ZGpuC2F34agMaoR9EAsrZ99aOtLafHJk5WLtpvaeFt7l+DbpONU1JVDefuHkgDVuBKMMgQdcodeKXMq6hzdKBQtQwGYk3Q+jXr6LpNjyiFH5KoCn8jMQOnDtXoG5tSXuIUo3YCTUYwRq/dFN3UpfH8NUChMqqelHlp1M2bld1dnf/F98mAJV0ihBNeAQZsoL2Za4q5bTmTOgmjebL931BpbrNY2rDqkbFwuX7/nDScrBdkVay1A0nfds1150mD7B/RBCxIdbH8awgmO8jOHqM6VQ+xNfvXeZ+snPQeoQNiLM5POTwd8VqQdjrINrEw3WTFphkR1dnwItq5M7Cf0ATxleKWkMwrQCx4UAHhCE5HOvcTrcwi8HO5V3efjpCVEnbrtNdjSRkbpK686Wg/Ll2k5fgpuIQNDrEGAQlWVWxN8es4LzHkOXABSbavLBeKPkJgRGFPA8TLwnYgz7riHTOr3uunQWHfIYXiP6ZjiZKJx5FbIBnoUQUF6y/exhURiB8Iv3C3zoAJmRMCtFoFharjbY0gbD+V+oAMvfWWlW7WBf+NCOr4B5BJTNJtWOwzIBXn8uQBiTP6mHn1IVAiE6eBRleXJiIcsc2WBqpBIgFGOo5gLPH5Tl1o7zJVABBiY5UCfAo4NPCXgX/ZfGgNI89IQ8DWudf9bzciJyjAX/uWSP3iL3fvkFGWaFRPQmilnMjiyQnUVWMETzI4UU1/g9VvUc/Gh3uexBknQfbicWpUYcEc/0GBxRr0MzYByejvw3HcnsI904nt5mhAjgO+6MWj/IJ3DwieZA7PmZIHCBHQrRMADPVq0K2IyVmCIQ4jLEIcg/oUcm4EE2C4+fkk9ZM6ZkCa/r/yeImeJKrnY/cdot5iL0FZdHIRoFmPCq044ZKjre3lXzr7iTvFUWpqvCxOvJsi8epXDfiWoOSzYUJ1xAFR6UyAwxo2Ue5Srit8d7UBSRq+89g0lsNPADeT56uwk34Fj4VMHySZAq3a0MreWgqEIWQrDCYs2w277PwJuGT2w4pPc9FfGGi0GjbjCb5xDgBz/4wg8RaIe0KIAtAjSQSSmkc0/naCRtRo1Y59eVUKe+9wZRnoixqFHqfFS43Rg1cX5esrBB4n16QMEgDov22tzWVSmfYqrHEcywsHgtm4fJyS+CHGOmKkP+HmujfOphXbTpKG7trh+ObwLzipn4eTjIo8m3c1vFtpssH7gEQhoCCaBKh7yUpxifD0tB9kax60Pld/94EQcakFK6CyNJwIqLl8YOgsbrxIhjS1IgbSp5r240Cf45NFuyznBDKP7efOGsp0hjMfscOQ8nZlm/fFx70f3wB665xBD8zZap+oSVg/oFFcfj8cAXP9VyRFlx1im3eO94ZxsY/d5ouTunS0dLPuU3CxwWEc1LC9IRXIH2UoSv1/qmOAl4u3TJhtKT6eApVELTQzisyTxgOS1Y8SnXpAM5yj5WLug7OHD5xlqkskyuhFQlx+KVD9d2USQxUA9B+/ziEs7HZLLNcWFYv5KtA5p+aqIT/ndJztDzNvkXUhoysE4swy6MWCzWynRHCzpVA7KgZodB7JGmKb+CvkSc2vjjrialSGHJk7V7IhdB9yrJOHg5+vPEI/h1v+Wt/Uo3v2DKqq9YiAVDAyN5K8duAGwC52Dn8E8IpiILefYMK0PHouZWAgi6vsIE/8ToqizBMCEPT2cY7OQ7QDIpRCNnc5AT08iDdEY70YZUroEFUzBkIjG+OL7GeU/f33G/z/+hKohlhiMG493dMS+BNPlPznlUuvF3hYDI+YfMiBcm2zU40IuCrROR46LbQIkKsEw/VG9Ur98o1B9D2vAS6GAq0Qyxldo71DHYxOyZFLE+lWaUtsirUTJcEakN8BYy0tLHyHxOTvYSIGageHHegk922zdsqPzNOCw+rPQaVDGKLuXDJYwzxF2ur+0jSbQmSudjzNkiughhVuWLLCYXc5J5nlz+mtpp0i6N902b8aVTnIF1LxKd/kQiSUMpg5NcXGtTZBCMxYWSMGkgU8z2amhnEfq+49CzT2wSZlj/eEKzNIXPIUK+2C3ErEVyGsHkBZ6b4mIaMdpgbEX1VtBWN1XVAhDiNiq4tTlXmtgb+i1Vlp+9H9xFDXbdIlB26JkuPOwfYm6cuNKWIxVUw5WGFg1jdggYeeF78KkZydWAdWME/kIaXy+D1wzu0DKlb75U7bvX1Dkc5TdZ5/PJVwjAQhZzusgK5Oes/MhxoeIjc2j8QIiElCMsKR9J1NhCuKlCi8nSQYpTJ0l7XoFZ85ZTYX9Vmb/CyD5uoRLgHN0S0UgGznxZy5Diw/KJsvrmJOySCxCUc/qM49pfpC0gDXB0+yv3tFQhQqbXtoCv9MeV9xwTEwhL3RBk7V5UTWMQMCteDekrqdJrvU+p2shaIn0ZCSohf9gEroVwmMLTJo8cGYihsHoUOPqznnmyiXULHFA9OvQiTmvx+0FSGCaYznlURtnBSqVx7uAS+H1uxuUSQvK13MkY6OGyNrxMWNYCthVCHdGVyDwBrOxSukwASym8sLcnH7CzwlehENnd4i/ewB8eVNL453ySPVxhCO7UJZwlRrxHmE0q8POpiO9tUMXqGObQI+5BSSISUzxDTBURWJbfnLiv0wE6A5NscsCXSuDYj0xqDBzmmKXut5sQ23gZIa6zcZhe1bzG7TCqT4V6TV/lzquXy9rOL0uF5tUPrq+MtcAec9XTI/WrHgBslMDrtcWAG8uSpaD0HtAFuf/k4+5DoHbDXQLgCBCaqYd/5e2rrqONI2PQ3dI6kx9dbdwAYoP1OJCkozbNjTN5ZiVfC+HR8o4S+t5tF5IWxyRR3CumoIMBgPpmqfajKQ238Rhw82BIHCLahfHm+SnycprgwD7mQPCi0JpkNwrLlD40yH3Ye67m8NhTuEcnqz1/3E0/QQJwhGHEuFciAC3A49B0MTBRUcFId/L1lahP8jvkA4VhKbk+YsXtQ1zL/6k5xb3WibTXZ+T5adESQjVaSuyROyWoXTX1lT2pOLEC40IWTIhpoGpQQ2cdiESIwyIZUBZ1jXAsQSG24qxmcExKHmdhm289J5VvHWyF5LynrHWE4JyUgzPCYPC7gu6PKGWQBKifNFSgIS0l0snLQQwoNsq1vlfieh8m1dOshfrhWsonUStp3pRiZ62UkYrmFYVfdaPRvcDaprDE/WT66Af4YKiPZndAlJwWNlACP4nCytPy21hSH20bwVfqS5OZ/DxHRG3e2yn5id+xhO0T3QwKM01+pmT4KZ8FA9NlGc++iqsajn6sPczuHA0qjdCpV0SqjNRkPyz6YWLBXxyO/BBIBYjnryyKsI6xwsKOkBi67QcD9/KxeyZoIYSXsAYGY0dw/++1mqTPwsEQwEx0wNqFY59DEGvplg5lXXEb3IQRIgqMUmHCSLIRsSX1u36Unb4FZTm8hjweTKdXhEzP40JztRGjhxbSQ8jOQiRh5D4h8F6yEOZzbVHM1dlDqZoXlH1fUQl+kl/cGAavWLReYSz0p2qEORx/LRQNOhJJ9Ge5ly8QammEAyVoXajRlrhNO4qnbhZm6UmS2x2wJso9PVsehovVLETWEt3FtzYAzj9jWeaSfBje8o/EFSY6M+A/XwCsBQXhzvwsNMSK4ZWO3atQsCcXmQ3vlHC3hmiZYBkG6WYWkiySWOgNf++bwto1YnnZwr0KjD6+qAqH5GRSfR2D2P5abXNG+IowPDDMCx/CiX5hMthnrxox6UsiXqbtl927BZbbGD4X42AFTQeG/EhiJnWgFFAJWCHx/7X+i/VbvvNgViAiXILjfnMTO8HuSch9lxe4CO3mLIyM8AD0fiQ+HghMEAR2LjV4wQWOeFZPIGZhIHbr8WknBeTkoI4MICklXBxWcMrAlQOHTtpD8M4yWGEQ3cX7ytJEdYBfrd2JoxjYM/JO3b8nHTweqs1majhRbdu5qk2BrtnkOB4p0h2w8mms4IjjtNM9LvwJwr/smH5VB69DCuP2VFeiA8lI55Yg8YbPzyb4viZYCxzQUdmZLZTHAwUN5J2yPrOmAKnzyCvLCDRrBTIhbQVqz+M5aeVXQXqiciEF3O/Apz/EtpuTrvkLPLg7YERZtqhlo/FeEylrjNOi6HWzapzrqEcQGgaKOA2FTozSuUGw+hh4snb1XnBeCWEq/A67eGVbCSjBWlARPcH46q2GnhHWEaQtUKpas/5DiepskeSqyMyvLFOFpiYDS3ARmhtR0MAsTL1MGeFUrRbq9jz/dE92dvgDeRd/satJNLdMZfikNHIoAkrRr8oZCKIlFcuWzdbq22OJpZUSjgxHHTZ12j6ir7KDsgbH47Kd40W19NKPgoQVo73SszzHbYgkkLJOfzbr9dCZwtiyul2kqIRLyfjdy7YQvnab9QGPSkLBunvWLD5pS70q4EyrW7s/TkQcYc9Ts9riXyTd0sS4ZNOM+/h1pRSVtaM9Hfg84Dp5anbulh8XlsOkbJjFFh5/Liwor/DN+xxyW5Fgr5c0Fn1E/udgSmlZ+34XQ+VCWaVEhOA7EljfW6nBwN0tIRBnJuXFwjpirN7+/iPh69HB+63ovdZxjyctvxMMxogIMlcvz8nrL9UFDrTRu40xAbKFjrZj/5WlWRaGpbemYG2qNoEN6L7dh1c+za3GeizzC74mM8F4AXB7Eg2QdVCncSj0araXsmBudqwr0KUOJiB1XGYyuq+bRNZK1TO0+G7L+cAvZoot4H34gajBWi++U+Hur6yT2mxu9v2cB8FDnEq88ineCja+EvxdpVizS1LTWOdE9DvkYRAlax1esGxohAXWHVq3LlVlPlkNcPuaSqHqDPg415RT4qJQphqzjWaOrZh3ZZQffqI6PbhzNTYzU2xUEgidn2esCPROCOzrqe8nzyJxGV7ZSbU1EXYtOGriMaGnp0gMsVI4DnQtEkdW5YXsjzPUBrbHBddBbYua3nhLx9Bh9YthwyPDBnKoikRNXI1dNba0g7RlGP2/SCtrufjmzDCO9RDY0NRmouTfxhoySH6WI47LrkXHaz5sCA2q0HneDnwuGWjyPeSPSv+agVL15FdWCcrKnZySKTGgR5kAhIUoIj3a8Ee3VL2blIQSpcZJM4NZEz0bKw2J2hmIiSSCH7Y+a/qttxJUyBKHHx2Nic/0RKzfTNnpe2jL1hZlfFTAPoT0tPsFh58L6K8fui28ORj5g83msOwH0lcuL/JsV47+svnexLnyD+mIW1KMkL8nz0Csv1AoggtW7iCeCxGZ6tzwtxdAELXgZyq53zI1hqt//nXwRnBFeZ7aKf/1GbFJx76HUKPX4lspt274qhbfER8aeynMqC3klIrtMiIqiw3dL4BhXMVv3VppaFw2p44IP8X/1HShb3yzLSkQYtX2rRLl3y5s/c0egnfsCrQYQuPJIIaSewuqbVDQDuWdQmUeUs+qOUMHdAlMgiRJyYMlbjOG6wkoSL6AO0D8vxWkCEEQzqwbcD92owgDmTbAFRVZgR1mCTfOa+aLug8/8hHYKvWybVJKhO0JMoCHEQC104rbVKpZDNaSDNtE45/NdPNbFSPCmUbwk+s+Em74SpSQLsdCUV9uCxZ2jYnZNAJB2jliFNO4uspAOeb4klr8l2fZIVWX58EIshNC6PqY6paXkf34j8c0IjvA2S6hJ1LiuzNchwex8nFlyzpDKrEdCTgVIREQeT2qm4iQ0DC2k1H8XPTyJCGF+0dJV4HjzatpoG3h5KnFGObaiO5edKaEQ5SxAc5/eeHIfY9JheeAgYhssJiFHprQ0hP2kNhSck5jhuOIss7berm12KhU/XGfJAqDbeVi6s3D4+8MZhh8grYyZmIkkXZxuJr0uRDpOTnQNxMhA02mWQlBqeFUcqTJpb7LCjyzrWjE8yEMP9YBLJ6wogyo1bQh6FYqhv87Pj58VBYQsMo6GKs5P0OpD3d1sqExfmh/94iYpEsyXVOuhXQAHwD/7OkDISAQpGKJ6Z2lGboUE6nqekrIEVZ+fY98ykt0oXdJGhhd9OwVrMYU83VyQe/V1AC32lRc0pTSDkc3x2Fdflk0lYIBcSUJZhSAiwN/5UuI6zyO7LdKXpwACa7MOdeihVkl6I2U2siSTS1liGO1I1iUR4+OYcNTxJLcUxzHG1wejQuU1BQwPruf7PLz4FV2i3tn+04pT//Pq6DIJfA0CrI3cwxMmak6xQuD08ifCTYBxhTYm0GxHGnFJH3MHxdQgQWhkBfGSpZUVUOJgn+ZlBRw25CJJu/DFFVvt06l+PQbNuxnBGKu+JUmdnF0TSOktvIPwSkzCduT6puST+Rbs6azNANq5MZ1AyuCDx6KcbPD4LdLJMvlUrJutqJWJZfyCnfswQIm6LkBzeZs/nzHyP0OUwnT1Lhakf5IAQMda3ozaVEDaqMP+CKRGTDq6AJ7wfUi72lV1ONqmYOPbJAJmmBeKhlGjueh2LTfAY2UjqzWKJQuV/dD/fPUAwrJNEiaroW2gcThi6cPzgvXn6Qdk8FlViYkE8YE/8UUwut7mw4KsTlLpT8FcOzg+Dpsq0NeILEF8fYxlzRlLypoPWgV1nFIUV9wA2eyiyQiPSBkN2iu3E6236xwLZx+HAUTPQ062YXGiLIDqd9nr8MeR0HszeVEbjC4W41fee/NpW2S1ISSbaG+2MGG9X2BVEGNvwvwUCgx7h6gcli7VAFjO+tfcCRO2vrX5MWBjaUBD+hT5N2BI+FgXUK79JEyIfRFKh62djLvWEh2eIK859lMDvEh1SH/BKW//0mehgykeXiAdq0/dfwCn0MpDWPkoCQeS67cxFTWLoWSTI5MKmPRQduG6asVyG4eNpOyQjYzKGJPfzDCTBYT0vOxEGU22sfAw3H10L8uM5GM/uGbC46CrQQm7lGqrPUgqgIMoM+moxv1727xSFYy00NHIx0dmUg68dLCnqzXs9Cto6UQEVIML1TKLBBTdOxQSkTG/8xKKMimn7sifiuno3ks+GlvhfQs/O78wL2BI5jZ4e2DWKWmxfLgaMxeR/eo0jIZtBe2WjUfK8rTcJQfrxXsJlI2Ccq1SkvifxW9OP6kKvbQCkla7p/nl5+aKlXesd7Mo4GuZvlU+8JJDihAnq4P3jEaQhmbJ7ja0wO6I+ZbtIk1535HSZVbJubhVrUYSCvHhaifF391/6rJND7yWEypPT51iL1cai2TXm8YGnnHJMskzyhWLOpYY31BYt8bfJkVnwNyuPB3gjneGH0WqZ83dy7hgVJWNt8ZUPGwhfp2g7HK1jY0OIsiDkUSLzlxjmbWfg0s+frYeIZ2sbgMi9vqK+ZUIyGTNYXDAD1MR4AB2M1I5rxKqzNVn00bVbS8brcjTUCLMsM1YIeUxO51pvFj9HAHcnunN4qf2bdWugCIlmkucC8HAfP3i3d5yHvmWNygIATDEKh+vlfw60IzLTtArgjL8etFHurPT9OK1pOxzCl60CvVam+MHikfMGclzn+JDzK78wcwqMKahYa3FCTdSxOoIp4sJ2kHKPZBOs/AL07kVxe1t0SodHRJ0hKHvcpJW3qVtFkhsc8GcHvLnCD/bChe6tIIMzoVT4mQOSjvY/ztT8c0gIggMfsSWkWDOWAPLRFU0fnPOctxFpUIipzua6rhpiJkhP0Q92XgfSDaQHrt7QdHzONsCypgenrSYg4eI2x/eVzAEtUENEAb9Xwo+UtGZuGGn9ALlSOlkLG1XC5X7zK5Q4mA4htyQ6bAKKPy046pd68/n0qyRKOpUIVMLSZcCo30tsivxlMUvNcUEXYgidhVQVviRnxiVKZP42iLj1Fxw55GCR0cOEoT9fOSoc9Va7RZp8nCHltoNFuhpYI2CXv3AC1Qvu+rfz1B7OnoAJA6T/Go4C30JrRWTez0DTwo+JTLkGziLp08zCB79/7aLlDJedOBZ/7BmXqEvBBg2n/u4rGUjEscCZMofA048YySwy4iGyPq3H7dEG9KyNMACQC0NqGEAiwDsgWHddIaVmmVe78DjeHv+FeftcZWJuZfbsKq2flKjcKaVNEtWCHElqJGHJH2lk/N7ztR0+02ZDqZpHOMfsRg536kJreC/jP9MwIHaYVctrsvBpp/v9UnNDqjENkVdEe+hsG02H3eY7xcpFQ/wyIrxeizkxHHx9xLmq3693R3ttP4hwT/zW1x3i3bQpx52Yj1kRqNUyonCqNzJMMWemVR9sygy9Q7SbV4siMEdjOOHZbc/db3SCelHvJx1gkaLb6jmoksqOM8ceJODcRR9e/Dg61sR2eox3a/Dk6RBf1rt3yVkBr0wPemQt0iUnRuQFx6VGEEwmZFBXqfJ3yfK2AgrvgZ7OJLldvaEq7h4xTppzliqWSGB4c4Dl8NRL4Hqn98/AlJgU1Kz0xIaD6SSiXbbNRwOaje3+n9CoDCyv1w528IVLE5vA78aYZtUyf45gW303/zBflSkUwL8YUx6dOYHW+F8+1yH2rQ/scw13uVJsCwI7Vu6QBMRtKCT8JVNr1cWc+KIPcrmY/RlGaRvPawPM5lcq2aUcCSUvfI6h+aCZScpdk+S2eypGWjsvEjAjQtyafTUBry5ZTjVA20EnnipW9UUWAWvdhBPWD9xxfLACpQ9C1wIOfbJbyMRXIJyslZ61dPO5AoPUCl+cAXQoP/GR9eWgwoTfSXDrBpDjY4fS8LwodB4LCSVQ5oZxkWxLIoWH44PyMOXYAARJZwzFjBBxbOjmkmjWJ0Rj137CIDJ367mAsc3UVmFXGFuJvx/8SPLdkww8vnmKU1PI9O49t/uEsOaDlxOX9a8smd2sR4eRtnZmJCiLmJDSu2bsYaIjMGC0WLgjOvB7i6M2c02Vq5KI0jj5w9MKJ4b11RjCAEdrGAwzyEdvR1ZdDI5NNz72eudwcG29K5qxCe493kjpSSVmEE8vgwBMRhsXY4Tsr62qNkjxWqSkXcM/QoCZuZ9RGr8SsRsTvWbv3HckNBK+TB/oETKVTkTrZbDFIWXlWahP2NxmyMswwzBIfozLNLYIcwjqosIxs73rokfnUX/5OagGRAXFwMxsaMjOZfVOXzGmkOzLLujVgBM2HMGIza5IdFS2A0EM+M1mapjb9ilrDXDjNsfIpz5yJvtZ9vWTTbeyDNS7DOoi1mxaznyDm4vAimKIhDElDy98jGsQ+VAoXfmrahHRd5GvF1PluTLhq3e7DI0LL6Rn6nEjgbJpo6flc2Ky1M4YGe+9C0i410A1ARU7UNB0AOKOgHw7VUwSnSDxJ/UszYZfl0Y+2nhYN3CPt37pC3Ie+MohSZkWSJBmfJt2kxyo4xCDsuXPKbH5iy23nw5G00mhRfPX6Hlad7vZDw653hzfF5yd/U1c5hjmir0+Ca4BDo1Oajz0NUL6BT9pSHaBek1LbZJSKxGN0qyPUaiimOWxWfIh3A1E07vQx4J7uC54sZQSvl7OQUUxjyQ5DYmLbMhfZVhHG4UHStA/loGJ+7YJcvDLmz/BASGiJXNxNnlrktWjyoFvLhRvDOX+jpsa413mdLvTdG9bf7jb8Dmb/zdJAjYn/U6gKQyY5AoeLMSpy3rpxderVI2f84+TVsXWwdHffR4dBGBMDZHTauLW2V8GNjZa1IVfLEpZb2Izv22Zv2NjjSDDJ6v+gskSkKhnhwbBQ06O9SITOGxHAYI/wxCLmeyNIWEpvXdLOcZyT6kSBIHzp+JtMB8QDYmBBaDsNMjxIZISGesKDN9FGtgcCwATbzlyWWYdbeQJ45fhEC6jEXjKjax6PO0xdFPuqaytTGoJCl343275VvxB6Lys1VWmiXpHHmLBzcATNzoDVz0vY838+iaJZsw+9Q8i2xbI0uhbj5Lez1KJ/X8TYixbO/dLGqfXy6/N1xuuOfFuEYrMesq0wkbbPGvb+ow+s1oxpQPc+FcVhT1VbI8hEkiK1aSv1T15FtU6M/c+Q4kux5tDWWPu05aKfkK4G+FVd2khHKPMF4gsJhSkLfjSmThwzdMIcxjhkanSq6zqoXe3+BITJ/yuht5X8xUZ8wGUP0YApRDW4/OtYQ/JiYIk466gfST7FBa87f0dpLAtCDDw5q3BmKb/ST2g6RMxBjZrJY00mRaAzgUlGrSFOpHHB04MO6+2Tle/uNwc+ZZgRpuHGYDyZIMYXRIaG8ZugcXFn5bm3H9ANQWsP4jzqAYNz5TS8quaCQeC6L13sWrFtsf6/dAJb4eCLRBxQDJYuEFObAkXt1621OkVypWyz9LWQ0AM7JUP2HRiuiKQhbkFelvN8IzzC8Zt4pZytiDJaoecR/SGz18AaDzjfGlte/F1D8S/CMMiVK3huUZzwmHOD69MjqC8nmx7MTXCeH9gMcGXQ/CXU7RWSjM7xSO0bMN5ufDh3syjbA7AszZK71R3ZGuvPVIUUpVUhSknetHAFajy0RHsRaQeZNyopkt/jvuj85Al5YM1T8dYxtmlF23R7QOFjrU0notffkWAFAcelpoJm9QyzuI3L//mNRCA6WlgOapkmAwxAOBmeUCAIgFKu0Q3DzB+zTWl/vhL9jq17Z1dMGCdjz/Qy+qCrm4AyN6qDH/8svagkHN/1lLEPR+wZOoosKk/fTr+Itp4dcNoOFklcUB5sQJ6Yx+JDBIgHyj1cJ1FRzG55M5RZTQI2BqL1n8MTw0j/UZBci3QoLAIkTj/1sV8Ip7JAE9NPn1ENacSLwuJ++k/EwkELxQAViFkpfIwtIZn/blSH9gZGVH+tz7UibIYvQJvM2SNTUQUMgjcHrlH6+vHr6ojuAgEYl1eWZ1l4KqlvOIsrWshR35cJ3h8lLEf4pb3iq7UZ8gNzxC5HEblzDMNkDRKLAkUMDqm+kZiEudhzm69ynIS00SmmjRWRyeEKjbmsoR+wkL49/DX11RTgUNKhzaZExIvfjonx6idivzDzeZertFRzjxTdp4micrOdJehVxnJARwYSO1FVFlaQD04q5kDAKutyDF0t96Vr7CX8B3l0rHmAL0v5VOhKe9wvrXK/vqXkA8g24LIqWyuTaJTqJQNGwQ76sIkwPuaivtTwC4kz0TuqhECQAPNp5OU/8Mn0TRoeJ1qs7VeVvwb7fww9I0e7qkOMHquoynMY3KwggLxCPx8mnz7agSTi7vYNaVMUnJdqizw1yfRHlI/VCBn7HnkEj/We8hJmjJi5bVbLdH7NbBJ1aCn0I3/cPYT5Ww1FKDUKh5Rih7y0C7YdD2J7DJuPnX0E2PTFo8Jcyp3GGoexvtTsm7iPH7KBBcoODTddumcP9EH6gR7SEi/b5idnn7N65nelbVlhbKg5K5LsnQxGb+Gez57kOynsnUdV4veatRYbO8QmsF43NUUNiIHsW6dYqeHqCAdnk9b3Pw2iAa4YxjieVtR4XOEXDRYLkqTwgNonLNKrZDGfifVxWYRMOibjLIypQiU7qpffbjHZ93GCbfnGjgVG0kE11OA/9Mv/frHEQyIKVc76XRHCQzHhd9bWSxKr8NOnU5G+IQnoPA8e8y4fzQpLHdaTiAxwviWoL9RPLrWsDlqIJJNOveqTx+vAy4agUzX0s7VDnVoPDYkI6RYK6lJLeZMblgD0PYOFIUXx1oGeP0DHD9DxA7T4ATr2f4XwLOJYJgCF0yyZfq9NFC6O/ZiCiJsH1/HYdBLXjL3XpRi9GrjS1pTt+cs3QxypnJr2RaHqYrTYeseNDGhGXs+15YfiMFAHuaYo3r7dKGTUD0ghq76SQuZ7XHzlvffNx1v1p//qrIzrp539CffNrjHlNgA92IEuEKFEBpYZSGMU5wFu7QzL0vqZob7OxdtOJGoFY6pb60JGQGBAQHdW35m57FEn/YHi+TKlEKJfb8n3d6WSEKd1HZYJ90ngQcYqObr7R0TjbmaW+CuHJ+7vZ78NxiPuz2vFVTsB8iBvksyfLegVebzAGpVkRNjwIogd8Hs0QFG8I/iMQLtUSGZaGhbcCZIyUaFeddVjD6SN1gpL/pMJVkV0l7rxbN8BxqpLyuKxSAPZOKQeR4MQhBUH/wpZBizgv+nho8SGCa4Bpao10SHZbGxG4FskU/YoGz3VhRPza81PkXecIgD2OlfiY0EePorqHpvLMfBAgW18B1t65q77yi4YmEPiIBSo8SWzng+JpaTpNSUWCpYXvPl8OaHGKueoDqI6oIh4r190AkxEqr3AwT3hTn8i9mjFgpA7JHt1BLNKcWksdlyMQYUacTIsIUo2YeWqseKRyCnmaAKyu1u1OetVJsMI6n+oIn0RLUgY7Q4TxsiZrYw7VELadybuj7rOvbjqh1LisLfPb25972AFCMEPx7+sRv6xLwvHjnlMKADKLZ+aEkGFbHhpz2zTo0Fg8nY7d1G6nmIvoM3bYwpFBdtomUJaUnNWI7Lxfcfw5UcBVznNwwURiSc7+YGhfAqSDlVCXmPJdaFfCpQHVvsQz+8APKDWbiogvESBd0doPBBgwMYcvfEIgtroBiXYRB/IeG7C45Vcq1JPL9FKlCMcy7L3hQLy+FMTx4i2h3lAuk/8FlFow29jJYi2OAwDAn9hwq8+2A9Y9F62d2j/14EPCC/0sQM5DmPYmygnMIoiTjhKjY/2NJT5fHq/mIDrNeAoSvsALgalp4+0CqU/gBZdbs4nZnWnsNMwekVbXYYt+Y6O/5BEYmH0BMvzc3fPV4HI6iEXyGMFWaYUiMx+UABIqUAHkJE+UX9p0Gm4UjDieHiTx8LLH8QqIcyf02OP3NiXlqowAXLfWdf50iP+LTsSfMVZ41xUEdGRalmQohciO6BhuEMZ56oJVfO8Xr8/0UnLZ7Exqd8EyaCuWIN6k1f7ufvqWDXtNPGGSP32tf8B7P5A4qBpPGzMgOUMC+7SuIEk/qDh4ch93ekxvlbK/JDBY3VJdrnyubQTChkEaKXCNqMCf6pA9o9kfkrV513F4CmdyAG8AJQQetwaQR5OiPnqePW+3vy0Icu6BJxFKEi1z6KdDGocDh8cWURAfZbBTkZg4EcDo6qRydRG8i7JAgco9S5Olt+o3Nfj0BAT3gVpx5gijE6PXhxHqg2+03oPScockoUigFFu5FRMlYaRILF2GzoFE/phe24rT817q5hYA2YwHsymAL9/3hGkOkoa2Ii9c245gSRUQRGQ41oTpH2IwDpC/oyUvH/yFgbBa+XMno9UiY7TRF4XJ+hgK3eh2ap0aWEz7SPB3zBVp5SEMKegVRKSSPWk7sRKHFe0DckTSQntlxHY7Chf92LVL7AMXIHvM88L3FDzGT0EOn+zT0SCSQsGAGDNCsvRiMt5rOTra9f8A8HuUJMj3hgZxDVZeZbInxOZJXvABhafQiztRVwVHOyn2I/XvSTOumlctk7LbTdjF1dJ1yA8w/3zQyEFFRtRNHoHrXAdSE5omJFgOvPP/YrHKoNOTvYEajYqXLJ1IlPzzERSNBycGj15X7t7ynwhHiS4H+2NtwjF0xhNzMurdRidFmQ8p2KtCL1bp1NLnbpZ4ZLnflLc9qZZ4GGb6TWq+NqhQ5TKKgsJeMmnmqLXI/pHKdZynJ7lqWV+FjPDQC37uqXmU4GBVQKdAhgM//+ytbkgJpGd+rU/omy+xd0Th9w8AA4N/LBTKdTqo1Zo4Qrbl3H0FVDDCOUUEszRujiLKdyh4Rsmjc8XZMtYNvvl2j5PgyfkCwMdD/ta4/A4XozOkH2yE7ks3AMR1URASJsjnvSN5IHmnpgSeICWJ8BohjDbGChAFcMCSqF8jCUqAufZ2NCkGPeGU56S98XB0CWnBIIDw/OJ8xuRdbAAxCTOok8NCiwNdJt35tfMJyxa/BJsiLk14ePKwRO+5FAQb951ACxkS8EIjKpxhJEARAOQTByBJaPfXcO6VOWAzhpLHB5raD5nL74/A33C5KlCHIYhBFNZU4vjmbK0DdIRGmC5z4zDBTVS7g0TrWpFfDWlXSycgBjVWZibAWy+KA8uVeLtNUyQ4K1sn4Xnx/0/kr38LUB8HvPy1OWgsYPdUci4JGat5VN3wKnkSsUpYCiXUdDyRy4MVk/r+3C3giSp3DjGT7M2swQZTAZwNGCN//oR+DgjYUiEK59HWJ4Zy2jk7XOdUWTKuwwBpl65B8r3rA6ZCxUnhsjYAqfSP8g7BDOmQpG/k+W3wEx8C+H7xu9KnZtGn+RAplNmEOqZ1SlMtxeESztlx8g9HsUJAE67jjqWJYkf+TYrOOJj+NBSr9SQvsTK5xJRGDsEM8zLxW/LsikZlzXVTJEAB0f2dAAd5+D+4r9T4omlWQqs6FuzjAV/0KNb06biSlgVvmWoxZ4uTNYofmQjFgGBOmCsoiiy5HtkQimFLlZt3vrWpWpCiap24wlJxiqLcZ15+GP4eYyeFEE7VTOvcqcwEguo1ns+k7RUWdjSQl9BGqcACTLLQAH3pewHv7Su7O5ecrFDeZWmVl7wNqaYRc7yesq+WXAce9QV7RgG9ICOfXCKlS/khRTiuxI96hPmWaBzKmM/AX71qIcDBA8vw4HaIVmbCKg4Zr6Fc+MzildMWJBbXK0tw33cSldTQoY0ux6RUnCNPzkAnEX56UTX6FHw6xw450IhFkPi6GZ3oxN4LgCiqI6FQ/Xdr87tZ8V8OCwtgrBJldrh8OuO8xhzDEULo/XxwBSdMVZKhtl+qEQDCeRZH5fVgwOfzCH8jtUib/0IB+4OrLgQDCqeqLTHZMmkh5b4kh+9cb5KdhBac5DcXHo4x0uzgCHOUr+oq8eEIKhgISEFcyijBhMYxWOyfW03je2OsO3B8Gt3L0xoWNylOW+dopK/1gxm5W6Yauq/umGqqf90w6Qm/tMNU038R7pZHWh+9LkZQBP+4QaAJvzH3LA6QMFqBI3jerO3yZp+SKB0IQ5Gp9KmbxZ3Q1oG3AoJmTB8gS9IQYYhMrkZC8q3f0y5lrRGxOQbbYceuhCHHt4Gjhng87SbxQAuBCoqdwJSkGFTyA5XXMtjDFS4NwAA6Wzg228OvexYGBT42LEwKHjYYWUQ8LFnzSDgYcfCIODDjoVBgB+MRYkzWT6VFOvK+oc9JmqUlIWRIMP3Yb8ZfwjM3UfbLyEjA+kz9ooXhEEB3DQNyxJMHzuGgS16jfH9n/U1Bck4nPj4hzo/frvPZ3YPBXMAZJZJ0duOYUJXTIkNOZUxK67Hx/yRbNS9ymN2DJuNOFL1y14zc5Kv+I7+EsGVQpY9YRMZDVc1LLWMAZlXWY/ZlLcdoYC8oO6rbyourd7Jmda0IzMq8ufEtBWgnQ/IQL+8jHlcWkhlmDKv60EdYedOqtJJgB0JiArvemGCRTI57W6yJfUepF5AyuLGMNcYC2eHg3XMFtAfVJScqKQetphzbRgn0nYf4Ys7NjTWqvIlBW91Vxox3R/1RY/XzVvrkRw++kVfF2Smaa8P1rqs05yLONl52ktGLRBcGRW5wZ2CrywOAHNFMhgHW71kTrstxqXRcmoEaiqxHOb68UZELyBKmrcltGBnPFwPzIe/9RFmXBpSz+Y57kerQlBoXsS9xRk/YCpuagdlBnBhIb5EHVr5bl/AD4eLMlPLqUFbKlBxEkEF7qBFv8RVs/uysSQvnCXLZ2xQlrUoz13WsRXZIItGesj0j+8Vu42G+LDPkAZ4znvJvFcSYhhehLs3UwDtED1QmbDCaQ0NHvtxm9g6wC7DiMJjOYiBJaAB9MSxPMPl6GrYdVQ5GOD+h1bcpGSCLoeEtPXwfZiog5QhXecqv6XWJU4lc72eCRAnkKvHnJsSvyQgDHleiTWmTv4goEblbPYAK1G+l+0SzUrJr/R4rj0Tn8gtpIG37tvxC9P0AIqOYjY69Yi/+EcdZzDK6Hygk88MAmLh6Ei+dy9mLSGNQq8jJsy7u27K3fOxazrG/H9MHqRXNsUQUG7ImhRWqO/NJ+TF10g8LWq/tXyTY/sHPqWTR2UlKt14uiaXWETdt01czStfebfCliUywk/6iot6XCuSBljOlfgRrMEAbgk6XriW57Vg+G79uOlTafSNKDaF36Ulpao9CozTK5qhnbmqcKLoBmj/YH8wH/DrabykIcDoZ+65WUhOuVHqWUxn3hvsoJ4q4rSpsDUMnt0p6ULO0NXYW0mulM2e2dUAmcxnpqdAjYLhWfI53Gwr8z8BFkUKRlJnx5Xteef41M6ik9gl7rRNyXHrwxxdah/mG0PpeOR7uFmUivRT/X/xUfmiMvyZfLBpAP8Ks63ySybu917b7xvUX6yU4jcTTbvKnBHzU4tt7CiDdcl5KSUhWg3cA5SkMy8gU1rzacUHgIfz/QE4Ckgf8THWKsQ/YyZN/WbDy8UamkpkFgovlxKSMR9xcif/0fKwryT+j8aA+CQgs1niXsOpN9Sd9mAVAcNnTnt14GPGjVlRJTWmSDLOYDByAd1qC48+SV5yxsozB8JOcfqfj/Q6QdgDTr0tCDYTGJLlriySqjBZUEPDV5Uk+p5D8vzxiVTA48GKPDbZpwV2PuXpxkOSsxM8B8iEqdGN3TKIwlfqhEpLaxuQ/AvbKkhoN6H3uiM6HYpNuxIT5sZULQ4CwpaiNeo7TSfCpv1QhwEYE0/AcAQGavJO3kXLP3vHZAlYhA3DCf5OWogP9xk0NuEG6CJRA4tjEayw7znpPb3/dBIEOFOCx4zUraqRQ5vKKhib2R9PgPx5G9eVzdiG/ymVDPeGRjRQnCzzB2dSBo00niZ5NvDrmkRubN29EXUCTvI7tqtQGUiL0TUH9k1VP92kmnsQqbru6RAg81IylE9FtvBoGcC0xCZgy6rPVwWNWX+LCo5g5S6uud1sLSyngbTIImEwgcEwhhkq2FTNPIbE0cY32kjsO9YzFuLb7ITt4wnsUo2BZeOXtMlh/IGOAG9EMtTc7fNmJ3pRjijGUBt7WDmAJlQLedxaPjsosbKm8JmIExlUJqihx3a3/pv4MMnQX9wBVIYo4KNbdmLEE3MM7eYfxVfw19/UxKeaN6qhTuA/aTjuQYeWDb48O8QhUW+ubOTg333bGF7hhA706qtvQCrGE4r2Kv+gw1LCSWgtN/ul9GGiN6qmD0dJR6bAp3L6QPC8CogcHAnsuA8GfU+UCCBX+FDRD6FXIaFVbWw+PSy5lBDzPZr5RY+MDrj1JYINOpd9g8qV5XszrJ/CvrmDtCqMIFct83sbDOxAKoUhWtJ3gG3KzaT3uKpcg0iPU7UqERnJGaVx4Ey1Wn+edmFkTz4zKmkWFVwnwOS/5RyoUpVPNZhOmwKjj0YrZcZn7XeezQPFIPSvxxhOSD2vd2Ur5+rMBhpcpMAUBRUQQJvsJ+HvhDwKgvJuuEi/LI1T/wlNrdiNrxzK3XQiXujA+rxeX9F09tiZsXsg/9VtaVzBYyTeiCqEDTWihlqOxAFQdkr3qTzz47kSKHjdoK5HnGGIo09fM4ubfyA1rCnQZANwLVSxVFcuKHIUH22Wf6nqv8TNj3up8haVl0120EeE5Z+hwE+uoj0IWKO86G1qdyeRCIbBgo3ONV+azYLfg4JVBZ4S/NBLrknggGaNtA4tMRcSGyNRM83ysDLUk83Z0DtAhTYBjuIEM238BQudoiDRvyvS8KsRYoaiSH6+cs/Vkg9rUQKzhhPZtEdNjWiDTGDH8v7ZvjTyIsdC0USrmOKxY9mtGU2mcI1dXVkkFkTcFzxaAO1VJznEs31fyAFEdj1uSciaZDg2U43lhVk4U6apXLWXs1dMvdyebdqLGZxFpZezV6yXq1evl1evWC9XL+7Ui+3OXtFejl6dXhu9/FivNrt69Xqxe8V6sXrl9Gr0gtiL1ZGUq2znqLvkzDaVh9Q3H2xAeL11+gVFqpnRyhgC5yTOqnQjKDXSMMDzrJrh97QVgpl8IoSQf6m6XA1YmYFYdSkQTmBjMBP08inzQ5Z3DVQIuPUcX2SPOLXnhqcyR5u6QXicg1CKjd3Hd/1eACNhOOQaJuuV6E49XGyjhsYzbtEJLuQeKj3Jfivv0tQfTRbglfGD6FCmCQ0Jg+QElrIF4yoNS8ormBmHKV1ie0K6bCGgQEB8CupQXuhwRC0qTPt0kFrabaeDL2Tus8CkUQehL9CICXzYqBFyLp0P1vZzmGYTm6184MZL2krax7eftdtAjidydRecfIJ+CRFAf5hZZkWpK3llOazPOYNOJEdLwwsUxQWGzbfJELwKGzb3K+Z/RCnOxVohMoTEzZxG66g4VyZ5soXXEnkolq66ZKYtd50Q+V/4QOn1yGvdUZVjerMcP4w2k3DBUxnwNm8riVCWL82KW5ZVhE0szUsKiqQkLcmORfkQxyottEa0qQc4b+yF0Wok6ny87WW7E4uakIarorVom2NB55K0DujjEIUrRcKeiklA7tjM7Z7NmR7h29nsNFfkpmtCnAFniWVSsFCZ3LcPt7DwbHBVr7ag3KGWs5sLgXsgT2Ks74yteu+qzRPp7M3A7e0Aqvw2cauNmvfcC2/F7cJ+P6rBMB5MiDCytF2fr42ln1jHN0vj8AikEx9UiS3sIOUUvD5I/m7FUqRyz0VosYV1FYh2iFG96hJ5m7ag4nVXd48KrB1XNqHiOTvni7cLGv3LoKwsUFFimMkFimJpxNhtV21zoV59XUUSmnZu9Qt+VYoq6Jsltcp9eH+xgiGx+ROzJ/RjkuW4lOWvYiZ9sTmBA5jpcHiibuKJe+FYUbVQ+kIO+xVyoSGuBh5Gmwq7BV2YsA1kuR6JSTglenW5gqt8awyEi64Jw6hIm8+t1pl6N4vdH+qLVZSUsMW60WctrUwTHXvcdzYoj7GyiByM98sRlHgTbI1lybAT7/herHP3E/JmaEf5qbXAl8yoMXoA8XJY8n1fRmkMZJQdGKMkhooK8Rt31wlRKtq7RN46wqiZicuooupw8XAQxbfR1QCwm62oGoNYQb4AF1w3D3Ir3aSqWfwP5t77bbE7RYWB+MvMn/G1fMbRE79Zly4oH9GTCjeQEZGbGhFDEZRqNiIyhlCKAX4jwmdyCbyNyDIJWtx061Eg7DBDsQCaDRYJDANRH68frWEvvEa5N76fNbLYsvjlnyoV8mJWu0L9zu6zPwr2p7UC84TIqoaQQwcHVGbwCLBqydjYLYNurDs0j26UlXFHGLXt/U0MTe1VacDbUnBCAEmYmL51/veAp37CsrWkJuWwQcAVfqs5bb2NM75nJEiMBcnGlsreBeAR6M4G9DVQMYfXg75N0cUdM2HNYZCem+mlyUTePP/e9Oz+Z70pF57eInrxA4dFkahpVSEiO9/RZkVp243tbA+qMJvZFol7fwfdXsA8FIoIE5xQ2tw1iMxzYaB/UYcIPP3/D6/M/JT1gL4hwCKURLgUXSCrNgOrUBIq/O+CRtkXiKrTzSCa8uMXWaO3kSEz3ZEZRHoPQcN3QQe4DGQEC6fNFAtgOCUcoeOapLC7MiYIuyknzLtemLTjh3L+f8sWZqIg7VIOSNvCPrCynRFHeFIXsLYSHpO9BUMcETUq4SuJ44WhQXGFYaQBwEUMFgj8kWFA8IEnH3GeGA7qKhuuajjVylPLnMHFi8cF9nU1sbpUORWBT1DZC8r0fsMFyybCHQcmm6B+SDmBGGDHGGTBnibH/MANLDaI6NAyxMlAZC5hKuRbo/8sVFg5DpqYUBLcatW77SmNlWSjkN2op7aFwyxrceMYYD5nucjQsbEuso1kNRiXSUNFwNMDI9EQof2B8JuDiaGhyNdSYVz63DC6LpjzjIKEP2xWb8Orttp31ThNQCf4UjjsZYi2Wo+bZtthLQ8YTvdg5X9Vnc04d7IHPQ+3rmEdSoDS9WIoSK7+icPSxhuScpBo4OjoNX+sVQePGG8xMo5XqJBYdmKLoJYwufUKuuk8xuNlG88FigD/qDjV4L24fA+vD/ISl5JhkpkdtP9lP5ZCBujdlm2grfF/HHOwZwfEOP08+WGckH8PCiqxNDJd3hQe8ASOzA/IK18PPof2s8p2NUQIyBrvSDSPDiE9iYAOEWKjUvluxsZVaacHRDmYs0vY63njRwDgeHVL84CvBV0QsiffDrVu+Yx0p6hy04Pk5BnJvloR+8v1rZq7NmW47XPkD8yPnlsRjxJKB63W56ocH101T5UPXMP9OYZ78l5K8hEeG2b7mVzuYCBpUuEN96D4X38xAHp78o0WELqriEfGVRmHHAJiT6Q7jdK3ZZ9DceRvA3zwzNgOLW+BFGarGf6Y5QjnRWuZuhupXGICC8KNJx9OpmgJNaC0Ed8a63nkisjzNBzUDjD7yLrEskRsIsQzwJNBc6Z0wFL9hF5dx2IDBl2nPx6lzbufMvscCZtlrb3MdmkXgkDpUyplX8jlGyJchStxk0CoiOUJx3UYpuDK2cJVZ8GVTL5LFxGF16j1XP+z1UEVrF1CwiyyhZJEq7TDIIW+QC/YJqe4P1GvAsqcJyBLYs6+FROUdxNzNw7RgWmdMFS2En2qkOWsUALgSBzGPrzrqIkSprSwC0K10co2qnTQxVw6nlPmZGo63iZ24klg52c5Rl14djZUR+XsSUSmxwmWPxiLxwZiRuclaoV05aE7PpAn9rMMm+MvZr27a+vW8cWDdF33x8zK/vyiNfTYtAwcYhLxrtp9j/Qz5g8wyOjgupYrxf+9Z6pjmrirPiZC07b7FEX5VrrG9bEie6cf0fecVbpIoWHdnZuz7hbqzaEgDhNd10T0N31Ba/0fFQ/sZmIPLzVmVrTWCajPU20/hItRGW8u3lI+SsIJ4/VD64K/KSXtBk4DvCJ3KhAH0llO2GOAoXGYbIFt7vXG1Hd3+RYX9XAK0y9UXT5uZ6y5lNTh/pxjbVpLXKrI3YhnMgnEMBCoHJfpqpCjnTwsMcbMj+2q8Jlh0pBgXZn9HcVgHbOxDln2AidTsVDAB5GUecBj8rr9dsJKgtVXzs0hrBtMkkgv0i1tr7ucrAQd3Up4bvgW4CwPO6VMh1B49Gpk0Do6M12Kbh30YMDnvlh81UIc4N7LUrIm+M7wO5aWQSmI23Ac/EJx5aPqLLoQDz5cjqpYUmcXSDNnj5B0AjIYFZpvjr2Avf33ewJz+E1/t4b7JmWiHNuTQMzbE9yzA3G4O0fAeFqntEt4fLNcybIVOkVI5y/YdOzn6dxpXESP1Obq/AIDCb80Uk6jAM7DqSVv2az5Dvf9A3OOslAqfogzDI/IFfbfifqRQeYSSIdHM+sCV3L8KcitVHc3K0DdSXMvPgrZINQKjgI3VPbghHxzVs5h7ZxY0iVglUEA93tm/6EYI9K6xN8f0e4Bd2hSFsekDX/whO2hEKLgFdwvU/oAN4UTQESSrOzESoQpiUucXZAtvpIysidUe1hd2RQhy6JV4IyNEJX/7Zt4FRB9yA4NydJ3cZyKodhQ9lW2bSKi9Qde4CkoqULUhrTGL3MZy4azPCMu3qdo/OEKBr+xLIZh9C3xZUOH6MySpMhtFvgUCjcsiIAouNoOgq0RI2gen61EsHOVk2/d4ZnR6/y2SmZLV3idab51lsnm3jVM4vG6kcXCBbgKLrRxMfke8f1Hpt7w43rZuh2EPgui3I3/97pILOEZV/9G0vSebVwxI8J95LQ/OBicE0nyTmFQAV7gN4AeXzrIzT5hOjyHdnJWfIOl8jmcdPqpG8d/kE6uOBjKN6V7ggesDh9xqZ4kkRTszWsm3qL9/BHpK+HWcOCe35PyfBGrWDAODjmRWPb0X5Caj0V6pCoPZCoBruiabyvwqHRr3J6UwgOmQbbJ8FoePkNmV+MJqVJlDLXCgiS8IVDeRLLzvxjjwarwllqohZbIyHyI9EnSlAXDDVjsdhceWroV+eCdIwQFXJ1HxvSQTrTm6bwAoRLc5mC6KN5ZC3WmdxCbhpTh5K1l6kU4PZI2QlVkcXHn5bznTQ0BlOGiYLy8/HN3os9x266FBSHeCpYqGbfITBbOYE7+bnWqIrZvjZOh/ybhP7baI1nSga/YqobKECwUOB/rLzQ2x88LgjbXzVSA2yenSw+6595pyWOm2iYO7KLtuAgw/I9P0tNplETebSrfpY/EyMMtg3C+WxENm4XAZaLqZkf41UReb/QcbEtMgQd4nN2+wIBnSR3GI7j+7Ht7iXggTmLlsq0SjTcX0igLy0iOUb8G+RGtWFQfPwia2d+TRaeshtJPFRugTFXt59rWSmCcd2l46oXXN+h3ec7BMl+0mqavORIj5/MfeRctku3AQWn/x7ybfKqMJGKOBZQ1btQ1q7edK91NuQvfYe+/yn084eoJnP4ZKbJgoiOD8wKE2umDq/tS9D763BYVNqPa7zLCn2g1OCMltHovFo+CG09FKWOlyDdOe74f8sU79LSrySb6ievrbGmjHaAVR1ZzlUM5jkIZy3MaUSHBvauVG219UO9gFG1OIg7GEggDqWxFAAcW2nU1nxnxulqS8PeeHbBbype5oRyKgi7ufzM7LZq1yawLLHwQ66Yr5e0R3dA0XE0orLow1CAwZpe92GL5eO7xji5eHqtxot1SUU8+rZy+lmfffz00UU9fFwN+rXfrbgfwCMwO6Yfkm9YWKEDVi17Il4nX7NE26YILS8fwnn5CawWHICb9ieDyIGuEEAlTlT3nH2LGaBpsODd3f6SRSKGw/+8FZuiGGD8Nc4T914PXuaeM6qe3LbIbzOrMh4aGOqP4gdP54UWfMg+Io3IYV414/isXhGOIkueUOHmYo1MW8iDh7G+vRHtVkkmqStHvEBG4kmlBQBlohy2K4Hi1gm/29sRu+NSOZ4acfOphmwAljzZyzAg5l4MoJdPOJ4bSYUfO8zyN5S6aq6VFh2XqEMsmRwrid2SGUnh35Uch1GEqUUhG1P4PFzXTLXO6uMmU8ntwi/d4hYD9RuRj/sZY5j+tUIBzIXQv5YgoMxreyu+4CTfYnQNPM/OAufXavM7hgPWbiTnV101HYoE8pKhVR8f/J2z3c+ex2iB9mzvdk4xVuwLvTJ7VS//BJRE5oJbmEcWmW6hghsULAqMudkm3I/2DJxJc8EX8eXr7AkvqFhjsasOxxSI7blw0wgMzr3g78aoUnmSGqJai55vKxcB7W8/1XsijOqDaNEK6LypPxAz8MphCAF3nrcgh0V0AMvgLj/nuEuIN12zDRAhNP6tdHoPTK9xdnMiG3ozOlH5O4PtXR/W9dWz+Gc7bshV3gPqVDtzUYfbTZsMAXpxRfQwCTnaF4efM4GrbIP9fCFUPk8n9ymOgdvdLRRAvbIonO8O7isgJiPk3vvTrFAhTw3H1vkngqRkOqppuCgYhZVuHsoULa8IuW+KpV/4vvvj7nYabDypaiOFOW3Xyt30HUHtZQH1WP2DfxicJORaCeK22zfrn+t/yzZeO5RutUuWYZrC7Y6w2xYSeCRxblhgALr3m+/UKWGbBE5VW1bOQaciQc2ilX+Kl5FpxnMHon4x6EPa0eP8D7+5EMhwolARBxn81DfDVUQRL1E+dtmPgeiV4sx5URFeSl46xdFOCT6YO5JsUKcmJLllUCx9I+/BA/ygBKrbTuj32W9KYhk5mzYfHbyDY8J3i4BqUXAlJynlWDUl8QI30Yi1x66GAWu9GL1jXwq7sP+dAoF61iV/Swmp7qcGr8MSzsWRuxkAKOEI56MfkEwT7/Gg2tIMt4vc57kpupFcKFijgVqFJ9dXWUWeAuOQE3GP5IyyoWbGemK5OQ5rQHdDbHI9cw9NxvXQtOKbrpiQFsrjs+0m6G5cheups3/IL7LSUcgDLJ0M88FoUONg3vko8SyJjPTa3ASZ5rG/16hF91AXzrHmD4nluc44RjcBAzAY/5DKlIsTUs/hwK1r695q9xT43kg7ipwIgFl1I7WqqERENFYAPH5aM1u7h1edQIJC289DpTEZA/hc5HrDQNMFvF1ZlL1iHrX21GoHVCwkAwkGrOlbapYhA/mnUn1pMmVgH9EKFpL8J6Qqc/1YxbQSOYuPZXY1yoIgJpUEV/BcmMKHx7I/pX7ebFbPpQgBZrOV/AUTZqRrZKn2eCWIQcC6MWkB6zs967Z1+dVHM4x2EsJC4/SaRhNb4KplrVIziOTZEq5MGGk6Sg/mGHqwNa6Vyd/QIv57yNXgSYOzDEUWFu1hRug67LODIwk5ERFD435KutIQUweBPgoTuZehZ6pLMkny0YOzoXDxX0x6ckwZS5hzhxYkXAgDFAVT/HE2xkm41nx9VBIOP5i1xiY6DaRRaFe4NLEAqj5J+bUJdrtoIXC0WILv6c31BLNYMi0rZ5zSeEht5SZv9SsfqJw/b3gF92hqfUzZAeU4Exx66EzuDYPTY28e7kMBdPmSXgKCVGQeQk3X7bVFsNu0eSGF42WLA7kjKs+HUFv2tAxDnMbwEeLlZNfAkK8k9+Eg2pwJQOaCSvRnLES21m9sokp9fHNvrwXpIAaZ46k1d8blZPOr03/t6iSckSX4u8oM3WkdJ4ytniZ2tXJ239JZAwE3zc/nbZwL9lpkoGmzhVrYq0yZy0iDAPGUgIJKaZ2KSD5KNeEgZmCk6MadQduthMthH0zuLlbCBmsNYPEQrhSw2rNFtEln8gp5wKORlyxn0QTlMVq6Sfg3x+T7vQZYQGgs3geMBVKtODelUOSejW5WW+8Ez+OFpQL6bBsGfmjocfLCWwAEEPMcDEArI8JCFgWgcV7ByMZL9i0qWkvBWc8QGuBoWs1qARLiYrywgLVW0AWi3SCUIQEQCbGQTbHOAXvnRRSB/dgg7KhZjCXy+1PboXZTNp7RJMDGKQvN+QAPlC8iHbcY97OIqvh9E8qP1Bf2CGeNdPrDghYJaf4txL2qVZgg1BWpBW260TIBCabPCYEez1sXtv1t8hd/wiChIJxDhzjG0IFFFxschV6WF/P5wRKv/vi3aXviR1MFap43s7D+yNjSqVJYaaZVH8pcXIsqlt7ZsSyIOiUmxkbx1zGx8CH327ysCT21Rw4rJf8D1TUwUBK2xZvOQjgsrhc4FcLwBTi+mIoSd/Z/RhF8FemJ5Gg+1AMYbKOLS4AF1aY7KIdtH6i8Bmh18tXMAJOD5uVzd+qoKV3uR9PuIpNMS8QlCTOZMQJbJesmZKhYkcS36IuWzt48Y9n8wmCFsw6hrUo3fW43p1DDqTU9B/w1+jVCFXGlcErtwnAqsKaws/ALoLBlTtcQSAOzxLm5DmaeYfmCSv1p3Yw1tc4IGGIlbMaABd6y7ydm45NuJz5jjVxPgyb/4XgQvStHfa+p14hrnFLc4YKVbKRgrbDMJZBQASDWRCGgLxTid85t9nCVzQ+x/T9Ex9GtSarfqW7KaLz+oZ1yP5Fd278bp7I+jySH+cQStgjyvO2rTGfvdLdYZxH6tmYpxKm8Uc/u0jRummgvfBTFnbpsuBk+zP5I4Cm4dEpBPlY20GDNOld787kycI3CiVSCuCqkMf9KETmEs3x4VJGisRgsCn0HiU2YJpLakX3Db1pqThVdyQMx4x5WQbfZD1BcUcyaUmwI/7eM3x1MXOL6s6FQvGEasCItxWDr6VbjHwwZTZjcooh/aILriHeGgTdgiK/LNq7ca8GlzxTPKXGad/c9yRtgHSsX9nyGjI4u2KxFJtDsSnz3WWAXPFVN0PoIe9Xn76hIcUyGxmboxbWGsFtxA+moPJzjKjtYWfHXMZGy/CGTrMBnqEmhATKaB2zfA+Hbhq72NBQQMHAo4PvrKZWrPwzsulRDHWFZQ2PplQAXmTs4FBTiAJhPnFnxIhT430zBB6GJUHcZ5EFw1g3HIPHt7+tmWhFu/112evsaOoA8Vr3h/YEAYI9K9HiMXs4kXqt0W/u6LMkKtaQJQWcMwMP4z3TDAraH2Er+pcfiRoOdqtbm/6JVqmPmHZjWrdIGcGFBqNBosymvJ9Z53PImkuo1nOvoRBDuBZ2w20sneCFEk9Mdeavn2rs57w+HOH30dl/pvH3MppDLR3KfRDZGmhZyA5wpm+bhN4CiyBbEmFtlc55RI2yn1U41Dx4XuOBhEKhWYXlw1ra4x9HMjIjQP35BIVevX9Fcz9f40GQANxJBaufEiC+4JvRxPUJUpl1998C2RqY+/j2mCrhUYYswnTjKGGR6/09otNku+c5gXRU+w5NiOoRlN+2GvQb6PwWtZYsdtG+MuDV4wRJUh2+OkuWn4cpnWAafsfXfyn1QhFEjNJjYorSkcDf85n+43OcCtumkFqznqcrjllDUH7do59wG3J6BvtDBoJZ+bzZ8fII3h8uXJPHIkMGxE3uf2cI5YogTh/AoDa4JcPiv7ooBb0xQOcQF8fFv87wi1uU0NM+LlBAlull7JKcoI4AdL5ghaufgYYb9EnkbWU3mtGCt0TBjr7Gwh3mdAT7i5+ukV/OYvFqniBUpY4B5VJvGPXzH7WXV2ul4l6G0S1LURCVz+NsWk0si3P8Hj21rI03CicQReCLgcCxxqByqmWQ1VGAKawJXmvjgHjl5NUQLSYwkrj5vech950Ue7fBVm33ysLhRtjZ7BcjjgBE2ETbyML/hCh+iRSUX0A+6Jq7gDsrSV68NZ2CJ9xE2XU0pK2us5uzZWQBBAmACOIjV6Tvg65JLX4MIvVd64wJJQmQD8P865V86fWkj7M0NZKDiqNb5zxHLCt4BZW/4b0CNrWw3tYMZIfVrtp5TpSjYRGxbRqA4NaXiQ7IICmVhnwIMT8xYcBG1O+u8owis34ud6IK3tZej9IBqQOk7uefS6ENEJlvjwh4g5WSmlF0xY2KEffJtTIuNdFerqJMNErazBdS0iNRm++RQwEwQGifFpDjwWycmCTC/pMzD0x/kkB9bvxvDVgP6Nmk2ejJ/WU3LyFWazNn0ZOtXbQSpi1W3SR6rP3FA76pWJ5ys5QoB5b2ZtulSCQo0cckGcMvfUnGQ7FurU8lO2eeIfl3jotCL+VNxi2xTObIvF+lwkGBRPJx1hQj6wq3YvIffqVMF7Nr4vcQa2BEB4fpqtcWrmYIs6pKph7E4yceSI1LvS+Ph/ZX6KHgh5Ae9WE+HxD3cshxujxVCl3Myp3lMMmhsIxxRTXXVzgqMTCbzGBd791dJEgJyl/OcF8QdsAa3aORAYivAXuefs2FHTtxfcn/8SJvaARBroVzPwVTVy0uk9YAWAf0p0KzMdRtGalh/0DIwA+s9zgcJHRhSJqoazA0nHckK/yPA4OhTjrSsMyOy8VZddp5LYEpMaq8l4hzhKeHmeVL72F45/EuYk4rR46BhaoipJATPm/WheOqICkCG2l3Xai6O29gr73TW0XZd2Pk/rLiz9LutTGPepMlqt0Sq60CKF9+1OF78kU6UpnIDAahd/uBbtoH0A1TtuGhjzeE89uR4v0SWo5HJv1vYTVo8SAanCcPas/uzwuF2OxZOANHKXmDRZULHJ5tTXXgQqTnS6qG5zGx+dlWvq2Bfj4giDRWVf7z//xHzzLIQYponoz9NfVmKKdzgIKZ+56/ezfS3RDL7y/tFLQvxQ2opLbtxNxsR1RDB+oFSxAWEgCrm/5Dt9Lok0I4OhbMyY/665eUOPa3DMlsMoQRFjZyHc6ipVWkMCYKLmovOUkjaiUEagkjfMl7Ppb4NttqhutZAl87zXPvLF6PuAIU8usHM9VhTEwXkuj/+YJcpf66tgtnZKn/vPJIZ8w3udxhCr0uDwhX6i1FehqMbXAYqBpSjtxI01WfWy97qYJby7OIBWA0NcbtTzL8qTmQUDwqceUhTmLFBDMnM/VhiKn7aHNEZpMTSud489xS9HfyC10rGLk3tgPj5IV2JjZQ81NJScU/8PG6Pi0bQl2QPQJ3lCg5Go54wQuASLtvxaWv/rWkm3Gr/0rna/SWEQa3tjiO9r4PBeZGPsNJFkoLNCzr4hBLpv8XlrGZ7IEZoEjHcJ1gH9wW8uRBJMGZBfDbyz2LBg77nDI0wvaCOs+QRK2IKSWSDaFakD8lPpcc0IHg4hXhw8mgqEw+XIi8FbEycmT64s40nGKqTdEBeBw0ZCbgFQ4TpAUgnQiuhI/maB15U2VBXG/TCvq2NPBH3gDXgDMSFkb7m3lFKmlOQOPAkMCSQJktX5v3/kaNxQMzkojAzmVEy+spRXXrnq7u7u7u7uLFn3AxvWrhyCeCrvxjvCOyKHIPSDfN+cx6mXo7kNoEYAn/Gg8m4qDwQYAM3PnvWrh33sZd96179c5j0eo85DKaWU1lprrZTaMGwYH3uet+KtcJrHguS8yd98km+9Eg+Sg4Brxn3MZR97HgF4zmMO852HOc6Z+M2DPudfr/M5/3odv3nQ04AGP/JwPBxPAPljgefyWFkAFhzh+/oieLYFBxmpHIAXAMQA4nJDiw0sNaygTDSozJAiA8qPko+THqQYRjKYh2hHSEcYA+a4MB8O72RvVBu0xqTxM3xssf/r2m0zxT7fZoEOiAXC7gzGTDnxfbCD2lU1RmZklqsiJ+BMody3oOv8/9v8Va/+7fuOORDMdfzVMJPLdlM6x7ahAV58ydk6rCa2q4PNKpvR7giUZeRaXwad/U9fXHXzUhansPcLh45qmfP/tlekgVLJgUihCZrU1Gwmc9LRq6LsMlMgBRx6D4wZU+jYzZio78YY710itLI5D/dqubSpXaTgtfc9N4wCe8g7R946J/SHuzm9PMM8J8uKi3ZycuV9ybM/ZBKG8hBc4BOTGJnGncQbOTJJZ550xrsGa9soNKmExK9hNA7ufs1OIr5R2/WCdTe2nueFOtrZRgJRsFu2WqmMFCHSLBuamiEzEidxcNLW93bLvGbZt5Eh5vxXRr4vYX/S/7W0dUGGOEpZ7jHW3yNKhoxRvmhebsqvNBM/kvWS7733A2OKvPeJoRE03hYw0vmFUBqAUdaDUTVI2KsFRE3SMM0Q8VhDzDUzQsYT6DL6EECaprsiTTIKnzogvGrjNcRAENcwU0C07Z6UMgBsFmxEfu4ee77QUt0FQ7KpDtyCmWpBSsZLBjvT/vFF/G5JZ5HAnq7ajdkphgPGlfMwOE43cDAbWi73TrpyWraAuBIlLmc5jrd85Uke90w+97hn8jlfeRKR26cpSIEpiCIrHwe6LYzaCA0gQnpIwBAIWEDiMo0iQcj8QJ1ibChA5AIUkBLFRRcIrzCiLSU2SNKjkLCXzARIBslck5dx1tlg1++Wq1tKRllj4bAkTfrcnraZuFnNrlIXV3naTPydFNyZO2P2gV7R0XqkpOssLtPFRcQSw2sRPl1+h9mc2dnNGWZtGgECnQ7ukgLXp1R+97SyWDVJezT0PG96P1LZD5TnWU/8UEWl5LlPLi5a/IOinJxiZJzUNfg77ZMaTmSpgbw605hQvCAJKLyQBBW8kAUVhpBFFUN4QRU3zYQUbQQTXyAxYosvkLCFD5Bwc4TscPhAStFHaNDhWEENpKDBDs2CRmID+V57BiB5o+d5YEjDHmj7RPrMpT2zCZ3J7sxJf30MJl2ZKE/9ARq/2+JdqufGk4UTWJjM6TOx6ALAIjNIc7AohqdYid+ETxO0qaLinzumCfGP1CRe1IjPulAk+M5ZaW1MQzjM3yeGKpyU6qXS+UIVz3vgzbVKV2crEoQNBSQNQbDiIASztaL7T8ppH9lJuTeBo0xsQE7cOI2lqKiYTLUVVWtFJQnXErEVJGyrXMsRsprL5+FYyio5x4gZrFimrGqlKHF9Xer7vtAk3tmdP2vDYG2utXPNLi61tthOym6XFusSI7fUGEP8lzKWwtASFS00ylCxVDhbzG5CsGpVi2pVo8a1YcO7ccOeulO14d1T9WqGsTjqHW/sitmSlBDyyVSB4FwrrrlG15B4xcajrCZMI2vYMSOk1h9uw8VzDTLQ3Aw0oFwGh8ITNBPcaHjbE6/u1jC1wOGsfIYmag6O9woZOANVqRAIwfWKhbK1PKC1loZD4Jib2otzWWMHANsTBRcTLifc0p2djoFSO1YRAk0oLHNxKSlds46O8yR0fzyccHlnSvsFpLFDVaM6Rupirjj46cvbCCV3h5rTHTly8712h06Yw3T8xlsAsNoA23x7+MB5QfcgL+EquHxVvcE9Tnfr4DacKMRSP1QzC2BaiNXjBogNqB/yAkmANy4gJVjDxENHjhsSAyjL4k6wQAxYD1syicSYX1hkkU7ykUL61Fupe7IFUkhVyp1cmc20C6XPhYKSUlMPhXsLqUw0NW3e68pYZopqYVdfbrn5te0gFoY2Jj1ouUymrJI7Yc2uE5+l2oiXyRWOn1NRJ/F+zn3Xv/IdW7pYQJDy/y/xyvjkFvhv/2yBqzGP9jSJBJ8BQXk62ty95Hq1XRoB1kaCvXHSghug67w8wmEizF+u8jAMrCOXvpGwBAm2c/rIxKDL7VhWTHJKJFKqmGmPrUlKHRO1NorEwcmlck7d3QQtpcOim7A968c0aT5zBs0vat0EkEjEePZMkWiKlZ6VccKG0DUqV+bPmR+BlV4BrSJT6VHpYf3MllRV7V7ZP0qW8KR0arWFii+2jE2bIMEFzrevDS2Af/As/QH0CnDpDNRaWj+Egov+VeCYD7lDl1QEpahIopPFEh2elEx5ngNgemFJXVhWI/Btk4rsulTBNBXS/IP1QQgf6+1SAqAibG/fd1P1xm+kYBg2waS+GAyJXcoUqEEKBiwSoUynAYdLUpuL1uisyq4sdQSWCr3ANn+mr5P6K2QpF8uYW7AYEjyj1SxVaRJWDFN1lFCEKNBRAZLpJrO2aq1zQrPU7CnUYjT+sHiKzk5ZmclntggU9z/Smc9aPRypT9hFjZq8SSdyn1CILrktub7qVykNeT7J7k6paCKDWl9VVhiGiXSCZKpkqwOdAJFk8H1e7k5ByY2CvvUJMOT04UqnOLCBBnagN6jBDjQHsz0Q03zvynOnoMwbPI3tqNCuigxUAYIK7dqWXBpTkVnmdtlygPqlclOZqfio+EyYFFuQmxpw7eykqITXeu5uBq/X9X7Xb4PZhlbOAKuA7V83ErQvFO/3vTce0eJ5X39frZV+XgVBmr381fHLHv2oe2e/abb+fTMyGdOgTiC2+X2Qaf+8XC24koUux4QFlaCUTQVI5ZYEs6S6uyM4Kdw1UKqWggMAaLih4wJpVnc3cUvZlnVNfIQbHrywBwirEOjdVXd3d3d3d3d7j7wPHMlqbUhPRD7KLkpdFBAMw9Eok0QtJ+FKzTzYXJnU2iTJFa2S1EuekekP9bHFuJ6dpiVqNGZyiZENSCYZYTsvQ2o6mg2RzuYVMYID7nmK+wJMrWq6qEkNmrNaJRVnW3Wst5e2q5VChvyli9vKF380fF13tdBy8Hvcw7+na8pZXHu19ujlZqta62/f7YN9so/m2Qo8m8xLKZUZh2/X/d/uJHeWlC0eZWzC2ZRFOZ9CHc5I4kjEohiK9We1Nq10RRPJAF9aX5oplblWytM/zmY2Gu1Wq+FsNs/dbioc7j9Hm9BDSCMyJu+09Ia67EMZBD2c+gdBEAxdG5i/EByDHKgC1P7LRmWiMEgWzWWD4abq2j7nA1/nBr1mTGX/hfMSE5qne2HMfLuNiglomadqCIuIa65AOsNDbkSMyJXf2iAP8kop68DZAHC4SkI70yysKN/IBySR0xDT66UtwI8WjIE8P6bIEhDUCQWUfWkmZXyWDMr4quzu9mPftrOQq5TOPi2sQFynwvm6XKSDvdmfpWq+ZFGbk4EHM3XR/KRvKmk4dKQw2pJtnVZxcbaIz196MCVIf1b72YJSsfu/LYZv+5YWAVwYpl5vtNn/Em6LNBw98LewISvUej0G/vT84PvSbg3w5xn7myzlAvy2//klP/stJiWBX/dJeW302gRDu7s+FIR/yrdJ918BNZBu99xNZpZj+NVJdxbPZzLBP93KNfEpWHO27CL6p9Ayg1VgZ9I4dy/CbRQKt096tAceqz0wCq9lbR9hV57oMSH7PdYHO3Kp9b7WvoS9Fe/J05rQJCPqstVoa3p0Rd2nP2vSbPT2OZJWe86vhW64aT3+19hsWnsaoYOCBK9XmxMVtrsLpPQOidyW+kIgDemD9FNg6af7rNk9GVmTtfD//4ZO84H9w0wCamZetB+GQqEMgiJS06Ni9a7bI2hPZxVSByiZTzLdnbt/563nk6u+To95easkbRYLkj/g1ZGhfJKBvas+9jw9/i3zy9/Lm2++rCcPdnpM7yEqyB3cnf02rceWtK5Jn4G0MTJvsjvAdZxxOtZ0YKkxT6rdkRDCEBobmyDIllxJl3TJYHYyycjYKBRwN/hQgn39uzFi2wpSO7PXYE//3u1C2XkGu78eznQz0ssezTM+zAgR8jKozqj3p09hwKK5r8rALzFcWlhWTCopKKUT0gjb7/tqFjVBBAX8VSU8bp2utaxG5tRB//V2X77U81Z29S7IwQXdOv8v+b4ruYXVMZ/V9YI1j0uYT0us3MEsSngtKyss3Sst69fTvhDImJTdbDInf6TPSc4kTeZIl/e05yGRSqPRCfqpyxuhCxw+T0mGjGka5ZPpjqwSIW7VSmWVglJSWZ2Q+pYCHAZRhOIfK+TEtn9ma0zCapYSobSBDNw7Ltkk49oGWmGtVtSzKSg5aevW84DVr1avVqyWq96c5Y6NvAXRUDInWx5SI2Uy2I6tbWgsb9YaFpeW3LY2i1S1vOXUti1hUgiVxWVsoU+jU7qC2CkideTK5uRuw5LdyMqK3ELHZmWlZavYrCNWlYvvq7DMhZzJYrAYNbMviPm/SgJGPxf91fwMTffn2dM+y1VZZl552vs8Fo8Fy8q/z2q2AoIm/yWjlUUjI+19nmcUswyZkzIZuznOvVYkCCL9A4Stae3TtZ71kp3Yw3ZiPeslb4Q3wldrrZ+8ySBpBWkFFZGVnpfODs9sycoM5xlQuqQsIm8yKIZ8EZE2V45sSSU1+VNF6SNr8ke2pBK5xRbfV0OiB3qgGFMLj3tbjCoK0RxL5Wdo4DJ7o90V3Q9mOpmUUs7IyP1sgcV30LdehXtZz6wEbfPkd3d3d/ecHfv//6bRmrONTTurIx1n/7TtYXKMnbFZ7ZZT4bwl62jYlnE8Kme5kh5qulr/3O6ZydFXJPkYGJgcE8bfwehZ03I4XwUBdbWu2XqnYb2isjlXVlpQUErw0z1Q2Xs5jCkPpjBZcku/qJfvDpAV4uCBg0cI3h2n/NWcTlBISR71OrVMK5vL2BvmurFqs9iNWAyXlhsxlpVHAX7vm1bZJkwZmZzttKR3GS9injHKaOQaJhsxf8VMM1DpwaeUeGQwebrLk8jk2sOHz3gPNY7r7j4hvbtmslgsiMZq0KjNoI0y0ZZpMl5MM5Vayq108kOyxXDpVeP8NZ/w2i0nk2OQ6SIWk82a5jka5+qeLnDdtpqqiI0LR2NCa1nf221rl9e4l6ocn45cQ0z+m6NZOTrXOy3raSbk0DG2K+YkhM526puvVc3TrVCFa1gXTHC5HDnGXsHkvi94umCCg4EBQbCLWY8MSezrogvbDqAdM1asVS+czB0tVMUA6WIW4wlVpyEyNLkLqfo+L3I/03Q0iZO2HDBURnsoECgQcsC8w3zHmjyVvWJo9eiVDxntmT56xCDjq6b1rHGdc1XX2ta3VvWNzL1s8v//P+ecc/5THlAegJFrAgYYzcrBdKx5uqeXdK1/YISQY2SANCzXuSY7OpbDMcE1rHeAbkFfAN2C+tU6X3xBfajPjsoFtVHaDntz2el7oL28ikQeafBB+Uj8SBvRqn9Rt33Pfq7vvde5vzzKYgRq8SXhu9S78VQ1iLaoqun3FmwXtRGhDZHBUK4Ty6Tq2sxjLV/l+tb3661PKaU2IzTZEJgLxTqpakVmNrGal7d81blb965Lg2QhtgbdcD0rLvcq3L39Su7f5NDjUyFBcuj5HWTS+V/41bO6qvM5rW9hx/nMU9UqijNybr2S9lTU2wLGNgygOo4zqIw7Aw2oGmwQgN/gQBwAHgDHwWc8tUNqhxkcAgAAIDfYIIAaUDTMZqjlrgxZsmQo5ZMRUOtdMExRwZlWWFpcYtTbjxo0ZvzQQnYxjicaWczUNL2nRdRZVDDurCd0iqwN78Y9gThCmJQcKjE4nEnHyg4WHi0yLjH0yD5wyB5RgnA55Pm2OQJMenqbMkhBSif0bZ3D3W6v4y+ij1yMVY+VSyuGVstL5sUS4xFbme2YmWo6aiqqGFUKKwcrdMG4QBiOKzvJPNoNmrXZUEpKvgaNkPgwUnWC/rvfcDlX5fCBWWbmbyj4PB97Vw3+atfD5qv69rvc5k2rg5BYDvlvLcvMOO1jzuT2q94EOegwuk1I52/8xL9xmdeq78jkkMPos5kgGfWxr4nvOCwHyWBu8eKOzMjkL0tW7u7Pq9UHvfIcXe1Q02y4TF01IqGRszgiGUckNvIIQxIjhgyJjBGJEfoituokErkh2swYMtaIlCbTvt8yRUK1jFeEgw4vsRxWrL1evfljydfzaq211lprzZbFy6E6fqF7QgqNSpZmyQOKaEvAZtEfNLmlWvCoMrqItaY+t0gfUIY7pRRDwZaFiOgiUD7FVmEvv7P9UIBrfVFHCU87Yplypv+/nz5zUjrHmVVmtSyzZc7/7z1ozhj+PutUePt+Y8FczRmTf84ZU7Mz/zenh7aF2P5/XgvPo9RSSimdUxTnnC+SzT5t7SgiYvO5Y+a0AdvBnT9H7hyY3CvAMeOU+wQzunUjp+Re5WhuLi+4GRstJCrFOgVRNAtywOCo+YYM2ovNBRejdlJROazZq3VGBXMN1xzBi3OemQbG83+q5PnZmLzjh4/57+0cf84xiYqRPOeKdiiXpovci0/GS46RXXJKe57ned6MTMYZd2AGwc3/LkOUNy+eygUUibAp3pz5sEM/hY8ePnqIZo9xJplvmv9zzv9ugt8Sr/DHMOaJ6TwCfDKn63GmKgbm5qUsqjON67yZAsGVFEpz9aLvRPRc3pWuKxJB59cqBmPJYq2ZzEWbvWo0mG3G6K3qzBkm7QxmQaWNXhpgH2ie8n9+nvNfomBSgVFGLToCW2mb8jafiyh0Nti69j3Bpa1+LWtYu5rVKomTtpy9OXvM7GPOUUaZMTvmnKv5c5VlYtgR4yJPuGWWql49aFpp+bc9bo8XgY+7qYIizhSWlpaUzglzzpmkZfQhmDFe3jBzXTheFtPKyhg+IGaGDh46dOioNf9nHjEx5B0xnXVEQEZGAjuyjhzDOOLYjxlxSvjmfx2Xh/1xzp+zZU6WOUcT5f9/xfSeBoL4OmCkw9yiUO76vxJ12Ea8ygE7bza1mtlM7NXquer/KQL3opthskZzJgmjh48ePrIQPX6ufsgwfg8fP07+KwzmUUTgAG3Zo+gEOHtAJA8NGkPIG899pwrg1WHe26Vc5AJMhIwoB8s2EaFS1ipn0//7HwMFpKkx88yO0rcCS+FaAfUZVIYQ6FbtkUB4D6vKJQSGZdkl5dIikUgzTyywjBcnYtMxL7KchFK84I0ruAjY2LJArsAHmscVEY+szWEoZ3AMiSwyXv7kZHqBu1OheDV8AE4LneLXGiOj4GKoVlnWsebpnkvdi++B4K6dZqaYtcnQssvwDZ7Foo1Nqj1QBK3Y/elkMlkrI5MzxjT/AOTzhHhikO6ZeWvBcebaKWCyhRlldwiFAkS6v5u90zCbGzrqx5+TCZMrr43S+gTsRU7KRXfkmXFrrp3DwCtto+EDcGQOJgeHdiVeFWXrZMRExMZHOuwAdijE6665enPsWBS9BbwiUlfOK4eGQWrRCHCeDdNhswEypOUbZspJXwMzJQNcmi1Coraqc/kzO5ncf4YYxAufhkmN44M/YGZQb2O6poygnnDCVQMHhyygOEEO/7OyUrAbopCTCIEa4pBYzWtm5Thkw8RoGXIng2dyzYmqq9BIRtm1nnVsljI6gWemgCWCA4dYRyCpA1+mC+hCujGmisnUAVNX8v8kPYqmaEUDHOK2gH1jvehbUA2wzRVbckoKExzhA2aEQTaD9ITQoCgbKBqdxWyjxwjQoNaGOAPb8JzAtCXTiMCNGxI4jTRwQDtjxHExNYy8NHqwIRbx19L5oS6ia9Mq3qvC9F7spO63nLeboh9LErwZAic0IqUlvKkCkIwt07Asd06XsLNpecJqWNAVoKPp4QaSBV3XOyEwMM04YHDAZCFw5Hx6HDAjznFLYG0CREijUA0DxEwR/xkJgieCFiH+DEi4cyphBrmCWC3znAaoMwkDeJmqYlIRQkWecv0x55RJGVcc0NK7a25SOsj4eWVX8rQyz1bJnyL6tKGASpvyF9GBoE3fFQkVli4IKFPuUkgPMUGqOem9PNTcWfWx4PFlJ0GPeyafey+8LKVKTdwnimRmvh+X+jvziSggNEWCMOKt6lWKFEIg//9ncunwqx4Vvx5o94Mgm6kmRSULkbIyMumxLFA2WXNW82ENy1dSyUM+RTStmFbwqPbEjkXL4gpyvx1MK1kI04haEVISL1iTQIUgqZl7szcDBrpTDY4y1ayaQAd2EpT5ibOJ+VHkZnllaB7AVX7oEZoSdIkjtCmbLhG8y/nTa/CbAKSF5bnCE/5bnCsZnE8jAyIARo/Rx4wfNGSoMYMNGm6gTjXgsAHmhhxAYgCgIwA7eMh8k6BKYHCK0EupCVeedZhJPJT7x1uzVwL7nBgMwiyuE0IdrcWVF+lDBq8/e0LNCuD9nDDB9+YSSni0b8uawCPr+Z+6RGcDj1USHhIi5OHYde77RypvWhM2dSZr5jRRzRsR1Cn7QDuIAy7UXOqW+hrreqXCy0ucrAoMVQlX5IPD0Y7Vqef6AitKl1KO3QeKHxFjSLT4JWsSXr5cpvxtB35+imnpYnKLZfHyUMJgVm5h5o3/YSgLwZLUVLEof5Q+NRkkSoKoBzWsrkVY9M1Sytv9SQmGK0qvvVXza9D2XpDuryNTtCWNtu8vThpZekp0BHxf/q/8C/8v4ELtW09F97JCdbOKwXi/0tex8mXwOBwmnwQGQF3u3I/P+EE2GdBN0vdCk+lvG0zREE7Kjkol7ihLks0TpAGmuWcoDxsI/cxCfP7RI3U64JAqwkHQLU1weZgBbpwU4a3DWochxq1jdUTh7VQzzWzooA6kFTyQySukxzqHRCER2HqpYpQFrjz0K2rg8/wDFcNQMhraECKi3KqFOxADjIV+DKu3GuRKrBT11jZmWZ5tWh3pbpN0ssHgdBSbSeNwrpmbuZdKBVutYiyWrNWaURd10T6kH16a+3OPrhlLpAo1vrlguVunBEW0fc05KZ0YT4oxxiQ6KZ4jPHNNbAkszr8+J5QTqR5USUEpnZBGVgdn2L9SxIfFZLPG9YL25dnprXFsCa6LPCzNoM20KRC10Si0D6HQrUP7U/TBm1J3d6fu812dp1sVlVJKl69XLDabfe3SUehanxjP0c1aJVK4JYkTi3OOdwrrc85JvYbSBQOMO606H6wSL/4KZgtcc7pVuThDKuyrWtilIgSGMpotxLXn+6o5lzTPtuI8PW3tdiRSgJOlDBcwax11J7VUS17cWusE2OSd/R+yRJhrhslon78pqUqV54EZnE0kFB1W6hXAeqF8AoZs9w7u5Udx71aU0sm1oU40zhCqQtEQlMiq5toi0s3ggQp0UXigo7IllYAJAEcINGCIK2TTqRBJSVGRLfzKMzIJUgnSpwf6EYAHAzChAFjgLDPj0U8JbVJJYZXAhjuEQue3aoElinde9kyxrNUtf9J7abtG3/d9t6v49ubpmH3V22KrKHd3zaDLSSFX09C++gcbo7LuHvj8xo41jye7PiESySzrStQGS3Q1gMkbQO8YdeFYtlfRcrdY7TVz2VR2obwUROnkqtb3y+T232UkbZHI3EI/A13OUxi4ttoorO0kzaZmRgaXbVjS6km+VGYmy+C6ZGLR54XCK2RPlYGgvzqHWtF4a0i3J8IhaEt2Zq1lESEh1RySNEiZ9GogLUwHqWpnttlMNpOrmEgkyiJr7cxa7LYSyY5uoxo2aAJLs0eDOtXc3d1dmiNixPOmrTd0PGywnR9FO5/v6+rHIrrBuGu+sSAYHvYw9iF5Te/q876aHSBVo5Hq5lq/bwj9vBtkJQfgcn+IpsC4e5FIhAXb42JmBrSBEV70yI5nbFCOF8wdPn3L1N+wzV+Lu+l6OJ6I6d4EnVkUxT0yPdfpP3iy1im2TM8Tqb5cwfmB1kUppdTeF9B5xOfWOQ5yI4OIlJRAkREpPHrsUYHJjdIskjX1hej4JJHLk9JJ6aSKNiU7fp4T5zlz90XX+X9B2kxVI9HoSs8urRdBW4nbtpl0rR2FIyd9T/saDRRK5PWklCORRKOVyPxPGqWsQfOUdMat6MZno8aLbqBglJ6zp0ez01vznOOkNPcTvJ/dWmm00PzYC9W6kdXAXubzlRh36GYQpCCoA52zennOSXrSj05OfkR60rNgv/Jm3vvSePO8lGYvvze+il5PtDLbYWxOFJMalJnHheM3jkgjkmchRlQV+kgJFM/wk7e9qcs5aRdB6b0d8moOgbJDAtRxitDbQHeodQCigr1yH4CHJh1/ANE0OMsMedotZZghnZPSQGX4ZFq+8Un4bz2d53npf6UWZkU/+IeX37MvmVaW0aBOR5hqfRqGUapijF8iPBp5DGNvOQvmMhhg03TigjbJbIL1Tdyb+ir69L1VM557nE+1pOhSX3eh5/gE16WITwACgFrKmaWUUnqWUsrpLiUUXNxk0QQn369ABbpNwZhRyFhzpw1OhZsIuPsl8pI/ti6KdBNMQAckJaeQ8rF3ucMytb/1sBxgMIfdU4hwltlhurVBcpg/Eh+LbrOAdfBgsV7lKlz/AK61NavmTHc8bFFwLm5d57CH7v09ex8d6F/exQw/jMrmpNi94DO/s7a+/2fpBe6bg2tSNW1L+Pr/9TVkCMzGJkaEiKxIESNGZAxatKLuPhJ4foHtawinzTPzw2pLURMqzr5kDsNUptgqy1inWUuG1qibpdh1t81tv/vdLMRnTabTCfVdm3ftfLuv7IKeTioZmRUKxZqZoaE11Ap8s/dlUMQE/DJJezoLWOa63EKklDP8rt5JmoyuolQka9nJjDaqYZvoFpK4vlTAaWqzjIgKhVXsbCdlHSsUEueO496F4Hfr9FDCOmvkRhMbMiNSQ71OLRPu3PaG8pQyULGbddZO1tgUkVJ1remEkp8npfT3/8eREkf/539LiZfzojs3WMGGqIiwjLhobCjaSWZqj0bG8CzXbhIHdh5+14He7Dr6Iu0k7JMzL1sgDuQN7IuzUzLHrkd0/3R3txXdBDB0d3d3d3dDAUX3Twm6u7u7u7u7u5sGAkN6yJDO1t3ZvNvVOd2SUsZsKDCku1uL99utJN6UOmB7Zgm7kkfkBflSTaNEIylNs1HOPLMlsYN0qWvJwSa4cULZeUKj64hQI5RINEU5NLO9dhQa5ZDMFEUAjy10lABJhEuhseUU81TkO3Zk8pg77AYngQhxmGx52ZqApIC8Zp2TTvdkCEKbL1JSSZbb7I7b2hadOKrYPf7XHDAjSikLgZJxjCCNU7t0js5H12IORTZEdKZ3vZ4hEaY/ugSekMouwV1PnODsRCg3gUfs0XyWIOmJ6LcIkHJo5pEAG7C2jjLFM79zpejnmyUqNHZIHL/8dzaB8zm3OZDXWtY9HZMumdNE9+falv67rVGk0eV9DwKBg16qAkrmlE2Wpk6w0gzSOel8otYJ3gzk8/IEgrKzipPWVqN+1VHUCQhTW4RTVX5CykOM8jRiRVkDPUO5Z08iRGhopk+fPn369Olh7gA4SSMsCsH7YSKqWK28AO5ABebgfqGKOhts/Rr+gC3o/c9QL/S+0bYJzBUE8X1BB4Y+XVj+DmJKYFlPj0g1c8GdMgeZU5QElh3qpqyIvzREuesykE6C3ZRO0DZqR7ZWwLSFpgce80dwzkmnuN5oxetzxc9mL+3O2sSZYpU8pEAprfVZ8j0cDxMHIaCAIofZzNVWN+pHyJSQvQg8tnIDxvLC4YJp5WC9xPgo6zhh2WH0isQ6aZVcKC8aOQVWI6uY+ohTb5VD9Fhey3N53vf6ah/tm32yL/bBvtdtXdd9XdiNXdmd0ayGtIiAL3m7edLcSkVZqxaLumqLvsRwaWFZAWMgDHyBLrAFskAKoyMXC7dWItZVhVa5cLz5VDgwd6Mw7/PUZ1U2HK3a6sfqS1P54OGiwFSHz5aShXI4w1lEI+VRrZRPbCiT5l5FTBGf3k6kjKkpRMV5n8C0fvXA3yFeFYAyJ+XEdDXfJjnHdXLRQ23qZZmYFvnTMDS7dC3AnteKcgrSWh1TL8dsKJTBWkeclqpTfSCdyPKLDx8+ZIwtti/j4NBDy9jSw5IlRRhlL0aL+I1fEPfmi8MRPyBBDi9Xxu2T1DeeeN74iSyN5iaJgkKTr2qt24tma7PXNnuWFmHsXJM3maPlGo2aaKthG282bjNwN3AxMpLTi+pGRkYCk2Ec5i93ectZDtautVZ5Q2s9DK0Bah1ZaM2GL6dq0iZvEidzqre+qKRs3c2VAALDdAAgEIhEQsFwNImSIAp0HxQjzAqfjcdCNcphDCliAALEGAAAAAAAAAAAAAB0+hQWqBNqUYSYTYHYH/D04C2LdxouOQdyw8pU0n638j5pK2j/7BMScn6eA01VdSsY0ckdft2hUtk87uzSFIKH5a5bObdLIQ/t7Mis6qimcxUMq0qapCeX+nTGjT00+A7Im0iWUG/yBc/fBDE/cHRuSJbtT9YyME1namsIqE5c/WgeppGzHHc/zlvHjfAy7YH31nfaEHcy9uyHTy6Pqmk7Dp1BfQPwdRTBRc7ABMMCXaIXRqIww19AE3r7B7ZxDv1SyOrSyQS7Nk5beZTHCLXe6OkxGUFdpSq9btZZfD1OH4+JsUkpC5JRO2iq+oF+jX+7qdxJgIMr5ZTGdpNlhS5lCg0bjtpMAimOf83oX5idTr4fe9pNZEDpWTmHpaMByi299O72tmBfzVuqBLvG0fQ8L6Kgr1yCGEUSLjvTxS/oghcw3Eas2KTwiYhlnIZJEZtD9cJ9WaiaEWS84kj0gta8mpYbk1CBIS2jjjOyXVYKSbkviElPaOc9W7hL7v+J0RF1o9Jwpyi4dz9aMq2VQm3eB2BbIwbK+ItXHUgEmty+Aw8atc37B6NPjDFsJOwpOhU8WIXY/RIqhYvHHU9ItpM3F3BVtvSn37XCjHGXTBfSBz9ba/MMw6DvcHt8YujQteSw3irrYPVMtYuc14tDght7kt7hrojQFRRML1qrkxQOPz/oeNdocTNBPUjXBTLtjMTpVLlAIwnyuODeHR5tkdJXXTBVwFjxVIAFWKoxg6RVz266M8+P1BVCM4D6XemVa00dID37xbuJ0cfS/7utOS3+btP3dBm37o/SN4dWl5h2LmVNQdwNLoQRYCPgjREy5wXyuyzsbjcf0a6MDQBHZ/CSj8yOULSQ25tB2ZbN4KkFovbLELu4KQCgKIOfhleDRlrEy+aEPEaST1MTRKJO4UjQ9LW9q5GIBrjsM0wWVhoYsuf5T1wy0ZMDXCPJbhjCgrjWhCINdXe2CU7NjpQcBqF7mrxnRalMmW8DyEoURaVs5ngR1h9cI221DNky4lNvB5r8D5oBwtaGDOH9IhM7BkKLOlgA1+DwcP5R5MUFRL4VGoXXzK/SDQh3BwOQcxGx9h213UV89HtTF7jqTN1qDDdecsr1bB3vXAtcxP3Mb+llDDJejj9ALZ1IwAiJraNL0E7riR95aT7LEbUR7vDBuwT5LwvRFOUMISlmWowCCR3vbe5fuYb1BGgHVDkP9TWBMUnHHDrN21IOQngrAgdS6Ux2IFfaVYy9nAtMGBwSyw3HrEl+zfLRhT5D9YIBZrF0fnyNTi8zmmDUJvjg3TPltVnpeqd1Mn0fw6sTnZQrKy6uerY1yLb0IbW2JpplS0edrraezu7N5Yi8GhZlRd9IH9C+DIf77uWWEAgHpKWmxj80nf88c6RnzE96H/HNg300mefJmfU9NVrQn5zPsDx0QbUhP7GvYLXimjRyq4SbnoleD5zFh5KAQHyGfW6Tv4K3GGHa8mvSowTMpcYFW3tBWYGjstN5Zmdol8zvJpsr9YAfOH3woIC+UcFk2wEk5x0JYlMtUFAMfxixDQ6JtZ+YR9kfxuKBSJoilIyFIWF5uWm06Ga6A3S1lrME9DmYSTgbJfuKpf+wPPWDM7kR/5PghKdrrc/hseTRxYvFi84/h7MpjapvjDwEv+F8mGZi5QicjNOCoO2evrlcNMQ1X94Zxw1PNXgp9MMrxehyWnC7dzamKXj5DBxXBO3FxD/CXyIylaeXis2lUkWJBcpSCb2U/oULf58jikGiKykC6arboLWnCGFCSA+hkzFuvQzGJ7Bj9UtSIwGG4afbJzSl8VRMeZOtgBQQRD0eIkizx+75SbJVcTHpWyIakKvaHETLwoaqljutCOnIyBaKySElHL2TRWKs9vlPxCg6QydgP6Nf/qGS4VF8FU4T4AifrSqWwnoQ50IzW5ptMZQTHwIu4PYy9vloNvCvBR2FSMHk1soCX6EJfXVBKIlMDFSu+NOHSrB8C1beRSHnQ/RQXQRJd+A/A+MGOgHP+Mmedgd2xep39fTpAHqoS2Yk9uJzwV0beXqiRaTnHephBe9priGG2vXdDmn0xZh6TMhevjsFO/WVWQlXWcF3B8VADtpqigfr/SSQnnA41boHhRbPi2oyPb60YlnK30QHhXBsiZRu/oQszNMpKhaVpH+PXdV2cYuXwTjS6AhmtQvT67GMK9vgxzI6HKGnAB0qHMY9bQ/sx3iqMaHs5Uv4Iv3No334yY9B1uWCIOmkRN3PUedz0UeijUH2iKnSCcQ57YLcjP5h6Ly6pkY9t6p/SzCm52y2VUazn/2JWL+wU7xpJcWGwpyIoTI4Ix6VBU3KN6CwO1+450enDf3Bw5AiiL9pdqGfQ3Ww9ywr1QB6Jiwl3uDdHX6ZPJ6zH9yp68Pil4tGQ5k4x26JCNtEzDv1PdOEOOZOXewVj4FyCCD+ALNr21LjRTb9AuhmyMHijdnemjwAt1tukTnxGpF75NKB5XOXBnlp5NE6Ei2dgM/y9ynRxbb6wC28X5c9yqXGcZXthrXdQ43T1yliY5pKrJNxzadScASy1iqsIqT2GeNb0kIzxOK2Pkc4hirhBtni2TKHjiCBwAF0oTDx2tu6Dwc+FBiSjdZBuKhL31o4DEr29l3khU3LdIIby0MtWcyiWsc55cdZpo1XFa23GPk86XxoKraMqW6wLksfbmPTknl0Eyf6SlT9fVZKGi8x4fOg0JRidhPzMpW//VAGH+y2iPXy+5BEjFma+MAJjvo1Uj80jsSmWTIhrVHaL+0Kev28PjmBHWS3+Nt4P6ez+ATwHyolh23T7nVs2uYkfTqniRJ5oAqVKLk4JCNb46R0/+lY4FFLoGLTxPiPY8AQBSUopziDsgEMQysTg6XK0Uhyh1kvl0fjvT06nGdLZuGtHPk1EpWgyhUoHGfg3qWcEGfaMRaDpna/sI7vUrg8OoA/tMvDihGWs3xGpZBGkZDfXuYr6njnHcaPRnKeWhvCI6OaObIYemnMb8CACzUJdBQBD+UNRvBzYnf/AU7CZWB2oH936kEPo4tm/0m8/EULlkOyrb3m76FIxvvMe8C0BfzMf3dMireqDJo6DrH16DJO1O7XEGS1TC0YACLdwuuuehw3FVEUbV/w+vG+CNjESbEcJCE2tGI3E3m+qdXx6+sBmfQZF9pXAjloAomNbnpO4nWybstS5zlBXfLoMCyWG0EBOMcGhM8s1NVHw1yBtdTRRhf1Y7gjjsQwmsRcQ9IYFWB+A9ooLOIbXh7/Phvrn/mpgcT6IWHf+c99OJA2rucSKy3L55moSzbW+JS47ZtG+VG5w0EKWIvUhrM6dp7CXFLfRjFLN6F20lYbYNiq3JN4DFyjA1dYAxo6njgFZp8Y03SQpUnloG3JybecJZkr5D1EcXWQh516GiVGsCIpXskp4DtVCt4s6tYEWvSCW6oRDtP7L5yGTimzh7wjI92Lj1sNOoGC9nxnRRjwD+gwhO4PeeDwIOUyn49TkMr3D5+tkkPk+goQ2BhJSMSkZ4KMFHEPNptgHqEz1mIfuV/INzQlV8SwePDxbegegVWR+29yOLagwiCHCXeHIUe9u0g76PFhJq5ngWxPe+uhGzY2/FELiAQ/2hiCsujooGahp4EodGC0VjdMTiPYNOOAzdk5JuUY+sRbrhHCwCXkLW3MN71rUXD818eHCNyoZcLDCVkw9C685oIekQhvUlCvM4KTVi+p9UYS8G0aQmUbniOomYUWz6/LCK+wKEs+zhLS8nhoNRDZYAojK934oRLcIwS8vXNQa47iCN26Q6XCG5vjEOidPy7gs9esQrNSZtUi6oSi0SUnkopDHZfA4DMnqmQYnkgyvn4VIYBHPw0piGPUjubvJHWU0oLJDCNfG2UHRpUYaaX6Y6EXwi0WQ2d3zhsXlYsvrLbnI9cS3TtoE0iZsarE5FtdfLjmTq7ygcvtJUO4aYiO2NtZt5B7Y2oiJCnEirQ3HqPQRFqbtmT8fSGj5FBYsZB71mL5NoQDZIMmQPQn1p46xyybL0pcbvHosk7FGymEa7SBU019ZSiLVCShE8TGWvdnuP7HnuQlLEhiJp8Ksx70eBx4QsztyAJ0t3sOZo5b35QidoyiC9Ndd0zdVZqGR7NpzmoW9rZqErgcEzYr7wFoNuG1VjbWMIsEO+LgC2WTW+B4BFd/QUfOmrC6Ad+fL5ijDmVyO8CjhLv9gk/aKXlHxAsQf3vdGzlbgEdsY7ZryCyJQjnvo1XA/4Dbtnsr90fk4f31eVGZ3CkCCcyuzQqXFq82VOtCcy3QMIDDkVZ8NmGg/PcJkOj0+INiX6WTb7PIPwHEiNZksLN0p01LtHVfamQoVXUvJG5Q9eLpKnUlQ/d6XLkrHxhwSk7iO9C4pBHFjGUhUftVZVraauyKlh1a0Br5SUeAij5uC5Ie5dcJsGVbc6JnCb1lBlHQZWMphZlZrwbKQBfT4fy0BrXxnHE+TFvRGIFyzsN+nPQ20S1aI5Gq7U6ougUAeGF6iBy34/f3s1uRxNA9Q3WwbYaS61BZIYsp7u1d66EDsnhG+/Wo8BI+KC9RXmsSOGFFvrTDGrAQgOLUK+VikgywJE30QDHkKxpsDqziB03u6FctVT6uIkrQXYUBIbgpSvC+smMS0UjGTH9N/Cno8fMrbTzIXExyCvnaRLtU84BcPPzqAAksG+fCQNkSr8icgsNhGzDtM1agoSDCayieeXPFJdWsZKVVQSs1TUrSx51OTBYf1npilut6mb9rmug4F06OG9AieaozuryK2Hbsm23Co+PaSWGOKWbE27wkRvmR1r613E5nYvosepL0RwfJzEiTfgINA8vwA2uZMZQzMwRwo35QiJTUfu5/yPXr8dlvbjTeLA0gCnpUhgo1vx/y0bh95vqH6TioG7Wr5+iAaQVjG67peupiEADj8w+aMDhEZIaMiRB1qR/QbVOyRif1Y6NOQJyruB8hHvQ/bMYpdElruXvYxF5xyqvLvpJ3WLR28FKPVVUibPxwM6OOUbMfbhSL0g7V5Rk/J7sfa9mymgiNmui3wUG5Hx34Gkt4g+jlgTpMpJ7Xc15ujyr5PxqWepakAsOohS6Rc5NVJglq5eig0yRlNGrIhET7I3ibPlG53OtZI2VJkQTzd2T4ueARneh8fgwaHSL2kdBnvqEmoNL/Fl11Ce73TBjs/zI1aoJR1LA6vZZhiTMlOKccJEbVuRsyls/nmRwCqzp8gX+JW4zXFwUIZNvSTBM16RIv7paVZT3SV0fxdSIN87HhMPyhtM5jNUMr2tpcVwdIa+Rvv1rsRYftrxq9ZYyTDvJlNouAjk4I8LERq6d446FTKQ2KSFA94BwoZUyh/kggAnsNTYbdht8aZw7qLdwjuwUqiFLpeqBDqcrRdcg2J2oUCvun0egmCupXm+k1CbhBK/3tCjKbFpniMxQwmvieT1Fq9RZac3TkzJ7CdOlAwDtlrV+yEKZSR2nEW6eAeAwRyrben0wI6tr2SnBIQQUEdoj1sXQmbMKKZtxLutnstaNNOIFEsluFHfvoOGHIiPNcm16qQ0F17F0XnUHwsHLd7TerhUPytRnA32u9YSGEk+9KQYOXhr5NrdLFTZRqd4KOwQr0x6URJR6Sto0wAYZvrSeZueOzWl2UsSnYzssIPPdt9aj0tfMePPrtAEL7JgA47/Jc0mCQVi5URo6FbogFDW9q7dFUM4DB2R7BwCCsE/Zv5E3CzrBAdpZUYBXsosUXombOkVRE79EUYb8YrVkFiTKqM3dzPL9/MJwd7qrpwIQBBpqxDARBFP+FM6t3IiiAlB6o5FtGI4uGpKf0N5SG629fDtDL6BG+MNDfKZ6TJGXxc4os3h1L2nb8nLh9/czVZjGIcAG/mc46ygl3SvWzG0QaR77z+5098L0pU/YNHEPtCHxyJIlraPAwm3ipKcTHktfCrBw1VSU/0M/kAOZiAtf2ZGL9FKZhyo2/Dy1GZhuf71RsG6wwdoXFZSiYpMfi4jQqpD4rF3HVbHS5YQOw0Qn1m2feaEBy3mtjmVJGMeBc5Bjr8quGzrDJPa3YJy/q9zV6HtxheQhzcyOHsj9BBAdVA5RhEbALhxCHxf6imAA+UGp//lhpp4Jsl4AYHa/FxFiW224WTd9gg0zxSWiGaeqp1L88Jen8J8yF77So2GaEeLHGFV5DliKVfbdYTkjFdgyDWnzRF+oKK1MLTJ0mUlSp0KZMLglDjlWvEphTt8WvJWdhXLnbzzT/96rizn6BLeTGF2OLCGeuNu4GbNGhRNn2rKJrMpuDeT8ojjmqXM08ygBjEA/JVBQ9dKEidMNO9Ijd0UKK0GlC/41texho2Har96XksCFYjo/JxaSiW3sxvhwDzmEe1dlxMurCB9bPTcpkBS06yecthmSgVeblMPsTce75TUSa6rKYoQqZsqchmpIkUJCCYLEDWcxKbEQYWWlbUM08SAVWPasC3tTKoposrRwBtcJ/LgLy9M4ArnQ3LYAZUHRZOa6hq3d8vJMGEe13oBANLiZd+Yzx4MpS/R2B1aCTpQwBtWUBspEJ7ZHuh2UqunlqsejSgZvfIYzbs586YDif16IfRQPwOCGrPQcEVTj3rfTTIRkM4mjw36Uy6DiyykJ8g0SOdWPOi0AU+KrUJBGFZLsM1o1JU6nKXA6PcjIAeRMH/vY8losMUtNc3mQ/h7UrLRa4NwI2Zpou4oDbIM9XlxiDuRNfBQe5VAvgRYp4K55alNZ66EzKjou7upAADZBTS8Y4hbQhNZudx48/vLOja+eFI9uXEeuB/ziYN/KCTJkdUcPAK9rvy7wdw4NTRWmzBNtsgApy2SWLTWkyQsAGDm/dwAsyvC7Cl2ZuQFy1+115tiPuvTGkcptw1tYTy1Qs0VzStHpbg4fwdA6/jQTjMuo0KXoMBSqJyl7qWZll5zIze5VHloJd0Qs1iNWzGrKntlxhTBjMVMQTkzDBja3jUulxmbhEEI3u2Gv0ptKjZ3zhbJhwpWRZ1xxEq4xZcUmlAdnUb1/Su9bpF5fM8SFKMhldVyyEjeL3+FZQDhQ49TYROLlw6rEbsvPJ7dCARaJ71yOsSBWG2AcfCvejtLkWb5zCEGeebn43hjPwLnH3hMSqM6/qZcD8AnbiRosKZAhLIdmkpzkwxTj+6sHHkX34wek4zoNpbP12sWqFrP0UqSp/4TmoiH6IEVfwqFRQp0dtao2RU9al7f/k/24yf0uuXrc8sV3j00MiMTHJSrydb2qKJNNrLTKLR1DUBIUg4wRmECUg2r97PEIcLe3G8qLSXJHz13Qg8WEvVIrm3pxb1Tel/gwvNX/O1/igGaUD+lwTV/bSh760+NDYQ9TjEX3wUlcs4j6RMfllA/gODyX65axb4NXaOyYPyURaloljaJoeoTGTxt+ZHH0iGjUXdWBu6dWgKUL+IfzSZPS6KPvB+jRWn0YPCTZ9MFTHeJJ3Xz2xZjkR3uSeyYZa4Nsp1MzbuWLNzG4uxlUJMAHS98OZpk7AqGviJtD6r3GCBYYwJ7dBo5HS635g3U8jRbP5WTiwmFtlpBboeYuNc3SuuMpbW/VtcHa4DZLK1xcQ1P1oMcMwdFfRSSFrHUNkL54FPVjNYcIm/owvHF2E1hM9/qVG7GInBuucWOcY2t0MUTBYxySUR+lusnCVNEORAwR6LuI4RVbnPu50/7O35FthHo0ZXZOe6+f3a4Fmi8TNZrspU0D7NDoxy6qocz87dZt/Y3rZh5LZYEVM1QXod/yWHxhcZoejj89WoSWsTjjC3pI8iagTVPBmgLLnlpQySjApsK0a2LjZe6N+XSSqlU4z9crcx9Azi7x1QRZo07fs9L9dRJIP7s+YTuwQSyyMgVwY0PUIAHuodBWpgfQyDhxesfiw+PoOGwZ3dUL/+8lQjfo2ahrTfVomnnq+9qvT9/CplbqTwtqPBcsGP4w6PY5xSMBvocS5RdMKUmLOVf0+OokbRYl89n4VqLYWuuhyT0MRk9r6QG/GvUPr8FF5eNz0Jlt3UY9AfyJqKmxGG2w/3+YV7rSnzMv9kMhotChKeIOtzQFBPigH9OUQXfPToU0BagaxXj93p6RD6u5BIwfgFHpTmVCwBYFa2pwmfyARv54nMr4fhXSQ/UwnwKuRgN8kxFgC/N+nk3zcIuRDf2R6oqimOihwkX8ogct/1e0VaDJ34Z27i7wAZAgOydBFlY+NxAPQG61FiHI9KjPDuAcDdf46cCZSdjDnYfrfpYJrqBUwr96pqfHa308NkC+Zn9Ja3dkgFSTqWujnZOnZvWHJ6AvRhITdjo8jPFTSHsGiTvA4QVOOgRIyUgOst8zx8nIPY4ySF3KAx07tAcuLHs+d/OSiS862CtS/yhdZ2P9EIQAQM/H6rGoWQ3bJG2QpoRhHgnjDWmfEfYn3xzZIBQtJHHym2L1mFQU8KOaZlR9F/fP+DZX4MqqA3gO+cNoIIr3yCMN1irOiJAFJnWC7UKj5TgR0rk5IKeF5kag7BBGhLsHjbFKTBB36u6AIvO9fdHoHxQ7yrQeKIkUaiJeWG/X48uoDUDNiDCtKiZl6TxDjrWGcIm5pd7QvJkTwYVlWdl+YfqX4aS4JWMGtXdMCoSkrwb7b/LSPJrDlHtWTs6413WFjFTTlp0uBVRHPgq2J9adHiZzB7lZ1w4NpFhhrX9GvcwKQ6dPhDm9Rw6bu5M6tE+0Ldpq5rMS0b9vhEL3OJbknoQjSNh0ixc5hhhaGYviSu95WUTKLTzED/sp8k5r7oKIeSVl6l40TSw+n6LgFUSZyzJHUd727f+MlgBh7mRst/RYnwGgsHUdckY1aaCmrebVuj/Rr130pLqffX5zafUxeJLTfKFRMguiRu9zAIFy6KCiFqkvYKhjZATjM4yqiyoBZpTskb315ocg6/BkV2pP/msdTdJTkWJtw1zsUtsA1TwpnBRvZlH5BhCipo1HDnZG6LMFcaYiJZiVkrM1U1Z5NsQO22teEKQsEtclhsMafMgoqfXeES8H1hISrDX37lvQGkh7JNZwpu4+Ru+gXsZPWaAnTcRg6ifKkvRqVWP68RmWaV77PiNcass03Kc5HzRivQcuiLFuDSSgjwaGMYsGrtAK0DAsn3xzNM6B/oYlGmGwOODo62DimQKQFETZcVmRiIihJiMeJLfQ+QeW9iCK2kBceP4Fx6e4f3U2h3IOCnxCNcRc5bi403iz0WpjdgtMHD4mAjr5OLWx/RB2IGaCfyWKYk5Axr51sa3adxV/O270Zoeht0+pICaJyqHQtmKUJjds5gqyYGlgPDGBOBwyMU/NHjNSfLRi+aHVqmJw+9d9O/nXnApPqC/CJUpQPCIGuY4P1Foy8vP99qJUMnkJERFO5K4E0W8fvmKVwpGZUc1WSogleOdIcyOO9UluvOS5gc3QL1U0HEbixKYneBbeOBEkGzaQG0c2Rug90RlMl3JSbtYgyPs0O7rZGaNyfwVA4WZD/iT4hfBjcC4mHwy6EKa15vt+9Shu4+E5pCA9E0rCmTin69oN1TgaPNUOW1VG7+q/20qyh4lmP134dduvqNqE45jRUwdJettMv251frwCdxPc3F8oZ98bavElKYQ57n9ot4pK1CytEBEWyaHmY5Fb2iNznBWtPlBwh1fGCpIGkND19/O1AS5u/Xev07FrRMSnvFyqVcJuvApDHzpQg1MYbGb5bea56pCp8SDeL50jLfVD5RQUqoSaKY7e8GP+FS35h1QO4JABCiEkYDNai0dLVC9gA4p9XYSYzauEMSU8Det+nJwq0+yw720GG9h4Qg6k3gJYnHcL1divSAgVQxe6V9orchgk0cMQtHv2EgSZ0UiUq6UEpiYWQlQ4toEikILMseb9Z55IRhgEHFiGC0bB9qHmhil72EFAcCUF+lGFDjsLGVe2pnlIKLDsYaAni20tnJkcrNBYfUqFEd1SafeWQtvTjHMBq8+IzzGdY/qjynXkX2xB4cFaPLoB33kkm3C2giPBSUlKwM4vJcq1TtzXCKFrNV9StRuTpkiATcI/QYBsN/Cu81X2VPzU/wzfgkT/BcXFUQuDGlqGaItP38JipmKcA0qeuy1U2xbg/HpevDYZ7ZG9stEgNGpS0VW731dj5YsSlTgsDD3zX0DGpIHgXhrwAQ16pPCigKy2Gd/wKI3cMhKcWdy9mhd75BEtLEp0bo0mIzMsHqmnIGszoMi7kKIyEdkk9FBGvUPHdEp5U1rpCzNvIwm/xh0I7/xFQnhpz0TKrZyhsGUGrWaObuGXQ1EAOxorFnnZAMxMW1vFgFQgKh7fkQ98qxG9Vjv/aQGCCOuMrjHBwMbwLTJa/8iLiAT/BT+GI+WYjetvqtJT0LyDTGnQ0I4qZDcyxeWnUwa2vhMzUfI4QZQ07bRFo4ByfRBMLqohOA/aecHzj1wE4ikrbEsqczqI4pus0E7sf6O6Di3FJVJHWZHXnpLLvkTAXgqWxMBj9UMTX7hnov1+ac2imY+NRE2qxyiYhvoAKlktSRyk/3+MT7OoHvr5sRtozgPWChM08nqpnvBrbz/eG6bzAs458k4mDE16WARl7r11k7gPkEBVO0iZUq6KwejH0B8IruY+Zfd/Wa4ICucqjKeKxgUQI4hKdHxxKxYU1NOAHmTRItGzweCGgU3WterN9+kIOTCiRvas28Y64rbNTuzg3cQrSPenWjgRQ9e7uReqgRdVatOEtKxZyXCWBDH/WWrSnbiXUfpYNgpCtF1f7B/wuw0qpc+OOtQENVQSAxjcHDBX0f+FEm7H0+EqG4qxuM9UimaSRouHGd/M68gXEfDIZ6kdEHbTnCiLZAkfWRgNVOaoakJXgcN7sc9/sKcGtqOzaE4t759I7mq4GTvpn0JinmepjhfSgB00u0UKr+XP03kpS1ICX0YRIpht/BD6iPFvLcFcxdkvQDCYYWJO1jD0+/wWS03ZIEmmGiomQ/hhyUWhQs3zFNcsX8oA4bf4rH9SzVVS+hBWrALOkpzHTBhxuHqOXeWfWyWU0+xOsEIscToVEBqmhwQAZd6jtbMgHzy/oG56f643AC2O0wTYOMR6UqTH6VyX2tDgKaIixmc70S/jdWM4O17AczTyRSIDm+fPO7tVOaJfoDbDpmE4RCKgr3FgzESBPkcBKTOV0ngsxs2pDgJXhVfXrfTGBCFlfw1mpS2mrYtR5ZWTZrmXtOjZLR6JpBKzYZr+hbA/eZ2OGF1wBslVrp3QBD7R5e2zeAISU5ayp4kC8+ZJudktA1lQivg/pgITkdit4dr2ENZUraQH5LG+C+Ndo0UFpRyAATZr+ZwmfabQD8QfUZk2fomBC9Rd8josw0rJuEWAoZTQ9JfWTIjU7hcFU1vO7AkGPUNebR6YFlN52/GmrOqC75XvUKImBRpak1VX3556XoXIXX80ywfJEvUMKJB33eIvkj0EDi4aRLt1oJn9YZ2dGVVfA0vUydwjajOrSf1Br4zJ+GsK1i6bFiVtMurQysz/QKn+sLFcMshCES8I1Oxy8gypTn3yuEUO7RbLVTUMCKeAKQSgU3N4HNBa3pP67fzv/bNp9ZZA0wk/gbIdlv6MMSSBSB+Yy7us1aWuSVwCukBUbnaCTSon6YhvlGclCd8sMHvmyiYmsDQkEjhk2zKxlcYjwitoPpt88jR7oT7UOq0W9UyysR74hD7lzA74Cibp79PHD2VO9jD4G4jLgwWSiKkz68pGpaj8hQQfIJR1ogKUuIBageDxgpHQyfK8Wrb5eO7bkwqHdJmxguLerr0yQg3bc0MN6mAAHRxNvfzLMKqwgAenqkmHiZ+nF80SwwdCSBMNypb9jWeQrk+xYQJ6OX2cq/40BhaCHS3C8aN2ViaKuzYL5tvb629WULCezZsmitLB58hmtNAVfiWBxFBEzMjWUtNd3TxSLBKX7W6HdJEsnBrVt+nNwTne9IU0rZZm0arYxfVEl/dbsJ5eVb5EM4/1M3cJcDJoVRGCg67cw6oqClvpIQTqDn0yqUv1J212Eh7s6za8DU8EInNHVDs3zeeibyALnMhqTmvnLEkuHsdstfKXBj7YHc/33htITX9AO0u9xMHHfQwTUMq1V6h+P2Vuoc6A1nSxU9ybIQMKyK9qPZ4qX+ejUdQV7Mlgn10FCXjQBzpT0AIVdHmbXAIS/YC2sGq/9a8TiOmJKsr4eOOllUl9vF77t7TYKyWvVIjygEiHFQ3zeUn6WHXG8dzLX0b948efAeLSrpmGwXDE8/vHH0ena2Q9G544fVbLTlkQYRROoX4TEJ4E/wUeeBsHVZYssXRosdLbQ3JXPDvYaPu3iBcWU1Fv451qT8NVWeO015HiC3j/6qoSjEnJ5Rx3Bm7Lqe3HD1nKtseMDtnwCc8SymMjf0Upq1SlOuzKim2RQ7FD7+88+o2X2DWt/43lK1N1Pj8tLva78iXYUfASSeWvWAi8VoE8CGaMCIcSl2XNFr18rFXJPvKBcSz251vZ3PoSrct3nxR6d9H1ldo1bGcvQRWye0IRRjV02BUgfVY4ZW5ofuXAPcsZZzUH6pTPGx0hWH5oQLMaunNr/IN4vWOj3z6e4Xopm8XZfq7w2pFgjgSvt+2i+uRvXWp9AdB6LXA1DsvOQ0aHw7FfH3Z1i5sF0Lk5fKZ3SBITa/eZOzDNS4NGP5uJaFJhkLS6Y+NMfgiTJ6lb9x5vMQJce5zkE7CScxftvqbi+pFSByxvSChZqaNsLj1/cXnVnRHiniNWCRruyPF7RgTcLdt5W518+smWBD5ubqTLAkSBxKrhNum5kiSqfd4I87oStHlkS425HH9CowZFHx3RGs8K6xqDnCys/UJuPKx0HpQR3ELdzjPusN1mYbe9PGJgRXS6r1ie8mNaEoOWqZpbAORizugsEulnOWbNNGTapv6GMUFFY1LLhW96yItyIRWu4vCTupL/5gh/iU7ruYJJr6yK4Lww0yqkMeHYMh5+5QnF0knbv4x77hQ8vPmCN7sUUkemCZPYe3+tiLsEwoLn5BfGY6OgmPFCDWGxH712ETZWKjQ5LT/k/b8q1GD0wd0QKsM3tSIzYsBQpksZLYAgiMv3VX04YA+eIZ+NYGMtxzhKnel3ePlazzW87HwyLsQ+cYbmO5Vgq/rcO5RX274PWXlDJIu7W/zJiNqLVrKklRaOsGeLVGYhfS0EgXGcMmLW+bbHkwwEpsrK3HzZbnjEEwlz0+BWqCIHFeHKeat8Ae0ZZ8vsfkHCa2OWl5mvfjMcFm7rH3LTOQ5NZWwbFzq/Nq/6NhXwhYhN6jmlpEQT4wj6NahtVfyfHU9mUH8p3AfmeLhjSdLYsIE1YvlQ5sBgqf+Dl1Vvv+GxdFVBO3kVV1Zvz4Oh8X/3Kp4axGbJxZv66dLfGB3DFCoiox/v1NCIQaQs9ONkBRgurOiqCeDupHrx+e3zmmWoNzkVacTntip4UCkxwCwzhtI/jXBkwIBUrSSjj2QwGcTxYFhM9l0LLvm1YWq91HLZTzWJpS9QiT2zVMDYgHZte30oRUfmWp9tHrFR9LHo2gt+Dl9DhwpBV38fTlb6skeH6IApOwq3/tB03QACYligpCCx2JYiKXUDF4rXoTQxVWzAsOoHs8l4abpLr/n5n4pvzvhOfJelt9j2JAVzlU3vrS9xhtyBgVw5omtnKyF+nKk414u6+3qpirjN3khbO+TuKQDYwdehqLP2vJb4Grd9ey7rpWXrBMF5avl0vG7WKbzZc9H0WacJUK/Bnjof/jqWeCNPsXb26M1rwAQl54cXIr0FFkXYku2iS5dklZbiXtGa5xvB966+3+nG+9Z9/9dLsIC5g6OeCeouRk8HEvlFvFoS1VCLvKXGYqFq+qsndL20My78gQpXxuZoXCd2OBGQVEJ+kygHZy7+jFyib9y7f+QFCFzca2ItQXwwaERGwKDLiDhhHpVfMwj+CdmjWe+KBnPoThSHbhKvq4uCjLCw2mgrr2TjtUBfcYVxz3YEof0mlyMyYd79Uux3gt9UmE2MdBE8dl1MpwZeN9K35fd0nLkAM/tw4wQpWM4BCuYQb9nTUQ91CrlttmeUq5lZLvWK3pDmL9mQs3fdEwAv9LFjXP0IgmoyQuFjXQ8jNq8SGOukSNSFPzRArqhPiaLIU0+dYNJm/do9OL4RJvcS17zMeUKXjIMHot1/SCncBAud04WJB5mMV60y1XZzAVQW6qtNOBqg7a3sX6EKsTBXhWwDE8K5G8Jnbfq6Kymc2Qkj+hcJtDxtTujnssJ4FaAgw3yi6p1Cz39FPtv2yX6/tRdEgsO3Xx9vrs/dX9rG8u4rEuf6wPwTfXXJDYJl+pF6z6FQcG4XJfwBjxmA5Th5JHOI6L0Vl6LW2mzpmBr3L/TTZiJWAe6ahte0al/jLx+Js7C2jipmwffrlLenrOaMsaGdpsj2K+aqz5DtI3p9E5Zxmpi0fFXqQqxcY40KuviQl8UsqFKF941OnHqTAyeYx1gnnNlui0jKRrkFInX+yIXVpguCYNN15Bj16l/hFiqNZXXPQu+6wSzNCeTFwrokWSPVM96DEb9Ik56m8799ub/VNHLfgZfe99QEMH1ur4dP2B2qmZh7t/dpA5Rz0LkXNgRLP7z6uvW0IYTvpqObDm5jZrbjkMiIPrx5qZ8gzqq9wMcDpGdpgPanbOZ/GpcoatIfd05WHbOVtYJfc9XC/y8US6t0kEpBk5I5dHzZZYbhKtr08VXWUZxDHJzWmRxXVICz83PEDmzxemdqfUPURGu+jSizQ0VdtpsYdUPidwt0qJDjYQfGvW35jBCDwpGUHY3THgQKYYRMZqoHceNv+D0phFiF89Q7C6VR/2MmdAwPjQmASd4S1GBMNrqYVVbaAeKQGwFDmSUOD2gJWvZbI4V17JgceMOhAOu1hAehUks5qtSsXasbP/MHiAFVDa8ZB8kiKYZCWtk9Gg7rPkfIt5KN4CFOOanOTbu0ydRyqwFeDO9AQSXmrvUsWfohK03rd2jMcKOp8CToBZmUE3WoM6zWXnZnpteMHT6CrMVwfTw6h9/wSPkLk5xLJAry7Mrgk8UfWFLBy07hpHvc+oRYTbKl/FEYVxEFcAw6b5crKPmfq8vQjkj9p0dI2VrwbopN0fzyCB9tbw5vvYr2ief/tTcNtYP/B8XRxHXncvmjvOXjEV/uVM2+t0tzJxQJEIpm5jSDpyalUdpydPmqeSUEiazu9uSOmgz2vd6Fxk7Uh25NCAxosFN53MYaGnhjxxDRBFbmSFazl7/5QJCpqF0MUQ349QUW6vYpf5uahFb+fRflgfsIlAX/hNSsvW6Vnq5jaifBCWXHZQjgsDXHe6SgQBHI0cTV+qoM0+gTFNv5l7fWsNAeohylEEQPqBVxefUYiK0CppnSpJyVO8R727loKisgK5bq/5wSUL8gxOwzwiQCS4AsAzpEXmjKT8WJS4D+dpM+EHrjyHT+KeWTFizCz7YM07G5vL5S9Xn+wyP882voMHtLK3kufNO/Y6DXyV1yFTolDDKzUqUVSE8BMHov8L/GqD7iwrhsnPeu18nl9I9+kZE5kzJZ93FGZqGTQFUkeRCsabkiyBMH+pfadnHwEdh8jsMcFPpiTl/hgVgaWtyv5DX8MjE0aLDqJkJxn+aU5XtuItCS8CihNYux7UfAV5q2BRo4E96CnlTiOYHNWrvtMdy3Hk86Ih1YvQDyyq2v9pzQM/wOtJBkYtvm6hWyG2U+EaoDzMiMSIhKBHWWm5Xl1eKA5JLQssnlbsjpIiJ7bP8Iw6IOa9e8+70hyK5gfHKgy/3dLY9pcW49jm7zokmzuC3FmxFQKvmrSlY7h3vIG4tghEWtFemzZUAJA9IXQLJs+vWQKPoAzvm6nd8dstz1PYG0jNOc3TW9Mkp3F2kxWzwIkKm2hR4bp41O+HBRq2Dk6sMC9aJ/NQfa7rCpiv8wxSHf8K2HggnlC3JjYzTE/iIHlmNjMHlzIVoev2P2STygJetCIxhJFXkv34Z7EL+Z/vtMu9G4630RWCc8Uxb8UxdiqrwJyA4mOosB55rsi68NKhMa/P5hPHFatlOiRJhMvO6fCKmnE9xoAJcoOhUWfYxeaOguNWeg3K0LMu8rWrMCM8JUY8ztjBe0ZuggMfykFkeBki5xk9TD+iE9bqdQKCdCcF8nyggwgmx+nLQYsEnD0nvVKqzocSjLAB2QRG+KH1sF2yos3YaJ0zlNIeUynwMPf2//6EIirysR/DgDnapmuxoTt3kTsNrLOUopP8/8Lh0b10QcbZwFWJMG5x6KhAGGfj3pZR0MQdl/oIbPo41QNJIIprYSk5EKazw/ifD8OpWbjBufnPOS6yeSXi2e6dVYR1RoaZCTQgRo7FMq5dXFu0miN4X0XZ3/431BFZCl4LOlQ7FDUg0RNSBNd2gs/9Dsw1PByQVr+cpzeQ6u2VKEWzkeE2TX/u9zHlyEYbL+AQWOEdWcIIpIawQK/bgDy+ckt9FnwICFLROmhqrA7elHfEbPuD7uaIHWsnBFz6sqGkyCxEZSKZS4bQGqYHKZ9VWCo6ozYfLfGxJjqj8nqjOJ9G09m5GlXIKj4OFHjOy8DsI1WoLOWQTOPxumhUyoQwj/5UjgggzOuc3TXOl3xPwCSdbrmw693Szst3BBgsWPRqXSNsDzkqVlUNQo7T7fItu52dkxSvEYOA2ZgXwqTSmPU1XoAsYQhk6Bb+IavOHoe1SvPS1jwDDyBKqYBN4s1etHuLeC8H0LsBv15/uLWy9ZwXiOBHdPW8lMNHrM3bH0o/hZcDXLxRBUB7COPKXqAve5+CxH7kqdonZaQi4POweb2xSx2m4wFGhc7bnS2cfQgXKhFZ2aKf6tk8H7Ug2lsn5KrvylMpDSnQJ1oOBHmWy4vW7fe/JxIwB08Qdf7jMa0/XFf5AxpftLf5D+wIAHzTSP6560HcLPbh6x3ymt6DQWlLL30fFL0m7ftKW/dSvdatgRA8/wPwwhQDpJtP/paZHUhDfCc3WlbOI2kLqrrtkQzD1kSs6KCJnNt6CkEemOPSdsmEf3Z1oXJ/jPYvs2aktxrY8xWbF8fXiRxG+5ZYPSBYD4YXe6WYt/sgH/490gmudNIE65rqSPXPn/Z4S85YKGF1hNFOtnqIJSDIVxZUHsjCAc8aq/SuzMqU9g0nWcRaQfJ4pzyjIRODx6puzamQ/vBejWGf2vAtyESeJA6NIBnNKyKpLIcocwOhKqoN5Y72fFGa/VVUisITmtejhKKleAdb5bAcQZyGnucqc+V+00XYKv1uSrNmOnCjGiEdGfBxd/nvk5xM/ehAZdebD43Az1i2QHwlki/p97ldLWJXEiJxAn8A71g3luEqa68PpW818XIUSBUE6/hTPE+k9CQqD+yEOYocWSYqXcEm6O7qAz9zm1S1mAH2aGEs4afOHMkyHzMeDzztPdz3osQ+b+4bhcEMIlLuZJ714ly6zDV/W355ayBgQs1BLqGqNWhITl8ekjOIKtOPmCyghOTkYTORwUo9N7+VeN4uVJyEzyoafAgsszPTqJKE7gfpBTtvecKSbooSfeGda9z+98G2JgGS9W7uJB/ecaTG47IE9dD1w7m/0BbINHKCHf8PviwWLUkbcr4mOAwKJTCTqWucfTwcCpmBz1m7VdmSvTqI1lWRW/kgvCG8qgS8IRYTLvx7SSYxN5S46CgEpi5R26UmsQ7ANZLlEkSJAue7RXZTC2mYefZGCGqs4c7ljIYf7/xWynhMK9IiC5chr0CGVGNPPBa5QS7G0B3AbClAj9FemDm6WVGrD8LPuYD2hw7wgkhE+QGvHbrFhzHUdGa7Cf76QkY3TGqttH7LqSRslNxy7EsgzfqHQYtOpQTkc+SrNCC2OVcbzrF0Rb9U99JIZsu78uioQ0e0zu+FkX4N3t0ERh679ZDw9pDNGSOxUgrxeviYcTDjEMUTCvL2UwET+zgRPBr66AtrBSEfyhZZYqQoddl9Pu23XaKTxGKTt8WXElRQs7yvWpx77hI955HRVVozYlwc5IfLoxSkvNxJwm20KbtGjm2B/nyKDW81xvG+nHzBoviiGQ+K94zlo2JkBy04U+GyJIxzd6B0bF7J1hS9ENVVtNFiplDmWsAWkqAR8DKXIIQywITqkPt1YQCL+XBZ0RmMHC7hCsiJvEUnBOfs3bk9KTmST/SwmBYcgUmSBGJMcWNDQH4IwUnb67VImg6uvfriqSNezYg7tg1gT2Av3vSupRQryPDKFv9sdYcRrYejZxz8YN/AFEFl2vxUxM1PtJ76aaEdUMgaTtfigBnK5oFCnJzmTC0U2hIxXSK0Iw7IL3rxNnWtWMHKwsIKw3/H6Oy85D+ul3acCF96KtDaU6HOvnSR/B8E4eLxAePhjltmm5nB73CJr/6QItmhUjY+u0kLAiHJR7P/9ygPwbH3A8sRMme2p/F9H8vyrTSDbdnmX3AdXiesiSJnZRROsYpkjs+Q1l4HByzxb0/1EpMW6xdq6ssk4kOEV22S4OWioWXtxBBB3vGXyEcx1NbJBUcseI4WUXwz6jP254PNcz5j5hec9WiOWIR+rxB0/+4l2lHeeeUYK3F25RT0pqu11hmKbm9b4qa0yWbHSgL5quXuFuDDXkk5RjopO+2HwTHKuK2fcBMMgJP4455lXBHTM/Y+bpoBUF19jgIpFuJMyKInRuoLIXUwWvwvScSESTbY1lpqOmI4/FQep9wGlUWcml9uYtk26ATPhou3Y1ladFnCcsGWgsRlIqYWqGHiE0F5nLradimJkANGzWToxhAcXMcg8nmF4u+lIK2ryLUgA0qqJoxfUJZ7zXkZ67jjoCA4aZ4Kucp6lGj87BkOrEe/pHPrTB/8r+K8AZa8MyDqiz+k1umjupOJgT5nVBwdT72pi2WqLlOZNYpaGINvV5b3ck+FF+9syHqqBL5zB10GCxCmbpEaa26Hm7APV2c9KKGHk4runkSwcFxJPIKUtNEYcTzWyLnM+lqRJ3N+mYw612oa3RP8a/zrwJ/Zwp0nnHBQ16nEqwUS1Y6thIRADKAsOJ3vpXijDHsAXosHpJcvIF3tGkJWoKxUviD/nEbRjZvpX2rURehofffPy3tuQEF2O0uD9bV4xrVw0SjB80avotc+OYm0POAMDCYGRHFXJrlsIg95aKD2EjCNgg0YzJbNR15UlcANcCwmEES2dVS6cks3vCxEnlnHvHjcyshjEhTJrdURkh+lUfgmCvM59szEJ/3q/tw4bI4DuLA/o5KmkK1NX0UUD6MVU6uoVDb/wzjN9UQlGbGF1dY/1uitPm+eVNHob4YXUxuWtHB42+VYfY8bBSmBK0IJ/0rYiQfL0Xi/C8VziwY6AH1G4yPqJgvUunDsK7S8lqnMJ+78s9olf3cGXtTFUdHz1bvJgAiRNHKtYsFbK4ahsgpgzuMP8W9ItSas//qkeuZ9oed51kYc2M33Igh5gd9ujvIV5x+XGh6zK7mXAPz1WN1WL5mFDm8Mqv/c2rQbrzWoEou+x6ASHa8PHKN5mSQvBLo8Hnu4J/UphSRd7SGUOsiEhuFcsQVDptDK8d3QyYbe0ShxJ0LCjknsCq3eOCO090S9M31hsqFq0gPXEhHK/YjCVcGpzkBJZklZCQsdv525RkWjRJEsI4G7JPv+WtVRf0JBtVzWGbTGcvbO2Gu59oCfAeWJjiGNcBJQ78kWMEs6HmpwGwekGKtPhTdqoGmKeVygLqQGiT0xZ0D82zW1oAZEV5AMc5eNF2UMQNS8AHzx19QtP8aUbCiB2iK/NQru2OZ/+/3j0NijxlLStmjcHigwPjs3ipGtUcpRYtRFfJtg16luNblntN+MCMhbL3MlxldMnNQjcwjcWZApEaFX0AuaxS1H43MIoskyYOIzM57AKFv4lXUJD1KTopyLxzLZMXPwLXBtZxSrqBtMCSivLMIpuUm+/mKOEKnWt0EGkN2WOc75atJ8Bz88gW702sIWHfQkBJjEuYxLVaw+NIi50CmkB8UHk9+ejov8/W2jl8NL+hauZ76BRPEvr1Ep+QTiydx89cYEqg5e2AgAtWAtay2Y4Do7e+EMHStuK/LtPnfvpzEUl3U/Jg/b1EjNXkW75RbrEO7P8DQqS5EZ9Jj8YUH6dGGieuMgdrGElYM2WGoxVWmdDvoDfYDV7ePZR5hfq9EVIYfmbUjBnMQMQCnvPXfUbLHncQGsBT85UBknn1OzagyIskEAKjY43nK1/3wzsT32AB7ssdfcT0In+CJDpRg+DBEhEwtfgI3bgDDDZwPpbgkRHxzRgFnS+4LL7JmYJ4007hEGmHiO0m++3VFwo5zaCkjQYSYXNbRJriQTrRSHkSvjRK8a/VzKeJmfC4KJNaRxsmLTS93CHniXhRArGmjWoeZ8f8PDrf6GzkQxw+sz4dZqqqrniSS6+I94LoadBbYfxpPmk0ZqfarHOZykEDmri6AdwN2LQRlAsMeeR7zNXp8khd1a3oDu7vsgO7TEWvOqQ9q9wNzb/iSFoLwattIOtSb7lSA8RbEeKwXfNc0qIqYGwVBC0NwZ6a+JHV0ivLvTh7fYFFpQ/ojpOggrLQr6DvHMVNfdVKMUcpuIAJL/SJPTFN0yWnnBtMQ26PBdqbQ/gFXIsZOlHdsF9iHEKQTFMULcrwDo744H+72OaSM8fqLcqG+6q/96arsI7SY0IXBTu05ZH71tVSTobAWHpW7FJ3ZxJ5OMogRl7J1/klnNVCP4B5y89wBCQTjSEYy+GBSDgp6QQa8ePzT800Y0PZn6EIFWkMVfCJy8dnbubnAIwzqL2eNARIZxJqZ+jOQfqXCGlmdC7iKPchyl5aOTUrriYwpcVD8st0eIHpy02WZhCqpipg9jUcbFSZQso5QGaDMSLaUwbQbTQp3FIR6kJT9kg5MKc5+ZJBgHGjXT3MliU+zYMG/hJ7Of64sIxgieZo3x0zHFTsa3Gbb+YpLPJs4l33MiLaCr1adP3rzDup9WiT5HHVVw1esVm4KEzFGoLuyUrEB/xoCeL7daJerS+HdzzBoSC2ViKiqHAm0WmizKYwsxuY/lFRXpFl8ZMLpwSWiBK5VPaLhIhdtlI+z/dEfHpHhoBqZsci2pwE6wIc56A5pBvsAz5Xh7lgOAreidT1GuAb1m9UBtJumEIHHhNHPNaK01MgkpBFyhkZq2GGu2aKgEnLTqoJzOEyKphY/XDV29i75nJkNuihhMCQ7MavrkLqjragslxmtJForT2ajRlU3Su2eFGqdbbZFmebtir6pbZPzmFRzU66tMZAjRi4IbyI5RlGOvUXp8j3CGf+IexoDdMrX/QyGdsQBHR4peE9qm+bHgsbXODXMFt+teGfd5up7NfgNtJbSXqBubJxV/YcYQFcvUfdz2ww9zI5Q5VjUMtWzaT4XLoNPKhKcViAlP/cQVBhp+Ol0xcpAw8WF7nB5naPWgK70dqiZTxq01qIFKJ6UPp1ThqtRxSagGnLD/D0XF15NwA3u5VanKCRfBhq8IxKXmNemUA/v+Y/k8Bh2w7xpyD7tmuKxeeSUdVRWQsabmyZtqBx+bTjLqwE393FAQaISt/+OrKQ6yT/gNxyldvGK/b1B4kKzFI5nYfqaVfdwcsvP0yfqY3RIcMSqWhhmuxb8Ea2ev1WL0KguTyPmGIK2rPsMXfUXgJ3UIlz5ZQRKWEaAlAEuACo7OdLDWAMU8HFXgpL3oTbh7s/X+61eyo/fIVI3+F4qrtwsXztyNhXc/7J2gFSKEtS44qgWTgglMjtx5si9NbXAdlTMpXsAtOI1GSCU8uM52DWZiHMD+YVBbHOsQAbllFb8WKjtzmmyxXh/wFaIbRIlkhH0E9rN42Eg91ZEsZIaHOtzeDdxcxqyEL3Y8JT3t+jiYx0mMHl7hHrdHb48eoM8hOBVoKchDRO/kOrgo8cSt1eAGkgxCdWfJyWK81tMkpHiN+FB9opqKXXJ7iodEEm4QuCCyGaBpzygUlQiLXfg2H8GRgub/lvtSm13QgO9CtXR+40VhYb19pia0o8nJZwKNt0fgDVZJXJpobpfqSGHqJ9ydtSmpXQoegLMOaOEEP8nZcTHgTp+Pa94zrfUlXhvyWF3PsYGi/aFtBo73MCpvSdoTNCZmo+NpscYUK6ptyWLJG1Uv4JXXlaXzG95wdi1jiTzAGKsljUTUsxooIF2BtrWaZMpFwwTMg7Zmtflr4HM5693OXPzhoG95lk690qB427RnsNhPnIs6gP/HhpQThQcmhr+3TU55RoTlq+4i/pKgOnn0EzPitystb3ZulgMRA/f3LirDe97TFtmKG2rsSqZrxznJNmidWWmE0u5bGsjfZVisxtDiFQJLOAzK9QOcxxhN2NqNSAr0g8w2uBtNKrlZJmNOK4DcpToI1A+r0nZrPb5quQ3uBnacivU/QgWGEL3m1LzGvokAQSw3fAoCPvY92mtxQfl0MMZWRclZdbv1HECamC3biQb5wORJIaOBaFN4b4SAoHhLqMYpIGkQgcGopQzRrQcmqVfPLQoNjhL2GE4A6cYHmrezzHfzxkqQvDOrC2072WvdKELPKaDeaodHdseifyUYq9b1gJ9fZXIIarS45u0FgUQu/mR6NpOkPBXDjiM1RA+5k88/iE43tyT4ZoeFTQwoL3OhRxwMxXAXWHn9aY5JkS+S3Bsvs6lAndxT8guPpQ9IevVh5jDYlyQcPQn+rYWrd1S4ycRLQplsgQ4UaciJduQfk9uQSEM2Do03aNmtMOnSdi9GAwQfmYzl6Z9Z1wUIqmuN8fPrjflCaMzFYFN1H0ToOg78BlAVOnIkvTes16QzqcR2LJ7XgSwOxRCQPsRofUH0lT5+WF8EelezsYkX3vENnHPVm4ZsISpwEqf5oOtcOpH/YoY3pgtp+w18/yiEo24StOXC3Ts9/5YuxZwmQQ+U2+eFsbp8qvv9ectB6NTP+q8gr0u6UqKgBRGyERZEuaVvR9hZw1A/w3iauZrqWhG5mf7jVgVBrBduiziyDdqAUeqA98XVfDAz9mxjw/8GMISJSr5d5lq95GXQRenmDWKoo0z+3a+1BET3/ylbtt0fItuSy8BrrycLBSQNwZyjvyTYQTg78W1Xq5HXunnN9iFoIZQi8HXfWybXpORBgjDKnqld5rEo984GCYx1v8tq6qEk+AYY0R4X2gOYpWqENuhkLQ0O9WgrmvkrQ0Nl04kXQHbFZhPmw+ptNJdd60qquf+6rhmW8VLE81g19NysfqBRTZ+gDE6jgapXg2DCws73qd/EsezGyVszEEkRilGKLOx1dSJvHA6AtwCfMeHlNwBBt7SX1CaL2TCzusT3sM8egp6cPAoYd3kz/7BEgNw0vmUKjp3MlDYg9PLvuMLGPbmsN2ED3dFszhG1MP//KK/uqnIXhcsnLY5m5gWjNzzgh8NkAkOr2lO4Pu3f2Rr8M9BV22idw5yU3hY3lSqD0+zLCM8ncMtNsY0MIWZ84Qh58NPwBWvkvjn7ScYtWd81B+x8e6AQlZt1uFHzf6ktjDNg4gf81MdJF7Rhfk/+NPnt78CrNpcdj7OZYWFIzlFb7E5ZARtwYpaWi9CAOqNtusqV60LHt8RosC+IkJlwrIQ2CeRo+QuVdwsmIHEw/k+oPgK1K/59t9LKbYWj46aTukDspsTUN+RLgeyGPde9y7hloGGldetxb9f5QR+EQ80yfFrEym4Es1k/XIQHuDGUr5xF7yep2XvPq0J/DVeQukYZamaIhHe8P8UWxt57F0jk10SYJv/oirQjjewLCmcryEMm4mdZMVuT0AnnL6y/Euk5+vYh/zjLvZDLu3COzaTSaavXhlX9sporulWt/LStoIp40IvMp3GSLqg6AgELgGwa2BRyCYAxEiSW0cOPWAtjyEEr0IO/0sNRzt7H9bDBqzsDCu607bzRyn5/cYlal7XIiWpRI00F0+AWtmwXQlhxN81sBAjKALh46wxBCEe9ZBjlsvIKGM84A6N3v9NBEU7yPcCdU9+fzXgT57/TntPaIDDuF6N/n04i3v6xp9vtKX6+q2m4KyG++ARaV3scWmxGby156pwBIkpVRbL5XZu8CGVJSLlfFvI/qlEIkggBAY6IsS2kYWRsvzQd8UbGXvQ03uYCOQL6ISXBfILzXfGJezZy7aVBUL29nF0KYlreY5y2L2hMftoezoV0GN+hxBmduwhCgKgOOzIc1H/F3uFG70mgxR4QOkBxvh/ZkDSvezx0gvtz0uxaUmhSbWHpPX3MVr22B8BpRqDBp3r11ctCdBdUjq+OX/Wzins/D/T9T7GdryCSs2E44k2wTOvwtr1SDUWN0lMC/5Nmh2pLoS+wPf9pZN+4s6CQgW8yp+Ck2AjagkuWu07Iqddsjtgg85lShFd8ewPkcfgSQI0ibaaMvyWCxXvOY8cywDx0lzLYhsqGLzxY8nxNBpkgEzZ2wRKZm5IDwry6UDCYrYWxBzxZDWxN/9S+zBngCVHkR994qKRpksArKVrVPWOAcyvtrR78QUEq5FRUsxugXgifDzEEExrtweyIClP84T000Iu/IJFT44XJTW5j5Z+lzlLk5ka/g8KZ0brwfGG0DWeR29BRFrC9GRKGvk0GOUiZe8ZAKI6PQGQvY5l4L1Au6yxgusWpew12Ga6m9Y+GIAMBESaJ99ge9bY23CLe4V/hQzKOlIHlTrivH7qm5fVfeZKzLJC+O7njm2fEHj/pl598DDeSnhC2O1Na7DDn5LNKeTHxcP5zLEvMQfN4hz07ovvB9/GLMz6x6IIygBCNygv1zOq3jUkSEG2XBajzFKxJVbpZFqsh3Tz8ojE9KNEeDTvrI2K3QyGn4YIds39saMYol0taATx2kFDK1HFD71uNbWKWkPQxaAiJjmSR3T3HvAFBaKQtobtb64h/LqGNSu7mwJvGL2GqEnWzRBP4uUMtREZshnSvD1suYrZzSdzkyBo9vtj4O/vaZw8GWKbnPzJhcfV2iNB4ucnUkyo8LVVHxUROI9woJAh+tar8wPgr8VTmUpD43BFrSuDxHlnI2VC0wfJzL19wzMN5RgLwp18KsS5BMO8rmEL7yOoMr5JNz1XVBvcC87gLKpC+LKmNHJP7ftJi3uQT7bgY6x/s87JnzJQsJ0xSJwJgmxgSJrdIYhMo8Qczn1RIKwI7qYib1bNvd0pq83/vcT0MX0B0G1ZQlNyCBKEdZ8oxYe/FhEEgbVRs9dRXwuclmmMbCMfDvYsZDGcOtIhY9maAgErmflEobA8hamsEO3iaH/ygf93+d13coIrka3ADSq/zDeJQs9oV5jnO8GSM4NmHssNALmXwBVrZ8hqCpKVGpFR5ttNTOGPgHRqjV2ooKkirZ4PqxJcKGcv50UpJLYBLzMnvsgM2OEdPVqvDreQmi4GSOeTkRWjzlroubRO18vAbNqhkSBFBIGJQp2CrYVAvqcbRYRDv7BpjyceKYo4WiGCnj0KgRX6Y6z5WJF+I/md/Cf0OIQ/62gVvZBozZFsKaYWrd0j+alDi2BUtE8jqjIrNuU3xsj38InWXXj7r9huzHQm4DX0SvryTdfHMtRaRWBWQVyfGf7K5nLFijEkNVvur6P0YYI4lKFT1D7qrqKJzwqDhJWZ2QSaNRWZ/kEkd7m76jg3sT7ma7ABHANvaIki8F6/Vej3NhPvbUKdylnZAgYLbpBI4fdammjtwO8gkRKni0rAirlF3+FLQsfM58nchGMaVjOHKfoB6SdOl5aIFXOLPuGlzCUWj4w6DyORyDA9FsWrxGFVouhUr6pCS8jwajXiKhug49KXKP4qqeO/QkeFpHBeIhBbhiBBGZ5BuwyvNiLZ/AeBj3edcAJQKX6EEE+mr9I4LWMYjvobFJKutjT/MGxloBsSLRxy3sxpNjin42itrswy+n2mhuQ8G+tNG1/fcR25iTEdQtQQHafzH30i/ImnCxmdhZUaGkwIn6wZjDb2t3ZMkMhPNQiU5H/Kj9hyQD1khvtZsFmn6q28N4qU+4STpGItSMTG8EgDgemcAwgGgJYRqvG7PWKwyTMcmfF7zmZwgo3WQ7O7g6kqSgWM8OeOOp92WSnPYlkm4QKBrIiq3KJL8Aug3OuSyayTKAu1HSgLkr6mZhL7ho8XG5UF/bWlV6vmiunMs7wr+Utct3+JLlE6ekxxiKTjGgFlFrkepYND992ZDCOW+6LTr3C+6C8NkBj0b6Vu0je0aIauGxlqfztivjqKMaG9yQYmFlWU9HgE74KV6iAr1F0ylaIAQFym8qIzpRlIZ4OpzPHUqKkgOGEiVA15B8yBI8APgKGNUXeZ5dqKNQgcaILAelD7TrpaTWu3mIkq/anwPwm/T5dQxQfVBLcw75maspxpE27e+aF4OB3gOc6Cf0K4MJ9uz0qAWGJTNa58BlLNAslnoII/8nuP5v2/nxtOrEJSTW/zSa9E6PFH0SQFWPDi3TuI6QP97FODG4zLFsNmVhFvE0U7Nhy50Kbrw82Ek0mZwguBGOLQuCERv6NNLiK9YdPVFwdVbHJ/IxkPAV4+3oc7XaFMqMjjUknk7FlZ+Ni+XYcYQJ0ATIjdYLh8jFG9j30tmoKW7Kr/cdjrem3n+T7kkb65ekD21EVgNKRCDkSrBiMetG215vQgsreUQ6VETFGDkNTglJbDQcPnXcGHhzHWco5BT3OYkGNHOydszbKIZMyYzQm/PQfKwcN5U1bh1W1OqsgLyadEIHKPAj+e2Btnd6wEeALk6BzJ7ftKEKIrbV0lZQgFaOTPZGFAw5mY80vQyHSSOkae1RHBFjm2Jx4q9K8wQeVl9cwWkxpI5ymmt0VQoeOSWygbiMiR30gGG8teAWPb7ZNRBRiCYRvunqGw44N0fpPW0rxQ1W1cMiGKGCroNgtv2iDJcyCUQnJEmym/YTLs83F/ttz35sY9X7dmOfIMZwHsVMU2OhMp8X9Qi6+DkFTsF4qJXVWLttX4mXI7WHZyPYc8FSkxedoDaXFfyLjeMoKj7mLAgVduLMIT1xCLb5oQSMPQ+CRANk1XMVCjE/KDh+YkOt+8lhCYJL7YW1DCRyJ2CajhsNELWAsXmHkN6tkUI9C5RLbNozP10etblAzHIoGFz04oyzCDCqx9B2JWBGOHRlRUzTs2haUd7tlIp0E4Ss4UakrtcSks9W4uUI9E1jqb/hxQmPLjO+GFIkmn8QihvCuayLShgtv+y8m15wsVnuhxK7G8OEDNuV/kBCseQIjetdatzfn3LxBFBxTiLj7m86vWXcEugvzsQAWKuW8LYBjlQLGhOYMnKJmIzKoZKq6EmmSgZK7iM7bbL9pHoVKaaUxwuYkiUX7IUgCVtUZoehWM5QOZfdCwVomX3JG21D1K9oGxysOmadh9mOSNW55hgSfl8+SMS2kTrg7xqNRLgVw8Ey2ciTykM1G1vaAQY+K3Sl7dwOsO0pKrrYqgq4IUpGigE5CPPZ1MmcvoWaho4h0hLfjSoYKShw7I6KMeL38yO8mK+E588KEOAobEungJW2ADxIaeqYZlCxw69Y0mKlCCeqlnPMjMeIxOUnDAb+atyRG/R8xa8B98SO/OccPzWhlwbgTpSzN6jRgbAbb2UHyKY5xQghaUvAdBY78g2R/h0qkZQRYyXoAT08xCRGozsGAjIo2Q6g5NCoUCT4rrIAP7K4oZD25JgpAP1mnw9pnJTrE50GqKmY2qGCJOuGLOhmdJQfI8HD3YrN1PagI0I1c/FPKDnx4UY9EivTLoiqRF+i779178SXu6QodmBbwTd6KpZ3Ff8aJqg2wmcf/1061EYPHPId/2838CY+CHOilTLyIlijKnMdgRy8rsdQpSBjJlMsuaIOONFUOIy25XR1n6xolVkyRDnx+lfbXkYFaZvdfj3ETvuAXPLFOXM0tpkIkxLigTF3q4RibV8ppcu4hflcn784680crYZvT2T/6dwlfoktqCV6b7WL3VRMXao5dNaiP6SMYyERwS9DwxH6QA4ln/NAq319AOlM0DtcsmUoBHzUlliHD/XyHMGPvzvDI1Xt+xpjBEFsSWExykO2YXSsz5KefqtZYoe66MD3kmE9cmtSPViK0GviVO9D1jUYwMKD9n+jQ4uMAXuE/o2dhjSMVDAjm0BnfMqVwswBIXuHesIV4+O69LoBifz78AYB1Q7eabgl2LfH38RhffdwF6eDeYmzyUNvabC3wo5mD6YJmcwPUNZW+rYGUY7BI3hYw/cF+DmfjO5qw42aC0ZwMbGRhE7Owa2z40NDm53NE1VEQrUVKlJ3J2LMZalaB/rYaBZPOGrmgg9Q99H05A0x3HwRMX2eytvZICANQd6w3UaomoFtzh3a0QGVBmvqLE6dFugvb783cEhvogTayglydoHRYMqWQjWw9/IRvE7pmFGc0j8em/EvnokduuWUhxmRHTU4oZlHOZq6kvhxcoR+8cneR4OJIhmJ84jCEQQ5aGEGQc7TTxl3u/FzItWe/TuArt+N6yDrR0O8sEZ4VCEzFYg9RypDkDhUJw8TnWcAWKnz+C/qGrg+ZwpPWW1JWSQS1SnLr8Ly8FuP0WESig4d/02Ad7xZ1BVtAjC9xUR6yfNSPdQ83dSBM/7wgPS2OQ0kRz9p3oIu8GgHij2QQoKhOUMv0MMCeytHZVXehzVZ6ajbC/jRaZAj8e8zhqfRbmT/29ahR7DOipnA7mIr6qPejQfrkb1kNsAtuQIi0yCb7/nS2oMcYV+uAgDAHKIVX+zHBC5FZvVSgDUxrn2okZicLUT/y90QfQdHRCJV4VhhOPFz5N8TmqpEAwLmCf/KlAGuAGuHTHE8GxZQTYN2vHzyxLSZvuxGBK7+FPczhxjS2w5gsIDBKUr8H8zwnNyoid0xAQ8qXpx/cx+GMQwi8Cw/+5weD7wDFUDsp3oij4PxBjrOQdlJ/oFmDAEB8rE2psVW0r9TMR8f91Yry6Zy622NnIOyc3nrCRWNYUGn8z2K56wu10wpSP2COB2gYotxUz73BnO0mq4d1TSOv1/z/cLubRSe7dZJRb5WOs+bt+waF0RtpM1YP6owWFD1rMEZen+TO/GGnEiqGE3hx4J4tNzooKbLXDg83k9RwuSQsYvlMKaY2p/T4wtoraUCSN+qRadiJddCoBXsTYQGhTcTBP6t1GjROtPnR+OXlfX4+9cEEXaZfcizKMHaz1vpqvuCiMmf/Fb1chqEvscpC+DxxffHqsmk6X38cDreBBwNICvwUMFJuOwWL2fC7kOVZZycM9yticvCzHZS8QFf389LaF2OX8nu4pnTu2gCWfe17m4uAFWtFKKApzqYlcKf/wE8AlUoYM+ZdIpoSIOTAkg+wd84Hvq/8OyVY6yb5C15M/zbm391QYcH5JqUondm34S97Jjl0bzJODUQTGTLF+h89BduHoaSHEwvsTgCoOmgHEoyEwNYcmhyhOh36Sxby/W98Wz+1YTyN4wMUFudkei5+jUWm/HxiV8HjYOLIS6siNP91pBMhQG4EBNNRICAUKV/AuF6Q4XVSvd7CDd0a9VLPhJxArNEv0Sz5WDEcpamB+HiPGE2qJnEw6nbDaX18K0P8wOAjvC5X4IPCTIEPhX7sDv8Hku0QNnejEIYhjcSVb+5dBVdCPGQ5lqdMGplfehF5WeUJEwYwB0thaT7d8TbeogRVtKFA0NJAZg0dXIggY9JSnsQwMXEhjk6GQQzo6p5mCerjz08PCXBU8Qf0guCmCz5hvLC1JpyS6Y52IxjuKyjs9o7Vo8JkbCw8E0OSPkKAWV+o3TDgURh6FDShzlvKagaGAz0WnbMEqsSON2LFC7O7cdujM48wSKtEN5uUXUr/n1j8sp4GvbD0vL3Cy/tyiq4DgBb27Ha9Gh1zOUrdJEKic+FlFz1PduJ7x3DtnAuKZgO5c4KM+qUKoxxEJR0A3LqoLtfNFT4HWlBy+A0ZLyko+5+zN4rNhDqUolsbkcsjP93t14a8cEq0rJj6Dmu9eKg/Y82DfX9wF+8o6OVSCl5KZcpREPxexttrhlsfS92kfTNogBOeQALCoaw4q9u73RYsCiZCDqOEpOFcxj3PVuYVDcEHu7OO5DjUc87ks8k40Qo3ic9jq7qYU334mVetXtqY+R2uv8YeQ9FHkmVBYK/F4bBqwOsLuu7Smi8jry4xNCybwIE6yIXSGFCE7EKe7JkMhANQkM1pNTKBWidXm2zsRmq+nxRUbCuoJu9D5eFq7Dc0DsYF70Jeq0Dk251CoPM/iD2srO6XJ3T+NH2aoIwUADYi0o7oWn82UDeoojAIBFNIj3FE47u03on5jg5u7ES8vtUryCGAJ+oT4EqGOH9Zp5XlWQ+xkRlqg2FhPLG2YPOSgSGv0J4hBYLIS8fiAL/hktesYEil1iWj5E0TYtLgxs3LGH3juyKObeGWeOzMWQHQ6e1kKJm8Ti8Rbm6wO4c3Op8V+c+d3t21MQG+XZjMu2HHtckKhGp39lbcu5YwgeGcXLHnKvyOKtQgcIcBnNghQDdOIzVW1O8VzGgJfYWgAsWS49lXEAAM+6mqA0LH+G9z9x1h37apKQuvVhIn9OkEaiY5PRE9kimdJ4dv46EsebdMCXeevYOuDNIVaKoBEFQMMQRwua6A35ELvUwZIkemf+GV5Ul44D14gpOFImF/FqdPS3JNKWtAjaLuUyXnpOMJKqaD1t6qgoW4MLFKGqwjDrp02EjMfIPdeCGmvXWwalo0c8J/neE0gDYkC4Gl4T7jWRt/7zSaBAgvfwWLfvz50imGsGUOzcC1/vGJeH0HYnqCeA6BPXvvf1mLZpDHsYErUygiZk9JYN+73wChVW3QKdis0zLoFnYvKEhqldgma0moFhqlqATvqZG0DZ1HbFg4agkrk4HuFLFAMZhtAAH3gSO3R4CcAbNonkahfitI4uncGmXElKtnN5rimLN3LfCGjBorpefQNwKAL/lPe+J6GojGv63GiCDJ/gc0RlGuvtHunnNsTFYhyM/o0m9aAUgUWYsWAEcPJIkFFvkR5/R+lH2ZwA/MvF53Nc7gvFfWuF7d8z/sI0suPUZfkA72Upn0vfKMsbQnD0Rb007lnyT6W4lE34C/SY6zA5BIj2C8ecnV0gzoNgAQCOS8PpoqhGF6CurDNOCqYWIeHNNAsKozG5Pi32fuElcAwXuuC0MXCZT9iIq1MZ5O0NYMDFjfwR5SPnPofoFFfbBJeHodB3EynLHLoYQfrvBex3KpCweKdkA/IkeIxNefoiFcCJ8OtM6TDIMJfLbxRLDFdeYx4EE4Qzx1ARuY2SSS6Rime1rofLBzcVBWMExrcGwhM+fpXosXv/Co196HYfRW1m8mwzYeLAFRFfVqp7iS9evq4D3DlOFautX3cvn2Yr3t1j2Dnh9r4Mc0mIC4tSwuHVoFAPVQcgQ8RpJB4Qbe+Q3j/tAlw+LUOmU4LukQkxKxn/8IeEu5UDexkY3J/ELkCfQBY180l0pt68fQlOLKLG/96w3LKBQkjh+fgJVd9bON0UCLeejle1wQoYiEKj68nKj1l6sHFXQTWahw7FnMkTvPrhA93TFUaH6z3GdYIKGw9+dM5u/V+uwHmlySVdOKuhX/qtaTIWXM7DthFIEoWS4V35vM9JEPZyCfNhtLAVw3+kRguHKGNSSylA6fkz7Df08s92ybiUGM7QLHBXcHH0QxhaNM+Ommnb3Uo/IFeSQO3jB2sKPpxNE65ygPxbimV6TTknF9PqdkoBm19bJDpfDpi1602weHS4eFiy2C8P7MX0ifAFs+EQuAav4wrbXRZUV0GQ/fJXWpku4YlTXGyLuQKDCZKbANViZ50t7dRWQReyULMGgp3sUPXSHFUl2GfJvgjrRHZPFqtPBU6F4YDSr8j6nxFjykvviBagh1i6/JSIVdT6ifMFRcwkKRiVZzqz4DLZsF3B0M2oikboiEb0RTN2BCNYMhmYMhmMEQjMkQjGqIR42mDsTI9i9mgsClAhQe1VH4NunrR24F81fcOqY2VN/kZ+T0cogEnL+xr3yWIZPU4Uu6xvXWvJUuh1y3RJpaZdBpOoKOW8SVTknr5zEr/TZtjLnUzmGspF3Jo0ZwknTXMNAo4qTVeLY4v3BFCZos00CtObkxiS8y2iV7NIdYtEj85eZoJ3IFoznRfVQLXuybVzZOxs1bS9Y8H7bCjMEAvtoChlI3JkQFMMEyXq2Fxk2CQx43l5vZEQHMat+bAgL8PJHp3GRGCM4lTpL2ZlcasllYVi9GS8tsXY89F+uqwwgXh7beJUH86J0bf0S7H5tFzDHL9m9Gj4vPZAPT9UUIjCD/wQ3a9lkBO8JoztackZKBd98TPlFiFCDSO56ClDCdBXCCqw5k974NLxhkm72kRGpWbtm/gcR/yIUVxc4pseE2COj1Xr1wBRblUx7pfBDtTNLK9buTYhbLC1NObnnquOpwdKZPz5U/ssJZJHtZhV8Di6KmNyyFpevtDu2oC3+BYK5laptrr37tQSbTxr33Vg/xvOBGc0CmQXXaRGpShQpUAoUDRxPBEBnbIgwZp9NZQttJQUQtSA2vidAflIEDyIy3Dqr0pVBU0RtqlV5v1sbs5Eciz0MF74yLU1KQMTUmZDOIlMTyfWE6+R61tBzvT2Q+D+jO1TM5iVN3lLcyg3gzsZQ2eTwFymP3UoMpqMmDG/RNwtM+gZAZ+DAfgTwlHGkc+dxlgVd36Xw6xAmoCqR96hBe+pHJLhjJeVmu7QW7ujnGUcTJoHCZK43URMDRuvoVm1JqfbSX1dCOiGvvo3n3+xohqXjVjN6h7F55moc84kCCIKuW2cF7EafPFswlcwarYsm8plo15JuyKdyM1Hr/oNd0yYTsD6GVV88hf5CnyjIw4jXC+PrX1oY7/DD/ytluU9TU/focR2pWBFdo81v7F/YCJK+TOFPdBgqUzyvp5R9UtZXK7cufqey2rMID6PTt+Cn9QI6gskj2/GKu52B1QQ4EFlbX+8AImuMCpuzsB7cr4f0sSxwwr8tkrzY5xXvRU7yMmd/+Ip4Pe21WnemlQytWci/p22aDWZdmdCDkmw2KZDUZzEDDn8Iwb/wLpr+QDWo1bqx4/rWsXzplRs1hcoctldVvjQruH31LtS/zzBzQLLgWLTGlArWURP6ZaIAjnzRwAeTCUwIg2koureAgNKT8zT6zDe08pN2OJ9Dw3u5EN4qzi+c4flAnvTMSoeBdyaxKQGLONJ16JmoBiyTB9Ot6jAALYMH4OMeQGf7/5hJCLMQUIGKAf6Vw/IlRCgkkSAEuI6x7ePjjC6b6UD2kBxWjRVxATSc3yr9HPIXgMmLCwGTOvTLBOLaQenIe8jd+hgDByPyxoogBSv7I3WwsGJZ2qPFtTOmBH9p8RW4xUtAaAj/Vbcw9NfIJK3zqI4hrGPBaV00qByM3xhDmP6pHA4SNbFuxLrPsbMrAzWeujfa2PeW3vTlbNIRKUSO6KxTricQMeSgi5Jd2tWigByrg32kBrLcQbpQ52GvhBaUbVuNyfSycy2pCTUh9D+8WncndYuC9gmLasm0xJK2tCgfgNkQjkw0TFJ0cE5Q45gEFJ/GKOSBjygC8ijl88fYE4qh5CnDBEcc7iBoN8SBzur+mQZaD8vh/0SGFRDNQU0z6YiQ3xmEZihEb86RfJS67O8Fg3zRIr6aZC13gYa12KENQ7UOS4v7lL6zV4tZ9YmtGddZuNVeJmPYYpzBBDfwf3BLCRLAs+v9WjTRtnCiWarkXp+L5IVuTS9xrguP2nPdzzyFAJlj4e1SMZIJuiBN8+GJchCRKP4Ub10EH5puRDx7UOW6GoL+eIJEqXVB5k6NRIuw7/hPcEd1EcVB1RjBKl+S56xmPltNi5J8cN7PqC7IKUlaXQdzG+xyIxpHlTIEBa8byAX8NPXOjQ3ulByD3Gl7xzHY2t26jtZoATfFU2KG4lFDBsurxW9/4UagjS2Q/VY+/be+QfWRIBuyMsUVoQuwb7AVTpxEygLeeyHCe3wyM3YGD5atnfBVUMBXFG5Hl2d+3PQ1iHp/131mSxCNITecfJM30EuLnDE3Jp0MysxCIxE8Q7aF8F8wELC6NlcE4XKHHqBCdPeJd/C/ZBDA0DBrCsHsu26JVacoTHBSguEGS63YZiQQq2CYlekjfRrKeAKFdFUlqA4ghZJVAt/UainIU7giL/+1sdKtDBQxsuSZwPIpDoAcM468aNK2N/t0jSZemLA8Tb1GY4BRlQOJ/AqjzIBl1rEfPb5hAUG8xSYJPA1DvbYk9y9aTa4N3MJVjqW9/XD51QVVXIC8TT7sCn1P/EUZwtpDRGEJYb4+R7KamZaCYYPlrrwKT5t6JBOFZsFRiCVF2JmJqCEgd9lFWgglxTzgtrcjZ9pBpCCegPhW5EI2qkWNd1qPSseAoRNNj33bdLQxEib0BJagvvJ0aDIghufqNYZxVsBdhn8o3aWojfq/SmaPIEfdyABA96/RlTYlGbZqo6EzTwT7MqhPR7nkO5LN9FMT/WDrmmK8RS6Hz+4R7gyptCKslG9xeKOlkun56lsG8d2MHGu3/hiEWYSK0QQmJtzevzAmZqlMFlpDRXRkwrMGZtqc3rMN9zDUwsVCKEpHYmnwyfVygbU/Qf51lHJkqvCvPPodD75JC3qG0NWwqh3k9FgY7FxVTahB4t9F8pZKkDZH8FUsKuxWZyJ/ONlEIWqXW2UfpdxO43Jz4DhGrv/k2vBgYjfY8V/RBpUmXt7C2XiIkGq9CgXEfC+9b7msASRU4++0SCMypHHG8HuzH4kkLVEg/VZA/39Kc6O2o1WJjwarjI3eu9JNU6VeFxEKAECet6oBA6TsoJTyKhSJTV96jAPuoe3OvhLwUAXjHgulILAM3ZbT6ENz+W/XeWEecdIB2ENHIFRTDgeRwAaz0hMP0iY7rrYumIDXNVI+GGwgyrrVHJs5K4JDkUGEj931cI0EyuZsXWWa5zUAQAKhp4j6kf/3OxzDVUQU2/YWw2f/uNe9EkT8srP6t3V8NOrPOaN2uZVZ1MSNSKkVVZo4+rwABnnDiRrg7zCfgKA8jT+r3wx3puJlT2Tk12X+TIrLPvi6UFuKmVu6rt1lA8UOrJSuYaw1ah77gH2d6irtZKhYM3XvSbT3VLyMtrdOkjX419N+dg86ILgUQO269dpVsg64faQpssi4IuqES/rDQghyz0KxkW/W52rnqT3g+WXXu3LgFEztNqVeosjsIZNsgstK7czsg+T4r5eVgA6uhSLRplavFzNZaylqCf+pm3vgomy4dcfgrbrm6cpCKonUiNw5nOTL/iKLCj49pcjlOd3dfuDpQ1l3UIDZGnbJTfP4D0g5Nn38jPDuRYdwz5vMBtcmkmyuZvdFTYjstFTwCc+SyYl1AYQPcyYJsvkUwlN3kx9fqZhYW1nRqVJ9ayegRxQCsyloUHWvl1bIcgAMMzsPyMI/qm9Xl2/U/j1cffYEEmQ+yc/fAzYAMIJsE2lrZviT6ysVho1mutVyokcYmRu2PUCn1Wne9v5zlgzjlYjpfotFe39BnzhZBjx9s5ly1jZh2PJBAZPuvLD6ReuJ+xYkF3gM3YJip917YXjibh+heBBW86p4tICCwfnlLalcwkkXHHhbmFjMk7nA9nOFZxs77LNNGbnU1Ee+Xc/o0VUivbs7lo9yfLicXLhRccd4/fB6d1VMvuTKxgRJnGrbxmL/K6PJVYvOndbsbVoxpg8GRsnngxx5Xp6F+orwXRfiEvAxtXoylhmb5mT7l8nXRnrhQVGd07dNfMDwXGTYDm4Z627qQ8YMpbYETIiey1qCDucAs41lEiwxd1awEbF5flskF5PBiDOY0aZCdjxWT2Eg3HNCfEbqBrbwo3xU8RXlm2rtEE44VrloykoxpcBcJF6EacajULnmSAM5aX9WPF6HqnXTmyfboQ4O2QnrLqZpJ6Kmcctss/Y9tFe4RofZWRoBzIsa1M1Z08ydNVgSWXgDKTyKzPK4+0I6+anDubzKCscx51hXKlTwSM7NVTbCJIBcUapMo9R7PqcPDxTroGQr0CwhuXBEhQHJyiHJXaDJAMq4isUi6qysePDCIAp9Wz/ZsSn5qAjzO1PYmpVCfFjhf5avMopp70EC+ObHbsUbgjpvxyiE9De8+l3O7RH9O8OS/MrolhP9NcjWPMOB38bb639tsLKm2UHSNUd0E18OPmW/kbkfsRkoNDsLo+oX9+Wc/UuMUT1ojCbeaF1AgMnsorbMbjIBktj3uh8D1GpTawWQQk45kRdXoMeI0Dp2uqCkIC3YrSNB86hPBT3iZ1wegsXLpCMQ+P5mAojWR0GKyeYlsLMBNC0m/FsmptZLQHgAfWFXgT+lus6czmn/kbMYhybcpVlZti0sezDajWlraCx1WjTBJtc1Nx0qsMXx3CyNptpEAFcsY2zHN1tZGGWSTzhgPJtJxNs+mtysYrS1dIMCda/BWr2GwSsCth83jn7ru+8ayKi6WpV6Ytx+OTreq9/IVT06V74h2srYuUZFFhnEb3OYLv1WPfzi4x9bBhsloGr9UpCJW29HpSEqgadcdmktEI3XfrpAKRwO/L+EgFfjvwiuwiUypC4W6omoSVA4J9E0j6sQCKh4sMnH1mnGJmaEZEYaH+7vCvPZKq1tLfi9tIVJcPhWwxLYl9z5BL+6nCVp+TO4N8q6nIJ0zL5YOyNpVxkV/NUwdFCS4otS358YtwyrCpn9jYv4Nysg8DrwaUqxfNQZpLmlhQ+HoFCqKgLH2kCHooIXQI+xBVCJL+vHlwR3x/lAKP9jMAxRda/LoHdLwuF6ymbUG6dCXgE5iO0sGLCPOYnyuT9DyspqTTCofknw6w+WdmSMjHEX6dBx6CHvEe+9fbHH3sD3EG0x/aWwfrXkYgH03nIWRQIxeibpPfZKx+IrN7G0+0kdDrrckoyTNLKJZK8n/O+8L1z62xrdIjqiU7+yp9Ss7WEMF4fbRMyxI3skEK6omxJd8GOPY6xRWaL61MOGJqVLZeBFLLqt5/JHKdmo9qETpTR0QOj4vodt2OszPMDlaI+1W86EAUkKvjo1sL8dciCwY4PBDKRp2mTXYvFrECt+LkwW4FPg2uceRFRiJtPssQeru1luIk6c8cCtyY5WyZrP106F9TfZN6pK7mgO2hMU/PDzolCgal2BKDLccBQONPvF02XCchLyrC6bVUZYNCWwoFGxOhXi/foZKgcrBMm5ylhPCA8WlZqQBXn/yCFXNUCaG0ktSOJ0BSKVEZLGuW/Ez4H8J/sfjNr8dLNaSKwEEOqpxEe+bY2wHPbHdpmITNbX485kFIx6knOIQVDDR3yDpFfNGUglpnTH0KMy0BcFZjyEEqgYsVbatbCB2GVnLApiOuaDzKvh1N7z6JGJ+LGRLaMUXvmCjKuxY+mJ6Ndqk5S7G5kVneUuuHK0tnNwSIBaYjJrIWE6V/9aHQWQNghnlZ5S+Tk3uGa5ihAEWgmlnPnNEUrrxA85kXj/KRkpBokU+p3F//YIJuLhxt/YNI9+wFVyunJXQHcKkbplJgauDxZUeMIgOuW6AFjiA0fDvPKGB29t8GG0j25ZlBE/m0lk2ean+ePKYh4m0eNjUT4MyM3LTvsu0ASs0F9PqiIrkv93tkGoCQimuRx0qEWhTGDNAPw/oOLQcOBi1v+Q3HnXoH3L0iz4aXOMch7nj0imOPFGiPsl9qLZ7thX9nPiUS+A+GC3+jro0bCASn4vUX0Ueq4R6B7gMTP37QNz35arJSpKckkt+aPTC9DJdln9X7rArqQM7FgNTtCGSnHcWmeMJOQuY5vd/QZGsVXqU7+OdKUvtucVGqGgUk6EOjQKJjFT6sImHM2XUtY+DDqgfhcbpdYY5SrMStP6vRQNiUkrEmPceUWWcPr/HxX4lQMJL0MlSMfnR7mA3EKhCL2/qOKLM0hc0zrAGJHBinsz3VFWdSbhwXzOw52oAeqWVMSMG3e7Gw5b5zpeYdbWsVTCF7vE3AH/JqwLxUyzG8GLcFIVCXls/3+iDqVz4Q+vnwrEZMq6iqMEq+VSD/KnzYsa/ssCzYisOEKbZljMv2eAA0/RB43Bw1qFLZfzHwH328yT8bLbfVNhPWPgFsq+25ACO5fAYpNp9uLgRSbw7aeZ60voizxkyZaZ1A1mCKXr2NScnV6jHGtyotMiwEaBBMPLyJd9+G1CmP9uihHC6MA2vkRJxUrLh5d1xUxEd3Qpa54hQ71wR2aq88yAxN/I/rfcz4b31zeAVpm1o5212dcYSNqlAYOoCnXvMJri+4CQpovnm1vLecsFSTr2l5aCPRAFEFZ+hTOQurjo/KErasUxJLISzeTMkBMX5Jys8uZHP276xhirkpupUjUJ8Md1VzRBbtkvB/RjhIP9KbgN/EbQ1zWq7puGYOKBOVuvZRb9lB3SZt+zBzS9Epfv/5BDXMRBRRoeuKcKLkZ0ezDY9NdqkufKk12V16Q2eXcUG66izoKOlkhkJeLVfd5EqWFxS2PHABKc6KakOyPNNFU5IS/4ZBKeNJB9cmrntpQq9hngiOQ4sbLQuXiCGcbJEmmDQr2mA6k0FRpTRLjgJKFb0heOldPMmPD7dQ5gIRoboDtBrdS09Jie9IQ+cIfcaBZi2T08GwM+dLxfPyGYubBl6F+2NNcNnaEOwfvPJs017EuLBwLlWsKUTw82ryZD5/qu52odqfo/RipAwKrhNZzhdXOIwtZ4M4QjJei8Nby6mssrxgeIFN7MV2wHkidIiMXu6nVSYHD8daZ57aaXq/eHlc/dvnbdzveA4/o/3emTHw880NLrZ4k8ukCCP+1+n1f3Mu0OnfZUT9xtFLXaiJqhN1GqHREFJlvKvLXbMzgbh+pZI4xhWt/ET2zwOaP7q2/tqzzmfIqf73yisZJksUj9FJmV2RyJpBC9R90FaInRxiIz4YfPRMfkeGOgWrwjGLLQ/joHLaskiS8wKb1PXwF3pvuOzy5TpINymdGuK4eO33aPuKQE4ZmWReq+q+htmFovYaDNlHfUYNZD790hEsr6NNjXn27CRkqZZ0zodjgheKY8sZlWqkiaaAuaNL4XC7iO9Ivq665a9nNSFzG484IhI2hbtU8wriKawZcRYdhSC2FO38YMf4NjfX/Ai3loqc68DVOblatJSIT0v3UWCODW6n9xUSxx430yZSFewAcLh0TQqnUpykYXZwEmBKTFKQxMhAAlBFi+8y9BjELjVamTzOTs1Ho0vUcgvnYc3EN7Qn6hmZWC/nI4t0Wp7Q4suzp0C/zIIcbaKKzssAlKZ2gP4R1UpTnF0Jrp5iAbiDLsGAyzptVdp5uM70GYXhXL/xOEWsrh1LI2b4NdeWTd6espwwxDyoxCrpddhRlSkO3uXy8qu9iGRrJxBSdbiL+cQD0eHom0xx+0NL2ZLhmZ2YVEJ3nk+KMQevtddXWAnqoLVTCoenVFXHw1FejNXNhAkpYHHTzIRWOugmEk5ndRu4hQ/eLo8/xQ2xxKZk/yjS0Vp8f3DRwyOnZPGgbvu8I9shKGHY8mRHZnXdJ2kwhvhd/AtmRMMA2ZHkupuh9qpVPDxeN6Cy4Xvbmee07DsxigOjwPiHEX8Nmgu89sRVjuEiNgYrPgFEgQYR3eBiKBCG70epoh5ODpd0dajUno0sc2rkF3MeROeFsKcHohBQ20AkJWIMKDckYTyI5HCSEdDyjfV1hULZLPOLRyRdMmgHAfJCVyptTRSPv5lI528dTRs4C5AyKxwu0E9Aqm63mCdxfCoHYRXbXl9sJ3nofY4O6Q4YVjfQYG0068qh3+pUUbFI6ioaqmYcqm4MndSfr1VlA51XBCTH6XBqxCom6c0JSpkv+edcbQGPN6OW3dyicAGzc84SLxAp6a/Y5zDktO1jqSbUrr7Y+q+rvvkDaae6XJokozx3VgceQBI8x0sN+R643L5xFcsWKi55QyVxliDy3/b+0OB9hhuQ7obMLyT93Vg2yKh5gyhQL1vUht4QY+LOXI2MqxBhC0dBKweVgs89fQZMBkvWQqIsrqkbk2hts5wM/idsH4eMWeAGOp5PuKLrGSrOabt37X2MXXzSIRFuHcy+k5oxefTCnllVQtx8mB3E/8trytotBClzBbNh8BBK+ZiXO5TtepEbRlLwxF5vTOyd56W1m0jbjEV9uLYQaxxY7ZucgTtadrIPqZdyNOOGiWZCSGRF6GPqj52vFcZRGBCWeaif+7YFf2wob4qvDRNqWRxLFrRmo+HXZFzcoB2Tj59Zu2ah8RMqYkoYQtGz6LrOghx8sw96NFTWH0kJPWL/bceEVrokDGZ6ZHEYNd6VNXJeswMrE+jcGxa7c2Sgh3b42EZ48qJH/KrGf40gJIco7I5zo/FC/mgPT0f5uk2f+4sw0WmkcYDnqV3Ux5FYgwnylny9Kha5h6kt0IOXuN/xzZoBllNh6+yNXbklz/VKC1JTeJfJex7RAHos9hLGMNT3jNJlL9CaKLeLBRJ/104L/mFIg643wQEikX2KlXzz7goM4EbPOgRlPQwY2CHut8YuZsgyedkOSIYCMbiDlpqy4FzrGNNCdHldu4Ts+H93njacXIc+ajnkFxE8FSAAokLdar2hpPf9bPaWxHMTUzxN3OtrkSm8YnFUSt3xXcuEtUU9TW0YFM9BpC1FHbtOPKriULVUJVYuIyXDKQ+1NsNGdB+J9B02aLTT5MR7IdtZB74Bk/UEPCVDiOfhfWTYVKNHiHU7o9f+uTQXUNt68JHz12+pH5s6YIJOkGMkWZ58bpAMihcFGZCwLYggouCM2OCKVx0J8DQJkd2pji00nMqf/lENLy0ZaUA7WrMtp7Q/C8Jb2e6fiCedAUC24p5YNumGZu7n3YszEFG4rIqVCUPfU+G7mHAmWTDFFr2YSGBLu97w+ohlcGIxY2J2U8BhNMPWLpG0wYLCm6Maqh10QWHoDHCU3NnyP1HR4GzHSYxWKI7ghFmHvqssroy56grl96fxk4zSPg+hhi7+xgun/x5UDOV4hBB2Wfb5mZPKDrO4r6DTCn7wKd/n4E9vcmOBZ30ZFD1lNPyRNzW05VILwXKLN5ZdDQmlHUVJTYZWNv/f+Aq1hoQdRBTRx6lzHJlPq3hRGouCahOxaTKEsqTGKOBdLqafdr3/tH2v+dJkzHsw8KFRvX7yuFj8lKR1ogTgUH6l+cWTTFM7ge52Pd5B9mDiy+CHISsqc4PIldyQLpbHxyDomIqgYxdJ9Fr90sxYoAk7XC77WMKe9xcnNgvkMqhv/D3iTPLygraUVBeo/4qjdcAZFc/eaR7EXGO8t2OpJk2JF4pq3FhrljnhbzHblZzHFI+qjaeV43UvSYFiF9+ID3L13YadenzPsqtX7VGqsC8hAIvpNhBXYLebGnF7OyCg2/lS3k2Ld3YbDAGzbE7xvUkaCc7Mn/gaF3hvWYSxPA1LpqM85+mlQ3hzCIDsEGtdmIjKYkfnAUkQLzPCjJ01JaTsNAwNYlnnN44p9lX4q00oyHahKf8PP+aegDli7TD6xt4XsKm3FvqICNneuFchJWOfhaC1EUHDq8pLaQu2OkjrgibLmx/tsUR+CfMZTOCFtBb05gabZ+IMrkgMHMBZDLS1Mml5JnXO2OW2iCR5kSr5RpTsfMgvYMt1XrbpmQOIV8QIpMFv1qQkuMlgnaBGqLUD68bHz3YENu5wKWIrnPH7sXV4jj5u88oKdI08qhEynEpU3EjyMSc0i5Hk/Is/jLVd1JESqhZCKJ0c+MR+IFbgZtVKSH8PBCgaA6ecnTEXfMYNoLCBrsNAGX+cVK24zSVbdsaWug0ctR5UqVDa031FVmmTz4QQ7c5Zqe8qhJVkalG7WRLP8BMQ0/iZ/3iMH1GYmXkJVd4IRbZNFGJ5lvaP2sGtkaqq5mTXfaIkJUBryQpbsjZc7rH8cCjN0LoO2nQndwZZLrFRG2lygqjqqRJw/tUEdshgk5xE444yeCrH31otJ13G5F8ZMG/nL1ZQlOvSk5s+BVpseFyqBeoV46FYIFaiog7B06QpwX8WnfFgbOg3P0yVTRDHF871qii8OF3EdEOszuGCTsHDrk+f+BTvM9YUNDdtImdyrSko+/eteSSeW4cx9moKBvIr2dpKsveWe0spZUpS7hEK1QnrCauqqu5MpusUm/2TwF9V3uQgSaKzG94bbm9qQcx8kMF4cAlhOY3m0NbMHxAdSKK6BQXNbnM1b2a3N+iKi189k1f96lmP8zm5m48sjVsaPrSGcEZbOaoDuqIsSgXFARCxiQ4ISHVAfSqCjwHKaGUSYJRIlKXqp1zRfiaORitvVJ4W5I8FcDAbWREakruyP2h6J9O0Pb1mSim1EwcfhKDll5N6SrSFy3xGcydMcLnIJw1aS/W6lFqwhjmrRSHHFWQ+IY0OiAfkTo9u50FdgDMlyS5wScpmSc7+PmWxnvyBmTo2SEMNNakg4v5NQyoEX9MhbjTnTGme1U4d9OKLy+4D1SkXCBCJRDEMQTDn7/M8jO+1ttZ/d0rnHCN7H6Wi902aTQaLUVeYGwrSNm+DHgZBb2OLKXVY9Ve9lFLHee6C+TrOL49SKTQMjuicGuF05SzHWUHnKoKmAVkEDjCAb838aoXcFEVrm6AuUaTxi7psTnOZx0IsikKb01zmMU1dn73g9zbQigzur97+v+rw89vgnqCrWrjVFGlOqk9qf/ndkJL0NbBzppSiEdKnZY++njdzNKb3W0E40xYk5PJmUKrWWndPjP7bPT9SFIUWafzFT64pjIbiBKeNiSTywArqppKWSuoilXSc2PFoaUmkVTKu2jgtVpdCtRGRRLSowlEbrY3mriDo4pKRykW0XWAeDNdk2Dbz/Ee7hGB2MN/b1ayolxqgE6L3BBfAgBs6ay2lOYQ0IAcps6sUNMZd53X0p1Jaa9320yMcLvVSSu+H4cY3rPdae8NbL620utDrYql/d0EwvO9StwtMo1Ryi+Ncqkq1YrVcL7qteCd9IPjaobV+Ekjf95OvC8ZPuODZ/ayXgEZtzLMMy5kHKRzyzk5J8QLCAhhPo5d2KSKbGh2QTn9x9+hDMXlLEAUocHVAvM7qkDAswSz0aGYTCKpoK1sLl1+yHKP5po5D91qyC78geqphlwbQYMjoosk9rqVo1+pSEO0x5267psUcTg+w1yNPIhF18tVgBOnMixczx/XpfPriHBFR3IqJnE8IYTY7GqUCB9TagL6rhqXKTdy4xOg61V5uOjeenOZOYuDRRSuG/021h4Q+gdfoe957dnIDdTG/JTHN1YVU8lmbQHhWuxT42XYXpAiNq9lmNP/A8L7t5a8VV8ehcbzjpa4xZ95epW3lQsvwrAKOZ5Ucx1LJBYfv29bDpzrL4uhK0SUAVRAcM1AaoxKUCGAtc+7zBFXhd/uCwFYOCYJhCPKMMW+JFhiDVXxUkKFrjbJmshZt5qp52DZ6+DZ6GDd6mORBvy1T8y1wv8dKtf7rEV79i8aqEsG0W0g/UOi8ggpO0M28rFQUCI4c/T6hEdfGL8wYcYwxPMM1bEYlq6VVGGE/cQ1NTV8O8Bbd9wQGA380wGN8OJg5gT/HbRtJoy54yWPxdLtgcoOnrALmsFXcvQd/S5d9VHQzHxE+Jz4vvvLT6bYmdynzeTiS9Gyb9L6b91HWh4M924d/Pg+XHuQzSzoX/oPRuxj9i1EVw71sWntIeCfw11vnTPqP07IHfVSTlOJGTcnQlAlDUANHSbdAwgSjxycmo2TM2KBCGILSJhDqxkYN0c1QNvDMh64B3lIVCwHPpszeWj++t1I8q5dWKhbhZb1HcBoppZRSbE8jKYP1PJdPydjFGBPHai/WGU2jEbxPyvddRmBoWTgfabpYXKKQBElwhwTGwNh3+3JWyM/lUUya9euC1AUoZtJt/sSOquNKOL0S6STRNVRQH2jr6Hk1P0KIUC6gDHzDDP9YBhlweLuzHfNYirpwweGCoxxz4DJeYWu9Y2zkQiSS4xZjbNTivdFIpQTlOqTkeFFG9HLe7xr6U0QEt2iRHjAuYSJIdCWVPcG5ghS/F+P79zNp/7c/7wf3Y5T9/5ueSBoALyysQLMCCycjSoIIAgQgSJJkdmGmNPsPtKaGUkpDaZlL3FcEo7zoB024pWwWoEJaIIUBOsgITBukhwVsUcxFzBLsuk1wKVhPYEOR7XLFNcl0u98+DzogsFIuZS1m2aWTUUo1L5nRAbk3VAvJ4iSgOdu0zTM0teAL3byZOsojaKBXRpbiSkOSze7/f1CEnWQiEByBrvciAd6bVil5HovVarlcrxcMFotd2ZVRmiqNOBXaIKRB6ApbYYjz4FAYHpEfbEK9KEFgbk0gRuQVtSUdWWMMJpDRRDOVMYGIKDQgLJJkJJ+UWgomxShSUUwiZmzO70VLUaQzRQ2THcHPogjeDIRQCf2Dadfyq4F+Ml9rRzBvx3sRUeq9aLaNt9JFAQKKrAUT7eUl2zLu544ZN4KNtN7/NmVLmae6lOgVhf7SR50yFvvqkthDW45iKTXsOQrtW/1opMOHwetF0YR+0fFYAIEpLtUrVVtWlstNiSvxBgSZ0F3Lz2aMJwwFpDmDRKigm0n5nVL7Du/qQ9oEikjxVUkxivz299dxJHmAn4lMqfkk4Rujy+JLUYKLUmqpGYYtRR1KxSWp0JLhkCiuxE7m0smg2MoRd0ShGBN7qOfhPCHat8SMzITdIis0FzgYw39fFNrsVaPBbLWbDXdDyeFSrOeROYfJ7EbGZWtlck1ZMsPeHmH/IkF7r6xSEuWhnAOUAQiDbuYFh+rIQ6AKhQU0upkXr3mHUsYoEB7YXEZnhC1FNjIU+gdTdO87h9GR8eLCy0D+Ze7pienAwnioqJesVHwrV45VVTZKe5GdvJQtlGAdvK1ijG4m96DLPFvsWsZyy6bgEZR6SUDyKoeOEgzgI8lkpBn2ZCQllLTzkSSPi3IUK3FRlmb+sn+gKmgmPclFSKe3U4LZspSpsF8FMGWfvgphGOb9T0mkW6ZBuTIAlCYImuanMTDCBBOICiWFgrNgBgnRmx/xNLeEk6CbeXHVBOJRzJklPMcJuRLiezjoZkQTVxMoGo2fd/H9m9FoAj8P32/l5bybV/Nm9mudAXWM9wvQi3kyB6moiNEW+QiC5PjyycexH8dKrfX//9/0hSBHWTe5614x4YoDpCAJRERykx9QcsAXP+XRkTVBSE1o5SeU7gaahWmIDike1cHCRJlHhCIshYaPbeVklLvjskOqIuxEijwzhbooE2UoOc+urDPL3Tc9lFqzFlkLldHTnGAU+7a3xXCuVB7RmaKEEisgSE1TZO+FrZgrYIFvr0l3twcRBAhAkCRJFsMsqtertUgRG5uaGiNGiBAZMoSmo3EPeKADHcChXiQtkRdahwo6VChRwNCBMsZ1IuBeEW2JIipRzhiLQEMxQ8d3E6UmxZWU7oAlYOi67run+e56hIgt5/6vFf/+924AvT33e3V0yawkNcJftz/vKzNwSul7tQ3rIwB1A3gppvNuWm3JgXvnFHJHu452dHedl004EES3JAY37XXb3R3TMAh9cbW1WgsWAQsDB0I4jwnKWCJIrRiXpyUXVvFUvLDGsKgxkwllB/F9pc/avpSv+68OGZqaIURsjBRJguQUfi7R/8cavxWMwM9VW1/O1/p0rs7tDn2tXB3i01n5Pp4v9n07H8z7ZDEvzFbW4i55ubD09tD7L/ferGyQB5J3i/sDKtuJ6VCaa9a6sQujKe3Ng8Jw+lhI+ULwVH9X0+v40gql0hIllo0Fz9q0IOGekIR06HRjDs03phSoihJBl6yAgCu2WdQgCEEQV9AokdeQ26KZXdVljf4/fxGZDazGJcPauuJKrFR1/F51/CX81Vnew5N3d5RuTtsnMVgbFvrm+qOu4U3J1trszeJs7qru6rLyEtQusbiQS1xaUvYml2wc5BIcJLmE3LWST0G8Lb6s1VXlcKnquLRNKCg75aSiklVOKSim0v7WSWXlY7hX62lf0pXywzirsixLY9Ot7CV4iV6SspfsJS9LSis2ma1yc2GfcDE7xeZ4bBQVzDatWiBCjc1YNdfLCwAAsMIKKqigQ0eOHGWpLKtq5fRCsri07BwlSaJYXFo2DnJWe+oypAskjSF5wOwgW6CZyU1VeXV59V/RPJNSNqPVbF962Vq0VVnWr7Fy7///GqdJPctZLW+5y18wh8U85rK33810bVO7U1gzlBbN5KqdXrYU2G0lpvIl2gKObmuzsSzOpfLLKpGlTG5ll/umgqN8wbmUupZiY6FmbiqxZ5/lGiGZJMr1R53rj9rH+7giIoGfrHqGfTJT/VGDoxSTrEXJ6G1oHs1SRhxJEiKq+mXWXE3vNENRqF82jcyQGpsi4GvGjCCZq8martmaqiSnDYRa3JRFV9RFWxRGX1RGYxNHPUBv7pq1De06Ou5Og+gT6gOPXFGMdU1rrVus8Y4y18jDM/aMdAbabalFrlvea2+pVPJy8LepTj2s7324pm4zsP7n4kRGbLBxdXT/uOO/ng5f4HKHrgTxdYLWgolxzOOY3b/zmkRN015u2zbmRiObEWs0w20bb+Go5WRYw6cgJBAEt+f4iOUaabWd3IgbrUYq7GRGSzzq7ZtE0i5GI/lCGANw41VfxDyYB8OytU7o2wNN68Y9VAy6em4RGDNGa5rO8KZ2Blrr2ckN3fL6FiQ0cWrSFiITzPfe2czJSIHGMbooqM3bFMjzPMepNZ2j2eol7gS+p71MTQaMDCCVehRVLdbd3WdQ8L3GjY3Xp/1CIzOkhoiNY1nGMCpEEPtjHPOnPpYV+xVgr83wD6ZWxJkFMIwZQjrMp/AauA2ch7Wz0mm1qMvllMTkheE4lXmO2qgoC01qmSOvpcX6jUg17tEi4RKWPDq+f5TlHLOZ1pmu1o5Nu7QsSRAsHFvWTCdzz9n8sbVDeQdHtYwyaGfvyMIPUSbiNDPUCLHhAQJFejDi+Mt7YjD7/GDetamCYs6gDTt+kiXZ02j6EUz8F2BgcaJNdCLSmPDwEfZmgy5LhIk9VvwRZ1oE6maik24mykSaWBNtFtcE00awndHIVW0YgeqzEZhinBupbvCsB6NyhI/8pjqrFbpGbfTfGv3oNYLhKG5s1FRjVDE2EDSUpnx4MbJrhtgQ8eFE8wEiQkBTnyTJXJkgSRJVFZQegUAPOgihNF7z8tLZUAxcYMq6joVFvcEsgB80P8AsABxSmp0WoZtf7j4r+kh3ujPKG90sP+DUP/CG+6Ypojeoh8MjRV56N7f21mdzFMpRPrRA6aW7e91eTZR+YPiZocGPadBDR12307bcsobIvHbL3b3i6lHbsqyfL6j1ttz9ayVSvVpztSHyZWxZONuWxcmUUooxxXh7Xq3V+zL9qufV66VO602lHi1xtfvauqtfC4buLgIdFba0bBuFJu2MegJu6SL7jyDXcKqC+FDfHnZ3d1xab7a4tGDP2z7f51m6OuF4Uaco2wyFwoFjer6pt2xLvopJi3XHn4dq0TZCUBfr3ve17MqyWyoOP/xl9zKoa/IKJ21SwRbUEi16V3soa1G4BYVCYRHVgmqxrJYhyCdaUFP1xVS54EC1kCRJolpQKItJS4qoFpIUN6rFtu7dRohTNEvWugnX7ycc8ej3FOqp8WlRWdruTnPH28fSLcuycgiSoU0IYiuzoBOMwY0xxhinjBDY1lrvdjbAygZ9wHZjWMtGoVr2B1AYj96nW9Zai+RtNktZgBXw1CKDA0WDIl1wuODYb71U2V4qubs7vntn0t2lxNEDTmfl+75vf45z9hmA3+7u7u5zydv8W5ZtTRXM6kuBxZzUgMIRC6rFzzCd8WnRuxaJ4YhH9RofhRAYxV0ShTkQgHpU1VJ+qBcUmBrdJws1VboUgvlzaSk92/L5Vlo3rR8YgiMSyUko7u4oJCE+28rXMAUd7oM7OD1ayoyElLcaKTKkhlLqM8wgBPNQRD+SId/Egj5QHzJkexEPIhL+sNPmMNucN7buE+8M4l13ttM6npQOkW0YgYtiSmGytRnZnS+ToJDDoDAovF1qQ1I5V3WEmWj73e3+4abQFAorOZozmC9EMWHAPstfqaORB1U3ajlzL0YtiYz26mkGH+czdb7giLQ235uytTEsq2UxEdQNEpNPkEokfoRyQEnJtD9QWo1UNCQy8hFJCysEKrosurtt5akjkrt13VZORnnZCavUDsFjdTQaoaCQI5JEPkutL/uOagiKPbXOoB+BdPQt99FsY2ZfdsfCbLV2CDgnxGhUlHI6+7kYxpOf3NSgT27TpYNdjW91qVfnGSGTy0MUhCI8umqp2ITrQnjwOtr/b3Fp1A0Qwwdc8oTam4YaBFCTClIi7bAhyaQfnqvsQv7gQ/nDDeUB8XlsrMLcKbypzBqm8WCYs3cl9CGu5NIJKRniwqFw6KXD9YV4Jfp1PGGp8BpgFLn1qeapGfMH2nXd3F124b0h3eymW1ETr/O8rnShA9IB+bwG4zjqpm86h4B52UOUNNjGxK/GnEJkHnbo/pS+e3aKPc9uf//uet13q3saPDY/YOzthuht7YQhsbNTBNvOt40ONzj3ixoei0Q3RBMxIvOfJCeIZas60DoMCSLvjDH2/sEfAue6qX8bf/b2p8HyRyUOyy6k8RpXTg4M/YHDYtHUUHD/SvVihj6ib6YKh3XBJN1L/wrbbS2175Vmu2m0DUXkgN0TwTxy88duJcHU3rJa3yv48mLB0+m+rXN2HopfukA6VhXlieGEcl1VvUjkAzznNEAWfRCXmhS2cKG51Fytbr/saByiGtwmE1h0T72aLqwUVrmUUC44qrfE0LFhXmiMuszb9D1VLrZUp9KsPV09O7TaXWuttdZaa60Vd7VW0WNrNxEh/u558+IyBZACCcZhAE4I0fmRaaCHUCfQuXO4h4fS2uWKo7UI9OkZ+l8U0znQF5aGjfLs0CLGSIC47oNMTYa+tdZaz7P+iTTQt7Q4WCztl/JeYIg1DnbhhDLNI4aJTIxKR5MR0j4mCC7UUjxkPP/xY5yQSJGLx62uRiQNLCWllIchjEwpEKUjiqybVZ+xnBooZWKJ5Pl8O4PYlu5jPZUJcFP67LS3Wq3i6tC9twoh4P7bauvXXBXCEcXQ46rGwsFOZwyQU3E34YN4syx546sfMMwAoUmZc4osqBaXFVo5TASgskyAavgBwwwQJroYaKToAvBlJ0RPiEok0Qvbc1oBkKEBMgPDD6AXSCURzN+UTRdaY07nQgugfVlhX3CPbgZN9A6J1FLoKDQULxmalJhNwwB2sK2Kc/kLTEATK5ZIWIN1dqFP9TD0GtQktLIZfmYUhPHsuFw9+b/9sJ4Ynjw6wL7YR1oePGEyoh8saK1zJozHD5lxPhuyMmhPELHDfutqOYHZAvTkBOwrA1i5w41J1MxPpwUta96OrIBiv9Gcz0Qf4HfNrrLCgmrZNC77Bcc+rWCTZQ4dKqwgQuJObQKNhK4YAFv0taCbyaAM5vjiws6Ngd4xa0QSDwEksRiZxECYXszUfBlhowSUR4RIYdkscxcknsTTHv3tFMofrrzVRr93fLWZz/Z12PO8H72vNIYnFKBZE9ZyyWAyPevhGedPOuecW4bJs0OspJHV0Hzabj3IeFxs4QmJ5RvCGA7h7MaEPj4KZy3skRaFoBWgAAXsJjvssMMFbAWUQexQLqC0/41w33/e9wVNMQBbEPFT06cNIgr0CfyQBx4807onQazMzmQ5tK694ZfXIftOHLNtmI/3g5CH0sUvReMXU5XKgcRq1MVsBH5WfMxVBoxFYh+YTQx1zPd+IAJ5IG1MzIlDUwcVqUyewwoSy/Uy5Xw3MB+MyraGbMuqPgDAWmY0J7X9sdDFti5YLEcC7I612d7YF2v1DkOt7OWlkviFFLFgU5RTJMKhsO6zKpOMjIn1Al2bWp+zxu9Vb+4H95e+zKfRrTffL61xHX+JnWFaZPV78pHT1qxjF8SvuB+gTBLT5yzLeKFlXVbnNUN9JDEDPs6q7Co19D5qzUcOKGebYdEA7mBZP+DYsELTORJmpECc52xwuVW9Q7XVJ15/BleJl9psLd5JAw3V6QpJqNBEhxU5uiiJQKax38DhQkULKggsR1hpowibLPQMATjaDtkBXAbI0QFWgB4C3NQchjQxmnk0HHADuIElpEfNhlyQVqqMGiYIQBXUggspNKiBhwYeLxZiIiRemBDZ4ImVwXWOx6MAWsMOe4ft41m0XIsXkPbmuL1WAZP8alj8RNmf3b/S1guyBUU3rTm+AAbavQEMKF28W0a3OhXMQKOgk+FOkUYeZx19ivEGXQw+S/cdJqhEszRL4+hW/hNKf5DGwmEoG4g7bDyAJ8CJbwpdEI7uJgVPdoYuhu4egy/F/1NKmWB9F9EU0yFBEJk5NYcApXRSAaZyxEwMeNjie0PNWCYl8/VznW9fX1333RN8d0pZZLb+am/1XJoYY3zER9U74u16xNrQ31MjnGcKzKCoZIp75gCC2rcoUk/NPb2SpXyfSdD+gdbD7TPl/U+v1vqFu4YVzKQv/O537/9frd+nwZvJ/O/u08Vr9dUXp97z1/9m3rXm6t6eZOg7VcUpy9++Xw2//eDnfQG8z8s70/C/ie3GeH8tTTLb5OTbbZo245AEoSjnDd1zo6CQ1af6j7sTp82flBc9+JnuRQ/8NoModXqTQ2cu8CtEX50frubuRYXOSX4FvmoQnmxobS1u1ipUcRVnb4pgb/Tt5vRXFSeU+zp0q0M5MrjVcrMaw6S1uQPh1HttTlR3OllrdWy/e+McC5952uiL+/+mU4wq85nRnNRarTZ6cbDWty3d1lr/393ptGR4xb6luIKNcoaduetnw+nk3KKfI3XqLpLL5GSvCJKuk710RJCsXDN2Na214h4/ZKq914fU+MWb4pfJlfyZs/d52/qW+51PH1vB08MzY5VmCCk7U7WGqccv82OMFA2CFqHx2QKdaYhsm89zG6dWC1dnHsKkQcHMIGQGHnToAQJAuBS2DpsfQmadIhto08l8OUSH2YuH46xUNkWQsGp8+8nrTp0myFiJauoMIWKN1Kpx15ovmC8U1Frn9CRGiNjUWl33Xve5qkhe7n2JgO7V0foFBRRQ6HSl7dO0n6Ls6inb/r7V80qVje33lSvbuzmXLPvDIFiidvbCsGzZ4CeKpcsOs0hU4tgiqHW5tygcRy2ORDmUZSnSYghmj+5Lt6W70v1eTieRohEpkmS4SRAHmV3Ir4X0UCRmIe8KaVXIeiI/hXQUkprIWerI+UI+gDovO2uUfqv11t3dfcgQC/Zo9x24jmrmiMYoWUCE+fOu1mGJTyew1Hvn8vTy8pXbK19oaHApQxPFxaIGdihdPp07V7s/4JS6MRNyGOqOp3//kZl6njdg4w0I4W/LI9NzsNXdKvlaQ6/7E1pk5/snanq2XfY3lJysE17ohx6t/pc84VpLL7lLXZT1Jv/ztM6i1UunxRAks91eS+UJXzJT9wERaBzR1TqfroYGFGsoYQj3PYe82mxBscSltfXxfXd39+n3ehiSVdwiEZldTFlrRPdUFMWdq61KpkYmPdjrHiV9k3vvjrwiDPa90uafOlB2/0xDAUyCnf7uPS+6O+EmotfvpbVW0Ra//hV1d7/cuqvLXObj5d9uNmZldu4BI+Y0//GPhqHDqPdzp/1lsacvCUmo4ZbdHEevAdGZlWBHTVh8AIQ0dKjNkCI1NESMJFGDCCqK6IAHgABBfUH+4cgXEQUjVJD696/V3/99xyDDGZTV1bpaF1oCQvDphaYmpXvB+04p6FqMdnpPHN0p3QwP3QsGQkMWXW220dWyKseF/kenDlknd4cJBvJ4bp7QGXBmEO1qlOW0z/0nttuxqqNOtcvEtr6hJ311bGiXWUt3w7Y8ip3JSlJVmr1hldf6YHkG2sKciKVf46h230ZX7vo5W3dO7L0MnsUAc6tS3xPBJOuBZePKF6ywlyxmvxJt5mGRiI0MyZxzNmtzNVnzNWFTNmPTNVtR0KRNXbRFYfRFZTRGaXRGVazrgRZ3e26Pu//NM/lsyeWVPKui1VzFPS1WYz+rstrzs6dVW624EQ4/k1oxxj169LB198C24n3x9ZYYtRHag41snlcbBeFGOJx3N8bZbwn3drMtwQgh2bWhjdDNVNVMVdUllsw+V/8pkYkHI1i6lWwlFhITzEXhK+eyto8HzDH/9uW51OQywUq20m21ozK1TB9PqeJKtQr7BFdztd6h/fZ66vv74Xw4H8uHD///clxMo6QqgSUXCH7FWdttosEqq7EcGH4s/DWpMAYxaK21QRZXrdAaUmhrc9Y+sTcbZIW+7/vsEgG5676hXM7syskYFhQoFf0ebtT/zvaTIoFuVW9VMbMTXhJVBU7wovCtkcoYJ+GMS0boBQ80DdpwpR4PUd/fZoNiBqn9olW+x4uJHrgJWwXL9+TolMhSxtvLYapU6sIBfKkfxK8NFdUok1aA3BvG2mrKIrJLbTIHQecTKdKiEQSPhKJ7dYBOT6iaC/WoZf7FjYAlTBaDll9J9F7m8RCUrF3uZrnUb9HJcDPQ3GYyNi1eaj7YtCxOM58J6h5c2RW4XA8TIoJUGr79DotLTjAqLW8YT0JYKHZFJ7OhAFI07Y2V/lsl5NRM1UuBUEVx3CKJpJXFWnvK2T/dSKecr7Co8gr5BWuSyL8tTFGtND9kYF50bNSppEF8bbkDhrtUmKo72/BbWfkUpig7FG3xKaVP39KTCSz9SIQCmsRRuUNnhwt/3/cn+51up6ATrsve76CUtiAas825WvpDWSiskz8BOrmcbkPQ9ZZ5DV2G6ooiwIBwAiI9zpIpPLLeT8LkYIZghmCyvZl3gvbfptIBqZxySFjFcmUSLItEJcxqh6sF84KZYm6wszBBuEolU62EYKmYqIZoomk/PhXcQOrpF19SGnTCgZWcQV9SLqWzDUxEpfYAjBezXwLmZ4bm8ODBulnx4NHicWFwMLig25MQhBGRMKU668ufcCqV9PfUDQncIURZUC04QHKnm+qEU1G1VFhUaEiqP+IgSN1EP9M32uA3GpHAXcNwhSUHJT0slbZhSQrDMMT//2T1QOlJpJxcnoROudsItAoLpUNDOFUW7ayEihPnBWumxAze8O4ZXWFqMDQcYGY+MNYJzAgmN4J5wwygVApcMDEeznryhfLgocPjmcDx0FnhZijoyVVBlSkOFcjQlhUEdPrxURnNHS9kxkgJZxGlPCVKjT/MnFfqSDWu7N5xV5Xc8VPLHSXQ+DkQparazRWjmtpBaUKk0UcfBma1QwhmVYqUJL149Wa8mdjWwqWvQguyFmAtWK1ioYVaKv9AZgeTHkbgQP9QJzyqUBciISCnG27HEI8eEwBoKwDgyApizKvITioSi/RC/ciLC2JsBy7cgVvJqViAsLDskMGkoY+s5GSzJ0dAo4fOrUcTQzssuSO2A40dt5H2QJSWvAMJO5CAsuJECgm+VFDdlwp5OlHcQwlKFcTJCzCEkGVjoHmOaWZmZl5XBU9YiRhmSujP8anued6X3wzmo31OlsB/Kj9Wa/k+eMAswQcQzIdnm6nZ9jFHYGJ+snxMV8n71f/1VjYPeyvfTO42g2dsPhOWM7Ou9GQxMRU8gwaHQbIkEggtRfKJk2j3PY0r8OYEgiAInkb79J/BmdiX110wzMh81Mr38aSWg1TI7OAMzYcth6oc9nApAQaTsXzQfBzp0cVPeKI5247k2UwFZd+LZZjMqU/FzH4+5lO25yEJkjG2HBNzyRigFBT7+6PoSWWw1joTC2es8GQj2QtfJmdmMz93hjYjRXZhJiYmFkTIhZXMjRM9c2aAZmo0J4gBsjqBGH6FweHRgtQNDBMRDPSsucbkiEiRtiM3K5EtrxhCEzU1eRUQrFustmZrryVtvY6TAMfxpXMyQwowKviV8kyJLxjW7YqFTqdTPf2cfk4yJzTZ7FTq0HfIYksfWqKmCItYUmAJEimfQEuqdsVqXdmMVrPdcLd7WepzU4lEKplQUk4qe7T95J7d76W73ku6uUxM0g7JSSk57ruuTkyQSK13gmRJGKypnLASERWp5t144+0myFVU61ARUgBjCrpnEOl4uTTgS4uoC8IeILTVQoeZwl4mnZLHxHRDkiZT7sAwAqQxKmNCFi/0OeogGUW8wTNi1UBFNqigU611OZaEmBwxeX4C5Yo5v1QqlWpYyyxKHRnlqJ6TlcUP8jhS0VkxrQ/0Jf+NOJU5nY2pkYrR9E8rQFs+VNaDD/ZFnp2XRG8UPU8ceZ59+/8Wi6J7HsZlaRxd0GLwSSSwVMKlMHxkstE7QXRbavw27Oi9kLXPAwSx+399/P+1LD0hU2limVqgWaBxtIqaToDEkGsMop83juNo2rM0VBpJMLKeTCZDcvDum0iaqnPJN1XhOGRGxEiSUunmf3VCsr60yvSqfTUTzEe0ZYkM85+r9+tzdjd2Qle6+s+qWZszD8LRINt1KvQ9wZfWqmooR4Vw9EaflBQo35LCHOZ3SOZBNBxXrQk9LOhnlQnFuZf/tu61p6z08VnVpxYK9deYPTCQNoFLGr/BhAlWl/5K5jmnt+Dlh0wSrITMDEhoalhGihD5nEk3ex1tQ2TeuL/LH2aEprMG3b5f5SgTv3lneaBrGEws/cp58/6H1AUm2VI3MZCckGgkUq32lZCY1F2fEl+0nqqwqqMq/FK0VNQriOcQbkJT7LlXesvx/+01c83IcAYP85ftUK/ZrNDsn8zyw6FKLW26bFD4hD6CKsG0dAulXqBnbg7Rh32LRYN83gHLUNenNXqjuPBm1WpR6u3QBnYKVshTZY9ThaAf7RaUU+E4qdl8V7uarVl5QH+zbMu+dGgOnbVJm7lt7VgXDyUfd/sdWyZR+nRZ2teDbSj/HuvE9lOT2ZkRKqlVJSyFvltI7sdNB61tIhT1opS0Q19JOssF3YBo7ceiHLw9N/VHowSlgnKspTOn01VZpbXFfHqepBznVqHrLJaEiEZeyaG4ULVFP+qzoiqdnY9M0d/UI+kqiKqezJUH88r65bTVHW3V0PoFQ6kfbAbtWzXHTnRg+rcW1XW1qD4oNouXaJyS2cCKbuZZ8oz5thYK1gYdLVFs6Ti2JTRntJiNxcB0QzFBs9GaO8tXSnzIYgQJEKV/tU+wbXQusCzOVhfQt1AyQMUANW8Sd2Vy1dclUTZSiQbWvDpfrXXpnMy8mayps4QegTGaA0x9eQGdqEHAPeg67N5JWJkUnrCWWkuecK7sBLVrwYqDj8B2RVu5RpZFGuELBZPsRcEjvy9UOfiiq5jVwhjf/VXvNqFJmsdcIWmQ/DPLl8w6tl+Y57p2ZIJoWFHSSe7Ro4eDL0BezCompnU9B35PXg1boSslnoGmZUkGFgadHBikCCeAQj1+spK0gjIs9FDlnNx8xHzIqF7l42XYVVuk9/GaLXRHTEw5g8akT1US6WUCF74xell/YfiFKXldeAezZNB5rlELFnAAe6JzjTh4REH3rhaGvZ7MKywr24ZlpbQCVY5cPq0nrlIMdEiknC/B1AgRvXJ/JJILRigYpWCkgtHojaW29smYH3uQYjYJjZiYzBOSjIwMtYlUTDnEOV9iFqUsJd6jR49ulmAke/QwlTL0e+QAYSeV9c4lHzs+Zg+WGDFHYmYxspiv9QkbRVDjO+Mrh9SUDrN5rxEsE2oRXsibQJMwuye1tKHtWssbkV0jvxpUczKsZ5cUWXePrFHnqEgkOp10To+0Ij3oHdro+/Ag5uKGU6QYSZekkkQCsjk/sa9Ra/ZprTWQBsKWZxzlnBHH5nW7FKND/TetNZqqZAbBe7VnAJyDWSApQwqvZMwiA8hCV5oEvpGolE1bzpmAAFOEACAQCMWCsWgoioIoTDM9xANMSp4NZLGWxJQyChhiAAwAAAAAAAAAAgAAKv2oNPUuxq4YZOYvw27pYHkX9Boi7hHH8n8XYvSbWK1mxYOsypUp/XK0JlbUOMZWbMYy9M/7uVIGSqJTPAlFus/ZWN/vO3SSaspN1Kuhqr2HCLpxW/Hha4EqY92gGBf/Bn5Ler5s0m60LvQ2pPhaPcMckYFJV2pdk1SUYBLoTtOK2q3MTSyeKUevxEExdBUXiZnce4JgJJrCPyVWxgLUua/yyLj4hHnOJ+yc3yOx7U/f8iphit3jgOh0YNDkhwxcYYp1OzBVgMJqchXKrm5+Ky5Jb3OLbIs3Sad8hiA2BDdKkX2F/8ThfyUhTiytZpt3MMbt72lWvowGGJSeRIr33aOq2Ib/VACroydbuGMCPh0kEQ/geWEiaYFX+vBaqUVa2CKJbxYSL6PcUCz/qM52KCLw48JQrK/1BCFfk1mpwFyUiX57GnhKx0k0y72CHXfkLNwxOFuteL/OMKQmkIlLZQys+qECPo7U47rq58SNWo9Ty+4GgtqJrF3ahHtB38rMKhq4pYxtj8pzPUuA/Vfpvd+NEbRk0/C7UqtBkMdSeRw2/UNOj2ITzzhmEI/Hkv11g65MlbVyeHNSql2OLXKHSJ/yaZtAeWptAyXs9KQd+8/zYxNPBiUqHbN4oIUyZyNbnLFuymJnal5RSKZvt195Mm5LAbdaxERIxN8PgBWu1w4lVb2CXIWmJYibY5yJc4af8UITMDlLGqxmjILrpR3l6JfHmlS4VAu4pc4ikuFMCVdGh5CNrrWb9fU0i9KhOam16q5lb/7c6/4zkk0enjqlxBoziyMzaRYfMXXUZ4czxBufS83MeMb0z+rhv/XbFvq4cSCJZrXYyw970dfHP+XFQLh3JhK5zrWVsaybAGwlBP+m/5ckruibLAZpAuDJzgvGxwDNss9V0VJYhncY1l/SKvhXxhRHxR7VwPqEZScizrdtkM/BnxIWYMG4Xe2aTmpJjxBfxex3iF9VPU8/UJ2kgP2NM6JTTKjo3p62eK+a+46cC28YOO1kscciT8/xm3U9PYOZJj7gdVBzqpiuRYRwocQghow3sEHcYUlueyUNd54BNhtnEpnyLRMKCzsiwMCHC5kA3FqL15jptd3JMkpBLRg83Yxhd/FW1Sq98LQdKu5+gk1ou6QTA4iDb5kO7kT2iXlgcHNUbJ20d+LZDe/Nj57oFNemp49+LZuo00NrdGNhrsLasMBYPgSePMv6WOwEeyZPHTQNGs8GYCktlr3VTKNoDskBVFuIrFgV4lLPRToFljHoJwMzm2JmheZR8CQSyMb6ukqWWkA8HLNNd5gcfAX3F6z2l6zhFdrCTornVo2qQiEXN3OSa95VAKeWlTgw+IElEEVW3Fcyqf7cG4zlpdtTAfGW2MYWxtJl2QCey87mqhfz2st+5nQi7LBukuaiy05BeluvhFNeXlyvFJhFr340229BVsZsdHUXGKvyeT9yX2tGPxfYCX0TzjmFmEFtWF3/+ub8Yfypb75gvFlYqJ1WF1wSrsBELNz6G83mdI7a155TT3BJfYBOzhEecoiFwyUPz9n3qxgg5zitkzzRKRNDBfrdhtUNnRw0ikSnpkliWLQz3cyO0Log+Zar5TR5QYKFNXyo4ut4S0QCj/MNJqAh+I4IH5LZZMcy93LhbPZB9v4A9OZycrYPRZsLWcytN6sfqTwNNIStCVSVx9dV7CylPddCAQPE5i8qKFitQ+5Sa1tIJzkVNFkqQvSQIcXMb5xb/HT3zairu7EnLbDO//yC42hm0oRPKzfgNa8yjgsuEj99x1BiHIie/qcnDUcDWHhHhQ2JZ3zRxGqU9ZyjJstW5jALjbwfE1j1b7+Nk7Av5p0g4iP6i+cmB0TBn26w76X/iML90cJlVUCUUvDXSXS/YEKLprdne1Yv5QVwBbHXkMFrsDgLKJEiIffCjPGpEUQSdukQoRPPWzrG+ll4hhQ3BJZRBz0UjUu66h8DS5bJ+yhPW/2Oghe8IdDfc914crtwc0dzJVlf+yagmZzXRg+FlUfuuFpqtwts0n5y4qNFFG08qCwwgEC7kfmJXX5uETmnzAC0nPRtAY0rQGIhXRx3qEbcTd6wqA96K8xSROMwbnoQhWs+lK97IBQCbTOHhZPozaBXc6DOQlzi2+AOwmja/WdviOlvNXr4bF8r7vxZOi4bVSuYMDmi04Vxd/l1EiR3Ad2JBxvy9AJuA9w1vXeZzjE2QhLAOaYcAeVz5uk0Fl0Y/AxKBQ8zKOTRTufAP4iSAVMoCqJsD4oWi8A74XMh1uG/pGNpLoYWsn3Yj9YWe/l7GI7Cys5HcaVNDg3sGSuerppuGygh1rwG3q0iPETbi1SemqrwUCAXqi3rvQrWlFYrPdMtCKXWca/hfnzHW//fxmx822sI/RjN3938U3UQIVHd6nHkI4w39f5QiTAfdKRITZ21QrOFPTEHGcPXu+8V+YTLqlKkV5LMTKonpJXczhAxFdqGVEqG4z/w9gitAz6RcuZCD53nQRjvqYhGq5Y8uqI9EHhrrprNG3NOFx16leE1/YYWsJIslLiJdnZPfV00FNB4Qwj2OViHDOOC4lQeBovyAAypYZUNVJYNdyKmepH6B5+DGOIgZk0SktKM5rpGeBJWMDFRF0r/+Suxw05vTcASUBZeSpK/R8kghUxURUEWZgRudMLsF48ah0mIsZBVTqDIQm5PE2O9RI6d20zidCYDwflvDRqVC08F6JGjnDFETe5xil4wiqO5IqlCvEg7OIuhcZ4R71/WJQ853t6BVgpbwjDp6NxEUHYEB+lQQFqWCIA3DA+0hM9zh5zvprLSkf5LUGrhsu3JDIBkr+MA1g+jgFI9hZ5R6Fqi1wpAZIrcINal/7wtp/29GbFGaNlZ3tWlkKDVyRavYqA08bxbDU5c7T8k1YbTKXY/E/s5daUvW8gYnFteAVtC7CzELTUdn+I9jopWTfkCAbV/x3FSNUdv7YAnNPB4u/cUhLZg19wTbfEY7vDAhjCs7UCI3H1XoK/QHwjRBovBhweYu2k1NiX5g8n3h5IRx1Z5brLtzMovwFHPzC2M9KDGRGJ/5Zfyl02o3J4jJEnUJNTFtzZE6rww3FFg05iYTa7rNnE7Ye4uYsG0zwyhvZgBRE2JofiVKQXztKVRa8MrGDI4Xkd6d29TVmUpm2tByNxG87KSijvw/jZtc+ClC7u1kt3+u/d0cuMv87vlTXwYMukLUC68I6qDEgukJoCdORuIDhGt3s4Sr3+96qrZP7mWgZOW+RDWkCXybJKBkkgpnhsXA2UF0WIYHajWXuoinwXnGoW6LfIHlrOblFgXXsPdZqS3/szzcvbUDjEd/0vQx1PhFoCekk+a4QOzdnuZWF0Uspj39J44zR23tqaShaY0lrw5YIRSh/xjWlh5HIHkdvbo9Ut7qOndx5YFeswFKQtwqKWTzh44YbuT1+TaCvPRGLYmKZkvAulWB1NH+r4mbxRzyA3fVLdrDKywiA5MW9hRyZ0vbABjFqOeVjueoetBW5P9PJquZNXq8L/hgC22hROnIk3CT+KEgW+zUwdNO32qw5YfSxBvgzh7WY1Fqtarx+H8Q5fl6fRsz+cevnXd5exF+emY/hukc20cRBnkFSVKOf7rvHfLsJtJGf8te3FKishY4+ZLkalD81aAANX0Am4nHZuem7OWPuv0WKj4X/caLkvqEENd3byUfXPCYZ9NsALjfczOtdiNbgZRnXpEGjM80LuPW0Xcv7rpYKfsxiS8qB7Q5JxiKFYrhJIs7aNRYIBc61ZDpS01jTfgMCf9x2hCMmmiTDrrZe+YAQ/nRRRnG/wZnKKLUd8bQZWzOL9FvVIR7QDHsAxPGDkNF0crY6N9xSDmELF94I2/BrbUHfI4CbMKZ5QeoVWhWuzH6CYoZ2/CoGA2XiIBK+tyJlR0HGwhgOGSrjtgerHU4nFXCNraGLAAOFzjraljjCR69GB8eo7ExqOH6gr+C1gR24E8VI86qeupsfsSR1kmcCBkOGAjifxiVscEXaSaUmuN1P+xAA78AgDBWCRqB6bnhB5hwcf8OM+5J00t4Vx7WE9XeZfqdjf8ViA8Jh55fy3Fl7zsrV8+OJdoMDKuqLHDiLMFZrwTtLGqgZGiTSYYN9nrbY4Nr1Cpg24LYixG4xCXvvQ9rY1dJJyr4rJkis5SI7RByUT5vUcxDiqurkdRJng8tVy2WfhTaiyo+r9J21yHOcrWLQR7lRs1Hheyw0LydOqR1b2r5YxHshnvb8m86AvKwNS9O77KcoKigqhn8h86Tjj3bIY5jY8JZRvcqrwJJAX/efmAo5Jp8Ij/AEJ04sx96xUwGXBUH9y+SKqBmfcLHCZ+8iVhMVXD/UFuSMOsqFrHMamcnnUizWM0yHQ7hl3tXSAuw7TBl2QWKqlOhpJG7ZirWMwEmJf3fTgAjQZlAlxBZNKJ1kH7vPgmx1FcPTI3lWhu1lsZ35FseRcYwQ646ZcSnPzqmNpo2WXkfphv4rrWQJ6wFnk9gOb/7J+oHM7zWqq6qDsOyt0/HhXb3Owiapvymr80kk8iv4GoXl9US5T0dKn65xFM5jVTXLX8w8G+sdAieMAu2erajulbu32qKN5DhnuvJMlpTgKP1W7zGRiPY1wRSXAo6++rhgkDDCbtNHQDxpKoQKhMRvxJLD4YN++oiriLfNC4nPVEIOLyoRfSJtvB2KmvJgWfr7ZeDFaC3Upe2jexf6P0HSkMizQWhqij1MJXxQ1tAeVYnw7rfwgUs+eWuiOnI2WE+PG9IvB5DII3tNQGQavZHc5/OGzr6bNb4PF0Y8/L3hxTH4uT0OS6T4G2CX0/8LPG0TPLXCDV2iWCpcOhlfu4+e+KZfzKFs3KqlbM/gCHxVU1zFSMi3YRE2nASLkE4NBNE9qVqzn1c0kpZflN7OVnQ1yIDgtX3uXfJHyimFk31DLLI6w9HAfDz3vPUdYQOkysSr8gDkgy2NTHbQr0evCKpSAO4+xQ5rVuUzj+9ubyWEjpoIesFMtBc/hlc1d3BZYD9twxj+3empxb26KZC5oFvQgFq6gkV2L6BiSA070ndLc1WRrFBOaw1Bpes5nCWbr3QPeocPldOOY5QoAmE67keC/6tYhKbyXh497C1B2DgMAUUVgiPfdJxcUMOG2tMFwVgwaWyxpwiU5if8K1hNUHuDDK+6eAwXYZBO1q6hj2DiS1JbiLaFleC7i11OI7bTMH/z0CZqZwT2r0Q4oxwSf/KHd9DsAy2er9JvlbgS9d1alazJnw8eSvx1cDvvmFKBA8UT3mtAbwwx6M6mMaX8M0R8LA5L237SeB4zc2R5168VEG7mH8JR10iUuZ6zeaCd+1vXi+hXdAfi0K24ckeDNT81iYJgQGvFLTVmPi5eHg3kr1yLf87HV/xB1RPJGhHkW3Lc2ejQJfSVQvjXpKQuOHAN+t8Jbu5xrtDAxgzLQYMiQk8srvwErzL19IYT4G1GOoiUTOGLcdxVeFhduMHO/YnpvDJGlOn1xMLJOw77eZRRmfT1ScU1h54/rxIxEUNKeJku2RuW3ZmNEuakhmH9S8WhOT0mxcU6Zkfivhj15jbKw19a50lnfSrz0ItpH9fEstnjG5+PZddeO87bcIOmoydZkBp5sgT/htxGFX7SO1S0vCAEwLr5nP0Nqp7NQtJxrCMOJ0E6W0+KxwTUD12haWzh+kQ+Ag+U5SRJFKjxDI0LU2eaZPiAxF2OGncWpSM2RNH6hO6yyZzJrnyS3BDoLECZizfxeJ/I/RieXJ88VawbDoXZyUPfTTWhA/JoDQru6xQ9mbXC5sdxNX2bfJWm3IVPCYFZciYaGcam7lj9RVh3Gve6E6pSeh35pDynZPmJH8VctH5bUmMlvN3se1SBFSIQyaA6f3GE0vde/jOj59EkPyBeHDZYky90VZtZ8gnhAcDSAsunk7LpgJFpKYOGo/mKOgVfeDeXo+uqU+ovQJiPiLDZcSrpcMpw01pEe2+QBRXgbPrUiQlUxQDm/pHBRdg+qQqCiNz51TUjWjD+rHZ2gE/OfV/yx2IrMsq5wV6HTTqWgXB1aKv9ZsE6ReGEhHr6MUEJfp4d7TqS3wSI1HRPOvSWVNU9YkwcpAI6k3vMTeRIvgv+Zk+yCXBCmRBVpPj8JvJyCWkK88iWwTPCg9x6Y1fqmDcekX8PtzU2NCw1AsQcF6d4KHpnYNZqFUzoMo47BDVXI8LLqAiKCso76GWUPa13KazySwJU0mKByjdgveH+aGrRFBwJ5i/p6VP8EyjrZj3x/pyzwLs9LXApLcAZEdaxXWXqxjqHI2VyZd98ZGbcza0Ekk+IeVV97Vpx2hRnxX1UTV99NlHUmTMT9oVA2KvIHABbrZlP7BjgQtK3WAwsPciAcWAsMvaeOOJmbmfSd9znLxdiZlorMGmw+4f2cKYQNw44YD4zFFTs+9UjdaBmyOEXjNkcRdsIyyhrw7M3rKrNCOV8RlNzJ/z8uQMRx7iZya6z65LHmlMTmJyyNex8e55UpRu4E9uE9UWA4fY1SaMyUqHjsHaWyY0+lnG6WWXWiybmxDoI7bobX9tEW6ZSLr7Bzfe0GynogBd/fYs9D3pF58DwoqJOetTxGJ6rikI9ihw+NtfhgJL0fiwGnKW20Ls6aFRGqIhYpk/ZLJINJEc4MWM+vQi9UurCSijr3ro/WkSmJOA5utgeXwMdyF1WQswMUp+X1PZIj0MTG2LIJ9DHzxsp0Qid+nS8Na5LsjseFCi6ERy/NLzfmO89wS5iIvjkLdLQ5yYTT7iz77ThgOkH1hceDaKU4ISKi1OU1U6l95+97gFdOxJ/2fiinttZiJ33LEm4R/n+FA6Q3iw0YQyFZkB7dUyPO6YUha6LlZIfIc5x3fpGk5JnnDsvSE6iJ3K0OF0F27rncIxMzukA6ESoPTQmIInsCL1YIQbHN3FhFiB4yfvxN2Ll93RJQDMXei/KTpidzktTHbuc3MGtepI1O3RE27bWR/jrFAJp+qblFfPkfAWQYd7gaMmECTlmoiJNSNM7r6797kleVBf46PN2jHmiBPvrHpGjgJ0Aoj7VfI9JU7KObwN3K8b26ZdjqahMIjW1jndo10Q1KpB/km2atuLlyVv7hm1iKUavxxifi5SxXx6Vc3s+uqJgaMlsRm86c4xrfDSiWO7wvPEs/CMhXfksdf45JdBjWX8gw/zeWyE8z1tBoFQAZs7F3Wsw7069+ZZvVcrBrqKpe4rq+BwiFqFzorjqyyt1pf3FC2JIbC8HLzU5rZINUrho2Nw8G75is4WDuVai9teGZKijC3QSg+Cl3QIOobWwK4s3HI5DW9COpxWGLw6iNb6gVqKJjC9AYnC8+NhHVC0+pI1o14tGp1CjH8HpJfRxhzPIZXPCLx+Op4Oi0axRUu14bWUxJwgnRyMBn1iO8MLi33xJV6rRQTrGGWasPyAJnqjN/Fhv39GjfpBiLQWmaWkPXT3yhjBQzcqUrWwTINz+WKl0wrQiY7ghz7M05Bchu4WxuewNznQgpWeE6BgCypYRQw5jH7oYTW38+pcmGrYN7ZgYfhuktxtYBTgdpkYOQnTdYwMOjqN0MJx3hYhMJtSnqZcz6QXfWTDJWpZIOpWHLOdKovmiQydHphUhWh0sNCuqKI7bSPzz/nSdW3pswPcDZ8IpispPdo791xEd/vokVqQndlned458i18UkNuARVain4szPxwWFRRNC0LW8h8I+0iffx0gLRHxLNZG5UEriDqFBb7LdjvQjT5N0rQ9ERC6DTTgQ4Ui/taqqN5+s3bxjPu9JKsViTXjjVd7yv+ajtw8TCnACxAoFkOyaV0G82A5dkQZoCVLw4tJI65cfJn3eA6o/rDaI8ipO87gLHX5OniDoX5dw6x8L1OS6zCzIIn91i5mWnlFEbORBPWIKICrzFo5zUB+JehO98G72G69D7VC6RhoZbIzCbIlg3Ekau0OPtHemAJLZstfDULfIKNvJg5beY4ACJ7DFiBe4GMrqH4DsMOi7dUMA5nJwRlXH1P3RJhURlv2up1y0P5o/n0nUrZIOD4R+90ElCT2VRv3ur8WngN/xpfPKyQhO5PMErlnVnIevcUgyhHKyfU1yswVbkaUuC3wl1KkH4yqLRgK6h6Cl6d1znV/Ksq4tiilchL3/F1GSK1JHEfiCQIz3jpoY9Zhmbqm+p56sXuoaurassLM9ojfRLVA+T5tbboB3J4SAN3OJ3kcMjq10GYENNT3B1n1u8S1WatemPct4SDLY6t571tAuoN3Jav7e0Vg82tCK4kYls3vRkFOEpDo/+vDWu7n/5yvn2wWdq0Kj565wKXm7/9r6KA/25xPWrE+jPn8VandATsY4RJSNZbvQcgf76Af3hTd0rqrAYWw7b0cm4/F+vnjTU7fCRkS7VuiGFNCBR5mUVEaKOqoaSgsnESV74NAkXpB/WYx+Ibi0HPmWaG8IizyR642BuzFYHxKQQ1dbecvokYRTxHhEIURFfOctN05R2HUrttMNdKntwqJgU+DaDFpIumvVMpzVqFh1EYQIjsQaF+drX6tw6VD51GY/rBYD7PeTLkuA9gGRl43fmCOlaexgAs546Izj8iDT4tisf5WUBtroTLuJUocrd6Fy5Ez3nsgEj/W+udqPt9VO2MaZmmdOLoaJQzt0duw+V4QK/xrY3EDGHhDv083ZVloorQGbIgeh9JtEo8d0j0RiV8jLaUdWEz9H6UsuO4QHt6n6yeVw7mQ+0GA1BNGp04t/jVN5aA7xAeChpTjVFpMzYwNgXIv1LA+qk/XdR9NlNkl6n828aIqK0U8uucMyIywvEYCrwMUHPoxlrKf5wgqz1g4twVV4nKWZrkgHais/6pw1zbe/SLBwo50MRZ4HUSkloJF1gbm7AAmhhlAXg8p3C4sIU5oqmAR+t5vJ9KzLALdt/DwZcCumd92QX1NIe84uSZjyWCQwwr2xMIX6DKByNXo0UDIUZcjUa+k91qHC+Gl0S06kh/Ru5MO0nlKrsvtWhzaNKRuMRw3eGMIP8x+jSMaydlGp19JpK7MKXNKwG4lKpDI+BasaaLErb4G+VRGtwbSwm0oFaJJqkUol/gFMUbnjcx2ZUdFjZTOwtrd7G0H8oSDLf5kijNapffBo3CsSyhIUPtuummlWgcRjZdsRbIJp1BFy+69ZUlO1X+9ataUpmgQByg5lIi6gDvlCfQD9AE5NQWu90SEFUxYdPO0kEmPsj3o3wKWHIK8jfCdCt+BxnQHhiBpZZAPeZlrcGsBNoFGvCxpwEv/23NET3GQWzZpX/bGFEykS09s68VNiAkOYZ8N7kAfoST+F7aEnayVjU5Yg6s2rF35IeZu2k337LimARLfQi2Ix/CZCq6Kdim5CW3o50m+VlRdKtTwtFY5dV7ydRnOGIa6G5EKQX5pRaPQyvx4epQjyJUfIBUBFGv802rIGFDmWDMaaRzRfA55XymFw5EJ4UK+wiSqcaovnujDrfvhuhiMWaLOC3jyj6ersn0pAtM+ShTFlE+7kcTK/hhyZKciVwIg6N11pSjxMtYU/OeUjWyTMIu9CiKzR3WNqgDgQyKFbYo3hZRvvlQhEV7/jiMdKv2xwhuztI/VlMKMLnI42Q999aCKZ1lh30S1UJrHLIb6hMuUZ28lQEm+/+5gHhAB/aFp7T+Kci6J3ZE+acBA6piYKNTPZIdLWLkXjI7DIxZRWawrzyywUqA+HBl0Z3fLXF/VbOyyQq2QLJrMFJpjkWx0KMOIMVay0RoHMVXM9czUL+3ajYU+5L4i1wwxdn5v7fPlg4u/MIN4aLsNmKWYyabngfBEwAzubWzrfojvwZODiEzCkhJ9ZtMWJSCsAnqCQEbHzVszCysey6Qv1P4o4aHvd//DMAiXmQFzD7h+2IRVw8mrh1FWDENV6KXhGbnBULQP69540qodsQZejeCkDzEweA28zlgKuobFxN3bLTob/nvxjubHan5U7JRR3fSiyY/p9owbAWgIkeor0x/XWFW3Wkw5QntMIIUWNiPImaE2psrt7BH/VB/EcnKJ4QLLdH5SYerzuw2RpYo7thIgIchGuL5AwJVLv03MBF3ZB/HY0vJDsC8o9i9XUUkKgSLQW/pKcJaSx2dHnPwU+UKF8R5kxl/8XsEZCxWJ7TmTX4O7w6BZQSUoFHF9zT4IBOSGqbRtEQF8iVtQZ4V12C3vBKCe3mBXvkHtUlSlhR6uUO2gi+WradJjgkvMHrYBLTX+F9kLAQH4dsb5Vb/TS1sCvUblNF7aDNxHV3McFXRUw/BH2TXQfdvaebTYuElKMWCazYssfAnp0+OL24vM4HTY1yDklOzUaC0xFM6GP6M8Gka5sPyBc32xT3LaTbkufYH514/Vcg7CoY7ilIRs3YY3I1RHFtr7o2tZoAxBLKhxnpBTYpwmAFFHn/P6XRk/z/xUlIZx/R2oHVyrMSc6scTGI6Klo5O3/sN24zYY6R82Nhinoq9a8jq1n9p3WiQ1VJBmhenqYeDEO/44KqWRhBavVEHerGxpxS3oHM6OtXkcVD4poUK/MFsx82lwlflu3PtbUm6jO1g497XpA1aVoxlDhijEVOc1kJlua7qLiIYc97A7iGiikkPb14D5Lta5SdcpEhvTJcB7cEzWMjbWlzregDtYZvLYonEjWH29ZYZ/iAZUDLTi3ZsGBEAeQo330hMRuS81eQTlsEUzd45Kf1Pd9ombCtzpe3WFrpeJ8r/LyWvXHcLSubvZiPbCoEzaXIwew2R+txSR33vMEe3lBsobaqxnKpHK3it+uSrixMAcm++RNYMagC0e7NXTpWzxfysmAZX6/c5Lfg82N7YBBfUdA1q+OewFv87grbH2zqjV4uaouWkHJ6+FcRD2EyLfy3d1iVoOkSRICjCvmgc+VWdtAl73jrXnlCnIcyvl8r8KVnUBXq+eXxakBH/I4hgmLAj1Sx2FaQPZjjPvplWD7o2Kt0S/Jz8psq4tiBA8D+WWpAIgXJnengYGuIbwsfrrHBV05lolabtG/+J+xs9DQ8sOo0EGNvBBzmzIpuyaMwuli+qt2/UqDAO/53wt7AExhjVXsKQ2KS2XCeRuZeUj8whTU4Mh9e7/h4M3+R4ESi+x5lzJSOxlKAztdDjk1/Zoms/zRbsot0V9ODhNTNqNFg8kgHS8JbJGLLaGTKmPSJS/7Mp3Axx8PsdAXVI5Iv++R43bZfyW//vbBZpfCgoW3Ht3WbERuth/HoI5c+va5Yoer4WWFSiXK6RzXLH7UrmO2HS6+oAHaRCOlkBMn5WB+QvPAXPND9ehI23flDyuEjYf5iSHjil9m/rtik90EDB7QdMQPLwQQNmQxgrvD+XJCJObto7FernFVGit+dCFHqZovZwFj6nkseOnK/WXUklcWHpSOVe9TdOdbMBaczUaa0J6aTkopYgpTpIRLW/gaRPTrQCo0mz65sGROyaL2j0DAilF3gG3rQHslzjgb5UoRuQQDEc+SF6/UDJGCwTSsbLmq1NCXubyUfkEgA8RV3sQVhwHt1ovwSheNIzCDaGOarU9fSe5hS2au9CHlAqu2eMMKHBWEMICg3bT9ILeQmVewHcepY/j7iTY9H9kjYSt72cHXCR15X9hX9Vsc2J7po1NAdXqqbizZurPFITcORuqPqDGHYLbdLKLerSAryi0Mq6ES4npVsUO2SCI4hjThE88NDBpOCLuhlxbaWPGAZ+x8is5mMxfAk86Okb5gb1o6oqNYe9fz7rS8eCJcFpcuec0pBuABnSq33SwqlV1CskwoXLc+rOFvLA1sguNZRN5uOigHVh/W06RzO+W0rEXBE2k/csINPqpdSamfUAVjVPkcufeCiAp1fyv/OFGgEFTrJHWORIF+OlXFmHvcBHzeobeDhpMmfQ2VVOykZQBOqJ75zxVlvDXT5LCuo1A6Ddt/Rw8knIeyhtYBjoa7XCjVXd+zm2BSBv4p2jYnEkuz0C01ZmMue9vUd1MtgzYRoT0XDg+2wF7AYW9QiJag8c++oU7OHktwyw+xmKb08/opD7xrE6+tM1qtx71lOp3+4kGAiChLy1OB7s87rXTqUq1nGEGe/5C0LS8Iv/BHw+1QKK8S92eFdELod+mxaQaB7v3c6MAEy83e1ZPVnEfzCK+FRJWn6mmjRFc4L4nC3YjRTBIhubj0+PtFyaYPHo/MG8/63oFyCfSeBvL0DOCUWxo0toRaRbIQdtJzzy8825vMXP0VjkJ4o0Ijj96JfFEyXT4n4lv18qwwHEQLB917P3uEhksvgYzmiGKSDXCBP7GgFmyHrigjxzojiB4km3gGXJLMd9vKWBAi+HrcxN3z3GaTFA58zb9hWPLPVuYMeo0kBfq7f33X5d71+r9uH6/m+PrkTS7CrprUOoR/makmdthpNlcM49p9lgjDdKgRjzbntTvBRPgixHP8Yg6O6qNqJ3RwCA3p080dyFhV62+uxqx/dfmJtaMBNU2z11D3z84Nks75aYuyqjsXvIu0CZsDn2vUBrLvaax3SeGPP78wc/KcDC8GdEKTUdcz1u3b5HhZv1GA0O9nsYr5YY3nGL1yOvH41bO+tGtBG7587A1SSsEeS2dHcn6S8ZgWJFILbsZJ/qKMhJYRPgGsItSOKmShsRUQanLzqKAx2uw+rSzXQuOUAJZjgkoVlnNj5ekK74vk2G0wKmtEQ3t5kRNR//7PgAwZdulkrxsHi7PbPFzR6D2cLYUBGygnJfcCnQgZmHGuVVYOZMd5ymNZ9mNfLus+YGwyBx/fVwG8uwI0N8/n4jOSF4lTa8WD6V8POtQFhubhsgW3m8IIwBLaoVH1rN3+kxbj6PnEt1RzyAG47DAM3xoATlEjdEARGKOSIcH7AMhDPGIYrspc8qzQizD7CZVE1jhtMlfIxVCnSN+rcf0gahtaB26JSHi2vuc7bKG6+XdZjQU7gQh04KGDErUquaiIDPYZ08ywMoTqw4zK/a2bhtrJ2FBW3v9Sh4eaMOl9qxkEH74JKuxAWVlVXptKVpjycHLc5xRDuISKYIfiCcHALh/FBaUnwXU28+Y3gkhIxDXGvXsZJXcFvXK8J9AYehbHD9nTFr+NshGkoFa6J1+C3dkrgQtwI+d6r+sVxoSkKyRRxvK/7MJYlYXpCGPn46QeFgRrkDJkGEkCPumBJaVhmQw2atZje6PHNSYFp670F36iTL/cYipRGSOFxtJ03C34hsAmcJw2E2nHsUzyT+dPkAlg69uqp6+tp8xayfo8YPTfjd6vpwMXmfeRKQ5czAwSapDje4GBgP5mqwIyMWAnENeVq0Y5T/PAo/rA5qWPcd01fXjn2KuppsMndO68k4+ckKmpu3H0QPBui+Zae8c9yeFnUFMaJVK2eEenHUYYrkxFEHL7SkRUbVsYUvKsbfbtm5M8ZYdGqClDzsWuQkJZRBATfW0cC8gMAk9T8Oh/G2v70sqfuCqbdKq956jZ+iSe+f0bHSrCIo6sETNVhtRVVZ+TtsYAhRzUJLRegME97jjG4ocVrE038KWz9RU0UgUWALYLlmHnyWVDYSvZB281zAZpzla1kSK/ViU535zH9FMhp2UtUobpkutd6qbnf4SGPNjHr6FMo5ym4ltJZ/JRUiZ8hqltYWUfr258VEFEkIkCCzl1Ij3KHvXRwlebnI4XS7yX3S8X4s5+mQXBBnQ8BTJIA0IhRLnecdc+SWPlHJGeFNf8s7fWy6DlnzZbLQav5Kco8KbYLQzsNzkGAnTdleIo6Sysu3aKpZ4vkwnGmBjkQjUnRFh9durYbF1ur3T2A9d+iugOFROmt86THtpFqq/MJ1JdpXgbGVBvM8mAB5WCo0/ShmE2L6hw7ZBW0Sx2fphjqgKQl40gVJC6MQTdDOzh1tfF1oIGqsVgPCHgIdtoOK+aregWvmkYYaaxo26R2tgw3Xe9TPdzswMhfvi6xiKdx9tvYkxWtYJ0q/O5uGhpG3tEorK3Mia6QmyJH5QHaidbedgwK0GtWIyzOw0KQguoyItCTyj5zEFTeeygDsddQ21j9Heo4Wos+E90skw0DnO3kU0GEPFFcErJT2w2eUajjGCOA6UsK6ZeNNRh427HKAKc4C6DzEsTSY3wwZt757BZA7vnLPfcGLRVa68QatzWGwPZ/MTqgPJ5z+4mTkIbEzvnycN4tkc1h+mrztswgeUbnIYLOfzQdr+4P/TQV/HccpjhH1fNMsElpiAeLY6YCpzQX778uzBaALrztAxcA7fpgZzwvFPX0k+7yZ6C2z7CKALnSFBnwKc9mlkUykRicUFwY/rcNwgMteG8sk9rwJpZBuU3w5oK3/BX7OwLmlj0feGwxmGVMO3gQCzEE0EO6zILAsIPMBe8coD0w9183HwqeIqCrtN+HWG3FEPKORAaUxDhnwkYBGKjTkf9HXaYKQ7AynXBvOtxTz+KR98otS5P4AinHViQve/v++TWX+pTnfksaC5qw53hRNw3RmBJYxK9gUwtcAslBRV+jtDueNx5skw2o1KLAotzBag9q4Yb3N/1RhZZHxVphYvfuNF+Iy1jpj24MOEc8DzkVrfojARxx+64XNSgd5f4o4dtNWqgrcCnBFZ+OEOXOrMRNSlFUC0UNxshPv2GglWVaqKDMJs1Jma66L98YZ0/zih95296+cPWLpMEHpQgqZlPasBa5rJTDQO7+6fye4NnpEqlYmd565/QU+wzpn1CTrJM3icePu0Eid8OAeIcGqrfSc5Rkdjsrfkto6f2VJxP75tnIxJIuW3jIyE90q3lNetMbTv4g19vupeGK9XbudVyheiAOCeTE4pTefaaa3q2H9dK9fk2QO+SogZpDs01x7q0FHhel+tZZ5A8quNmCjURM2X9HBK/ROKHFM4RV1gg8Kg8KIhMfUC4Lv6DDHDP/HarM6riqNUvMNwU/6UFSoJpuSQUB5Als2jIKXyntl3Ynnj1aJ7vixMlzsNGA0iGd8bEb7ur+H0kg0sQPI4O8fV493Ph23Q4j8ZJ+rSWqDkkK7GH2jccuRoog97fV4I5cpZcE775e0gEml9XhR7LtKExbbSMzZsHqt9QDNDWVMeouEk1yTvXCH/WQyCKYXLpM4wzkV3EEvIkTFKR4wM61CkOSWJerSQMhbr9SaV1kw4V0QGSZmztCfJfLrDD6L3c3ESmvPcZbxufyivnjpRYjF87fNYjBgrp0ZMEMwWiKP3jxl6Lj303OI0g7m7gsnarP19n02ZVwY4Sn88LMpMPQxSEqcQIo5kiGTpJy8sO2n0gHIDxOgqn+xr4JgnU326A5SkeOr8E/N0/KVrJjtFbi2/+ljhjzoBy7WhEKRl5u5vLmWe8GvSWdGSyOmsW2vonBy0y3dLAMKN5mFLK0IreFWUzIkCUdKLUD7JA77tHNIkPYV5NsnLEnxVsZ1aXvOw8gw0JRhVo829bf+UmVULpx+HUqRASAWFt7ETn1NxO7KxzKDZxskjkSviFPHQiX+n+p8PKQO3eR4ZRCGPui+8bjjQZeLc83gXxFahE+Nt6wjnTkRP4ZLvsDQFjMAFRW6PbJHaCPpsNnKeTiuQZ2JtIiMgovSOOUwSs3xoJBv6n1t6U8s9VHNFgHYVs33ziPy89/SefWtgDgGYxbCpi9CW797LdyNW+DBo/vIby7oA8O6w/NZPDjxT7DbcxOaheUqmKnaMtPmoAQryQMJXyckMTsTY1z442EVUJxCHVoMkG+m+KF7XmnHmwyG+uao8pvvVQ+l6aUlq5zlcv5yipAz2ZuA4HQzk1hd9PMJShC92Gy6BATB6NM6eQndMTXlNUesMiwM5JcG+OgBBK//C3AmAlaZs0VFkDhIwaoHxGPXMRwPlhfL4Zh0C/tIIqr9V62nI11E5bxS04DazdCUTO1wP+PxlXAZ4gThWuFKJRLxCfywT92cW6gDgqzf34qv8z1vYjhnAJs9Zuym/tPsK4yeZ0ix17cBTTnNAum8/bvI7jvZNJWQpwbPTaeuf7nxAdJxspBqoDd4kJGr9KVKGGK1oSGC+d6BoIfQh0bsp01W7wrt/cLRmErYEjxDi+AqKPra6RyTlXKUBa7xMYmyOd+kAwrwJHUDvqm61PAHWTeH3DgA3fcDMEjhBbIGXCE+IP3L9miQ3Ut9GxwpHtW9T00NynZlW1FRO0AALS0wZidCJB0STHvt3i228pv6r6hf/W+ySDNHeoH1nt8iIqppJEmsrWmPDAAHsfunxIb9puispCu5F1tDanb2l+MA+dg5penUwqOG9dCAsPctV+zX4okaFb/FWa79z8cF7wThU4vEGH8rN/myFEAMK14KpS0BtpgvQY0d8Sg/dNnNtVRPF4wzQLa93iSEa0/VNQmnvN5b5QPpV9fKrJYt+jDgBG93E88C1vrKI8AGIddJEkelA3b5SuvJ1yhYB9g5G2DSmMzOCBAUmpX7tztib+Ek8T/rvHFhCcvTFI4EnqjTII0aA+jwP7XoCawQVoReCJm4Yb80rrmIPNfne59+IVf0SbBTDscrA4RP93E+XHdkOXXXtj3PWR6Md1m6DNPa38oyc5wIEo0u3spTz1cPtaNs4VumTYtHrN2Q/Fczq752sBuGv1KeI8yTgeKS5w4x3gFUd++38aKZ29MBRnU4zbXhUsArXEaR3zOSqeq5QExwPE+IUlEEQVH95gK/ZOvCG5TE20YhQHLDannc2rlm/fu29rUmqhegQVBb1NNH9XpFJ2yQ6CyCA9Ke1XTdE6do6PqNksts4TMNC5XtZ0E48g25Mn8oLQQrf5/zpsRkWmcApplW9NxBIUtFDVEcf6LfUdVwiKZlV+DMUfQBZO4Snvzc3po5kKJtAxaQ2lAOnu2/0NgK7SRN5JPhJBBk1OGs8AJ1qcUyOeb0gSQV9THEZZMlPlTFqtY2jUM9eHM0H/UbBtprKQnBGkMFtPlIGn48NjpbAmH1xDDGWLPXTrrgaWJenomXTF0dvK+s1Dti+S5gbHo9mpcNlXuC7+VU0Jegwk2PU9XCmlhkWTlwnLC8SmKcGZunvkM8bDNPShk+XSp9Wiu/XyEb+8wf2u1qk0TQjY1wnpmwNjwZfXpgAzXEbdFUwO78FD0P6w3mZo766akbPrvHfwz/UqVO1Q77hGAdsrcRjX9oK941UQvX4ZSXf6T9m1u8cFkfnHYEvRrC2CJuYHdRzmDmhIzmYAfExmj17KeflCRcSJ8Tj2I5V7pkg0E5FSxyjeG+qJ4VzP1m9lsNLLCDVufrsBbKHenk4wj8Awr5YK/bnTe86w6sUhjnh/614+Qsudk5jxwAZMAZl6DtteyxTwqThJrgHNdbK8fKDyzkrVvwU6tIlW1n5v9wRf7INdiYSMYFxo4SlWxjdE6AHQIq2nBSufQgKHll22fJfT4ga+HkR9V78jBuLGphgP/uvUvSJLMz+HYWlRMDwB7cFYwpHLQUJKzVKjlE2GID3VvKIV/kxybpjiTK9F9CUijOiqwSmJxQqDY0fkndj4U91uaNSXKP4Dphzkp9I237+baMJXrlAul6bRP8ICNU+sCcSi/cq87cbE3jlDPDVEba4fx8QSdI1YQ5nDBZ7elOQmvWkpZzi8UBp6+n4YT9S/OiXgjT8q2Jt53wLD8g6bQTD88FuInIEhwJsMjLKI12OI+kBhkU7o7qibo21pAJR/vpi9iAZG8aKJ5F/ywMmd+LziCcSNXw18sidyG4Ic//cgOrLJR6CTxxH7xw4hUbjEt2LPGa0uK3wukZ1DbC9/KlPVA+OqEgbzES7swU8eiMsk5XB4zbz1j0RD7WrpTFm+sncekkphv6RMYsbeQqlgkMXUYZH08Ttd+ScllHaQo7CUH3Z1ceIpkezXmLSyuvXFVI3HsJtySQCXLCTFSnqEZ9XxJn+AHQHfGE0n3eb3JbOW6rZVZnRH8+poVWWyZgNFxGiYht1r45SxYzwMXZ7mFZInUeyDrUZq8NHDpOAjYD2FhK7fvFFLuwUAPjcDcY74pKbdfhiLKPWYLHa32vZ1RVMazEjU1uBN0DUgUH+5LIk2WZqvmhUvjKcSloyw4NJWRItOVwyPI5xuuQ4nBXmw540At5zZuoWjGHJrG4EoK70uQyF2DCmMOK0vrwEet8UD3CLziDZS0yg1MvrVOqAFX+rjICWH3CaQbZD2H9jDlFWeWn31gfMqEe6g9JcL8iWDRv6HHhMpoSLp/k0lrOw/EF5AAUoiwU+7UDJHabamX1GyQHZpZj4a4VHAOCWHgnhmycfEWS5CXDb+sgkmviphvtLnywYOoQHDlbJjc6FqAin0Yg9s9oynrDEYhq1FAhsr/CMuAahPRfxhXphKY8Mf3fR/EmXRAns0WnPgV8bmvFCPjFplAFSmjrDbpeEC+2EuLPfEj4kKXqZE5BjBvJVeNoXJMAQkORE8KiYf5GqhHRsEu098lhJ4K1WhDB0BkqdnQIJrKifaEqzSPNlSfgr32/RJIwYWh8tP/rt+kiKOJOH3Mq14qFSYayZEGKkeWJGZqO32JeQpvvam1JL8MlAQX3lZN5WOIMdOlJd4SxE4sxtypBxgrRYZ/IgRbEuJYDsE+Svz9PnQ5IGNIa9CRhySUcMWQr3bgyK9NAt/RCYZF2BVJNGxPAM/k8pvjmf/2oUJzMtWdJbKP1W3nTitEsoeyg+gge1d550Q302kpJXYJdjRFtI6tN25B2AecEdToeVFesVvwfOjWZ+2BqvFOhg5cWjTgGyqiPFCMsa6lysP/Rq1jsq+qAS+RwZO+9cBegKB/Z9UqIsnebiwLrLzh2PwIvkRoBkeRAmwD/tPJsb4wEAyjqRorRgkZCrOmWVpYFxU9hX9+GtsKvyg08e5hN+fxI4A5JX5J/jiZ5wz6wBt42QAthN4l/OoomOg5UK3vbVj+ghC3vfD93pRebnJf4IBG4u6AsXY1W6YlREiuXDU7ahwNHXDFVuRs6KNrvH1VVzvebRmwpKCETmT0qpr+UdHKWCoiAW0EUoKxyn1j9JckxbRv9OHdWsguvcgg7pnJsjv8c1TtXNuBfCKsGpPbKjWbqaafv2q0FLnXBMDWLmjhq6M7iHisPJndzDAo0OmC4/oj6tBt+NhloUiplQRgoDpJj2B+RhnwkFxZXksRka1phDqAegoiE/W/H99Qdt731DmVfIM2Q9LgPnkkR1y4IhQFE5A7NM5pB1LUGD6CX2CYASkkY7ASq8G7Yyx8yhmgZkRqLyyI4nhKUsSnktA919T6WmncU172WG+iZL6ffoYc7BNWjUUXgf1KOHw+P+S6I2BT4F4VJQR1o6C2IuF0qpFEwSH2ie351V0xjZ+vTKXMtxriLUpxeL1tTXajrdqnOHi1DqAjC9HbpL34xTbXAhOyC4k573RdILOvt3ErJF6Sdc9YIt6MEUCKPxR5jeumloyC1ZFv3/tz11DsG4/KnwXd+17fNtYNwqvy0gE7jKY1/KI+ieEIlo9B+KCwA4POddSk5q77L9eE9tYJ5CIIx8Ahb7gjIESkvrvWy3bGlBwlsX4XPFeF2nCyfYoCMJkrjp2L7iniMuIE+WvTX6LHeTk2O+RMmj25io1DVc0Bnwnjki9fkneRZMN2i5MEnfE0m81JWQ9QBcj2tPvUBUWOYEiPLo8ZSG3MNDK+tGs7o7FHCPVBd8h03ig2w+kL4FcBuZnnjV5qlDJwTUG0Z0DYMwEgULZHui4f4JGkPdI5yMtnofX22dUhNjnvg0zrMc4IzLFUKEkm70jpWfBdX3+UbeLG24N0Ub+9DA5VvtOTxhoaZzi8BW0hhzCt0bT5CdtOzveIktfcLi8YnQMKVXuniJHJfz88ORhhiBV4ez3vf89QRQP61SgUyL82Fa6O3xD6VZNXiXsiXocrINi9cFmUDlxTb/Fp6VptU8eS3+QmxTuljr5UfKnTkTdTk46v35qGGK26gldCEPHdMyUEDCST6auNJvgNZJYrmXJavGkqMxO7XOHieDumpWvzDfHXkb/uJXKRRuH2XzeLscLOiY9ccXwTWxdNNHWJGrgLEPjp0klDJhWbF4Ffl7QAscH3s1M04LXpYhbGmm1O5NvOP0UR8gj5s9envq0S3mlIyR3kYYiQAWWKLdBkstobUlakUO3AF/waFBSovoj2LcXWTYEo9m/X0LAwCgjVRxz56u0VvOqyKPgC7I81L+yi0RwpTaw+/OhIt//2FpbY31OhXX4XEviR5LKYHMkUFwYti7HpxXVoouIolPvhEuCwibHtLoBOwf22P+Ydev64XaCU0SMAwIQrruv1z5DB1qR9k7Mpu/nUX13GbwusJkZRdQE5jP2OOpb0uVC5mA4SXH1s5/3IEEuqHtfiTLfMmLBPAJeCl8tWXb6y0LEH8JAkLJrV6OVWqv5kTjrz+/AUyD3PgrsNLbi+KZJA2w8D2C42348GRL1BkirARPRUZAhrtI4Ab2RuvrHhTa0Hd82KLSdkbBU97InjJalkxRBFg4n1kws1lcs8eLUoYselEb+lS+HoFfGNiCniIBZi0KtAJMb8SKHBYJJYMEHbfa0foF7U+/8lCnnuEx9Wond3i9i9oXV/UGK+iPkSdhH1ILrmMqJ9uQxasp0PgI1ZZs0qglbAipqu3sNdzVt0xNeMvKcpwvudQVtb0oYYH6uz1LwoFwkp9ipwZblmYJCL0yaUVQ8crzFDP9NFCokOMhzr3YMZ1yxwcceW6RiuX+Az/hVkEmEWgXScWIY/gfI73TnpKqIrufLbUYHnnp4nPxJ55lPeRmj5gyli0rZwczMi/AzPoTYSpEkjnmICFLGU9L8h0LOUJuwsnjbJvj76BnNt6Q6VR9QgnV9xXwaYdfYxTbBjnT8I/IA9pkr1pJcnrTwyRZxRCkACmlSr3HVnF2L8UPV0SrMO+eP1AU6qotx6KAjogaqxJsj2qk5CXS9FlIilIBFe0OlfAuW0K82kIk7FoxeseAQudXJiu064LtWQKT35EAv3dZe/ne5CTxSX76hLs3TCZqaHc0iN7rcBJGyn+mVqSQXtfF8qAX5/HkbqR17MOiiitJ9TCFOt4sRFlFhVGlvT3dhPpldttS++OjBYbHvwdwFDHSZwZGzHjZ82jnNbkjuO3+ztceKg+uPguBiP2//tH+e2JL6jvgNbSATfROEvrUc0L0CiBCcgkt6H4vobyAdQTQuPiRANHz8jG4dTRQ0LYymARQ5FVhVUyC+uJmcrI+2UwhcqDJn0T0HbRPzMbFFBFuNOhdx+/qKe22QtlK34FuPkViuloLkH51xofenLYneDIkaQ1B1c5V6U5AXraMDdhzt2yDGzCfQDXSnIQgY1r9PxVnT32JV8P/pjRjRVFGhHPxBoMxcWKGCbQpY8sEqWVZkmnAcM5fws4w4ccQ7Lfzm7EFtFCN7uFZeU0kVx5/nC5XGaFI5L1zjOZKWOfzXC5XJe8pDQNQ0yLWu3wsUC0oTpSak5okInomZMPeWUxRFmzy69RaeGeOXti2c66y3tVyVF4aQfLr0GKTTQTPsBLpC1UYErHdvGrUHulPETpB+iKTkak4NfVq0WBeNPRft1O70w7FCYVqnFuRegK5milXLtaoQi9IEtw+jfXSwRRtEpz75ZkT2VF0tPlTY7k9JAo3z1J0OYkDdiS5mCQV7iqmKkoJHD7AeQS4parsaVo4SenkOdt8gWvaDfW0DopoDK7vtNV45pna0+4REZrwudGEdbxS0NaC1yw0xxnFYJlbbO8+ycjUJq45Wiksidb3GXSNp2ZfSy8Hoola19wOguaWC+a6fONEo2zaQxcwc2M3Gj+fUJ9Tj9bYyD6Q+oEXIYrSvT8MlCwZSSYL37Z2hJi33TXw2ffNiRjzXNpo3JMKTnewQMt4Wtofs5sSz2YLC1sAp4VuTaeLRRsRhK3uLVjNYgdoyl6wnDlmRvWJzd0ELsq6Hs5hGmp0JwAUS/krtW4f/KyyaVEhU/E5ZUIwygrxCwM21Iy6w5jvSuJQZz4I/vQvTlBfAauVCt8rSKwZSEWc3mAGEqFl26XcvdX1asIW3Jjk0VDmHcxv46K0Bmn5aL0nBckB7p2n78cQ65hWKhwZ//6YEei+j23vIBPPafiZw8lrGL1sHIGPU4rXNMJ+o2Td1a2Jo5lrdnBbUd/xvIEb67GziM/yPQK8Tze7Vegya+0OLiIboTuarhzS8O6b2QcFDrArCtU2JBZ+2OVNTt0R6GtYyUtjhRBkSyuUu8GyNSLbBH8RPkqvcDhVuVNxhxTI31m60KfXPRR2ixK7snBtaHZPJMQC+ZP4PPwhlttqRmeHmdL3hQtBhZ9/vKCBfPDN1ftnnbPWJaRBmzZKUyptMwy1z6ky/8+nrIpNRqUUw9obvTpgM1BgtfZnzBo185LT9AARph/UvPohoxH97VqlmMDUAe8TlPwB4PubT14EG3/lqusuSVMZoZum9yoa3ovxNR/7j/5AMCQhadx1c3mpb8tWsV2b9q4GpWn1Uo0EqOLsMRQHnnuwOrAW8b7AfxVyOBvM1X8gEnpxwvhWGn2mL5QOEl2Tp4z/kUO/W9g46eHo3mgWMNU0tAiL2v57dfdax7YaCb4AfGvvqLd1EYrvXom+E396Y5tfvUMRw4vKY2i1CbmXonPsqP2Qhg73IVtmq1JvHulQ85NobB+kR/sh2Dv6j1TdIxIjyamLhrpoL9OX7m7k4qlEDgaOWY+auoUFdLW7J4wRd0lD6KyO0S3a2rrYWFmOQU1/HbR0aSEM1sdTgwwcXgeLXQJZSbmXY2LND93+Cix69RhpCCSRhwofKIpzetkucRNA2JSIj7B5DP2TSkRlh4WXASvNIYbC71kxjtUSt2JWA5xfQhL8uAcOmvUx2d/4clN9W7ABlnhZSzl+MjKx76HDobTL9/iw7AsOPe2aKVLmcY0/NuLFhrlz8d40BWsU+AsdnySp4ZgJPYcr0ZLLwdFm4XYO98X6pxGwSaah5pC6b3p97AsD6Z9+SwUpPrybTUlLR5uyP409PN76kxKZOHc33EAZ11VvxfHJNS+4snHEonGBXVrWlsGI38KCxkaw9QZym4hronSYWyFghYO62LmM/1wrge780MqxrnAe8ccKzqc+a02o/VJQenk1Jj9XqN7FXBmInK3tJ7HTo/ROqLNVW8cmEEp37PZV8WnAQEBNMY/JlwSFJrnDQwldUoaSTqN3Z3GTXj2YIbWlezkXCa7CU/UGCgC8QKh0ZYqNn+U8k8AM4NMfKS3a8mFzx192q8uVSpWqkKLkO45lSqjfoZesWJ5KzBJ/9mnxiW7usKSDKnPR/ubYgF456ub9gbKL314u2D9vROEkLCx9ufj6JzLGzBXXRR3zsxvM4O6M27x5F2VMsWly9CmS1R6WTNALHZy0NA8tC5QEwr18Z2D/1NuLODVUE1YChzdohxcUdn9naemWVDodxDOgCBJ/IBeeAJYoPq7jxYrx+6v6eFmPOl1D7tbxu9OoLEM7KJcAWagYeMfvykpXJq3UMa839ZLGa70PzBkfnEMGpY1XxAe7cRAwV/y4kvZ5wjdMxuOq/39fuvmotEwUetxOyVHE8t352Fr7umT4G3upYbKzaKV7J2aliCxQm3ldpUva82MDLrqr/Rm6AMz9hWz+p+tRDqEAxkkNhYi6/5OJbhhejMl/0EiVhZJJGdDGJ4MZhwpAx2353S9G3zYeykfPZxm92nOJGGUFQriksTfAcI7t4EYdjhEo5hSqyduLJV1yDFwVGhV5suPOmIdod2GLervse1uOoiAFEQqjBfp+ZkGszxvJyjRQ+cG1fSYo1np7dCIAUISnHh3OpC7aJTwI4j5V/F49ueZjx2K/p6FmexxQ3ofwgHsjPPdw8ezy9oet0KjtVnbnV1Xe5lCxGfj+SAIOQknmnKQtlXmEE18bvC7bDgRt2yVhshMWWYoJC96Eumltd+hkgDOorQ8fKd1hXGPOY00NMGYRuvwrs2CLqop3WKXKyfjJPJhC1Ocl+HFCLLXYrdIxRGxTNGOwHp8bFdfJYsZkN9KRayQIZcxfoPGn5fCR3P/c9Q9NC9Fj/H2k2uxd5wkWWpm4YeoW3lcIh8FkuF8yRaceJ7cqGjkwUMaGwJGWKfPDci4WNgJZe6y/7SXSNjEGyISp0sr28gtWoK3BEQmkze3p7rrDtFsnGRWN21dfMVOsYP2r1cYf5TekKr8nomXw5raFJAiS12XxTWnqPSvcpZ61lPOMy9MJF3kOcBFpfcWocCsyvrWgjaUuON3HF80J0OD7iBGzK+7KBfefIA8g+a0Oi14DiTAfIGwlHSC4Ye896s9C7kdXNehVb6sLWXN2ghXfrp1x3kfSQz7I6MAkEuoJ4AfTRW+tu4qw0aBpvPPn7d1l00ua18PqImvq3LFADyhH1Qq0qmtaI+4WY2zcBxUz7zDkpS3F+rSVJvfzh6R+8dJOn6+mBwQNOxTQR5eLCJ98pTISh6OSL1AVtCQmoWVgLiBkXDg5ZgR0wXapACCYdTq9OUo/yOdUTSHawanJpYAD2DKm0wUlvBCHeCZb2Ku73fuqGrEOhAR1D+tvrvyWKKQSTvbBg4XopC8y8itj1RB/XS2VSAgY13QCDJB3yGcJoK2DQx/R68P+WWlxrtTKLIqXttTmIH2gJjubC6YuZ0Q2vA+gdwvENvVuR2QdVyZv3YpeuWJtAvW0Li+jjczcU4XI4DOgrAlsVAYpuvP7IchuEWbPPbTKR3ntxYLpTvSnyMKVx5k3s/cRZg0AabL3YS2VdnloUcI1dWh0OkwpHUjTzOZhEFozpCu8Y8JCKsdy11Vz6BKQC/4Ze74oQBzDw0VFyL7fIJulgAmjRRDiZ3KOc5leo+9PM+mYlN2BWMj9yY5YbYjrBPEj4enZ5L2+FP0/ET4fZka4v0+Pn60sxuPRggMwOigBT2gam7nHjQeVrFpB+W3FMfu+NzABabJH6A39cMW8IvYpEBYqQAgBvyltnZY2bwMo/T0cdt3gjBYRFC1/odzy3/509tcQq+84qssFs/Z0PtaXVUX5GWMSOJxZq5ZX+xC46aj+Y5MVAU4hwEJSGLT9WDQzI/H+9Vf6zK5yZobLXKxAYJB8nbFk5PUHHAw6ii1LogIMRQ00tdR4CHiipVKo0y4EV0atQ+qgBvRc8rVcYCmiwK0FL0ZG9JrqIpmoPQXyukANXJOkxQVU1M3kl533tphiO/G1yg8n6hjTobP3Jv1dUULFkxp551+CpGDyzvZM4jRc2z6+lNa4vF6/VMqDncd8rmQ1qyDt0f4lpThyhlhnrBRkfukEfboO1+WGycmWQb+xWFyBr1siKjlWKt3hOWcX7H2DZi/QXr1yY1fwDd3BHQlaHSZHkpsdrHBI5JAvTVIUfGUMVFus0uXDucTNSVemsU3Luk/DoSjKoYG5cBPthV8GiMFaVMRjwdJ0haK1k0lkKH0P/fsT+CAsTnab5NsRPasa+CIu7amho2tiAkXNdoxTIeqC5CAUzA4tn5vToRezoSZsbfJeOd0ErknaidJ1h+8b2YMo9xg/fJm7YweQwxrf6EsCkv/t3M7aBsdetDKpA0KTRqzMHi7k7DIdH3SPzPnVD5LKt3pzkQo2JooybvsO/Lk1RqHSP0qBBe/O2rzJ19/sNnx6UWwsvJEEhA1+OoG+XNRezXAoptT24VKz4Y6btGElUw0K3bC37oDlMI7PTwxcnqxARMDL1+yDa4/jNYjMQYEglsnx/Og40CbuR8iA/znEBAUot23iVu7B4SR5nL8jsR2KtECDV6ExOU3fuEa8SU/x2b+ZAQ76DM1mJ4VJkfKWDLNx6InC2sxYDe1QqC6WTe6LzcjNJMGDzVwjRLrUS82tAWdIWRkYJ7xXzX5+yXDSfaxcD+EeXpCWTOfP7y0DVIMq7P3znOJP0fvt4BhKz+17hs1dg4esRUmqtMIPgOvvWV5LSxLcFixlHQgCBhzKErEvcoCUU+7sQhTBY5X5VJyHEl9uaPElaz+r1yIAwHnmFJRtO5U4mrC3NK7QZXCBAGlObkgnF9COf5vmEk7AfsHhn/GA422GW8Z619TOen3UMFl6+SUXJPK7xaTdhxQmpwXtoaHYb42B3Hau81GxjaKLA5rhAIXZn3JbGujJsjd31V1bhWNXEdd+ri1tzFUWUw/Kuf5O12DgUfcT9Eza69L387/Hi6YGTjQoDvZT4QjUT4gbhIGtNvlW5gwwdZv4538rQYKXpoFr56kdV4F7gZJ3+izmtO3LmdiS1L+tvAyt2viGJlqT8yxD6GL6CrzbtSM2ygQXE0mXFqOqCyMLoGCLWYv5vWJu2WcpIA/vsNSYlznZJrqBI0ZiXxvhJtkyWbsYSKwCMPF5viKbeqqP42zem/AhUsz7KwX7UJOEeADMDJBnfbMCMOnbsXExNMGjgrUXHGmgp8uup++hKkZbY3DVSDKEi50txD7JXzvvSFxwFjoHEZYH0ujMCPZJ7FK/WotEEu07wAxunreNQq69efFpHEuLJKF3HzGOr2ZDZVGPyXzvbB3yZEQGrvlzGFWS5GM+LMsbz12li9wKXwPAf+S95lkTStZ0AOX6027EVzd399iHAq2IuO+BhTUpLuFTeH0U3EAQ9ytbv1kS6sCBCAoYZ8xgiX0UmT1XQGVI7kVI6oJ0KMYXPDRVh4Lvt6fnfA3gKpX2HX46z+Aj/hNyjYVkR/kbZmpUECHH0uiZUxHa9v7CWB0nPfTJUa4D5Xro+FvmKi29VpHgmX3n85xvlGkCI/twoNGRVHJxgZtk8IN3fPtHNr05kAHHODNfbMoQZts/SjBpUlDDHzH2AtwwHaG6qAn2J1OLMNvxWlP8rbxlsOQRhVjTA1FRfauRqzuMks7HuJjZ5D4yweyz4yEOcp6wREWBO4yaLZ+mQ6JGgO7Lt5jjFvGmMF19BhW5cG8t/DpNrgpxkpS4BmmiaT/urcAQ/eIWqmwheqZ5tu8zvaQVt6HnYqE17LGT7mTf4D7/GyaOYSWOxejSjKIxKEb3OnNMv9Cnz2v5PphCfS11dRHRtIDYrWcW9xmIclEBtUayX/Wj3LtKUJbw+zyicWhYgtxZTXNTkNGP4jVZDo3MNux/32ShDIJKRPlu8NE6DJZMZAucrrSu6iwT9DAmScHWyzvpTT8vWTcbchMY1X0eN1feT4yAIBPRSVlLdHkzZUS2Sk1A+VW4xR1MBzl8S/IcCwCHoKG7ACIvN6CMfYzwjvEM0XBiBzx3MIDS5GGEXrXpbwKRjiw/oIpXMkjUoY31picvOsVqNXJ992l3PYCliQXB9gGqZOxgIgYch2hJs3sNwzVLmYuFc7WdL+dobnSX3lh3uMgWBqwWKQg3DU/Fd6bZwqZF38EIAW0dnjsgymYHZTZe95sna2emxukhkX5NBqsWwW5X6BfzJVJD+MBoulzY5WsILXNO8JERZBJHhE8gXmioby0PF0FaDCpUWAw3/dVjj4nr7K8y1wi2w3Is3eW6nnxnXiZh3/aieNHaCVAneJvSZyruEI9DPXNrjx/rXDzq2iYghMJk/fULqYHSf1Q5zQ4BCh6Jfcg6/+xbq6clpALeWhMlLnL0glE0Yj/5bNwUP/J5LnSF/de+S1TOTR/5UUYcljNbn/R820sapIzg/hF0shtrbUMGqTAW6ShfxkptrmgWm9EDbI7r5HJm2kukjIy+sZcHYjBJg/miCTtPpQ146JijaGyAnAidWyScM8Vsj5V4DOdk4RuceelxUKxEjE/DFV/MyLNUigV1bJtU5pkTVcfGxvDXlychlrwnDrRyEUdvL+/BBwkryV99TYbH/yIHxUteKZcThA6FGZXSGum1j42fbzXQxGCYGCEH8/Wwzit7fEl0Yb+WMev4NBIaef8mP/sO0JrzQVvAgek0e2eb+Wq80oh6scc8CS0VJCwiG4K/moAq6ZVfSQRqOKkSDByf0F61yobbPV16XS2eLskI4zxPYgN50oKorsHELVydPrNLcl5hJR9jl0FPCdfND0tTM3zMxMy2xryABhjx7mloqWdk7Ku8Zu49G4bNPWHe7LndIrm84BN+E+kQGhjeC7RUCUBc6ccCrSAy9QtupxLnYgqatw8VOTEdqnl2fyeqMYNYA9AM/8OuX0lq4072vBN29eHj3z4lJebhaP9P4ge4+LltQB0yKk9TfBU1cjTlK03unY6zPyNto19rwPL3/q8itg2wcFgMhRthOS35vsya9BgmYj3zNUOeCLTfl1iFo8pcKcHViiw6LNvOIpgsn+Tx+ytsOX9IlCk8ipqOBRIomb/gEySMJFpfhARXt3U4WLesiqG9NyuUKAIjcxLJetiEM3RAbKdNUlTfI6F858o4ueG1qHTaMf5/8xtc3jaKAFd16Ny/prVy7pc788fPA4FX7tpwxb2nC5FkwovzNy9g/URyj04fVJvXqot5HB7rPJTb9J1IBY4CaTADpaRkHBeowxPXkl3Mo71koWX6V18sNYWibyDw2JMZINRS6+44U+KoOwgJ5Cj4PZSgFj3Ll5c4ae0nY4+CJpS1kni2qsJHR4mo/+ljkxUuxDM5UZ8B49RAzATMQxZKqaiOuef+z2AHnReu59cP2sgzO/Y7eflk28/rafs4koqOH9LbjPR3c6BtRZVAxHct+XQnme0c8C+vM8sDEnQTOqdikpGewmsMiQHxkWlRcickyDbxJvjyIVHUyPPDwSOQgLH8c7CtknEnaTvEOJlJZwZ/KAmshoJ8yjPNS8d+DPp1Sd2wg/SGsmBeXEt48/G5dXi9gehQkIL8gKJmsOZDYBFthzPVKbiA+oNq1XEl/Zglnvk73ZexSGxTR93EqOMh9IzlawcZ9DJovtp5qa//J1hPHQ2Mw6FCtx0IgDxH4C0aXNGlxmRheIT21gHa1lmbi1WXGuhuTu+P4A9J6rxnpZW+EoCRYRI6fHkdsCc+RE2PxtrmxRQFPAlv4PN/PnWaVfjAKypylfrQko4pVAvuQh8YLCabR2dlbmZr1JaoADQwJCkL3sYJtnrjpTccpBNj4ScLtX8YHN3QZssu1Ei1C6eyjgj+UjQgC2zbqMVRkoq8bci+Lh0hz0aq5Z290VB2q6iwb/HKGDawrBFEAtamcxP0L0I6rduUL0ZXb4QiQZwlmQnhhWLh309uk+Omyc0cIrzJDeJHfI2acmxoVOHjWmoLv0WfJ7kPS98V6mEBCQOzR/Lian4OWGQDPdmS+XhMQy3xwj7cXwFXpT52h0phQmIuObEfYZQEAPZzLQnQkWO3s36j0SpSkdRqlfEGsoYKFmw8ia71k/a6V5TFtBPHi4jiyNc6XYW95TvgoTAox54vfUDOYAQjZE8d/hvWOAtgS2IuARv5B5pLpKMzpxPLaa+L+Q8H1pHiaIpf8zkr5RXQu9DXNUONyh8JO4SCktvQNvkZtzt+xXdYYmLVACDpLMIrmVhFIO0Y1fPeZA6IoQ3p59/GbCgNROLAaZt1jAD58Bocu35KCO+I5nKdZEUFcdVFh5Lus1kumsvxh1Hi+Zywecomp29r0Y6TQyfwI+Rcmc1EIYDnFgYJSP/OfO1zLFvKJ3SRx5CEjG87Yey4LrTGRant3tAVbaNQMXiBpD30syC1876UyW0w5i7hYT7hfeZLKri84Uor0rG4qRPH+eMD5CsmSmmBVOl2ueB4G64mfA75XXWh4wdoFABY5xruuMs6bg/ALEP0/CfNvFWYm/2yZiO/GtY3xn3xgYBtTz7H8Ndgw5DQmQaJb8B/2SsCT+K7vEB524YsC9hx8lao2yiLGU/rq/kL9HzbrmbXd9o4OXehT7kOYMsRfjrM1L7OAO3XirlhW2+BxeCII9MIiXXVRNUziMy9rxB/s94Hs/N3z7y4BC270PSZuVeSkvneL2PTQ0mUTmgvpo+rNtLUV8t6YsJww7iZRXbB5sV85wYbDkKMtK2ALo3Mfjbxv1NfQHI5BIhUchH4D4upJ50t4PmfrLlAH+w6HoAq+XsH4tRqPN8YS//0RK66glVZTvAMRc5td4rXY5HiBjd7x9mPhWRr6pg5v3/hifW27eUrKHy2BQRapSxaTg+0/qf1GdZVoTkRTHnzk+DJWYImW3RLUnc1tQKtlBKlH8HnEP3Gt11I+vSFneS2v7s6Pcjcr08anpPS4DziAHOlR6OfMzdN7mBlqxUIsbtzYWps1W4FqGBW4o0FG3Jxmn3Z6HZNUhjGq6Nafrm3THlPuHjk7rjc1BGsqEkHNMJIYSwWqzq1erEK6lK/T+yYSgV1EFb7AI5CDfyTcpZ19N/t6QmxbrqXtWgEx4NVYk4kSmPKOQlPcdGj70+KF8TVLUXc/VjALnSz8cL3kndpkBJxTVl4vXrSF8aR32wWCRGFiVI7DU2WL1XBlFNFD+L/FY3aUN/lLYGm0fTEwEx0umYBxqmr0/pFGpDMQNWrwvV+K5scVJktScxpkY5I0FPjxr+XlYa3FVrCoFUt0f4dwsI6roRUcxtv9/sDcHfeY6kqXQ2F3fXQQAyl+gZD94CdlqpVbz/TKebPOHx+ZgrXl+TAyg3I7pRcxfMON8TsHDvAx/xH/6x2u+kvK+tSIIGbpbN45U1H5077cf0WN1MieFaVD6tC4xjL13QuC7eXa2Gz5A4hyp50gdwvKePFttMrsdDGr5ZfDN6b5szxcYRSvzKnxxrVkhLDIE5YeO7x54OT7Z16AgkidKOzpzXOtWyjNJE8iqx/e4ttczQC9JkpqE0dw5Ggi4AG2UxGBY4gABQO829C2wnpjsp/g5INwG+Hw6uDyUVnaHBpqlqpAh5JnZzrVG/pGcytQ/c+X72VXJaNWpnKmenTiUo6gt7VSUSk6uFB9oAzYgvFCGne2wybXOzy9uVQvHDwkJUSE0oqiQfowUwAHxjW2JSmMmArerGgcVtpGmPUbYRqTe/vuvqSwJDjlmQwdCJItOiyHJK+bfMNO8NCfrZMq/WbPFr+QllBARZRzGRgQQjyw+2BFtEAYUgGGkf9sfQez8G1zQsW3kDYgng2tN49pXPUhG+bc3KPeXpIgQkRv828rsbBtrxX803Q/jJylnIq6/pQwblE+IdY/V34ynVzL3enUqj1OD/tb1UkFag0Qw3l5xEmOuXjzPTqDN35iZq9q9kXYUwB4hXM0sxNdOMJ46fC2RYZNZ/eGLWU/8bcMe7we2sYa9yaJtbIxiL/+4V07QrRKLQaPwty0T6MrmMQ+Zmchf4F3iYpHStt5vgJYsnIfGzIHDYRFqvOogNfArELS6t9C9FeBUPVBuPOrbNrkzZ6GwHoTf6R+EaIW3CTSi7+4sD3yVHg6p7E283/KerUD7vJEWpO3OMIHQla+ny2PFCvtQ2++NBUmvWlBvQcSXkdxPKdnRehkxjxWuOAEEqfwQqleVL14bBst2po6ZtXEqU2mto1RSRY8bs1SNWglBxajio48QuevXTe8V0obZuf30yl3Hrh64wQpReXtgEWiR+ZQMwntvOvlzPOhyI94J3ItYJWrKLrYznJ5LCTKrlOmphcj4BG2H6NNV6UcJrF+X21c7C7lvRfZDes1LkHciiE5Fr62QQFZh2OFVm7K8S1jz1T7DynU+HTGeyYtbX/IfVeHn3rP/DGChWvIffzzG7SzxC9mrFZazkZPPeyPwFK1eMwSkByEJ0EIJG1NyAr1Ka2FHxJA0ylU2VMGB+R2C4zf3VbDwsMxicSoRxQNM88lYFlBIUyTHXEwNCP5N6zca956lbqbcZiR4yu4YxFeuyGPmqBxcFT6oEVfYa8N1uKvn0aBuOrQuW0Yix9YBHbp3b0+dWw4pyjq80m4JSYOH/MfzkKbrWVMbuJ2fV4uMrjG6REC2XmTG3nIWoLVJBshrTAA+w6NJl0aZdlKRaDczUwb3no2qLnTdC3ChmgzYq2ePCKuUm0RTtqnAczGpKYhe2N6PSYz5wFbyRzft13s2el+C+0bjPUOyiGwcvgTfBcrzCddXIQa5dDS8hltwnpA8v60264d7tjfqybAogj1XGARzBD2sv7XEAShmAZ8BaKTIMFURnmnyD917Brb7/01S7DT9jPT3zDqBFRL8ppmzVC7FTq69NS8ap/SeDUJNcN4z3D+skLQZA7tMEB6BXhpXALCZK4vlunX77BCsoBkmNALjoAP1GWiKxGhWXh++zQ+xECsBHUzDHZRUkzjSrczCc0LPZfDxOsylqK4crNGB6xSA4UgwXynDiWAyBXywkw6P40JHSZo5F/hVj2Ib0ztPCmNwtTGhllCdWbwuvbkoeHIjSQSKEPloVEfx2svbT2uNx9eIHG99NIrYEjJyPxPFTZEhkpbjZaW9pjOSIXlg+i0LcdaIB2UVM2yOLW+FSoVU2DsO62EwAjuYrqNX5chT9va7RbzOG8Fk8KaYypsQtjaW5t9GWGy2P40o3+msFFup1vqFH3zFdLyv/EfDOiIjt3RX78yMW6IrIV5lYmWv5A8thPwNawjozSJJP61czPN5DNpOKXy+k4aiEVYLf1BGZmSIqDHuIT03lNVI26kQluiJQf/I+WVviuFxbIpsg6Q73f6zkX4BTBissiiERHU3T0TW2fo06/NUS/B1VJyHDBFRI96VXgcS9Gy0Ej64JnaqS4Qf6vgL1jwr5+YQNembjTTaPtpuIfWYTl0xNrPgorMHI1f6czmHgdsN/JRR5qzlrjNlqbOT6RU8W9FgTIGjpEIipAIPcvgL6RNk5KfGnixWOn8MDgJmIz4Xn5ZCUwXZ+WXN+VA8/nAuTjjgDPVJNXwQiGZLcVg4MJHQi4uUCLbq/pg4mKKCzD9nrynd80/ZFpVW/Aqu7zGQGtuD3s+rfyQBchD5p1rh3WvY+R1BYC950PptfrJRoIKFkAcinajLniICNik/EFi5GR36OWyo46n+rBXtK51wvWGq3S4VsCzpbxdzgQhRJC4qEvdMpwUJSauuYGFz4F77KdK90JcWsKlLgmUsGt7/iqdwRItoYr/SNR8KriuhyZ5HFCwQI7dKpHBIjiUrtD56U7l5D0qqmWRDbLXv5sQZtMpUHxfbc45QD3RPF+nKCYa1Z0kJ/7vqclw4ziQzflA1guFuIIDYYOFl+OyJNnIYfUZxet8RToN2pkEMu/nZjT/WTUWuLEonnf7j8ec4mPyZu/C+zz3GWhA6zo5gdKn5laH8TcdDyDmbBdi0V1jrTusyBzaQJv6h9iemGGQ43GNrENQQ8HoQQlW2ZmpCVGQ6jbnuzoeIfVYqTubuUpTxI07YXZB9Cv31enqk4RWV64MhdRpIRwqZFDP3hO1RZCEeOoDwDJ4SIIQVJLjbEmieVLQG9TPoBoSOD+9AQTkcToea/DTzmcN6vb4BSCPJFL8KKTilGujTwgOXwIhF/VV/kVMyl6T5jZBpK/ydcEsIa8gVVh0PXDNGDJAWVLiAIXfeo2LUkS2pTlF41RHoJNj4lTfr4COn2by01d+yKizIMVxGrJ7FlrpJ+kAdtb66tS8n36BSW6+M+RT0k6LDG5EG50szI2j/Co6TRqPQ75O37l2WAgiv56XjNPdc6I/Hwk7U8C9liQ7z0XHBUpuqH9g0jmdrEzLt4eg5R1FpmUnjR16BAKgINDHuK1E4w1e97McMmj5l2lqhjHoCv6BJ+5PhH1KxROIvyETu71cX/J2SclcjqNd29Hr3bX/qbLEAsa5UywHKkm9nXISgWOkHz546vNKT4JnBQ5EJ2dpERUZwximdndlpbIF0PD6O/rQogAD2UbpNxV9p2e6JHoxaEPAoBG0s6DK472NDi3hS+g0XSN+yZFXnna1T3sY8YcwavNUp2CG12EAFNNOUhO9m1+nmbYMQ/yW6ylErGWp8A+y8BzWrgCQ9FrobtiNr9B/4XDiRhAkcfkWYNahnGFfG1CoLXPEvOEwOTV3zGN4AaUITDhjKm7tgGZjxtCfAPtzRVnixUJ3yZyUAA8ckAVgwvUECbTK2I/s5QmaCgKaRBqWe5fyHlLhiVUyTYp2Gb2CNSzCyaKUdDbWtm8SXQaTjtzLxCXtXoUK+/i4bImczVaa+tJAQ0bbLOVoVs/OLCxsRkU5ETC1AkY6rv7CkJMvsOYQOP2ed3zNuRbxmM7iw2XhB8Fj/FWNHHXS6Ipnm2MoTdSOEGkj1xAY9QcxyLBoZsQcbYyHEg2F7b0Sy8hM7ETOf+n3T8GB/JMhJhxVVuXrRyjV8vgtKCmRLQ94+UFRnSsGCi/6rWpNtu8BvBilJkq3Msc5/81/9MoQh6z7MGTMLmRLQDy+Q3DACH3e/dPQy8Gfl9Oku+Tvq8pmSPTgq3HObx5wnynp0NOQsUXhsEOBXkuzzS2vWLYGu2+z3MrFdMjyYu8uQyFlYu5xQgdo/D0xluTZv3aGIpDQzc9S1P/6GQ9b7VkbtmTB0EjnsRP4Pq4+FQiemgo6jEO4JzCc7AIhlgOtqzkd7RbZegarrIbGTtZy560B3J7YGzCS04ySqyc4KIfmCupiwH74lYxG14qThesIjnoPFEKgC2w9v8qWs9X5NCiQW/7ABgH/haA6ngEOwgrJRGu4/QtFvrn9oWGKCkUCcpX4moHS3IUttCvk6qEuYJvRwh3hptqcdiFhUa8dheuw6J1dP40psX9Z//tXKflXvMJ1rOjGnQAtQPMdrXek44HiwuzXRr+KN7m3HD4xbVHRQfty6KZ+J9nNjNOZIpzqquEIQ3lBuQRmCn/5pV0+4t/nk3Gg03qdJ9e5W/PIm7PDS1F4UqYfDmltQ6JTCq1trgUmz8jT3YAhXdrK2aGRW5lB/FHjAcxIVZwyQh+nJLLgjjDRr8y5xREUpiADItyAib+Kb7IM6aBFO8cuj3rnYtQsV5LufmFqUzAWWty/fDGpqVh+CC2Ow4xCGbm+dickO9uTr2SNRqgYyM30Q8z09+pBePd82Xk/km6/XOSBT9lJ/nAtKIE6vidCr+kI1iNY3yn9eQo/HUHdUrrmYoHJDRVSUM6Z/1h2rT7/kkKnwR1J2M/TotRMwaCONvhVa0CS18hohX8wE96N+H1SOkS/jc67eNu7rQSGH62yTPvlIlJQ6B14l3dGZV2xtpOkx1mykGIH+vz35YniR41drpT2Ycc8hfBOHqKs9LQx+UM0mX7NG1RdaO2NTJ7c6xzHyfA7qlDltfRPqti0M9dMnvmQcV816G/gNeAQ6XDN04FprbI8MWAaWITviHPuuWlpjWyJ3bJPhKKxWKZgRewijIWg2bktoE4f1GglnBijO8XoPNXlKBLQYExfxNmo//+NfSHPv2wOu0j1u6Gni1ecTb6fd9V82PhDI/DRByn8A5iSI/grBdPuWtCikRPJLelG2F4gMSrcuIycMdSwcswOBpWvsCBY2jtOn5CmAxxz2lB6mJadfu9UbjMvOv0arRYb2tnruuCb67yACd55nqAc1PmydPktjcVwR4VmA+0PcLpMYz0ylYkOe1DZVuneWNyboYQ4N04i1KSwX4ZiWrO9acUg7IBtZdpC0/m/9DMUw2BEK4RZ1Pa/eEN9SkGUun72KuND5jLpe+lt+zBy3EfnL1aCkIwPf+qMcXLgqsed6O1G3dIN/Y6VdlNx4LA5DuLTJ2mTl8vHfsk2brzr98RNhWycGNcME+OlqGcL+mhlSeylZ+3/JpAzdVmMMwrGIeaXt/jQ7sJXLBc5wNuvGoR1RPnMWlbIdj44gv6Arp+R7zfoc6cb9dAaoSxW6bedSuhQBeORVylqsEwPmY0W+W1qA/kqJNwZLWWTKJCI+JlfJ6Ya7gg2aIiGYzbY8qLZSS5u4B0LePSvDXmkkSLfE7oCPR2IPI1fktuC/F14tIuivhhOxeQ4bAx76eiEo6xKTRzHbWy8DywtFOKorE6LIFIG7kWReaAhYFhnu3HuMO6DzShf1j4D6roaAEzPnC38ojbrnZIU42pRRhuaccfOl55vtFDktHMknM3AzARbzHSH/uZtZVcYCoaygl2OMs3yl6LlEsrC/9kYuVOuwOdwjyxbFQaXJwCVRIlp/fksDIqUTgQ2u59I2HJ34puS+npLXDuG0EHQEr4PflgPSl5nrAQH0b1eSppmekkvbZzbn/jwgDJQ3Dqmy63WHMA57HJIifCaJGdouqa1IoQWgSHl49fWJ1PjIYaNIl3nN4bUWtVfShbMjWhztF5VOtsHbOaW3ZKGKi73kv9klzIQutkMZAd2hXOAg+GKupA3szmYfVlKEJwZ0d8C2+sLB6WFAMOkfIImWUVj/wCPCBP2rgQM+pj06SjV5uM0ZZ4VYD2la0ggjPh4M6uItp8BxOKAJ8Eni+mNBEEOJGfVJNQ2lXu6kxixtFWrOnrYiAscnkiicVpfmzclEYIlBxtOTF91nmln0jX6tJ802o5SgoxrXWh1Ys7TO45ciR3Le58KHnSA+vO9ACZpeFtgC/gb2yKkcviKVzVv/gnKexXXLLH3HRLOMMGVc/S2RW/umZGbkry1U53MT6AYhtQxMw2Gu0ZD9vAX2S3OVyMFeEsjioQB5SIgNelwoKRxi40vNcVBIOX5L5IdbGpZ/KfSRePzENqvIovJoYvSHpGXhexqdlpFbYGPF44Z3YUMXbuGbYkTm/MIgGIBX3aElQjZAAf2lg29i4YscYc0OqpOYMjqN2J4gLUTtXDVV1MiI83R1SUL2D68mN8WPIaVhwRmZMBazxscyDB4n43S9Pp5dBmXYG23MsJzsbttYvebnHhzuzDtSMqWdS1yppODNSFPSndFHS0hBBJbBMAG3J0uFtudClMXlPXKpbX7sAYJfPo9CXdCP4zbZTr4HjLV3WIjBuOc4aZWa2Jd2k0fxjsikFPKAoM0lMcCzX/KugXqdEFlVBmGnDQtKDTaFL0zXkGKuqOiwSumPa36C7q07Sijh8gbedYFpddeRZYmPXgm1wMuv+P25JMVSV24H/r5Qw2BT9MsbzXju+gQhq19dKmBwjuWTGWW3YS8Z4su1p8CoGPcH+Iv/s2NoHnI+hNI5osUvxzmJXq2P5pLA2e77dVNgbVRWOEHP1EoDopm0PpuCqbxl4bBt50tovbXE6AtYlI5VYAEWETAitIqUAyhBS5zDAWh4AKCv54oBRfx6E/na55HR7H8NHHqnau1P+3qhfZExFu6VFO8/CyDXgrFdwHp0d4JU/zKU03v8S3vk/k9uIjM9/oblLvCi4Dz4soSKtPImWnUQwE6gvA6pu3S2q7pSgWN/xMhUP0umxeXHEU1kPQT1G2btdcYnkBtUSsScXVXmQ6CxAzAnFT8A00b3bWQzJuemhmPQbQHEKGKNepx42gw4EYeydW9tuiiNSd97fpsgjRP8Ip5jHkTCn6gM9UrOW7HBsotRpAfZgp8Ks5JpB5yWuLqnedeMK9rC8KGzyZZlQG2QAoYKEJDa+KaIFG+Zk2e1Sq6JvAkW7cD9kdlHF2U1RgZD4Hkekzi6chCPKhPbYW2TF6NA0E090nPHMIzI+683NqY4BUeImpRWTjeJzyY4SROx196P5jQ36W5yvSphaWL7RPD92WUOCh7rS/O5Aw5cpqPFt5kdLRME0bobNcvh+ock5IzM1QeYEH9W1hMpg0q9KlOn9oLtFwe6Zy083LJhOOYwx7fn07PJIa4M13pX+kUXeefMcU/F7zv0rIbhZMrsR/yIAdWiO4GmspzTtT1YiQbxhPjf3cmSLhn3ytjJWZjDC8xfjlEgEKpLIQ2bCUfIvQzZeCNsqSIZ7Aw5ddDsg+PGpWO8BbGbSJ9zZnIFrmnjpQ2eAYLJ6svXUoU5XKLAfJda6NJNP1pGnN2FeKxxxN6nUuQQiJ+MEMunr+gIACElI3/ctvtPlt/ogWnNIXh+SA4Tc2kROgVagnPp0FG9vBTCb89940ap7dJ+N60Zi6M4HXkpUvbK0zkA21D4aEt5XqqTS1U8Gzum8Zcry/UbkBLsVbz+3mUBB/Nl65FMdZ+vIttUwZ6yWa5FRqmntIOGbxyvzFsAuzgUwc0u2AfACdtlIcJ3JN657aKIf/QbiAMIneVb2nRYlXXw9wuqnWwty9oCmaGN6wJHQrHmxe9N929LfF+S0E05pi6h1FsMvYTMJgiRelOQeuO+/hA/Jw+2MVRXwyLBNs4I0AfMEkm3IsOi1WbZYLbdmMH0Qw5+xp5aISviv2cvTPoHToy7Xp/HnqEjcAYqpQEo8SlvK07LKrp4nsuYlPs7ai+Zq4Q5WnjIJA0kZCXr/FC6f2wiFnrhOj/kzl939LLf7DtCniMEd4k5ARx4dAc4OVXaGYQgmxXgZfTlzIn6cgoql6Y+Ll5GRY/ug6PV3oTrefVGMrYAA09L90AQ2R1ZgI3EGiyObL2cEyC/dgZPl2omWmj8SgbG+fh3qgh7+3OAbVZnF6xm6jLhT0QB08F8k1HIh/NfoNZErPj/FjgEhoVgVof6PuJtD8FkguKwlwyP9IADPsTPkVPzyihYNfcyv6oVBZayvM6aHYueYv1ZidQNW1mclXHdNzcqIJ3YMwQKyq1ADVQ8XEb5VlQVi9fDLFhMDk+sHJd24ihP9RIR5mAAjw6pA3LQ4SljYetq8u/t/KB7MD41Bw7tW8uihSFtpKYgXg6vF1o9BArZYX7PL/QnPn5i6LD1frGPOBeEPMEBYLHGUJToHnYQu57qF9jvJ3VzP7B30xQyvvfOa9nEpNNkt5hd1iImYDSLcYDiEz0j4PoepgBrLSPDBhaTqkasDR+cFA364BEeZjhF3WzHeXsCadnwrF23/chenwSoNXmDYaP83bsOIR5raep3VhfXwbF/qdNy8cq8G2dTEzWvAGjDKImmbM4QlSHdrHytOXq4LLvdqMIlfZXygcCGhNASZGg5bTYaQtgz9OQSrmdP27u6gSgGJMDD7MPeBovmskK9Zcv7qZJaps+QWXqjGnMcMObBBe8fhkCtoacw4Sa9gykfjLglCJAtBkpfHSIdB+/Y+dpDJ0+RiUK20WabRVk3eYgFx8YVXBaHu/ozLnGcZwpn3ThsSpYKlq1WXFopYn2vj64e2JYct7YtW0o8a9Mw6o6MB74did9KnhDmXGTNCFJYYicHGa+cwIgygoofKHxbKkhq0yZOlF171R30/7vdgzkQV9M+JcGOcPqrlflmVD5nM+qfpyYu3++qos89k0V/5JjdvwP5Qn0gAERD9pnK3XWUm5lYOnxUW9cFFNLZyNjKN6twnYg347pAcrYnB1Vbv6Qyz1Fma0jktyszReugFxrBYFrpDIVQhb4VLgIUiR87u4Xuam2XfeOfrg0sIjnlPybj4KubiL9iSQp46SnE56DyggfSJqp5IT2lRJxaUhK7hFeBJrhPn1MmNwNzxjN8Ug7aA+borrczz7QNx1Uvbb4cL+wm1Pse/6M6jFnczOCJl0v6LJImB6OJShhtdJxp50D3pWB1l298z50aijSBz41uZpJhi3dtdkDXstzX5HKNH0GKduOSoTZTdN/0KGkHJgg3XwwSQc9WBdS9/a3dm+FbGRqqX8CNVusTuO0KSSx9xrOJWP06nxrJLbWNtMp0wozk37Dh1HZPFpsaRmYaSLfMJa0an3tibyA8TnAJntq8OOqRwQKh73SoeY56O7oUQj1ToqAlIJlBW0zyZBO0b3eWsLSTyoDVenp1JXqWzldpAaM7N53dHmEKkhPI5x1qpbg37iYwTUm4IGeLYzyqk8kGWTHgpSKTjeRj4a+22WHxt0C5w9wXZAr9Dr7kHYxVSgxFnqu/aM2pHX6lZb59amaM0aDjWJKjpI7Q6K8L5fOBMYMGx5ERMQynfJySuWNQyIr5YiczZswc1ca84JjN7qMepph5wP8wJYKFZLDH8lmuestfKvYMy/scvFj71fPAiqfZB2v431cEi9LwTNGxZP/uIeUsHJQdRX5fAcBYQDGFk2rkGUPhSHiDnsTrBCuAgnZZQf/OewDABzfqEPYfnhg00vVPKOrqOX6a9Heht3iF+DEH4gfHERwRmfAOIpcK1wWzxXxkOPvcKzCDEt+IqFUe7mN7O6Mil2Ge0TLspjDdK6qvaW+b2vibugq0vh4kYZ/6GMjCuVaYVatc1i1WHtSEwoI1dcgIzBsUHr+ByEPV2I2YHEOWts3E83yD2xbaDNOFMCka8Pmk6VGFKfKo8M47CpzVfj8bNtf+HtrkVPQwgCxgQUUQXp6WRoGKddn9LkDBoZVF3V0W7dNYxS/IRH14+DERcoAj+UNc/PlRxwvU7TwwlzQTc60UGmZrz9jVYAhZe7sgvUzmpQg9xTpMDKScHjx73cqJVhSQgXTRcsRepInJLrze9kjItKeU7lpQQTaVEhOURhWoI3EPNwf8niwcOlnPHzkAg83loyoNDC2rZIClACHKFe3SCp4eWUR0Uup9vBdA9CH37YHNLnjwZ8VB8jc5SbFgwovKM27ewvjB0s0PznPl6pX9x3Kqmphe8DwpALGCDwLyRhAmdcbl9lhoL8Qyzh69zDsVUe8GRW/w+ODIAKPhPXaqlSWcnJMjVymDnIBW/TIyiFMdC9ALPOZGVtkiiq3W5hKrb4Ok/PecpB8f2JRmUtmaNIK97TOeerTDtiXi/IlPIKKVfqiMO8KoxUHa2PIfqBu/UxPji08dQXmPt69Meftup0byOHY2xQY9G1cL85Lxf7livfAwcU+QjZMabDGqWXoVrcTEs8eb5q2+kvpP6dlaAFwS6Or4s+DRe23zhOg8gc6SFPRgPWN6r4sRSgkukUJRkElKFldlHCH4I4sa8VTQ6T/V6gp+0HOGqtys//lk9C1jVdrQoH8yTykd7xVfHsQp3fkQgbJjh+IecVC+pv1BMStHvYQ1t4fmVimOSOZSNI8OF+1skiyA+FNfwXQUeNZx4hl4agLVoGfeEHGT3sssQ6oCc50M1GwbvyRErjL0tQpp2DLRk8mLDFBrUwlQDoAF28RKm7YQcgOgY+McD3oi7NYlhqKNnkzNlcToFl5B2wjhLrLpW0YtPBzGa6I0cYQFPP7a8yzoJp5wCUKLExIM6eBOn8QLsRLtqYqdOkA0T18sgykE8cf5BEMWKmSQ/glW5bKARu1RG+mpa5G2mPnc7a3Ji5yVVflPMLHuZAkqI0od2D+az0Lh/gEaa7uvbLiHNzCWpAXdizF2mow9eBJMHmD+EipUBMQF0LZKuXZ4sqMCCHe2yl64XccAKzzK4xACmODGJzGA7cAB4xtnwpXtnYeVBCJvNxckgkZi10BqK+d15+NxLcdxurFXzZ6YwKRj0ZLyO2BuRJE6cOKTzEjl2xQXlikLqdUWZeLUSoINc8+sBDwum6wSu0a7+EOBkh0knDJm+UI7G45HbgjiNPLgO3sy11AlH6s6wEtVGTUvI4RUUHP/AePZSPC7uIdfm9ZVv60Shj8i6Pkv2Bjn5fQrtHeEPyjuPqNTHkCgQ7e89BMpv4NUab2ZAaZLOjCaWmfcgpB2EImsPLIA7exnSSLU89VT+xR502LZeIygo2piMdjb8iGA/KnP90njIiQrGDIlm0EkRfCnbga67LiqHAjClo8caoiCX+lGmJWEWI+QilwTFROrm+AvrpG8LDTyhi/8nKCYqWsFt8XKvAVvg0geU/6OG8Oc542AKx4NUGrWQx8U81Ks65xy29X4+Jw+C0Su0pYNqqRrfkukFmuFtMJfkiSQAwPvmJcwUzm6593AeqSXzAHnaxOQa17mNtXWFOw7jDs60FRbIO+fBebIFCLxrwrGlAMRaqrTrS/dhh8C9eqTKPsLVwqDNUCg+kmfQCMWBnRD/z+P8EMSU3huNqlS9NCk2gf55hwbPIgIOGbqDm9DW5g5JKGoGGS8em2JbjgIao4sj8o/WJ5WbKLvG0l+h+KBNL8IWyvxZR9jV7YOEcWbPf77zCT72Ak055sOiYZ2iE05h4UBdcn/3AwwSRyeHVIQjivwmK2XLNA3jnU6Sx0Z8eglujNyQeBavI6Qt6+Q/nvK0Ik3FipRo7ER6MfoTEvew4SUVhV8vwsHZVCHsSn/1/S1sDJSDpaQNIUeBLpVWNIksxR3cGl9k7YbfmkvFLqFNimi+HP7PIjk7ZcNYu1v+B6ZpBtU8DK3s+0RU+Crr+ptAaw1YF1YMrlWSwkpUQvKYFAVqCTtJBsJQuhcgyJOdiJiCvGQWmwABGdQSoYvfPLwtZo8RNIX3SNBZ7HOmEL/iD8ecIwZFJn1Q8HUywbqej3cDq1d6qoj2Cd7PZxlHJDDDD+Ncgi6aCwv8wEkqFZ5JQKkzqcwGGKaGClcgNOPKmT6cKq1gfJAIKewYzRQbBPHF1zOL/lB9rNbnoHkG5Utd5zBKUww+8noRnnvsQEoZ+A78pqv8pigdNjPDGEvHgtl+SQz/TEJe22eSDwhqM3mA3SjolMbjKzNj4i9khuU/OA3p3q+cN60oSJe1j5deRXUlbdPFnR471MecJKSPa9fnhXFLzmSEGGN7M7Ceqnelw9u6DiEKmcIJUsOgZVLnZs52hnnurG+Yk0pzj3l9yDl6pPC4je3a3L/r6o9LAvU+VJrVjM80xJqOOSJL5B0fslWbEKzhZU9siDdkXF3Ob8h5FfcMn2IO7R8ueupUYW9uob0FTGckrhfbR6FCoE/VWrwMnDZzkztfZWHgfl45IWrRD3nIoj57bFcN92GEb8kQqbbipwNWS7mycD6Q3/o93mE3h+kFsUcJH+aixvY12e4vFuIu5uwICC0APK7Wt/qd4fa6eM031AMSjxPUw4DzguFQIbx2vE5Qfw5Nx3htHJmA3IJoqdsV241SRHj5J6uk50tyz36BRJdJcSeTdg0RxkR6wFBX8HKUk/3FWgTZMXVDdIHCgO9cJ1sVDOFebFJehPUjUXDDlBZu+2Y7f8QIoYchJnAQOtTRMWeu0dsv45/Wlzs8iRCnMAlvPcvkDP6ps0QNHHKyInAwdJe2JC+EntPS+bjbQ+fQR1SxcsiTArlRIicH65pJQq5S5PJk/2PJTKZRTmgsQ+BIdESyaYI11l0NFw0TC6Ccw/yebVdXQlDssg9FGJpqp6HmRaJunfUT08SVpnvcmnG+naztF5OdK8VWM9e4N67t4Efn26ddzGtUVLqcCrgl+Y0tM7K0drGrH+tQlyAJlUgqhgVLns5tTwFZZNFyuWqDC+nA1GyUJ9HjQHSn0QKJJKmb1BNB2USeV58k+4OQaAGcCia1ZRWyQsxTgVAN6kj4P6rP2fln/NWYgRDx4lnG9k1xB6hS2ALtYAR1fFL8KvExqlApNj3R9JyMXwLbTxAUGEsYvwMB01z9dXlssQBPgQ82b+dix4cMg+ho7i2xgTgMWOxQe/rPyxxfD1pVEz2W4oTkFqSxnf9PzdOjrCK+qwW2NNnoX8Dz29FaCv1o00sI0cGHJj2QNsyhEx4kvWEtBelcNVN4qZ0cfKpCAqYwPvA5XgF+nFCgoc8bTX/6dxOh1KatIXGE+Soi8mVSlEnNvxJg9FkEDafir753YQ9Uj/Sd/l3Qmr0Thx+WGxdUmEVLBF/2tSZZ+aRZgnXhbH4nZ7pjic9tj1bVRw6NsU/YGWJLSnuu6ymwfcBCTgsThXr9eqFgssT2CAvkY/qEdemIRduWZB/g7yAZyM4ZQ5aOqSgaDhT2+rp0LwF5gA86WLWYbP7sEPUDCBU/HHfpT7Bk8XQnlU2Bmv314Jg4JKfMO01piAMV0D0DQjBCz8pNQFa0eERZ3N/J6tJF0z8D9kmU7x5omnaMy1BxixuWDON5Z1nK4v1Esx7jImG/vA4vlWwG6CNftF+FG68xj+MgVnJYiTdTxXxE70nmUmuSR/UPP1qic5F4gR+rrshZVjGbYMRpsBdmx2RlDq1M4c3Fp7DOQHN7HfEkhX3cslDfB/8tRWoGV+/2ZPLi9ePPVgCWM2P2H6LCTIR4MxNVXQVVncNp+wXxvbdzXpOFukuIexCy5BAAKxC1M5IYLAGO7Fx1ane8erDwww6CwDXBuQB8wMdwyjwO5gA84RKKG8KbOUyA8H7cO8FP+4QJTbdEjtxNYCOJoJKv/NkymRXghOzCbQAlSRU48WpWQHVsWklJKck02Wn7avNeWz3+twB7lItWH0G0rWmjN96hcy3RrJt8mafK0Gq1AkB3yXubPctvTAT+jc5vAW/3/TgZsGJ483M8Vd6wHs1RvJOebMC6m4IJa21Be8euCbckeEsNp5HDb9DTa+35JUMxcucqoh7m/S8wb4GsDMyhXJC/9yB08y1Pp70Lkhkde5iF7HwCHImk/qyw/ernd0X8iGGwJ5vnGVjV+OWxNBiRktO5BTufvRFpHQFK8us0AspC1+jGYJwuW1x1BdjLRH8HRddrPRnHZdpMJ9fHt7JqmC4UwNkByea0s0klr2sHpbgOgAoEb5hS+p6Pa7r4y01KDG70FeY90cJD/wJU5UihFm8ACsg1GE2BL8XgS6jDZlP+h4apRER/MGU6tB4P5Lm4JnffM0Uwox/zKSIEUkyvFin2X38kt6FpW23ei0eZ7MdA3Gc3jIL/t/t5p26aBmRa0OxDSgvvtsUYqRHCaPSnrS5sIAZqxX5OAOCqiv5BdLs7nt/+i7kgHKHdAzlto5CITaUBEonwaSHok+K0WmjXJckrvlnUOIQBSz433hdmaN9G4boBv355KGam6ZOWZQYZKBxWvSbmypEjA+ifVYoAQeTtFotpxxUzcYf2kodBqiEQkcWojaWPt7C3f0ij5eYjFgKPcH5IZnwhsL55VoZfQAe2GqoFGsAVQm5Iyg5H3zOXB+MS4QglCoRrIN+RBEuCvBOyGMMTNVeWda+pmcEZ/6sbeNu1Jg/QgzsS+36aTFDepSZzADCj41pDHtvbmeHg5lv3nPCAYDuAyaBhWHU2fts+/qYR2ADIEdbKR7Tc0DwWmwtqRo1vrOMJL/Ub4Ykgqj0GTMa3IVMUYYNb9tYW7jwris+ctpjDmBSRrtsd3XIhQTY9sDQ3CYlroJeQv9gfm4sitK8yypN9Z1lv7k4j5uH/Wd5eaP9xNhxOyc0nEq5QATrTEEDBUQP4lQmAomu8MkkHIlX2/RRhzmtl8qE/VMUelBwHhj4ZN3Gb74DXuFshBt/yiP3pT79cprwz9GqqtZ7Uj2B9IpdQLui5paBLodL4qWWU0GmLEuq/9eh6UScNxQrN1hHRTiVWgT1yS3CBXeR3XO6ZqYQYhhmvlKrLy1lUQpXhq9wzdGGAdLzpsihMrw1Dsbcmu4mrd1qA1xtXY4JPBQ+dsjl0NSf+Es29QJJWRn6wuBlYvMsv+uPKjE/Pp382UxGTOTQqp2/5yLa9J8ryDraxgQqAJ1c5v5DSs+ocvjHqmavbUxyyN5ehOVGL1iJHVqBMGK3iLcICJIg4IBCYJbUvi621uHgb6ESbmI2J898n4kxGweR3uwuzTKoDLC8RXxCUdyYcxpgoXClqYKhTPYFadwgxWlcMO9F+9tt8HwKe+NuW1KLMLaj8iLFiYmwHIrTxSX9AUmrgdxsJdptmKdIle0BFJwNL2Ie9c+WmHygnydY1HWoXeQvZ8vHg+ITKMrHlrHNhthqqBuZZ2ZFoEeTk27DxwTGru1m6doVXxfsA8NkfBj9rdrMCWac9sk0A9OQXNvTWQWVx6slArMZxtM9hc5tNx25fVTZQ8GhDfjWZyu0zwvtJapQkxH97aKD7dm9dMNVUzepoD3zrXR9QCqwA+tubEi5L8Cr2mM3QwLZULIcH347On4wqMUwnojbOoYOKPMcugungTxmk04nHMxGsVr+KUg2IU6e4dVPV3MnVLAKLgpbYisIWWY88HtCrm648F1Sk/fDRldBHcZeMKppKSXL+yNjAi3E+ITw2ZRoRRvnUjsaiW9hMxOxNOqAeycevzfNtmwgOFcrj0hg237jEoijinI0hf43PGkZouwkEqAfvXd0ZZUEgGxQoZajUK/CRANRWXKF9SLWJ0ITMT71jBAH7pzPDCK+8LFjBVS8YSHIF4A7SrjhOUiWJR4czmloV/t2IPJymkJoW9ScUgyS9FOfqJFLzcPahHdy4yo82+lihxn3ZeEKDp3QJQgIhkGZoDU3wVrDLWqBr0aQ9QjETlGPAOSBWnWoMOEewuWG3TA7NEEnEmeemyeveI8pVW0SctcTx93L/UjTzjOt4a/VhRd3t1oZYqvKOyLpKZmjYzUg0O2dhXq9pEGsKWgGiVDpuDrCrIo5A+YzgovvqtczAMoqg8YgOzecsH/uTfj9U9t/jA2CZdOCZsDguDT8YepppsRcU9NdM8gzlT57aT97bnEa59ZaHONjtoIfYIqqnczIkFpSlA5TjMVErYBKbQagi8rPUb/Kwgr9VNmUdwj/7kHMSh2KRa6xbXljEi/7GdD8M/pjyTuXBnRjN4von7tDr5jH9caDMsbYhIzXcccAsZXikwcM+B5lrwGVqnvYc0kYGUi4EcArzHBJtMe8giVnWS3KCDSxY6KUN+CzoDNFZx0smUBGbaOMJNVDqt42AxYyx90ZV+AzkqBmwjZCe9aFa9CaasXOxCPdN1akngUqAv6RsKBvO3Wv7CLBIm0Imu6ZUVFyFrWsDxvkDFG4ct74fouw+v1TYiM9G6OoCj+2QjLQvzFtEJJ42Tup58fzSajwb87w3GAvGwsjYkFMhoAnn/Xgtjpd9M7F6VMV+zlUpXsVZ5vfFid0zCssj4JVvZkz0vps3StILlzfiupuxkcwK5Yc4O1wZK5i0wAjF0teYgN+08edVXhHUJUcZDv9wW5FQs0fMfG9I7qQvJilI4OUznZKog7LN4R+5G67tDaVbEBxAmbBtVFD6U7XLr9AIpjL1E/rxORwte0qeAJe7ZfL3h9I9np/meQFiHXIl3E006gDQusEBPyHwQelicZwBtUNd1xsTyh2th7WgEI4QC6sv6ySBHMEsw04dPhQcTfgtSmp6zOQv0qMa13ui+e2t9hdi2GApf/IXiLJBMO7AbdKC+GIxtsd6YPaxHSf2r3IAfPGwOR9MtOdz0x34Iuo2e3kakkBYVGaIpysHJFrYqwIvsRgmFTWhges9NS+ZKkr2vjg8HUZrrzlZRoFqJqiP0RNSSDvItVU+WFU8H+ZaUrOYcjrSoafBIE3a/jop5X2JRW1DK6pZVpVy6Bgj3wDTksQ5+9rW72Z4D9wVt1qBIBBeTRTiTpteYVojeYOyXNRO1fR44EWS105ayiXSGhDeELA8bdhrpo4HDVQoUD+F7gyoxelDLsdXl6KZFHQLXS4pLzCJ0SEXQBAJBE0lqhmhk4Fn0RjXdrEPp47eHaFcwoZbHx1qu5yyeLeb00YHRAn9HPp/0Wca1oT5E+AnrDxWM8Zu7jh76wPtTF79PbvHgH6/pGbXhzeo3+1WZK94dAWMsuGsyRuJRM/Uh/V/K8g5VfEKWPsQNtVuAf+n5CjK7AgDnbz2IKeCBj/wuXjvEKcmSdAn8kFGBKk6i/vw/zjKjLGBvAlJ0Z5fYMdC8/Wbcym58Vio4KadonusyKbVLLsMFK8zpq0LnCCMvmbQ0SwGqKEE7p0PRBLk6ptG+h/bZtk9JFbz5rqriHvuWi5phEnQ8xG1uAun6xVYULD/bMvVjWdd0nltSqkbSGZfm+Cz7xzosb/Ym9YpbDx61Bd3c3HU3B0Cc6sFto9NyweJvpaILs87KYeJmd2T3rtmIHJ92YYId3U5iFkoYr7CymLtyYS8WHVvrZhVsXT4jqapVYqr3Jlhb8B6hILpWubTscrniQmF+K0z+BnckWTNow4PU3F5f9acrbo6NLq3FflrGTRLNBJYKF67vOTMwd+baJeFQwYA8sybIeU47BvfSe+ueXbBFGlM7QQqztyveTIvMmWFiQXsSb57SDpg/8sUsnxkWt/RwRQsJDyEb/QHg2ujDoi5QsvIwfSd4Qbj51qdHyiD0do9Fad94pkDMV7iJV3kDA82wSj85A48B5k6HeLh+FT86LcMvISYHEJ+PqjyTfFPZ1WS2zuTHPDVEyl9g/FnWYSyGPnfJaHFAkaetn33DNC8KzxTj+DzVBNj3bfg3SFaLTU2FPS3qU9N/oeKVZFlDF2j7/z+CRCAlvuPjCxTkAwV1f5f9WUlfT4F1l8NSXAQpD+NgHShneDOootuHhWs+Bigp9nJQiLCpFQLm8ANTCNcsR63tjfwAgdBAmRhPgGse9kU6yvuKiVjQF0n+Yyx/LVSENLKSguD2Qh+rED/cWkIRrWbb7tRdpJdM038KMtJEJeJGU8z3z3DiGLNWaV4gLihOxhgKedVHjs7STHa6j519FVUFI1tzBW9Ef2e7m2Od5fhbvMNGVLkhNNgIk0E/7iffufplZFeCpYWao7tIppW0IUsObyEGqUcBnUWy8fwgZ0sgQ6UTZ1ViBYUk0HGTsqF3pIOFrTI48rqhJs/R06kq69v216wA+VoLOimr6gpbkM6ss+QRxyz7xvBAYAwPj82b9PWqeWb3Gc4I5ib0zbkOLzUQs1IuXeUsqUUko7NAcxBy4HVZSxxIMdNAQ7HoGKIJyhxRdAUMhilmWbYc3Ze4mswRofR8egMEEifM+7u7v7wSZwaTSnJll6R7p6oupYNj7lw0n3VcMS2IBywHZCGh0FyIMszlBDCu8NWOP3Y86j3+AMkZMlNC1mnqHn3qu+suIqFfpXZpPJZHpQhYu0hiGZdwGHjA8Z8nHIxyEfh3wc8nHIxyEfvwUVE8PDEVlJmqwsV26yLvHRhVFUlYyYhTihWVXLwI0dI4qIZkZn6DiAOaWkR7JExGGJg59pL5NZ9vz//2cMkZUNO9wQI+QGGxoroluhsMtxDbuzztrJ3VGmZZn8/ueYZTFqMk4eSe0z7TX4T9lL/Pit+3vu3ORkBuNcDYvo4gQNahrcX8pcdNFGHQoF625cz/lkRQ3BRgc5WOu9gtRo0DIfzr33797NvFyzZSlljT26in/vzdF7/u/TtxGV60Ucx2ovJkWhZ2kMn/MIvpGUBfb8xb8Ry/5UOfmQTQDGKpXKUm0ABQlI1ZeLFapsKgW0AccSytCBBA07NBjUR6eALGxwgx1U6sruVtrBM5SHxXZMtXuEjZ41bdM4W40326rxLrc/S1VDJ6vLmGVzMj/mN0dcNjMgDTO4C7dmkBfKx9VRhDFGZsjMEPLGKqO8rdFHkhm6Fhvd2BQ6hsxf4W/lVYIqqdRKS49khSzVkaIkjWL2qKhZNuJRs1E2ylA122yzrIimYNCZBFRmeH/z4XwZXJhlEGpQg/A17eFDTjKQUebCD1FZiiMIYxxB2FEhSdNRIUkjsVSoaRJKCKGEEEL4mvYQPkbqJMtBCGHVsNhEXNh44JcVKeWUU8op65SblEueEqhHH19rZI48YzxpsfRbjDHyNkupUuRSZOZSLMXKcW4++LQdzLIIkFYqKcsqy/oahA9/0yDMNKhBDUINahC+7Nj14IEabSqFYh1FiElowgK7i7nH7/71aw5gDPXv1XlC5Xh1ea977/k4MX2QyMYY4irldpoygF8XlvgMWG8NdH+c3Hmb69KqYcTKsVkRi4EEo06lNXoKWcTAwNCYxomi0X30NHBAH24/YqLG6UVyLShXI7bHuP4POUIBI1mOntv0DCSxa7tvi7ufuPcLm962/tce7coptGtDj42utjSQ+Ebz/s/zfI4Vmo7GMc0/SQ363hDzzeEd8a3z2xPEvPULKLu6DD7iCT9o0O/eczjFv/sH6P/1DZfg3fnUNMICwirea/ngX3ZLCse8nVhnymLiCUpGTy3RLKnv8rz0bdkv/k6X3f08TlqDS+2WF9eg2elVP8I8GjyJoE3jRN4gChqDKbZd5so3DMcLT6GeKpICpoWQfBBX1QWU/988SjHkT2r4iajsKuIUPDBSZY0Vy6MoTQqCa1DeRAMm4hNHxAnnyEZuaHJODQqjMuYXpNlO6HYSJuXYBanGSUvX7e8lMUprhcHcBrS+cBEunIuiOLu5392RRG4GpkjJz6M/3dLWCISvf+jO9G63EJEjLdAyBkIDHRBCApjH1KwBRjg2j+ETu3IRBtUObGPg64Sv19rScXnp10NDInkvFXWzp/qjFm6AlhAFDIgAgoIOm4FxEzWapUKKnX3dEhh25to9/yDsizDOFjrC8dOJfd7E4VUaWlBAUI6C0kOWPe+holpQrKRbRq7kU4kHZsNc75cfWI3xHmKE0Iv0MLJApgDpdkkpNa2LaNwdYlpCiuxyPBg5QoR30l/HUM/0BOpTMpTMXRAgH+VdWnpwJJToumKtTxJLMEBgiTOdoalonR0pdkKIAAnS3ZWK6EPIVXYLiv+ZPUrN3bP6UVA2wkkd7Um2NRdNTpREBVeXl6f7VrvC328eDih7jSK2GvVLRD4gfL8+O7BT7AvHn7SKEAUfFQoRMQdUhcelZRSFonbUuVJ55QqqCC1VUmyBgcPhh0sMOupkYeGB4kojxsmwcT24GuysDz7xCKILxZZg8Li8LfTCDxcaRqsTyoVNjragKm4AkBeYEgIMoXZBggygBPFHhABipBNDeeIUNKubgkNoypwQztGcLNtUIM+KvuASVI+g8JgVP8mLu+/koc9RCvqYdbyRwD3GB+hzQQtqh9oOhZ6hyoSGf9y0HFCuMmTZhtGwjmpVzOrH7wZP8mrWTNVUzZjT/OaMsYZqFRJRwoFv5ZIuKWWIaKZkZpNZJOWQLBrJl5wYCQjdnJlQQAhnDZxQTJonz00nM045JItSMl0zWHdKMbJpSZcP0Fy1FMkDcbQNqJRDpetRzihUuzgOHMjnBujczAyQ6+/5p3mZfxqZf8hlLCl9y+IWWhPcJ6M9ua/Qr/esiFsggTk5rl9lrXcu29X3sJA0AsXS6bnBDYrw4ERPXKUEymlcyhYRyTiTZwQxeHp0UKgfkIRIUkgv0hAJC9MGlAxqR9EOIhQRqBQqNYVQc07UEi52ZgAzWmjKr0YZWkSIEiBBtPDDESOonxcxzEgXIgH8uPwYAJOVNrmioyhW6XCAh9LoIqaDzgxgeIPJSAs+Hw3sBh2jmZhUDR7J53EWybzaT2j6upWExgMaIxnrI1j/JaTstAx2z/k9Ng5aOAeAgxSAYfgAawDHCFByeTqxsMSudejLF7wDwKG1oNcFTbK1BLOLSYH5lwRhKz/vfUHNQVHiglJrRQQuhbUSSdiJHkk1PiGHj9IOry4wtUcPGLj6Y3sBgAwuqJxYTisxVFOPWkLxeOG9GVzqDK/q4JGO0dPBj98IoupkeeGkVY3lJFdi2JjrCgcdBvmv/fbgCwB+8EBplINoMcI1iJuyHVGIrCUfpRgpg8QmVZI79pa40NoMeDYFxf3dXwtUdgf5/+8fmCAxQ2g9GOEhOKMjIsA478DDayUzxpdEjl7bVBJRGAkfKHEJxOW2wDhVFGhgtQMYxXixWIQWwfW6e/58acyxU4T2Z3mIipa1OywtStwics403jr8w83VXtV3LkDvX/i5SJet8usHa2sgA+ukVnZBhlZwIV/vbczp9k2txKZkEYn79jeBjPbpFut141It20Bhbch1qlm7MW+u09ze3qMD1ONFzEOe4zkvSAWNgrl6ABO5m4tCmxnGSA9HiOgWz5/3IHvSY31NSNQLZSDfJbGddapdZJXaoiJ7ENXisdx3d3/FMe9f///qiLp2FzBYOsSYKoJyTLdMufIM7R924J3bcbEjRvqxnF8NmsVqA9p8ttYGxvbFxtp4iraezUWxoFfccD43jKJFwo34J1qL5cZfrJkSLkIEA0aCeGHJktPBmBcc1JPYDtT6wTTflrOS92Cr1bC7m3Am4mMkiIfkNvEWZFgEnN+m2ZBA0aC7/ra6UyC6UmcOyqWuqrr7nO5eBGTUmagZMEKoiHGaxntZFmN8T8p0ovc2H7IBSQ36do+4FPeiDmoZlxoDp4heAagzCAGpNLhqDTOq9+FGCFYKB27T4gKrVt4qc73pV04TsZx5/GVjAMjwwyUGF/daMdFNTeXAIMN6YYbHBZrWz+ZjYYV1Tv8kHWNXJCX3RpL9R47rV2qGtRqFVFJwuoZ2N9vmd/iyKLXRLJFGm8n1TXtAk7rJSW17VreB7l4Xut+UYveOseTLd9fefaTB+qB20uqpkj7Lqg53PY866lFHI65fL3riNFm9vvWK/Sw5aV3gWtwf8NVLPmhJpergPIhFpWZNxH7z0uv/ryz9LgfhBKBTYGazJH3VccM2WFWcq8DSrx5KgXSXBwltDr6yLpCCq1thK/Bk8WvJDhNtg9dgHN5hHw5qSuRTLD+yQKtYF8buvIQl6rS7u6ptMOjNq7u7YzWSgc5iivXeIbc5yxwLcZDKO3bmoCc7xOzDXJ1rblb1N/EDue1DvRsIO7te937ST56dbVQsxEGqVQ8VSoXaVr0cadWT1db/VblWT7j6AsPMWYR1pHLNlZC8eWk5rFTkkXnBtmYYHTPPAG3XqNilAjdc3WRtjQ+Lxj5hxg9PcJjsrBMfoFXBLWyEdHyuHzj5thWmiLVpz9fdEojAKgGB3RMTIy03VioobA+V/dGwCDRGzod/W3/bhxQIwXUDWA4PfRLBO37CJUgPvfmwKibQKIKUfvs1hPIVfzoIw+jgDnA6xXLFrLNH9eFD3dErIVIz3ywfPXhsKB1eM35wyIoJPjblnH5YKiorLCRZ/plr9zSqW5TQ75adSSKuzcSoeHjv1fjq/OJHDP9dCRNw610sNJNoopdgKUXcTHbFY0bj5kR24G1yktOs4CtydlY27oHYDQrAFOAqXQ7Ya4xD2jd+lifntUILB4YAFPy/wAPNkRUQQsTwYGS5V3nmf/H20X5MjBAiLUtV0CeZRzlftkE8Y3b4ARjth2eIEB0snJGWDy4h2AYrljdEjIyqnHWIkDWjw4xQHzJedaO4qVR+wtYw4hxWzbpoYAioQaeHexiIpaxGaFZKV7E4S7NFpmwoCyOFEcmkZmRmVjKSkmWyMttkZyilEbb8hkK9dylttXp7xioVP8m4szDoDja1G+8OQmJeUJF9913Jkhbs4D2cfnAJwjtHqgwTLHGs9mKLrXf3Lg4qRb0QEBkj/zsz/7twn5r5/5n9FNl/TdUrCYqJ2yLz+tFpyZ+LmWzBurL0WGOPOhax/FRgmc02ur021xNIay8ub74UOuIXL53k629BUSc8yG/u43utd8ABhxLLZectbdeMy2JHGj3+yqgq5/bf3hpx1FmV05hHIYTxPRinfA2h5q/Clud1VWXIn6ifsGKcZfW9YpwT9U4RIoF68WN8b0ZNTU1NTc0LPbHLibnuPvdPn/CYZANxNNqs5+NoRL3EaBVyW8SJekWmEtWCckD3q1HKK4qqN5IpIzK7+6gfOgcg45iCwjSDn/75YS4/0CF2D+13z7rfY94k69nP+vOnxqNskxwrBpS2WRLvPfgElCNeXo3AXlg8oUkTrIByRBBPJ3qyFWbQ+gIOI6Ac4QYWFJCVNQ+ohCOJnUfTTVacjF5vrE6egJCmp77YjkJVloqqLGCpKB0cEyI6dnDesCGUJ9prUOYhEx1Vx47KAh0VihIW8Kgs6LGj8niWdnK5szY/rfu0o3XQ8eLWr1lz9JaULtGiTBCxZFo0njW04Q02EkQYveBXzKEK3tRwCwMKV7xBnSBeDYQ9oy2o8Nbsz/nrI0rN0EBfwZvfnHvNOAOJu/FY+KLXxNUVicOcoo5zdJyyOdAHsnCyfdA+cFpYPrhFokUy5bCeeEtMrSMJUxMIO3b0G+5mO1ziz6vnl/PzWE/nx8UvwOaQA7NBCvYVdN5hHLaBy81Xs9YHAai1rBvokEcHslwKdhvMMYyS4K42fzCOo7dd9+5+/xsZzev7DMInZUlWWtO0rlpX2N1IVrDlohiUMsMbx3F3d2cfZ1RKhcW8PV2qqUvbL2l8OIBjExnJOi9EXjk2q2SipI1/ZHqImvQMzeA4YXU/3f9f3btZWHrz93p8eF+2ySc3H0u67QHTY8lb3fjjmomKVg9XpXuwTEm8x/Ldd+fYvQfcanvgEUad1SgJFEnj8EoDQwdjOLcWWPi2t+t4zpJnPeux+AUmmTZe3fv25FodZ282pwvfG3ds5cbecaFuH5drxXqxXuwNzoRdwhlvxwh8BksiEQAShtGLyPUYV3QRnLvewtXbsw+l3ijeWtyFcpcHudDrmWE6op8b8Ls5ZyzQjUk8a9KfVW03KM5D22F1TfVe2u72SMfG5oaI/3u+9a4Ur0ajzfQNXEvgrrhZRsMuHztOQGfwfM1CFfetb20DIeEMJXzP8zyPq4NaSJNQmJiopGTHna3dpMsWA+cs5/GWA/mcG5CaNf/MdNmd/CPKFmnAM8ug2GbXwL3WzDytUSXzdrT93GnN1ijuTC2uyIFxJsb0tdIYpwq+AqeIBJI6Mkf2yB3JklhIK1YWkdttmzyA1t39nqg0VXfvqK3tYE3THgBk+AEAGd6TO1/s02MXaJtk7aQvkwwlapba3U/1bkw3JtPqtJlsTDim7QAmEyUVkYiYNGV5l3PSlJ9NKvqRma3UzJk70zQjNBTDpsloKRbiKTKiizhwgnvce9abWbypxfssWykjlE3GwLnsYJOnB5stHx3sqYAEFqqUDjw6bJsZr26l/vYje2Xd/6UqS1n9/l2V+nQmC+Mf8MHXuz2YamoX5YDTilcIQ6mICiQJieHJyVmtaGhkZFIABBBHjrBYNzeqmU11hxFGqwWbRIKBeXnhAKwVVqBmDcBUdnA66sPXwWky/+87iTaT6hG33qZB2qkKtOXzZg59ocZMjZgJxZESmA2xCSy+cHVEXZkPbVKpwnjTKvWx9dh4WJx4gQooRfRrsZ7QK+exIBGcAoveEA9t8oB1HqTl7KjcB+vBnEdGqWIlKy4Jie82x7doAuXqy2swWDdEwSYa22O1Xg7PzKK1wGyYOtjG7USaaeIJFENvy22Ttc3RRdkqmq7f6zeHQOMDJighDDXSeNvOekZ6OMJUhkoeZCEGlG2jkyVnztThjYBH51XSToAppiI+dvzR9+Ny2AO9fPrpgImg1denqKaDnDNZWd4rvOH8Wn7tehRMKXcxe+33je61h7fWaPmPLz+Tkkt6D5bvOA98o4uVlFL34wcQIctaddcdE8bZtEwLjWsWKyHrHPahHKXNcjdm3EJ0OAOfVhEPUfMgUdkZ4AC+GtXa3NCQhuBj0KiazyiKcSTdXyV5pc/s1blu+/fraefloS3DRD2W4yFUt/Pb889NbPrWtuRiqzXz4ogDc72vv3vd/6q5/L8wFFkdRvhgFhpZnuy1vt12Fk/3apQw3t8wnUEUTEwPI/RwjZm5lXEkg2gI9vJ9Zxh3qS/Sh04ZkY3xXPdmd2ZmIHzoI9wD1jLC8HcoMtoRwt5FaMFElBImUQzodzQoygXs1eWkSJHj1b00stAk26ZY0OmWNg1CW38W883dnTHXMrfuGwQkJORzg9G4DjvE26zqEtTmBqvpYBOq2ic4OMzEYotVTEami8HQlKGc3cpOnMRlaUPGqhvjCU5qibr+kZSiSoTtiK2pXmEHYlShphvygmiHty5Ju4QgKRsUSanULQd4MYRhXYOCXC7YkL07fnNvNRhQV2dEeuzex8cNoc7NaKy1KrGtpfbLDPZiqBqPURiv7V+B6LcanCZFAKI2BQVCCVDhe9zvH8bn3Jwx07Rs94yZTso+Zds54AJqgYEjP9qiP7ktBZ79vnpX7+bMkEEOvLtrC69BX4Ck/ASKg5pxhMt7XoFf4q/sdbd031jTnDfovULvf67ZN7dMzt43jsf/wi9qr4XK+ho1eUd4EdsShtU5fmZA93/m/9rO87m3a3/v59iBvmzz///DzszuzNyD/i5LwbsSa6DGfMVwAsSEf84RqTRHpDmqMNsWSqxkAuptQMO9IhMYzk4Igwzuyt1du+70JwzRG8xJ0REBdYbHqiZ4qZFVPfBDCEwwRAhqDioowQZKsAEgOlA3UIcYgQhkKJmAA/UDI6hDnGAE1QQhqDpYNQUe+EEEIageGEIFHKgmjOXDsnyoIBBBCKoIPAAECuoMlNWsl/qDCDxQh1QRhAAEHuDACGOlYFkYK4oWbTTGYq0TKkgmwouBDhZAMxq53qHfalbi3UH4zP4tXyGD6Q33Bry7+/v7l+AKpyTuHuC6f+BuGtjFRwGeoOkywAAdOiIKGJIAITkgAIeYG6YNQQxQAGz0YpUkxu5iGk9e8AtXXXrWzpmpUAJt5xnmLIuC11EN8tzv/f/b6VyZGfY2K3MTzfFv/DAxckBmfAls7JOOkSCD2L23NatiLpDQzt5HvFdIi0gNb7kidTmsZeR1zjx0BC+oizHeumFsWYt6TirvmcOQpJmWmy/6KQ/UnTy25DD9+UN5KKvnasU573BqvU6kY04GM8asY/4bzXUwWRZcw7IsxizEODYrYrMkNpPBZjRY2CTWAMKBwTkwJLAZnXgJ8RtW+NdqR2c1aZ2GAdvwEZpKNKJjW2jaescOqPJqEp1MGZZtBQpBKzRkAiMkSqmMYMIqLZ//cdRKXOGxQbknmTgTaTqm3ovvbSMImfh7XUTyVMlr3IpVfcEXHKIJWvmW9ZxgEaVNAEMykAi2Er5M9giv7vD1rreE5Dy02MniZjkwusiCyrWB8Adv/Teegr63Qf/N/Q/Wz95b6rZi1vw1y3hm30/CbS1PFfIjLVb4fIOB3nrC8u6PVJNzBWoioVTqjpeKotFPW1zpwWNTQU0Km9PxHeNovtEWp58h1APt1ZZVsvxh4eh0RyO4ChMRuFX0XCaqnG4NTheN4BqYdHB2RXLCEGZw4A+eREYZdAqmHNfutrBMzq/6BTeLWXwX3Od/DfGTvM7Mv66XhabhChqgPH8L+32vMOHsjePQ6BNHQTv/nPkHch4nXVYYrcIoYSF4KGJDCDBARJK2OaojG7ZJDMajuWXvk6CPufh/IuwCJTMpGpnuYA0reAEL9FCEMpHdzDIOhZ27WKP73kgnpio+xe/nL0Fo/ec5KA3ILfaZYHQ8Sej6r281lpXggNtyB7lQr7acV00W4eP/3OVBzLsym8SmbLY2EFRDHfoizIvD+PADEDNij2H8YwJCM+/LxbabtJx0LH5z7njbT+KZ1wwDdAh2p1hsORmpEQFmjus/8IEN3OUbF9A+QQlYETAcLOTQYqMQgAkT1l9fBqMvlVDknqYJpR3Q6m3/NE/EeyaYkC367/aaokzoLmt5ng56mrRMKwCTUQkh4l/wTFKqlOrJCqZ+IHen2HYxFW03gpZXkxS0azO/alP3BVYCZnoNGMRLAE2vpNYrKrw216u38N/SvKWCNtc2HbfVqv3m8Q9BYebf+BmoY3f/KeXUhZz5UNLx7OnA6QnW3Yx7+P591PrtIn8VWt2Ksd3nUaFzb7JADeTqoObqQkJSXu4KgqkHrXVsCBDYNkw8cB/CLozhbx5YiCDgD09WApnhkwJYM+N3kCQDPtLDElRIzJIhvuu3r4DEBH31wX1AMEFhUmkzmOyddSSrtiZaIp3gU+Eqq4bzO1XGx0RLpNMG35y1fxqoXR3Urx5qoee0lPYliADtguBRtVb/c+Na4SD0pOzss0hQkIhBc8RSy2QGH2uHpESNI2ohe0HmhLcyHjyLZfsoRXwbjHNeJ27/ojfPGTOPa/c0EprnVzZ/4wtlJXXDzanH8Vnh3uX2ct1LsJeCit3e5ptnxdPTLa3UJJ0ccBhNenp4opgtHjePRIfDw9o8coZekZQgyZDJfCaKqe7Ogammu6dbn9YTF1QIcKKLi4CfBYr76u7QUqEK3S20xsvbDeruers3oN/+HoGnNZyuQSBduVvydoOu1CVurScLyeUmv8CFPefka2Lbhq+i1I6Oi8dlWj44H5WnpnDC+dp84ddbHz05ei0dRXM22mg23pNSfqX8shRv97G9G/f0WFlICmhge4UWoBNpZLycdJHos3V9FSDc7n7J/V8gL4JDTPWdiKU0S6HCi7WMfeETzf72HnInKvpMjNer+aloQeN6wSFIFFU4E8cjhjbLU2hN5h4hScpA+iV3AoU2qpP11RKkZDjNzc0Qp/hHSCh1w1oZnuFpVGxUKkU1/E1GPq/5ALEzt3J7SPZ/DndeWZHYLrPKSaqs8K8geQ9YosT0uTI5vTI8pMoukgbV+DTZUYITxBMMOCnCRMgQECAnPctEZwibHxbW9ACb7LCvKIgRazwpzkaJ2yhwZlxeM5iyMjelx2LORwefHNgNb2CRxpR6V3htDGEOOehdXYJ64LvaGwZAu/F0wNvreWC8L3B+Bha9ExMHIYT92hxguwGhDHzJNPkZGVLrgIGJBtzQZklWUBxmmp2kZq5z0lPPLBwmJ7VLQUqYZIAEZplOFDa5txTURRmmGXcX4zWs/ruqfqQraLP00qxaVBkNDc1zM2Fiwv9J1aTDitLewyPdpWhGEAp6UejLootT2+4g+G3cgmr1BLJ/qEROesYIAABA0BAAw2MAGBAIRYOhQCSQZGGaxeIPhAKLSCBNaMNxliQxxQgyBsgAjAAAAAAABAAAgZR/bWPVUIdL+lv1p308s3AyVV5OXyZC4nKPTusnUs+1/KvU03G/KvTVzoTwxc+X+Yfghy7iVITHOfS6y80KqHnPDR8nAHKip7KA0QUb8Y3m4FymuLwXRG92SmWHXSO+DrgAEDh7ic+FLwZqStcHNs45gM6NrIwXTXIodge8UCfV7dxkRd1+Vkl9s4I9sRd+n4e7kURPn3OBi/2hPeOODRovJezRgxZ1PgktS1Ot2yq7ixsARkvcAmuitwLgzyCgF/4WeYt5Kf/PN9WLRer90siNEsQ1Ik+DCkMYn63EPDU/bZS6ea/SPlgON+0mo2ZEpUT6PXNUH+pHkFTijaKDqHxlniDKn0ox18XNakoo9VGKA4Y6FjF/E/JP3/ugJ2+VgRA2ESMWPLTB7eBc6MDQqU4a27UYG4GNdkH/p9sfK9LJxOQnkkEW5yFev9OhQ/rtYAMyAVCvAQslGlFdL5rIN9k0RcEm8lUMcYbAYWVdew3RhwBM+mHx1Eb4V801AEenUAiNfNvdwMhkYLNvsYeiAGUS5x2k0MC2/BXvwFgH0q33cCy6I0CI7cE2cazKx9ouWJS1F0ebSNfp7yXov6mbguuPMoS5EugCcjF2G0NumxLDlK9dKXfMLJ0Ruds4hBMT0gg+voiqvuGjWhl92KDyqoXFiZk9V5St5OQmBinQkyRGE3gp9OtEkMEImzlB2h1UupOhkSbFDCA0HSCi2mk3+vSHo0zA7GF70c2ZLKcidO5UAVxcCgS5HNzCTUhJAsHxntfAVCs6BQRbPo2WbdR2fjjx4yspn5RA/I9F7UggNbKQkpqzs4JQNtfoX+BhPn2b66NI5fO1MVtbpR9lIWCVIgpLEPKtIBiwR5QGFUA9EFDTKn8YivASCA+MLTfpozf07kDbn1b3CDl3MzLTufJ4YtPBCAYOL4aIFXdg8R9IWIaBo+7woSlgAF8ajsbOgnpd2xzjH6fNyUmYtkY5We1NzwvrAOee/gh3I6tqOZmdqzLuwibWNfi3znsTi1UZhnm1KS87c60BuhY4V0n7ImmweDGZLpJUSuaO30sBYbHjbczLnmwNtDpqW1IgWgKL0EulLF8AF/ZCRE/qng9c8s6XrAh7m5FNbfWVuBx3vY1NxfxrqiJH8jlhSJ8QN9OkLEMEAKGvdgTGkKzTCJHq3XhAXQuhFd0dBFQBI0PsXMTTypp4MealzL37Kx2tYd9O7KZ8E8lCeFtBNJLNRWDkBQQ/SquAMcYNMRuDLNx19h2yLuC23YLRq0J6a1EwicWuoGeiMzIGGs6IcIGrShzeAxcWrOUn9AjIWtJTN85dzEdDgL75Km4+ylK5aZEhMywjsbTgx7W3akz8CZh3wa1P+YbldJmYqib0HAFD1Zo0vpZB/a+QB9xbJBTC6IziPZvuux8Z3TmsI+765GpdR6x/XSO8GG+D7alta+UZXZjOuWPmksz32Z9tkwkn+TqdiVhiHrHW4L76tfLBvcjiel2BD9fP6i7mgBChJ5islQ+0b29TF3xJAR6wbb7xG8TYZNs0JoLSXVCvEMkqO+z9j16MS+B2qpCBieV5EuTQuRgIymJFB6HX/X6g+5taNz0b3yVfTWBgKKAMt6A5GghhZyOuUWlUUgQGajnj7kA7Pz2lvhjFK5h3wo/l9Z83q4A2OvHRrC4XqnPengSAXbJeI3LF4icOUaoI+XVCPhz7N5GXWcAHtqENX2hISQk6myyn39imhUaYlHaD3moJrRHhlUsgqCQ64RwUiufIZ5otu5iz8vYH0oRPa7lQlrxQB7JZXQoRXib2N6ibQhbXdUQBd21hsAVD5jokH2FLCmuBtXJBbRtDv/FDzNv9or7c44WYd8mDoKQnDI692AvlZeJByWBIZ1nqGxcofnZJyIPXmBZTViDx6eZdKGIuWjvzhwifijrnuFYDfftIoyNYqnWY175/dMgX425M6Zwbq95TLfC7pu6gppWsCStmiCU4veNpqcCCn5wD7BFu7yAAcY9Z0k3DikyP5UVympTntkJkAtOL80+cBTV+eOSEIBQNu2iBX+0ZxbWz6dhrRST01wOk27lggqMYGzGILbiYxrZmH+oEDNQsZlVW3cSQq5jGA5qnFFF/bS9vT1Ny5hQ0quQkiufiCM29aUVyJelJIWJvCP5CSboCbL77FE15UVrcgekvmD4a4/bbHUNctC3+DgWUGD7IcMC0aOYokWIKdlMoRgVcqhXpGxjpLRXMPAzqtTSKRkjcfe+g5S8eh6MCXIVjddA975REYU/YIZ1JcRmEyy1fdshpKv5MXZY2TBW0lOHpzHsgWiTIpR3uqPibOFrH+cHFSNk/0S5EbFHLyUN1tjqVqihQewYfsL6Os8H8VxagdiNnUJ7kTGRvB4PgJKbODBcxmnfnkpe3GLb4gDhbAdS8bByit+t+O/2KW5YI97bix15WDF+g9ws0TO/7meH7ZPNlWdFBY9ooLI6WXVCowxCc2IUst4m+BiNRv88CS4MnbqTPVDrJ0Li4M3BcuGcmbKHGHhjwLnSwNPZYVguaS8IXOXEAmdhBGXtYT8/tn1/KGcNn6mxCu9HG+5tRE1qFLWhFyhZiHYVxhkYzOOiUmztYRSBL8HXmlD8bng4jwp/S9I7HOzVfKGbPzFBNEb/fX0aTxsq/rW2HB1zf2svsEIoMQqhkGeZuQ4osmRJaF5jXHUkBhani6uYSC5xyJ+jpFGdxpVpc6RYrZtdsy5okcxHnLUhSfhl3Rpjg/KLEO2zrERYL0V/CafmU1xQSGC42mbNb1ArqsIiXkpDQunuURuZUPDyOWPv7XtfthtllkC1Ln4UjeAWXnNy/yEPebIBOCD8u06mtbFF5/zVNwJotgGBFIGEo06fXCW8oEdLUTCPZ/5VaN36Z6rjQ355FYf5u166TrqtqvGpaJWvYRtNO/fzhfhPcvlyNhjS4lFSs9jNMxlNtETqN+6+d9ZEIYVXWv08xePluOJg22B4cd00uoVrwJl3fO0eVcMqQ3BOUYLKU1c07W3LeDPwmOo1B9Cvzie0QP139ARz5HAmZ4fB6i3qpeaqEIcP6ZOep1MvRKS6rHuntwMMX5p5dRwjhampskUMeAFYiR+LWWKGn3AvLTXKrst5mh+bS55Nduzy7kfxmaMlBgRHnx2bdTzK9GdLTpaFqmoHJxBfhh+h8a7QcE3zWrqBiOMlA5vyo0+O7Z872GtYsauSyt+ejt6yogyvzD537vrsyzn3CmSoxBz1GrvC7M0yBZry+Sq+zsonxZiufzAei1Z3qonsBwq9XFLKA7e+Hd4FZ+gghhtwOg+gPQIEILbnHip5FWC3v+pwRPSbv+mijh/u+YpdijOJbiKSIEs93FYpcZAVM3JfwH2vs8YHgEwsVXnwKAwXpSV/2L1X1VH5GAAW4L9tYNpTE0WUJRHsWmTzTvb5UeaSNZta8WqeqZNhR5TWy8grGXbDLbnIs8a2xyxQtlpiGg132mJ/U6bkPdi6u4T/gJ6sR4BJbE8O8U8rJd0d/XFwS1NoWfzR1LCPLvPT8UUN0ctXaracQdSLbMH/E67p2fQyBoN13w43zdiv397iKNfrzwBO+o5tAW46J5U0uZhGXkyuCMrEqCAzz0+pmC+8gLz3o4VsA7QX4ZCx3NXqObh/dxcIn1u/gD44p8GmQSgACErrMJIibfR77hrh5Ru1nWqv2CJJDVuzsxiukw3gj87kTYIBd8nrXhZEBssjXEoaHSKEQv2eNZ/9c5CNMk4o9SneoRdibo/6x/n3yhHlhiWLdvr4mmh+rLSHPPyYsl36Qtz/mmRzSQLZs9OXiatWS10MDYZvaDKbZWhB/WUQpt2DY/FJRgFy1mcIppIeV0IZPwHMDPFbs3VSA9GHrZ0vCX4gaJnIChYX3ofEKVQtPNzUyOJCWEovh3nZFBH1QsPD3JzIaRXElUKlyvGpO8IZFLIaDSTbOAJdmrjUZth3Y8q6qBHht/ux7NMWDeJ2TJF63kbrUehufLwKF3CGWvwDEgs13C0EHlGUeZia9Yh+WpzTwxWayD9xpiivJARyEmF01/g/Tan1Dyv0W854cHh3G5SF9nPyOMQfGBiMD8OMBn8v53DXd17e+MVvx0IrMJTOti5vig/QBEhsZjZyQCBPMFScdvs2+8lsZGemi1JZ84wLmZS5y7KVb9NrM143nZzNv0f3WsewpKC1W4+kcpe3oVNTqXPipWjOK9e5dl+nAfXWgrkxkc0l+nJr+9oN1cGZXvBh/uPi1hKzoL3BO6oBzfrNZz92OLXy6PUj86BEyvinwoWeu4CNxDvf5V5xY4i0ikTN6OYcgbbj8FNrSbfffmLFTAeSn+mvg3XsmSpTxjcpDNa+8yH9bIagnOxl4ngLaAKi60tZzuCBbbD3Lbi7jMKA8bWFqs8xGqkkCaSHNxcKjtiziSE7S7vZkkg+unTG73RkPHMYET9gdzmuj6MKioTeEXkY3VIwOBAzpWg6DzhXpoFE5mVOMKjDA2PnzEQziOEvhXwbjqLaFboxGoRGY6csa7X1YSOJClFcnHnUiYy28CFzB0HVcKIpSz0NrCkxk1jUjxuVVJeotax6ac8G6iI7blKxHvHbK0mPSIiEQ2LMQ/DhP3ogOGh+KnQ6TW4/odHIjpff2DG49DhxDYNWvtgFxcmD9HlRyDt0Mpc53mYzWo65llIXnyWcjO84FZ1/m5NYfSS+urWRY8xnLQj+3Bm6VgOqDiCFIcl5Rpz5o5DtbCUMt/Xm/S+mOVUa4MLrKCghUJQ8TVCZyZolJd+sLd+UzdJaIxoaSGEtPud4Sm9bn3fE30o0rw/ac045D/0n2dRqomLodELrwUcxUcCbdQhHzQX/nBxd1GDBXPUcBzLRD9wu71IH4JhxPetkXD+GdZygDhxTf6eDJgpEqLYd04Oz0zlAVt+wzeN6o88z+hT2HA+Nu3yt9qH1VYG9fQVCHEGzZDozA9N/s3VF/1Ykk4qHp8LgsbSQROQWLMUQ9XLytlS63QWLFBOj4ywIF6BhSLsoZ0F1AOoMjj6mzCgmiYSa1K2zxBQmUpwv5wZG4Sroi8k8wHKbcP72OrOjJFvBGJNx+NvH18AyGq01lstiih3NHWpVd0KwAhMxkLl9ELbB1yFfMekxD2ZkJaki9K0YHgzK8h2/a0v0o8Es1B5cyVkZEDRe5eGYDBSOe9Uq9EptjROlx89H4hCBBx67RIjWsv9zKm6XWE5/e7mJaSFTZ8v7swqFHjmi36s8MWQtgbOG2wlAItfAOTIqJS8RyUmWdhLjdulPYfGfdZJoczUMdEJ8XSBEJW4ati7z89z6R/zievb2Rw6m+TTVLTe8JC+VvjeinmCP2g3gZrD/Wxi9VZxV9CcqOStm3qsT0+ZgNPMCsyFzHKwzzZcPHnI5apNKUT0nDmX6iizdiBhrRcr1FOqmPJ02+PoQmHo/z80kBHIMY35+VnNjN3htZFzBnm1sviFasND4WTlJyqoMcAaZiXFcEJm47rHLEegu52oXvzeK6q1KEgAJSxW+3hS3qkMCV48U3m1lYUYjErCaUCcWE/bQgEj/SIAODxeLNhTgzkN+ydgTBHESYlWet5QtWJnqPi7p0HJ6zEuu+r93qa88g/ERGzu28VEMOW+QKeDVJ6S/6vj+SlMlHvMTqCm/JGImYzgVlav/1egCFAe8dVJFITWnLfHssrT3q554Um+igMvyweIpCKEuSTnq6JBSCmwTdnFeqrG/I4nfxy7aPTXrqGYDUqWoZXCTrplU6HX9+b9pwR6A6vlN4OyMmZteAWQQkTg8t0BAjwUgQMNkglOot8lIyx1+kt1MlJZj0AVK6ja/M3cx1Ma0jp5MfDrIZnQgr9d6LGfw0wqETBCGT5+YZ0Rzu1bwNQ9gwM6SZRFsL1SmVq5B+4zadGpR5KEjFHGPtOH+frepwSMHUd4lprXqzJdNgz9N1zzyAS+RVql0T02bPZ02R3TgcEgXX/CYJ3dpNfggu6jLRwtMXeq+Bw1LFyY3TMmc+KtUgpYKsrmlaIksFWqsDNqyYCEe9DlLBW3v4f2pSmhEeQ9cY8JlMlcFukgY2MJUl6VgMI0nxgG5L1Hl7DBH6BL7ZHqRu9kU0cnWlzlnrfnobEl2cHPpMNFlW2gE/N5uBJH9D2mDI81fbLzfz0gqDOkU2TUD/UUQmaXXK9rbNI0JIWfM48+zfhbNEvncsTn9ffiWcPWd6pD+NA3RMkIhX6NmVaufvqa3kOd8wWGB4OtTigdikZ6OKzLBhNTLPhv+khnlPrkSQuWWBIpzVw3IYU8O0fqNPSuGF6wgDX6LuFAIM3TVqEeY/rAXC1AIGhalYPO5a4jU234H3Cv4fIUVzk/Sc1yeD75/ZE/IE78ZkwMukekBohbuHksoB3DFk3dE0zmxsTQIiYH1YfnLzUiFqACgGII/BWqkzSuiFnkBWQnHpCslJWLrFgqMABCm5qwjVA2TUcx49PPUMrRbP5ez7muoGHvfQVwYJKUfQU2Z6aIqOBod+cZzYfyUkyFL92mD6NF0THNElf1XnRg31fSMG3yTOWhTrfhTUTjojhGBgw85qRZSsxa4SwjpBrWIIjcAnNASjV9pqDr7rjZUgzwAyybMBR7tBtpOwhiACnRn+dus6rH+K9G9H4nL4zrMcWXx0F3xCobC7Co4nOe+wsqaYEsCpU7so95lgcxKC/0ojYyDHaN8k/WLwylDC2e0tFZVpZyUrOEd3rnzQxVQZvRRUifRj4HSQudWumLhAHl3WShYzY3eidIezoCsZ+WrJGkknV4OKPxTQzc3+S8N/CQfEOeUTXOexC4GgoLO0YYwW0gx2bHivo6DduF0WndywYdJw7mwGMvzXqi+mXpZHtmmnjz9iNC1EDWhvQKi4qC08eZtYxnC0DjhOHLpBrCT6jiwevEdYcDC5xB73NHKAwSE6fQl83tcimwjJwospORpF8slkNu5KdL72iUC25AbpUPBWZBhPL9u7WISarbxgH6Dvg2GII4Np22a9Ct6yZvjEnTevEq5GuTgVGzHhGsBL2Xm0jhP3i9uJS+Qx0uCYNGmcj15CwNIfRpOWUkSDeXdt7+pK12OnYxSeoIBDACZepilqrGHWUxXjyKsRoL5hRXGjl3JPHQfE/H2eN0OdSzUZiwl99mvYQaR6sxcAtwa1AbYpmXrtQ3WkhPl+zAwtgTS+xP2PmCXJgD1LT/hkqvHJW/ja6+zdRJCsYluP0iWGbkcwnhDNrY2EM2jYPMjJDiuRNElpQ72X6zZbLfuaiop3I9T2sizg52amlk5df62Lv7CXrPqKaIK0N/uzcapBfCBEz9GgPCBcyC7a9IK+B+TlJtIAOb6Jb7D1Fd54vaxYJBvTWZRVTBlYu/+6Q/vuHOHrLFW/EXqhU5xhhC7RYOlz+uipyxAVFeB68KMXbPAcI9VAq6m3H3WO0jTGzMvV5Q8v6t/5c2EZ9FU4BL5E9NgdomuzrS9/MWPw9uYTSSwaw3e4SMbwcVb+VRFS44bZ+rSuozYCNp0cKlOGW6j+w4RWis2N/OVmr3WBdYJrBnrwa1yGQDMHcmJzRFTC/ivsorjljMJSGnfKEinNtoOhN/s22CELrhEUInGa9jncTgu1Gyt70j2oLTadf3pqWApOz3t6WDGomoBz2jUQpYFUJb2hH75ShYU6MFM2Tz10NgxD/WwOKq+AGOUoGEogNBm99srik+x1CU7YsvDzRzPIrTHh6dOm8EiAwgb7KW20TK+GWSHTCqAYyKIEDVbK8PX+MLxagV6jkrstsY0NFu1rVDwW28OuRcwO0vWYSfgSY034R0KXCHzg+X3k3y1JtNXbVYdTvz7S0/vFdbXskHyPqBlJ6z6Dsuzgn+V/nh08o7zFs0Obcs5aooJpW0Pw/8MODTKVu8IgErjThx1+w7FGWwmdj2t+JoE7GbLP/crzx1hXznrRoNVbcFsVKiCiAQ3m29lkcD7yUvKV3sBAFpTX7g5DPxRgwIQ7KeS6mSJM38g6GAl1VPk8r737UcSNAjYvEWwNahRkNn54C7YAnq1x8TLOGlQafT8OrZNuZTJ1KDloHUSJK4RFH4HLoUCvNfbRlaPslyC2akHQed4lJ7T5JEjcGI7XF2MHJctAfWZYwn8VlFqV/d40dHpkYcN4/uK2oQpQLNvhBuz661aNHeWZYR4tGpagQ9LKru2qc334Spsbuu7o7LVSGeZLDKKECuqZpbw1p7Pka9qx4EmSZ8p5vqgdAoor4wGF4W/igpXvpcxIDZ0aihy+nwYEQOtoqwSkoirOOMJ8PXze2AWz7llCkl9vYLdvvk6JvakXXtfM5kdzrmoNynITzDAIcj8mH+A5JuzqVn1uDzkzvJNcE4lUuMTVgy+iFVmbM2SIxUnZSk6OyhYpBQXEvOqKK2vNLAjqmhJMG7CH1nluSlysqQCgaXZptGYehXeE6yvuj2Z0xQRPBs8GBfdzKZrxttGvnpl/EGuZLEp/r7W9l1nSivnT9bTM0BZbiaGM+FlWOTj79BaBa6Yv39EiZKPE7PJW3QG9iaeT5FJ2hET/1Tb32Zd72qLmDZm42kz78XsBCyIewtvmWyYXB/h8E2gDwWxpPXOaKgvdFi0d9gs/YdzVzrcmO8kaBKiCWMapffeEqU4QVHew4mZZgUDHbUm2wAOGUzgnICcppjCIKGzZ6ndKNo8i7zkADgm19zhDnVzCNFNMdlFI0M7pym9vb+6pWsmp3d641Gxtb8tp4Kw/xCBYfNESvgOW3Yd+XovWk2TFsj4R383s89CftyZLuclU7cLbFss0ruuAWKh36SE6FREpf7zyE1J/ibpeI5YirIYMglVLQifrjkWAR2vOoPG0r/Bfnuc4GZE+76XzXrvJKJW1XLAkjupZj+fi7SC9krgv2vK1PBcp/6bdd+1wkT48au+GgmD1jJE4GuQitax9fvi3SLidquObsyS6KUuCvEUSX+L4e3PLJEyDQCyoDcDZKktzsGw4Kw0FOqEP197ESgLSLfyJUOOfl60YmsGbI7QUWtA9plrelZw+srUmgAWFWFnrol6K3g2dpUVnKW+rd2LXaPpYdhqjb+WEZUJm9fwN4MHp8tLDuF8XvhjqjYTzTiF8HfoD5HEFVAbUxnmuqY01HiLmLfq6EauUWo6yHmMTK3mXbp8yVeRPjImp4bWKn0cGpM3WJsG8THQS4+JNy+hs7ZX7yHjjMZG8XBpvcr+V94QwQ+cLm1QrIlmI1Lp0kzd0yq0HsH2mI4dCmqQLzgQqc07bKOUskBYUAoAWpNaam8gCEf/GkPJAF+FktFBs2yvAFOpT7vpDzLOtVcsLHHejC5PalErNdAz0HQPiqgJpztB3QxGsRoc1VPhF0uMOdJdvC3bbswHoMu2HNZ5YUdKeLTJFogNASGyHCI/fX0LcLehQt1x7ZnKsfW4RE/OPbYzL2+jG0B9daH4ikHxfD10cT3IL/cA9WL11oGupeOlRhR6tkUp7gaN1ObyztcoVF3nW899sATn0/kCJFhghYc0aAVjxqQ0E42CLcFWOaEQu6CL6yXJRDK3y+KAeN1t7TCoDQGV+krf2fDOvrqAeCTT3Me1WpUF4BfpRD5mjVxbI86/7YdLeLE/gTGNsfAU6TcaFRejRKVimQ2abObjaYvwAFeUk9x8I+NFklgddYL7wSzGAVoQpuogjSMCD7TZruQNbcpf5uNNMFHtexEGgt91Tofh1w9CR79qRONUpGezrMyHTKkGUTmmDSuKhSOtYH+W693JgZ94uQz+uqeurK2P3nJoTaP+OhPfuX/cqd+XDZABIMZ1DLxneHYd+DGjfZ9sJbTCQdZebuiPz/5hvu9ETVLrt3s/ukGOKHiza3TitXaI621HxKxz/wNbifbCQxI827Z8ggsHwDskagqWVVUxwHkCNpiE4RVmlNF+6e1JvYrvtbuo9TsvLAh7B8parG1WWucR/q3D1QQ6GxYxImsHTshmMGjqTP915lc1gncLmjkwm93vQG7KhYcfgK4xdRRhR413nItV/cKdruptzyG4zE1NtaWjZhgQ1FbNVCGfyF2EJu2ZpfgHbs1/OyGfck9eHghbPqAx8Nfki5D2bVVOStyew3jzrgeZdwyX6XG6sZqjm24xC+9H23VDZzQbXm4t8DNf8pIqPu/+NPIYjEqZSWsDaLHsXLTDYq/ShDklxV9BkX0K15jpUpjFp0qpAyJhyM/DgG6tEYmCd+dqUDDaueBR8vy5lay9TkPqO1pD7Qzlu82h4oitgOmfBHF80708cawztORCEyT/RNBWFC9MvnkNvYE75db+D+tdXHClebCn7AFMLlv97m0oCeiZFiTeI9qOUNEINw3AuGKkftoCvIA+h+gxUkUMDjWoeKN+NMQRiYx+inf3v6EEp+ft/RjYkB7RZZHpamdn8MHPrbuFmTd8I7EPMKlBUVqwSFB40JdHHFxPa624XnHln/Jhnmmk3bVECs2UUHGVkfQApe+/0QLEriDpI7tykaNP3kAgZFwYlpfNWNN39onGT/Er8CpHujCD1Sj6RPtdiNyyMakJPjCyXklUE4J6MCFQ305831UFREBOrBGQGlVSoPpSCJi50kRA2zhWDv0ZqXqFec7fHkG47hCUB4e8iPWGaJahAEO1ORZuFe0iAd49/0wt7SpYLmuxScu3kiJpDGq8H0CS9gy0XaUSdzFcjPotVEEOHIc7GoiLyVr+B5Ytim7g8j8rL985UKvHYAB6KwAxA2olSbiUKUWkklXKfiYfndr4/J3HcvnN/8gOkQKle8vAQvllR6lOzdxCKUC7uFxqkM4fjxxz9Sm1iooaus0JZ1RniPFmVfQ7pHF7BT5shiCQ6OvOV6fLYVDgNbpzkie0AVKLHS11eOnqwjEv4Y/J+fVsHvTm4LUKId4xQ6MJcQr1joVleHwAPeHNNCzzAW8e6OKrs4bPqwVMQ4quK9WxvL4+ZO7dUE5bWmZEGRqLmx+nXuJWDhMERdbme6ldSk2tYaMxs1ZilBE3gCIZ9Rh9SEHADhG+M3+57g6Dn1Ercg78Jf4vkzbH6kPZA+bw+tHHh+wc1zE/A5qX2tCyyycW68KB3IlTSuY3k3gtV5wm3CJRObtka0pNkq2ZiZu/5/rIpF0oKsomoKoHGvUi160elq92ZLvI/eEHvY4+LfirQ56HzPPe4e+KqyDlFwFGGvTuRyzb1Di4VUKA5hmEjrheGrMTuufb6ryQ5j+x1kTCXyIGBFN6d0ITOFW3Wd1Sxp7P6DxLuc3E3BJDsTcy/ldVIfHoKYIXMwhTePmiq/XZqMcUiM80TbpfgIoL4G7QQi0F0L6gVIZArGHnRBBbKdho/lIdDF+77fNfDn1caHNzkHmClDwNLW8WZWmI0Z2rnaaIItLRmftQFly1MPu3KtgwNw0bcJaWROSv6gviIMe+z55RNzMBofoOwXMdpsgap+SefYmz/NQtL1qlvbz4TUOO8oA0qPhrNalXHKPrjM4zY5Q9SvnCmgNIuwKAbId+BGcjnQvmXFlvX0/2ANTc58KeuYYf0cK+KFWuLiZcv+3uRxXDQ1F/jsMin1elFWku7nZLGUEWzm646+r6z6lUECiRQWtQMYLVtURohJiJAsSQgc6mgyGwIPy2j8+3TK08+YzmA2NbY0ySyQcpzSwq8okGPOAauk3FvuYRKzSsU6tPsF7U+OgRCmcb8zvianmQpbMXQ56luR13mc0qSfGVJszXp66dvJdBfpSixRjlFWiNP9lKoi4nqVM8FGThnuS4EpAZaLyDSOyi+Lv1Ol3ci41Q66yB2w9hNXBVv/hyzA6rvU78KOpHbibZgZWyTu6Kb38kJbCvVX0E+QdL9gKnhHT6oM7//pcgPica6ml02ABEvgnuzh6KyRqroz1oN18j1l3Tvv/yHrZmBabCMVB7tK1FKp/JhE5bKfUo0sZ3J7RnLM3HIQeOgmHFF1uUwzVE4wx8PhqB7Fl63hto1P9CnvtX5v3MocIkoLrHySEi6LQGpmslAYuNcEj6g2A0544vMb0vq1gKXgewrgNBmsiEaMhgLOMf1NZax4CSTDVzaEGOMnEfX8MZAlGzgJW0nV0FJjxuHje4BBPTHOkEt6RlefYrqDWgY9jPYtSVfS6R2mmYbxBHffgalzmB4/TbPs0hHS3jKPKto0qgk3Lv8w4ShiNZ4kNRvoZdz56GHkYZu4cnN00WQTnIJQ7/SsKydx71VJpoSQaxweF9APtyX9/IIrc2QllsaNa6C8IcrL6X700hpjCHAwnP3UhHLpdU4UZ7XfYhNBxk6DZT2gyQjUkBlE16hoM1ka4I+VdXgu2ScB+t7CZyDyORImGwHWispZ1dMg/jbIoRIsxTH/KNFpu2qeCoUd7KTS5GK7cDL6wWVVRbFmQUzxdHBqkGibrRbVohvKSHLp/SOPyRbvJnXzAUqcbLZsStn8z5n91uT1V6OLmFXmGsG6debV9KBaYWWN3qfXu+8c7erpVZqdJTpGL5IWTeuRAgMTvxpI0n+VkPhvvv4pDRoWYU3gNzqMbQY15S+7SQ6+/YWRMJkxJPwddY7RzTdhHFHX/RKx26dDF2ELyB/nudaahaL5eJzDMaUkUCj6jClfH3GjdKlaVL13zVrTec37pUxqqg/3oxM0ElTjW1i6Bth0k2ruxpe1CpYgcapSHuNCLzfC2JN7ccpZYrQwl1EmMd8iMeuQkkTLCKH0az3b3u6ME88Cy0XevUbeW5CuJ0Uzo2kfAjhqV8TxdvXbNYtvxwy85tzK4XRx7+qJFgsmDcXtPnzWUuh/c1s5viudL3GTUfOiiFUsnX5q2Y+mlh0PIu0qSkaJWLwNFt4Ulg8EoYyxkbMbQSbIt18NJODAy+AnNPVZeJAP3gbCeGmJqxo2c+HTtVXGjZLS8RvY3LdkP5z9IsnbzFQ8Prk3NmO1ekr5Rz03JsZuF7p6R8MQjmfyRfAR8ftrY3lLpX7DFuux83e6WDepnYvwCgsbVijLQjG1GQqqAilYWCDp5fAM5fWEB/DGsxE+rlcQh/e144edEk80dSsl2cMTYZBAPQGNPSxgfVtwdvoBpd4QvPIDbIhVN7M91heCCXA01kS7EpeXDWFvunuxSEEUylYc3N4pjmqKa9jxT/g12832neLlu+TL2RDhPkCmONUyQWkMTdurvpob4EyDoRzcgGCPA7AA/cr/2KsDZ5289U2wZWa4KyhEHqSjU7T1lbiunGiFpH+opBI42BoqwxGZMSM2xWkv0JMmRAjeBziUuD2lGVfApZg64ytINiQUWTJKm1qyGqhZWV/UUXQF4htWpZwDjUM+xbRiwnWqFUjMECadpt8b5asVI4w6HI6SLE8J5oCztCFPFxCNnA2nV/QZfj0qoXtS0jtUSu//vka+gFyATgXv7awhUhoHY0vpVIrSdztGATSUG81//5hKjrO6+Pqeg6FonN4kRw4GsbkJpWqelGyoozRX3AGpbsFzDP4Z6rwtVIfhizG4VucR+9T75tUwwT6Vgwad9vWGzCrCIyTxI0H/Y8fwjuVxOl2EXU3l1xPBxP10D1dDvWIuHBdLSMi1nZrHjRnCG1wlLIbY8uqf4G6aZLQGEuwoXQqPgPzUAoYPOWv2g5ejK4FVVvOCcGjyy+OqCTNYT3sD5NTDxNIjJxKSIaIDxY1yTmc4aRczQq5JhER9LNaQhdnb8sVSq+LCmi1jkwJNxG/HZLHhIPgQ8jhNy7G1WMycKzjIqbBzRCT64C2hO7LftlOOIkPnsLNd6HNpzDcH0yppNThTK/t+jZs4VGzz6GXiQAtOgjiOV37HZD8cecEaNG6fz8owaciIfCKq7dQ3oVzwIAgXU//pUA9nH9HupRMHQlhMBmiYKnCVbcU7XmyytarkcOaxjl6P8kCdY5Q0PosjJMRBzsBJcODDDPE5dghMs9p1Ifs+ixBgAOOI++J5wccS4y8tcAUMuHUGPp6c4vH1FvvrNjvvkpZw+DBLmTM+0GFSQgAGiAIIXzJWML9+0wgDoYc11Cpb5zEcqJdGgib110v4OlNC6s6IlncAkt7MW6Svo87bAZU1k0RXpFj3k9gSzlvG/cUit1wOPg7KNoMGXlTDD1ZE5JkZV5t8HjRh4LaXVS2u3V4bTOWGs8NchEqjgyjRHn8XiWRx+BTJDUK+aCQTkc9nKmEun3YueroyzmfneNDaIDPXP3yFBN/Nshv5weDOFYIH9e917jZQLzho2OgH7I2v4kfYEuTgKHwAwfWYZh6TVD6lO0oLBcFS/Ex/PxHVQUzeOisE8IBPIl4wvAwteYL+nnYjAsCNPiYijZ8mV/IFruaHTogPCyg0Jns1vtVXotz85SfTqu4tY/k37T1q23iKIWB9qoxLlEUSNRBamKwoh7Hz0F4lQVmv/KNWGA8aHEVXYOgyMKq+Wg5hEtBbia5ly667uCyEktvaAqtPliGTt+UimB77wes4HLESSfI0HAZ180Za5AIcVJuWrWDF/a8JRaSV9eiidRroQABaefJU5j49UtepELyIoSYMhLY2IDVBKw+wOkc5/gG0/FRAddFFo7ntUEbkhyuOn9fASjvZ/D+mMqlBXu0UfxRA11Fmj0xPkwVFkNgPxVGVX1HLuWnTLkFT9vXpSZqBbZR3n3BmPNHCGWFnb1saeXkbiXAfPCAOz5dtQXLKbACXio2KDDLxfXaLafv5XDM2HYc/Mh7TF/lItLiMGwkcsahn/CDrp4faJ8dLmvVjhUPumHumyeO4OmoPC2ftMcEaLMeNOtjfTYjPODTyC4QWpMTH3Tztvs6gT94uQEgdCDYOaq+IP5ZHe3T83JbKsHkbt/wr3K8qfTNxc9azIvRcAqlawS1Y/WJHujjv6bfNKhTjW5XZI06J8mMUYSnwdqeFBsBn3TSMDcjHIsOX6/Po9AAFtURI1K+CJ6M6sBFmCNyTdLE+hEqw4fsGZb1ushRqn3cIAO7O4LdHMJboW8UyKgbWb2Jv/skr1SJUf72e95WVPMjVQkGB+ovYKL4knvPNpOdlOOd+6JS232UuN/Q3N3Fkc5ooh2G7Lc15XzVVaR0jZbCQpluSa0RJJSBZ9sYSLFI27hyU9UFNVJRxoE65Cx/iUh7Ex06drgMCTlrbqAh7EzCq8HtzLiPscipllxILHm8E5nR+0jlbkKvPPjhHwvIZy9JICAlg3KK3G0M5gVepyItOUX4vXNmrNXTjXggqrAjCMsnIjwNDSTDI9Qp/vvRuMEJuaQbwQ+kazATDdEakKtg8o0ySPRCplVGDF2oSsUVEzMb1t24EFj2fCVveUWar+rj+giXHXlHBKFQrKbBjK+KIAXSqL8K9fqvLJCzBq1DPARNrL7+Dso3tvttHFnKgpZw4SMFuP/KfQpGCcDTR7GfIS6Zfnf2ezW1Bqmm3xvO9ZA5lts8rilwIehUkP2OXldXUAQlqc6/JaFzq+iMlKKkk9g3bJmdxRjJ3DH9khE0V7nUViTLTD4jU4h/Y2nWSJs3569EdFcxDuN3voO3T3oNVvpxW4mpkXY688XWoM4Pi367L1UPdleGlHhysBJAxuzrGELDqFNFZr8ucEg64V6JPbz0g6yAcWgblr7NdqyqdPQ7kgcqK0fbEyahE7x7dxSDClXpMXd6fhE3MLTj9KzTVHLt7FEFg7q2K+D1hBwEv33TmvvMDISE211iz/oAYcbOoKEEcFkfnzGQAlDvTUQbrukZFGR5c71HSDfawioWIw2OC3AlE4gmNDWxDMP4BwI2fUVp0JvDNBJsHSS75QPo5GH07RIQ4XufNOcuuwM6w/LYd4/gy27staqNS27acAfheNhN+FSh7wcsKenOWeug3JlfgiqAhKVgy0THKmitPeGhHS94SMU0NnJGuUZysXSYBWnfRZe4n/pGhG8IXhk7swJViZm5WShpekGGDwNTFHMTqTlvvK3qAmg7FYQiAC7a2Ihm0rWLaQf0RDSkJXYGbwCPfhdalR7fOX+9ANNesFZMZZ3ft561S3kWZfYoYDzKHweP+O415Z71l0vMgWrAu/MUK4Dj31tYeb7r2pqzeakaBAVIiM66mqWvnqv8CDHdhjk7BuCjRKLfpoLyTWUMqz9i8Ip12arvW/27omk3Ey+EV+RIxcFaUSWqH8eP+tbrOB5dkLiAjxYxDozXHZCAHcSGxCdqjeU1s9vXzawEB7xuiJOkbjTj8Q0qUN33qDhwKJrE/Yi7xfD+gLwhlmPwV7GGupEVCefLfD4siwzhho+W74YQ91nCSrFxnTiuXTqCqrThOl+o3oRtC7axYMTlFPdo4tpiFNtWuG2cbeGcKmCzommXWuc5DZojvx0GauBVFW+cZYtysB3rNh1dUGF+W5qNO6CM+pOhE+sZ4O46EFhj9Kxeuga4dR3+AggNH9TCaxysLfA7RZnnGes9HJyiT9Tyivnw3+Na7cDHZzbpQag1VWOWGKjxYw5tEvfcdpAEG8xcKP+4sRjCcwVtuJAQBaTdhjHOSIkr50jJsf5Vfz2MEbSs2hv8LOojgar2rCi5ErsTY/QjgBQGeCzUXVVUjeRyaWJxFm4dmwRQtBCDIbMf8nFGfgCdMTZDn7DDA8nos0E89ngAEe9rI2uZZ31mVZwKYaKL7DbMFvdM27STcgNjeXOwO95BIiSn07/EBvrYM/Fe2OzqmUeh2Dw8rbaYVi83sh06ydjsfBOScOYwVFjs1pSgBppHqmO3KZBeJoaxI5+TkZI1YcRHAwSxYuBPNoWPiMSKkouhQVkZssW29HHWUK2mcXT0AQfG/4LB6jc7PglT391ljCClYO7jedwQ+ZGtCc/TEk0GhHVT+x7UxHz0DNUj6Urusbdflk1W4k+SYYNmxV3FQrAJVmIeKE1O2hhTrf6t8WiroJRUgUrjmHXZxsFAzLVELwyx1BqB7UqFw/AZa1Ig+rNKEh0/F7REMwdBRY8Y99tONFjDYFnnW6mipF7HvTNo4LLtRfgoT7eEH6LeH9Fbx6eLvprkZAb2XpP5eILPSOpVJhZw1HFFGCSY24x2dCPNuN4AuDFDMb3XRe+j+HqliXYUL82NUgxh4NPE9ABHRQmnZI8vzdnGg6NwzlYJGtsEzIk87Vn8YLcq6D6WCWgmuCBhJuxtgMyk95IzWw8QOQy49Mhqlf5PoaOCbM5IRSvJ6jB/7grOyk+WePGXGeawcvc9E2kXZ0/uct56WCkwgkaSMnLFmQ9pnDsQ3jSm84eiYmHN6+yALI7haL9OShdt2DS23RKKRj1K/elF1aiGdaBrlBm29/RYVCo0WpyC7nGbEVwaJEbjrliEp3blokR4IeZfPdXsdBcQ8ugoLNJrfkCgUkOp36a6KiT948OEMXPClkGKNmoDsVN1qrZ25HXsvalDPSlWqKQiem2UqcAz9UJuM5glf5xqaYYu/lNP9vkK2l+4ae1PvJ0mw3Mg0f+/k7cUKBt0fS5CenbXEskdQ1uorwZVBpJlCH7VllqP/IB2xFaA7nGp6Gk4kCD3AQzUFEOdr2qd/qaJhOelM5gIXXHN6ZaDHRZiljClgXlycXb+Lw5M0h+ftOSWafLMDqCiZCeJheLUvaLpZwJjwxPrNcPj+CInRUtnK+a2uoIe742iWqyklkdCELv/K5hpbtLWjgvDbd7MoN6FUGyseagkpIyAcXkN/XbjhAlKXRkzwbhBcWwpoqDNBZBdc63uOAWY7UmbwkTvWND4l4hi3CDjX8GaUSokKhyLO8HCrDMo+5/2qI9CNw+DLi/Uq1xaT5fbOk7mo0xlJ1Br8rZM7nacRQ/puMdacrfkDin5pHYrk7oaia1oTdwVhoztCoMLVtM8QbzW1TPbMyvq+cDkEdU8f2ldKo3fSLnaS8ohi80SXDlwpS6n1SqJEOTJZPDfrdqVfziBuJyal9IwGEn4ld0xNAKLUj3gQhvseFIPpIFSXapVN2CHhvf4HH3H9YokcXqoP38wMCr3kKjBz2S+jiol/NNswJ+hCGlNEsIn0Z9KZZlC++tQJqE7VlQlvVAJknKU8ZSmhT9krBojUh1cC73AULWr2250XOtLNENQo/suEZqdUetu9ly/bb9dUDFwFSw7Zrb+Sg852fHZg9MwhMbP1occiTTKTuURmLnTtB5TzeztFFdvRoSYRaL+3l/MxcSCjinXuDxxSWbt+9gnn1Lwkpzf/QUjAjwZmlf/FUzccr7VAB2ViJa/I97DCZbYPg+2bvZOXKDYJXCYJLBlAaFkHpOprIhqoPGSWNqs9lw4ImjzYWVodeJ2g+zVxmNG6Y16qLru+8ttTua45hcGGsxUukqdAb0siKJXzk1e8PdkMx2B1aj7bSRI+qilNCetfGxYWAQqEe1xnJ2LuxKFArCF9DJO6FKOq+KcVXwHSnmpwWmxxAgylnKOtt/6LL/MhKnSk6ciNpWzlAMN90ivyc+f5rYi+adz8KI+ekmSbSNqVvPEuFcsj5MWwW8b7h8l7RY6R+Ki54CH0CGNHc5meIaIozG+udQwdzxgSn/DwDWwS33RlTg1VMoU76P39+Ip3G51maKQYHY04BjGpkwZjuR7xbormPjLBH61nEeZ6r+yw7tY6xALIIoJUaAhsU0sh5XECZORZPeTFXoDHY9UmDUWeuNTvup2UmRCfsPNWgZsADkGKJDSK7GDhwA8GLT0cfJL8+lyl6Wv1Uiii65OaXp7aQGEXwVlfO7Cl2Efr9qAo4RMmdl3vmTpNwYfAJQ+gLlI2PmdOI3s8b6c4qSBuLEtkEVjnjIzj7CrJs9Juyfgr2s8QML2o6lizG8ZyhAJXW3rwtKvaZcmvw3+2eyekRa93gotFWN4GRHPufRqGygex0W5EFUU4pABIKtAPDnBDbGXWGU29T/QOBFv3wtm//p9Vl2+MvkcPnwze6Nc2kRciTT4KSjh0nQo3IEhqEwqLl5fiSiVZo/vg1EIiYCsHfYQg9Qa0cCa+bhwQc6fk2pUNX6JotlQPjCdxDFbLUhpdD+ROgXgR0CeOcKZPemG4pSwiM+C0LZQUsDAimlRAWUd8KuBXNo9ymqZadTYMgBaJBSwaV1ep8jm9Z2qQT8EXfIatNh4fwmRmZkL1Ud2vBjDXlcRTfRtv6O8GvTZAeYELqQOYLqWJzJOozSEgtV8oLlR7MFVQGcMWOi2WczArunlGFjYN9V887WZZf6roM1uOjvIe/Sq6pvXLcCCuyR+QB8ZH/2ANF4ECsjh8U7nVNDlbp6WDwJx1TS0TlSIl6+5PrvKpkM2FLz8oIXUsn2HAX0QKHUHTxyylmAqpzfIIzJLs/isYBm+z4NjXB2tzYIC6wBro35G+7UOSwjBJ7QtM1cwrVqbM3wb601O4c1YSmamMxGWREvW4lxdIs+UjmO/VgdpezNX1qpVha8/Mgx+9SXZ8iNKYRDpBp/DXEV8EsiiI3kvUqg0WS0KNaDExHnU/cwgq7zT5AeNQX8fEl1mnNtzufMOAqzuknt7CmN0mRxahhrzCN1TDC3YM8ny7acNKmwX1JNeSLVkaCe6sjgEeHCEHgUMlI+PoRdbEk2tB15Jt1hj4LB3pmn4MTIv9IiDa1XPr3jBcVQzrmpkr4iN//+ZI1XC8R2MRWngbO0wwIlHIa+q9QVghk0Hdox/9IKxCDoL86MMfN0Kd2h5fU9ZbM/j8h3nQdXtCVdhlu+w/aloaOFOrShyQaAgflu+U8OceFsZpvJMUXRaztPxnjz2lxwuAOu8yrjhyPdSffq6yHdlXAxSNRxYWqEZPS3jhADFvHqsV49/ECSBUd/eoUNZy2juJnxGDrgHiuvAUDOjTNJ/WExH2GTLy4FjMS5YhlEcAmwwC/OGD5L8DrXtkYBgdUgQAfwZTbJ3HmSmpRjDdARVrS40XpuZHQhraDKJ4wkpHXGgt4YK4INCar7gmYBmRY4MJ0PTnKiT4HqGcADTFzFW4Ewm4VL9YTGxflEBsSXKuhYK+MB/h7YUWz/WSy53Uq6S10fTQ2ZAMKKQTwwp7KUlj3lPRbmlruToh+uf3P2g0lRGBvM7wMkSxvQiYhmWyUDWXclHvdjIKEXAGfv4LfCjTpYOEFfE/QLE8psqeFHyRaFOtUeJ3zZDaVcN4GAfDHjf7J44gWMGhCLSCIDGXauoQmqPQy1GhA7HDsmLOLqtUyfg9hMTpwfUcadY+c3tqQ5zY5Iqt+JLbvUxzKyDgbOUiiFWfLn2xQTkF1JGECxAuclRAvpLh6IrulK6VvZgQxW6rA+GINk1FdXolvZ0FHPAGZEpqnZZLg3A0ce8ojmDBxR0+b0QWrC7ejQI+uGFj+6OoBGsAe2bekdg/SfjRZ8XqXtl8JddfdAVvs0DQReldAP0/Odh++csd+IduSLQbKXDQxqj0nuDILjstomxewsGwmgP0sDauJHKAfMjxX5SYJeg3lswibLVRWtheK+CI3p3CFOziVUYcJd5pNrLL8BhOEFJBgyySu7rgKV8UazIUR/phFxARBW3Gc5NercCYPt1CIy6teIps+1asxLHresB25Cn5MAnDtGT6jsW5SQr30z1YPyHrn+XGF6EqnQ8Txz6gvGO7J4HOFNUfiWYHbj9yQiQ2TosR/DgGXWqh8Vn8daaa1NLmW7Mxb2EdncpDDIX4HeMfg8ORgA7y2x1XuXP1wLjcdk9OXmmBCNwK/Gd/HGlaoAlE7cE2piuP9jHY2xujwAElCf2Ufa5EBGjVeYG6ORqXykfNK46YQE+z1SfIKJmztQH6pXqRFZm2pfjfyqUPXUqsgrCR6O60zidfOPfSdlDzUrYNtD+SgCjUFREi9T4NxPCxILO6JA/WNqMlOG+SaeYsmZyJpYa9KwIfQXuRRuxAQcwEOQQHXkRLxS80O329o0ylMlSseFhOqGp/wQiUzz2kA43j05IIq+Udyb24QGhuZIw5RecD3ReCJdXhTfmvMKCnuPhiuJYKs8GvipkhHYVTtAoUQ+CYMLtjzxKXSiLCZGIL7F+MrQrNh4NRhfHcTgfg/dLSb3luDRl7KP6P9WsPYHYm3ilsbrnalRoHyru5RznKuGaOeNilg1DCNEUwUFdU2YpYWUGizh9QlwZBzQLhLm+Cbxq4w9YcJ3nshSBfBn8/AF3hP10UA5/0Um6hW1LdIViEK3xaGHZCDuJua5k/sNJkReNFqMT4VabeinIbtfJ5aR8e3tpbGRc1uYPP9V5RTg4Nbhj+0MpfKIpavjgj5Qph6ae1n7bPm/ek9jpLkwp4SmelOUJyE5Fjgx4TsXxlSBFygmEQS/Zn6tHlP01TNcr14srFETSSOKglcBRcTUFytQ/XlE9p8WXqKS4Eb2mUpCQQayeOOJsAbbUXGlkPcDFdG5eZqGigCPz3xpn5thb/icCPwVpWzME5s9tZ3qjGY3uR5pf1XgeI1sGnIDC7rjg9E6qBjcWowQmQCNRsFIIocVIc4ggr1j0eI/KBHkZINBSH6eQwYh0Wh+dQtnEJ8Qi5beM7AkrwBkJkvaLX1JwE/GBYgY+pVV6xOgmKl/vIziMJMWQKRzAEOB6xZ9alQZJRPIi5Lr69ibeamFj78ZvXrPo6skAfJy3uklKhWRW9Wqamc8DowzKH+dQ9D+ZO96XhEx9j/yivQkPy/vWmz/GO5TEwTMVCZTX00CCX77beym+eu4XzsWcUVQ7KzHTbQ80JGYuIan0Ird0Yu44+ncraKoqssSHGvfkKg6RP5yX60YlpNK4hKQ+DeLKmP6GtDRVfHAcEmrjrgGN7KPjIP8NhI0x0Z1TndLLZNVuITq2rGiGGBui27VZXuzrHPsZi2UAp95qvT2G9Pp5MhICLFIROnDgGGdQ01R8czF0/gjRX9AE+R9fVxPd8HpKKkKUspWKRJhGUmaAHAno+pMf1xozHbBZ1uQjKKqUaFXTJopl8hsyTlGt9/aPXk/b18bg6KVluQoHAbZIKAWHc9R1w34DAC+ifMCvd0gQY/F/GZIhZEfOw4Fei5i1eg5q9G3UbTchJgVyTeUKBHwMdeM2S+w9DUlPADkRmcaFgtyuqhbJTsINApeitQFMm0kRjt7DbDfS7L119IKGPkh8XQhWaF19r29Sh/3azH0kaBOVoS8MKRq20f+31rFaKrJvD5GLff22I19NALiwdpYdWYwtxf4DFE+4BI5ANOvDoA2WF0VNuBb9/rMWu8m6deKsppU/2xMSk1/HQW4y5cuJSRJ8ixB0+8+FKsu08eNWLBgh0Aat0ANJ6Thcj+Ftx/nYplU2gPwxNuccOmyX9oRw2imaCesHC/jiEW6JOAH7jnnO+bcrJuYNnTlxvzWQq33zPj+o4jUe79H2x9ekfCMxkJ38TvM7prMv/nZ19984DQMr8xRBq+KOGnj572XA5WYQxiWlpeu5xij16snf1RS39d9fu/aPyLPeMOlZQ0HjAABoDKaT8HyEXXR9nF/q6XEzgzbQ53n+embsgPQ7M7pSXQUC1OcXJLdaZazXU+uOaDs1bpIAAYNhOBCbz+OzRqkd3vrw8hbERh6vFaUyI3swj0UhOuKe/0vJkLPqYaQN1Ht7Q0/Vki+dTbs2jy/E32w3F1qIfpa+NyWXVh041VEr3B7w5h2Fy287VK5JrhvY7woVTyGupADXBMA3BrSSbvzaP5ocwCatBQpRv11ytau5JkDN+t1GiuxjetyJ+x1H7haAZw8UDvk6Rp9p4h+Y8jXbAk1BXQdm6ka980f/5fTR6nEBrd6mliY1SJiG0cqNfLXJgRTt+DOx0Tjt1gbe8NzxKcmeS/PkZeQcSu4AC51pqZtQ+73SCDhFJncHo48+iTSJyAvrhUVNCnXlekXjZMepivL0qhOMTA7sO8Bc8GBXY02IsUdEObbodRILYdbdfRNWozdbU4UrFlVH8in1YxhedRHVP6eCMoh6PpGNE71Yt1D8q+1HZn2vdI3ciZ89YSHx/wnZpkq3mfksWp8X63xgLm+wIfr47R2uxBbp+X4j9c4sTyUhZ7/s+3hXxXBEMbFCHrv/M75zPvRyrfVaUtvegxFhmdNUq3k/YaMS+44lZnS0UrK9gO5jW1az8EzX3bCQUpWR9Uu46a+ADDH8XZbUCkmX+a1Wan70kXMjVwOyPZzl6pONQO9KL2zUNb0gSy+Tn2XpJTp+q4+1p+47z4nYflR663PjxasMIpIPDGJVwaEl4Ci9zMiLIWD2hxqw6Ypzaym94GxAeFjzBpYwlM776bfBnYxJr/YWalzhQ4tVKbILmg408BLWlq3U9vmP138/qF4FMJXVzvS3oVevHambM9JnGlaPqSCAjFZT/vKOgbkegL3mRl+QMh3R03wE/IzrbMHW/APWYBneZjkKpo+QPgTYhmAN8aGMMHycwf5vUD8cY0wX0Fsus+rFv7oyhT9CzhsUKU1oLJ0VXdbGJ2EO6i4NH0WJO6wXx4pgm/x+9LY11+RBt/dyFK2dwuUFpBBvzOSvMpBAB2Cr0C+xqo32wkbD+ew0IjI8j+FjOQfM1VYHa5QtBjWwXHOU6RnQ9MC5BISfVMPCeAffRhoOWDewW9FiUJOy/A50qAaP/6W5eZlRLZyVqxga1b/IorQ4GCkO8PIMB8OfaG/eYGvaC9A/TwKlZoPneXopOVXbSzCiHtN0meJ3+kafHkLDyfm1rfH3PrhcWF7IhmZ0ERyxbpEbnjouPW8Q62gJv390PvMF9bVITrthv1DvQC8goagO4rmx+3YwSep3c+I/Z4pb61Ptvu7H/LyuN3rnlfn2auRb+6c4PPjlckRsuh/AZcq258JXl4AiAYUmV2hCy/uSgcORqe+UzxZy8iQlFZatT7gUoWThHz1wTbTvaNZ8IOC6IbC+osdfDTh0gex6VwbBsKjChBHcxU9bucGpWx7eiDOYA8A78aTEM6SJ1nRuB55oKXC0Z1WljsYtFLCx51xB/5fDpU5PsVJ49xG2fXbNya+jzOa6LMoqivI2ZZC2qpF0JkVUaX7ytDSwwBQjJELaefyU4M41qWGPPuV02kEeEfn54ST5tEETrCOJ/PrNxNcJW3p6FzPrZZowWQkAxSXL91oO+v0EhecstboC7rQZyPvBjtnLGRlJ7z4EjmRgCTl+WmnX13xhhSk0xowPzTLJTcoUeFpvoW/eFcXeqaZ7rJhuHA6RUWEG7XeoNKxwHYMBQPUCPw+CaI78xL20qYC/GOocb94x4TP/w8J+B/1n26MMQDShhlTfkG7/Zut+xwr/dNmv1DZc0Ihr2O0twBxCKYNEuRH2eSJ7SmJBaBUGkqAovbRi4OgIvgQss5h3nEZmNyN/qWUauquIpSCgim+2u926lAd++uaDHKMhkTS7QxMhwLqabdUoKAtXf2EEjOpAIxSrwoaupZy3fZJgAu4aCzA89NoaqjGQRl4ObyDXJ+6X+Y7ZnC7sQXzfQODZ2t+NX7e6Rt7pVeWcmfVlfuiSFYbHi+s4uAbqw/q5104St8wQoekMz8Dnv0Dq4IF1XBCG8xxZl6bv1nrds3TcVq9WOFE0TYkyzd9dXlX2oVvk03FpkdTssMetatdwsGsH3ucD9OhfgDi3tfEgVnsHWWEV01Rnp66nIp3HeA36tDurDdyAEBCzldgfvLT2M5ChzZJchVIqwqfsaQVuNldVGPBNq2eX/B4f2Dd15W0pKVeo8zDz5cAkGwJQtmLHgBoRoiBQ8h1d3SUMfp3t8jRLaXpu5xyU6WYorSVBNPTqdxYxatms3nkhaXmrSLrwKDaEU62lSu0RqZcRSaWfrH1OSV4vq0P8UKQ09EJuseJJFFpkYEQHDkUnYODq/WIU4mbbAeQvwlcu4iM8teWtbG1NHwejonFzVqAjmRN/j4EKhaPMU6sNHN659IY2jXzKjlzGGb4nsNEZVzMxq0lPJXSRcmTBOiuLpVTYb9L0oQbnlY0VLdMy6ZtgIqTEGN0ACDRl4c/zKQB4lFxdsRRsJ8cg3RgDRAYtQ5j9yJDDjWBnvcGMNLcrlghurvDI6POiOWUW+aF9e7hawONn4s5auC1xariCKmDkAYIRHtIWjYzvJOp4lb8ZfahXgyYMIj/IlJjBOAPuIYf4PG/zilO/n9mUeNXad4ISoMFzLX5M+Xnoby/6xUQshr6yF8FRmeQy+9cDxuzCJbGQU7ambwYGVFn27kH05iztWsK9q87XKEXcMuflETNNOpBCdw/uarYDvTDJEtCO+br3RiayIRd62csA/SHmZ+06rH+Wo/pxAACtMY75ha7it55+NGB6S7AZGD+YcbJ33tGBoBWPJ5g3WVKBUjTX6njNp+6Xp70vHo1WKP9ly4KYCKzLFKlTvwnhZ0fxwShfGyfNVTTymJAJADFphQtPFj5C6ANQL1NznLRXEg/P/C5pxAV0aFelKc3gvDlxB9Pnz3cRbabh/RIMUvTFNMCRywlZLdCsMU7zZgJ8sNCnu5PvMYWoNHIPxTXw8iQoeMKhOVYPj6HqeO9afNHejeJBSaCzXcT6DTSuQjxiaGMmeWXoioiI3vTEH6Jd9pBQwFNm2C1tZwiT3DiZ/xr6Ya35YH0Zk2xaK0EcOzX7SiagRwbbdrlGJUlLRD0m5D61VzVOXMUJgCytBXjwNigh3v2TuuGZRW2Q0NyaR0YW/XRuqwvEI6rVxLSRbPvhYqX8alOwsLt83grl8+SqI8oV/F5+82CDlN9wkLQcqzaUFCniIRwSDJpvZMj+r5kshlkeAYqwdlE+bEky8EjqZJK0+hosG7KLBwdUgceaiWSBADK7h4B5pGwQRfrCnYAm3OPmVzdN6534TM3bx363x/JJi1QxULHghHjQQIDaMoRneDaPbHosa3M4WkIx0uheBSmj27IbuhFhky84VlJpdWvLJTCsNTr7k6Dg4iNDeMN7F68gWiBlg+Q7RRhM/+hzn2ICJqQkPq8R8EqFsrXSWt168lXBtN5OS2jfTT2iZahA3+Fo8l95qsPDOg+oiLbxRmIo/2/qifpdKS3qwOHujFhnSmdL8WbLS4dJbuzsDGOnhYHc3skatgNtPxLDknz1pxexSWor1y+pkUOxNExkt2HZ9aGcHT4WDtl2bFuU8/C7g5w/MXlw+CFnNqx7ZswmArkYjAihvvvFYr+TRLszmPyAzD+wX586ssVtCGjmuEXWyQ+YtVJe2fwTbNDcCf2txW7wYPOdsuLjd93Fg21bbc9yB8gaWTMSrCp50A/UWTLak+YlCfLLDQotALuiuHv2WPfiJ7GDoXuX0p/U6TxqI17+tHm1AJ7pTNBigHbteUAuTcLMjqoASqJBtcO6GrzRFP/Z2cdVuHWjb6ZllbVXTUgiV0p/I2IpVoOAmLZgq90xKkPeQnLvubqrqalkBKXlqNWPRgi7JOhjtCIXuVbh6NFYdAe0AKBstX0oW8uFemlvwYBdnMYkILSm2m3E6zNUSMPvn94fbDe/op5zDNe51MN0xoqstHJ6qveR17AznHAYLxTz3dh1/I7Jy2GBQmKkz10vkxHYjkm/FK/1FSyUJ2F7Xe4uqUz8TlImDmE8IIspmA/iqyp75EaFTt0hXt8VyYUf3GHgs9Lvu/yPG6vxy2ojl6Bb6q11V7TjFCdRpxe/BXKzdLakPJBdoUMXYNgABmYmpQHE5VemmtQgGrGMtR6/CHR9oYpYZrK3NYhlnHsMj+ybDUQV65h7Nu+GBwNO9BUS46drKNwpN5Ok8IVs2NwuR2ORvalEcmDbAbWEraA/DNZR6TYz6Q9Y3CrIcrmGLIF1ss3jXFQasyKbZCjksQk9rK8I5I8kGcmCMQlWvv+q4yzp3SqTqW7/5RYA/7udH8KN/M5R4uqmBi3Sdu5N6R688BxAtpgfOQjyXYkELnp1rnoJ0KBev+YrAru4FOGUWWPTp4aQRDilhBKAQFt7af+mO44LYjNw0TtbPnUwgXGXbBRZjoMqKFxR2sGxnwfxfWlu7tqiqjeyIFH9Q69XnOY7cXHfWR0Omu3l3xDP8we3GvyW/sd4Cq1cEg8YAQZsT+6W8WMxrv/cjpRHvLYCBULdoT1LdUwCRLMsgDKTqV4TFFxxxeG5joAAuH8GGMKirgghue4CCiTqJLdqRYMVTHWr3Ya7bOXt/r2BGaxzNILicREwai5f2EsTQacw46WB6h1x5698nk5py/2E9feGUmrDiPbTJ6fnuRQyjqEiqwloMMa1nQXhfc4PKdLdy6UfSvfOVsFN8C92jpRnyq15rDYhc5n1L+Ly8wtowbIYzw7+NpIJAQ4IBjmjdnfde0KFjJaiiqgP81BViOUITA7E8N6k+MzISd2GtHbN5TWQ8wjLVJ1WwnezNLH2Qifx9H9+sRzx2DT8x7XhItY0Fj7m6jgzcl4ePHdsWAfDc+FKVUVTPqIxp6lWj1nePV75+DLY9pQFVGldOGW4njoXAkOkIZiC2zqr6O7Y6Cs2DadiobQ7nyFOuCMm25E929yZbqHZ3NHNBYVJA/XU/6pUP1gKZIl7X1v0W0FEhzRpMyuOsDJ8KT8Sw9jUxngTgJKFV74Epv2U24Hx3ClzzRkd8Tqm7aqwUV7Xw/eMrf9WawxOm6lzEnBUdLeqTjb9KGteIEEx2X6HsrmHefax3DFDPwBilmU3tGCP8f3bcCLCYSxc38qjTsu/r5QMOg2UHA9WAWTZB5oLchUuGOvT4195E+i/es2ZqeabbL/KQ0XC5dCjSerAV5GdAsSo29mHhpcWThkEA5ptuItcJe1ME5xeXIpFXGU5KsSqHcWC3flwpYfTcUehJcBPyjQgup4+22Y0xUhEjdk2nURwKfF0u2yeIsvkoCp/SQXh8ZFlkpFdZjeJqoMjqaOHhxlqjm8kw9MEhfwC0MhMhb4K/cQuisUtofNJQ5i4ItD0JHIKZWzTg0nEQbiIvwLZD6fkDuuNIj6kzaLyXHf2gtbVKSkqYZqSOfoG0CW46eeQgkjiG+jRRCRaemRh0W6V2MfHoEiJ4Ai5Gvh3hKJmueKKaKMDJ6+bng0E7J8kCo96uIC3dhv4MsMbom82Ahs+R9srQe6aS8aI3Nn6kR+1fq3y8SjhkxQYdCaS2mOyCMbUhEkfABro43G+O7gDkzNb5BuVWdJCmJDWkGWRV4DaDOuoRZvwyzVWUACj9DWp2+zUXIWTDOFkIjbACj1f2h1Y9hs0oOJZrsIJCttQTgp2bAxAgxiRWknGSVptyMlBfqo1oiZzRO2EbZLn0dyVXgQNlfAu2ZiSZdUHv9HUoKSiKs3Y3l7V30//vxWV0FLVWRp9Zl3htLgUJtRxbL4Bj5eJdiUGiqRFhygx6hE44Hax/N90d1liWkhFSbeIc7gKunfDrKYrvGtnrXiLS60Kbu6XYK8xcHQnW9HGO9kRXiEWa2HPw24cb9DmEyZ8mjVC/X5q9CaXqZ4+DYCF1F+lGko67BzFkq/0qKYN7DbXCCd/Z4GHjuIDVLliKIhLXr8dEi7sGWaQ2b+j5lGTN3s3BtONR2RskMQIeRAxb4QuUb8EXbQnO/F0mEEvb2+DGLBLeSMckIK0eEkj6Rv2Gi9rI55jl638+hifOgpNjleIvRG+HbEe40VOxBjNhM0g5ugcICGSxlSRA93nMDY+KkUqDqjCD9qAoo8OGFAoSQeHOggPk4WSqORTYItJL775kLs4l/lJ9980wUVD0o+y38geA0NYXOo1QNnaa3sU0YV8UjS2ffthnioA7Rx/I5OX5Qx3DIxDGrf9Bi0pSRwCWJFn3Fqsz3lNnStxdekbXYUVilF+pApD+dd1QMlRm2NBiReevl0q7No/AdxCxrtWu7t1g4Op67znTFG7u0YV30X1TuxGpP+KyQpLvylwZO4H9zcEJfKWKepouBhtcicnHwftCHLxs2wsccpmnJpsGOYMbhZVeNy7Z4CuNQyduWDeDg+Ucol4wKA64YFyQ2boa4hYSVH7sHWjnn1gAhW7mM8/Blwx8lwiPHxzPWE3qwamxhnoLEQNjOfVpp7p+ABdBgy4kSQLLQfPhVPtvgJKSYcOIOuDyyqBus/OjYWQ61hoZuwzCkWjLRfe1+IgXXAaXO1bjHKSnrWmsPq/D/jjhVJWBI2+NozHBRCg38EZuVOXvb3pVz42B1qaHhFCdwDQ0LxNJt0ejxJxpuGdVRfFL4tsNyrUFmCOKwaU8741stGHmdxDVCK33lZsWFJ1MwdVNqlNBATxiIWzDvB2QT+SbpgcAe+mjXR8Ylv12bn0BRqO/sEFABw/s6e1IRnbIPgVAbA87d0L/Pfr/glDcXnQzHhQw045zpRbgBqiZmjb3yDLi8vH53+KmCna3Y2g8rcvYSEViqU+jXMRvXzcawCIE1oqxXvynhc9aDHI7wAFdie066QYu6DTYvtEkW9IDmIjjTIxGxBVJH8bQxfWnpaXpuq5wKpK4DDjq+Vw5V8SmGk3yGb57HYdwIQ4CZfZLTnEd1v0kfSyJ+8hvQlDdD6mLSOxiFo/HR06ZOoE5BhulanrDR5KGP2oZg1HkKnjT4xJlUegW3+ez3NtebWuCN4CpgoTafvao7e7Vsel83agHxo3IBdftYglJIol2OIcnnXro5IeaVzTOyAsXyC+t5z/2Qy4ZzcnEcG24PQ0t6dedvk1AXeiEVBaXCZbkglIuCvJaboELjhnYe4tobEImcFcrpfzxl+5BkVJosMFacztvjrNXtrKWk69+Dj0YsTzG80ztVziad8X/X4WPEMLLf/MF6tyakB/SvZJFg4y2hTaXiDP5oIYZyokv909NLxBmLq14vO8wPEjPmVg9i0wh7lFUrvd8sqlIXpdsvg+JR42tXg3AvQaUfmcE31A/ZnjV2dL685vZHv8UTpODSB4e4u0hdJbOMso/8x4IUQBXM/PgMcpwFq9u7Crhf5HnlmCftiAXKQCk88U0UXFUP81YuUpj5Fb/kQTKgznT3Aoz7Tj+s8D6F4hSWSUcJSl/+M993tUtB5ObHdoTnBd7cr/6shLw9i3Ubjm3YVgByn8vMH8/SwAVOCMAG3AaMCOimpbBYT1HGVMwRDPDUWcUG7lGVFoq33Rqz0Azh0+Cykeij6wEJZoOT4MrfxBRtihUgWBGo1MwldnUl4/xqO9EoduZhBXgMzwAs2dxESnKsSWr/0nrVK4LNG/dDUKP1BK1llSjhErse0tYJmW/daVkagsiSZ9GmDm6LahOAmWCFGncaA2QGE+MCOZ8gUgSvBK55xBbbaNiJXxshUPUEGSYcMaIhF2S8/fOWnokIUo4LyP4ge2Sgbb4SGtBsVqbc2PgslVe2EecPC4cLMMs4PEfticrf9FihAxXu88IWilYvjNrgxXKaf7eMtftFDe7XJ1TM7TgPdsyA36snLHayVEzYFOQyHYV5JrHIBhZLpbUZZrGWX4lKbPmVjCtc3Wph5vqleH/tZZgFmpUJZSoTt6i1sfm5Kxz+kzEk5gblRlh5TpJP39N3QMD6nJQt71b2xomG7YRfX3R8pOyVWtcGs3NbGUPinz0K0hjChLl/DOdnUGYUTtUPS6J0kKkf5+jk+pkCkEGDJlgFVAasHvnxRnwvEVMoZQvJCejXCBPMD9v9E5DyxNr/vKnqHEu4MX5HKSOt346RG0EeCrxFG92ekm+VfMDAokXROPQzt3iEbxAjauyWHybSSOwmm//pd4DkyBHZtm75lToB4F72Masg5piNymIpq2Bo9frEjG/fCMTGc+1n301HcMZN2X9AO9F/8QgXCrqXIpcuaW7dPW5+wCSSfskmc7ik1Gl0gnl6ejIvetmxdCK55T1t7boI0qvp8GHVMjhykPukPPwacYBTmjH1m6hAQZ0wt7e18Jc15goRNqLKuvB/6upQvjtrZXzzL6lJg1tD0ieRyDZekTiB9ERygjopb2D3+pmuLUFqW11ebcK+NQln+XLj3cZW0DHCrpHvqtKIR4K4Gh8ovniw0Jhmc/N8QQnk22yM/Ro0Su4eX2sLm0rivm55C2lqa92xF6UHOwed6/9vSQCu7cCwn4Nk/tGgePwrNciaJHZgnAL0rJVdNo/iqIkEm8IldFcyfUfEQTHUqm7Vc8awpsMZXdnmICCrVRoT3dbiu1DoXao4dV7sVbzfo+5EgkBC6wZOdBW0d6HWY7S/qz/cZz/Tj0f0CERLyYI1Zs6h2NPgAdrnP0UmE0me3QAB9QWtZ1bF8LkUqEVBXRDHYFqL3RpHXtoNczWUc2ZhjCRqmNe8Vslpys5FyzDGulk0hm0dsow3vb5Os57LTTbRwUKI4H8lhzYhGwm/n/RfUGiDQGFNkrqLFKBJ2B6w0Q7ddvAj5lCMoFrQRYmG27QyMtNZ3eeULqXoMezSbJP+CvL+9HvH9vAppVTEcTff/or+M7G160oumExmLK6nNdHLQc8/JvRB47d4tsJ1cB0cxVCcK4CwCbuwSlkBeGGp/zgnN8TnAdVr6A+OGDR2KQspVik0iNC/TlNBHK5eQYCZAp8k2dj0WLA1toAUsYaH6sT0QHzpjX8TYlZga8FZCpLWA4+ORX/TvEjMb42UVeU2Jk3IK0r2tZpLUiRwd+K1BXSOpa89eszFfIryzGCKIgZJjG/IbqUpTg+5NOTAUxqww8mFLFhlgbUpz53wmaX0Jyhp+t9Ib6Fso0jR9Zl+jTgG11z8i1hYhuKL7tQ8LyyHwY97PoTL3qma9PtZh/2gBbEaWcHCEAmdxYgp2muEGdceyDJbWb6DE13vlRVhE4scjzi+ENOKt0Zk1m8o5YvJelpyRRKZyeLarz1Hl8t4Z+0B2bd0LB4ulpVxmF8Q/zVFPLqAFxzlOa4PW1Ve2AJ5JVBsb645y5IIF2Twl0zFM3m8DYPaVa5iebb+aS337FwtcVLVyKFtylQhK21TLHdsd+Ej83mpzgI0VL0aE5/qHh2c1cDOsv/V7kvOWDHAFfnuJSsNqqnazYJP0eVLcQa6zMAhiA1O4tUvHc8lSBDYiGpdNNKpeS4fQjLxc5eahKkSjnZPTK0ov9xdOuKnmye8t6T6VIOTAy46Fvmm9D2xJ1RkbIFXFMODyS+wW23uo/9c3qc8wVnnR1svGp17ONgnkweNz8PRMjqtiaVCRcGrsHBELYynNIkQ5PwdEbFOWxqqPdMGtVoEGiEYkIiThsAFEX1uduT7DTmPmYjzB21Hb8cOGjfunw3+GOXPhVcFJMB5vGg5VRbZMLLv5LRF8DxGPZUlWwKrBi1fKLhMDCB+vwX9ODFUo1hXATXVubu8vQRKk6Y4FUuZd+h0vQOH7LWWGAyzotSGAPi03LmUIHLgi8A3mZtS1Pl9+rlmK88SZKtmktecWjzr7Vy5+E5PfnpdKgd2a10+nfmU1RgcMx9I4H74CaxGAWRGqAl/DkYUgUd6T/fGvLqMlX7A0CIU9AWuKzq5qDN8xcl0cqUYOnKf2IEn2yL8NNHYoU3YYVw5nROOgdKpaYN3t/5V5dJSBlLU23DWDlMrwM1P7+CniW5Y17wQKUX1QBh9GjwlVN0qKMJ2Cm/QQC+nUoN7xJplusneCNL8cuGMdhSLh2boWHMLBgPSXHT1vIs5GX0UDCa2USvEopffilceq9B7lfcVgOU2Be0056dnpXS9x30iYVsc0bQqUNBfwUQwOjc7Rwn+tn2xqYaRYkDlOvKm1qZ6XNoDCAO4C3SuvYU5u20X0Gm0gfo3yrRO9tK6Hzoei2YfGkGQ/oTUi5yc9vSz2PdEsf+ZSNJcgV/JKGHV5VlvLDP68ms/N64agUPJueFVQ9fhHwUcTId97DZPPnoMf5E+XLJm0lzwVgdCVfpPlcaTL5khWUVA1/m3whA3zBpkewxLjZRVMoCBQTbNRoK6tS/oUwgx60P9IMe0RDI5Nci48qj9sjIHfE4o6PxF8ZUNnaUJ1a+VjPumCnoFg+2DaHAmy/R5zkqhQpz30jagQLbwcmDhDPZEL6zz2iVR3GaE+qh0auak5Nn/P8irVs4QCeVMhMcUuF+IvNMwt3wBVH93TklBi/mv1zxGyJUlkI5mE7vQ8+UgwkULMIEP+xHHj2h2B9FSJ16uiWZUyTi/ETiSCEXYWeBHfVMz9Q38XrH1VBX4gHq+9gF5luJwVOIUJS/nurXRHf9FZmDzQtb5rOvnmpzARLSYtnwTpH7NHAFh/kzKBi0uoowYIok2CXHeqMZ7ke3OhD+i0rGCCT23+p1c7KTFebD5Xp1lY4pizBjUsz+MnTeRoDeDcJGVUmulSJQpkrwxImmAb5HH6W9yi9GU/nfZJhwzr/A2xS5ohwFnFutswHjbwQfZ1Fzqm5qCgNmnFtNQsRf9lW72ZummAiS4zoFcErhQ4skonaQnbFnQFJKm0Zl0pd4MvHH/ALNMijNKyNX71CKGhFXYkO49LsMsyuFYuiaLIPFhaymW8ZsYK/cSfKLGE//yrvKwOhaLDFpW9eYF+kAMJb7r4gehEmOo/8BY36pf32rMnet/ac8nVbO0RN0Ytf9k//1M0AgiSY7jKICZutwD6fNRKnZCWf1dY9v6gIaW0D72a0204BIDeAPC5ocgU0J/VxAqg2Dcf4K4Yg24YFdJS89YHzCNvoMjxGlwQlW8Dk6RE70xhH9d+QmrzKwk2dS2M9HDl+DM8vTrXenjFNMjeJpKnDyj7SXLYsLSENtYMLhTYB0enPtY3tc4vgXhtfq/QoyzZrhDFmHdtkTi4pa5BwR42Ln95MMvKvN0puIj6g5ysVa/I1q1rNePhdkl9hepsmP6zaOPuZ6cRdrJiKeUnEjyP+OkvYz8ILAVvUrlTzxZYJUjUgJqCAJjvQ5eEe+t/NyxagadLN73G4QmoibivpnN/rxKoBUWAnzsdaCcbfIQcWn7z9oUV9XVNVnG0cYeTEymXJ0teIshu6OYwLRrXVN6ZS1J2za3+xtjQl3mn7XiDAZ2/eQXEDNWEWUFlx2XM8/NboVGDh+4R1CNBl0/2Wa+tfGCO8feDD82E44JgRJjCjV6SHhU5+rBwDcQbLJyyetIa2JB7UVQV2pU5w6wfd7ID1FA323UMwptp40VK9yP5G7p1K2dSrMXHZsYCHBANy9WJ4aCPEu5iqwDIQrI3zBydAuS1oSrvU9uEvhKBFaidWtNVrGPPmwg2SZVEX5k2wv99WgqXhtlBUw3HWFqLL49tEdPI9LWkgDFldcSsYb75JLGm7BG3wLcsIbjEexezsfWoXq13rALNatYNLolatcBvdAc4VCLwJYvhCbrAzMOo81ivspMCx6YOJEulOUo1k4lK2C4jOxaufsaFFkWtoIraXEIehKQSiW98cBa0EyL6mSFhfaIbpKZiaraZ4WYyrhmd285mMR4ZyyheV/jO0hjU9rj972X4gwxWcC2TB5vh0XRBd2sqbtXCgdJpDoZTnzfNFZthqs2VOhd43djF0JJr0/A1ELw9QW0kUzF62HgG6L7AzbT7Fhs4zvMd/4jgwcUTHAbPI+rAnTmVNg2dDKroXWygCI2Noe5HhSKmpD72OaMCHS4qYhQFQ48gWvWAo5259Zb4BG/bPhphfkZ2k18YEyyuAFmgpL+Np8dVWbtCAbiJEgyMBzsvpO7CGBu7zpPhJWsEZF2VFyAT1hqWKEnoQitp/LqFpYX3DBqEc37tToxKi4e1CtZgr2NDI69zDEtMuWudGeAQmVoYuC/Wj6XrM/N5ieuvV6LrowkZeKOFcDJt8gX9Nr9yB5INRKWqJBoOmvzHYQ/++saOVf/3NuOXYDUA6vyxQZVJFAWtJE1Cvsk1Vt/c89Ug2p+yzAw1XneW36f4JSPPQRvPdDSenqecoR/JaSw3LVIPQ6SFBMDD44cJqZOv2sdo4JDG+3zbIkfg2n9Qh2CJtoVI501YjNNKGHchrH6Qnp6Bcid45AetpRbb4OhAsoCNS8SQ7vIYeEvQMf5I5WRsJ6kuC38cvV4Kob7AWDZ3VGZCOME5tQ5vgBOB+WZT4H3xMfqnj8HITBt/fqQMtuKrXNNEsjRvkLetVKWDg5d49JYSpr0oHH0hgG5PRBNCqIvvwuRCnjA0VJLZvfKMZ5PfZ3zkwlJHgr/oJv2KtOMgkBDzYOVEWCEiUBtNTzXxv5WqNr9eKokryirZ43iVMlrJedwde9e47FQP2p0BGU85Nh/VwvYhTKd8y2kpOMOtJ6yAtA7wOW0CGhskYUqEQyH2qjcakJPSqk9HOIKEqe8v7KGFDrP712fa8iUFtOi2cv/ZP9udqNevEZos1YUae3QCtjQ9Ula8fltl9pw4969R+CEyRy9Hn01iWZunAKKwac9ut4OXQs5pduX/KwF0ACvyOmWtr9IMMz9k2Ebrr9JG9lzqN6COARAzdeG0qK0gDnSnM7JvktEdtUDhjle/kIAce5sxyxoVWCA98FYre8sapUjIhZdzYumoKmCNXL3C7ImSg97MaIPd/DWjxwSdlx2OnhF0SLMIiWbr/usEDCzQrDKCVLYi7ron65VP3toCbaNjCtidlipefDbj4IZE65vjVLxvvZUiyzv827tOsWmfN5QoIKceNOZgqui591GIBT9WS0+hnfmNyK+oTLRkpGGmZN9gzDkohJMxZLT5JbhK/aGlmuU5b/A86RCrpyXdFWZ3O/KMqhJq5VdsgEv7XV/EuDcM36NKmgszE6SlSMgFSR++j6vOZIFS7jBmX985D2eECbRLzULcg3wWaShtORbIp+iuGiQJPrSlK9Gep8nxJwOVch/0W/K6S06fNO9XmuFuoIs6zjsnyLmJ1lqMG9yag2mhC/6BfBmSIcohXttrkcf21z5MkuIE+CmqDxf68JQGO8uEsQ3S8rqKQs2xuGyS+KNX5RZe8DuMxLqt1at0leMnvCJzfFoo9N0SirF5Rp+u7uJbaI8EeZ7UmBvLrUgdx9tUKT4yRV3SKbXiQL1RBaY4HXmpfw/d1GKqUptzeCNYATicVqbqfBdV8YzgIdX3TFIGtXLWejVrJXqTGGc+Wo0wrZyOTlRXus/KnL90xXCDwyjKjQyFirCPQtdYX2TlYjHmP8wQtkwAFU+HlmVNNDbGljQojIeljH1MmKUC2pmKiKFIhMCCFUp+u5N0tdJbI54eOp14Uj55Ei40BooaUHaR0acOa2MdLvV2ztjeOXPxOpAZtI4FiNOppTBF+26t4brT61nND0CjTllkJxeeu6ZQs0mwGGHLXAif2TcANHuZCq23X+Tt1pmSFR0luEeF9JjL+JbNw9bOkBWspC+BD98Zzc28LG5e4fCEaawcj6OWv5enqSl4TzspOJG2UBTdl3HJrqT4m+H54d8lG8h4TzUWP7djaS3D75tvEKid8TPw30wqQsSCSR98kD8SafyGQ51e8AYtA2a8zn2tr1C22s3xGelazVLiCAor3mN/Tm5o517pX0ufGxF5aXTbNGh06jlZySR1q6Fa4ViV3tenJOOgOF2f10oYc2vD747pDeF5SIdvetOD+yNwBqzMkIm0uAt9qTaYyYckLY65mHa+0qfPgxlva1vLzCITYFzyFwn3RMISK+26QtS2wOZlGK5I3fT8rqvfVbpdP2ila+opfa5GCR3iZ3Fvg1rX/d6Nh4R1yKqS5A/Pw02w/y+9FaKxGG4JfbLwRasiFgvWa8CC4rz0k4iKrWeVD25Co57R+/J5lgsXBG6N4Z3xCz/KVuoGnaUmeNBfL6qaW1vo63JzFLJfSM8mjl7CgudFjdztvdn0aZo4XQmpOPB+/B2av/LaCUUIFsv+vsiV0TFTssXHCAU/8vY4doQgh9HUnQnWRTYzngNj/h/j9cegeMd7ImyomJETQEtNOjED6kZzpZB3DOIdxuw5pTC00OKgTZR1ryU7Sm6PKtsKUu37unJ3GyFTOYqObspjTX8GiIeCtyeCa1Um19dxmdSRP3TbshkxKfdaosnDvkBkZEtSKZZ7DBd7sLleADpB8TvH4VOW5/road8938KBq6q0dPSvVOqfoj6pm2tB4Gy99imFnCo9TLB5hBFE1tQpoNFgc8x7fU9M9KUFkVFg/K4jq2piaDm3VJXIVAIWtosxsJt9bGDCFgETGjEDvlHJvpwSbk/HoEXGwyxmOg9pJ0mNLs338vil98jlA9vHj41vSydKxEiaPX0Ad3YYOcN2qjgFFehV8rj80lYxb/kK+pz7s7Iyr+v+qTstGqq0Go2n0o2bZ0Gn2nCWs0XV7CfQKem/M1KzbVdjRNaDpuJJwUOO4GPsmeZOYsc4s+hh4t0c5zUZNfvS6gbdvgMvPTuwvY/WKf3r38FINUzLAL7GoUljEPodfO1Ey8xGRZtOsugRgkmO0TmW0CfqnEWU1TnKk/GEhMFXeyw3B7llMbhjEui82nVRekeDvriAnx/Eu5ibh9KRH6Rd6fnUbC3WqYRgeyS0F/SYwIUtc3Z0j9N9qO0QTk/rbLY5BVrWFG6Q4MDEdJUxMUxrG0/iXEOtPsvfgEsLr/sI/XuZkQskECHzm1xbLMZENqZ608X0oWzXADJmoXtrb5L+WAVUJg5S8nG/T0v0WwLW6Tjh5++SIS/8Pkw2zec1at6Gko0Es5wMWFwJgnvZXZgENukI+ai26Bl3xAyDJfXvG0sJUAdsgqCQSxmnu01SO3qw4VSQMnt7JTP29pv5DmD6XiyIURFllbs03nCXrdQKEoxe+L/sgzF3wXN5Sf5ti16Ttjb27gDrccnV1Egimp0d4VDwduCo4YdeBcs/QN9AY1JAX+ApI9KtLBnOP7eYnm4kqXSWXwZqPFXYrOogKcsu8TlpwYrge6sRHGNBP4Ama0+loHREPDgkwRzQjHm1ihpRhW3uyk5bytLNqyO8ERjTM3ebMdHsatp2pwqdbunbpbqIG0hHzPheFBiyDQgNSM4WuAH63DKlGYWdN63+XUqElUMYHeF9F/tVZV807eX4yWdSDhbz7FvQqiaMk6paIF3s5J4FXwSyzgobE2p3WAV9yuEptLaqhcooOmblorp71odFt3lsl123v0bSO+ld+qs2iMQ/BDfG/v0BvxuBZ3RW7YIDXjSANQO1lY4vbGcPyC8d5g6zyUsa5zHV7xd47E53jEzfB7Gbd5zmDQC6yRGVBG7Fe0xtKrRq/TyMyZ9eBFLNhtcGoiWo5DF7LOTXJEEoptgpf42wT8Bx8JhTpgnFmArm2zOhceQxYVEcCIsJx1+ptjTTR01jY5ScaG6mh9DMiw6CEqlYIwXotV5yxNcJlLpfNSSPHpeI0JJWE9VmMqHk0Iu+5RRA1PVvjgfXi7fYJXIM7/lM+hfL5En2JpEwCd0NbtBzKiRSbpodqnvARt6HPOmZY6nSx7RUTb7V2KJ9HE2mD4aoCcFol25lYbTja6FuRJgVgFbwEzFBFnGFmrRGY64r1j3AzUOXn4Yw9pE2Ob5TxVLX2BTj8+pLQgwt5F185wnDOg5+JkUSj8COBNU+BK/4CA9XOkDzZghXfpRnJPe9FGuQVa11JfzVFxPpMIjE8RYL6ZFVjl4BS+EzdmTNaoFZDJzyEAjVrpZasagss+fG40GcOjZgV23Om1c2FjuIvZdz2GClUFCLsts21aJMp77LDVs2CS04GS83pcGWzDmSYMUiUKgDvgBIE9HrwyRKxoVBgWt+lzYYymv/iyoOMjXNAhZymlxryNf7Y50dKPigJxgrLeqoLcs/iO4G9cnZg+VMHAUUNrgZ0fQQg+5ElnFe6IL3nqMJOBh8xn4llQJgK1cRjIr3t1iv+QVuYSpMWVc2tsVNJ59M1pYS1dZIXRekg10NwPFTkPIq1PIpk+WF3JrNpulrPJVudSKjncVEsiVyM+9QixW81iBO3gP4etqrx2v/H9HezNun2nPn++Gb1Gy81S7Lh+3C1Eo0R6qmo4VGL6n3urR7B9Bhly4g4bCOCcTgIee3jCtJZDiv4GZoaf9uIn8AHIlU9b0Jl+/Hkl5e9QFlCLiktPhSY431JHyIEY+EBbcmkW7q+3W4kXpClyUVCqzI8/d/NBTQAOfD+MV2kZrp2UYk75cPHUF6btLv6YOIWIiIf8FXiZpKgTAI9aMeXP17ySl95oar4R5Sh4ia4HgV63J/XjaSBoYgodCDL8mGawDLb70xJ22jCELLpPyFw1zjbtqD+Q69GwJ95cAI7AUuji9wvO/mkPHXB/A0Vb+XkWQ8eGJDZbIsY6f9Jvt9JePK4qsQVhibDQcolSmRn0cR2hO3U6EorjM7AgI0QbF6U+DxEKqnmI1BNHPOi6zDwOm8beSr2qvQrJzNwnXNYgDOP+3wBZ6qoAYznNytC0IAwB49bMYhJgUQbElM4I9Gn1hA2cDUsMNR5nR61ZKG6sbD52PWSqiIzuwwMsAWdkO0Z7L+DuT7RmQ8G33SmHQ/L02VKXunR/CAVmzwbms71eCVM9/26THBOyWfsnkDmouJAQN5bl8HVgfxGqWERD0yfM7JALOX9yr0nVLZALCYucn/6Dxy7AqoMHO5ydFlKI6vbIHTb45AH3kqJ4CHf0ixboJQt+O4BA7Mxg2yAsMrTnb11KeIEjqZBZDdAilCjUcw7nlJB3jScHcoT+JUC1hkVT7jCkiOw0HkDPpTVPOBLKiYTzpN5NZ0+KFr4nVzHA3+KTfT3iwSCyOahH/eB/W4DpfxDfCwQHxlVvP69G+iyzPqbUv7wpebnHpMWAA55CaZIs8Y73pZFEbxELHnNkOvOVyZSGHuKmXjFsSp2MAKaQ3jyajEI+I1y6PdIxY7FmKx4+up2wIF7mi0Sg6oy7r944zHff9+5CFg/PLmPH20mDVt9azmrcUWVawQIEraJ89QRuOhclnl9iEf/moSa2T2n6pHwsH66gSBr6+lZeuGjnaZ0jd4onVPHWGPNsBFwhjUJ9jwaM4Ps4sCMOODLS2vL/+h+UdkeVNWZZo++4F4NdkJD1AuW2KkCwuM5+XqxRgYl0g5JNqF1Du6lKldMU8nR0HIWaKjR78SDqX3sOd/lgw91Q8X+lsmxuHBx7Mvh3XaKqK3f6llmc4eK0mDfiOtgQjMNpzXYBfnX/GbAuaZAN8BGO/w0AhBYsCq2+mTzzHntvJJAarTXSypcyROtURCwMKrhVHTm2khR0BRWunMQKJqoqX5iU2HubskW4ampKCKlhhsKLQD+yi81EgXUJ+XSEh9mxNpcrq2QXl7+URBTvBcpI0Yadn0UWDCOqQe9Jg0BZIEZ2rP+DeG8za7LJS5MLrNTCUbFX4jF0lD7eNlb1n+KE5un18XWzEDoAAWYhnmJ8Q8/NBoBB9qzjPBorpm1r1N34AfUOJNjYV/daFMk0IRQvNG7MHudz834l6HGzPPQpkEjfBqFn6o/oRGQNyzf4Bv5jN+jdlcDjN6jTl1zT5QUqGZrHevnjUoSfsZFr7Ml4+SLal1r7PIGov3VVTGKMjmGYeogX2gByisyrqUxDkzTLdGtbaAiI2tvpfnwjg4h/P2gQE3ojh5MfoiUwZUi2Ja6UTHa5FbXLS2S3eitSGf7z0qEG9YuivzOhN+1v1AeMdLCMrWoPQyEXKepQ4BK8YGyIDvgxDNNXwKIot34SmpbY3wZvkTByexHR3MMJVCCGT9TiLThSEHASnDAXuCAnSDal0oTqjbLfIB1/QrKiY1mS9btmzwAaGTktJFpqZU3fTMtiqbbcYyn157V4rru8XZByzSOREm9OlwQryuUp4OzLY+ACUyjP3wUM8JoNkXZFWJF8slvAcME4kNVPnaK0WIcKAWUryNhym5sbwwMzOlMK1eiKAinQvg58VlgiTBlzUGzhCjW8enka3l0765fLbqzhNnjiSCqfNHQc9HLZZtrJD3Pax6powhgI3xGVUqBnjKVVVHw9leKMiyVue3zm+MbPVSowPBdLXL7EkbdgTbr5SwC6cFqgo/8jWHFtEtNkUMamNQ53d1YDcmmM63fIEPVf5J0TK7p8tuGCkW6yfFwDwYNUJrrUzdld6oPuZ+XTwLxBfE4sBZu8uO62CzTguKm10kaZQSL1tXna/zfmJbHrNliirj5f+yKE5XfKi5pU/Zn1LEFUxB+qY8U1TENGloPZNEZ77LlCALgzKatV/KhPKqbxN6lvwBbNUWZP8iyUEj6/RF7Ob5IGmVu5qLiG1XnP0ZZxX4WiMJknPp/qY1hLMgUTCKjsE1tvUTER31bGR1wZko1+wl/S3hNZtSRGJ/MlRiNshYeseaYW0oEhzfO1MHkCoAu1ViF9SlxNH5fjStfwcoiIm6QuRQg3lK0n3eAMz9q7q8rOhuD3y8izQ24eyh+fW6K/M2ASTxxWXqoxBVziV8pouvkhGKqWe4vLV8iWUiOomQicfJOhxjohFjccsvxNnCWNWxRougYJXIoNXNutV27TRQhIYpoihh6K2SLw4qknDPiqCcDO1gXUmSgL/q+VRECiYFYtzb+KxQdh9DzKyH3PlPvMqGVYRulKBr06ImilJgVlIPxED/pAq7itbxmZM9UkGAeEGkgLaUZdDEMgwIb2aSVDavMnV5hegqcy8UJiabF0fZZBkyNlpQJ5dnO0ZMUSFtSEdMtGWOFI/KnA4aRAUUgSyAw/r5ctlJ6m8QswPVmJbmlNLcrEkbMjADqWdARO+DSNgcwzDDDDDPMMMMMVbnvT2SytsjVYHfvJPKMbjXvWInMzIwIaoUMdjdReZ04lhhD3OWIzvBYz9Q2BgEDAQcBWldqayAlwbFtZsMQ09RVfs/UhIIamg8uzRuR91g/6uDDg/kjvkiQuXzB2er/TTrJf5fRfXKIRwGSfxSI7JxJLQu4sbXoJ5KzHPPz8fG4H49HLlrRPY9+myqVmZ1ukqHQWeieDB91ZPGMaFxp9qntlU88jyKdjjkuM/OmfdQZbJJuMrJ/1S64lbcSrtwkHRJJ8lzIUQV81s96te9eO4Pbno1IB+MQE5NXz6UJ4NG5fJKTPoVM4HbcjVlYY9mofNLNsufQjk/Vc7wpeEc3tyjUSolsqrFvlvm9Nj3z5dmkk/WY+mLt5zabqkMikQBctrO52jnz04DDoqaFC86HDy1EOCVAYFCJAQ8qwRKcpe1LlGKlt6TsL3ZScpnGYS1jc5Nq3Xkx/C9uBP0KVS4iUM5DLPNIa1tXRmuO9hX0eZ3XDXbe+YWqpRKBXiZ9GH/JK/4pfox0atdplrpSpSbverZ0C0al1an92uM6zjv77/3bt5rK7Dpx0WbX5KBvH4Z12SVbc/lWb2/ZSr8zK3KXZc3/nquaddKsx5GVmTWqYkRVCFSx7XuzKjRRKWlmWZZFtc7X6jSjpSWlQwvWt7xSaFWMk1YIxkJLu/iFmOgigo1lmMsoJuTyMupM5DAimJiQhQsvFrT/VatTY+PS+OCNDT5tzMFAZXMi6gBAgsO29n3l2pvfAvh5tFl/kT1+QvHq9GW7CDEVUpndJ4OrUbYSomJ7krwPQpZLYv/UL2FzrMH9+D9ZEVyFOBa0tSZkdAeCq5Tr23/w5JqoCeok2zELHcUPbvco3M82FU9qspz2XKmXPjX3swHtV4/aEjxxV3B0RB7kDmh2rbZkmtJi416cjet90UCUzmUvorkHbJDOSMc9Op/KCTNBx82o7dNxrqTD1uMqrOmcHsHtpVAdt/OeMY/cjoh1fbV17OrNk93ypYIBgfy3yyW1AIrwwygMUTXqZISYN6zU876Pfj13+RcDeo71DiPtLFEF411WCUpvuyiM9Hsu87qWM2Z8nua9m3wGB7lS7c7zHI3KC1q/IOd9MSHRKRMoiYfAfEqCOozQEnud8NyDfD8513A96pXojoHMgLafFeqE9GFZkcGvwqSPpTYTrUABr/OQpbPExOZBp+KoTwVq5Hro0MCZR+Yr1BSBwLET89Miml9lkg1HbSbNhNwPCQLK/aAaXBuQzua1RCYAiJqTvDCKwFTVvINC4WRkJNzPi3ToTgVTFfvfcPXJcD8IOhhy+tMKN8nRXNCGiPRdcyhO4IJgB+723DTxcBD17psKjSb+SNDJuFIaDAXnDAqmSDB1wzORpk4TAPelN2AkN+QrWXvzeN8SXwX9YngtWjS4CYdleAOIa3i2sKGZOfGwZxk1UzaPKWPiYZZR0BGYMuDhExV4xEyCkQEwO1Koj70PxQyJm5uvpngmcEUe5QOImggBheKo85jD3NGMJElhmgOTMBAUIiiYTedTyqLL6QFjkxOBMQuCjEFIIUaIjIiIiIgoSVEK8qKAGSidTBlE0DTDvgfOEF8AhxTLb5F5z/nf34+Aw0crhPp+FIh0kJKfea4dM/VRoDBU9nwSc8h8ZlGwYzIjwA1RhN2Tp7BqDdRgkd5ISijbpczek0NOkgc/wOx+PbMwKcinDN38ijKZkecJWSuOosfOJxSoPhvxmy27zepAiuJagYUl1vJSin6Yv9Q/QXnnZXD6sCJFOKxDjty9JtgubglB1nPD8AXP76D5LT94r9HY0BbF6lRhkPfD6elkqV8OSsEGaSWbZqeD+U0SLm2c4y3czn6AnnyhGZ/Cm/0Vmw8ABWgAOA69JTYRowUtxrzmCWCi+ri8ReaQewHaKWt6e0F+FivrqJPHqiy6CAm3AVaER5RpYEKViKEbTOApoJou2RS7UQNKPAT7HtIYQsi5HKl2eqOVlAuVkiPMABcy8i50dSt7lD0YA+YAHT4BBhMFKFS1Z98NC0a+emcGfLQTJkSoQ6Yl/CShQ1yaaitMIwLRisIvGN5xutOvt+zKs8hVhdYbNvPqnOs5vr2ULFmsOZdFXsizGjgk6rHj0n855JdWh8mP7Z4IyGanSE8AIhqR6zK+G2Gls0+aEih06VEfOmYq7ylmtn1XKxUJYWvwFVZ++mVCHkPqlaNkc/XY48TAGYcUnsvFs0uJMB/kOl+/ftpVZwLordE1T9vuHSWaKiciAY26qkE7lTcfLTEi+jI6exO1mQWT97zIHR6ay2hBEALMoyN0HMW0Fmx//Sc0iNY4/dYhnmSCtOE3tSuHKlW+Td5OAlEelVJyxC80LDKTkviEkmbV5FdmZHVMlvVs6i/Ced8RA/ex9pzEGb137hQIQKgNGpqoG8EfsDbiPhW7MsAalYc52y3y/zpgsqr+gJS5C+tx86LSk2vBz2pXGaeyhYs3SQ9a1lwuQaPQkAj5ZDzeKqMwq+5mI1kOyUMlb3K4PnCxb4hTAgDZkSLFhE2aPYKejBr003uXYmQ4XQI7h6twdCn/fRkvaaZrbdR2SvUfa3uyrLGS4QzxL4rOS1EEmzT5jwydpyW6a2D4ziPp1nhqaKzq6JUCU4x3grO2KJ+hIE6wInq+2fF9UxWlXe6Q4ycqU+1tQ8T+ujheg1sa0EgUCSA0wDfGovcSwLhqp2ty6xIRT/53zboxst6bQvuQ8utUmBJvER76hW2g2+y+R3fuDHrp8XjNPLdmKG3knP3s/5gEszb5rpOa8aeenMMCcQPd2mMzqspKkgMFigR+CqiLvtjSZ8C/p4qI7aBea4F3GpBOBv7MWsBzFOlLIQlqSjpbwH9koNwxf9UZ4XrvkVw8Y55VMvWraRqTS3AVx590/XajJq5q1wAd5O/svQX0Eo74PpOKiBARAdvQsuif36tpRurlBEAnP0aEhb2Gp4fZmz72jv9Tfq9ApGIn8YZfI62X+4vRY99bgvA6gIswcfssBgm/VGM/Nz29EOk9N0A7qVEfR2KEIM69QTGAD0Inq9RfiJNVAXU2esKgfzGfmK+HoAR6wi8lNs+89sRJGEQYyZlUokj4ESxonFkJrFcMf2qh/WsxAIUROJaoVGgyQwigotnIxEqu/k9fgEgaMDbpqGaJfNI+2EdWZwq4hJWkIfqJLiMprGgwXNJtaL/zKiNIforq8c/d/2zZj+5XusUpIQCAqxg5NGQDKGedDFWRbde5kkSb1hREgfMFr8q4X47EE8ZSfbDEdPB3kDI24CBzpB7Wc38HCRlAwOc1VAmQ3wnvzGrss6ajhQe0Jwq/v1SYFmN9J9APsJb61rEu/8RA7FIAx4ozqU20n7Qc9CmEPHEBUFev/VISx6AYqvc4aEjDEw90ibWBziyYBDbTiUxWtkIpC45dHQoe0z1r4eAhoL/1gI+KAMBQIZxYaOagPvYYFCM6qurJgvJyRFBtl8ECY5MeocD02MC6qrroKybONx+qiBV7pXBMAKLaNZs/OgAB8lRUOGHwloreYFVDAaEqj7dmUaQIkL8ePqDz8XRM66shvkNattNibJjj5ryx+fOBBjRamt9kXp++4yQY2zuMtGQfAD/f1Sw8eaxzCkunkgqm97sm7wwqq6tLt6HFlQZz5SIpzEZ/EmPkRLATvj1cefNhEgQ8n/vpWnDtVhAjtnBLmQNr5AvOuQM/tBilWDpBexC3bTdmM4tCEV7WBzI7N1rdoYHe6ua+NTBgXbDOVFya2EgHQIb/H151KWZXNNtPm7KjWtBXh7uo32GwS+pdFxksxr380m/saHjH6TLXDNcTb4r/aor/NRaCpibT1MyCqkuAgAE/dLnjv1HCq5AKO7A2RYxwtGDU/EEv2aT+TegeNrl+yieVauHqaHblcQbhgzP+4WiQIiTRIjG3GQ2BimTbP1kM+RbmWMTLeDxbU5P6H6RfNiBesPINolCXmJFAzwG4R32CJGDKYPJwWxvpnd5IG1RhRn9o96MXhbongg41yGojQK4YKbnVRS4uEkkPm18mTetevHviLoZsOWoQO99OT3nuuAwVz2ZtO7w1TUp1xg/SSs9Se0gl1guSw0iJ/o/1z3MzkQeSC/vuZRlo3vhCjGAWJIoBUCsUyebvhIleZyLMPK4dUdC0vm1M4eOeloqE8gh4kBX3XYf0FGVzepLKRVcNJqb5wQIj8AtGCmtctUoINYYG2QWi/MzYwC21+RXBDyktotvgp/1m/RF8gztyq3PvVyo/MaBjPh6/WV/6YcDwROoExsMG002b8m5m4avu5y8GDyU5ngqlNzPneax6nPewJOV7fg44mC5ZlwEPnQ8lSNeLnvNrP7e0xD7rkXtVpaib7wCCigiXbaHIykBoq7ibGCSah9jxPCvSNYdnOfGNd+vhzNanvM+cSKgOn0qk0eAvPmhZ1gSaagbkps2RsetlJCAkxU4TXP2RoNli6Wd5QuTCl9YfrqQNCE/triMOfslj8V4UDZgWR8uXdTsaxpHmzzxfmqRvHG+O8vp+3SpymXFmGFcmqi+D106gdYNDtDeXeYPt+5OlEu8GH0RiTS3dALyPQ/wBHS33WTUbOsrbu/zidf/7WuOJBCpADceK6yuWbBYC9gDylY4BI97NkBDu0kH1WhDkGDcQN9CDx1YorDauPcNyqiEShDjCFyzkRDd3SZjw5LEJwMBXyGRBjFqJTDBGkxtGopTSEOjtkin+gUwqpyHY+6w+xZovL2l1e/cTNVefMnp6+6L47tT2ebAWq/NMHJoppSZ/QJPSuhXOZ1XxCJBGXPAGlBkMxnRqC1hAVVDp3XSXmaFA/36eVkCoj+phCV0Uf+lLhg8hTIxYVNpBpEZUGXBOa6V2J9sB0lQXLVAK8DzPTIfBlDk5PiBeUT/O2YaC5dDXtCXxieD58IQMAlKST32KYDbBVDXzwvT8t5Cu9om/Bh5yelOjrt8HdyWdB+nEDJA4mEZvgTq+TWjD3Sb2ZFazGVYfbU0Fvu/Np4UYz7DhQTCQvkZG6+LIXwJwUbF0Gw3gwmBeRRY9AdTJs83x7P5UOyJgZKWEsrxUostJntQenwWKkHTLvsXyMjQXokLvIT7cNNsT2ygLcSUgDoDMBRFXCyDxObRzr28FwvesCPX2IY6DT9HEl9X38H1aYpKM6yPX/+hkM7iG9otwKeWZaz6E2Vnb91x4e0y0+Uac4bUlDycF4ei4RT6fuzbL3Qvv4XdyiiingpieRWn2s5pPQy5BXchR0VkCoO1InKT1sEEduJQ4y9U03/M3le8Zl+U+GSg50dRH0A7wKyCz8sd54/J5E2I6U5MLVQB0Tu//0t4C0Y5JEKmEvxjbuSkiccUcnkEzhwDkpF4oqxyGleBBBzdHMM8QrRWtAiIiOsp71Vtm8oeQXrnmpjE7JpdashkDDZp1g3v7KS4E7zGRVpqYj5oY5ESOf5dUB6+/t7IbSenpzFuVIOtqTY8olIIzRfPUCqAH81OCRpdhnbyIwyuxTyuCVXkkC2mRMUQ8OSiMEiCZdKljGabTrC7pzhkTGH+191WeFS7VDIaMk5E4MszB2CVEcYWsgWFA6X7GMxZQn6m/DwuJMJ+2G2+3h7lj3izF5v1NxV1+/xIoP0JHBxkvlcviCV8MnGFR1Ax1xg85VA+n45jAuSFxk+Za86jlSUEqrt5WwH/QTBlN+0cSS+OWqVbrLPeg4132UuGT99C2wW84wIlmyKcJr4yBzej5C6mCvx+IAVJLG1K36J4yCazPZLca8YY5OGod27OZih45iI0PRRPVPXUX5EalsMfpKT0P0aAoGgTIKVQ883McL+JVNw/mYxWMCW7ubbbZqtAiEN7tAtFGkkHQOY3A6PNRnqakYA+MWj8MBxmSIielebEFh3G5Liuw3kSauR+NrTN24I090wbywsI+KevMlk73Dh/rQv+EoJ8WtNX81Dhew9t99hmg9H5vNM6rZ2ED2NPYiLDUpdCVySACq5IbkKZT0s37CdyZAHpvqBlDYGj11ncll49/ud/um9//9f//rm9+/vbxXezuU555n+d9tV+/TiqYhodQIBA5IJFI+ueRQwN1AYp+/f/JbrKb7PL+HX0BawGbAS/rujEX5r7c1KXbuZXbuIXbt3XbtmXbtVXbWAtrX23aymzMwuzLumzLsuzKsjD2xaYsvL6ru7Yru66rusZWmKu2KhtT2dj6isFeRjkQIP4+30ISUziFTdyx6G0CluJwW7lbLXrZZsq+5sDJ6JYL0eRDBPHKPmm0IJqDLn0tBLkMP4WobuXn5IXabcCr55NJOroe4NsX0knCyvcHos0aky2aJZM90RdcVWiIZszK76AARiKZ34vsKC2qssvkbpTDb9GlT4sqocSnBXC0jd4/P+x55M1k5JNEZoWbGIEogKcT9QQ4WBSnw7H03J919A/32ykiapc5dQEvqDpdx9MlEUCZu28qaqc/d3pOv3kOdvfOwY/Ho3aa67t8R9sJSHMeT/SzoHf+7JO9NO/pFG59p08l6UhPpF4SFFXWjpta0p9LetIzSX+qcKt6mlMx9YA/UjDY24HAEyd6OxPuhysx/Jd3MI8C96nmUlF//HF6LdZ1tKZ0/a0hL7r6I25bxMRlMsBx5rIZ4a4CqT2UQYFzqHngt4XcIBDi4EEUXZRAat/6cE7tOM5s6UNqE4BKYiNRZdQ4ssZ79tRImua5FQP9iwzsnTmpbS9NY3/SNMVKbXfLgFpAHaAmqodqALVQfattdVBdq2n1rJbVdl3XdD3Xch3XcP3Wbt3WbL3Wah2rYfWrTusANBE9RAOghegbbaOD6BpNo2e0jLbpmqbpmZbpmIbpl6ZZeqVVOkbD6Bed0kMzgFlovs22OWiuzbR5Nstme65nep5neY5neH5nd25ndl5ndY7NsPk1p7OQfJNtcpBck2nyTJbJtlzLtDzLshzLsPzKriyvsirHZJj8klPZFgfFtZgWz2JZbMd1TMdzLMdxDMdv7MZtzMZrrMaxGBa/4jSuwTR4BstgG65hGp5hGY5hGH5hF25hWIVjMAx+wSk8e2Wv/dYv/c6v/MYv/L6v+7Yv+66v+sZe2Pt609d2a5d2Z1d2Yxd2A1g/CvzNJJXvuVJv+v+yKRV8An/8fUvleX6U50X5UVGe//QnD4fb8Z68Hm6Y+1LBpGL/FPxRUQDR3OqNP+AuAdeEa4BHZY3gf3f+F5ldCXJcUw63lHCUWpjRlLJ+Fyz4sK6sqipQmJKKgpog4WnnXxRSmwiqRjJgCtaxYbdiYnL2PpeNVrqApCx8kcMEebPHxghQYZRzuvshkQR+VDqNWl665LEa3konkajs6RtTBXasE5sCqx0uMCBassg4VEl1I0LAB5fmJacGpode1SdNoUgmkQQ+/J1+v8S6e5brfe7uB0YjeB4GpLYsAazoFagotQPgtq/e3wZV+N/7fO4aNGTCYHHhgYMG1hF2vsiUhdA2SHGsG6/aMhb5rHvFYas0aFOyU6zPBgZc2a7sFMeNTSF0OOxxXg+e1g6z15R9rDtiONwYthUM5BJKRBKPPJb3x44rVqpQ4bKnU3SogPbcsfO+GQEVKnktJ1HLVxpXNrWr/qaWU4SU14scPvZaCgAocjAoT5w0YbJEicr3xC2++TuHRKYvRF5Y9safGWKsnvgQ6QuTUBwfwheY8GGDjgsbdLCyujQ8NxyIUATizqGeilK+/f/VSaL7rYY5sqcwPCfAGeVOlAgC3ybdA/yHDTpQtOg7ELlPKGpYIQnY5BSUv8a+C8bSZwCPcAWKElojlnR9p5S0hLTEPDKPeFXrRMX2lo7CIk9Y3PV2DXRhscArpFXbJS39Wv/RKFzrzInFUdsIz/RcSv7Ipfd4vaW/5/onnOCgOxVZST1F2KeU3A4/HMd/pJIX+kUc9598U+nEcXyr+DP5Lr+JFLpgjEv/+AY9AIMxCxWOVrmuh/K+/8ubw5zZ9Sfwi848v6JqKqluHkmJSZQQFAKAsR4KyVJbpufW5bu7wc3gSOlOupGOfqqoGexFT+nTG+1WGvanXUNTUMNTU/AJWOUL5r1nz7/Koe4cieT738+VHGxdbemKxix1yBPYuuONY7wxhxYTlhiizEGShwsBChtHgJhuygzJgWJGj4PgkOOkyAybGjYvoH6IILBQ48SJ1HuLFjGCEsaEDw4PF3R0OR8Bhxv6TV3S6BdvJPtG5Ncpob6rheOoQ8i8UJWISApSkkKWA7NhGCAaEAkkUsGYvHqSdHNDE3lJDOOwoZEZEVGSghQUFAqtAfl09kc4HCX2SwEsTVL5Y5YhpNeNmMoSDW44lKOa07H01RzIqp9kMHTuP0JsyBa5NDRVyye4PuD0G1JZ7VU8JggGAfP+C5Vfe5T8Gs2kqivv/1x4T5NhhbVZ/83kvBh90zCXB0vAF/OlC77GDyCJiaKaAZ/3j4tZMepDig98LJfVR0QRwhfmnMKZSh0kTkRtxSadwtRaNdesHFcfY9jh5K1j435VMmB3a9PxnYG3cFAWsixGpXLnD7efJg9Sks16HKEPeQHLYmCBBitRlWajmj/cZmJhFhSwl5x3Upoi/zziDk79j4olCLaAEHF4zwUGgohC2Df0mKhX8hgYJFS4Vinu5VCqV2vPwHehGhkeSoefxgaNjDzbi6Ie27Tzlgb9lGhXz+juKlys2PwvGRi6+raJcxT+ItkMo4t0EvIrV7YViHO6UnOCOQ7z05ci0NjaBCAagmBIFP1cNiBTzy1vpDzcZwBuuj2LEwL6sWH34oOa33gqvFC9gUQb1yGyU31a5RR12Uma3ZThlyKIOz7zBjHqkHWnmNLK5BjEiXcuaaNeKAdx0R5vit17GHttojnO16cXyN4Ye3OXT0A0DJFBjU59KBHCV0n7BZe7EJPs0MjZMH5XD8Qqc6yVhMV6Niq76jLA22jzKIRzNPZS+PzE3wrq9HNmt7vrkr7wKAotBfC2cUT0oD5WtzjMKQAB48tNsLkqPwoqAA7fxfOlcMINFrYBjTKD8LZKtFIEleueQFG6yGNmFyhc0Uuilya+nrVgxXZOdAoe0gKrMYab18QPVsbEaMW/kG5SY7W5NHXyVMhpBI8ivZFu4PKoeQUtpWoZmHheyM2OnK4/sG+qmBGDsbl0+nM3PFNohWtMjbhyOkQ8ufj6CauO4lJ97gpgaM1sOj6WWIomM2XeERec7qnTnwrLXPSG914fLlW3MUCVMVZEJfbKCVOfgJuRm4VqAqNPTHICgKrmyZvFzGYc4FRrK6m+5XdN+qB0pzq5YLok5olhzxFLfOJpCHbeLQcFLzPKuhSPUZHlv4Ndy/NFSj+nchj9ufkvjZPlwxumXJgtWWX5xmhj6YW89ryJCG53HFVzWWw7Rtxv67wtNQ79x89h08aPLaMH590bIKXYGeQvVPxbDAgX7cZF/jWxUb8rtMcN5OGyY/oJqikV40JE41tByov9F+Cd0kvluAu2uQ4wKVpAiysjUksVZyTfc+1NFUWlR7jZkLjvJN4B1MRWcbTjukvd4jGwc8AUGCt4lG1Xt/09h9lJLLNyNiNR5JyUwFG5cOm8gLL5hXPsCqF40Bjfg6Mc9s9A1tzlyUOhi9QP2BzN/u622XPET2Ic923PKPwm3kGGuDHntshAiOW6UESHnSRHMCorowWjoCY+1a4N0pQxJr4t1p8eiRaWh+QEQ8NSwKHS3wkiGxkjzaMIeVgYDJUj7LqjUBXmAtA6L4s2ZtAVD5Aq4IzePY2khrU5qslEJdF1H4XaJZvWRSjJUae0MozQjbYDYoQcMdTHYgLdlZL5jAbiKF0TRBYIUAjjJoqeQQxMN4v0yWODyJxNMs4lioH36lhhFQnGL1b9twKyzHM1nCHvSkPVaPtkOW2o0AVcmhb8wT23Oj/tUmlqrQwFcIN8bfQ+OVZeBGMmUnCIevAsL1G6/ElbWugRtujEx+Vs2RomHH4wL4bzl3Ir56NaO+A97a0Q+oVGphHnpv8Oat6bzi6t+cngNyc4LUybxM8SyKGvzuHgJOCrUQvi+NOABhaDggqghEz+jJ4W39msSGYxHELhdtMDLQV1/HxcSsbZRGMimJ7zPYg3aB9MB+3fzEg9Zdxg0aq4BcVoKyW4W4XAkYy1NZ5vG6eXKmmi4bBzHMg5Xqk6ZC/ymz1wZ5Sd8UEjqIVhJIXSkrYc1YXJES1A/bpVtFVcAMWj/pOfDRTCSESkHBdpQ0XuNOMaukuD9itNWwFM0CsybCj/tIaNX1P5EIEUwSmHOp1QnYEBsZn/aOzYDZkrlmqEn1h8mvD6uVWsZD2+c9U5hKJYNOKuOJVsEFbOQUh1wA8aZZgfH4L/Vp8Rdp+H2dZbF07en5rju0YZDtvLbHX4zIvD0olkDEUh8h+hjrBx5Hr4K9BmSp0in0lfYYE5phweOzbKgyaEtEoYzEhaNOZkdl6MPdJhIPQdV2pz2ZItAM5uLgKyk8WIbQ0V7mt1EHYC0Ndn03dcXNhtPcRlH2d8mEmSmE4iyUH1Ryyhyyv23LGxCx4HKix3M7/V2r3bI33ERki0erojr3xlhD6PuwR4nmFLHlHW0jPOPf0GULgxMQ+NKzs3BzS6opVojUkyHZSvYSFVgizJpOvBnGdCGTyf5PCepKXjECnGqTREQ8BiXt07GyIa35M/4CxS5bNmud0n2N4RbrBTRaitw0AurpjpZZRa9J41XZRasKC7a6G5kWQZYKEevM7NDok4Yv3/e5wyAL9IJqFkP11gGiBS9W37XSlgBrEn5YxZsFNfie/BPYXZskxGXbpDi2FKSkkoJjbheJa3/9WsCQXwmycAP4SD2BZXtxVjmaK0J1uefAIsHDGCademYiCG3LyA5pVe7BBFIARbbGIsYmh6P8JNZgSeik3uz24MlcxQA/SIMB/gzSRjIiLLUdVy4EhXQL+mQOBEUEg06JnzqF8noTxb7l4hiPG/EScqI/ndqYSc+0KJkDCPZGS7/U+mxzyj6+Tguy6o3AVAtKEqVtD2H8fVhS4RXWU9XV0xmroCsyFdcHAISZcpQ4IOpkQbE11L5TLNmlrvdKjXkAYOJVrGH4q5wIIsGShdYXn12RGUUq0Hlc02XfBvsv8EL9C1lg2uVFEOIIDgOHaIUbBWxgVDtqiETQvgdGOEcMdNNP40ybRvw+9EC4R7gZDXupz9rZxXtAEJm/0c0KUQTQwF79k1dqXN/QvQ4NlesioFuYAL/orqCQi2zVqRxNU6cGkPYxds+NVn00BeO/sOCkYAK+090+IK0wWGByutgckAwxhqKNsDv1fzlh2plvID4O7cNCDBDjl+ojxl7LrDpEMTYmy/lrgTNlZcfsIKp3dgcKmj9ePXlkknCN2TCmXLtVDemGcS/uV8qPMeR+5Stko+pEOyErHs/7hi7LK85JBbQpZ6xbDbb4k5L3OVIeAmBo7ZhhmfZoy0RRSq9y5Unj+ojbDkfSHAsnW9GtlhtDzrVHAvbCkJnXkofDQkhwUJixBP1jxCjVM05YyOirpN+ITE79FF2fx/SjchsRfnrowJ4nKPBPsmMj1cEaEtkJkcjObWoxCLavXUx6LUYPYLhMa+7sGmhWHAXTdxprfCm1X2pmIPt19N+T6ZId/hApLvrtR4vFsr1RpGZ0zo5BH/0LbaAAKRkO7VbxNYyg7/WEte/kINILCN+l2WykGZ9Jb/kjWC+ekSe2k8u1mG4sGhWzJoEOzty8mkkg4rtz9gOhM+xwY8kQCfDqwonT4e0jo5fyLkd69Q+KfWYMCJCKFJ3fK1qIxD/rQ+Vdda4pfUx0FwvGGUbSZCG2HPbtC6MZtbNd7hjpFXU4FZXlGPkZSwGMpmF7HojuENtE8II9Etxb6RDGwlNsa1zHZLgnSxAnKzjBjP1++oPK5GPSExRnHpkuwKtViBn/Y6Z5in1tGsmQ2gNic5UswHH+XOTokiWMPmMzzW9ZoSHNw8GVexgzQ4T42HRQh7egA3X9dS8esQUd5gSNTG5+XyYuonTljQlufCPRtauqdToBS7H7et4Gf9o5R+gyW5r4Sh5UkZ57ZZ5u5pmCMSwLWOvXqBpJcaHgen2gz2wifz/4ZACzaj8hlFW7a5mzE+ychDyrvkJPxTLG+G4UpjCPOtV7PcV9Td0j8CPWquNjTNeCiazsj890Dkn+8uOe3v6feG/wuu4GrZCu8+MZSIbbvEKfpCDjb7OSw9xWSrgTNDhoYr3fQUbfaq8SYB2PGxZ2IhqBehlYSPPrr8aH1AWGLuq10qhJnHoFCClzoeOSDB4N6m1JfN0ly6FP/SBTQUpa7ubjTrdBFyu81Dfygw/q0DNqV2WjkhqmcfMJTPsJSvzHuzvRendLQRUreSNE0cpi8dxVUbhTloBENXqs6p9ztBQATzIZsI4PNBs1BbgohYzpogx8MPPReRQeNcj1SfVpweI+mGknQSCmKAVNtHBSdsgg0/2WbWlElSyNzPAzniXLUekzeZoOX14eTYsXzGCBEP3xQqXgQbnC2wd5CglCiZkdd5usXK6IB9TD77feIxjgEEIpfrNRjQkJJZMU4ALSSpUBdTuy1+9mQJwHBdoyHEcvcX9zS1YonMIqIqNvusBGaZJSu8OKwLAdqxSCs4EJDqAQtYBAzXAILgCwEIAJAmCjNOlZAkbVUQ2GTQ7+30Hjucv0b+yVJ1thLaffMKp2ODeaekphSgApcCtQIXfHjxcHURNJAXa6GJgTxZvnuku0mFQ2+uFjJ6u5MekFOQrOa8gFww3x6dn+Rjc5+PF30w2jfzx2h9uqcSvZK2x8FpC8pJj0oSFAjQHywUGz99ymmyj617ws41u20oki0oUU4cJjhlXTRvyoyWUNyUfUPc3T5tum2wQIRepiAb7xuyiGjoiBMVHYVwppbzCZudlDrlkqLKy6bWmn2mYeLpVVYSPntu/ZzWxXqfJp/1dHGv8+k6oJwY5VsyjcCREbKIaIgoyR6jPAfzfd6Xvb2vtvf+2PfR4wRY1miWbIxKrMvruSBfPqHjwNDSPJZplrQFRaO32V3b8d5FaLz3EosSHXi3jaSzYqtMgFqad6zAFQC2KANr3A97aQR4Z1YP3IcNh8ljch4gePwgmy73emFwVeyczl69Yr297A2b0V5wNu/zrFo2rNaXb5H4rFvsFaTWDJJG3HB68qR9M9+L9TRYrPP7V9fLZrexr3b2lSXmxgU9ahA3DX+l+1dex4U7S8v7873UczIIWNd2SyvKAJTvH1k057VYDMTSs7J31WmEur6JogjQmAxHLYY30kXe5kFrQwYmEw4NGS9wFkJe8D0ufCd4ELcQX4ibbIxM18l0bhSaR1WnVqwxMewWUc0OQcg2JGQfErJ1rlZb5mQqtdfdz/e6PC2t6zrX38F8jcVqFI4kxDX7e2G7cYqhBn2ZSDres4J7vkQ1+0FzT0mEVoEmngyn3kzadZPHAKg2PLntGHfsEKGTNEcOnhYHjlLYGzfJNmym1oDlTthJRNSsjdA8oWfMIJHEgbc8GGqo55PTexhKRRjcCMyXQi9dhMTA9QT68VnYzZDphLZFSzMLFugVKbUEbTO3A07o3ZdmcmJRIWVFk8x9pQjGffzufVqBcAddsjHuVixAGNiXVxcXgC0tbVbHZl2tWFXqlVXVlCq/1woNo02UhExsScslJaUhW0xslIgJJXs6OZtN+BKTC28pxiT1NWVBnYRH+CtTFh0RMSQlMREplbxayiQkNDypYIGawohmCDURiFMm8hRYw66GD8wOUw5XKVRHvnbo4BOl2MoHkuZEgSlF/bIQQCNYr7jY+uB6Mw/Ym+34pBmrAz3J5RU1PDLCkQV4JpOXIqIhHL//xjMoo1pblBLqKuwJycgGC8/D+34T92B0OOwG9tG3IiGEat5THZUMLUAXc4bUkpYEojiuz08aQe4JWJg2B+BAG1vZVmlWy4bH/dWLpia3xX1r65/abN/uZwbMYnsTarbe6/6un81+WEeL/eAchBloWLA0qAUFnoHeQQAKcYJKGXNn46nm3kAFiiQegnQbsxDuSA+d7sd6jwbzPNinmiPAaUgBmFuBtADTMDEvradq0omJSJmEJ4tuQUs/+PipQxpqslZBm/KY3RGBtYZ4UbVC9DHNm0gdboDCoyCckE3DJelS+WEwScXIA17U/f8cOywLkYL+f/C/8w/6/yW/n7/xCOj/u/+bn/H/Wfx6/sbBPwv+/9J/zc84+H/48fyN3T/K/yfLYfBf/mp+xu6P4W//jdJ/sfsj//XPKP0r/O3BxuXPZMMJ7y39j/96kHH5T/jb3Ubkr/izvffyx/91lxH5q/+2tPH4Kw5qsOG9kf/9r6WMx1892F424r9i9/jfg+slI/6rG+9fUWrEezPev1raPjbeg4rLDPd/S9dHxntQvWzjjXdXEflHp+JdrnHGu6tGtu/GW6p4xHB3b+T6Zryl6mN7qYiT8R7Xt+C9VONtpOL9h/CFF18j1Xf7qHj/yfGuj2qlOyw80mkzL+73L3jX8/0wleqU3IyzjBcZADnKYCBv8mjvNmIKvReGJgSmbzG0rHfjCw1sukEnwQ7TXTY/6Gss9vnpMjgcRyen9gRjHYU+bzjdWNMjwa0QFuxDDOxplUv5B9b9+D4f91jxgB5tq5zuvX1WzzJ6WkHV4L5Ro3KoqalzBoEcZvxqxRJX+apcvGngUjtpRKksLgNvn88sClLRsIiI3p8hIHlGY37vyuGcxD2Rbpfiw+O8cZiZFGSsG4X25XS6b/czk8d817i/rH4XIdCKVTcnJqjdYpNHudaiYpaALHCj25HjHz9gP8yU6YUHH2aMFOW9TB6Xr3d3R7mYYFbV9tx/y9Ts9e6q3Sa/xJbSu6w1cA6MVnrirVhmP/uMsrKSqlLmeZapinplVXVPqXIpPgWNfnMnU5ZoQF8WexpjRjU1ANOleN5s1cLSdb3X/V4363q2D/D8lkf9NfldNbsERCG4+/7cq6WhHTEFASfXtmRP3bUrHb4UA6Kyp9UJyeJYtKLN82Ce53c+37PfPG//5uXf777n+75nEYRpt7ZLZ1cOmjaYvZFhJRD74kJVsDobkQZF4DZtY4tTek3hJkhYwAdg7k8qSSMKagh/ioL7utJ34yYKHbwZKGhF7fDo5Ay4YdE9x/L7CmwPyo+0WjWFyqNcZFMiZjxGOEuEQFPzQBaj+YKr0AzhbxzEKCgQoD9++vDZoycPnvYdO3XozJETB84bN23YrGGrWadBc8ZMGTJjxIQB88VLFy5btGTBcsVKFSpTpESB8sTJYhMmikuUJEFyxEgRIkOEBAHyw0cPHjt05MBxw0YNGjMSZcSA8cJFCxYrVKRAccJECRIjRIRAPARh+MFDh0IOGzRkwEB4wUKFQQkRBAMhAP75PXBwNpf7yHx7Y7Fe3nfHu7NrIBfHYIECtbJZbKZ42tA7XJ+cg5q95MgdsS2218e6Xk7rY7fcSjokHscpyfqEyIV+D3g2902rVFkw1okG83pnfMz1Hh3blVLfXqXEzOi04BAsTcW5b+nSgLIDSoZ+EVeDhJDaYWgEdg8yjjMA8Za4hRHVUIokJJLwacQnZb/GYno/z83RXenu6Mrp6jRQcA5ri40gWGfdYuvmplVtN3sX93agQAo0suPWSzsBiehqlSFHIh2CQuIsirOlIvJoKpm6TWsF4Kqibn0ylWzr61G3Wl9bVVT0l6vlwnDBooSPpxEhDj8IHTcc8RJ3ibnEaB+QH5PN6O+DMX+WcoI9sdEkPymjHdwVm5QAKmeaVRRWj2opfTWrqEunClJoB0MRh4BhdTOOdFwxlcdjWMy1t60ztD9p35IBJxJUEVpEvnyMpcgtweddJ5PT4Z7febO+iz2ZV1Nl99mEA/NgMA8W92RA8tlfG4uj9PDC4GULXvsMzL2Ym2m+vO+Od2enrqMzmmsgJAd2bQ6Sr77evHqmM3EpoXpyq6zfBwukqLQBsOIL1bm4PwYL/iiAe0uA4IAbVdQKK3/ADATMop74SjpqMl+fWV9QyQRwYXZEunLoiCptFvdEZgz4pfs2NgNrQwXU8AG4AC+T62xSRADpQyeTd7OyGULY7PbmK+mR5A7rKqPNZ28Bmlv8dYAW7czMW9Zty5KNWU0l4ErZiikGCMPBvnCvLm8Y1xoAvHtAzHVaMZOkZrqP1gKzmp31dfFYyp4sCJVx83pYUQeSctnKksD9Qs2uuuIdaXKjiQo1O4WaXUJNxtUFtWNiWbINLjnxSpUoJZ4wKTqSeORDRw4cI2ocE3O8yKFi947T592sVwanfTtEEITsL68n5tHk9Bw4a9KQAcOF6MqRipMiJUaEnK1DPnAEi8aohI0cqmoGAAABAFAUA8QgICYQhmLRRNFF4QEAFMdIQ20nAmpWA4kFAAIQAMAAAUAAEAC2nUxdpNG8kZStQZpxHr24sX3PUMvuQ/3rDm/4dNTXEr6KvPo7vWon1DYeaNbDEjG6vRHNLmUk3ihXt2YgoRuM2uTfgqd8qucVvXicz25xA2gmu1Ie/VOG60nSnKgyS2VpLPa2T+7osQUG7sY6olnljZBd3jKrdQpM1qz3FCFwb9Hs5XGBOaqq/hTbqnmlOXJ/O6lDiGtnz8l/rpBG5X9XK3Oc+xbCHSOqo0nh2fB9Y6WhkFh0or/IUBk7YmaLz/Ml9hLaCbNERnKTa8iPYrIS95xzuDxC0PQaWu9guQkNJPjkvxcsxmo6LUad6GdYdKNA/waN13eQlUd/YvVZp7nCia4oeWF1P+9rXtDZU4Xx53SxzG7dTRgAKtunNv2R9Oz4AFbn9/ZWPdfgIa6twfXwI8IBjVntAHpRKtfKa7MkYU3t/pi4h3m/NrGtlJX5bDt0f+csN5BsldakuAAXojltnE6IIEdM4TPQF1ugkRtQMjS5WXYGMO1sIjdSm5Y32CYah8vJeoPGyIfuzmiKuJBN/N4Enc/ZeiMeEXq+sbxRZRRTw88R27LZ2JbZqLF0zEo6bKXS47sPenme8Ix1NntQw/oM0vEdJV5rPFamHhqinz5FZFDxnLP7zHi37dp+K5g0MtcTRCdGpCbyGpFkGF8XODqQPB2VG4ui9V1T4kI9JOjPLknfrHwrSB4A9pzDJU+x5emHn1RfPDeosbFedjfhEmMv34zKt4f7+B3nM8bHsg135x8ZE7XQ8FD7VfZJ5GmazlfPMglJ79TFOLZLWb6yGNU0eXDR+8oBPZ9Vd10FjZIqJPq4ZehUl4MYCaYsXvLO7cCGudm781jHYvuiM38CcSySBKXUvciKtrdm1O23BsNd+w4PPdVJlLhC8Rl0hxM6vGnR5VG8V9N5kvrCptBZ5LBTQs4OR6S9cdySFEFOw0kkSJF6sCkv900bFsfgOM1fnh8JZkhoWT+5zTo9CTeO5v2L9w4yqjeGb8MPql9IHpZ5TBH1bK9avywTjR6QTn6+Fgmg/uZpTiE+Qx6eV+q88fDD3/V8H5qXMriUMknRM95gUtFd0iHbevI+FvPx6lnIcdiUn5COjG8MslcOCDzg2N/+wogEQSaf3LVhuPMB2btH8R58P1A4Lk6fMuIUUU4K31+2Xr3OfVLNY/RFW7LuEdwNRiNYVnmolc4CuDN+aOUjsOfYg8Vq06coVnGkDEEYIMXQd+sQ2nwgoLtwK54UM/5odIZq5GNbHx1EyPI/KvGRCDxms91Zv2NvAdSHgVLpw1XsSic2YEpbQBimSUP3DBHRiaPlyVbzPJgTW/OaPfbG9N0R5+EapAM1/O7b6G5DbESvyVAK6UKW6RPJIwhn8ENdtcwYh0ug4Rgs2oWdEScRttFqTZWAnEYBJ9Fn+37IPA+faYNmvGShZ5DANrE3oQK1jFO5eHxX7h5/sQCvXXcoIgACAJlJtaTjHTY1VGhHRbyba4bCyJeFt9RThtjTrH9WtxsuFM7oNR5v49HnLuoJA3g+M9KQuPs1U7aAeCyoatQvMHqHP+WvdLsb9sp4zBo0nfgaEArYul0jG7MSXVEVvZg3YtF0bjyBwkmng5NVucWB/ynvm0HdJKUV3qonKROk/iJTaqf8viuI7i4Rhr7b7LPJUtSMZENWDRhA1Mg1SDQ4pTd2EloBa/x0GxY4ZZsF92C5do6/HNJJUbu5tswZlQMZS8XS7Z9iPU08y0k7zpnv+2RmSVkZTouV3eF2JDCE0lJ0xi3zdz1Y/trr2Wc3lCsQ+3UDRgiKgu4doSvyglNF7ZgE1MhI1MNZO6t292gN0v8zx1F3C9urg5ySkX3sSjXzQ2nxGQRiCIAfZy1+zT3E5K9meHquDjveTjR1IuypvYBriKypqGAot4QJV1BCfYTKd9s3R2fqPDperpcs+mvMqS97sU5qddt2rk8ljOzIvMpwIOZhBjltNhw4WExJNZ5IOl/SYdiaW2zzzbtudvlq9eoNQwZRCTW2vvtCK3XpUfF0PU2gY/WgN7qOpMc8ShRdacrKjvpO+AH9Da4/hX8omvg+YqMPPU3181tSdgrUenY/e7zP+A4tEH5+mOxy4Q31Mc44VSTPZl8Ioukn8sKp5zJ70zqx9QQZ4VotTQJ4nSQa1KfN4GkocfcWit8sISM1FyBpJA5nWBv9yaIdNJSHnRRgOquyZ1bkaXDR4QPOBuEU10SofC4VBAHE3dIvijJLLoxJKCJwAdShxtET4p8gi2XbSzW3BSJBq+KFU9udHXZxgbYO6VFEy7pJYjVDf9MBtFb2LD80voC8WKNjO9x6z+oqQu/6TH6BDdu4Y6s7J6RIgfGuaXJu6QnGEm7vzYBhEbnboJhAMcnCIt+DTGrc7796M//VzLxX4PfdveEyJiJ/ewvepvfa5H+y2bNrvpergyL+/YdpsoCEQg/6mv/of6zdm8Ows3q3lt2KGuaYELxEYkI3C3LS8QcjZlzEwyBxeD819V0m1Lr7QcuUa6SEIqUg4RQHYS/mrEyyb9WDULwAwGiKLHOmkHHevfhjtSs1LWQC1L3XSXCmYs6HaeVq5H4oTrpgrRtMMNTHielncZMbUoN0oeuup6WWm6Gmc7Szxzbop/G96L309UW9+T//obOUAy7uPsXGbX0xzz8zrfywyZXI2mhjx6ZvKA2c4q/DTJszCgiHfkzFOyJuE4Od2p3Ncbnz0fEtDuO8wOJWBf5+KaEmuiqQF4GDjmyv0kb+M+PJmQM3Q7YL36ZWtdJ3JTe1WcElu0d4EVFkJJRJVR6XNn15eycBz+mkBfSCn0ZsFlWaO3oaj/xR9VGs+RqA3o3W0s9G8tgb6hTcQC01IW9NXIwXFurkqOuOS7qXqZ9XshDmIx1gMDbZqborsI7R8K8CCAHFxjJZApqpsaf7qTK3JYFwBv3Q5az2fPk6ZZJqKw1MxB+4eYUp1maGciK5ubMPfmEqdeRzOdLZPSLhQzBHAwf0fbiJNl1/+/lDQIyMZYA2x8Ea2ZH12OsIlimgsWzZZa6J114YArEbt/e55XpdFpmjgQLPYidj01S+M0RjBD+J4899+zcYtPeB/PUb3YgdNPN7QfoOGRqzT3EukGyasNuHiOuAv/5RNVaS0J0E1GFY4ITFGhmVCsmCgjrvAOzpsHTdtyLadK0fzK4yNjz+QmF11iaTcRbmpWImJbAVaeflPvHr0A0UceE2tbxZuCqGdOmYa2PFPAlpeEyEf+qdQhSOP6OC4hRtw1P10OAwztU8oG+bdC8yWet3p8z92LAO8r8mvhRaHENHlgsSD8Pz4D+O889ngAESfQKpqTBYGv9Vmfv4KgGuu3BCGzNCz2Q1AXQUrrL3Ys1sCGSc06ouHVq2FnQtgwy6tZyffTcWonZMC9NQHjMovl7FiD4JuSs1hNHDf2aAVt3c+yeKd5appc9/SlgYoB0HMTxI+3W2OL5KsZQXszXgZC1ZYIV++T99znTJfly5oHyTqJ//xhHa32dMT79ukAOHvmccsGAjMp+f8WhK2XoV3Tx1182xvsK6ERQvniLzbDetM8Pujpzoo93tDueZTq0v5hVupWEn+TbBtP+SvCjCL60mY9U9C7tK4d4XxOG14ugDl356Nr0FPhu/xFXQkl6HxK8PMMxHUDOh4+zfN1rELLfGe2m4g/5laSBMMDD13Y8w87OX0nRGUkjb9PG+SYoG6JoqHusVewIOBhAcQHEMCv7zyzxfvoE5bYAu6z/CzmiXKCPUoLxcWae+5OcDSh3mXxxNDNj9i0ZMAOpDiJTHCQ4yeymH+RYcHfCclH5To9XmT4JNUxYgsHRwHs/bGT775xvTS76wRa6Db0UE1tGIB9GAvTb+TwxxCS0Mw/gwm9mR9tNjt2/PdZYex3ef/ErDWKFml13GYHskofe4Bks9G+tUNqlL5qkdfrSmUeJhrTknfA1aXHJ36ftD+pqcDm7yZ9VsZ5U75E741nXt+pm40u8ol7ef3Fz/VKIgQUM7PwjoQaEIGvsYK1wnkECshtnaPE2miHsTtI6VolDIaKXvEik8IBwxJDBgWaCjEZcwiafdVcd/X5RycYTp+l9x0/j32XqnrZAziBN3ioTFWGn8aw1x6UHgmFz2ZNGtOO24TttFX2uFHfvNzYwAJBIawvfh/SahSWaebD3P4qjKAIRtjbEgBY6iklujBIEcagJFaI9OaXs60sey9njcDuNyVtXe1Sl2fDVWdSFzkycTVBVRlWn2pHGJyUiHtlXqj5REwNfTCzdD69jnfaQMNVH5AGWpxirseUyd3uGhciamU2RdGo+N5TpM3/3JizDXOv7HP33tS50R2d5ecwI8p6pja8RRqGZ94YGfJ9KFVUGXK+8B4xUnjp/BOkFDM27GtIvN9TjdB/Gfg7DMLmGLMlMnAFpykwtPmFDFviVyBNN0Ib3tiT9BzhC/JQOtfu+Jc9bK8cTH9Vr12xfjrsOBQZ18eS1WzgqhEH/eR8TOaYUjOGqKsQm6bmoqz+Vp438xfQFfPA7d4/0LPvN0ZkpNrVMcfpiEk29NeTD9hjV57KNBC6qPxKdeJJMj0pC+Slh41vRFXf3Atd6PRULQhD7XDolrh0GwHGOJH/wK6ICoEOwQaakkS5UUY6I991FAJhPPIMQbSPtjoSxJs1g1wuBQ9O2eCrm+ghLFgIFGgoYOjpLyyKwrVbcz88YWAnda3paKYKfMPengw+U4VDEx6YD1fMQ5sE0aA+djQiDGm8uVD7yRjsLIb6FM8CPEDW+wPkR6usGuhlwjwlXrsqh7TnAcBGE9MprQE1h2JSHx676BczLy//awyvnxLfAGcpz8YlUDEqvwS3IrKzGWNISCxi6J6IsEw8P2A8BA8534wGqBvcb6KDgJ3GR0VJVlxMqAr7j4Gz39fzDKaL41/XGi5IpdYrDfF+qhGaSs3Z5trKE760DPzmZIYtnaznLQu4ktIcr8aY0d+ZnapHFttQpU5By7FLs4J83A35AUo9WFTUpOTjG5TWxHB6kPnZgCcneX0Ya+bn2tfdELMRoo1yGVN8Bj4N7jzQqWkrOvArwJUaaRrL+ulzRvwrzTrjRvgczt4PW6SxO7T5exVANvwJ9+OJxO/TH/T7m5/M03YkA8Kaf5oFIRRTpIO++T1PK3BY6gY35elPYWqVyKv3EYR4nbg3Uj4hxexPaXdXXTkdKo9Mxab/5eHZQHd74k9m5SNDjrumzY+yX1EHLx74HCY1qLF5v/UZl5CCFIgwGDrIwrV7IMqKUUjaWYrFjT44yrB8AP9sxylq45e+59eq975Kq+OCIibskZy5bRoNbIsuVQRqe/e0DYst7KjF4OaDUAQI2pslO1Ui+V5rDE4zINOBp8VnyLjvEWPAhW5UMmOr0D/oiuTM+N3RZlJbn6ILN0ohR/y97WbEvoGWYzmXrQo56BsMyhiK+ip9tJvtc0nIgG72m8rQ4uy3UUt4VzgnxMJdY9UglpzkyJcnVo1GVSMRxkeGvBuh8THNZNnL5+JT+mUB+77Zlf4lB7W5LOTXbfeQNqiRsGVnU0TKH99SiqoAXfoQ3+0u/4P/m6MjU0v5mZU9lga8bAD+1XVv04Ss8+sEnvkBQNN+0MTP5v7LrsUIXPlZ20dgo3sZDioj3KcIWU2kJVRVvifn1te9Nwq033NEJJc68lmPDvFsCcqR069qX9UAYgREcr1sWqyCnWI0dfS+N1A3LKNuQjbg7nR2azaM3lF8B6qQVpoX+iKi6iqlznjEba9WIBCSXvN148I/JuiyTxEJhEV9G5im2VgBNwMPlvMqRNhOrfE+t31Cirt15VqKRj5CDTACvOLVhniZb5IPHEyfjlumWA2whh+lE9oZfxEXeXj1uph1NBKVH907eUBx7xdfpwRIkbn5dn4uvh2JM+20WPoSzaMFvHAX1dUBd9nbV5l7NfJ/J/Huxs/lUEicTcS0Jye3ILgvEnIEbNSDDHtFEdIsSmIBg50nEarOg5HlRFD97fQ7AWtlvWUm1KmjztYnEuoDjI2AeuIQ8LnBO9cIYVz0sj7XxfxAmQaAf1jSlgUBSdC1FT2JOXqQONGM5d9VgK8NI94QLHgPcQVzFUP+Xv0P6ANjjw/jFzIZJPM42+nUv+otSLS/Uv8jeiYAXK1bS4sHJM/eHv5y8rgdoOj8i+TKILDgXItjJTz5Le5obTABSLMBnjALQRoNAeqWSeddc5xccl8QDXK1UNXD6jCr8kBDpNIGkzu2tI6oqR4tGlSAonvloflGyBLuPQ/yzzuJqKj7SpV72CVRXtBKF2lJGjAhEAjAPKfQc68s0cZznAGj/CniuIZ1aplEq1NeWFj4pHWSkkdYahel5tQMufdNjOBHtEWyo7ijeUfxcChXJ5MHF4H6r0jwrS6x3RtymtBAHOPvi4JJz64KpddQTuWlRAw7oloexp9ZtpmX0PWOizcHaRjRG6B6R+xPsp3lGwL1oh49XrYyeIrewotBJXeqh9l5QILRsq2EfxgCxoomCvz2VpuJTou5cpz0QCLWLOuQclZ2QUGi0fIw0B4m7jWxV2HQ+kNWmKiXYPfZMxLHih12GN4/OUExSk9vYikECElsRrbWGVzZ0UsDgBgUQM4o9K3DDvmmXd5WX2MQXL1zSDeAWZ9WuLKD2/N04tg+UkUAFkpnGsr9sO9DJzOYCf62FSuDskywgdVPg+A7C1fYehHDYz+y38pcKbu0zIYhaPdhJNN/+7Kq4bdZUzw8Ywz8BRdAGbWn7mBYvuFzcwReBLoakyRNAhMhPFC2Rt7yD0gRYR6dpKOR/3N+k4+pk1S9gsINq2FKs0Q0yJebP5Zl2QJLRWKsmxR7vUSuYt7zh3de2G0rgwGEoXES+xmmLcgZdhSQT9bbDoE5sYkBVSNAW01FjV4bEAfqco8AJ3ZoAH2POv1CqjJk0/2BYl4ss8sRMhTOr406W8nunVZS8GmlW3kYyekZgDy0Z3q/hR+p070TnqCLzZOA7dAQ0CsNHLgxxz97DZTho4fEPTQlepArAOvqzn2D1Jq5wY80+k5cfQmvf6Nr5hDeM3OyuKyUf35MFqLBfy/WMGQUIo0FyaL+uvwyXe14fPpg/HOktQRxmImIBFMbRP/yXwDK+5fmt9E1hDNS4NgphIrBTLZf8+l1EbRcZXhFZmxv1QktfwOmJ1i0mmsDAj/YH0UFbsO3j/BM2pm+sk++2mdN3dKD6atvp0vmwX6SScJEVUn5ZgLmPpCcujnqq7znvww0RtTpdyWezeHRxNxOQDOhck4omwuZuK4ZD6TOnQ2kGQ1cahlCXvrGo1BOTuqk/8pH3hEry/KprvQ5Isz82f29EnzU0bNZ5b57nGs670Gf8fAL5a6JXFJ92wA0MunQc3TFSSZDHTNu1iYqyO9Q5xA7l3Ay2EOirJwcBHz5k44G3rxTPwTaXv6pLNq9tt1MjnYuBHf+wUSdSK/dn9kPjKIgmGJ3w+krpWmgs+Tm6aXKDE7HrN+CjPPIQqvtDbfQqSAAtZDhSWeupYI9OOwELPoKtbsIZaFhUfZjTDENf///A6VMJ1H6OedBPz8yhU/lct4adkWhk5XrsuWB/0elAeqJoLsdjh2rTvnLsiiVj5esEfr++SQ/fMwBTXns2bHgXXJv3cDI+Ddb/aDY7AYiYtGsTDiz5eKtBoaiK1+vP1enBN6IbJdSPxBqyTABrYuC9LINzpdAMRWBkBRITASAEJRweTGExaM6GFSwIrsMBj+wmj/2M3NLLnsLvloIge2AvRAyX/A7W8xSHNhATMREQQE1rS9t5ybymllCnJqAKdAiUDZI7OkfEJVs7xFW5/Eo7nN/qx67pwfP8xZ+qJkw56Z3ucH/5LTy61k3/6l3LoIbS62+O6D1Dj23PSO+rueI7HyetTpFue8eKSer/TSaeNh6zIHs7OKCfEG30HrdWRUSE3LHAH6Ew6k5iwxnKnzRIO0EeeoA0KBfHU5yafzds8csje7r1/riJdyLNv3Dyymkr25qWpNALdntuT6yKEfbw9L8RDWHgOj5BssAJQZWXH9jcbv3GTx75FUt7km54JHJeZQEs/las6CGATY1P7QPnbM+vOSrb50OfyPvrWV2V7ORvJ5HijqN9MT7LBkwfrbOtE7j5MJZ+O73RD/smTPwnYER/pfqO2vhEVShzimPgQvp7Ebea6+LEmf7b60dA12UNdN5m5iyCcX1z6zXh/2Oll+Lz5r9VuAfgcH30+f8XZb5D9IVx+z7Y8JlvpRPu+UNLoN1dCsuX3XIfupS5w6eYSlfiFPfKanrOt8JBGQmWzeSXzdeau1OnSAsE3jvtq83OhaA4qJ7/pBFUfep+/ewrFTFQ9jl6b2+OjlA+vDb91G5/jJM8aF8/PeR416T6byzysL/YPMu2J9wWOFvXeCeQZX/OtRf209+7uze1bTLotM07j+ze7fRP7X7eunff/o9uct2sd9aysrbmFRtfafbjUPxub9z2p4ws7iai/3faOd3Qxm/YmXAbvxRn9bT9B2d/HVRizOBHXWffsfv89F3Qud9fYZt7qOd7Dfn07mKAaFYhQxaxs7yKRvRn4ynq1HeXri+yLygRpkCUwRUoSCVJd8JYYAV9TKpIXGVmVl1cQ0JQvMgXGzIrFMgTMqIQN8RrrgsSYNPYHEgsL1oWQ4A0eOB2YfMYVZCr6JYywx4cwXiqq5gDVDh4+eIpWaXRVdAExKAO906w/BEV6Y7B37FSIRU+5QrtLDjFXHTT6xgIwECt8JXLK6L0AIX/0b6zbCIwleHtw6uOczKLK89lcct087Hr72cObj8JtgY388fAnre2cd+baN6RQpryddxq7rXbVWXntKDZaF7Cf6HFTOcfyV9kI5Lur7LrXNpZd7c9Q9dVeHGwcs8VfhVy3d7saoxhCnsrmF8q1AF8xj0crGUJHVN7jX3/rh9uAXLfYqiOE16k1EJpw9rF3E82KnATecjSF+PhA5tO224fuEyKf7BC+Pp78mlheVV1G6iX0MYpG4+PA9UJ5tXmpN8c8t/mo4zJVy8EV6kdJW3tvVO+fL+X1kvoJV2vNelOqV9/A84Z4mTUj8vPFoL6TNcwdCk6+ZPwAY5EzW2Grc7jdjWCb+N9NKr3pUaPjHqvDkewOui25lYtUWmUl97nPrZ+CXwt0ba24A9di51Rf5Ec8+csOarpFK24DBiyJwWz++D/Jy9HN3ON3jnOiNSp/o4+fuZv/4OfXXjHbc62tC7xOvObq1XblLsfYej1gE/iqk4SR8P4Rm3/asobt+Cml4622Q/JU0XqTvcM3SSAnXp35RqP/+O88Fv2fCpud/Gur+M7z8CRcVGrhB221+byovf/7F3Oyx0tsY8J5LJJ8d0KW+v3qnR74ug9aHVAu/PJxKXTrTjevu148f9+RqRhE4tdOZId8vrJYKsER6oxhju62lzsXIZnRasj7Q30Wbp9vKs5i3LUZx8cTERqLH3meY8ZfyAWwEuWE1VG9i6a4ThR+nGsncs6pY47//PfVNXDk4W76D79bk/bE49vgrVS+hkGV1OYUTjtdIES//w2nmCiqNniXc1FiTogLgsvRuP4yrt6+6hA4KWI1iEuxNshxZK8S9XL4vyXCsgmRijxl5I8b7tbLNZxZOFIvNfRWoOUsJ53BUcITIpC6xEpYyVpajOHMBgP55CVXSDuhrWEp6sDlBxoOQW3zUGLaSUCWBUOkpZlYCFdOHTcvErRP+rdGui+Rk80yYf2wwW2Vt23nyMi1NdZJZLzCqbLa5JVJBGyHDmnvEgFz0ebMu6zaYaJCuscroZPgj0hKbFHsWUje+CkLRfUozcif8Spv/Tt9aJE9HdDnhic0GumQY0aHnEl/DFqfvEcjvaXNq29w0S6R5v0ZTmlS73uEgdwmHxyMY3Uwj0iOBFinqiemM60yg0mFbNcH2XOBN7TU6MitmC26FlvZYbLBFVaQkTIWBoYzP8QQBgwKFkTwwAJUDhALI8CLyZIkR7iKENnKCuCq2JQE5JODZ3jXiFiTZowv0EhF5di5+WkvSSCxggpCqqSKwZ1Z5iF4EPMCCyugcEIJXkYoAvRzZBQClwGIrHkjDTE6OEmShowxTaTgNFAzQCzqaWsWMsCAiZQiii8sFJ2WerpyjxqIg8MNS544Ym0IIYC4QW2LFgvCwIJoBYBlVVVUQgrK4Wzn7XJBBRPksACghzAwgInACBfTkk93lziDBlcU1BKpswxYxMxgggcbZLFCQpcuakG0op5+TFeD3fg2bhlDMh6M+4V78VlgLHyKh+KfIJ0wm/gl3szz8DLYMD/2B1woOWMQA8/f937nOqANzj3O0Wv7Eu8nx/G1xn/TSC+2NcpqFhUa136SDB/wqB5W5asoLEx7zuGH+OOki6gEBwHpQEFpeQ2DdCnJ4TIPOtg9IZIZxmBDwY8SotJwh6fZSCGN0HKoPjUBgGQ09NOjE7zp2aAnmW0VOlJDAzuUTqRaHXAAKmpo5iSM+CaRDp4YEYliYwZofWkNFS2gQLVbIEBhLQkaaAOkT4sMjCZS6F1V+QFKLp64GIHVyAIED9JbjyksXn5QCwbYrjlbbUYqsJc3UggedQUYtu3EmT5y1vnmbV5XLfPaqnWr6gTwa8XShDmj+naYp36YqvXWIPKvkHth4WuePyPEWZT1VHdK1s3GDwGdqdO+W9oiyNVlU80sXd5ianQB2WY96tG126rv36xJ0itpR50xxkARzuCgCA5I4EABLUG0AGn5K1VcweHKBlemWBHAypCVTRYGWRkyMFCyQIkCZQuKkhPfFxxfWyApgyQGJCAISYUYIISIkCisIKwd1k+lmbJiCommHZpaaBKh6QJiSqRCfAKkBGgLyCppODTs8QV9PV8OPVESzaMdfdylAUbFa0xs+OVlwBcCZgQs3ewiS5w3i2N9SO+WLDSkAW2Ks1sCCi1kC9KbRfI20HclJZHcJFZYlmVztBqb8rY7dFakYw6pbskZyWS7nEFmkWL07OaJ1Czb8SElfU/4CHNAwa7kcUG7WtKbjm3HFuGORh9uDRoeirI3u2NMI9VluZAi2UuUb6CQPpKnkVg40PKNjQENF5HmgHKjDJvkCN6ied0WWaq7ZfrwayMaR2vhXantaMkNvFYX0bnb1sbprN3qq3SPro8/CzzTQ9xCanPhDJcvzugD7aJB22kyrGvi+EKKKJY4U6YIsydEqnpIQTFJGUtDxtEPehu1kiRBtNYokaNGBOGDqcoFDRRmyIzBIcwKR0Y+ZmVqVMjUMKOMKpxogggbIoAgiNYPqxxhj8fDDgKguSIMDBA80CQIlDKWY0NzRQJR0jVxsLHGEiU9Hg4KMmtAjMHhBhnULqigCRMkRoJoYZlRYi2JHkC4omIKM2SIGOODCihkkeCKGWVA4cQYH3iYIS0NA8Oqwp1ldMEFmjI1fMlgSxhYEyZKjGAF4U4zSpQZIYQM0sLAmDzVLrgwo4QRazuIqeGCtK4AsKCeiky3rumCiyuMKLNGxA5iZPiiQQYXbEnToknXEqkjozfUZAG52awAYqAlyxEjRBO2ZGFggRfINTYOrObdGFu4YP6L63ikS3SjsuiH7JCX80DHIW/sz3235zzSJpez6L2ZNvT8mb8SuHGkHrP+nNPUpML7ZEsbHI+c/ZC2v0QjUNM1b37NPEVqT4uzUlzhkmbba/ISncEmGNLNZYJdItvZK+HgItfzjiBSqCwfuCt/980KYiPFYumH1O/QE6nQmTPHRVzO1NnfGzvkRJpzzlba7tZDAvvjbIL0RxoxG7DaTRmp7DXSHQGC8agyKj2slBmZERERSZIkjQHiIAwjSRYloZJaZLUGEtsUhQgREhEREZGSkqScFKY1ZsCGdcx28SNBU9qEDBv46f5hNDnsIB7FcMv/qeBENta/X7tuWHkoqq33umxfRXUnD6FZiWCgFloAdiahpcjD+d89gM8/UX3iiOiUFN58J9Gm3wk3TDCJ5F4TCKf7qPZgsJwfeMf4vyAM6NXdWTkayO0xYHAWyQYmpeYYUBySDLJHxaK8g/zU4qEx3Rm0LCcT0bLSYWAodKa7LIMBO5oD+3FzN8Kwp5/Vgji5doKhhtZ05mhiPchea4tM1sNM3ISgOoUAwKQFs0LnClNRJaVual147y4UYy+oZb44oaGP/4P4eTUcprCH4I9D6WHK/oDDHwq3gnDfIPcvYkF0qzFJiEpE9uXJNoHM8wn+m+N8Fjhs5QUUximHk/no/dKIl5oA8aHqlDNcEJy1+XbRUX1hYC1qRN7pFH/R5IByyfaIIEHAviFpNpwBr0HBWwAXVobLTbNELIVEsThvA9Ma4OEheA/GM87I3mxGDniPU/OJ31aDUBJ6vAGvHP7+i5gCaNIfY3rXZYIAEpC5rtMECi/CNV3OnoZJx4QzoeRZuDQbtH9L193WfmEOSCDbhVqcwEhDBssZ7yKkZFEcCnx61KWoXepHXmBwist+ghId6tdoXbU084F+EFTHr3/voMfYeHDdom+4odGvEUkGP451UmvcNcfFiDcGNZz4mAc7HI9325KUA1vIhMYmV4IUTqB4oIa7LSHaXMzTLTYAWMCxJ/n4nOM+FuS3KzNRqstooykV+AzFwqHSDLcVFEzQhEk3Qu5pcrNmj9/TQfSqf569gqJrHurXA5fCNEui/PStFS8bgNVO6SKSt5yarPEMqFDlN0RbFXmFa3NaTU69oc8v8/KKrFDsZCM5rT0B4U/Fv9/yXIQNQRchOzHDfGxvwwfb3fVZSjjn8iPe44NZgWqDQpPlGG0Ks0coyKKU2IsdxjUaTb2xVo687vFaW8TAs5iDcW6SQUXHk/hAIzv9x2EnZ9kZnnAghpPFdhy7TqyUTQgvH+/4KQN980Or6bNA3wy0Egf42lPw1AijRpxHigtNCPBCjzGrdMzNhSy2gQ7G5pbqEStYbUqBMHz/X9/F9+58wB7gOQLpcgvxu/58xNEV7+RDCXyJSPjFI9yvHLrrszYl2xyh4D/OfYPBqQ1n0d5l/IiV3S/v6nyvh7ne4cNZxBRyhraEMn7086a5v7BsKZ/y9giTQIaTGcKE2166M8ouLVf88g5m7WhpwnXdpqmXlnOkXLS8KGs/+jZxYMn9me2jsa6oUoLde6q03R8TPT9a6uUB6iKlgLdZP2mLODuWTwYhfcZbI+Bp5gtjBMpLiBQn/UyxiNsBy8HPAXAT4gbmaYcApV6YVRaRJpRd3E1RSUMgI9tW6rbkAJa7jDncxZ1P6C7msAEqj7CsI92Uz/gRlBBkbSeXsDRfxGXmEe3fJVX4x5gNlsXyx27cab2vtUgboVNOtr2CjY7B3IPwAr6n3W3lFzLZZi9VkhC+kqM7+oBgg4trlF9eMDxmpXqPYlQLqGjuuH4mkksRDmSYPHE7TRxVN6y9fGqfPvB/s1eQvE6O4zTKT/TmYsyYw7zffq+w40OhbyDC1pmzEE0Hl9g+8JUwRLjEMlF8qzCS44udQBc0C8VtV6JbvaSA++hk51YXJxq9zFF7bFOF5DIZNtqIbpUSw22mjjYF7n448DPJ8FmJCdbW+QYni02g9He/WIISvpumHUfjC3atK9MebPL4ggin91b/4PzY2VBa3b2NDKQeuEHe+yjP0kf3DO5GwNcd2k/yGwFHAjw74ZXT93XmCOcdhLoBsc+6rri4U/jwoomR0p7DFGlvivkfh8jkIo9yujBfU8TxEgr3jz7uDd9wa7P5l4fq7IQysVdOtGUjR2ouTqv715zFD59Zmv/VOaL2ceKKylR85yfB9yaucXlOwVHafjLzSTA6OH75gK+cM/w/v8o2pB6L2O79bBErPHAV7+3isizZMcpDtKb2qZ5Sc30ACFUxdaicxmcGmMJZcl8c9a7J7VqOP8QlLsVyG0bGAqmS3bz8yFMvrLfXIis4o/Xzwzku5e3MpYba8Q8jARkXEsXEnDQiBX+RiXyjGNigmWfeF4sDKdM3R3YmQMyBg64BuBopRlWaw25PrvbwRWymY4wt8BxPr/r9FYyjAuZ/7+VrTTwQAIYQH4ghEiISIBwAHAAcAB8QyluMXpUeiWOhT9ikUDJVO48RCMY98AtaJled+SfbxL0Oiy5SAsi2CIsmvBAyIlrMbM3Ce9NhAt5izJxwAcdLxRe/0XBBfpURNsgcjqam9GU/EMMbNL00WBmg34aMhUXi76ZfloY2saHjCRzY3g+AvKiAlk2SpDEQEgExSLnTqAMgb/RHDgDCKUR1Tr76cGtj+H4rZ+nnZHwm5niaNVYcXJ805XtIOuMszeHcmSAFp5XrL1TiWWwOkXNgZVIsT42FcGhJYTUMWghEXKXIG35rwXINdkIYPIySebt/F7VFZXT9AcIMig2w7AR9ZICCcvP3Qap21KwaoMFF0Yu1wk360+wnDbM+bSNjOmDuA71aRiTz1VC9VHYI4VI5DAxNhpBJpE1V7jYO3QIfwPJ8JeZCekmCD/w2pGf+9iAjCNJv1Hra4D4Z8yX74cOyUy7GtZIGEz1xf8yvJC2I2EEG+UFEB6PWxuW8ERDZVAwmZ8/U9D95Td3hqFLFRS1dAZqHShzHrZJ3c6ggPnPCzDiIxEhAeGeeRVJfiNKF4WUobAZ1mUUGGebyFzgGQQ7HXxlbVZsjWJqDQR5DK5sjYXj/mT0ywe0j1eGBMPftVXYNTGl/iJONfwGQxhkrb7ZhSNKD46JSvhg6xCH6PNFeRMc+E6x5VpVH2SrHBBRMAbyDAgEJAwQICAgHCAQHCAYHBgADBnEBHBitWtY7ktZT9O4/O6EGKao/EfhlZRtmtFiVB8UkpFnKx0p2vz6if+Guukn2LQ3wvHldU2/Oit+ZWuncc3kQLCzY9JQFwbYroNiRaehLipsbB3n5RnGkNshOtoTi3myC4kiXt5iNTUR64uMlmxYIIxsb/XJ/eLBqjG2O9yAO5fXwMP5Pn5Zche8IsjWpUV4zLb29I0e8s2Yri96CE+Y1gHgsrXasVTAg+xaLMcyvIVDLO0yTF2s86LncrT2/GyokvkrfeN2FS2LoU9kNr6I0rW0d12uqM289cdSHaK3lQIxkcoYGlQDLjI3JqcIYH1Gv/Q5oSLrA/e/wO9Ty3mYlG70SAm10mP6VdqWEV0tg9zC2SwGIkT5+O9TOpS1eODW9o55B6jXOXUqJQs+5dYaCrEwGUrLhoHrOlYmBkwmU0evvQ3MfGkkZQvvrofgL+cXm6xQQpmCbnxL6Zsr2Tnd34CYa1NA4gkeXuAD9tCJVlZiwIImCY7GMXnMgnrA1VV1fbrRVYrzdLzaQqMUdg6o094kh63sr1btDtBL35CPVAXXs6aUtO2VVqrBrmm42JSHJM7JH+Im+6tScBsEKhG5pu8CemXYsbiUKREjxDSXKQ+pwBsDK22RXhirNlihXXmqSBgQ4vBI+7Sd1gLzy7PUENwgFxmuXjehxkqDrLmgzxkRKhvejflgxh1tEkx0h4Ptq7rN6TJ6u/WhyFbhkKdi6BepgWd9FGj0DzxrmvTOOKYckuW+razAGYsHQj1bg+HnUttOlloa8h7rxxLNsGHeYiaRIjzyoqykpLrbgh96U/qvNGjMlSQu62dxxjBQLHX+LwPCfbxuOKBBUjq/ZTeRervDsB0qisTIU6XHbUGGd9tks6MluBa+frDEnidJcIjoIHDG+ysaaxxf+cKsG9KpICmO9bX14gbmdPU3WCLHV2sy7LAlO6/CTgkbwhaWOxQhg9bslISbtOCNYbKdO8vYKuPIqr6pvKAcsbkfR4a60DWav9RrKRXmE26TMgk3tkMifjdlQPJeXZRLOf6OgKLW6B/EP5Qx9/f6WwV/MyHJiqUntUx5P3Ly+/LF3/3oPuxOc6OglsQk29z3Pqp+s6VSMYZGxdx2MA3UNg5XHFyRq77n1ndUlb0TS0ON6+R2tRGsocwVLd8Vqg2LO7Jsy7ApD+WfjTtV2RST7AejCP6fNk/dBnCKK1FbteQKi8w8RwXh1UkNr1kRWNIxBRZipqnhriRMKgwzWa0HvkVa+U9VWxmuYzCOPy8YRazbs7aiK7LeGvr8sOT8c6wKis5Sp1vMyFNf3ewdP46WDiuC5U8ywP9nM9drJIlyPJK1Y6Gj/nI8PQLPRvpWZ2TZsN5GhH8K5CQgQIy37/49ER4W1iqcyKAwK1Kv5+f+zFZnm4mxRPzKPDMkWO/x/kK0f0I3jkmd/2ac9rkr7n/SYJ0SxnHdB388RzZkd+scxfzGV3YPVEddDVkBAUvwcf+8+fYpyJWtm6jUoSGY75F6rjhytz+4FAGVDMtpASp02VrJj2IJqB0A+1L6QaE4i4nVPPoeRogTopkR3WgLiqlpT4w2pNssFotAVFXGDmlUxKFxR0wM+h8pEW1oNkYDVHpnZEoTChpT+CnlY6Lbgimb/jxelcqg5vk2XbmLjmC1A/3Ndzo8SyC0hPQr7jn8ciH9o+oCZC528NGbmfHKfI2qfAjmhgE7E68H/HxxOh6xER0OHySBitWay/yejIqnXFRkU6fuoumIAn//xS7XJpq2PrHGdqbQ9YMM/d28ifBCZsxfOxNMhTTi0D1XLK5tUf6CdAfZIamBGoVMqfvvglE+EAsGZbUL8y0R02i45GXpjJUMxwAhT+/5VEZH6iJ9YvO6TPfDKJ7p+q1U1ebVjtzV1fCaW3lg0L4tVwUuiPCWDkhuwuxZvAfvtqrGey4vuI3cinOrcysF5qRVeRl8XdXaKlaGSyR4Z7InN+gs2XRIU7fpJt3tmH2fsgPnOhPQWWah5HOUaQOeAJ+G3gtJYrjcJzDGPEIiQsLjsstEH75mFCz/+shWqtNzmpx+GyWoAZ87Ovd+a1OGT4JGnZ71CYIvgJG1cLLvI4G1TeECRScyuGG6Ic/fp+lhIaJaQ9Vt/2p6JalB1pDmvLQFeenmZj4gDlkJSyQaEbXiB9djXf7OqgzvTpnsI5cjW4TLPzV9g1WQKiJCaSh77Js1/oeA7XIV/BlWaoO7yXG/A38nYSrOmHkjqwEiqL/SLsFf8jh1g0CbaJPHalDvxV862XXkSPIJYCLfWCD3Fdu2BJLUXF8uibspkDEuMdlRoom2i3dx9ywn9fc9dL5SpAgsJCxVUXf5MfF1DNTv50+Gm5SaNVPqer20aSgHFe8SaEJ9wsOm4xhsJoZxBtpo1wNTGjBwkZ/hiS8kD0mMBw/hE/NeRdkCbHc9dQmPe4Hk2VvtNNpQQwuRC9RL8FVmYxCt64UO5lPKdk7IXe1tvPlpb7GzK85yXQpzP7iyZBacxcicIvTCEvVODgyp4/8ZQvU4xSuw85ewoZCQ1Vr/4pDbRXq4TRg+Umb424ZV3G4eEhfaZmBcTuT9uhFl7VeIo5SZ0wH7dV+fPieUv2uoaM0+YSDhv6paQIXbvXcjS8D9jvloGC6W8tKlTa3V6B+0P+23xx03O6+GUKMYSWUno073k9pzwYDONXNm7q9ctcWTsnTTELDmAsLPPqpZNeY29Z8VB9XdHoNygg1X8oNfw7GAbSfmqLOSJRHK1ncSGFvQ5Ypu31TddrNXOIsV1KBwxxzqCJcuFdNeLgms2kzJjfbxkcfee06iGlzEDApz/Xa7rvU21hghTqPz9gwKDf/XZZi2hYqjKZ9J7/STDY99y0GC8pD2p3oCDbR73WZ7LR0J46w2NUxZhpAjmdPCFvtlSVmZRcOhbec2LH5JsJy6QZ/bfMkZx2WuAtlPbo9gcugDzl7+Xzc+GoKQo0swOpOiA8H2v/cCDqMjNsgaAEs0iYWxdGz2xpNL6gV8IIFeAa3ljGjHG7qbDnLA7BXQ2MOPL/GC9d6qQ9MOcigYRRPzbvju5rBXVtPH0RC1IFVX7ku7F84stBREXmUocTS0V3Rt1tvDueEbVXL9dY6B4WtRi0uSsKheYCjTvNHzIFnGJ+4YOrHoOn4aAlaBNPa7mNV3UElcZ0kao4LoJocxZYIN0idesn4ZY0pjpS8k/cDik0SsGzCNUd4P/kc/dJ0ajBmN7CL8sKVVkf7ZC1bEXTMg7Gsrud3NqPR/kk0qeHV+6yiA+9SqIYoaTjpzugnJ7tH5UjbI1KvtnOLJDqiNPmmGe6TEfw/T5gcbe1JTs4gD6BWR+8/k4PBE8iwTd041AvIPeXnA4R4sVC65F1EixUKsklnaMBhnu2o3ZVwmb3STWrTvJF6TP1Kj4h9blgArXpUzlvB2NAwrT9qlMHyHNTM+fXitlcITMh3TUH2dpACDDR3Y7P8bS39TIhHPgQQD02ewpCc93xxcK+6WQWFIAcRBoVbmdzHnPtO5mQI0UgnG/mdWT4h+sgTBVQEjYTPHGLwDLONsnF6J8alBaDqCtuDvA/QbS8ZzKHIXk8BEI2aZKML2IRi5E/WOmHW0WSo+QLj52FeycSp7+hzIETo5ZmrrN0xonRN3F/Sk/heHx70AowYjhMJVU93z0juZZ7ivRuXj1jD7dlJrOWBkw+HS7gufWMjCOFDrBAa8fPDZSauOhjD+8sZmI8cGaJ8vD5kTc5benFQ9g9Za5wPheOhCrKd6lEdsSuLK85/C29kjUFXRWD9aRF2bf6yGtZDRbSRsRlcklu86fa5M07L4A2Q2xyvs772nCh0a4QqfuQE9RXT36CmsEsylY5hJRKhGjpbQM3ObC4g8a94+rcrrqhefwR5Ogc9uT4PSzVg9pZWch7Vm4iFDSuBjy4CxTwz7BaWgwc1Vyg3NPl4z7EzrHGEJBHs/qTmRQI72v+pgI+Z6S0eWDpWJ9JGys2zm/SrdG90XfcqddzpbDS4mDt44yjLqLa08R9YF8tJ6rZGUyPy+pbgaiVXKim2GG1r3+/g57UwrIhXWHRQH9E4Y2X1/pLHQGvedS6ZZB/JinBDe3IzgRSCygp6P8UTt/0cUEpSyGFVr3xEjmPROF74L7Iufbc02YmvXaXw1YZqujuuvg0tBgPsGz0bcQ7j+WzKgmmQcF+Y0xH8bllOnPu/9ScH9JRnfx/dObD/3xYdWfM6bv7Yvqtv7IglN8brrKx8CPa+kupWT+e2NoGwppvfmwc8ajes79PS0+IVGmYRacTghcpgyhvga4jWnlD/obw2IK889PSW5IJvHD3pP44vP6zO/Do9uJWrd2Omtc222YHOB1WkYplvhlFAmGM1KJviNYE/GXs7v2f1mLZ8CmK+4sLljtfaBqdO8Xt0A4SNuU3BxXtE6kwqjr3eRQRhoSuhPkbGFiTfOSZhUe5deglugXHcj5uiCwd2DNMu+GJF6RLhId3HQUzgq4gP+qqK21tbpWJBOSmYEN5mC/1RIZI+NpbO2X9v/hEI+cl8Wr7/WNwWP0Hvo/jcqzg/22lmtzsbJ8sab4jzC9oOS8ZHxG0N3e213Q9rN8rOQO9r4NLKKKa6k6QnrwzWudkrMuEbdKrcZTydKYbMGGRHdgetVkndi3qHsHv8dx6ItKfGwFX2KHckmtZNccRxEtXZvHxvY6qc+b2D0N5JjVeTSCeXi0idPDwk6NEB3/Sstg8UvLEDaEujlRWCpy387+uO0e/pRDpSiIZe60TpfCPieppj16lM4y6v4pYiI9c4e4KYhmzByBX1I/Wn01BgioJjQqgP9jofcmz7DcwgfKUjDBNGD/vMm18ALdk7OJ/Gd88UE4Pyz84qxD1HggrLvA7TYpg6ebnQ1MqoRLlEvVMamE82ORAsUR39RlXnmeCn3TZfC8NUP21RZK/7UXRk0upD8WlgHqmUVOjr/RzktQOY3Pm/uBZMDW4XEvhsJe5Ihww4J6on3wTFpOuydzdl1VJrqRjIVOlm/4ENX4B2o66q8otu8m4ruLNlUK94kEieXbsqOrsNrqLoTqzHSsRStvyU9Ga67Ikp2SEgDJiws7y7vjFwbaerdENxdAu27OCb2q3J2HkFnlFQUdEGoKQsy26qnCVPpXjy0jEkqCRqmfZGVU8+n4LbP5q5bcIpiTR71+KXAkd/nf91a8kyt+eFk27xnGdur7i1q2VTzbTutXA2ugdxTl+q7xI2sLkiLm7cSFiJVZnrna7exFjjarX+mbU3X99wK0iBS06xgCy9sRgajS/LUD4aoZoSafwr1S1qJSB3yjRJnVX0nwRjNt50ulk4Qt5sp/hdstVgxApHBvjrjluJ+936ZSuWsPUM1My7ImH6cHrZfQp6dGE6QAIH4veHPIJMxegsgoDIxmANSOO1aQ+i1/9qL6Mg8vgACJcsprNHn5HrTLuf/SOqBAK0+8hoHXtyah/qi/h0nIEPbiNvSw5jK4JJ/J1/QtfcrZDUMxXaA/5u3Guw1yeRw9UJGUfXSIz1+p+CqRzpdjTKR1fM5IteHbaZu6GuE+vq+GyRsCmyLaUkTCaGGZzq1b6PuiwkGrkGfV8sO5P0KZcuL6pRkJa7pgxZca1GfJn4fN3A9gywXpuLa9IMnBu4fpAFQTOD5HI2ck7Wg7sqrpIwEpC+OGDHbANpQhZa8Kcrag+c6bqI+TcES5aT5bjQ7kCPjCwpJzuIyV5wQOsjASHQu2ubk7SPN3vZDCSG9eK/LGsSioShrw1ey08xoLNrauOB4yUt0gbAso4rDhjcNj2sYlX1OKlCMHWY0OrThafkicVzforHnsSK+wUdjG8J1agy1EIhiYJxvb3GWO+GxFMeT4axUPv/jwCIr/WBtky56OG8Xa0u42LYusPy8iPX5GcuJ3kYeqhPit1w+7aswd2A5b6rqU6lK7zIbptMKfEkfpmKXpOaUn6n+oJGKzR9eYIz8OZIiOseSf0q06oBkNf+yOiT4V+e7uo4OsJAQwaM9TGSuOWreq6oyk1y0FPELDqF+2MTFlVSWwzU15BssS9JI3Eb8+X1UXjoDQC+S+i9i74tZuDrcqnbGgxA6drq7OaluLCtJkdQTeyHVSRFpagkXyLo0GvpKFFfsSZ9Xw8OLW7j0YxLZ7c+2ca2CFltZNRlVMHnWkWtAoxIa4JjxM4Zeq32WSTXEEM/WoZjBLn9k91at/e9DG4j+ZKUD+jgOoRuWWX5qEeNuPvzPQvXIEUpjefPfApVbSc+9ARG2PhWY+lq2amCd2Y6iVqEqkeRMA591ZwX6xU3wSu1JdDVgYwGBVr3HenWgb1+mmtBBuHvC4qg0Hq2IhcSaS6HDKBBOWs8rRyFW7aQ2wtiIN/cWXe2A9BTsrKsQQXORqUHy3fZq4jOMEW5p6irmOQrKtko5g83ccxvFAGe1nstMeWTeyOPBVozcukV/oAd+IZi/F3kZsa8bivLo7MWGLFaA9O0usIyN3G2ypin05rhoIDQpel+yrVSLHU+3cx9khSpCMNb3nlnV1XFQU6hyIVC7ad0HWUH7SknNpmSQkqum50NXRC+Xdh3fQw78trdRk6ERLxk5elbRKYtqXPOyEPhEL7zvxWr1h3frQvUsnpo7VzeqKrbHsupQ5Ra0esc/ySoGl7RjeZ/T8Q0sss86B185wh5TP6oAx/BRe919Coo0CTal5gyWhPjuaNfX30sowQ6ATWORuCQ3KAIPytYf9/FOIGG6dyotIfuCRt9F0nn40Vc9kol532p1YdiUGEsaegSoD/ko2lVHF7tOuh5b3BSL1g73dgzpSO3VEzRS+mkM1eXKWapLEJ4qSlQCabcGUghcPPAW3dbEs97qAAMnxOWPdEovGJFPue9p0UKAdlwReyusW/PbT6hoRkmQI5byF9bymHLv0iKVhlbZ9Sh7s5jJs0OPpMSsHXR2Sju6Sk9CfQ2IuMv86SbSkNjKqd7jDh9T6uf6+CVvhTcS+lJXmtKmJeWi+LkzZrLA693wdkBEK9ksBN50PD9hcCTXcJLSVjPOewYSEUxMOtEtCEy7hum+wBvKlZSjLiFBvCcy8jNRFLkS3hz/5/qokywv/669J1zkVpWmP977V7b3O/ubbHE2IWg5Ec7WXpbQ2QV9wiTEwlfiICmgx/M5hhBF3zKs+fLo2Kw3C/bxCeuXVlL/WTRtpBHaQMj21aWyvBb03hhCxwcJJmj+mI4RHG0esxadUHXIz3IDPDytlGeJYF7fRqaROQBNhw9M730+Nl24Sg+omMQisHFpkCtejcD2kzM0AgABB1/WgAEHnyABB9/r2AkCcAEGWUMMk9ABBtQNBxSC8vihr7gBB5fkClQRAt0O6AEGE90GUKueEkQBBowWA9CDmtQBBs6AxqV/jBL/JG44AQdPFLryisQZAdjprC97oiQQjx4r4YqzF63itAEGRB4B6F7cm19iQrG4yeIaHAEGxtFcKPxZoqQBBwdeIAaHtzM4bwtMAoIQUQGFRWYQAyKUZkLmlb6UAOg8g9CePy84AhAmU+Hg5P4FA5Qu5NtcHj6EAUN5OZwTNyfLJAKSWIoFFQHxv/ABNnbVwK6itxZ0g8AXjTDYSGTfFKGzGG+DDVt+E9jLHXBFsOpYLE5p/PLMVB8l7zpfAEJ9LINtIuxrCvfDUhh70iA21UJl2loBEFBMx61DipD8UvKBV2Rf9JeUajk8Z6wirz12+N8/QuNHvkuXKoVqtBQMFJ8art549SvEZx0PGsLeW5dAFzZxtb1zqe84yfo+iIwCC5Ivz5BqCv12ziiyAot1uMJ6hYi814K03IAvVRd4CpZ09ITTMIvQmRdaVQw4FjSlBfyuxcJZMe9RRRvDz2gBAEV923Qw8D80k8yt22IgAyGr7aQqIpVMA7u+2kw6rAHpFegQN6o5ogOmrpDjS1YDY1phFkKRyQfBx62Zjo4VQR4Z/K9qmR1FsTqZAPAynJNlnX7aQkJllB+LPUEvP0G3PQffjtPT/n0TtgRKPgYKkIYl6DvH4v8eVaCLX8iGjDWorGVIt9685uwLrjG/qy5BEdp+m+PSbCGrDJXAL5f601VNH0DbyAkUimhcmJ0+fkGWULEJi1wHWqoCd7/Aix/V+ubfSOk1Ci9XghCut6/iy3qdlh4ng0neFDDObL+uIn/RVzGPVps//SR94wvsla8dxa788ipDDfxwnFvN670U5Tkbvi1Y62s9x2O2XrLXL4/CLdZfsyNBDjk7pvRejvhzt7lI9J/vE1DGiY+3dS+5jqKqnTPgc+yRfRV6Uau90PqnK6I825DnuttZ1uUQrEo5T/eKzRF3IqWRM0+cWtpZxqLzbYEo6Heq+D+SQzTH+RulVibzdiKSkrhMdtUG+vZhjq6trFKvNTZpYZOLRLe1+PJaWxuyKoHBgt36NojxUz+UdHvyorciMOGXesMtLKUNfpSU7Etn6r4b+Fd2+nvMTtw7vSavH/C0Uvy2KN0N4bDJpNW6W+Xs52S65rARUlgd/w8JJ+/fah49659cG6XvJXnQz3P3a6LSZrPCGo3HtPbsooGm8ESMiwNesqAzOaA3qMgjEK9arKrAN2NKQAcOQpD8K9dtlqxqOCMeD+uB52sZnJnlSP1ahscq4pDhZGJG4AXBXJs+rCV795s2Gb161JgJM7XhhC8ZaXrCAtAVbMViBT1TWOY538XXcoCHHsT2uTMhx1W2TE8npOB7NGTq8A186zkpJeFj7I8dlQKBIqwR75MDOLUsXnXacPyhkDetimh1xQvkdXcSUg08yvdClOwBlDZN3ZXT1eWTjfuxEj8ogX+i7ar9omcseTs8Ti5l+6HbiakXvwr9+piHD2O0/nqIUm8UWq7PvHhDq807pz8Xl7IA77krQlRJKcljR8aG7HyhhyqldRLuX3I6uRW6KKiZy+TwUdRXqvZMyGtcJLfVY5xumLGlNklacX3AmJjxZLuGiz3fD4LZsg3cMsC+Lb3qZi8NV9JjkR2SVD5z7bQvsPzeatZjfjqxevYlBvSRH5w/FAON+l7JXtizskeztWOFT9sCbXj3f7eM3Z7ZnKS9s9JlYIVuGi3TuggDS4Hm9h3HArunxZ64RqqOABlnY7OmNcBpk7gHalZTMIEhvDuiyWIaQ/jRBiN3cfxSNBQkx3u6nND6CUaoV1J9Z8EZLvZbq0cHN4uXUGskHcKwYnmyeMiOZwK0PhbDdBMZrz+IDRf9rvzCZU6YcFYa3RoPbhBb/Ru98f+jPY5pnZRhkEuZuX4wVrk/xgX7AYD+PfstPSXfvmpmjbaKd8DgPM16+4xxVqwGADAnLxSwH07/1rVxjKhYCoE/L/fb3yMcvc9lzftpNAcQRn576mt3c/ednKB1RoQE11kbGuAEVVP3hgbJlpQlCwovY9yZCGql8WiIfXwdGaVlX55pYabDpjXh1MzeJl8MvLaHBroMcZLHWUgCEa320e3gJ8pqkI71djGfAMmPOUE3rRZfgRjaWurdA+P/7AaUgZhe9mNjDO6nlULb/ekLOqD9d7L7OtIoTH+Wj34zpgMlHupM3AbE2bDNvxhfwI+G72ai4hEFdREcAC7gd7GzZKhDT5uWRdBVZwA2mkhPkxxrqQ5Av22itN5jIh3cY3Xmh5FS0+xHDmEW+uimUXlTYyR1q4XrW8/7WbSn0Hbs0J55S4owMZlhfpuSZGOTpAbFF5xqwj38u989dwF5dZEIdF6Eh3HMf+vRDdXB2un5Jcq4ElYmoUxx5SkkGamne2w7aRfqrkmhjF53bhwQD1pKSUNf41rZCPF2E0qlFwsWbW5KGW4ayqUW6kiOKCzK3gvI2aPKnHhTXaHesbI7/ZCOvRALv0SbZDEOV1wcyHx927WphNYO4B+hJveZEf+em06jFuQKkpglinGwgFl+hkAgTN2gDzQ+MesOHqNs2ZFrlayIhIoCJlyzaVElJwv2w3gZrqSqgbL23EKqb2/I9XZbIxVM1yMes5ZSUgpJvjPS7OreoQvr5Fx+6OSN3y9d4tYRyqWmc+25TFAR2Kv8N1+IlzxOEw7pKaBmFE/X+0Yxb78IYZfRpXcJfZliyfgI4mdV5L7+YYXrZ+z93L+8Dhv9KWPvuvvrYz/oPVfuqhGe/XS66qu44z4P5Uyq6lbKgl/pctCqVg2Hye3RalN3fiD05dGF1uuT57poRcfmUF+uMR9G5EulduKoBVs03eu4SuMwitKuROrMKwVXgYqyqF+Z/K6EWtglgTTFrmHtXlJ3fX3ZJnOMLuKD9hX5a7X3C6/vprUGOB3OEvhOPWBQcs+Z6ZBnSsciPJa7Ysm5Z41+gmb2fRt67867Zjl/Kb+47BIDWI+yKVFgNSLl73iXpSgUgzCynrWquEJqnGlavpJ0GKP/3ENkE2pSAUaErG4YiBHn/mqqHQghd8NJE+5AoK0VXv0GVqVNKdKwHFjo18nUWLS+S+tPoXJGXiZuIQrcJLnxdm3yEEdq6/jVhlWkljDnbNMKbpZWQaX6DufpDLu8HEsKyAs+79ANe5Gf5lH31REu5r2GB9XjCuu7gGx3cMhaepxu6oTIXc2kq2WJkk7+bhZGiKMr+3M8DdY97fXivAuc1y7L8PtTDRFJz2lyrrWGwAb/vnadk+moTiAg6Fhl6HMKua8XQ/bhFGKqKCFufmKNymsb2RT0nV55UrYqZYz+mhyA8mkuGePbiVKw2fzzPj6koy8Ddpxa0G2pXhJ8Lw/PT8v3w1VEcoaJEbWVD51l4xLeeliWzsaTlSmSfFGFwlrVlRrzuH94Nn109h1l5DPwi/1fr6qdV0Qa1DKnYy4fddf8Wk/KI1UIk8acJzr7pVFO/3Lcv64pTbe0RDIEuJCoo79Pl+qVtqMhoFo8QnVYaeXWkj7yHRGl9AW75VUTsYNeSjbOsqZXD3IHJN2pVJzmN93DgFxR79FPiu4VilbhDuJpGjI7szHh0bZWTu7qmVGZBWK+yJwCX0ch6OGpp0Om/US7bnjHA/AV7mQbiQSLyF/P8iAMf+L3j7B9EWtKq7t0vPKvDJnatHOgn1fGGVWrVOwvWdLDT2CPicYpWdHViZQXHhUlOhGdWLYf2bNESu77GOKfbYWUBrPgotMeF12lu+AbRUrq+Adc2M+GcsyYCRVukgnM0F2FGAsDshGCwQhZyTaOQAV351wLwJ6V4XNObziDM9EG0940D7DHOljPIQgIp/3FSoXVxBGd+QT4gvWmheZ+G04TpxmIAD9FNaCzECVjHaAjmo3h7wFJFYYI3NQwu+YKK38xWmnCny3yxQqHHvJuRtgtAdmCmiP7bXZOJ+avCNaQO0JP4z2r+UjX46/dW80NNEsS49oMF3lMhe/NaFphKcIt6M3pyw9ao6Vmw8Ru+XEwuWcAYT3QME2RwHO6i7XPfeW/w3mIR54s+xtHUhZSoK6xFVsvdiuEuzjcGSqe5kjYX1ys+lW2ZusHFhxwR6DcE3cy2jfrIoBSZ29SxCpGiIgpAkpicHchZfxJKXk21S6sM0La+AyU6MB+X3LWg4h3WD4RkrkQuJH5z3qlxpI3S5YnS/uzqXK1dEFYUjg2xR18shz6oJXQYdZRrmfFQ3Rl39yhOEi/RL8k84/+WUopvqprZcGu9gnv7C9y/POesC1UBEE3GbGNa+g7T7wsh2E6qAVTg90c8eFzp43WnFIdxCoE07PqsZZaz41xT0dmoDU2hQac5GH98oBw0qEUQ01CgCRIRSN4eTeSRIIkr6oMyBEarCu1Kk2BdtmhrtuSkP4UXVk2oHfi59ONCBuQdzo5mnatgEiU283jO6YOu0oAZYEJrfCvXwTAXQuQkWgehH/gShlv2TLL8nFIdrjBJySe2l2fyM+DePESnpNl8m/uxo30B70CYFqWK6AYILkGdTobuYJUoH45OraIIinmRxOInKrm68qbxoljLiuzXtfXbsXRnaa8QrmUXv9bzppGZKe+o4KFtyqw/3W7MsBD2v/Mq01gKCf0XjpSK/9yU8++w9QfvTEv83dmcth8KPfiVjvlkFRCvvUoPRKSnTEx2u/E3vhrUGm2dE1WN0V/fU+rtxW0hiWHIhCxV+OKba3SStJvktPU8/TJ3arbbgoYRt6HCHSIzjLw/FQWkkiPo1eRKM6XqP6+rDy2DpjsWsQWPDkCn8odNyyn4I5DKWx3HshIQUe/pID509iw0vbLkeN8WVCVrJKlNkRqcQLbvjquLjlT3wraJ0Bogw9Cjq3KWrrEptXMkrISh6PPEjFYPPNoedKKQLdflyXEY+xeWiWWIkohlenymL36N3vmd++t+qrfq/pgbkLvdMVZ4hfqmHtVlpT5/InQqVd41a5NcKDOFXyeHj5WIOtVWA0a4c/J/pjfxaPO6KomKLIRXphDvH9CFLUOwaXUrLZuy9mdq9ROCc/wpDmIpO5xCX/QBxfKYoo97tJG680mDE3dxQnYvP8tzmiE2qXAcJNfUDdNT+w7+EAGqg9OMI+0GpehjFF3JnqpASjIEODb0SM7ifFm0e8bV0Nw+BcZDsdqBG9xvoRr4CgWUjoa3lN0oMZHp5aQQmyaDHBm08nzKcn31Yx/O1MHwo2MfYS8c/c/c8jynAUry7Iw8Zzk7Y7wByheGCEFulxPYheADBb7Vgrydp0rRSb0YTqfYRIYtS6IrhVGdRZzsniHRDtbn+N1FO/NSgqvhkwO1QsnlkLvKFwqw52IW2rhDYpM7H3VqPZ0MnKH7mxDn1Dp4CmcSxQzihwFFfWFqkMUki2aAK/sn2ulBltz5hLT27S2AYPb5sVFk0rtTOKbhc2k5oPhzeF6yfmNVNOMHjejhI2R7SAvbX168agHcSbBi2iw9mhrOkfd1a8UBU1zc+xB4zEChQXa6KWMb4bO5iZ0Ky3/IBOmpKfQ7YtkgKKxEzb2f+kVjVDPxyroPKTLXlUCtR3kXfKnA1r7UqVl/hl1IzMyrju1JcIzuSRQwH6h0Wv+/VvJoXIwvalwZ/CbSETH/b+wug3O3XcLZj11Yg6t+/8VT/THIJfUy0PN0LqRVXn+3qHw+um+yP8QwEjrN6zVf5dIbziiFz6d6XktEgLOBW89j0YB5ZsNRGTZeVaAfYjLDvAXh10A0pp/DtWrIp/r+8ytH2Y1QwY+HNGOF+lG5/vD2mE+x0ti51ABek5zTM59Wmr/RbgdP6AmBNbjDyABH7IAvhgrIYmJM4UKm9PrAWCdhuyfNvX29z8zp55iceJe4HNU4gCzdrANA5CG/w1a95mMKR+B4FJgEUF3q7nSsbOD8zFgYywzfAlJ6UpXI60MMHoA3D/3PloPmGKe6uuZUjyVgBdP9g3wkIN9Q6WkgKvMuuMZHftLNFnSL0pFBHTPcTB1HgRxRLke2Uun4reQ/E+DlmKFj5fnY46Yjd9ndDxhYj/9EXi+cZ45Iduqn6gkPV8ICAABJEoABbRbAMxYfgDi2JABFACzgTQUwIE4ANOBSwE3gVY2kAFYNpkBWpNfAVgD5QGFu+uBhPv0AYoACwWQ3B+Fp4B7Bb5ojIZiQL4GZMDQhmvtDgZpHRgGbAGFBmwBoYZs5aqGbQG3Bm9aMoZ3wr0GgI7HhoPyywaEAvAGjANQho6bWYaQA3wGpkOLhq9Dk4a4A7mGvMPHhsgAAIrvgpuK7HrgCvK7OQrzh64K8Xu7CvAD4Ar0e+iK9AABDvUsTY716NIPUvcDB4cPjxOTF5cbmx+fI6MnpyurL68zsze3O7s/v0PDR8dLy0/PU9NX11vbY+Nn52vrb+9z83f3e/gIHCg4PFxgZGoC9qPF0JCIiMqSpXxkO4ZFBhoiIjQyZ1kEqpJKk7dDllgv3pEzcx3nA27eK81jPw8/r5NvX5/+wD8uWfEu+Jd+Sb8m35FvyLfmWfEtzD/2lzmuasOh79gNUYjuSV5boW/7VThgpZ3MkWt7zv1PS0nvq0adHP9FEhZaY6IHLiI7L6LmkETHG8MPN8BxSOawIgRNgI8JHEOV5Ql5OsiwFC3KW4G63Tk+BzUO2V09Nvz2WLmZ7DyBfTkLytoZpZJZWW9PHTm0kva5Hsc4g/dTIrcZjk90OhZeBIVShANmmTp1woYdVjtjhLXfu1zYRsy01+6UVVuSgEiNa4khzIZNNo4Eni2OkPGee5JiE/bqcmmqUEkScO44Qkz+IpgdEH+YCYIudFtGgSP94ZpPFsIvdNQOImafjm960gp7p14zvyGIXOxhulEQSAMQWHgEnASoBMjM0NTY3OTo7PEVISk9QU1hZAWABY2RnAWprAW0BbwEAd/95ent8fX6BU4KDhIWGVIeIiVaKi4yO3Y9ZkFuRkpNglGOWaZdomJmcb51yn3WgoaKjpKWmp6ipg6ytroivsLGKsouztLW2t5K4uby9xMbFx8nIyszLzc7P0NHS09TV1tfY2drb3N7f4OHi4+Tl5ufo6err7O3u7/Hz8vT19pX3v/j5+vv8/f7/AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyCeAgICAgICAgICAgICAgIxMjM6ZSwCAppmQUJDgIlFjEZHSElKS0xNTk9wAwMDdnd/84asiK2JroqvjMyOzY/OkbGSspOzlLSVtZa2l7eYuJm5mrqbu5y8nb2evp+/oMChwaPDpMSlxabGp8eoyKnJqsqry8/X2Nna29zd3t/g4eLj5OXm5+jp6uvs7e7v9Pf4+fL6+/17/nz/fYF5qFH0AxGTiJIkRQ9xK0yStBn4FsJ3D0wN4TQMx6FUk/AHcDObzMneb3vGeO2BczcWIFHm6zYwaByNpgdAQegZFuG4DPklj5PFYdlBM6ddZGzYjujXVklr4wzSBr1baaY3NDR+twbPJsvefKodRn8cM9kDaSZV1Wqy1zQoDcivyoiqvMwDV0zPiKr+jGgUaISCBu3Fz9rSD9vyb9tmskmd04jqXAPiOp9ksZcUqr1EodxLCgXfFc9YiPfsVjlmHxNnpmDkzLSen0nV8JpVWF6z1qCcKBblPgUCRDMABF5QAVECUgNTBFQFVQZWB1cIWAlZCloLWwxcDV0OXg9fEDARMRIyEzMUNBU1FjYXNxg4GTkaOhs7HDwdPR4+Hz8gQCFBIkIjQyREJUUmRidHKEgpSSpKK0ssTC1NLk4vT2BhYmNkZWZnaGlqa2xtbm9wcXJzdHV2d3h5ent8fX5/gIGKi4yNjo+QkZKTlJWWl5iZmpucnZ6foKGio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/Az8HCw8TFxsfIycrLzM3O0NHS09TV1tfY2drb3N3e3+Dh4uPk5ebn6Onq6+zt7u/w8fLz9PX29/j5+vv8/f7/AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8xYTJiM2M0ZDVlNmY3ZzhoOWk6ajtrPGw9bT5uP29AcEFxQnJDc0R0RXVGdkd3SHhJeUp6S3tMfE19Tn5Pf1CAUYFSglODVIRVhVaGoBChAaICowOkBKUFpganB6gIqQmqCqsLrAytDa4Orw+wELERshKzE7QUtRW2FrcXuBi5Gboauxu8HL0dvh6/H8AgwSHCIsMjxCTFJccnzS2gE6sTq3Kjc6R0pXWmdqd3qHipeap6q3usfK19rn6vf7CAsYGygrODtIS1hbaGt4e4iLmJuoq7i7yMvY2+jr+PwJDBkcKSw5PElMWVxpbHl8iYyZnKmsubzJzNnc6ez5/QoNGh0qLTo9Sk1aXWpten2KjZqdqq26vcrN2t3q7fr+Cw4bHisuOz5LTltea257fouOm56rrru+y87b3uvu+/8Pjx+fL68/v0/PX9HJDQENGS0pPTlNSV1ZbWl9eY2JnZmtqb25zcnd2e3p/foOCh4aLio+Ok5KXlpuan56joqemq6qvrrOyt7a7ur++w8LHxsvKz87T0tfW29rf3uPi5+br6vf2+/r//AQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRkdISUpLTE1OT1BRUlNUVVZXWFlaW1xdXl9gYWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4eXp7fH1+f4CBgoOEhYaHiImKi4yNjo+QkZKTlJWe36Gio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/AwcLDxMXGx8jJysvMzc7P0NHS09TV1tfY2drb3N3e3+Dh4uPk5ebn6Onq6+zt7u/w8fLz9PX29/j5+vv8/f7/CAkBCgILAwwEDQUOBg8HGBAZERoSGxMcFB0VKCApISoiKyMsJC0lLiYvJzgwOTE6MjszPDQ9NT42PzdIQElBSkJLQ0xETUVZUVtTXVVfV2hgaWFqYmtjbGRtZW5mb2eIgImBioKLg4yEjYWOho+HmJCZkZqSm5OclJ2Vnpafl6igqaGqoqujrKStpa6mr6e4sLmxunC7cbyzyHLJc8p0y3XMw9jQ2dHadtt36ODp4ep663vs5fh4+Xn6fPt9/PMmISohK+UyTmBwYXFicmNzZHRldWZ2Z3doeGl5anpre2x8bX1ufm9/g4S2JLfRuNK507rUu9W81r3Xvti/2cDawdvC3MPdxN7F38bgx+HI4snjyuTL5czmzefO6M/pMAExAjIDMwQ0BTUGNgc3CDgJOQo6CzsMPA09Dj4PPxBAEUESQhNDFEQVRRZGF0cYSBlJGkobSxxMHU0eTh9PIFAhUSJSI1MkVCVVJlYnVyhYKVkqWitbLFwtXS5eL19gYWJrAn0dZ2hpamtsbVFucW9QcFJyc3V2fj9/QICBgoOEhYaHiImKi4yNjo+QkZKTlJWWl5iZmpucnZ6foKGio6SlpqeoqaqrrK2ur7CxsrO0tba3uLm6u7y9vr/AwcLDxMXGx8jJysvMzc7P0NHS09TV1tfY2drb3N3e3+Dh4uPr7O3u8vNApkJDREVGR0hJSktMTU5PUFFSU1RVVldYWVpbheOoM9A/Uz+SlKSSDuPPcAqxo430HTBcctCoBv22y6E8Aoxw6VY0msb/Jq76jWeqn1gAG6h7eUW0yWhWV7c7LeXZo24VY2nSX5krsKLroeNXBlkUelCJ0M9Nrmh0yxPiGndZPm+29ksWCRcX15ALbh88a0WVEjEO/UHANUCt2S57PN/83zB0GgDELlxdXl9gYWJjZGVmZ2hpamtsbYCBgoOEhYaHiImKi4yNjo+QkZKTlJWWl5iZmpsipyQlJicoKSorLC0uLzIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRkdISUpLTE1OT1BRUlNUVVZXWFlaW1xdXl9gYWJjZGVmZ2hpamtsbW5veXp7fH0df4CBgoOEhYaHi4yNZZGSk5aXmJmam5ydnp+goaKjpKWmp6ipqmarXKxhrWyuarCesYeynbNTtba3uLm6u7y9vr/AwcLDxJTFgsaOHaenp6dkzM3Oz9DR0tPU1dbX2Nna29ybpyH/IkIjQyREJUUmRidHKEgpSSpKK0ssTC1NLk4vTzBQMVEyUjNTNFQ1VTZWN1c4WDlZOlooASkCKgMrBCwFLQYuBy8IMAkxCjILMww0DTUONg83EDgRORI6EzsUPBU9Fj4XPxhAGUEaQhtDHEQdRR5GH0cgSCFJIkojSyRMJU0mTidPsNix2bLas9u03LXdtt6337jgueG64rvjvOS95b7mv+fA6MHpwurD68Tsxe3G7sfvyPDJ8cryy/PM9M31zvbP99D40fnS+tP7cJdxmHKZc5p0m3Wcdp13nnifeaB6oXyjfaR+pX+mgKeBqIKpg6qEq4Wshq2HroivibCKsYyzjbSOtY+2kLeRuJK5lLuVvIAMgcGCwoPDhMSFxYbGh8eIyInJisqLy4zMjc2Ozo/PkNCR0ZLSk9OU1JXVltaX15jYmdma2pvbnNyd3Z7en9+g4KHhouKj46TkpeWm5qfnqOip6arqq+us7K3tru6v77DwsfGy8lANUXFSclNzVHRVdVZ2V3dYeFl5Wnpbe1x8XX1efl9/YIBhgWKCY4NkhGWFoBihwaLCo8OkxKXFpsanx6jIqcmqyqvLrMytza7Or8+w0LHRstKz07TUtdW21rfXuNi52brau9u83L3dvt6/30BuQWFCYkNjRGRFZUZmR2dIaElpSmpLa0xsTW1Obk9vUHBRcVKC8exSH0lSkAwHOqgY3aR6zg9Y0uTNAm4ddapIGf1mOskbr8Q1a1UQB43BMbJXTwsBe+gu1sSbszsY5hrKDRaE8+RB/LSgudIq5NTxzl519gyyFQ5PR7d6T6PbXask2wGEYwDqbQgbPCCi1gEk35UJqHLElxGGlqIAAF1CIZ/9P/szGIKSoK7TkqxxCBiAxbckmAms8fQhaQFQ4O57W9e1TcqUAqABkQGmAdhmrmcThbF0EOXYJJH3amaGA5BY5lZvMrfhkPlSAqRX6ucYPlr7OXTrw0uk98zujzn48fYGPM+gmRgxUQOGC7eht6CvSbNQAfcjUlaGs43JxDh1TM9uHdzUQF5d+pOP63Zat3Dm37q/WSvfi2h5z97KJlOr7D36muu9DQhjBQzwXhWrXrtZtadRn3ttY+3jwP54xAg8EPlNzzP4diPyabvpOAmhhz0bbujXxGs+rOGCHoTuR+QD/mSsJn6ToHa3bdN0tnHajVPR9CxWA04NlEG8ZMDBrXTV4H7yLdCdVgVi5ldwJ++6+DeHhc9eK0ymauV6TS1vkkLZcJ6U5cUer+xrituucrHD0+j3HtFQuneYza1uqWBPB5y+mrRMBpa8lLqmXNKtJC2kAkfZaJYRAShWEfZ55bRqVhFdmQOWApRUySlkgKOUMaq20gA+FCEWNlfWWBmsIkhFzZQ0UgKjoIFy5okZJ2WakOkbwyfmC8gkzB6YJV/0/pR4SdIFCZcjfvqW3O5sBQcVG1KYodBwIkMdBhMXSlggUYGubI5MbiwuLmJwPYQiql9w9FJLTFFTBdOp7+rqsptPfoA1iSVgBCCKARqu0/EK1yN9Pq43ABUClYVVwNmCBdcfOFL+oSrk+q4ntAYTw4JP+c6EKgERrFhUhXxlX77vXt7i+9Ui9v1Sfb9Vyihse+w7Dh2JCNl5VevDv7CdF6UYk6AH+/0L7rvRTjK/SphJc5alqzp2exN5JxOAKgG9doYNBmaY1AEMbHv4bUNWl/e77t++139jRV/OK7qjzft3j0ZuOSKNTWNevaPeUI/ROGgdNN6P8Wt8HF/H1//e7/tTvpWP5W+9VNyfGVL3H2yUWI+PusNYKO6hf9Ld6DmJC922TbpSzqQ376bi5N0UN3ppeL+lNtkjefmw0bDeNppf/XJrtaK0q9Jk7nSH9EJzKwHyIQBi8hhK/+Oh7sQRt56HzI0jju+bztgWi7f2/UZNVczmr6oHjqv422L1druj3m1wT2I275OOY59uq28SV8Wa8KYxE64UXhJLxaY4kphUf3qj4uYhI1x5AarTYij+k1B7hz5zvvHT3gt6wAwtGi750ceNq48HL2xVo5+qNq6GvD7FF4DevgSAevh1J2gneQnGRAlP4nksgnrgVIviXZWwxjmbRGdFfU2opqimOtDJWf3tZz6hwtKytVpbO4DvK0fntnZkImKpZZSkYg54KWHO6oGxiI8PL25aDkvEQVALKrIkRweVOk1MtLVhYdaUyJAa2frvWiupstY0nGo4pLqsWRugsmvkIs0HmkgPItJWwLSQQprFYSCtBkg/8KOxqNBSs75fTvLFQz4ZHr+vxteB90uk+GZ5cz+sgYgfYM93ekBkHo7nckTrY2R929WPwVk9FxXJ1809zzMPzFUzZBtjynVxDxKYuK/gg7ijPcE7A8LC3QoZuCP1AZ4N+Z0PqZwBBfvOTJKcb9wYcp7jcc5Q4ww2hneOSnFmzpkVRZjbDPJg1oJnZs59kJnzHphDIDCL2dCaC9jJmpsWr2ZvLd9xKqPZQipHaZZ9GMsoymV8sZwgsXzVIpaNwORBhWRwIPmLlfGBg6QIYd8Z5SIg4hLQNZbLcH0DKI2F67XKBFI6C03ucf1UgGkT1N9I/8VMCn02uN5MqcZuv74MGn2vXb67dL1Abr1NhdLn+4xE9v6AIrkBgwX3feD2uru47q1bq0A2676p7qn7hiJS2kXLH4lfRoz8Qdlwk7vTyjlZ6B/ZnzqdGVaVM7QMZdVoVw0Ynq8qKSY53kQaCHttDU0OR4uAuz09SI3UIbBx2kYRRDt7y7UMleE3dNtQV3uBgDQSOAMxrv02B1cX17U7pFmgs3Hby2spY6lMfs90YURDbdXZoyqE00VpHV2bWhoFJhhEK3yampzXawLrHTAhuqGjKIYg6cmTiSo1tl3xBURvji/f5fvS9iFCGd8lkbWQByf3XW6Yuq3wne82QwiSyrrxA6TiOIIdYmcrjM7P7B9v8NCig4XYwsS4scWwtY6/FB9WVrZcXFxgHcXabAmoTkRcHF5F549jhM7AimoW3fqA78BkCJX5TQFKM6Q4DSyT+0PbyZ7aMMIMT0la1iZj1KBISRnh1qYHnCLBBm5wIeaIjYkmXcGAE8dIXBdCGBqAWKWgI+ipStV6WXZLfmmgGAIawUpCQUGJAOYQr4qSuMz1YZClVY8D3ytJqAOC8qgyuik4IwqSkoIUanSyeobhMIoyBhniwMbQAfJiImYpmhKRCQqSFBSk1rRv+YNElOtc6thFy0XsyKgutJkJgoKXViGCXzkuvX6/baj9JH20B9R4IJ0zeKAphQjjhBok1lEEA3M7lZx3IvmUuJ7SjjhhQEmzPU4mL6VAVswC8W62KvDwNBtHnEdQVsr2L8o2l6FsKJjRUosUb3dXiunuCbTY8AjYAeFQBRwF9jNWOfrXBxN/jHQ2r2ufgqbRAepN1jeJf1A62o/nDwxwsR6idwgvdubalFFuUHNxiRMRYGcDPMAq4QpuVqjJh/1ceTN8EgsHXvoTegbzXyEcfzZf/XNa9JXgVksgZLztRTZsqivXbV47TkJcw6ZNTokFLLSjFJxsvbrRWVmUDC/Ise/uwlnwqNYJ4VGteowoHa8vkf7nCHIyLPFnNYZPxfBg+cAVspeghyPuLcK+Shm9QNRd2y5SlzhbhUySjNDVBiwIxdFTrWqTg9+mcvZBw3FWuRpl/qIwswHMEH1Vo/bMn8alaGpTsCdWcYUuMBeHTnWGpX39li6P8Kj7Ri3MSHwYP05oHu/fABEiQARopVQJP4c8rkQIwmT8iy9CBLIpgJbTVTc0eCaoHvEp8Fpou0R6X/k73knI76WzDJlQb23RWOHytbOjcU8DTA9pVfAyf5weIwkBFShmcSqRX5+NzFvH232arp+bIqoB3yjFZgs9aqtHnNROdBCWnmgnsWnAt6TqrQiV8dAIigCfJt6Rj9VtMm8wH4HBUqciS57t6lhEWpA33zyALK9a+yXGhREdYmlJNbYIFfQcxWUxLqjN4/AzwWHVyTRNXdM7t2nhm47YOA2yThdjPlc/nmFxR3JVO+InJC17CedGmhkXQi0qweAuh5m0ncenNtTFCm4t1qpWdN0lii64z0+2OzAQJFVyLZ1qoMcd4MOXbKa5UfOudxoIF2fJaxWfXPVTeCQZgtBnlg5R6o/IRyoxugjTkSpbG8vcVKfaWZ1yi5Fg3IbQnv5fgBH6QXsdKOEEt8LOtBpj1aRtk11q3zTrKWEL7VPDhlqf0WRecNlrN5tommb7Fwast96SGnHrerXlysvWpLvXzrLrJ6mBt65XO6+8bM29e+1afX0lN/4WdLcBTGBvChRjfr5FQAJ6wyCF+/YBDoVmgl/B1gJRA8xo6JMB/7QdnIGguJkQkEyVJTEC/KRsUOAOTD3XrmCVVvNilLdWRip3xgb+Q8TmoHJhrCbTw4sCac7MVuWGNDWM/yTqB5z6KNuYXdKG5CFVXzK8gPZEJ5MuBTyjZuW/hp7FoSitC3kAO5hcDjYyuBT0M/4FaWsowO5u0nne5ADUuNdxKHTLQwGszieNew0QHoX6ID8CtkO8gbuicI43Rzg06pGcCK1VogLbMWX23zjh07h/ciBaG8UFqG4qjPemCrbKvZXHZnGLlWW0rHda0XxuuKDp3HdZE9t+cYO/C4vpdzOG5xDck9G5HA1zrRn+4YY40gwNIlTdgT4ZBmnStovhrH7PNVjIIcFBklt9cqtmdzVOJqu5agAj1rTFUHIgs1N0iG867tLkjkwf4nBxKmT/FN4EXBAVlonHpwE1ptHWlBfH1u+ajfMejreqtyBizMsS0ApcV0itOPbHiTpsnFdr1Qy8+PVUlyph/eVF064zBVHLEhgsF6e1rzRFD9hv/L3DzVT76ZGqdQMmHqj1wlxjYJajRljVYDljgvYooPBT4GLbz9Ylp6rAFUkGTL35TBVBTTrH6nqmhYIGQGNXS1WNc0h9AVfrIZsNk7CI2D8ih12iN5HY9hmxyOo9yCml52hk69S4s6oJEUwG0RABQ04MDAEIYHTUDIFA5MDBCAkAToSUEBgaNADaTXTnJkJvT0Brlhe2NkoxMkikANBycUAGgAAnQ2wICCETBuJEBDAjaMSgAIQCxawAepQUJDsg4tYBssPFoJC2CABAoAYiAC/kouToI3CG+IknjjRiAJ4NqOW8TItbbrlZahRtqj44WtZpaMsopZQpBSkCJAIeAmvcBM458wYrjAkTbjdq0477CqsUXSi6dm0hr+ISQDHo9Cnj8RONJZpwYGmfJr3460VFGc8OBoK/yW15bHlLj7N1qamJULvHGpiIQez8pR0lY50uMySdNvI9/jYRET2lRpb/HFme/52cGW1+HFuJ5Oe7seU6SY0SWgYENkwzj+UzVB5PQ1OeKbE8DsL7IY2HNGVWQPG3TMCZMQC6kQB6jtBomYRwDvQxC/P+3FthZoYWbEjrB//sOVG7Y4fYTWX0v1/L6qsySzJfnHlUE5MSgL8dM3+mOFZOZZ5HWmAOG/v2593YgS4UoNh88kR+JFPOg+En/Dr9+oJ4J3l8xKUMyY8ZZag/faUTjCM7X/nl6gAR1ZQ3IOULEPhNW5YzknJZ51oqeJzDEx/7Gbw4dwwHw7/srvPb9dXtOZDj8Vgcdoah7sTwL+KkuXTlRjfPeAyjtpu2jnxCwTZJwm6SFQ9d5gu/z9liqUFaoiyEVlBmlGzRfq8WEaDWI9WF5yEdxnUVvFrPvx3eC+TRstkHhygZdzmn7lhyQlOjm/21OuMkokLo5eVFF9JKiNAF4cF1S+XV+inZLaaglqARBdgZkNZfrXJVUOupX4rP8lVU3ntvVESLBc5eXsoyAeeTi5Cm0qe9cErDZL/7/FRyhb+7DUi048nnJoHJMZrGIwvoAHeW0C+c7+kumfSn4cuq3GI96/VH4M/Fz5nvkjYJvs3kYzBiV0yEqYnPh2jtQQFMpNpu3rZdG9VQkpLf7DyHrDs5JuLvMQMvL+7HFn7s16gm+YglvOPfLm90j9ilsTe73w74Gwbn3Tmv/f5j03+xX3eru6XP4ztfEFr7rONbJXcijaGMx49vPFKC7hgsucPpvqoRjvGOH08igsdgmt5sgVH0Mlj2gCIJ5zYa4KZX6gukn5Sdu0m15VIhchBmZXn+zPNsFOzLQgUKUlxeUldduYO8QZ7nUle5VG7L4ATir9imUdRH5fmZKKfQgHAfS/p6WPHp0Nurgso9+8ZoFL4n7IT4LQUH0jKSKNGuDaPQgX6yXcdrSMtNuhHATxvSPpEQ4YzAKJ3PJ/nPTj3+2YvgyLMT2YmVZu404EdB/aVSEoCPN+/PRFJ++xP9mrYVy/7+8gg1ZSpa/5V3GY+VR4bgeh6H84az2bwaqfFD7OzLPX4XriE3wON2dnRLZCyZ7CI+Zhklw/6W73bwDYiS6ewJaO7NPATNIaLlHXa0vicuurrTdHwJ+4TfovTqfl6hp+acw86RBMDGm3d+SYZjWONf77jsJNCA8niMPhhNexPeZbFCjv7mkl+SjEWOmOi1c5bm29bHn3jXdQJ+k65oKdPpHSKia/obxlgib3DkkrngcrdW3BE+jBv2neqjdH7vrS8GVVe629+yoLESLROvLyXKCsQBxLgdKai+mXS4aFkvjUny+EPMvWoS9vnkQd2RYzEcfd9u8dF67gq2eg2XK4HJXx4OGF4sCwo8b6B+lstysmg/TUbA8UmU0S52FcbtMXFIAJMXmXWizKB9aNbW8ogql3DhVNdgYGE4GJoP+9pyfWl1Lq2u00pNuunpmrsNC9vWYLqeFixsq2+5Ylw0Pi5a33K5X1xfW52LC7bVuWFN7VJNi3G5S1wNaxr2dLnOHyxaj8VisVjs9Xq1XqtX6nV6lV6jV+j1ecVar1artWqlWqdWqTVqhVqfVmz1WrVWq1VqdVqVVqPPKpZ6pVqpVaqUGqVCqU8qdnqdWqfVKXU6nUqn0Sl0+pxipVepVVqVUqVTqVQalUKlTyk2eo1ao9UoNTqNSqPRKDT6jGKhV6gVWoVSoVOoFBqFQrHP69P6rD6pz2n0iYDrxKUQTFrYhkhzUMWhag5uy2lWdWDtrIVVFYuqbduc2xsJLtoZTaUx8TuiUfLpG3DIfINHCZTzyhF53NvlRA2Olj/do6xnthO/shRwXSfPoZ0ZOSk8vsQOPxLGSBgTHve7Ahn7MRbo/vD4yMeErw9d0aOYj7E7fuvqeXbw+5z+dyO92+Dsi7sQ0ifUI7t/8jsb6f/nQMH9bVB3L3Jzd7933id8Ld09UsmGkEfV3en4ec7yZzsXf+fZW/UmszP459lBFCeO4kwsS8C9ubWxkRixpuWgJiIN7UwOAcKsTKaVyD54qNABK+FolsewcgYjWiyATHPpMAw0TWtpWs/SDLawWgtoWokAk6Zp+aYDItze2LLc1rKYsG6stbYirLgsNBM3VpYSiwQbChBGWNco9KxtLc7GOgGXlmXCLQnrxlqaoaWR3TQPQXHK1Iey/CMjNzK0qTY2558d2iIFOuolr7wAW2daG9KgnJkWHehUI3NiwSE1/ZvbjDy8Zg4cd/7DHbeW5UTT1pD4FSeTSoDMO82eCGLA2FFMq2lzbmZQ1EJVZCsOPPE6SIIxPbFVB2CBUp0ijjMKnjNPXIkILpgB8ph/k0oKM/R9ixCBh2jxG3BCt7DF5FCPgtqIClCaChRIAqTqOQrKqT4JlBhms6nwOb1hASJIQZDCUrTOjxVGQiNNOAFuqgR73FB2QcaRYZDnzBKDQzO9xJFBG2wgF338SfURgAIHHZ6TMC8LxS2KbxYzKOJbtDjKRSGkBwmmZOzAzo05JkYOeqGkijkzrBk4ajKfxai/G3rUEsHIaE4DLqhiENySqiTHDu83xxZL3PgSiGGImgp1L4BkkrBcSCKG7Iv2NW38S1egcB26IIIBmiuWuA/ZqpMmGj9UBT0O4yy3At3M+ahh9DRP4lEa01hXh8TtSVWJ5lVy+uEKYteAD1OEIWTgCsnmfIrLjCSNXlaCgZIkyAEi6KvJCW0JCpmI13gHyEGKGG0iASARs+F3oRAThyg2KuC98HpCHYKoOWQJkSHIpYpRAUAdWkwXGOmUNRWR9BOlRcdWHd8YfDuIp46wz7HN8AkVBTxl2tMVCEp7Lp5IzDAdSilPc5pKTwoNRueplV/ISBcYY6PI/035qw01XuEeIK+UEyGDqo8Y/wMBKbghcPQBheOos+VlsmMiIgUFSVGh0AEDozg8IA+II/JIkOOgudIBg7R6mCpoOWkQMWRERCIRkUAkSJIUFCRJBw38JP4W0rUxPtsn94mM4rWJVMDsKPmn5S2TpSFov/Phd1mMudccQAHk2WOanXVGfhUMCwxirnL/7QGjeDukL+S9r6QxMDS5dVt+spFHzAWITsUTXc0/MrVw/VOPJsqHjfD3hvI8sGYkOUUw6raSnTdGxeCcZxEh84Iml+Wd4IBRbWiUZWC1J9rs4czsGCXhGcbhs979xnVMBTXFBjP0Bi8/Gid/iAZckwIaxiY+aIw2X9qUW9MY/+EEYbK1M9gMVHR20lr3u3kWw2OewlFNrKlergmB6I6GGytFqnHR6XVBuioyL0gZt6cYZvHyXe4z2O0J5/IbRI1Zey3v++1oYxt5f8hBi7RxKp90Fr92zG65rennJEfLEK6kQDSc//8cLvAE2GhgHOTVA//LBSllwsP0w7j8NZ+Mkqo5pgD5kAnpBk1yjt1Tn4OF+yNxXCHc5eBwZGDDrOJ/oeUDx2hv0wTO2AbLANpUXWMyhDGx8aoYU5Mqro8+pXIrOShcvEGTOONxIXlBYSEa0OElroIR9wsSFx42PqtbFk5lXq1gkH25kZUhmjLwvl4dhijt2KdDRFw2iXxevEQ70R3udnWAs4qj0GltIfKoM1WjnB88Nuhsy3h0yoC4kAAT0xleUIAw0eS4iPuK/n+F01Y9XW0Pvg8fXFC3V/1VVsIViI8rmQ1v9c3bbp0YXFPmBFo7I4szMW2U0e4sQr55ArMceywy36LWz1B2UtugTFnqgoOmt2tBEg2W8pCtc0JwITEvY3mlA37W+eJ0CyRmXbm8IjrAcwm25gfnaD1D6Owl4fYZbFz0OacZnnCmVqgM1jwDelIr+3KfFInSuMc6bSU1p6HcPIx7cfLGdzMXk6jboZxgSzgK7fS8nEEG/DQPHWkFIzqOwyNokXh/wqKaH+qAk3sOnC3ezUrTkc/hFZTQZA6uvadeMImUsT3BaAneDACgZMbUwOAUooFE0CoXjsRivx6c4CVzGD/80UY8JyT+YU1BpEFgg2u3fx4NWzEcMRi8vwNlKwp8IUGsei8mz5kHPw1YTpFRIUiBfTKcNn/DiF73iXUdCX4jXuFTkOF3eI+DEv4WetUQ64XWbkzPs4Vz954lMxX4MYKVyjWGZJBiIvnX4Cb49quAW61Bc8/6u8RMM4tBE2muwOLq1Y3Tlcd1JAYFbRfvRmVrxUqha7p0tBNjZMcZkYD2PzlMvjEi6sxe2uQLJe5UvO9LjhcY+j4+J9mR/PChnPs6eiWto2Op+djXn8oSUBRzEroudX2fO34nXJNqiA9wteVbqnrB6LXow+zxfgf7hl8kwAIcdQbP7isChKgPkA8R0YP3RoUxtHyuE0XQDTdnsY1CZ1T0ocO1M94Yvza7xbs6Qm87L9r3/i+KvJEG/YE2bZTOOc4+k/LbnAX/i214enY9Jid/5ZS/SXB7S/jXFvxrhBEJur/d2wHGqL+EzD6H9SNJD7zzQHMSL2JDtm8DcnCgkDbQC2JbfXtk5Q1BE6N0RbZrbyUBmt6UAHIagwvBQXl8bNU44Dw+k8IM4N3otF7CcHGRN2boc2YRLghKt+oPCEHec52pA7XHH/JLZLk3WCQNh7Q9Nu6I0kkIa/Vsyc84bfb7S/D6VWNkwCkou0L+um0G+HoY+iPkRcwM/EK9K5KHuxXQwtLj8T4G9ojokd/LJVuRRHBI7EmIgHkMKsysxMOv/wVGFdbzUONnnQMrAr42jDT4pjdIAofpmTaIQcZUWN/hqVbpphEcEPH7yqfcY2aW2EK2WtgX+rMKjb+aWCuwoSGpgxLoVSpVbp9Z2i4aWjNSEP7zwCaDxbP+os+30LrcZA3rHzUuEuOQjBHae75VGWhOGRto6QIstL996/gYIqz9/mpv4d3VpjpoAQDp0iqcmsCsPAKYna4QvnVocxUyBnhnFrVecf7ZxFvpDa3LRXYVDLHrRGBY1rUtUABUV9QDiD0bThN2K0LLtZ9KzmRG7aeKct1fnl8dC70VXgzfDsaHA8noQgd+jzavadb1tQ4WU2uIZ7eztpMKNEaiGDB72KxkMt677h/zeoahmbKxaVBG7TDzNaiI1C8eSYGGLIHse/cuXqoGqGm5v+nqzK26G42AtfZuQuOMpgbGxr00kViYeJZAGjiLL0vPKInCfIVpLp5svfZ6oR2guw2i8Lr00BHG5G6LXcpG1cu4WVnfKtGOUj4Hzkj98MRRR6buziZCyX31Rz4Ihl6YACu4MF7v8AmEE1kTD/7YXqAe9ArkuIVQxVSyph7NpjpZG4MnomPgjv/BapWqcrNzioI0+jdnbu8pNWMo/reGV8J2nm2FEz6oo7HILci6drgc0XkXXPt0eECoQYSvQmitn8HXmockq/FoFODBu+tL4SpRHPqkPwU/cxAyoainP/Sx8ts/00Y6sBxj0S4E6ilVjaVsBg26ZjpHIUN5hAUKH8VN3AFVnExPZlftoj3a5roDwAd2cWhU0YMEANkJ3JlFaKjDCYMfB/McQI+V+OdG9LcT+bqP3eJT8r6zqftAaj7OvjADibxZfjkiSarb3PJsN3BonA0BUth1WwVrAGDhAgD2bEhY7yHi2urlZuDohO7VKlwQQQ8ENHoS4Iv40wQmRrdl3gnLd5zgtcd1TyGfblqNbC86SFXLyNqjziyuOjAUGFe0F8Kit2QpNQ+qDWd6FAFNO8+2mwy3gZQR3KWYsM982goH2gHgJonbiyFw5c+ZOc5HUTy0bIAdsc4OmXE8v2PHu0WiT8904Qu3ir1YwiuLv/QjjJva50vIaHhXenEjT2IXkfJuH8RLbj8w/Qjla8LrrToVFFEJOFmRaRrThVJgA7EZ2PFgwhYIGfIspktQJBspq1VcPdcW0itLgoYTAbSgJps9f08PePkFuANKh2W0yBS2Lg6qog/yxAsBRHVvYn0cz0L6RN+rM8fIUFjmMWjlCJMq8DW3b1Cw//0kl7D1SRyq6+ZjvX2lv4XgANxUNMq2hC7uiJCO9o0AaMakTm+b/hHUyrvD0c+iRmCJ3S2TonM0tTBPXmfvMSPtZUqsoGHTW1w4oDSiwOfyXVKsnRQQSuIK+MDANkf8Xvdv2jChbanQ6Odk52hXlWOlBQvR9WPHg1ol2blzYOMqIGXP+zkYPtOzQ41a9EsvgpzWH2WDspamhC4xtiJVyCmn0oaVgDdgLMGGZM4KImmnHY0wwfAbP273K8R2ccrySH+UmQ5Hiw/s4pGmEHc+DGG3kQjHqMLl5G744argIzxoDiC2lZHczziXSc6GmlY4N7rxTHxTyZ/forY3Acrd7hrTNGxyGwfKH17KSyk/0ayICpScXaRiUt6IsRsugEOnZlA4IxI6kE9MA1CrWCT9oocSZxI+tDm4n4GbDxAvJ/vDuWVGc3fzcLd2JzV3F0GUxP4lPmW4EOViRqZPCpFdTmUX70tByPfVQ/+wE0SXK7Qc0YrmW5Grzwp/PioCCz4fqdx2IVWEqyiDRQpR0tPz+Yxy7IujbybxlKqxPtd/HcoY3BzbqTtkwNjqQjqZv+507ALGW/6wnKNvJo4Lo1Bes6eJ6FwzLzBnBHwdP2aeNdl7A3XAnZw2v5jtKSOxH9cHMS0G5QqScsKt3q4+gTJLB1VaCRb3hwVfmGDyWpc6ZeC3DedUiTkZZUZVyHCqVeT1tjPKKMJwrQj5wfs9YMHNvna8fN0dSaE4YkAH8FyfhoNS0tqZdDTnFeRb/Syld5rzMwtwPLaFOjIsmJX0MCwwvzpWES7em9awm7qlcK7AeLTglaptBV63O2DBVNaom8HtSYbWbgq1RqO/wcVwo/G0ozF1GtVtOQ4y4w72mxiKmKyYzjcYCxsWKx+GJqMGxTXswOko0jVICvSkl6tDcJAwIJLJaLHWpdGJQ4E54GcoVETztHkampE88k5cO4+SF2PMtRhTS8FtfNLw6fIqV+JDvZp/K/9mFl8H1Poi6JwPK9jPUj7jgiyVAGQHOvFjIDNxqAUs8zxjiQE/W0v8oT2b++AMk9kzC+nH37JXQtMzbtyovIrz+ZcuYTkUhJl39D3IWzzpNTfVd2KVrzZYBioB2fnpz1aTawFOTx/85q7glD/2k6WAT6WGfBrfElFc9RvimhhW5Z5e7EJl017+1bPEeMdfOR1/dMXuzUy9fnF3jAouOpKeqv2ujVMphyBfMZXYMrHMO+vT/r1pebMaalkIeANKFpta4KCngVJ2EDgS5e1+gB8d4HyRKww=";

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
