//! JavaScript's values, as the core reads them.

use std::fmt::Display;

use js_sys::{Function, JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Failure, SERIALIZER};
use crate::Code;
use crate::binding::{Passed, Value};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<String, JsValue>;
    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    fn array_of(tiles: &[u8]) -> JsValue;
}

impl Value for JsValue {
    type Error = Self;

    /// An `Error` with a `code`, and a `detail` that holds the facts of its message for translation.
    fn error(code: Code, error: &(impl Display + Serialize), cause: Option<Self>) -> Self {
        new_error(&error.to_string(), code, error.serialize(&SERIALIZER).unwrap_or_default(), cause)
    }

    fn print(error: &Self) -> String {
        stringify(error).unwrap_or_default()
    }

    fn is_missing(&self) -> bool {
        self.is_null() || self.is_undefined()
    }

    fn is(&self, other: &Self) -> bool {
        self == other
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }

    fn flag(&self) -> Option<bool> {
        self.as_bool()
    }

    fn text_length(&self) -> Option<u32> {
        self.dyn_ref().map(JsString::length)
    }

    fn text_start(&self, length: u32) -> String {
        self.unchecked_ref::<JsString>().slice(0, length).into()
    }

    fn kind(&self) -> String {
        let is_plain = self.is_missing() || self.number().is_some() || self.flag().is_some();
        Self::print(&if is_plain { self.clone() } else { self.js_typeof() })
    }

    fn is_list(&self) -> bool {
        self.is_array()
    }

    fn items(&self) -> Result<Option<impl Iterator<Item = Result<Self, Self>> + use<>>, Self> {
        if self.is_object() { js_sys::try_iter(self) } else { Ok(None) }
    }

    fn has_fields(&self) -> bool {
        self.is_object() && !self.is_array()
    }

    fn field(&self, name: &str) -> Result<Self, Self> {
        Reflect::get(self, &name.into())
    }

    fn is_function(&self) -> bool {
        self.has_type::<Function>()
    }

    fn call(&self, arguments: [Passed; 3]) -> Result<Option<Self>, Self> {
        let [first, second, third] = arguments.map(|argument| match argument {
            Passed::Tiles(tiles) => array_of(tiles),
            Passed::Count(count) => count.into(),
            Passed::Text(text) => text.into(),
            Passed::Texts(texts) => texts.into(),
        });
        let value = self.unchecked_ref::<Function>().call3(&Self::UNDEFINED, &first, &second, &third)?;
        Ok(Some(value).filter(|value| !value.is_undefined()))
    }
}

fn new_error(message: &str, code: Code, detail: JsValue, cause: Option<JsValue>) -> JsValue {
    let error = js_sys::Error::new(message);
    let fields = [("code", code.serialize(&SERIALIZER).unwrap_or_default()), ("detail", detail)];
    for (key, value) in fields.into_iter().chain(cause.map(|cause| ("cause", cause))) {
        // Setting a property of a new Error cannot fail.
        _ = Reflect::set(&error, &key.into(), &value);
    }
    error.into()
}

impl From<JsValue> for Failure {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0
    }
}
