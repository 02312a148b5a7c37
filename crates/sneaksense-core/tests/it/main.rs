mod exact;
mod mouse;
mod taps;
mod yaw;
