//! Small square matrices. The loops use slice patterns, which are quick in a debug build too.

#[derive(Clone, Debug)]
pub(super) struct Dense(Vec<Vec<f64>>);

pub(super) fn dot(mut a: &[f64], mut b: &[f64]) -> f64 {
    let mut sum = 0.0;
    while let ([x, more_a @ ..], [y, more_b @ ..]) = (a, b) {
        sum += *x * *y;
        (a, b) = (more_a, more_b);
    }
    sum
}

/// Adds `weight` times `row` to `sums`.
pub(super) fn add_scaled(mut sums: &mut [f64], weight: f64, mut row: &[f64]) {
    while let ([sum, more_sums @ ..], [entry, more_row @ ..]) = (sums, row) {
        *sum += weight * *entry;
        (sums, row) = (more_sums, more_row);
    }
}

impl Dense {
    /// The matrix of `rows`, each cut or padded with zeros to make it square.
    pub(super) fn from_rows(rows: &[Vec<f64>]) -> Self {
        let mut square = rows.to_vec();
        square.iter_mut().for_each(|row| row.resize(rows.len(), 0.0));
        Self(square)
    }

    pub(super) fn times_column(&self, column: &[f64]) -> Vec<f64> {
        self.0.iter().map(|row| dot(row, column)).collect()
    }

    pub(super) fn row_times(&self, weights: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; self.0.len()];
        self.0.iter().zip(weights).for_each(|(row, &weight)| add_scaled(&mut sums, weight, row));
        sums
    }

    /// `2L - L²`, which is all that is lost by losing `L` twice: `1 - (1 - L)²`.
    pub(super) fn loss_twice_over(&self) -> Self {
        let twice = |row: &Vec<f64>| {
            let squared = self.row_times(row);
            row.iter().zip(squared).map(|(once, squared)| 2.0 * once - squared).collect()
        };
        Self(self.0.iter().map(twice).collect())
    }

    /// Gauss-Jordan elimination, with partial pivoting.
    pub(super) fn inverse(self) -> Option<Self> {
        let (size, mut rows) = (self.0.len(), self.0);
        for (index, row) in rows.iter_mut().enumerate() {
            row.extend((0..size).map(|col| f64::from(col == index)));
        }
        for col in 0..size {
            let largest =
                (col..size).max_by(|&a, &b| rows[a][col].abs().total_cmp(&rows[b][col].abs()))?;
            rows.swap(col, largest);
            let pivot = Some(rows[col][col]).filter(|pivot| pivot.is_normal())?;
            let scaled: Vec<f64> = rows[col].iter().map(|entry| entry / pivot).collect();
            for row in &mut rows {
                let weight = -row[col];
                add_scaled(row, weight, &scaled);
            }
            rows[col] = scaled;
        }
        Some(Self(rows.iter().map(|row| row[size..].to_vec()).collect()))
    }
}
