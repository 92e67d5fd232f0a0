#pragma once

#include "core/scene/view.h"

namespace clab {

/// Places labels so that each belongs to its arrow beyond doubt, and covers no other and no body.
///
/// A label has a list of positions that move with its arrow: beside it, or further off and tied to it by a line. In
/// order of importance, each label takes the cheapest way through those over a stretch of time, where a change of
/// position is dear (Viterbi's algorithm). As it looks ahead, it moves seldom, and needs no memory of earlier frames.
class LabelLayout {
public:
    struct Label {
        Vec2 size;
        double shortWidth = 0; // without its value
        bool ofArrow = false;  // else it names a place, and never has a leader
        bool atTail = false;   // for an arrow that pushes
        LabelPlace preferred = LabelPlace::End;
    };

    /// What there is at one time.
    struct Frame {
        /// For each label its arrow, or its place at both ends; nothing while that is not seen.
        std::vector<std::optional<Segment>> subjects;
        std::vector<Segment> otherArrows;
        std::vector<Circle> bodies;
        std::vector<Segment> bars; // of the apparatus, which labels keep off where they can
        bool allowsChange = true;
    };

    struct Choice {
        int position = -1; // none if there is no room
        bool isShort = false;
    };

    struct Placed {
        Rect box;
        std::optional<Segment> leader;
        bool isShort = false;
    };

    /// A label keeps a position for at least this many frames.
    static constexpr std::size_t leastStay = 7;

    /// `reserved` boxes are taken by other texts. `em` is the size of the type.
    LabelLayout(std::vector<Label> labels, const Rect& bounds, std::vector<Rect> reserved, double em)
        : m_labels(std::move(labels)), m_bounds(bounds), m_reserved(std::move(reserved)), m_em(em) {}

    /// For the time from each frame to the next, a choice for each label.
    std::vector<std::vector<Choice>> plan(const std::vector<Frame>& frames) const;
    /// As planned; or as near to that as is free, should a time between two frames have a surprise.
    std::vector<std::optional<Placed>> place(const Frame& frame, const std::vector<Choice>& planned) const;

private:
    using Taken = std::vector<Placed>;

    Placed placed(std::size_t label, const Segment& subject, Choice choice, const Vec2& nudge = {}) const;
    std::optional<Placed> freePlaceNear(std::size_t label, Choice choice, const Frame& frame, const Taken& taken) const;
    bool hasRoom(const Rect& box, const Frame& frame, const Taken& taken, double clearance) const;
    static std::vector<double> changeCostsOf(std::size_t label, const std::vector<Frame>& frames);
    double costOf(std::size_t label, const Placed& at, const Frame& frame, const Taken& taken, double clearance) const;
    std::vector<Choice> planOne(std::size_t label, const std::vector<Frame>& frames, const std::vector<Taken>& taken,
                                bool onlyShort) const;
    std::vector<std::vector<Choice>> planAll(const std::vector<Frame>& frames, bool onlyShort, bool& lacksRoom) const;

    std::vector<Label> m_labels;
    Rect m_bounds;
    std::vector<Rect> m_reserved;
    double m_em;
};

} // namespace clab
