//! Shows how far a Phutball proof that is out of reach can get: `cargo bench --bench defences -- POSITION MOVE SECONDS`.
//!
//! Every defence to the move is searched by itself, on all the cores. Those that are left are searched again with four
//! times the nodes, until none is or the time is up. If all are beaten, the move wins.

use std::error::Error;
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

use minorant::phutball::{self, Position};
use minorant::threats::{End, Options, Rules, Verdict};

const FIRST_NODES: u64 = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [position, played, seconds] = &arguments[..] else {
        return Err("Give a position, its first move, and the seconds allowed.".into());
    };
    let (next, seconds) = (position.parse::<Position>()?.play(played)?, seconds.parse::<f64>()?);
    let defences = Rules::moves(&next).filter(|(_, after)| after.end() != Some(End::Won));
    let mut left: Vec<_> = defences.map(|(defence, after)| (defence.to_string(), after)).collect();
    let (all, start, mut options) = (left.len(), Instant::now(), Options::default());
    (options.check, options.max_nodes) = (true, FIRST_NODES);

    while !left.is_empty() && start.elapsed().as_secs_f64() < seconds {
        let (waiting, unbeaten) = (Mutex::new(left.into_iter()), Mutex::new(Vec::new()));
        let take = || waiting.lock().ok()?.next();
        let work = || {
            while let Some((defence, after)) = take() {
                let mut options = options.clone();
                options.max_seconds = Some(seconds - start.elapsed().as_secs_f64());
                if !phutball::search(&after, &options).is_ok_and(|report| report.verdict == Verdict::Win) {
                    unbeaten.lock().expect("no thread panics").push((defence, after));
                }
            }
        };
        let cores = thread::available_parallelism()?.get();
        thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
        left = unbeaten.into_inner()?;
        let names: Vec<_> = left.iter().map(|(defence, _)| defence.as_str()).collect();
        let (nodes, elapsed) = (options.max_nodes, start.elapsed().as_secs());
        println!(
            "{elapsed} s, up to {nodes} nodes each: {} of {all} beaten. Left: {}",
            all - left.len(),
            names.join(" ")
        );
        options.max_nodes *= 4;
    }
    Ok(())
}
