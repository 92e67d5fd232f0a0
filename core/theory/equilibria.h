#pragma once

#include "core/theory/conserved.h"

#include <complex>

namespace clab {

class SmallMotions;

/// A place at which a model can rest, if need be as seen from its turning frame.
struct Equilibrium {
    struct Mode {
        double frequency = 0;      // in rad/s; 0 for one that is free, creeps or runs away
        double growth = 0;         // in 1/s; negative for one that dies away
        std::vector<double> shape; // for each freedom, with 1 as the largest
        std::vector<double> later; // the same a quarter of a period on, if the mode goes round and not to and fro
    };

    State state;
    bool isStable = false;    // a mode that is free counts as stable
    bool isContinuum = false; // it stands for a whole family
    double energy = 0;        // in that frame
    std::vector<Mode> modes;  // one for each degree of freedom, by ascending frequency
    std::shared_ptr<const SmallMotions> motions;
};

struct Equilibria {
    static constexpr std::size_t mostFreedoms = 40;
    static constexpr std::size_t mostCoordinates = 150;

    /// By Newton's method, from the start, the trace and random places. With `isThorough` false, it stops at the first
    /// stable one, which is the one that the start would come to rest at.
    static Equilibria of(const Trace& trace, const std::vector<Conserved>& conserved, const Heartbeat& heartbeat = {},
                         bool isThorough = true);

    std::vector<Equilibrium> list; // the stable ones first, and then by their energy
    double turning = 0;            // the rate of the frame, in rad/s
    std::vector<Message> notes;    // what may be missing, and why
};

/// Why a model is too large for the above and the below, or nothing.
Message excessForModes(const Trace& trace);

/// Of the motion linearised about the start, if that is an equilibrium or a steady motion; by descending real part.
std::optional<std::vector<std::complex<double>>> eigenvaluesAtStart(const Trace& trace);

} // namespace clab
