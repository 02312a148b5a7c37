//! An argument's arithmetic: `+ - * / **`, brackets and variables, with Python's precedence.

use sneaksense_messages::{Lang, Message};
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::fault::Fault;
use super::syntax::{DEEPEST, Parsed, gap, name};

const MOST_VARIABLES: usize = 100;

pub(super) struct Variables<'a>(Vec<(&'a str, f64)>);

impl<'a> Variables<'a> {
    pub fn new() -> Self {
        Self(vec![("px", 0.0625)])
    }

    pub fn set(&mut self, variable: &'a str, value: f64) -> Result<(), Fault<'a>> {
        name.parse(variable).map_err(|_| Fault::new(variable, Lang::mothball_not_a_word))?;
        self.0.retain(|&(known, _)| known != variable);
        self.0.push((variable, value));
        let cause = || Message::new(|lang| lang.mothball_too_many_variables(MOST_VARIABLES));
        if self.0.len() > MOST_VARIABLES { Err(Fault { word: variable, cause: cause() }) } else { Ok(()) }
    }

    /// The finite value of `text`.
    pub fn evaluate(&self, text: &'a str) -> Result<f64, Fault<'a>> {
        let mut rest = text;
        match self.sum(&mut rest, 0) {
            Ok(value) if rest.is_empty() && value.is_finite() => Ok(value),
            Ok(_) if rest.is_empty() => Err(Fault::new(text, Lang::not_finite)),
            _ => Err(Fault::new(text, Lang::mothball_not_arithmetic)),
        }
    }

    fn sum(&self, input: &mut &str, depth: usize) -> Parsed<f64> {
        let mut sum = self.product(input, depth)?;
        while let Some(sign) = opt(one_of(['+', '-'])).parse_next(input)? {
            let term = self.product(input, depth)?;
            sum = if sign == '+' { sum + term } else { sum - term };
        }
        Ok(sum)
    }

    fn product(&self, input: &mut &str, depth: usize) -> Parsed<f64> {
        let mut product = self.power(input, depth)?;
        while let Some(sign) = opt(one_of(['*', '/'])).parse_next(input)? {
            let factor = self.power(input, depth)?;
            product = if sign == '*' { product * factor } else { product / factor };
        }
        Ok(product)
    }

    fn power(&self, input: &mut &str, depth: usize) -> Parsed<f64> {
        if depth == DEEPEST {
            return Err(EmptyError);
        }
        let base = match preceded(gap, opt(one_of(['+', '-', '(']))).parse_next(input)? {
            Some('+') => return self.power(input, depth + 1),
            Some('-') => return Ok(-self.power(input, depth + 1)?),
            Some(_) => (self.sum(input, depth + 1)?, ')'.parse_next(input)?).0,
            None => alt((number, name.verify_map(|name| self.get(name)))).parse_next(input)?,
        };
        let raised = preceded(gap, opt("**")).parse_next(input)?.is_some();
        Ok(if raised { base.powf(self.power(input, depth + 1)?) } else { base })
    }

    fn get(&self, variable: &str) -> Option<f64> {
        self.0.iter().find(|&&(known, _)| known == variable).map(|&(_, value)| value)
    }
}

fn number(input: &mut &str) -> Parsed<f64> {
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (take_while(1.., ('0'..='9', '.')), opt(exponent)).take().parse_to().parse_next(input)
}
