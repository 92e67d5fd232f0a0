#include "core/scene/label_layout.h"

#include <array>
#include <limits>
#include <numbers>
#include <numeric>

namespace clab {
namespace {

constexpr double barred = std::numeric_limits<double>::infinity();

// Costs for one frame. A change of position costs as much as a leader does in about half a second.
// That of length is for each em of a leader.
constexpr double leaderCost = 1.2, lengthCost = 0.4, crossingCost = 2.5, coverCost = 9, shortCost = 36, hiddenCost = 60,
                 changeCost = 24;

/// In em. It allows for what moves between two frames.
constexpr double plannedClearance = 0.15;

/// An arrow's positions without a leader come first. Then two with one at right angles to it, and rings of others.
constexpr int nearCount = 5;
constexpr int firstInRing = nearCount + 2;
constexpr std::array ringRadii{1.3, 2.6, 4.2, 6.5, 9.5, 14.0, 20.0}; // in em
constexpr std::array ringAngles{0, 180, 30, 150, 330, 210, 60, 120, 300, 240, 90, 270};
constexpr int ringSize = static_cast<int>(ringAngles.size());

/// A name stands on its place or close round it. A leader would seem to join it to whatever else is there.
constexpr std::array<Vec2, 8> sides{
    {{0, 1}, {0, -1}, {-1, 0}, {1, 0}, {-0.7, -0.7}, {0.7, -0.7}, {-0.7, 0.7}, {0.7, 0.7}}};
constexpr std::array sideGaps{0.0, 0.5, 1.1}; // in em

int positionCountOf(const LabelLayout::Label& label) {
    return label.ofArrow ? firstInRing + ringSize * static_cast<int>(ringRadii.size())
                         : 1 + static_cast<int>(sides.size() * sideGaps.size());
}

/// It grows with the position, so that the cheapest can be tried first.
double baseCostOf(const LabelLayout::Label& label, LabelLayout::Choice choice) {
    const double cost = choice.isShort ? shortCost : 0;
    if (!label.ofArrow || choice.position < nearCount)
        return cost + (label.ofArrow ? 0.15 : 0.08) * choice.position;
    const int index = choice.position - firstInRing;
    return cost + leaderCost + 0.04 * (index % ringSize + 2) +
           (index < 0 ? 0 : lengthCost * ringRadii.at(index / ringSize));
}

/// A box that just touches `point`, on the side that `direction` points to. A direction shorter than 1 moves it only
/// part of the way.
Rect boxBeside(const Vec2& point, const Vec2& direction, const Vec2& size, double gap) {
    const auto side = [](double component) { return std::clamp(1.5 * component, -1.0, 1.0) / 2; };
    return Rect::around(point + direction * gap + Vec2{side(direction.x) * size.x, side(direction.y) * size.y}, size);
}

/// Shorter than 1 for a short arrow, so that its label glides past as the arrow turns round.
Vec2 headingOf(const Segment& arrow, double em) {
    const Vec2 along = arrow.to - arrow.from;
    return along * (1 / std::sqrt(along.dot(along) + 0.1 * em * em));
}

Rect besideArrow(const LabelLayout::Label& label, const Segment& arrow, int position, const Vec2& size, double em) {
    enum Spot : std::uint8_t { End, LeftOfTip, RightOfTip, LeftOfMiddle, RightOfMiddle };
    constexpr std::array<std::array<Spot, nearCount>, 3> orders{
        {{End, LeftOfTip, RightOfTip, LeftOfMiddle, RightOfMiddle},
         {LeftOfTip, RightOfTip, End, LeftOfMiddle, RightOfMiddle},
         {LeftOfMiddle, RightOfMiddle, End, LeftOfTip, RightOfTip}}};
    const Spot spot = orders.at(static_cast<std::size_t>(label.preferred)).at(position);
    const Vec2 along = headingOf(arrow, em);
    if (spot == End)
        return boxBeside(arrow.to, along, size, 0.25 * em);
    const Vec2 across = Vec2{-along.y, along.x} * (spot == LeftOfTip || spot == LeftOfMiddle ? 1 : -1);
    return boxBeside(spot <= RightOfTip ? arrow.to : arrow.middle(), across, size, 0.5 * em);
}

Rect tiedTo(const Segment& arrow, const Vec2& tie, int position, const Vec2& size, double em) {
    static const auto directions = [] {
        std::array<Vec2, ringAngles.size()> all;
        std::ranges::transform(ringAngles, all.begin(), [](int degrees) {
            return Vec2{std::cos(degrees * std::numbers::pi / 180), -std::sin(degrees * std::numbers::pi / 180)};
        });
        return all;
    }();
    const Vec2 along = headingOf(arrow, em);
    if (position < firstInRing)
        return boxBeside(tie, Vec2{-along.y, along.x} * (position == nearCount ? 1 : -1), size, ringRadii[0] * em);
    const int index = position - firstInRing;
    return boxBeside(tie, directions.at(index % ringSize), size, ringRadii.at(index / ringSize) * em);
}

Rect roundPlace(const Vec2& place, int position, const Vec2& size, double em) {
    if (position == 0)
        return Rect::around(place, size);
    const auto index = static_cast<std::size_t>(position - 1);
    return boxBeside(place, sides.at(index % sides.size()), size, sideGaps.at(index / sides.size()) * em);
}

/// Then it reads as more of the arrow. With a `margin`, wider angles and shorter arrows count.
bool runsAlong(const Segment& leader, const Segment& arrow, double em, double margin) {
    const Vec2 along = arrow.to - arrow.from;
    const double across = (leader.to - leader.from).dot({-along.y, along.x});
    return arrow.length() > (1 - 4 * margin) * em &&
           std::abs(across) < (0.25 + margin) * leader.length() * arrow.length();
}

/// The shortest, unless that runs along the arrow. Then it slants towards the middle of the box, as far as it can.
Segment leaderTo(const Rect& box, const Vec2& tie, const Segment& arrow, double em) {
    const Segment shortest{tie, box.nearestTo(tie)};
    if (!runsAlong(shortest, arrow, em, plannedClearance))
        return shortest;
    const Vec2 across{tie.y - shortest.to.y, shortest.to.x - tie.x};
    return {tie, box.nearestTo(tie + across * (across.dot(box.centre() - tie) < 0 ? -1 : 1))};
}

/// A choice for each frame, from the costs by choice and frame, and those of a change just before each frame.
std::vector<std::size_t> cheapestWay(const std::vector<std::vector<double>>& costs,
                                     const std::vector<double>& changeCosts) {
    constexpr std::size_t stay = LabelLayout::leastStay;
    const std::size_t count = changeCosts.size();
    std::vector<double> total(costs.size());         // of the cheapest way that now has each choice, and may leave it
    std::vector<std::size_t> best(count);            // for each frame, the choice with the least total,
    std::vector<double> bestTotal(count);            // and that total
    std::vector<bool> arrives(count * costs.size()); // whether that way changed to the choice `stay` frames ago
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t c = 0; c < costs.size(); ++c) {
            total[c] += costs[c][i];
            if (i < stay)
                continue;
            const std::span<const double> since = std::span(costs[c]).subspan(i + 1 - stay, stay);
            const double changed =
                std::accumulate(since.begin(), since.end(), bestTotal[i - stay] + changeCosts[i + 1 - stay]);
            arrives[i * costs.size() + c] = changed < total[c];
            total[c] = std::min(total[c], changed);
        }
        best[i] = std::ranges::min_element(total) - total.begin();
        bestTotal[i] = total[best[i]];
    }
    std::vector<std::size_t> way(count);
    for (std::size_t end = count, c = best.back(); end > 0;) {
        const bool changed = arrives[(end - 1) * costs.size() + c];
        end -= changed ? stay : 1;
        std::fill_n(way.begin() + static_cast<std::ptrdiff_t>(end), changed ? stay : 1, c);
        c = changed ? best[end - 1] : c;
    }
    return way;
}

/// From what cost on a further choice would hardly better a way.
double worthTrying(const std::vector<std::size_t>& way, const std::vector<std::vector<double>>& costs,
                   const std::vector<double>& changeCosts) {
    double highest = 0;
    double sum = 0;
    for (std::size_t i = 0; i < way.size(); ++i) {
        highest = std::max(highest, costs[way[i]][i]);
        sum += costs[way[i]][i] + (i > 0 && way[i] != way[i - 1] ? changeCosts[i] : 0);
    }
    return std::max(highest - crossingCost, sum / static_cast<double>(way.size()));
}

} // namespace

LabelLayout::Placed LabelLayout::placed(std::size_t label, const Segment& subject, Choice choice,
                                        const Vec2& nudge) const {
    const Label& l = m_labels[label];
    const Vec2 size{choice.isShort ? l.shortWidth : l.size.x, l.size.y};
    const Segment arrow = l.atTail ? Segment{subject.to, subject.from} : subject;
    const Vec2 tie = l.preferred == LabelPlace::BesideMiddle ? arrow.middle() : arrow.to;
    const bool isTied = l.ofArrow && choice.position >= nearCount;
    Rect box = isTied      ? tiedTo(arrow, tie, choice.position, size, m_em)
               : l.ofArrow ? besideArrow(l, arrow, choice.position, size, m_em)
                           : roundPlace(tie, choice.position, size, m_em);
    box.left = std::max(m_bounds.left, std::min(box.left + nudge.x, m_bounds.right() - box.width));
    box.top = std::max(m_bounds.top, std::min(box.top + nudge.y, m_bounds.bottom() - box.height));
    return {box, isTied ? std::optional(leaderTo(box, tie, arrow, m_em)) : std::nullopt, choice.isShort};
}

namespace {

bool crosses(const LabelLayout::Placed& a, const LabelLayout::Placed& b) {
    return a.leader && b.box.isWithin(0, *a.leader);
}

} // namespace

bool LabelLayout::hasRoom(const Rect& box, const Frame& frame, const Taken& taken, double clearance) const {
    const Rect room = box.grown(clearance);
    return box.width <= m_bounds.width && box.height <= m_bounds.height &&
           std::ranges::none_of(
               frame.bodies,
               [&](const Circle& body) { return box.distanceTo(body.centre) < body.radius + clearance; }) &&
           std::ranges::none_of(taken, [&](const Placed& other) { return room.overlaps(other.box); }) &&
           std::ranges::none_of(m_reserved, [&](const Rect& other) { return room.overlaps(other); });
}

double LabelLayout::costOf(std::size_t label, const Placed& at, const Frame& frame, const Taken& taken,
                           double clearance) const {
    const Rect& box = at.box;
    const Rect room = box.grown(clearance);
    if (!hasRoom(box, frame, taken, clearance) ||
        (at.leader && runsAlong(*at.leader, *frame.subjects[label], m_em, clearance / m_em)))
        return barred;

    const double own =
        m_labels[label].ofArrow && !at.leader ? box.distanceTo(*frame.subjects[label]) + 0.1 + clearance : -1;
    double cost = 0;
    const auto meet = [&](const Segment& arrow, bool isOther) {
        if (arrow.length() < 1 - clearance / 4) // too short to be drawn
            return;
        if (isOther && own >= 0 && box.isWithin(own, arrow))
            cost = barred;
        else if (box.isWithin(0.1 * m_em, arrow) || (isOther && at.leader && at.leader->crosses(arrow)))
            cost += coverCost;
        else if (isOther && at.leader && box.distanceTo(arrow.to) < 0.8 * m_em)
            cost += crossingCost; // it could be taken for that arrow's
    };
    for (std::size_t other = 0; other < m_labels.size(); ++other) {
        if (frame.subjects[other] && m_labels[other].ofArrow)
            meet(*frame.subjects[other], other != label);
        else if (frame.subjects[other] && other > label && room.contains(frame.subjects[other]->to))
            cost += crossingCost; // a place that is still to be named
    }
    for (const Segment& arrow : frame.otherArrows)
        meet(arrow, true);
    if (std::ranges::any_of(frame.bars, [&](const Segment& bar) { return box.isWithin(0.15 * m_em, bar); }))
        cost += crossingCost;
    for (const Placed& other : taken)
        if (crosses(other, at) || crosses(at, other))
            cost += crossingCost;
    // A leader must be long enough to be seen.
    return at.leader && at.leader->length() < 0.4 * m_em + clearance ? barred : cost;
}

std::vector<double> LabelLayout::changeCostsOf(std::size_t label, const std::vector<Frame>& frames) {
    std::vector<double> costs(frames.size());
    for (std::size_t i = 1; i < frames.size(); ++i)
        costs[i] = !frames[i].allowsChange                                      ? barred
                   : frames[i].subjects[label] && frames[i - 1].subjects[label] ? changeCost
                                                                                : 1e-6;
    return costs;
}

std::vector<LabelLayout::Choice> LabelLayout::planOne(std::size_t label, const std::vector<Frame>& frames,
                                                      const std::vector<Taken>& taken, bool onlyShort) const {
    const std::size_t count = frames.size();
    const bool hasValue = m_labels[label].shortWidth < m_labels[label].size.x;
    std::vector<Choice> choices{Choice()};
    std::vector<std::vector<double>> costs(1, std::vector<double>(count)); // by choice and frame
    for (std::size_t i = 0; i < count; ++i)                                // an arrow may appear before the next frame
        costs[0][i] = frames[i].subjects[label] || frames[std::min(i + 1, count - 1)].subjects[label] ? hiddenCost : 0;

    const std::vector<double> changeCosts = changeCostsOf(label, frames);

    // Cheapest first, and only as far as another could still be of use.
    const int positionCount = positionCountOf(m_labels[label]);
    double enough = barred;
    for (int n = hasValue && onlyShort ? positionCount : 0; n < (hasValue ? 2 : 1) * positionCount; ++n) {
        const Choice choice{n % positionCount, n >= positionCount};
        const bool startsRing = choice.position >= firstInRing && (choice.position - firstInRing) % ringSize == 0;
        const double baseCost = baseCostOf(m_labels[label], choice);
        if (startsRing || n == positionCount)
            enough = std::min(enough, worthTrying(cheapestWay(costs, changeCosts), costs, changeCosts));
        if (baseCost >= enough)
            break;
        std::vector<double> cost(count);
        for (std::size_t i = 0; i < count; ++i)
            if (const std::optional<Segment>& subject = frames[i].subjects[label])
                cost[i] = baseCost +
                          costOf(label, placed(label, *subject, choice), frames[i], taken[i], plannedClearance * m_em);
        // A choice holds until the next frame.
        std::vector<double> held = cost;
        for (std::size_t i = 0; i + 1 < count; ++i)
            held[i] = std::max(cost[i], cost[i + 1]);
        enough = std::min(enough, *std::ranges::max_element(held));
        choices.push_back(choice);
        costs.push_back(std::move(held));
    }

    std::vector<Choice> way;
    for (const std::size_t choice : cheapestWay(costs, changeCosts))
        way.push_back(choices[choice]);
    return way;
}

std::vector<std::vector<LabelLayout::Choice>> LabelLayout::planAll(const std::vector<Frame>& frames, bool onlyShort,
                                                                   bool& lacksRoom) const {
    std::vector<std::vector<Choice>> all(frames.size());
    std::vector<Taken> taken(frames.size());
    for (std::size_t label = 0; label < m_labels.size(); ++label) {
        const std::vector<Choice> way = planOne(label, frames, taken, onlyShort);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            all[i].push_back(way[i]);
            const std::optional<Segment>& subject = frames[i].subjects[label];
            lacksRoom = lacksRoom || (subject && way[i].position < 0 && m_labels[label].ofArrow);
            // At the moment of a change, both places are taken.
            const Choice before = way[i > 0 ? i - 1 : 0];
            if (subject && way[i].position >= 0)
                taken[i].push_back(placed(label, *subject, way[i]));
            if (subject && before.position >= 0 &&
                (before.position != way[i].position || before.isShort != way[i].isShort))
                taken[i].push_back(placed(label, *subject, before));
        }
    }
    return all;
}

std::vector<std::vector<LabelLayout::Choice>> LabelLayout::plan(const std::vector<Frame>& frames) const {
    bool lacksRoom = false;
    const std::vector<std::vector<Choice>> all = planAll(frames, false, lacksRoom);
    return lacksRoom ? planAll(frames, true, lacksRoom) : all; // values go before any arrow's label does
}

std::optional<LabelLayout::Placed> LabelLayout::freePlaceNear(std::size_t label, Choice choice, const Frame& frame,
                                                              const Taken& taken) const {
    const Segment& subject = *frame.subjects[label];
    for (const double reach : {0.15, 0.3, 0.5, 0.75, 1.0})
        for (const Vec2& way : sides)
            if (const Placed at = placed(label, subject, choice, way * (reach * m_em));
                costOf(label, at, frame, taken, 0) < barred)
                return at;
    const Vec2 wanted = placed(label, subject, choice).box.centre();
    const auto off = [&wanted](const Placed& at) { return (at.box.centre() - wanted).length(); };
    std::optional<Placed> nearest;
    for (choice.position = 0; choice.position < positionCountOf(m_labels[label]); ++choice.position)
        if (const Placed at = placed(label, subject, choice);
            (!nearest || off(at) < off(*nearest)) && costOf(label, at, frame, taken, 0) < barred)
            nearest = at;
    return nearest;
}

std::vector<std::optional<LabelLayout::Placed>> LabelLayout::place(const Frame& frame,
                                                                   const std::vector<Choice>& planned) const {
    std::vector<std::optional<Placed>> all(m_labels.size());
    std::vector<std::size_t> surprised; // they come last, so that one surprise moves one label
    Taken taken;
    for (std::size_t label = 0; label < m_labels.size(); ++label) {
        if (!frame.subjects[label] || planned[label].position < 0)
            continue;
        if (const Placed at = placed(label, *frame.subjects[label], planned[label]);
            costOf(label, at, frame, taken, 0) < barred)
            all[label] = taken.emplace_back(at);
        else
            surprised.push_back(label);
    }
    for (const std::size_t label : surprised)
        if (const std::optional<Placed> at = freePlaceNear(label, planned[label], frame, taken))
            all[label] = taken.emplace_back(*at);
    return all;
}

} // namespace clab
