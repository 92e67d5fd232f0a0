#pragma once

// Eigen's decompositions take long to compile, so they are all in one file.

#include <Eigen/Core>

#include <complex>
#include <optional>
#include <vector>

namespace clab {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A = U diag(values) Vᵀ, with the largest first. U and V are square.
struct SingularValues {
    explicit SingularValues(const MatrixXd& matrix);

    /// How many exceed a threshold.
    Index rank(double threshold) const { return (values.array() > threshold).count(); }
    MatrixXd kernel(double threshold) const { return v.rightCols(v.cols() - rank(threshold)); }
    /// The shortest x that brings A x nearest to b.
    MatrixXd solve(const MatrixXd& b, double threshold) const;

    MatrixXd u;
    VectorXd values;
    MatrixXd v;
};

/// Of the symmetric part of a matrix, in ascending order.
struct SymmetricEigenvalues {
    explicit SymmetricEigenvalues(const MatrixXd& matrix);

    VectorXd values;
    MatrixXd vectors;
};

/// Orthonormal columns at right angles to all the given ones, which have the length 1 or 0.
MatrixXd complementOf(const MatrixXd& columns);
/// Columns that span the same, and are orthonormal in a metric. Nothing if that is singular on them.
std::optional<MatrixXd> orthonormalised(const MatrixXd& columns, const MatrixXd& metric);
/// For a square matrix that is regular.
MatrixXd solved(const MatrixXd& matrix, const MatrixXd& right);

MatrixXd exponentialOf(const MatrixXd& matrix);

/// Of a matrix whose entries are off by `noise`, by descending real part. A defective eigenvalue would scatter with a
/// root of that, so zeros are first split off by Kublanovskaya's staircase (Golub and Wilkinson, SIAM Rev. 18 (1976)
/// 578), and any other cluster is replaced by its mean.
std::vector<std::complex<double>> eigenvaluesOf(MatrixXd matrix, double noise);

} // namespace clab
