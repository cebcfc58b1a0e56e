//! How one pane's values spread over the seeds.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    pub least: f64,
    pub lower_quartile: f64,
    pub median: f64,
    pub upper_quartile: f64,
    pub most: f64,
    pub mean: f64,
    /// The seeds of the least, the middle and the greatest value.
    pub seeds: [u64; 3],
}

impl Spread {
    /// The median, the lower and upper quartiles, and the mean.
    pub fn summary(self) -> [f64; 4] {
        [self.median, self.lower_quartile, self.upper_quartile, self.mean]
    }

    /// From values and their seeds. Quartiles are interpolated, as spreadsheets and numpy do by default.
    pub fn of(mut samples: Vec<(f64, u64)>) -> Option<Self> {
        let last = samples.len().checked_sub(1)?;
        samples.sort_by(|a, b| a.0.total_cmp(&b.0));
        let quantile = |share: f64| {
            let place = share * last as f64;
            let (below, above) = (samples[place.floor() as usize].0, samples[place.ceil() as usize].0);
            below + (above - below) * place.fract()
        };
        let [least, lower_quartile, median, upper_quartile, most] = [0.0, 0.25, 0.5, 0.75, 1.0].map(quantile);
        let mean = samples.iter().map(|sample| sample.0).sum::<f64>() / samples.len() as f64;
        Some(Self {
            least,
            lower_quartile,
            median,
            upper_quartile,
            most,
            mean,
            seeds: [0, last / 2, last].map(|at| samples[at].1),
        })
    }
}
