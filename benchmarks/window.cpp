#include "app/panels/lab.h"
#include "app/panels/model_editor.h"
#include "app/panels/sweep_panel.h"
#include "app/scene/window_lettering.h"
#include "benchmarks/benchmark.h"
#include "core/catalogue/gallery.h"
#include "core/scene/composer.h"

#include <QElapsedTimer>
#include <QFile>
#include <QKeyEvent>
#include <QProcess>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTimer>

#include <numeric>

namespace clab {
namespace {

/// Runs the event loop until the first frame is on the screen that was begun while `isReady` held.
void awaitFrame(QQuickWindow& window, const std::function<bool()>& isReady = {}) {
    QEventLoop loop;
    const auto look = [&] { // on the render thread, while this one stands still
        if (!isReady || isReady())
            QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    };
    QObject::connect(&window, &QQuickWindow::beforeSynchronizing, &loop, look, Qt::DirectConnection);
    window.update();
    loop.exec();
}

/// The median of some frames. Each is asked for as soon as the last is done, as the animation timer would hold them to
/// 60 a second.
double secondsOfFrame(QQuickWindow& window, int count, const std::function<void()>& advance) {
    constexpr int firstFrames = 2; // in which shaders compile
    std::vector<double> seconds;
    QElapsedTimer clock;
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, [&] {
        seconds.push_back(1e-9 * static_cast<double>(clock.nsecsElapsed()));
        if (std::ssize(seconds) > firstFrames + count)
            return loop.quit();
        advance();
        window.update();
    });
    clock.start();
    advance();
    window.update();
    loop.exec();
    std::adjacent_difference(seconds.begin(), seconds.end(), seconds.begin());
    return medianOf({seconds.begin() + firstFrames + 1, seconds.end()});
}

/// A window of the same size beside the real one, with nothing but a View3D.
class EmptyView {
public:
    EmptyView() {
        m_engine.loadData(R"(
import QtQuick
import QtQuick3D
Window {
    property alias shift: camera.x
    x: 1280; width: 1280; height: 720; visible: true; flags: Qt.WindowDoesNotAcceptFocus
    View3D { anchors.fill: parent; PerspectiveCamera { id: camera } }
})");
    }

    double secondsOfFrame() {
        QQuickWindow& window = *qobject_cast<QQuickWindow*>(m_engine.rootObjects().at(0));
        return clab::secondsOfFrame(window, 3, [&] { window.setProperty("shift", ++m_shift); });
    }

private:
    QQmlApplicationEngine m_engine;
    int m_shift = 0;
};

/// The real window at 1280×720.
class Window {
public:
    Window() {
        lab.gallery()->chooseShelf(0);
        lab.waitForResults();
        m_engine.addImportPath("qrc:/qt/qml");
        m_engine.setInitialProperties({{"lab", QVariant::fromValue(&lab)}, {"x", 0}, {"width", 1280}, {"height", 720}});
        m_engine.load(QUrl("qrc:/qt/qml/ConstraintLab/Main.qml"));
    }

    /// Paused, and drawn.
    void open(int shelf, int card) {
        lab.gallery()->openPreset(shelf, card);
        lab.waitForResults();
        pause();
    }

    void pause() {
        lab.playback()->setPlaying(false);
        lab.waitForResults();
        lab.digits()->cancel(); // neither lasts, and both would share the cores with the empty view
        lab.sweep()->cancel();
        awaitFrame(window());
    }

    QQuickWindow& window() { return *qobject_cast<QQuickWindow*>(m_engine.rootObjects().at(0)); }

    Lab lab;

private:
    QQmlApplicationEngine m_engine;
};

int framesIn(QQuickWindow& window, int milliseconds) {
    int frames = 0;
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, [&frames] { ++frames; });
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
    return frames;
}

/// Goes through the cards of the gallery. `measure` gives the seconds of the one that is open. The slowest of each
/// shelf is then paired with the empty view anew, as the worst of many is also the one that was most disturbed.
void compareCards(Window& shown, bool onlyExamples, const std::function<double()>& measure) {
    EmptyView empty;
    std::vector<double> ratios;
    for (int shelf = 0; shelf < std::ssize(shelves()); ++shelf) {
        const std::vector<Exhibit>& cards = shelves()[shelf].exhibits;
        if (onlyExamples && !cards.front().model.empty())
            continue;
        for (int card = 0; card < std::ssize(cards); ++card) {
            shown.open(shelf, card);
            const double yardstick = empty.secondsOfFrame();
            ratios.push_back(measure() / yardstick);
        }
        const auto own = std::span(ratios).last(cards.size());
        shown.open(shelf, static_cast<int>(std::ranges::max_element(own) - own.begin()));
        const Pairing slowest = paired(3, measure, [&] {
            shown.pause();
            return empty.secondsOfFrame();
        });
        printRow(Gallery::shelfTitles()[shelf],
                 QString::asprintf("%.1f ms against %.1f", 1e3 * slowest.first, 1e3 * slowest.second),
                 times(slowest.ratio, "the empty view: ") + shown.lab.controller()->title());
    }
    printRow(QString("the median of all %1").arg(ratios.size()), {}, times(medianOf(ratios), "the empty view"));
}

/// Scrolls through all of its cards.
void browseGallery(QQuickWindow& window) {
    QObject* dialog = window.findChild<QObject*>("galleryDialog");
    QObject* cards = window.findChild<QObject*>("galleryCards");
    QMetaObject::invokeMethod(dialog, "open");
    awaitFrame(window);
    for (int top = 0; top < cards->property("contentHeight").toInt(); top += 200) {
        cards->setProperty("contentY", top);
        framesIn(window, 50); // for the pictures, which are read meanwhile
    }
    QMetaObject::invokeMethod(dialog, "close");
}

/// `entry` is VmRSS for the present, or VmHWM for the most so far. Nothing where the system has no such file.
QString residentMemory(const QString& entry = "VmRSS") {
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QString();
    const QRegularExpressionMatch match = QRegularExpression(entry + R"(:\s*(\d+))").match(text);
    return match.hasMatch() ? QString::asprintf("%.1f MB", match.captured(1).toDouble() / 1024) : "unknown here";
}

} // namespace

void benchmarkSliders() {
    printHeading("From a moved slider to new curves, scales and framing, for each showcase; the median of 9");
    Lab lab;
    for (int model = 0; model < Gallery::shelfTitles().size(); ++model) {
        lab.gallery()->chooseShelf(model);
        lab.waitForResults();
        const QList<ParameterControl*>& all = lab.parameters()->controls();
        ParameterControl* slider =
            *std::find_if(all.begin(), all.end(), [](const auto* control) { return control->options().isEmpty(); });
        const double start = slider->value();
        std::vector<double> seconds(9);
        lab.setDragging(true);
        for (std::size_t move = 0; move < seconds.size(); ++move) {
            seconds[move] = leastSeconds(1, [&] {
                slider->slide(start - static_cast<double>(1 + move % 2) * slider->stepSize());
                lab.waitForResults();
            });
        }
        lab.setDragging(false);
        const WindowLettering lettering;
        Composer composer(lettering);
        const double planning = leastSeconds(5, [&] {
            composer.setUp(lab.stage()->staging(), {{600, 520}});
            composer.sceneAt(lab.stage()->time(), lab.stage()->samples());
        });
        printRow(Gallery::shelfTitles()[model], QString::asprintf("%.1f ms", 1e3 * medianOf(seconds)),
                 QString::asprintf("then %.1f ms for the scene", 1e3 * planning));
    }
}

void benchmarkFrames() {
    printHeading("A frame at 1280×720, playing with live graphs; the slowest card of each shelf");
    Window shown;
    compareCards(shown, false, [&shown] {
        Playback& playback = *shown.lab.playback();
        playback.seek(shown.lab.results()->until() / 3);
        playback.setPlaying(true);
        return secondsOfFrame(shown.window(), 5, [&playback] { playback.tick(); });
    });
    shown.pause();
    framesIn(shown.window(), 700);
    printRow("frames in 1 s of pause", QString::number(framesIn(shown.window(), 1000)));
}

void benchmarkKeystrokes() {
    printHeading(
        "From a key in the editor to the frame with the new scene, while it plays; the slowest example of each shelf");
    Window shown;
    Lab& lab = shown.lab;
    compareCards(shown, true, [&] {
        lab.modelEditor()->show();
        lab.playback()->setPlaying(true);
        awaitFrame(shown.window(), [&lab] { return lab.panels()->editor; });
        QMetaObject::invokeMethod(shown.window().findChild<QObject*>("modelText"), "forceActiveFocus");
        awaitFrame(shown.window());
        const std::shared_ptr<const Model> before = lab.experiment().model;
        const double seconds = leastSeconds(1, [&] {
            QKeyEvent key(QEvent::KeyPress, Qt::Key_Space, Qt::NoModifier, " ");
            QCoreApplication::sendEvent(&shown.window(), &key);
            if (!lab.modelEditor()->pending())
                throw std::runtime_error("the key did not reach the editor");
            awaitFrame(shown.window(), [&] { return lab.results()->experiment().model != before; });
        });
        lab.controller()->undo(); // or the next card would ask about the edit
        lab.waitForResults();
        return seconds;
    });
}

void benchmarkStart() {
    printHeading("From starting the program to the first frame with its scene, warm; the least of 5");
    const QTemporaryDir folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "constraintlab.timing.debug=true");
    environment.insert("XDG_DATA_HOME", folder.path());
    double least = 1e9;
    for (int i = 0; i < 5; ++i) {
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setReadChannel(QProcess::StandardError);
        least = std::min(least, leastSeconds(1, [&] {
                             program.start(programPath(), QStringList());
                             for (QByteArray said; !said.contains("frame with the scene"); said += program.readAll())
                                 if (!program.waitForReadyRead(30000))
                                     throw std::runtime_error("the window did not open");
                         }));
        program.kill();
        program.waitForFinished();
    }
    printRow("the window", QString::asprintf("%.2f s", least));
}

void benchmarkMemory() {
    printHeading("Resident memory of the window, as the pendulum goes on in leaps of five minutes");
    Window shown;
    shown.pause();
    constexpr int leapsAnHour = 12;
    for (int leap = 0; leap <= 8 * leapsAnHour; ++leap) {
        shown.lab.playback()->seek(300 * leap + 5);
        shown.pause();
        if (leap == 0 || leap == leapsAnHour || leap == 8 * leapsAnHour)
            printRow(QString("after %1 h").arg(leap / leapsAnHour), residentMemory());
    }
    browseGallery(shown.window());
    printRow("then after a look through the gallery", residentMemory());
    for (int shelf = 0; shelf < std::ssize(shelves()); ++shelf) {
        for (int card = 0; card < std::ssize(shelves()[shelf].exhibits); ++card) {
            shown.open(shelf, card);
            shown.lab.playback()->setPlaying(true);
            awaitFrame(shown.window());
        }
    }
    printRow("and after each of its cards has played", residentMemory());
    printRow("the most at any time", residentMemory("VmHWM"));
}

} // namespace clab
