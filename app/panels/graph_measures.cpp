#include "app/panels/graph_measures.h"

#include "core/mechanics/equations.h"

#include <algorithm>

namespace clab {

void GraphMeasures::measure(const std::shared_ptr<const Figure>& figure, const Interval& stretch) {
    if (stretch.isEmpty()) {
        m_job.cancel();
        m_figure.reset();
        emit changed();
        return;
    }
    const Curve& curve = figure->curves.front();
    const std::string formula =
        curve.formula ? curve.formula->text() : curve.recording->equations().channels()[curve.column.channel].name;
    const std::span<const double> times = curve.recording->times();
    const Interval drawn{std::clamp(stretch.low, times.front(), times.back()),
                         std::clamp(stretch.high, times.front(), times.back())};
    const auto search = [this, figure, index = curve.column.run, formula, drawn](Job::Promise& promise) {
        Run run(figure->results->runs()[index]);
        run.setObserver(Job::observer(promise));
        MotionSearch motion(run, formula, drawn.low, drawn.high);
        const Findings found{motion.extreme(1), motion.extreme(-1), motion.mean(), motion.period()};
        return [this, figure, found] { receive(figure, found); };
    };
    m_job.start(search, [this, figure](const QString& reason) {
        const Finding none{noValue, Message::joined({reason.toStdString()})};
        receive(figure, {none, none, none, none});
    });
    emit changed();
}

void GraphMeasures::receive(const std::shared_ptr<const Figure>& figure, const Findings& found) {
    m_figure = figure;
    m_found = found;
    emit changed();
}

QString GraphMeasures::textWith(int digits) const {
    if (!m_figure)
        return {};
    const Curve& curve = m_figure->curves.front();
    const auto size = [&](const Finding& finding) {
        return std::isnan(finding.value) ? tr("none")
                                         : compactText(curve.shown(finding.value) * m_figure->y.shown.factor, digits);
    };
    const double period = m_found.period.value;
    return tr("%1: max %2 · min %3 · mean %4 · period %5")
        .arg(QString(curve.symbol).remove('_'), size(m_found.max), size(m_found.min), size(m_found.mean),
             std::isnan(period) ? tr("none") : compactQuantity(period, "s", digits));
}

QString GraphMeasures::reasons() const {
    QStringList all;
    for (const Finding* finding : {&m_found.max, &m_found.min, &m_found.mean, &m_found.period})
        if (m_figure && std::isnan(finding->value))
            all.append(toQt(finding->reason.text()));
    all.removeDuplicates();
    return all.isEmpty() ? QString() : tr("None, because %1").arg(all.join("; "));
}

} // namespace clab
