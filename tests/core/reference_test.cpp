// The cases in data/reference_cases.json come from closed forms and from integrations independent of this engine.
// This test does without Qt, so that scripts/port can run it on other platforms.

#include "core/analysis/measure.h"
#include "core/built_in/model_list.h"
#include "core/experiment_files/examples.h"
#include "core/experiment_files/experiment_reader.h"
#include "core/integration/run.h"
#include "core/mechanics/equations.h"
#include "core/support/text.h"

// Or Boost 1.74 warns of its own parser, and uses what libc++ has dropped.
#define BOOST_BIND_GLOBAL_PLACEHOLDERS
#define BOOST_NO_CXX98_FUNCTION_BASE
#include <boost/property_tree/json_parser.hpp>

#include <fstream>
#include <iostream>

using namespace clab;

namespace {

using Json = boost::property_tree::ptree;

const Json nothing;
double largestShare = 0; // of a tolerance that an error has taken

void require(bool holds, const std::string& complaint) {
    if (!holds)
        throw std::runtime_error(complaint);
}

/// NaN is never near.
void requireNear(const std::string& name, double actual, double expected, double tolerance) {
    const double error = std::abs(actual - expected);
    require(error <= tolerance, name + " is " + exactText(actual) + ", not " + exactText(expected));
    largestShare = std::max(largestShare, error / tolerance);
}

std::string contentOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    require(file.is_open(), "cannot read " + path);
    return {std::istreambuf_iterator<char>(file), {}};
}

Experiment experimentFor(const Json& reference) {
    const auto model = reference.get<std::string>("model");
    Experiment experiment = model.ends_with(".toml") ? readExperiment(contentOf(model), model) : experimentNamed(model);
    for (const auto& [name, value] : reference.get_child("set"))
        experiment.set(name, value.data());
    for (const auto& entry : reference.get_child("changes", nothing)) {
        const std::string& change = entry.second.data();
        const std::size_t colon = change.find(':');
        const std::size_t equals = change.find('=');
        experiment.change(std::stod(change), change.substr(colon + 1, equals - colon - 1), change.substr(equals + 1));
    }
    return experiment;
}

void agrees(const Json& reference) {
    std::vector<std::string> names;
    for (const auto& [name, number] : reference.get_child("expect"))
        names.push_back(name);
    Run run(experimentFor(reference).recipes(names).front());
    const auto until = reference.get<double>("until");
    const auto allowed = [&](double size) {
        return reference.get<double>("tolerance") *
               std::max(reference.get("relative", false) ? 0.0 : 1.0, std::abs(size));
    };

    for (const auto& [name, number] : reference.get_child("expect")) {
        const double value =
            reference.count("measure") > 0 ? Measure::parse(name).of(run, until).value : run.value(name, until);
        const auto expected = number.get_value<double>();
        requireNear(name, value, expected, allowed(expected));
    }
    requireNear("energy_error", run.value("energy_error", until), 0,
                allowed(std::max(run.value("kinetic_energy", until), std::abs(run.value("energy", 0)))));
    if (const std::optional<Ending> end = run.ending(until))
        require(end->failure.empty(), end->message().text());
    const std::string fault = run.faultUntil(until).text();
    require(fault.empty(), fault);
    requireNear("constraint_error", run.value("constraint_error", until), 0, allowed(1));

    if (reference.count("events") == 0)
        return;
    Json awaited = reference.get_child("events");
    for (auto jump = run.nextJump(-1, until); jump; jump = run.nextJump(jump->time, until)) {
        for (const std::string& name : jump->events) {
            require(!awaited.empty() && awaited.front().second.front().second.data() == name, "unexpected " + name);
            requireNear(name, jump->time, awaited.front().second.back().second.get_value<double>(),
                        allowed(jump->time));
            awaited.pop_front();
        }
    }
    require(awaited.empty(), "an event is missing");
}

void pendulumKeepsNineDigitsForAThousandSeconds() {
    Run run(experimentNamed("pendulum").recipes().front());
    const std::size_t theta = run.equations().channelIndex("theta");
    const Presentation& shown = *findModel("pendulum")->variantFor(run.recipe().parameters).presentation;
    const Slot exact = shown.plots.overlays().at("theta").value;
    // All through the last swings: at a turning point, an error of phase would not show.
    for (int tenths = 9950; tenths <= 10000; ++tenths) {
        const Sample sample = run.at(tenths / 10.0, Detail::Recorded);
        requireNear("theta", sample.channels[theta], sample.recorded[exact], 1e-10);
    }
    requireNear("theta", run.value("theta", 1000), 1.0315885224419155, 1e-10);
}

} // namespace

int main() {
    int failures = 0;
    const auto attempt = [&failures](const std::string& name, const auto& check) {
        try {
            check();
        } catch (const std::exception& error) {
            std::cout << "FAIL " << name << ": " << error.what() << '\n';
            ++failures;
        }
    };
    Json cases;
    attempt("reading the cases", [&cases] {
        read_json("reference_cases.json", cases);
        require(!cases.empty(), "there are none");
    });
    for (const auto& entry : cases)
        attempt(entry.second.get("name", ""), [&entry] { agrees(entry.second); });
    attempt("pendulum for 1,000 s", pendulumKeepsNineDigitsForAThousandSeconds);
    std::cout << cases.size() << " cases and the pendulum for 1,000 s: " << failures
              << " failed. The largest error that passed is " << roundedText(largestShare) << " of its tolerance.\n";
    return failures == 0 ? 0 : 1;
}
