//! The points that a script or a program spreads.

use rhai::Map;

use super::{spelling::suggest, values::kind_of};
use crate::rules::Stats;

/// The error is a cause.
pub fn stats_of(map: &Map) -> Result<Stats, String> {
    if let Some(stray) = map.keys().find(|key| !Stats::NAMES.contains(&key.as_str())) {
        return Err(format!(
            "a build has no `{stray:.40}`{}",
            suggest(stray, Stats::NAMES.into_iter())
        ));
    }
    let mut points = [0; 3];
    for (points, stat) in points.iter_mut().zip(Stats::NAMES) {
        let value =
            map.get(stat).ok_or_else(|| format!("the build lacks `{stat}`, which may be 0"))?;
        let whole = value.as_int().map_err(|_| kind_of(value).to_owned());
        *points = whole
            .and_then(|whole| i32::try_from(whole).map_err(|_| whole.to_string()))
            .map_err(|found| {
                format!("{stat} is {found}, not a whole number from 0 to {}", Stats::POINTS)
            })?;
    }
    Stats::new(points).map_err(|error| error.to_string())
}
