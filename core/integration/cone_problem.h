#pragma once

#include <Eigen/Core>

#include <optional>
#include <span>

namespace clab {

/// One contact in a ConeProblem: a normal row, followed by up to two slips.
struct Cone {
    enum class Normal : std::uint8_t {
        Pushes, // as hard as it takes not to be entered
        Holds,  // either way
        Given,  // with the force `given`
    };

    Eigen::Index first = 0;
    Eigen::Index slips = 0;
    Normal normal = Normal::Pushes;
    double friction = 0;
    double given = 0;
    std::optional<Eigen::Vector2d> direction; // in which it slides, if that is known
};

/// Finds forces λ that obey Signorini's condition and Coulomb's law, where the contacts answer with u = Wλ + free. With
/// impulses and speeds that is an impact, and with forces and accelerations it says which contacts hold. Rows of no
/// cone get no force. Returns nothing where it finds no solution.
///
/// It takes Newton steps on the function of Alart and Curnier, Comput. Methods Appl. Mech. Eng. 92 (1991) 353. They are
/// the shortest that serve, so that contacts which repeat one another get equal shares. Where they stall, Jean's sweeps
/// of Gauss and Seidel take over for a while: ibid. 177 (1999) 235.
std::optional<Eigen::VectorXd> solveCones(const Eigen::MatrixXd& mobility, const Eigen::VectorXd& free,
                                          std::span<const Cone> cones);

} // namespace clab
