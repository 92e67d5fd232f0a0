#include "app/panels/solver.h"

#include <QElapsedTimer>

#include <cmath>

namespace clab {
namespace {

/// A job this young is finished in one piece even if a newer one waits, or a dragged slider would never show anything.
/// In a drag, whole curves are worth more than an answer within a tenth of a second, which must also be drawn.
constexpr qint64 graceMilliseconds(bool inDrag) {
    return inDrag ? 80 : 50;
}

constexpr qint64 millisecondsBetweenReports = 160;

struct Slow : std::exception {};

} // namespace

void Solver::request(const Results::Request& request, const std::shared_ptr<const Results>& earlier, bool inDrag) {
    if (std::exchange(m_isSlow, false))
        cancel();
    m_job.follow([=, this](Job::Promise& promise) { return compute(promise, request, earlier, inDrag); },
                 [this](const QString& message) { emit failed(message); });
}

Job::Reply Solver::compute(Job::Promise& promise, const Results::Request& request,
                           std::shared_ptr<const Results> earlier, bool inDrag) {
    QElapsedTimer age;
    age.start();
    qint64 reported = 0;
    double furthest = 0; // as a share of the whole
    // Computes up to a time. If `patience` runs out first, it throws Slow.
    const auto resultsUntil = [&](double until, qint64 patience) -> Job::Reply {
        const auto observe = [&, stopIfCancelled = Job::observer(promise)](double share) {
            stopIfCancelled(share);
            furthest = std::max(furthest, share * until / request.until);
            if (age.elapsed() > patience)
                throw Slow();
            if (age.elapsed() > reported + millisecondsBetweenReports) {
                reported = age.elapsed();
                promise.addResult(Job::Reply([this, furthest] { emit progressed(furthest); }));
            }
        };
        earlier = std::make_shared<const Results>(
            Results::Request{request.experiment, request.from, until, request.until}, earlier.get(), observe);
        return [this, earlier] { emit finished(earlier); };
    };
    const auto endOf = [&request](double share) {
        return share < 0.6 ? std::lerp(request.from, request.until, share) : request.until;
    };

    const std::pair subject(request.experiment.model->name(), request.until);
    SlowRequest& lastSlow = inDrag ? m_lastSlowInDrag : m_lastSlow;
    double share = subject == lastSlow.subject ? lastSlow.share : 1;
    Job::Reply part;
    try {
        part = resultsUntil(endOf(share), graceMilliseconds(inDrag));
    } catch (const Slow&) {
        lastSlow = {subject, share = std::max(std::exchange(furthest, 0) / 4, 1e-9)};
    }
    // Each stage samples all that is known again, so they grow threefold.
    for (bool isFirst = true; !part || earlier->planned() != earlier->until(); isFirst = false) {
        if (part) {
            promise.addResult(std::move(part));
            share *= 3;
        }
        if (isFirst)
            promise.addResult(Job::Reply([this] { m_isSlow = !m_job.skip(); }));
        part = resultsUntil(endOf(share), std::numeric_limits<qint64>::max());
    }
    if (age.elapsed() < graceMilliseconds(inDrag))
        lastSlow = {};
    return part;
}

} // namespace clab
