mod movement_traces;
mod traces;
mod mouse_traces;
mod options;
mod sensitivity;
