#include "core/scene/observer_view.h"

#include "core/scene/props.h"
#include "core/support/language.h"
#include "core/support/text.h"

namespace clab {
namespace {

constexpr std::size_t mostWithTerms = 3;

struct TermLayers {
    std::string terms = "terms";
    std::string sum = "acceleration";
    std::string velocity = "velocity";
};

/// Terms that can be opposite have the Euler term between them, so that neither runs back over the other.
void drawTerms(Picture& picture, const RelativeMotion& motion, const TermLayers& layers,
               const std::vector<std::string>& sets) {
    constexpr auto beside = LabelPlace::BesideMiddle;
    const Vector& at = motion.position;
    picture.arrow(given({"v′", "m/s", Idea::Velocity, layers.velocity}), at, motion.velocity, sets);
    picture.arrow(
        {.symbol = "a′", .unit = "m/s²", .idea = Idea::Acceleration, .layer = layers.sum, .labelPlace = beside}, at,
        motion.acceleration);
    picture.arrow({"F/m", "m/s²", Idea::Reaction, layers.terms, Stroke::Solid, Anchor::Tail, beside}, at,
                  motion.trueAcceleration);
    for (const std::size_t index : {3, 0, 1, 2}) {
        const RelativeMotion::Term& term = motion.terms.at(index);
        picture.arrow({term.label, "m/s²", term.idea, layers.terms, Stroke::Inertial, Anchor::PreviousTip, beside}, at,
                      term.value);
    }
}

void addView(Picture& picture, const System& system, const Frame& frame, View view, const TermLayers& layers,
             const std::vector<std::string>& sets) {
    const View& room = picture.views().front();
    std::map<Slot, Slot> places;
    const auto moved = [&](Slot slot) {
        if (!places.contains(slot))
            places[slot] = picture.slotOf(frame.placeOf(picture.probes().vectorAt(slot)));
        return places[slot];
    };
    view.pose = {picture.slotOf(frame.origin), picture.probes().record(frame.turn.w), picture.slotOf(frame.turn.axis)};
    view.parts = room.parts;
    view.loci = room.loci;
    view.bodies = room.bodies;
    view.solids = room.solids;
    for (std::vector<View::Body>* list : {&view.bodies, &view.solids}) {
        for (View::Body& body : *list) {
            body.at = moved(body.at);
            std::ranges::transform(body.corners, body.corners.begin(), moved);
            body.sets = body.isShifted ? std::vector<std::string>() : body.sets;
            body.isShifted = false;
        }
    }
    for (View::Trail trail : room.trails) {
        trail.at = moved(trail.at);
        trail.faintest = picture.number(0.55); // it is what the view is for
        view.trails.push_back(trail);
    }
    for (View::Label label : room.labels) {
        label.at = moved(label.at);
        if (label.style.unit.empty())
            view.labels.push_back(label);
    }
    for (const View::Bar& bar : room.bars)
        view.bars.push_back({moved(bar.from), moved(bar.to)});
    std::ranges::transform(room.landmarks, std::back_inserter(view.landmarks), moved);
    picture.view(std::move(view));

    for (const Mass& mass : system.masses())
        if (system.masses().size() <= mostWithTerms)
            drawTerms(picture, RelativeMotion(system, frame, mass.centre, mass.velocity), layers, sets);
    picture.shorten("m/s", 0.6);
}

/// A body's own axes may lie any way, as a wheel's z does along its axle. These turn with it, and start as the room's.
Frame uprightAtStart(const System& system, Frame frame) {
    Substitution atStart = system.atStart();
    const Turn back{atStart(frame.turn.w),
                    -mapped(frame.turn.axis, [&atStart](const Expression& part) { return atStart(part); })};
    frame.turn = frame.turn * back;
    frame.axes = frame.axes.toSpace(Axes::of(back));
    return frame;
}

} // namespace

void addObserverView(Picture& picture, const System& system, const Frame& frame, View view,
                     const std::vector<std::string>& sets) {
    addView(picture, system, frame, std::move(view), {}, sets);
}

std::string roomTitleOf(const System& system) {
    return system.roomLabel().empty() ? say("Seen from the room") : say("Seen from %1", {say(system.roomLabel())});
}

void addObserver(Picture& picture, const System& system, const Frame& frame) {
    const TermLayers layers{"inertial_terms", "inertial_terms", "relative_velocity"};
    const std::string axesLayer = "frame_axes";
    picture.layer({View::roomLayer, say("Both views")});
    picture.layer({axesLayer, say("Axes of the frame")});
    if (system.masses().size() <= mostWithTerms) {
        picture.layer({layers.terms, say("Inertial terms"), system.masses().size() == 1});
        picture.layer({layers.velocity, say("Velocity in the frame"), false});
    }
    picture.resumeFirstView();
    View& room = picture.view();
    drawAxes(picture.apparatus()
                 .inLayer(axesLayer)
                 .at(frame.origin)
                 .turned(frame.turn)
                 .scaled(5 * picture.setting().usualRadius),
             1, {{Idea::Position}, 2.4});
    room.title = room.title.empty() ? roomTitleOf(system) : room.title;
    // A flat figure does not stay flat for an observer who turns out of its plane.
    const bool tilts =
        room.isFlat && !(frame.spin.x.is(0) && (room.bearing.elevation == 90 ? frame.spin.y : frame.spin.z).is(0));
    addView(picture, system, frame.isDeclared ? frame : uprightAtStart(system, frame),
            {.name = View::observerName,
             .title = say("Seen from %1", {say(frame.label)}),
             .bearing = tilts ? Bearing{22, 18} : room.bearing,
             .arrowShare = room.arrowShare,
             .share = 0.5,
             .leastShare = room.leastShare,
             .isFlat = room.isFlat && !tilts},
            layers, {});
}

} // namespace clab
