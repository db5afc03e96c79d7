//! Shapes, described by signed distance functions. The distance to the edge is what makes smooth
//! edges, soft shadows and bevels possible at any size.

use super::{Bounds, Point, Transform, xy};

/// A function that returns the distance from a point to a shape's edge. It is negative inside.
pub(super) trait DistanceFn: Fn(Point) -> f32 + Copy {}
impl<F: Fn(Point) -> f32 + Copy> DistanceFn for F {}

/// A shape's distance function, and a rectangle that contains the shape.
#[derive(Clone, Copy)]
pub(super) struct Shape<D> {
    pub(super) bounds: Bounds,
    pub(super) distance: D,
}

pub(super) fn disc(middle: Point, radius: f32) -> Shape<impl DistanceFn> {
    let distance = move |point: Point| (point - middle).length() - radius;
    Shape { bounds: Bounds::around(middle, radius), distance }
}

/// A ring around the origin.
pub(super) fn ring(inner: f32, outer: f32) -> Shape<impl DistanceFn> {
    let distance = move |point: Point| (point.length() - outer).max(inner - point.length());
    Shape { bounds: Bounds::around(Point::ORIGIN, outer), distance }
}

/// An ellipse, rotated clockwise by `turns`.
pub(super) fn oval(middle: Point, radii: Point, turns: f32) -> Shape<impl DistanceFn> {
    let to_unit_circle =
        Transform::translation(middle).rotated(turns).scaled(radii.x, radii.y).inverse();
    let distance = move |point| (to_unit_circle.apply(point).length() - 1.0) * radii.x.min(radii.y);
    Shape { bounds: Bounds::around(middle, radii.x.max(radii.y)), distance }
}

/// A rectangle whose corners have the radius `corner`.
pub(super) fn rounded_rect(bounds: Bounds, corner: f32) -> Shape<impl DistanceFn> {
    let core = bounds.grow(-corner, -corner);
    let distance = move |Point { x, y }| {
        let out = xy((core.left - x).max(x - core.right), (core.top - y).max(y - core.bottom));
        if out.x > 0.0 && out.y > 0.0 { out.length() - corner } else { out.x.max(out.y) - corner }
    };
    Shape { bounds, distance }
}

/// A straight line with round ends. Its radius changes from `first` at `from` to `last` at `to`.
pub(super) fn stroke(from: Point, to: Point, [first, last]: [f32; 2]) -> Shape<impl DistanceFn> {
    let direction = to - from;
    let distance = move |point: Point| {
        let along = ((point - from).dot(direction) / direction.dot(direction).max(f32::EPSILON))
            .clamp(0.0, 1.0);
        (point - from - direction * along).length() - first - (last - first) * along
    };
    Shape { bounds: Bounds::around(from, first).union(Bounds::around(to, last)), distance }
}

/// A curved line, for a leaf, a stalk or a crescent. Its middle is `bend` to the left of the
/// straight line. Half its width is `at_ends` at both ends, and `at_middle` in the middle.
pub(super) fn curved_stroke(
    from: Point,
    to: Point,
    bend: f32,
    [at_ends, at_middle]: [f32; 2],
) -> Shape<impl DistanceFn> {
    let length = (to - from).length();
    let direction = (to - from) * length.recip();
    let distance = move |point: Point| {
        let (along, aside) = (
            (point - from).dot(direction) / length,
            (point - from).dot(xy(direction.y, -direction.x)),
        );
        let swell = 4.0 * along * (1.0 - along);
        let from_side = (aside - bend * swell).abs() - at_ends - (at_middle - at_ends) * swell;
        (from_side * 0.8).max(((along - 0.5).abs() - 0.5) * length)
    };
    let margin = bend.abs() + at_middle.max(at_ends);
    Shape { bounds: Bounds::enclosing([from, to]).grow(margin, margin), distance }
}

/// A convex polygon. The corners may be listed clockwise or anticlockwise.
pub(super) fn polygon<const N: usize>(corners: [Point; N]) -> Shape<impl DistanceFn> {
    let inside =
        corners.iter().fold(Point::ORIGIN, |sum, &corner| sum + corner * super::float(N).recip());
    let edges: [_; N] = std::array::from_fn(|index| {
        let (corner, direction) = (corners[index], corners[(index + 1) % N] - corners[index]);
        let normal = xy(direction.y, -direction.x) * direction.length().max(f32::EPSILON).recip();
        (corner, normal * (corner - inside).dot(normal).signum())
    });
    let distance = move |point: Point| {
        edges
            .iter()
            .fold(f32::MIN, |most, &(corner, outwards)| most.max((point - corner).dot(outwards)))
    };
    Shape { bounds: Bounds::enclosing(corners), distance }
}

/// A star with five points.
pub(super) fn star(middle: Point, radius: f32) -> Shape<impl DistanceFn> {
    let arms = [0.0_f32, 0.2, 0.4, 0.6, 0.8].map(|turns| {
        let corner = |radius, turn: f32| middle + Point::polar(radius, turns + turn);
        polygon([corner(radius, 0.0), corner(radius * 0.42, 0.3), corner(radius * 0.42, -0.3)])
            .distance
    });
    let distance = move |point| arms.iter().fold(f32::MAX, |least, arm| least.min(arm(point)));
    Shape { bounds: Bounds::around(middle, radius), distance }
}

impl<D: DistanceFn> Shape<D> {
    /// Returns the union of two shapes, with the corners where they meet rounded over `smoothing`.
    pub(super) fn joined(
        self,
        other: Shape<impl DistanceFn>,
        smoothing: f32,
    ) -> Shape<impl DistanceFn> {
        let distance = move |point| {
            let (one, another) = ((self.distance)(point), (other.distance)(point));
            let overlap = (smoothing - (one - another).abs()).max(0.0);
            one.min(another) - overlap * overlap / (4.0 * smoothing + f32::EPSILON)
        };
        Shape { bounds: self.bounds.union(other.bounds).grow(smoothing, smoothing), distance }
    }

    /// Returns a band of this width just inside the shape's edge.
    pub(super) fn outline(self, width: f32) -> Shape<impl DistanceFn> {
        let distance = move |point| ((self.distance)(point) + width / 2.0).abs() - width / 2.0;
        Shape { bounds: self.bounds, distance }
    }

    /// Returns the shape with its edge moved outwards by `by`.
    pub(super) fn grown(self, by: f32) -> Shape<impl DistanceFn> {
        Shape {
            bounds: self.bounds.grow(by, by),
            distance: move |point| (self.distance)(point) - by,
        }
    }

    pub(super) fn moved(self, by: Point) -> Shape<impl DistanceFn> {
        Shape { bounds: self.bounds.moved(by), distance: move |point| (self.distance)(point - by) }
    }
}
