#include "core/integration/stepper.h"

#include "core/integration/dynamics.h"

#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

namespace clab {

struct Stepper::Formula : boost::numeric::odeint::runge_kutta_fehlberg78<std::vector<double>> {};

Stepper::Stepper(Dynamics& dynamics)
    : m_dynamics(dynamics), m_formula(std::make_unique<Formula>()), m_error(dynamics.equations().state().size) {}

Stepper::~Stepper() = default;

void Stepper::step(const Point& from, double size, std::vector<double>& result) {
    const auto system = [this](const std::vector<double>& values, std::vector<double>& rates, double time) {
        m_dynamics.rates(time, values, rates);
    };
    result.resize(from.values.size());
    m_formula->do_step(system, from.values, from.rates, from.time, result, size, m_error);
}

} // namespace clab
