// Plays the workload on Box2D 2.4 and prints strokes per CPU-second.
//
// Box2D has no top-down friction and no pockets, so the loop supplies both. It
// runs at 60 Hz with bullets, its fastest setting at which no disc tunnels.
#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <ctime>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <vector>

using nlohmann::json;
using Vec = std::complex<double>;  // metres

constexpr int kDiscs = 20;  // disc 0 is the striker
constexpr double kStep = 1.0 / 60;
constexpr int kMaxSteps = 20 * 60;
// Box2D caps a step's travel at 2 units, which this scale makes 8 m/s.
constexpr double kUnitsPerMetre = 0.25 / kStep;

b2Vec2 toUnits(Vec v) { return b2Vec2(v.real() * kUnitsPerMetre, v.imag() * kUnitsPerMetre); }
Vec toMetres(b2Vec2 v) { return Vec(v.x, v.y) / kUnitsPerMetre; }
Vec point(const json &numbers, int at = 0) { return {numbers[at].get<double>(), numbers[at + 1].get<double>()}; }

struct Stroke {
  std::vector<Vec> discs;
  Vec velocity;

  explicit Stroke(const json &stroke) : discs{point(stroke["striker"])}, velocity(point(stroke["striker"], 2)) {
    for (const json &man : stroke["men"]) discs.push_back(point(man));
  }
};

class Board : b2ContactListener {
 public:
  explicit Board(const json &workload)
      : half_(workload["half"]),
        pocketRadius_(workload["pocketRadius"]),
        friction_(workload["decel"]),
        frameBounce_(workload["frameRestitution"]) {
    world_.SetContactListener(this);
    b2FixtureDef fixture;
    fixture.friction = 0;
    fixture.restitution = workload["discRestitution"];
    fixture.restitutionThreshold = 0.001 * kUnitsPerMetre;

    b2BodyDef body;
    frame_ = world_.CreateBody(&body);
    for (Vec side : {Vec(1, 0), Vec(-1, 0), Vec(0, 1), Vec(0, -1)}) {
      b2PolygonShape block;
      block.SetAsBox(half_ * kUnitsPerMetre, half_ * kUnitsPerMetre, toUnits(side * 2.0 * half_), 0);
      fixture.shape = &block;
      frame_->CreateFixture(&fixture);
    }

    body.type = b2_dynamicBody;
    body.bullet = body.fixedRotation = true;
    body.enabled = false;
    for (int i = 0; i < kDiscs; i++) {
      const json &kind = workload[i == 0 ? "striker" : "man"];
      b2CircleShape circle;
      circle.m_radius = kind["radius"].get<double>() * kUnitsPerMetre;
      fixture.shape = &circle;
      fixture.density = 100 * kind["mass"].get<double>() / (M_PI * circle.m_radius * circle.m_radius);
      discs_[i] = world_.CreateBody(&body);
      discs_[i]->CreateFixture(&fixture);
    }
  }

  void play(const Stroke &stroke) {
    for (b2Body *disc : discs_) disc->SetEnabled(false);
    const int count = stroke.discs.size();
    for (int i = 0; i < count; i++) {
      discs_[i]->SetTransform(toUnits(stroke.discs[i]), 0);
      discs_[i]->SetEnabled(true);
      discs_[i]->SetLinearVelocity({0, 0});
    }
    // Half a step of friction at the start makes a free slide exact.
    discs_[0]->SetLinearVelocity(toUnits(stroke.velocity * (1 - friction_ * kStep / 2 / abs(stroke.velocity))));

    bool moving = true;
    for (int step = 0; moving && step < kMaxSteps; step++) {
      world_.Step(kStep, 4, 2);
      moving = false;
      for (int i = 0; i < count; i++) moving |= slow(discs_[i]);
    }
  }

 private:
  // Applies friction and the pockets, and says whether the disc still moves.
  bool slow(b2Body *disc) const {
    if (!disc->IsEnabled()) return false;
    const Vec velocity = toMetres(disc->GetLinearVelocity());
    if (velocity == 0.0) return false;
    const Vec at = toMetres(disc->GetPosition());
    const Vec toPocket = Vec(fabs(at.real()), fabs(at.imag())) - Vec(1, 1) * (half_ - pocketRadius_);
    if (norm(toPocket) < pocketRadius_ * pocketRadius_) {
      disc->SetEnabled(false);
      return false;
    }
    const double kept = std::max(0.0, 1 - friction_ * kStep / sqrt(norm(velocity)));
    disc->SetLinearVelocity(toUnits(velocity * kept));
    return kept > 0;
  }

  void BeginContact(b2Contact *contact) override {
    if (contact->GetFixtureA()->GetBody() == frame_) contact->SetRestitution(frameBounce_);
  }

  const double half_, pocketRadius_, friction_, frameBounce_;
  b2World world_{{0, 0}};
  b2Body *frame_, *discs_[kDiscs];
};

double cpuSeconds() { return static_cast<double>(clock()) / CLOCKS_PER_SEC; }

double strokesPerSecond(Board &board, const json &set) {
  const std::vector<Stroke> strokes(set.begin(), set.end());
  const double start = cpuSeconds();
  double played = 0;
  do {
    for (const Stroke &stroke : strokes) board.play(stroke);
    played += strokes.size();
  } while (cpuSeconds() - start < 1);
  return played / (cpuSeconds() - start);
}

int main(int argc, char **argv) {
  if (argc != 2) {
    std::cerr << "usage: box2d workload.json\n";
    return 2;
  }
  const json workload = json::parse(std::ifstream(argv[1]));
  Board board(workload);
  for (const char *set : {"break", "mid"}) {
    std::cout << "Box2D " << set << " " << strokesPerSecond(board, workload[set]) << "\n";
  }
}
