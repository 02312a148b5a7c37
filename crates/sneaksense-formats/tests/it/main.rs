mod movement_traces;
mod traces;
