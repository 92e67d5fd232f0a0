#pragma once

#include <memory>
#include <vector>

namespace clab {

class Dynamics;

/// A state with its rate.
struct Point {
    double time = 0;
    std::vector<double> values;
    std::vector<double> rates;
};

/// One step of Fehlberg's 7(8) formula. This is the only place that knows Boost.Odeint.
class Stepper {
public:
    explicit Stepper(Dynamics& dynamics);
    ~Stepper();
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;

    /// Writes the state `size` after `from`.
    void step(const Point& from, double size, std::vector<double>& result);

    /// The latest step's estimate of its error in each value.
    const std::vector<double>& error() const { return m_error; }

private:
    struct Formula;

    Dynamics& m_dynamics;
    std::unique_ptr<Formula> m_formula;
    std::vector<double> m_error;
};

} // namespace clab
