mod mouse_links;
mod mouse_traces;
mod movement_traces;
mod options;
mod sensitivity;
mod traces;
