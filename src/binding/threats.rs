//! Reads the options of a threat search, which are the same for every game.

use serde::Serialize;

use super::callback::LegalMoves;
use super::{Argument, Failure, Fault, Fields, Value};
use crate::threats::page::{OwnedChooser, SearchJob, SearchOptions};
use crate::threats::{Limits, Options, Rules, Widening};
use crate::{go, phutball};

/// Far more entries than a limit vector can use.
const MAX_ENTRIES: usize = 1024;

/// A search that has been started, and the fault of its option `moves`, if that is a function.
type Started<V> = Result<(SearchJob, Fault<V>), Failure<V>>;

/// A limit vector, as a list or as text.
pub fn limits<V: Value>(limits: Argument<V>) -> Result<Limits, Failure<V>> {
    if !limits.value.is_list() {
        return limits.parse();
    }
    let mut text = String::new();
    for (order, entry) in limits.items(MAX_ENTRIES + 1)?.into_iter().enumerate() {
        let entry = Argument::<V>::new("Each of the limits", entry.value);
        // An entry this far out is beyond the highest order, so the core refuses the vector as too long.
        text += &format!("{} ", if order == MAX_ENTRIES { 1 } else { entry.index()? });
    }
    Ok(text.parse()?)
}

/// Starts the search for a win by the side to move.
pub fn phutball_search<V: Value>(position: phutball::Position, fields: &Fields<V>) -> Started<V> {
    start(phutball::page::unfinished(position)?, fields, |it| Ok(it.moves()?), phutball::page::search_job)
}

/// The work of marking a move.
pub fn phutball_check<V: Value>(
    position: phutball::Position,
    answer: V,
    fields: &Fields<V>,
) -> Result<impl Future<Output = Result<impl Serialize + use<V>, phutball::Error>> + use<V>, Failure<V>> {
    Ok(phutball::page::check(
        position,
        Argument::<V>::new("move", answer).text()?,
        options(fields, false)?.search,
    ))
}

/// A user's SGF, after the option `move`, in our own form. Without the option `target`, it takes the marked stone, and
/// there may be none.
pub fn go_position<V: Value>(sgf: V, fields: &Fields<V>) -> Result<String, Failure<V>> {
    let (sgf, moves) = (Argument::<V>::new("sgf", sgf).text()?, fields.get("move", Argument::index)?);
    Ok(go::page::read(&sgf, moves, fields.get("target", Argument::text)?.as_deref())?)
}

/// Starts the search for a capture, in a position that is in our own form. The attacker moves first.
pub fn go_search<V: Value>(position: &str, fields: &Fields<V>) -> Started<V> {
    let legal =
        |position: &go::Position| Ok(position.moves().map(|(played, _)| played.to_string()).collect());
    start(go::page::to_search(position)?, fields, legal, go::page::search_job)
}

fn start<G: Rules + ToString + 'static, V: Value>(
    root: G,
    fields: &Fields<V>,
    legal_moves: LegalMoves<G, V>,
    job: fn(G, SearchOptions, Option<OwnedChooser<G>>) -> SearchJob,
) -> Started<V> {
    let fault = Fault::default();
    let chooser = fields.function("moves")?.map(|function| fault.chooser(function, legal_moves));
    Ok((job(root, options(fields, chooser.is_some())?, chooser), fault))
}

fn options<V: Value>(fields: &Fields<V>, has_chooser: bool) -> Result<SearchOptions, Failure<V>> {
    let flag = |name, default| Ok::<_, Failure<V>>(fields.get(name, Argument::flag)?.unwrap_or(default));
    let mut search = Options::default();
    search.limits = fields.get("limits", limits)?;
    if fields.get("widening", |widening| widening.among(&["gradual", "orders"]))? == Some(1) {
        search.widening = Widening::Orders;
    }
    search.selection = flag("selection", search.selection)?;
    search.bound = flag("bound", search.bound)?;
    search.zones = flag("zones", search.zones)?;
    search.table = flag("table", search.table)?;
    search.alpha_beta = fields.get("alphaBeta", Argument::index)?;
    search.max_nodes = fields.get("maxNodes", Argument::budget)?.unwrap_or(search.max_nodes);
    search.max_seconds = fields.get("maxSeconds", Argument::seconds)?;
    search.check = flag("check", search.check)?;
    let first = fields.get("first", Argument::text)?;
    search.narrow = !has_chooser && fields.get("moves", |moves| moves.among(&["all", "path"]))? == Some(1);
    Ok(SearchOptions { search, first, trace: fields.get("trace", Argument::index)? })
}
