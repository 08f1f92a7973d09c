//! How long a job has still to run, in words.

/// At the pace so far, once there has been enough of it to judge by.
pub fn forecast(milliseconds: f64, thousandths: u32) -> Option<String> {
    let seconds = milliseconds / 1000.0 * f64::from(1000 - thousandths.min(1000))
        / f64::from(thousandths.max(1));
    (milliseconds > 1000.0 && thousandths >= 5).then(|| time_left(seconds))
}

pub fn time_left(seconds: f64) -> String {
    match seconds.ceil() as u32 {
        seconds @ ..100 => format!("about {seconds} s left"),
        seconds @ 100..6000 => format!("about {} min left", seconds.div_ceil(60)),
        seconds => format!("about {} h left", seconds.div_ceil(3600)),
    }
}
