#pragma once

#include "core/expression/tape.h"
#include "core/mechanics/probes.h"
#include "core/scene/geometry.h"
#include "core/support/interval.h"

#include <mutex>

namespace clab {

/// The formulas that place a picture's apparatus and feed its instruments. Besides the motion, they may use what only
/// a scene knows, so they have a tape of their own.
class Formulas {
public:
    struct Number {
        std::size_t index = 0;
    };
    struct Point {
        std::size_t index = 0;
    };

    /// Symbols for what a scene knows.
    struct Setting {
        Expression usualRadius = Expression::symbol("usual radius"); // of a body that suits the size of the scene
        Expression viewHeight = Expression::symbol("view height");   // in metres
        Expression isRevealed = Expression::symbol("revealed");      // 0 while the class predicts
        Vector low = corner("low"), high = corner("high");           // of the box that holds bodies and apparatus
        Vector toEye = corner("to the eye");                         // a direction
        Vector shift = corner("shift");                              // how far the camera has followed

    private:
        static Vector corner(const char* name) {
            return {Expression::symbol(name), Expression::symbol(name), Expression::symbol(name)};
        }
    };

    /// Symbols for the least and the greatest value of a probe over the whole time.
    struct Extent {
        Slot slot = 0;
        bool ofAllRuns = false;
        Expression least = Expression::symbol("least");
        Expression most = Expression::symbol("most");
    };

    /// The values of the parameters, the momentary probes, the setting and the extents.
    struct Inputs {
        std::span<const double> parameters, momentary;
        double usualRadius = 0, viewHeight = 0;
        bool isRevealed = true;
        Vec3 low, high, toEye, shift;
        std::vector<Interval> extents;
    };

    struct Values {
        double operator()(Number n) const { return all[n.index]; }
        Vec3 operator()(Point p) const { return {all[p.index], all[p.index + 1], all[p.index + 2]}; }

        std::vector<double> all;
    };

    const Setting& setting() const { return m_setting; }
    const std::vector<Extent>& extents() const { return m_extents; }
    Extent addExtent(Slot slot, bool ofAllRuns) { return m_extents.emplace_back(Extent{slot, ofAllRuns}); }
    Number add(const Expression& formula) { return {appendOne(m_outputs, formula)}; }
    Point add(const Vector& v) { return {append(m_outputs, {v.x, v.y, v.z}).first}; }

    /// Once all are added: asks the probes for what they need of the motion.
    void finish(const Expressions& parameters, Probes& probes);
    /// Compiled on first use, from any thread.
    const Tape& tape() const;
    Values evaluate(const Inputs& inputs) const;

private:
    Setting m_setting;
    std::vector<Extent> m_extents;
    Expressions m_parameters, m_variables, m_outputs;
    Block m_probed;
    mutable std::once_flag m_compiled;
    mutable Tape m_tape;
};

} // namespace clab
