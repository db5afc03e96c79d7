//! Shapes, as the distance from any point to their edge: negative inside. That gives smooth edges,
//! soft shadows and bevels at any size.

use super::{Bounds, Point, Transform, at};

pub(super) trait Distance: Fn(Point) -> f32 + Copy {}
impl<F: Fn(Point) -> f32 + Copy> Distance for F {}

#[derive(Clone, Copy)]
pub(super) struct Shape<D> {
    pub(super) bounds: Bounds,
    pub(super) distance: D,
}

pub(super) fn disc(middle: Point, radius: f32) -> Shape<impl Distance> {
    let distance = move |point: Point| (point - middle).length() - radius;
    Shape { bounds: Bounds::around(middle, radius), distance }
}

/// A ring around the origin.
pub(super) fn ring(inner: f32, outer: f32) -> Shape<impl Distance> {
    let distance = move |point: Point| (point.length() - outer).max(inner - point.length());
    Shape { bounds: Bounds::around(Point::ORIGIN, outer), distance }
}

pub(super) fn oval(middle: Point, radii: Point, turns: f32) -> Shape<impl Distance> {
    let onto_circle = Transform::to(middle).turned(turns).stretched(radii.x, radii.y).inverse();
    let distance = move |point| (onto_circle.apply(point).length() - 1.0) * radii.x.min(radii.y);
    Shape { bounds: Bounds::around(middle, radii.x.max(radii.y)), distance }
}

pub(super) fn rounded(bounds: Bounds, corner: f32) -> Shape<impl Distance> {
    let core = bounds.grow(-corner, -corner);
    let distance = move |Point { x, y }| {
        let out = at((core.left - x).max(x - core.right), (core.top - y).max(y - core.bottom));
        if out.x > 0.0 && out.y > 0.0 { out.length() - corner } else { out.x.max(out.y) - corner }
    };
    Shape { bounds, distance }
}

/// A line with round ends, which tapers from one radius to the other.
pub(super) fn stroke(from: Point, to: Point, [first, last]: [f32; 2]) -> Shape<impl Distance> {
    let way = to - from;
    let distance = move |point: Point| {
        let along = ((point - from).dot(way) / way.dot(way).max(f32::EPSILON)).clamp(0.0, 1.0);
        (point - from - way * along).length() - first - (last - first) * along
    };
    Shape { bounds: Bounds::around(from, first).union(Bounds::around(to, last)), distance }
}

/// A leaf, a stalk or a crescent. It bows to its left, and swells from one half-width at its
/// ends to the other.
pub(super) fn petal(
    from: Point,
    to: Point,
    bow: f32,
    [end, waist]: [f32; 2],
) -> Shape<impl Distance> {
    let length = (to - from).length();
    let way = (to - from) * length.recip();
    let distance = move |point: Point| {
        let (along, aside) =
            ((point - from).dot(way) / length, (point - from).dot(at(way.y, -way.x)));
        let swell = 4.0 * along * (1.0 - along);
        let from_side = (aside - bow * swell).abs() - end - (waist - end) * swell;
        (from_side * 0.8).max(((along - 0.5).abs() - 0.5) * length)
    };
    let reach = bow.abs() + waist.max(end);
    Shape { bounds: Bounds::holding([from, to]).grow(reach, reach), distance }
}

/// A polygon without dents, from its corners in either order.
pub(super) fn polygon<const N: usize>(corners: [Point; N]) -> Shape<impl Distance> {
    let inside =
        corners.iter().fold(Point::ORIGIN, |sum, &corner| sum + corner * super::float(N).recip());
    let edges: [_; N] = std::array::from_fn(|index| {
        let (corner, way) = (corners[index], corners[(index + 1) % N] - corners[index]);
        let normal = at(way.y, -way.x) * way.length().max(f32::EPSILON).recip();
        (corner, normal * (corner - inside).dot(normal).signum())
    });
    let distance = move |point: Point| {
        edges
            .iter()
            .fold(f32::MIN, |most, &(corner, outwards)| most.max((point - corner).dot(outwards)))
    };
    Shape { bounds: Bounds::holding(corners), distance }
}

pub(super) fn star(middle: Point, radius: f32) -> Shape<impl Distance> {
    let arms = [0.0_f32, 0.2, 0.4, 0.6, 0.8].map(|turns| {
        let corner = |radius, turn: f32| middle + Point::polar(radius, turns + turn);
        polygon([corner(radius, 0.0), corner(radius * 0.42, 0.3), corner(radius * 0.42, -0.3)])
            .distance
    });
    let distance = move |point| arms.iter().fold(f32::MAX, |least, arm| least.min(arm(point)));
    Shape { bounds: Bounds::around(middle, radius), distance }
}

impl<D: Distance> Shape<D> {
    /// Both shapes, with the crease between them filled in over this distance.
    pub(super) fn joined(self, other: Shape<impl Distance>, fillet: f32) -> Shape<impl Distance> {
        let distance = move |point| {
            let (one, another) = ((self.distance)(point), (other.distance)(point));
            let overlap = (fillet - (one - another).abs()).max(0.0);
            one.min(another) - overlap * overlap / (4.0 * fillet + f32::EPSILON)
        };
        Shape { bounds: self.bounds.union(other.bounds).grow(fillet, fillet), distance }
    }

    /// A band of this width, just inside the edge.
    pub(super) fn outline(self, width: f32) -> Shape<impl Distance> {
        let distance = move |point| ((self.distance)(point) + width / 2.0).abs() - width / 2.0;
        Shape { bounds: self.bounds, distance }
    }

    pub(super) fn grown(self, by: f32) -> Shape<impl Distance> {
        Shape {
            bounds: self.bounds.grow(by, by),
            distance: move |point| (self.distance)(point) - by,
        }
    }

    pub(super) fn moved(self, by: Point) -> Shape<impl Distance> {
        Shape { bounds: self.bounds.moved(by), distance: move |point| (self.distance)(point - by) }
    }
}
