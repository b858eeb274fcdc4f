import './devices.css';

export { ManageSheet } from './ManageSheet.tsx';
export { ReceiveSheet } from './ReceiveSheet.tsx';
