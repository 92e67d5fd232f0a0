#pragma once

#include "core/scene/label_layout.h"
#include "core/scene/lens.h"
#include "core/scene/lettering.h"

namespace clab {

/// The arrows and the labels of one view. Those that are not revealed yet are planned with the rest, so that no label
/// moves when they appear. All that it is given must outlive it, unchanged.
class Annotations {
public:
    Annotations(const Staging& staging, std::size_t view, const Lens& lens, const Lettering& lettering, double fontSize,
                const Format& format);

    void addArrows(const Sight& sight, Overlay& overlay) const;
    /// They keep off the labels that the overlay already has and off `others`, which must be the same at all times.
    void addLabels(double time, const Glance& glance, const Sight& sight, const std::vector<Overlay::Label>& others,
                   Overlay& overlay);

private:
    /// What a label belongs to: an arrow, a place, or else the first body of its run.
    struct Entry {
        std::size_t run = 0;
        const View::Arrow* arrow = nullptr;
        const View::Label* place = nullptr;
        Overlay::Label label;
        Lettering::Range range;
    };

    void listEntriesOf(std::size_t run);
    void addEntry(Entry entry, const Style& style, double widest);
    std::vector<const PlacedArrow*> drawnArrows(const Sight& sight) const;
    bool isWithheld(const View::Label* label) const {
        return !m_isRevealed && label != nullptr && label->style.unit == "N m" && !label->style.isGiven;
    }
    bool isWithheld(const View::Arrow* arrow) const {
        return !m_isRevealed && arrow != nullptr && !arrow->style.isGiven;
    }
    std::vector<const PlacedArrow*> revealedArrows(const Sight& sight) const;
    Vec2 projected(Slot place, std::size_t run, const Glance& glance, const Sight& sight) const;
    std::optional<Segment> placeOf(const Entry& entry, const Glance& glance, const Sight& sight) const;
    LabelLayout::Frame frameOf(const Glance& glance, const Sight& sight) const;
    const std::vector<LabelLayout::Choice>& plannedFor(double time);

    const Staging& m_staging;
    std::size_t m_view;
    const Lens& m_lens;
    const Lettering& m_lettering;
    double m_fontSize;
    bool m_isRevealed;
    bool m_isStill;
    std::vector<Entry> m_entries;
    std::vector<LabelLayout::Label> m_sizes;
    std::optional<LabelLayout> m_layout;
    double m_plannedPeriod = -1;
    std::vector<std::vector<LabelLayout::Choice>> m_plan;
};

} // namespace clab
