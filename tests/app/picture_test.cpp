// The rules of a good picture, measured on the scenes of every preset, example and typed figure, at the sizes and in
// the fonts that the window gives them.

#include "app/panels/lab.h"
#include "app/qml_plugins.h"
#include "app/scene/scene_item.h"
#include "core/catalogue/gallery.h"
#include "core/experiment/showcase.h"
#include "core/scene/composer.h"
#include "tests/support.h"

#include <QDir>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QRegularExpression>

using namespace clab;

namespace {

/// Out of step with the frames that labels are planned on.
constexpr double framesPerSecond = 41;
constexpr int mostFrames = 330;

QString nameOf(const Overlay::Label& label) {
    return "'" + toQt(label.symbol.empty() ? label.text : label.symbol) + "'";
}

QString overlapIn(const Scene& scene, const Format& format) {
    std::vector<Overlay::Label> all = scene.overlay.labels;
    for (const Scene::Pane& pane : scene.panes) {
        for (Overlay::Label label : pane.overlay.labels) {
            label.box.left += pane.box.left;
            label.box.top += pane.box.top;
            if (!pane.box.contains({label.box.left, label.box.top}) ||
                !pane.box.contains({label.box.right(), label.box.bottom()}))
                return nameOf(label) + " is cut off";
            all.push_back(label);
        }
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i].box.left < 0 || all[i].box.top < 0 || all[i].box.right() > format.size.x ||
            all[i].box.bottom() > format.size.y)
            return nameOf(all[i]) + " is cut off";
        for (std::size_t j = 0; j < i; ++j)
            if (all[i].box.grown(-1e-6).overlaps(all[j].box))
                return nameOf(all[i]) + " covers " + nameOf(all[j]);
    }
    return {};
}

QString doubtIn(const Scene::Pane& pane) {
    for (const Overlay::Label& label : pane.overlay.labels) {
        for (const Circle& body : pane.bodies)
            if (label.box.distanceTo(body.centre) < body.radius - 1e-6)
                return nameOf(label) + " covers a body";
        if (!label.arrow && label.leader)
            return nameOf(label) + " names a place, and has a leader";
        if (!label.arrow)
            continue;
        const Segment& own = pane.overlay.arrows[*label.arrow].line;
        if (label.leader) {
            if (own.distanceTo(label.leader->from) > 0.01 || label.box.distanceTo(label.leader->to) > 0.01)
                return nameOf(label) + " is tied to nothing";
            if (own.length() > label.size && std::abs((label.leader->to - label.leader->from).dot(own.to - own.from)) >
                                                 0.97 * label.leader->length() * own.length())
                return nameOf(label) + " has a leader in line with its arrow";
            continue;
        }
        for (const Overlay::Arrow& other : pane.overlay.arrows)
            if (&other.line != &own && other.line.length() > 1 &&
                label.box.distanceTo(other.line) <= label.box.distanceTo(own))
                return nameOf(label) + " is as near to another arrow";
    }
    return {};
}

/// At these sizes there is room for every label, with its value.
QString omissionIn(const Scene::Pane& pane, const Footage& footage, const Format& format) {
    const std::vector<View::Arrow>& declared = footage.view(pane.view).arrows;
    for (std::size_t arrow = 0; arrow < pane.overlay.arrows.size(); ++arrow) {
        if (pane.overlay.arrows[arrow].width < 3.8 * format.zoom) // it is meant to have none
            continue;
        const auto label = std::ranges::find(pane.overlay.labels, arrow, &Overlay::Label::arrow);
        if (label == pane.overlay.labels.end())
            return "an arrow has no label";
        const auto hasUnit = [&label](const View::Arrow& a) {
            return a.style.symbol == label->symbol && !a.style.unit.empty();
        };
        if (label->text.empty() && std::ranges::any_of(declared, hasUnit))
            return nameOf(*label) + " has no value";
    }
    return {};
}

/// The share of a pane's width or height, whichever is more, that is taken by all but floors and trails.
double fillOf(const Scene::Pane& pane) {
    const Rect seen{0, 0, pane.box.width, pane.box.height};
    Interval across;
    Interval down;
    const auto include = [&](const Vec2& point) {
        across.include(seen.nearestTo(point).x);
        down.include(seen.nearestTo(point).y);
    };
    for (const Primitive& p : pane.primitives) {
        std::vector<Vec3> points;
        if (const auto* solid = std::get_if<Primitive::Solid>(&p.shape))
            points = solid->form == Primitive::Solid::Form::Box
                         ? std::vector<Vec3>{{-0.5, -0.5, 0}, {0.5, -0.5, 0}, {-0.5, 0.5, 0},
                                             {0.5, 0.5, 0},   {0, 0, -0.5},   {0, 0, 0.5}}
                         : std::vector<Vec3>{{}, {0, 0, 1}};
        else if (const auto* lines = std::get_if<Primitive::Lines>(&p.shape))
            for (const Path& path : *lines->paths)
                for (std::size_t i = 0; i < path.points.size() && (path.times.empty() || path.times[i] <= lines->head);
                     i += 1 + path.points.size() / 40)
                    points.push_back(path.points[i]);
        else if (const auto* surface = std::get_if<Primitive::Surface>(&p.shape))
            for (std::size_t i = 0; i < surface->mesh->vertices.size(); i += 1 + surface->mesh->vertices.size() / 40)
                points.push_back(surface->mesh->vertices[i]);
        else if (!p.paint.is(Material::Muted) && !p.paint.is(Material::Shadow))
            points = {{-0.7, 0, 0}, {0.7, 0, 0}, {0, -0.7, 0}, {0, 0.7, 0}};
        for (const Vec3& point : p.shown ? points : std::vector<Vec3>())
            include(pane.camera.project(
                p.position + p.rotation * Vec3{point.x * p.scale.x, point.y * p.scale.y, point.z * p.scale.z}));
    }
    for (const Overlay::Arrow& arrow : pane.overlay.arrows)
        if (arrow.width > 2)
            include(arrow.line.to);
    return std::max(across.size() / seen.width, down.size() / seen.height);
}

QString misframingIn(const Scene::Pane& pane) {
    const Rect seen{0, 0, pane.box.width, pane.box.height};
    for (const Circle& body : pane.bodies)
        if (!seen.grown(-body.radius).contains(body.centre))
            return "a body is out of the view";
    for (const double size : pane.sizes)
        if (size < 0.03 * seen.height)
            return QString("a body is %1% of the view").arg(100 * size / seen.height);
    for (const Overlay::Arrow& arrow : pane.overlay.arrows)
        if (!seen.contains(arrow.line.from) || !seen.contains(arrow.line.to))
            return "an arrow is out of the view";
    return pane.view == 0 && fillOf(pane) < 1.0 / 3
               ? QString("the action fills %1% of the view").arg(100 * fillOf(pane))
               : QString();
}

/// Finds labels that leave and come back within a sixth of a second.
class JitterWatch {
public:
    QString jitterIn(const Scene::Pane& pane, int frame) {
        // An arrow that has no value for a moment takes its label along.
        if (std::exchange(m_arrowCounts[pane.view], pane.overlay.arrows.size()) != pane.overlay.arrows.size())
            std::erase_if(m_tracks, [&pane](const auto& track) { return track.first.first == pane.view; });
        std::map<std::string, int> counts;
        QString found;
        for (const Overlay::Label& label : pane.overlay.labels) {
            if (!label.arrow)
                continue;
            const Segment& arrow = pane.overlay.arrows[*label.arrow].line;
            Track& track = m_tracks[{pane.view, label.symbol + std::to_string(counts[label.symbol]++)}];
            const Vec2 step = label.box.centre() - track.centre;
            const Vec2 before = track.arrow.to - track.arrow.from;
            const Vec2 now = arrow.to - arrow.from;
            const double turn =
                (now - before).length() / std::max(std::min(now.length(), before.length()), 0.3 * label.size);
            const double explained = (arrow.to - track.arrow.to).length() + (arrow.from - track.arrow.from).length() +
                                     turn * label.box.width;
            if (frame - track.seen > 1 && frame - track.seen < soon)
                found = nameOf(label) + " blinks";
            if (frame - track.seen == 1 && step.length() > explained + label.size) {
                if (frame - track.jumped < soon && (step + track.jump).length() < step.length() / 2)
                    found = nameOf(label) + " jumps there and back";
                track.jumped = frame;
                track.jump = step;
            }
            track = {frame, track.jumped, label.box.centre(), track.jump, arrow};
        }
        return found;
    }

private:
    static constexpr int soon = static_cast<int>(framesPerSecond / 6) + 1;

    struct Track {
        int seen = -100, jumped = -100;
        Vec2 centre, jump;
        Segment arrow;
    };

    std::map<std::pair<std::size_t, std::string>, Track> m_tracks;
    std::map<std::size_t, std::size_t> m_arrowCounts;
};

QStringList faultsIn(const Staging& staging, const Format& format, const std::vector<Instant>& instants,
                     std::size_t played) {
    const WindowLettering lettering;
    Composer composer(lettering);
    composer.setUp(staging, format);
    JitterWatch watch;
    QStringList faults;
    for (std::size_t i = 0; i < instants.size() && faults.size() < 3; ++i) {
        const Scene scene = composer.sceneAt(instants[i].time, instants[i].samples);
        QStringList found{overlapIn(scene, format)};
        for (const Scene::Pane& pane : scene.panes)
            found << doubtIn(pane) << misframingIn(pane) << omissionIn(pane, staging.footage(), format)
                  << (i < played ? watch.jitterIn(pane, static_cast<int>(i)) : QString());
        found.removeAll(QString());
        if (!found.isEmpty())
            faults << QString("%1×%2 at %3 s: %4")
                          .arg(format.size.x)
                          .arg(format.size.y)
                          .arg(instants[i].time)
                          .arg(found.join(", "));
    }
    return faults;
}

/// What a question may state. It is listed here, and not asked of the models, so that a wrong given() is found.
bool statesTheQuestion(const Overlay::Label& label) {
    static const QRegularExpression symbols("^([mM]g|m[₁₂₃]g|W_.*|−∇U|F|v|v′|v_rel|v_[12]|ω|e_.)$");
    return symbols.match(toQt(label.symbol)).hasMatch();
}

QString giveawayIn(const Scene::Pane& asked, const Scene::Pane& revealed) {
    if (asked.box != revealed.box || asked.camera.position() != revealed.camera.position())
        return "the view moves";
    for (const Primitive& p : asked.primitives)
        if (const auto* lines = std::get_if<Primitive::Lines>(&p.shape);
            p.shown && (p.paint.is(Idea::Reaction) || (lines != nullptr && lines->head < Primitive::Lines().head)))
            return "a trail or a sign of a reaction shows";
    for (const Overlay::Arrow& arrow : asked.overlay.arrows)
        if (arrow.paint.is(Idea::Reaction) || arrow.paint.is(Idea::Acceleration) || arrow.stroke == Stroke::Inertial)
            return "a computed arrow shows";
    for (const Overlay::Label& label : asked.overlay.labels) {
        if ((label.arrow && !statesTheQuestion(label)) || toQt(label.text).contains(" = "))
            return nameOf(label) + " shows";
        if (std::ranges::count(revealed.overlay.labels, label.box, &Overlay::Label::box) != 1)
            return nameOf(label) + " moves";
    }
    for (const Overlay::Label& label : revealed.overlay.labels)
        if ((label.symbol == "mg" || label.symbol == "F") &&
            std::ranges::count(asked.overlay.labels, label.box, &Overlay::Label::box) != 1)
            return nameOf(label) + " is given, but missing";
    return {};
}

QStringList giveawaysIn(const Staging& staging, Format format, const Instant& start) {
    const WindowLettering lettering;
    Composer composer(lettering);
    composer.setUp(staging, format);
    const Scene revealed = composer.sceneAt(start.time, start.samples);
    format.predicting = true;
    composer.setUp(staging, format);
    const Scene asked = composer.sceneAt(start.time, start.samples);

    QStringList found;
    for (std::size_t i = 0; i < asked.panes.size(); ++i)
        found << giveawayIn(asked.panes[i], revealed.panes[i]);
    // Between the panes, only their titles and borders may show.
    for (const Overlay::Label& label : asked.overlay.labels)
        if (std::ranges::count(staging.footage().picture().views(), label.text, &View::title) == 0)
            found << nameOf(label) + " shows";
    for (const Overlay::Patch& patch : asked.overlay.patches)
        if (!patch.paint.is(Material::Rule))
            found << "an instrument shows";
    found.removeAll(QString());
    return found;
}

} // namespace

/// The real window's layout, without drawing it.
class Bench {
public:
    explicit Bench(Lab& lab) : m_lab(lab) {
        m_engine.addImportPath("qrc:/qt/qml");
        QQmlComponent component(&m_engine, QUrl("qrc:/qt/qml/ConstraintLab/Workbench.qml"));
        m_root.reset(qobject_cast<QQuickItem*>(component.createWithInitialProperties(
            {{"parent", QVariant::fromValue(m_window.contentItem())}, {"lab", QVariant::fromValue(&lab)}})));
        if (!m_root)
            throw std::runtime_error(component.errorString().toStdString());
    }

    std::vector<Format> formats() {
        std::vector<Format> all;
        for (const bool presenting : {true, false}) {
            for (const QSizeF size : {QSizeF(1024, 640), QSizeF(1920, 1080)}) {
                m_root->setSize(size);
                m_lab.panels()->set(&Panels::presenting, presenting);
                polish(*m_root);
                const auto& scene = *m_root->findChild<SceneItem*>();
                all.push_back({{scene.width(), scene.height()}, scene.property("zoom").toDouble()});
            }
        }
        return all;
    }

    QSet<QString> fontFamilies() const {
        QSet<QString> families;
        for (const QQuickItem* item : m_root->findChildren<QQuickItem*>())
            if (item->property("contentWidth").isValid() && item->property("text").isValid())
                families << item->property("font").value<QFont>().family();
        return families;
    }

private:
    static void polish(QQuickItem& item) {
        for (QQuickItem* child : item.childItems())
            polish(*child);
        item.ensurePolished();
    }

    Lab& m_lab;
    QQmlEngine m_engine;
    QQuickWindow m_window;
    std::unique_ptr<QQuickItem> m_root;
};

class PictureTest : public QObject {
    Q_OBJECT

    Lab m_lab;
    std::optional<Bench> m_bench;

    Experiment openRow() {
        QFETCH(int, shelf);
        QFETCH(int, place);
        Experiment experiment = shelf < 0 ? showcased(testing::experimentOf(QTest::currentDataTag()))
                                          : shelves()[shelf].exhibits[place].open();
        m_lab.open(experiment, experiment);
        m_lab.waitForResults();
        m_lab.playback()->setPlaying(false);
        return experiment;
    }

public:
    static void initMain() { qputenv("QT_QPA_PLATFORM", "offscreen"); }

private slots:
    void initTestCase() {
        installFonts();
        m_bench.emplace(m_lab);
    }

    void theControlsHaveTheBundledFontsOutsideTheMainWindow() {
        QCOMPARE(m_bench->fontFamilies() - QSet<QString>{"Lab Serif"}, QSet<QString>{"Lab Sans"});
    }

    void theRulesHold_data() {
        QTest::addColumn<int>("shelf");
        QTest::addColumn<int>("place");
        for (std::size_t shelf = 0; shelf < shelves().size(); ++shelf)
            for (int place = 0; const Exhibit& exhibit : shelves()[shelf].exhibits)
                QTest::addRow("%s/%s", exhibit.model.c_str(), exhibit.file.name().c_str())
                    << static_cast<int>(shelf) << place++;
        for (const QString& file : QDir("bodies").entryList(QDir::Files))
            QTest::newRow(qPrintable("bodies/" + file)) << -1 << 0;
    }

    void theRulesHold() {
        const Experiment experiment = openRow();
        const std::shared_ptr<const Results> results = m_lab.results();
        Playhead playhead(results);
        std::vector<Instant> instants;
        const double spacing = experiment.speed / framesPerSecond;
        for (int i = 0; i < mostFrames && i * spacing < results->until(); ++i)
            instants.push_back(playhead.at(i * spacing));
        const std::size_t played = instants.size();
        for (int i = 0; i <= 6; ++i)
            instants.push_back(playhead.at(std::lerp(instants[played - 1].time, results->until(), i / 6.0)));

        QStringList faults;
        for (const Format& format : m_bench->formats())
            faults << faultsIn(m_lab.stage()->staging(), format, instants, played);
        for (const QString& found : giveawaysIn(m_lab.stage()->staging(), m_bench->formats().front(), instants.front()))
            faults << "before the prediction, " + found;
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("\n")));
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
