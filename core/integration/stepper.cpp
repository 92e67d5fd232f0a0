#include "core/integration/stepper.h"

#include "core/integration/odeint_steppers.h"
#include "core/integration/series_stepper.h"

namespace clab {
namespace {

/// The series, and Rosenbrock's implicit method for as long as the motion is stiff.
class AutomaticStepper : public Stepper {
public:
    AutomaticStepper(Dynamics& dynamics, double refinement)
        : m_dynamics(dynamics), m_refinement(refinement), m_series(dynamics, refinement) {}

    Arc arcFrom(const State& from) override {
        constexpr int implicitSteps = 256;
        constexpr int pause = 128;
        const StepHistory& history = from.history;
        if (history.implicitSteps > 0) {
            if (!m_implicit)
                m_implicit = rosenbrockStepper(m_dynamics, m_refinement);
            Arc arc = m_implicit->arcFrom(from);
            if (arc.size == 0) // the series does better here
                return seriesArc(from, pause);
            arc.next.implicitSteps = history.implicitSteps - 1;
            return arc;
        }
        Arc arc = seriesArc(from, std::max(history.pause - 1, 0));
        if (history.pause == 0 && m_series.wasLimitedByStiffness(from))
            arc.next = {.size = 32 * arc.size, .seriesSize = arc.size, .implicitSteps = implicitSteps};
        return arc;
    }

private:
    Arc seriesArc(const State& from, int pause) {
        Arc arc = m_series.arcFrom(from);
        arc.next.pause = pause;
        return arc;
    }

    Dynamics& m_dynamics;
    double m_refinement;
    SeriesStepper m_series;
    std::unique_ptr<Stepper> m_implicit;
};

/// Dormand and Prince's method, with the series for a point that it cannot get past.
class ExplicitStepper : public Stepper {
public:
    ExplicitStepper(Dynamics& dynamics, double refinement)
        : m_explicit(dormandPrinceStepper(dynamics, refinement)), m_series(dynamics, refinement) {}

    Arc arcFrom(const State& from) override {
        const Arc arc = m_explicit->arcFrom(from);
        return arc.size > 0 ? arc : m_series.arcFrom(from);
    }

private:
    std::unique_ptr<Stepper> m_explicit;
    SeriesStepper m_series;
};

} // namespace

std::unique_ptr<Stepper> stepperFor(const Recipe& recipe, Dynamics& dynamics) {
    const double refinement = recipe.isPerturbed ? 0.5 : 1;
    switch (recipe.method.kind) {
    case Method::Kind::Taylor:
        return std::make_unique<AutomaticStepper>(dynamics, refinement);
    case Method::Kind::DormandPrince:
        return std::make_unique<ExplicitStepper>(dynamics, refinement);
    case Method::Kind::RungeKutta4:
        return rungeKutta4Stepper(dynamics, refinement * recipe.method.step);
    case Method::Kind::Linear:
        return courseStepper(dynamics, *recipe.course);
    default:
        return eulerStepper(dynamics, refinement * recipe.method.step);
    }
}

} // namespace clab
