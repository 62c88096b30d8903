//! Types for the parameters that many exports share. They only tell TypeScript what to expect, so each value must
//! still be read through [`Argument`](crate::binding::Argument).

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;
    #[wasm_bindgen(typescript_type = "number")]
    pub type Number;
    #[wasm_bindgen(typescript_type = "EstimateOptions")]
    pub type EstimateOptions;
    #[wasm_bindgen(typescript_type = "SolveOptions")]
    pub type SolveOptions;
    #[wasm_bindgen(typescript_type = "ThreatOptions")]
    pub type ThreatOptions;
    #[wasm_bindgen(typescript_type = "{ limits?: string | undefined }")]
    pub type ExerciseOptions;
    #[wasm_bindgen(typescript_type = "GraphOptions")]
    pub type GraphOptions;
    #[wasm_bindgen(typescript_type = "GridOptions")]
    pub type GridOptions;
    #[wasm_bindgen(typescript_type = "Detail")]
    pub type Detail;
}
