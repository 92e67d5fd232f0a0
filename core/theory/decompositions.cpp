#include "core/theory/decompositions.h"

#include <Eigen/Dense>
#include <unsupported/Eigen/MatrixFunctions>

#include <algorithm>

namespace clab {

SingularValues::SingularValues(const MatrixXd& matrix)
    : u(MatrixXd::Identity(matrix.rows(), matrix.rows())), v(MatrixXd::Identity(matrix.cols(), matrix.cols())) {
    if (matrix.size() == 0 || !matrix.allFinite())
        return;
    const Eigen::JacobiSVD<MatrixXd> svd(matrix, Eigen::ComputeFullU | Eigen::ComputeFullV);
    u = svd.matrixU();
    values = svd.singularValues();
    v = svd.matrixV();
}

MatrixXd SingularValues::solve(const MatrixXd& b, double threshold) const {
    const Index count = rank(threshold);
    const MatrixXd parts = u.leftCols(count).transpose() * b;
    return v.leftCols(count) * (values.head(count).cwiseInverse().asDiagonal() * parts);
}

SymmetricEigenvalues::SymmetricEigenvalues(const MatrixXd& matrix) {
    if (matrix.size() == 0)
        return;
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(MatrixXd((matrix + matrix.transpose()) / 2));
    values = solver.eigenvalues();
    vectors = solver.eigenvectors();
}

MatrixXd complementOf(const MatrixXd& columns) {
    if (columns.size() == 0)
        return MatrixXd::Identity(columns.rows(), columns.rows());
    Eigen::ColPivHouseholderQR<MatrixXd> qr(columns);
    qr.setThreshold(1e-7);
    return MatrixXd(qr.householderQ()).rightCols(columns.rows() - qr.rank());
}

std::optional<MatrixXd> orthonormalised(const MatrixXd& columns, const MatrixXd& metric) {
    if (columns.cols() == 0)
        return columns;
    const Eigen::LLT<MatrixXd> factors(MatrixXd(columns.transpose() * metric * columns));
    const VectorXd pivots = factors.matrixLLT().diagonal();
    if (factors.info() != Eigen::Success || !(pivots.minCoeff() > 1e-6 * pivots.maxCoeff()))
        return {};
    return MatrixXd(factors.matrixL().solve(MatrixXd(columns.transpose()))).transpose();
}

MatrixXd solved(const MatrixXd& matrix, const MatrixXd& right) {
    return matrix.size() == 0 ? right : MatrixXd(Eigen::ColPivHouseholderQR<MatrixXd>(matrix).solve(right));
}

MatrixXd exponentialOf(const MatrixXd& matrix) {
    return matrix.size() == 0 ? matrix : MatrixXd(matrix.exp());
}

std::vector<std::complex<double>> eigenvaluesOf(MatrixXd matrix, double noise) {
    const double size = matrix.norm();
    std::vector<std::complex<double>> all(matrix.rows());
    while (matrix.rows() > 0) {
        const SingularValues svd(matrix);
        const MatrixXd rest = svd.v.leftCols(svd.rank(noise));
        if (rest.cols() == matrix.rows())
            break;
        matrix = rest.transpose() * matrix * rest;
    }
    if (matrix.rows() > 0) {
        const Eigen::VectorXcd found = Eigen::EigenSolver<MatrixXd>(matrix, false).eigenvalues();
        for (Index i = 0; i < found.size(); ++i) {
            std::complex<double> sum;
            double count = 0;
            for (const std::complex<double>& other : found) {
                if (std::norm(other - found[i]) < noise * size) {
                    sum += other;
                    ++count;
                }
            }
            const auto part = [&](double total) { return std::abs(total / count) > noise ? total / count : 0; };
            all[i] = count > 0 ? std::complex(part(sum.real()), part(sum.imag())) : found[i];
        }
    }
    std::ranges::sort(all, std::greater(), [](const auto& z) { return std::pair(z.real(), z.imag()); });
    return all;
}

} // namespace clab
