//! What follows from a program's sites alone, before any run.

use std::ops::Range;

use index_vec::IndexVec;

use crate::program::{Call, Effect, Program, SiteId, SiteKind, VariableId};

/// A program's sites, with its text and the lookups that every analysis needs.
pub struct Outline<'a> {
    pub program: &'a Program,
    pub source: &'a str,
    children: IndexVec<SiteId, Vec<SiteId>>,
    /// The first site after each that is not within it.
    ends: IndexVec<SiteId, SiteId>,
    /// For a test, the sites whose running it decides.
    governed: IndexVec<SiteId, Range<SiteId>>,
}

impl<'a> Outline<'a> {
    pub fn new(program: &'a Program, source: &'a str) -> Self {
        let sites = &program.sites;
        let mut children: IndexVec<SiteId, Vec<SiteId>> = sites.iter().map(|_| vec![]).collect();
        let mut ends: IndexVec<SiteId, SiteId> = sites.indices().map(|site| site + 1).collect();
        for (id, site) in sites.iter_enumerated().rev() {
            if let Some(parent) = site.parent {
                children[parent].push(id);
                ends[parent] = ends[parent].max(ends[id]);
            }
        }
        children.iter_mut().for_each(|children| children.reverse());
        let mut outline = Self { program, source, children, ends, governed: IndexVec::new() };
        outline.governed = sites.indices().map(|site| outline.find_governed(site)).collect();
        outline
    }

    pub fn kind(&self, site: SiteId) -> &'a SiteKind {
        &self.program.sites[site].kind
    }

    pub fn span(&self, site: SiteId) -> Range<usize> {
        self.program.sites[site].span.clone()
    }

    pub fn text(&self, site: SiteId) -> &'a str {
        self.source.get(self.span(site)).unwrap_or_default()
    }

    pub fn parent(&self, site: SiteId) -> Option<SiteId> {
        self.program.sites[site].parent
    }

    pub fn children(&self, site: SiteId) -> &[SiteId] {
        &self.children[site]
    }

    pub fn ancestors(&self, site: SiteId) -> impl Iterator<Item = SiteId> {
        std::iter::successors(self.parent(site), |&site| self.parent(site))
    }

    /// A site and all that are within it.
    pub fn extent(&self, site: SiteId) -> Range<SiteId> {
        site..self.ends[site]
    }

    pub fn within(&self, site: SiteId) -> impl Iterator<Item = SiteId> + use<> {
        each(&self.extent(site))
    }

    pub fn function_of(&self, site: SiteId) -> Option<SiteId> {
        self.ancestors(site).find(|&outer| matches!(self.kind(outer), SiteKind::Function(_)))
    }

    pub fn call(&self, site: SiteId) -> Option<&'a Call> {
        if let SiteKind::Call(call) = self.kind(site) { Some(call) } else { None }
    }

    pub fn effect(&self, site: SiteId) -> Effect {
        self.call(site).map_or(Effect::None, |call| call.effect)
    }

    pub fn is_place(&self, site: SiteId) -> bool {
        use SiteKind::{Dereference, Field, Index, Variable};
        matches!(self.kind(site), Variable(_) | Index | Field(_) | Dereference)
    }

    pub fn is_jump(&self, site: SiteId) -> bool {
        matches!(self.kind(site), SiteKind::Continue(_) | SiteKind::Break(_) | SiteKind::Return)
            || self.effect(site) == Effect::Exit
    }

    /// The place that a site writes to.
    pub fn target(&self, site: SiteId) -> Option<SiteId> {
        let writes =
            matches!(self.kind(site), SiteKind::Assign | SiteKind::Update(_) | SiteKind::Bind);
        self.children[site].first().copied().filter(|_| writes)
    }

    /// The variable that a place is a part of: `grid` for `grid[y][x]`.
    pub fn root_variable(&self, place: SiteId) -> Option<VariableId> {
        match self.kind(place) {
            SiteKind::Variable(variable) => Some(*variable),
            _ if self.is_place(place) => self.root_variable(*self.children[place].first()?),
            _ => None,
        }
    }

    /// Whether some code could stand at a byte too: it only reads, and its variables are in scope.
    pub fn is_usable_at(&self, site: SiteId, byte: usize) -> bool {
        self.within(site).all(|part| match self.kind(part) {
            SiteKind::Variable(variable) => self.program.variables[*variable].scope.contains(&byte),
            SiteKind::Call(_) | SiteKind::Assign | SiteKind::Update(_) => false,
            _ => true,
        })
    }

    /// The sites whose running a test decides: its arms, and all that a jump in them would skip.
    pub fn governed(&self, test: SiteId) -> &Range<SiteId> {
        &self.governed[test]
    }

    fn find_governed(&self, test: SiteId) -> Range<SiteId> {
        let (SiteKind::Test, Some(owner)) = (self.kind(test), self.parent(test)) else {
            return test..test;
        };
        if *self.kind(owner) == SiteKind::Loop {
            return self.extent(owner);
        }
        let function = self.function_of(test);
        let skipped_to = |jump: SiteId| match self.kind(jump) {
            SiteKind::Continue(left) | SiteKind::Break(left) => self.ends[*left],
            _ => function.map_or(self.ends.next_idx(), |function| self.ends[function]),
        };
        let jumps = self
            .within(owner)
            .filter(|&site| self.is_jump(site) && self.function_of(site) == function);
        self.ends[test]..jumps.map(skipped_to).fold(self.ends[owner], SiteId::max)
    }
}

/// The sites in a range.
pub fn each(sites: &Range<SiteId>) -> impl Iterator<Item = SiteId> + use<> {
    (sites.start.index()..sites.end.index()).map(SiteId::new)
}
