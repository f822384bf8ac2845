export * from './attempt';
export * from './board/board';
export {
  type BoardCause,
  type BoardError,
  type BoardFault,
  describeBoardFault,
} from './board/fault';
export * from './board/missing';
export * from './card';
export * from './deal';
export * from './face-down';
export * from './move';
export * from './position';
export * from './result';
export * from './rules';
export * from './score';
export * from './text';
