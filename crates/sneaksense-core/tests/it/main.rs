mod exact;
mod mouse;
mod yaw;
