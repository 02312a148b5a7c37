mod crowds;
mod edit;
mod exact;
mod mouse;
mod scenes;
mod taps;
mod tick;
mod yaw;
