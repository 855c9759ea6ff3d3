// The old names, until job/ uses the new ones.
export {
  assignmentProblems as castingMisfits,
  checkAccess as castIn,
  pathsIn,
  rolesInUse as castOf,
  selectRole as chosenFor,
} from "./select-role.ts";
