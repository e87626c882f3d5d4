//! Vectors and small square matrices, for `mixture`.

/// A square matrix that stores every entry, row by row.
#[derive(Clone, Debug)]
pub(super) struct SquareMatrix(Vec<Vec<f64>>);

/// Returns the dot product of `a` and `b`.
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let mut sum = 0.0;
    for (x, y) in a.iter().zip(b) {
        sum += x * y;
    }
    sum
}

/// Adds `weight` times `row` to `sums`.
pub(super) fn add_scaled(sums: &mut [f64], weight: f64, row: &[f64]) {
    for (sum, entry) in sums.iter_mut().zip(row) {
        *sum += weight * entry;
    }
}

impl SquareMatrix {
    /// Creates a matrix from `rows`, each truncated or padded with zeros to make it square.
    pub(super) fn from_rows(rows: &[Vec<f64>]) -> Self {
        let mut square = rows.to_vec();
        for row in &mut square {
            row.resize(rows.len(), 0.0);
        }
        Self(square)
    }

    pub(super) fn times_column(&self, column: &[f64]) -> Vec<f64> {
        self.0.iter().map(|row| dot(row, column)).collect()
    }

    pub(super) fn row_times(&self, weights: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; self.0.len()];
        for (row, &weight) in self.0.iter().zip(weights) {
            add_scaled(&mut sums, weight, row);
        }
        sums
    }

    /// Returns `2L - L²`, or `1 - (1 - L)²`: the total loss after applying this loss `L` twice.
    pub(super) fn loss_applied_twice(&self) -> Self {
        let twice = |row: &Vec<f64>| {
            let squared = self.row_times(row);
            row.iter().zip(squared).map(|(once, squared)| 2.0 * once - squared).collect()
        };
        Self(self.0.iter().map(twice).collect())
    }

    /// Returns the inverse, if there is one, by Gauss-Jordan elimination with partial pivoting.
    pub(super) fn inverse(self) -> Option<Self> {
        let mut rows = self.0;
        let size = rows.len();
        for (index, row) in rows.iter_mut().enumerate() {
            row.extend((0..size).map(|col| f64::from(col == index)));
        }
        for col in 0..size {
            let largest =
                (col..size).max_by(|&a, &b| rows[a][col].abs().total_cmp(&rows[b][col].abs()))?;
            rows.swap(col, largest);
            let pivot = rows[col][col];
            if !pivot.is_normal() {
                return None;
            }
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
